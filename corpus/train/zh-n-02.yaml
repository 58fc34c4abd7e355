- id: zh-n-006
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "乳腺癌术后患肢功能锻炼"
    text: |-
      ……腋窝淋巴结清扫后，上肢淋巴回流受到影响，手臂容易发胀。术后第一周引流管尚未拔除，肩部不要外展，只活动手和腕：手里握一个软海绵球，轻轻捏紧再松开，每回五分钟，每日四到六回，借肌肉的挤压帮助消肿。拔管以后，重点转为防止肩关节粘连。可以坐在镜子前，头保持端正，用患侧的手拿梳子从前额梳到脑后，一回梳十五下，上下午各一回，有轻微牵拉感就够了。待伤口拆线且能顺利梳到枕部，再练习用患侧手越过头顶摸对侧耳朵。据统计，淋巴水肿多在术后十八个月内出现，所以出院后也不能大意，不要用患肢提重物，也不要做甩臂运动或打羽毛球。各阶段锻炼中如发现伤口裂开、手臂突然肿胀，应停止锻炼并联系主管医生。有皮下积液的患者暂不做梳头等肩部动作。饮食方面宜
  claims:
  - {claim_id: c1, title: "捏海绵球", goal: "帮助手臂消肿", dosage: {duration: "5分钟", frequency: "每天5次", intensity: "轻轻用力"}, stop_conditions: ["伤口裂开或手臂突然肿胀时停止并联系医生"], evidence_ids: [E1]}
  - {claim_id: c2, title: "患侧梳头练习（拔管后）", goal: "防止肩关节粘连", dosage: {repetitions: 15, frequency: "每天2次", intensity: "轻微牵拉感"}, progression: "拆线且能梳到枕部后，练习越过头顶摸对侧耳朵", stop_conditions: ["伤口裂开、手臂突然肿胀应停练并告知医生"], contraindications: ["皮下积液"], text: "拔管后对镜坐好，头摆正，患侧手持梳从前额梳向脑后。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4-6次"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "18分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "甩臂运动"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "举臂过头捏重型握力器"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "接着练习越过头顶摸对侧耳朵"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "防止肿瘤复发"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "强烈牵拉感"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["伤口裂开、手臂突然肿胀时少梳几下即可"]}}
    wordings:
    - [c1, action, "软球抓握练习", "软球投掷练习", unsupported, "轻轻捏紧再松开"]
    - [c2, action, "坐位对镜梳头", "坐位哑铃推肩", unsupported, "用患侧的手拿梳子从前额梳到脑后"]
    - [c1, goal, "减轻患肢肿胀", "减轻化疗恶心", unsupported, "借肌肉的挤压帮助消肿"]
    - [c2, goal, "避免肩膀粘连僵硬", "避免术后大量脱发", unsupported, "防止肩关节粘连"]
    - [c2, frequency, "上午、下午各练一遍", "每隔两天练一遍", unsupported, "上下午各一回"]
    - [c2, contraindication, "皮下有积液时先不练", "皮下有积液时更要多练", contradicted, "有皮下积液的患者暂不做"]
    - [c2, progression, "线已拆、梳到后脑没困难，再绕头摸另一边耳朵", "线已拆、梳到后脑没困难，再提水桶练臂力", contradicted, "待伤口拆线且能顺利梳到枕部"]
    - [c1, intensity, "力度轻柔", "使出全力", contradicted, "轻轻捏紧再松开"]
- id: zh-n-007
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "慢阻肺一动就喘，还能锻炼吗？"
    text: |-
      问：我父亲七十二岁，慢阻肺八年，现在每天在沙发上坐十个小时，听人说吹气球能练肺，可以吗？
      答：不建议吹气球，用力过猛可能使肺大疱破裂。病情稳定时，先学会正确呼气：闭嘴用鼻子吸气，再把嘴唇缩成吹口哨的样子慢慢吐出，吐气时间是吸气的两倍。这样能把肺里残留的气体排出去，减轻气短。每回练十分钟，一天三回，要自然缓和，不要使劲。其次是腿脚，越不动耐力越差。建议在平地上走路，每次十五到二十分钟，每周至少三次，走到稍有气喘但还能说完整句子就可以，中途每走五分钟可以歇一分钟。如果连续一周走完后血氧都在百分之九十以上，可把每次时间延长三分钟。不管练哪一样，出现胸痛或口唇发紫都要立刻停下就医。正在发热或处于急性加重期时，这些锻炼都不要做。以上回复仅供参考。
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "10分钟", frequency: "每天3次", intensity: "自然缓和"}, stop_conditions: ["胸痛或口唇发紫时立即停止就医"], contraindications: ["发热", "急性加重期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "平地步行", goal: "提高耐力", dosage: {duration: "15-20分钟", frequency: "每周3次", rest: "每走5分钟歇1分钟", intensity: "稍喘但能说完整句子"}, progression: "连续一周走后血氧高于90%，每次延长3分钟", stop_conditions: ["出现胸痛、口唇发紫马上停下就诊"], contraindications: ["发热或急性加重期不练"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吹气球"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周1次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "爬坡快走"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续一周走后血氧高于80%，每次延长3分钟"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "使肺大疱缩小"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "尽量用力"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛、口唇发紫时歇一分钟再走"]}}
    wordings:
    - [c1, action, "鼻吸口呼的噘嘴呼吸", "深吸气后的憋气训练", unsupported, "把嘴唇缩成吹口哨的样子慢慢吐出"]
    - [c2, action, "平路散步", "上下楼梯", unsupported, "建议在平地上走路"]
    - [c1, goal, "帮助排出肺内残气", "帮助戒除烟瘾", unsupported, "把肺里残留的气体排出去"]
    - [c2, goal, "改善活动耐力", "改善夜间打鼾", unsupported, "越不动耐力越差"]
    - [c2, duration, "每次一刻钟", "每次三刻钟", unsupported, "每次十五到二十分钟"]
    - [c2, intensity, "轻度气促，不影响讲整句话", "严重气促，只能蹦出单字", contradicted, "稍有气喘但还能说完整句子"]
    - [c1, contraindication, "发烧或病情急性发作时暂停", "发烧或病情急性发作时照做", contradicted, "正在发热或处于急性加重期时"]
    - [c2, stop_condition, "胸口疼或嘴唇青紫要停走并看医生", "胸口疼或嘴唇青紫满半小时才需停走", contradicted, "出现胸痛或口唇发紫都要立刻停下就医"]
- id: zh-n-008
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "長輩轉不開瓶蓋 當心肌少症"
    text: |-
      國內調查顯示，人過七十歲，肌肉每十年約流失百分之十五。高齡醫學科醫師林佩璇指出，許多長輩以為每天在公園甩手三十分鐘就夠了，其實甩手對增加肌肉幾乎沒有幫助。她建議找一張沒有輪子的椅子，雙手抱胸，站起來再慢慢坐下，用來鍛鍊大腿和臀部，日後上廁所、下床才不必靠人扶。十下算一回合，做三回合，中間喘口氣休息一分半鐘，隔天練一次即可，最後兩下覺得有點吃力，就是剛好的強度。當三回合都不會搖晃，可以改抱一公斤的米袋。上肢則可坐著，兩手各握一瓶裝滿水的寶特瓶，彎起手肘再放下，十二下、兩回合，每週兩天，手臂有力，提菜才不費勁。林佩璇提醒，練習當中若頭暈或關節劇痛，務必立刻停止；收縮壓高於一八○的日子，兩種運動都不要做。另外每餐也要吃足蛋白質。
  claims:
  - {claim_id: c1, title: "抱胸坐站練習", goal: "鍛鍊大腿與臀部肌力", dosage: {sets: 3, repetitions: 10, rest: "90秒", frequency: "每週3-4次", intensity: "最後兩下稍吃力"}, progression: "三組都不搖晃後，改抱1公斤米袋", stop_conditions: ["頭暈或關節劇痛立即停止"], contraindications: ["收縮壓高於180"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿寶特瓶彎舉", goal: "增強手臂力量", dosage: {sets: 2, repetitions: 12, frequency: "每週2天"}, stop_conditions: ["頭暈、關節劇痛時停止"], contraindications: ["當天收縮壓超過180"], text: "坐著雙手各握一瓶水，屈肘後放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "甩手運動"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "單腳坐站練習"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "三組都不搖晃後，改抱5公斤米袋"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "預防失智"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "高強度，做到力竭"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["頭暈或關節劇痛時做完該組再休息"]}}
    wordings:
    - [c1, action, "椅子起立坐下", "椅子撐體屈臂", unsupported, "站起來再慢慢坐下"]
    - [c2, action, "水瓶二頭肌彎舉", "水瓶過頭推舉", unsupported, "彎起手肘再放下"]
    - [c1, goal, "讓如廁、起床能自己來", "讓膝蓋軟骨重新長回來", unsupported, "日後上廁所、下床才不必靠人扶"]
    - [c2, goal, "提東西更省力", "寫字不再手抖", unsupported, "提菜才不費勁"]
    - [c1, frequency, "兩天一次", "一天兩次", unsupported, "隔天練一次即可"]
    - [c1, intensity, "每組末段略感費力", "每組都做到站不起來", unsupported, "最後兩下覺得有點吃力"]
    - [c1, progression, "全程站得穩了，再抱一公斤重物做", "即使還會晃，也抱一公斤重物做", contradicted, "當三回合都不會搖晃"]
    - [c2, contraindication, "高壓超過180當日不練", "高壓超過180當日仍可坐著練", contradicted, "收縮壓高於一八○的日子"]
- id: zh-n-009
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "回复：腰突恢复期到底练什么"
    text: |-
      楼主先别急着上强度。我带过不少腰突的会员，最常见的错误就是听说小燕飞好，一天咬牙飞一百个，越练越疼，这个动作对腰椎后侧挤压大，我不推荐。恢复期要的是让腰稳得住。你可以跪在垫子上，双手撑地，背放平，同时伸出一只手和对侧的腿，停八秒换边，每边六次，做三组，一周四练。哪天腰上放杯水都不会洒了，再给脚踝套一根最轻的弹力圈。另一个是躺着屈膝，脚踩实，把屁股抬到肩、髋、膝成一条线，这个是把臀肌叫醒，替腰分担压力。十五个一组，两组就行，组间歇四十五秒，天天做没问题，用五六成力，别拼命往上顶。我自己硬拉一周三次，那是练了十年的，你别照搬。记住，不管哪个动作，疼痛往腿上窜或者脚发麻就立刻停。还在急性期、翻身都疼的，两个都别练，先去看医生。
  claims:
  - {claim_id: c1, title: "鸟狗式", goal: "提高腰椎稳定性", dosage: {sets: 3, repetitions: "每侧6次", duration: "保持8秒", frequency: "每周4次"}, progression: "腰上放水杯不洒后，脚踝加最轻的弹力圈", stop_conditions: ["疼痛向腿部放射或脚麻时立即停止"], contraindications: ["急性期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "臀桥", goal: "激活臀肌，减轻腰部负担", dosage: {sets: 2, repetitions: 15, rest: "45秒", frequency: "每天1次", intensity: "五六成力"}, stop_conditions: ["腿部放射痛或脚发麻即停"], contraindications: ["急性期翻身都疼者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小燕飞"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 100}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "腰上放水杯不洒后，脚踝加最重的弹力圈"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "让突出的椎间盘回纳"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "全力上顶"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿部放射痛或脚发麻时抬低一点继续"]}}
    wordings:
    - [c1, action, "四点跪位对侧手脚伸展", "俯卧位双手双脚同时上抬", contradicted, "同时伸出一只手和对侧的腿"]
    - [c2, action, "仰卧屈膝抬臀", "杠铃屈腿硬拉", unsupported, "把屁股抬到肩、髋、膝成一条线"]
    - [c1, goal, "让腰部更稳固", "让腰围更纤细", unsupported, "恢复期要的是让腰稳得住"]
    - [c2, goal, "唤醒臀部肌肉来给腰减压", "拉开椎间隙来增加身高", unsupported, "把臀肌叫醒，替腰分担压力"]
    - [c2, intensity, "中等用力即可", "用上十成力", contradicted, "用五六成力"]
    - [c1, frequency, "一星期四回", "一星期七回", unsupported, "一周四练"]
    - [c1, progression, "躯干稳到放杯水不洒，再加轻阻力圈", "练满三天，就加轻阻力圈", unsupported, "再给脚踝套一根最轻的弹力圈"]
    - [c1, stop_condition, "痛感窜到下肢或足部麻木就别再做", "痛感窜到下肢或足部麻木属正常反应", contradicted, "疼痛往腿上窜或者脚发麻就立刻停"]
- id: zh-n-010
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "成人高血压运动指导要点（节选）"
    text: |-
      4.2 运动方式与运动量
      血压控制平稳者应以中等强度有氧运动为主，如健步
      走、慢跑、骑自行车等，每次30～60分钟，每周5～7天，
      以协助降低血压、改善心肺功能。有研究显示，单次运
      动后的降压作用可维持约22小时。合并肥胖者宜选择水
      中运动，每周3次。
      4.3 传统运动
      太极拳动作柔和，有利于缓解紧张情绪，可作为补充，
      每次20分钟，每周2～3次，保持低强度。初学者先练八
      式，动作熟练且练后血压无明显波动，再改学二十四式。
      4.4 安全事项
      避免倒立、举重等头低位或需要憋气的项目。安静时血
      压达到180/110 mmHg者不得进行上述任何运动，应先用
      药控制。运动中出现剧烈头痛、胸痛、视物模糊，须立
      即终止并就医。结束后应放松5分钟，不要马上洗热水澡。
      — 11 —
  claims:
  - {claim_id: c1, title: "骑自行车", goal: "协助降压", dosage: {duration: "45分钟", frequency: "每周5天", intensity: "中等强度"}, stop_conditions: ["剧烈头痛、胸痛或视物模糊时立即终止并就医"], contraindications: ["安静血压达到180/110 mmHg"], evidence_ids: [E1]}
  - {claim_id: c2, title: "太极拳", goal: "缓解紧张情绪", dosage: {duration: "20分钟", frequency: "每周2-3次", intensity: "低强度"}, progression: "先练八式，熟练且练后血压平稳再学二十四式", stop_conditions: ["出现剧烈头痛、胸痛、视物模糊即停止就诊"], contraindications: ["静息血压180/110 mmHg及以上"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "举重"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "高强度"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "八式练过一遍就改学二十四式"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "清除血管斑块"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "自行车爬坡冲刺"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["剧烈头痛、胸痛或视物模糊时减速骑行"]}}
    wordings:
    - [c1, action, "骑单车", "划船机", unsupported, "慢跑、骑自行车等"]
    - [c2, action, "打太极", "练散打", unsupported, "太极拳动作柔和"]
    - [c1, goal, "增强心肺功能并帮助控制血压", "彻底停用降压药物", unsupported, "以协助降低血压、改善心肺功能"]
    - [c2, goal, "放松心情", "保护肾脏", unsupported, "有利于缓解紧张情绪"]
    - [c1, duration, "半小时到一小时", "一个半到两小时", unsupported, "每次30～60分钟"]
    - [c2, intensity, "运动强度较轻", "运动强度较大", contradicted, "保持低强度"]
    - [c2, progression, "八式打熟、血压也不波动，再进阶二十四式", "八式打熟、血压也不波动，再进阶太极推手", unsupported, "再改学二十四式"]
    - [c1, contraindication, "休息时血压已到180/110者禁止骑行", "休息时血压已到180/110者可短途骑行", contradicted, "压达到180/110 mmHg者不得进行上述任何运动"]
