- id: en-k-022
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Pinched nerve in the neck: starter set"
    text: |-
      topic: cervical radiculopathy
      plain_summary: >
        A nerve leaving the neck has become irritated, which can send pain into the shoulder blade and arm.
        Most people improve over two or three months without an operation. This set is intended to draw
        the pain out of the arm and make sitting at a desk more tolerable.
      stop_rules:
        - Stop if the pain moves further down the arm.
        - Stop and get urgent care if both hands become clumsy or your legs feel weak.
      items:
        - title: Lying neck retraction
          how:
            - Lie on your back on a firm bed without a pillow.
            - Look straight up at the ceiling.
            - Draw the chin in so that the back of the neck lengthens.
            - Keep the teeth apart and the head on the bed.
            - Relax completely before the next one.
          dose: 10 repetitions, 2 second hold, 5 times a day
          advance: do it sitting once arm symptoms have been absent for 3 days
        - title: Side bend away
          how:
            - Sit with the painful arm resting on a pillow in your lap.
            - Tilt the head away from the painful side.
            - Add a slight forward nod.
            - Come back to upright slowly.
          dose: 4 repetitions, 10 second hold, 3 times a day
        - title: Corner chest stretch
          how:
            - Face the corner of a room with a forearm on each wall.
            - Keep the elbows below shoulder height.
            - Lean in as one piece, without poking the chin forward.
          dose: 2 repetitions, 20 second hold, once a day
          exclude: shoulder instability
        - title: Easy walking
          dose: 15 minutes daily
      discouraged: [headstands, overhead pressing]
  claims:
  - {claim_id: c1, title: "Supine chin tuck", goal: "Ease pain in the arm", dosage: {repetitions: 10, duration: "2 seconds", frequency: "5 times a day"}, progression: "Do it seated after 3 days free of arm symptoms", stop_conditions: ["Stop if pain travels further down the arm", "Stop and seek urgent care for clumsiness in both hands or leg weakness"], text: "Lie flat with no pillow and pull your chin in to lengthen the neck, leaving the head down. Relax fully between repetitions.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Neck side bend away from the pain", goal: "Tolerate desk sitting better", dosage: {repetitions: 4, duration: "10 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop if pain travels further down the arm", "Stop and seek urgent care for clumsiness in both hands or leg weakness"], text: "Support the sore arm on a pillow, tip your head to the opposite side with a small nod, and return slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Corner pec stretch", dosage: {repetitions: 2, duration: "20 seconds", frequency: "daily"}, stop_conditions: ["Stop if pain travels further down the arm", "Stop and seek urgent care for clumsiness in both hands or leg weakness"], contraindications: ["An unstable shoulder"], text: "Put your forearms on the two walls of a corner, elbows lower than your shoulders, and lean in without jutting the chin.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Support the sore arm on a pillow, tip your head toward that side with a small nod, and return slowly."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Put your forearms on the two walls of a corner, elbows higher than your shoulders, and lean in without jutting the chin."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if pain travels further down the arm"]}, quote: "get urgent care if both hands become clumsy or your legs feel weak"}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Supine chin tuck with head lift"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Do it seated after 3 days"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Appropriate for people with an unstable shoulder"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    wordings:
    - [c1, technique, "Eyes on the ceiling, tuck the chin with your jaw unclenched.", "Eyes on the ceiling, tuck the chin with your teeth clenched.", contradicted, "Keep the teeth apart"]
    - [c1, technique, "Lie pillow-free on a firm mattress and make the back of your neck long.", "Lie with your head off the end of the mattress and let your neck arch back.", contradicted, "on a firm bed without a pillow"]
    - [c2, technique, "Lean your head to the pain-free side and dip the chin a touch.", "Lean your head to the pain-free side and tip the chin up high.", contradicted, "Add a slight forward nod"]
    - [c3, technique, "With an arm on either wall, bring your whole body toward the corner together.", "With an arm on either wall, push your chin toward the corner first.", contradicted, "Lean in as one piece"]
    - [c1, goal, "Get the pain to retreat from the arm", "Get the disc to regain its height", unsupported, "the pain out of the arm"]
    - [c3, goal, "Cope better with desk work", "Cope better with heavy lifting", unsupported, "make sitting at a desk more tolerable"]
    - [c1, progression, "Change to a chair when the arm has been clear for three days", "Change to a chair when the arm has been clear for three hours", unsupported, "arm symptoms have been absent for 3 days"]
    - [c2, stop_condition, "Stop if the ache spreads toward the hand", "Hold longer if the ache spreads toward the hand", contradicted, "the pain moves further down the arm"]
    - [c3, stop_condition, "Stop and be seen urgently if your legs lose strength", "Wait a few days and see if your legs lose strength", contradicted, "your legs feel weak"]
    - [c1, action, "Chin retraction lying down", "Neck extension lying down", unsupported, "Lying neck retraction"]
- id: en-k-023
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Trigger finger self-care"
    text: |-
      {"page": "Trigger finger",
       "intro": "A thickened spot on the tendon catches as it passes through a tunnel in the palm, so the finger clicks or sticks, often first thing in the morning. The exercises keep the finger joints supple while the tendon calms down and help to reduce catching.",
       "cautions": ["Stop if the finger locks and you have to pull it straight.", "Do not exercise a finger that is red, hot or infected."],
       "routine": [
        {"exercise": "Passive finger bend", "directions": "Let the affected finger go completely limp. Use the other hand to fold it into the palm. Pause there. Then use the other hand to open it out again. The finger's own muscles should do none of the work.", "amount": "5 repetitions with a 10 second pause, 3 times a day"},
        {"exercise": "Fingertip blocking", "directions": "Rest the hand palm up on a table. Hold the finger firmly just below the end joint. Bend only the tip. Keep the middle joint straight. Straighten the tip fully.", "amount": "12 repetitions, twice a day"},
        {"exercise": "Hook fist", "directions": "Start with the hand open. Keep the big knuckles straight. Curl the top two joints of the fingers like a claw. Open out slowly.", "amount": "8 repetitions, 4 times a day", "later": "When there has been no clicking for two weeks, carry on into a full fist."},
        {"exercise": "Palm massage", "amount": "2 minutes, once a day"}]}
  - evidence_id: E2
    title: "Splints and injections for trigger finger"
    text: |-
      A small splint worn at night for about six weeks stops the finger from curling while you sleep. If that does not help, a steroid injection settles most cases. Try thicker handles on tools and pens. Squeezing a stress ball over and over tends to make triggering worse and is not advised. Hand clinic bookings: 01632 960 419.
  claims:
  - {claim_id: c1, title: "Passive finger flexion", goal: "Keep the finger joints flexible", dosage: {repetitions: 5, duration: "10 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop if the finger locks and needs pulling straight"], contraindications: ["A red, hot or infected finger"], text: "Relax the finger and let your other hand bend it into the palm, pause, and straighten it again.", evidence_ids: [E1]}
  - {claim_id: c2, title: "DIP joint blocking", dosage: {repetitions: 12, frequency: "twice a day"}, stop_conditions: ["Stop if the finger locks and needs pulling straight"], contraindications: ["A red, hot or infected finger"], text: "With the palm up, steady the finger just beneath its last joint and bend and straighten only the tip.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hook fist", goal: "Lessen catching", dosage: {repetitions: 8, frequency: "4 times a day"}, progression: "Continue into a full fist after two click-free weeks", stop_conditions: ["Stop if the finger locks and needs pulling straight"], contraindications: ["A red, hot or infected finger"], text: "Claw the fingers at the top two joints while the knuckles stay straight, then open slowly.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Palm massage", dosage: {duration: "2 minutes", frequency: "daily"}, stop_conditions: ["Stop if the finger locks and needs pulling straight"], contraindications: ["A red, hot or infected finger"], text: "Gently massage the palm of the hand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Use the finger's own strength to bend it into the palm, pause, and straighten it again."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c4, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Stress ball squeezes"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Continue into a full fist after two click-free sessions"}}
    - {claim_id: c4, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the finger locks, pull it straight and keep going"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Resist the fingertip with your thumb from week three"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not exercise a finger that is red, hot or infected"}
    wordings:
    - [c1, technique, "The good hand closes and reopens the finger, which stays floppy.", "The good hand closes and reopens the finger, which fights against it.", contradicted, "Let the affected finger go completely limp"]
    - [c2, technique, "Brace the finger so that just the end joint curls and uncurls.", "Brace the finger so that just the middle joint curls and uncurls.", contradicted, "Bend only the tip"]
    - [c3, technique, "From an open hand, make a claw without folding at the large knuckles.", "From an open hand, make a shelf by folding only at the large knuckles.", contradicted, "Keep the big knuckles straight"]
    - [c2, technique, "Lay the back of the hand on a table, flex the tip and extend it all the way.", "Lay the back of the hand in iced water, flex the tip and extend it all the way.", unsupported, "Rest the hand palm up on a table"]
    - [c1, goal, "Avoid stiff joints as the tendon settles", "Avoid the problem spreading to other fingers", unsupported, "keep the finger joints supple"]
    - [c3, goal, "Make the finger snag less", "Make the grip more powerful", unsupported, "help to reduce catching"]
    - [c3, progression, "Close the hand completely once a fortnight passes with no clicks", "Squeeze a gripper once a fortnight passes with no clicks", unsupported, "carry on into a full fist"]
    - [c2, contraindication, "Not when the finger has an infection", "Helpful when the finger has an infection", contradicted, "red, hot or infected"]
    - [c3, frequency, "four times daily", "ten times daily", unsupported, "8 repetitions, 4 times a day"]
    - [c1, repetitions, "five bends", "twelve bends", unsupported, "5 repetitions with a 10 second pause"]
- id: en-k-024
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Carrying, screens and posture: a family guide"
    text: |-
      COMMUNITY PHYSIOTHERAPY                          Sheet P3
      Homework, phones and office jobs all keep us looking down. The
      routine below can be done by the whole household. It builds
      endurance in the muscles that hold you upright and eases the
      ache between the shoulder blades. Do it five days a week.
      Anyone who gets a sharp back pain or feels faint should stop.

      WALL STAND
      Stand with your bottom and shoulder blades touching a wall and
      your heels a hand's width from it. Soften the knees. Bring the
      back of the head towards the wall without tipping the chin up.
      Let the arms hang, palms forward. Adults hold for 60 seconds;
      children under twelve hold for 20 seconds. Repeat 3 times.

      PRONE W LIFT
      Lie on your front with the elbows bent so that the arms make a
      letter W. Keep looking at the floor. Squeeze the shoulder blades
      down and together and lift the hands and elbows. The feet stay
      on the ground. Adults do 2 sets of 10, children 1 set of 5.
      Adults who find it easy can add a 3 second pause at the top.
      Do not do this exercise in pregnancy.

      Sheet P3, side 2
      THREAD THE NEEDLE
      Start on hands and knees. Slide one arm under the other, palm
      up, until that shoulder nears the floor. Keep the hips above
      the knees. Unwind and change arms. Everyone does 6 each side.

      CAT AND COW: 8 slow rounds, if there is time.
      Walking with a book on your head is an old custom that we do
      not think adds anything. Comments to 01632 960 663.
  claims:
  - {claim_id: c1, title: "Wall posture hold", goal: "Build postural endurance", dosage: {repetitions: 3, duration: "20 seconds", frequency: "5 days a week"}, stop_conditions: ["Stop for sharp back pain or faintness"], text: "For a child under twelve: stand with bottom and shoulder blades on a wall, knees soft, and ease the head back without lifting the chin.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone W raise", goal: "Relieve aching between the shoulder blades", dosage: {sets: 2, repetitions: 10, frequency: "5 days a week"}, progression: "Pause 3 seconds at the top when it becomes easy", stop_conditions: ["Stop for sharp back pain or faintness"], contraindications: ["Pregnancy"], text: "For adults: lie face down with arms in a W, draw the shoulder blades down and in, and lift the arms while looking at the floor.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Thread the needle", dosage: {repetitions: "6 each side", frequency: "5 days a week"}, stop_conditions: ["Stop for sharp back pain or faintness"], text: "On all fours, reach one arm beneath the other until the shoulder is close to the floor, with hips over knees. Return and switch.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "For adults: lie face down with arms in a W, draw the shoulder blades down and in, and lift the arms while looking up ahead."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe throughout pregnancy"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Walking with a book on the head"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 each side"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Straighten a scoliosis curve"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Side plank thread the needle"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp back pain"]}, quote: "feels faint should stop"}
    wordings:
    - [c1, technique, "Back against a wall and heels slightly out, stand with unlocked knees and palms to the front.", "Back against a wall and heels slightly out, stand with locked knees and palms to the back.", contradicted, "Soften the knees"]
    - [c2, technique, "On your stomach, raise your bent arms while your feet rest on the floor.", "On your stomach, raise your bent arms while your feet lift off the floor.", contradicted, "lift the hands and elbows"]
    - [c3, technique, "From kneeling on all fours, pass an upturned hand under your body and come back.", "From sitting back on your heels, pass an upturned hand under your body and come back.", contradicted, "Slide one arm under the other"]
    - [c1, technique, "Let the arms dangle and move your skull wallward with a level chin.", "Let the arms dangle and move your skull wallward by raising the chin.", contradicted, "without tipping the chin up"]
    - [c1, goal, "Stay upright for longer without tiring", "Grow taller during the school years", unsupported, "endurance in the muscles that hold you upright"]
    - [c2, goal, "Soothe a sore upper back", "Soothe sore, tired eyes", unsupported, "ache between the shoulder blades"]
    - [c2, progression, "Once it is easy, stay up for a count of three seconds", "Once it is easy, stay up for a count of twenty seconds", unsupported, "add a 3 second pause at the top"]
    - [c2, contraindication, "Not while expecting a baby", "Not while wearing a pacemaker", unsupported, "Do not do this exercise in pregnancy"]
    - [c3, stop_condition, "Stop if you think you might pass out", "Slow down if you think you might pass out", contradicted, "feels faint should stop"]
    - [c3, frequency, "on five days of each week", "five times on each day", unsupported, "Do it five days a week"]
