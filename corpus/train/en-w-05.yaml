- id: en-w-013
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Balance ladder: one stance, three levels"
    text: |-
      # The tandem stance
      ## Level 1: Semi-tandem stand
      - Stand beside the kitchen counter with one hand on it.
      - Slide your right foot forward until its heel sits beside your left big toe.
      - Hold for 20 seconds, then swap feet. Do 3 holds each way.

      ## Level 2: Full tandem stand
      - Put your right heel directly in front of your left toes, touching, as if on a tightrope.
      - Rest only your fingertips on the counter and share your weight between both feet.
      - Hold for 30 seconds. Do 2 holds with each foot in front.

      ## Level 3: Tandem walk
      - Walk forward along the counter, heel touching toes at every step, with a hand hovering above it.
      - At the end, turn round using small steps.
      - Take 10 steps per length, for 4 lengths.

      **Common mistakes:** Staring at your feet - pick a spot on the wall at eye level. Locking the knees - keep them soft. Practising in socks - wear flat, closed shoes.
  - evidence_id: E2
    title: "Balance ladder: schedule and safety"
    text: |-
      Balance is a skill, and it improves with practice at any age. These drills lower your risk of falling and build confidence in narrow spaces such as a bus aisle. Practise once every day. Spend weeks 1-2 on Level 1, weeks 3-5 on Level 2, and begin Level 3 in week 6. Younger athletes recovering from a sprain may hold each stance for 60 seconds, but this is not meant for older adults.

      Never close your eyes during these drills. Stop and sit down if you feel light-headed. Do not attempt Level 3 if you need a walking frame indoors. Tai chi classes run at the library on Tuesdays.
  claims:
  - {claim_id: c1, title: "Semi-tandem stand", goal: "Lower the risk of falls", dosage: {repetitions: "3 each way", duration: "20 seconds", frequency: "daily"}, stop_conditions: ["Stop and sit if light-headed"], text: "Start in weeks 1-2. With a hand on the counter, place one heel next to the big toe of the other foot. Look at a spot at eye level.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Heel-to-toe stand", goal: "Improve balance", dosage: {repetitions: "2 with each foot in front", duration: "30 seconds", frequency: "once a day"}, stop_conditions: ["Stop and sit if light-headed"], text: "Start in weeks 3-5. Stand with one foot directly ahead of the other, fingertips on the counter and weight on both feet. Keep your knees soft and your eyes open.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Heel-to-toe walk", goal: "Feel confident in narrow spaces", dosage: {sets: 4, repetitions: "10 steps", frequency: "daily"}, stop_conditions: ["Stop and sit if light-headed"], contraindications: ["Needing a walking frame indoors"], text: "Start in week 6. In flat shoes, walk forward heel to toe with a hand just above the counter. Turn with small steps.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-5. Stand with one foot directly ahead of the other, fingertips on the counter and weight on both feet. Keep your knees locked and your eyes open."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Start in week 6. In flat shoes, walk forward heel to toe with a hand just above the counter. Look from side to side as you go. Turn with small steps."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-2. With a hand on the counter, place one heel next to the big toe of the other foot. Look at a spot between your feet."}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60 seconds for older adults"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "40 steps"}}}
    - {claim_id: c2, slice: invented_progression, support: contradicted, set: {progression: "Close your eyes once you feel steady"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Backward heel-to-toe walk"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you need a walking frame indoors"}
    wordings:
    - [c1, technique, "Holding the worktop, stagger your feet by about half a step and then change over.", "Holding the worktop, stagger your feet on a soft cushion and then change over.", unsupported, "its heel sits beside your left big toe"]
    - [c2, technique, "Line the feet up so they touch and load the two of them.", "Line the feet up so they touch and load only the front one.", contradicted, "share your weight between both feet"]
    - [c3, technique, "Step along a straight line by the counter and take several little steps to face back.", "Step along a straight line by the counter and spin on one foot to face back.", contradicted, "turn round using small steps"]
    - [c3, technique, "With closed shoes on, set each heel against the toes behind it.", "With just socks on, set each heel against the toes behind it.", contradicted, "wear flat, closed shoes"]
    - [c1, goal, "Make a tumble less likely", "Make your memory sharper", unsupported, "lower your risk of falling"]
    - [c3, goal, "Move through tight gaps with more assurance", "Move through the day with less knee pain", unsupported, "build confidence in narrow spaces"]
    - [c1, duration, "twenty seconds per hold", "thirty seconds per hold", unsupported, "Hold for 20 seconds"]
    - [c2, stop_condition, "Break off and take a seat if you feel woozy", "Grip the counter and keep going if you feel woozy", contradicted, "Stop and sit down if you feel light-headed"]
    - [c3, contraindication, "Not for people who rely on a walker at home", "Ideal for people who rely on a walker at home", contradicted, "need a walking frame indoors"]
    - [c2, frequency, "seven days a week", "two days a week", unsupported, "Practise once every day"]
- id: en-w-014
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "upper_back.yml"
    text: |-
      - name: Open book
        purpose: Improves rotation of the mid back
        steps:
          - Lie on your left side with knees bent to hip height and arms together in front of you.
          - Sweep your right arm up and over to the right, opening the chest.
          - Take one full breath there and close again. Repeat on the other side.
        common_mistakes:
          - Top knee sliding back - keep the knees pressed together
          - Head staying still - follow the moving hand with your eyes
        default_sets: 1
        default_reps: 8 each side
      - name: Thread the needle
        purpose: Releases tension between the shoulder blades
        steps:
          - Begin on hands and knees.
          - Slide your right arm, palm up, under your left arm until your right shoulder rests on the mat.
          - Stay for 20 seconds and unwind.
        common_mistakes:
          - Sitting back on the heels - keep the hips above the knees
        default_reps: 3 each side
      - name: Foam roller extension
        purpose: Counters a slumped posture
        steps:
          - Lie back with the roller across your shoulder blades, knees bent.
          - Cradle your head in your hands and lean backward over the roller.
        common_mistakes:
          - Roller under the low back - keep it within the rib cage
          - Hips lifting - leave your seat on the floor
        default_sets: 2
        default_reps: 6
        contraindications: [osteoporosis, recent rib fracture]
  - evidence_id: E2
    title: "upper_back_schedule.yml"
    text: |-
      notes: Stiffness in the upper back is common in drivers and office staff. Move slowly and never force the end of the range.
      stages:
        - {weeks: 1-2, introduce: [Open book, Shoulder rolls], how_often: every evening}
        - {weeks: 3-4, introduce: [Thread the needle], how_often: 5 days a week}
        - {weeks: 5-6, introduce: [Foam roller extension], how_often: 3 days a week}
      stop_when: pain wraps around the chest or you become short of breath
  claims:
  - {claim_id: c1, title: "Open book rotation", goal: "Turn more freely through the mid back", dosage: {sets: 1, repetitions: "8 per side", frequency: "every evening"}, stop_conditions: ["Pain wrapping around the chest", "Shortness of breath"], text: "Lie on one side with your knees bent and sweep the top arm over to the other side. Follow the hand with your eyes and keep your knees together.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Thread the needle", goal: "Release tension between the shoulder blades", dosage: {repetitions: "3 per side", duration: "20 seconds", frequency: "5 days a week"}, stop_conditions: ["Pain wrapping around the chest", "Shortness of breath"], text: "Start in weeks 3-4. On all fours, slide one arm palm up beneath the other until that shoulder reaches the mat. Your hips stay over your knees.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Thoracic extension on a foam roller", goal: "Counteract slouching", dosage: {sets: 2, repetitions: 6, frequency: "3 days a week"}, stop_conditions: ["Pain wrapping around the chest", "Shortness of breath"], contraindications: ["Osteoporosis", "A recently broken rib"], text: "Start in weeks 5-6. Support your head and arch slowly back over a roller placed across the shoulder blades. Keep your bottom on the floor.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-4. On all fours, slide one arm palm up beneath the other until that shoulder reaches the mat. Your hips rest on your heels."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 5-6. Support your head and arch slowly back over a roller placed across the lower back. Keep your bottom on the floor."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie on one side with your knees bent and sweep the top arm over to the other side, holding a small dumbbell. Follow the hand with your eyes and keep your knees together."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["A recently broken rib"]}, quote: "osteoporosis"}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every evening"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve digestion"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pain wrapping around the chest", "If short of breath, just go more slowly"]}}
    wordings:
    - [c1, technique, "Side-lying, arc the upper arm across while your gaze travels with it.", "Side-lying, arc the upper arm across while your gaze stays fixed in front.", contradicted, "follow the moving hand with your eyes"]
    - [c1, technique, "Open the chest without parting the knees, breathe once and return.", "Open the chest by parting the knees, breathe once and return.", contradicted, "keep the knees pressed together"]
    - [c2, technique, "From a crawling position, pass one hand under the body and lower the same shoulder.", "From a crawling position, pass one hand under the body and lower the opposite shoulder.", contradicted, "until your right shoulder rests on the mat"]
    - [c3, technique, "Hands behind your head, bend back over the roller with the pelvis grounded.", "Hands behind your head, bend back over the roller with the pelvis raised.", contradicted, "leave your seat on the floor"]
    - [c2, goal, "Relax a knotted upper back", "Stabilise a loose shoulder joint", unsupported, "Releases tension between the shoulder blades"]
    - [c3, goal, "Offset time spent hunched over", "Add height by decompressing discs", unsupported, "Counters a slumped posture"]
    - [c3, contraindication, "Unsuitable with osteoporotic bones or a fresh rib break", "Suitable with osteoporotic bones or a fresh rib break", contradicted, "osteoporosis, recent rib fracture"]
    - [c2, stop_condition, "Stop if you get breathless", "Stop if your knees click", unsupported, "you become short of breath"]
    - [c1, repetitions, "eight to the left, eight to the right", "three to the left, three to the right", unsupported, "8 each side"]
    - [c1, action, "Side-lying thoracic rotation", "Seated thoracic side bend", unsupported, "Open book"]
- id: en-w-015
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Jaw pain clinic FAQ - the exercises"
    text: |-
      What is controlled opening?
      Put the tip of your tongue on the roof of your mouth just behind your front teeth. Open as far as you can without the tongue coming away, then close slowly. If the jaw swings to one side, use a mirror and keep it travelling straight. Do 6 repetitions, 4 times a day.

      What is the side glide?
      Rest a lolly stick between your front teeth. Slide your lower jaw to the right by about the width of one tooth, come back to the centre, then go left. Patients tend to bite on the stick; hold it lightly instead. Do 10 each way, twice a day. When it is comfortable, swap to two sticks.

      And the resisted one?
      For resisted opening, put your thumb under your chin and part your teeth a finger's width. Try to open further while the thumb stops any movement. Use gentle pressure only. Hold 5 seconds, 5 times, once a day.

      Does massage help?
      Circling your fingertips over the cheek muscles for a minute can be soothing.
  - evidence_id: E2
    title: "Jaw pain clinic FAQ - your six weeks"
    text: |-
      In what order do I do things?
      Weeks 1-2 are for controlled opening, which teaches the jaw to move smoothly. Side glides come in during weeks 3-4 and restore the sideways motion you need for chewing. Resisted opening is for weeks 5-6 and strengthens the muscles that steady the joint.

      What should I avoid?
      Chewing gum, biting your nails and wide yawning stretches. Do not do resisted opening if your jaw has ever dislocated.

      Is clicking a worry?
      Painless clicking is harmless. If the jaw locks, stop exercising and phone the clinic the same day.
  claims:
  - {claim_id: c1, title: "Controlled jaw opening", goal: "Teach the jaw to move smoothly", dosage: {repetitions: 6, frequency: "4 times a day"}, stop_conditions: ["If the jaw locks, stop and call the clinic that day"], text: "Start in weeks 1-2. Keep your tongue tip on the roof of your mouth as you open and slowly close. Check in a mirror that the jaw moves straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Jaw side glide", goal: "Regain side-to-side movement for chewing", dosage: {repetitions: "10 each way", frequency: "twice a day"}, progression: "Use two sticks when comfortable", stop_conditions: ["If the jaw locks, stop and call the clinic that day"], text: "Start in weeks 3-4. Hold a lolly stick lightly between your front teeth and shift the lower jaw about one tooth's width to each side.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Resisted jaw opening", goal: "Strengthen the muscles that steady the jaw", dosage: {repetitions: 5, duration: "5 seconds", intensity: "gentle pressure", frequency: "once a day"}, stop_conditions: ["If the jaw locks, stop and call the clinic that day"], contraindications: ["Any past jaw dislocation"], text: "Start in weeks 5-6. With your mouth slightly open, press your chin down into your thumb so that nothing moves.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-2. Keep your tongue tip on the floor of your mouth as you open and slowly close. Check in a mirror that the jaw moves straight."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Start in weeks 3-4. Hold a lolly stick lightly between your front teeth and shift the lower jaw about one tooth's width to each side. Then jut it forward."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 5-6. With your mouth wide open, press your chin down into your thumb so that nothing moves."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "maximum pressure"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use five sticks when comfortable"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Resisted jaw closing"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If the jaw locks, stop exercising"}
    wordings:
    - [c1, technique, "Lower the jaw only as far as the tongue can stay on the palate.", "Lower the jaw until the tongue is pulled well off the palate.", contradicted, "without the tongue coming away"]
    - [c1, technique, "Watch your reflection so that the chin goes down and up without veering.", "Pull on your lower teeth so that the chin goes down and up without veering.", unsupported, "use a mirror and keep it travelling straight"]
    - [c2, technique, "Barely gripping the stick, move the jaw a little one way, to the middle, then the other.", "Firmly biting the stick, move the jaw a little one way, to the middle, then the other.", contradicted, "hold it lightly instead"]
    - [c3, technique, "Block the chin from below with a thumb while you attempt to open.", "Block the chin from the side with a thumb while you attempt to open.", contradicted, "put your thumb under your chin"]
    - [c2, goal, "Bring back the lateral motion used in eating", "Bring crooked teeth back into line", unsupported, "restore the sideways motion you need for chewing"]
    - [c3, goal, "Give the joint firmer muscular support", "Put a stop to ringing in the ears", unsupported, "strengthens the muscles that steady the joint"]
    - [c3, contraindication, "Leave out if the jaw has come out of its socket before", "Leave out if the jaw has clicked painlessly before", unsupported, "if your jaw has ever dislocated"]
    - [c1, stop_condition, "A stuck jaw means stop and ring the clinic today", "A stuck jaw means keep opening until it frees", contradicted, "phone the clinic the same day"]
    - [c3, intensity, "a light push", "a forceful push", contradicted, "Use gentle pressure only"]
    - [c2, frequency, "two sessions a day", "four sessions a day", unsupported, "Do 10 each way, twice a day"]
