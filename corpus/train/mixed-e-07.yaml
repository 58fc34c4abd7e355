- id: mixed-e-031
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the cardiac nurse: new pacemaker"
    text: |-
      Can I move my arm in the first month?
      Yes, and you should, because it prevents a frozen shoulder. Do forward arm raises on the pacemaker side, 8 at a time, three times a day, but never above shoulder height. Backward shoulder rolls are good as well: 12 slow ones.

      What about getting my fitness back?
      Walk outdoors for 10 to 20 minutes at a pace that lets you chat. If the wound is dry after a fortnight you can include gentle hills. Golf swings must wait.
  - evidence_id: E2
    text: |-
      Most people have no trouble with their device, and ordinary household appliances will not affect it. However, stop exercising and telephone the pacing clinic if you get hiccups that will not settle or swelling over the device. Keep your identity card with you.
  claims:
  - {claim_id: c1, title: "Forward arm raises", goal: "Prevent frozen shoulder", dosage: {repetitions: 8, frequency: "3 times daily"}, stop_conditions: ["Stop and phone the pacing clinic for persistent hiccups or swelling over the device"], text: "Lift the pacemaker-side arm no higher than the shoulder.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Backward shoulder rolls", dosage: {repetitions: 12}, stop_conditions: ["Stop and phone the pacing clinic for persistent hiccups or swelling over the device"], text: "Roll slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Outdoor walking", dosage: {duration: "15 minutes", intensity: "conversational pace"}, progression: "After two weeks, add gentle hills if the wound is dry", stop_conditions: ["Stop and phone the pacing clinic for persistent hiccups or swelling over the device"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {text: "Lift the pacemaker-side arm fully overhead."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "After two weeks, add gentle hills"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone the pacing clinic for swelling over the device"]}, quote: "hiccups that will not settle"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Outdoor cycling"}}
- id: mixed-e-032
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      Growing pains at the heel (Sever's): sheet for parents

      | Exercise | How | Ages 8-10 | Ages 11-14 |
      |:--|:--|:--|:--|
      | Towel calf stretch | Knee straight, pull the forefoot towards you | 15 s x 3 | 30 s x 3 |
      | Marble pick-ups | Lift marbles into a cup with the toes | 20 a day in all, over 2 goes | 40 a day in all, over 2 goes |
      | Flamingo stand | Balance on the sore leg | 20 s | 45 s |

      None of these should be done by a child with a fever. Stop if limping starts.
  claims:
  - {claim_id: c1, title: "Towel calf stretch (ages 8-10)", dosage: {repetitions: 3, duration: "15 seconds"}, contraindications: ["Fever"], stop_conditions: ["Limping"], text: "Draw the forefoot towards you, keeping the knee straight.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Marble pick-ups (ages 8-10)", dosage: {repetitions: "10 per session", frequency: "twice a day"}, contraindications: ["Fever"], stop_conditions: ["Limping"], text: "Use your toes to move marbles into a cup.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Flamingo stand (ages 8-10)", dosage: {duration: "20 seconds"}, contraindications: ["Fever"], stop_conditions: ["Limping"], text: "Stand on the painful leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 per session"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with a fever"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Catch a ball while balancing once it is easy"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
- id: mixed-e-033
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "反置式人工肩關節術後復健流程"
    text: |-
      第1–4週：手肘主動彎伸 15下 tid；仰躺被動前舉 10下 bid，角度上限90°。
      第5–8週：滑輪運動 2組×15下 qd；三角肌等長收縮 5秒×10下，無痛者可改為仰躺主動前舉。
      全程禁止背後毛巾伸展。
      任何運動中若有脫位感或傷口滲液→停止。
  claims:
  - {claim_id: c1, title: "手肘主動彎伸（第1–4週）", dosage: {repetitions: 15, frequency: "每日3次"}, stop_conditions: ["脫位感", "傷口滲液"], evidence_ids: [E1]}
  - {claim_id: c2, title: "仰躺被動前舉（第1–4週）", dosage: {repetitions: 10, frequency: "每日2次", intensity: "不超過90°"}, stop_conditions: ["脫位感", "傷口滲液"], evidence_ids: [E1]}
  - {claim_id: c3, title: "滑輪運動（第5–8週）", dosage: {sets: 2, repetitions: 15, frequency: "每日1次"}, stop_conditions: ["脫位感", "傷口滲液"], evidence_ids: [E1]}
  - {claim_id: c4, title: "三角肌等長收縮（第5–8週）", dosage: {repetitions: 10, duration: "5秒"}, progression: "不痛的話改做仰躺主動前舉", stop_conditions: ["脫位感", "傷口滲液"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "舉到140°"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日3次"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "背後毛巾伸展（第5–8週）"}}
    - {claim_id: c4, slice: progression_detail_changed, support: not_supported, set: {progression: "不痛的話改做站姿主動側舉"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口滲液"]}, quote: "脫位感"}
- id: mixed-e-034
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "开书式"
    text: |-
      司机、程序员等久坐人群的胸椎往往僵硬，转身时容易用腰代偿，本动作用于改善胸椎旋转。侧卧屈膝，双臂前伸叠放，上方手臂像翻书一样向后打开，视线跟随手，两膝始终并拢。每侧8～10次。常见错误是为了让手碰到地面而把上面的膝盖抬起来。若出现手臂放射痛应停止。
  - evidence_id: E2
    title: "泡沫轴胸椎伸展"
    text: |-
      这是一个常见的居家上背部练习。把泡沫轴横放在肩胛骨下方，双手托住后脑，臀部不离地，呼气时缓慢向后仰。每个位置停留10秒，做5次。觉得太硬可换成卷起的浴巾。骨质疏松者禁用。不要把泡沫轴放到腰部。适合安排在一天伏案工作结束之后，场地只需要一张瑜伽垫大小。
  - evidence_id: E3
    title: "俯卧Y字上举"
    text: |-
      下斜方肌位于背部中段、肩胛骨内下方。它的力量不足在办公室人群中十分普遍，本动作可以针对性地加强它。趴在垫上，额头垫一条毛巾，双臂向斜前方伸出呈Y形，拇指朝上，将手臂抬离地面后慢慢放下。建议2组，每组12次，隔天练习。全程不要耸肩，也不要抬头看前方。
  claims:
  - {claim_id: c1, title: "开书式", goal: "改善胸椎旋转", dosage: {repetitions: "每侧10次"}, stop_conditions: ["手臂放射痛"], text: "侧躺屈膝，双膝并紧，上侧手臂向后展开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "泡沫轴胸椎伸展", dosage: {repetitions: 5, duration: "10秒"}, regression: "太硬就改用浴巾卷", contraindications: ["骨质疏松"], text: "轴垫在肩胛骨下，托住头，边呼气边后仰。", evidence_ids: [E2]}
  - {claim_id: c3, title: "俯卧Y举", goal: "加强下斜方肌", dosage: {sets: 2, repetitions: 12, frequency: "隔日一次"}, text: "拇指向上抬起双臂，避免耸肩。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "轴垫在腰部，托住头，边呼气边后仰。"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "俯卧T举"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "每侧18次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂放射痛时减小幅度接着做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "哑铃负重俯卧Y举"}}
- id: mixed-e-035
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ### 陪我爸熬过肺炎出院第一个月🌿
      康复师教了三样，分享给大家：
      - **吹纸条**：嘴唇缩起来慢慢吹，让纸条飘着。全天合计15分钟，分3回。
      - **床边坐站**：一组6个，做2组。血氧能稳在95%以上，再加到3组。
      - **爬楼梯**：扶着扶手上一层，为的是恢复耐力。发烧时不能爬❌

      邻居说的八段锦我们没了解过。康复师反复交代：练啥都一样，嘴唇发紫立刻停！
  claims:
  - {claim_id: c1, title: "吹纸条", dosage: {duration: "每回5分钟", frequency: "每天3回"}, stop_conditions: ["嘴唇发紫"], text: "缩唇缓慢吹气，使纸条飘起。", evidence_ids: [E1]}
  - {claim_id: c2, title: "床边坐站", dosage: {sets: 2, repetitions: 6}, progression: "血氧稳定在95%以上后增至3组", stop_conditions: ["嘴唇发紫"], evidence_ids: [E1]}
  - {claim_id: c3, title: "爬楼梯", goal: "恢复耐力", contraindications: ["发烧"], stop_conditions: ["嘴唇发紫"], text: "手扶栏杆上一层楼。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每回15分钟"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "增至3组"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促进肺部炎症吸收"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "八段锦"}}
