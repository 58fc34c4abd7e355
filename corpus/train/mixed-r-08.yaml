- id: mixed-r-043
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "農夫走路：最簡單的苦差事（譯）"
    text: |-
      把重的東西拿起來，然後走。就這樣。農夫走路會給你鐵鉗般的握力。新手每隻手拿體重的25%就夠了，重量應該讓你覺得沉，卻仍然能挺直軀幹。走4趟，每趟30秒。我的規則是時間優先：每週每趟多走5秒，當你能撐滿60秒而不必放下，兩手各加4公斤，再從30秒來過。大力士選手單手就拿一倍體重，但你不是他們。噢，還有，別用助握帶。
  claims:
  - {claim_id: c1, title: "農夫走路", goal: "增強握力", dosage: {sets: 4, duration: "每趟30秒", intensity: "每手拿體重的25%"}, progression: "能走滿60秒後每手加4公斤", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "每手拿體重的100%"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能走滿30秒後每手加4公斤"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 8}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "過頭農夫走路"}}
    wordings:
    - [c1, progression, "每週延長5秒，直到1分鐘", "每週延長5秒，直到3分鐘", unsupported, "每週每趟多走5秒"]
    - [c1, progression, "先加時間，後加重量", "先加重量，後加時間", contradicted, "我的規則是時間優先"]
    - [c1, progression, "撐滿一分鐘就加重，時間退回30秒", "撐滿一分鐘就加重，並改用助握帶", contradicted, "兩手各加4公斤，再從30秒來過"]
    - [c1, intensity, "感覺沉但身體能保持挺直", "重到身體無法保持挺直", contradicted, "卻仍然能挺直軀幹"]
    - [c1, intensity, "單手負重為四分之一體重", "單手負重為二分之一體重", unsupported, "新手每隻手拿體重的25%就夠了"]
    - [c1, goal, "讓手抓得更有力", "讓腳踝更靈活", unsupported, "鐵鉗般的握力"]
- id: mixed-r-044
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "帕金森病运动干预指导意见"
    text: |-
      3.3 持杖健走（北欧式健走）有助于增大步幅，适用于能独立行走的早期患者，宜安排在服药后的“开期”。建议中等强度，即储备心率的40 %～59 % ；因自主神经受累而心率反应迟钝者，改以RPE 12～13为准。每周3次，每次20 min。掌握用杖节奏后，每2周延长5 min，目标45 min；路面由平整步道渐次过渡到草地、缓坡。高强度跑台方案（最大心率的80 %～85 %）仅限在监护下实施。频繁冻结步态者不宜持杖健走。
  claims:
  - {claim_id: c1, title: "北欧式健走", goal: "增大步幅", dosage: {duration: "20分钟", frequency: "每周3次", intensity: "中等强度"}, progression: "掌握节奏后逐步延长至45分钟", contraindications: ["频繁出现冻结步态"], text: "适合能独立行走的早期患者，安排在服药后的开期。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "最大心率的80%-85%"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "掌握节奏后逐步改为持杖跑步"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除静止性震颤"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "频繁冻结步态者不宜持杖健走"}
    wordings:
    - [c1, progression, "会用手杖后每两周加5分钟", "会用手杖后每两周加20分钟", unsupported, "掌握用杖节奏后，每2周延长5 min"]
    - [c1, progression, "从平路逐步过渡到草地和缓坡", "从平路逐步过渡到台阶和陡坡", unsupported, "路面由平整步道渐次过渡到草地、缓坡"]
    - [c1, progression, "熟练后由20分钟加到45分钟", "熟练后由20分钟加到90分钟", unsupported, "目标45 min"]
    - [c1, intensity, "储备心率的40%-59%", "储备心率的70%-85%", unsupported, "即储备心率的40 %～59 %"]
    - [c1, intensity, "心率反应迟钝者按RPE 12-13", "心率反应迟钝者按RPE 16-17", unsupported, "改以RPE 12～13为准"]
    - [c1, goal, "让步子迈得更大", "让说话声音更大", unsupported, "有助于增大步幅"]
- id: mixed-r-045
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "崴脚三周了还发软"
    text: |-
      片子没骨折，肿也消了，那就该练了，光养着不行。做弹力带踝外翻，把腓骨肌练起来，以后不容易再崴。用阻力最小的那根，慢慢往外拉慢慢回，小腿外侧发酸就对了，脚踝本身不能疼。20下一组，一天3组。什么时候20下做完一点不酸，什么时候换下一级的带子，通常一到两周换一次。换带以后先减到12下，再慢慢加回去。练完又肿起来就先停两天。
      2人觉得有用
  claims:
  - {claim_id: c1, title: "弹力带踝外翻", goal: "预防再次崴脚", dosage: {repetitions: 20, frequency: "每天3组", intensity: "最轻阻力，小腿外侧发酸即可"}, progression: "做完不酸时换阻力大一级的弹力带", stop_conditions: ["练后再次肿胀就停两天"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "最大阻力，小腿外侧发酸即可"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "做完不酸时改站平衡板"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝内翻"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["练后再次肿胀也照常练"]}}
    wordings:
    - [c1, progression, "20次很轻松后升一级阻力", "12次很轻松后升两级阻力", unsupported, "什么时候20下做完一点不酸，什么时候换下一级的带子"]
    - [c1, progression, "不酸了就换带，一般1-2周一次", "不酸了就换带，一般1-2天一次", unsupported, "通常一到两周换一次"]
    - [c1, progression, "换带后从12次逐渐加回20次", "换带后从20次逐渐加到40次", contradicted, "换带以后先减到12下，再慢慢加回去"]
    - [c1, intensity, "肌肉发酸而踝关节不痛", "肌肉发酸且踝关节作痛", contradicted, "小腿外侧发酸就对了，脚踝本身不能疼"]
    - [c1, intensity, "低阻力、慢速", "高阻力、快速", contradicted, "用阻力最小的那根，慢慢往外拉慢慢回"]
    - [c1, goal, "强化腓骨肌", "强化腘绳肌", unsupported, "把腓骨肌练起来"]
- id: mixed-r-046
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "吞咽治疗 居家练习单"
    text: |-
      下颌抗阻内收：坐直，把小皮球夹在下巴和胸骨之间向下压，用来增强吞咽肌群的力量。力度为把球压扁约一半，下巴底下感到酸即可，别耸肩，别屏气。每次压住10秒，每日三餐前各练一回。能稳定完成后，每3天延长5秒，逐步到60秒；达到60秒，再给球多打些气让它变硬。仰卧抬头法较费力，高龄者不作首选。气管切开的病人不做夹球练习。
  claims:
  - {claim_id: c1, title: "下颌抗阻内收（夹球）", goal: "增强吞咽肌力量", dosage: {duration: "保持10秒", frequency: "每日3次", intensity: "把球压扁约一半"}, progression: "稳定完成后逐步延长到60秒", contraindications: ["气管切开"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "把球完全压扁"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "稳定完成后逐步延长到3分钟"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "仰卧抬头法"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["气管切开者同样可以练"]}}
    wordings:
    - [c1, progression, "做稳后每三天加5秒", "做稳后每五天加30秒", unsupported, "能稳定完成后，每3天延长5秒"]
    - [c1, progression, "能压1分钟后把球充得更硬", "能压1分钟后把球放得更软", contradicted, "再给球多打些气让它变硬"]
    - [c1, progression, "先延长保持时间，再增加球的硬度", "先增加球的硬度，再延长保持时间", contradicted, "达到60秒，再给球多打些气"]
    - [c1, intensity, "以下巴下方有酸感为度", "以颈后有痛感为度", unsupported, "下巴底下感到酸即可"]
    - [c1, intensity, "压至半扁，不憋气", "压至半扁，憋气用力", contradicted, "别耸肩，别屏气"]
    - [c1, goal, "锻炼吞咽相关肌肉", "改善口角歪斜", unsupported, "用来增强吞咽肌群的力量"]
- id: mixed-r-047
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "健康早班车 文字实录"
    text: |-
      主持人：那阿姨们跳广场舞跳多大劲儿合适？ 专家：跳舞是好事，能改善心情。我给个标准啊，身上热乎、额头有点汗，第二天早上起来不乏，这就正好。刚加入的别跟着老队员一跳一个半小时，您先跳15分钟，一礼拜跳个四五天，挑慢的曲子。半个月以后腿不酸了，加一首歌的工夫，就这么一首一首加，加到40分钟打住。快曲子等慢的跟得上了再说。跳着跳着头晕，那得马上停。
  claims:
  - {claim_id: c1, title: "广场舞", goal: "改善心情", dosage: {duration: "起初15分钟", frequency: "每周4-5天", intensity: "身体发热、微汗，次日不疲乏"}, progression: "半个月后腿不酸再逐渐加到40分钟", stop_conditions: ["头晕马上停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "半个月后腿不酸再逐渐加到90分钟"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "汗流浃背，次日仍感疲乏"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "起初40分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "治疗骨质疏松"}}
    wordings:
    - [c1, progression, "两周后腿不酸，就一首一首地增加", "两天后腿不酸，就五首五首地增加", unsupported, "就这么一首一首加"]
    - [c1, progression, "跟得上慢曲后再跳快曲", "跟不上慢曲也先跳快曲", contradicted, "快曲子等慢的跟得上了再说"]
    - [c1, progression, "适应后慢慢延长，40分钟为上限", "适应后慢慢延长，40分钟为下限", contradicted, "加到40分钟打住"]
    - [c1, intensity, "以额头微微出汗为度", "以衣服湿透为度", contradicted, "身上热乎、额头有点汗"]
    - [c1, intensity, "初学选慢节奏", "初学选快节奏", contradicted, "挑慢的曲子"]
    - [c1, goal, "调节情绪", "调节血脂", unsupported, "能改善心情"]
- id: mixed-r-048
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "球员季前体能（摘译）"
    text: |-
      北欧腘绳肌弯举能降低腘绳肌拉伤的风险，但它也以让人酸到下不了楼而闻名。所以只前倾到你能控制的角度，只用自重。第一周做2组，此后每两周增加1组，到4组为止；当你能全程控制到地面，再在胸前抱一块5公斤的杠铃片。加速跑是为了提升速度，每堂课6趟，以最高速度的70%起步，若大腿后侧没有发紧，每周提高5%，直到95%。两项练习中，任何突然的刺痛都意味着立即停止。
  claims:
  - {claim_id: c1, title: "北欧腘绳肌弯举", goal: "降低腘绳肌拉伤风险", dosage: {sets: "第一周2组", intensity: "自重，限于能控制的角度"}, progression: "每两周加1组，最多4组", stop_conditions: ["突然刺痛立即停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "加速跑", goal: "提升速度", dosage: {repetitions: "6趟", intensity: "起步为最高速度的70%"}, progression: "大腿后侧不紧则每周提高5%", stop_conditions: ["突然刺痛立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "每两周加1组，最多6组"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "起步为最高速度的95%"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: "第一周4组"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "任何突然的刺痛都意味着立即停止"}
    wordings:
    - [c1, progression, "能全程控制后胸前抱5公斤杠铃片", "能全程控制后胸前抱15公斤杠铃片", unsupported, "再在胸前抱一块5公斤的杠铃片"]
    - [c1, progression, "由2组逐步增至4组", "由4组逐步增至8组", contradicted, "此后每两周增加1组，到4组为止"]
    - [c2, progression, "腿后侧不发紧就逐周提速至95%", "腿后侧不发紧就逐周加跑一趟", unsupported, "每周提高5%，直到95%"]
    - [c1, intensity, "前倾幅度以控制得住为限", "前倾幅度要超出控制范围", contradicted, "只前倾到你能控制的角度"]
    - [c2, intensity, "开始用七成速度", "开始就全速冲刺", contradicted, "以最高速度的70%起步"]
    - [c1, goal, "预防大腿后侧拉伤", "预防踝关节扭伤", unsupported, "能降低腘绳肌拉伤的风险"]
