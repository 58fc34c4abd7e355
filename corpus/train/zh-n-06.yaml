- id: zh-n-026
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "長者防跌手冊（第四章）"
    text: |-
      每六位長者就有一位在過去一年跌倒過。起床時請先在
      床邊坐一分鐘再站起來。平日可沿著走廊扶手，把一腳
      的腳跟接在另一腳的腳尖前，像走鋼索般直線前進，訓
      練行進間的平衡。十步算一趟，每次走四趟，每週至少
      三天，步調宜慢。扶著走四趟都不會偏離直線，且有家
      人陪同時，才可試著放開扶手。倒退走容易後仰撞到頭，
      不建議長者自行練習。
      腳抬不高是絆倒的主因。看電視時可坐在椅子前半部，
      左右輪流把膝蓋抬高，像在原地踏步，讓抬腿更有力。
      一般長者每回兩分鐘，衰弱長者每回三十秒，每天三回，
      做到身體微熱即可。
      以上運動如感到暈眩或胸口不適，請立即停止。飲酒後
      或剛服用安眠藥時，請勿運動。
      長照專線 1966　　　　　　　　　　　　　　　　18
  claims:
  - {claim_id: c1, title: "扶扶手腳跟接腳尖走", goal: "訓練動態平衡", dosage: {sets: 4, repetitions: "10步", frequency: "每週3天", intensity: "慢速"}, progression: "四趟都不偏離且有家人陪同，才放開扶手", stop_conditions: ["暈眩或胸口不適立即停止"], contraindications: ["飲酒後", "剛服用安眠藥"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿抬膝踏步（衰弱長者）", goal: "增強抬腿力量，減少絆倒", dosage: {duration: "半分鐘", frequency: "每天3次", intensity: "身體微熱"}, stop_conditions: ["感到暈眩、胸口不適就停"], contraindications: ["酒後或剛吃安眠藥"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "趟間休息1分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒退走"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "原地高抬腿跑"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "走過幾次後就放開扶手"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善便祕"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "盡量快走"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["暈眩、胸口不適時膝蓋抬低些"]}}
    wordings:
    - [c1, action, "一字步直線行走", "交叉步側向行走", unsupported, "像走鋼索般直線前進"]
    - [c2, action, "椅上原地踏步", "階梯上下踏步", unsupported, "左右輪流把膝蓋抬高"]
    - [c1, goal, "走路時更能保持平衡", "走路時膝蓋不再作響", unsupported, "練行進間的平衡"]
    - [c2, goal, "腳抬得起來，不易絆到", "腳跟不再龜裂疼痛", unsupported, "讓抬腿更有力"]
    - [c2, intensity, "稍微暖起來就好", "要做到汗流浹背", contradicted, "做到身體微熱即可"]
    - [c1, frequency, "一星期三天以上", "一星期一天", contradicted, "每週至少"]
    - [c1, progression, "能走得直又有家屬在旁，再嘗試不扶", "能走得直又有家屬在旁，再嘗試閉眼", unsupported, "才可試著放開扶手"]
    - [c1, contraindication, "喝過酒不要練", "喝過咖啡不要練", unsupported, "飲酒後"]
- id: zh-n-027
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "六字诀联合弹力带用于稳定期慢性心力衰竭的随机对照研究"
    text: |-
      【摘要】目的 评价居家运动对稳定期心衰患者的作用。方法 选取心功能Ⅱ～Ⅲ级患者96例，静息时即有气促或3 d内体重增加超过2 kg者不得参加训练。观察组习练六字诀，依次发“嘘、呵、呼、呬、吹、嘻”六音并配合导引动作，旨在缓解呼吸困难、改善睡眠。每次15 min，每日早晚各1次，保持低强度。先取坐位，连续2周无气促加重者改为站位。同时为延缓下肢肌肉萎缩，坐位将弹力带套于足底向前蹬直，每侧12次，共2组，组间休息90 s，每周2次，不得憋气。训练中出现心悸、胸痛即刻停止。对照组每日听音乐30 min。结果 观察组入睡所需时间由平均45 min降至26 min，6 min步行距离增加37 m；两组射血分数差异无统计学意义。结论 该方案患者易于坚持。国外报道的高强度间歇跑对监护条件要求高，不适合居家开展。
  claims:
  - {claim_id: c1, title: "六字诀", goal: "缓解呼吸困难，改善睡眠", dosage: {duration: "15分钟", frequency: "每天2次", intensity: "低强度"}, progression: "先坐位，连续2周气促未加重再改站位", stop_conditions: ["心悸、胸痛时立即停止"], contraindications: ["静息时气促", "3天内体重增加超过2公斤"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位弹力带蹬腿", goal: "延缓下肢肌肉萎缩", dosage: {sets: 2, repetitions: "每侧12次", rest: "一分半钟", frequency: "每周2次"}, stop_conditions: ["出现心悸或胸痛即停"], contraindications: ["静息气促或3天内增重超过2公斤"], text: "坐好，弹力带套在脚底，向前蹬直，不要憋气。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "高强度间歇跑"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "先坐位，2周后一律改站位"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高射血分数"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "中高强度"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心悸或胸痛时换松一点的弹力带"]}}
    wordings:
    - [c1, action, "六字诀吐纳功", "五禽戏导引功", unsupported, "观察组习练六字诀"]
    - [c2, action, "坐姿抗阻伸腿", "坐姿抗阻划船", unsupported, "坐位将弹力带套于足底向前蹬直"]
    - [c1, goal, "少喘一些、睡得好些", "消除脚肿、增加尿量", unsupported, "旨在缓解呼吸困难、改善睡眠"]
    - [c2, goal, "减慢腿部肌肉流失", "纠正心律不齐", unsupported, "为延缓下肢肌肉萎缩"]
    - [c1, duration, "每回一刻钟", "每回26分钟", unsupported, "每次15 min"]
    - [c1, progression, "坐着练两周没有更喘，可以站着练", "坐着练两天没有更喘，可以站着练", unsupported, "连续2周无气促加重者改为站位"]
    - [c2, stop_condition, "心慌或胸口痛马上中止", "心慌或胸口痛做完再歇", contradicted, "训练中出现心悸、胸痛即刻停止"]
    - [c1, contraindication, "不活动也喘的人不练", "不活动也喘的人可坐着练", contradicted, "静息时即有气促"]
- id: zh-n-028
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "手腕骨折拆了石膏，手还是僵的"
    text: |-
      患者：我妈六十八岁，桡骨远端骨折，石膏打了六周刚拆，现在毛巾都拧不了，要不要让她撑桌子使劲压？
      医生：不要撑桌子压，骨痂还不结实。可以先用温水泡手十五分钟，然后把双掌在胸前合拢，像拜佛那样，掌根不分开，慢慢往下放，到手腕有牵拉感但不疼的位置停二十秒，重复五次，每天三遍，主要是把手腕往上翘的角度练回来。翻手掌也要练，不然以后端碗、拧钥匙都别扭。胳膊肘夹紧身体，弯成直角，手心慢慢翻向上，再翻向下，来回二十次，一天两遍。等复查片子显示骨头长牢，并且空手翻转不疼了，可以握一把小锤子来做。
      患者：练多久能好？
      医生：多数人要三个月左右。两个动作如果引起骨折处锐痛或手指发麻，就停下来复诊。要是片子提示骨折有移位，那就都不能练。
  claims:
  - {claim_id: c1, title: "合掌腕背伸牵伸", goal: "恢复手腕背伸角度", dosage: {repetitions: 5, duration: "20秒", frequency: "每天3次", intensity: "有牵拉感但不痛"}, stop_conditions: ["骨折处锐痛或手指发麻时停止并复诊"], contraindications: ["骨折移位"], evidence_ids: [E1]}
  - {claim_id: c2, title: "屈肘前臂旋转", goal: "方便端碗、拧钥匙等日常动作", dosage: {repetitions: 20, frequency: "每天2次"}, progression: "复查骨头长牢且空手不痛后，握小锤子练", stop_conditions: ["骨折处锐痛、手指麻就停下复诊"], contraindications: ["片子提示骨折移位"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "撑桌压腕"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "拧毛巾练习"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "拆石膏后即可握小锤子练"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "治疗骨质疏松"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "压到疼痛难忍"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["骨折处锐痛、手指麻时泡泡温水再练"]}}
    wordings:
    - [c1, action, "祈祷式手腕拉伸", "哑铃腕弯举", unsupported, "把双掌在胸前合拢，像拜佛那样"]
    - [c2, action, "夹肘翻掌", "夹肘俯卧撑", unsupported, "手心慢慢翻向上，再翻向下"]
    - [c1, goal, "让手腕能重新往上抬", "让手指能重新捏得紧", unsupported, "把手腕往上翘的角度练回来"]
    - [c2, goal, "恢复翻转手掌的日常功能", "恢复肩膀上举的日常功能", unsupported, "不然以后端碗、拧钥匙都别扭"]
    - [c1, intensity, "拉到发紧而无痛", "拉到痛出眼泪", contradicted, "有牵拉感但不疼的位置"]
    - [c2, progression, "拍片确认愈合、徒手做也不痛，再持小锤", "拍片确认愈合、徒手做也不痛，再持五公斤壶铃", unsupported, "可以握一把小锤子来做"]
    - [c2, frequency, "每日两回", "每日五回", unsupported, "一天两遍"]
    - [c1, contraindication, "断端错位者不能做", "断端错位者可借此复位", contradicted, "要是片子提示骨折有移位"]
- id: zh-n-029
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "腰椎狹窄 走一走就腳麻（廣播逐字稿）"
    text: |-
      主持人：很多聽眾說走個五分鐘就要蹲下來，那還能運動嗎？
      醫師：可以的。椎管狹窄的特色是往後仰會更窄，往前彎就比較鬆，所以像眼鏡蛇式那種趴著把上身撐起來的，就不要做。我會請病人躺在床上，兩手把兩邊膝蓋抱到胸口，讓下背放鬆，神經的空間也打開一點。抱著停半分鐘，放下來休息十秒，做五次，起床前跟睡前各一輪，輕輕抱就好，不用硬拉。
      主持人：那體力怎麼辦？
      醫師：騎室內腳踏車，身體微微前傾，通常不會麻，可以維持心肺耐力。先騎十分鐘，一個禮拜四天，阻力放輕。如果騎完腳都沒有麻，每個禮拜加個三分鐘。我自己是假日騎兩個鐘頭啦，那個不要學。
      主持人：什麼時候要小心？
      醫師：不管哪一種，做到腳突然沒力，或是大小便失禁，馬上停，直接去急診。最近有壓迫性骨折的，兩種都不行。
  claims:
  - {claim_id: c1, title: "仰臥雙膝抱胸", goal: "放鬆下背", dosage: {repetitions: 5, duration: "30秒", rest: "10秒", frequency: "每天2次", intensity: "輕柔"}, stop_conditions: ["腳突然無力或大小便失禁時停止並急診"], contraindications: ["近期壓迫性骨折"], evidence_ids: [E1]}
  - {claim_id: c2, title: "室內腳踏車", goal: "維持心肺耐力", dosage: {duration: "10分鐘", frequency: "每週4天", intensity: "輕阻力"}, progression: "騎完腳不麻則每週加3分鐘", stop_conditions: ["突然腿軟無力、大小便失禁即停並掛急診"], contraindications: ["最近有壓迫性骨折"], text: "身體微微前傾騎乘。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2小時"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "眼鏡蛇式"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "騎完腳不麻則每週加15分鐘"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除骨刺"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "重阻力"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腳突然無力或大小便失禁時先在家觀察幾天"]}}
    wordings:
    - [c1, action, "躺姿抱膝伸展", "趴姿撐起後仰", contradicted, "兩手把兩邊膝蓋抱到胸口"]
    - [c2, action, "踩健身車", "踩登階機", unsupported, "騎室內腳踏車"]
    - [c1, goal, "舒緩腰部並替神經騰出空間", "鍛鍊腹部並練出六塊肌", unsupported, "神經的空間也打開一點"]
    - [c2, goal, "保持體力與心肺功能", "讓狹窄的椎管永久變寬", unsupported, "可以維持心肺耐力"]
    - [c1, frequency, "早晚各一回", "每小時一回", unsupported, "起床前跟睡前各一輪"]
    - [c2, progression, "沒出現腳麻，就逐週多騎三分鐘", "就算腳麻，也逐週多騎三分鐘", contradicted, "如果騎完腳都沒有麻"]
    - [c1, intensity, "不必使勁拉", "使勁拉到底", contradicted, "輕輕抱就好，不用硬拉"]
    - [c2, stop_condition, "排尿排便失控要立即停下送急診", "排尿排便失控就隔天再騎", contradicted, "馬上停，直接去急診"]
- id: zh-n-030
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "类风湿关节炎缓解期的手部保养"
    text: |-
      类风湿患者早晨手指发僵常持续一个小时以上，有人因此整天不敢动手，结果关节越来越不灵便。病情缓解期，建议每天做两回手指练习：用拇指依次去碰食指、中指、无名指和小指的指尖，围成一个圆圈，每碰一下停三秒，四个手指轮完算一遍，每回十遍，动作要轻，这有助于保持扣纽扣、拿筷子这类精细动作。握力下降的，可以把一块软海绵握在掌心，慢慢捏紧，保持五秒后松开，十五次为一组，做两组，组间休息一分钟，每周三天。如果连续两周练后都没有关节肿痛，可以换成稍硬的橡皮泥。弹簧握力器和盘核桃会磨损小关节，我们不提倡。全身运动方面，散步每次三十分钟即可。请记住，做手部练习时关节出现锐痛应立即停止；关节正处于红、肿、热、痛的急性期时，两种练习都不要做，以休息为主。
  claims:
  - {claim_id: c1, title: "拇指对指练习", goal: "保持手部精细动作", dosage: {repetitions: "10遍", duration: "每下3秒", frequency: "每天2次", intensity: "轻柔"}, stop_conditions: ["关节锐痛时立即停止"], contraindications: ["关节红肿热痛的急性期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "捏软海绵", goal: "改善握力", dosage: {sets: 2, repetitions: 15, duration: "5秒", rest: "60秒", frequency: "每周3天"}, progression: "连续两周无肿痛后换稍硬的橡皮泥", stop_conditions: ["出现关节锐痛即停"], contraindications: ["急性期"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "盘核桃"}}
    - {claim_id: c2, slice: harder_variant, support: contradicted, set: {title: "捏弹簧握力器"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "两周后不论反应如何都换橡皮泥"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "使类风湿因子转阴"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "指尖用力对掐"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节锐痛时捏轻一点做完"]}}
    wordings:
    - [c1, action, "拇指逐一碰指尖", "逐一向后扳手指", unsupported, "用拇指依次去碰食指、中指、无名指和小指的指尖"]
    - [c2, action, "海绵抓握训练", "单杠悬垂训练", unsupported, "把一块软海绵握在掌心"]
    - [c1, goal, "维持手指灵巧度", "矫正手指畸形", unsupported, "保持扣纽扣、拿筷子这类精细动作"]
    - [c2, goal, "让手抓东西更有劲", "让手上的结节消退", unsupported, "握力下降的"]
    - [c2, progression, "两周都不肿不痛，再改捏硬一些的橡皮泥", "两周都不肿不痛，再改捏弹簧握力器", contradicted, "可以换成稍硬的橡皮泥"]
    - [c2, duration, "每下捏住五秒钟", "每下捏住一分钟", unsupported, "保持五秒后松开"]
    - [c1, contraindication, "关节发炎红肿时暂停", "关节发炎红肿时加练", contradicted, "两种练习都不要做"]
    - [c1, frequency, "一日两遍", "一周两遍", unsupported, "每天做两回手指练习"]
