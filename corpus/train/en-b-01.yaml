- id: en-b-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after bypass surgery"
    text: |-
      Your breastbone has been wired together and takes time to knit. The exercises below are for the first six weeks.
      Walking
      Walk on level ground for 5 to 10 minutes, twice a day. You should be able to chat in full sentences. Once 10 minutes feels easy, add 1 minute each day.
      Shoulder shrugs
      These ease stiffness around the neck. Sit upright, lift both shoulders towards your ears and let them drop slowly. 8 to 10 times, no more than 10 in one go.
      Trunk turns
      Sit with your arms folded over your chest and your hips facing forwards. Turn gently to look behind you. 5 times to each side.
      Do not do press-ups until your surgeon has reviewed you.
  - evidence_id: E2
    text: |-
      It is normal to feel tired and to have good and bad days for several weeks. Many people notice aching between the shoulder blades, which settles. Whatever exercise you are doing, stop if you get chest pain, palpitations or clicking in the breastbone. Your rehabilitation nurse will telephone during your second week at home.
  claims:
  - {claim_id: c1, title: "Level walking", dosage: {duration: "5-10 minutes", frequency: "twice daily", intensity: "able to talk in full sentences"}, progression: "When 10 minutes is easy, add a minute a day.", stop_conditions: ["Chest pain", "Palpitations", "Breastbone clicking"], text: "During the first six weeks, walk on flat ground.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Shoulder shrugs", goal: "Ease neck stiffness", dosage: {repetitions: 8}, stop_conditions: ["Stop for chest pain, palpitations or a clicking breastbone."], text: "In the first six weeks: sit tall, raise both shoulders and lower them slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Seated trunk turns", dosage: {repetitions: "5 each side"}, stop_conditions: ["Chest pain", "Palpitations", "Clicking in the breastbone"], text: "In the first six weeks: cross your arms on your chest and rotate gently, hips to the front.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a minute a day."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Chest pain", "Palpitations"]}, quote: "clicking in the breastbone"}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
    wordings:
    - [c1, technique, "Choose a route with no slopes.", "Choose a route with steep slopes.", contradicted, "Walk on level ground"]
    - [c2, technique, "Bring the shoulders up to your ears, then ease them down.", "Bring the shoulders up to your ears, then snap them down fast.", contradicted, "let them drop slowly"]
    - [c3, technique, "Don't let your hips swivel as you twist.", "Let your hips swivel as you twist.", contradicted, "your hips facing forwards"]
    - [c3, technique, "Twist softly as if checking over your shoulder.", "Twist softly as if checking over your shoulder, then pull on the chair back to go further.", partial, "Turn gently to look behind you"]
    - [c2, technique, "Do these seated with a straight back.", "Do these lying on your back.", contradicted, "Sit upright, lift both shoulders"]
    - [c3, action, "Sitting torso rotation", "Sitting side bend", unsupported, "Turn gently to look behind you"]
    - [c2, action, "Seated shrugging", "Seated dumbbell shrugging", partial, "lift both shoulders towards your ears"]
    - [c2, goal, "Loosen a stiff neck", "Speed up wound healing", unsupported, "ease stiffness around the neck"]
    - [c1, progression, "Lengthen the walk by a minute daily after ten minutes becomes comfortable.", "Lengthen the walk by five minutes daily after ten minutes becomes comfortable.", unsupported, "add 1 minute each day"]
    - [c1, stop_condition, "End the walk if your heart flutters or pounds.", "Just slow the walk if your heart flutters or pounds.", contradicted, "stop if you get chest pain, palpitations"]
    - [c1, intensity, "Easy enough to hold a conversation", "Too hard to hold a conversation", contradicted, "able to chat in full sentences"]
    - [c1, frequency, "two walks every day", "two walks every week", unsupported, "10 minutes, twice a day"]
- id: en-b-002
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: V1
    text: |-
      so with COPD the air gets trapped and that's what makes you feel so puffed okay first one is pursed lip breathing this helps you get on top of breathlessness breathe in through your nose then out through your lips like you're cooling soup and make the out breath twice as long as the in breath we'll do that for two to three minutes and I'd like you to practise four times a day next up is the huff which moves phlegm up out of the chest take a medium breath keep your mouth open and push the air out as if you're steaming up a mirror two huffs is plenty never more than three in a row because it tightens the airways and don't huff if you've been coughing up blood
  - evidence_id: V2
    text: |-
      right last one today sit to stand for your thigh strength shuffle to the front of the chair arms crossed and blow out as you come up don't hold your breath I want two sets of eight with a minute's breather between them if that's too hard push off the armrests and if you go dizzy or your lips turn blue that's it you stop some of you have asked about rowing machines we'll chat about those another week
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Control breathlessness", dosage: {duration: "2-3 minutes", frequency: "4 times a day"}, text: "Inhale through the nose and exhale through pursed lips for twice as long.", evidence_ids: [V1]}
  - {claim_id: c2, title: "Huffing", goal: "Clear phlegm from the chest", dosage: {repetitions: 2}, contraindications: ["Coughing up blood"], text: "After a medium breath, force the air out through an open mouth as though misting a mirror.", evidence_ids: [V1]}
  - {claim_id: c3, title: "Sit to stand", goal: "Thigh strength", dosage: {sets: 2, repetitions: 8, rest: "60 seconds"}, regression: "Push up from the armrests if it is too hard.", stop_conditions: ["Dizziness", "Blue lips"], text: "From the front of the seat, cross your arms and exhale as you rise.", evidence_ids: [V2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do even when coughing up blood"]}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If dizzy, carry on at a slower pace", "Blue lips"]}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [V2]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg sit to stand"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    wordings:
    - [c1, technique, "Your exhale should last double your inhale.", "Your inhale should last double your exhale.", contradicted, "out breath twice as long"]
    - [c1, technique, "Draw air in nasally and blow it out as if over a hot spoonful.", "Draw air in nasally, hold it for ten seconds and blow it out as if over a hot spoonful.", partial, "like you're cooling soup"]
    - [c2, technique, "Don't close your mouth as you expel the air.", "Close your mouth as you expel the air.", contradicted, "keep your mouth open"]
    - [c3, technique, "Breathe out on the way to standing.", "Hold your breath on the way to standing.", contradicted, "blow out as you come up"]
    - [c3, technique, "Start perched near the edge of the seat.", "Start right at the back of the seat.", contradicted, "shuffle to the front of the chair"]
    - [c3, action, "Chair rises", "Rowing machine", unsupported, "sit to stand for your thigh"]
    - [c2, goal, "Shift mucus out of the lungs", "Strengthen the diaphragm", unsupported, "moves phlegm up out of the chest"]
    - [c1, goal, "Manage feeling short of breath", "Reverse lung damage", unsupported, "get on top of breathlessness"]
    - [c3, regression, "Use your hands on the chair arms if you struggle.", "Use a walking frame if you struggle.", unsupported, "push off the armrests"]
    - [c3, stop_condition, "Finish straight away should your lips look bluish.", "Finish should your lips look bluish for over ten minutes.", partial, "your lips turn blue"]
    - [c2, contraindication, "Not for anyone bringing up blood when they cough", "Not for anyone bringing up green sputum when they cough", unsupported, "you've been coughing up blood"]
    - [c2, repetitions, "a couple of huffs", "six huffs in a row", contradicted, "two huffs is plenty"]
- id: en-b-003
  lang: en
  tags: [table]
  evidence:
  - evidence_id: S4
    title: "Home arm programme after stroke"
    text: |-
      | Task | Purpose | How | Dose | Move on |
      |---|---|---|---|---|
      | Table slides | Improve forward reach | Weak hand on a towel, slide it away until the elbow is straight; trunk stays against the backrest | 3 x 10, daily | When 3 x 10 is done without leaning, slide diagonally |
      | Forearm turns | Regain palm-up movement | Elbow tucked at the side and bent to 90°, roll the palm to the ceiling | 2 x 15, daily | Hold an empty cup |
      | Mirror therapy | Encourage hand movement | Hide the weak hand behind the mirror; watch the reflection of the strong hand opening and closing | 15-20 min, 5 days/week | - |

      Stop any task if shoulder pain appears. Overhead pulleys must not be used, as they can injure the weak shoulder.
  claims:
  - {claim_id: c1, title: "Table slides", goal: "Improve forward reach", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, progression: "Go diagonally once you manage 3 x 10 with no leaning.", stop_conditions: ["Shoulder pain"], text: "Push a towel away with the affected hand until the elbow straightens, keeping your back on the chair.", evidence_ids: [S4]}
  - {claim_id: c2, title: "Forearm turns", dosage: {sets: 2, repetitions: 15, frequency: "every day"}, progression: "Do it holding an empty cup.", stop_conditions: ["Shoulder pain"], text: "With the elbow by your side at a right angle, turn the palm up.", evidence_ids: [S4]}
  - {claim_id: c3, title: "Mirror therapy", goal: "Encourage hand movement", dosage: {duration: "15 minutes", frequency: "5 days a week"}, stop_conditions: ["Stop if the shoulder hurts."], text: "Put the affected hand behind the mirror and look at the reflection while the good hand opens and closes.", evidence_ids: [S4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Do it holding a full kettle."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Put the good hand behind the mirror and look at the reflection while the affected hand opens and closes."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 per set"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Restore lost visual field"}}
    wordings:
    - [c1, technique, "Reach without letting your body leave the chair back.", "Reach by letting your body leave the chair back.", contradicted, "trunk stays against the backrest"]
    - [c1, technique, "The stroke-side hand rests on the cloth.", "The unaffected hand rests on the cloth.", contradicted, "Weak hand on a towel"]
    - [c2, technique, "Keep the upper arm close to your ribs.", "Keep the upper arm raised to shoulder height.", contradicted, "Elbow tucked at the side"]
    - [c2, technique, "Rotate until the palm faces upward.", "Rotate until the palm faces upward and force it further with the other hand.", partial, "roll the palm to the ceiling"]
    - [c3, technique, "Keep your eyes on the mirror image of the better hand.", "Keep your eyes shut while moving the better hand.", contradicted, "watch the reflection of the strong hand"]
    - [c1, action, "Towel slides on a table", "Overhead pulley raises", contradicted, "Weak hand on a towel"]
    - [c2, action, "Forearm supination", "Wrist extension", unsupported, "roll the palm to the ceiling"]
    - [c2, goal, "Get back the ability to turn the hand over, palm upward", "Get back feeling in the fingertips", unsupported, "Regain palm-up movement"]
    - [c1, progression, "Add slanting slides after you can finish all three sets of ten with no trunk lean.", "Add slanting slides.", partial, "done without leaning, slide diagonally"]
    - [c2, progression, "Later, grip a cup with nothing in it.", "Later, grip a cup filled to the brim.", unsupported, "Hold an empty cup"]
    - [c1, stop_condition, "Do not go on if the shoulder starts to hurt.", "Go on even if the shoulder starts to hurt.", contradicted, "Stop any task if shoulder pain"]
    - [c3, duration, "a quarter of an hour", "three quarters of an hour", unsupported, "15-20 min, 5 days/week"]
- id: en-b-004
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: p3
    text: |-
      ance system to recalibrate. Mild dizziness during practice is
      expected and should fade within 15 minutes.
      4.1 Gaze stabilisation (VOR x1)
      Aim: to keep vision clear during head move-
      ment. Hold a letter card at arm's length, level with
      the eyes. Keep the card still and turn the head from
      side to side, with the letter in focus. Continue for 30-60
      seconds, 3 times daily. When the letter stays sharp for a
      full minute, place the card on a patterned background.
      4.2 Corner standing
      Stand with your back to a corner and a chair in
      front, feet together, eyes closed. Hold 20 seconds; 3 repe-
      titions. If you sway too much, keep the eyes open.
      Page 3 of 6      Audiovestibular Service
  - evidence_id: p4
    text: |-
      4.3 Walking with head turns
      In a clear hallway, look left and right every third
      step. Walk 4 lengths, once a day. This is not suitable for
      people who use a walking frame.
      5. WHEN TO STOP
      Discontinue any vestibular exercise in the event of double
      vision or sudden hearing loss. The Epley manoeuvre is a
      treatment for a different disorder and is not covered here.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Keep vision clear when the head moves", dosage: {duration: "45 seconds", frequency: "3 times daily"}, progression: "Use a patterned background once the letter stays sharp for a minute.", stop_conditions: ["Double vision", "Sudden hearing loss"], text: "Hold a letter still at eye level, an arm's length away, and keep it in focus as you turn your head left and right.", evidence_ids: [p3, p4]}
  - {claim_id: c2, title: "Corner standing", dosage: {repetitions: 3, duration: "20 s"}, regression: "Open your eyes if you sway too much.", stop_conditions: ["Double vision", "Sudden hearing loss"], text: "Back into a corner with a chair ahead of you, bring the feet together and shut your eyes.", evidence_ids: [p3, p4]}
  - {claim_id: c3, title: "Walking with head turns", dosage: {repetitions: "4 lengths", frequency: "once daily"}, contraindications: ["Walking frame users"], stop_conditions: ["Double vision or sudden hearing loss"], text: "Walk along an uncluttered hall, turning your head every three steps.", evidence_ids: [p4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Figure-of-eight walking"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Stand on a foam cushion after a week."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "people who use a walking frame"}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30-60 s"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Epley manoeuvre"}}
    wordings:
    - [c1, technique, "Only the head moves, not the target.", "Only the target moves, not the head.", contradicted, "Keep the card still and turn the head"]
    - [c1, technique, "Have the card out in front with your arm straight.", "Have the card just in front of your nose.", contradicted, "letter card at arm's length"]
    - [c2, technique, "Stand with no gap between your feet.", "Stand with a wide gap between your feet.", contradicted, "feet together, eyes closed"]
    - [c2, technique, "The corner should be behind you.", "The corner should be in front of you.", contradicted, "with your back to a corner"]
    - [c3, technique, "Glance to either side once in three paces.", "Glance up and down once in three paces.", unsupported, "look left and right every third"]
    - [c1, action, "VOR x1 viewing", "Smooth pursuit tracking", unsupported, "Gaze stabilisation (VOR x1)"]
    - [c1, goal, "Less blurring when you move your head", "Less ringing in your ears", unsupported, "to keep vision clear during head"]
    - [c1, progression, "Put a busy backdrop behind the card after you can see it crisply for 60 seconds.", "Put a busy backdrop behind the card after you can see it crisply for 10 seconds.", unsupported, "place the card on a patterned background"]
    - [c2, regression, "Too wobbly? Don't close your eyes.", "Too wobbly? Do it kneeling.", unsupported, "sway too much, keep the eyes open"]
    - [c3, stop_condition, "Stop if your hearing abruptly goes.", "Finish the session even if your hearing abruptly goes.", contradicted, "vision or sudden hearing loss"]
    - [c3, contraindication, "Skip it if you rely on a walker", "Suitable even if you rely on a walker", contradicted, "people who use a walking frame"]
    - [c2, repetitions, "three holds", "eight holds", unsupported, "Hold 20 seconds; 3"]
- id: en-b-005
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: BR-1
    title: "Mastectomy +/- ALND: physio pathway"
    text: |-
      STAGE 1 (POD 1-7, drain in situ)
      Elevation limited to 90° max.
      - Fist pumps: arm supported on pillow above heart level, open/close hand x15, TDS. Purpose: limit swelling.
      - Scap squeezes: seated, draw blades back + down, 5 s hold x5, BD.
      STAGE 2 (only once drain removed)
      - Wall climb: face wall, walk fingers up to stretch, NOT pain. 10 s hold x5-8, BD. Restores overhead reach. Progress to side-on when forward elevation reaches 150°.
      - Scap squeezes: increase to x12.
      ALL STAGES: cease ex + contact breast care nurse if wound opens or seroma enlarges.
      No wall climb in pts with implant reconstruction.
  claims:
  - {claim_id: c1, title: "Fist pumps", goal: "Limit swelling", dosage: {repetitions: 15, frequency: "3 times a day"}, stop_conditions: ["Stop and contact the breast care nurse if the wound opens or a seroma grows."], text: "Stage 1 (days 1-7): rest the arm on a pillow higher than the heart, lifted no more than 90°, and open and close the hand.", evidence_ids: [BR-1]}
  - {claim_id: c2, title: "Shoulder blade squeezes", dosage: {repetitions: 5, duration: "5 seconds", frequency: "twice a day"}, progression: "Go up to 12 repetitions in stage 2, once the drain is out.", stop_conditions: ["Stop and contact the breast care nurse if the wound opens or a seroma grows."], text: "Stage 1 (days 1-7): sit and pull your shoulder blades back and down.", evidence_ids: [BR-1]}
  - {claim_id: c3, title: "Wall climb", goal: "Restore overhead reach", dosage: {repetitions: 6, duration: "10 seconds", frequency: "twice a day"}, progression: "Turn side-on when forward elevation is 150°.", contraindications: ["Implant reconstruction"], stop_conditions: ["Stop and contact the breast care nurse if the wound opens or a seroma grows."], text: "Only after drain removal (stage 2): facing the wall, creep your fingers up to a painless stretch.", evidence_ids: [BR-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Turn side-on."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Women with an implant reconstruction can do this too"]}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {text: "Stage 1 (days 1-7): rest the arm on a pillow higher than the heart, lifted to 140°, and open and close the hand."}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Move on to a spring hand gripper."}}
    wordings:
    - [c1, technique, "Prop the arm so that it sits higher than your heart.", "Hang the arm so that it sits lower than your heart.", contradicted, "on pillow above heart level"]
    - [c2, technique, "Ease the shoulder blades backwards and downwards.", "Ease the shoulder blades forwards and upwards.", contradicted, "draw blades back + down"]
    - [c3, technique, "Go as high as gives a pull but does not hurt.", "Go high enough that it hurts.", contradicted, "walk fingers up to stretch, NOT pain"]
    - [c3, technique, "Wait until the drain has been taken out before starting.", "Start before the drain has been taken out.", contradicted, "only once drain removed"]
    - [c1, technique, "Make a fist and release it.", "Make a fist round a hard rubber ball and release it.", partial, "open/close hand x15"]
    - [c2, action, "Seated scapular retraction", "Seated banded row", unsupported, "Scap squeezes: seated, draw blades back"]
    - [c3, action, "Finger walk up the wall", "Wall push-up", unsupported, "face wall, walk fingers up"]
    - [c1, goal, "Keep puffiness down", "Keep puffiness down and prevent infection", partial, "Purpose: limit swelling"]
    - [c3, progression, "With 150 degrees of forward lift, change to standing sideways to the wall.", "With 100 degrees of forward lift, change to standing sideways to the wall.", unsupported, "side-on when forward elevation reaches 150°"]
    - [c2, stop_condition, "If the incision comes apart, stop and ring your breast nurse.", "If the incision comes apart, tape it and do fewer reps.", contradicted, "contact breast care nurse if wound opens"]
    - [c3, contraindication, "Breast rebuilt with an implant", "Breast treated with radiotherapy", unsupported, "pts with implant reconstruction"]
    - [c1, frequency, "three sessions daily", "hourly sessions", unsupported, "open/close hand x15, TDS"]
