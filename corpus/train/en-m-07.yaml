- id: en-m-019
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Parkinson's: walking and freezing"
    text: |-
      topic: Freezing and shuffling in Parkinson's
      background: >
        Freezing is the feeling that your feet are glued to the ground. It is most likely in doorways, in crowds and when turning. Giving the brain an outside signal gets round the faulty automatic control. The drills aim to lengthen your stride, cut down freezing episodes and make turning safer.
      general:
        when: every day
        stop: Stop if you stumble or feel light-headed.
      drills:
        - name: Metronome walking
          how:
            - Set a metronome app to your own comfortable stepping rate.
            - Stand still and listen to a few beats first.
            - Take one long step on each beat, heel down first.
            - Do not talk or carry anything while you walk.
          amount: 10 minutes
          progression: Raise the beat by 5 percent after a week with no freezing.
        - name: Clock turns
          how:
            - Stand next to a counter and picture a clock face on the floor.
            - Keep your feet well apart.
            - March round from twelve to three and on to six, lifting each foot clear.
            - Never pivot on one foot.
          amount: 4 turns in each direction
        - name: Stepping over lines
          how:
            - Stick strips of bright tape across the hall floor, a stride apart.
            - Look at the strip ahead of you.
            - Step right over it, not on it.
            - Turn in a wide arc at the end.
          amount: 8 lengths
          exclude: People who need a wheelchair indoors
        - name: Side-to-side rocking
          amount: 30 seconds
        - name: Nordic walking
          amount: 25 minutes
      helpline: 555 0190
  claims:
  - {claim_id: c1, title: "节拍器步行", goal: "加大步幅", dosage: {duration: "10分钟", frequency: "每天"}, progression: "一周未出现冻结后把节拍提高5%", stop_conditions: ["绊脚或头晕时停止"], text: "把节拍器调到自己舒适的步频，每响一拍迈一大步，脚跟先着地。走路时不要说话或拿东西。", evidence_ids: [E1]}
  - {claim_id: c2, title: "时钟转身", goal: "让转身更安全", dosage: {repetitions: "每个方向4次", frequency: "每天"}, stop_conditions: ["绊脚或头晕时停止"], text: "站在台面旁，双脚分开，想象地上有个钟面，抬脚踏步转过去，不要单脚拧转。", evidence_ids: [E1]}
  - {claim_id: c3, title: "跨线行走", goal: "减少冻结步态", dosage: {repetitions: "8趟", frequency: "每天"}, stop_conditions: ["绊脚或头晕时停止"], contraindications: ["室内需要坐轮椅者"], text: "在走廊地面每隔一步贴一条鲜艳胶带，看着前面的胶带跨过去，到头后绕大弯转身。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "把节拍器调到自己舒适的步频，每响一拍迈一大步，脚跟先着地。走路时端一杯水并与人聊天。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "一周未出现冻结后把节拍提高25%"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向8次"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "跨栏跳"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["绊脚或头晕时放慢速度继续"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "People who need a wheelchair indoors"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减少左旋多巴用量"}}
    wordings:
    - [c1, technique, "先站定听几拍，再跟着节奏大步走", "先站定听几拍，再跟着节奏小碎步走", contradicted, "Take one long step on each beat"]
    - [c2, technique, "两脚保持较宽间距，一步步抬脚转向", "两脚并拢，以一只脚为轴转向", contradicted, "Keep your feet well apart"]
    - [c3, technique, "眼看前方的标线，整只脚越过它", "眼看前方的标线，整只脚踩住它", contradicted, "Step right over it, not on it"]
    - [c3, technique, "按步长贴好醒目的胶带，走到尽头兜大圈返回", "按步长贴好醒目的胶带，走到尽头倒退着返回", unsupported, "Turn in a wide arc at the end"]
    - [c1, goal, "让步子迈得更长", "让手抖得更轻", unsupported, "lengthen your stride"]
    - [c3, goal, "少出现脚粘在地上的情况", "少出现流口水的情况", unsupported, "cut down freezing episodes"]
    - [c1, progression, "连续七天没有冻结，可将节奏加快百分之五", "即使仍有冻结，也可将节奏加快百分之五", contradicted, "after a week with no freezing"]
    - [c2, stop_condition, "脚下踉跄或头发晕就停下", "脚下踉跄或头发晕也要做完", contradicted, "Stop if you stumble or feel light-headed"]
    - [c3, frequency, "每日练习", "每周练习一次", unsupported, "every day"]
    - [c1, duration, "每次十分钟", "每次半小时", unsupported, "10 minutes"]
- id: en-m-020
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercise when diabetes has affected your feet"
    text: |-
      Years of raised blood sugar can damage the nerves to the feet, so that they feel numb or as if you were walking on cotton wool. You may not notice a rub or a cut, and you may be less steady in the dark. The exercises here are chosen to keep your ankles flexible, strengthen the small muscles of the foot and improve your balance. Do them on four days a week, and look at your soles with a mirror afterwards. Stop and ring the foot clinic the same day if you find a blister or a red, hot patch.

      Foot doming
      Sit with your foot flat on the floor. Keep the toes long and relaxed. Draw the ball of the foot towards the heel so that the arch lifts. Do not curl your toes under. Hold for 6 seconds and let go. Do 10 on each foot. When you can do it without the toes curling, try it standing.

      Standing calf stretch
      Keep your shoes on. Put your hands on a wall and step one foot back. Point both feet at the wall. Bend the front knee, keeping the back knee straight and the back heel down. Hold for 25 seconds. Do 3 on each leg.

      Single-leg stand
      Stand at the sink in a good light and hold on with both hands. Lift one foot just off the floor. Keep your hips level and look at a spot in front of you. Hold for 15 seconds. Do 4 on each leg. When you are steady, hold on with one hand only. You must not do standing exercises if you have a Charcot foot or an ulcer.

      For general fitness, try an arm bike for 12 minutes or a recumbent cycle for 20. Jogging and skipping are not advised on numb feet.

      Podiatry reception: 555 0133. Please bring your usual shoes to every appointment.
  claims:
  - {claim_id: c1, title: "Short foot exercise", goal: "Strengthen the small foot muscles", dosage: {repetitions: "10 each foot", duration: "hold 6 seconds", frequency: "4 days a week"}, progression: "Try it standing once your toes no longer curl", stop_conditions: ["Stop and call the foot clinic that day for a blister or a red, hot area"], text: "Seated with your foot flat, raise the arch by pulling the ball of the foot toward the heel, toes relaxed. Check your soles afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall calf stretch", goal: "Maintain ankle flexibility", dosage: {repetitions: "3 each leg", duration: "25 seconds", frequency: "4 days a week"}, stop_conditions: ["Stop and call the foot clinic that day for a blister or a red, hot area"], contraindications: ["Charcot foot", "Foot ulcer"], text: "Wearing shoes, lean on a wall with one leg behind. Bend the front knee while the rear leg stays straight with its heel down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "One-leg balance", goal: "Improve balance", dosage: {repetitions: "4 each leg", duration: "15 seconds", frequency: "4 days a week"}, progression: "Use just one hand when steady", stop_conditions: ["Stop and call the foot clinic that day for a blister or a red, hot area"], contraindications: ["Charcot foot", "Foot ulcer"], text: "In good light, hold the sink with both hands and raise one foot slightly, hips level and eyes ahead.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Barefoot, lean on a wall with one leg behind. Bend the front knee while the rear leg stays straight with its heel down."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Towel toe curls"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes when steady"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25 seconds"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call the foot clinic if a blister or red, hot area is still there after two weeks"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Foot ulcer"]}, quote: "if you have a Charcot foot"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse the nerve damage"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Hang your heels off a stair after a week"}}
    wordings:
    - [c1, technique, "Shorten the foot to make the instep rise, leaving the toes straight", "Shorten the foot to make the instep rise, clawing with the toes", contradicted, "Do not curl your toes under"]
    - [c2, technique, "Lunge gently at the wall with the rear heel planted", "Lunge gently at the wall with the rear heel raised", contradicted, "the back heel down"]
    - [c2, technique, "Take a split stance with palms on the wall and toes facing it", "Take a split stance with palms on the wall and toes turned out", contradicted, "Point both feet at the wall"]
    - [c3, technique, "Balance on one foot at the basin, gazing at a fixed point", "Balance on one foot at the basin, brushing your teeth", unsupported, "look at a spot in front of you"]
    - [c2, goal, "Stop the ankles stiffening", "Stop burning pains at night", unsupported, "keep your ankles flexible"]
    - [c3, goal, "Become less wobbly", "Lower your HbA1c", unsupported, "improve your balance"]
    - [c3, progression, "Take one hand away once you feel stable", "Take both hands away before you feel stable", contradicted, "hold on with one hand only"]
    - [c2, contraindication, "Not permitted with an ulcerated foot", "Permitted with an ulcerated foot if padded", contradicted, "a Charcot foot or an ulcer"]
    - [c1, frequency, "four times weekly", "four times daily", unsupported, "four days a week"]
    - [c1, action, "Arch lifts", "Marble pick-ups", unsupported, "Foot doming"]
- id: en-m-021
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Hip osteoarthritis exercise library"
    text: |-
      {"collection": "Hip osteoarthritis, starter level",
       "overview": "Hip arthritis usually causes an ache in the groin and stiffness after sitting. Putting on socks is often the first thing people find hard. The starter level aims to reduce pain, build up the muscles around the hip and lessen limping.",
       "schedule": "Three times a week, with a day off between sessions.",
       "stop_rule": "Stop if you get a catching pain in the groin or cannot put weight on the leg.",
       "exercises": [
        {"title": "Clamshell", "instructions": "Lie on your side with the sore hip on top. Bend your knees and stack your feet. Keeping the heels touching, lift the top knee. Do not let your pelvis roll backwards. Lower the knee slowly.", "sets": 2, "reps": 12, "harder": "Tie a light band above the knees when both sets are easy."},
        {"title": "Standing hip extension", "instructions": "Hold the back of a chair. Stand tall and tighten your tummy. Take the leg straight back a short way. Avoid leaning forward or hollowing your back. Return the foot to the floor.", "sets": 3, "reps": 8, "rest": "45 seconds"},
        {"title": "Bent knee fall-out", "instructions": "Lie on your back with both knees bent. Let one knee drop out to the side. Keep the other knee pointing at the ceiling. Pause at a mild stretch in the inner thigh, then bring it back.", "hold": "20 seconds", "reps": 4, "benefit": "Makes it easier to reach your feet."},
        {"title": "Pool walking", "time": "15 minutes", "not_if": "You have an open wound."},
        {"title": "Sideways walking", "reps": "10 steps each way"}],
       "version": "2.1", "feedback": "Was this page helpful?"}
  claims:
  - {claim_id: c1, title: "Clams", goal: "Strengthen the hip muscles", dosage: {sets: 2, repetitions: 12, frequency: "3 times a week"}, progression: "Add a light band above the knees once both sets are easy", stop_conditions: ["Stop for catching groin pain or inability to bear weight"], text: "Lie on your good side with knees bent. Open the top knee with heels together and pelvis still, then close slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing hip extension", goal: "Limp less", dosage: {sets: 3, repetitions: 8, rest: "45 seconds", frequency: "3 times a week"}, stop_conditions: ["Stop for catching groin pain or inability to bear weight"], text: "Holding a chair, brace your stomach and move the leg a little way behind you while staying upright.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Bent knee fall-out", goal: "Reach your feet more easily", dosage: {repetitions: 4, duration: "hold 20 seconds"}, stop_conditions: ["Stop for catching groin pain or inability to bear weight"], text: "On your back with knees bent, lower one knee outward to a mild inner-thigh stretch while the other stays up.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Water walking", goal: "Reduce hip pain", dosage: {duration: "15 minutes"}, stop_conditions: ["Stop for catching groin pain or inability to bear weight"], contraindications: ["Open wound"], text: "Walk back and forth in a pool.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your sore side with knees bent. Open the top knee with heels together and pelvis still, then close slowly."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Standing hip flexion"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per set"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a heavy band around the ankles once both sets are easy"}}
    - {claim_id: c4, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An open wound need not keep you out of the pool"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 60 seconds"}}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "On your back with knees bent, lower one knee outward while the other stays up, and rest a sandbag on the lowered knee."}}
    wordings:
    - [c1, technique, "Hinge the upper knee open while your feet stay in contact", "Hinge the upper knee open while your feet move apart", contradicted, "Keeping the heels touching, lift the top knee"]
    - [c1, technique, "Raise and lower the knee without your hips tipping back", "Raise and lower the knee, letting your hips tip back for more range", contradicted, "Do not let your pelvis roll backwards"]
    - [c2, technique, "With your core firm, make a small backward movement of the leg", "With your core firm, make a big backward kick and arch your spine", contradicted, "Take the leg straight back a short way"]
    - [c3, technique, "Open one bent leg sideways and leave the other one upright", "Open both bent legs sideways and flap them up and down", contradicted, "Keep the other knee pointing at the ceiling"]
    - [c2, goal, "Walk more evenly", "Avoid ever needing surgery", unsupported, "lessen limping"]
    - [c1, goal, "Make the hip ache less", "Make the thighs slimmer", unsupported, "reduce pain"]
    - [c1, progression, "When two sets are comfortable, loop gentle elastic round the thighs", "When two sets are comfortable, do them in a side plank", unsupported, "Tie a light band above the knees"]
    - [c2, stop_condition, "End the session if the leg won't take your weight", "Lean harder on the chair if the leg won't take your weight", contradicted, "cannot put weight on the leg"]
    - [c3, intensity, "a slight pull inside the thigh", "a fierce pull inside the thigh", contradicted, "a mild stretch in the inner thigh"]
    - [c4, duration, "a quarter of an hour", "a full hour", unsupported, "15 minutes"]
