- id: mixed-u-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What I give my patients with heel pain"
    text: |-
      If your first steps in the morning feel like treading on a nail, you probably have plantar fasciitis. The pain eases as you move, then creeps back after a long day standing. Nurses, runners and shop workers get the most out of this little routine, which calms heel pain and toughens the foot. And please don't fret if an X-ray showed a spur.

      I start with the wall calf stretch. Put your hands on the wall, step the sore foot back, keep that heel down and lean in. Stop leaning when you feel the pull in your calf. Hold 30 seconds, twice a day. The usual slip is letting the back foot turn out.

      Then bottle rolling. Sit down and roll your arch over a frozen bottle for 3 minutes each evening. People with Raynaud's or with reduced feeling in their feet need to give this one a miss. Once morning pain has halved, swap the bottle for a firm ball.

      Third, towel heel raises. Stand with a rolled towel under your toes, rise slowly (a pop or snap under the foot is your cue to quit and be seen the same day) and lower over three seconds. Do 12 every other day. When you can do 12 without pain, move to one leg.

      Some people like skipping later on. Skipping is out if you have a stress fracture, and you should stop skipping if your shins ache.

      One last thing, and it goes for all of these: if the heel starts to burn or visibly swell, put the routine aside.
  claims:
  - {claim_id: c1, title: "Wall calf stretch", goal: "Settle heel pain", dosage: {duration: "hold 30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if your heel gets a burning feeling or puffs up"], text: "With palms on a wall and the painful foot behind, lean forward with its heel on the floor until the calf stretches.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Frozen bottle roll", goal: "Ease the sore heel", dosage: {duration: "3 minutes", frequency: "every evening"}, progression: "Change to a firm ball when morning pain is half what it was", stop_conditions: ["Stop if your heel gets a burning feeling or puffs up"], contraindications: ["Raynaud's", "Poor sensation in the feet"], text: "Seated, roll the arch of your foot on a frozen bottle.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel heel raises", goal: "Make the foot stronger", dosage: {repetitions: 12, frequency: "every other day"}, progression: "Go single-leg once 12 are pain-free", stop_conditions: ["Stop and get checked that day if something pops in the sole", "Stop for heel burning or swelling"], text: "With your toes on a rolled towel, lift your heels slowly and take three seconds to come down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if your heel puffs up"]}, quote: "if the heel starts to burn"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Raynaud's"]}, quote: "with reduced feeling in their feet"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for heel burning or swelling"]}, quote: "a pop or snap under the foot is your cue to quit and be seen the same day"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Go single-leg"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shorten the hold if your heel gets a burning feeling or puffs up"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Poor sensation in the feet", "Raynaud's is no reason to skip it"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With palms on a wall and the painful foot behind, lean forward with its heel lifted until the calf stretches."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c3, stop_condition, "Feel something snap in the sole? Stop and see a clinician today", "Feel something snap in the sole? Stop and see a clinician if it still hurts in a month", contradicted, "a pop or snap under the foot is your cue to quit and be seen the same day"]
    - [c1, stop_condition, "Discontinue when you can see the heel getting puffy", "Discontinue when you notice your shins getting achy", unsupported, "if the heel starts to burn or visibly swell, put the routine aside"]
    - [c2, contraindication, "Unsuitable if your feet are partly numb", "Particularly suitable if your feet are partly numb", contradicted, "with reduced feeling in their feet need to give this one a miss"]
    - [c2, contraindication, "Avoid with Raynaud's phenomenon", "Avoid with a heel spur on X-ray", unsupported, "People with Raynaud's"]
    - [c2, progression, "Use a firm ball instead after morning pain drops by 50 percent", "Stand your full weight on the bottle after morning pain drops by 50 percent", unsupported, "Once morning pain has halved, swap the bottle for a firm ball"]
    - [c3, progression, "Try it on one foot after managing a painless dozen", "Try it with a loaded rucksack after managing a painless dozen", unsupported, "When you can do 12 without pain, move to one leg"]
    - [c1, technique, "Place the bad foot behind you, heel planted, and tip toward the wall", "Place the bad foot behind you, heel planted, and bounce toward the wall", unsupported, "step the sore foot back, keep that heel down and lean in"]
    - [c3, technique, "Toes propped on a towel roll, go up gradually and descend for a count of three", "Heels propped on a towel roll, go up gradually and drop straight down", contradicted, "Stand with a rolled towel under your toes"]
    - [c2, goal, "Quieten the ache in the heel", "Dissolve the spur in the heel", unsupported, "calms heel pain and toughens the foot"]
    - [c1, duration, "half a minute", "a minute and a half", unsupported, "Hold 30 seconds"]
- id: mixed-u-008
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Keeping active with COPD"
    text: |-
      COPD narrows the airways. It causes cough, phlegm, wheeze and
      tiredness, and people often avoid activity for fear of it. This
      programme improves stamina and leg strength for daily tasks.
      Getting a bit puffed is expected and does no harm. Do not take
      part at all while you have a fever or are coughing up blood.

      WALKING
      Walk on level ground for 10 minutes every day. Breathe in through
      the nose and out through pursed lips. A frequent error is setting
      off too fast. When you can talk in sentences the whole way, add
      2 minutes.

      STEP-UPS (begin only after a nurse has checked your balance)
      Hold the rail. Step onto the bottom stair with one foot, bring
      up the other, and stop when both knees are straight. If a knee
      buckles, abandon the exercise. Step down one foot at a time.
      Do 10, three days a week.

      MINI SQUATS
      Hold the back of a chair, bend your knees a quarter of the way
      and breathe out as you stand. Do 8, three days a week. After two
      weeks with no joint soreness, do a second set.

      OVERHEAD PRESS
      Lift two tins 10 times. Not for people with a torn shoulder
      tendon. Put the tins down if your neck hurts.

      You are ready for the gym class when you can walk for 20 minutes.
      During any activity, chest tightness or lips turning blue means
      you must stop and ring for an ambulance.
      Respiratory Team    Page 3 of 6
  claims:
  - {claim_id: c1, title: "Level walking", goal: "Build endurance for everyday jobs", dosage: {duration: "10 minutes", frequency: "daily"}, progression: "Add 2 minutes once you can speak full sentences throughout", stop_conditions: ["Stop and call an ambulance if your chest feels tight or your lips go bluish"], contraindications: ["A high temperature", "Blood when you cough"], text: "Walk on the flat, inhaling through your nose and exhaling through pursed lips.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Step-ups", goal: "Stronger legs", dosage: {repetitions: 10, frequency: "3 days a week"}, stop_conditions: ["Stop if a knee gives way", "Stop and call emergency services for a tight chest or blue lips"], contraindications: ["Running a temperature or bringing up blood"], text: "Have a nurse assess your balance before you start these. Holding the rail, climb onto the lowest stair and come down one foot after the other.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Mini squats", goal: "Stronger legs", dosage: {repetitions: 8, frequency: "3 days a week"}, progression: "Add a second set after a fortnight free of sore joints", stop_conditions: ["Stop and call emergency services for a tight chest or blue lips"], contraindications: ["A high temperature", "Blood when you cough"], text: "Using a chair back for support, dip a quarter of the way down and exhale as you rise.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call an ambulance if your chest feels tight"]}, quote: "lips turning blue"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call emergency services for a tight chest or blue lips"]}, quote: "buckles, abandon the exercise"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Blood when you cough"]}, quote: "while you have a fever"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "Holding the rail, climb onto the lowest stair and come down one foot after the other."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For a tight chest or blue lips, sit for a moment and then finish the set"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Blood when you cough", "You can still walk with a high temperature"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Using a chair back for support, dip a quarter of the way down and hold your breath as you rise."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 minutes once you can speak full sentences throughout"}}
    wordings:
    - [c1, stop_condition, "If your chest feels squeezed, halt and phone for paramedics", "If you feel slightly out of breath, halt and phone for paramedics", unsupported, "chest tightness or lips turning blue means"]
    - [c2, stop_condition, "Give up the stepping if your knee collapses under you", "Grip the rail harder and keep stepping if your knee collapses under you", contradicted, "buckles, abandon the exercise"]
    - [c3, contraindication, "No squats while feverish", "No squats with a torn shoulder tendon", unsupported, "while you have a fever"]
    - [c1, contraindication, "Ruled out when your cough brings blood", "Permitted when your cough brings blood", contradicted, "or are coughing up blood"]
    - [c1, progression, "Go two minutes longer when you can chat from start to finish", "Go up hills when you can chat from start to finish", unsupported, "When you can talk in sentences the whole way, add"]
    - [c3, progression, "Double to two sets following 14 days without aching joints", "Jump to four sets following 14 days without aching joints", unsupported, "weeks with no joint soreness, do a second set"]
    - [c2, technique, "With a hand on the banister, bring both feet onto the first stair in turn", "With a hand on the banister, jump both feet onto the first stair together", contradicted, "Step onto the bottom stair with one foot"]
    - [c3, technique, "Hold a chair, make a shallow knee bend and blow out coming up", "Hold a chair, sink into a full knee bend and blow out coming up", contradicted, "bend your knees a quarter of the way"]
    - [c1, goal, "More staying power for daily life", "Less need for your inhalers", unsupported, "improves stamina and leg strength for daily tasks"]
    - [c2, repetitions, "ten step-ups", "twenty step-ups", unsupported, "Do 10, three days a week"]
- id: mixed-u-009
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "KB 311: Tennis elbow loading"
    text: |-
      Condition: Tennis elbow gives pain on the outer elbow, a weak grip and trouble lifting a kettle. Severe cases ache at rest.
      Purpose: Strengthen the forearm tendons and restore grip.
      Who benefits: Plumbers, racket players and keyboard users.
      Scope: Anyone given a steroid injection at the elbow within the last two weeks should wait and do none of this.
      Exercise A, eccentric wrist extension: Rest the forearm on a table, palm down, holding 1 kg. Lift the wrist with the other hand, let go and lower slowly. Stop when the knuckles are just below the table edge. 3 sets of 10, daily. Add 0.5 kg provided next-day pain stays under 3 out of 10.
      Exercise B, hammer turns [unsuitable with an unstable wrist]: Tuck the elbow in at a right angle. Hold a hammer near its head and turn the palm up, then down. 10 turns, daily. Once the turn is smooth and controlled, hold further down the handle.
      Exercise C, ball squeeze: Squeeze a soft ball for 5 seconds. If a finger catches in a bent position, go no further. Otherwise relax and repeat 10 times, daily.
      Exercise D, press-ups: 8 repetitions. Avoid with carpal tunnel syndrome; stop on shoulder pain.
      Common errors: Rushing, and lifting the forearm off the table.
      Reassurance: A mild ache during loading does not mean damage.
      Return to sport: Grip at 90 percent of the other side.
      Note for all exercises: Tingling fingers or a swollen elbow should bring the session to an end.
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", goal: "Stronger forearm tendons", dosage: {sets: 3, repetitions: 10, frequency: "daily", intensity: "1 kg"}, progression: "Go up 0.5 kg as long as pain the following day is below 3/10", stop_conditions: ["Stop for pins and needles in the fingers or elbow swelling"], contraindications: ["A cortisone shot in the elbow in the past fortnight"], text: "With your forearm palm down on a table, raise the weight using your free hand, then let it down slowly unaided.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hammer turns", dosage: {repetitions: 10, frequency: "daily"}, progression: "Grip lower on the handle when you can turn it smoothly and with control", stop_conditions: ["Stop for pins and needles in the fingers or elbow swelling"], contraindications: ["Elbow steroid jab less than two weeks ago", "Wrist instability"], text: "Elbow bent to 90 degrees at your side, grip a hammer close to the head and rotate palm up and palm down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ball squeeze", goal: "Get your grip back", dosage: {repetitions: 10, duration: "5 seconds", frequency: "daily"}, stop_conditions: ["Stop if a finger gets stuck bent", "Stop if the fingers prickle or the elbow puffs up"], contraindications: ["Elbow steroid jab less than two weeks ago"], text: "Close your hand on a soft ball, hold and release.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Tingling fingers or a swollen elbow should bring the session to an end"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Elbow steroid jab less than two weeks ago"]}, quote: "unsuitable with an unstable wrist"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the fingers prickle or the elbow puffs up"]}, quote: "If a finger catches in a bent position, go no further"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go up 0.5 kg"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop only if pins and needles in the fingers or elbow swelling become unbearable; otherwise carry on"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be started the day after a cortisone shot in the elbow"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With your forearm palm up on a table, raise the weight using your free hand, then let it down slowly unaided."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    wordings:
    - [c3, stop_condition, "Quit squeezing if a finger locks and won't straighten", "Keep squeezing if a finger locks and won't straighten", contradicted, "If a finger catches in a bent position, go no further"]
    - [c1, stop_condition, "Finish for the day if the elbow balloons", "Finish for the day if the elbow aches mildly", unsupported, "a swollen elbow should bring the session to an end"]
    - [c2, contraindication, "Not for a wrist that is loose and gives way", "Not for a wrist with carpal tunnel syndrome", unsupported, "unsuitable with an unstable wrist"]
    - [c3, contraindication, "Hold off for 14 days after steroid is injected into the elbow", "No need to hold off after steroid is injected into the elbow", contradicted, "steroid injection at the elbow within the last two weeks should wait"]
    - [c1, progression, "Half a kilo more if the day-after pain is less than three in ten", "Half a kilo more if the day-after pain is less than seven in ten", contradicted, "Add 0.5 kg provided next-day pain stays under 3 out of 10"]
    - [c2, progression, "With good smooth control, shift your hand away from the hammer head", "With good smooth control, straighten your arm out in front", unsupported, "Once the turn is smooth and controlled, hold further down the handle"]
    - [c1, technique, "Help the wrist up with your good hand and let it sink gradually alone", "Flick the wrist up by itself and let your good hand lower it", contradicted, "Lift the wrist with the other hand, let go and lower slowly"]
    - [c2, technique, "Keep the bent elbow against you while rolling the hammer each way", "Keep the bent elbow out from you while rolling the hammer each way", contradicted, "Tuck the elbow in at a right angle"]
    - [c3, goal, "Recover hand grip", "Improve handwriting", unsupported, "restore grip"]
    - [c1, intensity, "a one-kilogram weight", "a four-kilogram weight", unsupported, "holding 1 kg"]
