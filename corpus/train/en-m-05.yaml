- id: en-m-013
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Looking after your hands with rheumatoid arthritis"
    text: |-
      Rheumatoid arthritis inflames the lining of the small joints, and many people find that their hands are at their worst first thing in the morning. This set of exercises is here to loosen stiff fingers, maintain your grip and make fiddly jobs such as buttons easier. It helps to soak your hands in warm water beforehand. Stop an exercise if it causes sharp pain or pins and needles.

      Tendon glides
      1. Rest your elbow on the table with the fingers pointing straight up.
      2. Bend just the top two joints to make a hook.
      3. Straighten the fingers again.
      4. Now curl them into a loose fist with the thumb outside.
      5. Open the hand fully. Keep your wrist straight from start to finish.
      Repeat 5 times, twice a day.

      Finger walking
      1. Lay your hand flat on the table, palm down.
      2. Move the thumb out to the side.
      3. Lift the index finger and step it towards the thumb, then the other fingers one by one.
      4. Lift the whole hand to start again. Never walk the fingers towards the little finger side.
      Repeat 8 times, once a day. This helps to counter sideways drift of the fingers.

      Putty squeeze
      1. Roll soft putty into a ball.
      2. Place it in your palm with your forearm supported.
      3. Press all your fingers into it for 3 seconds.
      4. Let go and reshape it.
      Repeat 10 times, every other day. Change to medium putty after two weeks without extra soreness. Do not use putty during a flare-up.

      If you have time, add thumb circles (6 each way) and wrist bends (12).
      Hand Therapy Department. This leaflet is available in large print.
  claims:
  - {claim_id: c1, title: "Tendon gliding", goal: "Ease finger stiffness", dosage: {repetitions: 5, frequency: "twice a day"}, stop_conditions: ["Stop with sharp pain or tingling"], text: "Warm your hands in water first. With a straight wrist, move from straight fingers to a hook, back to straight, then to a loose fist, and open.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Finger walking", goal: "Counter sideways finger drift", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["Stop with sharp pain or tingling"], text: "With your palm on the table, move the thumb out and step each finger toward it in turn.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Putty grip", goal: "Preserve grip strength", dosage: {repetitions: 10, duration: "3 seconds", frequency: "every other day"}, progression: "Move to medium putty after 2 weeks with no added soreness", stop_conditions: ["Stop with sharp pain or tingling"], contraindications: ["Active flare"], text: "Support your forearm, squeeze a ball of soft putty with all your fingers, then relax.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With your palm on the table, move the little finger out and step each finger toward it in turn."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Chill your hands in iced water first. With a straight wrist, move from straight fingers to a hook, back to straight, then to a loose fist, and open."}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to extra-firm putty after 2 weeks with no added soreness"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be continued through an active flare"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Median nerve gliding"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop with sharp pain"]}, quote: "pins and needles"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    wordings:
    - [c1, technique, "Make a claw, uncurl, then close the hand softly with the thumb on the outside", "Make a claw, uncurl, then clench the hand hard with the thumb tucked inside", contradicted, "a loose fist with the thumb outside"]
    - [c1, technique, "Prop your elbow up and go through the shapes without bending the wrist", "Prop your elbow up and go through the shapes with the wrist bent forward", contradicted, "Keep your wrist straight from start to finish"]
    - [c2, technique, "Bring the fingers thumbwards singly, then pick the hand up to reset", "Bring the fingers thumbwards singly, then pull each one until it clicks", unsupported, "step it towards the thumb"]
    - [c3, technique, "Shape the putty into a ball and close your fingers into it", "Shape the putty into a rope and stretch it between your hands", unsupported, "Press all your fingers into it"]
    - [c1, goal, "Manage fine tasks like doing up a shirt", "Shrink lumps under the skin of the hand", unsupported, "make fiddly jobs such as buttons easier"]
    - [c3, goal, "Keep your hold on things strong", "Keep your blood markers low", unsupported, "maintain your grip"]
    - [c3, progression, "After a fortnight with no increase in aching, go up to medium", "After two days with no increase in aching, go up to medium", unsupported, "Change to medium putty after two weeks"]
    - [c3, contraindication, "Leave out while your arthritis is flaring", "Leave out while you are taking steroids", unsupported, "Do not use putty during a flare-up"]
    - [c2, stop_condition, "Discontinue if you feel a stabbing pain or prickling", "Work through any stabbing pain or prickling", contradicted, "sharp pain or pins and needles"]
    - [c2, repetitions, "eight rounds", "fifteen rounds", unsupported, "Repeat 8 times"]
- id: en-m-014
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Getting back on your feet after a stroke"
    text: |-
      Hi, I'm Nadia, one of the stroke physios, and Colin has kindly agreed to help today. Colin's stroke affected his left side. What we find is that people put all their weight on the good leg, so the whole point of these is to get the weak leg working, improve your standing balance and get you ready for walking. Do them once a day, and please always have somebody with you.

      So, bridging first. Colin's lying on his back on the bed. Both knees bent, feet flat. He tightens his bottom and lifts his hips, and see how he keeps them level, he's not letting the weak side sag. Count to five up there. And slowly down. That's ten repetitions. Once your hips stay level for all ten, you can slide the strong foot a bit further away so the weak leg does more.

      Now weight shifts. Stand at the kitchen counter, hands resting on it, feet apart. Your helper stands on your weaker side. Move your hips across over the weak leg, keep that knee a little bit soft, don't let it snap backwards. And back to the middle. Carry on for two minutes. Don't do this one if you can't yet stand without being held up.

      Third one, the calf stretch with a towel, because that calf tends to get tight. Sit with the leg out straight. Hook a towel round the ball of the foot. Pull gently so the toes come towards you, and just stay there, forty seconds, three times.

      On your sheet you'll also see knee rolls, that's twelve, and seated heel taps, twenty. And with anything we've done, if you get a sudden headache or any new weakness, stop and call an ambulance. Thanks, Colin. You've earned a cup of tea.
  claims:
  - {claim_id: c1, title: "Glute bridge", goal: "Activate the weaker leg", dosage: {repetitions: 10, duration: "hold for a count of 5", frequency: "daily"}, progression: "When your hips stay level for all 10, place the strong foot further away", stop_conditions: ["Stop and call an ambulance for sudden headache or new weakness"], text: "With someone present, lie with knees bent, squeeze your buttocks and raise your hips evenly. Lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing weight shifts", goal: "Improve standing balance", dosage: {duration: "2 minutes", frequency: "daily"}, stop_conditions: ["Stop and call an ambulance for sudden headache or new weakness"], contraindications: ["Unable to stand without being held"], text: "Stand at a counter with a helper on your weak side. Shift your hips over the weak leg with a soft knee and return to centre.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel calf stretch", goal: "Ease calf tightness", dosage: {repetitions: 3, duration: "40 seconds", frequency: "daily"}, stop_conditions: ["Stop and call an ambulance for sudden headache or new weakness"], text: "With someone nearby, sit with the leg straight, loop a towel around the forefoot and gently draw your toes toward you.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand at a counter with a helper on your strong side. Shift your hips over the weak leg with a soft knee and return to centre."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "When your hips stay level for all 10, place the weak foot further away"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For sudden headache or new weakness, rest a few minutes and then resume"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you can't yet stand without being held up"}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Stand on a wobble board when it gets easy"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    wordings:
    - [c1, technique, "Clench your seat muscles and lift the pelvis with both sides at the same height", "Clench your seat muscles and lift the pelvis with the affected side hanging lower", contradicted, "he keeps them level"]
    - [c1, technique, "Start on your back with feet planted, and come down gradually after each lift", "Start on your back with feet on a gym ball, and come down gradually after each lift", unsupported, "Both knees bent, feet flat"]
    - [c2, technique, "Sway onto the affected leg without locking its knee", "Sway onto the affected leg and push its knee hard back", contradicted, "keep that knee a little bit soft"]
    - [c3, technique, "Use a towel under the front of the foot to ease it up, and hold", "Use a towel under the front of the foot to tug it up in quick jerks", contradicted, "Pull gently so the toes come towards you"]
    - [c2, goal, "Prepare for walking again", "Prepare for driving again", unsupported, "get you ready for walking"]
    - [c1, goal, "Make the affected leg do its share", "Make bladder control return", unsupported, "get the weak leg working"]
    - [c1, progression, "After ten even lifts, move the good foot forward to load the other leg", "After ten even lifts, rest a weight on your hips to load both legs", unsupported, "slide the strong foot a bit further away"]
    - [c2, contraindication, "Not until you can stay upright without someone holding you", "Fine even if you need someone holding you upright", contradicted, "can't yet stand without being held up"]
    - [c2, duration, "120 seconds", "600 seconds", unsupported, "Carry on for two minutes"]
    - [c3, action, "Seated calf stretch using a towel", "Seated thigh stretch using a towel", unsupported, "the calf stretch with a towel"]
- id: en-m-015
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Bronchiectasis: active cycle of breathing"
    text: |-
      Name: Active cycle of breathing
      Condition: Bronchiectasis, in which the airways are widened and mucus pools in them.
      Why do it: It clears phlegm from the lungs with less effort than coughing, and so cuts down on chest infections.
      Method: Sit comfortably and breathe quietly with a hand on your stomach. Take a few long, deep breaths, pausing at the top of each. Go back to quiet breathing. Then huff through an open mouth, as though steaming up a mirror. Cough only when you can feel the phlegm high in your throat. Spit it into a tissue.
      Dose: 10 minutes, twice a day. During a chest infection, four times a day.
      Timing: Before meals rather than after them.
      Stop: Stop and contact the respiratory team if you cough up fresh blood.
      Do not use: With an untreated collapsed lung.
  - evidence_id: E2
    title: "Bronchiectasis: keeping fit"
    text: |-
      Why do it: Keeping the rib cage mobile and the legs strong lets you walk further before you need a rest.
      Seated side bend: Sit tall with your feet flat. Raise one arm over your head as you breathe in. Lean to the opposite side, keeping both buttocks on the chair. Breathe out and return to upright. 5 each side, daily.
      Interval walking: Use your reliever inhaler first if you have been prescribed one. Walk briskly until you are moderately out of breath. Slow to a stroll until your breathing settles. Keep alternating between the two. 20 minutes, three times a week. Shorten the strolls once you recover within a minute.
      Other options: Half squats, 12 repetitions. Arm raises, 8 repetitions.
      Stop: Stop any of these if you become very wheezy or dizzy.
      Source: Chest clinic knowledge base, entry 88.
  claims:
  - {claim_id: c1, title: "Active cycle of breathing technique", goal: "Clear mucus from the chest", dosage: {duration: "10 minutes", frequency: "twice a day"}, stop_conditions: ["Stop and contact the respiratory team if you cough up fresh blood"], contraindications: ["Untreated collapsed lung"], text: "Before meals, alternate relaxed breathing with a few deep breaths, then huff with your mouth open. Cough only once the phlegm is high up.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated side bend", goal: "Keep the rib cage mobile", dosage: {repetitions: "5 each side", frequency: "daily"}, stop_conditions: ["Stop if very wheezy or dizzy"], text: "Inhale as you reach one arm overhead and lean away from it, staying evenly seated. Exhale to come back up.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Interval walking", goal: "Walk further without resting", dosage: {duration: "20 minutes", frequency: "3 times a week", intensity: "moderately breathless"}, progression: "Make the slow parts shorter when you recover within a minute", stop_conditions: ["Stop if very wheezy or dizzy"], text: "Take your reliever first if prescribed. Switch between brisk walking and strolling until your breath settles.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Before meals, alternate relaxed breathing with a few deep breaths, then huff with your mouth open. Cough hard after every breath."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and contact the respiratory team only if you cough up more than a cupful of blood"]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 each side"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Interval running"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Make the slow parts shorter at each session"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Return the widened airways to normal size"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    wordings:
    - [c1, technique, "Follow some big breaths and a calm spell with a huff, like fogging glass", "Follow some big breaths and a calm spell with a hard blow, nose pinched and lips sealed", contradicted, "as though steaming up a mirror"]
    - [c1, technique, "Settle in a seat and breathe softly, one palm on your belly", "Lie head-down over pillows and breathe softly, one palm on your belly", contradicted, "breathe quietly with a hand on your stomach"]
    - [c2, technique, "Arc one arm up and over without either hip leaving the seat", "Arc one arm up and over until one hip leaves the seat", contradicted, "keeping both buttocks on the chair"]
    - [c3, technique, "Speed up till you are somewhat puffed, then amble to get your breath back", "Speed up till you are somewhat puffed, then lie down to get your breath back", unsupported, "Slow to a stroll until your breathing settles"]
    - [c1, goal, "Have fewer chest infections", "Have fewer bouts of heartburn", unsupported, "cuts down on chest infections"]
    - [c3, goal, "Increase your walking distance", "Increase your appetite", unsupported, "walk further before you need a rest"]
    - [c1, contraindication, "Not with a pneumothorax that has not been treated", "Helpful for a pneumothorax that has not been treated", contradicted, "With an untreated collapsed lung"]
    - [c3, progression, "Trim the easy spells when your breath returns inside 60 seconds", "Add stair climbs when your breath returns inside 60 seconds", unsupported, "Shorten the strolls once you recover within a minute"]
    - [c3, intensity, "a medium level of breathlessness", "an extreme level of breathlessness", contradicted, "moderately out of breath"]
    - [c2, stop_condition, "Leave off if you wheeze badly or feel giddy", "Bend less far if you wheeze badly or feel giddy", contradicted, "very wheezy or dizzy"]
