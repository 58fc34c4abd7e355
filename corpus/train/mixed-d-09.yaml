- id: mixed-d-041
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What kept me moving through chemo 💛"
    text: |-
      Nobody warns you that rest doesn't fix this kind of tired. My oncology physio wrote me a tiny plan, and it lives on the fridge.

      ## The fridge list
      1. **Recumbent bike**, 12 minutes at an effort of 3/10 (she underlined *never above 5/10*). It reduces treatment fatigue.
      2. **Wall push-ups**, two lots of eight, hands at shoulder height. Not if you have a PICC line!
      3. **Towel scrunches** with bare toes, sitting down, 20 per foot. After a week with no cramp, put a tin of beans on the towel.

      > Fever? None of the above that day. Dizzy partway through? Stop.
  claims:
  - {claim_id: c1, title: "Recumbent bike", goal: "Reduce treatment fatigue", dosage: {duration: "12 minutes", intensity: "effort 3/10"}, contraindications: ["Fever"], stop_conditions: ["Dizziness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall push-ups", dosage: {sets: 2, repetitions: 8}, contraindications: ["PICC line", "Fever"], stop_conditions: ["Dizziness"], text: "Place your hands level with your shoulders.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel scrunches", dosage: {repetitions: "20 each foot"}, progression: "Weigh the towel down with a tin after a cramp-free week", contraindications: ["Fever"], stop_conditions: ["Dizziness"], text: "Sit and gather the towel with bare toes.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "effort 7/10"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Fever"]}, quote: "Not if you have a PICC line"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Weigh the towel down with a tin"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Rowing machine"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a week"}}}
- id: mixed-d-042
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      PHYSIO: so after a whiplash the collar's really not your friend we want it moving. head turns, look over one shoulder then the other, five each way, three times a day
      CALLER: and rolling it right round
      PHYSIO: no, no full neck circles. the other one is the chin nod, lying down, tiny yes movement, hold six seconds, do ten. that wakes up the deep neck flexors. and with either, pins and needles in the arms, you stop
  - evidence_id: E2
    text: |-
      back after the news and we had a text about the ache between the shoulders from driving so for that I give shoulder blade squeezes sit tall draw the blades back and down hold for three seconds fifteen times and when that's easy do it holding a light band right who's next on line two
  claims:
  - {claim_id: c1, title: "Head turns", dosage: {repetitions: "5 each way", frequency: "3x daily"}, stop_conditions: ["Pins and needles in the arms"], text: "Look over each shoulder in turn.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Chin nod", goal: "Activate the deep neck flexors", dosage: {repetitions: 10, duration: "6 s"}, stop_conditions: ["Pins and needles in the arms"], text: "Lie down and make a very small nodding movement.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Shoulder blade squeeze", dosage: {repetitions: 15, duration: "3 s"}, progression: "Add a light band once it is easy", text: "Sit upright and pull the shoulder blades back and down.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full neck circles"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a heavy band once it is easy"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Look over each shoulder in turn, pushing the chin further with your hand."}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Lift the head off the pillow from week two"}}
- id: mixed-d-043
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    text: |-
      面瘫恢复需要耐心，请对着镜子练，每天3遍。
      抬眉
      两侧眉毛一起往上抬，患侧可用手指轻轻帮忙，保持3秒，做10次。
      鼓腮
      闭紧嘴唇鼓气，不让气漏出，保持8秒，做5次，可改善口唇闭合。口腔有溃疡时不要做。
      闭眼
      轻轻合眼，不要使劲挤。做15次，最多20次。
      不建议靠嚼口香糖来锻炼。练习时如果面部抽搐或耳后疼痛加重，请停下来。
  claims:
  - {claim_id: c1, title: "抬眉", dosage: {repetitions: 10, duration: "3秒", frequency: "每天3遍"}, stop_conditions: ["面部抽搐", "耳后疼痛加重"], text: "照着镜子同时抬起双眉，患侧可用手指轻助。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鼓腮", goal: "改善口唇闭合", dosage: {repetitions: 5, duration: "8秒", frequency: "每天3遍"}, contraindications: ["口腔溃疡"], stop_conditions: ["面部抽搐", "耳后疼痛加重"], text: "抿紧双唇鼓气，避免漏气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "闭眼练习", dosage: {repetitions: 15, frequency: "每天3遍"}, stop_conditions: ["面部抽搐", "耳后疼痛加重"], text: "轻柔地闭上眼睛，别用力挤眼。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8秒"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "嚼口香糖"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["口腔溃疡不影响练习"]}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["面部抽搐是好转表现，可继续", "耳后疼痛加重"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "耸鼻"}}
- id: mixed-d-044
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "慢性心力衰竭居家康复手册"
    text: |-
      表 3 之后的内容适用于病情稳定者。平地步行：心功能Ⅱ级者
      每次 20～30 min ，Ⅲ级者每次 5～10 min ，均为每周 5 d 。吸
      气肌训练：夹住鼻翼，经阻力器用力吸气，早晚各 15 min（全
      天 30 min），旨在减轻活动后气促。坐位伸膝：每组 8 次，共
      2 组 ；连续 1 周无疲劳感可在踝部加 0.5 kg 沙袋。3 d 内体重
      增加超过 2 kg 者不得训练。训练中心悸应立即终止。
  claims:
  - {claim_id: c1, title: "平地步行", dosage: {duration: "25分钟", frequency: "每周5天"}, contraindications: ["3天内体重增加超过2公斤"], stop_conditions: ["心悸"], text: "适用于病情稳定的心功能Ⅱ级患者。", evidence_ids: [E1]}
  - {claim_id: c2, title: "吸气肌训练", goal: "减轻活动后气促", dosage: {duration: "每次15分钟", frequency: "每天2次"}, contraindications: ["3天内体重增加超过2公斤"], stop_conditions: ["心悸"], text: "病情稳定时进行，夹鼻后通过阻力器用力吸气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位伸膝", dosage: {sets: 2, repetitions: 8}, progression: "连续一周不觉疲劳后，脚踝加0.5公斤沙袋", contraindications: ["3天内体重增加超过2公斤"], stop_conditions: ["心悸"], text: "病情稳定时进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "适用于病情稳定的心功能Ⅲ级患者。"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "提高射血分数"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重步行"}}
- id: mixed-d-045
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "短足运动"
    text: |-
      柔韧性扁平足的基础练习，用来激活足底内在肌。赤脚坐好，脚趾放松不要抠地，把前脚掌向脚跟方向收，使足弓拱起。每次保持6秒，重复12次，每天练习。坐着能熟练完成以后改为站着做。足底抽筋时停止。刚开始找不到感觉很正常。
  - evidence_id: E2
    title: "夹球提踵"
    text: |-
      胫骨后肌是支撑内侧足弓的重要肌肉，久站后内踝下方发酸常与它有关。两脚跟之间夹一个网球，扶墙踮起，球不能掉。成人每组20次，12岁以下儿童每组8次，都做2组。跟腱炎急性期禁用。没有网球可用卷起的袜子代替。
  - evidence_id: E3
    title: "弓步小腿拉伸"
    text: |-
      小腿后侧过紧时，走路会不自觉地让足弓向内塌，鞋底内侧也磨得更快。面对墙站成弓步，后腿膝盖伸直，脚跟踩实，脚尖正对墙面，身体慢慢前倾。每侧保持40秒，做3次。不需要任何器械，在办公室或楼道里都能完成。
  claims:
  - {claim_id: c1, title: "短足运动", goal: "激活足底内在肌", dosage: {repetitions: 12, duration: "6秒", frequency: "每天"}, progression: "坐位熟练后改为站位", stop_conditions: ["足底抽筋"], text: "光脚坐着，脚趾不抠地，将前脚掌收向脚跟以抬高足弓。", evidence_ids: [E1]}
  - {claim_id: c2, title: "夹球提踵", dosage: {sets: 2, repetitions: 20}, contraindications: ["跟腱炎急性期"], text: "成人用脚跟夹住网球，扶墙踮脚。", evidence_ids: [E2]}
  - {claim_id: c3, title: "弓步小腿拉伸", dosage: {repetitions: 3, duration: "每侧40秒"}, text: "面墙弓步，后腿伸直、脚跟着地，缓慢前倾。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "12岁以下儿童用脚跟夹住网球，扶墙踮脚。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "足底抽筋时停止"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "面墙弓步，后腿伸直、脚跟抬起，缓慢前倾。"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
