- id: en-x-010
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Pelvic floor contraction"
    text: |-
      Name: Pelvic floor contraction
      Also known as: Kegel exercise
      Background: Pregnancy and birth stretch the sling of muscle that supports the bladder. Many women leak a little when they cough or laugh in the months afterwards.
      Purpose: Improve bladder control.
      Method: Lie or sit comfortably. Tighten around the back passage as though holding in wind. Carry the squeeze forward and draw upwards. Keep the buttocks and thighs relaxed and go on breathing. Let go completely between squeezes.
      Dose: Hold 5 seconds, 10 repetitions, 3 times a day.
      Progression: Practise in standing once you can do all ten without tiring.
      Not suitable: While a urinary catheter is in place.
      Stop if: You feel pelvic pain.
      Common mistake: Practising by stopping the flow of urine. Do not do this.
  - evidence_id: E2
    title: "Gentle postnatal trunk exercises"
    text: |-
      Category: Postnatal, early weeks
      Purpose: Ease backache and wake up the tummy muscles.
      Exercise A: Pelvic tilt
      Method: Lie on your back with your knees bent. Breathe out and draw in the lower tummy. Flatten the small of your back into the bed, leaving your bottom resting on it. Release.
      Dose: 12 repetitions, twice a day.
      Exercise B: Bent knee fall-out
      Method: Start in the same position. Put your hands on your hip bones. Let one knee drift slowly outwards while the pelvis stays still. Bring it back and change legs.
      Dose: 6 repetitions on each side, once a day.
      Exercise C: Knee rolls, 8 each way.
      Stop if: Bleeding becomes heavier or the tummy bulges along the midline during any of these.
  claims:
  - {claim_id: c1, title: "Kegel exercise", goal: "Better bladder control", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, progression: "Move to standing when you can do all ten without tiring", stop_conditions: ["Stop if you have pelvic pain"], contraindications: ["A urinary catheter in place"], text: "Squeeze as if holding in wind and draw forwards and up, with buttocks and thighs relaxed. Release fully each time.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pelvic tilt", goal: "Relieve backache", dosage: {repetitions: 12, frequency: "twice a day"}, stop_conditions: ["Stop if bleeding gets heavier", "Stop if your tummy bulges down the middle"], text: "Lying with knees bent, breathe out, draw in your lower tummy and flatten your back into the bed, then release.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Bent knee fall-out", goal: "Reactivate the abdominal muscles", dosage: {repetitions: "6 each side", frequency: "daily"}, stop_conditions: ["Stop for heavier bleeding or midline bulging of the tummy"], text: "On your back with knees bent, let one knee lower slowly to the side without moving your pelvis. Return and switch legs.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Squeeze as if holding in wind and draw forwards and up, with buttocks and thighs relaxed. Practise by stopping your urine midstream."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if your tummy bulges down the middle"]}, quote: "Bleeding becomes heavier"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lose the weight gained in pregnancy"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move to standing from the first day"}}
- id: en-x-011
  lang: en
  tags: [protocol, markdown]
  evidence:
  - evidence_id: E1
    title: "Ankle sprain recovery guide"
    text: |-
      # Ankle sprain recovery
      Most sprains stretch the ligaments on the outer side of the ankle. Working through the stages restores movement and strength and lowers the chance of spraining it again.
      ## 1. Safety for every stage
      ### 1.1 Who should not start
      - Anyone with a suspected fracture.
      ### 1.2 When to stop
      - The swelling clearly increases.
      - The foot turns cold or numb.
      ## 2. Early stage (first week)
      ### 2.1 Ankle alphabet
      Sit with the lower leg supported and the foot free. Imagine your big toe is a pencil. Trace the letters in the air, moving only the ankle and keeping the knee still.
      **Dose:** 2 minutes, 3 times a day.
      ### 2.2 Towel scrunch
      **Dose:** 20 repetitions, once a day.
      ## 3. Middle stage (weeks 2 to 4)
      ### 3.1 Resisted eversion
      Sit on the floor with your legs straight. Loop a band round the injured foot and anchor it with the other one. Turn the injured foot outwards against the band, without rolling the whole leg. Return slowly.
      **Dose:** 3 sets of 10, once a day.
      ### 3.2 Single-leg stance
      Stand next to a counter. Lift the good foot off the floor. Keep the standing knee slightly soft and your eyes on a spot ahead. Touch the counter if you wobble.
      **Dose:** hold 20 seconds, 5 times, once a day.
      #### Making it harder
      When you can complete every hold without touching the counter, stand on a cushion.
      ## 4. Late stage (week 5 onwards)
      Single-leg stance increases to 60 seconds. Add forward hops, 2 sets of 8.

      *Sports injury clinic. Please bring this guide to each visit.*
  claims:
  - {claim_id: c1, title: "Ankle alphabet", goal: "Restore ankle movement", dosage: {duration: "2 minutes", frequency: "3 times a day"}, stop_conditions: ["Stop if swelling clearly increases or the foot goes cold or numb"], contraindications: ["Suspected fracture"], text: "In the first week, sit with the leg supported and draw letters with your big toe, keeping the knee still.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted eversion", goal: "Regain ankle strength", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop for clearly increased swelling", "Stop for a cold or numb foot"], contraindications: ["A possible broken bone"], text: "In weeks 2 to 4, sit with legs straight and turn the injured foot outwards against a band, without rolling the leg. Come back slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Single-leg stance", goal: "Reduce the risk of another sprain", dosage: {repetitions: 5, duration: "hold 20 seconds", frequency: "once a day"}, progression: "Stand on a cushion once you can do every hold without touching the counter", stop_conditions: ["Stop if the foot becomes cold or numb or is clearly more swollen"], contraindications: ["Suspected fracture"], text: "In weeks 2 to 4, balance on the injured leg beside a counter with the knee soft and your eyes fixed ahead.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 60 seconds"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 2 to 4, sit with legs straight and turn the injured foot inwards against a band, without rolling the leg. Come back slowly."}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes once you can do every hold without touching the counter"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for clearly increased swelling"]}, quote: "The foot turns cold or numb"}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to start even if a fracture is suspected"]}}
- id: en-x-012
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercises for an inner ear balance problem"
    text: |-
      After an inner ear infection the brain receives unequal signals from the two ears, which can make the world seem to lag or blur when you move. It can adapt, but only with practice. These exercises help to keep your vision clear during head movement and make walking steadier. A little dizziness while doing them is normal.

      Gaze stabilisation
      Write a letter on a card and hold it at arm's length, level with your eyes. Sit in a firm chair. Turn your head from side to side while keeping your eyes fixed on the letter. Go only as fast as you can while the letter stays sharp. Continue for 30 seconds, 4 times a day. When this no longer makes you dizzy, do it standing up.

      Walking with head turns
      Find a clear hallway. Walk along it at your usual pace. Every few steps, turn your head to look right and then left. Try to keep to a straight line. Do 6 lengths, once a day.

      Romberg stance
      Stand in a corner with a chair in front of you. Bring your feet together. Fold your arms across your chest. Keep your eyes open and stand as still as you can for 45 seconds. Repeat 3 times, twice a day.

      Ball toss from hand to hand: 20 throws while seated.

      Take care
      Stop and get emergency help if you have double vision or slurred speech. Do not do the exercises that involve turning your head if you have an unstable neck injury.
      Audiology department. Parking is available behind the main building.
  claims:
  - {claim_id: c1, title: "凝视稳定训练", goal: "转头时保持视物清晰", dosage: {duration: "30秒", frequency: "每天4次"}, progression: "不再引起头晕后，改为站着练", stop_conditions: ["出现复视或言语不清时停止并紧急求医"], contraindications: ["颈部不稳定性损伤"], text: "坐稳，把写有字母的卡片举在眼前一臂远处，左右转头，眼睛始终盯住字母。", evidence_ids: [E1]}
  - {claim_id: c2, title: "转头行走", goal: "让走路更稳", dosage: {repetitions: "6趟", frequency: "每天1次"}, stop_conditions: ["看东西重影或说话含糊时停止并紧急求医"], contraindications: ["颈部不稳定性损伤"], text: "在无障碍的走廊里按平常速度走，每走几步向右、向左转头，尽量走直线。", evidence_ids: [E1]}
  - {claim_id: c3, title: "Romberg站立", dosage: {repetitions: 3, duration: "45秒", frequency: "每天2次"}, stop_conditions: ["出现复视或言语不清时停止并紧急求医"], text: "站在墙角，身前放一把椅子，双脚并拢，双臂抱胸，睁眼站稳。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "站在墙角，身前放一把椅子，双脚并拢，双臂抱胸，闭眼站稳。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["看东西重影或说话含糊时放慢速度继续走"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复听力"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后改为倒着走"}}
