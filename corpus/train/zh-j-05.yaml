- id: zh-j-013
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "髋外侧疼痛（臀肌腱病）锻炼指导"
    text: |-
      如果您的胯骨外侧一按就疼，晚上朝那边睡会疼醒，很可能是臀部的肌腱受了刺激。这种情况在中年女性中很常见，恢复通常需要几个月。下面的锻炼可以减轻髋外侧的疼痛，并让您走路时骨盆更稳定。
      仰卧皮带外撑
      1. 仰面躺好，膝盖下面垫一个枕头，两腿略比髋宽。
      2. 用一根没有弹性的皮带绕在两条大腿的下段，扣好。
      3. 两腿轻轻向外撑皮带，好像要把腿分开，但不产生动作。
      4. 只用很轻的力，保持10秒后放松。做6次，每天2次。
      扶墙侧向迈步
      1. 面向墙站好，双手轻放在墙上。
      2. 一只脚向旁边迈一小步，另一只脚跟过来。
      3. 两脚之间始终留出一拳的距离，不要并拢，更不要交叉。
      4. 上身保持直立，来回走2分钟，每天1次。如果夜间疼痛已经消失，可以在脚踝加一根轻弹力带。
      双腿浅蹲
      站在椅子前，两脚与髋同宽，屁股向后坐到一半，再夹紧臀部站起来。做2组，每组10次，每周3次。
      另外可选：四点跪位后伸腿8次；平路散步15分钟。
      请不要做交叉腿的髂胫束拉伸，它会挤压肌腱。锻炼中如果疼痛窜到膝盖以下或者腿突然无力，请停止。最近摔倒过、还没有排除髋部骨折的人不能做这些锻炼。
      康复治疗部　门诊楼四层
  claims:
  - {claim_id: c1, title: "仰卧等长髋外展", goal: "减轻髋外侧疼痛", dosage: {repetitions: 6, duration: "10秒", frequency: "每天2次", intensity: "轻度用力"}, stop_conditions: ["疼痛放射到膝以下或腿突然无力时停止"], contraindications: ["近期跌倒且未排除髋部骨折"], text: "仰卧，膝下垫枕，用无弹性皮带绕住大腿下段，双腿轻轻向外撑而不移动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶墙侧步走", goal: "提高行走时的骨盆稳定性", dosage: {duration: "2分钟", frequency: "每天1次"}, progression: "夜间痛消失后，脚踝加轻弹力带", stop_conditions: ["痛窜至膝盖以下", "腿突然无力"], contraindications: ["最近摔倒、尚未排除髋部骨折者不做"], text: "面墙轻扶，上身直立，向侧方小步来回移动，两脚不并拢也不交叉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "浅蹲", dosage: {sets: 2, repetitions: 10, frequency: "每周3次"}, stop_conditions: ["疼痛窜到膝下或突然腿软无力就停"], contraindications: ["近期摔倒后未排除髋部骨折"], text: "站在椅前，双脚与髋同宽，臀部后坐一半，再收紧臀部站起。动作放慢。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "面墙轻扶，上身直立，向侧方小步来回移动，两脚前后交叉着走。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "最大用力"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "交叉腿髂胫束拉伸"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿浅蹲"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "夜间痛消失后，脚踝加最大阻力的弹力带"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "还没有排除髋部骨折的人不能做这些锻炼"}
    wordings:
    - [c1, technique, "躺着把两条大腿用皮带圈住，原地微微往外顶", "躺着把两条大腿用皮带圈住，原地微微往里夹", contradicted, "两腿轻轻向外撑皮带"]
    - [c1, technique, "平卧，腘窝下放枕头，双腿分得比胯稍宽", "平卧，腰背下放热水袋，双腿分得比胯稍宽", unsupported, "膝盖下面垫一个枕头，两腿略比髋宽"]
    - [c2, technique, "手搭着墙横向挪步，跟上的脚与另一只隔开一拳", "手搭着墙横向挪步，跟上的脚与另一只紧紧靠拢", contradicted, "两脚之间始终留出一拳的距离"]
    - [c3, technique, "像要坐椅子那样蹲到半途，臀部发力起身", "像要坐椅子那样蹲到半途，双脚蹬地跳起", unsupported, "屁股向后坐到一半，再夹紧臀部站起来"]
    - [c1, goal, "缓解胯部外侧的痛", "缓解更年期的潮热", unsupported, "减轻髋外侧的疼痛"]
    - [c2, goal, "走起路来骨盆少晃动", "走起路来足弓不塌陷", unsupported, "让您走路时骨盆更稳定"]
    - [c2, progression, "晚上不再疼了，可套轻阻力带在踝部", "晚上仍然很疼时，可套轻阻力带在踝部", contradicted, "如果夜间疼痛已经消失"]
    - [c3, stop_condition, "腿一下子没劲了就停止", "腿一下子没劲了就扶着做完", contradicted, "腿突然无力，请停止"]
    - [c1, repetitions, "重复六遍", "重复十六遍", unsupported, "做6次，每天2次"]
    - [c1, intensity, "稍稍使一点劲即可", "要使出浑身的劲", contradicted, "只用很轻的力"]
- id: zh-j-014
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "在线问诊：拇外翻术后怎么活动脚趾"
    text: |-
      患者提问：医生您好，我做完拇外翻截骨手术六个星期了，复查说骨头长得不错，可是大脚趾硬邦邦的，走路蹬不上劲，该怎么办？
      医生回复：您好，这个阶段僵硬很常见，不用太担心。接下来锻炼的重点是恢复大脚趾的活动度，改善走路时的蹬地力量。给您介绍几个动作，都是每天早晚各一次。
      一是拇趾被动屈伸。坐着把脚放到对侧大腿上，一只手捏稳前脚掌靠近关节的地方，另一只手握住大脚趾的根部，注意不是捏趾尖。先慢慢向上扳，再慢慢向下压，不要左右扭。每个方向停10秒，各做5次。
      二是脚趾张开。脚平放在地上，脚跟和前脚掌都不要抬，努力把五个脚趾像扇子一样分开，让大脚趾远离第二趾，不要蜷起来。保持3秒后放松，做15次。
      三是坐着抬脚跟。坐在椅子上，脚趾贴住地面，慢慢把脚跟提起来，让大脚趾根部弯曲，再放下。做2组，每组10次。术后满10周并且走路不疼了，可以改成扶墙站着做。
      有空还可以用脚趾夹弹珠10颗，或者骑固定自行车10分钟。
      患者追问：有什么要注意的？
      医生回复：脚趾里还留着钢针的人不能做这些动作。练的时候如果切口裂开或者前脚掌剧痛，要停下来并尽快复诊。半年内别穿高跟鞋。
      本次咨询已结束，请对医生的服务进行评价。
  claims:
  - {claim_id: c1, title: "拇趾被动屈伸", goal: "恢复拇趾活动度", dosage: {repetitions: "每个方向5次", duration: "10秒", frequency: "每天2次"}, stop_conditions: ["切口裂开或前脚掌剧痛时停止并尽快复诊"], contraindications: ["脚趾内仍有钢针"], text: "一手固定前脚掌，另一手握住拇趾根部，缓慢上扳再下压，不左右扭转。", evidence_ids: [E1]}
  - {claim_id: c2, title: "分趾练习", dosage: {repetitions: 15, duration: "3秒", frequency: "早晚各一次"}, stop_conditions: ["切口裂开、前足剧痛，停下并尽快复诊"], contraindications: ["钢针未取出者不做"], text: "脚掌平贴地面，把五趾尽量张开，脚趾不要蜷曲，然后放松。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿提踵", goal: "改善步行蹬地力量", dosage: {sets: 2, repetitions: 10, frequency: "每天2次"}, progression: "术后满10周且行走无痛后，改为扶墙站立完成", stop_conditions: ["出现切口裂开或前脚掌剧痛即停并复诊"], contraindications: ["趾内留有钢针"], text: "坐位，脚趾贴地，缓慢提起脚跟使拇趾根部弯曲，再放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "一手固定前脚掌，另一手捏住拇趾趾尖，缓慢上扳再下压，不左右扭转。"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "术后满7周且行走无痛后，改为扶墙站立完成"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后在脚趾外套橡皮筋抗阻"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脚趾内仍有钢针也不影响练习"]}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现切口裂开或前脚掌剧痛就减为一组"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防痛风发作"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    wordings:
    - [c1, technique, "稳住前足，抓着大脚趾靠根的地方轻缓地上下掰", "稳住前足，抓着大脚趾靠根的地方轻缓地左右拧", contradicted, "先慢慢向上扳，再慢慢向下压，不要左右扭"]
    - [c2, technique, "脚底不离地，让脚趾呈扇形散开", "脚底不离地，让脚趾用力蜷成团", contradicted, "努力把五个脚趾像扇子一样分开"]
    - [c2, technique, "把拇趾朝离开二趾的方向打开，稍停再松", "把拇趾朝贴紧二趾的方向挤压，稍停再松", contradicted, "让大脚趾远离第二趾"]
    - [c3, technique, "坐好后脚趾留在地上，后跟缓缓升起又落下", "坐好后膝上压袋大米，后跟缓缓升起又落下", unsupported, "脚趾贴住地面，慢慢把脚跟提起来"]
    - [c1, goal, "让发僵的大脚趾重新弯得动", "让增厚的大脚趾甲恢复正常", unsupported, "恢复大脚趾的活动度"]
    - [c3, goal, "迈步时脚蹬得更有劲", "穿高跟鞋时站得更久", unsupported, "改善走路时的蹬地力量"]
    - [c3, progression, "到第十周结束、走路也不痛时，换成扶着墙站位练", "到第十周结束、走路也不痛时，换成台阶上单脚练", unsupported, "可以改成扶墙站着做"]
    - [c2, frequency, "早上一回，晚上一回", "三餐之后各做一回", unsupported, "每天早晚各一次"]
    - [c1, stop_condition, "刀口崩开就停练，早点回去看医生", "刀口崩开就贴上胶布，不用看医生", contradicted, "要停下来并尽快复诊"]
    - [c2, contraindication, "固定钢针还在脚趾里的人不可练", "患有类风湿关节炎的人不可练", unsupported, "脚趾里还留着钢针的人不能做这些动作"]
- id: zh-j-015
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "条目：髌腱病（跳跃膝）负荷训练"
    text: |-
      类别：运动损伤 / 膝
      概述：髌腱病常见于篮球、排球运动员，痛点在髌骨的下缘，起跳和落地的时候最明显。单靠休息，疼痛常在恢复训练后卷土重来。
      训练目的：减轻髌腱疼痛，提高股四头肌力量，为恢复跳跃打基础。
      动作A：西班牙蹲
      方法：把一条结实的宽带子固定在柱子上，另一端套在两侧小腿上端的后面。面向柱子后退，直到带子绷紧。上身保持竖直，向后坐下去，小腿始终垂直于地面。蹲到屈膝约70度时定住。
      剂量：保持45秒，共5次，每次之间休息2分钟，每天1次。
      动作B：斜板单腿下蹲
      方法：患腿站在25度的斜板上，脚尖朝向低的一端，手扶栏杆。用3秒钟慢慢下蹲。到达最低点后把健侧脚放上来，用两条腿一起站起。
      剂量：3组，每组8次，每周3次，屈膝最多60度。
      进阶：次日早晨疼痛没有加重时，每周增加2.5公斤负重。
      动作C：站立股四头肌拉伸
      方法：一手扶墙，另一手从身后抓住脚踝，把脚跟拉向臀部，两膝并拢，不要挺腰。
      剂量：保持30秒，做2次。
      补充动作：器械腿举4组，每组6次。
      相关说法：有人提到跳深训练，本条目不作讨论。
      停止条件：膝前突然剧痛或不能主动伸直膝盖，立即停止并就医。
      禁忌：两周内接受过髌腱局部激素注射者。
  claims:
  - {claim_id: c1, title: "Spanish squat", goal: "Reduce patellar tendon pain", dosage: {repetitions: 5, duration: "45 seconds", rest: "2 minutes", frequency: "once a day"}, stop_conditions: ["Stop and seek care for sudden severe pain at the front of the knee or if you cannot straighten it"], contraindications: ["Steroid injection at the patellar tendon within two weeks"], text: "With an anchored strap behind your upper calves, sit back to about 70 degrees of knee bend and hold. Keep your trunk and shins upright.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Single-leg decline squat", goal: "Strengthen the quadriceps", dosage: {sets: 3, repetitions: 8, frequency: "3 times a week", intensity: "knee bend at most 60 degrees"}, progression: "Add 2.5 kg a week if pain is no worse the next morning", stop_conditions: ["Sudden severe front-of-knee pain or inability to straighten the knee: stop and see a doctor"], contraindications: ["Patellar tendon steroid injection in the last 2 weeks"], text: "Hold a rail and lower slowly on the affected leg on a decline board, then stand up using both legs.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing quad stretch", dosage: {repetitions: 2, duration: "30 seconds"}, stop_conditions: ["Stop and see a doctor if the front of the knee suddenly hurts badly or you cannot straighten it"], contraindications: ["Steroid injection at the patellar tendon within two weeks"], text: "Hold a wall, grasp your ankle and draw the heel to your buttock with knees together.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold a rail and lower slowly on the affected leg on a decline board, then stand up on that leg alone."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "knee bend to 100 degrees"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2.5 kg a week"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Depth jumps"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Standing hamstring stretch"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "两周内接受过髌腱局部激素注射者"}
    wordings:
    - [c1, technique, "Step back until the strap is taut, then sink down with a tall torso", "Step back until the strap is taut, then sink down with your chest folded forward", contradicted, "上身保持竖直，向后坐下去"]
    - [c2, technique, "Stand on the slope with toes downhill and descend gradually", "Stand on the slope with toes uphill and descend gradually", contradicted, "脚尖朝向低的一端"]
    - [c2, technique, "At the bottom, bring the good foot on and rise on two legs", "At the bottom, bring the good foot on and jump off the board", unsupported, "把健侧脚放上来，用两条腿一起站起"]
    - [c3, technique, "Pull your foot up behind you, keeping your back from arching", "Pull your foot up behind you, arching your back as you go", contradicted, "把脚跟拉向臀部，两膝并拢，不要挺腰"]
    - [c1, goal, "Calm the sore tendon below the kneecap", "Heal a torn cartilage inside the knee", unsupported, "减轻髌腱疼痛"]
    - [c2, goal, "Build thigh strength ready for jumping again", "Build hip mobility ready for swimming again", unsupported, "提高股四头肌力量，为恢复跳跃打基础"]
    - [c2, progression, "Provided next-morning pain has not risen, load 2.5 kg more each week", "Provided next-morning pain has not risen, load 2.5 kg more each day", unsupported, "每周增加2.5公斤负重"]
    - [c1, stop_condition, "End the session and get seen if the knee will not straighten", "Rest a minute and resume if the knee will not straighten", contradicted, "不能主动伸直膝盖，立即停止并就医"]
    - [c3, duration, "half a minute per hold", "two minutes per hold", unsupported, "保持30秒，做2次"]
    - [c2, frequency, "three sessions weekly", "three sessions daily", unsupported, "每周3次"]
