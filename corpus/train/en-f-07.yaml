- id: en-f-037
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Hip arthroscopy with labral repair - PT orders"
    text: |-
      WB: foot-flat 20 lb x 3 wks, crutches.
      POD 1 onward
      - Upright bike, seat high, zero resistance, nonop leg drives. 20 min BID. Prevent capsular adhesions. Resistance may be added wk 6 if gait is normal. No recumbent bike (too much flexion).
      - Passive circumduction by caregiver: pt supine + fully relaxed, small circles, 5 min, TID. Joint nutrition.
      Wk 3 onward
      - Quadruped rock-back: spine neutral, sit toward heels, hip flexion not past 90. 2x10 QD. Hold if microfracture performed.
      NO active straight leg raises: flares hip flexor.
  - evidence_id: E2
    text: |-
      Precautions, all phases. Do not push through pinching. Terminate the exercise and notify the office for anterior groin pinch, catching, or perineal numbness that is new.
      Lateral thigh numbness from portals is common and resolves. Limit sitting to 30 min at a time. Naproxen as prescribed for HO prophylaxis. If bike is not tolerated, split into 10 min bouts.
      Skating, kicking and deep squats are addressed in the return-to-play addendum, not included here.
  claims:
  - {claim_id: c1, title: "Upright stationary cycling", goal: "Avoid capsule adhesions", dosage: {duration: "20 minutes", frequency: "twice daily"}, progression: "Add resistance at week 6 if you walk normally.", stop_conditions: ["Stop and notify the office for groin pinching, catching or new perineal numbness."], text: "Set the saddle high with no resistance. Let the good leg do the work.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Caregiver hip circles", dosage: {duration: "5 minutes", frequency: "3 times a day"}, stop_conditions: ["Pinch at the front of the groin", "Catching", "New perineal numbness"], text: "Lie on your back and stay limp while a helper moves the leg in small circles.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "All-fours rocking", dosage: {sets: 2, repetitions: 10, frequency: "daily", intensity: "hip bend up to 90 degrees"}, contraindications: ["Microfracture procedure"], stop_conditions: ["If the groin pinches, the hip catches or the perineum goes numb, stop and call."], text: "Begin in week 3. Keep the back neutral and shift toward your heels.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Hold if microfracture performed"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and notify the office for groin pinching or new perineal numbness."]}, quote: "catching"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Set the saddle low with no resistance. Let the good leg do the work."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back and actively assist while a helper moves the leg in small circles."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the groin pinches, the hip catches or the perineum goes numb, this is common and resolves; continue."]}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "Begin the day after surgery. Keep the back neutral and shift toward your heels."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Recumbent stationary cycling"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "All-fours fire hydrants"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "hip bend up to 120 degrees"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add resistance at week 3 if you walk normally."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Calm the hip flexor"}}
    wordings:
    - [c1, technique, "Power the pedals with the unoperated side.", "Power the pedals with the operated side.", contradicted, "nonop leg drives"]
    - [c2, technique, "The circles stay little.", "The circles go as wide as possible.", contradicted, "fully relaxed, small circles"]
    - [c3, technique, "Neither round nor arch the back.", "Round the back as you go.", contradicted, "spine neutral, sit toward heels"]
    - [c2, action, "Passive hip circumduction", "Standing active hip circles", partial, "Passive circumduction by caregiver"]
    - [c3, action, "Hands-and-knees rock-backs", "Bear crawl", unsupported, "Quadruped rock-back"]
    - [c2, goal, "Nourish the joint", "Strengthen the glutes", unsupported, "Joint nutrition"]
    - [c1, goal, "Keep the capsule from scarring down", "Keep the capsule from scarring down and prevent extra bone", partial, "Prevent capsular adhesions"]
    - [c1, stop_condition, "Get off if the front of the hip nips.", "Get off if the front of the hip nips for 10 minutes.", partial, "anterior groin pinch"]
    - [c1, regression, "Break it into ten-minute rides if needed.", "Change to a recumbent bike if needed.", contradicted, "split into 10 min bouts"]
    - [c2, frequency, "morning, midday and evening", "every hour", unsupported, "5 min, TID"]
- id: en-f-038
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Numb feet from diabetes or chemotherapy"
    text: |-
      When the soles send less information, the eyes and ankles have to do more. These three take ten minutes.
      1 TEXTURE ROLL
      Seated, roll a soft spiky ball under the arch. 2 minutes per foot, every evening. Wakes up what feeling is left. Light pressure only. Never on an open sore.
      2 CLOCK TAPS
      Stand in a corner with a chair in front. Keep your weight on one leg and tap the other foot to 12, 3 and 6 o'clock. 6 rounds per leg, 4 days a week. For steadier stepping. Once you need no hand support, tap further out.
      3 FOREFOOT LIFTS
      Back against a wall, lift both sets of toes. 15 times, 3 days a week. So you trip less.
  - evidence_id: E2
    text: |-
      Shoes on for the standing exercises, and have the lights up bright. Look at your soles with a mirror afterwards.
      Stop the programme and call podiatry if you find a blister, or one foot is hot and swollen, even when it doesn't hurt.
      No standing exercises if you have active Charcot foot.
      Walking barefoot on pebbles is promoted for "stimulation". It is dangerous with numb feet. Test bath water with your elbow.
  claims:
  - {claim_id: c1, title: "Spiky ball foot roll", goal: "Stimulate remaining sensation", dosage: {duration: "2 minutes each foot", frequency: "every evening", intensity: "light pressure"}, contraindications: ["Open sore"], stop_conditions: ["Stop and call podiatry for a blister or a hot swollen foot, painful or not."], text: "Sit and roll a soft ball beneath the arch.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Clock taps", goal: "Step more steadily", dosage: {repetitions: "6 rounds each leg", frequency: "4 days a week"}, progression: "Reach further when you no longer hold on.", contraindications: ["Active Charcot foot"], stop_conditions: ["Blister", "One hot, swollen foot"], text: "Wear shoes and stand in a corner behind a chair. Balance on one leg and tap forward, sideways and back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall toe raises", dosage: {repetitions: 15, frequency: "3 days a week"}, contraindications: ["Active Charcot foot"], stop_conditions: ["Any blister, or heat and swelling in one foot: stop and ring podiatry."], text: "In shoes, lean your back on a wall and raise the front of both feet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "active Charcot foot"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Heat and swelling in one foot: stop and ring podiatry."]}, quote: "you find a blister"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Go barefoot and stand in a corner behind a chair. Balance on one leg and tap forward, sideways and back."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Stand and roll a soft ball beneath the arch."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call podiatry for a blister or a hot swollen foot, if it is painful."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["The wall support makes it suitable for active Charcot foot"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Barefoot pebble walking"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Clock taps on foam"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "10 minutes each foot"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12 rounds each leg"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stimulate remaining sensation and repair the nerves"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Dim the lights when you no longer hold on."}}
    wordings:
    - [c2, technique, "Make sure the room is well lit.", "Make sure the room is dark.", contradicted, "have the lights up bright"]
    - [c3, technique, "Both forefeet come up together.", "Both heels come up together.", contradicted, "lift both sets of toes"]
    - [c1, technique, "Check underneath your feet when finished.", "Ice underneath your feet when finished.", unsupported, "Look at your soles with a mirror"]
    - [c2, action, "Three-direction toe taps", "Three-direction lunges", unsupported, "tap the other foot"]
    - [c3, action, "Tibialis raises", "Wall sits", unsupported, "FOREFOOT LIFTS"]
    - [c3, goal, "Fewer stumbles", "Lower blood sugar", unsupported, "So you trip less"]
    - [c2, goal, "Surer footing", "Less burning at night", unsupported, "For steadier stepping"]
    - [c2, stop_condition, "Stop and phone if your skin blisters.", "Put on a plaster and continue if your skin blisters.", contradicted, "if you find a blister"]
    - [c1, contraindication, "Don't roll over an ulcer.", "Roll softly over an ulcer.", contradicted, "Never on an open sore"]
    - [c1, intensity, "barely pressing", "pressing deeply", contradicted, "Light pressure only"]
- id: en-f-039
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      PHASE III CARDIAC REHABILITATION - home circuit after stent
      Warm-up (never omit): easy marching and arm swings, build-
      ing gradually, 15 min, so the coronary arteries can widen.
      Station A  Step-ups. Bottom stair, whole foot on the step,
      hand on rail, change lead leg half way. 2 min. Improves aero-
      bic fitness. Easier: toe taps on to the step.
      Station B  Wall press. Hands at chest height, keep the feet
      gently moving, breathe out as you push. 12 reps. Upper body
      strength. Avoid for one week after a wrist (radial) puncture.
      Do warm-up and circuit 3 times a week. Work at Borg 11-13 and
      do not go above 14.
  - evidence_id: E2
    text: |-
      Have your GTN spray in your pocket. Do not exercise with a fever
      or if you have missed your heart tablets.
      If you develop chest discomfort, nausea or undue breathlessness:
      stop, sit down, and follow your chest pain plan.
      Floor exercises such as sit-ups must not be mixed into the cir-
      cuit, since lying down suddenly increases the return of blood to
      the heart. Finish with 10 min of slow walking. Most rhythm prob-
      lems occur just after exercise, not during it.            - 17 -
  claims:
  - {claim_id: c1, title: "Marching warm-up", goal: "Give the heart's arteries time to open", dosage: {duration: "15 minutes", frequency: "3 times a week"}, contraindications: ["Fever", "Missed heart medication"], stop_conditions: ["Stop and sit for chest discomfort, nausea or unusual breathlessness, and follow your chest pain plan."], text: "March and swing your arms, starting easy and building slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Stair step-ups", goal: "Aerobic fitness", dosage: {duration: "2 minutes", frequency: "3 times a week", intensity: "Borg 11-13"}, regression: "Tap the toes on the step instead.", contraindications: ["Fever", "Missed heart tablets"], stop_conditions: ["Chest discomfort", "Nausea", "Undue breathlessness"], text: "Warm up first. Hold the rail, place your whole foot on the lowest stair and swap legs midway.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall push-ups", dosage: {repetitions: 12, frequency: "3 times a week"}, contraindications: ["Within a week of radial puncture", "Fever", "Missed heart tablets"], stop_conditions: ["Sit down and follow the chest pain plan if your chest is uncomfortable, you feel sick or you are overly breathless."], text: "Warm up first. With hands at chest level, exhale as you press and keep your feet moving.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Fever", "Missed heart tablets"]}, quote: "one week after a wrist (radial) puncture"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Chest discomfort", "Undue breathlessness"]}, quote: "nausea"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Warm up first. Hold the rail, place just the ball of your foot on the lowest stair and swap legs midway."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Warm up first. With hands at chest level, exhale as you press and keep your feet still."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use your GTN spray and keep marching for chest discomfort, nausea or unusual breathlessness."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fever", "If you missed your heart tablets, do the toe-tap version"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Floor push-ups"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Dumbbell stair step-ups"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Borg 15-17"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Aerobic fitness and keeping the stent open"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "After one week, move your hands down to the bottom stair."}}
    wordings:
    - [c1, technique, "Raise the effort bit by bit.", "Start at full effort.", contradicted, "easy marching and arm swings"]
    - [c2, technique, "Carry your angina spray with you.", "Take your angina spray before starting.", unsupported, "GTN spray in your pocket"]
    - [c3, technique, "Let the air out on the push.", "Hold the air in on the push.", contradicted, "breathe out as you push"]
    - [c3, action, "Standing press-up against a wall", "Standing wall angels", unsupported, "Wall press"]
    - [c2, action, "Stepping on and off the first stair", "Running up the stairs", unsupported, "Step-ups. Bottom stair"]
    - [c3, goal, "Stronger arms and chest", "A steadier heart rhythm", unsupported, "12 reps. Upper body"]
    - [c1, goal, "Dilate the coronary vessels", "Lower cholesterol", unsupported, "coronary arteries can widen"]
    - [c2, stop_condition, "Sit down at any chest discomfort.", "Sit down at crushing chest pain.", partial, "If you develop chest discomfort"]
    - [c2, regression, "Just touch the step with alternate feet.", "Just use the second stair.", unsupported, "toe taps on to the step"]
    - [c1, duration, "a quarter of an hour", "two minutes", unsupported, "gradually, 15 min"]
- id: en-f-040
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Toe walking in kids | three games"
    text: |-
      so if the doctor's said it's just habit toe walking here's what i give families number one penguin walks toes up in the air walking on the heels down the hallway six lengths every day and that's strengthening the front of the shin if they can't do it hold both their hands number two bear walks hands and feet on the floor bottom high try and get the heels down two minutes three times a week gives you a lovely calf stretch um not for kids with a wrist injury
  - evidence_id: E2
    text: |-
      number three is slope standing so toes pointing up the wedge back against the wall knees straight while they watch a cartoon five minutes twice a day we're after ankle range and when the heels sit flat you can make it steeper just a mild stretch yeah what i don't want is ballet tiptoe practice that's the opposite of what we need and with any of these stop and go back to the doctor if they get calf pain or they start limping or falling more than they used to alright like and subscribe
  claims:
  - {claim_id: c1, title: "Heel walking", goal: "Stronger shin muscles", dosage: {repetitions: "6 hallway lengths", frequency: "daily"}, regression: "Hold both hands if it is too hard.", stop_conditions: ["Stop and see the doctor for calf pain, limping or more falls."], text: "For doctor-confirmed habitual toe walking. Waddle on the heels with toes lifted.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bear walks", dosage: {duration: "2 minutes", frequency: "3 times a week"}, contraindications: ["Wrist injury"], stop_conditions: ["Calf pain", "Limping", "Falling more often"], text: "For doctor-confirmed habitual toe walking. Travel on hands and feet with hips high, aiming the heels at the floor.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wedge standing", goal: "More ankle movement", dosage: {duration: "5 minutes", frequency: "twice daily", intensity: "mild stretch"}, progression: "Steepen the wedge once the heels rest flat.", stop_conditions: ["If the calf hurts, a limp appears or falls increase, stop and return to the doctor."], text: "Stand with back to the wall and toes uphill. Keep the knees straight.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "not for kids with a wrist injury"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the doctor for calf pain or limping."]}, quote: "falling more than they used to"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stand with back to the wall and toes downhill. Keep the knees straight."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "For doctor-confirmed habitual toe walking. Travel on hands and feet with hips high, keeping the heels off the floor."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the calf hurts, a limp appears or falls increase, use a shallower wedge."]}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "For toe walking caused by muscular dystrophy. Waddle on the heels with toes lifted."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Ballet tiptoe practice"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Crab walks"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Steepen the wedge over time."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the front of the shin"}}
    wordings:
    - [c1, technique, "The toes never touch down.", "The heels never touch down.", contradicted, "toes up in the air"]
    - [c2, technique, "Stick the bottom up.", "Keep the bottom low.", contradicted, "on the floor bottom high"]
    - [c3, technique, "No bending at the knees.", "Bend well at the knees.", contradicted, "against the wall knees straight"]
    - [c1, action, "Penguin walk", "Duck walk in a deep squat", unsupported, "number one penguin walks"]
    - [c3, action, "Slant board stretch", "Single-leg slant board squat", unsupported, "number three is slope standing"]
    - [c2, goal, "Lengthen the calves", "Lengthen the calves and improve attention", partial, "a lovely calf stretch"]
    - [c1, goal, "Build the muscles that lift the foot", "Build the foot's arch", unsupported, "the front of the shin"]
    - [c2, stop_condition, "Stop and get a medical check if a limp develops.", "Stop and get a medical check if a limp lasts a month.", partial, "they start limping"]
    - [c1, regression, "Give two-handed support to a child who struggles.", "Allow tiptoes for a child who struggles.", unsupported, "hold both their hands"]
    - [c3, intensity, "a light pull", "an intense pull", contradicted, "just a mild stretch"]
- id: en-f-041
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Dupuytren's fasciectomy aftercare"
    text: |-
      | # | Name | Instruction | Hold | Reps | Per day |
      |---|---|---|---|---|---|
      | 1 | Blocked straightening | Hold big knuckle bent with other hand; straighten the middle joint | 5 s | 10 | 6 |
      | 2 | Hook grip | Knuckles straight, curl fingertips to top of palm | 3 s | 8 | 4 |
      | 3 | Towel scrunch (wound healed) | Hand flat on a tea towel, gather it into the palm | - | 15 | 2 |
      No. 1 keeps the correction gained in theatre. No. 2 stretches the small hand muscles. No. 3 rebuilds grip; when easy and pain-free put a tin on the far end of the towel.
  - evidence_id: E2
    text: |-
      Night splint for 3 months. Hand above heart when walking about. Use gentle, steady effort: aggressive stretching provokes a flare, so no weight-bearing palm stretches on the table.
      If you had a skin graft (dermofasciectomy), omit hook grip until the graft check.
      Stop exercising and ring us if a fingertip goes white or blue, or the whole hand becomes shiny, swollen and burning.
      The disease can return, in the same or another finger. Exercise does not prevent this.
  claims:
  - {claim_id: c1, title: "Blocked PIP extension", goal: "Maintain the surgical correction", dosage: {repetitions: 10, duration: "5 seconds", frequency: "6 times daily", intensity: "gentle and steady"}, stop_conditions: ["Stop and ring if a fingertip turns white or blue or the hand is shiny, swollen and burning."], text: "Keep the big knuckle flexed with your other hand and straighten the middle joint.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Hook fist", dosage: {repetitions: 8, duration: "3 seconds", frequency: "4 times daily"}, contraindications: ["Skin graft not yet checked"], stop_conditions: ["White or blue fingertip", "Shiny, swollen, burning hand"], text: "Leave the knuckles straight and curl the tips to the top of the palm.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Towel gathering", goal: "Restore grip", dosage: {repetitions: 15, frequency: "twice daily"}, progression: "Weight the towel with a tin when it is easy and painless.", stop_conditions: ["A pale or blue fingertip, or a glossy, puffy, burning hand, means stop and call."], text: "Once the wound has healed, bunch a tea towel into your palm.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Bunch a tea towel into your palm."}, quote: "wound healed"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring if the hand is shiny, swollen and burning."]}, quote: "a fingertip goes white or blue"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Keep the big knuckle pulled back with your other hand and straighten the middle joint."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Bend the knuckles and curl the tips to the top of the palm."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A pale or blue fingertip, or a glossy, puffy, burning hand, means carry on with the hand above your heart."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["No need to wait for the graft check"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Weight-bearing palm stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Hook fist into putty"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times daily"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Prevent the disease from returning"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Weight the towel with a tin."}}
    wordings:
    - [c1, technique, "The movement happens at the finger's middle joint.", "The movement happens at the wrist.", contradicted, "straighten the middle joint"]
    - [c2, technique, "Aim the tips at the base of the fingers.", "Aim the tips at the heel of the hand.", contradicted, "fingertips to top of palm"]
    - [c3, technique, "Begin with the hand spread on the cloth.", "Begin by wringing the cloth in both hands.", unsupported, "Hand flat on a tea towel"]
    - [c2, action, "Claw position", "Tabletop position", unsupported, "Hook grip"]
    - [c3, action, "Hand towel scrunches", "Toe towel scrunches", unsupported, "Towel scrunch"]
    - [c2, goal, "Lengthen the intrinsic muscles", "Dissolve the cords", unsupported, "stretches the small hand muscles"]
    - [c3, goal, "Get your grasp back", "Get your grasp and feeling back", partial, "rebuilds grip"]
    - [c2, stop_condition, "Stop and call if a fingertip looks blue.", "Stop and call if all the fingertips look blue.", partial, "goes white or blue"]
    - [c3, progression, "When comfortable and easy, add a can at the towel's end.", "When comfortable and easy, add a 5 kg plate at the towel's end.", unsupported, "put a tin on the far end"]
    - [c1, intensity, "mild, even force", "aggressive force", contradicted, "Use gentle, steady effort"]
- id: en-f-042
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Concussion clinic: teenagers returning to activity"
    text: |-
      Q: Shouldn't he stay in a dark room?
      No. After the first 48 hours, light activity speeds recovery. Use a stationary bike for 20 minutes, 6 days a week, at a level where he can chat. If two sessions in a row cause no symptoms, move on to jogging.
      Q: Reading makes his eyes ache.
      Try the bead string. Tie one end to a door handle, hold the other at the nose, and jump focus from far bead to near bead. 1 minute, 3 times a day. This gets the eyes teaming up. Not if he has had squint surgery.
      Q: And the neck ache?
      Head nods lying down, tiny, as if saying yes, head stays on the pillow. 10 nods, twice a day. Not until a neck fracture has been ruled out.
  - evidence_id: E2
    text: |-
      Q: What if symptoms come on during an exercise?
      Stop for the day if they rise by more than 2 points out of 10. Stop and go to hospital if he vomits or becomes drowsy or confused.
      Q: Can he do heading drills if they're gentle?
      Absolutely not. Nothing with a risk of head contact until he has medical clearance and is back at school full time.
      Q: Screens?
      Short spells are fine. Regular sleep and meals matter more than most families expect.
  claims:
  - {claim_id: c1, title: "Easy stationary cycling", goal: "Recover faster", dosage: {duration: "20 minutes", frequency: "6 days a week", intensity: "conversational"}, progression: "Start jogging after two consecutive symptom-free sessions.", stop_conditions: ["Stop for the day if symptoms climb more than 2 points.", "Go to hospital for vomiting, drowsiness or confusion."], text: "Begin after the first 48 hours.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Brock string", goal: "Help the eyes work together", dosage: {duration: "1 minute", frequency: "3 times daily"}, contraindications: ["Past squint surgery"], stop_conditions: ["Symptoms up by more than 2 out of 10", "Vomiting, drowsiness or confusion: go to hospital"], text: "Stretch the string from a door handle to the nose. Switch focus between far and near beads.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Supine chin nods", dosage: {repetitions: 10, frequency: "twice daily"}, contraindications: ["Neck fracture not yet excluded"], stop_conditions: ["Stop if symptoms rise over 2 points; attend hospital if he is sick, sleepy or muddled."], text: "Lie down and make very small yes movements without lifting the head.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "until a neck fracture has been ruled out"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for the day if symptoms climb more than 2 points.", "Go to hospital for drowsiness or confusion."]}, quote: "if he vomits"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lie down and make very small yes movements with the head lifted."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Stretch the string from a door handle to the nose. Switch focus between far and near beads with one eye covered."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Symptoms up by more than 6 out of 10", "Vomiting, drowsiness or confusion: go to hospital"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also advised after squint surgery"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Gentle heading drills"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Stationary bike sprints"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Start jogging after one symptom-free session."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent another concussion"}}
    wordings:
    - [c2, technique, "One end rests against the nose.", "One end rests against the chest.", contradicted, "hold the other at the nose"]
    - [c3, technique, "Keep the nod minute.", "Make the nod as big as possible.", contradicted, "tiny, as if saying yes"]
    - [c1, technique, "Leave two days after the injury before riding.", "Leave two hours after the injury before riding.", contradicted, "After the first 48 hours"]
    - [c2, action, "Near-far bead focusing", "Eye rolling", unsupported, "Try the bead string"]
    - [c3, action, "Lying head nods", "Lying head turns", unsupported, "Head nods lying down"]
    - [c2, goal, "Improve eye coordination", "Cure short sight", unsupported, "gets the eyes teaming up"]
    - [c1, goal, "Shorten recovery", "Shorten recovery and raise grades", partial, "light activity speeds recovery"]
    - [c3, stop_condition, "Confusion means stop and head to hospital.", "Confusion means stop and sleep it off.", contradicted, "becomes drowsy or confused"]
    - [c1, progression, "Two clear rides running, then jog.", "Two clear rides running, then play matches.", unsupported, "move on to jogging"]
    - [c1, intensity, "light enough to talk", "too hard to talk", contradicted, "where he can chat"]
