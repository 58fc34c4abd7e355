- id: en-n-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after your heart bypass"
    text: |-
      and the breastbone usually takes about twelve weeks to knit. Walking is the best way to rebuild your stamina. During the first week at home, go out on level ground for five minutes or so, morning and afternoon, at a pace that lets you chat. Provided you are not worn out the next day, add a minute each day. By the sixth week many people manage half an hour. Leave an hour after a meal before you set off. If you get chest tightness, palpitations or feel faint, stop walking and ring the ward. Swimming and golf must wait until the surgeon has seen you.
      You were given a plastic device with a ball inside to help keep your lungs clear. Sit upright, seal your lips round the mouthpiece and draw air in slowly so the ball rises. Keep it up for three seconds. Ten breaths make one round, and we would like you to do four rounds a day.
  claims:
  - {claim_id: c1, title: "Level walking (first week at home)", goal: "Regain stamina after bypass surgery", dosage: {duration: "about 5 minutes", frequency: "twice a day", intensity: "conversational pace"}, progression: "Add 1 minute daily if you are not exhausted the following day", stop_conditions: ["Stop and call the ward for chest tightness, palpitations or faintness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Incentive spirometer breathing", goal: "Keep the lungs clear", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "4 times a day"}, text: "Sitting tall, close your lips on the mouthpiece and inhale slowly to lift the ball.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "1 hour"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Swimming (first week at home)"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 1 minute every day"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Walk on more slowly if you have chest tightness, palpitations or faintness"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Uphill walking (first week at home)"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Make the breastbone knit faster"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, action, "Outdoor walk on the flat", "Outdoor jog on the flat", unsupported, "go out on level ground"]
    - [c2, action, "Slow inhalation with the ball device", "Forceful blowing into a balloon", unsupported, "draw air in slowly so the ball rises"]
    - [c1, goal, "Build endurance back up", "Bring cholesterol back down", unsupported, "rebuild your stamina"]
    - [c2, goal, "Help prevent chest congestion", "Help prevent wound infection", unsupported, "help keep your lungs clear"]
    - [c1, intensity, "easy enough to talk", "too fast to talk", contradicted, "a pace that lets you chat"]
    - [c1, progression, "One more minute per day, so long as the last walk did not leave you drained next day", "Five more minutes per day, so long as the last walk did not leave you drained next day", unsupported, "add a minute each day"]
    - [c1, frequency, "2 walks daily", "4 walks daily", unsupported, "morning and afternoon"]
    - [c1, stop_condition, "End the walk and phone the ward if your chest feels tight, your heart flutters or you feel faint", "Finish the route before phoning the ward if your chest feels tight, your heart flutters or you feel faint", contradicted, "stop walking and ring the ward"]
- id: en-n-002
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Ask the doctor: moving with type 2 diabetes"
    text: |-
      "Patients think they need a gym, and they don't," says Dr Halloran, an endocrinologist at the county hospital. She recommends aerobic activity such as brisk walking, cycling or water aerobics to bring blood sugar down. Aim for thirty to forty-five minutes, five days a week, at a moderate effort. The best moment to begin is about 90 minutes after eating. In one survey, she notes, the average patient moved for only 12 minutes a day.
      Muscle matters too, because it makes the body more sensitive to insulin. Every other day, stand on the middle of an elastic band and bend your elbows to bring the ends up to your shoulders. Two sets of ten to fifteen is plenty, with a minute's break between. When fifteen feels easy, buy the next band up. People with proliferative retinopathy should not do resistance work. And whatever the exercise, stop and eat something sweet if you become shaky or break into a cold sweat. Sprint intervals get a lot of press, but she does not advise them for this group.
  claims:
  - {claim_id: c1, title: "Cycling", goal: "Lower blood glucose", dosage: {duration: "30-40 minutes", frequency: "5 days a week", intensity: "moderate"}, stop_conditions: ["Stop and take sugar if shaky or in a cold sweat"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Resistance band biceps curl", goal: "Improve insulin sensitivity", dosage: {sets: 2, repetitions: 12, rest: "60 seconds", frequency: "3-4 times a week"}, progression: "Move to a stronger band once 15 reps are easy", contraindications: ["Proliferative retinopathy"], stop_conditions: ["Stop and take sugar if shaky or in a cold sweat"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90 minutes"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "12 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sprint intervals"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "vigorous"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to a stronger band once 8 reps are easy"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even with proliferative retinopathy"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reverse diabetic nerve damage"}}
    wordings:
    - [c1, action, "Bike riding", "Rope skipping", unsupported, "brisk walking, cycling or water aerobics"]
    - [c2, action, "Standing banded arm curl", "Standing banded overhead press", unsupported, "bend your elbows to bring the ends up to your shoulders"]
    - [c1, goal, "Better glucose control", "Better kidney function", unsupported, "bring blood sugar down"]
    - [c2, goal, "Help the body respond to insulin", "Help the body do without medication", unsupported, "more sensitive to insulin"]
    - [c2, frequency, "on alternate days", "on all seven days", unsupported, "Every other day"]
    - [c1, duration, "35 minutes per ride", "60 minutes per ride", unsupported, "thirty to forty-five minutes"]
    - [c2, contraindication, "Not for those with proliferative retinal disease", "Not for those with fatty liver disease", unsupported, "proliferative retinopathy should not do resistance work"]
    - [c2, progression, "When 15 curls are no effort, go up one band", "When 15 curls are no effort, switch to a barbell", unsupported, "buy the next band up"]
- id: en-n-003
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Slow loading for midportion Achilles tendinopathy: a randomised trial"
    text: |-
      METHODS: Sixty-four recreational runners with symptoms for a mean of 9 months were enrolled. Those with a previous rupture or insertional disease were excluded, as the programme is unsuitable for them. Participants stood with the forefoot on a stair, rose on both legs, and slowly lowered the affected heel below the edge. Three sets of fifteen were prescribed morning and evening, separated by two minutes of rest. Once the task was painless, 5 kg was added in a backpack. Participants were told to stop if pain became disabling. They also held a seated heel raise against a fixed strap for 45 seconds, five times, once daily, for short-term pain relief. Hopping was used only as an outcome test.
      RESULTS: At 12 weeks the lowering exercise had reduced tendon pain and improved running tolerance. Hop count rose to 28. Non-responders had averaged just 3 sessions a week. CONCLUSION: Both exercises can be recommended as first-line care.
  claims:
  - {claim_id: c1, title: "Eccentric heel drop on a step", goal: "Reduce Achilles pain and tolerate running better", dosage: {sets: 3, repetitions: 15, rest: "2 minutes", frequency: "twice daily"}, progression: "Add 5 kg in a backpack when pain-free", contraindications: ["Previous Achilles rupture", "Insertional tendinopathy"], stop_conditions: ["Disabling pain"], text: "Go up on both feet at the edge of a stair, then let the sore heel sink slowly below it.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated isometric calf raise", goal: "Short-term pain relief", dosage: {repetitions: 5, duration: "45 seconds", frequency: "daily"}, contraindications: ["Previous Achilles rupture", "Insertional tendinopathy"], stop_conditions: ["Disabling pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 28}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5 kg in a backpack"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 15 kg in a backpack when pain-free"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Hopping"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Raise the arch of the foot"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Disabling pain that lasts more than a week"]}}
    wordings:
    - [c1, action, "Slow heel lowering off a stair", "Fast rebound jumps off a stair", unsupported, "slowly lowered the affected heel below the edge"]
    - [c2, action, "Static heel-raise hold in sitting", "Static toe-raise hold in standing", unsupported, "held a seated heel raise against a fixed strap"]
    - [c1, goal, "Run with a less painful tendon", "Run with a longer stride", unsupported, "reduced tendon pain and improved running tolerance"]
    - [c2, goal, "Ease the ache for a while", "Clear calcium from the tendon", unsupported, "for short-term pain relief"]
    - [c1, frequency, "2 sessions each day", "2 sessions each week", unsupported, "morning and evening"]
    - [c2, duration, "45 s per hold", "2 min per hold", unsupported, "for 45 seconds"]
    - [c1, progression, "When it no longer hurts, wear a 5 kg rucksack", "While it still hurts, wear a 5 kg rucksack", contradicted, "Once the task was painless"]
    - [c1, contraindication, "A past tendon rupture or disease at the insertion", "A past ankle sprain or heel blisters", unsupported, "previous rupture or insertional disease"]
- id: en-n-004
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Keeping active while you are expecting"
    text: |-
      Page 3 of 6
      Swimming is ideal because the water carries your weight
      and eases backache. If you were inactive before, begin
      with a quarter of an hour three times a week, at a gentle
      pace. Women who already trained can carry on with 40
      minutes on five days. Do not swim if your waters have
      broken. Scuba diving is unsafe at any stage.
      The muscles underneath
      To guard against leaking urine, sit comfortably and draw
      up as though holding back wind and water. Keep the squeeze
      for five seconds, let go for ten, and do this eight times.
      Practise morning, noon and night. When sitting is easy,
      try it standing up.
      Stop any exercise and call the midwife if you have vaginal
      bleeding or regular painful contractions.
      Maternity Services, leaflet M14
  claims:
  - {claim_id: c1, title: "游泳（孕前不运动者）", goal: "缓解腰背酸痛", dosage: {duration: "15分钟", frequency: "每周3次", intensity: "轻缓"}, contraindications: ["已破水"], stop_conditions: ["阴道出血或规律性疼痛宫缩时停止并联系助产士"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位盆底肌收缩", goal: "预防漏尿", dosage: {repetitions: 8, duration: "保持5秒", rest: "10秒", frequency: "每天3次"}, progression: "坐着做轻松后改为站着做", stop_conditions: ["阴道出血或规律性疼痛宫缩时停止并联系助产士"], text: "舒适地坐好，像憋住排气和小便那样向上收紧，再放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "水肺潜水"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "全力快游"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持10秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "坐着做轻松后改为边跳边做"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道出血或规律性疼痛宫缩时减少次数继续练"]}}
    wordings:
    - [c1, action, "泳池慢游", "跳台跳水", unsupported, "Swimming is ideal"]
    - [c2, action, "凯格尔运动", "仰卧卷腹", unsupported, "as though holding back wind and water"]
    - [c1, goal, "减轻孕期背痛", "预防妊娠纹", unsupported, "eases backache"]
    - [c2, goal, "降低尿失禁风险", "降低早产风险", unsupported, "guard against leaking urine"]
    - [c2, frequency, "早中晚各一次", "每小时一次", unsupported, "morning, noon and night"]
    - [c1, duration, "每次一刻钟", "每次半小时", unsupported, "a quarter of an hour"]
    - [c1, contraindication, "胎膜已破者不可游泳", "胎膜已破者仍可游泳", contradicted, "Do not swim if your waters have"]
    - [c2, progression, "坐姿已不费力时，尝试站姿", "坐姿已不费力时，尝试负重深蹲", unsupported, "try it standing up"]
- id: en-n-005
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Steady at seventy, episode 4 (subtitles)"
    text: |-
      okay so this first one is for your thighs so getting off the sofa is easier scoot to the front of a firm chair cross your arms and stand all the way up then sit back down slowly I want eight to twelve of those two rounds and take a minute and a half between rounds do it three days a week when you can do twelve without wobbling use a lower seat now my neighbour tried fifty in one go and couldn't walk for days so don't be him next one is for balance stand by the kitchen counter and put one foot right in front of the other heel touching toe and just stay there half a minute that one you can do every day you may have seen people doing it on a wobble board please don't that's how people fall and for both of these if you feel dizzy stop and sit down oh and skip the chair one if you've had a hip operation in the last six weeks
  claims:
  - {claim_id: c1, title: "Sit-to-stand with arms crossed", goal: "Strengthen the thighs to make rising easier", dosage: {sets: 2, repetitions: 10, rest: "90 seconds", frequency: "3 times a week"}, progression: "Use a lower seat once you can do 12 steadily", contraindications: ["Hip surgery within the past 6 weeks"], stop_conditions: ["Stop and sit if dizzy"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Tandem stance at the counter", goal: "Improve balance", dosage: {duration: "30 seconds", frequency: "daily"}, stop_conditions: ["Stop and sit if dizzy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg sit-to-stand"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to a lower seat"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Tandem stance on a wobble board"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Improve memory"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If dizzy, grip the counter and continue"]}}
    wordings:
    - [c1, action, "Chair rises", "Chair dips", unsupported, "stand all the way up then sit back down slowly"]
    - [c2, action, "Heel-to-toe standing", "One-legged standing", unsupported, "heel touching toe and just stay there"]
    - [c1, goal, "Get up from low furniture with less effort", "Get rid of swelling in the ankles", unsupported, "getting off the sofa is easier"]
    - [c2, goal, "Be steadier on your feet", "Build denser hip bones", unsupported, "next one is for balance"]
    - [c1, progression, "After 12 wobble-free reps, pick a lower chair", "After 12 wobble-free reps, hold dumbbells", unsupported, "use a lower seat"]
    - [c2, duration, "a 30 s hold", "a 3 min hold", unsupported, "half a minute"]
    - [c2, stop_condition, "Break off and take a seat if your head spins", "Break off only if your head spins for ten minutes", unsupported, "if you feel dizzy stop and sit down"]
    - [c1, contraindication, "Avoid for six weeks after hip surgery", "Avoid for six weeks after cataract surgery", unsupported, "hip operation in the last six weeks"]
