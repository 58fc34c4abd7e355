- id: zh-a-021
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: K-401
    title: "枕下肌群自我按揉"
    text: |-
      背景：长时间盯屏幕时头部前探，后脑下方的小肌肉持续紧张，可表现为后脑发紧。
      做法
      1. 坐稳，四指抱头，两个拇指放在后发际凹陷处。
      2. 用指腹小幅度打圈，力度不超过4分（10分制）。
      3. 每次1分钟。
      常见错误
      用指甲掐；顺手去按脖子前侧搏动的地方。
      停止条件
      眩晕、恶心或视物重影。
  - evidence_id: K-402
    title: "上斜方肌捏提"
    text: |-
      目的：减轻肩颈酸胀。
      做法
      1. 把要放松一侧的前臂搁在桌上。
      2. 对侧手捏起肩颈之间的肌肉，停3秒后松开。
      3. 由颈根向肩峰移动，每侧捏10下。
      常见错误
      只揪起一层皮；一边捏一边耸肩。
      停止条件
      手臂出现放射性麻木。
      不适用
      正在服用抗凝药者。
  - evidence_id: K-407
    title: "花生球胸椎伸展"
    text: |-
      做法
      1. 仰卧屈膝，花生球置于两肩胛骨之间，凹槽对准脊柱。
      2. 双手托住后脑，呼气时上背缓缓后仰，做6次。
      降低难度
      觉得硌就在球上盖一条毛巾。
      常见错误
      把球挪到腰部；用手往前扳脖子。
      停止条件
      胸背锐痛。
      不适用
      骨质疏松者。
  - evidence_id: K-000
    text: |-
      关于本知识库：这里收录的自我按摩方法面向一般成年人，由康复治疗师整理，每半年复核一次。条目中的插图仅作示意，具体位置因体型不同会略有差别。市面上的按摩器具种类很多，刮痧板、筋膜枪、颈部按摩仪等将在器材篇另行介绍。如发现错别字或链接失效，欢迎通过页面底部的入口反馈。
  claims:
  - {claim_id: c1, title: "枕下肌按揉", dosage: {duration: "60秒", intensity: "不超过4/10"}, stop_conditions: ["眩晕", "恶心", "视物重影"], text: "拇指指腹在后发际凹陷处小圈揉动。", evidence_ids: [K-401]}
  - {claim_id: c2, title: "上斜方肌捏提", goal: "减轻肩颈酸胀", dosage: {duration: "3秒", repetitions: "每侧10下"}, contraindications: ["正在服用抗凝药"], stop_conditions: ["手臂放射性麻木"], text: "前臂放在桌上，用对侧手从颈根向肩峰逐段捏起肌肉。", evidence_ids: [K-402]}
  - {claim_id: c3, title: "花生球胸椎伸展", dosage: {repetitions: 6}, regression: "硌得慌时在球上盖毛巾", contraindications: ["骨质疏松"], stop_conditions: ["胸背锐痛"], text: "屈膝仰卧，球垫在肩胛之间，托头呼气后仰。", evidence_ids: [K-407]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "7/10"}}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {title: "花生球胸椎伸展（骨质疏松者适用）"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [K-000]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善脑供血"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "屈膝仰卧，球垫在腰部，托头呼气后仰。"}}
    wordings:
    - [c1, technique, "用拇指肚画小圈，别拿指甲去掐。", "用拇指甲去掐，别拿指肚画圈。", contradicted, "用指腹小幅度打圈"]
    - [c1, technique, "按的是脑后头发边缘的小窝。", "按的是喉结旁边跳动的地方。", contradicted, "后发际凹陷处"]
    - [c2, technique, "放松左肩就用右手来捏。", "放松左肩就用左手来捏。", contradicted, "对侧手捏起肩颈之间的肌肉"]
    - [c2, technique, "从脖子根部一路捏到肩头。", "从肩头一路捏到脖子根部。", contradicted, "由颈根向肩峰移动"]
    - [c3, technique, "让脊梁骨落在球中间的凹处。", "让脊梁骨顶在球一端的凸处。", contradicted, "凹槽对准脊柱"]
    - [c1, action, "后脑下方肌肉自我按摩", "后脑下方肌肉刮痧", unsupported, "两个拇指放在后发际"]
    - [c2, goal, "让脖子和肩膀不那么酸胀", "让斜方肌变薄、练出直角肩", unsupported, "减轻肩颈酸胀"]
    - [c3, regression, "嫌球太硬可隔一层毛巾", "嫌球太硬可改用擀面杖", unsupported, "在球上盖一条毛巾"]
    - [c1, stop_condition, "看东西成双影就停手", "看东西成双影就闭眼接着揉", contradicted, "恶心或视物重影"]
    - [c2, contraindication, "吃着抗凝药的人不要捏", "吃着降脂药的人不要捏", unsupported, "正在服用抗凝药者"]
    - [c3, stop_condition, "前胸后背有尖锐的疼就停", "前胸后背有尖锐的疼且持续五分钟以上才停", partial, "胸背锐痛"]
    - [c1, duration, "一回揉六十秒", "一回揉六分钟", unsupported, "每次1分钟"]
- id: zh-a-022
  lang: zh-Hans
  tags: [protocol, table]
  evidence:
  - evidence_id: ham-rtp
    title: "青训队医务组｜腘绳肌Ⅱ度拉伤重返赛场流程"
    text: |-
      阶段A（能无痛步行）
      足跟压地等长｜仰卧，膝屈约30°，足跟向下压地｜50%力｜8s×6｜每日
      阶段B（等长抗阻无痛）
      滑垫腿弯举｜臀部抬起，双足踩滑垫缓慢滑远，臀落地后收回｜3×6｜隔日｜全程控制良好→单腿
      慢跑｜草地，小步幅｜12min｜≤最大速度60%
      阶段C（双侧力量差<10%）
      北欧腘绳肌下放｜跪姿，队友压踝，髋保持伸直，身体前倒，双手接地｜U15：2×3；成年队：3×6｜每周2次｜降低再伤率
      红线：大腿后侧有抽扯痛，当堂训练终止，报队医。不安排被动暴力压腿。
  claims:
  - {claim_id: c1, title: "足跟压地等长收缩（阶段A）", dosage: {duration: "8秒", repetitions: 6, intensity: "50%力量", frequency: "每天"}, stop_conditions: ["大腿后侧抽扯痛时终止并报告队医"], text: "能无痛步行后开始。仰卧屈膝约30度，脚跟下压。", evidence_ids: [ham-rtp]}
  - {claim_id: c2, title: "滑垫腿弯举（阶段B）", dosage: {sets: 3, repetitions: 6, frequency: "隔天"}, progression: "全程控制良好后改单腿", stop_conditions: ["大腿后侧抽扯痛时终止并报告队医"], text: "等长抗阻无痛后开始。抬臀，双脚慢慢滑远，放下臀部再收腿。", evidence_ids: [ham-rtp]}
  - {claim_id: c3, title: "慢跑（阶段B）", dosage: {duration: "12分钟", intensity: "不超过最大速度的60%"}, stop_conditions: ["大腿后侧抽扯痛时终止并报告队医"], text: "等长抗阻无痛后，在草地上小步跑。", evidence_ids: [ham-rtp]}
  - {claim_id: c4, title: "北欧腘绳肌下放（阶段C，U15）", goal: "降低再伤率", dosage: {sets: 2, repetitions: 3, frequency: "每周2次"}, stop_conditions: ["大腿后侧抽扯痛时终止并报告队医"], text: "两侧力量差小于10%后开始。跪姿由队友固定脚踝，直髋前倒，用手接地。", evidence_ids: [ham-rtp]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 6}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大速度的85%"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "全程控制良好后在髋部加杠铃片"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["大腿后侧抽扯痛时喷冷却剂后继续"]}}
    wordings:
    - [c1, technique, "躺着稍弯膝，用脚后跟往地里摁。", "趴着稍弯膝，用脚尖往地里摁。", contradicted, "足跟向下压地"]
    - [c2, technique, "先把屁股放回地面，再把脚收回来。", "屁股保持悬空，直接把脚收回来。", contradicted, "臀落地后收回"]
    - [c3, technique, "选草皮场地，步子别迈大。", "选水泥场地，步子别迈大。", unsupported, "草地，小步幅"]
    - [c4, technique, "往前倒时不要折髋。", "往前倒时先把髋折起来。", contradicted, "髋保持伸直"]
    - [c4, technique, "请同伴按牢脚踝，最后用两手撑住。", "请同伴按牢脚踝，两手始终背在身后。", contradicted, "身体前倒，双手接地"]
    - [c3, action, "阶段B轻松跑", "阶段B折返冲刺", unsupported, "慢跑｜草地"]
    - [c4, goal, "减少再次拉伤", "提高冲刺成绩", unsupported, "降低再伤率"]
    - [c2, progression, "整个动作都控制得住，再换一条腿做", "换一条腿做", partial, "全程控制良好"]
    - [c1, intensity, "使一半的劲", "使九成的劲", unsupported, "50%力"]
    - [c3, stop_condition, "腿后面扯着疼，这堂课就不练了并告诉队医", "腿后面扯着疼，改成快走把这堂课练完", contradicted, "大腿后侧有抽扯痛"]
    - [c4, action, "阶段C北欧挺", "阶段C反向北欧挺", unsupported, "北欧腘绳肌下放"]
    - [c4, frequency, "一周安排两回", "一周安排五回", unsupported, "每周2次"]
- id: zh-a-023
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: yt-9
    title: "【醫院衛教頻道】媽媽手怎麼辦"
    text: |-
      各位爸爸媽媽大家好 我是職能治療師 那媽媽手齁 就是大拇指這邊的肌腱發炎 急性期還在紅腫的 今天的運動通通先不要做喔 好 第一個叫拇指被動抬起 手像手刀一樣立在桌上 小指在下面 用另外一隻手把大拇指輕輕帶上來 再輕輕放回去 做八下就好 這是讓肌腱滑動比較順 第二個橡皮筋撐開 一條橡皮筋套在五根手指頭外面 慢慢撐開 停兩秒 十下一組做兩組 如果隔天都不會痛 再加到兩條 第三個手腕橈側偏移 拿一個三百西西的小水瓶 虎口朝上 手腕往上提再慢慢放 十二下 兩天做一次 會吃力就空手 啊網路上那個把拇指包在拳頭裡用力往下折 那是檢查用的 不要拿來當運動 做的時候有刺痛或是大拇指卡住 就要停下來
  claims:
  - {claim_id: c1, title: "拇指被動抬起", goal: "讓肌腱滑動更順", dosage: {repetitions: 8}, contraindications: ["急性紅腫期"], stop_conditions: ["刺痛", "拇指卡住"], text: "手以小指側立於桌面，由另一手輕輕抬起拇指再放回。", evidence_ids: [yt-9]}
  - {claim_id: c2, title: "橡皮筋撐開", dosage: {sets: 2, repetitions: 10, duration: "2秒"}, progression: "隔天不痛再增為兩條橡皮筋", contraindications: ["急性紅腫期"], stop_conditions: ["刺痛", "拇指卡住"], text: "橡皮筋套在五指外側，緩慢張開。", evidence_ids: [yt-9]}
  - {claim_id: c3, title: "手腕橈側偏移", dosage: {repetitions: 12, frequency: "每兩天一次"}, regression: "吃力時改空手", contraindications: ["急性紅腫期"], stop_conditions: ["刺痛", "拇指卡住"], text: "握300毫升水瓶，虎口向上，提起手腕後慢放。", evidence_ids: [yt-9]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "握拳包拇指下折伸展"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性紅腫期也可以進行"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["刺痛"]}, quote: "大拇指卡住"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "一天五回"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "手腕尺側偏移"}}
    wordings:
    - [c1, technique, "手側放，讓小指那一邊靠著桌子。", "手側放，讓拇指那一邊靠著桌子。", contradicted, "小指在下面"]
    - [c1, technique, "拇指交給另一手輕柔地提起。", "拇指交給另一手用力地扳到底。", contradicted, "把大拇指輕輕帶上來"]
    - [c2, technique, "把橡皮圈繞在全部手指外，緩緩張開。", "把橡皮圈繞在全部手指外，快速彈開。", contradicted, "慢慢撐開"]
    - [c3, technique, "拿瓶子時虎口對著天花板。", "拿瓶子時虎口對著地板。", contradicted, "虎口朝上"]
    - [c3, technique, "負重用300cc的小瓶水。", "負重用2公升的大瓶水。", unsupported, "三百西西的小水瓶"]
    - [c2, action, "橡皮圈抗阻張指", "橡皮球抗阻握拳", unsupported, "第二個橡皮筋撐開"]
    - [c1, goal, "使肌腱活動起來更滑順", "使肌腱活動起來更滑順並消除腱鞘囊腫", partial, "讓肌腱滑動比較順"]
    - [c2, progression, "第二天沒有疼痛，才多套一條", "第二天沒有疼痛，才多套三條", unsupported, "再加到兩條"]
    - [c3, regression, "覺得費力就把水瓶放掉再做", "覺得費力就戴上護腕再做", unsupported, "會吃力就空手"]
    - [c2, stop_condition, "拇指卡卡動不了時要停", "拇指卡卡動不了時扳開再繼續", contradicted, "或是大拇指卡住"]
    - [c1, contraindication, "患處仍又紅又腫的急性階段先不練", "仍在哺乳的階段先不練", unsupported, "急性期還在紅腫的"]
    - [c3, frequency, "隔日一次", "一日兩次", unsupported, "兩天做一次"]
- id: zh-a-024
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: api-77
    text: |-
      {"课程":"柔性扁平足足弓训练","适用":"负重时足弓塌陷、踮脚时足弓可出现者","动作":[{"名称":"缩足运动","要点":"坐位，脚趾放平不蜷曲，把前脚掌向脚跟方向拉近，使足弓拱起","保持秒":5,"次数":{"儿童":6,"成人":15},"作用":"激活足弓肌群","升级":"坐位不抠脚趾即可完成时改为站立位"},{"名称":"夹球提踵","要点":"两脚跟之间夹一个网球，踮起时球不掉","组数":3,"次数":{"儿童":8,"成人":12},"作用":"强化胫骨后肌"},{"名称":"脚趾瑜伽","要点":"大脚趾单独抬起，其余四趾贴地，然后交换","次数":"双脚合计20","简化":"用手按住不该动的脚趾"}],"停止":["内踝后方疼痛"],"禁忌":["僵硬性扁平足"]}
  claims:
  - {claim_id: c1, title: "缩足运动（儿童）", goal: "激活足弓肌群", dosage: {duration: "5秒", repetitions: 6}, progression: "坐位能不抠脚趾完成后改站立位", contraindications: ["僵硬性扁平足"], stop_conditions: ["内踝后方疼痛"], text: "坐着，脚趾放平，前脚掌向脚跟靠拢以拱起足弓。", evidence_ids: [api-77]}
  - {claim_id: c2, title: "夹球提踵（儿童）", goal: "强化胫骨后肌", dosage: {sets: 3, repetitions: 8}, contraindications: ["僵硬性扁平足"], stop_conditions: ["内踝后方疼痛"], text: "脚跟间夹住网球踮脚，不让球掉落。", evidence_ids: [api-77]}
  - {claim_id: c3, title: "脚趾瑜伽", dosage: {repetitions: "两脚共20次"}, regression: "用手按住不该动的脚趾", contraindications: ["僵硬性扁平足"], stop_conditions: ["内踝后方疼痛"], text: "轮流抬起大脚趾和其余四趾。", evidence_ids: [api-77]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每只脚20次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "能做满三组后站到台阶边缘做"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重夹球提踵（儿童）"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改成站立位练习"}}
    wordings:
    - [c1, technique, "拱足弓时趾头不能勾起来。", "拱足弓时趾头要勾紧地面。", contradicted, "脚趾放平不蜷曲"]
    - [c1, technique, "想着让脚掌前部往后跟缩。", "想着让脚掌前部往后跟缩，同时膝盖向外顶。", partial, "前脚掌向脚跟方向拉近"]
    - [c2, technique, "网球放在左右足跟中间夹好。", "网球放在左右膝盖中间夹好。", contradicted, "两脚跟之间夹一个网球"]
    - [c3, technique, "翘拇趾时另外四根不离地。", "翘拇趾时另外四根一起翘。", contradicted, "其余四趾贴地"]
    - [c2, technique, "抬脚跟的全程都把球夹牢。", "抬脚跟到最高处时把球松掉。", contradicted, "踮起时球不掉"]
    - [c1, action, "短足训练", "足尖行走训练", unsupported, "缩足运动"]
    - [c3, action, "拇趾与四趾交替抬起", "拇趾套弹力带外拉", unsupported, "大脚趾单独抬起"]
    - [c2, goal, "把胫后肌练有力", "把胫前肌练有力", unsupported, "强化胫骨后肌"]
    - [c1, progression, "坐着做已不会抠趾，就站起来做", "坐着做已不会抠趾，就单脚站着做", unsupported, "即可完成时改为站立位"]
    - [c3, stop_condition, "脚踝内侧靠后的位置疼就停", "脚踝内侧靠后的位置疼也坚持做完", contradicted, "内踝后方疼痛"]
    - [c2, contraindication, "平足属于僵硬型的不适合", "平足属于柔软型的不适合", contradicted, "僵硬性扁平足"]
    - [c3, repetitions, "两只脚一共二十下", "两只脚一共六十下", unsupported, "双脚合计20"]
- id: zh-a-025
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: zh-ans-1
    text: |-
      问：一个引体向上都拉不起来，体测还有三个月，怎么练？

      答（体育老师，赞同 2.1k）：谢邀。别学摆浪，肩膀容易出事。按我说的来，一周三练，不要连着两天。

      悬垂。正手握杠，比肩略宽，脚离地挂住，20到40秒，挂3组，先把握力攒出来。

      澳式引体。找齐腰高的杠，脚跟着地，身体绷成一条板，胸口拉向杠，4组8个。拉不动就换高一点的杠。

      离心引体。踩凳子让下巴过杠，然后用5秒往下放，每组别超过5个，做3组，组间歇两分钟。每一个都能控满5秒了，再去试完整的引体。

      肩膀里面夹着疼或者手掌磨破了，当天就停。
  claims:
  - {claim_id: c1, title: "单杠悬垂", goal: "积累握力", dosage: {sets: 3, duration: "30秒", frequency: "每周3次"}, stop_conditions: ["肩内夹痛", "手掌磨破"], text: "正握单杠，握距略宽于肩，双脚离地。", evidence_ids: [zh-ans-1]}
  - {claim_id: c2, title: "澳式引体", dosage: {sets: 4, repetitions: 8, frequency: "每周3次"}, regression: "拉不动时换更高的杠", stop_conditions: ["肩内夹痛", "手掌磨破"], text: "用齐腰的杠，脚跟撑地，身体挺直把胸拉向杠。", evidence_ids: [zh-ans-1]}
  - {claim_id: c3, title: "离心引体", dosage: {sets: 3, repetitions: 4, rest: "2分钟", frequency: "每周3次"}, progression: "每次都能控制5秒后尝试完整引体", stop_conditions: ["肩内夹痛", "手掌磨破"], text: "借凳子使下巴高过杠，再缓慢下放。", evidence_ids: [zh-ans-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单臂单杠悬垂"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进长高"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 18}}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "用齐腰的杠，双脚架到凳子上，身体挺直把胸拉向杠。"}}
    wordings:
    - [c1, technique, "两手间距比肩膀宽一点。", "两手紧挨在一起。", contradicted, "正手握杠，比肩略宽"]
    - [c1, technique, "用正握的方式抓杠。", "用反握的方式抓杠。", contradicted, "正手握杠"]
    - [c2, technique, "从头到脚绷直，不塌不弓。", "从头到脚放松，靠挺髋借力。", contradicted, "身体绷成一条板"]
    - [c3, technique, "站上凳子，从最高点开始往下放。", "从地面跳起，拉到最高点再往下放。", unsupported, "踩凳子让下巴过杠"]
    - [c2, technique, "横杠高度大约到腰。", "横杠高度大约到膝。", unsupported, "找齐腰高的杠"]
    - [c2, action, "低杠斜身引体", "高杠摆浪引体", contradicted, "澳式引体"]
    - [c1, goal, "打好抓握力量的底子", "给腰椎做牵引减压", unsupported, "先把握力攒出来"]
    - [c3, progression, "个个都能慢放五秒，就可以试标准引体", "有一个能慢放五秒，就可以试标准引体", unsupported, "每一个都能控满5秒了"]
    - [c2, regression, "太吃力就把杠调高些", "太吃力就把杠调低些", contradicted, "拉不动就换高一点的杠"]
    - [c1, stop_condition, "手心破皮了这天就不再练", "手心破皮了缠上胶布接着练", contradicted, "手掌磨破了，当天就停"]
    - [c3, stop_condition, "肩关节里有挤压痛就收工", "肩关节里有挤压痛且抬不起手才收工", partial, "肩膀里面夹着疼"]
    - [c3, rest, "每组后休息120秒", "每组后休息40秒", unsupported, "组间歇两分钟"]
