- id: zh-l-019
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "睡前拉伸跟练 自动字幕"
    text: |-
      哈喽大家晚上好 忙了一天腰背是不是又硬又紧 今天这一套就是帮你松一松腰背 让身体安静下来 更容易入睡 每天睡前做一遍就可以 全程只要有一点点拉开的感觉就够了 不要拉到疼
      来 第一个婴儿式 跪在垫子上 两个大脚趾碰在一起 膝盖分开 屁股往后坐到脚跟上 然后手往前爬 额头轻轻放到垫子上 把气吸到后背去 我们在这里停留一分钟 膝盖有伤的小伙伴不要做这个 直接等下一个
      好 慢慢起来 第二个仰卧扭转 躺平 两只手向两边打开 膝盖弯起来并拢 呼气 两个膝盖一起倒向右边 头转向左边 注意两边肩膀都不要离开垫子 膝盖碰不到地没关系 下面塞个枕头 每边30秒 各做两次 这个可以让脊柱转动更灵活 怀孕的朋友不要做扭转
      第三个人面狮身式 翻过来趴着 手肘放在肩膀下面 小臂贴地 轻轻把胸口抬起来 骨盆和腿留在垫子上 眼睛看前下方 不要仰头 保持20秒 做三次 它拉的是肚子前侧 等你练了两个星期 腰一点都不难受 再延长到40秒
      还不困的话可以加一个快乐婴儿式 45秒 或者靠墙抬腿三分钟 我看到弹幕有人问轮式 那个不是今天的内容哈
      再说一遍啊 不管哪个动作 只要腰有刺痛或者腿麻 就马上停下来 好啦 喜欢的话记得一键三连 晚安
  claims:
  - {claim_id: c1, title: "婴儿式", goal: "放松腰背，帮助入睡", dosage: {duration: "1分钟", frequency: "每天睡前1次", intensity: "轻微牵拉感"}, stop_conditions: ["腰部刺痛或腿麻时立即停止"], contraindications: ["膝盖有伤"], text: "双膝分开跪坐到脚跟上，手臂前伸，额头轻贴垫面，向后背吸气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧脊柱扭转", goal: "改善脊柱旋转灵活性", dosage: {repetitions: "每侧2次", duration: "30秒"}, stop_conditions: ["腰刺痛或腿发麻就停"], contraindications: ["孕期"], text: "仰卧展臂，屈膝并拢倒向一侧，头转向另一侧，双肩贴地。膝下可垫枕头。", evidence_ids: [E1]}
  - {claim_id: c3, title: "人面狮身式", goal: "伸展腹部", dosage: {repetitions: 3, duration: "20秒"}, progression: "练两周且腰部无不适后延长到40秒", stop_conditions: ["出现腰部刺痛或腿麻时停止"], text: "俯卧，用前臂支撑轻抬胸口，骨盆不离垫，视线看向前下方。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰卧展臂，屈膝并拢倒向一侧，头转向另一侧，让对侧肩膀跟着抬起。膝下可垫枕头。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "轮式"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3分钟"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "拉到明显疼痛"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "练两周后一律延长到40秒"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善便秘"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["孕期也可以练"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "膝盖有伤的小伙伴不要做这个"}
    wordings:
    - [c1, technique, "臀部落向足跟，双手探向前方，前额着垫", "臀部高高抬起，双手抓住脚踝，头顶着垫", contradicted, "屁股往后坐到脚跟上 然后手往前爬"]
    - [c2, technique, "吐气时双腿侧倒，脸朝反方向", "吐气时双腿侧倒，脸朝同一方向", contradicted, "两个膝盖一起倒向右边 头转向左边"]
    - [c3, technique, "趴好，肘在肩下撑起上身，下半身贴地", "趴好，肘在肩下撑起上身，双腿也抬起", contradicted, "骨盆和腿留在垫子上"]
    - [c2, technique, "腿落不到地面就用枕头接住", "腿落不到地面就请人压下去", unsupported, "膝盖碰不到地没关系 下面塞个枕头"]
    - [c1, goal, "舒缓紧绷的后背，好睡觉", "治疗睡眠呼吸暂停", unsupported, "帮你松一松腰背 让身体安静下来 更容易入睡"]
    - [c3, goal, "拉开身体前面的腹肌", "练出清晰的马甲线", unsupported, "它拉的是肚子前侧"]
    - [c3, progression, "两周下来腰都舒服，保持时间可翻倍", "两周下来腰都舒服，可把手臂完全撑直", unsupported, "再延长到40秒"]
    - [c2, duration, "一边停半分钟", "一边停两分钟", unsupported, "每边30秒"]
    - [c3, stop_condition, "腿一发麻就退出动作", "腿一发麻就再多停一会", contradicted, "只要腰有刺痛或者腿麻 就马上停下来"]
    - [c3, action, "斯芬克斯式", "骆驼式", unsupported, "人面狮身式"]
- id: zh-l-020
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "老年肌少症运动处方 条目"
    text: |-
      【主题】老年肌少症的抗阻训练
      【概述】肌少症是随着年龄增长出现的肌肉减少和力量下降，常见的表现是走路变慢、拧不动瓶盖、从沙发上起身困难。光靠吃蛋白质是不够的，还要配合力量训练。
      【总体目标】增加肌肉力量，维持独立生活的能力。
      【通用剂量】除另有说明外，每个动作做2组，每组10至12次，组间休息1至2分钟，每周3次，感觉稍微吃力即可。
      【动作一】坐位伸膝。坐在靠背椅上，后背贴住椅背。脚踝绑0.5公斤的沙袋。勾起脚尖，把小腿慢慢抬到膝盖伸直。大腿不要离开椅面。再慢慢放下，换另一侧。主要锻炼大腿前侧，帮助上下楼梯。
      【动作一进阶】连续两次训练都能轻松做完12次，沙袋增加0.5公斤。
      【动作二】弹力带坐姿推胸。把弹力带绕过背后，从两侧腋下穿出。两手握住两端，放在胸前。呼气时向正前方推出，手肘不要完全绷直。吸气时慢慢收回。使用前检查带子有没有裂口。装有心脏起搏器未满三个月者禁做。
      【动作三】握力球。把软球放在掌心，五指一起用力握紧，再完全张开。每次握5秒，每只手15次，每天1次。用于提高握力。
      【可选动作】扶椅后抬腿、站姿提踵。
      【停止条件】任何动作中出现关节剧痛、气促或头晕。
      【禁忌】心力衰竭未控制者不进行本处方的训练。
      【审核】老年医学科 营养科
  claims:
  - {claim_id: c1, title: "Seated knee extension", goal: "Strengthen the front of the thigh for stairs", dosage: {sets: 2, repetitions: "10-12", rest: "1-2 minutes", frequency: "3 times a week"}, progression: "Add 0.5 kg once 12 reps are easy in two sessions running", stop_conditions: ["Stop for severe joint pain, breathlessness or dizziness"], contraindications: ["Uncontrolled heart failure"], text: "Sit back with a 0.5 kg ankle weight, pull the toes up and slowly straighten the knee, keeping the thigh on the seat.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated band chest press", goal: "Build strength to stay independent", dosage: {sets: 2, repetitions: "10-12", frequency: "3 times a week"}, stop_conditions: ["Stop if you have severe joint pain, shortness of breath or dizziness"], contraindications: ["Pacemaker fitted less than three months ago", "Uncontrolled heart failure"], text: "Pass the band behind your back and under your arms. Breathe out as you press forward without locking the elbows, then return slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ball squeeze", goal: "Improve grip strength", dosage: {repetitions: "15 each hand", duration: "5 seconds", frequency: "once a day"}, stop_conditions: ["Stop on severe joint pain, breathlessness or dizziness"], contraindications: ["Uncontrolled heart failure"], text: "Squeeze a soft ball with all fingers, then open the hand fully.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit back with a 0.5 kg ankle weight, pull the toes up and slowly straighten the knee, lifting the thigh off the seat."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg once 12 reps are easy in two sessions running"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once a day"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Seated band overhead press"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 each hand"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand tremor"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a lighter weight and carry on with severe joint pain, breathlessness or dizziness"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Uncontrolled heart failure"]}, quote: "装有心脏起搏器未满三个月者禁做"}
    wordings:
    - [c1, technique, "With the foot flexed, raise the shin until the leg is straight and lower it gently", "With the foot pointed, kick the shin up fast and let it drop", contradicted, "勾起脚尖，把小腿慢慢抬到膝盖伸直"]
    - [c2, technique, "Exhale and push both ends straight ahead, elbows still soft", "Exhale and push both ends straight ahead, elbows locked out", contradicted, "呼气时向正前方推出，手肘不要完全绷直"]
    - [c2, technique, "Look the band over for tears, then wrap it round your back", "Soak the band in warm water, then wrap it round your back", unsupported, "使用前检查带子有没有裂口"]
    - [c3, technique, "Close the whole hand hard on the ball and let go completely", "Pinch the ball with thumb and little finger and twist the wrist", unsupported, "五指一起用力握紧，再完全张开"]
    - [c1, goal, "Make stair climbing easier", "Straighten bowed legs", unsupported, "帮助上下楼梯"]
    - [c2, goal, "Stay strong enough to look after yourself", "Bring your cholesterol down", unsupported, "维持独立生活的能力"]
    - [c1, progression, "Go up half a kilo after two easy workouts in a row", "Go up half a kilo after every workout, easy or not", unsupported, "连续两次训练都能轻松做完12次"]
    - [c2, intensity, "It should feel a little hard", "It should feel like your very limit", contradicted, "感觉稍微吃力即可"]
    - [c3, contraindication, "Not for people whose heart failure is not under control", "Safe for people whose heart failure is not under control", contradicted, "心力衰竭未控制者不进行本处方的训练"]
    - [c3, duration, "Hold each squeeze for five seconds", "Hold each squeeze for twenty seconds", unsupported, "每次握5秒"]
- id: zh-l-021
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "别再只做仰卧起坐了，跑者的核心这样练"
    text: |-
      跑到后半程腰就塌、身体左右晃，很多人以为是腿没劲，其实往往是核心先累了。我自己第一次跑半马就是这样，最后三公里几乎是扶着腰走完的。后来每周加练3次核心，情况好了很多。这套练习的目的很简单：让你在长距离里保持住跑姿。
      平板支撑。趴下，手肘放在肩膀正下方，脚尖踩地。把身体撑起来，从头到脚跟是一条直线。肚子和屁股都收紧，眼睛看地面，正常呼吸。每组40秒，做3组，组间歇30秒。不用跟人比时间，单组不要超过60秒。3组都能稳住以后，可以试着轮流抬起一只脚。
      帕洛夫推。把弹力带固定在和胸口一样高的地方，身体侧对固定点站好。两脚与肩同宽，膝盖微屈。双手在胸前握住带子，直直地向前推出去，再慢慢收回。带子会把你往一边拽，你要做的就是不让躯干转过去。每侧12次，做2组。它练的是抗旋转的能力。
      反向卷腹。仰卧，手放在身体两侧，屈膝抬腿。用下腹的力量把骨盆卷离地面，让膝盖靠近胸口。再一节一节地放回去，不要靠甩腿借力。每组15次，做2组。有腹股沟疝的人别做这个。
      想加量的，再来登山跑20秒和侧平板每边25秒。
      不管做哪一个，腰疼了就停，那说明已经在用腰代偿了。急性腰扭伤期间，整套都不要练。
      欢迎在评论区打卡，周六早上河滨公园约跑，老地方见。
  claims:
  - {claim_id: c1, title: "平板支撑", goal: "在长跑中维持跑姿", dosage: {sets: 3, duration: "40秒", rest: "30秒", frequency: "每周3次"}, progression: "3组都稳定后，交替抬起一只脚", stop_conditions: ["腰痛时停止"], contraindications: ["急性腰扭伤"], text: "肘在肩下，收紧腹臀，身体从头到脚成一直线，目视地面，自然呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "帕洛夫推", goal: "提高躯干抗旋转能力", dosage: {sets: 2, repetitions: "每侧12次"}, stop_conditions: ["腰疼就停下"], contraindications: ["急性腰扭伤期间"], text: "侧对齐胸高的弹力带固定点，微屈膝，双手从胸前推出再收回，躯干不转动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "反向卷腹", dosage: {sets: 2, repetitions: 15, frequency: "每周3次"}, stop_conditions: ["出现腰痛即停止"], contraindications: ["腹股沟疝", "急性腰扭伤"], text: "仰卧屈膝抬腿，下腹发力卷起骨盆，再逐节放下，不甩腿。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "侧对齐胸高的弹力带固定点，微屈膝，双手从胸前推出再收回，躯干顺着拉力转动。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "悬垂举腿"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "3组都稳定后，在背上放杠铃片"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各1次"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰疼属于正常反应，做完这组再说"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["急性腰扭伤"]}, quote: "有腹股沟疝的人别做这个"}
    wordings:
    - [c1, technique, "用前臂和脚尖把全身撑成一块板", "用前臂和脚尖把臀部撑成最高点", contradicted, "从头到脚跟是一条直线"]
    - [c2, technique, "身体一侧朝着挂点，手往正前方送出时顶住侧拉", "身体背后朝着挂点，手往头顶上方送出", contradicted, "身体侧对固定点站好"]
    - [c3, technique, "靠小腹把臀部带离垫子，膝盖收向胸前", "靠摆腿惯性把臀部甩离垫子，膝盖收向胸前", contradicted, "用下腹的力量把骨盆卷离地面"]
    - [c1, technique, "腹部臀部绷住，脸朝下，别屏气", "腹部臀部绷住，抬头望前，别屏气", contradicted, "肚子和屁股都收紧，眼睛看地面，正常呼吸"]
    - [c1, goal, "跑到后程姿势不垮", "提高最大摄氧量", unsupported, "让你在长距离里保持住跑姿"]
    - [c2, goal, "增强核心抵抗扭转的本领", "增大胸肌的围度", unsupported, "它练的是抗旋转的能力"]
    - [c1, progression, "三组都不晃了，加上左右脚轮换离地", "三组都不晃了，每组撑到三分钟", contradicted, "可以试着轮流抬起一只脚"]
    - [c2, contraindication, "刚闪了腰的时候不练", "刚闪了腰的时候正好练", contradicted, "急性腰扭伤期间，整套都不要练"]
    - [c3, repetitions, "一组十五个", "一组三十个", unsupported, "每组15次"]
    - [c3, stop_condition, "腰部一痛就结束", "腰部痛到受不了才结束", unsupported, "腰疼了就停"]
