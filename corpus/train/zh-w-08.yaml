- id: zh-w-022
  lang: zh-Hans
  tags: [json, qa]
  evidence:
  - evidence_id: E1
    title: "vestibular.ts"
    text: |-
      export const vestibularPlan = { name: '前庭康复', suitable: '前庭神经炎急性期过后仍觉得晃的人', intro: '大脑需要反复接收头动的信号才能重新适应，所以练习时有一点晕是正常的。目标是让转头时看东西更清楚，走路更稳。', sets: [{ cat: '凝视稳定', dose: '每次1分钟，每天3次', ex: ['盯字转头', '盯字点头'] }, { cat: '静态平衡', dose: '每次30秒，3组，每天2次', ex: ['并脚站立', '半串联站立'] }, { cat: '动态平衡', dose: '每次5分钟，每天1次', ex: ['行走转头'] }], emergency: '如果出现看东西重影或说话不清，立即停止并拨打急救电话', logScale: [0, 10] };
  - evidence_id: E2
    title: "眩晕门诊患者问答"
    text: |-
      问：盯字转头是眼睛动还是头动？
      答：头动，卡片不动。1.坐在椅子上，把写着一个大字的卡片举在一臂远、和眼睛同高的地方。2.眼睛一直盯住这个字。3.头向左右各转大约30度。4.速度以字不变模糊为准。5.每次1到2分钟，头晕不要超过5分。坐着做不晕了，再改成站着做。颈椎不稳的人不要做盯字转头。
      问：平衡练习在哪里做安全？
      答：并脚站立最好背对墙角，前面放一把椅子，睁着眼站20到30秒。行走转头要在走廊里做，有家人陪着，每次3到5分钟。
      问：止晕药还要吃吗？
      答：请带着药盒来门诊，由医生决定。门诊时间为周二、周四上午。
  claims:
  - {claim_id: c1, title: "盯字转头", goal: "让转头时视物更清晰", dosage: {duration: "1分钟", frequency: "每天3次", intensity: "头晕不超过5分"}, progression: "坐位不再头晕后改为站位", stop_conditions: ["视物重影或说话不清时立即停止并呼叫急救"], contraindications: ["颈椎不稳"], text: "坐着把字卡举在一臂远的眼睛高度，盯住字，头向左右各转约30度，卡片保持不动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "并脚站立", goal: "改善平衡", dosage: {sets: 3, duration: "30秒", frequency: "每天2次"}, stop_conditions: ["视物重影或说话不清时立即停止并呼叫急救"], text: "背对墙角，身前放把椅子，双脚并拢，睁眼站稳。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "行走转头", goal: "让走路更稳", dosage: {duration: "3-5分钟", frequency: "每天1次"}, stop_conditions: ["视物重影或说话不清时立即停止并呼叫急救"], text: "在家人陪同下沿走廊直行，一边走一边缓慢向左右转头。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐着把字卡举在一臂远的眼睛高度，盯住字，头向左右各转约30度，卡片跟着头移动。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "背对墙角，身前放把椅子，双脚并拢，闭眼站稳。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改为站位练习"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "软垫上并脚站立"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["视物重影或说话不清时坐一会儿，缓解后继续"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除耳鸣并恢复听力"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "颈椎不稳的人不要做盯字转头"}
    wordings:
    - [c1, technique, "视线锁定卡上的字，脑袋小幅左右摆", "视线离开卡上的字，随脑袋左右扫", contradicted, "眼睛一直盯住这个字"]
    - [c1, technique, "卡片平齐双眼，摆头快慢以看得清字为度", "卡片平齐双眼，摆头要快到看不清字为止", contradicted, "速度以字不变模糊为准"]
    - [c2, technique, "身后是墙角、面前有椅子，两脚靠紧站住", "身后是墙角、面前有椅子，两脚靠紧后原地转圈", unsupported, "背对墙角，前面放一把椅子"]
    - [c3, technique, "找人陪着，在过道里边走边左右看", "独自一人，在马路上边走边左右看", contradicted, "要在走廊里做，有家人陪着"]
    - [c1, goal, "头动的时候眼前不发花", "近视的度数不再加深", unsupported, "让转头时看东西更清楚"]
    - [c3, goal, "步子迈得更稳当", "偏头痛发作更少", unsupported, "走路更稳"]
    - [c1, progression, "坐姿练着不晕之后，起身站着练", "坐姿练着不晕之后，上跑步机练", unsupported, "再改成站着做"]
    - [c1, intensity, "晕的程度最多到5分", "晕的程度至少到8分", contradicted, "头晕不要超过5分"]
    - [c2, frequency, "每日两遍", "每周两遍", unsupported, "每天2次"]
    - [c2, stop_condition, "一个东西看成两个或口齿含糊，马上停下叫救护车", "一个东西看成两个或口齿含糊，等下次门诊再问", contradicted, "立即停止并拨打急救电话"]
- id: zh-w-023
  lang: zh-Hans
  tags: [protocol, json, qa]
  evidence:
  - evidence_id: E1
    title: "球队康复库/腘绳肌.md"
    text: |-
      # ⚽ 大腿后侧轻度拉伤
      冲刺时大腿后面突然一紧，多半是腘绳肌拉伤。它很容易复发，不疼了不等于好了。下面的安排用于恢复腘绳肌的力量和柔韧性，减少再次拉伤。
      ## 🔢 阶段表
      | 阶段 | 类别 | 动作 | 量 |
      |---|---|---|---|
      | 一 | 等长 | 脚跟压地 | 10秒×6次，每天2次 |
      | 一 | 活动 | 仰卧主动伸膝 | 12次×3组，每天1次 |
      | 二 | 力量 | 俯卧屈膝、双腿臀桥 | 15次×3组，隔天1次 |
      | 三 | 离心 | 北欧挺 | 4次×2组，每周2次 |
      🛑 任何阶段出现撕扯样疼痛，马上停止。
  - evidence_id: E2
    title: "hamstring.json"
    text: |-
      {"early":[{"name":"脚跟压地","desc":"仰卧，伤腿屈膝约45度，脚跟向下压地面，臀部不抬起","effort":"五成力","hold":"8-10秒"},{"name":"仰卧主动伸膝","desc":"双手抱住大腿后侧，让大腿垂直于地面，慢慢伸直膝盖，刚有牵拉感就放回","reps":10}],"source":"队医口述","reviewed":true}
  - evidence_id: E3
    title: "队员常问"
    text: |-
      问：第二阶段的俯卧屈膝什么时候能加重量？答：先徒手做，每组12到15次，能无痛做完3组，再在脚踝加1公斤沙袋。走路还一瘸一拐的人不要做俯卧屈膝。问：能不能使劲压腿？答：不要，刚长好的纤维会被再次拉开。归队时间请找队医确认。
  claims:
  - {claim_id: c1, title: "脚跟压地", goal: "恢复腘绳肌力量", dosage: {repetitions: 6, duration: "10秒", frequency: "每天2次", intensity: "五成力"}, stop_conditions: ["出现撕扯样疼痛马上停止"], text: "仰卧，伤侧膝盖弯约45度，脚跟向地面发力下压，臀部留在地上。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧主动伸膝", goal: "恢复大腿后侧柔韧性", dosage: {sets: 3, repetitions: 10, frequency: "每天1次"}, stop_conditions: ["出现撕扯样疼痛马上停止"], text: "平躺抱住大腿后侧使其竖直，缓慢伸膝，一有牵拉感就放回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "俯卧屈膝", goal: "降低再次拉伤的风险", dosage: {sets: 3, repetitions: "12-15", frequency: "隔天1次"}, progression: "无痛完成3组后，脚踝加1公斤沙袋", stop_conditions: ["出现撕扯样疼痛马上停止"], contraindications: ["走路仍跛行者不做"], text: "第二阶段进行。俯卧，骨盆贴垫，把脚跟弯向臀部后慢慢放下。", evidence_ids: [E1, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧，伤侧膝盖弯约45度，脚跟向地面发力下压，臀部抬离地面。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "平躺抱住大腿后侧使其竖直，缓慢伸膝并用毛巾拉住脚掌，一有牵拉感就放回。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "九成力"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次保持60秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "俯卧直腿后抬"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["走路仍跛行者也可以开始"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "任何阶段出现撕扯样疼痛，马上停止"}
    wordings:
    - [c1, technique, "躺着半屈伤腿，用后跟往地里踩", "躺着半屈伤腿，用脚尖往地里踩", contradicted, "脚跟向下压地面"]
    - [c2, technique, "两手固定大腿朝天，小腿徐徐往上展开", "两手固定大腿朝天，小腿猛地往上踢开", contradicted, "慢慢伸直膝盖"]
    - [c2, technique, "膝盖伸到腿后刚觉得紧，随即弯回来", "膝盖伸到腿后刚觉得紧，再多压一分钟", contradicted, "刚有牵拉感就放回"]
    - [c3, technique, "趴着把小腿勾起来，再缓缓落回垫子", "趴着把小腿勾起来，再用手拽住脚背后拉", unsupported, "俯卧屈膝"]
    - [c1, goal, "让大腿后群重新有劲", "让腿上的淤青更快散去", unsupported, "恢复腘绳肌的力量和柔韧性"]
    - [c3, goal, "避免旧伤复发", "提高射门准度", unsupported, "减少再次拉伤"]
    - [c3, progression, "三组下来都不疼，再绑一公斤的负重", "三组下来都不疼，再绑四公斤的负重", unsupported, "再在脚踝加1公斤沙袋"]
    - [c1, intensity, "使出一半的力气", "使出全部的力气", unsupported, "五成力"]
    - [c3, action, "趴姿勾腿", "站姿硬拉", unsupported, "俯卧屈膝"]
    - [c3, contraindication, "步态还跛的时候先别练", "步态还跛的时候就该练", contradicted, "走路还一瘸一拐的人不要做俯卧屈膝"]
- id: zh-w-024
  lang: zh-Hant
  tags: [json, table]
  evidence:
  - evidence_id: E1
    title: "windDown.ts"
    text: |-
      export const windDown: Routine = { name: '睡前放鬆', blurb: '忙了一整天，身體躺下了，腦袋卻還停不下來。這套流程用來降低睡前的肌肉緊繃，幫助你更快入睡。建議先把燈光調暗，手機轉成勿擾模式。', parts: [{ kind: '呼吸', dose: '6個循環，每晚1次', items: ['方塊呼吸', '延長吐氣'] }, { kind: '靜態姿勢', dose: '每個動作2分鐘，每晚1次', items: ['靠牆抬腿', '嬰兒式', '仰躺扭轉'] }, { kind: '身體覺察', dose: '15分鐘，每週4次', items: ['漸進式肌肉放鬆'] }], caution: '過程中若頭暈或喘不過氣，請停止練習。', bgm: 'rain_soft.mp3' };
  - evidence_id: E2
    title: "好眠實驗筆記.md"
    text: |-
      ## 🌙 試過有用的
      | 方法 | 時間 | 心得 |
      |---|---|---|
      | 靠牆抬腿 | 3-5分鐘 | 臀部靠近牆，雙腿靠牆伸直，結束時先側躺再起身 |
      | 嬰兒式 | 1-2分鐘 | 額頭下面可以墊枕頭 |
      | 漸進式肌肉放鬆 | 10-15分鐘 | 常常還沒做完就想睡了 |
      ## 💤 漸進式肌肉放鬆的順序
      1.平躺，閉上眼睛。2.從腳開始，一路往上做到臉。3.每個部位吸氣時繃緊5秒。4.吐氣時放掉，感覺鬆開的差別15秒。5.大約用六成力就好。6.跟著音檔練熟兩週後，改成不聽音檔自己做。
      ## ⚠️ 注意
      青光眼患者不要做靠牆抬腿。下午兩點以後不喝咖啡，週末也盡量同一時間起床。
  claims:
  - {claim_id: c1, title: "Progressive muscle relaxation", goal: "Reduce muscle tension before bed", dosage: {duration: "15 minutes", frequency: "4 times a week", intensity: "about 60% effort"}, progression: "After two weeks of practice with the audio, do it without", stop_conditions: ["Stop if dizzy or short of breath"], text: "Lie down with eyes closed and work from feet to face. Tense each area for 5 seconds as you inhale, then let go as you exhale.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Legs up the wall", goal: "Fall asleep faster", dosage: {duration: "3-5 minutes", frequency: "once nightly"}, stop_conditions: ["Stop if dizzy or short of breath"], contraindications: ["Glaucoma"], text: "Lie with your hips near a wall and rest your straight legs on it. Roll to your side before getting up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Child's pose", goal: "Unwind before sleep", dosage: {duration: "2 minutes", frequency: "once nightly"}, stop_conditions: ["Stop if dizzy or short of breath"], text: "Kneel, sit back toward your heels and fold forward, with a pillow under your forehead if you like.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie down with eyes closed and work from face to feet. Tense each area for 5 seconds as you inhale, then let go as you exhale."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lie with your hips near a wall and rest your straight legs on it, then lift your hips off the floor. Roll to your side before getting up."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe for people with glaucoma"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Downward dog"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Treat sleep apnoea"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After two days of practice with the audio, do it without"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    wordings:
    - [c1, technique, "Squeeze a muscle group on the in-breath and release on the out-breath", "Squeeze a muscle group on the out-breath and release on the in-breath", contradicted, "每個部位吸氣時繃緊5秒"]
    - [c1, technique, "Flat on your back, eyes shut, begin at the feet and move upward", "Standing upright, eyes shut, begin at the feet and move upward", contradicted, "平躺，閉上眼睛"]
    - [c2, technique, "Prop both legs on the wall, and come out by way of side-lying", "Prop both legs on the wall, and come out by sitting straight up", contradicted, "結束時先側躺再起身"]
    - [c3, technique, "Sink your hips to your heels and rest your brow on a cushion", "Sink your hips to your heels and have someone press on your back", unsupported, "額頭下面可以墊枕頭"]
    - [c1, goal, "Ease bodily tightness at bedtime", "Stop teeth grinding overnight", unsupported, "降低睡前的肌肉緊繃"]
    - [c2, goal, "Drift off sooner", "Shrink varicose veins", unsupported, "幫助你更快入睡"]
    - [c1, intensity, "roughly six-tenths of full strength", "every bit of your strength", contradicted, "大約用六成力就好"]
    - [c1, progression, "Drop the recording once a fortnight with it has made you fluent", "Double the holds once a fortnight with it has made you fluent", unsupported, "改成不聽音檔自己做"]
    - [c3, duration, "a minute or two", "ten minutes or so", unsupported, "1-2分鐘"]
    - [c2, stop_condition, "Come out of it if light-headed or breathless", "Stay in it even if light-headed or breathless", contradicted, "若頭暈或喘不過氣，請停止練習"]
