- id: mixed-g-021
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "乳腺外科出院指导（三）患肢锻炼"
    text: |-
      术后腋下牵拉感多因瘢痕收缩引起，坚持活动会逐渐减轻。以下动作须在引流管拔除后进行。
      手指爬墙
      面对墙站立，患侧手指沿墙慢慢向上爬，到有牵拉感处停留5～10秒再退回。每回8～10次，每日3回。有助于恢复肩关节上举。
      梳头练习
      坐位，头保持正直，患侧手持梳子由前额梳向脑后。每回5次，每日2回。
      肩胛后缩
      双臂垂于体侧，两侧肩胛骨向中间夹紧，不要耸肩，保持3秒，每回12次。
  - evidence_id: E2
    text: |-
      温馨提示
      做任何一项锻炼时，如出现伤口渗液或患肢肿胀加重，请立即停止。皮下积液者不宜进行上述锻炼。术后三个月内不要做俯卧撑。
      病区每周三下午举办病友交流会，地点在住院部九楼示教室，欢迎家属一同参加。病理报告一般在术后十个工作日出具，可凭就诊卡在一楼自助机打印。
  claims:
  - {claim_id: c1, title: "手指爬墙", goal: "恢复肩关节上举", dosage: {repetitions: 10, duration: "停留8秒", frequency: "每天3回"}, contraindications: ["皮下积液"], stop_conditions: ["伤口渗液", "患肢肿胀加重"], text: "拔除引流管后开始。面墙而站，患侧手指顺墙缓慢上移，感到牵拉时停住，再退下来。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "梳头练习", dosage: {repetitions: 5, frequency: "每天2回"}, contraindications: ["皮下积液"], stop_conditions: ["伤口渗液或患肢肿胀加重时立即停止"], text: "拔除引流管后开始。坐好，头摆正，用患侧手从额前往脑后梳。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "肩胛后缩", dosage: {repetitions: 12, duration: "保持3秒"}, contraindications: ["皮下积液"], stop_conditions: ["伤口渗液", "患肢肿胀加重"], text: "拔除引流管后开始。手臂自然下垂，向内夹紧肩胛骨，避免耸肩。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5回"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["伤口渗液"]}, quote: "患肢肿胀加重"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "坐好，头摆正，用患侧手从额前往脑后梳。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有皮下积液也可照常练习"]}}
- id: mixed-g-022
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      髌骨骨折ORIF术后 康复医嘱
      I期（0-2w）支具锁0°
      1. 踝泵 20次/组×3组 tid，目的：促进静脉回流
      2. 股四头肌等长收缩 5s×10次 bid
      禁：负重深蹲
      II期（3-6w）
      1. 仰卧足跟滑动 10-15次/组×2组 qd，屈膝不超过90°，足跟不离床
      2. 侧卧髋外展 患肢在上、膝伸直，12次/组×3组，组间歇45s；可无痛完成3组后→踝部加0.5kg沙袋
      3. 股四头肌等长收缩 10s×20次 tid
      各期通用：切口裂开或小腿肿痛→停止训练。6w门诊复查X线。
  claims:
  - {claim_id: c1, title: "踝泵", goal: "促进静脉回流", dosage: {sets: 3, repetitions: 20, frequency: "每日3次"}, stop_conditions: ["切口裂开", "小腿肿痛"], text: "术后0-2周进行，支具锁定在0°。", evidence_ids: [E1]}
  - {claim_id: c2, title: "足跟滑动", dosage: {sets: 2, repetitions: 12, intensity: "屈膝不超过90°", frequency: "每日1次"}, stop_conditions: ["切口裂开", "小腿肿痛"], text: "术后3-6周进行。仰卧，脚跟始终贴着床面滑动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧卧髋外展", dosage: {sets: 3, repetitions: 12, rest: "45秒"}, progression: "能无痛做完3组后，在脚踝加0.5公斤沙袋", stop_conditions: ["切口裂开", "小腿肿痛"], text: "术后3-6周进行。侧躺，患腿在上并伸直膝盖。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至120°"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "能无痛做完3组后，在脚踝加2公斤沙袋"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "负重深蹲"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "在脚踝加0.5公斤沙袋"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["切口裂开", "小腿肿痛时放慢速度继续练"]}}
- id: mixed-g-023
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "直播回放 抱娃抱到手腕疼怎么办"
    text: |-
      好 刚进来的宝妈扣个一啊 咱们第一个动作叫拇指对指 大拇指挨个去碰另外四个指尖 轻轻碰就行别使劲捏 这个是练拇指灵活性的 做两组 每组十次 然后第二个 橡皮筋撑指 皮筋套在五个手指外面 慢慢撑开再慢慢收 手腕是直的啊 八到十二次 做三组 中间歇半分钟 这两个动作只要手指发麻 或者有刺痛 马上停下来
  - evidence_id: E2
    text: |-
      有人问肩膀前面紧怎么办 喂奶老含着胸嘛 那你做个门框胸肌拉伸 两个小臂贴在门框上 手肘跟肩一样高 往前迈一小步 腰别塌 停二十到三十秒 一共三次 一天两遍就够 肩膀脱过臼的朋友这个不要做啊 好我看看评论 护腕买哪个牌子 这个我就不推荐了 咱们不带货 下一个问题
  claims:
  - {claim_id: c1, title: "拇指对指", goal: "提高拇指灵活性", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["手指发麻", "刺痛"], text: "用拇指依次轻触其余四指指尖，不要用力捏。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橡皮筋撑指", dosage: {sets: 3, repetitions: "8-12", rest: "30秒"}, stop_conditions: ["手指发麻或刺痛时立即停止"], text: "把橡皮筋套在五指外侧，手腕伸直，缓慢张开再收拢。", evidence_ids: [E1]}
  - {claim_id: c3, title: "门框胸肌拉伸", dosage: {repetitions: 3, duration: "25秒", frequency: "每天2遍"}, contraindications: ["有肩关节脱位史"], text: "双前臂抵住门框，肘与肩齐平，向前跨一小步，不要塌腰。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后改用两根橡皮筋"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "双前臂抵住门框，肘举到高过头顶，向前跨一小步，不要塌腰。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
- id: mixed-g-024
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ## 开板前一个月，我在客厅练这些 ⛷️
      去年滑了半天腿就软了，今年决定提前做功课。
      ### ① 靠墙静蹲
      **作用**：增强大腿耐力
      **做法**：后背贴墙下滑，膝盖对准脚尖
      **量**：新手每组30秒，有训练基础的每组75秒，都是3组
      ### ② 弹力带侧向走
      **做法**：带子套在膝盖上方，半蹲着横向迈步
      **量**：2组，组间歇60秒
      **太难？** 去掉弹力带徒手走
      ### ③ 双腿臀桥 🍑
      仰卧屈膝，脚跟发力把臀部顶起来，15次×3组。
      > ⚠️ 不管哪个动作，膝盖卡住或锐痛就停！朋友在练跳箱，我没试过，就不评价了。
  claims:
  - {claim_id: c1, title: "靠墙静蹲", goal: "增强大腿耐力", dosage: {sets: 3, duration: "30秒"}, stop_conditions: ["膝盖卡住", "膝盖锐痛"], text: "适用于新手。背靠墙向下滑，膝盖与脚尖方向一致。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带侧走", dosage: {sets: 2, rest: "1分钟"}, regression: "不用弹力带，徒手完成", stop_conditions: ["膝盖卡住", "膝盖锐痛"], text: "弹力带套于膝上，保持半蹲向侧面迈步。", evidence_ids: [E1]}
  - {claim_id: c3, title: "双腿臀桥", dosage: {sets: 3, repetitions: 15}, stop_conditions: ["膝盖卡住或锐痛即停"], text: "屈膝平躺，用脚跟蹬地抬起臀部。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "75秒"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正O型腿"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "跳箱"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "保加利亚分腿蹲"}}
- id: mixed-g-025
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "维持性血液透析患者非透析日运动表"
    text: |-
      | 项目 | 要领 | 运动量 | 频率 | 目的 |
      |---|---|---|---|---|
      | 平地步行 | 穿防滑鞋，匀速走 | 15–20分钟，单次不得超过30分钟 | 每周3次 | 改善心肺耐力 |
      | 坐位伸膝 | 靠椅背坐，小腿抬平后慢放 | 每侧10次×2组 | 每周2次 | 增强股四头肌 |
      | 捏软球 | 内瘘侧手握球，捏紧3秒后松开 | 全天共60次，分3回，每回20次 | 每日 | — |

      注：发热者禁做表中所有项目。运动中出现胸闷、头晕应立即停止。
  - evidence_id: E2
    text: |-
      两次透析之间的体重增长与饮水、吃盐关系密切。建议每天清晨穿同样的衣物称重并记录，来院时交给责任护士。咸菜、腊肉和浓汤含钠较高，杨桃不可食用。口渴时可含一小块冰或用清水漱口。磷结合剂应随餐服用，具体剂量以医嘱为准，每月的抽血结果会张贴在个人透析手册的末页。
  claims:
  - {claim_id: c1, title: "平地步行", goal: "改善心肺耐力", dosage: {duration: "20分钟", frequency: "每周3次"}, contraindications: ["发热"], stop_conditions: ["胸闷", "头晕"], text: "在非透析日进行，穿上防滑鞋，速度保持均匀。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位伸膝", goal: "增强股四头肌", dosage: {sets: 2, repetitions: "每侧10次", frequency: "每周2次"}, contraindications: ["发热"], stop_conditions: ["胸闷", "头晕"], text: "在非透析日进行。靠着椅背坐，把小腿抬至水平再缓缓放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "捏软球", dosage: {repetitions: "每回20次", duration: "捏紧3秒", frequency: "每日3回"}, contraindications: ["发热"], stop_conditions: ["胸闷", "头晕"], text: "在非透析日进行。用内瘘一侧的手把球捏紧，再放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回60次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "发热者禁做表中所有项目"}
