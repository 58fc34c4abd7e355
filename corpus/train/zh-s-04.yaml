- id: zh-s-010
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "桡骨远端骨折拆石膏后的练习安排"
    text: |-
      石膏固定几周以后，手腕发僵、手上没劲都很常见，多数人经过两三个月的练习能应付日常家务。以下时间都从拆石膏那天算起。
      早期（第1-2周），重在恢复手腕和前臂的灵活性：
      1. 腕关节主动屈伸，10次，每天4遍
      2. 前臂旋前旋后，15次，每天3遍，肘贴身
      3. 拇指对指，5轮，每天6遍
      中期（第3-5周），重在扩大活动范围：
      4. 合掌祈祷式拉伸，保持20秒，4次，每天2遍
      后期（第6周以后），重在恢复握力：
      5. 捏握力球，每次握3秒，20次，每天1遍
      转入后期的条件：复查拍片显示骨折愈合，而且骨折处按压不痛。
      复查请挂创伤骨科门诊，并带上以前拍的片子。需要病假证明的，可在就诊当天到服务台盖章。
      提醒：练完手背肿胀到第二天还不消，下次少做一些。手指麻木或颜色发紫，停止练习并回院检查。骨折再次移位者不可练习。三个月内不要用伤手撑地。
  claims:
  - {claim_id: c1, title: "前臂旋前旋后", goal: "让前臂恢复灵活", dosage: {repetitions: 15, frequency: "每天3遍"}, stop_conditions: ["手背肿到第二天不消，下次减量", "手指麻木或发紫时停练并回医院"], contraindications: ["骨折再次移位"], text: "屈肘贴在身侧，转动前臂，让掌心交替朝上、朝下。拆石膏后第1-2周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "祈祷式拉伸", goal: "增加手腕活动范围", dosage: {repetitions: 4, duration: "保持20秒", frequency: "每天2遍"}, progression: "拍片证实骨折愈合且局部无压痛后转入后期", stop_conditions: ["手背肿到第二天不消，下次减量", "手指麻木或发紫时停练并回医院"], contraindications: ["骨折再次移位"], text: "双掌在胸前合十，掌根不分开，慢慢把手向下移到手腕有牵拉感。拆石膏后第3-5周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "捏握力球", goal: "恢复手的握力", dosage: {repetitions: 20, duration: "每次握3秒", frequency: "每天1遍"}, stop_conditions: ["手背肿到第二天不消，下次减量", "手指麻木或发紫时停练并回医院"], contraindications: ["骨折再次移位"], text: "把球放在掌心，五指收拢握紧，然后松开。拆石膏第6周以后再做。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "屈肘贴在身侧，手握一把铁锤转动前臂，让掌心交替朝上、朝下。拆石膏后第1-2周做。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "双手手背在胸前相贴，指尖朝下，慢慢把手向上移到手腕有牵拉感。拆石膏后第3-5周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "把球放在掌心，五指收拢握紧，然后松开。拆石膏当天就做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双掌撑在地面上，掌根不抬起，慢慢把体重压上去到手腕有牵拉感。拆石膏后第3-5周开始。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "局部没有压痛就转入后期"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天6遍"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次握20秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手背肿到第二天不消，下次减量"]}, quote: "手指麻木或颜色发紫，停止练习并回院检查"}
    wordings:
    - [c1, technique, "上臂夹紧不动，像翻书一样把手掌翻上翻下。", "上臂夹紧不动，像招手一样把手腕抬起压下。", unsupported, "前臂旋前旋后"]
    - [c2, technique, "两手掌心相对贴紧，指尖向上，双肘外张使手腕后弯。", "两手掌心相对贴紧，用好手猛推，把伤腕扳过痛点。", unsupported, "合掌祈祷式拉伸"]
    - [c3, technique, "整只手把软球攥扁，稍停再放松。", "整只手把软球砸向墙，弹回再接住。", unsupported, "捏握力球"]
    - [c2, technique, "去掉石膏后的第三至五周练。", "去掉石膏后的头一周就练。", contradicted, "中期（第3-5周）"]
    - [c1, technique, "石膏拆掉后的头两周就可以做。", "石膏拆掉满六周后才可以做。", contradicted, "早期（第1-2周）"]
    - [c2, progression, "片子显示骨头长好、按着也不疼，再练后期内容", "片子显示骨头没长好，只要按着不疼也可练后期内容", contradicted, "复查拍片显示骨折愈合，而且骨折处按压不痛"]
    - [c3, stop_condition, "隔了一夜手背还肿着，下回少捏几下", "隔了一夜手背还肿着，下回多捏几下", contradicted, "练完手背肿胀到第二天还不消，下次少做一些"]
    - [c3, goal, "让手抓东西重新有劲", "预防腕管综合征", unsupported, "恢复握力"]
    - [c1, repetitions, "每遍翻十五下", "每遍翻三十下", unsupported, "前臂旋前旋后，15次"]
    - [c2, duration, "每回停二十秒", "每回停三秒", unsupported, "保持20秒"]
- id: zh-s-011
  lang: zh-Hant
  tags: [table, protocol]
  evidence:
  - evidence_id: E1
    title: "產後體能恢復課表"
    text: |-
      這份課表給自然產、沒有併發症的媽媽參考，剖腹產請先詢問醫師。餵完奶再運動會比較舒服。
      時期｜目標｜動作與份量
      產後第1-6週｜改善漏尿｜凱格爾運動：收5秒，10下，每天3回
      產後第7-12週｜加強臀部與骨盆穩定｜蚌殼式：每側15下×2組，每週4天；橋式：12下×3組，每週4天
      產後第13週起｜重建核心力量｜死蟲式：每側6下×3組，每週3天（腰貼地）；分腿蹲：每側8下×2組，每週2天
      進入第二個時期前，須通過產後健檢，且惡露已經乾淨。
      進入第三個時期前，腹直肌分離須小於兩指寬，且運動時不漏尿。
      小叮嚀：全程不要憋氣。做完若覺得特別疲倦，下次減少份量。出血變多或骨盆有下墜感，請停止並回診。會陰傷口感染者暫時不要運動。
      本單張可至護理站免費索取，媽媽教室的上課時間公布於交誼廳，歡迎家人一同報名參加。
      產後護理之家 衛教單張 編號07
  claims:
  - {claim_id: c1, title: "凱格爾運動", goal: "減少漏尿", dosage: {repetitions: 10, duration: "收縮5秒", frequency: "每天3回"}, progression: "通過產後健檢且惡露乾淨後，進入第二個時期", stop_conditions: ["做完特別疲倦，下次減量", "出血增加或骨盆有下墜感時停止並回診"], contraindications: ["會陰傷口感染"], text: "像忍住小便那樣把骨盆底肌肉向內向上收緊，再完全放鬆。產後第1-6週即可做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "蚌殼式", goal: "強化臀部、穩定骨盆", dosage: {sets: 2, repetitions: "每側15下", frequency: "每週4天"}, progression: "腹直肌分離小於兩指且運動不漏尿，再進入第三個時期", stop_conditions: ["做完特別疲倦，下次減量", "出血增加或骨盆有下墜感時停止並回診"], contraindications: ["會陰傷口感染"], text: "側躺屈膝，雙腳併攏，把上方的膝蓋打開再合上，骨盆不要後倒。產後第7-12週開始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "死蟲式", goal: "恢復核心肌力", dosage: {sets: 3, repetitions: "每側6下", frequency: "每週3天"}, stop_conditions: ["做完特別疲倦，下次減量", "出血增加或骨盆有下墜感時停止並回診"], contraindications: ["會陰傷口感染"], text: "仰躺舉起雙手和彎曲的雙腿，腰貼地，把一手與對側腿慢慢放低再收回。產後第13週起練習。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "像用力解便那樣把骨盆底肌肉向下向外推，再完全放鬆。產後第1-6週即可做。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "側躺屈膝，膝上套一條高阻力彈力圈，把上方的膝蓋打開再合上，骨盆不要後倒。產後第7-12週開始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "仰躺舉起雙手和彎曲的雙腿，腰貼地，把一手與對側腿慢慢放低再收回。產後第4週起練習。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "仰躺雙手抱頭，腰貼地，捲起上身用手肘去碰對側膝蓋。產後第13週起練習。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "惡露乾淨就進入第二個時期"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "運動時不漏尿即可進入第三個時期"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每側15下"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促進乳汁分泌"}}
    wordings:
    - [c1, technique, "提起尿道與肛門周圍的肌肉，停一下再鬆開，照常呼吸。", "提起尿道與肛門周圍的肌肉，同時憋住氣，撐完再鬆開。", contradicted, "凱格爾運動"]
    - [c2, technique, "側臥彎腿，腳跟相貼，上側膝蓋像貝殼般張開。", "側臥伸腿，膝蓋打直，下側整條腿朝天花板抬高。", unsupported, "蚌殼式"]
    - [c3, technique, "平躺四肢朝上，左右輪流伸出相反邊的手和腳。", "趴著四肢伸長，左右輪流抬起相反邊的手和腳。", unsupported, "死蟲式"]
    - [c2, technique, "生產後第七週再加入。", "生產後第二週就加入。", contradicted, "產後第7-12週"]
    - [c3, technique, "這是生完第13週以後的動作。", "這是坐月子期間的動作。", contradicted, "產後第13週起"]
    - [c2, progression, "腹直肌間隙不到兩指、動起來也不滲尿，才進下一期", "腹直肌間隙不到四指、動起來也不滲尿，就進下一期", contradicted, "腹直肌分離須小於兩指寬，且運動時不漏尿"]
    - [c1, stop_condition, "練完格外累的話，下一次少做一點", "練完出血變多的話，下一次少做一點就好", contradicted, "做完若覺得特別疲倦，下次減少份量"]
    - [c3, goal, "把核心的力氣練回來", "淡化肚子上的妊娠紋", unsupported, "重建核心力量"]
    - [c3, frequency, "一週安排三天", "一天安排三回", unsupported, "每側6下×3組，每週3天"]
    - [c1, contraindication, "會陰傷口有感染時先別做", "會陰傷口有感染時照樣能做", contradicted, "會陰傷口感染者暫時不要運動"]
- id: zh-s-012
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "脑卒中偏瘫居家训练条目"
    text: |-
      {"条目": "脑卒中偏瘫居家训练",
       "说明": "适用于病情稳定的恢复期患者，全程需家属在旁看护",
       "卧床期": {"目的": "维持肩关节活动度，防止挛缩",
         "项目": ["Bobath握手上举 10次 每天3回", "床上翻身 每侧5次 每天2回"]},
       "坐位期": {"目的": "提高坐位平衡",
         "项目": ["坐位前伸够物 12次 每天2回"],
         "进入下一期": "能独立坐稳10分钟，且治疗师评估通过"},
       "站立期": {"目的": "增加患腿负重，为行走做准备",
         "项目": ["站立位左右重心转移 20次 每天1回 扶稳", "扶杆踏步 30步 每天2回"]},
       "注意": ["不要拉拽患侧手臂", "练后肢体比平时更僵硬，下次减少次数", "新出现口角歪斜或说话不清，立即停止并拨打120"],
       "禁忌": "血压高于180/110时不训练",
       "来源": "社区康复站"}
  claims:
  - {claim_id: c1, title: "Bobath握手上举", goal: "保持肩部活动度，预防挛缩", dosage: {repetitions: 10, frequency: "每天3回"}, stop_conditions: ["练后肢体更僵硬，下次少做", "新发口角歪斜或言语不清，立即停止并打120"], contraindications: ["血压高于180/110"], text: "仰卧，十指交叉相握，患侧拇指在上，伸直双肘由健手带着患手慢慢上举。卧床期进行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位前伸够物", goal: "改善坐位平衡", dosage: {repetitions: 12, frequency: "每天2回"}, progression: "能独坐10分钟并通过治疗师评估后进入站立期", stop_conditions: ["练后肢体更僵硬，下次少做", "新发口角歪斜或言语不清，立即停止并打120"], contraindications: ["血压高于180/110"], text: "坐稳，双脚踩地，身体前倾伸手去碰前方的物品，再坐正。坐位期练习，家属在旁看护。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站立位左右重心转移", goal: "让患腿多承重，为走路打基础", dosage: {repetitions: 20, frequency: "每天1回"}, stop_conditions: ["练后肢体更僵硬，下次少做", "新发口角歪斜或言语不清，立即停止并打120"], contraindications: ["血压高于180/110"], text: "扶稳站好，两脚分开，把体重慢慢移到一条腿上，再移到另一条腿。到站立期才开始。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧，由家属抓住患侧手腕，用力把手臂拽过头顶。卧床期进行。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "坐稳，双脚抬离地面，身体后仰伸手去碰身后的物品，再坐正。坐位期练习，家属在旁看护。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "扶稳站好，两脚分开，把体重慢慢移到一条腿上，再移到另一条腿。从卧床期就开始。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "扶稳站好，两脚分开，踮起双脚脚跟，再慢慢落回地面。到站立期才开始。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "能独坐10分钟就进入站立期"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3回"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["练后肢体更僵硬，下次少做", "新发口角歪斜或言语不清，休息片刻再接着练"]}}
    wordings:
    - [c1, technique, "两手手指互相扣住，用好的一侧带动瘫痪侧把双臂举高。", "两手各握一只哑铃，用最快的速度把双臂举高。", unsupported, "Bobath握手上举"]
    - [c2, technique, "坐着把手探向面前的杯子，够到后回到直坐。", "站着把手探向高处的杯子，够到后放下脚跟。", contradicted, "坐位前伸够物"]
    - [c3, technique, "双脚不离地，让骨盆缓缓向左、向右平移，两腿轮流受力。", "双脚轮流起跳，让身体快速向左、向右蹦，两腿轮流落地。", unsupported, "站立位左右重心转移"]
    - [c1, technique, "还在卧床的阶段就可以练。", "要到能站立的阶段才可以练。", contradicted, "卧床期"]
    - [c3, technique, "这是站立期的训练内容。", "这是坐位期的训练内容。", contradicted, "站立期"]
    - [c2, progression, "不用人扶能坐十分钟、治疗师也认可，再练站", "不用人扶能坐两分钟、家属觉得可以，就练站", contradicted, "能独立坐稳10分钟，且治疗师评估通过"]
    - [c2, stop_condition, "做完手脚比往常更紧，下回减几次", "做完手脚比往常更紧，下回加几次", contradicted, "练后肢体比平时更僵硬，下次减少次数"]
    - [c2, goal, "坐得更稳", "吞咽更顺", unsupported, "提高坐位平衡"]
    - [c1, repetitions, "每回举十下", "每回举二十下", unsupported, "Bobath握手上举 10次"]
    - [c3, contraindication, "血压超过180/110就不练", "血压超过180/110也能练", contradicted, "血压高于180/110时不训练"]
