- id: mixed-c-026
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Wheelchair user shoulder care"
    text: |-
      [{"exercise":"Scapular retraction","steps":["Sit upright","Draw shoulder blades back and down"],"reps":12,"hold_s":3},
      {"exercise":"Band pull-down","sets":3,"reps":8,"days_per_week":3,"advance":"stiffer band once 3 sets cause no fatigue"},
      {"exercise":"Arm crank ergometer","minutes":"15-20","max_rpe":14,"benefit":"aerobic fitness"},
      {"applies_to":"all","stop_on":["pounding headache","facial flushing"]}]
  claims:
  - {claim_id: c1, title: "Scapular retraction", dosage: {repetitions: 12, duration: "3 seconds"}, stop_conditions: ["Pounding headache", "Facial flushing"], text: "Sitting tall, pull the shoulder blades back and down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Band pull-down", dosage: {sets: 3, repetitions: 8, frequency: "3 days a week"}, progression: "Use a stiffer band when three sets no longer tire you.", stop_conditions: ["Pounding headache", "Facial flushing"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Arm cranking", goal: "Aerobic fitness", dosage: {duration: "15 minutes", intensity: "RPE 14 or below"}, stop_conditions: ["Pounding headache", "Facial flushing"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "RPE 17"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use a stiffer band."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Shoulder shrugs"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Just slow down if you get a pounding headache", "Facial flushing"]}}
- id: mixed-c-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      RETURNING TO ACTIVITY AFTER HYSTERECTOMY      6
      Huffing clears the chest after an anaesthetic. Sup-
      port the wound with a folded towel and breathe out
      sharply through an open mouth, 3 times every hour.
      Abdominal hollowing is done lying on your side: draw
      the lower tummy in for 5 to 10 seconds, 6 times.
      Seated knee extensions (10 per leg) can be added, but
      not if you have a suspected blood clot. Some women
      ask about swimming, which is discussed on page 9.
  - evidence_id: E2
    text: |-
      GOING HOME      7
      Please arrange for an adult to collect you from the
      ward. You will be given a letter for your family doc-
      tor and a supply of pain relief. It is common to feel
      tired and tearful for some days, and many women are
      glad of help with shopping and cooking at first.
  claims:
  - {claim_id: c1, title: "Huffing", goal: "Clear the chest", dosage: {repetitions: 3, frequency: "hourly"}, text: "Hold a folded towel over the wound and exhale sharply with your mouth open.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Abdominal hollowing", dosage: {repetitions: 6, duration: "8 seconds"}, text: "Lie on your side and pull in the lower abdomen.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated knee extension", dosage: {repetitions: "10 each leg"}, contraindications: ["Suspected blood clot"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lie on your front and pull in the lower abdomen."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A suspected blood clot is no reason to skip this"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Swimming"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
- id: mixed-c-028
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "北欧腘绳肌下放"
    text: |-
      短跑中的大腿后侧拉伤多发生在摆动末期。跪在软垫上，由同伴压住脚踝，身体保持一条直线慢慢前倾。业余选手做2组，专业选手做4组，每组5次，每周2次，可降低拉伤风险。急性拉伤期禁止练习。做不了时，可在胸前绕弹力带助力。训练后一两天有轻度酸胀较常见。
  - evidence_id: E2
    title: "短跑辅助练习两则"
    text: |-
      下面两个练习不需要同伴，在跑道边就能完成，适合安排在正式训练之前。早安式体前屈：双手抱胸，背部挺直，以髋为轴前倾，做12次；动作标准后可肩扛空杆。直腿小步跑：膝盖伸直，前脚掌扒地，全程共120秒，分成4段完成。两者进行中若大腿后侧突然刺痛，应立即停止。
  claims:
  - {claim_id: c1, title: "北欧腘绳肌下放", goal: "降低拉伤风险", dosage: {sets: 2, repetitions: 5, frequency: "每周2次"}, regression: "胸前绕弹力带辅助", contraindications: ["急性拉伤期"], text: "业余选手适用。跪姿，同伴固定脚踝，身体挺直缓慢前倾。", evidence_ids: [E1]}
  - {claim_id: c2, title: "早安式体前屈", dosage: {repetitions: 12}, progression: "动作标准后肩扛空杆", stop_conditions: ["大腿后侧突然刺痛"], text: "抱胸直背，从髋部向前倾。", evidence_ids: [E2]}
  - {claim_id: c3, title: "直腿小步跑", dosage: {sets: 4, duration: "总计120秒"}, stop_conditions: ["大腿后侧突然刺痛"], text: "伸直膝盖，用前脚掌扒地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每段120秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "动作标准后肩扛40公斤杠铃"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿早安式体前屈"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: mixed-c-029
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "治療師聊足底筋膜炎"
    text: |-
      早上下床第一步很痛對不對 來 先做腳趾扳拉 翹腳坐好 用手把腳趾往腳背方向扳 停二十秒做三次 再來是踩球按摩 拿網球在足弓下面慢慢滾 一到兩分鐘就好 幫你放鬆足底 啊腳底有傷口的人不要踩喔 最後縮足運動 腳趾不要捲 把足弓拱起來 十五下 這幾個做到腳麻就要停下來
  claims:
  - {claim_id: c1, title: "腳趾扳拉", dosage: {repetitions: 3, duration: "20秒"}, stop_conditions: ["腳麻"], text: "翹腳坐著，將腳趾扳向腳背。", evidence_ids: [E1]}
  - {claim_id: c2, title: "踩球按摩", goal: "放鬆足底", dosage: {duration: "1-2分鐘"}, contraindications: ["腳底有傷口"], stop_conditions: ["腳麻"], text: "以足弓緩慢滾動網球。", evidence_ids: [E1]}
  - {claim_id: c3, title: "縮足運動", dosage: {repetitions: 15}, stop_conditions: ["腳麻"], text: "拱起足弓，不捲腳趾。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "拱起足弓，同時捲緊腳趾。"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "8分鐘"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腳底有傷口的人不要踩"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除跟骨骨刺"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟練後改為單腳站著做"}}
- id: mixed-c-030
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Q3 爸爸中風後喝水常嗆到，可以練什麼？
      A：可做「下巴夾球」，坐直後用下巴把軟球往下壓，維持10秒、做5次，頸椎不穩定者不宜。也可做「舌頂上顎」，每回10下、每天3回，用來增強舌頭力量。
      Q4 還有別的嗎？
      A：「用力吞嚥」只吞口水，一回最多8下。請勿自行做仰頭吞水練習。任何一項練到呼吸急促就停止。
  claims:
  - {claim_id: c1, title: "Chin tuck against a ball", dosage: {repetitions: 5, duration: "10 seconds"}, contraindications: ["Cervical instability"], stop_conditions: ["Shortness of breath"], text: "Sit upright and press a soft ball down with your chin.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tongue-to-palate press", goal: "Strengthen the tongue", dosage: {repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Shortness of breath"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Effortful swallow", dosage: {repetitions: 8}, stop_conditions: ["Shortness of breath"], text: "Swallow saliva only.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Head-back water swallows"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with cervical instability may do this too"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Tongue-to-cheek press"}}
