- id: en-s-013
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Hamstring strain: return to play protocol"
    text: |-
      For grade 1 and 2 strains in club footballers. Re-injury is most likely in the first month back, so both the dates and the criteria must be respected.

      Phase I, days 3-10. Aim: restore pain-free knee bending.
      1. Prone hamstring curls, no weight, 3 x 12, daily
      2. Pool walking, 15 minutes, daily
      Exit criterion: normal stride when walking.

      Phase II, days 11-28. Aim: strength with the muscle lengthened.
      1. Single-leg Romanian deadlift, bodyweight, 3 x 8, every second day
      2. Swiss ball leg curls, 2 x 10, every second day
      Exit criterion: jogging for 10 minutes without pain.

      Phase III, weeks 5-8. Aim: protect against re-injury when sprinting.
      1. Nordic hamstring curls, 2 x 5, twice a week, only when strength is at least 90% of the other leg
      2. Stride-outs, 6 x 60 metres, twice a week

      All phases: warm up for five minutes first. No ballistic stretching. End the session if there is a sharp pain in the back of the thigh.
  claims:
  - {claim_id: c1, title: "Prone hamstring curl", goal: "Bend the knee without pain again", dosage: {sets: 3, repetitions: 12, intensity: "no weight", frequency: "daily"}, progression: "Leave Phase I when your walking stride is normal.", stop_conditions: ["End the session on sharp pain behind the thigh"], text: "Lie face down and bend your knee to bring the heel toward your buttock, then lower it. Use it on days 3-10 after the strain.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Single-leg RDL", goal: "Strengthen the hamstring in a lengthened position", dosage: {sets: 3, repetitions: 8, intensity: "bodyweight", frequency: "every other day"}, progression: "Leave Phase II when you can jog 10 minutes pain-free.", stop_conditions: ["End the session on sharp pain behind the thigh"], text: "Stand on one leg and hinge forward at the hip with a flat back as the other leg lifts behind you, then come upright. It belongs to days 11-28.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Nordic curls", goal: "Guard against re-injury in sprinting", dosage: {sets: 2, repetitions: 5, frequency: "twice a week"}, stop_conditions: ["End the session on sharp pain behind the thigh"], text: "Kneel with your ankles held down and lower your straight body forward slowly, catching yourself with your hands. Start in weeks 5-8, when strength is at least 90% of the other leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie face down and keep your knee straight to lift the whole leg from the hip, then lower it. Use it on days 3-10 after the strain."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Stand on one leg and squat to the floor with a flat back as the other leg reaches out in front of you, then come upright. It belongs to days 11-28."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand on one leg and hinge forward at the hip with a flat back as the other leg lifts behind you, then come upright. It belongs to days 3-10."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Kneel with your ankles held down and lower your straight body backward slowly, toward your heels. Start in weeks 5-8, when strength is at least 90% of the other leg."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Kneel with your ankles held down and lower your straight body forward slowly, catching yourself with your hands. Start in weeks 5-8."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Leave Phase I on day 10 even if you still limp."}}
    wordings:
    - [c1, technique, "On your stomach, fold the lower leg up and let it down slowly.", "On your stomach, fold the lower leg up against a heavy ankle cuff.", contradicted, "Prone hamstring curls"]
    - [c2, technique, "Balancing on one foot, tip your trunk forward from the hips and rise again.", "Balancing on one foot, round your back and bounce down to touch your toes.", contradicted, "Single-leg Romanian deadlift"]
    - [c3, technique, "From tall kneeling with the feet anchored, resist the fall forward for as long as you can.", "From lying with the heels on a ball, roll it toward you as far as you can.", unsupported, "Nordic hamstring curls"]
    - [c3, technique, "This is kept for the third phase, five to eight weeks in.", "This is used in the second phase, two to four weeks in.", contradicted, "Phase III, weeks 5-8"]
    - [c1, technique, "Lying on your front, bring your foot toward your bottom by bending the knee.", "Lying on your front, bring your chest off the floor by arching the back.", unsupported, "Prone hamstring curls"]
    - [c2, progression, "A painless ten-minute jog takes you into the last phase.", "A painless ten-minute walk takes you into the last phase.", unsupported, "jogging for 10 minutes without pain"]
    - [c2, intensity, "your own weight only", "a 20 kg barbell", unsupported, "bodyweight"]
    - [c3, goal, "Cut the chance of another strain at speed", "Cut the chance of groin hernia", unsupported, "protect against re-injury when sprinting"]
    - [c1, goal, "Flex the knee comfortably again", "Make the bruise fade sooner", unsupported, "restore pain-free knee bending"]
    - [c3, stop_condition, "Finish for the day if you get a stabbing pain in the hamstring", "Shake it off and go again if you get a stabbing pain in the hamstring", contradicted, "sharp pain in the back of the thigh"]
- id: en-s-014
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Frozen shoulder talk: the plan in outline"
    text: |-
      okay so I won't demonstrate today I'll just run through what you do and when because the timing matters with a frozen shoulder
      for the first four weeks after your injection we only want to get the arm turning out again so that's external rotation with a stick ten repetitions three times a day and some shoulder shrugs fifteen of those
      when you can sleep through the night you move up to the second stage
      that's weeks five to eight and now it's about reaching overhead so finger walks up the wall five repetitions twice a day and the cross-body stretch three holds of thirty seconds once a day
      when you can reach a shelf at head height you move up again
      then weeks nine to twelve is for getting your hand behind your back for dressing and that's the towel stretch behind the back four holds of fifteen seconds once a day but only if you can already touch your back pocket
      all the way through don't let anybody push the arm for you and stop if the pain goes above five out of ten
      right any questions before the tea arrives
  claims:
  - {claim_id: c1, title: "Stick-assisted external rotation", goal: "Get the arm turning outward again", dosage: {repetitions: 10, frequency: "three times a day"}, progression: "Go to stage two when you sleep through the night.", stop_conditions: ["Stop if pain exceeds 5/10"], text: "Hold a stick in both hands with elbows bent at your sides and use the good arm to ease the stiff forearm outward. Do this for the first four weeks after the injection.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall finger walk", goal: "Improve overhead reach", dosage: {repetitions: 5, frequency: "twice a day"}, progression: "Move up when you can reach a head-height shelf.", stop_conditions: ["Stop if pain exceeds 5/10"], text: "Face a wall and creep your fingers up it as far as is comfortable, then come back down. Start in weeks five to eight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Behind-the-back towel stretch", goal: "Reach behind your back to dress", dosage: {repetitions: 4, duration: "hold 15 seconds", frequency: "once a day"}, stop_conditions: ["Stop if pain exceeds 5/10"], text: "Hold a towel behind you with the good hand on top and pull gently so the stiff hand slides up your back. Use it in weeks 9-12, if you can already touch your back pocket.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Hold a stick in both hands with elbows straight and use the good arm to lift the stiff arm over your head. Do this for the first four weeks after the injection."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Face a wall and creep your fingers up it, then have a partner push the arm higher. Start in weeks five to eight."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Hold a towel behind you with the good hand on top and yank sharply so the stiff hand shoots up your back. Use it in weeks 9-12, if you can already touch your back pocket."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hold a towel behind you with the good hand on top and pull gently so the stiff hand slides up your back. Use it in weeks 1-4, if you can already touch your back pocket."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Hold a towel behind you with the good hand on top and pull gently so the stiff hand slides up your back. Use it in weeks 9-12."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 30 seconds"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if the pain goes above five out of ten"}
    wordings:
    - [c1, technique, "Keeping the elbow by your waist, guide the hand away from your body with a cane.", "Keeping the elbow by your waist, guide the hand in across your stomach with a cane.", unsupported, "external rotation with a stick"]
    - [c2, technique, "Climb the wall with your fingertips so the arm rises little by little.", "Press the wall with your fist so the arm tenses without moving.", unsupported, "finger walks up the wall"]
    - [c3, technique, "With a towel hanging down your spine, let the upper hand draw the lower one upward.", "With a towel looped round your foot, let both hands draw the toes toward you.", unsupported, "towel stretch behind the back"]
    - [c2, technique, "It is added in the second month after the injection.", "It is added in the first days after the injection.", contradicted, "weeks five to eight"]
    - [c2, technique, "Inch your hand up the wall and then inch it down.", "Inch your hand up the wall with a weight strapped to the wrist.", unsupported, "finger walks up the wall"]
    - [c1, progression, "Unbroken nights mean you are ready for the second stage.", "A full swim stroke means you are ready for the second stage.", unsupported, "when you can sleep through the night"]
    - [c2, frequency, "two times daily", "three times daily", unsupported, "five repetitions twice a day"]
    - [c2, goal, "Lift the arm above your head more easily", "Stop the shoulder from dislocating", unsupported, "reaching overhead"]
    - [c3, goal, "Make getting dressed easier", "Make your grip stronger", unsupported, "hand behind your back for dressing"]
    - [c1, stop_condition, "Stop once it hurts more than 5 on a 10-point scale", "Keep going until it hurts 9 on a 10-point scale", contradicted, "stop if the pain goes above five out of ten"]
- id: en-s-015
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Pulmonary rehabilitation: home circuit"
    text: |-
      People with COPD often avoid activity because it makes them breathless, and then the muscles weaken and the breathlessness gets worse. This circuit is meant to break that cycle.

      | Part of course | Exercise | Dose | Reason |
      |---|---|---|---|
      | Whole course | Pursed-lip breathing | 5 minutes, 4 times a day | Control breathlessness |
      | Whole course | Huffing | 3 huffs, twice a day | Clear phlegm |
      | Weeks 1-3 | Marching on the spot | 2 minutes, once a day | Stamina |
      | Weeks 4-8 | Biceps curls | 2 sets of 10, 1 kg, 3 days a week | Arm strength for carrying shopping |
      | Weeks 4-8 | Stair climbing | 1 flight, 3 days a week | Leg strength |

      Marching: add 30 seconds when your breathlessness afterwards is below 3 out of 10.
      Start the weights only after the nurse has checked your blood pressure.

      Keep your reliever inhaler beside you. Stop any exercise if you get chest tightness or palpitations. Do not do the circuit when you have a fever.
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Manage breathlessness", dosage: {duration: "5 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop for chest tightness or palpitations"], contraindications: ["Fever"], text: "Breathe in through your nose and out slowly through puckered lips. Keep it up for the whole course.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Marching in place", goal: "Build stamina", dosage: {duration: "2 minutes", frequency: "once a day"}, progression: "Add 30 seconds when you are less than 3/10 breathless afterwards.", stop_conditions: ["Stop for chest tightness or palpitations"], contraindications: ["Fever"], text: "Stand and lift one knee and then the other in a steady rhythm, with your reliever inhaler nearby. This is for weeks 1-3.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Biceps curls", goal: "Strengthen the arms for carrying shopping", dosage: {sets: 2, repetitions: 10, intensity: "1 kg", frequency: "3 days a week"}, stop_conditions: ["Stop for chest tightness or palpitations"], contraindications: ["Fever"], text: "With elbows at your sides, bend them to bring the weights to your shoulders and lower slowly. Begin in weeks 4-8, after the nurse has checked your blood pressure.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Breathe in through your nose and out sharply through a wide-open mouth. Keep it up for the whole course."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Stand and drive one knee and then the other up at a flat-out sprint, with your reliever inhaler nearby. This is for weeks 1-3."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "With elbows straight, raise the weights out sideways to shoulder height and lower slowly. Begin in weeks 4-8, after the nurse has checked your blood pressure."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With elbows at your sides, bend them to bring the weights to your shoulders and lower slowly. Begin in week 1, after the nurse has checked your blood pressure."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "With elbows at your sides, bend them to bring the weights to your shoulders and lower slowly. Begin in weeks 4-8."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You can still do this with a fever"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 3 minutes when you are less than 3/10 breathless afterwards."}}
    wordings:
    - [c1, technique, "Inhale gently, then let the air out as though blowing on hot soup.", "Inhale fully, then hold the air in for as long as you possibly can.", unsupported, "Pursed-lip breathing"]
    - [c2, technique, "Walk without going anywhere, raising the knees in turn.", "Jump without going anywhere, spreading the arms and legs.", unsupported, "Marching on the spot"]
    - [c3, technique, "Palms forward, lift the weights by bending at the elbow, then straighten.", "Palms forward, heave the weights up by swinging your back, then drop them.", unsupported, "Biceps curls"]
    - [c1, technique, "Practise it from the first week to the last.", "Practise it only from the fourth week on.", contradicted, "Whole course"]
    - [c1, technique, "Make your out-breath long and slow, with the lips nearly closed.", "Make your breaths quick and shallow, with the lips nearly closed.", unsupported, "Pursed-lip breathing"]
    - [c2, progression, "March half a minute longer once your breathlessness afterwards scores under 3.", "March half a minute longer once your breathlessness afterwards scores under 8.", unsupported, "add 30 seconds when your breathlessness afterwards is below 3 out of 10"]
    - [c3, intensity, "one-kilogram weights", "four-kilogram weights", unsupported, "1 kg"]
    - [c1, goal, "Feel less short of breath", "Repair damaged lung tissue", unsupported, "Control breathlessness"]
    - [c3, goal, "Make grocery bags easier to carry", "Make phlegm easier to clear", unsupported, "Arm strength for carrying shopping"]
    - [c3, contraindication, "Skip it when you are running a temperature", "Skip it when you have varicose veins", unsupported, "Do not do the circuit when you have a fever"]
