- id: zh-y-004
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "网球肘家庭训练表"
    text: |-
      网球肘并不是打网球的人才会得，经常拧毛巾、炒菜、用鼠标的人同样多见，主要表现是肘外侧疼，拎东西使不上劲。本表的训练用于缓解肘外侧疼痛，提高前臂肌腱的承受能力，恢复握力。一般需要坚持两三个月，请不要着急。

      | 动作 | 做法 | 用量 | 频率 | 进阶 |
      |---|---|---|---|---|
      | 腕伸肌拉伸 | 患侧手臂向前平举，肘伸直，掌心朝下。另一只手握住手背，轻轻向下压，直到前臂上方有牵拉感，然后慢慢松开 | 保持30秒，3次 | 每天2次 | 无 |
      | 离心伸腕 | 坐在桌旁，前臂平放桌面，手伸出桌沿，掌心向下握哑铃。用好手帮忙把手腕抬起，然后撤掉好手，让患侧自己慢慢放下 | 3组，每组15次，组间歇60秒，重量不超过2公斤 | 隔天1次 | 连续一周无痛后增加0.5公斤，仍不得超过上限 |
      | 握球 | 前臂放在桌上，手腕摆正，掌心握一个软球，逐渐用力捏紧，再完全松开 | 每次捏5秒，10次 | 每天1次 | 无 |
      | 前臂旋转 | 屈肘贴着身体，手握小锤，掌心缓慢向上、向下翻转 | 2组，每组12次 | 每周3次 | 握得离锤头远一点 |
  - evidence_id: E2
    title: "网球肘训练注意事项"
    text: |-
      以下提醒适用于训练表里的所有动作。练的时候前臂有点酸胀是正常的。若手指发麻或者肘部出现剧痛，应停止训练。肘关节正在红肿发热的患者禁止训练。恢复期间不要做俯卧撑，提重物时尽量掌心向上。护具可以在门诊一楼服务处试戴，本资料不能代替面诊。
  claims:
  - {claim_id: c1, title: "腕伸肌拉伸", goal: "缓解肘外侧疼痛", dosage: {repetitions: 3, duration: "保持30秒", frequency: "每天2次"}, stop_conditions: ["手指麻木或肘部剧痛时停止"], contraindications: ["肘关节红肿发热"], text: "患臂向前伸直、掌心向下，另一手轻压手背，至前臂上方有拉伸感。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "离心伸腕", goal: "提升前臂肌腱的负荷耐受", dosage: {sets: 3, repetitions: 15, rest: "60秒", intensity: "不超过2公斤", frequency: "隔日一次"}, stop_conditions: ["手指麻木或肘部剧痛时停止"], contraindications: ["肘关节红肿发热"], text: "前臂放在桌上，掌心朝下持哑铃，由健侧手协助抬腕，再由患侧独自缓慢下放。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "捏球练习", goal: "恢复握力", dosage: {repetitions: 10, duration: "每次5秒", frequency: "每天1次"}, stop_conditions: ["手指麻木或肘部剧痛时停止"], contraindications: ["肘关节红肿发热"], text: "手腕保持中立，把软球慢慢捏紧后彻底放松。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "前臂放在桌上，掌心朝下持哑铃，由患侧独自抬腕，再由健侧手托着缓慢下放。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "4公斤"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后换用20公斤的握力器"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "腕屈肌拉伸"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
- id: zh-y-005
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "产后恢复常见问题"
    text: |-
      问：生完孩子两个月，一咳嗽就漏尿，肚子也松松的，还能恢复吗？
      答：这种情况很常见。怀孕和分娩会把盆底和腹壁撑松，多数人经过规律锻炼都会好转。我们安排的练习主要是改善漏尿，恢复深层腹肌的控制，让骨盆更稳定。
      问：凯格尔运动到底怎么做？
      答：先排空小便，仰面躺下，两腿屈膝。想象自己在忍住排气，把肛门和阴道向里、向上收。屁股和大腿不要跟着使劲，也不要憋气。收紧5秒，再彻底放松。每组10次，每天3组。躺着能轻松做完以后，再改成坐着练。不要在小便的时候练习。
      问：肚子应该怎么练？
      答：从骨盆后倾开始。仰卧屈膝，双脚踩在垫子上。呼气的时候轻轻收小腹，让腰部贴向垫子，臀部不要抬起来，吸气再还原。每组12次，做2组，每天一回。现阶段不要做仰卧起坐，它会让腹压明显升高。
      问：还有别的动作吗？
      答：可以做蚌式。侧躺，屈髋屈膝，两个脚跟靠在一起，把上面的膝盖慢慢打开再合上，骨盆别往后倒。每侧15次，每周4天。另外，每天散步20分钟也很好。
      问：什么情况不能练？
      答：会阴或剖宫产伤口还没长好的，上面这些都不要做。任何练习中如果阴道出血增多，或者下腹有明显坠胀感，就停下来，到医院检查。
      以上回答由产后门诊整理，预约请使用一楼自助机。
  claims:
  - {claim_id: c1, title: "凯格尔运动", goal: "改善产后漏尿", dosage: {sets: 3, repetitions: 10, duration: "收紧5秒", frequency: "每天"}, progression: "卧位能轻松完成后改为坐位", stop_conditions: ["阴道出血增多或下腹明显坠胀时停止并就医"], contraindications: ["会阴或剖宫产伤口未愈合"], text: "排尿后屈膝仰卧，向内上方收提盆底再完全放松，臀腿不用力，不憋气。不要在排尿时练。", evidence_ids: [E1]}
  - {claim_id: c2, title: "骨盆后倾", goal: "恢复深层腹肌控制", dosage: {sets: 2, repetitions: 12, frequency: "每天1次"}, stop_conditions: ["阴道出血增多或下腹明显坠胀时停止并就医"], contraindications: ["会阴或剖宫产伤口未愈合"], text: "屈膝仰卧，呼气时轻收下腹使腰贴垫，臀部不离垫，吸气放松。", evidence_ids: [E1]}
  - {claim_id: c3, title: "蚌式", goal: "提高骨盆稳定性", dosage: {repetitions: "每侧15次", frequency: "每周4天"}, stop_conditions: ["阴道出血增多或下腹明显坠胀时停止并就医"], contraindications: ["会阴或剖宫产伤口未愈合"], text: "侧卧屈腿，脚跟并拢，缓慢开合上侧膝盖，骨盆保持不后倒。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "排尿后屈膝仰卧，向内上方收提盆底再完全放松，同时用力夹紧臀腿，不憋气。不要在排尿时练。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每组30次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "侧平板蚌式"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["阴道出血增多或下腹坠胀持续一周以上才需停止并就医"]}}
- id: zh-y-006
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "社区老年人防跌倒课程"
    text: |-
      课程名称: 社区老年人防跌倒课程
      版本: 第三版
      简介: 上了年纪以后腿部力量和反应都会慢慢下降，在家里转个身也可能摔倒。本课程通过简单的站立练习改善平衡、增强下肢力量，从而降低跌倒风险。
      统一频率: 所有动作每周练3次
      动作:
        - 名称: 单腿站立
          步骤:
            - 站在厨房台面旁边，双手扶稳
            - 眼睛睁开，看着正前方一个固定的地方
            - 把一只脚慢慢抬离地面，支撑腿的膝盖不要锁死
            - 时间到了轻轻放下，再换另一边
          用量: 一般老人每侧保持20秒，做3次；80岁以上每侧保持8秒，做2次
          进阶: 双手扶着不摇晃以后，改为单手扶
        - 名称: 脚跟对脚尖走
          步骤:
            - 沿着走廊墙边站好，一只手扶墙
            - 迈出一只脚，让脚跟挨着另一只脚的脚尖
            - 抬头向前看，沿直线一步一步往前走
          用量: 每组10步，共4组
        - 名称: 站姿髋外展
          步骤:
            - 双手扶椅背，上身挺直
            - 一条腿伸直向侧面抬起，脚尖朝前
            - 身体不要歪，慢慢把腿收回来
          用量: 每侧12次，共2组
        - 名称: 原地踏步
          用量: 2分钟
      通用安全:
        停止: 出现头晕、眼前发黑或心慌，立即停止并坐下
        禁忌: 不能独自站稳的人不要参加
        环境: 穿防滑鞋，收走地上的小地毯
      报名地点: 街道活动中心一楼
  claims:
  - {claim_id: c1, title: "Single-leg stand", goal: "Improve balance and lower the risk of falls", dosage: {repetitions: 3, duration: "20 seconds each side", frequency: "3 times a week"}, progression: "Once steady with both hands, hold on with one hand", stop_conditions: ["Stop and sit down if you feel dizzy, your vision goes dark or you have palpitations"], contraindications: ["Unable to stand steadily on your own"], text: "Hold the kitchen counter, look straight ahead and slowly lift one foot, keeping the standing knee soft. This dose is for older adults under 80.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel-to-toe walk", goal: "Improve balance", dosage: {sets: 4, repetitions: "10 steps", frequency: "3 times a week"}, stop_conditions: ["Stop and sit down if you feel dizzy, your vision goes dark or you have palpitations"], contraindications: ["Unable to stand steadily on your own"], text: "With one hand on the wall, walk in a straight line placing each heel against the toes of the other foot. Look ahead.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing hip abduction", goal: "Strengthen the legs", dosage: {sets: 2, repetitions: "12 each side", frequency: "3 times a week"}, stop_conditions: ["Stop and sit down if you feel dizzy, your vision goes dark or you have palpitations"], contraindications: ["Unable to stand steadily on your own"], text: "Holding a chair back, lift one straight leg out to the side with toes forward and trunk upright, then lower slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "Hold the kitchen counter, look straight ahead and slowly lift one foot, keeping the standing knee soft. This dose is for adults over 80."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Holding a chair back, lift one straight leg out to the side with toes forward while leaning your trunk the other way, then lower slowly."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Once steady with both hands, close your eyes"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
