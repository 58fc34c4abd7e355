- id: en-q-043
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "fhir/ActivityDefinition-handgrip.json"
    text: |-
      "resourceType": "ActivityDefinition",
      "title": "Isometric handgrip training",
      "purpose": "Lower resting blood pressure",
      "timingTiming": { "repeat": { "frequency": 3, "period": 1, "periodUnit": "wk" } },
      "dosage": [{ "text": "4 squeezes of 2 min at 30% of maximum grip, alternating hands, 1 min recovery between squeezes" }],
      "usage": "Do not hold the breath. Exclude patients with BP above 180/110 or known aortic aneurysm. Re-test maximum grip every 6 weeks."
  claims:
  - {claim_id: c1, title: "Isometric handgrip", goal: "Reduce resting blood pressure", dosage: {repetitions: 4, duration: "2 minutes", intensity: "30% of maximum grip", frequency: "3 times a week"}, text: "Do not hold your breath.", contraindications: ["Blood pressure over 180/110", "Aortic aneurysm"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 minute"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "70% of maximum grip"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Blood pressure over 180/110"]}, quote: "known aortic aneurysm"}
    wordings:
    - [c1, rest, "60 s before the next squeeze", "30 s before the next squeeze", unsupported, "1 min recovery between squeezes"]
    - [c1, repetitions, "four holds", "six holds", unsupported, "4 squeezes of 2 min"]
    - [c1, action, "Sustained hand squeeze", "Isometric neck press", unsupported, "Isometric handgrip training"]
    - [c1, goal, "Bring blood pressure at rest down", "Bring blood sugar at rest down", unsupported, "Lower resting blood pressure"]
- id: en-q-044
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "After your below-knee amputation"
    text: |-
      Keeping the knee straight matters: a bent, stiff knee cannot be fitted
      with a leg. Never rest with a pillow under it.
      Exercise        Hold      Repeat    Times
                                          per day
      Static quads    5 secs    10        4
      Side-lying hip  3 secs    15        2
      abduction
      Bridging over   8 secs    6         3
      a roll
      [photo withheld]
      Stop and tell the ward staff if blood comes through the dressing.
      Therapy Services | Amputee Team | Leaflet 22b
  claims:
  - {claim_id: c1, title: "Side-lying leg lifts", dosage: {repetitions: 15, duration: "hold 3 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and tell staff if blood soaks through the dressing"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Static quads", dosage: {repetitions: 10, duration: "5 seconds", frequency: "4 times a day"}, stop_conditions: ["Stop and tell staff if blood soaks through the dressing"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 8 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip adduction"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Add a pad and continue if blood soaks through the dressing"]}}
    wordings:
    - [c2, frequency, "four sessions daily", "ten sessions daily", unsupported, "5 secs    10        4"]
    - [c1, repetitions, "fifteen lifts", "six lifts", unsupported, "3 secs    15"]
    - [c2, action, "Quad sets", "Static lunges", unsupported, "Static quads"]
    - [c1, stop_condition, "Bleeding through the bandage: stop and let the ward know", "Bleeding through the bandage: go slower and tell no one", contradicted, "if blood comes through the dressing"]
- id: en-q-045
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Can throat exercises stop snoring?"
    text: |-
      import { Callout } from '@/components'

      1. **Tongue slide** — tip behind the top teeth, slide it back along the roof of the mouth. *20 times.*
      2. **Cheek hook** — pull the cheek out with a finger, draw it back in with the muscle. *10 a side.*
      3. **Vowel chant** — say A-E-I-O-U loudly. *3 minutes.*

      ### How often?
      Run through the list twice a day. Give it three months; partners usually notice quieter snoring by then.

      <Callout>These don't replace CPAP, and mouth taping isn't something we recommend.</Callout>
  claims:
  - {claim_id: c1, title: "Tongue slide", goal: "Snore less loudly", dosage: {repetitions: 20, frequency: "twice a day"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Saying vowels aloud", dosage: {duration: "3 minutes", frequency: "2 times daily"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Replace CPAP"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Mouth taping"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "once a week"}}}
    wordings:
    - [c2, duration, "180 seconds", "20 seconds", unsupported, "3 minutes"]
    - [c1, frequency, "two rounds each day", "three rounds each day", unsupported, "Run through the list twice a day"]
    - [c1, action, "Sliding the tongue back along the palate", "Pressing the tongue against a spoon", unsupported, "slide it back along the roof of the mouth"]
    - [c1, goal, "Quieter snoring", "Less tooth grinding", unsupported, "notice quieter snoring"]
- id: en-q-046
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Vascular Surgery nursing garden: diabetic foot"
    text: |-
      【Buerger movement】Patient lies flat, raise the affected limb 45°, keep 2 minutes; then sit on bed edge, feet naturally droop 3 minutes and rotate ankles; then lie flat rest 5 minutes. Above is one cycle, repeat 5 cycles, every day 3 times. Purpose is promote the establishment of collateral circulation.
      【Taboo crowd】Leg already has ulcer or gangrene, or deep vein thrombosis, prohibited.
      【Tiptoe movement】Hold chair back, lift heel 20 times, every day 2 times.
      Previous article: How to cut toenails
  claims:
  - {claim_id: c1, title: "Buerger-Allen exercise", goal: "Encourage collateral circulation", dosage: {repetitions: "5 cycles", frequency: "3 times a day", rest: "5 minutes lying flat"}, contraindications: ["Leg ulcer or gangrene", "Deep vein thrombosis"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "20 cycles"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Burpee exercise"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Leg ulcer or gangrene", "May be done with deep vein thrombosis"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "2 times a day"}}}
    wordings:
    - [c1, duration, "leg raised for two minutes", "leg raised for five minutes", unsupported, "raise the affected limb 45°, keep 2 minutes"]
    - [c1, rest, "lie flat five minutes each cycle", "lie flat 45 seconds each cycle", unsupported, "lie flat rest 5 minutes"]
    - [c1, action, "Buerger's leg raise-and-dangle routine", "Hanging leg raise routine", unsupported, "Buerger movement"]
    - [c1, contraindication, "Not with an ulcer, gangrene or DVT in the leg", "Not with asthma, migraine or reflux", unsupported, "ulcer or gangrene, or deep vein thrombosis, prohibited"]
- id: en-q-047
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Men's Health Physiotherapy - after prostatectomy"
    text: |-
      WHAT HAPPENS NEXT
      ​
      Catheter in? No squeezing yet. Once it is removed we use the cue "shorten the penis, lift the testicles". That's your pelvic floor.
      ​
      First fortnight: hold 3 seconds, relax 6, ten times over, 3 sessions a day, gently - about half your strength.
      From week 3: hold 10 seconds, twelve times, 6 sessions a day.
      ​
      The goal is getting out of pads sooner. Aching in the perineum is a sign to stop for the day. Stay off the bicycle for 12 weeks.
      bottom of page
  claims:
  - {claim_id: c1, title: "Pelvic floor squeezes, first two weeks", goal: "Stop needing pads sooner", dosage: {repetitions: 10, duration: "hold 3 seconds", rest: "6 seconds", frequency: "3 times a day"}, contraindications: ["Catheter still in"], stop_conditions: ["Stop for the day if the perineum aches"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Catheter in? No squeezing yet."}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cycling, first two weeks"}}
    wordings:
    - [c1, repetitions, "ten squeezes", "twelve squeezes", unsupported, "ten times over"]
    - [c1, rest, "let go for six seconds", "let go for three seconds", unsupported, "relax 6"]
    - [c1, action, "Kegels for men", "Floor press for men", unsupported, "That's your pelvic floor"]
    - [c1, intensity, "gentle, around half effort", "hard, at full effort", contradicted, "gently - about half your strength"]
- id: en-q-048
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Interval throwing program following UCL reconstruction"
    text: |-
      Throw every other day. Warm up with 10 min of jogging or bike first.
      45-FT STAGE: 25 throws / rest 5 min / 25 throws. 50% effort, on an arc.
      60-FT STAGE: 20 throws / rest 8 min / 20 throws / rest 8 min / 20 throws. 60% effort.
      The athlete must complete each stage twice without pain before moving back to the next distance. No mound work and no weighted balls in this phase. Medial elbow pain or tingling in the ring/small fingers: shut it down and notify the surgeon.
  claims:
  - {claim_id: c1, title: "Throwing at 45 feet", dosage: {sets: 2, repetitions: 25, rest: "5 minutes", frequency: "every other day"}, progression: "Move to 60 feet after completing this stage twice without pain", stop_conditions: ["Stop and tell the surgeon if the inner elbow hurts or the ring or little finger tingles"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "50 per set"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted-ball throwing at 45 feet"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move to 60 feet at the next session"}}
    wordings:
    - [c1, rest, "five minutes between sets", "eight minutes between sets", unsupported, "25 throws / rest 5 min"]
    - [c1, frequency, "on alternate days", "on consecutive days", unsupported, "Throw every other day"]
    - [c1, action, "45-foot interval throws", "Pitching off the mound", contradicted, "45-FT STAGE"]
    - [c1, intensity, "half effort", "full effort", unsupported, "50% effort"]
