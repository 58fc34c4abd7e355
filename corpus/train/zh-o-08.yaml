- id: zh-o-036
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "瑜伽呼吸法入门，别一上来就练猛的"
    text: |-
      常有会员问我圣光调息和风箱式呼吸，这两种节奏快、刺激强，初学阶段不要练。入门我只教两样。
      一是坐直，用拇指按住右鼻孔，从左边吸气，再用无名指按住左鼻孔，从右边呼出，然后反过来。它能让心静下来，注意力更集中。新会员每次五分钟，练过三个月的可以到一刻钟，每天清晨一次。气息要细、要柔，旁边的人听不见才对。吸呼等长已经毫不费力之后，再把呼气拉长到吸气的两倍。鼻子刚做过手术的人不能练。
      二是把一条瑜伽带围在下肋，两手拉住带子两头，吸气时让肋骨向两侧把带子撑开，用来增加胸廓的活动度。十次呼吸为一组，做三组，组间自然呼吸半分钟，一周四回。肋骨骨折没长好的不要做。
      我在印度进修时每天要坐九十分钟，那是另一回事了。这两种练习中只要觉得胸闷或头晕，就立即停下。
  claims:
  - {claim_id: c1, title: "交替鼻孔呼吸（新手）", goal: "静心并提升专注力", dosage: {duration: "5分钟", frequency: "每天早晨1次", intensity: "气息细柔"}, progression: "吸呼等长毫不费力后，把呼气延长为吸气的2倍", stop_conditions: ["胸闷或头晕立即停止"], contraindications: ["近期鼻部手术"], evidence_ids: [E1]}
  - {claim_id: c2, title: "瑜伽带肋间横向呼吸", goal: "提高胸廓活动度", dosage: {sets: 3, repetitions: 10, rest: "30秒", frequency: "每周4次"}, stop_conditions: ["感到胸闷、头晕就停"], contraindications: ["肋骨骨折未愈合"], text: "把瑜伽带绕在下肋并握住两端，吸气时用肋骨向两边撑开带子。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "风箱式呼吸（新手）"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "吸呼等长毫不费力后，把吸气延长为呼气的2倍"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "气息强劲有声"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缩小腰围"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["感到胸闷、头晕就把带子放松些接着练"]}}
    wordings:
    - [c1, action, "左右鼻孔轮换调息", "圣光调息", contradicted, "用拇指按住右鼻孔，从左边吸气"]
    - [c2, action, "围带侧向扩肋呼吸", "围带收腹屏气", unsupported, "让肋骨向两侧把带子撑开"]
    - [c1, goal, "安定心神、更能专心", "治好过敏性鼻炎", unsupported, "让心静下来，注意力更集中"]
    - [c2, goal, "让胸腔张合更灵活", "让胸肌更发达", unsupported, "增加胸廓的活动度"]
    - [c1, intensity, "轻到别人听不到", "响到别人都听到", contradicted, "旁边的人听不见才对"]
    - [c2, contraindication, "断过的肋骨尚未愈合者不练", "断过的肋骨尚未愈合者可练", contradicted, "肋骨骨折没长好的不要做"]
    - [c2, frequency, "每星期四遍", "每天四遍", unsupported, "一周四回"]
    - [c1, stop_condition, "头发晕就马上中止", "头发晕就再坚持几轮", contradicted, "只要觉得胸闷或头晕，就立即停下"]
- id: zh-o-037
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "老年女性尿失禁社区管理指南（公众版）"
    text: |-
      推荐意见3：压力性尿失禁者首选盆底肌训练，以增强尿道关闭能力。可坐在硬面椅子上，收紧并上提会阴。一般老年人每次保持五至八秒，每组十二次；体弱者每次保持两三秒，每组六次。两者均为每日三组，每次收缩后放松十秒。坐位已能保持八秒且不夹臀者，可在站立时练习。有尿潴留者不应进行此项训练。收缩时如有盆腔疼痛，应停止并转诊。
      推荐意见4：超重者应配合低冲击的有氧活动，如快走、水中健身操、骑固定自行车，以帮助控制体重。每次半小时左右，每周五天，达到微微出汗的中等强度。蹦床、跳绳可加重漏尿，不予推荐。有氧活动中出现胸痛应立即停止。
      证据说明：纳入的研究中，受试者基线时平均每天排尿11次，盆底肌最长收缩时间在训练半年后可达20秒。阴道哑铃对老年人的额外获益尚不明确。
  claims:
  - {claim_id: c1, title: "坐位盆底肌训练（体弱者）", goal: "增强尿道闭合能力", dosage: {sets: 3, repetitions: 6, duration: "保持3秒", rest: "10秒", frequency: "每天"}, progression: "坐位能保持8秒且不夹臀后，改为站立练习", stop_conditions: ["盆腔疼痛时停止并转诊"], contraindications: ["尿潴留"], evidence_ids: [E1]}
  - {claim_id: c2, title: "水中健身操（超重者）", goal: "控制体重", dosage: {duration: "30分钟", frequency: "每周5天", intensity: "中等强度"}, stop_conditions: ["胸痛时立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持20秒"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天11次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蹦床运动（超重者）"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "阴道哑铃训练（体弱者）"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "预防尿路感染"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一周后改为站立练习"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸痛持续20分钟以上时停止"]}}
    wordings:
    - [c1, action, "椅上凯格尔运动", "椅上抬腿运动", unsupported, "收紧并上提会阴"]
    - [c2, action, "泳池有氧操", "高冲击跳操", unsupported, "如快走、水中健身操、骑固定自行车"]
    - [c1, goal, "让尿道关得更紧", "让膀胱容量翻倍", unsupported, "增强尿道关闭能力"]
    - [c2, goal, "帮助管理体重", "帮助改善听力", unsupported, "帮助控制体重"]
    - [c2, duration, "每回约0.5小时", "每回约1.5小时", unsupported, "每次半小时左右"]
    - [c2, intensity, "适中，稍微出汗", "剧烈，大汗淋漓", contradicted, "微微出汗的中等强度"]
    - [c1, contraindication, "尿排不出来（潴留）者不练", "尿排不出来（潴留）者多练", contradicted, "有尿潴留者不应进行"]
    - [c1, progression, "坐着不借臀部的力能收8秒，就可站着做", "坐着不借臀部的力能收2秒，就可站着做", unsupported, "坐位已能保持八秒且不夹臀者"]
- id: zh-o-038
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "跑完步小腿总是又紧又酸，怎么处理？"
    text: |-
      最佳回答（田径队体能教练）：先分清是肌肉紧还是拉伤。近两周内有小腿拉伤的，下面两个练习都别做。
      单纯发紧的话，跑后双手扶墙，一腿在后，膝盖伸直、脚跟踩地，身体前倾，把小腿肚拉松。每边三十到四十五秒，各三遍，每天一次，拉到中等程度的紧绷就行，不要一弹一弹地压。
      光拉不练还会复发。去健身房坐在凳子上，把哑铃竖放在膝盖上方，反复抬起脚跟，练的是深层比目鱼肌的耐力。每组二十到二十五下，四组，组间一分钟，每周两到三次，重量偏轻。四组都能做满二十五下且第二天不酸，再加两公斤半。
      我们队里的专业选手会做单腿连续跳栏架，一组六十下，普通跑友不要模仿。另外，无论拉伸还是力量，如果小腿突然像被人踢了一脚那样疼，立刻停止，去医院做个超声。
      追问：泡脚有用吗？回答：舒服就泡，十五分钟够了。
  claims:
  - {claim_id: c1, title: "扶墙腓肠肌拉伸", goal: "放松紧张的小腿", dosage: {duration: "每侧40秒", repetitions: 3, frequency: "每天1次", intensity: "中等紧绷感"}, stop_conditions: ["小腿突发被踢样疼痛时立即停止并就医"], contraindications: ["两周内小腿拉伤"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿哑铃提踵", goal: "提高比目鱼肌耐力", dosage: {sets: 4, repetitions: "20-25", rest: "60秒", frequency: "每周2-3次", intensity: "较轻重量"}, progression: "四组均完成25次且次日不酸后加2.5公斤", stop_conditions: ["小腿突然像被踢一样痛就停下去医院"], contraindications: ["近2周有小腿拉伤"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 60}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "单腿连续跳栏架"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "四组均完成25次且次日不酸后加10公斤"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "极限重量"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除静脉曲张"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿突发被踢样疼痛时揉一揉再拉"]}}
    wordings:
    - [c1, action, "推墙直膝小腿牵伸", "推墙弹振压小腿", contradicted, "膝盖伸直、脚跟踩地"]
    - [c2, action, "坐凳膝上负重抬脚跟", "站立肩上负重抬脚跟", unsupported, "把哑铃竖放在膝盖上方"]
    - [c1, goal, "缓解腿肚子发紧", "缓解膝盖弹响", unsupported, "把小腿肚拉松"]
    - [c2, goal, "让小腿深层肌肉更耐疲劳", "让小腿围度明显变细", unsupported, "深层比目鱼肌的耐力"]
    - [c1, duration, "一边半分钟", "一边三分钟", unsupported, "每边三十到四十五秒"]
    - [c2, progression, "每组都够25下、隔天也不酸，才添2.5千克", "不论做够没有、酸不酸，都添2.5千克", contradicted, "四组都能做满二十五下且第二天不酸"]
    - [c1, contraindication, "14天内拉伤过小腿者不做", "14天内拉伤过小腿者更该做", contradicted, "近两周内有小腿拉伤的"]
    - [c2, intensity, "小负荷即可", "必须大负荷", contradicted, "重量偏轻"]
- id: zh-o-039
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "健身中心会员手册：核心训练"
    text: |-
      核心训练重在质量。本馆挑战赛的平板支撑
      纪录为12分钟，但日常训练无须如此。
      ■ 侧卧，以下方前臂和屈曲的双膝支撑，将
      髋部抬离垫面，可加强躯干侧面的肌肉。初
      级会员每侧保持15～20秒，中级会员每侧
      保持40秒；均做3组，组间休息半分钟，每
      周3次。每侧可稳定保持40秒且髋部不下沉
      后，改为伸直双腿支撑。肩袖撕裂者禁做。
      ■ 侧对绳索机站立，双手握把手于胸前，向
      正前方推出再收回，身体不随绳索转动，用
      于提高躯干的抗旋转能力。每侧12次，2组，
      隔天一次，配重宜轻。
      ■ 负重俄罗斯转体对腰椎压力较大，本馆不
      建议会员练习。
      患腹股沟疝者不得进行本页训练。训练中如
      感腰部疼痛，请立即停止并告知巡场教练。
      第9页 器械用毕请归位
  claims:
  - {claim_id: c1, title: "Kneeling side plank (beginners)", goal: "Strengthen the side of the trunk", dosage: {sets: 3, duration: "15-20 seconds each side", rest: "30 seconds", frequency: "3 times a week"}, progression: "Straighten the legs once you hold 40 seconds a side without the hips sagging", stop_conditions: ["Stop and tell the floor coach if your low back hurts"], contraindications: ["Rotator cuff tear", "Inguinal hernia"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Cable Pallof press", goal: "Improve the trunk's ability to resist rotation", dosage: {sets: 2, repetitions: "12 each side", frequency: "every other day", intensity: "light load"}, stop_conditions: ["Low back pain: stop at once and tell the coach"], contraindications: ["Inguinal hernia"], text: "Stand side-on to the cable, press the handle straight out from your chest and bring it back without turning.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40 seconds each side"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "12 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Weighted Russian twist"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Straighten the legs in the second session"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "heavy load"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Burn waist fat"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Low back pain: drop one plate and continue"]}}
    wordings:
    - [c1, action, "Side bridge on forearm and knees", "Side bridge with the top leg raised", unsupported, "以下方前臂和屈曲的双膝支撑"]
    - [c2, action, "Standing anti-rotation cable press", "Standing cable woodchop", unsupported, "身体不随绳索转动"]
    - [c1, goal, "Build the lateral core muscles", "Straighten a curved spine", unsupported, "加强躯干侧面的肌肉"]
    - [c2, goal, "Keep the torso from being twisted", "Add size to the chest", unsupported, "提高躯干的抗旋转能力"]
    - [c2, frequency, "3-4 times weekly", "6-7 times weekly", unsupported, "隔天一次"]
    - [c1, contraindication, "Not with a torn rotator cuff", "Not with a torn meniscus", unsupported, "肩袖撕裂者禁做"]
    - [c2, intensity, "a small weight on the stack", "the whole stack", contradicted, "配重宜轻"]
    - [c1, stop_condition, "End the hold and tell a coach when the lower back aches", "Finish the hold even when the lower back aches", contradicted, "感腰部疼痛，请立即停止"]
- id: zh-o-040
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "工间微运动对程序员颈肩不适的干预效果"
    text: |-
      ……受试者入组前平均连续静坐75分钟才起身一次。脊髓型颈椎病患者禁止参加本练习。干预包括两个动作。其一，端坐，头向一侧转约45度后低头看向腋窝，同侧手轻扶后脑，以牵伸肩胛提肌、减轻颈肩酸痛；每侧维持25秒，重复2遍，每个工作日上、下午各1回，牵拉力度为轻度。其二，双臂自然下垂，将两侧肩胛骨向后、向下夹紧，以纠正含胸姿势；第1至2周每次保持3秒、每组8次，第3周起每次保持10秒、每组12次，均为每日2组，组间休息1分钟。能在不耸肩的情况下完成全部次数者，可加用黄色弹力带。研究人员告知受试者不得做颈部大幅度环绕，练习中一旦出现眩晕或上肢放射痛即停止并报告。对照组仅每周收到1次健康短信。
      八周后，干预组颈部疼痛评分平均下降2.4分，颈屈肌耐力测试由18秒提高至36秒；两组睡眠质量未见差异。
  claims:
  - {claim_id: c1, title: "坐位肩胛提肌拉伸", goal: "缓解颈肩酸痛", dosage: {duration: "每侧25秒", repetitions: 2, frequency: "工作日每天2次", intensity: "轻度"}, stop_conditions: ["眩晕或上肢放射痛时停止并报告"], contraindications: ["脊髓型颈椎病"], text: "坐正，头转向一侧约45度，再低头看腋窝，同侧手轻放在后脑。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肩胛后缩下沉（第1-2周）", goal: "改善含胸", dosage: {sets: 2, repetitions: 8, duration: "保持3秒", rest: "60秒", frequency: "每天"}, progression: "不耸肩即可完成全部次数后，加用黄色弹力带", stop_conditions: ["出现眩晕、手臂放射痛就停下并报告"], contraindications: ["脊髓型颈椎病患者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持10秒"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每侧36秒"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周1次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈部大幅度环绕"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高睡眠质量"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "不耸肩即可完成全部次数后，加用10公斤哑铃"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "强力下压"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现眩晕、手臂放射痛时减少次数继续"]}}
    wordings:
    - [c1, action, "转头低看腋窝牵伸", "转头仰看天花板牵伸", unsupported, "低头看向腋窝"]
    - [c2, action, "垂臂夹肩胛", "负重耸肩", unsupported, "将两侧肩胛骨向后、向下夹紧"]
    - [c1, goal, "让脖子和肩膀少些酸疼", "让偏头痛不再发作", unsupported, "减轻颈肩酸痛"]
    - [c2, goal, "矫正胸口内缩的体态", "矫正骨盆前倾的体态", unsupported, "纠正含胸姿势"]
    - [c1, frequency, "上班日午前午后各一遍", "上班日每半小时一遍", unsupported, "每个工作日上、下午各1回"]
    - [c2, progression, "肩不上耸也能做完，就添一条黄色弹力带", "即使耸着肩做不完，也添一条黄色弹力带", contradicted, "能在不耸肩的情况下完成全部次数者"]
    - [c1, contraindication, "颈椎病属脊髓型的不能练", "颈椎病属脊髓型的也能练", contradicted, "脊髓型颈椎病患者禁止参加"]
    - [c1, intensity, "轻轻地拉", "狠狠地拉", contradicted, "牵拉力度为轻度"]
