- id: mixed-f-006
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      okay climbers first one for that sore elbow is the eccentric wrist curl palm up help the weight up with your other hand then lower it slowly three sets of twelve and no heavier than two kilos please next is hammer rotations elbow tucked in turn the hammer palm up palm down ten times once that's pain free move your grip two centimetres down the handle last the wrist flexor stretch arm straight ease the fingers back thirty seconds and with any of these if your little finger tingles stop
  claims:
  - {claim_id: c1, title: "Eccentric wrist curl", dosage: {sets: 3, repetitions: 12, intensity: "No more than 2 kg"}, stop_conditions: ["Tingling in the little finger"], text: "With the palm up, lift the weight with help from the other hand and let it down slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hammer rotations", dosage: {repetitions: 10}, progression: "When pain free, grip 2 cm further down the handle", stop_conditions: ["Tingling in the little finger"], text: "Keep the elbow tucked and turn the palm up and down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wrist flexor stretch", dosage: {duration: "30 s"}, stop_conditions: ["Tingling in the little finger"], text: "Straighten the arm and gently draw the fingers back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "5 kg"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Grip 2 cm further down the handle"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Wrist extensor stretch"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the little finger tingles, ease off and carry on"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "Twice daily"}}}
- id: mixed-f-007
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const postnatal = [
        { name: 'Pelvic floor lift', cue: 'squeeze as if stopping wind, then fully let go', reps: 10, holdSeconds: 6, timesPerDay: 3, goal: 'bladder control', doNotUseIf: ['urinary catheter in place'] },
        { name: 'Glute bridge', cue: 'exhale as the hips rise', sets: 2, reps: 8, stopIf: ['vaginal heaviness', 'increased bleeding'] },
        { name: 'Pram walk', cue: 'stay on level ground', minutes: 15, progression: 'add 5 minutes per week' },
      ];
  claims:
  - {claim_id: c1, title: "Pelvic floor lift", goal: "Improve bladder control", dosage: {repetitions: 10, duration: "6 seconds", frequency: "3 times a day"}, contraindications: ["Urinary catheter in place"], text: "Tighten as though holding in wind, then relax completely.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Glute bridge", dosage: {sets: 2, repetitions: 8}, stop_conditions: ["Vaginal heaviness", "Increased bleeding"], text: "Breathe out while lifting your hips.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pram walk", dosage: {duration: "15 minutes"}, progression: "Walk 5 minutes longer each week", text: "Keep to flat routes.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do with a urinary catheter in place"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Walk 5 minutes longer each day"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Increased bleeding"]}, quote: "vaginal heaviness"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
- id: mixed-f-008
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "羽毛球崴脚后怎么练🏸"
    text: |-
      消肿只是第一步，很多球友反复崴脚，就是因为没补上力量和平衡。
      **弹力带踝外翻** 👉 坐地，膝盖不动，脚掌向外推开弹力带。每天总共45次，分3组，每组15次。
      **单腿站立** 👉 患脚站立，眼看前方。青少年每次40秒，60岁以上球友每次15秒。
      ⚠️ 脚踝刺痛就停。至于跳绳，下篇再聊。
  - evidence_id: E2
    text: |-
      ……踝关节背屈不足时，上网跨步容易出现代偿，场边热身往往又忽略了这一点。建议做膝触墙练习：面对墙弓步站立，前脚脚跟不离地，膝盖向前碰墙后收回，每组10次，共2组，用来改善踝背屈活动度。球鞋方面，鞋底磨损后抓地力会明显下降，选购要点见后文。
  claims:
  - {claim_id: c1, title: "弹力带踝外翻", dosage: {sets: 3, repetitions: 15, frequency: "每天"}, stop_conditions: ["脚踝刺痛"], text: "坐在地上，保持膝盖不动，脚掌抗阻向外推。", evidence_ids: [E1]}
  - {claim_id: c2, title: "单腿站立", dosage: {duration: "15秒"}, stop_conditions: ["脚踝刺痛"], text: "60岁以上球友：用患侧脚站立，目视前方。", evidence_ids: [E1]}
  - {claim_id: c3, title: "膝触墙", goal: "改善踝背屈活动度", dosage: {sets: 2, repetitions: 10}, text: "面墙成弓步，前脚跟踩实，膝盖碰墙再回来。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40秒"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "跳绳"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后在膝上加5公斤杠铃片"}}
- id: mixed-f-009
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Living well with osteoporosis          14
      Prone back extension. Lie face down and raise the breast-
      bone slightly, eyes on the floor. 6-8 repetitions. This strength-
      ens the spinal muscles.
      Wall press-up. With hands at shoulder height, bend the el-
      bows and push away. A total of 24, in 3 sets of 8.
      Heel drops. Holding a rail, rise on to the toes and drop the
      heels. Do 20, or only 10 if you are over 80. Heel drops must not
      be done by anyone with a recent spinal fracture.
      Avoid toe touches, which load the front of the spine.
  claims:
  - {claim_id: c1, title: "Prone back extension", goal: "Strengthen the spinal muscles", dosage: {repetitions: 6}, text: "Lying on your front, lift the breastbone a little while looking at the floor.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall press-up", dosage: {sets: 3, repetitions: 8}, text: "Place your hands at shoulder level, bend your elbows, then push back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel drops", dosage: {repetitions: 10}, contraindications: ["Recent spinal fracture"], text: "For people over 80. Hold a rail, go up on your toes and let the heels fall.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Toe touches"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Move to floor press-ups after a month"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Relieve sciatica"}}
- id: mixed-f-010
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      主題: 五十肩居家運動
      動作:
        - 名稱: 鐘擺運動
          做法: 彎腰，健側手扶桌，患側手臂放鬆畫圈
          時間: 1分鐘
        - 名稱: 手指爬牆
          做法: 面向牆壁，手指逐步往上爬
          次數: 10
          進階: 隔天不痠痛時，高度增加2公分
        - 名稱: 棍棒外旋
          做法: 手肘貼身，以健側手推棍
          次數: 15
      禁忌: 肩關節脫臼未癒者不可做以上動作
  claims:
  - {claim_id: c1, title: "Pendulum exercise", dosage: {duration: "1 minute"}, contraindications: ["Unhealed shoulder dislocation"], text: "Lean forward with the good hand on a table and circle the relaxed affected arm.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Finger wall climb", dosage: {repetitions: 10}, progression: "Go 2 cm higher if not sore the next day", contraindications: ["Unhealed shoulder dislocation"], text: "Face the wall and walk your fingers up it.", evidence_ids: [E1]}
  - {claim_id: c3, title: "External rotation with a stick", dosage: {repetitions: 15}, contraindications: ["Unhealed shoulder dislocation"], text: "Keep the elbow at your side and push the stick with the good hand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Go 10 cm higher if not sore the next day"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hold the elbow away from your side and push the stick with the good hand."}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even with an unhealed shoulder dislocation"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
