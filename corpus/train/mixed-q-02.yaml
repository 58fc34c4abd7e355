- id: mixed-q-007
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the physio"
    text: |-
      A: Six months is a long time for an Achilles to grumble, but rest won't cure it. What improves the tendon's tolerance to load is the calf raise, 3 sets of 12 on alternate days. Some discomfort is fine, just keep it no higher than 3 out of 10. You start on both feet; once those are comfortable go to one foot, and only when you can do 20 on one foot should you put on a backpack with 5 kg in it. A sudden pop or sharp pain means stop and get seen the same day.
  claims:
  - {claim_id: c1, title: "Heel raises", goal: "Improve Achilles load tolerance", dosage: {sets: 3, repetitions: 12, intensity: "pain no more than 3/10"}, progression: "Move to single leg once double leg is comfortable", stop_conditions: ["Stop and seek same-day care for a sudden pop or sharp pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 6/10"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 5 kg backpack from the first week"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Finish the set gently if you feel a pop or sharp pain"]}}
    wordings:
    - [c1, progression, "Add a 5 kg backpack when you can do 20 single-leg reps", "Add a 5 kg backpack when you can do 12 double-leg reps", contradicted, "only when you can do 20 on one foot"]
    - [c1, progression, "Two legs, then one leg when comfortable", "Two legs, then hopping when comfortable", unsupported, "once those are comfortable go to one foot"]
    - [c1, progression, "After reaching 20 on one leg, load with 5 kg", "After reaching 20 on one leg, load with 20 kg", unsupported, "a backpack with 5 kg in it"]
    - [c1, intensity, "mild discomfort is acceptable", "severe pain is acceptable", contradicted, "Some discomfort is fine"]
    - [c1, intensity, "keep discomfort at 3/10 or below", "keep discomfort at 3/10 or above", contradicted, "no higher than 3 out of 10"]
    - [c1, goal, "Help the tendon cope with load", "Help the ankle bend further", unsupported, "improves the tendon's tolerance to load"]
- id: mixed-q-008
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Trial design"
    text: |-
      was delivered by a physiotherapist. Treadmill training sought to increase gait speed in ambulant people at least six months after stroke. Sessions lasted 30 minutes. Target heart rate was 40% to 50% of heart rate reserve at the outset and was advanced by 5% every two weeks, as tolerated, to 60% to 70%. Belt speed was the first variable to be increased; incline was introduced only after the participant could walk without the handrail. Training was terminated for angina or a systolic pressure above 200 mmHg.
      Fig. 2 Flow of participants
  claims:
  - {claim_id: c1, title: "Treadmill walking", goal: "Increase walking speed after stroke", dosage: {duration: "30 minutes", intensity: "40-50% HRR initially"}, progression: "Increase by 5% every 2 weeks as tolerated to 60-70% HRR", stop_conditions: ["Angina", "Systolic blood pressure over 200 mmHg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "60-70% HRR initially"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase by 10% every week as tolerated to 60-70% HRR"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce arm spasticity"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Training was terminated for angina"}
    wordings:
    - [c1, progression, "Increase speed first", "Increase incline first", contradicted, "Belt speed was the first variable to be increased"]
    - [c1, progression, "Add incline once you no longer need the handrail", "Add incline while you still need the handrail", contradicted, "only after the participant could walk without the handrail"]
    - [c1, progression, "Gradually work up to 60-70% of heart rate reserve as tolerated", "Gradually work up to 80-90% of heart rate reserve as tolerated", unsupported, "as tolerated, to 60% to 70%"]
    - [c1, intensity, "start at 45% of heart rate reserve", "start at 75% of heart rate reserve", unsupported, "40% to 50% of heart rate reserve at the outset"]
    - [c1, intensity, "40-50% of heart rate reserve at first", "40-50% of maximum walking speed at first", unsupported, "40% to 50% of heart rate reserve"]
    - [c1, goal, "Walk faster", "Improve memory", unsupported, "increase gait speed"]
- id: mixed-q-009
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Staying steady"
    text: |-
      Getting out of a chair is an exercise in itself, and practising it keeps the thighs strong. Try five sit-to-stands, twice a day. By the last one your legs should know they have been working, but you should never be straining. Most people push up with their hands at first. As you get stronger, fold your arms across your chest instead, and add one more stand each week until you are doing ten. When ten is no bother, look for a lower chair.
      Page 3 of 8
  claims:
  - {claim_id: c1, title: "Chair stands", goal: "Keep the thighs strong", dosage: {repetitions: 5, frequency: "twice a day", intensity: "noticeable effort without straining"}, progression: "Add one rep a week up to 10", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add one rep a day up to 10"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "all-out effort, straining on the last reps"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg chair stands"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c1, progression, "Stop using your hands as you get stronger", "Close your eyes as you get stronger", unsupported, "As you get stronger, fold your arms across your chest instead"]
    - [c1, progression, "Use a lower seat once 10 reps are easy", "Use a higher seat once 10 reps are easy", contradicted, "When ten is no bother, look for a lower chair"]
    - [c1, progression, "Build up slowly to ten", "Build up slowly to twenty-five", unsupported, "until you are doing ten"]
    - [c1, intensity, "legs should feel worked by the final rep", "legs should be exhausted by the final rep", contradicted, "your legs should know they have been working"]
    - [c1, intensity, "effortful but no strain", "maximal, with strain", contradicted, "you should never be straining"]
    - [c1, goal, "Maintain thigh strength", "Maintain bone density", unsupported, "keeps the thighs strong"]
- id: mixed-q-010
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "The long run, demystified"
    text: |-
      ## Slower than you think
      The weekly long run is where endurance gets made. Run it at 65-75% of your max heart rate, easy enough to chat in full sentences, and save the 85-90% stuff for Tuesday's tempo. If an hour is your longest so far, start there and tack on no more than 10 minutes a week, topping out at two hours. Every fourth week, cut it back by a third so your legs can catch up. I've seen far more half marathons lost to greed than to laziness.
  claims:
  - {claim_id: c1, title: "Long run", goal: "Build endurance", dosage: {frequency: "once a week", intensity: "easy, 65-75% of max HR"}, progression: "Add up to 10 minutes a week until you reach 2 hours", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "85-90% of max HR"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Add 20 minutes a week until you reach 2 hours"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a week"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve sprint speed"}}
    wordings:
    - [c1, progression, "Extend gradually to 120 minutes", "Extend gradually to 180 minutes", contradicted, "topping out at two hours"]
    - [c1, progression, "Build weekly, with a shorter run every fourth week", "Build weekly, with an extra-long run every fourth week", contradicted, "Every fourth week, cut it back by a third"]
    - [c1, progression, "Increase by at most 10 minutes per week", "Increase by at least 10 minutes per week", contradicted, "no more than 10 minutes a week"]
    - [c1, intensity, "easy conversational effort", "hard tempo effort", contradicted, "easy enough to chat in full sentences"]
    - [c1, intensity, "70% HRmax", "88% HRmax", unsupported, "65-75% of your max heart rate"]
    - [c1, goal, "Develop stamina", "Develop jumping power", unsupported, "where endurance gets made"]
- id: mixed-q-011
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Exercise after breast cancer surgery"
    text: |-
      Recommendation 7 (moderate certainty). Resistance training may be offered to
      restore upper-body strength and does not provoke lymphoedema when it is
      advanced slowly. Women should train twice weekly, beginning with very light
      weights (0.5 to 1 kg). If there has been no change in arm symptoms after four
      sessions at a given load, the weight may be increased by 0.5 kg. No upper limit
      is set. Training should be suspended and a therapist consulted where new swel-
      ling or heaviness of the arm appears.
  claims:
  - {claim_id: c1, title: "Resistance training", goal: "Restore upper-body strength", dosage: {frequency: "2 times a week", intensity: "very light, 0.5-1 kg"}, progression: "Add 0.5 kg after 4 sessions with no change in arm symptoms", stop_conditions: ["Stop and see your therapist if the arm becomes newly swollen or heavy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 0.5 kg every 4 sessions regardless of arm symptoms"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "moderate, 4-5 kg"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent cancer recurrence"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Training should be suspended and a therapist consulted"}
    wordings:
    - [c1, progression, "Increase the weight slowly if arm symptoms stay stable", "Increase the weight quickly if arm symptoms stay stable", contradicted, "advanced slowly"]
    - [c1, progression, "Go up half a kilo after four sessions without arm changes", "Go up two kilos after four sessions without arm changes", unsupported, "the weight may be increased by 0.5 kg"]
    - [c1, progression, "Move up a weight when symptoms are unchanged for four workouts", "Move up a weight when symptoms are unchanged for one workout", unsupported, "no change in arm symptoms after four"]
    - [c1, intensity, "very light weights to begin", "heavy weights to begin", contradicted, "beginning with very light"]
    - [c1, intensity, "start with 1 kg", "start with 4 kg", unsupported, "weights (0.5 to 1 kg)"]
    - [c1, goal, "Regain strength in the upper body", "Regain feeling around the scar", unsupported, "restore upper-body strength"]
- id: mixed-q-012
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Pelvic health podcast, ep. 31"
    text: |-
      so with the long pelvic floor squeezes, the ones that cut down leaking, people go at it far too hard. I want about half your maximum, a gentle lift, not a clench. Ten of them, and hold each for three seconds. Then each week you add a second, so eventually you're holding for ten. And do them lying down to begin with, yeah? When you can feel it clearly lying, take it into sitting, and last of all standing. The quick flicks are different, those are full strength.
  claims:
  - {claim_id: c1, title: "Long pelvic floor holds", goal: "Reduce leaking", dosage: {repetitions: 10, duration: "hold 3 seconds", intensity: "gentle, about 50% of maximum"}, progression: "Build up to 10-second holds", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: contradicted, set: {dosage: {intensity: "full strength"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Build up to 30-second holds"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 3}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Relieve constipation"}}
    wordings:
    - [c1, progression, "Hold one second longer each week", "Hold three seconds longer each week", unsupported, "each week you add a second"]
    - [c1, progression, "Once you feel it clearly, go from lying to sitting to standing", "Once you feel it clearly, go from standing to sitting to lying", contradicted, "take it into sitting, and last of all standing"]
    - [c1, progression, "Try it seated when you can feel the squeeze lying down", "Try it jogging when you can feel the squeeze lying down", unsupported, "When you can feel it clearly lying"]
    - [c1, intensity, "around half effort", "around 90% effort", unsupported, "about half your maximum"]
    - [c1, intensity, "a soft lift", "a hard clench", contradicted, "a gentle lift, not a clench"]
    - [c1, goal, "Fewer leaks", "Flatter stomach", unsupported, "cut down leaking"]
