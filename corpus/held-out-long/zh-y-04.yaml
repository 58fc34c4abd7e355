- id: zh-y-010
  lang: zh-Hans
  tags: [handout, markdown]
  evidence:
  - evidence_id: E1
    title: "冠脉支架术后居家运动指南"
    text: |-
      # 冠脉支架术后居家运动指南
      放了支架不等于从此只能静养。经过医生评估后规律运动，可以提高心肺耐力，恢复肌肉力量，也能帮助您找回活动的信心。
      ## 1 总体安全原则
      ### 1.1 不宜运动的情况
      有不稳定型心绞痛或者心力衰竭尚未控制的患者，不得进行本指南中的任何运动。
      ### 1.2 必须停止的信号
      运动中出现胸闷胸痛、出冷汗或头晕，立即停止。休息5分钟胸痛仍不缓解，呼叫急救。
      ## 2 运动内容
      ### 2.1 有氧运动
      #### 步行
      选择平坦的路面，穿合脚的运动鞋。先慢慢走一会儿热身，再加快到微微出汗、还能说完整句子的速度。结束前逐渐放慢，不要突然站住。
      - 每次20分钟，每周5天
      - 心率不超过每分钟110次
      - 连续两周没有不适，每次增加5分钟
      #### 功率自行车
      雨天可以选择，每次15分钟，低阻力。
      ### 2.2 力量练习
      #### 弹力带划船
      坐在椅子上，把弹力带固定在正前方与胸同高处。两手各握一端，腰背挺直。呼气时把手肘贴着身体向后拉，吸气时慢慢送回，全程不要憋气。
      - 每组12次，2组，每周2天
      #### 扶椅提踵
      站在椅子后面扶好，慢慢踮起两个脚跟，再轻轻落地。
      - 每组15次，1组，每周3天
      ## 3 随访
      出院后第1、3、6个月回心脏康复门诊复查，请带上运动日记和正在吃的药。
  claims:
  - {claim_id: c1, title: "步行", goal: "提高心肺耐力", dosage: {duration: "20分钟", frequency: "每周5天", intensity: "心率不超过110次/分"}, progression: "连续两周无不适后每次延长5分钟", stop_conditions: ["胸闷胸痛、出冷汗或头晕时立即停止", "休息5分钟胸痛不缓解则呼叫急救"], contraindications: ["不稳定型心绞痛", "未控制的心力衰竭"], text: "在平路上先慢走热身，再加速到微汗但能完整说话，结束前逐步减速。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带划船", goal: "恢复肌力", dosage: {sets: 2, repetitions: 12, frequency: "每周2天"}, stop_conditions: ["胸闷胸痛、出冷汗或头晕时立即停止", "休息5分钟胸痛不缓解则呼叫急救"], contraindications: ["不稳定型心绞痛", "未控制的心力衰竭"], text: "坐直握住弹力带两端，呼气时双肘贴身后拉，吸气时缓慢还原。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅提踵", dosage: {sets: 1, repetitions: 15, frequency: "每周3天"}, stop_conditions: ["胸闷胸痛、出冷汗或头晕时立即停止", "休息5分钟胸痛不缓解则呼叫急救"], contraindications: ["不稳定型心绞痛", "未控制的心力衰竭"], text: "扶稳椅子，缓慢抬起双脚脚跟后轻轻放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率达到140次/分"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐直握住弹力带两端，屏住呼吸将双肘贴身后拉，吸气时缓慢还原。"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸闷胸痛、出冷汗或头晕时立即停止"]}, quote: "休息5分钟胸痛仍不缓解，呼叫急救"}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两天无不适后每次延长5分钟"}}
- id: zh-y-011
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "踝关节扭伤恢复期训练包"
    text: |-
      {"名称": "踝关节扭伤恢复期训练包",
       "说明": "崴脚消肿以后，很多人以为已经好了，其实脚踝的力量和位置感觉还没回来，很容易再崴一次。本训练包用于恢复踝关节活动度，加强脚踝外侧肌肉，预防再次扭伤。",
       "动作": [
        {"名称": "脚踝写字母", "步骤": ["坐在椅子上，把伤脚抬离地面", "把大脚趾想象成笔尖", "在空中把二十六个字母依次写一遍", "只动脚踝，小腿和膝盖保持不动"], "组数": 2, "频率": "每天3次"},
        {"名称": "弹力带踝外翻", "步骤": ["坐在地垫上，两腿伸直", "弹力带套在伤脚前掌，另一头绕过好脚固定", "把伤脚向外侧转，对抗带子的拉力", "膝盖不要跟着转，再慢慢回到中间"], "组数": 3, "次数": 15, "休息": "组间30秒", "频率": "隔天1次", "进阶": "三组都能轻松完成后换阻力大一级的弹力带"},
        {"名称": "单腿站立", "步骤": ["站在墙边，方便随时扶住", "用伤脚站在硬地面上，膝盖微屈", "抬起另一只脚，保持骨盆水平"], "保持": "30秒", "次数": 4, "频率": "每天1次", "进阶": "能站稳30秒后改在软垫上进行"},
        {"名称": "小腿拉伸", "保持": "20秒", "次数": 3}
       ],
       "全部动作的停止条件": ["肿胀明显加重", "出现锐痛"],
       "全部动作的禁忌": ["尚未排除骨折"],
       "不建议": "本阶段不要跳绳或做折返跑",
       "页脚": "内容由运动医学门诊提供，如有疑问请在复诊时提出"}
  claims:
  - {claim_id: c1, title: "脚踝写字母", goal: "恢复踝关节活动度", dosage: {sets: 2, frequency: "每天3次"}, stop_conditions: ["肿胀明显加重或出现锐痛时停止"], contraindications: ["未排除骨折"], text: "坐着抬起伤脚，用大脚趾在空中写字母表，只活动踝部。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带踝外翻", goal: "强化踝外侧肌肉", dosage: {sets: 3, repetitions: 15, rest: "30秒", frequency: "隔天1次"}, progression: "三组都轻松后换高一级阻力", stop_conditions: ["肿胀明显加重或出现锐痛时停止"], contraindications: ["未排除骨折"], text: "伸腿坐好，弹力带套住前脚掌，抗阻把脚转向外侧再缓慢回正，膝盖不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "单脚站", goal: "防止再次崴脚", dosage: {repetitions: 4, duration: "30秒", frequency: "每天1次"}, progression: "能稳定站30秒后换到软垫上", stop_conditions: ["肿胀明显加重或出现锐痛时停止"], contraindications: ["未排除骨折"], text: "在墙边用伤侧脚站立，膝微屈，骨盆保持水平。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝内翻"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐着抬起伤脚，用大脚趾在空中写字母表，用膝盖带动整条小腿。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "直接换到软垫上练"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
- id: zh-y-012
  lang: zh-Hant
  tags: [handout, markdown]
  evidence:
  - evidence_id: E1
    title: "中風後居家運動：給病友與照顧者"
    text: |-
      # 中風後居家運動
      出院回家後，復健並沒有結束。每天在家人陪同下活動，可以預防關節攣縮、加強軀幹與下肢的控制，讓翻身和移位更容易。
      ## 床上運動
      ### 上肢
      #### 雙手交握上舉
      1. 仰躺，兩手十指交扣，患側大拇指放在最上面。
      2. 手肘盡量伸直。
      3. 用健側手帶著患側手，慢慢往天花板舉起。
      4. 肩膀上舉不超過90度，再慢慢放回肚子上。

      每回10下，每天3回。
      ### 下肢
      #### 抬臀運動
      1. 仰躺，雙膝彎曲，腳掌平踩床面。
      2. 家人在旁邊扶住患側膝蓋，避免往外倒。
      3. 把臀部抬離床面，兩邊骨盆一樣高。
      4. 停5秒後慢慢放下。

      每回8下，每天2回。骨盆能維持不歪斜後，延長到停10秒。
      ## 離床運動
      ### 站姿重心轉移
      面對穩固的桌子站好，雙腳與肩同寬，照顧者站在患側。把重心慢慢移到患側腳，再移回健側，兩腳都不離地。每回3分鐘，每天1回。
      ### 坐姿踏步
      左右各15下。
      ## 一般安全事項
      - **立即停止並叫救護車**：突然口齒不清、劇烈頭痛，或手腳比平常更無力。
      - **不可運動**：血壓尚未控制穩定者。
      - 照顧者切勿拉扯患側手臂，也不要使用過頭滑輪，以免肩膀受傷。

      如需申請輔具，請洽本院一樓出院準備服務櫃檯。
  claims:
  - {claim_id: c1, title: "雙手交握上舉", goal: "預防關節攣縮", dosage: {repetitions: 10, frequency: "每天3回", intensity: "上舉不超過90度"}, stop_conditions: ["突然口齒不清、劇烈頭痛或肢體更無力時，立即停止並叫救護車"], contraindications: ["血壓未控制穩定"], text: "仰臥十指交扣，患側拇指在上，由健側帶動伸直的雙臂緩慢上舉再放回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "抬臀運動", goal: "加強軀幹與下肢控制", dosage: {repetitions: 8, duration: "停5秒", frequency: "每天2回"}, progression: "骨盆不再歪斜後延長至10秒", stop_conditions: ["突然口齒不清、劇烈頭痛或肢體更無力時，立即停止並叫救護車"], contraindications: ["血壓未控制穩定"], text: "屈膝仰躺，由家人扶住患側膝蓋，抬起臀部並讓骨盆兩側等高。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿重心轉移", goal: "讓移位更容易", dosage: {duration: "3分鐘", frequency: "每天1回"}, stop_conditions: ["突然口齒不清、劇烈頭痛或肢體更無力時，立即停止並叫救護車"], contraindications: ["血壓未控制穩定"], text: "站在穩固的桌前，照顧者守在患側，雙腳不離地，把重心在兩腳間緩慢移動。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "上舉到150度"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "站在穩固的桌前，照顧者守在健側，雙腳不離地，把重心在兩腳間緩慢移動。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突然口齒不清、劇烈頭痛或肢體更無力時，休息一下再繼續，不必送醫"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "過頭滑輪運動"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "血壓尚未控制穩定者"}
