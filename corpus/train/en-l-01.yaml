- id: en-l-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Getting moving after a flare of low back pain"
    text: |-
      Most sudden back pain comes from a strain and settles over a few weeks. Staying in bed tends to make you stiffer. The exercises on this sheet are meant to ease stiffness in the lower back and help you get back to your everyday activities. Do all of them twice a day.

      Knee rolls
      1. Lie on your back on the bed or on a mat with a small pillow under your head.
      2. Bend both knees and keep them together, with your feet flat.
      3. Let both knees roll slowly to one side, only as far as is comfortable, keeping both shoulders down.
      4. Bring them back to the middle and then go to the other side. Repeat 8 times each side.

      Single knee to chest
      1. Stay on your back with both knees bent.
      2. Put your hands behind one thigh and draw that knee up towards your chest.
      3. Leave your head resting on the pillow and hold for 15 seconds.
      4. Lower the foot and change legs. Do 3 on each leg. When this feels easy, try bringing both knees up together.
      Leave this one out if you have had a hip replacement.

      Pelvic tilt
      1. Lie with your knees bent and your feet hip width apart.
      2. Tighten your tummy and flatten the small of your back into the bed.
      3. Keep your bottom on the bed and hold for 5 seconds.
      4. Let go slowly. Repeat 10 times.

      You can also take a 10 minute walk on level ground. Avoid sit-ups and toe touching for now.

      Stop exercising if pain spreads below the knee or you notice pins and needles in your leg.
      Physiotherapy reception is open Monday to Friday, 01632 960 114. Page 1 of 2
  claims:
  - {claim_id: c1, title: "Lower trunk rotation", goal: "Loosen a stiff lower back", dosage: {repetitions: "8 each side", frequency: "twice a day"}, stop_conditions: ["Pain travels below the knee", "Tingling in the leg"], text: "Lie on your back with knees bent and together. Slowly roll them to each side within comfort while your shoulders stay down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Single knee to chest stretch", goal: "Reduce low back stiffness", dosage: {repetitions: "3 each leg", duration: "hold 15 seconds", frequency: "twice a day"}, progression: "Once it is easy, draw up both knees at once", stop_conditions: ["Pain travels below the knee", "Tingling in the leg"], contraindications: ["Previous hip replacement"], text: "Lying with knees bent, hold behind one thigh and ease the knee toward your chest with your head resting. Breathe normally.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pelvic tilt", goal: "Support a return to daily activities", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if pain goes past the knee or the leg tingles"], text: "With knees bent, tighten your abdomen to press your lower back into the bed without lifting your buttocks, then release slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your back with knees bent and together. Slowly roll them to each side within comfort, letting the opposite shoulder lift."}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Leave this one out if you have had a hip replacement"}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 each leg"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on more gently if pain goes past the knee or the leg tingles"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Put a slipped disc back in place"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Once it is easy, roll with both feet off the bed"}}
    wordings:
    - [c1, technique, "With bent knees touching, lower them to one side, come back to centre and switch.", "With straight legs raised, lower them to one side, come back to centre and switch.", contradicted, "Bend both knees and keep them together"]
    - [c2, technique, "Grasp the back of your thigh and pull it in while your head stays down.", "Grasp the back of your thigh and pull it in while your head curls up to meet it.", contradicted, "Leave your head resting on the pillow"]
    - [c3, technique, "Brace your stomach so the gap under your waist closes, then relax gradually.", "Brace your stomach so the gap under your waist widens, then relax gradually.", contradicted, "flatten the small of your back into the bed"]
    - [c3, technique, "Set your feet a hip's width apart and firm your belly.", "Set a rolled towel between your knees and crush it firmly.", unsupported, "your feet hip width apart"]
    - [c1, goal, "Help the lumbar area move more freely", "Help the waistline become slimmer", unsupported, "ease stiffness in the lower back"]
    - [c2, goal, "Resume your usual routine after a back strain", "Correct uneven leg length after a back strain", unsupported, "get back to your everyday activities"]
    - [c2, progression, "Move on to a double knee hug when one leg is no effort", "Move on to ankle weights when one leg is no effort", unsupported, "try bringing both knees up together"]
    - [c2, contraindication, "Not for people with an artificial hip", "Fine for people with an artificial hip", contradicted, "if you have had a hip replacement"]
    - [c1, stop_condition, "End the session if pain reaches the calf or the leg prickles", "Finish the session even if pain reaches the calf or the leg prickles", contradicted, "Stop exercising if pain spreads below the knee"]
    - [c3, frequency, "two sessions daily", "two sessions weekly", unsupported, "Do all of them twice a day"]
- id: en-l-002
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Strength library export: lower body"
    text: |-
      {"collection": "Beginner lower body", "about": "A starter block to build leg and hip strength and teach safe lifting habits. Train 2 days a week with 90 seconds of rest between sets.", "safety": "End the set straight away if you feel sharp back pain or become light-headed.",
      "exercises": [
      {"name": "Goblet Squat", "equipment": "dumbbell", "primaryMuscles": ["quadriceps", "glutes"], "instructions": ["Stand with your feet a little wider than your shoulders and hold one dumbbell upright against your chest.", "Bend your hips and knees and sit down between your legs, keeping your chest tall.", "Go down until your thighs are level with the floor. Your heels should stay on the ground the whole time.", "Push through the whole foot to stand, breathing out on the way up."], "sets": 3, "reps": "8-10", "progression": "Add 2 kg once you complete all sets with good form in two workouts in a row."},
      {"name": "Dumbbell Romanian Deadlift", "equipment": "dumbbell", "primaryMuscles": ["hamstrings"], "instructions": ["Hold a dumbbell in each hand in front of your thighs.", "Soften your knees and push your hips backward with your back flat.", "Slide the weights down close to your legs as far as mid shin.", "Squeeze your buttocks to come upright and do not lean back at the top."], "sets": 2, "reps": 12, "avoid_if": "acute disc herniation"},
      {"name": "Standing Calf Raise", "equipment": "none", "primaryMuscles": ["calves"], "sets": 2, "reps": 20},
      {"name": "Seated Leg Curl", "equipment": "machine", "primaryMuscles": ["hamstrings"], "sets": 4, "reps": 15}
      ], "page": 1, "next": "/v2/exercises?page=2"}
  claims:
  - {claim_id: c1, title: "Goblet squat", goal: "Strengthen the thighs and glutes", dosage: {sets: 3, repetitions: "8-10", rest: "90 seconds", frequency: "2 days a week"}, progression: "Go up 2 kg after two consecutive workouts with all sets done in good form", stop_conditions: ["Sharp back pain", "Light-headedness"], text: "Hold a dumbbell at your chest and squat until your thighs are parallel, heels down and chest up. Exhale as you stand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Dumbbell RDL", goal: "Build hamstring and hip strength", dosage: {sets: 2, repetitions: 12, frequency: "2 days a week"}, stop_conditions: ["Sharp back pain", "Light-headedness"], contraindications: ["Acute herniated disc"], text: "With soft knees and a flat back, hinge at the hips and lower the dumbbells along your legs to mid shin. Squeeze your glutes to stand.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing calf raise", dosage: {sets: 2, repetitions: 20, rest: "90 seconds"}, stop_conditions: ["Sharp back pain", "Light-headedness"], text: "Rise onto your toes and lower your heels with control.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold a dumbbell at your chest and squat until your thighs are parallel, heels lifted and chest up. Exhale as you stand."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go up 8 kg after two consecutive workouts with all sets done in good form"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go up 2 kg"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg dumbbell RDL"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable with an acute herniated disc"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp back pain"]}, quote: "become light-headed"}
    wordings:
    - [c1, technique, "Take a wide stance, hug the weight to your breastbone and sink with an upright torso.", "Take a wide stance, hold the weight overhead and sink with an upright torso.", contradicted, "hold one dumbbell upright against your chest"]
    - [c1, technique, "Descend to parallel, then blow out as you drive back up.", "Descend to parallel, then hold your breath as you drive back up.", contradicted, "breathing out on the way up"]
    - [c2, technique, "Send your hips back and let the weights skim your legs to halfway down the shins.", "Send your hips back and let the weights swing well away from your legs toward the floor.", contradicted, "Slide the weights down close to your legs"]
    - [c2, technique, "Use your glutes to rise and finish standing straight.", "Use your glutes to rise and finish arched backward.", contradicted, "do not lean back at the top"]
    - [c1, goal, "Develop a stronger lower body", "Develop a faster sprint start", unsupported, "build leg and hip strength"]
    - [c2, goal, "Learn to lift safely", "Relieve sciatic nerve pain", unsupported, "teach safe lifting habits"]
    - [c1, progression, "After two clean sessions running, use a dumbbell 2 kg heavier", "After two clean sessions running, use a barbell on your back", unsupported, "Add 2 kg once you complete all sets"]
    - [c2, action, "Romanian deadlift with dumbbells", "Sumo deadlift with a barbell", unsupported, "Dumbbell Romanian Deadlift"]
    - [c3, frequency, "twice weekly", "twice daily", unsupported, "Train 2 days a week"]
    - [c1, stop_condition, "Put the weight down if you feel faint or get a stabbing pain in the back", "Use a lighter weight and go on if you feel faint or get a stabbing pain in the back", contradicted, "End the set straight away"]
- id: en-l-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Pelvic floor basics with a women's health physio (auto captions)"
    text: |-
      hi everyone and welcome back so today is for anybody who leaks a little when they cough or laugh it is really common and the whole point of this routine is to get better bladder control and give your pelvic organs more support before we start please don't do any of these if you have a catheter in and if squeezing gives you pelvic pain stop and talk to your physio okay first one is the long squeeze lie down with your knees bent let your tummy go soft now tighten around the back passage like you're holding in wind and then draw that feeling forward and up keep your buttocks and thighs relaxed and keep breathing hold it for six seconds then let go completely and rest for four seconds we want eight of those three times a day once you can do all eight lying down without the squeeze fading you can do them sitting up second one is quick flicks same muscles but you pull up as fast and strong as you can and let go straight away no holding make sure it fully drops before the next one do ten of these also three times a day and then to finish belly breathing which helps the pelvic floor relax put one hand on your belly breathe in through your nose so your belly rises into your hand and sigh it out through your mouth just two minutes of that some people like to add bridges twelve is plenty oh and please don't practise by stopping your wee midstream that can upset how the bladder empties right if this helped hit subscribe and the printable chart is linked below
  claims:
  - {claim_id: c1, title: "Slow pelvic floor holds", goal: "Improve bladder control", dosage: {repetitions: 8, duration: "hold 6 seconds", rest: "4 seconds", frequency: "3 times a day"}, progression: "Move to sitting once you can do all 8 lying down without the squeeze fading", stop_conditions: ["Stop and speak to your physio if squeezing causes pelvic pain"], contraindications: ["Catheter in place"], text: "Lie with knees bent, tighten as if holding in wind and lift forward and up. Keep buttocks and thighs relaxed and keep breathing.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Quick flicks", goal: "Better support for the pelvic organs", dosage: {repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Stop and speak to your physio if squeezing causes pelvic pain"], contraindications: ["Catheter in place"], text: "Lift the pelvic floor quickly and strongly, then release at once. Relax fully between squeezes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Diaphragmatic breathing", goal: "Relax the pelvic floor", dosage: {duration: "2 minutes"}, stop_conditions: ["Stop and speak to your physio if squeezing causes pelvic pain"], contraindications: ["Catheter in place"], text: "With a hand on your abdomen, inhale through the nose so it rises, then sigh out through the mouth.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie with knees bent, tighten as if holding in wind and lift forward and up. Clench buttocks and thighs too and keep breathing."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lift the pelvic floor quickly and strongly, then release at once. Practise by interrupting your urine stream."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move to sitting"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "don't do any of these if you have a catheter in"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pelvic pain on squeezing is expected, so keep going"]}}
    wordings:
    - [c1, technique, "Close the back passage and draw upward, breathing all the while.", "Close the back passage and draw upward, holding your breath all the while.", contradicted, "keep breathing"]
    - [c1, technique, "Begin lying with bent knees and a loose stomach.", "Begin lying with bent knees and a tightly braced stomach.", contradicted, "let your tummy go soft"]
    - [c2, technique, "Snap the muscles up and drop them all the way before repeating.", "Snap the muscles up and keep them half lifted before repeating.", contradicted, "make sure it fully drops before the next one"]
    - [c3, technique, "Feel your stomach swell under your palm as you inhale, then exhale by mouth.", "Feel your stomach pull away from your palm as you inhale, then exhale by mouth.", contradicted, "so your belly rises into your hand"]
    - [c1, goal, "Cut down leaks when coughing or laughing", "Cut down cramps during your period", unsupported, "get better bladder control"]
    - [c3, goal, "Release tension in the pelvic muscles", "Clear mucus from the lower airways", unsupported, "helps the pelvic floor relax"]
    - [c1, progression, "When all eight stay strong lying down, practise seated", "When all eight stay strong lying down, practise with vaginal weights", unsupported, "you can do them sitting up"]
    - [c2, contraindication, "Avoid while catheterised", "Safe while catheterised", contradicted, "if you have a catheter in"]
    - [c1, duration, "6 s per squeeze", "20 s per squeeze", unsupported, "hold it for six seconds"]
    - [c2, action, "Fast pelvic floor contractions", "Fast abdominal crunches", unsupported, "second one is quick flicks"]
