- id: en-v-061
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Isometric neck exercises"
    text: |-
      Patient Education: Neck Strengthening

      In these exercises your head does not move. Press your forehead into your palm, then repeat with your hand behind your head and on each side.

      For each direction, push for 5 to 8 seconds, relax for 15 seconds, and do 5 repetitions; allow 10 minutes for the session. Do one session a day. Use no more than half your full strength.

      Stop and call your provider if pain spreads into your arm.
  claims:
  - {claim_id: c1, title: "Neck isometrics", goal: "Strengthen the neck", dosage: {repetitions: "5 each direction", duration: "hold 6 seconds", rest: "15 seconds", frequency: "once daily"}, stop_conditions: ["If pain radiates to your arm, stop and contact your provider"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 15 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "full strength"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Neck circles"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If pain radiates to your arm, push more lightly and finish the session"]}}
    wordings:
    - [c1, duration, "8 seconds per push", "10 minutes per push", unsupported, "push for 5 to 8 seconds"]
    - [c1, rest, "15 s between pushes", "5 s between pushes", unsupported, "relax for 15 seconds"]
    - [c1, action, "Static neck strengthening against your hand", "Neck stretching with your hand", unsupported, "Press your forehead into your palm"]
    - [c1, intensity, "50% effort or less", "80% effort or more", contradicted, "no more than half your full strength"]
- id: en-v-062
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Exercise and cholesterol"
    text: |-
      ## Best exercises for cholesterol

      ### 1. Cycling
      Easy on the joints and simple to fit into a commute.

      ### 2. Rowing
      A rowing machine works the arms and legs together.

      ### 3. Power walking
      Needs no equipment.

      ## How much is enough?

      For any of these aerobic exercises, aim for at least 40 minutes, 3 to 4 times a week, to raise HDL cholesterol. Strength training for 20 minutes twice a week is a useful addition.
  claims:
  - {claim_id: c1, title: "Indoor rowing", goal: "Increase HDL cholesterol", dosage: {duration: "45 minutes", frequency: "4 times a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Bent-over barbell row"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct rounded shoulders"}}
    wordings:
    - [c1, duration, "one hour", "half an hour", contradicted, "aim for at least 40 minutes"]
    - [c1, frequency, "three days per week", "seven days per week", unsupported, "3 to 4 times a week"]
    - [c1, action, "Rowing ergometer", "Ski ergometer", unsupported, "A rowing machine"]
    - [c1, goal, "Boost your good cholesterol", "Boost your bone density", unsupported, "to raise HDL cholesterol"]
- id: en-v-063
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Home exercise for frail older people: intervention manual"
    text: |-
      3.1 Sit-to-stand
      The participant rises from a firm chair, using the armrests, and sits down slowly. The starting dose is 2 sets of 5 repetitions, with at least 1 minute of rest between sets, on 5 days per week. Once both sets are completed safely, the participant progresses to standing up with the arms folded.

      3.2 Seated knee extension
      One set of 12 repetitions per leg, on 3 days per week.

      3.3 Safety
      All exercise is to cease if the participant feels dizzy.
  claims:
  - {claim_id: c1, title: "Chair rises", dosage: {sets: 2, repetitions: 5, rest: "2 minutes", frequency: "5 days a week"}, progression: "When you manage both sets safely, cross your arms instead of pushing up", stop_conditions: ["Stop if you get dizzy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "When you manage both sets safely, stand up on one leg"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "All exercise is to cease if the participant feels dizzy"}
    wordings:
    - [c1, rest, "60-90 seconds between sets", "30-45 seconds between sets", contradicted, "at least 1 minute of rest between sets"]
    - [c1, frequency, "five times weekly", "three times weekly", unsupported, "on 5 days per week"]
    - [c1, action, "Standing up from a chair", "Getting up from the floor", unsupported, "rises from a firm chair"]
    - [c1, progression, "Fold your arms once two sets can be done safely", "Close your eyes once two sets can be done safely", unsupported, "standing up with the arms folded"]
- id: en-v-064
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Qigong classes - community wellbeing service"
    text: |-
      Baduanjin (Eight Pieces of Brocade) is a gentle form of qigong made up of eight movements. It can improve balance and reduce stress. Repeat each movement 6 times. One full routine takes about 12 minutes, and we recommend two routines with a 2-minute rest in between, for a practice of about 26 minutes. Practise at home on 4 to 5 days a week. Wait at least 1 hour after eating.

      Classes are free and no booking is needed.
  claims:
  - {claim_id: c1, title: "八段锦", goal: "改善平衡", dosage: {repetitions: "每式6次", rest: "两遍之间休息2分钟", frequency: "每周5天"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "两遍之间休息12分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "每式20次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "五禽戏"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    wordings:
    - [c1, duration, "每遍约12分钟", "每遍约26分钟", unsupported, "One full routine takes about 12 minutes"]
    - [c1, frequency, "一周练四天", "一周练两天", unsupported, "on 4 to 5 days a week"]
    - [c1, action, "健身气功八段锦", "健身气功易筋经", unsupported, "Baduanjin (Eight Pieces of Brocade)"]
    - [c1, goal, "减轻压力", "减轻体重", unsupported, "improve balance and reduce stress"]
- id: en-v-065
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Hamstring injury prevention | City Sports Physio"
    text: |-
      The Nordic hamstring curl lowers the risk of hamstring strains. Kneel with your ankles held and lean forward as slowly as you can.

      **In pre-season**, do 3 sets of 6 to 8, twice a week, with 2 minutes between sets. Add one repetition per set each week if soreness has cleared within 48 hours.
      **During the season**, 1 set of 4 once a week is enough.

      Stop the set if you feel a sudden pull in the back of your thigh.
  claims:
  - {claim_id: c1, title: "Nordic curls (pre-season)", goal: "Prevent hamstring strains", dosage: {sets: 3, repetitions: 6, rest: "2 minutes", frequency: "2 times a week"}, progression: "Provided soreness is gone in two days, do one more rep per set weekly", stop_conditions: ["End the set if something suddenly pulls behind your thigh"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Nordic walking (pre-season)"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Do one more rep per set weekly"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Complete the set even if something suddenly pulls behind your thigh"]}}
    wordings:
    - [c1, sets, "three sets", "a single set", unsupported, "do 3 sets of 6 to 8"]
    - [c1, rest, "120 seconds", "48 seconds", unsupported, "with 2 minutes between sets"]
    - [c1, action, "Nordic hamstring exercise (pre-season)", "Machine hamstring curl (pre-season)", unsupported, "The Nordic hamstring curl"]
    - [c1, progression, "One extra rep a set each week, if you are not sore after 48 hours", "One extra set each week, if you are not sore after 48 hours", unsupported, "Add one repetition per set each week"]
- id: en-v-066
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Stretches for growing children with tight muscles"
    text: |-
      Information for parents and carers

      Children's muscles can become tight during a growth spurt. Stretching keeps the legs flexible. Your child should hold all stretches for at least 30 seconds, have a 20-second break, and do them 3 times on each leg, once a day. The routine should take no more than 20 minutes. If a stretch is painful, stop.
  - evidence_id: E2
    title: "Stretches for growing children with tight muscles (page 2)"
    text: |-
      The stretches

      Standing quadriceps stretch: hold a chair with one hand and pull the heel towards the bottom with the other.
      Kneeling hip flexor stretch: kneel on one knee and move the hips forward.
      Calf stretch: lean on a wall with the back knee straight and the heel down.
  claims:
  - {claim_id: c1, title: "Standing quad stretch", goal: "Keep the legs flexible", dosage: {repetitions: "3 per leg", duration: "hold 40 seconds", rest: "20 seconds", frequency: "daily"}, stop_conditions: ["Stop the stretch if it hurts"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "hold 20 seconds"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Standing side stretch"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If a stretch is painful, stop"}
    wordings:
    - [c1, duration, "30 seconds or longer", "20 seconds or less", contradicted, "hold all stretches for at least 30 seconds"]
    - [c1, rest, "20 s between holds", "20 min between holds", unsupported, "have a 20-second break"]
    - [c1, action, "Standing front-of-thigh stretch", "Standing inner-thigh stretch", unsupported, "Standing quadriceps stretch"]
    - [c1, stop_condition, "Let go if your child feels pain", "Hold on even if your child feels pain", contradicted, "If a stretch is painful, stop"]
