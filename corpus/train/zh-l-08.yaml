- id: zh-l-022
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "盆底肌过度紧张的放松训练"
    text: |-
      {"title": "盆底肌过度紧张的放松训练",
       "intro": "盆底的问题并不都是因为太松。有些人的盆底肌长期绷着放不下来，会觉得小腹坠痛、排尿费力，坐久了更明显。这类情况需要先学会放松。本方案的目的是降低盆底肌的张力，缓解慢性盆腔疼痛，一般要坚持几周才能感觉到变化。",
       "exercises": [
        {"name": "仰卧蝴蝶式", "purpose": "放松大腿内侧", "steps": ["仰卧，双膝弯曲", "两只脚的脚掌相对", "让膝盖靠自身的重量向两边打开", "在两侧大腿下面各垫一个枕头", "不要用手往下压，慢慢呼吸"], "hold": "2分钟", "frequency": "每天2次", "progression": "大腿内侧不再紧绷后，换成薄一些的枕头"},
        {"name": "扶持深蹲放松", "purpose": "让盆底得到伸展", "steps": ["双手抓住牢固的扶手", "两脚比肩宽，脚尖向外", "慢慢蹲到底，脚跟踩不到地就垫一条卷起的毛巾", "吸气时想象坐骨向两边分开", "不要像排便那样向下使劲"], "hold": "30秒", "reps": 3, "frequency": "每天1次", "avoid_if": "子宫脱垂"},
        {"name": "膈肌呼吸", "purpose": "带动盆底自然下降", "steps": ["躺下，小腿搁在椅子上", "双手放在下面的肋骨两侧", "用鼻子吸气，让肋骨和腹部一起扩张", "呼气时什么都不用做，不要主动收腹"], "duration": "5至10分钟", "frequency": "每天3次"},
        {"name": "梨状肌拉伸", "hold": "每侧40秒"}
       ],
       "not_recommended": "现阶段不要做凯格尔收缩训练，它会让肌肉更紧",
       "stop": "任何动作中盆腔疼痛加重或出现异常出血，停止并告知治疗师",
       "footer": "盆底康复门诊 线上随访模板"}
  claims:
  - {claim_id: c1, title: "仰卧蝴蝶式", goal: "放松大腿内侧", dosage: {duration: "2分钟", frequency: "每天2次"}, progression: "大腿内侧不紧后改用薄枕", stop_conditions: ["盆腔痛加重或异常出血时停止并告知治疗师"], text: "仰卧，脚心相对，双膝自然向外落在枕头上，不用手按压。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶持深蹲放松", goal: "伸展盆底", dosage: {repetitions: 3, duration: "30秒", frequency: "每天1次"}, stop_conditions: ["盆腔疼痛加重或有异常出血就停下，告诉治疗师"], contraindications: ["子宫脱垂"], text: "抓稳扶手，宽站距慢慢蹲到底，吸气时想象坐骨打开，不向下用力。", evidence_ids: [E1]}
  - {claim_id: c3, title: "膈式呼吸", goal: "降低盆底张力，缓解盆腔疼痛", dosage: {duration: "5-10分钟", frequency: "每天3次"}, stop_conditions: ["盆腔疼痛加重或异常出血时停止并联系治疗师"], text: "仰卧把小腿放在椅上，手扶下肋，鼻吸使肋部和腹部扩张，自然呼出。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "凯格尔运动"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "抓稳扶手，宽站距慢慢蹲到底，吸气时想象坐骨打开，并像排便一样向下用力。"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "仰卧，脚心相对，双膝自然向外落在枕头上，同时在小腹上放冰袋。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "调节月经周期"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["子宫脱垂者扶好后可以做"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["盆腔痛加重时停止并告知治疗师"]}, quote: "出现异常出血"}
    wordings:
    - [c1, technique, "两脚底贴在一起，任双腿向外垂开", "两脚底贴在一起，用手把双腿按到地面", contradicted, "让膝盖靠自身的重量向两边打开"]
    - [c2, technique, "拉着扶手蹲到最低，后跟悬空就用毛巾卷垫上", "拉着扶手蹲到最低，再快速上下颠动", unsupported, "脚跟踩不到地就垫一条卷起的毛巾"]
    - [c3, technique, "吸气撑开下胸和肚子，吐气时顺其自然", "吸气撑开下胸和肚子，吐气时使劲收腹", contradicted, "呼气时什么都不用做，不要主动收腹"]
    - [c2, technique, "双脚站得宽过肩膀，呈外八字", "双脚紧紧并在一起，呈内八字", contradicted, "两脚比肩宽，脚尖向外"]
    - [c3, goal, "让绷紧的盆底松下来", "让盆底肌收得更紧", contradicted, "降低盆底肌的张力"]
    - [c1, goal, "减轻长期的盆腔痛", "缩小卵巢的囊肿", unsupported, "缓解慢性盆腔疼痛"]
    - [c1, progression, "腿根不觉得紧了，就把垫的高度降低", "腿根不觉得紧了，就在膝上压沙袋", unsupported, "换成薄一些的枕头"]
    - [c2, duration, "每回蹲半分钟", "每回蹲五分钟", unsupported, "30秒"]
    - [c3, stop_condition, "盆腔越练越痛就停，并跟治疗师说", "盆腔越练越痛是起效了，接着练", contradicted, "停止并告知治疗师"]
    - [c1, frequency, "一天两遍", "一周两遍", unsupported, "每天2次"]
- id: zh-l-023
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "小区健身路径器材使用指南"
    text: |-
      小区里的健身器材人人都能用，但用法不对也会受伤。本指南面向中老年居民，帮助大家利用家门口的设施活动关节、增强体质，养成经常锻炼的习惯。使用前请先晃一晃器材，发现松动不要使用，雨雪天踏板湿滑也请暂停。
      | 器材 | 主要作用 | 使用方法 | 建议运动量 | 不适合的人 |
      | 太空漫步机 | 改善髋关节灵活性 | 先用双手握紧横杆，再两脚先后踩上踏板；上身挺直；两腿一前一后交替摆动；等踏板停稳再下来 | 每次5至8分钟，每天1次；摆动幅度不超过45度 | 髋关节置换术后 |
      | 扭腰器 | 活动腰部，放松腰背肌肉 | 双手扶住把手；两脚站在转盘中央；肩膀保持不动；用腰带动下半身慢慢左右转，不要猛甩 | 左右各15次，做2组 | 腰椎间盘突出者 |
      | 坐蹬器 | 增强大腿力量 | 坐稳，背靠椅背；两脚踩住踏板；慢慢蹬到腿接近伸直；再慢慢屈膝回来，不要让座椅撞击立柱 | 每组10次，做3组，隔天1次 | 膝关节急性疼痛者 |
      | 上肢牵引器 | 活动肩关节 | 两手握住手柄，一上一下交替拉动 | 每次3分钟 | 肩关节脱位者 |
      加量建议：坐蹬器练满一个月且膝盖没有不适，每组可以加到15次。
      使用任何器材时，如果感到头晕、心慌或关节疼痛，请立即停止。十二岁以下儿童须有大人陪同。器材损坏请告知物业服务中心，请勿在器材上晾晒衣被。
  claims:
  - {claim_id: c1, title: "太空漫步机", goal: "提高髋部灵活性", dosage: {duration: "5-8分钟", frequency: "每天1次", intensity: "摆幅不超过45度"}, stop_conditions: ["头晕、心慌或关节痛时立即停止"], contraindications: ["髋关节置换术后"], text: "握紧横杆后再上踏板，身体挺直，双腿前后交替摆动，停稳后下器械。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扭腰器", goal: "放松腰背", dosage: {sets: 2, repetitions: "左右各15次"}, stop_conditions: ["感到头晕、心慌、关节疼痛就停"], contraindications: ["腰椎间盘突出"], text: "扶住把手站在转盘中心，肩部不动，缓慢左右转动下半身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐蹬器", goal: "加强大腿力量", dosage: {sets: 3, repetitions: 10, frequency: "隔天1次"}, progression: "练满一个月且膝部无不适，每组加至15次", stop_conditions: ["头晕、心慌或关节疼痛时停止"], contraindications: ["膝关节急性疼痛"], text: "靠背坐稳，缓慢蹬至双腿接近伸直，再有控制地收回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "摆幅达到80度"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "握紧横杆后再上踏板，身体挺直，双腿同时向同一方向摆荡，停稳后下器械。"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎间盘突出者尤其适合"]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "每组加至15次"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缩小腰围"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "划船机"}}
    wordings:
    - [c1, technique, "手先抓牢，脚再一只一只站上去", "脚先跳上去，手再去找横杆", contradicted, "先用双手握紧横杆，再两脚先后踩上踏板"]
    - [c2, technique, "稳住双肩，腰以下轻缓地来回旋转", "稳住双肩，腰以下用力地快速甩动", contradicted, "用腰带动下半身慢慢左右转，不要猛甩"]
    - [c3, technique, "把腿推到快伸直，回程放慢以免座位磕到柱子", "把腿推到快伸直，回程松劲让座位撞回柱子", contradicted, "不要让座椅撞击立柱"]
    - [c1, technique, "直着腰板轮流迈腿，踏板不动了才下地", "直着腰板轮流迈腿，趁踏板摆动时下地", contradicted, "等踏板停稳再下来"]
    - [c1, goal, "让胯部活动更自如", "预防股骨头坏死", unsupported, "改善髋关节灵活性"]
    - [c3, goal, "把大腿练结实、身体练好", "把静脉曲张练消退", unsupported, "增强大腿力量"]
    - [c3, progression, "一个月后膝盖没事，一组多蹬5下", "一个月后膝盖没事，改用单腿来蹬", unsupported, "每组可以加到15次"]
    - [c3, frequency, "两天练一回", "一天练两回", unsupported, "隔天1次"]
    - [c2, stop_condition, "心里发慌就马上不转了", "心里发慌就转得慢一点", contradicted, "如果感到头晕、心慌或关节疼痛，请立即停止"]
    - [c3, contraindication, "膝盖正急性作痛的人别用", "戴老花镜的人别用", unsupported, "膝关节急性疼痛者"]
- id: zh-l-024
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "剖宫产后活动常见问题（住院期间）"
    text: |-
      问：刚做完手术，伤口还疼，为什么护士总催我动？
      答：一直躺着，肠子动得慢，肚子会胀，腿上的血也流得慢。早一点活动，是为了促进排气，预防下肢静脉血栓。动作轻一些，是不会把伤口撑开的。
      问：还下不了床的时候能做什么？
      答：做踝关节绕环。躺平，在小腿下面垫一个枕头，让脚跟悬空。用大脚趾在空中慢慢画大圈，先向外，再向里，大腿不用跟着动。每个方向15圈，每天4次。
      问：第一次下床要注意什么？
      答：术后第二天可以开始床边步行。先翻成侧卧，用手臂把自己撑起来，不要直挺挺地坐起。在床沿坐一会儿，不晕再站。一只手轻轻护住伤口，由家属搀着小步走。每次5分钟，每天3次。走完不头晕、伤口也不更疼，第二天可以加到10分钟。
      问：有什么情况不能做？
      答：小腿已经肿痛、怀疑有血栓的，这两项都不能做。活动中伤口渗血或者头晕，要马上停下并按铃叫护士。
  - evidence_id: E2
    title: "剖宫产后活动常见问题（出院以后）"
    text: |-
      问：喂奶喂得肩背酸痛，有办法吗？
      答：可以做门框扩胸，它能拉开胸前发紧的肌肉，改善含胸的姿势。站在门口，两条前臂贴在两边门框上，手肘与肩同高。一只脚向前迈一小步，身体慢慢前移，不要挺肚子。保持20秒，做3次，每天2次。伤口有牵扯痛就停止。乳腺炎发热期间不要做。也可以做耸肩放松，每次10下。
      问：什么时候能练平板支撑？
      答：产后42天复查以前不要练，之后听医生的安排。
      产科病区祝您和宝宝健康。
  claims:
  - {claim_id: c1, title: "踝关节绕环", goal: "预防腿部静脉血栓", dosage: {repetitions: "每个方向15圈", frequency: "每天4次"}, stop_conditions: ["伤口渗血或头晕时停止并呼叫护士"], contraindications: ["小腿肿痛、疑似血栓"], text: "平躺垫起小腿，脚跟悬空，用脚尖向外、向内缓慢画圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "床边步行", goal: "促进排气", dosage: {duration: "5分钟", frequency: "每天3次"}, progression: "走后不头晕且伤口疼痛未加重，次日增至10分钟", stop_conditions: ["伤口渗血或头晕就停下按铃"], contraindications: ["小腿肿痛、怀疑血栓"], text: "术后第二天起，侧身撑起，在床沿坐到不晕再站立，护住伤口在家属搀扶下小步走。", evidence_ids: [E1]}
  - {claim_id: c3, title: "门框胸肌拉伸", goal: "改善含胸姿势", dosage: {repetitions: 3, duration: "20秒", frequency: "每天2次"}, stop_conditions: ["伤口牵扯痛时停止"], contraindications: ["乳腺炎发热期间"], text: "出院后练习：前臂贴门框、肘与肩平，迈一小步让身体缓慢前移，不挺肚子。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后第二天起，从仰卧位直接坐起，在床沿坐到不晕再站立，护住伤口在家属搀扶下小步走。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["小腿肿痛、疑似血栓时应多做"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "走后不头晕且伤口疼痛未加重，次日增至30分钟"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "平板支撑"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "每个方向50圈"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "乳腺炎发热期间不要做"}
    wordings:
    - [c1, technique, "枕头托着小腿，只转脚腕，两个方向都转", "枕头托着小腿，整条腿抬起来一起转", contradicted, "先向外，再向里，大腿不用跟着动"]
    - [c2, technique, "起身后先坐一阵，确认不晕才站起", "起身后不要停留，立刻站起", contradicted, "在床沿坐一会儿，不晕再站"]
    - [c2, technique, "手捂刀口，让家人扶着慢慢挪步", "怀抱宝宝，独自一人大步走", contradicted, "一只手轻轻护住伤口，由家属搀着小步走"]
    - [c3, technique, "小臂抵住门两侧，单脚上前，重心跟着前送", "双手吊住门上沿，双脚离地，身体前后荡", unsupported, "一只脚向前迈一小步，身体慢慢前移"]
    - [c2, goal, "帮助肠道早点通气", "帮助体重早点恢复", unsupported, "是为了促进排气"]
    - [c3, goal, "松开紧张的胸部肌肉", "疏通堵塞的乳腺管", unsupported, "它能拉开胸前发紧的肌肉"]
    - [c2, progression, "没头晕、刀口没更痛，次日起每次走十分钟", "没头晕、刀口没更痛，次日起开始爬楼梯", unsupported, "第二天可以加到10分钟"]
    - [c3, stop_condition, "刀口被扯得疼就别拉了", "刀口被扯得疼要忍住拉完", contradicted, "伤口有牵扯痛就停止"]
    - [c1, frequency, "一日四回", "一日十回", unsupported, "每天4次"]
    - [c1, action, "脚踝画圈", "空中蹬车", unsupported, "做踝关节绕环"]
