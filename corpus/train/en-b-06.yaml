- id: en-b-026
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: PAD-1
    title: "Intermittent claudication - patient information (scanned)"
    text: |-
      The cramp you feel is the calf asking for more
      blood. It is not damaging the leg.
      INTERVAL WALKING encourages small side vessels
      to develop. Walk unti1 the calf pain is moderately
      strong, stand still until it has gone, then set off
      again. Aim for 30-45 minutes, at least 3 days a
      week. When you can go 10 minutes before pain,
      choose a route with a gentle hill.
      TIPTOE RAISES are for wet days. Face a wall, knees
      straight, and go up on both feet together. 3 sets
      of 20 with 2 minutes between sets.
      ARM CRANKING improves fitness without loading the
      legs. Set the axle level with the shoulders and turn
      the handles for 12 minutes.
      Do not do the two leg exercises if you have foot pain
      at rest. Stop any exercise if a foot turns cold and
      white.                          Ref VS/14  review 2026
  claims:
  - {claim_id: c1, title: "Interval walking", goal: "Encourage side vessels to develop", dosage: {duration: "30 minutes", frequency: "3 days a week"}, progression: "Add a gentle hill once you last 10 minutes before pain.", contraindications: ["Foot pain at rest"], stop_conditions: ["A foot turns cold and white"], text: "Walk to moderately strong calf pain, stand until it clears, and resume.", evidence_ids: [PAD-1]}
  - {claim_id: c2, title: "Tiptoe raises", dosage: {sets: 3, repetitions: 20, rest: "2 minutes"}, contraindications: ["Foot pain at rest"], stop_conditions: ["A foot turns cold and white"], text: "Facing a wall with straight knees, rise on both feet.", evidence_ids: [PAD-1]}
  - {claim_id: c3, title: "Arm cranking", goal: "Improve fitness while sparing the legs", dosage: {duration: "12 minutes"}, stop_conditions: ["A foot turns cold and white"], text: "Turn the handles with the axle at shoulder height.", evidence_ids: [PAD-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 60}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Arm circles"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a gentle hill."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have foot pain"}
    wordings:
    - [c1, technique, "Wait for the cramp to vanish before moving on.", "Move on before the cramp has vanished.", contradicted, "stand still until it has gone"]
    - [c1, technique, "There's no need to pause at the first twinge; go on to a fairly strong ache.", "There's no need to pause at the first twinge; go on to an unbearable ache.", contradicted, "the calf pain is moderately"]
    - [c2, technique, "Lift the two heels at once.", "Lift one heel at a time.", contradicted, "go up on both feet together"]
    - [c3, technique, "Adjust the crank so its centre is as high as your shoulders.", "Adjust the crank so its centre is as high as your waist.", unsupported, "axle level with the shoulders"]
    - [c2, technique, "Stand looking at a wall.", "Stand looking at a wall with your heels hanging off a step.", partial, "Face a wall, knees"]
    - [c3, action, "Arm ergometer", "Leg ergometer", unsupported, "ARM CRANKING improves fitness"]
    - [c2, action, "Double-leg calf raise", "Single-leg calf raise", partial, "TIPTOE RAISES are for wet days"]
    - [c1, goal, "Promote collateral circulation", "Dissolve the arterial blockage", unsupported, "encourages small side vessels"]
    - [c1, progression, "Take on a mild slope after managing ten pain-free minutes.", "Take on a steep slope after managing ten pain-free minutes.", unsupported, "a route with a gentle hill"]
    - [c1, stop_condition, "One foot going pale and chilly", "One hand going pale and chilly", unsupported, "if a foot turns cold"]
    - [c2, contraindication, "Feet that hurt even when you're not moving", "Calves that hurt when you're walking", unsupported, "if you have foot pain"]
    - [c2, rest, "two-minute breaks", "twenty-second breaks", unsupported, "with 2 minutes between sets"]
- id: en-b-027
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: cp-a
    text: |-
      unit: cerebral_palsy/home/lower_limb
      exercise: Half-kneel to stand
      why: getting up from the floor independently
      setup: child kneels facing the sofa and brings the weaker foot forward
      dose:
        GMFCS_I_II: {reps: 10, days_per_week: 4}
        GMFCS_III: {reps: 4, days_per_week: 4}
      easier: adult steadies the pelvis
      halt: hip pain
  - evidence_id: cp-b
    text: |-
      unit: cerebral_palsy/home/stretch
      exercise: Long sitting
      why: keeps hamstrings long
      setup: back against a wall, knees straight, toes up; read a story meanwhile
      dose: {minutes: 5, frequency: every evening}
      ---
      exercise: Ball kicks
      why: balance on one leg
      setup: kick a stationary beach ball, alternating feet
      dose: {kicks: 12}
      next: roll the ball slowly once 10 of 12 kicks connect
      not_if: seizure earlier that day
      discourage: W-sitting
  claims:
  - {claim_id: c1, title: "Half-kneel to stand", goal: "Get up from the floor unaided", dosage: {repetitions: 4, frequency: "4 days a week"}, regression: "An adult steadies the pelvis.", stop_conditions: ["Hip pain"], text: "For GMFCS III: kneel facing the sofa and put the weaker foot in front.", evidence_ids: [cp-a]}
  - {claim_id: c2, title: "Long sitting", goal: "Maintain hamstring length", dosage: {duration: "5 minutes", frequency: "each evening"}, text: "Sit against a wall with straight knees and toes up during a story.", evidence_ids: [cp-b]}
  - {claim_id: c3, title: "Ball kicks", goal: "Single-leg balance", dosage: {repetitions: 12}, progression: "Use a slowly rolling ball when 10 of 12 kicks connect.", contraindications: ["A seizure earlier the same day"], text: "Kick a still beach ball with each foot in turn.", evidence_ids: [cp-b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "W-sitting"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [cp-a]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times daily"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can go ahead after a seizure that morning"]}}
    wordings:
    - [c1, technique, "The more affected leg steps up first.", "The less affected leg steps up first.", contradicted, "brings the weaker foot forward"]
    - [c1, technique, "Begin on the knees, looking at the couch.", "Begin on the knees, back to the couch.", contradicted, "child kneels facing the sofa"]
    - [c2, technique, "Legs lie out flat with no bend.", "Legs lie out flat with no bend and a sandbag on each knee.", partial, "knees straight, toes up"]
    - [c3, technique, "Swap feet on every go.", "Use the same foot on every go.", contradicted, "beach ball, alternating feet"]
    - [c3, technique, "Use a beach ball that isn't moving.", "Use a medicine ball that isn't moving.", unsupported, "kick a stationary beach ball"]
    - [c2, action, "Sitting with the legs stretched out", "Sitting with the legs crossed", unsupported, "exercise: Long sitting"]
    - [c1, goal, "Rise off the ground with no help", "Climb stairs with no help", unsupported, "getting up from the floor independently"]
    - [c2, goal, "Stop the backs of the thighs shortening", "Stop the spine curving", unsupported, "why: keeps hamstrings long"]
    - [c3, progression, "After ten hits in twelve tries, send the ball gently along the floor.", "After ten hits in twelve tries, throw the ball through the air.", unsupported, "roll the ball slowly once 10"]
    - [c1, stop_condition, "Finish if the child's hip is sore.", "Encourage a few more if the child's hip is sore.", contradicted, "halt: hip pain"]
    - [c3, contraindication, "Has already had a fit today", "Has ever had a fit", partial, "seizure earlier that day"]
    - [c1, regression, "A parent can support at the hips.", "A parent can pull on the wrists.", unsupported, "adult steadies the pelvis"]
- id: en-b-028
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: FP
    title: "Bell's palsy: your questions"
    text: |-
      **Should I be exercising my face yet?**
      Only once flickers of movement have returned. That goes for all three exercises here.

      **What do I do?**
      Start with the small smile, to retrain symmetry. Lips together, lift both corners a little, and match the good side to the weak one. Hold 3 seconds, 5 times, three times a day. Use gentle effort, never maximum.

      Then the eyebrow lift. Raise both brows, helping the weak side with one finger. 6 lifts. When the brow moves by itself, take the finger away.

      Finally slow eye closing, which helps the lid protect the eye. Look down, then let the lids close with the mouth relaxed. 8 times. Stop if the corner of your mouth pulls up as the eye shuts.

      **Would blowing up balloons speed things up?**
      No. Please avoid it; forceful work makes unwanted linked movements more likely.
  claims:
  - {claim_id: c1, title: "Small smile", goal: "Retrain symmetry", dosage: {repetitions: 5, duration: "3 seconds", intensity: "gentle effort", frequency: "3 times daily"}, text: "Once flickers of movement are back, smile slightly with closed lips, matching the good side to the weak one.", evidence_ids: [FP]}
  - {claim_id: c2, title: "Eyebrow lift", dosage: {repetitions: 6}, progression: "Remove the finger when the brow moves unaided.", text: "Once flickers of movement are back, lift both eyebrows and assist the weak one with a finger.", evidence_ids: [FP]}
  - {claim_id: c3, title: "Slow eye closing", goal: "Help the lid protect the eye", dosage: {repetitions: 8}, stop_conditions: ["The mouth corner pulls up as the eye closes"], text: "Once flickers of movement are back, look down and close the eyes, mouth relaxed.", evidence_ids: [FP]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "maximum effort"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Remove the finger."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Bring back the sense of taste"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold a pencil between the lips for resistance."}}
    wordings:
    - [c1, technique, "Don't show your teeth.", "Show all your teeth.", contradicted, "Lips together, lift both corners"]
    - [c1, technique, "Let the healthy half move only as much as the affected half.", "Let the healthy half move much more than the affected half.", contradicted, "match the good side to the weak"]
    - [c2, technique, "A fingertip nudges the droopy brow upward.", "A fingertip holds the droopy brow down.", contradicted, "helping the weak side with one finger"]
    - [c3, technique, "Lower your gaze before shutting the eyes.", "Raise your gaze before shutting the eyes.", contradicted, "Look down, then let the lids close"]
    - [c3, technique, "Hold off until you see the first twitches of recovery.", "Begin before you see the first twitches of recovery.", contradicted, "once flickers of movement have returned"]
    - [c2, action, "Assisted brow raise", "Assisted nose wrinkle", unsupported, "Then the eyebrow lift"]
    - [c1, action, "Slight closed-mouth smile", "Balloon blowing", contradicted, "Start with the small smile"]
    - [c1, goal, "Get both halves of the face moving evenly", "Smooth out wrinkles", unsupported, "small smile, to retrain symmetry"]
    - [c2, progression, "Drop the help as soon as it can rise on its own.", "Press down against it as soon as it can rise on its own.", unsupported, "moves by itself, take the finger away"]
    - [c3, stop_condition, "Stop should the lip twitch upward when you blink shut.", "Ignore it should the lip twitch upward when you blink shut.", contradicted, "corner of your mouth pulls up"]
    - [c3, goal, "Better eyelid cover for the eye", "Better eyelid cover for the eye and sharper sight", partial, "helps the lid protect the eye"]
    - [c1, duration, "a three-second hold", "a twenty-second hold", unsupported, "Hold 3 seconds, 5 times"]
- id: en-b-029
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: OP-1
    title: "Strong bones class: take-home sheet"
    text: |-
      Heel drops
      The small jolt stimulates bone at the hip. Hold a chair, rise on your toes and drop onto your heels with soft knees. Build to 40 to 50 drops on most days. Not suitable if you have had a spinal fracture.

      Back lift
      Strengthens the muscles that hold you upright. Lie on your front with a pillow under your tummy and arms by your sides. Lift your head and chest a few centimetres. Hold 5 seconds, 10 times. When ten is comfortable, put your hands by your ears.

      Hip hinge
      Teaches safe bending. Hold a broom along your spine, touching head, mid-back and tailbone, and fold at the hips. 2 sets of 8.
  - evidence_id: OP-2
    text: |-
      A word of caution
      With osteoporosis, a vertebra can break with very little force. Stop exercising and see your GP the same day if you get sudden, severe back pain. Avoid toe touches, because curling the spine puts pressure on the front of the bones.
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Stimulate hip bone", dosage: {repetitions: 40, frequency: "most days"}, contraindications: ["Previous spinal fracture"], stop_conditions: ["Sudden severe back pain: stop and see your GP that day."], text: "Holding a chair, go onto tiptoe and drop to the heels, knees soft.", evidence_ids: [OP-1, OP-2]}
  - {claim_id: c2, title: "Prone back lift", goal: "Strengthen the postural muscles", dosage: {repetitions: 10, duration: "5 seconds"}, progression: "Place the hands by the ears once ten is comfortable.", stop_conditions: ["Sudden severe back pain: stop and see your GP that day."], text: "Lie face down over a pillow and raise the head and chest slightly.", evidence_ids: [OP-1, OP-2]}
  - {claim_id: c3, title: "Hip hinge", goal: "Learn to bend safely", dosage: {sets: 2, repetitions: 8}, stop_conditions: ["Sudden severe back pain: stop and see your GP that day."], text: "Bend from the hips with a broom touching your head, mid-back and tailbone.", evidence_ids: [OP-1, OP-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted-vest heel drops"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sudden severe back pain: bend less far and finish the set."]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Reach the arms overhead once ten is comfortable."}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [OP-2]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "40-50"}}}
    wordings:
    - [c1, technique, "Don't lock your legs as you land.", "Lock your legs as you land.", contradicted, "onto your heels with soft knees"]
    - [c2, technique, "Put a cushion beneath your abdomen.", "Put a cushion beneath your shins.", unsupported, "a pillow under your tummy"]
    - [c2, technique, "Come up only an inch or so.", "Come up as high as you possibly can.", contradicted, "head and chest a few centimetres"]
    - [c3, technique, "The pole runs lengthwise down your back.", "The pole runs crosswise over your shoulders.", unsupported, "Hold a broom along your spine"]
    - [c3, technique, "The bend comes from the hip joints.", "The bend comes from rounding the back.", contradicted, "and fold at the hips"]
    - [c3, action, "Dowel hip hinge", "Toe touches", contradicted, "Teaches safe bending. Hold a broom"]
    - [c2, action, "Face-down back extension", "Standing back extension", partial, "Lie on your front with a pillow"]
    - [c1, goal, "Give the hip bones a loading signal", "Give the wrist bones a loading signal", unsupported, "stimulates bone at the hip"]
    - [c2, progression, "Bring your hands up beside your head after ten reps feel OK.", "Bring your hands up beside your head after two reps feel OK.", unsupported, "When ten is comfortable, put your hands"]
    - [c2, stop_condition, "For abrupt, intense pain in the back, stop and get a same-day doctor's appointment.", "For abrupt, intense pain in the back, stop and get a doctor's appointment next month.", contradicted, "see your GP the same day"]
    - [c1, contraindication, "History of a broken vertebra", "History of a broken wrist", unsupported, "you have had a spinal fracture"]
    - [c1, repetitions, "forty-five drops", "a hundred drops", unsupported, "40 to 50 drops"]
- id: en-b-030
  lang: en
  tags: [json]
  evidence:
  - evidence_id: brk
    text: |-
      const MICROBREAKS = [
        { id: 'eyes', label: '20-20-20 eye break', seconds: 20, every: '20 minutes',
          copy: 'Look at something about 20 feet away and blink fully.', benefit: 'Cuts screen eye strain' },
        { id: 'wrist', label: 'Wrist flexor stretch', seconds: 15, repsPerSide: 3,
          copy: 'Elbow straight, palm up; ease the fingers toward the floor with your other hand.',
          benefit: 'Loosens mouse-hand forearm', stop: 'Numb fingers', gentler: 'Keep the elbow bent' },
        { id: 'hip', label: 'Standing hip flexor stretch', seconds: 30, repsPerSide: 2, timesPerDay: 3,
          copy: 'Step one foot back, tuck the tailbone under, shift forward. No arching.',
          skipIf: 'Groin hernia', upgrade: 'If balance is good, reach the same-side arm overhead' },
        { id: 'calf', label: 'Under-desk cal
  claims:
  - {claim_id: c1, title: "20-20-20 eye break", goal: "Reduce eye strain", dosage: {duration: "20 seconds", frequency: "every 20 minutes"}, text: "Gaze at an object roughly 20 feet off and blink completely.", evidence_ids: [brk]}
  - {claim_id: c2, title: "Wrist flexor stretch", goal: "Loosen the forearm", dosage: {repetitions: "3 per side", duration: "15 seconds"}, regression: "Bend the elbow.", stop_conditions: ["Finger numbness"], text: "Hold the arm out palm up and gently draw the fingers down.", evidence_ids: [brk]}
  - {claim_id: c3, title: "Standing hip flexor stretch", dosage: {repetitions: "2 per side", duration: "30 seconds", frequency: "3 times a day"}, progression: "With good balance, raise the same-side arm overhead.", contraindications: ["Groin hernia"], text: "Take one foot back, tuck your pelvis and move forward without arching.", evidence_ids: [brk]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wrist extensor stretch"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Take one foot back, arch your lower back and move forward."}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct short-sightedness"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Groin hernia"}
    wordings:
    - [c1, technique, "Focus on a spot some six metres off.", "Focus on a spot some six inches off.", contradicted, "something about 20 feet away"]
    - [c2, technique, "Start with the hand facing the ceiling.", "Start with the hand facing the floor.", contradicted, "Elbow straight, palm up"]
    - [c2, technique, "The free hand coaxes the fingers downward.", "The free hand yanks the fingers downward.", contradicted, "ease the fingers toward the floor"]
    - [c3, technique, "Curl your tail beneath you.", "Stick your tail out behind you.", contradicted, "tuck the tailbone under, shift forward"]
    - [c3, technique, "Place one leg behind you.", "Place one leg behind you on the seat of your chair.", partial, "Step one foot back"]
    - [c3, action, "Upright front-of-hip stretch", "Upright inner-thigh stretch", unsupported, "Standing hip flexor stretch"]
    - [c1, goal, "Eyes less tired from the monitor", "Fewer migraines", unsupported, "Cuts screen eye strain"]
    - [c3, progression, "Provided you are steady, lift the arm on that side above your head.", "Provided you are steady, lift the arm on the other side above your head.", contradicted, "reach the same-side arm overhead"]
    - [c2, regression, "It is milder if you don't straighten the arm.", "It is milder if you make a fist.", unsupported, "Keep the elbow bent"]
    - [c2, stop_condition, "Release if the fingers lose sensation.", "Hold on longer if the fingers lose sensation.", contradicted, "stop: 'Numb fingers'"]
    - [c3, contraindication, "Inguinal hernia", "Hiatus hernia", unsupported, "skipIf: 'Groin hernia'"]
    - [c1, frequency, "three times an hour", "three times a day", unsupported, "every: '20 minutes'"]
