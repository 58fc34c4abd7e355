- id: mixed-t-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Easing a stiff neck"
    text: |-
      These exercises are meant to loosen a stiff neck and make it easier to look over your shoulder. Do them twice a day.
      Side stretch: Sit tall on a firm chair and hold the edge of the seat with your right hand. Keep looking forwards. Let your left ear drop towards your left shoulder until you feel a gentle pull on the right side of the neck. Do not pull on your head. Hold for 20 seconds, 3 times on each side.
      Neck turns: Sit with your back against the chair. Keep your chin level and your shoulders still. Slowly turn your head to one side, come back to the middle, then turn the other way. Do 8 turns each way. Once this is painless, pause for 5 seconds at the end of each turn.
      Shoulder rolls: 15 backwards.
      Stop any exercise if you feel dizzy, your vision blurs or you get tingling in your hand. Do not use this sheet if you have had neck surgery in the last three months. Please avoid rolling your head in full circles.
      Therapy reception is open Monday to Friday.
  claims:
  - {claim_id: c1, title: "颈部侧向拉伸", goal: "缓解颈部僵硬", dosage: {repetitions: "每侧3次", duration: "保持20秒", frequency: "每天2次"}, stop_conditions: ["出现头晕、视物模糊或手部麻刺感时停止"], contraindications: ["近三个月内做过颈部手术者"], text: "坐直，右手抓住椅面边缘，目视前方，左耳向左肩靠近，至颈部右侧有轻微牵拉感。不要用手拉头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "颈部旋转", goal: "让回头看更轻松", dosage: {repetitions: "每个方向8次", frequency: "每天2次"}, progression: "做起来不痛后，每次转到尽头停5秒", stop_conditions: ["头晕", "视物模糊", "手部麻刺感"], contraindications: ["颈部手术后三个月内不要做"], text: "靠椅背坐好，下巴保持水平，肩膀不动，头慢慢转向一侧，回正后再转向另一侧。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现头晕或手部麻刺感时停止"]}, quote: "your vision blurs"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have had neck surgery in the last three months"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直，右手抓住椅面边缘，目视前方，右耳向右肩靠近，至颈部右侧有轻微牵拉感。不要用手拉头。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "靠椅背坐好，下巴向上抬起，肩膀不动，头慢慢转向一侧，回正后再转向另一侧。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现头晕、视物模糊或手部麻刺感时减小幅度继续"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "做起来不痛后，每次转到尽头停15秒"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每个方向15次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减少偏头痛发作"}}
    wordings:
    - [c1, technique, "端坐在硬椅上，用右手扶牢座位边，把头歪向左边", "端坐在硬椅上，用左手扶牢座位边，把头歪向左边", contradicted, "hold the edge of the seat with your right hand"]
    - [c1, technique, "脸朝正前方让头侧倾，手不在头上加力", "脸朝正前方让头侧倾，手放在头上加力", contradicted, "Do not pull on your head"]
    - [c2, technique, "双肩固定，缓缓向左右两边转头", "双肩跟着转，缓缓向左右两边转头", contradicted, "Keep your chin level and your shoulders still"]
    - [c2, technique, "背贴椅子坐着，转头后先回到中间再换边", "背贴椅子坐着，转头后先低头触胸再换边", unsupported, "come back to the middle, then turn the other way"]
    - [c1, goal, "让发僵的脖子松快一些", "让突出的椎间盘回位", unsupported, "loosen a stiff neck"]
    - [c2, goal, "改善向肩后看的能力", "改善手部抓握的能力", unsupported, "easier to look over your shoulder"]
    - [c2, progression, "转头无痛以后，在末端停留5秒", "转头仍痛的时候，在末端停留5秒", contradicted, "Once this is painless, pause for 5 seconds"]
    - [c1, stop_condition, "看东西变模糊就别再做了", "看东西变模糊就闭上眼接着做", contradicted, "your vision blurs"]
    - [c2, contraindication, "脖子动过手术未满三个月的人不宜练", "膝盖动过手术未满三个月的人不宜练", unsupported, "neck surgery in the last three months"]
    - [c1, frequency, "一日两回", "一周两回", unsupported, "Do them twice a day"]
- id: mixed-t-002
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "踝关节扭伤分期康复"
    text: |-
      本方案用于轻中度踝关节外侧扭伤，目的是消除肿胀、恢复踝部力量，降低再次扭伤的机会。骨折尚未排除者不得进行以下任何练习。
      第一阶段（伤后第1周）：踝泵。仰卧，用枕头把小腿垫到高于心脏的位置，膝盖放松，先把脚尖慢慢勾向自己，再慢慢向下踩，不要向内翻脚。每次20下，每天4次。另可做脚趾抓毛巾，每次30下。
      第二阶段（能正常走路、不跛行以后）：弹力带外翻。坐在地上，伤腿伸直，弹力带套在前脚掌，另一端固定在脚的内侧。小腿保持不动，把脚向外侧推开，再慢慢回到中间。每组12次，做3组，隔天一次。能轻松完成3组后，换用阻力大一级的弹力带。
      任何阶段如出现锐痛、肿胀明显加重或脚趾发麻，应立即停止练习并联系治疗师。复诊时请带上本单，康复科在门诊楼三层。
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Bring down swelling after an ankle sprain", dosage: {repetitions: 20, frequency: "4 times a day"}, stop_conditions: ["Stop and contact your therapist for sharp pain, clearly increased swelling or numb toes"], contraindications: ["A fracture has not been ruled out"], text: "In the first week, lie on your back with the lower leg propped above heart level. Slowly pull the toes towards you and point them away, without turning the foot in.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Banded ankle eversion", goal: "Rebuild ankle strength", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Move up one band when 3 sets are easy", stop_conditions: ["Stop and call the therapist if you have sharp pain, much more swelling or numbness in the toes"], contraindications: ["Not until a fracture has been excluded"], text: "Once you walk without a limp, sit with the injured leg straight and a band round the forefoot. Keep the shin still, push the foot outwards and return slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and contact your therapist for sharp pain or clearly increased swelling"]}, quote: "脚趾发麻"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "骨折尚未排除者不得进行以下任何练习"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Once you walk without a limp, sit with the injured leg straight and a band round the forefoot. Keep the shin still, push the foot inwards and return slowly."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In the first week, lie on your back with the lower leg hanging below heart level. Slowly pull the toes towards you and point them away, without turning the foot in."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move up one band straight away"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a lighter band if you have sharp pain, much more swelling or numbness in the toes"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, technique, "With the calf raised on a pillow, ease the foot up and down", "With the calf raised on a pillow, ease the foot in and out", contradicted, "先把脚尖慢慢勾向自己，再慢慢向下踩"]
    - [c1, technique, "Lie face up and leave the knee loose as the ankle moves", "Lie face down and leave the knee loose as the ankle moves", contradicted, "仰卧，用枕头把小腿垫到高于心脏的位置，膝盖放松"]
    - [c2, technique, "Loop the band over the front of the foot and anchor it on the inner side", "Loop the band over the front of the foot and anchor it on the outer side", contradicted, "另一端固定在脚的内侧"]
    - [c2, technique, "Turn the foot out against the band without moving the lower leg", "Turn the foot out against the band by rolling the lower leg", contradicted, "小腿保持不动，把脚向外侧推开"]
    - [c1, goal, "Help the puffiness in the ankle settle", "Help varicose veins in the leg fade", unsupported, "消除肿胀"]
    - [c2, goal, "Make another sprain less likely", "Make a bunion less likely", unsupported, "降低再次扭伤的机会"]
    - [c2, progression, "When three sets feel comfortable, take the next stronger band", "When three sets feel comfortable, add single-leg hops", unsupported, "换用阻力大一级的弹力带"]
    - [c1, stop_condition, "If your toes lose feeling, quit at once and tell the therapist", "If your toes lose feeling, finish the set and tell the therapist", contradicted, "脚趾发麻，应立即停止练习并联系治疗师"]
    - [c2, contraindication, "Unsuitable while the bone might still be broken", "Suitable even while the bone might still be broken", contradicted, "骨折尚未排除者"]
    - [c2, frequency, "on alternate days", "once a week", unsupported, "隔天一次"]
- id: mixed-t-003
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Clamshell"
    text: |-
      Name: Clamshell
      Purpose: Strengthens the muscles at the side of the hip and helps keep the pelvis steady when walking.
      Steps: Lie on your good side with the sore hip on top. Bend both knees and stack your feet. Keeping the heels together, raise the top knee. Do not let the pelvis roll backwards. Lower with control.
      Dose: 2 sets of 12, once a day.
      Progression: When 2 sets are easy, tie a light band just above the knees.
      Stop if: you feel pinching in the groin or pain spreading below the knee.
      Not for: people within 12 weeks of a hip replacement.
  - evidence_id: E2
    title: "Standing hip extension"
    text: |-
      Name: Standing hip extension
      Purpose: Builds buttock strength for climbing stairs.
      Steps: Face a worktop and hold on with both hands. Stand on the good leg. With the knee straight, move the sore leg backwards a short way. Stay upright and do not arch your back. Return slowly.
      Dose: 3 sets of 8, three days a week.
      Stop if: you get low back pain or feel unsteady.
      See also: side steps, donkey kicks.
  claims:
  - {claim_id: c1, title: "蚌式开合", goal: "增强髋外侧肌肉", dosage: {sets: 2, repetitions: 12, frequency: "每天1次"}, progression: "2组做得轻松后，在膝盖上方系一条轻弹力带", stop_conditions: ["腹股沟有夹挤感或疼痛放射到膝盖以下时停止"], contraindications: ["髋关节置换术后12周内"], text: "健侧卧，患髋在上，双膝弯曲。脚跟并拢抬起上方膝盖，骨盆不要后翻，再有控制地放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "站姿髋后伸", goal: "增强臀部力量，方便上楼梯", dosage: {sets: 3, repetitions: 8, frequency: "每周3天"}, stop_conditions: ["腰痛或感觉站不稳时停止"], text: "双手扶台面，健腿站立，患腿伸直向后小幅抬起再慢慢收回。上身挺直，不要塌腰。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛放射到膝盖以下时停止"]}, quote: "pinching in the groin"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰痛时停止"]}, quote: "feel unsteady"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "患侧卧，患髋在下，双膝弯曲。脚跟并拢抬起上方膝盖，骨盆不要后翻，再有控制地放下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双手扶台面，健腿站立，患腿伸直向前小幅抬起再慢慢收回。上身挺直，不要塌腰。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "2组做得轻松后，在脚踝处系一条轻弹力带"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋关节置换术后12周内也可以练"]}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后在脚踝绑2公斤沙袋"}}
    wordings:
    - [c1, technique, "侧躺屈腿，两个脚跟贴着不分开，把上面的膝打开", "侧躺屈腿，两个脚跟上下分开，把上面的膝打开", contradicted, "Keeping the heels together, raise the top knee"]
    - [c1, technique, "开膝时稳住骨盆，之后缓缓合上", "开膝时骨盆顺势后倒，之后缓缓合上", contradicted, "Do not let the pelvis roll backwards"]
    - [c2, technique, "扶稳台子，重心放在好腿上，痛的那条腿往后送", "扶稳台子，重心放在痛腿上，好的那条腿往后送", contradicted, "Stand on the good leg"]
    - [c2, technique, "身体保持直立，膝不打弯地向后摆腿", "身体保持直立，膝弯成直角向后摆腿", contradicted, "With the knee straight, move the sore leg backwards"]
    - [c1, goal, "走路时骨盆更稳", "走路时足弓更高", unsupported, "keep the pelvis steady when walking"]
    - [c2, goal, "让爬楼时屁股更有劲", "让爬楼时不再气喘", unsupported, "buttock strength for climbing stairs"]
    - [c1, progression, "两组不费力了，就在膝上加小阻力的带子", "两组不费力了，就在膝上加最大阻力的带子", contradicted, "tie a light band just above the knees"]
    - [c1, stop_condition, "大腿根部卡痛就停下", "大腿根部卡痛持续三天再停下", contradicted, "pinching in the groin"]
    - [c1, contraindication, "换髋手术不满12周者不适用", "换髋手术不满2周者才不适用", contradicted, "within 12 weeks of a hip replacement"]
    - [c2, repetitions, "一组八下", "一组十二下", unsupported, "3 sets of 8"]
