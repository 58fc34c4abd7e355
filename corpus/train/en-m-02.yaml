- id: en-m-004
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Stroke: early arm practice"
    text: |-
      Entry: Early arm practice after stroke
      Background: A stroke often leaves one arm weak, and people soon fall into the habit of doing everything with the other one. Regular repetition helps the brain to find new pathways.
      Purpose: To regain reach and grasp, keep the joints supple and encourage use of the weaker arm in daily life.
      Frequency: All exercises twice a day.
      Exercise A, table slide: Sit close to a smooth table. Lay a folded cloth in front of you. Put the weaker hand on the cloth and the stronger hand over it. Slide forward until the elbows are straight, keeping your back against the chair. Slide slowly home again. Dose: 2 sets of 15. Progression: When the elbow straightens fully, use the weaker arm by itself.
      Exercise B, wrist and finger stretch: Rest the weaker forearm on a pillow. Uncurl the fingers one by one with your other hand. Ease the wrist backwards until you feel a mild pull. Stay there without bouncing. Release gradually. Dose: hold 30 seconds, 3 times. Not suitable if: the hand is hot and swollen.
      Exercise C, cup reach: Stand an empty plastic cup on the table. Reach for it without hitching your shoulder. Open the hand wide and close it round the cup. Lift it a little, put it back and let go. Dose: 10 repetitions.
      Also used: Coin turning, 20 coins. Towel wringing, 5 repetitions.
      Avoid: Overhead pulleys, which can damage a weak shoulder.
      Stop rule: Stop any exercise that brings on sharp shoulder pain. Call an ambulance for new face drooping or slurred speech.
      Owner: Neuro therapy service. Review due in March.
  claims:
  - {claim_id: c1, title: "Table slides", goal: "Recover reaching with the weak arm", dosage: {sets: 2, repetitions: 15, frequency: "twice a day"}, progression: "Slide with the weak arm alone once the elbow fully straightens", stop_conditions: ["Stop with sharp shoulder pain", "Call an ambulance if your face newly droops or speech slurs"], text: "Rest your weak hand on a cloth with the strong hand on top. Push it across the table until your elbows straighten, back against the chair, and return slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wrist and finger stretch", goal: "Keep joints flexible", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop with sharp shoulder pain", "New facial droop or slurred speech: call an ambulance"], contraindications: ["A hot, swollen hand"], text: "Support the forearm on a pillow, open the fingers with your good hand and gently bend the wrist back. Hold still at a mild stretch.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Cup reach", goal: "Relearn reach and grasp", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop with sharp shoulder pain", "New facial droop or slurred speech: call an ambulance"], text: "Keeping the shoulder down, reach to an empty plastic cup, grasp it, raise it slightly and set it back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Keeping the shoulder down, reach to a full mug of tea, grasp it, raise it slightly and set it back."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead pulleys"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 2 minutes"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop with sharp shoulder pain"]}, quote: "Call an ambulance for new face drooping or slurred speech"}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A hot, swollen hand is no reason to skip it"]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Slide with the weak arm alone, however far the elbow straightens"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Strap on a 1 kg wrist weight in week two"}}
    wordings:
    - [c1, technique, "With your good hand covering the affected one, glide the cloth away from you and back", "With your good hand behind your back, flick the cloth away from you and back", contradicted, "Put the weaker hand on the cloth and the stronger hand over it"]
    - [c1, technique, "Extend your arms along the tabletop while your trunk stays on the backrest", "Extend your arms along the tabletop while your trunk folds down over them", contradicted, "keeping your back against the chair"]
    - [c2, technique, "Straighten each finger, then take the wrist back and keep it steady", "Straighten each finger, then take the wrist back in little pulses", contradicted, "Stay there without bouncing"]
    - [c3, technique, "Spread your fingers, take hold of the cup, pick it up and release it", "Spread your fingers, take hold of the cup, turn it upside down and stack it", unsupported, "Open the hand wide and close it round the cup"]
    - [c3, goal, "Use the affected arm more in everyday tasks", "Improve memory for everyday tasks", unsupported, "encourage use of the weaker arm in daily life"]
    - [c2, goal, "Stop the joints from getting stiff", "Stop another stroke from happening", unsupported, "keep the joints supple"]
    - [c2, intensity, "a light stretch only", "as strong a stretch as you can bear", contradicted, "until you feel a mild pull"]
    - [c2, duration, "half a minute each", "a minute and a half each", unsupported, "hold 30 seconds"]
    - [c1, progression, "Drop the helping hand once you can get the elbow straight", "Do it standing once you can get the elbow straight", unsupported, "use the weaker arm by itself"]
    - [c3, stop_condition, "Phone for an ambulance if your speech becomes slurred or your face starts to droop", "Sleep it off if your speech becomes slurred or your face starts to droop", contradicted, "Call an ambulance for new face drooping"]
- id: en-m-005
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Think big: what I teach my Parkinson's class"
    text: |-
      After fifteen years of running a Parkinson's class in our village hall, I can tell you the thing that surprises people most. Their movements have shrunk and they had no idea. The brain tells you that a step is normal when it is really half the size. So our home routine is all about making movements bigger, easing stiffness and helping you stand straighter. Do it once a day, at a time when your tablets are working well.

      We begin with the floor-to-ceiling reach. Sit at the front of a solid chair with your feet wide apart. Reach down towards the floor with both hands. Sweep them up over your head as high as they will go. Then open your arms out to the sides and spread your fingers. Eight of these is plenty. If your blood pressure drops when you change position, this one is not for you.

      Next comes the big side step. Stand facing a worktop so that you can grab it. Lift your foot high, as though there were a shoebox in the way. Take one large step sideways and plant the whole foot. Push back to where you began. Never cross one leg over the other. Do ten to each side, and when you can do all ten without touching the worktop, add a wide arm swing.

      Then the seated twist, which makes turning over in bed easier. Cross your arms on your chest. Keep your hips facing the front. Turn your chest and head to look behind you. Stay there for five seconds and come back through the middle. Six each way.

      My regulars also love shadow boxing (three minutes) and finger flicks (twenty). Whatever you're doing, stop if you feel faint or your feet freeze to the floor.

      Enjoyed this post? Share it, or leave a comment below.
  claims:
  - {claim_id: c1, title: "Floor-to-ceiling reach", goal: "Increase the size of your movements", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["Stop if you feel faint or your feet freeze"], contraindications: ["Blood pressure that falls with position changes"], text: "Seated with feet wide, stretch down to the floor, up overhead and out to the sides with fingers spread. Practise when your medication is working.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Big side step", dosage: {repetitions: "10 each side", frequency: "daily"}, progression: "Add a large arm swing once you do all 10 without touching the counter", stop_conditions: ["Stop for faintness or freezing of the feet"], text: "Facing a counter, pick your foot up high, step wide to the side and push back. Do not cross your legs.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated trunk rotation", goal: "Make it easier to roll over in bed", dosage: {repetitions: "6 each way", duration: "hold 5 seconds", frequency: "daily"}, stop_conditions: ["Stop for faintness or freezing of the feet"], text: "With arms crossed and hips square, rotate your upper body to look behind you, then return to centre.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Shadow boxing", dosage: {duration: "3 minutes"}, stop_conditions: ["Stop for faintness or freezing of the feet"], text: "Throw punches into the air.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Seated with feet wide, stretch down to the floor, up overhead and out to the sides with fingers spread. Practise when your medication has worn off."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each side"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Big backward step"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand tremor"}}
    - {claim_id: c4, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "If your blood pressure drops when you change position"}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add ankle weights once you do all 10 without touching the counter"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Push on through faintness or freezing of the feet"]}}
    wordings:
    - [c1, technique, "Take both hands low, swing them high and finish with the arms wide", "Take both hands low, swing them high and finish with a jump", unsupported, "Sweep them up over your head"]
    - [c2, technique, "Stride out to one side as if over an obstacle and land flat-footed", "Slide out to one side along the floor and land on your toes", contradicted, "plant the whole foot"]
    - [c2, technique, "Step out and back with the counter in reach, legs staying uncrossed", "Step out and back with the counter in reach, one leg passing over the other", contradicted, "Never cross one leg over the other"]
    - [c3, technique, "Fold your arms and look over your shoulder while the pelvis stays put", "Fold your arms and look over your shoulder while the pelvis swivels too", contradicted, "Keep your hips facing the front"]
    - [c1, goal, "Encourage a more upright posture", "Encourage a louder voice", unsupported, "helping you stand straighter"]
    - [c3, goal, "Feel less rigid", "Feel less anxious", unsupported, "easing stiffness"]
    - [c2, progression, "Bring in sweeping arms when ten need no hand support", "Bring in sweeping arms while you still need hand support", contradicted, "add a wide arm swing"]
    - [c1, contraindication, "Unsuitable with postural hypotension", "Recommended with postural hypotension", contradicted, "this one is not for you"]
    - [c3, frequency, "one session each day", "three sessions each day", unsupported, "Do it once a day"]
    - [c4, action, "Air boxing", "Sparring with a partner", unsupported, "shadow boxing"]
- id: en-m-006
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Type 2 diabetes and exercise: your questions"
    text: |-
      Q: Why does my nurse keep talking about exercise?
      A: Working muscles take sugar out of the blood, and they carry on doing so for hours afterwards. The activities below help bring your blood sugar down and make your body respond better to insulin.

      Q: What is the easiest way to begin?
      A: An after-meal walk. Look over your feet for blisters first. Put on clean socks and well-fitting shoes, and never go barefoot. Set out within half an hour of finishing your meal. Walk fast enough that you can talk but not sing. Carry glucose tablets with you. Aim for 15 minutes after dinner every day, and once that is comfortable add 5 minutes each week. Do not go walking for exercise if you have an open foot ulcer.

      Q: Do I need to lift weights?
      A: A stretchy band is enough. For the seated band row, sit tall with your legs out in front. Loop the band round both feet and hold an end in each hand. Pull your elbows back close to your ribs, breathing out. Squeeze your shoulder blades together and let the band back slowly. Do 2 sets of 12, twice a week, and never on back-to-back days. People with advanced diabetic eye disease should not do band work.

      Q: I sit at a desk all day. Any ideas?
      A: Try 20 calf raises, or 10 half squats, to break up the sitting.

      Q: When should I stop?
      A: Whatever the activity, stop and take some fast-acting sugar if you become shaky, sweaty or confused.
  - evidence_id: E2
    title: "Teenagers with diabetes"
    text: |-
      Teenagers should be active for 60 minutes a day. Skipping with a rope for 10 minutes is a cheap way to get the heart going. Ask the school nurse for a copy of the care plan.
  claims:
  - {claim_id: c1, title: "Post-meal walk", goal: "Lower blood glucose", dosage: {duration: "15 minutes", frequency: "daily after dinner", intensity: "can talk but not sing"}, progression: "When comfortable, add 5 minutes a week", stop_conditions: ["Stop and have quick sugar if shaky, sweaty or confused"], contraindications: ["Open ulcer on the foot"], text: "Check your feet, wear well-fitting shoes and head out soon after eating. Bring glucose tablets.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated resistance band row", goal: "Improve insulin sensitivity", dosage: {sets: 2, repetitions: 12, frequency: "twice a week"}, stop_conditions: ["Stop and have quick sugar if shaky, sweaty or confused"], contraindications: ["Advanced diabetic eye disease"], text: "Sit with the band around your feet. Exhale as you draw your elbows back and squeeze the shoulder blades, then release slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Calf raises", goal: "Break up long periods of sitting", dosage: {repetitions: 20}, stop_conditions: ["Stop and have quick sugar if shaky, sweaty or confused"], text: "Rise onto your toes and lower your heels again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Check your feet, wear well-fitting shoes and head out soon after eating. Halve your diabetes medicine beforehand."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "When comfortable, add 5 minutes a day"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg calf raises off a step"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You may walk on an open foot ulcer if it is dressed"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit with the band around your feet. Hold your breath as you draw your elbows back and squeeze the shoulder blades, then release slowly."}}
    wordings:
    - [c1, technique, "Inspect your feet for sore spots, then put on fresh socks and good footwear", "Inspect your feet for sore spots, then go without socks or footwear", contradicted, "Look over your feet for blisters first"]
    - [c1, technique, "Leave shortly after the meal with glucose in your pocket", "Leave just before the meal with glucose in your pocket", contradicted, "Set out within half an hour of finishing your meal"]
    - [c2, technique, "Anchor the band on your feet and row with your arms tucked in", "Anchor the band on your feet and row with your elbows flared wide", contradicted, "Pull your elbows back close to your ribs"]
    - [c2, technique, "Pinch the shoulder blades, then return under control", "Pinch the shoulder blades, then let the band snap back", contradicted, "let the band back slowly"]
    - [c1, goal, "Get better control of sugar levels", "Get better kidney function", unsupported, "bring your blood sugar down"]
    - [c2, goal, "Help insulin work more effectively", "Help damaged nerves to heal", unsupported, "respond better to insulin"]
    - [c1, progression, "Lengthen the walk by five minutes weekly once it feels easy", "Turn the walk into a jog once it feels easy", unsupported, "add 5 minutes each week"]
    - [c3, stop_condition, "If you tremble, sweat or feel muddled, stop and eat something sugary", "If you tremble, sweat or feel muddled, sip water and carry on", contradicted, "stop and take some fast-acting sugar"]
    - [c1, duration, "a quarter of an hour", "three quarters of an hour", unsupported, "Aim for 15 minutes"]
    - [c2, contraindication, "Not for people with severe diabetic retinopathy", "Not for people with mild hearing loss", unsupported, "advanced diabetic eye disease"]
