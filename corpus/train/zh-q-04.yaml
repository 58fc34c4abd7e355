- id: zh-q-019
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "神经康复学 第三节"
    text: |-
      或痉挛加重。
      ２．桥式运动　患者仰卧、屈髋屈膝，双足平踏床面，抬臀并维
      持５～１０ｓ，每组１０次，每日３组，旨在提高骨盆控制能力。双桥能
      独立完成后，方可过渡到单桥。
      ３．Ｂｏｂａｔｈ握手上举　十指交叉，患侧拇指在上，以健手带动患手举
      过头顶，每组２０次，每日２组，肩痛即止。
      　　以上训练均不得屏气，收缩压高于１８０ｍｍＨｇ者暂不进行。
      １４６
  claims:
  - {claim_id: c1, title: "双桥运动", goal: "提高骨盆控制能力", dosage: {sets: "每天3组", repetitions: 10, duration: "保持8秒"}, progression: "能独立完成双桥后过渡到单桥", contraindications: ["收缩压高于180mmHg"], text: "抬臀时不要憋气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bobath握手上举", dosage: {sets: "每天2组", repetitions: 20}, stop_conditions: ["肩部疼痛即停止"], contraindications: ["收缩压超过180mmHg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "直接过渡到单桥"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "肩痛即止"}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "哑铃肩上推举"}}
    wordings:
    - [c1, duration, "臀部抬起后停5秒", "臀部抬起后停20秒", unsupported, "持５～１０ｓ"]
    - [c2, sets, "一天两组", "一天三组", unsupported, "每组２０次，每日２组"]
    - [c1, action, "仰卧屈膝抬臀", "俯卧屈膝抬腿", unsupported, "双足平踏床面，抬臀"]
    - [c1, goal, "更好地控制骨盆", "更好地控制排尿", unsupported, "旨在提高骨盆控制能力"]
- id: zh-q-020
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "前列腺切除后漏尿 一天换5片尿垫"
    text: |-
      泌尿外科王医生的回复（语音已转文字）
      老先生这个不要着急啊大部分人都能恢复的，你就做提肛，就是像憋住屁那样往上收，收住5秒钟然后松开歇10秒钟，这么着做15个到20个，上午一遍下午一遍晚上一遍，就是为了让你控尿好一点。躺着做熟了以后再站着做。尿管还没拔的不能做啊，也别在小便的时候练憋尿。要是看到尿里有鲜血了那就先停，来门诊找我
  claims:
  - {claim_id: c1, title: "盆底肌收缩（提肛）", goal: "改善控尿", dosage: {repetitions: 15, duration: "收紧5秒", rest: "每次收缩后放松10秒", frequency: "每日3次"}, progression: "卧位熟练后改为站位", stop_conditions: ["尿中带鲜血时停止并复诊"], contraindications: ["导尿管尚未拔除"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "收紧10秒"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "排尿中途憋尿练习"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["带着导尿管也可以练"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日5次"}}}
    wordings:
    - [c1, rest, "两下之间歇十秒", "两下之间歇五秒", unsupported, "松开歇10秒钟"]
    - [c1, repetitions, "一遍18下", "一遍50下", unsupported, "做15个到20个"]
    - [c1, action, "凯格尔运动", "收腹运动", unsupported, "你就做提肛"]
    - [c1, progression, "躺着练熟练了再换成站着练", "躺着练熟练了再换成跑着练", unsupported, "躺着做熟了以后再站着做"]
- id: zh-q-021
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "最被低估的7个动作"
    text: |-
      #4 – 农夫行走
      捡起重的东西，然后走。就这么简单。没有什么比它更能建造你的握力。每只手拿大约一半的体重，走30到40秒，放下，喘90秒，重复4轮。把它扔在你每周两个下肢日的结尾。
      [图片：一名男子提着六角杠]
      #5 – 帕洛夫推（Pallof Press）
      你的核心的工作是抵抗旋转。每侧3组12次，手臂伸直时停2秒，用一根轻的弹力带。如果你在扭动，那它就太重了。
  claims:
  - {claim_id: c1, title: "农夫走", goal: "增强握力", dosage: {sets: 4, duration: "每轮35秒", rest: "90秒", frequency: "每周2次"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "帕洛夫抗旋转推", dosage: {sets: 3, repetitions: "每侧12次", intensity: "轻阻力弹力带"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每轮90秒"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弓步行走"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    wordings:
    - [c1, rest, "每趟之间歇一分半", "每趟之间歇半分钟", unsupported, "喘90秒"]
    - [c2, repetitions, "左右各十二下", "左右各三十下", unsupported, "每侧3组12次"]
    - [c1, action, "双手提重物行走", "双手举重物过顶行走", unsupported, "捡起重的东西，然后走"]
    - [c1, goal, "让手抓得更有力", "让腿跳得更高", unsupported, "建造你的握力"]
- id: zh-q-022
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "“小胖墩”暑期逆袭？专家：别一上来就跳绳"
    text: |-
      　　据介绍，该院体重管理门诊7月接诊量较平时增加三成。儿保科主任指出，明显肥胖的孩子不宜跳绳、蛙跳，膝盖吃不消，不妨从骑车、游泳、快走这类项目入手来减少体脂，头两周每次20分钟，第三周起每次40至60分钟，一周不少于5天，以微微出汗、还能说整句话为宜。与此同时，每天看屏幕别超过2小时。“孩子如果喘得厉害或者喊膝盖疼，就得停。”她说。
      　　责任编辑：刘洋
  claims:
  - {claim_id: c1, title: "骑自行车（前两周）", goal: "减少体脂", dosage: {duration: "每次20分钟", frequency: "每周5天", intensity: "微微出汗，能说完整句子"}, progression: "第3周起延长到每次40-60分钟", stop_conditions: ["喘得厉害或膝盖疼时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次60分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳（前两周）"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周3天"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "第3周起延长到每次2小时"}}
    wordings:
    - [c1, duration, "起初两周一回骑二十分钟", "起初两周一回骑四十分钟", unsupported, "头两周每次20分钟"]
    - [c1, frequency, "一星期骑6天", "一星期骑2天", contradicted, "一周不少于5天"]
    - [c1, action, "骑单车", "骑马", unsupported, "骑车、游泳、快走这类项目"]
    - [c1, intensity, "略出汗但说话不费劲", "大汗淋漓、说不出话", contradicted, "以微微出汗、还能说整句话为宜"]
- id: zh-q-023
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "治未病科·每周一穴"
    text: |-
      足三里
      〔取穴〕外膝眼下四横指，胫骨外一横指。
      〔按法〕拇指点揉，每侧3～5分钟，日2次，以酸胀为度。
      〔功用〕调理脾胃，消食除胀。
      〔灸法〕温和灸15分钟，隔日1次。
      〔配伍〕兼恶心者加按内关，每侧1分钟。
      〔宜忌〕局部皮肤破损、有出血倾向者禁按。按揉中见面白、出冷汗，立即停手平卧。
  claims:
  - {claim_id: c1, title: "按揉足三里", goal: "调理脾胃、缓解腹胀", dosage: {duration: "每侧4分钟", frequency: "每天2次", intensity: "有酸胀感即可"}, stop_conditions: ["脸色发白、出冷汗时立即停止并平躺"], contraindications: ["局部皮肤破损", "有出血倾向"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧15分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "按揉手三里"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "隔日1次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["局部皮肤破损"]}, quote: "有出血倾向者禁按"}
    wordings:
    - [c1, duration, "左右腿各揉三分钟", "左右腿各揉一分钟", unsupported, "每侧3～5分钟"]
    - [c1, frequency, "一天揉两遍", "一周揉两遍", unsupported, "日2次"]
    - [c1, action, "拇指点按足三里穴", "拇指点按三阴交穴", unsupported, "拇指点揉"]
    - [c1, goal, "帮助消化、消除胀气", "帮助入睡、减少多梦", unsupported, "消食除胀"]
- id: zh-q-024
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "工位自救.md"
    text: |-
      * 颈
        * 收下巴 → 10次，停5s，每小时来一轮
      * 胸 / 肩
        * 门框拉伸
          * 前臂贴门框，身体前移
          * 30s × 3，午休和下班各一次
          * 治的是：胸肌紧、圆肩
        * ~~大幅度甩头绕颈~~ 康复师说别做
      * 腕
        * 祈祷式 15s × 4
  - evidence_id: E2
    title: "2024-03-12 复诊记录"
    text: |-
      问了门框拉伸的事：
      - 只要轻微牵拉感，不追求痛
      - 手指发麻就停（可能压到神经了）
      - 肩关节脱位过的人不要做，同事老张那种就不行
      - 下次复诊 4 周后，记得带片子
  claims:
  - {claim_id: c1, title: "门框胸肌拉伸", goal: "缓解胸肌紧张", dosage: {repetitions: 3, duration: "30秒", frequency: "每天2次", intensity: "轻微牵拉感"}, stop_conditions: ["手指麻木时停止"], contraindications: ["有肩关节脱位史"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "大幅度颈部绕环"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指麻木属正常现象，可继续"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    wordings:
    - [c1, duration, "每下拉半分钟", "每下拉15秒", unsupported, "30s × 3"]
    - [c1, frequency, "中午一回、下班一回", "每隔一小时一回", unsupported, "午休和下班各一次"]
    - [c1, action, "扶门框拉胸", "抓门框引体", unsupported, "门框拉伸"]
    - [c1, contraindication, "肩膀脱过臼的人不适合", "肩膀脱过臼的人也适合", contradicted, "肩关节脱位过的人不要做"]
