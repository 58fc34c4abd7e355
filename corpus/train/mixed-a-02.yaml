- id: mixed-a-006
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "动静脉内瘘术后手部锻炼告知单"
    text: |-
      内瘘是透析患者的“生命线”，一般需要4～8周才能成熟。
      一、手指活动（术后24小时起）
      术侧手臂用软枕垫高，五指轻轻屈伸，手腕不动。每次3～5分钟，每日4次，可减轻手部肿胀。
      二、握球运动（拆线后）
      术侧手握橡皮球，用力捏紧5秒后放松，每组20次，每日3组，以促进内瘘成熟。
      三、束臂握拳（术后3周起，须经护士评估）
      用健侧手环握术侧上臂，术侧反复握拳。每次加压10～15秒，最长不得超过20秒，重复5次。
      以上锻炼中如发现伤口渗血或内瘘震颤消失，应立即停止并来院就诊。
  claims:
  - {claim_id: c1, title: "手指屈伸活动", goal: "减轻手部肿胀", dosage: {duration: "5分钟", frequency: "每天4次"}, stop_conditions: ["伤口渗血或内瘘震颤消失时立即停止并就诊"], text: "术后24小时开始，用软枕垫高术侧手臂，保持手腕不动，轻轻屈伸五指。", evidence_ids: [E1]}
  - {claim_id: c2, title: "握球运动", goal: "促进内瘘成熟", dosage: {sets: 3, repetitions: 20, duration: "捏紧5秒", frequency: "每日"}, stop_conditions: ["伤口渗血或内瘘震颤消失时立即停止并就诊"], text: "拆线后进行，用术侧手捏紧橡皮球再放松。", evidence_ids: [E1]}
  - {claim_id: c3, title: "束臂握拳", dosage: {repetitions: 5, duration: "每次加压10秒"}, stop_conditions: ["伤口渗血或内瘘震颤消失时立即停止并就诊"], text: "术后3周起、经护士评估后再做。健侧手环握住术侧上臂，术侧手反复握拳。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次加压40秒"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每组60次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "健侧手环握住术侧上臂，术侧手反复握拳。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["伤口渗血时立即停止并就诊"]}, quote: "内瘘震颤消失"}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后改用10公斤握力器"}}
- id: mixed-a-007
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "巴金森氏症居家運動 衛教單張"
    text: |-
      ## 運動處方：每週 5 天，請於藥效良好時進行
      <table border=1><tr><td>項目</td><td>做法</td><td>份量</td></tr><tr><td>坐姿軀幹旋轉</td><td>雙手抱胸，上身慢慢轉向左右兩側，臀部不離開椅面</td><td>左右各 10 下</td></tr><tr><td>原地高抬腿踏步</td><td>手扶穩固椅背，大聲數拍子，膝蓋輪流抬高</td><td>1~2 分鐘，做 3 回</td></tr><tr><td>坐到站</td><td>坐到椅子前緣，身體前傾後站起</td><td>8~12 下，做 2 回</td></tr></table>
      運動中若感到頭暈或眼前發黑，請立刻停止並坐下。
  - evidence_id: E2
    text: |-
      （續上頁）許多病友走路會愈走愈小步，甚至雙腳像黏在地上，此時地面的視覺提示很有幫助。
      ◎跨線步行：在走廊地板每隔 45 公分貼一條彩色膠帶，由家屬在旁陪同，每一步都跨過一條線，腳跟先著地。每次練習 10 分鐘，一天 2 次，可以加大步幅。連續一週都沒有絆到後，可將間距加寬至 55 公分。
      ◎請勿自行練習倒退走，容易向後跌倒。
  claims:
  - {claim_id: c1, title: "坐姿軀幹旋轉", dosage: {repetitions: "每側10下", frequency: "每週5天"}, stop_conditions: ["頭暈或眼前發黑時立刻停止並坐下"], text: "在藥效良好時練習。雙手抱胸，臀部貼著椅面，緩慢向左右轉動上身。", evidence_ids: [E1]}
  - {claim_id: c2, title: "原地高抬腿踏步", dosage: {sets: 3, duration: "1分鐘", frequency: "每週5天"}, stop_conditions: ["頭暈或眼前發黑時立刻停止並坐下"], text: "選藥效良好的時段，扶著穩固的椅背，一邊大聲數拍一邊輪流抬膝。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐到站", dosage: {sets: 2, repetitions: 10, frequency: "一週5天"}, stop_conditions: ["頭暈或眼前發黑時立刻停止並坐下"], text: "藥效良好時進行，先移到椅子前緣，上身前傾再站起來。", evidence_ids: [E1]}
  - {claim_id: c4, title: "跨線步行", goal: "加大步幅", dosage: {duration: "10分鐘", frequency: "每日2次"}, progression: "連續一週未絆到，可把間距加寬到55公分", text: "地板每45公分貼一條膠帶，在家屬陪同下一步跨一條線，以腳跟先著地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: progression_detail_changed, support: not_supported, set: {progression: "連續一週未絆到，可把間距加寬到75公分"}}
    - {claim_id: c4, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "自行練習倒退走"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["頭暈或眼前發黑時放慢速度繼續踏步"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "每側25下"}}}
- id: mixed-a-008
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      哈喽宝妈们 抱娃抱到大拇指根疼的看过来 今天三个动作 第一个叫拇指被动外展 手掌立在桌上小指那一侧朝下 用另一只手把大拇指轻轻抬起来再放回去 疼的这只手完全不要使劲 做十到十五下就行 第二个皮筋撑指 皮筋套在五个手指外面 慢慢撑开再慢慢收 一组十二个做两组 隔天练一次 这个是练拇指外展力量的 等你做完两组一点都不疼了再加一根皮筋 这两个动作做的时候只要出现刺痛或者手指发麻 马上停
  - evidence_id: E2
    title: "妈妈手自救（下）"
    text: |-
      好接着说第三个 手腕离心尺偏 前臂搭在桌边大拇指朝上 手里拿一瓶小的矿泉水 慢慢往下放 然后用另一只手帮忙托回来 八次一组 三组 组间歇个半分钟 重量别超过五百克啊 手腕正红肿发热的这个动作不能做 评论区有人问甩手行不行 不行 越甩越肿 好了记得点赞收藏
  claims:
  - {claim_id: c1, title: "拇指被动外展", dosage: {repetitions: "10-15"}, stop_conditions: ["刺痛", "手指发麻"], text: "手掌小指侧朝下立于桌面，患手放松，由另一只手轻轻抬起拇指再放回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "皮筋撑指", goal: "增强拇指外展力量", dosage: {sets: 2, repetitions: 12, frequency: "隔日1次"}, progression: "完成两组完全不痛后，增加一根皮筋", stop_conditions: ["出现刺痛或手指发麻立即停止"], text: "把皮筋套在五指外侧，缓慢张开后缓慢收回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "手腕离心尺偏", dosage: {sets: 3, repetitions: 8, rest: "30秒", intensity: "负重不超过500克"}, contraindications: ["手腕红肿发热"], text: "前臂放在桌边、拇指向上，握小瓶水缓慢下放，再用另一只手托回。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手腕红肿发热时也可以练习"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "手掌小指侧朝下立于桌面，患手主动用力，对抗另一只手抬起拇指再放回。"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "手腕离心屈腕"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "增加一根皮筋"}}
- id: mixed-a-009
  lang: zh-Hans
  tags: [yaml, unit]
  evidence:
  - evidence_id: E1
    title: "Shaker抬头训练"
    text: |-
      unit: dys-014
      目的: 增强舌骨上肌群力量
      体位: 去枕平卧
      步骤:
        - 抬头看自己的脚尖
        - 双肩不离开床面
      剂量:
        一般成人: {保持: 60秒, 次数: 3, 间歇: 60秒}
        80岁以上: {保持: 15秒, 次数: 3, 间歇: 60秒}
      频率: 每日3次
      禁忌: [颈椎不稳, 气管切开]
      终止指征: [颈部疼痛]
  - evidence_id: E2
    title: "舌制动吞咽（Masako法）"
    text: |-
      unit: dys-021
      目的: 加强咽后壁收缩
      步骤:
        - 舌尖伸出少许，用上下门牙轻轻咬住
        - 保持此位置空咽唾液
      剂量:
        每组: 5-8次
        组数: 2
      注意: 只可空咽，不得配合食物或水
      备注: 常与冰刺激出现在同一疗程中，后者疗效证据不足
  - evidence_id: E3
    text: |-
      - 名称: 压舌板抗阻伸舌
        做法: 舌尖向前顶住压舌板，头部保持不动
        保持秒数: 5
        重复: 10
        退阶: 撤去压舌板，只做伸舌
        禁忌: 舌部溃疡
      - 名称: 鼓腮
        做法: 闭紧双唇，鼓起两颊，不要漏气
        保持秒数: 10
        重复: 6
        目的: 改善口唇闭合
      - 名称: 吹纸
  claims:
  - {claim_id: c1, title: "Shaker抬头训练", goal: "增强舌骨上肌群力量", dosage: {repetitions: 3, duration: "15秒", rest: "1分钟", frequency: "每天3次"}, contraindications: ["颈椎不稳", "气管切开"], stop_conditions: ["颈部疼痛"], text: "此为80岁以上者的剂量。不垫枕头平躺，肩膀贴床，抬头看脚尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "Masako舌制动吞咽", goal: "加强咽后壁收缩", dosage: {sets: 2, repetitions: 6}, text: "门牙轻咬伸出的舌尖，然后吞咽唾液。只能空咽，不可同时进食或饮水。", evidence_ids: [E2]}
  - {claim_id: c3, title: "抗阻伸舌", dosage: {repetitions: 10, duration: "5秒"}, regression: "不用压舌板，单纯伸舌", contraindications: ["舌部溃疡"], text: "头不动，用舌尖向前抵住压舌板。", evidence_ids: [E3]}
  - {claim_id: c4, title: "鼓腮练习", goal: "改善口唇闭合", dosage: {repetitions: 6, duration: "保持10秒"}, text: "双唇紧闭，把两颊鼓起且不漏气。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "冰刺激"}}
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减轻夜间打鼾"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "门牙轻咬伸出的舌尖，含一小口温水后吞咽。"}}
- id: mixed-a-010
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "下山膝蓋軟？登嘉明湖前我練的三招"
    text: |-
      上山靠心肺，下山靠大腿！出發前八週開始，**每週練 2～3 次**就好 ⛰️

      **① 離心下階**
      站在階梯上，一腳慢慢往下點地再收回，支撐腳的膝蓋對準第二腳趾。
      👉 每腳 10 下 × 3 組，階高不要超過 20 公分
      👉 練的是下坡的煞車能力

      **② 靠牆深蹲**
      背貼牆往下滑，小腿與地面垂直。
      👉 撐 30～45 秒 × 4 組，組間休 1 分鐘
      👉 撐不住就蹲淺一點

      **③ 背包爬樓梯**
      背 5 公斤往上爬，下樓搭電梯。
      👉 一次 20 分鐘；隔天膝蓋不痠的話，下週再加 1 公斤

      🚫 膝蓋有積水的山友，三招都先別做。練到一半膝蓋卡住或刺痛，請直接收工。
  claims:
  - {claim_id: c1, title: "離心下階", goal: "訓練下坡煞車能力", dosage: {sets: 3, repetitions: "每腳10下", frequency: "每週2次"}, contraindications: ["膝蓋積水"], stop_conditions: ["膝蓋卡住", "膝蓋刺痛"], text: "站上不高於20公分的階梯，單腳緩慢下放點地後收回，支撐腳膝蓋朝向第二腳趾。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠牆深蹲", dosage: {sets: 4, duration: "40秒", rest: "60秒", frequency: "每週2-3次"}, regression: "撐不住時減少下蹲深度", contraindications: ["膝蓋積水"], stop_conditions: ["膝蓋卡住或刺痛就停止"], text: "背靠牆面下滑，保持小腿垂直地面。", evidence_ids: [E1]}
  - {claim_id: c3, title: "背包爬樓梯", dosage: {duration: "20分鐘", intensity: "負重5公斤", frequency: "每週2-3次"}, progression: "若隔天膝蓋不痠，下週增加1公斤", contraindications: ["膝蓋積水"], stop_conditions: ["膝蓋卡住或刺痛就停止"], text: "背著背包上樓，下樓改搭電梯。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "單腳靠牆深蹲"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "若隔天膝蓋不痠，下週增加3公斤"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每組每腳30下"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝蓋積水者戴上護膝即可進行"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "能撐滿45秒後，雙膝間加夾一顆球"}}
