- id: zh-p-001
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "2型糖尿病居家运动指南"
    text: |-
      # 2型糖尿病居家运动指南
      ## 一、为什么要动
      很多糖友觉得按时吃药就够了。其实肌肉是消耗葡萄糖的大户，坚持下面这套练习，可以提高身体对胰岛素的敏感性，让餐后血糖更平稳，也有助于控制体重。
      ## 二、力量动作
      ### 2.1 椅子坐站
      - **准备**：找一把没有轮子的椅子靠墙放好，坐在椅面前半部分，双脚与肩同宽。
      - **做法**：双臂交叉抱在胸前，上身稍向前倾，脚跟用力站直，然后数三下慢慢坐回去。
      - **数量**：每组10次，做2组。
      ### 2.2 弹力带划船
      - **准备**：把弹力带固定在与胸口同高的牢固位置，面对它坐好，两手各握一端。
      - **做法**：手肘贴着身体向后拉，感觉两侧肩胛骨往中间靠拢，再缓缓放回，不要耸肩。
      - **数量**：每组12次，做3组。连续两周都觉得轻松，可换阻力大一级的带子。
      ### 2.3 推墙
      - **做法**：面墙站立，两手平肩扶墙，屈肘让胸口靠近墙面，再推回来，身体始终成一条直线。
      - **数量**：每组8次，做2组。
      ### 2.4 扶椅提踵
      每组20次，做1组即可。
      ## 三、总体安排
      以上力量动作每周练3次，不要连着两天练。强度以中等为宜，也就是微微出汗、还能正常说话。最好在饭后1小时开始，不要空腹运动。
      ## 四、注意事项
      1. 用力时呼气，任何时候都不要憋气。
      2. 随身带几块糖，练完检查双脚有没有水疱。
      3. 足部有溃疡，或血糖高于16.7mmol/L时，禁止做以上练习。
      ## 五、何时就医
      出现下列任何一种情况，请立即停止运动并就医：
      - 心慌、手抖、出冷汗
      - 胸口闷痛
      - 突然看东西模糊

      > 内分泌科护理组整理，咨询请拨分机6120。
  claims:
  - {claim_id: c1, title: "椅子坐站", goal: "改善胰岛素敏感性，平稳餐后血糖", dosage: {sets: 2, repetitions: 10, frequency: "每周3次", intensity: "中等强度"}, stop_conditions: ["出现心慌手抖、冷汗、胸闷胸痛或突发视物模糊时，马上停下并就医"], contraindications: ["足部溃疡", "血糖超过16.7mmol/L"], text: "坐在靠墙椅子的前半部，双手抱胸，身体略前倾后站起，再缓慢坐下。发力时呼气，不要憋气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿弹力带划船", goal: "帮助控制血糖和体重", dosage: {sets: 3, repetitions: 12, frequency: "每周3次，不连续两天"}, progression: "连续两周感到轻松后，把弹力带阻力提高一级", stop_conditions: ["心慌、手抖或冒冷汗时停止并就医", "胸部闷痛或视力突然模糊时停止并就医"], contraindications: ["脚上有溃疡或血糖高于16.7mmol/L时不做"], text: "弹力带固定在齐胸高度，坐好后双肘贴身后拉、夹紧肩胛，再慢慢还原。建议餐后1小时开始练。", evidence_ids: [E1]}
  - {claim_id: c3, title: "墙壁俯卧撑", dosage: {sets: 2, repetitions: 8, intensity: "微微出汗但能正常交谈"}, stop_conditions: ["一旦心慌、手抖、出冷汗、胸口闷痛或突然看不清，立即停练就医"], contraindications: ["足溃疡患者", "血糖高于16.7mmol/L者"], text: "双手在肩高处撑墙，身体保持笔直，屈肘靠近墙再推开。身边备好糖块，练后查看双脚。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: invented_frequency, support: contradicted, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "弹力带固定在齐胸高度，坐好后双肘贴身后拉、夹紧肩胛，再慢慢还原。建议清晨空腹时练。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两天感到轻松后，把弹力带阻力提高一级"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌、手抖、出冷汗、胸口闷痛或突然看不清时，放慢速度做完即可"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修复胰岛细胞，逐步停用降糖药"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["血糖高于16.7mmol/L者"]}, quote: "足部有溃疡"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单臂墙壁俯卧撑"}}
    wordings:
    - [c1, technique, "抱臂前倾，靠脚跟蹬地起身，再有控制地落座", "抱臂前倾，靠脚跟蹬地起身，再迅速跌坐回去", contradicted, "然后数三下慢慢坐回去"]
    - [c2, technique, "肩膀别抬，两肘沿体侧往后带，使肩胛相互靠近", "肩膀上耸，两肘沿体侧往后带，使肩胛相互靠近", contradicted, "手肘贴着身体向后拉"]
    - [c3, technique, "扶墙弯曲手肘再撑起，使劲的时候把气吐出来", "扶墙弯曲手肘再撑起，使劲的时候把气屏住", contradicted, "用力时呼气"]
    - [c1, technique, "选不带轮的椅子抵住墙，两脚分开同肩宽坐稳", "选不带轮的椅子抵住墙，两膝间夹一个球坐稳", unsupported, "找一把没有轮子的椅子靠墙放好"]
    - [c3, goal, "减少饭后血糖的波动", "减轻手脚的麻木刺痛", unsupported, "让餐后血糖更平稳"]
    - [c2, goal, "让胰岛素更好地发挥作用", "让肾脏更好地排出尿酸", unsupported, "提高身体对胰岛素的敏感性"]
    - [c3, frequency, "一周三回", "一周五回", unsupported, "以上力量动作每周练3次"]
    - [c2, intensity, "稍有出汗，不影响讲话", "大汗淋漓，喘到讲不出话", contradicted, "微微出汗、还能正常说话"]
    - [c1, stop_condition, "手发抖、冒冷汗或胸痛就别再练，去看医生", "手发抖、冒冷汗或胸痛超过半小时再停练", contradicted, "心慌、手抖、出冷汗"]
    - [c2, contraindication, "脚部溃烂未愈的人不能练", "脚部溃烂未愈的人也能练", contradicted, "足部有溃疡"]
- id: zh-p-002
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "copd_breathing.json"
    text: |-
      {
        "名称": "慢阻肺稳定期呼吸训练",
        "简介": "慢阻肺患者的气道容易过早塌陷，气吐不干净，所以一活动就喘。本方案旨在减轻活动后的气短，提高呼吸效率，让穿衣、洗澡这些日常事情做起来更省力。",
        "动作": [
          {"名称": "缩唇呼吸", "步骤": ["坐稳，放松脖子和肩膀", "闭上嘴用鼻子吸气，心里数2下", "把嘴唇缩成吹口哨的样子", "从嘴里慢慢吐气，心里数4下，不要使劲吹"], "时长": "每次5分钟"},
          {"名称": "腹式呼吸", "步骤": ["半躺在床上，膝下垫枕头", "一手放胸口，一手放肚子", "吸气时让肚子鼓起来，胸口尽量不动", "呼气时肚子自然瘪下去"], "时长": "每次10分钟", "进阶": "半躺着练熟之后，改成坐着练"},
          {"名称": "坐位举臂", "步骤": ["坐直，两臂垂在体侧", "吸气时两臂从前方抬到肩膀高度", "呼气时慢慢放下", "手里不要拿重物"], "数量": "每组8次，共2组"},
          {"名称": "原地踏步", "时长": "每次3分钟"}
        ],
        "通用建议": {"频率": "所有动作每天练2次", "强度": "气促评分控制在3到4分（满分10分）", "其他": ["饭后至少隔1小时再练", "平时吸氧的人练习时照常吸氧，不要自己调流量"]},
        "禁忌": ["急性加重期", "未经处理的气胸"],
        "立即停止并联系医生": ["血氧饱和度低于88%", "嘴唇发紫", "胸痛", "头晕"],
        "维护": "呼吸康复小组", "版本": "2.1"
      }
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "缓解活动后气短", dosage: {duration: "5分钟", frequency: "每日2次"}, stop_conditions: ["血氧低于88%、口唇发紫、胸痛或头晕时停止并联系医生"], contraindications: ["慢阻肺急性加重期", "气胸尚未处理"], text: "肩颈放松，鼻吸2拍，再噘起嘴唇缓缓呼气4拍。餐后至少间隔1小时再练。", evidence_ids: [E1]}
  - {claim_id: c2, title: "膈肌呼吸", goal: "提高呼吸效率", dosage: {duration: "10分钟", frequency: "每天2次"}, progression: "半卧位熟练后过渡到坐位", stop_conditions: ["血氧降到88%以下或嘴唇青紫即停，并联系医生", "胸痛、头晕即停，并联系医生"], contraindications: ["急性加重期或有未处理的气胸时不练"], text: "半卧，双手分别放在胸部和腹部，吸气鼓腹，呼气时腹部回落，胸部尽量保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位举臂", goal: "让日常活动更省力", dosage: {sets: 2, repetitions: 8, intensity: "气促评分3-4分"}, stop_conditions: ["出现头晕、胸痛、唇色发紫或血氧不足88%，立刻停下联系医生"], contraindications: ["急性加重期", "未处理的气胸"], text: "空手坐直，随吸气把双臂前举至肩高，随呼气放下。吸氧者练习中继续吸氧，勿自行改流量。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "肩颈放松，鼻吸2拍，再噘起嘴唇用力把气猛吹出去。餐后至少间隔1小时再练。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "空手坐直，随吸气把双臂前举至肩高，随呼气放下。吸氧者练习中可自己把流量调大。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "气促评分6-7分"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧低于80%、口唇发紫、胸痛或头晕时停止并联系医生"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性加重期可照常练，有未处理的气胸时不练"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "半卧位熟练后在腹部压2公斤沙袋"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现头晕或胸痛，立刻停下联系医生"]}, quote: "血氧饱和度低于88%"}
    wordings:
    - [c1, technique, "经鼻进气，再把嘴拢成小口徐徐吐出", "经口进气，再闭上嘴从鼻子徐徐吐出", contradicted, "闭上嘴用鼻子吸气"]
    - [c2, technique, "气进来时腹部隆起，气出去时腹部下沉", "气进来时腹部下沉，气出去时腹部隆起", contradicted, "吸气时让肚子鼓起来"]
    - [c3, technique, "边吸气边将手臂向前抬平，边吐气边落下", "边吐气边将手臂向前抬平，边吸气边落下", contradicted, "吸气时两臂从前方抬到肩膀高度"]
    - [c2, technique, "斜靠床头，腿弯下放个枕头，两手分放胸腹", "斜靠床头，腰上系条宽皮带，两手拉紧两端", unsupported, "半躺在床上，膝下垫枕头"]
    - [c1, goal, "动起来不那么喘", "夜里不那么打鼾", unsupported, "减轻活动后的气短"]
    - [c2, goal, "使洗澡穿衣等起居更轻松", "使受损的肺泡重新长好", unsupported, "让穿衣、洗澡这些日常事情做起来更省力"]
    - [c3, frequency, "一日两回", "一日四回", unsupported, "所有动作每天练2次"]
    - [c2, progression, "掌握半卧练法以后再坐起来练", "掌握半卧练法以后再边爬楼边练", unsupported, "半躺着练熟之后，改成坐着练"]
    - [c1, stop_condition, "口唇青紫或发晕要中止并告知医生", "口唇青紫或发晕歇一下就接着练", contradicted, "嘴唇发紫"]
    - [c3, contraindication, "病情正急性加重者不宜", "患有骨质疏松者不宜", unsupported, "急性加重期"]
- id: zh-p-003
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "崴脚康复 README"
    text: |-
      # 崴脚之后怎么练
      踝关节外侧扭伤后，不少人消了肿就不管了，结果反复崴脚。本页的练习用来找回脚踝的活动范围和稳定性，降低再次扭伤的机会。
      ## 动作一览
      | 阶段 | 动作 | 怎么做 | 剂量 |
      |---|---|---|---|
      | 第1周 | 踝泵 | 躺下，小腿垫高，膝盖伸直，脚尖尽量勾向自己，再向下踩，不要左右转 | 每组20次，3组 |
      | 第1周 | 抓毛巾 | 坐着，脚跟不离地，用脚趾把毛巾一点点抓过来 | 每组5次，1组 |
      | 第2周起 | 弹力带外翻 | 坐在地上伸直腿，带子套在前脚掌，另一端固定在内侧，脚掌向外推再慢慢回来，膝盖不要跟着转 | 每组15次，2组 |
      | 第4周起 | 单脚站立 | 站在桌边，用伤脚站稳，膝盖微屈，眼睛看前方，晃动时随时扶桌子 | 每次30秒，做4次 |

      **进阶**：单脚站立能稳稳站满30秒后，可以改在折叠的毛巾上站。六周内不要做单脚跳。
  - evidence_id: E2
    title: "崴脚康复 README（续）"
    text: |-
      ## 通用原则
      - **频率**：表中各动作每天做2遍。
      - **疼痛**：练习时疼痛不超过3分（满分10分）。
      - **练后**：把脚抬高，隔着毛巾冰敷15分钟，冰块不要直接贴皮肤。
      ## 注意事项
      怀疑骨折、还没有拍片排除的人，不要开始任何练习。
      ## 何时就医
      有以下表现请停止练习，到骨科门诊检查：
      * 肿胀明显加重
      * 脚趾发麻或发凉
      * 伤脚不能踩地

      发现文档有错，欢迎提交 issue。
  claims:
  - {claim_id: c1, title: "踝泵运动", goal: "恢复踝关节活动度", dosage: {sets: 3, repetitions: 20, frequency: "每天2遍"}, stop_conditions: ["肿胀明显加剧、脚趾麻木发凉或患足无法着地时，停练并到骨科就诊"], contraindications: ["疑似骨折且未拍片排除"], text: "伤后第1周，躺着垫高小腿，伸直膝盖，交替勾脚和下踩。练完抬高患足，隔毛巾冰敷15分钟。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带抗阻踝外翻", goal: "增强脚踝稳定性", dosage: {sets: 2, repetitions: 15, intensity: "疼痛不超过3/10"}, stop_conditions: ["肿得明显更厉害或不能踩地时停止并就诊", "脚趾发麻、发凉时停止并就诊"], contraindications: ["骨折尚未排除的可疑者"], text: "第2周开始，伸腿坐地，弹力带绕过前脚掌并固定于内侧，把脚向外推后缓慢收回，膝盖保持不动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "单腿站立", goal: "预防再次崴脚", dosage: {repetitions: 4, duration: "30秒", frequency: "每日2次"}, progression: "能稳定站满30秒后，改站在折叠毛巾上", stop_conditions: ["肿胀明显加重、足趾麻凉或不能负重，应停止并看骨科"], contraindications: ["怀疑骨折而未拍片者不练"], text: "从第4周起，在桌旁用患侧脚站立，膝微屈、目视前方，不稳就扶桌。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "伤后第1周，躺着垫高小腿，伸直膝盖，交替勾脚和下踩。练完抬高患足，把冰块直接贴在皮肤上敷15分钟。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛不超过6/10"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "单脚跳"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "不论能否站稳，都直接改站在折叠毛巾上"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带抗阻踝内翻"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 60}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肿得明显更厉害或不能踩地时停止并就诊"]}, quote: "脚趾发麻或发凉"}
    wordings:
    - [c1, technique, "腿伸直架高，脚背上下来回活动，不往两边转", "腿伸直架高，脚背上下活动，再往两边大幅转动", contradicted, "脚尖尽量勾向自己，再向下踩"]
    - [c2, technique, "稳住膝部，顶着带子的阻力把脚掌撇向外侧", "转动膝部，带着整条腿把脚掌撇向外侧", contradicted, "膝盖不要跟着转"]
    - [c3, technique, "挨着桌子以受伤一侧支撑，膝稍弯，平视前方", "挨着桌子以受伤一侧支撑，膝稍弯，闭上双眼", contradicted, "膝盖微屈，眼睛看前方"]
    - [c2, technique, "结束后垫高伤脚，用毛巾隔开做冷敷", "结束后给伤脚抹上药酒，用力揉搓", unsupported, "把脚抬高，隔着毛巾冰敷15分钟"]
    - [c2, goal, "减少反复扭伤的风险", "矫正扁平足的足弓", unsupported, "降低再次扭伤的机会"]
    - [c1, goal, "让脚踝重新活动自如", "让小腿线条更加修长", unsupported, "找回脚踝的活动范围"]
    - [c3, progression, "半分钟站得稳了，就在脚下垫叠好的毛巾", "十秒钟站得稳了，就在脚下垫叠好的毛巾", unsupported, "单脚站立能稳稳站满30秒后"]
    - [c1, stop_condition, "脚趾变麻变冷或肿得厉害多了，就停下去骨科", "脚趾变麻变冷或肿得厉害多了，减半继续做", contradicted, "脚趾发麻或发凉"]
    - [c3, duration, "每回站半分钟", "每回站两分钟", unsupported, "每次30秒"]
    - [c1, intensity, "痛感控制在十分制的3分以内", "痛感控制在十分制的5到6分", contradicted, "疼痛不超过3分"]
