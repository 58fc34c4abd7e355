- id: zh-g-025
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "低头族落枕反复？办公室放松脖子"
    text: |-
      健康号 > 职场
      一天对着屏幕八九个小时，脖子又僵又沉。
      下面这一套，就是为了把这种僵硬松开，转头更自在。
      侧颈拉伸
      上斜方肌
      坐在椅子前半截
      右手抓住椅子边
      左手绕过头顶，搭在右耳上方
      让左耳慢慢靠近左肩
      脸还是朝着前面
      待上20秒
      回正，另一边照做
      闻腋窝
      肩胛提肌
      头先向左转一半
      再低下去，鼻尖对着左边腋下
      左手轻放在后脑
      右肩往下沉
      这个要久一点，30秒
      然后换右边
      向后绕肩
      手臂垂着
      肩膀提起来
      往后送
      再落下
      转够12圈
  - evidence_id: E2
    title: "做之前看一眼"
    text: |-
      先用热毛巾敷一会儿脖子，效果更好
      上午做一遍，下午做一遍
      有一点点牵拉就够了
      很多人做错的地方：
      手使劲扳头
      一边做一边驼背
      憋着气
      碰到这些就别做下去了：
      头晕
      胳膊发麻
      看东西模糊
      颈椎做过手术的，两个拉伸都不适合。
      把头整圈地绕，我们不建议。
  claims:
  - {claim_id: c1, title: "颈侧牵伸", goal: "缓解久看屏幕引起的颈部僵硬", dosage: {duration: "每侧20秒", intensity: "轻微牵拉", frequency: "每天2次"}, contraindications: ["颈椎手术史"], stop_conditions: ["出现头晕、手臂麻木或视物模糊就停止"], text: "先热敷颈部。坐直，一手抓椅边，另一手轻轻把头带向对侧肩膀，面部朝前。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "肩胛提肌拉伸", dosage: {duration: "每侧30秒", frequency: "上下午各一次"}, contraindications: ["做过颈椎手术"], stop_conditions: ["头晕", "手臂发麻", "视物模糊"], text: "转头后低头看向一侧腋下，对侧肩下沉。手只轻搭，不要用力扳。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "肩部后绕环", goal: "放松僵硬的脖子", dosage: {repetitions: "12圈"}, stop_conditions: ["头晕、臂麻或看不清时不再继续"], text: "垂臂，让双肩向上、向后、向下画圈。背挺直，保持呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现头晕或手臂麻木就停止"]}, quote: "看东西模糊"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "颈椎做过手术的"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "转头后低头看向一侧腋下，对侧肩下沉。手放后脑，使劲往下扳。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "垂臂，让双肩向上、向前、向下画圈。背挺直，保持呼吸。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、臂麻或看不清时转慢一些"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["颈椎术后者热敷后也适合"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "头部整圈绕环"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "颈侧等长抗阻"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧30秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "20圈"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解颈部僵硬并恢复颈椎曲度"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "轻松后手提水瓶绕肩"}}
    wordings:
    - [c1, technique, "上身别塌，保持挺拔。", "上身含起来，背放圆。", contradicted, "一边做一边驼背"]
    - [c2, technique, "拉伸时呼吸不要停。", "拉伸时屏住一口气。", contradicted, "憋着气"]
    - [c1, technique, "一只手固定在椅子上，耳朵倒向另一边的肩。", "一只手固定在椅子上，鼻尖转向另一边的腋下。", contradicted, "让左耳慢慢靠近左肩"]
    - [c1, action, "上斜方肌拉伸", "胸锁乳突肌按揉", unsupported, "上斜方肌"]
    - [c2, action, "低头看腋下拉伸", "仰头看天拉伸", unsupported, "鼻尖对着左边腋下"]
    - [c2, goal, "让转头更轻松", "让转头更轻松，减少偏头痛", partial, "转头更自在"]
    - [c1, goal, "放松上斜方肌", "强化上斜方肌", unsupported, "上斜方肌"]
    - [c2, stop_condition, "发晕或者手臂麻都要停", "发晕和手臂麻同时出现才要停", partial, "碰到这些就别做下去了"]
    - [c2, contraindication, "颈部开过刀的人不宜", "常落枕的人不宜", unsupported, "两个拉伸都不适合"]
    - [c2, intensity, "轻柔，略有拉感", "强烈，拉到酸痛", contradicted, "有一点点牵拉就够了"]
- id: zh-g-026
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "跑团伤病手册：崴脚后回到跑道"
    text: |-
      第一阶段（伤后1周内）
      目标：
      消肿
      保住活动度
      活动：
      踝泵
      脚写字母
      每项20次
      每天4遍
      第二阶段（走路不瘸以后）
      目标：
      恢复力量
      防止再次崴脚
      力量：
      弹力带外翻
      双脚提踵
      每项15次，3组
      平衡：
      单脚站 30秒×5
      本阶段隔天练
      踝泵可保留，减到每天1遍
  - evidence_id: E2
    text: |-
      各阶段通用
      站着的练习都戴护踝
      旁边要有能扶的东西
      动作宁慢勿快
      有点酸是可以的，疼痛最多2分
      第二天更肿了，就把量减半
      以下情况停练，去拍片：
      - 脚不能承重
      - 外踝骨头上按着剧痛
      怀疑骨折的，本页练习一律不做
      平地单脚站满30秒不晃，可以换到枕头上
      折返跑两个阶段都不允许
  claims:
  - {claim_id: c1, title: "踝泵", goal: "减轻肿胀，维持踝部活动", dosage: {repetitions: 20, frequency: "伤后首周每天4遍"}, contraindications: ["疑似骨折"], stop_conditions: ["不能负重或外踝骨压痛剧烈时停练拍片", "次日肿胀加重则减半"], text: "缓慢地交替勾脚和绷脚。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "双足提踵", goal: "恢复脚踝力量", dosage: {sets: 3, repetitions: 15, intensity: "疼痛不超过2分", frequency: "隔天"}, contraindications: ["怀疑骨折"], stop_conditions: ["脚无法承重或外踝骨按压剧痛就停下拍片", "隔天更肿就减一半量"], text: "走路不跛后开始。戴好护踝，在可扶处慢慢踮起再放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "单腿站立", dosage: {repetitions: 5, duration: "30秒"}, progression: "平地稳站30秒后改站枕头", contraindications: ["疑有骨折"], stop_conditions: ["无法承重、外踝骨剧烈压痛时停止并拍片", "第二天更肿时量减半"], text: "步态正常后再练。佩戴护踝，靠近支撑物用一只脚站稳。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "戴好护踝，在可扶处慢慢踮起再放下。"}, quote: "走路不瘸以后"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["不能负重时停练拍片", "次日肿胀加重则减半"]}, quote: "外踝骨头上按着剧痛"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "步态正常后再练。摘下护踝，靠近支撑物用一只脚站稳。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "尽可能快地交替勾脚和绷脚。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚无法承重或外踝骨按压剧痛就把量减半", "隔天更肿就减一半量"]}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "伤后一周内就练。佩戴护踝，靠近支撑物用一只脚站稳。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单足提踵"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "折返跑"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4遍"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改站枕头"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "恢复脚踝力量，提高弹跳高度"}}
    wordings:
    - [c2, technique, "手边留个能抓扶的地方。", "站到四周无物可扶的空地。", contradicted, "旁边要有能扶的东西"]
    - [c2, technique, "有控制地慢起慢落。", "有弹性地快起快落。", contradicted, "动作宁慢勿快"]
    - [c3, technique, "抬起一只脚，戴着护具保持平衡。", "抬起一只脚，闭着眼睛保持平衡。", unsupported, "站着的练习都戴护踝"]
    - [c1, action, "勾绷脚", "弹力带抗阻勾绷脚", partial, "踝泵可保留"]
    - [c3, action, "单足平衡", "单足跳", unsupported, "单脚站 30秒"]
    - [c3, goal, "改善平衡，降低再扭伤风险", "消除脚踝淤青", unsupported, "防止再次崴脚"]
    - [c1, goal, "帮助脚踝消肿", "帮助韧带重新接上", unsupported, "保住活动度"]
    - [c3, stop_condition, "隔天肿得更明显就少练一半", "隔天肿得更明显也照原量练", contradicted, "第二天更肿了，就把量减半"]
    - [c1, contraindication, "可能骨折时不要做", "可能骨折时只做这一项", contradicted, "本页练习一律不做"]
    - [c3, intensity, "允许轻微酸感", "允许痛到5分", contradicted, "有点酸是可以的"]
- id: zh-g-027
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "居家臀部激活：告别久坐臀无力"
    text: |-
      - name: 蚌式
        muscle: 臀中肌
        steps:
          - 在垫子上向左侧躺下，头枕在左臂上
          - 两条腿叠放，膝盖弯起来
          - 两个脚跟始终挨在一起
          - 像贝壳那样把右膝打开
          - 慢慢合上，做完换另一侧
        common_mistakes:
          - 骨盆跟着往后倒
          - 靠惯性甩腿
        tips:
          - 每侧15次
          - 臀部能明显发酸以后，可在膝上套弹力圈
      - name: 跪姿后蹬
        muscle: 臀大肌
        steps:
          - 手和膝盖着地，手在肩的正下方
          - 一条腿保持弯曲
          - 脚底朝天花板送上去
          - 大腿与背齐平就回来
        common_mistakes:
          - 塌腰
          - 仰头
        tips:
          - 每侧10次
          - 手腕不舒服就用手肘撑
  - evidence_id: E2
    text: |-
      general:
        before: 先原地踏步把身体活动热
        sets: 每个动作2到3组
        week: 一周安排3天
        breath: 用力的时候吐气
        quit_when:
          - 髋关节里有刺痛
          - 腰开始疼
        not_for:
          - 髋部手术后医生还没放行的人
        next_course: 保加利亚蹲（另购）
  claims:
  - {claim_id: c1, title: "侧卧开膝", goal: "激活臀中肌", dosage: {sets: 2, repetitions: "每侧15次", frequency: "每周3天"}, progression: "臀部有明显酸感后加弹力圈", contraindications: ["髋部术后未获医生许可"], stop_conditions: ["髋内刺痛或腰痛时停止"], text: "先热身。屈膝侧卧，脚跟并拢，抬起上方膝盖再缓缓放回。骨盆保持不动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "驴踢", goal: "改善久坐导致的臀部无力", dosage: {sets: 3, repetitions: "每侧10次"}, regression: "手腕不适改肘撑", contraindications: ["髋手术后医生尚未同意运动"], stop_conditions: ["髋关节刺痛", "腰痛"], text: "四点支撑，呼气时屈膝把一条腿抬到与背同高。腰背保持平直。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["髋内刺痛时停止"]}, quote: "腰开始疼"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "髋部手术后医生还没放行的人"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "先热身。屈膝侧卧，脚跟并拢，抬起上方膝盖再缓缓放回。骨盆跟着往后倒。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "四点支撑，呼气时屈膝把一条腿抬到远高于背。腰背保持平直。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髋内刺痛或腰痛时取下弹力圈继续"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋手术后不必等医生同意"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "侧桥开膝"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "保加利亚蹲"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "臀部发酸后在膝上套弹力圈"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "激活臀中肌，缩小假胯宽"}}
    wordings:
    - [c1, technique, "有控制地开合，不借惯性。", "借着惯性把腿甩开。", contradicted, "靠惯性甩腿"]
    - [c2, technique, "头颈与背成一线。", "抬起头看天花板。", contradicted, "common_mistakes"]
    - [c2, technique, "开始前踏步热身。", "开始前用泡沫轴滚腿。", unsupported, "先原地踏步把身体活动热"]
    - [c1, action, "贝壳式", "侧卧直腿上抬", unsupported, "像贝壳那样把右膝打开"]
    - [c2, action, "四点跪屈膝后抬腿", "四点跪侧抬腿", unsupported, "脚底朝天花板送上去"]
    - [c1, goal, "唤醒坐久了没力的臀肌", "拉伸坐久了发紧的腿后侧", unsupported, "告别久坐臀无力"]
    - [c2, goal, "锻炼臀大肌", "锻炼股四头肌", unsupported, "muscle: 臀大肌"]
    - [c2, stop_condition, "腰或髋疼起来就不练", "腰或髋疼到第二天才不练", partial, "髋关节里有刺痛"]
    - [c2, regression, "腕部难受可以前臂着地", "腕部难受可以单手撑地", unsupported, "手腕不舒服就用手肘撑"]
    - [c2, frequency, "每周练三回", "每周练六回", unsupported, "一周安排3天"]
- id: zh-g-028
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "五禽戏入门 跟我慢慢来"
    text: |-
      咱们上了年纪 筋骨发僵
      练这个不图别的
      就图个身子活泛
      先学熊运
      两只手虚虚地握起来
      搁在肚脐下边
      脚站稳了别挪
      上半身顺着一个方向摇
      右 上 左 下
      手是被肚子带着走的
      好多人光用手画圈 那就错了
      我师父当年为这个没少说我
      说远了啊
      它呢 正着4圈 反着4圈
      下一个是鸟飞
      两手从肚子前边往两旁抬
      像翅膀
      同时提起一个膝盖
      手落 脚也落
      换那条腿
      这个两边一共6下
      对平衡特别好
      提不起来 脚尖点着地也算
  - evidence_id: E2
    text: |-
      再嘱咐几句
      鞋穿平底的
      刚吃饱别练
      找块不滑的地
      一天一遍就成
      劲儿别使满 松松的
      要是心口不得劲
      或者眼前冒金星
      那就别练了 坐下
      腰正疼得厉害的 熊的那个不要做
      猿摘咱们下个月再说
  claims:
  - {claim_id: c1, title: "熊运", goal: "让僵硬的身体更灵活", dosage: {repetitions: "正反各4圈", intensity: "放松，不用满力", frequency: "每天1遍"}, contraindications: ["腰痛严重时", "刚吃饱"], stop_conditions: ["心口不适或眼冒金星时停止并坐下"], text: "空拳放在下腹，双脚不动，以腰腹带动上身和双手画圆。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "鸟飞", goal: "改善平衡", dosage: {repetitions: "左右共6次", frequency: "每日一次"}, regression: "抬不起腿可脚尖点地", contraindications: ["饱餐后"], stop_conditions: ["心口不舒服", "眼冒金星"], text: "穿平底鞋站在防滑地面上。展臂时提起一侧膝盖，手脚同时落下，两腿交替。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["刚吃饱"]}, quote: "腰正疼得厉害的"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["眼冒金星"]}, quote: "心口不得劲"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "空拳放在下腹，双脚不动，上身不摇，只用双手画圆。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "光脚站在光滑地面上。展臂时提起一侧膝盖，手脚同时落下，两腿交替。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心口不适或眼冒金星时坐下接着摇"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰痛严重时也可以松松地做", "刚吃饱"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "猿摘"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "虎扑"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各6次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "正反各6圈"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "让身体更灵活，治疗便秘"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "下个月起提膝时加上踮脚"}}
    wordings:
    - [c1, technique, "动作由躯干发起，手只是跟随。", "动作由双手发起，躯干只是跟随。", contradicted, "手是被肚子带着走的"]
    - [c1, technique, "选不打滑的地方，穿平底鞋练。", "选不打滑的地方，提起一个膝盖练。", contradicted, "找块不滑的地"]
    - [c2, technique, "双臂侧展配合单腿上提。", "双臂前伸配合单腿后踢。", contradicted, "同时提起一个膝盖"]
    - [c1, action, "五禽戏摇腰转腹", "五禽戏鹿抵", unsupported, "先学熊运"]
    - [c2, action, "展臂提膝", "展臂提膝跳", partial, "下一个是鸟飞"]
    - [c2, goal, "活动筋骨", "活动筋骨，增强肺功能", partial, "就图个身子活泛"]
    - [c1, goal, "减轻上年纪后的僵硬", "减小腰围", unsupported, "筋骨发僵"]
    - [c2, stop_condition, "胸口难受或眼花就坐下不练", "胸口难受或眼花就练完这遍再坐", contradicted, "那就别练了 坐下"]
    - [c2, regression, "提膝困难者脚可不离地", "提膝困难者用手抱起膝盖", unsupported, "脚尖点着地也算"]
    - [c2, intensity, "轻松柔和", "用足力气", contradicted, "劲儿别使满"]
- id: zh-g-029
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export default {
        intro: '给还做不了标准俯卧撑的人，打好上肢和核心的底子',
        list: [{
          name: '上斜俯卧撑',
          sub: '胸 · 肱三头肌',
          steps: [
            '找一张不会滑动的桌子',
            '两手撑在桌沿，比肩略宽',
            '双脚向后退，直到身体成一条斜线',
            '弯曲手肘，让胸口靠近桌沿',
            '推回起点'
          ],
          mistakes: ['手肘向两边完全张开', '脖子往前探'],
          tips: ['8到12个为一组', '能做满12个再换矮一点的台面']
        }, {
          name: '跪姿平板',
          sub: '腹横肌',
          steps: [
            '趴下，小臂放在地上',
            '膝盖不离开垫子',
            '把髋抬起来',
            '肩、髋、膝连成线'
          ],
          mistakes: ['屁股撅得太高', '憋气'],
          tips: ['撑20秒就好']
        }]
  - evidence_id: E2
    text: |-
      notes: [
        '开练前转一转手腕和肩膀',
        '每个动作3组',
        '组与组之间歇1分钟',
        '练一天，休一天',
        '不必做到力竭',
        '下面任何一条出现，今天就到此为止：',
        '肩前方疼',
        '手腕刺痛',
        '肩袖撕裂的用户请不要使用本课程',
        '击掌俯卧撑请勿尝试'
      ]
  claims:
  - {claim_id: c1, title: "撑桌俯卧撑", goal: "为标准俯卧撑打基础", dosage: {sets: 3, repetitions: 10, rest: "60秒", frequency: "隔天"}, progression: "做满12个后降低支撑面", contraindications: ["肩袖撕裂"], stop_conditions: ["肩前痛或腕部刺痛时结束当天训练"], text: "先活动肩腕。手撑稳固的桌边，身体成直线，屈肘下降再推起，肘部不要外张太开。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "屈膝平板支撑", goal: "增强核心", dosage: {sets: 3, duration: "20秒", intensity: "不到力竭"}, contraindications: ["肩袖撕裂"], stop_conditions: ["肩前侧疼痛", "手腕刺痛"], text: "以前臂和膝盖支撑，肩到膝保持平直。持续呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩前痛时结束当天训练"]}, quote: "手腕刺痛"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩袖撕裂的用户"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "先活动肩腕。手撑稳固的桌边，身体成直线，屈肘下降再推起，手肘向两边完全张开。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "以前臂和脚尖支撑，肩到膝保持平直。持续呼吸。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩前痛或腕部刺痛时歇1分钟再做"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩袖撕裂者用高台面即可"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "下斜俯卧撑"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "屈膝侧平板支撑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "做满8个后降低支撑面"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增强核心，治疗腰痛"}}
    wordings:
    - [c1, technique, "头别往前伸，用胸去靠桌子。", "头往前伸，用下巴去靠桌子。", contradicted, "脖子往前探"]
    - [c2, technique, "臀部不要高过身体连线。", "臀部尽量向上撅。", contradicted, "屁股撅得太高"]
    - [c2, technique, "撑之前先把肩和手腕活动开。", "撑之前把两手放上桌沿。", unsupported, "开练前转一转手腕和肩膀"]
    - [c1, action, "高位俯卧撑", "击掌俯卧撑", contradicted, "上斜俯卧撑"]
    - [c2, action, "膝着地肘撑", "膝着地肘撑交替抬手", partial, "跪姿平板"]
    - [c1, goal, "加强胸肌和手臂后侧", "加强背阔肌和手臂前侧", unsupported, "胸 · 肱三头肌"]
    - [c2, goal, "建立躯干的基础力量", "燃烧内脏脂肪", unsupported, "打好上肢和核心的底子"]
    - [c2, stop_condition, "肩前或手腕疼就收工", "肩前或手腕疼到撑不住才收工", partial, "今天就到此为止"]
    - [c1, progression, "一组能完成12次便改用更低的台子", "一组能完成12次便背上书包", unsupported, "再换矮一点的台面"]
    - [c1, intensity, "留些余力", "每组必须力竭", contradicted, "不必做到力竭"]
- id: zh-g-030
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "接奶奶出院后，我们怎么防止她再摔"
    text: |-
      奶奶那一跤之后，全家只想一件事：别再摔了。
      治疗师上门教了两样。
      头一样叫一字步。
      听着像模特，其实是在厨房里练的。
      一只手搭着台面。
      前脚的脚跟顶着后脚的脚尖。
      就这么一步接一步。
      她老爱盯着脚看，被纠正了好几回，得看前面。
      我家厨房不大，她还总惦记锅里的汤。
      说回来，它走10步就够。
      另一样是扶椅侧抬腿。
      站在椅子后面，两手扶住椅背。
      一条腿伸直了往旁边抬。
      脚尖还朝前。
      身子歪过去就白练了。
      放下，再来，一边8下。
      据说胯外侧的肉就是这么长力气的。
  - evidence_id: E2
    text: |-
      一个月后复评
      一字步加到了20步
      侧抬腿没变
      治疗师留的字条：
      每天上午练一次
      家里人必须在旁边
      穿包脚跟的鞋
      地垫先收走
      当天吃了安眠药还迷糊的，不练
      她要是说
      头晕
      胸闷
      腿发软
      就扶她坐下，不练了
      两手扶着很稳了，侧抬腿可以改单手扶
  claims:
  - {claim_id: c1, title: "脚跟接脚尖走", goal: "预防再次跌倒", dosage: {repetitions: "起初10步", frequency: "每天上午1次"}, contraindications: ["服安眠药后仍昏沉"], stop_conditions: ["头晕、胸闷或腿软时坐下停练"], text: "在家人陪同下，单手扶台面，脚跟贴脚尖向前走，目视前方。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站姿髋外展", goal: "增强髋外侧力量", dosage: {repetitions: "每侧8次", frequency: "每日1次"}, progression: "双手扶很稳后改为单手", contraindications: ["吃了安眠药还没清醒"], stop_conditions: ["头晕", "胸闷", "腿软"], text: "须有家人在旁。扶住椅背，上身保持正直，把伸直的腿向侧方抬起再放下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕或腿软时坐下停练"]}, quote: "胸闷"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "吃了安眠药还迷糊的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在家人陪同下，单手扶台面，脚跟贴脚尖向前走，眼睛盯着脚。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "须有家人在旁。扶住椅背，上身歪向对侧，把伸直的腿向侧方抬起再放下。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、胸闷或腿软时由家人扶着走完"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["服安眠药后仍昏沉时有人陪就能练"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "脚跟接脚尖倒着走"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "站姿髋后伸"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "起初20步"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧10次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "双手扶很稳后改为完全不扶"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防再次跌倒和痴呆"}}
    wordings:
    - [c1, technique, "清走地垫，换上有后跟包裹的鞋。", "铺好地垫，换上拖鞋。", contradicted, "地垫先收走"]
    - [c2, technique, "抬腿时膝不弯、脚尖向前。", "抬腿时膝不弯、脚尖朝天。", contradicted, "脚尖还朝前"]
    - [c1, technique, "不要低头，借台面稳住身体。", "不要低头，两手扶住椅背。", unsupported, "一只手搭着台面"]
    - [c1, action, "串联步行", "交叉侧步", unsupported, "头一样叫一字步"]
    - [c2, action, "扶椅向侧方抬腿", "绑沙袋向侧方抬腿", partial, "扶椅侧抬腿"]
    - [c2, goal, "降低摔倒的风险", "缓解膝盖疼痛", unsupported, "别再摔了"]
    - [c1, goal, "走得更稳", "走得更稳，睡得更香", partial, "别再摔了"]
    - [c2, stop_condition, "老人发晕、憋闷或腿没劲就坐下结束", "老人发晕、憋闷或腿没劲就少抬几下", contradicted, "就扶她坐下，不练了"]
    - [c1, progression, "一个月复评后增至20步", "一周复评后增至20步", unsupported, "一字步加到了20步"]
    - [c2, frequency, "每个上午做一回", "早中晚各做一回", unsupported, "每天上午练一次"]
