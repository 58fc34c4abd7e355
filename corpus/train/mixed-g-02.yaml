- id: mixed-g-006
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Recovering from lumbar microdiscectomy"
    text: |-
      WALKING
      Walking is the best way to get your stamina back. Keep to level ground. Aim for 30 minutes over the whole day, taken as three walks of 10 minutes. If your leg symptoms have stayed settled for three days, add 2 minutes to each walk.

      PELVIC TILTS
      Lie on your back with your knees bent. Flatten the small of your back into the mattress, then let go. Do not hold your breath. 10 to 15 times, morning and evening.

      KNEE ROLLS
      Lying on your back with the knees bent and together, let them roll a little way to one side and then the other. Shoulders stay down. 5 each side. Leave this one out if you also had a fusion.
  - evidence_id: E2
    text: |-
      The nerve was squashed for some time before your operation and it can take months to recover, so patches of old numbness are not a worry. Two things are different. Stop exercising and go to A&E straight away if you lose control of your bladder or notice new weakness in the foot. Take this leaflet with you.
  claims:
  - {claim_id: c1, title: "Walking", goal: "Regain stamina", dosage: {duration: "10 minutes per walk", frequency: "3 times a day"}, progression: "Lengthen each walk by 2 minutes once leg symptoms have been settled for three days", stop_conditions: ["Stop and go to A&E at once for loss of bladder control or new foot weakness"], text: "Walk on flat ground.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Pelvic tilts", dosage: {repetitions: 12, frequency: "twice daily"}, stop_conditions: ["Stop and go to A&E at once for loss of bladder control or new foot weakness"], text: "On your back with bent knees, press your lower back into the mattress and release, without holding your breath.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Knee rolls", dosage: {repetitions: "5 per side"}, contraindications: ["You also had a fusion"], stop_conditions: ["Stop and go to A&E at once for loss of bladder control or new foot weakness"], text: "Lie on your back and roll your bent knees together a short way to each side, keeping the shoulders down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "30 minutes per walk"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Lengthen each walk by 2 minutes"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On your back with bent knees, press your lower back into the mattress and release, holding your breath as you press."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable if you had a fusion"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
- id: mixed-g-007
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      ACLR (hamstring autograft) // outpatient pathway, cont'd
      1. POD 1-14. WBAT w/ crutches.
         a) Heel prop: supine, heel on bolster, knee unsupported. 10 min, 4x/day. Aim: full passive ext.
         b) Quad sets: press back of knee down, 5 sec x 20 reps, 3x/day.
      2. Wk 3-6. Off crutches when gait normal.
         a) Mini squats 0-45 deg, wt even on both feet, 3 sets x 10, 4x/wk. Not for pts w/ concomitant meniscal root repair.
         b) Stationary bike, no resistance, 10-15 min daily.
      3. Wk 7-12.
         a) Mini squats 0-60 deg, 4 sets x 15, 3x/wk.
      All stages: stop exercise if knee gives way or effusion increases. Hop testing is discussed at the 6-mo surgeon visit.
  claims:
  - {claim_id: c1, title: "Heel prop", goal: "Full passive knee extension", dosage: {duration: "10 minutes", frequency: "4 times daily"}, stop_conditions: ["Knee gives way", "Increased joint swelling"], text: "On days 1-14 after surgery, lie on your back with the heel on a bolster and nothing under the knee.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Quad sets", dosage: {repetitions: 20, duration: "5 seconds", frequency: "3 times daily"}, stop_conditions: ["Knee gives way", "Increased joint swelling"], text: "On days 1-14 after surgery, push the back of your knee downward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Mini squats", dosage: {sets: 3, repetitions: 10, frequency: "4 times a week"}, contraindications: ["Meniscal root repair done at the same time"], stop_conditions: ["Knee gives way", "Increased joint swelling"], text: "In weeks 3-6, squat between 0 and 45 degrees with equal weight on both feet.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Stationary cycling", dosage: {duration: "12 minutes", intensity: "no resistance", frequency: "daily"}, stop_conditions: ["Knee gives way", "Increased joint swelling"], text: "Do this in weeks 3-6.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "Elliptical trainer"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for pts w/ concomitant meniscal root repair"}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Place a 3 kg sandbag on the thigh once comfortable"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 seconds"}}}
- id: mixed-g-008
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Radial head fracture - virtual clinic advice"
    text: |-
      3.2  Regaining movement
      The elbow stiffens quickly, so the sling is for comfort only and
      should be discarded within a few days.
      •  Elbow bend and straighten: standing, bring the hand towards
      the shoulder and lower it as far as it will go under its own
      weight. Never force it with the other hand. 10 repetitions,
      4-5 times per day.
      •  Forearm rotation: with the elbow tucked in at your side and
      bent to a right angle, turn the palm up and then down. This
      restores the twist needed for keys and door handles. 15 rep-
      etitions, 3 times per day.
      Stop if the elbow catches or will not unlock.
      Ref. ORT/118 v2                                        - 3 -
  - evidence_id: E2
    text: |-
      3.3  Strength (six weeks onward)
      By now the bone has usually knitted, although an ache in cold
      weather is common.
      •  Biceps curl: palm facing forward, curl a light weight and lower
      slowly. Use no more than 2 kg. Patients treated without surgery:
      3 sets of 12. Patients with a radial head replacement: 1 set of
      6. Exercise on three days each week, and stop if pain is sharp.
      3.4  Driving and return to
  claims:
  - {claim_id: c1, title: "Elbow bend and straighten", dosage: {repetitions: 10, frequency: "4 times a day"}, stop_conditions: ["Elbow catches or stays locked"], text: "Stand, lift your hand toward the shoulder, then let it lower under its own weight. Don't force it with your other hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Forearm rotations", goal: "Restore the twisting needed for keys and door handles", dosage: {repetitions: 15, frequency: "3 times a day"}, stop_conditions: ["Elbow catches or stays locked"], text: "Keep the elbow by your side at 90 degrees and turn your palm up, then down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Biceps curl", dosage: {sets: 3, repetitions: 12, intensity: "2 kg at most", frequency: "3 days a week"}, stop_conditions: ["Sharp pain"], text: "For patients treated without surgery, from six weeks. Curl a light weight with the palm forward and lower it slowly.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "For patients with a radial head replacement, from six weeks. Curl a light weight with the palm forward and lower it slowly."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "4 kg"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Speed up bone healing"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Stand, lift your hand toward the shoulder, then let it lower under its own weight. Force it straighter with your other hand."}}
- id: mixed-g-009
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Foot exercises after bunion correction"
    text: |-
      <p>Begin these once the surgical shoe has been discontinued. Forefoot swelling can last several months.</p>
      <table>
      <tr><th>Exercise</th><th>Purpose</th><th>Method</th><th>Amount</th><th>Next step</th></tr>
      <tr><td>Big toe stretch</td><td>Reduce joint stiffness</td><td>Grip the toe at its base and ease it upward</td><td>15 sec x 4, three times daily</td><td>-</td></tr>
      <tr><td>Towel scrunches</td><td>Strengthen the small foot muscles</td><td>Seated, heel down, gather a towel with the toes</td><td>40 a day in total, as 4 sets of 10</td><td>When all sets are cramp-free, put a 500 g tin on the towel</td></tr>
      <tr><td>Seated heel raise</td><td>Retrain push-off</td><td>Lift the heel, keeping the big toe on the floor</td><td>2 sets of 12-15</td><td>-</td></tr>
      </table>
      <p>Do not do any of these while a wire is still in the toe. Stop if the toe turns red and hot.</p>
  claims:
  - {claim_id: c1, title: "Big toe stretch", goal: "Ease joint stiffness", dosage: {repetitions: 4, duration: "15 seconds", frequency: "3 times a day"}, contraindications: ["Wire still in the toe"], stop_conditions: ["Toe becomes red and hot"], text: "Start once you are out of the surgical shoe. Hold the base of the toe and ease it up.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Towel scrunches", goal: "Strengthen the small muscles of the foot", dosage: {sets: 4, repetitions: 10, frequency: "daily"}, progression: "Add a 500 g tin to the towel once every set is free of cramp", contraindications: ["Wire still in the toe"], stop_conditions: ["Toe becomes red and hot"], text: "Start once you are out of the surgical shoe. Sit with your heel down and bunch up a towel with your toes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated heel raises", goal: "Retrain push-off", dosage: {sets: 2, repetitions: 15}, contraindications: ["Wire still in the toe"], stop_conditions: ["Toe becomes red and hot"], text: "Start once you are out of the surgical shoe. Raise the heel while the big toe stays on the floor.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 2 kg weight to the towel once every set is free of cramp"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do with a wire still in the toe"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Marble pick-ups"}}
- id: mixed-g-010
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the physio: Dad is home after a pinned hip fracture"
    text: |-
      He struggles to get out of his armchair. What helps?
      Sit-to-stands, because they build the thigh strength he has lost. He shuffles to the front of a firm chair, leans forward and pushes up through the armrests, then sits down slowly. Between 5 and 8 in a row, twice a day. Once he manages 8 without wobbling, he can try with one hand only.

      Is there something he can do sitting down?
      Seated knee extensions. He straightens the knee, holds it for 4 seconds and lowers it, 12 times on each leg, once a day.

      What about his balance?
      Side stepping along the kitchen counter, both hands on the top, for 2 minutes each day. He should only do it with someone standing next to him. You may have seen tai chi in the news; we have no advice to give on that here.

      When should I call a halt?
      With any of these, he must stop if he feels dizzy or cannot take weight on the leg.
  claims:
  - {claim_id: c1, title: "Sit to stand", goal: "Build thigh strength", dosage: {repetitions: 6, frequency: "twice daily"}, progression: "Use just one hand once you can do 8 without wobbling", stop_conditions: ["Dizziness", "Unable to bear weight on the leg"], text: "From the front of a firm chair, lean forward and push up on the armrests. Sit back down slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated knee extension", dosage: {repetitions: "12 per leg", duration: "4-second hold", frequency: "once daily"}, stop_conditions: ["Dizziness", "Unable to bear weight on the leg"], text: "While sitting, straighten your knee, hold, then lower.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side stepping", goal: "Improve balance", dosage: {duration: "2 minutes", frequency: "daily"}, stop_conditions: ["Dizziness", "Unable to bear weight on the leg"], text: "Step sideways along the kitchen counter with both hands on it, only when someone is beside you.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Use just one hand"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Tai chi"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Resistance-band side stepping"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel dizzy, slow down and keep going", "Unable to bear weight on the leg"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
