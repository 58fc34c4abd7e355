- id: zh-o-006
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "工位上就能做的放松（字幕）"
    text: |-
      好 我们接着来 坐了一上午脖子两边是不是特别硬
      右手抓住椅子边 左手绕过头顶 把头往左边带
      这个就是放松咱们脖子侧面的肌肉 力量一定要轻 有一点点拉的感觉就行
      停二十秒 换另一边 每边三次
      有同学问能不能让同事帮忙扳脖子 不行啊 这个很危险
      下一个 把右脚脚踝搭到左腿膝盖上 摆成一个4字 背挺直往前趴
      屁股坐得又紧又酸的 就靠它来缓解
      这个要久一点 四十五秒 每边两次
      等你做的时候屁股完全没有拉扯感了 再用手把膝盖轻轻往下压
      换过髋关节的朋友 这个4字不要做
      两个动作都是上午一遍下午一遍
      我以前剪片子一坐就是九十分钟不动 大家别学我
      还有 不管哪个动作 只要胳膊或者腿发麻 马上停下来
      好 记得点个收藏 下期我们讲手腕和平板支撑
  claims:
  - {claim_id: c1, title: "坐姿颈侧拉伸", goal: "放松颈部侧面肌肉", dosage: {duration: "20秒", repetitions: "每侧3次", frequency: "每天2次", intensity: "轻柔，略有牵拉感"}, stop_conditions: ["手臂或腿发麻立即停止"], text: "一手抓住椅边，另一手越过头顶，把头轻轻带向这只手的一侧。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿4字臀部拉伸", goal: "缓解久坐后臀部紧张酸胀", dosage: {duration: "45秒", repetitions: "每侧2次", frequency: "每天2次"}, progression: "臀部已无牵拉感时，用手轻压膝盖", stop_conditions: ["上肢或下肢发麻就停"], contraindications: ["髋关节置换术后"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90分钟"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "平板支撑"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿站立4字下蹲"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "从第一次起就加上手压膝盖"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用力拉到极限"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善脑部供血"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂发麻时甩甩手接着做"]}}
    wordings:
    - [c1, action, "扶椅侧屈颈部牵伸", "请同事帮忙扳颈", contradicted, "把头往左边带"]
    - [c2, action, "椅上搭腿前倾拉臀", "椅上直腿勾脚拉小腿", unsupported, "把右脚脚踝搭到左腿膝盖上"]
    - [c1, goal, "让脖子两侧不再僵硬", "让颈椎曲度恢复正常", unsupported, "放松咱们脖子侧面的肌肉"]
    - [c2, goal, "减轻臀肌酸紧", "缩小胯部宽度", unsupported, "屁股坐得又紧又酸的"]
    - [c1, frequency, "上下午各一回", "每小时一回", unsupported, "上午一遍下午一遍"]
    - [c2, contraindication, "装有人工髋关节者不做", "装有心脏起搏器者不做", unsupported, "换过髋关节的朋友"]
    - [c2, progression, "感觉不到臀部被拉开后，以手轻按膝部加深", "感觉不到臀部被拉开后，在膝部放杠铃片加深", unsupported, "再用手把膝盖轻轻往下压"]
    - [c1, intensity, "小力度，微微拉到即可", "大力度，拉到发疼才行", contradicted, "力量一定要轻"]
- id: zh-o-007
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "呼吸科宣教：稳定期慢阻肺患者的居家锻炼"
    text: |-
      ……除了规律用药，呼吸方法也很重要。用鼻子吸气，再把嘴唇缩成吹口哨的样子慢慢呼出，能够防止小气道过早塌陷，减轻气短。呼气不要用猛劲，以面前的烛火倾斜而不熄灭为度。每次练十分钟，每日三到四次，安排在饭后60分钟进行。
      另一种方法是平躺，一手放胸口，一手放肚子，吸气时肚子鼓起，呼气时肚子回落，目的是增强膈肌力量。刚出院的患者每次五分钟，病情稳定三个月以上者每次十五分钟，均为早晚各一次。平躺练习熟练且不觉气促后，可在腹部放0.5公斤的沙袋。
      全身运动可选择散步、太极拳、骑车等，有助于提高活动耐力，每周三至五天，每次二三十分钟，以能边动边说话为宜。有些病友喜欢比赛憋气，这种做法不可取。
      急性加重期不要进行上述任何锻炼。锻炼中出现胸痛或口唇发紫，须立即停止并就医。
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "缓解气短", dosage: {duration: "10分钟", frequency: "每天3次", intensity: "呼气轻缓"}, stop_conditions: ["胸痛或嘴唇发紫时立即停止并就医"], contraindications: ["慢阻肺急性加重期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧腹式呼吸（刚出院者）", goal: "锻炼膈肌", dosage: {duration: "5分钟", frequency: "每天2次"}, progression: "卧位练熟且无气促后，腹部加0.5公斤沙袋", stop_conditions: ["胸痛、口唇青紫即停并就医"], contraindications: ["急性加重期"], text: "平躺，两手分别放在胸部和腹部，吸气鼓腹，呼气让腹部落下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "太极拳", goal: "提高活动耐力", dosage: {duration: "20-30分钟", frequency: "每周4天", intensity: "运动时能说话"}, stop_conditions: ["胸痛或口唇发紫时停止并就医"], contraindications: ["病情急性加重时"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60分钟"}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "卧位练熟且无气促后，腹部加3公斤沙袋"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "憋气训练"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "喘到说不出话"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "降低血糖"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或嘴唇发紫时放慢节奏即可"]}}
    wordings:
    - [c1, action, "鼻吸气、噘嘴慢呼气", "左右鼻孔交替呼气", unsupported, "把嘴唇缩成吹口哨的样子慢慢呼出"]
    - [c2, action, "卧位膈式呼吸", "卧位吹气球", unsupported, "吸气时肚子鼓起"]
    - [c1, goal, "让小气道不过早闭合", "让受损肺泡重新长好", unsupported, "防止小气道过早塌陷"]
    - [c3, goal, "活动起来更耐累", "夜里睡得更安稳", unsupported, "有助于提高活动耐力"]
    - [c3, intensity, "练的同时还能交谈", "练到无法交谈", contradicted, "以能边动边说话为宜"]
    - [c2, frequency, "晨起和晚间各练一遍", "隔天晚间练一遍", unsupported, "均为早晚各一次"]
    - [c1, contraindication, "病情急性发作加重时不练", "病情急性发作加重时更要练", contradicted, "急性加重期不要进行"]
    - [c3, duration, "每回半个钟头", "每回一个半钟头", unsupported, "每次二三十分钟"]
- id: zh-o-008
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "下犬式_百科词条"
    text: |-
      下犬式是哈他瑜伽的基础体式，因形似犬类伸懒腰而得名，常与上犬式相混淆，后者属于后弯体式，本词条不作介绍。
      练法与功效：由四足跪姿开始，手掌推地，臀部向后上方抬起，使身体呈倒V形。此式可伸展大腿后侧与小腿，并增强肩臂的支撑力。初学者宜微屈膝盖，每次停留20至30秒；练习一年以上者可停留两分钟。一般重复三遍，每周练习四次。拉伸程度以温和、无痛为准。在背部能够保持平直的前提下，可逐渐伸直双膝。青光眼及腕管综合征患者不宜练习下犬式。
      配套体式：结束后通常跪坐于脚跟，上身前俯，额头贴地，双臂放在体侧，停留一分钟，以放松腰背。膝关节有伤者不要做这一跪姿。
      注意事项：进食后90分钟内不宜练习。任何体式中感到眩晕，都应立即退出并休息。据记载，有瑜伽师曾连续保持下犬式45分钟。
  claims:
  - {claim_id: c1, title: "下犬式（初学者）", goal: "拉伸腿后侧，增强肩臂支撑力", dosage: {duration: "25秒", repetitions: 3, frequency: "每周4次", intensity: "温和无痛"}, progression: "背部能保持平直后，逐步把膝盖伸直", stop_conditions: ["眩晕时立即退出体式休息"], contraindications: ["青光眼", "腕管综合征", "进食后90分钟内"], evidence_ids: [E1]}
  - {claim_id: c2, title: "婴儿式", goal: "放松腰背部", dosage: {duration: "60秒"}, stop_conditions: ["感到眩晕就停下休息"], contraindications: ["膝关节损伤", "进食后90分钟内"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "上犬式（初学者）"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿下犬式"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "逐步把膝盖伸直"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促进肠胃消化"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "强烈拉伸至有痛感"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["感到眩晕时闭眼继续保持"]}}
    wordings:
    - [c1, action, "屈膝倒V字支撑伸展", "靠墙手倒立支撑", unsupported, "使身体呈倒V形"]
    - [c2, action, "跪坐前俯放松式", "跪立后弯骆驼式", unsupported, "跪坐于脚跟，上身前俯"]
    - [c1, goal, "牵伸腘绳肌和小腿肌", "消除大腿和小腿脂肪", unsupported, "伸展大腿后侧与小腿"]
    - [c2, goal, "让腰背松弛下来", "让腰背更有爆发力", unsupported, "以放松腰背"]
    - [c1, contraindication, "有青光眼的人别练", "有青光眼的人可放心练", contradicted, "青光眼及腕管综合征患者不宜"]
    - [c1, duration, "每遍停半分钟", "每遍停45分钟", unsupported, "每次停留20至30秒"]
    - [c1, progression, "背不拱起的话，腿可以一点点蹬直", "就算背拱起来，腿也要一点点蹬直", contradicted, "在背部能够保持平直的前提下"]
    - [c2, stop_condition, "一觉得天旋地转就结束动作", "觉得天旋地转满五分钟再结束动作", contradicted, "任何体式中感到眩晕"]
- id: zh-o-009
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "跑到五公里膝盖外侧就疼怎么办？"
    text: |-
      问：男，34岁，每周跑六次，最近一跑到五公里右膝外侧就疼，自己每天做100个深蹲也不见好，该怎么练？
      答（运动医学科 主治医师）：您好，从描述看像髂胫束综合征，多与臀部外侧肌肉无力有关。深蹲和下坡跑请先停掉。建议侧躺，屈髋屈膝，两脚并拢，把上面的膝盖像贝壳一样打开，用来加强臀中肌。每侧十五下算一组，做三组，组间歇四十五秒，隔一天练一次。如果三组都能完成而且骨盆不往后倒，就在膝盖上方套一条轻阻力弹力带。
      另外可以侧卧在泡沫轴上，来回滚大腿外侧，帮助缓解肌肉紧绷，每侧一到两分钟，每天一次。压力以轻到中等为好，并不是越疼越有效。下肢有静脉血栓的人不能滚。
      这两项练习中，膝外侧一旦出现锐痛就要停止。以上建议仅供参考，不能代替面诊。
  claims:
  - {claim_id: c1, title: "Side-lying clamshell", goal: "Strengthen the gluteus medius", dosage: {sets: 3, repetitions: "15 each side", rest: "45 seconds", frequency: "3-4 times a week"}, progression: "Add a light band above the knees once you finish all three sets without the pelvis rolling back", stop_conditions: ["Stop if the outer knee hurts sharply"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Outer thigh foam rolling", goal: "Ease muscle tightness", dosage: {duration: "90 seconds each side", frequency: "daily", intensity: "light to moderate pressure"}, stop_conditions: ["Stop on sharp pain at the outside of the knee"], contraindications: ["Venous thrombosis in the leg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 100}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a week"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Side plank clamshell"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Bodyweight squat"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a heavy band above the knees once you finish all three sets without the pelvis rolling back"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "as hard and painful as you can bear"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Rebuild knee cartilage"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Roll more slowly if the outer knee hurts sharply"]}}
    wordings:
    - [c1, action, "Bent-knee hip opener lying on the side", "Straight-leg raise lying on the back", unsupported, "把上面的膝盖像贝壳一样打开"]
    - [c2, action, "Lateral thigh release on a roller", "Calf release with a massage gun", unsupported, "来回滚大腿外侧"]
    - [c1, goal, "Build up the side of the buttock", "Correct a leg length difference", unsupported, "用来加强臀中肌"]
    - [c2, goal, "Loosen tight thigh muscles", "Smooth out thigh cellulite", unsupported, "帮助缓解肌肉紧绷"]
    - [c1, frequency, "on alternate days", "morning and evening", unsupported, "隔一天练一次"]
    - [c2, contraindication, "Not for anyone with a clot in a leg vein", "Helpful for anyone with a clot in a leg vein", contradicted, "下肢有静脉血栓的人不能滚"]
    - [c2, duration, "1-2 minutes per leg", "5-10 minutes per leg", unsupported, "每侧一到两分钟"]
    - [c2, intensity, "no more than medium pressure", "very deep pressure", contradicted, "压力以轻到中等为好"]
- id: zh-o-010
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "居民科学健身指引（节选）"
    text: |-
      第四节 力量练习
      力量练习能够增加肌肉量、维持骨密度。在健身场所可选用固定器械，如坐姿推胸、高位下拉、坐姿蹬腿等。18至64岁健康成年人，每个动作完成2至4组，每组8至12次，采用中等至较大负荷；65岁及以上老年人，每个动作完成1至2组，每组10至15次，采用较小负荷。两类人群均为每周练习2至3天，组间休息两到三分钟。连续两周均能轻松完成规定次数的上限后，方可将负荷提高约5%。
      监测显示，我市健身房会员平均每周到馆5天，但多数时间用于跑步机。抓举、挺举属于竞技项目，不在本指引讨论范围。颈后下拉易致肩部损伤，不予推荐。
      不稳定型心绞痛患者禁止进行力量练习。练习中出现胸闷、眼前发黑，应立即终止。
      第五节 柔韧性练习
      每个部位静态牵拉30秒，每天均可进行，具体方法见……
  claims:
  - {claim_id: c1, title: "器械坐姿推胸（65岁以上）", goal: "增加肌肉量", dosage: {sets: 2, repetitions: 15, intensity: "轻负荷", frequency: "每周2天", rest: "2分钟"}, progression: "连续两周轻松做到次数上限后，加重约5%", stop_conditions: ["胸闷或眼前发黑立即停止"], contraindications: ["不稳定型心绞痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "高位下拉（18-64岁）", goal: "增肌并保持骨密度", dosage: {sets: 4, repetitions: "8-12", intensity: "中等至较大负荷", frequency: "每周3天", rest: "150秒"}, stop_conditions: ["出现胸闷、黑蒙即终止"], contraindications: ["不稳定型心绞痛患者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {intensity: "较大负荷"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后下拉（18-64岁）"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30秒"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周轻松做到次数上限后，加重约20%"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防记忆力减退"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现胸闷、黑蒙时延长休息后继续"]}}
    wordings:
    - [c1, action, "坐式推胸机练习", "杠铃抓举练习", unsupported, "如坐姿推胸、高位下拉、坐姿蹬腿等"]
    - [c2, action, "器械高位下拉", "负重引体向上", unsupported, "高位下拉"]
    - [c1, goal, "多长些肌肉", "降低血尿酸", unsupported, "增加肌肉量"]
    - [c2, goal, "防止骨量流失", "矫正脊柱侧弯", unsupported, "维持骨密度"]
    - [c1, intensity, "选偏轻的配重", "选接近极限的配重", contradicted, "采用较小负荷"]
    - [c2, frequency, "一星期两三天", "一星期六七天", unsupported, "每周练习2至3天"]
    - [c1, progression, "接连两周都能不费力做满次数，才把配重上调5%左右", "不管能否做满次数，每周都把配重上调5%左右", contradicted, "连续两周均能轻松完成规定次数的上限后"]
    - [c2, stop_condition, "胸口发闷就马上结束", "胸口发闷就练完再说", contradicted, "出现胸闷、眼前发黑，应立即终止"]
