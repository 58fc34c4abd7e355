- id: mixed-c-021
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Lumbar microdiscectomy: physio pathway"
    text: |-
      Wk 0-2: Walking 5-10 min, QID, level ground.
      Wk 3-6:
      a) Walking 20-30 min daily.
      b) Sciatic nerve slider, seated; extend knee while looking up. x10, no end-range hold.
      c) Bird dog 2 x 8/side, for trunk control. Progress to 10 s holds when pelvis stays level.
      Throughout: cease + contact surgical team if new leg weakness or saddle numbness.
  claims:
  - {claim_id: c1, title: "Walking", dosage: {duration: "25 minutes", frequency: "daily"}, stop_conditions: ["New leg weakness or saddle numbness: stop and contact the surgical team"], text: "Weeks 3-6.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated sciatic slider", dosage: {repetitions: 10}, stop_conditions: ["New leg weakness or saddle numbness: stop and contact the surgical team"], text: "Weeks 3-6. Straighten the knee as you look up, without holding at the end.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Bird dog", goal: "Trunk control", dosage: {sets: 2, repetitions: "8 per side"}, progression: "Add 10-second holds once the pelvis stays level.", stop_conditions: ["New leg weakness or saddle numbness: stop and contact the surgical team"], text: "Weeks 3-6.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Weeks 3-6. Straighten the knee as you look up, and hold at the end."}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 30-second holds once the pelvis stays level."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["New leg weakness: stop and contact the surgical team"]}, quote: "saddle numbness"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent the disc from herniating again"}}
- id: mixed-c-022
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ### Get your legs ski-ready ⛷️
      Every December I swear I'll prepare. This year I did, three days a week:
      1. **Wall sit.** First-timers hold 30 s; seasoned skiers hold 90 s. Builds quad endurance.
      2. **Skater hops.** 40 in total, spread over 4 sets. Land softly. *Not for anyone with an unstable knee.*
      3. **Lateral step-downs.** 3 sets of 10 off a low step.
      🛑 If a knee swells or locks, stop the session.
  claims:
  - {claim_id: c1, title: "Wall sit", goal: "Quadriceps endurance", dosage: {duration: "30 seconds", frequency: "3 days a week"}, stop_conditions: ["Knee swelling", "Knee locking"], text: "For first-time skiers.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Skater hops", dosage: {sets: 4, repetitions: "40 in total"}, contraindications: ["Unstable knee"], stop_conditions: ["Knee swelling", "Knee locking"], text: "Keep the landings soft.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral step-downs", dosage: {sets: 3, repetitions: 10}, stop_conditions: ["Knee swelling", "Knee locking"], text: "Use a low step.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "40 per set"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Raise the step by 5 cm each week."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Knee swelling that lasts more than a week", "Knee locking"]}}
- id: mixed-c-023
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "踝扭伤消肿后的家庭练习"
    text: |-
      脚写字母
      坐着抬起伤脚，用大脚趾在空中写字，每回2分钟，可恢复活动度。
      弹力带外翻
      小腿不动，脚掌向外推。3组，每组15下，组间歇半分钟。
      单脚站
      站在墙边，保持20到40秒。能稳稳站满40秒后，再站到枕头上练。骨折未愈合者不可做。
      请留意
      练习中脚踝重新肿起来就要停。
  claims:
  - {claim_id: c1, title: "脚写字母", goal: "恢复活动度", dosage: {duration: "2分钟"}, stop_conditions: ["脚踝再次肿胀"], text: "坐位抬起患足，用大脚趾凌空写字。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带外翻", dosage: {sets: 3, repetitions: 15, rest: "30秒"}, stop_conditions: ["脚踝再次肿胀"], text: "固定小腿，把脚掌往外推。", evidence_ids: [E1]}
  - {claim_id: c3, title: "单脚站立", dosage: {duration: "30秒"}, progression: "能站稳40秒后改在枕头上练", contraindications: ["骨折未愈合"], stop_conditions: ["脚踝再次肿胀"], text: "在墙边进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带内翻"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改在枕头上练"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨折未愈合时也能练"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4回"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
- id: mixed-c-024
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "肌腱滑動運動"
    text: |-
      腕隧道症候群常見於長時間使用雙手的工作者，症狀多在夜間或清晨較明顯。做法：手腕保持正中，手指依序做出伸直、勾拳、平拳、握拳，每個姿勢停3秒，重複5輪，一天3回，可減少肌腱沾黏。另可搭配拇指對指：拇指輪流輕碰其餘四指，做10輪。以上動作若使麻木加劇，請停止。
  - evidence_id: E2
    title: "腕屈肌伸展"
    text: |-
      前臂內側的肌群在打字、騎機車或做家事之後容易緊繃，適度伸展會比較舒服。手肘打直，掌心朝前，用另一手把手指輕輕往後扳，每次不可超過20秒，共做3次。常見錯誤是聳肩，或一口氣硬拉一分鐘。手腕骨折尚未癒合者請勿進行。網路上常有人提到握力器，本單元不予討論。
  claims:
  - {claim_id: c1, title: "肌腱滑動運動", goal: "減少肌腱沾黏", dosage: {repetitions: "5輪", duration: "每個姿勢3秒", frequency: "每天3回"}, stop_conditions: ["麻木加劇"], text: "手腕擺正，依次伸直、勾拳、平拳、握拳。", evidence_ids: [E1]}
  - {claim_id: c2, title: "拇指對指", dosage: {repetitions: "10輪"}, stop_conditions: ["麻木加劇"], text: "用拇指逐一輕觸另外四指。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腕屈肌伸展", dosage: {repetitions: 3, duration: "15秒"}, contraindications: ["手腕骨折未癒合"], text: "伸直手肘、掌心向前，另一手輕扳手指向後。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "握力器訓練"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["麻木加劇屬正常，可繼續做"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一週後改捏治療黏土"}}
- id: mixed-c-025
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "應力性尿失禁居家訓練表"
    text: |-
      | 項目 | 做法 | 份量 | 備註 |
      |---|---|---|---|
      | 骨盆底肌慢縮 | 向上提縮，臀部放鬆 | 產後婦女維持5秒；停經後婦女維持10秒 | 躺著能做穩後改坐姿 |
      | 骨盆底肌快縮 | 一縮即放 | 全日合計45下，分3回 | 減少咳嗽時漏尿 |
      | 橋式 | 屈膝抬臀 | 2組，每組10下 | |
      留置導尿管期間不可進行上述訓練。
  claims:
  - {claim_id: c1, title: "骨盆底肌慢縮", dosage: {duration: "5秒"}, progression: "躺姿做得穩之後改成坐著做", contraindications: ["留置導尿管"], text: "產後婦女適用。往上提縮，臀部不出力。", evidence_ids: [E1]}
  - {claim_id: c2, title: "骨盆底肌快縮", goal: "減少咳嗽漏尿", dosage: {repetitions: "一天共45下", frequency: "每天3回"}, contraindications: ["留置導尿管"], text: "收縮後立刻放鬆。", evidence_ids: [E1]}
  - {claim_id: c3, title: "橋式", dosage: {sets: 2, repetitions: 10}, contraindications: ["留置導尿管"], text: "膝蓋彎曲，把臀部抬起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10秒"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回45下"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "躺姿做得穩之後改成邊走邊做"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "留置導尿管期間不可進行"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "矯正骨盆前傾"}}
