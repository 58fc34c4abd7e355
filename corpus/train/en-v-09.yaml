- id: en-v-049
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Swallowing exercises"
    text: |-
      Speech and Language Therapy

      Shaker exercise (head lift)
      Purpose: to strengthen the muscles used in swallowing.
      Lie flat and lift your head to look at your toes, keeping your shoulders down. Hold for 30 seconds, rest for 1 minute, and do this 3 times. Complete the exercise twice a day for 6 weeks.
      Do not do this exercise if you have had recent neck surgery.

      Effortful swallow
      Swallow as hard as you can, 10 times, 5 times a day.
  claims:
  - {claim_id: c1, title: "Shaker head lift", goal: "Strengthen the swallowing muscles", dosage: {repetitions: 3, duration: "hold 30 seconds", rest: "60 seconds", frequency: "2 times a day"}, contraindications: ["A recent operation on the neck"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 1 minute"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe straight after an operation on the neck"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do this exercise if you have had recent neck surgery"}
    wordings:
    - [c1, repetitions, "three lifts", "ten lifts", unsupported, "do this 3 times"]
    - [c1, rest, "a minute between lifts", "half a minute between lifts", unsupported, "rest for 1 minute"]
    - [c1, action, "Lying head raise", "Lying leg raise", unsupported, "Shaker exercise (head lift)"]
    - [c1, contraindication, "Not for people who recently had neck surgery", "Not for people who recently had knee surgery", unsupported, "if you have had recent neck surgery"]
- id: en-v-050
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Exercising with fibromyalgia"
    text: |-
      ## Start low and go slow

      Low-impact aerobic exercise reduces pain and improves sleep. Begin with 10 minutes at a light effort, 2 to 3 times a week. If you do not have a flare-up, add 2 minutes each week. The long-term target is 30 minutes.

      ## Activities that work well

      1. Water aerobics in a warm pool
      2. Walking
      3. Recumbent cycling

      Stop for the day if your pain rises sharply.
  claims:
  - {claim_id: c1, title: "Aqua aerobics", goal: "Less pain and better sleep", dosage: {duration: "10 minutes at first", frequency: "twice a week", intensity: "light"}, progression: "Lengthen sessions by 2 minutes a week so long as symptoms do not flare", stop_conditions: ["End that day's exercise if pain goes up sharply"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes at first"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Step aerobics"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Lengthen sessions by 2 minutes a week"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If pain goes up sharply, rest a minute and then resume"]}}
    wordings:
    - [c1, duration, "start with ten minutes", "start with two minutes", unsupported, "Begin with 10 minutes"]
    - [c1, frequency, "3 days a week", "7 days a week", unsupported, "2 to 3 times a week"]
    - [c1, action, "Warm-water aerobic exercise", "Cold-water swimming", unsupported, "Water aerobics in a warm pool"]
    - [c1, progression, "In the absence of a flare, go two minutes longer weekly", "In the absence of a flare, go ten minutes longer weekly", unsupported, "add 2 minutes each week"]
- id: en-v-051
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Activity guidelines for adults 65 and over"
    text: |-
      Summary of recommendations

      Endurance | at least 5 days a week | 30 minutes
      Strength | at least 2 days a week | 1 to 2 sets of 10 to 15
      Flexibility | 3 days a week | hold 30 to 60 seconds, repeat 4 times

      Endurance activities include walking, swimming and dancing. Strength activities include arm curls, chair dips and toe stands. Flexibility activities include shoulder, hamstring and calf stretches. Flexibility work makes it easier to dress and reach.
  claims:
  - {claim_id: c1, title: "Biceps curls", dosage: {sets: 2, repetitions: 12, frequency: "3 days a week"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Shoulder stretch", goal: "Make dressing and reaching easier", dosage: {repetitions: 4, duration: "45 seconds", frequency: "3 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "1 day a week"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Hamstring curls"}}
    wordings:
    - [c1, sets, "one set", "four sets", unsupported, "1 to 2 sets of 10 to 15"]
    - [c2, duration, "hold for a minute", "hold for 10 seconds", unsupported, "hold 30 to 60 seconds"]
    - [c2, action, "Stretching the shoulders", "Shoulder press", unsupported, "shoulder, hamstring and calf stretches"]
    - [c2, goal, "Get dressed with less difficulty", "Climb stairs with less difficulty", unsupported, "makes it easier to dress and reach"]
- id: en-v-052
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Carpal tunnel syndrome | Hand Therapy Centre"
    text: |-
      Home > Conditions > Carpal tunnel

      Tendon glides help the tendons move freely through the wrist. Move your hand from straight fingers to a hook, a tabletop and a full fist, holding each position for 3 seconds. Do 5 cycles, 2 to 3 times a day.

      For the wrist flexor stretch, hold for 15 seconds, 4 times, once a day.

      These exercises should not make your symptoms worse. Stop and speak to your therapist if numbness or tingling increases.
  claims:
  - {claim_id: c1, title: "Tendon gliding exercises", dosage: {repetitions: 5, duration: "3 seconds in each position", frequency: "3 times a day"}, stop_conditions: ["If your hand gets more numb or tingly, stop and talk to your therapist"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 seconds in each position"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Ulnar nerve gliding exercises"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if the extra numbness or tingling lasts more than a week"]}}
    wordings:
    - [c1, repetitions, "five cycles", "fifteen cycles", unsupported, "Do 5 cycles"]
    - [c1, frequency, "twice daily", "once daily", unsupported, "2 to 3 times a day"]
    - [c1, action, "Finger tendon glides", "Finger extension with a band", unsupported, "Tendon glides"]
    - [c1, stop_condition, "Worsening numbness or pins and needles: stop and ask your therapist", "Worsening numbness or pins and needles: go slower and finish the set", contradicted, "if numbness or tingling increases"]
- id: en-v-053
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Stretching for nocturnal leg cramps: a randomised trial"
    text: |-
      Methods: Adults over 55 years will be taught a programme of three static stretches (Appendix 1). Each stretch will be held for at least 30 s and performed three times, with a 10-s relaxation between repetitions and a total session time of no more than 12 min. The programme will be carried out once daily before bed for 6 weeks to reduce the frequency of night cramps.

      Appendix 1
      (a) gastrocnemius stretch against a wall
      (b) soleus stretch with the knee bent
      (c) seated hamstring stretch
  claims:
  - {claim_id: c1, title: "Wall calf stretch", goal: "Have fewer cramps at night", dosage: {repetitions: 3, duration: "hold 60 seconds", rest: "10 seconds", frequency: "every night before bed"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "hold 12 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30 seconds"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    wordings:
    - [c1, duration, "30 to 45 seconds each", "15 to 20 seconds each", contradicted, "held for at least 30 s"]
    - [c1, repetitions, "3 holds", "6 holds", unsupported, "performed three times"]
    - [c1, action, "Gastrocnemius wall stretch", "Pectoral wall stretch", unsupported, "gastrocnemius stretch against a wall"]
    - [c1, goal, "Cut down night-time leg cramps", "Cut down varicose veins", unsupported, "to reduce the frequency of night cramps"]
- id: en-v-054
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Heart failure: keeping active"
    text: |-
      Every session has three parts: warm up for 10 minutes, do your aerobic exercise for 20 to 30 minutes, and cool down for 5 minutes. Exercise on 3 to 5 days a week. Keep your effort at no more than 13 on the 6-20 Borg scale.

      Suitable aerobic exercise:
      - marching on the spot
      - walking
      - exercise bike

      When to stop
      Stop if you are too breathless to speak, feel faint or have chest tightness. Do not exercise if you have gained more than 2 kg in 3 days.
  claims:
  - {claim_id: c1, title: "Marching in place", dosage: {duration: "20 minutes", frequency: "4 days a week", intensity: "Borg 11-12"}, stop_conditions: ["Stop if your chest feels tight, you feel faint or you cannot talk for lack of breath"], contraindications: ["Weight gain of over 2 kg within 3 days"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Borg 15-16"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "High-knee running in place"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not exercise if you have gained more than 2 kg in 3 days"}
    wordings:
    - [c1, duration, "25 min", "10 min", unsupported, "do your aerobic exercise for 20 to 30 minutes"]
    - [c1, frequency, "three times weekly", "three times daily", unsupported, "on 3 to 5 days a week"]
    - [c1, action, "Stationary marching", "Stationary lunges", unsupported, "marching on the spot"]
    - [c1, intensity, "RPE 13 or lower", "RPE 14 or higher", contradicted, "no more than 13 on the 6-20 Borg scale"]
