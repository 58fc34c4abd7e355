- id: mixed-b-006
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Goalkeepers, look after your groin 🧤"
    text: |-
      I lost half a season to an adductor strain, mostly because I kept doing forced partner splits. Don't do those.

      ### 1. Ball squeeze ⚽
      **How:** on your back, knees bent, football between the knees. Press in.
      **Dose:** 6 squeezes of 10 sec at 70% effort
      **Why:** builds adductor strength

      ### 2. Side-lying leg adduction
      **How:** cross the top leg over and lift the bottom one.
      **Dose:** 3 × 12–15
      **Level up:** after two pain-free weeks, strap on a 2 kg ankle weight.

      ### 3. Adductor rock-back
      On all fours with one leg straight out to the side, sit back towards your heel. 10 per side.

      ⚠️ Quit any of these if you get a stabbing pain or notice a bulge in the groin.
  claims:
  - {claim_id: c1, title: "Ball squeeze", goal: "Build adductor strength", dosage: {repetitions: 6, duration: "10 seconds", intensity: "70% effort"}, stop_conditions: ["Stabbing pain", "A bulge in the groin"], text: "Lie face up with bent knees and press them into a football.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying adduction", dosage: {sets: 3, repetitions: 12}, progression: "Add a 2 kg ankle weight after 2 weeks without pain.", stop_conditions: ["Stabbing pain", "A bulge in the groin"], text: "Cross your upper leg over, then raise the lower leg.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Adductor rock-backs", dosage: {repetitions: "10 each side"}, stop_conditions: ["Stabbing pain", "A bulge in the groin"], text: "From hands and knees, extend one leg sideways and shift your hips back toward the heel.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 2 kg ankle weight."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Forced partner splits"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "100% effort"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every other day"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Hold a kettlebell at the chest once this is comfortable."}}
- id: mixed-b-007
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const thumbArthritis = [
        { name: 'Thumb C shape', reps: 8, holdSeconds: 5, timesPerDay: 2,
          cue: 'Curve thumb and index finger as if around a tennis ball; do not let the middle thumb joint collapse',
          purpose: 'stability at the thumb base', stopIf: ['sharp pain at the thumb base'] },
        { name: 'Index finger abduction', sets: 2, reps: 12,
          cue: 'Palm flat on table, slide index finger toward the thumb',
          next: 'loop a thin elastic band round the fingers', notFor: ['hot, swollen joint'] },
  - evidence_id: E2
    text: |-
      {"id": "hand-031", "name": "Web space massage", "category": "self care", "equipment": [], "durationSeconds": 45, "steps": ["Pinch the muscle between thumb and index finger with the other hand", "Knead in small circles"], "contraindications": ["broken skin", "steroid injection in the last 48 hours"]}
  claims:
  - {claim_id: c1, title: "Thumb C shape", goal: "Stabilise the base of the thumb", dosage: {repetitions: 8, duration: "5 seconds", frequency: "twice daily"}, stop_conditions: ["Sharp pain at the base of the thumb"], text: "Round your thumb and index finger as though holding a tennis ball, without the middle thumb joint caving in.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Index finger abduction", dosage: {sets: 2, repetitions: 12}, progression: "Put a thin elastic band around the fingers.", contraindications: ["Hot, swollen joint"], text: "Lay your palm on a table and glide the index finger toward your thumb.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Web space massage", dosage: {duration: "45 seconds"}, contraindications: ["Broken skin", "Steroid injection within 48 hours"], text: "Use the opposite hand to grip the muscle between thumb and index finger and work it in small circles.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Put a thick elastic band around the fingers."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can still be done with a hot, swollen joint"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Broken skin"]}, quote: "steroid injection in the last 48 hours"}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
- id: mixed-b-008
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 刚进直播间的宝妈们 今天讲腹直肌分离 先说一句 仰卧起坐千万别做 第一个 腹式呼吸 躺好膝盖弯起来 吸气肚子鼓 呼气肚脐往里收 做五分钟 把腹横肌叫醒 第二个 仰卧脚跟滑动 腰贴着垫子 一条腿慢慢滑出去再收回来 顺产的每边十二次 剖宫产的每边六次就够了 第三个臀桥 呼气的时候抬屁股 一天一共三十个 分三组 每组十个 不管哪个动作 看到肚子中线鼓起来一条 或者漏尿了 马上停
  claims:
  - {claim_id: c1, title: "腹式呼吸", goal: "激活腹横肌", dosage: {duration: "5分钟"}, stop_conditions: ["腹部中线鼓起", "漏尿"], text: "屈膝躺下，吸气时腹部隆起，呼气时内收肚脐。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧脚跟滑动", dosage: {repetitions: "每侧6次"}, stop_conditions: ["腹部中线鼓起", "漏尿"], text: "剖宫产妈妈按此量练习。腰部贴垫，单腿缓慢滑出后收回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "臀桥", dosage: {sets: 3, repetitions: 10, frequency: "每天"}, stop_conditions: ["腹部中线鼓起", "漏尿"], text: "配合呼气抬起臀部。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "每侧12次"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重臀桥"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝躺下，吸气时内收肚脐，呼气时腹部隆起。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
- id: mixed-b-009
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "颞下颌关节紊乱居家训练"
    text: |-
      单元: tmj-02
      动作:
        - 名称: 舌顶上腭张口
          目的: 纠正张口偏斜
          要领: 对着镜子，舌尖不离开上腭，缓慢张口
          次数: 6
          频率: 每日4-6次
        - 名称: 下颌等长抗阻
          要领: 拇指抵住下巴下方，轻轻向下张口对抗，下颌不产生移动
          保持: 5秒（不得超过8秒）
          禁忌: [下颌骨折未愈合]
        - 名称: 咬肌按摩
          要领: 用指腹在面颊画圈
          时长: 1-2分钟
          进阶: 按压不再酸痛后，改用指关节
      通用停止条件: [关节卡住, 耳前剧痛]
  claims:
  - {claim_id: c1, title: "舌顶上腭张口", goal: "纠正张口偏斜", dosage: {repetitions: 6, frequency: "每天5次"}, stop_conditions: ["关节卡住", "耳前剧痛"], text: "照着镜子，舌尖始终抵住上腭，慢慢把嘴张开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "下颌等长抗阻", dosage: {duration: "保持5秒"}, contraindications: ["下颌骨折尚未愈合"], stop_conditions: ["关节卡住", "耳前剧痛"], text: "拇指顶在下巴底下，轻轻张口与之对抗，下颌保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "咬肌按摩", dosage: {duration: "90秒"}, progression: "按压没有酸痛后换用指关节", stop_conditions: ["关节卡住", "耳前剧痛"], text: "以指腹在脸颊上打圈。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "保持15秒"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "换用指关节"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "颞肌按摩"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除夜间磨牙"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["下颌骨折尚未愈合者也可练习"]}}
- id: mixed-b-010
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      問：爸爸剛做完洗腎用的動靜脈廔管，手要怎麼運動？
      答：拆線之後就可以開始握球運動，幫助廔管成熟。手臂自然下垂，用力握住軟球5秒再放開，每回10到15分鐘，一天3回。兩週後若沒有腫脹，可換成較硬的橡膠球。
      問：還沒拆線能做什麼？
      答：可做手指對捏，拇指輪流碰其餘四指，每回20下；也可以做手腕繞圈，手肘墊在枕頭上慢慢轉10圈。
  - evidence_id: E2
    title: "廔管運動的警訊"
    text: |-
      廔管是腎友的第二生命線，平時應保持皮膚清潔，衣袖宜寬鬆。常有家屬來電詢問，運動後手臂微微發熱是否正常，這多半是血流增加的緣故。不過，做任何手部運動時，若傷口滲血，或手指變得冰冷發紫，務必停止運動並儘速回診。門診時間請見本院網站，假日可洽血液透析室。
  claims:
  - {claim_id: c1, title: "Ball squeezes", goal: "Help the fistula mature", dosage: {duration: "10 minutes per session", frequency: "3 times a day"}, progression: "After two weeks, if there is no swelling, switch to a firmer rubber ball.", stop_conditions: ["Stop and return to the clinic promptly if the wound bleeds or the fingers turn cold and purple."], text: "Start once the stitches are out. Let the arm hang, grip a soft ball hard for 5 seconds and release.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Thumb-to-finger pinches", dosage: {repetitions: 20}, stop_conditions: ["Stop and return to the clinic promptly if the wound bleeds or the fingers turn cold and purple."], text: "Touch the thumb to each of the other fingers in turn.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wrist circles", dosage: {repetitions: 10}, stop_conditions: ["Stop and return to the clinic promptly if the wound bleeds or the fingers turn cold and purple."], text: "Rest the elbow on a pillow and circle slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After three days, if there is no swelling, switch to a firmer rubber ball."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 35}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Touch the thumb to each of the other fingers in turn, with the hand in warm water."}}
