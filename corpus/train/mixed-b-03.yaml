- id: mixed-b-011
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      and the limb is usually ready for casting after several weeks.
      4.2 Exercises after below-knee amputa-
      tion
      Prone lying. Lie on your front with the hips flat
      for 15-20 minutes, twice a day, to prevent a hip
      flexion contracture. Not suitable for patients who
      are breathless when lying flat.
      Amputee Service   |   page 11 of 24
      Side-lying hip abduction. Lie on the sound side and
      lift the residual limb, knee straight. Perform 24
      lifts in total, split into 3 sets of 8.
      Seated knee extension. Straighten the knee fully and
      hold for 6 seconds; 10 repetitions. Discontinue any
      exercise if the suture line bleeds.
  claims:
  - {claim_id: c1, title: "Prone lying", goal: "Prevent hip flexion contracture", dosage: {duration: "15 minutes", frequency: "2 times a day"}, contraindications: ["Breathlessness when lying flat"], stop_conditions: ["Bleeding from the suture line"], text: "Rest on your stomach, keeping your hips flat.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying hip abduction", dosage: {sets: 3, repetitions: 8}, stop_conditions: ["Bleeding from the suture line"], text: "Lying on your unaffected side, raise the residual limb with a straight knee.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated knee extension", dosage: {repetitions: 10, duration: "hold 6 s"}, stop_conditions: ["Bleeding from the suture line"], text: "Extend the knee all the way and hold.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "breathless when lying flat"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted seated knee extension"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the suture line bleeds, cover it and finish the set."]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Move on to a side plank after ten days."}}
- id: mixed-b-012
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Farmer's carry"
    text: |-
      Trains grip endurance. Pick up a dumbbell in each hand, stand tall and walk with short, even steps. Novices do 3 walks of 20 seconds; experienced lifters do 5 walks of 60 seconds. Rest 90 seconds between walks. Put the weights down and end the exercise if your hands tingle.
  - evidence_id: E2
    title: "Goblet squat"
    text: |-
      Hold one kettlebell against the breastbone and sit down between the heels, which stay on the floor. Work for 3 sets of 8-10, never harder than RPE 7. When all sets reach 10 clean reps, go up by 2 kg. If depth is a struggle, squat to a box. The barbell front squat is a relative, and is outside the scope of this note.
  - evidence_id: E3
    title: "Dead hang"
    text: |-
      A simple finisher that needs only a bar. Take an overhand grip at shoulder width, step off the box and let the body hang still for 15 to 25 seconds. Two rounds. Common mistake: chasing two-minute hangs on the first day. People with a previous shoulder dislocation should leave it out.
  claims:
  - {claim_id: c1, title: "Farmer's carry", goal: "Grip endurance", dosage: {sets: 3, duration: "20 seconds", rest: "90 seconds"}, stop_conditions: ["Tingling hands"], text: "As a novice, walk upright in short, even steps holding a dumbbell in each hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Goblet squat", dosage: {sets: 3, repetitions: "8-10", intensity: "RPE 7 at most"}, progression: "Add 2 kg once every set has 10 clean reps.", regression: "Squat to a box if depth is difficult.", text: "Keep a kettlebell at your chest and squat with your heels down.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Dead hang", dosage: {sets: 2, duration: "20 seconds"}, contraindications: ["Previous shoulder dislocation"], text: "Grip the bar overhand, shoulder-width apart, and hang without moving.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 5, duration: "60 seconds"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "RPE 9"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Barbell front squat"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Decompress the lumbar discs"}}
- id: mixed-b-013
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Warm-water class for hip osteoarthritis"
    text: |-
      <table><tr><th>Exercise</th><th>Method</th><th>Weeks 1-3</th><th>Weeks 4-8</th></tr>
      <tr><td>Water walking</td><td>Chest-deep, heel first, swing the arms</td><td>5 min</td><td>12 min</td></tr>
      <tr><td>Standing hip extension</td><td>Hold the rail, take the leg back, do not arch the back</td><td>8 each leg</td><td>15 each leg</td></tr>
      <tr><td>Noodle cycling</td><td>Float with a noodle under the arms and pedal</td><td>2 min</td><td>6 min</td></tr></table>
      <p>Attend twice weekly. Do not take part if you have an open wound or a fever. Stop and leave the pool if you feel faint.</p>
  claims:
  - {claim_id: c1, title: "Water walking", dosage: {duration: "5 minutes", frequency: "2 times a week"}, progression: "Build to 12 minutes in weeks 4-8.", contraindications: ["Open wound", "Fever"], stop_conditions: ["Stop and get out of the pool if you feel faint"], text: "In weeks 1-3, walk in chest-deep water, landing on the heel and swinging your arms.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing hip extension", dosage: {repetitions: "8 per leg", frequency: "2 times a week"}, contraindications: ["Open wound", "Fever"], stop_conditions: ["Stop and get out of the pool if you feel faint"], text: "In weeks 1-3, hold the rail and move the leg behind you without arching your back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Noodle cycling", dosage: {duration: "2 minutes", frequency: "2 times a week"}, contraindications: ["Open wound", "Fever"], stop_conditions: ["Stop and get out of the pool if you feel faint"], text: "In weeks 1-3, pedal while a noodle under your arms keeps you afloat.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "6 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Build to 25 minutes in weeks 4-8."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Standing hip abduction"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An open wound is no barrier to taking part", "Fever"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 1-3, hold the rail and move the leg behind you, arching your back for extra range."}}
- id: mixed-b-014
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "跟腱断裂缝合术后康复路径"
    text: |-
      Ⅰ期（0-2w）支具跖屈位固定，NWB
      ·足趾屈伸：20次/组×3组，tid，促进消肿
      Ⅱ期（3-6w）跟腱靴+垫跟
      ·坐位主动踝跖屈：10次/组×2组，bid；禁被动背伸牵拉
      Ⅲ期（7-12w）
      ·坐位提踵：前脚掌踩地，15次/组×3组，qd；能无痛完成后→膝上加2kg沙袋
      各期：跟腱处突发弹响或小腿肿胀→停练，急诊就诊。
  claims:
  - {claim_id: c1, title: "足趾屈伸", goal: "促进消肿", dosage: {sets: 3, repetitions: 20, frequency: "每日3次"}, stop_conditions: ["跟腱突然弹响或小腿肿胀时停止训练并去急诊"], text: "术后0至2周练习。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位主动踝跖屈", dosage: {sets: 2, repetitions: 10, frequency: "每日2次"}, stop_conditions: ["跟腱突然弹响或小腿肿胀时停止训练并去急诊"], text: "术后3至6周练习，不要被动牵拉背伸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位提踵", dosage: {sets: 3, repetitions: 15, frequency: "每日1次"}, progression: "可无痛完成后，在膝上放2公斤沙袋", stop_conditions: ["跟腱突然弹响或小腿肿胀时停止训练并去急诊"], text: "术后7至12周练习，前脚掌踩住地面。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿站立提踵"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "在膝上放2公斤沙袋"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日3次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["跟腱突然弹响或小腿肿胀时冰敷后继续，不必就诊"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
- id: mixed-b-015
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      羽毛球打完肘外侧疼？亲测有用的三招🏸

      **① 腕伸肌拉伸**
      手肘伸直、掌心朝下，另一只手把手背往下压。每次20～30秒，做3次。

      **② 离心伸腕**💪
      前臂搭在桌上，用好手帮忙抬起哑铃，再自己慢慢放下。12个×3组，隔天练，重量别超过1.5kg！作用是提高肌腱耐受力。

      **③ 拧毛巾**
      双手反方向拧，10个就行。轻松了就换成湿毛巾。

      ❗手指发麻的话，哪个动作都要立刻停。
  claims:
  - {claim_id: c1, title: "腕伸肌拉伸", dosage: {repetitions: 3, duration: "25秒"}, stop_conditions: ["手指发麻"], text: "伸直肘部，掌心向下，用对侧手下压手背。", evidence_ids: [E1]}
  - {claim_id: c2, title: "离心伸腕", goal: "提高肌腱耐受力", dosage: {sets: 3, repetitions: 12, intensity: "不超过1.5公斤", frequency: "隔日一次"}, stop_conditions: ["手指发麻"], text: "前臂放在桌面，健侧手协助抬起哑铃，患侧缓慢下放。", evidence_ids: [E1]}
  - {claim_id: c3, title: "拧毛巾", dosage: {repetitions: 10}, progression: "感觉轻松后改用湿毛巾", stop_conditions: ["手指发麻"], text: "两手朝相反方向拧转。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "腕屈肌拉伸"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各一次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "手指发麻"}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "感觉轻松后改用橡胶扭力棒"}}
