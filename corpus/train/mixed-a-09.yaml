- id: mixed-a-041
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Pool class for arthritic knees - shallow end"
    text: |-
      lovely everyone in chest deep please and remember nobody gets in with an open wound or a tummy bug we begin with water walking
      heel then toe swing those arms five minutes across and back and that's your warm up
      now hold the rail for side leg lifts toes pointing forwards out to the side and in twelve on each leg and we'll go through that twice
      these are for the muscles on the outside of your hip and when twelve's no bother you can pop an ankle float on
      next noodle push downs noodle under one foot press it to the bottom let it come up slowly ten each leg
      last one's pool squats feet hip width sit back till the water touches your chin fifteen of those
      come and do the lot twice a week and if at any point you feel faint or you start shivering stop and get out
  claims:
  - {claim_id: c1, title: "Water walking", goal: "Warm up", dosage: {duration: "5 minutes", frequency: "twice a week"}, contraindications: ["Open wound", "Stomach bug"], stop_conditions: ["Stop and leave the pool if you feel faint or start to shiver"], text: "In chest-deep water, walk heel then toe and swing your arms.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side leg lifts in the pool", goal: "Work the outer hip muscles", dosage: {sets: 2, repetitions: "12 per leg", frequency: "twice a week"}, progression: "Add an ankle float when 12 feels easy.", contraindications: ["Open wound", "Stomach bug"], stop_conditions: ["Stop and leave the pool if you feel faint or start to shiver"], text: "Holding the rail, take the leg out sideways and back with your toes facing forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Noodle push-downs", dosage: {repetitions: "10 per leg", frequency: "twice a week"}, contraindications: ["Open wound", "Stomach bug"], stop_conditions: ["Stop and leave the pool if you feel faint or start to shiver"], text: "Push a noodle to the pool floor with one foot and let it rise slowly.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Pool squats", dosage: {repetitions: 15, frequency: "twice a week"}, contraindications: ["Open wound", "Stomach bug"], stop_conditions: ["Stop and leave the pool if you feel faint or start to shiver"], text: "With feet hip-width apart, sit back until the water reaches your chin.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: harder_variant, support: not_supported, set: {title: "Pool jump squats"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a resistance band around the knees when 12 feels easy."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You may take part with an open wound", "Stomach bug"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and leave the pool if you feel faint"]}, quote: "you start shivering"}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "15 per leg"}}}
- id: mixed-a-042
  lang: en
  tags: [unit, yaml]
  evidence:
  - evidence_id: E1
    title: "Ulnar nerve glide"
    text: |-
      ---
      region: elbow
      condition: cubital tunnel syndrome
      level: 1
      ---
      ## Steps
      1. Arm out to the side, elbow straight, wrist bent back.
      2. Bend the elbow while letting the wrist relax.
      3. Move smoothly; do not hold the end position.
      ## Dose
      5 repetitions, twice daily. Never exceed 10 in one sitting.
      ## Stop if
      - tingling in the ring and little fingers gets worse
  - evidence_id: E2
    title: "Paper pinch"
    text: |-
      ---
      region: hand
      level: 1
      ---
      ## Purpose
      Strengthens the small muscles between the fingers.
      ## Steps
      Slip a sheet of paper between two straight fingers and grip it while the other hand tries to draw it out.
      ## Dose
      Hold 6 s, 8 repetitions.
      ## Harder
      Once the paper no longer slips, tug more firmly.
  - evidence_id: E3
    title: "Forearm rotation with a hammer"
    text: |-
      ---
      region: forearm
      level: 2
      ---
      Only for people whose night-time numbness has settled. With the elbow tucked in, hold a hammer upright and slowly turn the palm up, then down. 2 sets of 12, on alternate days. To make it easier, grip nearer the hammer head.
      See also: wrist roller, towel wringing.
  claims:
  - {claim_id: c1, title: "Ulnar nerve glide", dosage: {repetitions: 5, frequency: "2 times a day"}, stop_conditions: ["Increased tingling in the ring and little fingers"], text: "Start with the arm straight out to the side and the wrist bent back, then bend the elbow as the wrist relaxes. Keep it smooth, with no hold at the end.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Paper pinch", goal: "Strengthen the small muscles between the fingers", dosage: {repetitions: 8, duration: "6 seconds"}, progression: "Pull harder when the paper stops slipping.", text: "Grip paper between two straight fingers and try to pull it free with your other hand.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Hammer forearm rotation", dosage: {sets: 2, repetitions: 12, frequency: "every other day"}, regression: "Hold the hammer closer to its head.", text: "Do this only after night-time numbness has settled. Keep the elbow at your side and slowly rotate the palm up and down.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Median nerve glide"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Do this while you still have night-time numbness. Keep the elbow at your side and slowly rotate the palm up and down."}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
- id: mixed-a-043
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Staying Steady During Chemotherapy | Patient Education"
    text: |-
      Some chemotherapy drugs numb the feet, which raises your risk of falling. Don't exercise on days when you have a fever or if your platelet count is under 20,000. Stop right away if you feel dizzy.

      Tandem stance
      1. Stand next to a counter.
      2. Put one foot directly in front of the other.
      3. Hold for 10 to 30 seconds, then switch feet.
      Repeat 3 times.
      When you can hold for 30 seconds, try turning your head slowly.

      Foot rolling
      This helps wake up the feeling in your soles.
      1. Sit in a sturdy chair.
      2. Roll a textured ball under your foot, from heel to toes.
      Do this for 2 minutes on each foot.

      Sideways walking
      1. Face the counter and rest your hands on it.
      2. Take 10 steps to the right, then 10 to the left. Don't cross your feet.
      Repeat 4 times.

      Standing hamstring curls
      1. Hold on to the counter.
      2. Bring your heel toward your buttock, keeping your knees side by side.
      Do 10 with each leg. Rest for 1 minute, then do a second set.
  claims:
  - {claim_id: c1, title: "Tandem stance", dosage: {repetitions: 3, duration: "20 seconds"}, progression: "Add slow head turns once you can hold for 30 seconds.", contraindications: ["Fever", "Platelet count below 20,000"], stop_conditions: ["Dizziness"], text: "Beside a counter, stand with one foot straight in front of the other, then change feet.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Foot rolling", goal: "Stimulate sensation in the soles", dosage: {duration: "2 minutes per foot"}, contraindications: ["Fever", "Platelet count below 20,000"], stop_conditions: ["Dizziness"], text: "Seated in a sturdy chair, roll a textured ball along the sole from heel to toes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-stepping", dosage: {repetitions: 4}, contraindications: ["Fever", "Platelet count below 20,000"], stop_conditions: ["Dizziness"], text: "With your hands on the counter, step to the right and then to the left without crossing your feet.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Standing hamstring curl", dosage: {sets: 2, repetitions: "10 each leg", rest: "60 seconds"}, contraindications: ["Fever", "Platelet count below 20,000"], stop_conditions: ["Dizziness"], text: "Hold the counter and lift your heel toward your buttock, with the knees staying next to each other.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes once you can hold for 30 seconds."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "4 minutes per foot"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With your hands on the counter, step to the right and then to the left, crossing one foot over the other."}}
    - {claim_id: c4, slice: invented_goal, support: not_supported, set: {goal: "Reduce chemotherapy nausea"}}
    - {claim_id: c4, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel dizzy, grip the counter tighter and finish the set"]}}
- id: mixed-a-044
  lang: en
  tags: [table, protocol]
  evidence:
  - evidence_id: E1
    title: "concussion_return_to_play.csv"
    text: |-
      step,activity,minutes,target,entry_requirement,purpose,notes
      2,Stationary cycling,15-20,max 70% HRmax,24 h since injury,raise heart rate,once per day
      3,Straight-line jogging,20-30,max 80% HRmax,step 2 completed symptom-free,add movement,flat grass; no ball
      4,Non-contact passing drills,30-45,RPE 14-15,back at school full time,coordination,pairs; ground passes only
      -,Heading practice,,,,,not permitted at steps 1-4
      ALL,,,,,,"Stop for the day if headache worsens. Vomiting or confusion: stop and go to the emergency department."
  claims:
  - {claim_id: c1, title: "Stationary cycling", goal: "Raise heart rate", dosage: {duration: "15 minutes", intensity: "at most 70% of max heart rate", frequency: "once a day"}, stop_conditions: ["Stop for the day if your headache gets worse", "Stop and go to the emergency department for vomiting or confusion"], text: "This is step 2; begin once 24 hours have passed since the injury.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Straight-line jogging", dosage: {duration: "20 minutes", intensity: "at most 80% of max heart rate"}, stop_conditions: ["Stop for the day if your headache gets worse", "Stop and go to the emergency department for vomiting or confusion"], text: "This is step 3, after you complete step 2 without symptoms. Jog on flat grass with no ball.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Non-contact passing drills", goal: "Coordination", dosage: {duration: "30 minutes", intensity: "RPE 14-15"}, stop_conditions: ["Stop for the day if your headache gets worse", "Stop and go to the emergency department for vomiting or confusion"], text: "This is step 4, once you are back at school full time. Work with a partner and keep passes on the ground.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Heading practice"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "Jog on flat grass with no ball."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add hill sprints after two sessions."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
