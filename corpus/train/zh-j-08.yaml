- id: zh-j-022
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "重返球场前的落地与平衡训练"
    text: |-
      膝关节韧带伤好了，不等于马上就能比赛。很多再次受伤都发生在落地和急停的那一下。这份训练给已经通过力量测试的队员使用，目的是改善落地时的膝关节控制，提高动态平衡，降低再次受伤的机会。每周练2次，开始前先热身。
      跳箱落地定住
      1. 站在20厘米高的箱子边上，两手叉腰。
      2. 向前迈出去，让身体自然落下，不要向上跳。
      3. 双脚同时落地，前脚掌先着地，顺势屈髋屈膝，声音越小越好。
      4. 两个膝盖不要碰到一起，稳住2秒再站直。
      做3组，每组6次，组间休息90秒。连续两次训练落地都很稳，可以换30厘米的箱子。
      星形伸脚
      1. 用伤侧腿单腿站立，膝盖微微弯曲。
      2. 另一只脚依次向前、向后内、向后外尽量伸远。
      3. 脚尖只轻轻点地，不要把体重压上去。
      4. 支撑脚的脚跟不能离地，每次都回到中间。每个方向5次。
      侧向滑冰跳
      从一条腿向侧面跳到另一条腿，落地时屈膝缓冲，站稳了再跳回去。成年队员每组16次，未满16岁的队员每组8次，都做2组。
      有余力可加绳梯小步跑4趟、倒退慢跑2分钟。
      膝盖还有肿胀的队员不参加本训练。训练中膝盖有错动感或者疼痛，立即停止。
      体能组　张贴于力量房，请勿带走
  claims:
  - {claim_id: c1, title: "跳箱落地定住", goal: "改善落地时的膝关节控制", dosage: {sets: 3, repetitions: 6, rest: "90秒", frequency: "每周2次"}, progression: "连续两次训练落地稳定后，换30厘米箱子", stop_conditions: ["膝盖错动或疼痛时立即停止"], contraindications: ["膝盖仍有肿胀"], text: "通过力量测试后进行。从20厘米箱上迈步落下，双脚前掌先着地并屈髋屈膝，稳住后站直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "星形伸脚平衡", goal: "提高动态平衡", dosage: {repetitions: "每个方向5次", frequency: "每周2次"}, stop_conditions: ["膝部疼痛或有错动感即停"], contraindications: ["膝肿未消者不参加"], text: "通过力量测试后进行。伤腿微屈单腿站立，另一脚向前、后内、后外伸远轻点地，支撑脚跟不离地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧向滑冰跳", goal: "降低再次受伤风险", dosage: {sets: 2, repetitions: "未满16岁每组8次", frequency: "每周2次"}, stop_conditions: ["膝盖错动感", "膝盖疼痛"], contraindications: ["膝关节肿胀"], text: "通过力量测试后进行。单腿向侧方跳到另一腿，屈膝缓冲，站稳后再跳回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "未满16岁每组16次"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "通过力量测试后进行。从20厘米箱上迈步落下，双脚脚跟先着地并绷直膝盖，稳住后站直。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿跳箱落地定住"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两次训练落地稳定后，换60厘米箱子"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后站在半圆平衡球上完成"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝关节肿胀者戴护膝即可参加"]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝部疼痛或有错动感时伸近一点继续"]}}
    wordings:
    - [c1, technique, "叉着腰从箱沿跨出，任身体下落", "叉着腰从箱沿高高跃起，再下落", contradicted, "向前迈出去，让身体自然落下，不要向上跳"]
    - [c1, technique, "两脚一起轻声着地，弯髋弯膝卸力，双膝分开", "两脚一起轻声着地，弯髋弯膝卸力，双膝相碰", contradicted, "两个膝盖不要碰到一起"]
    - [c2, technique, "患腿支撑，悬空脚往三个方向探出，仅以足尖轻触", "患腿支撑，悬空脚往三个方向探出，把重心踩过去", contradicted, "脚尖只轻轻点地，不要把体重压上去"]
    - [c3, technique, "左右换腿横跳，每次弯膝停稳才起跳", "左右换腿横跳，每次在空中转身半圈", unsupported, "落地时屈膝缓冲，站稳了再跳回去"]
    - [c1, goal, "着地那一刻更能管住膝盖", "投篮那一刻更能管住手腕", unsupported, "改善落地时的膝关节控制"]
    - [c2, goal, "增强移动中的平衡能力", "增强长跑中的有氧能力", unsupported, "提高动态平衡"]
    - [c1, progression, "接连两堂课都落得稳，箱高升到30厘米", "不管落得稳不稳，箱高都升到30厘米", contradicted, "连续两次训练落地都很稳"]
    - [c2, repetitions, "各方向伸五下", "各方向伸十五下", unsupported, "每个方向5次"]
    - [c3, contraindication, "膝盖没消肿的不要练", "肩膀脱过臼的不要练", unsupported, "膝盖还有肿胀的队员不参加本训练"]
    - [c3, frequency, "一周安排两回", "一周安排五回", unsupported, "每周练2次"]
- id: zh-j-023
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "髋骨关节炎活动度课程"
    text: |-
      {"course": "髋关节炎居家课第2课",
       "about": "髋关节炎常见的表现是大腿根酸痛、早上起来发僵，弯腰穿袜子越来越费劲。适量活动不会磨坏关节。本课旨在减轻髋部僵硬，让穿鞋袜、上下车这些日常动作更方便。",
       "general": "所有动作每天做1次，拉伸到轻微牵拉感即可。",
       "items": [
        {"name": "单膝抱胸", "how": "仰卧在床上，两腿屈膝。双手抱住一侧大腿的后面，不要压在膝盖上。慢慢把大腿拉向胸口，头和肩膀留在枕头上。停一会儿再放回，换另一边。", "dose": "保持20秒，每侧3次"},
        {"name": "仰卧屈膝外展", "how": "仰卧，屈膝，两脚并拢踩在床上。让一侧膝盖慢慢向外倒下，另一条腿保持不动。两边的骨盆都要贴着床，不要用手往下压。然后收回来。", "dose": "每侧10次", "next": "单侧做起来没有不适后，可以两侧同时打开"},
        {"name": "站立髋前侧拉伸", "how": "一手扶桌，两脚前后分开，患腿在后。收紧臀部，把尾骨往下卷。上身挺直，把髋部轻轻向前送，不要向后仰腰。", "dose": "保持30秒，做2次"},
        {"name": "温水池行走", "dose": "15分钟"},
        {"name": "扶桌前后摆腿", "dose": "20次"}],
       "stop": "髋部出现锐痛或关节卡住时停止",
       "not_for": "已经做过人工髋关节置换的人不适用本课",
       "footer": "完成打卡可领取积分，客服在线时间9点至17点"}
  claims:
  - {claim_id: c1, title: "Single knee to chest", goal: "Ease hip stiffness", dosage: {repetitions: "3 each side", duration: "20 seconds", frequency: "once a day", intensity: "mild stretch"}, stop_conditions: ["Stop for sharp hip pain or if the joint locks"], contraindications: ["Hip replacement"], text: "Lie on your back, hold behind one thigh and slowly draw it towards your chest. Keep your head and shoulders on the pillow.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bent knee fall-out", goal: "Make it easier to put on shoes and socks", dosage: {repetitions: "10 each side", frequency: "daily"}, progression: "Open both knees together once one side causes no discomfort", stop_conditions: ["Sharp hip pain", "Joint locking"], contraindications: ["Not for people with an artificial hip"], text: "Lying with knees bent and feet together, let one knee drop slowly outwards and bring it back. Keep the pelvis flat.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing hip flexor stretch", dosage: {repetitions: 2, duration: "30 seconds", frequency: "once a day"}, stop_conditions: ["Stop if the hip locks or hurts sharply"], contraindications: ["Previous hip replacement"], text: "Hold a table with the affected leg behind, tuck your tailbone and ease your hips forward with an upright trunk.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lying with knees bent and feet together, push one knee outwards and down with your hand and bring it back. Keep the pelvis flat."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable after hip replacement"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Pigeon pose"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Improve bladder control"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp hip pain"]}, quote: "关节卡住时停止"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Open both knees together"}}
    wordings:
    - [c1, technique, "Clasp the back of your thigh and ease that leg up towards you", "Clasp the top of your kneecap and press that leg up towards you", contradicted, "双手抱住一侧大腿的后面，不要压在膝盖上"]
    - [c1, technique, "Bring the thigh in while your head stays resting", "Bring the thigh in while your head lifts to meet it", contradicted, "头和肩膀留在枕头上"]
    - [c2, technique, "Lower one bent leg to the side as the other stays still", "Lower one bent leg to the side as your pelvis rolls with it", contradicted, "让一侧膝盖慢慢向外倒下，另一条腿保持不动"]
    - [c3, technique, "In a split stance, squeeze your buttocks and shift the pelvis forward", "In a split stance, lean your back backwards and shift the pelvis forward", contradicted, "把髋部轻轻向前送，不要向后仰腰"]
    - [c1, goal, "Loosen a stiff hip", "Dissolve bone spurs", unsupported, "减轻髋部僵硬"]
    - [c2, goal, "Get in and out of a car more easily", "Get back to long-distance running", unsupported, "让穿鞋袜、上下车这些日常动作更方便"]
    - [c2, progression, "When one leg at a time is comfortable, do both at once", "When one leg at a time is comfortable, add a thigh weight", unsupported, "可以两侧同时打开"]
    - [c1, intensity, "just a gentle pull", "as hard as you can bear", contradicted, "拉伸到轻微牵拉感即可"]
    - [c3, stop_condition, "Leave off if the hip catches and will not move", "Push through if the hip catches and will not move", contradicted, "关节卡住时停止"]
    - [c2, repetitions, "ten per leg", "thirty per leg", unsupported, "每侧10次"]
- id: zh-j-024
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "孩子膝盖下面鼓包还疼，能锻炼吗"
    text: |-
      问：儿子13岁，打篮球，膝盖下面鼓了个包，医生说是胫骨结节骨骺炎。要完全不动吗？
      答：不用。这是长个子期间的常见问题，骨头长得快，大腿肌肉相对偏紧，反复拉扯就会疼，大多数孩子发育结束后自己会好。锻炼不会让鼓包消失，主要是为了放松大腿前后的肌肉，减轻运动后的膝痛。
      问：拉伸怎么做？
      答：先做俯卧股四头肌拉伸。让孩子趴在床上，用一条毛巾套住脚踝，手从肩膀上方拉住毛巾，把脚跟慢慢带向屁股。胯要贴着床，拉的感觉应该在大腿中间，而不是在鼓包上。保持30秒，每条腿3次，每天2次。
      再做门框腘绳肌拉伸。躺在门口，一条腿伸直搭在门框上，另一条腿平放着穿过门洞。屁股慢慢往门框挪，到大腿后面发紧为止，腰不要离地。保持45秒，每条腿2次，每天1次。
      问：力量要不要练？
      答：要，可以做臀桥，2组，每组12次，每周3次。两周以后如果上下楼不疼了，每组可以加到15次。也可以游泳20分钟，或者做侧桥15秒。兔子跳这段时间不要做。
      问：什么情况不能练？
      答：如果孩子起跳时受伤，之后腿伸不直，就不能做以上任何练习，要先拍片。练的时候鼓包处疼痛明显加重，就停下来。
  - evidence_id: E2
    title: "儿童骨科门诊就诊提示"
    text: |-
      就诊请带上以往的片子，给孩子穿宽松的短裤，方便医生检查。寒暑假期间号源紧张，请提前一周预约。需要开体育课免修证明的，请在看诊时告诉医生。
  claims:
  - {claim_id: c1, title: "俯卧股四头肌拉伸", goal: "放松大腿前侧肌肉", dosage: {repetitions: "每条腿3次", duration: "30秒", frequency: "每天2次"}, stop_conditions: ["鼓包处疼痛明显加重时停止"], contraindications: ["起跳受伤后腿伸不直"], text: "俯卧，用毛巾套住脚踝把脚跟缓慢拉向臀部，胯部贴床，牵拉感应在大腿中段。", evidence_ids: [E1]}
  - {claim_id: c2, title: "门框腘绳肌拉伸", goal: "减轻运动后膝痛", dosage: {repetitions: "每条腿2次", duration: "45秒", frequency: "每天1次"}, stop_conditions: ["膝下鼓包明显更痛就停"], contraindications: ["起跳时受伤后无法伸直腿者不练，先拍片"], text: "仰卧在门口，一腿伸直搭上门框，另一腿平放，臀部挪近门框至大腿后侧发紧。", evidence_ids: [E1]}
  - {claim_id: c3, title: "臀桥", dosage: {sets: 2, repetitions: 12, frequency: "每周3次"}, progression: "两周后若上下楼不痛，增至每组15次", stop_conditions: ["鼓包处疼痛明显加重即停"], contraindications: ["起跳受伤后不能伸直腿"], text: "仰卧屈膝，双脚踩地，把臀部抬起再慢慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "让膝下的鼓包消失"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "俯卧，用毛巾套住脚踝把脚跟缓慢拉向臀部，胯部贴床，牵拉感应在鼓包上。"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "兔子跳"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "两周后若上下楼不痛，增至每组30次"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "每条腿8次"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "鼓包处疼痛明显加重，就停下来"}
    wordings:
    - [c1, technique, "趴着借毛巾把小腿缓缓拽向屁股，髋不抬起", "趴着借毛巾把小腿缓缓拽向屁股，髋要抬起", contradicted, "胯要贴着床"]
    - [c1, technique, "毛巾绕在踝部，手越过肩头去牵", "毛巾绕在踝部，家长坐在背上去牵", unsupported, "手从肩膀上方拉住毛巾"]
    - [c2, technique, "躺下把一条腿直着靠上门框，另一条伸过门去", "躺下把一条腿弯着靠上门框，另一条伸过门去", contradicted, "一条腿伸直搭在门框上"]
    - [c2, technique, "身体一点点凑近门框，腿后绷紧即可，腰贴着地", "身体一点点凑近门框，腿后绷紧即可，腰抬离地", contradicted, "到大腿后面发紧为止，腰不要离地"]
    - [c1, goal, "让偏紧的大腿肌肉松一些", "让孩子的个子长得高一些", unsupported, "放松大腿前后的肌肉"]
    - [c2, goal, "打完球膝盖少疼一点", "打球时跳得更高一点", unsupported, "减轻运动后的膝痛"]
    - [c3, progression, "练了两周且走楼梯无痛，一组做十五个", "练了两周且走楼梯无痛，改成单腿来做", unsupported, "每组可以加到15次"]
    - [c1, duration, "每回半分钟", "每回三分钟", unsupported, "保持30秒"]
    - [c3, frequency, "一个礼拜三回", "一个礼拜六回", unsupported, "每周3次"]
    - [c2, stop_condition, "那个包明显疼得厉害了就别再拉", "那个包明显疼得厉害了也要拉完", contradicted, "鼓包处疼痛明显加重，就停下来"]
