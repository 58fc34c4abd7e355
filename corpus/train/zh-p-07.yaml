- id: zh-p-019
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "骨质疏松运动处方"
    text: |-
      # 骨质疏松运动处方
      ## 前言
      骨头和肌肉一样，用得少就会变弱。光补钙还不够，配合下面的运动，可以延缓骨量流失，加强背部肌肉，预防驼背。本处方写给绝经后、能够独立行走的女性。
      ## 处方内容
      | 项目 | 动作说明 | 运动量 | 进阶 |
      |---|---|---|---|
      | 俯卧抬胸 | 趴在垫子上，肚子下垫薄枕，手臂放在体侧；收下巴，把胸口抬离垫子一点点，停3秒再放下，不要仰头 | 8次×2组 | 连续两周无不适后，改为双手放在耳旁 |
      | 踮脚落跟 | 扶着台面站好，踮起脚尖，再让脚跟落地，感到轻微震动，膝盖不要绷死 | 20次×1组 | 无 |
      | 弹力带扩胸 | 站直，两手在胸前握带，掌心向上，向两侧拉开并夹紧肩胛，再慢慢收回 | 12次×3组 | 无 |
      | 快走 | 平地进行 | 30分钟 | 无 |
      ## 通用建议
      - **频次**：快走每天进行，其余三项每周3次。
      - **强度**：中等，做完一组还有余力再做两三次。
      - **休息**：组与组之间歇60秒。
      - **护腰**：始终保持脊背挺直，捡东西要屈膝下蹲。弯腰摸脚和猛烈扭腰都可能压坏椎体，禁止练习。
      ## 注意事项
      三个月内发生过椎体骨折者，不能使用本处方。服药问题请咨询门诊药师。
      ## 何时就医
      有以下情况应停止运动，尽快就诊：
      - 腰背部突然剧痛
      - 大腿根部疼痛
      - 双腿发麻

      骨质疏松专病门诊　周二、周四上午
  claims:
  - {claim_id: c1, title: "俯卧抬胸", goal: "强化背肌，预防驼背", dosage: {sets: 2, repetitions: 8, duration: "停3秒", frequency: "每周3次", rest: "组间60秒"}, progression: "连续两周无不适后，双手改放耳旁", stop_conditions: ["腰背突发剧痛、大腿根痛或双腿麻木时停止并尽快就诊"], contraindications: ["三个月内有椎体骨折"], text: "俯卧，腹下垫薄枕，收下巴将胸口稍稍抬起再放下，不要仰头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "踮脚落跟", goal: "减缓骨量丢失", dosage: {sets: 1, repetitions: 20, frequency: "每周3次"}, stop_conditions: ["腰背突然剧痛时停止并就医", "腹股沟疼痛或两腿发麻时停止并就医"], contraindications: ["近三个月发生过椎体骨折者禁用"], text: "扶台面踮脚，再落下脚跟产生轻微震动，膝盖不锁死。全程保持脊背挺直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带扩胸", goal: "加强背部肌肉", dosage: {sets: 3, repetitions: 12, intensity: "中等", rest: "60秒"}, stop_conditions: ["若双腿发麻、大腿根部痛或腰背骤然剧痛，停练并及早看医生"], contraindications: ["椎体骨折未满三个月"], text: "站直，掌心朝上握带，向两边拉开并收拢肩胛，再缓慢还原。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "俯卧，腹下垫薄枕，仰头将胸口尽量抬高再放下。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后改为从台阶上跳下"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15秒"}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {goal: "帮助青少年增加骨量、促进长高"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎体骨折满一个月即可练习"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "三个月内发生过椎体骨折者"}
    wordings:
    - [c1, technique, "趴好后两臂贴身，下颌内收，上身微微离垫", "趴好后两臂贴身，下颌内收，双腿高高离垫", unsupported, "把胸口抬离垫子一点点"]
    - [c2, technique, "手扶稳，提起后跟再落地，膝部留点弯", "手扶稳，提起后跟再落地，膝部完全绷死", contradicted, "膝盖不要绷死"]
    - [c3, technique, "手心朝天把带子往左右抻，后背夹紧后慢放", "手心朝地把带子往左右抻，后背夹紧后慢放", contradicted, "掌心向上，向两侧拉开并夹紧肩胛"]
    - [c3, technique, "腰背一直挺着，从地上拿东西时弯腿蹲下", "腰背一直放松，从地上拿东西时直腿弯腰", contradicted, "捡东西要屈膝下蹲"]
    - [c2, goal, "让骨质丢得慢一些", "让钙片可以不用再吃", unsupported, "延缓骨量流失"]
    - [c3, goal, "避免背越来越弯", "避免膝盖越来越痛", unsupported, "预防驼背"]
    - [c3, frequency, "一星期三回", "一星期七回", unsupported, "其余三项每周3次"]
    - [c1, intensity, "每组结束时还能多做两三下", "每组都做到一下也做不动", contradicted, "做完一组还有余力再做两三次"]
    - [c1, progression, "两个星期都没不舒服，就把手移到耳朵边", "两个星期都没不舒服，就在背上放沙袋", unsupported, "改为双手放在耳旁"]
    - [c2, stop_condition, "后背猛然大痛或两腿麻，别再做并早点看病", "后背猛然大痛或两腿麻，贴上膏药接着做", contradicted, "腰背部突然剧痛"]
- id: zh-p-020
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "中風後吞嚥運動"
    text: |-
      # 中風後吞嚥運動
      ## 前言
      中風後嘴唇、舌頭和喉嚨的肌肉可能變得無力，喝水容易嗆到，吃一餐要花很久。經語言治療師評估後練習以下運動，可以增強吞嚥肌肉的力量，減少嗆咳，降低吸入性肺炎的機會。
      ## 運動方法
      ### 一、舌頭抗阻
      - **用物**：乾淨的湯匙一支。
      - **步驟**：家屬把湯匙背面放在病人嘴唇前方；病人伸出舌頭，用力往前頂住湯匙5秒，再縮回休息。頭不要跟著往前。
      - **次數**：10下。
      ### 二、下巴夾球
      - **用物**：拳頭大的軟球。
      - **步驟**：把球放在下巴和胸骨之間，嘴巴閉上，下巴往下把球壓緊，肩膀不要聳起。
      - **次數**：每下維持20秒，做3下。
      - **進階**：20秒都不會累之後，延長為30秒。
      ### 三、用力吞嚥
      - **步驟**：舌頭頂住上顎，想像要吞下一顆大藥丸，用力把口水吞下去。只吞口水，不可以含水或食物練習。
      - **次數**：8下。
      ### 四、鼓腮
      做15下。
      ## 一般原則
      每項運動一天3回，安排在三餐前。練習前先清潔口腔，上身坐直，不要躺著做。可以照著鏡子確認動作。
      ## 注意事項
      意識不清，或頸部剛動過手術者，請勿練習。
      ## 何時就醫
      出現下列情形請停止練習，並儘快就醫：
      - 發燒
      - 痰變多、變黃
      - 呼吸急促

      復健科語言治療組　分機2258
  claims:
  - {claim_id: c1, title: "舌頭抗阻運動", goal: "增強吞嚥肌力", dosage: {repetitions: 10, duration: "頂住5秒", frequency: "一天3回"}, stop_conditions: ["發燒、痰多變黃或呼吸急促時停止並儘快就醫"], contraindications: ["意識不清", "頸部剛手術"], text: "伸舌用力頂住唇前的湯匙再縮回，頭部不前移。練習前先清潔口腔並坐直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "下巴夾球", goal: "減少嗆咳", dosage: {repetitions: 3, duration: "20秒", frequency: "三餐前各一回"}, progression: "維持20秒不累後，加到30秒", stop_conditions: ["發燒或痰量增加、轉黃時停止並就醫", "呼吸變急促時停止並就醫"], contraindications: ["意識不清或剛做完頸部手術者不練"], text: "軟球置於下巴與胸骨間，閉口向下壓緊，不要聳肩。可對著鏡子檢查動作。", evidence_ids: [E1]}
  - {claim_id: c3, title: "用力吞嚥", goal: "降低吸入性肺炎風險", dosage: {repetitions: 8, frequency: "每日3回"}, stop_conditions: ["如有呼吸急促、發燒或黃痰增多，應停練看醫師"], contraindications: ["頸部剛開過刀", "意識不清"], text: "坐直，舌抵上顎，使勁吞下口水，口中不含水或食物。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐直，含一口溫開水，舌抵上顎，使勁吞下。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "伸舌用力頂住唇前的湯匙再縮回，頭部不前移。練習前先清潔口腔並躺平。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "維持20秒不累後，加到90秒"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善失語症"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每週3回"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["如有呼吸急促、發燒或黃痰增多，拍痰後照常練，不用看醫師"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["意識不清"]}, quote: "頸部剛動過手術者"}
    wordings:
    - [c1, technique, "頭固定，只靠舌尖向外推匙背，然後收回", "頭往前伸，連同舌尖一起推匙背，然後收回", contradicted, "頭不要跟著往前"]
    - [c2, technique, "合著嘴，收下顎把頸前的球擠扁，雙肩放低", "張大嘴，收下顎把頸前的球擠扁，雙肩放低", contradicted, "嘴巴閉上，下巴往下把球壓緊"]
    - [c3, technique, "舌面往上貼，像嚥大顆藥那樣使力嚥唾液", "舌面往上貼，拿一顆大藥丸放進嘴裡使力嚥", contradicted, "用力把口水吞下去"]
    - [c2, technique, "先把嘴巴清乾淨，坐正後看著鏡子做", "先用冰棉棒刺激喉嚨，坐正後看著鏡子做", unsupported, "練習前先清潔口腔，上身坐直"]
    - [c1, goal, "吃喝時比較不會嗆到", "吃喝時味覺更加靈敏", unsupported, "減少嗆咳"]
    - [c2, goal, "讓負責吞嚥的肌群更有力", "讓歪斜的眼皮恢復對稱", unsupported, "增強吞嚥肌肉的力量"]
    - [c3, frequency, "早午晚飯前各一遍", "只在睡前做一遍", unsupported, "每項運動一天3回，安排在三餐前"]
    - [c2, duration, "每次壓二十秒", "每次壓五秒", unsupported, "每下維持20秒"]
    - [c1, stop_condition, "燒起來或喘得快，就暫停並趕快看診", "燒起來或喘得快超過五天，才暫停並看診", unsupported, "呼吸急促"]
    - [c3, contraindication, "神智不清醒的病人不能練", "裝有假牙的病人不能練", unsupported, "意識不清"]
- id: zh-p-021
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "docs/chest-surgery/breathing.md"
    text: |-
      # 肺叶切除术后呼吸锻炼
      **条目编号**：TS-014　**适用对象**：胸腔镜肺手术后的成人
      ## 简介
      手术后因为怕疼，大家都习惯浅浅地呼吸，痰就容易积在肺里。做这些锻炼是为了促进余肺复张，帮助排痰，预防肺部感染。
      ## 锻炼项目
      ### 呼吸训练器
      - **体位**：坐直，把训练器竖着拿在眼前。
      - **步骤**：先正常呼一口气，含紧咬嘴，又慢又深地吸气，让浮标升起来；吸满后屏住3秒，松开咬嘴再呼气。不要往里吹气。
      - **剂量**：10次。
      - **进阶**：连续两天达到目标刻度后，把目标上调250毫升。
      ### 保护性咳嗽
      - **体位**：坐位，身体略向前倾。
      - **步骤**：抱一个枕头压住切口，深吸一口气，用腹部的力量短促地咳两声，不要只清嗓子。
      - **剂量**：3次。
      ### 术侧抬臂
      - **步骤**：用另一只手托住术侧手腕，吸气时从前方慢慢举高，呼气时放下。
      - **剂量**：8次，2组。
      ### 走廊步行
      每次5分钟。
      ## 通用要求
      前三项在白天清醒时每2小时做一轮，切口疼痛应控制在3分以内。饭后半小时内不练。带着引流管的人，引流瓶要始终低于胸口，管子不能打折。
      ## 注意事项
      正在咯血者禁止锻炼。
      ## 何时就医
      出现以下任一情况，停止锻炼并马上通知医护人员：
      - 突然憋气加重
      - 引流液变成鲜红色
      - 颈部或胸壁肿起，按上去沙沙响
  claims:
  - {claim_id: c1, title: "呼吸训练器吸气练习", goal: "促进肺复张", dosage: {repetitions: 10, frequency: "白天清醒时每2小时一轮"}, progression: "连续两天达标后，目标提高250毫升", stop_conditions: ["憋气突然加重、引流液转鲜红或颈胸部肿起伴沙沙响时，停止并立即通知医护"], contraindications: ["正在咯血"], text: "坐直，呼气后含住咬嘴缓慢深吸，屏气3秒再松口呼出。饭后半小时内不要练。", evidence_ids: [E1]}
  - {claim_id: c2, title: "抱枕咳嗽", goal: "帮助排痰，预防肺部感染", dosage: {repetitions: 3, frequency: "白天每2小时一次", intensity: "切口疼痛3分以内"}, stop_conditions: ["突然更憋气或引流液鲜红时停止并告知医护", "颈部、胸壁肿起且按压有沙沙声时停止并告知医护"], contraindications: ["咯血期间禁做"], text: "坐位稍前倾，用枕头按住切口，深吸气后借腹部力量短咳两声。", evidence_ids: [E1]}
  - {claim_id: c3, title: "术侧手臂上举", dosage: {sets: 2, repetitions: 8}, stop_conditions: ["引流液变鲜红、突发憋气加重，或颈胸肿胀按之沙沙作响，马上停下叫医护人员"], contraindications: ["咯血者"], text: "健手托住术侧手腕，吸气前举，呼气放下。带管者保持引流瓶低于胸口，避免管道打折。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直，吸气后含住咬嘴用力往里吹，屏气3秒再松口。饭后半小时内不要练。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "健手托住术侧手腕，吸气前举，呼气放下。带管者把引流瓶挂到肩膀高度，避免管道打折。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两天达标后，目标提高1000毫升"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "切口疼痛6分以内"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "防止肺结节再长"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["咯血期间也应坚持"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突发憋气加重，或颈胸肿胀按之沙沙作响，马上停下叫医护人员"]}, quote: "引流液变成鲜红色"}
    wordings:
    - [c1, technique, "包住吸嘴徐徐吸足，使浮子上升，稍憋一下再吐", "包住吸嘴又快又浅地吸，使浮子上升，随即就吐", contradicted, "又慢又深地吸气"]
    - [c2, technique, "拿枕头护紧刀口，吸足气后肚子发力咳出来", "拿枕头护紧刀口，吸足气后只轻轻清一下嗓子", contradicted, "用腹部的力量短促地咳两声"]
    - [c3, technique, "好手帮着把开刀侧胳膊往前上方送，配合吸气", "好手帮着把开刀侧胳膊往背后扳，配合吸气", unsupported, "吸气时从前方慢慢举高"]
    - [c2, technique, "别让引流管弯折，瓶子放得比胸部低", "先把引流管夹闭，瓶子放得比胸部低", unsupported, "引流瓶要始终低于胸口"]
    - [c1, goal, "让剩下的肺重新张开", "让切掉的肺重新长出", unsupported, "促进余肺复张"]
    - [c2, goal, "把痰清出来，免得得肺炎", "把肠气排出来，免得腹胀", unsupported, "帮助排痰，预防肺部感染"]
    - [c3, frequency, "日间醒着时隔两个钟头做一回", "日间醒着时隔二十分钟做一回", unsupported, "白天清醒时每2小时做一轮"]
    - [c3, intensity, "刀口痛不高于3分", "刀口痛不低于5分", contradicted, "切口疼痛应控制在3分以内"]
    - [c1, stop_condition, "一下子更喘或管里流出鲜血色液体，停下喊护士", "一下子更喘或管里流出鲜血色液体，做完再说", contradicted, "突然憋气加重"]
    - [c1, contraindication, "咳血的时候不能练", "咳痰的时候不能练", unsupported, "正在咯血者禁止锻炼"]
