- id: en-r-019
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Rehabilitative Techniques"
    text: |-
      312    PART III  Management of Dysphagia
      The head-lift (Shaker) exercise strengthens the suprahyoid
      muscles. Lying supine, the patient raises the head to look at
      the toes and sustains this for 60 s, three times, resting 1 min
      between lifts; the series is carried out three times daily. It
      should not be used in cervical spine disease or with a tracheos-
      tomy. In the Masako maneuver the patient swallows saliva with
      the tongue held between the teeth, 10 swallows twice daily.
      It is never performed with food in the
  claims:
  - {claim_id: c1, title: "Shaker exercise", goal: "Strengthen the suprahyoid muscles", dosage: {duration: "hold 1 minute", repetitions: 3, rest: "60 seconds", frequency: "3 times a day"}, contraindications: ["Cervical spine disease", "Tracheostomy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted head lift"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "should not be used in cervical spine disease"}
    wordings:
    - [c1, duration, "sixty seconds per lift", "ten seconds per lift", unsupported, "sustains this for 60 s"]
    - [c1, rest, "a one-minute break after each lift", "a three-minute break after each lift", unsupported, "resting 1 min"]
    - [c1, action, "Supine head lift", "Supine leg lift", unsupported, "The head-lift (Shaker) exercise"]
    - [c1, goal, "Build up the muscles above the hyoid bone", "Build up the muscles between the shoulder blades", unsupported, "strengthens the suprahyoid"]
- id: en-r-020
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "How I program kettlebells for busy dads"
    text: |-
      ...and that's honestly the whole secret. My guys do two-hand swings Monday, Wednesday and Friday, 100 total, broken into 10 sets of 10 with 30-45 seconds to shake it out. Nothing builds hip power like it. Then get-ups, 5 singles a side, a full 2 minutes between. Own the 16 kg with a flat back on every rep? THEN you've earned the 20. If your low back starts barking on swings, park the bell, workout's over.

      Want my free PDF? Drop your email below 👇
  claims:
  - {claim_id: c1, title: "Two-handed kettlebell swing", goal: "Build hip power", dosage: {sets: 10, repetitions: 10, rest: "40 seconds", frequency: "3 days a week"}, stop_conditions: ["End the workout if your lower back hurts"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "100 per set"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "2 minutes"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm kettlebell swing"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Switch to a lighter bell if your lower back hurts"]}}
    wordings:
    - [c1, sets, "ten rounds", "five rounds", unsupported, "broken into 10 sets of 10"]
    - [c1, frequency, "Mon/Wed/Fri", "every weekday", unsupported, "Monday, Wednesday and Friday"]
    - [c1, action, "Kettlebell swings with both hands", "Kettlebell presses with both hands", unsupported, "two-hand swings"]
    - [c1, progression, "Go from 16 to 20 kg once your back stays flat on all reps", "Go from 16 to 32 kg once your back stays flat on all reps", unsupported, "Own the 16 kg with a flat back on every rep"]
- id: en-r-021
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Key messages"
    text: |-
      Under-fives who can walk need 180 minutes of active play spread through the day. For school-age children (5–17 y) the panel advises 60 minutes of moderate-to-vigorous activity daily, e.g. cycling, swimming or ball games; within this, impact activities such as skipping rope or hopscotch should feature for 10–15 minutes on 3 days each week, since these strengthen growing bone. Recreational screen time is best kept under 2 hours. Maximal single lifts are not advised before skeletal maturity.
      Back to top ↑
  claims:
  - {claim_id: c1, title: "Jump rope for school-age children", goal: "Build stronger bones", dosage: {duration: "10 minutes", frequency: "3 days a week"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Swimming (ages 5-17)", dosage: {duration: "1 hour", frequency: "every day", intensity: "moderate to vigorous"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "180 minutes"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct flat feet"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Rope climbing for school-age children"}}
    wordings:
    - [c1, duration, "a quarter of an hour", "two whole hours", unsupported, "for 10–15 minutes"]
    - [c2, frequency, "seven days a week", "three days a week", unsupported, "moderate-to-vigorous activity daily"]
    - [c1, action, "Rope skipping", "Battle ropes", unsupported, "such as skipping rope or hopscotch"]
    - [c1, goal, "Help a child's skeleton grow strong", "Help a child concentrate in class", unsupported, "these strengthen growing bone"]
- id: en-r-022
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Vascular access clinic - RN note"
    text: |-
      DAY 14 POST L RADIOCEPHALIC AVF. THRILL +, BRUIT +. SUTURES OUT.
      EDUCATION: SQUEEZE SOFT BALL W/ L HAND, HOLD 5 SEC, 20 SQUEEZES, 4X DAILY TO HELP FISTULA MATURE. CLOTHESPIN PINCHES 10 REPS 2X DAILY. CHECK THRILL 3X DAILY. NO LIFTING OVER 5 LB. STOP HAND EXERCISES AND PHONE UNIT IF FINGERS COLD OR NUMB.
      PT VERBALIZED UNDERSTANDING. U/S IN 4 WKS.
  claims:
  - {claim_id: c1, title: "Soft ball squeezes", goal: "Help the fistula mature", dosage: {repetitions: 20, duration: "hold 5 seconds", frequency: "4 times a day"}, stop_conditions: ["Stop and ring the unit if your fingers turn cold or numb"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Ball squeezes between the knees"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "STOP HAND EXERCISES AND PHONE UNIT IF FINGERS COLD OR NUMB"}
    wordings:
    - [c1, duration, "grip for five seconds", "grip for twenty seconds", unsupported, "HOLD 5 SEC"]
    - [c1, frequency, "four sessions per day", "two sessions per day", unsupported, "20 SQUEEZES, 4X DAILY"]
    - [c1, action, "Gripping a soft ball", "Throwing a soft ball", unsupported, "SQUEEZE SOFT BALL W/ L HAND"]
    - [c1, stop_condition, "Cold or numb fingers: stop and call the unit", "Cold or numb fingers: keep squeezing to warm them", contradicted, "PHONE UNIT IF FINGERS COLD OR NUMB"]
- id: en-r-023
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Episode 88 transcript"
    text: |-
      HOST: So I spend nine hours at a desk. Give me the one thing.
      PRIYA: Chin tucks. Glide the head straight back, make the double chin, hold for three to five seconds.
      HOST: Like, fifty of them?
      PRIYA: (laughs) No, no. Ten. But every two hours while you're working. It unloads that stiff neck.
      HOST: And the doorway thing?
      PRIYA: Doorway chest stretch, sure, thirty seconds, three times, once a day. With either of them, if pain shoots down your arm, you stop.
  claims:
  - {claim_id: c1, title: "Chin tuck", dosage: {repetitions: 10, duration: "4-second hold", frequency: "every 2 hours at work"}, stop_conditions: ["Stop if pain shoots down the arm"], text: "Glide your head straight backwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Doorway pec stretch", dosage: {repetitions: 3, duration: "30 seconds", frequency: "daily"}, stop_conditions: ["Stop for shooting arm pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Chin-up"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    wordings:
    - [c1, duration, "3-5 s each", "30 s each", unsupported, "hold for three to five seconds"]
    - [c2, repetitions, "three stretches", "ten stretches", unsupported, "thirty seconds, three times, once a day"]
    - [c1, action, "Neck retraction", "Neck rotation", unsupported, "Glide the head straight back"]
    - [c2, stop_condition, "Quit the stretch if pain darts down your arm", "Breathe through the stretch if pain darts down your arm", contradicted, "if pain shoots down your arm, you stop"]
- id: en-r-024
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Description of intervention(s) / exposure"
    text: |-
      Arm 1: Inspiratory muscle training with a threshold valve, undertaken at home for the 4 weeks before lobectomy, 30 breaths per set, 2 sets per session, twice a day, at 40-50% of maximal inspiratory pressure (MIP), the load being turned up 5% whenever the participant rates effort below 5/10. Arm 2 (sham): same device at 10% MIP, 15 breaths, once a day. Adherence by diary.
  - evidence_id: E2
    title: "Safety"
    text: |-
      Inspiratory muscle training is offered to lower the rate of postoperative pneumonia. It will not be given to anyone with a history of spontaneous pneumothorax or a perforated eardrum. Participants are phoned weekly by a physiotherapist (approx. 10 minutes) and are told to cease training if they cough up blood.
  claims:
  - {claim_id: c1, title: "Threshold inspiratory muscle training", goal: "Lower the risk of pneumonia after surgery", dosage: {sets: 2, repetitions: "30 breaths", frequency: "twice daily", intensity: "45% of MIP"}, progression: "Raise the load 5% when effort is rated under 5/10", stop_conditions: ["Stop if you cough up blood"], contraindications: ["Previous spontaneous pneumothorax", "Perforated eardrum"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "10% of MIP"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Threshold expiratory muscle training"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Raise the load 20% when effort is rated under 5/10"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A previous spontaneous pneumothorax is no barrier", "Perforated eardrum"]}}
    wordings:
    - [c1, repetitions, "thirty breaths in each set", "fifteen breaths in each set", unsupported, "30 breaths per set"]
    - [c1, sets, "two sets each time", "four sets each time", unsupported, "2 sets per session"]
    - [c1, action, "Breathing in against a threshold valve", "Blowing out into a party balloon", unsupported, "Inspiratory muscle training with a threshold valve"]
    - [c1, intensity, "half of maximal inspiratory pressure", "three quarters of maximal inspiratory pressure", unsupported, "at 40-50% of maximal inspiratory pressure"]
