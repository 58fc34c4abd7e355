- id: mixed-r-025
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "醫師線上諮詢 #88214"
    text: |-
      王女士您好：五十肩到了僵硬期，可以做毛巾操來增加手往背後伸的角度。好手在上、患手在下，慢慢往上拉，拉到「緊緊的、但還不到痛」的位置停10秒，早晚各做一回。請勿請家人幫忙硬扳。若隔天沒有更痛，每週把停留時間多加5秒，到30秒為止；角度進步後，兩手在毛巾上的距離可以逐漸縮短。鐘擺運動則可手握1公斤水瓶。如果夜間痛醒的情形變多，請先暫停。 骨科 敬覆
  claims:
  - {claim_id: c1, title: "毛巾操", goal: "增加手伸向背後的角度", dosage: {duration: "停10秒", frequency: "早晚各一次", intensity: "緊繃但不痛"}, progression: "隔天沒有更痛就逐週加到30秒", stop_conditions: ["夜間痛醒變多時暫停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "隔天沒有更痛就逐週加到90秒"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "拉到明顯疼痛"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時一次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "如果夜間痛醒的情形變多，請先暫停"}
    wordings:
    - [c1, progression, "角度改善後慢慢縮短兩手距離", "角度改善後慢慢拉開兩手距離", contradicted, "兩手在毛巾上的距離可以逐漸縮短"]
    - [c1, progression, "次日疼痛未加重，每週多停5秒", "次日疼痛未加重，每週多停10秒", unsupported, "每週把停留時間多加5秒"]
    - [c1, progression, "沒有變痛就漸漸延長停留時間", "沒有變痛就手握1公斤水瓶加重", unsupported, "若隔天沒有更痛"]
    - [c1, intensity, "有拉緊的感覺即可", "請家人用力扳到底", contradicted, "緊緊的、但還不到痛"]
    - [c1, intensity, "在無痛範圍內慢慢拉", "在疼痛範圍內快速拉", contradicted, "但還不到痛"]
    - [c1, goal, "讓患手更能往背後伸", "讓斷裂的肌腱癒合", unsupported, "增加手往背後伸的角度"]
- id: mixed-r-026
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "你的第一个引体向上"
    text: |-
      如果你连一个都拉不起来，别担心，我也曾在那儿。离心引体会为你建立背部力量：踩箱子上去，然后尽可能受控地放下自己。只用自身体重，做3组，每组4次，每一组都应该感觉“困难但可控”，而不是像石头一样掉下来。起初下放3秒。每当所有次数都能控制住，就再放慢1秒，直到8秒。到了那一天，去试试完整的引体向上吧。负重腰带是留给能做12个标准引体的人的。原文发表于作者博客
  claims:
  - {claim_id: c1, title: "离心引体向上", goal: "增强背部力量", dosage: {sets: 3, repetitions: 4, intensity: "自重，困难但可控"}, progression: "都能控制后逐步把下放时间延长到8秒", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "都能控制后系上负重腰带"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "负重10公斤，困难但可控"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正脊柱侧弯"}}
    wordings:
    - [c1, progression, "每次都控制得住就多放慢1秒", "每次都控制得住就再加快1秒", contradicted, "就再放慢1秒"]
    - [c1, progression, "能下放8秒后尝试完整引体", "能下放3秒后尝试完整引体", unsupported, "到了那一天，去试试完整的引体向上吧"]
    - [c1, progression, "控制稳定后，下放由3秒渐增至8秒", "控制稳定后，下放由3秒渐增至20秒", unsupported, "直到8秒"]
    - [c1, intensity, "有难度但不失控", "做到失控掉下为止", contradicted, "困难但可控"]
    - [c1, intensity, "不额外负重", "额外负重5公斤", contradicted, "只用自身体重"]
    - [c1, goal, "打好背部力量基础", "打好心肺耐力基础", unsupported, "会为你建立背部力量"]
- id: mixed-r-027
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肿瘤内科健康教育处方"
    text: |-
      化疗期间越躺越乏，适当散步反而能减轻癌因性疲乏。运动量宁小勿大，如果把累的程度从0到10打分，保持在3～4分，回家后半小时内能恢复为好。可先每次走10分钟，每日1次。体力允许时每周增加2～3分钟，争取达到20分钟。输液后的头三天不加量。全部疗程结束以后，才考虑提高到5～6分的快走。发热或血小板低于50×10^9/L时不要锻炼。
      宣教护士签名：________
  claims:
  - {claim_id: c1, title: "散步", goal: "减轻化疗期间的疲乏", dosage: {duration: "每次10分钟", frequency: "每日1次", intensity: "疲劳程度3-4分（满分10分）"}, progression: "体力允许时逐渐增加到20分钟", contraindications: ["发热", "血小板低于50×10^9/L"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "疲劳程度5-6分（满分10分）"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "输液后头三天内增加到20分钟"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "升高白细胞"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "发热或血小板低于50×10^9/L时不要锻炼"}
    wordings:
    - [c1, progression, "体力许可则每周多走两三分钟", "体力许可则每周多走十来分钟", unsupported, "体力允许时每周增加2～3分钟"]
    - [c1, progression, "疗程全部结束后再过渡到快走", "第一个疗程后就过渡到快走", contradicted, "全部疗程结束以后，才考虑提高到5～6分的快走"]
    - [c1, progression, "视体力慢慢加时，输液后三天内不加", "不论体力天天加时，输液后三天内照加", contradicted, "输液后的头三天不加量"]
    - [c1, intensity, "以走完30分钟内能恢复为度", "以走完三小时内能恢复为度", unsupported, "回家后半小时内能恢复为好"]
    - [c1, intensity, "运动量宜小", "运动量宜大", contradicted, "运动量宁小勿大"]
    - [c1, goal, "缓解癌症相关疲劳", "缓解化疗引起的脱发", unsupported, "能减轻癌因性疲乏"]
- id: mixed-r-028
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "养生周刊·站桩答疑"
    text: |-
      常有人夸口一站就是两个钟头，初学者万不可攀比。站桩本为宁心安神，火候全在“松”字：两膝微屈，站到手心发热、背上微微见汗便可收功，若两腿抖个不停，便是过量了。每日清晨一次，头几天五分钟足矣。此后每过七日添五分钟，添至半个钟头，守住即可。手的位置也有次第，先抱于腹前，待肩不酸了，再抬到胸前。站中觉得心慌、眼前发黑，立即停下坐好。
  claims:
  - {claim_id: c1, title: "站桩", goal: "宁心安神", dosage: {duration: "初学5分钟", frequency: "每天早晨1次", intensity: "以手心发热、微微出汗为度"}, progression: "每周加5分钟，加到30分钟", stop_conditions: ["心慌或眼前发黑时立即停下坐好"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "每周加5分钟，加到2小时"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "以双腿持续发抖为度"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "初学30分钟"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌或眼前发黑时闭眼继续站"]}}
    wordings:
    - [c1, progression, "肩不酸后把手从腹前抬到胸前", "肩不酸后把手从腹前举过头顶", unsupported, "待肩不酸了，再抬到胸前"]
    - [c1, progression, "每7天延长5分钟", "每5天延长7分钟", unsupported, "此后每过七日添五分钟"]
    - [c1, progression, "渐增至半小时后维持", "渐增至一小时后维持", contradicted, "添至半个钟头，守住即可"]
    - [c1, intensity, "后背微汗即止", "后背湿透方止", contradicted, "背上微微见汗便可收功"]
    - [c1, intensity, "身体放松，膝盖略弯", "全身绷紧，膝盖深屈", contradicted, "两膝微屈"]
    - [c1, goal, "使心神安定", "使肠胃通畅", unsupported, "站桩本为宁心安神"]
- id: mixed-r-029
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "肱骨外上髁炎保守治疗"
    text: |-
      急性疼痛缓解后即进入负荷期。腕伸肌离心训练旨在促进肌腱重塑，患者前臂置于桌面，由健手帮助抬腕，再用4秒缓慢放下。起始负荷0.5～1 kg，每日1次，3组。训练中允许出现轻度疼痛（VAS≤3），但应在24 h内消退。当3组均可无痛完成时增加0.5 kg，女性一般加至3 kg，男性加至5 kg。肘关节先取屈曲位，后期过渡为伸直位。握力练习另行安排，用最大握力的50%。
  claims:
  - {claim_id: c1, title: "腕伸肌离心训练", goal: "促进肌腱重塑", dosage: {sets: 3, frequency: "每日1次", intensity: "起始0.5-1公斤"}, progression: "3组都无痛后加0.5公斤", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "起始3-5公斤"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每练一次就加0.5公斤"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "腕屈肌离心训练"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日4次"}}}
    wordings:
    - [c1, progression, "后期由屈肘位改为伸肘位", "后期由伸肘位改为屈肘位", contradicted, "肘关节先取屈曲位，后期过渡为伸直位"]
    - [c1, progression, "无痛完成后逐步加重，女性到3公斤", "无痛完成后逐步加重，女性到5公斤", unsupported, "女性一般加至3 kg"]
    - [c1, progression, "做完不痛再加一点重量", "做完不痛再加两组", unsupported, "当3组均可无痛完成时增加0.5 kg"]
    - [c1, intensity, "可有轻度疼痛，一天内须消退", "可有重度疼痛，三天内须消退", contradicted, "但应在24 h内消退"]
    - [c1, intensity, "VAS不高于3分", "VAS不高于5分", contradicted, "允许出现轻度疼痛（VAS≤3）"]
    - [c1, goal, "帮助肌腱重塑", "解除尺神经卡压", unsupported, "旨在促进肌腱重塑"]
- id: mixed-r-030
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "阳康后一动就累怎么恢复"
    text: |-
      这个情况门诊很多见，先别想着跑步。可以在家骑卧式健身车，慢慢把体能找回来。阻力调到最低档，强度很轻，能全程用鼻子呼吸那种，一次就5分钟，隔天一次。同一个量至少保持一周，骑完两天内疲劳都没有反弹，才可以加1到2分钟。能骑到20分钟以前都不要动阻力。记住状态好的那天也别多骑。要是胸痛或者心悸，立刻停，来查心电图。
  claims:
  - {claim_id: c1, title: "卧式健身车", goal: "恢复体能", dosage: {duration: "5分钟", frequency: "隔天一次", intensity: "很轻，最低档阻力"}, progression: "同一运动量维持至少一周且疲劳不反弹，再加1-2分钟", stop_conditions: ["胸痛或心悸立即停止并查心电图"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "哪天状态好就多骑几分钟"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "中等，中档阻力"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "起步20分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跑步"}}
    wordings:
    - [c1, progression, "稳定一周、骑后两天不更累才延长一两分钟", "稳定一周、骑后两天不更累才延长五六分钟", unsupported, "才可以加1到2分钟"]
    - [c1, progression, "骑到20分钟后才考虑加阻力", "骑到10分钟后就考虑加阻力", contradicted, "能骑到20分钟以前都不要动阻力"]
    - [c1, progression, "每个量至少保持7天，无疲劳反弹再小幅加时", "每个量至少保持2天，无疲劳反弹再小幅加时", contradicted, "同一个量至少保持一周"]
    - [c1, intensity, "全程能用鼻呼吸", "需要张口喘气", contradicted, "能全程用鼻子呼吸那种"]
    - [c1, intensity, "低强度", "中高强度", contradicted, "强度很轻"]
    - [c1, goal, "逐步找回体力", "逐步找回嗅觉", unsupported, "慢慢把体能找回来"]
