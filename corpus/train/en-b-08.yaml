- id: en-b-036
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: T1
    title: "Your baby's tight neck muscle (left torticollis)"
    text: |-
      Your baby tilts to the left and prefers to look right. Choose a time when they are calm, and not straight after a feed.

      Turning stretch
      Helps your baby look to the left. Lay them on their back, steady the right shoulder, and gently turn the chin towards the left shoulder. Hold 10 to 15 seconds, 3 times, at every nappy change.

      Tummy time
      Builds neck strength. Always awake and watched. Under 3 months: 2 minutes at a go. Over 3 months: 10 minutes at a go. If they dislike the floor, lay them on your chest.

      Football carry
      Carry your baby facing outwards, lying on their left side, with your forearm between the left ear and shoulder. 5 minutes, twice a day.

      Stop any of these if your baby changes colour or struggles to breathe.
  claims:
  - {claim_id: c1, title: "Turning stretch", goal: "Help the baby look left", dosage: {repetitions: 3, duration: "10 seconds", frequency: "every nappy change"}, stop_conditions: ["Colour change", "Difficulty breathing"], text: "When the baby is calm and not just fed, lay them face up, hold the right shoulder and softly turn the chin left.", evidence_ids: [T1]}
  - {claim_id: c2, title: "Tummy time", goal: "Build neck strength", dosage: {duration: "2 minutes"}, regression: "Use your chest if the baby dislikes the floor.", stop_conditions: ["Colour change", "Difficulty breathing"], text: "Under 3 months: do it while the baby is awake, calm and supervised, and not just after a feed.", evidence_ids: [T1]}
  - {claim_id: c3, title: "Football carry", dosage: {duration: "5 minutes", frequency: "twice daily"}, stop_conditions: ["Colour change", "Difficulty breathing"], text: "When calm and not just fed, hold the baby facing out on their left side, your forearm between that ear and shoulder.", evidence_ids: [T1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "When the baby is calm and not just fed, lay them face up, hold the right shoulder and softly turn the chin right."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Difficulty breathing"]}, quote: "changes colour"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Relieve colic"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "After a week, do it with the head hanging off your lap."}}
    wordings:
    - [c1, technique, "Keep the baby's right shoulder still with one hand.", "Keep the baby's left hip still with one hand.", unsupported, "steady the right shoulder"]
    - [c1, technique, "Guide the head round with a light touch.", "Guide the head round with firm force.", contradicted, "gently turn the chin towards"]
    - [c2, technique, "Never leave the baby alone or asleep in this position.", "You can leave the baby asleep in this position.", contradicted, "Always awake and watched"]
    - [c3, technique, "The baby looks away from you, left side down.", "The baby looks away from you, right side down.", contradicted, "facing outwards, lying on their left side"]
    - [c1, technique, "Avoid doing it on a full stomach.", "Do it immediately after feeding.", contradicted, "not straight after a feed"]
    - [c2, action, "Supervised time lying on the front", "Supervised time in a baby walker", unsupported, "Builds neck strength. Always awake"]
    - [c1, action, "Neck rotation stretch", "Neck traction", unsupported, "turn the chin towards the left shoulder"]
    - [c1, goal, "Improve head turning to the left", "Improve head turning to the right", contradicted, "Helps your baby look to the left"]
    - [c2, regression, "A baby who protests on the mat can lie on top of you instead.", "A baby who protests on the mat can sit in a car seat instead.", unsupported, "lay them on your chest"]
    - [c3, stop_condition, "Stop when breathing looks laboured.", "Loosen your hold a little and go on when breathing looks laboured.", contradicted, "changes colour or struggles to breathe"]
    - [c2, goal, "A stronger neck", "A stronger neck and earlier walking", partial, "Builds neck strength"]
    - [c1, duration, "twelve seconds", "a full minute", unsupported, "Hold 10 to 15 seconds"]
- id: en-b-037
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: resp/bx
    title: "Bronchiectasis self-management"
    text: |-
      - technique: Oscillating PEP
        aim: loosen sticky sputum
        steps:
          - breathe in a little deeper than usual
          - blow steadily through the device with cheeks kept flat
        breaths_per_set: 10
        sets: 3
        when_well: once daily
        during_infection: three times daily
        contraindications: [untreated pneumothorax, burst eardrum]
      - technique: Thoracic expansion breaths
        aim: get air behind the mucus
        steps: [hands on lower ribs, slow deep breath in, pause, sigh out]
        breaths: 3-4
        ceiling: no more than 5 in a row
      - technique: Inspiratory muscle training
        aim: stronger breathing muscles
        steps: [wear the nose clip, breathe in fast and hard]
        breaths: 30
        load: 30% of MIP
        progress: raise by 5% when 30 breaths need no pause
      stop_for_every_technique: [fresh blood in sputum, sharp chest pain]
  claims:
  - {claim_id: c1, title: "Oscillating PEP", goal: "Loosen sputum", dosage: {sets: 3, repetitions: 10, frequency: "once daily"}, contraindications: ["Untreated pneumothorax", "Burst eardrum"], stop_conditions: ["Fresh blood in sputum", "Sharp chest pain"], text: "While well: take a slightly deeper breath and blow evenly into the device with flat cheeks.", evidence_ids: [resp/bx]}
  - {claim_id: c2, title: "Thoracic expansion breaths", goal: "Get air behind mucus", dosage: {repetitions: 4}, stop_conditions: ["Fresh blood in sputum", "Sharp chest pain"], text: "With hands on the lower ribs, inhale slowly and deeply, pause and sigh out.", evidence_ids: [resp/bx]}
  - {claim_id: c3, title: "Inspiratory muscle training", goal: "Strengthen the breathing muscles", dosage: {repetitions: 30, intensity: "30% of MIP"}, progression: "Increase 5% once you do 30 breaths without pausing.", stop_conditions: ["Fresh blood in sputum", "Sharp chest pain"], text: "Put on the nose clip and inhale quickly and forcefully.", evidence_ids: [resp/bx]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three times daily"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Expiratory muscle training"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Increase 5%."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Blow more gently if there is fresh blood in the sputum", "Sharp chest pain"]}}
    wordings:
    - [c1, technique, "Don't puff out your cheeks.", "Puff out your cheeks.", contradicted, "with cheeks kept flat"]
    - [c1, technique, "Exhale into it at an even rate.", "Exhale into it in sharp bursts.", contradicted, "blow steadily through the device"]
    - [c2, technique, "Wait a moment at the top before letting the air go.", "Wait a moment at the top, then cough hard three times.", partial, "deep breath in, pause, sigh out"]
    - [c3, technique, "Peg your nostrils shut.", "Leave your nostrils open.", contradicted, "wear the nose clip"]
    - [c3, technique, "Each inhalation is sharp and strong.", "Each inhalation is slow and soft.", contradicted, "breathe in fast and hard"]
    - [c2, action, "Deep rib-expanding breaths", "Rapid shallow panting", unsupported, "technique: Thoracic expansion breaths"]
    - [c1, goal, "Shake thick phlegm free", "Kill bacteria in the airways", unsupported, "aim: loosen sticky sputum"]
    - [c3, progression, "Turn the load up five percent after an unbroken set of thirty.", "Turn the load up twenty percent after an unbroken set of thirty.", unsupported, "raise by 5% when 30 breaths"]
    - [c2, stop_condition, "Bright red streaks in what you cough up", "Yellow streaks in what you cough up", unsupported, "fresh blood in sputum"]
    - [c1, contraindication, "A collapsed lung that has not been treated", "A collapsed lung that was treated years ago", unsupported, "untreated pneumothorax, burst eardrum"]
    - [c1, contraindication, "Do not use with a perforated eardrum", "May be used with a perforated eardrum", contradicted, "untreated pneumothorax, burst eardrum"]
    - [c3, intensity, "30 percent of maximal inspiratory pressure", "70 percent of maximal inspiratory pressure", unsupported, "load: 30% of MIP"]
- id: en-b-038
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: forum-41
    text: |-
      Asked by margaret_h: Mum (84) is terrified of falling and not being able to get up. Is there anything to practise?

      Accepted answer (community physio): Yes. Backward chaining teaches floor recovery one step at a time. With someone beside her, she holds a sturdy chair, lowers her weaker knee to a cushion, and comes straight back up. 3 goes, twice a week. Only when that's confident does she bring the second knee down. Not if she's had a hip replacement in the last three months.

      I'd add clock stepping, for quicker saving steps: standing at the sink, tap one foot out to 12, 3 and 6 o'clock, back to the middle each time. 5 rounds per leg.

      And seated ankle circles before she stands up in the morning, 10 each direction, slow and as big as she can.

      She should stop whatever she's doing if she gets light-headed. Her neighbour does line dancing, you say; I can't advise on that without seeing her.
  claims:
  - {claim_id: c1, title: "Backward chaining", goal: "Learn to get up from the floor", dosage: {repetitions: 3, frequency: "twice weekly"}, progression: "Lower the second knee only once confident.", contraindications: ["Hip replacement within 3 months"], stop_conditions: ["Light-headedness"], text: "With a helper next to you, hold a solid chair, kneel on a cushion with the weaker leg and rise again.", evidence_ids: [forum-41]}
  - {claim_id: c2, title: "Clock stepping", goal: "Faster saving steps", dosage: {repetitions: "5 rounds per leg"}, stop_conditions: ["Light-headedness"], text: "At the sink, tap a foot to 12, 3 and 6, returning to centre each time.", evidence_ids: [forum-41]}
  - {claim_id: c3, title: "Ankle circles", dosage: {repetitions: "10 each way"}, stop_conditions: ["Light-headedness"], text: "Before standing in the morning, sit and draw large slow circles.", evidence_ids: [forum-41]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Clock stepping on a foam pad"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Line dancing"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine from two weeks after a hip replacement"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    wordings:
    - [c1, technique, "The less strong leg is the one that kneels.", "The stronger leg is the one that kneels.", contradicted, "lowers her weaker knee to a cushion"]
    - [c1, technique, "Don't practise this unaccompanied.", "Practise this unaccompanied.", contradicted, "With someone beside her"]
    - [c2, technique, "Bring the foot home after every touch.", "Go from touch to touch without bringing the foot home.", contradicted, "back to the middle each time"]
    - [c3, technique, "Make wide, unhurried loops with the foot.", "Make tiny, rapid loops with the foot.", contradicted, "slow and as big as she can"]
    - [c1, technique, "Steady yourself on a chair that won't move.", "Steady yourself on a chair with castors.", contradicted, "she holds a sturdy chair"]
    - [c2, action, "Clock-face foot taps", "Clock-face jump lunges", partial, "tap one foot out to 12"]
    - [c3, action, "Ankle rotations in sitting", "Hip rotations in sitting", unsupported, "And seated ankle circles"]
    - [c2, goal, "Catch yourself faster with a step", "Walk longer distances", unsupported, "for quicker saving steps"]
    - [c1, progression, "Go down on both knees after you feel sure on one.", "Go down on both knees.", partial, "Only when that's confident does she"]
    - [c2, stop_condition, "Stop on feeling woozy.", "Hold the sink and continue on feeling woozy.", contradicted, "if she gets light-headed"]
    - [c1, contraindication, "A new hip fitted under three months ago", "A new pacemaker fitted under three months ago", unsupported, "hip replacement in the last three months"]
    - [c1, frequency, "two days in seven", "five days in seven", unsupported, "3 goes, twice a week"]
- id: en-b-039
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: pgp-5
    text: |-
      5 | Pelvic girdle pain in pregnancy
      About one woman in five is affected. It does not harm
      your baby.
      Ball pelvic tilts  Sit on a birth ball with your hips
      higher than your knees. Roll the pelvis forwards and
      backwards while the shoulders stay still. This relieves
      aching at the back of the pelvis. Carry on for 2 min-
      utes, 3 times a day. Use a dining chair if you feel un-
      safe on the ball.
      Cushion squeeze  Seated, press a cushion between the
      knees at about half strength. Hold for 4 seconds and
      repeat 8-10 times. It steadies the pubic joint.
  - evidence_id: pgp-6
    text: |-
      6 | Pelvic girdle pain in pregnancy
      Supported mini squat  Feet hip-width apart, weight
      even on both legs, hands on a table. Bend a little and
      rise. Two sets of 6. If you have had no pain the next day
      for a week, let go of the table. Do not do this squat if
      you have a cervical stitch.
      For every exercise in this booklet, stop if you feel
      grinding at the pubic bone. Breaststroke kick is to be
      avoided.
  claims:
  - {claim_id: c1, title: "Pelvic tilts on a ball", goal: "Relieve aching at the back of the pelvis", dosage: {duration: "2 minutes", frequency: "3 times daily"}, regression: "Sit on a dining chair if the ball feels unsafe.", stop_conditions: ["Grinding at the pubic bone"], text: "Sit with hips above knees and rock the pelvis back and forth, shoulders still.", evidence_ids: [pgp-5, pgp-6]}
  - {claim_id: c2, title: "Cushion squeeze", goal: "Steady the pubic joint", dosage: {repetitions: 8, duration: "4 seconds", intensity: "about half strength"}, stop_conditions: ["Grinding at the pubic bone"], text: "Sit and squeeze a cushion with your knees.", evidence_ids: [pgp-5, pgp-6]}
  - {claim_id: c3, title: "Supported mini squat", dosage: {sets: 2, repetitions: 6}, progression: "Let go of the table after a week with no next-day pain.", contraindications: ["Cervical stitch"], stop_conditions: ["Grinding at the pubic bone"], text: "Hands on a table and feet hip-width, dip slightly with your weight even.", evidence_ids: [pgp-6]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [pgp-5]}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "6 minutes each time"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Let go of the table after one session with no next-day pain."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg mini squat"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Replace the cushion with a Pilates ring."}}
    wordings:
    - [c1, technique, "Your knees should be lower than your hips.", "Your hips should be lower than your knees.", contradicted, "higher than your knees"]
    - [c1, technique, "The upper body doesn't join in.", "The upper body swings along.", contradicted, "while the shoulders stay still"]
    - [c2, technique, "Grip the pillow with the insides of your knees.", "Grip the pillow with the insides of your ankles.", unsupported, "press a cushion between the"]
    - [c3, technique, "Load left and right equally.", "Load mainly the pain-free side.", contradicted, "even on both legs"]
    - [c3, technique, "Stand with your feet as wide as your hips.", "Stand with your feet as wide as they will go.", contradicted, "Feet hip-width apart, weight"]
    - [c2, action, "Seated adductor squeeze", "Breaststroke kick", contradicted, "Cushion squeeze  Seated, press a cushion"]
    - [c2, goal, "Stabilise the front of the pelvis", "Widen the birth canal", unsupported, "It steadies the pubic joint"]
    - [c3, progression, "Go hands-free following seven days without soreness the morning after.", "Go hands-free with a dumbbell following seven days without soreness the morning after.", partial, "for a week, let go of the table"]
    - [c1, regression, "Swap to an ordinary chair if you don't feel secure.", "Swap to a rocking chair if you don't feel secure.", unsupported, "Use a dining chair if you feel"]
    - [c3, stop_condition, "A grating sensation at the front of the pelvis", "A grating sensation at the front of the knee", unsupported, "grinding at the pubic bone"]
    - [c3, contraindication, "Cerclage in place", "Twin pregnancy", unsupported, "you have a cervical stitch"]
    - [c2, intensity, "roughly 50% effort", "all-out effort", contradicted, "at about half strength"]
- id: en-b-040
  lang: en
  tags: [json]
  evidence:
  - evidence_id: foot-api
    title: "Diabetic neuropathy: foot mobility module"
    text: |-
      {
        "safety": {"doNotStartIf": "active Charcot foot", "stopIf": "a blister or red patch appears"},
        "cards": [
          {"name": "Towel scrunch", "for": "small foot muscle strength", "how": "Seated, heel on the floor, gather the towel towards you with the toes", "sets": 2, "reps": 15, "daysPerWeek": 5},
          {"name": "Big toe stretch", "for": "lower forefoot pressure when walking", "how": "Cross the ankle over the knee and lift the big toe by hand", "holdSeconds": 20, "maxHoldSeconds": 30, "reps": 3},
          {"name": "Weight shifts", "for": "standing balance", "how": "In shoes, eyes open, sway from side to side without lifting the feet", "minutes": 2, "then": "narrow the stance once you need no hand support"}
        ]
      }
  claims:
  - {claim_id: c1, title: "Towel scrunch", goal: "Strengthen the small foot muscles", dosage: {sets: 2, repetitions: 15, frequency: "5 days a week"}, contraindications: ["Active Charcot foot"], stop_conditions: ["Blister", "Red patch"], text: "Sit with the heel down and pull a towel in with your toes.", evidence_ids: [foot-api]}
  - {claim_id: c2, title: "Big toe stretch", goal: "Reduce forefoot pressure in walking", dosage: {repetitions: 3, duration: "20 seconds"}, contraindications: ["Active Charcot foot"], stop_conditions: ["Blister", "Red patch"], text: "Rest the ankle on the other knee and raise the big toe with your hand.", evidence_ids: [foot-api]}
  - {claim_id: c3, title: "Weight shifts", goal: "Standing balance", dosage: {duration: "2 minutes"}, progression: "Bring the feet closer when you need no hand support.", contraindications: ["Active Charcot foot"], stop_conditions: ["Blister", "Red patch"], text: "Wearing shoes and with eyes open, sway left and right with both feet down.", evidence_ids: [foot-api]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Marble pick-ups"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Barefoot and with eyes open, sway left and right with both feet down."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regenerate damaged nerves"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Blister"]}, quote: "red patch"}
    wordings:
    - [c1, technique, "Claw the cloth closer to you.", "Push the cloth away from you.", contradicted, "gather the towel towards you"]
    - [c1, technique, "The back of the foot stays grounded.", "The back of the foot stays in the air.", contradicted, "Seated, heel on the floor"]
    - [c2, technique, "Use your fingers to bend the big toe up.", "Use your fingers to bend the little toe up.", unsupported, "lift the big toe by hand"]
    - [c3, technique, "Don't shut your eyes.", "Shut your eyes.", contradicted, "In shoes, eyes open"]
    - [c3, technique, "Lean left then right, both soles planted.", "Lean left then right, raising the opposite foot.", contradicted, "without lifting the feet"]
    - [c1, action, "Toe curls on a towel", "Toe curls on a weighted towel", partial, "gather the towel towards you"]
    - [c3, action, "Lateral swaying", "Lateral hopping", unsupported, "sway from side to side"]
    - [c2, goal, "Take load off the ball of the foot as you walk", "Take load off the heel as you walk", unsupported, "lower forefoot pressure when walking"]
    - [c3, progression, "Stand with a smaller base after you can do it hands-free.", "Stand on one leg after you can do it hands-free.", unsupported, "narrow the stance once you need"]
    - [c1, stop_condition, "Stop should the skin blister.", "Put on a plaster and carry on should the skin blister.", contradicted, "a blister or red patch appears"]
    - [c2, contraindication, "Not while Charcot arthropathy is active", "Allowed while Charcot arthropathy is active", contradicted, "active Charcot foot"]
    - [c1, sets, "two rounds", "six rounds", unsupported, "\"sets\": 2, \"reps\": 15"]
