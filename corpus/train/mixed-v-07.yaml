- id: mixed-v-019
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Hamstring strain programme"
    text: |-
      {"aim": "Rebuild hamstring strength and flexibility for a return to running",
       "frequency": "every other day",
       "warning": "Stop if you feel a sudden pull at the back of the thigh.",
       "items": [
        {"name": "Active knee extension", "how": "Lie on your back and hold behind the injured thigh with the hip at 90 degrees. Slowly straighten the knee until you feel light tension, keeping the ankle relaxed, then bend it again. The other leg stays flat on the floor.", "reps": 12, "progress": "Pull the toes toward you once the knee straightens fully without pain."},
        {"name": "Prone hamstring curl", "how": "Lie face down with a pillow under your hips. Bend the injured knee to a right angle with no weight. Keep your pelvis pressed down. Lower for a count of four.", "reps": 15, "progress": "Add a 1 kg ankle weight after two pain-free sessions."},
        {"name": "Hip hinge", "how": "Stand on both feet with soft knees and a stick along your spine. Push your hips back with a flat back until your trunk is about halfway to horizontal. Squeeze your buttocks and breathe out to stand.", "reps": 10, "progress": "Hold a 4 kg weight when you can keep the back flat. Try one leg only after you can jog without pain."}],
       "avoid": "sprinting"}
  claims:
  - {claim_id: c1, title: "Active knee extension", goal: "Rebuild hamstring flexibility", dosage: {repetitions: 12, frequency: "every other day"}, stop_conditions: ["Stop for a sudden pull behind the thigh"], text: "On your back, hold the injured thigh and slowly straighten the knee to light tension.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone hamstring curl", goal: "Rebuild hamstring strength", dosage: {repetitions: 15, frequency: "every other day"}, progression: "Add 1 kg after two painless sessions.", stop_conditions: ["Stop for a sudden pull behind the thigh"], text: "Face down, bend the injured knee to a right angle and lower slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hip hinge", dosage: {repetitions: 10, frequency: "every other day"}, stop_conditions: ["Stop for a sudden pull behind the thigh"], text: "Push the hips back with a flat back, then squeeze the buttocks to stand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Push the hips back with a rounded back, then squeeze the buttocks to stand."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Nordic hamstring curl"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times daily"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 1 kg after two sessions."}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Have a partner push the leg further after a week."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stretch out a sudden pull behind the thigh and carry on"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you feel a sudden pull"}
    wordings:
    - [c1, technique, "Hold behind the injured thigh and straighten the knee slowly, then relax.", "Hold behind the injured thigh and straighten the knee with a kick, then relax.", contradicted, "Slowly straighten the knee"]
    - [c1, technique, "With the hip at 90 degrees, extend the knee to light tension.", "With the hip at 90 degrees, extend the knee to maximum tension.", contradicted, "until you feel light tension"]
    - [c1, technique, "Straighten and bend the knee smoothly, with the other leg flat on the floor.", "Straighten and bend the knee smoothly, with the other leg raised off the floor.", contradicted, "The other leg stays flat on the floor"]
    - [c2, technique, "Lie face down with a pillow under your hips and curl the heel up.", "Lie face down with a pillow under your chest and curl the heel up.", contradicted, "a pillow under your hips"]
    - [c2, technique, "Bend the injured knee to 90 degrees and lower with control.", "Bend the injured knee to 130 degrees and lower with control.", contradicted, "Bend the injured knee to a right angle"]
    - [c2, technique, "Keep the pelvis down while you slowly bend the knee.", "Lift the pelvis up while you slowly bend the knee.", contradicted, "Keep your pelvis pressed down"]
    - [c2, technique, "Bend the knee, then take four counts to lower the leg.", "Bend the knee against a band, then take four counts to lower the leg.", unsupported, "Lower for a count of four"]
    - [c3, technique, "Stand tall with soft knees and push your hips back.", "Stand tall with locked knees and push your hips back.", contradicted, "with soft knees"]
    - [c3, technique, "With a stick along your spine, fold slowly from the hips.", "With a stick along your spine, fold slowly from the waist.", contradicted, "Push your hips back with a flat back"]
    - [c3, technique, "Hinge until your trunk is about halfway to horizontal, then stand.", "Hinge until your trunk is below horizontal, then stand.", contradicted, "about halfway to horizontal"]
    - [c3, technique, "Exhale and squeeze your buttocks as you return upright.", "Inhale and squeeze your buttocks as you return upright.", contradicted, "breathe out to stand"]
    - [c1, progression, "When the knee straightens fully and painlessly, draw the toes toward you.", "When the knee straightens fully and painlessly, point the toes away from you.", contradicted, "Pull the toes toward you"]
    - [c2, progression, "After two sessions without pain, strap 1 kg to the ankle.", "After two sessions without pain, strap 5 kg to the ankle.", unsupported, "after two pain-free sessions"]
    - [c3, progression, "Add a 4 kg weight once your back stays flat.", "Add a 4 kg weight until your back stays flat.", contradicted, "when you can keep the back flat"]
    - [c3, progression, "Move to one leg when jogging is pain free.", "Move to one leg when walking is pain free.", unsupported, "only after you can jog without pain"]
    - [c1, action, "Supine active hamstring stretch", "Supine active hip flexor stretch", unsupported, "Active knee extension"]
    - [c2, action, "Face-down knee bend", "Face-down leg lift", unsupported, "Prone hamstring curl"]
    - [c3, action, "Dowel hip hinge", "Barbell hip thrust", unsupported, "Hip hinge"]
- id: mixed-v-020
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "颈椎保健问答"
    text: |-
      问：脖子总是酸，锻炼有用吗？
      答：有用，锻炼能增强颈部肌肉耐力，缓解酸胀。建议每天2次，一旦出现眩晕就停止。
      问：躺着能练什么？
      答：仰卧点头。屈膝仰卧，头下垫薄毛巾，舌尖轻抵上颚，下巴轻轻向喉咙方向收，后脑勺不离开毛巾。保持5秒，做10次。颈前表面的肌肉不再紧张后，可延长至10秒。
      问：在办公室呢？
      答：可以做颈部侧向抗阻。坐直，右手掌贴在右侧太阳穴上方，头和手互相对抗，只用两三成力，头保持不动，均匀呼吸，然后换左边。每侧做6次。两周后若无疼痛，可加到五成力；五成力也很轻松时，再改用轻弹力带。
      问：肩胛骨上角酸怎么办？
      答：做肩胛提肌拉伸。拉右侧时，右手抓住椅面，头先向左转45度，再低头看向左侧腋窝，肩膀下沉。保持20秒。没有不适的话，可用左手轻搭头顶加一点力。
      问：能甩头吗？
      答：不要快速甩头。更多问题请到门诊咨询。
  claims:
  - {claim_id: c1, title: "仰卧点头", goal: "增强颈部肌肉耐力", dosage: {repetitions: 10, duration: "5秒", frequency: "每天2次"}, stop_conditions: ["眩晕时停止"], text: "屈膝仰卧，轻收下巴，后脑不离开毛巾。", evidence_ids: [E1]}
  - {claim_id: c2, title: "颈部侧向抗阻", dosage: {repetitions: "每侧6次", intensity: "两三成力", frequency: "每天2次"}, progression: "两周后不痛可加到五成力。", stop_conditions: ["眩晕时停止"], text: "坐直，手掌贴头侧与头对抗，头保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "肩胛提肌拉伸", goal: "缓解酸胀", dosage: {duration: "20秒", frequency: "每天2次"}, stop_conditions: ["眩晕时停止"], text: "一手抓椅面，头转向对侧后低头看腋窝。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝仰卧，轻收下巴，把后脑抬离毛巾。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用尽全力"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧12次"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速甩头"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善脑供血"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眩晕时闭眼继续"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "一旦出现眩晕就停止"}
    wordings:
    - [c1, technique, "屈膝躺好，头下垫薄毛巾，慢慢收下巴。", "屈膝躺好，头下垫高枕头，慢慢收下巴。", contradicted, "头下垫薄毛巾"]
    - [c1, technique, "舌抵上颚，下巴轻轻收向喉咙，再放松。", "舌抵上颚，下巴轻轻抬向天花板，再放松。", contradicted, "下巴轻轻向喉咙方向收"]
    - [c1, technique, "后脑贴着毛巾，轻柔地点头并保持。", "后脑贴着毛巾，用力地点头并保持。", contradicted, "后脑勺不离开毛巾"]
    - [c2, technique, "坐正，手掌贴在头的侧面互相对抗，再换边。", "坐正，手掌贴在下巴上互相对抗，再换边。", contradicted, "右手掌贴在右侧太阳穴上方"]
    - [c2, technique, "头与手用两三成力相抵，随后放松。", "头与手用八九成力相抵，随后放松。", contradicted, "只用两三成力"]
    - [c2, technique, "手轻推头侧，头部稳住不动。", "手轻推头侧，头部倒向肩膀。", contradicted, "头保持不动"]
    - [c2, technique, "头手对抗时平稳呼吸，左右轮流做。", "头手对抗时憋住呼吸，左右轮流做。", contradicted, "均匀呼吸，然后换左边"]
    - [c3, technique, "拉右侧时右手抓椅面，头缓缓转向左边。", "拉右侧时右手抓椅面，头缓缓转向右边。", contradicted, "头先向左转45度"]
    - [c3, technique, "先转头45度，再慢慢低头看腋窝。", "先转头90度，再慢慢低头看腋窝。", contradicted, "再低头看向左侧腋窝"]
    - [c3, technique, "抓住椅面，沉肩，转头后低头保持。", "抓住椅面，耸肩，转头后低头保持。", contradicted, "肩膀下沉"]
    - [c3, technique, "头转向对侧后轻轻低头，自然呼吸。", "头转向对侧后轻轻仰头，自然呼吸。", contradicted, "再低头看向左侧腋窝"]
    - [c1, progression, "颈前浅层肌肉不紧张了，再保持到10秒。", "颈前浅层肌肉不紧张了，再保持到30秒。", unsupported, "可延长至10秒"]
    - [c2, progression, "练两周没有疼痛，可把力度增至五成。", "练两周，可把力度增至五成。", unsupported, "两周后若无疼痛"]
    - [c2, progression, "五成力已很轻松时，换成轻弹力带。", "三成力已很轻松时，换成轻弹力带。", unsupported, "五成力也很轻松时"]
    - [c3, progression, "若无不适，可把手搭在头顶轻轻加力。", "若无不适，可把手搭在头顶使劲加力。", contradicted, "可用左手轻搭头顶加一点力"]
    - [c1, action, "卧位收下巴", "卧位抬头卷腹", unsupported, "仰卧点头"]
    - [c2, action, "颈侧屈等长收缩", "颈后伸等长收缩", unsupported, "颈部侧向抗阻"]
    - [c3, action, "转头看腋窝拉伸", "胸锁乳突肌拉伸", unsupported, "肩胛提肌拉伸"]
- id: mixed-v-021
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Keeping active in pregnancy"
    text: |-
      Backache is common as your bump grows. These gentle exercises ease it and support the pelvis. Do them once a day. Stop and phone your midwife if you have any bleeding.
      Cat stretch. Kneel on all fours with your hands under your shoulders and elbows straight. Breathe out and round your back toward the ceiling, letting the head drop. Return to a flat back only; do not let it sag. Repeat 8 times. When this is comfortable, pause for five seconds at the top.
      Ball pelvic circles. Sit on a birth ball with your hips higher than your knees and your feet wide and flat. Hold a table. Circle your pelvis slowly while your shoulders stay still, then go the other way. Do 10 each way. Let go of the table once you feel secure. If you have no pubic pain, make the circles larger.
      Seated ball squeeze. Sit upright on a chair with a soft ball between your knees. Draw up your pelvic floor first, then press the knees in at about half effort. Keep breathing, and release slowly. Repeat 6 times. After a week without groin pain, build to 10.
      Avoid lunges. Parking at the maternity unit is limited, so allow extra time.
  claims:
  - {claim_id: c1, title: "Cat stretch", goal: "Ease backache", dosage: {repetitions: 8, frequency: "once a day"}, stop_conditions: ["Stop and call the midwife if you bleed"], text: "On all fours, round your back as you breathe out and return to flat.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Ball pelvic circles", goal: "Ease backache", dosage: {repetitions: "10 each way", frequency: "once a day"}, stop_conditions: ["Stop and call the midwife if you bleed"], text: "Sit on the ball holding a table and circle your pelvis slowly in both directions.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated ball squeeze", goal: "Support the pelvis", dosage: {repetitions: 6, frequency: "once a day"}, progression: "Build to 10 after a week with no groin pain.", stop_conditions: ["Stop and call the midwife if you bleed"], text: "Lift the pelvic floor, then squeeze a soft ball between the knees at half effort.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On all fours, round your back as you breathe out and then let it sag deeply."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each way"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Build to 10 after a week."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Lunges"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop only if bleeding is heavy"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and phone your midwife if you have any bleeding"}
    wordings:
    - [c1, technique, "On all fours with straight elbows, slowly round your back.", "On all fours with bent elbows, slowly round your back.", contradicted, "elbows straight"]
    - [c1, technique, "Breathe out as you round toward the ceiling, then relax to flat.", "Breathe in as you round toward the ceiling, then relax to flat.", contradicted, "Breathe out and round your back"]
    - [c1, technique, "Gently round the spine and let your head drop.", "Gently round the spine and let your head lift.", contradicted, "letting the head drop"]
    - [c1, technique, "With hands under shoulders, round up and come back to a flat back.", "With hands under shoulders, round up and come back to a hollow back.", contradicted, "Return to a flat back only"]
    - [c2, technique, "Sit tall on the ball with hips higher than knees and circle your pelvis.", "Sit tall on the ball with hips lower than knees and circle your pelvis.", contradicted, "your hips higher than your knees"]
    - [c2, technique, "Feet wide and flat, make slow circles one way and then the other.", "Feet together and flat, make slow circles one way and then the other.", contradicted, "your feet wide and flat"]
    - [c2, technique, "Hold a table and circle the pelvis, keeping your shoulders still.", "Hold a table and circle the shoulders, keeping your pelvis still.", contradicted, "while your shoulders stay still"]
    - [c3, technique, "Sit upright and gently squeeze a soft ball between your knees.", "Sit upright and gently squeeze a soft ball between your ankles.", contradicted, "a soft ball between your knees"]
    - [c3, technique, "Draw up the pelvic floor before pressing the knees in.", "Draw up the pelvic floor after pressing the knees in.", contradicted, "Draw up your pelvic floor first"]
    - [c3, technique, "Press into the ball at half effort, breathing normally.", "Press into the ball at full effort, breathing normally.", contradicted, "at about half effort"]
    - [c3, technique, "Squeeze the knees inward, then release slowly and rest.", "Squeeze the knees inward, then release suddenly and rest.", contradicted, "release slowly"]
    - [c1, progression, "Once comfortable, add a five-second pause at the top.", "Once comfortable, add a five-second breath hold at the top.", unsupported, "pause for five seconds at the top"]
    - [c2, progression, "When you feel secure, take your hands off the table.", "When you feel secure, take your feet off the floor.", unsupported, "Let go of the table once you feel secure"]
    - [c2, progression, "Widen the circles as long as there is no pubic pain.", "Widen the circles as long as there is only mild pubic pain.", contradicted, "If you have no pubic pain"]
    - [c3, progression, "Work up to 10 squeezes after a week free of groin pain.", "Work up to 30 squeezes after a week free of groin pain.", unsupported, "After a week without groin pain, build to 10"]
    - [c1, action, "All-fours back rounding", "All-fours back kick", unsupported, "Cat stretch"]
    - [c2, action, "Birth ball hip circles", "Birth ball hip bridges", unsupported, "Ball pelvic circles"]
    - [c3, action, "Seated adductor squeeze", "Seated adductor stretch", unsupported, "Seated ball squeeze"]
