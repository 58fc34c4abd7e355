- id: mixed-b-026
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "wheelchair_shoulder_care.json"
    text: |-
      "items": [
        {"label": "Band row", "benefit": "strengthens the upper back", "how": "Brakes on. Anchor the band at chest height and pull the elbows back.", "sets": 3, "reps": {"paraplegia": 15, "tetraplegia": 8}, "daysPerWeek": 3},
        {"label": "Band external rotation", "how": "Keep a towel pinned between elbow and ribs; turn the forearm outward.", "sets": 2, "reps": 12, "maxSets": 3, "progress": "next band colour after 4 weeks"},
        {"label": "Doorway chest stretch", "how": "Forearm on the frame, turn the chair away.", "holdSec": 30, "reps": 2}
      ],
      "stopAllIf": ["pounding headache", "flushing above the injury level"],
      "notRecommended": ["chair dips"]
  claims:
  - {claim_id: c1, title: "Band row", goal: "Strengthen the upper back", dosage: {sets: 3, repetitions: 8, frequency: "3 days a week"}, stop_conditions: ["Pounding headache", "Flushing above the level of injury"], text: "Dose for tetraplegia. Lock the brakes, fix the band at chest level and draw your elbows backward.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Banded external rotation", dosage: {sets: 2, repetitions: 12}, progression: "Go to the next band colour after four weeks.", stop_conditions: ["Pounding headache", "Flushing above the level of injury"], text: "Rotate the forearm out while your elbow holds a towel against your ribs.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Doorway chest stretch", dosage: {repetitions: 2, duration: "30 seconds"}, stop_conditions: ["Pounding headache", "Flushing above the level of injury"], text: "Place your forearm on the door frame and rotate the chair away from it.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Banded internal rotation"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a lighter band and continue if you get a pounding headache", "Flushing above the level of injury"]}}
- id: mixed-b-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      PELVIC FLOOR TRAINING AFTER PROSTATE SURGERY          Leaflet U-14

      Wait until your catheter has been removed before
      starting either of the two exercises below.
      Slow squeezes   Tighten as though holding back wind,
      keeping the buttocks relaxed. Hold for up to 10
      seconds, rest for 4 seconds, and do this 8 times.
      These build endurance for bladder con-
      trol.
      Quick squeezes   Tighten sharply and let go at once.
      30 a day in all: 10 at a time, on three occasions.
      Stop either exercise if you see fresh blood in
      your urine.
  - evidence_id: E2
    text: |-
      - 6 -
      General fitness. Most men are surprised by how tired
      they feel. Take a gentle walk of 10 to 15 minutes each
      day, on the flat. Add 5 minutes each week if you are
      not more tired the following day. Do not go walking
      if you have a painful, swollen calf. Your follow-up
      blood test will be arranged by the
  claims:
  - {claim_id: c1, title: "Slow pelvic floor squeezes", goal: "Build endurance for bladder control", dosage: {repetitions: 8, duration: "up to 10 seconds", rest: "4 seconds"}, stop_conditions: ["Fresh blood in the urine"], text: "Once the catheter is out, squeeze as if stopping wind, without tensing the buttocks.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Quick pelvic floor squeezes", dosage: {repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Fresh blood in the urine"], text: "Once the catheter is out, contract briskly and release straight away.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Gentle walking", dosage: {duration: "10-15 minutes", frequency: "daily"}, progression: "Add 5 minutes weekly, provided you are no more tired the next day.", contraindications: ["Painful, swollen calf"], text: "Keep to level ground.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {text: "Squeeze as if stopping wind, without tensing the buttocks."}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 minutes daily, provided you are no more tired the next day."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Uphill power walking"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: mixed-b-028
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "糖尿病运动门诊常见问题"
    text: |-
      Q：我68岁，有2型糖尿病，饭后怎么动？
      A：推荐餐后快走，有助于降低餐后血糖。饭后一小时出门，走20到30分钟，每周至少5天。足部有溃疡的不能走。
      Q：力量要练吗？
      A：要。弹力带推胸很合适，带子绕过后背，呼气时向前推，不要憋气，做2组，每组12次。再加上扶椅半蹲，屁股往后坐，做10次。
      Q：空腹晨跑行不行？
      A：不建议，容易低血糖。另外无论做哪一项，心慌、手抖就要停下来测血糖。
  claims:
  - {claim_id: c1, title: "餐后快走", goal: "降低餐后血糖", dosage: {duration: "25分钟", frequency: "每周5天"}, contraindications: ["足部溃疡"], stop_conditions: ["心慌或手抖时停止并测血糖"], text: "吃完饭1小时后开始走。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带推胸", dosage: {sets: 2, repetitions: 12}, stop_conditions: ["心慌或手抖时停止并测血糖"], text: "弹力带从背后绕过，边呼气边前推，避免憋气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅半蹲", dosage: {repetitions: 10}, stop_conditions: ["心慌或手抖时停止并测血糖"], text: "扶着椅子，臀部向后坐。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "空腹晨跑"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足部溃疡者穿软底鞋即可进行"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "弹力带从背后绕过，吸足气后憋住再前推。"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善视网膜血供"}}
- id: mixed-b-029
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "抬眉"
    text: |-
      适用于周围性面瘫恢复期，用来训练额肌。面对镜子，两侧眉毛同时缓慢上抬，患侧可用食指轻轻帮一把。每次保持3秒，重复10次，每天3遍。能自己抬起后，撤去手指辅助。恢复的快慢因人而异，数周到数月不等，不必每天拿照片反复比较，以免徒增焦虑。
  - evidence_id: E2
    title: "鼓腮"
    text: |-
      很多患者喝水、漱口时会从一侧嘴角漏出来，这与口周肌肉无力有关。练习时闭紧双唇，让两颊充满空气，漏气时用手捏住患侧嘴角。保持5秒，做8次。中耳炎发作期间不做。
      另一个动作是噘嘴：双唇向前收拢，像发“乌”音，做15次，最多不超过20次。
  - evidence_id: E3
    text: |-
      面部训练的共同提醒：面肌细小，很容易疲劳，门诊里因为心急而练过头的人并不少见。做任何面部动作时，如果出现面肌抽搐，或者动嘴时眼睛不由自主地跟着闭合，都应停止练习。复诊时请带上既往的肌电图报告和用药清单，方便医生对照病情变化。
  claims:
  - {claim_id: c1, title: "抬眉", goal: "训练额肌", dosage: {repetitions: 10, duration: "3秒", frequency: "每日3次"}, progression: "能自主抬起后不再用手指帮忙", stop_conditions: ["面肌抽搐", "动嘴时眼睛不自主闭合"], text: "恢复期对镜练习，双眉一起慢慢抬高，患侧可用食指轻助。", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "鼓腮", dosage: {repetitions: 8, duration: "5秒"}, contraindications: ["中耳炎发作期"], stop_conditions: ["面肌抽搐", "动嘴时眼睛不自主闭合"], text: "抿紧嘴唇把两颊鼓起，若漏气就捏住患侧嘴角。", evidence_ids: [E2, E3]}
  - {claim_id: c3, title: "噘嘴", dosage: {repetitions: 15}, stop_conditions: ["面肌抽搐", "动嘴时眼睛不自主闭合"], text: "像说“乌”那样把嘴唇向前拢起。", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2, E3]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["面肌抽搐"]}, quote: "动嘴时眼睛不由自主地跟着闭合"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后用嘴唇夹住勺子增加阻力"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "皱眉"}}
- id: mixed-b-030
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "腰椎顯微椎間盤切除術 術後物理治療流程"
    text: |-
      【術後1–14天】
      a. 踝幫浦 20下/回，q2h，預防靜脈血栓
      b. 腹橫肌收縮：屈膝仰躺，下腹輕收，hold 5 sec × 10
      c. 走廊步行：著背架；未滿65歲 15 min/回，65歲以上 8 min/回；tid
      【第3–6週】
      腹橫肌收縮改為 hold 15 sec × 10
      ※ 全程禁：站姿體前彎
      ※ 任一運動中出現下肢無力加劇、會陰麻木 → 停止，立即至急診
  claims:
  - {claim_id: c1, title: "踝幫浦運動", goal: "預防靜脈血栓", dosage: {repetitions: 20, frequency: "每2小時一回"}, stop_conditions: ["下肢無力加劇或會陰麻木時停止並立刻到急診"], text: "術後1至14天進行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腹橫肌收縮", dosage: {repetitions: 10, duration: "維持5秒"}, progression: "第3至6週延長為每次15秒", stop_conditions: ["下肢無力加劇或會陰麻木時停止並立刻到急診"], text: "術後1至14天，仰躺屈膝，輕輕收緊下腹。", evidence_ids: [E1]}
  - {claim_id: c3, title: "走廊步行", dosage: {duration: "8分鐘", frequency: "一天3回"}, stop_conditions: ["下肢無力加劇或會陰麻木時停止並立刻到急診"], text: "65歲以上者於術後1至14天穿背架行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "維持15秒"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "站姿體前彎"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["下肢無力加劇或會陰麻木時放慢腳步即可"]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每回24分鐘"}}}
