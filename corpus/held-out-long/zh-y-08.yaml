- id: zh-y-022
  lang: zh-Hans
  tags: [protocol, markdown]
  evidence:
  - evidence_id: E1
    title: "肩袖修补术后康复路径"
    text: |-
      # 肩袖修补术后康复路径
      缝好的肌腱需要时间才能和骨头长牢，练得太猛或者完全不动都不好。本路径的目的是在保护修补部位的前提下防止肩关节僵硬，并逐步恢复肩袖力量。
      ## 保护期（术后0—6周）
      ### 桌面前滑
      1. 面对桌子坐好，把患侧手放在一条毛巾上。
      2. 肩膀放松，不要主动用力抬胳膊。
      3. 身体慢慢前倾，让手跟着毛巾向前滑。
      4. 有轻微牵拉感就停5秒，再坐直回来。

      每回10次，每天3回。
      ### 木棍辅助外旋
      1. 仰卧，患侧上臂下面垫一条卷起的毛巾。
      2. 双肘弯成直角，两手握住木棍。
      3. 用健侧手推木棍，把患侧前臂带向外侧。
      4. 患侧肘部始终靠着身体，外旋不超过30度。

      每回8次，每天2回。
      ## 活动期（术后7—12周）
      ### 墙面滑行
      每回12次，每天2回。
      ## 力量期（术后13周起）
      ### 弹力带外旋
      侧身站在固定好的弹力带旁，屈肘，腋下夹一条毛巾。前臂向外转，毛巾不能掉，再慢慢回来。每组15次，做3组，每周3天。动作全程无痛后，换阻力大一级的带子。
      ## 一般安全事项
      ### 适用于所有阶段
      肩部出现撕裂样疼痛或手臂突然抬不起来时，停止训练并联系手术医生。切口感染者不得训练。
      ### 日常生活
      保护期睡觉也要戴支具，不要用患侧手撑床起身。支具的调节方法见附页。
  claims:
  - {claim_id: c1, title: "桌面前滑", goal: "防止肩关节僵硬", dosage: {repetitions: 10, duration: "停5秒", frequency: "每天3回"}, stop_conditions: ["肩部撕裂样疼痛或手臂突然抬不起时停止并联系手术医生"], contraindications: ["切口感染"], text: "术后0—6周：患手放在桌面毛巾上，肩部放松，靠身体前倾带动手前滑至轻微牵拉。", evidence_ids: [E1]}
  - {claim_id: c2, title: "木棍辅助外旋", dosage: {repetitions: 8, frequency: "每天2回", intensity: "外旋不超过30度"}, stop_conditions: ["肩部撕裂样疼痛或手臂突然抬不起时停止并联系手术医生"], contraindications: ["切口感染"], text: "保护期进行。仰卧屈肘握棍，由健侧把患侧前臂推向外，患肘不离身体。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带外旋", goal: "恢复肩袖力量", dosage: {sets: 3, repetitions: 15, frequency: "每周3天"}, progression: "全程无痛后换高一级阻力", stop_conditions: ["肩部撕裂样疼痛或手臂突然抬不起时停止并联系手术医生"], contraindications: ["切口感染"], text: "术后13周起：屈肘并在腋下夹住毛巾，拉弹力带向外转动前臂，再缓慢还原。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后0—6周：患手放在桌面毛巾上，肩部主动发力，抬起胳膊向前推至轻微牵拉。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后2周起：屈肘并在腋下夹住毛巾，拉弹力带向外转动前臂，再缓慢还原。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "外旋至60度"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "弹力带内旋"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
- id: zh-y-023
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "腰椎管狭窄门诊宣教录音"
    text: |-
      治疗师：大爷，您说走个两三百米腿就沉，蹲一会儿又能走了，推着购物车反倒不难受，对吧？
      患者：对对，就是这样，骑车也没事。
      治疗师：这是腰椎管狭窄很典型的表现，腰往前弯一点，神经的地方就宽松一点。我教您几个动作，主要是缓解腰腿酸痛，加强腹部力量，让您能走得远一些。第一个，双膝抱胸。您躺平，先把一条腿抱起来，再抱另一条，两手搂住大腿后面，轻轻往胸口带。头就放在枕头上，别抬。保持20秒，做5次，早晚各一回。
      患者：这个舒服。还有呢？
      治疗师：第二个，坐位前屈。坐在结实的椅子上，两腿分开，手顺着小腿慢慢往下滑，腰背放松。停10秒，然后用手撑着大腿慢慢起来。做6次，一天三回。第三个叫死虫式，躺着，两条腿抬起来屈成直角，手朝天花板，腰贴住床。一侧脚跟慢慢往下点床，收回来再换边。每侧8次，做2组，隔天练一回。等腰能一直贴住不拱起来了，再加上对侧胳膊往头顶伸。
      患者：邻居让我练小燕飞，行吗？
      治疗师：您别练那个，往后仰会加重症状。想多活动就骑固定自行车，一次15分钟。还有，做哪个动作都一样，要是腿突然没劲，或者大小便控制不住，马上停，去急诊。有新发的腰椎压缩骨折的人，这些都不能做，您的片子我看过了，没有。
      患者：好，我记下了，下周二再来。
  claims:
  - {claim_id: c1, title: "双膝抱胸", goal: "缓解腰腿酸痛", dosage: {repetitions: 5, duration: "20秒", frequency: "每天2次"}, stop_conditions: ["腿突然无力或大小便失禁时立即停止并去急诊"], contraindications: ["新发腰椎压缩骨折"], text: "仰卧，依次抱起双腿，手扶大腿后侧轻拉向胸口，头不离枕。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位前屈", goal: "帮助延长步行距离", dosage: {repetitions: 6, duration: "10秒", frequency: "每天3次"}, stop_conditions: ["腿突然无力或大小便失禁时立即停止并去急诊"], contraindications: ["新发腰椎压缩骨折"], text: "分腿坐稳，双手沿小腿缓慢下滑，起身时用手撑大腿。", evidence_ids: [E1]}
  - {claim_id: c3, title: "死虫式", goal: "加强腹部力量", dosage: {sets: 2, repetitions: "每侧8次", frequency: "隔天1次"}, progression: "腰能始终贴床后，加上对侧手臂伸向头顶", stop_conditions: ["腿突然无力或大小便失禁时立即停止并去急诊"], contraindications: ["新发腰椎压缩骨折"], text: "仰卧抬腿屈成直角，腰部贴床，两侧脚跟交替缓慢点床。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "分腿坐稳，双手沿小腿缓慢下滑，到最低处再用力左右扭腰，起身时用手撑大腿。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小燕飞"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿突然无力或大小便失禁时在家休息即可，无需就医"]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "腰能始终贴床后，改为双腿伸直同时下放"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
- id: zh-y-024
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "長者吞嚥功能訓練"
    text: |-
      {"主題": "長者吞嚥功能訓練",
       "前言": "年紀大了，喝水容易嗆到、一頓飯吃很久，常是舌頭和喉部肌肉變弱的緣故。經語言治療師評估後規律練習，可以增強舌頭與吞嚥肌群的力量，改善嘴唇閉合，減少嗆咳。",
       "項目": [
        {"名稱": "下巴夾球", "作法": ["在有靠背的椅子上坐直", "把一顆軟皮球放在下巴與胸骨之間", "下巴往下用力把球壓住", "肩膀放鬆，照常呼吸，時間到再鬆開"], "劑量": "每次30秒，做3次，每次之間休息1分鐘", "頻率": "每天2回", "進階": "能輕鬆完成後延長為每次60秒"},
        {"名稱": "舌頭抗阻運動", "作法": ["把乾淨的湯匙背面放在嘴唇前方", "舌頭往前伸直，頂住湯匙", "手輕輕往回施力，舌頭不要被推回去", "放鬆後把舌頭收回"], "劑量": "每次5秒，做10次", "頻率": "每天3回"},
        {"名稱": "鼓頰運動", "作法": ["嘴唇閉緊", "把兩邊臉頰鼓滿氣", "不要讓氣從嘴角漏出來", "再慢慢把氣吐掉"], "劑量": "每次8秒，做6次", "頻率": "每天1回"},
        {"名稱": "唾液腺按摩", "劑量": "飯前1分鐘"}
       ],
       "共同安全事項": {
        "停止": "持續嗆咳或呼吸困難時，立刻停止並通知醫護人員",
        "禁忌": "意識不清者不可練習",
        "提醒": "練習時口中不可有食物，活動假牙請先確認戴穩"},
       "製作單位": "社區長照據點，歡迎家屬索取紙本"}
  claims:
  - {claim_id: c1, title: "下巴夾球", goal: "增強吞嚥肌群力量", dosage: {repetitions: 3, duration: "30秒", rest: "1分鐘", frequency: "每天2回"}, progression: "輕鬆完成後延長到60秒", stop_conditions: ["持續嗆咳或呼吸困難時立即停止並通知醫護人員"], contraindications: ["意識不清"], text: "坐直，用下巴把軟球壓向胸骨，肩膀放鬆並正常呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "舌頭抗阻運動", goal: "加強舌頭力量", dosage: {repetitions: 10, duration: "5秒", frequency: "每天3回"}, stop_conditions: ["持續嗆咳或呼吸困難時立即停止並通知醫護人員"], contraindications: ["意識不清"], text: "舌頭前伸頂住湯匙背面，抵抗手的輕推後放鬆。練習時嘴裡不能有食物。", evidence_ids: [E1]}
  - {claim_id: c3, title: "鼓頰運動", goal: "改善嘴唇閉合", dosage: {repetitions: 6, duration: "8秒", frequency: "每天1回"}, stop_conditions: ["持續嗆咳或呼吸困難時立即停止並通知醫護人員"], contraindications: ["意識不清"], text: "緊閉雙唇鼓起兩頰，不讓空氣漏出，再緩緩吐氣。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "舌頭前伸頂住湯匙背面，抵抗手的輕推後放鬆。練習時嘴裡含一小口稀飯。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一週後改為連續吹氣球"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["意識不清者可由家屬協助練習"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["持續嗆咳時立即停止並通知醫護人員"]}, quote: "呼吸困難"}
