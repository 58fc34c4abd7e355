- id: en-f-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your new knee: exercises at home"
    text: |-
      Page 7 of 14 | Orthopaedic Therapy Team
      Static quads
      Sit on the bed, legs out straight. Pull your toes towards you and press the back of the knee into the mattress. Hold for 5, relax. 10 times, every 2 hours when awake. Wakes up the thigh muscle.
      Heel slides
      Put a tray under your heel and slide the foot towards your bottom. 15 times, 3 times a day. Helps you get your bend back. Once the clips are out you can pull gently with a towel round the foot.
      Heel prop
      Rest the ankle on a rolled towel so nothing is under the knee and let it sag straight. Start with 5 minutes, twice a day, never longer than 10 minutes. This is for straightening. If too sore, use a smaller roll.
      Kneeling stretches and twisting on the operated leg should be avoided.
  - evidence_id: E2
    text: |-
      What is normal and what is not
      Bruising can track down as far as the ankle and the joint will feel warm for several months. Many people find nights the hardest. Take your painkillers half an hour before exercise, and work to a mild ache only.
      Stop exercising and phone the ward the same day if the wound starts to leak, your calf becomes hot and tender, or you have a temperature.
      Do not do heel slides if you have been sent home in a locked splint. Some people later enjoy a static bike; your outpatient physio may talk about it.
  claims:
  - {claim_id: c1, title: "Thigh squeezes (static quads)", goal: "Reactivate the thigh muscle", dosage: {repetitions: 10, duration: "hold for a count of 5", frequency: "every 2 waking hours"}, stop_conditions: ["Stop and call the ward that day for a leaking wound, a hot tender calf or a fever."], text: "Sit with your legs straight on the bed. Draw the toes up and push the back of the knee down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Heel slides", goal: "Regain knee bend", dosage: {repetitions: 15, frequency: "3 times daily", intensity: "no more than a mild ache"}, progression: "After the clips are removed, assist gently with a towel around the foot.", contraindications: ["Discharged in a locked splint"], stop_conditions: ["Wound leakage", "Hot, tender calf", "Fever"], text: "With your heel on a tray, draw the foot up toward your buttock.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Propped knee straightening", dosage: {duration: "5 minutes", frequency: "twice daily"}, regression: "Use a smaller roll if it is too sore.", stop_conditions: ["If the wound oozes, the calf turns hot and sore or you run a temperature, stop and ring the ward the same day."], text: "Place a rolled towel under the ankle. Let the unsupported knee sink straight.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the ward that day for a leaking wound or a fever."]}, quote: "your calf becomes hot and tender"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "sent home in a locked splint"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Place a rolled towel under the knee. Let the unsupported knee sink straight."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with your legs straight on the bed. Point the toes away and push the back of the knee down."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["If the wound oozes, the calf turns hot and sore or you run a temperature for more than three days, stop and ring the ward."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still suitable if you were discharged in a locked splint"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kneeling knee stretch"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted heel prop"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours when awake"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Get the knee bend back"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Assist gently with a towel around the foot."}}
    wordings:
    - [c1, technique, "Flatten the knee against the bed, then let go.", "Lift the straight leg off the bed, then let go.", unsupported, "press the back of the knee"]
    - [c2, technique, "A tray beneath the heel lets the foot glide in.", "A tray beneath the hip lets the foot glide in.", unsupported, "Put a tray under your heel"]
    - [c3, technique, "Leave a gap beneath the knee.", "Fill the gap beneath the knee with a pillow.", contradicted, "nothing is under the knee"]
    - [c1, action, "Quad sets", "Hamstring sets", unsupported, "press the back of the knee"]
    - [c2, action, "Sliding knee bends", "Band-resisted heel slides", partial, "slide the foot towards your bottom"]
    - [c3, goal, "Improve knee extension", "Improve knee flexion", unsupported, "This is for straightening"]
    - [c2, goal, "Restore knee flexion", "Restore knee flexion and clear bruising", partial, "get your bend back"]
    - [c1, stop_condition, "Leave off and phone the ward if fluid comes from the wound.", "Cover it and finish the set if fluid comes from the wound.", contradicted, "the wound starts to leak"]
    - [c3, regression, "Lower the prop when soreness is too much.", "Raise the prop when soreness is too much.", contradicted, "use a smaller roll"]
    - [c2, intensity, "slight aching at most", "push into a strong ache", contradicted, "a mild ache only"]
- id: en-f-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Zone II flexor tendon repair - early active motion"
    text: |-
      DAY 3 - WK 4. Dorsal blocking splint full time, all ex inside splint.
      1) Passive composite flexion: other hand folds each finger into palm, x10 hourly. Do first. Aim: keep joints supple.
      2) Active half fist: initiate at DIP, close to 50% only, x5, 2-hourly. Minimal effort. Aim: tendon glide / limit adhesions. Advance to 3/4 fist at wk 3 if no triggering.
      NO full forced fist, NO passive finger extension, no gripping.
      WK 6+ (splint off)
      3) DIP blocking: stabilise middle phalanx, flex tip only. x8, hold 3 s, 4x/day. Not for little finger (rupture risk).
      WK 10+ strengthening as per surgeon.
  - evidence_id: E2
    text: |-
      Pt education (document in notes)
      - repair weakest around days 7-14 even though hand feels better
      - elevate above heart, no sling
      - ALL STAGES: cease ex and attend hand clinic same day if pop/snap felt, sudden loss of fingertip bend, or spreading redness at the wound
      - active flexion is not to be started in pts unable to follow instructions (e.g. under 7s, cognitive impairment); these pts are immobilised
      - smoking delays healing, offer cessation referral
      - no driving while splinted
  claims:
  - {claim_id: c1, title: "Assisted finger bends", goal: "Prevent joint stiffness", dosage: {repetitions: 10, frequency: "hourly"}, stop_conditions: ["Stop and go to the hand clinic that day if you feel a pop, suddenly cannot bend the fingertip, or see redness spreading."], text: "From day 3 to week 4, keep the splint on. Use your other hand to curl each finger into the palm.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Active half fist", goal: "Keep the tendon gliding", dosage: {repetitions: 5, frequency: "every 2 hours", intensity: "very light effort"}, progression: "Move to a three-quarter fist at week 3 provided there is no triggering.", contraindications: ["Unable to follow instructions, such as children under 7 or people with cognitive impairment"], stop_conditions: ["A pop or snap", "Sudden loss of fingertip bend", "Spreading wound redness"], text: "From day 3 to week 4, work inside the splint after the passive bends. Lead with the fingertips and close halfway.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Blocked fingertip bends", dosage: {repetitions: 8, duration: "3-second hold", frequency: "4 times a day"}, contraindications: ["Not for the little finger", "Not for people who cannot follow instructions"], stop_conditions: ["Stop and attend clinic the same day for a snap, abrupt loss of tip bend or spreading redness."], text: "Start at week 6. Steady the middle bone of the finger and bend just the tip.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Steady the middle bone of the finger and bend just the tip."}, quote: "WK 6+ (splint off)"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["A pop or snap", "Spreading wound redness"]}, quote: "sudden loss of fingertip bend"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From day 3 to week 4, take the splint off. Use your other hand to curl each finger into the palm."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From day 3 to week 4, work inside the splint after the passive bends. Lead with the fingertips and close all the way."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Bend more gently for the day if you feel a pop, suddenly cannot bend the fingertip, or see redness spreading."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["The little finger can be included", "Not for people who cannot follow instructions"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Passive finger extension"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Blocked thumb opposition"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to a full fist at week 3 provided there is no triggering."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent joint stiffness and rebuild grip"}}
    wordings:
    - [c1, technique, "Do these before the active work.", "Do these after the active work.", contradicted, "x10 hourly. Do first"]
    - [c2, technique, "Begin the bend at the end joints.", "Begin the bend at the big knuckles.", contradicted, "initiate at DIP"]
    - [c3, technique, "Hold the middle segment still so only the end joint moves.", "Hold the middle segment still and press the tip against your thumb's resistance.", partial, "stabilise middle phalanx, flex tip only"]
    - [c1, action, "Passive finger flexion", "Passive wrist flexion", unsupported, "other hand folds each finger"]
    - [c2, action, "Partial fist", "Half fist squeezing putty", partial, "Active half fist"]
    - [c2, goal, "Reduce scar sticking to the tendon", "Reduce numbness in the finger", unsupported, "tendon glide / limit adhesions"]
    - [c1, goal, "Maintain finger joint mobility", "Strengthen the repaired tendon", unsupported, "keep joints supple"]
    - [c3, stop_condition, "Stop and be seen today if something snaps.", "Stop and be seen if something snaps a second time.", partial, "same day if pop/snap felt"]
    - [c2, contraindication, "Children younger than 7", "Adults older than 70", unsupported, "unable to follow instructions"]
    - [c2, intensity, "as little force as possible", "as much force as possible", contradicted, "2-hourly. Minimal effort"]
- id: en-f-003
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Living well with COPD                                  23
      Pursed-lip breathing. Breathe in through the nose for 2
      counts, then out through puckered lips for 4, as if cool-
      ing soup. Do not force the air out. Practise for 5 minutes,
      4 times a day. It eases breathlessness.
      Huffing. Take a medium breath and push it out quickly
      through an OPEN mouth, like misting a mirror. This moves
      phlegm up the airways. No more than 2 huffs in a row,
      morning and evening. Do not huff if you are coughing up
      blood or have a broken rib.
      Fig. 9 Forward-lean sitting
  - evidence_id: E2
    title: "Keeping active"
    text: |-
      Walking is the mainstay of the programme and builds stam-
      ina. Walk on level ground for 15 minutes, 5 days a week, at a
      pace that leaves you moderately breathless but able to talk.
      If you have been prescribed oxygen, keep it at the prescribed
      flow. When two weeks have passed without a flare-up, add
      3 minutes. Some centres are researching Nordic pole walking,
      but we cannot yet say whether it helps.
      With any technique or activity in this booklet, stop and sit down
      if you have chest pain, feel faint or your lips turn blue.
      24                                   Respiratory Services
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Relieve shortness of breath", dosage: {duration: "5 minutes", frequency: "four times daily"}, stop_conditions: ["Stop and sit if you get chest pain, faintness or blue lips."], text: "Inhale through your nose for two counts. Let the air out gently through pursed lips for four.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Huff technique", goal: "Clear mucus", dosage: {repetitions: "up to 2 in a row", frequency: "twice a day"}, contraindications: ["Coughing up blood", "Rib fracture"], stop_conditions: ["Chest pain", "Feeling faint", "Blue lips"], text: "After a medium breath in, exhale fast with your mouth open as though fogging a mirror.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Level walking", dosage: {duration: "15 minutes", frequency: "5 days per week", intensity: "moderately breathless, can still talk"}, progression: "Add 3 minutes after two flare-free weeks.", stop_conditions: ["Should your chest hurt, you feel faint or your lips go blue, stop and sit down."], text: "Choose a flat route. Leave any oxygen on its prescribed setting.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Coughing up blood"]}, quote: "have a broken rib"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Should your chest hurt or you feel faint, stop and sit down."]}, quote: "your lips turn blue"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Inhale through your nose for two counts. Force the air out through pursed lips for four."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Choose a flat route. Turn any oxygen above its prescribed setting."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and sit if you get severe chest pain, faintness or blue lips."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Coughing up blood", "A broken rib is no reason to skip huffing"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Nordic pole walking"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Alternate-nostril breathing"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "4 in a row"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Move phlegm up the airways"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 3 minutes after two weeks."}}
    wordings:
    - [c1, technique, "Make the out-breath twice as long as the in-breath.", "Make the in-breath twice as long as the out-breath.", contradicted, "out through puckered lips for 4"]
    - [c2, technique, "Do not close your lips as the air goes out.", "Pucker your lips as the air goes out.", contradicted, "through an OPEN mouth"]
    - [c3, technique, "Stick to flat paths.", "Stick to uphill paths.", contradicted, "Walk on level ground"]
    - [c2, action, "Open-mouth forced exhalation", "Chest clapping", unsupported, "push it out quickly"]
    - [c3, action, "Walks on the flat", "Walks with a weighted rucksack", partial, "Walking is the mainstay"]
    - [c3, goal, "Improve endurance", "Improve endurance and reverse lung damage", partial, "mainstay of the programme and builds"]
    - [c2, goal, "Bring up sputum", "Strengthen the diaphragm", unsupported, "phlegm up the airways"]
    - [c3, stop_condition, "Take a seat and stop if you feel you may pass out.", "Walk on more slowly if you feel you may pass out.", contradicted, "chest pain, feel faint"]
    - [c3, progression, "A fortnight with no exacerbation earns 3 more minutes.", "A fortnight with no exacerbation earns 15 more minutes.", unsupported, "two weeks have passed without a flare-up"]
    - [c3, intensity, "somewhat puffed yet able to chat", "too puffed to chat", contradicted, "moderately breathless but able to talk"]
- id: en-f-004
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the midwife: pelvic girdle pain"
    text: |-
      Q: I'm 28 weeks and my pubic bone is killing me. Is there anything I can actually do??
      A: Poor you! Yes. Sit on a birth ball, feet wide enough to feel steady and hips higher than knees, and rock your pelvis forwards and back, 20 rocks, three times a day. It loosens a stiff low back. If you feel wobbly do it on a dining chair instead. Then the pillow squeeze: sitting, pillow between the knees, press in gently (about a third of your strength) for 5 seconds, 8 times, once a day. That one helps support the pelvis. Please don't do wide lunges or breaststroke legs, they stir it up.
      Q: What about hands and knees?
      A: Cat stretch is lovely. Round your back up as you breathe out, then come back to flat, no sagging. 6 slow ones at bedtime. Skip it if you have carpal tunnel.
  - evidence_id: E2
    text: |-
      Was this answer helpful? Yes (212) No (4)
      Q: When should I not be exercising at all?
      A: If you've been told your placenta is covering the cervix, none of these exercises are for you. Everyone else: stop straight away and ring triage if you notice any bleeding, fluid leaking or regular tightenings. Don't wait for the morning, the line is open all night and nobody will think you're fussing. A support belt helps some women and not others, so borrow before you buy.
      Related: Sleeping positions | Packing your bag
  claims:
  - {claim_id: c1, kind: "mobility", title: "Birth ball pelvic rocks", goal: "Ease lower back stiffness", dosage: {repetitions: 20, frequency: "3 times a day"}, regression: "Use a dining chair if the ball feels unsteady.", contraindications: ["Placenta covering the cervix"], stop_conditions: ["Stop at once and call triage for bleeding, leaking fluid or regular contractions."], text: "Sit on the ball with hips above knee level. Tilt the pelvis to and fro.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated pillow squeeze", goal: "Support the pelvis", dosage: {repetitions: 8, duration: "5 seconds each", frequency: "daily", intensity: "gentle"}, contraindications: ["Placenta praevia"], stop_conditions: ["Bleeding", "Fluid loss", "Regular tightenings"], text: "Sit and press your knees into a pillow. Breathe normally.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Cat stretch", dosage: {repetitions: 6, frequency: "at bedtime"}, contraindications: ["Carpal tunnel syndrome", "Placenta over the cervix"], stop_conditions: ["Any bleeding, fluid leak or regular tightenings: stop and phone triage."], text: "On all fours, exhale and round your spine. Return to a flat back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Placenta over the cervix"]}, quote: "Skip it if you have carpal tunnel"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop at once and call triage for bleeding or regular contractions."]}, quote: "fluid leaking"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "On all fours, exhale and round your spine. Return to a sagging back."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit on the ball with knees above hip level. Tilt the pelvis to and fro."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Heavy bleeding", "Fluid loss", "Regular tightenings"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with placenta praevia as it is done seated"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wide lunge stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Wall sit with pillow squeeze"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Ease lower back stiffness and turn the baby"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "When steady, do the squeeze on the birth ball."}}
    wordings:
    - [c1, technique, "Set your feet far enough apart to be stable.", "Keep your feet pressed together.", contradicted, "feet wide enough to feel steady"]
    - [c2, technique, "The cushion goes between your knees.", "The cushion goes between your ankles.", contradicted, "pillow between the knees"]
    - [c3, technique, "Curve upward on the out-breath.", "Curve upward on the in-breath.", contradicted, "up as you breathe out"]
    - [c2, action, "Seated inner-thigh squeeze", "Seated outer-thigh band press", unsupported, "Then the pillow squeeze"]
    - [c1, action, "Pelvic tilts on a ball", "Bouncing on a ball", unsupported, "rock your pelvis forwards and back"]
    - [c2, goal, "Steady the pelvic girdle", "Prevent urine leaks", unsupported, "helps support the pelvis"]
    - [c1, goal, "Free up the lumbar spine", "Bring on labour", unsupported, "loosens a stiff low back"]
    - [c3, stop_condition, "If your waters leak, stop and ring right away.", "If your waters leak, stop and ring in the morning.", partial, "stop straight away and ring triage"]
    - [c1, regression, "Swap to a firm chair when balance is poor.", "Swap to lying on your back when balance is poor.", unsupported, "on a dining chair instead"]
    - [c2, intensity, "roughly one-third effort", "full effort", contradicted, "a third of your strength"]
- id: en-f-005
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Steady Steps home programme, level 1"
    text: |-
      | Exercise | How | Amount | Why | Next step |
      |---|---|---|---|---|
      | Chair rise | Front of seat, feet behind knees, push up with hands, sit slowly | 2 x 6, 3 days/wk | Leg power for getting up | No hands, once 2 x 6 is easy |
      | Heel-toe stand | Side on to worktop, one hand holding, one foot directly in front of other, eyes ahead | 10 s each foot, daily | Balance on narrow base | Fingertip hold |
      | Side steps | Face worktop, both hands on, toes forward | 12 steps each way, daily | Hip control | - |
      | Calf lifts | Hold on, rise and lower | 20, 3 days/wk | Ankle strength | - |
  - evidence_id: E2
    text: |-
      Notes to the table
      Wear flat, fastened shoes, not slippers. Shut pets out of the room. Hold something fixed, never a trolley or towel rail. Movements should be slow and unhurried.
      Stop and tell your GP if any exercise brings on giddiness, palpitations or new joint pain.
      Chair rises are not suitable within 6 weeks of a spinal fracture. Backward walking belongs to the supervised class and must not be tried at home.
      Tick off each day on the calendar at the back, and bring it to your review.
  claims:
  - {claim_id: c1, title: "Sit to stand", goal: "Stronger legs for rising from a seat", dosage: {sets: 2, repetitions: 6, frequency: "3 days a week"}, progression: "Drop the hand push when two sets of six feel easy.", contraindications: ["Spinal fracture in the last 6 weeks"], stop_conditions: ["Stop and let your GP know about dizziness, palpitations or new joint pain."], text: "Shuffle to the chair's edge and tuck your feet back. Push up with your hands, then lower slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Supported tandem stance", dosage: {duration: "10 seconds with each foot in front", frequency: "every day"}, stop_conditions: ["Giddiness", "Palpitations", "New joint pain"], text: "Stand beside the counter, holding it with one hand. Line one foot up ahead of the other and look forward.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sideways walking at the counter", goal: "Hip control", dosage: {repetitions: "12 steps in each direction", frequency: "daily"}, stop_conditions: ["If you go giddy, your heart flutters or a joint newly hurts, stop and tell the GP."], text: "Face the worktop with both hands on it and step sideways, toes pointing ahead.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Giddiness", "New joint pain"]}, quote: "palpitations"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "within 6 weeks of a spinal fracture"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand beside a trolley, holding it with one hand. Line one foot up ahead of the other and look forward."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Face the worktop with both hands on it and step sideways, crossing one foot in front of the other."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you go giddy, your heart flutters or a joint newly hurts, hold tighter and take smaller steps."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be started 2 weeks after a spinal fracture"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Backward walking at the counter"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Tandem stance with eyes closed"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Ankle strength"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Use no hands once 12 steps are easy."}}
    wordings:
    - [c1, technique, "Control the way down.", "Drop back quickly.", contradicted, "push up with hands, sit slowly"]
    - [c2, technique, "Don't look at your feet.", "Watch your feet.", contradicted, "front of other, eyes ahead"]
    - [c3, technique, "Put on flat shoes that do up.", "Put on soft slippers.", contradicted, "Wear flat, fastened shoes"]
    - [c1, action, "Standing up from a chair", "One-legged chair rise", partial, "Front of seat, feet behind knees"]
    - [c2, action, "Heel-to-toe balance hold", "Flamingo stand", unsupported, "one foot directly in front"]
    - [c2, goal, "Be steadier with the feet in line", "Be steadier and build bone density", partial, "Balance on narrow base"]
    - [c1, goal, "Make getting out of a chair easier", "Make turning in bed easier", unsupported, "Leg power for getting up"]
    - [c1, stop_condition, "End the session if a joint starts hurting.", "End the session if a joint has hurt for a week.", partial, "palpitations or new joint pain"]
    - [c2, progression, "Lighten your hold to the fingertips.", "Move onto a foam cushion.", unsupported, "narrow base | Fingertip hold"]
    - [c2, duration, "ten seconds per side", "twenty seconds per side", unsupported, "10 s each foot"]
- id: en-f-006
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Baby head turning preference - physio demo"
    text: |-
      okay so this little chap has a tight muscle on the left which means he tips left and looks right so first one is the turning stretch he's on his back one hand keeps his right shoulder down and i'm slowly turning his face to the left hold it ten seconds do three of those at every nappy change and that gets the turn back really gentle never force it second is the football carry he's facing away from me lying on his left side along my forearm two minutes or so five times a day and that lengthens the tight side and don't let anybody click or manipulate baby's neck
  - evidence_id: E2
    text: |-
      and then tummy time rolled towel under the chest toys on his left only ever when he's awake and you're watching three minutes a go six times a day builds the neck and back muscles when he can hold his head up by himself take the towel away if he hates it lie him on your chest instead [Music] now with all three if he goes pale or blue or he's vomiting or crying hard stop and pick him up and no stretching or football carry if there's a broken collarbone from the birth okay thanks for watching
  claims:
  - {claim_id: c1, title: "Neck rotation stretch", goal: "Restore head turning", dosage: {repetitions: 3, duration: "10 seconds", frequency: "each nappy change", intensity: "very gentle"}, contraindications: ["Broken collarbone"], stop_conditions: ["Stop and pick baby up if he turns pale or blue, vomits or cries hard."], text: "For left-sided tightness, lay baby on his back and steady the right shoulder. Slowly turn his face left.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Football hold", dosage: {duration: "about 2 minutes", frequency: "5 times daily"}, contraindications: ["Collarbone fracture from birth"], stop_conditions: ["Pale or blue colour", "Vomiting", "Hard crying"], text: "For left-sided tightness, carry him on his left side along your forearm, facing outward.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Tummy time", goal: "Strengthen neck and back", dosage: {duration: "3 minutes", frequency: "6 times a day"}, progression: "Remove the towel once he holds his head up unaided.", stop_conditions: ["Pick him up and stop for pallor or blueness, being sick or hard crying."], text: "Only do this while he is awake and supervised. Prop his chest on a rolled towel with toys to his left.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Prop his chest on a rolled towel with toys to his left."}, quote: "only ever when he's awake and you're watching"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and pick baby up if he turns pale or blue or cries hard."]}, quote: "he's vomiting"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "For left-sided tightness, lay baby on his back and steady the right shoulder. Slowly turn his face right."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "For left-sided tightness, carry him on his left side along your forearm, facing toward you."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pale or blue colour", "Vomiting", "If he cries hard, soothe him and finish the carry"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be used with a collarbone fracture from birth"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Neck manipulation"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Tummy time on a rolling gym ball"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "at every nappy change"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a second towel once he holds his head up unaided."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build the neck and back muscles"}}
    wordings:
    - [c1, technique, "Stop his right shoulder from lifting.", "Raise his right shoulder as he turns.", contradicted, "keeps his right shoulder down"]
    - [c3, technique, "The roll goes beneath his chest.", "The roll goes beneath his chin.", contradicted, "rolled towel under the chest"]
    - [c2, technique, "Rest his body along your lower arm.", "Rest his body over your shoulder.", unsupported, "left side along my forearm"]
    - [c2, action, "Side-lying forearm carry", "Upright sling carry", unsupported, "second is the football carry"]
    - [c3, action, "Supervised prone play", "Supported sitting play", unsupported, "and then tummy time"]
    - [c2, goal, "Stretch the shortened neck muscle", "Stretch the shortened neck muscle and settle colic", partial, "lengthens the tight side"]
    - [c1, goal, "Help him look to the left again", "Round out a flat skull", unsupported, "gets the turn back"]
    - [c3, stop_condition, "Lift him up and finish if he loses colour.", "Lift him up and finish if he loses colour for several minutes.", partial, "goes pale or blue"]
    - [c3, regression, "If he dislikes it, let him lie on your chest.", "If he dislikes it, let him lie on a soft pillow.", unsupported, "lie him on your chest instead"]
    - [c1, intensity, "light, with no forcing", "firm, pushing past resistance", contradicted, "really gentle never force it"]
