- id: zh-j-016
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "足弓塌了、内踝酸？试试这三个小动作"
    text: |-
      门诊里经常有人脱了鞋就问我：大夫，我这脚怎么越来越平了，走远一点内踝后面就酸。这多半和胫后肌有关，它就像一根吊着足弓的绳子，累坏了足弓就往下掉。锻炼不能把骨头的形状变回去，但是可以增强足弓的支撑力，减轻走路后内踝的酸痛。
      动作一叫缩足，也叫短足练习。光脚坐着，整只脚踩在地上。想象把大脚趾根部往脚跟的方向拉近，让足弓微微拱起来。关键是脚趾要放松平放，不能抠地，脚跟也不能离地。每次保持5秒，做12次，每天2遍。坐着能做标准以后，再改成站着做。
      动作二是夹球提踵。扶着墙站好，在两个脚后跟之间夹一个网球。一边夹住球一边慢慢踮起脚，再慢慢落下，全程别让球掉了。做3组，每组10次，组间歇1分钟，隔天练。
      动作三是弹力带内翻。坐在椅子上，把弹力带套在前脚掌，另一头固定在身体外侧。脚跟点地，把脚掌向内、向下转，再缓缓回去，膝盖不要跟着晃。做2组，每组20次，每天1遍。
      练完可以拉一拉小腿，30秒就够。网上流行的赤脚跑步，现在这个阶段我不建议。
      提醒两句：糖尿病足或者脚上感觉减退的人，不要照着练。练习中内踝出现刺痛或者肿起来，就要停止。
      关注本号，回复“鞋垫”查看往期文章。
  claims:
  - {claim_id: c1, title: "短足练习", goal: "增强足弓支撑", dosage: {repetitions: 12, duration: "5秒", frequency: "每天2次"}, progression: "坐位动作标准后改为站位", stop_conditions: ["内踝刺痛或肿胀时停止"], contraindications: ["糖尿病足", "足部感觉减退"], text: "赤脚坐位，把拇趾根部拉向脚跟使足弓微微拱起，脚趾放松，脚跟不离地。", evidence_ids: [E1]}
  - {claim_id: c2, title: "夹球提踵", goal: "减轻行走后的内踝酸痛", dosage: {sets: 3, repetitions: 10, rest: "1分钟", frequency: "隔天1次"}, stop_conditions: ["内踝出现刺痛或肿起即停"], contraindications: ["糖尿病足或足部感觉减退者不练"], text: "扶墙站立，两脚跟间夹一个网球，缓慢踮起再落下，保持球不掉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带踝内翻", dosage: {sets: 2, repetitions: 20, frequency: "每天1次"}, stop_conditions: ["内踝刺痛", "内踝肿胀"], contraindications: ["糖尿病足", "脚部感觉减退"], text: "坐位，弹力带套住前脚掌并固定在外侧，脚掌向内下方转动后缓慢还原，膝盖不动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "赤脚坐位，把拇趾根部拉向脚跟使足弓微微拱起，脚趾抠紧地面，脚跟不离地。"}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "让足部骨骼恢复原来的形状"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝外翻"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "赤脚跑步"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周换一根阻力更大的弹力带"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["糖尿病足"]}, quote: "脚上感觉减退的人，不要照着练"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["内踝刺痛或肿起说明练到位了，可以继续"]}}
    wordings:
    - [c1, technique, "脚踩实地面，让前掌与后跟相互靠近，把脚心提起一点", "脚踩实地面，让前掌与后跟相互远离，把脚心压平一点", contradicted, "把大脚趾根部往脚跟的方向拉近"]
    - [c2, technique, "用两侧足跟夹稳网球，手扶墙缓缓升降", "用两侧膝盖夹稳网球，手扶墙缓缓升降", contradicted, "在两个脚后跟之间夹一个网球"]
    - [c3, technique, "后跟着地，抗着带子把脚往里下方转再慢慢放回", "后跟着地，抗着带子把脚往外上方转再慢慢放回", contradicted, "把脚掌向内、向下转，再缓缓回去"]
    - [c3, technique, "坐着把带子挂在前足，转脚时稳住膝部", "坐着把带子挂在前足，转脚时按揉内踝", unsupported, "膝盖不要跟着晃"]
    - [c1, goal, "让足弓撑得更有力", "让脚汗出得更少", unsupported, "增强足弓的支撑力"]
    - [c2, goal, "走完路脚踝内侧不那么酸", "跑完步膝盖外侧不那么酸", unsupported, "减轻走路后内踝的酸痛"]
    - [c1, progression, "坐姿掌握好了再站起来练", "坐姿掌握好了再踩平衡球练", unsupported, "坐着能做标准以后，再改成站着做"]
    - [c3, contraindication, "有糖尿病足的人不适用", "有糖尿病足的人尤其适用", contradicted, "糖尿病足或者脚上感觉减退的人"]
    - [c2, frequency, "隔一日练一回", "每一日练三回", unsupported, "组间歇1分钟，隔天练"]
    - [c1, action, "缩足运动", "足尖行走", unsupported, "动作一叫缩足，也叫短足练习"]
- id: zh-j-017
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "跟腱断裂修补术后方案：穿靴期"
    text: |-
      穿靴期为术后第3至6周。这段时间跟腱还很脆弱，最怕被拉长，所以除了练习和清洗以外都要穿着跟腱靴。本期训练是为了防止踝关节僵硬，同时维持大腿和臀部的肌力。
      主动踝屈伸：坐在床上，脱下靴子，膝盖下面垫个枕头让它弯着。先把脚尖轻轻往下压，再靠自己的力量慢慢勾回来。勾脚最多到脚与小腿成直角，不能再多，也不要用手或毛巾帮忙。每次15下，每天3次。
      穿靴直腿抬高：穿着靴子仰卧，另一条腿屈膝踩床。患腿伸直抬到与对侧大腿一样高，再慢慢放下。2组，每组10次，每天1次。
      脚趾活动：每次1分钟。
      本期禁止做小腿拉伸。若脚跟后方突然剧痛或摸到凹陷，立即停止并到急诊就诊。切口尚未愈合者不做本期练习。
  - evidence_id: E2
    title: "跟腱断裂修补术后方案：脱靴期"
    text: |-
      脱靴期为术后第10至16周，目标是重建小腿力量，走路不再跛。
      双脚站立提踵：穿运动鞋站在平地上，双手扶桌。两脚平均用力，慢慢踮起，再慢慢落回地面，不要在台阶边上做。3组，每组12次，隔天1次。能够连续完成25次以后，逐渐把七成体重移到患侧。
      脚跟接脚尖直线走：10米，来回4趟。
      若脚跟后方突然剧痛或摸到凹陷，立即停止并到急诊就诊。
      足踝外科编印　请妥善保存
  claims:
  - {claim_id: c1, title: "主动踝屈伸", goal: "预防踝关节僵硬", dosage: {repetitions: 15, frequency: "每天3次"}, stop_conditions: ["脚跟后方突发剧痛或摸到凹陷，立即停止并去急诊"], contraindications: ["切口未愈合"], text: "术后3至6周，脱靴坐好并垫枕屈膝，轻轻下压脚尖再自行勾回，勾脚不超过直角位。", evidence_ids: [E1]}
  - {claim_id: c2, title: "穿靴直腿抬高", goal: "维持大腿肌力", dosage: {sets: 2, repetitions: 10, frequency: "每天1次"}, stop_conditions: ["足跟后突然剧痛或出现凹陷时停止并急诊就医"], contraindications: ["切口还没长好者不做"], text: "术后3至6周，穿靴仰卧，健腿屈膝，患腿伸直抬至对侧大腿高度后慢放。", evidence_ids: [E1]}
  - {claim_id: c3, title: "双脚提踵", goal: "重建小腿力量", dosage: {sets: 3, repetitions: 12, frequency: "隔天1次"}, progression: "能连续做25次后，逐步把七成体重移到患侧", stop_conditions: ["脚跟后方突然剧痛或摸到凹陷即停并去急诊"], text: "术后10至16周，穿运动鞋在平地扶桌站立，双脚均匀用力缓慢踮起再落下。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后3至6周，脱靴坐好并垫枕屈膝，轻轻下压脚尖再用毛巾拉回，勾脚不超过直角位。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小腿拉伸"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单脚提踵"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "能连续做25次后，逐步把全部体重移到患侧"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["足跟后突然剧痛或出现凹陷时歇一天再练，无需就医"]}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {text: "术后3至6周，脱靴坐好并垫枕屈膝，轻轻下压脚尖再自行勾回，勾脚要超过直角位20度。"}}
    wordings:
    - [c1, technique, "取下靴子，在屈膝姿势下自己轻缓地绷脚、回勾", "取下靴子，在屈膝姿势下让家人用手帮着回勾", contradicted, "再靠自己的力量慢慢勾回来"]
    - [c2, technique, "靴子不脱，躺着把伤腿直直举到与另一侧大腿齐平", "靴子脱掉，躺着把伤腿直直举到与另一侧大腿齐平", contradicted, "患腿伸直抬到与对侧大腿一样高"]
    - [c3, technique, "在平整地面扶着桌子，两侧一起缓缓抬落脚跟", "在台阶边缘扶着栏杆，两侧一起缓缓抬落脚跟", contradicted, "不要在台阶边上做"]
    - [c3, technique, "穿好运动鞋，踮脚时左右出力一样多", "穿好运动鞋，踮脚时双臂向上举过头", unsupported, "两脚平均用力，慢慢踮起"]
    - [c1, goal, "别让脚踝变僵", "尽量把跟腱拉长", contradicted, "防止踝关节僵硬"]
    - [c3, goal, "把小腿练回力气，摆脱跛行", "把腰背练出力气，摆脱驼背", unsupported, "重建小腿力量，走路不再跛"]
    - [c3, progression, "一口气做得了25个，再让伤侧慢慢承担约七成体重", "一口气做得了5个，再让伤侧慢慢承担约七成体重", unsupported, "能够连续完成25次以后"]
    - [c2, contraindication, "刀口没长好就先不练", "刀口没长好也可以练", contradicted, "切口尚未愈合者不做本期练习"]
    - [c1, repetitions, "一回十五个", "一回五十个", unsupported, "每次15下"]
    - [c3, stop_condition, "跟腱处摸着有坑，马上停下看急诊", "跟腱处摸着有坑，等下月复查再说", contradicted, "摸到凹陷，立即停止并到急诊就诊"]
- id: zh-j-018
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "老年髋部骨折术后出院锻炼一览"
    text: |-
      老人髋部骨折以后，最怕的是从此不敢下地。只要医生已经允许负重，就应该尽早活动。坚持下表的练习，有助于恢复独立行走，改善平衡，减少再次跌倒。所有练习都要有家属在旁边看护。
      项目 | 怎么做 | 做多少 | 多久一次
      床上滑腿外展 | 平躺，两腿伸直，脚尖朝向天花板。手术侧的腿贴着床面慢慢向外滑开，再滑回原处。腿不要抬起来，骨盆不要歪 | 10次 | 每天3次
      扶椅原地踏步 | 双手扶住结实的椅背，站稳以后抬头看前方。左右腿轮流提膝，膝盖不高过髋部，落脚要轻 | 两腿合计20次 | 每天2次
      助行器步行 | 先把助行器向前放一小步，四个脚都着地后，迈手术侧的腿，再迈好腿跟上。转弯时用小碎步，不要原地拧身 | 每次5分钟 | 每天4次
      坐位踢腿 | 坐稳后伸直膝盖 | 每侧12次 | 每天1次
      深呼吸 | 鼻吸口呼 | 6次 | 每两小时1次
      加量办法：步行连续三天都不觉得累，每次可以增加2分钟。
      什么时候停：出现气短、胸痛或眼前发黑，立即停止并拨打急救电话。
      谁不能练：当天意识糊涂、不能配合的老人不要练习。
      家里请收起小地毯，卫生间装好扶手。老年骨科随访办公室，工作日上午接听咨询。
  claims:
  - {claim_id: c1, title: "仰卧滑动髋外展", dosage: {repetitions: 10, frequency: "每天3次"}, stop_conditions: ["气短、胸痛或眼前发黑时立即停止并呼叫急救"], contraindications: ["当天意识不清、无法配合"], text: "在家属看护下平躺，脚尖朝上，术侧腿贴床向外滑开再滑回，骨盆保持端正。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅原地踏步", goal: "改善平衡，减少跌倒", dosage: {repetitions: "两腿共20次", frequency: "每天2次"}, stop_conditions: ["出现气短、胸痛、眼前发黑，马上停下并打急救电话"], contraindications: ["当天意识糊涂、不能配合者不练"], text: "医生允许负重后，由家属陪同，扶稳椅背交替提膝，膝不高于髋，轻轻落脚。", evidence_ids: [E1]}
  - {claim_id: c3, title: "助行器步行", goal: "恢复独立行走", dosage: {duration: "5分钟", frequency: "每天4次"}, progression: "连续3天不觉得累，每次加2分钟", stop_conditions: ["气短、胸痛或黑蒙时立即停止并拨打急救电话"], contraindications: ["当天神志糊涂不能配合"], text: "医生允许负重后在家属看护下进行。先放稳助行器，再迈术侧腿，健腿跟上，转弯用小碎步。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每条腿20次"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "医生允许负重后在家属看护下进行。先放稳助行器，再迈健腿，术侧腿跟上，转弯用小碎步。"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "连续3天不觉得累，每次加10分钟"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["气短、胸痛或眼前发黑时喝口水再继续"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "逆转骨质疏松"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "当天意识糊涂、不能配合的老人不要练习"}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {text: "医生允许负重后，由家属陪同，扶稳椅背交替提膝，膝抬到胸口高度，轻轻落脚。"}}
    wordings:
    - [c1, technique, "躺直后让患腿不离床地往旁边移，再收回来", "躺直后让患腿悬在空中往旁边移，再收回来", contradicted, "手术侧的腿贴着床面慢慢向外滑开"]
    - [c2, technique, "抓牢椅背目视前方，两腿换着抬起并轻放", "抓牢椅背目视前方，两腿换着抬起并重跺", contradicted, "左右腿轮流提膝，膝盖不高过髋部，落脚要轻"]
    - [c3, technique, "架子四脚落稳了才出患腿，好腿随后", "架子还悬在空中就出患腿，好腿随后", contradicted, "四个脚都着地后，迈手术侧的腿"]
    - [c3, technique, "要换方向时一小步一小步地挪过去", "要换方向时双脚不动直接扭过身去", contradicted, "转弯时用小碎步，不要原地拧身"]
    - [c2, goal, "站得更稳，不容易再摔", "睡得更香，不容易起夜", unsupported, "改善平衡，减少再次跌倒"]
    - [c3, goal, "重新做到自己走路", "重新做到慢跑登山", unsupported, "有助于恢复独立行走"]
    - [c3, progression, "一连三天走完都不疲劳，就多走两分钟", "一连三天走完都不疲劳，就丢掉助行器", unsupported, "每次可以增加2分钟"]
    - [c1, stop_condition, "胸口痛要立刻停并叫救护车", "胸口痛要放慢速度做完这组", contradicted, "立即停止并拨打急救电话"]
    - [c3, frequency, "一日走四趟", "一周走四趟", unsupported, "每天4次"]
    - [c3, duration, "一趟五分钟", "一趟一刻钟", unsupported, "每次5分钟"]
