- id: zh-m-013
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "前十字韌帶重建術後復健計畫"
    text: |-
      新的韌帶植入之後，要經過好幾個月才會和骨頭結合，即使不痛了也不代表已經夠強。本計畫依時間分為三期，目標是先讓膝蓋完全伸直，再逐步找回腿部肌力與控制能力。每個人進度不同，請勿和其他病友比較。
      【保護期：第0至2週】
      走路須使用兩支拐杖並穿戴支架。
      墊腳跟伸膝：躺在床上，把毛巾捲墊在腳跟下方；膝蓋後面保持懸空；腳尖朝上，大腿完全放鬆；讓腿的重量把膝蓋慢慢帶直，不要請別人用力壓。每次10分鐘，每天4次。
      股四頭肌收縮：每次用力5秒，每回20下。
      【肌力期：第3至8週】
      靠牆微蹲：背部貼牆，雙腳與肩同寬並往前跨一步；沿著牆慢慢下滑；膝蓋對準腳尖，不可內夾；兩腳平均承重；停10秒後推回站姿。膝蓋彎曲不得超過45度。每組8下，做3組，隔天一次。同時接受半月板縫合者本期不做此項。
      固定式腳踏車：無阻力，每次15分鐘。
      【功能期：第9至16週】
      登階：面對10公分高的台階；開刀腳整個腳掌踩上去；用開刀腳的力量把身體撐起，後腳不要蹬地；站直後再由好腳先退下。每組12下，做2組，每週3次。能夠不晃動地完成且隔天沒有腫脹，可將台階加高到20公分。
      任何一期，只要膝蓋出現卡住、軟腳或明顯腫脹，就應停止運動並提早回診。何時可以慢跑及打球，須經肌力測試後由醫師決定。申請診斷證明請至一樓櫃檯辦理。
  claims:
  - {claim_id: c1, title: "Heel prop", goal: "Regain full knee extension", dosage: {duration: "10 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop and return to clinic early if the knee locks, gives way or swells markedly"], text: "In weeks 0-2, lie with a towel roll under the heel and relax, letting the leg's weight straighten the knee.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Mini wall squat", goal: "Rebuild leg strength", dosage: {sets: 3, repetitions: 8, duration: "hold 10 seconds", frequency: "every other day", intensity: "no more than 45 degrees of knee bend"}, stop_conditions: ["Stop and return to clinic early if the knee locks, gives way or swells markedly"], contraindications: ["Meniscus repair done at the same time"], text: "In weeks 3-8, slide slowly down a wall with knees in line with toes and weight even, then push back up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Step-up", goal: "Restore leg strength and control", dosage: {sets: 2, repetitions: 12, frequency: "3 times a week"}, progression: "Raise the step to 20 cm once you are steady and have no next-day swelling", stop_conditions: ["Stop and return to clinic early if the knee locks, gives way or swells markedly"], text: "In weeks 9-16, put the operated foot on a 10 cm step and rise without pushing off the back foot. Step down with the good leg first.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-2, lie with a towel roll under the knee and relax, letting the leg's weight straighten the knee."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "90 degrees of knee bend"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "In weeks 0-2, put the operated foot on a 10 cm step and rise without pushing off the back foot. Step down with the good leg first."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall squat"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Raise the step to 20 cm"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "同時接受半月板縫合者本期不做此項"}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the knee locks or gives way, use a lower step and carry on"]}}
    wordings:
    - [c1, technique, "Rest the heel on a roll with nothing beneath the knee", "Rest the heel on a roll while a helper presses hard on the knee", contradicted, "膝蓋後面保持懸空"]
    - [c2, technique, "Back on the wall, lower yourself with both legs sharing the load", "Back on the wall, lower yourself with the good leg taking the load", contradicted, "兩腳平均承重"]
    - [c3, technique, "Plant the whole surgical foot and let that leg lift you", "Plant the whole surgical foot and spring up off the rear leg", contradicted, "用開刀腳的力量把身體撐起，後腳不要蹬地"]
    - [c2, technique, "Feet shoulder-width apart, sink without the knees caving in", "Feet shoulder-width apart, sink while holding a weight overhead", unsupported, "膝蓋對準腳尖，不可內夾"]
    - [c1, goal, "Get the knee completely straight", "Get the scar to fade", unsupported, "先讓膝蓋完全伸直"]
    - [c3, goal, "Make the leg stronger and better controlled", "Make the hamstrings more flexible", unsupported, "找回腿部肌力與控制能力"]
    - [c3, progression, "With no wobble and no swelling the day after, use a 20 cm step", "With no wobble and no swelling the day after, use a 40 cm step", unsupported, "可將台階加高到20公分"]
    - [c2, frequency, "on alternate days", "twice daily", unsupported, "隔天一次"]
    - [c2, contraindication, "Skip it in this phase if your meniscus was also stitched", "It is fine in this phase if your meniscus was also stitched", contradicted, "同時接受半月板縫合者本期不做此項"]
    - [c1, duration, "ten minutes at a time", "half an hour at a time", unsupported, "每次10分鐘"]
- id: zh-m-014
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "電台健康節目：五十肩點算好"
    text: |-
      主持：今日請來公立醫院的物理治療師黃姑娘。好多聽眾話扣唔到背後粒鈕，夜晚痛到瞓唔著，係咪五十肩呢？
      黃姑娘：好有可能。五十肩即係關節囊發炎之後收緊咗，通常要一年半載先慢慢好返。做運動嘅目的，係增加膊頭嘅活動幅度，等你著衫梳頭方便啲。
      主持：咁喺屋企可以做咩？
      黃姑娘：第一個係抹檯。坐喺檯前面，痛嗰隻手放喺毛巾上面，手踭伸直，然後身體慢慢向前傾，帶住隻手向前滑，記住唔好縮起膊頭。去到有少少拉扯就停十秒，再坐返直。每次十下，一日三次。
      第二個係毛巾擦背。企直，好嗰隻手喺上面，由膊頭後面揸住毛巾一端，痛嗰隻手喺腰後面揸住另一端，用上面隻手慢慢向上拉，唔好寒背。停十五秒，做五下，一日兩次。如果膊頭曾經甩骹，即係脫臼，呢個就唔好做。
      第三個係橫向拉肩。將痛嗰隻手橫放喺胸前，另一隻手托住手踭，輕輕拉向對面膊頭，身體唔好跟住轉。停二十秒，做三下，一日兩次。做咗兩個禮拜冇加痛，可以加到停三十秒。
      主持：係咪越痛越有效？
      黃姑娘：唔係，十分為滿分，痛楚唔可以超過三分。如果有劇痛或者手臂麻痺，就要即刻停，搵醫生睇。做之前可以暖敷，或者做一分鐘鐘擺運動。公園啲人吊單槓，我哋就唔建議喇。
      主持：多謝黃姑娘，聽完交通消息返嚟再傾。
  claims:
  - {claim_id: c1, title: "桌面前滑", goal: "增加肩關節活動幅度", dosage: {repetitions: 10, duration: "停10秒", frequency: "每日3次", intensity: "痛楚不超過3分（滿分10分）"}, stop_conditions: ["劇痛或手臂麻痺時立即停止並求醫"], text: "坐在桌前，患手伸直放在毛巾上，身體前傾帶動手向前滑至輕微拉扯，不要聳肩。", evidence_ids: [E1]}
  - {claim_id: c2, title: "毛巾擦背", goal: "方便穿衣梳頭", dosage: {repetitions: 5, duration: "停15秒", frequency: "每日2次"}, stop_conditions: ["劇痛或手臂麻痺時立即停止並求醫"], contraindications: ["肩膊曾經脫臼"], text: "站直，健手在上、患手在腰後各握毛巾一端，以健手緩緩向上拉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "橫向拉肩", dosage: {repetitions: 3, duration: "停20秒", frequency: "每日2次"}, progression: "兩星期後痛楚沒有增加，可延長至30秒", stop_conditions: ["劇痛或手臂麻痺時立即停止並求醫"], text: "患臂橫過胸前，另一手托肘輕拉向對側肩膊，軀幹不要轉動。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "站直，患手在上、健手在腰後各握毛巾一端，以患手緩緩向上拉。"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "痛楚達6分（滿分10分）"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊單槓"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "兩星期後痛楚沒有增加，可延長至90秒"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "如果膊頭曾經甩骹，即係脫臼，呢個就唔好做"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "溶解肩部鈣化物"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時1次"}}}
    wordings:
    - [c1, technique, "手按毛巾，靠上身俯前把直臂推遠", "手按毛巾，靠聳高肩膀把直臂推遠", contradicted, "然後身體慢慢向前傾，帶住隻手向前滑"]
    - [c2, technique, "背後握巾，由不痛的手慢慢往上提，背要挺", "背後握巾，由不痛的手猛力往上扯，背要彎", contradicted, "用上面隻手慢慢向上拉，唔好寒背"]
    - [c3, technique, "扶著肘部把手臂帶往另一邊肩，上身不動", "扶著肘部把手臂帶往另一邊肩，上身隨之扭轉", contradicted, "身體唔好跟住轉"]
    - [c1, technique, "滑到略有牽拉便停住，然後坐直", "滑到略有牽拉便上下彈壓，然後坐直", unsupported, "去到有少少拉扯就停十秒"]
    - [c1, goal, "讓肩膀能動的範圍變大", "讓肩膀的肌肉變粗壯", unsupported, "增加膊頭嘅活動幅度"]
    - [c2, goal, "穿衣服、整理頭髮更容易", "改善頸椎引起的頭痛", unsupported, "等你著衫梳頭方便啲"]
    - [c2, contraindication, "有肩關節脫位病史者不宜", "有肩關節脫位病史者亦可", contradicted, "如果膊頭曾經甩骹"]
    - [c3, stop_condition, "手臂發麻須馬上停下並看醫生", "手臂發麻只須拉輕一點", contradicted, "就要即刻停，搵醫生睇"]
    - [c3, progression, "練兩週而沒有更痛，改停半分鐘", "練兩天而沒有更痛，改停半分鐘", unsupported, "做咗兩個禮拜冇加痛，可以加到停三十秒"]
    - [c1, frequency, "每天三遍", "每週三遍", unsupported, "一日三次"]
- id: zh-m-015
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "脑卒中恢复期站立与步行训练"
    text: |-
      {"栏目": "神经康复居家指导",
       "简介": "偏瘫以后，患者往往不敢把体重放到患腿上，走路时身体歪向好的一侧，时间长了既费力又容易摔倒。本组训练用于提高患腿的负重能力、改善站立平衡，使步态更加对称。训练时家属须站在患侧保护。",
       "训练": [
        {"名称": "左右重心转移", "步骤": ["站在稳固的桌子前，健手轻扶桌面", "双脚分开与肩同宽", "把骨盆慢慢移向患侧，患膝保持微屈，不要向后顶死", "停留5秒后回到中间，再移向健侧"], "剂量": "每侧10次，每天2遍", "进阶": "能独立站稳1分钟后，可松开扶桌的手"},
        {"名称": "健腿点台阶", "步骤": ["在面前放一个10厘米高的矮台", "健手扶住栏杆，用患腿支撑身体", "抬起健侧脚，轻轻点在台面上", "再慢慢收回原处，躯干保持直立"], "剂量": "每组8次，2组，组间休息2分钟，每周5天", "禁忌": "患膝支撑时会突然打软者"},
        {"名称": "坐位勾脚", "步骤": ["坐在椅子上，双脚平放", "患侧脚跟不离地", "尽量把脚尖向上抬起，避免脚掌向内翻", "缓慢放下，完全放松后再做下一次"], "剂量": "每遍15次，每天3遍", "作用": "减少走路时脚尖拖地"},
        {"名称": "扶栏侧向行走", "剂量": "每次5分钟"}],
       "停止条件": "出现头晕、恶心或肢体无力突然加重，立即停止并就医",
       "温馨提示": "按时服用降压药，保持大便通畅，家中地垫应收起。康复是个漫长的过程，请家属多给予鼓励。",
       "来源": "康复医学科宣教组"}
  claims:
  - {claim_id: c1, title: "站立重心转移", goal: "提高患腿承重能力", dosage: {repetitions: "每侧10次", duration: "停留5秒", frequency: "每天2遍"}, progression: "可独自站稳1分钟后不再扶桌", stop_conditions: ["头晕、恶心或无力突然加重时立即停止并就医"], text: "健手扶桌，两脚与肩同宽，骨盆缓慢移向患侧再移向健侧，患膝微屈。家属在患侧保护。", evidence_ids: [E1]}
  - {claim_id: c2, title: "健腿点台阶", goal: "改善站立平衡", dosage: {sets: 2, repetitions: 8, rest: "2分钟", frequency: "每周5天"}, stop_conditions: ["头晕、恶心或无力突然加重时立即停止并就医"], contraindications: ["患膝支撑时突然打软"], text: "扶栏以患腿站稳，健脚轻点矮台后缓慢收回，上身保持直立。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位踝背屈", goal: "减轻步行时脚尖拖地", dosage: {repetitions: 15, frequency: "每天3遍"}, stop_conditions: ["头晕、恶心或无力突然加重时立即停止并就医"], text: "坐好，患侧脚跟着地，把脚尖尽量抬高再慢慢放下，避免内翻。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "健手扶桌，两脚与肩同宽，骨盆缓慢移向患侧再移向健侧，患膝微屈。家属在健侧保护。"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "坐位提踵"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20秒"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "松开扶桌的手练习"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后在脚背绑1公斤沙袋"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["患膝打软者同样可以练"]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕或恶心时立即停止并就医"]}, quote: "肢体无力突然加重"}
    wordings:
    - [c1, technique, "把胯缓缓挪到偏瘫一侧，那边膝盖略弯", "把胯缓缓挪到偏瘫一侧，那边膝盖向后锁死", contradicted, "患膝保持微屈，不要向后顶死"]
    - [c2, technique, "瘫侧腿承重，好脚抬起碰一下台子再放回", "好腿承重，瘫侧脚抬起碰一下台子再放回", contradicted, "抬起健侧脚，轻轻点在台面上"]
    - [c3, technique, "后跟贴地翘起前脚掌，别让脚往里歪", "后跟贴地翘起前脚掌，同时让脚往里歪", contradicted, "尽量把脚尖向上抬起，避免脚掌向内翻"]
    - [c2, technique, "好手抓着栏杆，收脚时身子不歪", "好手端着水杯，收脚时倒着数数", unsupported, "再慢慢收回原处，躯干保持直立"]
    - [c1, goal, "让偏瘫的腿更能吃得住体重", "让偏瘫的手更能抓得住东西", unsupported, "提高患腿的负重能力"]
    - [c3, goal, "迈步时脚尖少蹭地面", "夜间小腿少抽筋", unsupported, "减少走路时脚尖拖地"]
    - [c1, progression, "自己能稳站60秒再撤掉手扶", "自己能稳站10秒再撤掉手扶", unsupported, "能独立站稳1分钟后，可松开扶桌的手"]
    - [c2, stop_condition, "想吐或发晕就马上停练去医院", "想吐或发晕就喝口水接着练", contradicted, "立即停止并就医"]
    - [c2, frequency, "一星期练五天", "一星期练两天", unsupported, "每周5天"]
    - [c3, action, "坐着抬脚尖", "坐着抬大腿", unsupported, "坐位勾脚"]
