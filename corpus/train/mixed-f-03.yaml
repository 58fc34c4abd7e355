- id: mixed-f-011
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "ACLR rehab"
    text: |-
      Wk 0-2: quad sets 10 x 5 s, towel under heel. Patellar glides 2 min BID. Heel prop 10 min, knee unsupported, to regain extension.
      Wk 3-6: quad sets 20 x 10 s. Mini squats 3x10.
      No jogging in either phase. D/C exercise if knee gives way or effusion increases.
  claims:
  - {claim_id: c1, title: "Quad sets", dosage: {repetitions: 10, duration: "5 s"}, stop_conditions: ["Knee gives way", "More effusion"], text: "Weeks 0-2. Put a towel beneath the heel.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Patellar glides", dosage: {duration: "2 min", frequency: "Twice daily"}, stop_conditions: ["Knee gives way", "More effusion"], text: "Weeks 0-2.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel prop", goal: "Regain extension", dosage: {duration: "10 min"}, stop_conditions: ["Knee gives way", "More effusion"], text: "Weeks 0-2. Leave the knee unsupported.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jogging"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Weeks 0-2. Support the knee on a pillow."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Knee gives way", "Continue if effusion increases"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "Hourly"}}}
- id: mixed-f-012
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      叔叔阿姨们好 今天练膝盖 第一个坐位伸膝 坐稳了把小腿抬平 做十二次 做完不疼了再绑一斤的沙袋 第二个靠墙静蹲 后背贴墙 蹲二十秒 最多不能超过三十秒啊 第三个站立后勾腿 扶好椅子 脚跟往屁股方向勾 做十次 练的是大腿后侧力量 记住啊 膝盖正红肿发热的朋友 这三个都不能练
  claims:
  - {claim_id: c1, title: "坐位伸膝", dosage: {repetitions: 12}, progression: "做完不疼后加绑1斤沙袋", contraindications: ["膝盖红肿发热"], text: "坐稳，将小腿抬至水平。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙静蹲", dosage: {duration: "20秒"}, contraindications: ["膝盖红肿发热"], text: "背部贴住墙下蹲。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站立后勾腿", goal: "锻炼大腿后侧力量", dosage: {repetitions: 10}, contraindications: ["膝盖红肿发热"], text: "扶椅，脚跟勾向臀部。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "加绑1斤沙袋"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙静蹲"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除骨刺"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝盖红肿发热时也能练"]}}
- id: mixed-f-013
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Chin tuck"
    text: |-
      Sit tall and glide the head straight back, eyes level. Hold 5 seconds, 10 times. Desk workers often find that the neck stiffens as the afternoon goes on, and this is a convenient drill to do without leaving the chair. Stop if you become dizzy or pain spreads down an arm.
  - evidence_id: E2
    title: "Shoulder girdle drills"
    text: |-
      Neither of these needs any equipment beyond what an office already has. Scapular squeeze: draw the shoulder blades together, 30 a day split into 2 sets of 15. Doorway chest stretch: forearms on the frame, lean through for 20-30 seconds. Both can be done in work clothes.
  claims:
  - {claim_id: c1, title: "Chin tuck", dosage: {repetitions: 10, duration: "5 s"}, stop_conditions: ["Dizziness", "Pain spreading down an arm"], text: "Sitting upright, slide your head backwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Scapular squeeze", dosage: {sets: 2, repetitions: 15, frequency: "Daily"}, text: "Pull the shoulder blades towards each other.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Doorway chest stretch", dosage: {duration: "25 s"}, text: "Rest your forearms on the frame and lean in.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Dizziness"]}, quote: "pain spreads down an arm"}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Shoulder shrug"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Raise the arms higher each week"}}
- id: mixed-f-014
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "腹部手術後活動表"
    text: |-
      | 項目 | 方法 | 一般成人 | 75歲以上 |
      |---|---|---|---|
      | 腹式呼吸 | 鼻吸口吐 | 10次 | 6次 |
      | 床邊踏步 | 扶床欄輪流抬腳 | 3分鐘 | 1分鐘 |
      | 走廊步行 | 由家屬陪同 | 10分鐘 | 5分鐘 |
      步行不喘時，每天增加2分鐘。活動中傷口滲血應停止。
  claims:
  - {claim_id: c1, title: "腹式呼吸", dosage: {repetitions: 6}, stop_conditions: ["傷口滲血"], text: "75歲以上：鼻子吸氣，嘴巴吐氣。", evidence_ids: [E1]}
  - {claim_id: c2, title: "床邊踏步", dosage: {duration: "1分鐘"}, stop_conditions: ["傷口滲血"], text: "75歲以上：扶著床欄，兩腳交替抬起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "走廊步行", dosage: {duration: "5分鐘"}, progression: "不喘時每天多走2分鐘", stop_conditions: ["傷口滲血"], text: "75歲以上：請家屬陪著走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "3分鐘"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "不喘時每天多走10分鐘"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "每天多走2分鐘"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["傷口滲血時按住繼續做"]}}
- id: mixed-f-015
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Q: I'm 32 weeks pregnant. Can I still use the pool?
      A: Yes. Try water walking, chest deep, for 15 minutes, never more than 20. Add poolside flutter kicks, holding the edge, for 2 minutes, and 12 water arm sweeps.
      Q: Any reason not to?
      A: Do none of these if your waters have broken. Stop if you feel faint.
  claims:
  - {claim_id: c1, title: "Water walking", dosage: {duration: "15 min"}, contraindications: ["Waters have broken"], stop_conditions: ["Feeling faint"], text: "Walk in water up to your chest.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Poolside flutter kicks", dosage: {duration: "2 min"}, contraindications: ["Waters have broken"], stop_conditions: ["Feeling faint"], text: "Hold on to the edge.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Water arm sweeps", dosage: {repetitions: 12}, contraindications: ["Waters have broken"], stop_conditions: ["Feeling faint"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "35 min"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "your waters have broken"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Water arm sweeps with resistance paddles"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Shorten labour"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
