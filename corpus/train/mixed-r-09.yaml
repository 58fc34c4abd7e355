- id: mixed-r-049
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "脊髓損傷者的體能維持"
    text: |-
      長期坐輪椅活動量少，手搖車是增進心肺耐力的好方法。轉速維持每分鐘50至60轉，覺得有點喘、仍可講短句即可。高位損傷者心跳上不去，請不要用心跳判斷。每週3次，一開始搖3分鐘、休息1分鐘，重複4回；肩膀沒有痠痛的話，逐步縮短休息，直到能連續搖20分鐘，之後每次調高5瓦。若突然劇烈頭痛、臉潮紅，可能是自主神經反射異常，須立刻停止並求助。
  claims:
  - {claim_id: c1, title: "手搖車", goal: "增進心肺耐力", dosage: {frequency: "每週3次", intensity: "有點喘但能講短句"}, progression: "肩膀不痠痛就逐步縮短休息，直到連續20分鐘", stop_conditions: ["突然劇烈頭痛、臉潮紅時立刻停止並求助"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "肩膀不痠痛就逐步縮短休息，直到連續50分鐘"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "心跳達每分鐘150下"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突然劇烈頭痛、臉潮紅時降低轉速即可"]}}
    wordings:
    - [c1, progression, "能連續20分鐘後每次加5瓦", "能連續20分鐘後每次加20瓦", unsupported, "之後每次調高5瓦"]
    - [c1, progression, "肩部無痠痛時由間歇過渡到連續", "肩部有痠痛時仍由間歇過渡到連續", contradicted, "肩膀沒有痠痛的話，逐步縮短休息"]
    - [c1, progression, "先練到不休息搖20分鐘，再加阻力", "先加阻力，再練到不休息搖20分鐘", contradicted, "直到能連續搖20分鐘，之後每次調高5瓦"]
    - [c1, intensity, "每分鐘50-60轉", "每分鐘80-90轉", unsupported, "轉速維持每分鐘50至60轉"]
    - [c1, intensity, "微喘即可", "要喘到講不出話", contradicted, "覺得有點喘、仍可講短句即可"]
    - [c1, goal, "提升心肺功能", "恢復下肢知覺", unsupported, "增進心肺耐力的好方法"]
- id: mixed-r-050
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "50岁开始练俯卧撑晚不晚"
    text: |-
      不晚。俯卧撑能增强胸部和手臂的力量，关键是难度要选对：做完一组还留着三四个的余力最好，脸红脖子粗地硬挤最后一个，血压会蹿得很高。建议先撑着墙做，每组10个，隔天练。一组能轻松做到15个，就把手放低一级，顺序是墙、桌子、椅子，最后才是地面，每一级少说练两周。每降一级个数回到8个左右。至于击掌之类的花样就免了。肩膀前面疼就停下别练。
  claims:
  - {claim_id: c1, title: "墙壁俯卧撑", goal: "增强胸部和手臂力量", dosage: {repetitions: 10, frequency: "隔天一次", intensity: "每组留3-4个余力"}, progression: "能轻松做15个后降低支撑高度", stop_conditions: ["肩前方疼痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "能轻松做15个后直接改到地面做"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "每组做到一个也做不动"}}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "击掌俯卧撑"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天两次"}}}
    wordings:
    - [c1, progression, "轻松后按墙、桌、椅、地面依次进阶", "轻松后按墙、椅、地面、垫高双脚依次进阶", unsupported, "顺序是墙、桌子、椅子，最后才是地面"]
    - [c1, progression, "每级至少两周，15个不费力再降一级", "每级练两三天，15个不费力再降一级", contradicted, "每一级少说练两周"]
    - [c1, progression, "撑墙15个轻松后改撑桌子，从8个左右做起", "撑墙8个轻松后改撑桌子，从15个左右做起", contradicted, "每降一级个数回到8个左右"]
    - [c1, intensity, "留有余力，不硬撑", "不留余力，硬撑到底", contradicted, "做完一组还留着三四个的余力最好"]
    - [c1, intensity, "离力竭还差三四次", "离力竭还差十来次", unsupported, "还留着三四个的余力"]
    - [c1, goal, "练胸肌和臂力", "练臀肌和腿力", unsupported, "能增强胸部和手臂的力量"]
- id: mixed-r-051
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "青少年运动性脑震荡后的分级活动"
    text: |-
      伤后不再主张长时间卧床。相对休息24～48小时后，即可开始固定自行车骑行，以加快症状恢复。首阶段为低强度，心率不高于最大心率的55%，每日1次，每次15分钟；症状较骑行前上升不超过2分（10分制）视为可以耐受。耐受良好并间隔至少24小时，可提高到最大心率的70%，其后再加入无碰撞的跑动练习。对抗训练须经医生书面许可。症状上升超过2分时应停止，次日再试。
  claims:
  - {claim_id: c1, title: "固定自行车", goal: "加快脑震荡症状恢复", dosage: {duration: "15分钟", frequency: "每日1次", intensity: "低强度，不超过最大心率的55%"}, progression: "耐受良好且间隔至少24小时后提高到最大心率的70%", stop_conditions: ["症状上升超过2分时停止，次日再试"], text: "相对休息24-48小时后开始。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: contradicted, set: {dosage: {intensity: "首阶段即达最大心率的70%"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "当天即可提高到最大心率的70%"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "48分钟"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["症状上升超过6分时才停止，次日再试"]}}
    wordings:
    - [c1, progression, "能耐受则至少隔一天再升到70%最大心率", "能耐受则至少隔一天再升到90%最大心率", unsupported, "可提高到最大心率的70%"]
    - [c1, progression, "耐受后先提高心率，再加无碰撞跑动", "耐受后先提高心率，再自行恢复对抗", contradicted, "其后再加入无碰撞的跑动练习"]
    - [c1, progression, "耐受良好才加强度，间隔不少于24小时", "耐受良好才加强度，间隔不少于2小时", contradicted, "耐受良好并间隔至少24小时"]
    - [c1, intensity, "症状加重控制在2分以内", "症状加重控制在5分以内", contradicted, "症状较骑行前上升不超过2分"]
    - [c1, intensity, "起初保持轻度", "起初保持剧烈", contradicted, "首阶段为低强度"]
    - [c1, goal, "促进症状消退", "防止颅内出血", unsupported, "以加快症状恢复"]
- id: mixed-r-052
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "睡不着？试试把呼吸放慢"
    text: |-
      腹式呼吸能帮人放松、更快入睡，可不少人越练越紧张，毛病出在太使劲。吸气吸到七八分满就好，轻柔得连自己都几乎听不见。每晚睡前练一次，5分钟。节奏先用吸3秒、呼3秒，习惯之后只把呼气拉长，每周多1秒，直到呼6秒；时间也可以慢慢增加到15分钟。有人在肚子上压沙袋，那是肺康复病人练膈肌的做法，助眠用不着。如果头晕、手指发麻，停下来恢复平常呼吸。责任编辑：小林
  claims:
  - {claim_id: c1, title: "腹式呼吸", goal: "放松助眠", dosage: {duration: "5分钟", frequency: "每晚睡前1次", intensity: "轻柔，吸到七八分满"}, progression: "习惯后逐渐把呼气延长到6秒", stop_conditions: ["头晕或手指发麻时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "习惯后逐渐把吸气延长到6秒"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "用力，吸到最满"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缩小腰围"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "如果头晕、手指发麻，停下来恢复平常呼吸"}
    wordings:
    - [c1, progression, "逐渐增加到每次15分钟", "逐渐增加到每次45分钟", unsupported, "时间也可以慢慢增加到15分钟"]
    - [c1, progression, "适应后呼气每周加1秒", "适应后屏气每周加1秒", unsupported, "只把呼气拉长，每周多1秒"]
    - [c1, progression, "熟悉后从吸3呼3过渡到吸3呼6", "熟悉后在腹部压上沙袋练", contradicted, "直到呼6秒"]
    - [c1, intensity, "不要太用力", "越用力越好", contradicted, "毛病出在太使劲"]
    - [c1, intensity, "轻到几乎没有声音", "重到旁人都能听见", contradicted, "轻柔得连自己都几乎听不见"]
    - [c1, goal, "缩短入睡时间", "减少夜间打鼾", unsupported, "更快入睡"]
- id: mixed-r-053
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Hip thrusts for beginners (中文版)"
    text: |-
      想要更大更强的臀肌？杠铃臀推就是答案。但请把自尊心留在门口。第一个月使用中等重量，大约是你最大重量的60%，一个好的检验是你能在顶端稳稳停住一秒。我喜欢3组12次。只要停顿还在，每周就往杠上加5公斤；停顿消失了，说明你加得太快，留在原重量再练一周。当5公斤的跳跃变得不可能时，改成每次2.5公斤。我的高级客户会用85%做5次，不过她们已经练了好几年。
  claims:
  - {claim_id: c1, title: "Barbell hip thrust", goal: "Build bigger, stronger glutes", dosage: {sets: 3, repetitions: 12, intensity: "about 60% of max in the first month"}, progression: "Add 5 kg a week as long as you can still pause at the top", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "about 85% of max in the first month"}}}
    - {claim_id: c1, slice: precondition_dropped, support: contradicted, set: {progression: "Add 5 kg a week even if you can no longer pause at the top"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg barbell hip thrust"}}
    wordings:
    - [c1, progression, "顶端停得住就每周加5公斤", "顶端停得住就每周加12公斤", unsupported, "只要停顿还在，每周就往杠上加5公斤"]
    - [c1, progression, "加不动5公斤时改为每次加2.5公斤", "加不动5公斤时改为每次加一组", unsupported, "改成每次2.5公斤"]
    - [c1, progression, "能停顿才加重，否则原重量再练一周", "能停顿才加重，否则彻底休息一周", contradicted, "留在原重量再练一周"]
    - [c1, intensity, "中等重量", "极限重量", contradicted, "第一个月使用中等重量"]
    - [c1, intensity, "能在最高点稳停1秒的重量", "在最高点根本停不住的重量", contradicted, "你能在顶端稳稳停住一秒"]
    - [c1, goal, "增强臀部肌肉", "纠正骨盆前倾", unsupported, "更大更强的臀肌"]
- id: mixed-r-054
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "手外科 桡骨远端骨折拆石膏后"
    text: |-
      复查确认骨折愈合后，可以捏治疗泥来恢复握力。请从最软的黄色泥开始，捏的时候手和前臂略感酸胀为宜，疼痛不要超过2分。每次5分钟，一日3次。同一种泥连捏5分钟不觉费劲，便换硬一级的，依次为红色、绿色、蓝色，每种至少用满一周。提东西另有规定：头一个月不超过1公斤，以后每月增加2公斤。如手指肿胀明显加重或发麻，停止练习并来门诊。门诊时间 周二、周五上午
  claims:
  - {claim_id: c1, title: "捏治疗泥", goal: "恢复握力", dosage: {duration: "5分钟", frequency: "每日3次", intensity: "略感酸胀，疼痛不超过2分"}, progression: "不费劲后换硬一级的泥", text: "复查确认骨折愈合后开始。", stop_conditions: ["手指肿胀明显加重或发麻时停止并就诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "不费劲后换2公斤的哑铃"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "略感酸胀，疼痛不超过5分"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周二、周五各1次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正手腕畸形"}}
    wordings:
    - [c1, progression, "轻松后按黄、红、绿、蓝逐级更换", "轻松后按蓝、绿、红、黄逐级更换", contradicted, "依次为红色、绿色、蓝色"]
    - [c1, progression, "每种泥至少用7天，捏着轻松再升级", "每种泥用3天，捏着轻松再升级", contradicted, "每种至少用满一周"]
    - [c1, progression, "连捏5分钟不累就增加硬度", "连捏5分钟不累就增加到20分钟", unsupported, "同一种泥连捏5分钟不觉费劲，便换硬一级的"]
    - [c1, intensity, "先用最软的泥", "先用最硬的泥", contradicted, "请从最软的黄色泥开始"]
    - [c1, intensity, "以手和前臂微酸为度", "以手和前臂酸痛难忍为度", contradicted, "手和前臂略感酸胀为宜"]
    - [c1, goal, "恢复手的抓握力量", "恢复手的皮肤感觉", unsupported, "来恢复握力"]
