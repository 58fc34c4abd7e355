- id: mixed-t-028
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "桡骨远端骨折拆石膏后的练习"
    text: |-
      拆掉石膏后手腕发僵很常见。本方案帮助恢复手腕和前臂的活动，方便拧毛巾、端碗等日常动作。
      第一步（拆石膏后即可开始）：前臂旋转。坐好，上臂贴紧身体，肘弯成直角，慢慢把掌心翻向上，再翻向下，肩膀不要跟着动。每个方向10次，每天4遍。同时可做对指练习，每指5次。
      第二步（拍片确认骨折愈合后）：捏橡皮泥。前臂放在桌上，手腕略微上翘，把软橡皮泥放在掌心，五指一起握紧，再完全张开。每组15次，做2组，每天1遍。第二天手腕不肿，才可换成中等硬度的橡皮泥。手上有未愈合的伤口或钢针尚未取出者，不做此项。
      各阶段都要留意：如果手部出现烧灼样疼痛、皮肤发亮变色，或者拇指突然翘不起来，应停止练习，并在当天回医院。三个月内不要用伤手撑地。
  claims:
  - {claim_id: c1, title: "Forearm rotation", goal: "Regain wrist and forearm movement", dosage: {repetitions: "10 each way", frequency: "4 times a day"}, stop_conditions: ["Stop and return to hospital the same day for burning hand pain, shiny discoloured skin or a thumb that suddenly will not lift"], text: "Sit with the upper arm against your body and the elbow at a right angle. Slowly turn the palm up and down without moving the shoulder.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Putty squeeze", goal: "Make tasks like wringing a towel easier", dosage: {sets: 2, repetitions: 15, frequency: "once a day"}, progression: "Change to medium putty only if the wrist is not swollen the next day", stop_conditions: ["Stop and go back to hospital that day if the hand burns, the skin turns shiny and changes colour, or you suddenly cannot raise the thumb"], contraindications: ["Unhealed wound on the hand", "Pins still in place"], text: "After an X-ray confirms healing, rest the forearm on a table with the wrist tilted slightly up. Squeeze soft putty with all fingers, then open fully.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and return to hospital the same day for burning hand pain or shiny discoloured skin"]}, quote: "拇指突然翘不起来"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Unhealed wound on the hand"]}, quote: "钢针尚未取出者"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "After an X-ray confirms healing, rest the forearm on a table with the wrist tilted slightly down. Squeeze soft putty with all fingers, then open fully."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with the upper arm away from your body and the elbow at a right angle. Slowly turn the palm up and down without moving the shoulder."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Before an X-ray confirms healing, rest the forearm on a table with the wrist tilted slightly up. Squeeze soft putty with all fingers, then open fully."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop and return to hospital within a month for burning hand pain, shiny discoloured skin or a thumb that suddenly will not lift"]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Change to medium putty the next day"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    wordings:
    - [c1, technique, "Tuck in the bent elbow and flip the hand over and back", "Lock out the straight elbow and flip the hand over and back", contradicted, "上臂贴紧身体，肘弯成直角"]
    - [c1, technique, "Roll the palm to the ceiling and floor with a quiet shoulder", "Roll the palm to the ceiling and floor by twisting the shoulder", contradicted, "肩膀不要跟着动"]
    - [c2, technique, "Close the whole hand round the putty, then spread it wide", "Close just two fingers round the putty, then spread them wide", contradicted, "五指一起握紧，再完全张开"]
    - [c2, technique, "With the arm supported, cup a soft lump in your palm", "With the arm supported, cup a hard lump in your palm", contradicted, "把软橡皮泥放在掌心"]
    - [c1, goal, "Free up the stiff wrist and forearm", "Free up the stiff neck and shoulder", unsupported, "恢复手腕和前臂的活动"]
    - [c2, goal, "Manage everyday jobs such as carrying a bowl", "Make the broken bone knit twice as fast", unsupported, "方便拧毛巾、端碗等日常动作"]
    - [c2, progression, "No swelling the following day lets you try medium firmness", "Mild swelling the following day lets you try medium firmness", contradicted, "第二天手腕不肿"]
    - [c1, stop_condition, "Scalding pain in the hand means stop and be seen today", "Scalding pain in the hand means cool it and keep going", contradicted, "手部出现烧灼样疼痛"]
    - [c2, contraindication, "Not until the wires have been taken out", "Fine before the wires have been taken out", contradicted, "钢针尚未取出者，不做此项"]
    - [c2, repetitions, "fifteen squeezes a set", "thirty squeezes a set", unsupported, "每组15次"]
- id: mixed-t-029
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Doorway chest stretch"
    text: |-
      Exercise: Doorway chest stretch
      Why: Lengthens tight chest muscles in people who work at a desk.
      Method: Stand in a doorway and put your forearms on the frame, elbows just below shoulder height. Step forward with one foot until you feel a stretch across the front of the chest. Keep your head back and your ribs down.
      Amount: Hold 25 seconds, 3 times, daily.
      Stop: if your fingers tingle or your hand turns cold and pale.
      Unsuitable: anyone whose shoulder has dislocated before.
  - evidence_id: E2
    title: "Seated band row"
    text: |-
      Exercise: Seated band row
      Why: Strengthens the upper back so that sitting upright is less tiring.
      Method: Sit on the floor with the band round both feet. With palms facing each other, pull your elbows back close to your ribs. Do not lean back or shrug. Release slowly.
      Amount: 2 sets of 15, three days a week.
      Harder: shorten the band once the last repetition feels easy.
      Stop: if you get neck pain or a headache.
      Unsuitable: a cracked rib that has not healed.
  claims:
  - {claim_id: c1, title: "门框扩胸拉伸", goal: "拉长紧张的胸肌", dosage: {repetitions: 3, duration: "保持25秒", frequency: "每天"}, stop_conditions: ["手指发麻或手变得冰凉苍白时停止"], contraindications: ["有肩关节脱位史"], text: "站在门口，前臂贴门框，肘略低于肩，一脚向前迈至胸前有牵拉感，头不要前探。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿弹力带划船", goal: "增强上背力量", dosage: {sets: 2, repetitions: 15, frequency: "每周3天"}, progression: "最后一次也觉得轻松时，把弹力带收短", stop_conditions: ["颈痛", "头痛"], contraindications: ["肋骨骨裂未愈合"], text: "坐在地上，弹力带绕过双脚，掌心相对，肘贴着肋部向后拉，不后仰、不耸肩，再慢慢放回。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手指发麻时停止"]}, quote: "your hand turns cold and pale"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a cracked rib that has not healed"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "站在门口，前臂贴门框，肘略高于肩，一脚向前迈至胸前有牵拉感，头不要前探。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐在地上，弹力带绕过双脚，掌心朝下，肘贴着肋部向后拉，不后仰、不耸肩，再慢慢放回。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "最后一次也觉得轻松时，把弹力带放长"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有肩关节脱位史者同样适用"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    wordings:
    - [c1, technique, "两条小臂抵住门边，往前跨一步", "两条小臂抵住门边，往后退一步", contradicted, "Step forward with one foot"]
    - [c1, technique, "拉开胸口时脑袋后收、肋骨下沉", "拉开胸口时脑袋前伸、肋骨下沉", contradicted, "Keep your head back and your ribs down"]
    - [c2, technique, "两肘夹着身体往后带，然后缓缓还原", "两肘向外张开往后带，然后缓缓还原", contradicted, "pull your elbows back close to your ribs"]
    - [c2, technique, "席地而坐，用脚蹬住带子，拉时上身不倒", "席地而坐，用脚蹬住带子，拉时上身后倒", contradicted, "Do not lean back or shrug"]
    - [c1, goal, "松解伏案族绷紧的胸部肌肉", "提高伏案族偏低的肺活量", unsupported, "Lengthens tight chest muscles"]
    - [c2, goal, "坐直时不那么容易累", "看屏幕时眼睛不那么累", unsupported, "sitting upright is less tiring"]
    - [c2, progression, "做到末尾仍不吃力，就把带子握短些", "做到末尾仍不吃力，就把速度加快些", unsupported, "shorten the band once the last repetition feels easy"]
    - [c2, stop_condition, "脖子疼起来就不再继续", "脖子疼起来就换根轻的继续", contradicted, "if you get neck pain"]
    - [c1, contraindication, "肩膀以前脱过臼的不要做", "手指以前脱过臼的不要做", unsupported, "whose shoulder has dislocated before"]
    - [c2, action, "坐位弹力带后拉", "俯身杠铃划船", unsupported, "Seated band row"]
- id: mixed-t-030
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "帕金森病每日运动卡"
    text: |-
      帕金森病患者的动作容易越做越小。本卡的练习用来加大步幅，并让床上翻身更容易。请在药效好的时段练习。
      | 项目 | 要领 | 次数 |
      | 向前跨大步 | 侧身站在扶手旁，一手扶好。一只脚向前迈一大步，脚跟先着地，眼睛看前方，再收回原位，两脚交替 | 每侧10次，每天2遍 |
      | 仰卧摆膝 | 仰卧屈膝，双臂向两侧张开，双膝并拢慢慢倒向一侧，头转向另一侧，两肩不离床 | 每侧6次，每天1遍 |
      | 原地踏步 | 跟着节拍抬腿 | 2分钟 |
      | 大声数数 | 从一数到二十 | 3遍 |
      进阶：向前跨大步连续两周没有失去平衡，可以增加向侧方跨步。
      注意：站起来就眼前发黑的人，以及一周内跌倒过的人，不做向前跨大步。任何项目中出现头晕、胸痛或腰部锐痛，都应停止，并告诉家人。
  claims:
  - {claim_id: c1, title: "Big forward step", goal: "Lengthen your stride", dosage: {repetitions: "10 each side", frequency: "twice a day"}, progression: "Add side steps after two weeks without losing balance", stop_conditions: ["Stop and tell your family if you get dizziness, chest pain or sharp low back pain"], contraindications: ["Vision goes dark on standing up", "A fall in the past week"], text: "While your medication is working well, hold a rail and take a large step forward, heel first, looking ahead. Step back and change feet.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine knee rolls", goal: "Make turning in bed easier", dosage: {repetitions: "6 each side", frequency: "once a day"}, stop_conditions: ["Stop and let your family know about dizziness, chest pain or a sharp pain in the lower back"], text: "Lie with knees bent and arms out. Lower both knees to one side as your head turns the other way, keeping the shoulders on the bed.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Vision goes dark on standing up"]}, quote: "一周内跌倒过的人"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and let your family know about dizziness or a sharp pain in the lower back"]}, quote: "胸痛"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "While your medication is working well, hold a rail and take a large step forward, toes first, looking ahead. Step back and change feet."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie with knees bent and arms out. Lower both knees to one side as your head turns the same way, keeping the shoulders on the bed."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add backward steps after two weeks without losing balance"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take smaller steps if you get dizziness, chest pain or sharp low back pain"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand tremor"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    wordings:
    - [c1, technique, "Stride out with your gaze level, then bring the foot home", "Stride out with your gaze on your feet, then bring the foot home", contradicted, "眼睛看前方，再收回原位"]
    - [c1, technique, "Stand alongside a handrail, gripping it as you alternate legs", "Stand away from any handrail, arms folded as you alternate legs", contradicted, "侧身站在扶手旁，一手扶好"]
    - [c2, technique, "Tip the knees sideways together while both shoulders stay down", "Tip the knees sideways together while one shoulder peels up", contradicted, "两肩不离床"]
    - [c2, technique, "Begin on your back, legs bent and arms spread wide", "Begin on your back, legs bent and arms hugging the chest", contradicted, "仰卧屈膝，双臂向两侧张开"]
    - [c1, goal, "Walk with longer steps", "Get by with fewer tablets", unsupported, "加大步幅"]
    - [c2, goal, "Roll over at night with less effort", "Speak up in company with less effort", unsupported, "让床上翻身更容易"]
    - [c1, progression, "After a steady fortnight, bring in sideways steps", "After a steady weekend, bring in sideways steps", unsupported, "连续两周没有失去平衡"]
    - [c2, stop_condition, "Feeling giddy means stop and tell someone at home", "Feeling giddy means shut your eyes and finish the set", contradicted, "出现头晕、胸痛或腰部锐痛，都应停止"]
    - [c1, contraindication, "Skip it if you fell in the last seven days", "Do extra if you fell in the last seven days", contradicted, "一周内跌倒过的人，不做向前跨大步"]
    - [c1, frequency, "two rounds daily", "five rounds daily", unsupported, "每侧10次，每天2遍"]
