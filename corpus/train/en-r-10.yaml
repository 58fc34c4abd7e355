- id: en-r-055
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Snack Your Way Fit"
    text: |-
      No Lycra required. Researchers call them exercise snacks, and the office stairwell is the vending machine: climb briskly for 20 to 60 seconds, three times a day, and your aerobic fitness will creep upward. Leave at least an hour between climbs. “It adds up to maybe 15 minutes a week,” says kinesiologist Tom Abara, who suggests 12 desk push-ups at lunch for the stairless. His one caveat is for the climbers: chest pressure means stop and call a doctor, not slow down.
      Get 6 issues for $10 »
  claims:
  - {claim_id: c1, title: "Brisk stair climbing", goal: "Improve aerobic fitness", dosage: {duration: "45 seconds", frequency: "3 times a day", rest: "at least 1 hour between climbs"}, stop_conditions: ["Stop and call a doctor if you feel chest pressure"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "15 minutes per climb"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "10 minutes between climbs"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down if you feel chest pressure"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Mountain climbers"}}
    wordings:
    - [c1, duration, "one minute per climb", "twelve minutes per climb", unsupported, "climb briskly for 20 to 60 seconds"]
    - [c1, rest, "60 minutes or more apart", "20 minutes or less apart", contradicted, "Leave at least an hour between climbs"]
    - [c1, action, "Stair-climbing exercise snacks", "Rope-climbing exercise snacks", unsupported, "the office stairwell"]
    - [c1, goal, "Gradually raise cardio fitness", "Gradually raise bone density", unsupported, "your aerobic fitness will creep upward"]
- id: en-r-056
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Sciatica l5 s1 bulge pls advise exercises"
    text: |-
      Hi,Welcome.I have seen the MRI report(attachment removed to protect patient identity).1.McKenzie press ups-lie on stomach,push chest up with hips down,10 times every 3 hours.This is to draw the pain out of the leg and back to the centre.2.Sciatic nerve flossing in sitting-15 times,2 times a day.3.Avoid toe touching and forward bends.4.If pain travels further down the leg with any exercise,discontinue.5.Press ups are not for those having spinal stenosis,you do not have it.Revert after 10 days.Regards.
  claims:
  - {claim_id: c1, title: "Prone press-up", goal: "Centralise the leg pain", dosage: {repetitions: 10, frequency: "every 3 hours"}, stop_conditions: ["Stop if the pain spreads further down your leg"], contraindications: ["Spinal stenosis"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位坐骨神经滑动", dosage: {repetitions: "15次", frequency: "每天2次"}, stop_conditions: ["疼痛向腿部更远处放射时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "坐位正中神经滑动"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing toe touch"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Press ups are not for those having spinal stenosis"}
    wordings:
    - [c1, frequency, "at three-hour intervals", "at half-hour intervals", unsupported, "10 times every 3 hours"]
    - [c2, repetitions, "每次做十五个", "每次做十个", unsupported, "flossing in sitting-15 times"]
    - [c1, action, "McKenzie extension in lying", "McKenzie flexion in lying", unsupported, "McKenzie press ups-lie on stomach"]
    - [c1, stop_condition, "Discontinue when pain moves lower in the leg", "Press higher when pain moves lower in the leg", contradicted, "If pain travels further down the leg with any exercise,discontinue"]
- id: en-r-057
  lang: en
  tags: [protocol, pdf]
  evidence:
  - evidence_id: E1
    title: "Airway clearance"
    text: |-
      Good practice points
      ✓ Teach the active cycle of breathing techniques to all adults with
      bronchiectasis to help them clear sputum.
      ✓ When stable, sessions should last a minimum of 10 minutes and a
      maximum of 30, once or twice daily.
      ✓ During an exacerbation, increase to four sessions daily.
      ✓ Stop the session and seek urgent review if there is fresh haemoptysis.
      Research recommendation
      Trials of singing as an adjunct are needed.
      i24    Suppl 1
  claims:
  - {claim_id: c1, title: "Active cycle of breathing (when stable)", goal: "Clear phlegm", dosage: {duration: "20 minutes", frequency: "twice a day"}, stop_conditions: ["Stop and get urgent medical review if you cough up fresh blood"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Singing"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Huff more gently if you cough up fresh blood"]}}
    wordings:
    - [c1, duration, "between 10 and 30 minutes", "between 3 and 5 minutes", contradicted, "a minimum of 10 minutes"]
    - [c1, frequency, "1-2 sessions a day", "4-5 sessions a day", unsupported, "once or twice daily"]
    - [c1, action, "ACBT while stable", "Active cycling while stable", unsupported, "active cycle of breathing techniques"]
    - [c1, goal, "Shift mucus out of the lungs", "Repair damaged airways", unsupported, "to help them clear sputum"]
- id: en-r-058
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Untitled 14"
    text: |-
      - Mum's hands (OT handout, RA) #family
      	- tendon glides:: straight → hook → tabletop → fist
      		- 3 sec in each shape, 5 rounds
      		- 2x a day, keeps fingers from getting stiff
      	- putty squeeze:: yellow putty, 12 reps
      		- every other day only
      		- never when joints are hot + swollen
      		- firmer (red) putty once 12 is easy and no ache next day
      	- wax bath 15 min beforehand is nice
      	  collapsed:: true
  claims:
  - {claim_id: c1, title: "Finger tendon gliding", goal: "Prevent finger stiffness", dosage: {duration: "3 seconds per position", repetitions: 5, frequency: "twice daily"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Putty squeeze", dosage: {repetitions: 12, frequency: "on alternate days"}, progression: "Change to the firmer red putty when 12 feel easy and there is no ache the next day", contraindications: ["Hot, swollen joints"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Change to the firmer red putty"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Keep squeezing when joints are hot and swollen"]}}
    wordings:
    - [c1, duration, "pause three seconds in every shape", "pause fifteen seconds in every shape", unsupported, "3 sec in each shape"]
    - [c2, frequency, "once every two days", "twice every day", unsupported, "every other day only"]
    - [c2, action, "Gripping therapy putty", "Gripping a steel hand gripper", unsupported, "putty squeeze:: yellow putty"]
    - [c2, contraindication, "Avoid while the joints are hot and puffy", "Best done while the joints are hot and puffy", contradicted, "never when joints are hot + swollen"]
- id: en-r-059
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Program Design for Power"
    text: |-
      Depth jumps, in which the athlete steps from a 40-cm box and rebounds at once, are used to develop reactive strength. A typical prescription is 4 sets of 5, with 2 to 3 min between sets, twice weekly; a session's ground contacts should not exceed 40. Low-level drills such as pogo hops tolerate much more (3 sets of 30, 45 s rest). Athletes heavier than 100 kg should not perform depth jumps, and the drill is terminated when the knees collapse inward on landing.
      Review Question 7. Define the amortization phase.
  claims:
  - {claim_id: c1, title: "Depth jump", goal: "Develop reactive strength", dosage: {sets: 4, repetitions: 5, rest: "150 seconds", frequency: "twice a week"}, stop_conditions: ["Stop if your knees cave in when you land"], contraindications: ["Body weight over 100 kg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "40 per set"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "45 seconds"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg depth jump"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Athletes heavier than 100 kg should not perform depth jumps"}
    wordings:
    - [c1, sets, "four sets of jumps", "three sets of jumps", unsupported, "4 sets of 5"]
    - [c1, rest, "recover two to three minutes", "recover under one minute", unsupported, "with 2 to 3 min between sets"]
    - [c1, action, "Step off a box and rebound", "Step up on a box and lunge", unsupported, "steps from a 40-cm box and rebounds at once"]
    - [c1, contraindication, "Not for anyone above 100 kilos", "Not for anyone above 140 kilos", unsupported, "Athletes heavier than 100 kg should not perform depth jumps"]
- id: en-r-060
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "SBAR handover, spinal unit"
    text: |-
      Situation - bed 6, T4 complete, now up in chair 4 hrs at a time.
      Background - healed sacral sore, sore R shoulder.
      Assessment - skin intact this shift.
      Recommendation - forward leans for pressure relief, hold a full 2 mins, every 30 mins while in the chair. Physio does NOT want push-up lifts (shoulder). Arm bike 12 mins Mon/Thu in gym. Pounding headache or flushing during any of this = stop, sit upright, call the doctor stat (?dysreflexia).
  claims:
  - {claim_id: c1, title: "Wheelchair forward lean", goal: "Relieve pressure on the skin", dosage: {duration: "hold 2 minutes", frequency: "every half hour in the chair"}, stop_conditions: ["With a pounding headache or flushing, stop, sit upright and call the doctor immediately"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every 4 hours in the chair"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wheelchair push-up lift"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 15 seconds"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A pounding headache or flushing will pass; finish the lean"]}}
    wordings:
    - [c1, duration, "stay forward for 120 seconds", "stay forward for 12 minutes", unsupported, "hold a full 2 mins"]
    - [c1, frequency, "twice an hour when seated", "twice a week when seated", unsupported, "every 30 mins while in the chair"]
    - [c1, action, "Leaning forward in the chair", "Tilting backward in the chair", unsupported, "forward leans for pressure relief"]
    - [c1, stop_condition, "Throbbing headache or flushing: stop, sit up, get the doctor now", "Throbbing headache or flushing: stop, lie flat, tell the doctor tomorrow", contradicted, "stop, sit upright, call the doctor stat"]
