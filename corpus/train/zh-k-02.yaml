- id: zh-k-004
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "骨盆前倾三个动作｜视频文稿"
    text: |-
      [00:05] 明明不胖，小肚子却往前顶，站久了腰还酸，那你可能有骨盆前倾。坐得太久，大腿根前面变紧，屁股和肚子又没力气，骨盆就被拽过去了。今天的训练就是帮骨盆回到中立位，减少久站后的腰酸。
      [00:48] 先做半跪髂腰肌拉伸。右膝跪在垫子上，左脚踩在前面，两个膝盖都是九十度。先夹紧右边屁股，把尾巴骨往下卷，再把身体整个往前移一点点。千万别挺腰。右边大腿根前面有拉扯感就对了，每边三十秒，做两组。膝盖有伤、跪不了的朋友不要做这个。
      [02:10] 接下来臀桥。躺下来，膝盖弯好，两脚和髋一样宽。先把腰压向地面，呼气，脚跟往下踩，把屁股抬起来，抬到肩、髋、膝一条线就够了，不要再高。然后一节一节落下来。十五次，三组，组间歇四十五秒。这个练臀大肌。三组都能做完而且腰不酸，再去试单腿的。
      [03:40] 最后死虫式。还是躺着，双手指向天花板，双腿抬起来屈膝。一只手和对侧的腿同时慢慢放远，腰始终贴住垫子，收回来换边。左右加起来一共二十次，做两组，练的是深层腹肌。
      [05:02] 结束可以做一分钟婴儿式。小燕飞就别练了，会让腰更紧。整套一周练四次。任何时候疼痛往腿上窜，立刻停。孕妈妈不要跟练这一期。好，评论区打卡吧。
  claims:
  - {claim_id: c1, title: "半跪位屈髋肌拉伸", goal: "帮助骨盆恢复中立", dosage: {sets: 2, duration: "每侧30秒", frequency: "每周4次"}, stop_conditions: ["疼痛向腿部放射时立即停止"], contraindications: ["膝伤无法跪地者", "孕妇"], text: "单膝跪垫，收紧跪侧臀部并下卷尾骨，身体略向前移，腰部不要前挺。", evidence_ids: [E1]}
  - {claim_id: c2, title: "臀桥", goal: "强化臀大肌，减轻久站腰酸", dosage: {sets: 3, repetitions: 15, rest: "45秒", frequency: "每周4次"}, progression: "能完成三组且腰不酸时尝试单腿臀桥", stop_conditions: ["疼痛窜到腿上即停"], contraindications: ["孕期"], text: "仰卧屈膝，双脚与髋同宽，呼气时脚跟发力抬臀至肩髋膝成直线，再逐节放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "死虫式", goal: "训练深层腹肌", dosage: {sets: 2, repetitions: "左右共20次"}, stop_conditions: ["出现下肢放射痛时停止"], contraindications: ["怀孕者"], text: "仰卧举臂、屈膝抬腿，对侧手脚同时缓慢伸远后收回换边，腰部全程贴垫。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "杠铃臀桥"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰卧屈膝，双脚与髋同宽，呼气时脚跟发力把臀部顶到尽可能高、腰部拱起，再逐节放下。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "仰卧举臂、屈膝抬腿，同侧手脚同时缓慢伸远后收回换边，腰部全程贴垫。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["孕妇"]}, quote: "膝盖有伤、跪不了的朋友不要做这个"}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["怀孕期间同样适合练习"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正长短腿"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15秒"}}}
    wordings:
    - [c1, technique, "弓步跪好，后腿那侧臀部绷紧，再把重心稍稍前送", "弓步跪好，后腿那侧臀部放松，再把腰使劲前挺", contradicted, "先夹紧右边屁股"]
    - [c2, technique, "腰先压实地面，随后边吐气边蹬脚跟把髋顶起", "腰先压实地面，随后憋住气踮起脚尖把髋顶起", contradicted, "先把腰压向地面，呼气，脚跟往下踩"]
    - [c3, technique, "伸出一臂和另一边的腿，下背不能离开垫面", "伸出一臂和另一边的腿，下背要悬离垫面", contradicted, "腰始终贴住垫子"]
    - [c2, technique, "躯干与大腿连成一线后，让脊柱依次落回", "躯干与大腿连成一线后，让双膝开合几下", unsupported, "然后一节一节落下来"]
    - [c1, goal, "改善骨盆向前倾斜的体态", "改善骨盆向后倾斜的体态", unsupported, "帮骨盆回到中立位"]
    - [c3, goal, "加强腹部深处的肌肉", "燃烧腹部深处的脂肪", unsupported, "练的是深层腹肌"]
    - [c2, progression, "做满三组腰部也无酸感，便可改用一条腿支撑", "即使三组后腰部有酸感，也可改用一条腿支撑", contradicted, "三组都能做完而且腰不酸，再去试单腿的"]
    - [c2, frequency, "每星期四回", "每星期七回", unsupported, "整套一周练四次"]
    - [c1, stop_condition, "痛感传到下肢要马上终止", "痛感传到下肢就减小幅度", contradicted, "疼痛往腿上窜，立刻停"]
    - [c1, action, "跪姿髂腰肌牵伸", "跪姿腘绳肌牵伸", unsupported, "半跪髂腰肌拉伸"]
- id: zh-k-005
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "圆肩：肩胛后缩与外旋训练"
    text: |-
      条目类型：运动干预
      问题概述：圆肩是指双肩向前、向内扣，自然站立时手背朝前。常见于长期伏案、开车以及只练胸不练背的人。它多数是习惯问题，不代表骨头已经变形。
      总体目标：加强上背部肌肉，改善含胸圆肩，使坐姿更容易维持。
      动作A：弹力带肩外旋
      要领：站直，双手掌心向上握住弹力带；两肘弯曲九十度；腋下各夹一条卷好的毛巾；保持毛巾不掉，把两只手慢慢向两边打开；到头后再慢慢收回。
      作用：强化肩袖后部肌群。
      用量：轻阻力，12至15次为一组，2组。
      进阶：连续三次训练都能标准完成15次后，换中等阻力的带子。
      动作B：俯卧Y字举
      要领：趴在垫上，额头下垫毛巾；两臂伸向斜前方，和身体组成字母Y；大拇指朝上；先把肩胛骨往腰的方向沉，再把手臂抬离地面约五厘米；头不要抬起来。
      作用：激活下斜方肌。
      用量：徒手，8次为一组，3组。
      专属禁忌：抬臂过头即疼痛的肩峰撞击患者。
      动作C：坐姿夹背，保持5秒，10次。
      其他可选：泡沫轴胸椎伸展6次。
      通用频率：每周3次。
      通用警示：肩部出现刺痛或手臂突然无力，停止训练。
      更新记录：第二次修订，删除了旧版配图。
  claims:
  - {claim_id: c1, title: "弹力带肩外旋", goal: "强化肩袖，改善圆肩", dosage: {sets: 2, repetitions: "12-15", intensity: "轻阻力", frequency: "每周3次"}, progression: "连续三次训练均可标准完成15次后换中等阻力", stop_conditions: ["肩部刺痛", "手臂突然无力"], text: "站立屈肘90度，腋下夹毛巾，双手握带缓慢向外打开再收回，毛巾不能掉落。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧Y字上举", goal: "激活斜方肌下束", dosage: {sets: 3, repetitions: 8, frequency: "每周3次"}, stop_conditions: ["肩刺痛或手臂突然没力时停止"], contraindications: ["举臂过头会痛的肩峰撞击者"], text: "俯卧，双臂摆成Y形、拇指向上，先下沉肩胛再将手臂稍抬离地，不要抬头。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿肩胛后缩", goal: "加强上背肌肉", dosage: {repetitions: 10, duration: "5秒"}, stop_conditions: ["肩部刺痛或手臂突发无力即停"], text: "坐直，将两侧肩胛骨向中间夹紧，稍停后放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "俯卧，双臂摆成Y形、拇指向下，先下沉肩胛再将手臂稍抬离地，不要抬头。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带肩内旋"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续三次训练均可标准完成15次后换最大阻力"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后双手各持2公斤哑铃完成"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩部刺痛"]}, quote: "手臂突然无力"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩部刺痛时休息片刻后继续"]}}
    wordings:
    - [c1, technique, "上臂夹住毛巾卷不动，两手徐徐把带子往两侧拉开", "上臂抬到与肩同高，两手猛地把带子往两侧拉开", contradicted, "保持毛巾不掉，把两只手慢慢向两边打开"]
    - [c1, technique, "立正后手心朝上抓带，肘部弯成直角", "立正后用脚踩住带子，膝部弯成直角", unsupported, "双手掌心向上握住弹力带"]
    - [c2, technique, "肩胛先向下收，然后双臂略微离开垫面", "肩胛先向上耸，然后双臂略微离开垫面", contradicted, "先把肩胛骨往腰的方向沉"]
    - [c2, technique, "面朝下趴好，前额枕着毛巾，胳膊朝斜上方伸展", "面朝下趴好，抬头望着前方，胳膊朝斜上方伸展", contradicted, "趴在垫上，额头下垫毛巾"]
    - [c3, goal, "纠正含胸，坐正时更省力", "纠正脊柱侧弯，身高更挺拔", unsupported, "改善含胸圆肩，使坐姿更容易维持"]
    - [c1, goal, "提升后侧肩袖的力量", "提升胸大肌的厚度", unsupported, "强化肩袖后部肌群"]
    - [c1, intensity, "选阻力小的带子", "选阻力很大的带子", contradicted, "轻阻力"]
    - [c2, contraindication, "肩峰撞击且手一举过头就疼的人不练", "肩峰撞击且手一举过头就疼的人多练", contradicted, "抬臂过头即疼痛的肩峰撞击患者"]
    - [c2, repetitions, "一组八下", "一组二十下", unsupported, "8次为一组"]
    - [c1, progression, "接连三回都能规范做到15下，再改用中号阻力带", "只要有一回能勉强做到10下，就改用中号阻力带", unsupported, "连续三次训练都能标准完成15次后"]
- id: zh-k-006
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "在线问诊：天天对着电脑，脖子两侧发硬怎么办"
    text: |-
      问：我做财务，月底一坐就是十个小时，脖子两边硬得像石头，片子说没有大问题。我妈妈七十岁，也想跟着一起练，可以吗？
      康复科医生答：你这种情况多半是肌肉疲劳。下面几个动作是为了缓解颈肩僵硬，让转头更轻松，在工位上就能做。
      一是上斜方肌拉伸。坐好，右手抓住椅子边，让右肩固定不往上跑。左手绕过头顶放在右耳上方，把头轻轻带向左肩，脸始终朝前。有轻微的牵拉感就可以，每侧保持25秒，每天做3次。
      二是颈部等长抗阻。头摆正，手掌抵住额头，头往前顶、手往后挡，两边力量抵消，头的位置不动。只用三成力，不要憋气。六十岁以下的成年人每回顶10秒，做6回；像你妈妈这样六十岁以上的，每回顶5秒，做4回。每天一次，能增强颈椎的稳定性。血压没控制好的人不能做这一项。
      三是坐姿转颈。下巴放平，慢慢把头转向一侧，眼睛看向肩膀后面，回到正中停一下，再转另一侧，每侧8次。
      另外肩部绕环做15圈也不错。网上卖的吊脖子牵引器不要自己用。
      不论做哪个，一旦眩晕、恶心或者眼前发黑，都要立即停止并去医院。
      以上回复仅供参考。已有326人觉得有帮助。
  claims:
  - {claim_id: c1, title: "Upper trapezius stretch", goal: "Ease neck and shoulder stiffness", dosage: {duration: "25 seconds each side", frequency: "3 times a day"}, stop_conditions: ["Stop and go to hospital if you have vertigo, nausea or your vision goes dark"], text: "Sit and hold the chair edge with one hand. With the other, gently draw your head toward the opposite shoulder, facing forward.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Isometric neck exercise", goal: "Improve neck stability", dosage: {repetitions: 6, duration: "10 seconds", frequency: "once a day", intensity: "30% effort"}, stop_conditions: ["Vertigo, nausea or blacking out of vision: stop and seek care"], contraindications: ["Uncontrolled blood pressure"], text: "For adults under 60. Press your forehead into your palm without letting the head move. Do not hold your breath.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated neck rotation", goal: "Make turning the head easier", dosage: {repetitions: "8 each side"}, stop_conditions: ["Stop and go to hospital with vertigo, nausea or darkened vision"], text: "With your chin level, slowly turn to look over one shoulder, pause in the middle, then turn the other way.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "For adults over 70. Press your forehead into your palm without letting the head move. Do not hold your breath."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "For adults under 60. Press your forehead into your palm without letting the head move. Hold your breath as you push."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "血压没控制好的人不能做这一项"}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "15 each side"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Levator scapulae stretch"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you get vertigo, close your eyes and carry on"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent migraine attacks"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 seconds each side"}}}
    wordings:
    - [c1, technique, "Anchor one shoulder by gripping the seat and ease your head sideways away from it", "Anchor one shoulder by gripping the seat and yank your head sideways toward it", contradicted, "把头轻轻带向左肩"]
    - [c2, technique, "Push head and hand against each other so that the head stays still", "Push head and hand against each other until the head tips right back", contradicted, "两边力量抵消，头的位置不动"]
    - [c3, technique, "Turn gradually to one side, come back to centre, and repeat on the other", "Turn gradually to one side, pull further with a towel, and repeat on the other", unsupported, "回到正中停一下，再转另一侧"]
    - [c1, technique, "Reach over your head and tilt it until you feel a mild pull", "Reach over your head and tilt it until you feel a painful pull", contradicted, "有轻微的牵拉感就可以"]
    - [c2, goal, "Build a steadier cervical spine", "Shrink cervical bone spurs", unsupported, "能增强颈椎的稳定性"]
    - [c3, goal, "Loosen a stiff neck", "Relieve ringing ears", unsupported, "缓解颈肩僵硬"]
    - [c2, intensity, "about a third of your strength", "all of your strength", contradicted, "只用三成力"]
    - [c2, contraindication, "Not for people whose blood pressure is poorly controlled", "Fine for people whose blood pressure is poorly controlled", contradicted, "血压没控制好的人不能做这一项"]
    - [c1, frequency, "three sessions daily", "three sessions weekly", unsupported, "每天做3次"]
    - [c3, stop_condition, "Quit at once and get medical help if you feel sick or the room spins", "Go more slowly for a while if you feel sick or the room spins", contradicted, "都要立即停止并去医院"]
