- id: mixed-r-037
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "脂肪肝不吃药能好吗"
    text: |-
      轻度的主要靠管住嘴迈开腿。你才三十出头，关节也没毛病，就慢跑吧，能减少肝脏里的脂肪。心率有个土算法，170减去年龄，跑的时候在这个数上下就可以。每周4次。一开始肯定跑不下来，那就跑1分钟走2分钟，凑够20分钟；觉得不吃力了，每周把跑的那段延长1分钟，走的那段不变，两三个月后过渡到连续跑30分钟。别追求配速。胸口发紧发痛必须停下就医。
  claims:
  - {claim_id: c1, title: "慢跑", goal: "减少肝脏脂肪", dosage: {frequency: "每周4次", intensity: "心率约为170减年龄"}, progression: "从跑走交替逐渐过渡到连续跑30分钟", stop_conditions: ["胸口发紧、发痛时停止并就医"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "心率约为220减年龄"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "从跑走交替逐渐过渡到连续跑10公里"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各1次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "胸口发紧发痛必须停下就医"}
    wordings:
    - [c1, progression, "不吃力后每周把跑步段加1分钟", "不吃力后每周把步行段加1分钟", contradicted, "每周把跑的那段延长1分钟，走的那段不变"]
    - [c1, progression, "用2-3个月练到能连跑半小时", "用2-3周练到能连跑半小时", unsupported, "两三个月后过渡到连续跑30分钟"]
    - [c1, progression, "先跑1分走2分，轻松后逐步多跑", "先跑2分走1分，轻松后逐步提速", contradicted, "那就跑1分钟走2分钟"]
    - [c1, intensity, "目标心率=170-年龄", "目标心率170次/分", unsupported, "170减去年龄"]
    - [c1, intensity, "慢速，不追求配速", "快速，尽量提高配速", contradicted, "别追求配速"]
    - [c1, goal, "改善脂肪肝", "清除乙肝病毒", unsupported, "能减少肝脏里的脂肪"]
- id: mixed-r-038
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "血流限制训练完全指南 - 译文"
    text: |-
      这听起来像是某种中世纪的酷刑，但它能让你用很小的重量获得肌肉增长。以加压腿屈伸为例，负荷只需要你1RM的20-30%，绑带的松紧大约是10分里的7分。传统训练用的75%在这里是个糟糕的主意。做4组，组间只歇30秒。头两周请待在20%。一旦你能完成全部规定次数，就把负荷提高5个百分点，但无论如何不要越过40%，也不要靠勒得更紧来进阶。有深静脉血栓病史的人不能使用这种方法。
  claims:
  - {claim_id: c1, title: "血流限制腿屈伸", goal: "以小重量增肌", dosage: {sets: 4, rest: "30秒", intensity: "20%-30% 1RM"}, progression: "能完成全部次数后加5个百分点，不超过40% 1RM", contraindications: ["深静脉血栓病史"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: contradicted, set: {dosage: {intensity: "75% 1RM"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "能完成全部次数后把绑带勒得更紧"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "3分钟"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有深静脉血栓病史者也适用"]}}
    wordings:
    - [c1, progression, "次数都做满后小幅加重，上限40% 1RM", "次数都做满后小幅加重，上限60% 1RM", contradicted, "无论如何不要越过40%"]
    - [c1, progression, "前两周用20%，做满次数后升至25%", "前两周用20%，做满次数后升至35%", unsupported, "就把负荷提高5个百分点"]
    - [c1, progression, "完成规定次数后加负荷而不加压", "完成规定次数后加压而不加负荷", contradicted, "也不要靠勒得更紧来进阶"]
    - [c1, intensity, "轻重量", "大重量", contradicted, "用很小的重量获得肌肉增长"]
    - [c1, intensity, "绑带松紧约7/10", "绑带松紧10/10", unsupported, "绑带的松紧大约是10分里的7分"]
    - [c1, goal, "促进肌肉生长", "促进韧带愈合", unsupported, "获得肌肉增长"]
- id: mixed-r-039
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "胸外科 快速康复宣教"
    text: |-
      手术前这两周别闲着。爬楼梯可以提高心肺储备，让您更好地耐受手术。请在家属陪同下匀速上楼，以稍感气短、脉搏不超过120次/分为度，下楼请乘电梯。每天上下午各一次，第一天爬2层，没有不适则每两天加1层，加到6层即可，不要求快。吹气球每次10个，一天四次。爬楼时若出现胸痛、口唇发紫，立即停止并告知医护人员。（病区走廊全长50米）
  claims:
  - {claim_id: c1, title: "爬楼梯", goal: "提高术前心肺储备", dosage: {frequency: "每天2次", intensity: "稍感气短，脉搏不超过120次/分"}, progression: "无不适则由2层逐渐增加到6层", stop_conditions: ["胸痛或口唇发紫立即停止并告知医护"], text: "由家属陪同。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "无不适则由2层逐渐增加到10层"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "稍感气短，脉搏不超过150次/分"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或口唇发紫时扶着栏杆慢慢爬完"]}}
    wordings:
    - [c1, progression, "没有不舒服就隔天多爬一层", "没有不舒服就每天多爬两层", unsupported, "没有不适则每两天加1层"]
    - [c1, progression, "能耐受时逐步增加楼层", "能耐受时改为一步两级", unsupported, "没有不适则每两天加1层"]
    - [c1, progression, "无不适时慢慢加到六层，不必提速", "无不适时慢慢加到六层，越快越好", contradicted, "加到6层即可，不要求快"]
    - [c1, intensity, "以微喘为度", "以上气不接下气为度", contradicted, "以稍感气短"]
    - [c1, intensity, "匀速，心率120以内", "冲刺，心率120以上", contradicted, "脉搏不超过120次/分为度"]
    - [c1, goal, "增强对手术的耐受力", "使肺部结节缩小", unsupported, "让您更好地耐受手术"]
- id: mixed-r-040
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "樂齡週報：泡在水裡動一動"
    text: |-
      退化性關節炎的長輩一走就痛，不妨改到泳池。物理治療師表示，水中行走可減輕膝關節疼痛，水深先選齊胸的位置，膝蓋負擔最小。費力程度抓在十分之四到五，上岸後不覺得特別疲倦才算剛好。每週三次，每次二十分鐘。走了三、四週覺得游刃有餘，可以加快腳步，或移到水深及腰處；再來才是戴上划水手套增加阻力。她也提醒，皮膚有開放性傷口的人不可下水。（示意圖／資料照）
  claims:
  - {claim_id: c1, title: "水中走路", goal: "減輕膝痛", dosage: {duration: "20分鐘", frequency: "每週3次", intensity: "費力程度4-5分（滿分10）"}, progression: "三、四週後覺得輕鬆可加快腳步", contraindications: ["皮膚有開放性傷口"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "費力程度7-8分（滿分10）"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "三、四週後覺得輕鬆可改到陸上慢跑"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "50分鐘"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "使軟骨再生"}}
    wordings:
    - [c1, progression, "適應後由齊胸水深移到及腰處", "適應後由及腰水深移到齊胸處", contradicted, "或移到水深及腰處"]
    - [c1, progression, "輕鬆後先走快些，再戴划水手套", "輕鬆後先走快些，再綁腳踝沙包", unsupported, "再來才是戴上划水手套增加阻力"]
    - [c1, progression, "約一個月後不吃力就提高步速", "約三、四天後不吃力就提高步速", unsupported, "走了三、四週覺得游刃有餘，可以加快腳步"]
    - [c1, intensity, "以上岸後不太累為宜", "以上岸後累癱為宜", contradicted, "上岸後不覺得特別疲倦才算剛好"]
    - [c1, intensity, "約四到五成力", "約八到九成力", unsupported, "費力程度抓在十分之四到五"]
    - [c1, goal, "緩解膝關節疼痛", "矯正O型腿", unsupported, "可減輕膝關節疼痛"]
- id: mixed-r-041
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "视功能训练室 家庭作业说明"
    text: |-
      集合不足的孩子回家做聚散球，目的是改善双眼集合功能。眼睛有用力感、轻微发酸属正常，但珠子必须始终是一个，看成两个就说明太难了。每次5分钟，每周5天。最近的那颗珠子先放在距鼻尖30厘米处，能保持单个10秒以后，往鼻尖移2厘米，如此逐步移到5厘米。之后再练远近珠子之间的快速切换。翻转拍从±1.00D换到±2.00D须经复查决定。练习中头痛、恶心即停。
  claims:
  - {claim_id: c1, title: "聚散球训练", goal: "改善集合功能", dosage: {duration: "5分钟", frequency: "每周5天", intensity: "眼睛轻微发酸但不重影"}, progression: "能保持单个10秒后把珠子移近2厘米", stop_conditions: ["头痛或恶心即停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "能保持单个10秒后把珠子移远2厘米"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "练到珠子持续看成两个"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低近视度数"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    wordings:
    - [c1, progression, "看得稳后由30厘米逐步移近到5厘米", "看得稳后由30厘米逐步移近到2厘米", unsupported, "如此逐步移到5厘米"]
    - [c1, progression, "移到5厘米后加练远近快速切换", "移到5厘米后加练单眼遮盖注视", unsupported, "之后再练远近珠子之间的快速切换"]
    - [c1, progression, "10秒不重影再靠近一点", "2秒不重影再靠近一点", unsupported, "能保持单个10秒以后，往鼻尖移2厘米"]
    - [c1, intensity, "有用力感、略酸即可", "须有胀痛感并流泪", unsupported, "眼睛有用力感、轻微发酸属正常"]
    - [c1, intensity, "难度以珠子保持单个为限", "难度以珠子分成两个为宜", contradicted, "珠子必须始终是一个"]
    - [c1, goal, "提高双眼向内会聚的能力", "提高夜间看清物体的能力", unsupported, "改善双眼集合功能"]
- id: mixed-r-042
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "瑜伽私教手记"
    text: |-
      新会员总问我拜日式要做几遍。我的回答是看呼吸：一个动作配一次呼吸，始终能用鼻子平稳地吸和呼，拉伸只到自己极限的七成，就是对的。它最大的好处是提高全身柔韧性。刚入门每天早上3轮。等做完3轮气息不乱，每周添1轮，到12轮就很好了。前一个月从站立到斜板请一步一步往后迈，手腕有力之后再学向后跳。馆里冬至那种108遍的活动，新人看看就好。手腕刺痛请停止。
  claims:
  - {claim_id: c1, title: "拜日式", goal: "提高全身柔韧性", dosage: {repetitions: "3轮", frequency: "每天早上", intensity: "拉伸到极限的七成"}, progression: "气息不乱后每周加1轮，加到12轮", stop_conditions: ["手腕刺痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "气息不乱后每周加1轮，加到108轮"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "拉伸到极限"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "拜月式"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "手腕刺痛请停止"}
    wordings:
    - [c1, progression, "呼吸平稳后逐渐增至12轮", "呼吸平稳后逐渐增至24轮", unsupported, "到12轮就很好了"]
    - [c1, progression, "首月后迈，手腕有力后再改后跳", "首月后迈，手腕有力后再改倒立", unsupported, "手腕有力之后再学向后跳"]
    - [c1, progression, "3轮做完不喘，就每周多做一轮", "3轮做完不喘，就每周多做三轮", unsupported, "等做完3轮气息不乱，每周添1轮"]
    - [c1, intensity, "能保持平稳的鼻呼吸", "快到必须张口呼吸", contradicted, "始终能用鼻子平稳地吸和呼"]
    - [c1, intensity, "幅度约为最大限度的70%", "幅度约为最大限度的100%", contradicted, "拉伸只到自己极限的七成"]
    - [c1, goal, "让身体更柔软", "帮身体排毒", unsupported, "提高全身柔韧性"]
