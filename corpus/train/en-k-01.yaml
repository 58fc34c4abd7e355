- id: en-k-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Looking after a stiff neck"
    text: |-
      Most neck pain comes from the muscles and small joints and settles within a few weeks. The exercises on this sheet are meant to ease stiffness and help you turn your head comfortably again for things like driving. Unless it says otherwise, do each one three times a day.
      Stop exercising and contact your GP if you feel dizzy or notice pins and needles in your arms. Do not use this sheet if you have had neck surgery in the last three months.

      Head turns
      1. Sit on a firm chair with both feet flat on the floor.
      2. Let your shoulders drop and look straight ahead.
      3. Slowly turn your head to look over one shoulder, keeping your chin level.
      4. Stay there for 5 seconds, then come back to the middle.
      5. Do the same the other way. Repeat 8 times to each side.

      Chin tucks
      1. Sit up tall and rest two fingers on your chin.
      2. Glide your head straight backwards as though making a double chin.
      3. Keep your eyes on the wall in front, and do not look down at your chest.
      4. Hold for 3 seconds and let go. Repeat 10 times.
      Once this has been painless for a week you may try it lying on your back, pressing into a folded towel.

      Side tilts
      1. Sit with your hands resting in your lap.
      2. Lower one ear towards the shoulder on the same side.
      3. Do not lift the shoulder to meet it, and never pull on your head with your hand.
      4. Hold for 15 seconds. Do 3 on each side.

      Shoulder rolls: 12 backwards, once a day.
      We no longer advise full head circles, as they can pinch the joints.
      Physiotherapy reception: 01632 960 114. Page 1 of 1.
  claims:
  - {claim_id: c1, title: "Seated neck rotation", goal: "Make turning the head comfortable again", dosage: {repetitions: "8 each side", duration: "hold 5 seconds", frequency: "3 times daily"}, stop_conditions: ["Stop and contact your GP if you get dizziness or tingling in the arms"], contraindications: ["Neck surgery within the past 3 months"], text: "Sitting with feet flat and shoulders relaxed, rotate your head slowly to one side with the chin level. Return to centre and switch sides.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Chin tuck", goal: "Reduce neck stiffness", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "3 times daily"}, progression: "After a pain-free week, do it lying on your back against a folded towel", stop_conditions: ["Stop and contact your GP if you get dizziness or tingling in the arms"], contraindications: ["Neck surgery within the past 3 months"], text: "Sit upright and draw your head directly back into a double chin while looking ahead. Breathe normally.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Neck side bend", goal: "Loosen a stiff neck", dosage: {repetitions: "3 each side", duration: "hold 15 seconds", frequency: "3 times daily"}, stop_conditions: ["Stop and contact your GP if you get dizziness or tingling in the arms"], contraindications: ["Neck surgery within the past 3 months"], text: "With your hands in your lap, tip your ear toward your shoulder without shrugging.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Tip your ear toward your shoulder without shrugging, and draw your head further over with one hand."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 15 seconds"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "From the first day, do it lying on your back against a folded towel"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full head circles"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you get dizziness or tingling in the arms, carry on at a slower pace"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent migraine attacks"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not use this sheet if you have had neck surgery in the last three months"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c1, technique, "From a seated position, look round to one side without dipping the chin, then face forward again.", "From a seated position, look round to one side while dipping the chin low, then face forward again.", contradicted, "keeping your chin level"]
    - [c2, technique, "With fingertips on the chin, slide your head backward and keep your gaze forward.", "With fingertips on the chin, slide your head backward and drop your gaze to your chest.", contradicted, "Glide your head straight backwards"]
    - [c3, technique, "While seated, lean your head sideways and leave the shoulder down.", "While seated, lean your head sideways and raise the shoulder up to it.", contradicted, "Do not lift the shoulder to meet it"]
    - [c1, technique, "Plant both feet, relax the shoulders and turn the head unhurriedly each way.", "Plant both feet, loop a towel round the neck and pull the head each way.", unsupported, "Let your shoulders drop and look straight ahead"]
    - [c1, goal, "Look around more easily when driving", "Sleep more soundly through the night", unsupported, "turn your head comfortably again for things like driving"]
    - [c3, goal, "Help the neck feel less tight", "Help a slipped disc move back", unsupported, "meant to ease stiffness"]
    - [c2, progression, "Move to a lying version with a towel when you have had seven days without pain", "Move to a standing version with a band when you have had seven days without pain", unsupported, "painless for a week you may try it lying on your back"]
    - [c1, stop_condition, "End the session and ring your doctor if you become light-headed", "Finish the session as usual if you become light-headed", contradicted, "Stop exercising and contact your GP if you feel dizzy"]
    - [c3, contraindication, "Not for anyone under three months on from a neck operation", "Fine for anyone under three months on from a neck operation", contradicted, "neck surgery in the last three months"]
    - [c2, frequency, "three sessions each day", "three sessions each week", unsupported, "do each one three times a day"]
- id: en-k-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Rotator cuff repair: rehabilitation guideline"
    text: |-
      This guideline is for adults after keyhole repair of a small or medium tear. The tendon takes time to knit to the bone, so please do not jump ahead even when you feel well.
      At every stage: stop and phone the surgical team if you feel a sudden pop or the wound starts to leak.

      PHASE 1 (weeks 0-6). Aim: protect the repair and keep the arm from stiffening. No active lifting of the operated arm.
      Pendulum. Take off the sling. Lean forward with your good hand on a kitchen counter. Let the operated arm hang completely loose. Rock your body so that the arm drifts in small circles, no bigger than a dinner plate. Do not hold anything in the hand. Carry on for 1 minute, 4 times a day.
      Table slide. Sit facing a table with the hand on a cloth. Keep the shoulder muscles quiet. Lean your trunk forward so the hand slides away from you. Go no further than 90 degrees of elevation. Sit back up to return. 10 repetitions, twice a day.
      Elbow bends. Bend and straighten the elbow with the upper arm at your side, 15 repetitions, 3 times a day.

      PHASE 2 (weeks 6-12). Aim: regain active movement. Begin only when the surgeon has cleared you.
      Stick raise. Lie on your back holding a stick in both hands. Let the good arm guide the stick overhead and lower it slowly. 2 sets of 12, once a day.
      Table slides may now be replaced with wall slides, provided there is no night pain.

      PHASE 3 (after week 12). Aim: build strength.
      Band external rotation, 3 sets of 15 on alternate days.
      Orthopaedic day unit, extension 4410. Review due in two years.
  claims:
  - {claim_id: c1, title: "Pendulum exercise", goal: "Prevent stiffness while the repair is protected", dosage: {duration: "1 minute", frequency: "4 times a day"}, stop_conditions: ["Stop and call the surgical team for a sudden pop or wound leakage"], text: "In weeks 0-6, remove the sling and lean on a counter with your good hand. Let the operated arm dangle and sway your body to make small circles.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Table slide", goal: "Keep the arm mobile early after surgery", dosage: {repetitions: 10, frequency: "twice a day", intensity: "up to 90 degrees of elevation"}, progression: "From week 6, with surgeon clearance and no night pain, change to wall slides", stop_conditions: ["Stop and call the surgical team for a sudden pop or wound leakage"], text: "In phase 1, sit with your hand on a cloth on the table and bend forward from the trunk so it glides away. Keep the shoulder relaxed and sit up to come back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Elbow flexion and extension", dosage: {repetitions: 15, frequency: "3 times a day"}, stop_conditions: ["Stop and call the surgical team for a sudden pop or wound leakage"], text: "During the first six weeks, keep your upper arm against your body while you bend and straighten the elbow.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-6, remove the sling and lean on a counter with your good hand. Hold a tin of beans in the operated hand and sway your body to make small circles."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "up to 130 degrees of elevation"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Change to wall slides whenever you like"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Dumbbell biceps curl"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add one minute each week until you reach five"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop and phone the surgical team if you feel a sudden pop"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["After a sudden pop or wound leakage, rest a few minutes and then resume"]}}
    wordings:
    - [c1, technique, "Bend over, supported by your healthy arm, and let body movement swing the limp arm.", "Bend over, supported by your healthy arm, and use your shoulder muscles to swing the arm hard.", contradicted, "Let the operated arm hang completely loose"]
    - [c2, technique, "Seated at a table, tip your upper body forward to send the cloth away, then straighten up.", "Seated at a table, press down hard and scrub the cloth from side to side, then straighten up.", unsupported, "Lean your trunk forward so the hand slides away from you"]
    - [c3, technique, "Fold and unfold the arm at the elbow, upper arm staying by your ribs.", "Fold and unfold the arm at the elbow, upper arm lifted to shoulder height.", contradicted, "with the upper arm at your side"]
    - [c1, technique, "With the sling off, let the hanging arm trace plate-sized circles.", "With the sling off, let the hanging arm trace the widest circles you can.", contradicted, "no bigger than a dinner plate"]
    - [c1, goal, "Stop the arm seizing up as the tendon heals", "Stop the scar thickening as the skin heals", unsupported, "keep the arm from stiffening"]
    - [c2, goal, "Maintain movement without endangering the repair", "Develop power for overhead throwing", unsupported, "protect the repair"]
    - [c2, progression, "In phase 2, once cleared and free of pain at night, slide up a wall instead", "In phase 2, once cleared, slide up a wall instead even if nights are painful", contradicted, "provided there is no night pain"]
    - [c3, stop_condition, "Stop and ring the surgeons if fluid comes from the wound", "Cover it and keep exercising if fluid comes from the wound", contradicted, "the wound starts to leak"]
    - [c1, duration, "60 seconds at a time", "five minutes at a time", unsupported, "Carry on for 1 minute"]
    - [c2, frequency, "two sessions daily", "four sessions daily", unsupported, "10 repetitions, twice a day"]
- id: en-k-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Tennis elbow at home (video captions)"
    text: |-
      hi everyone welcome back so today is all about tennis elbow that sore spot on the outside of the elbow and no you don't have to play tennis to get it most people i see got it from a mouse or a screwdriver the whole idea of this routine is to get the tendon used to load again so you can grip things without pain
      before we start if your elbow is hot and swollen this routine is not for you and with any of these if you get a sharp pain or your fingers go numb stop right there
      first one is the eccentric wrist extension so sit down and rest your forearm on the table palm facing down with the hand hanging off the edge you're holding a one kilo weight now use your other hand to lift the wrist up that's important the sore side doesn't do the lifting then let go and lower it really slowly three sets of fifteen once a day and take a minute between sets when you can do all three sets with no pain go up by half a kilo
      second is the wrist extensor stretch arm out in front elbow completely straight palm to the floor take your other hand and ease the hand downwards until you feel a pull along the top of the forearm no bouncing just hold thirty seconds three times and do that twice a day
      third grab a hammer tuck your elbow into your side bent at a right angle hold it halfway up the handle and slowly turn palm up and then palm down that's the hammer rotation two sets of ten every other day
      and if you've got time a towel squeeze ten of those is a nice extra people ask me about push ups i'd leave those alone for now okay hit subscribe and i'll see you next week
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", goal: "Rebuild the tendon's tolerance to load", dosage: {sets: 3, repetitions: 15, frequency: "once daily", intensity: "1 kg", rest: "1 minute between sets"}, progression: "Add 0.5 kg once all three sets are pain-free", stop_conditions: ["Stop for sharp pain or finger numbness"], contraindications: ["A hot, swollen elbow"], text: "Support your forearm palm down with the hand over a table edge. Raise the wrist with your other hand, then lower the weight slowly unaided.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wrist extensor stretch", goal: "Return to pain-free gripping", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "twice daily"}, stop_conditions: ["Stop for sharp pain or finger numbness"], contraindications: ["A hot, swollen elbow"], text: "Hold the arm out straight, palm down, and gently bend the wrist down with the other hand until the top of the forearm stretches. Keep it steady.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Forearm rotation with a hammer", dosage: {sets: 2, repetitions: 10, frequency: "every other day"}, stop_conditions: ["Stop for sharp pain or finger numbness"], contraindications: ["A hot, swollen elbow"], text: "With the elbow at 90 degrees by your side, grip a hammer mid-handle and slowly roll the palm up and down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Support your forearm palm up with the hand over a table edge. Raise the wrist with your other hand, then lower the weight slowly unaided."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg once all three sets are pain-free"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wrist flexor stretch"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with a hot, swollen elbow"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Push-ups"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "45 per set"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp pain"]}, quote: "your fingers go numb"}
    wordings:
    - [c1, technique, "Let the good hand bring the weight up and the painful side control it on the way down.", "Let the painful side bring the weight up and the good hand control it on the way down.", contradicted, "the sore side doesn't do the lifting"]
    - [c2, technique, "Reach forward with an unbent elbow and press the hand toward the floor.", "Reach forward with a well-bent elbow and press the hand toward the floor.", contradicted, "elbow completely straight"]
    - [c3, technique, "Keep the bent elbow against your waist as you turn the hammer gradually one way and back.", "Keep the bent elbow against your waist as you flick the hammer quickly one way and back.", contradicted, "slowly turn palm up and then palm down"]
    - [c2, technique, "Draw the hand down until the upper forearm pulls, and stay still there.", "Draw the hand down until the upper forearm pulls, and pulse up and down there.", contradicted, "no bouncing"]
    - [c1, goal, "Hold objects without the elbow hurting", "Serve faster on the tennis court", unsupported, "grip things without pain"]
    - [c3, goal, "Reaccustom the tendon to working", "Break down calcium in the tendon", unsupported, "get the tendon used to load again"]
    - [c1, progression, "Use 500 g more when three full sets no longer hurt", "Use 500 g more each day whether or not it hurts", unsupported, "with no pain go up by half a kilo"]
    - [c3, stop_condition, "Quit at once if you lose feeling in the fingers", "Use a lighter tool and go on if you lose feeling in the fingers", contradicted, "your fingers go numb stop right there"]
    - [c3, frequency, "on alternate days", "on every day", unsupported, "two sets of ten every other day"]
    - [c2, duration, "half a minute per stretch", "two minutes per stretch", unsupported, "hold thirty seconds"]
