- id: zh-m-022
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "顳顎關節障礙常見問題"
    text: |-
      Q1：我張嘴時耳朵前面會喀一聲，吃東西也痠，是下巴要掉了嗎？
      A：多半不是。這通常是顳顎關節裡的軟骨盤位置跑掉，加上咀嚼肌太緊所致，和壓力大、晚上磨牙都有關係。大部分的人不必開刀，靠居家運動就能放鬆咀嚼肌、讓張口比較順暢。
      Q2：最基本的運動是哪一個？
      A：是舌頂上顎張口。請面對鏡子坐好，舌尖輕輕頂在上排門牙後方的上顎，在舌頭不離開的情況下慢慢把嘴張開，看著鏡子確認下巴走直線、沒有偏向一邊，再慢慢閉上。每回6下，每天6回。
      Q3：嘴巴張不大怎麼辦？
      A：可以做手指輔助張口。先熱敷臉頰，把手洗乾淨，拇指放在上排門牙，食指放在下排門牙，像剪刀一樣輕輕撐開，到有點緊就停住10秒，不可以猛扳。每回5下，每天3回。一週後若沒有更痛，可延長到20秒。曾經下巴脫臼或門牙會搖的人不要做。
      Q4：需要練肌力嗎？
      A：疼痛緩解後可以做下顎等長運動，增加關節的穩定度。嘴巴微開，把拳頭放在下巴底下，下巴輕輕往下壓，手往上擋住，讓下巴維持不動，撐5秒後放鬆。每回8下，每天2回。另外也可以按摩臉頰，每次2分鐘。
      Q5：有什麼要注意的？
      A：運動時若嘴巴卡住合不起來，或關節劇烈疼痛，請停止並儘快回診。不要用嚼口香糖來訓練，也少吃魷魚絲、芭樂等硬的食物，打呵欠時用手托住下巴。本院口腔顎面外科採預約制。
  claims:
  - {claim_id: c1, title: "舌頂上顎張口", goal: "讓張口更順暢", dosage: {repetitions: 6, frequency: "每天6回"}, stop_conditions: ["嘴巴卡住無法閉合或關節劇痛時停止並回診"], text: "對著鏡子，舌尖抵住上顎緩慢開合嘴巴，下巴不要偏斜。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指輔助張口", goal: "改善嘴巴張不大", dosage: {repetitions: 5, duration: "10秒", frequency: "每天3回"}, progression: "一週後疼痛未增加，可延長至20秒", stop_conditions: ["嘴巴卡住無法閉合或關節劇痛時停止並回診"], contraindications: ["曾下巴脫臼", "門牙鬆動"], text: "熱敷並洗手後，以拇指和食指抵住上下門牙，輕輕撐開至微緊。", evidence_ids: [E1]}
  - {claim_id: c3, title: "下顎等長運動", goal: "提高關節穩定度", dosage: {repetitions: 8, duration: "5秒", frequency: "每天2回"}, stop_conditions: ["嘴巴卡住無法閉合或關節劇痛時停止並回診"], text: "疼痛緩解後，嘴微張，下巴輕壓拳頭而拳頭向上抵住，使下巴不移動。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "熱敷並洗手後，以拇指和食指抵住上下門牙，猛力一下扳到最開。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "嚼口香糖訓練"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["門牙鬆動"]}, quote: "曾經下巴脫臼"}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "在疼痛最厲害的急性期，嘴微張，下巴輕壓拳頭而拳頭向上抵住，使下巴不移動。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 36}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "一週後疼痛未增加，可延長至60秒"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除雙下巴"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天6回"}}}
    wordings:
    - [c1, technique, "舌頭一直貼著口腔頂部，慢慢開口再閉口", "舌頭一直伸出嘴唇外面，慢慢開口再閉口", contradicted, "在舌頭不離開的情況下慢慢把嘴張開"]
    - [c2, technique, "兩指分別頂著上下前牙，柔和地分開", "兩指分別勾著左右嘴角，柔和地拉開", unsupported, "拇指放在上排門牙，食指放在下排門牙"]
    - [c3, technique, "拳頭托在頦下和下巴互相抵抗，位置不變", "拳頭托在頦下讓下巴一路壓開，張到最大", contradicted, "讓下巴維持不動"]
    - [c1, technique, "照鏡子檢查下顎是否直上直下", "照鏡子讓下顎刻意歪向痛側", contradicted, "看著鏡子確認下巴走直線"]
    - [c1, goal, "使咬合的肌肉鬆開、開口較順", "使牙齒排列整齊、不再蛀牙", unsupported, "放鬆咀嚼肌、讓張口比較順暢"]
    - [c3, goal, "讓顎關節更穩", "讓打鼾消失", unsupported, "增加關節的穩定度"]
    - [c2, contraindication, "前牙搖動者不適合", "前牙搖動者也能做", contradicted, "門牙會搖的人不要做"]
    - [c1, stop_condition, "嘴閉不回去時別再練，盡早就診", "嘴閉不回去時自己推回，接著練", contradicted, "請停止並儘快回診"]
    - [c2, duration, "每下停十秒鐘", "每下停四十秒鐘", unsupported, "到有點緊就停住10秒"]
    - [c3, repetitions, "一回八次", "一回十八次", unsupported, "每回8下"]
- id: zh-m-023
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "支氣管擴張症：家居清痰方法"
    text: |-
      胸肺內科及物理治療部　聯合編印
      支氣管擴張的病人，氣道變闊而且失去彈性，痰液容易積聚，
      引致反覆感染。每天清痰可以保持氣道暢通，減少發炎入院的
      次數。清痰前宜先喝一杯暖水，並按醫生指示吸藥。
      一　胸廓擴張呼吸
      坐直，雙手放在兩邊下肋骨。用鼻慢慢深吸一口氣，感覺肋骨
      把雙手向外推。吸盡後忍氣三秒，再輕輕由口呼出。肩膊全程
      放鬆。每輪四次，不可連續多於五次，以免頭暈。每日兩節。
      二　呵氣
      先吸一口中等深度的氣，把口張成圓形，喉嚨保持打開。收緊
      腹部，快速把氣呵出，好像要在鏡面上呵出霧氣。之後平靜呼
      吸一會才再做。每輪兩次，每日兩節，可把痰推到大氣道。
      　　　　　　　　　　　　　　　　　　第一頁，共兩頁
      三　側臥體位引流
      向痰較少的一邊側臥，使痰多的一邊肺在上。在腰臀下墊兩個
      枕頭，令胸部略低於臀部。雙膝微曲，放鬆呼吸。完成後慢慢
      坐起，把痰咳出。每次十分鐘，每日一次；痰量增多的日子可
      加至每日兩次。有胃酸倒流或血壓未受控制的人士不可採用，
      飯後兩小時內亦不應進行。
      四　其他：正壓呼氣器每節吹十二下；急步行每日二十分鐘。
      進行以上任何一項時，如咳出鮮血或胸口劇痛，請立即停止並
      到急症室。請每天留意痰的顏色和份量，記在日誌內。
      此單張可於病人資源中心免費索取。
  claims:
  - {claim_id: c1, title: "Thoracic expansion breathing", goal: "Keep the airways clear", dosage: {repetitions: 4, duration: "hold 3 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and go to A&E if you cough up fresh blood or have severe chest pain"], text: "Sit tall with hands on your lower ribs, breathe in slowly and deeply through the nose, pause, then breathe out gently through the mouth.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Huffing", goal: "Move sputum into the large airways", dosage: {repetitions: 2, frequency: "twice a day"}, stop_conditions: ["Stop and go to A&E if you cough up fresh blood or have severe chest pain"], text: "Take a medium breath, round your mouth and force the air out quickly as if misting a mirror.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-lying postural drainage", goal: "Clear phlegm and reduce hospital admissions", dosage: {duration: "10 minutes", frequency: "once a day"}, progression: "Increase to twice a day when there is more sputum", stop_conditions: ["Stop and go to A&E if you cough up fresh blood or have severe chest pain"], contraindications: ["Acid reflux", "Uncontrolled blood pressure", "Within two hours of a meal"], text: "Lie with the more congested lung uppermost and two pillows under your hips. Afterwards sit up slowly and cough.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lie with the more congested lung underneath and two pillows under your hips. Afterwards sit up slowly and cough."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Uncontrolled blood pressure", "Within two hours of a meal"]}, quote: "有胃酸倒流"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Huff more gently if you cough up fresh blood"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the vocal cords"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "After a week, tie a resistance band around the ribs"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c1, technique, "Inhale so the ribs widen under your hands, shoulders loose", "Inhale so the ribs widen under your hands, shoulders shrugged high", contradicted, "肩膊全程"]
    - [c2, technique, "With the throat open, use your tummy to push out a sharp breath", "With the throat closed, use your tummy to push out a sharp breath", contradicted, "喉嚨保持打開"]
    - [c3, technique, "Prop the pelvis so your chest sits a little lower than it", "Prop the shoulders so your chest sits well above the pelvis", contradicted, "令胸部略低於臀部"]
    - [c3, technique, "Rest on your side with knees softly bent, breathing easily", "Rest on your side while someone thumps your spine", unsupported, "雙膝微曲，放鬆呼吸"]
    - [c1, goal, "Help the air passages stay open", "Shrink the widened bronchi back to normal", unsupported, "保持氣道暢通"]
    - [c2, goal, "Shift mucus up to the bigger tubes", "Kill the bacteria in the mucus", unsupported, "可把痰推到大氣道"]
    - [c3, contraindication, "Not for people with heartburn from reflux", "Safe for people with heartburn from reflux", contradicted, "有胃酸倒流或血壓未受控制的人士不可採用"]
    - [c3, progression, "Add a second daily session on days with more phlegm", "Add four more daily sessions on days with more phlegm", unsupported, "加至每日兩次"]
    - [c1, stop_condition, "Bright red blood means stop and get emergency care", "Bright red blood means rest and retry later", contradicted, "如咳出鮮血或胸口劇痛，請立即停止並"]
    - [c2, repetitions, "two huffs a round", "twelve huffs a round", unsupported, "每輪兩次"]
- id: zh-m-024
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "骨科医生手记：膝盖退变了，是养还是练"
    text: |-
      出门诊时被问得最多的一句话就是：大夫，我这膝盖是不是得省着用？我的回答是，要省，但不能不用。软骨靠一压一松来获得营养，大腿肌肉又是膝关节的减震器，越不动，肌肉越萎缩，关节反而越疼。下面三个动作，是为了减轻膝痛、让上下楼更轻松。
      一是毛巾压膝。坐在床上，把腿伸直，在膝盖窝下面塞一个毛巾卷。脚尖往回勾，绷紧大腿前面的肌肉，用膝盖后方把毛巾往下压，脚跟不要抬起来。保持8秒后放松。每组15次，每天3组。
      二是蚌式开合，练的是臀部外侧。侧躺，疼的那条腿在上，屈髋屈膝，两只脚并在一起。脚不分开，把上面的膝盖像贝壳一样打开，骨盆不能跟着往后翻，再慢慢合上。每组12次，做2组，隔天练。能够轻松完成以后，在膝盖上方套一根弹力圈。侧躺时髋部外侧压痛明显的人不要做。
      三是坐位拉伸大腿后侧。坐在椅子边上，一条腿向前伸直，脚跟着地。腰背挺直，从髋部开始向前倾，感到大腿后面有拉伸感就停住，不要用手按膝盖。每侧保持25秒，做3次，每天一遍。
      有条件的话，可以去水中行走，每次20分钟，骑车也不错。至于爬山和反复蹲起，我是明确反对的。还有人喜欢半蹲着转膝盖，同样不可取。
      练习中如果膝盖出现刺痛，或者红肿发热，就先停下，来医院看看。最后唠叨一句，体重减下来，比吃什么保健品都管用。觉得有用，请转给家里的老人。
  claims:
  - {claim_id: c1, title: "股四头肌等长收缩", goal: "缓解膝痛", dosage: {sets: 3, repetitions: 15, duration: "保持8秒", frequency: "每天"}, stop_conditions: ["膝盖刺痛或红肿发热时停止并就医"], text: "直腿坐好，膝下垫毛巾卷，勾脚绷紧大腿向下压毛巾，脚跟不离床。", evidence_ids: [E1]}
  - {claim_id: c2, title: "蚌式", goal: "锻炼臀部外侧肌肉", dosage: {sets: 2, repetitions: 12, frequency: "隔天一次"}, progression: "轻松完成后在膝上方加弹力圈", stop_conditions: ["膝盖刺痛或红肿发热时停止并就医"], contraindications: ["侧卧时髋外侧明显压痛"], text: "患腿在上屈膝侧卧，双脚并拢，打开上方膝盖再慢慢合上，骨盆保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位腘绳肌拉伸", goal: "让上下楼更轻松", dosage: {repetitions: 3, duration: "每侧25秒", frequency: "每天1遍"}, stop_conditions: ["膝盖刺痛或红肿发热时停止并就医"], text: "坐在椅边伸直一腿，挺直腰背从髋部前倾，至大腿后侧有拉伸感。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐在椅边伸直一腿，双手用力按住膝盖并前倾，至大腿后侧有拉伸感。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "半蹲转膝"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "侧桥蚌式"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持25秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "轻松完成后在脚踝绑3公斤沙袋"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除膝关节骨刺"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "侧躺时髋部外侧压痛明显的人不要做"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    wordings:
    - [c1, technique, "大腿前侧发力，让腘窝把毛巾压扁", "大腿前侧发力，让脚跟高高离开床面", contradicted, "用膝盖后方把毛巾往下压"]
    - [c2, technique, "两脚贴着，上侧膝向上张开，胯不后倒", "两脚贴着，上侧膝向上张开，胯顺势后倒", contradicted, "骨盆不能跟着往后翻"]
    - [c3, technique, "一腿前伸脚跟点地，直着背俯身", "一腿前伸脚跟点地，弓着背俯身", contradicted, "腰背挺直，从髋部开始向前倾"]
    - [c2, technique, "好腿在下侧卧，双腿弯曲叠放", "痛腿在下侧卧，双腿伸直叠放", contradicted, "侧躺，疼的那条腿在上，屈髋屈膝"]
    - [c1, goal, "膝盖少疼一些，走楼梯省力", "腿型变直一些，个子显高", unsupported, "减轻膝痛、让上下楼更轻松"]
    - [c2, goal, "加强屁股侧面的力量", "加强小腿后面的力量", unsupported, "练的是臀部外侧"]
    - [c2, progression, "不吃力了再给大腿下段套上阻力圈", "第一天就给大腿下段套上阻力圈", unsupported, "在膝盖上方套一根弹力圈"]
    - [c3, stop_condition, "关节又红又烫时停练并看医生", "关节又红又烫时热敷后再练", contradicted, "就先停下，来医院看看"]
    - [c2, frequency, "练一天歇一天", "早晚各练一遍", unsupported, "隔天练"]
    - [c3, action, "坐姿大腿后侧牵伸", "坐姿大腿内侧牵伸", unsupported, "坐位拉伸大腿后侧"]
