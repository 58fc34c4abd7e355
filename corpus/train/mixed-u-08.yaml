- id: mixed-u-022
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "冠脉支架术后居家康复方案"
    text: |-
      冠心病是心脏血管变窄所致，发作时可有胸骨后压榨感，向左肩放射。放了支架以后，不少人不敢动，其实支架不会因为活动而移位，大可放心。本方案用于提高心肺耐力、恢复日常体力，术前缺乏运动者收效尤其明显。安静时仍有心绞痛的患者不得执行本方案。

      第一阶段（出院后1至4周）
      1. 平地步行：先慢走热身，再加快到还能说整句话的速度，最后放慢收尾。每次15分钟，每周5次。连续一周走后无不适，每次增加5分钟。常见错误是一出门就走得太急。
      2. 坐位踏步：坐在椅子前部，两手扶椅边，左右腿轮流抬起，抬到脚离地一拳高就停。每次2分钟，每天2次。
      3. 水瓶弯举（手腕穿刺处消肿以后才可以做）：两手各握一瓶水，上臂贴身，呼气时屈肘。若穿刺点渗血，就放下瓶子别再练。吸气时放下。每次10个，隔日1次。10个都不费力时，增至15个。

      进入第二阶段的条件：能连续步行30分钟，复查运动试验无异常。

      第二阶段
      慢跑：每次10分钟。膝关节有积液者不宜慢跑，跑时足跟痛应停下。
      太极拳：每次20分钟，做下势时髋部疼就不要再蹲。

      随身提示卡：任何运动中出现胸痛或眼前发黑，立刻停下，拨打120。
  claims:
  - {claim_id: c1, title: "平地步行", goal: "增强心肺耐力", dosage: {duration: "15分钟", frequency: "每周5次"}, progression: "一整周走完都没有不舒服，每次再多走5分钟", stop_conditions: ["胸口疼或两眼一黑，马上停止并打急救电话"], contraindications: ["静息状态下也会心绞痛"], text: "慢走开始，提速到仍可完整说话的程度，结束前再慢下来。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位踏步", goal: "恢复平时的体力", dosage: {duration: "2分钟", frequency: "每天2次"}, stop_conditions: ["胸口疼或两眼一黑，马上停止并打急救电话"], contraindications: ["静息状态下也会心绞痛"], text: "坐在椅子前沿，手扶两侧，双腿交替抬离地面约一拳。", evidence_ids: [E1]}
  - {claim_id: c3, title: "水瓶弯举", dosage: {repetitions: 10, frequency: "隔天1次"}, progression: "做10个很轻松后加到15个", stop_conditions: ["针眼处出血就停练", "胸部疼痛或黑蒙时立即停下，打120"], contraindications: ["不活动时也犯心绞痛者"], text: "等手腕穿刺部位不肿了再开始。双手持水瓶，大臂夹紧，呼气弯肘，吸气还原。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸口疼，马上停止并打急救电话"]}, quote: "眼前发黑"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "安静时仍有心绞痛的患者不得执行本方案"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸部疼痛或黑蒙时立即停下，打120"]}, quote: "若穿刺点渗血，就放下瓶子别再练"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "双手持水瓶，大臂夹紧，呼气弯肘，吸气还原。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸口疼或两眼一黑持续半小时以上才需要停止"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["静息状态下也会心绞痛的人带着药即可步行"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "慢走开始，提速到喘得说不出话的程度，结束前再慢下来。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    wordings:
    - [c1, stop_condition, "心口一疼就站住，叫救护车", "心口一疼就走慢些，回家再说", contradicted, "任何运动中出现胸痛或眼前发黑，立刻停下，拨打120"]
    - [c3, stop_condition, "手腕扎针的地方往外冒血就不练了", "脚后跟着地的地方发疼就不练了", unsupported, "若穿刺点渗血，就放下瓶子别再练"]
    - [c2, contraindication, "歇着也发心绞痛的人禁用", "膝盖里有积液的人禁用", unsupported, "安静时仍有心绞痛的患者不得执行本方案"]
    - [c3, contraindication, "腕上穿刺的位置还肿着时不能举", "腕上穿刺的位置还肿着时可以举", contradicted, "手腕穿刺处消肿以后才可以做"]
    - [c1, progression, "七天里走后都无异样，单次延长五分钟", "七天里走后都无异样，单次延长二十分钟", unsupported, "连续一周走后无不适，每次增加5分钟"]
    - [c3, progression, "十次举得毫不吃劲，就再添五次", "十次举得毫不吃劲，就改举过头顶", unsupported, "10个都不费力时，增至15个"]
    - [c2, technique, "扶着椅子两边坐好，一左一右地提腿", "扶着椅子两边坐好，两条腿同时提起", contradicted, "两手扶椅边，左右腿轮流抬起"]
    - [c3, technique, "胳膊靠紧身体，吐气时把瓶子弯上来", "胳膊靠紧身体，屏气时把瓶子弯上来", contradicted, "上臂贴身，呼气时屈肘"]
    - [c1, goal, "让心肺更耐得住活动", "让血管里的斑块消失", unsupported, "提高心肺耐力、恢复日常体力"]
    - [c1, frequency, "一星期走五回", "一星期走两回", unsupported, "每次15分钟，每周5次"]
- id: mixed-u-023
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "脑卒中居家训练配置"
    text: |-
      背景: 脑卒中后常遗留一侧肢体无力、肌肉发紧、走路画圈，有的人还容易情绪低落。恢复有快有慢，一两周看不到变化也别灰心。
      用途: 改善躯干控制和转移能力，已经能独坐的患者最适合。当天收缩压超过180的，所有训练取消。
      训练:
        - 名称: 桥式运动
          步骤: 仰卧屈膝，家属帮忙固定患侧脚，抬起臀部，两侧骨盆齐平时停住，再慢慢放下。
          剂量: 10次，每天2遍
          进阶: 骨盆不再向患侧掉时，撤去家属的帮助。
          易错点: 用头和肩顶床。
        - 名称: 双手交握上举（患侧肩关节半脱位者不可做）
          步骤: 十指交叉，患侧拇指放在上面，伸直手肘，用健手带着患手举过头顶。
          剂量: 8次，每天2遍
        - 名称: 坐站转移
          步骤: 双脚放平，身体前倾，两腿均匀用力站起。起身时患脚若向内翻，应坐回去，今天不再练这项。站稳后缓慢坐下。
          剂量: 5次，每天2遍
          进阶: 5次都无需搀扶后，增加到10次。
        - 名称: 跪位爬行
          说明: 做过膝关节置换者禁做，手腕疼即停。
      可开始室外步行的标准: 独站两分钟，室内走十米不用扶。
      家属须知: 训练期间一旦发现口角歪斜加重或剧烈头痛，马上终止并呼叫急救。
  claims:
  - {claim_id: c1, title: "桥式运动", goal: "提高躯干控制能力", dosage: {repetitions: 10, frequency: "每天2遍"}, progression: "骨盆能不往患侧塌了，再去掉家人辅助", stop_conditions: ["嘴歪得更明显或头疼得厉害，立即停止并打120"], contraindications: ["当天高压高于180"], text: "平躺屈膝，由家人按住患脚，抬臀至骨盆两边等高后缓慢落下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双手交握上举", dosage: {repetitions: 8, frequency: "每天2遍"}, stop_conditions: ["嘴歪得更明显或头疼得厉害，立即停止并打120"], contraindications: ["当天高压高于180", "偏瘫侧肩膀半脱位"], text: "两手相扣，患手拇指在上，肘伸直，靠好手把患手带到头顶上方。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐站转移", goal: "改善转移能力", dosage: {repetitions: 5, frequency: "每天2遍"}, progression: "不用人扶能完成5次后加到10次", stop_conditions: ["患足内翻就坐下，当天停做此项", "嘴角更歪或头痛剧烈时停练，叫急救"], contraindications: ["收缩压在180以上的日子不练"], text: "脚踩平，上身前探，双腿平均发力起立，稳住后慢慢坐回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["嘴歪得更明显，立即停止并打120"]}, quote: "剧烈头痛"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["偏瘫侧肩膀半脱位"]}, quote: "当天收缩压超过180的，所有训练取消"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["嘴角更歪或头痛剧烈时停练，叫急救"]}, quote: "起身时患脚若向内翻，应坐回去，今天不再练这项"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "去掉家人辅助"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["嘴歪得更明显或头疼得厉害，先睡一觉，不必叫急救"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["当天高压高于180", "偏瘫侧肩膀半脱位者尤其应当多做"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "脚踩平，上身前探，只靠健侧腿发力起立，稳住后慢慢坐回。"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后手握2公斤哑铃上举"}}
    wordings:
    - [c3, stop_condition, "站起时偏瘫那只脚往里崴，就坐下，这天不再做", "站起时偏瘫那只脚往里崴，就扳正，接着做完", contradicted, "起身时患脚若向内翻，应坐回去，今天不再练这项"]
    - [c1, stop_condition, "头痛欲裂时停下来叫救护车", "情绪低落时停下来叫救护车", unsupported, "口角歪斜加重或剧烈头痛，马上终止并呼叫急救"]
    - [c2, contraindication, "瘫痪一侧肩部有半脱位的别举", "做过膝盖换关节手术的别举", unsupported, "患侧肩关节半脱位者不可做"]
    - [c1, contraindication, "高压量出来过了180，这天就歇着", "高压量出来过了180，躺着练没关系", contradicted, "当天收缩压超过180的，所有训练取消"]
    - [c1, progression, "患侧胯部不下沉了，家里人就可以松手", "患侧胯部不下沉了，家里人就可以往下压", unsupported, "骨盆不再向患侧掉时，撤去家属的帮助"]
    - [c3, progression, "五回全能自己起来，次数就翻一倍", "五回全能自己起来，就改成抱重物起立", unsupported, "5次都无需搀扶后，增加到10次"]
    - [c1, technique, "弯腿躺着，患脚有人扶住，把屁股抬起再慢放", "弯腿躺着，患脚悬在空中，把屁股抬起再慢放", contradicted, "家属帮忙固定患侧脚，抬起臀部"]
    - [c2, technique, "扣好十指，直臂由好的一侧领着举高", "扣好十指，屈臂由差的一侧领着举高", contradicted, "伸直手肘，用健手带着患手举过头顶"]
    - [c1, goal, "更好地控制身体躯干", "更清楚地开口说话", unsupported, "改善躯干控制和转移能力"]
    - [c2, repetitions, "举八下", "举二十下", unsupported, "8次，每天2遍"]
- id: mixed-u-024
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跑友笔记：我的跟腱是怎么练回来的"
    text: |-
      跟腱病的滋味跑友都懂：早上下床头几步又僵又疼，跑开了好一点，跑完又加重，摸上去还有个小鼓包。康复师说，练的目的就是提高跟腱的承受力，好重新跑起来，跑量猛增的人最需要。她一上来就交代，正在吃左氧氟沙星这类药的人，下面这些一个都别碰。练的时候有点酸胀倒不用怕。

      我先练的是静态提踵。扶着墙，双脚踮到一半高就停，保持30秒，做4次，每天一遍。我当初的毛病是重心总偏到小脚趾那边。等保持时完全不疼了，就换成单脚。

      然后是台阶离心提踵（疼痛点在跟腱贴着脚跟骨那个位置的人不适用）。前脚掌踩台阶，双脚踮起，再只用伤脚慢慢往下放，每组15次，3组，隔天练。第二天早上不比平时更僵，才能背上5公斤的包。

      还有坐姿负重提踵。坐着，膝盖上放个哑铃，抬起脚跟，要是脚底发麻就收工，不麻就慢慢放下，每组12次，2组，隔天练。

      跳箱我没练，听说半月板有伤的不能跳，落地膝盖疼也得停。泡沫轴也不错，但静脉曲张的人别滚。至于复跑，标准是单脚提踵能做25个。

      最后这句最要紧：不论练哪个，脚后面像被人踢了一脚，或者突然踮不起脚，别再试了，直接去急诊。
  claims:
  - {claim_id: c1, title: "静态提踵", goal: "让跟腱更能承受负荷", dosage: {repetitions: 4, duration: "保持30秒", frequency: "每天一遍"}, progression: "保持过程毫无疼痛后改为单脚", stop_conditions: ["脚跟后方有挨了一踢的感觉或忽然无法踮脚，停止并看急诊"], contraindications: ["正在服用左氧氟沙星一类药物"], text: "手扶墙，两脚脚跟抬到半程高度并保持。", evidence_ids: [E1]}
  - {claim_id: c2, title: "台阶离心提踵", goal: "为恢复跑步做准备", dosage: {sets: 3, repetitions: 15, frequency: "隔天"}, progression: "次日晨僵没有加重，才加背5公斤背包", stop_conditions: ["脚跟后方有挨了一踢的感觉或忽然无法踮脚，停止并看急诊"], contraindications: ["正在服用左氧氟沙星一类药物", "痛处在跟腱与跟骨相连的地方"], text: "前掌站在台阶上，两脚一起踮高，再由患脚单独缓慢下落。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿负重提踵", dosage: {sets: 2, repetitions: 12, frequency: "隔天"}, stop_conditions: ["足底麻木就停", "脚后像被踹了一下或一下子提不起脚跟，停练去急诊"], contraindications: ["服左氧氟沙星等同类药期间"], text: "坐位，把哑铃压在膝上，提起脚跟后缓缓放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["脚跟后方有挨了一踢的感觉，停止并看急诊"]}, quote: "突然踮不起脚"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["正在服用左氧氟沙星一类药物"]}, quote: "疼痛点在跟腱贴着脚跟骨那个位置的人不适用"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["脚后像被踹了一下或一下子提不起脚跟，停练去急诊"]}, quote: "要是脚底发麻就收工"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "加背5公斤背包"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚跟后方有挨了一踢的感觉或忽然无法踮脚，改到平地上继续练"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["服左氧氟沙星等同类药期间照练无妨"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "前掌站在台阶上，由患脚单独踮高，再两脚一起快速下落。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    wordings:
    - [c3, stop_condition, "脚板底下麻了就结束", "跟腱稍有酸胀就结束", unsupported, "要是脚底发麻就收工"]
    - [c1, stop_condition, "脚跟猛然抬不起来，不要再练，马上挂急诊", "脚跟猛然抬不起来，多试几次，不行再休息", contradicted, "突然踮不起脚，别再试了，直接去急诊"]
    - [c2, contraindication, "跟腱止点处疼的人不要做", "半月板受过伤的人不要做", unsupported, "疼痛点在跟腱贴着脚跟骨那个位置的人不适用"]
    - [c1, contraindication, "用着左氧氟沙星之类的药就不能练", "用着左氧氟沙星之类的药也不耽误练", contradicted, "正在吃左氧氟沙星这类药的人，下面这些一个都别碰"]
    - [c1, progression, "撑着时一点痛感都没有了，再用一只脚做", "撑着时哪怕还很痛，也改用一只脚做", contradicted, "等保持时完全不疼了，就换成单脚"]
    - [c2, progression, "隔天起床僵硬没变重，方可负重五千克", "隔天起床僵硬没变重，方可负重十五千克", unsupported, "第二天早上不比平时更僵，才能背上5公斤的包"]
    - [c1, technique, "借墙稳住身体，两脚踮起一半后不动", "借墙稳住身体，两脚踮到最高后弹动", contradicted, "扶着墙，双脚踮到一半高就停"]
    - [c2, technique, "在台阶上双脚升起，伤侧单脚慢降", "在台阶上双脚升起，好的一侧单脚慢降", contradicted, "双脚踮起，再只用伤脚慢慢往下放"]
    - [c2, goal, "跟腱更耐用，能再去跑步", "小腿更纤细，线条更好看", unsupported, "提高跟腱的承受力，好重新跑起来"]
    - [c1, duration, "每次撑半分钟", "每次撑三分钟", unsupported, "保持30秒"]
