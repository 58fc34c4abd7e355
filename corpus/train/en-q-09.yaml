- id: en-q-049
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Cancer-related fatigue"
    text: |-
      Although it seems backward, activity relieves this kind of tiredness better than extra rest does (Figure 2). During chemotherapy, moderate exercise, for example brisk walking, dancing or easy cycling, is advised for 90 minutes a week, taken as three half-hour sessions. Survivors who have finished treatment can work toward 50 minutes a session. Exercise is postponed if the temperature is over 38 °C or the platelet count is under 20,000. Public pools should be avoided while white cell counts are low.
      Figure 2. The rest-fatigue cycle.
      Last full review: see editorial policy
  claims:
  - {claim_id: c1, title: "化疗期间快走", goal: "缓解癌因性疲乏", dosage: {duration: "每次30分钟", frequency: "每周3次", intensity: "中等强度"}, contraindications: ["体温超过38°C", "血小板低于20,000"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次90分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次50分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缩小肿瘤"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["体温超过38°C"]}, quote: "the platelet count is under 20,000"}
    wordings:
    - [c1, duration, "90 minutes in total per week", "90 minutes in total per day", unsupported, "90 minutes a week"]
    - [c1, frequency, "three days a week", "six days a week", unsupported, "three half-hour sessions"]
    - [c1, action, "Dancing during chemotherapy", "Deadlifting during chemotherapy", unsupported, "brisk walking, dancing or easy cycling"]
    - [c1, intensity, "a moderate effort", "an all-out effort", contradicted, "moderate exercise"]
- id: en-q-050
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "src/constants/relax.ts"
    text: |-
      export enum Technique { PMR, Palming, Sigh }

      export const COPY: Record<Technique, string> = {
        [Technique.PMR]: `Progressive muscle relaxation. Working from feet to face, tense each
          group for 5-7 seconds and let it go for 20. Two rounds per group, once a day at bedtime,
          to help you fall asleep. If a muscle cramps, stop.`,
        [Technique.Palming]: `Cup warm hands over closed eyes for 1 minute, 4 times a day.
          No pressure on the eyeballs.`,
        [Technique.Sigh]: `Two sniffs in, one long breath out. Repeat x3.`,
      };
  claims:
  - {claim_id: c1, title: "Progressive muscle relaxation", goal: "Get to sleep more easily", dosage: {repetitions: "2 per muscle group", duration: "tense for 6 seconds", rest: "20 seconds", frequency: "nightly at bedtime"}, stop_conditions: ["Stop if you get a cramp"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Eye palming", dosage: {duration: "60 seconds", frequency: "4 times a day"}, text: "Do not press on the eyeballs.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "tense for 20 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Progressive resistance training"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once a day at bedtime"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If a muscle cramps, stop."}
    wordings:
    - [c1, rest, "release for twenty seconds", "release for five seconds", unsupported, "let it go for 20"]
    - [c2, duration, "one minute each time", "four minutes each time", unsupported, "for 1 minute"]
    - [c1, action, "Tense-and-release relaxation", "Guided imagery relaxation", unsupported, "Progressive muscle relaxation"]
    - [c1, goal, "Help with dropping off at night", "Help with building muscle mass", unsupported, "to help you fall asleep"]
- id: en-q-051
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "Clearing your chest - bronchiectasis"
    text: |-
      The Active Cycle of Breathing Technique (ACBT)
      Relaxed breathing       20-30 secs
              ↓
      3 - 4 deep breaths
              ↓
      1 - 2 huffs, as if steaming up a mirror
      Go round the cycle for 10 minutes to shift phlegm. When you are well , twice a
      day is enough . During a chest infection increase to four times a day and 15
      minutes . Wait an hour after meals.
      If you cough up fresh blood stop and contact the respi ratory team.
      My physiotherapist is: ..................
  claims:
  - {claim_id: c1, title: "Active cycle of breathing when well", goal: "Clear sputum", dosage: {duration: "10 minutes", frequency: "twice a day"}, text: "Wait an hour after eating.", stop_conditions: ["Stop and contact the respiratory team if you cough up fresh blood"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Active cycling when well"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if you cough up fresh blood for more than three days"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    wordings:
    - [c1, duration, "ten minutes a session", "fifteen minutes a session", unsupported, "Go round the cycle for 10 minutes"]
    - [c1, frequency, "2x daily", "hourly", unsupported, "When you are well , twice a"]
    - [c1, action, "ACBT", "Buteyko breathing", unsupported, "Active Cycle of Breathing Technique (ACBT)"]
    - [c1, goal, "Move mucus out of the chest", "Cut the need for inhalers", unsupported, "to shift phlegm"]
- id: en-q-052
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Fifty shoulder, do not be afraid! Rehabilitation doctor teaches you"
    text: |-
      Action two: back hand pull towel
      Like rubbing the back in bath, healthy hand on top pulls the sick hand upward, to the place of slight pulling feeling, stay 15 seconds, 8 times one group, do 2 groups, morning noon and evening each once.
      (Figure 2 demonstration by therapist Li)
      Action three: comb hair
      Sick side hand from forehead combs to behind the ear, 30 times, once a day.
      Special remind: violent arm throwing and hanging on the horizontal bar in the park will tear the rotator cuff, do not imitate. In acute period with night pain obvious, the towel action is temporarily not done.
  claims:
  - {claim_id: c1, title: "Behind-the-back towel stretch", dosage: {sets: 2, repetitions: 8, duration: "hold 15 seconds", frequency: "3 times a day"}, contraindications: ["Acute stage with marked night pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hanging from a bar"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Towel calf stretch"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Keep doing it in the acute stage with marked night pain"]}}
    wordings:
    - [c1, frequency, "morning, midday and evening", "in the morning only", unsupported, "morning noon and evening each once"]
    - [c1, sets, "two sets", "eight sets", unsupported, "do 2 groups"]
    - [c1, action, "Towel pull up the back", "Forceful arm swings", contradicted, "back hand pull towel"]
    - [c1, intensity, "just to a mild stretch", "well into strong pain", contradicted, "slight pulling feeling"]
- id: en-q-053
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Tummy gap (diastasis recti) FAQ"
    text: |-
      Q. I'm 8 weeks postpartum. What can I do?
      A. Begin with **toe taps**: on your back, knees over hips, lower one foot to the mat as you breathe out. 2 sets of 6 per leg, 30 s breather between, 4 days a week. They retrain the deep abdominals. Pair with bird dog (3 × 10, 5 s hold).

      Q. And then?
      A. If your belly stays flat through both sets, straighten the leg as it lowers. See a ridge pop up down the midline during toe taps? Stop.

      Q. Crunches?
      A. ~~Yes~~ Not yet. *(updated)*
  claims:
  - {claim_id: c1, title: "Supine toe taps", goal: "Retrain the deep abdominal muscles", dosage: {sets: 2, repetitions: "6 each leg", rest: "30 seconds", frequency: "4 days a week"}, progression: "Straighten the lowering leg once the belly stays flat for both sets", stop_conditions: ["Stop if the midline of the belly domes"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 each leg"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Crunches"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Lower both legs together once the belly stays flat for both sets"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice every day"}}}
    wordings:
    - [c1, sets, "a couple of sets", "three sets", unsupported, "2 sets of 6 per leg"]
    - [c1, rest, "half a minute", "five seconds", unsupported, "30 s breather between"]
    - [c1, action, "Tabletop toe taps", "Standing toe touches", unsupported, "knees over hips, lower one foot to the mat"]
    - [c1, progression, "With a flat tummy through both sets, lower a straight leg", "Even with a bulging tummy, lower a straight leg", contradicted, "If your belly stays flat through both sets"]
- id: en-q-054
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Shoulder care for wheelchair users | Spinal Injuries Centre"
    text: |-
      You are here: Home / Living with SCI / Fitness
      Fitness20+minutes of handcycling or arm ergometer, moderate to vigorous, at least twice a weekStrength3sets of 10 band rows and band external rotations, twice a week, with 1 to 2 minutes between setsStretch30seconds for the front of the chest, daily
      Injury at T6 or above? A pounding headache or flushing during any workout may be autonomic dysreflexia. Stop, stay upright and get help.
      Print this page Email to a friend
  claims:
  - {claim_id: c1, title: "Resistance band rows", dosage: {sets: 3, repetitions: 10, rest: "90 seconds", frequency: "twice a week"}, stop_conditions: ["With an injury at T6 or above: stop, stay upright and get help for a pounding headache or flushing"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Handcycling", dosage: {duration: "20 minutes", frequency: "2 times a week", intensity: "moderate to vigorous"}, stop_conditions: ["With an injury at T6 or above: stop, stay upright and get help for a pounding headache or flushing"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30 seconds"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop, stay upright and get help"}
    wordings:
    - [c2, duration, "at least twenty minutes", "about ten minutes", contradicted, "20+minutes of handcycling"]
    - [c1, repetitions, "ten per set", "thirty per set", unsupported, "sets of 10 band rows"]
    - [c2, action, "Arm crank machine", "Leg press machine", unsupported, "arm ergometer"]
    - [c2, intensity, "moderate or harder, up to vigorous", "very light, barely any effort", unsupported, "moderate to vigorous"]
