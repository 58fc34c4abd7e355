- id: en-r-031
  lang: en
  tags: [protocol, json]
  evidence:
  - evidence_id: E1
    title: "armGroups"
    text: |-
      "label": "Pole walking", "type": "EXPERIMENTAL", "description": "People with Parkinson disease (Hoehn & Yahr 1-3) do Nordic walking in a park, 3 sessions/week for 12 weeks. A session is 10 min mobility drills + 35 min Nordic walking at 60-70% HRmax + 5 min stretching. Purpose: to lengthen stride.\n\nWalking is discontinued upon a fall or near-fainting."}, {"label": "Home", "type": "ACTIVE_COMPARATOR", "description": "Seated trunk rotations, 15 min, daily"
  claims:
  - {claim_id: c1, title: "Nordic walking", goal: "Increase stride length", dosage: {duration: "35 minutes", frequency: "3 times a week", intensity: "65% of maximum heart rate"}, stop_conditions: ["Stop if you fall or nearly faint"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Nordic hamstring curl"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "85% of maximum heart rate"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Eliminate hand tremor"}}
    wordings:
    - [c1, duration, "thirty-five minutes with the poles", "ten minutes with the poles", unsupported, "35 min Nordic walking"]
    - [c1, frequency, "three outings a week", "an outing every day", unsupported, "3 sessions/week for 12 weeks"]
    - [c1, action, "Walking with Nordic poles", "Skiing with Nordic poles", unsupported, "do Nordic walking in a park"]
    - [c1, intensity, "60 to 70 percent of max heart rate", "80 to 90 percent of max heart rate", unsupported, "at 60-70% HRmax"]
- id: en-r-032
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "heel.md"
    text: |-
      ---
      tags: [health, feet]
      updated: last tues
      ---
      Podiatrist's plan for plantar fasciitis, copying it here so I stop losing the paper

      1. pull toes back toward shin by hand (fascia stretch), 15-30s x 3, every morning before getting up. cuts the first-step pain
      1. roll arch on frozen bottle 5 min, evenings. *not* for anyone w/ neuropathy apparently
      1. calf raise w/ towel under toes 3x12, every 2nd day

      TODO ask re: insoles
  claims:
  - {claim_id: c1, title: "Plantar fascia stretch", goal: "Reduce pain on the first steps of the day", dosage: {duration: "20 seconds", repetitions: 3, frequency: "every morning"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Frozen bottle roll", dosage: {duration: "5 minutes", frequency: "each evening"}, contraindications: ["Neuropathy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every other day"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable for people with neuropathy"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Straighten a bunion"}}
    wordings:
    - [c1, duration, "hold half a minute", "hold five minutes", unsupported, "15-30s x 3"]
    - [c2, duration, "five minutes of rolling", "fifteen minutes of rolling", unsupported, "roll arch on frozen bottle 5 min"]
    - [c2, action, "Ice-bottle arch massage", "Foam-roller thigh massage", unsupported, "roll arch on frozen bottle"]
    - [c1, goal, "Make those first steps hurt less", "Make a fallen arch rise again", unsupported, "cuts the first-step pain"]
- id: en-r-033
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "9.4 Vergence therapy"
    text: |-
      Of the home procedures for convergence insufficiency the simplest is the pencil push-up, in which a target is brought slowly toward the nose until it doubles, 20 times at a sitting, in three sittings a day. The Brock string, a cord threaded with three beads, has the merit of making the patient aware of suppression; five minutes twice a day is customary, and the near bead is moved 2 cm closer once it can be held single with ease. Either procedure should be broken off if headache develops. Eye rolling, though popular, has no demonstrated value (see Table 9.3).
  claims:
  - {claim_id: c1, title: "Brock string exercise", dosage: {duration: "5 minutes", frequency: "twice daily"}, progression: "Bring the near bead 2 cm closer when you can easily keep it single", stop_conditions: ["Stop if you get a headache"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Pencil push-ups", goal: "Treat convergence insufficiency", dosage: {repetitions: 20, frequency: "3 times a day"}, stop_conditions: ["Stop if a headache starts"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three times daily"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Incline push-ups"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Eye rolling"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Bring the near bead 2 cm closer"}}
    wordings:
    - [c2, repetitions, "twenty per session", "five per session", unsupported, "20 times at a sitting"]
    - [c1, duration, "5 min each time", "20 min each time", unsupported, "five minutes twice a day"]
    - [c2, action, "Pencil-to-nose convergence", "Pencil figure-of-eight tracking", unsupported, "a target is brought slowly toward the nose"]
    - [c1, progression, "When the near bead stays single easily, slide it in by 2 cm", "When the near bead stays single easily, slide it in by 10 cm", unsupported, "the near bead is moved 2 cm closer once it can be held single with ease"]
- id: en-r-034
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Type 2, sugars high after dinner - what exercise"
    text: |-
      3 doctors weighed in

      Move after meals: A 10-15 minute stroll after each of your 3 meals blunts the glucose spike. Easy pace is fine. Shaky or sweaty? Stop and check your sugar.
      Thank · Share

      Add muscle: Bands or machines, 2 sets of 12, twice weekly. Not with proliferative retinopathy, though, as straining can cause a bleed.
      Thank · Share

      See your PCP: An A1c of 8.9 may need a med cha... Read More
  claims:
  - {claim_id: c1, title: "Post-meal walk", goal: "Limit the rise in blood sugar after eating", dosage: {duration: "12 minutes", frequency: "after each of three daily meals", intensity: "easy pace"}, stop_conditions: ["If shaky or sweaty, stop and test your blood sugar"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Resistance band training", dosage: {sets: 2, repetitions: 12, frequency: "2 times a week"}, contraindications: ["Proliferative retinopathy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not with proliferative retinopathy"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If shaky or sweaty, walk it off; no need to test"]}}
    wordings:
    - [c1, frequency, "3 times a day, following meals", "2 times a week, following meals", unsupported, "after each of your 3 meals"]
    - [c2, sets, "a couple of sets", "three sets", unsupported, "2 sets of 12"]
    - [c1, action, "Strolling after eating", "Running after eating", unsupported, "stroll after each of your 3 meals"]
    - [c1, intensity, "a gentle, comfortable speed", "a hard, breathless speed", contradicted, "Easy pace is fine"]
- id: en-r-035
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Groin-proof your season"
    text: |-
      Posted in Coaching | 6 comments
      Every August somebody pulls an adductor, so here's what the whole squad does now. Short-lever Copenhagen plank (top KNEE on the bench, not the ankle). Preseason it's 3 sets of 8 per side, three times a week. Once matches start we drop to maintenance: 1 set of 12 per side, once a week. 90 secs between sets whenever there's more than one. It cuts groin strains, simple as that. Anyone nursing a fresh groin tear sits it out. Nordics I'll cover nxt post.
  claims:
  - {claim_id: c1, title: "Short-lever Copenhagen plank (preseason)", goal: "Prevent groin strains", dosage: {sets: 3, repetitions: "8 each side", rest: "90 seconds", frequency: "3 times a week"}, contraindications: ["A recent groin tear"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Long-lever Copenhagen plank (preseason)"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Nordic curls (preseason)"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Players with a fresh groin tear should join in"]}}
    wordings:
    - [c1, sets, "three sets per side", "one set per side", unsupported, "Preseason it's 3 sets of 8 per side"]
    - [c1, rest, "1.5 minutes", "3 minutes", unsupported, "90 secs between sets"]
    - [c1, action, "Knee-supported Copenhagen plank", "Knee-supported front plank", unsupported, "top KNEE on the bench"]
    - [c1, goal, "Fewer pulled groin muscles", "Fewer sprained ankles", unsupported, "It cuts groin strains"]
- id: en-r-036
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Telephone encounter"
    text: |-
      Caller: patient, 9 days after L mastectomy + node clearance, one drain still in. Asking which arm exercises she's allowed.
      Advice given (breast care nurse): shoulder shrugs and shoulder rolls, 5-10 of each, three times a day, to keep shoulder from stiffening. Fist open/close w/ arm on pillow 25 times, twice a day. Arm not to go above 90° until drain out, so no overhead wand lifts yet. Told to stop exercises and ring us if wound opens or drain output suddenly increases.
      Call length 12 min. Outcome: self care.
  claims:
  - {claim_id: c1, title: "Shoulder rolls", goal: "Prevent shoulder stiffness", dosage: {repetitions: 8, frequency: "3 times a day"}, stop_conditions: ["Stop and call the nurse if the wound opens or drainage suddenly rises"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead wand lifts"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Shoulder press"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the nurse if the wound opens"]}, quote: "drain output suddenly increases"}
    wordings:
    - [c1, repetitions, "between five and ten rolls", "between twenty and twenty-five rolls", unsupported, "5-10 of each"]
    - [c1, frequency, "morning, midday and evening", "morning and evening only", unsupported, "three times a day"]
    - [c1, action, "Rolling the shoulders", "Rolling the neck", unsupported, "shoulder shrugs and shoulder rolls"]
    - [c1, stop_condition, "An opened wound or a jump in drain fluid means stop and phone", "An opened wound or a jump in drain fluid means do fewer", contradicted, "stop exercises and ring us if wound opens or drain output suddenly increases"]
