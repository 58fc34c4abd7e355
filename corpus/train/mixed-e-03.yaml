- id: mixed-e-011
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so if your jaw clicks when you chew here's what I give people in clinic first one is tongue up opening put the tip of your tongue on the roof of your mouth and open only as far as it stays there six reps and do that six times a day it retrains the jaw to open straight next is resisted closing pinch your chin and close against it really lightly five second holds five of them don't do that one if you've had a tooth out this month and then the cheek massage little circles with two fingers about a minute whichever one you're on if the jaw locks stop and ring your dentist
  claims:
  - {claim_id: c1, title: "Tongue-up opening", goal: "Retrain straight jaw opening", dosage: {repetitions: 6, frequency: "6 times a day"}, stop_conditions: ["Stop and call your dentist if the jaw locks"], text: "Open your mouth while the tongue tip stays on the palate.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted jaw closing", dosage: {repetitions: 5, duration: "5 seconds", intensity: "very light"}, contraindications: ["Tooth extraction this month"], stop_conditions: ["Stop and call your dentist if the jaw locks"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Cheek massage", dosage: {duration: "1 minute"}, stop_conditions: ["Stop and call your dentist if the jaw locks"], text: "Make small circles using two fingers.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do after a tooth extraction this month"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce ringing in the ears"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Open your mouth while the tongue tip stays on the floor of the mouth."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 seconds"}}}
- id: mixed-e-012
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Heart failure home circuit"
    text: |-
      <table><tr><th>Station</th><th>NYHA II</th><th>NYHA III</th></tr>
      <tr><td>Marching on the spot</td><td>3 min</td><td>1 min</td></tr>
      <tr><td>Wall press</td><td>14 reps</td><td>6 reps</td></tr>
      <tr><td>Seated knee extension</td><td>12 each leg</td><td>8 each leg</td></tr></table>
      <p>Rest at least 60 seconds after each station.</p>
  - evidence_id: E2
    text: |-
      Weigh yourself each morning after using the toilet, and write the figure in your diary. Do not exercise if you have gained over 2 kg in three days, as this may mean fluid is building up. During any session, stop at once for chest tightness or faintness.
  claims:
  - {claim_id: c1, title: "Marching on the spot (NYHA III)", dosage: {duration: "1 minute", rest: "60 seconds"}, contraindications: ["Weight gain over 2 kg in 3 days"], stop_conditions: ["Chest tightness", "Faintness"], evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wall press (NYHA III)", dosage: {repetitions: 6, rest: "90 seconds"}, contraindications: ["Weight gain over 2 kg in 3 days"], stop_conditions: ["Chest tightness", "Faintness"], evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Seated knee extension (NYHA III)", dosage: {repetitions: "8 per leg"}, contraindications: ["Weight gain over 2 kg in 3 days"], stop_conditions: ["Chest tightness", "Faintness"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 14}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "gained over 2 kg in three days"}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Overhead press (NYHA III)"}}
- id: mixed-e-013
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Q: My tummy still domes four months after the birth. What can I do?
      A: Start with abdominal drawing-in. Lie with knees bent, breathe out and gently pull the lower belly in for 5 seconds. Aim for 30 a day in total, split over three sessions.
      Q: And after that?
      A: Bent-knee fallouts, 8 per side, keeping the pelvis still. When you can do them without doming, add a light band. Side-lying clams, 2 sets of 10, will strengthen the outer hip.
      Q: Sit-ups?
      A: No, avoid those. And stop any exercise that brings on pelvic heaviness.
  claims:
  - {claim_id: c1, title: "Abdominal drawing-in", dosage: {repetitions: "10 per session", duration: "5 seconds", frequency: "3 times daily"}, stop_conditions: ["Pelvic heaviness"], text: "Lying with bent knees, exhale and softly draw in the lower abdomen.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bent-knee fallouts", dosage: {repetitions: "8 each side"}, progression: "Add a light band once there is no doming", stop_conditions: ["Pelvic heaviness"], text: "Don't let the pelvis move.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Clams", goal: "Outer hip strength", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["Pelvic heaviness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 per session"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light band"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Side-plank clams"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a heavy band once there is no doming"}}
- id: mixed-e-014
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肺葉切除術後護理指導"
    text: |-
      一、誘發性肺量計
      坐直，含住咬嘴緩慢吸氣，使浮球停留3秒。清醒時每小時做一回，每回10下，可預防肺塌陷。
      二、患側手臂上舉
      以健側手托住患側手腕，向前舉起，每回5下，每日3回。
      三、下床走動
      每次5至10分鐘。血壓不穩者不可下床走動。
      ※進行上述活動時，如呼吸困難或引流液變鮮紅，請立即停止。
  claims:
  - {claim_id: c1, title: "誘發性肺量計", goal: "預防肺塌陷", dosage: {repetitions: 10, duration: "3秒", frequency: "清醒時每小時一回"}, stop_conditions: ["呼吸困難", "引流液變鮮紅"], text: "坐正後含著咬嘴慢慢吸氣。", evidence_ids: [E1]}
  - {claim_id: c2, title: "患側手臂上舉", dosage: {repetitions: 5, frequency: "一天3回"}, stop_conditions: ["呼吸困難", "引流液變鮮紅"], text: "用健側手扶著患側手腕往前舉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "下床走動", dosage: {duration: "8分鐘"}, contraindications: ["血壓不穩"], stop_conditions: ["呼吸困難", "引流液變鮮紅"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血壓不穩時仍可下床走動"]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["呼吸困難時放慢速度繼續", "引流液變鮮紅"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "淡化疤痕"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日5次"}}}
- id: mixed-e-015
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      髋关节镜盂唇修补术后方案
      Ⅰ期（0～3周）：臀肌等长收缩 5s×20次，tid；俯卧位趴卧 15min，bid。屈髋≤90°。禁直腿抬高。
      Ⅱ期（4～8周）：双腿臀桥 3组×10次，qd，骨盆无歪斜后可过渡至单腿；固定自行车（零阻力）20min，qd。
      各期训练中出现腹股沟锐痛即停。
  claims:
  - {claim_id: c1, title: "臀肌等长收缩（0～3周）", dosage: {repetitions: 20, duration: "5秒", frequency: "每日3次"}, stop_conditions: ["腹股沟锐痛"], text: "屈髋不超过90°。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双腿臀桥（4～8周）", dosage: {sets: 3, repetitions: 10, frequency: "每日1次"}, progression: "骨盆不再歪斜后改单腿", stop_conditions: ["腹股沟锐痛"], evidence_ids: [E1]}
  - {claim_id: c3, title: "固定自行车（4～8周）", dosage: {duration: "20分钟", intensity: "零阻力", frequency: "每日1次"}, stop_conditions: ["腹股沟锐痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {text: "屈髋可到120°。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "直腿抬高（0～3周）"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改单腿"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每3天加一档阻力"}}
