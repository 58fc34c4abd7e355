- id: mixed-q-019
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Fibromyalgia: non-drug management"
    text: |-
      Aerobic exercise has the most consistent effect on pain and fatigue.12,13 Walking in a warm pool is often the best tolerated form. Clinicians should advise patients to begin well below what they believe they can do, at low intensity (RPE 9-11), for 10 minutes twice a week. Time may be increased by about 10% after any two-week period without a flare. Moderate intensity should not be attempted until 30 minutes is achieved comfortably. High-intensity intervals have high drop-out rates and are not recommended.
  claims:
  - {claim_id: c1, title: "Warm-water walking", goal: "Reduce pain and fatigue", dosage: {duration: "10 minutes", frequency: "twice a week", intensity: "low, RPE 9-11"}, progression: "Increase time by about 10% after two flare-free weeks", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "moderate, RPE 13-14"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase time by about 10 minutes after two flare-free weeks"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "High-intensity intervals"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, progression, "Move to moderate effort once 30 minutes is comfortable", "Move to moderate effort once 10 minutes is comfortable", contradicted, "until 30 minutes is achieved comfortably"]
    - [c1, progression, "Go a little longer after a fortnight with no flare-up", "Go a little longer each fortnight even during a flare-up", contradicted, "after any two-week period without a flare"]
    - [c1, progression, "Build duration to 30 minutes before raising intensity", "Raise intensity before building duration to 30 minutes", contradicted, "Moderate intensity should not be attempted until"]
    - [c1, intensity, "well within your capacity", "at the limit of your capacity", contradicted, "well below what they believe they can do"]
    - [c1, intensity, "light, RPE 10", "hard, RPE 15", contradicted, "at low intensity (RPE 9-11)"]
    - [c1, goal, "Ease pain and tiredness", "Ease bowel symptoms", unsupported, "effect on pain and fatigue"]
- id: mixed-q-020
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Re: tennis elbow, which weight??"
    text: |-
      Lighter than you'd guess. A 1 kg dumbbell or a full water bottle does the job for eccentric wrist extension, whose purpose is to settle the elbow pain. 3 x 15, lowering slowly. A dull ache during is expected and OK. Once all three sets go by with no ache at all, add half a kilo; hardly anybody needs to get past 4 kg. You can also begin with the elbow bent and straighten it as the weeks go on, which loads the tendon more. If the pain turns sharp, stop.
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", goal: "Relieve elbow pain", dosage: {sets: 3, repetitions: 15, intensity: "light, 1 kg"}, progression: "Add 0.5 kg when all sets are ache-free", stop_conditions: ["Sharp pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "start with 4 kg"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg when all sets are ache-free"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Eccentric wrist flexion"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep going through sharp pain"]}}
    wordings:
    - [c1, progression, "Progress from a bent to a straight elbow", "Progress from a straight to a bent elbow", contradicted, "begin with the elbow bent and straighten it"]
    - [c1, progression, "Increase the weight once three sets cause no ache", "Increase the speed once three sets cause no ache", unsupported, "Once all three sets go by with no ache at all"]
    - [c1, progression, "When it no longer aches, go 500 g heavier", "When it starts to ache, go 500 g heavier", contradicted, "add half a kilo"]
    - [c1, intensity, "a dull ache is acceptable", "sharp pain is acceptable", contradicted, "A dull ache during is expected and OK"]
    - [c1, intensity, "1 kg dumbbell or a water bottle", "5 kg dumbbell or a kettlebell", unsupported, "A 1 kg dumbbell or a full water bottle"]
    - [c1, goal, "Calm tennis elbow pain", "Improve serve speed", unsupported, "settle the elbow pain"]
- id: mixed-q-021
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Exercise programme"
    text: |-
      The interval group rowed on an ergometer three days per week in order to improve insulin sensitivity. Each work bout lasted 60 s at 85–90% of peak heart rate and was separated from the next by easy rowing at 50%. Four bouts were completed in the first week, and one bout was added weekly until ten were reached; intensity was held constant throughout the trial. The continuous group, by contrast, walked at 60–65% of peak heart rate, progressing from 20 to 45 min. Individuals with proliferative retinopathy were excluded from interval training.
  claims:
  - {claim_id: c1, title: "Rowing intervals", goal: "Improve insulin sensitivity", dosage: {duration: "60 seconds per bout", frequency: "3 days a week", intensity: "85-90% of peak HR"}, progression: "Add one interval each week, up to 10", contraindications: ["Proliferative retinopathy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "60-65% of peak HR"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {progression: "Build from 20 to 45 minutes"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable for people with proliferative retinopathy"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "4 minutes per bout"}}}
    wordings:
    - [c1, progression, "Build from 4 to 10 bouts", "Build from 4 to 16 bouts", unsupported, "one bout was added weekly until ten were reached"]
    - [c1, progression, "Add bouts while keeping the effort the same", "Raise the effort while keeping the bouts the same", contradicted, "intensity was held constant throughout the trial"]
    - [c1, progression, "One more repeat per week", "One more repeat per session", unsupported, "one bout was added weekly"]
    - [c1, intensity, "work at 85-90% of peak heart rate, recover at 50%", "work at 85-90% of peak heart rate, recover at 75%", unsupported, "easy rowing at 50%"]
    - [c1, intensity, "85% HRpeak in the hard bouts", "50% HRpeak in the hard bouts", unsupported, "60 s at 85–90% of peak heart rate"]
    - [c1, goal, "Help the body respond better to insulin", "Help the kidneys filter better", unsupported, "improve insulin sensitivity"]
- id: mixed-q-022
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Standing like a tree"
    text: |-
      My teacher used to say use seventy percent and keep thirty. That is the whole rule for zhan zhuang, the standing post: never work at more than 70% of what you could do, knees only softly bent, breath quiet. The practice is meant to calm the mind. Stand for three minutes each morning. Add one minute a week, no faster, and in a few months you will arrive at twenty. Only then, when twenty minutes feels restful, sink the stance a few centimetres lower.
      Posted in Qigong | 4 comments
  claims:
  - {claim_id: c1, title: "Standing post (zhan zhuang)", goal: "Calm the mind", dosage: {duration: "3 minutes", frequency: "every morning", intensity: "no more than 70% effort"}, progression: "Add a minute a week until you reach 20 minutes", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "90% effort"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Add three minutes a week until you reach 20 minutes"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    wordings:
    - [c1, progression, "Lower the stance slightly once 20 minutes feels restful", "Lower the stance slightly once 3 minutes feels restful", contradicted, "when twenty minutes feels restful, sink the stance"]
    - [c1, progression, "Build slowly to 20 minutes over a few months", "Build quickly to 20 minutes over a few days", contradicted, "in a few months you will arrive at twenty"]
    - [c1, progression, "Stand one minute longer each week", "Stand one minute longer each morning", contradicted, "Add one minute a week, no faster"]
    - [c1, intensity, "within 70% of your capacity", "at 100% of your capacity", contradicted, "never work at more than 70% of what you could do"]
    - [c1, intensity, "gentle, with quiet breathing", "strenuous, with heavy breathing", contradicted, "knees only softly bent, breath quiet"]
    - [c1, goal, "Mental calm", "Better digestion", unsupported, "meant to calm the mind"]
- id: mixed-q-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your hand after the cast comes off"
    text: |-
      You have been given a pot of therapy putty to get your grip back. Squeeze it ten times , three times a day, with a comfortable, steady pressure rather than with all your might. Everyone starts on the yellow (extra soft). Change to red when the yellow has felt easy for a whole week, and from red to green in the same way. Please do not buy sprung hand grippers, as they are too strong for a healing wrist. Your therapist will review you in 4 weeks.
  claims:
  - {claim_id: c1, title: "Putty squeezes", goal: "Restore grip", dosage: {repetitions: 10, frequency: "3 times a day", intensity: "comfortable pressure, extra-soft putty"}, progression: "Move to firmer putty once it has felt easy for a week", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Move to a spring gripper once it has felt easy for a week"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "maximum squeeze, extra-soft putty"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce finger numbness"}}
    wordings:
    - [c1, progression, "Yellow, then red, then green, each after an easy week", "Yellow, then green, then red, each after an easy week", contradicted, "from red to green in the same way"]
    - [c1, progression, "Switch to red putty after a week of yellow feeling easy", "Switch to red putty after a day of yellow feeling easy", unsupported, "when the yellow has felt easy for a whole week"]
    - [c1, progression, "Step up a colour when it has been easy for 7 days", "Double the squeezes when it has been easy for 7 days", unsupported, "Change to red when the yellow has felt easy"]
    - [c1, intensity, "steady, submaximal squeeze", "as hard as you can", contradicted, "rather than with all your might"]
    - [c1, intensity, "yellow putty to start", "green putty to start", contradicted, "Everyone starts on the yellow (extra soft)"]
    - [c1, goal, "Regain grip strength", "Regain wrist rotation", unsupported, "get your grip back"]
- id: mixed-q-024
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Living well with COPD"
    text: |-
      How breathless should I get?
      Many people avoid getting out of breath, yet this is what makes you fitter. During step-ups, which we use to make stairs easier, aim for 3 to 4 on the 0-10 breathlessness scale, that is, moderate to somewhat severe. Keep going for one minute on the bottom stair, daily. If your score stays under 3, add 30 seconds the next time, up to a total of five minutes. After that you may carry a small bag of shopping. Stop if you feel dizzy or your oxygen reading falls below 88%.
  claims:
  - {claim_id: c1, title: "Step-ups", goal: "Make stairs easier", dosage: {duration: "1 minute", frequency: "daily", intensity: "breathlessness 3-4 out of 10"}, progression: "Add 30 seconds when breathlessness is below 3, up to 5 minutes", stop_conditions: ["Dizziness", "Oxygen saturation below 88%"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "breathlessness 6-7 out of 10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 30 seconds when breathlessness is above 3, up to 5 minutes"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Dizziness", "Oxygen saturation below 80%"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Jumping step-ups"}}
    wordings:
    - [c1, progression, "Carry a light bag once you reach five minutes", "Carry a light bag once you reach two minutes", unsupported, "After that you may carry a small bag of shopping"]
    - [c1, progression, "If you score under 3, go half a minute longer next time", "If you score under 3, go three minutes longer next time", unsupported, "add 30 seconds the next time"]
    - [c1, progression, "Work up to 5 minutes as breathlessness allows", "Work up to 15 minutes as breathlessness allows", contradicted, "up to a total of five minutes"]
    - [c1, intensity, "moderately breathless", "not breathless at all", contradicted, "moderate to somewhat severe"]
    - [c1, intensity, "dyspnoea score 3-4", "dyspnoea score 0-1", unsupported, "aim for 3 to 4 on the 0-10 breathlessness scale"]
    - [c1, goal, "Manage stairs more easily", "Have fewer chest infections", unsupported, "make stairs easier"]
