- id: mixed-g-026
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      主题: 面神经炎恢复期表情肌训练
      通用:
        频率: 每天2-3次
        停止条件: [面肌抽搐, 耳后疼痛加重]
      动作:
        - 名称: 抬眉
          步骤: 对着镜子，两侧眉毛同时缓慢上提
          次数: 10
          退阶: 用食指轻托患侧眉毛帮助完成
        - 名称: 鼓腮
          目标: 改善口唇闭合
          步骤: 闭紧嘴唇，让两颊充气
          保持: 5秒
          次数: 8
          禁忌: 口腔内有未愈合伤口
        - 名称: 噘嘴
          步骤: 双唇向正前方收拢
          次数: 12
  claims:
  - {claim_id: c1, title: "抬眉", dosage: {repetitions: 10, frequency: "每天2次"}, regression: "以食指轻轻托起患侧眉毛辅助", stop_conditions: ["面肌抽搐", "耳后疼痛加重"], text: "恢复期练习。照着镜子，慢慢把双眉一起抬高。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鼓腮", goal: "改善口唇闭合", dosage: {repetitions: 8, duration: "5秒", frequency: "每天3次"}, contraindications: ["口腔伤口未愈合"], stop_conditions: ["面肌抽搐", "耳后疼痛加重"], text: "恢复期练习。双唇紧闭，把两侧脸颊鼓起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "噘嘴练习", dosage: {repetitions: 12, frequency: "每天2-3次"}, stop_conditions: ["面肌抽搐", "耳后疼痛加重"], text: "恢复期练习。嘴唇收拢，朝正前方噘出。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["口腔伤口未愈合者同样可以做"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进味觉恢复"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "抗阻噘嘴练习"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["面肌抽搐属正常反应，可继续练", "耳后疼痛加重"]}}
- id: mixed-g-027
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "扁平足居家训练配置"
    text: |-
      { name: '短足训练', goal: '激活足底内在肌', how: '坐位赤脚踩地，把前脚掌拉向脚跟，脚趾不要蜷曲', reps: 10, holdSeconds: 6, next: '坐位能稳定完成后改为双脚站立位' },
      { name: '抓毛巾', how: '脚跟不动，用脚趾把毛巾抓向自己', sets: 2, reps: 15, stopIf: ['足底抽筋'] },
      { name: '夹球提踵', how: '扶墙站立，两脚跟之间夹网球，缓慢踮起', sets: 3, reps: { 儿童: 6, 成人: 14 }, restSeconds: 40, stopIf: ['内踝后方疼痛', '跟腱刺痛'] },
  claims:
  - {claim_id: c1, title: "Short foot exercise", goal: "Activate the intrinsic foot muscles", dosage: {repetitions: 10, duration: "6 seconds"}, progression: "Once steady in sitting, do it standing on both feet", text: "Sit barefoot and draw the ball of the foot toward the heel without curling the toes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Towel scrunches", dosage: {sets: 2, repetitions: 15}, stop_conditions: ["Cramp in the sole"], text: "Keep the heel still and pull the towel toward you with your toes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel raises with ball squeeze", dosage: {sets: 3, repetitions: 6, rest: "40 seconds"}, stop_conditions: ["Pain behind the inner ankle", "Stabbing Achilles pain"], text: "For children. Hold the wall, grip a tennis ball between the heels and rise slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 14}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Once steady in sitting, do it standing on one foot"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Towel calf stretch"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit barefoot and draw the ball of the foot toward the heel while curling the toes."}}
- id: mixed-g-028
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      者因胸廓活动受限，常以浅快呼吸代偿。
      4．2 缩唇呼吸 经鼻吸气，再将口唇缩成吹
      哨状缓慢呼出，可减轻气促。每次 5～10 min，
      每日 3 次。
      4．3 弹力带划船 取坐位，将弹力带固定于
      前方，呼气时屈肘后拉，不得憋气。每组 8～
      · 37 ·  尘肺病康复站工作手册
      10 次，做 2 组，至多 3 组。
      4．4 原地踏步 手扶椅背，双膝交替抬起，每
      次 3 min；连续一周无明显气促者可延至 5 min。
  - evidence_id: E2
    title: "第五章 安全管理"
    text: |-
      5．1 气胸未愈者禁止参加本手册所列各项训
      练。训练过程中凡出现咯血，或血氧饱和度低
      于 88％，应立即终止。
      5．2 康复站应配备制氧机、指脉氧仪及急救
      箱，由专人每月清点并登记。训练室须保持通
      风，地面干燥，患者档案实行一人一档，保存
      期限按当地卫生行政部门的规定执
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气促", dosage: {duration: "8分钟", frequency: "每天3次"}, contraindications: ["气胸未愈"], stop_conditions: ["咯血", "血氧饱和度低于88%"], text: "用鼻子吸气，像吹口哨那样收拢嘴唇慢慢吐气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位弹力带划船", dosage: {sets: 2, repetitions: "8-10"}, contraindications: ["气胸未愈"], stop_conditions: ["咯血", "血氧饱和度低于88%"], text: "弹力带固定在身前，边呼气边屈肘向后拉，不要屏气。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "原地踏步", dosage: {duration: "3分钟"}, progression: "连续一周没有明显气促，可加到5分钟", contraindications: ["气胸未愈"], stop_conditions: ["咯血", "血氧饱和度低于88%"], text: "扶住椅背，左右轮流抬膝。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "可加到5分钟"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["咯血", "血氧饱和度低于80%"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "每两周换一根阻力更大的弹力带"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重原地踏步"}}
- id: mixed-g-029
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "怀孕六个月腰酸，能锻炼吗？"
    text: |-
      问：我孕25周，上班坐久了腰酸，可以做点什么？
      答：推荐猫牛式，能缓解腰背僵硬。手膝撑地，呼气拱背，吸气还原，做6到8次。还可以练蚌式，侧躺屈膝，两脚并拢，把上面的膝盖打开，每侧总共24次，分2组，每组12次。
      追问：凯格尔和仰卧起坐呢？
      答：凯格尔运动可以，排空膀胱后收紧盆底肌5秒再放松，一回10次，每天3回。仰卧起坐不要做。
      追问：有啥要注意的？
      答：前置胎盘的孕妇这些都不能练。练的时候有阴道出血、流液或者规律宫缩，马上停下来去医院。
  claims:
  - {claim_id: c1, title: "猫牛式", goal: "缓解腰背僵硬", dosage: {repetitions: 8}, contraindications: ["前置胎盘"], stop_conditions: ["出现阴道出血、流液或规律宫缩，立即停止并就医"], text: "四点跪姿，呼气时把背拱起，吸气时回位。", evidence_ids: [E1]}
  - {claim_id: c2, title: "蚌式", dosage: {sets: 2, repetitions: "每侧每组12次"}, contraindications: ["前置胎盘"], stop_conditions: ["出现阴道出血、流液或规律宫缩，立即停止并就医"], text: "屈膝侧卧，双脚靠在一起，抬开上方膝盖。", evidence_ids: [E1]}
  - {claim_id: c3, title: "凯格尔运动", dosage: {repetitions: 10, duration: "5秒", frequency: "每天3回"}, contraindications: ["前置胎盘"], stop_conditions: ["出现阴道出血、流液或规律宫缩，立即停止并就医"], text: "先排空小便，再收缩盆底肌，随后放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧每组24次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现阴道出血或流液，立即停止并就医"]}, quote: "规律宫缩"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘者减小幅度即可练习"]}}
- id: mixed-g-030
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "坐站转移"
    text: |-
      帕金森病患者起身困难，常与重心前移不足有关。本动作用于提高独立起身能力。坐在稳固椅子的前半部，双脚后收，躯干前倾后站起，再慢慢坐回。每组8次，做2组，组间休息90秒。起不来时可双手撑扶手借力。常见错误：一口气连做20次，结果越做越快。站起后眼前发黑应停止。
  - evidence_id: E2
    title: "跨线行走"
    text: |-
      视觉提示可以帮助患者绕开受损的自动步行节律，从而增大步幅。在走廊地面贴一排彩色胶带，由家属在旁保护，每一步跨过一条线，脚跟先着地。独立行走者每次10分钟，使用助行器者每次4分钟，每周5天。仅在药物起效的“开期”练习。若双脚冻结迈不开步，应停止本次训练。
  - evidence_id: E3
    title: "坐位躯干旋转"
    text: |-
      中轴肌肉强直会让翻身和转身变得费力，许多人在早晨感觉尤其明显。练习时端坐，双臂交叉抱胸，骨盆保持不动，上身缓慢转向一侧，停3秒后换边。每侧6～10次。近期有椎体压缩骨折者禁做。本条目由神经康复组整理，相关条目另见“床上翻身”与“居家防跌倒环境改造”。
  claims:
  - {claim_id: c1, title: "坐站转移", goal: "提高独立起身能力", dosage: {sets: 2, repetitions: 8, rest: "90秒"}, regression: "站不起来时用双手撑扶手", stop_conditions: ["站起后眼前发黑"], text: "坐到稳固椅子的前半部，脚往后收，身体前倾站起，再缓慢坐下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跨线行走", goal: "增大步幅", dosage: {duration: "4分钟", frequency: "每周5天"}, stop_conditions: ["双脚冻结、迈不开步"], text: "适用于使用助行器者，只在药物开期练。家属在旁保护，一步跨一条地面胶带，脚跟先落地。", evidence_ids: [E2]}
  - {claim_id: c3, title: "坐位转体", dosage: {repetitions: "每侧8次", duration: "3秒"}, contraindications: ["近期椎体压缩骨折"], text: "坐直并抱胸，固定骨盆，上身慢慢向左右轮流转动。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "坐位躯干侧屈"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "坐到稳固椅子的前半部，脚往后收，身体前倾站起，踮脚一次，再缓慢坐下。"}}
