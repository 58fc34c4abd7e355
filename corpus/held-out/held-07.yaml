- id: held-031
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "打完羽毛球肩膀发酸？球友的三个保养动作"
    text: |-
      俱乐部里杀球最猛的几位，往往也是最早喊肩酸的。下面这套隔天练一次就够。
      🏸 **弹力带肩外旋**
      **作用**：增强肩袖力量
      **做法**：腋下夹一条毛巾，屈肘90度，前臂向外转开，毛巾别掉。
      **量**：12～15次×3组，组间歇45秒
      🏸 **靠墙滑臂**
      **做法**：面朝墙，两前臂贴墙，慢慢向斜上方滑，不要耸肩。
      **量**：8次×2组。连续两周练后无酸痛，可以在手腕上套迷你弹力圈。
      🏸 **横臂拉伸**
      **做法**：持拍侧手臂横过胸前，另一只手托住肘部轻轻往回带，停20～30秒，做3回。
      至于群里流行的颈后推举，肩酸的球友千万别练。
  - evidence_id: E2
    text: |-
      ……评论区问得最多的是“疼了还能不能练”。统一回复：以上所有动作，练的时候肩膀出现刺痛，或者手指发麻，请马上停下。近三个月内肩关节脱位过的朋友不要做这套练习。另外，拍线磅数不是越高越好，不少业余球友盲目跟着职业选手拉高磅，球没打远，胳膊倒先累了。下期我们聊聊球鞋。
  claims:
  - {claim_id: c1, title: "弹力带肩外旋", goal: "强化肩袖", dosage: {sets: 3, repetitions: 12, rest: "45秒", frequency: "隔日1次"}, contraindications: ["近3个月内有肩关节脱位"], stop_conditions: ["肩部刺痛", "手指发麻"], text: "肘弯成直角，腋下夹稳毛巾，把前臂转向外侧。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙滑臂", dosage: {sets: 2, repetitions: 8, frequency: "隔日1次"}, progression: "连续2周练后不酸痛，可在腕部加迷你弹力圈", contraindications: ["近3个月内有肩关节脱位"], stop_conditions: ["肩部刺痛", "手指发麻"], text: "面对墙壁，前臂贴着墙面缓慢滑向斜上方，避免耸肩。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "横臂拉伸", dosage: {repetitions: 3, duration: "保持25秒", frequency: "隔日1次"}, contraindications: ["近3个月内有肩关节脱位"], stop_conditions: ["肩部刺痛", "手指发麻"], text: "把持拍手臂横放胸前，用对侧手托肘轻拉向身体。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "在腕部加迷你弹力圈"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后推举"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩部刺痛"]}, quote: "手指发麻"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "提高杀球速度"}}
- id: held-032
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 开了一天车的师傅们 到服务区别光顾着抽烟 下车跟我做三个动作 第一个叫站姿后伸 两只手撑在后腰上 膝盖伸直 上身慢慢往后仰 做八到十下 记住啊一回最多十下 多了不行 这个是缓解久坐腰僵的 第二个 弓步髋前侧拉伸 一只手扶着车门 一条腿往后撤一大步 屁股夹紧 胯往前送 每边停三十秒 两边加起来正好一分钟 第三个 扶车提踵 脚后跟抬起来再慢慢放下 二十下 让小腿的血液循环起来
  - evidence_id: E2
    text: |-
      刚才有位老哥在弹幕里问腰椎滑脱能不能做 我说清楚啊 腰椎滑脱的 站姿后伸不能做 还有不管这三个里面哪一个 做着做着疼痛往腿上窜了 或者头晕了 立刻停 别硬扛 车上那个腰靠有没有用呢 这个因人而异 我不带货 大家也别私信问我牌子了 好 咱们看下一个问题 座椅到底怎么调
  claims:
  - {claim_id: c1, title: "站姿后伸", goal: "缓解久坐后的腰部僵硬", dosage: {repetitions: "8-10"}, contraindications: ["腰椎滑脱"], stop_conditions: ["疼痛向腿部放射或头晕时立即停止"], text: "双手托住后腰，保持膝盖伸直，缓慢后仰上身。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弓步髋前侧拉伸", dosage: {duration: "每侧30秒"}, stop_conditions: ["疼痛向腿部放射或头晕时立即停止"], text: "单手扶车门，一腿向后跨一大步，收紧臀部并将髋部前推。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶车提踵", goal: "促进小腿血液循环", dosage: {repetitions: 20}, stop_conditions: ["疼痛向腿部放射或头晕时立即停止"], text: "抬起脚跟，然后缓缓落下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "15-20"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每侧60秒"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "扶车单腿提踵"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎滑脱者也可照常练习"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
- id: held-033
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "雪季前下肢准备课表"
    text: |-
      每年开板头一周，都是雪场医务室最忙的时候。请按自己的雪龄对号入座，两档均为每周练3次。

      | 动作 | 初学者 | 三个雪季以上的雪友 | 要点 |
      |---|---|---|---|
      | 靠墙静蹲 | 30秒×3组 | 75秒×4组 | 背贴墙，膝盖对准脚尖 |
      | 侧向滑步 | 10次×2组 | 20次×4组 | 半蹲，横向移动，双脚不交叉 |
      | 臀桥 | 12次×3组 | 20次×3组 | 脚跟发力，抬到肩髋膝成一线 |

      注：靠墙静蹲能轻松完成后，每周每组增加5秒。任何动作中出现膝关节卡住或打软腿，应停止训练并就医。
  - evidence_id: E2
    title: "滑雪后的放松"
    text: |-
      脱下雪鞋以后，小腿往往又胀又紧，这和雪鞋长时间把踝关节固定在前倾位置有关。回到住处可以做泡沫轴滚小腿：坐在地上，把小腿搁在泡沫轴上，双手在身后撑地，从脚踝上方滚到膝窝下方，每条腿60～90秒，不要压到膝窝。下肢静脉曲张者禁用。雪鞋内胆记得抽出来晾干，第二天穿会舒服很多。
  claims:
  - {claim_id: c1, title: "靠墙静蹲（初学者）", dosage: {sets: 3, duration: "30秒", frequency: "每周3次"}, progression: "能轻松完成后，每组时间每周加5秒", stop_conditions: ["膝关节卡住或打软腿时停练并就医"], text: "后背靠住墙面，膝盖与脚尖方向一致。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧向滑步（初学者）", dosage: {sets: 2, repetitions: 10, frequency: "每周3次"}, stop_conditions: ["膝关节卡住或打软腿时停练并就医"], text: "保持半蹲向侧方移动，两脚不要交叉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "臀桥（初学者）", dosage: {sets: 3, repetitions: 12, frequency: "每周3次"}, stop_conditions: ["膝关节卡住或打软腿时停练并就医"], text: "用脚跟发力抬起，直到肩、髋、膝在一条直线上。", evidence_ids: [E1]}
  - {claim_id: c4, title: "泡沫轴滚小腿", dosage: {duration: "每侧60秒"}, contraindications: ["下肢静脉曲张"], text: "坐地，双手后撑，小腿放在轴上，在踝上方到膝窝下方之间滚动，避开膝窝。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4, duration: "75秒"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松完成后，每组时间每周加20秒"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝关节卡住或打软腿时放慢速度做完即可"]}}
    - {claim_id: c4, slice: instruction, support: contradicted, set: {text: "坐地，双手后撑，小腿放在轴上，从踝上方向上滚动，并在膝窝处停留按压。"}}
- id: held-034
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      // 攀岩馆会员小程序：下墙后的前臂保养
      { name: '反向腕弯举', purpose: '强化腕伸肌', sets: 3, reps: 15, restSeconds: 60, load: '1-2公斤', cue: '前臂放在大腿上，掌心朝下，抬起手背再慢慢放低', stopIf: ['肘外侧锐痛'] },
      { name: '橡皮筋撑指', sets: 2, reps: 20, cue: '皮筋套在五指指尖外，用力张开后缓慢合拢', stopIf: ['指关节肿胀', '手指疼痛'] },
  - evidence_id: E2
    title: "进阶区动作库"
    text: |-
      "note": "本区动作需在垫子上方进行，岩点松动请告知前台"},
      {"name": "肩胛引体", "purpose": "改善肩胛控制", "sets": 3, "reps": "6-8", "perWeek": 2, "cue": "双手正握单杠悬垂，手肘始终伸直，只靠肩胛下沉把身体略微提起", "easier": "双脚踩在箱子上分担体重", "notFor": ["肩关节不稳", "手指滑车损伤未愈"]}
  claims:
  - {claim_id: c1, title: "反向腕弯举", goal: "增强腕伸肌力量", dosage: {sets: 3, repetitions: 15, rest: "1分钟", intensity: "1-2公斤"}, stop_conditions: ["肘部外侧锐痛"], text: "前臂搁在大腿上，手心向下，手背上抬后缓慢下放。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橡皮筋撑指", dosage: {sets: 2, repetitions: 20}, stop_conditions: ["指关节肿胀", "手指疼痛"], text: "把皮筋套在指尖外侧，五指用力撑开，再慢慢收回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "肩胛引体", goal: "提高肩胛控制能力", dosage: {sets: 3, repetitions: 6, frequency: "每周2次"}, regression: "脚踩箱子减轻负荷", contraindications: ["肩关节不稳", "未愈合的手指滑车损伤"], text: "正握悬挂于单杠，不屈肘，下沉肩胛使身体稍稍上升。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "5公斤"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后改用两根皮筋"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "肩胛俯卧撑"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["肩关节不稳"]}, quote: "手指滑车损伤未愈"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "前臂搁在大腿上，手心向下，手背上抬后快速下放。"}}
- id: held-035
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      校园体态健康手册            · 17 ·
      书包过重、伏案时间长，是学生含胸的常见原
      因。以下练习每天做 1 次。
      （一）门框扩胸　两前臂抵住门框，肘与肩同
      高，身体缓缓前移，以牵伸胸肌。小学生每次保
      持 10 秒，中学生每次保持 30 秒，均重复 3 次。
      （二）俯卧 W 举　趴在垫上，双臂屈成 W 形，夹
      紧肩胛将手臂抬离地面，额头不离垫。中学生做
      2 组，每组 12 次，共 24 次。须在动作中不再耸
      肩后，方可手握 0.5 千克水瓶练习。
  - evidence_id: E2
    text: |-
      （三）贴墙站立　后脑、肩胛和臀部贴墙，双眼
      平视，每天 1 次，每次 3～5 分钟，不得超过 5 分
      钟。站立中如有眼前发黑、恶心，应立即停止并
      坐下。
      有家长询问倒立、吊单杠能否纠正驼背，目前尚
      无可靠依据。市售背带也不能代替主动锻炼。学
      校每学期应按身高调整一次课桌椅，并定期轮换
      · 18 ·            第三章　课间与居家
  claims:
  - {claim_id: c1, title: "Doorway chest stretch (secondary-school students)", goal: "Stretch the chest muscles", dosage: {repetitions: 3, duration: "30-second hold", frequency: "once daily"}, text: "Put both forearms on the door frame with elbows at shoulder height and ease your body forward.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone W raise (secondary-school students)", dosage: {sets: 2, repetitions: 12, frequency: "once daily"}, progression: "Once you no longer shrug during the movement, hold 0.5 kg water bottles", text: "Lie face down with arms in a W. Squeeze the shoulder blades to lift the arms, keeping your forehead on the mat.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall standing", dosage: {duration: "4 minutes", frequency: "once daily"}, stop_conditions: ["Stop and sit down at once if your vision goes dark or you feel sick"], text: "Keep the back of your head, shoulder blades and buttocks against the wall and look straight ahead.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {title: "Doorway chest stretch (primary-school pupils)"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Once you no longer shrug during the movement, hold 2 kg water bottles"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Bar hang"}}
