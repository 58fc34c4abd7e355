- id: mixed-h-036
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "业余足球队 内收肌轻度拉伤 归队流程"
    text: |-
      适用：队医已评估，Ⅰ度拉伤，可正常行走。
      Ⅰ期（伤后3–10d）
      1. 仰卧夹球等长：屈膝，足球置于两膝间，50%力内夹，勿憋气。10s×6次，bid。目的：维持内收肌激活。
      2. 仰卧蛙式开合：两足心相对，双膝缓慢外展至微有牵拉即收回，禁止用手下压。12次×2组，qd。
      Ⅱ期（伤后11–21d，且夹球无痛）
      1. 仰卧夹球等长：80%力，20s×8次，qd。
      2. 侧卧髋内收：患侧在下，上腿屈曲踩于身前，下腿伸直上抬。15次×3组，qod。3组全程无痛→踝部加1kg沙袋。
      Ⅰ、Ⅱ期均禁做：哥本哈根侧桥、大力射门。
  - evidence_id: E2
    text: |-
      附：带队教练须知（各期各动作通用）
      训练中腹股沟锐痛，或大腿内侧新出现淤青→停练，联系队医。
      合并腹股沟疝者禁用本流程。
      每次训练由队员本人在群内登记完成情况，周日汇总。能否报名下一轮比赛由队医复查后决定，不以队员自我感觉为准。球队保险理赔需保留首诊病历及超声报告原件，复印件交领队存档。
  claims:
  - {claim_id: c1, title: "仰卧夹球等长收缩", goal: "维持内收肌激活", dosage: {repetitions: 6, duration: "每次10秒", intensity: "50%力量", frequency: "每天2次"}, contraindications: ["腹股沟疝"], stop_conditions: ["腹股沟锐痛或大腿内侧新发淤青时停练并联系队医"], text: "用于经队医评估、能正常行走的Ⅰ度拉伤，Ⅰ期（伤后3-10天）。屈膝平躺，双膝向内夹住足球，不要憋气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧蛙式开合", dosage: {sets: 2, repetitions: 12, frequency: "每天1次"}, contraindications: ["腹股沟疝"], stop_conditions: ["腹股沟锐痛或大腿内侧新发淤青时停练并联系队医"], text: "用于经队医评估、能正常行走的Ⅰ度拉伤，Ⅰ期（伤后3-10天）。脚心相对，慢慢打开双膝，稍有牵拉感就合回，不用手压。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "侧卧髋内收", dosage: {sets: 3, repetitions: 15, frequency: "隔天1次"}, progression: "3组全程无痛后，脚踝加1公斤沙袋", contraindications: ["腹股沟疝"], stop_conditions: ["腹股沟锐痛或大腿内侧新发淤青时停练并联系队医"], text: "用于经队医评估、能正常行走的Ⅰ度拉伤，Ⅱ期（伤后11-21天且夹球不痛）。伤侧朝下侧躺，上方腿屈膝踩在身前，伸直下方腿向上抬。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次20秒"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "哥本哈根侧桥"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "3组全程无痛后，脚踝加3公斤沙袋"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有腹股沟疝也可以练"]}}
- id: mixed-h-037
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "理发师站一天，小腿发胀脚底累，有什么办法？"
    text: |-
      问：我在发廊上班，每天站九个多小时，下班鞋都变紧了。去医院查过没什么大问题，想自己练练。
      答：站着不动时小腿肌肉很少收缩，血液回流就慢。建议利用客人之间的空当做扶椅提踵，促进小腿血液回流：扶稳椅背，双脚同时踮起，再慢慢落下。一般成年人每组20次，做2组，每天3遍；孕期的同行每组8次、做1组就够了。
      回家后可以做靠墙抬腿来减轻腿胀：躺下，臀部离墙约一拳，两腿搭在墙上，保持5到10分钟，每晚一次。有青光眼的不要做靠墙抬腿；抬着时脚发麻就结束。
  - evidence_id: E2
    text: |-
      追问：脚底板也酸，同事让我踩高尔夫球，行吗？
      答：那个偏硬，用网球就好。足底滚网球能放松足底：坐着，把球踩在足弓下面，从脚跟到前脚掌来回滚，力度要轻。两只脚总共4分钟，每只脚2分钟。脚底有破口的不能滚。
      另外提醒一句，不管做我说的哪个动作，一旦发现单侧小腿突然红肿发热，要停下来并马上就医。
      （本回答被提问者采纳，312人觉得有用）
  claims:
  - {claim_id: c1, title: "扶椅提踵", goal: "促进小腿血液回流", dosage: {sets: 2, repetitions: 20, frequency: "每天3次"}, stop_conditions: ["单侧小腿突然红肿发热时停止并立即就医"], text: "适合一般成年人。手扶椅背，两脚一起抬起脚跟，再缓缓放下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙抬腿", goal: "减轻腿胀", dosage: {duration: "8分钟", frequency: "每晚1次"}, contraindications: ["青光眼"], stop_conditions: ["脚发麻", "单侧小腿突然红肿发热时停止并立即就医"], text: "平躺，臀部与墙留约一拳距离，把双腿靠到墙上。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "足底滚网球", goal: "放松足底", dosage: {duration: "每只脚2分钟", intensity: "力度轻"}, contraindications: ["脚底有破口"], stop_conditions: ["单侧小腿突然红肿发热时停止并立即就医"], text: "取坐位，足弓踩住网球，在脚跟与前脚掌之间来回滚动。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "适合孕期女性。手扶椅背，两脚一起抬起脚跟，再缓缓放下。"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每只脚4分钟"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "扶椅单腿提踵"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早晚各1次"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "25分钟"}}}
- id: mixed-h-038
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      单元: 健身房新会员/髋铰链
      背景: 很多新手把硬拉做成了弯腰捡东西，练完腰酸而臀腿没感觉，所以先从轻重量学动作。
      动作:
        - 名称: 壶铃硬拉
          目标: 学会髋部发力
          要领: [壶铃放在两脚之间, 臀部向后推, 背部平直, 呼气站起]
          组数: 3
          次数: 8-10
          组间休息: 至少90秒
          主观用力: RPE 6
          退阶: 把壶铃垫高到15厘米的踏板上
          进阶: 教练确认动作合格后，加重4公斤
          禁忌: [急性腰痛, 未控制的高血压]
          停止: [腰部锐痛, 眼前发黑]
  - evidence_id: E2
    title: "核心与握力（新会员第2课）"
    text: |-
      - 名称: 农夫行走
        目标: 提高握力
        要领: 两手各提一只哑铃，挺胸，小步直线前进，身体不左右晃
        剂量: {组数: 4, 每组时长: 30秒, 频率: 每周2次}
        停止: 哑铃快要脱手时
      - 名称: 帕洛夫推
        目标: 训练躯干抗旋转能力
        要领: 侧对龙门架站立，双手把手柄从胸前直直推出，躯干不跟着转
        剂量: {组数: 2, 次数: 每侧10次, 推出后停留: 2秒}
        常见错误: 配重太大，被绳索拉得歪向一边
      课后: 器械请归位，下节课前在前台预约体测
  claims:
  - {claim_id: c1, title: "壶铃硬拉", goal: "掌握髋部发力", dosage: {sets: 3, repetitions: 8, rest: "组间90秒", intensity: "RPE 6"}, progression: "经教练确认动作合格后增加4公斤", regression: "将壶铃放在15厘米高的踏板上", contraindications: ["急性腰痛", "未控制的高血压"], stop_conditions: ["腰部锐痛", "眼前发黑"], text: "壶铃置于双脚中间，向后推臀并保持背部平直，起身时呼气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "农夫行走", goal: "提高握力", dosage: {sets: 4, duration: "每组半分钟", frequency: "每周2次"}, stop_conditions: ["哑铃即将脱手"], text: "双手提哑铃，挺起胸，用小步走直线，避免身体摇晃。", evidence_ids: [E2]}
  - {claim_id: c3, title: "帕洛夫推", goal: "提升躯干抗旋转能力", dosage: {sets: 2, repetitions: "每侧10次", duration: "推出后停2秒"}, text: "身体侧面朝向龙门架，两手将手柄由胸前笔直推出，躯干保持不转动。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "组间45秒"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "增加4公斤"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "壶铃摇摆"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "身体正面朝向龙门架，两手将手柄由胸前笔直推出，躯干保持不转动。"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "能轻松走完后改为单手提哑铃"}}
- id: mixed-h-039
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    text: |-
      社区卫生服务站 给广场舞爱好者的一页纸
      跳舞时转身多、侧步多，胯部外侧和膝盖容易酸。除了选平整场地、穿软底鞋，平时在家也可以练一练。

      扶桌侧抬腿
      锻炼臀部外侧肌肉。双手扶桌站直，脚尖朝前，一条腿向旁边抬起，身子别歪。70岁以下每侧15下，70岁及以上每侧8下，都是做2组，隔天一次。

      椅子坐站
      让大腿更有劲。坐在靠墙放稳的椅子前半部，双手抱胸站起来，再慢慢坐下。每组10下，做2组。起不来的可以用手撑扶手。连续一周都不费力，就增加到每组12下。

      坐姿4字拉伸
      把一只脚踝搁在另一条腿的膝盖上，腰挺直，上身稍往前倾，每边停半分钟。换过髋关节的居民不能做这一项。
  - evidence_id: E2
    title: "什么时候该停下来"
    text: |-
      居家锻炼以身上微微发热、还能正常聊天为好，不必和舞伴比谁做得多。无论做哪一项，只要出现胸闷、心慌或者站不稳，请立即停止锻炼。
      本站每周三上午有康复师坐诊，可免费测量血压和骨密度，请携带医保卡到一楼导诊台登记。冬季天黑得早，去广场的路上请留意台阶和结冰路面。
  claims:
  - {claim_id: c1, title: "扶桌侧抬腿", goal: "锻炼臀部外侧肌肉", dosage: {sets: 2, repetitions: "每侧8次", frequency: "隔日一次"}, stop_conditions: ["胸闷", "心慌", "站不稳"], text: "此为70岁及以上者的练法。扶着桌子站直，脚尖向前，把一条腿抬向侧方，上身不倾斜。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "椅子坐站", goal: "增强大腿力量", dosage: {sets: 2, repetitions: 10}, progression: "连续一周不费力后增至每组12次", regression: "站不起来时用手撑扶手", stop_conditions: ["胸闷", "心慌", "站不稳"], text: "椅子靠墙放稳，坐在前半部，抱胸起立后缓慢坐回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿4字拉伸", dosage: {duration: "每侧30秒"}, contraindications: ["做过髋关节置换"], stop_conditions: ["胸闷、心慌或站不稳时立即停止"], text: "一侧脚踝架到对侧膝上，挺直腰背，身体略向前倾。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两天不费力后增至每组12次"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋关节置换后同样适用"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸闷", "站不稳"]}, quote: "心慌"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高骨密度"}}
- id: mixed-h-040
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "半跪髋屈肌拉伸"
    text: |-
      公路车骑行时髋部长时间处于屈曲位，长途之后不少骑友下车会觉得直不起腰。本动作用于缓解髋前侧紧张。单膝跪在软垫上，另一脚踩在前方，先收紧后侧腿的臀部，再把重心缓缓前移，腰不要反弓。每侧保持30至45秒，重复2次，安排在每次骑行结束后。髌前滑囊炎患者不宜做。跪地的膝盖出现疼痛时应停止。
  - evidence_id: E2
    title: "侧卧翻书"
    text: |-
      分类：骑行／上背部。作用：增加胸椎旋转幅度。侧躺，屈髋屈膝，两臂在胸前伸直叠放；上方手臂像翻开书页一样划向身体另一侧，目光跟着手走，两膝始终叠在一起。左右合计16次（每侧8次）为一组，共2组。肩前侧有夹挤样疼痛即停止。手臂伸直觉得吃力的，可改为把手放在肋骨上转。相关条目：车把高度调整、泡沫轴滚背。
  - evidence_id: E3
    title: "鸟狗式"
    text: |-
      爬坡后半程骨盆在坐垫上左右摇，常与腰腹耐力不够有关，本动作可提高腰腹耐力。双手双膝撑地，手在肩下，膝在髋下，同时伸出一侧手臂和对侧腿，抬到与躯干齐平即可，骨盆保持水平。每次停5秒，每侧6至8次，做3组，每周3天。若能做到背上放水壶而不掉落，可把停留时间延长到10秒。腰痛加重时停止练习。
  claims:
  - {claim_id: c1, title: "半跪髋屈肌拉伸", goal: "缓解髋前侧紧张", dosage: {repetitions: 2, duration: "每侧40秒", frequency: "每次骑行后"}, contraindications: ["髌前滑囊炎"], stop_conditions: ["跪地侧膝盖疼痛"], text: "在软垫上单膝跪好，夹紧后腿一侧的臀部，再慢慢向前移重心，避免腰部反弓。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧卧翻书", goal: "增加胸椎旋转幅度", dosage: {sets: 2, repetitions: "每侧8次"}, regression: "伸直手臂吃力时，把手放在肋骨上转动", stop_conditions: ["肩前侧夹挤样疼痛"], text: "屈腿侧躺，将上方手臂打开到身体另一边，眼睛看着手，双膝不分开。", evidence_ids: [E2]}
  - {claim_id: c3, title: "鸟狗式", goal: "提高腰腹耐力", dosage: {sets: 3, repetitions: "每侧6次", duration: "每次停5秒", frequency: "每周3天"}, progression: "背上放水壶不掉后，延长至每次10秒", stop_conditions: ["腰痛加重时停止"], text: "四点支撑，把一侧手臂和对侧腿伸到与身体同高，骨盆不歪斜。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧16次"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰痛加重时减小幅度继续练"]}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重鸟狗式"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
