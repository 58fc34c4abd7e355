- id: en-h-037
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Stretching a healed burn under the arm"
    text: |-
      A burn that has healed over is not a burn that has finished changing. For a year or more the new skin will be trying to shorten, and it does most of this overnight, which is why you feel so tight on waking. Everything in this booklet is designed to stop it from pulling your arm down to your side. Take your pressure vest off, and cream the area well, since dry scar tears more easily. You will know that you have gone far enough when the scar turns pale. We ask for four sessions spread through the day.
      If the skin blisters or breaks open, or you get pins and needles running down to the hand, stop and let the burns team have a look.
  - evidence_id: E2
    text: |-
      The one that most people start the day with is the butterfly. While still lying on your back, lace your fingers behind your head. Now simply allow the elbows to fall out towards the pillow under their own weight. Leave them there for a full minute. If they are a long way off, a cushion under each will make it bearable.
      The door reach needs you to be up and about. Stand close in, and slide the hand of the burned side up the door as far as it will go. Then lean your armpit in towards the wood. It is tempting to hollow the back, but that only fools you. Forty seconds, three times over. A pencil mark will show how you are getting on.
      With the side bend, you hold the wrist of the affected arm above your head and lean away from the burn, so that the pull is felt all down the ribs. Twenty seconds is enough. It must not be done if you have had a graft there in the last ten days.
  claims:
  - {claim_id: c1, title: "Hands-behind-head stretch", goal: "Prevent the armpit scar from tightening", dosage: {duration: "1 minute", frequency: "4 times a day"}, regression: "Support the elbows on cushions.", stop_conditions: ["Stop and see the burns team for blisters, broken skin or tingling down to the hand."], text: "Remove your pressure garment, moisturise and lie on your back with your fingers linked behind your head. Let gravity lower the elbows outward until the scar blanches.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Reach up a door", goal: "Keep overhead arm movement", dosage: {repetitions: 3, duration: "40 seconds"}, stop_conditions: ["Blistering or open skin", "Pins and needles into the hand"], text: "With the scar creamed, stand near a door and run the affected hand as high as you can. Ease the armpit toward it without arching your back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Overhead side bend", dosage: {duration: "20 seconds", intensity: "until the scar pales"}, contraindications: ["Skin graft to the area within 10 days"], stop_conditions: ["Stop and have it checked if the skin blisters or splits or the arm tingles to the hand."], text: "Take off the vest and apply cream, then grasp the wrist on the burned side overhead. Bend toward the opposite side to stretch along the ribs.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the burns team for blisters or broken skin."]}, quote: "pins and needles running down to the hand"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Take off the vest and apply cream, then grasp the wrist on the burned side overhead. Bend toward the burned side to stretch along the ribs."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Blistering or open skin over an area larger than your palm", "Pins and needles into the hand"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Hanging from the top of a door"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent the armpit scar from tightening and fade its colour"}}
    wordings:
    - [c3, goal, "Avoid a contracture under the arm", "Avoid infection under the arm", unsupported, "from pulling your arm down to your side"]
    - [c2, technique, "Keep your spine neutral as you press in under the raised arm.", "Hollow your spine as you press in under the raised arm.", contradicted, "It is tempting to hollow the back"]
    - [c1, technique, "On moisturised skin, relax the elbows open while lying down.", "On dry skin, relax the elbows open while lying down.", contradicted, "allow the elbows to fall out"]
    - [c1, action, "Lying butterfly arm stretch", "Seated butterfly groin stretch", unsupported, "start the day with is the butterfly"]
- id: en-h-038
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      drill: Advance-Lunge
      trains: Explosive attack
      steps:
        - Come on guard with your heels at right angles and the knees bent evenly.
        - Take one small step forward, front foot first.
        - Extend the sword arm fully before the legs do anything more.
        - Kick the front heel out and drive from the back leg.
        - Land heel first with the shin upright.
        - Bend the back knee to recover to guard.
      common_mistakes:
        - Front knee shooting past the toes
        - Back foot rolling on to its edge
      sets: 3
      reps: 10
      not_with: patellar tendon pain
  - evidence_id: E2
    text: |-
      drill: Glove Drop
      trains: Reaction time
      steps:
        - A partner holds a glove flat against the wall at head height.
        - Stand on guard at arm's length.
        - They let go with no warning.
        - Pin it to the wall with your fingertips before it passes your waist.
      common_mistakes:
        - Watching the partner's face instead of the glove
      reps: 15
      progression: After 12 catches out of 15, start half a step further back.
      drill: Line Shuttles
      trains: Footwork stamina
      steps:
        - Mark two lines four metres apart.
        - Advance to one and retreat to the other.
        - Stay at the same height all the way.
      common_mistakes:
        - Feet coming together
        - Looking down
      sets: 5
      time: 30 s
  - evidence_id: E3
    title: "Fencing club home sheet"
    text: |-
      These are to keep you sharp over the summer while the salle is closed.
      No weapons indoors, please. An empty hand is fine for all of it.
      Court shoes on a dry floor.
      Skip or jog until you are warm.
      Three evenings a week.
      Stop at once if there is a snap or sharp pain at the back of the heel, or a grab in the hamstring.
  claims:
  - {claim_id: c1, title: "Step and lunge", goal: "Make the attack more explosive", dosage: {sets: 3, repetitions: 10, frequency: "3 times a week"}, contraindications: ["Patellar tendon pain"], stop_conditions: ["Stop for a snap or sharp pain behind the heel or a grabbing hamstring."], text: "Warm up, take your guard with no weapon and make a short advance. Straighten the arm first, then push off the rear leg to land on the front heel with the knee behind the toes, and recover.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Falling glove drill", goal: "React faster", dosage: {repetitions: 15}, progression: "Move half a step back once you catch 12 of 15.", stop_conditions: ["Snap or sharp pain at the back of the heel", "Hamstring grab"], text: "Stand on guard an arm's length from a glove that a partner holds on the wall. Watch the glove and trap it above waist level when it is released.", evidence_ids: [E2, E3]}
  - {claim_id: c3, title: "Advance-retreat shuttles", goal: "Build footwork endurance", dosage: {sets: 5, duration: "30 seconds"}, stop_conditions: ["Stop immediately if the Achilles area snaps or hurts sharply or the hamstring grabs."], text: "In court shoes, move forward and back between two marks four metres apart. Keep your head up, your feet apart and your body at one level.", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Snap or sharp pain at the back of the heel"]}, quote: "a grab in the hamstring"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand on guard an arm's length from a glove that a partner holds on the wall. Watch your partner's face and trap it above waist level when it is released."}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be continued with patellar tendon pain"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Reverse lunge"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move half a step back once you catch 5 of 15."}}
    wordings:
    - [c1, technique, "Keep the rear foot flat as you drive forward.", "Roll the rear foot onto its edge as you drive forward.", contradicted, "Back foot rolling on to its edge"]
    - [c3, goal, "Stay in fencing form over the break", "Lose weight over the break", unsupported, "keep you sharp over the summer"]
    - [c3, technique, "Warm up, then travel between the lines without bobbing.", "Warm up, then travel between the lines with a sword in hand indoors.", contradicted, "Stay at the same height all the way"]
    - [c1, action, "Fencing lunge from an advance", "Jumping fencing lunge in a weighted vest", partial, "drill: Advance-Lunge"]
- id: en-h-039
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Bringing up food after meals? A physio explains"
    text: |-
      so with rumination what's happening is the tummy wall is squeezing without you knowing and that pushes the meal back up and everything we do today is about giving those muscles something else to do so it stays down loosen your waistband first and it should all feel really easy no effort at all and if you ever see blood in what comes up or food is sticking on the way down then stop and see your doctor because that's not this okay so low breathing sit up in a proper chair not slumped on the sofa one hand on your breastbone one just under the ribs in through the nose and only the bottom hand moves and out through the lips like you're cooling soup you do that for fifteen minutes after every meal and once a week's gone by with nothing coming up you can drop the hands
  - evidence_id: E2
    text: |-
      now if you can't find that movement at all there's a practice version called book breathing and this is on an empty stomach only you lie on your back knees bent paperback on your belly button and you make the book go up as you breathe in and sink as you breathe out chest stays quiet five minutes once a day that's just to learn where the diaphragm is and the other thing I like is a stroll nothing sweaty just ten minutes round the block after your evening meal standing tall arms loose and don't hold your stomach in so many people do and it's exactly what we don't want
  claims:
  - {claim_id: c1, title: "Seated diaphragmatic breathing", goal: "Keep meals from coming back up", dosage: {duration: "15 minutes", frequency: "after each meal", intensity: "effortless"}, progression: "Do it without the hands after a week free of regurgitation.", stop_conditions: ["Stop and see a doctor if you bring up blood or food sticks when swallowing."], text: "Loosen your waistband and sit upright with one hand on your chest and the other below your ribs. Inhale through the nose so that just the lower hand rises, and exhale through pursed lips.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Breathing with a book on the belly", goal: "Learn to use the diaphragm", dosage: {duration: "5 minutes", frequency: "daily"}, stop_conditions: ["Blood in what comes up", "Food sticking"], text: "Only when your stomach is empty, lie back with bent knees and a light book over your navel. Raise and lower it with your breath while the chest stays still.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Easy after-dinner walk", dosage: {duration: "10 minutes", intensity: "gentle"}, stop_conditions: ["Stop and consult your doctor for blood or for food getting stuck."], text: "Take a relaxed walk following your evening meal. Stay upright with loose arms and let your belly be soft.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a doctor if you bring up blood."]}, quote: "food is sticking on the way down"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Take a relaxed walk following your evening meal. Stay upright with loose arms and hold your belly in."}}
    - {claim_id: c2, slice: precondition_dropped, support: contradicted, set: {text: "Straight after eating, lie back with bent knees and a light book over your navel. Raise and lower it with your breath while the chest stays still."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "After-dinner power walk"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "after every meal"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Do it without the hands after a day free of regurgitation."}}
    wordings:
    - [c1, technique, "Sit tall and breathe into the abdomen, leaving the chest quiet.", "Recline on the sofa and breathe into the abdomen, leaving the chest quiet.", contradicted, "only the bottom hand moves"]
    - [c1, goal, "Override the unconscious abdominal squeeze", "Reduce the production of stomach acid", unsupported, "giving those muscles something else to do"]
    - [c2, technique, "With loose clothing, let the book lift on each in-breath.", "With loose clothing, let the book sink on each in-breath.", contradicted, "book go up as you breathe in"]
    - [c2, action, "Lying belly breathing", "Lying breath holds", unsupported, "practice version called book breathing"]
- id: en-h-040
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Peroneal tendon repair with groove deepening"
    text: |-
      Phase 1: wk 0-3
      Cast, NWB
      Toe wiggles
      Hip and knee AROM
      Phase 2: wk 4-7
      Goal: sagittal plane motion, tendon glide
      ROM:
      Active dorsiflexion/plantarflexion
      Seated heel raises
      30 reps, 3 x day
      No inversion, eversion or circles
      Phase 3: wk 8-11
      Goal: peroneal activation
      Strength:
      Isometric eversion, 5 s x 10, 2 x day
      Then yellow band once isometrics are painless
      Phase 4: wk 12+
      Goal: proprioception, confidence on uneven ground
      Balance:
      Single leg stance, 30 s x 4, daily
      Tandem walk
      Wobble board
  - evidence_id: E2
    text: |-
      Additional instructions
      Patients should wear the lace-up brace for all standing exercise until month 5.
      Balance work is carried out within reach of a support.
      Movement should come from the ankle; discourage rolling the whole leg.
      Ice 15 minutes after exercising.
      Terminate the session and inform the surgeon in the event of snapping behind the outer ankle bone, burning along the outside of the foot, or the wound reopening.
      Single leg work is not appropriate for patients with untreated vertigo.
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Restore up-and-down movement and tendon gliding", dosage: {repetitions: 30, frequency: "3 times daily"}, stop_conditions: ["Stop and tell the surgeon about snapping behind the outer ankle, burning on the outer foot or an opening wound."], text: "From week 4, pull the foot up and point it down, without turning it in or out. Apply ice when you have finished.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Static outward ankle press", goal: "Activate the peroneal muscles", dosage: {repetitions: 10, duration: "5 seconds", frequency: "twice a day"}, progression: "Use a yellow band when the holds are pain-free.", stop_conditions: ["Snapping behind the outer ankle bone", "Burning along the outer foot", "Wound reopening"], text: "From week 8, push the outer edge of the foot against something that will not move. Keep the rest of the leg from rolling and ice afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Standing on one leg", goal: "Improve balance on uneven ground", dosage: {repetitions: 4, duration: "30 seconds", frequency: "daily"}, contraindications: ["Untreated vertigo"], stop_conditions: ["Stop and contact the surgeon if the tendon snaps behind the ankle bone, the outer foot burns or the wound opens."], text: "From week 12, put on your lace-up brace and stand near something you can hold. Lift the other foot and balance on the operated leg.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Snapping behind the outer ankle bone", "Wound reopening"]}, quote: "burning along the outside of the foot"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 12, take off your lace-up brace and stand near something you can hold. Lift the other foot and balance on the operated leg."}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "From week 4, push the outer edge of the foot against something that will not move. Keep the rest of the leg from rolling and ice afterwards."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Ankle circles"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build confidence on uneven ground"}}
    wordings:
    - [c2, action, "Isometric ankle eversion", "Isometric ankle inversion", unsupported, "Isometric eversion, 5 s x 10"]
    - [c1, technique, "Move the foot straight up and down under its own power.", "Move the foot up, down and side to side under its own power.", contradicted, "Active dorsiflexion/plantarflexion"]
    - [c3, technique, "Hold a one-legged position with a counter close by.", "Hold a one-legged position with your eyes shut and a counter close by.", partial, "within reach of a support"]
    - [c3, goal, "Retrain the ankle's position sense", "Retrain sprinting speed", unsupported, "proprioception, confidence on uneven ground"]
