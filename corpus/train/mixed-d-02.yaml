- id: mixed-d-006
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      { name: 'Eccentric wrist extension', sets: 3, reps: 15, restSeconds: 45, cue: 'lift with the good hand, lower alone, palm down', next: 'add 0.5 kg when pain-free for a week' },
      { name: 'Hammer rotation', sets: 2, reps: 8, cue: 'elbow at your side, turn palm up then down', avoidIf: ['recent wrist fracture'] },
      { name: 'Wrist extensor stretch', reps: 3, holdSeconds: 20, cue: 'elbow straight, ease the hand downward', stopIf: ['tingling fingers'] },
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", dosage: {sets: 3, repetitions: 15, rest: "45 s"}, progression: "Add 0.5 kg after a pain-free week", text: "Palm down, raise the hand with your other hand and lower it unaided.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hammer rotations", dosage: {sets: 2, repetitions: 8}, contraindications: ["Recent wrist fracture"], text: "Keep the elbow by your side and rotate the palm up and down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wrist extensor stretch", dosage: {repetitions: 3, duration: "20 s"}, stop_conditions: ["Tingling in the fingers"], text: "With a straight elbow, gently bend the hand down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg after a pain-free week"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Wrist flexor stretch"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done after a recent wrist fracture"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With a bent elbow, gently bend the hand down."}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Grip further down the handle each week"}}
- id: mixed-d-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Second-trimester moves I swear by 🤰"
    text: |-
      ### 1. Cat-cow 🐈
      **Why:** eases backache. **How:** on all fours, round then gently flatten the spine. **Do:** 8–10 rounds.
      ### 2. Side-lying clam
      Heels together, open the top knee. **24 reps total, 12 per side.**
      ### 3. Supported squat
      Hold the kitchen worktop and sit back. 2 sets of 6. *Not with placenta praevia.*

      My sister loves aqua jogging, but that's another post!
      ⚠️ Stop any of these if you have bleeding or contractions.
  claims:
  - {claim_id: c1, title: "Cat-cow", goal: "Ease backache", dosage: {repetitions: 8}, stop_conditions: ["Bleeding", "Contractions"], text: "On hands and knees, round your back and then flatten it gently.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Clamshell", dosage: {repetitions: "12 per side"}, stop_conditions: ["Bleeding", "Contractions"], text: "Lie on your side and lift the upper knee with heels touching.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Supported squat", dosage: {sets: 2, repetitions: 6}, contraindications: ["Placenta praevia"], stop_conditions: ["Bleeding", "Contractions"], text: "Sit back while holding the worktop.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per side"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Banded clamshell"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Aqua jogging"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not with placenta praevia"}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 4}}}
- id: mixed-d-008
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      and bone responds best to brief loading. Heel drops: rise on to the
      toes and let the heels land firmly, 20 times daily. These are only for
      people who have never had a vertebral frac-
      ture.
      Page 7 of 12
      Tandem stance improves balance. Stand heel to toe beside a work-
      top for 20-30 seconds, 3 times.
  - evidence_id: E2
    title: "Osteoporosis: looking after the spine"
    text: |-
      The muscles alongside the spine weaken with age. For the prone back
      lift, lie face down, arms by your sides, and raise the breastbone just
      clear of the mat. Hold 3 seconds; repeat 7 times. Sudden back pain
      means you must stop. Sit-ups should be avoided alto-
      gether because they compress the vertebrae.
  claims:
  - {claim_id: c1, title: "Heel drops", dosage: {repetitions: 20, frequency: "daily"}, contraindications: ["Previous vertebral fracture"], text: "Go up on your toes and land firmly on the heels.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tandem stance", goal: "Improve balance", dosage: {repetitions: 3, duration: "25 seconds"}, text: "Stand next to a worktop, heel to toe.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Prone back lift", dosage: {repetitions: 7, duration: "3 seconds"}, stop_conditions: ["Sudden back pain"], text: "Lying on your front with arms at your sides, lift the chest just off the mat.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {text: "For people recovering from a vertebral fracture: go up on your toes and land firmly on the heels."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Stand next to a worktop, heel to toe, with your eyes closed."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
- id: mixed-d-009
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      主题: 2型糖尿病居家运动
      项目:
        - 名称: 餐后快走
          目的: 降低餐后血糖
          时长: 全天共45分钟，三餐后各15分钟
          禁忌: 足部溃疡
        - 名称: 弹力带划船
          要领: 坐直，双肘贴身后拉，不要憋气
          剂量: 2组×12次
          进阶: 能轻松完成15次后换中等阻力带
        - 名称: 坐姿提踵
          剂量: 30次
      通用停止信号: [心慌, 出冷汗]
  claims:
  - {claim_id: c1, title: "Brisk walk after meals", goal: "Lower post-meal blood sugar", dosage: {duration: "15 minutes per walk", frequency: "3 times a day"}, contraindications: ["Foot ulcer"], stop_conditions: ["Palpitations", "Cold sweat"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Resistance band row", dosage: {sets: 2, repetitions: 12}, progression: "Move to a medium band once 15 reps are easy", stop_conditions: ["Palpitations", "Cold sweat"], text: "Sit tall and pull the elbows back close to the body without holding your breath.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated heel raise", dosage: {repetitions: 30}, stop_conditions: ["Palpitations", "Cold sweat"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "45 minutes per walk"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move to a medium band"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A foot ulcer need not stop you walking"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted seated heel raise"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reverse nerve damage"}}
- id: mixed-d-010
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "五十肩居家衛教單"
    text: |-
      一、鐘擺運動
      健側手扶桌，身體前傾，患側手臂放鬆畫圈，每次1分鐘，每日3次。
      二、毛巾操
      雙手在背後握毛巾，健側手在上往上拉，停10秒，做8下。肩膀曾脫臼者請勿執行。
      三、棍棒外轉
      手肘夾緊身體，以棍棒將患側手往外推，做12下。夜間不再疼痛後，可增加至20下。
      ※以上運動若引起刺痛，請立即停止。
  claims:
  - {claim_id: c1, title: "鐘擺運動", dosage: {duration: "60秒", frequency: "一天3次"}, stop_conditions: ["出現刺痛"], text: "好的手扶著桌子，上身前傾，讓患臂放鬆繞圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "毛巾操", dosage: {repetitions: 8, duration: "10秒"}, contraindications: ["肩膀曾脫臼"], stop_conditions: ["出現刺痛"], text: "背後握住毛巾，由上方的健側手向上拉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "棍棒外轉", dosage: {repetitions: 12}, progression: "夜間不痛後加到20下", stop_conditions: ["出現刺痛"], text: "手肘貼緊身側，用棍子把患手向外推。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5分鐘"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "夜間不痛後加到35下"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "棍棒前舉"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一週後手握一公斤沙包"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["刺痛持續超過兩天才停止"]}}
