- id: zh-s-004
  lang: zh-Hans
  tags: [protocol, table]
  evidence:
  - evidence_id: E1
    title: "肩袖修补术后康复时间表"
    text: |-
      肩袖缝合后，肌腱需要几个月才能长牢，所以训练要按阶段来，不能抢进度。
      | 阶段 | 目的 | 项目与剂量 |
      | 保护期（术后0-6周） | 保护肌腱，防止关节粘连 | 钟摆运动，每方向10圈，每天3次；握拳，20次，每天5次 |
      | 活动期（术后7-12周） | 恢复抬臂范围 | 手指爬墙，8次，每天2次；滑轮上举，15次，每天2次 |
      | 力量期（术后13周起） | 增强肩袖力量 | 弹力带外旋，12次×3组，每周3次，轻阻力 |
      进入活动期：术后满6周，且复查时医生同意摘掉吊带。
      进入力量期：能主动抬臂到140度，且抬臂时不耸肩。
      通用事项：术后12周内患侧手不提重物。如果练习当晚痛得睡不好，下次缩小动作幅度。突然剧痛或手臂抬不起来，停止训练并联系手术医生。伤口感染期间不做任何练习。
      骨科随访门诊：每周二、周四下午。
  claims:
  - {claim_id: c1, title: "钟摆运动", goal: "预防肩关节粘连", dosage: {repetitions: "每个方向10圈", frequency: "每天3次"}, progression: "术后满6周且医生同意去掉吊带后进入活动期", stop_conditions: ["当晚疼得睡不好，下次减小幅度", "突发剧痛或抬不起手臂时停练并联系手术医生"], contraindications: ["伤口感染"], text: "健侧手扶桌，上身前倾，患臂放松下垂，借身体晃动带着手臂画小圈。术后0-6周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指爬墙", goal: "恢复手臂上举范围", dosage: {repetitions: 8, frequency: "每天2次"}, progression: "主动抬臂达140度且不耸肩，再进入力量期", stop_conditions: ["当晚疼得睡不好，下次减小幅度", "突发剧痛或抬不起手臂时停练并联系手术医生"], contraindications: ["伤口感染"], text: "术后第7-12周，面对墙站立，患侧手指沿墙面一点点向上爬，再慢慢爬下来。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带肩外旋", goal: "加强肩袖肌肉", dosage: {sets: 3, repetitions: 12, frequency: "每周3次", intensity: "轻阻力"}, stop_conditions: ["当晚疼得睡不好，下次减小幅度", "突发剧痛或抬不起手臂时停练并联系手术医生"], contraindications: ["伤口感染"], text: "屈肘成直角，上臂贴着身体，握住弹力带把前臂向外转开，再缓慢收回。术后第13周起开始。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "健侧手扶桌，上身前倾，患侧手提一桶水下垂，借身体晃动带着手臂画小圈。术后0-6周做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后第2-4周，面对墙站立，患侧手指沿墙面一点点向上爬，再慢慢爬下来。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "屈肘成直角，上臂贴着身体，握住弹力带把前臂向内拉到腹部，再缓慢放回。术后第13周起开始。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "术后第7-12周，面对墙站立，双手撑墙，屈肘让胸口靠近墙面再推开。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "术后满6周便自行进入活动期"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "主动抬臂达90度且不耸肩，就进入力量期"}}
    wordings:
    - [c1, technique, "弯腰让手术侧胳膊自然垂着，像钟摆那样轻轻晃圈。", "站直把手术侧胳膊抡过头顶，像风车那样大幅转圈。", unsupported, "钟摆运动"]
    - [c2, technique, "指尖交替沿墙往高处走，带着胳膊逐渐抬起。", "指尖搭上墙后猛地下蹲，把胳膊一下扯到最高。", unsupported, "手指爬墙"]
    - [c3, technique, "肘夹在腰侧，手对抗带子的拉力朝远离肚子的方向转。", "脚踩住带子，手对抗带子的拉力朝头顶的方向推。", unsupported, "弹力带外旋"]
    - [c3, technique, "这一项留到手术后第13周再做。", "这一项从手术后第7周就做。", contradicted, "力量期（术后13周起）"]
    - [c1, technique, "属于手术后头六周保护期的内容。", "属于手术13周以后力量期才开始的内容。", contradicted, "保护期（术后0-6周）"]
    - [c2, progression, "自己能把胳膊举到140度而肩膀不跟着耸，才练力量", "自己能把胳膊举到140度，即使肩膀跟着耸也可练力量", contradicted, "能主动抬臂到140度，且抬臂时不耸肩"]
    - [c2, stop_condition, "夜里疼得影响睡觉，下回动作做小一些", "夜里疼得影响睡觉，下回动作再做大一些", contradicted, "如果练习当晚痛得睡不好，下次缩小动作幅度"]
    - [c1, goal, "避免肩膀粘住", "增大三角肌", unsupported, "防止关节粘连"]
    - [c3, intensity, "选阻力小的带子", "选阻力最大的带子", contradicted, "轻阻力"]
    - [c1, frequency, "一日三回", "一日五回", unsupported, "每方向10圈，每天3次"]
- id: zh-s-005
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "新会员十二周力量课程概览"
    text: |-
      欢迎加入！这套课程面向没有训练经验的健康成年人，目标是打好全身力量基础。每周练3次，两次之间至少隔一天，所有动作组间休息90秒。
      适应期（第1-4周）：高脚杯深蹲 2组×12次；坐姿划船 2组×15次；器械推胸 2组×15次。
      提高期（第5-8周）：高位下拉 3组×10次；腿举 3组×12次。
      巩固期（第9-12周）：罗马尼亚硬拉 4组×6次（背挺直）；杠铃卧推 4组×8次（须有人保护）。
      加重规则：连续两次训练都能完成全部次数，而且动作不变形，才增加2.5公斤。
      安全须知：用力时不要憋气。肌肉酸痛超过三天，下次把重量降低一些。关节刺痛或眼前发黑，立即停止。血压没有控制好的会员不能参加本课程。
      更衣室在二楼东侧，储物柜凭手环开启，贵重物品请随身保管。节假日的营业时间以门口公告为准，会员卡仅限本人使用。
      器械用完请放回原位，体测请到前台预约。
  claims:
  - {claim_id: c1, title: "高脚杯深蹲", goal: "建立全身力量基础", dosage: {sets: 2, repetitions: 12, frequency: "每周3次", rest: "组间90秒"}, progression: "连续两次练满次数且动作不走样，再加2.5公斤", stop_conditions: ["酸痛超过三天，下次减轻重量", "关节刺痛或眼前发黑立即停止"], contraindications: ["血压未控制好"], text: "双手把一只哑铃捧在胸前，屈髋屈膝下蹲，再蹬地站起。第1-4周练。", evidence_ids: [E1]}
  - {claim_id: c2, title: "高位下拉", dosage: {sets: 3, repetitions: 10, frequency: "每周3次", rest: "组间90秒"}, stop_conditions: ["酸痛超过三天，下次减轻重量", "关节刺痛或眼前发黑立即停止"], contraindications: ["血压未控制好"], text: "坐稳握住头顶的横杆，把它拉到上胸部，再有控制地送回，不要憋气。第5-8周加入。", evidence_ids: [E1]}
  - {claim_id: c3, title: "罗马尼亚硬拉", goal: "打好力量底子", dosage: {sets: 4, repetitions: 6, frequency: "每周3次"}, stop_conditions: ["酸痛超过三天，下次减轻重量", "关节刺痛或眼前发黑立即停止"], contraindications: ["血压未控制好"], text: "膝盖微屈、背部挺直，臀部向后推，让杠铃贴着腿下放，再伸髋站直。巩固期（第9-12周）进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "把杠铃扛在颈后肩上，屈髋屈膝下蹲，再蹬地站起。第1-4周练。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "坐稳握住头顶的横杆，身体猛地后仰把它甩到腹部，再快速放回，不要憋气。第5-8周加入。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "膝盖微屈、背部弓圆，一节节弯腰让杠铃贴着腿下放，再用腰拉起。巩固期（第9-12周）进行。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "膝盖微屈、背部挺直，臀部向后推，让杠铃贴着腿下放，再伸髋站直。适应期（第1-4周）进行。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每练两次就加2.5公斤"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "治疗腰椎间盘突出"}}
    wordings:
    - [c1, technique, "胸前托住壶铃，挺胸往下蹲，然后起身。", "胸前托住壶铃，一腿向后跨成弓步，然后起身。", unsupported, "高脚杯深蹲"]
    - [c2, technique, "两手宽握拉杆，沉肩屈肘把杆带到锁骨附近。", "两手宽握单杠，双脚悬空把身体拉到下巴过杠。", unsupported, "高位下拉"]
    - [c3, technique, "手持重物，腰背平直，从髋部折叠俯身后再立起来。", "手持重物，腰背平直，从地面爆发提起后举过头顶。", unsupported, "罗马尼亚硬拉"]
    - [c2, technique, "在课程第五周进入提高期时开始练。", "在课程第一周刚入会时就开始练。", contradicted, "提高期（第5-8周）"]
    - [c1, technique, "抱铃于胸口，保持呼吸，蹲下再站直。", "抱铃于胸口，憋住一口气，蹲下再站直。", contradicted, "高脚杯深蹲"]
    - [c1, progression, "接连两堂课都标准地做够次数，才多加2.5公斤", "接连两堂课都标准地做够次数，就多加10公斤", unsupported, "连续两次训练都能完成全部次数，而且动作不变形"]
    - [c2, stop_condition, "肌肉酸了三天以上，下一堂课用轻一点的重量", "关节出现刺痛，这一堂课换轻一点的重量接着做", contradicted, "肌肉酸痛超过三天，下次把重量降低一些"]
    - [c1, goal, "为全身肌力打基础", "提高弹跳高度", unsupported, "打好全身力量基础"]
    - [c3, repetitions, "一组六下", "一组八下", unsupported, "罗马尼亚硬拉 4组×6次"]
    - [c2, contraindication, "血压还没控制住的人不能练", "血压还没控制住的人减重就能练", contradicted, "血压没有控制好的会员不能参加本课程"]
- id: zh-s-006
  lang: zh-Hans
  tags: [yaml, protocol]
  evidence:
  - evidence_id: E1
    title: "踝关节外侧扭伤康复路径"
    text: |-
      名称: 踝关节外侧扭伤康复路径
      适用: 轻中度扭伤，已排除骨折
      阶段:
        - 时间: 伤后第1周
          目的: 减轻肿胀，保持活动度
          练习: [踝关节画字母 2遍 每天3次, 脚趾抓毛巾 20次 每天2次]
        - 时间: 伤后第2-3周
          目的: 加强脚踝外侧肌肉
          练习: [弹力带踝外翻 15次×3组 每天1次, 双腿提踵 10次×2组 每天1次]
          晋级: 走路不痛，且肿胀基本消退
        - 时间: 伤后第4-6周
          目的: 恢复动态平衡，预防再次崴脚
          练习: [星形伸够 每个方向5次 每周4次, 跳绳 1分钟×4组 每周2次]
      注意:
        - 练后脚踝比练前肿，下次减少次数
        - 出现锐痛或不能踩地，停止练习并就诊
      禁忌: 踝部骨折
      审核: 康复治疗部
  claims:
  - {claim_id: c1, title: "Ankle alphabet", goal: "Reduce swelling and keep the ankle mobile", dosage: {repetitions: 2, frequency: "3 times a day"}, stop_conditions: ["If the ankle is more swollen afterwards, do fewer next time", "Stop and see a doctor for sharp pain or if you cannot bear weight"], contraindications: ["Ankle fracture"], text: "Sit with the foot off the floor and trace the letters of the alphabet in the air with your big toe, moving at the ankle. Do this in the first week after the injury.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resistance band ankle eversion", goal: "Strengthen the outer ankle muscles", dosage: {sets: 3, repetitions: 15, frequency: "once a day"}, progression: "Move on once walking is pain-free and the swelling has mostly gone", stop_conditions: ["If the ankle is more swollen afterwards, do fewer next time", "Stop and see a doctor for sharp pain or if you cannot bear weight"], contraindications: ["Ankle fracture"], text: "With a band around the forefoot, turn the foot outward against it and return slowly. This belongs to weeks 2-3.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Star excursion reach", goal: "Prevent another sprain", dosage: {repetitions: "5 in each direction", frequency: "4 times a week"}, stop_conditions: ["If the ankle is more swollen afterwards, do fewer next time", "Stop and see a doctor for sharp pain or if you cannot bear weight"], contraindications: ["Ankle fracture"], text: "Balance on one leg and reach the other foot out in several directions, returning to the centre each time. Start in weeks 4-6.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sit with the foot off the floor and trace the letters of the alphabet in the air from the hip, keeping the ankle locked. Do this in the first week after the injury."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With a band around the forefoot, turn the foot inward against it and return slowly. This belongs to weeks 2-3."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Balance on one leg and reach the other foot out in several directions, returning to the centre each time. Start in week 1."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Balance on one leg on a wobble board and reach the other foot out in several directions with your eyes closed. Start in weeks 4-6."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move on as soon as the swelling has mostly gone"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 2, repetitions: 10}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If the ankle is more swollen afterwards, do fewer next time"]}, quote: "出现锐痛或不能踩地，停止练习并就诊"}
    wordings:
    - [c1, technique, "Use your foot like a pen to write A to Z in the air.", "Strap on an ankle weight and write A to Z in the air.", unsupported, "踝关节画字母"]
    - [c2, technique, "Keep the knee still and push the outer edge of the foot out into the band.", "Keep the ankle still and push the whole leg out sideways into the band.", unsupported, "弹力带踝外翻"]
    - [c3, technique, "Stand on one foot and tap the other toward each point of an imaginary star.", "Jump both feet wide and swing your arms overhead into the shape of a star.", unsupported, "星形伸够"]
    - [c2, technique, "Do it in the second and third weeks after the sprain.", "Do it from the very day of the sprain.", contradicted, "伤后第2-3周"]
    - [c3, technique, "Add this from the fourth week after injury.", "Add this from the second week after injury.", contradicted, "伤后第4-6周"]
    - [c2, progression, "Advance when you walk without pain and little swelling is left", "Advance when little swelling is left, even if walking hurts", contradicted, "走路不痛，且肿胀基本消退"]
    - [c1, stop_condition, "Cut the repetitions next session if it leaves the ankle puffier", "Keep the same repetitions next session if it leaves the ankle puffier", contradicted, "练后脚踝比练前肿，下次减少次数"]
    - [c3, goal, "Regain balance during movement", "Correct flat feet", unsupported, "恢复动态平衡"]
    - [c3, frequency, "four sessions weekly", "two sessions weekly", unsupported, "每个方向5次 每周4次"]
    - [c2, contraindication, "Not for a broken ankle", "Fine for a broken ankle", contradicted, "禁忌: 踝部骨折"]
