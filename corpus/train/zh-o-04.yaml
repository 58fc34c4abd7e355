- id: zh-o-016
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "一紧张就喘不上气，有什么呼吸方法？"
    text: |-
      问：心电图和胸片都正常，可一开会就心慌，手表显示每分钟呼吸24次。网上说可以对着纸袋呼吸，靠谱吗？
      心理科医生回复：纸袋呼吸有缺氧风险，不要用。你可以试试这个办法：吸气数四下，屏住数四下，呼气数四下，再停住数四下，像沿着正方形的四条边走，能帮助平复紧张情绪。每回练三到五分钟，一天两回。呼吸要轻、要自然，不要拼命深吸。数四下很从容、没有憋闷感以后，可以把每一段延长到五下。因为含有屏气，孕妇不要练这一种。
      如果晚上躺下睡不着，就换另一种：闭着嘴用鼻子吸气，呼气时发出低低的“嗡”声，有助于入睡。每晚睡前做一回，连续八到十次即可。中耳炎发作期间不要做这种哼鸣。
      两种方法练习时若出现头晕或手指发麻，请停下来，恢复平常的呼吸。一般来说，一次惊恐发作会在20分钟内自行缓解，不必过分害怕。
  claims:
  - {claim_id: c1, title: "箱式呼吸", goal: "缓解紧张", dosage: {duration: "4分钟", frequency: "每天2次", intensity: "轻柔自然"}, progression: "四拍从容且不憋闷后，每段延长到五拍", stop_conditions: ["头晕或手指麻时停止，恢复正常呼吸"], contraindications: ["孕期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "蜂鸣呼吸", goal: "帮助入睡", dosage: {repetitions: "8-10", frequency: "每晚1次"}, stop_conditions: ["头晕、手指发麻即停"], contraindications: ["中耳炎发作期"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "纸袋呼吸"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "四拍从容且不憋闷后，每段延长到十拍"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "竭力深吸"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "治疗耳鸣"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、手指发麻属正常反应，继续即可"]}}
    wordings:
    - [c1, action, "四拍方形呼吸法", "4-7-8呼吸法", unsupported, "像沿着正方形的四条边走"]
    - [c2, action, "鼻吸哼鸣呼气", "卷舌清凉吸气", unsupported, "呼气时发出低低的"]
    - [c1, goal, "让情绪安定下来", "让心律失常消失", unsupported, "平复紧张情绪"]
    - [c2, goal, "更容易睡着", "不再打呼噜", unsupported, "有助于入睡"]
    - [c1, contraindication, "怀孕者不宜", "怀孕者尤其适合", contradicted, "孕妇不要练这一种"]
    - [c1, duration, "每遍180至300秒", "每遍10至15分钟", unsupported, "每回练三到五分钟"]
    - [c2, frequency, "每天就寝前一遍", "每天三餐后各一遍", unsupported, "每晚睡前做一回"]
    - [c1, stop_condition, "指头发麻就中止练习", "整条胳膊麻了才中止练习", unsupported, "若出现头晕或手指发麻，请停下来"]
- id: zh-o-017
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "孕妇学校：孕期瑜伽怎么练"
    text: |-
      经产检确认没有异常的准妈妈，可以从孕中期开始练习。双手双膝撑在垫子上，随着呼吸交替拱背和轻轻塌背，能缓解腰背酸痛。孕中期每组做十个来回，孕晚期减为六个来回，都是两组，两组之间歇半分钟，每周练三到五天。
      也可以背靠墙坐下，两脚脚心相对，让膝盖自然向两侧落下，以改善髋部的柔韧性。每次停留一至两分钟，隔天一次。孕期韧带松弛，只需轻微的牵拉感，切勿用手压膝。如果这样坐满两分钟都很舒适，可以把脚跟向身体挪近一些。有耻骨联合疼痛的孕妇不做这个坐姿。
      高温瑜伽、倒立以及深度扭转在整个孕期都应避免。练习最好安排在进餐一小时以后。前置胎盘、宫颈机能不全者不能练习孕期瑜伽。一旦出现阴道流血、流液或规律宫缩，立即停止并到产科急诊。
      本院孕妇学校每周二下午开课，每节45分钟，凭母子健康手册入场。
  claims:
  - {claim_id: c1, title: "猫牛式（孕晚期）", goal: "减轻腰背酸痛", dosage: {sets: 2, repetitions: 6, rest: "30秒", frequency: "每周4天"}, stop_conditions: ["阴道流血、流液或规律宫缩时立即停止并去产科急诊"], contraindications: ["前置胎盘", "宫颈机能不全"], text: "四点跪撑，配合呼吸交替拱起和轻轻下沉背部。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙束角式", goal: "提高髋部柔韧性", dosage: {duration: "1-2分钟", frequency: "每周3-4次", intensity: "轻微牵拉"}, progression: "舒适地坐满2分钟后，把脚跟移近身体", stop_conditions: ["有阴道出血、流液或规律宫缩即停并急诊就医"], contraindications: ["耻骨联合疼痛", "前置胎盘", "宫颈机能不全"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "坐姿深度扭转"}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "舒适地坐满2分钟后，用手把膝盖压向地面"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "强烈牵拉"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道流血、流液或规律宫缩时歇一会儿再练"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["前置胎盘", "宫颈机能不全"]}, quote: "有耻骨联合疼痛的孕妇不做这个坐姿"}
    wordings:
    - [c1, action, "四足跪姿脊柱屈伸", "四足跪姿对侧手脚抬起", unsupported, "交替拱背和轻轻塌背"]
    - [c2, action, "倚墙蝴蝶坐", "倚墙横劈叉", unsupported, "两脚脚心相对"]
    - [c1, goal, "让后腰和背舒服些", "让孕吐轻一些", unsupported, "能缓解腰背酸痛"]
    - [c2, goal, "让胯部更柔软", "让产程明显缩短", unsupported, "改善髋部的柔韧性"]
    - [c2, frequency, "练一天歇一天", "每天早晚都练", unsupported, "隔天一次"]
    - [c1, contraindication, "胎盘前置的孕妇禁练", "胎盘前置的孕妇可小幅度练", contradicted, "前置胎盘、宫颈机能不全者不能练习"]
    - [c2, duration, "每回90秒", "每回10分钟", unsupported, "每次停留一至两分钟"]
    - [c1, stop_condition, "下身见血就马上停下去急诊", "下身见血先观察两天再决定停不停", contradicted, "立即停止并到产科急诊"]
- id: zh-o-018
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "崴脚以后别只顾躺着"
    text: |-
      越野跑崴了脚，消肿之后怎么办？康复治疗师孙悦说，有研究发现，崴过脚的人闭眼单脚站平均只能坚持7秒，再次受伤的风险明显升高。
      伤后第一周，可以坐着用大脚趾在空中写字母，以恢复踝关节活动度，每回写两分钟，每天四回，幅度限于不痛的范围。
      从第二周起开始练平衡。站在桌子旁边，睁着眼，只用受伤的那只脚站立，每次半分钟，重复五次，中间休息二十秒，每天练一回，这是预防再次扭伤的关键。不扶桌子也能站稳半分钟以后，再站到软垫上练。
  - evidence_id: E2
    title: "崴脚以后别只顾躺着（续）"
    text: |-
      孙悦特别提到，有人刚能走路就去练单脚跳和折返跑，这在伤后一个月内是不允许的。还没有排除骨折的人，前面说的写字母和单脚站都不能做。练习中若脚踝肿胀加重，应停止并复诊。护踝每天佩戴不要超过8小时，睡觉时取下。
  claims:
  - {claim_id: c1, title: "踝关节写字母练习（伤后第1周）", goal: "恢复脚踝活动范围", dosage: {duration: "2分钟", frequency: "每天4次", intensity: "无痛范围内"}, stop_conditions: ["肿胀加重时停止并复诊"], contraindications: ["尚未排除骨折"], evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "桌旁患侧单腿站立（第2周起）", goal: "防止再次崴脚", dosage: {duration: "30秒", repetitions: 5, rest: "20秒", frequency: "每天1次"}, progression: "不扶桌能站稳30秒后改在软垫上练", stop_conditions: ["脚踝更肿就停下并复诊"], contraindications: ["未排除骨折者"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "7秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "闭眼单腿站立（第2周起）"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "单脚跳（第2周起）"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改在软垫上练"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "忍痛做到最大幅度"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增粗小腿肌肉"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肿胀加重时戴上护踝继续"]}}
    wordings:
    - [c1, action, "坐位脚尖空中描字", "坐位弹力带抗阻外翻", unsupported, "用大脚趾在空中写字母"]
    - [c2, action, "睁眼伤脚独立平衡", "伤脚单腿下蹲", unsupported, "只用受伤的那只脚站立"]
    - [c1, goal, "让脚腕重新转动自如", "让脚腕淤青快速消退", unsupported, "恢复踝关节活动度"]
    - [c2, goal, "降低扭伤复发的可能", "提高冲刺的速度", unsupported, "预防再次扭伤的关键"]
    - [c2, progression, "徒手稳站半分钟没问题了，脚下加软垫", "徒手稳站半分钟没问题了，手上加哑铃", unsupported, "再站到软垫上练"]
    - [c1, intensity, "以不引起疼痛为限", "以疼得出汗为准", contradicted, "幅度限于不痛的范围"]
    - [c1, duration, "一遍120秒", "一遍20分钟", unsupported, "每回写两分钟"]
    - [c2, contraindication, "不确定有没有骨折时别练", "不确定有没有骨折时可先练", contradicted, "还没有排除骨折的人"]
- id: zh-o-019
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "办公室职业健康手册·工间活动"
    text: |-
      调查显示，本系统职工日均使用鼠标6小时，
      近四成有手腕不适。下列动作可在工位完成。
      （一）一臂向前伸直，掌心朝前、指尖向上，
      另一手将手指轻轻向后扳，用于缓解前臂紧
      张。每侧停留15至30秒，做2遍，每2小时
      进行一次。力度宜轻，不可弹振。腕部骨折
      未愈合者禁做。
      （二）手扶桌沿站立，双脚脚跟抬起再落下，
      可促进小腿血液回流，减轻久坐后的腿胀。
      每组20下，做2组，组间休息半分钟，上、下
      午各一次。能轻松完成且身体不晃者，可松
      开双手进行。
      （三）有条件的单位可组织广播体操，每次
      10分钟。
      不得利用带滚轮的座椅做臂屈伸，以防摔伤。
      做任一动作时出现麻木或刺痛，应立即停止。
      — 14 —
  claims:
  - {claim_id: c1, title: "Wrist flexor stretch", goal: "Relieve forearm tension", dosage: {duration: "20 seconds each side", repetitions: 2, frequency: "every 2 hours", intensity: "gentle"}, stop_conditions: ["Stop at once for numbness or stabbing pain"], contraindications: ["Unhealed wrist fracture"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Desk-supported heel raises", goal: "Help blood return from the calves and ease swollen legs after sitting", dosage: {sets: 2, repetitions: 20, rest: "30 seconds", frequency: "twice a day"}, progression: "Let go of the desk once it is easy and you do not sway", stop_conditions: ["Stop if you feel numbness or stabbing pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Dips on a wheeled office chair"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel raises"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Let go of the desk"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Shrink a ganglion cyst"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "explosive, maximal effort"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if numbness lasts more than two days"]}}
    wordings:
    - [c1, action, "Straight-arm finger pull-back", "Dumbbell wrist curl", unsupported, "另一手将手指轻轻向后扳"]
    - [c2, action, "Standing calf raises holding the desk", "Standing lunges holding the desk", unsupported, "双脚脚跟抬起再落下"]
    - [c1, goal, "Loosen tight forearms", "Increase typing speed", unsupported, "用于缓解前臂紧"]
    - [c2, goal, "Improve lower-leg circulation", "Improve jump height", unsupported, "可促进小腿血液回流"]
    - [c1, intensity, "light pull with no bouncing", "strong pull with bouncing", contradicted, "力度宜轻，不可弹振"]
    - [c2, frequency, "once in the morning and once in the afternoon", "once on Monday and once on Friday", unsupported, "午各一次"]
    - [c1, contraindication, "Skip it while a broken wrist is still mending", "Do it while a broken wrist is still mending", contradicted, "未愈合者禁做"]
    - [c2, progression, "Go hands-free when you are steady and it feels easy", "Add a backpack when you are steady and it feels easy", unsupported, "能轻松完成且身体不晃者"]
- id: zh-o-020
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "训练笔记：髋铰链与核心"
    text: |-
      今天把教练讲的整理一下。传统硬拉是从地面拉起，对技术要求高，这里只拿来做对比。我们要练的是另一种：双手各拿一只哑铃，膝盖微屈，屁股向后推，哑铃贴着腿滑到小腿中段再站直，主要强化臀部和大腿后侧。适应期也就是前四周，用轻重量做两组，每组十二到十五次；第五周起的增肌期用中等偏大的重量做四组，每组八次。两个阶段都是一周两练，组间两分钟。腰椎间盘突出急性期不能练这个动作。
      收尾动作是两手各提一只壶铃，挺胸直着往前走，练握力和躯干稳定。每趟走四十秒，共三趟，每趟之间歇一分钟。全程身体不歪不晃的话，下一次每只手可以加两公斤。
      教练说最常见的错误是组间只歇15秒就急着上，动作全变形。两个动作里只要腰部出现锐痛，就放下重量结束训练。练完30分钟内我一般会喝杯牛奶。
  claims:
  - {claim_id: c1, title: "哑铃罗马尼亚硬拉（前四周）", goal: "加强臀肌和腘绳肌", dosage: {sets: 2, repetitions: "12-15", intensity: "轻重量", rest: "2分钟", frequency: "每周2次"}, stop_conditions: ["腰部锐痛时结束训练"], contraindications: ["腰椎间盘突出急性期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "壶铃农夫行走", goal: "提高握力与躯干稳定性", dosage: {sets: 3, duration: "40秒", rest: "60秒"}, progression: "全程不歪斜晃动时，下次每手加2公斤", stop_conditions: ["腰出现锐痛就放下壶铃停止"], text: "双手各提一只壶铃，挺起胸向前直走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "中等偏大重量"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15秒"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "传统硬拉（前四周）"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "壶铃过顶行走"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "全程不歪斜晃动时，下次每手加8公斤"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "纠正高低肩"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰部锐痛时系紧腰带完成剩余组数"]}}
    wordings:
    - [c1, action, "持哑铃微屈膝髋铰链", "持哑铃单腿硬拉", unsupported, "膝盖微屈，屁股向后推"]
    - [c2, action, "双手提壶铃负重走", "双手握壶铃前后摆荡", unsupported, "两手各提一只壶铃"]
    - [c1, goal, "让屁股和腿后侧更有劲", "让胸和肩前侧更有劲", unsupported, "强化臀部和大腿后侧"]
    - [c2, goal, "手抓得更牢、核心更稳", "步子迈得更大、跑得更快", unsupported, "练握力和躯干稳定"]
    - [c1, intensity, "小负荷", "大负荷", contradicted, "用轻重量做两组"]
    - [c1, contraindication, "腰突急性发作时不做", "腰突急性发作时也能做", contradicted, "腰椎间盘突出急性期不能练"]
    - [c2, duration, "一趟40秒钟", "一趟30分钟", unsupported, "每趟走四十秒"]
    - [c2, progression, "身体始终端正平稳，下回两边各添2千克", "哪怕身体摇晃，下回两边也各添2千克", contradicted, "全程身体不歪不晃的话"]
