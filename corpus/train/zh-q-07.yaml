- id: zh-q-037
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "换膝盖第5天 回家怎么练"
    text: |-
      【医生总结】
      诊断：右全膝关节置换术后
      处置建议：①踝泵，用力勾脚绷脚，醒着时每小时20下，防血栓；②压膝盖，脚跟垫高把膝窝往下压，每次10分钟，tid，为的是把腿伸直；③坐床边垂腿弯膝，15下/组，2组/日；④冰敷20分钟。膝下不要垫枕头。小腿突然肿痛或伤口渗血，所有锻炼暂停并急诊。
      两周后拆线。给医生送心意>>
  claims:
  - {claim_id: c1, title: "踝泵运动", goal: "预防血栓", dosage: {repetitions: 20, frequency: "清醒时每小时1次"}, stop_conditions: ["小腿突然肿痛或伤口渗血时暂停并去急诊"], evidence_ids: [E1]}
  - {claim_id: c2, title: "垫高脚跟压膝", goal: "恢复膝关节伸直", dosage: {duration: "10分钟", frequency: "每天3次"}, stop_conditions: ["小腿突发肿痛、伤口渗血应停练并急诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿突然肿痛时多做几组帮助消肿"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "跪坐压膝"}}
    wordings:
    - [c2, frequency, "早中晚各一回", "每个小时一回", unsupported, "每次10分钟，tid"]
    - [c1, repetitions, "一轮二十个", "一轮五十个", unsupported, "每小时20下"]
    - [c1, action, "勾脚绷脚练习", "脚踝内外翻练习", unsupported, "用力勾脚绷脚"]
    - [c2, goal, "让膝盖能完全打直", "让膝盖能完全蹲下", unsupported, "为的是把腿伸直"]
- id: zh-q-038
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "化疗期间越躺越累？肿瘤科医生这样说"
    text: |-
      健康时报客户端 09-18 07:40
      “很多家属恨不得让病人一天躺20个小时。”李主任坦言，缓解癌因性疲乏，靠的恰恰是动。她给化疗期患者的建议是，散步、八段锦或者家用脚踏车任选其一，低强度，一次10到15分钟，一天两次；而结束治疗的康复期患者，才以每次30分钟、中等强度为目标。发烧或血小板低于50×10⁹/L的那几天不要练。若活动时心慌气短，应当即停下。
      打开APP阅读全文
  claims:
  - {claim_id: c1, title: "八段锦（化疗期）", goal: "缓解癌因性疲乏", dosage: {duration: "15分钟", frequency: "每天2次", intensity: "低强度"}, stop_conditions: ["心慌、气短时立即停止"], contraindications: ["发热", "血小板低于50×10⁹/L"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "中等强度"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缩小肿瘤"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["发热"]}, quote: "血小板低于50×10⁹/L的那几天不要练"}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "八卦掌（化疗期）"}}
    wordings:
    - [c1, duration, "每回十二分钟", "每回三十分钟", unsupported, "一次10到15分钟"]
    - [c1, frequency, "一日两练", "一周两练", unsupported, "一天两次"]
    - [c1, action, "健身气功八段锦", "健身气功易筋经", unsupported, "散步、八段锦或者家用脚踏车任选其一"]
    - [c1, goal, "减轻肿瘤带来的疲劳感", "减轻化疗带来的脱发", unsupported, "缓解癌因性疲乏"]
- id: zh-q-039
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "手/腕 · 卡片盒"
    text: |-
      1. 网球肘
         1. 腕伸肌离心
            - 好手帮忙抬起，患手用 4s 慢放
            - `3 x 15`，1kg，qd
            - 无痛做完 3 天 ⇒ +0.5kg
         2. 橡胶棒扭转 `2 x 10`
      2. 腕管
         1. 正中神经滑动
            - 5 遍一轮，一天 3 轮
            - 麻木加重 ⇒ 停
      ^a81f3c
      反向链接 (2)：[[鼠标]] [[羽毛球]]
  claims:
  - {claim_id: c1, title: "伸腕肌离心训练", dosage: {sets: 3, repetitions: 15, intensity: "1公斤", frequency: "每天1次"}, progression: "3天都能无痛完成后加0.5公斤", evidence_ids: [E1]}
  - {claim_id: c2, title: "正中神经滑动", dosage: {repetitions: 5, frequency: "每天3次"}, stop_conditions: ["麻木加重时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "尺神经滑动"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每3天加0.5公斤"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    wordings:
    - [c1, sets, "做三组", "做两组", unsupported, "3 x 15"]
    - [c1, duration, "下放用时四秒", "下放用时十秒", unsupported, "患手用 4s 慢放"]
    - [c1, action, "离心伸腕", "离心屈腕", unsupported, "腕伸肌离心"]
    - [c1, intensity, "手持1千克重物", "手持3千克重物", unsupported, "1kg"]
- id: zh-q-040
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "慢性心力衰竭运动康复"
    text: |-
      （3）吸气肌训练（IMT）：适用于最大吸气压（MIP）低于预计值70%者，可减轻劳力性呼吸困难。采用阈值负荷装置，起始负荷为MIP的30%，每次15~20 min，每周5~7 d；每2周复测MIP，耐受良好者上调5%，最高不超过60%。（4）神经肌肉电刺激：用于卧床者，每次45 min。需要指出，失代偿期心衰及未经处理的气胸为IMT禁忌；训练中SpO2<90%应中止。
  claims:
  - {claim_id: c1, title: "阈值负荷吸气肌训练", goal: "减轻活动时的呼吸困难", dosage: {duration: "20分钟", frequency: "每周6天", intensity: "起始为最大吸气压的30%"}, progression: "每2周复测，耐受良好则上调5%，不超过60%", stop_conditions: ["血氧饱和度低于90%时中止"], contraindications: ["心衰失代偿期", "未处理的气胸"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "起始为最大吸气压的70%"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "阈值负荷呼气肌训练"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧饱和度低于80%时中止"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45分钟"}}}
    wordings:
    - [c1, duration, "单次一刻钟", "单次三刻钟", unsupported, "每次15~20 min"]
    - [c1, frequency, "一周五日", "一周两日", unsupported, "每周5~7 d"]
    - [c1, action, "抗阻吸气练习", "用力咳嗽练习", unsupported, "吸气肌训练（IMT）"]
    - [c1, progression, "隔两周重测，耐受好就加5%，封顶60%", "隔两周重测，耐受好就加5%，封顶80%", contradicted, "耐受良好者上调5%，最高不超过60%"]
- id: zh-q-041
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "拍八虚，到底该怎么拍"
    text: |-
      最近公园里流行“拍八虚”，有位阿姨每个部位狠拍500下，拍得满胳膊紫斑还说是排毒。辟个谣：那是皮下出血！
      正确做法▼
      八虚即两肘窝、两腋窝、两腹股沟、两腘窝。手掌微空，轻拍，每处30~50下，皮肤微红就收手，上午拍一遍即可，一周三到四天，意在疏通气血。拍完再踮脚颠七下收尾。
      吃华法林等抗凝药的、孕妇，不要拍。一见瘀斑马上停。
  claims:
  - {claim_id: c1, title: "拍八虚", goal: "疏通气血", dosage: {repetitions: "每个部位40下", frequency: "每周3天", intensity: "空掌轻拍，皮肤微红为止"}, stop_conditions: ["出现瘀斑立即停止"], contraindications: ["正在服用抗凝药", "孕妇"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每个部位500下"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现瘀斑是排毒，可以继续"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3遍"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["服用华法林不影响拍打", "孕妇"]}}
    wordings:
    - [c1, repetitions, "一处拍三十次", "一处拍七次", unsupported, "每处30~50下"]
    - [c1, frequency, "每星期4天", "每星期7天", unsupported, "一周三到四天"]
    - [c1, action, "拍打肘窝、腋窝、腹股沟和腘窝", "拍打头顶、后颈、前胸和后腰", unsupported, "两肘窝、两腋窝、两腹股沟、两腘窝"]
    - [c1, intensity, "力道要轻，略泛红即可", "力道要重，拍出紫痧为好", contradicted, "皮肤微红就收手"]
- id: zh-q-042
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "儿科护理学·先天性肌性斜颈"
    text: |-
      【护理措施】
      1.手法牵伸 指导家长一手固定患侧肩部,一手将患儿头部缓缓侧屈向健侧,使耳贴近健侧肩,维持10~15秒,每回15次,每日4~6回,以拉长挛缩的胸锁乳突肌｡手法须轻柔,患儿剧烈哭闹或面色发绀时立即停止｡合并颈椎畸形者禁用｡
      2.俯卧抬头 清醒并有人看护时进行,每回3~5分钟,全天累计30分钟｡
      考点提示:1岁以内首选非手术治疗
  claims:
  - {claim_id: c1, title: "颈部向健侧侧屈牵伸", goal: "拉长挛缩的胸锁乳突肌", dosage: {repetitions: 15, duration: "维持10秒", frequency: "每天5回"}, stop_conditions: ["剧烈哭闹或面色青紫时立即停止"], contraindications: ["合并颈椎畸形"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Tummy time", dosage: {duration: "4 minutes each time", frequency: "daily"}, text: "Do it while the baby is awake and watched.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "30 minutes each time"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "颈部向上悬吊牵引"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "维持3分钟"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["剧烈哭闹时立即停止"]}, quote: "面色发绀时立即停止"}
    wordings:
    - [c1, frequency, "一天四遍", "一天十五遍", unsupported, "每日4~6回"]
    - [c1, duration, "每下停12秒", "每下停30秒", unsupported, "维持10~15秒"]
    - [c2, action, "Prone head lifting", "Pull-to-sit practice", unsupported, "俯卧抬头"]
    - [c1, intensity, "动作轻缓", "动作快而有力", contradicted, "手法须轻柔"]
