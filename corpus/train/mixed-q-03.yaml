- id: mixed-q-013
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Leg pain when walking (claudication)"
    text: |-
      It sounds unkind, but the walking only works if it hurts a bit. To increase the distance you can cover, walk briskly enough to bring on moderate calf pain (3 on our 5 point scale) within five minutes or so, stand until it fades, and set off again. Do this on at least three days a week. Start with 30 minutes in all and add 5 minutes a week until you get to 50. Once you can go for ten minutes without the pain appearing, speed up or find a slope. Do not follow this programme if you have a foot ulcer.
  claims:
  - {claim_id: c1, title: "Interval walking", goal: "Increase walking distance", dosage: {duration: "30 minutes", frequency: "3 days a week", intensity: "brisk, to moderate calf pain"}, progression: "Add 5 minutes weekly up to 50 minutes", contraindications: ["Foot ulcer"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "slow, staying completely pain-free"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 minutes weekly up to 50 minutes"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not follow this programme if you have a foot ulcer"}
    wordings:
    - [c1, progression, "Walk faster once you manage 10 minutes pain-free", "Walk faster once you manage 3 minutes pain-free", unsupported, "Once you can go for ten minutes without the pain appearing"]
    - [c1, progression, "Add an incline when ten minutes no longer brings on pain", "Add a weighted vest when ten minutes no longer brings on pain", unsupported, "speed up or find a slope"]
    - [c1, progression, "Increase gradually to 50 minutes", "Increase gradually to 90 minutes", unsupported, "until you get to 50"]
    - [c1, intensity, "to calf pain of 3 out of 5", "to calf pain of 5 out of 5", unsupported, "3 on our 5 point scale"]
    - [c1, intensity, "brisk pace", "leisurely stroll", contradicted, "walk briskly enough to bring on moderate calf pain"]
    - [c1, goal, "Be able to walk further", "Reduce ankle swelling", unsupported, "increase the distance you can cover"]
- id: mixed-q-014
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Study arms"
    text: |-
      Experimental: strength group. To counter age-related muscle loss, subjects perform the leg press for 3 sets of 8 repetitions at 70% of one-repetition maximum (1RM), preceded by a single warm-up set at 40%. The load is increased by 5% when the subject is able to complete two extra repetitions in the final set on two successive visits. From week 9 the working load is 80% 1RM. Active comparator: home group. Subjects use yellow elastic bands at a self-selected effort and are not progressed.
  claims:
  - {claim_id: c1, title: "Leg press", goal: "Counter age-related muscle loss", dosage: {sets: 3, repetitions: 8, intensity: "70% 1RM"}, progression: "Add 5% when you can do 2 extra reps in the last set two sessions running", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "40% 1RM for the working sets"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5% every session"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Leg curl"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    wordings:
    - [c1, progression, "Move to 80% of 1RM from week 9", "Move to 80% of 1RM from week 3", unsupported, "From week 9 the working load is 80% 1RM"]
    - [c1, progression, "Raise the weight 5% after two visits with two spare reps in the final set", "Raise the weight 20% after two visits with two spare reps in the final set", unsupported, "The load is increased by 5%"]
    - [c1, progression, "Go from 70% to 80% 1RM after eight weeks", "Go from 70% to 95% 1RM after eight weeks", unsupported, "the working load is 80% 1RM"]
    - [c1, intensity, "70% of your one-rep max", "90% of your one-rep max", unsupported, "at 70% of one-repetition maximum"]
    - [c1, intensity, "70% 1RM after a warm-up at 40%", "40% 1RM after a warm-up at 70%", unsupported, "a single warm-up set at 40%"]
    - [c1, goal, "Preserve muscle with age", "Preserve cartilage with age", unsupported, "counter age-related muscle loss"]
- id: mixed-q-015
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Frozen shoulder, month 5"
    text: |-
      Doctor's reply (2 days ago)
      You are now in the stiff phase so we can work on getting your overhead reach back. Walk your fingers up the wall until you feel a mild pull, not pain, and stay there for 15 seconds. Five times is plenty. Put a pencil mark where you got to and try to go a centimetre or two above it every few days. As the shoulder loosens, the hold can go up to 30 seconds. Forcing it only inflames the capsule again and I see this mistake very often.
      Was this answer helpful? Yes No
  claims:
  - {claim_id: c1, title: "Finger wall walk", goal: "Regain overhead reach", dosage: {repetitions: 5, duration: "hold 15 seconds", intensity: "mild stretch, no pain"}, progression: "Reach a little higher every few days", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "strong stretch, into pain"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a wrist weight every few days"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wall push-up"}}
    wordings:
    - [c1, progression, "Hold for up to 30 seconds as stiffness eases", "Hold for up to 90 seconds as stiffness eases", unsupported, "As the shoulder loosens, the hold can go up to 30 seconds"]
    - [c1, progression, "Aim 1-2 cm higher every few days", "Aim 10-12 cm higher every few days", unsupported, "a centimetre or two above it every few days"]
    - [c1, progression, "Gradually climb higher without forcing", "Force the arm higher each time", contradicted, "Forcing it only inflames the capsule"]
    - [c1, intensity, "gentle pull only", "as far as you can bear", contradicted, "until you feel a mild pull"]
    - [c1, intensity, "pain-free", "moderately painful", contradicted, "a mild pull, not pain"]
    - [c1, goal, "Restore the ability to reach overhead", "Strengthen the rotator cuff", unsupported, "getting your overhead reach back"]
- id: mixed-q-016
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Concussion in adolescents: consensus advice"
    text: |-
      Strict rest beyond 48 hours is no longer advised. To speed recovery, the young person may ride a
      stationary bike for 15 minutes a day, keeping to light effort (no more than 55% of maximum heart rate).
      When this has been tolerated for 24 hours, effort can be raised to about 70% of maximum.
      Running drills follow once moderate cycling causes no symptoms; contact sport needs medical clearance.
      The session should be stopped if symptoms rise by more than 2 points on a 10-point scale.
  claims:
  - {claim_id: c1, title: "Stationary cycling", goal: "Speed up concussion recovery", dosage: {duration: "15 minutes", intensity: "light, up to 55% of max heart rate"}, progression: "Increase to about 70% of max HR once tolerated for 24 hours", stop_conditions: ["Stop if symptoms go up by more than 2 points out of 10"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "70% of max heart rate from the first ride"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Return to contact sport once tolerated for 24 hours"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if symptoms go up by more than 6 points out of 10"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    wordings:
    - [c1, progression, "Start running drills when moderate cycling is symptom-free", "Start heading drills when moderate cycling is symptom-free", unsupported, "Running drills follow once moderate cycling causes no symptoms"]
    - [c1, progression, "Pedal harder after a full day of tolerating light effort", "Pedal harder after five minutes of tolerating light effort", unsupported, "When this has been tolerated for 24 hours"]
    - [c1, progression, "If tolerated for a day, step up to roughly 70% HRmax", "If tolerated for a day, step up to roughly 95% HRmax", unsupported, "raised to about 70% of maximum"]
    - [c1, intensity, "light effort", "vigorous effort", contradicted, "keeping to light effort"]
    - [c1, intensity, "heart rate at or under 55% of max", "heart rate over 55% of max", contradicted, "no more than 55% of maximum heart rate"]
    - [c1, goal, "Recover faster", "Prevent another concussion", unsupported, "To speed recovery"]
- id: mixed-q-017
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Stop chasing the five minute plank"
    text: |-
      For core endurance I still like the humble front plank, but I coach it differently now. Three holds of 20 seconds, braced at roughly a 6 out of 10, so you can breathe behind the tension. Each week give yourself five more seconds. At 45 seconds stop adding time!! From there make it harder by lifting one foot off the floor. (Side planks get a lower cap, 30 seconds.) Plates on the back are for Instagram, leave them on the rack.
      Photo: author
  claims:
  - {claim_id: c1, title: "Front plank", dosage: {sets: 3, duration: "20 seconds", intensity: "about 6/10 effort"}, goal: "Core endurance", progression: "Add 5 seconds a week up to 45 seconds, then lift one foot", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Add 5 seconds a week up to 2 minutes, then lift one foot"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "10/10 effort"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Burn belly fat"}}
    wordings:
    - [c1, progression, "Raise one leg once you can hold 45 seconds", "Put a plate on your back once you can hold 45 seconds", contradicted, "make it harder by lifting one foot off the floor"]
    - [c1, progression, "Hold 5 seconds longer each week", "Hold 20 seconds longer each week", unsupported, "Each week give yourself five more seconds"]
    - [c1, progression, "Build to 45 s before changing the exercise", "Build to 30 s before changing the exercise", unsupported, "At 45 seconds stop adding time"]
    - [c1, intensity, "brace at around 6 out of 10", "brace at around 9 out of 10", unsupported, "braced at roughly a 6 out of 10"]
    - [c1, intensity, "firm brace that still lets you breathe", "brace so hard you cannot breathe", contradicted, "so you can breathe behind the tension"]
    - [c1, goal, "Improve trunk endurance", "Improve spinal flexibility", unsupported, "For core endurance"]
- id: mixed-q-018
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Inner ear rehabilitation"
    text: |-
      GAZE STABILITY. This retrains your eyes to stay focused while your head is moving. Look at a letter on the wall and turn your head from side to side for 30 seconds, three times a day. Go fast enough to feel slightly dizzy, though never so fast that the letter blurs. Over two or three weeks stretch the time to two minutes. You'll be seated at first; stand up for it when sitting no longer makes you dizzy, and later on place the letter on a patterned background. Stop if you get double vision or a severe headache.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", dosage: {duration: "30 seconds", frequency: "3 times daily", intensity: "fast enough to cause slight dizziness"}, progression: "Build to 2 minutes over 2-3 weeks", stop_conditions: ["Double vision", "Severe headache"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Build to 2 minutes over 2-3 days"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "fast enough to blur the letter"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you get double vision or a severe headache"}
    wordings:
    - [c1, progression, "Progress to standing once you are not dizzy seated", "Progress to standing while you are still dizzy seated", contradicted, "stand up for it when sitting no longer makes you dizzy"]
    - [c1, progression, "Later, use a busy background", "Later, use a foam cushion", unsupported, "place the letter on a patterned background"]
    - [c1, progression, "Gradually increase to two minutes", "Gradually increase to five minutes", unsupported, "stretch the time to two minutes"]
    - [c1, intensity, "should bring on mild dizziness", "should bring on severe dizziness", contradicted, "feel slightly dizzy"]
    - [c1, intensity, "a speed at which the target stays clear", "top speed even if the target is unclear", contradicted, "never so fast that the letter blurs"]
    - [c1, goal, "Keep vision steady during head movement", "Reduce ringing in the ears", unsupported, "stay focused while your head is moving"]
