- id: en-x-004
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Low back starter programme"
    text: |-
      programme: Low back starter
      background: Most back pain is not caused by serious damage, and staying active usually helps it settle sooner than resting in bed.
      purpose: Improve trunk control and make everyday bending and lifting easier.
      frequency_for_all: 4 days a week
      exercises:
        - name: Glute bridge
          steps:
            - Lie on your back with knees bent and feet hip width apart.
            - Rest your arms by your sides and squeeze your buttocks.
            - Lift the hips until shoulders, hips and knees make a line.
            - Lower slowly without arching the back.
          sets: 2
          reps: 12
          rest: 45 seconds between sets
        - name: Bird dog
          steps:
            - Start on hands and knees with your back flat.
            - Reach one arm forward and the opposite leg back.
            - Keep the pelvis level, as though a cup were balanced on it.
            - Return and change sides.
          reps: 8 each side
          hold: 3 seconds
          avoid_if: recent wrist fracture
        - name: Dead bug
          steps:
            - Lie on your back with arms up and knees bent above the hips.
            - Keep the lower back against the floor.
            - Lower one arm and the opposite heel, then bring them back.
          reps: 6 in total, alternating sides
        - name: Side plank from knees
          hold: 15 seconds
      safety:
        stop_if: pain spreads below the knee or a leg goes numb
        breathing: Never hold your breath during the effort.
      owner: community musculoskeletal team
  claims:
  - {claim_id: c1, title: "Glute bridge", goal: "Make daily bending and lifting easier", dosage: {sets: 2, repetitions: 12, rest: "45 seconds between sets", frequency: "4 days a week"}, stop_conditions: ["Stop if pain travels below the knee or your leg goes numb"], text: "Lying with knees bent, squeeze your buttocks and raise your hips into line with your shoulders and knees. Lower slowly and keep breathing.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bird dog", goal: "Improve control of the trunk", dosage: {repetitions: "8 each side", duration: "hold 3 seconds", frequency: "4 days a week"}, stop_conditions: ["Stop for leg numbness or pain spreading below the knee"], contraindications: ["A recently broken wrist"], text: "From all fours, reach out one arm and the opposite leg while your pelvis stays level, then swap sides.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Dead bug", dosage: {repetitions: "6 in total", frequency: "4 days a week"}, stop_conditions: ["Stop if a leg becomes numb or pain spreads below the knee"], text: "Lie with your arms up and knees over your hips. Lower one arm and the opposite heel, keeping your lower back on the floor, and return.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "6 each side"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From all fours, reach out the arm and leg on the same side while your pelvis stays level, then swap sides."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 15 seconds"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "pain spreads below the knee or a leg goes numb"}
- id: en-x-005
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Your questions about exercising with COPD"
    text: |-
      Q: I get out of breath so easily. Why would I exercise?
      A: When people avoid activity their muscles weaken, and weak muscles need more oxygen for the same job. Regular practice helps you control breathlessness and builds stamina for things like shopping and housework.

      Q: What is pursed-lip breathing?
      A: Sit down and let your shoulders drop. Breathe in through your nose. Pucker your lips as if you were cooling soup. Breathe out gently through them, taking about twice as long as you took to breathe in. Do not force the air out. Practise for 5 minutes, 4 times a day.

      Q: How much walking should I do?
      A: Choose a flat route and walk for 15 minutes on 5 days a week. Take your reliever inhaler with you. Your breathlessness should be no more than 4 out of 10. Once you can finish without pausing, add 2 minutes each week.

      Q: Is there anything for my arms?
      A: Try biceps curls. Sit upright with a tin of beans in each hand, palms forward. Keep the elbows tucked in. Breathe out as you bend the elbows, and breathe in as you lower. Do 2 sets of 10, three times a week. Wall push-ups are another choice, 8 at a time.

      Q: When should I not exercise?
      A: Do not do the walking or arm work while you have a fever or a chest infection. Whichever exercise you are doing, stop if you have chest pain or feel faint.

      Was this page helpful? Our nurses answer the advice line on weekday mornings.
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Control breathlessness", dosage: {duration: "5 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop if you get chest pain or feel faint"], text: "Sit with relaxed shoulders, breathe in through your nose, then out gently through puckered lips for about twice as long.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Walking", goal: "Build stamina for shopping and housework", dosage: {duration: "15 minutes", frequency: "5 days a week", intensity: "breathlessness no more than 4/10"}, progression: "When you can finish without a pause, add 2 minutes a week", stop_conditions: ["Stop for chest pain or faintness"], contraindications: ["Fever", "Chest infection"], text: "Walk on level ground and carry your reliever inhaler.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Biceps curls", dosage: {sets: 2, repetitions: 10, frequency: "three times a week"}, stop_conditions: ["Stop if you feel faint or have chest pain"], contraindications: ["Fever or a chest infection"], text: "Sit upright holding a tin in each hand, elbows tucked in. Breathe out as you curl up and in as you lower.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "breathlessness of 7/10"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with relaxed shoulders, breathe in through your nose, then blow out as hard as you can through puckered lips."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Triceps extensions"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Walk more slowly if you have chest pain or faintness"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Repair damaged lung tissue"}}
- id: en-x-006
  lang: en
  tags: [table, markdown]
  evidence:
  - evidence_id: E1
    title: "Staying steady"
    text: |-
      # Staying steady
      Balance fades when it is not used, but it can be trained at any age. This programme is designed to lower your risk of falling and to make you more confident on your feet.
      ## The exercises
      | Exercise | What to do | Amount | How often |
      |---|---|---|---|
      | Tandem stance | Stand side-on to the worktop with one hand on it. Put one foot directly in front of the other, heel touching toe. Look ahead, not down. Swap feet. | Hold 10 seconds, 3 times each side | Daily |
      | Sideways walking | Face the worktop. Step one foot out to the side. Bring the other in to meet it, without crossing the feet. Keep your toes pointing forward. | 10 steps each way | Daily |
      | Standing hip abduction | Hold the worktop and stand tall. Lift one straight leg out to the side. Do not lean. Lower it slowly. | 2 sets of 8 each leg | 3 times a week |
      | Marching on the spot | Lift the knees in turn. | 60 seconds | Daily |
      ## Safety
      ### Before you begin
      Wear flat shoes and clear away loose rugs. Do not do these exercises if you have had an unexplained blackout in the past month.
      ### While you exercise
      Stop and sit down if you become light-headed or short of breath.
  - evidence_id: E2
    title: "Hand exercises for arthritis"
    text: |-
      Stiff fingers often feel better after a soak in warm water. To keep your grip strong, try the ball squeeze: hold a soft ball in your palm, close your fingers around it, hold for 3 seconds and let go. Repeat 15 times, twice a day. Leave it out when the joints are hot and swollen.
  claims:
  - {claim_id: c1, title: "Tandem stance", goal: "Reduce the risk of falls", dosage: {repetitions: "3 each side", duration: "hold 10 seconds", frequency: "daily"}, stop_conditions: ["Stop and sit if light-headed or breathless"], contraindications: ["An unexplained blackout in the last month"], text: "With one hand on the worktop, stand heel to toe and look ahead. Then change feet.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Sideways walking", goal: "Feel more confident on your feet", dosage: {repetitions: "10 steps each way", frequency: "daily"}, stop_conditions: ["Stop and sit down if you feel light-headed or short of breath"], contraindications: ["Unexplained blackout within the past month"], text: "Facing the worktop with toes forward, step to the side and bring the other foot in to meet it. Wear flat shoes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing hip abduction", dosage: {sets: 2, repetitions: "8 each leg", frequency: "3 times a week"}, stop_conditions: ["Stop and sit down for light-headedness or shortness of breath"], contraindications: ["Unexplained blackout in the past month"], text: "Hold the worktop and raise a straight leg to the side without leaning, then lower slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Facing the worktop with toes forward, step to the side and cross the other foot over in front of it. Wear flat shoes."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 60 seconds"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a 2 kg ankle weight in the third week"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have had an unexplained blackout in the past month"}
