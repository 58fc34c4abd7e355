- id: zh-s-016
  lang: zh-Hans
  tags: [table, protocol]
  evidence:
  - evidence_id: E1
    title: "全膝关节置换出院锻炼表"
    text: |-
      换了关节以后，膝盖能不能伸直、弯得够不够，主要靠自己练。请把这张表贴在床头。
      动作 / 开始时间 / 剂量 / 作用
      垫脚跟伸膝 / 术后第1周 / 每次10分钟，每天3次 / 帮助膝盖完全伸直
      坐位屈膝 / 术后第2周 / 每组10次，每天4组 / 增加弯曲角度
      站立勾腿 / 术后第4周 / 每组12次，每天2组 / 加强大腿后侧肌肉
      扶台微蹲 / 术后第6周 / 每组8次，每天3组 / 方便起坐
      室内骑车 / 术后第8周 / 每次15分钟，每天1次 / 提高耐力
  - evidence_id: E2
    title: "全膝关节置换出院锻炼表（背面）"
    text: |-
      升级条件：膝盖能弯到100度，并且站立时不打软，才加做扶台微蹲。
      以下适用于表中全部动作：膝窝下面不要垫枕头。锻炼后肿痛过夜不退，下次减量三分之一。发热、伤口流脓或小腿肿痛，停止锻炼并尽快就医。已确诊下肢血栓而未治疗者禁止锻炼。
      术后六周、三个月请到关节外科复查。
  claims:
  - {claim_id: c1, title: "垫脚跟伸膝", goal: "让膝关节能完全伸直", dosage: {duration: "10分钟", frequency: "每天3次"}, stop_conditions: ["肿痛过夜不退，下次减量三分之一", "发热、伤口流脓或小腿肿痛时停练并尽快就医"], contraindications: ["未治疗的下肢血栓"], text: "仰卧，把毛巾卷垫在脚跟下，膝后悬空，放松让膝盖自然伸直。术后第1周开始。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站立勾腿", goal: "增强大腿后侧力量", dosage: {sets: 2, repetitions: 12, frequency: "每天"}, progression: "屈膝达100度且站立不打软，再加做扶台微蹲", stop_conditions: ["肿痛过夜不退，下次减量三分之一", "发热、伤口流脓或小腿肿痛时停练并尽快就医"], contraindications: ["未治疗的下肢血栓"], text: "扶稳站立，弯曲术侧膝盖，把脚跟向臀部抬起再放下。术后第4周开始。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶台微蹲", goal: "让起身坐下更容易", dosage: {sets: 3, repetitions: 8, frequency: "每天"}, stop_conditions: ["肿痛过夜不退，下次减量三分之一", "发热、伤口流脓或小腿肿痛时停练并尽快就医"], contraindications: ["未治疗的下肢血栓"], text: "双手扶住台面，两脚与肩同宽，稍稍屈髋屈膝下蹲后站直。术后第6周、膝盖能弯到100度且站立不打软时开始。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧，把枕头垫在膝窝下，脚跟着床，放松让膝盖自然微弯。术后第1周开始。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶稳站立，弯曲术侧膝盖，把脚跟向臀部抬起再放下。术后第2周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "双手扶住台面，两脚与肩同宽，一直蹲到臀部贴近脚跟后站直。术后第6周、膝盖能弯到100度且站立不打软时开始。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "扶稳站立，伸直术侧膝盖，把整条腿向前踢起再放下。术后第4周开始。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "屈膝达100度就加做扶台微蹲"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["下肢血栓未治疗者也可以做"]}}
    wordings:
    - [c1, technique, "把脚后跟架高，靠腿自身的重量让膝部慢慢沉直。", "把脚后跟架高，让家人坐在膝盖上把它压直。", unsupported, "垫脚跟伸膝"]
    - [c2, technique, "手扶椅背，大腿不动，小腿向后上方弯起。", "手扶椅背，脚踝绑上沙袋，小腿向后上方弯起。", unsupported, "站立勾腿"]
    - [c3, technique, "扶着桌沿，像要坐下那样浅浅一蹲就起来。", "扶着桌沿，抬起好腿只用手术腿蹲下再起来。", unsupported, "扶台微蹲"]
    - [c2, technique, "手术后第四个星期起加上这一项。", "手术后第一个星期起加上这一项。", contradicted, "站立勾腿 / 术后第4周"]
    - [c1, technique, "做完手术的头一周就练。", "做完手术的第八周才练。", contradicted, "垫脚跟伸膝 / 术后第1周"]
    - [c2, progression, "膝部弯得到100度、站着腿不发软，才添上微蹲", "膝部弯得到60度、站着腿不发软，就添上微蹲", contradicted, "膝盖能弯到100度，并且站立时不打软"]
    - [c3, stop_condition, "睡了一晚还又肿又疼，下回少做三分之一", "睡了一晚还又肿又疼，下回仍按原量完成", contradicted, "锻炼后肿痛过夜不退，下次减量三分之一"]
    - [c2, goal, "锻炼腘绳肌", "淡化手术疤痕", unsupported, "加强大腿后侧肌肉"]
    - [c1, duration, "一回放十分钟", "一回放半小时", unsupported, "每次10分钟，每天3次"]
    - [c3, repetitions, "一组蹲八下", "一组蹲十五下", unsupported, "每组8次，每天3组"]
- id: zh-s-017
  lang: zh-Hans
  tags: [handout, protocol]
  evidence:
  - evidence_id: E1
    title: "乳腺术后患肢功能锻炼进度卡"
    text: |-
      循序渐进地活动患侧手臂，可以帮助淋巴回流，避免肩关节僵硬。护士会在床旁示范，这张卡只用来提醒时间和次数。
      术后第1-3天：握拳松拳，每回20次，每天5回。
      术后第4-7天：屈肘运动，每回15次，每天4回。此时肩部不要外展。
      术后第8-14天：摸对侧肩，每回8次，每天3回；肩部绕环，每回10圈，每天2回。
      术后第15天起：梳头运动，每回5次，每天3回，头摆正。
      开始抬臂过肩的动作之前，必须已经拔除引流管，并且伤口没有积液。
      温馨提示：患侧手臂不要负重，不要甩手。练后手臂发沉，下一回少做几次。引流液突然增多或伤口裂开，立即停止并告诉医护人员。皮瓣坏死的患者暂不锻炼。
      这张卡请妥善保管，出院时和病历资料一起带回家，复诊时交给门诊护士查看。卡片遗失可以到护士站补领，病理报告出来后会有短信通知。
      乳腺外科护理组　病友交流会每月第一个周五举行
  claims:
  - {claim_id: c1, title: "Fist clench and release", goal: "Help lymph drain from the arm", dosage: {repetitions: 20, frequency: "5 times a day"}, stop_conditions: ["If the arm feels heavy afterwards, do fewer next time", "Stop and tell staff if drainage suddenly increases or the wound opens"], contraindications: ["Skin flap necrosis"], text: "Curl your fingers into a fist, then open the hand fully. Do this on days 1-3 after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Elbow bends", dosage: {repetitions: 15, frequency: "4 times a day"}, progression: "Begin above-shoulder movements only when the drain is out and there is no fluid under the wound", stop_conditions: ["If the arm feels heavy afterwards, do fewer next time", "Stop and tell staff if drainage suddenly increases or the wound opens"], contraindications: ["Skin flap necrosis"], text: "With the upper arm at your side, bend the elbow to bring the hand toward the shoulder, then straighten it. Start on days 4-7.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hair-combing exercise", goal: "Prevent shoulder stiffness", dosage: {repetitions: 5, frequency: "3 times a day"}, stop_conditions: ["If the arm feels heavy afterwards, do fewer next time", "Stop and tell staff if drainage suddenly increases or the wound opens"], contraindications: ["Skin flap necrosis"], text: "Keeping your head upright, raise the affected arm and comb from the forehead to the back of the head. Start from day 15, once the drain is out and the wound has no fluid build-up.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Curl your fingers into a fist, then punch forward at full reach. Do this on days 1-3 after surgery."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the upper arm at your side and a dumbbell in your hand, bend the elbow toward the shoulder, then straighten it. Start on days 4-7."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Keeping your head upright, raise the affected arm and comb from the forehead to the back of the head. Start from day 5, once the drain is out and the wound has no fluid build-up."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the elbow straight, lift the arm out to the side up to shoulder height, then lower it. Start on days 4-7."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Begin above-shoulder movements as soon as the drain is out"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Stop the cancer from returning"}}
    wordings:
    - [c1, technique, "Close the hand gently and then spread the fingers again.", "Keep the hand open and then circle the wrist both ways.", unsupported, "握拳松拳"]
    - [c2, technique, "Fold the forearm up and lower it again, moving only at the elbow.", "Fling the forearm up and snap it straight as fast as you can.", contradicted, "屈肘运动"]
    - [c3, technique, "Run a comb over your hair with the operated-side hand, neck straight.", "Run a comb over your hair with the operated-side hand, tipping your head down to meet it.", contradicted, "梳头运动"]
    - [c2, technique, "It belongs to the fourth to seventh day after the operation.", "It belongs to the first day after the operation.", contradicted, "术后第4-7天"]
    - [c1, technique, "Begin within the first three days after the operation.", "Wait until three weeks after the operation to begin.", contradicted, "术后第1-3天"]
    - [c2, progression, "Lift past shoulder level after drain removal, provided no fluid has collected", "Lift past shoulder level before drain removal, provided no fluid has collected", contradicted, "必须已经拔除引流管，并且伤口没有积液"]
    - [c1, stop_condition, "Drop a few repetitions next round if your arm is left heavy", "Add a few repetitions next round if your arm is left heavy", contradicted, "练后手臂发沉，下一回少做几次"]
    - [c3, goal, "Keep the shoulder from seizing up", "Make hair grow back faster", unsupported, "避免肩关节僵硬"]
    - [c2, repetitions, "fifteen per round", "eight per round", unsupported, "屈肘运动，每回15次"]
    - [c3, contraindication, "Hold off if the skin flap is necrotic", "Go ahead even if the skin flap is necrotic", contradicted, "皮瓣坏死的患者暂不锻炼"]
- id: zh-s-018
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "跑者膝外侧痛：髋部强化计划"
    text: |-
      标题：髂胫束综合征的髋部强化计划
      人群：跑步时膝盖外侧疼痛的业余跑者
      原理：臀部肌肉无力时，落地那一下膝盖容易向内扣。本计划用来加强臀中肌，改善跑步时的膝盖控制。
      第一步（第1-2周）：侧卧抬腿，每侧15次，3组；泡沫轴滚大腿外侧，60秒。
      第二步（第3-4周）：弹力带侧向走，每个方向12步，2组；单腿臀桥，每侧10次，3组。
      第三步（第5-8周）：保加利亚分腿蹲，每侧8次，4组，自重，膝盖对准脚尖。
      频率：每周4次。
      进阶：下楼梯不痛，并且快走30分钟没有症状，才进入第三步。
      减量：练后膝外侧隐痛到第二天，下次少做一组或缩短时间。
      停止：膝盖卡住或明显肿胀时停止，并找医生检查。
      禁忌：急性半月板损伤。
      备注：本条目根据跑团公益讲座的内容整理，由运动康复组负责维护，示范视频和打卡表格可以在资料库的附件栏里找到。
      标签：跑步；膝；臀
  claims:
  - {claim_id: c1, title: "侧卧抬腿", goal: "强化臀中肌", dosage: {sets: 3, repetitions: "每侧15次", frequency: "每周4次"}, stop_conditions: ["膝外侧隐痛到第二天，下次少做一组", "膝盖卡住或明显肿胀时停止并就医"], contraindications: ["急性半月板损伤"], text: "侧躺，上面的腿伸直向上抬起，再慢慢放下，骨盆保持不动。第1-2周练习。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带侧向走", goal: "改善跑步时对膝盖的控制", dosage: {sets: 2, repetitions: "每个方向12步", frequency: "每周4次"}, progression: "下楼不痛且快走30分钟无症状，再进入第三步", stop_conditions: ["膝外侧隐痛到第二天，下次少做一组", "膝盖卡住或明显肿胀时停止并就医"], contraindications: ["急性半月板损伤"], text: "弹力带套在双腿上，微微屈膝，保持带子绷紧向侧面一步步横移。第3-4周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "保加利亚分腿蹲", dosage: {sets: 4, repetitions: "每侧8次", frequency: "每周4次", intensity: "自重"}, stop_conditions: ["膝外侧隐痛到第二天，下次少做一组", "膝盖卡住或明显肿胀时停止并就医"], contraindications: ["急性半月板损伤"], text: "后脚搭在凳子上，前腿屈膝下蹲再站起，膝盖对准脚尖。第5-8周进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "平躺，双腿伸直一起向上抬起，再慢慢放下，骨盆保持不动。第1-2周练习。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "弹力带套在双腿上，微微屈膝，保持带子绷紧向后一步步倒退。第3-4周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "后脚搭在凳子上，肩扛杠铃，前腿屈膝下蹲再站起，膝盖对准脚尖。第5-8周进行。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "后脚搭在凳子上，前腿屈膝下蹲再站起，膝盖对准脚尖。第1-2周进行。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "下楼不痛就可以进入第三步"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝外侧隐痛到第二天，下次少做一组", "膝盖卡住或明显肿胀时，下次少做一组即可"]}}
    wordings:
    - [c1, technique, "身体侧着躺成一线，把上侧直腿朝天花板举起后落回。", "身体侧着躺好屈膝，脚跟并拢把上侧膝盖张开后合上。", unsupported, "侧卧抬腿"]
    - [c2, technique, "腿上套好弹力圈，半蹲着像螃蟹一样横着迈步。", "腿上套好弹力圈，半蹲着像青蛙一样横着跳远。", unsupported, "弹力带侧向走"]
    - [c3, technique, "一脚在前、一脚背搁在身后的椅面上，竖直降低身体再蹬起。", "一脚在前、一脚背搁在身后的椅面上，降低身体后爆发跳离地面。", unsupported, "保加利亚分腿蹲"]
    - [c2, technique, "排在计划的第三、第四周。", "排在计划的第一、第二周。", contradicted, "第二步（第3-4周）"]
    - [c3, technique, "第五周进入第三步后再做。", "第三周进入第二步后就做。", contradicted, "第三步（第5-8周）"]
    - [c2, progression, "下台阶不疼、快步走半小时也没事，才往下练", "下台阶不疼、快步走五分钟也没事，就往下练", contradicted, "下楼梯不痛，并且快走30分钟没有症状"]
    - [c3, stop_condition, "膝盖外边到次日还隐隐作痛，下回减一组", "膝盖外边到次日还隐隐作痛，下回加一组", contradicted, "练后膝外侧隐痛到第二天，下次少做一组或缩短时间"]
    - [c1, goal, "让臀部外侧的臀中肌更有力", "把髂胫束永久拉长", unsupported, "加强臀中肌"]
    - [c3, intensity, "徒手，不加重量", "双手各加十公斤", contradicted, "自重"]
    - [c1, frequency, "一周四练", "一天四练", unsupported, "每周4次"]
