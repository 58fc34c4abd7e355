- id: mixed-d-021
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Moving big with Parkinson's, class 4"
    text: |-
      [02:10] welcome back everybody hope the tablets have kicked in
      [02:18] we start with the seated trunk twist arms out wide turn and clap sixteen all together so eight each way that's for loosening a rigid trunk
      [03:40] now side to side weight shifts feet wide chair in front of you two minutes
      [06:02] and the big forward step throw your hands open as the heel lands ten of those if you've fallen this month sit this one out please
      [07:15] once you manage ten without a wobble step over a rolled towel and same rule as always for everything feel faint you stop
  claims:
  - {claim_id: c1, title: "Seated trunk twist", goal: "Loosen trunk rigidity", dosage: {repetitions: "8 per side"}, stop_conditions: ["Feeling faint"], text: "Spread your arms, rotate and clap.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lateral weight shifts", dosage: {duration: "2 min"}, stop_conditions: ["Feeling faint"], text: "Take a wide stance behind a chair.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Big forward step", dosage: {repetitions: 10}, progression: "Step over a rolled towel when you can do 10 steadily", contraindications: ["A fall this month"], stop_conditions: ["Feeling faint"], text: "Open your hands wide as your heel touches down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per side"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Step over a knee-high hurdle when you can do 10 steadily"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still suitable if you have fallen this month"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand tremor"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "8 min"}}}
- id: mixed-d-022
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"programme":"After prostatectomy","startWhen":"catheter has been removed","items":[{"exercise":"Slow pelvic floor squeeze","aim":"reduce urine leakage","how":"Tighten as if stopping wind; keep the buttocks relaxed","holdSec":8,"reps":10,"timesPerDay":3},{"exercise":"Quick flicks","how":"Squeeze hard, let go at once","reps":15,"timesPerDay":3}],"stopIf":["fresh blood in urine","pelvic pain"]}
  - evidence_id: E2
    title: "Getting about again"
    text: |-
      Tiredness is normal for a month or so, and an afternoon nap is nothing to feel guilty about. Level walking is the best way back: 10 minutes at a time after open surgery, 20 minutes after keyhole surgery, at an easy pace. Cycling is off limits for now, since the saddle presses on the healing area.
  claims:
  - {claim_id: c1, title: "Slow pelvic floor holds", goal: "Reduce urine leakage", dosage: {repetitions: 10, duration: "8 s", frequency: "3 times daily"}, stop_conditions: ["Fresh blood in the urine", "Pelvic pain"], text: "Once the catheter is out, squeeze as though holding in wind, buttocks relaxed.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Quick flicks", dosage: {repetitions: 15, frequency: "3 times daily"}, stop_conditions: ["Fresh blood in the urine", "Pelvic pain"], text: "Once the catheter is out, contract firmly and release straight away.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Level walking", dosage: {duration: "20 minutes", intensity: "easy pace"}, text: "For men who had keyhole surgery.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "For men who had open surgery."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "Contract firmly and release straight away."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
- id: mixed-d-023
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      <h3>Kneecap pain: starter block</h3>
      <table>
      <tr><th>Drill</th><th>Dose</th><th>Coaching</th></tr>
      <tr><td>Wall sit</td><td>4 &times; 25 s</td><td>Back flat on wall. Knee bend 45&deg;, never beyond 60&deg;</td></tr>
      <tr><td>Side-lying leg lift</td><td>3 &times; 14</td><td>Top leg straight, slightly behind you. Strengthens the hip abductors</td></tr>
      <tr><td>Lateral step-down</td><td>2 &times; 6</td><td>10 cm step, pelvis level</td></tr>
      <tr><td>Monster walk</td><td>45 s</td><td>Band above the knees</td></tr>
      </table>
      <p>Mon/Wed/Fri. Quit the drill if the knee gives way or swells.</p>
  claims:
  - {claim_id: c1, title: "Wall sit", dosage: {sets: 4, duration: "25 seconds", intensity: "45° knee bend", frequency: "3 days a week"}, stop_conditions: ["Knee gives way", "Knee swelling"], text: "Keep your back against the wall.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying leg raise", goal: "Strengthen hip abductors", dosage: {sets: 3, repetitions: 14}, stop_conditions: ["Knee gives way", "Knee swelling"], text: "Lift the straight upper leg a little behind the body.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral step-down", dosage: {sets: 2, repetitions: 6}, stop_conditions: ["Knee gives way", "Knee swelling"], text: "Use a 10 cm step and keep the pelvis even.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Monster walk", dosage: {duration: "45 seconds"}, stop_conditions: ["Knee gives way", "Knee swelling"], text: "Place the band above your knees.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "90° knee bend"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c4, slice: instruction, support: contradicted, set: {text: "Place the band around your ankles."}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Raise the step by 5 cm each fortnight"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Knee gives way", "If the knee swells, halve the reps and carry on"]}}
- id: mixed-d-024
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "靠墙天使"
    text: |-
      适用于长期伏案造成的圆肩，作用是改善胸椎活动度。后脑、上背和臀部贴墙，双臂摆成投降姿势，沿墙面慢慢上滑再落下。每组8～12次，做2组，组间歇半分钟。常见错误：为赶进度一口气做30次，腰部拱离墙面。手臂放射痛时应停止。
  - evidence_id: E2
    title: "门框胸肌拉伸"
    text: |-
      胸前肌肉紧张会把肩膀往前拽，单靠提醒自己挺胸很难维持。前臂抵住门框，肘与肩同高，身体缓缓前移，有牵拉感即可。左右各30秒，合计1分钟。有习惯性肩关节脱位者不宜练习。家中门框过宽时，用墙角代替也可以。
  - evidence_id: E3
    title: "俯卧Y字上举"
    text: |-
      器材：瑜伽垫。目标肌群：下斜方肌。趴在垫上，额头垫毛巾，双臂斜向前伸，拇指朝天，把手臂抬离地面。每组10次，共3组，隔日一练。能不耸肩完成全部组数后，双手各握0.5公斤哑铃。初学时抬得不高属正常现象。
  claims:
  - {claim_id: c1, title: "靠墙天使", goal: "改善胸椎活动度", dosage: {sets: 2, repetitions: 10, rest: "30秒"}, stop_conditions: ["手臂放射痛"], text: "头、背、臀贴住墙，双臂沿墙缓慢上下滑动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "门框拉胸", dosage: {duration: "每侧30秒"}, contraindications: ["习惯性肩关节脱位"], text: "前臂靠门框，手肘平肩，慢慢前移身体。", evidence_ids: [E2]}
  - {claim_id: c3, title: "俯卧Y字上举", dosage: {sets: 3, repetitions: 10, frequency: "隔天一次"}, progression: "全程不耸肩后，每只手加0.5公斤哑铃", text: "俯卧，拇指向上，抬起斜前伸的双臂。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每侧1分钟"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "俯卧T字平举"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "全程不耸肩后，每只手加3公斤哑铃"}}
- id: mixed-d-025
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      CABG s/p 心臟復健 Phase II（出院後第2–8週）
      Rx1 跑步機步行：低風險個案 25 min；高風險個案 10 min。RPE 11–13，勿超過14。3次/週。
      Rx2 坐姿踢腿：膝伸直停3秒，12下×2回，維持股四頭肌肌力。
      Rx3 肩部繞環：向後輕繞10圈。胸骨不穩定者禁。
      胸骨保護：不做伏地挺身、不提重物。
      終止指標（各項通用）：心絞痛、胸骨有喀喀聲。
  claims:
  - {claim_id: c1, title: "跑步機步行", dosage: {duration: "25分鐘", intensity: "RPE 12", frequency: "每週三次"}, stop_conditions: ["心絞痛", "胸骨出現喀喀聲"], text: "低風險個案於出院後第2至8週進行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿踢腿", goal: "維持股四頭肌肌力", dosage: {sets: 2, repetitions: 12, duration: "3秒"}, stop_conditions: ["心絞痛", "胸骨出現喀喀聲"], text: "出院後第2至8週，坐著把膝蓋打直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "肩部繞環", dosage: {repetitions: 10}, contraindications: ["胸骨不穩定"], stop_conditions: ["心絞痛", "胸骨出現喀喀聲"], text: "出院後第2至8週，輕輕往後繞肩。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "高風險個案於出院後第2至8週進行。"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "RPE 16"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心絞痛"]}, quote: "胸骨有喀喀聲"}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["胸骨不穩定者仍可進行"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "預防心律不整"}}
