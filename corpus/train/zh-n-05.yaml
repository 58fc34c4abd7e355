- id: zh-n-021
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肺叶切除术后，为什么护士总催你动"
    text: |-
      麻醉和疼痛会让人不敢深呼吸，剩下的肺张不开，就容易发生肺不张。床头那个装着三个小球的塑料器具就是为此准备的。坐直，先正常呼一口气，再含住咬嘴缓慢深吸，让小球升起并停留三秒，然后松口呼出。每回吸十次，白天每两小时一回，两次之间歇五秒，要慢而均匀，不要猛吸。能稳定吸起两个球且不头晕后，再尝试吸起第三个。雾化每次十五分钟，由护士安排。另一件事是活动手术侧的肩膀。很多人怕疼，胳膊一直夹着，一个月后就抬不起来了。请用健侧手托住术侧手腕，一起从身前慢慢举过头顶再放下，每回八次，每天三回，举到伤口稍有牵扯即可。术后六周内不要做俯卧撑和扩胸器练习。进行上述两项锻炼时，如突然气急或引流液变成鲜红色，请立即停止并按铃。正在咯血的患者暂不锻炼。
  claims:
  - {claim_id: c1, title: "三球呼吸训练器吸气练习", goal: "预防肺不张", dosage: {repetitions: 10, duration: "停留3秒", rest: "5秒", frequency: "白天每2小时1次", intensity: "缓慢均匀"}, progression: "稳定吸起两球且不头晕后尝试第三球", stop_conditions: ["突然气急或引流液鲜红时停止并呼叫护士"], contraindications: ["正在咯血"], evidence_ids: [E1]}
  - {claim_id: c2, title: "健手辅助术侧手臂上举", goal: "防止术侧肩膀活动受限", dosage: {repetitions: 8, frequency: "每天3次", intensity: "伤口稍有牵扯即可"}, stop_conditions: ["突发气急、引流液变鲜红即停并按铃"], contraindications: ["咯血期间"], text: "健侧手托住术侧手腕，从身前缓慢举过头顶后放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "扩胸器练习"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "术侧单臂哑铃上举"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一开始就尝试吸起第三球"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "让切除的肺叶再生"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "快速猛吸"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发气急、引流液变鲜红时举低一些"]}}
    wordings:
    - [c1, action, "用呼吸训练器深吸气", "对着气球用力吹气", unsupported, "再含住咬嘴缓慢深吸"]
    - [c2, action, "助力肩前屈", "抗阻肩外旋", unsupported, "一起从身前慢慢举过头顶再放下"]
    - [c1, goal, "帮助余肺张开", "帮助切口止痛", unsupported, "剩下的肺张不开，就容易发生肺不张"]
    - [c2, goal, "避免日后胳膊举不高", "避免日后声音嘶哑", unsupported, "一个月后就抬不起来了"]
    - [c1, progression, "两个球能稳稳升起、人也不晕，再挑战三个", "一个球勉强升起、人有点晕，就挑战三个", contradicted, "能稳定吸起两个球且不头晕后"]
    - [c2, intensity, "切口略有拉扯感为限", "切口出现撕裂感为止", contradicted, "举到伤口稍有牵扯即可"]
    - [c1, frequency, "日间隔两个钟头做一回", "日间隔二十分钟做一回", unsupported, "白天每两小时一回"]
    - [c1, contraindication, "咳出血时先不练", "咳出血时仍要练", contradicted, "正在咯血的患者暂不锻炼"]
- id: zh-n-022
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "跟我学八段锦 第三讲"
    text: |-
      各位老师早上好 整套八段锦打下来大概十二分钟 今天咱们只抠两个动作
      先看双手托天理三焦 十指交叉 翻掌往上托 眼睛跟着手走 到顶上停两秒 再从两边落下来
      这一式是把肩背舒展开 坐久了的人特别合适
      做六遍 早上一趟晚上一趟 劲儿要柔 像伸懒腰 别较劲
      等你上托的时候不耸肩了 再配上呼吸 上托吸气 下落呼气
      再看最后一式 背后七颠 两脚并拢 脚跟提起来 然后轻轻落地 震一下
      颠七下 每天一趟就够 练的是小腿的劲和平衡
      有人觉得越响越好 蹦起来往下砸 一砸五十下 那脚跟可受不了
      脚跟有伤的 严重骨质疏松的 这个颠就不要做
      至于摇头摆尾那一式 难度大 今天先别自己比划
      不管哪一式 头一晕 马上收势坐下 别接着练了
  claims:
  - {claim_id: c1, title: "双手托天理三焦", goal: "舒展肩背", dosage: {repetitions: 6, duration: "顶端停2秒", frequency: "每天2次", intensity: "用力柔和"}, progression: "上托不耸肩后再配合呼吸", stop_conditions: ["头晕时立即停止并坐下"], evidence_ids: [E1]}
  - {claim_id: c2, title: "背后七颠", goal: "锻炼小腿力量与平衡", dosage: {repetitions: 7, frequency: "每天1次", intensity: "轻轻落地"}, stop_conditions: ["头晕即停，坐下休息"], contraindications: ["脚跟有伤", "严重骨质疏松"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "12分钟"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "摇头摆尾"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单脚负重颠足"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "上托不耸肩后再手持哑铃"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低血脂"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "重重落地，越响越好"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕时眼睛不看手，接着练"]}}
    wordings:
    - [c1, action, "八段锦两手托天式", "八段锦左右开弓式", unsupported, "十指交叉 翻掌往上托"]
    - [c2, action, "并脚提踵颠足", "开合跳", unsupported, "脚跟提起来 然后轻轻落地"]
    - [c1, goal, "伸展久坐后的肩部和背部", "治疗久坐引起的痔疮", unsupported, "这一式是把肩背舒展开"]
    - [c2, goal, "让小腿更有力、站得更稳", "震落肾结石", unsupported, "练的是小腿的劲和平衡"]
    - [c1, frequency, "早晚各练一回", "每周练两回", unsupported, "早上一趟晚上一趟"]
    - [c1, intensity, "轻柔如伸懒腰", "绷紧全身使劲", contradicted, "劲儿要柔 像伸懒腰"]
    - [c1, progression, "肩膀不再耸起后，加入上吸下呼", "肩膀不再耸起后，加入全程闭气", contradicted, "再配上呼吸 上托吸气 下落呼气"]
    - [c2, contraindication, "足跟受伤或重度骨松者不做", "足跟受伤或重度骨松者垫毛巾做", contradicted, "脚跟有伤的 严重骨质疏松的"]
- id: zh-n-023
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "僵直性脊椎炎 越休息越僵"
    text: |-
      二十八歲的陳先生每天起床背部都要僵上九十分鐘，拖了四年才確診。風濕免疫科醫師黃柏翰表示，這種病和一般腰痛相反，越不動越僵硬，除了用藥，規律運動同樣重要。他首推游泳，能維持脊椎柔軟度並增加肺活量，一週三次，每次三十到四十五分鐘，中等費力就好，每游兩趟可在池邊歇一分鐘；不過蝶式腰部起伏太大，應避免，柔道、橄欖球等碰撞運動也不適合。不方便下水的日子，可以在家背貼牆站立，讓腳跟、臀部、肩胛和後腦都盡量碰到牆，一次站三分鐘，早晚各一次，用來預防駝背變形。若後腦能輕鬆貼牆，再加上雙臂沿著牆面上下滑動。黃柏翰提醒，無論哪種運動，頸背突然劇痛或手腳無力，都必須立刻停止並就醫；已有脊椎骨折者則兩者皆不可做。虹彩炎發作期間也不要下水。
  claims:
  - {claim_id: c1, title: "游泳", goal: "維持脊椎柔軟度", dosage: {duration: "40分鐘", frequency: "每週3次", intensity: "中等", rest: "每兩趟休息60秒"}, stop_conditions: ["頸背突然劇痛或手腳無力時停止就醫"], contraindications: ["脊椎骨折", "虹彩炎發作期", "避免蝶式"], evidence_ids: [E1]}
  - {claim_id: c2, title: "靠牆站立", goal: "預防駝背", dosage: {duration: "3分鐘", frequency: "每天2次"}, progression: "後腦能輕鬆貼牆後，加上雙臂沿牆滑動", stop_conditions: ["突發頸背劇痛、四肢無力即停並就醫"], contraindications: ["脊椎骨折者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分鐘"}}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "蝶式游泳"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "柔道"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "第一天就加上雙臂沿牆滑動"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "取代藥物治療"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "全力衝刺"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["頸背突然劇痛或手腳無力時換個泳姿"]}}
    wordings:
    - [c1, action, "泳池游泳", "跳台跳水", unsupported, "他首推游泳"]
    - [c2, action, "貼牆站姿訓練", "貼牆半蹲訓練", unsupported, "背貼牆站立"]
    - [c1, goal, "保持脊柱靈活、提升肺活量", "保護視力、預防虹彩炎", unsupported, "能維持脊椎柔軟度並增加肺活量"]
    - [c2, goal, "避免背部彎曲變形", "避免膝蓋內翻變形", unsupported, "用來預防駝背變形"]
    - [c1, frequency, "一星期游三回", "一星期游六回", unsupported, "一週三次"]
    - [c2, progression, "頭靠牆不費力了，再做手臂貼牆上下滑", "頭靠牆不費力了，再做頭頂沙包站立", unsupported, "再加上雙臂沿著牆面上下滑動"]
    - [c1, contraindication, "虹彩炎正在發作時不游", "虹彩炎正在發作時戴泳鏡游", contradicted, "虹彩炎發作期間也不要下水"]
    - [c2, stop_condition, "四肢使不上力要馬上停下看診", "四肢使不上力連續一週才需停", contradicted, "頸背突然劇痛或手腳無力"]
- id: zh-n-024
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "妊娠期糖尿病一日门诊讲义"
    text: |-
      （接上页）血糖应在餐后2小时测量。
      运动是饮食之外的第二个办法。最简单的是饭后散
      步：从吃完饭后30分钟开始，走15～20分钟，三餐
      后各一次，速度以不喘、微微发热为宜，可以削平
      餐后血糖高峰。使用胰岛素的孕妇每次先走10分钟。
      耻骨疼痛、走路不便的孕妇，可改做上肢运动：坐
      在有靠背的椅子上，两手各握500毫升矿泉水，从肩
      部向上推举，10次为1组，共3组，组间休息1分钟，
      隔日进行，有助于提高胰岛素敏感性。若连续两周
      做完都不觉得累，可换成1公斤的哑铃。
      跳绳、快跑等有冲击的项目不要做。
      无论哪种运动，出现宫缩、阴道流血或心慌出汗，
      应立即停止并就诊。合并子痫前期或宫颈机能不全
      者禁止运动。每天早中晚各数胎动1小时。
      营养科 产科 联合编制
  claims:
  - {claim_id: c1, title: "餐后散步", goal: "降低餐后血糖峰值", dosage: {duration: "15-20分钟", frequency: "每天3次", intensity: "不喘、微微发热"}, stop_conditions: ["宫缩、阴道流血或心慌出汗时停止并就诊"], contraindications: ["子痫前期", "宫颈机能不全"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿水瓶肩上推举", goal: "提高胰岛素敏感性", dosage: {sets: 3, repetitions: 10, rest: "60秒", frequency: "每周3-4次"}, progression: "连续两周不觉累，换1公斤哑铃", stop_conditions: ["有宫缩、阴道流血、心慌出汗即停并就医"], contraindications: ["子痫前期或宫颈机能不全"], text: "坐在靠背椅上，双手各握一瓶500毫升的水，由肩部向上推。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "1小时"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "三餐后各1次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "站姿杠铃推举"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周不觉累，换4公斤哑铃"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缩短产程"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["宫缩、阴道流血或心慌出汗时走慢些"]}}
    wordings:
    - [c1, action, "饭后步行", "饭后快跑", contradicted, "最简单的是饭后散"]
    - [c2, action, "坐位持水瓶上推", "俯身持水瓶划船", unsupported, "部向上推举"]
    - [c1, goal, "避免吃饭后血糖冲得太高", "避免孕晚期出现贫血", unsupported, "餐后血糖高峰"]
    - [c2, goal, "让身体对胰岛素更敏感", "让耻骨联合重新闭合", unsupported, "有助于提高胰岛素敏感性"]
    - [c1, intensity, "身上稍暖而不气促", "满头大汗且气促", contradicted, "速度以不喘、微微发热为宜"]
    - [c1, frequency, "每顿正餐后一回", "每周末一回", unsupported, "后各一次"]
    - [c2, progression, "两周下来都很轻松，再改用一千克哑铃", "即便做完很累，也改用一千克哑铃", contradicted, "可换成1公斤的哑铃"]
    - [c2, contraindication, "患子痫前期的孕妇不能做", "患子痫前期的孕妇坐着做没问题", contradicted, "合并子痫前期或宫颈机能不全"]
- id: zh-n-025
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "前叉重建第八周，给后来人的一点提醒"
    text: |-
      我是康复师，论坛里问的人多，统一说一下。术后第八周，医生允许完全负重以后，重点是把萎缩的大腿练回来。背靠墙，脚往前迈一步，身体顺着墙往下滑，膝盖弯到四十五度就停，别再低。一次撑四十秒，做四次，中间歇一分钟，一周五天，大腿酸胀但关节里不疼，这个感觉就对了。能稳稳撑满一分钟而且第二天不肿，再蹲到六十度。
    
  - evidence_id: E2
    title: "前叉重建第八周（二楼补充）"
    text: |-
      还有不少人膝盖伸不直，走路一瘸一拐。办法是坐在床上，把脚跟垫高，膝盖下面悬空，完全放松让它自己往下沉，每回十分钟，一天三回，把伸直角度找回来。练完冰敷二十分钟。有人让家属坐在膝盖上硬压，这是胡来。折返跑、跳箱那些是半年以后的事，现在不能碰。不论靠墙蹲还是垫脚跟，关节里有刺痛或者卡住的感觉就立刻停。膝盖又红又烫的，两样都别做，赶紧找主刀。
  claims:
  - {claim_id: c1, title: "靠墙静蹲（45度）", goal: "恢复大腿肌肉", dosage: {repetitions: 4, duration: "40秒", rest: "1分钟", frequency: "每周5天", intensity: "大腿酸胀但关节不痛"}, progression: "能撑满1分钟且次日不肿，再蹲到60度", stop_conditions: ["关节刺痛或卡住时立即停止"], contraindications: ["膝盖又红又烫"], evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "垫高脚跟被动伸膝", goal: "恢复膝关节伸直角度", dosage: {duration: "10分钟", frequency: "每天3次", intensity: "完全放松"}, stop_conditions: ["关节内刺痛、有卡住感即停"], contraindications: ["膝盖发红发烫"], evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳箱"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙静蹲"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能撑满1分钟且次日不肿，再蹲到90度"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "修复半月板"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "请人用力硬压"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节刺痛或卡住时蹲浅一点撑完"]}}
    wordings:
    - [c1, action, "背贴墙浅蹲", "负重全蹲", unsupported, "身体顺着墙往下滑"]
    - [c2, action, "足跟垫高悬膝", "跪坐压脚跟", unsupported, "把脚跟垫高，膝盖下面悬空"]
    - [c1, goal, "改善大腿肌肉萎缩", "改善脚踝僵硬", unsupported, "把萎缩的大腿练回来"]
    - [c2, goal, "让膝盖重新伸得直", "让膝盖重新弯到底", unsupported, "把伸直角度找回来"]
    - [c1, intensity, "肌肉发酸而膝内无痛", "练到膝内发痛才有效", contradicted, "大腿酸胀但关节里不疼"]
    - [c1, progression, "坚持60秒不晃、隔天无肿胀，加深至60度", "隔天即使肿胀，也加深至60度", contradicted, "能稳稳撑满一分钟而且第二天不肿"]
    - [c2, frequency, "每日三遍", "每周三遍", unsupported, "一天三回"]
    - [c2, stop_condition, "膝内针扎样痛或交锁就中止", "膝内针扎样痛或交锁就忍一忍", contradicted, "关节里有刺痛或者卡住的感觉就立刻停"]
