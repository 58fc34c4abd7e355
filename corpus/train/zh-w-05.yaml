- id: zh-w-013
  lang: zh-Hans
  tags: [json, table]
  evidence:
  - evidence_id: E1
    title: "breathPlan.ts"
    text: |-
      export const copdHome: CarePlan = { name: '慢阻肺稳定期居家训练', note: '很多患者因为怕喘而不敢动，越不动体力越差，下次活动就更喘。训练的目的是减轻活动时的气短，提高日常活动的耐力。', items: [{ group: '呼吸训练', dose: '每次10分钟，每日3次', names: ['缩唇呼吸', '膈肌呼吸'] }, { group: '有氧训练', dose: '每次20-30分钟，每周5天', names: ['平地步行', '固定自行车'] }, { group: '上肢力量', dose: '10次×2组，每周3天', names: ['水瓶弯举', '坐姿前平举'] }], redFlags: '训练时胸痛或嘴唇发紫，立即停止并就医', deviceSync: ['oximeter'] };
  - evidence_id: E2
    title: "给爸爸整理的呼吸康复.md"
    text: |-
      ## 🫁 缩唇呼吸
      1.坐好，放松肩膀和脖子。2.闭上嘴，用鼻子吸气2秒。3.把嘴唇缩成吹口哨的样子。4.用4秒把气轻轻呼出去，不要用力吹。5.每次练5到10分钟，早饭前练最不容易忘。
      ## 🚶 走路和举水瓶
      | 项目 | 起步量 | 提醒 |
      |---|---|---|
      | 平地步行 | 15-20分钟 | 气短评分不超过4分，走两步吸气、走四步呼气 |
      | 水瓶弯举 | 8-10次 | 用500毫升水瓶，举起时呼气 |
      一周走下来都不觉得累，下周每次多走3分钟。急性加重期不要进行步行训练。
      ## 📝 备忘
      吸入剂放在门口的小篮子里，出门前看一眼天气，雾霾天别开窗。下个月记得去社区医院复查肺功能。
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻活动时气短", dosage: {duration: "10分钟", frequency: "每日3次"}, stop_conditions: ["胸痛或嘴唇发紫时立即停止并就医"], text: "坐位放松肩颈，经鼻吸气2秒，再缩起嘴唇用4秒轻轻呼出。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "平地步行", goal: "提高日常活动耐力", dosage: {duration: "20分钟", frequency: "每周5天", intensity: "气短评分不超过4分"}, progression: "走一周都不累，下周每次增加3分钟", stop_conditions: ["胸痛或嘴唇发紫时立即停止并就医"], contraindications: ["急性加重期"], text: "在平地上行走，配合呼吸节奏，两步一吸、四步一呼。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "水瓶弯举", goal: "锻炼上肢力量", dosage: {sets: 2, repetitions: 10, frequency: "每周3天"}, stop_conditions: ["胸痛或口唇青紫就马上停下就医"], text: "手握500毫升水瓶，上臂贴身，呼气时屈肘举向肩部，再缓慢放下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐位放松肩颈，经口吸气2秒，再缩起嘴唇用4秒轻轻呼出。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "在平地上行走，配合呼吸节奏，两步一吸、四步一呼，最后倒着走一段。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "气短评分达到7分"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "走一周都不累，下周每次增加15分钟"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重爬坡步行"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸痛就马上停下就医"]}, quote: "嘴唇发紫"}
    wordings:
    - [c1, technique, "鼻吸两秒，噘起嘴柔和地吐四秒", "鼻吸四秒，噘起嘴柔和地吐两秒", contradicted, "用4秒把气轻轻呼出去"]
    - [c1, technique, "肩颈松下来，嘴像吹口哨那样缓缓放气", "肩颈松下来，嘴像吹口哨那样使劲喷气", contradicted, "不要用力吹"]
    - [c2, technique, "边走边数步子，吸气占两步，吐气占四步", "边走边数步子，吸气占两步，憋气占四步", contradicted, "走两步吸气、走四步呼气"]
    - [c3, technique, "拿一瓶半升的水，弯肘往上时吐气", "拿一瓶半升的水，弯肘往上时吸气", contradicted, "用500毫升水瓶，举起时呼气"]
    - [c1, goal, "动起来不那么喘", "以后不必再用吸入剂", unsupported, "减轻活动时的气短"]
    - [c2, goal, "让平时做事更有体力", "让受损的肺泡再生", unsupported, "提高日常活动的耐力"]
    - [c2, progression, "整周都没觉得疲劳，再把每趟延长三分钟", "哪怕整周都很疲劳，也把每趟延长三分钟", unsupported, "一周走下来都不觉得累"]
    - [c2, contraindication, "病情急性发作时暂停走路锻炼", "病情急性发作时坚持走路锻炼", contradicted, "急性加重期不要进行步行训练"]
    - [c2, frequency, "一周里走五天", "一周里走两天", unsupported, "每周5天"]
    - [c3, action, "持水瓶屈肘练习", "持水瓶过头推举", unsupported, "水瓶弯举"]
- id: zh-w-014
  lang: zh-Hans
  tags: [protocol, json, qa]
  evidence:
  - evidence_id: E1
    title: "跑者伤病/跟腱.md"
    text: |-
      # 🏃‍♀️ 跟腱中段疼痛
      跑量加得太快是最常见的原因，早上起床头几步发僵是它的特点。肌腱需要合适的负荷才会变结实，完全不动并不能解决问题。方案旨在减轻跟腱疼痛、增强小腿力量，为恢复跑步做准备。
      ## 🧱 负荷阶梯
      | 阶段 | 动作 | 剂量 | 频次 |
      |---|---|---|---|
      | ① 镇痛 | 等长提踵 | 30秒×5组 | 每天 |
      | ② 力量 | 坐姿提踵、台阶离心提踵 | 15次×3组 | 隔天 |
      | ③ 弹性 | 原地小跳 | 40次×2组 | 每周2次 |
      🚑 脚后跟听到“啪”的一声或突然剧痛，立即停止并去急诊。
  - evidence_id: E2
    title: "calf_loading.json"
    text: |-
      {"category":"小腿负荷","painRule":"疼痛不超过4分","list":[{"n":"等长提踵","how":"扶墙，双脚踮到一半高度，保持不动，体重平均分在两脚","dose":"30-45秒，组间休息1分钟"},{"n":"坐姿提踵","how":null,"dose":"12次×3组"},{"n":"比目鱼肌滚压","how":null,"dose":"2分钟"}],"updatedBy":"content-team"}
  - evidence_id: E3
    title: "跑团FAQ"
    text: |-
      问：台阶离心提踵怎么做才对？答：1.前脚掌站在台阶边上，手扶栏杆。2.双脚一起踮起来。3.把重心换到患侧。4.膝盖伸直，用3秒把脚跟降到台阶平面以下。5.每组12到15次。徒手做两周都不疼，再背上5公斤的背包。疼痛位置在跟腱止点的人不要做台阶离心提踵。
  claims:
  - {claim_id: c1, title: "等长提踵", goal: "缓解跟腱疼痛", dosage: {sets: 5, duration: "30-45秒", rest: "1分钟", frequency: "每天", intensity: "疼痛不超过4分"}, stop_conditions: ["脚跟有断裂声或突发剧痛时立即停止并去急诊"], text: "扶墙站立，双脚均匀受力，踮到一半高度后静止保持。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿提踵", goal: "增强小腿力量", dosage: {sets: 3, repetitions: 12, frequency: "隔天"}, stop_conditions: ["脚跟有断裂声或突发剧痛时立即停止并去急诊"], text: "力量阶段进行。坐在椅子上，双脚平放，前脚掌不动，抬起脚跟后慢慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "台阶离心提踵", goal: "为重返跑步做准备", dosage: {sets: 3, repetitions: 15, frequency: "隔天"}, progression: "徒手两周无痛后背5公斤背包", stop_conditions: ["脚跟有断裂声或突发剧痛时立即停止并去急诊"], contraindications: ["跟腱止点疼痛者不做"], text: "力量阶段进行。扶栏站在台阶边，双脚踮起后换到患侧，直膝用3秒把脚跟降到台阶以下。", evidence_ids: [E1, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "扶墙站立，双脚均匀受力，踮到最高处后静止保持。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "力量阶段进行。扶栏站在台阶边，双脚踮起后换到健侧，直膝用3秒把脚跟降到台阶以下。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到7分"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "背上5公斤背包来做"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["跟腱止点疼痛者尤其适合"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "每周在膝上加放10公斤杠铃片"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚跟有断裂声或突发剧痛时冰敷后继续"]}}
    wordings:
    - [c1, technique, "手撑墙，两个脚跟提起一半后定住", "手撑墙，两个脚跟提起一半后上下颤动", contradicted, "双脚踮到一半高度，保持不动"]
    - [c2, technique, "坐稳屈膝，脚尖点地把后跟提起再落下", "坐稳屈膝，把后跟提起后再重重跺向地面", unsupported, "坐姿提踵"]
    - [c3, technique, "两脚一块儿上，伤腿单独慢慢下", "伤腿单独上，两脚一块儿慢慢下", contradicted, "双脚一起踮起来"]
    - [c3, technique, "腿保持笔直，数三秒让后跟沉过台阶边", "腿保持半蹲，数三秒让后跟沉过台阶边", contradicted, "膝盖伸直，用3秒把脚跟降到台阶平面以下"]
    - [c2, goal, "把小腿肌肉练结实", "把扁平足矫正过来", unsupported, "增强小腿力量"]
    - [c3, goal, "给重新开跑打基础", "防止夜间小腿抽筋", unsupported, "为恢复跑步做准备"]
    - [c3, progression, "自重练满两周没有痛感，再负重五公斤", "自重练满两周没有痛感，再负重十五公斤", unsupported, "再背上5公斤的背包"]
    - [c2, frequency, "两天练一回", "一天练两回", unsupported, "隔天"]
    - [c1, action, "静态踮脚保持", "静态弓步保持", unsupported, "等长提踵"]
    - [c1, duration, "每组坚持四十秒", "每组坚持一百秒", unsupported, "30-45秒"]
- id: zh-w-015
  lang: zh-Hans
  tags: [json, qa]
  evidence:
  - evidence_id: E1
    title: "sittingRelief.ts"
    text: |-
      export const hipRelief = { id: 'deep-glute', title: '久坐臀部深处酸痛', description: '开长途车或者坐硬椅子久了，屁股深处又酸又紧，跷二郎腿时更明显。这组练习帮助放松臀部深层肌肉，并加强髋外侧力量，让你坐得更久也不难受。', categories: [{ name: '放松', prescription: '每侧60秒，每天1次', exercises: ['网球按压臀部'] }, { name: '牵伸', prescription: '每侧30秒，3组，每天2次', exercises: ['仰卧4字拉伸', '坐姿抱膝转体'] }, { name: '力量', prescription: '每侧12次，3组，每周3次', exercises: ['侧卧抬腿', '消防栓式'] }], stop: '任何一项引起腿部过电样疼痛时请停止', minutes: 15 };
  - evidence_id: E2
    title: "司机健康问答"
    text: |-
      问：收车以后在家能做点什么？
      答：我一般推荐两个动作，都不用器械。第一个是仰卧4字拉伸：1.平躺，双膝弯曲。2.把酸痛一侧的脚踝搭到另一条腿的膝盖上方。3.双手抱住下面那条大腿的后侧。4.慢慢拉向胸口，头和肩膀留在垫子上。5.保持20到40秒。做过髋关节置换的人不能做这个拉伸。第二个是侧卧抬腿，每侧10到15次，脚尖朝前，抬到30度左右就行，身体不要往后倒。做满15次很轻松以后，在脚踝绑0.5公斤沙袋。
      问：用网球压可以吗？
      答：可以，每侧60到90秒，压肉厚的地方，避开骨头。另外钱包别放在后裤兜里。
      （本栏目每周三更新，留言请写明年龄和驾龄）
  claims:
  - {claim_id: c1, title: "Supine figure-4 stretch", goal: "Relax the deep buttock muscles", dosage: {sets: 3, duration: "30 seconds each side", frequency: "twice a day"}, stop_conditions: ["Stop if you feel electric-shock pain in the leg"], contraindications: ["Hip replacement"], text: "Lie on your back, cross the sore-side ankle above the other knee and draw the lower thigh toward your chest. Keep your head and shoulders down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side-lying leg raise", goal: "Strengthen the outer hip", dosage: {sets: 3, repetitions: "12 each side", frequency: "3 times a week"}, progression: "When 15 reps are easy, add a 0.5 kg ankle weight", stop_conditions: ["Stop if you feel electric-shock pain in the leg"], text: "Lie on your side and lift the top leg about 30 degrees with toes facing forward, without rolling back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Tennis ball glute release", goal: "Make long sitting more comfortable", dosage: {duration: "60 seconds each side", frequency: "once a day"}, stop_conditions: ["Stop if you feel electric-shock pain in the leg"], text: "Rest the fleshy part of the buttock on a tennis ball, staying off the bone.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your side and lift the top leg about 30 degrees with toes facing the ceiling, without rolling back."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Rest the fleshy part of the buttock on a tennis ball, staying off the bone, and then bounce on it."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Pigeon pose"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds each side"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "做过髋关节置换的人不能做这个拉伸"}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "When 15 reps are easy, add a 3 kg ankle weight"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Break down cellulite"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    wordings:
    - [c1, technique, "Hold behind the supporting thigh and ease it in with your head resting", "Hold behind the supporting thigh and ease it in with your head lifted", contradicted, "头和肩膀留在垫子上"]
    - [c1, technique, "With knees bent, rest the painful side's ankle on the opposite thigh", "With knees bent, rest the good side's ankle on the opposite thigh", contradicted, "把酸痛一侧的脚踝搭到另一条腿的膝盖上方"]
    - [c2, technique, "Raise the upper leg a short way while the trunk stays stacked", "Raise the upper leg a short way while the trunk tips backward", contradicted, "身体不要往后倒"]
    - [c3, technique, "Press the ball into the muscle, away from bony spots", "Press the ball into the tailbone and other bony spots", contradicted, "压肉厚的地方，避开骨头"]
    - [c1, goal, "Loosen tightness deep in the glutes", "Even out a leg length difference", unsupported, "放松臀部深层肌肉"]
    - [c2, goal, "Build up the muscles at the side of the hip", "Build up the muscles at the front of the shin", unsupported, "加强髋外侧力量"]
    - [c2, progression, "Strap on half a kilo once fifteen lifts take little effort", "Switch to a side plank once fifteen lifts take little effort", unsupported, "在脚踝绑0.5公斤沙袋"]
    - [c1, contraindication, "Not for anyone with an artificial hip", "Fine for anyone with an artificial hip", contradicted, "做过髋关节置换的人不能做"]
    - [c2, repetitions, "a dozen per leg", "two dozen per leg", unsupported, "每侧12次"]
    - [c3, stop_condition, "Quit if a jolt of pain shoots through the leg", "Press more lightly if a jolt of pain shoots through the leg", contradicted, "引起腿部过电样疼痛时请停止"]
