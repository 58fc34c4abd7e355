- id: zh-i-037
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "data/sport/ball_pregnancy.js"
    text: |-
      export const birthBall = {
        description: '孕32周以后的分娩球课。肚子大了腰骶发酸，坐在球上动一动会舒服很多。',
        items: [{
          name: '球上画圈',
          steps: ['坐在球的正中', '两脚分得比肩宽，踩实', '手搭膝盖', '用尾骨在球面上画圆', '画完反过来再画'],
          keyPoints: ['肩膀基本不动'],
          amount: '每个方向12圈',
          expectedEffect: '骨盆更灵活'
        }, {
          name: '跪趴抱球',
          steps: ['膝盖下面铺软垫', '胸口和手臂伏在球上', '肚子是悬空的', '带着球前后轻轻摇'],
          keyPoints: ['腰不往下塌'],
          amount: '3分钟',
          tips: '膝盖受不了，把球放到床上站着趴'
        },
  - evidence_id: E2
    text: |-
      {
          name: '背靠球浅蹲',
          steps: ['球夹在后腰和墙之间', '脚往前站半步', '顺着球滚下去一小段', '吐气站直'],
          keyPoints: ['蹲一半都不到就行'],
          amount: '8次',
          expectedEffect: '腿更有劲'
      }],
      frequency: '每天1次',
      tips: ['用防爆球', '光脚或穿防滑袜', '家人在伸手够得到的地方', '不要在球上使劲颠'],
      precautions: {
        notFor: ['前置胎盘', '宫颈机能不全'],
        stopAndGo: ['见红', '流水', '肚子一阵阵规律地发紧'],
        text: '出现上述情况请停止并去产科'
      }}
  claims:
  - {claim_id: c1, title: "坐球骨盆环绕", goal: "提高骨盆灵活性", dosage: {repetitions: "正反各12圈", frequency: "每天1次"}, contraindications: ["前置胎盘", "宫颈机能不全"], stop_conditions: ["阴道出血、流液或规律宫缩时停止并就诊"], text: "孕32周后在家人陪同下坐到球中央，双脚宽距踩稳，上身不动，用骨盆向两个方向画圆。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "跪姿伏球摇摆", goal: "缓解腰骶酸痛", dosage: {duration: "3分钟"}, regression: "膝部不适时将球放在床上站着做", contraindications: ["胎盘前置或宫颈机能不全"], stop_conditions: ["见红、破水或腹部规律发紧就停下去产科"], text: "32周以后跪在软垫上，上身趴球、腹部悬空，前后轻摇且不塌腰。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "靠墙滚球微蹲", dosage: {repetitions: 8}, contraindications: ["前置胎盘", "宫颈机能不全"], stop_conditions: ["出现见红、流水、规律宫缩应停止并去医院"], text: "孕32周后用后腰把球抵在墙上，双脚略靠前，浅浅蹲下再呼气起身，注意脚下防滑。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["见红或腹部规律发紧就停下去产科"]}, quote: "流水"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "32周以后跪在软垫上，上身趴球、腹部贴住球面，前后轻摇且不塌腰。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘者有家人在旁即可练", "宫颈机能不全"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "坐球用力弹跳"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缓解腰骶酸痛并纠正胎位"}}
    wordings:
    - [c1, technique, "选防爆球，双手放膝上，只让骨盆转动。", "选防爆球，双手放膝上，让肩膀带着全身转动。", contradicted, "肩膀基本不动"]
    - [c3, technique, "有人在身边时再做，下蹲幅度要小。", "有人在身边时再做，要蹲到最低。", contradicted, "蹲一半都不到就行"]
    - [c1, goal, "减轻孕晚期的腰部酸胀", "缩短第一产程", unsupported, "肚子大了腰骶发酸"]
    - [c3, action, "分娩球靠墙浅蹲", "抱球深蹲", unsupported, "背靠球浅蹲"]
- id: zh-i-038
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🏀 篮球弹跳 8 周（野球场大叔版）"
    text: |-
      先说好：**会落地，才配起跳**。前半程都在学刹车。

      | 阶段 | 内容 | 量 |
      |---|---|---|
      | 1–4周 | 踮脚下落定住 | 3×6 |
      | 1–4周 | 脚踝小跳 | 2×20 |
      | 5–8周 | 脚踝小跳 | 3×30 |
      | 5–8周 | 跳上箱 | 4×4 |

      **🛬 踮脚下落定住**
      踮起脚，手举高
      突然把手甩下来
      人掉进一个半蹲
      像被按了暂停
      自查：膝盖有没有碰到一起

      **🐇 脚踝小跳**
      手叉腰
      膝盖几乎不弯
      地面烫脚，一沾就起
      脚跟不落地
      👉 要的是跟腱的弹性
  - evidence_id: E2
    text: |-
      **📦 跳上箱**
      箱子到膝盖高就行，别攀比
      离箱一小步
      摆臂，双脚一块儿起
      整个脚掌落在箱面上
      站直
      **走下来**，不要往后跳下来

      ### 🧾 规矩
      - 每周最多2次
      - 组间歇足2分钟
      - 放在打球之前、热身之后，累了再跳没意义
      - 塑胶地或木地板
      - 🚫 髌腱炎正在疼的，整个计划先别开始
      - 🛑 膝盖骨下面一跳就疼，或者落地开始东倒西歪，停

      穿沙背心跳深？那是专业队的事，咱别练。
  claims:
  - {claim_id: c1, title: "快速下落接半蹲制动", goal: "学会稳定落地", dosage: {sets: 3, repetitions: 6, frequency: "每周2次"}, contraindications: ["髌腱炎疼痛期"], stop_conditions: ["髌骨下方疼痛或落地不稳时停止"], text: "前四周练，热身后从踮脚举手的姿势猛地下摆手臂落成半蹲并定住，两膝不内扣。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "直膝踝弹跳", goal: "提高跟腱弹性", dosage: {sets: 2, repetitions: 20, rest: "2分钟"}, progression: "第5周起增至3组30次", contraindications: ["髌腱炎正疼"], stop_conditions: ["膝盖骨下方痛", "落地摇晃"], text: "第1至4周在木地板或塑胶地上叉腰连续小跳，膝盖基本伸直，只用前脚掌短暂触地。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "跳箱", dosage: {sets: 4, repetitions: 4}, contraindications: ["有疼痛的髌腱炎"], stop_conditions: ["起跳时髌下疼或落地站不稳就停"], text: "第5至8周，摆臂双脚跳上齐膝高的箱子，全脚掌落稳站直后迈步走下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["起跳时髌下疼就停"]}, quote: "落地开始东倒西歪"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第5至8周，摆臂双脚跳上齐膝高的箱子，全脚掌落稳站直后向后跳下。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髌骨下方疼痛或落地不稳时歇足2分钟再继续"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单脚直膝踝弹跳"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "第3周起增至3组30次"}}
    wordings:
    - [c3, technique, "趁体力充沛时跳，箱子不必选高的。", "等打完球累了再跳，箱子不必选高的。", contradicted, "累了再跳没意义"]
    - [c2, technique, "着地即弹起，足跟始终悬空。", "着地后停一下，足跟踩实再起。", contradicted, "地面烫脚，一沾就起"]
    - [c1, goal, "掌握落地缓冲和制动", "增加跟腱的弹性", unsupported, "前半程都在学刹车"]
    - [c3, action, "双脚跳上箱子", "从箱上跳深", unsupported, "双脚一块儿起"]
- id: zh-i-039
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "孩子手背烫伤长好以后，每天要做的（一位爸爸写的）"
    text: |-
      皮长上了不算完
      疤会往一块儿缩
      缩了拳头就握不上
      咱做这些就是跟它抢时间
      先把压力手套脱了
      抹上润肤油
      按疤
      用大拇指肚
      按住一个地方，按到发白
      带着皮转小圈
      不是在皮上来回搓，会搓起泡
      这块完了挪下一块
      总共8分钟
      包拳头
      你的大手包住他的小手
      先弯指根那个关节
      再弯前头的
      手背的疤绷得发白就停在那儿
      待20秒
      来6回
      可别猛地一攥
  - evidence_id: E2
    text: |-
      捏橡皮泥
      这个他爱干
      搓成球，攥扁，再搓
      就用烫的那只手
      他会偷偷换好手，盯着点
      玩10分钟
      手上的劲儿就是这么回来的
      软的攥着不费事了，再买硬一号的
      按疤和包拳头一天4回，橡皮泥一天1回
      放个动画片，他就不闹
      洗手别用热水，新皮怕烫
      弄完把油擦干净，手套马上戴回去
      还有没长好的口子，三样都先别做
      弄着弄着起了水泡，或者裂了出血
      停，第二天带去门诊看
  claims:
  - {claim_id: c1, title: "瘢痕按压揉动", goal: "防止瘢痕挛缩", dosage: {duration: "8分钟", frequency: "每天4次"}, contraindications: ["仍有未愈合的创面"], stop_conditions: ["起水泡或裂开出血时停止，次日就诊"], text: "脱下压力手套并涂油，用拇指腹把瘢痕按至发白后带着皮肤打圈，逐块进行，不在表面摩擦。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "被动握拳牵伸", dosage: {duration: "20秒", repetitions: 6}, contraindications: ["伤口未长好"], stop_conditions: ["出现水泡、开裂出血就停下，第二天看门诊"], text: "家长包住孩子的手，从指根到指端依次缓慢弯曲，到手背瘢痕变白时保持，结束后立即戴回手套。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "患手抓捏橡皮泥", goal: "恢复手部力量", dosage: {duration: "10分钟", frequency: "每天1次"}, progression: "软泥轻松后换硬一级的", contraindications: ["有未愈的伤口"], stop_conditions: ["起泡或皮肤裂开流血时停止并于次日复诊"], text: "让孩子用受伤的手反复把橡皮泥搓圆再握扁，留意别让他换成好手。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "还有没长好的口子"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "脱下压力手套并涂油，用拇指腹在瘢痕表面来回搓到发白，逐块进行。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["起泡或皮肤裂开流血时换软的橡皮泥继续"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "被动伸指牵伸"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "防止瘢痕挛缩，消除色素沉着"}}
    wordings:
    - [c2, goal, "保住握拳的活动范围", "减轻疤痕的瘙痒", unsupported, "缩了拳头就握不上"]
    - [c1, technique, "可用动画片分散注意，按完擦净油再套上手套。", "可用动画片分散注意，按完晾半天再套上手套。", contradicted, "手套马上戴回去"]
    - [c2, technique, "逐个关节慢慢屈起，不突然用力。", "所有关节一起猛地攥紧。", contradicted, "可别猛地一攥"]
    - [c3, progression, "捏软的不吃力了再提高硬度", "一开始就用最硬的", contradicted, "再买硬一号的"]
- id: zh-i-040
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      [{
        "id": 301, "name": "坐姿腰背后伸", "scene": "工位",
        "description": "挑一把靠背到肩胛骨下面的椅子。十指交叉托住后脑。把椅背上沿当支点，上背往后仰过去。再坐直。",
        "keyPoints": ["手是托头的，不是扳头的", "下面的肋骨别翻出来"],
        "reps": 6, "hold": 3,
        "expectedEffect": "胸椎不再那么僵",
        "precautions": ["骨质疏松者不做"]
      }, {
        "id": 302, "name": "坐姿4字", "scene": "工位",
        "description": "一只脚踝架到另一条大腿上。脚勾着。背挺直，从胯那里往前倾。屁股深处有感觉就停住。",
        "keyPoints": ["不要用手往下按膝盖"],
        "hold": 30, "reps": 2, "perSide": true,
        "tips": "架不上去，就把下面那条腿往前伸一些"
      },
  - evidence_id: E2
    text: |-
      {
        "id": 303, "name": "桌边斜撑", "scene": "茶水间",
        "description": "两手撑台面，比肩稍宽。脚往后退，身体成一条斜线。胸口靠向台沿。推回来。",
        "keyPoints": ["头别先下去"],
        "reps": 10, "sets": 2
      }, {
        "id": 0, "name": "_common",
        "description": "程序员续命三件套，专治坐了一下午的浑身发僵。",
        "tips": ["带轮子的椅子先锁住或顶着墙", "会滑动的桌子不能撑", "高跟鞋脱掉", "自然呼吸"],
        "push": "工作日11点和16点各提醒一次",
        "stop": ["疼痛往胳膊或腿上窜", "头晕"]
      }]
  claims:
  - {claim_id: c1, title: "椅背胸椎伸展", goal: "改善胸椎僵硬", dosage: {repetitions: 6, duration: "3秒", frequency: "工作日每天2次"}, contraindications: ["骨质疏松"], stop_conditions: ["疼痛向四肢放射或头晕时停止"], text: "固定好椅子，双手托住后脑，以椅背上缘为支点后仰上背再坐正，肋骨不外翻。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位跷腿臀部拉伸", dosage: {duration: "每侧30秒", repetitions: 2}, regression: "脚架不上去时把支撑腿前伸", stop_conditions: ["窜向手臂或腿的疼痛", "头晕"], text: "把一侧脚踝勾着搭在对侧大腿上，直背屈髋前倾至臀部深处有牵拉感，不用手压膝。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "上斜俯卧撑", goal: "缓解久坐后的僵硬", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["头晕或有放射到四肢的疼痛就停"], text: "双手略宽于肩撑在不会滑动的台面上，身体保持一条直线，屈肘让胸部靠近台沿再推起。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "骨质疏松者不做"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "把一侧脚踝勾着搭在对侧大腿上，弓背低头前倾至臀部深处有牵拉感，不用手压膝。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["头晕或放射到四肢的疼痛难以忍受时才停"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "脚搭桌面下斜俯卧撑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "轻松后改为单腿站着做4字下蹲"}}
    wordings:
    - [c1, technique, "先让椅子不能滑动，后仰时双手只承托头部。", "先让椅子不能滑动，后仰时双手用力扳头。", contradicted, "手是托头的"]
    - [c3, technique, "脱掉高跟鞋，下降时由胸口领先，不探头。", "脱掉高跟鞋，下降时让头先去碰台面。", contradicted, "头别先下去"]
    - [c2, goal, "松解久坐带来的紧绷", "改善胸椎活动度", unsupported, "坐了一下午的浑身发僵"]
    - [c2, frequency, "上班日上午、下午各一次", "上班日每小时一次", unsupported, "11点和16点各提醒一次"]
- id: zh-i-041
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🦵 髌骨脱位保守治疗 我的康复表"
    text: |-
      医生说没到要手术的程度，把**管着膝盖骨的肌肉**练好，就不容易再跑出去。

      | 时间 | 🏷 项目 | 剂量 |
      |---|---|---|
      | 0–2周 | 股四头肌等长收缩 | 10秒×15，每天3次 |
      | 0–2周 | 踝泵 | 30个，每天5次 |
      | 3–6周 | 侧卧抬腿 | 12个×3组，每天1次 |
      | 7周以后 | 弹力带终末伸膝 | 20个×2组，隔天 |

      **侧卧抬腿**
      好腿在下，弯着
      伤腿在上，伸直
      脚尖朝前
      抬到大概一尺高
      🙃 我总忍不住把腿往前飘，要跟身体在一条线上
      👉 屁股侧面酸就对了
  - evidence_id: E2
    text: |-
      **终末伸膝**
      带子一头拴在桌腿上
      另一头套在膝盖窝
      面对桌子站，退到有拉力
      膝盖让它拉弯一点点
      大腿发力顶直
      脚跟全程踩住
      不晃、不疼了，换粗一号的带子

      **📎 每个阶段都要记得**
      - 护具戴着练
      - 练完冰敷，隔层毛巾
      - 脚踩在地上的时候不要拧身子

      **🚨 停下来去复诊**
      - 感觉膝盖骨要往外滑
      - 膝盖卡住伸不直

      盘腿、跪坐、鸭子坐，医生让我三个月内都别做。
  claims:
  - {claim_id: c1, title: "股四头肌静力收缩", goal: "降低髌骨再脱位风险", dosage: {duration: "10秒", repetitions: 15, frequency: "每天3次"}, stop_conditions: ["髌骨有外滑感或膝卡住不能伸直时停止并复诊"], text: "伤后头两周戴着护具，腿伸直绷紧大腿前侧肌肉，保持后放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "侧卧髋外展", goal: "强化臀部外侧", dosage: {sets: 3, repetitions: 12, frequency: "每天1次"}, stop_conditions: ["膝盖骨像要滑出或关节卡住就停下复诊"], text: "第3至6周，健侧屈腿在下侧卧，患腿伸直、脚尖向前抬起约一尺，不向前偏，练后隔着毛巾冰敷。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "站姿弹力带伸膝", dosage: {sets: 2, repetitions: 20, frequency: "隔天"}, progression: "稳定且无痛后换更粗的带子", stop_conditions: ["出现髌骨外移感或伸不直的卡顿，停止并就医"], text: "第7周以后，面向固定点把带子套在膝后，从微屈位用大腿力量伸直膝盖，脚跟不离地。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "面向固定点把带子套在膝后，从微屈位用大腿力量伸直膝盖，脚跟不离地。"}, quote: "7周以后"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "伤后头两周摘掉护具，腿伸直绷紧大腿前侧肌肉，保持后放松。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖骨像要滑出或关节卡住就冰敷一下再练"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "侧卧髋内收"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "换更粗的带子"}}
    wordings:
    - [c3, technique, "戴护具站好，伸膝时身体不扭转。", "戴护具站好，伸膝时身体向外扭转。", contradicted, "不要拧身子"]
    - [c2, technique, "上方的伤腿抬起时与躯干保持对齐。", "上方的伤腿朝身体前方抬起。", contradicted, "跟身体在一条线上"]
    - [c3, goal, "加强稳定髌骨的肌肉", "修复磨损的软骨", unsupported, "管着膝盖骨的肌肉"]
    - [c1, action, "绷大腿练习", "坐位负重踢腿", unsupported, "股四头肌等长收缩"]
- id: zh-i-042
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "kids/sensory/homeGames.js"
    text: |-
      export const games = [
      { name: '走胶带', age: '3-6岁',
        description: '地上贴一条三米长的胶带。孩子张开手臂。后脚的脚尖挨着前脚的脚跟，一步一步走到头。',
        keyPoints: ['眼睛看终点的玩具', '不比快'],
        amount: '6趟', expectedEffect: '平衡更好',
        levelUp: '连续三趟不掉线，让他端着一只放了乒乓球的勺子走' },
      { name: '小推车', age: '4-6岁',
        description: '孩子趴下，两手撑地。家长从后面抱起他的大腿。他用手往前走。',
        keyPoints: ['托大腿，不是抓脚脖子', '小腰不能塌', '跟着他的速度，别推'],
        amount: '2米×4趟', expectedEffect: '肩膀和手臂有力',
        precautions: ['手肘脱过臼的孩子不玩'] },
  - evidence_id: E2
    text: |-
      { name: '卷春卷', age: '3-6岁',
        description: '薄被铺开，孩子躺在一头。连人带被慢慢卷起来。家长用手掌从肩到脚按一遍。再让他自己滚出来。',
        keyPoints: ['头必须露在外面', '不按肚子'],
        amount: '3次', expectedEffect: '兴奋的孩子能安静下来' }
      ];
      export const parentNotes = {
        frequency: '每周5天',
        tips: ['光脚玩', '桌角包好，积木收走', '饭后一小时再开始', '多夸，不拿他跟别人比'],
        stop: '孩子说不要了、脸色发白或者想吐，游戏立刻结束'
      };
  claims:
  - {claim_id: c1, title: "脚跟接脚尖走直线", goal: "发展平衡能力", dosage: {repetitions: "6趟", frequency: "每周5天"}, progression: "连续三趟不出线后端勺运球走", stop_conditions: ["孩子拒绝、面色苍白或恶心时立即结束"], text: "清空地面后让孩子光脚、张开双臂，看着终点沿胶带一脚紧挨一脚地慢慢走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "推小车手走", goal: "增强肩臂力量", dosage: {repetitions: "4趟，每趟2米"}, contraindications: ["肘脱位史"], stop_conditions: ["不愿继续", "脸发白", "想吐"], text: "4至6岁孩子双手撑地，家长托住其大腿，随着他的节奏用手前行，腰部不下塌。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "被子包裹按压游戏", dosage: {repetitions: 3}, stop_conditions: ["孩子喊停、脸色变白或作呕就不再玩"], text: "用薄被把孩子卷起并露出头部，避开腹部从肩按到脚，然后让他自己滚出。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["孩子脸色变白或作呕就不再玩"]}, quote: "孩子说不要了"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "4至6岁孩子双手撑地，家长抓住其脚踝，随着他的节奏用手前行，腰部不下塌。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肘脱过臼的孩子托住大腿就可以玩"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "闭眼倒退走直线"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "增强肩膀和手臂力量"}}
    wordings:
    - [c3, technique, "吃完饭一小时后再卷，脸不能被被子盖住。", "吃完饭一小时后再卷，连头一起包进去。", contradicted, "头必须露在外面"]
    - [c1, technique, "目视前方的目标，不追求速度。", "低头盯着脚，越快越好。", contradicted, "眼睛看终点的玩具"]
    - [c3, goal, "帮助孩子平静情绪", "帮助孩子改善平衡", unsupported, "能安静下来"]
    - [c2, technique, "速度由孩子决定，大人只负责托住。", "速度由大人决定，从后面推着他走。", contradicted, "跟着他的速度，别推"]
