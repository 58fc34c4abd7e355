- id: en-q-031
  lang: en
  tags: [protocol, pdf]
  evidence:
  - evidence_id: E1
    title: "Renal unit: pedalling on dialysis"
    text: |-
      4.2 Procedure
      4.2.1 The pedal unit is offered at each of the three weekly treatments, within the first 2 hours only.
      4.2.2 Warm up 5 min unloaded. Main bout 20-30 min at Borg 12-14. Cool down 3 min.
      4.2.3 Resistance may go up one notch when the patient completes 30 min at Borg <12.
      4.3 Exclusions
      Femoral line in situ; pre-dialysis systolic above 180.
      4.4 Terminate for cramp, chest discomfort or dizziness and inform the nurse in charge.
      Uncontrolled when printed
  claims:
  - {claim_id: c1, title: "Cycling during dialysis", dosage: {duration: "main bout of 25 minutes", frequency: "3 times a week", intensity: "Borg 13"}, progression: "Raise resistance one notch when 30 minutes is completed below Borg 12", text: "Only in the first 2 hours of treatment.", contraindications: ["Femoral line", "Systolic pressure over 180 before dialysis"], stop_conditions: ["Stop and tell the nurse if you get cramp, chest discomfort or dizziness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "main bout of 2 hours"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "Borg 17"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Systolic pressure over 180 before dialysis"]}, quote: "Femoral line in situ"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    wordings:
    - [c1, duration, "20 minutes for the main part", "5 minutes for the main part", unsupported, "Main bout 20-30 min"]
    - [c1, frequency, "thrice weekly", "once weekly", unsupported, "each of the three weekly treatments"]
    - [c1, action, "Intradialytic pedalling", "Intradialytic weight lifting", unsupported, "The pedal unit is offered"]
    - [c1, intensity, "12 to 14 on the Borg scale", "15 to 18 on the Borg scale", unsupported, "Borg 12-14"]
- id: en-q-032
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Living well with Parkinson's - Northgate Neuro Rehab"
    text: |-
      Our ApproachMeet the TeamInsurance
      "I can turn over in bed again." - Walter, 71
      Between visits we ask for two things. First, walk to a metronome for 15 minutes every day, matching one step to each beat, which lengthens your stride. Second, the one our clients call "the starfish": sit at the front of a firm chair, reach down to the floor, then fling both arms wide with fingers spread and hold for 10 seconds. Eight of those, twice a day, at an effort of 8 out of 10. Treadmills at home without someone beside you are a no.
      Request an appointment
  claims:
  - {claim_id: c1, title: "Seated starfish reach", dosage: {repetitions: 8, duration: "hold 10 seconds", frequency: "twice daily", intensity: "effort 8/10"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Metronome walking", goal: "Take longer steps", dosage: {duration: "15 minutes", frequency: "daily"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Star jumps"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Unsupervised home treadmill walking"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand tremor"}}
    wordings:
    - [c2, duration, "a quarter of an hour", "three quarters of an hour", unsupported, "for 15 minutes every day"]
    - [c2, frequency, "once a day", "twice a day", unsupported, "every day"]
    - [c2, action, "Walking in time to a beat", "Running in time to a beat", unsupported, "matching one step to each beat"]
    - [c1, intensity, "work at eight out of ten", "work at three out of ten", unsupported, "an effort of 8 out of 10"]
- id: en-q-033
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "locales/en/wrist.json"
    text: |-
      "wrist.median.title": "Median nerve glide",
      "wrist.median.body": "Arm out to the side, palm up. Bend the wrist back as you tilt your head toward that arm, then reverse. Keep it gentle.<br/>Do 10, pausing 2 seconds at each end, 3 times a day.",
      "wrist.median.why": "May reduce night-time tingling",
      "wrist.median.warn": "Stop if numbness increases.",
      "wrist.prayer.title": "Prayer stretch",
      "wrist.prayer.body": "Palms together, lower the hands. Hold 25 seconds × 4, once a day.",
      "wrist.cta.done": "Mark as done",
      "wrist.streak": "{{count}} day streak!"
  claims:
  - {claim_id: c1, title: "Median nerve flossing", goal: "May lessen tingling at night", dosage: {repetitions: 10, duration: "2-second pause at each end", frequency: "3 times a day", intensity: "gentle"}, stop_conditions: ["Stop if the numbness gets worse"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Ulnar nerve glide"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25-second pause at each end"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Work through it if the numbness gets worse"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once a day"}}}
    wordings:
    - [c1, repetitions, "ten glides", "four glides", unsupported, "Do 10"]
    - [c1, frequency, "3x/day", "3x/week", unsupported, "3 times a day"]
    - [c1, action, "Median nerve slider", "Sciatic nerve slider", unsupported, "Median nerve glide"]
    - [c1, intensity, "light and easy", "as forceful as possible", contradicted, "Keep it gentle"]
- id: en-q-034
  lang: en
  tags: [handout, pdf]
  evidence:
  - evidence_id: E1
    title: "Thoracic Surgery Perioperative Handbook (English version)"
    text: |-
      Before operation（1 week）
      Climbing stairs training：climb 3～5 floors with family member accompany，2 times/day，to improve cardiopulmonary reserve. If heart rate over 130 or chest tightness，stop and rest.
      After operation
      Three-ball breathing trainer：hold the mouthpiece，deep and slow inhale make balls rise，keep 3～5s，10～15 breaths as one group，once every 2 hours in daytime. Help the lung re-expansion. If dizzy，stop using it.
      Day 1 bedside standing 3 min；Day 2 corridor walking 50m。
  claims:
  - {claim_id: c1, title: "Incentive spirometer (three-ball)", goal: "Help the lung re-expand after surgery", dosage: {repetitions: "12 breaths", duration: "hold 3 seconds", frequency: "every 2 hours during the day"}, stop_conditions: ["Stop if you become dizzy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "2 times a day"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 20 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Three-ball juggling"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If dizzy，stop using it"}
    wordings:
    - [c1, repetitions, "ten to fifteen breaths a set", "three to five breaths a set", unsupported, "10～15 breaths as one group"]
    - [c1, duration, "keep the balls up 4 seconds", "keep the balls up 15 seconds", unsupported, "keep 3～5s"]
    - [c1, action, "Slow deep breaths in through the ball trainer", "Hard fast blows out into a balloon", unsupported, "deep and slow inhale make balls rise"]
    - [c1, goal, "Re-inflate the lung", "Speed up skin healing", unsupported, "Help the lung re-expansion"]
- id: en-q-035
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Postural tachycardia syndrome (PoTS) > Self-management"
    text: |-
      upright exercise is poorly tolerated at first, so training begins in a seated or horizontal position. Rowing, recumbent cycling and swimming with a kickboard are all suitable; during the first month, 5–10 minutes on alternate days is usual, rising to 30 minutes four times a week by the third month. Regular training expands blood volume. An upright bicycle is introduced only after 20 continuous recumbent minutes can be completed without a flare. A session should be ended if the person feels close to fainting. Graded programmes of this kind are not advised in people who have post-exertional malaise.
  claims:
  - {claim_id: c1, title: "Recumbent bike, month 1", goal: "Increase blood volume", dosage: {duration: "8 minutes", frequency: "every other day"}, progression: "Move to an upright bike only after 20 continuous recumbent minutes with no flare", stop_conditions: ["End the session if you feel about to faint"], contraindications: ["Post-exertional malaise"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to outdoor running only after 20 continuous recumbent minutes with no flare"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Particularly advised for people with post-exertional malaise"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, duration, "five to ten minutes", "twenty to thirty minutes", unsupported, "5–10 minutes on alternate days"]
    - [c1, frequency, "one day on, one day off", "six days on, one day off", unsupported, "on alternate days"]
    - [c1, action, "Kickboard swimming", "Kickboxing", unsupported, "swimming with a kickboard"]
    - [c1, stop_condition, "Finish if you are near to passing out", "Finish only if you actually pass out", unsupported, "ended if the person feels close to fainting"]
- id: en-q-036
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Knee arthritis: your questions"
    text: |-
      > [!TIP]
      > Motion is lotion.

      ### Are wall sits safe with arthritis?
      Shallow ones are. Bend no deeper than 45°, hold 15–30 seconds and do five, resting 40 seconds in between, four days a week. They build the quads.

      ### What if even that hurts?
      Try **short-arc quads** over a rolled towel: 3 sets of 12, every day.

      ### Should I exercise in a flare?
      Don't do either exercise when the knee is hot and swollen.[^2]

      [^2]: See our flare-up guide.
  claims:
  - {claim_id: c1, title: "Shallow wall sit", goal: "Strengthen the quadriceps", dosage: {repetitions: 5, duration: "20 seconds", intensity: "knee bend of 45 degrees at most", frequency: "4 days a week"}, contraindications: ["Hot, swollen knee"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Short-arc quads", dosage: {sets: 3, repetitions: 12, frequency: "daily"}, contraindications: ["Hot, swollen knee"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "knee bend of 90 degrees"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    wordings:
    - [c1, rest, "forty seconds after each hold", "fifteen seconds after each hold", unsupported, "resting 40 seconds in between"]
    - [c2, sets, "3 rounds", "5 rounds", unsupported, "3 sets of 12"]
    - [c2, action, "Inner-range knee extension over a towel roll", "Standing quad stretch with a towel", unsupported, "over a rolled towel"]
    - [c1, contraindication, "Leave it out while the knee is warm and puffy", "Carry on with it while the knee is warm and puffy", contradicted, "when the knee is hot and swollen"]
