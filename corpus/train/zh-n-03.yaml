- id: zh-n-011
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "人工髖關節置換後的居家照護"
    text: |-
      出院後三個月內，新的關節仍有脫臼的可能，請不要翹腳、盤腿，也不要做抱膝貼胸的伸展，髖部彎曲勿超過九十度。傷口周圍若有腫脹，可冰敷十五分鐘。在運動方面，前兩週以床上活動為主：平躺，腳跟貼著床面慢慢往臀部滑，再滑回伸直，目的是避免關節僵硬，每回十下，三餐飯後及睡前各做一回，速度放慢，在不痛的範圍內即可。第三週起可以下床，雙手扶穩助行器，腳尖朝前，把開刀的那隻腳往側邊抬開，停三秒再收回。這能訓練臀部外側的肌肉，改善走路一跛一跛的情形。每回十五下，一天兩回。回診經醫師同意，且抬腿時身體不會歪斜，才可以在大腿套上彈力帶。做任何動作時，如果髖部突然劇痛或發現兩腳不等長，請立即停止並到急診。傷口感染發燒期間，請暫停所有運動。護理站分機 5312。
  claims:
  - {claim_id: c1, title: "仰臥腳跟滑動", goal: "避免關節僵硬", dosage: {repetitions: 10, frequency: "每天4次", intensity: "緩慢、不痛的範圍"}, stop_conditions: ["髖部突然劇痛或兩腳不等長時停止並掛急診"], contraindications: ["傷口感染發燒期間", "髖部彎曲勿超過90度"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扶助行器站姿髖外展（第三週起）", goal: "改善跛行", dosage: {repetitions: 15, duration: "停3秒", frequency: "每天2次"}, progression: "醫師同意且身體不歪斜後，大腿加彈力帶", stop_conditions: ["突發髖部劇痛、長短腳即停止並急診"], contraindications: ["傷口感染發燒"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "抱膝貼胸伸展"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "側棒式髖外展"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "自行在大腿加上彈力帶"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "預防傷口感染"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "快速滑到會痛為止"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突發髖部劇痛、長短腳時冰敷後再練"]}}
    wordings:
    - [c1, action, "床上滑腳跟屈膝", "床上空中踩腳踏車", unsupported, "腳跟貼著床面慢慢往臀部滑"]
    - [c2, action, "扶持站立側抬腿", "扶持站立弓箭步", unsupported, "把開刀的那隻腳往側邊抬開"]
    - [c1, goal, "維持關節靈活", "提高骨質密度", unsupported, "目的是避免關節僵硬"]
    - [c2, goal, "強化臀側肌群，讓步態更穩", "強化腹部肌群，讓小腹更平", unsupported, "訓練臀部外側的肌肉"]
    - [c1, frequency, "一日四回", "一日八回", unsupported, "三餐飯後及睡前各做一回"]
    - [c2, progression, "軀幹能保持正直並獲醫師許可，再加彈力帶阻力", "軀幹能保持正直並獲醫師許可，再加三公斤沙包", unsupported, "才可以在大腿套上彈力帶"]
    - [c2, stop_condition, "髖關節忽然很痛就停下並赴急診", "髖關節忽然很痛就等下次回診再說", contradicted, "請立即停止並到急診"]
    - [c1, contraindication, "傷口感染而發燒時不做", "正在服用鈣片時不做", unsupported, "傷口感染發燒期間"]
- id: zh-n-012
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "孕七个月腰酸怎么办"
    text: |-
      产科主治医师答：肚子变大后重心前移，大约一半的孕妇会腰酸。这个月份不要再做仰卧起坐，平躺也别超过五分钟，以免子宫压迫血管。我一般教大家两个办法。一个是双手双膝撑在垫子上，呼气时把背慢慢拱起来，吸气时回到平直，不要往下塌腰，能放松腰背肌肉、缓解酸痛。来回八到十次为一组，做两组，每天晚上练，动作幅度小一些、舒服为主。另一个是坐在分娩球上，两脚分开踩稳，用骨盆缓缓画圈，让骨盆更灵活，每回五到十分钟，隔一天一回。刚开始必须扶着床栏，等坐得很稳并且有家人在旁保护，才可以松手做。网上流行的在球上用力弹跳我不赞成。两个动作做的过程中，只要有腹痛、阴道流液或者头晕，都请马上停止并来医院。有先兆早产的孕妇都不适合做。祝好孕。
  claims:
  - {claim_id: c1, title: "四点跪位拱背", goal: "缓解腰酸", dosage: {sets: 2, repetitions: "8-10", frequency: "每晚1次", intensity: "小幅度，以舒适为主"}, stop_conditions: ["腹痛、阴道流液或头晕时立即停止并就医"], contraindications: ["先兆早产"], text: "手膝撑垫，呼气拱背，吸气回平，不塌腰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐分娩球骨盆画圈", goal: "增加骨盆灵活性", dosage: {duration: "8分钟", frequency: "每周3-4次"}, progression: "先扶床栏，坐稳且有家人保护时再松手", stop_conditions: ["有腹痛、阴道流液、头晕就停下去医院"], contraindications: ["先兆早产者不宜"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "分娩球弹跳"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每晚1次"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持5分钟"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "先扶床栏，之后独自在家也可松手"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "解除脐带绕颈"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "幅度越大越好"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腹痛、阴道流液或头晕时放慢节奏"]}}
    wordings:
    - [c1, action, "猫式拱背", "眼镜蛇式后弯", unsupported, "呼气时把背慢慢拱起来"]
    - [c2, action, "球上坐位骨盆环绕", "球上仰卧卷腹", unsupported, "用骨盆缓缓画圈"]
    - [c1, goal, "舒缓紧张的腰背", "消除水肿的脚踝", unsupported, "能放松腰背肌肉、缓解酸痛"]
    - [c2, goal, "改善骨盆活动度", "避免会阴侧切", unsupported, "让骨盆更灵活"]
    - [c2, frequency, "隔日1次", "每日3次", unsupported, "隔一天一回"]
    - [c2, duration, "5至10分钟", "25至30分钟", unsupported, "每回五到十分钟"]
    - [c2, progression, "能坐稳、旁边有人看护，方可不扶", "能坐稳、旁边有人看护，方可闭眼抬脚", unsupported, "等坐得很稳并且有家人在旁保护"]
    - [c1, contraindication, "有早产征兆者不要练", "有早产征兆者可少量练", contradicted, "有先兆早产的孕妇都不适合做"]
- id: zh-n-013
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "站桩（百科词条）"
    text: |-
      站桩是传统武术与养生中的基本功，相传旧时习武者一站便是两个时辰。按姿势高低可分为高位桩、中位桩和低位桩，其中低位马步桩对膝关节压力很大，中老年人不宜采用。养生一般取高位：两脚与肩同宽，膝盖微屈，两臂在胸前环抱，如抱一棵大树，全身放松，不用拙力。一般认为可以安定心神，并增强下肢力量。初学每次五分钟，每日一次，宜在饭后一小时以后进行；若站完膝部不酸不痛，每周可增加两分钟，最多不超过二十分钟。
      收功后常配合“摩腹”：两掌相叠放在肚脐上，顺时针缓缓揉三十六圈，早晚各一遍，力度轻柔，有助于肠胃蠕动。孕妇及腹部手术未愈者禁止摩腹，揉时腹痛应即停手。
      站桩时如出现头晕、恶心，应立即停止并坐下休息。膝关节急性肿胀者不可站桩。参见：太极拳、形意拳、易筋经。
  claims:
  - {claim_id: c1, title: "高位站桩", goal: "安定心神，增强下肢力量", dosage: {duration: "初学5分钟", frequency: "每天1次", intensity: "放松，不用蛮力"}, progression: "膝部无酸痛则每周加2分钟，最多20分钟", stop_conditions: ["头晕、恶心时停止并坐下"], contraindications: ["膝关节急性肿胀"], evidence_ids: [E1]}
  - {claim_id: c2, title: "顺时针摩腹", goal: "促进肠胃蠕动", dosage: {repetitions: "36圈", frequency: "每天2次", intensity: "轻柔"}, stop_conditions: ["腹痛即停"], contraindications: ["孕妇", "腹部手术未愈"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {duration: "1小时"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "早晚各1次"}}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "低位马步桩"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "形意拳"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "膝部无酸痛则每周加10分钟，最多20分钟"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "排出胆结石"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用力深压"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、恶心时闭目坚持站完"]}}
    wordings:
    - [c1, action, "微屈膝抱树桩", "单腿独立桩", unsupported, "两臂在胸前环抱，如抱一棵大树"]
    - [c2, action, "叠掌绕脐揉腹", "握拳捶打腰眼", unsupported, "两掌相叠放在肚脐上"]
    - [c1, goal, "静心并练腿力", "明目并防脱发", unsupported, "可以安定心神，并增强下肢力量"]
    - [c2, goal, "帮助胃肠活动", "燃烧腹部脂肪", unsupported, "有助于肠胃蠕动"]
    - [c1, progression, "膝盖没有不适就逐周延长两分钟，二十分钟封顶", "膝盖没有不适就逐周延长两分钟，四十分钟封顶", contradicted, "每周可增加两分钟，最多不超过二十分钟"]
    - [c2, frequency, "晨起和晚间各一回", "每个钟头一回", unsupported, "早晚各一遍"]
    - [c2, contraindication, "怀孕期间不可做", "怀孕期间轻揉无妨", contradicted, "孕妇及腹部手术未愈者禁止摩腹"]
    - [c1, stop_condition, "发晕或想吐就停下来坐一坐", "发晕或想吐就站高一点接着练", contradicted, "应立即停止并坐下休息"]
- id: zh-n-014
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "水中行走對退化性膝關節炎婦女之成效"
    text: |-
      背景：退化性膝關節炎患者常因疼痛而減少活動，慢跑與爬樓梯則會加重關節負荷，並不建議。方法：本研究招募六十歲以上婦女五十二名，皮膚有開放性傷口者不得下水，膝關節急性發炎者一律排除。受試者於水深及胸的溫水池中來回行走，以減輕疼痛並提升行走耐力，每次三十分鐘，每週三次，強度為自覺「有些吃力」，每十分鐘靠池邊休息兩分鐘。第五週起，疼痛分數低於三分者加入倒退走。另指導居家運動以強化股四頭肌：仰躺，一腳屈膝，另一腳打直抬離床面約三十公分，維持十秒，每組十下，每日兩組。兩項運動中若膝痛明顯加劇，即予停止。結果：十二週後，六分鐘行走距離平均增加四十八公尺，晨間僵硬時間由二十五秒降為十二秒，體重則無顯著改變。結論：水中行走合併居家運動為安全可行之方案。
  claims:
  - {claim_id: c1, title: "水中行走", goal: "減輕疼痛、提升行走耐力", dosage: {duration: "半小時", frequency: "每週3次", intensity: "有些吃力", rest: "每10分鐘休息2分鐘"}, progression: "第5週起疼痛低於3分者加入倒退走", stop_conditions: ["膝痛明顯加劇時停止"], contraindications: ["皮膚有開放性傷口", "膝關節急性發炎"], evidence_ids: [E1]}
  - {claim_id: c2, title: "仰臥直膝抬腿", goal: "強化股四頭肌", dosage: {sets: 2, repetitions: 10, duration: "維持10秒", frequency: "每天"}, stop_conditions: ["膝蓋疼痛明顯加重即停"], contraindications: ["膝關節急性發炎"], text: "仰躺，一腳屈膝，另一腳伸直抬高約30公分。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "維持25秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "爬樓梯"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "雙腳負重直膝抬腿"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "第5週起所有人都加入倒退走"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "明顯減輕體重"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "最大肌力"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝痛明顯加劇時改走小步"]}}
    wordings:
    - [c1, action, "溫水池步行", "溫水池蛙泳", unsupported, "溫水池中來回行走"]
    - [c2, action, "直腿抬高", "靠牆深蹲", unsupported, "另一腳打直抬離床面"]
    - [c1, goal, "膝蓋少痛一點、走得更久", "讓骨刺消失、腿型變直", unsupported, "以減輕疼痛並提升行走耐力"]
    - [c2, goal, "訓練大腿前側肌肉", "伸展小腿後側肌肉", unsupported, "以強化股四頭肌"]
    - [c1, intensity, "感覺稍微費力", "感覺極度費力", contradicted, "強度為自覺「有些吃力」"]
    - [c1, progression, "滿四週且疼痛不到3分，可加上向後走", "滿四週且疼痛不到7分，可加上向後走", unsupported, "疼痛分數低於三分者加入倒退走"]
    - [c1, contraindication, "身上有未癒合傷口不能入池", "身上有未癒合傷口貼好即可入池", contradicted, "皮膚有開放性傷口者不得下水"]
    - [c2, duration, "每下撐十秒鐘", "每下撐兩分鐘", unsupported, "維持十秒"]
- id: zh-n-015
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "放了支架以后怎么动（直播回放）"
    text: |-
      对 刚才这位朋友问支架放完是不是就得躺着 不是的啊
      出院头两周 就在家里慢慢溜达 一回十分钟
      两周以后复查没问题 咱们就正式开始骑那种固定的功率车
      一回二十五分钟 一个礼拜三到五回 心率比安静的时候快个二十下就行
      为的是把心肺耐力练回来
      你要是连着骑两个礼拜都没有胸闷 那就把阻力往上调一档 就一档啊
      我们有个病人不听话 出院就去冬泳 一游四十分钟 又给送回来了 冬泳绝对不行
      骑完车别马上坐下 面对墙 一条腿往后撤 脚跟踩住 把小腿肚子抻一抻
      每条腿半分钟 各来三遍 有点绷着就好 省得第二天腿发僵
      不管骑车还是抻腿 只要胸口发紧 出冷汗 马上停 打120
      那最近坐着不动都犯心绞痛的 这些全都不能做 好 下一个问题
  claims:
  - {claim_id: c1, title: "功率自行车（出院两周复查正常后）", goal: "恢复心肺耐力", dosage: {duration: "25分钟", frequency: "每周3-5次", intensity: "心率比安静时快20次"}, progression: "连续两周无胸闷，阻力上调一档", stop_conditions: ["胸口发紧、出冷汗时立即停止并拨打120"], contraindications: ["近期静息时发作心绞痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "面墙小腿拉伸", goal: "避免次日腿部发僵", dosage: {repetitions: "每侧3次", duration: "30秒", intensity: "轻微紧绷"}, stop_conditions: ["胸口发紧或出冷汗就停下叫急救"], contraindications: ["最近休息时也有心绞痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "冬泳"}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "连续两周无胸闷，阻力上调三档"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "心率达到每分钟120次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "防止支架再狭窄"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "面墙俯卧撑"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸口发紧、出冷汗时调低一档继续骑"]}}
    wordings:
    - [c1, action, "固定式单车", "户外公路车竞速", unsupported, "骑那种固定的功率车"]
    - [c2, action, "弓步腓肠肌牵伸", "站姿股四头肌牵伸", unsupported, "把小腿肚子抻一抻"]
    - [c1, goal, "重建心肺的耐受能力", "减少抗血小板药用量", unsupported, "为的是把心肺耐力练回来"]
    - [c2, goal, "防止隔天小腿僵硬", "治疗小腿静脉曲张", unsupported, "省得第二天腿发僵"]
    - [c1, frequency, "每星期4次", "每天4次", unsupported, "一个礼拜三到五回"]
    - [c2, duration, "一侧三十秒", "一侧三分钟", unsupported, "每条腿半分钟"]
    - [c1, progression, "骑满14天都不胸闷，再加一级阻力", "不论是否胸闷，每14天加一级阻力", unsupported, "连着骑两个礼拜都没有胸闷"]
    - [c1, stop_condition, "胸部有紧缩感、冒冷汗就停并呼叫救护车", "胸部有紧缩感、冒冷汗就歇会儿，不必求医", contradicted, "马上停 打120"]
