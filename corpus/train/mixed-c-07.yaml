- id: mixed-c-031
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Tension-type headache: your questions"
    text: |-
      Can neck exercise help?
      Often, yes. Try head nods lying down: make a tiny yes movement without lifting the head, hold 10 seconds, 10 times. After two headache-free weeks you can do them sitting.
      What about tight shoulders?
      An upper trapezius stretch, ear towards shoulder, takes 30 seconds a side. Shoulder rolls, 15 backwards, loosen the shoulder girdle.
      When should I stop?
      Whenever an exercise makes you dizzy or nauseous.
  claims:
  - {claim_id: c1, title: "Lying head nods", dosage: {repetitions: 10, duration: "10 s"}, progression: "Do them seated after two weeks with no headache.", stop_conditions: ["Dizziness", "Nausea"], text: "Nod very slightly, keeping the head down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Upper trapezius stretch", dosage: {duration: "30 s per side"}, stop_conditions: ["Dizziness", "Nausea"], text: "Tilt your ear toward your shoulder.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Backward shoulder rolls", goal: "Loosen the shoulder girdle", dosage: {repetitions: 15}, stop_conditions: ["Dizziness", "Nausea"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Do them seated."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Levator scapulae stretch"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Tilt your ear toward your shoulder and pull down firmly with your hand."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Dizziness"]}, quote: "nauseous"}
- id: mixed-c-032
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      Jumper's knee loading chart (volleyball)
      | Exercise | In season | Off season | Comment |
      |---|---|---|---|
      | Spanish squat | 5 holds of 45 s | 3 holds of 30 s | For pain relief; shins vertical |
      | Slow leg press | 2 x 8 | 4 x 8 | Add 5% load when next-day pain is unchanged |
      | Pogo jumps | none | 60 contacts total in 3 sets | Exclude players with a partial tendon tear |
  claims:
  - {claim_id: c1, title: "Spanish squat", goal: "Pain relief", dosage: {repetitions: 3, duration: "30 seconds"}, text: "Off season. Keep the shins upright.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Slow leg press", dosage: {sets: 4, repetitions: 8}, progression: "If pain is no different the next day, increase the load by 5%.", text: "Off season.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pogo jumps", dosage: {sets: 3, repetitions: "60 contacts in total"}, contraindications: ["Partial tendon tear"], text: "Off season only.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "If pain is no different the next day, increase the load by 20%."}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 contacts per set"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg pogo jumps"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Increase jump height"}}
- id: mixed-c-033
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "姨妈期也能做的舒缓运动"
    text: |-
      🌸 痛经的日子不必一直躺着～
      - **仰卧束角式**：脚心相对，膝下垫枕头，停留3–5分钟，放松大腿内侧。
      - **仰卧抱膝**：双膝抱向胸口，保持20秒，重复4次。
      - **散步**：平时不运动的姐妹走10分钟，有运动习惯的走30分钟。
      > 别做倒立！以上任何一项，经量突然增多或头晕时都要停。
  - evidence_id: E2
    text: |-
      📒 **我的经期记录法**
      我会在手机日历里记下每个月开始和结束的日期，再用一到十分给疼痛打个分，顺便写上当天的睡眠和心情。坚持了半年才发现，熬夜多的月份确实更难受。去妇科门诊时把记录给医生看，沟通起来省事很多，也不怕临时想不起来。评论区说说你们都用什么方法吧！
  claims:
  - {claim_id: c1, title: "仰卧束角式", goal: "放松大腿内侧", dosage: {duration: "4分钟"}, stop_conditions: ["经量突然增多", "头晕"], text: "两脚心相贴，在膝盖下方垫上枕头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧抱膝", dosage: {repetitions: 4, duration: "20秒"}, stop_conditions: ["经量突然增多", "头晕"], text: "把两侧膝盖抱到胸前。", evidence_ids: [E1]}
  - {claim_id: c3, title: "散步", dosage: {duration: "10分钟"}, stop_conditions: ["经量突然增多", "头晕"], text: "适合平时不运动的人。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒立"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["经量突然增多", "头晕时放慢脚步继续走"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "适应后改为慢跑"}}
- id: mixed-c-034
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      THA（后外侧入路）术后康复医嘱
      术后1–2周：
      ①臀肌等长收缩 5s×15次，tid；
      ②仰卧髋外展 10次×2组，足尖朝上，勿越过中线；
      ③站立位屈髋 8次，扶助行器，屈髋不得超过90°。
      术后6周起：仰卧髋外展 20次×3组。
      各项禁忌：深静脉血栓未处理。髋部弹响伴剧痛→停止训练。
  claims:
  - {claim_id: c1, title: "臀肌等长收缩", dosage: {repetitions: 15, duration: "5秒", frequency: "每日3次"}, contraindications: ["未处理的深静脉血栓"], stop_conditions: ["髋部弹响伴剧痛"], text: "术后1–2周进行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧髋外展", dosage: {sets: 2, repetitions: 10}, contraindications: ["未处理的深静脉血栓"], stop_conditions: ["髋部弹响伴剧痛"], text: "术后1–2周进行。脚尖向上，腿不过中线。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站立位屈髋", dosage: {repetitions: 8, intensity: "屈髋不超过90°"}, contraindications: ["未处理的深静脉血栓"], stop_conditions: ["髋部弹响伴剧痛"], text: "术后1–2周，扶着助行器做。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈髋至110°"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["深静脉血栓未处理时仍可进行"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻仰卧髋外展"}}
- id: mixed-c-035
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "自行車騎士的下背保養"
    text: |-
      課表:
        - 動作: 死蟲式
          說明: 下背貼地，對側手腳同時放低
          份量: 3組 x 10下
          進階: 下背不再拱起時，手持1公斤啞鈴
        - 動作: 跪姿髖屈肌伸展
          維持: 每側40秒
          目的: 改善髖部緊繃
        - 動作: 側棒式
          維持: 休閒車友20秒，競賽車手50秒
      共同停止條件: 疼痛往腿部放射
  claims:
  - {claim_id: c1, title: "死蟲式", dosage: {sets: 3, repetitions: 10}, progression: "下背不會拱起後，加拿1公斤啞鈴", stop_conditions: ["疼痛放射到腿部"], text: "下背貼緊地面，同時放下對側的手和腳。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跪姿髖屈肌伸展", goal: "改善髖部緊繃", dosage: {duration: "每側40秒"}, stop_conditions: ["疼痛放射到腿部"], evidence_ids: [E1]}
  - {claim_id: c3, title: "側棒式", dosage: {duration: "20秒"}, stop_conditions: ["疼痛放射到腿部"], text: "休閒車友適用。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "50秒"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "加拿1公斤啞鈴"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每週5天"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "下背貼緊地面，同時放下同側的手和腳。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["疼痛放射到腿部時撐完該次即可，不必停"]}}
