- id: en-a-051
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: rib
    title: "Broken ribs: advice from the trauma ward"
    text: |-
      Take your painkillers half an hour beforehand. We no longer strap the chest.

      Deep breaths with a hold
      Sit upright. Breathe in slowly through your nose, hold for 3 seconds, and sigh out. Take 5 breaths every hour while awake. This helps prevent a chest infection. Do not take more than 6 in a row.

      Supported huff
      Hug a folded towel against the sore ribs. With your mouth open, puff the air out as if steaming up a mirror. 2 huffs clear phlegm.

      Arm raises
      Clasp your hands and lift them forwards as you breathe in. 8 times, twice a day. If you still have a chest drain, do not do this one. After a week, if you are comfortable, add a gentle lean to each side.

      Stop and come to the emergency department if your breathing gets worse or you get pain in the tip of your shoulder.
  claims:
  - {claim_id: c1, title: "Deep breathing with a hold", goal: "Help prevent chest infection", dosage: {repetitions: 5, duration: "3-second hold", frequency: "every waking hour"}, stop_conditions: ["Stop and go to the emergency department for worsening breathing or shoulder-tip pain"], text: "Sitting up, inhale slowly through the nose, pause and sigh out.", evidence_ids: [rib]}
  - {claim_id: c2, title: "Supported huff", goal: "Clear phlegm", dosage: {repetitions: 2}, stop_conditions: ["Stop and go to the emergency department for worsening breathing or shoulder-tip pain"], text: "Hold a folded towel to the painful ribs and breathe out through an open mouth as though fogging a mirror.", evidence_ids: [rib]}
  - {claim_id: c3, title: "Clasped arm raises", dosage: {repetitions: 8, frequency: "twice a day"}, progression: "After a week, add a gentle side lean if comfortable", contraindications: ["Chest drain in place"], stop_conditions: ["Stop and go to the emergency department for worsening breathing or shoulder-tip pain"], text: "Raise your joined hands in front while inhaling.", evidence_ids: [rib]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "12 in a row"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with the chest drain still in"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "After a week, add a full trunk twist if comfortable"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Clasped arm raises with a medicine ball"}}
    wordings:
    - [c1, technique, "Do the breaths sitting tall.", "Do the breaths lying flat.", contradicted, "Sit upright. Breathe in slowly"]
    - [c2, technique, "Brace the injured spot with a towel.", "Bind the injured spot with tight strapping.", contradicted, "Hug a folded towel against the sore ribs"]
    - [c2, technique, "Keep your lips apart as you push the air out.", "Keep your lips pressed together as you push the air out.", contradicted, "With your mouth open"]
    - [c3, technique, "The arms go up on the in-breath.", "The arms go up on the out-breath.", contradicted, "lift them forwards as you breathe in"]
    - [c1, technique, "Have your pain relief 30 minutes before starting.", "Have your pain relief 30 minutes after finishing.", contradicted, "painkillers half an hour beforehand"]
    - [c2, action, "Towel-splinted huffing", "Balloon blowing", unsupported, "puff the air out"]
    - [c1, goal, "Lower the chance of a lung infection", "Push the ribs back into line", unsupported, "helps prevent a chest infection"]
    - [c2, goal, "Bring up mucus", "Bring up mucus and strengthen the voice", partial, "2 huffs clear phlegm"]
    - [c3, progression, "Seven days on, tilt gently left and right provided it feels fine", "Two days on, tilt gently left and right provided it feels fine", unsupported, "After a week, if you are comfortable"]
    - [c1, stop_condition, "Stop and get emergency care if it becomes harder to breathe", "Take smaller breaths and go on if it becomes harder to breathe", contradicted, "if your breathing gets worse"]
    - [c3, contraindication, "While a drain remains in your chest", "While a drip remains in your arm", unsupported, "you still have a chest drain"]
    - [c1, duration, "pause for three seconds", "pause for fifteen seconds", unsupported, "hold for 3 seconds"]
- id: en-a-052
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: gf1
    title: "Save your back, fix your swing ⛳"
    text: |-
      Most golfers' backs hurt because the hips and upper spine don't turn. Here's my pre-round pair:

      **OPEN BOOKS** → Side-lying, knees stacked and bent. Sweep the top arm across to the floor behind you, eyes following the hand. *8 per side.* Unlocks thoracic rotation.

      **90/90 HIP SWITCHES** → Sit on the ground, hands behind you, and swing both knees from one side to the other. *10 total.* Go hands-free once both knees reach the ground. ✋ Got a replaced hip? Skip it. Pinching in the groin? Stop.
  - evidence_id: gf2
    text: |-
      …and on non-golf days:

      **PALLOF PRESS** → Stand side-on to a band anchored at chest height. Press it straight out and *don't let it turn you*. Amateurs: 2 sets of 10 a side. Tour players I coach: 4 sets of 15. Rest 30 sec. Builds anti-rotation strength. Wobbly? Widen your stance.

      (No, I won't be reviewing weighted clubs.)
  claims:
  - {claim_id: c1, title: "Open books", goal: "Improve thoracic rotation", dosage: {repetitions: "8 per side"}, text: "Before a round, lie on your side with bent, stacked knees and open the top arm behind you, watching the hand.", evidence_ids: [gf1]}
  - {claim_id: c2, title: "90/90 hip switches", dosage: {repetitions: "10 in total"}, progression: "Lift your hands once both knees touch the ground", contraindications: ["Hip replacement"], stop_conditions: ["Groin pinching"], text: "Before a round, sit propped on your hands and rotate both knees side to side.", evidence_ids: [gf1]}
  - {claim_id: c3, title: "Pallof press", goal: "Build anti-rotation strength", dosage: {sets: 2, repetitions: "10 per side", rest: "30 seconds"}, regression: "Take a wider stance", text: "Amateurs, on non-golf days: stand sideways to a chest-high band and push it forward without twisting.", evidence_ids: [gf2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 per side"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4, repetitions: "15 per side"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [gf2]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Breathe through any groin pinching and finish the reps"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times every day"}}}
    wordings:
    - [c1, technique, "Track the moving hand with your gaze.", "Look away from the moving hand.", contradicted, "eyes following the hand"]
    - [c1, technique, "One bent knee rests on top of the other.", "One straight leg rests behind the other.", contradicted, "knees stacked and bent"]
    - [c2, technique, "Prop yourself with your palms to the rear.", "Prop yourself with a club held in front.", unsupported, "Sit on the ground, hands behind you"]
    - [c3, technique, "Resist the band's attempt to twist you.", "Follow the band as it twists you.", contradicted, "don't let it turn you"]
    - [c3, technique, "Fix the band level with your sternum.", "Fix the band level with your ankle.", contradicted, "anchored at chest height"]
    - [c1, action, "Side-lying thoracic opener", "Side-lying leg lift", unsupported, "Sweep the top arm across"]
    - [c3, action, "Banded anti-rotation press", "Banded woodchop", unsupported, "Press it straight out"]
    - [c1, goal, "More turn through the upper spine", "More turn through the upper spine and 20 extra yards", partial, "Unlocks thoracic rotation"]
    - [c2, progression, "Stop using your arms when each knee gets to the floor", "Stop using your arms", partial, "once both knees reach the ground"]
    - [c2, stop_condition, "A nipping feeling at the front of the hip crease", "A stretching feeling across the buttock", unsupported, "Pinching in the groin? Stop"]
    - [c2, contraindication, "A prosthetic hip joint", "A prosthetic hip joint or tennis elbow", partial, "Got a replaced hip? Skip it"]
    - [c3, rest, "half a minute", "three minutes", unsupported, "Rest 30 sec"]
- id: en-a-053
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: rev-7
    text: |-
      3.4. Intervention
      Participants with cervicogenic headache were taught three
      exercises, which we now recommend for routine care. (i) Cra-
      niocervical nodding was performed supine with a folded towel
      behind the neck, as a slow "yes" movement without lifting the
      head (10 holds of 10 s, twice daily), to retrain the deep flexors.
      A head lift was added once ten holds were achieved without
      jaw clenching. (ii) In the towel-assisted rotation, the towel
      edge was placed just below the skull and drawn forward at
      eye level while the head turned to the restricted side (2 rep-
      etitions, 3 s each, twice daily). Rheumatoid arthritis preclud-
      ed this technique. (iii) Prone scapular setting was held for
      10 s, five times, daily. Any exercise was to be stopped if it
      provoked headache or visual disturbance. Neck bridging has
      been described in wrestlers [23] but was not studied.
  claims:
  - {claim_id: c1, title: "Craniocervical nodding", goal: "Retrain the deep neck flexors", dosage: {repetitions: 10, duration: "10 s", frequency: "twice daily"}, progression: "Add a head lift once 10 holds are done without clenching the jaw", stop_conditions: ["Headache is provoked", "Visual disturbance"], text: "Lie with a folded towel behind your neck and nod slowly, keeping the head down.", evidence_ids: [rev-7]}
  - {claim_id: c2, title: "Towel-assisted neck rotation", dosage: {repetitions: 2, duration: "3 s", frequency: "twice daily"}, contraindications: ["Rheumatoid arthritis"], stop_conditions: ["Headache is provoked", "Visual disturbance"], text: "Set the towel edge just under the skull and pull it forward at eye level as you turn toward the stiff side.", evidence_ids: [rev-7]}
  - {claim_id: c3, title: "Prone scapular setting", dosage: {repetitions: 5, duration: "10 s", frequency: "daily"}, stop_conditions: ["Headache is provoked", "Visual disturbance"], evidence_ids: [rev-7]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Neck bridging"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with rheumatoid arthritis may also use this technique"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Increase lung capacity"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Towel-assisted neck extension"}}
    wordings:
    - [c1, technique, "The back of your head stays on the surface.", "The back of your head comes off the surface from the start.", contradicted, "movement without lifting the"]
    - [c1, technique, "Make an unhurried nod, as if agreeing.", "Make an unhurried shake, as if refusing.", contradicted, "as a slow \"yes\" movement"]
    - [c2, technique, "Rotate toward the side that is limited.", "Rotate toward the side that is free.", contradicted, "the head turned to the restricted side"]
    - [c2, technique, "The towel's hem sits right under the base of the skull.", "The towel's hem sits right on top of the shoulders.", contradicted, "placed just below the skull"]
    - [c3, technique, "Do it lying on your stomach.", "Do it lying on your back.", contradicted, "Prone scapular setting was held"]
    - [c3, action, "Face-down shoulder blade setting", "Face-down dumbbell flyes", unsupported, "Prone scapular setting"]
    - [c1, action, "Supine chin nods", "Supine chin nods with a forehead weight", partial, "niocervical nodding was performed supine"]
    - [c1, goal, "Re-educate the deep muscles at the front of the neck", "Re-educate the chewing muscles at the side of the jaw", unsupported, "to retrain the deep flexors"]
    - [c1, progression, "Begin raising the head when you manage ten holds with a relaxed jaw", "Begin raising the head when you manage three holds with a relaxed jaw", unsupported, "once ten holds were achieved"]
    - [c3, stop_condition, "Stop if it sets off your headache", "Keep going if it sets off your headache", contradicted, "provoked headache or visual disturbance"]
    - [c2, contraindication, "Not to be used with RA", "Not to be used with asthma", unsupported, "Rheumatoid arthritis preclud-"]
    - [c3, repetitions, "5 holds", "15 holds", unsupported, "10 s, five times, daily"]
- id: en-a-054
  lang: en
  tags: [table]
  evidence:
  - evidence_id: wiki-hip
    title: "Hip arthroscopy for impingement / Weeks 1 to 4"
    text: |-
      {| class="wikitable"
      ! Activity !! Technique !! Dose !! Reason
      |-
      | Upright bike || Seat high, zero resistance || 10–20 min daily || Nourishes cartilage
      |-
      | Quadruped rocking || Rock back toward the heels with a flat back; hip flexion must stay under 90° || 2 × 12, twice daily || Regains flexion
      |-
      | Prone heel squeeze || Knees apart and bent, press the heels together || 15 × 4 s, daily || Deep rotator activation
      |}
      Bike resistance may be added after crutches are discontinued. Straight leg raises irritate the hip flexor and are to be avoided. Halt any activity that produces sharp pinching at the front of the hip.
  claims:
  - {claim_id: c1, title: "Upright stationary bike", goal: "Nourish the cartilage", dosage: {duration: "15 minutes", intensity: "No resistance", frequency: "daily"}, progression: "Add resistance once off crutches", stop_conditions: ["Sharp pinching at the front of the hip"], text: "In weeks 1-4, pedal with the seat set high.", evidence_ids: [wiki-hip]}
  - {claim_id: c2, title: "Quadruped rocking", goal: "Regain hip flexion", dosage: {sets: 2, repetitions: 12, intensity: "Hip flexion under 90 degrees", frequency: "twice daily"}, stop_conditions: ["Sharp pinching at the front of the hip"], text: "In weeks 1-4, shift back toward your heels, keeping the back flat.", evidence_ids: [wiki-hip]}
  - {claim_id: c3, title: "Prone heel squeeze", goal: "Activate the deep rotators", dosage: {repetitions: 15, duration: "4 seconds", frequency: "daily"}, stop_conditions: ["Sharp pinching at the front of the hip"], text: "In weeks 1-4, lie face down with bent knees apart and push the heels into each other.", evidence_ids: [wiki-hip]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Hip flexion to 120 degrees"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add resistance"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Lift the thighs off the bed in week 3"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 1-4, pedal with the seat set low."}}
    wordings:
    - [c1, technique, "Raise the saddle before you ride.", "Raise the saddle and clip your feet in before you ride.", partial, "Seat high, zero resistance"]
    - [c2, technique, "Don't round your spine as you sit back.", "Round your spine as you sit back.", contradicted, "toward the heels with a flat back"]
    - [c2, technique, "Move your hips in the direction of your feet.", "Move your hips in the direction of your hands.", contradicted, "Rock back toward the heels"]
    - [c3, technique, "Leave a gap between the bent knees.", "Leave no gap between the bent knees.", contradicted, "Knees apart and bent"]
    - [c3, technique, "Push one heel against the other.", "Push one big toe against the other.", unsupported, "press the heels together"]
    - [c2, action, "All-fours rock-backs", "Straight leg raises", contradicted, "Quadruped rocking || Rock back"]
    - [c1, action, "Upright exercise cycle", "Elliptical trainer", unsupported, "Upright bike || Seat high"]
    - [c3, goal, "Switch on the small muscles that rotate the hip", "Switch on the large muscles that flex the hip", unsupported, "Deep rotator activation"]
    - [c1, progression, "Turn up the load when you no longer use crutches", "Turn up the load while you still use crutches", contradicted, "after crutches are discontinued"]
    - [c2, stop_condition, "Stop at a sharp nip in the front of the joint", "Slow down at a sharp nip in the front of the joint", contradicted, "sharp pinching at the front of the hip"]
    - [c1, intensity, "Unloaded pedalling", "Moderately loaded pedalling", contradicted, "Seat high, zero resistance"]
    - [c1, duration, "twenty minutes", "fifty minutes", unsupported, "10–20 min daily"]
- id: en-a-055
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: str.041
    title: "Barbell hip thrust"
    text: |-
      Primary effect: gluteus maximus growth. Shoulder blades rest on a bench, padded bar across the hip crease, chin tucked. Finish with the shins vertical. 3-4 sets of 8-12 at RPE 7-8, two minutes apart. Raise the load by 5 kg when 12 is reached in every set. End the set if the low back takes over.
  - evidence_id: str.058
    title: "Rear-foot-elevated split squat"
    text: |-
      Also called the Bulgarian split squat. Evens out left-right strength differences. Laces down on a knee-high bench, most of the weight on the front foot. 3 sets of 6 for each leg; start with the weaker one. If balance limits you, keep the back foot on the floor.
  - evidence_id: str.077
    title: "Farmer's walk"
    text: |-
      A loaded carry for grip endurance. Pick up two equal dumbbells, stand tall and take short quick steps for 30 seconds. 4 trips. Breathe throughout; do not hold the breath. Lifters with uncontrolled high blood pressure should not perform it. Put the weights down if your vision greys.
  claims:
  - {claim_id: c1, title: "Barbell hip thrust", goal: "Grow the gluteus maximus", dosage: {sets: 4, repetitions: 10, rest: "2 minutes", intensity: "RPE 7"}, progression: "Add 5 kg when you get 12 in all sets", stop_conditions: ["The low back takes over"], text: "With shoulder blades on a bench and chin tucked, drive the padded bar up and finish with vertical shins.", evidence_ids: [str.041]}
  - {claim_id: c2, title: "Bulgarian split squat", goal: "Even out side-to-side strength", dosage: {sets: 3, repetitions: "6 per leg"}, regression: "Keep the rear foot on the floor", text: "Rest the top of the back foot on a bench and load the front leg. Do the weaker side first.", evidence_ids: [str.058]}
  - {claim_id: c3, title: "Farmer's carry", goal: "Grip endurance", dosage: {sets: 4, duration: "30 seconds"}, contraindications: ["Uncontrolled hypertension"], stop_conditions: ["Vision going grey"], text: "Walk tall with matching dumbbells, using short, quick steps, and keep breathing.", evidence_ids: [str.077]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg barbell hip thrust"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [str.041]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "For lifters with uncontrolled high blood pressure: walk tall with matching dumbbells, using short, quick steps, and keep breathing."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 kg when you get 8 in the first set"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    wordings:
    - [c1, technique, "Lay the cushioned bar where the hips fold.", "Lay the cushioned bar where the ribs end.", contradicted, "padded bar across the hip crease"]
    - [c1, technique, "Keep your chin down toward your chest.", "Keep your head thrown back over the bench.", contradicted, "hip crease, chin tucked"]
    - [c2, technique, "Train the less strong leg before the other.", "Train the stronger leg before the other.", contradicted, "start with the weaker one"]
    - [c2, technique, "The forward leg bears the bulk of your weight.", "The rear leg bears the bulk of your weight.", contradicted, "most of the weight on the front foot"]
    - [c3, technique, "Carry the same load in each hand.", "Carry a heavier load in one hand.", contradicted, "Pick up two equal dumbbells"]
    - [c2, action, "Split squat with the back foot raised", "Split squat with the front foot raised", unsupported, "Also called the Bulgarian split squat"]
    - [c3, goal, "A grip that lasts longer", "A faster sprint start", unsupported, "for grip endurance"]
    - [c1, progression, "Once every set hits twelve, put on five more kilos", "Once every set hits twelve, put on twenty more kilos", unsupported, "Raise the load by 5 kg"]
    - [c2, regression, "Leave the trailing foot on the ground if you wobble", "Hold heavier weights if you wobble", unsupported, "keep the back foot on the floor"]
    - [c3, stop_condition, "Set the dumbbells down if your sight dims", "Hurry to finish the trip if your sight dims", contradicted, "if your vision greys"]
    - [c3, contraindication, "High blood pressure that isn't under control", "High cholesterol that isn't under control", unsupported, "uncontrolled high blood pressure"]
    - [c1, intensity, "RPE 8", "RPE 10", unsupported, "at RPE 7-8"]
