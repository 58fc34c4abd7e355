- id: zh-n-036
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "腹部手术后早期活动告知书"
    text: |-
      术后躺得越久，肠子醒得越慢。一般患者在术后24～48
      小时排气，早下床可以促进肠蠕动、减少肠粘连。术后
      第一天，请在护士搀扶下床边站立3分钟。第二天起沿病
      区走廊慢走，每次10分钟，每天4次，以不感到疲劳为
      度；80岁以上者每次5分钟。若走完不头晕、切口不痛，
      次日每次可多走5分钟。下床前请系好腹带。
      痰液积在肺里会引起肺炎，所以还要练习咳嗽。坐起，
      抱一个枕头压住切口，深吸一口气，屏住2秒，再短促有
      力地咳出。每回咳3下，两下之间休息半分钟，白天每2
      小时一回。
      出院后两个月内不做仰卧起坐，不提5公斤以上重物。
      走路或咳嗽时如切口突然大量渗液、有崩开感，立即停
      止并呼叫医护人员。有活动性出血者禁止上述活动。
      患者签名：＿＿＿＿　日期：＿＿＿＿
  claims:
  - {claim_id: c1, title: "走廊慢走（术后第二天起）", goal: "促进肠蠕动，减少肠粘连", dosage: {duration: "10分钟", frequency: "每天4次", intensity: "不感到疲劳"}, progression: "走后不头晕、切口不痛，次日每次加5分钟", stop_conditions: ["切口大量渗液或有崩开感时停止并呼叫医护"], contraindications: ["活动性出血"], evidence_ids: [E1]}
  - {claim_id: c2, title: "抱枕护切口咳嗽", goal: "排痰，预防肺炎", dosage: {repetitions: 3, rest: "30秒", frequency: "白天每2小时1次", intensity: "短促有力"}, stop_conditions: ["切口突然大量渗液、有崩开感即停并呼叫"], contraindications: ["有活动性出血者"], text: "坐起用枕头压住切口，深吸气后屏2秒再咳出。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "走廊慢跑"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "走后不头晕、切口不痛，次日每次加20分钟"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "收紧腹部赘肉"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "走到明显疲劳"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["切口大量渗液、有崩开感时压紧枕头再咳"]}}
    wordings:
    - [c1, action, "病区内缓步行走", "病区内爬楼梯", unsupported, "区走廊慢走"]
    - [c2, action, "按压伤口的有效咳嗽", "头低脚高的体位引流", unsupported, "抱一个枕头压住切口"]
    - [c1, goal, "帮助肠道功能早点恢复", "帮助肝功能早点恢复", unsupported, "早下床可以促进肠蠕动"]
    - [c2, goal, "咳出积痰以免肺部感染", "咳出积气以免肩膀酸痛", unsupported, "痰液积在肺里会引起肺炎"]
    - [c1, frequency, "一日走四趟", "一日走十趟", unsupported, "每天4次"]
    - [c1, progression, "没有头晕和伤口痛，第二天每趟延长五分钟", "即使头晕伤口痛，第二天每趟也延长五分钟", contradicted, "若走完不头晕、切口不痛"]
    - [c1, intensity, "不累为宜", "越累越好", contradicted, "以不感到疲劳为"]
    - [c2, contraindication, "仍在出血的患者不做", "留有胃管的患者不做", unsupported, "有活动性出血者禁止上述活动"]
- id: zh-n-037
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "孕晚期腿肿抽筋 助产士教你两招"
    text: |-
      姐妹们 到了孕晚期 十个里有七个腿会肿 还有人一晚上抽筋三四回
      第一招对付肿 坐在沙发上 把腿搁在小凳子上 用脚尖在空中慢慢画圈
      顺时针十五圈 逆时针十五圈 一天做三回 轻轻松松地转就行
      第二招是预防夜里抽筋的 坐在床上腿伸直 拿条长毛巾套住前脚掌 往自己这边拉
      小腿肚有拉开的感觉 但是不疼 就停在那儿 数二十秒
      每条腿三次 中间松开歇十秒 每天睡前做一回
      做了一个礼拜 觉得不怎么紧了 可以加到三十秒
      注意啊 别使劲绷脚背 一绷就抽 也别学网上那个靠墙倒立抬腿 躺二十分钟 肚子压着血管 很危险
      这两招做的时候 要是肚子一阵阵发紧 就马上停
      还有 如果只有一条腿肿 而且又红又痛 可能是血栓 那就都不能做 直接去医院
      觉得有用记得收藏
  claims:
  - {claim_id: c1, title: "坐位垫腿踝关节绕环", goal: "减轻腿肿", dosage: {repetitions: "每个方向15圈", frequency: "每天3次", intensity: "轻松"}, stop_conditions: ["肚子阵阵发紧时马上停止"], contraindications: ["单腿肿且红痛时不做，应就医"], evidence_ids: [E1]}
  - {claim_id: c2, title: "毛巾小腿拉伸", goal: "预防夜间抽筋", dosage: {repetitions: "每侧3次", duration: "20秒", rest: "10秒", frequency: "每晚睡前1次", intensity: "有拉伸感但不痛"}, progression: "一周后不太紧了可加到半分钟", stop_conditions: ["腹部一阵阵发紧即停"], contraindications: ["单侧腿红肿疼痛者禁做并去医院"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每晚3-4次"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "靠墙倒立抬腿"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "一周后不太紧了可加到两分钟"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "帮助胎头入盆"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "拉到小腿发痛"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肚子阵阵发紧时深呼吸继续转"]}}
    wordings:
    - [c1, action, "坐着转脚踝", "站着踮脚跳", unsupported, "用脚尖在空中慢慢画圈"]
    - [c2, action, "长坐位毛巾勾脚牵伸", "长坐位用力绷脚背", contradicted, "拿条长毛巾套住前脚掌"]
    - [c1, goal, "缓解下肢水肿", "缓解胃部反酸", unsupported, "第一招对付肿"]
    - [c2, goal, "减少睡觉时小腿痉挛", "减少睡觉时起夜", unsupported, "第二招是预防夜里抽筋的"]
    - [c1, frequency, "每日三遍", "隔日一遍", unsupported, "一天做三回"]
    - [c2, progression, "练满七天紧绷感减轻，延长至30秒", "练满七天紧绷感减轻，改站在台阶边做", unsupported, "可以加到三十秒"]
    - [c2, stop_condition, "出现一阵一阵的宫缩感就中止", "宫缩感持续两小时以上才中止", contradicted, "要是肚子一阵阵发紧 就马上停"]
    - [c1, contraindication, "一侧腿又肿又红又疼时不可做", "一侧腿又肿又红又疼时多转几圈", contradicted, "如果只有一条腿肿 而且又红又痛"]
- id: zh-n-038
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "周邊動脈疾病之運動治療建議（摘錄）"
    text: |-
      間歇性跛行病人常在行走三至五分鐘後出現小腿痠痛。步行訓練為第一線治療，可延長無痛行走距離。建議於平地行走至中度痠痛，坐下休息約三分鐘，緩解後再走，每次累計三十至四十五分鐘，每週三次。當病人能連續行走十分鐘而未達中度痠痛，可將速度每小時提高零點三公里。文獻中亦有以爬山作為訓練者，惟證據不足，本建議不予採納。
      無法久走者，可在床上做姿勢變換運動以促進足部血液循環：先平躺把雙腳墊高兩分鐘，再坐起讓雙腳垂在床緣並活動腳趾，最後平躺休息。一個循環約十分鐘，每回做三個循環，每日兩回。
      進行任一運動時，若發生胸痛，或足部變得蒼白冰冷且休息後不恢復，應立即停止並就醫。足部已有潰瘍或壞疽者，不適用上述兩項運動。病人每日應花五分鐘檢查雙腳，並避免以熱水泡腳。
  claims:
  - {claim_id: c1, title: "平地間歇步行", goal: "延長無痛行走距離", dosage: {duration: "累計30-45分鐘", frequency: "每週3次", intensity: "走到中度痠痛", rest: "約3分鐘"}, progression: "能連走10分鐘未達中度痠痛後，時速提高0.3公里", stop_conditions: ["胸痛，或足部蒼白冰冷且休息不恢復時停止就醫"], contraindications: ["足部潰瘍或壞疽"], evidence_ids: [E1]}
  - {claim_id: c2, title: "床上抬腿垂足運動", goal: "促進足部血液循環", dosage: {repetitions: "3個循環", duration: "每循環約10分鐘", frequency: "每天2次"}, stop_conditions: ["胸痛或腳蒼白冰冷、休息也不恢復即停並就醫"], contraindications: ["足部潰瘍", "壞疽"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "累計3-5分鐘"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "爬山"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "綁沙包懸空抬腿"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能連走10分鐘未達中度痠痛後，時速提高2公里"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "治療灰指甲"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "走到劇痛無法忍受"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛時坐三分鐘再繼續走"]}}
    wordings:
    - [c1, action, "走走停停的步行訓練", "跑跑停停的衝刺訓練", unsupported, "緩解後再走"]
    - [c2, action, "下肢抬高與下垂交替運動", "下肢冷熱水交替浸泡", unsupported, "再坐起讓雙腳垂在床緣並活動腳趾"]
    - [c1, goal, "走更遠才會痛", "讓血壓不必吃藥", unsupported, "可延長無痛行走距離"]
    - [c2, goal, "改善腳部血流", "改善腳部外翻", unsupported, "以促進足部血液循環"]
    - [c1, duration, "每回合計40分鐘", "每回合計80分鐘", unsupported, "每次累計三十至四十五分鐘"]
    - [c1, intensity, "小腿中等程度痠痛就歇", "小腿痛到極限才歇", contradicted, "行走至中度痠痛"]
    - [c1, progression, "連續十分鐘都不太痠痛，再稍微加快", "每走一次就加快一些", unsupported, "當病人能連續行走十分鐘而未達中度痠痛"]
    - [c2, contraindication, "腳上有潰爛或組織壞死者不做", "腳上有潰爛或組織壞死者更應做", contradicted, "足部已有潰瘍或壞疽者"]
- id: zh-n-039
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "公园健身器材，老人怎么用才不伤身"
    text: |-
      记者在滨河公园看到，一位大爷把下巴挂在吊带上来回荡，自称每天“吊脖子”二十分钟。市老年医院康复科主任吴建平连连摆手：这可能损伤脊髓，任何人都不要模仿。他说，器材用对了还是有好处的。比如那种两脚各踩一个踏板、前后交替摆腿的“太空漫步机”，可以活动髋关节。双手要握紧横杠，摆幅小一点，节奏放慢，每次五到八分钟，每天一次；换过髋关节的人不能用。再如墙上那对带手柄的大转盘，两手握住慢慢转，能保持肩膀灵活，正反各转十圈为一组，做两组，中间休息一分钟，隔天一次，不要借惯性猛甩。如果转两周肩膀都没有酸痛，可以增加到三组。肩袖撕裂者不要转。吴建平提醒，使用任何器材时感到头晕或关节疼痛，都应马上停下来。冬天最好等太阳出来一小时后再出门。
  claims:
  - {claim_id: c1, title: "太空漫步机", goal: "活动髋关节", dosage: {duration: "6分钟", frequency: "每天1次", intensity: "小幅度、慢节奏"}, stop_conditions: ["头晕或关节疼痛时马上停止"], contraindications: ["髋关节置换术后"], evidence_ids: [E1]}
  - {claim_id: c2, title: "肩关节大转盘", goal: "保持肩部灵活", dosage: {sets: 2, repetitions: "正反各10圈", rest: "1分钟", frequency: "每周3-4次", intensity: "缓慢"}, progression: "两周无肩部酸痛后增至3组", stop_conditions: ["头晕、关节痛即停"], contraindications: ["肩袖撕裂"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊脖子"}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "双手离杠太空漫步"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "两周无肩部酸痛后增至6组"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "治疗腰椎滑脱"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "大幅度快速摆动"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、关节痛时换个方向转"]}}
    wordings:
    - [c1, action, "漫步机前后摆腿", "扭腰盘左右转腰", unsupported, "前后交替摆腿"]
    - [c2, action, "双手转肩轮", "双手拉单杠", unsupported, "两手握住慢慢转"]
    - [c1, goal, "让胯部活动开", "让视力更清楚", unsupported, "可以活动髋关节"]
    - [c2, goal, "维持肩关节活动度", "修复撕裂的肩袖", unsupported, "能保持肩膀灵活"]
    - [c1, duration, "5至8分钟", "约一小时", unsupported, "每次五到八分钟"]
    - [c2, progression, "连着两周肩不酸不疼，可多做一组", "肩膀越酸疼，越要多做一组", contradicted, "如果转两周肩膀都没有酸痛"]
    - [c1, contraindication, "装了人工髋关节者禁用", "装了假牙者禁用", unsupported, "换过髋关节的人不能用"]
    - [c2, intensity, "慢速匀速，不靠惯性", "借惯性快速甩动", contradicted, "不要借惯性猛甩"]
- id: zh-n-040
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "五禽戏之鹿戏对慢性非特异性腰痛的疗效观察"
    text: |-
      1.2 治疗方法 两组均接受腰部热敷，每次20 min。试验组加练五禽戏中的鹿戏，通过腰部的侧屈与拧转，改善腰椎活动度并减轻疼痛。每次练习25 min，每周4次，动作舒缓，幅度以不引起疼痛为限。前2周仅练“鹿抵”，疼痛评分降至3分以下后加练“鹿奔”。为增强躯干侧面肌肉的耐力，两组另做屈膝侧撑：侧卧，以前臂和膝部支撑，将髋部抬起，保持15 s，每侧4次，间歇20 s，隔日1次。预试验中曾采用伸直双腿的侧撑，因多人腰痛加重而弃用。任何练习中出现下肢放射痛即停止。腰椎滑脱及妊娠者不参加上述练习。
      2 结果 治疗8周后，试验组疼痛评分由5.8分降至2.1分，背肌耐力测试时间由42 s增至70 s，均优于对照组。两组焦虑评分均无明显变化。
      3 讨论 传统理论认为虎戏主肝、鹿戏主肾，本研究未涉及其余四戏。
  claims:
  - {claim_id: c1, title: "五禽戏鹿戏", goal: "改善腰椎活动度，减轻疼痛", dosage: {duration: "25分钟", frequency: "每周4次", intensity: "舒缓，不引起疼痛"}, progression: "前2周只练鹿抵，疼痛低于3分后加鹿奔", stop_conditions: ["出现下肢放射痛即停止"], contraindications: ["腰椎滑脱", "妊娠"], evidence_ids: [E1]}
  - {claim_id: c2, title: "屈膝侧平板支撑", goal: "增强躯干侧面肌耐力", dosage: {repetitions: "每侧4次", duration: "15秒", rest: "20秒", frequency: "隔天1次"}, stop_conditions: ["腿部放射痛时停止"], contraindications: ["腰椎滑脱或怀孕"], text: "侧卧，用前臂和膝盖支撑，抬起髋部。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "70秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "五禽戏虎戏"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "直腿侧平板支撑"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "前2周只练鹿抵，疼痛低于6分后加鹿奔"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解焦虑"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "快速拧转至疼痛"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿部放射痛时换另一侧继续"]}}
    wordings:
    - [c1, action, "鹿戏", "熊戏", unsupported, "加练五禽戏中的鹿戏"]
    - [c2, action, "膝支撑侧桥", "俯卧两头起", unsupported, "以前臂和膝部支撑，将髋部抬起"]
    - [c1, goal, "腰更灵活、痛得更轻", "腰更纤细、体重更轻", unsupported, "改善腰椎活动度并减轻疼痛"]
    - [c2, goal, "让侧腰肌肉更持久", "让侧弯脊柱变直", unsupported, "为增强躯干侧面肌肉的耐力"]
    - [c2, frequency, "每周三到四次", "每天三到四次", unsupported, "隔日1次"]
    - [c1, progression, "头两周练鹿抵，疼痛不足3分再添鹿奔", "头两周练鹿奔，疼痛不足3分再添鹿抵", contradicted, "疼痛评分降至3分以下后加练"]
    - [c1, contraindication, "孕妇不练", "孕妇同样适用", contradicted, "腰椎滑脱及妊娠者不参加上述练习"]
    - [c1, intensity, "和缓且无痛", "猛烈且带痛", contradicted, "动作舒缓，幅度以不引起疼痛为限"]
