- id: en-n-031
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Hip replacement: at home"
    text: |-
      Do not cross your legs or bend the hip past a right angle for six weeks. While resting in bed, clench your buttocks together for five seconds and let go; ten clenches, four times a day, keep these muscles from wasting. It takes only a moderate squeeze.
      Many patients limp because the side of the hip is weak. To correct this, hold the kitchen sink, keep your body upright, and take the operated leg out sideways. During weeks one to three do five repetitions; in weeks four to six, fifteen. In both periods it is done morning and evening. When you can walk without a stick, tie a light band round the ankles. If your surgeon repaired the abductor tendon, you must not do this exercise. The yoga pigeon pose can dislocate the new joint. Stop everything and go to A&E if there is sudden severe groin pain or the leg looks shorter.
  claims:
  - {claim_id: c1, title: "Glute sets in bed", goal: "Prevent buttock muscle wasting", dosage: {repetitions: 10, duration: "5 seconds", frequency: "4 times daily", intensity: "moderate"}, stop_conditions: ["Stop and go to A&E for sudden severe groin pain or a shortened leg"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported standing hip abduction (weeks 1-3)", goal: "Correct a limp", dosage: {repetitions: 5, frequency: "twice a day"}, progression: "Add a light ankle band once walking without a stick", contraindications: ["Abductor tendon repair"], stop_conditions: ["Stop and go to A&E for sudden severe groin pain or a shortened leg"], text: "Hold the sink, stay upright and move the operated leg to the side.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light ankle band"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done after abductor tendon repair"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pigeon pose"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent pressure sores"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "maximal"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For sudden severe groin pain or a shortened leg, rest a day and restart"]}}
    wordings:
    - [c1, action, "Static buttock squeezes", "Single-leg bridges", unsupported, "clench your buttocks together"]
    - [c2, action, "Side leg lift at the sink", "Backward leg kick at the sink", unsupported, "take the operated leg out sideways"]
    - [c1, goal, "Preserve gluteal muscle", "Reduce thigh bruising", unsupported, "keep these muscles from wasting"]
    - [c2, goal, "Walk more evenly by strengthening the outer hip", "Put on socks more easily by loosening the hip", unsupported, "limp because the side of the hip is weak"]
    - [c2, frequency, "a.m. and p.m. each day", "every other day", unsupported, "morning and evening"]
    - [c1, intensity, "a medium contraction", "an all-out contraction", unsupported, "only a moderate squeeze"]
    - [c2, progression, "Off the cane? Then use light elastic at the ankles", "Off the cane? Then use a cable machine", unsupported, "When you can walk without a stick"]
    - [c1, stop_condition, "Abrupt bad groin pain or leg shortening: stop, emergency department", "Abrupt bad groin pain or leg shortening: mention it at your next review", contradicted, "Stop everything and go to A&E"]
- id: en-n-032
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Pedalling during haemodialysis: a pragmatic protocol"
    text: |-
      Patients spend about 240 minutes on the machine at each visit. A cycle ergometer was fixed to the end of the dialysis chair, and patients pedalled for half an hour at all three weekly visits, at an exertion they rated as somewhat hard. Resistance was increased by 5 watts whenever the rating had fallen to light. The aim was to lessen fatigue. Patients with a femoral catheter must not pedal.
      At home, those with a new fistula squeezed a rubber ring to help the vein mature: twenty squeezes per set, three sets, twice every day, with a minute's pause between sets. Lifting dumbbells with the fistula arm was forbidden. Either exercise was stopped for cramp, dizziness or bleeding. After six months, fatigue scores had improved by 14 points and no serious events were recorded. We recommend both for routine care.
  claims:
  - {claim_id: c1, title: "透析中踏车", goal: "减轻疲劳", dosage: {duration: "30分钟", frequency: "每周3次", intensity: "自觉有些吃力"}, progression: "自觉强度降为轻松时增加5瓦", contraindications: ["留置股静脉导管"], stop_conditions: ["抽筋、头晕或出血"], evidence_ids: [E1]}
  - {claim_id: c2, title: "捏橡胶圈", goal: "促进新内瘘成熟", dosage: {sets: 3, repetitions: 20, rest: "1分钟", frequency: "每天2次"}, stop_conditions: ["抽筋、头晕或出血"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "240分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复肾功能"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "自觉强度降为轻松时增加25瓦"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "极度吃力"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "内瘘侧举哑铃"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 14}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["抽筋、头晕或出血时捏轻一点继续"]}}
    wordings:
    - [c1, action, "透析椅上蹬脚踏车", "透析椅上拉弹力带", unsupported, "A cycle ergometer was fixed"]
    - [c2, action, "握力圈练习", "手指爬墙练习", unsupported, "squeezed a rubber ring"]
    - [c1, goal, "改善乏力", "改善皮肤瘙痒", unsupported, "lessen fatigue"]
    - [c2, goal, "帮助瘘管血管发育", "帮助降低血钾", unsupported, "help the vein mature"]
    - [c1, duration, "每次半个小时", "每次两个小时", unsupported, "pedalled for half an hour"]
    - [c1, contraindication, "大腿根部有透析导管者不能蹬", "大腿根部有透析导管者也能蹬", contradicted, "femoral catheter must not pedal"]
    - [c1, progression, "觉得轻松了再加5瓦阻力", "每次透析都加5瓦阻力", unsupported, "increased by 5 watts"]
    - [c2, frequency, "一日两遍", "一日六遍", unsupported, "twice every day"]
- id: en-n-033
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Sciatica: what the spine clinic actually tells people"
    text: |-
      Nine in ten cases settle within 12 weeks. In the meantime, says Dr Peter Lindqvist, lie on your stomach and push your chest up with your arms while the hips stay on the floor. The purpose is to draw the pain out of the leg and back towards the spine. He asks for ten, every two hours while awake, pausing two seconds at the top. When the leg pain has gone, lock the elbows fully. People with spinal stenosis or a slipped vertebra should not do it.
      To help the nerve move freely, sit, straighten the knee as you look up, and bend it as you look down. Fifteen smooth swings, twice a day, with no pulling sensation at all. A hard hamstring stretch held for a minute is the commonest mistake he sees. Stop either movement if symptoms spread further down the leg.
  claims:
  - {claim_id: c1, title: "Prone press-up", goal: "Centralise leg pain", dosage: {repetitions: 10, duration: "2-second pause", frequency: "every 2 waking hours"}, progression: "Fully straighten the elbows once leg pain is gone", contraindications: ["Spinal stenosis", "Spondylolisthesis"], stop_conditions: ["Symptoms spreading further down the leg"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated sciatic nerve glide", goal: "Improve nerve mobility", dosage: {repetitions: 15, frequency: "twice daily", intensity: "no pulling sensation"}, stop_conditions: ["Symptoms spreading further down the leg"], text: "Sitting, look up as you extend the knee and look down as you bend it.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Full push-up from the toes"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "1 minute"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go on to fully straightening the elbows"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the chest"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sustained hamstring stretch"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "a firm pull down the leg"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Only if symptoms reach the toes and stay for a day"]}}
    wordings:
    - [c1, action, "McKenzie extension in lying", "Knees-to-chest in lying", unsupported, "push your chest up with your arms"]
    - [c2, action, "Nerve flossing in a chair", "Figure-four stretch in a chair", unsupported, "straighten the knee as you look up"]
    - [c1, goal, "Shift symptoms from the leg toward the back", "Rehydrate the spinal discs", unsupported, "draw the pain out of the leg"]
    - [c2, goal, "Let the sciatic nerve slide more easily", "Make the thigh muscles stronger", unsupported, "help the nerve move freely"]
    - [c1, frequency, "two-hourly through the day", "half-hourly through the day", unsupported, "every two hours while awake"]
    - [c2, intensity, "smooth and free of tension", "taken to strong tension", contradicted, "no pulling sensation at all"]
    - [c1, contraindication, "A narrowed spinal canal or vertebral slip", "A bulging disc or muscle spasm", unsupported, "spinal stenosis or a slipped vertebra"]
    - [c1, stop_condition, "Cease if the pain travels lower in the leg", "Persist if the pain travels lower in the leg", contradicted, "symptoms spread further down the leg"]
- id: en-n-034
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Third trimester class, part 2"
    text: |-
      Okay mamas, come onto hands and knees. Round your back up to the ceiling, then come back to flat, don't let it sag. This is lovely for a tired lower back. Ten slow rounds, and you can do it every evening. Keep it soft and easy.
      Now stand, hold the back of the sofa, feet wide, and sink into a squat. We're building leg stamina for labour. If you're new, hold for fifteen seconds. My regulars, you're holding for forty-five. Everyone does four holds, with a half-minute breather, three times a week. Newbies, when you can talk right through the hold, add five seconds. No squatting if baby is breech after 34 weeks. Somebody asked about headstands, and no, not in my class. In any pose, if you feel a gush of fluid or get dizzy, you stop and call your midwife. Right, grab some water.
  claims:
  - {claim_id: c1, title: "Cat stretch on all fours", goal: "Relieve a tired lower back", dosage: {repetitions: 10, frequency: "daily, in the evening", intensity: "gentle"}, stop_conditions: ["Stop and call the midwife for a gush of fluid or dizziness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported wide squat hold (newcomers)", goal: "Leg endurance for labour", dosage: {repetitions: 4, duration: "15 seconds", rest: "30 seconds", frequency: "3 times a week"}, progression: "Add 5 seconds when you can talk throughout the hold", contraindications: ["Breech baby after 34 weeks"], stop_conditions: ["Stop and call the midwife for a gush of fluid or dizziness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 30 seconds when you can talk throughout the hold"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Kettlebell wide squat hold (newcomers)"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Headstand"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "vigorous"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["After a gush of fluid or dizziness, pause and then finish the class"]}}
    wordings:
    - [c1, action, "Quadruped back rounding", "Prone cobra backbend", unsupported, "Round your back up to the ceiling"]
    - [c2, action, "Sofa-assisted static sumo squat", "Sofa-assisted split squat", unsupported, "feet wide, and sink into a squat"]
    - [c1, goal, "Soothe lumbar fatigue", "Soothe swollen ankles", unsupported, "lovely for a tired lower back"]
    - [c2, goal, "Prepare the legs to last through birth", "Prevent tearing during birth", unsupported, "leg stamina for labour"]
    - [c1, frequency, "once each night", "once each week", unsupported, "every evening"]
    - [c2, duration, "a quarter of a minute", "a full minute", unsupported, "hold for fifteen seconds"]
    - [c2, contraindication, "Baby lying bottom-down beyond week 34", "Baby lying head-down beyond week 34", unsupported, "breech after 34 weeks"]
    - [c2, progression, "Able to chat the whole time: hold 5 s longer", "Too breathless to chat: hold 5 s longer", contradicted, "when you can talk right through the hold"]
- id: en-n-035
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Thread: sit-bone pain from running"
    text: |-
      Had high hamstring tendinopathy for 18 months and now coach people through it. Lie on your back, heels on a chair, lift the hips and just hold. That takes the edge off the pain. Five holds of thirty seconds, daily, a minute off between them. A dull ache up to 3/10 is OK.
      To get the tendon ready for running, hinge at the hips with a dumbbell in each hand, knees soft, lowering to the kneecaps only. Three sets of eight, slow, twice a week with a moderately heavy load. If sitting is no worse the day after, go down to mid-shin next time. I used to do 6 hill sprints every Tuesday and that's what caused it, so none of those. Don't load it at all if there's bruising down the thigh, since that could be a tear. Stop the set on any sharp twinge.
  claims:
  - {claim_id: c1, title: "Isometric bridge with heels on a chair", goal: "Reduce tendon pain", dosage: {repetitions: 5, duration: "30 seconds", rest: "60 seconds", frequency: "every day", intensity: "ache no more than 3/10"}, contraindications: ["Bruising down the thigh"], stop_conditions: ["Sharp twinge"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Partial-range dumbbell Romanian deadlift", goal: "Prepare the tendon for running", dosage: {sets: 3, repetitions: 8, frequency: "2 times a week", intensity: "moderately heavy"}, progression: "Lower to mid-shin if sitting is no worse the next day", contraindications: ["Bruising down the thigh"], stop_conditions: ["Sharp twinge"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg isometric bridge on a chair"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "ache up to 6/10"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Break down scar tissue"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hill sprints"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Lower to the floor if sitting is no worse the next day"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Complete the set despite a sharp twinge"]}}
    wordings:
    - [c1, action, "Feet-elevated hamstring bridge hold", "Feet-elevated plank hold", unsupported, "heels on a chair, lift the hips and just hold"]
    - [c2, action, "Dumbbell hip hinge to knee height", "Kettlebell swing to chest height", unsupported, "hinge at the hips with a dumbbell in each hand"]
    - [c1, goal, "Dull the sit-bone pain", "Touch your toes again", unsupported, "takes the edge off the pain"]
    - [c2, goal, "Condition the hamstring tendon for a return to runs", "Condition the heart for a return to runs", unsupported, "get the tendon ready for running"]
    - [c1, duration, "half a minute each", "a minute and a half each", unsupported, "Five holds of thirty seconds"]
    - [c2, intensity, "a fairly heavy weight", "a very light weight", contradicted, "a moderately heavy load"]
    - [c2, progression, "Go as deep as mid-shin when next-day sitting has not worsened", "Go as deep as mid-shin in the second session", unsupported, "If sitting is no worse the day after"]
    - [c1, contraindication, "A bruised thigh, which may mean a tear", "A tight thigh, which may mean fatigue", unsupported, "bruising down the thigh"]
