- id: en-k-025
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Getting back on the mat after a wrist sprain"
    text: |-
      I fell off my bike in March, and for weeks I couldn't so much as push myself out of a chair. The X-ray was clear, so my hand therapist put together a routine to restore wrist control and get me taking weight through the hand again. She was firm that it isn't for anyone who is still tender in the hollow at the base of the thumb, since that can be a hidden fracture. She also told me to stop if the wrist clunks or gives way.

      We began with the dart thrower's motion. You prop your elbow on the table and hold a pen loosely. Tip the wrist back and towards the thumb side. Then bring it forward and towards the little finger side, just like throwing a dart in slow motion. The elbow doesn't move. I did 20 of these, three times a day.

      The fun one was the ball on a plate. Stand with your elbow bent at your side and hold a dinner plate level, palm up. Put a tennis ball on it. Using small wrist movements, roll the ball round the rim without letting it fall. One minute, twice a day. When I could manage the full minute without a drop, she had me swap to a marble.

      Last came table leans. Stand at a table and put both palms flat on it with the fingers spread. Keep the elbows straight but not locked. Lean forward until the hands take some of your weight, no more than a third of it, and rock back. That was 2 sets of 10, every other day.

      I also did 10 towel wrings whenever I washed up. Handstands had to wait, and I'd tell you to stay off them too. Tell me your own comeback story in the comments!
  claims:
  - {claim_id: c1, title: "Dart thrower's motion", goal: "Regain control of the wrist", dosage: {repetitions: 20, frequency: "3 times a day"}, stop_conditions: ["Stop if the wrist clunks or gives way"], contraindications: ["Tenderness in the hollow at the base of the thumb"], text: "With the elbow still on a table, slowly move the wrist diagonally from back and thumb-side to forward and little-finger-side.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Ball on a plate", goal: "Improve wrist control", dosage: {duration: "1 minute", frequency: "twice a day"}, progression: "Use a marble once you last a minute without dropping the ball", stop_conditions: ["Stop if the wrist clunks or gives way"], contraindications: ["Tenderness in the hollow at the base of the thumb"], text: "Hold a plate level on your upturned hand and steer a tennis ball around its edge with small wrist movements.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Table weight-bearing leans", goal: "Bear weight through the hand again", dosage: {sets: 2, repetitions: 10, frequency: "alternate days", intensity: "at most one third of body weight"}, stop_conditions: ["Stop if the wrist clunks or gives way"], contraindications: ["Tenderness in the hollow at the base of the thumb"], text: "Place both palms on a table with fingers spread and elbows unlocked, lean some weight onto them, and rock back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Place both fists on a table with knuckles down and elbows unlocked, lean some weight onto them, and rock back."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "three quarters of body weight"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Handstand holds"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes once you last a minute without dropping the ball"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Replace the pen with a 1 kg weight after ten days"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if the wrist clunks or gives way in three sessions running"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "still tender in the hollow at the base of the thumb"}
    wordings:
    - [c1, technique, "Holding a pen lightly, mime an unhurried dart throw from the wrist alone.", "Holding a pen lightly, mime a fast dart throw with the whole arm.", contradicted, "throwing a dart in slow motion"]
    - [c2, technique, "Elbow bent by your ribs, tilt the plate slightly so the ball circles and stays on.", "Elbow bent by your ribs, jerk the plate upward so the ball jumps and lands again.", unsupported, "roll the ball round the rim"]
    - [c3, technique, "Shift forward over flat hands and back again without locking your arms.", "Shift forward over flat hands and back again with your arms locked rigid.", contradicted, "Keep the elbows straight but not locked"]
    - [c1, technique, "Cock the hand back toward the thumb, then sweep it down toward the pinky.", "Cock the hand back toward the pinky, then sweep it down toward the thumb.", contradicted, "Tip the wrist back and towards the thumb side"]
    - [c2, goal, "Bring back coordination at the wrist", "Bring down bruising at the wrist", unsupported, "restore wrist control"]
    - [c3, goal, "Be able to lean on the hand once more", "Be able to write neatly once more", unsupported, "taking weight through the hand again"]
    - [c2, progression, "Change to a marble after sixty drop-free seconds", "Change to a marble after ten drop-free seconds", unsupported, "the full minute without a drop"]
    - [c3, stop_condition, "Stop if the wrist buckles", "Strap it and go on if the wrist buckles", contradicted, "stop if the wrist clunks or gives way"]
    - [c2, duration, "sixty seconds", "four minutes", unsupported, "One minute, twice a day"]
    - [c3, frequency, "every second day", "every single day", unsupported, "every other day"]
- id: en-k-026
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Broken collarbone: common questions"
    text: |-
      How long will it take to mend?
      Usually six to eight weeks in an adult, and longer if you smoke. A bump often remains over the break, which is harmless.

      Why do I need exercises?
      The shoulder tightens up quickly in a sling. The exercises prevent stiffness and, later on, bring back the strength you need for shopping and housework.

      What can I do in the first three weeks?
      The cradle rock. Take the sling off and sit towards the front of a chair. Hold the injured forearm in your good arm, like holding a baby. Lean forward a little. Let the good arm rock it slowly from side to side. Do 10 rocks, 4 times a day. You can also squeeze a pair of socks 15 times.

      What about weeks three to six?
      Add the assisted forward lift. Lie on your back and clasp your hands together. Let the good arm take the weight and raise both arms towards the ceiling. Do not go past shoulder height, which is 90 degrees. Lower slowly. Do 8 lifts, 3 times a day. After week six, once the X-ray shows healing, you can take the arms right overhead.

      And after six weeks?
      Start band internal rotation. Fix a light band to a door handle and stand side-on, with the injured arm nearest the door. Bend the elbow and keep it at your waist. Pull the hand across to your stomach, then let it out slowly. Do 2 sets of 12, 3 times a week. Do not begin this one if the break is still tender to press.

      When should I worry?
      During any exercise, stop and contact the clinic if you feel the bone ends move or the skin over the break turns white and tight. The number is on your appointment card.
  claims:
  - {claim_id: c1, title: "Cradle rock", goal: "Prevent shoulder stiffness", dosage: {repetitions: 10, frequency: "4 times a day"}, stop_conditions: ["Stop and contact the clinic if the bone ends shift or the skin over the fracture goes white and tight"], text: "In the first three weeks, sit leaning slightly forward without the sling, support the injured forearm with your good arm and rock it slowly sideways.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Assisted shoulder flexion in lying", goal: "Stop the shoulder tightening", dosage: {repetitions: 8, frequency: "3 times a day", intensity: "no higher than 90 degrees"}, progression: "Go fully overhead after week six when an X-ray confirms healing", stop_conditions: ["Stop and contact the clinic if the bone ends shift or the skin over the fracture goes white and tight"], text: "In weeks 3-6, lie on your back with hands clasped and use the good arm to lift both toward the ceiling. Lower slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Banded internal rotation", goal: "Regain strength for household tasks", dosage: {sets: 2, repetitions: 12, frequency: "3 times a week", intensity: "light band"}, stop_conditions: ["Stop and contact the clinic if the bone ends shift or the skin over the fracture goes white and tight"], contraindications: ["Fracture site still tender when pressed"], text: "After six weeks, stand with the injured side next to a band on a door handle. Keeping the elbow in, pull your hand to your belly and release slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In the first three weeks, sit leaning slightly forward without the sling, let the injured arm hang unsupported and swing it briskly sideways."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "up to 150 degrees"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go fully overhead after week six"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Banded external rotation"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Flatten the bump over the break"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started while the fracture is still tender"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop and contact the clinic if you feel the bone ends move"}
    wordings:
    - [c1, technique, "Nurse the hurt arm in the healthy one and sway it gently left and right.", "Nurse the hurt arm in the healthy one and hoist it gently above your head.", unsupported, "rock it slowly from side to side"]
    - [c2, technique, "Face up with hands linked, have the uninjured arm do the lifting.", "Face up with hands linked, have the injured arm do the lifting.", contradicted, "Let the good arm take the weight"]
    - [c3, technique, "With the elbow fixed at your side, draw the band in to your tummy and ease it back.", "With the elbow raised to shoulder level, draw the band in to your tummy and ease it back.", contradicted, "keep it at your waist"]
    - [c1, technique, "Slip out of the sling, perch on a chair and tip forward slightly before rocking.", "Stay in the sling, perch on a chair and tip forward slightly before rocking.", contradicted, "Take the sling off"]
    - [c1, goal, "Keep the shoulder from seizing up", "Keep the bone ends lined up", unsupported, "prevent stiffness"]
    - [c3, goal, "Get strong enough for groceries and chores", "Get strong enough for rugby tackling", unsupported, "shopping and housework"]
    - [c2, progression, "Past six weeks, with healing seen on X-ray, lift all the way up", "Past four weeks, with no X-ray needed, lift all the way up", contradicted, "once the X-ray shows healing"]
    - [c3, contraindication, "Wait if pressing on the break still hurts", "Wait if there is still a bump on the break", unsupported, "still tender to press"]
    - [c1, stop_condition, "Stop and call the clinic if the fracture seems to shift", "Rock more gently if the fracture seems to shift", contradicted, "you feel the bone ends move"]
    - [c3, intensity, "low-resistance elastic", "extra-heavy elastic", contradicted, "Fix a light band"]
- id: en-k-027
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Standing breaks for call centre staff"
    text: |-
      Unit: Standing break routine
      Who it is for: People who sit in a headset for most of a shift.
      Rationale: Long sitting leaves the front of the hips and chest tight and the back tired. The routine is meant to relieve that stiffness and refresh your concentration. Unplug the headset before you stand up.
      General dose: Go through the routine 3 times in each working day.
      General precaution: Stop and sit down if you become light-headed.

      Movement A: Standing back bend
      Technique: Stand with the feet hip-width apart. Put your hands on the back of your pelvis. Keep the knees straight. Lean backwards from the waist, with the chin slightly tucked. Come up again smoothly.
      Count: 5 repetitions.
      Avoid with: spinal stenosis.

      Movement B: Hands-behind-back chest opener
      Technique: Link your fingers behind your back. Roll the shoulders backwards. Straighten the elbows and lift the hands a little way from your body. Stay upright rather than bending forward. If the hands do not meet, hold a scarf between them.
      Count: 2 holds of 15 seconds.

      Movement C: Desk push-up
      Technique: Use a fixed desk that cannot slide. Put the hands on its edge, slightly wider than the shoulders. Walk the feet back until the body is in a straight line. Lower the chest towards the desk with the elbows near your sides. Breathe out as you push away.
      Count: 8 repetitions.
      Making it harder: Add 2 repetitions a week, up to a limit of 16.
      Additional precaution: Stop if the wrists hurt.

      Optional: Heel raises, 15. Marching on the spot, 30 seconds.
      Owner: Workplace Wellbeing. Ask your team leader for a desk assessment.
  claims:
  - {claim_id: c1, title: "站立后仰", goal: "缓解久坐后的僵硬", dosage: {repetitions: 5, frequency: "每个工作日3次"}, stop_conditions: ["头晕时停止并坐下"], contraindications: ["椎管狭窄"], text: "双脚与髋同宽，双手扶在骨盆后方，膝盖伸直，微收下巴向后仰，再平稳回正。", evidence_ids: [E1]}
  - {claim_id: c2, title: "背后扣手扩胸", goal: "放松紧绷的胸部", dosage: {repetitions: 2, duration: "保持15秒", frequency: "每个工作日3次"}, stop_conditions: ["头晕时停止并坐下"], text: "十指在背后相扣，肩向后转，伸直手肘把双手稍稍抬离身体，上身保持直立。", evidence_ids: [E1]}
  - {claim_id: c3, title: "桌边俯卧撑", dosage: {repetitions: 8, frequency: "每个工作日3次"}, progression: "每周增加2次，最多到16次", stop_conditions: ["头晕时停止并坐下", "手腕疼痛时停止"], text: "双手撑在固定的桌边，身体成一直线，手肘靠近身体让胸部下降，推起时呼气。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "十指在背后相扣，肩向后转，伸直手肘把双手稍稍抬离身体，同时上身向前弯。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {progression: "每周增加2次，一直加到30次"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "地面击掌俯卧撑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎管狭窄者同样适用"]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次保持30秒"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕时停止并坐下"]}, quote: "Stop if the wrists hurt"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每20分钟一次"}}}
    wordings:
    - [c1, technique, "手托腰臀后侧，腿不弯，从腰部往后倾。", "手托腰臀后侧，屈膝下蹲，从腰部往后倾。", contradicted, "Keep the knees straight"]
    - [c2, technique, "两手在身后够不到时可抓一条围巾，再直臂略微上抬。", "两手在身后够不到时可请同事用力拉，再直臂略微上抬。", unsupported, "hold a scarf between them"]
    - [c3, technique, "夹着手肘把胸口靠向桌面，吐气撑回。", "张开手肘把胸口靠向桌面，憋气撑回。", contradicted, "Breathe out as you push away"]
    - [c3, technique, "手比肩略宽扶住桌沿，脚后退到身体挺直。", "手比肩略宽扶住转椅，脚后退到身体挺直。", contradicted, "Use a fixed desk that cannot slide"]
    - [c1, goal, "让坐僵的身体松快一些", "让突出的椎间盘复位", unsupported, "relieve that stiffness"]
    - [c2, goal, "帮助重新集中注意力", "帮助降低血压", unsupported, "refresh your concentration"]
    - [c3, progression, "一周多做两个，十六个封顶", "一天多做两个，十六个封顶", unsupported, "Add 2 repetitions a week"]
    - [c3, stop_condition, "腕部一疼就停", "腕部疼就改用拳头撑着继续", contradicted, "Stop if the wrists hurt"]
    - [c1, contraindication, "有椎管狭窄的人不要做", "有胃食管反流的人不要做", unsupported, "spinal stenosis"]
    - [c2, duration, "每回停十五秒", "每回停五十秒", unsupported, "2 holds of 15 seconds"]
