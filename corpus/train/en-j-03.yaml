- id: en-j-007
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Heel pain: your questions answered"
    text: |-
      Q: Why does my heel hurt so much when I get out of bed?
      A: The plantar fascia is a tough band that runs from the heel to the toes. When it is overloaded it stiffens overnight. The exercises we suggest are meant to ease that first-step pain and help the foot cope with longer spells of standing and walking.

      Q: What is the best stretch?
      A: Most people start with the plantar fascia stretch. Sit down and cross the sore foot over your other knee. Wrap your hand around the base of the toes. Pull them back towards your shin until you feel a pull in the arch. With your other thumb, check that the band feels tight. Hold for 15 seconds and do it 6 times, three times a day.

      Q: I have heard about rolling a bottle. Does that work?
      A: It can soothe the arch after a long day. Freeze a small bottle of water. Sit on a chair and keep a sock on. Roll the bottle from the heel to the ball of the foot and back, pressing lightly. Do this for 5 minutes each evening, and never for more than 10. Do not use it if you have reduced feeling in your feet or Raynaud's.

      Q: Should I strengthen as well?
      A: Yes, with towel curls. Lay a hand towel on a smooth floor and sit with your bare foot on one end. Keep your heel down. Scrunch the toes to drag the towel towards you, then spread them out. Do 2 sets of 20 once a day. When that is easy, stand a tin of beans on the far end. Marble pick-ups, 12 at a time, are another option.

      Q: When should I stop?
      A: Stop any of these if you notice burning or numbness in the sole. Podiatry bookings are open Monday to Friday.
  claims:
  - {claim_id: c1, title: "Plantar fascia stretch", goal: "Ease heel pain on the first steps of the day", dosage: {repetitions: 6, duration: "15 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop if the sole burns or goes numb"], text: "Sit with the painful foot across the opposite knee and draw the toes toward the shin until the arch stretches.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Frozen bottle roll", goal: "Soothe the arch", dosage: {duration: "5 minutes", frequency: "every evening"}, stop_conditions: ["Stop with burning or numbness in the sole"], contraindications: ["Reduced sensation in the feet", "Raynaud's"], text: "Seated and wearing a sock, roll a frozen bottle lightly between the heel and the ball of the foot.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel scrunches", goal: "Strengthen the foot for standing and walking", dosage: {sets: 2, repetitions: 20, frequency: "daily"}, progression: "Put a tin on the far end of the towel when it gets easy", stop_conditions: ["Stop if you get numbness or burning under the foot"], text: "Sit with your bare foot on a towel. Keeping the heel on the floor, curl your toes to pull the towel in, then spread them.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Raynaud's"]}, quote: "reduced feeling in your feet"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with the painful foot across the opposite knee and push the toes down away from the shin until the top of the foot stretches."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Dissolve a heel spur"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Move on to standing on a golf ball with full weight"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Burning or numbness under the foot is expected, so finish the set"]}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Soak the foot in hot salt water first, then sit with it on a towel. Keeping the heel on the floor, curl your toes to pull the towel in, then spread them."}}
    wordings:
    - [c1, technique, "Grip the toes at their base and bend them upward until the arch feels taut.", "Grip the toes at their base and bend them sideways until the joints crack.", unsupported, "Pull them back towards your shin"]
    - [c2, technique, "With a sock on, move the icy bottle to and fro under the foot using gentle pressure.", "With bare skin, move the icy bottle to and fro under the foot using gentle pressure.", contradicted, "keep a sock on"]
    - [c3, technique, "Gather the towel in with your toes while the heel stays planted.", "Gather the towel in with your toes while the heel stays lifted.", contradicted, "Keep your heel down"]
    - [c2, technique, "Stay seated and press only softly as the bottle travels along the sole.", "Stand up and press as hard as you can as the bottle travels along the sole.", contradicted, "pressing lightly"]
    - [c1, goal, "Make getting out of bed less painful for the heel", "Make a bunion less prominent", unsupported, "ease that first-step pain"]
    - [c3, goal, "Tolerate more time on your feet", "Straighten clawed toes", unsupported, "longer spells of standing and walking"]
    - [c3, progression, "Weigh the towel down with a can once it is no challenge", "Double the number of sets once it is no challenge", unsupported, "stand a tin of beans on the far end"]
    - [c2, contraindication, "Unsuitable for people with Raynaud's", "Suitable for people with Raynaud's", contradicted, "or Raynaud's"]
    - [c1, duration, "a quarter of a minute per hold", "a full minute per hold", unsupported, "Hold for 15 seconds"]
    - [c2, frequency, "nightly", "hourly", unsupported, "each evening"]
- id: en-j-008
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Runner's knee home programme"
    text: |-
      Pain around or behind the kneecap is common in runners and usually follows a jump in training. Stronger hips and thighs take pressure off the kneecap and make stairs and running more comfortable. Do the programme four days a week and rest 60 seconds between sets.

      | Exercise | How to do it | Amount | Moving on | Cautions |
      |---|---|---|---|---|
      | Clamshell | Lie on your side with hips and knees bent and your head on your arm. Keep your feet touching. Open the top knee like a book. Do not let the pelvis roll backwards. Close slowly. | 3 sets of 15 each side | Add a loop band above the knees when all sets are easy | Not if you have bursitis on the outer hip |
      | Wall sit | Lean your back on a wall and walk your feet forward. Slide down until your knees are bent to about 45 degrees. Keep the knees over the ankles. Breathe steadily. Slide up to finish. | 4 holds of 30 seconds | Add 5 seconds a week, up to 60 seconds | Not with uncontrolled high blood pressure |
      | Lateral step-down | Stand sideways on a low step. Let the outer foot hang. Bend the standing knee until the free heel taps the floor. Keep the hips level and the knee in line with the second toe. Come back up. | 2 sets, 16 in total per set (8 each leg) | - | - |
      | Side plank | From the knees | 3 holds of 20 seconds | - | - |
      | Quadriceps stretch | Standing | 2 holds of 40 seconds | - | - |

      Stop exercising if the knee swells or catches painfully. Deep lunges tend to flare the kneecap and should be left out for now.
      Riverside Sports Clinic | sheet K3 | print double-sided
  claims:
  - {claim_id: c1, title: "Clamshells", goal: "Strengthen the hips to unload the kneecap", dosage: {sets: 3, repetitions: "15 each side", frequency: "4 days a week", rest: "60 seconds"}, progression: "Use a band above the knees once every set is easy", stop_conditions: ["Stop if the knee swells or catches painfully"], contraindications: ["Outer hip bursitis"], text: "Lie on your side with knees bent and feet together. Lift the top knee without rolling the pelvis back, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall sit", goal: "Make stairs and running more comfortable", dosage: {repetitions: 4, duration: "30 seconds", frequency: "4 days a week"}, progression: "Lengthen the hold by 5 seconds weekly to a maximum of 60", stop_conditions: ["Stop for knee swelling or painful catching"], contraindications: ["Uncontrolled hypertension"], text: "Slide down a wall to roughly 45 degrees of knee bend, knees above ankles, and hold while breathing steadily.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral step-down", dosage: {sets: 2, repetitions: "8 each leg", frequency: "4 days a week"}, stop_conditions: ["Stop if the knee becomes swollen or catches with pain"], text: "Standing side-on on a low step, bend the supporting knee to tap the other heel down and rise again. Keep your pelvis level and the knee over the second toe.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Side plank from the knees", dosage: {repetitions: 3, duration: "20 seconds"}, stop_conditions: ["Stop if the knee swells or catches painfully"], text: "Lie on your side, propped on the forearm and knees, and hold the hips off the floor.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each leg"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Lengthen the hold by 5 seconds daily to a maximum of 60"}}
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep lunges"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your side with knees bent and feet together. Lift the top knee and roll the pelvis back for extra range, then lower slowly."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with uncontrolled hypertension can do this too"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not if you have bursitis on the outer hip"}
    wordings:
    - [c1, technique, "In side-lying, part the knees while the feet remain in contact.", "In side-lying, part the knees while the feet lift well apart.", contradicted, "Keep your feet touching"]
    - [c2, technique, "With your back supported and feet out in front, sink to a shallow seat and stay there.", "With your back supported and feet out in front, sink until you sit on your heels and stay there.", contradicted, "knees are bent to about 45 degrees"]
    - [c3, technique, "Dip until the hanging heel brushes the ground, without letting one hip drop.", "Dip until the hanging heel brushes the ground, letting that hip drop.", contradicted, "Keep the hips level"]
    - [c3, technique, "Stand side-on to the edge and track the kneecap over the second toe as you lower.", "Stand side-on to the edge and hold a kettlebell at your chest as you lower.", unsupported, "the knee in line with the second toe"]
    - [c1, goal, "Reduce stress on the patella", "Reduce fat on the thighs", unsupported, "take pressure off the kneecap"]
    - [c2, goal, "Climb stairs with less discomfort", "Regrow worn cartilage", unsupported, "make stairs and running more comfortable"]
    - [c2, progression, "Hold five seconds longer each week until you reach a minute", "Hold five seconds longer each week until you reach three minutes", contradicted, "Add 5 seconds a week, up to 60 seconds"]
    - [c3, repetitions, "eight per side", "sixteen per side", unsupported, "8 each leg"]
    - [c2, action, "Isometric wall squat", "Jump squat", unsupported, "Wall sit"]
    - [c1, stop_condition, "Discontinue if the knee puffs up", "Ice it and continue if the knee puffs up", contradicted, "Stop exercising if the knee swells"]
- id: en-j-009
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "hamstring_strain_rehab.yaml"
    text: |-
      programme: Hamstring strain in field sports
      about: Most hamstring strains happen at top speed. This programme restores strength at long muscle lengths and lowers the risk of pulling the muscle again.
      stop_if: sharp pain at the back of the thigh, or new bruising appears
      exercises:
        - name: Extender
          steps:
            - Lie on your back and hold the injured thigh with both hands, hip bent to a right angle.
            - Leave the other leg flat on the floor.
            - Slowly straighten the knee towards the ceiling.
            - Turn back just before the point of pain.
          dose: 3 sets of 12, twice a day
        - name: Hamstring slider
          steps:
            - Lie on your back on a smooth floor with both heels on a towel and knees bent.
            - Lift your hips.
            - Slide the heels away over four seconds, keeping the hips up.
            - Put your hips down before pulling the heels back in.
          dose: 3 sets of 6, every third day
          next: change to one leg when all sets are pain free
        - name: Nordic curl
          steps:
            - Kneel on a pad while a partner holds your ankles.
            - Keep a straight line from knees to head.
            - Lean forward as slowly as you can.
            - Catch yourself with your hands and push back up.
          dose: adults 2 sets of 5; players under 16 do 1 set of 3; twice a week
          exclude: within four weeks of the injury, or pain on kneeling
        - name: Easy cycling
          dose: 15 minutes
      owner: academy medical team
  claims:
  - {claim_id: c1, title: "Extender", goal: "Rehabilitate the hamstring after a strain", dosage: {sets: 3, repetitions: 12, frequency: "twice a day"}, stop_conditions: ["Stop with sharp pain behind the thigh or fresh bruising"], text: "On your back, hold the injured thigh at 90 degrees with the other leg flat. Slowly straighten the knee, turning back before it hurts.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hamstring sliders", goal: "Restore hamstring strength in a lengthened position", dosage: {sets: 3, repetitions: 6, frequency: "every third day"}, progression: "Switch to a single leg once all sets are painless", stop_conditions: ["Stop if there is sharp pain in the back of the thigh or new bruising"], text: "With heels on a towel, raise the hips and slide the feet slowly away. Lower the hips before drawing the heels back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Nordic hamstring curl", goal: "Lower the risk of another strain", dosage: {sets: 1, repetitions: 3, frequency: "twice a week"}, stop_conditions: ["Stop for sharp posterior thigh pain or new bruising"], contraindications: ["Less than four weeks since the injury", "Pain when kneeling"], text: "For a player under 16: kneel with a partner holding your ankles and lean forward slowly with the body straight. Catch yourself on your hands and push back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 2, repetitions: 5}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On your back, hold the injured thigh at 90 degrees with the other leg flat. Slowly straighten the knee, pushing on well into the pain."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Switch to a single leg whenever you like"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pain when kneeling"]}, quote: "within four weeks of the injury"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Reverse Nordic curl"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if sharp pain in the back of the thigh lasts more than three days"]}}
    wordings:
    - [c1, technique, "Support the thigh upright with your hands and unfold the knee within a painless range.", "Support the thigh upright with your hands and have a partner force the knee straight.", unsupported, "Turn back just before the point of pain"]
    - [c2, technique, "Stay in a bridge as the feet glide out for a count of four.", "Leave the hips on the floor as the feet glide out for a count of four.", contradicted, "keeping the hips up"]
    - [c3, technique, "With ankles held down, tip forward gradually as one rigid plank.", "With ankles held down, tip forward gradually by folding at the waist.", contradicted, "Keep a straight line from knees to head"]
    - [c3, technique, "Resist the fall for as long as possible and land on your palms.", "Fall as quickly as possible and land on your palms.", contradicted, "Lean forward as slowly as you can"]
    - [c3, goal, "Guard against a repeat hamstring injury", "Guard against a cruciate ligament injury", unsupported, "lowers the risk of pulling the muscle again"]
    - [c2, goal, "Make the muscle strong when it is on stretch", "Make your vertical jump higher", unsupported, "restores strength at long muscle lengths"]
    - [c2, progression, "Go one-legged when no set hurts", "Add a weight plate when no set hurts", unsupported, "change to one leg when all sets are pain free"]
    - [c3, contraindication, "Not if kneeling hurts", "Go ahead even if kneeling hurts", contradicted, "pain on kneeling"]
    - [c3, frequency, "two days each week", "five days each week", unsupported, "twice a week"]
    - [c1, stop_condition, "Stop if you see a new bruise", "Ease off but continue if you see a new bruise", contradicted, "new bruising appears"]
