- id: zh-n-001
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "换了膝关节，回家怎么练"
    text: |-
      不少患者以为手术做完就万事大吉，其实回家后的头六周才是关键。由于卧床多、活动少，小腿血流变慢，容易形成血栓。因此醒着的时候每小时都应把脚尖用力往上勾，再往下踩，像踩缝纫机一样，一回做二十下。其次是大腿前面的力量，它决定了走路时膝盖会不会打软。可平躺，在膝下垫一个毛巾卷，把小腿抬起至膝盖伸直，停五秒再放下，十个为一组，每次三组，组间歇半分钟，早中晚各练一次。等到能轻松完成且第二天关节不肿，可在脚踝绑半公斤的沙袋。我科随访发现，约三成患者每天走路超过五千步，反而导致关节反复积液。有人急着练深蹲，这在术后三个月内是不允许的。无论做哪个动作，一旦出现小腿肿痛或伤口渗液，都要马上停下并回院检查。已经查出下肢深静脉血栓的患者，不要自行做上述练习。关节外科门诊时间为周一至周五上午，复查时请带好
  claims:
  - {claim_id: c1, title: "踝泵运动", goal: "预防下肢血栓", dosage: {repetitions: 20, frequency: "清醒时每小时1次"}, stop_conditions: ["小腿肿痛或伤口渗液时立即停止并回院"], contraindications: ["已确诊下肢深静脉血栓者勿自行练习"], evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧垫毛巾卷伸膝", goal: "增强大腿前侧肌力", dosage: {sets: 3, repetitions: 10, duration: "保持5秒", rest: "组间30秒", frequency: "每天3次"}, progression: "能轻松完成且次日不肿后，脚踝加0.5公斤沙袋", stop_conditions: ["出现小腿肿痛、伤口渗液即停练就诊"], contraindications: ["下肢深静脉血栓"], text: "平躺，膝下放毛巾卷，抬小腿至膝伸直后放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "直接在脚踝加0.5公斤沙袋"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松完成且次日不肿后，脚踝加2公斤沙袋"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "淡化手术疤痕"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻踝泵"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿肿痛或伤口渗液时减半继续练"]}}
    wordings:
    - [c1, action, "踝关节屈伸练习", "踝关节内外翻练习", unsupported, "把脚尖用力往上勾，再往下踩"]
    - [c2, action, "短弧伸膝练习", "俯卧屈膝练习", unsupported, "把小腿抬起至膝盖伸直"]
    - [c1, goal, "促进小腿血液回流，降低血栓风险", "矫正足弓塌陷，降低崴脚风险", unsupported, "小腿血流变慢，容易形成血栓"]
    - [c2, goal, "强化股四头肌，避免走路腿打软", "强化腰背肌，避免走路驼背", unsupported, "它决定了走路时膝盖会不会打软"]
    - [c2, progression, "做起来不费力、隔天也无肿胀时，踝部负重500克", "做起来不费力、隔天也无肿胀时，改为单腿半蹲", unsupported, "可在脚踝绑半公斤的沙袋"]
    - [c2, frequency, "一日三回", "一日六回", unsupported, "早中晚各练一次"]
    - [c1, stop_condition, "切口有液体渗出或小腿又肿又疼，应中止并就医", "切口有液体渗出或小腿又肿又疼，换药后接着练", contradicted, "都要马上停下并回院检查"]
    - [c2, contraindication, "腿部已有深静脉血栓者不可擅自练", "腿部已有深静脉血栓者也可自己练", contradicted, "不要自行做上述练习"]
- id: zh-n-002
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "糖友迈开腿，也要讲方法"
    text: |-
      “光吃药不运动，血糖很难管好。”市二院内分泌科主任医师周岚告诉记者，糖尿病患者首选快走、骑车、游泳等有氧运动，能帮助降低餐后血糖、控制体重。时间最好安排在饭后九十分钟左右，每回三十到四十分钟，一周五天，以身上微微出汗、能说话但不能唱歌为宜。七十岁以上的患者则每回十五分钟即可。她说，肌肉是消耗血糖的大户，所以还应隔天做一回力量练习，比如拉弹力带、举小哑铃，每个动作八到十二下，做两组，组间休息两分钟，以增加肌肉量。连续两周都能轻松做满十二下，再增加一组。门诊里常有人清早空腹爬山，一爬两个小时，结果晕倒在半路，这种做法万万不可取。周岚提醒，运动时若有心慌、手抖、出冷汗，应立即停止并吃几块糖；足部有溃疡或近期眼底出血的患者，暂时不宜运动。（本报记者 何青）
  claims:
  - {claim_id: c1, title: "快走", goal: "降低餐后血糖", dosage: {duration: "30分钟", frequency: "每周5天", intensity: "微微出汗，能说话但不能唱歌"}, stop_conditions: ["心慌、手抖、出冷汗时立即停止并吃糖"], contraindications: ["足部溃疡", "近期眼底出血"], evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带力量练习", goal: "增加肌肉量", dosage: {sets: 2, repetitions: "8-12", rest: "2分钟", frequency: "每周3-4次"}, progression: "连续两周轻松完成12次后加到3组", stop_conditions: ["出现心慌、手抖或冷汗即停下补糖"], contraindications: ["足部溃疡或近期眼底出血者不宜"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "清晨空腹爬山"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重快走"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "大汗淋漓，喘得说不出话"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "第二次练习起就加到3组"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "修复视网膜病变"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌、手抖、出冷汗时放慢速度走完"]}}
    wordings:
    - [c1, action, "快步行走", "快速跳绳", unsupported, "首选快走、骑车、游泳等有氧运动"]
    - [c2, action, "弹力带抗阻训练", "杠铃硬拉训练", unsupported, "比如拉弹力带、举小哑铃"]
    - [c1, goal, "帮助管理血糖和体重", "帮助消除手脚麻木", unsupported, "能帮助降低餐后血糖、控制体重"]
    - [c2, goal, "让肌肉更多，利于消耗血糖", "让韧带更松，利于伸展关节", unsupported, "肌肉是消耗血糖的大户"]
    - [c1, intensity, "略有汗意，尚能交谈", "全力以赴，无法交谈", contradicted, "能说话但不能唱歌为宜"]
    - [c2, frequency, "练一天歇一天", "每天早晚都练", unsupported, "隔天做一回力量练习"]
    - [c1, duration, "每次半小时", "每次两小时", unsupported, "每回三十到四十分钟"]
    - [c2, progression, "做满12下不吃力并保持两周，可多做一组", "做满12下不吃力并保持两天，可多做三组", unsupported, "连续两周都能轻松做满十二下"]
- id: zh-n-003
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "孕期運動衛教單張"
    text: |-
      三、哪些運動適合我
      沒有併發症的孕婦，可選擇散步、游泳或固定式腳踏
      車，有助於避免體重增加過快，並降低妊娠糖尿病的機
      會。每週三至五天，每次二十至三十分鐘，維持在可以
      和旁人聊天的程度。懷孕前沒有運動習慣的人，請從十
      分鐘開始，若無不適，每週增加五分鐘。熱瑜伽會使體
      溫過高，騎馬有跌落的危險，整個孕期都應避免。
      四、別忘了骨盆底
      胎兒漸大，約四成孕婦咳嗽時會漏尿。預防的方法是坐
      在椅子上，像忍住小便那樣把會陰往上收，維持五秒，
      再放鬆十秒，連做十下，一天三回。用力要輕柔，不必
      夾緊臀部。能不憋氣完成之後，再把收縮延長到八秒。
      五、注意事項
      從事任何運動時，若有陰道出血、破水或規則宮縮，請
      立即停止並到產房檢查。前置胎盤、子宮頸閉鎖不全者
      不可進行以上運動。
      婦產部 編印 第2頁／共2頁
  claims:
  - {claim_id: c1, title: "固定式腳踏車", goal: "避免孕期體重增加過快", dosage: {duration: "20-30分鐘", frequency: "每週4天", intensity: "能與人聊天的程度"}, progression: "原本不運動者由10分鐘起，無不適則每週加5分鐘", stop_conditions: ["陰道出血、破水或規則宮縮時立即停止並就醫"], contraindications: ["前置胎盤", "子宮頸閉鎖不全"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿凱格爾運動", goal: "預防漏尿", dosage: {repetitions: 10, duration: "收縮5秒", rest: "放鬆10秒", frequency: "每天3次", intensity: "輕柔用力"}, progression: "能不憋氣完成後延長至8秒", stop_conditions: ["出現陰道出血、破水、規則宮縮即停止並到產房"], contraindications: ["前置胎盤或子宮頸閉鎖不全"], text: "坐在椅上，像憋尿般上提會陰再放鬆，不夾臀。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "熱瑜伽"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "飛輪間歇衝刺"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "收縮20分鐘"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用最大力氣"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "原本不運動者由10分鐘起，無不適則每天加5分鐘"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矯正胎位"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["陰道出血、破水或規則宮縮時調低阻力再騎"]}}
    wordings:
    - [c1, action, "騎室內健身車", "騎越野登山車", unsupported, "散步、游泳或固定式腳踏"]
    - [c2, action, "骨盆底肌收縮", "仰臥捲腹收縮", unsupported, "像忍住小便那樣把會陰往上收"]
    - [c1, goal, "減少罹患妊娠糖尿病的風險", "減少長出妊娠紋的風險", unsupported, "並降低妊娠糖尿病的機"]
    - [c2, goal, "減少咳嗽時尿失禁", "減少夜間小腿抽筋", unsupported, "約四成孕婦咳嗽時會漏尿"]
    - [c1, intensity, "邊騎邊說話不費力", "騎到喘得無法說話", contradicted, "和旁人聊天的程度"]
    - [c2, progression, "做的時候不會閉氣了，再改為每下收8秒", "做的時候不會閉氣了，再改為每下收30秒", unsupported, "再把收縮延長到八秒"]
    - [c1, contraindication, "有前置胎盤的孕婦禁做", "有前置胎盤的孕婦慢騎即可", contradicted, "前置胎盤、子宮頸閉鎖不全者"]
    - [c2, stop_condition, "見紅、羊水流出或子宮規律收縮就停下送醫", "見紅、羊水流出或子宮規律收縮超過一天才停", contradicted, "若有陰道出血、破水或規則宮縮"]
- id: zh-n-004
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "八段锦对社区衰弱前期老年人平衡功能的影响"
    text: |-
      目的：观察八段锦改善社区老年人平衡能力、降低跌倒风险的效果。方法：纳入65岁以上老年人84例，排除血压未控制及近半年发生骨折者，随机分为两组。对照组仅接受每月1次、每次60 min的健康讲座。试验组练习站式八段锦，每次40 min，每周5次，每遍之间休息3 min，强度以自觉稍累为度；前4周采用高位站姿，动作考核合格后过渡到半蹲位。另于每周二、周五进行扶椅背踮脚练习以加强小腿力量，每次2组，每组15个。任一练习中出现头晕、胸闷即终止当次训练。结果：干预12周后，试验组单腿站立时间由平均8 s延长至14 s，起立行走测试用时缩短2.1 s，差异有统计学意义（P<0.05）；随访期间试验组跌倒2例，对照组7例。结论：该方案安全易行，值得在社区推广。五禽戏、易筋经是否有同样效果，本研究未予观察，尚缺乏证据。
  claims:
  - {claim_id: c1, title: "站式八段锦", goal: "改善平衡能力", dosage: {duration: "40分钟", frequency: "每周5次", rest: "每遍间3分钟", intensity: "自觉稍累"}, progression: "前4周高位站姿，考核合格后改半蹲位", stop_conditions: ["头晕或胸闷时终止"], contraindications: ["血压未控制", "近半年骨折"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅提踵", goal: "加强小腿力量", dosage: {sets: 2, repetitions: 15, frequency: "每周2次"}, stop_conditions: ["出现头晕、胸闷就停止"], contraindications: ["血压未控制或半年内骨折者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60分钟"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持14秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "五禽戏"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "无支撑单脚提踵"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不必考核，直接改半蹲位"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善记忆力"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、胸闷时扶稳椅子做完"]}}
    wordings:
    - [c1, action, "健身气功八段锦", "健身气功易筋经", unsupported, "试验组练习站式八段锦"]
    - [c2, action, "手扶椅背抬脚跟", "手扶椅背后踢腿", unsupported, "扶椅背踮脚练习"]
    - [c1, goal, "站得更稳，少摔跤", "睡得更香，少起夜", unsupported, "降低跌倒风险"]
    - [c2, goal, "锻炼小腿肌肉", "锻炼手臂肌肉", unsupported, "以加强小腿力量"]
    - [c1, intensity, "练到略感疲劳即可", "练到筋疲力尽为止", contradicted, "强度以自觉稍累为度"]
    - [c2, frequency, "一周练两天", "一天练两回", unsupported, "每周二、周五"]
    - [c1, progression, "先高架练四周，动作过关再降为半蹲", "先高架练四周，动作过关再降为全蹲", unsupported, "动作考核合格后过渡到半蹲位"]
    - [c1, contraindication, "六个月内骨折过的人不参加", "患有白内障的人不参加", unsupported, "近半年发生骨折者"]
- id: zh-n-005
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "五十肩在家這樣動（字幕）"
    text: |-
      好 那很多阿姨問我說 肩膀卡住是不是去吊單槓就會開
      千萬不要 那個只會把肌腱拉傷
      我們第一個動作很簡單 好的那隻手扶著桌子 身體往前彎
      痛的那隻手自然垂下來 靠身體帶著它輕輕畫圈
      完全不用出力喔 這是要讓肩膀放鬆 把疼痛降下來
      一次晃個一分鐘 一天做四回
      第二個 面對牆壁站好 手指頭像螞蟻一樣一格一格往上爬
      爬到有點緊但是不會痛的地方 停十五秒 再慢慢下來
      這樣做八下 早晚各一次 手才會越舉越高
      等你正面可以爬過頭頂 而且晚上不會痛醒了 再轉成側面對牆來爬
      我看過有人一口氣爬五十下 隔天整隻手抬不起來
      這兩個動作 只要有刺痛 或是麻到手指 就馬上停
      還有 最近肩膀脫臼過的朋友都不要做 好 我們下一段來講熱敷
  claims:
  - {claim_id: c1, title: "鐘擺運動", goal: "放鬆肩膀、減輕疼痛", dosage: {duration: "60秒", frequency: "每天4次", intensity: "輕輕擺動，不出力"}, stop_conditions: ["刺痛或麻到手指時立刻停止"], contraindications: ["近期肩膀脫臼"], text: "健側手扶桌，身體前彎，患側手垂下由身體帶動畫圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指爬牆", goal: "增加手臂上舉角度", dosage: {repetitions: 8, duration: "停留15秒", frequency: "每天2次", intensity: "微緊但不痛"}, progression: "正面能爬過頭頂且夜間不痛醒後，改側面爬牆", stop_conditions: ["有刺痛或手指發麻就停"], contraindications: ["最近肩關節脫臼者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊單槓"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "持啞鈴鐘擺運動"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "爬到明顯疼痛"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "隨時可改成側面爬牆"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除上臂贅肉"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["刺痛或麻到手指時把圈畫小一點繼續"]}}
    wordings:
    - [c1, action, "扶桌彎腰垂臂畫圈", "扶桌斜板伏地挺身", unsupported, "靠身體帶著它輕輕畫圈"]
    - [c2, action, "面牆爬手運動", "靠牆倒立運動", unsupported, "手指頭像螞蟻一樣一格一格往上爬"]
    - [c1, goal, "舒緩肩部緊繃與痠痛", "增強肩部爆發力", unsupported, "這是要讓肩膀放鬆 把疼痛降下來"]
    - [c2, goal, "改善抬手的活動度", "改善手指的握力", unsupported, "手才會越舉越高"]
    - [c1, duration, "每回1分鐘", "每回15分鐘", unsupported, "一次晃個一分鐘"]
    - [c2, intensity, "略有緊繃感、無痛為限", "忍著痛盡量往上", contradicted, "爬到有點緊但是不會痛的地方"]
    - [c2, progression, "手能高過頭、睡覺不再痛醒，才換側身爬", "手能到胸口、睡覺仍會痛醒，就換側身爬", unsupported, "再轉成側面對牆來爬"]
    - [c2, stop_condition, "感到針刺般疼痛或手指麻，即刻中止", "感到針刺般疼痛或手指麻，甩甩手再爬", contradicted, "或是麻到手指 就馬上停"]
