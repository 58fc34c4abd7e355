- id: zh-o-011
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "骨盆前倾跟练（视频字幕）"
    text: |-
      很多姐妹人不胖，小肚子却往前顶，这可能是骨盆前倾。今天就两个动作。先来单膝跪地，前腿弓步，夹紧屁股把重心往前送，把缩短的髂腰肌拉开。每边停半分钟，做三轮，每天都要做，拉到微微发紧就可以，不要追求疼。膝盖做过手术的朋友不要做这个跪姿。
      然后躺下来，屈膝，双脚踩地，把屁股抬到肩、髋、膝成一条线，再慢慢放下。它是帮你加强臀大肌的。十五个一组，来四组，中间喘口气，四十秒，一周练三回。什么时候可以换单腿呢？等你双腿做完四组，腰一点都不酸了再换，现在先别急。
      我看评论区有人说每天做八十个小燕飞，快停下，你的腰本来就太紧了，越做越糟。还有人问多久见效，我自己是用了八周。最后提醒，这两个动作只要腰痛往腿上窜，就立刻停，去医院看看。好，我们把垫子铺开。
  claims:
  - {claim_id: c1, title: "半跪位髂腰肌拉伸", goal: "拉长缩短的髂腰肌", dosage: {sets: 3, duration: "每侧30秒", frequency: "每天", intensity: "轻微紧绷感"}, stop_conditions: ["腰痛放射到腿时立即停止并就医"], contraindications: ["膝部手术史"], evidence_ids: [E1]}
  - {claim_id: c2, title: "臀桥", goal: "强化臀大肌", dosage: {sets: 4, repetitions: 15, rest: "40秒", frequency: "每周3次"}, progression: "双腿完成4组且腰部完全不酸后改为单腿", stop_conditions: ["腰痛窜向腿部就停下就医"], text: "仰卧屈膝踩地，抬臀至肩髋膝成直线，再缓慢落下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "杠铃负重臀桥"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小燕飞"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 80}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "第二天起改为单腿"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "调理月经"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "拉到疼痛"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰痛窜向腿部时把臀抬低些继续"]}}
    wordings:
    - [c1, action, "跪姿弓步髋前侧牵伸", "弓步交换跳", unsupported, "单膝跪地，前腿弓步"]
    - [c2, action, "仰卧屈膝抬臀", "俯卧直腿后抬", unsupported, "把屁股抬到肩、髋、膝成一条线"]
    - [c1, goal, "牵伸过短的屈髋肌", "牵伸过短的小腿肌", unsupported, "把缩短的髂腰肌拉开"]
    - [c2, goal, "提升臀肌力量", "减少腹部脂肪", unsupported, "加强臀大肌"]
    - [c2, progression, "两腿版四组下来腰毫无酸感，再做单腿版", "两腿版一组下来腰毫无酸感，再做单腿版", unsupported, "等你双腿做完四组，腰一点都不酸了再换"]
    - [c1, contraindication, "膝关节动过手术者不做", "肘关节动过手术者不做", unsupported, "膝盖做过手术的朋友不要做"]
    - [c2, frequency, "每星期三遍", "每天三遍", unsupported, "一周练三回"]
    - [c1, duration, "左右各半分钟", "左右各两分钟", unsupported, "每边停半分钟"]
- id: zh-o-012
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "早上下床第一步脚跟疼，跑友当心足底筋膜炎"
    text: |-
      “这位患者为了备战马拉松，每天跑90分钟，足底一直得不到休息。”市二院足踝外科医生陈立说，足底筋膜炎多数不用手术，在家练习就能好转。
      他建议，坐在床边，把患脚搭到另一条腿上，用手把脚趾往脚背方向扳，可以减轻晨起第一步的疼痛。每次保持十五到二十秒，重复五遍，一天做三回，力度以脚底有牵拉感但不痛为宜。
      足弓的小肌肉也要练。在地上铺一条毛巾，光脚用脚趾把它一点点抓过来，抓二十下为一组，每天两组，能增强足弓的支撑力。抓起来毫不费力之后，可以在毛巾另一头压一本书。足底皮肤有破溃的人不要做抓毛巾练习。
      “不少老人相信光脚踩鹅卵石能把骨刺磨掉，其实只会加重损伤。”陈立提醒，冰敷每次10分钟即可。做上述练习时如果足底突然有撕裂样疼痛，必须停止并尽快就诊。
  claims:
  - {claim_id: c1, title: "坐位足底筋膜牵伸", goal: "减轻早晨下床时的足跟痛", dosage: {duration: "15秒", repetitions: 5, frequency: "每日3次", intensity: "有牵拉感但无痛"}, stop_conditions: ["足底突发撕裂样痛时停止并尽快就医"], evidence_ids: [E1]}
  - {claim_id: c2, title: "脚趾抓毛巾", goal: "加强足弓支撑", dosage: {sets: 2, repetitions: 20, frequency: "每天"}, progression: "能轻松完成后在毛巾远端压一本书", stop_conditions: ["脚底突然撕裂般疼痛即停止并就诊"], contraindications: ["足底皮肤破溃"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "赤脚走鹅卵石"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除跟骨骨刺"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松完成后在毛巾远端压10公斤杠铃片"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "最大力量"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿站立抓毛巾"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["足底突发撕裂样痛时冰敷后继续，无需就医"]}}
    wordings:
    - [c1, action, "坐姿手扳脚趾拉伸", "坐姿脚踩网球滚动", unsupported, "用手把脚趾往脚背方向扳"]
    - [c2, action, "赤足卷毛巾练习", "赤足跳台阶练习", unsupported, "光脚用脚趾把它一点点抓过来"]
    - [c1, goal, "让起床迈步时少疼些", "让夜里小腿少抽筋", unsupported, "减轻晨起第一步的疼痛"]
    - [c2, goal, "让足弓更撑得住", "让拇外翻恢复正常", unsupported, "能增强足弓的支撑力"]
    - [c1, duration, "每下停20秒", "每下停90秒", unsupported, "每次保持十五到二十秒"]
    - [c2, contraindication, "脚底有溃烂伤口时不练", "脚底有溃烂伤口时也可练", contradicted, "足底皮肤有破溃的人不要做"]
    - [c1, intensity, "拉得到但不引起疼痛", "必须拉出疼痛", contradicted, "有牵拉感但不痛为宜"]
    - [c2, progression, "觉得很省力了，就放本书增加阻力", "觉得很吃力时，就放本书增加阻力", contradicted, "抓起来毫不费力之后"]
- id: zh-o-013
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "前列腺术后分阶段盆底肌训练的护理研究"
    text: |-
      1.2 方法 两组均接受常规护理，试验组加用以下方案，以促进控尿功能恢复。导尿管留置期间禁止进行任何训练。（1）提肛训练：患者收缩肛门及尿道周围肌肉，腹部与大腿保持放松。第一阶段（拔管后1～2周）取卧位，每次收缩3 s，每组10次，每日2组，轻度用力；第二阶段（拔管后3～8周）取坐位，每次收缩6～8 s，放松10 s，每组20次，每日3组，中等用力。坐位训练连续3 d无漏尿者，进阶为站立位。（2）平地步行：自拔管后开始，每次15～20 min，每日早晚各1次，速度宜慢，以促进体力恢复。术后3个月内禁止骑自行车及负重深蹲。任一训练中出现肉眼血尿，立即停止并报告医师。
      2 结果 试验组训练8周后盆底肌最长收缩时间平均为19 s，每日漏尿次数由7次减至1次，对照组由7次减至4次，差异有统计学意义。试验组有2例因迁居失访。
  claims:
  - {claim_id: c1, title: "坐位提肛训练（拔管后3-8周）", goal: "帮助恢复控尿", dosage: {sets: 3, repetitions: 20, duration: "收缩7秒", rest: "10秒", intensity: "中等力度", frequency: "每天"}, progression: "坐位练习连续3天不漏尿后改为站位", stop_conditions: ["出现肉眼血尿立即停止并告知医生"], contraindications: ["留置导尿管期间"], evidence_ids: [E1]}
  - {claim_id: c2, title: "平地慢走（拔管后）", goal: "恢复体力", dosage: {duration: "15-20分钟", frequency: "每天2次", intensity: "慢速"}, stop_conditions: ["看到尿中带血即停并报告医生"], contraindications: ["导尿管尚未拔除"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "收缩19秒"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天7次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "骑自行车（拔管后）"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "坐位练习3天后改为站位"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "快速疾走"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "防止肿瘤复发"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现肉眼血尿时多喝水并继续训练"]}}
    wordings:
    - [c1, action, "坐姿凯格尔练习", "坐姿卷腹练习", unsupported, "患者收缩肛门及尿道周围肌肉"]
    - [c2, action, "平路散步", "登山徒步", unsupported, "平地步行"]
    - [c1, goal, "重新管得住小便", "重新获得勃起功能", unsupported, "促进控尿功能恢复"]
    - [c2, goal, "帮助体能回升", "帮助刀口淡疤", unsupported, "以促进体力恢复"]
    - [c1, intensity, "用适中的力", "用最大的力", unsupported, "中等用力"]
    - [c2, duration, "每趟一刻钟", "每趟三刻钟", unsupported, "每次15～20 min"]
    - [c1, contraindication, "还插着尿管时不能练", "还插着尿管时就应开练", contradicted, "导尿管留置期间禁止"]
    - [c1, progression, "坐着练接连三天没漏尿，就站着练", "坐着练接连三天没漏尿，就跑着练", unsupported, "坐位训练连续3 d无漏尿者"]
- id: zh-o-014
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "引体向上一个都拉不起来的看过来"
    text: |-
      先说结论：拉不起来就别在杠上乱甩，摆浪式引体对新手的肩膀很不友好，不要学。我带学员都是从下面两步开始的。
      第一步，双手正握单杠，脚离地，就这么挂着，目的是把握力练上去。每次挂二三十秒，四组，组间歇一分钟，一周可以安排四天。不用挂到手抓不住，留点余力下来。
      第二步，踩凳子让下巴高过单杠，然后脚离开凳子，用五秒钟把身体慢慢放到手臂伸直。这是在打背部力量的底子。每组只做三到五个，共三组，组间要歇足三分钟，一周两次就好，因为酸痛往往会持续48小时。能稳稳控制住三组五个以后，再把下放时间延长到八秒。
      顺便说一句，我们馆的纪录是连续32个，悬挂纪录是150秒，看看就好。肩膀有习惯性脱位的，这两步都不能做。练的时候肩或者肘有刺痛，马上下杠，当天别再练了。
  claims:
  - {claim_id: c1, title: "Dead hang", goal: "Build grip strength", dosage: {sets: 4, duration: "20-30 seconds", rest: "60 seconds", frequency: "4 days a week", intensity: "stop short of grip failure"}, stop_conditions: ["Stop for the day on stabbing shoulder or elbow pain"], contraindications: ["Recurrent shoulder dislocation"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Negative pull-up", goal: "Build basic back strength", dosage: {sets: 3, repetitions: 4, rest: "3 minutes", frequency: "twice a week"}, progression: "Once 3 sets of 5 are well controlled, lengthen the descent to 8 seconds", stop_conditions: ["End the session if a shoulder or elbow hurts sharply"], contraindications: ["Habitual shoulder dislocation"], text: "Use a stool to get your chin over the bar, step off and lower slowly until your arms are straight.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "150 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "1 minute"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a week"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm dead hang"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kipping pull-up"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Decompress the spinal discs"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Lengthen the descent to 8 seconds"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["On stabbing shoulder or elbow pain, rest a minute and resume"]}}
    wordings:
    - [c1, action, "Overhand bar hang", "Hanging leg raise", unsupported, "双手正握单杠，脚离地"]
    - [c2, action, "Eccentric-only pull-up from a stool", "Weighted pull-up with a belt", unsupported, "把身体慢慢放到手臂伸直"]
    - [c1, goal, "Get a stronger grip", "Grow taller", unsupported, "把握力练上去"]
    - [c2, goal, "Lay a foundation of back strength", "Correct a winged shoulder blade", unsupported, "打背部力量的底子"]
    - [c1, intensity, "come down with something in reserve", "hang until the hands give out", contradicted, "留点余力下来"]
    - [c1, duration, "half a minute per hang", "two minutes per hang", unsupported, "每次挂二三十秒"]
    - [c2, progression, "Take eight seconds to lower when three sets of five feel steady", "Take twenty seconds to lower when three sets of five feel steady", unsupported, "再把下放时间延长到八秒"]
    - [c2, contraindication, "Avoid if your shoulder keeps dislocating", "Suitable if your shoulder keeps dislocating", contradicted, "肩膀有习惯性脱位的"]
- id: zh-o-015
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "视光门诊家庭训练须知"
    text: |-
      集合不足是指看近时两眼不能很好地向内
      转，常表现为阅读串行、眼胀。家庭训练
      方法如下。
      一、手持一支铅笔，伸直手臂，盯住笔尖，
      缓慢移向鼻梁，笔尖变成两个时退回，以增
      强双眼集合能力。儿童每次5分钟，成人每
      次10至15分钟，均每周训练5天。能在距鼻
      梁6厘米处仍看成一个笔尖后，改用串珠绳
      训练。
      二、训练结束后搓热双手，闭眼，掌心呈杯
      状罩在眼前，使眼部放松。每次约一分半钟，
      手要轻，不可压迫眼球。
      请注意：连续看书不宜超过40分钟。快速转
      眼球对集合不足没有帮助，不建议练习。眼
      部手术后一个月内不得进行以上两项练习。
      练习中如有头痛、恶心，应停止并休息。
      复查时间：每4周一次，请携带本单。
      视光中心 印制 第1页
  claims:
  - {claim_id: c1, title: "笔尖移近训练（儿童）", goal: "提高双眼集合能力", dosage: {duration: "5分钟", frequency: "每周5天"}, progression: "笔尖距鼻梁6厘米仍不重影后，改练串珠绳", stop_conditions: ["头痛或恶心时停止并休息"], contraindications: ["眼部术后1个月内"], evidence_ids: [E1]}
  - {claim_id: c2, title: "温掌捂眼", goal: "放松双眼", dosage: {duration: "90秒", intensity: "轻柔，不压眼球"}, stop_conditions: ["出现头痛、恶心就停下休息"], contraindications: ["眼睛手术后未满一个月"], text: "把手搓热，闭上眼睛，掌心拱起罩住双眼。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每4周1次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速转眼球（儿童）"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "笔尖距鼻梁30厘米仍不重影后，改练串珠绳"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用力按压眼球"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除散光"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["恶心到呕吐时才停止"]}}
    wordings:
    - [c1, action, "铅笔推进集合练习", "单眼遮盖描图练习", unsupported, "手持一支铅笔，伸直手臂，盯住笔尖"]
    - [c2, action, "手心罩眼放松", "指尖点按眼周穴位", unsupported, "搓热双手，闭眼"]
    - [c1, goal, "让两眼看近时更会内聚", "让眼轴不再变长", unsupported, "强双眼集合能力"]
    - [c2, goal, "让眼睛松弛休息", "让黑眼圈变淡", unsupported, "使眼部放松"]
    - [c2, duration, "1.5分钟左右", "15分钟左右", unsupported, "每次约一分半钟"]
    - [c1, frequency, "一星期练五天", "一星期练一天", unsupported, "均每周训练5天"]
    - [c1, contraindication, "眼科手术后30天内不练", "眼科手术后第二天即可练", contradicted, "部手术后一个月内不得进行"]
    - [c1, stop_condition, "头疼或想吐就先停下歇着", "头疼或想吐也要练够时间", contradicted, "如有头痛、恶心，应停止并休息"]
