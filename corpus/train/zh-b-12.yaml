- id: zh-b-056
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "起搏器植入术后活动医嘱"
    text: |-
      原则：防电极脱位，兼防冻结肩。
      A. 术后24h～2周
      术侧腕肘活动：上臂贴身，屈伸腕、肘各10次，tid。
      耸肩：双肩缓慢上提后放下，8次，bid，缓解颈肩紧张。
      B. 术后2～6周
      术侧前平举：坐位，拇指朝上，徒手，抬高不得超过90°，10次×2组，qd；维持肩活动度。囊袋血肿者禁做。满6周且程控复查正常→可举过头。
      C. 3个月内避免：引体向上、大幅甩臂。
      D. 各期活动中如持续打嗝或黑矇，停止并联系起搏器门诊。
  claims:
  - {claim_id: c1, title: "术侧腕肘屈伸", dosage: {repetitions: 10, frequency: "每日3次"}, stop_conditions: ["持续打嗝或黑矇时停止并联系起搏器门诊"], text: "术后24小时至2周，上臂靠着身体，活动手腕和肘部。", evidence_ids: [E1]}
  - {claim_id: c2, title: "耸肩", goal: "缓解颈肩紧张", dosage: {repetitions: 8, frequency: "每日2次"}, stop_conditions: ["持续打嗝或黑矇时停止并联系起搏器门诊"], text: "术后24小时至2周，慢慢提起两肩再放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "术侧前平举", goal: "维持肩活动度", dosage: {sets: 2, repetitions: 10, frequency: "每日1次", intensity: "抬高不超过90度"}, progression: "满6周且程控复查正常后可举过头", contraindications: ["囊袋血肿"], stop_conditions: ["持续打嗝或黑矇时停止并联系起搏器门诊"], text: "术后2至6周，坐着空手向前抬臂，拇指向上。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "抬高到150度"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "术侧哑铃前平举"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "大幅甩臂"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "满3周且程控复查正常后可举过头"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["持续打嗝或黑矇时喝口水再继续，无需联系门诊"]}}
    wordings:
    - [c1, technique, "大臂不要离开躯干。", "大臂向外张开到肩高。", contradicted, "上臂贴身"]
    - [c2, technique, "两边肩膀一块儿慢慢往上。", "两边肩膀一块儿猛地往上。", contradicted, "双肩缓慢上提后放下"]
    - [c3, technique, "手里什么都不拿。", "手里握一瓶水。", contradicted, "拇指朝上，徒手"]
    - [c3, technique, "大拇指指向天花板。", "大拇指指向地板。", contradicted, "坐位，拇指朝上"]
    - [c1, technique, "手腕和胳膊肘都做弯曲、伸直。", "手腕和胳膊肘都做弯曲、伸直，再揉按切口。", unsupported, "屈伸腕、肘各10次"]
    - [c2, action, "提肩放肩", "引体向上", contradicted, "耸肩：双肩"]
    - [c2, goal, "让脖子和肩膀松快些", "让心率更稳", unsupported, "缓解颈肩紧张"]
    - [c3, progression, "过了六周、程控检查也没问题，才抬过头顶", "过了六周就抬过头顶", partial, "满6周且程控复查正常"]
    - [c3, contraindication, "放起搏器的囊袋有血肿时不做", "放起搏器的囊袋有血肿时照做", contradicted, "囊袋血肿者禁做"]
    - [c2, stop_condition, "眼前发黑就停，联系起搏器门诊", "晕倒在地才停，联系起搏器门诊", partial, "持续打嗝或黑矇"]
    - [c3, action, "手术侧手臂向前抬", "手术侧手臂向侧面抬", unsupported, "术侧前平举"]
    - [c2, frequency, "一天两回", "一天三回", unsupported, "8次，bid"]
- id: zh-b-057
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "逛賣場就頭暈？治療師談視覺依賴"
    text: |-
      檢查都正常，一進大賣場卻暈到想蹲下，這可能是「持續性姿勢知覺性頭暈」🌀 越躲越敏感，我們要做的是一點一點習慣它。

      **▍條紋影片減敏**
      坐著用平板看移動的條紋，一次 1～2 分鐘、每天 2 次，暈的程度控制在 10 分中的 3 分以內。目的是降低對視覺晃動的敏感。症狀能在 15 分鐘內退掉，再換成電視大螢幕。有光敏感性癲癇的人不可以做。

      **▍枕頭上站立**
      背對牆角、前面放一張椅子，赤腳站上枕頭，30 秒 × 3 回。太難就先站地板。

      **▍繞8字走**
      兩個水瓶相隔 2 公尺，繞著走 5 圈，眼睛看前方。

      ⚠️ 三項練習只要出現嘔吐，就停止。
  claims:
  - {claim_id: c1, title: "Moving-stripe video desensitisation", goal: "Reduce sensitivity to visual motion", dosage: {duration: "1-2 minutes", frequency: "twice daily", intensity: "dizziness no more than 3/10"}, progression: "Move to a large TV once symptoms settle within 15 minutes", contraindications: ["Photosensitive epilepsy"], stop_conditions: ["Vomiting"], text: "Sit and watch moving stripes on a tablet.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing on a pillow", dosage: {sets: 3, duration: "30 seconds"}, regression: "Stand on the floor first", stop_conditions: ["Vomiting"], text: "Stand barefoot on a pillow with a corner behind you and a chair in front.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Figure-of-eight walking", dosage: {repetitions: 5}, stop_conditions: ["Vomiting"], text: "Walk round two bottles 2 metres apart, looking ahead.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "dizziness up to 7/10"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "90 seconds each set"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有光敏感性癲癇的人不可以做"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Heel-to-toe walking"}}
    wordings:
    - [c1, technique, "Stay seated while you watch.", "Stay standing while you watch.", contradicted, "坐著用平板看移動的條紋"]
    - [c2, technique, "Take your shoes and socks off.", "Keep your trainers on.", contradicted, "赤腳站上枕頭"]
    - [c2, technique, "Have a chair just ahead of you.", "Have a chair just ahead of you and shake your head.", unsupported, "前面放一張椅子"]
    - [c3, technique, "Keep your eyes forward, not on the ground.", "Keep your eyes on the ground.", contradicted, "眼睛看前方"]
    - [c3, technique, "Set the bottles two metres from each other.", "Set the bottles half a metre from each other.", contradicted, "兩個水瓶相隔 2 公尺"]
    - [c2, action, "Balancing on a cushion", "Balancing on a cushion on one leg", partial, "枕頭上站立"]
    - [c1, goal, "Be less bothered by moving scenes", "Be less bothered by loud noise", unsupported, "降低對視覺晃動的敏感"]
    - [c1, progression, "If symptoms fade inside a quarter of an hour, use the television", "If symptoms fade inside a quarter of an hour, use a VR headset", unsupported, "再換成電視大螢幕"]
    - [c2, regression, "Too hard? Begin on the bare floor", "Too hard? Begin sitting on a ball", unsupported, "太難就先站地板"]
    - [c1, contraindication, "Not for anyone whose seizures are triggered by light", "Anyone whose seizures are triggered by light may do it on low brightness", contradicted, "有光敏感性癲癇的人"]
    - [c3, stop_condition, "Stop if you are sick", "Slow down if you are sick", contradicted, "只要出現嘔吐，就停止"]
    - [c3, repetitions, "five laps", "twelve laps", unsupported, "繞著走 5 圈"]
- id: zh-b-058
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "妊娠期糖尿病｜饭后散步"
    text: |-
      孕中期以后胰岛素抵抗加重，不少准妈妈空腹血糖正常，餐后却偏高。进餐30分钟后开始，穿软底鞋，不要空腹走。从每次10分钟起步，三餐后各一次，可帮助平稳餐后血糖。没有宫缩和疲劳，每周加5分钟，单次最长30分钟。
  - evidence_id: E2
    title: "妊娠期糖尿病｜坐位哑铃弯举"
    text: |-
      不方便出门或者脚肿明显的孕妇，可以用上肢运动代替。坐在有靠背的椅子上，双手各握1公斤哑铃，掌心向上，上臂不动，屈肘时呼气。每组12次，做2～3组，组间休息1分钟。没有哑铃可以用装满水的矿泉水瓶。不建议改成平躺着做。
  - evidence_id: E3
    title: "妊娠期糖尿病｜侧卧抬腿"
    text: |-
      这个动作在床上就能完成，看电视时也可以做。侧躺，肚子下面垫一个薄枕头，下面的腿弯曲，上面的腿伸直，抬到与髋同高，再慢慢放下，身体不要向后倒。每侧10次，隔天一练，用来加强髋外侧肌肉。换边时先用手撑着，慢慢翻身。
  - evidence_id: E4
    title: "妊娠期糖尿病｜运动安全"
    text: |-
      本专题所有运动均须遵守以下两条。第一，有先兆早产或子痫前期的孕妇禁止运动。第二，运动中出现心慌手抖或腹痛，应停止并联系产科。产检时请带上血糖记录本，方便医生判断是否需要用药。多数人产后血糖会恢复，但仍需按医生的安排复查糖耐量。
  claims:
  - {claim_id: c1, title: "饭后散步", goal: "平稳餐后血糖", dosage: {duration: "10分钟", frequency: "每天3次"}, progression: "无宫缩和疲劳时每周加5分钟，最长30分钟", contraindications: ["先兆早产", "子痫前期"], stop_conditions: ["心慌手抖或腹痛时停止并联系产科"], text: "餐后半小时穿软底鞋去走，不空腹。", evidence_ids: [E1, E4]}
  - {claim_id: c2, title: "坐位哑铃弯举", dosage: {sets: 2, repetitions: 12, rest: "60秒", intensity: "每手1公斤"}, contraindications: ["先兆早产", "子痫前期"], stop_conditions: ["心慌手抖或腹痛时停止并联系产科"], text: "坐靠背椅，掌心朝上，固定上臂，呼气屈肘。", evidence_ids: [E2, E4]}
  - {claim_id: c3, title: "侧卧抬腿", goal: "加强髋外侧肌肉", dosage: {repetitions: "每侧10次", frequency: "隔日一次"}, contraindications: ["先兆早产", "子痫前期"], stop_conditions: ["心慌手抖或腹痛时停止并联系产科"], text: "侧卧，腹下垫薄枕，把上侧直腿抬到髋的高度再缓放。", evidence_ids: [E3, E4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3, E4]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每周加5分钟，最长30分钟"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "每手5公斤"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "预防巨大儿"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "侧卧，腹下垫薄枕，把上侧直腿抬到髋的高度，在空中画圈后再缓放。"}}
    wordings:
    - [c1, technique, "肚子空着的时候别去走。", "趁肚子空着的时候去走。", contradicted, "不要空腹走"]
    - [c2, technique, "只动小臂，大臂稳住。", "小臂和大臂一起往上甩。", contradicted, "上臂不动"]
    - [c2, technique, "握铃时手心朝天。", "握铃时手心朝地。", contradicted, "掌心向上"]
    - [c3, technique, "贴床的腿屈着，抬的腿伸直。", "贴床的腿伸直，抬的腿屈着。", contradicted, "下面的腿弯曲"]
    - [c3, technique, "腿抬到和胯一样高就够了。", "腿抬得越高越好。", contradicted, "抬到与髋同高"]
    - [c2, action, "坐着举哑铃屈肘", "坐着举哑铃过头推", unsupported, "屈肘时呼气"]
    - [c1, goal, "让饭后血糖少波动", "让分娩更快", unsupported, "可帮助平稳餐后血糖"]
    - [c1, progression, "不累也没宫缩，一周多走5分钟，到半小时为止", "不累也没宫缩，一周多走5分钟，到一小时为止", contradicted, "单次最长30分钟"]
    - [c3, contraindication, "有早产迹象的不能练", "有早产迹象的躺着练没关系", contradicted, "有先兆早产或子痫前期"]
    - [c1, stop_condition, "肚子疼就别走了，联系产科", "肚子疼满两小时再停，联系产科", partial, "心慌手抖或腹痛"]
    - [c3, action, "侧躺髋外展", "平躺双腿上举", unsupported, "上面的腿伸直"]
    - [c2, sets, "三组", "五组", unsupported, "做2～3组"]
- id: zh-b-059
  lang: zh-Hans
  tags: [json, handout]
  evidence:
  - evidence_id: E1
    text: |-
      steps: ['坐稳，患脚踩在地上', '用力把脚尖向上抬，同时稍向外翻'], name: '主动踝背屈', target: '改善足下垂', reps: 10, sets: 3, easier: '用毛巾套住脚掌帮着拉' },
      { name: '患腿负重迈步', target: '提高患侧支撑能力', steps: ['健手扶栏杆', '患腿站稳，膝盖不要向后绷', '健腿向前迈一步再收回'], reps: 8, perDay: 2, helper: '家属站在患侧', harder: '患膝不打软时，健腿改踏10厘米台阶' },
      { name: '上下台阶', steps: ['上台阶健腿先上', '下台阶患腿先下'], minutes: 5, onlyFor: '已能独立平地行走者', notFor: '下肢深静脉血栓' },
  - evidence_id: E2
    title: "给偏瘫患者家属的话"
    text: |-
      陪练比替他做更重要。不要拉拽患侧胳膊，以免肩关节半脱位；也不必因为某一天退步就灰心，恢复本来就有起伏。家里的地垫、电线请收好，卫生间装上扶手。做任何训练时，患者若出现口角歪斜加重或抽搐，立即停止并拨打急救电话。
  claims:
  - {claim_id: c1, title: "主动踝背屈", goal: "改善足下垂", dosage: {sets: 3, repetitions: 10}, regression: "用毛巾辅助拉起脚掌", stop_conditions: ["口角歪斜加重或抽搐时立即停止并打急救电话"], text: "坐位，用力抬起患侧脚尖并略向外翻。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "患腿负重迈步", goal: "提高患侧支撑能力", dosage: {repetitions: 8, frequency: "每天2次"}, progression: "患膝不打软后，健腿改踏10厘米台阶", stop_conditions: ["口角歪斜加重或抽搐时立即停止并打急救电话"], text: "家属站在患侧。健手扶栏，患腿支撑且膝不后绷，健腿前迈再收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "上下台阶", dosage: {duration: "5分钟"}, contraindications: ["下肢深静脉血栓"], stop_conditions: ["口角歪斜加重或抽搐时立即停止并打急救电话"], text: "限已能独立走平地者。上时先迈健腿，下时先迈患腿。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "适合尚不能独立走平地者。上时先迈健腿，下时先迈患腿。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "患膝不打软后，健腿改踏25厘米台阶"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "两周后在脚背上加沙袋"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["口角歪斜加重或抽搐时休息片刻后继续"]}}
    wordings:
    - [c1, technique, "勾脚时带一点往外翻。", "勾脚时带一点往里翻。", contradicted, "同时稍向外翻"]
    - [c2, technique, "撑着的是病腿，迈的是好腿。", "撑着的是好腿，迈的是病腿。", contradicted, "健腿向前迈一步再收回"]
    - [c2, technique, "家人守在偏瘫的那一边。", "家人守在没瘫的那一边。", contradicted, "家属站在患侧"]
    - [c3, technique, "往下走时病腿先落。", "往下走时好腿先落。", contradicted, "下台阶患腿先下"]
    - [c3, technique, "往上走时好腿打头。", "往上走时好腿打头，一步跨两级。", unsupported, "上台阶健腿先上"]
    - [c1, action, "自己用力勾脚尖", "自己用力绷脚尖", unsupported, "主动踝背屈"]
    - [c1, goal, "减轻脚尖耷拉", "减轻脚底麻木", unsupported, "改善足下垂"]
    - [c2, progression, "病侧膝盖撑得住了，好腿再往10厘米高的台阶上踩", "好腿直接往10厘米高的台阶上踩", partial, "患膝不打软时"]
    - [c3, contraindication, "腿上有深静脉血栓的不练", "腿上有深静脉血栓的穿弹力袜练", contradicted, "下肢深静脉血栓"]
    - [c2, stop_condition, "嘴歪得更厉害了，马上停并叫急救", "嘴歪得更厉害了，停下等明天再看", contradicted, "立即停止并拨打急救电话"]
    - [c1, regression, "抬不动可借毛巾拉一把", "抬不动可改用电刺激", unsupported, "用毛巾套住脚掌帮着拉"]
    - [c2, repetitions, "迈八回", "迈二十回", unsupported, "reps: 8"]
- id: zh-b-060
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "萬一跌倒了：長者自救動作練習"
    text: |-
      跌倒後躺在地上越久，併發症越多。以下動作請趁平時先練熟，練習時務必有家人在場。
      ＊跪姿扶椅起身
      先翻成側躺，撐起成四足跪姿，爬到穩固的椅子旁，雙手扶椅面，較有力的腳先踩地，再站起轉身坐下。每次3遍，每週2次，可減少對跌倒的恐懼。膝關節置換者不要練這一項。
      ＊坐地挪臀
      坐在軟墊上，雙手撐在身後，左右臀部輪流往前挪，前進2公尺算1趟，做2趟。
      ＊跨步反應練習
      站在流理台旁，聽家人口令往前、往旁跨一大步再收回，每個方向6次，訓練快速跨步的能力。各方向都不需扶持後，再加入往後跨。
      倒退爬樓梯近來很流行，本單張不予介紹。練習中若髖部疼痛或頭暈，請停止。
  claims:
  - {claim_id: c1, title: "跪姿扶椅起身", goal: "減少對跌倒的恐懼", dosage: {repetitions: 3, frequency: "每週2次"}, contraindications: ["膝關節置換"], stop_conditions: ["髖部疼痛", "頭暈"], text: "家人在場時，由側躺轉為跪姿爬到椅旁，扶著椅面以有力的腳先踩地站起，再轉身坐下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐地挪臀", dosage: {repetitions: "2趟"}, stop_conditions: ["髖部疼痛", "頭暈"], text: "家人在場時，坐在軟墊上雙手後撐，兩側臀部交替前移，每趟2公尺。", evidence_ids: [E1]}
  - {claim_id: c3, title: "跨步反應練習", goal: "訓練快速跨步能力", dosage: {repetitions: "每個方向6次"}, progression: "各方向都不用扶後，加入向後跨", stop_conditions: ["髖部疼痛", "頭暈"], text: "在流理台邊，依家人口令向前或向側跨一大步後收回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "倒退爬樓梯"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每個方向12次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝關節置換者戴護膝即可練習"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "不扶物跪姿起身"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善攝護腺肥大"}}
    wordings:
    - [c1, technique, "先出力氣大的那隻腳。", "先出力氣小的那隻腳。", contradicted, "較有力的腳先踩地"]
    - [c1, technique, "兩手按在椅子的座面上。", "兩手拉著椅背的頂端。", contradicted, "雙手扶椅面"]
    - [c2, technique, "手放在背後撐著地。", "手交叉抱在胸前。", contradicted, "雙手撐在身後"]
    - [c2, technique, "家裡沒人時不要練。", "家裡沒人時也可以練。", contradicted, "務必有家人在場"]
    - [c3, technique, "聽到指令才跨出去，然後回到原位。", "閉著眼，聽到指令才跨出去，然後回到原位。", unsupported, "聽家人口令往前"]
    - [c2, action, "坐在地上用屁股走路", "趴在地上匍匐前進", unsupported, "左右臀部輪流往前挪"]
    - [c1, goal, "比較不那麼怕跌倒", "比較不會骨質流失", unsupported, "可減少對跌倒的恐懼"]
    - [c3, progression, "往哪邊跨都不必扶了，才練往後", "往哪邊跨都不必扶了，才練跳躍", unsupported, "再加入往後跨"]
    - [c1, contraindication, "換過人工膝關節的人不練", "開過白內障的人不練", unsupported, "膝關節置換者不要練"]
    - [c3, stop_condition, "髖關節那裡會痛就停", "髖關節那裡會痛就跨小步一點繼續", contradicted, "若髖部疼痛或頭暈"]
    - [c3, action, "聽口令跨步", "聽口令單腳跳", unsupported, "跨步反應練習"]
    - [c1, frequency, "一個禮拜兩次", "一天兩次", unsupported, "每週2次"]
