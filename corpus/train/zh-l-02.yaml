- id: zh-l-004
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "第一次进健身房，先把这三个动作练好"
    text: |-
      经常有朋友私信我，说办了卡却不知道练什么，只好在跑步机上走半小时就回家。其实新手不需要花样，头两个月的任务就是打好全身力量的基础，学会正确的发力方式。下面的动作每周练2到3次，组间都休息90秒。
      先说高脚杯深蹲，主要练大腿和臀部。双手捧住一只哑铃的一端，贴在胸前。两脚比肩略宽，脚尖稍微朝外。屁股向后向下坐，膝盖跟着脚尖的方向走，别往里扣。蹲到大腿与地面平行，再踩实全脚掌站起来。做3组，每组10次。如果连续两次训练都能标准完成，下次加2公斤。
      然后是高位下拉，练的是背阔肌。坐好以后把大腿卡在挡垫下面，握距比肩稍宽。先沉肩，再把横杆拉到锁骨附近，千万别拉到脖子后面。最后控制着让杆回去，身体不要前后晃。做3组，每组12次。肩关节脱过位的朋友不要做这个动作。
      第三个是哑铃卧推。躺在平凳上，两脚踩地，把哑铃举在胸部上方，慢慢放到胸的两侧，手肘和身体大约成45度，再呼气推起来。做2组，每组8次，重量不要超过最大重量的60%。
      还有时间的话，可以加2组农夫行走，每组30秒。至于杠铃抓举，那是以后找教练学的事，这里不展开。
      最后啰嗦一句：不管哪个动作，关节出现刺痛就立刻停，别逞强。血压没控制住的人先不要做这些力量训练。
      阅读 1.2万 点赞 386 转载请注明出处
  claims:
  - {claim_id: c1, title: "高脚杯深蹲", goal: "强化大腿和臀部", dosage: {sets: 3, repetitions: 10, rest: "90秒", frequency: "每周2-3次"}, progression: "连续两次训练动作标准后增加2公斤", stop_conditions: ["关节刺痛时立即停止"], contraindications: ["未控制的高血压"], text: "胸前捧哑铃，双脚略宽于肩，向后下方蹲至大腿水平后站起，膝盖对准脚尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "高位下拉", goal: "锻炼背阔肌", dosage: {sets: 3, repetitions: 12, rest: "90秒", frequency: "每周2-3次"}, stop_conditions: ["关节有刺痛感就停"], contraindications: ["有肩关节脱位史", "血压未得到控制"], text: "固定大腿，沉肩后将横杆拉向锁骨，再有控制地还原，躯干保持稳定。", evidence_ids: [E1]}
  - {claim_id: c3, title: "哑铃平板卧推", goal: "打好力量基础", dosage: {sets: 2, repetitions: 8, intensity: "不超过最大重量的60%"}, stop_conditions: ["出现关节刺痛即停止"], contraindications: ["血压控制不佳"], text: "仰卧平凳、双脚着地，将哑铃缓慢下放到胸侧，肘与躯干约45度，呼气推起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "固定大腿，沉肩后将横杆拉向颈后，再有控制地还原，躯干保持稳定。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大重量的85%"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两次训练动作标准后增加10公斤"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "保加利亚分腿蹲"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["血压未得到控制"]}, quote: "肩关节脱过位的朋友不要做这个动作"}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "杠铃抓举"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20秒"}}}
    wordings:
    - [c1, technique, "哑铃抱在胸口，下蹲时双膝顺着脚尖方向打开", "哑铃抱在胸口，下蹲时双膝向内侧靠拢", contradicted, "膝盖跟着脚尖的方向走，别往里扣"]
    - [c1, technique, "大腿蹲平后，整个脚底蹬地起身", "大腿蹲平后，用力向上跳离地面", unsupported, "蹲到大腿与地面平行，再踩实全脚掌站起来"]
    - [c2, technique, "肩膀先下压，把杆带到上胸处再慢慢送回", "借身体后仰摆动，把杆甩到上胸处再送回", contradicted, "先沉肩，再把横杆拉到锁骨附近"]
    - [c3, technique, "哑铃缓降至胸旁，上推时吐气", "哑铃缓降至胸旁，上推时憋气", contradicted, "再呼气推起来"]
    - [c2, goal, "增强背部肌肉", "治疗颈椎病", unsupported, "练的是背阔肌"]
    - [c1, goal, "提升臀腿力量", "提升弹跳高度", unsupported, "主要练大腿和臀部"]
    - [c1, progression, "接连两回都做得规范，就添两公斤", "不管做得是否规范，每回都添两公斤", unsupported, "如果连续两次训练都能标准完成，下次加2公斤"]
    - [c3, intensity, "负荷控制在极限重量的六成以内", "负荷加到极限重量的九成左右", contradicted, "重量不要超过最大重量的60%"]
    - [c2, contraindication, "肩膀曾经脱臼者不做", "肩膀曾经脱臼者更该多做", contradicted, "肩关节脱过位的朋友不要做"]
    - [c1, frequency, "一星期两三回", "一星期五六回", unsupported, "每周练2到3次"]
- id: zh-l-005
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "2型糖尿病运动问答"
    text: |-
      问：我已经在吃药了，为什么医生还让我运动？
      答：药物和运动并不能互相代替。肌肉活动的时候会消耗血液里的葡萄糖，长期坚持还能让身体对胰岛素更敏感，所以规律运动的主要目的是帮助控制血糖，对控制体重也有好处。
      问：最简单的运动是什么？
      答：快走。在饭后1小时左右出门，不要空腹去走。先慢走几分钟热身，然后加快步子，手臂自然摆动，快结束时再逐渐慢下来。每次30分钟，每周5天，保持中等强度，也就是能说话但唱不了歌。坚持四周且没有不舒服，可以延长到40分钟。脚上有溃疡的人不能快走。
      问：还需要练力量吗？
      答：需要，推荐弹力带划船。坐在椅子上，把弹力带绕过脚底，两手各握一头；腰背挺直，手肘贴着身体向后拉，两侧肩胛骨往中间夹；然后慢慢放回，全程不要憋气。每组10到15次，做2组，每周2次。有增殖期视网膜病变的人不要做力量练习。
      问：下雨天出不了门怎么办？
      答：可以骑固定自行车，每次20分钟。喜欢打太极拳的也可以打，每次15分钟。
      问：有什么要特别当心的？
      答：无论做哪种运动，一旦出现心慌、手抖、出冷汗，要立即停止并吃点含糖的东西。血糖高于16.7毫摩尔每升时不要运动。口袋里常备几块糖，运动完看看脚上有没有磨破。
      以上内容由内分泌科护理组整理，糖尿病教育门诊每周二下午开放。
  claims:
  - {claim_id: c1, title: "快走", goal: "辅助控制血糖", dosage: {duration: "30分钟", frequency: "每周5天", intensity: "中等强度"}, progression: "坚持四周无不适后延长至40分钟", stop_conditions: ["心慌、手抖或出冷汗时立即停止并补充糖分"], contraindications: ["足部溃疡", "血糖高于16.7毫摩尔每升"], text: "餐后约1小时进行，先慢走热身再提速，结束前逐步减速。随身带几块糖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿弹力带划船", goal: "提高胰岛素敏感性", dosage: {sets: 2, repetitions: "10-15", frequency: "每周2次"}, stop_conditions: ["出现心慌、手抖、冷汗就停下并吃含糖食物"], contraindications: ["增殖期视网膜病变", "血糖超过16.7毫摩尔每升"], text: "坐直，弹力带套在脚底，双肘贴身后拉并夹紧肩胛，再缓慢还原，保持呼吸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "固定自行车", goal: "帮助管理血糖和体重", dosage: {duration: "20分钟"}, stop_conditions: ["心慌、手抖、出冷汗时停止并吃糖"], contraindications: ["血糖高于16.7毫摩尔每升"], text: "下雨不能外出时，坐在固定自行车上平稳蹬踏。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "清晨空腹进行，先慢走热身再提速，结束前逐步减速。随身带几块糖。"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足部溃疡包扎后可照常快走", "血糖高于16.7毫摩尔每升"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "逆转糖尿病肾病"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "直接延长至40分钟"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌、手抖、出冷汗时调低阻力骑完"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["血糖超过16.7毫摩尔每升"]}, quote: "有增殖期视网膜病变的人不要做力量练习"}
    wordings:
    - [c1, technique, "开头和收尾走慢些，中间加快脚步并自然摆臂", "开头和收尾走慢些，中间倒着走并用力拍手", unsupported, "先慢走几分钟热身，然后加快步子"]
    - [c1, technique, "吃完饭过一个钟头再去走，别饿着肚子", "赶在吃早饭之前去走，要空着肚子", contradicted, "在饭后1小时左右出门，不要空腹去走"]
    - [c2, technique, "挺直上身，肘部沿体侧向后带，肩胛向内收", "弓起上身，肘部向两侧张开，肩胛向内收", contradicted, "腰背挺直，手肘贴着身体向后拉"]
    - [c2, technique, "坐着用脚踩住带子，双手分握两端", "站着把带子挂在门顶，双手分握两端", contradicted, "把弹力带绕过脚底，两手各握一头"]
    - [c1, goal, "让血糖更容易达标", "从此不必再吃降糖药", contradicted, "帮助控制血糖"]
    - [c2, goal, "改善身体对胰岛素的反应", "改善手脚的神经麻木", unsupported, "让身体对胰岛素更敏感"]
    - [c1, intensity, "走到还能交谈、但没法唱歌的程度", "走到气喘吁吁、说不出话的程度", contradicted, "能说话但唱不了歌"]
    - [c1, progression, "走满四周身体都适应，每次多走10分钟", "走满四周身体都适应，每次改跑5公里", unsupported, "坚持四周且没有不舒服，可以延长到40分钟"]
    - [c3, stop_condition, "手发抖、冒冷汗要马上下车吃糖", "手发抖、冒冷汗等骑完再吃糖", contradicted, "要立即停止并吃点含糖的东西"]
    - [c3, action, "骑室内健身单车", "骑山地车爬坡", unsupported, "可以骑固定自行车"]
- id: zh-l-006
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "腰椎间盘摘除术后分期康复方案"
    text: |-
      手术解除了对神经的压迫，但腰部肌肉的力量需要靠锻炼慢慢恢复。每个人的进度不完全一样，进入下一阶段之前须经主管医生复查同意。
      第一阶段（术后0至2周）
      本阶段的目标是预防下肢血栓，并唤醒腹部深层肌肉。
      踝泵：平躺，两腿伸直放松；把脚尖尽量勾向自己；再把脚尖向下踩；只动脚踝，膝盖不要弯。每次20下，每天5次。
      腹横肌收缩：仰卧屈膝；手指放在胯骨内侧；呼气时把肚脐轻轻收向脊柱；腰和骨盆都不要动。保持5秒，做10次，每天3次。
      室内步行：戴好腰围，每次5至10分钟，每天3次。
      第二阶段（术后3至6周）
      本阶段的目标是提高躯干的稳定性。
      仰卧踏步：仰卧屈膝，先收紧腹部；把一只脚抬离床面约十厘米；骨盆保持水平，不要左右摇；轻轻放下再换另一只脚。每侧8次，做2组，每天1次。骨盆能始终稳住以后，可增加到每侧12次。
      步行：每次20分钟，每天2次。
      第三阶段（术后7至12周）
      鸟狗式每侧10次，跪姿平板支撑每次20秒，均为隔天1次。
      各阶段通用的注意事项
      六周内不要弯腰摸脚尖，也不要扭腰。锻炼时腿痛加重或出现新的麻木，应停止并联系手术医生。伤口渗液或发热期间不得锻炼。起床时先侧身，再用手臂撑起。
      脊柱外科病区 出院资料 第4页 共6页
  claims:
  - {claim_id: c1, title: "踝泵运动", goal: "预防下肢血栓", dosage: {repetitions: 20, frequency: "每天5次"}, stop_conditions: ["腿痛加重或有新发麻木时停止并联系手术医生"], contraindications: ["伤口渗液", "发热"], text: "术后头两周，平躺伸直双腿，交替勾脚和绷脚，膝盖保持伸直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腹横肌激活", goal: "激活深层腹肌", dosage: {repetitions: 10, duration: "5秒", frequency: "每天3次"}, stop_conditions: ["腿更痛或新出现麻木就停下，联系医生"], contraindications: ["伤口渗液或发热期间"], text: "第一阶段练习：屈膝仰卧，呼气时轻收肚脐，腰部和骨盆保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "仰卧踏步", goal: "增强躯干稳定性", dosage: {sets: 2, repetitions: "每侧8次", frequency: "每天1次"}, progression: "骨盆能全程稳定后加到每侧12次", stop_conditions: ["腿痛加重或出现新的麻木时停止并联系医生"], contraindications: ["发热或伤口渗液"], text: "术后3至6周经医生同意后进行。屈膝仰卧收腹，两脚轮流抬起约十厘米，骨盆不要晃动。", evidence_ids: [E1]}
  - {claim_id: c4, title: "室内步行", dosage: {duration: "5-10分钟", frequency: "每天3次"}, stop_conditions: ["腿痛加重或新发麻木时停止，联系手术医生"], contraindications: ["伤口渗液或发热"], text: "术后0至2周佩戴腰围在室内慢慢行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c4, slice: instruction, support: contradicted, set: {text: "术后0至2周取下腰围在室内慢慢行走。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每次100下"}}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "第一阶段练习：屈膝仰卧，呼气时轻收肚脐，同时抬头并用双膝夹紧一个球。"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "骨盆能全程稳定后加到每侧25次"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚尖"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "三天后套上弹力带抗阻"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "锻炼时腿痛加重或出现新的麻木，应停止并联系手术医生"}
    wordings:
    - [c1, technique, "躺着腿放直，脚背一勾一压来回活动", "躺着把膝盖弯起，脚背一勾一压来回活动", contradicted, "只动脚踝，膝盖不要弯"]
    - [c2, technique, "手摸髋骨内侧，吐气时让小腹微微内收", "手摸髋骨内侧，吐气时让小腹用力外鼓", contradicted, "呼气时把肚脐轻轻收向脊柱"]
    - [c3, technique, "绷住肚子，左右脚交替小幅离床", "绷住肚子，两只脚同时高举过头", contradicted, "轻轻放下再换另一只脚"]
    - [c3, technique, "抬脚和落脚时都让骨盆保持平稳", "抬脚和落脚时都让骨盆跟着摇摆", contradicted, "骨盆保持水平，不要左右摇"]
    - [c1, goal, "防止腿部血管里形成血块", "防止手术切口留下疤痕", unsupported, "预防下肢血栓"]
    - [c3, goal, "让腰腹更稳定", "让腰椎间隙变宽", unsupported, "提高躯干的稳定性"]
    - [c3, progression, "做到骨盆不晃了，每边再添4次", "做到骨盆不晃了，脚踝再绑沙袋", unsupported, "骨盆能始终稳住以后，可增加到每侧12次"]
    - [c2, contraindication, "发烧的时候不能练", "低烧的时候可以练", contradicted, "伤口渗液或发热期间不得锻炼"]
    - [c4, stop_condition, "腿疼得比原来厉害就停，并告知主刀医生", "腿疼得比原来厉害是正常的，不必告知医生", contradicted, "应停止并联系手术医生"]
    - [c1, frequency, "一日五遍", "一周五遍", unsupported, "每次20下，每天5次"]
