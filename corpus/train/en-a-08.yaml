- id: en-a-036
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: amp-a
    title: "After a below-knee amputation"
    text: |-
      Why exercise now?
      A limb can only be fitted if your hip and knee go fully straight. Do not sleep with a pillow under the knee.

      Lying on your front
      Lie flat on your stomach with your head turned to one side for 15 to 20 minutes, twice a day. This stops the hip from tightening. Do not do this if you get breathless lying flat.

      Knee straightening over a roll
      Put a rolled blanket under the thigh. Lift the end of your limb until the knee is straight. Count 5 seconds. Repeat 10 times. Once the wound has healed, your therapist may add a soft weight.
  - evidence_id: amp-b
    text: |-
      Chair push-ups
      Put the wheelchair brakes on. Push down through the armrests and lift your bottom clear of the cushion. Do 2 sets of 6. Strong arms make transfers easier. If you cannot lift clear, just take some of the weight.

      With every exercise, stop and tell the nurse if blood comes through the dressing.
  claims:
  - {claim_id: c1, title: "Prone lying", goal: "Prevent hip tightening", dosage: {duration: "15 minutes", frequency: "twice a day"}, contraindications: ["Breathlessness when lying flat"], stop_conditions: ["Stop and tell the nurse if blood soaks through the dressing"], text: "Lie face down with your head turned sideways.", evidence_ids: [amp-a, amp-b]}
  - {claim_id: c2, title: "Knee straightening over a roll", dosage: {repetitions: 10, duration: "5 seconds"}, progression: "Your therapist may add a soft weight after the wound heals", stop_conditions: ["Stop and tell the nurse if blood soaks through the dressing"], text: "With a blanket roll beneath the thigh, raise the limb until the knee is straight.", evidence_ids: [amp-a, amp-b]}
  - {claim_id: c3, title: "Wheelchair push-ups", goal: "Strengthen the arms for transfers", dosage: {sets: 2, repetitions: 6}, regression: "Take only part of your weight", stop_conditions: ["Stop and tell the nurse if blood soaks through the dressing"], text: "Lock the brakes, press on the armrests and lift yourself off the cushion.", evidence_ids: [amp-b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Floor push-ups"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Your therapist may add a soft weight after the third day"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "blood comes through the dressing"}
    wordings:
    - [c1, technique, "Rest on your tummy, face to the left or right.", "Rest on your back, face to the left or right.", contradicted, "Lie flat on your stomach"]
    - [c2, technique, "The roll goes beneath your thigh.", "The roll goes beneath the end of your limb.", contradicted, "a rolled blanket under the thigh"]
    - [c2, technique, "Keep lifting until no bend is left in the knee.", "Keep lifting until half the bend is left in the knee.", contradicted, "until the knee is straight"]
    - [c3, technique, "Apply the brakes before you begin.", "Release the brakes before you begin.", contradicted, "Put the wheelchair brakes on"]
    - [c3, technique, "Drive your hands into the arms of the chair.", "Drive your hands into the wheels of the chair.", unsupported, "Push down through the armrests"]
    - [c2, action, "Short-arc knee extension", "Short-arc hamstring curl", unsupported, "Knee straightening over a roll"]
    - [c1, goal, "Avoid a hip contracture", "Avoid phantom pain", unsupported, "stops the hip from tightening"]
    - [c3, goal, "Make moving between seats easier", "Make the stump shrink faster", unsupported, "Strong arms make transfers easier"]
    - [c2, progression, "When the wound is closed and healed, the therapist can add a soft weight", "Add a soft weight", partial, "Once the wound has healed"]
    - [c3, stop_condition, "Bleeding through the bandage means stop and inform the nurse", "Bleeding through the bandage means add padding and carry on", contradicted, "blood comes through the dressing"]
    - [c1, contraindication, "Being short of breath when flat", "Being short of sleep", unsupported, "you get breathless lying flat"]
    - [c1, duration, "a quarter of an hour", "an hour", unsupported, "for 15 to 20 minutes"]
- id: en-a-037
  lang: en
  tags: [json]
  evidence:
  - evidence_id: seed.ts
    text: |-
      // calisthenics starter track
          { slug: 'incline-push-up', title: 'Incline push-up', sets: 3, reps: [8, 12], restSec: 90,
            tip: 'Hands on a worktop, body in a plank, elbows about 45° from the ribs', works: 'chest and triceps',
            unlock: { next: 'floor push-up', requires: '3 sets of 12 in two workouts running' } },
          { slug: 'inverted-row', title: 'Inverted row', sets: 3, reps: [5, 8], restSec: 120,
            tip: 'Pull the chest to a waist-high bar, heels on the ground', works: 'upper back', fallback: 'bend the knees' },
          { slug: 'hollow-hold', title: 'Tuck hollow hold', sets: 2, seconds: 20,
            tip: 'Low back glued to the floor, shoulder blades off it', notFor: ['diastasis recti', 'abdominal surgery < 3 months'] },
        ],
        daysPerWeek: 3,
        abortMessage: 'Sharp joint pain? Stop the exercise.',
  claims:
  - {claim_id: c1, title: "Incline push-up", goal: "Work the chest and triceps", dosage: {sets: 3, repetitions: 10, rest: "90 s", frequency: "3 days a week"}, progression: "Floor push-ups after 3 sets of 12 in two consecutive workouts", stop_conditions: ["Sharp joint pain"], text: "Hold a plank with your hands on a counter and elbows about 45 degrees from your sides.", evidence_ids: [seed.ts]}
  - {claim_id: c2, title: "Inverted row", goal: "Work the upper back", dosage: {sets: 3, repetitions: "5-8", rest: "2 minutes", frequency: "3 days a week"}, regression: "Bend your knees", stop_conditions: ["Sharp joint pain"], text: "With heels down, row your chest up to a bar set at waist height.", evidence_ids: [seed.ts]}
  - {claim_id: c3, title: "Tuck hollow hold", dosage: {sets: 2, duration: "20 s", frequency: "3 days a week"}, contraindications: ["Diastasis recti", "Abdominal surgery within 3 months"], stop_conditions: ["Sharp joint pain"], text: "Press the lower back into the floor and keep the shoulder blades lifted.", evidence_ids: [seed.ts]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Decline push-up"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Straighten the legs and rock once 20 seconds is easy"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Change your grip and keep rowing through sharp joint pain"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "For new mothers with diastasis recti: press the lower back into the floor and keep the shoulder blades lifted."}}
    wordings:
    - [c1, technique, "Angle the upper arms roughly 45 degrees from your torso.", "Angle the upper arms roughly 90 degrees from your torso.", contradicted, "elbows about 45° from the ribs"]
    - [c1, technique, "Your hands are raised on a kitchen counter.", "Your feet are raised on a kitchen counter.", contradicted, "Hands on a worktop"]
    - [c2, technique, "Bring your breastbone up to the bar.", "Bring your forehead up to the bar.", unsupported, "Pull the chest to a waist-high bar"]
    - [c3, technique, "Leave no gap under your lumbar spine.", "Leave a hand-sized gap under your lumbar spine.", contradicted, "Low back glued to the floor"]
    - [c2, technique, "The heels stay on the floor.", "The heels stay on a bench.", contradicted, "heels on the ground"]
    - [c2, action, "Bodyweight row under a bar", "Upright row with a bar", unsupported, "title: 'Inverted row'"]
    - [c1, goal, "Train the pecs and the backs of the arms", "Train the pecs and the biceps", partial, "works: 'chest and triceps'"]
    - [c1, progression, "Move to the floor after hitting 3 x 12 twice in a row", "Move to the floor after hitting 3 x 8 once", unsupported, "3 sets of 12 in two workouts running"]
    - [c2, regression, "Do it with the knees flexed", "Do it with a band around the hips", unsupported, "fallback: 'bend the knees'"]
    - [c3, stop_condition, "A stabbing pain in any joint", "A dull burn in any muscle", unsupported, "Sharp joint pain? Stop the exercise"]
    - [c3, contraindication, "Separated abdominal muscles", "Separated shoulder", unsupported, "notFor: ['diastasis recti'"]
    - [c2, rest, "two minutes between sets", "thirty seconds between sets", unsupported, "reps: [5, 8], restSec: 120"]
- id: en-a-038
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: scol-q1
    text: |-
      Can exercise straighten my daughter's scoliosis?
      It won't replace a brace, but it can improve how she holds herself. Mirror self-correction is the core skill: she stands facing a mirror, grows tall, and shifts her ribs until they are centred over her pelvis. She holds that for five breaths and repeats it 10 times, every day, to build postural awareness. When she can find the position reliably, she tries it without the mirror.
  - evidence_id: scol-q2
    title: "Scoliosis FAQ (continued)"
    text: |-
      Is hanging safe?
      A semi-hang from wall bars is, and it elongates the trunk. Her feet stay on the floor, knees bent, hands wide. 4 hangs of 20 seconds. It isn't for anyone who has had a spinal fusion. She should stop if her hands tingle.

      What about breathing work?
      Side-lying rib breathing expands the sunken side of the chest. She lies with that side uppermost and breathes in through the nose, directing air beneath her hand, for 3 minutes. Stop if she becomes dizzy.
  claims:
  - {claim_id: c1, title: "镜前自我矫正", goal: "建立姿势觉察", dosage: {repetitions: 10, frequency: "每天"}, progression: "能稳定找到正确位置后，不看镜子练习", text: "面对镜子站立，向上拉长身体，把肋骨移到骨盆正上方，保持五次呼吸。", evidence_ids: [scol-q1]}
  - {claim_id: c2, title: "肋木半悬吊", goal: "拉长躯干", dosage: {repetitions: 4, duration: "20秒"}, contraindications: ["做过脊柱融合术"], stop_conditions: ["手部发麻刺痛"], text: "双手宽握，屈膝，双脚不离地。", evidence_ids: [scol-q2]}
  - {claim_id: c3, title: "侧卧肋骨呼吸", goal: "扩张胸廓凹陷侧", dosage: {duration: "3分钟"}, stop_conditions: ["头晕"], text: "凹陷侧朝上侧卧，用鼻吸气，把气送到手掌下方。", evidence_ids: [scol-q2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [scol-q2]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次80秒"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "凹陷侧朝下侧卧，用鼻吸气，把气送到手掌下方。"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "anyone who has had a spinal fusion"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增强握力"}}
    wordings:
    - [c1, technique, "调整胸廓，使它对准骨盆中央。", "调整胸廓，使它偏向骨盆一侧。", contradicted, "centred over her pelvis"]
    - [c2, technique, "悬吊时脚始终踩着地面。", "悬吊时脚完全离开地面。", contradicted, "Her feet stay on the floor"]
    - [c2, technique, "Take a broad grip on the bars.", "Take a narrow grip on the bars.", contradicted, "knees bent, hands wide"]
    - [c3, technique, "经鼻子把空气吸进去。", "经嘴巴把空气吸进去。", contradicted, "breathes in through the nose"]
    - [c1, technique, "Stand before the mirror and lengthen upward.", "Stand before the mirror and lengthen upward with a book on the head.", partial, "stands facing a mirror, grows tall"]
    - [c2, action, "脚着地的肋木悬垂", "倒挂悬垂", unsupported, "A semi-hang from wall bars"]
    - [c1, goal, "提高对自身姿势的感知", "取代支具治疗", contradicted, "to build postural awareness"]
    - [c3, goal, "把塌陷一侧的胸廓撑开", "把凸起一侧的胸廓撑开", unsupported, "expands the sunken side of the chest"]
    - [c1, progression, "每次都能摆对以后，撤掉镜子", "撤掉镜子", partial, "When she can find the position reliably"]
    - [c3, stop_condition, "觉得晕就停下来", "觉得晕就呼吸浅一点继续", contradicted, "Stop if she becomes dizzy"]
    - [c2, contraindication, "脊柱融合手术后的人不适合", "脊柱融合手术后的人同样适合", contradicted, "has had a spinal fusion"]
    - [c3, duration, "三分钟", "十五分钟", unsupported, "for 3 minutes"]
- id: en-a-039
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: men-rx
    text: |-
      Dx: medial meniscus, s/p arthroscopy. SELECT PATHWAY per op report.

      [A] PARTIAL MENISCECTOMY - WBAT
      * Wall slides (supine, foot on wall) 3x15, flex as tol
      * Mini squat 0-45, 3x10
      * Bike 10-15 min

      [B] REPAIR - TTWB, brace x 6 wk
      * Wall slides (supine, foot on wall, good leg assists return) 2x10, 3x/day; flex MAX 90 deg. For ROM.
      * S/L hip abd, brace on, toes fwd: 3x12, 1x/day. Cuff wt ABOVE knee once 3x12 w/o fatigue.
      * Ankle pumps, leg elevated: 30 reps q1h awake. For edema.
      * No squats. No resisted HS curls.

      Both pathways - stop ex, call office: knee locked; effusion increasing.
  claims:
  - {claim_id: c1, title: "Supine wall slides", goal: "Range of motion", dosage: {sets: 2, repetitions: 10, intensity: "At most 90 degrees of flexion", frequency: "3 times a day"}, stop_conditions: ["Stop and call the office if the knee locks or swelling increases"], text: "After meniscus repair: lie on your back, slide the foot down the wall and help it back up with the good leg.", evidence_ids: [men-rx]}
  - {claim_id: c2, title: "Side-lying hip abduction", dosage: {sets: 3, repetitions: 12, frequency: "once a day"}, progression: "Add a cuff weight above the knee when 3 x 12 causes no fatigue", stop_conditions: ["Stop and call the office if the knee locks or swelling increases"], text: "After meniscus repair: wear the brace and keep the toes facing forward.", evidence_ids: [men-rx]}
  - {claim_id: c3, title: "Ankle pumps", goal: "Control swelling", dosage: {repetitions: 30, frequency: "hourly while awake"}, stop_conditions: ["Stop and call the office if the knee locks or swelling increases"], text: "After meniscus repair: pump the ankle with the leg raised.", evidence_ids: [men-rx]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 15}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Up to 120 degrees of flexion"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Resisted hamstring curls"}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "Add a cuff weight below the knee when 3 x 12 causes no fatigue"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Push against a resistance band from day 5"}}
    wordings:
    - [c1, technique, "The unoperated leg helps push the foot back up.", "The operated leg pushes itself back up with no help.", contradicted, "good leg assists return"]
    - [c1, technique, "Lie face up with your sole against the wall.", "Stand up with your back against the wall.", contradicted, "supine, foot on wall"]
    - [c2, technique, "Don't remove the brace for this.", "Remove the brace for this.", contradicted, "S/L hip abd, brace on"]
    - [c2, technique, "The foot points straight ahead.", "The foot points up at the ceiling.", contradicted, "brace on, toes fwd"]
    - [c3, technique, "Prop the leg up first.", "Prop the leg up and wrap it in a heat pad first.", partial, "Ankle pumps, leg elevated"]
    - [c2, action, "Sideways leg raise lying on your side", "Backward leg raise lying on your front", unsupported, "S/L hip abd"]
    - [c3, action, "Up-and-down ankle pumping", "Standing calf raises", unsupported, "Ankle pumps, leg elevated"]
    - [c3, goal, "Bring down fluid build-up", "Bring down blood pressure", unsupported, "q1h awake. For edema"]
    - [c2, progression, "Strap a weight to the thigh once three sets of twelve don't tire you", "Strap a weight to the thigh", partial, "once 3x12 w/o fatigue"]
    - [c1, stop_condition, "More fluid in the knee: stop and phone the office", "More fluid in the knee: ice it and continue", contradicted, "knee locked; effusion increasing"]
    - [c1, intensity, "Bend no further than a right angle", "Bend well past a right angle", contradicted, "flex MAX 90 deg"]
    - [c3, repetitions, "thirty pumps", "ten pumps", unsupported, "30 reps q1h awake"]
- id: en-a-040
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: class-rec
    title: "Over-70s strength class, recording 6"
    text: |-
      right everybody find your chair, Margaret you're by the radiator, lovely. Same rules as ever, anything tight in the chest or the room starts spinning you stop and you wave at me. Band rows to begin, band round both feet, sit up tall, elbows brush past your ribs, we're doing two lots of twelve and it should feel about five or six out of ten. That's for your upper back so you're not stooping. Good. Now bottle curls, one in each hand, palms up, no swinging Derek, one lot of fifteen, that's your shopping-carrying muscles. When fifteen's a doddle bring bigger bottles. And up we get for step-ups, bottom stair, whole foot on, hand on the rail, eight each leg. Anybody who's had a fall this month sit this one out please. We did tai chi at the summer party didn't we, that was a laugh
  claims:
  - {claim_id: c1, title: "Seated band row", goal: "Work the upper back to avoid stooping", dosage: {sets: 2, repetitions: 12, intensity: "About 5-6 out of 10"}, stop_conditions: ["Chest tightness", "The room spinning"], text: "Sit tall with the band around your feet and pull the elbows back close to your ribs.", evidence_ids: [class-rec]}
  - {claim_id: c2, title: "Bottle curls", goal: "Strength for carrying shopping", dosage: {sets: 1, repetitions: 15}, progression: "Use bigger bottles when 15 is easy", stop_conditions: ["Chest tightness", "The room spinning"], text: "Curl a bottle in each hand, palms up, without swinging.", evidence_ids: [class-rec]}
  - {claim_id: c3, title: "Step-ups", dosage: {repetitions: "8 per leg"}, contraindications: ["A fall this month"], stop_conditions: ["Chest tightness", "The room spinning"], text: "Hold the rail and place your whole foot on the bottom stair.", evidence_ids: [class-rec]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Join in even if you have fallen this month"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "About 9 out of 10"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 days a week"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use bigger bottles"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slacken the band and carry on if your chest is tight", "The room spinning"]}}
    wordings:
    - [c1, technique, "Anchor the band on your two feet.", "Anchor the band on a door handle.", unsupported, "band round both feet"]
    - [c1, technique, "Skim your sides with your elbows.", "Flare your elbows out to shoulder height.", contradicted, "elbows brush past your ribs"]
    - [c2, technique, "Lift without using momentum.", "Lift by using momentum.", contradicted, "palms up, no swinging"]
    - [c3, technique, "Heel and toes both go on the step.", "Only the toes go on the step.", contradicted, "whole foot on"]
    - [c3, technique, "Keep hold of the banister.", "Keep clear of the banister.", contradicted, "hand on the rail"]
    - [c2, action, "Biceps curls with bottles", "Triceps kickbacks with bottles", unsupported, "Now bottle curls"]
    - [c3, action, "Stepping onto the lowest stair", "Tai chi", unsupported, "step-ups, bottom stair"]
    - [c1, goal, "A stronger upper back and less hunching", "A stronger upper back and better hearing", partial, "your upper back so you're not stooping"]
    - [c2, progression, "Go for larger bottles once fifteen takes little effort", "Go for 8 kg dumbbells once fifteen takes little effort", unsupported, "bring bigger bottles"]
    - [c2, stop_condition, "Stop if you get vertigo", "Stop if you get vertigo lasting over ten minutes", partial, "the room starts spinning you stop"]
    - [c3, contraindication, "Having fallen during the current month", "Having had a cold during the current month", unsupported, "had a fall this month"]
    - [c1, sets, "2 rounds", "4 rounds", unsupported, "two lots of twelve"]
