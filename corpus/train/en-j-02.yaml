- id: en-j-004
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Gluteal tendinopathy: early loading"
    text: |-
      Entry: HIP-041
      Condition: Pain over the bony point on the outside of the hip, often worse when lying on that side or climbing stairs. The tendons become irritated when they are squeezed against the bone.
      Purpose: To calm pain on the outer hip and gradually build the ability of the buttock tendons to take load.
      Exercise A: Isometric hip abduction
      Steps: Lie on your back with a pillow under your knees. Fasten a belt around your lower thighs with the knees just wider than your hips. Slowly press both legs outward into the belt. The legs should not actually move. Keep breathing and let the tension go gradually.
      Dose: 5 holds of 10 seconds at about a quarter of your full effort, twice a day.
      Exercise B: Double-leg bridge
      Steps: Lie on your back with knees bent and feet flat, hip-width apart. Draw in the lower tummy a little. Press down through the heels and lift your bottom until hips are in line with knees and shoulders. Do not arch your lower back. Lower over a count of three.
      Dose: 2 sets of 10, once a day.
      Progression: After two weeks without night pain, place one foot further away so that the nearer leg does more of the work.
      Not suitable: Do not bridge during a flare of low back pain.
      Exercise C: Sidestepping, 12 steps each way, once a day.
      Avoid: Iliotibial band stretches and sitting with crossed legs, because both squeeze the tendon.
      Stop rule: For all exercises, stop if pain goes above 5 out of 10 or spreads below the knee.
      Reviewed by: Musculoskeletal content team
  claims:
  - {claim_id: c1, title: "Static hip abduction against a belt", goal: "Settle pain on the outside of the hip", dosage: {repetitions: 5, duration: "10 seconds", intensity: "about 25% effort", frequency: "twice daily"}, stop_conditions: ["Stop if pain exceeds 5/10 or travels below the knee"], text: "Lie on your back with a pillow under the knees and a belt round the lower thighs. Press outward without moving the legs, breathing throughout.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Glute bridge", goal: "Build the load tolerance of the gluteal tendons", dosage: {sets: 2, repetitions: 10, frequency: "daily"}, progression: "After two weeks free of night pain, move one foot further out so the near leg works harder", stop_conditions: ["Stop if pain is over 5 out of 10 or spreads past the knee"], contraindications: ["A flare-up of low back pain"], text: "With knees bent and feet flat, push through your heels to lift the hips into line, without arching the back. Lower slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side steps", dosage: {repetitions: "12 steps each direction", frequency: "once a day"}, stop_conditions: ["Stop if pain rises above 5/10 or goes below the knee"], text: "Step sideways in one direction, then back the other way.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Iliotibial band stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "about 80% effort"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your back with a pillow under the knees and a belt round the lower thighs. Press outward without moving the legs, holding your breath throughout."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "After two days free of night pain, move one foot further out so the near leg works harder"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe to continue during a flare-up of low back pain"]}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if pain rises above 8/10"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct a difference in leg length"}}
    wordings:
    - [c1, technique, "Build up outward pressure on the strap gradually while the legs stay where they are.", "Build up outward pressure on the strap gradually while the legs swing wide apart.", contradicted, "The legs should not actually move"]
    - [c1, technique, "Lie face up, knees on a pillow, with the thighs strapped slightly apart.", "Lie face down, shins on a pillow, with the thighs strapped slightly apart.", contradicted, "Lie on your back with a pillow under your knees"]
    - [c2, technique, "Brace the abdomen lightly and raise the pelvis to a straight line from shoulder to knee.", "Brace the abdomen lightly and raise the pelvis until the lower back is fully arched.", contradicted, "hips are in line with knees and shoulders"]
    - [c2, technique, "Drive up from the heels and take three counts to come down.", "Drive up from the heels and squeeze a ball between the knees.", unsupported, "Lower over a count of three"]
    - [c1, goal, "Relieve lateral hip pain", "Relieve sciatic nerve pain", unsupported, "To calm pain on the outer hip"]
    - [c2, goal, "Help the buttock tendons cope with more load", "Help the hip bones gain more density", unsupported, "build the ability of the buttock tendons to take load"]
    - [c2, progression, "Stagger the feet once nights have been pain-free for a fortnight", "Add a barbell once nights have been pain-free for a fortnight", unsupported, "After two weeks without night pain"]
    - [c1, intensity, "roughly one quarter of maximum", "roughly three quarters of maximum", unsupported, "about a quarter of your full effort"]
    - [c3, stop_condition, "Stop when the pain runs down into the lower leg", "Take smaller steps when the pain runs down into the lower leg", contradicted, "spreads below the knee"]
    - [c3, action, "Lateral stepping", "Lateral bounding", unsupported, "Sidestepping"]
- id: en-j-005
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What finally helped my runners with Achilles pain"
    text: |-
      Every spring my clinic fills up with runners who have a stiff, sore Achilles first thing in the morning. Rest alone rarely fixes it. The programme below is for pain in the middle of the tendon, and it aims to make the calf stronger and get the tendon ready for running again.

      The main event is the eccentric heel drop. Stand with the balls of both feet on the edge of a stair and hold the rail. Rise up using both legs. Take the good foot off the step. Then, with the knee straight, take four slow seconds to lower the sore heel below the level of the stair. Put the good foot back before you go up again. I ask for 3 sets of 15, twice a day. When that causes no discomfort at all, put on a backpack with 5 kg in it. Don't do heel drops if your pain is right where the tendon joins the heel bone, or if you are taking a fluoroquinolone antibiotic.

      I pair it with the seated calf raise, which targets the deeper soleus muscle. Sit with your knees at a right angle and your feet flat. Rest a dumbbell on the thigh, just above the knee. Lift the heel as high as it goes, keeping the pressure under the big toe. Pause, then lower. Do 4 sets of 8, three days a week, with 90 seconds between sets.

      Later on we add skipping, 1 minute at a time, but not in the first two months. With any of these, a sudden pop or a feeling of being kicked in the calf means stop and go to urgent care.
      Enjoyed this post? Join the newsletter. 14 comments.
  - evidence_id: E2
    title: "Stiff big toe tips"
    text: |-
      For arthritis of the big toe, try the toe pull. Cross your ankle over the other knee, take hold of the big toe and draw it gently away from the foot. Hold for 20 seconds and repeat 3 times, to ease stiffness in the toe joint. Stop if the joint becomes red and hot.
  claims:
  - {claim_id: c1, title: "Eccentric heel drops", goal: "Prepare the Achilles tendon for a return to running", dosage: {sets: 3, repetitions: 15, frequency: "twice a day"}, progression: "Add a 5 kg backpack once there is no discomfort", stop_conditions: ["Stop and seek urgent care after a sudden pop or a kicked feeling in the calf"], contraindications: ["Pain where the tendon attaches to the heel bone", "Taking a fluoroquinolone antibiotic"], text: "Holding the rail, rise on both feet at the edge of a stair. Lower slowly on the sore leg alone, knee straight, until the heel is below the step.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated calf raise", goal: "Strengthen the soleus", dosage: {sets: 4, repetitions: 8, rest: "90 seconds", frequency: "3 days a week"}, stop_conditions: ["Stop and go to urgent care if you feel a pop or as if kicked in the calf"], text: "Sit with knees bent to 90 degrees and a dumbbell on the thigh. Raise the heel fully, pause and lower.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Big toe pull", goal: "Reduce big toe stiffness", dosage: {repetitions: 3, duration: "20 seconds"}, stop_conditions: ["Stop if the joint gets red and hot"], text: "With the ankle resting on the opposite knee, gently draw the big toe away from the foot.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pain where the tendon attaches to the heel bone"]}, quote: "if you are taking a fluoroquinolone antibiotic"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Holding the rail, rise on the sore leg alone at the edge of a stair. Lower slowly on both feet, knees straight, until the heels are below the step."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 15 kg backpack once there is no discomfort"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Seated toe raise"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {goal: "Treat Achilles pain at the point where the tendon joins the heel bone"}}
    wordings:
    - [c1, technique, "Go up on two legs, then sink down gradually on just the painful one.", "Go up on two legs, then drop down quickly on just the painful one.", contradicted, "take four slow seconds to lower the sore heel"]
    - [c1, technique, "Stand with your forefeet on a stair edge and a hand on the banister.", "Stand with your forefeet on a stair edge and your arms folded.", contradicted, "on the edge of a stair and hold the rail"]
    - [c2, technique, "With a weight above the knee, push up through the big toe side of the foot.", "With a weight above the knee, push up through the little toe side of the foot.", contradicted, "keeping the pressure under the big toe"]
    - [c3, technique, "Put your foot up on the other knee and apply light traction to the big toe.", "Put your foot up on the other knee and twist the big toe until it clicks.", unsupported, "draw it gently away from the foot"]
    - [c2, goal, "Build the deep calf muscle", "Build the front shin muscle", unsupported, "targets the deeper soleus muscle"]
    - [c1, goal, "Increase calf strength", "Increase arch height", unsupported, "make the calf stronger"]
    - [c1, progression, "Carry 5 kg in a rucksack when the exercise is fully comfortable", "Carry 5 kg in a rucksack while the exercise is still painful", contradicted, "When that causes no discomfort at all"]
    - [c1, contraindication, "Avoid while on fluoroquinolones", "Avoid while on antihistamines", unsupported, "taking a fluoroquinolone antibiotic"]
    - [c2, stop_condition, "Quit and get seen urgently if something suddenly pops", "Rest a minute and resume if something suddenly pops", contradicted, "stop and go to urgent care"]
    - [c2, frequency, "three sessions weekly", "six sessions weekly", unsupported, "three days a week"]
- id: en-j-006
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Going home after hip replacement (posterior approach)"
    text: |-
      STANDING EXERCISES
      The muscles around your hip have been weak for a long time and
      were also disturbed by the surgery. These exercises strengthen
      them so that you can walk without a limp. For the first six
      weeks do not bend the hip past 90 degrees or cross your legs.
      Unless stated otherwise do each exercise 10 times, twice a day.

      Hip abduction
      Stand tall and hold the back of a heavy chair with both hands.
      Keep the knee of the operated leg straight and the toes facing
      forwards. Move the leg out to the side without leaning your
      body the other way. Hold for 2 seconds and bring it back. After
      your six-week check you may add a light band at the ankles.

      Hip extension
      Hold the chair as before. Tighten your buttock and take the
      operated leg a little way behind you, with the knee straight.
      Stay upright and do not let your back hollow. Return the foot
      to the floor.

      Page 9 of 16            Elective Orthopaedic Centre

      Sit to stand
      Choose a high, firm chair with arms. Shuffle to the front of the
      seat and put the operated leg slightly ahead of the other one.
      Push up with your hands on the armrests. Stand fully, then reach
      back for the arms and sit down gently. Do this only 5 times in
      each session. Do not practise it if you feel faint on standing.

      Knee lifts and heel raises may be added by your therapist.
      Stop at once and ring 999 if you have sudden severe hip pain or
      the leg looks shorter than before.
  claims:
  - {claim_id: c1, title: "站立髋外展", goal: "增强髋部肌肉，改善跛行", dosage: {repetitions: 10, duration: "保持2秒", frequency: "每天2次"}, progression: "六周复查后可在脚踝加轻阻力带", stop_conditions: ["髋部突然剧痛或患腿变短时立即停止并拨打急救电话"], text: "双手扶稳椅背站直，术侧腿膝盖伸直、脚尖朝前，向侧方抬起后收回，身体不要歪斜。", evidence_ids: [E1]}
  - {claim_id: c2, title: "站立髋后伸", goal: "加强髋周肌力", dosage: {repetitions: 10, frequency: "每天两次"}, stop_conditions: ["出现突发髋部剧痛或腿看起来变短，马上停止并呼叫急救"], text: "扶住椅子，收紧臀部，将术侧腿伸直向后稍抬。保持上身直立，不要塌腰。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐站练习", dosage: {repetitions: 5, frequency: "每天2次"}, stop_conditions: ["髋部突然剧痛或腿变短时立即停止并拨打急救电话"], contraindications: ["站起时感到头晕欲昏"], text: "坐在有扶手的高椅前缘，术侧腿稍向前放，双手撑扶手站起，再轻轻坐下。前六周屈髋不要超过90度。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "出院后即可在脚踝加轻阻力带"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐在低矮柔软的沙发前缘，术侧腿稍向前放，双手撑扶手站起，再轻轻坐下。前六周屈髋不要超过90度。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现突发髋部剧痛时减小幅度继续练习"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not practise it if you feel faint on standing"}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "站立髋内收"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后改为跪姿后踢腿"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "预防伤口感染"}}
    wordings:
    - [c1, technique, "手扶椅子，把手术侧的腿直着向外打开，躯干保持正直。", "手扶椅子，把手术侧的腿直着向外打开，躯干向对侧倾斜。", contradicted, "Move the leg out to the side without leaning your"]
    - [c2, technique, "臀部发力，直腿小幅后摆，再把脚放回地面。", "臀部发力，屈膝大幅后踢，再把脚放回地面。", contradicted, "operated leg a little way behind you, with the knee straight"]
    - [c3, technique, "先挪到椅子前部，借助扶手把身体撑起来。", "先挪到椅子前部，双臂抱胸不借力站起来。", contradicted, "Push up with your hands on the armrests"]
    - [c3, technique, "完全站直后，手向后摸到扶手再缓缓落座。", "完全站直后，原地踮脚转一圈再缓缓落座。", unsupported, "back for the arms and sit down gently"]
    - [c1, goal, "帮助走路不再一瘸一拐", "帮助减轻体重", unsupported, "walk without a limp"]
    - [c2, goal, "让髋关节周围的肌肉更有力", "让人工关节的寿命更长", unsupported, "These exercises strengthen"]
    - [c1, progression, "术后六周复诊之后可以加一条轻弹力带", "术后两周复诊之后可以加一条重弹力带", unsupported, "you may add a light band at the ankles"]
    - [c3, contraindication, "起身时发晕者不要练", "起身时发晕者也可以练", contradicted, "if you feel faint on standing"]
    - [c2, frequency, "一日两回", "一日五回", unsupported, "twice a day"]
    - [c1, stop_condition, "髋部突发剧烈疼痛应立刻停下并叫救护车", "髋部突发剧烈疼痛可休息片刻后接着练", contradicted, "Stop at once and ring 999"]
