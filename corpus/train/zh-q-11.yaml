- id: zh-q-061
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "32周臀位，膝胸卧位要趴多久"
    text: |-
      擅长：围产保健、高危妊娠　好评率99%
      根据你上传的B超，羊水正常也没有绕颈，可以试试膝胸卧位帮助宝宝转成头位。先解小便、松裤带，跪在床上胸口贴床屁股抬高，每回10来分钟，最多15分钟，早晚空腹各1回，做1周来复查。平时散步半小时照旧，每天数胎动3次每次1小时。有脐带绕颈或者妊娠高血压的孕妇是不能做的。趴的时候肚子发紧、胎动异常，立即停止来院。
  claims:
  - {claim_id: c1, title: "胸膝卧位", goal: "帮助胎儿转为头位", dosage: {duration: "每次10分钟", frequency: "每天2次"}, stop_conditions: ["腹部发紧或胎动异常时立即停止并就医"], contraindications: ["脐带绕颈", "妊娠期高血压"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "仰卧抱膝贴胸"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["脐带绕颈"]}, quote: "妊娠高血压的孕妇是不能做的"}
    wordings:
    - [c1, duration, "一回趴十分钟左右", "一回趴一小时左右", contradicted, "每回10来分钟"]
    - [c1, frequency, "早晨、晚上空腹时各一次", "三顿饭之后各一次", unsupported, "早晚空腹各1回"]
    - [c1, action, "跪趴抬臀（膝胸位）", "跪姿后踢腿", unsupported, "跪在床上胸口贴床屁股抬高"]
    - [c1, goal, "纠正臀位", "缩短产程", unsupported, "帮助宝宝转成头位"]
- id: zh-q-062
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "为什么每个举铁的人都该推雪橇"
    text: |-
      我知道你在想什么：“有氧会吃掉我的收益。”放轻松。倒拖雪橇几乎没有离心阶段，这意味着几乎没有酸痛，同时它把你的股四头肌耐力带到一个新水平。装上你体重的25%，面对雪橇向后走60秒，休息同样长的时间，来上6到8趟。一周做它2-3次。（向前推雪橇冲刺是另一种野兽：15秒，全力，休息3分钟，每周不多于一次。）当8趟不再让你喘气，扔上另一块10公斤的片。
      脚注1：原文单位为磅，已换算。
  claims:
  - {claim_id: c1, title: "倒退拉雪橇", goal: "提高股四头肌耐力", dosage: {sets: "6趟", duration: "每趟1分钟", rest: "60秒", intensity: "体重的25%"}, progression: "做完8趟不再气喘时加10公斤", evidence_ids: [E1]}
  - {claim_id: c2, title: "推雪橇冲刺", dosage: {duration: "15秒", rest: "3分钟", frequency: "每周1次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "3分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "做完8趟不再气喘时加25公斤"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "体重的75%"}}}
    wordings:
    - [c1, rest, "趟与趟之间歇一分钟", "趟与趟之间歇十五秒", unsupported, "休息同样长的时间"]
    - [c2, duration, "每冲一次十五秒", "每冲一次六十秒", unsupported, "15秒，全力"]
    - [c1, action, "向后拖雪橇", "侧向拖雪橇", unsupported, "倒拖雪橇"]
    - [c1, intensity, "负重为自身体重的四分之一", "负重为自身体重的二分之一", unsupported, "装上你体重的25%"]
- id: zh-q-063
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "冬藏·护肾小功法"
    text: |-
      壹｜搓腰眼
      腰为肾之府。两掌对搓至热，紧按腰眼，向下搓到尾骨再返回，五十到八十个来回，晨起、睡前各一遍，温腰散寒。
      贰｜两手攀足
      直膝俯身，手摸脚背，六次即可，每日一遍。高血压、腰椎间盘突出者勿做此式。
      叁｜泡脚
      水温40℃，二十分钟。
      小贴士：腰部急性扭伤48小时内不可搓腰。
      长按识别二维码 领取膏方优惠券
  claims:
  - {claim_id: c1, title: "搓腰眼", goal: "温暖腰部、驱散寒气", dosage: {repetitions: "60个来回", frequency: "早晚各1次"}, contraindications: ["急性腰扭伤48小时内"], evidence_ids: [E1]}
  - {claim_id: c2, title: "双手攀足", dosage: {repetitions: 6, frequency: "每天1遍"}, contraindications: ["高血压", "腰椎间盘突出"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["高血压", "腰椎间盘突出者尤其适合"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "排出肾结石"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "转腰涮腰"}}
    wordings:
    - [c1, repetitions, "上下搓80回", "上下搓20回", unsupported, "五十到八十个来回"]
    - [c2, frequency, "一天做一回", "早晚各做一回", unsupported, "六次即可，每日一遍"]
    - [c2, action, "直腿弯腰摸脚背", "直腿后仰摸脚跟", unsupported, "直膝俯身，手摸脚背"]
    - [c1, contraindication, "刚闪了腰的头两天不能搓", "刚闪了腰的头两天要多搓", contradicted, "腰部急性扭伤48小时内不可搓腰"]
- id: zh-q-064
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "体检查出脂肪肝，医生开的“药”是楼梯"
    text: |-
      【环球健康综合报道】没时间去健身房怎么办？“运动零食”或许是答案。内分泌科副主任医师郑楠解释，就是把运动掰碎了吃：快步上楼梯，一回只爬1至2分钟，一天分散着来3回，回与回之间隔开1小时以上，一周5天下来也有15到30分钟，对提升心肺耐力有实实在在的好处。下楼请坐电梯，跑下楼伤膝。不方便爬楼的，可做开合跳30秒。
      需要注意的是，膝骨关节炎和不稳定型心绞痛患者不适合爬楼；爬的过程中胸口发紧，须立即停下。
  claims:
  - {claim_id: c1, title: "快速爬楼梯", goal: "提升心肺耐力", dosage: {duration: "每次90秒", frequency: "每天3次，每周5天"}, stop_conditions: ["胸口发紧时立即停止"], contraindications: ["膝骨关节炎", "不稳定型心绞痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速跑下楼梯"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸口发紧时放慢速度爬完"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["膝骨关节炎"]}, quote: "不稳定型心绞痛患者不适合爬楼"}
    wordings:
    - [c1, duration, "一趟爬两分钟", "一趟爬十五分钟", unsupported, "一回只爬1至2分钟"]
    - [c1, rest, "两趟至少间隔一小时", "两趟间隔十分钟即可", contradicted, "回与回之间隔开1小时以上"]
    - [c1, action, "快步登楼", "负重登山", unsupported, "快步上楼梯"]
    - [c1, goal, "增强心肺功能", "增强骨密度", unsupported, "提升心肺耐力"]
- id: zh-q-065
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "足球/伤病/腹股沟.md"
    text: |-
      - 哥本哈根侧桥（练内收肌力量）
        - 短杠杆：膝盖搭凳子
          - 每侧 15–20 秒 ×3 组，歇 40 秒
          - 周二 / 周六
        - 长杠杆：脚踝搭凳子
          - 每侧 8 秒 ×2 组
          - 解锁条件：短杠杆 20 秒全程无痛
      - 夹球
        - 10 秒 ×6，每天
      - 红线（以上都算）
        1. 腹股沟痛 > 2 分：停
        2. 有疝气：不练
      <!-- 队医 3/9 口述，待核对页码 -->
  claims:
  - {claim_id: c1, title: "短杠杆哥本哈根侧桥", goal: "增强内收肌力量", dosage: {sets: 3, duration: "每侧15秒", rest: "40秒", frequency: "每周2次"}, progression: "能无痛保持20秒后改为长杠杆", stop_conditions: ["腹股沟疼痛超过2分时停止"], contraindications: ["疝气"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重哥本哈根侧桥"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["腹股沟疼痛超过6分时停止"]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "下周改为长杠杆"}}
    wordings:
    - [c1, duration, "左右各撑十八秒", "左右各撑四十秒", unsupported, "每侧 15–20 秒"]
    - [c1, sets, "撑三组", "撑六组", unsupported, "×3 组"]
    - [c1, action, "膝盖搭凳的哥本哈根支撑", "双脚搭凳的臀桥", unsupported, "短杠杆：膝盖搭凳子"]
    - [c1, goal, "练强大腿内侧肌群", "练强小腿后侧肌群", unsupported, "练内收肌力量"]
- id: zh-q-066
  lang: zh-Hans
  tags: [pdf, protocol]
  evidence:
  - evidence_id: E1
    title: "支气管扩张症气道廓清技术规范"
    text: |-
      ６．１ 主动循环呼吸技术（ACBT）
      ６．１．１ 目的：松动并排出气道分泌物。
      ６．１．２ 每个循环含呼吸控制 20 s～30 s、胸廓扩张 3 次～4 次、呵气
      1 次～2 次。稳定期每次 10 min～20 min，每日 1 次～2 次；急性加重期
      每日 3 次～4 次。单次不应超过 30 min。
      ６．１．３ 活动性咯血、肋骨骨折者不应实施。
      ６．１．４ 出现喘鸣或痰中带鲜血，应立即停止。
      注：头低位引流不在本文件范围内。
  claims:
  - {claim_id: c1, title: "主动循环呼吸技术（稳定期）", goal: "排出气道痰液", dosage: {duration: "每次15分钟", frequency: "每天2次"}, stop_conditions: ["出现喘鸣或痰中带鲜血时立即停止"], contraindications: ["活动性咯血", "肋骨骨折"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次45分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "头低位引流（稳定期）"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["正在咯血时也可进行", "肋骨骨折"]}}
    wordings:
    - [c1, duration, "一回做十到二十分钟", "一回做四十到五十分钟", contradicted, "稳定期每次 10 min～20 min"]
    - [c1, frequency, "病情平稳时一天一回", "病情平稳时一天三回", unsupported, "每日 1 次～2 次"]
    - [c1, action, "ACBT排痰呼吸", "机械振动排痰", unsupported, "主动循环呼吸技术（ACBT）"]
    - [c1, stop_condition, "有哮鸣声或咳出鲜血就马上停", "有哮鸣声或咳出鲜血就加紧呵气", contradicted, "出现喘鸣或痰中带鲜血，应立即停止"]
