- id: en-l-013
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Lumbar spinal stenosis: home programme"
    text: |-
      With age the canal that carries the nerves in your lower back can
      narrow. Many people find that their legs ache when they stand and
      feel better when they sit. This programme uses forward bending to
      ease the leg ache and help you walk further.

      1 SEATED FORWARD BEND
      Sit near the front of a steady chair with your feet apart. Let
      your chin drop and slide your hands down your shins towards the
      floor. Stay there for 20 seconds. Walk your hands back up your
      legs to sit up. Repeat 4 times, three times a day. This is not
      suitable if you have had a spinal compression fracture.

      2 EXERCISE BIKE
      Set the saddle so that your knee is slightly bent at the bottom
      of each turn. Lean forward a little onto the handlebars. Pedal
      against light resistance for 12 minutes, four days a week. If
      your legs are no worse the next morning, add 3 minutes each week.

      Musculoskeletal Service | Leaflet 27 | continued overleaf

      3 SIT TO STAND
      Cross your arms over your chest. Bring your feet back under your
      knees. Lean your nose over your toes and stand up. Sit down again
      slowly without dropping. Do 2 sets of 10 every day.

      4 CALF STRETCH
      30 seconds on each leg.

      Backward bends such as the cobra usually make this condition
      worse and should be avoided. With any exercise, stop and go to
      the emergency department if you become numb between the legs or
      lose control of your bladder.
  claims:
  - {claim_id: c1, title: "Seated lumbar flexion", goal: "Relieve aching legs", dosage: {repetitions: 4, duration: "20 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and seek emergency care for saddle numbness or loss of bladder control"], contraindications: ["Previous vertebral compression fracture"], text: "Sit forward on a stable chair, feet apart, and slide your hands down your shins. Use your hands to climb back up.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Stationary cycling", goal: "Increase walking distance", dosage: {duration: "12 minutes", frequency: "4 days a week", intensity: "light resistance"}, progression: "Add 3 minutes a week if the legs are no worse next morning", stop_conditions: ["Stop and seek emergency care for saddle numbness or loss of bladder control"], text: "Adjust the seat for a slight knee bend and pedal leaning a little forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sit to stand", dosage: {sets: 2, repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop and seek emergency care for saddle numbness or loss of bladder control"], text: "With arms crossed and feet under your knees, lean forward to stand, then sit back down under control.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cobra stretch"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Adjust the seat for a slight knee bend and pedal leaning well backward."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 minutes a week if the legs are no worse next morning"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest a minute and resume if you notice saddle numbness or loss of bladder control"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have had a spinal compression fracture"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "One-legged sit to stand"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    wordings:
    - [c1, technique, "From the chair's edge, lower your head and reach down along your lower legs.", "From the chair's edge, lift your head and reach up and back behind you.", contradicted, "slide your hands down your shins"]
    - [c2, technique, "Ride tipped slightly toward the bars, with the knee never quite straight.", "Ride standing up out of the saddle, with the knee never quite straight.", unsupported, "Lean forward a little onto the handlebars"]
    - [c3, technique, "Fold your arms, tip your weight forward and rise.", "Push on the armrests, tip your weight forward and rise.", contradicted, "Cross your arms over your chest"]
    - [c3, technique, "Tuck your feet in to get up, and lower yourself gently.", "Tuck your feet in to get up, and let yourself fall back.", contradicted, "slowly without dropping"]
    - [c1, goal, "Lessen leg discomfort from stenosis", "Permanently widen the spinal canal", unsupported, "ease the leg ache"]
    - [c2, goal, "Be able to cover more ground on foot", "Be able to cut down on heart tablets", unsupported, "help you walk further"]
    - [c2, progression, "Ride three minutes longer weekly, provided there is no next-day flare in the legs", "Ride three minutes longer weekly, regardless of any next-day flare in the legs", contradicted, "add 3 minutes each week"]
    - [c2, intensity, "low pedal load", "high pedal load", contradicted, "against light resistance"]
    - [c1, stop_condition, "Stop and go to A&E with groin numbness or incontinence", "Stop and book a routine visit with groin numbness or incontinence", contradicted, "the emergency department if you become numb"]
    - [c3, action, "Chair rises", "Chair dips", unsupported, "SIT TO STAND"]
- id: en-l-014
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Yoga pose database: standing series"
    text: |-
      {"series": "Standing foundations", "level": "beginner", "summary": "Practised three times a week, these poses strengthen the legs and improve balance. Release the pose if you feel dizzy or have knee pain.",
      "poses": [
      {"id": 21, "english_name": "Warrior II", "sanskrit_name": "Virabhadrasana II", "cues": ["Step your feet wide apart and turn your front foot out to face the short end of the mat.", "Raise your arms to shoulder height with the palms down.", "Bend your front knee until it is over the ankle and no further.", "Keep your back leg straight and your trunk upright.", "Look out over your front hand."], "hold": "30 seconds each side", "rounds": 2},
      {"id": 22, "english_name": "Tree", "sanskrit_name": "Vrksasana", "cues": ["Stand next to a wall and shift your weight onto one foot.", "Place the other sole on your calf or inner thigh, never against the knee.", "Bring your palms together at your chest.", "Fix your gaze on a point that is not moving."], "hold": "20 seconds each side", "rounds": 3, "next_step": "When you are steady without touching the wall, lift your arms overhead.", "avoid_with": ["recent ankle sprain"]},
      {"id": 23, "english_name": "Chair", "sanskrit_name": "Utkatasana", "cues": ["Stand with your feet hip width apart.", "Bend your knees and send your hips back.", "Keep most of your weight in your heels.", "Reach your arms up beside your ears and draw the front ribs in."], "hold": "15 seconds", "rounds": 4},
      {"id": 24, "english_name": "Mountain", "sanskrit_name": "Tadasana", "hold": "60 seconds"}
      ], "see_also": ["Half Moon", "Eagle"], "image_base": "/static/poses/"}
  claims:
  - {claim_id: c1, title: "Warrior 2", goal: "Strengthen the legs", dosage: {repetitions: 2, duration: "30 seconds each side", frequency: "3 times a week"}, stop_conditions: ["Dizziness", "Knee pain"], text: "From a wide stance with arms at shoulder level, bend the front knee over the ankle. Keep the rear leg straight and gaze past the front hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tree pose", goal: "Improve balance", dosage: {repetitions: 3, duration: "20 seconds each side"}, progression: "Raise the arms overhead once steady without the wall", stop_conditions: ["Dizziness", "Knee pain"], contraindications: ["Recent ankle sprain"], text: "Near a wall, stand on one leg with the other foot on your calf or thigh, avoiding the knee. Join your palms and keep your gaze fixed.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Utkatasana", goal: "Build leg strength", dosage: {repetitions: 4, duration: "15 seconds", frequency: "3 times a week"}, stop_conditions: ["Dizziness", "Knee pain"], text: "Sit your hips back with weight in the heels and reach your arms alongside your ears.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Near a wall, stand on one leg with the other foot pressed against the side of the knee. Join your palms and keep your gaze fixed."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Warrior 3"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes once steady without the wall"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Revolved chair pose on tiptoes"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stimulate the thyroid"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to practise after a recent ankle sprain"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Knee pain"]}, quote: "Release the pose if you feel dizzy"}
    wordings:
    - [c1, technique, "Lunge until the lead shin is vertical, torso tall.", "Lunge until the lead knee passes the toes, torso tall.", contradicted, "over the ankle and no further"]
    - [c1, technique, "Spread your feet, point the lead toes outward and hold your arms level.", "Spread your feet, point the lead toes outward and clasp your arms behind you.", contradicted, "Raise your arms to shoulder height"]
    - [c2, technique, "Hold your hands in prayer and stare at one still spot.", "Hold your hands in prayer and turn your head side to side.", contradicted, "Fix your gaze on a point that is not moving"]
    - [c3, technique, "Sink as if onto a seat, loading the back of your feet.", "Sink as if onto a seat, loading the tips of your toes.", contradicted, "most of your weight in your heels"]
    - [c2, goal, "Become steadier on your feet", "Lift the arches of flat feet", unsupported, "improve balance"]
    - [c3, goal, "Make the lower limbs stronger", "Make the lung capacity larger", unsupported, "strengthen the legs"]
    - [c2, progression, "Reach both hands skyward after you no longer need wall support", "Stand on a foam block after you no longer need wall support", unsupported, "lift your arms overhead"]
    - [c3, action, "Chair pose", "Eagle pose", unsupported, "Utkatasana"]
    - [c1, duration, "half a minute per side", "two minutes per side", unsupported, "30 seconds each side"]
    - [c3, frequency, "3 practices weekly", "3 practices daily", unsupported, "three times a week"]
- id: en-l-015
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the physio: pelvic girdle pain in pregnancy"
    text: |-
      Q: I'm 26 weeks and the front of my pelvis hurts on the stairs. Can exercise help?
      A: Usually, yes. About one in five pregnant women gets this, and it doesn't harm the baby. The aim is to strengthen the muscles that steady your pelvis so that walking and turning in bed hurt less. Do the exercises twice a day. Stop and call your midwife if you have any bleeding or feel faint.

      Q: What should I start with?
      A: The seated ball squeeze. Sit tall on a dining chair with your feet flat. Put a soft ball between your knees. Breathe out and press into it gently, with about half your strength. Hold for 5 seconds and release slowly. Do 8.

      Q: Anything for the buttocks?
      A: Try the clam. Lie on your left side with a pillow under your bump and your knees bent. Keep your heels together and lift the top knee a few inches. Don't let your pelvis roll back. Lower it again. Do 10, then turn over. When that is pain-free, build up to 15. Leave it out if you have hip bursitis.

      Q: I've bought a birth ball. How do I use it?
      A: For pelvic circles. Sit on it with your hips higher than your knees and both feet on the floor. Hold on to a table. Make small slow circles with your hips while your shoulders stay still. Two minutes is enough.

      Q: What should I avoid?
      A: Lunges, breaststroke legs and standing on one leg to get dressed. Buttock squeezes, 12 at a time, are fine.

      Have a question for next month's column? Write to us through the contact page.
  claims:
  - {claim_id: c1, title: "Seated ball squeeze", goal: "Strengthen the pelvic stabilisers", dosage: {repetitions: 8, duration: "hold 5 seconds", frequency: "twice a day", intensity: "about half strength"}, stop_conditions: ["Stop and call your midwife if you bleed or feel faint"], text: "Sit upright with a soft ball between your knees. Exhale as you squeeze it gently, then let go slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Clamshell", goal: "Reduce pain when walking", dosage: {repetitions: "10 each side", frequency: "twice a day"}, progression: "Work up to 15 once it is painless", stop_conditions: ["Stop and call your midwife if you bleed or feel faint"], contraindications: ["Hip bursitis"], text: "Lie on your side with the bump supported. With heels touching, raise the upper knee slightly without rolling backward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pelvic circles on a birth ball", dosage: {duration: "2 minutes", frequency: "twice a day"}, stop_conditions: ["Stop and call your midwife if you bleed or feel faint"], text: "Sit on the ball with hips above knees, hold a table and circle your hips slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Sit on the ball with one foot lifted, hold a table and circle your hips slowly."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "maximum effort"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Lunges"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Work up to 30 once it is painless"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Help the cervix dilate"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call your midwife only if bleeding is heavy or you pass out"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "After a week, let go of the table and add bouncing"}}
    wordings:
    - [c1, technique, "On an out-breath, lightly press your knees in on the ball.", "On an out-breath, lightly press your knees out against a belt.", contradicted, "Put a soft ball between your knees"]
    - [c2, technique, "Open the upper knee a little while your feet stay in contact.", "Open the upper knee a little while your feet move apart.", contradicted, "Keep your heels together"]
    - [c2, technique, "Rest on one side, legs bent, with a cushion beneath your belly.", "Rest flat on your back, legs bent, with a cushion beneath your hips.", contradicted, "with a pillow under your bump"]
    - [c3, technique, "Steady yourself on furniture and trace little rings with the pelvis, upper body quiet.", "Steady yourself on furniture and trace big fast rings with the pelvis, upper body swaying.", contradicted, "Make small slow circles with your hips"]
    - [c1, goal, "Give the pelvis more muscular support", "Lower the risk of tearing at birth", unsupported, "muscles that steady your pelvis"]
    - [c2, goal, "Roll over at night with less pain", "Get through the night with less heartburn", unsupported, "turning in bed hurt less"]
    - [c2, progression, "Increase toward fifteen when it no longer hurts", "Increase toward fifteen while it still hurts", contradicted, "When that is pain-free, build up to 15"]
    - [c2, contraindication, "An inflamed hip bursa", "A low-lying placenta", unsupported, "if you have hip bursitis"]
    - [c1, intensity, "around 50% effort", "around 95% effort", unsupported, "about half your strength"]
    - [c3, duration, "120 seconds", "20 minutes", unsupported, "Two minutes is enough"]
