- id: zh-k-013
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "抬手肩膀疼 肩袖训练入门 字幕"
    text: |-
      你是不是胳膊抬到一半疼 再往上反而不疼了 这种情况很多跟肩袖有关系 肩袖就是包在肩膀上的四块小肌肉 今天带大家把它练结实 让你晾衣服拿东西的时候没那么疼 先讲清楚 摔了一跤以后胳膊完全抬不起来的 不要练 去医院
      动作一 侧卧外旋 疼的那边朝上侧躺着 胳膊肘弯九十度 肘和腰中间夹块毛巾 手里拿个一公斤的小哑铃 以手肘为轴把小臂往天花板转 然后慢慢放回肚子前面 身体别跟着往后倒 十二个一组 三组 中间歇一分钟 它主要练冈下肌 什么时候加重量呢 三组做完第二天也不疼 就加半公斤
      动作二 肩胛面上举 站好 胳膊不是正前方也不是正侧面 是斜前方三十度 大拇指朝上 慢慢抬到肩膀的高度就停 再慢慢放 空手做就行 十个一组 两组 这个练冈上肌 有的教程让你大拇指朝下做倒罐子 那个容易夹到 不要做
      动作三 靠墙等长内旋 站在门框边上 屈肘 手心贴住门框往里推 门框不动你也不动 用一半的力 推八秒 做五次
      最后可以加个交叉抱臂拉伸三十秒 再来十五个弹力带划船
      频率都是一周三次 别天天练 有一点酸没关系 出现尖锐的疼就必须停 好 我是小周 下课
  claims:
  - {claim_id: c1, title: "侧卧肩外旋", goal: "强化冈下肌", dosage: {sets: 3, repetitions: 12, intensity: "1公斤", rest: "60秒", frequency: "每周3次"}, progression: "完成三组且次日无痛时增加0.5公斤", stop_conditions: ["出现锐痛必须停止"], contraindications: ["跌倒后手臂完全无法抬起者勿练，应就医"], text: "患侧朝上侧卧，屈肘90度并夹住毛巾，前臂向上旋转后缓慢放回，躯干不后倒。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肩胛平面上举", goal: "锻炼冈上肌，减轻抬手疼痛", dosage: {sets: 2, repetitions: 10, frequency: "每周3次"}, stop_conditions: ["尖锐疼痛时停止"], contraindications: ["摔伤后完全抬不起手臂者应去医院"], text: "徒手站立，拇指向上，沿斜前方30度缓慢抬臂至肩高后放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "肩等长内旋", goal: "增强肩袖", dosage: {repetitions: 5, duration: "8秒", intensity: "约50%力量"}, stop_conditions: ["有锐痛即停"], contraindications: ["摔倒后手臂完全不能上抬者需就医"], text: "屈肘站在门框旁，掌心向内推门框，身体和手臂保持不动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "徒手站立，拇指向上，沿斜前方30度缓慢抬臂至头顶后放下。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "患侧朝下侧卧，屈肘90度并夹住毛巾，前臂向上旋转后缓慢放回，躯干不后倒。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒罐子上举"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "肩等长外展"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "完成三组且次日无痛时增加2公斤"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现尖锐的疼就必须停"}
    wordings:
    - [c1, technique, "肘部固定在腰侧，把哑铃转向上方再缓缓落到腹前", "肘部抬离腰侧，把哑铃推向上方再缓缓落到脑后", contradicted, "以手肘为轴把小臂往天花板转"]
    - [c2, technique, "竖起拇指，手臂朝斜前方升到平肩便落下", "倒转拇指，手臂朝斜前方升到平肩便落下", contradicted, "大拇指朝上 慢慢抬到肩膀的高度就停"]
    - [c3, technique, "弯着胳膊用手掌抵门框向内使劲，但不产生移动", "弯着胳膊用手背抵门框向外使劲，但不产生移动", contradicted, "手心贴住门框往里推"]
    - [c1, technique, "痛肩在上侧躺，弯肘把毛巾压在身侧", "痛肩在上侧躺，同时把上面的腿抬高", unsupported, "肘和腰中间夹块毛巾"]
    - [c2, goal, "使日常举手取物时疼得轻些", "使肩峰下的骨刺逐渐消失", unsupported, "让你晾衣服拿东西的时候没那么疼"]
    - [c3, goal, "把肩袖肌群练得更强", "把胸部线条练得更美", unsupported, "今天带大家把它练结实"]
    - [c1, progression, "练满三组隔天也没痛，再添500克", "练满三组即使隔天痛，也添500克", contradicted, "三组做完第二天也不疼 就加半公斤"]
    - [c3, intensity, "五成力", "十成力", unsupported, "用一半的力"]
    - [c2, stop_condition, "一有刀割样的锐痛就终止", "有刀割样的锐痛也要忍住", contradicted, "出现尖锐的疼就必须停"]
    - [c1, action, "侧躺哑铃外旋", "侧躺哑铃飞鸟", unsupported, "侧卧外旋"]
- id: zh-k-014
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "体态库：骨盆后倾"
    text: |-
      {"主题":"骨盆后倾与平背",
      "说明":"喜欢瘫坐在沙发或半躺在办公椅上的人，大腿后侧容易变紧，腰部正常的弧度变小，臀部看起来扁平。本方案用于恢复腰椎的自然曲度，减轻坐位时的腰骶不适。",
      "动作":[
      {"名称":"仰卧毛巾腘绳肌拉伸","步骤":["平躺，一条腿伸直放在床上","把长毛巾绕过另一只脚的脚底","双手拉毛巾，把这条腿慢慢抬高","膝盖可以微微弯曲，臀部不要离开床面","大腿后侧感到紧就停住"],"目的":"改善大腿后侧柔韧性","剂量":"每侧40秒，2组","禁忌":"坐骨神经痛发作期"},
      {"名称":"坐姿骨盆前后摆动","步骤":["坐在硬椅子的前半部分，双脚着地","双手叉腰","吸气时骨盆向前转，腰部出现小弧度","呼气时骨盆向后转","肩膀的位置尽量不变"],"目的":"学会控制骨盆位置","剂量":"15次","进阶":"在椅子上做熟练以后，改坐瑜伽球"},
      {"名称":"坐姿抬膝","步骤":["坐直，双手扶住椅子两侧","把一侧膝盖向上提，使脚离地约十厘米","上身不要后仰","慢慢放下后换腿"],"目的":"加强髂腰肌","剂量":"两腿合计24次"},
      {"名称":"狮身人面式","剂量":"保持20秒，3次"},
      {"名称":"鸟狗式","剂量":"每侧8次"}],
      "频率":"所有动作每周5天",
      "警示":"腰痛加剧或腿脚发麻时停止练习",
      "版本":"2.1"}
  claims:
  - {claim_id: c1, title: "仰卧腘绳肌拉伸", goal: "提高大腿后侧柔韧性", dosage: {sets: 2, duration: "每侧40秒", frequency: "每周5天"}, stop_conditions: ["腰痛加剧", "腿脚发麻"], contraindications: ["坐骨神经痛发作期"], text: "仰卧，用毛巾套住脚底将腿缓慢拉高，至大腿后侧发紧时保持，臀部不离床。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位骨盆前后倾", goal: "提升骨盆控制，恢复腰椎曲度", dosage: {repetitions: 15, frequency: "每周5天"}, progression: "熟练后改在瑜伽球上进行", stop_conditions: ["腰痛加重或下肢发麻时停止"], text: "坐于椅子前部，双手叉腰，吸气骨盆前转、呼气后转，肩部尽量不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿提膝", goal: "强化髂腰肌", dosage: {repetitions: "双腿共24次"}, stop_conditions: ["腰更痛或腿脚麻即停"], text: "坐直扶椅，交替提膝使脚离地约10厘米，躯干不后仰。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每条腿24次"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐于椅子前部，双手叉腰，呼气骨盆前转、吸气后转，肩部尽量不动。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "仰卧梨状肌拉伸"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["坐骨神经痛发作时更应多做"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后在脚踝加1公斤沙袋"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缓解痛经和漏尿"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧20秒"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰痛加重时停止"]}, quote: "腿脚发麻时停止练习"}
    wordings:
    - [c1, technique, "借毛巾把一条腿徐徐提起，膝部允许略屈", "借毛巾把一条腿徐徐提起，膝部必须锁死", contradicted, "膝盖可以微微弯曲"]
    - [c2, technique, "手扶腰间，跟着呼吸让骨盆来回滚动，双肩留在原处", "手扶腰间，跟着呼吸让骨盆来回滚动，双肩大幅摇摆", contradicted, "肩膀的位置尽量不变"]
    - [c3, technique, "抓稳椅边，抬起一条腿的膝盖，缓缓落下再换边", "抓稳椅边，同时抬起两边的膝盖，向前蹬直再落下", unsupported, "慢慢放下后换腿"]
    - [c2, technique, "选一把硬椅坐在靠前的位置，两脚踩地", "选一张软沙发坐在靠后的位置，两脚悬空", contradicted, "坐在硬椅子的前半部分，双脚着地"]
    - [c2, goal, "找回腰部应有的弧度", "缩小产后变宽的胯部", unsupported, "恢复腰椎的自然曲度"]
    - [c1, goal, "松开紧绷的腿后肌群", "松开紧绷的腿内侧肌群", unsupported, "改善大腿后侧柔韧性"]
    - [c2, progression, "椅上动作掌握后，换到健身球上练", "椅上动作掌握后，换到平衡板上站着练", unsupported, "在椅子上做熟练以后，改坐瑜伽球"]
    - [c3, repetitions, "左右加起来24下", "左右加起来60下", unsupported, "两腿合计24次"]
    - [c1, frequency, "一周练五日", "一周练两日", unsupported, "所有动作每周5天"]
    - [c1, contraindication, "坐骨神经正疼着的时候不做", "膝关节做过置换的人不做", unsupported, "坐骨神经痛发作期"]
- id: zh-k-015
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "写了八年代码，我是怎么对付下午头痛的"
    text: |-
      每天下午三四点，后脑勺就像被箍住一样，这毛病跟了我好几年。后来康复师告诉我，这和我探着头看屏幕有关，脑袋下面那几块小肌肉一直绷着。她教的这套练习是为了减少这种颈源性头痛，我整理出来，推荐给同样伏案的你。
      先是网球枕下放松。把两个网球塞进一只袜子里扎紧。仰面躺下，把球垫在后脑勺下缘的凹陷处，一边一个。让头的重量自然落上去，不用额外往下压。然后做很小幅度的点头。每次2分钟，睡前做一次，最长不要超过5分钟。正在吃抗凝药的人不要做。
      再是靠墙站。脚跟离墙五厘米左右，屁股和肩胛骨贴墙。下巴微收，头顶往上长。后脑勺碰不到墙就垫一块折好的毛巾，不要仰头去够。每次站3分钟，一天两次，用来找回头在肩膀正上方的感觉。等不垫毛巾也能轻松贴墙，再延长到5分钟。
      第三个是腹式呼吸。一手放胸口，一手放肚子。用鼻子吸气，让肚子鼓起来，胸口那只手尽量不动，再用嘴慢慢呼出去。每次10个呼吸。它能让脖子上帮忙吸气的肌肉歇一歇。
      我偶尔也做耸肩，一次12个。同事办了卡去玩空中瑜伽，效果如何我不清楚。
      康复师反复交代：不管练哪个，头痛突然加剧或者看东西重影，立刻停下并去急诊。
      阅读 4821 ｜ 转载请注明出处
  claims:
  - {claim_id: c1, title: "枕下肌网球放松", goal: "减少颈源性头痛", dosage: {duration: "2分钟", frequency: "每晚睡前1次"}, stop_conditions: ["头痛骤然加剧或视物重影时立即停止并去急诊"], contraindications: ["服用抗凝药者"], text: "将两个网球装入袜子，仰卧垫在后脑下缘，靠头部自重压住并小幅点头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "贴墙站立", goal: "建立头部位于肩上方的姿势感", dosage: {duration: "3分钟", frequency: "每天2次"}, progression: "不垫毛巾也能轻松贴墙后延长到5分钟", stop_conditions: ["头痛突然加重或复视，立即停止并急诊就医"], text: "臀部和肩胛贴墙，微收下巴、头顶上提；后脑够不到墙时垫毛巾，不要仰头。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腹式呼吸", goal: "放松颈部辅助呼吸肌", dosage: {repetitions: 10}, stop_conditions: ["头痛突然加剧或看东西重影时停下去急诊"], text: "双手分放胸腹，鼻吸鼓腹，胸部尽量不动，再经口缓慢呼气。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "臀部和肩胛贴墙，微收下巴、头顶上提；后脑够不到墙时向后仰头，直到碰到墙面。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "双手分放胸腹，鼻吸鼓腹，屏气并收紧盆底肌，再经口缓慢呼气。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "空中瑜伽"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头痛突然加重或复视时在家休息即可，不必就医"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "正在吃抗凝药的人不要做"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿贴墙站立"}}
    wordings:
    - [c1, technique, "躺着把头枕在两只球上，不另外使劲，微微颔首", "躺着把头枕在两只球上，用手使劲下按，大幅摇头", contradicted, "让头的重量自然落上去，不用额外往下压"]
    - [c2, technique, "脚稍离墙，臀和上背靠住墙面，含下巴向上拔高", "脚稍离墙，臀和上背靠住墙面，两膝间夹紧书本", unsupported, "屁股和肩胛骨贴墙。下巴微收，头顶往上长"]
    - [c3, technique, "鼻子进气时腹部隆起，然后从嘴里缓缓吐尽", "鼻子进气时腹部内收，然后从嘴里缓缓吐尽", contradicted, "用鼻子吸气，让肚子鼓起来"]
    - [c1, technique, "用袜子兜住两只网球，放到枕骨下方两侧的窝里", "用袜子兜住两只网球，放到喉结旁边两侧的窝里", contradicted, "把球垫在后脑勺下缘的凹陷处"]
    - [c1, goal, "让脖子引起的头痛少发作", "让鼻炎引起的头痛少发作", unsupported, "减少这种颈源性头痛"]
    - [c3, goal, "减轻颈部肌肉参与吸气的负担", "减轻饭后胃酸反流的症状", unsupported, "让脖子上帮忙吸气的肌肉歇一歇"]
    - [c2, progression, "后脑不靠毛巾就能贴上墙时，加到五分钟", "后脑不靠毛巾就能贴上墙时，加到半小时", unsupported, "再延长到5分钟"]
    - [c3, action, "膈式呼吸", "胸式呼吸", unsupported, "第三个是腹式呼吸"]
    - [c2, duration, "一回站180秒", "一回站600秒", unsupported, "每次站3分钟"]
    - [c1, contraindication, "抗凝治疗期间避免", "抗凝治疗期间无妨", contradicted, "正在吃抗凝药的人不要做"]
