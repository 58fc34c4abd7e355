- id: en-a-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your new knee: the first fortnight"
    text: |-
      Swelling and bruising are usual and can take months to settle. Do the exercises below three times a day.

      Thigh squeezes
      These wake up the quadriceps. Lie with the operated leg straight. Pull your toes towards you and press the back of the knee into the bed. Hold for 5 seconds. Repeat 10 times.

      Heel slides
      Put a plastic bag under your heel. Slide the heel towards your bottom as far as is comfortable, then let it slide away. Repeat 8 to 12 times. When this gets easy, loop a towel round the foot to draw it a little further.

      Heel prop
      Rest your ankle on a rolled towel so that nothing touches the back of the knee. Stay there 3-5 minutes to help the knee straighten. Never stay longer than 10 minutes.
  - evidence_id: E2
    text: |-
      When to get in touch
      Most people recover without any problem. Stop exercising and ring the ward if your calf becomes hot and swollen or if the wound starts to leak. The ward telephone is answered day and night, and the number is printed on the front of your discharge letter.
  claims:
  - {claim_id: c1, title: "Thigh squeezes", goal: "Activate the quadriceps", dosage: {repetitions: 10, duration: "5-second hold", frequency: "3 times daily"}, stop_conditions: ["Stop and call the ward for a hot, swollen calf", "Stop and call the ward if the wound leaks"], text: "With the operated leg straight, draw your toes up and push the knee down into the bed.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Heel slides", dosage: {repetitions: 10, frequency: "3 times daily"}, progression: "Once easy, use a towel around the foot to pull slightly further", stop_conditions: ["Stop and call the ward for a hot, swollen calf", "Stop and call the ward if the wound leaks"], text: "With your heel on a plastic bag, slide it toward your buttock within comfort and back out.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Heel prop", goal: "Help the knee straighten", dosage: {duration: "4 minutes", frequency: "3 times daily"}, stop_conditions: ["Stop and call the ward for a hot, swollen calf", "Stop and call the ward if the wound leaks"], text: "Place a rolled towel under the ankle and leave the back of the knee unsupported. Do not exceed 10 minutes.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use a towel around the foot to pull slightly further"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the ward for a hot, swollen calf"]}, quote: "the wound starts to leak"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Place a rolled towel under the knee so the back of the knee is supported. Do not exceed 10 minutes."}}
    wordings:
    - [c1, technique, "Flatten the knee against the mattress with your toes drawn up.", "Flatten the knee against the mattress with your toes pointed away.", contradicted, "Pull your toes towards you"]
    - [c2, technique, "Bring the heel in only as far as feels comfortable.", "Bring the heel in further than feels comfortable.", contradicted, "as far as is comfortable"]
    - [c3, technique, "The back of the knee should not rest on anything.", "The back of the knee should rest on a cushion.", contradicted, "nothing touches the back of the knee"]
    - [c3, technique, "Prop the ankle up on a towel roll.", "Prop the ankle up on a towel roll with a sandbag on the thigh.", partial, "Rest your ankle on a rolled towel"]
    - [c2, technique, "Have a carrier bag beneath the heel.", "Have a gym ball beneath the heel.", unsupported, "Put a plastic bag under your heel"]
    - [c1, action, "Static thigh tightening", "Static buttock tightening", unsupported, "These wake up the quadriceps"]
    - [c2, action, "Heel-to-bottom slides", "Band-resisted heel-to-bottom slides", partial, "Slide the heel towards your bottom"]
    - [c3, goal, "Regain knee extension", "Regain knee flexion", unsupported, "to help the knee straighten"]
    - [c1, goal, "Get the front thigh muscles working again", "Get the calf muscles working again", unsupported, "wake up the quadriceps"]
    - [c2, progression, "When it is no longer a challenge, assist the bend with a towel", "When it is no longer a challenge, resist the bend with an ankle weight", unsupported, "loop a towel round the foot"]
    - [c1, stop_condition, "Stop and phone the ward if fluid comes from the wound", "Cover it and keep exercising if fluid comes from the wound", contradicted, "if the wound starts to leak"]
    - [c1, duration, "five seconds per squeeze", "five minutes per squeeze", unsupported, "Hold for 5 seconds"]
- id: en-a-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: P1
    title: "Arthroscopic RC repair (small-medium tear) - rehab guideline"
    text: |-
      PHASE I (wk 0-6) Protect repair. Sling at all times exc. hygiene/HEP.
      - Pendulums: trunk flexed, arm relaxed, motion driven by body sway. 1-2 min, TID
      - Supine passive ER w/ dowel, elbow at side on towel: 2x10, BID. ER not to exceed 30 deg
      - Scap squeezes, seated, no shrug: 3x10 daily
      - NO active elevation. NO pulleys.
      PHASE II (wk 7-12)
      - Supine passive ER w/ dowel: 3x15, BID, to 60 deg
      - Table slides 2x15 daily
      - Wall walks 1x10 daily
      All phases: d/c exercise and notify surgeon if sudden pop or new loss of strength.
  claims:
  - {claim_id: c1, title: "Pendulum exercise", dosage: {duration: "90 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and tell your surgeon after a sudden pop or new weakness"], text: "Weeks 0-6: bend forward, let the arm hang loose and move it by swaying your body.", evidence_ids: [P1]}
  - {claim_id: c2, title: "Supine passive external rotation with a dowel", dosage: {sets: 2, repetitions: 10, intensity: "No more than 30 degrees", frequency: "twice daily"}, stop_conditions: ["Stop and tell your surgeon after a sudden pop or new weakness"], text: "Weeks 0-6: lie on your back, elbow by your side on a towel, and use the dowel to turn the arm outward.", evidence_ids: [P1]}
  - {claim_id: c3, title: "Scapular squeezes", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop and tell your surgeon after a sudden pop or new weakness"], text: "Weeks 0-6: sit and squeeze the shoulder blades without shrugging.", evidence_ids: [P1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: 15}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Up to 50 degrees"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Shoulder pulleys"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Speed tendon-to-bone healing"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Make the swings smaller and continue after a sudden pop or new weakness"]}}
    wordings:
    - [c1, technique, "Let the rocking of your body swing the arm.", "Let your shoulder muscles swing the arm.", contradicted, "motion driven by body sway"]
    - [c1, technique, "Lean forward with the arm limp.", "Lean forward with the arm limp, holding a 2 kg weight.", partial, "trunk flexed, arm relaxed"]
    - [c2, technique, "The elbow stays next to your ribs, resting on a towel.", "The elbow stays out at shoulder height, resting on a towel.", contradicted, "elbow at side on towel"]
    - [c3, technique, "Don't let the shoulders rise toward your ears.", "Let the shoulders rise toward your ears.", contradicted, "Scap squeezes, seated, no shrug"]
    - [c2, technique, "Do this lying face up.", "Do this lying face down.", contradicted, "Supine passive ER w/ dowel"]
    - [c2, action, "Lying stick-assisted passive outward rotation", "Lying stick-assisted passive inward rotation", unsupported, "Supine passive ER w/ dowel"]
    - [c3, action, "Seated shoulder blade retraction", "Seated shoulder press", unsupported, "Scap squeezes, seated"]
    - [c2, intensity, "Stay within 30° of outward rotation in phase I", "Stay within 60° of outward rotation in phase I", contradicted, "ER not to exceed 30 deg"]
    - [c1, stop_condition, "Discontinue and contact the surgeon if the arm is newly weak", "Discontinue and contact the surgeon if the arm is newly weak for over a week", partial, "new loss of strength"]
    - [c3, stop_condition, "If something suddenly pops, stop and let the surgeon know", "If something suddenly pops, finish the set and carry on as usual", contradicted, "notify surgeon if sudden pop"]
    - [c2, progression, "From week 7, rotate as far as 60 degrees", "From week 3, rotate as far as 60 degrees", contradicted, "3x15, BID, to 60 deg"]
    - [c1, frequency, "three sessions each day", "three sessions each week", unsupported, "1-2 min, TID"]
- id: en-a-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: V7
    text: |-
      okay so if that first step out of bed is killing your heel here's what I give people number one is the towel calf stretch do it before you even stand up towel round the ball of the foot knee straight and pull till you feel it in the calf thirty seconds three times that's to take the edge off morning pain number two the bottle roll sit down frozen water bottle under the arch and just roll heel to toes about five minutes in the evening now skip that one if you've got diabetes or poor feeling in your feet alright and number three heel raises with a rolled towel under the toes both legs up slow down slow three sets of twelve every other day this is the one that builds the fascia's tolerance to load and once twelve is easy on two legs you go to one leg if you get a sharp tearing pain on the heel raises stop people ask me about skipping rope we'll talk about that another time
  claims:
  - {claim_id: c1, title: "Towel calf stretch", goal: "Ease morning heel pain", dosage: {repetitions: 3, duration: "30 s"}, text: "Before getting up, loop a towel around the ball of your foot and pull with the knee straight until the calf stretches.", evidence_ids: [V7]}
  - {claim_id: c2, title: "Frozen bottle roll", dosage: {duration: "5 minutes"}, contraindications: ["Diabetes", "Reduced sensation in the feet"], text: "In the evening, sit and roll a frozen bottle under your arch from heel to toes.", evidence_ids: [V7]}
  - {claim_id: c3, title: "Heel raises with towel under toes", goal: "Build the fascia's load tolerance", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Move to one leg once 12 reps on both legs are easy", stop_conditions: ["Sharp tearing pain"], text: "Rise and lower slowly on both legs with your toes on a rolled towel.", evidence_ids: [V7]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do if you have diabetes", "Reduced sensation in the feet"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to one leg once 5 reps on both legs are easy"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted heel raises with towel under toes"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Towel hamstring stretch"}}
    wordings:
    - [c1, technique, "Keep the knee from bending while you pull.", "Keep the knee bent while you pull.", contradicted, "knee straight and pull"]
    - [c1, technique, "Stretch while still in bed, ahead of your first steps.", "Stretch once out of bed, after your first steps.", contradicted, "before you even stand up"]
    - [c2, technique, "Stay seated as you roll the bottle.", "Stay standing as you roll the bottle.", contradicted, "sit down frozen water bottle"]
    - [c3, technique, "Take your time both rising and lowering.", "Take your time rising and drop down fast.", contradicted, "up slow down slow"]
    - [c3, technique, "Your toes sit on a towel roll.", "Your heels sit on a towel roll.", contradicted, "a rolled towel under the toes"]
    - [c2, action, "Ice-bottle arch massage", "Golf-ball arch massage", unsupported, "frozen water bottle under the arch"]
    - [c3, goal, "Help the fascia cope with more load", "Help the fascia cope with more load and dissolve heel spurs", partial, "builds the fascia's tolerance to load"]
    - [c1, goal, "Make the heel less sore first thing", "Make the arch higher over time", unsupported, "take the edge off morning pain"]
    - [c3, progression, "Go single-leg when twelve double-leg raises feel easy", "Go single-leg", partial, "once twelve is easy on two legs"]
    - [c3, stop_condition, "End the set if you feel a sharp, ripping pain", "Slow the set if you feel a sharp, ripping pain", contradicted, "a sharp tearing pain"]
    - [c2, contraindication, "Not for people whose feet are numb", "Not for people whose feet are flat", unsupported, "poor feeling in your feet"]
    - [c3, frequency, "on alternate days", "twice every day", unsupported, "twelve every other day"]
- id: en-a-004
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: b1
    title: "Desk hunch? Try these 3 🪑"
    text: |-
      ### 1. Wall angels 😇
      **Why:** wakes up the lower traps.
      **How:** Back against a wall, feet a step out, arms in a goalpost. Glide the arms up, keeping your ribs down.
      **Do:** 2 sets of 8–10
      **Too hard?** Do them lying on the floor.

      ### 2. Doorway pec stretch 🚪
      **Why:** opens a tight chest.
      **How:** Forearms on the frame, elbows at shoulder height, step through gently.
      **Do:** 20–40 sec, twice
      ⚠️ Not for you if your shoulder has ever dislocated. Tingling in the hands = stop.
  - evidence_id: b2
    text: |-
      ### 3. Band pull-aparts 💪
      My desert-island move. Hold a light band at chest height with straight elbows and spread it until it touches your breastbone. Aim for **45 reps a day in total**, split into 3 sets of 15. Once you can finish every set without shrugging, swap to a medium band.

      *Next week: are standing desks worth the money?*
  claims:
  - {claim_id: c1, title: "Wall angels", goal: "Activate the lower trapezius", dosage: {sets: 2, repetitions: "8-10"}, regression: "Perform lying on the floor", text: "Stand with your back to a wall and slide your arms up from a goalpost shape, ribs down.", evidence_ids: [b1]}
  - {claim_id: c2, title: "Doorway chest stretch", goal: "Open a tight chest", dosage: {repetitions: 2, duration: "30 seconds"}, contraindications: ["Previous shoulder dislocation"], stop_conditions: ["Tingling in the hands"], text: "Rest your forearms on the door frame, elbows level with your shoulders, and ease forward.", evidence_ids: [b1]}
  - {claim_id: c3, title: "Band pull-aparts", dosage: {sets: 3, repetitions: 15, intensity: "light band", frequency: "daily"}, progression: "Change to a medium band when all sets are done without shrugging", text: "With straight elbows, pull the band apart at chest height until it meets your sternum.", evidence_ids: [b2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [b2]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold 1 kg dumbbells after two weeks"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for you if your shoulder has ever dislocated"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    wordings:
    - [c1, technique, "Don't let the rib cage flare as the arms rise.", "Let the rib cage flare as the arms rise.", contradicted, "keeping your ribs down"]
    - [c1, technique, "Stand with your feet a pace away from the wall.", "Stand with your heels touching the wall.", contradicted, "feet a step out"]
    - [c2, technique, "Ease your body forward through the doorway.", "Bounce your body hard through the doorway.", contradicted, "step through gently"]
    - [c3, technique, "Open the band in front of your chest, arms unbent.", "Open the band behind your neck, arms unbent.", contradicted, "at chest height with straight elbows"]
    - [c3, action, "Resistance band pull-apart", "Resistance band pull-down", unsupported, "3. Band pull-aparts"]
    - [c2, action, "Door-frame pectoral stretch", "Door-frame lat stretch", unsupported, "Doorway pec stretch"]
    - [c1, goal, "Switch on the lower trapezius muscles", "Switch on the deep neck flexors", unsupported, "wakes up the lower traps"]
    - [c1, regression, "If too difficult, lie down to do it", "If too difficult, use one arm at a time", unsupported, "Do them lying on the floor"]
    - [c3, progression, "Step up to medium resistance once no set makes you shrug", "Step up to extra-heavy resistance once no set makes you shrug", unsupported, "swap to a medium band"]
    - [c2, stop_condition, "Come out of it if your hands get pins and needles", "Stay in it if your hands get pins and needles", contradicted, "Tingling in the hands"]
    - [c2, contraindication, "Any history of the shoulder coming out of joint", "Any history of the kneecap coming out of joint", unsupported, "your shoulder has ever dislocated"]
    - [c1, sets, "two sets", "four sets", unsupported, "2 sets of 8–10"]
- id: en-a-005
  lang: en
  tags: [table]
  evidence:
  - evidence_id: T1
    text: |-
      Table 2. Home programme after a lateral ankle sprain (all exercises once daily)

      | Exercise | Purpose | Method | Recreational adults | Competitive athletes |
      |---|---|---|---|---|
      | Band eversion | Peroneal strength | Sit, band round forefoot, turn sole outward, knee still | 2 x 12 | 4 x 20 |
      | Single-leg stance | Balance | Barefoot beside a worktop, knee soft | 3 x 20 s | 5 x 60 s |
      | Knee-to-wall | Dorsiflexion range | Lunge the knee toward the wall, heel down | 1 x 15 | 3 x 15 |

      Single-leg stance may be done with eyes closed once it is steady with eyes open. Stop any exercise if the ankle gives way. None of these should be started by a person who cannot take four steps on the leg.
  claims:
  - {claim_id: c1, title: "弹力带踝外翻", goal: "增强腓骨肌力量", dosage: {sets: 2, repetitions: 12, frequency: "每天1次"}, contraindications: ["患腿无法走四步者"], stop_conditions: ["脚踝打软失稳"], text: "适用于业余运动的成年人。坐位，弹力带套在前脚掌，膝盖不动，脚底向外翻。", evidence_ids: [T1]}
  - {claim_id: c2, title: "单腿站立", goal: "改善平衡", dosage: {sets: 3, duration: "20秒", frequency: "每天1次"}, progression: "睁眼能站稳后可闭眼练习", contraindications: ["患腿无法走四步者"], stop_conditions: ["脚踝打软失稳"], text: "适用于业余运动的成年人。赤脚站在台面旁，膝盖微屈。", evidence_ids: [T1]}
  - {claim_id: c3, title: "膝触墙", goal: "增加踝背屈活动度", dosage: {sets: 1, repetitions: 15, frequency: "每天1次"}, contraindications: ["患腿无法走四步者"], stop_conditions: ["脚踝打软失稳"], text: "适用于业余运动的成年人。弓步将膝盖推向墙面，脚跟不离地。", evidence_ids: [T1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4, repetitions: 20}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝内翻"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "闭眼练习"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚踝打软时放慢速度继续"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "波速球上单腿站立"}}
    wordings:
    - [c1, technique, "外翻时不要让膝盖跟着转。", "外翻时让膝盖跟着转。", contradicted, "turn sole outward, knee still"]
    - [c2, technique, "脱掉鞋袜，在操作台边练习。", "穿上运动鞋，在操作台边练习。", contradicted, "Barefoot beside a worktop"]
    - [c3, technique, "膝盖向墙靠近时脚跟踩实。", "膝盖向墙靠近时脚跟抬起。", contradicted, "toward the wall, heel down"]
    - [c1, technique, "Sit with the band looped over the front of the foot.", "Sit with the band looped above the knees.", contradicted, "Sit, band round forefoot"]
    - [c2, technique, "Avoid locking the standing knee.", "Lock the standing knee.", contradicted, "beside a worktop, knee soft"]
    - [c3, action, "面墙弓步踝背屈", "靠墙静蹲", unsupported, "Lunge the knee toward the wall"]
    - [c1, goal, "强化腓骨肌群", "强化胫骨后肌", unsupported, "Band eversion | Peroneal strength"]
    - [c2, progression, "睁着眼不晃了，再试闭眼", "睁着眼不晃了，再试单腿跳", unsupported, "eyes closed once it is steady"]
    - [c3, stop_condition, "踝关节突然发软就停下", "踝关节发软三次以上才停下", partial, "if the ankle gives way"]
    - [c1, contraindication, "伤腿连四步都走不了的人不要开始", "伤腿连四步都走不了的人也可以开始", contradicted, "cannot take four steps on the leg"]
    - [c2, action, "单脚站平衡练习", "单脚站抛接球练习", partial, "Single-leg stance | Balance"]
    - [c2, duration, "每组二十秒", "每组两分钟", unsupported, "3 x 20 s"]
