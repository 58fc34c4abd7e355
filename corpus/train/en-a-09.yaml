- id: en-a-041
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: ax-3
    title: "Living with axial spondyloarthritis"
    text: |-
      stiffness is at its worst on waking and improves with move-
      ment, unlike ordinary back strain.

      • Cat and camel  On hands and knees, round the spine
        upward and then let it sag, elbows straight. (x10)
        Eases morning stiffness.
      • Knee rolls  On your back, knees bent and together, lower
        them to one side keeping both shoulders down. (x6 each
        way, 5 s pause)  Maintains rotation.
      • Towel-resisted breathing  Wrap a towel round the lower
        ribs and breathe in deeply against it. (x5; no more than
        8 at a time, or you may feel faint)

      Do all three each morning. Those with a hip replacement
      should omit knee rolls. A fused spine breaks easily: if you
      have sudden severe spinal pain, stop and seek emergency
      care.                                              [12]
  claims:
  - {claim_id: c1, title: "Cat-camel", goal: "Ease morning stiffness", dosage: {repetitions: 10, frequency: "every morning"}, stop_conditions: ["Stop and seek emergency care for sudden severe spinal pain"], text: "On all fours with straight arms, arch your back up and then let it dip.", evidence_ids: [ax-3]}
  - {claim_id: c2, title: "Knee rolls", goal: "Maintain rotation", dosage: {repetitions: "6 each way", duration: "5 seconds", frequency: "every morning"}, contraindications: ["Hip replacement"], stop_conditions: ["Stop and seek emergency care for sudden severe spinal pain"], text: "Lie on your back and let both bent knees fall to the side while the shoulders stay flat.", evidence_ids: [ax-3]}
  - {claim_id: c3, title: "Towel-resisted breathing", dosage: {repetitions: 5, frequency: "every morning"}, stop_conditions: ["Stop and seek emergency care for sudden severe spinal pain"], text: "Inhale deeply into a towel wrapped around your lower ribs.", evidence_ids: [ax-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each way"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse spinal fusion"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Knee rolls with feet off the floor"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Bird dog"}}
    wordings:
    - [c1, technique, "Don't bend your arms as the back moves.", "Bend your arms as the back moves.", contradicted, "let it sag, elbows straight"]
    - [c2, technique, "Neither shoulder lifts.", "The far shoulder lifts.", contradicted, "keeping both shoulders down"]
    - [c2, technique, "The knees travel as a pair, touching.", "The knees travel in opposite directions, apart.", contradicted, "knees bent and together"]
    - [c3, technique, "Place the towel around the bottom of your rib cage.", "Place the towel around the top of your hips.", unsupported, "Wrap a towel round the lower"]
    - [c3, technique, "Take a big breath in against the towel.", "Take a big breath in against the towel and hold it as long as you can.", partial, "breathe in deeply against it"]
    - [c1, action, "Cat-cow", "Cobra", unsupported, "Cat and camel"]
    - [c2, action, "Lying lower trunk rotation", "Lying knee hugs", unsupported, "Knee rolls  On your back"]
    - [c1, goal, "Loosen up after waking", "Fall asleep sooner", unsupported, "Eases morning stiffness"]
    - [c2, goal, "Keep your ability to twist", "Keep your ability to twist and lower inflammation markers", partial, "5 s pause)  Maintains rotation"]
    - [c3, stop_condition, "Abrupt, intense pain in the spine: stop and get emergency help", "Abrupt, intense pain in the spine: stop, then try again in an hour", contradicted, "have sudden severe spinal pain"]
    - [c2, contraindication, "An artificial hip", "An artificial shoulder", unsupported, "Those with a hip replacement"]
    - [c1, frequency, "once daily, in the morning", "once weekly, in the morning", unsupported, "Do all three each morning"]
- id: en-a-042
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: inst/wall-iso
    title: "Isometric external rotation at a wall"
    text: |-
      For the first three weeks after a shoulder dislocation has been put back. Stand side-on, elbow bent and tucked in, and push the back of the wrist into the wall at around 30% effort. Ten pushes of 5 seconds, twice daily, reactivate the rotator cuff. Stop if the shoulder feels as though it is slipping out.
  - evidence_id: inst/ball
    title: "Ball circles on the wall"
    text: |-
      From week four. With a straight arm at shoulder height, press a football against the wall and trace coin-sized circles. 3 bouts of 30 seconds. Develops dynamic stability. Close the eyes when the circles are smooth. Stop if the shoulder feels as though it is slipping out.
  - evidence_id: inst/taps
    title: "Shoulder taps on all fours"
    text: |-
      From week six. Kneel with hands beneath shoulders and touch each hand to the opposite shoulder without the hips swaying. 2 sets of 16 taps with 45 seconds between. Not for posterior dislocations, since weight through the arm pushes the ball backward.
  - evidence_id: inst/bg
    title: "About recurrence"
    text: |-
      The younger a person is at the first dislocation, the more likely it is to happen again, particularly in collision sports. Surgeons may offer a stabilising operation to young rugby players after a single episode. An MRI arthrogram shows whether the labrum has been torn.
  claims:
  - {claim_id: c1, title: "Wall isometric external rotation", goal: "Reactivate the rotator cuff", dosage: {repetitions: 10, duration: "5 seconds", intensity: "About 30% effort", frequency: "twice daily"}, stop_conditions: ["Shoulder feels like it is slipping out"], text: "In weeks 1-3 after the shoulder is relocated, stand sideways and press the back of your wrist into the wall, elbow tucked.", evidence_ids: [inst/wall-iso]}
  - {claim_id: c2, title: "Wall ball circles", goal: "Develop dynamic stability", dosage: {sets: 3, duration: "30 seconds"}, progression: "Eyes closed once the circles are smooth", stop_conditions: ["Shoulder feels like it is slipping out"], text: "From week 4, pin a ball to the wall at shoulder level with a straight arm and draw tiny circles.", evidence_ids: [inst/ball]}
  - {claim_id: c3, title: "Quadruped shoulder taps", dosage: {sets: 2, repetitions: 16, rest: "45 seconds"}, contraindications: ["Posterior dislocation"], text: "From week 6, on hands and knees, tap the opposite shoulder while keeping the hips still.", evidence_ids: [inst/taps]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [inst/bg]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "From week 6 after a posterior dislocation, on hands and knees, tap the opposite shoulder while keeping the hips still."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if the shoulder feels as though it is slipping out"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 4, pin a ball to the wall high overhead with a straight arm and draw tiny circles."}}
    wordings:
    - [c1, technique, "The outer side of your wrist meets the wall.", "The palm side of your wrist meets the wall.", contradicted, "the back of the wrist into the wall"]
    - [c1, technique, "Keep the flexed elbow close to you.", "Keep the flexed elbow lifted away from you.", contradicted, "elbow bent and tucked in"]
    - [c2, technique, "Make circles no bigger than a coin.", "Make circles as big as a dinner plate.", contradicted, "trace coin-sized circles"]
    - [c3, technique, "Don't rock the pelvis from side to side.", "Rock the pelvis from side to side.", contradicted, "without the hips swaying"]
    - [c3, technique, "Right hand to left shoulder, left hand to right.", "Right hand to left knee, left hand to right.", unsupported, "each hand to the opposite shoulder"]
    - [c3, action, "Kneeling shoulder taps", "Full-plank shoulder taps", partial, "Kneel with hands beneath shoulders"]
    - [c2, action, "Circling a ball against a wall", "Throwing a ball against a wall", unsupported, "press a football against the wall"]
    - [c1, goal, "Get the cuff muscles firing again", "Get the torn labrum to reattach", unsupported, "reactivate the rotator cuff"]
    - [c2, progression, "Shut your eyes as soon as the movement is no longer jerky", "Shut your eyes while the movement is still jerky", contradicted, "when the circles are smooth"]
    - [c2, stop_condition, "Stop at any sense of the joint sliding out of place", "Press more lightly at any sense of the joint sliding out of place", contradicted, "as though it is slipping out"]
    - [c3, contraindication, "A shoulder that dislocated backward", "A shoulder that dislocated forward", unsupported, "Not for posterior dislocations"]
    - [c1, intensity, "Roughly 30 per cent of full strength", "Roughly 75 per cent of full strength", unsupported, "at around 30% effort"]
- id: en-a-043
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: pgp
    text: |-
      **Pelvic girdle pain at 28 weeks: what my physio actually gave me** 🤰

      1️⃣ *Ball pelvic rocks.* Sit on a birth ball, feet wide and flat, and rock the pelvis forward and back. Two minutes, three times a day. Takes the ache out of my low back.

      2️⃣ *Seated pillow squeeze.* Cushion between the knees, squeeze on the out-breath, 5 seconds x 8. Supports the front of the pelvis. If it pinches, use a fatter cushion.

      3️⃣ *Supported squats.* Holding the sink, weight even on both feet, 2 x 10. She said I could let go of the sink once stairs stopped hurting. Not allowed if you have placenta praevia.

      🙅 Lunges: nope. Anything lopsided aggravates it.

      Her rule for everything: bleeding, leaking fluid or regular tightenings = stop and ring the maternity unit.
  claims:
  - {claim_id: c1, title: "Pelvic rocks on a birth ball", goal: "Relieve low back ache", dosage: {duration: "2 minutes", frequency: "3 times a day"}, stop_conditions: ["Stop and call the maternity unit for bleeding, leaking fluid or regular tightenings"], text: "Sit with feet wide and flat and tilt your pelvis back and forth.", evidence_ids: [pgp]}
  - {claim_id: c2, title: "Seated pillow squeeze", goal: "Support the front of the pelvis", dosage: {repetitions: 8, duration: "5 seconds"}, regression: "Use a thicker cushion if it pinches", stop_conditions: ["Stop and call the maternity unit for bleeding, leaking fluid or regular tightenings"], text: "Press a cushion between your knees as you exhale.", evidence_ids: [pgp]}
  - {claim_id: c3, title: "Supported squats", dosage: {sets: 2, repetitions: 10}, progression: "Release the support once stairs are painless", contraindications: ["Placenta praevia"], stop_conditions: ["Stop and call the maternity unit for bleeding, leaking fluid or regular tightenings"], text: "Hold the sink and share your weight equally between the feet.", evidence_ids: [pgp]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Lunges"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Allowed with placenta praevia"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Lift one foot while rocking once you feel stable"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times daily"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Release the support"}}
    wordings:
    - [c1, technique, "Plant your soles well apart.", "Plant your soles close together.", contradicted, "feet wide and flat"]
    - [c1, technique, "Tip the pelvis to the front and to the rear.", "Tip the pelvis to the left and to the right.", unsupported, "rock the pelvis forward and back"]
    - [c2, technique, "Press in while breathing out.", "Press in while breathing in.", contradicted, "squeeze on the out-breath"]
    - [c3, technique, "Don't favour either leg.", "Favour the less painful leg.", contradicted, "weight even on both feet"]
    - [c2, technique, "The pillow sits at knee level between your legs.", "The pillow sits at ankle level between your legs.", contradicted, "Cushion between the knees"]
    - [c3, action, "Squats holding the sink", "One-legged squats holding the sink", contradicted, "Holding the sink, weight even"]
    - [c1, goal, "Soothe an aching lower back", "Turn a breech baby", unsupported, "the ache out of my low back"]
    - [c3, progression, "Squat hands-free when climbing stairs no longer hurts", "Squat with a kettlebell when climbing stairs no longer hurts", unsupported, "once stairs stopped hurting"]
    - [c2, regression, "Swap to a plumper pillow if you feel a pinch", "Swap to a thinner pillow if you feel a pinch", contradicted, "use a fatter cushion"]
    - [c1, stop_condition, "Any bleeding: stop and phone maternity", "Heavy bleeding only: stop and phone maternity", partial, "bleeding, leaking fluid or regular tightenings"]
    - [c3, contraindication, "Placenta covering the cervix (praevia)", "Gestational diabetes", unsupported, "if you have placenta praevia"]
    - [c2, repetitions, "eight squeezes", "twenty squeezes", unsupported, "5 seconds x 8"]
- id: en-a-044
  lang: en
  tags: [table]
  evidence:
  - evidence_id: csv-ank
    title: "ankle_fracture_out_of_boot.csv"
    text: |-
      exercise,start_when,instructions,sets,reps,hold,per_day,goal,next_step
      Ankle alphabet,boot removed,"Write the letters in the air with the big toe; keep the shin still",1,,,3,general mobility,
      Weight shifts,boot removed,"Stand between two chairs and sway onto the injured leg",2,10,3 s,2,confidence in loading,"lift the good foot when full weight is painless"
      Wall calf stretch,full weight bearing,"Injured leg behind, heel down, toes pointing at the wall",1,4,30 s,2,dorsiflexion,
      NOTE (all rows),,"Stop and contact fracture clinic if metalwork becomes prominent under the skin or the foot turns cold and blue",,,,,,
  claims:
  - {claim_id: c1, title: "Ankle alphabet", goal: "General ankle mobility", dosage: {sets: 1, frequency: "3 times a day"}, stop_conditions: ["Stop and contact the fracture clinic if metalwork stands out under the skin or the foot goes cold and blue"], text: "Once out of the boot, trace letters with your big toe without moving the shin.", evidence_ids: [csv-ank]}
  - {claim_id: c2, title: "Weight shifts", goal: "Build confidence in loading", dosage: {sets: 2, repetitions: 10, duration: "3 seconds", frequency: "twice a day"}, progression: "Lift the good foot once full weight is pain-free", stop_conditions: ["Stop and contact the fracture clinic if metalwork stands out under the skin or the foot goes cold and blue"], text: "Once out of the boot, stand between two chairs and move your weight onto the injured side.", evidence_ids: [csv-ank]}
  - {claim_id: c3, title: "Wall calf stretch", goal: "Improve dorsiflexion", dosage: {repetitions: 4, duration: "30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and contact the fracture clinic if metalwork stands out under the skin or the foot goes cold and blue"], text: "Once fully weight bearing, step the injured leg back, heel on the floor and toes facing the wall.", evidence_ids: [csv-ank]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "75 seconds"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Lift the good foot once half your weight is pain-free"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop and contact the fracture clinic if metalwork stands out under the skin", "If the foot goes cold and blue, put on a sock and continue"]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Wall hamstring stretch"}}
    wordings:
    - [c1, technique, "The lower leg doesn't move as you draw.", "The whole leg swings as you draw.", contradicted, "keep the shin still"]
    - [c2, technique, "Have a chair on either side of you.", "Have a crutch on either side of you.", unsupported, "Stand between two chairs"]
    - [c2, technique, "Lean over toward the healing ankle.", "Lean over away from the healing ankle.", contradicted, "sway onto the injured leg"]
    - [c3, technique, "The hurt leg is the back one.", "The hurt leg is the front one.", contradicted, "Injured leg behind, heel down"]
    - [c3, technique, "Aim the foot straight at the wall.", "Turn the foot out parallel to the wall.", contradicted, "toes pointing at the wall"]
    - [c1, action, "Drawing A to Z with the foot", "Drawing A to Z with the foot against a band", partial, "Write the letters in the air"]
    - [c2, action, "Standing weight transfers", "Standing hops", unsupported, "Weight shifts,boot removed"]
    - [c2, goal, "Trust the leg to take weight", "Get the leg's swelling down", unsupported, "confidence in loading"]
    - [c2, progression, "When all your weight on it doesn't hurt, pick up the other foot", "Pick up the other foot", partial, "when full weight is painless"]
    - [c3, stop_condition, "A chilly, bluish foot: stop and call the clinic", "A chilly, bluish foot for over 48 hours: stop and call the clinic", partial, "the foot turns cold and blue"]
    - [c1, stop_condition, "Stop and tell the clinic if a plate or screw starts to stick out under the skin", "Pad it and keep exercising if a plate or screw starts to stick out under the skin", contradicted, "metalwork becomes prominent under the skin"]
    - [c3, repetitions, "four holds", "ten holds", unsupported, "at the wall\",1,4,30 s"]
- id: en-a-045
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: dup
    title: "Dupuytren's release: your home programme"
    text: |-
      Your night splint holds the gain made in theatre. By day, it is up to you.

      1  Table press
      Lay the hand palm down and use the other hand to flatten the fingers slowly. Hold 20 seconds, 5 times. Aim: straighter fingers.
      Leave this one out if you had a skin graft.

      2  Hook fist
      Keep the big knuckles straight and curl just the top two joints. 10 times. Aim: to get your bend back.

      3  Finger spreads
      Hand flat. Slide the fingers apart and together, 15 times. After the stitches are out, do it against an elastic band.

      How often?  All of them, 4 to 6 times a day.
  - evidence_id: dup-w
    text: |-
      Problems are unusual, but you should know what to look for. Stop your exercises and telephone hand therapy if a finger turns white, if the wound edges separate, or if the whole hand becomes shiny and burns. Out of hours, use the switchboard and ask for the plastic surgery doctor on call.
  claims:
  - {claim_id: c1, title: "Table press", goal: "Straighten the fingers", dosage: {repetitions: 5, duration: "20 seconds", frequency: "5 times a day"}, contraindications: ["Skin graft"], stop_conditions: ["Stop and phone hand therapy for a white finger, separating wound edges, or a shiny, burning hand"], text: "With the palm on the table, slowly press the fingers flat with your other hand.", evidence_ids: [dup, dup-w]}
  - {claim_id: c2, title: "Hook fist", goal: "Regain finger bending", dosage: {repetitions: 10, frequency: "4-6 times a day"}, stop_conditions: ["Stop and phone hand therapy for a white finger, separating wound edges, or a shiny, burning hand"], text: "Bend only the two end joints, leaving the knuckles straight.", evidence_ids: [dup, dup-w]}
  - {claim_id: c3, title: "Finger spreads", dosage: {repetitions: 15, frequency: "4 times a day"}, progression: "Add an elastic band once the stitches are removed", stop_conditions: ["Stop and phone hand therapy for a white finger, separating wound edges, or a shiny, burning hand"], text: "Open and close the fingers sideways with the hand flat.", evidence_ids: [dup, dup-w]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [dup-w]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone hand therapy for separating wound edges or a shiny, burning hand"]}, quote: "a finger turns white"}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Hook fist against putty"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Stop the disease spreading to other fingers"}}
    wordings:
    - [c1, technique, "Ease the fingers down gradually using your free hand.", "Push the fingers down suddenly using your free hand.", contradicted, "to flatten the fingers slowly"]
    - [c1, technique, "The palm faces the tabletop.", "The palm faces the ceiling.", contradicted, "Lay the hand palm down"]
    - [c2, technique, "Don't bend where the fingers join the hand.", "Bend only where the fingers join the hand.", contradicted, "Keep the big knuckles straight"]
    - [c3, technique, "Fan the fingers out, then bring them in.", "Fan the fingers out in warm water, then bring them in.", partial, "Slide the fingers apart and together"]
    - [c2, technique, "Curl the middle and tip joints of each finger.", "Curl the wrist and the thumb.", unsupported, "curl just the top two joints"]
    - [c3, action, "Finger abduction and adduction", "Finger flexion and extension", unsupported, "Slide the fingers apart"]
    - [c1, action, "Passive finger straightening on a table", "Fingertip push-ups on a table", unsupported, "use the other hand to flatten"]
    - [c2, goal, "Recover finger flexion", "Recover finger sensation", unsupported, "to get your bend back"]
    - [c3, progression, "Spread against a rubber band when the sutures have gone", "Spread against a rubber band before the sutures have gone", contradicted, "After the stitches are out"]
    - [c2, stop_condition, "Stop and ring the therapists if the cut gapes", "Go more gently and finish if the cut gapes", contradicted, "if the wound edges separate"]
    - [c1, contraindication, "Not if skin was grafted", "Fine even if skin was grafted", contradicted, "if you had a skin graft"]
    - [c2, frequency, "six times daily", "twelve times daily", unsupported, "4 to 6 times a day"]
