- id: en-r-013
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Frozen shoulder at home, part 2"
    text: |-
      02:14 lean on the table, let the sore arm dangle
      02:18 and swing little circles. That's your pendulum.
      02:23 One minute, and you can do that five times a day.
      02:31 Next one, face the wall and crawl your fingers up it
      02:36 as high as they'll go. Stay up there ten seconds.
      02:42 Eight of those, morning and evening,
      02:45 and that's what gets your overhead reach back.
      02:51 Any tingling down into the hand on the wall one, stop.
      02:58 Now in the next video we'll get the pulley out
  claims:
  - {claim_id: c1, title: "Finger wall climb", goal: "Regain overhead reach", dosage: {repetitions: 8, duration: "hold 10 seconds at the top", frequency: "twice a day"}, stop_conditions: ["Stop if tingling runs into your hand"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 1 minute at the top"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wall push-up"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Any tingling down into the hand on the wall one, stop"}
    wordings:
    - [c1, repetitions, "8 climbs", "5 climbs", unsupported, "Eight of those"]
    - [c1, frequency, "once in the morning and once in the evening", "once in the morning on alternate days", unsupported, "morning and evening"]
    - [c1, action, "Walking the fingers up a wall", "Sliding the back down a wall", unsupported, "face the wall and crawl your fingers up it"]
    - [c1, goal, "Be able to reach above your head again", "Be able to grip jars firmly again", unsupported, "gets your overhead reach back"]
- id: en-r-014
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Recommendations"
    text: |-
      R17. Offer people with intermittent claudication supervised treadmill or track walking, at least 30 minutes per session and at least 3 sessions weekly, to increase pain-free walking distance [Class I, Level A]. R18. Where walking is not feasible, arm cranking for 20 minutes twice weekly may be considered [IIb, B]. R19. There is insufficient evidence to recommend whole-body vibration. R20. Do not prescribe training of any type to people with ischaemic rest pain or an open foot ulcer.(41,42)
  claims:
  - {claim_id: c1, title: "Supervised treadmill walking", goal: "Walk further without pain", dosage: {duration: "40 minutes", frequency: "3 times a week"}, contraindications: ["Ischaemic pain at rest", "Open foot ulcer"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Whole-body vibration"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Ischaemic pain at rest"]}, quote: "an open foot ulcer"}
    wordings:
    - [c1, duration, "half an hour or longer", "a quarter of an hour or less", contradicted, "at least 30 minutes per session"]
    - [c1, frequency, "no fewer than three times a week", "no more than two times a week", contradicted, "at least 3 sessions weekly"]
    - [c1, action, "Track walking under supervision", "Track sprinting under supervision", unsupported, "supervised treadmill or track walking"]
    - [c1, contraindication, "Unsuitable with a foot ulcer that is open or ischaemic rest pain", "Suitable with a foot ulcer that is open or ischaemic rest pain", contradicted, "ischaemic rest pain or an open foot ulcer"]
- id: en-r-015
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "2024-03-09"
    text: |-
      # notes from pelvic physio

      > what she says works for leaks after birth

      * **long holds** – squeeze + lift pelvic floor, 8 sec, let go 4 sec, x10
      * **quick flicks** – 1 sec on/off, x15
      * both 3x/day (set phone alarm!!)
      * start lying down → standing once 10 long holds feel easy
      * DON'T practise by stopping pee midstream
      * pelvic pain = stop, email her

      also: oat milk, nappies size 3
  claims:
  - {claim_id: c1, title: "Long-hold Kegels", goal: "Reduce urine leaks after childbirth", dosage: {repetitions: 10, duration: "hold 8 seconds", rest: "4 seconds", frequency: "3 times a day"}, progression: "Move from lying to standing when 10 holds feel easy", stop_conditions: ["Stop and contact your physio if you get pelvic pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "1 second"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move from lying to jumping when 10 holds feel easy"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stopping urine midstream"}}
    wordings:
    - [c1, duration, "keep each squeeze for eight seconds", "keep each squeeze for four seconds", unsupported, "squeeze + lift pelvic floor, 8 sec"]
    - [c1, rest, "relax four seconds between squeezes", "relax eight seconds between squeezes", unsupported, "let go 4 sec"]
    - [c1, action, "Sustained pelvic floor squeezes", "Sustained pelvic tilts", unsupported, "squeeze + lift pelvic floor"]
    - [c1, stop_condition, "Pain in the pelvis means stop and message the physio", "Pain in the pelvis means squeeze more gently and go on", contradicted, "pelvic pain = stop, email her"]
- id: en-r-016
  lang: en
  tags: [protocol, table]
  evidence:
  - evidence_id: E1
    title: "Trial record: upper limb after stroke"
    text: |-
      Participant Group/Arm	Intervention/Treatment
      Experimental: MT	Other: Mirror therapy. Seated with the paretic arm hidden behind a mirror, subjects watch the reflection of the sound hand opening and closing. 3 blocks of 25 movements, 2 min pause between blocks, 5 d/wk x 6 wk. Intended to improve hand motor function. Session is ended if nausea occurs.
      Active Comparator: TT	Other: Towel slides on a table top, 4 blocks of 12, 1 min pause, 3 d/wk x 6 wk.
      Show less
  claims:
  - {claim_id: c1, title: "镜像疗法", goal: "改善手部运动功能", dosage: {sets: 3, repetitions: 25, rest: "组间休息2分钟", frequency: "每周5天"}, stop_conditions: ["出现恶心即停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Tabletop towel slides", dosage: {sets: 4, repetitions: 12, frequency: "3 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Towel toe curls"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现恶心可继续练习"]}}
    wordings:
    - [c1, rest, "每组之间歇120秒", "每组之间歇60秒", unsupported, "2 min pause between blocks"]
    - [c2, frequency, "thrice weekly", "five times weekly", unsupported, "3 d/wk x 6 wk"]
    - [c2, action, "Sliding a towel across a table", "Wringing a towel over a table", unsupported, "Towel slides on a table top"]
    - [c1, goal, "促进手的运动能力恢复", "促进语言能力恢复", unsupported, "Intended to improve hand motor function"]
- id: en-r-017
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Five Poses for People Who Can't Sleep"
    text: |-
      Photo: studio archive
      3. Viparita Karani
      Scoot your hips to the skirting board, swing your legs up the wall and do gloriously nothing for five to ten minutes. Done nightly, it quiets a racing mind before bed. Skip it if you have glaucoma, and come down should your feet go numb.
      4. Supta Baddha Konasana
      Soles together, knees wide, a cushion under each thigh. Three minutes is plenty, a couple of evenings a week.
      RELATED: We Tried 12 Weighted Blankets
  claims:
  - {claim_id: c1, title: "Legs-up-the-wall pose", goal: "Calm the mind before sleep", dosage: {duration: "7 minutes", frequency: "every night"}, stop_conditions: ["Come out of the pose if your feet become numb"], contraindications: ["Glaucoma"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Handstand against the wall"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with glaucoma may do this pose"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Get rid of varicose veins"}}
    wordings:
    - [c1, duration, "stay 5-10 min", "stay 15-20 min", unsupported, "for five to ten minutes"]
    - [c1, frequency, "each evening", "two evenings a week", unsupported, "Done nightly"]
    - [c1, action, "Viparita Karani", "Viparita Dandasana", unsupported, "3. Viparita Karani"]
    - [c1, contraindication, "Leave this one out if you have glaucoma", "Leave this one out if you have asthma", unsupported, "Skip it if you have glaucoma"]
- id: en-r-018
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Exercise after stent?"
    text: |-
      Dr. R. Menon, Cardiologist | 22 yrs experience | Answered
      As your angioplasty was 3 weeks ago and echo is normal you can begin level walking or a stationary cycle, 15 to 20 minutes, five days in a week. Keep pulse below 110. If there are no symptoms, increase by 5 minutes every week till you reach 40. No push-ups or heavy weights for now. In case of chest heaviness or palpitation stop immediately and go to emergency.
      14 people found this helpful
  claims:
  - {claim_id: c1, title: "Walking on flat ground", dosage: {duration: "15 minutes", frequency: "5 days a week", intensity: "heart rate under 110 bpm"}, progression: "If symptom-free, add 5 minutes a week up to 40 minutes", stop_conditions: ["Stop at once and go to the emergency department with chest heaviness or palpitations"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "heart rate 130-140 bpm"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "If symptom-free, add 5 minutes a day up to 40 minutes"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Push-ups"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["With chest heaviness or palpitations, rest a minute and resume; no need for the hospital"]}}
    wordings:
    - [c1, duration, "twenty minutes per walk", "five minutes per walk", unsupported, "15 to 20 minutes"]
    - [c1, frequency, "5x per week", "3x per week", unsupported, "five days in a week"]
    - [c1, action, "Level-ground walk", "Steep uphill walk", unsupported, "you can begin level walking"]
    - [c1, intensity, "pulse stays lower than 110", "pulse stays higher than 110", contradicted, "Keep pulse below 110"]
