- id: held-006
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: S7
    text: |-
      and most recovery of the arm is seen in the first months after
      the stroke. The activities below suit patients who can sit
      without support.
      4.1 Table slides. Place the weaker hand on a folded towel and
      slide it forwards until the elbow is straight, keeping the trunk
      still. This improves reach. Perform 15 to 20 repetitions twice
      daily. When the elbow straightens fully without shoulder hitch-
      ing, progress to diagonal slides.
      Stroke Unit Therapy Manual                          Page 22
      4.2 Bridging. Lying with both knees bent, press through the
      heels and lift the hips. Hold for 3 seconds; repeat 10 times.
      Bridging makes moving in bed easier.
      4.3 Cup grasp and release. Close the fingers round an empty
      plastic cup, then open them fully. A daily total of 60 repe-
      titions is spread over 4 sessions of 15.
      Overhead pulleys should not be used, as they can injure the
      hemiplegic shoulder. Stop any activity if there is shoulder
      pain or a sudden headache.
  claims:
  - {claim_id: c1, title: "Table slides", goal: "Improve reach", dosage: {repetitions: 15, frequency: "twice a day"}, progression: "Move on to diagonal slides once the elbow straightens fully with no shoulder hitching.", stop_conditions: ["Shoulder pain", "Sudden headache"], text: "For patients able to sit unsupported. With the weaker hand on a folded towel, slide forward until the elbow is straight, without moving your trunk.", evidence_ids: [S7]}
  - {claim_id: c2, title: "Bridging", goal: "Make moving in bed easier", dosage: {repetitions: 10, duration: "hold 3 s"}, stop_conditions: ["Shoulder pain", "Sudden headache"], text: "For patients able to sit unsupported. Lie with your knees bent and push through your heels to raise the hips.", evidence_ids: [S7]}
  - {claim_id: c3, title: "Cup grasp and release", dosage: {repetitions: "15 per session", frequency: "4 sessions a day"}, stop_conditions: ["Shoulder pain", "Sudden headache"], text: "For patients able to sit unsupported. Grip an empty plastic cup, then open your fingers all the way.", evidence_ids: [S7]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 per session"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead pulleys"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg bridging"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to diagonal slides."}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
- id: held-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: B1
    title: "What our Parkinson's clinic physios want you to practise"
    text: |-
      Parkinson's shrinks your movements without you noticing, so the theme this month is **think big** 💪

      ### 1. Side steps at the counter
      **Why:** steadier balance
      **How:** face the worktop, both hands on it, and take a wide step sideways, then bring the other foot across to meet it.
      **How much:** 10 steps each way, every day
      **Level up:** after two weeks with no stumbles, hold on with one hand.

      ### 2. Finger flicks ✋
      **Why:** hand dexterity
      **How:** make tight fists, then throw the fingers wide open.
      **How much:** 2 rounds of 15

      ### 3. Seated marching
      **How:** sit away from the backrest and lift each knee high in turn.
      **How much:** 45-60 seconds
      *Common mistake:* shuffling through 5 minutes of tiny lifts.

      ⚠️ For all three, stop if you feel light-headed or your vision blurs.
  claims:
  - {claim_id: c1, title: "Counter side steps", goal: "Improve balance", dosage: {repetitions: "10 each way", frequency: "daily"}, progression: "Hold on with one hand after two stumble-free weeks.", stop_conditions: ["Light-headedness", "Blurred vision"], text: "Facing the worktop with both hands on it, step wide to the side and bring the other foot to join it.", evidence_ids: [B1]}
  - {claim_id: c2, title: "Finger flicks", goal: "Improve hand dexterity", dosage: {sets: 2, repetitions: 15}, stop_conditions: ["Light-headedness", "Blurred vision"], text: "Clench your fists, then fling the fingers wide.", evidence_ids: [B1]}
  - {claim_id: c3, title: "Seated marching", dosage: {duration: "1 minute"}, stop_conditions: ["Stop if you become light-headed or your vision blurs."], text: "Sit clear of the backrest and raise your knees high, one after the other.", evidence_ids: [B1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold on with one hand after two stumble-free days."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add an elastic band around the fingers in week 3."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if light-headedness or blurred vision lasts more than ten minutes."]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With your back to the worktop and both hands on it, step wide to the side and bring the other foot to join it."}}
- id: held-008
  lang: en
  tags: [json]
  evidence:
  - evidence_id: hf-a
    text: |-
      { programme: 'Stable heart failure, outpatient gym',
        exercises: [
        { name: 'Treadmill walking', purpose: 'raise exercise tolerance', cue: 'belt flat, look ahead, hands light on the rails',
          minutes: { nyhaClassII: '20-30', nyhaClassIII: '5-10' }, sessionsPerWeek: 3 },
        { name: 'Biceps curl', purpose: 'arm strength for daily tasks', cue: 'seated, one arm at a time, exhale on the lift',
          sets: 2, reps: 10, restSeconds: 90, load: 'no more than 2 kg' },
        { name: 'Mini squat', cue: 'hold the wall bar, bend the knees a quarter of the way', sets: 1, reps: 8,
          easier: 'perch on a high stool between reps' },
  - evidence_id: hf-b
    title: "Heart failure gym: screening"
    text: |-
      "safety": {
        "appliesTo": "every exercise in the programme",
        "background": "Fluid can build up quietly between visits, so staff weigh each patient on arrival.",
        "doNotExerciseIf": ["weight gain over 2 kg in 3 days", "breathless at rest"],
        "stopIf": ["chest pain", "irregular heartbeat"],
        "reviewedBy": "cardiac nurse specialist"
      }
  claims:
  - {claim_id: c1, title: "Treadmill walking", goal: "Increase exercise tolerance", dosage: {duration: "5-10 minutes", frequency: "3 times a week"}, contraindications: ["Weight gain of more than 2 kg in 3 days", "Breathlessness at rest"], stop_conditions: ["Chest pain", "Irregular heartbeat"], text: "For NYHA class III. Walk on a flat belt, looking ahead, with your hands resting lightly on the rails.", evidence_ids: [hf-a, hf-b]}
  - {claim_id: c2, title: "Biceps curl", goal: "Arm strength for everyday tasks", dosage: {sets: 2, repetitions: 10, rest: "90 s", intensity: "2 kg at most"}, contraindications: ["Weight gain of more than 2 kg in 3 days", "Breathlessness at rest"], stop_conditions: ["Chest pain", "Irregular heartbeat"], text: "Sit and curl one arm at a time, breathing out as you lift.", evidence_ids: [hf-a, hf-b]}
  - {claim_id: c3, title: "Mini squat", dosage: {sets: 1, repetitions: 8}, regression: "Perch on a high stool between repetitions.", contraindications: ["Weight gain of more than 2 kg in 3 days", "Breathlessness at rest"], stop_conditions: ["Chest pain", "Irregular heartbeat"], text: "Holding the wall bar, bend your knees a quarter of the way down.", evidence_ids: [hf-a, hf-b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "20-30 minutes"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "4 kg"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wrist curl"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Chest pain"]}, quote: "irregular heartbeat"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce ankle swelling"}}
- id: held-009
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: K1
    title: "Wall climbing with the fingers"
    text: |-
      Start once the drains have been removed after breast surgery. Stand facing a wall and walk the fingers of both hands upward until you feel a gentle pull. Hold for 10 seconds and repeat 5 times, twice a day. The aim is to regain shoulder elevation. When you can reach above your head without pain, turn side-on to the wall. Stop if the wound starts to leak.
  - evidence_id: K2
    title: "Shoulder blade squeeze"
    text: |-
      Many people curl forward to protect the chest after a mastectomy, and this movement corrects that posture. Sit with your arms relaxed and draw the shoulder blades back towards each other without shrugging. Do 8 to 10 repetitions, three times a day. Stop if you feel a sharp pain.
  - evidence_id: K3
    title: "Fist pumps"
    text: |-
      Removal of lymph nodes slows drainage from the arm. To help limit swelling, rest the arm on pillows above heart level and slowly open and close the hand. Aim for 45 pumps over the day, as 15 pumps on each of 3 occasions. Not suitable for anyone with cellulitis of the arm. Some centres also offer swimming, which this leaflet does not cover.
  claims:
  - {claim_id: c1, title: "手指爬墙", goal: "恢复肩部上举", dosage: {repetitions: 5, duration: "保持10秒", frequency: "每天2次"}, progression: "能无痛举过头顶后，改为侧对墙壁。", stop_conditions: ["伤口渗液"], text: "拔除引流管后开始。面对墙站立，双手手指向上爬，直到有轻微牵拉感。", evidence_ids: [K1]}
  - {claim_id: c2, title: "肩胛骨后缩", goal: "纠正含胸姿势", dosage: {repetitions: "8-10", frequency: "每天3次"}, stop_conditions: ["出现锐痛时停止"], text: "坐位，双臂放松，两侧肩胛骨向后靠拢，不要耸肩。", evidence_ids: [K2]}
  - {claim_id: c3, title: "握拳泵", goal: "帮助控制手臂肿胀", dosage: {repetitions: 15, frequency: "每天3次"}, contraindications: ["手臂蜂窝织炎"], text: "用枕头把手臂垫到高于心脏，缓慢张手、握拳。", evidence_ids: [K3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "之后改为侧对墙壁。"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [K3]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手臂有蜂窝织炎时也可以做"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后加用弹力带。"}}
- id: held-010
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: pad-01
    text: |-
      unit: vascular-rehab/claudication
      summary: >
        Narrowed leg arteries cause calf ache on effort. Regular training
        helps the muscle to use the blood that it gets.
      exclusions_all_exercises: [foot pain at rest, gangrene]
      stop_all_exercises_if: [chest discomfort, foot turns cold and pale]
      items:
        - name: Interval walking
          goal: longer pain-free walking distance
          how: walk until the calf ache is moderate, stand until it fades, then set off again
          session: 30-45 min
          frequency: 3 days/week
          next_step: once 10 min is possible without a break, add a 2% incline
        - name: Step-ups
          how: use the bottom stair, one hand on the banister, whole foot on the step
          sets: 3
          reps: 10
          rest: 2 min
        - name: Arm crank
          goal: cardiovascular fitness
          how: sit with the axle at shoulder height and turn the handles forwards
          session: 12 min
          frequency: 2 days/week
  claims:
  - {claim_id: c1, title: "Interval walking", goal: "Walk further without pain", dosage: {duration: "35 minutes", frequency: "3 days per week"}, progression: "Add a 2% incline when you can go 10 minutes without a break.", contraindications: ["Foot pain at rest", "Gangrene"], stop_conditions: ["Chest discomfort", "Foot turning cold and pale"], text: "Walk to the point of moderate calf ache, stand still until it eases off, then start again.", evidence_ids: [pad-01]}
  - {claim_id: c2, title: "Step-ups", dosage: {sets: 3, repetitions: 10, rest: "2 minutes"}, contraindications: ["Foot pain at rest", "Gangrene"], stop_conditions: ["Chest discomfort", "Foot turning cold and pale"], text: "Step onto the lowest stair with your whole foot, keeping a hand on the banister.", evidence_ids: [pad-01]}
  - {claim_id: c3, title: "Arm crank", goal: "Improve cardiovascular fitness", dosage: {duration: "12 minutes", frequency: "twice a week"}, contraindications: ["Foot pain at rest", "Gangrene"], stop_conditions: ["Chest discomfort", "Foot turning cold and pale"], text: "Seated with the axle level with your shoulders, crank the handles forwards.", evidence_ids: [pad-01]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30-45 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add an 8% incline when you can go 10 minutes without a break."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted step-ups"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Walk on more slowly if you have chest discomfort", "Foot turning cold and pale"]}}
