- id: zh-b-041
  lang: zh-Hans
  tags: [handout, pdf]
  evidence:
  - evidence_id: E1
    title: "健身气功·八段锦 社区教材（下）"
    text: |-
      第六式 两手攀足固肾腰
      两掌沿脊柱两侧向下摩运到臀部，再顺腿后侧下行至脚面，
      膝关节挺直。一上一下为1遍，做6遍，可伸展腰背。够不到
      脚面者摸到小腿即可。腰椎间盘突出急性期禁练本式。
      第七式 攒拳怒目增气力
      马步，拳握于腰间，拇指在内。一拳缓缓向前冲出，与肩同
      高，瞪目看拳，再旋腕抓握收回。左右各3遍，能增强握力。
      易犯错误：冲拳时耸肩、上体前俯。
  - evidence_id: E2
    text: |-
      第八式 背后七颠百病消
      并步站立，脚跟提起，头向上顶，稍停；脚跟下落，轻震地
      面，落地时上下牙轻轻咬合。一起一落为1遍，共7遍，有助
      于提高平衡能力。足跟痛者不练本式。
      练功须知（适用于全套八式）
      饱餐后不宜马上练功。练功中出现头晕、恶心，应即停练。
      附录一 五禽戏简介
  claims:
  - {claim_id: c1, title: "两手攀足固肾腰", goal: "伸展腰背", dosage: {repetitions: 6}, regression: "够不到脚面就摸到小腿", contraindications: ["腰椎间盘突出急性期", "刚吃饱饭"], stop_conditions: ["头晕", "恶心"], text: "直膝，双掌从背部经臀、腿后一路摩到脚面。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "攒拳怒目", goal: "增强握力", dosage: {repetitions: "左右各3遍"}, contraindications: ["刚吃饱饭"], stop_conditions: ["头晕", "恶心"], text: "马步握拳，缓慢冲拳至肩高并瞪视，转腕抓握后收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "背后七颠", goal: "提高平衡能力", dosage: {repetitions: 7}, contraindications: ["足跟痛", "刚吃饱饭"], stop_conditions: ["头晕", "恶心"], text: "双脚并拢提踵，略停后落下轻震地面。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "五禽戏"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎间盘突出急性期也可以练", "刚吃饱饭"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各6遍"}}}
    wordings:
    - [c1, technique, "往下摸的时候膝盖不打弯。", "往下摸的时候屈膝下蹲。", contradicted, "膝关节挺直"]
    - [c2, technique, "大拇指包在四指里面。", "大拇指压在四指外面。", contradicted, "拳握于腰间，拇指在内"]
    - [c2, technique, "出拳要慢。", "出拳要快而猛。", contradicted, "一拳缓缓向前冲出"]
    - [c3, technique, "脚后跟落下时只是微微一震。", "脚后跟落下时狠狠跺地。", contradicted, "脚跟下落，轻震地"]
    - [c3, technique, "着地那一下牙齿轻合。", "着地那一下牙齿轻合，两拳捶腰。", unsupported, "落地时上下牙轻轻咬合"]
    - [c1, action, "八段锦攀足式", "八段锦调理脾胃式", unsupported, "两手攀足固肾腰"]
    - [c2, goal, "让手更有抓握力", "让肝功能恢复", unsupported, "能增强握力"]
    - [c1, regression, "柔韧性差的手到小腿就行", "柔韧性差的请人按背往下压", unsupported, "摸到小腿即可"]
    - [c3, contraindication, "脚后跟疼的人跳过", "手腕疼的人跳过", unsupported, "足跟痛者不练本式"]
    - [c2, stop_condition, "犯恶心就不再练", "犯恶心是排病反应，应坚持", contradicted, "头晕、恶心，应即停练"]
    - [c3, action, "八段锦提踵颠足", "八段锦单脚提踵颠足", partial, "背后七颠百病消"]
    - [c3, repetitions, "颠七下", "颠四十九下", unsupported, "共7遍"]
- id: zh-b-042
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "脊髓損傷輪椅使用者每日功課"
    text: |-
      項目｜怎麼做｜多少｜備註
      前傾減壓｜煞車鎖好，胸口靠向大腿，讓坐骨離開坐墊｜每30分鐘1次，每次1至2分鐘｜預防壓傷；無法自行坐回者改用側傾
      彈力帶肩外旋｜手肘夾緊身側彎90度，前臂往外打開｜15下×3組，隔天做｜保護旋轉肌；肩部脫臼者禁做
      推輪椅耐力｜於平坦場地，以長而順的弧線推輪圈｜20分鐘，每週2次｜完成後肩不痠，下週增加5分鐘

      ★ 任何項目進行中若突然劇烈頭痛、臉部潮紅，可能是自主神經反射異常，請立即停止、保持坐直並求救。
  claims:
  - {claim_id: c1, title: "前傾減壓", goal: "預防壓傷", dosage: {duration: "1-2分鐘", frequency: "每半小時1次"}, regression: "無法自己坐回時改側傾", stop_conditions: ["突然劇烈頭痛或臉部潮紅時立即停止、坐直並求救"], text: "鎖上煞車，上身趴向大腿，使坐骨離墊。", evidence_ids: [E1]}
  - {claim_id: c2, title: "彈力帶肩外旋", goal: "保護旋轉肌", dosage: {sets: 3, repetitions: 15, frequency: "隔天1次"}, contraindications: ["肩部脫臼"], stop_conditions: ["突然劇烈頭痛或臉部潮紅時立即停止、坐直並求救"], text: "屈肘90度貼著身體，把前臂向外轉開。", evidence_ids: [E1]}
  - {claim_id: c3, title: "推輪椅耐力訓練", dosage: {duration: "20分鐘", frequency: "每週2次"}, progression: "推完肩膀不痠，下週加5分鐘", stop_conditions: ["突然劇烈頭痛或臉部潮紅時立即停止、坐直並求救"], text: "在平地用長而流暢的動作推行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "彈力帶肩內旋"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "推完肩膀不痠，下週改推上坡"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "放開煞車，上身趴向大腿，使坐骨離墊。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每4小時1次"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "恢復下肢知覺"}}
    wordings:
    - [c1, technique, "先確定輪椅不會滑動，煞車已扣上。", "不必扣上煞車。", contradicted, "煞車鎖好"]
    - [c1, technique, "身體往前趴到屁股的骨頭離開椅墊。", "身體往後仰到屁股的骨頭離開椅墊。", contradicted, "胸口靠向大腿"]
    - [c2, technique, "手肘不要離開身體。", "手肘抬到肩膀高度。", contradicted, "手肘夾緊身側"]
    - [c3, technique, "每一下都推得長、推得順。", "每一下都推得短、推得急。", contradicted, "以長而順的弧線推輪圈"]
    - [c3, technique, "找沒有起伏的地面推。", "找沒有起伏的地面推，後面拖一個輪胎。", unsupported, "於平坦場地"]
    - [c1, action, "坐姿往前趴減壓", "雙手撐起身體減壓", unsupported, "前傾減壓"]
    - [c1, goal, "避免長褥瘡", "避免泌尿道感染", unsupported, "預防壓傷"]
    - [c3, progression, "肩頭沒有痠的話，隔週多推五分鐘", "隔週多推五分鐘", partial, "完成後肩不痠"]
    - [c2, contraindication, "肩關節脫位的人不可做", "肩關節脫位的人換輕的帶子就可做", contradicted, "肩部脫臼者禁做"]
    - [c3, stop_condition, "頭突然爆痛，馬上停、坐直、叫人", "頭突然爆痛，馬上停、躺平、不必叫人", contradicted, "保持坐直並求救"]
    - [c2, action, "夾肘拉彈力帶向外轉", "彈力帶側平舉", unsupported, "彈力帶肩外旋"]
    - [c2, frequency, "兩天一次", "一天兩次", unsupported, "隔天做"]
- id: zh-b-043
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      吞咽治疗记录单·居家部分（延髓梗死恢复期）
      评估：喉上抬不足，环咽肌开放不全，会厌谷残留(+)
      Rx1 Shaker抬头：去枕仰卧，抬头看脚尖，肩不离床。维持30s→歇60s，×3；tid。目的：促进食管上括约肌开放。不能维持者自10s起。禁：气管切开、颈椎不稳。
      Rx2 门德尔松手法：空咽，喉结升至最高处时保持2-3s再放松，×10；bid。手指轻放喉部感知，勿推挤。
      Rx3 用力吞咽：舌抵硬腭，全力咽唾液，×8。目的：减少咽部残留。连续3d无呛咳→经治疗师同意加用糊状食物。
      任一项出现声音湿润或血氧下降→停。
  claims:
  - {claim_id: c1, title: "Shaker抬头训练", goal: "促进食管上括约肌开放", dosage: {repetitions: 3, duration: "30秒", rest: "1分钟", frequency: "每日3次"}, regression: "坚持不住则从10秒开始", contraindications: ["气管切开", "颈椎不稳"], stop_conditions: ["声音湿润", "血氧下降"], text: "不用枕头平躺，肩贴床，抬起头看脚尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "门德尔松手法", dosage: {repetitions: 10, duration: "2-3秒", frequency: "每日2次"}, stop_conditions: ["声音湿润", "血氧下降"], text: "做空吞咽，在喉结最高时停住，手指只轻触不推。", evidence_ids: [E1]}
  - {claim_id: c3, title: "用力吞咽", goal: "减少咽部残留", dosage: {repetitions: 8}, progression: "连续3天无呛咳且治疗师同意后加糊状食物", stop_conditions: ["声音湿润", "血氧下降"], text: "舌头顶住硬腭，使劲咽口水。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "连续3天无呛咳后加糊状食物"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["颈椎不稳"]}, quote: "气管切开"}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后改为边喝水边做"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "额部加压抗阻Shaker抬头"}}
    wordings:
    - [c1, technique, "只有头起来，肩膀留在床上。", "头和肩膀一起离开床。", contradicted, "肩不离床"]
    - [c1, technique, "把枕头拿掉再躺。", "垫两个枕头再躺。", contradicted, "去枕仰卧"]
    - [c2, technique, "手指搭在喉咙上只是感觉，不要用力。", "手指用力把喉结往上推。", contradicted, "轻放喉部感知，勿推挤"]
    - [c2, technique, "喉头到顶的那一刻停住。", "喉头落到底的那一刻停住。", contradicted, "喉结升至最高处时保持"]
    - [c3, technique, "舌头顶着上颚咽。", "舌头顶着上颚咽，头转向左侧。", unsupported, "舌抵硬腭"]
    - [c3, action, "使劲干咽", "声门上吞咽", unsupported, "全力咽唾液"]
    - [c3, goal, "让喉咙里少留食物", "让口水少流", unsupported, "减少咽部残留"]
    - [c3, progression, "三天没呛、治疗师也点头，才加糊糊", "三天没呛、治疗师也点头，才加清水", unsupported, "加用糊状食物"]
    - [c1, contraindication, "做了气切的人不能练", "做了气切的人堵管就能练", contradicted, "气管切开、颈椎不稳"]
    - [c2, stop_condition, "血氧往下掉就停", "血氧掉到80%以下才停", partial, "声音湿润或血氧下降"]
    - [c1, action, "仰卧抬头看脚", "俯卧抬头看天", unsupported, "抬头看脚尖"]
    - [c1, rest, "中间歇一分钟", "中间歇十秒", unsupported, "歇60s"]
- id: zh-b-044
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "血压高能不能锻炼？家庭医生答疑"
    text: |-
      1. 听说靠墙蹲能降压，是真的吗？
      是真的，有助于降低静息血压。背贴墙下滑，膝盖不超过脚尖，正常呼吸。65岁以下每次蹲60秒，65岁及以上每次30秒；都做4次，中间歇2分钟，每周3天。
      2. 膝盖不好，有别的办法吗？
      可以练等长握力：坐着，用最大力气的30%握住握力器，保持2分钟，左右手各2次。
      3. 广场舞算不算？
      算。每次30到40分钟，选节奏舒缓的曲子，别做猛低头的动作，冬天等太阳出来再去。
      4. 倒立呢？
      不要做。
      5. 还要注意什么？
      安静时血压达到180/110毫米汞柱，当天什么运动都别做。运动中头痛或看东西模糊，要停下。
  claims:
  - {claim_id: c1, title: "靠墙静蹲", goal: "降低静息血压", dosage: {repetitions: 4, duration: "30秒", rest: "2分钟", frequency: "每周3天"}, contraindications: ["安静血压达到180/110毫米汞柱"], stop_conditions: ["头痛", "视物模糊"], text: "65岁及以上者按此量。背靠墙下蹲，膝不过脚尖，正常呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "等长握力训练", dosage: {repetitions: "每手2次", duration: "2分钟", intensity: "最大握力的30%"}, contraindications: ["安静血压达到180/110毫米汞柱"], stop_conditions: ["头痛", "视物模糊"], text: "坐位持续握住握力器。", evidence_ids: [E1]}
  - {claim_id: c3, title: "广场舞", dosage: {duration: "30分钟"}, contraindications: ["安静血压达到180/110毫米汞柱"], stop_conditions: ["头痛", "视物模糊"], text: "跳慢节奏的曲子，避免猛低头，冬季日出后再去。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒立"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头痛时换另一只手继续", "视物模糊"]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每手4次"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    wordings:
    - [c1, technique, "膝头别越过脚趾。", "膝头尽量越过脚趾。", contradicted, "膝盖不超过脚尖"]
    - [c1, technique, "后背顺着墙往下溜。", "抱着哑铃，后背顺着墙往下溜。", unsupported, "背贴墙下滑"]
    - [c2, technique, "捏住后保持不放。", "快速地一捏一放。", contradicted, "握住握力器，保持2分钟"]
    - [c3, technique, "天冷时太阳升起后再出门跳。", "天冷时赶在天亮前出门跳。", contradicted, "冬天等太阳出来再去"]
    - [c3, technique, "音乐挑慢一点的。", "音乐挑又快又激烈的。", contradicted, "选节奏舒缓的曲子"]
    - [c1, action, "贴墙蹲", "贴墙单腿蹲", partial, "听说靠墙蹲能降压"]
    - [c1, goal, "让安静时的血压低一些", "让降压药可以停掉", unsupported, "有助于降低静息血压"]
    - [c2, intensity, "三成握力", "八成握力", unsupported, "用最大力气的30%"]
    - [c3, contraindication, "静坐时量到180/110就不跳", "静坐时量到180/110，跳一跳正好降压", contradicted, "当天什么运动都别做"]
    - [c1, stop_condition, "眼睛看不清了就停", "眼睛完全看不见了才停", partial, "看东西模糊，要停下"]
    - [c2, action, "握力器静力保持", "提壶铃行走", unsupported, "可以练等长握力"]
    - [c3, duration, "跳35分钟", "跳两小时", unsupported, "每次30到40分钟"]
- id: zh-b-045
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "聚散球（Brock string）"
    text: |-
      視覺訓練室衛教卡 03
      將繩子一端綁在門把，另一端貼在鼻尖並拉直。依序注視遠、中、近三顆珠子，看對時繩子會在珠子處交叉成X。每顆停5秒，做10輪，每日1次，用以訓練雙眼協調。三顆都能看成單一顆後，把最近的珠子往鼻子移2公分。眼睛脹痛請停止。
  - evidence_id: E2
    title: "遠近字卡交替"
    text: |-
      視覺訓練室衛教卡 05
      請戴著平常的眼鏡。遮住一眼，大字卡貼在3公尺外的牆上，小字卡拿在眼前40公分。先唸近的一行，再唸遠的一行，字清楚了才換。每眼3分鐘，一天合計不可超過15分鐘。可增進對焦彈性。點散瞳劑期間不做。眼睛脹痛請停止。
  - evidence_id: E3
    title: "追視運動"
    text: |-
      視覺訓練室衛教卡 08
      本項需要家長協助，請選在孩子精神好的時候，光線要充足，並關掉電視。家長拿貼有貼紙的筆，在孩子面前緩慢畫橫的8字，孩子頭不動，只用眼睛跟著看。順向、逆向各5圈。孩子若喊頭暈，就停止。完成後請在紀錄表上蓋章。
  claims:
  - {claim_id: c1, title: "聚散球", goal: "訓練雙眼協調", dosage: {repetitions: 10, duration: "每顆5秒", frequency: "每天1次"}, progression: "三顆都看成單一後，近珠往鼻子移2公分", stop_conditions: ["眼睛脹痛"], text: "把繩子在門把與鼻尖間拉直，由遠到近輪流看珠子。", evidence_ids: [E1]}
  - {claim_id: c2, title: "遠近字卡訓練", goal: "增進對焦彈性", dosage: {duration: "每眼3分鐘"}, contraindications: ["點散瞳劑期間"], stop_conditions: ["眼睛脹痛"], text: "戴眼鏡並遮一眼，輪流唸近卡與遠卡，看清楚再換。", evidence_ids: [E2]}
  - {claim_id: c3, title: "追視運動", dosage: {repetitions: "每個方向5圈"}, stop_conditions: ["頭暈"], text: "家長持筆慢慢畫橫8字，孩子只動眼睛追著看。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每天共30分鐘"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "三顆都看成單一後，近珠往鼻子移10公分"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["點散瞳劑期間可照常練習"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "家長持筆慢慢畫橫8字，孩子轉動頭部追著看。"}}
    wordings:
    - [c1, technique, "繩子要繃緊，不能垂下來。", "繩子要放鬆，讓它垂下來。", contradicted, "貼在鼻尖並拉直"]
    - [c1, technique, "靠近自己的那頭抵著鼻頭。", "靠近自己的那頭抵著下巴。", contradicted, "另一端貼在鼻尖"]
    - [c2, technique, "練的時候眼鏡不用拿下來。", "練的時候眼鏡要拿下來。", contradicted, "請戴著平常的眼鏡"]
    - [c2, technique, "一次只用一隻眼睛看。", "兩隻眼睛一起看。", contradicted, "遮住一眼"]
    - [c3, technique, "筆要移得慢。", "筆要移得慢，孩子單腳站著看。", unsupported, "緩慢畫橫的8字"]
    - [c3, action, "眼睛跟著筆走8字", "眼睛在兩點間快速跳視", unsupported, "只用眼睛跟著看"]
    - [c2, goal, "讓看遠看近切換更靈活", "讓近視度數減少", unsupported, "可增進對焦彈性"]
    - [c1, progression, "每顆都不再變成兩顆時，把近珠挪近2公分", "每天把近珠挪近2公分", partial, "三顆都能看成單一顆後"]
    - [c2, contraindication, "有在點散瞳藥水就不練", "有在點人工淚液就不練", unsupported, "點散瞳劑期間不做"]
    - [c1, stop_condition, "眼球又脹又痛就不做", "眼球又脹又痛表示有練到，再撐一下", contradicted, "眼睛脹痛請停止"]
    - [c1, goal, "讓兩眼合作得更好", "改善色弱", unsupported, "用以訓練雙眼協調"]
    - [c1, repetitions, "十個循環", "二十五個循環", unsupported, "做10輪"]
