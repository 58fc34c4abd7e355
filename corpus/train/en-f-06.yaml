- id: en-f-031
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "SCI unit: shoulder preservation for manual wheelchair users (T2 and below)"
    text: |-
      Brakes ON for all items.
      1. Band rows. Anchor at chest ht, pull elbows back, pinch scapulae. 3x12, 3/wk. Offsets push-dominant muscle imbalance. Next band colour when 3x12 achieved w/o trunk sway. Poor sitting balance: add chest strap.
      2. Doorway pec stretch. Forearm on frame, elbow below shoulder, rotate chair away slightly before braking. 30 s x4, daily. C/I: hx anterior dislocation.
      3. Forward-lean pressure relief. Castors forward, chest to thighs, 2 min, every hour. Restores skin blood flow.
      Push-up lifts no longer taught: high shoulder load, too brief to be useful. Do not use.
  - evidence_id: E2
    text: |-
      AUTONOMIC DYSREFLEXIA (lesions T6 and above)
      Pounding headache, flushing/sweating above level of injury, or blocked nose during any item: STOP, sit upright, check catheter, summon help.
      Empty leg bag before session.
      Forward lean is contraindicated while in a TLSO brace.
      Effort for strengthening: moderate, RPE 5-6 of 10. Review cushion and axle position annually; refer to seating clinic if wt change over 5 kg.
  claims:
  - {claim_id: c1, title: "Seated band row", goal: "Balance the pushing muscles", dosage: {sets: 3, repetitions: 12, frequency: "3 times a week", intensity: "moderate"}, progression: "Use the next band when you finish all sets without swaying.", stop_conditions: ["Stop, sit up and get help for a pounding headache, flushing or sweating above the injury, or a blocked nose."], text: "Lock the brakes. Draw the elbows back and squeeze the shoulder blades.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Doorway chest stretch", dosage: {repetitions: 4, duration: "30 seconds", frequency: "daily"}, contraindications: ["Previous anterior shoulder dislocation"], stop_conditions: ["Pounding headache", "Flushing or sweating above the injury", "Blocked nose"], text: "Put your forearm on the frame with the elbow lower than the shoulder. Turn the chair a little away and brake.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Forward lean", goal: "Let blood return to the skin", dosage: {duration: "2 minutes", frequency: "hourly"}, contraindications: ["Wearing a TLSO"], stop_conditions: ["Throbbing head, flushing or sweats above your level, or nasal congestion: stop, sit upright and call for help."], text: "With brakes on and castors forward, lower your chest to your thighs.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop, sit up and get help for flushing or sweating above the injury, or a blocked nose."]}, quote: "Pounding headache"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "while in a TLSO brace"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Put your forearm on the frame with the elbow higher than the shoulder. Turn the chair a little away and brake."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With brakes off and castors forward, lower your chest to your thighs."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Throbbing head, flushing or sweats above your level, or nasal congestion: stay leaning until it passes."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe after anterior dislocation if the elbow is low"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Push-up pressure lifts"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Seated band chest press"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Keep moving up to the next band."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Let blood return to the skin and prevent dysreflexia"}}
    wordings:
    - [c1, technique, "Fix the band level with your chest.", "Fix the band above your head.", contradicted, "Anchor at chest ht"]
    - [c3, technique, "Point the front wheels ahead before leaning.", "Point the front wheels backward before leaning.", contradicted, "Castors forward, chest to thighs"]
    - [c1, technique, "Drain your leg bag first.", "Clamp your catheter first.", unsupported, "Empty leg bag before session"]
    - [c2, action, "Pectoral stretch at a door frame", "Triceps stretch at a door frame", unsupported, "Doorway pec stretch"]
    - [c3, action, "Chest-to-knees weight shift", "Side-lean weight shift", partial, "Forward-lean pressure relief"]
    - [c1, goal, "Counteract the effects of constant pushing", "Push the chair faster", unsupported, "push-dominant muscle imbalance"]
    - [c3, goal, "Protect skin circulation", "Relieve constipation", unsupported, "Restores skin blood flow"]
    - [c2, stop_condition, "Stop and sit up if your head starts pounding.", "Shorten the stretch if your head starts pounding.", contradicted, "Pounding headache"]
    - [c1, regression, "Strap the chest if trunk balance is poor.", "Lie down if trunk balance is poor.", unsupported, "add chest strap"]
    - [c1, intensity, "5 or 6 out of 10 effort", "8 or 9 out of 10 effort", unsupported, "RPE 5-6 of 10"]
- id: en-f-032
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Third trimester prep: 3 moves our doulas love"
    text: |-
      🤰 Save this for later!
      ### Supported deep squat
      Hold the banister, feet wide, sink down with heels on a rolled mat. Stay 30 sec, 3 times, daily. Opens the pelvic outlet. NOT if baby is breech after 34 weeks, or you have painful piles. Too deep? Sit on two yoga blocks.
      ### Perineal massage
      From week 35. Clean thumbs, a little almond oil, press down toward the back passage and sweep in a U. 5 min, 3x a week. Lowers the chance of tearing. You want a stretchy tingle, never real pain. Not with thrush or herpes.
  - evidence_id: E2
    text: |-
      ### Side-lying clam
      Left side is comfiest, pillow under bump. Feet stay together, top knee opens. 12 per side, every other day. Keeps hips strong for labour positions.
      **For everything above:** stop + call your maternity unit if baby's moving less, you bleed, or you get a bad headache with flashing lights.
      And please skip the upside-down inversions off the sofa doing the rounds online, the fall risk isn't worth it. Use code BUMP10 for our hypnobirthing course!
  claims:
  - {claim_id: c1, title: "Deep squat holding a rail", goal: "Make room in the pelvis", dosage: {repetitions: 3, duration: "30 seconds", frequency: "daily"}, regression: "Sit on two yoga blocks if it is too low.", contraindications: ["Breech baby after 34 weeks", "Painful haemorrhoids"], stop_conditions: ["Stop and call the maternity unit for reduced movements, bleeding, or a bad headache with flashing lights."], text: "Grip the banister and lower yourself with a wide stance, heels on a rolled mat.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Perineal massage", goal: "Reduce tearing risk", dosage: {duration: "5 minutes", frequency: "3 times a week"}, contraindications: ["Thrush", "Herpes"], stop_conditions: ["Baby moving less", "Bleeding", "Bad headache with flashing lights"], text: "Begin at 35 weeks. With clean, oiled thumbs press toward the back passage and sweep a U shape.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Clamshells", dosage: {repetitions: "12 each side", frequency: "alternate days"}, stop_conditions: ["Fewer kicks, any bleeding or a severe headache with visual flashes: stop and phone the unit."], text: "Lie on your side with the bump supported. Lift the top knee, feet touching.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Painful haemorrhoids"]}, quote: "baby is breech after 34 weeks"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Any bleeding or a severe headache with visual flashes: stop and phone the unit."]}, quote: "baby's moving less"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Begin at 35 weeks. With clean, oiled thumbs press up toward the pubic bone and sweep a U shape."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lie on your side with the bump supported. Lift the top knee and foot together."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call the maternity unit if reduced movements, bleeding, or a bad headache with flashing lights go on for two days."]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "Begin in the first trimester. With clean, oiled thumbs press toward the back passage and sweep a U shape."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sofa inversion"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Side plank clamshells"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 each side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower the chance of tearing"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "From week 35, add a band round the knees."}}
    wordings:
    - [c1, technique, "Prop your heels on a mat roll.", "Prop your toes on a mat roll.", contradicted, "heels on a rolled mat"]
    - [c2, technique, "Wash your hands and use a bit of almond oil.", "Wash your hands and use a bit of tea tree oil.", unsupported, "a little almond oil"]
    - [c3, technique, "Tuck a cushion beneath your belly.", "Tuck a cushion between your ankles.", unsupported, "pillow under bump"]
    - [c3, action, "Side-lying knee openers", "Side-lying straight leg raises", unsupported, "Side-lying clam"]
    - [c1, action, "Assisted low squat hold", "Goblet squat hold", partial, "Supported deep squat"]
    - [c3, goal, "Hip strength for birthing positions", "A shorter labour", unsupported, "hips strong for labour positions"]
    - [c2, goal, "Make a tear less likely", "Make a tear and a caesarean less likely", partial, "Lowers the chance of tearing"]
    - [c2, stop_condition, "Stop and ring if kicks drop off.", "Stop and ring only if kicks cease completely.", partial, "baby's moving less"]
    - [c2, contraindication, "Avoid during a yeast infection.", "Fine during a yeast infection.", contradicted, "Not with thrush or herpes"]
    - [c2, intensity, "tingling stretch, not painful", "until it really hurts", contradicted, "a stretchy tingle, never real pain"]
- id: en-f-033
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Virtual Fracture Clinic  |  Radial head fracture
      You have a small break near the elbow. It heals well, and the
      main risk is stiffness, so discard the sling after 2-3 days.
      Bend and straighten. Standing, palm facing forward, bring the
      hand toward the shoulder and then lower as far as it will go.
      12 times, 4 times a day. To get full straightening back.
      Palm up, palm down. Elbow tucked in and bent to a right angle.
      Turn the forearm each way. 8 times, 3 times a day. For turn-
      ing keys and handles. From week 6, if there is no tenderness
      over the bone, hold a hammer to add stretch.
      Sock squeeze. Grip rolled socks for 5 seconds, 15 times, once
      a day.
  - evidence_id: E2
    text: |-
      Move within mild discomfort. Do not let anyone force the elbow,
      and do not hang a shopping bag from the hand to stretch it; this
      can make extra bone form in the muscle.
      Stop the exercises and call the helpline if the elbow jams or
      clunks, or you have pins and needles in the ring and little fin-
      gers.
      Palm turns should not be done if you also have pain at the wrist
      on the same side, as a second injury must be ruled out.
      Helpline Mon-Fri. You will not routinely be seen again.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Elbow flexion and extension", goal: "Restore full straightening", dosage: {repetitions: 12, frequency: "4 times daily", intensity: "mild discomfort at most"}, stop_conditions: ["Stop and call the helpline if the elbow jams or clunks or the ring and little fingers tingle."], text: "Stand with the palm forward. Bend the hand up to the shoulder, then lower it fully.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Forearm rotations", goal: "Make keys and handles easier", dosage: {repetitions: 8, frequency: "3 times daily"}, progression: "From week 6 hold a hammer, provided the bone is not tender.", contraindications: ["Wrist pain on the same side"], stop_conditions: ["Jamming or clunking", "Tingling in ring and little fingers"], text: "Keep the elbow at your side at 90 degrees. Turn the palm up, then down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Soft grip squeezes", dosage: {repetitions: 15, duration: "5 seconds", frequency: "daily"}, stop_conditions: ["A locked or clunking elbow, or pins and needles in the last two fingers, means stop and phone."], text: "Squeeze a rolled pair of socks.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the helpline if the elbow jams or clunks."]}, quote: "pins and needles in the ring"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "pain at the wrist"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Stand with the palm forward. Bend the hand up to the shoulder, then have a helper force it straight."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Keep the elbow straight out in front. Turn the palm up, then down."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A locked or clunking elbow, or pins and needles in the last two fingers, means squeeze more softly."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Wrist pain on the same side need not prevent it"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Shopping-bag elbow stretch"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Shoulder rotations"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "From week 3 hold a hammer, provided the bone is not tender."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Get full straightening back"}}
    wordings:
    - [c1, technique, "Let the arm down to its limit.", "Let the arm down only halfway.", contradicted, "lower as far as it will go"]
    - [c2, technique, "Don't let the elbow drift from your ribs.", "Let the elbow drift out from your ribs.", contradicted, "Elbow tucked in"]
    - [c3, technique, "Close your hand round a sock ball.", "Close your hand round a steel gripper.", unsupported, "Grip rolled socks"]
    - [c2, action, "Pronation and supination", "Wrist flexion and extension", unsupported, "Palm up, palm down"]
    - [c1, action, "Active elbow bends", "Dumbbell curls", partial, "Bend and straighten"]
    - [c1, goal, "Regain complete elbow extension", "Regain complete elbow extension and biceps bulk", partial, "get full straightening back"]
    - [c2, goal, "Manage door handles again", "Manage press-ups again", unsupported, "keys and handles"]
    - [c2, stop_condition, "Stop and ring if the joint gets stuck.", "Stop and ring if the joint stays stuck overnight.", partial, "if the elbow jams"]
    - [c2, progression, "A hammer can be added at six weeks if the bone isn't sore to touch.", "A hammer can be added at six weeks.", partial, "hold a hammer to add stretch"]
    - [c1, frequency, "four sessions a day", "twelve sessions a day", unsupported, "12 times, 4 times a day"]
- id: en-f-034
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Be ready: practising how to get up from the floor"
    text: |-
      Lying on the floor for a long time can do more harm than the fall. We teach it backwards, one step at a time.
      Kneel and rise
      Face a heavy armchair with both hands on the seat. Lower your weaker knee onto a cushion, then push up through the stronger leg. 3 times, twice a week. Only with another adult in the room. Builds confidence. When you can rise without help, go down onto both knees. Not for people with a knee replacement less than 3 months old.
      Bed rolling
      Bend your knees, turn your head, reach across and roll. 5 each way, every morning. This is the first move you need after a fall.
      Bottom shuffling
      Sit on the bed and walk your buttocks along the edge, 10 shuffles each way, 3 times a week. So you can reach a phone.
  - evidence_id: E2
    text: |-
      Wear your pendant alarm while practising. Take your time; it should never feel a struggle.
      Stop practising if the room spins, or you have hip pain or shortness of breath.
      Do not practise pulling yourself up on a walking frame. It will tip.
      After a real fall, check for injury before moving. Keep a blanket and a bottle of water on a low shelf in each room.
      Produced by the Falls Prevention Service with our patient panel.
  claims:
  - {claim_id: c1, title: "Half-kneel to stand at a chair", goal: "Gain confidence", dosage: {repetitions: 3, frequency: "twice weekly"}, progression: "Kneel on both knees once you can get up unaided.", contraindications: ["Knee replacement in the past 3 months"], stop_conditions: ["Stop for vertigo, hip pain or breathlessness."], text: "Another adult must be present. With hands on a heavy chair, put the weaker knee down on a cushion and rise on the stronger leg.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Rolling in bed", dosage: {repetitions: "5 each way", frequency: "every morning"}, stop_conditions: ["Room spinning", "Hip pain", "Shortness of breath"], text: "With knees bent, look to the side, reach over and roll.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Seated bottom walks", goal: "Be able to get to a phone", dosage: {repetitions: "10 each way", frequency: "3 times a week"}, stop_conditions: ["Leave off if things spin, your hip hurts or you get short of breath."], text: "Keep your alarm pendant on. Shuffle along the edge of the bed on your buttocks.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "With hands on a heavy chair, put the weaker knee down on a cushion and rise on the stronger leg."}, quote: "Only with another adult in the room"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Leave off if things spin or you get short of breath."]}, quote: "you have hip pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Another adult must be present. With hands on a heavy chair, put the stronger knee down on a cushion and rise on the weaker leg."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Take your alarm pendant off. Shuffle along the edge of the bed on your buttocks."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the room spins, close your eyes and keep rolling", "Hip pain", "Shortness of breath"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Possible a month after knee replacement if you use a cushion"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pull to stand on a walking frame"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Foam rolling"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every morning"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Next, kneel on both knees."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Be able to get to a phone and prevent hip fractures"}}
    wordings:
    - [c1, technique, "Lean on the seat of a sturdy armchair.", "Lean on the seat of a light folding chair.", contradicted, "Face a heavy armchair"]
    - [c2, technique, "Draw the knees up before turning.", "Keep the legs straight while turning.", contradicted, "Bend your knees, turn your head"]
    - [c3, technique, "Inch sideways while sitting on the bed.", "Inch downward while sitting on the stairs.", unsupported, "walk your buttocks along the edge"]
    - [c3, action, "Scooting along the bed", "Crawling along the bed", unsupported, "Bottom shuffling"]
    - [c1, action, "Supported rise from one knee", "Hands-free rise from one knee", partial, "Kneel and rise"]
    - [c2, goal, "Rehearse the first step of getting up", "Sleep more soundly", unsupported, "first move you need"]
    - [c1, goal, "Feel surer of yourself", "Ease knee arthritis", unsupported, "Builds confidence"]
    - [c1, stop_condition, "Finish if you become breathless.", "Finish if you become too breathless to speak.", partial, "shortness of breath"]
    - [c1, progression, "Two-knee kneeling follows an independent rise.", "Lying flat on the floor follows an independent rise.", unsupported, "go down onto both knees"]
    - [c2, intensity, "unhurried, with no straining", "fast, with real strain", contradicted, "never feel a struggle"]
- id: en-f-035
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Hand burn / skin graft home programme"
    text: |-
      EXERCISE ........ POSITION ........ DOSE ........ REASON
      Knuckle bend stretch | other hand bends big knuckles down, finger joints straight | 20 s x 5, every 2 h | back-of-hand scar shortens fast
      Finger spread | interlace with fingers of other hand, push down into the webs | 30 s x 3, 4/day | keep web spaces deep
      Cream massage | unperfumed moisturiser, firm circles, healed skin only | 10 min, 3/day | soften scar, less itch
      Stretch until the scar just turns pale. Pressure glove OFF for massage, back on once the cream has soaked in.
  - evidence_id: E2
    text: |-
      New grafts: no stretches in the first 5 days after grafting.
      Knuckle stretch must not be done where a tendon is exposed.
      Stop any part of the programme and contact the burns unit if skin splits, blisters or the graft edge lifts.
      Stiffest in the morning - a lukewarm soak first makes it easier. Do not use hot wax baths, feeling is reduced and you may be burned again. Factor 50 on scars for two years. Scars are at their reddest at around three months.
  claims:
  - {claim_id: c1, title: "MCP flexion stretch", goal: "Stop the scar on the back of the hand tightening", dosage: {repetitions: 5, duration: "20 seconds", frequency: "2-hourly", intensity: "until the scar just blanches"}, contraindications: ["First 5 days after a graft", "Exposed tendon"], stop_conditions: ["Stop and contact the burns unit if the skin splits or blisters or the graft lifts."], text: "Press the big knuckles into a bend with your other hand, fingers straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Web space stretch", dosage: {repetitions: 3, duration: "30 seconds", frequency: "4 times a day"}, contraindications: ["Within 5 days of grafting"], stop_conditions: ["Split skin", "Blistering", "Lifting graft edge"], text: "Lace your fingers together and press into the webs.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Moisturiser scar massage", goal: "Softer, less itchy scars", dosage: {duration: "10 minutes", frequency: "3 times a day"}, stop_conditions: ["Splitting, blisters or a raised graft edge: stop and call the unit."], text: "Work on healed skin only. Remove the glove and rub in unscented cream with firm circles.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["First 5 days after a graft"]}, quote: "a tendon is exposed"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Remove the glove and rub in unscented cream with firm circles."}, quote: "healed skin only"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Press the big knuckles into a bend with your other hand, fingers curled tight."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Work on healed skin only. Remove the glove and rub in perfumed cream with firm circles."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Moisturise and keep stretching if the skin splits or blisters or the graft lifts."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May begin the day after grafting"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hot wax bath"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "MCP extension stretch"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "30 minutes each session"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce itching"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "At three months, wedge foam between the fingers overnight."}}
    wordings:
    - [c2, technique, "Slot the two hands' fingers between each other.", "Pull each finger backward in turn.", unsupported, "interlace with fingers of other hand"]
    - [c3, technique, "Replace the glove after the cream is absorbed.", "Replace the glove while the cream is still wet.", contradicted, "once the cream has soaked in"]
    - [c1, technique, "A tepid soak beforehand helps.", "A very hot soak beforehand helps.", contradicted, "a lukewarm soak first"]
    - [c2, action, "Interlaced finger stretch", "Prayer stretch", unsupported, "Finger spread"]
    - [c1, action, "Passive knuckle bends", "Knuckle push-ups", unsupported, "Knuckle bend stretch"]
    - [c2, goal, "Preserve the gaps between fingers", "Restore fingertip feeling", unsupported, "keep web spaces deep"]
    - [c3, goal, "Calm itch", "Calm itch and protect from sun", partial, "soften scar, less itch"]
    - [c2, stop_condition, "Stop and call if a blister forms.", "Stop and call if a large blister bursts.", partial, "skin splits, blisters"]
    - [c1, contraindication, "Not if tendon is visible in the wound.", "Not if the scar is red.", unsupported, "where a tendon is exposed"]
    - [c1, intensity, "to the point the scar whitens", "well beyond the point the scar whitens", contradicted, "the scar just turns pale"]
- id: en-f-036
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Cystic fibrosis physio for school-age children - parents ask"
    text: |-
      How do we use the PEP mask?
      Child sits with elbows on the table, mask sealed over nose and mouth. Slightly active breaths out, keeping the gauge at 10-20. Twelve breaths make a set; do 6 sets, twice a day. It gets air behind the mucus. Use it after the salty nebuliser and before the antibiotic one. No PEP with an ear infection or an undrained pneumothorax.
      She's bored. Alternatives?
      Bubble PEP: blow through wide tubing into a bottle of soapy water, 10 blows, once a day. Only for children who understand not to suck.
      Does the trampoline count?
      As an extra. Bouncing for 15 minutes, 5 days a week, one child at a time, shakes secretions loose and is good for bones. Not if the spleen is enlarged.
  - evidence_id: E2
    text: |-
      When do we stop a session?
      For any type of physio or bouncing: sharp one-sided chest pain, blood in the sputum, or wheeze that is getting worse. Phone the CF team.
      Is the bubble bottle safe with a pneumothorax or ear infection?
      No, the same rules as for the mask apply.
      We were taught head-down tipping years ago with her brother.
      We no longer use it because it causes reflux. Please don't.
      How do I clean the kit?
      Hot soapy water after every use, air dry. Never share equipment between siblings.
  claims:
  - {claim_id: c1, title: "PEP mask breathing", goal: "Get air behind secretions", dosage: {sets: 6, repetitions: 12, frequency: "twice daily"}, contraindications: ["Ear infection", "Undrained pneumothorax"], stop_conditions: ["Stop and phone the team for sharp pain on one side of the chest, bloody sputum or worsening wheeze."], text: "Sit with elbows on a table and the mask sealed. Do it after the saline nebuliser and before the antibiotic.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bubble bottle blowing", dosage: {repetitions: 10, frequency: "daily"}, contraindications: ["Children who might suck on the tube", "Pneumothorax", "Ear infection"], stop_conditions: ["Sharp one-sided chest pain", "Blood in sputum", "Increasing wheeze"], text: "Blow down a wide tube into soapy water.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Trampolining", goal: "Loosen mucus and help bones", dosage: {duration: "15 minutes", frequency: "5 days a week"}, contraindications: ["Enlarged spleen"], stop_conditions: ["Get off and call the CF team with sharp one-sided chest pain, blood in phlegm or more wheeze."], text: "Bounce alone, in addition to usual physio.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pneumothorax", "Ear infection"]}, quote: "children who understand not to suck"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone the team for sharp pain on one side of the chest or bloody sputum."]}, quote: "wheeze that is getting worse"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with elbows on a table and the mask sealed. Do it after the antibiotic nebuliser and before the saline."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Bounce alone, in place of usual physio."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Sharp one-sided chest pain", "Large amounts of blood in sputum", "Increasing wheeze"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Low bounces are OK with an enlarged spleen"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Head-down postural drainage"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Trampoline somersaults"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 12}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Get air behind secretions and strengthen bones"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Switch to narrow tubing when 10 blows are easy."}}
    wordings:
    - [c1, technique, "The mask covers both nose and mouth without leaks.", "The mask covers the mouth and leaves the nose free.", contradicted, "sealed over nose and mouth"]
    - [c2, technique, "Breathe out through the tube to make bubbles.", "Breathe in through the tube to make bubbles.", contradicted, "blow through wide tubing"]
    - [c3, technique, "No one else should be on the mat.", "A sibling should be on the mat too.", contradicted, "one child at a time"]
    - [c1, action, "Positive expiratory pressure by mask", "Inspiratory muscle trainer", unsupported, "use the PEP mask"]
    - [c3, action, "Bouncing on a trampoline", "Skipping rope", unsupported, "Does the trampoline count"]
    - [c3, goal, "Shift sticky phlegm", "Improve digestion", unsupported, "shakes secretions loose"]
    - [c1, goal, "Ventilate beyond mucus plugs", "Kill lung bacteria", unsupported, "gets air behind the mucus"]
    - [c3, stop_condition, "End the session if she gets wheezier.", "Bounce lower if she gets wheezier.", contradicted, "wheeze that is getting worse"]
    - [c1, contraindication, "Not while an ear is infected.", "Not while taking antibiotics.", unsupported, "No PEP with an ear infection"]
    - [c1, intensity, "slightly active exhalation", "maximal forced exhalation", contradicted, "Slightly active breaths out"]
