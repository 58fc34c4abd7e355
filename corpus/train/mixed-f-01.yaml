- id: mixed-f-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after your hip replacement"
    text: |-
      Buttock squeezes
      Lie on your back and tighten your buttocks for 5 seconds. Repeat 10 times, 3 times a day.
      Heel slides
      Slide the heel of the operated leg towards you. Do not bend the hip past 90 degrees. Repeat 8 to 12 times.
      Standing hip abduction
      Hold the worktop and move the operated leg out to the side, toes forward. Repeat 6 times. Once you can do this without leaning, build up to 12.
      Stop any exercise if you have calf pain or the wound leaks.
  claims:
  - {claim_id: c1, title: "Buttock squeezes", dosage: {repetitions: 10, duration: "5 s", frequency: "3 times daily"}, stop_conditions: ["Calf pain", "Leaking wound"], text: "Lying on your back, clench your buttocks.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel slides", dosage: {repetitions: 10}, stop_conditions: ["Calf pain", "Leaking wound"], text: "Draw the heel on the operated side towards you, keeping hip bend within 90 degrees.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing hip abduction", dosage: {repetitions: 6}, progression: "Work up to 12 when you can do it without leaning", stop_conditions: ["Calf pain", "Leaking wound"], text: "Holding the worktop, take the operated leg sideways with toes pointing ahead.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {text: "Draw the heel on the operated side towards you, bending the hip to 110 degrees."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Work up to 12"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Calf pain"]}, quote: "the wound leaks"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct leg length difference"}}
- id: mixed-f-002
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      问：孕中期腰酸，在家能练什么？
      答：推荐三个动作。猫牛式：四点跪位，呼气拱背，吸气回到平背，每组8～10次，做2组。靠墙骨盆后倾：背靠墙站立，把腰轻轻贴向墙面，保持5秒，做12次。侧卧蚌式：屈膝侧卧，双脚并拢，打开上侧膝盖，每侧15次。不要做仰卧起坐。
      问：什么情况不能练？
      答：前置胎盘者禁止做以上练习。练习中出现阴道流血或规律宫缩，立即停止。
  claims:
  - {claim_id: c1, title: "猫牛式", dosage: {sets: 2, repetitions: 8}, contraindications: ["前置胎盘"], stop_conditions: ["阴道流血", "规律宫缩"], text: "孕中期练习。手膝撑地，呼气时把背拱起，吸气时还原至平背。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙骨盆后倾", dosage: {repetitions: 12, duration: "5秒"}, contraindications: ["前置胎盘"], stop_conditions: ["阴道流血", "规律宫缩"], text: "孕中期练习。靠墙站好，腰部轻贴墙面。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧卧蚌式", dosage: {repetitions: "每侧15次"}, contraindications: ["前置胎盘"], stop_conditions: ["阴道流血", "规律宫缩"], text: "孕中期练习。侧躺屈膝，两脚不分开，上方膝盖向上打开。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘者也可练习"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻侧卧蚌式"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道流血", "出现规律宫缩时放慢速度继续"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
- id: mixed-f-003
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Pre-season groin programme"
    text: |-
      | Exercise | How | Youth players | Adult players |
      |---|---|---|---|
      | Adductor ball squeeze | On back, ball between the knees, press in | 5 x 10 s holds | 8 x 20 s holds |
      | Side lunge | Step wide, other leg stays straight | 2 sets of 6 | 3 sets of 10 |

      Both are done twice a week. Stop on sharp groin pain.
  - evidence_id: E2
    text: |-
      and the trunk should not be forgotten, since much of the force of a kick passes through it. The front plank is our pick for all ages: rest on forearms and toes, body in a line, for 3 sets of 30 seconds. When that feels easy, add 5 seconds each week. Coaches often ask about timing, which we cover next.
  claims:
  - {claim_id: c1, title: "Adductor ball squeeze", dosage: {repetitions: 5, duration: "10 seconds", frequency: "2x/week"}, stop_conditions: ["Sharp groin pain"], text: "For youth players. Lie on your back and press a ball between your knees.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side lunge", dosage: {sets: 2, repetitions: 6, frequency: "2x/week"}, stop_conditions: ["Sharp groin pain"], text: "For youth players. Take a wide step and keep the other leg straight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Front plank", dosage: {sets: 3, duration: "30 seconds"}, progression: "Once easy, hold 5 seconds longer each week", text: "Hold a straight line on your forearms and toes.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 10}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Once easy, hold 15 seconds longer each week"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "For youth players. Lie on your back and press a ball between your ankles."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Reverse lunge"}}
- id: mixed-f-004
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "長者居家防跌衛教單"
    text: |-
      一、坐到站
      坐在穩固的椅子上，雙手抱胸站起再坐下。每日共30下，分3回完成，每回10下。
      二、扶椅踮腳
      雙手扶椅背，慢慢提起腳跟，每回12至15下，可加強小腿肌力。
      三、腳跟接腳尖站立
      站在牆邊，兩腳前後排成一直線，維持20秒。
      注意：做任何一項時若感到頭暈或胸悶，請立即停止。
  claims:
  - {claim_id: c1, title: "坐到站", dosage: {repetitions: "每回10下", frequency: "每日3回"}, stop_conditions: ["頭暈", "胸悶"], text: "雙手抱在胸前，從穩固的椅子起身後再坐回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅踮腳", goal: "加強小腿肌力", dosage: {repetitions: 12}, stop_conditions: ["頭暈", "胸悶"], text: "兩手扶著椅背，緩緩抬高腳跟。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腳跟接腳尖站立", dosage: {duration: "20秒"}, stop_conditions: ["頭暈", "胸悶"], text: "在牆邊將雙腳一前一後站成直線。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30下"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "站穩後改在軟墊上練習"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["頭暈"]}, quote: "胸悶"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "單腳扶椅踮腳"}}
- id: mixed-f-005
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "半月板缝合术后康复方案"
    text: |-
      Ⅰ期（术后0-4周）
      踝泵：用力勾脚、绷脚，20次/组，5组/日，促进静脉回流。
      直腿抬高：戴支具，膝伸直抬离床面30cm，10次/组×2组。
      坐位垂腿：坐床边，健腿托住患腿缓慢下放，5min/次，屈膝不得超过90°。
      Ⅱ期（术后5-8周）
      直腿抬高：20次/组×4组。
      各期训练中关节交锁或肿胀加重→停止训练。
  claims:
  - {claim_id: c1, title: "踝泵", goal: "促进静脉回流", dosage: {sets: 5, repetitions: 20, frequency: "每天"}, stop_conditions: ["关节交锁", "肿胀加重"], text: "术后0-4周，用力把脚勾起再绷直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "直腿抬高", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["关节交锁", "肿胀加重"], text: "术后0-4周，佩戴支具，伸直膝盖把腿抬高30厘米。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位垂腿", dosage: {duration: "5分钟", intensity: "屈膝不超过90°"}, stop_conditions: ["关节交锁", "肿胀加重"], text: "术后0-4周，坐在床沿，用健侧腿托着患腿慢慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至120°"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进软骨再生"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "术后0-4周，坐在床沿，用健侧腿压着患腿用力向下。"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "俯卧屈膝"}}
