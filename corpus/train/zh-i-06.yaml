- id: zh-i-031
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "pages/course/trx_basic.js"
    text: |-
      Page({ data: {
        description: '悬挂带入门。身体越斜越难，难度全由你的脚说了算。练完一期，全身力量会有个底子。',
        moves: [
        { name: '悬挂划船', part: '上背',
          steps: ['面朝挂点，握住两个把手', '手臂伸直，人往后躺', '先把肩胛骨往中间收', '再把胸口拉到手边', '慢慢放回'],
          wrong: ['屁股往下掉', '耸肩'],
          sets: 3, reps: 10, tips: '拉不动就往后退一步，站直一些' },
        { name: '扶带深蹲', part: '腿、臀',
          steps: ['手肘弯着，带子轻轻绷住', '脚比胯略宽', '向下坐', '脚跟推地站起来'],
          wrong: ['整个人吊在带子上', '靠手把自己拽起来'],
          sets: 2, reps: 15 },
  - evidence_id: E2
    text: |-
      { name: '悬挂平板', part: '核心',
          unlock: '地面平板能撑满1分钟',
          steps: ['脚环调到小腿一半高', '两只脚尖套进去', '翻过身，小臂撑地', '膝盖离开地面', '头到脚跟一条线'],
          wrong: ['两只脚像拉锯一样一上一下'],
          sets: 4, seconds: 20,
          precautions: '青光眼、高血压学员不做此项' }
        ],
        restSeconds: 60,
        tips: ['上课前使劲拽两下，确认挂点牢靠', '带子全程不能松', '手出汗了擦干再握'],
        stop: '肩膀前面疼，或者腰有被压着的疼，停'
      }})
  claims:
  - {claim_id: c1, title: "悬挂带反向划船", goal: "增强上背力量", dosage: {sets: 3, repetitions: 10, rest: "1分钟"}, regression: "退后一步让身体更直立", stop_conditions: ["肩前痛或腰部压痛时停止"], text: "确认挂点牢固后握把直臂后倾，先收肩胛再把胸部拉向双手并缓慢还原，髋不下坠、肩不上耸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "悬挂带辅助深蹲", goal: "打下力量基础", dosage: {sets: 2, repetitions: 15}, stop_conditions: ["肩前侧疼", "腰部受压样疼痛"], text: "屈肘轻拉带子，双脚略宽于髋下蹲，再由脚跟蹬地起身，不靠手臂拉。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "双脚悬吊平板支撑", dosage: {sets: 4, duration: "20秒"}, contraindications: ["青光眼", "高血压"], stop_conditions: ["腰压着疼或肩前疼就停"], text: "地面平板能坚持一分钟后再练，把脚套进脚环、前臂撑地抬起膝盖，身体成直线，两脚保持等高。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["高血压"]}, quote: "青光眼"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈肘轻拉带子，双脚略宽于髋下蹲，再靠手臂把自己拉起来。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩前痛或腰部压痛时退后一步站直些再练"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "悬挂带辅助单腿深蹲"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1分钟"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "撑满1分钟后加上收膝动作"}}
    wordings:
    - [c1, technique, "擦干手再握，来回过程中带子一直绷着。", "擦干手再握，拉到顶端时让带子松下来。", contradicted, "带子全程不能松"]
    - [c3, technique, "俯撑时双脚稳住，不交替起落。", "俯撑时双脚一上一下交替起落。", contradicted, "像拉锯一样一上一下"]
    - [c2, goal, "锻炼臀腿", "锻炼上背", unsupported, "part: '腿、臀'"]
    - [c1, regression, "减小身体的倾斜角度", "加大身体的倾斜角度", contradicted, "往后退一步，站直一些"]
- id: zh-i-032
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "爷爷中风后说话含糊，孙女的陪练记录"
    text: |-
      他心里都明白，就是嘴跟不上
      老师留的作业，都是为了让别人听得懂他
      假牙先戴好
      电视关了
      桌上立面镜子
      嘟嘴咧嘴
      先像要亲人那样，嘴往前噘
      说“乌”
      再往两边拉开
      说“衣”
      每个样子都停3秒
      歪的那边跟不上，可以用手指头帮一下
      10个来回
      拖长音
      坐直
      吸一大口气
      张嘴“啊——”
      声音要平，别忽大忽小
      气快没了就收，别挤嗓子
      5次
      这个是让他一口气能多说几个字
  - evidence_id: E2
    text: |-
      敲桌子说话
      挑他天天要用的
      “我要喝水”“想上厕所”
      用好的那只手
      敲一下，说一个字
      他一急就连成一片，得按住他慢慢来
      练8分钟
      四个字的都说清楚了，再换七八个字的
      三样作业一天各2回
      挑他睡醒有精神的时候
      别抢着替他说
      也别笑他
      嘴里有东西的时候不能练
      呛咳了就停
      要是突然比昨天更说不清，或者嘴更歪了
      不是累的，别练了，打120
      绕口令是我自己加的，被老师叫停了
  claims:
  - {claim_id: c1, title: "噘唇展唇交替", goal: "提高言语清晰度", dosage: {repetitions: 10, duration: "各停3秒", frequency: "每天2次"}, regression: "患侧跟不上时用手指辅助", contraindications: ["口中有食物"], stop_conditions: ["呛咳时停止", "言语突然更含糊或口角更歪时停止并拨打120"], text: "戴好假牙对着镜子，先噘嘴发“乌”，再把嘴角向两侧拉开发“衣”。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "持续发“啊”音", goal: "延长一口气能说的字数", dosage: {repetitions: 5}, contraindications: ["嘴里含着东西"], stop_conditions: ["呛咳就停；说话骤然变差或嘴歪加重要停下叫急救"], text: "精神好的时候坐直深吸气，用平稳的音量拖长发“啊”，气将用完即止，不硬挤。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "敲击节奏控速说话", dosage: {duration: "8分钟", frequency: "每天2次"}, progression: "四字句说清后改练七八个字的句子", contraindications: ["口内有东西"], stop_conditions: ["呛咳", "突然更说不清或嘴更歪时停止并打120"], text: "选日常用语，用健手每敲一下桌面说一个字，放慢速度，家人不要代说。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["言语突然更含糊或口角更歪时停止并拨打120"]}, quote: "呛咳了就停"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "选日常用语，用患手每敲一下桌面说一个字，放慢速度，家人不要代说。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["呛咳就停；说话骤然变差或嘴歪加重多是累了，睡醒再练"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "绕口令练习"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "随后改练七八个字的句子"}}
    wordings:
    - [c1, technique, "在安静的房间里照镜子，嘴唇前伸与横拉轮流做。", "开着电视照镜子，嘴唇前伸与横拉轮流做。", contradicted, "电视关了"]
    - [c2, goal, "让说出的话更容易被听懂", "让吞咽时不再呛水", unsupported, "让别人听得懂他"]
    - [c2, technique, "发声时响度保持一致。", "发声时由小到大再由大到小。", contradicted, "别忽大忽小"]
    - [c3, action, "一字一拍慢速说话", "跟着旋律唱歌", unsupported, "敲一下，说一个字"]
- id: zh-i-033
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "⛳ 下场前十分钟｜高尔夫转体笔记"
    text: |-
      **问题**：上杆转不动，只好拿腰硬拧，打完十八洞腰就废了。
      **思路**：让胸椎和髋多转一点，替腰分担。

      📖 **翻书**（在家做）
      侧躺，两个膝盖弯到肚子前面
      头下垫个枕头
      两臂伸直叠在一起
      上面那只手画个大弧，翻到身后
      眼睛追着手走
      膝盖一分开就不算了

      🏌️ **抱杆转肩**
      球杆横在胸前，两手交叉按住
      摆出瞄球的姿势
      肩膀往右转，再往左转
      皮带扣尽量一直朝前
      别转着转着人站起来了

      🦩 **扶杆摆腿**
      杆头朝上拄着
      单脚站
      另一条腿在身前左右荡
      由小到大
  - evidence_id: E2
    text: |-
      | 🔢 | 数量 | 啥时候 |
      |---|---|---|
      | 翻书 | 每侧8次 | 每晚 |
      | 抱杆转肩 | 每侧10次 | 每次开球前 |
      | 摆腿 | 每腿15下 | 每次开球前 |

      **✅ 都适用**
      - 转出去的时候吐气
      - 用五成力，这是热身不是比赛
      - 拿杆之前看看周围有没有人

      **⚠️ 都要注意**
      - 肋骨那儿一吸气就疼 → 停
      - 屁股到腿发麻 → 停

      **⛔** 换过髋关节的球友不要做摆腿，腿会越过中线。
      两根杆并一起猛挥？教练说没用，还容易拉伤。
  claims:
  - {claim_id: c1, kind: "mobility", title: "侧卧胸椎旋转", goal: "增加胸椎转动，减轻腰部负担", dosage: {repetitions: "每侧8次", frequency: "每晚1次"}, stop_conditions: ["吸气时肋部疼痛或臀腿发麻时停止"], text: "垫枕屈膝侧卧，呼气时把上方手臂划弧打开到身后，目光跟随，双膝始终并拢。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "胸前持杆转体", dosage: {repetitions: "每侧10次", intensity: "约五成力"}, stop_conditions: ["肋骨吸气痛", "臀部至腿麻木"], text: "交叉双手把球杆按在胸前，保持瞄球的俯身角度左右转肩，骨盆尽量朝前不动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "左右摆腿", dosage: {repetitions: "每侧15次", frequency: "每次开球前"}, contraindications: ["髋关节置换术后"], stop_conditions: ["一吸气肋骨就疼或臀腿麻就停"], text: "确认四周无人后拄杆单脚站，另一腿在身前横向摆动，幅度逐渐加大。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肋骨吸气痛"]}, quote: "屁股到腿发麻"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "垫枕屈膝侧卧，呼气时把上方手臂划弧打开到身后，目光跟随，上方膝盖随之打开。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["换过髋关节者扶着球杆可以做"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "前后摆腿"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每晚1次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增加胸椎转动，纠正右曲球"}}
    wordings:
    - [c2, technique, "转肩时呼气，身体高度不变。", "转肩时呼气，边转边站直身体。", contradicted, "别转着转着人站起来了"]
    - [c3, goal, "活动髋部，让腰少受力", "增强大腿的爆发力", unsupported, "替腰分担"]
    - [c1, action, "开书式", "跪姿穿针式", unsupported, "翻到身后"]
    - [c3, intensity, "热身强度，不用全力", "用比赛时的力量", contradicted, "这是热身不是比赛"]
- id: zh-i-034
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const orthostatic = {
        description: '一站起来眼前就黑，是血一时没回到头上。下面的办法能帮你把血压撑住。',
        list: [{
          name: '起床前勾绷脚',
          scene: '早上醒来，人还躺着',
          steps: ['两只脚一起往回勾', '再一起往下踩', '做完先坐到床边', '坐够一分钟再站'],
          count: 20
        }, {
          name: '交叉腿绷紧',
          scene: '排队、等车，需要久站',
          steps: ['手扶住牢靠的东西', '一条腿别到另一条前面', '两条大腿互相挤', '屁股和肚子也一起收紧'],
          holdSeconds: 30, count: 2,
          precautions: ['平时就站不稳的人不用这一招']
        },
  - evidence_id: E2
    text: |-
      {
          name: '两手对拉',
          scene: '坐着、不方便动腿',
          steps: ['两手在胸前，手指互相钩住', '手肘抬平', '往两边拉，但不拉开', '松劲'],
          holdSeconds: 15, count: 3,
          precautions: ['肩部手术后不做']
      }],
      tips: ['使劲的时候照常喘气，一憋气反而更晕', '床头放杯水，起身前喝', '所有变换姿势都放慢'],
      stopNow: {
        when: ['做了还是越来越晕', '胸口疼'],
        then: '别再做，就地坐下或躺下，叫人'
      }}
  claims:
  - {claim_id: c1, kind: "habit", title: "晨起卧位踝泵", goal: "预防起身时眼前发黑", dosage: {repetitions: 20}, stop_conditions: ["头晕持续加重或胸痛时停止，坐下或躺下并求助"], text: "醒后先躺着让双脚同时勾起再下踩，随后在床边坐满一分钟再慢慢站起。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站立交叉夹腿", goal: "维持站立时的血压", dosage: {duration: "30秒", repetitions: 2}, contraindications: ["平时站立不稳"], stop_conditions: ["越来越晕或胸口疼就停下，就地坐卧并叫人"], text: "久站时扶稳支撑物，双腿交叉互相挤压并收紧臀腹，保持正常呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "钩手等长对拉", dosage: {duration: "15秒", repetitions: 3}, contraindications: ["肩部术后"], stop_conditions: ["胸痛或眩晕不减反增时停下，坐下或躺下喊人"], text: "坐着把双手手指在胸前相扣，抬平两肘向外用力但不松脱，不要憋气。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "平时就站不稳的人"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "醒后先躺着让双脚同时勾起再下踩，做完后趁势马上站起。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛时停下喊人，越来越晕则再多拉几次"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "胸前合掌对推"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "站稳后松开手并踮起脚尖"}}
    wordings:
    - [c2, technique, "腿、臀、腹同时用力，呼吸不要停。", "腿、臀、腹同时用力，并屏住一口气。", contradicted, "使劲的时候照常喘气"]
    - [c1, technique, "活动完双脚，喝点水，分步骤缓慢起身。", "活动完双脚，先别喝水，一口气起身。", contradicted, "床头放杯水，起身前喝"]
    - [c1, goal, "减少体位变化时的血压下降", "降低清晨的高血压", unsupported, "帮你把血压撑住"]
    - [c3, contraindication, "肩膀做过手术的不宜", "手腕做过手术的不宜", unsupported, "肩部手术后不做"]
- id: zh-i-035
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "🩰 成人芭蕾第12课 回家作业"
    text: |-
      老师原话：这仨练好了，**脚底下才有根**。

      **🥣 半蹲 demi-plié**
      一位脚，两手轻搭椅背
      脚尖开到自己舒服的角度就行
      膝盖顺着脚尖的方向打开
      脚跟一直在地上
      两拍下，两拍起
      ✖️ 撅屁股　✖️ 足弓往里倒

      **✏️ 擦地 tendu**
      重心先挪到站着的那条腿
      另一只脚贴着地往旁边推
      脚跟、脚掌依次离开
      最后只剩脚尖点着
      原路擦回来
      ✖️ 脚趾抠起来　✖️ 膝盖弯
      💗 脚背会变好看

      **🎈 半脚尖 relevé**
      双脚，膝盖直
      立起来，力量放在大脚趾和二脚趾
      落的时候不出声
  - evidence_id: E2
    text: |-
      **📝 数量**（每天一遍）
      蹲：8个×2组
      擦地：每只脚16个
      半脚尖：12个×3组

      **🌱 往上加**
      半脚尖做完三组脚踝都不晃 → 可以试着松开椅背

      **🧦 小事**
      穿软底鞋或者防滑袜
      想着头顶有根线吊着
      椅子要够沉，不会被带倒

      **🚑 大事**
      拇外翻正在红肿的，半脚尖不做
      膝盖内侧疼、脚踝后面夹着疼，都要停
      不要自己买足尖鞋立！不要让人踩胯！

      下周带一条弹力带来～
  claims:
  - {claim_id: c1, title: "一位半蹲", goal: "打好脚下的稳定基础", dosage: {sets: 2, repetitions: 8, frequency: "每天1次"}, stop_conditions: ["膝内侧痛或踝后夹痛时停止"], text: "轻扶稳固的椅背，在舒适的外开角度下让膝盖沿脚尖方向弯曲再伸直，脚跟不离地，不翘臀。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "向旁擦地", goal: "改善脚背线条", dosage: {repetitions: "每侧16次"}, stop_conditions: ["膝盖内侧疼", "脚踝后方夹痛"], text: "把重心交给支撑腿，动作脚直膝贴地向侧面滑出至脚尖点地再收回，脚趾不蜷。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "双脚立半脚尖", dosage: {sets: 3, repetitions: 12}, progression: "三组做完脚踝不晃后尝试不扶椅背", contraindications: ["拇外翻红肿期"], stop_conditions: ["踝后夹着疼或膝内侧疼就停"], text: "身体向上拔长、双膝伸直提起脚跟，重量落在第一、二脚趾，再无声地落下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝内侧痛时停止"]}, quote: "脚踝后面夹着疼"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "身体向上拔长、双膝伸直提起脚跟，重量落在小脚趾一侧，再无声地落下。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["拇外翻红肿时穿软底鞋可做"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "穿足尖鞋立足尖"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "三组做完脚踝不晃后尝试单脚立"}}
    wordings:
    - [c1, technique, "下蹲时保持足弓不塌、上身挺拔。", "下蹲时让足弓向内倒、上身挺拔。", contradicted, "足弓往里倒"]
    - [c2, technique, "穿防滑袜练，出脚时先抬脚跟后抬脚掌。", "穿防滑袜练，出脚时整只脚直接抬离地面。", contradicted, "脚跟、脚掌依次离开"]
    - [c3, goal, "让双脚站得更扎实", "让胯开得更大", unsupported, "脚底下才有根"]
    - [c1, action, "芭蕾小蹲", "芭蕾大蹲", partial, "半蹲 demi-plié"]
- id: zh-i-036
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "病友家属互助｜胃切了一半，头几天怎么陪着动"
    text: |-
      大夫查房天天问放屁了没有
      想早点通气，就得动
      手术第二天在床上
      蹭脚后跟
      床头摇高一点
      脚后跟贴着床单往屁股那儿蹭
      再蹭回去
      一条腿一条腿来
      别两条腿一块儿抬，扯肚子
      每条腿10下，一天4回
      还有捂着咳嗽
      扶他坐起来
      抱个枕头压在刀口上
      深吸一口
      短短地咳两声
      光清嗓子没用
      这是排痰的，跟通气没关系
      3遍，每两个钟头一回
  - evidence_id: E2
    text: |-
      第三天护士点了头，才能下地
      绕着床走
      腹带绑好
      引流袋用别针别在衣服上，要比刀口低
      床边先坐一会儿，不晕再站
      一只手扶床栏
      你在另一边搀着
      他肯定想猫着腰，劝他尽量直起来
      一回5分钟，一天3回
      走完不心慌，第二天就上走廊
      不管做哪样
      先看看管子有没有打折
      怕疼就赶在止疼药起效的时候
      引流管里一下子变成鲜红的
      或者纱布湿透了
      别动了，按铃
  claims:
  - {claim_id: c1, title: "床上足跟滑动", goal: "促进术后排气", dosage: {repetitions: "每侧10次", frequency: "每天4次"}, stop_conditions: ["引流液突然鲜红或敷料湿透时停止并呼叫"], text: "术后第二天起，理顺管路、略抬床头，两腿轮流让脚跟贴床滑向臀部再伸直，不同时抬双腿。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "抱枕护伤口咳嗽", goal: "帮助排痰", dosage: {repetitions: 3, frequency: "每2小时1次"}, stop_conditions: ["引流变鲜红或纱布浸透就停下按铃"], text: "坐起后用枕头按住切口，深吸气再短促地咳两下，可选在止痛药起效时做。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "搀扶下床旁行走", dosage: {duration: "5分钟", frequency: "每天3次"}, progression: "走后无心慌，次日改到走廊走", stop_conditions: ["纱布湿透或引流管突然出鲜血时停止并按铃"], text: "第三天经护士同意后，系好腹带、把引流袋固定在切口以下，先坐床边确认不晕，再由家属搀着扶栏绕床走，尽量直腰。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["引流变鲜红就停下按铃"]}, quote: "或者纱布湿透了"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第三天经护士同意后，系好腹带、把引流袋固定在切口以上，先坐床边确认不晕，再由家属搀着扶栏绕床走，尽量直腰。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["引流液突然鲜红或敷料湿透时做完这一回再按铃"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "床上双腿同时抬高"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c2, slice: invented_goal, support: contradicted, set: {goal: "帮助排痰和肠道通气"}}
    wordings:
    - [c2, technique, "护住刀口真正咳出来，而不只是清喉咙。", "护住刀口轻轻清一下喉咙就够了。", contradicted, "光清嗓子没用"]
    - [c3, technique, "检查管路没有折弯再起步，走时别弓着身子。", "检查管路没有折弯再起步，走时弓着身子护住刀口。", contradicted, "劝他尽量直起来"]
    - [c1, goal, "让肠道尽早恢复通气", "把肺里的痰排出来", unsupported, "想早点通气，就得动"]
    - [c3, progression, "绕床走完没有心慌，隔一晚可去走廊", "绕床走完没有心慌，隔一晚可去爬楼梯", unsupported, "第二天就上走廊"]
