- id: en-s-007
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Neck pain at the desk: two-week starter and follow-on"
    text: |-
      Neck ache in office workers is more often about staying still for too long than about sitting the wrong way. The list below is what we hand out after a workstation check. Pictures of each movement are on the staff noticeboard.

      Exercise | When | Amount | How often | What it is for
      Chin tucks | from week 1 | 10 reps, hold 3 seconds | 5 times a day | neck posture
      Upper trapezius stretch | from week 1 | 2 each side, hold 20 seconds | 3 times a day | relieving muscle tension
      Shoulder rolls | from week 1 | 15 reps | every hour | a break from stillness
      Band pull-aparts | from week 3 | 3 sets of 12 | 3 times a week | upper back strength
      Wall angels | from week 5 | 2 sets of 8 | 3 times a week | shoulder mobility

      Take up the band exercise only if your neck pain is 3 out of 10 or less. When 12 repetitions feel easy, shorten your grip on the band.

      Never bounce or force a neck movement. Stop if you feel dizzy or get pins and needles down an arm.
      Occupational Health, extension 4410
  claims:
  - {claim_id: c1, title: "Chin tucks", goal: "Improve neck posture", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "5 times a day"}, stop_conditions: ["Stop with dizziness or pins and needles in an arm"], text: "Sit tall and glide your head straight back as if making a double chin, then release. You can start in week 1.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Upper trap stretch", goal: "Relieve tense muscles", dosage: {repetitions: "2 each side", duration: "hold 20 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop with dizziness or pins and needles in an arm"], text: "Tilt one ear toward the shoulder while keeping the other shoulder down, without bouncing or forcing. Begin in the first week.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Band pull-aparts", goal: "Strengthen the upper back", dosage: {sets: 3, repetitions: 12, frequency: "3 times a week"}, progression: "Take a shorter grip on the band once 12 reps are easy.", stop_conditions: ["Stop with dizziness or pins and needles in an arm"], text: "Hold a band in front of your chest with straight arms and draw your hands apart, squeezing the shoulder blades. Add it from week 3 if your neck pain is no more than 3/10.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sit tall and poke your head straight forward as far as it goes, then release. You can start in week 1."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Tilt one ear toward the shoulder while keeping the other shoulder down, and tug the head further in short bounces. Begin in the first week."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Stand on a band with your hands at your shoulders and press it overhead until the arms are straight. Add it from week 3 if your neck pain is no more than 3/10."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hold a band in front of your chest with straight arms and draw your hands apart, squeezing the shoulder blades. Add it from week 1 if your neck pain is no more than 3/10."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Hold a band in front of your chest with straight arms and draw your hands apart, squeezing the shoulder blades. Add it from week 3."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 20 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down a little with dizziness or pins and needles in an arm"]}}
    wordings:
    - [c1, technique, "Keeping your eyes level, draw your chin backward and let it go.", "Looking up at the ceiling, tip your head backward and let it hang.", unsupported, "Chin tucks"]
    - [c2, technique, "Lean your head to one side until the opposite side of the neck stretches.", "Roll your head in full circles until every side of the neck clicks.", unsupported, "Upper trapezius stretch"]
    - [c3, technique, "Stretch the band across your chest by opening both arms wide, then return.", "Stretch the band round your thighs by opening both knees wide, then return.", unsupported, "Band pull-aparts"]
    - [c1, technique, "Slide the head back over the shoulders without nodding.", "Slide the head back over the shoulders against a weighted harness.", unsupported, "Chin tucks"]
    - [c2, technique, "This one is part of the routine from the opening week.", "This one is held back until the fifth week.", contradicted, "Upper trapezius stretch | from week 1"]
    - [c3, progression, "Once a dozen is no effort, hold the band with your hands closer together.", "Once a dozen is no effort, swap the band for a pair of dumbbells.", unsupported, "shorten your grip on the band"]
    - [c1, frequency, "five times daily", "five times weekly", unsupported, "5 times a day"]
    - [c2, goal, "Loosen tight muscles", "Prevent migraine attacks", unsupported, "relieving muscle tension"]
    - [c3, goal, "A stronger upper back", "A larger lung capacity", unsupported, "upper back strength"]
    - [c2, stop_condition, "Stop if your head starts to spin", "Hold the stretch longer if your head starts to spin", contradicted, "Stop if you feel dizzy"]
- id: en-s-008
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Achilles tendon rupture: after the boot"
    text: |-
      Weeks are counted from the day of the rupture. The healing tendon is easily overstretched, and a tendon that heals long leaves the calf weak for good.

      Weeks 8-10: coming out of the boot
      Objective: begin to load the calf.
      * Seated heel raises, 3 x 20, twice daily
      * Weight shifts, 2 minutes, twice daily
      Progress when you can walk in normal shoes for 15 minutes.

      Weeks 11-16: strength
      Objective: a stronger push-off in walking.
      * Double-leg calf raises on flat ground, 3 x 12, once daily
      * Swimming, 20 minutes, twice a week
      Progress when you can take equal weight through both legs at the top of the raise.

      Week 24 onward: impact
      Objective: prepare for running.
      * Skipping with a rope, 5 x 30 seconds, twice a week. Requires a passed calf strength test in clinic.

      General rules: do not let the heel drop below floor level off a step. Stop straight away if you feel a snap at the back of the ankle.
      Foot and ankle team, revised in March.
  claims:
  - {claim_id: c1, title: "Seated heel raises", goal: "Start loading the calf", dosage: {sets: 3, repetitions: 20, frequency: "twice daily"}, progression: "Move on when you manage a 15-minute walk in ordinary shoes.", stop_conditions: ["Stop at once if you feel a snap behind the ankle"], text: "Sit with your feet flat and lift your heels while the balls of the feet stay down, then lower. Do these 8-10 weeks after the rupture.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Two-legged calf raises", goal: "Strengthen push-off when walking", dosage: {sets: 3, repetitions: 12, frequency: "once daily"}, progression: "Move on when both legs share the weight equally at the top.", stop_conditions: ["Stop at once if you feel a snap behind the ankle"], text: "Stand on level ground, rise onto the balls of both feet and come down slowly. Start in weeks 11-16.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Jump rope", goal: "Get ready to run", dosage: {sets: 5, duration: "30 seconds", frequency: "twice a week"}, stop_conditions: ["Stop at once if you feel a snap behind the ankle"], text: "Turn the rope and clear it with small, light jumps. Wait until week 24 and until you have passed the clinic's calf strength test.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sit with your feet flat and lift your toes while the heels stay down, then lower. Do these 8-10 weeks after the rupture."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with your feet flat and lift your heels while the balls of the feet stay down, then lower. Do these 2-4 weeks after the rupture."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand on the edge of a stair, rise onto the balls of both feet and sink the heels well below it. Start in weeks 11-16."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Turn the rope at top speed and clear it twice with each high jump. Wait until week 24 and until you have passed the clinic's calf strength test."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Turn the rope and clear it with small, light jumps. Wait until week 24."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg calf raises"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move on when you manage a 15-minute walk in the boot."}}
    wordings:
    - [c1, technique, "From a chair, push up onto your toes so the heels leave the floor.", "From a chair, straighten each knee so the whole foot leaves the floor.", unsupported, "Seated heel raises"]
    - [c2, technique, "Go up on tiptoe with both feet together and lower with control.", "Go up on tiptoe with a loaded rucksack on and lower with control.", unsupported, "Double-leg calf raises"]
    - [c3, technique, "Swing the rope over your head and hop as it passes under your feet.", "Grip the rope in both hands and slam it into waves from a squat.", unsupported, "Skipping with a rope"]
    - [c2, technique, "It is scheduled for the strength stage, eleven to sixteen weeks in.", "It is scheduled for coming out of the boot, eight to ten weeks in.", contradicted, "Weeks 11-16: strength"]
    - [c3, technique, "Do not begin before the twenty-fourth week.", "Begin at around the twelfth week.", contradicted, "Week 24 onward"]
    - [c2, progression, "Advance once your weight is even between the legs on tiptoe.", "Advance once the good leg takes most of your weight on tiptoe.", contradicted, "equal weight through both legs at the top of the raise"]
    - [c3, duration, "half a minute per bout", "two minutes per bout", unsupported, "5 x 30 seconds"]
    - [c2, goal, "Push off more powerfully as you walk", "Stretch the tendon longer as it heals", contradicted, "a stronger push-off in walking"]
    - [c3, goal, "Lay the ground for a return to running", "Lay the ground for lower blood pressure", unsupported, "prepare for running"]
    - [c1, stop_condition, "Stop immediately if something snaps at the back of your ankle", "Finish the set first if something snaps at the back of your ankle", contradicted, "Stop straight away if you feel a snap"]
- id: en-s-009
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Falls prevention: twelve-week home programme"
    text: |-
      Entry type: programme overview
      Population: adults over 65 who live at home and have had a fall in the past year
      Purpose: to improve balance, strengthen the legs and reduce the risk of another fall
      Delivery: a therapy assistant teaches the exercises at the first home visit
      Level 1 (weeks 1-4): seated marching, 1 minute, twice a day; seated knee extension, 10 each leg, once a day
      Level 2 (weeks 5-8): sideways walking, 10 steps each way, 4 lengths, once a day; tandem stance, 15 seconds, 3 times, once a day
      Level 3 (weeks 9-12): heel-to-toe walking, 20 steps, 3 days a week, only with another adult in the room; backward walking, 8 steps, 3 days a week
      Moving up: from Level 1 when the person can get out of a chair without using the arms; from Level 2 when tandem stance is steady without holding on
      Precautions: wear flat, fastened shoes; do standing work beside a kitchen counter
      Stop: chest pain or light-headedness
      Review date: every two years
  claims:
  - {claim_id: c1, title: "Seated knee extension", goal: "Strengthen the legs", dosage: {repetitions: "10 each leg", frequency: "once a day"}, progression: "Go up to Level 2 when you can rise from a chair without your arms.", stop_conditions: ["Stop if you have chest pain or feel light-headed"], text: "Sitting in a chair, straighten one knee until the leg is level, then lower the foot. This is a Level 1 exercise for weeks 1-4.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side stepping", goal: "Improve balance", dosage: {sets: 4, repetitions: "10 steps each way", frequency: "once a day"}, progression: "Go up to Level 3 when you hold tandem stance steadily with no hand support.", stop_conditions: ["Stop if you have chest pain or feel light-headed"], text: "Beside the kitchen counter, step one foot out to the side and bring the other to meet it. Start in weeks 5-8.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Tandem walking", goal: "Make another fall less likely", dosage: {repetitions: "20 steps", frequency: "3 days a week"}, stop_conditions: ["Stop if you have chest pain or feel light-headed"], text: "In flat, fastened shoes, walk in a line placing each heel directly in front of the other foot's toes. Do it in weeks 9-12, and only with another adult in the room.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sitting in a chair, lift one bent knee toward your chest, then lower the foot. This is a Level 1 exercise for weeks 1-4."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Beside the kitchen counter, leap one foot out to the side and shuffle along as fast as you can. Start in weeks 5-8."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Beside the kitchen counter, step one foot out to the side and bring the other to meet it. Start in weeks 1-4."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "In flat, fastened shoes, walk in a line with your eyes closed, placing each heel directly in front of the other foot's toes. Do it in weeks 9-12, and only with another adult in the room."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "In flat, fastened shoes, walk in a line placing each heel directly in front of the other foot's toes. Do it in weeks 9-12."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 steps"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "chest pain or light-headedness"}
    wordings:
    - [c1, technique, "Stay seated and raise your foot until the knee is straight, then bend it again.", "Stand up and raise your heel until it nears your bottom, then drop it again.", unsupported, "seated knee extension"]
    - [c2, technique, "Travel to one side in step-together fashion, then come back the other way.", "Travel forward in long lunges, then come back the other way.", unsupported, "sideways walking"]
    - [c3, technique, "Step forward as if on a tightrope, heel touching toe each time.", "Step forward high on your tiptoes, heels never touching the ground.", unsupported, "heel-to-toe walking"]
    - [c2, technique, "Take steps to the side with the worktop close at hand.", "Take steps to the side in the open, well away from any worktop.", contradicted, "sideways walking"]
    - [c3, technique, "It is introduced at Level 3, in the last four weeks.", "It is introduced at Level 1, in the first four weeks.", contradicted, "Level 3 (weeks 9-12)"]
    - [c1, progression, "Step up a level once you stand from sitting with no push from your hands.", "Step up a level once you stand from sitting with a push from both hands.", contradicted, "get out of a chair without using the arms"]
    - [c1, repetitions, "ten on the left and ten on the right", "ten in all, five on each side", unsupported, "10 each leg"]
    - [c2, goal, "Become steadier on your feet", "Sharpen your memory", unsupported, "improve balance"]
    - [c1, goal, "Build leg muscle strength", "Clear varicose veins", unsupported, "strengthen the legs"]
    - [c3, stop_condition, "Stop if your chest hurts", "Take shorter steps if your chest hurts", contradicted, "chest pain or light-headedness"]
