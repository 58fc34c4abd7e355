- id: mixed-r-013
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "老年人肌少症防治共识"
    text: |-
      推荐意见7：建议肌少症老年人进行坐位腿举训练，以增加下肢肌肉量。初学阶段负荷取
      40%～50% 1RM，每组10～12次，每周2～3 d。当连续2次训练均能比目标次数多完成2次时，
      可将负荷上调5%～10%，经8～12周过渡到70%～80% 1RM。不主张高龄者练至力竭。有氧
      运动可按储备心率的60%安排，每次20 min。血压未控制者暂不宜行抗阻训练（证据等级B）。
  claims:
  - {claim_id: c1, title: "坐姿腿举", goal: "增加下肢肌肉量", dosage: {repetitions: "10-12", frequency: "每周2-3天", intensity: "初期40%-50% 1RM"}, progression: "连续两次训练都能多做2次时，加重5%-10%", contraindications: ["血压未控制"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "初期70%-80% 1RM"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两次训练都能多做2次时，加重20%-25%"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "悬垂举腿"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "血压未控制者暂不宜行抗阻训练"}
    wordings:
    - [c1, progression, "用8-12周逐步加到70%-80% 1RM", "用2-3周逐步加到70%-80% 1RM", unsupported, "经8～12周过渡到70%～80% 1RM"]
    - [c1, progression, "接连两次超额完成2下后小幅加重", "接连两次超额完成2下后重量翻倍", unsupported, "可将负荷上调5%～10%"]
    - [c1, progression, "两三个月内渐增至最大力量的七到八成", "两三个月内渐增至最大力量的九成以上", unsupported, "经8～12周过渡到70%～80% 1RM"]
    - [c1, intensity, "初学用最大重量的四到五成", "初学用最大重量的六成", unsupported, "40%～50% 1RM"]
    - [c1, intensity, "高龄者不做到力竭", "高龄者每组做到力竭", contradicted, "不主张高龄者练至力竭"]
    - [c1, goal, "腿部增肌", "腹部减脂", unsupported, "以增加下肢肌肉量"]
- id: mixed-r-014
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "心導管支架置放後的活動"
    text: |-
      出院後第一週即可在平地散步，有助恢復體力。請以脈搏為準，運動時每分鐘不要比休息時多出20下以上，自覺輕鬆到有點吃力之間。每天2次，先由每次5至10分鐘做起，若無不適，每隔三天延長2分鐘，約一個半月可達30分鐘。平地能連續走30分鐘之後，才嘗試緩坡。爬樓梯一次以一層樓為限。如有胸痛、冒冷汗，應立即停止並就醫。諮詢分機 2317
  claims:
  - {claim_id: c1, title: "平地散步", goal: "恢復體力", dosage: {frequency: "每天2次", intensity: "脈搏比休息時增加不超過20下"}, progression: "若無不適，逐漸增加到每次30分鐘", stop_conditions: ["胸痛或冒冷汗立即停止並就醫"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "脈搏比休息時增加30至40下"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "若無不適，一週內增加到每次30分鐘"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "避免支架移位"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或冒冷汗時走慢一點即可"]}}
    wordings:
    - [c1, progression, "沒有不舒服就每三天多走2分鐘", "沒有不舒服就每三天多走10分鐘", unsupported, "若無不適，每隔三天延長2分鐘"]
    - [c1, progression, "平地可連走半小時後再試緩坡", "平地可連走10分鐘後再試緩坡", contradicted, "平地能連續走30分鐘之後，才嘗試緩坡"]
    - [c1, progression, "無不適時，約六週由5-10分鐘加到30分鐘", "無不適時，約六週由5-10分鐘加到60分鐘", unsupported, "約一個半月可達30分鐘"]
    - [c1, intensity, "輕鬆至稍感吃力", "吃力至非常吃力", contradicted, "自覺輕鬆到有點吃力之間"]
    - [c1, intensity, "心跳控制在靜止心跳加20以內", "心跳控制在靜止心跳加50以內", contradicted, "不要比休息時多出20下以上"]
    - [c1, goal, "幫助術後體能回復", "幫助術後傷口癒合", unsupported, "有助恢復體力"]
- id: mixed-r-015
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跑者的跟腱：一位澳洲理疗师的笔记"
    text: |-
      肌腱喜欢负荷，讨厌惊喜。为了提高跟腱的承受能力，我给几乎每个人开的都是慢速提踵，3组15次。有一点不舒服是被允许的——把疼痛控制在10分里的3分以内。你从双腿、平地开始。当这变得容易，而且第二天早晨没有更僵硬，就转到单腿。再往后，背上一个装了书的背包，每回添2公斤左右。跳绳？那是12周以后的故事了。如果你听到“啪”的一声，停下并去看急诊。
  claims:
  - {claim_id: c1, title: "慢速提踵", goal: "提高跟腱耐受力", dosage: {sets: 3, repetitions: 15, intensity: "疼痛不超过3/10"}, progression: "觉得容易且次晨僵硬不加重后，改为单腿", stop_conditions: ["听到啪的一声时停止并看急诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛不超过6/10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "觉得容易且次晨僵硬不加重后，改为单腿跳"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "停下并去看急诊"}
    wordings:
    - [c1, progression, "适应后由双腿到单腿，再到背包负重", "适应后由单腿到双腿，再到背包负重", contradicted, "就转到单腿。再往后，背上一个装了书的背包"]
    - [c1, progression, "单腿之后背包加重，每次约2公斤", "单腿之后背包加重，每次约10公斤", unsupported, "每回添2公斤左右"]
    - [c1, progression, "双腿轻松、隔天早上不更僵时换单脚", "双腿轻松、即使隔天早上更僵也换单脚", contradicted, "而且第二天早晨没有更僵硬，就转到单腿"]
    - [c1, intensity, "允许轻微不适", "允许剧烈疼痛", contradicted, "有一点不舒服是被允许的"]
    - [c1, intensity, "痛感3分以内", "痛感5分左右", contradicted, "把疼痛控制在10分里的3分以内"]
    - [c1, goal, "让跟腱能承受更大负荷", "让足弓恢复正常高度", unsupported, "为了提高跟腱的承受能力"]
- id: mixed-r-016
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "生完孩子打喷嚏漏尿"
    text: |-
      病情分析：考虑是盆底肌松弛。<br>意见建议：做凯格尔运动可以改善漏尿。很多妈妈使蛮劲，肚子屁股一块绷，这不对，用七成左右的力气收紧就行，不要憋气。起初收3秒放3秒，每天3组。做得到了就每周多收1秒，最终达到10秒。先躺着练，躺着掌握了改坐着，最后站着练。腹式呼吸每次5分钟，也可以配合做做。<br>以上仅供参考
  claims:
  - {claim_id: c1, title: "凯格尔运动", goal: "改善漏尿", dosage: {duration: "起初收缩3秒", frequency: "每天3组", intensity: "约七成力"}, progression: "逐渐延长到每次收缩10秒", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "逐渐延长到每次收缩30秒"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "用最大力气"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "起初收缩10秒"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修复腹直肌分离"}}
    wordings:
    - [c1, progression, "掌握后由卧位过渡到坐位、站位", "掌握后由站位过渡到坐位、卧位", contradicted, "先躺着练，躺着掌握了改坐着，最后站着练"]
    - [c1, progression, "能做到后每周延长1秒", "能做到后每周延长3秒", unsupported, "做得到了就每周多收1秒"]
    - [c1, progression, "躺着练会了就坐着练", "躺着练会了就加阴道哑铃", unsupported, "躺着掌握了改坐着"]
    - [c1, intensity, "70%左右的力量收紧", "30%左右的力量收紧", unsupported, "用七成左右的力气收紧就行"]
    - [c1, intensity, "不使蛮力，不憋气", "使足全力，憋住气", contradicted, "很多妈妈使蛮劲"]
    - [c1, goal, "减少产后尿失禁", "减少产后恶露", unsupported, "可以改善漏尿"]
- id: mixed-r-017
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "家长课堂 第31期"
    text: |-
      小胖墩想控制体重，跳绳是个省钱的办法。不过孩子不是缩小版的大人，跳到小脸微红、呼吸加快但还能答话，强度就到位了，不要搞成限时比赛。头两周每组跳30个，每天3组；孩子不喊累了，每周每组加10个，加到100个封顶。双脚跳熟练以后，可以教他两脚交替跳。至于“双摇”，体重大的孩子先别碰。孩子说膝盖或脚踝疼，当天就别再跳了。▲图：操场上的课间活动
  claims:
  - {claim_id: c1, title: "跳绳", goal: "控制体重", dosage: {sets: 3, repetitions: "头两周每组30个", intensity: "脸微红、呼吸加快但能答话"}, progression: "不觉得累后每周每组加10个，最多100个", stop_conditions: ["膝盖或脚踝疼痛时当天停跳"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "不觉得累后每周每组加30个，最多100个"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "满脸通红、喘得答不上话"}}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "双摇跳绳"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "头两周每组100个"}}}
    wordings:
    - [c1, progression, "适应后逐步加到每组100个", "适应后逐步加到每组200个", contradicted, "加到100个封顶"]
    - [c1, progression, "双脚跳熟了再学交替跳", "双脚跳熟了再用负重绳", unsupported, "可以教他两脚交替跳"]
    - [c1, progression, "孩子不累了就按周加量", "孩子喊累也要按周加量", contradicted, "孩子不喊累了，每周每组加10个"]
    - [c1, intensity, "有点喘但还能说话", "按限时比赛全速跳", contradicted, "呼吸加快但还能答话"]
    - [c1, intensity, "以面色微红为度", "以面色发白为度", unsupported, "跳到小脸微红"]
    - [c1, goal, "帮助孩子管理体重", "帮助孩子长高", unsupported, "小胖墩想控制体重"]
- id: mixed-r-018
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "眩晕门诊 回家练什么"
    text: |-
      凝视稳定训练 能减轻转头时的视物模糊。盯住一臂远的字卡左右转头，快慢以字仍然看得清为准，引起轻度头晕是正常的，说明分量正合适。每次1分钟，一天4次。头不怎么晕了就逐渐加快转头速度，并把时间延到2分钟。开始坐着做，坐位无困难后改为站立，最后可以边走边做。背景也可以从白墙换成花格子布。若出现复视或剧烈头痛请停止，及时就诊。
  claims:
  - {claim_id: c1, title: "Gaze stabilisation exercise", goal: "Reduce blurred vision on head turns", dosage: {duration: "1 minute", frequency: "4 times a day", intensity: "mild dizziness, letters still clear"}, progression: "Turn the head faster as dizziness settles", stop_conditions: ["Stop and see a doctor for double vision or severe headache"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Close the eyes as dizziness settles"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "strong dizziness, fast enough to blur the letters"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce tinnitus"}}
    wordings:
    - [c1, progression, "坐着没困难后改成站着做", "坐着没困难后改成单脚站着做", unsupported, "坐位无困难后改为站立"]
    - [c1, progression, "头晕减轻后延长到2分钟", "头晕减轻后延长到4分钟", unsupported, "并把时间延到2分钟"]
    - [c1, progression, "Move from a plain wall to a checked background", "Move from a checked background to a plain wall", contradicted, "从白墙换成花格子布"]
    - [c1, intensity, "以诱发轻微头晕为宜", "以诱发恶心呕吐为宜", unsupported, "引起轻度头晕是正常的"]
    - [c1, intensity, "速度以能看清字为限", "速度以看不清字为准", contradicted, "快慢以字仍然看得清为准"]
    - [c1, goal, "转头时看东西更清楚", "使耳石回到原位", unsupported, "能减轻转头时的视物模糊"]
