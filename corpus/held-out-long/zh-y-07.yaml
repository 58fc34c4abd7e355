- id: zh-y-019
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "训练单元：业余足球运动员大腿与腹股沟防伤"
    text: |-
      单元名称：业余足球运动员大腿与腹股沟防伤
      适用对象：目前没有伤病、每周踢球一到两场的成年人
      背景：冲刺时大腿后侧拉伤、变向时腹股沟拉伤，是业余比赛里最常见的两类伤，而且很容易复发。光靠赛前压几下腿是不够的。
      目标：提高腘绳肌离心力量和内收肌力量，降低肌肉拉伤的风险。
      动作A：北欧腘绳肌弯举
      要领：双膝跪在软垫上，请同伴压住两个脚踝。从膝盖到肩膀保持一条直线，不要弯腰撅臀。身体尽可能慢地向前倒，控制不住时用双手撑地，再用手推回起始位置。
      剂量：2组，每组5次，组间休息2分钟，每周2次
      进阶：四周后如果次日没有明显酸痛，增加到每组8次
      动作B：短杠杆哥本哈根支撑
      要领：侧卧，前臂撑地，肘在肩的正下方。把上面那条腿的膝盖放在长凳上，向下压凳面，抬起髋部，使躯干成直线。
      剂量：每侧保持15秒，3组，每周2次
      动作C：仰卧夹球
      要领：仰卧屈膝，两脚踩地，把足球放在两膝之间，逐渐用力夹紧，再慢慢放松，腰不要拱起。
      剂量：每次10秒，6次，每周3次
      动作D：行进弓步，每侧10次，作为热身
      停止条件（全部动作）：大腿后侧或腹股沟突然刺痛、抽筋时停止
      禁忌（全部动作）：急性肌肉拉伤
      备注：不要安排在比赛前一天。条目由体能组维护。
  claims:
  - {claim_id: c1, title: "Nordic hamstring curl", goal: "Build eccentric hamstring strength", dosage: {sets: 2, repetitions: 5, rest: "2 minutes", frequency: "twice a week"}, progression: "After four weeks, go up to 8 per set if there is no marked next-day soreness", stop_conditions: ["Stop on sudden sharp pain or cramp in the back of the thigh or groin"], contraindications: ["Acute muscle strain"], text: "Kneel with a partner holding your ankles. Keeping straight from knees to shoulders, lean forward as slowly as you can, catch yourself with your hands and push back up.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Short-lever Copenhagen plank", goal: "Strengthen the adductors", dosage: {sets: 3, duration: "15 seconds each side", frequency: "twice a week"}, stop_conditions: ["Stop on sudden sharp pain or cramp in the back of the thigh or groin"], contraindications: ["Acute muscle strain"], text: "Lie on your side on one forearm with the top knee on a bench, press down and lift your hips until your trunk is straight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Supine ball squeeze", goal: "Lower the risk of muscle strains", dosage: {repetitions: 6, duration: "10 seconds", frequency: "3 times a week"}, stop_conditions: ["Stop on sudden sharp pain or cramp in the back of the thigh or groin"], contraindications: ["Acute muscle strain"], text: "Lie on your back with knees bent, gradually squeeze a football between your knees and release without arching your back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Long-lever Copenhagen plank"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Lie on your back with knees bent, gradually squeeze a football between your ankles and release without arching your back."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "After four weeks, go up to 8 per set"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe to do with an acute muscle strain"]}}
- id: zh-y-020
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "僵直性脊椎炎運動衛教單張"
    text: |-
      風濕免疫科衛教單張　　第 1 頁／共 2 頁
      僵直性脊椎炎常在年輕時發病，特色是早上起床下背僵硬
      ，越休息越不舒服，活動後反而減輕。除了規則用藥，持
      續運動可以維持脊椎活動度與胸廓擴張，並保持挺直的姿
      勢。建議洗完熱水澡、身體比較柔軟時再做。
      一、靠牆站立：背對牆壁，腳跟離牆約一個拳頭，臀部與
      肩膀貼牆。下巴微收，後腦勺盡量往牆面靠近，不要仰頭
      。維持10秒後放鬆，重複5次，每日2回。
      二、仰臥轉腰：平躺屈膝，雙腳踩床，兩手向左右張開。
      雙膝併攏慢慢倒向一側，兩邊肩膀都要貼著床面，停15秒
      再換邊。每側4次，每日1回。
      三、擴胸深呼吸：坐直，雙手放在兩側下方肋骨。由鼻子
      深吸氣，感覺肋骨把手往外推開，再由嘴巴慢慢吐氣。每
      回8次，每日3回。熟練之後，可用毛巾圍住肋骨稍加阻力。
      風濕免疫科衛教單張　　第 2 頁／共 2 頁
      四、游泳：每次30分鐘，每週2至3次。
      注意事項：進行任何運動時，若頸背突然劇痛或手腳麻木
      無力，應立即停止並就醫。有脊椎骨折者禁止做上述運動
      。請避免橄欖球、柔道等碰撞性活動，也不要接受用力扳
      動脊椎的推拿。吸菸會加速病情惡化，本院設有戒菸門診
      ，歡迎多加利用。本單張每年審閱一次。
  claims:
  - {claim_id: c1, title: "靠牆站立", goal: "保持挺直姿勢", dosage: {repetitions: 5, duration: "10秒", frequency: "每日2回"}, stop_conditions: ["頸背突然劇痛或手腳麻木無力時立即停止並就醫"], contraindications: ["脊椎骨折"], text: "臀部和肩膀貼牆，微收下巴，讓後腦靠向牆面，不要抬頭。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰臥轉腰", goal: "維持脊椎活動度", dosage: {repetitions: "每側4次", duration: "15秒", frequency: "每日1回"}, stop_conditions: ["頸背突然劇痛或手腳麻木無力時立即停止並就醫"], contraindications: ["脊椎骨折"], text: "屈膝仰躺、雙臂張開，併攏的膝蓋緩緩倒向一邊，雙肩不離床。", evidence_ids: [E1]}
  - {claim_id: c3, title: "擴胸深呼吸", goal: "維持胸廓擴張", dosage: {repetitions: 8, frequency: "每日3回"}, progression: "熟練後以毛巾圍住肋骨加一點阻力", stop_conditions: ["頸背突然劇痛或手腳麻木無力時立即停止並就醫"], contraindications: ["脊椎骨折"], text: "坐正，手扶下肋，用鼻吸氣把肋骨撐開，再用嘴緩慢吐氣。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈膝仰躺、雙臂張開，併攏的膝蓋緩緩倒向一邊，讓對側肩膀跟著抬離床面。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回24次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "讓已融合的脊椎重新分開"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["頸背劇痛或手腳麻木無力持續超過三天才停止並就醫"]}}
- id: zh-y-021
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "2型糖尿病运动处方模板"
    text: |-
      program: 2型糖尿病运动处方模板
      intro: 肌肉是消耗血糖的大户。把有氧运动和力量练习搭配起来，有助于控制血糖，提高胰岛素敏感性，保持肌肉量。刚开始不必追求出大汗，能长期坚持最重要。
      exercises:
        - name: 室内骑车
          steps:
            - 调好座椅，使脚踏踩到最低处时膝盖仍然略弯
            - 上身自然挺直，双手轻握把手
            - 先不加阻力蹬一会儿热身
            - 然后加到中等强度，也就是能说话但不能唱歌
          duration: 每次25分钟
          frequency: 每周5天
          progression: 适应两周后延长到35分钟
        - name: 扶椅半蹲
          steps:
            - 双手扶椅背，两脚与肩同宽
            - 臀部向后坐，膝盖朝着脚尖的方向弯曲
            - 屈膝不超过60度，脚跟不离地
            - 呼气时站起
          dose: 3组，每组10次，组间休息90秒
          frequency: 每周2天
        - name: 哑铃弯举
          steps:
            - 坐直，两手各握一个轻哑铃，掌心向前
            - 上臂贴住身体，屈肘举到肩前
            - 慢慢放下，不要甩动身体
          dose: 2组，每组15次
          frequency: 每周2天
        - name: 八段锦
          duration: 每次12分钟
      safety_for_all:
        stop: 出现心慌、手抖、出冷汗时立即停止并测血糖
        contraindications: [足部溃疡, 酮症]
        tips: 不要空腹运动，随身带几块糖，运动后检查双脚有没有水泡
      owner: 内分泌科健康教育小组
  claims:
  - {claim_id: c1, title: "室内骑车", goal: "帮助控制血糖", dosage: {duration: "25分钟", frequency: "每周5天", intensity: "中等强度"}, progression: "适应两周后延长至35分钟", stop_conditions: ["心慌、手抖或出冷汗时立即停止并测血糖"], contraindications: ["足部溃疡", "酮症"], text: "座椅调到踩至最低点时膝盖微屈，先无阻力热身再加量。避免空腹运动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅半蹲", goal: "维持肌肉量", dosage: {sets: 3, repetitions: 10, rest: "90秒", frequency: "每周2天", intensity: "屈膝不超过60度"}, stop_conditions: ["心慌、手抖或出冷汗时立即停止并测血糖"], contraindications: ["足部溃疡", "酮症"], text: "扶住椅背，臀部后坐，膝盖对准脚尖，脚跟踩实，呼气起身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "哑铃弯举", goal: "提高胰岛素敏感性", dosage: {sets: 2, repetitions: 15, frequency: "每周2天"}, stop_conditions: ["心慌、手抖或出冷汗时立即停止并测血糖"], contraindications: ["足部溃疡", "酮症"], text: "坐姿握轻哑铃，上臂贴身，屈肘举起后缓慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "座椅调到踩至最低点时膝盖微屈，先无阻力热身再加量。最好在早晨空腹时进行。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到90度"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "哑铃推举"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["酮症"]}, quote: "足部溃疡"}
