- id: en-w-010
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "data/elbow.ts"
    text: |-
      const wristExtensorStretch: ExerciseRecord = {
        steps: ['Hold your right arm out in front with the palm facing down.', 'With your left hand, bend the right wrist so the fingers point to the floor.', 'Hold 20 seconds and release.'],
        common_mistakes: ['Bending the elbow - keep it straight', 'Pulling on the fingers - press on the back of the hand'],
        default_reps: 3, frequency: 'twice daily',
      };
      const eccentricWristExtension: ExerciseRecord = {
        steps: ['Rest your forearm on a table, palm down, with the hand over the edge holding a 1 kg weight.', 'Use your other hand to lift the wrist up.', 'Let go and lower the weight over 4 seconds.'],
        common_mistakes: ['Forearm lifting - keep it flat on the table', 'Lifting with the sore side - let the helper hand do all the lifting'],
        default_sets: 3, default_reps: 15, frequency: 'once daily', progression: 'Add 0.5 kg after three pain-free sessions in a row.',
        contraindications: ['elbow injection in the last 2 weeks'],
      };
      const hammerRotation: ExerciseRecord = {
        steps: ['Sit with the elbow bent to a right angle, holding a hammer upright near its head.', 'Slowly turn the palm up, then down.'],
        common_mistakes: ['Moving from the shoulder - pin the elbow to your ribs'],
        default_sets: 2, default_reps: 10, frequency: 'alternate days',
      };
      const ballSqueeze: ExerciseRecord = { default_reps: 12 };
  - evidence_id: E2
    title: "Tennis elbow: what to expect"
    text: |-
      Tennis elbow is an irritation of the tendon on the outer elbow, and most people who get it have never held a racket. In weeks 1-2, stretch only, to relieve forearm tightness. In weeks 3-6 add the eccentric exercise, which builds the tendon's tolerance to load. From week 7 add hammer rotations to prepare for twisting jobs such as opening jars. A mild ache is acceptable. Stop if the pain turns sharp or your fingers tingle.
  claims:
  - {claim_id: c1, title: "Wrist extensor stretch", goal: "Relieve a tight forearm", dosage: {repetitions: 3, duration: "20 seconds", frequency: "twice a day"}, stop_conditions: ["Sharp pain", "Tingling fingers"], text: "Start in weeks 1-2. Reach one arm forward, palm down and elbow straight, and use the other hand to press the back of the hand toward the floor.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Eccentric wrist extension", goal: "Help the tendon tolerate load", dosage: {sets: 3, repetitions: 15, intensity: "1 kg", frequency: "once a day"}, progression: "Add 0.5 kg after three consecutive sessions without pain", stop_conditions: ["Sharp pain", "Tingling fingers"], contraindications: ["Elbow injection in the past two weeks"], text: "Start in weeks 3-6. With your forearm flat on a table, palm down, raise the wrist with your good hand and lower it unaided over 4 seconds.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Hammer rotations", goal: "Prepare for twisting tasks", dosage: {sets: 2, repetitions: 10, frequency: "every other day"}, stop_conditions: ["Stop if pain becomes sharp or the fingers tingle"], text: "Start in week 7. Grip a hammer close to its head and slowly turn your palm up and down. Keep the bent elbow against your side.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-6. With your forearm flat on a table, palm up, raise the wrist with your good hand and lower it unaided over 4 seconds."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in week 7. Grip a hammer at the far end of its handle and slowly turn your palm up and down. Keep the bent elbow against your side."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start in weeks 1-2. Reach one arm forward, palm down and elbow straight, and use the other hand to press the back of the hand toward the floor. Tilt your head away at the same time."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg after three consecutive sessions without pain"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wrist flexor stretch"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "elbow injection in the last 2 weeks"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sharp pain or tingling fingers are expected, so finish the set"]}}
    wordings:
    - [c1, technique, "With the arm long, ease the wrist downward using your free hand.", "With the arm bent, ease the wrist downward using your free hand.", contradicted, "Bending the elbow - keep it straight"]
    - [c2, technique, "The helping hand brings the weight up and the sore side lets it down slowly.", "The sore side brings the weight up and the helping hand lets it down slowly.", contradicted, "let the helper hand do all the lifting"]
    - [c2, technique, "Hang the hand off the table and lower it while the forearm stays down.", "Hang the hand off the table and circle it while the forearm stays down.", unsupported, "keep it flat on the table"]
    - [c3, technique, "Seated with the elbow tucked in, roll the hammer from side to side.", "Seated with the elbow held out wide, roll the hammer from side to side.", contradicted, "pin the elbow to your ribs"]
    - [c3, goal, "Get ready for chores like unscrewing lids", "Get ready for lifts like overhead presses", unsupported, "twisting jobs such as opening jars"]
    - [c2, goal, "Make the tendon able to take more strain", "Free a trapped nerve at the wrist", unsupported, "builds the tendon's tolerance to load"]
    - [c2, progression, "Go up half a kilo when three workouts running have been painless", "Go up half a kilo when a single workout has been painless", unsupported, "Add 0.5 kg after three pain-free sessions in a row"]
    - [c2, intensity, "a one-kilo dumbbell", "a four-kilo dumbbell", unsupported, "holding a 1 kg weight"]
    - [c1, stop_condition, "Stop for pins and needles in the fingers", "Stretch harder for pins and needles in the fingers", contradicted, "your fingers tingle"]
    - [c1, frequency, "two times each day", "six times each day", unsupported, "twice daily"]
- id: en-w-011
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "After your baby: exercise questions"
    text: |-
      **How do I do a pelvic floor squeeze?**
      Lie or sit comfortably. Tighten as if you were stopping wind and then urine, and lift upward inside. Hold for 5 seconds and let go completely. Do 10, three times a day. Many women clench their buttocks by mistake; keep the buttocks and thighs soft. Build toward 10-second holds as you get stronger.
      **What about my tummy?**
      Try bent knee fall-outs. Lie on your back with knees bent and gently draw in your lower tummy. Let your right knee drift out to the right while the left knee keeps pointing at the ceiling, then bring it back. If your pelvis rocks, make the movement smaller. Do 8 on each side once a day.
      **Can I do anything standing?**
      Mini squats are good. Hold the back of a chair, sit your hips back a short way, and breathe out and lift the pelvic floor as you stand. Do 2 sets of 10, three days a week. Brisk pram walks count too.
  - evidence_id: E2
    title: "After your baby: timing and safety"
    text: |-
      **When can I begin?**
      Squeezes can begin in the first week, and they help prevent leaks. Fall-outs begin in weeks 3-4 and retrain the deep tummy muscles. Mini squats begin in weeks 6-8 and get your legs ready for lifting your baby.
      **Is there anything I should not do?**
      Do not do squeezes while a urinary catheter is in place, and never practise by stopping your flow on the toilet. Leave crunches and running for later.
      **What are the warning signs?**
      Stop any exercise and ring your midwife if bleeding becomes heavier or you feel dragging in the vagina.
  claims:
  - {claim_id: c1, title: "凯格尔运动（盆底肌收缩）", goal: "预防漏尿", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天3次"}, progression: "力量增强后逐步延长到保持10秒", stop_conditions: ["出血增多或阴道有下坠感时停止并联系助产士"], contraindications: ["留置导尿管期间"], text: "产后第1周开始。躺着或坐着，像忍住排气和排尿那样收紧并上提，再完全放松。臀部和大腿保持放松，不要用中断排尿的方式练习。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧屈膝外展", goal: "重新训练深层腹肌", dosage: {repetitions: "每侧8次", frequency: "每天1次"}, stop_conditions: ["出血增多或阴道有下坠感时停止并联系助产士"], text: "第3-4周开始。仰卧屈膝，轻收下腹，一侧膝盖向同侧打开再收回，另一侧不动。骨盆晃动时减小幅度。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "微蹲", goal: "让双腿为抱宝宝做好准备", dosage: {sets: 2, repetitions: 10, frequency: "每周3天"}, stop_conditions: ["出血增多或阴道有下坠感时停止并联系助产士"], text: "第6-8周开始。扶住椅背，臀部稍向后坐，站起时呼气并上提盆底肌。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "产后第1周开始。躺着或坐着，像忍住排气和排尿那样收紧并上提，再完全放松。臀部和大腿同时夹紧，不要用中断排尿的方式练习。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第6-8周开始。扶住椅背，臀部稍向后坐，站起时吸气并上提盆底肌。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "第3-4周开始。仰卧屈膝，轻收下腹，一侧膝盖向同侧打开再收回，另一侧不动，随后抬起臀部。骨盆晃动时减小幅度。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["留置导尿管期间也可以练习"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "淡化妊娠纹"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["阴道有下坠感时停止并联系助产士"]}, quote: "bleeding becomes heavier"}
    wordings:
    - [c1, technique, "向内收紧并上提盆底，之后彻底松开。", "向下用力推挤盆底，之后彻底松开。", contradicted, "lift upward inside"]
    - [c2, technique, "平躺屈腿，一条腿慢慢倒向外侧，另一膝始终朝上。", "平躺屈腿，两条腿一起倒向同一侧，再回到中间。", contradicted, "the left knee keeps pointing at the ceiling"]
    - [c2, technique, "小腹微收再开膝，骨盆不稳就少打开一些。", "小腹微收再开膝，骨盆不稳就多打开一些。", contradicted, "If your pelvis rocks, make the movement smaller"]
    - [c3, technique, "手扶椅子浅浅下蹲，吐气起身。", "手扶椅子浅浅下蹲，吐气起身后踮脚。", unsupported, "sit your hips back a short way"]
    - [c1, goal, "减少产后尿失禁的发生", "增加产后乳汁的分泌", unsupported, "they help prevent leaks"]
    - [c2, goal, "唤醒腹部深层肌肉", "缩小产后的骨盆", unsupported, "retrain the deep tummy muscles"]
    - [c1, progression, "随着肌力提高，每次慢慢加到十秒", "随着肌力提高，每次慢慢加到一分钟", unsupported, "Build toward 10-second holds"]
    - [c3, stop_condition, "流血变多就停下，给助产士打电话", "流血变多就蹲浅一点，继续做完", contradicted, "ring your midwife if bleeding becomes heavier"]
    - [c2, repetitions, "左右各八次", "左右各二十次", unsupported, "Do 8 on each side"]
    - [c1, frequency, "一日三遍", "一周三遍", unsupported, "three times a day"]
- id: en-w-012
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Achilles repair rehab - wk by wk"
    text: |-
      Wk 0-2: NWB in splint, elevate. Wk 2-6: PWB progressing to WBAT in CAM boot w/ heel wedges; remove 1 wedge/wk.
      Wk 6-8: Wean from boot. Begin seated heel raises and TB PF. Goal: restore calf activation, limit atrophy.
      Wk 10-12: Begin DL standing heel raises if amb in shoes w/o limp. Goal: push-off strength for gait.
      Wk 16+: SL heel raises, begin walk/jog w/ MD clearance.
  - evidence_id: E2
    title: "Achilles repair rehab - therex"
    text: |-
      Seated heel raise: Sit w/ knees at 90 deg, feet flat. Press through the ball of the foot to lift the heel, pause, lower slowly. Watch for rolling onto the outer border - keep pressure under the big toe. 3 x 20, BID.
      TB PF: Long sitting, knee straight, light TB around the forefoot, ends held in both hands. Point the foot away, then return slowly to neutral only. Watch for toe curling - move from the ankle. 2 x 15, QD. Advance to medium TB when 2 x 15 is pain-free.
      DL heel raise: Stand on level floor, fingertips on counter, wt 50/50. Rise on both feet w/ knees straight and lower over 3 sec. 3 x 10, QOD.
      Stationary bike: 10 min, heel on pedal.
  - evidence_id: E3
    title: "Achilles repair rehab - avoid"
    text: |-
      The main risk in this period is that the tendon heals too long. No passive calf stretching or heel drops off a step before wk 16. No DF past neutral before wk 10. No TB work if the incision is open or draining. Stop any exercise and call the office for a pop or sudden weakness. Foot & Ankle Service, form FA-12.
  claims:
  - {claim_id: c1, title: "Seated heel raise", goal: "Reactivate the calf", dosage: {sets: 3, repetitions: 20, frequency: "twice a day"}, stop_conditions: ["Stop and call the office if you feel a pop or sudden weakness"], text: "Start in weeks 6-8. Sit with your feet flat, lift the heel and lower it slowly. Keep the pressure under your big toe.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c2, title: "Resistance band plantar flexion", goal: "Limit calf muscle wasting", dosage: {sets: 2, repetitions: 15, intensity: "light band", frequency: "once a day"}, progression: "Use a medium band when both sets are pain-free", stop_conditions: ["Stop and call the office if you feel a pop or sudden weakness"], contraindications: ["Open or draining incision"], text: "Start in weeks 6-8. Sit with the leg straight and push your forefoot into the band, moving from the ankle. Come back only as far as neutral.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c3, title: "Double-leg calf raise", goal: "Strengthen push-off for walking", dosage: {sets: 3, repetitions: 10, frequency: "every other day"}, stop_conditions: ["Stop and call the office if you feel a pop or sudden weakness"], text: "Start in weeks 10-12, if you walk in shoes without limping. On flat ground, rise onto your toes with equal weight on each foot and take 3 seconds to lower.", evidence_ids: [E1, E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 6-8. Sit with your feet flat, lift the heel and lower it slowly. Keep the pressure under your little toe."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 10-12, if you walk in shoes without limping. On the edge of a step, rise onto your toes with equal weight on each foot and take 3 seconds to lower."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 2-4. Sit with the leg straight and push your forefoot into the band, moving from the ankle. Come back only as far as neutral."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resistance band ankle eversion"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Rest a 10 kg plate on the knee after one week"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if the incision is open or draining"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lengthen the repaired tendon"}}
    wordings:
    - [c1, technique, "From a chair, push up onto the forefoot without tipping onto its outside edge.", "From a chair, push up onto the forefoot while tipping onto its outside edge.", contradicted, "keep pressure under the big toe"]
    - [c2, technique, "Press the band away and let the foot return no further than a right angle.", "Press the band away and let it pull the foot well past a right angle.", contradicted, "return slowly to neutral only"]
    - [c2, technique, "Hold both ends of the band and point the foot without scrunching the toes.", "Hold both ends of the band, point the foot and then turn the sole inward.", unsupported, "Watch for toe curling - move from the ankle"]
    - [c3, technique, "Touching a counter, go up on two feet and come down slowly with straight legs.", "Touching a counter, go up on two feet and come down slowly on one leg.", contradicted, "Rise on both feet w/ knees straight"]
    - [c1, goal, "Get the calf muscle firing again", "Flatten the surgical scar", unsupported, "restore calf activation"]
    - [c3, goal, "Put more drive into each step", "Put an end to night cramps", unsupported, "push-off strength for gait"]
    - [c2, progression, "Step up to medium resistance once the full dose does not hurt", "Step up to extra-heavy resistance once the full dose does not hurt", unsupported, "Advance to medium TB when 2 x 15 is pain-free"]
    - [c2, contraindication, "Not while the wound is weeping or unclosed", "Allowed while the wound is weeping or unclosed", contradicted, "incision is open or draining"]
    - [c1, repetitions, "twenty lifts in each set", "sixty lifts in each set", unsupported, "3 x 20, BID"]
    - [c3, action, "Two-footed standing heel lift", "Heel drop from a stair", contradicted, "DL heel raise"]
