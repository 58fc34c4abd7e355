- id: en-s-019
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Lumbar microdiscectomy: post-operative guideline"
    text: |-
      The operation takes the pressure off the nerve, but the nerve itself may stay sensitive for some months. Time frames below run from the date of surgery.

      Protective phase (0-3 weeks)
      Goal: activate the deep trunk muscles.
      Abdominal bracing, 10 x 5 second holds, 3 times daily. Level walking, 10 minutes, twice daily.
      To progress: able to sit for 20 minutes in comfort.

      Mobility phase (4-8 weeks)
      Goal: keep the nerve moving freely.
      Seated sciatic nerve sliders, 15 repetitions, twice daily. Single knee to chest, 3 x 20 seconds, once daily.
      To progress: no leg pain for two weeks.

      Strength phase (9-16 weeks)
      Goal: return to safe lifting.
      Hip hinge with a dowel, 3 x 10, three times weekly, after the surgeon has lifted your bending restriction. Pallof press, 2 x 12, three times weekly.

      Precautions: no twisting of the spine under load. Stop and go to the emergency department if you lose bladder control or develop new leg weakness.
  claims:
  - {claim_id: c1, title: "Abdominal bracing", goal: "Switch on the deep trunk muscles", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times daily"}, progression: "Progress when you can sit comfortably for 20 minutes.", stop_conditions: ["Stop and go to emergency for loss of bladder control or new leg weakness"], text: "Firm up the muscles around your abdomen without moving your spine, and keep breathing. Start within the first 3 weeks after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated sciatic nerve glide", goal: "Keep the nerve mobile", dosage: {repetitions: 15, frequency: "twice daily"}, progression: "Progress after two weeks free of leg pain.", stop_conditions: ["Stop and go to emergency for loss of bladder control or new leg weakness"], text: "While sitting, straighten your knee as you look up, then bend it as you look down. Begin 4-8 weeks after surgery.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Dowel hip hinge", goal: "Get back to lifting safely", dosage: {sets: 3, repetitions: 10, frequency: "three times weekly"}, stop_conditions: ["Stop and go to emergency for loss of bladder control or new leg weakness"], text: "Hold a stick along your spine and push your hips back to lean forward with a straight back, then stand up. This is for weeks 9-16, once the surgeon has lifted the bending restriction.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lift your head and both straight legs off the bed into a V shape, and keep breathing. Start within the first 3 weeks after surgery."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "While sitting, lock your knee straight, slump and pull hard on your toes until the leg tingles. Begin 4-8 weeks after surgery."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "While sitting, straighten your knee as you look up, then bend it as you look down. Begin 1-2 weeks after surgery."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Hold a stick across your shoulders and swing your trunk round from side to side, then face forward. This is for weeks 9-16, once the surgeon has lifted the bending restriction."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Hold a stick along your spine and push your hips back to lean forward with a straight back, then stand up. This is for weeks 9-16."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 20 seconds"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Kettlebell swing"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Progress after two days free of leg pain."}}
    wordings:
    - [c1, technique, "Stiffen your stomach as though about to be prodded, then release.", "Curl your trunk as though reaching for your knees, then release.", unsupported, "Abdominal bracing"]
    - [c2, technique, "On a chair, smoothly extend the leg while lifting your head, then reverse both.", "On a chair, smoothly extend the arm while bending your wrist, then reverse both.", unsupported, "Seated sciatic nerve sliders"]
    - [c3, technique, "Bow from the hips while the pole stays in touch with your head, back and tailbone.", "Curl from the waist so the pole lifts away from your head and tailbone.", unsupported, "Hip hinge with a dowel"]
    - [c3, technique, "It is part of the strength phase, from the ninth week.", "It is part of the mobility phase, from the fourth week.", contradicted, "Strength phase (9-16 weeks)"]
    - [c1, technique, "This is early work for the protective phase.", "This is late work, not begun until the strength phase.", contradicted, "Protective phase (0-3 weeks)"]
    - [c1, progression, "Twenty comfortable minutes in a chair is the test for moving on.", "Five comfortable minutes in a chair is the test for moving on.", unsupported, "able to sit for 20 minutes in comfort"]
    - [c3, frequency, "three days a week", "three times a day", unsupported, "three times weekly"]
    - [c2, goal, "Help the nerve slide easily", "Help the disc grow back", unsupported, "keep the nerve moving freely"]
    - [c3, goal, "Pick things up safely again", "Regain lost height", unsupported, "return to safe lifting"]
    - [c2, stop_condition, "Stop and get emergency care if the leg becomes newly weak", "Rest for a few days and retry if the leg becomes newly weak", contradicted, "develop new leg weakness"]
- id: en-s-020
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Beginner strength programme for type 2 diabetes"
    text: |-
      Working the large muscles helps the body use sugar. The aim of this gym programme is better blood glucose control and more muscle strength. An instructor will set the machines for your height at your induction.

      Block        Exercise            Sets x reps   Rest    Days a week
      Weeks 1-4    Seated cable row    2 x 15        60 s    2
      Weeks 1-4    Machine chest press 2 x 12        60 s    2
      Weeks 5-8    Lat pulldown        3 x 10        90 s    3
      Weeks 5-8    Goblet squat        3 x 8         120 s   3
      Weeks 9-12   Farmer's carry      4 x 30 m      90 s    3

      Raise the weight by 5% when you have completed every set in two sessions running.
      The farmer's carry is allowed only after a foot check has shown no ulcers.

      Breathe out on the effort and never strain against a held breath. Stop if you become shaky or confused, as your sugar may be low. People with proliferative retinopathy should not follow this programme.
  claims:
  - {claim_id: c1, title: "Seated cable row", goal: "Improve blood sugar control", dosage: {sets: 2, repetitions: 15, rest: "60 seconds", frequency: "2 days a week"}, progression: "Add 5% to the weight after completing all sets in two consecutive sessions.", stop_conditions: ["Stop if you feel shaky or confused"], contraindications: ["Proliferative retinopathy"], text: "Sit tall and pull the handle to your lower ribs as you breathe out, then let your arms straighten. It is in the first block, weeks 1-4.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lat pulldown", goal: "Build muscle strength", dosage: {sets: 3, repetitions: 10, rest: "90 seconds", frequency: "3 days a week"}, stop_conditions: ["Stop if you feel shaky or confused"], contraindications: ["Proliferative retinopathy"], text: "Grip the overhead bar, draw it down to your upper chest and let it rise under control. Start in weeks 5-8.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Farmer's walk", goal: "Build muscle strength", dosage: {sets: 4, rest: "90 seconds", frequency: "3 days a week"}, stop_conditions: ["Stop if you feel shaky or confused"], contraindications: ["Proliferative retinopathy"], text: "Hold a weight in each hand at your sides and walk with an upright posture. Add it in weeks 9-12, after a foot check has found no ulcers.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sit tall and push the handles away from your chest as you breathe out, then let your arms bend. It is in the first block, weeks 1-4."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Grip the overhead bar, jerk it down behind your neck and let it fly back up. Start in weeks 5-8."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Grip the overhead bar, draw it down to your upper chest and let it rise under control. Start in weeks 1-4."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Hold a weight in each hand above your head and walk with an upright posture. Add it in weeks 9-12, after a foot check has found no ulcers."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Hold a weight in each hand at your sides and walk with an upright posture. Add it in weeks 9-12."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "60 seconds"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable for people with proliferative retinopathy"]}}
    wordings:
    - [c1, technique, "Facing the machine, draw your elbows back past your sides and return slowly.", "Facing the machine, hold your breath and strain as you draw your elbows back.", contradicted, "Seated cable row"]
    - [c2, technique, "Seated under the bar, bring it from above your head to your collarbones.", "Seated under the bar, drive it from your collarbones to above your head.", unsupported, "Lat pulldown"]
    - [c3, technique, "Walk steadily while carrying a dumbbell in each hand like two suitcases.", "Sprint flat out while carrying a dumbbell in each hand like two suitcases.", unsupported, "Farmer's carry"]
    - [c3, technique, "It joins the programme in the third month.", "It joins the programme in the first month.", contradicted, "Weeks 9-12"]
    - [c1, technique, "With a straight back, bring the cable grip in to your stomach.", "With a straight back, lift the cable grip up over your head.", unsupported, "Seated cable row"]
    - [c1, progression, "Two complete workouts in a row earn a five percent heavier load.", "Two complete workouts in a row earn a twenty percent heavier load.", unsupported, "Raise the weight by 5%"]
    - [c2, repetitions, "ten in each set", "fifteen in each set", unsupported, "3 x 10"]
    - [c1, goal, "Keep glucose levels in better check", "Come off insulin for good", unsupported, "better blood glucose control"]
    - [c2, goal, "Get stronger muscles", "Reverse nerve damage", unsupported, "more muscle strength"]
    - [c3, stop_condition, "Stop if you start trembling or feel muddled", "Use lighter weights if you start trembling or feel muddled", contradicted, "Stop if you become shaky or confused"]
- id: en-s-021
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Osteoporosis: posture and bone programme"
    text: |-
      Topic: exercise with low bone density
      Summary: Bone responds to muscle pull and to impact. A rounded upper back raises the load on the front of the vertebrae, so the programme starts with posture.
      Month 1 goal: open up the upper back
      Month 1 exercises: seated thoracic extension over a chair back (8 repetitions, twice a day); diaphragmatic breathing (3 minutes, twice a day)
      Month 2 goal: strengthen the back muscles
      Month 2 exercises: prone back extension (2 sets of 6, hold 3 seconds, 3 days a week); standing band row (2 sets of 12, 3 days a week)
      Month 3 goal: stimulate the hip bones
      Month 3 exercises: heel drops (20 repetitions, once a day), for those who have never had a spinal fracture
      Criteria: start month 2 work when you can lie on your front for 2 minutes; start month 3 work when you can stand on one leg for 10 seconds
      Avoid: sit-ups, toe touches and any loaded forward bending
      Stop rule: stop and see your doctor if you get sudden new back pain
  claims:
  - {claim_id: c1, title: "Seated thoracic extension", goal: "Open the upper back", dosage: {repetitions: 8, frequency: "twice a day"}, progression: "Begin month 2 work once you can lie face down for 2 minutes.", stop_conditions: ["Stop and see your doctor for sudden new back pain"], text: "Sit with your hands supporting your head and gently arch your upper back over the top of the chair. Do this in the first month.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone back extension", goal: "Strengthen the back muscles", dosage: {sets: 2, repetitions: 6, duration: "hold 3 seconds", frequency: "3 days a week"}, progression: "Begin month 3 work once you can balance on one leg for 10 seconds.", stop_conditions: ["Stop and see your doctor for sudden new back pain"], text: "Lie face down and lift your head and chest a little off the floor, then lower. Start in month 2, when you can lie on your front for 2 minutes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel drops", goal: "Stimulate bone at the hip", dosage: {repetitions: 20, frequency: "once a day"}, stop_conditions: ["Stop and see your doctor for sudden new back pain"], text: "Rise onto your toes and let your heels drop to the floor. Start in month 3, if you have never had a spinal fracture and can stand on one leg for 10 seconds.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sit with your hands supporting your head and curl your upper back forward toward your knees. Do this in the first month."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lie face down and lift your head and chest off the floor with a weight plate behind your neck, then lower. Start in month 2, when you can lie on your front for 2 minutes."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Climb onto a chair and jump down onto your heels. Start in month 3, if you have never had a spinal fracture and can stand on one leg for 10 seconds."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Rise onto your toes and let your heels drop to the floor. Start in month 1, if you have never had a spinal fracture and can stand on one leg for 10 seconds."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Rise onto your toes and let your heels drop to the floor. Start in month 3, if you can stand on one leg for 10 seconds."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop and see your doctor if you get sudden new back pain"}
    wordings:
    - [c1, technique, "Lean your mid-back backward over the backrest, lifting your breastbone.", "Twist your mid-back round toward the backrest, pulling until it cracks.", unsupported, "seated thoracic extension over a chair back"]
    - [c2, technique, "On your tummy, use your back muscles to raise your shoulders from the mat.", "On your back, use your tummy muscles to raise your shoulders from the mat.", contradicted, "prone back extension"]
    - [c3, technique, "Go up on tiptoe, then come down on your heels with a small thud.", "Lie on the bed, then slide your heels up toward your bottom.", unsupported, "heel drops"]
    - [c2, technique, "This is second-month work.", "This is first-week work.", contradicted, "Month 2 exercises"]
    - [c2, technique, "From lying on your front, ease the chest up and set it down.", "From lying on your front, fling the chest up as high and fast as you can.", unsupported, "prone back extension"]
    - [c2, progression, "Ten seconds of single-leg balance lets you begin the third month's exercise.", "Two seconds of single-leg balance lets you begin the third month's exercise.", unsupported, "when you can stand on one leg for 10 seconds"]
    - [c3, repetitions, "twenty drops", "fifty drops", unsupported, "20 repetitions"]
    - [c2, goal, "Make the muscles along the spine stronger", "Make collapsed vertebrae regain their shape", unsupported, "strengthen the back muscles"]
    - [c3, goal, "Give the hip bones a stimulus", "Give the calves a deep stretch", unsupported, "stimulate the hip bones"]
    - [c1, stop_condition, "Stop and consult your doctor if your back suddenly starts to hurt", "There is no need for a doctor if your back suddenly starts to hurt", contradicted, "sudden new back pain"]
