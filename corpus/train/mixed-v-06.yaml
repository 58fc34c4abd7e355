- id: mixed-v-016
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "久坐驼背，我靠这三招"
    text: |-
      坐了一天，上背又僵又酸怎么办？下面三招能改善胸椎活动度和圆肩姿势，每天练一次就够了。手臂发麻的话请马上停。
      第一招叫翻书式。侧躺，双膝弯曲并拢，两臂在胸前伸直。呼气时把上面的手臂慢慢向后打开，眼睛跟着手走，膝盖始终贴在一起。每侧8次。等后面的肩膀能轻松碰到地面，就在末端停5秒。
      第二招是门框扩胸。前臂贴住门框，手肘与肩同高，一脚向前迈一小步，身体缓缓前移，胸前有轻微拉伸感就好，不要塌腰。保持20秒。练满两周且肩膀不痛，可以把手肘再抬高一点。
      第三招是弹力带划船。把轻阻力弹力带固定在齐腰高度，坐直，先夹肩胛骨，再屈肘向后拉，手肘贴着身体，然后慢慢送回。做15次。能不耸肩地做完15次，就换中等阻力；用中等阻力一个月没有不适，再改成单臂。
      至于网上流行的背背佳，我就不评价了。颈后下拉别做。喜欢的话欢迎留言。
  claims:
  - {claim_id: c1, title: "翻书式", goal: "改善胸椎活动度", dosage: {repetitions: "每侧8次", frequency: "每天1次"}, stop_conditions: ["手臂发麻就停"], text: "屈膝侧躺，呼气时把上方手臂向后打开，双膝并拢。", evidence_ids: [E1]}
  - {claim_id: c2, title: "门框扩胸", goal: "改善圆肩", dosage: {duration: "20秒", frequency: "每天1次"}, stop_conditions: ["手臂发麻就停"], text: "前臂贴门框，身体慢慢前移到胸前有轻微拉伸感。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带划船", dosage: {repetitions: 15, intensity: "轻阻力", frequency: "每天1次"}, progression: "不耸肩做完15次后换中等阻力。", stop_conditions: ["手臂发麻就停"], text: "坐直，夹肩胛骨后屈肘后拉，再慢慢送回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝侧躺，呼气时把上方手臂向后打开，双膝分开。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后下拉"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "不耸肩做完15次后换最大阻力。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正脊柱侧弯"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂发麻说明拉到位，继续保持"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "手臂发麻的话请马上停"}
    wordings:
    - [c1, technique, "侧躺屈膝，慢慢向后打开上方手臂，做完换边。", "侧躺伸膝，慢慢向后打开上方手臂，做完换边。", contradicted, "侧躺，双膝弯曲并拢"]
    - [c1, technique, "随着呼气打开手臂，视线跟随手移动。", "随着吸气打开手臂，视线跟随手移动。", contradicted, "呼气时把上面的手臂慢慢向后打开"]
    - [c1, technique, "双膝贴紧，上方手臂缓缓转向身后。", "双膝贴紧，上方手臂用力甩向身后。", contradicted, "膝盖始终贴在一起"]
    - [c2, technique, "前臂贴门框，肘与肩同高，身体轻轻前移。", "前臂贴门框，肘与腰同高，身体轻轻前移。", contradicted, "手肘与肩同高"]
    - [c2, technique, "向前迈一小步，胸前微有拉伸感时停住，自然呼吸。", "向后退一小步，胸前微有拉伸感时停住，自然呼吸。", contradicted, "一脚向前迈一小步"]
    - [c2, technique, "身体缓慢前移到轻微拉伸，然后放松。", "身体缓慢前移到拉伸极限，然后放松。", contradicted, "胸前有轻微拉伸感就好"]
    - [c2, technique, "抵住门框慢慢前倾，腰不要塌。", "抵住门框慢慢前倾，腰顺势下塌。", contradicted, "不要塌腰"]
    - [c3, technique, "弹力带固定在腰部高度，坐直后平稳后拉。", "弹力带固定在头顶高度，坐直后平稳后拉。", contradicted, "固定在齐腰高度"]
    - [c3, technique, "夹紧肩胛骨之后再屈肘拉带，有控制地还原。", "屈肘拉带之后再夹紧肩胛骨，有控制地还原。", contradicted, "先夹肩胛骨，再屈肘向后拉"]
    - [c3, technique, "手肘贴身向后拉，再缓缓送回。", "手肘外张向后拉，再缓缓送回。", contradicted, "手肘贴着身体"]
    - [c3, technique, "坐正，屈肘拉动轻阻力弹力带后慢慢放回。", "坐正，屈肘拉动轻阻力弹力带后让它弹回。", contradicted, "然后慢慢送回"]
    - [c1, progression, "后侧肩膀轻松触地后，在末端保持5秒。", "后侧肩膀轻松触地后，在末端请人按压5秒。", unsupported, "就在末端停5秒"]
    - [c2, progression, "两周后肩部不痛，可略微抬高手肘。", "两周后可略微抬高手肘。", unsupported, "练满两周且肩膀不痛"]
    - [c3, progression, "做满15次都不耸肩，可改用中等阻力。", "做满5次都不耸肩，可改用中等阻力。", unsupported, "能不耸肩地做完15次"]
    - [c3, progression, "中等阻力练一个月无不适后，进阶为单臂。", "中等阻力练一个星期无不适后，进阶为单臂。", unsupported, "用中等阻力一个月没有不适"]
    - [c1, action, "侧卧胸椎旋转", "侧平板胸椎旋转", unsupported, "翻书式"]
    - [c2, action, "门框胸肌拉伸", "门框引体向上", unsupported, "门框扩胸"]
    - [c3, action, "坐姿弹力带后拉", "坐姿弹力带前推", unsupported, "弹力带划船"]
- id: mixed-v-017
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Knowledge unit: lumbar spinal stenosis"
    text: |-
      Purpose: ease leg ache and increase walking distance.
      Schedule: once a day.
      Exercise A: Single knee to chest. Lie on your back with both knees bent. Clasp your hands behind one thigh and draw that knee gently toward your chest as you breathe out. The head stays on the pillow. Hold 20 seconds, then change legs. Progression: bring both knees up together once one at a time is comfortable.
      Exercise B: Seated forward bend. Sit on a stable chair with your feet flat and knees apart. Tuck your chin, then slowly round your back and slide your hands down your shins. Push on your thighs to come back up. Repeat 6 times. Progression: reach to the floor if you have no dizziness.
      Exercise C: Stationary cycling. Set the saddle so the knee is slightly bent at the bottom of the stroke. Warm up before adding speed. Lean a little forward on the handlebars and pedal against low resistance, at a pace that lets you talk. Ride for 10 minutes. Progression: add 2 minutes a week if leg symptoms are no worse. Raise the resistance one level only after reaching 20 minutes.
      Stop rule: stop if a leg becomes weak.
      Not advised: cobra stretch. Reviewed by the spinal team.
  claims:
  - {claim_id: c1, title: "Single knee to chest", goal: "Ease leg ache", dosage: {duration: "20 seconds", frequency: "once a day"}, stop_conditions: ["Stop for leg weakness"], text: "On your back, hold behind one thigh and draw the knee toward your chest.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated forward bend", dosage: {repetitions: 6, frequency: "once a day"}, stop_conditions: ["Stop for leg weakness"], text: "Round forward on a chair, sliding your hands down your shins, then push on your thighs to rise.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stationary cycling", goal: "Increase walking distance", dosage: {duration: "10 minutes", intensity: "low resistance", frequency: "once a day"}, progression: "Add 2 minutes weekly if the legs are no worse.", stop_conditions: ["Stop for leg weakness"], text: "Lean slightly forward and pedal at a talking pace.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lean slightly backward and pedal at a talking pace."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cobra stretch"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 minutes weekly."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Shrink bone spurs"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop only if leg weakness lasts a week"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if a leg becomes weak"}
    wordings:
    - [c1, technique, "Hold behind the thigh, ease the knee toward your chest, then switch sides.", "Hold over the kneecap, ease the knee toward your chest, then switch sides.", contradicted, "Clasp your hands behind one thigh"]
    - [c1, technique, "Draw one knee in slowly with your head on the pillow.", "Draw one knee in slowly with your head off the pillow.", contradicted, "The head stays on the pillow"]
    - [c1, technique, "Lying on your back, breathe out and bring one knee toward your chest.", "Lying on your back, breathe out and bring one knee toward the opposite shoulder.", unsupported, "toward your chest as you breathe out"]
    - [c1, technique, "Start with both knees bent, hug one in gently, then relax.", "Start with both knees straight, hug one in gently, then relax.", contradicted, "with both knees bent"]
    - [c2, technique, "Sit with feet flat and knees apart, and bend forward with control.", "Sit with feet flat and knees together, and bend forward with control.", contradicted, "feet flat and knees apart"]
    - [c2, technique, "Tuck the chin and slide your hands down your shins with a rounded back.", "Tuck the chin and slide your hands down your shins with an arched back.", contradicted, "slowly round your back"]
    - [c2, technique, "Curl forward slowly and come back up by pushing on your thighs.", "Curl forward slowly and come back up without pushing on your thighs.", contradicted, "Push on your thighs to come back up"]
    - [c2, technique, "From a stable chair, round gently forward and return to sitting tall.", "From a stable chair, round gently forward, twist, and return to sitting tall.", unsupported, "Sit on a stable chair"]
    - [c3, technique, "Pedal smoothly, with the knee slightly bent at the bottom of each stroke.", "Pedal smoothly, with the knee fully straight at the bottom of each stroke.", contradicted, "the knee is slightly bent at the bottom"]
    - [c3, technique, "Lean a little on the handlebars and ride against low resistance.", "Lean a little on the handlebars and ride against high resistance.", contradicted, "pedal against low resistance"]
    - [c3, technique, "Warm up, then cycle at a pace where you can still talk.", "Warm up, then cycle at a pace where you can barely talk.", contradicted, "at a pace that lets you talk"]
    - [c1, progression, "When single knees are comfortable, hug both knees together.", "When single knees are comfortable, hug both knees together and rock up to sitting.", unsupported, "bring both knees up together"]
    - [c2, progression, "Progress to touching the floor provided you are not dizzy.", "Progress to touching the floor.", unsupported, "reach to the floor if you have no dizziness"]
    - [c3, progression, "Ride 2 minutes longer each week if your legs are no worse.", "Ride 10 minutes longer each week if your legs are no worse.", unsupported, "add 2 minutes a week"]
    - [c3, progression, "Go up one resistance level after you reach 20 minutes.", "Go up one resistance level before you reach 20 minutes.", contradicted, "only after reaching 20 minutes"]
    - [c1, action, "Lying one-knee hug", "Standing one-knee hug", unsupported, "Single knee to chest"]
    - [c2, action, "Chair lumbar flexion", "Chair lumbar extension", unsupported, "Seated forward bend"]
    - [c3, action, "Exercise bike", "Bicycle crunch", unsupported, "Stationary cycling"]
- id: mixed-v-018
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "全膝关节置换术后出院指导"
    text: |-
      出院后坚持锻炼，可以恢复膝关节屈伸角度和大腿力量。
      以下动作每天做3次。如伤口渗液，应停止锻炼。
      （一）股四头肌等长收缩　平躺，术侧腿伸直，在脚跟下
      垫毛巾卷。勾起脚尖，绷紧大腿前侧，把膝盖向下压，
      不要憋气。保持5秒后放松，重复20次。膝盖能完全
      伸直后，可延长到每次10秒。
      （二）坐位辅助屈膝　坐在椅子上，健侧脚放在术侧脚踝
      前方，慢慢把术侧小腿向后压，到有紧绷感为止，臀部
      不要抬起。保持15秒，重复5次。肿胀没有加重时，
      每周增加约10度。
      （三）站立屈膝　双手扶助行器站直，健侧腿支撑，术侧
      脚跟向臀部方向抬起，两侧大腿保持平行，再缓慢放下。
      重复10次。术后满六周且医生同意，可加0.5公斤沙袋；
      站得很稳以后，可改为单手扶。
      锻炼结束后再冰敷。暂时不要练习下蹲和跪坐。
      骨关节科健康教育资料　第2页　共4页
  claims:
  - {claim_id: c1, title: "股四头肌等长收缩", goal: "恢复大腿力量", dosage: {repetitions: 20, duration: "5秒", frequency: "每天3次"}, stop_conditions: ["伤口渗液时停止"], text: "平躺伸直术腿，勾脚绷紧大腿，把膝盖向下压。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位辅助屈膝", goal: "恢复屈膝角度", dosage: {repetitions: 5, duration: "15秒", frequency: "每天3次"}, progression: "肿胀未加重时每周增加约10度。", stop_conditions: ["伤口渗液时停止"], text: "坐位用健脚把术侧小腿慢慢向后压至紧绷。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站立屈膝", dosage: {repetitions: 10, frequency: "每天3次"}, stop_conditions: ["伤口渗液时停止"], text: "扶助行器站直，术侧脚跟抬向臀部后慢慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐位用健脚把术侧小腿猛地向后压至紧绷。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "肿胀未加重时每天增加约10度。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "下蹲"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "股四头肌拉伸"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["伤口渗液时擦干后继续"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "如伤口渗液，应停止锻炼"}
    wordings:
    - [c1, technique, "平躺，毛巾卷垫在脚跟下，慢慢下压膝盖。", "平躺，毛巾卷垫在膝盖下，慢慢下压膝盖。", contradicted, "术侧腿伸直，在脚跟下"]
    - [c1, technique, "勾脚尖并绷紧大腿前侧，稍停后放松。", "勾脚尖并绷紧大腿后侧，稍停后放松。", contradicted, "勾起脚尖，绷紧大腿前侧"]
    - [c1, technique, "术腿伸直，膝盖向下压时保持呼吸。", "术腿伸直，膝盖向下压时屏住呼吸。", contradicted, "不要憋气"]
    - [c1, technique, "做完压膝练习之后再冰敷。", "开始压膝练习之前先冰敷。", contradicted, "锻炼结束后再冰敷"]
    - [c2, technique, "坐稳，健脚放在术侧脚踝前，轻轻向后压。", "坐稳，健脚放在术侧脚踝后，轻轻向后压。", contradicted, "健侧脚放在术侧脚踝"]
    - [c2, technique, "缓慢后压术侧小腿，感到紧绷就停住。", "缓慢后压术侧小腿，感到剧痛才停住。", contradicted, "到有紧绷感为止"]
    - [c2, technique, "臀部贴着椅面，借健脚帮助术侧屈膝。", "臀部抬离椅面，借健脚帮助术侧屈膝。", contradicted, "不要抬起"]
    - [c3, technique, "双手扶助行器，挺直身体，抬起术侧脚跟。", "双手叉腰，挺直身体，抬起术侧脚跟。", contradicted, "双手扶助行器站直"]
    - [c3, technique, "用健腿站稳，另一侧脚跟慢慢抬向臀部。", "用术腿站稳，另一侧脚跟慢慢抬向臀部。", contradicted, "健侧腿支撑"]
    - [c3, technique, "屈膝时两大腿平行，再有控制地放下。", "屈膝时大腿向前抬高，再有控制地放下。", contradicted, "两侧大腿保持平行"]
    - [c3, technique, "脚跟向后抬起后缓缓落地，随即放松。", "脚跟向后抬起后快速落地，随即放松。", contradicted, "再缓慢放下"]
    - [c1, progression, "膝盖可以完全伸直时，每次改为保持10秒。", "膝盖可以完全弯曲时，每次改为保持10秒。", unsupported, "伸直后，可延长到每次10秒"]
    - [c2, progression, "只要肿胀不加重，每周多屈约10度。", "即便肿胀加重，每周多屈约10度。", contradicted, "肿胀没有加重时"]
    - [c3, progression, "满六周并得到医生许可后，绑0.5公斤沙袋。", "满六周后，绑0.5公斤沙袋。", unsupported, "术后满六周且医生同意"]
    - [c3, progression, "站稳之后，可以只用一只手扶。", "站稳之后，可以完全不用手扶。", unsupported, "可改为单手扶"]
    - [c1, action, "大腿前侧静力绷劲", "大腿内侧静力夹球", unsupported, "股四头肌等长收缩"]
    - [c2, action, "坐位健腿助力弯膝", "坐位弹力带抗阻弯膝", unsupported, "坐位辅助屈膝"]
    - [c3, action, "站姿后勾小腿", "站姿高抬腿", unsupported, "站立屈膝"]
