- id: en-v-019
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Plantar fasciitis: common questions"
    text: |-
      ### Which stretches help?
      The towel stretch, the standing calf stretch and the seated plantar fascia stretch all relieve heel pain.

      ### How much should I do?
      Hold every stretch for at least 30 seconds, relax for 15 seconds, and repeat 3 times. Stretch twice a day.

      ### What about rolling my foot?
      You can roll the arch over a frozen water bottle in the evening for no more than 5 minutes.
  claims:
  - {claim_id: c1, title: "Standing calf stretch", goal: "Ease heel pain", dosage: {repetitions: 3, duration: "30-60 seconds", rest: "15 seconds", frequency: "2 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "15 seconds"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Standing calf raise"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    wordings:
    - [c1, duration, "hold for 40 s", "hold for 10 s", contradicted, "Hold every stretch for at least 30 seconds"]
    - [c1, rest, "a 15-second break between holds", "a 30-second break between holds", unsupported, "relax for 15 seconds"]
    - [c1, action, "Calf stretching while standing", "Quadriceps stretching while standing", unsupported, "the standing calf stretch"]
    - [c1, goal, "Less pain in the heel", "Less swelling in the ankle", unsupported, "all relieve heel pain"]
- id: en-v-020
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercise on haemodialysis"
    text: |-
      Renal Unit patient information

      You will be offered a pedal cycle that attaches to your dialysis chair. Cycling takes place in the first 2 hours of dialysis, three times a week. Start with 10 to 15 minutes at an effort of 11 to 13 on the Borg scale. If you feel well, add 5 minutes every two weeks, up to a maximum of 40 minutes.

      Stop pedalling and tell your nurse if you get cramp or feel light-headed.
  claims:
  - {claim_id: c1, title: "Cycling during dialysis", dosage: {duration: "15 minutes to start", frequency: "3 times a week", intensity: "Borg 11-13"}, progression: "As long as you feel well, pedal 5 minutes longer each fortnight, to no more than 40 minutes", stop_conditions: ["With cramp or light-headedness, stop and let the nurse know"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 hours to start"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "As long as you feel well, pedal 5 minutes longer each fortnight, until you reach 60 minutes"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "Borg 15-17"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop pedalling and tell your nurse if you get cramp"}
    wordings:
    - [c1, duration, "begin with 12 minutes", "begin with 40 minutes", unsupported, "Start with 10 to 15 minutes"]
    - [c1, frequency, "three days per week", "six days per week", unsupported, "three times a week"]
    - [c1, action, "Chair pedal exerciser", "Chair dips", unsupported, "a pedal cycle that attaches to your dialysis chair"]
    - [c1, progression, "Feeling well, extend by 5 min every 2 weeks (40 min at most)", "Feeling well, extend by 5 min every session (40 min at most)", unsupported, "add 5 minutes every two weeks"]
- id: en-v-021
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Yoga for a stiff back"
    text: |-
      Practise this short routine 3 to 5 times a week. It takes about 15 minutes in all.

      1. **Cat-cow.** On hands and knees, slowly round and arch your back 10 times. This improves spinal mobility.
      2. **Child's pose.** Sit back on your heels with your arms forward and stay for 1 to 2 minutes.
      3. **Sphinx.** Lie on your front, propped on your forearms, for no more than 30 seconds.

      Leave out full wheel pose, which puts too much strain on the lower back.
  claims:
  - {claim_id: c1, title: "Cat-camel", goal: "Improve mobility of the spine", dosage: {repetitions: 10, frequency: "4 times a week"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Sphinx pose", dosage: {duration: "20 seconds", frequency: "3 times a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "1 minute"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full wheel pose"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    wordings:
    - [c2, duration, "hold 15-30 seconds", "hold 60-120 seconds", contradicted, "for no more than 30 seconds"]
    - [c1, repetitions, "ten slow reps", "fifteen slow reps", unsupported, "round and arch your back 10 times"]
    - [c1, action, "Cat and cow stretch", "Cow face stretch", unsupported, "Cat-cow"]
    - [c1, goal, "Help your spine move more freely", "Help a slipped disc to heal", unsupported, "This improves spinal mobility"]
- id: en-v-022
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Progressive resistance training in older adults"
    text: |-
      Resistance training will be performed twice weekly on non-consecutive days. For all exercises, participants will complete 2-3 sets of 8-10 repetitions at 70% of one-repetition maximum (1RM), with at least 2 min of recovery between sets. The load will be raised by 5% when 10 repetitions are achieved in every set on two consecutive sessions. The control group will attend a stretching class once a week.

      Table 2. Exercises included
      Leg press; knee extension; chest press; lat pulldown; seated row
  claims:
  - {claim_id: c1, title: "Leg press", dosage: {sets: 3, repetitions: 8, intensity: "70% 1RM", rest: "3 minutes"}, progression: "Add 5% to the weight after two sessions in a row with 10 reps in all sets", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lat pull-down", dosage: {sets: 2, repetitions: 10, frequency: "2 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "1 minute"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5% to the weight at each session"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Leg curl"}}
    wordings:
    - [c1, rest, "150 seconds between sets", "45 seconds between sets", contradicted, "at least 2 min of recovery between sets"]
    - [c2, sets, "2 or 3 sets", "5 or 6 sets", unsupported, "2-3 sets of 8-10 repetitions"]
    - [c2, action, "Latissimus pulldown", "Triceps pushdown", unsupported, "lat pulldown"]
    - [c1, progression, "Go 5% heavier once every set reaches 10 reps in two successive workouts", "Go 15% heavier once every set reaches 10 reps in two successive workouts", unsupported, "The load will be raised by 5%"]
- id: en-v-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Preventing complications after your operation"
    text: |-
      While you are in bed

      • Ankle pumps. Move your feet up and down 20 times every hour while you are awake. This helps prevent blood clots. Stop and call the nurse if your calf is painful or swollen.

      • Deep breathing. Take a slow breath in, hold it for 3 seconds and breathe out. Take 5 breaths every 2 hours.

      From the first day, we will help you sit out in a chair for 30 minutes.
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Reduce the risk of blood clots", dosage: {repetitions: 20, frequency: "hourly while awake"}, stop_conditions: ["If you notice calf pain or swelling, stop and ring for the nurse"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Ankle eversion"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you notice calf pain or swelling, keep pumping until it eases"]}}
    wordings:
    - [c1, repetitions, "twenty pumps", "thirty pumps", unsupported, "up and down 20 times"]
    - [c1, frequency, "once every waking hour", "once every morning", unsupported, "every hour while you are awake"]
    - [c1, action, "Foot pumps in bed", "Leg raises in bed", unsupported, "Ankle pumps"]
    - [c1, stop_condition, "A sore or swollen calf: stop and call a nurse", "A sore or swollen calf: carry on, no need to call a nurse", contradicted, "Stop and call the nurse if your calf is painful or swollen"]
- id: en-v-024
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "High blood pressure and exercise"
    text: |-
      ## Types of exercise

      Aerobic exercise is any activity that raises your heart rate for a sustained time. Examples are jogging, swimming, cycling and stair climbing.

      ## How much you need

      To lower blood pressure, do aerobic exercise for at least 30 minutes on 5 to 7 days a week, at moderate intensity. Warm up for 5 minutes beforehand. Add strength training on 2 days. Sprinting is not recommended. Do not exercise if your resting blood pressure is above 180/110.
  claims:
  - {claim_id: c1, title: "慢跑", goal: "降低血压", dosage: {duration: "每次40分钟", frequency: "每周5天", intensity: "中等强度"}, contraindications: ["静息血压高于180/110时不要运动"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次15分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周2天"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "冲刺跑"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not exercise if your resting blood pressure is above 180/110"}
    wordings:
    - [c1, duration, "每次半小时", "每次5分钟", contradicted, "for at least 30 minutes"]
    - [c1, frequency, "一周六天", "一周三天", unsupported, "on 5 to 7 days a week"]
    - [c1, action, "慢跑锻炼", "跳绳锻炼", unsupported, "Examples are jogging"]
    - [c1, goal, "帮助把血压降下来", "帮助把血糖降下来", unsupported, "To lower blood pressure"]
