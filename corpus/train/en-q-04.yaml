- id: en-q-019
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Dizziness & Balance Centre - Home exercises"
    text: |-
      Skip to content
      VOR x1
      Tape a letter to the wall at eye level.Keep it in focus while turning your head side to side.Go for 60 seconds.Do this 4 times a day.
      Mild dizziness (up to 3 out of 10) is expected. Speed the head up only when the letter stays sharp for the whole minute.
      Brandt-Daroff
      Drop to one side, wait 30 seconds, sit up, go to the other side.5 cycles, twice a day.
      For both: new double vision or slurred speech means stop and call emergency services.
      © Dizziness & Balance Centre Privacy Sitemap
  claims:
  - {claim_id: c1, title: "Gaze stabilisation (VOR x1)", dosage: {duration: "1 minute", frequency: "4 times a day", intensity: "dizziness no more than 3/10"}, progression: "Turn the head faster only when the letter stays clear for the full minute", stop_conditions: ["Stop and call emergency services for new double vision or slurred speech"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "dizziness up to 7/10"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Turn the head faster each day"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Gaze stabilisation (VOR x1) while walking on foam"}}
    wordings:
    - [c1, duration, "sixty seconds per go", "five minutes per go", unsupported, "Go for 60 seconds"]
    - [c1, frequency, "four times daily", "twice daily", unsupported, "Do this 4 times a day"]
    - [c1, action, "Head turns with eyes fixed on a letter", "Head rolls with eyes shut", unsupported, "Keep it in focus while turning your head side to side"]
    - [c1, stop_condition, "Seeing double or slurring words: stop and ring for an ambulance", "Seeing double or slurring words: rest briefly and then resume", contradicted, "stop and call emergency services"]
- id: en-q-020
  lang: en
  tags: [pdf, protocol]
  evidence:
  - evidence_id: E1
    title: "Total hip replacement (posterior approach) - Mr Lindqvist"
    text: |-
      PRECAUTIONS × 6 WEEKS: no hip flexion past 90°, no crossing legs. No straight
      leg raises.
      B E D   E X E R C I S E S
      Ankle pumps ........................ 20 every waking hour (helps prevent
      blood clots)
      Gluteal sets ....................... 10, hold 5 sec, 3×/day
      Heel slides ........................ 15, 2×/day
      Supine abduction ("snow angel") .... 12, 2×/day
      Calf pain or swelling: discontinue exercises and call the office the same day.
      - 2 -
  claims:
  - {claim_id: c1, title: "Buttock squeezes", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and call the office that day if the calf is painful or swollen"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Ankle pumps", goal: "Help prevent blood clots", dosage: {repetitions: 20, frequency: "every hour while awake"}, stop_conditions: ["Stop and call the office that day if the calf is painful or swollen"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Straight leg raises"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do extra pumps if the calf is painful or swollen"]}}
    wordings:
    - [c2, repetitions, "twenty pumps", "twelve pumps", unsupported, "20 every waking hour"]
    - [c1, duration, "squeeze for five seconds", "squeeze for ten seconds", unsupported, "hold 5 sec"]
    - [c1, action, "Static glute contractions", "Glute kickbacks", unsupported, "Gluteal sets"]
    - [c2, goal, "Lower the risk of a clot", "Lower the risk of dislocation", unsupported, "helps prevent"]
- id: en-q-021
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "poses/restorative.yaml"
    text: |-
      viparita_karani:
        english: Legs Up the Wall
        stay: {beginner: 3 min, experienced: 10 min}
        practice: nightly
        good_for: [tired heavy legs, winding down]
        not_for: [glaucoma, uncontrolled hypertension]
        come_out_if: feet go numb
      supta_baddha_konasana:
        english: Reclined Butterfly
        stay: {beginner: 2 min, experienced: 6 min}
        practice: 3x week
        not_for: [groin strain]
  claims:
  - {claim_id: c1, title: "Legs Up the Wall (beginner)", goal: "Relieve tired, heavy legs", dosage: {duration: "3 minutes", frequency: "every night"}, contraindications: ["Glaucoma", "Uncontrolled high blood pressure"], stop_conditions: ["Come out of the pose if your feet go numb"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wall handstand (beginner)"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Uncontrolled high blood pressure"]}, quote: "glaucoma"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve thyroid function"}}
    wordings:
    - [c1, duration, "stay three minutes", "stay six minutes", unsupported, "beginner: 3 min"]
    - [c1, frequency, "once each night", "three nights a week", unsupported, "practice: nightly"]
    - [c1, action, "Viparita Karani", "Sarvangasana", unsupported, "viparita_karani"]
    - [c1, contraindication, "Avoid with glaucoma or blood pressure that is high and uncontrolled", "Helpful with glaucoma or blood pressure that is high and uncontrolled", contradicted, "not_for: [glaucoma, uncontrolled hypertension]"]
- id: en-q-022
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Lumbar disc herniation discharge guidance (Orthopedics Ward 2)"
    text: |-
      Fourth, waist and back muscle exercise. ① Five-point support method: lie on back, take head, two elbows and two feet as fulcrum, lift the hip, maintain 5-10 seconds, put down rest 5 seconds, 20 for one group, 3 groups every day. It can enhance lumbar stability. ② Little swallow fly: prone, head and limbs lift up at same time, maintain 3 seconds, 10 for one group, 2 groups every day; people with lumbar spondylolisthesis should not do the swallow fly. ③ After five-point is skilled for 2 weeks can change to three-point support. Any action causes leg radiating pain aggravate, should stop.
  claims:
  - {claim_id: c1, title: "Five-point bridge", goal: "Improve stability of the lower back", dosage: {sets: 3, repetitions: 20, duration: "hold 8 seconds", frequency: "daily"}, stop_conditions: ["Stop if pain down the leg gets worse"], evidence_ids: [E1]}
  - {claim_id: c2, title: "小燕飞", dosage: {sets: 2, repetitions: "每组10次", duration: "保持3秒"}, contraindications: ["腰椎滑脱"], stop_conditions: ["下肢放射痛加重时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每组20次"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 per set"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎滑脱者也可以做"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg bridge with a weight"}}
    wordings:
    - [c1, rest, "5 seconds between lifts", "20 seconds between lifts", unsupported, "put down rest 5 seconds"]
    - [c1, sets, "three sets a day", "five sets a day", unsupported, "3 groups every day"]
    - [c2, action, "Prone superman lift", "Dumbbell chest fly", unsupported, "prone, head and limbs lift up at same time"]
    - [c1, progression, "After two weeks of doing it well, switch to three-point support", "After two days of doing it well, switch to three-point support", unsupported, "skilled for 2 weeks can change to three-point support"]
- id: en-q-023
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Flat head and tight neck: a parent's guide"
    text: |-
      **My baby hates tummy time. Does it have to be all at once?**

      Not at all :) For a newborn, 2 to 3 minutes at a go is plenty, about five times a day. By three months you're hoping for 60 minutes spread across the whole day. It strengthens the neck and shoulders. Always awake, always watched, and if baby dozes off, stop and turn them onto their back.

      **And the football carry?**

      That's the side-lying hold your physio showed you. 30 seconds, 4 times at each nappy change.

      _Was this helpful?_ Yes / No
  claims:
  - {claim_id: c1, title: "Tummy time for a newborn", goal: "Build neck and shoulder strength", dosage: {duration: "2-3 minutes", frequency: "5 times a day"}, text: "Only while the baby is awake and supervised.", stop_conditions: ["If the baby falls asleep, stop and lay them on their back"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 minutes each time"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the baby falls asleep, leave them on their tummy"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Cure reflux"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    wordings:
    - [c1, duration, "two minutes at a time", "thirty seconds at a time", unsupported, "2 to 3 minutes at a go"]
    - [c1, frequency, "around five goes daily", "around twelve goes daily", unsupported, "about five times a day"]
    - [c1, action, "Supervised prone play", "Supervised baby walker play", unsupported, "tummy time"]
    - [c1, goal, "A stronger neck and shoulders", "Straighter legs and feet", unsupported, "strengthens the neck and shoulders"]
- id: en-q-024
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Swallowing therapy"
    text: |-
      Techniques
      Head-lift (Shaker) exercise. The person lies flat and raises the head to look at the toes, shoulders staying down. The sustained form consists of three lifts of one minute, separated by one minute of rest; it is performed three times daily for six weeks to widen the opening of the upper oesophageal sphincter. It is unsuitable for those with cervical spine disease or a tracheostomy.
      Tongue-hold (Masako) manoeuvre. Saliva is swallowed with the tongue tip held between the teeth, ten times, twice daily. It is never performed with food in the mouth.
      See also: Aspiration pneumonia
    
  claims:
  - {claim_id: c1, title: "Sustained Shaker head lift", dosage: {repetitions: 3, duration: "hold 60 seconds", rest: "60 seconds", frequency: "3 times a day"}, contraindications: ["Disease of the cervical spine", "Tracheostomy"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Masako manoeuvre", dosage: {repetitions: 10, frequency: "twice a day"}, text: "Never do it with food in your mouth.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Mendelsohn manoeuvre"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "unsuitable for those with cervical spine disease or a tracheostomy"}
    wordings:
    - [c1, rest, "lie back for a minute between lifts", "lie back for six seconds between lifts", unsupported, "separated by one minute of rest"]
    - [c2, repetitions, "ten swallows", "three swallows", unsupported, "ten times, twice daily"]
    - [c2, action, "Tongue-hold swallow", "Breath-hold swallow", unsupported, "Tongue-hold (Masako) manoeuvre"]
    - [c1, goal, "Help the top of the gullet open wider", "Help the vocal cords close tighter", unsupported, "widen the opening of the upper oesophageal sphincter"]
