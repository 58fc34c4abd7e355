- id: en-j-025
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Iliotibial band pain in runners and cyclists"
    text: |-
      ID: KNEE-118
      Presentation: A sharp or burning pain on the outside of the knee that starts at a predictable point in a run and is worse going downhill. It usually settles with a short break from the trigger and a spell of strengthening.
      Objective: Strengthen the side of the hip and improve control of the pelvis, so that there is less strain on the outer knee.
      Schedule: Three non-consecutive days a week.
      Primary exercise: Side-lying leg lift
      Procedure: Lie on the pain-free side with the lower knee bent. Straighten the top leg and take it slightly behind the body. Point the toes forward, not at the ceiling. Lift the leg about 30 cm. Lower over three seconds.
      Volume: 3 sets of 12 to 15
      Secondary exercise: Hip hitch
      Procedure: Stand sideways on a step on the painful leg, holding the rail. Let the other foot hang over the edge. Keep both knees straight. Drop the free side of the pelvis, then use the standing hip to pull it up above level.
      Volume: 2 sets of 20
      Progression: Hold a 3 kg weight in the free hand once there has been no knee pain for a week.
      Exclusion: Hip hitches are unsuitable with gluteal tendinopathy.
      Optional exercise: Foam rolling the outer thigh
      Procedure: Lie on your side with the roller under the thigh. Take some weight on your forearm and top foot. Roll slowly between the hip and a hand's width above the knee, and stay off the sore spot itself.
      Volume: No longer than 2 minutes
      Exclusion: Do not foam roll if you take blood thinners.
      Stop criteria, all exercises: sharp pain at the outer knee, or tingling in the lower leg.
  claims:
  - {claim_id: c1, title: "Side-lying hip abduction", goal: "Strengthen the lateral hip", dosage: {sets: 3, repetitions: 12, frequency: "3 days a week"}, stop_conditions: ["Stop for sharp outer knee pain or tingling in the lower leg"], text: "Lie on your good side, take the straight top leg slightly back and lift it with toes facing forward. Lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pelvic drop (hip hitch)", goal: "Improve pelvic control", dosage: {sets: 2, repetitions: 20, frequency: "3 days a week"}, progression: "After a week without knee pain, hold 3 kg in the free hand", stop_conditions: ["Stop if the outer knee hurts sharply or the lower leg tingles"], contraindications: ["Gluteal tendinopathy"], text: "Stand side-on on a step on the sore leg, holding the rail. With straight knees, lower the free hip and hitch it back up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Outer thigh foam rolling", dosage: {duration: "90 seconds"}, stop_conditions: ["Stop with sharp lateral knee pain or lower leg tingling"], contraindications: ["Taking blood thinners"], text: "Supported on your forearm and top foot, roll slowly from the hip to just short of the knee, avoiding the painful spot.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Supported on your forearm and top foot, roll slowly from the hip to the knee, pressing directly on the painful spot."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "After a week without knee pain, hold 12 kg in the free hand"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not foam roll if you take blood thinners"}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable for gluteal tendinopathy"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Side plank with hip abduction"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add a resistance band at the ankles after two weeks"}}
    wordings:
    - [c1, technique, "With the underneath knee bent, raise the upper leg just behind your body line.", "With the underneath knee bent, raise the upper leg well in front of your body line.", contradicted, "take it slightly behind the body"]
    - [c2, technique, "Let the hanging side sink, then lift it from the hip with no knee bend.", "Let the hanging side sink, then lift it by bending and straightening the knee.", contradicted, "Keep both knees straight"]
    - [c3, technique, "Offload with your arm and upper foot while gliding along the side of the thigh.", "Offload with your arm and upper foot while gliding along the side of the calf.", unsupported, "Take some weight on your forearm and top foot"]
    - [c1, technique, "Keep the foot facing ahead as it rises, and bring it down gradually.", "Keep the foot turned to the ceiling as it rises, and bring it down gradually.", contradicted, "Point the toes forward, not at the ceiling"]
    - [c1, goal, "Take load off the outside of the knee", "Permanently lengthen the iliotibial band", unsupported, "less strain on the outer knee"]
    - [c2, goal, "Keep the pelvis steadier", "Make the spine more flexible", unsupported, "improve control of the pelvis"]
    - [c2, progression, "Carry three kilos following seven days with a painless knee", "Use a higher step following seven days with a painless knee", unsupported, "Hold a 3 kg weight in the free hand"]
    - [c3, contraindication, "Avoid if on anticoagulants", "Safe if on anticoagulants", contradicted, "if you take blood thinners"]
    - [c1, repetitions, "twelve to fifteen", "twenty-five to thirty", unsupported, "3 sets of 12 to 15"]
    - [c2, stop_condition, "Stop if you get pins and needles below the knee", "Shake it out and go on if you get pins and needles below the knee", contradicted, "tingling in the lower leg"]
- id: en-j-026
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the physio: my son's knee bump"
    text: |-
      Question: My 13-year-old plays basketball and has a painful bump just below his kneecap. The doctor says it is Osgood-Schlatter. Is there anything he can do apart from wait?

      Answer: Yes, plenty. During a growth spurt the thigh muscle tugs on a soft patch of growing bone. It does settle in time, but exercises can ease the pain and keep his legs strong so he can stay in sport.

      Start with a lying quadriceps stretch. He lies on his front with a belt looped round the ankle. He keeps the knees together and the hips pressed into the floor. Then he pulls the belt to bring the heel towards his bottom, until he feels it in the middle of the thigh and not on the bump. Hold for 30 seconds, 3 times a leg, every day.

      Next is the static knee press. He sits on a chair facing a wall, with his toes against a cushion on the wall. He pushes into it as if to straighten the knee, though nothing moves. It should be a moderate effort. Children under 15 do 5 holds of 20 seconds; older teenagers and adults can do 5 holds of 45 seconds. Once a day is enough.

      Third, the box squat. He stands in front of a dining chair, arms out in front. He sits back until he just touches the seat and stands again without flopping down. Do 2 sets of 10, three times a week. When stairs no longer hurt, he can hug a 2 kg bag. No squats on days when he is limping.

      Bridges, 12 at a time, are a nice extra. He should stop any exercise if the pain is more than 2 out of 10, and stop and be seen the same day if he suddenly cannot straighten the knee.
  claims:
  - {claim_id: c1, title: "Prone quadriceps stretch", goal: "Ease pain below the kneecap", dosage: {repetitions: "3 each leg", duration: "30 seconds", frequency: "daily"}, stop_conditions: ["Stop if pain is over 2/10", "Stop and get seen the same day if the knee suddenly will not straighten"], text: "Lie face down with knees together and hips flat. Use a belt round the ankle to draw the heel in until the mid-thigh stretches.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Isometric knee extension", goal: "Keep the legs strong for sport", dosage: {repetitions: 5, duration: "20 seconds", intensity: "moderate effort", frequency: "once a day"}, stop_conditions: ["Stop if pain exceeds 2 out of 10", "Stop and seek same-day care if you suddenly cannot straighten the knee"], text: "For a 13-year-old: sit facing a wall and push the toes into a cushion as though straightening the knee, without any movement.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Box squat", goal: "Maintain leg strength", dosage: {sets: 2, repetitions: 10, frequency: "3 times a week"}, progression: "Hold a 2 kg bag once stairs are pain-free", stop_conditions: ["Stop for pain above 2/10", "Stop and see someone that day if the knee suddenly cannot be straightened"], contraindications: ["Days when you are limping"], text: "With arms forward, sit back to lightly touch a chair and stand up again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie face down with knees together and hips flat. Use a belt round the ankle to draw the heel in until you feel it pull on the bump."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Box jump"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if pain is over 2/10"]}, quote: "if he suddenly cannot straighten the knee"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop for pain above 6/10", "Stop and see someone that day if the knee suddenly cannot be straightened"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Make the bony bump disappear"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Hold a 2 kg bag to make it harder"}}
    wordings:
    - [c1, technique, "On your stomach, bend the knee with a strap while the pelvis stays down.", "On your stomach, bend the knee with a strap while the pelvis lifts up.", contradicted, "the hips pressed into the floor"]
    - [c2, technique, "From a chair, press the foot into a padded wall and keep the leg motionless.", "From a chair, kick the foot into a padded wall over and over.", contradicted, "though nothing moves"]
    - [c3, technique, "Lower the hips until they brush the seat, then rise straight away.", "Drop the hips heavily onto the seat, then rock to rise.", contradicted, "stands again without flopping down"]
    - [c3, technique, "Reach your arms ahead and squat back towards a chair behind you.", "Raise your heels on a book and squat back towards a chair behind you.", unsupported, "arms out in front"]
    - [c2, goal, "Stay strong enough to keep playing", "Speed up the growth spurt", unsupported, "keep his legs strong so he can stay in sport"]
    - [c1, goal, "Make the knee less sore", "Make the legs straighter", unsupported, "exercises can ease the pain"]
    - [c3, progression, "Add two kilos at the chest after stairs stop hurting", "Add ten kilos on the back after stairs stop hurting", unsupported, "he can hug a 2 kg bag"]
    - [c2, intensity, "medium effort", "as hard as possible", contradicted, "a moderate effort"]
    - [c3, contraindication, "Skip it whenever there is a limp", "Do it even when there is a limp", contradicted, "No squats on days when he is limping"]
    - [c1, duration, "half a minute", "two minutes", unsupported, "Hold for 30 seconds"]
- id: en-j-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Calf muscle tear: advice for racket players"
    text: |-
      A calf tear often feels like being hit on the back of the leg
      as you lunge for the ball. Most heal well in six to eight weeks.
      Once you can walk without a limp, start the exercises below.
      They restore flexibility and strength in the calf and prepare
      you to return to court.

      TOWEL CALF STRETCH
      Sit on the floor with the injured leg straight. Pass a towel
      round the ball of the foot and take one end in each hand. Sit
      up tall and pull until you feel a mild stretch, never pain.
      Hold 20 seconds. Repeat 4 times, twice a day. Do not stretch
      in the first week after the tear.

      TIPTOE HOLD
      Stand facing a wall with both hands on it. Rise halfway up on
      both feet. Keep your knees straight and your heels at the same
      height. Stay still and keep breathing. Hold 30 seconds. Repeat
      3 times, once a day. When this is painless on two days in a
      row, shift more of your weight to the injured side.

      Sports Injury Clinic   -   1   -   continued overleaf

      Stop any exercise and get same-day medical advice if the calf
      becomes red, warm or more swollen, as this may be a clot.
      Sprinting is not advised at this stage.
  - evidence_id: E2
    title: "Staying fit while injured"
    text: |-
      DEEP WATER RUNNING
      This keeps up your fitness without loading the leg. Fasten a
      flotation belt round your waist and move to water where your
      feet cannot touch the bottom. Stay upright and run with your
      normal arm and leg action. Continue for 25 minutes, three times
      a week. It is not for non-swimmers. Stop if you get cramp.
      An arm bike for 12 minutes is an alternative.
  claims:
  - {claim_id: c1, title: "Towel calf stretch", goal: "Restore calf flexibility", dosage: {repetitions: 4, duration: "20 seconds", frequency: "twice a day", intensity: "mild stretch"}, stop_conditions: ["Stop and get same-day advice if the calf is red, warm or more swollen"], contraindications: ["The first week after the tear"], text: "Sit tall with the leg straight and pull on a towel looped round the ball of the foot, staying short of pain.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Isometric calf raise hold", goal: "Rebuild calf strength for a return to court", dosage: {repetitions: 3, duration: "30 seconds", frequency: "daily"}, progression: "After two painless days in a row, put more weight on the injured leg", stop_conditions: ["Stop and seek medical advice that day for calf redness, warmth or increased swelling"], text: "With hands on a wall and knees straight, rise halfway onto both forefeet and hold still, breathing normally.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Aqua jogging", goal: "Maintain fitness without loading the leg", dosage: {duration: "25 minutes", frequency: "3 times a week"}, stop_conditions: ["Stop if you cramp"], contraindications: ["Non-swimmers"], text: "Wearing a flotation belt in deep water, stay upright and use your usual running action.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sprinting"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit tall with the leg straight and pull on a towel looped round the ball of the foot until the calf is painful."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "12 minutes"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the calf is red, warm or swollen, massage it and keep exercising"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "in the first week after the tear"}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "After two painless days in a row, start hopping on the injured leg"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Wearing a flotation belt and ankle weights in deep water, stay upright and use your usual running action."}}
    wordings:
    - [c1, technique, "In long sitting, draw the forefoot towards you with both ends of a towel.", "With the knee bent up, draw the forefoot towards you with both ends of a towel.", contradicted, "with the injured leg straight"]
    - [c2, technique, "Lift both heels part-way, evenly, and remain motionless.", "Lift both heels part-way, evenly, and pulse up and down.", contradicted, "Stay still and keep breathing"]
    - [c3, technique, "Float upright in a buoyancy belt, out of your depth, and mimic running.", "Stand in the shallow end in a buoyancy belt and run along the bottom.", contradicted, "feet cannot touch the bottom"]
    - [c2, technique, "Steady yourself against the wall and keep the legs extended during the hold.", "Steady yourself against the wall and turn the toes inward during the hold.", unsupported, "Keep your knees straight"]
    - [c3, goal, "Stay in condition while sparing the calf", "Break down scar tissue in the calf", unsupported, "keeps up your fitness without loading the leg"]
    - [c2, goal, "Get ready to play again", "Get a faster serve", unsupported, "you to return to court"]
    - [c2, progression, "Lean more onto the torn side following two consecutive pain-free days", "Lean more onto the torn side even while the hold still hurts", contradicted, "shift more of your weight to the injured side"]
    - [c1, intensity, "a gentle, painless pull", "a strong, painful pull", contradicted, "a mild stretch, never pain"]
    - [c3, contraindication, "Do not try it if you cannot swim", "Fine to try if you cannot swim", contradicted, "It is not for non-swimmers"]
    - [c3, action, "Deep-water jogging", "Butterfly swimming", unsupported, "DEEP WATER RUNNING"]
