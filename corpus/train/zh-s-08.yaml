- id: zh-s-022
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "伏案族颈肩六周计划"
    text: |-
      条目：伏案族颈肩六周计划
      简介：低头时间长，脖子两侧的肌肉会发紧，上背的肌肉却越来越没劲。本计划先放松、后加强，目的是减轻颈肩酸痛，改善圆肩姿势。
      放松阶段（第1-2周）：上斜方肌拉伸，每侧20秒，3次；肩胛提肌拉伸，每侧30秒，2次。每天2遍。
      激活阶段（第3-4周）：靠墙天使，10次，2组；颈部等长抗阻，每个方向5秒，6次。每天1遍。
      加强阶段（第5-6周）：弹力带面拉，15次，3组；俯卧Y字上举，8次，2组。每周3遍。
      晋级：转头不痛，并且一周内没有头痛发作，才进入加强阶段。
      注意：不要快速甩头。练完脖子酸到第二天，下次力度放轻。出现眩晕、恶心或手麻，立即停止。
      不适用：脊髓型颈椎病。
      编写说明：本条目由职工健康管理中心整理，配套的示范图片和记录表放在内网资料库，各部门可以自行下载打印，有意见请在页面下方留言。
      相关条目：显示器高度；枕头选择
  claims:
  - {claim_id: c1, title: "上斜方肌拉伸", goal: "缓解颈肩酸痛", dosage: {repetitions: 3, duration: "每侧20秒", frequency: "每天2遍"}, stop_conditions: ["脖子酸到第二天，下次放轻力度", "眩晕、恶心或手麻时立即停止"], contraindications: ["脊髓型颈椎病"], text: "坐直沉肩，把头侧向一边，让耳朵靠近肩膀，手在头上轻轻辅助。第1-2周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙天使", goal: "改善圆肩", dosage: {sets: 2, repetitions: 10, frequency: "每天1遍"}, progression: "转头不痛且一周内没犯头痛，再进入加强阶段", stop_conditions: ["脖子酸到第二天，下次放轻力度", "眩晕、恶心或手麻时立即停止"], contraindications: ["脊髓型颈椎病"], text: "背靠墙站立，双臂屈肘贴墙，沿墙面向上滑再滑下来。第3-4周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带面拉", dosage: {sets: 3, repetitions: 15, frequency: "每周3遍"}, stop_conditions: ["脖子酸到第二天，下次放轻力度", "眩晕、恶心或手麻时立即停止"], contraindications: ["脊髓型颈椎病"], text: "弹力带固定在面前，双手把它拉向脸的两侧，手肘向外打开并夹紧肩胛骨。第5-6周进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "坐直沉肩，把头侧向一边，再用手猛地一扳，直到脖子发出响声。第1-2周做。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "背靠墙站立，双臂垂在身侧，屈膝沿墙面向下滑再站起来。第3-4周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "弹力带固定在身后，双手把它从脸的两侧向前推，直到手肘完全伸直。第5-6周进行。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "弹力带固定在面前，双手把它拉向脸的两侧，手肘向外打开并夹紧肩胛骨。第1-2周进行。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "转头不痛即可进入加强阶段"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧30秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2遍"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脊髓型颈椎病患者同样适用"]}}
    wordings:
    - [c1, technique, "一侧肩膀放低，脖子缓缓倒向另一侧并停住。", "两侧肩膀放低，脖子快速绕着大圈甩动。", contradicted, "上斜方肌拉伸"]
    - [c2, technique, "后背和手臂挨着墙，两臂从W形慢慢举成Y形再回来。", "后背挨着墙，两手各握哑铃从W形举成Y形再回来。", unsupported, "靠墙天使"]
    - [c3, technique, "抬高双肘，把带子两端朝耳朵方向往后拽。", "夹紧双肘，把带子两端朝大腿方向往下压。", unsupported, "弹力带面拉"]
    - [c2, technique, "这是第三、四周激活阶段的内容。", "这是第一、二周放松阶段的内容。", contradicted, "激活阶段（第3-4周）"]
    - [c3, technique, "六周计划的最后两周再练它。", "六周计划的最初两周先练它。", contradicted, "加强阶段（第5-6周）"]
    - [c2, progression, "扭头不疼、七天里也没头疼过，才开始加强", "扭头不疼、当天没头疼过，就开始加强", contradicted, "转头不痛，并且一周内没有头痛发作"]
    - [c1, stop_condition, "隔天颈部还酸，下回拉得轻些", "拉的时候眩晕，就拉得轻些接着做", contradicted, "练完脖子酸到第二天，下次力度放轻"]
    - [c1, goal, "让脖子和肩膀少些酸痛", "让颈椎的骨刺消失", unsupported, "减轻颈肩酸痛"]
    - [c3, repetitions, "每组拉十五下", "每组拉八下", unsupported, "弹力带面拉，15次，3组"]
    - [c2, action, "贴墙天使式滑臂", "靠墙倒立", unsupported, "靠墙天使"]
- id: zh-s-023
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "孕期運動課程大綱"
    text: |-
      課程: 孕期運動班
      對象: 單胞胎、產檢正常並經醫師同意的孕婦
      第一孕期:
        週數: 懷孕13週以前
        目的: 維持體力
        內容: [散步 20分鐘 每週5次]
      第二孕期:
        週數: 懷孕14-27週
        目的: 減輕腰背痠痛
        內容: [站姿骨盆後傾 12下 每天2次, 彈力帶坐姿划船 10下×2組 每週3次]
      第三孕期:
        週數: 懷孕28週以後
        目的: 放鬆髖部，為生產做準備
        內容: [蝴蝶式伸展 30秒×3回 每天1次, 生產球骨盆繞圈 每方向8圈 每天2次]
      加量條件: 運動時能輕鬆說話，且最近一次產檢正常，散步才可延長為30分鐘
      注意:
        - 不憋氣、不跳躍，16週後避免平躺運動
        - 運動後疲倦超過一小時，下次減量
        - 陰道出血、破水或規則宮縮，立即停止並就醫
      禁忌: [前置胎盤, 子癇前症]
  claims:
  - {claim_id: c1, title: "散步", goal: "保持體力", dosage: {duration: "20分鐘", frequency: "每週5次"}, progression: "運動時能輕鬆說話且最近產檢正常，可延長到30分鐘", stop_conditions: ["疲倦超過一小時，下次減量", "陰道出血、破水或規則宮縮時立即停止並就醫"], contraindications: ["前置胎盤", "子癇前症"], text: "以輕鬆的步調走路，手臂自然擺動。懷孕13週以前就可以開始。", evidence_ids: [E1]}
  - {claim_id: c2, title: "站姿骨盆後傾", goal: "舒緩腰痠背痛", dosage: {repetitions: 12, frequency: "每天2次"}, stop_conditions: ["疲倦超過一小時，下次減量", "陰道出血、破水或規則宮縮時立即停止並就醫"], contraindications: ["前置胎盤", "子癇前症"], text: "站著膝蓋微彎，輕收小腹把尾骨往下捲，讓下背變平後放鬆。懷孕14-27週練習。", evidence_ids: [E1]}
  - {claim_id: c3, title: "蝴蝶式伸展", goal: "放鬆髖部以準備生產", dosage: {repetitions: 3, duration: "30秒", frequency: "每天1次"}, stop_conditions: ["疲倦超過一小時，下次減量", "陰道出血、破水或規則宮縮時立即停止並就醫"], contraindications: ["前置胎盤", "子癇前症"], text: "坐在墊上，兩腳腳底相對，背挺直，讓雙膝自然向兩側下沉。懷孕28週以後進行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "背著加重的背包快步爬坡，手臂大幅擺動。懷孕13週以前就可以開始。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "站著膝蓋微彎，挺出肚子把尾骨往後翹，讓下背更凹後放鬆。懷孕14-27週練習。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "坐在墊上，兩腳腳底相對，背挺直，請先生用力把雙膝壓到貼地。懷孕28週以後進行。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐在墊上，兩腳腳底相對，背挺直，讓雙膝自然向兩側下沉。懷孕13週以前進行。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "運動時能輕鬆說話就延長到30分鐘"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每週3次"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["子癇前症"]}, quote: "前置胎盤"}
    wordings:
    - [c1, technique, "放鬆肩膀，用舒服的速度慢慢走。", "放鬆肩膀，每走幾步就原地跳一下。", contradicted, "散步"]
    - [c2, technique, "直立，夾臀收腹讓骨盆向後轉，腰部弧度變小。", "平躺，夾臀收腹把骨盆抬離地面，身體成一斜線。", contradicted, "站姿骨盆後傾"]
    - [c3, technique, "坐正屈膝，腳掌貼腳掌，膝蓋往外打開以伸展大腿內側。", "坐正伸腿，兩腳併攏，上身往前趴以伸展大腿後側。", unsupported, "蝴蝶式伸展"]
    - [c2, technique, "安排在第二孕期做。", "安排在第三孕期才開始做。", contradicted, "懷孕14-27週"]
    - [c3, technique, "孕期滿28週後加入。", "孕期滿8週後加入。", contradicted, "懷孕28週以後"]
    - [c1, progression, "邊走邊聊不吃力、上次產檢也沒問題，再加到半小時", "邊走邊聊不吃力、上次產檢也沒問題，再加到一個半小時", unsupported, "運動時能輕鬆說話，且最近一次產檢正常"]
    - [c1, stop_condition, "走完累了一個多鐘頭，下回少走一些", "走到出現規則宮縮，下回少走一些就好", contradicted, "運動後疲倦超過一小時，下次減量"]
    - [c2, goal, "讓腰背不那麼痠", "把胎位轉正", unsupported, "減輕腰背痠痛"]
    - [c3, duration, "每回停留半分鐘", "每回停留三分鐘", unsupported, "蝴蝶式伸展 30秒×3回"]
    - [c3, contraindication, "有前置胎盤的孕婦不能做", "有前置胎盤的孕婦也能做", contradicted, "前置胎盤"]
- id: zh-s-024
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "六周居家体能营开营说明（语音转写）"
    text: |-
      大家好 今天先把六周的安排过一遍 动作都是老朋友了 我就不一个个讲了 咱们这个营的目标是提高心肺耐力 每周练三次 组间都歇四十五秒
      第一到第二周是基础段 开合跳三十秒做三组 徒手深蹲十五个做两组
      第三到第四周是提升段 登山跑二十秒做四组 注意别塌腰 后撤箭步蹲每边十个做三组
      第五到第六周是冲刺段 波比跳八个做三组 高抬腿四十秒做两组
      有同学问啥时候能进冲刺段 两个条件啊 提升段能一组不落地做完 而且膝盖不疼 都满足了再进
      再说安全 练完第二天还是浑身没劲 下次就少做一组 练的时候胸口疼或者心慌 马上停下来去看医生 有心脏病的和怀孕的同学不能参加
      还有同学问直播有没有回放 有的啊 每次下课以后助教会把回放传到群文件里 结营之前都能看 昵称麻烦大家改成报名时候的名字 不然助教统计的时候对不上人
      好 记得在群里打卡 垫子的链接我晚点发
  claims:
  - {claim_id: c1, title: "开合跳", goal: "提升心肺耐力", dosage: {sets: 3, duration: "30秒", frequency: "每周3次", rest: "组间45秒"}, stop_conditions: ["第二天仍浑身乏力，下次少做一组", "胸痛或心慌时马上停止并就医"], contraindications: ["心脏病", "怀孕"], text: "跳起时双脚分开、双手举过头顶，再跳回并脚垂手的姿势。第1-2周练。", evidence_ids: [E1]}
  - {claim_id: c2, title: "登山跑", goal: "增强心肺功能", dosage: {sets: 4, duration: "20秒", frequency: "每周3次"}, progression: "提升段能全部做完且膝盖不疼，再进冲刺段", stop_conditions: ["第二天仍浑身乏力，下次少做一组", "胸痛或心慌时马上停止并就医"], contraindications: ["心脏病", "怀孕"], text: "双手撑地成直臂平板姿势，两膝快速交替提向胸口，腰不要塌。第3-4周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "波比跳", dosage: {sets: 3, repetitions: 8, frequency: "每周3次", rest: "组间45秒"}, stop_conditions: ["第二天仍浑身乏力，下次少做一组", "胸痛或心慌时马上停止并就医"], contraindications: ["心脏病", "怀孕"], text: "下蹲撑地，双脚后跳成平板，再收腿起身向上跳。第5-6周的冲刺段才做。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "跳起时双膝收到胸前、双手抱膝，再落回并脚垂手的姿势。第1-2周练。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "到户外找一段山坡，两腿快速交替跑上去，腰不要塌。第3-4周开始。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "穿上负重背心下蹲撑地，双脚后跳成平板，再收腿起身向上跳。第5-6周的冲刺段才做。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "下蹲撑地，双脚后跳成平板，再收腿起身向上跳。第1-2周的基础段就做。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "提升段能全部做完就进冲刺段"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["第二天仍浑身乏力，下次少做一组", "胸痛或心慌时放慢节奏做完这一组"]}}
    wordings:
    - [c1, technique, "原地连续跳，两腿一开一并，胳膊跟着从体侧上举、落下。", "原地连续跳，两腿一前一后成弓步，后膝每次都碰地。", unsupported, "开合跳"]
    - [c2, technique, "俯撑稳住躯干，左右腿像跑步一样轮流往前收。", "仰躺抬起双腿，左右腿像蹬车一样轮流往前伸。", unsupported, "登山跑"]
    - [c3, technique, "从站姿俯身撑地、蹬腿向后，再把脚收回并跃起。", "从站姿半蹲摆臂、蹬地向前，连续往远处跃出。", unsupported, "波比跳"]
    - [c2, technique, "第三周进了提升段再练。", "第一周还在基础段就练。", contradicted, "第三到第四周是提升段"]
    - [c1, technique, "开营头两周就有这个动作。", "结营前两周才有这个动作。", contradicted, "第一到第二周是基础段"]
    - [c2, progression, "提升段每组都完成、膝部也没有疼痛，才去冲刺段", "提升段每组都完成，或者膝部不疼，占一条就去冲刺段", contradicted, "提升段能一组不落地做完 而且膝盖不疼"]
    - [c3, stop_condition, "隔天还全身发软，下回减掉一组", "隔天还全身发软，下回咬牙加一组", contradicted, "练完第二天还是浑身没劲 下次就少做一组"]
    - [c1, goal, "把心肺练得更耐久", "专门瘦小腿", unsupported, "提高心肺耐力"]
    - [c1, duration, "一组半分钟", "一组一分半", unsupported, "开合跳三十秒做三组"]
    - [c2, contraindication, "孕妇和心脏病患者不能练", "孕妇和心脏病患者放慢就能练", contradicted, "有心脏病的和怀孕的同学不能参加"]
