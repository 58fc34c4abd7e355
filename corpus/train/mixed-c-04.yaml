- id: mixed-c-016
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      condition: diabetic peripheral neuropathy
      exercises:
        - name: Towel scrunches
          how: Sit barefoot and gather a towel with the toes
          reps: 12
          aim: strengthen the small foot muscles
          exclude: [open foot ulcer]
        - name: Supported marching
          how: Both hands on a chair back, lift alternate knees
          time: 2 min
          next: one hand only, after 5 sessions without a stumble
        - name: Ankle circles
          reps: 10 each direction
      stop_all_if: [shakiness, cold sweat]
  claims:
  - {claim_id: c1, title: "Towel scrunches", goal: "Strengthen the small muscles of the foot", dosage: {repetitions: 12}, contraindications: ["Open foot ulcer"], stop_conditions: ["Shakiness", "Cold sweat"], text: "Seated and barefoot, bunch up a towel using your toes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported marching", dosage: {duration: "2 minutes"}, progression: "After five stumble-free sessions, hold on with one hand.", stop_conditions: ["Shakiness", "Cold sweat"], text: "Hold a chair back with both hands and raise each knee in turn.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ankle circles", dosage: {repetitions: "10 each way"}, stop_conditions: ["Shakiness", "Cold sweat"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with an open foot ulcer"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "After two stumble-free sessions, hold on with one hand."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lower blood sugar"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Seated and barefoot, bunch up a towel using your toes, with a heavy book on its far end."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep marching if you feel shaky", "Cold sweat"]}}
- id: mixed-c-017
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Pelvic girdle pain in pregnancy"
    text: |-
      Exercises that help
      Gym ball circles. Sit tall with both feet flat and draw slow circles with your hips for 1 to 2 minutes.
      Buttock squeezes. Tighten both buttocks for a count of 5 seconds, 10 times, three times a day.
      Mini squats. Hold the kitchen sink and keep your weight even. Do no more than 8.
      What to avoid
      Do not do lunges, as they strain the front of the pelvis.
  - evidence_id: E2
    text: |-
      When to stop
      Most women can stay active right up to the birth, and the discomfort usually settles in the weeks afterwards. Whatever exercise you are doing, stop and ring the maternity unit if you have vaginal bleeding or regular painful tightenings. The number is on the front of your notes.
  claims:
  - {claim_id: c1, title: "Gym ball circles", dosage: {duration: "90 seconds"}, stop_conditions: ["Stop and call the maternity unit for vaginal bleeding or regular painful tightenings."], text: "Sit upright, feet flat, and circle the hips slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Buttock squeezes", dosage: {repetitions: 10, duration: "5 s", frequency: "3x daily"}, stop_conditions: ["Stop and call the maternity unit for vaginal bleeding or regular painful tightenings."], evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Mini squats", dosage: {repetitions: 6}, stop_conditions: ["Stop and call the maternity unit for vaginal bleeding or regular painful tightenings."], text: "Hold on to the sink with your weight evenly spread.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Lunges"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg mini squats"}}
- id: mixed-c-018
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      [02:14] so for shin splints I want tibialis raises back against the wall heels out in front and pull your toes up sixty a day and that's the total so break it into three goes
      [02:51] then bent knee calf raises for soleus strength recreational runners two sets competitive runners five sets twelve reps either way
      [03:30] and finish with heel walks thirty seconds if any of this gives you pinpoint pain on the bone stop right there
  claims:
  - {claim_id: c1, title: "Tibialis raises", dosage: {repetitions: "60 a day in total", frequency: "3 times daily"}, stop_conditions: ["Pinpoint bone pain"], text: "Lean back on a wall with heels forward and lift the toes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bent-knee calf raises", goal: "Soleus strength", dosage: {sets: 2, repetitions: 12}, stop_conditions: ["Pinpoint bone pain"], text: "For recreational runners.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel walking", dosage: {duration: "30 s"}, stop_conditions: ["Pinpoint bone pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 each session"}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Toe walking"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Wear a loaded backpack from week 3."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
- id: mixed-c-019
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"课程":"产后腹直肌分离修复","动作":[{"名称":"腹横肌激活","要领":"呼气时肚脐轻轻内收，不要憋气","保持秒":8,"次数":10},{"名称":"仰卧足跟滑动","要领":"腰部贴垫，单腿慢慢滑出","组数":2,"次数":12,"进阶":"间距小于两指后，足跟离垫完成"},{"名称":"臀桥","组数":3,"次数":8,"休息秒":45}],"停止":["腹中线隆起","漏尿"],"避免":["卷腹"]}
  claims:
  - {claim_id: c1, title: "腹横肌激活", dosage: {repetitions: 10, duration: "8秒"}, stop_conditions: ["腹中线隆起", "漏尿"], text: "随呼气轻收肚脐，避免憋气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧足跟滑动", dosage: {sets: 2, repetitions: 12}, progression: "间距不足两指后，改为足跟离垫做", stop_conditions: ["腹中线隆起", "漏尿"], text: "腰贴住垫子，一条腿缓慢滑出去。", evidence_ids: [E1]}
  - {claim_id: c3, title: "臀桥", dosage: {sets: 3, repetitions: 8, rest: "45秒"}, stop_conditions: ["腹中线隆起", "漏尿"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "随呼气轻收肚脐，然后憋住气。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改为足跟离垫做"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "卷腹"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腹中线隆起"]}, quote: "漏尿"}
- id: mixed-c-020
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      节囊挛缩所致。解冻期可进行下列练
      习：（1）钟摆运动：弯腰，患臂放松
      下垂画圈，每次 2～3 min，每日 3 次。
      （2）毛巾背后牵拉：健手在上，向上
      拉动患手，保持 15 s，以改善内旋。
      肩关节不稳者禁用此法。（3）体操棒
      外旋：重复 12 次，疼痛不得超过 3 分。
      — 86 —
  - evidence_id: E2
    title: "冻结肩的自然病程"
    text: |-
      本病多见于五十岁左右的人群，女性略
      多于男性，合并糖尿病或甲状腺疾病者
      病程往往更长。临床上通常分为疼痛期、
      僵硬期和解冻期，各期之间并无截然的
      界限。X 线片多无明显异常，其主要价
      值在于排除骨关节炎及钙化性肌腱炎等
      其他疾病。
  claims:
  - {claim_id: c1, title: "Pendulum exercise", dosage: {duration: "2 minutes", frequency: "3 times a day"}, text: "In the thawing stage, bend forward and circle the relaxed, hanging arm.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Behind-the-back towel stretch", goal: "Improve internal rotation", dosage: {duration: "15 seconds"}, contraindications: ["Shoulder instability"], text: "In the thawing stage, use the good hand on top to draw the affected hand upward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "External rotation with a stick", dosage: {repetitions: 12, intensity: "pain score at most 3"}, text: "For the thawing stage.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain score up to 6"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even with shoulder instability"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted pendulum exercise"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
