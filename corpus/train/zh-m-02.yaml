- id: zh-m-004
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "職能治療師教你中風後的居家練習（影片字幕）"
    text: |-
      各位朋友大家好 我是復健科的治療師 很多中風的長輩出院以後啊 就整天坐在客廳看電視 患側越不用就越僵硬 所以今天這幾個動作 就是要幫大家維持關節的活動度 還有讓翻身跟站起來比較容易 家屬請在旁邊陪著一起做喔
      第一個叫互握舉手 我們先躺下來 兩隻手十指交扣 注意患側的大拇指要放在上面 然後手肘伸直 用好手帶著患手慢慢往天花板舉 舉到跟身體垂直就好 再慢慢放回肚子上 這樣做十下 早晚各一次 如果醫師說你有肩膀半脫位 這個動作就不要做
      第二個是抬屁股 也就是橋式 一樣躺著 兩邊膝蓋彎起來 腳掌踩在床上 家屬可以幫忙扶住患側的膝蓋 不要讓它往外倒 然後把屁股抬起來 兩邊骨盆要一樣高 停五秒再放下 一組八下 做兩組 等到不用人扶也很穩了 就可以改成雙手抱胸來做
      第三個是坐到站 找一張沒有輪子的椅子 屁股往前坐一點 兩腳往後收 身體向前傾 重量平均放在兩隻腳 然後站起來 家屬要站在患側保護 千萬不要拉患側的手臂 一次做六下 一天三次 這個可以練腿的力氣
      有空的話也可以做桌上推毛巾 每次五分鐘 那有人問我滑輪拉手好不好 我們是不建議啦 很容易把肩膀拉傷
      最後提醒 不管做哪一個 只要突然頭很痛 或是講話變得不清楚 就馬上停下來打一一九 好 今天就到這邊 喜歡的話記得訂閱我們醫院的頻道
  claims:
  - {claim_id: c1, title: "雙手互握上舉", goal: "維持關節活動度", dosage: {repetitions: 10, frequency: "每天2次"}, stop_conditions: ["突發劇烈頭痛或口齒不清時立即停止並撥打119"], contraindications: ["肩關節半脫位"], text: "仰躺十指交扣，患側拇指在上，手肘打直，由健手帶動舉至與身體垂直後慢慢放回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橋式", goal: "讓翻身與起身更輕鬆", dosage: {sets: 2, repetitions: 8, duration: "停5秒"}, progression: "不需攙扶也能穩定後，改為雙手抱胸進行", stop_conditions: ["突發劇烈頭痛或口齒不清時立即停止並撥打119"], text: "屈膝仰躺、腳掌踩床，抬起臀部並保持骨盆水平，家屬可協助固定患側膝蓋。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐站練習", goal: "訓練下肢肌力", dosage: {repetitions: 6, frequency: "每天3次"}, stop_conditions: ["突發劇烈頭痛或口齒不清時立即停止並撥打119"], text: "坐在無輪椅子的前段，雙腳後收、上身前傾，兩腳平均出力站起，家屬在患側保護。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐在無輪椅子的前段，雙腳後收、上身前傾，由家屬拉著患側手臂站起。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "滑輪拉手"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "單腳橋式"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩關節半脫位者更應多做"]}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突發劇烈頭痛或口齒不清時坐著休息，好轉後再練，不必送醫"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善吞嚥功能"}}
    wordings:
    - [c1, technique, "兩手扣好，靠有力的手把無力的手直直帶高", "兩手扣好，靠有力的手把無力的手猛然甩高", contradicted, "用好手帶著患手慢慢往天花板舉"]
    - [c2, technique, "雙膝屈起踩穩，撐起臀部時左右等高", "雙膝屈起踩穩，撐起臀部時讓患側低一些", contradicted, "兩邊骨盆要一樣高"]
    - [c3, technique, "身子前彎，體重分給兩腿再起立", "身子前彎，體重全放好腿再起立", contradicted, "重量平均放在兩隻腳"]
    - [c3, technique, "臀部挪向椅緣，腳往回縮後準備起身", "臀部挪向椅緣，閉上眼睛後準備起身", unsupported, "屁股往前坐一點 兩腳往後收"]
    - [c1, goal, "避免關節愈來愈僵", "避免血糖愈來愈高", unsupported, "維持關節的活動度"]
    - [c3, goal, "使雙腿更有力", "使記憶力更好", unsupported, "這個可以練腿的力氣"]
    - [c2, progression, "自己就能做穩時，手改抱在胸前", "自己就能做穩時，腳改踩在瑜伽球上", unsupported, "就可以改成雙手抱胸來做"]
    - [c2, stop_condition, "說話忽然含糊就停止並叫救護車", "說話忽然含糊就先做完再觀察", contradicted, "就馬上停下來打一一九"]
    - [c1, frequency, "早上一回、晚上一回", "每個整點做一回", unsupported, "早晚各一次"]
    - [c2, action, "仰臥抬臀", "仰臥起坐", unsupported, "第二個是抬屁股 也就是橋式"]
- id: zh-m-005
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "長者防跌運動一覽表"
    text: |-
      本港不少長者曾在家中跌倒，常見地點是浴室和睡房。年紀漸長，腿部肌肉流失，反應亦會減慢。下表的運動旨在加強下肢力量、改善平衡，從而減低跌倒的風險。所有運動每星期做3日，並應在穩固的檯或廚櫃旁進行。
      | 運動 | 做法 | 份量 | 進階 |
      |---|---|---|---|
      | 提踵 | 面向廚櫃站立，雙手輕扶；雙腳與肩同闊；慢慢提起兩邊腳跟，膝部保持伸直；再輕輕放回地面 | 12次，2組 | 站得穩後改為單手扶 |
      | 側提腿 | 扶著檯邊站直；把一隻腳向側面提起；腳尖保持向前；上身不要側向另一邊；慢慢放下後換腳 | 每邊10次 | 四星期後可加1磅沙包 |
      | 前後腳站立 | 側身站在廚櫃旁，一手扶穩；把一隻腳放在另一隻腳的正前方；前腳腳跟貼著後腳腳尖；雙眼望向前方；之後前後腳對調 | 維持15秒，每邊3次 | 能穩站30秒後，改用指尖輕觸櫃面 |
      | 橫行 | 沿著廚櫃向左右踏步 | 來回4次 | 無 |
      | 坐式踏步 | 坐著輪流提膝 | 2分鐘 | 無 |
  - evidence_id: E2
    title: "防跌運動安全須知及家居貼士"
    text: |-
      運動時請穿包跟防滑鞋，切勿只穿襪子或拖鞋。如感到頭暈、心悸或關節劇痛，應立即停止並坐下。剛服用安眠藥的長者不可做前後腳站立。腳跟腱正在發炎者不宜做提踵。
      家居方面，通道要保持暢通，電線要收好，晚上宜開小夜燈。起床時先在床邊坐一會才站起來。每年檢查視力一次，並請醫生檢視藥物。曾經跌倒的長者可向社工查詢平安鐘服務。老人科日間醫院編製。
  claims:
  - {claim_id: c1, title: "踮腳尖", goal: "增強腿力，減少跌倒", dosage: {sets: 2, repetitions: 12, frequency: "每星期3日"}, progression: "站穩後改用單手扶", stop_conditions: ["頭暈、心悸或關節劇痛時立刻停下並坐低"], contraindications: ["跟腱發炎"], text: "雙手輕扶廚櫃，膝部伸直，緩緩提起腳跟再輕放。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站立髖外展", goal: "加強下肢力量", dosage: {repetitions: "每邊10次", frequency: "每星期3日"}, progression: "四星期後可加上1磅沙包", stop_conditions: ["頭暈、心悸或關節劇痛時立刻停下並坐低"], text: "扶檯站直，腳尖朝前把腿向旁提起，上身保持正直，慢慢放下再換邊。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "前後腳站立", goal: "改善平衡力", dosage: {repetitions: "每邊3次", duration: "15秒", frequency: "每星期3日"}, progression: "可穩站30秒後，只以指尖輕觸櫃面", stop_conditions: ["頭暈、心悸或關節劇痛時立刻停下並坐低"], contraindications: ["剛服食安眠藥"], text: "穿防滑鞋，一手扶櫃，兩腳腳跟貼腳尖排成一線，眼望前方。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "只穿襪子，一手扶櫃，兩腳腳跟貼腳尖排成一線，眼望前方。"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "雙手輕扶廚櫃，膝部伸直，緩緩提起腳跟再輕放，同時把頭左右轉動。"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每邊20次"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "四星期後可加上5磅沙包"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "剛服用安眠藥的長者不可做前後腳站立"}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "單腳梯級提踵"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改為只以指尖輕觸櫃面"}}
    wordings:
    - [c1, technique, "扶著櫃子，直膝把腳踭升起再降下", "扶著櫃子，屈膝半蹲把腳踭升起再降下", contradicted, "慢慢提起兩邊腳跟，膝部保持伸直"]
    - [c2, technique, "腿往外側打開，軀幹不跟著歪", "腿往外側打開，軀幹順勢歪向對側", contradicted, "上身不要側向另一邊"]
    - [c3, technique, "兩腳一前一後緊貼，平視前面", "兩腳一前一後緊貼，合上雙眼", contradicted, "雙眼望向前方"]
    - [c2, technique, "手扶檯邊，側抬時腳趾仍指向正前", "手扶檯邊，側抬時腳趾轉向天花", contradicted, "腳尖保持向前"]
    - [c3, goal, "站得更穩，沒那麼易跌", "治好耳水不平衡", unsupported, "改善平衡，從而減低跌倒的風險"]
    - [c1, goal, "把腳力練好", "消除靜脈曲張", unsupported, "加強下肢力量"]
    - [c1, progression, "夠穩之後只用一隻手扶", "夠穩之後改為原地跳躍", unsupported, "站得穩後改為單手扶"]
    - [c1, contraindication, "患跟腱炎期間不要做", "患跟腱炎期間可照做", contradicted, "腳跟腱正在發炎者不宜做提踵"]
    - [c2, stop_condition, "覺得心慌心跳便停止，找位坐下", "覺得心慌心跳便減半次數做完", contradicted, "應立即停止並坐下"]
    - [c2, frequency, "一週練三天", "一週練七天", unsupported, "所有運動每星期做3日"]
- id: zh-m-006
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知识条目：冠脉支架术后居家运动"
    text: |-
      【适用人群】冠状动脉支架植入满两周、病情稳定并经过医生评估的患者。
      【背景】支架只是撑开了狭窄的那一段血管，并不等于冠心病已经治好。很多人担心一活动支架就会移位，其实这种顾虑没有必要。规律运动可以提高心肺耐力，保持肌肉力量，也有助于控制血压。
      【项目一：快走】先慢走热身，让身体微微发热；然后逐渐加大步子，抬头挺胸；两臂自然前后摆动；快结束时逐步放慢，不要骤然站住。每次25分钟，每周5次，心率不超过每分钟115次。连续两周没有不适，每次可延长5分钟。
      【项目二：坐位弹力带划船】坐在椅子前半部，双腿向前伸；弹力带绕过两脚脚底，双手各握一端；呼气时把肘部贴着身体向后拉，两侧肩胛骨靠拢；吸气时缓慢送回，切忌憋气。每组10次，做2组，组间休息90秒，每周2次。手腕穿刺处仍有血肿者暂不做。
      【项目三：扶墙小腿拉伸】面对墙壁，两手扶墙；一条腿后撤，膝盖伸直；后脚跟踩实地面，身体慢慢前移；感到小腿后面发紧就停住，不要弹动。每侧保持20秒，重复3次，用于放松小腿肌肉。
      【其他可选】八段锦，每次12分钟；功率自行车，每次15分钟。
      【停止指征】运动中出现胸闷胸痛、出冷汗或眼前发黑，立即停止，休息后不缓解应拨打120。
      【生活提示】抗血小板药不能自行停用；饱餐后不要马上运动；冬季外出注意保暖。
      【维护科室】心脏康复中心　【版本】第三版
  claims:
  - {claim_id: c1, title: "Brisk walking", goal: "Build heart and lung endurance", dosage: {duration: "25 minutes", frequency: "5 times a week", intensity: "heart rate no higher than 115 bpm"}, progression: "After two weeks without symptoms, add 5 minutes per walk", stop_conditions: ["Stop at once for chest tightness or pain, cold sweat or vision going dark; call 120 if rest does not relieve it"], text: "Warm up with slow walking, lengthen your stride with arms swinging naturally, and slow down gradually at the end.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated band row", goal: "Maintain muscle strength", dosage: {sets: 2, repetitions: 10, rest: "90 seconds", frequency: "twice a week"}, stop_conditions: ["Stop at once for chest tightness or pain, cold sweat or vision going dark; call 120 if rest does not relieve it"], contraindications: ["Haematoma still present at the wrist puncture site"], text: "Loop the band under your feet, exhale as you draw the elbows back close to your body, and inhale as you return slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall calf stretch", goal: "Relax the calf muscles", dosage: {repetitions: 3, duration: "20 seconds each side"}, stop_conditions: ["Stop at once for chest tightness or pain, cold sweat or vision going dark; call 120 if rest does not relieve it"], text: "With hands on the wall, step one leg back, knee straight and heel down, and lean forward without bouncing.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "heart rate 140 bpm"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Loop the band under your feet, hold your breath as you draw the elbows back close to your body, and return slowly."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After two weeks without symptoms, add 20 minutes per walk"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Standing quadriceps stretch"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Remove the need for antiplatelet drugs"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "手腕穿刺处仍有血肿者暂不做"}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 seconds each side"}}}
    wordings:
    - [c1, technique, "Start easy, pick up the pace, then wind down bit by bit", "Start easy, pick up the pace, then halt abruptly", contradicted, "快结束时逐步放慢，不要骤然站住"]
    - [c2, technique, "Pull back on the out-breath, squeezing the shoulder blades together", "Pull back on the out-breath, flaring the elbows out wide", contradicted, "呼气时把肘部贴着身体向后拉，两侧肩胛骨靠拢"]
    - [c3, technique, "Keep the rear heel planted and ease toward the wall", "Let the rear heel lift and bounce toward the wall", contradicted, "后脚跟踩实地面，身体慢慢前移"]
    - [c2, technique, "Sit forward on a chair with the band around both soles", "Sit on a gym ball with the band around a door handle", unsupported, "弹力带绕过两脚脚底"]
    - [c1, goal, "Improve aerobic fitness and help manage blood pressure", "Dissolve plaque in the coronary arteries", unsupported, "提高心肺耐力"]
    - [c3, goal, "Loosen the back of the lower leg", "Strengthen the hip flexors", unsupported, "用于放松小腿肌肉"]
    - [c1, stop_condition, "End the walk if you break into a cold sweat", "Walk more slowly if you break into a cold sweat", contradicted, "出冷汗或眼前发黑，立即停止"]
    - [c1, intensity, "Keep your pulse at or under 115", "Keep your pulse above 125", contradicted, "心率不超过每分钟115次"]
    - [c1, progression, "Go five minutes longer after a symptom-free fortnight", "Switch to jogging after a symptom-free fortnight", unsupported, "连续两周没有不适，每次可延长5分钟"]
    - [c2, repetitions, "ten pulls a set", "twenty pulls a set", unsupported, "每组10次"]
