- id: zh-j-004
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知识条目：足底筋膜炎自我锻炼"
    text: |-
      【条目编号】足踝-031
      【疾病简介】足底筋膜是从脚跟连到脚趾的一层厚厚的组织。站得太久、体重增加或者突然加大运动量都可能让它受不了，典型的表现是早晨下床头几步脚跟特别疼。
      【锻炼目的】缓解晨起足跟疼痛，改善小腿和足底的柔韧性，增强支撑足弓的小肌肉。
      【动作一】足底筋膜牵伸
      【步骤】坐在椅子上，把疼的那只脚搭到另一条腿的膝盖上。一只手托住脚跟，另一只手握住五个脚趾。把脚趾朝小腿前面的方向慢慢扳，直到脚心绷紧。停住不动，不要一下一下地弹。
      【用量】每次保持15秒，重复6次，每天3回。
      【动作二】推墙小腿拉伸
      【步骤】面对墙站立，两手撑在墙上。患侧腿向后退一大步，脚尖正对墙面。后腿膝盖伸直，脚跟始终踩住地面。弯曲前腿，让身体前移，直到小腿肚有牵拉感。
      【用量】每次保持30秒，重复3次，每天2回。
      【动作三】抓毛巾
      【步骤】光脚坐好，把毛巾平铺在地板上。脚跟不动，用脚趾把毛巾一点一点抓向自己。抓完以后铺平再来。
      【用量】5遍，每天1回。
      【进阶】抓毛巾感觉轻松后，在毛巾远端放一本书。
      【其他可选】脚底滚球2分钟。
      【禁忌】足底有破溃伤口，或已确诊跟骨应力性骨折者，不做上述动作。
      【停止指征】脚底出现撕裂样疼痛或脚趾发麻时停止。
      【维护】康复科知识库小组
  claims:
  - {claim_id: c1, title: "足底筋膜拉伸", goal: "减轻早晨脚跟痛", dosage: {repetitions: 6, duration: "保持15秒", frequency: "每天3次"}, stop_conditions: ["足底撕裂样痛或脚趾麻木时停止"], contraindications: ["足底破溃", "跟骨应力性骨折"], text: "坐位将患脚搭在对侧膝上，托住脚跟，把脚趾缓慢扳向小腿前方至脚心绷紧，静止保持。", evidence_ids: [E1]}
  - {claim_id: c2, title: "推墙小腿拉伸", goal: "改善小腿柔韧性", dosage: {repetitions: 3, duration: "30秒", frequency: "每天2次"}, stop_conditions: ["脚底撕裂样疼痛", "脚趾发麻"], contraindications: ["足底有破溃或跟骨应力性骨折者不做"], text: "双手撑墙，患腿在后伸直且脚跟踩地，屈前腿使身体前移，感到小腿后侧牵拉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "足趾抓毛巾", goal: "强化足弓小肌肉", dosage: {repetitions: 5, frequency: "每天1次"}, progression: "觉得轻松后在毛巾远端压一本书", stop_conditions: ["出现足底撕裂样痛或趾麻即停"], contraindications: ["足底破溃伤口", "确诊跟骨应力性骨折"], text: "赤脚坐着，脚跟固定，用脚趾把平铺的毛巾逐渐抓过来，再铺平重复。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双手撑墙，患腿在后伸直且脚跟抬起，屈前腿使身体前移，感到小腿后侧牵拉。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除跟骨骨刺"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后改在台阶边缘悬空脚跟拉伸"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足底破溃", "跟骨应力性骨折者也可以做"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["脚底撕裂样疼痛"]}, quote: "脚趾发麻时停止"}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "赤脚坐着，脚跟固定，用脚趾把平铺的毛巾逐渐抓过来，再用木槌敲打脚跟。"}}
    wordings:
    - [c1, technique, "跷起患脚，用手把脚趾往上掰到足心发紧", "跷起患脚，用手把脚趾往下压到脚背发紧", contradicted, "把脚趾朝小腿前面的方向慢慢扳"]
    - [c1, technique, "足底绷起来之后稳稳停在那里", "足底绷起来之后有节奏地弹压", contradicted, "停住不动，不要一下一下地弹"]
    - [c2, technique, "扶墙站成弓步，痛脚在后，足尖朝墙", "扶墙站成弓步，痛脚在前，足尖朝墙", contradicted, "患侧腿向后退一大步，脚尖正对墙面"]
    - [c3, technique, "脱掉鞋袜坐下，靠蜷脚趾把地上的毛巾收拢", "穿好鞋袜站着，靠蜷脚趾把地上的毛巾收拢", contradicted, "用脚趾把毛巾一点一点抓向自己"]
    - [c1, goal, "让起床时的足跟痛轻一些", "让夜里的小腿抽筋少一些", unsupported, "缓解晨起足跟疼痛"]
    - [c3, goal, "锻炼撑起足弓的肌肉", "矫正向外偏斜的拇趾", unsupported, "增强支撑足弓的小肌肉"]
    - [c3, progression, "不再费力时，往毛巾那头放本书增加阻力", "仍很费力时，往毛巾那头放桶水增加阻力", unsupported, "在毛巾远端放一本书"]
    - [c2, frequency, "一天拉两回", "一天拉六回", unsupported, "重复3次，每天2回"]
    - [c1, stop_condition, "脚趾麻了就不要继续", "脚趾麻了揉一揉再继续", contradicted, "脚趾发麻时停止"]
    - [c3, contraindication, "脚底皮肤破了的人别练", "患有高血压的人别练", unsupported, "足底有破溃伤口"]
- id: zh-j-005
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "髋关节置换术后常见问题"
    text: |-
      问：我妈妈做了后外侧入路的全髋置换，现在第三周，在家还需要练吗？
      答：需要。手术解决的是关节的问题，周围的肌肉还得靠自己练回来。坚持锻炼可以增强髋部肌肉力量，减少走路时的跛行，踝泵还能促进下肢血液回流。
      问：具体练什么？
      答：第一个是站立位髋外展。双手扶住厨房台面这样稳当的地方，上身站直。手术侧的腿保持伸直，脚尖朝前，向身体侧面慢慢抬开一点，再慢慢放回来。身体不要往对侧歪，放回时腿也不要越过身体中线。每组10次，做2组，每天2次。满6周并且经医生复查同意后，可以在脚踝套上弹力带。
      第二个是夹臀。平躺，两腿略微分开，把两边屁股的肌肉用力往中间收紧，臀部不用抬离床面。数5秒再放松，做15次，每天3次。
      第三个是踝泵，清醒时每小时做20次。
      体力好的老人还可以加上站立位向后伸腿8次，以及扶助行器室内步行10分钟。
      问：有哪些动作不能做？
      答：三个月内屈髋不能超过90度，不要跷二郎腿，不要坐矮板凳，也不要做抱膝贴胸。
      问：什么情况下要停？
      答：不论做哪个动作，只要髋部突然剧痛，或者发现手术的腿变短了，就要立即停止并去急诊，这可能是脱位。已经查出下肢深静脉血栓的，以上动作都先不要做。
      本回答仅供参考　已有1286人觉得有帮助
  claims:
  - {claim_id: c1, title: "站姿髋外展", goal: "增强髋部肌力，减轻跛行", dosage: {sets: 2, repetitions: 10, frequency: "每天2次"}, progression: "术后满6周且医生复查同意后，脚踝加弹力带", stop_conditions: ["髋部突发剧痛或术侧腿变短，立即停止并去急诊"], contraindications: ["下肢深静脉血栓"], text: "扶稳台面站直，术侧腿伸直、脚尖向前，缓慢向侧方抬起再放回，不越过中线。三个月内屈髋不超过90度。", evidence_ids: [E1]}
  - {claim_id: c2, title: "臀肌等长收缩", goal: "增强髋周肌肉", dosage: {repetitions: 15, duration: "5秒", frequency: "每天3次"}, stop_conditions: ["髋部突然剧痛或患腿变短时停止并急诊就医"], contraindications: ["已查出下肢深静脉血栓者不做"], text: "仰卧，双腿稍分开，用力收紧两侧臀肌后放松，臀部留在床面。", evidence_ids: [E1]}
  - {claim_id: c3, title: "踝泵", goal: "促进腿部血液回流", dosage: {repetitions: 20, frequency: "清醒时每小时1次"}, stop_conditions: ["髋部突然剧痛或腿变短应立即停止并去急诊"], contraindications: ["下肢深静脉血栓患者"], text: "脚尖向上勾起，再向下绷直，交替进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "术后满6周自行在脚踝加弹力带"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "扶稳台面站直，术侧腿伸直、脚尖向前，缓慢向侧方抬起再放回，并交叉到健腿前方。三个月内屈髋不超过90度。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "抱膝贴胸"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髋部突然剧痛或患腿变短时在家休息即可，不必就医"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["下肢深静脉血栓患者更应多做"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻踝泵"}}
    wordings:
    - [c1, technique, "手扶牢固处，把患腿直着往旁边打开后缓缓收回", "手扶牢固处，把患腿直着往旁边甩开后迅速收回", contradicted, "向身体侧面慢慢抬开一点，再慢慢放回来"]
    - [c1, technique, "侧抬腿的过程中躯干端正，足尖指向前方", "侧抬腿的过程中躯干倒向对侧，足尖指向前方", contradicted, "身体不要往对侧歪"]
    - [c2, technique, "躺平后两腿留点空隙，使劲夹紧屁股", "躺平后两腿交叉叠放，使劲夹紧屁股", contradicted, "平躺，两腿略微分开"]
    - [c2, technique, "屁股贴着床向内收紧，默数后松开", "屁股贴着床向内收紧，同时抬起头肩", unsupported, "把两边屁股的肌肉用力往中间收紧"]
    - [c1, goal, "让走路不那么一瘸一拐", "让两条腿的长度变得一致", unsupported, "减少走路时的跛行"]
    - [c3, goal, "帮助腿里的血液流回去", "帮助降低餐后的血糖", unsupported, "促进下肢血液回流"]
    - [c1, progression, "六周后复诊获医生许可，再用弹力带加阻力", "两周后复诊获医生许可，再用弹力带加阻力", unsupported, "满6周并且经医生复查同意后"]
    - [c2, stop_condition, "胯部猛然剧烈疼痛要停下并看急诊", "胯部猛然剧烈疼痛可吃止痛药再练", contradicted, "就要立即停止并去急诊"]
    - [c2, repetitions, "连做十五下", "连做四十下", unsupported, "做15次，每天3次"]
    - [c3, frequency, "醒着的时候每个钟头一回", "醒着的时候每十分钟一回", unsupported, "清醒时每小时做20次"]
- id: zh-j-006
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跑步膝折腾了我半年，治疗师只教了这几招"
    text: |-
      去年备战半马，我的膝盖前面开始隐隐作痛，下楼梯尤其明显。去医院一看，说是髌股疼痛。治疗师告诉我，问题常常不在膝盖本身，而是屁股没力气，跑起来膝盖往里跑。所以整套训练就两个目的：加强臀部肌肉，减轻膝前疼痛。每周练3次就够了。
      先说蚌式开合。侧躺在垫子上，疼的那条腿在上面，髋和膝都弯起来。两个脚后跟并在一起不要分开，像贝壳一样把上面的膝盖打开，再慢慢合上。最容易犯的错是骨盆跟着往后倒，一定要稳住。每组15次，做3组，组间休息45秒。等3组都做得很轻松了，就在膝盖上方套一根弹力圈。
      然后是臀桥。仰面躺下，屈膝，双脚踩地与髋同宽。脚跟发力把屁股抬起来，抬到肩、髋、膝成一条直线就好，别挺腰。在最高处停2秒再落下。每组12次，做2组。
      第三个是侧向螃蟹步。半蹲，脚尖朝前，横着向一边小步走，再横着走回来，身体不要上下起伏。左右加起来一共20步。
      练完我一般还会用泡沫轴滚大腿前侧1分钟，再做30秒大腿后侧拉伸。至于蛙跳，治疗师让我想都别想。
      最后划重点：练的时候疼痛最多到3分（满分10分）。膝盖一旦卡住或者肿起来，就停止训练去看医生。最近发生过髌骨脱位的朋友不适合这套动作。
      阅读 8432　点赞 217　转载请注明出处
  claims:
  - {claim_id: c1, title: "Clamshell", goal: "Strengthen the buttock muscles", dosage: {sets: 3, repetitions: 15, rest: "45 seconds between sets", frequency: "3 times a week"}, progression: "Add a loop band above the knees once all 3 sets feel easy", stop_conditions: ["Stop and see a doctor if the knee locks or swells"], contraindications: ["Recent kneecap dislocation"], text: "Lie on your side with the sore leg on top and hips and knees bent. Keep the heels together and the pelvis still as you open the top knee, then close slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Glute bridge", goal: "Ease pain at the front of the knee", dosage: {sets: 2, repetitions: 12, duration: "hold 2 seconds", frequency: "3 times a week", intensity: "pain no more than 3/10"}, stop_conditions: ["Stop and see a doctor for knee locking or swelling"], contraindications: ["Not after a recent patellar dislocation"], text: "Lie on your back with knees bent and push through the heels until shoulders, hips and knees line up. Do not arch your back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Crab walk", dosage: {repetitions: "20 steps in total", frequency: "3 times a week"}, stop_conditions: ["If the knee locks or swells, stop and see a doctor"], contraindications: ["Recent kneecap dislocation"], text: "In a half squat with toes forward, take small steps sideways and back without bobbing.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 steps each side"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 6/10"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your side with the sore leg on top and hips and knees bent. Keep the heels together and roll the pelvis back as you open the top knee, then close slowly."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Frog jumps"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "膝盖一旦卡住或者肿起来，就停止训练去看医生"}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 3 kg ankle weight once all 3 sets feel easy"}}
    wordings:
    - [c1, technique, "Side-lying with heels touching, lift the upper knee and lower it gently", "Side-lying with heels apart, lift the upper knee and lower it gently", contradicted, "两个脚后跟并在一起不要分开"]
    - [c2, technique, "Press your heels down and raise your hips into a straight line", "Press your heels down and raise your hips into a deep back arch", contradicted, "抬到肩、髋、膝成一条直线就好，别挺腰"]
    - [c2, technique, "Start face up with bent knees and feet hip-width on the floor", "Start face up with bent knees and feet up on a gym ball", contradicted, "屈膝，双脚踩地与髋同宽"]
    - [c3, technique, "Stay low and level while you shuffle to one side and return", "Stay low and hug a kettlebell while you shuffle to one side and return", unsupported, "横着向一边小步走，再横着走回来"]
    - [c1, goal, "Build stronger glutes", "Build stronger calves", unsupported, "加强臀部肌肉"]
    - [c2, goal, "Reduce anterior knee pain", "Regrow worn knee cartilage", unsupported, "减轻膝前疼痛"]
    - [c1, progression, "When three sets take little effort, put a band round your lower thighs", "When three sets take little effort, do them in a side plank", unsupported, "就在膝盖上方套一根弹力圈"]
    - [c3, stop_condition, "Quit and get medical advice if the knee puffs up", "Take shorter steps and carry on if the knee puffs up", contradicted, "就停止训练去看医生"]
    - [c1, contraindication, "Unsuitable if your kneecap lately came out of place", "Suitable even if your kneecap lately came out of place", contradicted, "最近发生过髌骨脱位的朋友不适合这套动作"]
    - [c2, duration, "a two-second pause at the top", "a twenty-second pause at the top", unsupported, "在最高处停2秒再落下"]
