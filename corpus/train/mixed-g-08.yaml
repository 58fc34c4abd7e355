- id: mixed-g-036
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "脑梗死偏瘫 PT/OT 执行单（神内二病区）"
    text: |-
      Dx：脑梗死，单侧偏瘫。评估：Brunnstrom分期、Berg量表，每周一复评并记入病程。
      Ⅰ期（卧床期）
      1）Bobath握手上举：仰卧，十指交叉，患侧拇指在上，健手带患手举过头，肘伸直。10次×2组，bid。目的：维持肩关节ROM。肩关节半脱位者禁做。
      2）双桥：屈膝，双足踏床，抬臀保持3s。5次×2组，bid。目的：促进伸髋控制。
      Ⅱ期（离床期）
      1）双桥：保持10s，12次×3组，qd。
      2）坐位重心转移：床边坐，双足着地，躯干缓慢移向患侧再回正，5min/次，tid。须独立坐稳≥1min方可进行。
      各期通用：训练中SBP＞180mmHg、新发头痛或言语不清→立即终止。下肢DVT未处理者禁止训练。
      严禁滑轮吊环训练（易致肩痛）。
  claims:
  - {claim_id: c1, title: "Bobath握手上举", goal: "保持肩关节活动度", dosage: {sets: 2, repetitions: 10, frequency: "每日2次"}, contraindications: ["肩关节半脱位", "未处理的下肢深静脉血栓"], stop_conditions: ["收缩压高于180mmHg", "新发头痛", "言语不清"], text: "卧床期练习。仰卧交叉十指，患侧拇指置于上方，由健手带动直肘举过头顶。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双桥", goal: "改善伸髋控制", dosage: {sets: 2, repetitions: 5, duration: "3秒", frequency: "每日2次"}, contraindications: ["未处理的下肢深静脉血栓"], stop_conditions: ["收缩压高于180mmHg", "新发头痛", "言语不清"], text: "卧床期练习。屈膝后两脚踩床，把臀部抬起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位重心转移", dosage: {duration: "5分钟", frequency: "每日3次"}, contraindications: ["未处理的下肢深静脉血栓"], stop_conditions: ["收缩压高于180mmHg", "新发头痛", "言语不清"], text: "进入离床期且能独立坐稳至少1分钟后再练。坐在床沿双脚踩地，上身慢慢移向患侧后回到正中。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "滑轮吊环训练"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "卧床期练习。仰卧交叉十指，健侧拇指置于上方，由健手带动直肘举过头顶。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["收缩压高于210mmHg", "新发头痛", "言语不清"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿桥"}}
- id: mixed-g-037
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      因而活动后气短往往早于静息症状出现，患者越不
      动，体力越差。
      4．2 支气管扩张症稳定期的居家训练
      4．2．1 缩唇呼吸 经鼻吸气，口唇缩成吹口哨状
      缓慢呼出，可减轻气促。每次 5～10 min，每日
      3 次。
      4．2．2 平地步行 用于提高运动耐力。一般成人每
      次 30 min，75 岁以上者每次 15 min，均为每周 5
      次，Borg 气促评分不得超过 4 分。
      基层呼吸慢病管理手册 · 57 ·
      4．2．3 弹力带坐位划船 弹力带绕过双足，挺胸，
      呼气时将两肘拉向身后。全天共 30 次，分 3 回完
      成。能轻松完成且次日无酸痛时，换用阻力高一级
      的弹力带。
  - evidence_id: E2
    text: |-
      4．4 安全事项
      急性加重期患者禁止进行本章各项训练。训练中
      出现咯血，或指脉氧低于 88％，应立即停止。
      4．5 随访
      社区医生应在建档时记录患者的痰量、痰色及过去
      一年的住院情况，并核对吸入装置的使用方法。随
      访表一式两份，一份交患者保存，另一份归入居民
      健康档案，供上级医院转诊时
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "缓解气促", dosage: {duration: "8分钟", frequency: "一天3次"}, contraindications: ["急性加重期"], stop_conditions: ["咯血", "指脉氧低于88%"], text: "用鼻子吸气，再像吹口哨一样撅起嘴慢慢呼气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "平地步行", goal: "增强运动耐力", dosage: {duration: "15分钟", intensity: "Borg气促评分不超过4分", frequency: "每周5次"}, contraindications: ["急性加重期"], stop_conditions: ["咯血", "指脉氧低于88%"], text: "按75岁以上患者的标准安排。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "弹力带坐位划船", dosage: {repetitions: "全天共30次", frequency: "每天3回"}, progression: "做得轻松且第二天不酸痛，再把弹力带阻力提高一级", contraindications: ["急性加重期"], stop_conditions: ["咯血", "指脉氧低于88%"], text: "把带子套在双脚上，挺起胸，边呼气边向后拉肘。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30次"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Borg气促评分6分"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "做得轻松且第二天不酸痛，再把弹力带阻力提高两级"}}
- id: mixed-g-038
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      // 产后42天盆底课程
      moves: [
        { name: '凯格尔慢收缩', goal: '减少漏尿', how: '仰卧屈膝，像憋尿一样上提盆底，臀部保持放松', holdSeconds: 5, restSeconds: 10, reps: 10, timesPerDay: 3, next: '躺着能稳定完成后改为坐位练习' },
        { name: '蚌式开合', goal: '强化臀中肌', how: '侧卧屈膝，脚跟并拢，打开上方膝盖，骨盆不后倒', sets: 2, repsPerSide: 12, avoidIf: ['耻骨联合分离'] },
        { name: '猫牛式', goal: '缓解腰背僵硬', how: '四点跪姿，呼气拱背，吸气沉腰', reps: 8, timesPerDay: 1 }
      ],
      allMoves: { stopIf: ['阴道出血', '会阴坠胀'], avoidIf: ['会阴伤口未愈合'] },
  claims:
  - {claim_id: c1, title: "凯格尔慢收缩", goal: "改善漏尿", dosage: {repetitions: 10, duration: "保持5秒", rest: "10秒", frequency: "每天3次"}, progression: "卧位能稳定完成后，换成坐着练", contraindications: ["会阴伤口未愈合"], stop_conditions: ["阴道出血", "会阴坠胀"], text: "屈膝平躺，用憋尿的感觉把盆底向上提，臀部不用力。", evidence_ids: [E1]}
  - {claim_id: c2, title: "蚌式", goal: "增强臀中肌", dosage: {sets: 2, repetitions: "每侧12次"}, contraindications: ["耻骨联合分离", "会阴伤口未愈合"], stop_conditions: ["阴道出血", "会阴坠胀"], text: "侧躺屈膝，两脚跟相贴，抬开上侧膝盖，别让骨盆向后倒。", evidence_ids: [E1]}
  - {claim_id: c3, title: "猫牛式", goal: "减轻腰背僵硬", dosage: {repetitions: 8, frequency: "每天1次"}, contraindications: ["会阴伤口未愈合"], stop_conditions: ["出现阴道出血或会阴坠胀感即停止"], text: "手膝撑地，呼气时背部拱起，吸气时腰部下沉。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["会阴伤口未愈合"]}, quote: "耻骨联合分离"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进子宫复旧"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "适应后在膝上套弹力圈"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["会阴伤口未愈合时也可照常练习"]}}
- id: mixed-g-039
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      主题: 糖尿病周围神经病变的足部与平衡练习
      背景: 足底感觉减退后，患者更依赖视觉维持平衡，夜间起身时尤其容易跌倒。
      动作:
        - 名称: 踝泵
          作用: 促进下肢血液循环
          要领: 坐位伸腿，脚尖先向上勾，再向下绷
          次数: 20-30
          频率: 每日两次
        - 名称: 前后脚站立
          作用: 改善静态平衡
          要领: 单手扶墙，前脚脚跟抵住后脚脚尖，全程睁眼
          保持: 15秒
          次数: 4
          降阶: 两脚前后错开半步
        - 名称: 足趾抓毛巾
          作用: 锻炼足底小肌群
          要领: 坐位，脚跟不离地，用脚趾把毛巾抓向自己
          次数: 双脚合计20次
      通用禁忌: [足部溃疡]
      通用停止条件: [心慌, 出冷汗]
  claims:
  - {claim_id: c1, title: "踝泵", goal: "改善下肢血液循环", dosage: {repetitions: 25, frequency: "每天2次"}, contraindications: ["足部溃疡"], stop_conditions: ["心慌", "出冷汗"], text: "坐着伸直腿，交替勾脚尖、绷脚尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "前后脚站立", goal: "提高静态平衡", dosage: {repetitions: 4, duration: "15秒"}, regression: "改为双脚前后错开半步", contraindications: ["足部溃疡"], stop_conditions: ["心慌", "出冷汗"], text: "一手扶墙，前脚跟贴着后脚尖站好，眼睛保持睁开。", evidence_ids: [E1]}
  - {claim_id: c3, title: "脚趾抓毛巾", goal: "训练足底小肌群", dosage: {repetitions: "两脚共20次"}, contraindications: ["足部溃疡"], stop_conditions: ["心慌或冒冷汗时停止"], text: "坐好后脚跟着地，靠脚趾把毛巾往回抓。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每只脚20次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "软垫上前后脚站立"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低餐后血糖"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有足部溃疡者同样可以练"]}}
- id: mixed-g-040
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "半跪髂腰肌拉伸"
    text: |-
      久坐的人髋前侧容易紧张，站立时常表现为骨盆前倾、小腹前凸。本动作用于放松屈髋肌。单膝跪在软垫上，另一脚踩在前方，先收紧后腿一侧的臀部，再把重心缓缓前移，不要塌腰。每侧保持30至40秒，重复2次，每天练习。髌前滑囊炎患者不宜做。跪地的膝盖出现疼痛时应停止。
  - evidence_id: E2
    title: "死虫式"
    text: |-
      目的在于提高腰椎骨盆的稳定性。仰卧，双臂指向天花板，髋膝各屈成直角，对侧手脚同时慢慢放低再收回，腰部始终贴地。成人每侧10次，青少年每侧6次，均做3组，组间休息45秒。当全程腰部都不离地时，可双手各握1公斤哑铃。动作快并不代表效果好。若疼痛向腿部放射，立即停止。
  - evidence_id: E3
    title: "靠墙骨盆后倾"
    text: |-
      很多人并不清楚自己的骨盆处在什么位置，墙面可以提供直接的触觉反馈，帮助建立骨盆位置觉。背靠墙站立，脚跟离墙约一脚长，膝盖微屈，收腹把后腰压向墙面，停5秒后放松，做12至15次，早晚各一遍。常见错误：屏住呼吸；用挺胸代替骨盆转动；一口气做50次。站着找不到感觉的人，可以改为仰卧练习。
  claims:
  - {claim_id: c1, title: "半跪髂腰肌拉伸", goal: "放松屈髋肌", dosage: {repetitions: 2, duration: "每侧30秒", frequency: "每天"}, contraindications: ["髌前滑囊炎"], stop_conditions: ["跪地侧膝痛"], text: "单膝跪于软垫，夹紧后腿侧臀部后慢慢前移重心，避免塌腰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "死虫式", goal: "增强腰椎骨盆稳定性", dosage: {sets: 3, repetitions: "每侧6次", rest: "45秒"}, progression: "腰部能全程贴地后，两手各加1公斤哑铃", stop_conditions: ["疼痛放射到腿部"], text: "采用青少年的练习量。仰卧举臂、屈髋屈膝，缓慢放下对侧手脚再还原，腰不离地。", evidence_ids: [E2]}
  - {claim_id: c3, title: "靠墙骨盆后倾", goal: "建立骨盆位置觉", dosage: {repetitions: 12, duration: "5秒", frequency: "每天2次"}, regression: "站姿找不到感觉时改成仰卧做", text: "靠墙微屈膝站好，收紧腹部让后腰贴向墙，然后放松。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "每侧10次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "两手各加1公斤哑铃"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟练后把后脚搭在凳子上加深拉伸"}}
