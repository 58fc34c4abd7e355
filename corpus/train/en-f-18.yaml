- id: en-f-103
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Broken collarbone: exercise sheet"
    text: |-
      An arm in a sling stiffens fast.
      These keep it supple while the bone joins.
      Stage one: straight away
      Cradle Rock
      Slip off the sling.
      Hold the injured arm with the good one.
      Like holding a baby.
      Lean forward a little.
      Rock side to side.
      10 rocks, 5 times a day.
      Stage two: after 3 weeks
      Stick Turn-out
      Hold an umbrella in both hands.
      Bend the elbows.
      Keep a magazine trapped under the injured arm.
      Push across with the good hand.
      Return.
      12 times, twice a day.
      Not if the shoulder also dislocated.
  - evidence_id: E2
    text: |-
      Stage three: after 6 weeks
      Towel Wall Wash
      Face a wall.
      Put a towel under your hand.
      Wipe upward.
      Wipe down.
      Watch that you don't arch backward.
      8 times, once a day.
      Add circles when you reach the top without pain.
      Advice for every stage
      Take painkillers beforehand.
      Sit or stand tall.
      A mild ache is the limit.
      No hanging from bars.
      Stop and return to clinic
      Skin over the break goes white and tight
      Hand is weak
      You are short of breath
  claims:
  - {claim_id: c1, title: "Cradled arm swings", goal: "Prevent stiffness during healing", dosage: {repetitions: 10, frequency: "5 times daily"}, stop_conditions: ["Stop and return to clinic for tight white skin over the break, hand weakness or breathlessness."], text: "Out of the sling, support the arm with the other and sway it from side to side.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Assisted external rotation", dosage: {repetitions: 12, frequency: "twice daily", intensity: "mild ache at most"}, contraindications: ["Shoulder also dislocated"], stop_conditions: ["White, tight skin over the fracture", "Weak hand", "Shortness of breath"], text: "After 3 weeks, use a stick to push the forearm outward, elbow tucked in.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall wipes", goal: "Keep the shoulder mobile", dosage: {repetitions: 8, frequency: "daily"}, progression: "Add circles once full height is painless.", stop_conditions: ["Blanched, stretched skin, a weak hand or breathlessness: stop and go back."], text: "After 6 weeks, slide a towel up and down the wall without leaning back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Slide a towel up and down the wall without leaning back."}, quote: "after 6 weeks"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and return to clinic for tight white skin over the break or hand weakness."]}, quote: "You are short of breath"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "After 3 weeks, use a stick to push the forearm outward, elbow lifted away."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Out of the sling, let the arm hang unsupported and sway it from side to side."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Blanched, stretched skin, a weak hand or breathlessness: take painkillers and continue."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also for those whose shoulder dislocated"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Bar hangs"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Band-resisted external rotation"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times daily"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Line up the bone ends"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a wrist weight once full height is painless."}}
    wordings:
    - [c2, technique, "Have your pain relief first.", "Skip your pain relief first.", contradicted, "Take painkillers beforehand"]
    - [c3, technique, "Keep your trunk upright as the hand climbs.", "Arch back to help the hand climb.", contradicted, "you don't arch backward"]
    - [c2, technique, "The uninjured side supplies the force.", "The injured side supplies the force.", contradicted, "Push across with the good hand"]
    - [c1, action, "Rock the baby", "Free pendulum circles", partial, "Cradle Rock"]
    - [c3, action, "Towel wall slides", "Towel stretch behind the back", unsupported, "Towel Wall Wash"]
    - [c2, goal, "Stay flexible as the fracture unites", "Make the fracture unite sooner", unsupported, "supple while the bone joins"]
    - [c1, goal, "Counter sling stiffness", "Counter sling stiffness and build strength", partial, "in a sling stiffens fast"]
    - [c2, stop_condition, "Stop and be seen if the skin tents or your grip fails.", "Stop and be seen only if bone breaks the skin.", partial, "goes white and tight"]
    - [c3, progression, "Wipe in circles after pain-free full reach.", "Wipe in circles.", partial, "Add circles when you reach the top"]
    - [c3, intensity, "no worse than slight aching", "through strong pain", contradicted, "A mild ache is the limit"]
- id: en-f-104
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Proximal hamstring repair"
    text: |-
      Phase 2 (6-12 wks)
      Objectives
      normal walking
      lumbopelvic control
      Exercises
      double-leg bridge
      side plank
      clamshell
      Bridge and clam 2 x 15
      Plank 20 s x 3
      5 days per week
      Phase 3 (12-20 wks)
      Objectives
      hamstring strength at length
      Exercises
      double-leg bridge
      Romanian deadlift
      ball curl
      All 4 x 6
      2 days per week
      Deadlift: dowel first, dumbbells when sitting is pain-free
  - evidence_id: E2
    text: |-
      Notes for all phases
      Ten minutes of easy walking first
      Neutral spine
      Lower slowly
      48 h between strength days in phase 3
      Effort moderate
      Do not
      sprint
      do hurdler stretch
      No deadlift if sciatic neurolysis was performed
      Discontinue and call
      pop at the sit bone
      new bruising down the thigh
      foot tingling
      A wedge cushion helps with driving and desk work. Expect 9 months to sport.
  claims:
  - {claim_id: c1, title: "Bridge", goal: "Pelvic and trunk control", dosage: {sets: 2, repetitions: 15, frequency: "5 days a week"}, stop_conditions: ["Stop and call for a pop at the sit bone, new thigh bruising or a tingling foot."], text: "In weeks 6-12, lie with knees bent and raise your hips. Come down slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side plank", dosage: {sets: 3, duration: "20 seconds", frequency: "5 days a week"}, stop_conditions: ["Pop at the sit bone", "New bruising", "Foot tingling"], text: "In weeks 6-12, prop on one forearm and hold your body in a line. Walk to warm up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Romanian deadlift", goal: "Strengthen the lengthened hamstring", dosage: {sets: 4, repetitions: 6, frequency: "twice a week", intensity: "moderate"}, progression: "Swap the dowel for dumbbells once sitting is painless.", contraindications: ["Sciatic neurolysis"], stop_conditions: ["A pop, fresh bruising or pins and needles in the foot: stop and call."], text: "From week 12, hinge at the hips with a flat back and stand again.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "sciatic neurolysis was performed"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Pop at the sit bone", "Foot tingling"]}, quote: "new bruising down the thigh"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 12, hinge at the hips with a rounded back and stand again."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 6-12, lie with knees bent and raise your hips. Drop down quickly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest 48 hours and resume after a pop at the sit bone, new thigh bruising or a tingling foot."]}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "From week 6, hinge at the hips with a flat back and stand again."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg bridge"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hurdler stretch"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Hamstring strength at length"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add dumbbells when sitting is pain-free."}}
    wordings:
    - [c1, technique, "Begin with a gentle walk.", "Begin with a few sprints.", contradicted, "Ten minutes of easy walking first"]
    - [c2, technique, "Don't let your back sag or arch.", "Let your hips sag toward the floor.", contradicted, "Neutral spine"]
    - [c3, technique, "Push the hips back holding a stick and descend under control.", "Push the hips back with heels on a ball and descend under control.", unsupported, "Deadlift: dowel first"]
    - [c3, action, "RDL", "Sumo deadlift", partial, "Romanian deadlift"]
    - [c2, action, "Side bridge", "Copenhagen plank", partial, "side plank"]
    - [c2, goal, "Core stability", "Sprint speed", unsupported, "lumbopelvic control"]
    - [c1, goal, "Work toward a normal gait", "Work toward pain-free driving", unsupported, "normal walking"]
    - [c2, stop_condition, "Stop and phone about a pop or a new bruise.", "Stop and phone about a pop only when a bruise follows.", partial, "pop at the sit bone"]
    - [c3, progression, "Add weights when you can sit comfortably.", "Add weights when you can walk comfortably.", unsupported, "dumbbells when sitting is pain-free"]
    - [c1, intensity, "medium effort", "to failure", contradicted, "Effort moderate"]
- id: en-f-105
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Getting ready for twins: moving on modified rest"
    text: |-
      Nobody warns you how fast the legs go when you're told to take it easy.
      These are what my antenatal ward gave me, to keep the blood moving and hang on to some strength.
      They only apply if your consultant has okayed bed exercises.
      There's one they called the pedal.
      You're propped up, never flat.
      One foot points while the other pulls back.
      Then they trade.
      It is about as thrilling as it sounds.
      I was told thirty, and to do it every hour.
      For the arms they brought a yellow band.
      You tuck the elbows in at the waist.
      Palms face up.
      The hands travel apart, like opening curtains.
      Mine kept bending back at the wrist, which is wrong.
      Twelve, once a day.
      I graduated to red when twelve felt like nothing.
  - evidence_id: E2
    text: |-
      The last happens on your left side.
      Bottom knee bent for balance.
      The top leg slides forward along a pillow, and back.
      It isn't lifted.
      Eight was my number.
      They took it off my neighbour's list because she had pubic pain.
      The rules were on the wall:
      keep the tummy soft
      count out loud so you can't hold your breath
      easy effort only
      no crunches
      stop and buzz for
      tightenings
      pressure low down
      any wetness
  claims:
  - {claim_id: c1, title: "Alternate ankle pumps", goal: "Maintain circulation", dosage: {repetitions: 30, frequency: "hourly"}, stop_conditions: ["Stop and call staff for tightenings, low pressure or wetness."], text: "Only with your consultant's approval. Sitting propped, point one foot and flex the other, then switch.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Band external rotation", goal: "Keep some strength", dosage: {repetitions: 12, frequency: "daily", intensity: "easy"}, progression: "Change to red when twelve are effortless.", stop_conditions: ["Tightenings", "Low pelvic pressure", "Wetness"], text: "Only with your consultant's approval. With elbows at your sides and wrists straight, pull the band apart.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Side-lying leg slides", dosage: {repetitions: 8}, contraindications: ["Pubic pain"], stop_conditions: ["Contractions, pelvic pressure or any fluid: stop and buzz."], text: "Only with your consultant's approval. On your left, glide the upper leg to and fro on a pillow.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "Sitting propped, point one foot and flex the other, then switch."}, quote: "your consultant has okayed bed exercises"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Tightenings", "Wetness"]}, quote: "pressure low down"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Only with your consultant's approval. Lying flat, point one foot and flex the other, then switch."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Only with your consultant's approval. On your left, lift the upper leg up and down off a pillow."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Painful regular contractions, strong pelvic pressure or a gush of fluid: stop and buzz."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Chosen for women with pubic pain"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Band crunches"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Air cycling"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Maintain circulation and prevent early labour"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Change to red."}}
    wordings:
    - [c2, technique, "Keep breathing by counting aloud.", "Hold your breath on each pull.", contradicted, "count out loud"]
    - [c3, technique, "Don't brace your abdominals.", "Brace your abdominals firmly.", contradicted, "keep the tummy soft"]
    - [c2, technique, "Avoid cocking the wrists.", "Cock the wrists back.", contradicted, "bending back at the wrist"]
    - [c1, action, "Foot pedalling in bed", "Exercise bike", unsupported, "they called the pedal"]
    - [c2, action, "Curtain openers with a band", "Overhead band pulldown", unsupported, "like opening curtains"]
    - [c3, goal, "Limit weakness from resting", "Turn the babies head down", unsupported, "hang on to some strength"]
    - [c1, goal, "Help blood flow in the legs", "Lower blood pressure", unsupported, "keep the blood moving"]
    - [c1, stop_condition, "Ring the bell if you feel damp or your bump hardens.", "Slow down if you feel damp or your bump hardens.", contradicted, "stop and buzz for"]
    - [c2, progression, "Take the next band when the set is trivial.", "Take dumbbells when the set is trivial.", unsupported, "I graduated to red"]
    - [c3, intensity, "light", "challenging", contradicted, "easy effort only"]
- id: en-f-106
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      { "guide": "Speech and breath after brain injury",
        "purpose": "Be understood more easily",
        "drills": [
        { "name": "Straw bubbles",
          "steps": [
            "Fill a cup a third full",
            "Put the straw just under the surface",
            "Blow a steady stream",
            "Add an oo sound"
          ],
          "errors": ["Puffing the cheeks", "Running out of air"],
          "dose": "6 seconds, 8 times",
          "notFor": "people on thickened drinks" },
        { "name": "Pacing board",
          "steps": [
            "Lay the board in front of you",
            "Touch one square",
            "Say one word",
            "Move to the next"
          ],
          "errors": ["Voice running ahead of the finger"],
          "dose": "10 minutes",
          "next": "tap your leg instead, once listeners catch every word" } ] }
  - evidence_id: E2
    text: |-
      { "name": "Big consonants",
        "focus": "lips and tongue tip",
        "steps": [
          "Look in a mirror",
          "Say pa, ta, ka",
          "Overdo each one",
          "Finish with a short phrase"
        ],
        "dose": "20 repeats",
        "forAll": [
          "Sit upright",
          "Turn the television off",
          "Twice a day",
          "Comfortable loudness",
          "No shouting drills"
        ],
        "stop": [
          "headache",
          "dizziness",
          "sore throat"
        ] }
  claims:
  - {claim_id: c1, title: "Straw phonation in water", goal: "Clearer speech", dosage: {repetitions: 8, duration: "6 seconds", frequency: "twice daily"}, contraindications: ["On thickened fluids"], stop_conditions: ["Stop for headache, dizziness or a sore throat."], text: "Sitting up, bubble evenly through a shallow straw and add voice. Keep the cheeks flat.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Paced speech", dosage: {duration: "10 minutes", frequency: "twice daily"}, progression: "Tap your leg instead once every word is understood.", stop_conditions: ["Headache", "Dizziness", "Sore throat"], text: "In a quiet room, speak a single word for each square you touch.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Exaggerated articulation", goal: "Work the lips and tongue", dosage: {repetitions: 20, intensity: "comfortable volume"}, stop_conditions: ["If your head or throat hurts or you feel dizzy, stop."], text: "Watching a mirror, over-pronounce pa, ta, ka and then a phrase.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "people on thickened drinks"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If your throat hurts or you feel dizzy, stop."]}, quote: "headache"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sitting up, bubble evenly through a shallow straw and add voice. Puff the cheeks out."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In a quiet room, speak a whole sentence for each square you touch."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If your head or throat hurts or you feel dizzy, continue more quietly."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable for people on thickened fluids"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Shouting drills"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Straw sucking with thick liquid"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "20 minutes each time"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Clearer speech and safer swallowing"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Tap your leg instead once half the words are understood."}}
    wordings:
    - [c2, technique, "Keep speech in step with your hand.", "Let speech get ahead of your hand.", contradicted, "Voice running ahead of the finger"]
    - [c3, technique, "Cut out background noise.", "Practise over background noise.", contradicted, "Turn the television off"]
    - [c1, technique, "Finish before your breath is gone.", "Keep blowing until your breath is gone.", contradicted, "Running out of air"]
    - [c2, action, "One word per square", "Metronome singing", unsupported, "Pacing board"]
    - [c3, action, "Pa-ta-ka drill", "Tongue push against a spatula", unsupported, "Say pa, ta, ka"]
    - [c2, goal, "Improve intelligibility", "Improve word finding", unsupported, "Be understood more easily"]
    - [c3, goal, "Help others follow what you say", "Help you follow what others say", unsupported, "Be understood more easily"]
    - [c2, stop_condition, "Finish if you get light-headed or your throat aches.", "Finish if you get light-headed or your throat aches badly for a day.", partial, "sore throat"]
    - [c2, progression, "Drop the board for thigh taps when you are fully understood.", "Drop the board for thigh taps straight away.", partial, "tap your leg instead"]
    - [c3, frequency, "two sessions a day", "six sessions a day", unsupported, "Twice a day"]
- id: en-f-107
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      PERTHES DISEASE
      Information for parents
      The ball of the hip is soft for a time.
      Keeping it moving helps it to mould round in the socket.
      Snow angels
      Child lies on the floor.
      Kneecaps face the ceiling.
      Both legs slide apart.
      Then together.
      The pelvis often hitches; hold it.
      15 times.
      Windscreen legs
      Child lies on the tummy.
      Knees bent and touching.
      Feet fall outward.
      Bottom stays down.
      Count 10.
      6 times.
      Not in the first 8 weeks after an osteotomy.
  - evidence_id: E2
    text: |-
      Tricycle or bike
      Raise the saddle.
      Choose flat ground.
      Helmet on.
      20 minutes, 4 days a week.
      Go further when there is no limp that evening.
      Floor exercises are twice a day.
      Whatever the activity
      Make it a game.
      It should not hurt.
      Warmth helps; try after a bath.
      No bouncy castles.
      Stop and ring the clinic
      Knee or groin pain
      Legs will not open as far as last week
      Waking at night
  claims:
  - {claim_id: c1, title: "Lying leg spreads", goal: "Help the hip ball stay round", dosage: {repetitions: 15, frequency: "twice daily"}, stop_conditions: ["Stop and ring for knee or groin pain, reduced leg opening or night waking."], text: "The child slides both legs out and in, kneecaps up, while you steady the pelvis.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Prone hip internal rotation", goal: "Keep the hip mobile", dosage: {repetitions: 6, duration: "count of 10", intensity: "pain-free"}, contraindications: ["Within 8 weeks of osteotomy"], stop_conditions: ["Knee or groin pain", "Less leg opening", "Night waking"], text: "Face down with bent knees together, let the feet drop apart without the bottom lifting.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Cycling", dosage: {duration: "20 minutes", frequency: "4 days a week"}, progression: "Ride further if there is no evening limp.", stop_conditions: ["A sore knee or groin, stiffer legs or disturbed nights: stop and call."], text: "Ride on the level with a high seat and a helmet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "8 weeks after an osteotomy"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring for knee or groin pain or night waking."]}, quote: "Legs will not open as far"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Face down with bent knees apart, let the feet cross over without the bottom lifting."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Ride on the level with a low seat and a helmet."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A sore knee or groin, stiffer legs or disturbed nights: shorten the ride."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Resume 2 weeks after osteotomy"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Bouncy castle play"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Mountain biking"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore blood supply to the hip"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Ride further each time."}}
    wordings:
    - [c1, technique, "Try it when the child is warm from the tub.", "Try it after icing the hip.", unsupported, "try after a bath"]
    - [c1, technique, "Keep the hips level.", "Let one hip hitch up.", contradicted, "The pelvis often hitches"]
    - [c2, technique, "Keep it playful.", "Raise the saddle first.", unsupported, "Make it a game"]
    - [c1, action, "Supine hip abduction", "Star jumps", unsupported, "Both legs slide apart"]
    - [c2, action, "Tummy-lying foot fall-outs", "Tummy-lying heel kicks", unsupported, "Feet fall outward"]
    - [c3, goal, "Shape the femoral head through movement", "Even out leg length", unsupported, "mould round in the socket"]
    - [c2, goal, "Preserve hip movement", "Preserve hip movement and avoid surgery", partial, "Keeping it moving helps"]
    - [c2, stop_condition, "Stop and call if range is shrinking.", "Stretch harder if range is shrinking.", contradicted, "as far as last week"]
    - [c3, progression, "Extend the distance when they walk evenly afterwards.", "Add hills when they walk evenly afterwards.", unsupported, "no limp that evening"]
    - [c2, frequency, "two times each day", "four days a week", unsupported, "Floor exercises are twice a day"]
- id: en-f-108
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Leg lymphoedema: your letters answered"
    text: |-
      My leg is like a tree trunk by teatime. Will exercise make it worse?
      Quite the opposite.
      Lymph has no pump of its own and relies on muscle.
      So each of these is there to shift fluid.
      Where do I start?
      Oddly, nowhere near the leg.
      Lie down.
      Rest your hands on your belly.
      Let it rise as the air comes in.
      Press in softly as it leaves.
      We call this clearing breathing, and five is plenty.
      It's off the menu if you have an aortic aneurysm.
      Then the leg?
      Then the leg.
      Stay lying, with it up on a wedge.
      Bring the knee toward you.
      Send it away again.
      People race, and shouldn't.
      Fifteen of these knee pumps.
  - evidence_id: E2
    text: |-
      And on my feet?
      Rocking.
      Hold the sink.
      Up on the toes.
      Back on the heels.
      Carry on for two minutes.
      Seated will do if you are unsteady.
      Stocking on or off?
      On, always.
      How often?
      The whole sequence morning and night, lightly.
      What about a sauna to sweat it out?
      No.
      When must I stop?
      If the skin is red and hot.
      If fluid is leaking through it.
      If you feel fluey.
      That needs a doctor the same day.
  claims:
  - {claim_id: c1, title: "Abdominal clearing breaths", goal: "Move lymph", dosage: {repetitions: 5, frequency: "twice daily"}, contraindications: ["Aortic aneurysm"], stop_conditions: ["Stop and see a doctor today for hot red skin, leaking fluid or flu-like symptoms."], text: "Do this first. Lying down, let your belly swell on the inhale and press lightly on the exhale.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Elevated knee bends", goal: "Reduce leg swelling", dosage: {repetitions: 15, intensity: "light"}, stop_conditions: ["Red, hot skin", "Leaking skin", "Feeling fluey"], text: "With the leg raised and stocking on, slowly bend and straighten it.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Heel-toe rocking", dosage: {duration: "2 minutes", frequency: "morning and night"}, regression: "Sit if unsteady.", stop_conditions: ["Redness with heat, weeping skin or a fluey feeling: stop and get same-day care."], text: "At the sink, alternate between tiptoes and heels in your compression.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "an aortic aneurysm"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Red, hot skin", "Feeling fluey"]}, quote: "fluid is leaking through it"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the leg raised and stocking off, slowly bend and straighten it."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Do this last. Lying down, let your belly swell on the inhale and press lightly on the exhale."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Redness with heat, weeping skin or a fluey feeling: stop and get care if no better in five days."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Soft pressure is safe with an aortic aneurysm"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Heel-toe rocking on a step edge"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Elevated hip circles"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce leg swelling and grow new lymph nodes"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Do it standing at the sink once steady."}}
    wordings:
    - [c2, technique, "Keep the pace slow.", "Keep the pace fast.", contradicted, "People race, and shouldn't"]
    - [c3, technique, "Wear your compression garment.", "Peel off your compression garment.", contradicted, "On, always"]
    - [c1, technique, "Use your hands to follow the tummy in as you breathe out.", "Use your hands to push the tummy in as you breathe in.", contradicted, "Press in softly as it leaves"]
    - [c1, action, "Belly breathing", "Breath holding", unsupported, "We call this clearing breathing"]
    - [c2, action, "Knee pumps on a wedge", "Straight leg raises on a wedge", unsupported, "Fifteen of these knee pumps"]
    - [c3, goal, "Use the muscle pump to drain the leg", "Improve balance", unsupported, "relies on muscle"]
    - [c1, goal, "Encourage fluid drainage", "Help you sleep", unsupported, "there to shift fluid"]
    - [c2, stop_condition, "Stop and see a doctor for signs of infection like heat, redness or flu feelings.", "Do fewer for signs of infection like heat, redness or flu feelings.", contradicted, "needs a doctor the same day"]
    - [c3, regression, "Use a chair when balance is poor.", "Use a wedge when balance is poor.", unsupported, "Seated will do"]
    - [c2, frequency, "twice a day", "only at teatime", unsupported, "The whole sequence morning and night"]
