- id: en-n-011
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Arm care after breast surgery"
    text: |-
      While your drain is in, keep the arm below shoulder height. At this stage simply lift both shoulders towards your ears and let them fall, five times, to release tension in the neck. Do so after breakfast, lunch and supper.
      Once the drain has come out you can start getting your overhead reach back. Face a wall and creep your fingers up it until you notice a gentle pull. Stay for a quarter of a minute and creep down again. Eight climbs twice a day is right for most women. When you can reach as high as on the other side, turn sideways to the wall and climb that way. Do not do the climbing if the wound has opened. About 20 in 100 women get a pocket of fluid under the scar; if you see new swelling, stop all exercises and call the breast nurse. Vacuuming, tennis and pull-ups are off limits for two months.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", goal: "Release neck tension", dosage: {repetitions: 5, frequency: "3 times a day"}, stop_conditions: ["Stop and call the breast nurse if new swelling appears"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall finger walk (after drain removal)", goal: "Regain overhead reach", dosage: {repetitions: 8, duration: "hold 15 seconds", frequency: "twice daily", intensity: "gentle pull"}, progression: "Climb side-on once your reach matches the other arm", contraindications: ["Opened wound"], stop_conditions: ["Stop and call the breast nurse if new swelling appears"], text: "Facing a wall, walk the fingers upward, pause, and walk them down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Barbell shrugs"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent cancer recurrence"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pull-ups (after drain removal)"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go on to climbing side-on"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "strong, painful pull"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Halve the repetitions if new swelling appears"]}}
    wordings:
    - [c1, action, "Shoulder raise and drop", "Overhead arm swings", unsupported, "lift both shoulders towards your ears"]
    - [c2, action, "Forward wall climbing with the fingers", "Wall push-ups on the fingers", unsupported, "creep your fingers up it"]
    - [c1, goal, "Relax a tight neck", "Drain lymph from the hand", unsupported, "release tension in the neck"]
    - [c2, goal, "Be able to lift the arm above the head again", "Get feeling back in the armpit again", unsupported, "getting your overhead reach back"]
    - [c1, frequency, "after each of the three meals", "after the evening meal only", unsupported, "after breakfast, lunch and supper"]
    - [c2, duration, "15 s at the top", "45 s at the top", unsupported, "a quarter of a minute"]
    - [c2, contraindication, "The incision has come apart", "You are taking hormone tablets", unsupported, "if the wound has opened"]
    - [c2, progression, "When both arms reach equally high, do it sideways", "When both arms reach equally high, add a wrist weight", unsupported, "turn sideways to the wall"]
- id: en-n-012
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Pulmonary rehabilitation (encyclopaedia entry)"
    text: |-
      Components. Patients with COPD are commonly taught to inhale through the nose and breathe out slowly through puckered lips, which relieves breathlessness. It is practised for five to ten minutes, four times daily, without straining. The technique was first described in clinics some 60 years ago.
      Lower-limb endurance work, typically on a stationary bicycle or a treadmill, increases exercise capacity. Stable patients train for 20 to 30 minutes three times weekly, at a level causing moderate breathlessness; those just discharged after a flare-up do only 5 minutes. Resistance is raised by one level after the patient completes 30 minutes in two consecutive sessions. Training is halted if oxygen saturation drops below 88%, and it is contraindicated in unstable angina. Whole-body vibration has been studied, but its value is unproven. Capacity is usually measured with the six-minute walk test.
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "缓解气短", dosage: {duration: "5-10分钟", frequency: "每天4次", intensity: "不费力"}, text: "用鼻吸气，再缩拢嘴唇慢慢呼出。", evidence_ids: [E1]}
  - {claim_id: c2, title: "固定自行车（稳定期）", goal: "提高运动能力", dosage: {duration: "25分钟", frequency: "每周3次", intensity: "中度气促"}, progression: "连续两次完成30分钟后，阻力加一档", contraindications: ["不稳定型心绞痛"], stop_conditions: ["血氧饱和度低于88%"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20-30分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "用尽全力"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修复受损肺泡"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "全身振动训练"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "6分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两次完成30分钟后，阻力加三档"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧饱和度低于80%"]}}
    wordings:
    - [c1, action, "噘嘴慢呼气练习", "憋气练习", unsupported, "breathe out slowly through puckered lips"]
    - [c2, action, "室内功率车", "划船机", unsupported, "a stationary bicycle or a treadmill"]
    - [c1, goal, "减轻呼吸困难", "帮助戒烟", unsupported, "relieves breathlessness"]
    - [c2, goal, "增强活动耐力", "增强免疫力", unsupported, "increases exercise capacity"]
    - [c2, intensity, "骑到中等程度的喘", "骑到喘得说不出话", unsupported, "moderate breathlessness"]
    - [c1, frequency, "一日四回", "一周四回", unsupported, "four times daily"]
    - [c2, stop_condition, "血氧掉到88%以下就停", "血氧掉到88%以下就骑慢些", contradicted, "halted if oxygen saturation drops below 88%"]
    - [c2, contraindication, "心绞痛不稳定者禁用", "甲状腺结节者禁用", unsupported, "contraindicated in unstable angina"]
- id: en-n-013
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Managing jumper's knee in season"
    text: |-
      In the irritable stage the athlete leans against a wall with the knees bent to about sixty degrees and stays still. This calms patellar tendon pain. We use five holds of three quarters of a minute with two minutes off in between, every day, at an effort that is hard but not maximal. The pain relief lasted 90 minutes in our squad.
      In the strength stage, the leg press is used to rebuild quadriceps strength: four sets of six to eight, heavy and slow, on alternate days. If next-morning pain is no worse, load goes up by 5% each week. Depth jumps belong to a much later phase and should not be done now. The single-leg decline squat is our provocation test and nothing more. In either stage the athlete stops when pain passes 5 out of 10. A suspected partial tear rules out both exercises.
  claims:
  - {claim_id: c1, title: "Isometric wall sit", goal: "Settle patellar tendon pain", dosage: {repetitions: 5, duration: "45 seconds", rest: "2 minutes", frequency: "daily", intensity: "hard but submaximal"}, contraindications: ["Suspected partial tear"], stop_conditions: ["Pain above 5/10"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Leg press (strength stage)", goal: "Rebuild quadriceps strength", dosage: {sets: 4, repetitions: "6-8", frequency: "3-4 times a week", intensity: "heavy, slow"}, progression: "Add 5% weekly if next-morning pain is not worse", contraindications: ["Suspected partial tear"], stop_conditions: ["Pain above 5/10"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "maximal effort"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Single-leg decline squat"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5% every week"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Realign the kneecap"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Pain above 8/10"]}}
    wordings:
    - [c1, action, "Static wall squat", "Walking lunge", unsupported, "leans against a wall with the knees bent"]
    - [c2, action, "Slow machine leg press", "Depth jumps off a box", contradicted, "the leg press is used"]
    - [c1, goal, "Quieten the sore tendon", "Jump higher in matches", unsupported, "calms patellar tendon pain"]
    - [c2, goal, "Get the front thigh muscles strong again", "Get the ankle flexible again", unsupported, "rebuild quadriceps strength"]
    - [c2, intensity, "high load, unhurried tempo", "low load, explosive tempo", contradicted, "heavy and slow"]
    - [c2, frequency, "every second day", "twice each day", unsupported, "on alternate days"]
    - [c2, progression, "A weekly 5% rise, provided the knee is no sorer next morning", "A weekly 20% rise, provided the knee is no sorer next morning", unsupported, "load goes up by 5% each week"]
    - [c1, contraindication, "Possible partial rupture of the tendon", "Can be used with a possible partial rupture", contradicted, "A suspected partial tear rules out both"]
- id: en-n-014
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Midwife answers: my pelvis aches at 28 weeks"
    text: |-
      Q: I've been doing 40 lunges a day to try and fix it. Should I do more?
      A: Please drop the lunges, they usually make pelvic girdle pain worse. Sit on a birth ball with your feet planted and draw small, easy circles with your hips. Five minutes, a couple of times a day, takes the ache out of the pelvis. To strengthen the buttock muscles that support the joints, lie on your side with knees bent and feet together and open the top knee a little. Do two lots of ten on each side, three days a week, and have thirty seconds' rest between lots. If a week of that causes no soreness, tie a light band round your thighs. Neither is for you if you've been told you have a low-lying placenta or a weak cervix. Stop and ring triage if any fluid leaks or the baby moves less.
  claims:
  - {claim_id: c1, title: "Seated hip circles on a birth ball", goal: "Ease pelvic ache", dosage: {duration: "5 minutes", frequency: "twice a day", intensity: "small and easy"}, contraindications: ["Low-lying placenta", "Weak cervix"], stop_conditions: ["Stop and call triage for leaking fluid or reduced baby movements"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Clamshell", goal: "Strengthen the glutes", dosage: {sets: 2, repetitions: "10 each side", rest: "30 seconds", frequency: "3 days a week"}, progression: "Add a light band after a week without soreness", contraindications: ["Low-lying placenta", "Weak cervix"], stop_conditions: ["Stop and call triage for leaking fluid or reduced baby movements"], text: "Side-lying with bent knees, keep the feet touching and lift the upper knee slightly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Lunges"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a heavy band after a week without soreness"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Bring on labour"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "large and vigorous"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If fluid leaks or the baby moves less, rest and resume without calling"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Weak cervix"]}, quote: "a low-lying placenta"}
    wordings:
    - [c1, action, "Pelvic circling on a gym ball", "Crunches on a gym ball", unsupported, "draw small, easy circles with your hips"]
    - [c2, action, "Side-lying knee opener", "Side plank knee opener", unsupported, "open the top knee a little"]
    - [c1, goal, "Make the pelvis more comfortable", "Make the delivery shorter", unsupported, "takes the ache out of the pelvis"]
    - [c2, goal, "Build hip muscle support for the pelvic joints", "Close the gap in the tummy muscles", unsupported, "buttock muscles that support the joints"]
    - [c1, duration, "five min a go", "twenty min a go", unsupported, "Five minutes"]
    - [c2, progression, "No soreness for seven days: add light elastic at the thighs", "Add light elastic at the thighs from day one", unsupported, "If a week of that causes no soreness"]
    - [c2, contraindication, "Low placenta or cervical insufficiency", "Heartburn or morning sickness", unsupported, "a low-lying placenta or a weak cervix"]
    - [c1, stop_condition, "Fluid loss or fewer kicks: stop and phone triage", "Fluid loss or fewer kicks: stop only if it recurs next day", unsupported, "Stop and ring triage"]
- id: en-n-015
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Your first pull-up (video captions)"
    text: |-
      [Music] so forget kipping, I don't want any beginner doing that. Step off a box so your chin's already over the bar, and come down as slowly as you can, five seconds. That's what builds the pulling strength. Three sets of four, Mondays and Thursdays, and rest a good two minutes. Once you can stretch the way down to ten seconds, try one real pull-up at the start of the session. I saw a comment saying do a hundred a day. No.
      Second thing, just grab the bar and hang there with straight arms. This is purely for grip. Twenty to thirty seconds, three goes, and you can do it five days a week since it's low effort. If you've ever dislocated a shoulder, both of these are out. And if you get a pinch in the shoulder or your hand tingles, get off the bar, you're done for today. Hit subscribe and
  claims:
  - {claim_id: c1, title: "Negative pull-ups", goal: "Build pulling strength", dosage: {sets: 3, repetitions: 4, rest: "2 minutes", frequency: "twice a week"}, progression: "Attempt one full pull-up when you can lower for 10 seconds", contraindications: ["Previous shoulder dislocation"], stop_conditions: ["Shoulder pinching or hand tingling"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Dead hang", goal: "Improve grip", dosage: {sets: 3, duration: "25 seconds", frequency: "5 days a week", intensity: "low effort"}, contraindications: ["Previous shoulder dislocation"], stop_conditions: ["Shoulder pinching or hand tingling"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kipping pull-ups"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 100}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Attempt one full pull-up when you can lower for 3 seconds"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "One-arm dead hang"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Decompress the spine"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "all-out effort"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the shoulder pinches or the hand tingles, shake it out and go again"]}}
    wordings:
    - [c1, action, "Eccentric-only pull-up from a box", "Weighted pull-up with a belt", unsupported, "come down as slowly as you can"]
    - [c2, action, "Straight-arm bar hang", "Hanging leg raise", unsupported, "hang there with straight arms"]
    - [c1, goal, "Get stronger at pulling yourself up", "Get rid of rounded shoulders", unsupported, "builds the pulling strength"]
    - [c2, goal, "Stronger hold with the hands", "Stronger abdominal wall", unsupported, "purely for grip"]
    - [c1, frequency, "2 days per week", "4 days per week", unsupported, "Mondays and Thursdays"]
    - [c2, duration, "up to half a minute, from 20 seconds", "up to two minutes, from 90 seconds", unsupported, "Twenty to thirty seconds"]
    - [c1, contraindication, "Shoulder has come out of joint before", "Knee has been operated on before", unsupported, "ever dislocated a shoulder"]
    - [c1, progression, "With a 10-second descent mastered, open the workout with a single true rep", "With a 10-second descent mastered, open the workout with ten true reps", unsupported, "try one real pull-up"]
