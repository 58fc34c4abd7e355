- id: mixed-e-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after heart bypass surgery"
    text: |-
      Your breastbone takes about 12 weeks to knit. Do these twice a day.
      Shoulder shrugs
      Sit tall, lift both shoulders towards your ears and let go. 5 to 10 times. This eases stiffness.
      Trunk turns
      Fold your arms and turn slowly to each side, 5 times each way.
      Corridor walking
      Walk on the flat for 5 minutes. Once that causes no breathlessness, add 1 minute a day.
      Do not do press-ups. Stop any exercise if your breastbone clicks or you feel dizzy.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", goal: "Ease stiffness", dosage: {repetitions: 8, frequency: "twice daily"}, stop_conditions: ["Breastbone clicking", "Dizziness"], text: "Sitting upright, raise both shoulders and release.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Trunk turns", dosage: {repetitions: "5 each side", frequency: "twice daily"}, stop_conditions: ["Breastbone clicking", "Dizziness"], text: "With arms folded, rotate slowly left and right.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Corridor walking", dosage: {duration: "5 minutes"}, progression: "Add a minute daily once it no longer leaves you breathless", stop_conditions: ["Breastbone clicking", "Dizziness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a minute daily"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Dizziness"]}, quote: "your breastbone clicks"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lower cholesterol"}}
- id: mixed-e-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      PATELLAR TENDON REPAIR
      Ph I (wk 0-2): brace locked 0°. Quad sets 3x10, 5 s hold, TID. Ankle pumps x30, TID.
      Ph II (wk 3-6): heel slides 2x15 BID, flexion not to exceed 60°. Quad sets 4x15, 10 s hold.
      No active knee ext. until wk 7.
      All phases: stop ex. if calf pain or wound drainage.
  claims:
  - {claim_id: c1, title: "Quad sets (weeks 0-2)", dosage: {sets: 3, repetitions: 10, duration: "5 s hold", frequency: "3 times a day"}, stop_conditions: ["Calf pain", "Wound drainage"], text: "Keep the brace locked straight.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Ankle pumps (weeks 0-2)", dosage: {repetitions: 30, frequency: "3 times a day"}, stop_conditions: ["Calf pain", "Wound drainage"], text: "Keep the brace locked straight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel slides (weeks 3-6)", dosage: {sets: 2, repetitions: 15, intensity: "flexion up to 60°", frequency: "twice a day"}, stop_conditions: ["Calf pain", "Wound drainage"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "flexion up to 90°"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 s hold"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on gently if the calf hurts", "Wound drainage"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Band-resisted ankle pumps (weeks 0-2)"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add a 1 kg cuff weight after five days"}}
- id: mixed-e-003
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "支气管扩张居家问答"
    text: |-
      问：痰多咳不出怎么办？
      答：可以练呵气，张口像对镜子哈气那样呼出，每次2～3下，帮助排痰。正在咯血者禁做。
      问：还能练什么？
      答：胸廓扩张运动，双手放在下胸部，用鼻深吸气，每次3～5下。体力方面可做平地步行，成人每天20分钟，儿童每天10分钟。
      问：什么时候要停？
      答：任何练习中出现胸痛都应立即停止。
  claims:
  - {claim_id: c1, title: "呵气", goal: "帮助排痰", dosage: {repetitions: 3}, contraindications: ["正在咯血"], stop_conditions: ["胸痛"], text: "张开嘴，像给镜子哈气一样呼气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "胸廓扩张运动", dosage: {repetitions: 4}, stop_conditions: ["胸痛"], text: "两手置于下胸部，经鼻深深吸气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "平地步行（儿童）", dosage: {duration: "10分钟", frequency: "每天"}, stop_conditions: ["胸痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["咯血时也可以做"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "两手置于下胸部，经鼻深深吸气，同时上身后仰。"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "原地踏步（儿童）"}}
- id: mixed-e-004
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      拇趾外翻居家運動
      | 動作 | 做法 | 份量 |
      |---|---|---|
      | 腳趾張開 | 腳掌貼地，五趾向外撐開 | 每日共45下，分3回完成 |
      | 抓毛巾 | 坐著以腳趾把毛巾抓近 | 2組，每組12下；兩週後若不痠痛可增至3組 |
      以上動作若引起關節紅腫，請停止。
  - evidence_id: E2
    text: |-
      小腿太緊會增加前足的壓力，因此門診也常教病人做推牆小腿伸展：面向牆壁站成弓箭步，後腳跟踩穩地面，身體慢慢前傾，維持30秒，重複3次。平日請選擇楦頭較寬、鞋跟較低的鞋子，買鞋最好在傍晚試穿，因為這時候腳會比早上稍大一些，比較能選到合適的尺寸。
  claims:
  - {claim_id: c1, title: "腳趾張開", dosage: {repetitions: "每回15下", frequency: "每日3回"}, stop_conditions: ["關節紅腫"], text: "腳底平貼地面，把腳趾撐開。", evidence_ids: [E1]}
  - {claim_id: c2, title: "抓毛巾", dosage: {sets: 2, repetitions: 12}, progression: "兩週後沒有痠痛就加到3組", stop_conditions: ["關節紅腫"], evidence_ids: [E1]}
  - {claim_id: c3, title: "推牆小腿伸展", dosage: {duration: "30秒", repetitions: 3}, text: "面牆弓步，後腳跟不離地，緩緩前傾。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回45下"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "三天後沒有痠痛就加到3組"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "面牆弓步，後腳跟抬起，緩緩前傾。"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "關節紅腫"}
- id: mixed-e-005
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 今天拿两瓶矿泉水练手臂 第一个弯举 手肘夹紧身体 往上弯 十二个一组 做三组 第二个侧平举 抬到肩膀高度就行 千万别超过肩 十个一组 两组 有肩峰撞击的朋友这个别做 最后俯身臂屈伸 背打直 小臂往后伸 十五个 练的是肱三头肌力量 不管哪个动作 手发麻了马上停
  claims:
  - {claim_id: c1, title: "水瓶弯举", dosage: {sets: 3, repetitions: 12}, stop_conditions: ["手麻"], text: "肘部贴紧躯干向上弯起。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧平举", dosage: {sets: 2, repetitions: 10}, contraindications: ["肩峰撞击"], stop_conditions: ["手麻"], text: "举至与肩同高即可。", evidence_ids: [E1]}
  - {claim_id: c3, title: "俯身臂屈伸", goal: "增强肱三头肌", dosage: {repetitions: 15}, stop_conditions: ["手麻"], text: "背部挺直，前臂向后伸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {text: "举至高过头顶。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "矫正驼背"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩峰撞击者同样适合"]}}
