- id: mixed-g-046
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const neuropathyBalance = [
        { name: 'Tandem stance', cue: 'Stand heel to toe beside a counter, eyes open', holdSeconds: 20, reps: 3,
          next: 'Let go of the counter once you can hold 20 s without swaying', stopIf: ['dizziness'] },
        { name: 'Side stepping', cue: 'Face the counter and step sideways, toes pointing forward', sets: 2, reps: 10,
          daysPerWeek: 4, avoidIf: ['open foot ulcer'], stopIf: ['dizziness', 'new foot pain'] },
        { name: 'Clock reach', purpose: 'improve control of weight shifting', cue: 'Hold a chair and tap one foot to 12, 3 and 6 o’clock',
          reps: 5, restSeconds: 45, stopIf: ['knee buckling'] },
      ];
  claims:
  - {claim_id: c1, title: "前后脚串联站立", dosage: {repetitions: 3, duration: "保持20秒"}, progression: "能不摇晃地保持20秒后，松开扶台面的手", stop_conditions: ["头晕"], text: "睁眼站在台面旁，一脚脚跟抵住另一脚脚尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧向迈步", dosage: {sets: 2, repetitions: 10, frequency: "每周4天"}, contraindications: ["足部开放性溃疡"], stop_conditions: ["头晕", "新出现的足部疼痛"], text: "面向台面横向迈步，脚尖朝前。", evidence_ids: [E1]}
  - {claim_id: c3, title: "时钟点地", goal: "改善重心转移的控制", dosage: {repetitions: 5, rest: "45秒"}, stop_conditions: ["膝盖打软"], text: "扶住椅子，用一只脚点向12点、3点和6点方向。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "软垫上前后脚串联站立"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "松开扶台面的手"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足部有开放性溃疡也可以练"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "降低血糖"}}
- id: mixed-g-047
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "尘肺病康复站居家训练表"
    text: |-
      下表供病情稳定的学员使用，复诊时请带上记录本。
      | 项目 | 做法 | 剂量 | 备注 |
      |---|---|---|---|
      | 缩唇呼吸 | 鼻吸气，嘴唇缩成吹口哨状慢慢呼出 | 每次5～10分钟，每日3次 | 可减轻气短 |
      | 弹力带扩胸 | 坐位，双手握带，呼气时向两侧拉开 | 2组，每组8～12次 | 肋骨骨折未愈者禁做 |
      | 原地踏步 | 扶椅背，双脚交替抬起 | 壹期患者15分钟；叁期患者5分钟 | 连续一周无明显气促后增加2分钟 |
      注：任何项目中出现胸痛或血氧低于88%，立即停止。不要做憋气吹气球，以免肺大疱破裂。
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "8分钟", frequency: "每天3次"}, stop_conditions: ["胸痛", "血氧低于88%"], text: "用鼻子吸气，再像吹口哨一样缓慢呼气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带扩胸", dosage: {sets: 2, repetitions: 10}, contraindications: ["肋骨骨折未愈合"], stop_conditions: ["胸痛", "血氧低于88%"], text: "坐好，两手握住弹力带，边呼气边向两边拉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "原地踏步（叁期患者）", dosage: {duration: "5分钟"}, progression: "连续一周没有明显气促，再加2分钟", stop_conditions: ["胸痛", "血氧低于88%"], text: "手扶椅背，左右脚轮流抬起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "憋气吹气球"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸痛", "血氧低于80%"]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两天没有明显气促，再加2分钟"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带推胸"}}
- id: mixed-g-048
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      问：宝宝四个月，头总往右歪，诊断是右侧肌性斜颈，在家能做什么？
      答：先做侧屈牵伸。宝宝仰卧，一手固定右肩，另一手把头轻轻带向左肩，每次保持10到15秒，做5下，一天3回。锁骨骨折没长好的不能做这个。再就是玩具引导转头，拿摇铃逗他自己往右看，不要用手扳，每回10下，能增加颈部主动旋转。
      问：哭了还要接着练吗？
      答：这两项练习中，只要剧烈哭闹或者脸色发青，就马上停。
  - evidence_id: E2
    text: |-
      问：我家娃不爱趴，一趴就哼哼，非得练吗？老人说太早趴对孩子不好。
      答：俯卧抬头值得练，可以增强颈背力量。在宝宝清醒、有大人看着时，让他趴在硬一点的垫子上，每次3～5分钟，全天累计30分钟。觉得吃力就在胸下垫个毛巾卷。出现吐奶要停止。很多孩子起初都不乐意，家长不必着急。
  claims:
  - {claim_id: c1, title: "颈部侧屈牵伸", dosage: {repetitions: 5, duration: "保持10秒", frequency: "每天3次"}, contraindications: ["锁骨骨折未愈"], stop_conditions: ["剧烈哭闹", "脸色发青"], text: "让宝宝平躺，稳住右肩，将头轻柔地侧向左肩。", evidence_ids: [E1]}
  - {claim_id: c2, title: "玩具引导转头", goal: "增加颈部主动旋转", dosage: {repetitions: 10}, stop_conditions: ["剧烈哭闹或脸色发青时立即停止"], text: "用摇铃吸引宝宝主动看向右侧，不用手扳头。", evidence_ids: [E1]}
  - {claim_id: c3, title: "俯卧抬头", goal: "增强颈背力量", dosage: {duration: "每次3-5分钟"}, regression: "吃力时胸下垫毛巾卷", stop_conditions: ["吐奶"], text: "宝宝醒着且有成人看护时，趴在较硬的垫子上。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "让宝宝平躺，稳住右肩，将头轻柔地侧向右肩。"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["剧烈哭闹或脸色发青时放慢速度继续"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后改为坐在瑜伽球上转头"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
- id: mixed-g-049
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "鼻咽癌放疗后张口困难"
    text: |-
      背景: 放疗后咀嚼肌可逐渐纤维化，早期往往没有感觉
      训练:
        - 名称: 叠压舌板撑口
          目的: 扩大张口度
          步骤: 将叠好的压舌板放在上下后牙之间
          保持: 30秒
          次数: 5
          进阶: 连续3天无痛后加1片
          禁忌: [颌骨坏死, 牙齿明显松动]
        - 名称: 下颌侧移
          步骤: 微张口，下巴缓慢移向左右两侧，头不动
          次数: 每侧10次
          频率: 每日3次
        - 名称: 鼓腮
          步骤: 闭唇，把两颊鼓起
          保持: 5秒，不得超过8秒
          次数: 20
      通用停止条件: [口腔出血, 颌部剧痛]
  claims:
  - {claim_id: c1, title: "叠压舌板撑口", goal: "扩大张口度", dosage: {repetitions: 5, duration: "半分钟"}, progression: "连续3天不痛再增加1片", contraindications: ["颌骨坏死", "牙齿明显松动"], stop_conditions: ["口腔出血", "颌部剧痛"], text: "把一叠压舌板置于上下后牙间。", evidence_ids: [E1]}
  - {claim_id: c2, title: "下颌侧移", dosage: {repetitions: "每侧10次", frequency: "每天3次"}, stop_conditions: ["口腔出血", "颌部剧痛"], text: "头保持不动，嘴稍张开，下巴慢慢左右移动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "鼓腮练习", dosage: {repetitions: 20, duration: "保持5秒"}, stop_conditions: ["口腔出血", "颌部剧痛"], text: "合拢嘴唇，鼓起双颊。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "保持15秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["颌骨坏死"]}, quote: "牙齿明显松动"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "抗阻下颌侧移"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "增加1片压舌板"}}
- id: mixed-g-050
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "夹纸练习"
    text: |-
      肘管综合征患者常觉得手指并不拢、拿筷子费劲，这与手内的小肌肉变弱有关。本动作用于增强骨间肌力量。手指伸直，把一张纸夹在相邻两指之间，另一只手轻轻往外抽。每次夹住5秒，重复8～10次，隔日练习。常见错误是弯起手指去勾纸。若小指麻木加重，应停止练习。
  - evidence_id: E2
    title: "尺神经滑动"
    text: |-
      坐直，患侧手臂向侧方抬起，屈肘时手腕放平，伸肘时手腕后翘，来回缓慢交替，不在末端停留。每组6次，做2组，组间歇1分钟。肘部骨折尚未愈合者禁用。出现放电样疼痛即停止。神经的恢复通常比肌肉慢，以月来计算，短期内感觉变化不大属于常见情况，可在复诊时与医生讨论。
  - evidence_id: E3
    title: "橡皮筋张指"
    text: |-
      准备一根普通的细橡皮筋，套在五指末节外侧，前臂平放桌面，五指慢慢向外撑开，再有控制地收回。建议每组12～15次，每天1次。能轻松完成15次后，可增加到两根橡皮筋。对乳胶过敏者不宜做本练习。门诊中也有人问起握力器，那属于另一类器械，本条目不作介绍。
  claims:
  - {claim_id: c1, title: "夹纸练习", goal: "增强骨间肌力量", dosage: {repetitions: 8, duration: "5秒", frequency: "隔天一次"}, stop_conditions: ["小指麻木加重"], text: "用伸直的相邻两指夹住纸，另一手轻轻外拉。", evidence_ids: [E1]}
  - {claim_id: c2, title: "尺神经滑动", dosage: {sets: 2, repetitions: 6, rest: "60秒"}, contraindications: ["肘部骨折未愈合"], stop_conditions: ["放电样疼痛"], text: "坐直并侧抬患臂，缓慢交替做屈肘平腕和伸肘翘腕，末端不停留。", evidence_ids: [E2]}
  - {claim_id: c3, title: "橡皮筋张指", dosage: {repetitions: 12, frequency: "每日1次"}, progression: "轻松做满15次后改用两根橡皮筋", contraindications: ["乳胶过敏"], text: "前臂放在桌上，指端套上橡皮筋，缓慢张开五指再收回。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "握力器训练"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "正中神经滑动"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "轻松做满15次后改用四根橡皮筋"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肘部骨折未愈合时也可进行"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除肘部肿胀"}}
