- id: zh-l-007
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知识库条目：死虫式"
    text: |-
      名称：死虫式
      分类：核心稳定训练，初级
      适用人群：长期伏案、腰腹力量偏弱的成年人
      背景：核心并不只是肚子前面那几块肌肉，而是围绕腰腹的一整圈。它们配合不好时，手脚一动腰就跟着晃，时间长了容易酸。
      训练目的：提高四肢活动时对腰椎和骨盆的控制能力。
      步骤：（1）仰卧，双臂伸向天花板。（2）抬起双腿，髋和膝都弯成直角。（3）收腹，使下背贴住地面。（4）呼气，同时慢慢放低一侧手臂和对侧的腿，接近地面但不要碰到。（5）吸气收回，换另一边。
      剂量：每侧8次，3组，组间休息45秒，每周4次。
      进阶：下背能全程贴地后，可双手各握1公斤哑铃。
      停止条件：腰部出现锐痛。
      禁忌：腹部手术后未满三个月。
  - evidence_id: E2
    title: "知识库条目：侧平板支撑（屈膝）"
    text: |-
      名称：屈膝侧平板支撑
      训练目的：增强躯干侧面肌肉的耐力。
      步骤：（1）侧卧，双膝弯曲叠放。（2）下方手肘放在肩膀正下方，前臂撑地。（3）上方的手叉腰。（4）把髋部抬离地面，使头、肩、髋、膝在一条线上。（5）正常呼吸，不要耸肩，时间到后慢慢放下。
      剂量：每侧保持15至20秒，2组，每周3次。
      进阶：能稳定保持30秒后改为伸直双腿、用脚支撑。
      停止条件：肩部疼痛或手臂发麻。
      禁忌：肩袖撕裂。
      配套练习：鸟狗式，每侧10次，做2组，用于改善身体协调性；蚌式开合，每侧15次。
      条目维护：运动康复编辑组，如发现错误请通过页面底部的反馈按钮告诉我们。
  claims:
  - {claim_id: c1, title: "死虫式", goal: "改善腰椎骨盆控制", dosage: {sets: 3, repetitions: "每侧8次", rest: "45秒", frequency: "每周4次"}, progression: "下背全程不离地后，双手各持1公斤哑铃", stop_conditions: ["腰部锐痛时停止"], contraindications: ["腹部手术后三个月内"], text: "仰卧举臂，屈髋屈膝90度，腰贴地面，呼气时缓慢放低对侧手脚，收回后换边。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈膝侧桥", goal: "提升侧腹肌耐力", dosage: {sets: 2, duration: "每侧15-20秒", frequency: "每周3次"}, progression: "稳定撑住30秒后改为直腿支撑", stop_conditions: ["肩痛或手臂麻木时停止"], contraindications: ["肩袖撕裂"], text: "屈膝侧卧，肘在肩下，抬髋使头到膝成一线，自然呼吸。", evidence_ids: [E2]}
  - {claim_id: c3, title: "鸟狗式", goal: "改善协调性", dosage: {sets: 2, repetitions: "每侧10次"}, stop_conditions: ["肩部疼痛或手臂发麻时停止"], contraindications: ["肩袖撕裂"], text: "四点跪姿，伸出一侧手臂和对侧腿，再换边。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧举臂，屈髋屈膝90度，腰贴地面，呼气时缓慢放低同侧手脚，收回后换边。"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "下背全程不离地后，双手各持5公斤哑铃"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每侧60秒"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩袖撕裂者也适用"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除腰两侧赘肉"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩痛时停止"]}, quote: "手臂发麻"}
    wordings:
    - [c1, technique, "后腰压实垫面，一手与另一侧的腿同时下放至悬空", "后腰拱离垫面，一手与另一侧的腿同时下放至悬空", contradicted, "收腹，使下背贴住地面"]
    - [c1, technique, "平躺，手指向上方，大小腿抬成桌面姿势", "平躺，双手抱头，上半身卷起离开地面", unsupported, "抬起双腿，髋和膝都弯成直角"]
    - [c2, technique, "用小臂和膝盖撑地，把骨盆顶起让身体成直线", "用小臂和膝盖撑地，让骨盆下沉贴向地面", contradicted, "把髋部抬离地面"]
    - [c2, technique, "撑住时肩膀远离耳朵，气息顺畅", "撑住时肩膀耸向耳朵，气息顺畅", contradicted, "正常呼吸，不要耸肩"]
    - [c1, goal, "手脚活动时腰能稳得住", "手脚冰凉的情况得到改善", unsupported, "提高四肢活动时对腰椎和骨盆的控制能力"]
    - [c2, goal, "让体侧肌群更耐久", "让骨盆宽度变窄", unsupported, "增强躯干侧面肌肉的耐力"]
    - [c2, progression, "半分钟都不晃时，把腿伸直来撑", "半分钟都不晃时，把脚架到瑜伽球上", unsupported, "能稳定保持30秒后改为伸直双腿"]
    - [c1, stop_condition, "腰上有尖锐的痛就不做了", "腰上有尖锐的痛就减半做完", contradicted, "腰部出现锐痛"]
    - [c1, contraindication, "肚子开刀不到三个月者不宜", "肚子开刀满两周者即可练习", contradicted, "腹部手术后未满三个月"]
    - [c2, frequency, "一周练三回", "一天练三回", unsupported, "每周3次"]
- id: zh-l-008
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "市民科学健身指引（节选）"
    text: |-
      第三章 成年人怎样安排一周的锻炼
      经常参加体育活动，可以增强心肺功能，降低患心血管疾
      病的风险，也有助于改善睡眠。本章适用于18至64岁的健
      康成年人。平时很少运动的人不必着急，动起来就比不动好。
      3.1 慢跑
      慢跑是提高心肺耐力的常用方法。跑前先快走热身。跑
      时上体正直、略向前倾，两肘弯曲前后摆动，步幅不宜过
      大，落地要轻。跑完不要立即坐下，应再走几分钟。每次
      20至30分钟，每周3至5次，心率控制在最大心率的60%至
      75%。适应以后可逐渐加量，每周增加的跑量不超过10%。
      3.2 俯卧撑
      俯卧撑能够增强胸部和上肢力量。双手撑地，略宽于肩，
      两腿向后伸直，收紧腹部，不要塌腰。吸气时屈肘，使胸
      部接近地面，呼气时推起。每组8至12次，做2至3组，每
      周2次。
      — 14 —
      3.3 八段锦
      八段锦动作舒缓，有助于改善柔韧性、放松身心。每次练
      习15分钟，每天1次。喜欢水上项目的，也可以游泳，每
      次40分钟。
      3.4 其他人群
      6至17岁的儿童青少年每天应累计活动60分钟，可选择跳
      绳、球类等项目，详见第二章。
      3.5 安全事项
      任何运动中出现胸痛或呼吸困难，都应立即停止并就医。
      发热期间和饮酒之后不要运动。夏季应避开中午的高温时
      段，注意少量多次饮水。
      市全民健身指导中心 编印
  claims:
  - {claim_id: c1, title: "慢跑", goal: "提高心肺耐力", dosage: {duration: "20-30分钟", frequency: "每周3-5次", intensity: "最大心率的60%-75%"}, progression: "适应后逐步加量，每周增幅不超过10%", stop_conditions: ["胸痛或呼吸困难时立即停止并就医"], contraindications: ["发热", "饮酒后"], text: "快走热身后开始，身体微前倾，屈肘摆臂，小步轻落地。结束后再步行几分钟。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧撑", goal: "加强胸肌和手臂力量", dosage: {sets: "2-3", repetitions: "8-12", frequency: "每周2次"}, stop_conditions: ["出现胸痛、呼吸困难马上停下就医"], contraindications: ["发热期间或酒后"], text: "手距略宽于肩，收腹保持腰部平直，吸气下降至胸近地面，呼气撑起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "八段锦", goal: "改善柔韧性，放松身心", dosage: {duration: "15分钟", frequency: "每天1次"}, stop_conditions: ["胸痛或呼吸困难时停止并就医"], contraindications: ["发热", "饮酒后"], text: "动作舒缓地练习，保持自然呼吸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "适应后逐步加量，每周增加30%"}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60分钟"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "快走热身后开始，身体微前倾，屈肘摆臂，小步轻落地。结束后马上坐下休息。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "击掌俯卧撑"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "五禽戏"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现胸痛、呼吸困难歇一分钟再继续，无需就医"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["发热"]}, quote: "饮酒之后不要运动"}
    wordings:
    - [c1, technique, "曲臂前后摆，步子别迈太大，脚步放轻", "曲臂前后摆，步子尽量迈大，脚步踏重", contradicted, "两肘弯曲前后摆动"]
    - [c1, technique, "跑之前和跑之后都走上一段", "跑之前和跑之后都冲个冷水澡", unsupported, "跑前先快走热身"]
    - [c2, technique, "弯臂下沉时吸气，撑回去时吐气", "弯臂下沉时吐气，撑回去时吸气", contradicted, "吸气时屈肘"]
    - [c2, technique, "双腿后伸，绷紧肚子，腰不往下掉", "双腿后伸，放松肚子，让腰自然下塌", contradicted, "两腿向后伸直，收紧腹部，不要塌腰"]
    - [c1, goal, "让心脏和肺的功能更好", "让视力和听力变得更好", unsupported, "可以增强心肺功能"]
    - [c3, goal, "使身体更柔软、心情更放松", "使肝脏排毒、湿气排出", unsupported, "有助于改善柔韧性、放松身心"]
    - [c1, progression, "跑习惯了再加，一周最多多跑一成", "跑习惯了再加，一周至少多跑一半", contradicted, "每周增加的跑量不超过10%"]
    - [c2, contraindication, "喝了酒不要练", "喝了酒也能练", contradicted, "发热期间和饮酒之后不要运动"]
    - [c3, duration, "每回一刻钟", "每回三刻钟", unsupported, "习15分钟"]
    - [c1, stop_condition, "胸口疼或喘不上气，停跑去医院", "胸口疼或喘不上气，改成小步跑", contradicted, "出现胸痛或呼吸困难，都应立即停止并就医"]
- id: zh-l-009
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "久坐人群下肢拉伸课程配置"
    text: |-
      课程名称: 下班后的十分钟拉伸
      简介: 一天坐上八九个小时，髋部前面和大腿后面的肌肉会一直处在缩短的位置，站起来就觉得又紧又沉。本课程用来缓解久坐造成的下肢紧绷，增加髋关节的活动范围，不需要任何专业器械。
      通用要求:
        频率: 每天1次
        强度: 有轻微牵拉感即可，不应疼痛
        提醒: 拉伸时不要来回弹动，保持均匀呼吸
        停止: 出现刺痛或过电样的麻木时立即停止
      动作:
        - 名称: 跪姿髂腰肌拉伸
          步骤:
            - 单膝跪地，膝盖下面垫一条折好的毛巾
            - 另一只脚踩在前方，小腿与地面垂直
            - 夹紧后腿一侧的臀部，上身保持直立
            - 把重心慢慢向前移，不要塌腰
          保持: 每侧30秒
          次数: 2
          进阶: 牵拉感不明显后，把跪地一侧的手臂举过头顶
          禁忌: 膝关节置换术后
        - 名称: 仰卧腘绳肌拉伸
          步骤:
            - 平躺，把毛巾绕在一只脚的脚底
            - 另一条腿平放在地上
            - 双手拉住毛巾，把腿慢慢抬高，膝盖可以微屈
            - 头和臀部都不要离开地面
          保持: 每侧20秒
          次数: 3
          禁忌: 大腿后侧急性拉伤
        - 名称: 坐姿4字拉伸
          步骤:
            - 坐在椅子前端，把一侧脚踝搭在另一侧大腿上
            - 背挺直，从髋部向前倾，直到臀部有牵拉感
            - 不要用手使劲压膝盖
          保持: 每侧45秒
        - 名称: 靠墙小腿拉伸
          保持: 每侧15秒
      客服: 请在应用内“我的”页面留言
  claims:
  - {claim_id: c1, title: "Kneeling hip flexor stretch", goal: "Increase hip range of motion", dosage: {repetitions: 2, duration: "30 seconds each side", frequency: "once a day"}, progression: "When the stretch feels faint, raise the arm on the kneeling side overhead", stop_conditions: ["Stop at once on stabbing pain or electric numbness"], contraindications: ["After knee replacement"], text: "Kneel on a folded towel with the other foot in front. Squeeze the rear buttock and shift forward with your trunk upright.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine hamstring stretch", goal: "Ease leg tightness from sitting", dosage: {repetitions: 3, duration: "20 seconds each side", intensity: "mild pull, no pain"}, stop_conditions: ["Stop if you feel stabbing pain or electric numbness"], contraindications: ["Acute hamstring strain"], text: "Lie flat, loop a towel round one foot and slowly draw the leg up, keeping head and hips down. Do not bounce.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated figure-four stretch", dosage: {duration: "45 seconds each side", frequency: "daily"}, stop_conditions: ["Stop on stabbing pain or shock-like numbness"], text: "Rest one ankle on the opposite thigh and hinge forward with a straight back until the buttock stretches.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie flat, loop a towel round one foot and slowly draw the leg up, keeping head and hips down. Bounce gently at the top."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Rest one ankle on the opposite thigh, press the knee down hard with your hand and hinge forward with a straight back."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds each side"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 seconds each hold"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "After a week do it standing on one leg"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Seated butterfly stretch"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "膝关节置换术后"}
    wordings:
    - [c1, technique, "Stay tall and tighten the back glute as you ease your weight forward", "Arch your lower back and relax the glute as you ease your weight forward", contradicted, "把重心慢慢向前移，不要塌腰"]
    - [c1, technique, "Pad the down knee and keep the front shin vertical", "Pad the down knee and pull the back heel to your buttock", unsupported, "另一只脚踩在前方，小腿与地面垂直"]
    - [c2, technique, "Raise the leg with the towel while the other one stays flat", "Raise the leg with the towel while lifting your hips off the floor", contradicted, "另一条腿平放在地上"]
    - [c3, technique, "Cross an ankle over your thigh and lean from the hips, spine long", "Cross an ankle over your thigh and slump forward, spine rounded", contradicted, "背挺直，从髋部向前倾"]
    - [c1, goal, "Help the hips move more freely", "Even out a leg length difference", unsupported, "增加髋关节的活动范围"]
    - [c2, goal, "Loosen legs that are stiff after a day at the desk", "Shrink varicose veins after a day at the desk", unsupported, "缓解久坐造成的下肢紧绷"]
    - [c2, intensity, "Only a light, painless stretch", "A strong stretch that hurts a little", contradicted, "有轻微牵拉感即可，不应疼痛"]
    - [c1, progression, "Once you barely feel it, reach up with the kneeling-side arm", "Once you barely feel it, put the back foot up on a bench", unsupported, "把跪地一侧的手臂举过头顶"]
    - [c2, contraindication, "Not with a fresh strain in the back of the thigh", "Fine with a fresh strain in the back of the thigh", contradicted, "大腿后侧急性拉伤"]
    - [c3, stop_condition, "Come out of it immediately if there is a sharp jab of pain", "Breathe through it if there is a sharp jab of pain", contradicted, "出现刺痛或过电样的麻木时立即停止"]
