- id: mixed-f-021
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      抱寶寶抱到媽媽手？😢 治療師教我三招，餵完奶順手就能做：
      **拇指對指**：拇指輪流輕碰其他四指，做10輪。
      **橡皮筋張指**：套在五指外慢慢撐開，一天共24下，分2組各12下。
      **前臂伸展**：手肘打直，停15秒，不可超過20秒。
      ❗手腕骨折未癒合的人都不能做。
  claims:
  - {claim_id: c1, title: "拇指對指", dosage: {repetitions: 10}, contraindications: ["手腕骨折未癒合"], text: "拇指依序輕觸其餘手指。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橡皮筋張指", dosage: {sets: 2, repetitions: 12}, contraindications: ["手腕骨折未癒合"], text: "五指緩緩把橡皮筋撐開。", evidence_ids: [E1]}
  - {claim_id: c3, title: "前臂伸展", dosage: {duration: "15秒"}, contraindications: ["手腕骨折未癒合"], text: "手肘保持伸直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手腕骨折未癒合也可以做"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "手肘保持彎曲。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除腱鞘囊腫"}}
- id: mixed-f-022
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      ing the first six weeks after heart surgery. Corridor walk-
      ing should last 10 minutes for those under 75 and 5 minutes
      for those aged 75 or over. Shoulder rolls (backwards, 8 times)
      ease stiffness. Seated knee extensions are done 12 times per
      leg. Do not attempt push-ups. Stop exercising if there is chest
      pain or clicking of the breastbone.
  claims:
  - {claim_id: c1, title: "Corridor walking", dosage: {duration: "5 min"}, stop_conditions: ["Chest pain", "Breastbone clicking"], text: "For ages 75 and over.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Shoulder rolls", goal: "Ease stiffness", dosage: {repetitions: 8}, stop_conditions: ["Chest pain", "Breastbone clicking"], text: "Roll the shoulders backwards.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated knee extensions", dosage: {repetitions: "12 each leg"}, stop_conditions: ["Chest pain", "Breastbone clicking"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10 min"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Chest pain"]}, quote: "clicking of the breastbone"}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Push-ups"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted seated knee extensions"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add stairs after three days"}}
- id: mixed-f-023
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "鸟狗式"
    text: |-
      四点跪位，同时伸出对侧手臂和腿，骨盆保持水平，每侧8次。能稳定完成后，在顶端停留5秒。久坐人群的慢性腰痛常与躯干控制不足有关，本动作不需要器械，在家铺一张垫子就能完成。常见错误是塌腰和抬头，初学者往往自己察觉不到。出现下肢放射痛时应停止练习。
  - evidence_id: E2
    text: |-
      腰背部的放松动作常被安排在课程末尾，门诊中患者的接受度普遍较高，对场地也几乎没有要求。推荐以下两个。单膝抱胸：仰卧，双手把一侧膝盖抱向胸口，保持20秒。婴儿式：跪坐，臀部坐向脚跟，双臂前伸，保持40秒。关于办公桌椅高度的调整，见下一节的说明。
  claims:
  - {claim_id: c1, title: "鸟狗式", dosage: {repetitions: "每侧8次"}, progression: "动作稳定后在顶端停5秒", stop_conditions: ["下肢放射痛"], text: "手膝撑地，伸展对侧手脚。", evidence_ids: [E1]}
  - {claim_id: c2, title: "单膝抱胸", dosage: {duration: "20秒"}, text: "平躺，把一侧膝抱近胸前。", evidence_ids: [E2]}
  - {claim_id: c3, title: "婴儿式", dosage: {duration: "40秒"}, text: "跪坐到脚跟上，手臂向前伸。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "在顶端停5秒"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "死虫式"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40秒"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早晚各一次"}}}
- id: mixed-f-024
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Hamstring strain in sprinters"
    text: |-
      <table><tr><th>Drill</th><th>Dose</th><th>Next step</th></tr>
      <tr><td>Isometric heel dig</td><td>5 x 10 s</td><td></td></tr>
      <tr><td>Hamstring slider</td><td>3 sets of 6</td><td>Add 2 reps a week if pain free</td></tr>
      <tr><td>A-skip</td><td>30 s, alternate days</td><td></td></tr></table>
      <p>Stop at once if you feel a pop.</p>
  claims:
  - {claim_id: c1, title: "Isometric heel dig", dosage: {repetitions: 5, duration: "10 s"}, stop_conditions: ["Feeling a pop"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Hamstring slider", dosage: {sets: 3, repetitions: 6}, progression: "If pain free, 2 more reps each week", stop_conditions: ["Feeling a pop"], evidence_ids: [E1]}
  - {claim_id: c3, title: "A-skip", dosage: {duration: "30 s", frequency: "Every other day"}, stop_conditions: ["Feeling a pop"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "If pain free, 2 more sets each week"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Nordic hamstring curl"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 s"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down and finish the drill if you feel a pop"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Break down scar tissue"}}
- id: mixed-f-025
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      第三章 老年肌少症的运动干预  ·27·
      （1）弹力带划船：坐位，双肘向后拉，每次训练
      共30个，分3组，每组10个。（2）扶椅半蹲：一般
      老人每组12个，衰弱老人每组5个。（3）水瓶弯举：
      每组8个，负重不得超过1.5千克。血压未控制者禁
      止进行上述训练。
  claims:
  - {claim_id: c1, title: "弹力带划船", dosage: {sets: 3, repetitions: 10}, contraindications: ["血压未控制"], text: "坐着把两肘拉向身后。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅半蹲", dosage: {repetitions: 5}, contraindications: ["血压未控制"], text: "适用于衰弱老人。", evidence_ids: [E1]}
  - {claim_id: c3, title: "水瓶弯举", dosage: {repetitions: 8, intensity: "不超过1.5千克"}, contraindications: ["血压未控制"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "3千克"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血压未控制者可照常训练"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "血压未控制者"}
