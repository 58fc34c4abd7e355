- id: mixed-a-036
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "产后42天门诊：腹直肌分离家庭作业"
    text: |-
      顺产妈妈产后6周、剖宫产妈妈产后10周起可以开始，每周练5天。
      【仰卧足跟滑动】屈膝仰卧，呼气收小腹，一侧脚跟贴垫滑出去再收回，腰不要拱起。每侧10次，2组。
      【四点跪位收腹】手在肩下、膝在髋下，呼气时肚脐向脊柱靠拢，保持5～8秒，10次。目的是激活腹横肌。
      【死虫式】分离缩小到两指以内才可以做。对侧手脚同时缓慢下放，每侧6次，2组。吃力的话只动腿。
      【跪姿侧支撑】前臂和膝盖撑地，抬起髋部，每侧20秒，3次。
  - evidence_id: E2
    text: |-
      温馨提示
      很多妈妈急着瘦肚子，一出月子就做卷腹，这会让分离更严重，请不要做。收腹带只起支撑作用，代替不了训练。无论做哪个动作，只要看到腹部中线鼓起，或者感到阴道有下坠感，都请停下来。脐疝未经处理者不宜进行腹部训练。门诊时间：周一至周五上午，门诊楼四层产后康复中心。
  claims:
  - {claim_id: c1, title: "仰卧足跟滑动", dosage: {sets: 2, repetitions: "每侧10次", frequency: "每周5天"}, contraindications: ["未经处理的脐疝"], stop_conditions: ["腹部中线鼓起", "阴道下坠感"], text: "顺产6周、剖宫产10周后开始。仰卧屈膝，呼气收腹，单侧脚跟沿垫面滑出再收回，不要拱腰。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "四点跪位收腹", goal: "激活腹横肌", dosage: {repetitions: 10, duration: "6秒", frequency: "每周5天"}, contraindications: ["未经处理的脐疝"], stop_conditions: ["腹部中线鼓起", "阴道下坠感"], text: "顺产6周、剖宫产10周后开始。四点跪撑，呼气时把肚脐收向脊柱。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "死虫式", dosage: {sets: 2, repetitions: "每侧6次", frequency: "每周5天"}, regression: "感到吃力时只做腿部动作", contraindications: ["未经处理的脐疝"], stop_conditions: ["腹部中线鼓起", "阴道下坠感"], text: "顺产6周、剖宫产10周后，且分离已在两指以内时才做。慢慢同时放下对侧的手和脚。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "跪姿侧支撑", dosage: {repetitions: 3, duration: "每侧20秒", frequency: "每周5天"}, contraindications: ["未经处理的脐疝"], stop_conditions: ["腹部中线鼓起", "阴道下坠感"], text: "顺产6周、剖宫产10周后开始。以前臂和膝盖支撑，把髋部抬离地面。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: harder_variant, support: not_supported, set: {title: "直腿侧支撑加抬腿"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "卷腹"}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "剖宫产6周后开始。四点跪撑，呼气时把肚脐收向脊柱。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脐疝未处理者也可正常训练"]}}
    - {claim_id: c4, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腹部中线鼓起时可继续完成本组", "阴道下坠感"]}}
- id: mixed-a-037
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "assets/i18n/zh-TW/lymph.json"
    text: |-
      "lymph.intro": "以下運動適用於下肢淋巴水腫，進行時請穿著壓力襪。",
      "lymph.ex1.title": "踝關節繞圈",
      "lymph.ex1.body": "平躺，小腿墊高，腳踝慢慢畫圓。",
      "lymph.ex1.dose": "順、逆時針各 15 圈，每日 3 次",
      "lymph.ex1.goal": "促進淋巴回流",
      "lymph.ex2.title": "單膝抱胸",
      "lymph.ex2.body": "雙手抱住大腿後側，將膝蓋帶向胸口。",
      "lymph.ex2.dose": "停留 5 秒 × 8 下",
      "lymph.ex3.title": "固定式腳踏車",
      "lymph.ex3.dose": "低阻力，10–15 分鐘，每週 4 天",
      "lymph.ex3.next": "隔天腿圍沒有增加，可延長 2 分鐘",
      "lymph.warn": "蜂窩性組織炎期間禁止運動；運動中患肢脹痛加劇請停止。",
      "common.done": "完成"
  claims:
  - {claim_id: c1, title: "Ankle circles", goal: "Promote lymph return", dosage: {repetitions: "15 in each direction", frequency: "3 times a day"}, contraindications: ["Active cellulitis"], stop_conditions: ["Worsening swelling pain in the affected leg"], text: "Wear your compression stocking. Lie flat with the lower leg raised and circle the ankle slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Single knee to chest", dosage: {repetitions: 8, duration: "5 seconds"}, contraindications: ["Active cellulitis"], stop_conditions: ["Worsening swelling pain in the affected leg"], text: "Wear your compression stocking. Clasp the back of the thigh and bring the knee towards your chest.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stationary bike", dosage: {duration: "12 minutes", intensity: "low resistance", frequency: "4 days a week"}, progression: "Add 2 minutes if your leg girth has not increased the next day.", contraindications: ["Active cellulitis"], stop_conditions: ["Worsening swelling pain in the affected leg"], text: "Wear your compression stocking while riding.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 minutes if your leg girth has not increased the next day."}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Take off your compression stocking. Lie flat with the lower leg raised and circle the ankle slowly."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "After a week, add an ankle weight."}}
- id: mixed-a-038
  lang: zh-Hans
  tags: [protocol, pdf]
  evidence:
  - evidence_id: E1
    title: "胸腔镜肺叶切除围手术期呼吸训练的护理体会"
    text: |-
      1.2.2 观察组 在常规护理基础上实施以下训练。①缩唇
      呼吸：经鼻吸气后将口唇缩成吹口哨状缓慢呼出，吸呼比
      1∶2，10 min/次，3次/d。②激励式肺量计训练：取坐位，
      含紧咬嘴深慢吸气，于吸气末屏气3 s，10个/组，6组/d，
      以促进肺复张；肺大疱患者禁用。③术侧上肢爬墙：拔除胸
      管后开始，面墙站立，手指沿墙逐渐上移，8～10个/组，
      2组/d。④走廊步行：由护士陪同，5～10 min/次，2次/d。
      各项训练中若SpO2＜90%或心率＞120次/min即终止。
      1.3 观察指标 比较两组胸管留置时间及住院天
  claims:
  - {claim_id: c1, title: "缩唇呼吸", dosage: {duration: "10分钟", frequency: "每天3次"}, stop_conditions: ["血氧饱和度低于90%", "心率超过120次/分"], text: "用鼻吸气，再像吹口哨一样缩起嘴唇慢慢呼气，吸气与呼气时间为1:2。", evidence_ids: [E1]}
  - {claim_id: c2, title: "激励式肺量计训练", goal: "促进肺复张", dosage: {sets: 6, repetitions: 10, duration: "吸气末屏气3秒", frequency: "每天"}, contraindications: ["肺大疱"], stop_conditions: ["血氧饱和度低于90%", "心率超过120次/分"], text: "坐着含紧咬嘴，缓慢深吸气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "手指爬墙", dosage: {sets: 2, repetitions: 8, frequency: "每天"}, stop_conditions: ["血氧饱和度低于90%", "心率超过120次/分"], text: "胸管拔除后再开始。面向墙站立，术侧手指顺着墙面逐步向上爬。", evidence_ids: [E1]}
  - {claim_id: c4, title: "走廊步行", dosage: {duration: "5-10分钟", frequency: "每天2次"}, stop_conditions: ["血氧饱和度低于90%", "心率超过120次/分"], text: "在护士陪同下进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧饱和度低于80%", "心率超过120次/分"]}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肺大疱患者可放心使用"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "帮助戒烟"}}
- id: mixed-a-039
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "游泳肩怎么破？省队体能教练的岸上功课"
    text: |-
      自由泳一堂课下来，单侧肩膀要转上千圈，出问题一点不奇怪。
      我给队员安排的第一个动作是**俯卧Y字上举**：趴在垫上，拇指朝天，双臂斜向前抬离地面，别耸肩。它针对的是下斜方肌，三组、每组十到十二次足矣，组间歇一分钟。徒手能标准做完三组十二次，再握半公斤的小哑铃。
      第二个是**弹力带面拉**，带子固定在眼睛高度，肘部抬高拉向面部，两组十五次，一周三练。
      （图片来源：作者供图）
  - evidence_id: E2
    text: |-
      最后说**睡眠者拉伸**。患侧在下侧躺，肩肘都屈成直角，另一只手把前臂轻轻往床面压，停三十秒，做三遍，每天最多一次。有过肩关节脱位的人不要做这个拉伸，压的时候肩前方有夹挤痛也要立刻停。至于很多人爱做的颈后下拉，肩痛期间我是明令禁止的。觉得有用，点个“在看”再走。
  claims:
  - {claim_id: c1, title: "俯卧Y字上举", goal: "锻炼下斜方肌", dosage: {sets: 3, repetitions: 10, rest: "60秒"}, progression: "徒手标准完成3组×12次后，手握0.5公斤哑铃", text: "俯卧，拇指向上，把双臂朝斜前方抬起，避免耸肩。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带面拉", dosage: {sets: 2, repetitions: 15, frequency: "每周3次"}, text: "将弹力带固定在与眼同高处，抬肘向脸部拉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "睡眠者拉伸", dosage: {repetitions: 3, duration: "30秒", frequency: "每天不超过1次"}, contraindications: ["肩关节脱位史"], stop_conditions: ["肩前方夹挤痛"], text: "患侧卧位，肩和肘各屈90度，用另一只手将前臂轻压向床面。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "手握0.5公斤哑铃"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带直臂下压"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "肩前方有夹挤痛"}
- id: mixed-a-040
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    text: |-
      物理治療部　腰椎管狹窄 家居運動　第2頁
      每日早晚各做一節。如腳部麻痺加劇或雙腳乏力，應即時
      停止，並向物理治療師查詢。
      1. 骨盆後傾
      仰臥屈膝，收腹把腰部壓向床褥。維持5秒，重複10次。
      2. 雙膝抱胸
      仰臥，雙手把兩膝拉近胸前。維持10至15秒，重複5次。
      有助紓緩腰腿痛。曾接受髖關節置換者切勿進行此動作。
      3. 坐式前彎
      坐穩，兩腳分開，雙手沿小腿慢慢向下滑。維持10秒，
      重複6次。如感吃力，雙手只需滑至膝部。
      4. 屈髖肌伸展
      扶枱前後腳站立，收緊臀部，重心前移。每邊20秒，3次。
      ✕ 避免俯臥撐起上身的後仰動作
  claims:
  - {claim_id: c1, title: "骨盆後傾", dosage: {repetitions: 10, duration: "5秒", frequency: "每日2次"}, stop_conditions: ["腳部麻痺加劇或雙腳乏力時，即時停止並詢問物理治療師"], text: "屈膝仰臥，收緊腹部，讓腰部貼向床褥。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿前彎", dosage: {repetitions: 6, duration: "10秒", frequency: "早晚各一次"}, regression: "吃力時雙手滑到膝部即可", stop_conditions: ["腳部麻痺加劇或雙腳乏力時，即時停止並詢問物理治療師"], text: "雙腳分開坐好，兩手順著小腿緩緩下滑。", evidence_ids: [E1]}
  - {claim_id: c3, title: "屈髖肌伸展", dosage: {repetitions: 3, duration: "每邊20秒", frequency: "早晚各一次"}, stop_conditions: ["腳部麻痺加劇或雙腳乏力時，即時停止並詢問物理治療師"], text: "手扶桌子，雙腳一前一後，夾緊臀部後把重心向前移。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "俯臥撐起後仰"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "負重坐姿前彎"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每邊60秒"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "每週把維持時間增加5秒"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "雙腳分開坐好，兩手順著小腿緩緩下滑，再請家人從背後向下按壓。"}}
