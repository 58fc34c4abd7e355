- id: held-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after heart bypass surgery"
    text: |-
      Your breastbone has been wired together and takes about three months to knit. It is normal to feel tired and to have good and bad days.
      Corridor walking
      Walking rebuilds your stamina. Walk on level ground for 5 to 10 minutes, twice a day, at a pace where you can still chat. Once you manage 10 minutes without breathlessness, add 1 minute each day.
      Shoulder shrugs
      These ease stiffness around the neck. Sit tall with your arms by your sides, lift both shoulders towards your ears and let them drop slowly. Repeat 8 times, 3 times a day.
      Seated trunk turns
      Fold your arms across your chest and turn slowly to look behind you, keeping your hips facing forward. 5 times to each side, once a day.
      Please do not do wall push-ups until your surgeon has seen you.
      Stop any exercise if you have chest pain, palpitations or clicking in the breastbone.
  - evidence_id: E2
    text: |-
      Looking after your leg wound
      The leg the vein was taken from may swell for several weeks. Rest it on a stool when you are sitting and wear the stocking you were given during the day. Shower rather than bathe, and pat the scar dry with a clean towel. Do not put creams or talc on it until the scabs have gone.
  claims:
  - {claim_id: c1, title: "Corridor walking", goal: "Rebuild stamina", dosage: {duration: "8 minutes", frequency: "twice daily", intensity: "A pace at which you can still chat"}, progression: "When you can do 10 minutes without breathlessness, add 1 minute a day.", stop_conditions: ["Chest pain", "Palpitations", "Breastbone clicking"], text: "Keep to flat ground.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Shoulder shrugs", goal: "Ease neck stiffness", dosage: {repetitions: 8, frequency: "3 times daily"}, stop_conditions: ["Chest pain", "Palpitations", "Breastbone clicking"], text: "Sitting upright, raise both shoulders towards the ears, then lower them slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated trunk turns", dosage: {repetitions: "5 per side", frequency: "daily"}, stop_conditions: ["Stop if you get chest pain, palpitations or a clicking breastbone."], text: "With arms folded over your chest, rotate slowly to look behind you while the hips stay facing the front.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 1 minute a day."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wall push-ups"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 per side"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Chest pain", "Palpitations"]}, quote: "clicking in the breastbone"}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: held-002
  lang: en
  tags: [table]
  evidence:
  - evidence_id: dial-4
    text: |-
      Patients on maintenance haemodialysis lose muscle quickly, and the hours in the chair are a convenient time to train. The unit recommends the following during the first half of the treatment.

      | Exercise | Method | Amount | Purpose |
      |---|---|---|---|
      | Pedal cycling | Reclined, feet strapped into the pedals | 15-25 min, 3 times a week; RPE must not exceed 13 | aerobic fitness |
      | Seated knee extension | Straighten one knee, toes pulled up, lower slowly | 2 sets of 10-12, rest 60 s between sets | thigh strength |
      | Ball squeeze | Soft ball, non-fistula hand only | 30 squeezes in total, split into 3 sets of 10 | grip strength |

      Knee extension may be progressed with a 0.5 kg ankle cuff when 12 repetitions feel easy.
  - evidence_id: dial-5
    title: "Intradialytic exercise: safety"
    text: |-
      The nurse will check your observations before you begin and will make sure that the lines are taped securely. Patients with a fever or unstable angina must not exercise. Stop exercising if you develop cramp or feel dizzy. The equipment is wiped down between patients and kept in the store beside bay 2.
  claims:
  - {claim_id: c1, title: "Pedal cycling", goal: "Improve aerobic fitness", dosage: {duration: "20 min", frequency: "3 times per week", intensity: "RPE no higher than 13"}, contraindications: ["Fever", "Unstable angina"], stop_conditions: ["Cramp", "Dizziness"], text: "In the first half of dialysis, pedal in a reclined position with your feet strapped in.", evidence_ids: [dial-4, dial-5]}
  - {claim_id: c2, title: "Seated knee extension", goal: "Strengthen the thighs", dosage: {sets: 2, repetitions: 10, rest: "1 minute"}, progression: "Add a 0.5 kg ankle cuff once 12 reps feel easy.", contraindications: ["Fever", "Unstable angina"], stop_conditions: ["Cramp", "Dizziness"], text: "In the first half of dialysis, straighten one knee with the toes drawn up, then lower it slowly.", evidence_ids: [dial-4, dial-5]}
  - {claim_id: c3, title: "Ball squeeze", goal: "Grip strength", dosage: {sets: 3, repetitions: 10}, contraindications: ["Fever", "Unstable angina"], stop_conditions: ["Cramp", "Dizziness"], text: "In the first half of dialysis, squeeze a soft ball using only the hand without the fistula.", evidence_ids: [dial-4, dial-5]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "RPE 15-16"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 2 kg ankle cuff once 12 reps feel easy."}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You may still cycle with a fever", "Unstable angina"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In the first half of dialysis, squeeze a soft ball using the hand on the fistula side."}}
- id: held-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: vid-12
    title: "Pulmonary rehab at home, session 2"
    text: |-
      okay welcome back everyone so if you have COPD you'll know the legs often give out before anything else so first one today is sit to stand this is for leg strength shuffle to the front of your chair cross your arms and breathe out as you come up we'll do two sets of six to eight and if that's too hard just push up from the armrests lovely next is pursed lip breathing which helps control breathlessness in through the nose and then out slowly through the lips like you're cooling soup do that for three to five minutes four times a day and the last one is heel raises hold the kitchen counter go up on both feet and come down slowly twelve of those is what we want and with all of these if you get chest tightness or you feel faint I want you to stop straight away all right grab a drink and I'll see you in
  claims:
  - {claim_id: c1, title: "Sit to stand", goal: "Build leg strength", dosage: {sets: 2, repetitions: "6-8"}, regression: "Push up from the armrests if it is too hard.", stop_conditions: ["Chest tightness", "Feeling faint"], text: "From the front of the chair, with arms crossed, exhale as you rise.", evidence_ids: [vid-12]}
  - {claim_id: c2, title: "Pursed-lip breathing", goal: "Control breathlessness", dosage: {duration: "4 minutes", frequency: "4 times a day"}, stop_conditions: ["Chest tightness", "Feeling faint"], text: "Inhale through your nose and exhale slowly through your lips, as if cooling soup.", evidence_ids: [vid-12]}
  - {claim_id: c3, title: "Heel raises", dosage: {repetitions: 12}, stop_conditions: ["Stop at once if your chest feels tight or you feel faint."], text: "Holding the counter, rise on both feet and lower slowly.", evidence_ids: [vid-12]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel raises"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Clear mucus from the airways"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down and carry on if your chest feels tight or you feel faint."]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "12-15"}}}
- id: held-004
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: P1
    title: "Transtibial amputation: pre-prosthetic inpatient pathway"
    text: |-
      POD 1-4 (bed level)
      - Quad sets: supine, press back of knee into mattress. 5 s hold x 10, TID. Aim: maintain knee ext.
      - No pillow under residual limb. Rigid dressing on for all transfers.
      POD 5-14
      - Quad sets: 10 s hold x 15, TID.
      - Prone lying: hips flat, head turned to sound side, 15-20 min BID. Aim: prevent hip flexion contracture. C/I: orthopnoea, recent abdominal surgery.
      - Side-lying hip abduction: lie on sound side, lift residual limb, pelvis stacked. 2 x 10, daily.
      All ex: stop if wound bleeding or sudden increase in stump pain.
      Hopping w/ frame was in the 2014 pathway; not covered here. Refer to limb centre by POD 10.
  claims:
  - {claim_id: c1, title: "Quad sets", goal: "Maintain knee extension", dosage: {repetitions: 10, duration: "5-second hold", frequency: "3 times a day"}, stop_conditions: ["Wound bleeding", "Sudden increase in stump pain"], text: "On post-op days 1-4, lie on your back and push the back of the knee into the mattress.", evidence_ids: [P1]}
  - {claim_id: c2, title: "Prone lying", goal: "Prevent hip flexion contracture", dosage: {duration: "15 minutes", frequency: "twice a day"}, contraindications: ["Orthopnoea", "Recent abdominal surgery"], stop_conditions: ["Wound bleeding", "Sudden increase in stump pain"], text: "On post-op days 5-14, lie on your front with hips flat and your head turned towards the sound side.", evidence_ids: [P1]}
  - {claim_id: c3, title: "Side-lying hip abduction", dosage: {sets: 2, repetitions: 10, frequency: "once a day"}, stop_conditions: ["Wound bleeding", "Sudden increase in stump pain"], text: "On post-op days 5-14, lie on the sound side and raise the residual limb, keeping the pelvis stacked.", evidence_ids: [P1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10-second hold"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip adduction"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Loop a resistance band around the thighs when it becomes easy."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Orthopnoea"]}, quote: "recent abdominal surgery"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
- id: held-005
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: Q1
    text: |-
      Q: I have type 2 diabetes. What exercise should I start with?
      A: The stationary bike is a good choice because it helps to lower blood glucose. Set the saddle so that the knee stays slightly bent at the bottom. Adults without neuropathy should ride for 30-40 minutes, 5 days a week. People with peripheral neuropathy should ride for 10-15 minutes, 3 days a week. Do not cycle if you have an open foot ulcer.

      Q: And for my muscles?
      A: Try the seated band row. Loop the band around a door handle and draw your elbows back, without holding your breath. Do 2 sets of 12, but never more than 3 sessions a week.

      Q: My ankles are stiff. Does anything help?
      A: Ankle circles keep the joint mobile. Sit down, lift one foot and draw slow circles, 10 in each direction, every day.
  - evidence_id: Q2
    text: |-
      Q: How will I know if my sugar is dropping while I am active?
      A: Hypos are more likely in people on insulin or gliclazide, and the signs vary from one person to another. Whichever exercise you are doing, stop if you feel shaky or confused. Your diabetes nurse can tell you more at your annual review.
  claims:
  - {claim_id: c1, title: "Stationary bike", goal: "Lower blood glucose", dosage: {duration: "10-15 minutes", frequency: "3 days a week"}, contraindications: ["Open foot ulcer"], stop_conditions: ["Shakiness", "Confusion"], text: "For people with peripheral neuropathy. Adjust the saddle so your knee is a little bent at the bottom of the stroke.", evidence_ids: [Q1, Q2]}
  - {claim_id: c2, title: "Seated band row", dosage: {sets: 2, repetitions: 12, frequency: "at most 3 times a week"}, stop_conditions: ["Shakiness", "Confusion"], text: "Anchor the band on a door handle and pull your elbows back. Do not hold your breath.", evidence_ids: [Q1, Q2]}
  - {claim_id: c3, title: "Ankle circles", goal: "Keep the ankle mobile", dosage: {repetitions: "10 each direction", frequency: "daily"}, stop_conditions: ["Shakiness", "Confusion"], text: "While seated, raise one foot and circle it slowly.", evidence_ids: [Q1, Q2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30-40 minutes"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [Q2]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Cycling is fine with an open foot ulcer"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce cholesterol"}}
