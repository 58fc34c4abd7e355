- id: zh-h-019
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "带着PICC管回家，这套手臂操每天要做"
    text: |-
      静脉治疗门诊 护理科普
      有的病友置管后把胳膊当成瓷器，端着不敢动。血流一慢，反而容易长血栓。做操的目的就是加快置管侧的血液回流，预防血栓和肿胀。
      置管24小时后开始。
      第一节 握球
      手心放一个弹力球
      用八成力捏住
      坚持5秒
      松开歇5秒
      20次为一组
      第二节 旋腕
      五指自然伸开
      手腕向内转10圈
      再向外转10圈
      第三节 屈肘
      掌心朝上
      前臂慢慢抬起，到90度就好
      再放平
      做15次
      整套操早、中、晚各做一遍，坐着躺着都行。
  - evidence_id: E2
    text: |-
      可以做的：吃饭、写字、洗脸、扫地。
      不可以做的：抡胳膊、引体向上、游泳、抱小孩、提3公斤以上的东西。
      袖口不要太紧。
      睡觉别压着这条胳膊。
      做操前看一眼贴膜，确认没有卷边。
      已经确诊导管相关血栓的，不要自己做操。
      做操时如发现
      穿刺点出血
      导管外露部分变长
      手臂胀痛
      应停下来，联系门诊。导管滑出后千万不要自己往回送。
      每7天来院维护一次，节假日不休。
  claims:
  - {claim_id: c1, title: "置管侧捏球", goal: "预防血栓", dosage: {repetitions: 20, duration: "每次5秒", frequency: "每天3次", intensity: "约八成力"}, contraindications: ["已确诊导管相关血栓"], stop_conditions: ["穿刺处出血、导管外露变长或手臂胀痛时停止并联系门诊"], text: "置管满24小时后，先确认贴膜平整，再用带管一侧的手握紧弹力球，稍停后放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "手腕绕圈", goal: "促进回流、防止肿胀", dosage: {repetitions: "内外各10圈", frequency: "早中晚各1遍"}, contraindications: ["导管相关血栓"], stop_conditions: ["穿刺点出血", "导管外露增长", "手臂胀痛"], text: "置管一天后开始，坐位或卧位张开手指，朝两个方向转动手腕。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "肘部屈伸", dosage: {repetitions: 15, frequency: "每天3次"}, contraindications: ["确诊导管血栓者勿自行练习"], stop_conditions: ["针眼出血、管子往外滑或胳膊胀痛就停下，联系门诊"], text: "置管24小时后，手心向上缓缓弯肘至直角再伸平，不要甩动手臂。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["穿刺点出血", "手臂胀痛"]}, quote: "导管外露部分变长"}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "置管满24小时后，先确认贴膜平整，再用没带管一侧的手握紧弹力球，稍停后放松。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["针眼出血、管子往外滑或胳膊胀痛时做完这一遍，等7天维护时再说"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "抡臂绕圈"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "7天后手握3公斤哑铃做"}}
    wordings:
    - [c3, goal, "让带管手臂血流更通畅", "让导管留置时间更长", unsupported, "加快置管侧的血液回流"]
    - [c2, technique, "穿袖口宽松的衣服，手指放松，把腕部向里、向外各转一转。", "穿袖口宽松的衣服，拳头攥紧，把腕部向里、向外各转一转。", contradicted, "五指自然伸开"]
    - [c1, intensity, "用较大的力，但不使全力", "使出全部力气", contradicted, "用八成力捏住"]
    - [c3, technique, "坐着或躺着，慢慢把前臂弯到直角后还原。", "坐着或躺着，慢慢把前臂弯到手碰肩后还原。", contradicted, "到90度就好"]
- id: zh-h-020
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "遠離肌少症　長輩這樣動"
    text: |-
      高齡醫學科｜醫療新知｜瀏覽人次 8,904
      毛巾擰不乾、過馬路來不及、從椅子起身要用手撐，都是肌肉流失的警訊。光散步是不夠的，一定要加上阻力訓練，才能增加肌力、延緩失能。
      阻力訓練（每週2至3天，不要連續兩天）
      上肢：彈力帶擴胸、寶特瓶彎舉
      下肢：坐姿抬膝、扶椅後抬腿
      每個動作8至12下
      先做1組，兩週後沒有不適再加到2組
      組間休息2分鐘
      強度大約是最後兩下覺得吃力
      有氧運動（每週5天）
      健走、原地踏步
      每天累計30分鐘，可分3次完成
      平衡訓練（每週3天）
      側向走
      沿著長桌，左右各走10步
  - evidence_id: E2
    text: |-
      陪長輩運動，家屬請留意
      椅子要靠牆放，不可有輪子。
      彈力帶用之前檢查有沒有裂痕。
      請長輩大聲數拍子，就不會憋氣。
      放回來的時候要慢，別讓帶子彈回去。
      抬腿時上身常會跟著前傾或後仰，請提醒他。
      運動後可喝杯豆漿或牛奶補充蛋白質。
      血壓控制不良或關節正在紅腫發炎時，不宜運動。
      如果出現胸痛、冒冷汗、喘不過氣，立刻停止並送醫。
      延伸閱讀：小腿圍怎麼量？
  claims:
  - {claim_id: c1, title: "彈力帶擴胸", goal: "提升上肢肌力、延緩失能", dosage: {sets: 1, repetitions: 10, frequency: "每週3天", intensity: "末兩下感到吃力"}, progression: "兩週後若無不適增為2組", contraindications: ["血壓控制不良", "關節紅腫發炎"], stop_conditions: ["胸痛、冒冷汗或喘不過氣時立即停止送醫"], text: "確認帶子完好後，雙手在胸前握帶向兩側拉開，再慢慢收回，邊做邊數出聲。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "扶椅腿後抬", goal: "增強下肢力量", dosage: {repetitions: "8-12", rest: "2分鐘", frequency: "每週2天"}, contraindications: ["血壓未控制好或關節發炎紅腫"], stop_conditions: ["胸痛、冷汗、喘不過氣即停止就醫"], text: "扶著靠牆且無輪的椅子站好，上身保持直立，把一腿向後抬起再緩緩放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "沿桌橫著走", goal: "訓練平衡", dosage: {repetitions: "左右各10步", frequency: "每週3天"}, contraindications: ["血壓控制不良", "關節紅腫發炎"], stop_conditions: ["胸痛、冒冷汗、喘不過氣時停止並送醫"], text: "站在長桌邊，一腳往旁跨、另一腳跟上，走到一頭再反方向回來。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["關節紅腫發炎"]}, quote: "血壓控制不良"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶著靠牆且無輪的椅子站好，上身跟著前傾，把一腿向後抬起再緩緩放下。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛、冒冷汗、喘不過氣時休息2分鐘再繼續"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "彈力帶半蹲側走"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每週5天"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "直接增為2組"}}
    wordings:
    - [c1, technique, "把帶子往左右撐開，回程要有控制。", "把帶子往左右撐開，回程放手讓它彈回。", contradicted, "別讓帶子彈回去"]
    - [c2, goal, "對抗肌肉流失，維持自理能力", "對抗記憶流失，維持自理能力", partial, "增加肌力、延緩失能"]
    - [c2, technique, "抬腿時出聲數數以免閉氣，練一天至少休一天。", "抬腿時閉氣出力，練一天至少休一天。", contradicted, "請長輩大聲數拍子"]
    - [c3, action, "螃蟹步側走", "倒退走", unsupported, "沿著長桌，左右各走"]
- id: zh-h-021
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "腰椎间孔镜术后康复计划"
    text: |-
      脊柱外科 出院指导（二）
      切口只有七毫米，不等于里面已经长好，请按阶段来。
      一、术后第1周
      目标：防止神经根粘连
      直腿抬高
      平躺
      膝盖绷直，脚尖回勾
      抬到30～60度
      停5秒放下
      两腿轮换，各10次，每天3回
      二、术后第2～4周
      目标：唤醒腰背肌
      五点支撑
      用头、两肘、两脚作支点
      把腰臀顶起来
      停5秒，15次，每天2回
      有颈椎病的不做此项
      三、术后第5～12周
      目标：核心稳定，为复工做准备
      鸟狗式，每侧8次，2组，隔天练
      能做到骨盆不晃以后，在最高点加停5秒
      小燕飞不作常规推荐
  - evidence_id: E2
    text: |-
      各阶段通用
      在硬一点的床上或瑜伽垫上练。
      宁慢勿快，不求高度。
      躺着和趴跪着练时不用戴腰围，下地时戴好。
      上下床先侧身。
      连续坐不超过30分钟。
      捡东西屈膝下蹲，不弯腰。
      练后腰部酸胀，第二天能缓解，是正常的。
      腿部放射痛再次出现或麻木加重：停止锻炼，门诊复查。
      会阴麻木、大小便控制不住：停止锻炼，马上急诊。
      复查时间：术后1个月、3个月、半年。
  claims:
  - {claim_id: c1, title: "仰卧直腿抬高", goal: "预防神经根粘连", dosage: {repetitions: "每腿10次", duration: "停5秒", frequency: "每天3次"}, stop_conditions: ["腿部放射痛复发或麻木加重时停止并复查", "会阴麻木或二便失控时停止并立即急诊"], text: "术后第1周，躺在较硬的床上伸膝勾脚，双腿交替缓慢抬起，不必追求高度。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "五点式拱桥", goal: "激活腰背肌", dosage: {repetitions: 15, duration: "5秒", frequency: "每天2次"}, contraindications: ["颈椎病"], stop_conditions: ["放射痛再现或麻木加重即停并复诊；会阴麻木、大小便失禁须急诊"], text: "术后2至4周，仰卧以头、双肘和双足撑床，抬起腰臀稍停再落下，此时无需佩戴腰围。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "鸟狗式", goal: "提高核心稳定性", dosage: {sets: 2, repetitions: "每侧8次", frequency: "隔日1次"}, progression: "骨盆能稳住后在顶点停5秒", stop_conditions: ["腿放射痛重现或麻木加重时停止并复查", "会阴麻木、二便失控时急诊"], text: "第5周起在垫上四点跪撑，缓慢伸出一侧手臂和对侧腿，收回后换边。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腿部放射痛复发或麻木加重时停止并复查"]}, quote: "会阴麻木、大小便控制不住"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后第1周，躺在较硬的床上伸膝勾脚，双腿同时缓慢抬起，不必追求高度。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "第1周起在垫上四点跪撑，缓慢伸出一侧手臂和对侧腿，收回后换边。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "三点式拱桥"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "激活腰背肌，使突出的椎间盘回纳"}}
    wordings:
    - [c3, technique, "手膝着地，对角的手和腿一起伸平，动作放慢。", "手膝着地，对角的手和腿一起快速甩高。", contradicted, "宁慢勿快，不求高度"]
    - [c3, goal, "让躯干更稳，便于回去上班", "让躯干更稳，便于恢复举重", partial, "为复工做准备"]
    - [c2, technique, "在瑜伽垫上靠头、肘、脚把身体中段撑离垫面。", "在软沙发上靠头、肘、脚把身体中段撑离垫面。", contradicted, "在硬一点的床上或瑜伽垫上"]
    - [c2, contraindication, "患颈椎病者跳过这个动作", "患颈椎病者垫个枕头就能做", contradicted, "有颈椎病的不做此项"]
- id: zh-h-022
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "哮喘的孩子，体育课不必总坐在一边"
    text: |-
      儿童呼吸科 家长学校
      门诊常有家长来开免体证明。其实只要哮喘控制得好，运动能增强心肺功能，孩子也更自信合群。
      排第一位的是游泳。
      泳池边的空气温暖湿润，不太刺激气道。
      不过消毒水味道太冲的馆子就换一家。
      上岸后赶快擦干，别着凉。
      一周去两三次，每次半小时就很好。
      其次是打打停停的项目，比如乒乓球、羽毛球。
      每次20分钟，每周3次。
      冬天在户外长跑最容易诱发，不推荐。
      在家还可以玩“肚皮上的小船”。
      孩子躺好，肚子上放只纸船。
      鼻子吸气，小船升起来。
      嘴巴慢慢吐气，小船落下去。
      练的是膈肌，每晚睡前5分钟。
  - evidence_id: E2
    text: |-
      给家长的备忘录
      游泳、打球之前热身10～15分钟。
      缓解用的吸入药放在书包里，并告诉老师或教练。
      尽量用鼻子呼吸。
      雾霾天、花粉多的日子改在室内。
      运动量从小到大，以孩子还能说完整的句子为准。
      正在感冒，或近一周有过发作，游泳和球类都先不参加。
      不论做什么，一出现连续咳嗽、喘鸣、胸闷，就要停下，按医嘱吸药。
      觉得有用请转发到班级群。
  claims:
  - {claim_id: c1, title: "游泳", goal: "增强心肺功能", dosage: {duration: "30分钟", frequency: "每周2-3次", intensity: "能说整句话"}, contraindications: ["感冒期间", "一周内有哮喘发作"], stop_conditions: ["连续咳嗽、喘鸣或胸闷时停止并遵医嘱吸药"], text: "哮喘控制良好时，选氯味不重的泳馆，带好缓解药并充分热身再下水，出水后马上擦干保暖。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "打乒乓球", goal: "锻炼心肺，增加自信", dosage: {duration: "20分钟", frequency: "每周3次"}, contraindications: ["正在感冒或近一周发作过"], stop_conditions: ["咳个不停、喘鸣、胸闷就停下吸药"], text: "病情控制好的孩子热身后打一阵歇一阵，尽量经鼻呼吸，并让教练知道药放在哪里。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "纸船腹式呼吸", goal: "锻炼膈肌", dosage: {duration: "5分钟", frequency: "每晚1次"}, stop_conditions: ["连续咳嗽、喘鸣或胸闷时停止并按医嘱用药"], text: "睡前仰卧，把纸船放在腹部，鼻吸让它升高，再用嘴缓缓呼气让它下降。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["感冒期间"]}, quote: "近一周有过发作"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "睡前仰卧，把纸船放在胸口，鼻吸让它升高，再用嘴缓缓呼气让它下降。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["咳个不停、喘鸣、胸闷就打慢一点"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "冬季户外长跑"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增强心肺功能，消除花粉过敏"}}
    wordings:
    - [c2, technique, "先做准备活动，把急救吸入剂带在包里再上场。", "先做准备活动，把急救吸入剂留在家里再上场。", contradicted, "吸入药放在书包里"]
    - [c1, goal, "让孩子体能更好、更愿意融入同伴", "让孩子个子更高、更愿意融入同伴", partial, "孩子也更自信合群"]
    - [c2, intensity, "由轻到重，说话不断句", "由轻到重，直到只能蹦出单字", contradicted, "还能说完整的句子"]
    - [c3, action, "仰卧膈肌呼吸游戏", "仰卧憋气比赛", unsupported, "肚皮上的小船"]
- id: zh-h-023
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "中風返家後的分期運動（照顧者版）"
    text: |-
      出院準備服務小組
      每個人恢復的速度不同，請看能力而不是看天數。
      臥床期：避免關節攣縮
      雙手互握上舉
      十指交扣
      患側大拇指放在最上面
      手肘伸直
      由好手帶著患手往頭的方向舉
      再慢慢回到肚子上
      10下，一天3回
      坐位期（能自己坐穩1分鐘以上）：訓練軀幹控制
      坐姿左右重心轉移
      每邊10次，一天2回
      站立期（能扶著站穩）：讓患腳學會承重
      坐到站
      雙腳往後收，與肩同寬
      鼻子超過腳尖再起身
      5下，一天2回
      起不來可先用較高的椅子
  - evidence_id: E2
    text: |-
      照顧者常犯的錯
      ✕ 拉患者無力的那隻手臂起身（肩膀會脫位）
      ✕ 站在好的那一側保護
      ✕ 讓患者只用好腳出力
      ✕ 剛灌完牛奶就運動
      請記得
      輪椅先煞車。
      坐著練習時雙腳要踩到地。
      多鼓勵、少催促。
      收縮壓高於180時當天不做運動。
      若有頭痛、嘔吐，或手腳突然比平常更無力，立即停止並撥119。
      長照專線1966可申請居家復能服務。
  claims:
  - {claim_id: c1, title: "交握雙手抬舉", goal: "預防關節攣縮", dosage: {repetitions: 10, frequency: "每日3回"}, contraindications: ["收縮壓高於180"], stop_conditions: ["頭痛、嘔吐或肢體突然更無力時停止並打119"], text: "躺著十指相扣、患側拇指在上，以健側帶動把伸直的雙臂舉向頭部再放回，避免剛灌食後進行。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿重心左右移", goal: "改善軀幹控制", dosage: {repetitions: "每側10次", frequency: "一天2回"}, contraindications: ["收縮壓超過180當天"], stop_conditions: ["頭痛、嘔吐、手腳突然更沒力，立即停止並叫救護車"], text: "能獨立坐穩1分鐘後，雙腳著地，把體重輪流移到兩側臀部，照顧者守在患側。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "由坐起立", goal: "練習患側下肢承重", dosage: {repetitions: 5, frequency: "每天2回"}, regression: "站不起來時換高一點的椅子", contraindications: ["收縮壓高於180"], stop_conditions: ["頭痛、嘔吐或突然更無力時停止並撥119"], text: "能扶站後再練：雙腳後收，身體前傾，兩腳一起出力站起；家屬不可拉患側手臂。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "雙腳著地，把體重輪流移到兩側臀部，照顧者守在患側。"}, quote: "能自己坐穩1分鐘以上"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "躺著十指相扣、健側拇指在上，以健側帶動把伸直的雙臂舉向頭部再放回，避免剛灌食後進行。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["收縮壓高於180時有人陪即可做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "站姿重心左右移"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "使脫位的肩膀復位"}}
    wordings:
    - [c3, technique, "起身時讓無力的那隻腳也分擔體重。", "起身時把體重都放在有力的那隻腳。", contradicted, "讓患者只用好腳出力"]
    - [c2, technique, "家人站在無力的一側看顧，患者腳踩地慢慢左右挪動重心。", "家人站在有力的一側看顧，患者腳踩地慢慢左右挪動重心。", contradicted, "站在好的那一側保護"]
    - [c1, action, "健手帶患手上舉", "患手單獨持物上舉", partial, "雙手互握上舉"]
    - [c1, goal, "不讓上肢關節變僵縮緊", "不讓上肢皮膚長壓瘡", unsupported, "避免關節攣縮"]
- id: zh-h-024
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "更年期门诊运动处方单"
    text: |-
      妇女保健科
      潮热、睡不好、腰越来越粗，是这个阶段的三件烦心事。规律运动有助于改善睡眠和情绪，控制腹部脂肪，并保护骨骼。
      □ 有氧运动
      项目：健身操、广场舞、北欧式持杖走
      时间：每次40分钟
      频率：每周4次
      强度：心跳加快，稍微气喘
      □ 肌肉力量
      项目：靠墙静蹲、蚌式开合
      静蹲每次30秒，做3次；蚌式每侧15次，做2组
      频率：每周2次
      静蹲时膝盖不超过脚尖，能轻松坚持后每周延长10秒
      □ 放松训练
      项目：渐进性肌肉放松
      时间：睡前15分钟
      频率：每晚
  - evidence_id: E2
    text: |-
      处方说明
      1. 衣服分层穿，潮热来了方便脱。
      2. 选通风凉快的场地，随身带水。
      3. 有氧和力量练习不要排在睡前2小时内，免得兴奋。
      4. 前后各做5分钟拉伸。
      5. 力量动作慢起慢落，不屏气。
      6. 膝关节有积液者不做静蹲和跳操。
      7. 重度子宫脱垂者不做静蹲。
      8. 有氧或力量练习中出现心悸、眩晕、异常阴道出血，应停止并复诊。
      医师签名：________　三个月后复评
  claims:
  - {claim_id: c1, title: "持杖健走", goal: "控制腰腹脂肪、保护骨骼", dosage: {duration: "40分钟", frequency: "每周4次", intensity: "心率加快、略喘"}, stop_conditions: ["心悸、眩晕或异常阴道出血时停止并复诊"], text: "分层穿衣并带上水，在凉爽处双手持杖、手脚交替向前走，前后做拉伸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙静蹲", goal: "增强肌力", dosage: {repetitions: 3, duration: "30秒", frequency: "每周2次"}, progression: "不费力后每周加10秒", contraindications: ["膝关节积液", "重度子宫脱垂"], stop_conditions: ["心悸、眩晕、阴道异常出血即停止复诊"], text: "背贴墙慢慢下滑至半蹲并保持，膝不过脚尖，正常呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "蚌式", dosage: {sets: 2, repetitions: "每侧15次", frequency: "每周2次"}, stop_conditions: ["心悸", "眩晕", "异常阴道出血"], text: "侧卧屈膝、两脚并拢，缓慢打开上方膝盖再合上，别安排在临睡前。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "渐进式肌肉放松", goal: "改善睡眠", dosage: {duration: "15分钟", frequency: "每晚"}, text: "上床前依次把全身各处肌肉先绷紧、再松开。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["膝关节积液"]}, quote: "重度子宫脱垂者不做静蹲"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "侧卧屈膝、两脚并拢，缓慢打开上方膝盖再合上，最好安排在临睡前。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心悸、眩晕或异常阴道出血时脱件衣服、喝点水再走"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "侧桥蚌式"}}
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "不费力后每天加10秒"}}
    wordings:
    - [c4, technique, "从脚到头，一组一组肌肉收紧后放松。", "从脚到头，一组一组肌肉用滚轴压后放松。", unsupported, "渐进性肌肉放松"]
    - [c1, goal, "帮助睡得好、心情好", "帮助月经恢复、心情好", partial, "改善睡眠和情绪"]
    - [c2, technique, "倚墙屈膝停住，一直保持呼吸，起身要慢。", "倚墙屈膝停住，一直屏住呼吸，起身要慢。", contradicted, "慢起慢落，不屏气"]
    - [c1, action, "北欧式健走", "负重登山", unsupported, "北欧式持杖走"]
