- id: mixed-c-011
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Gaze stabilisation"
    text: |-
      Used after vestibular neuritis to reduce blurring with head movement. Hold a letter at arm's length and keep your eyes on it while turning the head from side to side. Work for 1 minute, 3 to 5 times a day. When the letter stays sharp in sitting, move on to standing. Stop if you see double.
  - evidence_id: E2
    title: "Tandem stance"
    text: |-
      Balance relies on the eyes, the inner ear and the feet working together. Stand beside a worktop with one foot directly ahead of the other, heel touching toe. Adults under 70 hold for 40 seconds; those aged 70 and over hold for 15 seconds. Repeat 3 times.
  - evidence_id: E3
    title: "Walking with head turns"
    text: |-
      Many people notice that they veer in supermarkets. To practise, walk along a clear hallway and look left, then right, on every third step. Complete a total of 12 lengths a day, split over two sessions. Not suitable for anyone with an unstable neck injury.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Reduce blurring with head movement", dosage: {duration: "60 seconds", frequency: "4 times a day"}, progression: "Do it standing once the letter stays clear while seated.", stop_conditions: ["Double vision"], text: "Fix your eyes on a letter at arm's length and turn your head left and right.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tandem stance", dosage: {repetitions: 3, duration: "15 seconds"}, text: "For ages 70 and over. Stand heel to toe next to a worktop.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Walking with head turns", dosage: {repetitions: "12 lengths per day in total", frequency: "twice daily"}, contraindications: ["Unstable neck injury"], text: "Walk down a clear hall, looking left then right every third step.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 lengths per session"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Close your eyes once you feel steady."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to doing it standing."}}
- id: mixed-c-012
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      <h3>Groin strength for footballers</h3>
      <table><tr><th>Exercise</th><th>Sets</th><th>Reps</th><th>Notes</th></tr>
      <tr><td>Ball squeeze</td><td>2</td><td>6</td><td>Ball between knees, 10 s hold</td></tr>
      <tr><td>Short-lever Copenhagen plank</td><td>3</td><td>8</td><td>Top knee on bench; no more than 2 sessions a week</td></tr>
      <tr><td>Side-lying hip adduction</td><td>3</td><td>15</td><td>Lift the bottom leg</td></tr></table>
      <p>Stop on sharp groin pain. Sprinting is covered in a separate leaflet.</p>
  claims:
  - {claim_id: c1, title: "Ball squeeze", dosage: {sets: 2, repetitions: 6, duration: "10 seconds"}, stop_conditions: ["Sharp groin pain"], text: "Squeeze a ball between your knees.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Short-lever Copenhagen plank", dosage: {sets: 3, repetitions: 8, frequency: "twice a week"}, stop_conditions: ["Sharp groin pain"], text: "Rest the upper knee on a bench.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-lying adduction", dosage: {sets: 3, repetitions: 15}, stop_conditions: ["Sharp groin pain"], text: "Raise the lower leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Long-lever Copenhagen plank"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "4 times a week"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Side-lying abduction"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Sprinting"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
- id: mixed-c-013
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the pelvic health physio"
    text: |-
      Q: I've been told my pelvic floor is too tight. Should I be doing Kegels?
      A: No, avoid Kegels for now. Start with diaphragmatic breathing, 5 minutes each evening, letting the belly swell as you inhale. It helps the pelvic floor relax.
      Q: Any stretches?
      A: Child's pose with the knees wide, 60 to 90 seconds. Happy baby is good too, three holds of 30 seconds, though not if you have a hip labral tear.
      Q: What if it hurts?
      A: Stop whichever one you're doing if pelvic pain flares.
  claims:
  - {claim_id: c1, title: "深呼吸（膈式呼吸）", goal: "放松盆底肌", dosage: {duration: "5分钟", frequency: "每晚1次"}, stop_conditions: ["盆腔疼痛加剧"], text: "吸气时让腹部鼓起。", evidence_ids: [E1]}
  - {claim_id: c2, title: "婴儿式", dosage: {duration: "60秒"}, stop_conditions: ["盆腔疼痛加剧"], text: "双膝大幅分开。", evidence_ids: [E1]}
  - {claim_id: c3, title: "快乐婴儿式", dosage: {repetitions: 3, duration: "30秒"}, contraindications: ["髋关节盂唇撕裂"], stop_conditions: ["盆腔疼痛加剧"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "凯格尔运动"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双膝并拢。"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "hip labral tear"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "调节月经周期"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 8}}}
- id: mixed-c-014
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "乳腺癌术后功能锻炼路径"
    text: |-
      一、拔除引流管后
      1. 手指爬墙：面墙站立，患侧手指逐渐上移，10次/组，2组，bid；无牵扯痛后改为侧身爬墙。
      2. 梳头练习：头保持正中，患手持梳，5次/组，tid。
      3. 握球：促进淋巴回流，全天累计120次，分4回。
      二、术后3个月起
      手指爬墙20次/组，4组。
      注意：各项锻炼中如见患肢肿胀加重、切口裂开，即停。皮瓣坏死者禁做爬墙。
  claims:
  - {claim_id: c1, title: "手指爬墙", dosage: {sets: 2, repetitions: 10, frequency: "每日2次"}, progression: "没有牵扯痛后改侧身爬墙", contraindications: ["皮瓣坏死"], stop_conditions: ["患肢肿胀加重", "切口裂开"], text: "拔管后开始。面对墙站好，患侧手指慢慢往上爬。", evidence_ids: [E1]}
  - {claim_id: c2, title: "梳头练习", dosage: {repetitions: 5, frequency: "每日3次"}, stop_conditions: ["患肢肿胀加重", "切口裂开"], text: "拔管后开始。用患手拿梳子，头不要偏。", evidence_ids: [E1]}
  - {claim_id: c3, title: "握球", goal: "促进淋巴回流", dosage: {repetitions: "每日累计120次", frequency: "每日4回"}, stop_conditions: ["患肢肿胀加重", "切口裂开"], text: "拔管后开始。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回120次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["皮瓣坏死不影响本练习"]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["患肢肿胀加重时减量继续", "切口裂开"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "没有牵扯痛后改为手腕绑沙袋爬墙"}}
- id: mixed-c-015
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      🏊 游完泳肩膀总发酸？下水前试试这三招！
      **① 弹力带外旋** 肘贴身体屈成直角，前臂向外转。新手每组10次，校队选手每组20次，都做2组。
      **② 前锯肌推墙** 手臂伸直撑墙，把肩胛骨往前送，15次，练的是肩胛稳定💪
      **③ 门框胸肌拉伸** 每侧半分钟就够。
      ❗哪一招做着手臂发麻，都请马上停下。
  claims:
  - {claim_id: c1, title: "弹力带外旋", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["手臂发麻"], text: "新手剂量。屈肘90度贴紧体侧，向外转动前臂。", evidence_ids: [E1]}
  - {claim_id: c2, title: "前锯肌推墙", goal: "提升肩胛稳定性", dosage: {repetitions: 15}, stop_conditions: ["手臂发麻"], text: "直臂撑墙，肩胛骨前伸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "门框胸肌拉伸", dosage: {duration: "每侧30秒"}, stop_conditions: ["手臂发麻"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带内旋"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后改在地面俯撑完成"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "手臂发麻"}
