- id: mixed-h-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after heart bypass surgery"
    text: |-
      Your breastbone has been joined with wires and takes about three months to knit. It is normal to feel tired and a little stiff across the upper back.

      Shoulder shrugs
      Sit tall with your arms hanging by your sides. Lift both shoulders towards your ears and let them down slowly. This eases stiffness around the neck. Repeat 8 to 10 times, twice a day.

      Seated trunk turns
      Fold your arms loosely over your chest. Keeping your hips facing forward, turn to look behind you. 5 times each way, once a day.

      Corridor walking
      Walk on the level for 5 minutes, 3 times a day, to rebuild your stamina. When you can do this and still chat comfortably, add 1 minute to each walk. Do not walk for more than 15 minutes at a time before your clinic review.

      Press-ups and chest expanders must not be used while the bone is healing.
  - evidence_id: E2
    text: |-
      When to stop
      Whichever exercise you are doing, stop if you notice clicking in the breastbone, palpitations or dizziness. The ward telephone number is printed on the front of your discharge letter. Your tablets will be supplied for two weeks, after which your own surgery takes over the prescription.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", goal: "Ease neck stiffness", dosage: {repetitions: 10, frequency: "2 times daily"}, stop_conditions: ["Breastbone clicking", "Palpitations", "Dizziness"], text: "Sitting upright with arms at your sides, raise both shoulders toward your ears, then lower slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated trunk rotation", dosage: {repetitions: "5 per side", frequency: "once daily"}, stop_conditions: ["Breastbone clicking", "Palpitations", "Dizziness"], text: "Cross your arms loosely on your chest and turn to look behind you while your hips stay forward.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Corridor walking", goal: "Rebuild stamina", dosage: {duration: "5 minutes", frequency: "3 times daily"}, progression: "Add 1 minute per walk once you can chat comfortably throughout, staying within 15 minutes a walk until your clinic review.", stop_conditions: ["Stop if the breastbone clicks, or if you have palpitations or feel dizzy."], text: "Walk on level ground.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Palpitations", "Dizziness"]}, quote: "clicking in the breastbone"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 1 minute per walk, staying within 15 minutes a walk until your clinic review."}}
- id: mixed-h-002
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Renal unit: exercising during haemodialysis"
    text: |-
      People on dialysis lose leg muscle quickly, and the hours in the chair are a good chance to work on it. A nurse will set up the equipment for you.

      | Exercise | How | Amount | Purpose |
      |---|---|---|---|
      | Pedal cycling | Chair semi-reclined, feet strapped to the pedals | 15-20 min at RPE 11-13 | Aerobic fitness |
      | Knee straightening | Straighten one knee, toes pulled up, lower slowly | 2 sets of 12, rest 60 s between sets | Thigh strength |
      | Pillow squeeze | Pillow between bent knees, press knees together | 8 reps, 5 s hold | Inner thigh strength |

      All three are done 3 times a week, during the first two hours of dialysis. Keep the fistula arm still throughout.
      Do not exercise if you have a fever. Stop if you get cramp or feel light-headed.
  - evidence_id: E2
    text: |-
      Fluid and salt between sessions. Most of the weight gained between treatments is water. Salty food makes you thirsty, so cooking with herbs in place of stock cubes makes the allowance easier to keep. Remember that soup, jelly and ice cubes all count. The dietitian visits the unit on Tuesdays.
  claims:
  - {claim_id: c1, title: "Pedal cycling", goal: "Improve aerobic fitness", dosage: {duration: "15 minutes", intensity: "RPE 11-13", frequency: "3 times per week"}, contraindications: ["Fever"], stop_conditions: ["Cramp", "Light-headedness"], text: "Pedal semi-reclined with your feet strapped in, within the first two hours of dialysis. Keep your fistula arm still.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Knee straightening", goal: "Strengthen the thighs", dosage: {sets: 2, repetitions: 12, rest: "1 minute", frequency: "3 times per week"}, contraindications: ["Fever"], stop_conditions: ["Cramp", "Light-headedness"], text: "In the first two hours of dialysis, extend one knee with the toes drawn up and lower it slowly. Keep your fistula arm still.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pillow squeeze", dosage: {repetitions: 8, duration: "5 seconds", frequency: "3 times per week"}, contraindications: ["Fever"], stop_conditions: ["Cramp", "Light-headedness"], text: "In the first two hours of dialysis, squeeze a pillow between your bent knees. Keep your fistula arm still.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You can still cycle when you have a fever"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower blood phosphate levels"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Swap the pillow for a firm ball after two weeks."}}
- id: mixed-h-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so welcome back to the lung class if you've got COPD you'll know that feeling of air being trapped and the first one pursed lip breathing is there to help you control breathlessness you breathe in through your nose and then out slowly through your lips like you're cooling soup don't force the air out do that for three to five minutes four times a day okay next is sit to stand shuffle to the front of the chair arms crossed and breathe out as you stand up I want two sets of eight and if that's too hard just push up with your hands on the armrests
  - evidence_id: E2
    text: |-
      and last one today is bicep curls grab a tin of beans in each hand elbows tucked into your ribs and bring the tins up to your shoulders ten to twelve of those three days a week and once twelve feels easy you can move up to one kilo weights now somebody asked me about rowing machines last week I don't know much about them honestly and before you go with the curls please stop if you get chest tightness or you start wheezing all right see you Thursday
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Control breathlessness", dosage: {duration: "3-5 minutes", frequency: "4 times a day"}, text: "Inhale through the nose, then exhale slowly through pursed lips without forcing.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Sit-to-stand", dosage: {sets: 2, repetitions: 8}, regression: "Push up from the armrests if it is too difficult.", text: "Move to the front of the seat, cross your arms and exhale as you rise.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Biceps curls", dosage: {repetitions: "10-12", frequency: "3 days per week"}, progression: "When 12 repetitions feel easy, change to 1 kg weights.", stop_conditions: ["Chest tightness", "Wheezing"], text: "Hold a tin in each hand and lift to your shoulders, keeping the elbows against your ribs.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Inhale through the nose, then force the air out through pursed lips."}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg sit-to-stand"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "When 12 repetitions feel easy, change to 3 kg weights."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Chest tightness", "If you start wheezing, slow down and finish the set"]}}
- id: mixed-h-004
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Transtibial amputation: inpatient PT pathway"
    text: |-
      PHASE 1 (POD 1-7)
      Priorities: oedema control, pain mgmt, safe bed mobility. Pt to be issued w/ stump board for wheelchair.
      - Quad sets: supine, press back of knee into bed. 5 s hold x 10 reps, TID. Aim: maintain knee extension.
      - Glute sets: squeeze buttocks, 3 s hold x 15, BID.
      - NO pillow under knee.
      PHASE 2 (wk 2-6)
      - Prone lying: hips flat on bed, head turned to sound side. Adults <70 y: 20 min BID. Adults 70+ y: 10 min BID. Aim: prevent hip flexion contracture. C/I: orthopnoea.
      - Side-lying hip abd: lie on sound side, lift residual limb, pelvis stacked. 3 x 10 daily.
      ALL PHASES: discontinue exercise if wound bleeding or wound edges separate.
      Prosthetics referral at MDT once sutures out.
  claims:
  - {claim_id: c1, title: "Quad sets", goal: "Maintain knee extension", dosage: {repetitions: 10, duration: "5 seconds", frequency: "3 times daily"}, stop_conditions: ["Wound bleeding", "Wound edges separating"], text: "On days 1-7 after surgery, lie on your back and push the back of the knee into the bed. Do not put a pillow under the knee.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone lying", goal: "Prevent hip flexion contracture", dosage: {duration: "10 minutes", frequency: "twice daily"}, contraindications: ["Orthopnoea"], stop_conditions: ["Wound bleeding", "Wound edges separating"], text: "For adults aged 70 or over, in weeks 2-6. Lie face down with hips flat and your head turned toward the sound side.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-lying hip abduction", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, stop_conditions: ["Wound bleeding", "Wound edges separating"], text: "In weeks 2-6, lie on your sound side and raise the residual limb with the pelvis stacked.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip adduction"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "C/I: orthopnoea"}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
- id: mixed-h-005
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Type 2 diabetes and activity: your questions"
    text: |-
      Q: Is there a best time to walk?
      A: After eating. A brisk walk after meals helps to lower the rise in blood sugar. Aim for 30 minutes a day in total, taken as three 10-minute walks. Wear closed, well-fitting shoes. Don't go walking if you have an open foot ulcer, and stop if you become shaky or break into a cold sweat.

      Q: My neighbour does Nordic walking. Do I need to buy poles?
      A: No, you need no special kit, and we have not looked at that activity here.
  - evidence_id: E2
    text: |-
      Q: What about strength work? I have never set foot in a gym.
      A: Two moves at home will do. For the seated band row, loop a band round your feet and draw your elbows back past your waist, 2 sets of 10 to 15, twice a week. Leave band rows out if you have proliferative retinopathy. For heel raises, hold the kitchen worktop and rise onto the balls of both feet, 12 times, three days a week. When you feel steady with both hands on the worktop, try holding with just one.
  claims:
  - {claim_id: c1, title: "Brisk walk after meals", goal: "Reduce the post-meal rise in blood sugar", dosage: {duration: "10 minutes per walk", frequency: "3 times a day"}, contraindications: ["Open foot ulcer"], stop_conditions: ["Stop if you feel shaky or have a cold sweat."], text: "Walk briskly after eating, in closed shoes that fit well.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated band row", dosage: {sets: 2, repetitions: 12, frequency: "2 times a week"}, contraindications: ["Proliferative retinopathy"], text: "With the band around your feet, pull your elbows back beyond your waist.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Heel raises", dosage: {repetitions: 12, frequency: "3 days a week"}, progression: "Once steady with two hands, hold on with one.", text: "Holding the worktop, come up onto the balls of both feet.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "30 minutes per walk"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Nordic walking"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable for people with proliferative retinopathy"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted heel raises"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Relieve nerve pain in the hands"}}
