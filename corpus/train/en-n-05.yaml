- id: en-n-021
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "After rotator cuff repair"
    text: |-
      The sling stays on for about 23 hours a day. Come out of it four times daily to stop the shoulder stiffening: lean on a table with your good hand, let the operated arm dangle, and sway your body so the arm drifts in small circles. One to two minutes is enough. The shoulder muscles should stay completely relaxed. Never hold a weight while doing this.
      From the fourth week, lie on your back with a walking stick in both hands and elbows at your sides, and use the good arm to push the other hand outwards. This restores outward rotation. Ten pushes, each held five seconds, twice a day. If your surgeon agrees at the six-week visit, increase to fifteen. The stick exercise is not for patients whose subscapularis was repaired. Active overhead lifting can pull the stitches out. With either exercise, sudden sharp pain means stop and phone the clinic.
  claims:
  - {claim_id: c1, title: "Pendulum exercise", goal: "Prevent shoulder stiffness", dosage: {duration: "90 seconds", frequency: "4 times a day", intensity: "passive, muscles relaxed"}, stop_conditions: ["Stop and call the clinic for sudden sharp pain"], text: "Lean on a table and sway so the hanging arm makes small circles. Do not hold a weight.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine stick-assisted external rotation (from week 4)", goal: "Restore external rotation", dosage: {repetitions: 10, duration: "5 seconds", frequency: "twice daily"}, progression: "Increase to 15 if the surgeon agrees at 6 weeks", contraindications: ["Subscapularis repair"], stop_conditions: ["Stop and call the clinic for sudden sharp pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "Weighted pendulum exercise"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "strong active effort"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build deltoid bulk"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1-2 minutes"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Increase to 15 at 6 weeks"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Active overhead lifts"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take a painkiller and continue after sudden sharp pain"]}}
    wordings:
    - [c1, action, "Codman's dangling arm circles", "Standing full arm windmills", unsupported, "let the operated arm dangle"]
    - [c2, action, "Lying cane outward rotation", "Banded resisted outward rotation", unsupported, "push the other hand outwards"]
    - [c1, goal, "Keep the joint from seizing up", "Keep the wound from getting infected", unsupported, "stop the shoulder stiffening"]
    - [c2, goal, "Turn the arm out further again", "Reach behind the back again", unsupported, "restores outward rotation"]
    - [c1, duration, "60-120 seconds", "5-10 minutes", unsupported, "One to two minutes"]
    - [c1, intensity, "no muscular effort at the shoulder", "firm muscular effort at the shoulder", contradicted, "stay completely relaxed"]
    - [c2, contraindication, "Omit if the subscapularis tendon was stitched", "Especially useful if the subscapularis tendon was stitched", contradicted, "whose subscapularis was repaired"]
    - [c2, progression, "With the surgeon's approval at week six, do fifteen", "With the surgeon's approval at week six, do thirty", unsupported, "increase to fifteen"]
- id: en-n-022
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Thin bones need a nudge"
    text: |-
      Women can lose 2% of their bone a year after menopause, and swimming, pleasant as it is, does nothing to slow that. Rheumatologist Dr Ines Carvalho tells her patients to hold a chair back, rise on tiptoe and let the heels thud to the floor. The jolt helps maintain hip bone density. She suggests twenty thuds, once each day, with moderate impact. Those with no joint pain after a month may move on to small two-footed jumps. Anyone who has already broken a vertebra should not do this one.
      Against stooping, she has them lie face down and lift the breastbone a few centimetres, for five seconds, eight times, three days a week, with ten seconds' rest after each lift. Toe-touches and golf-style twisting are the moves she worries about most. "New back pain during any exercise is a reason to stop and get seen," she adds.
  claims:
  - {claim_id: c1, title: "扶椅踮脚落跟", goal: "维持髋部骨密度", dosage: {repetitions: 20, frequency: "每天1次", intensity: "中等冲击"}, progression: "一个月后若无关节痛，可改为双脚小跳", contraindications: ["曾有椎体骨折"], stop_conditions: ["出现新的背痛时停止并就医"], evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧背伸", goal: "防止驼背", dosage: {repetitions: 8, duration: "5秒", rest: "10秒", frequency: "每周3天"}, stop_conditions: ["出现新的背痛时停止并就医"], text: "趴好，把胸口抬起几厘米。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "游泳"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一个月后改为双脚小跳"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "一个月后若无关节痛，可改为单脚跳箱"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "高冲击"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促进钙吸收"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["新的背痛持续两周以上再停止"]}}
    wordings:
    - [c1, action, "提踵后脚跟顿地", "扶椅深蹲", unsupported, "let the heels thud to the floor"]
    - [c2, action, "俯卧抬胸", "站立弯腰摸脚趾", contradicted, "lie face down and lift the breastbone"]
    - [c1, goal, "减缓髋骨骨量流失", "减轻潮热盗汗", unsupported, "maintain hip bone density"]
    - [c2, goal, "保持背部挺直的体态", "减少腰部脂肪", unsupported, "Against stooping"]
    - [c1, contraindication, "脊椎骨折过的人不要做", "脊椎骨折过的人也能做", contradicted, "already broken a vertebra"]
    - [c2, duration, "每次停留五秒", "每次停留半分钟", unsupported, "for five seconds"]
    - [c2, frequency, "一周三练", "一天三练", unsupported, "three days a week"]
    - [c2, stop_condition, "背部新发疼痛就停下看医生", "背部新发疼痛可忍着做完", contradicted, "a reason to stop and get seen"]
- id: en-n-023
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Intermittent claudication: exercise recommendations"
    text: |-
      Supervised treadmill walking is first-line treatment and extends the distance a person can walk. The person walks until calf pain is moderate, rests until it has gone (usually two to five minutes), and resumes. A session should total 30 to 45 minutes, with three sessions each week. When the person can walk for eight minutes without needing to rest, the gradient is raised by 1%. In audits, untrained patients stopped after a mean of 3 minutes. Walking training must not be prescribed for people with foot ulcers or pain at rest.
      For those unable to walk, pedalling an arm ergometer maintains cardiovascular fitness; twenty minutes twice weekly at a somewhat hard effort is advised. Calf stretching alone has not been shown to help. Any session is terminated if angina or unusual breathlessness occurs. See also section 7, antiplatelet therapy.
  claims:
  - {claim_id: c1, title: "Supervised interval treadmill walking", goal: "Increase walking distance", dosage: {duration: "30-45 minutes", frequency: "3 times a week", intensity: "to moderate calf pain", rest: "2-5 minutes, until pain has gone"}, progression: "Raise the incline 1% once you can walk 8 minutes without resting", contraindications: ["Foot ulcers", "Rest pain"], stop_conditions: ["Angina", "Unusual breathlessness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Arm cycling (if unable to walk)", goal: "Maintain cardiovascular fitness", dosage: {duration: "20 minutes", frequency: "2 times a week", intensity: "somewhat hard"}, stop_conditions: ["Angina", "Unusual breathlessness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "to unbearable calf pain"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Raise the incline 1% once you can walk 3 minutes without resting"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Supervised treadmill running"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Calf stretching"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Heal foot ulcers"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pedal more slowly through angina or unusual breathlessness"]}}
    wordings:
    - [c1, action, "Walk-rest treadmill training", "Walk-rest stair training", unsupported, "Supervised treadmill walking"]
    - [c2, action, "Hand-crank ergometer", "Rowing ergometer", unsupported, "pedalling an arm ergometer"]
    - [c1, goal, "Be able to walk further", "Be able to stop statins", unsupported, "extends the distance a person can walk"]
    - [c2, goal, "Keep heart and circulation fit", "Keep the shoulders flexible", unsupported, "maintains cardiovascular fitness"]
    - [c1, duration, "40 minutes in all", "75 minutes in all", unsupported, "30 to 45 minutes"]
    - [c2, intensity, "fairly hard work", "barely any work", contradicted, "a somewhat hard effort"]
    - [c1, contraindication, "Open sores on the foot, or pain when resting", "Cold feet, or cramp when walking", unsupported, "foot ulcers or pain at rest"]
    - [c1, progression, "Eight unbroken minutes earns 1% more slope", "Eight unbroken minutes earns 5% more slope", unsupported, "gradient is raised by 1%"]
- id: en-n-024
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Desk neck: two fixes (auto captions)"
    text: |-
      your head weighs about five kilos so no wonder right so sit tall and glide your head straight back like you're making a double chin that wakes up the deep neck muscles hold it five seconds do ten and I want that three times a day really gentle like you're barely trying once that's totally pain free press back into a towel for a bit of resistance number two put your forearms on either side of a door frame and step through till the front of the chest opens that's for tight chest muscles stay for half a minute do it twice and once a day is fine what I don't want is big full head rolls people do twenty of those and just irritate the joints if you get dizzy or tingling in the arm with any of this stop and the chin one isn't for you if you've had a recent whiplash that nobody has checked
  claims:
  - {claim_id: c1, title: "Seated chin tuck", goal: "Activate the deep neck muscles", dosage: {repetitions: 10, duration: "5 seconds", frequency: "3 times daily", intensity: "very gentle"}, progression: "Add towel resistance when completely pain-free", contraindications: ["Recent unassessed whiplash"], stop_conditions: ["Dizziness or arm tingling"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Doorway pec stretch", goal: "Loosen tight chest muscles", dosage: {repetitions: 2, duration: "30 seconds", frequency: "once a day"}, stop_conditions: ["Dizziness or arm tingling"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full head rolls"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "forceful"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add towel resistance"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Increase lung capacity"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Ease off a little and keep holding if dizzy or the arm tingles"]}}
    wordings:
    - [c1, action, "Cervical retraction", "Cervical side bend", unsupported, "glide your head straight back"]
    - [c2, action, "Door-frame chest opener", "Door-frame row", unsupported, "forearms on either side of a door frame"]
    - [c1, goal, "Switch on the neck's deep stabilisers", "Get rid of a double chin", unsupported, "wakes up the deep neck muscles"]
    - [c2, goal, "Release pectoral tightness", "Build pectoral strength", unsupported, "for tight chest muscles"]
    - [c1, intensity, "minimal effort", "maximal effort", contradicted, "like you're barely trying"]
    - [c1, progression, "When there is no pain at all, push back against a towel", "When there is no pain at all, use a weighted head harness", unsupported, "press back into a towel"]
    - [c1, contraindication, "A fresh whiplash injury not yet examined", "A history of migraine", unsupported, "recent whiplash that nobody has checked"]
    - [c2, stop_condition, "Stop for giddiness or pins and needles in the arm", "Stop only if the arm goes completely dead", unsupported, "dizzy or tingling in the arm"]
- id: en-n-025
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Gestational diabetes: activity"
    text: |-
      Test your sugar 60 minutes after each meal. A stroll
      soon after eating blunts the rise in glucose. Fifteen
      minutes after each of your three main meals is the
      target, at an easy pace. If readings stay high and you
      feel well, make it twenty minutes.
      Some light arm work keeps you strong for carrying the
      baby. Sit upright with a band hooked round your feet and
      pull the ends to your ribs: 2 sets of 12, on two days a
      week, with 1 minute between sets.
      Contact sports, horse riding and lying flat on your back
      for exercise are not advised. You should not exercise if
      you have pre-eclampsia. Stop and contact the unit for
      bleeding, dizziness or tightenings.
      Review date: March. Diabetes in Pregnancy Team
  claims:
  - {claim_id: c1, title: "Post-meal walk", goal: "Limit the rise in blood sugar after eating", dosage: {duration: "15 minutes", frequency: "3 times a day", intensity: "easy pace"}, progression: "Extend to 20 minutes if readings remain high and you feel well", contraindications: ["Pre-eclampsia"], stop_conditions: ["Stop and contact the unit for bleeding, dizziness or tightenings"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated band row", goal: "Stay strong for carrying the baby", dosage: {sets: 2, repetitions: 12, rest: "60 seconds", frequency: "twice a week", intensity: "light"}, contraindications: ["Pre-eclampsia"], stop_conditions: ["Stop and contact the unit for bleeding, dizziness or tightenings"], text: "Sit tall, loop the band around your feet and draw it toward your ribs.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Horse riding"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Extend to 45 minutes if readings remain high and you feel well"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lose weight before the birth"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Bent-over barbell row"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "heavy"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if bleeding is heavy"]}}
    wordings:
    - [c1, action, "After-dinner and after-meal strolls", "Fasting runs before breakfast", unsupported, "A stroll"]
    - [c2, action, "Sitting elastic pull to the ribs", "Lying elastic chest press", unsupported, "pull the ends to your ribs"]
    - [c1, goal, "Flatten post-meal glucose spikes", "Settle post-meal heartburn", unsupported, "blunts the rise in glucose"]
    - [c2, goal, "Have the strength to hold your newborn", "Have a quicker labour", unsupported, "keeps you strong for carrying the"]
    - [c1, frequency, "after breakfast, lunch and dinner", "after dinner at weekends", unsupported, "each of your three main meals"]
    - [c1, intensity, "leisurely", "near-running", contradicted, "at an easy pace"]
    - [c2, contraindication, "Not with a diagnosis of pre-eclampsia", "Fine with mild pre-eclampsia", contradicted, "you have pre-eclampsia"]
    - [c1, progression, "Still high but feeling fine: walk 20 minutes", "Still high and feeling unwell: walk 20 minutes", contradicted, "feel well, make it twenty minutes"]
