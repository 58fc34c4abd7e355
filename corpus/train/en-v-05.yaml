- id: en-v-025
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Jaw exercises for TMJ pain"
    text: |-
      Oral and Maxillofacial Department

      Set aside 5 minutes twice a day.

      Exercise 1 - Resisted mouth opening
      Put your thumb under your chin. Open your mouth slowly against gentle pressure, hold for 6 seconds, rest for 10 seconds and repeat 5 times.

      Exercise 2 - Side-to-side jaw movement
      Move your lower jaw to the left and then the right, 10 times.

      If your jaw locks, stop the exercises and contact the department.
  claims:
  - {claim_id: c1, title: "Jaw opening against resistance", dosage: {repetitions: 5, duration: "hold 6 seconds", rest: "10 seconds", frequency: "twice daily"}, stop_conditions: ["Stop and get in touch with the department should your jaw lock"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Jaw closing against resistance"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If your jaw locks, stop the exercises"}
    wordings:
    - [c1, rest, "ten seconds between repetitions", "five minutes between repetitions", unsupported, "rest for 10 seconds"]
    - [c1, frequency, "2 sessions per day", "5 sessions per day", unsupported, "5 minutes twice a day"]
    - [c1, action, "Thumb-resisted mouth opening", "Thumb-resisted tongue push", unsupported, "Resisted mouth opening"]
    - [c1, stop_condition, "Locking of the jaw means stop and call the department", "Locking of the jaw means ease off a little and go on", contradicted, "stop the exercises and contact the department"]
- id: en-v-026
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Knee osteoarthritis exercises"
    text: |-
      ## Strengthening

      Stronger thigh muscles take pressure off the knee. For each strengthening exercise, do 2 sets of 10 to 15 repetitions, 3 days a week.

      - Straight leg raise
      - Mini squat
      - Step-up

      When the straight leg raise becomes easy, add a 1 kg ankle weight.

      ## Low-impact cardio

      Cycle or walk in water for 20 minutes, 5 days a week. Avoid deep squats and jumping.
  claims:
  - {claim_id: c1, title: "Straight leg lifts", goal: "Strengthen the thigh", dosage: {sets: 2, repetitions: 12, frequency: "3 times a week"}, progression: "Strap 1 kg to your ankle once the lifts are easy", evidence_ids: [E1]}
  - {claim_id: c2, title: "Water walking", dosage: {duration: "20 minutes", frequency: "5 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep squats"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Strap 3 kg to your ankle once the lifts are easy"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    wordings:
    - [c1, repetitions, "10 lifts per set", "20 lifts per set", unsupported, "2 sets of 10 to 15 repetitions"]
    - [c2, frequency, "five times weekly", "three times weekly", unsupported, "for 20 minutes, 5 days a week"]
    - [c2, action, "Pool walking", "Nordic walking", unsupported, "walk in water"]
    - [c1, progression, "If it has become easy, use a one-kilogram cuff weight", "If it has become painful, use a one-kilogram cuff weight", unsupported, "becomes easy, add a 1 kg ankle weight"]
- id: en-v-027
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Tai chi for Parkinson's disease: study protocol"
    text: |-
      Interventions

      Tai chi group. Participants will practise Yang-style tai chi in 60-minute classes twice a week for 24 weeks, with the aim of improving postural stability. Each class includes a seated break of 5 minutes.

      Walking group. Participants will walk outdoors for 40 minutes four times a week at a self-selected pace.

      People who cannot stand unaided for 2 minutes should not take part in either programme.
  claims:
  - {claim_id: c1, title: "Tai chi", goal: "Improve balance", dosage: {duration: "1 hour", frequency: "2 classes a week"}, contraindications: ["Unable to stand for 2 minutes without help"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 classes a week"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand tremor"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable for people who cannot stand without help"]}}
    wordings:
    - [c1, duration, "60 min per class", "24 min per class", unsupported, "in 60-minute classes"]
    - [c1, frequency, "two days each week", "every day of the week", unsupported, "twice a week for 24 weeks"]
    - [c1, action, "Yang-style taijiquan", "Baduanjin qigong", unsupported, "Yang-style tai chi"]
    - [c1, goal, "Become steadier on your feet", "Speak with a louder voice", unsupported, "improving postural stability"]
- id: en-v-028
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Ankle sprain recovery | Parkside Sports Clinic"
    text: |-
      Phase 1 (days 1-7)
      Ankle alphabet: trace the letters with your big toe, 2 times through, 4 times a day.

      Phase 2 (weeks 2-4)
      Double-leg heel raises: 3 sets of 12, once a day. Progress to single-leg heel raises when you can complete all the sets without pain.
      Single-leg balance: 30 seconds, 5 times.

      Stop any exercise that increases the swelling.
  claims:
  - {claim_id: c1, title: "Two-legged calf raises (weeks 2-4)", dosage: {sets: 3, repetitions: 12, frequency: "daily"}, progression: "Switch to one leg once all three sets are pain-free", stop_conditions: ["Stop if the ankle swells more"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Switch to one leg the next day"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do fewer reps but continue if the ankle swells more"]}}
    wordings:
    - [c1, sets, "three sets", "five sets", unsupported, "3 sets of 12"]
    - [c1, repetitions, "12 raises a set", "30 raises a set", unsupported, "3 sets of 12, once a day"]
    - [c1, action, "Heel raises on both feet (phase 2)", "Heel walks on both feet (phase 2)", unsupported, "Double-leg heel raises"]
    - [c1, progression, "When no set hurts, move on to raises on one leg", "When no set hurts, move on to hopping on one leg", unsupported, "Progress to single-leg heel raises"]
- id: en-v-029
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Working at a computer"
    text: |-
      Occupational Health advice

      Try to sit for no more than 45 minutes at a time. The desk stretches shown overleaf reduce muscle tension. Do them 3 times during the working day. Hold each one for 15 to 20 seconds, relax for 5 seconds and do it twice; the full set takes about 4 minutes.

      Figure 1. Side neck stretch
      Figure 2. Wrist flexor stretch
      Figure 3. Seated trunk twist
      Figure 4. Doorway chest stretch
  claims:
  - {claim_id: c1, title: "Doorway pec stretch", goal: "Relieve muscle tension", dosage: {repetitions: 2, duration: "20 seconds", frequency: "3 times per workday"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "4 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Chest press"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 8}}}
    wordings:
    - [c1, duration, "a 15-second hold", "a 45-second hold", unsupported, "Hold each one for 15 to 20 seconds"]
    - [c1, rest, "5 seconds between holds", "20 seconds between holds", unsupported, "relax for 5 seconds"]
    - [c1, action, "Chest stretch in a door frame", "Calf stretch in a door frame", unsupported, "Doorway chest stretch"]
    - [c1, goal, "Loosen tense muscles", "Strengthen weak muscles", unsupported, "reduce muscle tension"]
- id: en-v-030
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "How to start running"
    text: |-
      ## Your first month

      Start every outing with a 5-minute walk. Then do run-walk intervals: jog for 1 minute, walk for 90 seconds to recover, and repeat 8 times, which makes 20 minutes. Go out no more than 3 times a week so that your legs have time to adapt.

      If you finish comfortably, make each jog 30 seconds longer the following week. Stop running if you have shin pain that makes you limp.
  claims:
  - {claim_id: c1, title: "Run-walk intervals", dosage: {repetitions: 8, duration: "1 minute per jog", rest: "90 seconds of walking", frequency: "3 times a week"}, progression: "After a week that felt comfortable, add half a minute to each jog", stop_conditions: ["Stop if shin pain has you limping"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "20 minutes per jog"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30 seconds of walking"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After a week that felt comfortable, add 5 minutes to each jog"}}
    wordings:
    - [c1, rest, "walk 1.5 minutes between jogs", "walk 5 minutes between jogs", unsupported, "walk for 90 seconds to recover"]
    - [c1, frequency, "2-3 times weekly", "every day", contradicted, "no more than 3 times a week"]
    - [c1, action, "Alternating jogging and walking", "Hill sprint intervals", unsupported, "run-walk intervals"]
    - [c1, stop_condition, "End the run if sore shins cause a limp", "Finish the run even if sore shins cause a limp", contradicted, "Stop running if you have shin pain that makes you limp"]
