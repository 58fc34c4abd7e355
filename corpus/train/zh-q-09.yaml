- id: zh-q-049
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "做了内瘘 什么时候开始捏球"
    text: |-
      全部回答(2)
      肾内科 赵医生 三甲
      术后24小时只动动手指就行。拆线以后开始捏橡皮握力球，捏紧3-5秒再松，一次练10分钟，每日3-4次，能促进内瘘成熟。这只手提东西不能超过5斤。伤口红肿渗血的不要捏。练完摸一下，震颤没了马上停止锻炼来医院。
      热心网友
      我爸那时候一次捏一个小时，也没啥事
  claims:
  - {claim_id: c1, title: "握球锻炼（拆线后）", goal: "促进动静脉内瘘成熟", dosage: {duration: "每次10分钟", frequency: "每天4次"}, stop_conditions: ["内瘘震颤消失时立即停止并就医"], contraindications: ["伤口红肿或渗血"], text: "每下捏紧3到5秒再放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次1小时"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "拍球锻炼（拆线后）"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["内瘘震颤消失时加大力度继续捏"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低血肌酐"}}
    wordings:
    - [c1, duration, "一回捏十分钟", "一回捏三分钟", unsupported, "一次练10分钟"]
    - [c1, frequency, "一天三回", "一天十回", unsupported, "每日3-4次"]
    - [c1, action, "捏橡皮球", "提哑铃", unsupported, "捏橡皮握力球"]
    - [c1, goal, "让瘘管尽快长成熟", "让肾功能尽快恢复", unsupported, "能促进内瘘成熟"]
- id: zh-q-050
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "臀推：你需要知道的一切（下）"
    text: |-
      编程（Programming）
      取决于你在追逐什么。为了力量，我喜欢杠铃臀推5组3–5次，休息3分钟；为了肌肥大，3–4组8–12次，休息90秒，在油箱里留下2次。两种情况下都是一周两次。热身？徒手臀桥20次，搞定。
      使用双重渐进：当你在每一组都击中次数范围的顶端，加10磅。
      常见错误
      用腰椎过伸来假装锁定。如果你在下背而不是屁股感到疼痛，终止该组。
      Figure 3. 正确（左）与错误（右）
  claims:
  - {claim_id: c1, title: "杠铃臀推", goal: "增肌", dosage: {sets: 4, repetitions: 10, rest: "90秒", frequency: "每周2次"}, progression: "每组都做到12次后加10磅", stop_conditions: ["下背疼痛时终止该组"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "3分钟"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿杠铃臀推"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每次训练加10磅"}}
    wordings:
    - [c1, sets, "增肌做三组", "增肌做五组", unsupported, "3–4组8–12次"]
    - [c1, frequency, "每星期安排两回", "每星期安排四回", unsupported, "一周两次"]
    - [c1, action, "杠铃臀冲", "杠铃卧推", unsupported, "杠铃臀推"]
    - [c1, intensity, "每组保留2次余力", "每组做到完全力竭", contradicted, "在油箱里留下2次"]
- id: zh-q-051
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "强直性脊柱炎患者实践指南"
    text: |-
      问题 9 AS 患者宜选择何种运动?
      推荐意见: 病情稳定者可进行水中体操、普拉提或仰泳, 以
      维持脊柱活动度, 每次 30-40 min, 每周 3 次 (1B); 每日另行
      扩胸深呼吸 2 次, 每次 5 min (2C)。
      推荐说明: 一项纳入 69 例患者的试验采用每次 90 min 的
      越野行走, 因脱落率高, 本指南不作推荐。脊柱已融合者避免
      对抗性球类。急性发作期不宜进行上述水中及垫上运动; 运动
      时新发颈背部锐痛应停止。
  claims:
  - {claim_id: c1, title: "普拉提", goal: "维持脊柱活动度", dosage: {duration: "35分钟", frequency: "每周3次"}, stop_conditions: ["新出现颈背部锐痛时停止"], contraindications: ["急性发作期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扩胸深呼吸", dosage: {duration: "5分钟", frequency: "每天2次"}, stop_conditions: ["颈背新发锐痛即停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "越野行走"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性发作期可照常练习"]}}
    wordings:
    - [c1, duration, "一节课半小时", "一节课五分钟", unsupported, "每次 30-40 min"]
    - [c1, frequency, "一周上三回", "一天上两回", unsupported, "每周 3 次"]
    - [c1, action, "普拉提练习", "搏击操练习", unsupported, "水中体操、普拉提或仰泳"]
    - [c1, goal, "保持脊柱灵活", "逆转脊柱融合", unsupported, "维持脊柱活动度"]
- id: zh-q-052
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "呼吸法对比"
    text: |-
      # 03-身心/呼吸
      - **4-7-8**
      	- 吸4 屏7 呼8（秒）
      	- 一次 4 轮；第一个月**不得多于 4 轮**
      	- 一天 2 次
      	- 用途:: 助眠
      	- 满一个月且不头晕，可加到 8 轮
      - **箱式**
      	- 4-4-4-4，开会前 3 分钟
      - **风箱式**
      	- 30 下 × 3，只在早上
      - 通用
      	- 发晕、手麻 → 停，恢复自然呼吸
      collapsed:: true
  claims:
  - {claim_id: c1, title: "4-7-8呼吸法（第一个月）", goal: "帮助入睡", dosage: {repetitions: "4轮", frequency: "每天2次"}, progression: "练满一个月且没有头晕，可增至8轮", stop_conditions: ["头晕或手麻时停止，恢复自然呼吸"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "8轮"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "蜂鸣呼吸法（第一个月）"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "练满一周且没有头晕，可增至8轮"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "发晕、手麻 → 停"}
    wordings:
    - [c1, repetitions, "每回四个循环", "每回三十个循环", contradicted, "一次 4 轮"]
    - [c1, frequency, "每日两遍", "每日四遍", unsupported, "一天 2 次"]
    - [c1, action, "吸4秒屏7秒呼8秒的呼吸", "吸8秒屏7秒呼4秒的呼吸", unsupported, "吸4 屏7 呼8（秒）"]
    - [c1, goal, "更容易睡着", "更不容易哮喘", unsupported, "助眠"]
- id: zh-q-053
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "一觉醒来嘴歪了，除了扎针还能做什么"
    text: |-
      往期回顾｜三伏贴预约开始啦
      针灸科提醒：面瘫发病头7天是急性期，以休息为主，不做表情训练。进入恢复期后，对着镜子做抬眉、闭眼、耸鼻、示齿、鼓腮，每个动作保持3～5秒、重复10遍，一天3回，帮助面肌恢复力量。做之前可以热毛巾敷脸10分钟。别拿嚼口香糖当锻炼，容易练出联带动作。一旦发现脸上肌肉不自主抽动，先停练，来门诊看看。
      门诊时间：周一至周六 8:00-17:00
  claims:
  - {claim_id: c1, title: "对镜鼓腮练习", goal: "恢复面肌力量", dosage: {repetitions: 10, duration: "保持4秒", frequency: "每天3次"}, stop_conditions: ["面部肌肉不自主抽动时停练并就诊"], contraindications: ["发病7天内的急性期"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "嚼口香糖练习"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持10秒"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "面瘫发病头7天是急性期，以休息为主，不做表情训练"}
    wordings:
    - [c1, duration, "鼓住五秒", "鼓住十分钟", unsupported, "每个动作保持3～5秒"]
    - [c1, frequency, "每日练三遍", "每日练十遍", unsupported, "一天3回"]
    - [c1, action, "鼓腮帮子", "伸舌头", unsupported, "抬眉、闭眼、耸鼻、示齿、鼓腮"]
    - [c1, stop_condition, "脸自己跳动抽搐就先不练，去看门诊", "脸自己跳动抽搐是好转，不用看门诊", contradicted, "肌肉不自主抽动，先停练，来门诊看看"]
- id: zh-q-054
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "五禽戏"
    text: |-
      ……相传为华佗所编。现行版本每戏两式，通练一遍约13分钟。
      单式选练
      熊运：两手握空拳置于下腹，以腰腹带动上身画立圆，左右各转4至8圈，每日2次，传统上用于健运脾胃。饭后一小时内及腰椎滑脱者不宜。
      鸟飞：一腿提膝独立，两臂如翅起落，左右各3次，每日1次，用于锻炼平衡。
      虎扑：前俯幅度大，年老者不建议单练。
      （图：熊运 分解动作一至四）
  claims:
  - {claim_id: c1, title: "五禽戏·熊运", goal: "健运脾胃", dosage: {repetitions: "左右各6圈", frequency: "每天2次"}, contraindications: ["饭后1小时内", "腰椎滑脱"], evidence_ids: [E1]}
  - {claim_id: c2, title: "鸟飞", goal: "锻炼平衡能力", dosage: {repetitions: "每侧3次", frequency: "每天1次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "熊爬"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "哑铃飞鸟"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧8次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["饭后可立即练习", "腰椎滑脱"]}}
    wordings:
    - [c1, repetitions, "每个方向转八圈", "每个方向转十三圈", unsupported, "左右各转4至8圈"]
    - [c2, frequency, "一天一回", "一天两回", unsupported, "左右各3次，每日1次"]
    - [c2, action, "五禽戏鸟飞式", "五禽戏鹿奔式", unsupported, "鸟飞：一腿提膝独立"]
    - [c1, goal, "增强脾胃运化", "增强听力视力", unsupported, "传统上用于健运脾胃"]
