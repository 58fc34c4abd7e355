- id: en-w-001
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Desk neck programme - overview"
    text: |-
      programme: desk_neck
      summary: Long hours at a screen leave the muscles at the side of the neck tight and the deep muscles at the front weak. This programme aims to ease neck stiffness and make upright sitting more comfortable.
      timeline:
        weeks_1_2: [chin_tuck, upper_trap_stretch]
        weeks_3_4: add prone_w_raise, keep the earlier exercises
      frequency: all exercises once a day
      stop_if: dizziness, or tingling that spreads into the arm
  - evidence_id: E2
    title: "Desk neck programme - exercise records"
    text: |-
      - id: upper_trap_stretch
        steps:
          - Sit tall on a firm chair and hold the edge of the seat with your left hand.
          - Slowly tilt your right ear to your right shoulder until you feel a mild pull on the left.
          - Hold for 30 seconds, come back to the middle and change sides.
        common_mistakes:
          - Pulling on the head - let the weight of the head do the work
          - Turning the face down - keep your nose pointing forward
        default_reps: 3 per side
        contraindications: [whiplash in the last 6 weeks]
      - id: chin_tuck
        steps:
          - Sit with your back supported and look straight ahead.
          - Glide your head straight back as though making a double chin.
          - Hold for 5 seconds, then let go.
        common_mistakes:
          - Nodding toward the chest - keep your eyes level
          - Clenching the jaw - leave the teeth slightly apart
        default_sets: 2
        default_reps: 10
      - id: prone_w_raise
        steps:
          - Lie face down with your forehead on a folded towel, elbows bent in a W.
          - Squeeze the shoulder blades together and lift both arms a few centimetres.
          - Lower slowly.
        common_mistakes:
          - Lifting the head - leave your forehead on the towel
        default_sets: 3
        default_reps: 8
      - id: levator_stretch
        default_reps: 2 per side
  claims:
  - {claim_id: c1, title: "Upper trapezius stretch", goal: "Ease neck stiffness", dosage: {repetitions: "3 each side", duration: "hold 30 seconds", frequency: "once a day"}, stop_conditions: ["Stop if you feel dizzy or tingling spreads into your arm"], contraindications: ["Whiplash within the past 6 weeks"], text: "Start in weeks 1-2. Sit tall, hold the seat with one hand and tilt the opposite ear toward its shoulder. Let the weight of your head make the stretch and keep your nose facing forward.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Chin tuck", goal: "Sit upright more comfortably", dosage: {sets: 2, repetitions: 10, duration: "hold 5 seconds", frequency: "daily"}, stop_conditions: ["Dizziness", "Tingling spreading down the arm"], text: "Sitting with back support, slide your head straight backward into a double chin. Keep your gaze level and your jaw loose.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Prone W raise", dosage: {sets: 3, repetitions: 8, frequency: "once a day"}, stop_conditions: ["Stop with dizziness or tingling into the arm"], text: "Add this in weeks 3-4. Lie on your front with your arms in a W, draw the shoulder blades together and raise both arms slightly. Your forehead stays on the towel.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-2. Sit tall, hold the seat with one hand and tilt the opposite ear toward its shoulder. Let the weight of your head make the stretch and keep your nose facing the floor."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Sitting with back support, slide your head straight backward into a double chin, then turn it to each side. Keep your gaze level and your jaw loose."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Add this in weeks 3-4. Lie on your front with your arms in a W, draw the shoulder blades together and raise both arms slightly. Your forehead lifts off the towel."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "whiplash in the last 6 weeks"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Dizziness", "If tingling spreads down the arm, carry on with a smaller movement"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent migraine attacks"}}
    wordings:
    - [c1, technique, "Seated upright, lean one ear toward the shoulder on the same side without tugging on your head.", "Seated upright, lean one ear toward the shoulder on the same side while tugging on your head.", contradicted, "let the weight of the head do the work"]
    - [c1, technique, "Grip the chair on the side being stretched and bend your neck away from that hand.", "Grip the chair on the side being stretched and bend your neck toward that hand.", contradicted, "hold the edge of the seat with your left hand"]
    - [c2, technique, "Look ahead and draw the head back with a small gap between your teeth.", "Look ahead and draw the head back with your teeth pressed together.", contradicted, "leave the teeth slightly apart"]
    - [c3, technique, "Face down, pinch the shoulder blades, float the bent arms up a little and ease them down.", "Face down, pinch the shoulder blades, float the bent arms up a little and reach them overhead.", unsupported, "lift both arms a few centimetres"]
    - [c1, goal, "Loosen a neck that is stiff from screen work", "Loosen a jaw that is stiff from night grinding", unsupported, "ease neck stiffness"]
    - [c2, goal, "Feel more at ease sitting tall", "Feel steadier walking outdoors", unsupported, "make upright sitting more comfortable"]
    - [c1, contraindication, "Not for anyone whose whiplash injury is under six weeks old", "Fine for anyone whose whiplash injury is under six weeks old", contradicted, "whiplash in the last 6 weeks"]
    - [c3, stop_condition, "End the exercise if your head starts to spin", "Slow the exercise if your head starts to spin", contradicted, "stop_if: dizziness"]
    - [c1, duration, "half a minute per stretch", "a minute and a half per stretch", unsupported, "Hold for 30 seconds"]
    - [c3, frequency, "one session each day", "three sessions each day", unsupported, "all exercises once a day"]
- id: en-w-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "ACLR (BTB autograft) protocol - timeline"
    text: |-
      Dept of Sports Medicine. Post-op guidelines, isolated ACLR. Questions: ext. 4410.
      PHASE I (wk 0-2): WBAT w/ crutches, brace locked in ext for amb. Goals: control effusion, full passive ext, regain quad activation. Quad sets, SLR, ankle pumps.
      PHASE II (wk 3-5): D/C crutches when gait normal. Goal: flex ROM to 120 deg. Heel slides, stationary bike.
      PHASE III (wk 6-8): Begin CKC strengthening: wall squats, step-ups. Goal: build LE strength for stairs.
  - evidence_id: E2
    title: "ACLR (BTB autograft) protocol - HEP"
    text: |-
      SLR: Supine, uninvolved knee bent w/ foot flat. Set the quad first, then raise involved LE to the height of the opposite knee w/o letting the knee bend. Lower slowly. 3 x 10, BID. Add 1 lb ankle wt once there is no ext lag.
      Heel slides: Long sitting, towel looped around the foot. Use the arms to draw the heel toward the buttock, heel in contact w/ the bed throughout. Hold 5 sec, then straighten. 20 reps TID.
      Wall squats: Back to wall, feet hip width and about 12 in. forward. Slide down to 45 deg knee flex, wt equal on both LEs, knees in line w/ 2nd toe. Push through heels to return. 2 x 15, QOD.
      Step-ups: 4 in. step, 2 x 10.
  - evidence_id: E3
    title: "ACLR (BTB autograft) protocol - precautions"
    text: |-
      No pillow under the knee at rest. No resisted OKC knee ext before wk 12. No pivoting or running until cleared by MD. Pts w/ concomitant meniscal repair must not do wall squats under this protocol. Stop any exercise and call the office if calf pain or a sudden increase in swelling develops. Page 3 of 3.
  claims:
  - {claim_id: c1, title: "Straight leg raise", goal: "Get the quadriceps working again", dosage: {sets: 3, repetitions: 10, frequency: "twice a day"}, progression: "Add a 1 lb ankle weight once the knee stays fully straight during the lift", stop_conditions: ["Stop and call the office for calf pain or suddenly increased swelling"], text: "Start in weeks 0-2. Lie on your back with the good knee bent, tighten the operated thigh and lift that leg, straight, level with the other knee.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c2, title: "Heel slides", goal: "Regain knee bend", dosage: {repetitions: 20, duration: "hold 5 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and phone the office if your calf hurts or swelling suddenly rises"], text: "Start in weeks 3-5. Sit with your legs out and use a towel around the foot to pull the heel toward your bottom, keeping it on the bed.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c3, title: "Wall squat", goal: "Build leg strength for stairs", dosage: {sets: 2, repetitions: 15, frequency: "every other day"}, stop_conditions: ["Stop and call the office with calf pain or a sudden rise in swelling"], contraindications: ["Meniscus repaired in the same operation"], text: "Start in weeks 6-8. Slide down the wall to a 45 degree knee bend with your weight shared evenly, then press through your heels to rise.", evidence_ids: [E1, E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-5. Slide down the wall to a 45 degree knee bend with your weight shared evenly, then press through your heels to rise."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-5. Sit with your legs out and use a towel around the foot to pull the heel toward your bottom, keeping it just above the bed."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start in weeks 0-2. Lie on your back with the good knee bent, tighten the operated thigh and lift that leg, straight, level with the other knee. Draw a small circle with the leg at the top."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 1 lb ankle weight right from the first session"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still suitable if the meniscus was repaired in the same operation"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall squat"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone the office if swelling suddenly rises"]}, quote: "calf pain"}
    wordings:
    - [c1, technique, "On your back, firm up the thigh before lifting the operated leg with the knee straight.", "On your back, firm up the thigh before lifting the operated leg with the knee slightly bent.", contradicted, "Set the quad first"]
    - [c2, technique, "Pull on a towel round your foot to bend the knee, pause, and slide the leg out again.", "Pull on a towel round your foot to bend the knee, pause, and drop the knee out sideways.", unsupported, "Use the arms to draw the heel toward the buttock"]
    - [c3, technique, "Lean on the wall and lower part way, loading both legs the same.", "Lean on the wall and lower part way, loading mainly the good leg.", contradicted, "wt equal on both LEs"]
    - [c3, technique, "With your feet about a foot from the wall, bend with the knees over the second toes.", "With your feet right up against the wall, bend with the knees over the second toes.", contradicted, "about 12 in. forward"]
    - [c1, goal, "Wake up the front thigh muscle", "Stretch out the back thigh muscle", unsupported, "regain quad activation"]
    - [c2, goal, "Work toward bending the knee 120 degrees", "Work toward kneeling on a hard floor", unsupported, "flex ROM to 120 deg"]
    - [c1, progression, "When the leg lifts with no lag, strap on one pound", "When the leg lifts with no lag, strap on five pounds", unsupported, "Add 1 lb ankle wt once there is no ext lag"]
    - [c2, frequency, "three sessions daily", "three sessions weekly", unsupported, "20 reps TID"]
    - [c3, frequency, "on alternate days", "on all seven days", unsupported, "2 x 15, QOD"]
    - [c1, stop_condition, "A painful calf means stopping and ringing the clinic", "A painful calf means massaging it and finishing the set", contradicted, "Stop any exercise and call the office if calf pain"]
- id: en-w-003
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Side plank guide: the three levels"
    text: |-
      ## Level 1: Side plank from the knees
      1. Lie on your right side with your knees bent and stacked.
      2. Put your right elbow directly under your right shoulder.
      3. Lift your hips until you make a line from shoulder to knee.
      4. Lower with control and turn over.
      **Dose:** 3 holds of 15 seconds per side. Move to Level 2 when 30 seconds feels easy.

      ## Level 2: Full side plank
      Straighten both legs and put the top foot on the floor just in front of the bottom one. Lift the hips and rest your free hand on your waist. **Dose:** 3 holds of 25 seconds per side.

      ## Level 3: Side plank with leg lift
      From the full position, raise the top leg to hip height with the toes pointing forward, then lower it slowly. **Dose:** 2 sets of 6 per side. Only try it once you can hold Level 2 for 45 seconds.
  - evidence_id: E2
    title: "Side plank guide: why, when and what to avoid"
    text: |-
      ## Why bother?
      The muscles along the side of your trunk steady the spine whenever you carry a bag in one hand. All three levels build their endurance. Train 3 days a week. Some readers also like the suitcase carry, which we will cover another time.

      ## Mistakes at every level
      - Hips sagging - press the floor away with your forearm
      - Chest rolling down - keep the shoulders stacked
      - Holding your breath - breathe steadily throughout

      ## Safety
      Skip all side planks if you have recently dislocated a shoulder. Stop if you feel sharp pain in the shoulder or back. *Enjoyed this? Subscribe for more.*
  claims:
  - {claim_id: c1, title: "Kneeling side plank", goal: "Build endurance in the side trunk muscles", dosage: {repetitions: "3 each side", duration: "hold 15 seconds", frequency: "3 days a week"}, progression: "Go to the full side plank when a 30-second hold is easy", stop_conditions: ["Sharp shoulder or back pain"], contraindications: ["Recent shoulder dislocation"], text: "Begin at Level 1. Lie on one side with bent knees and your elbow under the shoulder, then raise your hips into a straight line. Push the floor away with your forearm.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Full side plank", goal: "Help steady the spine when carrying", dosage: {repetitions: "3 each side", duration: "hold 25 seconds", frequency: "3 days a week"}, stop_conditions: ["Sharp shoulder or back pain"], contraindications: ["Recent shoulder dislocation"], text: "This is Level 2, for when 30 seconds from the knees feels easy. With straight legs and the top foot in front, lift your hips, free hand on your waist. Keep the shoulders stacked and breathe steadily.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Side plank with leg lift", dosage: {sets: 2, repetitions: "6 each side", frequency: "3 times a week"}, stop_conditions: ["Sharp shoulder or back pain"], contraindications: ["Recent shoulder dislocation"], text: "Start once you can hold the full side plank for 45 seconds. Lift the upper leg to hip height, toes forward, and bring it down slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Begin at Level 1. Lie on one side with bent knees and your elbow ahead of the shoulder, then raise your hips into a straight line. Push the floor away with your forearm."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start once you can hold the full side plank for 45 seconds. Lift the upper leg to hip height, toes to the ceiling, and bring it down slowly."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "This is Level 2, for when 30 seconds from the knees feels easy. With straight legs and the top foot in front, lift your hips, free hand on your waist, and pulse them up and down. Keep the shoulders stacked and breathe steadily."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 25 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to the full side plank when a 10-second hold is easy"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Suitcase carry"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "recently dislocated a shoulder"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a band around the ankles after two weeks"}}
    wordings:
    - [c1, technique, "Prop yourself on the lower elbow, knees together and bent, and bring the hips up in line.", "Prop yourself on the lower hand, arm straight and knees bent, and bring the hips up in line.", contradicted, "Put your right elbow directly under your right shoulder"]
    - [c2, technique, "Extend the legs, set the upper foot ahead of the lower and raise the pelvis.", "Extend the legs, set the upper foot behind the lower and raise the pelvis.", contradicted, "just in front of the bottom one"]
    - [c2, technique, "Hold the hips up with one shoulder above the other and an even breath.", "Hold the hips up with the chest turned to the floor and an even breath.", contradicted, "keep the shoulders stacked"]
    - [c3, technique, "While in the full plank, take the top leg up level with the hip and ease it down.", "While in the full plank, take the top leg up level with the hip and swing it forward.", unsupported, "raise the top leg to hip height"]
    - [c1, goal, "Give the muscles of your flank more staying power", "Burn off the fat around your flank", unsupported, "All three levels build their endurance"]
    - [c2, goal, "Keep the back stable under one-handed loads", "Straighten a sideways curve of the back", unsupported, "steady the spine whenever you carry a bag in one hand"]
    - [c1, progression, "Advance to straight legs once half a minute is no effort", "Advance to straight legs once three days have gone by", unsupported, "Move to Level 2 when 30 seconds feels easy"]
    - [c2, contraindication, "Leave it out if your shoulder came out of joint lately", "Go ahead even if your shoulder came out of joint lately", contradicted, "recently dislocated a shoulder"]
    - [c3, repetitions, "six on the left and six on the right", "twelve on the left and twelve on the right", unsupported, "2 sets of 6 per side"]
    - [c1, action, "Modified side bridge on the knees", "Modified front plank on the knees", unsupported, "Side plank from the knees"]
