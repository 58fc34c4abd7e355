- id: zh-h-037
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肠造口术后，肚子还能不能用力？"
    text: |-
      伤口造口门诊 造口人联谊会资料
      造口旁鼓出一个包，叫造口旁疝。腹壁越薄弱越容易发生，所以温和的腹部练习不但可以做，还有预防作用。以下内容从术后6周开始。
      收腹
      平躺，腿弯着
      手搭在小肚子上
      吐气，把小肚子往里收，好像在拉紧身裤的拉链
      数到5再松
      做10次
      摆膝
      姿势同上
      两个膝盖并在一起
      慢慢倒向右边
      肩膀留在床上
      回到中间，再倒向左边
      每边8次
      开始只倒一半，没有牵扯感了再加大幅度
      这两个每天做2遍。
      此外每天步行30分钟，帮助肠道蠕动。
  - evidence_id: E2
    text: |-
      造口师答疑
      动之前先把造口袋排空，看看底盘粘得牢不牢。
      站着活动时戴上造口腹带。
      回肠造口丢水多，记得补水。
      不憋气，不做仰卧起坐，不搬重物。
      出汗多的话底盘要提早换。
      已经有造口旁疝的，不要自行做腹部练习，走路不受限。
      活动中造口颜色发紫、肠管脱出或者腹痛，要立即停下并来院。
      下期预告：造口人怎么洗澡、怎么坐飞机。
  claims:
  - {claim_id: c1, title: "仰卧收腹", goal: "预防造口旁疝", dosage: {repetitions: 10, duration: "5秒", frequency: "每天2遍"}, contraindications: ["已有造口旁疝者勿自行练习"], stop_conditions: ["造口发紫、肠管脱出或腹痛时立即停止就医"], text: "术后6周起，排空造口袋后屈膝躺下，随呼气轻收下腹并保持，不屏气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧双膝左右倒", goal: "温和锻炼腹壁", dosage: {repetitions: "每侧8次", frequency: "每天2遍"}, progression: "无牵扯感后加大幅度", contraindications: ["造口旁疝"], stop_conditions: ["造口变紫", "肠管脱出", "腹痛"], text: "术后满6周，仰卧屈膝并腿，双肩贴床，把膝盖缓缓倒向两侧，起初只做半程。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "步行", goal: "促进肠蠕动", dosage: {duration: "30分钟", frequency: "每天"}, stop_conditions: ["造口发紫、肠管脱出或肚子痛就停下去医院"], text: "术后6周开始，检查底盘、戴好造口腹带再出门走，注意补水。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["造口变紫", "腹痛"]}, quote: "肠管脱出"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后满6周，仰卧屈膝并腿，肩膀随之离床，把膝盖缓缓倒向两侧，起初只做半程。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["已有造口旁疝者戴腹带即可自行练习"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "没有牵扯感后改为慢跑"}}
    wordings:
    - [c1, technique, "袋子倒干净再躺下，呼气时让下腹往里缩。", "袋子倒干净再躺下，呼气时让下腹往外顶。", contradicted, "把小肚子往里收"]
    - [c2, goal, "降低造口旁鼓包的风险", "降低造口周围皮炎的风险", unsupported, "还有预防作用"]
    - [c3, technique, "走路时系着腹带，事先确认底盘贴牢。", "走路时解下腹带，事先确认底盘贴牢。", contradicted, "站着活动时戴上造口腹带"]
    - [c2, action, "屈膝左右摆动", "直腿悬空左右摆动", partial, "两个膝盖并在一起"]
- id: zh-h-038
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "退化性膝關節炎運動處方"
    text: |-
      家庭醫學科 慢性病照護網
      膝蓋不是省著用就不會壞。規律運動可以減輕疼痛，讓上下樓梯比較輕鬆。
      一、有氧運動
      種類：水中走路、固定式腳踏車
      時間：20至30分鐘
      頻率：每週3至5次
      腳踏車座墊調高一些，踩到最低點時膝蓋微彎
      二、肌力運動
      種類：直膝抬腿、側躺抬腿、迷你蹲
      訓練大腿前側與臀部，分擔關節的壓力
      份量：10下為1組，每次3組
      頻率：隔天一次
      蹲的角度不超過45度
      抬腿類動作能輕鬆做完3組後，可綁1公斤沙包
      三、伸展運動
      種類：大腿後側伸展
      份量：停30秒，每腳3次
      頻率：每天
  - evidence_id: E2
    text: |-
      注意事項
      ＊運動前可熱敷15分鐘，運動後若腫脹則改冰敷。
      ＊站著做的動作請扶著桌子。
      ＊膝蓋與第二腳趾同方向。
      ＊伸展時背要直，從髖部往前彎。
      ＊避免爬山、跪坐、青蛙跳。
      ＊關節內注射後48小時內不運動。
      ＊膝蓋急性紅腫時不運動。
      ＊疼痛超過5分（滿分10分）、膝蓋卡住或突然軟腳，請停止並回診。
      製作單位：家醫科　每年審閱一次
  claims:
  - {claim_id: c1, title: "室內健身車", goal: "減輕膝痛", dosage: {duration: "20分鐘", frequency: "每週4次"}, contraindications: ["關節注射後48小時內", "膝急性紅腫"], stop_conditions: ["疼痛大於5分、卡住或軟腳時停止並回診"], text: "把座墊升到踏板最低時膝蓋仍略彎的高度，平穩踩踏；事前可先熱敷。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "扶桌微蹲", goal: "強化大腿與臀肌，減少關節負擔", dosage: {sets: 3, repetitions: 10, frequency: "隔日", intensity: "屈膝不超過45度"}, contraindications: ["注射後48小時內或膝蓋急性紅腫"], stop_conditions: ["痛超過5分", "膝蓋卡住", "突然軟腳"], text: "雙手扶桌淺淺蹲下再站直，膝蓋對準腳尖。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "側躺抬腿", dosage: {sets: 3, repetitions: 10, frequency: "隔天一次"}, progression: "3組都輕鬆後加1公斤沙包", contraindications: ["關節注射後48小時內", "急性紅腫"], stop_conditions: ["疼痛超過5分、卡住或軟腳就停止回診"], text: "側臥，把上方的腿伸直往上抬，再慢慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "腿後肌伸展", dosage: {repetitions: "每腳3次", duration: "30秒", frequency: "每天"}, contraindications: ["關節注射後48小時內", "急性紅腫"], stop_conditions: ["疼痛超過5分、卡住或軟腳就停止回診"], text: "一腿向前伸直，挺背由髖部前傾，直到大腿後方有拉緊感。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["膝急性紅腫"]}, quote: "關節內注射後48小時內不運動"}
    - {claim_id: c4, slice: instruction, support: contradicted, set: {text: "一腿向前伸直，拱背由腰部前彎，直到大腿後方有拉緊感。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["疼痛超過8分、卡住或軟腳就停止回診"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "扶桌單腳蹲"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝90度"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "減輕膝痛並讓軟骨再生"}}
    wordings:
    - [c3, goal, "練臀部力量，使爬樓梯省力", "練臀部力量，使骨刺縮小", partial, "讓上下樓梯比較輕鬆"]
    - [c2, technique, "手有支撐，小幅屈膝，膝頭朝著第二趾。", "手有支撐，小幅屈膝，兩邊膝頭互相靠攏。", contradicted, "膝蓋與第二腳趾同方向"]
    - [c1, technique, "騎完如果膝蓋腫就冰敷。", "騎完如果膝蓋腫就熱敷。", contradicted, "運動後若腫脹則改冰敷"]
    - [c3, action, "側臥髖外展", "側臥髖內收", unsupported, "側躺抬腿、迷你蹲"]
- id: zh-h-039
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "装了起搏器，那条胳膊怎么动"
    text: |-
      心律失常病区 出院宣教
      电极在心脏里长牢需要时间，所以不能乱动；可完全不动，肩膀又会粘住。下面的安排就是为了防止术侧肩关节僵硬。
      术后1～3天
      握拳、屈腕
      每次5分钟，每天3次
      术后4天～2周
      前后摆臂
      站好，胳膊自然下垂
      像钟摆那样轻轻荡
      前后都不超过30度
      20下，每天2次
      术后2～6周
      侧抬臂
      手心朝下
      从身体侧面慢慢抬起
      最高到与肩平
      10下，每天2次
      6周复查电极位置正常后，可以逐渐举过头顶
  - evidence_id: E2
    text: |-
      家属也请看一看
      锻炼都是空手做，不拿哑铃。
      另一条胳膊不受限制。
      穿衣服先穿手术这边。
      不要揉搓、拨弄胸前的机器。
      站着练时两脚分开，身体别晃。
      三个月内不打羽毛球、不吊单杠。
      囊袋有血肿的，暂缓肩部练习。
      无论练哪一节，出现头晕黑矇、不停打嗝或伤口红肿渗液，都应停止并回院检查。
      起搏器识别卡请随身携带。
  claims:
  - {claim_id: c1, title: "握拳屈腕", dosage: {duration: "5分钟", frequency: "每天3次"}, stop_conditions: ["头晕黑矇、持续打嗝或伤口红肿渗液时停止并回院"], text: "术后前3天，术侧空手反复握紧、松开，并弯动手腕。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "小幅钟摆", goal: "预防肩部僵硬", dosage: {repetitions: 20, frequency: "每天2次", intensity: "前后各不超过30度"}, contraindications: ["囊袋血肿"], stop_conditions: ["头晕黑矇", "打嗝不止", "伤口红肿渗液"], text: "术后第4天起，分脚站稳，让术侧手臂放松下垂并轻轻前后摆动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "徒手侧平举", goal: "避免肩关节粘连", dosage: {repetitions: 10, frequency: "每日2次"}, progression: "6周复查电极正常后逐步举过头", contraindications: ["囊袋有血肿时暂缓"], stop_conditions: ["眼前发黑头晕、不停打嗝或伤口红肿渗液即停并回院"], text: "术后2至6周，掌心向下把手臂从侧方缓慢抬起，不高于肩，躯干保持不动。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕黑矇", "伤口红肿渗液"]}, quote: "不停打嗝"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "术后2至6周，掌心向下把手臂从侧方缓慢抬起，直到贴近耳朵，躯干保持不动。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后2至6天，掌心向下把手臂从侧方缓慢抬起，不高于肩，躯干保持不动。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "哑铃侧平举"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "前后各60度"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促进电极长牢"}}
    wordings:
    - [c2, technique, "手里不拿东西，身体稳住，只让胳膊小幅荡动。", "手里拿瓶水，身体稳住，只让胳膊小幅荡动。", contradicted, "锻炼都是空手做"]
    - [c3, goal, "保持手术一侧肩膀能活动", "延长起搏器电池的寿命", unsupported, "防止术侧肩关节僵硬"]
    - [c3, progression, "满6周查过电极没问题，才慢慢往头顶举", "满6周就可以直接往头顶举", partial, "6周复查电极位置正常后"]
    - [c1, technique, "手指攥起再张开，配合腕部弯曲。", "手指攥起再张开，配合按揉胸前的机器。", contradicted, "握拳、屈腕"]
- id: zh-h-040
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "“小胖墩”的暑假运动处方"
    text: |-
      儿童保健科 · 适合7～12岁
      孩子还在长个儿，我们不追求掉秤，而是让体重涨得慢一点、体脂降下来，同时养成爱动的习惯。
      每天都要有的
      快走、骑车、游泳任选
      累计60分钟
      可以拆成几段，每段不少于10分钟
      强度是呼吸变急、脸蛋发红
      每周3天的力量游戏
      小熊爬
      手脚着地
      膝盖悬空一点点
      左手右脚一起往前
      屁股别撅上天
      爬20秒歇40秒，4个来回
      撑不住就把膝盖放下来爬
      每周2天的跳跃
      开合跳，20个×3组
      能刺激骨骼生长
  - evidence_id: E2
    text: |-
      爸爸妈妈要做的
      一起练，别只在旁边喊。
      避开中午的大太阳。
      渴了喝白水，不用奶茶、炸鸡当奖励。
      爬和跳都在垫子上进行。
      落地像小猫一样轻，膝盖弯一弯。
      骑车戴头盔。
      重度肥胖的孩子不做跳跃。
      孩子说髋部或膝盖疼、走路一瘸一拐，或者胸闷头晕，不要以为是偷懒，应停止运动并就诊。
      体重管理夏令营报名已开始，名额30人。
  claims:
  - {claim_id: c1, title: "骑自行车", goal: "降低体脂、培养运动习惯", dosage: {duration: "全天累计60分钟", frequency: "每天", intensity: "呼吸急促、脸发红"}, stop_conditions: ["髋膝疼痛、跛行或胸闷头晕时停止并就诊"], text: "戴好头盔，避开正午，和家长一起骑，可以分几段完成。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "熊爬", goal: "锻炼力量", dosage: {duration: "每次20秒", rest: "40秒", frequency: "每周3天"}, regression: "支撑不住时膝盖着地爬", stop_conditions: ["髋或膝疼", "跛行", "胸闷头晕"], text: "在垫上用手脚支撑、膝盖微微离地，对侧手脚同时前移，臀部放低。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "开合跳", goal: "促进骨骼生长", dosage: {sets: 3, repetitions: 20, frequency: "每周2天"}, contraindications: ["重度肥胖"], stop_conditions: ["喊髋膝疼、走路瘸或胸闷头晕就停下看医生"], text: "在垫子上跳起分腿举臂，再跳回并腿，屈膝轻轻落地。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "重度肥胖的孩子不做跳跃"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "在垫上用手脚支撑、膝盖微微离地，同侧手脚同时前移，臀部放低。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髋膝疼痛、跛行或胸闷头晕多是想偷懒，鼓励孩子坚持"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "波比跳"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每段60分钟"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "锻炼力量并快速掉秤"}}
    wordings:
    - [c3, technique, "手脚一开一合地跳，着地时用膝盖缓冲。", "手脚一开一合地跳，着地时把膝盖绷直。", contradicted, "落地像小猫一样轻"]
    - [c2, goal, "用游戏的方式练肌肉、减脂肪", "用游戏的方式练肌肉、防近视", partial, "体脂降下来"]
    - [c1, technique, "挑不太晒的时段骑，口渴就喝白开水。", "挑不太晒的时段骑，口渴就喝运动饮料。", contradicted, "渴了喝白水"]
    - [c2, action, "四肢悬膝爬行", "仰面螃蟹爬", unsupported, "膝盖悬空一点点"]
- id: zh-h-041
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "安胎臥床媽媽的床上活動"
    text: |-
      高危險妊娠病房 護理指導
      長時間躺著，腿會變細，血液也容易凝結。經主治醫師同意後，可做以下不會用到肚子的活動，以預防靜脈血栓、減緩肌肉萎縮。
      腳踝畫圈
      小腿下墊一個枕頭
      用腳尖在空中畫圓
      兩個方向各10圈
      白天每2小時做一回
      膝蓋下壓
      毛巾捲起來放在膝窩下
      大腿前側用力
      把毛巾往床面壓
      5秒後放鬆
      一次只做一腳，各10下
      一天3回
      肩胛後夾
      可舒緩躺久的上背痠痛
      床頭搖高
      兩邊肩胛骨往中間靠
      停3秒，8下
      一天2回
  - evidence_id: E2
    text: |-
      請您配合
      休息時以左側躺為主。
      做動作時可把一隻手放在肚子上，確認它是軟的。
      不要閉氣，也不要把整條腿抬離床面。
      留意點滴管路，避免拉扯。
      正在裝胎心音監測器時，等測完再做。
      當天有陰道出血者不做。
      小腿已有單側腫痛者不做，並請告知醫師。
      活動中若肚子變硬、有便意感或有水流出，請立即停止並按紅燈。
      護理站分機 5306
  claims:
  - {claim_id: c1, title: "踝部繞圈", goal: "預防靜脈血栓", dosage: {repetitions: "每方向10圈", frequency: "白天每2小時"}, contraindications: ["當天陰道出血", "單側小腿腫痛"], stop_conditions: ["肚子變硬、有便意或破水時立即停止並按鈴"], text: "取得醫師同意後，以枕頭墊著小腿，順向、逆向轉動腳踝。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "股四頭肌壓毛巾", goal: "減少腿部肌肉萎縮", dosage: {repetitions: "每腳10下", duration: "5秒", frequency: "每天3回"}, contraindications: ["陰道出血當天或小腿單側腫痛"], stop_conditions: ["肚子變硬", "便意感", "有水流出"], text: "醫師許可後，膝下墊毛巾捲，單腳繃緊大腿往下壓再放鬆，腹部不出力、不憋氣。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "夾背", goal: "緩解上背痠痛", dosage: {repetitions: 8, duration: "3秒", frequency: "一天2回"}, contraindications: ["當天有出血", "單側小腿腫痛"], stop_conditions: ["腹部發硬、想解便或有液體流出就停止並呼叫護理師"], text: "經醫師同意，搖高床頭後把兩側肩胛向脊椎收攏，小心別扯到點滴。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "以枕頭墊著小腿，順向、逆向轉動腳踝。"}, quote: "經主治醫師同意後"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "醫師許可後，膝下墊毛巾捲，雙腳同時繃緊大腿往下壓再放鬆，腹部不出力、不憋氣。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["腹部發硬、想解便或有液體流出超過一小時再停止並呼叫護理師"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "直膝抬腿"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每2小時一回"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "預防靜脈血栓並抑制宮縮"}}
    wordings:
    - [c2, technique, "用膝窩把毛巾壓扁，同時摸摸肚子是否保持柔軟。", "用膝窩把毛巾壓扁，同時把肚子用力繃緊。", contradicted, "確認它是軟的"]
    - [c1, goal, "避免久躺造成血塊", "避免久躺造成便祕", unsupported, "以預防靜脈血栓"]
    - [c3, technique, "胎心監測結束後，再半坐著把肩膀往後收。", "胎心監測進行中，就半坐著把肩膀往後收。", contradicted, "等測完再做"]
    - [c3, action, "肩胛骨內收", "聳肩", unsupported, "兩邊肩胛骨往中間靠"]
- id: zh-h-042
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "功能性便秘：除了吃香蕉，还能做什么"
    text: |-
      消化内科医生答网友问
      久坐的人肠子也懒。下面三件事都是为了促进肠道蠕动，让排便规律起来，一般要坚持三四周才见效。
      头一件是揉肚子。
      躺下，腿屈起来。
      两只手叠在一起。
      从右下腹开始，往上，往左，再往下。
      也就是顺时针。
      力度是把肚皮按下去一两厘米。
      早起和睡前各揉5分钟。
      第二件是仰卧抱膝，瑜伽里叫排气式，对腹胀尤其好。每次抱20秒，做5次。两条腿一起抱有困难，就一条一条来。
      第三件最简单，快走，每天30分钟，走到微微出汗。
  - evidence_id: E2
    text: |-
      补充几句
      揉肚子和抱膝之前先解小便，刚吃饱不要做。
      手搓热了再揉。
      抱膝时头和肩别抬起来。
      水要喝够，晨起先来一杯温水。
      有便意就去，别忍，也别带手机进厕所。
      孕妇、腹部摸得到不明包块的人，不能揉腹，也不能抱膝。
      做任何一项时出现剧烈腹痛或呕吐，要停止并就医。
      该回答已被 2,317 人点赞
  claims:
  - {claim_id: c1, title: "顺时针腹部按摩", goal: "促进肠蠕动", dosage: {duration: "5分钟", frequency: "每天2次"}, contraindications: ["孕妇", "腹部不明包块"], stop_conditions: ["剧烈腹痛或呕吐时停止就医"], text: "排尿后屈膝仰卧，搓热双手并相叠，自右下腹起沿顺时针方向轻压画圈。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "排气式", goal: "缓解腹胀", dosage: {repetitions: 5, duration: "20秒"}, regression: "双腿困难时改为单腿轮流", contraindications: ["怀孕或腹部有不明包块"], stop_conditions: ["剧烈腹痛", "呕吐"], text: "平躺，用双手把两膝抱向胸腹并停留，头肩留在床面，避免饱餐后做。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "快步走", goal: "帮助规律排便", dosage: {duration: "30分钟", frequency: "每天", intensity: "微汗"}, stop_conditions: ["肚子剧痛或呕吐就停下看医生"], text: "用较快的步速连续行走，平时喝足水。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["孕妇"]}, quote: "腹部摸得到不明包块的人"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "平躺，用双手把两膝抱向胸腹并停留，头肩抬起靠近膝盖，避免饱餐后做。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["怀孕或腹部有不明包块者改抱单腿即可"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "逆时针腹部按摩"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "坚持三四周后改为跑步"}}
    wordings:
    - [c1, technique, "暖手后按右下、上腹、左下的路线推揉。", "暖手后按左下、上腹、右下的路线推揉。", contradicted, "从右下腹开始，往上，往左"]
    - [c2, goal, "帮助肠子动起来、排出胀气", "帮助痔疮回缩、排出胀气", partial, "促进肠道蠕动"]
    - [c2, technique, "先上个厕所，躺下后把膝盖搂到身前。", "先吃饱饭，躺下后把膝盖搂到身前。", contradicted, "先解小便，刚吃饱不要做"]
    - [c2, action, "仰卧双膝抱胸", "抱膝前后滚动", partial, "第二件是仰卧抱膝"]
