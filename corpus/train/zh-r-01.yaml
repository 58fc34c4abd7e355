- id: zh-r-001
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "人工膝關節置換術後衛教單張"
    text: |-
      三、術後運動
      (一)術後第1天：足踝幫浦運動，腳板用力往上翹再往
      下踩，每回20下，每天6回。
      圖一 腳板上翹      圖二 腳板下踩
      (二)術後第2～3天：直膝抬腿，平躺，好腳彎曲，患肢伸
      直抬離床面約20公分，維持5～10秒後放下，每回10
      下，每天3回，可增強大腿前側肌力。
      -2-  骨科病房 護理部製
      (三)術後第4天起：坐床緣垂腿彎膝，每回15分鐘，每天2回。
      ※運動中若傷口滲血或小腿腫痛，請立即停止並告知護理師。
  claims:
  - {claim_id: c1, title: "直腿抬高", goal: "增强大腿前侧肌肉力量", dosage: {repetitions: "每回10下", duration: "保持8秒", frequency: "每天3回"}, text: "术后第2至3天进行。", stop_conditions: ["伤口渗血或小腿肿痛时立即停止并告诉护士"], evidence_ids: [E1]}
  - {claim_id: c2, title: "踝泵运动", dosage: {repetitions: 20, frequency: "每日6次"}, text: "术后第1天做。", stop_conditions: ["出现伤口渗血、小腿肿痛，马上停下并通知护士"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每回20下"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日2次"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "绑沙袋负重直腿抬高"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿肿痛时放慢速度继续做即可"]}}
    wordings:
    - [c1, duration, "抬起后停5到10秒", "抬起后停20秒", unsupported, "維持5～10秒後放下"]
    - [c1, frequency, "一天做三回", "一天做六回", unsupported, "每天3回"]
    - [c2, action, "足踝泵动练习", "足踝绕圈练习", unsupported, "足踝幫浦運動"]
    - [c1, goal, "锻炼大腿前面的肌力", "锻炼小腿后面的肌力", unsupported, "可增強大腿前側肌力"]
- id: zh-r-002
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "醫言有理｜晨運的學問"
    text: |-
      上周覆診，七十歲的陳伯問我：「醫生，血壓高係咪唔郁得？」其實剛好相反。我通常建議病情穩定的長者揀急步行、踏健身單車或游水一類帶氧運動，每次30至45分鐘，一星期五日，做到微微氣喘但仍可傾偈便夠，持之以恆有助降血壓。事前先花10分鐘熱身，完結後再用5分鐘緩和。至於掌上壓和舉重這類容易閉氣的動作，則不宜做。要留意，出門前量得上壓高於180，當日便不應運動；途中若覺胸口翳悶或頭暈，須即時停下。（作者為家庭醫學專科醫生）
  claims:
  - {claim_id: c1, title: "快走", goal: "帮助降低血压", dosage: {duration: "每次40分钟", frequency: "每周5天", intensity: "微喘但还能聊天"}, stop_conditions: ["胸闷或头晕时立刻停下"], contraindications: ["收缩压高于180当天不运动"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "俯卧撑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次10分钟"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "出門前量得上壓高於180，當日便不應運動"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防骨质疏松"}}
    wordings:
    - [c1, duration, "每回半小时", "每回5分钟", unsupported, "每次30至45分鐘"]
    - [c1, frequency, "一周走五天", "一周走两天", unsupported, "一星期五日"]
    - [c1, action, "健步快走", "倒退快走", unsupported, "急步行"]
    - [c1, intensity, "稍有气喘，仍能交谈", "大口喘气，无法交谈", contradicted, "微微氣喘但仍可傾偈"]
- id: zh-r-003
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "course_2291"
    text: |-
      {"课程":"居家臀腿K2","热身":{"名称":"开合跳","时长":"60秒"},"动作":[{"名称":"蚌式开合","组数":3,"次数":"每侧12-15","组间休息":"30秒","作用":"激活臀中肌"},{"名称":"靠墙静蹲","组数":2,"保持":"45秒","组间休息":"90秒"}],"建议频率":"每周3-4次","进阶":"蚌式能轻松完成每侧15次后，在膝上套弹力带","提示":"任何动作出现关节刺痛请停止训练","已练人数":18244}
  claims:
  - {claim_id: c1, title: "蚌式", goal: "激活臀中肌", dosage: {sets: 3, repetitions: "每侧12次", rest: "30秒", frequency: "每周3次"}, progression: "每侧15次能轻松完成后，在膝盖上方加弹力带", stop_conditions: ["关节刺痛即停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall sit", dosage: {sets: 2, duration: "hold 45 seconds", rest: "90 seconds"}, stop_conditions: ["Stop if you feel stabbing joint pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "90秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 60 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "直接在膝盖上方加弹力带"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    wordings:
    - [c1, sets, "做三组", "做两组", unsupported, '"名称":"蚌式开合","组数":3']
    - [c2, rest, "a minute and a half between sets", "half a minute between sets", unsupported, '"组间休息":"90秒"']
    - [c1, action, "蚌壳式开合", "坐姿剪刀腿开合", unsupported, "蚌式开合"]
    - [c1, progression, "轻松做满每侧15次再把弹力带套到膝上", "轻松做满每侧8次再把弹力带套到膝上", unsupported, "蚌式能轻松完成每侧15次后，在膝上套弹力带"]
- id: zh-r-004
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "動靜脈瘻管照護"
    text: |-
      手臂請用枕頭墊高。
      握 球 運 動
      目的：促進瘻管血管擴張成熟
      1. 手術後第 3 天，傷口無出血即可開始。手握軟式橡
      皮球，用力握緊 5 秒再放
      （圖 3：握緊）（圖 4：放鬆）
      鬆，每次做 10~15 分鐘，每日 4~6 次。
      2. 術後第 14 天拆線後，可改用握力器。
      3. 每日至少觸摸瘻管 2 次，應有沙沙震顫感。
      4. 握球時如手指發紫、冰冷，應停止並儘速回診。
      表單編號 HD-017 第三版
  claims:
  - {claim_id: c1, title: "握球运动", goal: "促进内瘘血管扩张成熟", dosage: {duration: "每次10分钟", frequency: "每天5次"}, progression: "术后第14天拆线后可换成握力器", text: "术后第3天、伤口没有出血时开始。", stop_conditions: ["手指发紫或冰冷时停止并尽快复诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "术后第3天即可换成握力器"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "抛接球运动"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "握球時如手指發紫、冰冷，應停止並儘速回診"}
    wordings:
    - [c1, duration, "每次练一刻钟", "每次练5分钟", unsupported, "每次做 10~15 分鐘"]
    - [c1, frequency, "一日四到六次", "一日两到三次", unsupported, "每日 4~6 次"]
    - [c1, action, "捏软橡皮球", "拍软橡皮球", unsupported, "握 球 運 動"]
    - [c1, stop_condition, "手指变紫、发凉就别再握，尽早回医院", "手指变紫、发凉就多握几下，不必回医院", contradicted, "手指發紫、冰冷，應停止並儘速回診"]
- id: zh-r-005
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "字幕 第12期"
    text: |-
      00:02:11 好 刚才的猫牛式做完8个了啊
      00:02:15 下面这个叫死虫式
      00:02:19 躺平 腰贴住垫子 对侧手脚慢慢放下去
      00:02:27 一边10个 咱们做3组
      00:02:31 中间歇个40秒
      00:02:36 它练的就是核心稳定
      00:02:40 隔天练一次就行 别贪多
      00:02:46 有人问仰卧起坐行不行 腰突的千万别做
      00:02:53 做死虫的时候腿要是发麻 马上停
  claims:
  - {claim_id: c1, title: "死虫式", goal: "提高核心稳定性", dosage: {sets: 3, repetitions: "每侧10个", rest: "组间40秒", frequency: "隔日一次"}, stop_conditions: ["腿麻时立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧8个"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每天两次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿麻时坚持把这一组做完"]}}
    wordings:
    - [c1, repetitions, "左右各10次", "左右各8次", unsupported, "一边10个"]
    - [c1, rest, "每组之间歇40秒", "每组之间歇10秒", unsupported, "中间歇个40秒"]
    - [c1, action, "仰卧死虫练习", "负重死虫练习", unsupported, "下面这个叫死虫式"]
    - [c1, goal, "让核心更稳定", "让突出的椎间盘回位", unsupported, "它练的就是核心稳定"]
- id: zh-r-006
  lang: zh-Hant
  tags: [table, pdf]
  evidence:
  - evidence_id: E1
    title: "乳房手術後復健"
    text: |-
      | 時間 | 項目 | 做法 | 份量 |
      |---|---|---|---|
      | 術後1-2天 | 手指握放 | 握拳再張開 | 20下/回，5回/天 |
      | 術後3-6天 | 梳頭運動 | 手肘靠桌，頭保持正直 | 5下/回，4回/天 |
      | 引流管拔除後 | 手指爬牆 | 面牆，手指逐步上<br>爬，最高處停15秒 | 8~10下/回，3回/天 |
      爬牆可改善肩關節活動度。註1：引流管未拔除者不可做爬牆。註2：任何運動中傷口裂開或手臂突然腫脹，請停止。
  claims:
  - {claim_id: c1, title: "爬墙运动", goal: "改善肩关节活动范围", dosage: {repetitions: "8-10", duration: "最高处停留15秒", frequency: "每天3回"}, stop_conditions: ["伤口裂开或手臂突然肿胀时停止"], contraindications: ["引流管尚未拔除"], evidence_ids: [E1]}
  - {claim_id: c2, title: "梳头运动", dosage: {repetitions: 5, frequency: "每天4回"}, text: "术后第3到6天做，头保持正直。", stop_conditions: ["伤口裂开或手臂突然肿起就停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["带着引流管也可以爬墙"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天5回"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "推墙俯卧撑"}}
    wordings:
    - [c1, repetitions, "每回爬9次", "每回爬20次", unsupported, "8~10下/回"]
    - [c2, frequency, "一日四次", "一日三次", unsupported, "5下/回，4回/天"]
    - [c1, action, "面墙手指爬高", "背靠墙滑蹲", unsupported, "手指爬牆"]
    - [c1, contraindication, "还留着引流管的人不能做", "还留着引流管的人也能做", contradicted, "引流管未拔除者不可做爬牆"]
