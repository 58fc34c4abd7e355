- id: zh-n-046
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "化疗期间越躺越累？肿瘤科医生这样说"
    text: |-
      约八成化疗患者会感到怎么睡都缓不过来的疲乏，有人一天卧床十六个小时。肿瘤医院康复科医生郑晓雯说，适度活动反而是减轻这种疲乏最有效的办法。她建议从散步、做操、慢骑车等轻体力活动中挑一样，每次二十分钟，每周五天，感觉“有点活动开了但不累”就好。输液后的头两天，缩短到每次五分钟。如果连续一周活动后第二天不觉得更累，可每次增加五分钟。公共泳池容易造成感染，化疗期间不要去游泳。对于睡不好的患者，她推荐睡前躺在床上，从脚到头，把各处肌肉依次绷紧五秒再彻底松开，全程约一刻钟，每晚一次，绷紧时用三四分力即可，有助于入睡；哪个部位抽筋就停止。郑晓雯强调，散步等活动中出现心慌、气短应立即停下；发热或血小板明显偏低时，上述活动和肌肉练习都不要做。
  claims:
  - {claim_id: c1, title: "散步", goal: "减轻化疗相关疲乏", dosage: {duration: "20分钟", frequency: "每周5天", intensity: "轻度，不觉得累"}, progression: "连续一周次日不更累，每次加5分钟", stop_conditions: ["心慌、气短时立即停下"], contraindications: ["发热", "血小板明显偏低"], evidence_ids: [E1]}
  - {claim_id: c2, title: "渐进性肌肉放松", goal: "帮助入睡", dosage: {duration: "全程约15分钟", frequency: "每晚1次", intensity: "三四分力"}, stop_conditions: ["抽筋时停止"], contraindications: ["发热或血小板明显偏低"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "游泳"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重竞走"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "全程5分钟"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不论累不累，每周加5分钟"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提升白细胞"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用最大力气绷紧"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌、气短时放慢脚步坚持"]}}
    wordings:
    - [c1, action, "轻松步行", "长距离跑步", unsupported, "从散步、做操、慢骑车等轻体力活动中挑一样"]
    - [c2, action, "卧位逐段绷紧再放松", "卧位全身拍打", unsupported, "把各处肌肉依次绷紧五秒再彻底松开"]
    - [c1, goal, "缓解治疗带来的疲惫", "缩小体内的肿瘤", unsupported, "减轻这种疲乏最有效的办法"]
    - [c2, goal, "更容易睡着", "更不易呕吐", unsupported, "有助于入睡"]
    - [c2, duration, "一遍十五分钟左右", "一遍五十分钟左右", unsupported, "全程约一刻钟"]
    - [c1, intensity, "身体活动开即可，不求累", "必须练到疲惫", contradicted, "有点活动开了但不累"]
    - [c1, progression, "一周里隔天都没更疲劳，再多走五分钟", "一周里隔天都没更疲劳，再多走二十分钟", unsupported, "可每次增加五分钟"]
    - [c1, contraindication, "发烧时不走", "发烧时走走发汗", contradicted, "发热或血小板明显偏低时"]
- id: zh-n-047
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "懷孕二十八週恥骨痛，還能運動嗎"
    text: |-
      問：我翻身、穿褲子時恥骨都好痛，孕前每週上四堂有氧舞蹈，現在可以改做蝴蝶式開胯嗎？
      答：蝴蝶式和弓箭步都會把兩腿拉開，讓恥骨更痛，請先不要做。妳需要的是讓骨盆穩定。可以坐在椅子上，兩腳踩地，膝蓋中間放一顆枕頭，吐氣時輕輕夾住，維持五秒再放掉，八下一組，做兩組，每天一次，大約三成力就夠了。如果連續一週做完都不痛，再把時間拉長到十秒。另外，想維持體能的話，可以到水深及腰的泳池裡小步往前走，浮力會減輕骨盆的負擔。每次二十分鐘，一週兩到三次，保持能輕鬆講話的速度，走十分鐘就靠邊休息兩分鐘；不要游蛙式。痛的地方可以冰敷十五分鐘。不論哪一種，恥骨疼痛加劇或肚子規則變硬時都要停止，並告知產檢醫師。已經破水或有陰道出血的孕婦，兩種都不能做。
  claims:
  - {claim_id: c1, title: "坐姿夾枕頭", goal: "穩定骨盆", dosage: {sets: 2, repetitions: 8, duration: "5秒", frequency: "每天1次", intensity: "約三成力"}, progression: "連續一週不痛後延長到10秒", stop_conditions: ["恥骨痛加劇或肚子規則變硬時停止並告知醫師"], contraindications: ["破水", "陰道出血"], text: "坐在椅上，雙膝間放枕頭，吐氣時輕夾再放鬆。", evidence_ids: [E1]}
  - {claim_id: c2, title: "水中小步行走", goal: "維持體能", dosage: {duration: "20分鐘", frequency: "每週2-3次", intensity: "能輕鬆講話", rest: "每10分鐘休息2分鐘"}, stop_conditions: ["恥骨更痛、肚子規則變硬即停並告知醫師"], contraindications: ["已破水或陰道出血"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每週4次"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蝴蝶式開胯"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "有氧舞蹈"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "連續一週不痛後延長到45秒"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增加羊水量"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "全力夾緊"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["恥骨更痛、肚子規則變硬時步伐再小一點"]}}
    wordings:
    - [c1, action, "坐姿髖內收等長收縮", "坐姿彈力帶髖外展", unsupported, "膝蓋中間放一顆枕頭"]
    - [c2, action, "泳池步行", "泳池蛙式", contradicted, "泳池裡小步往前走"]
    - [c1, goal, "增加骨盆的穩定度", "撐開骨盆以利生產", unsupported, "妳需要的是讓骨盆穩定"]
    - [c2, goal, "在骨盆負擔較小下保持體力", "讓胎兒長得更大", unsupported, "浮力會減輕骨盆的負擔"]
    - [c1, intensity, "輕度出力，約30%", "重度出力，約80%", contradicted, "大約三成力就夠了"]
    - [c2, frequency, "每星期兩次", "每天兩次", unsupported, "一週兩到三次"]
    - [c1, progression, "七天做完皆無疼痛，再改夾十秒", "做完仍會疼痛，也改夾十秒", contradicted, "如果連續一週做完都不痛"]
    - [c2, contraindication, "羊水已破者不可下水", "羊水已破者可在淺水區走", contradicted, "已經破水或有陰道出血的孕婦"]
- id: zh-n-048
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "装了心脏起搏器，胳膊还能动吗"
    text: |-
      电极需要一段时间才能在心脏里长牢，所以术后沙袋要压迫六小时，头一个月手术侧手臂不能举过肩，更不能做抡臂绕环、引体向上。但完全不动也不对，我们见过不少老人把胳膊吊了三个月，最后得了肩周炎。术后第二周起，可以站着或坐着，两臂自然下垂，把双肩慢慢向耳朵方向提起，停两秒再放下，防止肩部僵硬。每回十下，每天三回，动作要轻缓。满一个月，复查电极位置正常后，再加做手臂向前平举。全身活动可选择散步或简化太极拳，有助于恢复体力，每次二十到三十分钟，每周五次，以不心慌、不气喘为度，中间累了可坐下歇三分钟。每天早晨请自己数脉搏一分钟并记录。任何锻炼中出现眼前发黑、持续打嗝，应立即停止并来院检查。囊袋处有血肿的患者，暂不进行上述锻炼。手机请放在对侧口袋。
  claims:
  - {claim_id: c1, title: "耸肩运动（术后第二周起）", goal: "防止肩部僵硬", dosage: {repetitions: 10, duration: "2秒", frequency: "每天3次", intensity: "轻缓"}, progression: "满一个月且复查电极正常后，加做前平举", stop_conditions: ["眼前发黑或持续打嗝时停止并就医"], contraindications: ["囊袋血肿"], evidence_ids: [E1]}
  - {claim_id: c2, title: "散步", goal: "恢复体力", dosage: {duration: "25分钟", frequency: "每周5次", intensity: "不心慌、不气喘", rest: "累了歇3分钟"}, stop_conditions: ["出现黑蒙、持续打嗝立即停止并来院"], contraindications: ["囊袋处有血肿"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "1分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "抡臂绕环"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "杠铃负重耸肩"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不用复查，随时加做前平举"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "延长起搏器电池寿命"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "走到心跳很快、气喘"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["黑蒙、持续打嗝时歇三分钟再走"]}}
    wordings:
    - [c1, action, "双肩上提练习", "引体向上练习", contradicted, "把双肩慢慢向耳朵方向提起"]
    - [c2, action, "步行锻炼", "跳绳锻炼", unsupported, "全身活动可选择散步或简化太极拳"]
    - [c1, goal, "避免肩关节发僵", "让电极长得更牢", unsupported, "防止肩部僵硬"]
    - [c2, goal, "帮助体能复原", "帮助伤口消毒", unsupported, "有助于恢复体力"]
    - [c1, progression, "术后一月查过电极没移位，再练手臂前抬至水平", "术后一周查过电极没移位，再练手臂前抬至水平", unsupported, "满一个月，复查电极位置正常后"]
    - [c2, duration, "每回二三十分钟", "每回一两个小时", unsupported, "每次二十到三十分钟"]
    - [c1, stop_condition, "打嗝不止或两眼发黑要停下就诊", "打嗝不止或两眼发黑喝口水再做", contradicted, "出现眼前发黑、持续打嗝"]
    - [c1, contraindication, "起搏器囊袋积血时先不做", "起搏器囊袋积血时多做以散瘀", contradicted, "囊袋处有血肿的患者"]
- id: zh-n-049
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "回帖：六十岁学易筋经，髋关节不好能练吗"
    text: |-
      我在文化馆教了十五年，说点实在的。易筋经一共十二势，年轻学员整套打三遍，您有髋关节炎，不用求全。像“卧虎扑食”要大弓步趴下去，“三盘落地”要反复深蹲，这两势您别练。先把“韦驮献杵”练好：两脚开立，两臂从前方抬起，屈肘合掌在胸前，指尖斜向上，静静站着。它能调匀呼吸，让心静下来。每回定住半分钟，做四回，中间垂手歇十五秒，每天早上练，肩膀放松，不要用力。什么时候半分钟里呼吸一直平稳，再接着学两臂侧平举的第二势。髋部本身，我建议您加一个现代的动作：侧躺，两膝弯曲，脚跟并拢，把上面的膝盖像贝壳一样打开，练屁股侧面的肌肉，走路就不那么晃。每边十二下，两组，隔天做，微微发酸就行。不管哪个动作，腹股沟一有刺痛就停。股骨头已经塌陷的，都别练，先问骨科。
  claims:
  - {claim_id: c1, title: "易筋经韦驮献杵", goal: "调匀呼吸，静心", dosage: {repetitions: 4, duration: "30秒", rest: "15秒", frequency: "每天早上1次", intensity: "放松不用力"}, progression: "30秒内呼吸一直平稳后，学两臂侧平举的第二势", stop_conditions: ["腹股沟刺痛时停止"], contraindications: ["股骨头塌陷"], evidence_ids: [E1]}
  - {claim_id: c2, title: "侧卧蚌式开合", goal: "加强臀部外侧肌肉", dosage: {sets: 2, repetitions: "每侧12次", frequency: "每周3-4次", intensity: "微微发酸"}, stop_conditions: ["腹股沟刺痛即停"], contraindications: ["股骨头已塌陷者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "易筋经卧虎扑食"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "侧桥弹力带蚌式"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天早上1次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "30秒内呼吸一直平稳后，学三盘落地"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "让髋关节软骨再生"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "双掌全力对压"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腹股沟刺痛时开小一点做完"]}}
    wordings:
    - [c1, action, "站立胸前合掌定势", "反复深蹲起落", contradicted, "屈肘合掌在胸前"]
    - [c2, action, "侧躺屈膝开腿", "侧躺直腿画大圈", unsupported, "把上面的膝盖像贝壳一样打开"]
    - [c1, goal, "使气息平顺、心情安定", "使胸肌发达、手臂粗壮", unsupported, "它能调匀呼吸，让心静下来"]
    - [c2, goal, "减少走路时身体摇晃", "减少走路时脚底疼痛", unsupported, "走路就不那么晃"]
    - [c1, duration, "每次静站三十秒", "每次静站十五分钟", unsupported, "每回定住半分钟"]
    - [c2, intensity, "臀部稍有酸感", "臀部酸到抬不动", contradicted, "微微发酸就行"]
    - [c2, frequency, "两天练一回", "一天练三回", unsupported, "隔天做"]
    - [c1, stop_condition, "大腿根部针扎样痛就别再做", "大腿根部针扎样痛是气通了，接着做", contradicted, "腹股沟一有刺痛就停"]
- id: zh-n-050
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "氣喘病人的運動處方 衛教資料"
    text: |-
      氣喘控制穩定的人不但可以運動，而且應該運動。容易因
      運動發作者，請於開始前15分鐘依醫囑吸藥。乾冷空氣最
      容易刺激氣管，因此冬季戶外長跑並不適合，水肺潛水則
      一律禁止。建議選擇有間歇的項目，如桌球、羽球雙打或
      健走，以提升心肺適能。成人每次30至40分鐘，兒童每次
      20分鐘，每週3至5天，強度為有點喘但仍可對話，每10分
      鐘休息2分鐘。若連續四週都沒有因運動而發作，每次可
      再延長5分鐘。
      平時也可練習用肚子呼吸：半躺，一手放胸口、一手放腹
      部，由鼻子吸氣使腹部隆起，胸口盡量不動，再慢慢吐氣，
      能改善呼吸過淺過快的習慣。每次5分鐘，早晚各一次，
      輕鬆自然即可。
      進行以上任一項時，若出現喘鳴、胸悶或咳個不停，應立
      即停止並使用急救吸入劑。感冒或急性發作期間請勿練習。
      胸腔內科 關心您
  claims:
  - {claim_id: c1, title: "桌球（成人）", goal: "提升心肺適能", dosage: {duration: "30-40分鐘", frequency: "每週3天", intensity: "有點喘但可對話", rest: "每10分鐘休息2分鐘"}, progression: "連續四週未因運動發作，每次延長5分鐘", stop_conditions: ["喘鳴、胸悶或咳不停時停止並用急救吸入劑"], contraindications: ["感冒", "急性發作期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "半躺腹式呼吸", goal: "改善淺快的呼吸習慣", dosage: {duration: "5分鐘", frequency: "每天2次", intensity: "輕鬆自然"}, stop_conditions: ["出現喘鳴、胸悶、持續咳嗽即停並吸急救藥"], contraindications: ["感冒或急性發作期間"], text: "半躺，雙手分放胸腹，鼻吸氣讓腹部隆起，再慢慢吐氣。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "水肺潛水"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "腹部壓沙包抗阻呼吸"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "連續四天未因運動發作，每次延長5分鐘"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "根治過敏體質"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "喘到無法對話"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["喘鳴、胸悶或咳不停時放慢節奏打完"]}}
    wordings:
    - [c1, action, "打乒乓球", "冬季戶外長跑", contradicted, "如桌球、羽球雙打或"]
    - [c2, action, "橫膈膜呼吸", "快速胸式呼吸", contradicted, "由鼻子吸氣使腹部隆起"]
    - [c1, goal, "增進心肺耐力", "預防近視加深", unsupported, "以提升心肺適能"]
    - [c2, goal, "讓呼吸不再又淺又急", "讓鼻子不再過敏", unsupported, "能改善呼吸過淺過快的習慣"]
    - [c1, intensity, "微喘而能交談", "大喘而難以出聲", contradicted, "強度為有點喘但仍可對話"]
    - [c2, frequency, "早上、晚上各一回", "每週一回", unsupported, "早晚各一次"]
    - [c1, stop_condition, "有咻咻聲或胸口悶就停下吸緩解藥", "有咻咻聲或胸口悶先撐十分鐘再說", contradicted, "若出現喘鳴、胸悶或咳個不停"]
    - [c1, contraindication, "感冒時不打", "感冒時戴口罩照打", contradicted, "感冒或急性發作期間請勿練習"]
