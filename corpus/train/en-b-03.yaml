- id: en-b-011
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: dm-01
    text: |-
      programme: type-2-diabetes-starter
      applies_to_all:
        stop_if: [shakiness, cold sweat, confusion]
      items:
        - name: After-meal walk
          benefit: blunts the rise in blood glucose after eating
          how: set off within 30 minutes of finishing the meal, in closed shoes; never barefoot
          minutes: 10-15
          per_day: 3
          exclude: open foot ulcer
        - name: Seated band row
          benefit: improves insulin sensitivity
          how: loop the band round both feet, pull the elbows back past the ribs, exhale on the pull
          sets: 2
          reps: 12
          per_week: 2
          next: a firmer band when both sets are finished with good form
          exclude: proliferative retinopathy
        - name: Chair marching
          how: sit tall and lift alternate knees
          minutes: 3
          easier: lift the heels only
  claims:
  - {claim_id: c1, title: "Post-meal walk", goal: "Reduce the glucose rise after eating", dosage: {duration: "10 minutes", frequency: "3 times a day"}, contraindications: ["Open foot ulcer"], stop_conditions: ["Shakiness", "Cold sweat", "Confusion"], text: "Wear closed shoes and start within 30 minutes after eating.", evidence_ids: [dm-01]}
  - {claim_id: c2, title: "Seated band row", goal: "Improve insulin sensitivity", dosage: {sets: 2, repetitions: 12, frequency: "twice a week"}, progression: "Use a firmer band once both sets are done with good form.", contraindications: ["Proliferative retinopathy"], stop_conditions: ["Shakiness", "Cold sweat", "Confusion"], text: "Anchor the band on your feet and breathe out as you draw the elbows back.", evidence_ids: [dm-01]}
  - {claim_id: c3, title: "Chair marching", dosage: {duration: "3 minutes"}, regression: "Raise just the heels.", stop_conditions: ["Stop if shaky, in a cold sweat or confused."], text: "Sit upright and raise one knee after the other.", evidence_ids: [dm-01]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "45 minutes per walk"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Shakiness", "Confusion"]}, quote: "cold sweat"}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An open foot ulcer is no barrier if it is dressed"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10-15 minutes"}}}
    wordings:
    - [c1, technique, "Head out no later than half an hour after you eat.", "Head out half an hour before you eat.", contradicted, "within 30 minutes of finishing the meal"]
    - [c1, technique, "Put on footwear that covers the whole foot.", "Go without any footwear.", contradicted, "in closed shoes; never barefoot"]
    - [c2, technique, "Let the air out while rowing back.", "Take the air in while rowing back.", contradicted, "exhale on the pull"]
    - [c2, technique, "Hook the elastic under your two feet.", "Hook the elastic over a door handle.", unsupported, "loop the band round both feet"]
    - [c3, technique, "Pick up the left and right knee by turns.", "Pick up the left and right knee together.", contradicted, "sit tall and lift alternate knees"]
    - [c3, action, "Marching while seated", "Marching while seated with ankle weights", partial, "name: Chair marching"]
    - [c2, action, "Resistance-band rowing in sitting", "Resistance-band chest press in sitting", unsupported, "name: Seated band row"]
    - [c1, goal, "Flatten post-meal sugar spikes", "Come off diabetes medication", unsupported, "blunts the rise in blood glucose"]
    - [c2, progression, "Go up a band strength provided technique holds for the two sets.", "Go up a band strength whether or not technique holds for the two sets.", contradicted, "both sets are finished with good form"]
    - [c1, stop_condition, "Halt if you become muddled or trembly.", "Walk it off if you become muddled or trembly.", contradicted, "shakiness, cold sweat, confusion"]
    - [c2, contraindication, "Proliferative diabetic eye disease", "Diabetic kidney disease", unsupported, "exclude: proliferative retinopathy"]
    - [c2, goal, "Help the body respond better to insulin", "Help the body make more insulin", unsupported, "improves insulin sensitivity"]
- id: en-b-012
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: K1
    title: "Toe walking: games to play at home"
    text: |-
      Lots of young children walk on tiptoe and most grow out of it. Keep practice playful.

      Penguin walk
      Strengthens the muscles at the front of the shin. Your child walks on their heels with toes in the air and bottom tucked in. Ages 3 to 5: 10 steps. Ages 6 to 10: 30 steps. Once a day.

      Calf stretch with a grown-up
      Your child lies on their back with the knee straight. Cup the heel and ease the foot up towards the shin. Do not push on the toes and do not bounce. Ages 3 to 5: hold 15 seconds. Ages 6 to 10: hold 40 seconds. 3 on each leg. Stop if your child cries out in pain.

      Frog squat play
      Put a puzzle on the floor and have your child squat with heels down for 2 minutes. If the heels will not stay down, let them hold your hands.

      Trampolining encourages tiptoeing and is best avoided.
  claims:
  - {claim_id: c1, title: "Penguin walk", goal: "Strengthen the front of the shin", dosage: {repetitions: "10 steps", frequency: "daily"}, text: "For ages 3 to 5: walk on the heels with the toes lifted and the bottom in.", evidence_ids: [K1]}
  - {claim_id: c2, title: "Parent-assisted calf stretch", dosage: {repetitions: "3 per leg", duration: "15 seconds"}, stop_conditions: ["The child cries out in pain"], text: "For ages 3 to 5: with the child lying face up and the knee straight, hold the heel and gently bring the foot toward the shin.", evidence_ids: [K1]}
  - {claim_id: c3, title: "Frog squat", dosage: {duration: "2 minutes"}, regression: "Hold the child's hands if the heels come up.", text: "Let the child do a floor puzzle while squatting flat-footed.", evidence_ids: [K1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Trampolining"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep holding even if the child cries out in pain"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Frog squat jumps"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Try it going up the stairs."}}
    wordings:
    - [c1, technique, "Only the heels touch the floor.", "Only the toes touch the floor.", contradicted, "on their heels with toes in the air"]
    - [c2, technique, "Apply the stretch through the heel rather than the toes.", "Apply the stretch through the toes rather than the heel.", contradicted, "Do not push on the toes"]
    - [c2, technique, "Keep the leg unbent.", "Keep the leg bent at a right angle.", contradicted, "back with the knee straight"]
    - [c2, technique, "Hold it steady, with no jerking.", "Pulse it with small bounces.", contradicted, "and do not bounce"]
    - [c3, technique, "The child crouches with the whole foot on the ground.", "The child crouches with the whole foot on a wobble cushion.", unsupported, "squat with heels down"]
    - [c1, action, "Heel walking", "Heel-to-toe beam walking", unsupported, "Your child walks on their heels"]
    - [c2, action, "Passive calf stretching by an adult", "Passive hamstring stretching by an adult", unsupported, "Calf stretch with a grown-up"]
    - [c1, goal, "Stronger shin muscles", "Higher foot arches", unsupported, "muscles at the front of the shin"]
    - [c3, regression, "Offer your hands for support when the heels keep lifting.", "Press on their shoulders when the heels keep lifting.", unsupported, "let them hold your hands"]
    - [c2, stop_condition, "Let go if it hurts enough to make them yell.", "Let go if it hurts enough to make them yell three times running.", partial, "your child cries out in pain"]
    - [c1, technique, "Don't let the bottom stick out.", "Let the bottom stick out.", contradicted, "and bottom tucked in"]
    - [c3, duration, "120 seconds", "20 minutes", unsupported, "heels down for 2 minutes"]
- id: en-b-013
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: D1
    text: |-
      ...which is why no chair, however expensive, will save you. Movement will. 💻

      1. **Chin tucks** – Glide your head straight back like you're making a double chin; eyes stay level. Hold 5 sec × 6. I do them every 2 hours. Great for forward-head posture. *Common mistake:* holding for 30 seconds and clenching your jaw.
      2. **Doorway pec stretch** – Forearms on the frame, elbows at shoulder height, step through until your chest opens. 20–30 sec × 2. Not for you if you've ever dislocated a shoulder. Too intense? Drop the elbows lower.
      3. **Chair thoracic extension** – Hands behind head, lean back over the top of the backrest. 8 reps. Unsticks a stiff mid-back. When that's comfy, add a rolled towel behind your shoulder blades.

      🛑 Tingling down an arm during any of these = stop.
  claims:
  - {claim_id: c1, title: "Chin tucks", goal: "Improve forward-head posture", dosage: {repetitions: 6, duration: "5 seconds", frequency: "every 2 hours"}, stop_conditions: ["Tingling down an arm"], text: "Slide the head backward with a level gaze.", evidence_ids: [D1]}
  - {claim_id: c2, title: "Doorway chest stretch", dosage: {repetitions: 2, duration: "25 seconds"}, regression: "Lower the elbows if it is too strong.", contraindications: ["Previous shoulder dislocation"], stop_conditions: ["Tingling down an arm"], text: "Rest the forearms on a door frame with elbows level with the shoulders and step forward.", evidence_ids: [D1]}
  - {claim_id: c3, title: "Thoracic extension over a chair", goal: "Ease mid-back stiffness", dosage: {repetitions: 8}, progression: "Once comfortable, put a rolled towel behind the shoulder blades.", stop_conditions: ["Tingling down an arm"], text: "Cradle your head and arch back over the backrest.", evidence_ids: [D1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Once comfortable, put a hard ball behind the neck."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent carpal tunnel syndrome"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Slide the head backward with a level gaze, then push on the chin with two fingers."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Thoracic rotation in a chair"}}
    wordings:
    - [c1, technique, "Draw the skull rearwards without looking up or down.", "Draw the skull rearwards while looking up at the ceiling.", contradicted, "double chin; eyes stay level"]
    - [c2, technique, "Line your elbows up with your shoulders.", "Line your elbows up above your head.", unsupported, "elbows at shoulder height"]
    - [c2, technique, "Move forward through the door until the front of the chest stretches.", "Have a colleague push you through the door until the front of the chest stretches.", partial, "step through until your chest opens"]
    - [c3, technique, "Put your palms at the back of your head.", "Put your palms at the small of your back.", unsupported, "Hands behind head, lean back"]
    - [c1, technique, "Don't grit your teeth.", "Grit your teeth.", contradicted, "and clenching your jaw"]
    - [c1, action, "Neck retraction", "Neck circles", unsupported, "Glide your head straight back"]
    - [c3, goal, "Free up the middle of the spine", "Free up the hips", unsupported, "Unsticks a stiff mid-back"]
    - [c3, progression, "After it feels fine, lean over a towel roll at shoulder-blade level.", "After it feels fine, lean over a towel roll at shoulder-blade level holding a 5 kg plate.", partial, "add a rolled towel behind your shoulder"]
    - [c2, regression, "Slide the arms down the frame for a milder stretch.", "Slide the arms up the frame for a milder stretch.", contradicted, "Drop the elbows lower"]
    - [c3, stop_condition, "Pins and needles running along the arm", "Ringing in the ears", unsupported, "Tingling down an arm during any"]
    - [c2, contraindication, "A shoulder that has come out of joint in the past", "A shoulder that has been frozen in the past", unsupported, "you've ever dislocated a shoulder"]
    - [c1, duration, "five-second holds", "thirty-second holds", unsupported, "Hold 5 sec × 6"]
- id: en-b-014
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: Y1
    title: "Gentle evening yoga, part 2 (auto captions)"
    text: |-
      [Music] and from here we're coming into child's pose big toes touch knees go wide sink your hips to your heels and rest the forehead down this is such a nice release for the lower back we stay one minute if the hips don't reach tuck a bolster under them
      now downward dog tuck the toes lift the hips up and back bend the knees as much as you need so the spine stays long it lengthens the hamstrings thirty seconds and three rounds please leave this one out if you have glaucoma or uncontrolled high blood pressure and come down if your wrists hurt
  - evidence_id: Y2
    text: |-
      we finish with legs up the wall sit with one hip against the wall swing the legs up and let the arms fall open palms up lovely for heavy tired legs stay five minutes ten at the very most and come out if your feet go numb to get up roll to your side first don't sit straight up my own teacher used to finish with headstand but that's a story for another day namaste
  claims:
  - {claim_id: c1, title: "Child's pose", goal: "Release the lower back", dosage: {duration: "60 seconds"}, regression: "Put a bolster under the hips if they do not reach the heels.", text: "With big toes together and knees apart, sit back and lower your forehead.", evidence_ids: [Y1]}
  - {claim_id: c2, title: "Downward dog", goal: "Lengthen the hamstrings", dosage: {repetitions: 3, duration: "30 seconds"}, contraindications: ["Glaucoma", "Uncontrolled high blood pressure"], stop_conditions: ["Wrist pain"], text: "Send the hips up and back, bending the knees as needed to keep a long spine.", evidence_ids: [Y1]}
  - {claim_id: c3, title: "Legs up the wall", goal: "Relieve tired legs", dosage: {duration: "5 minutes"}, stop_conditions: ["Numb feet"], text: "Sit side-on to the wall and swing your legs up it. Roll onto your side before rising.", evidence_ids: [Y2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Three-legged downward dog"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Uncontrolled high blood pressure"]}, quote: "glaucoma"}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Headstand"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [Y2]}}
    wordings:
    - [c1, technique, "Spread the knees while the big toes meet.", "Squeeze the knees together while the big toes meet.", contradicted, "big toes touch knees go wide"]
    - [c2, technique, "Your legs don't have to be straight.", "Your legs have to be locked straight.", contradicted, "bend the knees as much as you need"]
    - [c3, technique, "Leave the pose by turning onto one side.", "Leave the pose by sitting directly upright.", contradicted, "roll to your side first"]
    - [c3, technique, "Relax the arms outward, hands facing the ceiling.", "Relax the arms outward, hands facing the floor.", contradicted, "arms fall open palms up"]
    - [c1, technique, "Settle your seat toward your feet.", "Settle your seat toward your feet while a partner presses on your back.", partial, "sink your hips to your heels"]
    - [c1, action, "Balasana", "Bakasana", unsupported, "coming into child's pose"]
    - [c2, action, "Downward-facing dog", "Upward-facing dog", unsupported, "now downward dog tuck the toes"]
    - [c2, goal, "Stretch the backs of the thighs", "Stretch the fronts of the thighs", unsupported, "it lengthens the hamstrings"]
    - [c1, regression, "Sit on a bolster when you can't get down to your heels.", "Stand at a table when you can't get down to your heels.", unsupported, "tuck a bolster under them"]
    - [c3, stop_condition, "Take the legs down if you lose feeling in your feet.", "Wiggle your toes and stay if you lose feeling in your feet.", contradicted, "come out if your feet go numb"]
    - [c2, contraindication, "Hypertension that is not under control", "Low blood pressure", unsupported, "uncontrolled high blood pressure"]
    - [c2, duration, "half a minute", "three minutes", unsupported, "thirty seconds and three rounds"]
- id: en-b-015
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: RTR
    title: "Return to run: medial tibial stress syndrome"
    text: |-
      Entry criterion for running: 30 min brisk walk pain-free.
      Walk-run intervals — flat, soft surface; short quick steps, land under hips
        Wk 1-2: 1 min jog / 2 min walk x 6, alt days
        Wk 3-4: 3 min jog / 1 min walk x 8, alt days
        Advance a level only after 3 consecutive symptom-free sessions.
      Strength (any stage)
        Soleus raise: seated, knees 90°, 10 kg across thighs, 3 x 15, 90 s rest. Aim: calf load tolerance.
        Tib raise: back to wall, heels 30 cm out, lift forefeet, 2 x 20. Regress: heels closer to wall.
      STOP (all items): pinpoint bone pain, limp.
      C/I to walk-run: confirmed stress #.
  claims:
  - {claim_id: c1, title: "Walk-run intervals", dosage: {repetitions: 6, frequency: "alternate days"}, progression: "Move up a level only after 3 symptom-free sessions in a row.", contraindications: ["Confirmed stress fracture"], stop_conditions: ["Pinpoint bone pain", "Limping"], text: "Weeks 1-2, once a brisk 30-minute walk is pain-free: alternate 1 minute of jogging with 2 of walking on flat, soft ground.", evidence_ids: [RTR]}
  - {claim_id: c2, title: "Seated soleus raise", goal: "Calf load tolerance", dosage: {sets: 3, repetitions: 15, rest: "90 seconds", intensity: "10 kg"}, stop_conditions: ["Pinpoint bone pain", "Limping"], text: "Sit with the knees at right angles and the weight on your thighs.", evidence_ids: [RTR]}
  - {claim_id: c3, title: "Tibialis raise", dosage: {sets: 2, repetitions: 20}, regression: "Bring the heels nearer the wall.", stop_conditions: ["Pinpoint bone pain", "Limping"], text: "Lean back on a wall with heels 30 cm from it and raise the front of the feet.", evidence_ids: [RTR]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move up a level."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shorten your stride and continue if you get pinpoint bone pain", "Limping"]}}
    wordings:
    - [c1, technique, "Keep strides small and fast.", "Keep strides long and slow.", contradicted, "short quick steps, land under hips"]
    - [c1, technique, "Your foot should hit the ground beneath your body.", "Your foot should hit the ground well ahead of your body.", contradicted, "land under hips"]
    - [c1, technique, "Pick level, forgiving terrain.", "Pick hilly, concrete terrain.", contradicted, "flat, soft surface"]
    - [c2, technique, "Lay the load over your lap.", "Lay the load over your shoulders.", unsupported, "10 kg across thighs"]
    - [c3, technique, "With the wall behind you, pull your toes up.", "With the wall behind you, pull your heels up.", contradicted, "heels 30 cm out, lift forefeet"]
    - [c2, action, "Bent-knee calf raise in sitting", "Straight-knee calf raise on a step", unsupported, "Soleus raise: seated, knees 90°"]
    - [c1, action, "Jog-walk repeats", "Hill sprint repeats", unsupported, "1 min jog / 2 min walk"]
    - [c2, goal, "Get the calf used to taking load", "Get the calf used to taking load and correct overpronation", partial, "Aim: calf load tolerance"]
    - [c1, progression, "Do not step up until three runs in succession have caused no symptoms.", "Do not step up until one run has caused no symptoms.", contradicted, "only after 3 consecutive symptom-free sessions"]
    - [c3, stop_condition, "Stop if one exact spot on the bone hurts.", "Stop if one exact spot on the bone hurts above 7/10.", partial, "pinpoint bone pain, limp"]
    - [c1, contraindication, "No running with a diagnosed stress fracture", "Light running is fine with a diagnosed stress fracture", contradicted, "C/I to walk-run: confirmed stress"]
    - [c2, rest, "a minute and a half", "half a minute", unsupported, "3 x 15, 90 s rest"]
