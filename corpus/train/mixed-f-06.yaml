- id: mixed-f-026
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so after your caesarean we start small belly breathing hands on your ribs ten breaths then knee rolls lying on your back knees together six each way and when the scar doesn't pull go up to ten then ankle circles for thirty seconds no crunches yet please and stop if the wound opens
  claims:
  - {claim_id: c1, title: "Belly breathing", dosage: {repetitions: 10}, stop_conditions: ["Wound opens"], text: "Rest your hands on your ribs.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Knee rolls", dosage: {repetitions: "6 each way"}, progression: "Increase to 10 when the scar does not pull", stop_conditions: ["Wound opens"], text: "Lie on your back with knees together.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ankle circles", dosage: {duration: "30 s"}, stop_conditions: ["Wound opens"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Increase to 10"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Crunches"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back with knees wide apart."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "Every 2 hours"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a resistance band"}}
- id: mixed-f-027
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      topic: 篮球运动员髌腱炎
      items:
        - name: 西班牙蹲
          cue: 小腿保持垂直
          hold: 30秒
        - name: 斜板下蹲
          reps: 12
          next: 次日无痛则加重2公斤
        - name: 股四头肌拉伸
          hold: 20秒
      stop: 膝前锐痛时停止
  claims:
  - {claim_id: c1, title: "西班牙蹲", dosage: {duration: "30秒"}, stop_conditions: ["膝前锐痛"], text: "让小腿始终竖直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "斜板下蹲", dosage: {repetitions: 12}, progression: "第二天不痛再加2公斤", stop_conditions: ["膝前锐痛"], evidence_ids: [E1]}
  - {claim_id: c3, title: "股四头肌拉伸", dosage: {duration: "20秒"}, stop_conditions: ["膝前锐痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "第二天不痛再加8公斤"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿斜板下蹲"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝前锐痛时蹲浅一点继续"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高弹跳高度"}}
- id: mixed-f-028
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Gaze stabilisation"
    text: |-
      Keep your eyes on a letter on the wall while turning your head from side to side. Continue for 30 seconds, and never for more than 1 minute. Inner ear function declines with age, and many older adults first notice it in busy supermarkets. Stop if you see double.
  - evidence_id: E2
    text: |-
      Confidence on the feet returns gradually, and the kitchen is usually the handiest place to practise. Weight shifts: hold the sink and sway from foot to foot, 20 a day in 2 sets of 10. Sideways walking: travel along the counter, toes forward, for 2 minutes.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", dosage: {duration: "30 s"}, stop_conditions: ["Double vision"], text: "Watch a letter on the wall as you turn your head.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Weight shifts", dosage: {sets: 2, repetitions: 10}, text: "Sway between your feet, holding the sink.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Sideways walking", dosage: {duration: "2 min"}, evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "3 min"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Backward walking"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you see double"}
- id: mixed-f-029
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      問：媽媽剛換完人工膝關節，回家後該做什麼運動？
      答：可做三項。毛巾壓膝：膝蓋往下壓毛巾，停5秒。腳跟滑行：腳跟貼床往臀部滑，做15下。助行器步行：單側手術者走10分鐘，雙側手術者走5分鐘。請勿做跪姿運動。
      問：何時要停？
      答：小腿腫痛時請立刻停止。
  claims:
  - {claim_id: c1, title: "毛巾壓膝", dosage: {duration: "5秒"}, stop_conditions: ["小腿腫痛"], text: "用膝蓋下壓毛巾。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腳跟滑行", dosage: {repetitions: 15}, stop_conditions: ["小腿腫痛"], text: "腳跟沿床面滑向臀部。", evidence_ids: [E1]}
  - {claim_id: c3, title: "助行器步行", dosage: {duration: "5分鐘"}, stop_conditions: ["小腿腫痛"], text: "適用雙側手術者。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跪姿運動"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時一次"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一週後改用單拐"}}
- id: mixed-f-030
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "孕晚期分娩球课程"
    text: |-
      | 动作 | 做法 | 剂量 | 作用 |
      |---|---|---|---|
      | 坐球画圈 | 双脚踩实，骨盆画圈 | 10圈 | 放松腰部 |
      | 跪姿趴球 | 上身伏在球上 | 2分钟 | 减轻背部压力 |
      | 靠球浅蹲 | 球夹在背与墙之间 | 8次，最多10次 | 锻炼腿部 |
      宫颈机能不全者禁止练习。
  claims:
  - {claim_id: c1, title: "Seated ball circles", goal: "Relax the lower back", dosage: {repetitions: 10}, contraindications: ["Cervical insufficiency"], text: "Circle the pelvis with feet planted.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Kneeling lean over the ball", dosage: {duration: "2 min"}, contraindications: ["Cervical insufficiency"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Shallow ball squat", dosage: {repetitions: 8}, contraindications: ["Cervical insufficiency"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with cervical insufficiency"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted shallow ball squat"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Circle the pelvis with one foot lifted."}}
