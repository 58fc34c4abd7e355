- id: zh-o-021
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "疾控提示：孩子含胸驼背怎么办"
    text: |-
      姿势性驼背与长期伏案有关，通过锻炼多可改善。家长可让孩子背贴墙站立，双臂屈肘贴墙，像投降一样，再沿墙面缓慢上下滑动，以改善圆肩。小学生每组8次，中学生每组12至15次，均做两组，组间休息半分钟，每天一遍。手背全程不离墙也能完成时，可双手各握一瓶500毫升的水。
      第二个动作是趴在垫上，两臂向斜前方伸成Y字，拇指朝上抬离地面，用来增强上背部肌肉。不分年龄，每次停三秒，做十次，隔日练习。徒手、小力量即可，不要猛然发力。
      我区去年筛查发现，学生平均每天连续伏案达120分钟。有的家长让孩子倒挂或请人踩背，这些做法有危险，切勿尝试。已确诊脊柱结核或椎体骨折的孩子，不得进行上述锻炼。锻炼时出现背部疼痛或手臂麻木，应停止并到正规医院就诊。
      来源：区疾控中心学校卫生科
  claims:
  - {claim_id: c1, title: "靠墙天使（小学生）", goal: "改善圆肩", dosage: {sets: 2, repetitions: 8, rest: "30秒", frequency: "每天1次"}, progression: "手背全程能贴墙后，双手各握500毫升水瓶", stop_conditions: ["背痛或手臂麻木时停止并就医"], contraindications: ["脊柱结核", "椎体骨折"], evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧Y字抬臂", goal: "加强上背肌群", dosage: {repetitions: 10, duration: "保持3秒", frequency: "每周3-4次", intensity: "徒手低强度"}, stop_conditions: ["背部疼痛、手臂发麻即停并就诊"], contraindications: ["脊柱结核或椎体骨折"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "单杠倒挂（小学生）"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "手背全程能贴墙后，双手各握3公斤哑铃"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促进长高"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "爆发式用力"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["背痛或手臂麻木时缩小幅度继续"]}}
    wordings:
    - [c1, action, "贴墙屈肘滑臂", "面墙俯卧撑", unsupported, "再沿墙面缓慢上下滑动"]
    - [c2, action, "趴姿Y形举臂", "趴姿双腿后抬", unsupported, "两臂向斜前方伸成Y字"]
    - [c1, goal, "减轻肩膀前扣", "减轻脊柱侧弯", unsupported, "以改善圆肩"]
    - [c2, goal, "让背上部更有力", "让下腹部更有力", unsupported, "增强上背部肌肉"]
    - [c2, frequency, "每两天一回", "每天两回", unsupported, "隔日练习"]
    - [c1, progression, "手背始终挨着墙也做得下来，就每手拿一瓶半升的水", "手背还挨不着墙时，就每手拿一瓶半升的水", contradicted, "手背全程不离墙也能完成时"]
    - [c2, contraindication, "有椎骨骨折的孩子禁练", "有哮喘的孩子禁练", unsupported, "已确诊脊柱结核或椎体骨折的孩子"]
    - [c2, intensity, "不负重，少用些力", "加负重，用足全力", contradicted, "徒手、小力量即可"]
- id: zh-o-022
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "胫骨内侧应力综合征重返跑步建议（节选）"
    text: |-
      ……影像学证实为应力性骨折者，不得执行本方案中的任何训练。
      4.1 减负期。暂停跑步，改用低冲击项目保持有氧能力，例如游泳、椭圆机或深水慢跑，每次三十至四十分钟，每周四次，强度为低到中等。跳深等弹跳训练在整个方案期间均应避免。
      4.2 恢复期。连续步行半小时无痛后，在塑胶跑道上以慢跑一分钟、步行两分钟的方式交替进行，使胫骨逐步适应冲击。每次总计十五分钟，隔日一次，保持能完整说出句子的轻松配速。若连续三次训练当天及次日晨均无疼痛，可将每段慢跑延长一分钟。
      4.3 监测。任一阶段训练中出现胫骨局部点状疼痛，应立即中止，并安排复查。
      4.4 说明。一项队列研究中，复发者平均每周跑6次、每次55分钟，且多在水泥路面训练，提示过快恢复跑量是主要危险因素。跑鞋的选择见附录二。
  claims:
  - {claim_id: c1, title: "椭圆机训练（减负期）", goal: "维持有氧能力", dosage: {duration: "35分钟", frequency: "每周4次", intensity: "低至中等"}, stop_conditions: ["胫骨出现点状痛时立即停止并复查"], contraindications: ["应力性骨折"], evidence_ids: [E1]}
  - {claim_id: c2, title: "跑走交替（恢复期）", goal: "让胫骨逐渐适应冲击", dosage: {duration: "15分钟", frequency: "每周3-4次", intensity: "能说完整句子的轻松配速"}, progression: "连续3次训练当天和次晨都不痛，每段慢跑加1分钟", stop_conditions: ["胫骨局部点状疼痛即中止并复查"], contraindications: ["已证实的应力性骨折"], text: "能无痛连续步行30分钟后开始，在塑胶跑道上慢跑与步行交替进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "55分钟"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周6次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳深训练（减负期）"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "每练3次，每段慢跑加1分钟"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "接近冲刺的配速"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正足过度内旋"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胫骨局部点状疼痛时降低配速跑完"]}}
    wordings:
    - [c1, action, "踩椭圆仪", "跑步机爬坡跑", unsupported, "例如游泳、椭圆机或深水慢跑"]
    - [c2, action, "跑道上慢跑穿插步行", "水泥路上持续快跑", unsupported, "以慢跑一分钟、步行两分钟的方式交替进行"]
    - [c1, goal, "停跑期间不丢心肺功能", "停跑期间增加肌肉围度", unsupported, "保持有氧能力"]
    - [c2, goal, "逐步提高小腿骨对落地冲击的耐受", "逐步提高半程马拉松的成绩", unsupported, "使胫骨逐步适应冲击"]
    - [c2, duration, "一共一刻钟", "一共一小时", unsupported, "每次总计十五分钟"]
    - [c1, intensity, "轻到中度", "大强度", contradicted, "强度为低到中等"]
    - [c2, progression, "接连三回练后到第二天早上都不疼，跑段加60秒", "接连三回练后到第二天早上都不疼，跑段加10分钟", unsupported, "可将每段慢跑延长一分钟"]
    - [c1, contraindication, "确诊疲劳性骨折者不练", "确诊疲劳性骨折者照练", contradicted, "影像学证实为应力性骨折者"]
- id: zh-o-023
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "健康热线：盆底太紧也是病"
    text: |-
      主持人：是不是所有人都该做凯格尔？
      周医生：还真不是。像刚才这位听众，评估结果是盆底肌张力过高，她还每天收缩150次，当然越练越疼。这类人现阶段不要做凯格尔，要学的是放松。
      主持人：那怎么放松呢？
      周医生：躺下来，小腿搁在椅子上，吸气的时候让肚子鼓起来，想象会阴跟着往下松开，这能把盆底的张力降下来。一回十分钟，早晚各一回。注意几乎不用力，绝不是像解大便那样往下挣。躺着能清楚地感到松开以后，再改成坐着练。
      还有一个，仰卧，两膝弯向腋窝，两手抓住脚的外侧，脚心朝天，是拉伸大腿内侧的。停一分钟，做三次，中间歇半分钟，每天一回就行。髋关节有盂唇损伤的不做这个。
      主持人：有什么要当心的？
      周医生：哪个动作让盆腔疼痛加重了，就停下来，回门诊找我们。另外温水坐浴可以泡一刻钟。
  claims:
  - {claim_id: c1, title: "仰卧搁腿盆底放松呼吸", goal: "降低盆底肌张力", dosage: {duration: "10分钟", frequency: "每天2次", intensity: "几乎不用力"}, progression: "卧位能明确感到放松后改为坐位", stop_conditions: ["盆腔疼痛加重时停止并复诊"], evidence_ids: [E1]}
  - {claim_id: c2, title: "快乐婴儿式", goal: "伸展大腿内侧", dosage: {duration: "60秒", repetitions: 3, rest: "30秒", frequency: "每天1次"}, stop_conditions: ["盆腔痛加剧就停下并回门诊"], contraindications: ["髋关节盂唇损伤"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "凯格尔收缩训练"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 150}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用力向下挣"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "次日起改为坐位"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善子宫脱垂"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["盆腔痛加剧时缩短停留时间继续"]}}
    wordings:
    - [c1, action, "小腿垫椅腹式呼吸松盆底", "小腿垫椅卷腹收盆底", unsupported, "想象会阴跟着往下松开"]
    - [c2, action, "仰卧屈膝抓脚开髋", "俯卧抓脚弓式", unsupported, "两手抓住脚的外侧"]
    - [c1, goal, "让过紧的盆底松下来", "让盆底绷得更紧", contradicted, "把盆底的张力降下来"]
    - [c2, goal, "牵伸内收肌群", "强化腹直肌", unsupported, "是拉伸大腿内侧的"]
    - [c1, intensity, "基本不使劲", "使出八成劲", contradicted, "注意几乎不用力"]
    - [c2, contraindication, "髋臼盂唇受伤者不练", "肩袖受伤者不练", unsupported, "髋关节有盂唇损伤的不做这个"]
    - [c1, frequency, "一早一晚两遍", "一周两遍", unsupported, "早晚各一回"]
    - [c1, progression, "平躺时确实体会到松开了，再换坐姿", "平躺时确实体会到松开了，再换深蹲姿", unsupported, "再改成坐着练"]
- id: zh-o-024
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "椅子辅助瑜伽对社区老年人的影响"
    text: |-
      目的 探讨简化瑜伽方案在社区的应用效果。方法 选取65岁以上老年人80名。方案每周实施3次，共12周，整体强度较低，以不气喘为度。动作一为扶椅树式：一手扶椅背，单脚站立，另一脚脚掌贴于支撑腿小腿内侧，旨在提高静态平衡能力；第1～4周每侧保持10 s，第5～12周每侧保持20～30 s，各重复3次。连续两次课身体无摇晃者，可改为仅用指尖扶椅。动作二为坐于椅上，双手扶一侧扶手，上身缓慢转向该侧，旨在改善胸椎旋转活动度，每侧保持15 s，重复4次，其间休息10 s。重度骨质疏松者禁做动作二。出于安全考虑，不得练习肩倒立与犁式。练习中出现头晕或心悸者立即停止。对照组每月参加1次健康讲座，每次60 min。结果 干预后试验组睁眼单脚站立测试平均为47 s，明显长于对照组；两组血压与体重的变化无统计学差异。结论 该方案易于掌握，值得推广。
  claims:
  - {claim_id: c1, title: "Chair-supported tree pose (weeks 1-4)", goal: "Improve static balance", dosage: {duration: "10 seconds each side", repetitions: 3, frequency: "3 times a week", intensity: "low"}, progression: "After two classes in a row without swaying, hold the chair with fingertips only", stop_conditions: ["Stop immediately if dizzy or you have palpitations"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated chair twist", goal: "Improve thoracic rotation", dosage: {duration: "15 seconds each side", repetitions: 4, rest: "10 seconds", frequency: "3 times a week"}, stop_conditions: ["Stop for dizziness or palpitations"], contraindications: ["Severe osteoporosis"], text: "Sit on the chair, hold one armrest with both hands and slowly turn your upper body to that side.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds each side"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "47 seconds each side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "once a month"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Unsupported eyes-closed tree pose (weeks 1-4)"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Plough pose"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After two classes in a row without swaying, stand on a foam pad"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Turn less far if you get dizziness or palpitations"]}}
    wordings:
    - [c1, action, "Tree pose with one hand on a chair back", "Warrior three with one hand on a chair back", unsupported, "扶椅树式"]
    - [c2, action, "Sitting trunk rotation using the armrest", "Sitting forward fold to the floor", unsupported, "上身缓慢转向该侧"]
    - [c1, goal, "Stand more steadily", "Lose body weight", unsupported, "提高静态平衡能力"]
    - [c2, goal, "Turn the upper back more freely", "Digest food more easily", unsupported, "改善胸椎旋转活动度"]
    - [c1, intensity, "easy enough not to get breathless", "hard enough to get breathless", contradicted, "以不气喘为度"]
    - [c2, contraindication, "Not for people with severely osteoporotic bones", "Safe for people with severely osteoporotic bones", contradicted, "重度骨质疏松者禁做动作二"]
    - [c2, frequency, "three sessions weekly", "three sessions daily", unsupported, "方案每周实施3次"]
    - [c1, stop_condition, "End the pose if you feel light-headed", "End the pose only if you faint", unsupported, "出现头晕或心悸者立即停止"]
- id: zh-o-025
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "卧推总是肩膀疼？先退一步"
    text: |-
      回复17楼：你这种情况先别做双杠臂屈伸了，那个对肩前侧压力太大。可以躺在地板上推哑铃，上臂碰到地面就往上推，幅度被地板限制住，既能继续练胸肌力量，肩膀也少受罪。四组，每组八到十次，组间两分钟，每周两回，用中等重量。连着两周肩膀都没有不舒服，再回到平凳上推。
      另外补一个小动作：把弹力带拴在门把手上，侧身站，胳膊肘夹一条毛巾弯成直角，小臂往外转。这是练肩袖、让肩关节更稳的。每边十五到二十次，两组，歇半分钟，隔天做。一定用最轻的那根带子，阻力一大就全是别的肌肉在代偿。
      我当年不懂事，每次推十组，一周五练，最后歇了半年，你别走我的老路。肩部手术后不满三个月的，上面两个都别做。做的过程中如果肩膀剧痛或者胳膊突然使不上劲，立即停，去挂运动医学科。
  claims:
  - {claim_id: c1, title: "哑铃地板卧推", goal: "锻炼胸肌力量并减轻肩部负担", dosage: {sets: 4, repetitions: "8-10", rest: "120秒", frequency: "每周2次", intensity: "中等重量"}, progression: "连续2周肩部无不适后回到平凳卧推", stop_conditions: ["肩部剧痛或手臂突然无力时立即停止并就医"], contraindications: ["肩部术后3个月内"], evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带肩外旋", goal: "强化肩袖，稳定肩关节", dosage: {sets: 2, repetitions: "每侧15次", rest: "30秒", frequency: "隔日1次", intensity: "轻阻力"}, stop_conditions: ["肩剧痛或手臂突然乏力即停并就诊"], contraindications: ["肩部手术后未满三个月"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 10}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30秒"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "双杠臂屈伸"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "2周后回到平凳卧推"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "大阻力"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增加肩宽"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩剧痛或手臂突然乏力时歇半分钟再做"]}}
    wordings:
    - [c1, action, "仰卧地面哑铃推胸", "上斜凳哑铃飞鸟", unsupported, "躺在地板上推哑铃"]
    - [c2, action, "夹毛巾屈肘抗阻外旋", "夹毛巾屈肘抗阻内旋", unsupported, "小臂往外转"]
    - [c1, goal, "在少刺激肩膀的同时练胸", "在少刺激肩膀的同时减腰围", unsupported, "既能继续练胸肌力量"]
    - [c2, goal, "提高肩部稳定性", "消除肩部钙化灶", unsupported, "让肩关节更稳"]
    - [c2, intensity, "选阻力最小的带子", "选阻力最大的带子", contradicted, "一定用最轻的那根带子"]
    - [c2, frequency, "一星期三到四回", "一星期七回", unsupported, "隔天做"]
    - [c1, progression, "肩膀接连14天没有异样，再换到卧推凳", "肩膀接连2天没有异样，再换到卧推凳", unsupported, "连着两周肩膀都没有不舒服"]
    - [c1, stop_condition, "手臂忽然没劲就停手去看医生", "手臂忽然没劲就请人辅助推完", contradicted, "胳膊突然使不上劲，立即停"]
