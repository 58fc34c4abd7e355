- id: mixed-v-025
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Vestibular rehabilitation, home stage"
    text: |-
      This programme retrains your balance system and steadies your vision. Practise three times a day. Mild dizziness is expected, but stop if you see double.
      Stage 1 (clinic): assessment and supervised eye movements.
      Stage 2 (home):
      Gaze stabilisation. Sit and hold a letter at arm's length, at eye level. Keep the card still and your eyes on the letter while you turn your head from side to side, about 30 degrees each way. Go only as fast as the letter stays clear. Continue for 30 seconds. When dizziness settles within five minutes, do it standing. Add a patterned background only after standing is easy.
      Feet-together stand. Stand in a corner on a hard floor with a chair in front of you. Put your feet together, cross your arms on your chest and keep your eyes open. Hold for 40 seconds. If you do not sway, and someone is with you, close your eyes.
      Walking with head turns. Walk at an easy pace along a well-lit hallway, close to the wall. Turn your head left and right every three steps, keeping your body facing forward. Continue for 2 minutes. After a week without veering, turn on every step.
      Stage 3: busy places, as advised at review. Audiology department.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Steady your vision", dosage: {duration: "30 seconds", frequency: "three times a day"}, progression: "Stand to do it when dizziness settles within five minutes.", stop_conditions: ["Stop for double vision"], text: "In the home stage, sit and keep your eyes on a still letter while turning your head side to side.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Feet-together stand", goal: "Retrain balance", dosage: {duration: "40 seconds", frequency: "three times a day"}, stop_conditions: ["Stop for double vision"], text: "In the home stage, stand in a corner with feet together, arms crossed and eyes open.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking with head turns", dosage: {duration: "2 minutes", frequency: "three times a day"}, stop_conditions: ["Stop for double vision"], text: "In the home stage, walk near the wall and turn your head every three steps.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In the home stage, stand in the middle of the room with feet together, arms crossed and eyes open."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Stand to do it when dizziness settles within an hour."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg stand"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Relieve tinnitus"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Double vision is expected, so continue"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if you see double"}
    wordings:
    - [c1, technique, "Sit tall, hold the letter at arm's length and turn your head side to side.", "Sit tall, hold the letter near your nose and turn your head side to side.", contradicted, "hold a letter at arm's length"]
    - [c1, technique, "Watch the letter, keeping the card still and moving your head.", "Watch the letter, keeping your head still and moving the card.", contradicted, "Keep the card still"]
    - [c1, technique, "Eyes on the letter, turn your head smoothly about 30 degrees each way.", "Eyes on the letter, turn your head smoothly as far as possible each way.", contradicted, "about 30 degrees each way"]
    - [c1, technique, "Turn your head at a speed that keeps the letter clear, then rest.", "Turn your head at a speed that makes the letter blur, then rest.", contradicted, "only as fast as the letter stays clear"]
    - [c2, technique, "Stand in a corner on a hard floor with your feet together.", "Stand in a corner on a cushion with your feet together.", contradicted, "on a hard floor"]
    - [c2, technique, "With a chair in front, cross your arms and balance, breathing normally.", "With nothing in front, cross your arms and balance, breathing normally.", contradicted, "with a chair in front of you"]
    - [c2, technique, "Bring your feet together and stand steady with eyes open.", "Bring your feet together and stand steady with eyes shut.", contradicted, "keep your eyes open"]
    - [c3, technique, "Walk at an easy pace near the wall, looking left and right.", "Walk at a fast pace near the wall, looking left and right.", contradicted, "Walk at an easy pace"]
    - [c3, technique, "Every three steps, gently turn your head left and right.", "Every three steps, gently tip your head up and down.", contradicted, "Turn your head left and right every three steps"]
    - [c3, technique, "Walk down a well-lit hallway, turning your head with control.", "Walk down a dimly lit hallway, turning your head with control.", contradicted, "along a well-lit hallway"]
    - [c3, technique, "Turn the head as you walk, with your body facing forward.", "Turn the head as you walk, with your body twisting to follow.", contradicted, "keeping your body facing forward"]
    - [c1, progression, "Progress to standing once dizziness clears within five minutes.", "Progress to walking once dizziness clears within five minutes.", unsupported, "do it standing"]
    - [c1, progression, "Use a patterned background once standing is easy.", "Use a patterned background once sitting is easy.", unsupported, "only after standing is easy"]
    - [c2, progression, "Close your eyes when you no longer sway and have someone with you.", "Close your eyes when you no longer sway.", unsupported, "If you do not sway, and someone is with you"]
    - [c3, progression, "Turn your head with each step after a week of not veering.", "Turn your head with each step after a day of not veering.", unsupported, "After a week without veering"]
    - [c1, action, "Head turns with eyes fixed on a target", "Head rolls with eyes closed", unsupported, "Gaze stabilisation"]
    - [c2, action, "Romberg stance", "Sharpened Romberg stance", unsupported, "Feet-together stand"]
    - [c3, action, "Head-turning walk", "Head-turning jog", unsupported, "Walking with head turns"]
- id: mixed-v-026
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "心脏康复居家运动"
    text: |-
      {"目标": "提高心肺耐力和肌肉力量，帮助恢复日常活动",
      "频率": "每周5天",
      "警示": "出现胸闷或胸痛时立即停止运动。",
      "项目": [
      {"名称": "平地步行", "方法": "饭后一小时再开始。先慢走热身，再加快到微微气喘但还能说话的速度，双臂自然摆动，结束前逐渐减速，不要突然停下。", "剂量": "20分钟", "进阶": "第二天不觉得疲劳，每周增加5分钟。能连续走40分钟后，才可以走缓坡。"},
      {"名称": "坐姿弹力带推胸", "方法": "坐在有靠背的椅子上，把轻阻力弹力带绕过背后。呼气时双手向前推到胸口高度，肘部留一点弯曲，吸气时慢慢收回，手不要握得太紧。", "剂量": "12次", "进阶": "血压平稳且医生同意后，换成中等阻力。"},
      {"名称": "扶椅踏步", "方法": "一手扶椅背站直，左右腿交替抬起，膝盖低于髋部，落脚要轻，保持正常呼吸。", "剂量": "2分钟", "进阶": "连续一周没有气短，可延长到3分钟。"}],
      "不宜": "俯卧撑、冬泳", "来源": "心内科随访手册"}
  claims:
  - {claim_id: c1, title: "平地步行", goal: "提高心肺耐力", dosage: {duration: "20分钟", frequency: "每周5天"}, progression: "次日不疲劳则每周加5分钟。", stop_conditions: ["胸闷或胸痛立即停止"], text: "慢走热身后加快到还能说话的速度，结束前逐渐减速。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿弹力带推胸", goal: "提高肌肉力量", dosage: {repetitions: 12, intensity: "轻阻力", frequency: "每周5天"}, stop_conditions: ["胸闷或胸痛立即停止"], text: "弹力带绕过背后，呼气前推，吸气收回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅踏步", dosage: {duration: "2分钟", frequency: "每周5天"}, stop_conditions: ["胸闷或胸痛立即停止"], text: "扶椅背站直，两腿交替抬起，轻轻落脚。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "弹力带绕过背后，憋气前推，吸气收回。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "次日不疲劳则每天加5分钟。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "俯卧撑"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除血管斑块"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸闷或胸痛时放慢脚步走完"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现胸闷或胸痛时立即停止运动"}
    wordings:
    - [c1, technique, "饭后一小时出发，从慢走开始热身。", "饭后马上出发，从慢走开始热身。", contradicted, "饭后一小时再开始"]
    - [c1, technique, "挺直身体，走到微喘但仍能说话的速度。", "挺直身体，走到喘得不能说话的速度。", contradicted, "微微气喘但还能说话的速度"]
    - [c1, technique, "先慢走再加快，双臂放松摆动。", "先慢走再加快，双臂提着重物摆动。", unsupported, "双臂自然摆动"]
    - [c1, technique, "热身后加快步伐，最后逐渐慢下来。", "热身后加快步伐，最后一下子停下来。", contradicted, "结束前逐渐减速，不要突然停下"]
    - [c2, technique, "在靠背椅上坐正，把轻弹力带平稳向前推。", "在靠背椅上坐正，把重弹力带平稳向前推。", contradicted, "把轻阻力弹力带绕过背后"]
    - [c2, technique, "呼气时双手推向胸口前方，再慢慢收回。", "呼气时双手推向头顶上方，再慢慢收回。", contradicted, "呼气时双手向前推到胸口高度"]
    - [c2, technique, "前推到肘部微弯，然后收回放松。", "前推到肘部锁直，然后收回放松。", contradicted, "肘部留一点弯曲"]
    - [c2, technique, "双手轻握弹力带，有控制地推出和收回。", "双手死死攥住弹力带，有控制地推出和收回。", contradicted, "手不要握得太紧"]
    - [c3, technique, "一手扶着椅背，两腿轮流缓缓抬起。", "双手不扶椅背，两腿轮流缓缓抬起。", contradicted, "一手扶椅背站直"]
    - [c3, technique, "站直交替抬腿，膝盖抬得比髋低。", "站直交替抬腿，膝盖抬得比髋高。", contradicted, "膝盖低于髋部"]
    - [c3, technique, "左右交替踏步，轻轻落脚，自然呼吸。", "左右交替踏步，重重落脚，自然呼吸。", contradicted, "落脚要轻，保持正常呼吸"]
    - [c1, progression, "如果次日不累，每周多走5分钟。", "如果次日不累，每周多走15分钟。", unsupported, "每周增加5分钟"]
    - [c1, progression, "连续走满40分钟后，可尝试缓坡。", "连续走满40分钟后，可尝试陡坡。", unsupported, "能连续走40分钟后，才可以走缓坡"]
    - [c2, progression, "血压稳定并经医生同意，再改用中等阻力。", "血压稳定，再改用中等阻力。", unsupported, "血压平稳且医生同意后"]
    - [c3, progression, "一整周都不气短，可加到3分钟。", "一整周仍有气短，可加到3分钟。", contradicted, "连续一周没有气短"]
    - [c1, action, "平路走路锻炼", "平路慢跑锻炼", unsupported, "平地步行"]
    - [c2, action, "坐位弹力带前推", "坐位弹力带推肩", unsupported, "坐姿弹力带推胸"]
    - [c3, action, "有支撑的原地踏步", "原地高抬腿跑", unsupported, "扶椅踏步"]
- id: mixed-v-027
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Tight hips after a day of driving"
    text: |-
      After years of long-haul driving I learned three things that loosen stiff hips and wake up the glutes. I recommend them five days a week. Stop if you get pinching in the groin.
      The half-kneeling hip flexor stretch comes first. Kneel with the tight side's knee on a cushion and the other foot in front. Tuck your tailbone under, then shift forward just a few centimetres with your chest upright. Hold 30 seconds without bouncing. Once you can keep the tuck, reach the arm on the kneeling side overhead.
      Then the figure-four stretch. Lie on your back and cross one ankle over the opposite thigh, foot flexed. Pull the lower leg's thigh toward you on an out-breath, with shoulders on the floor. Never press on the crossed knee. Hold 20 seconds and swap. If your knee is happy after two weeks, hold for 45 seconds.
      Finish with donkey kicks. Get on your forearms and knees, brace your stomach, and press one heel toward the ceiling with the knee bent. Stop when the thigh is level with your body. Do 12 a side. When your back stays still, add a light band. Go to three sets only if you aren't sore next day.
      My mate swears by massage guns. More on truck seats next time.
  claims:
  - {claim_id: c1, title: "Half-kneeling hip flexor stretch", goal: "Loosen stiff hips", dosage: {duration: "30 seconds", frequency: "five days a week"}, stop_conditions: ["Stop for groin pinching"], text: "Kneel on the tight side, tuck the tailbone and shift slightly forward.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Figure-four stretch", goal: "Loosen stiff hips", dosage: {duration: "20 seconds", frequency: "five days a week"}, progression: "Hold 45 seconds after two weeks if the knee is comfortable.", stop_conditions: ["Stop for groin pinching"], text: "On your back, cross one ankle over the other thigh and draw that thigh in.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Donkey kick", goal: "Activate the glutes", dosage: {repetitions: "12 each side", frequency: "five days a week"}, stop_conditions: ["Stop for groin pinching"], text: "On forearms and knees, press one heel upward with the knee bent.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On your back, cross one ankle over the other thigh and press down on the crossed knee."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 each side"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Donkey calf raise"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Prop the back foot on a sofa after a week."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Breathe through any groin pinching"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you get pinching in the groin"}
    wordings:
    - [c1, technique, "Kneel on a cushion with the tight side down and ease forward.", "Kneel on a cushion with the tight side in front and ease forward.", contradicted, "the tight side's knee on a cushion"]
    - [c1, technique, "Tuck the tailbone, then shift slowly forward and hold.", "Stick out the tailbone, then shift slowly forward and hold.", contradicted, "Tuck your tailbone under"]
    - [c1, technique, "Stay tall and move forward a few centimetres.", "Stay tall and move forward as far as you can.", contradicted, "just a few centimetres"]
    - [c1, technique, "Shift forward with your chest upright and hold still, breathing easily.", "Shift forward with your chest upright and bounce lightly, breathing easily.", contradicted, "without bouncing"]
    - [c2, technique, "Cross one ankle over the opposite thigh with the foot flexed, then switch sides.", "Cross one ankle over the opposite thigh with the foot pointed, then switch sides.", contradicted, "foot flexed"]
    - [c2, technique, "As you breathe out, gently pull the thigh toward you.", "As you breathe out, gently push the thigh away from you.", contradicted, "toward you on an out-breath"]
    - [c2, technique, "Draw the legs in with your shoulders on the floor, then relax.", "Draw the legs in with your shoulders off the floor, then relax.", contradicted, "with shoulders on the floor"]
    - [c3, technique, "From forearms and knees, lift one heel with control.", "From forearms and toes, lift one heel with control.", contradicted, "Get on your forearms and knees"]
    - [c3, technique, "Brace your stomach and press the heel up with a bent knee.", "Brace your stomach and press the heel up with a straight knee.", contradicted, "with the knee bent"]
    - [c3, technique, "Raise the leg until the thigh is level with your body, then change sides.", "Raise the leg until the thigh is well above your body, then change sides.", contradicted, "the thigh is level with your body"]
    - [c3, technique, "Keeping your stomach tight, slowly lift one bent leg toward the ceiling.", "Keeping your stomach tight, slowly lift one bent leg out to the side.", contradicted, "press one heel toward the ceiling"]
    - [c1, progression, "When you can hold the tuck, raise the kneeling-side arm overhead.", "When you can hold the tuck, raise the front-leg-side arm overhead.", contradicted, "reach the arm on the kneeling side overhead"]
    - [c2, progression, "After two weeks, extend to 45 seconds if the knee feels fine.", "After two weeks, extend to 45 seconds.", unsupported, "If your knee is happy after two weeks"]
    - [c3, progression, "Use a light band once your back stays still.", "Use a strong band once your back stays still.", contradicted, "When your back stays still, add a light band"]
    - [c3, progression, "Build to three sets provided there is no next-day soreness.", "Build to five sets provided there is no next-day soreness.", unsupported, "Go to three sets only if you aren't sore next day"]
    - [c1, action, "Kneeling front-of-hip stretch", "Kneeling hamstring stretch", unsupported, "half-kneeling hip flexor stretch"]
    - [c2, action, "Lying piriformis stretch", "Pigeon pose", unsupported, "figure-four stretch"]
    - [c3, action, "Quadruped bent-knee hip extension", "Quadruped bent-knee hip abduction", unsupported, "donkey kicks"]
