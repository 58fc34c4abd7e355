- id: en-b-021
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: TH-2
    title: "VATS lobectomy – ward physio standing orders"
    text: |-
      1) Incentive spirometry (re-expand lung). Pt upright, lips sealed on mouthpiece, SLOW max inspiration, hold 3 s. 10 breaths q1h while awake. Max 10 per bout (hyperventilation). Raise marker 250 mL once target hit on all 10.
      2) Supported cough (sputum clearance). Rolled towel held firmly over wound. x3, QDS.
      3) Corridor walk. Drain bottle kept below chest level, assist x1. POD1: 40 m. POD3 onward: 150 m. BD. Not if new AF.
      Terminate any of the above if SpO2 < 88% or sudden increase in drain bubbling.
      Head-down postural drainage: do NOT use.
  claims:
  - {claim_id: c1, title: "Incentive spirometry", goal: "Re-expand the lung", dosage: {repetitions: 10, duration: "3-second hold", frequency: "hourly while awake"}, progression: "Move the marker up 250 mL when all 10 breaths reach the target.", stop_conditions: ["SpO2 below 88%", "Sudden increase in drain bubbling"], text: "Sit up, seal your lips on the mouthpiece and inhale slowly and fully.", evidence_ids: [TH-2]}
  - {claim_id: c2, title: "Supported cough", goal: "Clear sputum", dosage: {repetitions: 3, frequency: "4 times daily"}, stop_conditions: ["SpO2 below 88%", "Sudden increase in drain bubbling"], text: "Press a rolled towel firmly on the wound as you cough.", evidence_ids: [TH-2]}
  - {claim_id: c3, title: "Corridor walk", dosage: {frequency: "twice daily"}, contraindications: ["New atrial fibrillation"], stop_conditions: ["SpO2 below 88%", "Sudden increase in drain bubbling"], text: "On day 1 after surgery, walk 40 m with one helper, the drain bottle lower than your chest.", evidence_ids: [TH-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {text: "On day 1 after surgery, walk 150 m with one helper, the drain bottle lower than your chest."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["SpO2 below 80%", "Sudden increase in drain bubbling"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the marker up 750 mL when all 10 breaths reach the target."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent leg clots"}}
    wordings:
    - [c1, technique, "Suck air in through the device, unhurriedly, until full.", "Blow air out through the device, hard, until empty.", contradicted, "SLOW max inspiration, hold 3 s"]
    - [c1, technique, "Leave no gap between mouth and tube.", "Leave a small gap between mouth and tube.", contradicted, "lips sealed on mouthpiece"]
    - [c2, technique, "Brace the incision with a towel roll.", "Brace the forehead with a towel roll.", unsupported, "Rolled towel held firmly over wound"]
    - [c3, technique, "Never carry the drain as high as your chest.", "Carry the drain on your shoulder.", contradicted, "Drain bottle kept below chest level"]
    - [c3, technique, "Have one person help you.", "Go by yourself.", contradicted, "below chest level, assist x1"]
    - [c2, action, "Splinted coughing", "Head-down postural drainage", contradicted, "Supported cough (sputum clearance)"]
    - [c1, goal, "Open the lung back up", "Seal the air leak", unsupported, "Incentive spirometry (re-expand lung)"]
    - [c1, progression, "Aim a quarter of a litre higher after every breath in the bout reaches the mark.", "Aim a quarter of a litre higher after any breath in the bout reaches the mark.", unsupported, "once target hit on all 10"]
    - [c3, stop_condition, "Oxygen saturation falls under 88 percent", "Oxygen saturation stays under 88 percent for ten minutes", partial, "above if SpO2 < 88%"]
    - [c3, contraindication, "Newly developed AF", "Newly developed nausea", unsupported, "Not if new AF"]
    - [c3, action, "Walking the ward hallway", "Climbing the ward stairs", unsupported, "Corridor walk. Drain bottle"]
    - [c2, frequency, "four times each day", "once each day", unsupported, "over wound. x3, QDS"]
- id: en-b-022
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: MS1
    title: "Exercising with MS without cooking yourself"
    text: |-
      Heat is my nemesis 🥵, so everything here is short and cool.

      **Pool walking** → my go-to for walking endurance. Chest-deep water, cooler than 29°C, heel down first. **15–20 min, twice a week.** Stay out if you have a urinary infection.

      **Seated toe taps** → for foot drop. Heels planted, lift the front of the foot as high as it goes. **3 × 12.** Foot won't lift? Help it with a belt.

      **Bird dog** → trunk control. On all fours, reach one arm and the *opposite* leg, hips level. **6 each side.** Once you can do it without wobbling, add a 3-second pause.

      > Whichever you pick: if your vision blurs, stop and cool down.
  - evidence_id: MS2
    text: |-
      **Reader mailbag** 📬 Several of you asked about cooling vests. I have tried two: the evaporative one was useless in humid weather and the ice-pack one was heavy but effective. Neither company sponsors me. Next month I'm writing about pacing at work and how I finally asked for a desk near the window.
  claims:
  - {claim_id: c1, title: "Pool walking", goal: "Walking endurance", dosage: {duration: "15 minutes", frequency: "2 times a week"}, contraindications: ["Urinary infection"], stop_conditions: ["Stop and cool down if vision blurs."], text: "Walk heel first in chest-deep water below 29°C.", evidence_ids: [MS1]}
  - {claim_id: c2, title: "Seated toe taps", goal: "Help foot drop", dosage: {sets: 3, repetitions: 12}, regression: "Assist with a belt if the foot will not lift.", stop_conditions: ["Stop and cool down if vision blurs."], text: "Keep the heels down and raise the forefoot fully.", evidence_ids: [MS1]}
  - {claim_id: c3, title: "Bird dog", goal: "Trunk control", dosage: {repetitions: "6 per side"}, progression: "Add a 3-second pause when you no longer wobble.", stop_conditions: ["Stop and cool down if vision blurs."], text: "From hands and knees, extend opposite arm and leg with level hips.", evidence_ids: [MS1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Walk heel first in chest-deep water heated to 35°C."}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [MS2]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Bird dog with dumbbells"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "morning and evening"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 3-second pause."}}
    wordings:
    - [c1, technique, "Wade in until the water reaches your chest.", "Wade in until the water reaches your knees.", unsupported, "Chest-deep water, cooler than 29°C"]
    - [c2, technique, "The heels don't leave the floor.", "The heels come off the floor.", contradicted, "Heels planted, lift the front"]
    - [c3, technique, "Pair the left arm with the right leg.", "Pair the left arm with the left leg.", contradicted, "one arm and the *opposite* leg"]
    - [c3, technique, "Keep the pelvis from tipping.", "Tip the pelvis open to the side.", contradicted, "leg, hips level"]
    - [c2, technique, "Bring the toes up through their full range.", "Bring the toes up through their full range against a band.", partial, "as high as it goes"]
    - [c1, action, "Walking in water", "Swimming lengths", unsupported, "my go-to for walking endurance"]
    - [c3, goal, "Better command of the torso", "Fewer relapses", unsupported, "trunk control. On all fours"]
    - [c3, progression, "When steady, hold each reach for a count of three.", "When steady, hold each reach for a count of thirty.", unsupported, "add a 3-second pause"]
    - [c2, regression, "Use a strap to pull the foot up if it can't rise by itself.", "Use an electrical stimulator if it can't rise by itself.", unsupported, "Help it with a belt"]
    - [c2, stop_condition, "Fuzzy eyesight is the signal to stop and get cool.", "Fuzzy eyesight is the signal to drink water and continue.", contradicted, "if your vision blurs, stop"]
    - [c1, contraindication, "No pool during a UTI", "The pool is fine during a UTI", contradicted, "if you have a urinary infection"]
    - [c2, sets, "three rounds", "five rounds", unsupported, "**3 × 12.**"]
- id: en-b-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: BP1
    text: |-
      has confirmed that the loose crystals are in your RIGHT ear.

      Brandt-Daroff exercise
      This reduces positional vertigo. Sit on the edge of the bed. Turn your head 45 degrees to the left and lie down quickly on your right side. Stay for 30 seconds, sit up, then repeat the other way. Do 5 cycles, morning and evening. Do not do it if you have a neck injury or a detached retina.

      Seated bending
      Gets you used to looking down again. From a chair, pick up a sock from the floor and sit back up, following it with your eyes. 10 times, once a day. When this causes no dizziness, do it from standing.

      Heel-to-toe walk
      Walk 12 steps along a wall with your fingertips touching it. If that is too difficult, leave a small gap between the feet.
  - evidence_id: BP2
    title: "When dizziness is an emergency"
    text: |-
      A short spell of spinning is expected with these exercises and does not mean that harm is being done. However, stop and call an ambulance if you develop slurred speech, a drooping face or weakness in an arm or leg. These are not caused by the inner ear and need urgent assessment.
  claims:
  - {claim_id: c1, title: "Brandt-Daroff", goal: "Reduce positional vertigo", dosage: {repetitions: 5, duration: "30 seconds", frequency: "twice daily"}, contraindications: ["Neck injury", "Retinal detachment"], stop_conditions: ["Stop and call an ambulance for slurred speech, facial droop or limb weakness."], text: "From the bedside, turn your head 45° left and drop quickly onto your right side. Sit up and do the other side.", evidence_ids: [BP1, BP2]}
  - {claim_id: c2, title: "Seated bending", goal: "Get used to looking down", dosage: {repetitions: 10, frequency: "daily"}, progression: "Do it standing once it brings on no dizziness.", stop_conditions: ["Stop and call an ambulance for slurred speech, facial droop or limb weakness."], text: "Sitting, lift a sock off the floor and track it with your eyes.", evidence_ids: [BP1, BP2]}
  - {claim_id: c3, title: "Heel-to-toe walk", dosage: {repetitions: "12 steps"}, regression: "Leave a small space between the feet.", stop_conditions: ["Stop and call an ambulance for slurred speech, facial droop or limb weakness."], text: "Keep your fingertips on a wall as you go.", evidence_ids: [BP1, BP2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Barbecue roll"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call an ambulance for facial droop or limb weakness."]}, quote: "slurred speech"}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 per session"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Backward heel-to-toe walk"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with a neck injury if done carefully", "Retinal detachment"]}}
    wordings:
    - [c1, technique, "Look half-left, then go down on the right side.", "Look half-right, then go down on the right side.", contradicted, "45 degrees to the left"]
    - [c1, technique, "Get onto your side in one brisk move.", "Get onto your side as slowly as possible.", contradicted, "lie down quickly on your right side"]
    - [c2, technique, "Watch the object all the way up.", "Close your eyes all the way up.", contradicted, "following it with your eyes"]
    - [c3, technique, "Trail your fingers on the wall beside you.", "Fold your arms, clear of the wall beside you.", contradicted, "with your fingertips touching it"]
    - [c1, technique, "Come back to sitting before changing sides.", "Roll straight over without sitting when changing sides.", contradicted, "sit up, then repeat the other way"]
    - [c3, action, "Tandem gait", "Grapevine gait", unsupported, "Walk 12 steps along a wall"]
    - [c1, goal, "Less spinning when you change position", "Less spinning when you change position and sharper hearing", partial, "This reduces positional vertigo"]
    - [c2, progression, "Try it on your feet only after the seated version leaves you clear-headed.", "Try it on your feet while the seated version still makes you dizzy.", contradicted, "When this causes no dizziness"]
    - [c3, regression, "If it's too tricky, the heel need not touch the toes.", "If it's too tricky, use two sticks.", unsupported, "leave a small gap between the feet"]
    - [c1, stop_condition, "If one side of your face sags, stop and ring for an ambulance.", "If one side of your face sags, stop and mention it at your next visit.", contradicted, "stop and call an ambulance"]
    - [c1, contraindication, "A retina that has come away", "A cataract", unsupported, "neck injury or a detached retina"]
    - [c1, duration, "half a minute on each side", "two minutes on each side", unsupported, "Stay for 30 seconds"]
- id: en-b-024
  lang: en
  tags: [table]
  evidence:
  - evidence_id: CT
    title: "Staying active during chemotherapy"
    text: |-
      Energy rises and falls across each cycle, so the amounts differ.

      | Activity | Days 1–5 after infusion | Rest of cycle | Notes |
      |:--|:--|:--|:--|
      | Outdoor stroll | 10 min daily | 25 min daily | Lessens fatigue. Take a companion; keep away from crowds |
      | Counter squat | 1 × 5 | 2 × 10 | Preserves leg muscle. Hold the counter, sit back a quarter of the way. Not with bone metastases in the hip |
      | Foot rolling | 2 min per foot | 2 min per foot | For numb soles. Seated, use a soft ball; inspect the skin afterwards |

      **Do not exercise** with a temperature of 38°C or above. **Stop** for a nosebleed or new calf pain.
  claims:
  - {claim_id: c1, title: "Outdoor stroll", goal: "Lessen fatigue", dosage: {duration: "10 minutes", frequency: "daily"}, contraindications: ["Temperature 38°C or higher"], stop_conditions: ["Nosebleed", "New calf pain"], text: "On days 1-5 after infusion, walk with a companion, avoiding crowds.", evidence_ids: [CT]}
  - {claim_id: c2, title: "Counter squat", goal: "Preserve leg muscle", dosage: {sets: 1, repetitions: 5}, contraindications: ["Hip bone metastases", "Temperature 38°C or higher"], stop_conditions: ["Nosebleed", "New calf pain"], text: "On days 1-5 after infusion, hold a counter and lower into a quarter squat.", evidence_ids: [CT]}
  - {claim_id: c3, title: "Foot rolling", goal: "Help numb soles", dosage: {duration: "2 minutes each foot"}, contraindications: ["Temperature 38°C or higher"], stop_conditions: ["Nosebleed", "New calf pain"], text: "Sit and roll the foot over a soft ball, then check the skin.", evidence_ids: [CT]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Wear a loaded backpack when five are easy."}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "4 minutes each foot"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Raise the white cell count"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Nosebleed", "Stretch out new calf pain and carry on"]}}
    wordings:
    - [c1, technique, "Don't go out alone.", "Go out alone.", contradicted, "Take a companion; keep away"]
    - [c1, technique, "Stick to quiet places.", "Stick to busy shopping centres.", contradicted, "keep away from crowds"]
    - [c2, technique, "Make it a shallow dip.", "Make it a full-depth drop.", contradicted, "sit back a quarter of the way"]
    - [c3, technique, "Work the sole over a squashy ball.", "Work the sole over a frozen bottle.", unsupported, "Seated, use a soft ball"]
    - [c3, technique, "Look your feet over when you finish.", "Look your feet over and soak them in hot water when you finish.", partial, "inspect the skin afterwards"]
    - [c2, action, "Supported mini squat", "Supported split squat", partial, "Hold the counter, sit back"]
    - [c1, action, "Leisurely walk outside", "Steady jog outside", unsupported, "Outdoor stroll | 10 min daily"]
    - [c2, goal, "Prevent the legs from wasting", "Prevent hair loss", unsupported, "Preserves leg muscle"]
    - [c3, stop_condition, "Stop if your nose starts bleeding.", "Stop if your nose has been bleeding for 20 minutes.", partial, "a nosebleed or new calf pain"]
    - [c2, contraindication, "Cancer that has spread to the hip bone", "Cancer that has spread to the liver", unsupported, "bone metastases in the hip"]
    - [c1, contraindication, "Stay in if your fever reaches 38°C", "Walk as usual if your fever reaches 38°C", contradicted, "temperature of 38°C or above"]
    - [c1, duration, "ten minutes in the first five days", "twenty-five minutes in the first five days", unsupported, "10 min daily"]
- id: en-b-025
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: pod-88
    title: "The Creaky Knees Podcast, ep. 88"
    text: |-
      HOST: so somebody's got knee osteoarthritis, they've got ten minutes, what do they do
      PHYSIO: three things. seated knee extension, that's for the quads, sit right back, straighten the leg, toes pulled towards you, five second hold, ten of those every day. and when ten's a doddle strap on a one kilo ankle weight
      HOST: okay
      PHYSIO: then step-ups, because stairs are what people complain about. bottom step, hand on the rail, sore leg goes up first. two sets of eight, three days a week. discomfort up to three out of ten is fine, no higher. if the knee gives way you stop
      HOST: and third
      PHYSIO: standing hamstring curl, hold a chair, heel to your bum, thighs stay side by side, twelve reps. not if you've got a Baker's cyst that's flared up
      HOST: people always ask about vibration plates
      PHYSIO: yeah the evidence just isn't there
  claims:
  - {claim_id: c1, title: "Seated knee extension", goal: "Work the quadriceps", dosage: {repetitions: 10, duration: "5 seconds", frequency: "daily"}, progression: "Add a 1 kg ankle weight when ten is easy.", text: "Sit well back and straighten the knee with the toes drawn up.", evidence_ids: [pod-88]}
  - {claim_id: c2, title: "Step-ups", goal: "Manage stairs", dosage: {sets: 2, repetitions: 8, intensity: "discomfort no higher than 3/10", frequency: "3 days a week"}, stop_conditions: ["Knee gives way"], text: "Hold the rail and step onto the bottom stair, leading with the painful leg.", evidence_ids: [pod-88]}
  - {claim_id: c3, title: "Standing hamstring curl", dosage: {repetitions: 12}, contraindications: ["Flared Baker's cyst"], text: "Holding a chair, bring the heel toward the buttock with the thighs aligned.", evidence_ids: [pod-88]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "discomfort up to 6/10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 5 kg ankle weight when ten is easy."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Vibration plate training"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the rail and step onto the bottom stair, leading with the good leg."}}
    wordings:
    - [c1, technique, "Flex the foot toward your face as the leg lifts.", "Point the foot away from your face as the leg lifts.", contradicted, "toes pulled towards you"]
    - [c2, technique, "The arthritic side leads the climb.", "The healthy side leads the climb.", contradicted, "sore leg goes up first"]
    - [c2, technique, "Use the lowest stair and the banister.", "Use a knee-high box and no banister.", contradicted, "bottom step, hand on the rail"]
    - [c3, technique, "Don't let the working knee drift forward of the other.", "Lift the working knee well forward of the other.", contradicted, "thighs stay side by side"]
    - [c1, technique, "Slide to the rear of the seat first.", "Slide to the front edge of the seat first.", contradicted, "sit right back, straighten the leg"]
    - [c1, action, "Long-arc quads in a chair", "Straight leg raise on the floor", unsupported, "seated knee extension, that's for the quads"]
    - [c3, action, "Upright knee bends, heel to buttock", "Nordic hamstring curl", unsupported, "standing hamstring curl, hold a chair"]
    - [c1, goal, "Train the front thigh muscles", "Train the inner thigh muscles", unsupported, "that's for the quads"]
    - [c1, progression, "A one-kilogram cuff goes on after ten reps become effortless.", "A one-kilogram cuff goes on.", partial, "when ten's a doddle strap on"]
    - [c2, stop_condition, "Call it a day if the joint buckles.", "Grip the rail harder and go on if the joint buckles.", contradicted, "if the knee gives way you stop"]
    - [c3, contraindication, "An aggravated popliteal cyst", "An aggravated bunion", unsupported, "a Baker's cyst that's flared up"]
    - [c2, sets, "a pair of sets", "four sets", unsupported, "two sets of eight"]
