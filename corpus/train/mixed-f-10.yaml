- id: mixed-f-046
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Controlled jaw opening"
    text: |-
      With the tongue on the roof of the mouth, open and close slowly, 6 times. Jaw ache is common in people who clench at night, and tends to come and go with stress over a period of months. Many also report headaches at the temples on waking. Stop if the jaw locks.
  - evidence_id: E2
    text: |-
      The neck is often involved too, so most clinics give two further exercises at the first visit. Upper trapezius stretch: tip the ear to the shoulder for 20 seconds; when comfortable, extend to 30. Neck rotation: look over each shoulder 5 times. Pillows are discussed overleaf.
  claims:
  - {claim_id: c1, title: "Controlled jaw opening", dosage: {repetitions: 6}, stop_conditions: ["Jaw locks"], text: "Keep the tongue on the palate.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Upper trapezius stretch", dosage: {duration: "20 s"}, progression: "30 seconds once comfortable", evidence_ids: [E2]}
  - {claim_id: c3, title: "Neck rotation", dosage: {repetitions: "5 each side"}, evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Extend to 30 seconds"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "90 seconds once comfortable"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce tinnitus"}}
- id: mixed-f-047
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      慢性阻塞性肺病長者運動手冊　第 8 頁
      肺部復原有賴持之以恆，以下為居家建議項
      目。原地踏步：輕度病人5分鐘，重度病人2分
      鐘。舉臂運動：舉起時吐氣，每日合計16下，分
      2組，每組8下。靠牆伏地挺身：做6下。急性惡
      化期間禁止上述運動；嘴唇發紫應立即停止。
  claims:
  - {claim_id: c1, title: "原地踏步", dosage: {duration: "2分鐘"}, contraindications: ["急性惡化期"], stop_conditions: ["嘴唇發紫"], text: "適用重度病人。", evidence_ids: [E1]}
  - {claim_id: c2, title: "舉臂運動", dosage: {sets: 2, repetitions: 8}, contraindications: ["急性惡化期"], stop_conditions: ["嘴唇發紫"], text: "抬手時吐氣。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠牆伏地挺身", dosage: {repetitions: 6}, contraindications: ["急性惡化期"], stop_conditions: ["嘴唇發紫"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "5分鐘"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "單手靠牆伏地挺身"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "禁止上述運動"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["嘴唇發紫時放慢繼續"]}}
- id: mixed-f-048
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "踝关节骨折内固定术后"
    text: |-
      【0-2周】足趾屈伸 20次 tid；股四头肌等长收缩 5s×10次；侧抬腿 10次×2组，膝伸直。此期患肢不负重，禁做站立提踵，卧床时患肢垫高。
      【3-6周】侧抬腿 15次×3组，其余项目待门诊复查X线片后确定。
      ※ 足趾发紫即停止训练。
  claims:
  - {claim_id: c1, title: "足趾屈伸", dosage: {repetitions: 20, frequency: "每日3次"}, stop_conditions: ["足趾发紫"], text: "术后0-2周，患肢不负重。", evidence_ids: [E1]}
  - {claim_id: c2, title: "股四头肌等长收缩", dosage: {repetitions: 10, duration: "5秒"}, stop_conditions: ["足趾发紫"], text: "术后0-2周，患肢不负重。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧抬腿", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["足趾发紫"], text: "术后0-2周，患肢不负重，膝盖伸直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: 15}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "站立提踵"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "适应后绑1公斤沙袋"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "腘绳肌等长收缩"}}
- id: mixed-f-049
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Shin pain in dancers"
    text: |-
      Exercise | Amount | Notes
      --- | --- | ---
      Tibialis raise | 2 x 15 | Back against the wall
      Seated calf raise | 3 x 12 | Add 2 kg when there is no next-day ache
      Pogo hops | 20 s | 30 s at the very most

      None of these may be done with a suspected stress fracture.
  claims:
  - {claim_id: c1, title: "Tibialis raise", dosage: {sets: 2, repetitions: 15}, contraindications: ["Suspected stress fracture"], text: "Lean your back on the wall.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated calf raise", dosage: {sets: 3, repetitions: 12}, progression: "2 kg more if no ache the next day", contraindications: ["Suspected stress fracture"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Pogo hops", dosage: {duration: "20 s"}, contraindications: ["Suspected stress fracture"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60 s"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 kg"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Allowed with a suspected stress fracture"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve turnout"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "Daily"}}}
- id: mixed-f-050
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      孕妈妈们 晚上小腿老抽筋的跟我练 先做推墙小腿拉伸 后脚跟踩地 停二十秒 觉得轻松了再加十秒 然后坐着做踝绕环 每只脚十圈 能缓解脚肿 最后扶椅提踵 做十二个 练的时候要是肚子发紧 就马上停下
  - evidence_id: E2
    text: |-
      孕期的饮食同样值得留意。奶制品、豆制品和深绿色蔬菜都是常见的钙来源，不同地区的饮食习惯差别很大，摄入量也因人而异。产检时医生通常会询问日常饮食，并结合化验结果判断是否需要补充剂。不少孕妇在孕晚期食量变小，少食多餐的情况也就更为普遍了。
  claims:
  - {claim_id: c1, title: "推墙小腿拉伸", dosage: {duration: "20秒"}, progression: "感觉轻松后延长10秒", stop_conditions: ["肚子发紧"], text: "后脚脚跟不离地。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位踝绕环", goal: "缓解脚肿", dosage: {repetitions: "每侧10圈"}, stop_conditions: ["肚子发紧"], evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅提踵", dosage: {repetitions: 12}, stop_conditions: ["肚子发紧"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "感觉轻松后延长40秒"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "后脚脚跟抬离地面。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肚子发紧时深呼吸后继续"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
