- id: zh-k-016
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "落枕了怎么动｜科普短视频文字版"
    text: |-
      早上一睁眼，脖子转不动了，歪着头去上班，是不是你？别慌，落枕一般几天就能好。完全不动反而好得慢，轻轻地活动，可以缓解肌肉痉挛，让脖子早点转得开。不过啊，如果是撞车或者摔倒以后脖子疼，或者同时还在发烧，那就不是落枕，下面的动作一个都别做。
      第一招，躺着转头。找个矮枕头躺平，让脖子完全不用撑着脑袋。先往不疼的那边慢慢转，回到中间，再往疼的那边转，转到刚要疼就回来，不要硬闯。每边五次，每两个小时做一回。等躺着转完全不疼了，再坐起来转。
      第二招，耸肩沉肩。坐着，两只手自然垂下。吸气，把两个肩膀往耳朵那儿提，停三秒。呼气，一下子全松掉。头别跟着往前伸。做十次，一天三回。这个是放松斜方肌的。
      第三招，毛巾辅助抬头。拿条毛巾挂在脖子后面，两只手抓住两头，往前上方轻轻拉着。在毛巾托着的情况下慢慢抬头，再慢慢回正。做六次，一天两回。它能帮你把抬头的角度找回来。
      另外呢，热敷十五分钟，出去散步二十分钟，都挺好。最要不得的是找人咔嚓一下扳脖子，千万别。
      做任何一招，要是觉得手没劲儿了，或者走路发飘，马上停，赶紧去看医生。转发给你身边那个总落枕的人吧。
  claims:
  - {claim_id: c1, title: "仰卧颈部旋转", goal: "缓解痉挛，恢复转头", dosage: {repetitions: "每侧5次", frequency: "每2小时1次"}, progression: "卧位转头完全无痛后改为坐位", stop_conditions: ["手无力或走路不稳时立即停止并就医"], contraindications: ["车祸或跌倒后的颈痛", "伴有发热"], text: "枕低枕平躺，先缓慢转向无痛侧，回正后再转向痛侧，将痛未痛时即返回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "耸肩放松", goal: "放松斜方肌", dosage: {repetitions: 10, duration: "3秒", frequency: "每天3次"}, stop_conditions: ["手没力气或步态发飘即停并看医生"], contraindications: ["外伤后颈痛或同时发烧"], text: "坐位垂臂，吸气提肩靠近耳朵，呼气时完全放松，头不前伸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "毛巾辅助颈后伸", goal: "恢复抬头幅度", dosage: {repetitions: 6, frequency: "每天2次"}, stop_conditions: ["手部无力、走路发飘时停止并就诊"], contraindications: ["撞车或摔倒后颈痛", "发烧"], text: "毛巾绕过颈后，双手向前上方轻拉，在其支撑下缓慢抬头再回正。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "枕低枕平躺，先缓慢转向无痛侧，回正后再转向痛侧，忍痛转到最大角度。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "毛巾绕过颈后，双手向正下方用力拉，在其支撑下缓慢抬头再回正。"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每半小时1次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "哑铃耸肩"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["车祸或跌倒后的颈痛"]}, quote: "或者同时还在发烧"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "之后改为坐位转头"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手没力气或步态发飘持续一周以上再停"]}}
    wordings:
    - [c1, technique, "躺好后从不痛的方向转起，痛的方向点到为止", "躺好后从最痛的方向转起，痛的方向越深越好", contradicted, "先往不疼的那边慢慢转"]
    - [c2, technique, "随吸气把双肩抬高，随吐气彻底卸掉力量", "随吐气把双肩抬高，随吸气继续绷住力量", contradicted, "呼气，一下子全松掉"]
    - [c3, technique, "握住毛巾两端兜着后颈，徐徐仰头后复位", "握住毛巾两端兜着后颈，来回搓到皮肤发红", unsupported, "在毛巾托着的情况下慢慢抬头"]
    - [c1, technique, "仰卧在低枕上，使颈部不必承担头的重量", "仰卧在床沿上，使头部悬空垂在床外面", contradicted, "找个矮枕头躺平"]
    - [c1, goal, "帮落枕的脖子尽快活动自如", "帮错位的颈椎自行回到原位", unsupported, "让脖子早点转得开"]
    - [c3, goal, "改善仰头受限", "改善吞咽困难", unsupported, "把抬头的角度找回来"]
    - [c1, progression, "平卧时转动一点不痛了，才换成坐着做", "平卧时转动还有些痛，就换成站着做", contradicted, "等躺着转完全不疼了，再坐起来转"]
    - [c1, frequency, "隔两个钟头一遍", "隔两天一遍", unsupported, "每两个小时做一回"]
    - [c2, contraindication, "脖子痛是摔出来的或伴发热者不要做", "脖子痛是摔出来的或伴发热者轻轻做", contradicted, "下面的动作一个都别做"]
    - [c3, stop_condition, "手使不上力或脚下发飘，立刻停练求医", "手使不上力或脚下发飘，减半继续练", contradicted, "马上停，赶紧去看医生"]
- id: zh-k-017
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "青少年低头驼背的课间训练"
    text: |-
      # 摘要
      写作业、上网课时间长的孩子常有低头驼背。如果提醒后能自己挺直，多属于姿势性问题。本单元的训练用于增强背部肌肉，帮助孩子养成挺拔的坐姿和站姿。
      # 适用范围
      7至17岁学生。脊柱侧弯术后的孩子不适用本单元。
      # 动作1 俯卧挺身
      趴在垫子上，双手放在身体两侧，手心朝下。脚背贴地不要抬起。收下巴，眼睛看垫子，把胸口慢慢抬离地面约一拳高，然后慢慢放下。
      剂量：小学生每组6次，中学生每组12次，均做2组。
      作用：提高背伸肌耐力。
      进阶：坚持四周且动作不变形，可把双手放到耳朵两侧。
      # 动作2 背后扣手扩胸
      双脚分开站稳，两手在背后十指相扣。手臂伸直，肩膀向后展开。把手慢慢向上抬一点，上身不要向前弯。
      剂量：保持15秒，做4次。
      作用：拉伸胸部和肩前侧。
      # 动作3 顶书行走
      把一本薄书平放在头顶，双眼平视，双臂自然摆动，沿直线慢慢走，不用手扶书。
      剂量：每次2分钟。
      作用：培养对头部位置的感觉。
      # 其他活动
      跳绳100下；猫式伸展8次。
      # 频率与安全
      每天1次，由家长或老师在旁看护。孩子说背痛时应停止，不要强迫。
      标签：体态；学生；家庭训练
  claims:
  - {claim_id: c1, title: "Prone back extension", goal: "Build endurance in the back extensors", dosage: {sets: 2, repetitions: 12, frequency: "once a day"}, progression: "After four weeks with good form, place the hands by the ears", stop_conditions: ["Stop if the child reports back pain"], contraindications: ["After scoliosis surgery"], text: "For secondary school students, with an adult watching. Lie face down, chin tucked and feet on the floor, and slowly lift the chest about a fist's height.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hands-behind-back chest stretch", goal: "Stretch the chest and front of the shoulders", dosage: {repetitions: 4, duration: "15 seconds"}, stop_conditions: ["Back pain"], contraindications: ["Children who have had scoliosis surgery"], text: "Clasp the hands behind the back, straighten the arms and raise them a little without bending forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking with a book on the head", goal: "Develop awareness of head position", dosage: {duration: "2 minutes", frequency: "daily"}, stop_conditions: ["Stop if the back hurts"], contraindications: ["Previous scoliosis surgery"], text: "Balance a thin book on the head and walk slowly in a straight line, looking ahead.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "For primary school pupils, with an adult watching. Lie face down, chin tucked and feet on the floor, and slowly lift the chest about a fist's height."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Clasp the hands behind the back, straighten the arms and fold forward at the waist as you raise them."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Slow the progress of short-sightedness"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move on to climbing stairs with two books"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable after scoliosis surgery"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "孩子说背痛时应停止"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    wordings:
    - [c1, technique, "Keep looking at the mat while the chest rises a little and lowers slowly", "Keep looking at the ceiling while the chest and legs rise as high as possible", contradicted, "眼睛看垫子，把胸口慢慢抬离地面约一拳高"]
    - [c2, technique, "Interlock the fingers behind you and draw the shoulders back with straight elbows", "Interlock the fingers in front of you and round the shoulders with straight elbows", contradicted, "两手在背后十指相扣"]
    - [c3, technique, "Stroll along a line with the arms swinging, without touching the book", "Stroll along a line with one hand holding the book in place", contradicted, "沿直线慢慢走，不用手扶书"]
    - [c1, technique, "Start on the tummy with the arms alongside the body, palms down", "Start on the tummy with a small weight held in each hand", unsupported, "双手放在身体两侧，手心朝下"]
    - [c1, goal, "Strengthen the back for a more upright posture", "Stimulate the growth plates for extra height", unsupported, "增强背部肌肉"]
    - [c2, goal, "Open up the front of the chest", "Reduce asthma symptoms", unsupported, "拉伸胸部和肩前侧"]
    - [c1, progression, "Bring the hands up beside the ears once form has held for four weeks", "Bring the hands up beside the ears once form has held for four days", unsupported, "坚持四周且动作不变形"]
    - [c3, duration, "120 seconds a time", "ten minutes a time", unsupported, "每次2分钟"]
    - [c2, stop_condition, "End the session when the child complains of a sore back", "Urge the child on when they complain of a sore back", contradicted, "孩子说背痛时应停止，不要强迫"]
    - [c2, repetitions, "four holds", "ten holds", unsupported, "做4次"]
- id: zh-k-018
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "神经根型颈椎病出院锻炼指导"
    text: |-
      亲爱的病友：颈椎间盘或骨刺刺激到神经根，会引起一侧手臂的疼痛和麻木。经过治疗您的症状已经减轻，回家后请坚持以下锻炼，以巩固疗效，减轻手臂症状，早日回到工作岗位。
      一、颈部后缩加后伸
      1. 坐在有靠背的椅子上，背部靠实。
      2. 先把头水平向后缩到底。
      3. 保持后缩，再慢慢抬起下巴向后仰。
      4. 停留2秒，慢慢回到起始位置。
      每次6至8下，每天4次。仰头会头晕的患者禁做此项。
      二、尺神经滑动
      1. 站立，患侧肩膀放松下沉。
      2. 拇指和食指捏成一个圈。
      3. 屈肘并翻转手腕，把圈慢慢靠近眼睛，像戴眼镜一样。
      4. 刚有牵扯感就把手放下，不要停留。
      每次5下，每天2次。有助于减轻小指和无名指的麻木。
      三、弹力带坐姿划船
      1. 把弹力带固定在前方与胸同高处。
      2. 双手握带，挺胸坐直。
      3. 手肘贴着身体向后拉，同时夹紧肩胛骨。
      4. 慢慢还原，不要耸肩。
      每组10下，做3组，每周3次。手臂麻木消失两周后，可以换用阻力大一级的弹力带。
      另可每天快走30分钟，做扩胸运动20下。
      特别提醒：做任何锻炼时，如果疼痛或麻木向手指方向扩散，请停止并联系医生。脊髓型颈椎病患者不得使用本指导。
      脊柱外科护士站 祝您早日康复
  claims:
  - {claim_id: c1, title: "颈后缩伸展", goal: "减轻手臂症状", dosage: {repetitions: "6-8", duration: "2秒", frequency: "每天4次"}, stop_conditions: ["疼痛或麻木向手指扩散时停止并联系医生"], contraindications: ["仰头会头晕者", "脊髓型颈椎病"], text: "靠椅背坐好，头先水平后缩，再在后缩状态下缓慢后仰，稍停后还原。", evidence_ids: [E1]}
  - {claim_id: c2, title: "尺神经滑动", goal: "减轻小指和无名指麻木", dosage: {repetitions: 5, frequency: "每天2次"}, stop_conditions: ["痛麻向手指蔓延即停并联系医生"], contraindications: ["脊髓型颈椎病"], text: "沉肩，拇食指捏圈，屈肘翻腕将圈移近眼睛，一有牵扯感就放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿弹力带划船", goal: "巩固治疗效果", dosage: {sets: 3, repetitions: 10, frequency: "每周3次"}, progression: "手臂麻木消失两周后加大一级阻力", stop_conditions: ["疼痛、麻木往手指扩散时停练并咨询医生"], contraindications: ["脊髓型颈椎病患者"], text: "弹力带固定于胸前高度，坐直，肘贴身后拉并夹紧肩胛，缓慢还原，不耸肩。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "沉肩，拇食指捏圈，屈肘翻腕将圈移近眼睛，有牵扯感后继续保持不放。"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "桡神经滑动"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["脊髓型颈椎病"]}, quote: "仰头会头晕的患者禁做此项"}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脊髓型颈椎病患者减量后可做"]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "手臂麻木消失两天后加大一级阻力"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "磨平颈椎骨刺"}}
    wordings:
    - [c1, technique, "头向后平移到尽头之后，维持住再缓缓上仰", "头向前平移到尽头之后，维持住再快速上仰", contradicted, "保持后缩，再慢慢抬起下巴向后仰"]
    - [c2, technique, "比出OK手势，弯肘翻手往眼眶上凑", "比出OK手势，直臂背手往后腰上凑", contradicted, "把圈慢慢靠近眼睛"]
    - [c3, technique, "两肘擦着体侧向后收，让肩胛互相靠拢", "两肘向外抬平向后收，让肩膀向上耸起", contradicted, "手肘贴着身体向后拉，同时夹紧肩胛骨"]
    - [c3, technique, "带子拴在正前方齐胸的位置，端坐抓住两头", "带子拴在头顶上方的门框上，跪地抓住两头", contradicted, "把弹力带固定在前方与胸同高处"]
    - [c2, goal, "缓解第四、五指发麻", "缓解双脚脚底发麻", unsupported, "减轻小指和无名指的麻木"]
    - [c3, goal, "保持疗效，尽早复工", "增加肌肉，减轻体重", unsupported, "早日回到工作岗位"]
    - [c3, progression, "胳膊不麻满14天，再换紧一档的带子", "胳膊还在发麻时，就换紧一档的带子", contradicted, "手臂麻木消失两周后"]
    - [c1, contraindication, "一抬头就发晕的人不能练", "一抬头就发晕的人扶着练", contradicted, "仰头会头晕的患者禁做此项"]
    - [c1, frequency, "一日四遍", "一日十遍", unsupported, "每天4次"]
    - [c2, stop_condition, "痛或麻往指尖走就停下并告知医生", "痛或麻往指尖走表示神经在恢复，可继续", contradicted, "请停止并联系医生"]
