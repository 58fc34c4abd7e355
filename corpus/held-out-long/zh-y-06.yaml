- id: zh-y-016
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "腕隧道症候群衛教影片逐字稿"
    text: |-
      哈囉大家好，我是職能治療師。你有沒有半夜手麻到醒過來，要甩一甩才比較舒服的經驗？騎機車、拿手機久一點，大拇指到中指就麻麻的，這很可能是腕隧道症候群。今天這幾個動作，是要幫助肌腱滑動得更順、放鬆前臂，減輕手麻的情形。
      好，第一個，肌腱滑動。手肘放在桌上，手腕擺正，五根手指先伸直。接著彎成鉤子的樣子，再來變成像桌面一樣的直角，最後握成拳頭。每換一個手勢之前，都要先回到手指伸直喔。每個手勢停3秒，整套做5次，一天做3回。
      第二個，腕屈肌伸展。手臂往前伸直，掌心朝前，好像在比「停」。另一隻手扶著手掌，輕輕往自己的方向帶，前臂內側緊緊的就可以了，不要一彈一彈的。停20秒，做4次，一天2回。
      第三個很簡單，拇指對指。大拇指輪流去碰食指、中指、無名指、小指的指尖，每次都圍成一個圓圈，輕輕碰到就好。做10輪，一天1回。等到晚上都不會麻醒了，再改成捏軟黏土。
      順便講一下，休息時可以做肩膀繞圈，前後各10圈。很多人會去買握力器猛練，拜託不要，那會讓症狀更嚴重。
      不管哪個動作，做的時候麻木加重，或是有觸電的感覺，就要停下來。手腕骨折還沒癒合的朋友，這些都不能做。好，今天就到這邊，記得訂閱，我們下次見。
  claims:
  - {claim_id: c1, title: "肌腱滑動", goal: "讓肌腱滑動更順暢", dosage: {repetitions: 5, duration: "每個手勢3秒", frequency: "每天3回"}, stop_conditions: ["麻木加重或有觸電感時停止"], contraindications: ["手腕骨折未癒合"], text: "手腕保持正中，依序做出鉤狀、桌面狀和握拳，每個手勢之間先把手指伸直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腕屈肌伸展", goal: "放鬆前臂", dosage: {repetitions: 4, duration: "20秒", frequency: "每天2回"}, stop_conditions: ["麻木加重或有觸電感時停止"], contraindications: ["手腕骨折未癒合"], text: "手臂前伸、掌心朝前，用另一手把手掌輕拉向自己，至前臂內側微緊，不要彈震。", evidence_ids: [E1]}
  - {claim_id: c3, title: "拇指對指", goal: "減輕手麻", dosage: {repetitions: "10輪", frequency: "每天1回"}, progression: "夜間不再麻醒後改捏軟黏土", stop_conditions: ["麻木加重或有觸電感時停止"], contraindications: ["手腕骨折未癒合"], text: "拇指依序輕觸其餘四指的指尖，圍成圓形。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手臂前伸、掌心朝前，用另一手把手掌輕拉向自己，至前臂內側微緊，再反覆彈壓。"}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "夜間不再麻醒後改用握力器大量練習"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每個手勢20秒"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["麻木加重或有觸電感代表有效，可以繼續"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "腕伸肌伸展"}}
- id: zh-y-017
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "陪父亲练了半年：帕金森病居家运动笔记"
    text: |-
      父亲确诊帕金森病的第三年，步子越来越碎，转身要挪好几下。我们去康复科学了一套动作，治疗师说目的是加大步幅、缓解躯干僵硬，让起身更利索。我把她教的原样记在这里，给同样在照顾老人的朋友参考。
      头一个是大步走。在客厅地上隔一段贴一条彩色胶带，让老人抬头站直，每一步都跨过一条线，脚跟先落地，胳膊也跟着大幅度摆起来。走到头要绕个大弯掉头，不能原地急转。每次10分钟，每天2次。等跨线很稳了，再撕掉胶带，改成跟着节拍器走。
      第二个是坐位转体。坐在没有轮子的椅子上，两脚踩实，双臂交叉抱在胸前。上身慢慢转向一边，眼睛跟着往后看，屁股不要离开椅面，停5秒再转向另一边。每侧8次，每天1回。
      第三个是坐到站。先把屁股挪到椅子前沿，两脚往回收，身体前倾到鼻子超过脚尖，再一下站直，然后慢慢坐下。每组10次，做2组，每周5天。
      治疗师特别交代，所有动作都要挑药效好的时段做，旁边要有人。一旦头晕或者脚像粘在地上迈不开，就停止练习。体位性低血压没控制好的人不能练这一套。
  - evidence_id: E2
    title: "帕金森病的发声练习"
    text: |-
      说话声音变小也是常见的困扰。持续发声练习可以帮助提高音量：坐直，深吸一口气，用响亮而不嘶喊的声音发“啊”，尽量保持平稳。每回做6次，每天2回。嗓子疼就停止。言语治疗门诊每周三下午开诊，需要提前预约。
  claims:
  - {claim_id: c1, title: "大步走", goal: "加大步幅", dosage: {duration: "10分钟", frequency: "每天2次"}, progression: "跨线稳定后去掉胶带，跟节拍器走", stop_conditions: ["头晕或脚迈不开时停止"], contraindications: ["未控制的体位性低血压"], text: "在药效好且有人陪同时，逐条跨过地上的胶带，脚跟先着地并大幅摆臂，掉头时绕大弯。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位转体", goal: "缓解躯干僵硬", dosage: {repetitions: "每侧8次", duration: "停5秒", frequency: "每天1回"}, stop_conditions: ["头晕或脚迈不开时停止"], contraindications: ["未控制的体位性低血压"], text: "药效好时在旁人陪同下坐稳抱臂，上身缓慢左右转动，臀部不离椅面。", evidence_ids: [E1]}
  - {claim_id: c3, title: "持续发声练习", goal: "提高说话音量", dosage: {repetitions: 6, frequency: "每天2回"}, stop_conditions: ["咽喉疼痛时停止"], text: "坐直深吸气，响亮平稳地发“啊”音，不要嘶喊。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在药效好且有人陪同时，逐条跨过地上的胶带，脚尖先着地并大幅摆臂，掉头时绕大弯。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧16次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减少抗帕金森药物的用量"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "体位性低血压没控制好的人不能练这一套"}
- id: zh-y-018
  lang: zh-Hans
  tags: [handout, markdown]
  evidence:
  - evidence_id: E1
    title: "孕中期运动指南"
    text: |-
      # 孕中期运动指南
      随着肚子一天天变大，身体重心前移，腰酸和腿脚发胀都很常见。对于产检正常的孕妇，适量活动可以缓解腰背酸痛，保持体能，帮助控制体重增长。
      ## 先读这一节
      ### 禁忌
      有前置胎盘或宫颈机能不全的孕妇，不要进行本指南中的运动。
      ### 停止信号
      出现以下任何一项，立即停止并联系产科：
      - 阴道流血或流液
      - 规律宫缩
      ## 推荐动作
      ### 垫上练习
      #### 猫牛式
      双手双膝撑在垫子上，手在肩膀正下方，膝盖比髋略宽。呼气时低头，把背慢慢向上拱起。吸气时回到背部平直的位置就好，不要让腰往下塌。每组8次，做2组，每天一回。
      #### 鸟狗式
      同样从四点跪姿开始，轻轻收住小腹。把一条腿向后伸，同时把对侧手臂向前伸，骨盆保持平稳。停3秒，收回后换边。每侧6次，每周3回。如果身体摇晃，就只伸腿不伸手。
      ### 有氧练习
      #### 游泳
      选择水温适宜、有救生员的泳池，扶着梯子下水，不要跳水。用能正常聊天的速度游，每次不超过30分钟，每周2回。
      #### 散步
      饭后15分钟左右的一段慢走就很好，可以每天进行。
      ## 不推荐的项目
      高温瑜伽、滑雪和有身体冲撞的球类都应避免。也不要长时间平躺着锻炼。
      孕妇学校每周六上午开课，欢迎准爸爸一起参加。
  claims:
  - {claim_id: c1, title: "猫牛式", goal: "缓解孕期腰背酸痛", dosage: {sets: 2, repetitions: 8, frequency: "每天1次"}, stop_conditions: ["阴道流血、流液或规律宫缩时立即停止并联系产科"], contraindications: ["前置胎盘", "宫颈机能不全"], text: "四点跪姿，呼气低头拱背，吸气回到平背，不要塌腰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鸟狗式", dosage: {repetitions: "每侧6次", duration: "停3秒", frequency: "每周3次"}, stop_conditions: ["阴道流血、流液或规律宫缩时立即停止并联系产科"], contraindications: ["前置胎盘", "宫颈机能不全"], text: "跪撑并轻收腹，同时伸出一条腿和对侧手臂，保持骨盆稳定。摇晃时只伸腿。", evidence_ids: [E1]}
  - {claim_id: c3, title: "游泳", goal: "保持体能，帮助控制体重", dosage: {duration: "不超过30分钟", frequency: "每周2次", intensity: "能正常交谈"}, stop_conditions: ["阴道流血、流液或规律宫缩时立即停止并联系产科"], contraindications: ["前置胎盘", "宫颈机能不全"], text: "在有救生员的泳池扶梯入水，不要跳水。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "跪撑并轻收腹，同时伸出一条腿和同侧手臂，保持骨盆稳定。摇晃时只伸腿。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "50分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["前置胎盘"]}, quote: "宫颈机能不全"}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "稳定后在手腕和脚踝各绑1公斤沙袋"}}
