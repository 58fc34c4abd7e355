- id: en-n-026
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Early rehabilitation after ACL reconstruction"
    text: |-
      Full straightening is the first milestone. The patient props the heel on a rolled towel, leaving the knee unsupported, and lets gravity work for ten minutes, four times daily. The stretch should be mild. A pillow under the knee, although comfortable, is not allowed. Cryotherapy is applied for 20 minutes.
      To re-activate the quadriceps, the patient locks the knee and lifts the whole leg about 30 cm from the bed. Three sets of ten are performed twice a day, with forty-five seconds between sets. When there is no extension lag, a 1 kg cuff is added above the ankle. The lift is withheld in patients who also had a quadriceps tendon repair. Resisted machine knee extensions are avoided for the first month. Both exercises are stopped if the knee swells markedly or the wound leaks. Jogging typically returns at 12 to 16 weeks.
  claims:
  - {claim_id: c1, title: "Heel prop", goal: "Regain full knee extension", dosage: {duration: "10 minutes", frequency: "4 times a day", intensity: "mild stretch"}, stop_conditions: ["Marked knee swelling or a leaking wound"], text: "Rest the heel on a towel roll with nothing under the knee and let it sink straight.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Straight leg raise", goal: "Reactivate the quadriceps", dosage: {sets: 3, repetitions: 10, rest: "45 seconds", frequency: "twice daily"}, progression: "Add 1 kg once there is no extension lag", contraindications: ["Concurrent quadriceps tendon repair"], stop_conditions: ["Marked knee swelling or a leaking wound"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Heel prop with a sandbag on the knee"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regain full knee flexion"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Resisted machine knee extension"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 1 kg ankle cuff"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drop to one set if the knee swells markedly or the wound leaks"]}}
    wordings:
    - [c1, action, "Passive knee straightening on a towel roll", "Passive knee bending over the bed edge", unsupported, "props the heel on a rolled towel"]
    - [c2, action, "Locked-knee leg lift", "Side-lying leg circle", unsupported, "locks the knee and lifts the whole leg"]
    - [c1, goal, "Get the knee completely straight", "Get the graft to fuse sooner", unsupported, "Full straightening is the first milestone"]
    - [c2, goal, "Wake up the front thigh muscle", "Stretch the back thigh muscle", unsupported, "re-activate the quadriceps"]
    - [c1, intensity, "a slight pull", "an intense pull", contradicted, "The stretch should be mild"]
    - [c2, frequency, "two sessions per day", "two sessions per week", unsupported, "performed twice a day"]
    - [c2, progression, "One kilo at the ankle when the knee stays straight through the lift", "Five kilos at the ankle when the knee stays straight through the lift", unsupported, "When there is no extension lag"]
    - [c2, contraindication, "Quad tendon was repaired as well", "Cartilage was trimmed as well", unsupported, "also had a quadriceps tendon repair"]
- id: en-n-027
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Living with Parkinson's: keep moving"
    text: |-
      Steps tend to shrink without your noticing. Walking with two poles, swinging the arms widely, helps lengthen your stride. People in the early stage can go for half an hour on four days a week, briskly. If you have had the condition for longer and use a frame indoors, ten minutes with a companion is the limit. Pick a time about 45 minutes after your tablets. Once you manage the whole outing without shuffling, include a gentle slope. Do not use poles if you freeze frequently.
      Turning over in bed gets easier if the trunk stays supple. Sit on a dining chair and turn slowly to look over each shoulder, holding for ten seconds, five times each way, every morning. Boxing classes have been in the news, but we cannot yet say whether they work. Whatever you are doing, stop and sit if you feel faint.
  claims:
  - {claim_id: c1, title: "北欧式持杖健走（早期）", goal: "加大步幅", dosage: {duration: "30分钟", frequency: "每周4天", intensity: "轻快"}, progression: "全程不拖步后可加入缓坡", contraindications: ["频繁出现冻结步态"], stop_conditions: ["感觉要晕倒时停下坐好"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位躯干旋转", goal: "保持躯干灵活，便于翻身", dosage: {repetitions: "每侧5次", duration: "保持10秒", frequency: "每天早晨"}, stop_conditions: ["感觉要晕倒时停下坐好"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "拳击课"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "全程不拖步后可加入陡坡"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["频繁冻结步态者同样适用"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除手部震颤"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "站姿药球转体"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["感觉要晕倒时转慢一点继续"]}}
    wordings:
    - [c1, action, "双杖行走", "倒退行走", unsupported, "Walking with two poles"]
    - [c2, action, "椅上转身回望", "椅上体前屈", unsupported, "turn slowly to look over each shoulder"]
    - [c1, goal, "改善小碎步", "减少用药量", unsupported, "helps lengthen your stride"]
    - [c2, goal, "让床上翻身更容易", "让说话声音更响亮", unsupported, "Turning over in bed gets easier"]
    - [c1, duration, "每次半小时", "每次一小时", unsupported, "half an hour on four days a week"]
    - [c2, frequency, "每日晨起一次", "每日早中晚三次", unsupported, "every morning"]
    - [c1, progression, "整段路都不拖脚时，再走平缓的坡", "即使还拖脚，也去走平缓的坡", contradicted, "without shuffling"]
    - [c1, contraindication, "经常僵住迈不开步的人不宜", "经常便秘的人不宜", unsupported, "if you freeze frequently"]
- id: en-n-028
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Outer hip hurts when I lie on it - physio reply"
    text: |-
      That sounds like gluteal tendinopathy. The cross-legged ITB stretch you've been holding for 60 seconds squashes the tendon, so leave it alone. Instead lie on your back, belt round your thighs, and press the knees outward into the belt without moving. Low effort is the key. It settles the pain. Hold ten to fifteen seconds, five times, morning and night.
      For strength on stairs, step sideways along a hallway with a band round your ankles. Twelve steps each direction, three sets, three days a week, and take a minute between sets. If your sleep isn't disturbed afterwards for two weeks, move the band down to your feet. Don't do the band work if you've had a hip replacement within three months. With either one, pain shooting below the knee is a signal to stop. Most people need 4 to 6 months, so be patient.
  claims:
  - {claim_id: c1, title: "Supine isometric hip abduction with a belt", goal: "Settle outer hip pain", dosage: {repetitions: 5, duration: "12 seconds", frequency: "twice a day", intensity: "low"}, stop_conditions: ["Pain shooting below the knee"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Lateral band walk", goal: "Build strength for stairs", dosage: {sets: 3, repetitions: "12 steps each way", rest: "1 minute", frequency: "3 times a week"}, progression: "Move the band to the feet after two weeks of undisturbed sleep", contraindications: ["Hip replacement in the last 3 months"], stop_conditions: ["Pain shooting below the knee"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cross-legged ITB stretch"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "high"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Supine isometric hip adduction with a ball"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move the band to the feet after two weeks"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Slim the outer thighs"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take smaller steps if pain shoots below the knee"]}}
    wordings:
    - [c1, action, "Static knee press-out against a strap", "Dynamic side-lying leg lift", unsupported, "press the knees outward into the belt"]
    - [c2, action, "Banded crab walk", "Banded squat jump", unsupported, "step sideways along a hallway"]
    - [c1, goal, "Calm the irritated tendon", "Lengthen the IT band", unsupported, "It settles the pain"]
    - [c2, goal, "Climb steps with more strength", "Even out leg length", unsupported, "For strength on stairs"]
    - [c1, intensity, "press only lightly", "press as hard as you can", contradicted, "Low effort is the key"]
    - [c1, duration, "15 s holds", "45 s holds", unsupported, "ten to fifteen seconds"]
    - [c2, contraindication, "A new hip joint fitted under three months ago", "A new knee joint fitted under three years ago", unsupported, "hip replacement within three months"]
    - [c2, progression, "A fortnight of sound sleep, then band round the feet", "Two nights of sound sleep, then band round the feet", unsupported, "move the band down to your feet"]
- id: en-n-029
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Bench press for the over-forties"
    text: |-
      If the barbell bothers your shoulders, lie on the floor with two dumbbells and press from there; the ground stops your elbows going too deep. You still build the chest and triceps. I programme four sets of eight to ten at a moderate weight, two days a week, with two minutes' rest. Get ten on every set with good form and you may add 1 kg a hand. A study of powerlifters found they averaged 18 sets a week, but they aren't you.
      Balance it by setting a rope at eye height on the cable stack and pulling it towards your face, elbows high. That strengthens the rear shoulders. Go light, fifteen to twenty reps, two sets, on three days a week. I've stopped letting clients do behind-the-neck presses at all. No pressing if you have a recent pec tear, and on both lifts stop if there's a painful click.
  claims:
  - {claim_id: c1, title: "Dumbbell floor press", goal: "Build chest and triceps", dosage: {sets: 4, repetitions: "8-10", intensity: "moderate weight", rest: "120 seconds", frequency: "twice a week"}, progression: "Add 1 kg per hand when all sets reach 10 with good form", contraindications: ["Recent pectoral tear"], stop_conditions: ["Painful clicking"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Cable face pull", goal: "Strengthen the rear delts", dosage: {sets: 2, repetitions: 15, intensity: "light", frequency: "3 days a week"}, stop_conditions: ["Painful clicking"], text: "Pull an eye-level rope toward your face with the elbows up.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 18}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "15-20"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Behind-the-neck press"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 kg per hand when all sets reach 10 with good form"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "heavy"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Relieve tension headaches"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Painful clicking in three sessions in a row"]}}
    wordings:
    - [c1, action, "Floor-lying dumbbell chest press", "Incline dumbbell fly", unsupported, "lie on the floor with two dumbbells and press"]
    - [c2, action, "High rope pull to the face", "Rope triceps pushdown", unsupported, "pulling it towards your face"]
    - [c1, goal, "Develop the pecs and backs of the arms", "Develop the lats and fronts of the arms", unsupported, "build the chest and triceps"]
    - [c2, goal, "Stronger back of the shoulder", "Stronger lower back", unsupported, "strengthens the rear shoulders"]
    - [c1, intensity, "medium load", "near-maximal load", unsupported, "at a moderate weight"]
    - [c2, frequency, "thrice weekly", "six times weekly", unsupported, "on three days a week"]
    - [c1, progression, "Clean tens across all sets unlock one more kilo each side", "One more kilo each side at every session", unsupported, "add 1 kg a hand"]
    - [c1, contraindication, "A newly torn chest muscle", "A newly torn chest muscle is no obstacle", contradicted, "a recent pec tear"]
- id: en-n-030
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Exercises for care home residents"
    text: |-
      Residents sit for an average of 11 hours a day. Staff
      should encourage the following.
      Seated, the resident lifts one knee and then the other
      as if marching. This warms the body and keeps the hips
      mobile. Continue for one minute, rest for half a minute,
      and do three rounds. Offer it mid-morning and again
      mid-afternoon. The pace should be unhurried. Residents
      who finish without puffing may add an arm swing. It is
      unsuitable after a recent hip fracture.
      Squeezing a soft ball helps with holding cups and
      cutlery. Ask for eight squeezes of three seconds in each
      hand, once daily.
      Unsupported standing on one leg must not be attempted.
      End any activity and tell the nurse if the resident
      becomes pale, confused or short of breath.
  claims:
  - {claim_id: c1, title: "Seated marching", goal: "Warm up and keep the hips mobile", dosage: {sets: 3, duration: "60 seconds", rest: "30 seconds", frequency: "twice a day", intensity: "unhurried"}, progression: "Add an arm swing if you finish without getting puffed", contraindications: ["Recent hip fracture"], stop_conditions: ["Stop and tell the nurse if pale, confused or breathless"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Soft ball squeeze", goal: "Make holding cups and cutlery easier", dosage: {repetitions: "8 each hand", duration: "3 seconds", frequency: "daily"}, stop_conditions: ["Stop and tell the nurse if pale, confused or breathless"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Standing high-knee marching"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Unsupported single-leg stand"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "as fast as possible"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add ankle weights if you finish without getting puffed"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 minute"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If pale, confused or breathless, sip water and carry on"]}}
    wordings:
    - [c1, action, "Alternate knee lifts in a chair", "Double leg lifts in a chair", unsupported, "lifts one knee and then the other"]
    - [c2, action, "Hand grip with a foam ball", "Throw and catch with a foam ball", unsupported, "Squeezing a soft ball"]
    - [c1, goal, "Get warm and preserve hip movement", "Relieve constipation", unsupported, "warms the body and keeps the hips"]
    - [c2, goal, "Better grip at mealtimes", "Better appetite at mealtimes", unsupported, "helps with holding cups and"]
    - [c1, frequency, "once in the morning, once in the afternoon", "once on Monday, once on Friday", unsupported, "Offer it mid-morning and again"]
    - [c1, duration, "a minute per round", "five minutes per round", unsupported, "Continue for one minute"]
    - [c1, contraindication, "A lately broken hip", "A lately fitted hearing aid", unsupported, "after a recent hip fracture"]
    - [c2, stop_condition, "Pallor, confusion or breathlessness: end it and inform nursing staff", "Pallor, confusion or breathlessness: no need to inform nursing staff", contradicted, "End any activity and tell the nurse"]
