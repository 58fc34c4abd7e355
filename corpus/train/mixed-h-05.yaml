- id: mixed-h-021
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "呼吸与危重症医学科出院宣教：慢阻肺稳定期怎么练"
    text: |-
      很多病友因为怕喘而不敢活动，结果肌肉越来越弱，稍微一动反而更喘。下面的内容请在家属陪同下学会后再出院。
      一、缩唇呼吸
      坐在靠背椅上，肩膀放松，闭口用鼻子吸气，再把嘴唇拢成吹口哨的样子慢慢呼出，吸与呼的时间比约为1比2。它能防止小气道过早塌陷，减轻气短。每次5～10分钟，每日3次。呼气时不要鼓腮。
      二、腹式呼吸
      取半卧位，双膝下垫枕，一手放胸前，一手放脐上。吸气时肚子鼓起，呼气时肚子回落，胸前的手尽量不动。每次10～15分钟，每日2次。半卧位练熟以后，可改为坐位练习。
      三、坐位举水瓶
      两手各握一瓶500毫升的水，呼气时向前举到肩高，吸气时放下，用来增强上肢耐力。每组8～12个，做2组，组间歇1～2分钟，每周3次。负重每只手不得超过1公斤。
  - evidence_id: E2
    text: |-
      （接上页）家中最好备一只指夹式血氧仪，手凉或涂了指甲油时读数可能不准。以上各项锻炼过程中，如出现胸痛、口唇发紫或血氧饱和度低于88%，应立即停止。处于急性加重期的患者不宜进行上述锻炼。
      门诊常有人问能不能靠吹气球练肺，我科不建议慢阻肺患者吹气球，用力吹可能使肺大疱破裂。吸入药物请照常使用，吸完记得漱口。复诊地点：门诊楼三层，周二全天。
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "每次8分钟", frequency: "每天3次"}, contraindications: ["急性加重期"], stop_conditions: ["胸痛", "口唇发紫", "血氧饱和度低于88%"], text: "坐好并放松双肩，经鼻吸气，再像吹口哨那样拢起嘴唇缓缓呼气，不要鼓腮。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "腹式呼吸", dosage: {duration: "每次10-15分钟", frequency: "每天2次"}, progression: "半卧位熟练后改为坐着练", contraindications: ["急性加重期"], stop_conditions: ["胸痛", "口唇发紫", "血氧饱和度低于88%"], text: "半卧，膝下垫枕头，两手分别放在胸前和脐上。吸气鼓腹，呼气时腹部回落。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位举水瓶", goal: "增强上肢耐力", dosage: {sets: 2, repetitions: 10, rest: "组间90秒", frequency: "每周3次"}, contraindications: ["急性加重期"], stop_conditions: ["胸痛、口唇发紫或血氧低于88%时立即停止"], text: "双手各拿一瓶500毫升的水，随呼气前举至与肩同高，随吸气放下。每只手负重不超过1公斤。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次15分钟"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "每只手负重2公斤"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吹气球"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改为坐着练"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸痛", "血氧饱和度低于88%"]}, quote: "口唇发紫"}
- id: mixed-h-022
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "关节外科 TKA术后康复路径（病区版）"
    text: |-
      适用：初次单侧TKA。翻修病例由主刀另开医嘱。镇痛方案见麻醉科会诊单。
      【Ⅰ期 术后1-3天】
      踝泵：仰卧，踝用力背伸→跖屈，20次/组，5组/日；目的：促进静脉回流。
      股四头肌等长收缩：膝伸直，绷紧大腿前侧，腘窝压向床面，保持5s，10次/组，3组/日。
      【Ⅱ期 术后4-14天】
      股四头肌等长收缩：要领同前，保持10s，20次/组，3组/日。
      直腿抬高：仰卧，健侧屈膝踩床，患膝锁直后抬离床面20-30cm，10-15次/组，2组，bid。无伸膝迟滞后，可于踝部加0.5kg沙袋。
      床边垂腿屈膝：坐床沿，患侧小腿借重力自然下垂，5-10min/次，tid；本期屈膝不超过100°。禁止家属强行按压小腿。
      【各期通用】
      小腿肿痛、切口渗血→停止训练并报告医生。已确诊下肢DVT者禁做以上训练。
      护理班次记录引流量、皮温及足背动脉搏动，出院前由治疗师复测ROM并填入随访表。
  claims:
  - {claim_id: c1, title: "股四头肌等长收缩", dosage: {sets: 3, repetitions: 10, duration: "保持5秒", frequency: "每天"}, contraindications: ["已确诊下肢深静脉血栓"], stop_conditions: ["小腿肿痛或切口渗血时停止训练并告知医生"], text: "术后1-3天进行。伸直膝关节，收紧大腿前侧，把膝后方压向床面。", evidence_ids: [E1]}
  - {claim_id: c2, title: "直腿抬高", dosage: {sets: 2, repetitions: 12, frequency: "每天2次"}, progression: "没有伸膝迟滞后，在脚踝加0.5公斤沙袋", contraindications: ["已确诊下肢深静脉血栓"], stop_conditions: ["小腿肿痛或切口渗血时停止训练并告知医生"], text: "术后4-14天进行。平躺，健侧腿屈膝踩在床上，患腿绷直抬起20-30厘米。", evidence_ids: [E1]}
  - {claim_id: c3, title: "床边垂腿屈膝", dosage: {duration: "每次5-10分钟", intensity: "屈膝不超过100度", frequency: "每天3次"}, contraindications: ["已确诊下肢深静脉血栓"], stop_conditions: ["小腿肿痛或切口渗血时停止训练并告知医生"], text: "术后4-14天进行。坐在床沿，让患侧小腿靠自身重量垂下，家属不得强行按压。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "没有伸膝迟滞后，在脚踝加2公斤沙袋"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至120度"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "侧卧髋外展"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿肿痛或切口渗血时减小幅度继续练习"]}}
- id: mixed-h-023
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      问：查出2型糖尿病半年了，除了吃药，走路到底管不管用？
      答：管用。推荐餐后快走，有助于降低餐后血糖。从吃第一口饭算起1小时后出门，穿合脚的软底鞋，速度以能说话但不能唱歌为宜。65岁以下的糖友每次走30～40分钟，每周5天；65岁及以上的糖友每次走15～20分钟，每周5天。足部有溃疡的人不能快走。
      问：我邻居天天游泳，我看网上还有人说倒着走能“断根”？
      答：运动不能根治糖尿病，倒走降糖的说法目前也缺少证据，别因此自行停药。
      问：走着走着心里发慌怎么办？
      答：快走时一旦心慌、手抖或出冷汗，要马上停下并测血糖，这些可能是低血糖的信号。
  - evidence_id: E2
    title: "内分泌科护士答疑（第12期）：力量也要练"
    text: |-
      问：不去健身房，在家能练什么？
      答：两个动作就够入门。一是弹力带坐姿划船：坐在垫子上，把带子绕过脚底，腰背挺直，两肘贴着身体往后拉，再慢慢送回去，能增强背部肌力。每组10～15次，做2～3组，隔天练一次。二是扶椅提踵：双手扶稳椅背，两脚跟同时抬起再缓缓落下，每回做15次，一天2回，全天合计30次。
      问：眼底不好也能练吗？
      答：有增殖期视网膜病变的患者，不要做弹力带划船。另外，这两个动作不论做哪个，出现头晕都要停止。很多人觉得出汗越多效果越好，其实出汗多少主要和气温、体质有关。
  claims:
  - {claim_id: c1, title: "餐后快走", goal: "降低餐后血糖", dosage: {duration: "每次15-20分钟", intensity: "能说话但不能唱歌", frequency: "每周5天"}, contraindications: ["足部溃疡"], stop_conditions: ["心慌、手抖或出冷汗时立即停下并测血糖"], text: "适用于65岁及以上的糖友。从第一口饭算起1小时后开始，穿合脚的软底鞋。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带划船", goal: "增强背部肌力", dosage: {sets: 2, repetitions: 12, frequency: "隔日1次"}, contraindications: ["增殖期视网膜病变"], stop_conditions: ["头晕"], text: "坐在垫上，弹力带绕过脚底，挺直腰背，双肘贴身后拉，然后缓慢还原。", evidence_ids: [E2]}
  - {claim_id: c3, title: "扶椅提踵", dosage: {repetitions: "每回15次", frequency: "每天2回"}, stop_conditions: ["头晕"], text: "两手扶住椅背，同时踮起双脚脚跟，再慢慢放下。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "每次30-40分钟"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["增殖期视网膜病变患者也可以照常练习"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿扶椅提踵"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
- id: mixed-h-024
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "神经康复科直播回放｜偏瘫家属跟我学"
    text: |-
      好 后台说声音可以了 那我们接着讲 家里老人脑梗出院以后啊 别整天让他躺着不动 第一个叫双手交叉上举 人平躺 十个手指头交叉握住 注意看 患侧的大拇指要放在上面 然后用好手带着患手 胳膊肘伸直 慢慢举过头 这个是为了维持肩关节的活动度 一组十下 做两组 每天早晚各一遍 上举的时候肩膀疼就停 千万别硬拽 第二个 双桥运动 还是躺着 两条腿屈起来 脚踩实床面 家属帮忙扶住患侧膝盖 让他把屁股抬起来 停个五到十秒再放 一组八到十个 做两组就行 练的是骨盆的控制 等他不用人扶也能稳稳停住十秒了 再过渡到单桥 有位网友问针灸要扎几个疗程 这个咱们最后答疑再说啊
  - evidence_id: E2
    text: |-
      镜头往下给一点 对 看脚 现在讲坐站转移 找一把结实的不带轮子的椅子 两只脚分开跟肩一样宽 脚跟收到膝盖后面一点 身体先往前倾 鼻子过了脚尖再站起来 家属站在患侧保护 不要去拉他的患侧胳膊 一回做五到八次 每天三回 要是站不起来呢 就换一把高一点的椅子 还有啊 自己还坐不稳的病人不能练这个 练的当中头晕了 或者眼前发黑了 马上停 我上个月就碰到一位大爷 家里用的是带轮的电脑椅 一起身椅子跑了 幸亏儿子在旁边 好 大家把问题打在公屏上
  claims:
  - {claim_id: c1, title: "双手交叉上举", goal: "维持肩关节活动度", dosage: {sets: 2, repetitions: 10, frequency: "每天2次"}, stop_conditions: ["肩部疼痛"], text: "仰卧，十指交叉，患侧拇指在上，由健手带动患手伸肘慢慢举过头顶，不要硬拽。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双桥运动", goal: "训练骨盆控制", dosage: {sets: 2, repetitions: "8-10", duration: "保持5秒"}, progression: "无需扶持能稳定保持10秒后，过渡到单桥", text: "仰卧屈膝，双脚踩床，家属扶住患侧膝盖，抬起臀部稍停后放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐站转移", dosage: {repetitions: 6, frequency: "每天3次"}, regression: "站不起来时改用更高的椅子", contraindications: ["尚不能自己坐稳"], stop_conditions: ["头晕", "眼前发黑"], text: "用结实无轮的椅子，双脚与肩同宽，身体前倾至鼻子超过脚尖再起立。家属在患侧保护，不拉患侧手臂。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧，十指交叉，健侧拇指在上，由健手带动患手伸肘慢慢举过头顶，不要硬拽。"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后改为怀抱2公斤沙袋起立"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除患手水肿"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
- id: mixed-h-025
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "心脏康复中心 支架术后门诊期运动处方表"
    text: |-
      危险分层由心内科医师根据心肺运动试验结果确定，写在康复手册首页。

      | 项目 | 对象 | 运动量 | 强度 | 频率 | 要领 |
      |---|---|---|---|---|---|
      | 功率自行车 | 低危 | 30–40分钟 | Borg 12–14 | 每周5次 | 先空踩热身，再加阻力 |
      | 功率自行车 | 中危 | 15–20分钟 | Borg 11–12 | 每周3次 | 先空踩热身，再加阻力 |
      | 哑铃弯举 | 低危、中危 | 2组×10–12次，组间休息60秒 | 1–2 kg | 每周2次 | 上臂贴身，举起时呼气，不可憋气 |
      | 小腿后侧牵伸 | 低危、中危 | 每侧3次，每次20–30秒 | 有牵拉感而不痛 | 每天 | 扶墙弓步，后腿伸直，脚跟不离地 |

      注：功率自行车用于提高心肺耐力；连续2周无不适，可将每次时间延长5分钟。高危患者须住院监护，不使用本表。
  - evidence_id: E2
    text: |-
      安全须知（请贴在冰箱门上）
      支架解决的是一处狭窄，并不代表冠心病已经痊愈，抗血小板药和他汀仍需按医嘱服用。
      不稳定型心绞痛、未控制的心律失常患者，禁止进行任何运动训练。
      运动中出现胸闷胸痛或明显气促，立即停止；胸痛休息5分钟仍不缓解，拨打120。
      本中心每月第一个周六举办病友会，营养师现场讲解低盐食谱，家属可一同参加，无需预约。
  claims:
  - {claim_id: c1, title: "Stationary cycling", goal: "Improve cardiorespiratory endurance", dosage: {duration: "15-20 minutes", intensity: "Borg 11-12", frequency: "3 times a week"}, progression: "After 2 weeks in a row without discomfort, add 5 minutes per session", contraindications: ["Unstable angina", "Uncontrolled arrhythmia"], stop_conditions: ["Stop at once for chest tightness, chest pain or marked breathlessness", "Call 120 if chest pain persists after 5 minutes of rest"], text: "For moderate-risk patients. Warm up by pedalling unloaded, then add resistance.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Dumbbell curls", dosage: {sets: 2, repetitions: 10, rest: "60 seconds", intensity: "1-2 kg", frequency: "twice a week"}, contraindications: ["Unstable angina", "Uncontrolled arrhythmia"], stop_conditions: ["Stop at once for chest tightness, chest pain or marked breathlessness", "Call 120 if chest pain persists after 5 minutes of rest"], text: "For low- or moderate-risk patients. Keep your upper arms at your sides and breathe out as you lift; never hold your breath.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Calf stretch", dosage: {repetitions: "3 per side", duration: "30 seconds", frequency: "daily"}, contraindications: ["Unstable angina", "Uncontrolled arrhythmia"], stop_conditions: ["Stop at once for chest tightness, chest pain or marked breathlessness", "Call 120 if chest pain persists after 5 minutes of rest"], text: "For low- or moderate-risk patients. Lunge with your hands on a wall, back leg straight and heel down, until you feel a pain-free pull.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "For low- or moderate-risk patients. Keep your upper arms at your sides and hold your breath as you lift."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After 2 weeks in a row without discomfort, add 15 minutes per session"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Unstable angina"]}, quote: "未控制的心律失常"}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
