- id: zh-k-022
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "一根弹力带练开肩（口播稿）"
    text: |-
      00:00 姐妹们，显得背厚的不一定是肉，可能是圆肩。今天就一根弹力带，把往前扣的肩膀打开，让上背有力气把你撑住。
      00:21 有习惯性肩脱位的，今天整套都别跟哈。
      00:30 第一个，弹力带水平拉开。双手与肩同宽抓住带子，举到胸前，手臂伸直。呼气往两边拉，一直拉到带子碰到胸口。吸气慢慢回，别让它把你弹回去。十五个，三组，每组之间休息三十秒。练的是菱形肌和肩膀后束。
      01:45 要是十五个做完一点都不累，就把两只手握得近一点。
      02:02 第二个，面拉。带子挂在门上，跟眼睛差不多高。往后退一步，把带子朝自己的脸拉过来，手肘抬高往两边打开，最后两只手停在耳朵旁边。注意是手来找脸，不要伸脖子去找手。十二个，两组。
      03:20 第三个，绕肩。这回手要握得很宽很宽，胳膊伸直，从身体前面慢慢举过头顶，绕到身后，再原路回来。肚子收紧，腰别往前顶。过不去就再握宽一点，不要硬掰。八个，一组就行，这个是提高肩关节灵活度的。
      04:40 收尾做个小狗伸展式，四十秒。俯身飞鸟有哑铃的可以加十个。
      05:10 整套隔一天练一次。练的时候肩膀里面有卡住的疼，或者手指发麻，就停下。带子用之前检查一下有没有裂口。链接不放了，随便买，拜拜。
  claims:
  - {claim_id: c1, title: "弹力带水平拉开", goal: "强化菱形肌和三角肌后束", dosage: {sets: 3, repetitions: 15, rest: "30秒", frequency: "隔天1次"}, progression: "做完15次毫不费力时缩短握距", stop_conditions: ["肩内卡痛", "手指发麻"], contraindications: ["习惯性肩脱位"], text: "直臂在胸前握带，呼气向两侧拉至带子触胸，吸气缓慢还原。用前检查弹力带有无裂口。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带面拉", goal: "改善圆肩，增强上背", dosage: {sets: 2, repetitions: 12, frequency: "隔天1次"}, stop_conditions: ["肩部卡痛或手指麻时停止"], contraindications: ["肩关节反复脱位者"], text: "弹力带固定于眼睛高度，抬肘向两侧打开，把带子拉向面部至双手到耳旁，颈部不前伸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带绕肩", goal: "提高肩关节灵活性", dosage: {sets: 1, repetitions: 8}, stop_conditions: ["肩里卡住样疼痛或手指发麻即停"], contraindications: ["习惯性肩关节脱位"], text: "宽握弹力带，直臂从体前经头顶绕至身后再返回，收腹不顶腰。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "弹力带固定于眼睛高度，抬肘向两侧打开，把带子拉向面部，同时把头向前伸去迎双手。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "窄握弹力带，直臂从体前经头顶绕至身后再返回，收腹不顶腰。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "做完15次毫不费力时改用两根弹力带"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带高位下拉"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有习惯性肩脱位的，今天整套都别跟哈"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除副乳，疏通淋巴"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各1次"}}}
    wordings:
    - [c1, technique, "双臂前平举，吐气时把带子横向扯开到贴胸", "双臂前平举，吐气时把带子向下扯开到贴腿", contradicted, "一直拉到带子碰到胸口"]
    - [c2, technique, "两肘架高外展，将带子拽到双耳两侧", "两肘压低夹紧，将带子拽到肚脐两侧", contradicted, "手肘抬高往两边打开"]
    - [c3, technique, "绕不过去时把手的间距放大，不勉强", "绕不过去时让同伴从后面帮忙硬扳", contradicted, "过不去就再握宽一点，不要硬掰"]
    - [c2, technique, "把带子系在门上齐眼的地方，人后撤一步", "把带子系在门上齐眼的地方，人单脚站立", unsupported, "带子挂在门上，跟眼睛差不多高"]
    - [c2, goal, "展开内扣的双肩", "收紧松弛的手臂", unsupported, "把往前扣的肩膀打开"]
    - [c3, goal, "让肩膀活动更自如", "让锁骨变得更平直", unsupported, "提高肩关节灵活度"]
    - [c1, progression, "一组下来很轻松的话，双手抓得窄一些", "一组下来很轻松的话，双手抓得宽一些", contradicted, "就把两只手握得近一点"]
    - [c2, repetitions, "每组十二下", "每组二十下", unsupported, "十二个，两组"]
    - [c1, stop_condition, "肩膀深处卡着痛或指头麻就不再继续", "肩膀深处卡着痛或指头麻就换轻带继续", contradicted, "或者手指发麻，就停下"]
    - [c3, contraindication, "肩膀经常脱臼的人不要练", "肩膀经常脱臼的人慢点练", contradicted, "有习惯性肩脱位的"]
- id: zh-k-023
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "胸廓出口区域紧张的自我练习"
    text: |-
      单元ID：NK-0338
      一句话总结：通过放松颈侧和胸前的肌肉，减轻伏案或背重包后手臂的酸沉感。
      原理：通往手臂的神经和血管要从锁骨附近的狭窄空隙穿过。含胸塌肩时空隙变小，手臂就容易发沉。
      排除人群：已知有上肢静脉血栓者，不做本单元任何练习。
      练习一｜斜角肌拉伸
      起始姿势：坐位，左手按住右侧锁骨下方，轻轻向下固定。
      动作过程：头向左侧倾斜，再把下巴稍稍抬向斜上方，感到脖子右前侧被拉开。缓慢呼气，肩膀不要抬起。做完换边。
      建议量：每侧15至20秒，3次，每日2遍。
      预期效果：降低颈部前外侧的紧张。
      练习二｜仰卧毛巾卷开胸
      起始姿势：把浴巾卷成长条，顺着脊柱竖放，躺上去，头也要有支撑，双膝弯曲。
      动作过程：双臂向两侧打开约45度，掌心朝上，让肩膀靠重力自然下沉，不需要用力。
      建议量：3分钟，每日1遍。
      预期效果：放松胸小肌。
      升级：一周内手臂都没有发麻，可把双臂打开到90度。
      练习三｜肩部向后画圈
      建议量：10圈，每日3遍。
      可搭配：靠墙滑臂12次；缩唇呼吸5分钟。
      不推荐：农夫行走等手提重物的训练，会把肩膀往下拽。
      红旗信号：练习时手变凉、发白或肿胀，立即停止并就医。
      证据等级：专家意见
  claims:
  - {claim_id: c1, title: "斜角肌牵伸", goal: "减轻颈前外侧紧张", dosage: {repetitions: 3, duration: "每侧15-20秒", frequency: "每日2遍"}, stop_conditions: ["手发凉、发白或肿胀时立即停止并就医"], contraindications: ["上肢静脉血栓"], text: "坐位，一手固定对侧锁骨下方，头向远离该侧的方向倾斜并略抬下巴，不要耸肩。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧毛巾卷开胸", goal: "放松胸小肌", dosage: {duration: "3分钟", frequency: "每日1遍"}, progression: "一周内手臂无麻木可将双臂打开至90度", stop_conditions: ["手变凉、苍白或肿胀即停并就诊"], contraindications: ["有上肢静脉血栓者"], text: "屈膝躺在沿脊柱竖放的浴巾卷上，头有支撑，双臂外展约45度、掌心向上，让肩自然下沉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "向后绕肩", goal: "减轻伏案后手臂酸沉", dosage: {repetitions: 10, frequency: "每日3遍"}, stop_conditions: ["手凉、发白、肿胀时停止就医"], contraindications: ["上肢静脉血栓"], text: "双肩缓慢向后画圈，自然呼吸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈膝躺在横放于腰下的浴巾卷上，头有支撑，双臂外展约45度、掌心向上，让肩自然下沉。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "农夫行走"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每侧40-60秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "一周内手臂无麻木可将双臂打开至150度"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手肿胀时立即停止并就医"]}, quote: "练习时手变凉、发白"}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["上肢静脉血栓者也可进行"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "适应后让头悬出床沿进行牵伸"}}
    wordings:
    - [c1, technique, "压住右锁骨下面，把头歪向左边并微微扬起下巴", "压住右锁骨下面，把头歪向右边并紧紧含住下巴", contradicted, "头向左侧倾斜，再把下巴稍稍抬向斜上方"]
    - [c2, technique, "两手摊在身体斜侧，手心向天，任双肩自己往下落", "两手摊在身体斜侧，手握哑铃，把双肩使劲往下压", contradicted, "让肩膀靠重力自然下沉，不需要用力"]
    - [c2, technique, "浴巾卷纵向垫在背部正中，弯腿躺好并托住头", "浴巾卷纵向垫在背部正中，弯腿躺好并让头悬空", contradicted, "头也要有支撑"]
    - [c1, technique, "拉伸时徐徐吐气，肩头保持低位", "拉伸时反复吞咽，舌头尽量外伸", unsupported, "缓慢呼气，肩膀不要抬起"]
    - [c1, goal, "松开脖子侧前方紧绷的肌肉", "缩小脖子侧前方肿大的淋巴结", unsupported, "降低颈部前外侧的紧张"]
    - [c2, goal, "缓解久坐办公后胳膊发沉", "缓解久坐办公后心慌心悸", unsupported, "减轻伏案或背重包后手臂的酸沉感"]
    - [c2, progression, "七天里胳膊都不麻，就把两臂展到与肩平", "七天里胳膊仍然麻，就把两臂展到与肩平", contradicted, "一周内手臂都没有发麻"]
    - [c3, action, "肩关节向后环绕", "颈部向后环绕", unsupported, "肩部向后画圈"]
    - [c3, frequency, "一天做三回", "一天做八回", unsupported, "10圈，每日3遍"]
    - [c2, stop_condition, "手冰凉、没血色或肿起来，马上停下看医生", "手冰凉、没血色或肿起来，搓热以后接着做", contradicted, "立即停止并就医"]
- id: zh-k-024
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "居家办公常见问题：腰背与骨盆"
    text: |-
      Q1：在家办公半年，照镜子发现屁股翘、肋骨外翻，是怎么回事？
      A：多半是骨盆前倾加上腹部无力。下面的练习用来加强核心，减轻下背部的紧张。产后不满六周的妈妈，先不要做这些练习。
      Q2：从哪个动作开始？
      A：从仰卧骨盆后倾开始。躺在垫子上，屈膝，脚踩地。把一只手塞到腰下面的空隙里。呼气时收小腹，让腰去压那只手，屁股不要抬离垫子。保持6秒后放松。每组12次，做2组，每天都可以做。躺着能做准确之后，改成背靠墙站着做。
      Q3：平板支撑要撑多久？
      A：不是越久越好。前臂撑地，手肘在肩膀下方，双腿向后伸直，夹紧臀部，从头到脚成一条直线，不要塌腰，不要憋气。初学者每组20秒，有半年以上训练经验的人每组45秒，都是3组，每周3次。它能提高躯干的稳定性。有腹直肌分离的人不要做平板支撑。
      Q4：大腿前面很紧怎么办？
      A：做站姿股四头肌拉伸。一只手扶墙，另一只手抓住同侧脚踝，把脚跟拉向臀部。两个膝盖并拢，小腹收紧。每侧30秒，2次。
      Q5：还能做些什么？
      A：抱膝滚动10次、猫牛式8次都可以。不建议做直腿仰卧起坐，它会把骨盆拉得更前倾。
      Q6：什么情况要停？
      A：无论哪个动作，腰部出现疼痛就停下来。
      这篇文章对您有帮助吗？ 是／否
  claims:
  - {claim_id: c1, title: "仰卧骨盆后倾", goal: "加强核心，缓解下背紧张", dosage: {sets: 2, repetitions: 12, duration: "6秒", frequency: "每天"}, progression: "卧位做准确后改为靠墙站立完成", stop_conditions: ["腰痛时停止"], contraindications: ["产后不满6周"], text: "仰卧屈膝，一手垫于腰下，呼气收腹使腰压向手，臀部不离垫。", evidence_ids: [E1]}
  - {claim_id: c2, title: "平板支撑", goal: "提高躯干稳定性", dosage: {sets: 3, duration: "20秒", frequency: "每周3次"}, stop_conditions: ["腰部疼痛即停"], contraindications: ["腹直肌分离", "产后六周内"], text: "适用于初学者。前臂撑地、肘在肩下，夹臀使身体成直线，不塌腰、不憋气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿股四头肌拉伸", goal: "缓解大腿前侧紧张", dosage: {repetitions: 2, duration: "每侧30秒"}, stop_conditions: ["出现腰痛就停止"], contraindications: ["产后未满六周"], text: "扶墙站立，握住同侧脚踝将脚跟拉近臀部，双膝并拢并收腹。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧屈膝，一手垫于腰下，呼气收腹使腰压向手，再把臀部高高抬离垫子。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "仰卧骨盆侧倾"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["产后六周内"]}, quote: "有腹直肌分离的人不要做平板支撑"}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "每周增加15秒，直到能撑3分钟"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰痛时可继续，痛到无法忍受才停"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单臂平板支撑"}}
    wordings:
    - [c1, technique, "边吐气边收紧下腹，把腰和地面之间的缝压没", "边吐气边鼓起下腹，把腰和地面之间的缝拱大", contradicted, "呼气时收小腹，让腰去压那只手"]
    - [c2, technique, "用小臂支起身体，臀部收紧，全身绷成一块板", "用小臂支起身体，臀部撅高，全身折成倒V形", contradicted, "夹紧臀部，从头到脚成一条直线"]
    - [c3, technique, "一手撑墙，一手提起脚腕让脚贴近屁股", "一手撑墙，一手提起脚腕再单腿下蹲", unsupported, "把脚跟拉向臀部"]
    - [c3, technique, "拉的时候两膝靠在一起，肚子绷住", "拉的时候两膝尽量分开，肚子放松", contradicted, "两个膝盖并拢，小腹收紧"]
    - [c1, goal, "让腹部更有力、后腰不那么紧", "让肠道更通畅、便秘不那么重", unsupported, "加强核心，减轻下背部的紧张"]
    - [c2, goal, "使躯干更稳固", "使心肺更强健", unsupported, "提高躯干的稳定性"]
    - [c1, progression, "平躺时掌握要领了，再贴墙站着练", "平躺时掌握要领了，再吊在单杠上练", unsupported, "改成背靠墙站着做"]
    - [c2, contraindication, "腹直肌有分离者应避开", "腹直肌有分离者可首选", contradicted, "有腹直肌分离的人不要做平板支撑"]
    - [c3, action, "站立大腿前侧牵伸", "站立小腿后侧牵伸", unsupported, "站姿股四头肌拉伸"]
    - [c1, duration, "每下压住六秒", "每下压住三十秒", unsupported, "保持6秒后放松"]
