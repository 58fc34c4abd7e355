- id: zh-j-010
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "踝关节骨折拆除固定后的练习"
    text: |-
      {"主题": "踝关节骨折拆石膏后的康复",
       "说明": "脚踝固定了几个星期以后，关节会发僵，小腿也会变细，傍晚还容易肿，这些都是常见现象。以下练习用于恢复踝关节活动范围，并帮助患腿逐步适应承重。",
       "练习": [
        {"名称": "毛巾牵拉", "步骤": ["坐在床上，患腿向前伸直", "把一条长毛巾绕过前脚掌，两手各抓一头", "后背挺直，用手把毛巾往身体方向拉", "小腿后面有牵拉感时停住，膝盖不要弯"], "保持": "20秒", "次数": 5, "频率": "每天3次"},
        {"名称": "左右重心转移", "步骤": ["站在桌子前面，两手扶住桌面", "双脚分开与肩同宽，脚掌全部着地", "慢慢把体重移到患侧，肩膀保持水平", "稍作停留后回到中间"], "时长": "3分钟", "频率": "每天2次", "进阶": "医生确认可以完全负重后，改为扶桌单腿站立"},
        {"名称": "踝关节绕环", "步骤": ["坐着把小腿垫高，让脚伸到垫子外面", "用脚尖慢慢画圆，圆尽量画大", "先顺时针再逆时针，小腿不要跟着转"], "次数": "两个方向合计20圈", "频率": "每天4次"},
        {"名称": "脚趾屈伸", "次数": 30},
        {"名称": "坐位踩球", "时长": "5分钟"}],
       "停止": "骨折部位出现剧烈疼痛，或脚趾发紫发凉时，立即停止并回医院",
       "禁忌": "复查显示骨折移位或内固定松动者不得练习",
       "来源": "创伤骨科随访平台", "页面": "2/3"}
  claims:
  - {claim_id: c1, title: "毛巾小腿牵伸", goal: "恢复踝关节活动度", dosage: {repetitions: 5, duration: "20秒", frequency: "每天3次"}, stop_conditions: ["骨折处剧痛或脚趾发紫发凉时立即停止并回医院"], contraindications: ["骨折移位", "内固定松动"], text: "直腿坐在床上，毛巾绕过前脚掌，挺直后背向身体方向拉，至小腿后侧有牵拉感。", evidence_ids: [E1]}
  - {claim_id: c2, title: "左右重心转移", goal: "让患腿逐渐适应负重", dosage: {duration: "3分钟", frequency: "每天2次"}, progression: "经医生确认能完全负重后，进阶到扶桌单腿站", stop_conditions: ["骨折部位剧痛、脚趾发紫发凉，马上停止并就医"], contraindications: ["复查见骨折移位或内固定松动"], text: "扶桌站立，双脚与肩同宽，缓慢把体重移向患侧，稍停后回正，双肩保持水平。", evidence_ids: [E1]}
  - {claim_id: c3, title: "脚踝画圈", goal: "改善脚踝活动范围", dosage: {repetitions: "两个方向共20圈", frequency: "每天4次"}, stop_conditions: ["骨折处剧烈疼痛或足趾紫冷时停练并回院"], contraindications: ["骨折移位或内固定松动者禁做"], text: "垫高小腿，用脚尖缓慢画大圈，先顺时针后逆时针，小腿保持不动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向20圈"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "进阶到扶桌单腿站"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "直腿坐在床上，毛巾绕过前脚掌，挺直后背向身体方向拉，再请家人用力扭转脚踝。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "加快骨痂生长"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨折移位或内固定松动者可小幅度练习"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["骨折部位剧痛，马上停止并就医"]}, quote: "脚趾发紫发凉时"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周2次"}}}
    wordings:
    - [c1, technique, "用毛巾兜住前足往回拽，腿始终是直的", "用毛巾兜住前足往回拽，膝盖随之弯起", contradicted, "小腿后面有牵拉感时停住，膝盖不要弯"]
    - [c2, technique, "手撑桌子，让身体重量缓缓压到伤脚上再移回", "手撑桌子，让身体重量猛然压到伤脚上再弹回", contradicted, "慢慢把体重移到患侧，肩膀保持水平"]
    - [c2, technique, "两脚开立同肩宽，整个脚底踩实地面", "两脚开立同肩宽，只用脚尖踮在地面", contradicted, "双脚分开与肩同宽，脚掌全部着地"]
    - [c3, technique, "把腿架高让脚悬着，正反两个方向慢慢转脚腕", "把腿架高绑上沙袋，正反两个方向慢慢转脚腕", unsupported, "先顺时针再逆时针，小腿不要跟着转"]
    - [c1, goal, "让僵硬的脚踝重新活动开", "让受损的神经重新长好", unsupported, "恢复踝关节活动范围"]
    - [c2, goal, "使伤腿慢慢习惯承受体重", "使歪斜的骨盆慢慢回正", unsupported, "帮助患腿逐步适应承重"]
    - [c2, progression, "医生允许全负重了，再扶着桌子练单脚站", "医生允许全负重了，再离开桌子练单脚跳", unsupported, "医生确认可以完全负重后，改为扶桌单腿站立"]
    - [c3, stop_condition, "脚趾又紫又冷要马上停并去医院", "脚趾又紫又冷就泡泡热水再接着练", contradicted, "脚趾发紫发凉时，立即停止并回医院"]
    - [c1, duration, "每下拉住二十秒", "每下拉住一分钟", unsupported, "20秒"]
    - [c3, frequency, "一天转四回", "一天转十回", unsupported, "每天4次"]
- id: zh-j-011
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "半月板缝合术后康复流程"
    text: |-
      半月板缝合和部分切除不一样，缝上的组织需要时间长牢，所以前期要比较保守。整个流程的目的，是在保护缝合处的同时防止关节粘连，并减少大腿肌肉萎缩。
      保护期（第1至4周）
      床边垂腿：坐在床沿，大腿完全放在床上。用健侧脚从下面托住患侧脚踝，慢慢往下放，让膝盖靠重力自然弯曲。到有紧绷感的位置停住，最后仍由健侧脚把患腿托回伸直。每次5分钟，每天2次。这一时期屈膝不得超过90度。
      侧卧抬腿：戴好支具并锁在伸直位。朝健侧侧躺，下面的腿弯曲。上面的患腿与身体成一条线，向上抬起约30厘米，脚尖朝前，再慢慢放下。每组10次，做3组，每天1次。
      踝泵：每次30下。
      力量期（第9至12周）
      靠墙静蹲：后背贴墙，双脚向前迈出一步。沿着墙向下滑到屈膝约40度，小腿与地面垂直。每次保持30秒，做4次，隔天练习。侧卧抬腿在此期增加到每组20次。
  - evidence_id: E2
    title: "半月板术后安全须知"
    text: |-
      以下内容适用于术后所有练习。膝关节如果出现卡住不能动的情况，或者肿胀明显加重，请停止练习并联系手术医生。伤口感染者暂不进行任何练习。术后三个月内禁止盘腿和全蹲。洗澡时注意防滑，夜里上厕所请开灯并使用拐杖。复诊请携带出院小结，提前在自助机取号。
  claims:
  - {claim_id: c1, title: "床边垂腿", goal: "预防膝关节粘连", dosage: {duration: "5分钟", frequency: "每天2次", intensity: "屈膝不超过90度"}, stop_conditions: ["膝关节卡住或肿胀明显加重时停止并联系手术医生"], contraindications: ["伤口感染"], text: "术后1至4周，坐在床沿，健脚托着患侧脚踝缓慢下放，让膝盖自然弯曲，结束时再托回伸直。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "侧卧直腿抬高", goal: "减少大腿肌肉萎缩", dosage: {sets: 3, repetitions: 10, frequency: "每天1次"}, stop_conditions: ["膝盖交锁或明显更肿，停练并联系医生"], contraindications: ["伤口感染者暂不练"], text: "术后1至4周，支具锁在伸直位，健侧在下侧卧，患腿上抬约30厘米再慢慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "靠墙静蹲", dosage: {repetitions: 4, duration: "30秒", frequency: "隔天1次"}, stop_conditions: ["关节卡住或肿胀明显加重即停止并联系手术医生"], contraindications: ["伤口感染"], text: "术后第9至12周，背贴墙下滑至屈膝约40度，小腿垂直地面并保持。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到120度"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后1至4周，先取下支具，健侧在下侧卧，患腿上抬约30厘米再慢慢放下。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后第1至4周，背贴墙下滑至屈膝约40度，小腿垂直地面并保持。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "全蹲"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝关节卡住或肿胀明显加重时冰敷一下继续练"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "第2周起在脚踝加2公斤沙袋"}}
    wordings:
    - [c1, technique, "好腿垫在伤腿下方，带着它顺着重力缓缓垂下", "好腿压在伤腿上方，使劲把它朝着床底压下", contradicted, "用健侧脚从下面托住患侧脚踝"]
    - [c1, technique, "弯到发紧就不再往下，练完借好腿把它抬平", "弯到发紧还要再往下，练完借好腿把它抬平", contradicted, "到有紧绷感的位置停住"]
    - [c2, technique, "侧躺屈起下方腿，把上方伤腿直着举起，足尖向前", "侧躺屈起下方腿，把上方伤腿直着举起，足尖朝天", contradicted, "向上抬起约30厘米，脚尖朝前"]
    - [c3, technique, "脚站到身前一步，背顺着墙滑成浅蹲", "脚站到身前一步，背顺着墙滑到蹲到底", contradicted, "沿着墙向下滑到屈膝约40度"]
    - [c1, goal, "避免术后膝盖粘住", "避免术后伤口留疤", unsupported, "防止关节粘连"]
    - [c2, goal, "尽量不让大腿肌肉变细", "尽量不让腰椎间盘突出", unsupported, "减少大腿肌肉萎缩"]
    - [c1, intensity, "膝盖最多弯到直角", "膝盖至少弯过直角", contradicted, "屈膝不得超过90度"]
    - [c3, duration, "一次蹲半分钟", "一次蹲五分钟", unsupported, "每次保持30秒"]
    - [c2, contraindication, "切口感染时先别练", "切口感染时照样练", contradicted, "伤口感染者暂不进行任何练习"]
    - [c3, frequency, "每两天练一回", "每天练上两回", unsupported, "隔天练习"]
- id: zh-j-012
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "足球队腹股沟伤病讲座录音"
    text: |-
      队医：都坐好了啊。这个赛季咱们已经有三个人大腿根疼了，基本都是内收肌的毛病，变向、传球都靠它。今天教的这些，一是把内收肌练结实，二是预防腹股沟再拉伤。
      第一个，夹球。躺下，两个膝盖弯起来，脚踩在地上，把足球放在两个膝盖中间。然后慢慢加力去夹，别猛地一下使劲，腰也别拱起来。夹住十秒，松开，一共八次，每天都做。
      队员：使多大劲？
      队医：七成左右就行。第二个，侧卧内收抬腿。伤的那边在下面躺着，上面那条腿弯过来，脚踩在身体前面。下面的腿伸直，往天花板抬，抬个十来厘米，再慢慢落下。三组，每组十二个，一周四次。
      第三个，短杠杆哥本哈根支撑。侧着身，胳膊肘撑在肩膀正下方，把上面那条腿的膝盖搭在长凳上，然后把胯抬起来，身体成一条直线，别塌腰。成年队撑二十秒，青年队撑十秒，都是每边三次，一周两次。练满四周而且不疼，再改成把脚踝搭在凳子上。
      热身的时候可以加侧弓步，每边六个。劈叉就不要练了。
      队员：要是练着疼呢？
      队医：大腿根出现锐痛就停。还有，查出来有腹股沟疝的，这几个都不许做。好，去器材室拿垫子，最后走的把灯关了。
  claims:
  - {claim_id: c1, title: "仰卧夹球", goal: "增强内收肌", dosage: {repetitions: 8, duration: "10秒", frequency: "每天", intensity: "约七成力"}, stop_conditions: ["腹股沟锐痛时停止"], contraindications: ["腹股沟疝"], text: "仰卧屈膝，把球放在两膝之间，逐渐用力夹紧后松开，腰不要拱起。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧卧髋内收", goal: "预防腹股沟再次拉伤", dosage: {sets: 3, repetitions: 12, frequency: "每周4次"}, stop_conditions: ["大腿根部锐痛即停"], contraindications: ["有腹股沟疝者不做"], text: "伤侧在下侧卧，上方脚踩在身前，下方腿伸直上抬后缓慢落下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "短杠杆哥本哈根支撑", goal: "强化大腿内收肌", dosage: {repetitions: "每侧3次", duration: "青年队10秒", frequency: "每周2次"}, progression: "练满4周且无痛后，改为脚踝搭凳", stop_conditions: ["大腿根出现锐痛就停止"], contraindications: ["腹股沟疝"], text: "侧身以肘支撑，上方膝盖搭在长凳上，抬髋使身体成一直线。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "青年队20秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "侧卧髋外展"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧屈膝，把球放在两膝之间，猛然发力夹紧后松开，腰不要拱起。"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "练满4周后，改为脚踝搭凳"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有腹股沟疝者也能做"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正O型腿"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "大腿根出现锐痛就停"}
    wordings:
    - [c1, technique, "屈腿躺好，用双膝一点点把球挤紧", "屈腿躺好，用双踝一点点把球举高", contradicted, "把足球放在两个膝盖中间。然后慢慢加力去夹"]
    - [c2, technique, "患侧贴地躺下，把底下那条腿直着提起再轻放", "健侧贴地躺下，把底下那条腿直着提起再轻放", contradicted, "伤的那边在下面躺着"]
    - [c3, technique, "肘放在肩的下方，上侧膝架上凳子，把骨盆撑离地面", "肘放在肩的下方，上侧膝架上凳子，再举哑铃转体", unsupported, "把上面那条腿的膝盖搭在长凳上"]
    - [c3, technique, "撑起后从头到腿保持平直", "撑起后让腰部自然往下塌", contradicted, "身体成一条直线，别塌腰"]
    - [c1, goal, "让大腿内侧肌肉更强壮", "让大腿内侧脂肪更少", unsupported, "把内收肌练结实"]
    - [c2, goal, "避免大腿根再度受伤", "避免踝关节再度扭伤", unsupported, "预防腹股沟再拉伤"]
    - [c3, progression, "四周后若没有疼痛，支点从膝移到踝", "四天后若没有疼痛，支点从膝移到踝", unsupported, "练满四周而且不疼"]
    - [c1, intensity, "用大约70%的力", "用尽全部的力", unsupported, "七成左右就行"]
    - [c2, stop_condition, "腹股沟一有尖锐的痛就别练了", "腹股沟一有尖锐的痛就少抬一点", contradicted, "大腿根出现锐痛就停"]
    - [c1, action, "双膝夹球静力练习", "横向劈叉拉伸练习", contradicted, "第一个，夹球"]
