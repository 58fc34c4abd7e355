- id: mixed-d-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after breast surgery"
    text: |-
      The first week
      Do these three times a day to prevent a stiff shoulder. While your drain is in, never lift the elbow above shoulder height.
      Shoulder shrugs
      Lift both shoulders towards your ears and let them drop slowly. 5 to 8 times.
      Back scratch
      Reach behind you and slide the hand up towards your shoulder blade. 4 times.
      Once the drain is out
      Wall climbing
      Face a wall and walk your fingers upwards. Hold 10 seconds at the top, 6 times.
      With any exercise, stop and ring the ward if the wound leaks or the arm swells.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", goal: "Prevent shoulder stiffness", dosage: {repetitions: 6, frequency: "3 times daily"}, stop_conditions: ["Stop and call the ward if the wound leaks or your arm swells"], text: "In the first week, raise both shoulders toward the ears, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Back scratch", dosage: {repetitions: 4, frequency: "3 times daily"}, stop_conditions: ["Stop and call the ward if the wound leaks or your arm swells"], text: "In the first week, slide your hand up your back toward the shoulder blade. Keep the elbow no higher than the shoulder while the drain is in.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall climbing", dosage: {repetitions: 6, duration: "10 s hold"}, stop_conditions: ["Stop and call the ward if the wound leaks or your arm swells"], text: "After the drain is removed, face the wall and walk your fingers up it.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Face the wall and walk your fingers up it."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the ward if the wound leaks"]}, quote: "the arm swells"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Fade the surgical scar"}}
- id: mixed-d-002
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      okay so if your heel is killing you in the morning first up is the towel stretch sit with the leg straight loop a towel round the ball of the foot and pull hold thirty seconds three times then bottle rolling just roll the arch over a frozen bottle two minutes is good never more than five and skip that one if you have diabetic neuropathy last one heel raises both feet hold the counter go up slow two sets of twelve every other day and please no jump rope while it's sore that just winds it up
  claims:
  - {claim_id: c1, title: "Towel stretch", dosage: {repetitions: 3, duration: "30 seconds"}, text: "Sit with your leg straight and pull on a towel looped around the forefoot.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Frozen bottle rolling", dosage: {duration: "2 minutes"}, contraindications: ["Diabetic neuropathy"], text: "Roll your arch over a frozen bottle.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Double-leg heel raises", dosage: {sets: 2, repetitions: 12, frequency: "alternate days"}, text: "Holding the counter, rise slowly on both feet.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel raises"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jump rope"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine for people with diabetic neuropathy"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
- id: mixed-d-003
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Pulmonary rehab home circuit"
    text: |-
      | Station | COPD, no oxygen | On home oxygen | Moving on |
      |---|---|---|---|
      | Sit to stand | 2 x 10 | 1 x 5 | Use a lower chair after 2 easy weeks |
      | Marching on the spot | 3 min | 1 min | - |

      Complete the circuit 4 days a week. Stop for chest tightness or blue lips.
  - evidence_id: E2
    text: |-
      Many people with lung disease find that rushing makes breathlessness worse. Pursed-lip breathing helps empty trapped air. Breathe in through the nose and out slowly through puckered lips, as though cooling soup. Practise for 15 minutes in total each day, split into three 5-minute sessions.
  claims:
  - {claim_id: c1, title: "Sit to stand", dosage: {sets: 2, repetitions: 10, frequency: "4 days/week"}, progression: "After two easy weeks, switch to a lower chair", stop_conditions: ["Chest tightness", "Blue lips"], text: "For people with COPD not using oxygen.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Marching in place", dosage: {duration: "1 minute", frequency: "4 days/week"}, stop_conditions: ["Chest tightness", "Blue lips"], text: "For people on home oxygen.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pursed-lip breathing", goal: "Empty trapped air", dosage: {duration: "5 minutes per session", frequency: "3 times a day"}, text: "Inhale by the nose and exhale slowly through pursed lips.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "For people with COPD using home oxygen."}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "15 minutes per session"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After two easy days, switch to a lower chair"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If your chest feels tight, march more slowly", "Blue lips"]}}
- id: mixed-d-004
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "全髋置换（后外侧入路）术后医嘱"
    text: |-
      术后1-3天：
      ①踝泵：仰卧，用力勾脚再绷脚，20次/组，每日5组，预防下肢静脉血栓。
      ②臀肌等长收缩：夹紧臀部保持5s，10次/组。
      术后第2周起：
      ③站立位髋外展：扶助行器，患腿向外侧打开，脚尖朝前，8-12次/组，2组。
      禁止盘腿及深蹲。任一训练中出现小腿肿痛或髋部突发剧痛，立即停止。
  claims:
  - {claim_id: c1, title: "踝泵", goal: "预防下肢静脉血栓", dosage: {sets: 5, repetitions: 20, frequency: "每天"}, stop_conditions: ["小腿肿痛", "髋部突发剧痛"], text: "术后1至3天，平躺交替勾脚、绷脚。", evidence_ids: [E1]}
  - {claim_id: c2, title: "臀肌等长收缩", dosage: {repetitions: 10, duration: "保持5秒"}, stop_conditions: ["小腿肿痛", "髋部突发剧痛"], text: "术后1至3天，收紧臀部并保持。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿髋外展", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["小腿肿痛", "髋部突发剧痛"], text: "从术后第2周开始，扶好助行器，脚尖向前，把患腿向外打开。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "站姿髋后伸"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "从术后第2周开始，扶好助行器，脚尖向外，把患腿向外打开。"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "每周把保持时间延长5秒"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["髋部突发剧痛"]}, quote: "小腿肿痛"}
- id: mixed-d-005
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      問：洗腎的人可以運動嗎？
      答：可以。非透析日建議散步20到30分鐘，有助維持體力。透析當中可以踩床上腳踏車，每次15分鐘，最多不要超過30分鐘。
      問：廔管那隻手呢？
      答：拆線後可做握球運動，握緊軟球5秒再放開，每回20下，促進廔管成熟。不可以提啞鈴。
      問：什麼時候要停？
      答：不論哪種運動，頭暈或抽筋就要停止。
  claims:
  - {claim_id: c1, title: "散步", goal: "維持體力", dosage: {duration: "25分鐘"}, stop_conditions: ["頭暈", "抽筋"], text: "安排在不洗腎的日子。", evidence_ids: [E1]}
  - {claim_id: c2, title: "床上腳踏車", dosage: {duration: "15分鐘"}, stop_conditions: ["頭暈或抽筋時停止"], text: "於透析進行中踩踏。", evidence_ids: [E1]}
  - {claim_id: c3, title: "握球運動", goal: "促進廔管成熟", dosage: {repetitions: 20, duration: "5秒"}, stop_conditions: ["頭暈", "抽筋"], text: "拆線之後，用廔管側的手捏緊軟球再鬆開。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45分鐘"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "用廔管側的手捏緊軟球再鬆開。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低血磷"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["頭暈或抽筋時放慢速度繼續踩"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6回"}}}
