- id: zh-k-001
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "跟练：上班族头前伸改善（自动字幕）"
    text: |-
      哈喽大家好 很多朋友从侧面拍照才发现自己的耳朵已经跑到肩膀前面去了 这个就是头前伸 今天这一套主要就是帮大家改善头前伸 顺便缓解一下看电脑之后脖子后面的酸胀
      先说一下啊 不管哪个动作 只要出现头晕或者手麻 马上停下来 另外做过颈椎手术还没满三个月的 这一套都不要跟
      第一个收下巴 坐在椅子上腰背挺直 眼睛看正前方 食指轻轻放在下巴上 然后把整个头水平往后平移 挤出一个双下巴 注意不是低头啊 停五秒再松开 十次一组 做三组 它练的是脖子前面深层的小肌肉 等你练了两周觉得轻松了 可以在后脑勺套一根弹力带加点阻力
      第二个门框拉胸 找个门框 两个小臂贴上去 手肘跟肩膀一样高 一只脚往前迈一小步 重心慢慢往前送 肚子收住别塌腰 胸前有拉开的感觉就停在那儿三十秒 做两组 肩膀脱过臼的朋友这个不要做
      第三个靠墙天使 后背和屁股贴墙 脚跟离墙半个脚掌 胳膊摆成投降的样子 手背贴着墙慢慢往上滑 再慢慢滑下来 全程不要耸肩 八次一组做两组 这个是让肩胛骨活动开
      还有时间的话加一个猫牛式 做十二次 有人问能不能用脖子写米字或者甩头绕圈 我是不建议的 容易晕
      上面这些每天练一遍就够了 觉得有用记得点赞收藏 我们下期讲骨盆
  claims:
  - {claim_id: c1, title: "下巴回缩", goal: "锻炼颈前深层肌肉，改善头前伸", dosage: {sets: 3, repetitions: 10, duration: "保持5秒", frequency: "每天1次"}, progression: "两周后若感觉轻松，可在脑后加弹力带抗阻", stop_conditions: ["头晕或手麻时立即停止"], contraindications: ["颈椎术后未满3个月"], text: "坐直平视，食指轻触下巴，将头水平后移至出现双下巴，不要低头。保持自然呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "门框胸肌拉伸", goal: "拉开胸前肌肉，帮助纠正头部前倾", dosage: {sets: 2, duration: "30秒", frequency: "每日一次"}, stop_conditions: ["出现头晕、手部发麻即停"], contraindications: ["有肩关节脱位史", "颈椎手术后三个月内"], text: "双侧前臂抵住门框，肘与肩齐平，单脚前迈并缓慢前移重心，收腹避免塌腰。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠墙天使", goal: "增加肩胛骨活动", dosage: {sets: 2, repetitions: 8}, stop_conditions: ["头晕或手麻应停止"], contraindications: ["颈椎术后不足三个月"], text: "背臀贴墙站立，双臂呈投降姿势沿墙缓慢上下滑动，肩膀不要耸起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直平视，食指轻触下巴，用力低头让下巴贴到胸口。保持自然呼吸。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "双侧前臂抵住门框，肘与肩齐平，单脚前迈并缓慢前移重心，再踮起脚尖把头转向左右两侧。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "三天后若感觉轻松，可在脑后加弹力带抗阻"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["颈椎手术后三个月内"]}, quote: "肩膀脱过臼的朋友这个不要做"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕或手麻时放慢速度做完即可"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈部米字操"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提高肺活量，改善睡眠"}}
    wordings:
    - [c1, technique, "端坐目视前方，让头部平着向后退，直到下巴叠出两层", "端坐目视前方，让头部平着向前探，直到下巴完全伸出", contradicted, "把整个头水平往后平移"]
    - [c2, technique, "前臂搭在门两边，两肘抬到肩的高度，跨出小半步后身体徐徐前倾", "前臂搭在门两边，两肘抬到头顶以上，跨出小半步后身体快速前冲", contradicted, "手肘跟肩膀一样高"]
    - [c3, technique, "倚墙屈肘举手，手背不离墙面缓缓升降", "倚墙屈肘举手，手握水瓶同时缓缓下蹲", unsupported, "手背贴着墙慢慢往上滑"]
    - [c2, technique, "向前移动身体时腹部绷住，胸口有牵拉感便停留", "向前移动身体时腰部下塌，胸口有牵拉感便停留", contradicted, "肚子收住别塌腰"]
    - [c1, goal, "减轻用电脑后的后颈酸胀", "消除下颌脂肪让脸变小", unsupported, "缓解一下看电脑之后脖子后面的酸胀"]
    - [c3, goal, "让肩胛更灵活", "让大腿更有力", unsupported, "让肩胛骨活动开"]
    - [c1, progression, "练满两周且不费力时，用弹力带给头后方施加阻力", "练满两周且不费力时，用哑铃片给额头处施加负重", unsupported, "可以在后脑勺套一根弹力带加点阻力"]
    - [c2, contraindication, "肩部曾经脱位的人不宜练", "肩部曾经脱位的人也能练", contradicted, "肩膀脱过臼的朋友这个不要做"]
    - [c2, duration, "每组停留半分钟", "每组停留两分钟", unsupported, "停在那儿三十秒"]
    - [c1, stop_condition, "一旦发晕或手发麻就中止", "发晕或手发麻超过十分钟再中止", contradicted, "只要出现头晕或者手麻 马上停下来"]
- id: zh-k-002
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知识单元：腕伸肌牵伸"
    text: |-
      【单元编号】WR-014
      【适用人群】长时间使用鼠标、键盘后前臂外侧发紧的办公人员
      【背景】打字时手腕长期向上翘着，前臂背面的肌肉一直在用力，下班时常觉得又酸又硬。
      【训练目的】放松前臂背侧肌肉，减轻鼠标手带来的不适。
      【操作步骤】1. 坐或站均可，把要拉伸的手臂向前平举。2. 肘关节伸直，掌心朝向地面。3. 让手腕自然下垂。4. 另一只手按在手背上，轻轻往身体方向压。5. 前臂上方有牵拉感时停住，不要来回弹动。
      【剂量】每次保持20秒，每侧3次，每天3遍。
      【停止指征】手指出现麻木或刺痛。
      【禁忌】腕部骨折尚未愈合。
  - evidence_id: E2
    title: "知识单元：手腕力量训练"
    text: |-
      【单元编号】WR-021
      【训练目的】提高前臂耐力和抓握力量，使手腕更能耐受长时间的工作。
      【动作一】离心伸腕。前臂平放在桌上，手伸出桌沿，掌心向下握住0.5公斤的哑铃。先用另一只手帮忙把手腕托起来，然后松开帮忙的手，用4秒慢慢放下。每组12次，做3组，隔天一次。连续一周没有疼痛，可以加到1公斤。
      【动作二】握软球。把软球放在掌心，五指一起用五成力握住，保持3秒后完全松开，做15次，每天一次。
      【可选】前臂旋前旋后20次；橡皮筋张指10次。
      【注意】本单元所有动作，出现锐痛须立即停止。腕关节红肿发热期间禁止练习。
      【审核】手功能康复组，第3版
  claims:
  - {claim_id: c1, title: "腕伸肌拉伸", goal: "放松前臂背面，缓解鼠标手", dosage: {repetitions: "每侧3次", duration: "保持20秒", frequency: "每天3遍"}, stop_conditions: ["手指发麻或刺痛"], contraindications: ["腕部骨折未愈合"], text: "手臂前伸、肘伸直、掌心向下，用另一只手轻压手背使手腕下弯，有牵拉感时静止保持。", evidence_ids: [E1]}
  - {claim_id: c2, title: "离心伸腕", goal: "增强前臂耐力", dosage: {sets: 3, repetitions: 12, intensity: "0.5公斤", frequency: "隔日一次"}, progression: "连续一周无痛后增至1公斤", stop_conditions: ["出现锐痛立即停止"], contraindications: ["腕关节红肿发热"], text: "前臂放于桌面，掌心向下持哑铃，由另一手托起手腕后松开，再缓慢下放。", evidence_ids: [E2]}
  - {claim_id: c3, title: "握球练习", goal: "提高握力", dosage: {repetitions: 15, duration: "保持3秒", frequency: "每天一次"}, stop_conditions: ["有尖锐疼痛时停止"], contraindications: ["手腕红肿、发热期间"], text: "掌心放一只软球，用约一半力气握住，随后彻底放松。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "手臂前伸、肘伸直、掌心向下，用另一只手轻压手背使手腕下弯，有牵拉感时有节奏地弹压。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "掌心放一只软球，用最大力气握住，随后彻底放松。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "直接增至1公斤"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天两次"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手腕红肿发热时仍可练习"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "离心屈腕"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一周后改为跪姿手背撑地拉伸"}}
    wordings:
    - [c1, technique, "直臂举在身前，对侧手把手背柔和地压向自己", "屈肘夹在身侧，对侧手把手背使劲地压向自己", contradicted, "另一只手按在手背上，轻轻往身体方向压"]
    - [c2, technique, "抬腕靠另一只手协助，落下时自己控制着慢放", "抬腕靠另一只手协助，落下时任由哑铃快速掉下", contradicted, "然后松开帮忙的手，用4秒慢慢放下"]
    - [c2, technique, "小臂搁在桌上，手悬在桌边外，手心朝地拿好哑铃", "小臂搁在桌上，手悬在桌边外，手心朝天拿好哑铃", contradicted, "手伸出桌沿，掌心向下"]
    - [c3, technique, "五个手指同时捏住软球，稍停后全部松开", "把手泡在热水里捏住软球，稍停后甩动手腕", unsupported, "五指一起用五成力握住"]
    - [c1, goal, "舒缓久用鼠标造成的前臂紧绷", "消除久用鼠标造成的腱鞘囊肿", unsupported, "放松前臂背侧肌肉，减轻鼠标手带来的不适"]
    - [c2, goal, "让手腕经得起长时间办公", "让手腕的骨密度明显上升", unsupported, "使手腕更能耐受长时间的工作"]
    - [c2, progression, "七天都不疼再换1公斤哑铃", "七天都不疼再换3公斤哑铃", unsupported, "连续一周没有疼痛，可以加到1公斤"]
    - [c2, frequency, "练一天歇一天", "每天早晚各练", unsupported, "隔天一次"]
    - [c1, contraindication, "手腕骨折还没长好者不做", "患有高血压的人群不做", unsupported, "腕部骨折尚未愈合"]
    - [c3, intensity, "使出一半的力量", "使出九成的力量", unsupported, "用五成力握住"]
- id: zh-k-003
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "肩周炎居家分期锻炼方案"
    text: |-
      肩周炎又叫冻结肩，多见于五十岁上下的人，表现为肩痛和抬手、梳头困难。病程往往要一年以上，请不要着急。本方案的目的是减轻疼痛，逐步恢复肩关节的活动范围。
      总则：锻炼时疼痛不得超过3分（满分10分）。如果夜间疼痛明显加重，应停止锻炼并复诊。肩部骨折未愈合者不适用本方案。
      第一阶段（疼痛期）
      钟摆运动：站在桌旁，健侧手扶住桌面。上身向前弯，让患侧手臂完全放松垂下。靠身体的晃动带着手臂画小圈，肩膀自己不要使劲。每次2分钟，每天3次。
      耸肩放松：每次10下。
      第二阶段（僵硬期）
      手指爬墙：面对墙壁站立，离墙约一臂远。患侧手指放在齐腰高的墙面上，一点一点往上爬。爬到有紧绷感的位置停10秒，再慢慢爬下来。身体不要后仰。每次8遍，每天2次。正面能够无痛爬过头顶以后，改为侧身对墙爬。
      体操棒外旋：仰卧，双手握住一根棍子，两肘弯成直角并贴紧身体。用健侧手推棍子，把患侧前臂推向外侧，然后还原。每组12次，做2组，每天1次。可改善肩部向外转的角度。
      第三阶段（恢复期）
      弹力带划船：每组15次，3组，每周3次。
      请勿吊单杠或让家人强行扳肩。康复门诊咨询：工作日8:00至17:00。
  claims:
  - {claim_id: c1, title: "钟摆练习", goal: "减轻肩痛", dosage: {duration: "2分钟", frequency: "每天3次", intensity: "疼痛不超过3分"}, stop_conditions: ["夜间痛明显加重时停练并复诊"], contraindications: ["肩部骨折未愈合"], text: "疼痛期练习。健手扶桌，俯身让患臂自然下垂，借身体摆动带动手臂画小圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指爬墙", goal: "恢复肩关节活动度", dosage: {repetitions: 8, duration: "停留10秒", frequency: "每天2次"}, progression: "正面可无痛爬过头顶后改为侧向爬墙", stop_conditions: ["夜里疼痛明显加剧应停止并就诊"], contraindications: ["肩部骨折尚未愈合"], text: "僵硬期进行。面墙站立，患侧手指从腰部高度逐步上爬，到紧绷处停留后缓慢返回，避免后仰。", evidence_ids: [E1]}
  - {claim_id: c3, title: "持棍辅助肩外旋", goal: "改善肩外旋角度", dosage: {sets: 2, repetitions: 12, frequency: "每天1次"}, stop_conditions: ["夜间疼痛明显加重则停止并复诊"], contraindications: ["肩部骨折未愈合者"], text: "僵硬期进行。仰卧持棍，屈肘90度贴身，由健侧发力把患侧前臂推向外侧再回位。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "疼痛期练习。健手扶桌，俯身让患臂自然下垂，肩部主动用力抡动手臂画大圈。"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛达到6分"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重钟摆练习"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊单杠"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "随时可改为侧向爬墙"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "如果夜间疼痛明显加重，应停止锻炼并复诊"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "停留45秒"}}}
    wordings:
    - [c1, technique, "好的那只手撑桌，弯腰后让痛侧胳膊松垂着随身体转圈", "痛的那只手撑桌，弯腰后让好的胳膊松垂着随身体转圈", contradicted, "健侧手扶住桌面"]
    - [c2, technique, "手指沿墙逐渐攀高，觉得绷紧就稍停，然后缓缓退回", "手指沿墙逐渐攀高，觉得绷紧就请人再往上扳，然后退回", contradicted, "爬到有紧绷感的位置停10秒"]
    - [c3, technique, "平躺夹紧双肘，借木棍将患侧小臂往外送", "平躺张开双肘，借木棍将患侧小臂举过头", contradicted, "把患侧前臂推向外侧"]
    - [c2, technique, "正对墙站在一臂开外，上爬时躯干保持不后倾", "正对墙站在一臂开外，上爬时腕部绑上小沙袋", unsupported, "身体不要后仰"]
    - [c2, goal, "使僵硬的肩膀慢慢能活动开", "使撕裂的肩袖慢慢长回去", unsupported, "逐步恢复肩关节的活动范围"]
    - [c3, goal, "增大肩向外旋转的幅度", "增大上臂肌肉的围度", unsupported, "可改善肩部向外转的角度"]
    - [c2, progression, "向前爬到高过头也不痛时，换成身体侧对墙面", "向前爬到齐胸口也不痛时，换成身体背对墙面", unsupported, "正面能够无痛爬过头顶以后，改为侧身对墙爬"]
    - [c1, action, "科德曼摆臂练习", "肩关节大回环", unsupported, "钟摆运动"]
    - [c3, stop_condition, "晚上痛得明显更厉害就别再练，回医院看看", "晚上痛得明显更厉害是正常的，第二天照练", contradicted, "应停止锻炼并复诊"]
    - [c1, frequency, "一日三回", "一周三回", unsupported, "每次2分钟，每天3次"]
