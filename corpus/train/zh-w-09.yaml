- id: zh-w-025
  lang: zh-Hans
  tags: [json, qa]
  evidence:
  - evidence_id: E1
    title: "footArch.ts"
    text: |-
      export const flatFoot = { label: '柔韧性扁平足', who: '成年人', desc: '坐着时能看到足弓，一站起来就塌下去，鞋底内侧磨得特别快，走远了脚底发酸。练习不能改变骨头的形状，但可以增强足底小肌肉，减轻长时间走路后的疲劳。', menu: [{ type: '足底激活', dose: '每次保持5秒，10次×3组，每天1次', names: ['缩足练习', '脚趾张开', '单独抬大脚趾'] }, { type: '小腿力量', dose: '15次×2组，每周4次', names: ['夹球提踵', '弹力带踝内翻'] }], stopText: '练习中脚踝内侧疼痛或肿起来，请停止并咨询医生', unlockDay: 1 };
  - evidence_id: E2
    title: "足踝小课堂答疑"
    text: |-
      ❓缩足练习总找不到感觉怎么办？
      💬 先坐着练。1.光脚踩地，膝盖弯成直角。2.脚跟和大脚趾根部都压在地上。3.想象把前脚掌往脚跟方向拉，让足弓拱起来。4.脚趾保持伸长，不要抠地。5.保持5到8秒再放松。坐着能连续做好10次以后，再改成双脚站着练。
      ❓夹球提踵的球夹在哪里？
      💬 把网球夹在两个脚跟之间，手扶墙，慢慢踮起来，球不能掉，再用3秒落下，每组12次，组间休息30秒。跟腱断裂恢复期的人不要做夹球提踵。
      ❓脚趾张不开正常吗？
      💬 很正常，常年穿窄头鞋的人都这样。脚趾张开每组做8到10次，多练几周就有感觉了。
      觉得有用就点个收藏，下期讲鞋垫怎么挑。
  claims:
  - {claim_id: c1, title: "缩足练习", goal: "增强足底小肌肉", dosage: {sets: 3, repetitions: 10, duration: "保持5秒", frequency: "每天1次"}, progression: "坐位能连续做好10次后改为双脚站立练习", stop_conditions: ["脚踝内侧疼痛或肿胀时停止并咨询医生"], text: "赤脚坐好，脚跟和大脚趾根压地，把前脚掌拉向脚跟使足弓抬起，脚趾不要蜷缩。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "夹球提踵", goal: "加强小腿力量", dosage: {sets: 2, repetitions: 12, rest: "30秒", frequency: "每周4次"}, stop_conditions: ["脚踝内侧疼痛或肿胀时停止并咨询医生"], contraindications: ["跟腱断裂恢复期"], text: "扶墙站立，两脚跟间夹住网球，缓慢踮起，再用3秒放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "脚趾张开", goal: "减轻久走后的足部疲劳", dosage: {sets: 3, repetitions: 10, frequency: "每天1次"}, stop_conditions: ["脚踝内侧疼痛或肿胀时停止并咨询医生"], text: "脚平放在地上，把五个脚趾尽量向两边分开，稍作保持后放松。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶墙站立，两膝之间夹住网球，缓慢踮起，再用3秒放下。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "脚平放在地上，把五个脚趾尽量向两边分开，稍作保持后放松，再用脚趾夹起弹珠。"}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "重塑足部骨骼的形状"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "坐位能连续做好10次后改为单脚站立练习"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {goal: "减轻学龄前儿童久走后的足部疲劳"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "跟腱断裂恢复期的人不要做夹球提踵"}
    wordings:
    - [c1, technique, "趾头放平，靠脚心发力把脚缩短", "趾头抓地，靠脚心发力把脚缩短", contradicted, "脚趾保持伸长，不要抠地"]
    - [c1, technique, "脱鞋坐下，拇趾球和后跟贴地，提起足弓", "脱鞋坐下，拇趾球和后跟离地，提起足弓", contradicted, "脚跟和大脚趾根部都压在地上"]
    - [c2, technique, "后跟夹稳小球升起，数三秒降回地面", "后跟夹稳小球升起，一秒内降回地面", contradicted, "再用3秒落下"]
    - [c3, technique, "让脚趾像扇子一样散开，再收回来", "让脚趾散开，再用脚趾尖撑地走几步", unsupported, "脚趾张开"]
    - [c1, goal, "把脚底的内在肌练强", "把脚底的老茧去掉", unsupported, "增强足底小肌肉"]
    - [c3, goal, "走远路脚没那么累", "脚汗脚气没那么重", unsupported, "减轻长时间走路后的疲劳"]
    - [c1, progression, "坐姿连做十下都到位，就起身两脚站着做", "坐姿还做不到位，也起身两脚站着做", contradicted, "坐着能连续做好10次以后"]
    - [c1, action, "短足训练", "足跟行走训练", unsupported, "缩足练习"]
    - [c2, frequency, "七天里练四回", "七天里练一回", unsupported, "每周4次"]
    - [c2, stop_condition, "内踝一带疼了或肿了，就停下问医生", "内踝一带疼了或肿了，就少做几个", contradicted, "脚踝内侧疼痛或肿起来，请停止并咨询医生"]
- id: zh-w-026
  lang: zh-Hans
  tags: [protocol, json, qa]
  evidence:
  - evidence_id: E1
    title: "照护手册/卒中居家.md"
    text: |-
      # 🧠 脑卒中出院后的居家练习
      适合病情稳定、能自己坐稳的偏瘫患者，练习时家属要在旁边。恢复是个慢功夫，每天做一点比偶尔猛练更有用。目的是维持患侧关节活动、防止挛缩，并提高翻身和转移的能力。
      ## 🛏️ 分级安排
      | 级别 | 类别 | 动作 | 剂量 |
      |---|---|---|---|
      | 基础 | 上肢 | 双手交握上举、桌面推毛巾 | 10次×2组，每天2次 |
      | 基础 | 躯干 | 桥式运动 | 8次×2组，每天2次 |
      | 进阶 | 站立 | 扶台重心转移 | 20次×3组，每天1次 |
      ## 🆘 立即停止
      出现剧烈头痛或新的肢体无力，立即停止并叫救护车。
  - evidence_id: E2
    title: "strokeTasks.json"
    text: |-
      {"tasks":[{"title":"双手交握上举","steps":"1.仰卧，十指交叉，患侧拇指放在上面。2.肘部伸直。3.用健侧手带着患侧手慢慢举起。4.再慢慢放回腹部。","reps":"10-12次","limit":"上举不超过90度","ban":"患侧肩关节半脱位者不做"},{"title":"桌面推毛巾","steps":null,"reps":"15次"}],"needCaregiver":true}
  - evidence_id: E3
    title: "家属问答"
    text: |-
      问：做桥式运动时患腿老往外倒怎么办？答：让他仰卧屈膝，双脚踩床，家属扶住患侧膝盖，再请他抬起臀部，停3秒后放下，不要憋气，一组5到10次。不用扶也能稳住以后，把停留时间加到10秒。问：要不要多捏握力球？答：不建议，手会越捏越紧。
  claims:
  - {claim_id: c1, title: "双手交握上举", goal: "维持患侧关节活动，预防挛缩", dosage: {sets: 2, repetitions: 10, frequency: "每天2次", intensity: "上举不超过90度"}, stop_conditions: ["剧烈头痛或新发肢体无力时立即停止并叫救护车"], contraindications: ["患侧肩关节半脱位"], text: "在家属陪同下仰卧，十指相扣、患侧拇指在上，伸直肘部，由健手带动患手缓慢举起再放下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "桥式运动", goal: "提高翻身和转移能力", dosage: {sets: 2, repetitions: 8, frequency: "每天2次"}, progression: "无需扶持也能稳住后，停留延长到10秒", stop_conditions: ["剧烈头痛或新发肢体无力时立即停止并叫救护车"], text: "仰卧屈膝踩床，家属扶稳患侧膝盖，抬臀停3秒后放下，保持呼吸。", evidence_ids: [E1, E3]}
  - {claim_id: c3, title: "桌面推毛巾", goal: "保持患侧上肢活动度", dosage: {sets: 2, repetitions: 15, frequency: "每天2次"}, stop_conditions: ["剧烈头痛或新发肢体无力时立即停止并叫救护车"], text: "家属在旁，坐在桌前，患手放在毛巾上，沿桌面慢慢向前推再收回。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在家属陪同下仰卧，十指相扣、健侧拇指在上，伸直肘部，由健手带动患手缓慢举起再放下。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "家属在旁，坐在桌前，患手放在毛巾上，沿桌面慢慢向前推再收回，然后用力把毛巾拧紧。"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "上举到160度"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "患侧单腿桥式"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "捏握力球"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["剧烈头痛或新发肢体无力时先休息，第二天再练"]}}
    wordings:
    - [c1, technique, "两手扣好，胳膊打直，好手领着病手往上抬", "两手扣好，胳膊弯着，好手领着病手往上抬", contradicted, "肘部伸直"]
    - [c1, technique, "躺着缓缓举起交叉的双手，再缓缓落到肚子上", "躺着缓缓举起交叉的双手，再顺势拉着坐起来", unsupported, "再慢慢放回腹部"]
    - [c2, technique, "家人稳住偏瘫一侧的膝部，患者把屁股抬起三秒", "家人稳住正常一侧的膝部，患者把屁股抬起三秒", contradicted, "家属扶住患侧膝盖"]
    - [c3, technique, "手压着毛巾在桌上滑出去再滑回来", "手压着毛巾滑出去，再由家人猛拉手臂", unsupported, "桌面推毛巾"]
    - [c1, goal, "避免偏瘫侧关节僵住变形", "避免脑血管再次堵塞", unsupported, "防止挛缩"]
    - [c2, goal, "在床上翻动、挪位更容易", "吞咽、说话更利索", unsupported, "提高翻身和转移的能力"]
    - [c2, progression, "没人扶膝也不倒了，就每下撑十秒", "没人扶膝也不倒了，就每下撑一分钟", unsupported, "把停留时间加到10秒"]
    - [c1, contraindication, "偏瘫侧肩膀有半脱位就不要练", "偏瘫侧肩膀有半脱位更要多练", contradicted, "患侧肩关节半脱位者不做"]
    - [c2, action, "仰卧抬臀", "仰卧蹬车", unsupported, "桥式运动"]
    - [c3, frequency, "一天安排两回", "一天安排五回", unsupported, "每天2次"]
- id: zh-w-027
  lang: zh-Hans
  tags: [json, table]
  evidence:
  - evidence_id: E1
    title: "microBreaks.json"
    text: |-
      {"feature":"工间微运动","copy":"连着坐上几个小时，小腿发胀、后背发僵，下午还容易犯困。不用换衣服，在工位旁边就能做，帮助促进下肢血液循环，缓解久坐造成的腰背僵硬。","packs":[{"pack":"腿部唤醒","dose":"每个动作15次，每小时1次","moves":["坐姿伸膝","坐姿勾脚"]},{"pack":"脊柱舒展","dose":"每侧保持15秒，做2组，每天3次","moves":["坐姿转体","站姿侧屈"]},{"pack":"反向活动","dose":"5次，每天4次","moves":["站姿后伸"]}],"notice":"任何动作引起锐痛或腿麻，请停止","snoozeMinutes":10}
  - evidence_id: E2
    title: "团队Wiki：健康办公.md"
    text: |-
      ## 🪑 先调好工位
      屏幕上沿和眼睛齐平，双脚能踩实地面。椅子带轮子的，做操前先锁住。
      ## 🤸 三个动作
      1.坐姿转体：坐在椅子前半部，双脚踩地，腰背挺直，呼气时上身转向一侧，手轻扶椅背，骨盆保持朝前，停15到20秒再换边。2.站姿后伸：双脚与肩同宽，双手撑在后腰，膝盖伸直，上身慢慢向后仰，停2秒回正，做5到8次；腰椎管狭窄的人不要做后伸。3.坐姿伸膝：每条腿10到15次，连续一周都觉得轻松，就在伸直时多停5秒。
      ## 🗓️ 活动安排
      | 时间 | 内容 | 时长 |
      |---|---|---|
      | 周三中午 | 楼下散步 | 20分钟 |
      | 周五下午 | 八段锦 | 12分钟 |
      需要升降桌的同事请在行政系统里提交申请。
  claims:
  - {claim_id: c1, title: "坐姿转体", goal: "缓解久坐后的腰背僵硬", dosage: {sets: 2, duration: "每侧15秒", frequency: "每天3次"}, stop_conditions: ["出现锐痛或腿麻时停止"], text: "坐直、双脚踩地，呼气时把上身转向一侧并轻扶椅背，骨盆始终朝前，然后换边。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站姿后伸", goal: "放松僵硬的腰背", dosage: {repetitions: "5-8次", frequency: "每天4次"}, stop_conditions: ["出现锐痛或腿麻时停止"], contraindications: ["腰椎管狭窄"], text: "两脚与肩同宽，双手撑住后腰，膝盖伸直，缓慢后仰，停2秒后回正。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿伸膝", goal: "促进腿部血液循环", dosage: {repetitions: "每条腿15次", frequency: "每小时1次"}, progression: "连续一周都轻松后，在伸直位多停5秒", stop_conditions: ["出现锐痛或腿麻时停止"], text: "坐稳，把一侧小腿向前抬到膝盖伸直，再慢慢放下，两腿轮流。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "站姿侧屈", goal: "舒展脊柱", dosage: {sets: 2, duration: "每侧15秒", frequency: "每天3次"}, stop_conditions: ["有锐痛或腿发麻就停下"], text: "站直，一侧手臂举过头顶，上身缓缓弯向对侧，保持后换边。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直、双脚踩地，呼气时把上身转向一侧并轻扶椅背，骨盆跟着一起转，然后换边。"}}
    - {claim_id: c4, slice: instruction, support: not_supported, set: {text: "站直，一侧手臂举过头顶，上身缓缓弯向对侧，同时抬起一条腿，保持后换边。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎管狭窄者也适合"]}}
    - {claim_id: c4, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "适应后抱一个3公斤药球转体"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "在伸直位多停5秒"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每侧45秒"}}}
    wordings:
    - [c1, technique, "背立直，边吐气边扭向一旁，胯不动", "背弓着，边吐气边扭向一旁，胯不动", contradicted, "腰背挺直"]
    - [c1, technique, "坐在椅面前端，转过去后手搭着椅背停住", "坐在椅面前端，转过去后猛拽椅背扭出响声", contradicted, "手轻扶椅背"]
    - [c2, technique, "手托腰后，腿不打弯，身体徐徐往后倒再回来", "手托腰后，双腿弯曲，身体徐徐往后倒再回来", contradicted, "膝盖伸直，上身慢慢向后仰"]
    - [c3, technique, "坐着把一条腿蹬直，再放回地面", "坐着把一条腿蹬直，再弯腰去够脚尖", unsupported, "坐姿伸膝"]
    - [c3, goal, "让腿上的血流更通畅", "让膝盖的积液消下去", unsupported, "促进下肢血液循环"]
    - [c1, goal, "坐久了背不那么发紧", "坐久了腰围不再变粗", unsupported, "缓解久坐造成的腰背僵硬"]
    - [c3, progression, "整周都不费劲，就在腿直时加停五秒", "整周都不费劲，就在脚上加挂背包", unsupported, "就在伸直时多停5秒"]
    - [c3, frequency, "每隔六十分钟做一轮", "每隔十分钟做一轮", unsupported, "每小时1次"]
    - [c2, action, "站立位腰部伸展", "站立位体前屈", unsupported, "站姿后伸"]
    - [c4, stop_condition, "一有刺痛或腿部麻木就别做了", "有刺痛或腿部麻木时幅度小点接着做", contradicted, "任何动作引起锐痛或腿麻，请停止"]
