- id: zh-h-001
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "【糖友课堂】迈开腿，到底怎么迈？"
    text: |-
      来源：内分泌科  阅读 3216
      不少糖友药吃得很准时，一说运动就犯难。其实规律运动能增加胰岛素敏感性，帮助控制血糖，还能减轻体重。
      一、有氧运动
      可选项目：快走、骑自行车、游泳、太极拳等。
      以中等强度为宜，也就是微微出汗、能说话但不能唱歌。
      每周5天，每次30分钟左右。
      平时不动的人可从每次10分钟开始，每周增加5分钟。
      二、抗阻运动
      可以增加肌肉量，肌肉多了，“装糖的仓库”也就大了。
      如弹力带划船、靠墙俯卧撑、哑铃弯举。
      每周2～3次，两次之间至少隔一天。
      每个动作做2～3组，每组10～15次，组间歇1～2分钟。
      用力时呼气，切忌憋气。
  - evidence_id: E2
    text: |-
      这几件事请记牢
      时间最好选在餐后1小时，不要空腹。
      开始前先热身5～10分钟。
      口袋里装几块糖。
      鞋袜要宽松透气，回家后看看双脚有没有破皮、水疱。
      哪些情况不能练？
      空腹血糖高于16.7mmol/L；
      足部有溃疡；
      有增殖性视网膜病变的，不能做抗阻运动。
      练着练着如果出现
      心慌、手抖、出冷汗
      胸闷胸痛
      请马上停下来，不能缓解的及时就医。
      点个“在看”，转给身边的糖友
  claims:
  - {claim_id: c1, title: "餐后快走", goal: "改善胰岛素敏感性，辅助控糖", dosage: {duration: "30分钟", frequency: "每周5天", intensity: "中等，微汗且能交谈"}, regression: "没有运动习惯者先走10分钟，之后每周加5分钟", contraindications: ["空腹血糖超过16.7mmol/L", "足溃疡"], stop_conditions: ["出现心慌、手抖、冷汗或胸闷胸痛时立即停止，不缓解则就医"], text: "饭后1小时穿宽松透气的鞋袜、带上糖块，热身后以比平时散步更快的步伐行走，走完检查双脚皮肤。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带划船", goal: "增加肌肉量", dosage: {sets: 2, repetitions: 12, rest: "组间1分钟", frequency: "每周2-3次"}, contraindications: ["空腹血糖高于16.7mmol/L", "足部溃疡", "增殖性视网膜病变"], stop_conditions: ["心慌、手抖、出冷汗或胸闷胸痛即停，不缓解就医"], text: "先热身，双手握住固定好的弹力带，屈肘向后拉再慢慢放回，发力时呼气、不屏气。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "推墙俯卧撑", dosage: {sets: 3, repetitions: "10-15", frequency: "每周2次"}, contraindications: ["空腹血糖>16.7mmol/L、足溃疡或增殖性视网膜病变者不做"], stop_conditions: ["有心慌手抖、冷汗、胸闷胸痛时马上停下，仍不好转要看医生"], text: "面墙站立、双手撑墙，屈肘让身体靠近墙面后呼气推回；避免空腹练，也不要连着两天练。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["空腹血糖高于16.7mmol/L", "足部溃疡"]}, quote: "有增殖性视网膜病变的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "早饭前空腹穿宽松透气的鞋袜、带上糖块，热身后以比平时散步更快的步伐行走，走完检查双脚皮肤。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有心慌手抖、冷汗、胸闷胸痛时放慢速度做完，仍不好转要看医生"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单臂靠墙俯卧撑"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善胰岛素敏感性，修复视网膜病变"}}
    wordings:
    - [c2, technique, "坐稳后把弹力带拉向身体两侧，拉的时候吐气。", "坐稳后把弹力带拉向身体两侧，拉的时候屏住气。", contradicted, "用力时呼气，切忌憋气"]
    - [c3, goal, "增肌并帮助血糖达标", "增肌并帮助足部溃疡愈合", partial, "可以增加肌肉量"]
    - [c1, technique, "随身备糖，活动开身体后再迈开步子快速行走。", "随身备糖，活动开身体后再绑上沙袋快速行走。", partial, "口袋里装几块糖"]
    - [c1, action, "健步走", "倒退走", unsupported, "快走、骑自行车"]
- id: zh-h-002
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "產後運動－婦產部衛教單張"
    text: |-
      首頁 > 衛教園地 > 產後照護
      一、目的
      懷孕期間腹壁及骨盆底肌肉被撐鬆，適當的運動可協助恢復肌肉張力、促進血液循環，並幫助媽媽早日恢復身材。
      二、注意事項
      1.運動前先排空膀胱。
      2.穿著寬鬆衣物，於硬板床或地墊上進行。
      3.飯前飯後一小時內請勿運動。
      4.次數由少漸多，勿過於勞累。
      5.若惡露增多或轉為鮮紅色、傷口疼痛，應立即停止並返診。
      6.以下時程適用自然產，剖腹產媽媽須經醫師同意後才可開始。
      7.各項運動每日早晚各做一回。
  - evidence_id: E2
    text: |-
      （一）頸部運動
      產後第3天起
      平躺，四肢伸直
      將頭抬起
      下巴盡量靠近胸口
      身體其他部位不動
      再慢慢躺回，重複10次
      （二）腿部運動
      產後第5天起
      平躺，雙手放身體兩側
      右腿抬高至與身體垂直
      腳尖下壓，膝蓋不可彎
      緩緩放下後換左腿
      每腿5次
      體力較好之後，可改為雙腿同時抬起
      （三）產道收縮運動
      產後第14天起
      平躺屈膝，兩腳打開與肩同寬
      以肩部及足部支撐，將臀部抬高
      雙膝併攏，同時夾緊臀部及會陰
      維持3秒再放下，重複8次
      可預防子宮下垂及漏尿
      ※仰臥起坐須待產後六週回診後再評估。
  claims:
  - {claim_id: c1, title: "仰躺抬頭", goal: "協助產後肌肉張力恢復", dosage: {repetitions: 10, frequency: "每天2回"}, stop_conditions: ["惡露變多、變鮮紅或傷口痛時立刻停止並回診"], text: "自然產第3天起（剖腹產須醫師同意），解完小便後躺在地墊上，只把頭抬起讓下巴靠向胸前，再慢慢放回。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "輪流直膝抬腿", goal: "促進循環、恢復體態", dosage: {repetitions: "每側5次", frequency: "早晚各一回"}, progression: "體力進步後改成兩腿一起抬", stop_conditions: ["惡露量增加或呈鮮紅色、傷口疼痛，即停止並返診"], text: "產後第5天開始，仰躺把一腿打直舉到垂直再緩慢放下，兩側交替。避開用餐前後一小時，剖腹產者先取得醫師同意。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "抬臀縮陰運動", goal: "預防漏尿與子宮下垂", dosage: {repetitions: 8, duration: "每次維持3秒"}, stop_conditions: ["惡露增多或轉鮮紅時停止並返診", "傷口疼痛時停止並返診"], text: "產後滿兩週起，屈膝仰躺，用肩和腳撐起臀部，併膝並收緊臀部與會陰後放下；剖腹產需醫師許可。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["惡露變多、變鮮紅時立刻停止並回診"]}, quote: "傷口疼痛"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "產後第5天開始，仰躺把一腿屈膝舉到垂直再緩慢放下，兩側交替。避開用餐前後一小時，剖腹產者先取得醫師同意。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "產後第3天起，屈膝仰躺，用肩和腳撐起臀部，併膝並收緊臀部與會陰後放下；剖腹產需醫師許可。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "仰臥起坐"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每側10次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "一開始就可改成兩腿一起抬"}}
    wordings:
    - [c3, technique, "先上廁所排尿，換上寬鬆衣服，在較硬的床面上練習。", "先喝水讓膀胱脹滿，換上寬鬆衣服，在較硬的床面上練習。", contradicted, "運動前先排空膀胱"]
    - [c1, goal, "幫助產後身形回復", "幫助產後乳汁分泌", unsupported, "早日恢復身材"]
    - [c1, technique, "手腳伸直躺好，軀幹不動，抬頭收向胸口。", "手腳伸直躺好，臀部抬高，抬頭收向胸口。", contradicted, "身體其他部位不動"]
    - [c2, intensity, "循序漸進，以不覺得太累為度", "循序漸進，以做到力竭為度", contradicted, "勿過於勞累"]
- id: zh-h-003
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "乳腺癌术后，手臂功能锻炼分几步走"
    text: |-
      手术做完只是第一步。很多姐妹怕扯到伤口，胳膊一动不敢动，结果几个月后连头都梳不了。坚持患肢锻炼，为的是预防淋巴水肿、减少瘢痕粘连，让肩关节恢复活动。
      第一阶段（术后1～3天）
      握拳松拳、转腕
      每次5分钟，每天4次
      此时上臂要贴着身体，肩关节不能外展
      第二阶段（术后4～7天）
      屈肘、用患侧手摸对侧肩
      每次10下，每天3次
      第三阶段（拔除引流管以后）
      手指爬墙、梳头、钟摆运动
      每次10～15分钟，每天2次
      爬墙时面向墙站
      手指从齐肩高的地方起步
      一点点往上挪
      到伤口有牵拉感就不再往上
      在墙上做个记号
      连续三天都能轻松摸到记号，再改成侧身爬
  - evidence_id: E2
    text: |-
      护士长的叮嘱
      不管到了哪个阶段，都讲究一个慢字，不要猛甩猛拉。
      病房里最常见的毛病是耸肩、歪身子，看着手举高了，其实是白练。
      休息时可以用软枕把患肢垫高。
      患侧不量血压、不抽血，不提超过5公斤的东西。
      有皮下积液或者皮瓣坏死的患者，暂不锻炼，听主管医生安排。
      锻炼中若发现伤口渗血，或手臂明显肿胀，或疼痛剧烈，应停止并告诉医护人员。
      乳腺外科门诊：周一至周五全天，门诊楼三层东区
      供稿/乳腺外科护理组  编辑/宣传科
  claims:
  - {claim_id: c1, title: "握拳松拳", goal: "预防患肢淋巴水肿", dosage: {duration: "5分钟", frequency: "每日4次"}, contraindications: ["皮下积液", "皮瓣坏死"], stop_conditions: ["伤口渗血、手臂明显肿胀或剧痛时停止并告知医护"], text: "术后头3天，上臂贴身不外展，患侧手缓慢握成拳再把五指张开。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "患手摸对侧肩", dosage: {repetitions: 10, frequency: "每天3次"}, contraindications: ["有皮下积液或皮瓣坏死时暂缓"], stop_conditions: ["出现渗血、患肢明显变肿或剧烈疼痛就停下，通知医护人员"], text: "术后第4至7天，弯曲患侧手肘，把手慢慢搭到另一边肩上再放下，身体保持端正。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "面壁爬墙", goal: "恢复肩部活动度，减轻瘢痕粘连", dosage: {duration: "10分钟", frequency: "每天2次"}, progression: "连续3天轻松够到标记后改为侧向爬墙", contraindications: ["皮下积液", "皮瓣坏死"], stop_conditions: ["伤口渗血、手臂明显肿胀或剧痛时停止并告知医护"], text: "拔管后面墙而立，手指自肩高处逐步上爬，到伤口有牵拉感为止并标记高度，肩膀放松、躯干不歪。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "面墙而立，手指自肩高处逐步上爬，到伤口有牵拉感为止并标记高度，肩膀放松、躯干不歪。"}, quote: "拔除引流管以后"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后头3天，上臂向外展开，患侧手缓慢握成拳再把五指张开。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有皮下积液或皮瓣坏死时也可照常练"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "握力器抗阻握拳"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "连续3天轻松够到标记后改为负重爬墙"}}
    wordings:
    - [c3, technique, "往上爬时双肩放平，身体保持正直。", "往上爬时耸起肩膀，身体侧倾借力。", contradicted, "耸肩、歪身子"]
    - [c2, goal, "帮助术侧肩关节恢复活动", "帮助降低肿瘤复发风险", unsupported, "让肩关节恢复活动"]
    - [c2, technique, "屈肘，用手术一侧的手缓缓去够另一侧肩头。", "屈肘，用没手术一侧的手缓缓去够另一侧肩头。", contradicted, "用患侧手摸对侧肩"]
    - [c1, stop_condition, "胳膊肿得明显就别再练，告诉护士", "胳膊肿得明显且持续三天才停，告诉护士", partial, "手臂明显肿胀"]
- id: zh-h-004
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "怀孕了还能运动吗？产科医生一次说清"
    text: |-
      问：家里老人让我多躺着，对吗？
      答：没有禁忌的孕妈妈，动起来好处更多，既能控制孕期体重增长，也能降低妊娠期糖尿病的风险。
      问：选什么项目？
      答：散步、游泳、固定式自行车都不错。这一类每周安排5天，一次20～30分钟，以能正常聊天为度。高温瑜伽、潜水、骑马就不要去了。
      问：腰酸得厉害怎么办？
      答：我在门诊常教猫牛式。
      跪在垫子上，两手撑地。
      手在肩的正下方，膝在髋的正下方。
      呼气，把背慢慢拱起来。
      吸气，回到背部平直就好。
      很多人喜欢使劲塌腰，孕期可别这样。
      手腕撑着难受的，可以改用前臂撑在椅面上。
      这个每天做一回，8～10遍就够了。
  - evidence_id: E2
    text: |-
      问：听说还要练盆底？
      答：对，凯格尔运动可以减少产后漏尿，每次收5秒、松5秒，10次一组，一天3组。不要在小便的时候练。
      问：有什么要注意的？
      答：下面几条对所有项目都适用。
      及时喝水。
      避开闷热的环境。
      孕中期以后别长时间仰卧。
      前置胎盘、宫颈机能不全的孕妇不宜运动。
      一旦有
      ·阴道流血或流液
      ·规律宫缩
      ·头晕
      立即停止，到产科急诊来。
      本文仅作科普，不能代替面诊。相关阅读：糖耐量试验前一晚怎么吃
  claims:
  - {claim_id: c1, title: "室内固定单车", goal: "管理孕期增重", dosage: {duration: "20-30分钟", frequency: "每周5天", intensity: "能边骑边聊天"}, contraindications: ["前置胎盘", "宫颈机能不全"], stop_conditions: ["阴道出血或流水、规律宫缩、头晕时立即停止并去急诊"], text: "在不闷热的房间里坐上固定自行车平稳踩踏，途中注意补水。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "孕期猫牛式", goal: "缓解腰酸", dosage: {repetitions: 8, frequency: "每天1次"}, regression: "手腕不适时用前臂支撑在椅子上", contraindications: ["前置胎盘或宫颈机能不全"], stop_conditions: ["出现阴道流血流液、规律宫缩或头晕，马上停下就医"], text: "四点跪姿，随呼气缓缓拱背，吸气时还原到平背，腰不要往下塌。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "盆底肌收缩（凯格尔）", goal: "减少产后尿失禁", dosage: {sets: 3, repetitions: 10, duration: "收缩5秒", frequency: "每天"}, contraindications: ["前置胎盘", "宫颈机能不全"], stop_conditions: ["阴道流血或流液、规律宫缩、头晕：停止并去产科急诊"], text: "像忍住排尿那样收紧盆底肌肉，再完全放松，但不要在真正排尿时练习。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现阴道流血流液或头晕，马上停下就医"]}, quote: "规律宫缩"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "四点跪姿，随呼气缓缓拱背，吸气时还原到平背，再使劲把腰往下塌。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道出血或流水、规律宫缩、头晕时调低阻力再骑"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "户外山地骑行"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减少产后尿失禁并纠正胎位"}}
    wordings:
    - [c3, technique, "向上提紧尿道和肛门周围的肌肉，然后松开。", "向下用力推挤尿道和肛门周围的肌肉，然后松开。", contradicted, "每次收5秒、松5秒"]
    - [c1, goal, "减少得妊娠糖尿病的机会", "减少发生前置胎盘的机会", unsupported, "降低妊娠期糖尿病的风险"]
    - [c2, technique, "手膝撑地，分别对准肩和髋，把脊背缓慢向上顶圆。", "手膝撑地，分别对准肩和髋，把一条腿缓慢向后抬高。", unsupported, "把背慢慢拱起来"]
    - [c2, regression, "腕部吃不消可借椅面用小臂撑", "膝盖吃不消可改成仰卧做", unsupported, "改用前臂撑在椅面上"]
- id: zh-h-005
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肺阻塞病友的居家肺復原"
    text: |-
      ::: 胸腔內科 衛教資訊　字級：小 中 大
      因為怕喘而不動，肌肉越來越沒力，結果就更喘。肺復原就是要打破這個循環，減輕呼吸困難，讓您洗澡、買菜都比較輕鬆。
      呼吸訓練
      噘嘴式呼吸
      肩頸放鬆
      嘴巴閉著，由鼻子吸氣
      心裡默數1、2
      嘴唇噘起像要吹口哨
      慢慢把氣吐掉
      默數1、2、3、4
      不需要用力吹
      每回5分鐘，一天4回
      下肢耐力
      平地步行、踩腳踏車皆可
      每次20至30分鐘，每週3至5天
      走不了那麼久的人，可拆成每段5分鐘，中間坐著休息
  - evidence_id: E2
    text: |-
      上肢肌力
      梳頭、晾衣服容易喘的人，多半是手臂力氣不夠。
      找一張有靠背的椅子坐好，兩手各拿一瓶600c.c.的水。
      吐氣時往前舉到肩膀高度，吸氣時放下。
      10下為一組，做2組，隔天練一次。
      若連續一週都覺得輕鬆，可換成1公斤啞鈴。
      貼心提醒
      四肢運動的強度以「有一點喘」為原則，過程中請搭配噘嘴吐氣，不要閉氣。
      平時有用氧氣者，運動時照常使用。
      發燒或急性發作期間，所有訓練都請暫停。
      血氧低於88%、胸痛或嘴唇發紫，請立刻停止並就醫。
      諮詢分機 2761 呼吸治療室
  claims:
  - {claim_id: c1, title: "縮唇呼吸", goal: "減輕喘的感覺", dosage: {duration: "5分鐘", frequency: "每日4回"}, contraindications: ["發燒", "急性發作期"], stop_conditions: ["血氧不到88%、胸痛或唇色發紫時立即停止就醫"], text: "放鬆肩頸，鼻吸兩拍，再噘起嘴輕輕吐四拍。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "平地走路", goal: "提升腿部耐力，讓日常活動更省力", dosage: {duration: "20分鐘", frequency: "每週3-5天", intensity: "微喘"}, regression: "體力不足時分成5分鐘一段，段間坐下休息", contraindications: ["發燒或急性發作時暫停"], stop_conditions: ["血氧低於88%、胸痛、嘴唇發紫就停下並就醫"], text: "在平坦路面上穩定行走並配合噘嘴吐氣，原本使用氧氣的人要繼續戴著。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿水瓶前平舉", goal: "增強手臂力量", dosage: {sets: 2, repetitions: 10, frequency: "隔日一次"}, progression: "整整一週都不費力後改拿1公斤啞鈴", contraindications: ["發燒", "急性發作期"], stop_conditions: ["血氧低於88%、胸痛或嘴唇發紫時停止並就醫"], text: "坐在靠背椅上雙手握水瓶，邊吐氣邊前舉至與肩同高，吸氣放回，全程不憋氣。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["急性發作期"]}, quote: "發燒"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "放鬆肩頸，鼻吸四拍，再噘起嘴輕輕吐兩拍。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧低於80%、胸痛、嘴唇發紫就停下並就醫"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "坐姿水瓶過頭推舉"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "連續一週覺得輕鬆後改走上坡"}}
    wordings:
    - [c3, intensity, "做到稍微會喘即可", "做到喘得說不出話", contradicted, "「有一點喘」為原則"]
    - [c1, goal, "讓洗澡、採買等日常活動不那麼喘", "讓痰液變稀、不必再用氧氣", unsupported, "讓您洗澡、買菜都比較輕鬆"]
    - [c2, technique, "邊走邊用噘嘴的方式呼氣，居家用氧者不要拿掉氧氣。", "邊走邊用噘嘴的方式呼氣，居家用氧者先拿掉氧氣。", contradicted, "運動時照常使用"]
    - [c1, action, "噘嘴吐氣練習", "吹氣球練習", unsupported, "噘嘴式呼吸"]
- id: zh-h-006
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "骨质疏松运动处方，请查收"
    text: |-
      世界骨质疏松日 | 光补钙不运动，骨头可不领情
      运动处方的总目标有两个：延缓骨量流失，预防跌倒。
      ▍负重有氧
      推荐：健步走、广场舞、上下台阶
      频率：每周4～5次
      时间：30～40分钟
      ▍力量练习
      推荐：坐站练习、提踵、臀桥
      主要练的是臀腿的肌肉
      频率：每周2～3次
      数量：8～12次/组，2组
      感觉：有点吃力，但动作不走样
      ▍平衡练习
      推荐：单腿站立、脚跟对脚尖走直线
      频率：天天练
      单腿站每侧10～30秒，做3遍
      起初双手扶椅背，能稳稳站满30秒了，再减为单手扶
  - evidence_id: E2
    text: |-
      骨科医生划重点
      骨头脆的人，最怕“弯”和“扭”。
      弯腰摸脚尖、仰卧起坐、快速转腰，这些都可能把椎体压扁，不要做。
      无论练哪一项，腰背都要挺直。
      穿防滑的平底鞋。
      地面要干燥，光线要亮。
      练力量和平衡时，身边放一把结实、不带轮子的椅子。
      从椅子上起来再坐下时，好多老人是“扑通”一下跌坐回去的，这很伤腰。
      近3个月内发生过骨折的，不适用本处方。
      运动时突然腰背剧痛，或者头晕眼花，须立刻停止并就诊。
      （图片来源于网络，如有侵权请联系删除）
  claims:
  - {claim_id: c1, title: "椅子坐站", goal: "强化臀腿肌力，减少跌倒", dosage: {sets: 2, repetitions: 10, frequency: "每周3次", intensity: "略感吃力而动作不变形"}, contraindications: ["3个月内有骨折"], stop_conditions: ["突发腰背剧痛或头晕眼花时立即停止并就诊"], text: "从稳固无轮的椅子上挺直腰背站起，再有控制地慢慢坐下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "扶椅单脚站", goal: "改善平衡、防跌倒", dosage: {repetitions: 3, duration: "每侧20秒", frequency: "每天"}, progression: "能站稳30秒后由双手扶改为单手扶", contraindications: ["近3个月骨折者"], stop_conditions: ["腰背突然剧痛、头晕眼花须停下看医生"], text: "穿防滑平底鞋，在明亮干燥处双手扶住椅背，抬起一只脚保持平衡，再换另一侧。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "提踵", goal: "减缓骨质流失", dosage: {sets: 2, repetitions: "8-12", frequency: "每周2-3次"}, contraindications: ["近3个月内骨折"], stop_conditions: ["突然腰背剧痛时停止并就诊", "头晕眼花时停止并就诊"], text: "站在结实的椅子旁，背部挺直，踮起脚跟后缓缓落下。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "健步走", dosage: {duration: "30分钟", frequency: "每周5次"}, contraindications: ["近3个月内骨折"], stop_conditions: ["突发腰背剧痛或头晕眼花即停止就医"], text: "穿防滑鞋，挑干燥、光线好的路面，挺起腰背快步行走。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突然腰背剧痛时停止并就诊"]}, quote: "头晕眼花"}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "穿防滑平底鞋，在明亮干燥处双手扶住椅背，闭眼抬起一只脚保持平衡，再换另一侧。"}}
    - {claim_id: c4, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["近3个月内骨折者同样适用"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿提踵"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能站稳10秒后由双手扶改为单手扶"}}
    wordings:
    - [c1, technique, "起身站直后轻轻坐回椅面，别一下子跌坐。", "起身站直后顺势跌坐回椅面，不必控制。", contradicted, "一下跌坐回去的"]
    - [c4, goal, "帮助保住骨量", "帮助压扁的椎体复原", unsupported, "延缓骨量流失"]
    - [c3, technique, "上身直立，用前脚掌撑地把脚后跟抬离地面再放下。", "上身直立，用脚后跟撑地把前脚掌抬离地面再放下。", contradicted, "坐站练习、提踵"]
    - [c2, action, "金鸡独立（扶椅）", "单腿下蹲（扶椅）", unsupported, "推荐：单腿站立"]
