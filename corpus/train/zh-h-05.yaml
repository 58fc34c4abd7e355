- id: zh-h-025
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肺结节切除术后，怎样把肺“吹”回来"
    text: |-
      胸外科护理单元
      麻醉和手术会让一部分肺泡瘪下去。术后第一天起做下面的训练，可以帮助肺复张，减少肺部感染。
      呼吸训练器（三色球）
      坐直，把训练器竖着拿在眼前。
      先正常呼一口气。
      嘴唇包紧咬嘴。
      又深又慢地吸，让小球升起来。
      尽量停3秒。
      拿开咬嘴再呼气。
      不少人拿到手就使劲吹，那是用反了。
      白天每2小时练10次。
      有效咳嗽
      抱个枕头压在切口上。
      深吸气，稍微屏一下。
      用肚子的力量咳两声。
      只在嗓子眼里清是排不出痰的。
      每回3～5次。
  - evidence_id: E2
    text: |-
      术侧肩膀也别闲着。因为怕疼不抬手，容易变成“冻结肩”。可以用术侧的手做梳头动作，从前额到后脑，头保持正直，每次10下，一天3次。
      几点共同的注意事项：
      疼得厉害先告诉护士，止痛后再练。
      饭后半小时内不练。
      活动前理顺胸管，引流瓶要低于胸口。
      正在咯血的患者暂不训练。
      训练中突然胸闷气急，或引流液变成鲜红色，立即停止并按铃。
      床头二维码可观看示范视频。
  claims:
  - {claim_id: c1, title: "三球吸气训练", goal: "促进肺复张", dosage: {repetitions: 10, frequency: "日间每2小时"}, contraindications: ["正在咯血"], stop_conditions: ["突发胸闷气急或引流液鲜红时停止并呼叫护士"], text: "术后第1天起端坐，呼气后含紧咬嘴缓慢深吸使球升起并稍作停留，松口后再呼气，不要往里吹。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "抱枕咳嗽", goal: "排痰、预防肺部感染", dosage: {repetitions: "3-5"}, contraindications: ["咯血期间"], stop_conditions: ["突然胸闷气急", "引流液变鲜红"], text: "术后次日开始，用枕头护住切口，深吸后短暂屏气，靠腹部发力把痰咳出。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "术侧手梳头", goal: "防止肩关节僵硬", dosage: {repetitions: 10, frequency: "每日3次"}, contraindications: ["正在咯血"], stop_conditions: ["突然胸闷气急或引流液转鲜红，马上停下按铃"], text: "先整理好胸管，头不歪，抬起手术侧的手由额头向后梳。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突然胸闷气急，马上停下按铃"]}, quote: "引流液变成鲜红色"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后第1天起端坐，吸气后含紧咬嘴用力吹气使球升起并稍作停留，松口后再吸气。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["咯血期间更应坚持练习"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "吹气球"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "排痰、预防冻结肩"}}
    wordings:
    - [c2, technique, "按住伤口，从胸腹深处咳，而不是清嗓子。", "按住伤口，轻轻清嗓子，而不是从胸腹深处咳。", contradicted, "只在嗓子眼里清"]
    - [c1, goal, "让塌陷的肺泡重新张开", "让切掉的肺组织重新长出", unsupported, "可以帮助肺复张"]
    - [c3, technique, "抬手前确认管子没打折、瓶子比胸部低。", "抬手前确认管子没打折、瓶子比胸部高。", contradicted, "引流瓶要低于胸口"]
    - [c2, action, "护住切口咳痰", "家属拍背排痰", unsupported, "抱个枕头压在切口上"]
- id: zh-h-026
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "化療期間累到不想動？癌因性疲憊的運動建議"
    text: |-
      癌症資源中心電子報 第46期
      這種累，睡再多也補不回來。聽起來矛盾，但目前改善疲憊最有效的方法之一就是運動，食慾和心情也常跟著變好。
      有氧類
      散步、室內腳踏車
      每次10至20分鐘，每週5天
      費力程度以滿分10分來說，大約3到4分
      狀況差的日子，在家走5分鐘也算數
      肌力類
      推牆、坐姿踢腿
      各10下，1至2組，每週2天
      可減少治療期間的肌肉流失
      身心類
      太極、和緩瑜伽
      每次20分鐘，每週2次
      挑一天當中精神最好的時候做，不必勉強一次做完。
  - evidence_id: E2
    text: |-
      個管師提醒
      白血球偏低時，避開健身房、泳池等人多的地方，外出戴口罩。
      手腳麻的病友容易絆倒，請走平坦的路，穿包覆腳跟的鞋。
      放療部位避免日曬。
      以下狀況不要運動：
      體溫38度以上
      血小板低於五萬
      有骨轉移者不可自行做肌力訓練
      運動時如果出現新的骨頭疼痛、心悸或頭暈，請停止並聯絡醫療團隊。
      本中心提供假髮、頭巾免費借用，歡迎來電。
  claims:
  - {claim_id: c1, title: "輕鬆散步", goal: "減輕癌因性疲憊", dosage: {duration: "15分鐘", frequency: "每週5天", intensity: "自覺費力3-4分（滿分10）"}, regression: "不舒服的日子改在家走5分鐘", contraindications: ["體溫38度以上", "血小板低於五萬"], stop_conditions: ["新出現骨痛、心悸或頭暈時停止並聯絡醫療團隊"], text: "趁精神較好時穿包鞋在平路慢走，白血球低時戴口罩並遠離人群。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿伸膝踢腿", goal: "保留肌肉量", dosage: {sets: 2, repetitions: 10, frequency: "每週2天"}, contraindications: ["發燒達38度", "血小板低於五萬", "骨轉移者不可自行練習"], stop_conditions: ["新的骨頭痛、心悸、頭暈即停止並聯絡團隊"], text: "坐在椅上把小腿往前踢直再放下，累了可以分次完成。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "太極", goal: "改善疲倦與情緒", dosage: {duration: "20分鐘", frequency: "每週2次"}, contraindications: ["體溫38度以上或血小板低於五萬"], stop_conditions: ["新發骨痛", "心悸", "頭暈"], text: "選體力最好的時段，配合呼吸做緩慢連貫的太極動作。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["發燒達38度", "血小板低於五萬"]}, quote: "有骨轉移者不可自行做肌力訓練"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "選最疲倦的時段，配合呼吸做緩慢連貫的太極動作。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["新出現骨痛、心悸或頭暈時改在家走5分鐘"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "器械負重坐姿踢腿"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每週5天"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "減輕癌因性疲憊並提升白血球"}}
    wordings:
    - [c1, goal, "讓人比較不累、吃得下", "讓人比較不累、不掉髮", partial, "食慾和心情也常跟著變好"]
    - [c1, technique, "手腳發麻的話挑平整路面走，鞋子要包住腳跟。", "手腳發麻的話挑石頭步道走，鞋子要包住腳跟。", contradicted, "請走平坦的路"]
    - [c2, technique, "坐穩後伸直膝蓋再彎回，不用硬撐著一口氣做完。", "坐穩後伸直膝蓋再彎回，再累也要一口氣做完。", contradicted, "不必勉強一次做完"]
    - [c3, contraindication, "燒到38度就不練", "燒到39.5度才不練", partial, "體溫38度以上"]
- id: zh-h-027
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "孕期耻骨痛，翻个身都像受刑？"
    text: |-
      孕妇学校 第9课
      松弛素让骨盆的连接变松，左右一错动就疼。我们能做的，是把骨盆周围的肌肉练得更能“抱住”它，从而减轻疼痛。
      ① 夹球
      大腿内侧肌群
      坐在椅子前半部分
      两脚平放
      膝盖之间放一个小软球，没有球用枕头也行
      呼气时轻轻往里夹
      只用三成力
      5秒后松开，做10次
      ② 夹臀
      臀大肌
      站着，两脚均匀受力
      两边屁股同时收紧
      保持8秒，做8次
      ③ 水中行走
      水的浮力能给骨盆减负
      水深齐胸，小步向前
      每次20分钟，每周2次
      ①和②每天练两遍。
  - evidence_id: E2
    text: |-
      生活里记住四个字：对称、并腿。
      穿裤子坐着穿，不要单腿站。
      上下车时双膝并拢一起转。
      不跨大步，不做弓步压腿，不游蛙泳。
      锻炼时别憋气，也别把重心歪在一条腿上。
      泳池边地滑，上下水走台阶、抓扶手。
      医生诊断先兆早产的，所有练习暂停。
      阴道炎未愈的不要下水。
      如果练习时耻骨处出现锐痛，或者肚子一阵阵发紧，就停下来，联系产检医生。
  claims:
  - {claim_id: c1, title: "坐姿双膝夹球", goal: "锻炼大腿内侧、稳定骨盆", dosage: {repetitions: 10, duration: "5秒", frequency: "每天2遍", intensity: "轻柔用力"}, contraindications: ["先兆早产"], stop_conditions: ["耻骨锐痛或腹部阵阵发紧时停止并联系医生"], text: "坐在椅子前部、双脚踩平，两膝间放软球或枕头，随呼气轻夹后放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站立收臀", goal: "减轻耻骨疼痛", dosage: {repetitions: 8, duration: "8秒", frequency: "每天2遍"}, contraindications: ["先兆早产"], stop_conditions: ["耻骨锐痛", "肚子阵发性发紧"], text: "重心放在两脚正中，同时绷紧两侧臀肌并保持，照常呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "水中步行", goal: "在减轻骨盆负担的情况下活动", dosage: {duration: "20分钟", frequency: "每周2次"}, contraindications: ["先兆早产", "阴道炎未愈"], stop_conditions: ["耻骨锐痛或肚子阵阵发紧即停，联系产检医生"], text: "扶着扶手沿台阶下水，在齐胸深的水里用小步往前走。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["先兆早产"]}, quote: "阴道炎未愈的不要下水"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "重心放在不疼的那条腿上，同时绷紧两侧臀肌并保持，照常呼吸。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["耻骨锐痛或腹部阵阵发紧时把球换成枕头继续"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蛙泳"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "疼痛减轻后改用全力夹球"}}
    wordings:
    - [c3, technique, "在到胸口的水中前行，步子别迈大。", "在到胸口的水中前行，步子尽量迈大。", contradicted, "水深齐胸，小步向前"]
    - [c2, goal, "加强臀肌，让骨盆更稳", "加强臀肌，让产道更宽", partial, "骨盆周围的肌肉"]
    - [c1, technique, "坐好后两腿对称地向中间挤枕头，不屏气。", "坐好后两腿对称地向外撑弹力带，不屏气。", contradicted, "呼气时轻轻往里夹"]
    - [c1, action, "坐位内收肌等长收缩", "坐位内收肌拉伸", unsupported, "膝盖之间放一个小软球"]
- id: zh-h-028
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "跟腱断裂缝合术后分期康复方案"
    text: |-
      运动医学科（供门诊患者参考）
      0～2周 保护期
      支具固定，不负重
      活动脚趾；直腿抬高 20次×3组/日
      3～6周 早期活动
      穿跟腱靴，扶拐部分负重
      取下靴子做主动踝屈伸，背伸只到中立位
      15次×3组/日
      7～12周 力量恢复
      目的：恢复小腿三头肌力量及正常步态
      坐位提踵 20次×3组/日
      固定自行车 15分钟/日，用足跟踩踏板
      13周以后
      站立双足提踵 12次×3组，隔日
      可无痛完成且两侧高度一致后，过渡到单足提踵
      跑跳须满6个月并经复查同意
  - evidence_id: E2
    text: |-
      再断裂多发生在术后6到12周，也就是自我感觉“已经好了”的时候。
      12周内不要拉伸跟腱，不要光脚走路。
      浴室里尤其当心。
      提踵类动作要慢上慢下，脚跟不要砸地。
      体重压在大脚趾根部，脚踝别往外翻倒。
      站着练时手边要有东西可扶。
      练完抬高患肢，肿了可以冰敷。
      伤口未愈合者不进入7周以后的内容。
      听到“啪”的一声、脚后跟突然剧痛或使不上劲，立即停止并急诊。
  claims:
  - {claim_id: c1, title: "主动勾绷脚", dosage: {sets: 3, repetitions: 15, frequency: "每天"}, stop_conditions: ["听到断裂声、足跟突发剧痛或无力时立即停止并急诊"], text: "术后3至6周，脱下跟腱靴自己上下活动脚踝，往上勾不超过中立位，不牵拉跟腱。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿抬脚跟", goal: "恢复小腿后侧肌力", dosage: {sets: 3, repetitions: 20, frequency: "每日"}, contraindications: ["伤口未愈合"], stop_conditions: ["有“啪”声、脚跟剧痛或突然使不上力，停下去急诊"], text: "第7周起坐在椅上，前脚掌压地，缓慢抬起脚跟再轻轻落下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "双脚站立提踵", dosage: {sets: 3, repetitions: 12, frequency: "隔天"}, progression: "无痛且两侧等高后改为单脚", contraindications: ["伤口未愈"], stop_conditions: ["异响、足跟剧痛或无力时停止并急诊"], text: "13周后扶稳站立，重心落在大脚趾根部，双脚慢慢踮起再放下，脚踝不向外倒。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "扶稳站立，重心落在大脚趾根部，双脚慢慢踮起再放下，脚踝不向外倒。"}, quote: "13周以后"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后3至6周，脱下跟腱靴自己上下活动脚踝，往上勾到最大角度，让跟腱有牵拉感。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有“啪”声、脚跟剧痛或突然使不上力，抬高冰敷后再练"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "坐姿毛巾拉伸跟腱"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "随时可改为单脚"}}
    wordings:
    - [c2, technique, "坐着踮起脚跟，下落时控制住速度。", "坐着踮起脚跟，下落时让脚跟顿一下地。", contradicted, "脚跟不要砸地"]
    - [c2, goal, "让小腿有劲、走路恢复正常", "让跟腱变长、走路恢复正常", partial, "小腿三头肌力量及正常步态"]
    - [c3, technique, "手扶台面踮脚，力量压在前脚掌内侧。", "手扶台面踮脚，力量压在前脚掌外侧。", contradicted, "体重压在大脚趾根部"]
    - [c1, action, "踝关节主动屈伸", "踝关节抗阻屈伸", partial, "做主动踝屈伸"]
- id: zh-h-029
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "類風濕性關節炎：手部保健操"
    text: |-
      過敏免疫風濕科／職能治療組
      關節越不動越僵，這幾個動作能維持手指的活動範圍，讓您扣釦子、拿筷子更順手。早上僵硬時，先把手泡在溫水裡10分鐘再開始。
      手指走路
      對抗手指往小指側偏移
      手掌平貼桌面
      拇指先張開
      食指往拇指的方向挪一步
      中指、無名指、小指依序跟上
      手腕不要跟著動
      要回到原位時把整隻手抬起來重放
      每手5次
      對指
      拇指輪流碰其他四指的指尖
      圍成圓圓的O
      每個停3秒，每手做5輪
      捏海綿
      維持握力
      整個手掌輕輕握，再放開
      10次
  - evidence_id: E2
    text: |-
      做多少才剛好？
      前兩項每天2回；捏海綿屬於肌力訓練，隔天做1回即可。
      在不痛的範圍內慢慢做，不要用另一隻手硬扳。
      前臂放在桌上，肩膀才不會痠。
      關節正在紅、腫、熱的時候，不做捏海綿。
      運動後疼痛超過兩小時，表示過量，下次次數減半。
      手指突然伸不直，可能是肌腱斷裂，請停止所有動作並儘速回診。
      日常保護：少擰毛巾，提袋掛在前臂，開罐請用輔具。
  claims:
  - {claim_id: c1, title: "手指向拇指側走", goal: "減少手指尺側偏移", dosage: {repetitions: "每手5次", frequency: "每天2回"}, stop_conditions: ["運動後痛超過兩小時，下次減半", "手指突然無法伸直時停止並回診"], text: "手掌平放、手腕固定，拇指張開後其餘四指逐一朝拇指移動，再抬手歸位。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "拇指對指", goal: "保持手指靈活，方便日常動作", dosage: {repetitions: "每手5輪", duration: "停3秒", frequency: "一天2回", intensity: "不引起疼痛"}, stop_conditions: ["疼痛持續逾兩小時就把次數減半；手指突然伸不直要停止並就醫"], text: "晨僵時先泡溫水，前臂靠在桌上，以拇指依序和各指尖圈成圓形。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "輕握海綿", goal: "維持握力", dosage: {repetitions: 10, frequency: "隔日1回"}, contraindications: ["關節紅腫熱時"], stop_conditions: ["做完痛超過兩小時則下次減半", "手指突然伸不直即停止回診"], text: "前臂有支撐，用全掌慢慢輕捏海綿後鬆開。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["運動後痛超過兩小時，下次減半"]}, quote: "手指突然伸不直"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "手掌平放、手腕固定，拇指張開後其餘四指逐一朝小指側移動，再抬手歸位。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["關節紅腫熱時泡過溫水即可做"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "擰毛巾"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2回"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "保持手指靈活，降低發炎指數"}}
    wordings:
    - [c2, technique, "靠手指自己的力量慢慢碰指尖，另一手不幫忙壓。", "靠另一手用力把手指壓到碰指尖。", contradicted, "不要用另一隻手硬扳"]
    - [c1, goal, "保住手指能動的幅度", "讓已變形的關節完全復原", unsupported, "維持手指的活動範圍"]
    - [c3, technique, "早上手僵就先用溫水泡一泡，再整手輕握。", "早上手僵就先用冰水泡一泡，再整手輕握。", contradicted, "先把手泡在溫水裡"]
    - [c2, action, "手指比O練習", "手指夾橡皮筋外撐", unsupported, "圍成圓圓的O"]
- id: zh-h-030
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "前列腺癌根治术后漏尿，多久能好？"
    text: |-
      患者提问：父亲68岁，拔了尿管以后一站起来就漏，有什么办法？
      泌尿外科 副主任医师 回答：
      您好，这种情况很常见，坚持锻炼能加快控尿的恢复。有两种练法，都是拔管以后才开始。
      一种是慢的，练耐力。
      想象在忍一个屁，同时把阴茎根部往肚子里缩。
      收住5秒。
      然后彻底松开10秒。
      10次算一组，一天3组。
      先躺着练，躺着不漏了再坐着，最后站着。
      另一种是快的，对付咳嗽、起身那一下的漏尿。
      收1秒马上松。
      连续15次，也是一天3组。
      另外每天可以在平地上溜达20分钟，有利于体力恢复。
  - evidence_id: E2
    text: |-
      追问：他练得满脸通红，肚子都酸了，对吗？
      医生回复：不对，那是用错了地方。
      肚子、大腿、屁股都应该是松的。
      呼吸照常。
      也不是越多越好，肌肉累了，下午反而漏得多。
      不要因为怕漏就不喝水。
      三个月内别骑自行车。
      有尿路感染时先不做提肛。
      不管是提肛还是走路，尿色变红或者会阴疼痛，都要停下来复诊。
      以上回复仅供参考。 有用(132) 收藏
  claims:
  - {claim_id: c1, title: "慢速提肛", goal: "增强盆底耐力，促进控尿恢复", dosage: {sets: 3, repetitions: 10, duration: "收缩5秒", rest: "放松10秒", frequency: "每天"}, progression: "卧位不漏后依次改为坐位、站位", contraindications: ["尿路感染"], stop_conditions: ["血尿或会阴痛时停止并复诊"], text: "拔除尿管后，躺着像憋住排气那样向内上提盆底，再完全放松，腹、臀、腿都不用力。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "盆底快速收缩", goal: "减少咳嗽或起身时漏尿", dosage: {sets: 3, repetitions: 15, frequency: "每天"}, contraindications: ["尿路感染期间"], stop_conditions: ["尿色发红", "会阴疼痛"], text: "拔管后开始，迅速收紧盆底随即松开，保持自然呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "散步", goal: "恢复体力", dosage: {duration: "20分钟", frequency: "每天"}, stop_conditions: ["小便变红或会阴疼就停下复诊"], text: "在平坦的地方慢慢走，平时照常喝水。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["会阴疼痛"]}, quote: "尿色变红"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "拔除尿管后，躺着像憋住排气那样向内上提盆底，再完全放松，腹、臀、腿要一起用力。"}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "带着尿管时就开始，迅速收紧盆底随即松开，保持自然呼吸。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "骑自行车"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "收缩10秒"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "站位不漏后依次改为坐位、卧位"}}
    wordings:
    - [c2, technique, "一收一放要干脆，别憋气，肚子不使劲。", "一收一放要干脆，憋住气，肚子不使劲。", contradicted, "肚子、大腿、屁股都应该是松的"]
    - [c2, goal, "更快管住小便", "更快恢复勃起功能", unsupported, "加快控尿的恢复"]
    - [c3, technique, "找平路随意走走，别为了少漏而限水。", "找平路随意走走，为了少漏尽量不喝水。", contradicted, "不要因为怕漏就不喝水"]
    - [c1, action, "凯格尔持续收缩", "排尿中断训练", unsupported, "一种是慢的，练耐力"]
