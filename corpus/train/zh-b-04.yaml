- id: zh-b-016
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "树式"
    text: |-
      站立平衡类体式，能提高单腿站立的稳定性。重心移到一条腿，另一只脚踩在支撑腿的小腿或大腿内侧，切勿踩在膝关节上。双手胸前合十，目光固定在前方一点。每侧停留30秒，做2轮。站不稳时让脚尖点地。能稳定停留30秒以后，可把双臂举过头顶。脚踝疼痛时退出体式。
  - evidence_id: E2
    title: "下犬式"
    text: |-
      很多初学者以为脚跟必须踩到地，其实背部延展才是第一位的。从四脚跪姿开始，十指张开压实垫面，臀部向后上方推高，膝盖可以微屈。停留20～40秒，用于拉伸大腿后侧。这是一个头低于心脏的体式，青光眼及未控制的高血压患者不宜练习。手腕刺痛应立即退出。
  - evidence_id: E3
    title: "婴儿式"
    text: |-
      常被安排在两个较强的体式之间，或一节课的末尾。跪在垫上，两个大脚趾相触，双膝分开，臀部坐向脚跟，上身前趴，额头落在垫子上，手臂向前放松。停留1～3分钟，可放松下背部。臀部够不到脚跟的，在中间夹一条折叠的毛毯。膝关节急性损伤者不要练。
  claims:
  - {claim_id: c1, title: "树式", goal: "提高单腿站立稳定性", dosage: {sets: 2, duration: "每侧30秒"}, progression: "能稳定停留30秒后双臂上举过头", regression: "不稳时脚尖点地", stop_conditions: ["脚踝疼痛"], text: "单腿站立，另一脚踩在小腿或大腿内侧，避开膝盖，双手合十。", evidence_ids: [E1]}
  - {claim_id: c2, title: "下犬式", goal: "拉伸大腿后侧", dosage: {duration: "半分钟"}, contraindications: ["青光眼", "未控制的高血压"], stop_conditions: ["手腕刺痛"], text: "由跪姿起，手掌压稳，把臀部推向后上方，可略屈膝。", evidence_ids: [E2]}
  - {claim_id: c3, title: "婴儿式", goal: "放松下背部", dosage: {duration: "2分钟"}, regression: "坐不到脚跟时垫折叠毛毯", contraindications: ["膝关节急性损伤"], text: "分膝跪坐，俯身让额头着垫，两臂前伸。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能稳定停留30秒后闭上双眼"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "上犬式"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每晚睡前1次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["未控制的高血压"]}, quote: "青光眼"}
    wordings:
    - [c1, technique, "抬起的脚不要抵着膝盖。", "抬起的脚正好抵着膝盖。", contradicted, "切勿踩在膝关节上"]
    - [c1, technique, "盯住面前一个不动的点。", "眼睛左右来回扫视。", contradicted, "目光固定在前方一点"]
    - [c2, technique, "腿不必完全伸直。", "腿必须完全绷直。", contradicted, "膝盖可以微屈"]
    - [c2, technique, "手指分开，牢牢按住垫子。", "双手握拳，牢牢顶住垫子。", contradicted, "十指张开压实垫面"]
    - [c3, technique, "趴下去，前额贴垫。", "趴下去，前额贴垫，请同伴坐在背上加压。", unsupported, "额头落在垫子上"]
    - [c2, action, "瑜伽下犬", "瑜伽单腿下犬", partial, "臀部向后上方推高"]
    - [c3, goal, "让腰部松下来", "让突出的椎间盘回位", unsupported, "可放松下背部"]
    - [c1, progression, "半分钟站得住了，再把手伸到头上方", "一开始就把手伸到头上方", partial, "能稳定停留30秒以后"]
    - [c1, regression, "晃得厉害就把脚尖放回地上", "晃得厉害就换到瑜伽砖上站", unsupported, "站不稳时让脚尖点地"]
    - [c2, contraindication, "血压高且没控制住的人不练", "血压高且没控制住的人少停一会儿就能练", contradicted, "未控制的高血压患者不宜"]
    - [c2, stop_condition, "腕部扎着疼就马上下来", "腕部扎着疼就再撑几个呼吸", contradicted, "手腕刺痛应立即退出"]
    - [c3, duration, "待上90秒", "待上8分钟", unsupported, "停留1～3分钟"]
- id: zh-b-017
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      问：完全没基础，想跑下5公里，该怎么开始？
      最佳回答（跑龄九年）：别一上来就连续跑。第1～2周练走跑交替，慢跑1分钟、走2分钟算一轮，做6轮，每周3次；第3～4周做8轮。步子迈小点，脚落在身体正下方。练完第二天腿不疼，下一周才把慢跑段延长30秒。每周跑步最多4次，骨头适应得比心肺慢。
      跑前做前后摆腿热身，扶栏杆，每条腿15下，上身别晃。跑后做推墙小腿拉伸，后腿伸直脚跟踩地，每侧30秒，缓解小腿发紧。
      下坡冲刺新手千万别碰。
      追问：小腿骨有一个点疼呢？
      答：跑的时候胫骨定点疼痛，就停跑去医院查，别硬扛。
  claims:
  - {claim_id: c1, title: "走跑交替", dosage: {sets: 6, frequency: "每周3次"}, progression: "次日腿不疼，下周才把慢跑段加30秒", stop_conditions: ["胫骨定点疼痛时停跑并就医"], text: "第1至2周：每轮慢跑1分钟再走2分钟。小步幅，落脚在身体正下方。", evidence_ids: [E1]}
  - {claim_id: c2, title: "前后摆腿", goal: "跑前热身", dosage: {repetitions: "每腿15次"}, text: "手扶栏杆摆腿，躯干保持稳定。", evidence_ids: [E1]}
  - {claim_id: c3, title: "推墙小腿拉伸", goal: "缓解小腿发紧", dosage: {duration: "每侧30秒"}, text: "跑完后推墙，后腿蹬直，脚跟不离地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周6次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 8}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "下周把慢跑段加30秒"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "第3周起绑上沙袋摆腿"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "跑完后推墙，后腿弯曲，脚跟不离地。"}}
    wordings:
    - [c1, technique, "步幅别太大。", "步幅尽量拉大。", contradicted, "步子迈小点"]
    - [c1, technique, "着地点在重心的下面。", "着地点在重心前方远处。", contradicted, "脚落在身体正下方"]
    - [c2, technique, "腿在荡，躯干要稳住。", "腿在荡，躯干跟着前后摇。", contradicted, "上身别晃"]
    - [c3, technique, "后面那只脚的脚跟压在地上。", "后面那只脚的脚跟压在地上，再上下弹振。", unsupported, "后腿伸直脚跟踩地"]
    - [c3, technique, "放在跑步结束以后做。", "放在跑步开始以前做。", contradicted, "跑后做推墙小腿拉伸"]
    - [c1, action, "跑一段走一段", "下坡冲刺跑", contradicted, "练走跑交替"]
    - [c2, action, "扶栏前后荡腿", "扶栏左右荡腿", unsupported, "前后摆腿热身"]
    - [c3, goal, "松一松绷紧的腿肚子", "让腿肚子变细", unsupported, "缓解小腿发紧"]
    - [c1, progression, "隔天腿没痛，下周每段多跑半分钟", "隔天腿没痛，下周每段多跑三分钟", unsupported, "把慢跑段延长30秒"]
    - [c1, stop_condition, "小腿骨某一点痛就不跑了，去医院", "小腿骨某一点痛就降速跑完", contradicted, "就停跑去医院查"]
    - [c2, goal, "开跑前把身体活动开", "矫正O型腿", unsupported, "跑前做前后摆腿热身"]
    - [c2, repetitions, "左右腿各15下", "左右腿各30下", unsupported, "每条腿15下"]
- id: zh-b-018
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "CABG 術後心臟復健 Phase I 醫囑範本"
    text: |-
      胸骨保護：8 週內勿提重物、勿雙手後撐。
      ■ POD 1-2（加護病房）
      －踝幫浦：平躺，腳板上勾下壓，20 下 q2h；預防深部靜脈栓塞
      －誘發性肺量計：坐直，含緊咬嘴慢慢深吸，球浮起後撐 3 秒，10 下 q1h（清醒時）；預防肺塌陷
      ■ POD 3-5（一般病房）
      －走廊步行：需人陪同，3-5 min TID，RPE 11-12；心跳較休息時增加不得超過 20 下/分。走完 5 min 無不適 → 隔日加 2 min
      ■ 全程適用
      Hold：體溫 >38°C 當日不執行
      中止：胸骨有喀喀聲、心悸 → 立即停止並通知醫師
  claims:
  - {claim_id: c1, title: "踝幫浦運動", goal: "預防深部靜脈栓塞", dosage: {repetitions: 20, frequency: "每2小時一次"}, contraindications: ["體溫超過38°C"], stop_conditions: ["胸骨有喀喀聲或心悸時立即停止並通知醫師"], text: "術後第1至2天，躺著將腳板往上勾、往下壓。", evidence_ids: [E1]}
  - {claim_id: c2, title: "誘發性肺量計", goal: "預防肺塌陷", dosage: {repetitions: 10, duration: "3秒", frequency: "清醒時每小時一次"}, contraindications: ["體溫超過38°C"], stop_conditions: ["胸骨有喀喀聲或心悸時立即停止並通知醫師"], text: "術後第1至2天，坐直含住咬嘴，緩慢深吸使球浮起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "走廊步行", dosage: {duration: "4分鐘", frequency: "每日3次", intensity: "RPE 11-12"}, progression: "走完5分鐘無不適，隔日加2分鐘", contraindications: ["體溫超過38°C"], stop_conditions: ["胸骨有喀喀聲或心悸時立即停止並通知醫師"], text: "術後第3至5天，在他人陪同下步行，心跳比休息時增加不超過每分鐘20下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心跳比休息時增加40下/分"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "術後第1天的加護病房病人，在他人陪同下步行，心跳比休息時增加不超過每分鐘20下。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸骨有喀喀聲或心悸持續30分鐘以上才停止並通知醫師"]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "走完5分鐘無不適，隔日加10分鐘"}}
    wordings:
    - [c1, technique, "躺平，腳掌一翹一踩。", "站著，腳掌一翹一踩。", contradicted, "平躺，腳板上勾下壓"]
    - [c2, technique, "嘴唇包住吸嘴，緩緩把氣吸飽。", "嘴唇包住吸嘴，用力把氣吹出。", contradicted, "含緊咬嘴慢慢深吸"]
    - [c2, technique, "上身坐挺再開始。", "側躺下來再開始。", contradicted, "坐直，含緊咬嘴"]
    - [c3, technique, "不要自己一個人走。", "可以自己一個人走。", contradicted, "需人陪同"]
    - [c3, technique, "在病房走道上行走。", "在病房走道上行走，並大幅擴胸甩手。", unsupported, "走廊步行"]
    - [c1, action, "腳踝上下擺動", "直膝抬腿", unsupported, "踝幫浦"]
    - [c2, goal, "避免肺葉扁塌", "加速胸骨癒合", unsupported, "預防肺塌陷"]
    - [c1, goal, "防止深層靜脈長血栓", "防止腳跟壓瘡", unsupported, "預防深部靜脈栓塞"]
    - [c3, progression, "五分鐘走下來沒事，第二天多走兩分鐘", "不論走得如何，第二天多走兩分鐘", partial, "無不適 → 隔日加"]
    - [c2, contraindication, "燒到38度以上當天不做", "燒到39.5度以上當天不做", partial, "當日不執行"]
    - [c3, stop_condition, "心臟怦怦亂跳就停，告知醫師", "心臟怦怦亂跳就放慢腳步", contradicted, "立即停止並通知醫師"]
    - [c1, frequency, "每隔兩個鐘頭", "每隔半個鐘頭", unsupported, "20 下 q2h"]
- id: zh-b-019
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      第 4 章 帕金森病的运动疗法 ·57·
      幅度变小是本病的核心问题，患者自己往往察觉不到。
      以下训练均应安排在药物起效的“开期”进行。
      4.2.1 跨线行走 在地面每隔 50 cm 贴一条彩色胶带，
      看着胶带逐条跨过，脚跟先着地。每次 10 min，每日
      2 次，可改善冻结步态。连续 1 周无绊脚者，可撤去胶
      带，改用节拍器。
      4.2.2 坐位大幅度伸展 坐于椅子前缘，先俯身触地，
      再起身将双臂向两侧尽量打开，五指张开，保持 10 s，
      重复 8 次。体位性低血压者不宜做本项。
      4.2.3 持续发声 深吸气后大声发“啊”，音量保持不
      变，重复 6～10 次，以提高说话音量。咽喉疼痛即停止
      发声练习。
      4.3 拳击与探戈 近年亦有报道，尚缺乏
  claims:
  - {claim_id: c1, title: "Walking over floor lines", goal: "Improve freezing of gait", dosage: {duration: "10 minutes", frequency: "twice daily"}, progression: "After a week without tripping, remove the tape and use a metronome", text: "During your medication 'on' period, step over coloured tape strips 50 cm apart, heel first.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated big stretch", dosage: {repetitions: 8, duration: "10 seconds"}, contraindications: ["Postural hypotension"], text: "During your 'on' period, sit at the front of a chair, reach to the floor, then rise and open both arms wide with fingers spread.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sustained 'ah'", goal: "Increase speaking volume", dosage: {repetitions: "6-10"}, stop_conditions: ["Throat pain"], text: "During your 'on' period, breathe in deeply and say a loud, steady 'ah'.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Tango dancing"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even with postural hypotension"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Remove the tape and use a metronome"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce resting tremor"}}
    wordings:
    - [c1, technique, "Land on the heel with each step.", "Land on the toes with each step.", contradicted, "脚跟先着地"]
    - [c1, technique, "Practise while your tablets are working.", "Practise once your tablets have worn off.", contradicted, "安排在药物起效的"]
    - [c2, technique, "Perch on the front edge of the seat.", "Sit right back against the backrest.", contradicted, "坐于椅子前缘"]
    - [c2, technique, "Spread the arms out sideways as far as they go.", "Spread the arms out sideways as far as they go, holding dumbbells.", unsupported, "双臂向两侧尽量打开"]
    - [c3, technique, "Fill your lungs, then make the sound loudly.", "Fill your lungs, then make the sound in a whisper.", contradicted, "深吸气后大声发"]
    - [c1, action, "Stepping across tape cues", "Treadmill walking", unsupported, "跨线行走"]
    - [c3, action, "Long loud vowel practice", "Tongue twisters", unsupported, "持续发声"]
    - [c1, goal, "Get stuck less when walking", "Need less levodopa", unsupported, "可改善冻结步态"]
    - [c1, progression, "Swap tape for a metronome after seven trip-free days", "Swap tape for a metronome after one trip-free day", partial, "连续 1 周无绊脚者"]
    - [c3, stop_condition, "Stop when your throat hurts", "Lower your voice and continue when your throat hurts", contradicted, "咽喉疼痛即停止"]
    - [c2, contraindication, "Skip it if your blood pressure drops on getting up", "Skip it if you have diabetes", unsupported, "体位性低血压者不宜"]
    - [c2, repetitions, "eight times", "twenty times", unsupported, "重复 8 次"]
- id: zh-b-020
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "支气管扩张：把痰排出来"
    text: |-
      痰留在气道里，是反复感染的根源。排痰宜在饭前进行。
      【胸廓扩张呼吸】双手放在两侧下肋，用鼻深吸气，感到肋骨把手推开，屏住3秒再轻轻呼出。连做3～4次，可使痰液松动。
      【呵气】嘴张成圆形，像给镜子哈雾气一样快速呼气，不是咳嗽。每轮1～2次，连续呵气不要超过3次，以免气道痉挛。
      【侧卧体位引流】有病变的一侧肺朝上，腰下垫枕头，每次10～15分钟，早晚各1次。胃食管反流者不做体位引流。
  - evidence_id: E2
    text: |-
      （接上页）家属可以帮忙记录每天痰的颜色和量，复诊时带来。平时多喝温水，痰会稀一些，也更容易排出；雾化器用后要拆开清洗晾干。
      特别提醒
      无论采用哪种排痰方法，一旦咯血或突发胸痛，必须立即停止，到急诊就诊。
      呼吸与危重症医学科 宣
  claims:
  - {claim_id: c1, title: "胸廓扩张呼吸", goal: "松动痰液", dosage: {repetitions: 4, duration: "屏气3秒"}, stop_conditions: ["咯血或突发胸痛时立即停止并去急诊"], text: "饭前做。手贴两侧下肋，经鼻深吸把肋骨撑开，稍屏后轻呼。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "呵气", dosage: {repetitions: 2}, stop_conditions: ["咯血或突发胸痛时立即停止并去急诊"], text: "饭前做。张圆嘴，像哈雾气那样快速把气呼出。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "侧卧体位引流", dosage: {duration: "10分钟", frequency: "每天2次"}, contraindications: ["胃食管反流"], stop_conditions: ["咯血或突发胸痛时立即停止并去急诊"], text: "饭前侧躺，病变侧在上，腰下垫枕。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "饭前侧躺，病变侧在下，腰下垫枕。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻胸廓扩张呼吸"}}
    wordings:
    - [c1, technique, "两只手贴在左右肋骨的下段。", "两只手贴在左右锁骨上。", contradicted, "双手放在两侧下肋"]
    - [c1, technique, "吸满后憋一小会儿，再柔和地吐气。", "吸满后憋一小会儿，再猛地咳出来。", contradicted, "屏住3秒再轻轻呼出"]
    - [c2, technique, "口型摆成O，把气一下哈出去。", "嘴唇抿紧，把气一下哈出去。", contradicted, "嘴张成圆形"]
    - [c3, technique, "在腰的下面塞个枕头。", "在腰的下面塞个枕头，让家人用拳头捶背。", unsupported, "腰下垫枕头"]
    - [c3, technique, "安排在吃饭之前。", "安排在刚吃完饭时。", contradicted, "排痰宜在饭前进行"]
    - [c2, action, "哈气排痰", "吹蜡烛练习", unsupported, "像给镜子哈雾气一样"]
    - [c3, action, "侧躺引流痰液", "俯卧床边倒挂引流", unsupported, "侧卧体位引流"]
    - [c1, goal, "让黏在气道里的痰松脱", "让扩张的支气管复原", unsupported, "可使痰液松动"]
    - [c3, contraindication, "胃酸会反流到食管的人不做", "胃酸会反流到食管的人照样可做", contradicted, "胃食管反流者不做"]
    - [c2, stop_condition, "咳出血就马上停，去看急诊", "咳出半杯以上的血才停，去看急诊", partial, "一旦咯血或突发胸痛"]
    - [c1, stop_condition, "胸口突然疼起来，停下并上急诊", "胸口突然疼起来，停下睡一觉就行，不用上医院", contradicted, "到急诊就诊"]
    - [c3, frequency, "早一回晚一回", "每两小时一回", unsupported, "早晚各1次"]
