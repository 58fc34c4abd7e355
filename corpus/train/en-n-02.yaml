- id: en-n-006
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Forum: deadlift stuck off the floor"
    text: |-
      Coach here. You say you're pulling a max single every Friday, and that's exactly why you're stuck, so quit that. To get stronger off the floor, pull the bar to an inch above the ground, freeze for two seconds, then finish the lift. Four sets of three, once a week. Keep it around 70% of your max and take a full three minutes between sets. If every rep moved crisply, put 2.5 kg on the following week. My advanced guys do six sets off a deficit but you're years from that.
      For hamstring size, get on the machine where you lie face down and bring your heels to your backside. That one's twice a week, three sets of 10-12, a light load you can control, a minute's rest. On either lift, sharp pain in the back or behind the knee means the session is over. And don't deadlift at all if you have an unrepaired hernia.
  claims:
  - {claim_id: c1, title: "Paused deadlift", goal: "Build strength off the floor", dosage: {sets: 4, repetitions: 3, intensity: "about 70% of 1RM", rest: "3 minutes", frequency: "weekly"}, progression: "Add 2.5 kg next week if all reps were crisp", contraindications: ["Unrepaired hernia"], stop_conditions: ["Sharp pain in the back or behind the knee"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Lying machine leg curl", goal: "Hamstring hypertrophy", dosage: {sets: 3, repetitions: "10-12", intensity: "light, controlled load", rest: "60 seconds", frequency: "2 times a week"}, stop_conditions: ["Sharp pain in the back or behind the knee"], text: "Lie on your front on the machine and curl your heels toward your buttocks.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Deficit deadlift"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 kg next week if all reps were crisp"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "1 minute"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Max-effort deadlift singles"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "as heavy as possible"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Correct pelvic tilt"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lower the weight and carry on if you get sharp back or knee pain"]}}
    wordings:
    - [c1, action, "Deadlift with a pause just above the floor", "Power clean from just above the knee", unsupported, "freeze for two seconds, then finish the lift"]
    - [c2, action, "Prone hamstring curl", "Nordic hamstring curl", unsupported, "lie face down and bring your heels to your backside"]
    - [c1, goal, "A stronger start to the pull", "A stronger grip on the bar", unsupported, "get stronger off the floor"]
    - [c2, goal, "Grow the back of the thighs", "Grow the front of the thighs", unsupported, "For hamstring size"]
    - [c1, progression, "Go up 2.5 kg the week after a session of clean, snappy reps", "Go up 2.5 kg every week however the reps moved", unsupported, "If every rep moved crisply"]
    - [c2, intensity, "low weight kept under control", "maximal weight swung up fast", contradicted, "a light load you can control"]
    - [c1, frequency, "one session per week", "two sessions per week", unsupported, "once a week"]
    - [c1, contraindication, "A hernia that has not been fixed", "A hernia is fine if you wear a belt", contradicted, "unrepaired hernia"]
- id: en-n-007
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your new knee: the first weeks"
    text: |-
      Clots are the main worry while you are less mobile. To keep the blood moving, point your feet away and pull them back towards you briskly, twenty times in every waking hour. Bending is the next priority. Lying on your back, slide the heel of the operated leg up the bed towards your bottom, only as far as a mild stretch. In the first fortnight ten of these, three times a day, are enough; from week three we ask for twenty-five. Pause for five seconds at the top. Once the wound is dry, you can loop a towel round the foot to pull a little further. Ice can go on for 15 minutes afterwards.
      Please do not attempt deep squats or kneeling. Stop exercising and telephone us the same day if your calf becomes hot, swollen or tender. Most people give up their crutches at about six weeks, although
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Maintain circulation and help prevent clots", dosage: {repetitions: 20, frequency: "hourly while awake", intensity: "brisk"}, stop_conditions: ["Stop and phone the same day if the calf is hot, swollen or tender"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine heel slides (weeks 1-2)", goal: "Restore knee bend", dosage: {repetitions: 10, duration: "5-second hold", frequency: "3 times daily", intensity: "mild stretch only"}, progression: "When the wound is dry, use a towel around the foot to bend further", stop_conditions: ["Stop and phone the same day if the calf is hot, swollen or tender"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep squats"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use a towel around the foot to bend further"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "push into strong pain"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Flatten the surgical scar"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and phone if the calf stays hot, swollen or tender for three days"]}}
    wordings:
    - [c1, action, "Foot up-and-down pumping", "Standing calf raises", unsupported, "point your feet away and pull them back"]
    - [c2, action, "Sliding knee bends in bed", "Straight leg lifts in bed", unsupported, "slide the heel of the operated leg up the bed"]
    - [c1, goal, "Lower the risk of thrombosis", "Lower the risk of implant loosening", unsupported, "Clots are the main worry"]
    - [c2, goal, "Regain knee flexion", "Regain standing balance", unsupported, "Bending is the next priority"]
    - [c2, intensity, "no more than a gentle pull", "the hardest pull you can bear", contradicted, "only as far as a mild stretch"]
    - [c1, frequency, "once an hour during the day", "once in the morning only", unsupported, "in every waking hour"]
    - [c2, progression, "Assist with a towel after the incision has dried", "Add an ankle weight after the incision has dried", unsupported, "Once the wound is dry"]
    - [c1, stop_condition, "Calf heat, swelling or tenderness: stop and call that day", "Calf heat, swelling or tenderness: massage it and go on", contradicted, "telephone us the same day"]
- id: en-n-008
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "National guidance on activity in hypertension, section 4"
    text: |-
      4.2 Adults with controlled hypertension should undertake rhythmic endurance activity (for example brisk walking, swimming or dancing) in order to lower resting blood pressure. Sessions should last 30 to 60 minutes and take place on five to seven days of the week. Effort should be moderate. Frail adults over eighty should instead keep to ten-minute bouts at light effort. Where the current amount has been tolerated for a fortnight, sessions may be lengthened by five minutes.
      4.3 Sustained squeezing of a hand dynamometer also reduces blood pressure. The recommended format is four efforts of two minutes at 30% of maximal grip, one minute apart, on three days a week. Evidence for hot yoga is insufficient for any recommendation.
      4.4 No exercise should be started when resting pressure exceeds 180/110 mmHg. Exercise must be stopped in the event of chest pain or severe headache.
  claims:
  - {claim_id: c1, title: "快走", goal: "降低静息血压", dosage: {duration: "40分钟", frequency: "每周5-7天", intensity: "中等强度"}, progression: "当前运动量耐受两周后，每次延长5分钟", contraindications: ["静息血压高于180/110 mmHg"], stop_conditions: ["胸痛或剧烈头痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "握力器等长握力训练", goal: "帮助降压", dosage: {repetitions: 4, duration: "2分钟", rest: "1分钟", frequency: "每周3天", intensity: "最大握力的30%"}, contraindications: ["静息血压高于180/110 mmHg"], stop_conditions: ["胸痛或剧烈头痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "高温瑜伽"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "高强度"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "当前运动量耐受两天后，每次延长5分钟"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重快走"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5-7天"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缓解手指关节炎"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或剧烈头痛时放慢速度继续走"]}}
    wordings:
    - [c1, action, "健步走", "爬楼梯", unsupported, "brisk walking, swimming or dancing"]
    - [c2, action, "静力握持练习", "哑铃腕弯举", unsupported, "Sustained squeezing of a hand dynamometer"]
    - [c1, goal, "控制安静时的血压", "控制血尿酸水平", unsupported, "lower resting blood pressure"]
    - [c2, goal, "使血压下降", "使睡眠改善", unsupported, "also reduces blood pressure"]
    - [c1, intensity, "用力程度适中", "用力到接近力竭", contradicted, "Effort should be moderate"]
    - [c2, duration, "每次握120秒", "每次握30秒", unsupported, "four efforts of two minutes"]
    - [c1, contraindication, "安静血压超过180/110时不要开始运动", "安静血压超过180/110时也可开始运动", contradicted, "exceeds 180/110 mmHg"]
    - [c1, progression, "适应两周后单次加5分钟", "适应两周后单次加20分钟", unsupported, "lengthened by five minutes"]
- id: en-n-009
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "The back pain column: bed rest is out"
    text: |-
      Twenty years ago we sent people to bed for 10 days, says spinal physiotherapist Anita Rowe. Now she gives them two moves. For the first, get on your hands and knees and reach one arm forward and the opposite leg back, keeping the pelvis level. It trains the deep muscles that steady the spine. Stay there for eight to ten seconds, six times a side, every other day. When you can do it without the hips tipping, strap on a half-kilo ankle weight.
      The second is for morning stiffness. Before getting up, lie with your knees bent and let them roll gently from side to side for a couple of minutes. Do it every day. "It should feel lazy," she says. What she would ban is the full sit-up, which many of her patients do 30 at a time in the belief that it helps. If either move sends pain or tingling down a leg, stop. Anyone with a recent spinal fracture should do neither.
  claims:
  - {claim_id: c1, title: "Bird dog", goal: "Train the spinal stabilisers", dosage: {repetitions: "6 each side", duration: "10 seconds", frequency: "3-4 times a week"}, progression: "Add a 0.5 kg ankle weight once the hips stay level", contraindications: ["Recent spinal fracture"], stop_conditions: ["Pain or tingling down a leg"], text: "From all fours, extend one arm and the other leg without tilting the pelvis.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lying knee rolls", goal: "Ease morning stiffness", dosage: {duration: "2 minutes", frequency: "daily", intensity: "gentle"}, contraindications: ["Recent spinal fracture"], stop_conditions: ["Pain or tingling down a leg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 3 kg ankle weight once the hips stay level"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full sit-ups"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Straight-leg windscreen wipers"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Put a slipped disc back in place"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "fast and forceful"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Anyone with a recent spinal fracture should do neither"}
    wordings:
    - [c1, action, "Quadruped opposite arm and leg reach", "High plank opposite arm and leg reach", unsupported, "reach one arm forward and the opposite leg back"]
    - [c2, action, "Supine lower trunk rotation", "Seated Russian twist", unsupported, "roll gently from side to side"]
    - [c1, goal, "Improve deep core stability", "Improve hamstring length", unsupported, "deep muscles that steady the spine"]
    - [c2, goal, "Loosen up on waking", "Slim down the waist", unsupported, "for morning stiffness"]
    - [c2, intensity, "relaxed, almost effortless", "hard, almost exhausting", contradicted, "It should feel lazy"]
    - [c1, duration, "8 s each hold", "30 s each hold", unsupported, "eight to ten seconds"]
    - [c1, stop_condition, "Quit if pain or pins and needles travel into the leg", "Work through pain or pins and needles in the leg", contradicted, "pain or tingling down a leg, stop"]
    - [c1, progression, "With no hip tilt, progress to 500 g at the ankle", "Even with hip tilt, progress to 500 g at the ankle", contradicted, "without the hips tipping"]
- id: en-n-010
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Tennis elbow: self care"
    text: |-
      Exercise A. Rest your forearm on a table, palm down,
      holding a tin of beans. Use the good hand to lift the
      wrist, then lower it by itself over four seconds. This
      builds the tendon's capacity for gripping. Work up to
      three lots of twelve, once a day, resting half a minute
      between lots. Slight discomfort is acceptable. After a
      whole week without night pain, change to a 1 kg weight.
      Exercise B. With the elbow straight, ease the back of
      the hand downwards to relieve forearm tightness. Hold for
      twenty seconds, three times, morning and evening.
      Stop either exercise if your fingers go numb. Do not do
      Exercise A within two weeks of a steroid injection.
      Press-ups tend to aggravate the elbow and are best avoided.
      A clasp may be worn for 2 hours at work.
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension with a tin", goal: "Increase the tendon's tolerance of gripping", dosage: {sets: 3, repetitions: 12, rest: "30 seconds", frequency: "daily", intensity: "slight discomfort allowed"}, progression: "Use 1 kg after a week free of night pain", contraindications: ["Steroid injection in the last 2 weeks"], stop_conditions: ["Finger numbness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Wrist extensor stretch", goal: "Relieve a tight forearm", dosage: {repetitions: 3, duration: "20 seconds", frequency: "twice a day"}, stop_conditions: ["Finger numbness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Use 1 kg after a week"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "severe pain allowed"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "4 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent carpal tunnel syndrome"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stretch more lightly and continue if the fingers go numb"]}}
    wordings:
    - [c1, action, "Slow palm-down wrist lowering", "Hammer forearm rotation", unsupported, "lower it by itself over four seconds"]
    - [c2, action, "Straight-arm forearm stretch", "Overhead triceps stretch", unsupported, "With the elbow straight"]
    - [c1, goal, "Prepare the tendon for grip tasks", "Add speed to your serve", unsupported, "capacity for gripping"]
    - [c2, goal, "Loosen the forearm muscles", "Strengthen the shoulder muscles", unsupported, "relieve forearm tightness"]
    - [c1, intensity, "a little ache is fine", "sharp pain is the aim", unsupported, "Slight discomfort is acceptable"]
    - [c2, frequency, "2x per day", "5x per day", unsupported, "morning and evening"]
    - [c1, contraindication, "Not in the fortnight after a cortisone shot", "Safe the day after a cortisone shot", contradicted, "within two weeks of a steroid injection"]
    - [c1, progression, "Seven pain-free nights, then go to one kilo", "Two pain-free nights, then go to one kilo", unsupported, "whole week without night pain"]
