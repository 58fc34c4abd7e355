- id: zh-b-026
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "耳石复位后还是晕乎乎，怎么办？"
    text: |-
      患者提问：复位做完一周了，不转了，但走路发飘。
      医生回复：您好，这叫残余头晕，很常见，不必整天躺着。
      一是Brandt-Daroff习服练习：坐在床沿，头向左转45度，身体迅速向右侧躺下，停30秒后坐起，再做另一边。左右算1遍，每回5遍，早中晚各一回，帮助大脑适应体位变化。严重颈椎病的人不能做。
      二是坐位弯腰拾物：把小物件放在脚前，弯腰捡起再坐直，10次。坐着做不晕了，再改成站着捡。
      三是双手抛接球：球抛过眼睛的高度，眼睛跟着球走，练2分钟。
      以上练习中若说话不清或一侧肢体无力，马上停下叫救护车。仅供参考。
  claims:
  - {claim_id: c1, title: "Brandt-Daroff练习", goal: "帮助大脑适应体位变化", dosage: {repetitions: 5, duration: "30秒", frequency: "每天3回"}, contraindications: ["严重颈椎病"], stop_conditions: ["言语不清或单侧肢体无力时马上停止并叫救护车"], text: "坐床边，头左转45度后快速向右侧卧，坐起后换边。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位弯腰拾物", dosage: {repetitions: 10}, progression: "坐位不晕后改站位", stop_conditions: ["言语不清或单侧肢体无力时马上停止并叫救护车"], text: "俯身捡起脚前的小物件，再坐直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "抛接球", dosage: {duration: "2分钟"}, stop_conditions: ["言语不清或单侧肢体无力时马上停止并叫救护车"], text: "把球抛到高过眼睛，视线追着球。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Epley自我复位法"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回15遍"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["言语不清或单侧肢体无力时躺一会儿即可，不必叫救护车"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单脚站立抛接球"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改为站位捡物"}}
    wordings:
    - [c1, technique, "脸转向左边，人往右边倒。", "脸转向左边，人也往左边倒。", contradicted, "身体迅速向右侧躺下"]
    - [c1, technique, "侧躺下去的动作要快。", "侧躺下去的动作要极慢。", contradicted, "迅速向右侧躺下"]
    - [c2, technique, "东西摆在双脚前方的地上。", "东西摆在椅子背后的地上。", contradicted, "把小物件放在脚前"]
    - [c3, technique, "目光别离开球。", "目光定在墙上，不看球。", contradicted, "眼睛跟着球走"]
    - [c3, technique, "球要扔得比眼睛高。", "球要扔得比眼睛高，接住前原地转一圈。", unsupported, "球抛过眼睛的高度"]
    - [c2, action, "坐着俯身捡东西", "坐着仰头够东西", unsupported, "坐位弯腰拾物"]
    - [c1, goal, "让脑子习惯姿势的改变", "让听力恢复", unsupported, "帮助大脑适应体位变化"]
    - [c2, progression, "坐姿下已不头晕，可换成立姿", "坐姿下仍然头晕，就换成立姿", contradicted, "坐着做不晕了"]
    - [c1, contraindication, "颈椎病很重的不做", "颈椎病很重的戴颈托就能做", contradicted, "严重颈椎病的人不能做"]
    - [c3, stop_condition, "半边身子没劲，立即停并呼叫急救", "半边身子没劲超过一小时，再停并呼叫急救", partial, "一侧肢体无力"]
    - [c3, action, "两手上抛接球", "对墙踢球", unsupported, "双手抛接球"]
    - [c1, duration, "每边躺半分钟", "每边躺三分钟", unsupported, "停30秒后坐起"]
- id: zh-b-027
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "頭頸癌放射治療期間的張口與肩頸運動"
    text: |-
      放射線會使咀嚼肌逐漸纖維化，等到嘴巴張不開才練，效果就有限了。
      ◎壓舌板疊放張口：把數支壓舌板疊起，放進上下臼齒之間，撐到緊而不痛，維持30秒，做5次，每天3回，以預防牙關緊閉。能輕鬆放入時，再加1支。
      ◎下顎左右移動：嘴微張，下巴往左、往右各停3秒，各10次。
      ◎頸部側彎：肩膀放鬆下沉，耳朵慢慢靠向同側肩膀，停10至15秒，每邊5次，可減少頸部僵硬。
  - evidence_id: E2
    text: |-
      ◎哪些情況不能做？
      下顎骨壞死的病友，不可做壓舌板疊放張口。照射部位皮膚已破皮滲液者，不可做頸部側彎。
      ◎哪些情況要停？
      做任何一項運動時，若口腔出血，請停止並聯絡個案管理師。
      治療期間請以軟毛牙刷潔牙，避免菸、酒、檳榔及辛辣食物。祝您早日康復。
  claims:
  - {claim_id: c1, title: "壓舌板張口運動", goal: "預防牙關緊閉", dosage: {repetitions: 5, duration: "30秒", frequency: "每日3回", intensity: "緊而不痛"}, progression: "可輕鬆放入時加1支", contraindications: ["下顎骨壞死"], stop_conditions: ["口腔出血時停止並聯絡個案管理師"], text: "將疊好的壓舌板置於上下臼齒間撐開。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "下顎左右移動", dosage: {repetitions: "每邊10次", duration: "3秒"}, stop_conditions: ["口腔出血時停止並聯絡個案管理師"], text: "稍微張嘴，把下巴移向兩側。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "頸部側彎", goal: "減少頸部僵硬", dosage: {repetitions: "每邊5次", duration: "10秒"}, contraindications: ["照射部位皮膚破皮滲液"], stop_conditions: ["口腔出血時停止並聯絡個案管理師"], text: "沉肩，緩緩讓耳朵靠近同側肩。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "可輕鬆放入時加4支"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["下顎骨壞死者減少支數後仍可做"]}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每2小時1回"}}}
    wordings:
    - [c1, technique, "板子要塞在後面大牙的位置。", "板子要塞在前面門牙的位置。", contradicted, "放進上下臼齒之間"]
    - [c1, intensity, "有緊繃感但不會痛", "撐到會痛才夠", contradicted, "撐到緊而不痛"]
    - [c2, technique, "嘴巴只開一點點。", "嘴巴開到最大。", contradicted, "嘴微張，下巴往左"]
    - [c3, technique, "不要聳肩。", "把肩膀聳起來碰耳朵。", contradicted, "肩膀放鬆下沉"]
    - [c3, technique, "頭緩緩倒向一邊。", "頭緩緩倒向一邊，再用手用力下壓。", unsupported, "耳朵慢慢靠向同側肩膀"]
    - [c2, technique, "下巴輪流滑向左右兩側。", "下巴輪流往前伸、往後縮。", unsupported, "下巴往左、往右"]
    - [c3, action, "脖子側向伸展", "脖子後仰伸展", unsupported, "頸部側彎"]
    - [c1, goal, "避免嘴巴越來越打不開", "避免口乾", unsupported, "以預防牙關緊閉"]
    - [c1, progression, "塞進去不費力了，就多疊一支", "每天固定多疊一支", partial, "能輕鬆放入時"]
    - [c3, contraindication, "電療處皮膚破了、有滲液時不做", "電療處皮膚變黑時不做", unsupported, "皮膚已破皮滲液者"]
    - [c2, stop_condition, "嘴裡流血就停，找個管師", "嘴裡流血漱個口再繼續", contradicted, "若口腔出血，請停止"]
    - [c1, repetitions, "一回撐五次", "一回撐十五次", unsupported, "做5次，每天3回"]
- id: zh-b-028
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "强直十年，我每天还在做的三件事"
    text: |-
      确诊强直性脊柱炎那年我二十四岁。药是根本，但早上那股僵劲儿，还得靠动。

      ### 贴墙站
      脚跟、屁股、肩胛骨挨着墙，收下巴，后脑勺尽量往墙上靠。我的康复师给的量是**每次5分钟，一天两次**，为的是*防止驼背*。后脑勺碰不到墙？垫块折起来的毛巾就行。

      ### 俯卧撑起上身
      趴着，用小臂把胸口撑起来，骨盆别离床。**停10秒，6～8个**。已经做过脊柱融合手术的病友不要做。

      ### 游泳
      首选仰泳，**一次30分钟，一周2～3回**，保持胸廓活动度。别跳水。

      至于打篮球这类冲撞运动，劝你别碰。🚨 不管练啥，突然脖子或后背剧痛，停，去拍片。
  claims:
  - {claim_id: c1, title: "靠墙站立", goal: "防止驼背", dosage: {duration: "5分钟", frequency: "每天2次"}, regression: "头碰不到墙时垫折叠毛巾", stop_conditions: ["颈背突发剧痛时停止并去拍片"], text: "脚跟、臀部和肩胛贴墙，收下巴，头尽量后靠。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧肘撑", dosage: {repetitions: 8, duration: "10秒"}, contraindications: ["脊柱融合术后"], stop_conditions: ["颈背突发剧痛时停止并去拍片"], text: "俯卧，以前臂撑起胸部，骨盆贴床。", evidence_ids: [E1]}
  - {claim_id: c3, title: "游泳", goal: "保持胸廓活动度", dosage: {duration: "半小时", frequency: "每周2次"}, stop_conditions: ["颈背突发剧痛时停止并去拍片"], text: "优先选仰泳，不要跳水。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "打篮球"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "逆转骶髂关节融合"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "适应后头顶一本书，加到15分钟"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每周6次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "做过脊柱融合手术的病友不要做"}
    wordings:
    - [c1, technique, "下颌往里收着。", "下颌往上扬着。", contradicted, "收下巴，后脑勺"]
    - [c1, technique, "脚后跟也要碰到墙。", "脚后跟离墙一大步。", contradicted, "脚跟、屁股、肩胛骨挨着墙"]
    - [c2, technique, "胯部始终留在床面上。", "胯部跟着一起抬离床面。", contradicted, "骨盆别离床"]
    - [c2, technique, "靠前臂支撑抬起胸膛。", "靠前臂支撑抬起胸膛，再左右扭腰。", unsupported, "用小臂把胸口撑起来"]
    - [c3, technique, "泳姿以仰面游为先。", "泳姿以蝶泳为先。", contradicted, "首选仰泳"]
    - [c1, action, "背贴墙站姿练习", "背贴墙静蹲", unsupported, "贴墙站"]
    - [c2, action, "趴着用前臂撑起胸口", "标准俯卧撑", unsupported, "俯卧撑起上身"]
    - [c3, goal, "不让胸廓变僵", "让血沉降到正常", unsupported, "保持胸廓活动度"]
    - [c1, regression, "头够不着墙，就在脑后放叠好的毛巾", "头够不着墙，就让人按着额头往后推", unsupported, "垫块折起来的毛巾"]
    - [c2, contraindication, "脊柱做过融合的人别练", "髋关节换过的人别练", unsupported, "做过脊柱融合手术"]
    - [c3, stop_condition, "背上猛地剧痛，别游了，去照片子", "背上猛地剧痛，换个泳姿接着游", contradicted, "突然脖子或后背剧痛"]
    - [c2, repetitions, "做七个", "做十五个", unsupported, "6～8个"]
- id: zh-b-029
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "胸腔镜肺叶切除 ERAS 康复单"
    text: |-
      【术前1-2周】
      爬楼训练：匀速，扶扶手，3-4层/次，bid，目的↑肺功能储备。SpO2须≥90%。中途无需停歇者→次日+1层。
      【术后当日起】
      抱枕咳嗽：坐位，枕头压紧切口，深吸气后用力咳2声；3遍/次，q2h；促排痰。
      【术后第2日起】
      术侧梳头动作：术侧手从前额梳至枕后，颈部保持中立，10遍/次，tid；防肩关节僵硬。
      【警示】术后各项：引流液突然变鲜红或胸管脱出→立即停止，呼叫护士。爬楼：膝关节炎急性期禁用，出现胸闷即停。
  claims:
  - {claim_id: c1, title: "爬楼训练", goal: "提高肺功能储备", dosage: {repetitions: "3-4层", frequency: "每天2次", intensity: "血氧不低于90%"}, progression: "中途不用歇，次日加1层", contraindications: ["膝关节炎急性期"], stop_conditions: ["胸闷"], text: "术前1至2周进行，扶着扶手匀速上楼。", evidence_ids: [E1]}
  - {claim_id: c2, title: "抱枕咳嗽", goal: "促进排痰", dosage: {repetitions: 3, frequency: "每2小时一次"}, stop_conditions: ["引流液突然变鲜红或胸管脱出时立即停止并呼叫护士"], text: "手术当天起，坐着用枕头压住切口，深吸后用力咳两声。", evidence_ids: [E1]}
  - {claim_id: c3, title: "梳头动作", goal: "防止肩关节僵硬", dosage: {repetitions: 10, frequency: "每天3次"}, stop_conditions: ["引流液突然变鲜红或胸管脱出时立即停止并呼叫护士"], text: "术后第2天起，用术侧手从额头梳到脑后，脖子保持正直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "血氧不低于82%"}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "术后当天的患者进行，扶着扶手匀速上楼。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "术后第2天起，用健侧手从额头梳到脑后，脖子保持正直。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时一次"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重爬楼训练"}}
    wordings:
    - [c1, technique, "上楼的快慢保持一致。", "上楼时快慢交替冲刺。", contradicted, "匀速，扶扶手"]
    - [c2, technique, "把枕头紧紧按在刀口上。", "把枕头紧紧垫在腰后。", contradicted, "枕头压紧切口"]
    - [c2, technique, "先吸足气再咳。", "先把气吐光再咳。", contradicted, "深吸气后用力咳"]
    - [c3, technique, "别歪着脖子去迁就手。", "歪着脖子去迁就手。", contradicted, "颈部保持中立"]
    - [c3, technique, "手由脑门往后脑勺走。", "手握哑铃由脑门往后脑勺走。", unsupported, "从前额梳至枕后"]
    - [c2, action, "按住伤口有效咳嗽", "吹气球", unsupported, "抱枕咳嗽"]
    - [c3, goal, "避免肩膀发僵", "避免伤口感染", unsupported, "防肩关节僵硬"]
    - [c1, progression, "一口气爬完不用停，第二天多爬一层", "一口气爬完不用停，第二天多爬三层", unsupported, "中途无需停歇者"]
    - [c2, stop_condition, "胸管掉出来要马上停，喊护士", "胸管掉出来就自己塞回去接着咳", contradicted, "立即停止，呼叫护士"]
    - [c1, contraindication, "膝关节炎正急性发作的不爬", "膝关节炎正急性发作的慢点爬", contradicted, "膝关节炎急性期禁用"]
    - [c1, action, "上楼梯锻炼", "跳台阶锻炼", unsupported, "爬楼训练"]
    - [c1, frequency, "一日两趟", "一日三趟", unsupported, "3-4层/次，bid"]
- id: zh-b-030
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      骨 質 疏 鬆 症 運 動 指 導 單 張 （續）
      (1) 踮腳落踵：扶著流理台，踮起腳尖後讓腳跟
      落地，膝蓋微彎。每組 10 下，每日 2 組，可刺激
      髖部骨質。曾有脊椎壓迫性骨折者不可做。
      (2) 俯臥抬胸：趴姿，腹部下墊枕頭，雙手放身體
      兩側，胸口微微抬離床面，眼睛看地板，停 5 秒，
      做 8 下，每週 3 天，以強化背肌。做滿四週且無
      背痛，可改為雙手放在耳旁。
      (3) 扶椅側抬腿：腳尖朝前，腿向外抬，身體不歪
      斜，每側 12 下。
      請避免彎腰摸腳趾。做以上運動時如突發背部劇
      痛，應停止並就醫。
      表單編號 RH-032 第 2 頁
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Stimulate hip bone", dosage: {sets: 2, repetitions: 10, frequency: "daily"}, contraindications: ["Previous vertebral compression fracture"], stop_conditions: ["Stop and see a doctor for sudden severe back pain"], text: "Hold the counter, rise onto your toes and drop your heels with soft knees.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone chest lift", goal: "Strengthen the back muscles", dosage: {repetitions: 8, duration: "5 seconds", frequency: "3 days a week"}, progression: "After four weeks with no back pain, place hands by your ears", stop_conditions: ["Stop and see a doctor for sudden severe back pain"], text: "Lie face down over a pillow, arms at your sides, and lift the chest slightly while looking down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Chair-supported side leg raise", dosage: {repetitions: "12 each side"}, stop_conditions: ["Stop and see a doctor for sudden severe back pain"], text: "Lift the leg outwards with toes forward and trunk upright.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing toe touches"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "After one week with no back pain, place hands by your ears"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do after a vertebral compression fracture"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    wordings:
    - [c1, technique, "Do not lock your knees as you land.", "Lock your knees as you land.", contradicted, "落地，膝蓋微彎"]
    - [c2, technique, "Put a pillow under your tummy.", "Put a pillow under your chin.", contradicted, "腹部下墊枕頭"]
    - [c2, technique, "Keep your gaze on the floor.", "Keep your gaze on the ceiling.", contradicted, "眼睛看地板"]
    - [c3, technique, "The foot keeps pointing straight ahead.", "The foot turns out to the side.", contradicted, "腳尖朝前，腿向外抬"]
    - [c1, technique, "Steady yourself on the kitchen worktop.", "Steady yourself on the kitchen worktop, wearing a weighted vest.", unsupported, "扶著流理台"]
    - [c3, action, "Standing hip abduction holding a chair", "Standing hip extension holding a chair", unsupported, "扶椅側抬腿"]
    - [c2, goal, "Build a stronger back", "Regain lost height", unsupported, "以強化背肌"]
    - [c2, progression, "Move hands to the ears once four pain-free weeks are done", "Move hands to the ears whenever you like", partial, "做滿四週且無"]
    - [c1, contraindication, "Not if you have ever had a spinal compression fracture", "Not if you have ever had a wrist fracture", unsupported, "曾有脊椎壓迫性骨折者"]
    - [c3, stop_condition, "Sudden intense back pain: stop and get medical help", "Sudden intense back pain: lift lower and finish the set", contradicted, "應停止並就醫"]
    - [c1, action, "Rise on tiptoe and drop the heels", "Box jumps", unsupported, "踮腳落踵"]
    - [c2, duration, "hold 5 s", "hold 25 s", unsupported, "停 5 秒"]
