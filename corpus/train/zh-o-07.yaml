- id: zh-o-031
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "翼状肩胛_医学百科"
    text: |-
      ……若由胸长神经损伤引起，应先由专科处理；以下锻炼仅针对姿势不良所致者。
      运动疗法：常用方法是面对墙壁，双手撑墙，肘关节保持伸直，将肩胛骨向前推开再收回，以激活前锯肌，使肩胛骨更贴合胸廓。一般每组十二至十五次，每次三组，组间间歇四十五秒，每日一次。当动作中肩胛骨内缘不再翘起时，可改为跪姿撑地完成。标准俯卧撑在临床上多用于诱发体征，属于检查手段，并非此阶段的治疗动作。
      另可取坐位，将弹力带绕过双脚，双手向后拉至肋旁，以增强菱形肌和中斜方肌。每组十次，共两组，每周三次，阻力以轻至中等为宜。
      禁忌与注意：锁骨或肩胛骨骨折未愈合者禁止锻炼。锻炼时若出现上肢无力加重，应停止并就医。
      流行病学：一项高校调查中，有此体态者平均每天伏案9小时，仅能完成5次标准俯卧撑。
  claims:
  - {claim_id: c1, title: "墙面肩胛俯卧撑", goal: "激活前锯肌，让肩胛贴合胸廓", dosage: {sets: 3, repetitions: "12-15", rest: "45秒", frequency: "每天1次"}, progression: "肩胛内缘不再翘起后改为跪姿撑地", stop_conditions: ["上肢无力加重时停止并就医"], contraindications: ["锁骨或肩胛骨骨折未愈合"], text: "面向墙双手撑住，手肘伸直，把肩胛骨向前推开再收回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿弹力带划船", goal: "加强菱形肌与中斜方肌", dosage: {sets: 2, repetitions: 10, frequency: "每周3次", intensity: "轻到中等阻力"}, stop_conditions: ["手臂越来越无力就停下就诊"], contraindications: ["未愈合的锁骨、肩胛骨骨折"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "标准俯卧撑"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "杠铃俯身划船"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "肩胛内缘不再翘起后改为单手撑地"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修复受损的胸长神经"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大阻力"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂越来越无力就换轻一点的带子继续"]}}
    wordings:
    - [c1, action, "直臂撑墙肩胛前伸", "屈臂撑墙击掌", unsupported, "将肩胛骨向前推开再收回"]
    - [c2, action, "坐位脚套弹力带后拉", "坐位脚套弹力带侧平举", unsupported, "双手向后拉至肋旁"]
    - [c1, goal, "减轻肩胛骨外翘", "减轻肋骨外翻", unsupported, "使肩胛骨更贴合胸廓"]
    - [c2, goal, "练强两肩胛之间的肌肉", "练强前臂的肌肉", unsupported, "增强菱形肌和中斜方肌"]
    - [c1, progression, "做的时候肩胛边缘能贴住了，再转到跪撑", "做的时候肩胛边缘还翘着，就转到跪撑", contradicted, "肩胛骨内缘不再翘起时"]
    - [c2, frequency, "一星期三回", "一天三回", unsupported, "每周三次"]
    - [c1, contraindication, "锁骨断了还没长好的人禁练", "锁骨断了还没长好的人可练", contradicted, "骨折未愈合者禁止锻炼"]
    - [c2, intensity, "偏轻或适中的拉力", "很重的拉力", contradicted, "阻力以轻至中等为宜"]
- id: zh-o-032
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "短跑爱好者腘绳肌拉伤的分期康复"
    text: |-
      本方案适用于轻、中度拉伤，肌腱完全断裂者禁用。早期（伤后3～10天）：仰卧屈膝，足跟向下压床面而不产生关节活动，以防止肌肉萎缩。每次用力5秒，10次为一组，每日3回，用力程度为轻度，不引起疼痛。此期禁止压腿等强力牵拉。
      后期（伤后4周以上且慢跑无痛）：双膝跪于软垫，由同伴固定脚踝，躯干保持挺直缓慢前倾，控制不住时以双手撑地，目的在于提高离心力量、降低再次拉伤的概率。业余爱好者每组4～6次，做2组，每周1次；专业运动员每组10次，做3组，每周3次。组间均休息3分钟。若练后次日无明显酸痛，下一周每组可增加1次。
      各期训练中，大腿后侧一旦出现锐痛或弹响，须立即终止并复诊。
      文献报道，该损伤平均停训24天，复发多见于复出后的前2周。北欧一些球队还使用飞轮训练器，但其效果尚缺乏证据。
  claims:
  - {claim_id: c1, title: "仰卧足跟下压等长收缩（早期）", goal: "预防肌肉萎缩", dosage: {duration: "5秒", repetitions: 10, frequency: "每天3次", intensity: "轻度无痛"}, stop_conditions: ["大腿后侧锐痛或弹响时立即停止并复诊"], contraindications: ["肌腱完全断裂"], evidence_ids: [E1]}
  - {claim_id: c2, title: "北欧腘绳肌弯举（业余爱好者，伤后4周以上且慢跑无痛）", goal: "增强离心力量，减少再次拉伤", dosage: {sets: 2, repetitions: 5, rest: "3分钟", frequency: "每周1次"}, progression: "次日无明显酸痛时，下周每组加1次", stop_conditions: ["腿后侧出现锐痛、弹响即终止并复诊"], contraindications: ["肌腱完全断裂者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "压腿（早期）"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "飞轮训练器练习"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "次日无明显酸痛时，下周每组加5次"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大用力"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "加大跑步步幅"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿后侧出现锐痛、弹响时减小前倾角度继续"]}}
    wordings:
    - [c1, action, "屈膝脚跟静力压床", "屈膝脚跟负重后勾", unsupported, "足跟向下压床面而不产生关节活动"]
    - [c2, action, "同伴压踝跪姿离心前倒", "同伴压踝跪姿后仰", unsupported, "由同伴固定脚踝"]
    - [c1, goal, "避免伤腿掉肌肉", "避免伤腿长血栓", unsupported, "以防止肌肉萎缩"]
    - [c2, goal, "让旧伤不易复发", "让起跑反应更快", unsupported, "降低再次拉伤的概率"]
    - [c1, intensity, "小力收缩，不能疼", "大力收缩，疼也无妨", contradicted, "用力程度为轻度，不引起疼痛"]
    - [c2, frequency, "七天一回", "两天一回", unsupported, "做2组，每周1次"]
    - [c2, progression, "第二天不怎么酸疼，下星期每组多做一个", "第二天再酸疼，下星期也每组多做一个", contradicted, "若练后次日无明显酸痛"]
    - [c1, contraindication, "肌腱整根断开者不适用", "肌腱整根断开者同样适用", contradicted, "肌腱完全断裂者禁用"]
- id: zh-o-033
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "午休十分钟，救救你的背"
    text: |-
      “很多白领的背不是累坏的，是不动僵住的。”康复科主任罗敏在本报健康讲堂上说。她现场示范：坐在靠背高度到肩胛骨下方的椅子上，双手抱头，上背靠着椅背向后仰，能改善胸椎的僵硬。每下停三到五秒，连做八下，每个工作日做三回，动作要柔和。有骨质疏松的人不要做这个后仰动作。
      第二招，坐在椅子前半部，一条腿伸直、脚跟着地、脚尖勾起，挺着背向前倾，可以拉开大腿后侧。每条腿半分钟，各两遍，每天一回。挺直背也感觉不到牵拉以后，可把脚跟垫到矮凳上。
      第三招最简单，起身在走廊里快步走，每小时一次，每次两三分钟，有助于提神。
      罗敏说，趴在桌上午睡50分钟对颈椎很不利，猛地扭腰求“咔哒”一声响更不可取。做前两招时，如果出现腿麻，要马上停止。
  claims:
  - {claim_id: c1, title: "椅背胸椎伸展", goal: "缓解胸椎僵硬", dosage: {duration: "4秒", repetitions: 8, frequency: "工作日每天3次", intensity: "柔和"}, stop_conditions: ["腿麻时立即停止"], contraindications: ["骨质疏松"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿腘绳肌拉伸", goal: "伸展大腿后侧", dosage: {duration: "每侧30秒", repetitions: 2, frequency: "每天1次"}, progression: "挺背时已无牵拉感后，把脚跟垫上矮凳", stop_conditions: ["腿发麻就停"], text: "坐在椅子前部，一腿伸直勾脚，背挺直向前倾。", evidence_ids: [E1]}
  - {claim_id: c3, title: "走廊快走", goal: "提神", dosage: {duration: "2-3分钟", frequency: "每小时1次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "50分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速扭腰弹响"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "楼梯冲刺跑"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "降低胆固醇"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "把脚跟垫上矮凳"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["腿麻到站不起来才停"]}}
    wordings:
    - [c1, action, "坐位抱头靠椅后仰", "坐位抱头左右侧弯", unsupported, "上背靠着椅背向后仰"]
    - [c2, action, "椅上单腿伸直体前倾", "椅上单腿盘起体前倾", unsupported, "一条腿伸直、脚跟着地、脚尖勾起"]
    - [c1, goal, "让上背活动开", "让颈后鼓包消失", unsupported, "改善胸椎的僵硬"]
    - [c3, goal, "赶走困意", "赶走便秘", unsupported, "有助于提神"]
    - [c3, frequency, "每60分钟一回", "每半天一回", unsupported, "每小时一次"]
    - [c1, contraindication, "骨松患者不宜", "骨松患者宜多做", contradicted, "有骨质疏松的人不要做"]
    - [c1, intensity, "轻缓地做", "猛力地做", contradicted, "动作要柔和"]
    - [c2, duration, "左右各半分钟", "左右各三分钟", unsupported, "每条腿半分钟"]
- id: zh-o-034
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "头一转就看不清？凝视稳定练习"
    text: |-
      前庭神经炎恢复期的患者，走路时常觉得眼前的东西在晃。可以在墙上与眼同高处贴一张写有大字的卡片，坐在一米外，眼睛盯住字，头左右来回转，这样能让头动时看东西更清楚。第一周每回半分钟，第二周起每回一到两分钟，每天都是三回。转头速度从慢速起步，以字不模糊为限。坐着完成两分钟而字始终清晰，再改为站着练。颈椎不稳者禁止做转头练习。
      另一项是头保持不动，两手各举一张卡片，与肩同宽，目光在两张卡片之间快速跳动，训练眼球迅速对准目标的能力。每组二十个来回，做两组，中间闭眼休息一分钟，每天两回。
      练习后轻微头晕一般在15分钟内消退。请不要自行原地转圈来“锻炼耐受”，容易跌倒。任何一项练习中出现看东西成双、说话不清，必须立即停止并拨打急救电话。
      耳鼻喉科眩晕门诊 供稿
  claims:
  - {claim_id: c1, title: "Seated gaze stabilisation with head turns (week 1)", goal: "See more clearly while the head moves", dosage: {duration: "30 seconds", frequency: "3 times a day", intensity: "slow enough that the letter stays clear"}, progression: "Move to standing once you can do 2 minutes seated with the letter always clear", stop_conditions: ["Stop and call emergency services for double vision or slurred speech"], contraindications: ["Cervical instability"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Two-card saccades", goal: "Train the eyes to land on a target quickly", dosage: {sets: 2, repetitions: 20, rest: "60 seconds", frequency: "twice a day"}, stop_conditions: ["Double vision or slurred speech: stop at once and call an ambulance"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Spinning on the spot"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to jogging once you can do 2 minutes seated with the letter always clear"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "fast enough to blur the letter"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Get rid of floaters"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For double vision or slurred speech, rest briefly and then resume"]}}
    wordings:
    - [c1, action, "Turning the head while fixing on a wall card", "Turning the head with the eyes shut", unsupported, "眼睛盯住字，头左右来回转"]
    - [c2, action, "Quick eye jumps between two targets", "Slow eye tracking of a swinging ball", unsupported, "目光在两张卡片之间快速跳动"]
    - [c1, goal, "Keep vision steady during head movement", "Restore hearing in the affected ear", unsupported, "让头动时看东西更清楚"]
    - [c2, goal, "Shift gaze onto things faster", "See better in the dark", unsupported, "训练眼球迅速对准目标的能力"]
    - [c1, duration, "half a minute a go", "a quarter of an hour a go", unsupported, "第一周每回半分钟"]
    - [c1, contraindication, "Not with an unstable neck", "Fine with an unstable neck", contradicted, "颈椎不稳者禁止"]
    - [c2, stop_condition, "Seeing double means stop and ring for emergency help", "Seeing double means stop and mention it next month", contradicted, "必须立即停止并拨打急救电话"]
    - [c2, frequency, "two sessions daily", "two sessions weekly", unsupported, "每天两回"]
- id: zh-o-035
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "女生第一次进力量区，练臀就这两个"
    text: |-
      来，肩胛骨下沿靠在凳子边上，杠铃包上海绵放在髋部，脚踩实，把髋顶起来。这个动作就是给臀部增肌的。新手做三组，每组十二个，先用空杆，重量轻一点；练了半年以上的，可以上大重量做五组，每组六个。组间都歇两分钟，一周两次。新手什么时候加片？顶到最高点能停稳两秒，腰也不往上拱，就加五公斤。怀孕的姐妹不能做这个。
      第二个，找一个到膝盖高的箱子，一只脚整个踩上去，站直，再慢慢下来，主要练单腿的稳定性。每条腿十个，两组，歇一分钟，不拿哑铃，自重就行。注意是走上去，不是跳上去，跳箱今天不练。
      有人跟我说她练臀一次练一百分钟，真的不用。还有，这两个动作做的时候腹股沟有卡住一样的疼，就别做了，停下来。好，镜头拉近一点，我们看一下脚的位置。
  claims:
  - {claim_id: c1, title: "杠铃臀推（新手）", goal: "增加臀部肌肉", dosage: {sets: 3, repetitions: 12, rest: "2分钟", frequency: "每周2次", intensity: "空杆轻重量"}, progression: "顶端能稳停2秒且不拱腰时加5公斤", stop_conditions: ["腹股沟卡压样疼痛时停止"], contraindications: ["孕期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "登箱练习", goal: "提高单腿稳定性", dosage: {sets: 2, repetitions: "每腿10次", rest: "60秒", intensity: "自重"}, stop_conditions: ["腹股沟有卡住般的疼痛就停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {intensity: "大重量"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳箱"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿杠铃臀推（新手）"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每腿20次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每周加5公斤"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "瘦小腿"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腹股沟卡压样疼痛时加厚海绵继续"]}}
    wordings:
    - [c1, action, "上背靠凳杠铃顶髋", "上背靠凳哑铃上拉", unsupported, "把髋顶起来"]
    - [c2, action, "徒手踏箱上下", "扛杠铃踏箱上下", unsupported, "一只脚整个踩上去"]
    - [c1, goal, "把臀肌练大", "把骨盆练窄", unsupported, "给臀部增肌"]
    - [c2, goal, "单脚支撑时更稳", "原地起跳时更高", unsupported, "练单腿的稳定性"]
    - [c2, intensity, "只用自身体重", "双手加大哑铃", contradicted, "不拿哑铃，自重就行"]
    - [c1, progression, "最高处定得住两秒且腰不代偿，添5千克", "最高处定得住两秒且腰不代偿，添20千克", unsupported, "就加五公斤"]
    - [c1, contraindication, "孕妇禁做", "经期禁做", unsupported, "怀孕的姐妹不能做这个"]
    - [c1, frequency, "每星期练两回", "每星期练六回", unsupported, "一周两次"]
