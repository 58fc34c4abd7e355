- id: zh-l-016
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "腰椎管狭窄症患者教育手册"
    text: |-
      为什么走一段路就得歇一歇
      随着年龄增长，腰椎里容纳神经的通道会逐渐变窄。站直
      或后仰时通道更窄，稍向前弯时则宽一些，所以不少患者
      走路腿胀，骑车却没事。下列练习以向前屈的动作为主，
      目的是缓解腰腿酸胀，延长能够连续行走的距离。
      练习一 双膝抱胸
      仰卧在硬一点的床上。先抬起一条腿，再抬起另一条腿。
      双手抱住大腿后方，把两膝轻轻拉向胸口，头不要抬起。
      保持20秒后，两条腿先后放下。重复5次，每天2次。做过
      髋关节置换的患者不要做此练习。
      练习二 坐位前屈
      坐在结实的椅子上，两脚分开踩地。低头，双手顺着小腿
      慢慢向下滑，到腰部有舒展感为止。停留10秒，然后用手
      撑着大腿慢慢坐直。重复8次，每天3次。严重骨质疏松者
      不要做此练习。
      骨科健康教育系列 第7页
      练习三 固定自行车
      身体略向前倾，双手扶把，用低阻力匀速蹬踏，可以保持
      心肺功能。每次10分钟，每周4次。若骑后腿部症状没有
      加重，每周可增加2分钟。
      有条件的患者也可以在水中行走，每次25分钟。
      请注意
      小燕飞等向后仰的动作可能加重症状，不要做。做任何练
      习时出现腿部无力或会阴麻木，须立即停止并去急诊。
      本手册不能代替医生的当面诊断，请妥善保存，复诊时携带。
  claims:
  - {claim_id: c1, title: "双膝抱胸", goal: "缓解腰腿酸胀", dosage: {repetitions: 5, duration: "20秒", frequency: "每天2次"}, stop_conditions: ["腿无力或会阴麻木时立即停止并去急诊"], contraindications: ["髋关节置换术后"], text: "仰卧，两腿依次抬起，抱住大腿后侧轻拉向胸部，头留在床上，结束时逐条放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿前屈", goal: "增加连续步行距离", dosage: {repetitions: 8, duration: "10秒", frequency: "每天3次"}, stop_conditions: ["出现下肢无力或会阴麻木就停下看急诊"], contraindications: ["严重骨质疏松"], text: "分腿坐稳，双手沿小腿下滑至腰部舒展，再手撑大腿缓慢起身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "固定自行车", goal: "维持心肺功能", dosage: {duration: "10分钟", frequency: "每周4次", intensity: "低阻力"}, progression: "骑后腿部症状未加重，每周加2分钟", stop_conditions: ["腿部无力或会阴麻木时停止并急诊就医"], text: "扶住车把，上身稍前倾，匀速骑行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "扶住车把，上身挺腰后仰，匀速骑行。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小燕飞"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25分钟"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "骑后腿部症状未加重，每天加2分钟"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回24次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["严重骨质疏松者同样适合"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除腰椎骨刺"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腿无力时立即停止并去急诊"]}, quote: "会阴麻木"}
    wordings:
    - [c1, technique, "手托腿后把膝盖带近身体，后脑勺贴床", "手托腿后把膝盖带近身体，抬头去碰膝盖", contradicted, "把两膝轻轻拉向胸口，头不要抬起"]
    - [c1, technique, "抬腿和放腿都一条一条来", "抬腿和放腿都两条一起来", contradicted, "先抬起一条腿，再抬起另一条腿"]
    - [c2, technique, "垂头俯身，手摸着小腿往下走，腰松开即止", "垂头俯身，请家人在背后用力往下压", unsupported, "慢慢向下滑，到腰部有舒展感为止"]
    - [c2, technique, "回来时借手臂按腿的力量缓缓直起", "回来时双手抱头靠腰力迅速弹起", contradicted, "撑着大腿慢慢坐直"]
    - [c2, goal, "一口气能走得更远", "一觉能睡得更久", unsupported, "延长能够连续行走的距离"]
    - [c3, goal, "不让心肺能力退步", "不让记忆力退步", unsupported, "心肺功能"]
    - [c3, intensity, "阻力调得轻一些", "阻力调得尽量重", contradicted, "用低阻力匀速蹬踏"]
    - [c3, progression, "腿没有更难受的话，一周多骑两分钟", "即使腿更难受，一周也多骑两分钟", contradicted, "每周可增加2分钟"]
    - [c1, contraindication, "换过人工髋关节的人不做", "做过白内障手术的人不做", unsupported, "髋关节置换的患者不要做此练习"]
    - [c2, stop_condition, "腿发软没劲要马上停，去看急诊", "腿发软没劲先观察一周，照常练", contradicted, "须立即停止并去急诊"]
- id: zh-l-017
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "冠脉支架术后门诊心脏康复流程"
    text: |-
      放了支架并不等于心脏从此不能受累。在评估之后循序渐进地锻炼，可以提高运动耐量，增强重返工作和生活的信心。本流程分三期，由康复医师根据复查结果决定是否升级。
      适应期（第1至4周）
      平地步行：穿合脚的运动鞋；先慢走热身；再以稳定的速度行走，以能完整说出一句话为准；最后放慢脚步整理。每次15分钟，每周5次，自觉用力程度9至11分。连续一周没有不适，每次可增加5分钟。
      坐位踏步：坐在椅子上，双手扶住椅面两侧；背挺直；两膝轮流抬起；落脚要轻。每次3分钟，每天2次，用来促进下肢血液循环。
      提高期（第5至8周）
      平地步行：每次30分钟，每周5次，自觉用力程度12至13分。
      哑铃弯举：坐位，两手各握1至2公斤的哑铃，掌心向前；上臂贴住身体；呼气时屈肘举起；吸气时慢慢放下；严禁憋气。每组12次，做2组，每周2次，用来恢复上肢力量。手腕穿刺处仍有血肿者不得进行。
      维持期（第9周以后）
      可选择游泳或骑车，每次45分钟，每周3次。
      安全要求（各期、各项均适用）
      运动时随身携带硝酸甘油。出现胸痛、明显心悸或头晕，立即停止；休息5分钟仍不缓解，拨打急救电话。不稳定型心绞痛患者禁止训练。饱餐后不要马上运动，运动后不要立刻洗热水澡。
      心脏康复中心 文件编号 XK-12 请于每次训练后填写运动日记
  claims:
  - {claim_id: c1, title: "平地步行", goal: "提高运动耐量", dosage: {duration: "15分钟", frequency: "每周5次", intensity: "自觉用力程度9-11分"}, progression: "连续一周无不适，每次加5分钟", stop_conditions: ["胸痛、明显心悸或头晕时立即停止，休息5分钟不缓解则呼叫急救"], contraindications: ["不稳定型心绞痛"], text: "第1至4周：带上硝酸甘油，慢走热身后匀速行走，保持能说整句话，最后减速。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位踏步", goal: "促进腿部血液循环", dosage: {duration: "3分钟", frequency: "每天2次"}, stop_conditions: ["胸痛、明显心悸、头晕就停，5分钟不缓解打急救电话"], contraindications: ["不稳定型心绞痛"], text: "适应期进行：坐直扶住椅面，左右交替抬膝，轻轻落脚。", evidence_ids: [E1]}
  - {claim_id: c3, title: "哑铃弯举", goal: "恢复手臂力量", dosage: {sets: 2, repetitions: 12, intensity: "1-2公斤", frequency: "每周2次"}, stop_conditions: ["出现胸痛、明显心悸或头晕立即停止，休息5分钟未缓解叫急救"], contraindications: ["手腕穿刺处血肿", "不稳定型心绞痛"], text: "第5至8周：坐位，上臂贴身，呼气弯举，吸气慢放，不得憋气。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "自觉用力程度12-13分"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸痛、明显心悸或头晕时立即停止，休息1小时不缓解再呼叫急救"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第5至8周：坐位，上臂贴身，屏住呼吸弯举，吸气慢放。"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "6-8公斤"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "原地高抬腿跑"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "第二周起脚踝绑1公斤沙袋"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "防止支架移位"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["不稳定型心绞痛"]}, quote: "手腕穿刺处仍有血肿者不得进行"}
    wordings:
    - [c1, technique, "由慢起步，中段步速以说话不断句为度", "由慢起步，中段步速以只能蹦单字为度", contradicted, "以能完整说出一句话为准"]
    - [c2, technique, "手抓椅子两边，挺着背一左一右提膝", "手抓椅子两边，向后仰着同时提双膝", contradicted, "背挺直；两膝轮流抬起"]
    - [c3, technique, "大臂夹在体侧，吐气把哑铃弯上来", "大臂前后甩动，吐气把哑铃荡上来", contradicted, "上臂贴住身体；呼气时屈肘举起"]
    - [c1, technique, "出门把硝酸甘油带在身上，别刚吃饱就走", "出门前先含一片硝酸甘油，别刚吃饱就走", unsupported, "运动时随身携带硝酸甘油"]
    - [c1, goal, "更有信心回到日常生活", "不再需要服用抗血小板药", unsupported, "增强重返工作和生活的信心"]
    - [c2, goal, "让腿脚血流更通畅", "让膝盖积液吸收", unsupported, "促进下肢血液循环"]
    - [c1, progression, "七天下来都没不舒服，就多走五分钟", "七天下来都没不舒服，就多走半小时", unsupported, "连续一周没有不适，每次可增加5分钟"]
    - [c2, contraindication, "心绞痛不稳定的人不能参加", "心绞痛不稳定的人坐着练无妨", contradicted, "不稳定型心绞痛患者禁止训练"]
    - [c3, repetitions, "一组十二下", "一组二十五下", unsupported, "每组12次"]
    - [c3, action, "肱二头肌弯举", "哑铃侧平举", unsupported, "哑铃弯举"]
- id: zh-l-018
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "孕妇学校讲义：孕中期的日常运动"
    text: |-
      肚子一天天变大，身体的重心往前移，许多准妈妈会觉得腰酸、腿沉。产检正常的孕妇适当活动是安全的，可以减轻腰背不适，帮助把体重增长控制在合理范围，也为分娩储备体力。运动时穿宽松的衣服，手边放一杯水，房间不要太闷热。
      一、分娩球骨盆画圈
      1. 把球放在防滑垫上，旁边要有能扶的东西。
      2. 坐在球的正中间，两脚分开，踩实地面。
      3. 上身保持不动，用骨盆带着球慢慢画圈。
      4. 顺时针做完再换逆时针，不要在球上弹跳。
      每个方向10圈，每天2次。
      二、侧卧抬腿
      1. 侧躺，头下和肚子下面各垫一个枕头。
      2. 下面的腿弯曲，上面的腿伸直。
      3. 脚尖朝前，把上面的腿抬到与髋同高。
      4. 慢慢放下，身体不要向后倒。
      每侧12次，做2组，每周3次，可以加强髋部外侧的肌肉。有耻骨联合分离的孕妇不要做。
      三、游泳
      选择水温适宜、人不多的泳池，扶着扶梯下水，不要跳水。每次20至30分钟，每周2次。水的浮力能减轻关节的负担。
      四、其他
      肩部绕环前后各15次，坐久了随时可以做。高温瑜伽不适合孕妇，请不要参加。
      安全提醒
      前置胎盘或宫颈机能不全的孕妇不要做以上任何运动。运动中如有阴道流血、流液或规律宫缩，请立即停止并到产科急诊。
      下一课：母乳喂养准备。请带好母子健康手册签到。
  claims:
  - {claim_id: c1, title: "分娩球骨盆绕环", goal: "缓解孕期腰背不适", dosage: {repetitions: "每个方向10圈", frequency: "每天2次"}, stop_conditions: ["阴道流血、流液或规律宫缩时立即停止并去产科急诊"], contraindications: ["前置胎盘", "宫颈机能不全"], text: "坐在球中央，双脚分开踩稳，上身不动，骨盆向两个方向缓慢画圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧卧抬腿", goal: "强化髋外侧肌群", dosage: {sets: 2, repetitions: "每侧12次", frequency: "每周3次"}, stop_conditions: ["有阴道出血、流液或规律宫缩就停下看产科急诊"], contraindications: ["耻骨联合分离", "前置胎盘", "宫颈机能不全"], text: "侧卧并用枕头托住头和腹部，下腿屈曲，上腿伸直抬至髋高后慢放。", evidence_ids: [E1]}
  - {claim_id: c3, title: "游泳", goal: "为分娩储备体力", dosage: {duration: "20-30分钟", frequency: "每周2次"}, stop_conditions: ["阴道流血、流液或规律宫缩时停止并急诊就医"], contraindications: ["前置胎盘或宫颈机能不全"], text: "在水温合适、不拥挤的泳池进行，沿扶梯入水。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在球中央，双脚分开踩稳，一边上下弹跳，一边用骨盆向两个方向画圈。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "高温瑜伽"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "仰卧直腿抬高"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "孕28周后加弹力带"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向20圈"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["前置胎盘"]}, quote: "宫颈机能不全"}
    wordings:
    - [c1, technique, "肩膀稳住，只用胯带球正转再反转", "肩膀大幅摇晃，带着球正转再反转", contradicted, "上身保持不动，用骨盆带着球慢慢画圈"]
    - [c1, technique, "球下铺防滑垫，坐上去后两脚叉开着地", "球下铺防滑垫，坐上去后两脚并拢悬空", contradicted, "坐在球的正中间，两脚分开，踩实地面"]
    - [c2, technique, "上侧腿绷直，足尖向前，举到和胯齐平", "上侧腿绷直，足尖朝天，举到最高处", contradicted, "脚尖朝前，把上面的腿抬到与髋同高"]
    - [c3, technique, "挑人少的池子，抓着梯子慢慢进水", "挑人少的池子，从池边直接跳进水", contradicted, "扶着扶梯下水，不要跳水"]
    - [c2, goal, "让胯部侧面更有力", "让胎儿更快入盆", unsupported, "可以加强髋部外侧的肌肉"]
    - [c3, goal, "避免孕期体重涨得过多", "避免胎儿脐带绕颈", unsupported, "帮助把体重增长控制在合理范围"]
    - [c1, stop_condition, "宫缩变得有规律，马上停并去产科急诊", "宫缩变得有规律，放慢画圈等它过去", contradicted, "请立即停止并到产科急诊"]
    - [c2, contraindication, "耻骨联合已分离者不练", "耻骨联合已分离者宜多练", contradicted, "有耻骨联合分离的孕妇不要做"]
    - [c3, duration, "一次二十分钟到半小时", "一次一个到一个半小时", unsupported, "每次20至30分钟"]
    - [c2, frequency, "每星期三回", "每星期六回", unsupported, "每周3次"]
