- id: mixed-t-016
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "脑卒中居家康复手册（节选）"
    text: |-
      本章练习有助于防止患侧肩关节僵硬，并改善坐位平衡，
      练习时须有家属在旁。
      一、双手交握上举。仰卧，十指交叉，患侧拇指放在健侧
      拇指的上面。肘部伸直，用健侧手带着患侧手慢慢举到
      胸部正上方，再慢慢放下，家属不要拉拽患肢。每次10下，
      每天3次。肩关节半脱位者不做此项。
      二、坐位重心转移。坐在床边，双脚平放在地上，家属站在
      患侧保护。上身挺直，把重心慢慢移到一侧臀部，回到正中，
      再移向另一侧。每侧8下，每天2次。能独自坐稳一分钟后，
      可加上伸手取杯子的动作。
      三、桥式运动，每次6下。
      练习中出现头晕或肩痛，应停止。如突然口角歪斜或说话
      不清，立即叫救护车。
      社区卫生服务中心编印　　第12页
  claims:
  - {claim_id: c1, title: "Clasped-hand arm raise", goal: "Keep the affected shoulder from stiffening", dosage: {repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Stop for dizziness or shoulder pain", "Call an ambulance for sudden facial droop or slurred speech"], contraindications: ["Shoulder subluxation"], text: "With a relative present, lie on your back and interlace your fingers, weak thumb on top. Use the strong arm to lift the weak one above your chest, elbows straight, and lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated weight shift", goal: "Improve sitting balance", dosage: {repetitions: "8 each side", frequency: "twice a day"}, progression: "Add reaching for a cup once you can sit alone for a minute", stop_conditions: ["Stop if dizzy or your shoulder hurts", "Call an ambulance at once if your mouth suddenly droops or speech is unclear"], text: "Sit on the edge of the bed, feet flat, with a relative on your weak side. Stay tall and shift your weight slowly from one buttock to the other.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩关节半脱位者不做此项"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if dizzy or your shoulder hurts", "Call an ambulance at once if your speech is suddenly unclear"]}, quote: "突然口角歪斜"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit on the edge of the bed, feet flat, with a relative on your strong side. Stay tall and shift your weight slowly from one buttock to the other."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With a relative present, lie on your back and interlace your fingers, weak thumb underneath. Use the strong arm to lift the weak one above your chest, elbows straight, and lower slowly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop for dizziness or shoulder pain", "Rest and watch overnight for sudden facial droop or slurred speech"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add reaching for a cup once you can sit with support for a minute"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Standing weight shift"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    wordings:
    - [c1, technique, "Let the unaffected hand guide both straight arms upward", "Let a family member pull the affected arm upward", contradicted, "用健侧手带着患侧手慢慢举到"]
    - [c1, technique, "Lying face up, link your fingers and keep the elbows long", "Lying face up, link your fingers and keep the elbows bent", contradicted, "肘部伸直"]
    - [c2, technique, "Ease onto one sit bone, back to centre, then onto the other", "Ease onto one sit bone, stand right up, then sit on the other", unsupported, "把重心慢慢移到一侧臀部，回到正中"]
    - [c2, technique, "Perch on the bedside with both soles on the floor", "Perch on the bedside with both feet dangling", contradicted, "坐在床边，双脚平放在地上"]
    - [c1, goal, "Ward off stiffness in the weaker shoulder", "Ward off swelling in the weaker ankle", unsupported, "防止患侧肩关节僵硬"]
    - [c2, goal, "Become steadier when seated", "Become safer when swallowing", unsupported, "改善坐位平衡"]
    - [c2, progression, "After a steady unaided minute of sitting, reach out for a mug", "After a steady unaided minute of sitting, do it with eyes shut", unsupported, "可加上伸手取杯子的动作"]
    - [c1, stop_condition, "Finish there if the shoulder starts to ache", "Work through it if the shoulder starts to ache", contradicted, "出现头晕或肩痛，应停止"]
    - [c1, contraindication, "Not with a partly dislocated shoulder", "Helpful with a partly dislocated shoulder", contradicted, "肩关节半脱位者"]
    - [c2, repetitions, "eight per side", "sixteen per side", unsupported, "每侧8下"]
- id: mixed-t-017
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Carpal tunnel exercise chart"
    text: |-
      These exercises help the tendons move freely through the wrist and can reduce tingling at night. They work best alongside a night splint.
      | Exercise | How to do it | How much |
      | Tendon glides | Rest your elbow on a table with the wrist straight. Start with fingers straight, curl them into a hook, then make a loose fist. Open the hand fully between each shape. | 5 rounds, 3 times a day |
      | Prayer stretch | Put your palms together in front of your chin. Lower the hands towards your waist, keeping the palms touching, until the inner forearms feel a light pull. | Hold 15 seconds, 4 times, once a day |
      | Thumb circles | Slow circles | 10 |
      When the prayer stretch causes no tingling for a week, lengthen the hold to 30 seconds. Skip the prayer stretch if you have had a wrist fracture in the past six months or have an inflamed wrist joint.
      Stop all exercises and book a review if numbness becomes constant or you begin dropping things.
  claims:
  - {claim_id: c1, title: "肌腱滑动练习", goal: "让肌腱在腕部顺畅滑动", dosage: {repetitions: "5轮", frequency: "每天3次"}, stop_conditions: ["麻木变为持续性或开始拿不住东西时，停止并预约复诊"], text: "肘放桌上，手腕伸直，手指从伸直到钩状再到松握拳，每个手形之间把手完全张开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "合掌拉伸", goal: "减轻夜间手麻", dosage: {repetitions: 4, duration: "保持15秒", frequency: "每天1次"}, progression: "连续一周做时不麻，延长到30秒", stop_conditions: ["一直发麻或手里东西常掉，就停练并约复查"], contraindications: ["半年内有过腕部骨折", "腕关节发炎"], text: "双掌在下巴前合拢，掌心不分开，向腰部下移，至前臂内侧有轻微牵拉感。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["麻木变为持续性时，停止并预约复诊"]}, quote: "you begin dropping things"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["半年内有过腕部骨折"]}, quote: "have an inflamed wrist joint"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "肘放桌上，手腕下弯，手指从伸直到钩状再到松握拳，每个手形之间把手完全张开。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双掌在下巴前合拢，掌心不分开，向头顶上移，至前臂内侧有轻微牵拉感。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["一直发麻或手里东西常掉，就戴上护腕继续练"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续一周做时不麻，延长到60秒"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每次15轮"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    wordings:
    - [c1, technique, "先把手指弯成钩，再轻轻握成拳", "先把手指弯成钩，再使劲攥成拳", contradicted, "curl them into a hook, then make a loose fist"]
    - [c1, technique, "胳膊肘撑在桌面，换手形前先摊开手掌", "胳膊肘撑在桌面，换手形前先甩动手腕", unsupported, "Open the hand fully between each shape"]
    - [c2, technique, "两手手心相贴，从下巴处往下放", "两手手背相贴，从下巴处往下放", contradicted, "Put your palms together in front of your chin"]
    - [c2, technique, "合十的手降到小臂里侧微微发紧为止", "合十的手降到上臂后侧微微发紧为止", unsupported, "until the inner forearms feel a light pull"]
    - [c1, goal, "使手腕里的肌腱活动更顺", "使手腕上的囊肿变小", unsupported, "help the tendons move freely"]
    - [c2, goal, "晚上手少发麻", "冬天手少发凉", unsupported, "reduce tingling at night"]
    - [c2, progression, "七天都没引起麻刺感，就改成每次半分钟", "七天都会引起麻刺感，就改成每次半分钟", contradicted, "causes no tingling for a week"]
    - [c1, stop_condition, "麻木不再消退时应停练并约诊", "麻木不再消退时应加练几轮", contradicted, "if numbness becomes constant"]
    - [c2, contraindication, "最近六个月手腕骨折过的人跳过", "最近六个月脚踝骨折过的人跳过", unsupported, "wrist fracture in the past six months"]
    - [c2, duration, "每次停十五秒", "每次停五十秒", unsupported, "Hold 15 seconds"]
- id: mixed-t-018
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "糖尿病运动处方"
    text: |-
      {"适用": "2型糖尿病成人", "目的": "帮助控制餐后血糖，保持腿部肌肉力量",
      "项目": [
      {"名称": "快走", "做法": "饭后一小时开始，不要空腹。穿合脚的运动鞋，先慢走热身，再加快到能说话但不能唱歌的速度，结束后检查双脚。", "用量": "每次30分钟，每周5天", "进阶": "连续四周没有不适，可延长到40分钟", "禁忌": "足部有溃疡或水疱者不做"},
      {"名称": "坐位伸膝", "做法": "坐在椅子上，后背靠稳，呼气时把一条腿踢直，脚尖勾起，大腿不离开椅面，吸气时慢慢放下，两腿轮流。", "用量": "每腿12次，2组，每周3天"},
      {"名称": "太极拳", "用量": "每次20分钟"}],
      "通用警告": "运动中出冷汗、手抖或视物模糊，立即停止并吃糖。",
      "发布": "内分泌科健康教育组"}
  claims:
  - {claim_id: c1, title: "Brisk walking", goal: "Help control blood sugar after meals", dosage: {duration: "30 minutes", frequency: "5 days a week", intensity: "able to talk but not sing"}, progression: "Extend to 40 minutes after four trouble-free weeks", stop_conditions: ["Stop and take sugar for cold sweats, shaky hands or blurred vision"], contraindications: ["Foot ulcer or blister"], text: "Set off an hour after eating, in well-fitting trainers. Warm up slowly, speed up, and check your feet afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated knee extension", goal: "Maintain leg strength", dosage: {sets: 2, repetitions: "12 each leg", frequency: "3 days a week"}, stop_conditions: ["If you break into a cold sweat, tremble or cannot see clearly, stop at once and eat sugar"], text: "Sit back in a chair. Exhale as you straighten one leg with toes pulled up, keeping the thigh on the seat, and inhale as you lower it.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and take sugar for cold sweats or blurred vision"]}, quote: "手抖"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "运动中出冷汗、手抖或视物模糊，立即停止并吃糖"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Set off an hour before eating, in well-fitting trainers. Warm up slowly, speed up, and check your feet afterwards."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit back in a chair. Exhale as you straighten one leg with toes pulled up, lifting the thigh off the seat, and inhale as you lower it."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take sugar and keep walking for cold sweats, shaky hands or blurred vision"]}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {goal: "Help children with type 1 diabetes control blood sugar after meals"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A foot ulcer or blister is fine if covered"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    wordings:
    - [c1, technique, "Begin at a stroll, pick up the pace and inspect your feet at the end", "Begin at a stroll, pick up the pace and soak your feet at the end", unsupported, "结束后检查双脚"]
    - [c1, technique, "Go out after a meal wearing sports shoes that fit", "Go out on an empty stomach wearing sports shoes that fit", contradicted, "饭后一小时开始，不要空腹"]
    - [c2, technique, "Kick out on the out-breath and come down slowly on the in-breath", "Kick out on the in-breath and come down slowly on the out-breath", contradicted, "呼气时把一条腿踢直"]
    - [c2, technique, "With your back supported, straighten the legs in turn", "With your back supported, straighten both legs together", contradicted, "两腿轮流"]
    - [c1, goal, "Keep post-meal glucose in check", "Keep cholesterol levels in check", unsupported, "帮助控制餐后血糖"]
    - [c2, goal, "Keep the leg muscles strong", "Repair the nerves in the legs", unsupported, "保持腿部肌肉力量"]
    - [c1, progression, "After four weeks without problems, walk for 40 minutes", "After four weeks without problems, jog for 40 minutes", unsupported, "连续四周没有不适，可延长到40分钟"]
    - [c2, stop_condition, "Trembling hands mean stop and have something sugary", "Trembling hands mean stop and inject some insulin", contradicted, "立即停止并吃糖"]
    - [c1, contraindication, "Avoid with an open sore on the foot", "Avoid with an open sore in the mouth", unsupported, "足部有溃疡或水疱者不做"]
    - [c1, intensity, "a pace where you can chat but not sing", "a pace where you cannot get a word out", contradicted, "能说话但不能唱歌"]
