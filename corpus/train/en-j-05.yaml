- id: en-j-013
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Keeping active with knee arthritis"
    text: |-
      Osteoarthritis does not mean that your knee is wearing away with every step. Joints like to move. Regular exercise lessens pain and stiffness and makes everyday jobs, such as getting out of a chair, easier. Aim to do the exercises below five days a week.

      Seated knee straightening
      - Sit well back on a dining chair with your thighs supported.
      - Pull the toes of one foot up towards you.
      - Straighten that knee until the leg is level with the seat.
      - Hold for 5 seconds, without leaning backwards.
      - Lower slowly. Do 2 sets of 10 on each leg.
      When you can manage this comfortably for a whole week, add a 1 kg ankle weight.

      Standing hamstring curl
      - Stand at the kitchen sink and hold on to the edge.
      - Keep your two knees side by side.
      - Bend one knee, bringing the heel up towards your bottom.
      - Put the foot down gently. Do 12 on each leg.
      Miss this one out if you have a painful cyst behind the knee.

      Inner range quads
      - Lie down with a rolled towel under the knee.
      - Press the knee into the towel and lift the heel.
      - Lower again. Do 15.

      A mild ache afterwards is fine. Stop if the knee becomes hot and swollen, or if you have chest pain.
      Community Physiotherapy. This leaflet is available in large print.
  - evidence_id: E2
    title: "Exercising in water"
    text: |-
      Water takes much of the weight off sore joints. For pool walking, stand in chest-deep water and walk across the pool, putting your heel down first and swinging your arms. Keep going for 20 minutes, twice a week, to build your stamina. Stay out of the pool if you have an open wound. Get out if you feel dizzy. Lockers take a one pound coin.
  claims:
  - {claim_id: c1, title: "Seated knee extension", goal: "Reduce knee pain and stiffness", dosage: {sets: 2, repetitions: "10 each leg", duration: "hold 5 seconds", frequency: "5 days a week"}, progression: "Add a 1 kg ankle weight after a full comfortable week", stop_conditions: ["Stop if the knee gets hot and swollen", "Stop if you have chest pain"], text: "Sit back in a chair, pull your toes up and straighten the knee until the leg is horizontal. Stay upright and lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing hamstring curl", goal: "Make daily tasks easier", dosage: {repetitions: "12 each leg", frequency: "5 days a week"}, stop_conditions: ["Stop for a hot, swollen knee or chest pain"], contraindications: ["Painful cyst behind the knee"], text: "Holding the sink with your knees level, bring one heel toward your buttock and set it down gently.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Water walking", goal: "Improve stamina", dosage: {duration: "20 minutes", frequency: "twice a week"}, stop_conditions: ["Leave the pool if you feel dizzy"], contraindications: ["Open wound"], text: "Walk across the pool in chest-deep water, heel first, swinging your arms.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "15 each leg"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the knee gets hot and swollen"]}, quote: "if you have chest pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit back in a chair, pull your toes up and straighten the knee until the leg is horizontal. Lean backwards to help and lower slowly."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An open wound is no reason to stay out of the pool"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Let go of the sink and close your eyes after two weeks"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse the arthritis seen on X-ray"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    wordings:
    - [c1, technique, "With the thigh resting on the seat, lift the shin to horizontal, foot flexed.", "With the thigh resting on the seat, lift the shin to horizontal, toes pointed away.", contradicted, "Pull the toes of one foot up towards you"]
    - [c2, technique, "Use the sink for support and fold one leg up behind you, thighs staying together.", "Use the sink for support and fold one leg up behind you, pulling on it with your hand.", unsupported, "Keep your two knees side by side"]
    - [c3, technique, "Stride through water up to your chest, landing on the heel.", "Stride through water up to your chest, landing on the toes.", contradicted, "putting your heel down first"]
    - [c1, technique, "Extend the knee, pause, and let the foot down under control.", "Extend the knee, pause, and let the foot fall freely.", contradicted, "Lower slowly"]
    - [c1, goal, "Find it easier to rise from a chair", "Avoid ever needing a knee replacement", unsupported, "getting out of a chair"]
    - [c3, goal, "Increase endurance", "Lower cholesterol", unsupported, "build your stamina"]
    - [c1, progression, "After seven comfortable days, wear a one-kilo cuff", "After one comfortable session, wear a three-kilo cuff", unsupported, "add a 1 kg ankle weight"]
    - [c3, stop_condition, "Come out of the water if you become light-headed", "Walk more slowly if you become light-headed", contradicted, "Get out if you feel dizzy"]
    - [c2, repetitions, "a dozen per leg", "two dozen per leg", unsupported, "Do 12 on each leg"]
    - [c2, contraindication, "Avoid with a sore Baker's cyst", "Avoid with varicose veins", unsupported, "a painful cyst behind the knee"]
- id: en-j-014
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Jumper's knee: a volleyball coach's survival guide"
    text: |-
      If you can put one finger on the sore spot just under your kneecap, and it hurts most when you take off or land, you probably have patellar tendinopathy. I lost half a season to it. The plan my physio gave me had two aims: bring the tendon pain down, and build enough thigh strength to handle jumping again.

      We began with the Spanish squat. Loop a thick strap around a solid post and step into it so it sits behind both knees. Walk back until it is tight. Sit back into the strap, keeping your shins vertical and your chest upright, until your thighs are nearly level with the floor. Then just stay there. It was 5 holds of 45 seconds with 2 minutes of rest in between, every day.

      Next came the slow leg press. Set your feet shoulder-width apart in the middle of the plate. Take three seconds to lower the weight and three seconds to push it away. Don't snap your knees into a locked position at the top. I did 4 sets of 8, three times a week and never on back-to-back days. If the tendon was no worse the next morning, I was allowed to add 5 percent to the load. Teenagers with Osgood-Schlatter disease should not do this heavy pressing.

      I also did standing calf raises, 3 sets of 15, and some foam rolling. People will tell you about depth jumps, but keep away from those while the tendon is sore.

      The rule for every exercise was simple: stop if the pain climbs past 4 out of 10 or you feel something tear.
      Posted in Training. Share this with a teammate.
  claims:
  - {claim_id: c1, title: "Spanish squat hold", goal: "Reduce patellar tendon pain", dosage: {repetitions: 5, duration: "45 seconds", rest: "2 minutes", frequency: "daily"}, stop_conditions: ["Stop if pain exceeds 4/10 or you feel a tear"], text: "With a strap anchored to a post and looped behind both knees, sit back with vertical shins and an upright chest, and hold.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Slow leg press", goal: "Build thigh strength for jumping", dosage: {sets: 4, repetitions: 8, frequency: "3 times a week"}, progression: "Add 5% load if the tendon is no worse next morning", stop_conditions: ["Stop for pain above 4 out of 10 or a tearing feeling"], contraindications: ["Teenagers with Osgood-Schlatter disease"], text: "Place your feet shoulder-width apart on the plate, and lower and press slowly without snapping the knees locked.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing calf raises", dosage: {sets: 3, repetitions: 15}, stop_conditions: ["Stop if pain goes beyond 4/10 or something feels torn"], text: "Stand tall, rise onto your toes and lower again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Depth jumps"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With a strap anchored to a post and looped behind both knees, push the knees far past the toes with the chest folded forward, and hold."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 20% load if the tendon is no worse next morning"}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {goal: "Build thigh strength in teenagers with Osgood-Schlatter disease"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if the pain climbs past 4 out of 10"}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, technique, "Back away until the strap is taut, then sink into it with the trunk tall.", "Back away until the strap is taut, then bounce up and down in it with the trunk tall.", contradicted, "Then just stay there"]
    - [c1, technique, "Fix a strap to a sturdy post and position it at the back of your knees.", "Fix a strap to a sturdy post and position it around your waist.", contradicted, "it sits behind both knees"]
    - [c2, technique, "Move the sled at an even, slow pace both ways and avoid jamming the knees straight.", "Move the sled down slowly and back explosively, and avoid jamming the knees straight.", contradicted, "three seconds to push it away"]
    - [c2, technique, "Centre your feet on the platform about as wide as your shoulders.", "Centre your feet on the platform with a wedge under your heels.", unsupported, "shoulder-width apart in the middle of the plate"]
    - [c1, goal, "Calm the sore tendon below the kneecap", "Realign the tilted kneecap", unsupported, "bring the tendon pain down"]
    - [c2, goal, "Get the quads strong enough to jump", "Get the hips flexible enough to lunge", unsupported, "build enough thigh strength to handle jumping again"]
    - [c2, progression, "Go five percent heavier provided next-day symptoms have not increased", "Go five percent heavier even when next-day symptoms have increased", contradicted, "If the tendon was no worse the next morning"]
    - [c1, duration, "three quarters of a minute", "a minute and a half", unsupported, "5 holds of 45 seconds"]
    - [c3, stop_condition, "End the set at any tearing sensation", "Lighten the set at any tearing sensation", contradicted, "you feel something tear"]
    - [c2, contraindication, "Not for adolescents who have Osgood-Schlatter", "Ideal for adolescents who have Osgood-Schlatter", contradicted, "Teenagers with Osgood-Schlatter disease should not"]
- id: en-j-015
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Adult flat foot and posterior tibial tendon pain"
    text: |-
      Topic: Pain along the inside of the ankle with a lowering arch
      Background: The posterior tibial tendon runs behind the inner ankle bone and holds up the arch. It can become painful in middle age, especially after a spell of extra walking. Supportive shoes help.
      Programme aim: Strengthen the muscles that support the arch and let you walk further with less pain.
      Item 1 name: Short foot exercise
      Item 1 method: Sit barefoot with the foot flat on the floor. Keep the toes long and relaxed; do not curl them. Draw the ball of the foot towards the heel so that the arch rises. The base of the big toe stays on the ground. Hold and release.
      Item 1 amount: 10 holds of 8 seconds, twice a day
      Item 1 next step: Once you can do it without the toes gripping, practise it standing.
      Item 2 name: Band inversion
      Item 2 method: Tie a band to a table leg and sit side-on, with the sore foot nearest the table. Loop the band round the forefoot. Point the foot slightly down. Sweep it inwards, keeping the knee still. Take three seconds to return.
      Item 2 amount: 3 sets of 20, once a day
      Item 3 name: Heel raise with ball
      Item 3 method: Stand with your hands on a wall. Hold a tennis ball between your heels. Rise onto both forefeet without dropping the ball. Lower with control.
      Item 3 amount: 2 sets of 12, three days a week
      Item 3 exclusions: A rigid flat foot or a known tear of the tendon
      Also useful: Calf stretch, 30 seconds
      Stop: Stop any item if swelling behind the inner ankle bone increases.
      Record status: current
  claims:
  - {claim_id: c1, title: "Arch doming (short foot)", goal: "Strengthen the arch-supporting muscles", dosage: {repetitions: 10, duration: "8 seconds", frequency: "twice a day"}, progression: "Do it standing once the toes no longer grip", stop_conditions: ["Stop if swelling behind the inner ankle increases"], text: "Seated barefoot, pull the ball of the foot toward the heel to lift the arch. Keep the toes relaxed and the base of the big toe down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted ankle inversion", goal: "Walk further with less pain", dosage: {sets: 3, repetitions: 20, frequency: "daily"}, stop_conditions: ["Stop if the inner ankle gets more swollen"], text: "With a band tied to a table leg and looped on the forefoot, point the foot a little and sweep it inward. Keep the knee still and return slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel raise with ball squeeze", goal: "Support the arch", dosage: {sets: 2, repetitions: 12, frequency: "3 days a week"}, stop_conditions: ["Stop if there is more swelling behind the inner ankle bone"], contraindications: ["Rigid flat foot", "Known tendon tear"], text: "Hands on a wall, hold a tennis ball between the heels as you rise onto both forefeet and lower with control.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Seated barefoot, pull the ball of the foot toward the heel to lift the arch. Curl the toes tightly and keep the base of the big toe down."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted ankle eversion"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Rigid flat foot"]}, quote: "a known tear of the tendon"}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Do it while hopping once the toes no longer grip"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drop to two sets if the inner ankle gets more swollen"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent night cramps"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hands on a wall, hold a tennis ball between the knees as you rise onto both forefeet and lower with control."}}
    wordings:
    - [c1, technique, "Shorten the foot to raise the instep while the toes lie flat.", "Shorten the foot to raise the instep while the toes claw the floor.", contradicted, "Keep the toes long and relaxed"]
    - [c2, technique, "Turn the slightly pointed foot in against the band without moving the knee.", "Turn the slightly pointed foot in against the band by rotating the knee.", contradicted, "keeping the knee still"]
    - [c3, technique, "Keep the ball pinched between your heels all the way up onto tiptoe.", "Keep the ball pinched between your heels and walk forward on tiptoe.", unsupported, "without dropping the ball"]
    - [c2, technique, "Sit with the painful foot closest to the anchor and the band over the front of the foot.", "Sit with the painful foot furthest from the anchor and the band over the front of the foot.", contradicted, "with the sore foot nearest the table"]
    - [c1, goal, "Train the muscles that hold the instep up", "Remove the need for supportive shoes", unsupported, "Strengthen the muscles that support the arch"]
    - [c2, goal, "Increase comfortable walking distance", "Increase sprinting speed", unsupported, "walk further with less pain"]
    - [c1, progression, "Move from sitting to standing when the toes stay relaxed", "Move from sitting to standing after the first day", unsupported, "practise it standing"]
    - [c3, contraindication, "Do not do it if the tendon is torn", "You can still do it if the tendon is torn", contradicted, "a known tear of the tendon"]
    - [c2, repetitions, "twenty per set", "sixty per set", unsupported, "3 sets of 20"]
    - [c1, frequency, "two sessions daily", "two sessions weekly", unsupported, "twice a day"]
