- id: en-v-013
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after a heart attack"
    text: |-
      Home walking programme

      Week 1: 5 to 10 minutes, twice a day
      Week 2: 15 minutes, twice a day
      Weeks 3 and 4: 25 minutes, once a day

      Walk on level ground at a comfortable pace. Wait at least 1 hour after a meal. Move to the next stage only if you had no symptoms at the current one. Stop and rest if you have chest discomfort, palpitations or unusual shortness of breath.
  claims:
  - {claim_id: c1, title: "Walking (week 1)", dosage: {duration: "10 minutes", frequency: "twice a day", intensity: "comfortable pace"}, progression: "If week 1 brought no symptoms, go up to 15 minutes in week 2", stop_conditions: ["Stop for a rest if your chest feels uncomfortable, you have palpitations or you are unusually breathless"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "If week 1 brought no symptoms, go up to 25 minutes in week 2"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Uphill walking (week 1)"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and rest if you have chest discomfort"}
    wordings:
    - [c1, duration, "5-10 min per walk", "1 hour per walk", unsupported, "Week 1: 5 to 10 minutes"]
    - [c1, frequency, "two walks daily", "four walks daily", unsupported, "5 to 10 minutes, twice a day"]
    - [c1, action, "Walking on the flat (week 1)", "Jogging on the flat (week 1)", unsupported, "Walk on level ground"]
    - [c1, stop_condition, "Halt and rest with any chest discomfort, palpitations or unusual breathlessness", "Finish the walk despite chest discomfort, palpitations or unusual breathlessness", contradicted, "Stop and rest if you have chest discomfort"]
- id: en-v-014
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Frozen shoulder treatment"
    text: |-
      # Exercises for frozen shoulder

      Take a warm shower for 10 minutes first.

      ### Pendulum
      Lean on a table and let the sore arm hang. Swing it in small circles for 30 to 60 seconds. Do this 3 times a day to ease stiffness.

      ### Wall climb
      Face a wall and walk your fingers up as far as is comfortable. Hold at the top for 10 seconds, lower the arm and rest for 5 seconds. Repeat 8 to 10 times, once a day.
  claims:
  - {claim_id: c1, title: "Pendulum swings", goal: "Reduce shoulder stiffness", dosage: {duration: "45 seconds", frequency: "3 times daily"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Finger walk up the wall", dosage: {repetitions: 8, duration: "hold 10 seconds", rest: "5 seconds", frequency: "daily"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wall sit"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Pendulum swings with a dumbbell"}}
    wordings:
    - [c1, duration, "1 minute", "3 minutes", unsupported, "for 30 to 60 seconds"]
    - [c2, rest, "5 s between climbs", "30 s between climbs", unsupported, "rest for 5 seconds"]
    - [c1, action, "Codman pendulum exercise", "Kettlebell swing exercise", unsupported, "Pendulum"]
    - [c1, goal, "Loosen a stiff shoulder", "Build up a weak shoulder", unsupported, "to ease stiffness"]
- id: en-v-015
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Exercise during cancer treatment"
    text: |-
      | Type | How often | How much | Examples |
      | --- | --- | --- | --- |
      | Aerobic | 3 days a week | 20-30 minutes, moderate effort | walking, cycling, dancing |
      | Resistance | 2 days a week | 2 sets of 8-15 | band rows, leg press, biceps curls |
      | Flexibility | daily | hold 15-30 seconds | chest and calf stretches |

      Both aerobic and resistance exercise reduce cancer-related fatigue. Do not exercise when you have a fever.
  claims:
  - {claim_id: c1, title: "Resistance band row", goal: "Lessen cancer-related tiredness", dosage: {sets: 2, repetitions: 12, frequency: "twice a week"}, contraindications: ["Fever"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 days a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Rowing machine"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You can still train with a fever"]}}
    wordings:
    - [c1, repetitions, "10-12 per set", "20-30 per set", unsupported, "2 sets of 8-15"]
    - [c1, frequency, "2x per week", "every day", unsupported, "| Resistance | 2 days a week"]
    - [c1, action, "Rows with an elastic band", "Side steps with an elastic band", unsupported, "band rows"]
    - [c1, contraindication, "Skip it when you are running a fever", "Skip it when you have a headache", unsupported, "Do not exercise when you have a fever"]
- id: en-v-016
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Tennis elbow - Northgate Physio"
    text: |-
      What can I do at home?
      We usually prescribe eccentric wrist extension. Support your forearm on a table, palm down, holding a weight of no more than 1 kg. Lift the hand with your other hand, then lower it slowly. Do 3 sets of 10 to 15 once a day, resting 30 seconds between sets. When 15 repetitions feel easy, add a fourth set. Stop if the pain becomes sharp.
      Finish with the wrist extensor stretch, holding for 20 seconds, 5 times.
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", dosage: {sets: 3, repetitions: 12, rest: "30 seconds", intensity: "0.5 kg weight"}, progression: "Move up to 4 sets once you can do 15 reps easily", stop_conditions: ["End the exercise if you get a sharp pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "3 kg weight"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Eccentric wrist flexion"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move up to 4 sets once you can do 10 reps easily"}}
    wordings:
    - [c1, rest, "half a minute between sets", "two minutes between sets", unsupported, "resting 30 seconds between sets"]
    - [c1, repetitions, "15 reps", "20 reps", unsupported, "3 sets of 10 to 15"]
    - [c1, action, "Eccentric wrist extensor exercise", "Eccentric elbow extensor exercise", unsupported, "eccentric wrist extension"]
    - [c1, progression, "Do one extra set when sets of 15 are no longer hard", "Do three extra sets when sets of 15 are no longer hard", unsupported, "When 15 repetitions feel easy, add a fourth set"]
- id: en-v-017
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Activity guidance for children and young people"
    text: |-
      Children aged 5 to 17 need at least 60 minutes of moderate to vigorous activity every day. This keeps the heart healthy and improves concentration at school. They can get it from cycling, swimming, playing football or dancing.

      Children aged 3 to 4 should be active for 180 minutes spread through the day.

      Recreational screen time should be no more than 2 hours a day. Long periods of sitting should be broken up every 30 minutes.
  claims:
  - {claim_id: c1, title: "Bike riding (ages 5 to 17)", goal: "Keep the heart healthy", dosage: {duration: "60 minutes a day", frequency: "daily", intensity: "moderate to vigorous"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "180 minutes a day"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "30 minutes a day"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct flat feet"}}
    wordings:
    - [c1, duration, "75 minutes a day", "40 minutes a day", contradicted, "at least 60 minutes"]
    - [c1, frequency, "7 days a week", "3 days a week", unsupported, "activity every day"]
    - [c1, action, "Cycling for school-age children", "Rowing for school-age children", unsupported, "They can get it from cycling"]
    - [c1, goal, "Focus better in class", "Grow taller more quickly", unsupported, "improves concentration at school"]
- id: en-v-018
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Isometric training for hypertension: methods"
    text: |-
      Training procedure. Participants will perform isometric handgrip exercise at 30% of maximal voluntary contraction, consisting of four 2-minute contractions separated by 1-minute rest periods, for a session time of 11 minutes, on 3 days per week for 8 weeks. The aim is to reduce resting blood pressure. Blood pressure will be measured after 10 minutes of seated rest. The session will be stopped if the participant reports headache or dizziness.
  claims:
  - {claim_id: c1, title: "Isometric hand grip", goal: "Lower resting blood pressure", dosage: {repetitions: 4, duration: "2 minutes per squeeze", rest: "1 minute", frequency: "3 times a week"}, stop_conditions: ["Stop if you develop a headache or feel dizzy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "11 minutes per squeeze"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "10 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Isometric wall squat"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Squeeze less hard and continue if you develop a headache or feel dizzy"]}}
    wordings:
    - [c1, duration, "hold for 120 seconds", "hold for 60 seconds", unsupported, "four 2-minute contractions"]
    - [c1, rest, "60 seconds between holds", "2 minutes between holds", unsupported, "separated by 1-minute rest periods"]
    - [c1, action, "Static handgrip hold", "Static dead hang", unsupported, "isometric handgrip exercise"]
    - [c1, intensity, "30% of your maximum grip", "70% of your maximum grip", unsupported, "at 30% of maximal voluntary contraction"]
