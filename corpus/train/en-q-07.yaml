- id: en-q-037
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "club_prehab.yaml"
    text: |-
      defaults: &d
        stop_rule: "any sudden pulling pain"
      exercises:
        - <<: *d
          name: Nordic hamstring curl
          aim: fewer hamstring strains
          preseason: {sets: 3, reps: 8, per_week: 3}
          in_season: {sets: 2, reps: 4, per_week: 1}
          rest: 2 min
        - <<: *d
          name: Copenhagen plank (short lever)
          hold: 20 s per side
          sets: 3
          then: long lever once 3 holds are pain free
  claims:
  - {claim_id: c1, title: "Nordics (in-season)", goal: "Lower the risk of hamstring strain", dosage: {sets: 2, repetitions: 4, frequency: "once a week", rest: "2 minutes"}, stop_conditions: ["Stop with any sudden pulling pain"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Short-lever Copenhagen plank", dosage: {sets: 3, duration: "20 seconds each side"}, progression: "Go to the long lever when 3 holds are pain-free", stop_conditions: ["Stop with any sudden pulling pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Nordic walking (in-season)"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go to the long lever"}}
    wordings:
    - [c1, rest, "120 seconds", "20 seconds", unsupported, "rest: 2 min"]
    - [c1, sets, "two working sets", "three working sets", unsupported, "in_season: {sets: 2"]
    - [c2, action, "Copenhagen adductor hold, short lever", "Reverse plank hold, bent knees", unsupported, "Copenhagen plank (short lever)"]
    - [c1, goal, "Prevent pulled hamstrings", "Prevent sprained ankles", unsupported, "fewer hamstring strains"]
- id: en-q-038
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "Facial palsy - information for patients"
    text: |-
      do not force it. Electrical stimulation and
      exaggerated gurning are not recommended as
      they encourage unwanted linked movements.

      Eyelid stretch
      Look down, place a  nger on the upper lid and
      lift the brow with the other hand. Hold for 30
      seconds. Twice each time, three times a day. It
      stops the lid from stiffening.

      When  ickers of movement return
      Practise a small, even, closed-mouth smile in a
      mirror: 5 repetitions, 4 times a day. If your eye
      starts to close as you smile, stop.
  claims:
  - {claim_id: c1, title: "Upper eyelid stretch", goal: "Keep the eyelid from getting stiff", dosage: {repetitions: 2, duration: "hold 30 seconds", frequency: "3 times a day"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Small closed-mouth smile", dosage: {repetitions: 5, frequency: "4 times a day"}, text: "Start when flickers of movement come back.", stop_conditions: ["Stop if the eye begins to close while smiling"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Exaggerated gurning"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Smile harder if the eye begins to close"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 2 minutes"}}}
    wordings:
    - [c1, frequency, "three sessions a day", "two sessions a day", unsupported, "three times a day"]
    - [c2, repetitions, "five smiles", "thirty smiles", unsupported, "5 repetitions"]
    - [c2, action, "Gentle symmetrical smile in the mirror", "Electrical stimulation of the cheek", contradicted, "small, even, closed-mouth smile"]
    - [c1, goal, "A supple upper lid", "Sharper distance vision", unsupported, "stops the lid from stiffening"]
- id: en-q-039
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Concussion clinic: getting back to activity"
    text: |-
      Accept cookies Manage preferences
      Dark rooms are out. After the first 24 to 48 hours, light aerobic activity such as walking or a stationary bike actually speeds recovery, and we prescribe 20 minutes, six days a week, at no more than 70% of maximum heart rate, with a 5 minute warm up beforehand. Symptoms rising by more than 2 points on your 10 point scale? Stop for the day. After three sessions in a row with no increase, add 5 minutes. Heading drills and sparring must wait for medical clearance.
      Related posts Whiplash myths 7 sleep tips
  claims:
  - {claim_id: c1, title: "Exercise bike", goal: "Recover faster from concussion", dosage: {duration: "20 minutes", frequency: "6 days a week", intensity: "up to 70% of maximum heart rate"}, progression: "Add 5 minutes after three consecutive sessions without a rise in symptoms", text: "Start after the first 24 to 48 hours.", stop_conditions: ["Stop for the day if symptoms go up by more than 2 points"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "85% of maximum heart rate"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop for the day if symptoms go up by more than 5 points"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 days a week"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Heading drills"}}
    wordings:
    - [c1, duration, "a twenty-minute ride", "a 48-minute ride", unsupported, "we prescribe 20 minutes"]
    - [c1, frequency, "six sessions per week", "two sessions per week", unsupported, "six days a week"]
    - [c1, action, "Light walking", "Light sparring", contradicted, "such as walking or a stationary bike"]
    - [c1, progression, "Ride 5 minutes longer once three straight sessions cause no flare", "Ride 20 minutes longer once three straight sessions cause no flare", unsupported, "three sessions in a row with no increase, add 5 minutes"]
- id: en-q-040
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Brostrom repair rehabilitation guidelines"
    text: |-
      Weeks 6–8 | Goals: wean from boot, normalize gait
      Therapeutic exercise: resisted eversion (yellow band) 3x10 QD; seated BAPS 2 min each direction; seated calf raise 2x20. Avoid passive inversion stretch until wk 12.
      Weeks 9–12 | Goals: proprioception
      Therapeutic exercise: SLS firm surface 30" x 5 BID, progress to foam when able to hold 30" w/o touching down; resisted eversion (green band) 3x15 QOD.
      Signature ____________ Date ______
  claims:
  - {claim_id: c1, title: "Single-leg stand on firm ground", goal: "Retrain proprioception", dosage: {repetitions: 5, duration: "30 seconds", frequency: "twice a day"}, progression: "Move to foam when you can hold 30 seconds without touching down", text: "For weeks 9-12.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Band ankle eversion, weeks 6-8", dosage: {sets: 3, repetitions: 10, intensity: "yellow band", frequency: "daily"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Band ankle inversion, weeks 6-8"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to a trampoline when you can hold 30 seconds without touching down"}}
    wordings:
    - [c2, frequency, "once every day", "every other day", unsupported, "3x10 QD"]
    - [c1, repetitions, "five holds", "twenty holds", unsupported, "x 5 BID"]
    - [c1, action, "Balancing on one leg", "Hopping on one leg", unsupported, "SLS firm surface"]
    - [c2, intensity, "use the yellow band", "use the green band", unsupported, "resisted eversion (yellow band)"]
- id: en-q-041
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Child Health Care Department - height management prescription"
    text: |-
      Dear parents: hello! Longitudinal sports can stimulate the bone growth. Rope skipping: children 4~6 years old, 100 per group, 2 groups; children 7~12 years old, 200 per group, 4 groups; rest 1 minute between groups, insist 5 days a week. Touch-high jump: 20 per group, 3 groups. Obese children (BMI over 97 percentile) do not skip rope, can choose swimming 40 minutes. If the child cries knee or heel pain when skipping, please suspend. Weight lifting and marathon are not advocated.
  claims:
  - {claim_id: c1, title: "Jump rope for ages 7-12", goal: "Stimulate bone growth", dosage: {sets: 4, repetitions: 200, rest: "1 minute", frequency: "5 days a week"}, contraindications: ["Obesity (BMI above the 97th percentile)"], stop_conditions: ["Stop if the knees or heels hurt"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 2}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "800 per set"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Double-under jump rope for ages 7-12"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Obese children (BMI over 97 percentile) do not skip rope"}
    wordings:
    - [c1, repetitions, "200 skips a set", "100 skips a set", unsupported, "200 per group, 4 groups"]
    - [c1, rest, "a 60-second break", "a 20-second break", unsupported, "rest 1 minute between groups"]
    - [c1, action, "跳绳", "爬绳", unsupported, "Rope skipping"]
    - [c1, stop_condition, "Suspend skipping when the child reports knee or heel pain", "Finish the skipping even when the child reports knee or heel pain", contradicted, "knee or heel pain when skipping, please suspend"]
- id: en-q-042
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Ankylosing spondylitis - self-care"
    text: |-
      Contents 1 Overview 2 Posture 3 Breathing 4 References
      2 Posture
      Lying face down on a firm bed for 15 to 20 minutes each day counters the tendency to stoop. People who cannot manage this at first may use a pillow under the chest.
      3 Breathing
      Rib joints may stiffen. To preserve chest expansion, a towel is wrapped round the lower ribs and the person breathes in against it, holding for 3 seconds; 10 breaths are taken, morning and night.
      Spinal manipulation is to be avoided. Inversion tables have not been studied.
  claims:
  - {claim_id: c1, title: "Prone lying", goal: "Counter a stooped posture", dosage: {duration: "15 minutes", frequency: "daily"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Towel-resisted rib breathing", goal: "Maintain chest expansion", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "twice a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "morning and night"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Inversion table hanging"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lower inflammation markers"}}
    wordings:
    - [c1, duration, "lie for 20 minutes", "lie for 3 minutes", unsupported, "15 to 20 minutes each day"]
    - [c2, repetitions, "ten breaths in", "twenty breaths in", unsupported, "10 breaths are taken"]
    - [c1, action, "Lying on your stomach", "Lying leg curls", unsupported, "Lying face down on a firm bed"]
    - [c2, goal, "Keep the rib cage able to expand", "Clear phlegm from the airways", unsupported, "To preserve chest expansion"]
