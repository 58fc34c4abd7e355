- id: en-r-001
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Arms and Interventions"
    text: |-
      Experimental: Intradialytic exercise
      Behavioral: bedside pedalling
      Participants will pedal a bed-mounted cycle ergometer during the first 2 hours of each haemodialysis session (3x/week) for 24 weeks. Each bout comprises 5 min unloaded warm-up, 20-30 min of conditioning at Borg 12-14 and 3 min cool down. Load is raised by 5 W once the participant completes 30 min at two consecutive visits. Pedalling is terminated in the event of chest pain, cramp or dizziness.
      Active Comparator: Stretching
      Seated calf and hamstring stretches, 10 min, once weekly, no progression.
  claims:
  - {claim_id: c1, title: "Cycling during dialysis", dosage: {duration: "25 minutes of conditioning", frequency: "3 times a week", intensity: "Borg 12-14"}, progression: "Add 5 W after completing 30 minutes at two visits in a row", stop_conditions: ["Stop if you get chest pain, cramp or dizziness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 hours of conditioning"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5 W at the next visit"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pedal more slowly if you get chest pain, cramp or dizziness"]}}
    wordings:
    - [c1, duration, "a main phase of 20 to 30 minutes", "a main phase of 5 to 10 minutes", unsupported, "20-30 min of conditioning"]
    - [c1, frequency, "on three days each week", "on one day each week", unsupported, "each haemodialysis session (3x/week)"]
    - [c1, action, "Bed cycle ergometer", "Bedside arm ergometer", unsupported, "pedal a bed-mounted cycle ergometer"]
    - [c1, intensity, "perceived exertion of 13 on the Borg scale", "perceived exertion of 17 on the Borg scale", unsupported, "at Borg 12-14"]
- id: en-r-002
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Jaw clicks when I eat, 27F"
    text: |-
      Hello, thanks for the query. I have gone through ur history.. it seems muscular TMJ problem, nothing to worry. Take soft diet for 2 weeks and warm compress 15 mins at night. Do goldfish exercise (tongue on palate, drop the jaw half way and close) 6 reps, 6 times in a day, it will relax the chewing muscles. Also resisted opening with thumb under chin, hold 5 sec x 10 reps, only twice daily. Do not do wide yawning stretches. If jaw locks stop all the exercises and visit a maxillofacial surgeon. Hope I have answered, kindly rate.
  claims:
  - {claim_id: c1, title: "Goldfish exercise", goal: "Relax the chewing muscles", dosage: {repetitions: 6, frequency: "6 times a day"}, stop_conditions: ["If your jaw locks, stop and see a maxillofacial surgeon"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted mouth opening", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and see a maxillofacial surgeon if the jaw locks"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted mouth closing"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wide yawning stretch"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If jaw locks stop all the exercises"}
    wordings:
    - [c1, frequency, "six sessions daily", "two sessions daily", unsupported, "6 times in a day"]
    - [c2, duration, "5 s per hold", "15 s per hold", unsupported, "hold 5 sec x 10 reps"]
    - [c2, action, "Jaw opening against the thumb", "Jaw side glide against the thumb", unsupported, "resisted opening with thumb under chin"]
    - [c1, goal, "Ease tension in the muscles you chew with", "Straighten an uneven bite over time", unsupported, "it will relax the chewing muscles"]
- id: en-r-003
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Section 4"
    text: |-
      4.2.3 Women with an uncomplicated pregnancy should accu-
      mulate 150 minutes of moderate activity per week, for instance
      brisk walking, stationary cycling or aquafit, in sessions of 30 to
      40 minutes on 4 or 5 days, in order to lower the risk of gestational
      diabetes (strong recommendation). Scuba diving and hot yoga are to
      be avoided.
      18   Antenatal care: summary of recommendations
      4.2.4 Exercise is contraindicated with ruptured membranes or pre-eclampsia.
      Women should be told to stop and contact their midwife if they
      notice vaginal bleeding or regular painful contractions.
  claims:
  - {claim_id: c1, title: "Exercise bike", goal: "Reduce the risk of gestational diabetes", dosage: {duration: "30 minutes", frequency: "5 days a week", intensity: "moderate"}, stop_conditions: ["Stop and call your midwife for vaginal bleeding or regular painful contractions"], contraindications: ["Ruptured membranes", "Pre-eclampsia"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "150 minutes per session"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hot yoga"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Ruptured membranes", "Women with pre-eclampsia can still ride"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    wordings:
    - [c1, duration, "half an hour each ride", "two and a half hours each ride", unsupported, "in sessions of 30 to"]
    - [c1, frequency, "four to five times weekly", "two to three times weekly", unsupported, "on 4 or 5 days"]
    - [c1, action, "Riding a stationary bike", "Riding a mountain bike", unsupported, "stationary cycling"]
    - [c1, contraindication, "Not if your waters have broken or you have pre-eclampsia", "Fine even if your waters have broken or you have pre-eclampsia", contradicted, "contraindicated with ruptured membranes or pre-eclampsia"]
- id: en-r-004
  lang: en
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "pull-day.md"
    text: |-
      ## Pull (Tue + Fri)
      [[gym]] #routine

      | lift | sets x reps | rest |
      |---|---|---|
      | Pendlay row | 5x5 | 3 min |
      | Lat pulldown | 3x8-12 | 90s |
      | Face pull | 4x15-20 | 45s |
      | ~~Upright row~~ | don't, wrecks the shoulder | |

      - pulldown: when all sets hit 12 -> +2.5kg
      - face pulls are there for rear delts, keep em light
      - [ ] buy chalk
  claims:
  - {claim_id: c1, title: "Lat pulldown", dosage: {sets: 3, repetitions: 10, rest: "90 seconds", frequency: "twice a week"}, progression: "Add 2.5 kg once you reach 12 reps in every set", evidence_ids: [E1]}
  - {claim_id: c2, title: "Face pulls", goal: "Train the rear deltoids", dosage: {sets: 4, repetitions: "15-20", intensity: "light weight"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "3 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 kg once you reach 12 reps in every set"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Upright row"}}
    wordings:
    - [c1, rest, "a minute and a half between sets", "three quarters of a minute between sets", unsupported, "| Lat pulldown | 3x8-12 | 90s |"]
    - [c2, repetitions, "18 per set", "8 per set", unsupported, "4x15-20"]
    - [c1, action, "Lat pull-down machine", "Lateral raise machine", unsupported, "Lat pulldown"]
    - [c2, intensity, "keep the load low", "keep the load heavy", contradicted, "keep em light"]
- id: en-r-005
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Tired voice? Try this (auto-captions)"
    text: |-
      so grab your straw and a glass with about two centimeters of water and you're just gonna hum through it so it bubbles that's straw phonation and it takes the strain off your vocal folds I want two to three minutes of that and do it four times a day [Music] after that lip trills brrr like a horse just thirty seconds and those are only once in the morning okay and guys if you get lightheaded with the straw stop right there and nobody should be doing either of these if they've been put on voice rest after surgery
  claims:
  - {claim_id: c1, title: "Straw phonation in water", goal: "Reduce strain on the vocal folds", dosage: {duration: "2 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop if you feel lightheaded"], contraindications: ["On voice rest after surgery"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "nobody should be doing either of these if they've been put on voice rest after surgery"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Cure acid reflux"}}
    wordings:
    - [c1, duration, "120-180 seconds", "20-30 seconds", unsupported, "two to three minutes of that"]
    - [c1, frequency, "four rounds spread over the day", "one round each morning", unsupported, "do it four times a day"]
    - [c1, action, "Humming through a straw", "Sucking in through a straw", unsupported, "hum through it so it bubbles"]
    - [c1, stop_condition, "End the exercise if you become light-headed", "Hum more softly if you become light-headed", contradicted, "if you get lightheaded with the straw stop right there"]
- id: en-r-006
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Nursing progress note"
    text: |-
      0740 POD1 s/p open colectomy. A&Ox3, pain 3/10, lungs diminished at bases. Teaching done: incentive spirometer x10 breaths q1h while awake, hold each 3 sec, to prevent atelectasis; ankle pumps x20 q2h; ambulate in hall w/ assist 5 min TID. Pt instructed to stop walking and call RN if SOB or dizzy. Return demo satisfactory, reached 1250 mL. Wife at bedside. Will cont. to monitor.
  claims:
  - {claim_id: c1, title: "诱发性肺量计训练", goal: "预防肺不张", dosage: {repetitions: "10次", duration: "每次屏气3秒", frequency: "清醒时每小时一次"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Assisted hallway walking", dosage: {duration: "5 minutes", frequency: "three times a day"}, stop_conditions: ["Stop and call the nurse if you are short of breath or dizzy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "20次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Unassisted stair walking"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Finish the walk even if you are short of breath or dizzy"]}}
    wordings:
    - [c1, repetitions, "每轮吸气十次", "每轮吸气二十次", unsupported, "x10 breaths q1h"]
    - [c2, frequency, "3 walks daily", "a walk every hour", unsupported, "5 min TID"]
    - [c2, action, "Walking the corridor with help", "Jogging the corridor with help", unsupported, "ambulate in hall w/ assist"]
    - [c1, goal, "防止术后肺不张", "防止术后肠粘连", unsupported, "to prevent atelectasis"]
