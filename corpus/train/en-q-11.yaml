- id: en-q-061
  lang: en
  tags: [protocol, pdf]
  evidence:
  - evidence_id: E1
    title: "Knee microfracture (femoral condyle) orders"
    text: |-
      [X] Touch-down weight bearing x 6 wks
      [X] CPM machine: 6 hrs/day total, in three 2-hour blocks. Start 0-40°; raise by 10° a day as comfort allows, to a max of 90°. Nourishes the repair surface.
      [X] Patellar mobilizations 5 min, 4x daily
      [X] SLR in brace 3 sets of 10, 2x daily
      [ ] Stationary bike (NOT until wk 4)
      Turn CPM off and call if the incision starts draining.
      Electronically signed, R. Banerjee MD          pg 1/1
  claims:
  - {claim_id: c1, title: "Continuous passive motion", goal: "Nourish the repaired surface", dosage: {duration: "2 hours per session", frequency: "3 times a day"}, progression: "Increase by 10 degrees a day as comfortable, up to 90 degrees", stop_conditions: ["Switch off and call if the incision drains"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Straight leg raise in the brace", dosage: {sets: 3, repetitions: 10, frequency: "twice a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "6 hours per session"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Increase by 10 degrees a day as comfortable, up to 120 degrees"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Straight leg raise with ankle weights"}}
    wordings:
    - [c1, duration, "120 minutes a block", "40 minutes a block", unsupported, "three 2-hour blocks"]
    - [c2, repetitions, "ten raises per set", "five raises per set", unsupported, "3 sets of 10"]
    - [c1, action, "Knee CPM machine", "Knee extension weight machine", unsupported, "CPM machine"]
    - [c1, progression, "Ten more degrees daily if comfortable, stopping at 90", "Forty more degrees daily if comfortable, stopping at 90", unsupported, "raise by 10° a day as comfort allows"]
- id: en-q-062
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "cms-export: respiratory devices"
    text: |-
      {"type":"heading","text":"Using your trainer"},
      {"type":"paragraph","text":"Inspiratory muscle training (IMT) strengthens the diaphragm. Set the dial to 30\u201340% of your measured maximum and take 30 fast, deep breaths in, twice a day."},
      {"type":"paragraph","text":"Expiratory training (EMST) is a different device: 5 sets of 5 blows at 75%, five days a week."},
      {"type":"tip","text":"IMT: turn the dial a quarter turn when all 30 breaths feel easy."},
      {"type":"alert","text":"Do not use either device with a burst eardrum or a past collapsed lung."}
  claims:
  - {claim_id: c1, title: "Inspiratory muscle training", goal: "Strengthen the diaphragm", dosage: {repetitions: "30 breaths", frequency: "twice a day", intensity: "35% of maximum"}, progression: "Turn the dial a quarter turn once 30 breaths are easy", contraindications: ["Perforated eardrum", "History of pneumothorax"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "75% of maximum"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Turn the dial two full turns once 30 breaths are easy"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Perforated eardrum"]}, quote: "a past collapsed lung"}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 breaths per session"}}}
    wordings:
    - [c1, repetitions, "thirty breaths in", "five breaths in", unsupported, "take 30 fast, deep breaths in"]
    - [c1, frequency, "two sessions a day", "five sessions a week", unsupported, "twice a day"]
    - [c1, action, "Resisted breathing in with an IMT device", "Breathing into a paper bag", unsupported, "Inspiratory muscle training (IMT)"]
    - [c1, goal, "A stronger main breathing muscle", "A stronger heart valve", unsupported, "strengthens the diaphragm"]
- id: en-q-063
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Outer hip pain (gluteal tendinopathy) | Meadow Lane Clinic"
    text: |-
      5 stars from 212 reviews
      It's tempting to stretch it, but ITB stretches and pigeon pose squash the tendon against the bone so please don't. What works is load. Lie on your back with a pillow under the knees and a belt round your thighs, and press outward into the belt at roughly a quarter of your strength so nothing actually moves; hold ten seconds, repeat six to eight times, morning and evening, for pain relief. Bridges come alongside, fifteen of them once a day. When you can sleep on that side again, we move you on to sidestepping with a band.
      Book nowCall us
  claims:
  - {claim_id: c1, title: "Isometric hip abduction against a belt", goal: "Relieve outer hip pain", dosage: {repetitions: 6, duration: "hold 10 seconds", frequency: "twice a day", intensity: "about 25% effort"}, progression: "Move on to band sidesteps when you can sleep on that side", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Isometric hip adduction against a ball"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pigeon pose"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to band sidesteps"}}
    wordings:
    - [c1, repetitions, "6-8 presses", "12-15 presses", unsupported, "repeat six to eight times"]
    - [c1, frequency, "a.m. and p.m.", "once daily", unsupported, "morning and evening"]
    - [c1, action, "Lying belt press-outs", "Lying ITB stretch", contradicted, "press outward into the belt"]
    - [c1, intensity, "around one quarter of full strength", "around three quarters of full strength", unsupported, "roughly a quarter of your strength"]
- id: en-q-064
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Obstetric clinic midwife tips: birth ball"
    text: |-
      Q2: Pregnant mommy how to use the delivery ball?
      Answer: After 32 weeks, evaluated by doctor, can start. Sit steady on ball, two legs apart, pelvis draws circle, clockwise and anticlockwise each 10 circles, 2 times one day, can alleviate waist soreness. Kneeling hug ball rocking, each time 5 minutes, 1 time one day. Must have family member protect beside.
      Q3: Who can not use?
      Answer: Cervical insufficiency, placenta previa. In process if water breaks or see red, immediately stop and come to delivery room.
  claims:
  - {claim_id: c1, title: "Pelvic circles on a birth ball", goal: "Ease lower back ache", dosage: {repetitions: "10 each direction", frequency: "twice a day"}, text: "Start after 32 weeks, once a doctor has assessed you, with a family member beside you.", contraindications: ["Cervical insufficiency", "Placenta previa"], stop_conditions: ["Stop at once and go to the delivery room if your waters break or you see blood"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "32 each direction"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep circling at home if your waters break or you see blood"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Cervical insufficiency, placenta previa"}
    wordings:
    - [c1, repetitions, "ten circles each way", "five circles each way", unsupported, "each 10 circles"]
    - [c1, frequency, "two times daily", "once daily", unsupported, "2 times one day"]
    - [c1, action, "Seated hip circles on an exercise ball", "Sit-ups on an exercise ball", unsupported, "pelvis draws circle"]
    - [c1, goal, "Relieve a sore low back", "Relieve swollen ankles", unsupported, "can alleviate waist soreness"]
- id: en-q-065
  lang: en
  tags: [unit, table]
  evidence:
  - evidence_id: E1
    title: "Amblyopia and other childhood eye conditions: screen habits"
    text: |-
      Digital eye strain
      Also called: computer vision syndrome
      Prevention	Distance breaks; blinking practice
      People blink less than half as often at a screen. In blinking exercises the lids are closed normally for 2 seconds, squeezed for 2 seconds, and opened; a run of 15 such blinks three times a day improves dry-eye symptoms. They should not be done within four weeks of eye surgery. The separate "20-20-20" habit means looking at something 20 feet away for 20 seconds after every 20 minutes of near work. Sun gazing is harmful.
  claims:
  - {claim_id: c1, title: "Blinking exercise", goal: "Ease dry eyes", dosage: {repetitions: 15, duration: "squeeze for 2 seconds", frequency: "3 times a day"}, contraindications: ["Eye surgery in the last four weeks"], evidence_ids: [E1]}
  - {claim_id: c2, title: "20-20-20 distance break", dosage: {duration: "20 seconds", frequency: "every 20 minutes of near work"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "squeeze for 20 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sun gazing"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started the day after eye surgery"]}}
    wordings:
    - [c1, repetitions, "fifteen blinks in a row", "twenty blinks in a row", unsupported, "a run of 15 such blinks"]
    - [c2, frequency, "three times per hour of close work", "three times per day of close work", unsupported, "after every 20 minutes of near work"]
    - [c1, action, "Close-squeeze-open blinks", "Eye rolling circles", unsupported, "In blinking exercises"]
    - [c1, goal, "Less eye dryness", "Fewer eye floaters", unsupported, "improves dry-eye symptoms"]
- id: en-q-066
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Exercising with a stoma"
    text: |-
      :::note
      Written with our stoma nurses
      :::
      ### What can I start in hospital?
      Knee rolls. Lie with knees bent and together, and let them drift to one side, then the other: five each way, three times a day, only as far as is comfortable. They help shift trapped wind. Pelvic tilts too (ten, holding 3 seconds, twice a day).
      ### When can I do more?
      From week 6, and once your wound has closed, take the knee rolls further with feet lifted.
      ### What should worry me?
      A new bulge beside the stoma. Stop exercising and ring your nurse.
  claims:
  - {claim_id: c1, title: "Lying knee rolls", goal: "Relieve trapped gas", dosage: {repetitions: "5 each side", frequency: "3 times a day", intensity: "within a comfortable range"}, progression: "From week 6, if the wound has closed, do them with the feet lifted", stop_conditions: ["Stop and call your nurse if a new bulge appears next to the stoma"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 each side"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Kneeling ab rollouts"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "From week 2, if the wound has closed, do them with the feet lifted"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hold the spot with your hand and carry on if a new bulge appears next to the stoma"]}}
    wordings:
    - [c1, frequency, "thrice daily", "twice daily", unsupported, "three times a day"]
    - [c1, repetitions, "five left and five right", "three left and three right", unsupported, "five each way"]
    - [c1, action, "Supine lower trunk rotation", "Seated Russian twist", unsupported, "let them drift to one side, then the other"]
    - [c1, progression, "Lift the feet from the sixth week, provided the wound is closed", "Lift the feet from the sixth week, even if the wound is open", contradicted, "From week 6, and once your wound has closed"]
