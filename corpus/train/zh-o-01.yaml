- id: zh-o-001
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "带了六年私教，说说新手的腿该怎么练"
    text: |-
      ……接上楼。很多人办卡第一天就去扛杠铃，我是不赞成的，头两个月别碰杠铃深蹲。先双手捧一只哑铃贴在胸前，脚比肩略宽，蹲到大腿和地面平行再站起来，这样最容易学会正确的下蹲姿势，大腿前侧也能练出力量。做三组，每组十到十二个，组间歇一分半钟。重量挑中等的，做完还能再来两三个就对了，千万别做到力竭。等连续两次训练都能标准地做满十二个，再加2公斤。
      第二个动作坐到器械上，脚踝放在滚垫上面，屈膝往下勾，专门加强大腿后侧，两组，每组十五个，歇一分钟就够。这两个动作隔天练一次。我见过有人一上来天天练、一组蹲五十个，结果一个礼拜下不了楼。至于我自己备赛时的五组五次，那是老手的事，别照抄。
      最后啰嗦一句，不管哪个动作，膝盖出现刺痛就马上停；血压没控制住的朋友不要练。有问题楼下问，看到会回。
  claims:
  - {claim_id: c1, title: "高脚杯深蹲", goal: "掌握下蹲动作，增强大腿前侧力量", dosage: {sets: 3, repetitions: "10-12", rest: "90秒", intensity: "中等重量，不做到力竭", frequency: "每周3-4次"}, progression: "连续两次训练都能规范完成12次后加重2公斤", stop_conditions: ["膝部刺痛时立即停止"], contraindications: ["未控制的高血压"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿器械腿弯举", goal: "强化大腿后侧肌群", dosage: {sets: 2, repetitions: 15, rest: "60秒", frequency: "隔日1次"}, stop_conditions: ["膝盖刺痛即停"], contraindications: ["血压控制不佳者"], text: "坐在器械上，把脚踝搭在滚垫上方，弯曲膝盖向下勾。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "杠铃深蹲"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每次训练加重2公斤"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "大重量，每组做到力竭"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正膝内翻"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖刺痛时减一片配重继续"]}}
    wordings:
    - [c1, action, "胸前抱哑铃下蹲", "胸前抱哑铃跳蹲", unsupported, "双手捧一只哑铃贴在胸前"]
    - [c2, action, "坐位器械屈膝勾腿", "坐位器械伸膝踢腿", unsupported, "屈膝往下勾"]
    - [c1, goal, "让股四头肌更有力", "让踝关节更灵活", unsupported, "大腿前侧也能练出力量"]
    - [c2, goal, "提高腘绳肌力量", "提高内收肌力量", unsupported, "专门加强大腿后侧"]
    - [c1, progression, "接连两回都标准做够12下，就添2千克", "接连两回都标准做够12下，就添5千克", unsupported, "再加2公斤"]
    - [c1, intensity, "负荷适中，留有余力", "负荷拉满，不留余力", contradicted, "重量挑中等的"]
    - [c2, frequency, "两天练一回", "一天练两回", unsupported, "隔天练一次"]
    - [c1, stop_condition, "膝关节针扎样疼就别再做", "膝关节针扎样疼就做完这组再歇", contradicted, "膝盖出现刺痛就马上停"]
- id: zh-o-002
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "脖子前伸像乌龟？医生教你两招"
    text: |-
      本报讯 26岁的小周每天对着电脑十个小时，最近拍照才发现脖子明显往前探。市中医院康复科副主任医师梁静介绍，门诊里这样的年轻人越来越多，不少人低头40分钟以上都不换姿势。
      “最简单的办法是找一面墙。”梁静说，背靠墙站好，眼睛平视，把下巴水平往后收，让后脑勺贴近墙面，可以唤醒颈部深层肌肉，改善头前伸。每次停留五到十秒，十次为一组，早中晚各做一组。用三分力即可，不要使劲顶墙。练满两周且脖子没有酸痛，可以在脑后加一条弹力带。
      圆肩的人还要把胸前绷紧的肌肉拉开：站在门框中间，两侧前臂抵住门框，身体慢慢前倾，有轻微牵拉感时停住半分钟，重复三遍，每天一次。肩关节脱过位的人不要做这个动作。
      对于网上流行的“吊脖子”和快速甩头，梁静明确表示反对。她提醒，做以上任何练习时一旦头晕或手麻，应立即停止并到医院检查。（记者 何晓）
  claims:
  - {claim_id: c1, title: "靠墙收下巴", goal: "激活颈深层肌，改善头部前倾", dosage: {repetitions: 10, duration: "保持8秒", frequency: "每天3次", intensity: "轻柔用力"}, progression: "练够2周且颈部无酸痛后，脑后加弹力带", stop_conditions: ["头晕或手麻时立即停止并就医"], evidence_ids: [E1]}
  - {claim_id: c2, title: "门框胸肌拉伸", goal: "放松紧张的胸肌", dosage: {repetitions: 3, duration: "30秒", frequency: "每天1次", intensity: "轻微牵拉感"}, stop_conditions: ["出现头晕、手麻就停下并去医院"], contraindications: ["有肩关节脱位史"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速甩头"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "练够3天且颈部无酸痛后，脑后加弹力带"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "全力顶墙"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增加肺活量"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["头晕或手麻持续三天以上再停止"]}}
    wordings:
    - [c1, action, "贴墙站立下颌后缩", "贴墙站立颈部侧屈", unsupported, "把下巴水平往后收"]
    - [c2, action, "前臂撑门框扩胸牵伸", "双手抓门框悬吊", unsupported, "两侧前臂抵住门框"]
    - [c1, goal, "纠正探颈体态", "消除双下巴", unsupported, "改善头前伸"]
    - [c2, goal, "牵开胸前发紧的肌群", "增加胸前肌群的厚度", unsupported, "把胸前绷紧的肌肉拉开"]
    - [c1, frequency, "早上、中午、晚上各一回", "每个整点各一回", unsupported, "早中晚各做一组"]
    - [c2, contraindication, "肩膀曾经脱臼者不宜", "肩膀曾经脱臼者也适宜", contradicted, "肩关节脱过位的人不要做"]
    - [c1, progression, "坚持14天、脖子不酸不痛，再用弹力带加阻", "坚持14天、即便脖子酸痛，也用弹力带加阻", contradicted, "练满两周且脖子没有酸痛"]
    - [c2, intensity, "稍有拉扯感即可", "拉到明显疼痛为止", contradicted, "有轻微牵拉感时停住"]
- id: zh-o-003
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "离心训练对业余跑者跟腱中段腱病的疗效观察"
    text: |-
      摘要 目的：观察离心训练减轻业余跑者跟腱疼痛、改善踝关节功能的效果。方法：纳入跟腱中段腱病跑者64例，平均病程7个月，伤前每周跑步5次，随机分为两组。既往跟腱断裂者禁止参加下述训练。观察组前脚掌站于台阶边缘，双足踮起后改由患足支撑，缓慢将足跟降至台阶平面以下，每组15次，共3组，组间休息2 min，每日2次；当自重练习完全无痛时，背负5 kg背包继续练习。观察组另以不产生冲击的有氧运动（如功率自行车、游泳）维持心肺耐力，每次20～30 min，每周3次，强度为中等。对照组仅接受超声波治疗，每次10 min。干预期间两组均不得进行跳绳及上坡冲刺。任何训练中疼痛评分超过5分即终止当次训练。结果：12周后观察组疼痛评分由6.1分降至1.8分，单足连续提踵测试成绩平均达到26次，均优于对照组（P＜0.05）。结论：该方案安全有效，可推荐跑者居家采用。
      关键词：跟腱病；离心收缩；跑步损伤
  claims:
  - {claim_id: c1, title: "台阶离心落踵", goal: "缓解跟腱疼痛，改善踝功能", dosage: {sets: 3, repetitions: 15, rest: "120秒", frequency: "每天2次"}, progression: "自重练习完全不痛后，背5公斤背包练习", stop_conditions: ["疼痛超过5分时停止"], contraindications: ["跟腱断裂史"], text: "前脚掌踩在台阶边，双脚踮起，再用患脚支撑，把脚跟慢慢放到低于台阶。", evidence_ids: [E1]}
  - {claim_id: c2, title: "功率自行车", goal: "保持心肺耐力", dosage: {duration: "25分钟", frequency: "每周3次", intensity: "中等强度"}, stop_conditions: ["疼痛大于5分即结束训练"], contraindications: ["曾发生跟腱断裂"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 26}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "背上5公斤背包练习"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["疼痛超过8分时停止"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "高强度"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正扁平足"}}
    wordings:
    - [c1, action, "台阶边缘足跟慢放", "台阶边缘单脚弹跳", unsupported, "缓慢将足跟降至台阶平面以下"]
    - [c2, action, "骑固定单车", "拉划船机", unsupported, "如功率自行车、游泳"]
    - [c1, goal, "让跟腱不那么疼", "让跟骨骨刺消失", unsupported, "减轻业余跑者跟腱疼痛"]
    - [c2, goal, "避免有氧能力下降", "避免骨密度下降", unsupported, "维持心肺耐力"]
    - [c1, progression, "徒手做一点不疼了，再负重5千克", "徒手做一点不疼了，再负重15千克", unsupported, "当自重练习完全无痛时"]
    - [c2, duration, "每回半小时", "每回一小时", unsupported, "每次20～30 min"]
    - [c1, contraindication, "跟腱断过的人不能练", "跟腱断过的人照样能练", contradicted, "既往跟腱断裂者禁止参加"]
    - [c1, frequency, "一日两回", "一周两回", unsupported, "每日2次"]
- id: zh-o-004
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "眼科健康教育：视频终端综合征"
    text: |-
      三、日常怎么做
      正常人每分钟眨眼15次左右，盯着屏幕时会减少到5次，泪膜因此很快破裂。建议有意识地把眼睛完整地闭上，上下眼睑碰到一起，停两秒再睁开，连做十下，每天做四到六回，可以使泪液分布均匀，减轻干涩。闭眼要轻，不要用力挤。
      长时间看近处，睫状肌一直处于收缩状态。工作间隙应走到窗边，看6米以外的树木或楼房，让睫状肌放松，缓解视疲劳。成年人每次看半分钟即可，每小时两次；中小学生则应利用课间看足五分钟。
      也可以伸直手臂竖起拇指，交替注视指尖和远处，每次三分钟，每天两次，以锻炼调节的灵活性。需要说明的是，这些方法都不能降低已有的近视度数。网传的按压眼球法可能损伤视网膜，请勿尝试。
      四、何时就诊
      做上述练习时如出现眼痛或眼前闪光，请立即停止，当天到眼科就诊。门诊位于二号楼三层。
  claims:
  - {claim_id: c1, title: "Complete blinking exercise", goal: "Spread tears evenly and ease dryness", dosage: {repetitions: 10, duration: "hold 2 seconds", frequency: "5 times a day", intensity: "gentle"}, stop_conditions: ["Stop and see an eye doctor the same day if you get eye pain or flashes"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Distance gazing at the window (adults)", goal: "Relax the focusing muscle and relieve eye strain", dosage: {duration: "30 seconds", frequency: "twice an hour"}, stop_conditions: ["Eye pain or flashes of light: stop and get an eye check that day"], text: "During work breaks, go to the window and look at trees or buildings over 6 metres away.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Near-far thumb focusing", goal: "Improve focusing flexibility", dosage: {duration: "3 minutes", frequency: "twice a day"}, stop_conditions: ["Stop for eye pain or flashes and visit the eye clinic the same day"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: invented_goal, support: contradicted, set: {goal: "Reduce existing myopia"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "squeeze hard"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Eyeball pressing"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you see flashes, blink a few times and carry on"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add one minute each week"}}
    wordings:
    - [c1, action, "Deliberate full blinks", "Deliberate eye circles", unsupported, "把眼睛完整地闭上"]
    - [c3, action, "Switching gaze between thumb and a far object", "Tracing a figure eight with the eyes", unsupported, "交替注视指尖和远处"]
    - [c1, goal, "Make the eyes feel less dry", "Make the eyelids less puffy", unsupported, "减轻干涩"]
    - [c2, goal, "Rest tired eyes", "Lower eye pressure", unsupported, "缓解视疲劳"]
    - [c2, duration, "half a minute", "half an hour", unsupported, "成年人每次看半分钟即可"]
    - [c1, frequency, "four to six times daily", "four to six times weekly", unsupported, "每天做四到六回"]
    - [c1, intensity, "close the lids softly", "close the lids forcefully", contradicted, "闭眼要轻，不要用力挤"]
    - [c3, stop_condition, "Quit at once and see an eye doctor today if an eye hurts", "Quit only if an eye still hurts after a week", contradicted, "如出现眼痛或眼前闪光"]
- id: zh-o-005
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "产后盆底康复指导单"
    text: |-
      （续上页）约三成产妇在咳嗽、打喷嚏时会漏
      尿。坚持锻炼盆底肌，可以减少漏尿。
      1.慢速练习：排空膀胱后屈膝仰卧，像忍住排
      气那样收紧肛门和阴道并向上提。产后6周内每
      次收紧3秒；满6周以后每次收紧8～10秒，随后
      放松10秒。每回做10次，每日3回。卧位能稳定
      保持10秒且不憋气时，再改为坐位练习。
      2.快速练习：满6周后开始，姿势同上，用最大力
      量迅速收紧，1秒后立即放开，连续20次，每日
      1回，用来提高咳嗽瞬间盆底肌的反应速度。
      常见误区：有的妈妈求快，一口气做200次，反
      而造成肌肉疲劳。排尿中途憋尿只可用于寻找
      肌肉位置，不能当作日常练习。仰卧起坐会增加
      腹压，现阶段不要做。
      注意：会阴伤口未愈合或泌尿道感染期间禁止
      进行以上练习。练习中出现下腹痛或阴道出血
      增多，请停止并联系医生。
      妇幼保健院盆底中心 第2页 共2页
  claims:
  - {claim_id: c1, title: "仰卧慢速凯格尔运动（产后满6周）", goal: "改善产后漏尿", dosage: {repetitions: 10, duration: "收紧8秒", rest: "10秒", frequency: "每天3次"}, progression: "躺着能稳定收紧10秒且不憋气后，改为坐着练", stop_conditions: ["下腹疼痛或阴道出血增多时停止并联系医生"], contraindications: ["会阴伤口未愈合", "尿路感染期间"], evidence_ids: [E1]}
  - {claim_id: c2, title: "盆底肌快速收缩（产后满6周）", goal: "加快咳嗽时盆底肌的反应", dosage: {repetitions: 20, duration: "1秒", frequency: "每天1次", intensity: "最大力量收缩"}, stop_conditions: ["小腹痛或阴道出血变多就停下并咨询医生"], contraindications: ["会阴伤口尚未长好", "泌尿道感染"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "收紧3秒"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 200}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "排尿中断练习"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "躺着能稳定收紧10秒且不憋气后，改为边跳边练"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "修复腹直肌分离"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["下腹疼痛或阴道出血增多时次数减半继续"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["会阴伤口尚未长好", "泌尿道感染期间可照常练习"]}}
    wordings:
    - [c1, action, "卧位盆底肌持续收缩", "卧位阴道哑铃负重收缩", unsupported, "收紧肛门和阴道并向上提"]
    - [c2, action, "快收快放凯格尔", "快起快落仰卧起坐", contradicted, "量迅速收紧，1秒后立即放开"]
    - [c1, goal, "减轻尿失禁", "减轻痛经", unsupported, "可以减少漏尿"]
    - [c2, goal, "让盆底在咳嗽一刻收得更及时", "让子宫在产后缩得更快", unsupported, "提高咳嗽瞬间盆底肌的反应速度"]
    - [c1, progression, "卧姿不屏气也能稳稳收住10秒，就过渡到坐姿", "卧姿不屏气也能稳稳收住2秒，就过渡到坐姿", unsupported, "保持10秒且不憋气时，再改为坐位练习"]
    - [c2, intensity, "尽全力收", "只用两成力收", contradicted, "用最大力"]
    - [c1, contraindication, "正患尿路感染者不做", "正患乳腺炎者不做", unsupported, "泌尿道感染期间禁止"]
    - [c1, frequency, "一天练三遍", "一天练八遍", unsupported, "每日3回"]
