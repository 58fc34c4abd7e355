- id: zh-o-026
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "中小学生护眼指引问答摘编"
    text: |-
      ……户外光照是目前较为肯定的保护因素。提倡学生白天到室外活动，如打羽毛球、放风筝、慢跑等，以降低近视发生的风险。学龄前儿童每天累计三小时，中小学生每天累计两小时，强度不必大，轻松活动即可。室内乒乓球虽然也是好运动，但不能替代户外时间，这里不作推荐。
      眼保健操通过按揉眼周穴位来缓解眼部疲劳，上学日上午、下午各做一遍，每遍五分钟。做操前应洗净双手，手法要轻缓，以穴位处略感酸胀为度，不要按到眼球上。患有麦粒肿、结膜炎或眼周有外伤时，不得做眼保健操。做操时如感到眼睛疼痛，应停止并告诉校医。
      需要提醒的是，有机构宣传“闭眼晒太阳后直视日光”可以恢复视力，这会灼伤眼底，严禁模仿。非学习目的使用电子产品，单次不宜超过15分钟。学校每学期应开展2次视力监测。
  claims:
  - {claim_id: c1, title: "白天户外羽毛球（中小学生）", goal: "降低近视风险", dosage: {duration: "户外活动每天累计2小时", frequency: "每天", intensity: "轻松"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "眼保健操", goal: "缓解眼疲劳", dosage: {duration: "5分钟", frequency: "上学日每天2次", intensity: "轻缓，略有酸胀"}, stop_conditions: ["眼痛时停止并告知校医"], contraindications: ["麦粒肿", "结膜炎", "眼周外伤"], text: "先洗净双手，再按揉眼周穴位，避开眼球。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "户外活动每天累计3小时"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每学期2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "室内乒乓球（中小学生）"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "治疗弱视"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "必须达到高强度"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眼痛时放轻手法做完"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后每周加大按揉力度"}}
    wordings:
    - [c1, action, "日间在室外打羽毛球", "日间在室外直视太阳", contradicted, "如打羽毛球、放风筝、慢跑等"]
    - [c2, action, "眼周穴位按揉操", "眼球按压操", contradicted, "按揉眼周穴位"]
    - [c1, goal, "帮助预防近视", "帮助矫正斜视", unsupported, "降低近视发生的风险"]
    - [c2, goal, "让眼睛不那么累", "让近视度数下降", unsupported, "缓解眼部疲劳"]
    - [c2, intensity, "轻轻揉到微酸微胀", "重重揉到发疼", contradicted, "以穴位处略感酸胀为度"]
    - [c2, contraindication, "长针眼时不做", "长针眼时要多做", contradicted, "患有麦粒肿、结膜炎或眼周有外伤时"]
    - [c2, frequency, "在校日上下午各一回", "在校日每节课后一回", unsupported, "上学日上午、下午各做一遍"]
    - [c2, stop_condition, "眼睛疼就停手并找校医", "眼睛连疼三天再停手", contradicted, "如感到眼睛疼痛，应停止"]
- id: zh-o-027
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "胸外科呼吸功能锻炼告知书"
    text: |-
      二、呼吸训练器（三球仪）
      坐直，含紧咬嘴，缓慢深吸气使小球升起，
      然后松开咬嘴呼气。此法可促进肺复张。
      术前每组15次，术后每组5～8次；清醒时
      每2小时做一组。吸气应平稳，中等用力即
      可，不要猛吸。能轻松使两个球停留3秒后，
      再尝试吸起第三个球。未经处理的气胸患者
      禁止使用。
      三、帮助排痰的方法
      抱一个枕头压住伤口，吸气后张开嘴，像对
      着镜子哈雾气那样快速呼出，使痰液容易排
      出。每回哈3下，每日4回。宜在雾化15分钟
      之后进行。
      四、其他
      术后早期请勿自行爬楼梯锻炼，也不要吹气
      球。以上两项练习中若出现咯鲜血或呼吸困
      难加重，请立即停止并按铃呼叫护士。
      患者签名：　　　日期：
  claims:
  - {claim_id: c1, title: "三球仪吸气训练（术后）", goal: "帮助肺部复张", dosage: {repetitions: 6, frequency: "清醒时每2小时1次", intensity: "平稳、中等用力"}, progression: "能轻松让两球停留3秒后，尝试吸起第三个球", stop_conditions: ["咯鲜血或呼吸困难加重时立即停止并呼叫护士"], contraindications: ["未处理的气胸"], evidence_ids: [E1]}
  - {claim_id: c2, title: "抱枕哈气排痰", goal: "促进痰液排出", dosage: {repetitions: 3, frequency: "每天4次"}, stop_conditions: ["咳出鲜血或气促加重就停下叫护士"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吹气球（术后）"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "全力猛吸"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "直接尝试吸起第三个球"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "加速切口愈合"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["咳出鲜血时漱口后继续"]}}
    wordings:
    - [c1, action, "坐位用呼吸训练器深吸气", "坐位用吸管向水中吹泡", unsupported, "缓慢深吸气使小球升起"]
    - [c2, action, "护住切口张口呵气", "头低脚高体位引流", unsupported, "抱一个枕头压住伤口"]
    - [c1, goal, "让肺重新张开", "让肺结节缩小", unsupported, "此法可促进肺复张"]
    - [c2, goal, "把痰更顺利地清出来", "把体温更快地降下来", unsupported, "使痰液容易排"]
    - [c1, frequency, "醒着时每隔两个钟头一回", "醒着时每隔十分钟一回", unsupported, "每2小时做一组"]
    - [c1, contraindication, "气胸还没治疗的人不能用", "气胸还没治疗的人也能用", contradicted, "未经处理的气胸患者"]
    - [c1, progression, "两颗球不费力就能悬3秒，再挑战第三颗", "一颗球刚能离底，就挑战第三颗", unsupported, "能轻松使两个球停留3秒后"]
    - [c2, stop_condition, "咳血就马上停并按呼叫铃", "咳血超过半杯才停", unsupported, "若出现咯鲜血"]
- id: zh-o-028
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跑步膝不是跑步的错"
    text: |-
      下楼梯时膝盖前面疼，坐久了站起来也疼，多半是髌股疼痛。省体育医院的高峰医生说，这类跑友最缺的是大腿和臀部的力量。
      他推荐的第一个练习不用器械：后背靠墙，双脚前移，身体下滑到膝盖弯曲四十五度左右停住，可以增强股四头肌的耐力。普通跑者每次坚持四十五秒到一分钟，体重超标者每次二十秒就好；都做四组，组间休息一分钟，隔天练。“朋友圈里有人晒一次蹲十分钟，那没有必要，反而伤膝。”
      第二个练习是把弹力圈套在两个脚踝上，微微屈膝，横着走，目的是加强髋外展肌，避免跑步时膝盖内扣。左右各走十五步算一组，共三组，每周两次，选中等阻力。走完三组膝盖都不内扣，就可以把弹力圈移到前脚掌。
      高峰说，蛙跳和鸭子步一定不要做。膝关节红肿、有积液时，两个练习都不能做；练习中膝痛超过3分（满分10分）就应停止。
  claims:
  - {claim_id: c1, title: "靠墙静蹲（体重超标者）", goal: "提高股四头肌耐力", dosage: {sets: 4, duration: "20秒", rest: "1分钟", frequency: "每周3-4次"}, stop_conditions: ["膝痛超过3分时停止"], contraindications: ["膝关节红肿、积液"], text: "背靠墙，双脚向前挪，下滑至屈膝约45度后保持。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力圈侧向行走", goal: "强化髋外展肌，减少跑步时膝内扣", dosage: {sets: 3, repetitions: "每侧15步", frequency: "每周2次", intensity: "中等阻力"}, progression: "三组全程膝不内扣后，把弹力圈移至前脚掌", stop_conditions: ["膝盖疼痛大于3/10即停"], contraindications: ["膝部红肿或有积液"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙静蹲（体重超标者）"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "鸭子步"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "隔天1次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "三组全程膝不内扣后，再加套两条弹力圈"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修复半月板撕裂"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["膝盖疼痛大于7/10即停"]}}
    wordings:
    - [c1, action, "贴墙浅蹲保持", "贴墙全蹲起立", unsupported, "身体下滑到膝盖弯曲四十五度左右停住"]
    - [c2, action, "踝部套带螃蟹步", "踝部套带开合跳", unsupported, "微微屈膝，横着走"]
    - [c1, goal, "让大腿前侧更耐久", "让大腿后侧更柔软", unsupported, "增强股四头肌的耐力"]
    - [c2, goal, "防止跑动中膝盖向内倒", "防止跑动中岔气", unsupported, "避免跑步时膝盖内扣"]
    - [c2, intensity, "阻力不大不小", "阻力越大越好", unsupported, "选中等阻力"]
    - [c1, contraindication, "膝盖有积水时不练", "膝盖有积水时加练", contradicted, "膝关节红肿、有积液时"]
    - [c1, frequency, "隔一日练一回", "一日练四回", unsupported, "隔天练"]
    - [c2, stop_condition, "十分制下膝痛高于三分就收工", "十分制下膝痛高于三分就放慢走完", contradicted, "练习中膝痛超过3分"]
- id: zh-o-029
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "产后四个月肚子还是松，能练什么？"
    text: |-
      提问：顺产四个月，腹直肌分离两指，偶尔漏尿。我现在每天做60个卷腹，平板撑90秒，对吗？
      康复师回答：这两个都先停，它们会让腹压过高。请改做下面的练习。仰卧屈膝，呼气时轻轻收小腹，同时让一只脚的脚跟贴着床面慢慢滑出去，吸气时收回，用来激活腹横肌。每条腿八到十次，两组，每天一遍。收腹用三成力就够了。滑动时腹部中线不再鼓起，才可以让脚离开床面做。
      第二个，还是仰卧屈膝，两膝之间夹一个小软球，呼气时夹球并上提盆底，能帮你改善漏尿。每次夹五秒，放松十秒，做十二次，早晚各一遍。耻骨联合分离还没恢复的人不要夹球。
      两个练习都请在喂完奶30分钟以后做。如果练的时候阴道有坠胀感或者腰痛，要停下来，到盆底门诊评估。祝早日恢复。
  claims:
  - {claim_id: c1, title: "Supine heel slide with abdominal draw-in", goal: "Activate the transversus abdominis", dosage: {sets: 2, repetitions: "8-10 each leg", frequency: "once a day", intensity: "gentle, about 30% effort"}, progression: "Lift the foot off the bed only when the midline no longer bulges", stop_conditions: ["Stop and get a pelvic floor assessment for vaginal heaviness or back pain"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Ball squeeze with pelvic floor lift", goal: "Reduce urine leakage", dosage: {repetitions: 12, duration: "5 seconds", rest: "10 seconds", frequency: "twice daily"}, stop_conditions: ["Vaginal heaviness or low back pain: stop and visit the pelvic floor clinic"], contraindications: ["Unresolved pubic symphysis separation"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 60}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Abdominal crunch"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Lift the foot off the bed"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "maximal bracing"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Narrow the hips"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Squeeze more lightly if you feel vaginal heaviness"]}}
    wordings:
    - [c1, action, "Lying single-leg slide along the bed", "Lying double-leg lowering", unsupported, "脚跟贴着床面慢慢滑出去"]
    - [c2, action, "Kegel with a soft ball between the knees", "Kegel while bouncing on a gym ball", unsupported, "呼气时夹球并上提盆底"]
    - [c1, goal, "Wake up the deep abdominal muscle", "Fade abdominal stretch marks", unsupported, "激活腹横肌"]
    - [c2, goal, "Improve bladder control", "Improve milk supply", unsupported, "改善漏尿"]
    - [c1, intensity, "roughly a third of full effort", "roughly nine tenths of full effort", contradicted, "收腹用三成力就够了"]
    - [c2, frequency, "morning and night", "every hour", unsupported, "早晚各一遍"]
    - [c2, contraindication, "Avoid until a separated pubic joint has recovered", "Use it to treat a separated pubic joint", contradicted, "耻骨联合分离还没恢复的人不要夹球"]
    - [c1, progression, "With no more doming, do it with the foot in the air", "With no more doming, do it with ankle weights", unsupported, "腹部中线不再鼓起"]
- id: zh-o-030
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "睡前瑜伽 第8课 自动字幕"
    text: |-
      站了一天腿很胀的同学 我们把屁股挪到墙根 躺下来 两条腿伸直搭在墙上
      这个姿势可以减轻双腿的肿胀 完全不需要用力
      第一次来的同学停三分钟 老学员可以停十分钟 每天晚上做一回
      有青光眼的同学不要做这个 它和肩倒立不一样 肩倒立我们这套课不教
      好 慢慢下来 翻身趴好 手肘放在肩膀正下方 小臂贴地 把胸口抬起来
      坐了一天的腰 用它来恢复向后伸展的灵活度
      停半分钟 趴下歇十五秒 一共四次 一个星期练五天
      幅度小一点 温和一点 不要使劲往后折
      练了两周 腰没有挤压感 再试着把手肘稍稍抬离地面
      怀孕的同学不做这个趴着的动作
      这两个体式里 如果腿出现放射性的疼 请马上退出
      记得晚饭后隔一百二十分钟再上垫子 我们明天见
  claims:
  - {claim_id: c1, title: "靠墙上举腿式（初学者）", goal: "缓解腿部肿胀", dosage: {duration: "3分钟", frequency: "每晚1次", intensity: "完全放松不用力"}, stop_conditions: ["腿部放射痛时立即退出"], contraindications: ["青光眼"], evidence_ids: [E1]}
  - {claim_id: c2, title: "人面狮身式", goal: "恢复腰部后伸灵活度", dosage: {duration: "30秒", repetitions: 4, rest: "15秒", frequency: "每周5天", intensity: "温和"}, progression: "练两周且腰无挤压感后，手肘略微离地", stop_conditions: ["出现向腿部放射的疼痛即停"], contraindications: ["怀孕"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "肩倒立（初学者）"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "直臂上犬式"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "练两周后手肘略微离地"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正O型腿"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "尽力后弯到极限"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现向腿部放射的疼痛时深呼吸坚持"]}}
    wordings:
    - [c1, action, "仰卧双腿搭墙", "仰卧双腿悬空蹬车", unsupported, "两条腿伸直搭在墙上"]
    - [c2, action, "俯卧肘撑抬胸", "肘撑平板支撑", unsupported, "小臂贴地 把胸口抬起来"]
    - [c1, goal, "帮两腿消肿", "帮两腿增肌", unsupported, "减轻双腿的肿胀"]
    - [c2, goal, "让腰向后弯得更自如", "让突出的椎间盘回纳", unsupported, "恢复向后伸展的灵活度"]
    - [c1, duration, "保持180秒", "保持120分钟", unsupported, "第一次来的同学停三分钟"]
    - [c2, contraindication, "孕妇跳过此式", "孕妇可照做此式", contradicted, "怀孕的同学不做"]
    - [c2, frequency, "每七天里练五天", "每天练五遍", unsupported, "一个星期练五天"]
    - [c2, intensity, "小幅度、轻柔地做", "大幅度、用力地做", contradicted, "幅度小一点 温和一点"]
