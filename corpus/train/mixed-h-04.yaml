- id: mixed-h-016
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Academy medical dept: Gr I-II adductor strain, RTP pathway (ice hockey)"
    text: |-
      PHASE 1 (d3-10)
      Aim: settle sx, keep adductors active. No skating, no ballistic groin stretching.
      - Isometric ball squeeze: supine, knees bent, ball btw knees. 5 x 10 s @ 50% effort (do NOT exceed 50% in this phase), BID.
      - Bent-knee fall-out: supine, feet flat, lower injured-side knee outward, pelvis still. 2 x 12, daily. For hip ROM.
      PHASE 2 (entry: pain-free walking)
      - Isometric ball squeeze: 3 x 30 s @ 80% effort, daily.
      - Side-lying hip adduction: lie on injured side, top leg crossed in front, lift bottom leg w/ knee straight. 3 x 10-15, 3x/wk. Add 1 kg ankle wt once 3 x 15 is pain-free.
      PHASE 3 (entry: squeeze strength > 90% of pre-season)
      - Copenhagen plank, short lever, 3 x 6, 2x/wk.
      - Slide board, 4 x 45 s.
      ALL PHASES: stop ex if groin pain > 3/10 or any new bulge in groin.
  - evidence_id: E2
    text: |-
      Admin. Physio to enter squeeze dynamometer values in the athlete record each Monday. Parents of U18 players to be updated at each change of phase. Imaging is not routine for Gr I injuries; MRI requests go through the club doctor. Final clearance for games is a joint decision of doctor, physio and head coach, recorded on form RTP-2.
  claims:
  - {claim_id: c1, title: "Isometric ball squeeze (phase 1, days 3-10)", goal: "Keep the adductors active", dosage: {repetitions: 5, duration: "10 seconds", intensity: "50% effort", frequency: "twice a day"}, stop_conditions: ["Groin pain above 3/10", "A new bulge in the groin"], text: "Lie on your back with bent knees and squeeze a ball between them. In this phase, avoid skating and ballistic groin stretches, and do not go above 50% effort.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bent-knee fall-out (phase 1, days 3-10)", goal: "Hip range of motion", dosage: {sets: 2, repetitions: 12, frequency: "daily"}, stop_conditions: ["Groin pain above 3/10", "A new bulge in the groin"], text: "On your back with feet flat, let the knee on the injured side drop outward without moving the pelvis. No skating or ballistic groin stretches in this phase.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-lying hip adduction (phase 2)", dosage: {sets: 3, repetitions: 12, frequency: "3 times a week"}, progression: "Add a 1 kg ankle weight when 3 sets of 15 cause no pain.", stop_conditions: ["Groin pain above 3/10", "A new bulge in the groin"], text: "Start only when walking is pain-free. Lie on the injured side, cross the upper leg in front and raise the straight lower leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "70% effort"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 1 kg ankle weight."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip abduction (phase 2)"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: mixed-h-017
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Q: My neck is killing me after two hours on the road bike. Is there anything I can do besides a bike fit?
      A: Yes. The muscles at the back of the neck simply run out of endurance. I give riders the quadruped neck retraction: get on hands and knees, eyes on the floor, and glide your head up toward the ceiling without lifting the chin. Riders under 60 should hold for 15 to 20 seconds; over-60s, 5 seconds is the dose. Either way do six holds, four days a week. Stop if you feel dizzy or your vision blurs.

      Q: Someone at my club does wrestler's neck bridges. Should I?
      A: Please don't. They compress the joints and are a poor choice for cyclists.
  - evidence_id: E2
    title: "Ask the cycling physio: stiff backs and tight hips"
    text: |-
      Q: I can barely look over my shoulder for traffic. Help?
      A: That's often the mid-back. Try open books to improve thoracic rotation. Lie on your side with knees bent and stacked, sweep the top arm over to the floor behind you, and follow the hand with your eyes. Eight to ten each side, daily. If the shoulder is too tight to reach, keep that hand on your ribs instead.

      Q: And the front of my hips?
      A: A half-kneeling hip flexor stretch. Tuck your tailbone under, then shift forward a little; don't arch the back. Two holds of 45 seconds per side is enough. Skip it if you have kneecap bursitis.
  claims:
  - {claim_id: c1, title: "Quadruped neck retraction (riders under 60)", goal: "Build endurance in the back of the neck", dosage: {repetitions: 6, duration: "15-20 seconds", frequency: "4 days per week"}, stop_conditions: ["Dizziness", "Blurred vision"], text: "On all fours and looking down, slide your head toward the ceiling, keeping the chin from rising.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Open books", goal: "Improve thoracic rotation", dosage: {repetitions: "10 each side", frequency: "every day"}, regression: "Rest the top hand on your ribs if shoulder tightness limits the reach.", text: "Lying on your side with bent knees together, take the upper arm across to the floor behind you and watch the hand as it goes.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Half-kneeling hip flexor stretch", dosage: {repetitions: "2 per side", duration: "45 s"}, contraindications: ["Kneecap bursitis"], text: "Tuck the tailbone and ease forward slightly without arching your back.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {title: "Quadruped neck retraction (riders over 60)"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wrestler's neck bridge (riders under 60)"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lying on your side with legs straight, take the upper arm across to the floor behind you and watch the hand as it goes."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with kneecap bursitis if you kneel on a cushion"]}}
- id: mixed-h-018
  lang: en
  tags: [yaml, unit]
  evidence:
  - evidence_id: E1
    title: "Goblet squat"
    text: |-
      unit: gym-induction/lower/04
      purpose: build thigh and buttock strength
      setup: one dumbbell held upright against the chest, feet shoulder width
      movement:
        - sit down between the hips until thighs are level with the floor
        - heels stay down
        - breathe out as you stand; never hold the breath
      dose:
        sets: 2-3
        reps: 8-10
        rest: 2 min
        effort: RPE 6-7
      progress: add 2 kg after two sessions in a row at 10 clean reps
      not_for: [uncontrolled high blood pressure]
      stop_on: [chest pain, light-headedness]
  - evidence_id: E2
    title: "Seated cable row"
    text: |-
      unit: gym-induction/upper/02
      purpose: strengthen the mid-back
      setup: sit tall, feet on the plates, knees soft
      movement:
        - draw the handle to the lower ribs
        - keep the trunk still
      dose: {sets: 3, reps: 12, rest: 75 s}
      faults_seen: [shrugging, rocking backwards to start the pull]
      stop_on: [sharp low back pain]
  - evidence_id: E3
    title: "Farmer's carry"
    text: |-
      unit: gym-induction/finishers/01
      purpose: grip endurance and upright posture
      where: the green turf lane, never between the benches
      movement: walk with short steps, a kettlebell in each hand, shoulders level
      dose:
        sets: 4
        total_time: 2 minutes over all sets (30 s each)
      easier: use lighter kettlebells
      reviewed_by: floor team
  claims:
  - {claim_id: c1, title: "Goblet squat", goal: "Strengthen the thighs and glutes", dosage: {sets: 3, repetitions: 8, rest: "120 seconds", intensity: "RPE 6-7"}, progression: "Go up by 2 kg after two consecutive sessions of 10 clean reps.", contraindications: ["Uncontrolled hypertension"], stop_conditions: ["Chest pain", "Feeling light-headed"], text: "Hug a dumbbell to your chest and squat until the thighs are horizontal, heels on the floor. Exhale on the way up and do not hold your breath.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated row", goal: "Mid-back strength", dosage: {sets: 3, repetitions: 12, rest: "75 seconds"}, stop_conditions: ["Sharp pain in the lower back"], text: "Sit upright with slightly bent knees and pull the cable handle to your lower ribs without moving the trunk.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Farmer's walk", goal: "Improve grip endurance and upright posture", dosage: {sets: 4, duration: "30 seconds per set"}, regression: "Carry lighter kettlebells.", text: "Holding two kettlebells, walk in short steps and keep your shoulders even.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "2 minutes per set"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Goblet jump squat"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Switch to one arm at a time when 12 reps feel easy."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go up by 5 kg after two consecutive sessions of 10 clean reps."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Correct scoliosis"}}
- id: mixed-h-019
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Aches from lifting and feeding your baby"
    text: |-
      Why does my upper back ache?
      New parents spend hours each day looking down with their arms forward. The ache is rarely serious and usually eases when you change position often and support the baby on pillows.

      Chair back extension
      This relieves stiffness between the shoulder blades. Sit on a low-backed chair with your hands behind your head. Lean your upper back over the top of the chair, then sit up again. Do this 5 to 8 times, twice a day. Do not do this one if you have osteoporosis.

      Wall angels
      Stand with your back and head against a wall, elbows bent. Slide your arms up the wall and down again, keeping your ribs down. Do 2 sets of 10. If your arms will not reach the wall, do it lying on the floor.

      Side neck stretch
      Sit on your right hand and tilt your left ear towards your left shoulder. Do not pull on your head. Hold for 20 seconds, then swap sides. Repeat 3 times each side.

      Cat and cow
      On hands and knees, slowly round your back and then let it dip. Keep moving for 1 minute.
  - evidence_id: E2
    text: |-
      When to stop and get help
      Always put your baby down somewhere safe before you exercise. Stop exercising if you notice pins and needles in your hands or a sudden severe headache. Some mild pulling in the muscles is normal and is nothing to worry about. Your health visitor can tell you about local parent and baby groups.
  claims:
  - {claim_id: c1, title: "Chair back extension", goal: "Relieve stiffness between the shoulder blades", dosage: {repetitions: 6, frequency: "2 times a day"}, contraindications: ["Osteoporosis"], stop_conditions: ["Pins and needles in the hands", "Sudden severe headache"], text: "Put the baby somewhere safe first. With hands behind your head, arch your upper back over a low chair back and return upright.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wall angels", dosage: {sets: 2, repetitions: 10}, regression: "Lie on the floor instead if your arms cannot touch the wall.", stop_conditions: ["Pins and needles in the hands", "Sudden severe headache"], text: "Put the baby somewhere safe first. With head and back on the wall, glide your bent arms up and down without flaring the ribs.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Side neck stretch", dosage: {repetitions: "3 each side", duration: "20 seconds"}, stop_conditions: ["Pins and needles in the hands", "Sudden severe headache"], text: "Put the baby somewhere safe first. Sit on one hand and tip your head toward the opposite shoulder, without pulling on it.", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "Cat-cow", dosage: {duration: "60 seconds"}, stop_conditions: ["Pins and needles in the hands", "Sudden severe headache"], text: "Put the baby somewhere safe first. On all fours, alternate slowly between rounding and hollowing your back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Put the baby somewhere safe first. Sit on one hand and tip your head toward the opposite shoulder, drawing it further with your free hand."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have osteoporosis"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c4, slice: invented_goal, support: not_supported, set: {goal: "Close abdominal separation after birth"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted wall angels"}}
- id: mixed-h-020
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Dryland work for masters swimmers"
    text: |-
      <p>Twenty minutes on the pool deck, <strong>three times a week</strong>, is the schedule for everything below.</p>
      <table>
      <tr><th>Exercise</th><th>What it is for</th><th>Amount</th><th>Notes</th></tr>
      <tr><td>Band external rotation</td><td>Rotator cuff endurance</td><td>3 &times; 15&ndash;20</td><td>Towel tucked between elbow and ribs; turn the forearm outward. Light band only.</td></tr>
      <tr><td>Prone Y raise</td><td>Lower trapezius strength</td><td>2 &times; 8</td><td>Face down, thumbs up, lift the arms in a Y. Once you can do it without shrugging, hold a 500 ml bottle in each hand.</td></tr>
      <tr><td>Dead bug</td><td>Core control for a better streamline</td><td>3 &times; 6 per side</td><td>Lower opposite arm and leg; low back stays on the mat. Not for swimmers with an unrepaired abdominal hernia.</td></tr>
      </table>
      <p>Stop the session if your shoulder clicks painfully or feels as if it is slipping out.</p>
  - evidence_id: E2
    text: |-
      <h3>Old habits to drop</h3><p>You will still see partner shoulder stretches behind the blocks, with one swimmer forcing the other's elbows together behind the back. Avoid them: most swimmers are already loose at the front of the joint. Paddles are also best left in the bag during any week in which the shoulder is sore.</p><p><a href="/masters/next">Next: pacing the 400 free</a></p>
  claims:
  - {claim_id: c1, title: "Banded external rotation", goal: "Build rotator cuff endurance", dosage: {sets: 3, repetitions: 15, intensity: "light band", frequency: "3x per week"}, stop_conditions: ["Painful shoulder clicking", "Shoulder feels like it is slipping out"], text: "Pin a towel to your side with the elbow and rotate the forearm away from your body.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone Y raise", goal: "Strengthen the lower trapezius", dosage: {sets: 2, repetitions: 8, frequency: "3x per week"}, progression: "When you no longer shrug, add a 500 ml bottle in each hand.", stop_conditions: ["Painful shoulder clicking", "Shoulder feels like it is slipping out"], text: "Lie on your front and raise both arms in a Y shape with the thumbs pointing up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Dead bug", goal: "Improve core control for streamlining", dosage: {sets: 3, repetitions: "6 per side", frequency: "3x per week"}, contraindications: ["Unrepaired abdominal hernia"], stop_conditions: ["Painful shoulder clicking", "Shoulder feels like it is slipping out"], text: "Keep your lower back against the mat as you lower one arm and the opposite leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "15-20"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 500 ml bottle in each hand."}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add ankle weights from week four."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the shoulder clicks painfully, slow down and complete the set", "Shoulder feels like it is slipping out"]}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
