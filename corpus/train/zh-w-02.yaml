- id: zh-w-004
  lang: zh-Hans
  tags: [json, unit]
  evidence:
  - evidence_id: E1
    title: "pelvisPlans.ts"
    text: |-
      export const PELVIS_PLANS = [{ key: 'apt', label: '骨盆前倾', desc: '站着的时候小肚子往前顶、屁股往后翘，站久了腰容易酸。常见原因是髋前侧太紧，腹部和臀部又使不上劲。练习目的是让骨盆回到中立位，减少久站腰酸。', stretch: { dose: '每侧30秒×2组，每天1次', list: ['半跪髂腰肌拉伸', '站姿股四头肌拉伸'] }, strengthen: { dose: '15次×3组，组间休息45秒，每周3-4次', list: ['臀桥', '死虫式', '骨盆后倾练习'] }, caution: '所有动作中，如果疼痛向腿部放射，立即停止。' }, { key: 'ppt', label: '骨盆后倾', stretch: { dose: '每侧60秒×4组', list: ['坐姿腘绳肌拉伸'] } }];
  - evidence_id: E2
    title: "知识卡片：骨盆前倾三件套"
    text: |-
      骨盆前倾不是一天形成的，也别指望一周就改过来，下面是我跟着康复师练了以后记下来的要点。1.臀桥：仰卧屈膝，双脚与髋同宽，脚跟发力把臀部抬起来，到肩、髋、膝成一条直线就停，不要继续挺腰，顶端夹紧臀部2秒再放下，12次一组，做3组。2.双腿臀桥能稳定完成3组而且腰不酸，再换成单腿臀桥。3.半跪髂腰肌拉伸：一侧膝盖跪在垫子上，另一只脚踩在前面，先收紧跪地一侧的臀部，再把重心往前送，上身保持直立，每侧40秒。4.做过膝关节置换的人不要做半跪拉伸。5.死虫式每组10次，全程腰要贴住地面，不要憋气。6.网上常见的仰卧起坐会让髋前侧更紧，不建议练。7.平时少穿高跟鞋，坐满一小时就起来走一走。
  claims:
  - {claim_id: c1, title: "臀桥", goal: "帮助骨盆回到中立位", dosage: {sets: 3, repetitions: 12, rest: "45秒", frequency: "每周3-4次"}, progression: "双腿版能稳定做完3组且腰不酸后，进阶为单腿臀桥", stop_conditions: ["疼痛放射到腿部时立即停止"], text: "仰卧屈膝，用脚跟发力抬臀至肩髋膝成一线，夹臀2秒后放下，避免挺腰。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "半跪髂腰肌拉伸", goal: "放松髋前侧，改善骨盆前倾", dosage: {sets: 2, duration: "每侧30秒", frequency: "每天1次"}, stop_conditions: ["疼痛放射到腿部时立即停止"], contraindications: ["膝关节置换术后者不做"], text: "单膝跪在垫上，收紧跪侧臀部，保持躯干直立并将重心前移。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "死虫式", goal: "减少久站后的腰酸", dosage: {sets: 3, repetitions: 10, frequency: "每周3次"}, stop_conditions: ["腿部出现放射痛就停止"], text: "仰卧，双臂上举，屈髋屈膝90度，交替放低对侧手臂和腿，腰部始终贴地，正常呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "单膝跪在垫上，收紧跪侧臀部，让躯干后仰并将重心前移。"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "仰卧屈膝，用脚跟发力抬臀至肩髋膝成一线，在顶端左右摆胯，夹臀2秒后放下，避免挺腰。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧60秒"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "杠铃负重臀桥"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "直接进阶为单腿臀桥"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "如果疼痛向腿部放射，立即停止"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缓解经期腹痛"}}
    wordings:
    - [c1, technique, "躺下弯腿，蹬脚跟把髋顶到与躯干平齐", "躺下弯腿，蹬脚跟把腰尽量向上拱高", contradicted, "到肩、髋、膝成一条直线就停，不要继续挺腰"]
    - [c1, technique, "两脚分开同髋宽，抬到最高处收臀2秒再落", "两脚紧紧并在一起，抬到最高处收臀2秒再落", contradicted, "双脚与髋同宽"]
    - [c2, technique, "弓步跪好，后腿那边的屁股绷紧，再整体前移", "弓步跪好，后腿那边的屁股完全放松，再整体前移", contradicted, "先收紧跪地一侧的臀部"]
    - [c3, technique, "平躺交替伸出对侧手脚，下背压住垫子", "平躺交替伸出对侧手脚，下背抬离垫子", contradicted, "全程腰要贴住地面"]
    - [c1, goal, "把前倾的骨盆调正", "把过宽的骨盆收窄", unsupported, "让骨盆回到中立位"]
    - [c3, goal, "站得久时腰更舒服", "吃完饭后消化更快", unsupported, "减少久站腰酸"]
    - [c1, progression, "3组都稳且腰没有酸感，就试单腿版本", "3组都稳且腰没有酸感，就把脚垫到瑜伽球上", unsupported, "再换成单腿臀桥"]
    - [c2, contraindication, "换过人工膝关节的不适合", "换过人工膝关节的垫厚些即可做", contradicted, "做过膝关节置换的人不要做半跪拉伸"]
    - [c1, frequency, "一周练三四回", "一周练六七回", unsupported, "每周3-4次"]
    - [c2, stop_condition, "痛感往腿上窜就马上结束", "痛感往腿上窜属正常，可接着拉", contradicted, "如果疼痛向腿部放射，立即停止"]
- id: zh-w-005
  lang: zh-Hans
  tags: [protocol, qa, json]
  evidence:
  - evidence_id: E1
    title: "肩周炎居家手册.md"
    text: |-
      # 💪 肩周炎居家手册
      肩周炎的病程比较长，常常先疼后僵，梳头、够后背都费劲。坚持活动是为了保持并逐步恢复肩关节活动范围，让穿衣梳头更方便。
      ## 📊 各期练什么
      | 分期 | 动作 | 剂量 | 频率 |
      |---|---|---|---|
      | 🔴 疼痛期 | 钟摆运动 | 每次1分钟 | 每天3次 |
      | 🟡 僵硬期 | 手指爬墙、棍棒外旋 | 10次×2组 | 每天2次 |
      | 🟢 恢复期 | 弹力带划船 | 15次×3组 | 每周3次 |
      ## 🛑 红线
      各期练习时疼痛都不要超过3分（满分10分）。出现尖锐疼痛就停止。
  - evidence_id: E2
    title: "肩痛问答"
    text: |-
      问：钟摆和爬墙总做不对，能再讲讲吗？答：钟摆运动是弯腰，用好的那只手扶住桌子，患侧手臂完全放松垂下来，靠身体的晃动带着手臂画小圈，每次1到2分钟。弯腰会头晕的人不要做钟摆。爬墙是面对墙站好，患侧手指贴墙一点点往上爬，不要耸肩，爬到有牵拉感的位置停10秒，再用手指慢慢爬下来，做8到10次。正面能爬过头顶以后，改成侧身对着墙爬。问：能让家人帮我硬掰吗？答：不能，容易拉伤。
  - evidence_id: E3
    title: "shoulder_cards.json"
    text: |-
      {"deck":"肩周炎僵硬期","category":"器械辅助活动","dose":{"reps":12,"sets":2,"hold":"末端保持5秒"},"cards":[{"name":"棍棒外旋","tip":"肘部贴紧身体"},{"name":"滑轮上举","tip":""},{"name":"毛巾背后拉伸","tip":""}],"reminder":"20:00","cover":"shoulder_03.png"}
  claims:
  - {claim_id: c1, title: "钟摆运动", goal: "维持肩关节活动范围", dosage: {duration: "1-2分钟", frequency: "每天3次"}, stop_conditions: ["出现尖锐疼痛时停止"], contraindications: ["弯腰时会头晕者不做"], text: "疼痛期练习。俯身，健侧手扶桌，患臂放松下垂，借身体摆动带动手臂画小圈。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "手指爬墙", goal: "逐步恢复肩部活动度", dosage: {sets: 2, repetitions: 10, frequency: "每天2次", intensity: "疼痛不超过3分"}, progression: "正面能爬过头顶后改为侧身爬墙", stop_conditions: ["出现尖锐疼痛时停止"], text: "僵硬期练习。面墙站立，患侧手指沿墙上爬至有牵拉感，停10秒后慢慢爬下，不要耸肩。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "棍棒外旋", goal: "让穿衣、梳头更轻松", dosage: {sets: 2, repetitions: 12, duration: "末端保持5秒", frequency: "每天2次"}, stop_conditions: ["有锐痛就停下"], text: "僵硬期练习。双手握棍，屈肘90度并贴紧身体，用健侧手把患侧前臂缓缓向外推。", evidence_ids: [E1, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "疼痛期练习。俯身，患侧手扶桌，健臂放松下垂，借身体摆动带动手臂画小圈。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "僵硬期练习。双手握棍，屈肘90度并抬离身体，用健侧手把患侧前臂缓缓向外推。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛达到6分"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "正面能爬到胸口高度后改为侧身爬墙"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "三天后手握2公斤哑铃摆动"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "侧卧哑铃外旋"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["弯腰时会头晕者也可照常做"]}}
    wordings:
    - [c1, technique, "前倾扶桌，让疼的胳膊松松垂着随身体转小圈", "前倾扶桌，让疼的胳膊绷紧使劲抡大圈", contradicted, "靠身体的晃动带着手臂画小圈"]
    - [c2, technique, "肩膀沉住，指尖顺墙上行，觉得拉扯时稍作停留", "肩膀耸起，指尖顺墙上行，觉得拉扯时稍作停留", contradicted, "不要耸肩"]
    - [c2, technique, "在高处停10秒，然后用手指一步步退回来", "在高处停10秒，然后让手臂直接甩落下来", contradicted, "再用手指慢慢爬下来"]
    - [c3, technique, "上臂夹在体侧，借木棍把患侧小臂带向外侧", "上臂夹在体侧，借木棍带向外侧后再举过头顶", unsupported, "肘部贴紧身体"]
    - [c2, goal, "让肩膀慢慢能抬得开", "让肩部的钙化灶被吸收", unsupported, "逐步恢复肩关节活动范围"]
    - [c3, goal, "方便日常穿衣和梳头", "提高投掷的爆发力", unsupported, "让穿衣梳头更方便"]
    - [c2, progression, "面朝墙能摸过头顶了，就转成侧对墙练", "面朝墙能摸过头顶了，就转成吊单杠", unsupported, "改成侧身对着墙爬"]
    - [c2, intensity, "痛感控制在十分里的三分以内", "痛感要到十分里的七分左右", contradicted, "疼痛都不要超过3分"]
    - [c1, frequency, "一天做三遍", "每小时做一遍", unsupported, "每天3次"]
    - [c3, repetitions, "一组十二下", "一组二十五下", unsupported, "\"reps\":12"]
- id: zh-w-006
  lang: zh-Hans
  tags: [json, table]
  evidence:
  - evidence_id: E1
    title: "ankleRehab.ts"
    text: |-
      const ankleRehab: Program = { name: '崴脚后恢复', audience: '轻中度踝关节扭伤、已排除骨折的成年人', why: '扭伤以后韧带会慢慢愈合，但力量和平衡感不会自己回来，所以很多人会反复崴同一只脚。这套练习用于恢复脚踝的活动度和稳定性，降低再次扭伤的风险。', modules: [{ kind: '活动度', dose: '20次×2组，每天3次', names: ['踝泵', '脚踝写字母'] }, { kind: '力量', dose: '15次×3组，每天1次', names: ['弹力带踝外翻', '双脚提踵'] }, { kind: '平衡', dose: '30秒×3组，每天1次', names: ['单腿站立'] }], stopIf: ['肿胀明显加重'] };
  - evidence_id: E2
    title: "运动损伤库/踝.md"
    text: |-
      ## 🩹 先判断
      受伤当天先休息、抬高，别急着揉。下面的练习都不需要去健身房，在客厅就能完成。
      ## 🏃 动作表
      | 阶段 | 动作 | 要点 | 量 |
      |---|---|---|---|
      | 早期 | 踝泵 | 躺着把小腿垫高，脚尖慢慢勾起再慢慢下压 | 20-30次 |
      | 中期 | 弹力带踝外翻 | 坐地伸腿，带子套在前脚掌，脚向外侧转，膝盖不要跟着转，慢慢回来 | 12次×3组 |
      | 中期 | 单腿站立 | 站在台面旁边，患脚着地，膝盖微屈，眼睛看前方 | 20-30秒 |
      ## 📈 加难度
      睁眼能稳稳站满30秒以后，再站到折叠的毛巾上练。患脚还不能完全负重的人不要做单腿站立。
      *相关笔记：[[跑鞋怎么选]] [[护踝]]*
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Restore ankle mobility", dosage: {sets: 2, repetitions: 20, frequency: "3 times a day"}, stop_conditions: ["Stop if swelling clearly increases"], text: "Lie with the lower leg propped up. Slowly pull the toes up, then point them down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Banded ankle eversion", goal: "Rebuild ankle stability", dosage: {sets: 3, repetitions: 12, frequency: "once a day"}, stop_conditions: ["Stop if swelling clearly increases"], text: "In the middle stage, sit with the leg straight and a band around the forefoot. Turn the foot outward with the knee still, then return slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Single-leg stance", goal: "Lower the risk of another sprain", dosage: {sets: 3, duration: "30 seconds", frequency: "daily"}, progression: "Once steady for 30 seconds with eyes open, stand on a folded towel", stop_conditions: ["Stop if swelling clearly increases"], contraindications: ["Unable to bear full weight on the injured foot"], text: "In the middle stage, stand on the injured foot beside a counter, knee slightly bent, looking ahead.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In the middle stage, sit with the leg straight and a band around the forefoot. Turn the foot inward with the knee still, then return slowly."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie with the lower leg propped up. Slowly pull the toes up, then point them down. Finish by twisting the foot with your hands."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg stance on a wobble board"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "患脚还不能完全负重的人不要做单腿站立"}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Once steady for 10 seconds with eyes open, stand on a folded towel"}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {goal: "Restore ankle mobility in children with an ankle fracture"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on with a lighter band if swelling clearly increases"]}}
    wordings:
    - [c1, technique, "With the calf raised, ease the foot up and down", "With the calf raised, flick the foot up and down fast", contradicted, "脚尖慢慢勾起再慢慢下压"]
    - [c2, technique, "Seated, press the foot out against the band without rolling the knee", "Seated, press the foot out against the band and roll the knee with it", contradicted, "膝盖不要跟着转"]
    - [c3, technique, "Balance on the sprained side with a soft knee and gaze forward", "Balance on the sprained side with a locked knee and gaze forward", contradicted, "膝盖微屈"]
    - [c3, technique, "Stay near a worktop and lift the good foot off the floor", "Stay near a worktop, lift the good foot and toss a ball", unsupported, "站在台面旁边，患脚着地"]
    - [c1, goal, "Get the ankle moving freely again", "Prevent varicose veins in the leg", unsupported, "恢复脚踝的活动度和稳定性"]
    - [c3, goal, "Make rolling the ankle again less likely", "Make your vertical jump higher", unsupported, "降低再次扭伤的风险"]
    - [c3, progression, "Add a folded towel underfoot after a stable half minute", "Add small hops after a stable half minute", unsupported, "再站到折叠的毛巾上练"]
    - [c3, duration, "half a minute per hold", "two minutes per hold", unsupported, "30秒×3组"]
    - [c2, action, "Resisted eversion with an elastic band", "Resisted inversion with an elastic band", unsupported, "弹力带踝外翻"]
    - [c1, stop_condition, "End the session if the ankle gets much puffier", "Finish the session even if the ankle gets much puffier", contradicted, "肿胀明显加重"]
