- id: mixed-d-016
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      condition: jaw pain (TMD)
      background: Clenching keeps the chewing muscles busy long after meals.
      exercises:
        - name: Controlled opening
          steps: [tongue tip on the roof of the mouth, open slowly in a straight line]
          reps: 6
          per_day: 4
        - name: Resisted closing
          steps: [pinch the chin, close against light pressure]
          hold_s: 4
          reps: 5
          exclude: [jaw surgery in the last 3 months]
        - name: Masseter self-massage
          purpose: reduce muscle tension
          minutes: 1-2
          max_minutes: 3
      stop_all_if: [jaw locks, ear pain]
  claims:
  - {claim_id: c1, title: "Controlled jaw opening", dosage: {repetitions: 6, frequency: "4 times a day"}, stop_conditions: ["Jaw locking", "Ear pain"], text: "Keep the tip of your tongue on the palate as you open slowly and straight.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted closing", dosage: {repetitions: 5, duration: "4 seconds"}, contraindications: ["Jaw surgery within 3 months"], stop_conditions: ["Jaw locking", "Ear pain"], text: "Hold your chin and shut the mouth against gentle resistance.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Masseter massage", goal: "Reduce muscle tension", dosage: {duration: "90 seconds"}, stop_conditions: ["Jaw locking", "Ear pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "6 minutes"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted side glide"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the jaw locks, keep going in a smaller range", "Ear pain"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce snoring"}}
- id: mixed-d-017
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    text: |-
      which is why the room seems to swim when you turn quickly. The brain adapts with practice.
      GAZE STABILISATION
      Fix your eyes on a letter at arm's length and turn your head from side to side. One minute a go, five goes a day, five minutes in all. When the letter stays sharp sitting down, try it standing.
      WALKING WITH HEAD TURNS
      Only when you can walk without a stick. Go along a hallway looking left and right. 6 lengths.
      SEATED BENDS
      Reach to the floor and sit back up, 10 times. Leave this out if you have glaucoma.
  - evidence_id: E2
    title: "When to stop"
    text: |-
      Feeling a little giddy during vestibular exercises is expected, and it usually settles within a quarter of an hour. Double vision or slurred speech is not expected. If either happens, stop and get emergency help. Bring this leaflet with you to your next appointment.
  claims:
  - {claim_id: c1, title: "凝视稳定训练", dosage: {duration: "每次1分钟", frequency: "每天5次"}, progression: "坐位时字母保持清晰后，改为站立练习", stop_conditions: ["出现复视或言语不清时停止并寻求急救"], text: "盯住一臂远处的字母，左右转头。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "行走转头", dosage: {repetitions: 6}, stop_conditions: ["出现复视或言语不清时停止并寻求急救"], text: "不用手杖也能行走后，沿走廊边走边左右看。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位弯腰", dosage: {repetitions: 10}, contraindications: ["青光眼"], stop_conditions: ["出现复视或言语不清时停止并寻求急救"], text: "伸手够地面，再坐直。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次5分钟"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "沿走廊边走边左右看。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["青光眼患者也可以做"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "坐位时字母保持清晰后，改为慢跑中练习"}}
- id: mixed-d-018
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      I tore my hamstring twice before I took any of this seriously 🙃 Here's the off-season routine.

      - **Nordic curl** — partner holds your ankles, tip forward slowly, catch yourself on your hands. Adult players: 3×5, once a week. Under-16s: 1×3. Cuts the risk of hamstring strain.
      - **Slider curl** — hips up, slide both heels away. 2×9, a minute's rest.
      - **A-skips** — 4 runs, tall posture, land on the forefoot.

      Yes, some clubs test with the single-leg bridge; I have no opinion on it. 🛑 Sharp pull at the back of the thigh = session over.
  claims:
  - {claim_id: c1, title: "Nordic hamstring curl", goal: "Lower hamstring strain risk", dosage: {sets: 3, repetitions: 5, frequency: "weekly"}, stop_conditions: ["Sharp pull in the back of the thigh"], text: "Adult players: with ankles held, lean forward slowly and land on your hands.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Slider curl", dosage: {sets: 2, repetitions: 9, rest: "60 seconds"}, stop_conditions: ["Sharp pull in the back of the thigh"], text: "Keep your hips raised and slide both heels out.", evidence_ids: [E1]}
  - {claim_id: c3, title: "A-skips", dosage: {repetitions: 4}, stop_conditions: ["Sharp pull in the back of the thigh"], text: "Stay tall and land on the balls of your feet.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "Under-16 players: with ankles held, lean forward slowly and land on your hands."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Single-leg bridge"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15 seconds"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Sharp pull at the back of the thigh"}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
- id: mixed-d-019
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      疼痛常使患者不敢深呼吸，痰液因此潴留。4.2 肺叶切除术后训
      练 （1）呼吸训练器：含紧咬嘴缓慢深吸气，屏气 3 s，每组 10
      次，每日 4 组，以促进肺复张。（2）有效咳嗽：用软枕按压切
      口，深吸气后用力咳出，每回 2～3 次。
      — 58 —
      （3）爬楼梯：拔除胸管后方可进行，每次 5 min，不得超过 10
      min，静息心率高于 120 次/分者禁止。各项训练中如咯血或血
      氧低于 90%，应中止。
  claims:
  - {claim_id: c1, title: "呼吸训练器练习", goal: "促进肺复张", dosage: {sets: 4, repetitions: 10, frequency: "每日"}, stop_conditions: ["咯血", "血氧低于90%"], text: "含住咬嘴慢慢深吸，再屏气3秒。", evidence_ids: [E1]}
  - {claim_id: c2, title: "有效咳嗽", dosage: {repetitions: 3}, stop_conditions: ["咯血", "血氧低于90%"], text: "软枕压住伤口，深吸一口气后用力咳。", evidence_ids: [E1]}
  - {claim_id: c3, title: "爬楼梯", dosage: {duration: "5分钟"}, contraindications: ["静息心率超过120次/分"], stop_conditions: ["咯血", "血氧低于90%"], text: "胸管拔除后才开始。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["咯血", "血氧低于80%"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "含住咬嘴快速猛吸，再屏气3秒。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重爬楼梯"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
- id: mixed-d-020
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "抱小孩抱出媽媽手？三招自救 👶"
    text: |-
      手腕靠拇指那一側一用力就痛，多半是肌腱發炎了。
      **① 拇指對指**｜拇指依序輕碰其他四指，來回10遍。
      **② 橡皮筋撐開**｜橡皮筋套住五指慢慢張開，12下、2組，可強化拇指肌力。連續三天不痛，就改套兩條。
      **③ 手腕側向伸展**｜手刀朝下輕壓，停15秒。紅腫發熱時不能做 🙅
      網路上流傳的甩手操請不要跟著做。任何一招做到手指發麻都要停。
  claims:
  - {claim_id: c1, title: "拇指對指", dosage: {repetitions: 10}, stop_conditions: ["手指發麻"], text: "用拇指輪流輕觸其餘四指。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橡皮筋撐開", goal: "強化拇指肌力", dosage: {sets: 2, repetitions: 12}, progression: "連續3天不痛後改用兩條橡皮筋", stop_conditions: ["手指發麻"], text: "五指套上橡皮筋後緩緩張開。", evidence_ids: [E1]}
  - {claim_id: c3, title: "手腕側向伸展", dosage: {duration: "15秒"}, contraindications: ["紅腫發熱"], stop_conditions: ["手指發麻"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改用兩條橡皮筋"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "甩手操"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "紅腫發熱時不能做"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每週多停10秒"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "握力器擠壓"}}
