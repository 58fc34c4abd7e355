- id: mixed-c-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Recovering from your caesarean birth"
    text: |-
      The first six weeks
      Your wound needs time to knit. Leave sit-ups alone for now. Stop any of these exercises if the wound oozes or your bleeding gets heavier.
      Knee rolls
      These help to ease trapped wind. Lie on your back, knees bent and together. Let both knees drift a little way to one side, then the other. 5 to 8 each way, twice a day.
      Pelvic tilts
      In the same position, press the small of your back into the bed. Keep it there for 3 seconds. Do 10.
      Ankle pumps
      Pull your feet up and down briskly for 30 seconds to keep the circulation going.
  claims:
  - {claim_id: c1, title: "Knee rolls", goal: "Ease trapped wind", dosage: {repetitions: "6 each way", frequency: "twice daily"}, stop_conditions: ["Wound oozing", "Heavier bleeding"], text: "On your back with bent knees together, roll the knees slightly to each side.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pelvic tilt", dosage: {repetitions: 10, duration: "3 s hold"}, stop_conditions: ["Wound oozing", "Heavier bleeding"], text: "Lying with knees bent, flatten your lower back against the bed.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ankle pumps", goal: "Maintain circulation", dosage: {duration: "30 seconds"}, stop_conditions: ["Stop if the wound oozes or bleeding increases."], text: "Move the feet quickly up and down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "15 each way"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 s hold"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Wound oozing"]}, quote: "your bleeding gets heavier"}
- id: mixed-c-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      MPFL RECON - PHASE II (wk 3-6)
      - Quad sets: 5 s hold x 20, TID. Towel roll under heel.
      - Heel slides: 2 x 15 BID; flexion not to exceed 90 deg
      - SLR 3 x 10 daily. Add 1 kg cuff wt once no extensor lag.
      PHASE III (wk 7-12)
      - SLR 4 x 15 w/ 2 kg
      - Leg press 3 x 12
      All phases: D/C exercise if calf pain or sensation of patella slipping.
  claims:
  - {claim_id: c1, title: "Quad sets", dosage: {repetitions: 20, duration: "5 seconds", frequency: "3 times a day"}, stop_conditions: ["Calf pain", "Kneecap feels like it is slipping"], text: "In weeks 3-6, do these with a rolled towel beneath the heel.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel slides", dosage: {sets: 2, repetitions: 15, intensity: "flexion up to 90 degrees", frequency: "twice a day"}, stop_conditions: ["Calf pain", "Kneecap feels like it is slipping"], text: "For weeks 3-6.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Straight leg raise", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, progression: "When there is no extensor lag, add a 1 kg cuff weight.", stop_conditions: ["Calf pain", "Kneecap feels like it is slipping"], text: "For weeks 3-6.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "flexion up to 120 degrees"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 1 kg cuff weight."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the calf hurts, carry on more gently", "Kneecap feels like it is slipping"]}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "In weeks 3-6, do these with a rolled towel beneath the knee."}}
- id: mixed-c-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Parkinson's morning class, part 2"
    text: |-
      okay welcome back so first up is hand flicks make tight fists then throw the fingers wide open as big as you can give me ten of those this one is for finger dexterity lovely next seated trunk twists arms out wide turn and clap one hand onto the other eight to each side and last we've got sit to stand scoot forward nose over toes and power up two sets of five and when that feels easy cross your arms over your chest now with all of these if you get lightheaded you stop okay
  - evidence_id: E2
    text: |-
      a few of you wrote in about medication timing and honestly everybody is different some people find mornings are best and some feel better after lunch so keep a little diary for a week or so and take it along to your nurse next time you see them because it really helps them see the pattern
  claims:
  - {claim_id: c1, title: "Hand flicks", goal: "Finger dexterity", dosage: {repetitions: 10}, stop_conditions: ["Lightheadedness"], text: "Clench your fists, then fling the fingers fully open.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated trunk twists", dosage: {repetitions: "8 per side"}, stop_conditions: ["Lightheadedness"], text: "With arms spread, rotate and clap one hand to the other.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sit to stand", dosage: {sets: 2, repetitions: 5}, progression: "Once easy, fold the arms across the chest.", stop_conditions: ["Lightheadedness"], text: "Shuffle forward, lean your nose over your toes and rise.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg sit to stand"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Once easy, hold a weight against the chest."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce resting tremor"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Loop an elastic band round the fingers after two weeks."}}
- id: mixed-c-004
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "面瘫恢复期常见问题"
    text: |-
      问：在家能练什么？
      答：可以对着镜子练三个动作。抬眉：双侧眉毛同时缓慢上抬，保持3～5秒，做10次。鼓腮：闭紧嘴唇把两腮鼓起，每天共30次，分3回做完，有助于改善漏气。闭眼练习：轻轻合上眼睑，保持5秒，做8次；角膜溃疡者不能做这一项。
      问：练到什么程度要停？
      答：任何动作只要出现面肌抽搐或耳后疼痛，就应停止。不建议用力嚼口香糖。
  claims:
  - {claim_id: c1, title: "抬眉", dosage: {repetitions: 10, duration: "保持4秒"}, stop_conditions: ["面肌抽搐", "耳后疼痛"], text: "照着镜子，把两边眉毛一起慢慢抬高。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鼓腮", goal: "改善漏气", dosage: {repetitions: "全天共30次", frequency: "每天3回"}, stop_conditions: ["面肌抽搐", "耳后疼痛"], text: "双唇紧闭，鼓起两侧腮部。", evidence_ids: [E1]}
  - {claim_id: c3, title: "闭眼练习", dosage: {repetitions: 8, duration: "5秒"}, contraindications: ["角膜溃疡"], stop_conditions: ["出现面肌抽搐或耳后痛时停止"], text: "轻柔地闭合眼睑。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30次"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["角膜溃疡者也可以练习"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "耸鼻"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "使劲用力闭合眼睑。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["面肌抽搐"]}, quote: "耳后疼痛"}
- id: mixed-c-005
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      表3 羽毛球运动员下肢防伤训练
      | 动作 | 成人 | 青少年 | 要点 |
      |---|---|---|---|
      | 侧弓步 | 4组×12次 | 2组×8次 | 膝盖对准脚尖 |
      | 双脚提踵 | 3组×20次 | 2组×12次 | 缓慢下落 |
      | 跳绳 | 5分钟 | 2分钟 | 前脚掌着地 |
      注：以上训练每周不超过3次。跟腱刺痛时立即停止。
  claims:
  - {claim_id: c1, title: "侧弓步", dosage: {sets: 2, repetitions: 8, frequency: "每周3次"}, stop_conditions: ["跟腱刺痛"], text: "青少年适用。膝盖与脚尖方向一致。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双脚提踵", dosage: {sets: 2, repetitions: 12, frequency: "每周2次"}, stop_conditions: ["跟腱刺痛"], text: "青少年适用。脚跟慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "跳绳", dosage: {duration: "2分钟"}, stop_conditions: ["跟腱刺痛"], text: "青少年适用。用前脚掌落地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单脚负重提踵"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "两周后手持哑铃完成"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进身高增长"}}
