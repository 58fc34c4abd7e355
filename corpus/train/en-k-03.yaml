- id: en-k-007
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Frozen shoulder: your questions answered"
    text: |-
      Q: What is a frozen shoulder?
      A: The lining of the joint becomes thick and tight. It is more common in people with diabetes, and it can take a year or two to run its course.

      Q: Will exercise cure it?
      A: It won't shorten the condition, but it helps you keep the movement you have and makes reaching and dressing easier.

      Q: What should I start with?
      A: Try the finger walk. Face a wall, about a forearm's length away. Put your fingertips on it at waist height. Creep them upwards like a spider until you feel a stretch. Don't hitch your shoulder or lean back. Then slide the hand down, helping with the other arm if you need to. Do 10 climbs, twice a day.

      Q: I can't turn my arm outwards. Is there something for that?
      A: Yes, outward rotation with a stick. Lie on your back holding a walking stick in both hands, elbows bent to a right angle. Keep the sore elbow close to your ribs. Push with the good arm so the sore hand travels outwards. Hold for 10 seconds and repeat 6 times, once a day. When you can sleep through the night without pain, build the hold up to 30 seconds.

      Q: And reaching behind me?
      A: Use the towel stretch. Drape a towel over your good shoulder and catch the lower end behind your back with the stiff arm. Pull gently upwards with the good hand, standing tall. Hold 15 seconds, 4 times, once a day. Don't do this one while you still have pain at rest. Some people also like a cross-body stretch, 3 holds of 20 seconds.

      Q: How do I know when to stop?
      A: With any of these, stop if you get a stabbing pain or the arm suddenly feels weak. Was this page helpful? Yes / No
  claims:
  - {claim_id: c1, title: "Wall finger climb", goal: "Make reaching easier", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop with stabbing pain or sudden arm weakness"], text: "Facing a wall, walk your fingers up from waist level until you feel a stretch, without shrugging or leaning back. Slide back down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Stick-assisted external rotation", goal: "Preserve shoulder movement", dosage: {repetitions: 6, duration: "hold 10 seconds", frequency: "once a day"}, progression: "Lengthen the hold to 30 seconds once you sleep all night without pain", stop_conditions: ["Stop with stabbing pain or sudden arm weakness"], text: "Lying on your back with elbows at 90 degrees, use the good arm to push the affected hand outward with a stick. Keep that elbow by your side.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel stretch", goal: "Help with reaching behind the back", dosage: {repetitions: 4, duration: "hold 15 seconds", frequency: "once a day"}, stop_conditions: ["Stop with stabbing pain or sudden arm weakness"], contraindications: ["Shoulder still painful at rest"], text: "Hang a towel over the good shoulder, grasp it behind you with the stiff arm, and gently draw it up with the good hand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hang a towel over the good shoulder, grasp it behind you with the stiff arm, and tug it up sharply with the good hand."}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Shorten the course of frozen shoulder"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Lengthen the hold to 30 seconds"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted internal rotation with a band"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do while the shoulder is painful at rest"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop with stabbing pain"]}, quote: "the arm suddenly feels weak"}
    wordings:
    - [c1, technique, "Inch your fingertips up the wall to a stretch, keeping your trunk upright.", "Inch your fingertips up the wall to a stretch, tipping your trunk backward.", contradicted, "Don't hitch your shoulder or lean back"]
    - [c2, technique, "Face up, let the healthy arm steer the stick so the stiff forearm swings out.", "Face up, let the healthy arm steer the stick so the stiff forearm swings in over the belly.", contradicted, "the sore hand travels outwards"]
    - [c3, technique, "Stand upright and let the top hand ease the stiff one up your back with the towel.", "Stoop forward and let the top hand ease the stiff one up your back with the towel.", contradicted, "Pull gently upwards with the good hand, standing tall"]
    - [c1, technique, "Climb from waist level, then lower the arm with support from the other if needed.", "Climb from waist level, then lift the hand off and hold it in mid-air if possible.", unsupported, "helping with the other arm if you need to"]
    - [c2, goal, "Avoid losing more range", "Avoid needing an injection", unsupported, "keep the movement you have"]
    - [c3, goal, "Put clothes on with less difficulty", "Keep blood sugar under better control", unsupported, "makes reaching and dressing easier"]
    - [c2, progression, "Work toward half-minute holds when pain no longer wakes you", "Work toward two-minute holds when pain no longer wakes you", unsupported, "build the hold up to 30 seconds"]
    - [c3, contraindication, "Avoid as long as it hurts when you are not moving", "Avoid as long as you are taking blood thinners", unsupported, "while you still have pain at rest"]
    - [c2, stop_condition, "Stop if the arm abruptly loses strength", "Do fewer repetitions if the arm abruptly loses strength", contradicted, "the arm suddenly feels weak"]
    - [c1, action, "Wall crawl", "Wall push-up", unsupported, "Try the finger walk"]
- id: en-k-008
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Workstation microbreaks"
    text: |-
      programme: Workstation microbreaks
      audience: staff who use a screen for most of the day
      about: >
        Muscles get tired from holding still, just as they do from moving. These short breaks are intended
        to release tension in the neck and upper back and to break up long spells of sitting.
      safety:
        - Stop straight away if you get blurred vision or a headache.
        - Use a chair without wheels, or lock the wheels first.
      exercises:
        - name: Levator scapulae stretch
          steps:
            - Sit tall and hold the edge of the seat with your right hand.
            - Turn your head halfway to the left.
            - Look down towards your left armpit.
            - Rest the left hand on the back of the head, using only its weight.
            - Come up slowly and change sides.
          hold: 20 seconds
          repeat: 2 each side
          when: 3 times a day
        - name: Upper back extension over the chair
          steps:
            - Sit right back so the top of the backrest is at your shoulder blades.
            - Link your hands behind your head to support the neck.
            - Breathe out and lean back over the backrest.
            - Keep both feet on the floor, then sit up again.
          repeat: 6
          when: every 2 hours
          not_for: people with osteoporosis
          next_step: after 3 comfortable weeks, do it on the floor over a rolled towel
        - name: Shoulder shrugs
          steps:
            - Lift both shoulders to your ears as you breathe in.
            - Let them sink slowly as you breathe out.
          repeat: 10
          when: every hour
        - name: Ankle pumps
          repeat: 20
      contact: Occupational Health, extension 2280
  claims:
  - {claim_id: c1, title: "肩胛提肌拉伸", goal: "缓解颈部紧张", dosage: {repetitions: "每侧2次", duration: "保持20秒", frequency: "每天3次"}, stop_conditions: ["出现视物模糊或头痛时立即停止"], text: "坐在不会滑动的椅子上，右手抓住椅边，头向左转一半并低头看向左侧腋窝。左手轻放在脑后，只借助手的重量，然后换边。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿胸椎伸展", goal: "放松上背部", dosage: {repetitions: 6, frequency: "每2小时一次"}, progression: "舒适地练习3周后，改为在地板上垫毛巾卷进行", stop_conditions: ["出现视物模糊或头痛时立即停止"], contraindications: ["骨质疏松者不宜"], text: "锁住椅轮，双手抱头托住颈部，呼气时向后靠过椅背，双脚不离地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "耸肩", goal: "打断久坐", dosage: {repetitions: 10, frequency: "每小时一次"}, stop_conditions: ["出现视物模糊或头痛时立即停止"], text: "坐在固定的椅子上，吸气时双肩提向耳朵，呼气时慢慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "锁住椅轮，双手抱头托住颈部，呼气时向后靠过椅背，同时把双脚抬离地面。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨质疏松者也可以做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "杠铃负重耸肩"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现视物模糊或头痛时减小幅度继续练习"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "舒适地练习3天后，改为在地板上垫毛巾卷进行"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复颈椎生理曲度"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "people with osteoporosis"}
    wordings:
    - [c1, technique, "一手扶住座椅，头转向对侧后朝腋下方向低头。", "一手扶住座椅，头转向对侧后朝天花板方向仰头。", contradicted, "Look down towards your left armpit"]
    - [c1, technique, "手搭在后脑不额外用力，之后缓缓抬头换另一侧。", "手搭在后脑使劲往下压，之后缓缓抬头换另一侧。", contradicted, "using only its weight"]
    - [c2, technique, "让椅背上缘抵住肩胛骨，边吐气边后仰。", "让椅背上缘抵住肩胛骨，憋住气再后仰。", contradicted, "Breathe out and lean back over the backrest"]
    - [c3, technique, "随吸气抬高两肩，再随呼气缓缓沉肩。", "随呼气抬高两肩，再随吸气猛地沉肩。", contradicted, "Let them sink slowly as you breathe out"]
    - [c1, goal, "减轻脖子的紧绷感", "改善脑部的供血", unsupported, "release tension in the neck and upper back"]
    - [c3, goal, "避免长时间坐着不动", "帮助减少腹部脂肪", unsupported, "break up long spells of sitting"]
    - [c2, progression, "三周都无不适，可躺在卷起的毛巾上做", "三周都无不适，可抱着杠铃片在健身球上做", unsupported, "do it on the floor over a rolled towel"]
    - [c3, stop_condition, "看东西不清楚就马上停下", "看东西不清楚可闭眼做完", contradicted, "Stop straight away if you get blurred vision"]
    - [c2, frequency, "每隔两小时做一回", "每隔半小时做一回", unsupported, "every 2 hours"]
    - [c1, duration, "每次停留二十秒", "每次停留一分钟", unsupported, "hold: 20 seconds"]
- id: en-k-009
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Arthritis at the base of the thumb"
    text: |-
      HAND THERAPY SERVICE                      Patient leaflet 27
      Wear in the joint at the base of the thumb is common after the
      age of fifty. You may notice it when opening jars or turning
      keys. The aim of these exercises is to steady the joint and
      make pinching less painful. Do them all once a day.
      Do not exercise during a flare, when the joint is red and warm.
      Stop if you feel painful grinding in the joint.

      1. Web space release
      Rest the sore hand on a cushion. With the finger and thumb of
      the other hand, take hold of the fleshy part between the thumb
      and index finger. Press steadily on the muscle, staying off the
      joint itself. Let the sore thumb go floppy. Keep the pressure
      on for 30 seconds and repeat 3 times.

      2. The C shape
      Rest the hand on its little finger side. Curve the thumb and
      fingers as though holding a tennis ball. Keep both thumb joints
      slightly bent, and do not let the middle joint collapse inwards.
      Tense gently for 5 seconds. Repeat 10 times.
                                                        Page 2 of 3
      3. Index finger side lift
      Lay the hand flat on the table, palm down. Slide the index
      finger sideways towards the thumb. Keep the other fingers
      still. Slide it back. Do 2 sets of 12. When you can do this
      without pain, loop a thin elastic band round the fingers.

      4. Thumb tip bends
      Bend and straighten the tip 15 times.

      Hard squeezing with a grip trainer strains this joint and is
      best avoided. For a large print copy call 01632 960 871.
  claims:
  - {claim_id: c1, title: "Thumb web space release", goal: "Reduce pain when pinching", dosage: {repetitions: 3, duration: "30 seconds", frequency: "daily"}, stop_conditions: ["Stop if the joint grinds painfully"], contraindications: ["A flare with a red, warm joint"], text: "With the hand supported and thumb relaxed, use your other hand to apply steady pressure to the muscle between thumb and index finger, avoiding the joint.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Thumb C hold", goal: "Stabilise the base of the thumb", dosage: {repetitions: 10, duration: "5 seconds", frequency: "daily", intensity: "gentle"}, stop_conditions: ["Stop if the joint grinds painfully"], contraindications: ["A flare with a red, warm joint"], text: "Rest the hand on its edge and shape it as if around a tennis ball. Tense lightly with both thumb joints a little bent.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Index finger abduction", dosage: {sets: 2, repetitions: 12, frequency: "daily"}, progression: "Add a thin elastic band once it is pain-free", stop_conditions: ["Stop if the joint grinds painfully"], contraindications: ["A flare with a red, warm joint"], text: "With your palm flat on a table, move only the index finger toward the thumb and back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With the hand supported and thumb relaxed, use your other hand to apply steady pressure directly on the joint at the base of the thumb."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hard grip trainer squeezes"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per set"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "maximum effort"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a thin elastic band right away"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Regrow worn cartilage"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not exercise during a flare, when the joint is red and warm"}
    wordings:
    - [c1, technique, "Pinch the soft web with your other hand while the painful thumb stays limp.", "Pinch the soft web with your other hand while the painful thumb pushes back hard.", contradicted, "Let the sore thumb go floppy"]
    - [c2, technique, "Form a rounded grip and firm it up lightly without the thumb buckling.", "Form a rounded grip and firm it up until the thumb buckles inward.", contradicted, "do not let the middle joint collapse inwards"]
    - [c3, technique, "Glide the first finger thumbwards along the table as the rest stay put.", "Glide the first finger thumbwards along the table as the rest follow it.", contradicted, "finger sideways towards the thumb"]
    - [c1, technique, "Lay the hand on a pillow and keep an even squeeze on the thumb's web.", "Lay the hand on a pillow and rub an ice cube over the thumb's web.", unsupported, "Press steadily on the muscle"]
    - [c2, goal, "Give the thumb joint better support", "Give the fingertips better feeling", unsupported, "steady the joint"]
    - [c3, goal, "A more comfortable pinch grip", "A smaller bony lump on the thumb", unsupported, "make pinching less painful"]
    - [c3, progression, "Work against a light rubber band when it no longer hurts", "Work against a finger weight when it no longer hurts", unsupported, "loop a thin elastic band round the fingers"]
    - [c1, contraindication, "Skip it while the joint is flared, hot and reddened", "Do extra while the joint is flared, hot and reddened", contradicted, "Do not exercise during a flare"]
    - [c2, stop_condition, "Leave off if there is grating that hurts", "Work through any grating that hurts", contradicted, "Stop if you feel painful grinding"]
    - [c2, duration, "a five-second contraction", "a thirty-second contraction", unsupported, "Tense gently for 5 seconds"]
