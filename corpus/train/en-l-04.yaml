- id: en-l-010
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Bird dog"
    text: |-
      Name: Bird dog
      Also called: Quadruped arm and leg raise
      Purpose: Builds endurance in the muscles alongside the spine and improves balance in people with long-standing back pain.
      Starting position: On hands and knees, with your back level and your eyes looking at the floor.
      Steps: 1. Firm your stomach a little. 2. Slide one leg back and lift it to hip height, no higher. 3. Reach the opposite arm forward. 4. Keep your hips square, as if a cup of water were resting on them. 5. Lower both and change sides.
      Dose: 2 sets of 8 each side, holding 5 seconds, 5 days a week.
      Progression: When you can hold without wobbling, draw small squares with the raised hand and foot.
      Stop if: pain shoots into the leg.
      Not suitable for: recent wrist fracture.
      Related entries: Superman, Bear crawl
  - evidence_id: E2
    title: "Modified curl-up and hip hinge"
    text: |-
      Name: Modified curl-up
      Purpose: Strengthens the front of the abdomen while putting little load on the discs.
      Steps: 1. Lie on your back with one knee bent and the other leg straight. 2. Slide your hands under the small of your back to keep its natural curve. 3. Lift your head and shoulders just off the floor as one piece. 4. Do not tuck your chin to your chest. 5. Lower slowly.
      Dose: 6 repetitions with a 10 second hold, once a day.
      Stop if: you get neck pain.
      Not suitable for: osteoporosis.

      Name: Hip hinge with a stick
      Purpose: Teaches you to bend from the hips.
      Steps: 1. Hold a broom handle along your back so it touches your head, upper back and tailbone. 2. Unlock your knees. 3. Push your bottom back and tip forward, keeping all three points of contact. 4. Stand up again.
      Dose: 15 repetitions, once a day.
      Library entry 0482. Was this page useful?
  claims:
  - {claim_id: c1, title: "Bird dog", goal: "Improve back muscle endurance", dosage: {sets: 2, repetitions: "8 each side", duration: "hold 5 seconds", frequency: "5 days a week"}, progression: "Once steady, trace small squares with the lifted hand and foot", stop_conditions: ["Pain shooting down the leg"], contraindications: ["Recently broken wrist"], text: "From all fours, brace lightly and extend one leg to hip height with the opposite arm forward. Keep the pelvis level.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Modified curl-up", goal: "Strengthen the abdominals with low disc load", dosage: {repetitions: 6, duration: "hold 10 seconds", frequency: "daily"}, stop_conditions: ["Neck pain"], contraindications: ["Osteoporosis"], text: "Lie with one knee bent and hands under your lower back. Raise your head and shoulders slightly as a unit, then lower slowly.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Dowel hip hinge", goal: "Learn to bend at the hips", dosage: {repetitions: 15, frequency: "daily"}, text: "With a stick touching your head, upper back and tailbone, soften your knees and push your hips back without losing contact.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From all fours, brace lightly and extend one leg as high as it will go with the opposite arm forward. Keep the pelvis level."}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Bear crawl"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe for people with osteoporosis"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "After two weeks, swap the stick for a 20 kg barbell"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted decline curl-up"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "With a stick touching your head, upper back and tailbone, soften your knees and push your hips back without losing contact. Twist to each side at the bottom."}}
    wordings:
    - [c1, technique, "Stretch out one leg and the arm on the other side without tipping the pelvis.", "Stretch out one leg and the arm on the same side without tipping the pelvis.", contradicted, "Reach the opposite arm forward"]
    - [c2, technique, "Support the lumbar arch with your hands and barely lift your upper body.", "Support the back of your neck with your hands and sit all the way up.", contradicted, "Slide your hands under the small of your back"]
    - [c2, technique, "Keep one leg long and one bent, and rise without bending your neck.", "Keep one leg long and one bent, and rise with your chin pressed to your chest.", contradicted, "Do not tuck your chin to your chest"]
    - [c3, technique, "Lean forward by sending your seat backward, the pole staying on your spine.", "Lean forward by rounding your back, the pole peeling off your spine.", contradicted, "keeping all three points of contact"]
    - [c1, goal, "Become steadier and give the spinal muscles more stamina", "Become taller and give the spinal discs more fluid", unsupported, "Builds endurance in the muscles alongside the spine"]
    - [c2, goal, "Work the stomach muscles in a spine-sparing way", "Burn off stomach fat in a time-saving way", unsupported, "Strengthens the front of the abdomen"]
    - [c1, progression, "With a stable hold, add little box shapes with the outstretched limbs", "With a stable hold, add a push-up between the repetitions", unsupported, "draw small squares"]
    - [c2, stop_condition, "Quit if your neck hurts", "Push on if your neck hurts", contradicted, "Stop if: you get neck pain"]
    - [c1, action, "Opposite arm and leg lift on all fours", "Opposite arm and leg lift in a full plank", unsupported, "Quadruped arm and leg raise"]
    - [c3, frequency, "one session each day", "four sessions each day", unsupported, "15 repetitions, once a day"]
- id: en-l-011
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your tummy muscles after having a baby"
    text: |-
      During pregnancy the two long muscles at the front of your tummy stretch apart. This is called diastasis recti and it usually improves over the first months. These exercises wake up your deep tummy muscles and give your back better support for lifting and carrying your baby. Do them once a day. Stop any exercise that makes your tummy dome along the middle or gives you a dragging feeling in the vagina.

      A. Side-lying tummy tightening
      - Lie on your side with your knees bent and a pillow between them.
      - Let your tummy sag and breathe in.
      - As you breathe out, draw the area below your belly button towards your spine.
      - Carry on breathing while you hold for 8 seconds.
      - Repeat 5 times.

      B. Bent knee fall-out
      - Lie on your back with both knees bent.
      - Tighten your lower tummy and rest your hands on your hip bones.
      - Let one knee drop slowly out to the side while the other points at the ceiling.
      - Bring it back before your pelvis starts to roll.
      - Do 10 on each side. Once your pelvis stays still throughout, add a light band around your thighs.

      C. Bridge
      - Lie on your back with your feet close to your bottom.
      - Breathe out, lift your pelvic floor and peel your hips up.
      - Go no higher than a straight line from shoulders to knees.
      - Roll down one bone at a time.
      - Do 2 sets of 12. Do not do this one if you have an infected caesarean wound.

      D. Pram walk, 20 minutes.

      Avoid double leg lifts and crunches. Roll onto your side to get out of bed. Self-referral line: 01632 960 330.
  claims:
  - {claim_id: c1, title: "Side-lying abdominal activation", goal: "Reactivate the deep abdominal muscles", dosage: {repetitions: 5, duration: "hold 8 seconds", frequency: "once a day"}, stop_conditions: ["Midline doming of the abdomen", "Vaginal dragging"], text: "Lie on your side with a pillow between bent knees. Exhale and draw the lower belly in, continuing to breathe during the hold.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bent knee fall-out", goal: "Support the back for carrying your baby", dosage: {repetitions: "10 each side", frequency: "once a day"}, progression: "Add a light thigh band when the pelvis stays still", stop_conditions: ["Midline doming of the abdomen", "Vaginal dragging"], text: "On your back with the lower tummy engaged, lower one bent knee sideways and return before the pelvis tips.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Glute bridge", dosage: {sets: 2, repetitions: 12, frequency: "once a day"}, stop_conditions: ["Midline doming of the abdomen", "Vaginal dragging"], contraindications: ["Infected C-section wound"], text: "Exhale, engage the pelvic floor and raise your hips into line with shoulders and knees. Lower through the spine gradually.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your side with a pillow between bent knees. Exhale and draw the lower belly in, holding your breath during the hold."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a heavy thigh band when the pelvis stays still"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double leg lifts"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 30 seconds"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Midline doming of the abdomen"]}, quote: "a dragging feeling in the vagina"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Fade stretch marks"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the abdomen domes or you feel vaginal dragging, shorten the range and keep going"]}}
    wordings:
    - [c1, technique, "Inhale with a slack belly, then pull in beneath the navel on the exhale.", "Inhale with a slack belly, then push out beneath the navel on the exhale.", contradicted, "draw the area below your belly button towards your spine"]
    - [c2, technique, "Open one knee outward slowly while its partner stays upright.", "Open both knees outward quickly until they touch the floor.", contradicted, "while the other points at the ceiling"]
    - [c3, technique, "Curl your pelvis off the mat on an out-breath and stop when the body is straight.", "Curl your pelvis off the mat on an out-breath and go on until the back is fully arched.", contradicted, "Go no higher than a straight line"]
    - [c3, technique, "Start face up with heels near your seat and come down vertebra by vertebra.", "Start face up with heels on a chair and come down vertebra by vertebra.", unsupported, "Roll down one bone at a time"]
    - [c1, goal, "Get the inner core working again after birth", "Get the milk supply flowing well after birth", unsupported, "wake up your deep tummy muscles"]
    - [c2, goal, "Help your spine cope with picking up the baby", "Help your womb shrink back to its usual size", unsupported, "give your back better support"]
    - [c2, progression, "With no pelvic movement, work against an easy resistance loop", "With no pelvic movement, work with the leg straight and raised", unsupported, "add a light band around your thighs"]
    - [c3, contraindication, "Not with an infection in your caesarean scar", "Allowed with an infection in your caesarean scar", contradicted, "an infected caesarean wound"]
    - [c2, repetitions, "ten per leg", "twenty per leg", unsupported, "Do 10 on each side"]
    - [c1, stop_condition, "Discontinue if a ridge bulges down the centre of your belly", "Continue even if a ridge bulges down the centre of your belly", contradicted, "makes your tummy dome along the middle"]
- id: en-l-012
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Ten minute hip mobility for desk workers"
    text: |-
      Hey, good to see you. If you sit all day, your hips forget how to move, so we're going to win back some hip range of motion and make squatting down more comfortable. Do this five days a week. You want a mild stretch, a three or four out of ten, and never above five. If you get a pinch deep in the groin, stop right there.

      Okay, half-kneeling hip flexor stretch. Put one knee down on a folded towel, other foot out in front. Now here's the bit everyone misses. Tuck your tailbone under and squeeze the glute on the kneeling side. Then shift forward just an inch or two. Don't arch your back. We're staying for thirty seconds, two rounds each side. If kneeling's off the menu because you have kneecap bursitis, don't do this one.

      Next, ninety-ninety switches. Sit on the floor, both knees bent, feet wide, hands behind you for support. Drop both knees to the left, then lift them and drop them to the right. Heels stay planted. Twelve switches. When you can do that with a tall chest, take your hands off the floor.

      Third, adductor rock-back. Come to all fours and stick one leg straight out to the side, foot flat. Keep your spine long and rock your hips back toward your heel, then come forward. No bouncing. Eight each side.

      If you've got a spare minute, hang out in a deep squat for forty-five seconds. People always ask about pigeon pose, and I'll cover that some other day. Thanks to today's sponsor, and I'll see you tomorrow.
  claims:
  - {claim_id: c1, title: "Kneeling hip flexor stretch", goal: "Restore hip range of motion", dosage: {repetitions: "2 each side", duration: "30 seconds", frequency: "5 days a week", intensity: "mild stretch, 3-4 out of 10"}, stop_conditions: ["Deep pinching in the groin"], contraindications: ["Kneecap bursitis"], text: "Half kneel on a towel, tuck the tailbone and tighten the rear glute, then ease forward slightly without arching.", evidence_ids: [E1]}
  - {claim_id: c2, title: "90/90 hip switches", goal: "Improve hip mobility", dosage: {repetitions: 12, frequency: "5 days a week"}, progression: "Go hands-free once you can keep your chest tall", stop_conditions: ["Deep pinching in the groin"], text: "Sit with knees bent, feet wide and hands behind you. Lower both knees from side to side with heels down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Adductor rock-back", goal: "Make squatting more comfortable", dosage: {repetitions: "8 each side"}, stop_conditions: ["Deep pinching in the groin"], text: "On hands and knees with one leg straight out sideways, rock your hips back and forward smoothly with a long spine.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "stretch to 8 out of 10"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "On hands and knees with one leg straight out sideways, rock your hips back and bounce at the end with a long spine."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Pigeon pose"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go hands-free"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you have kneecap bursitis, don't do this one"}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each side"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Regrow worn hip cartilage"}}
    wordings:
    - [c1, technique, "Roll the pelvis under, clench the back-leg buttock and glide a little forward.", "Tip the pelvis forward, hollow the lower back and glide a long way forward.", contradicted, "Tuck your tailbone under"]
    - [c1, technique, "Pad the down knee and plant the other foot ahead of you.", "Pad the down knee and pull that foot up to your buttock.", unsupported, "Put one knee down on a folded towel"]
    - [c2, technique, "Propped on your hands, swing your bent legs left and right without moving your heels.", "Propped on your hands, swing your bent legs left and right with your heels in the air.", contradicted, "Heels stay planted"]
    - [c3, technique, "Extend a leg sideways from kneeling and sit back with your spine lengthened.", "Extend a leg sideways from kneeling and sit back with your spine curled.", contradicted, "Keep your spine long"]
    - [c1, goal, "Free up hips stiffened by sitting", "Free up shoulders stiffened by typing", unsupported, "win back some hip range of motion"]
    - [c3, goal, "Get into a squat with more ease", "Get more height on a vertical jump", unsupported, "make squatting down more comfortable"]
    - [c2, progression, "Drop the arm support when you can stay upright", "Hold a kettlebell when you can stay upright", unsupported, "take your hands off the floor"]
    - [c1, intensity, "a light pull only", "the strongest pull you can bear", contradicted, "You want a mild stretch"]
    - [c1, duration, "half a minute", "a minute and a half", unsupported, "staying for thirty seconds"]
    - [c3, stop_condition, "Stop at any deep groin pinch", "Stretch through any deep groin pinch", contradicted, "a pinch deep in the groin, stop right there"]
