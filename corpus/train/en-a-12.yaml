- id: en-a-056
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: chat-tfcc
    title: "Clinic live chat, saved answers: little-finger-side wrist pain"
    text: |-
      Patient: My brace is off after the TFCC sprain. What now?
      Therapist: Start with the dart thrower's motion. Hold a pen loosely and move the wrist diagonally, from up-and-thumbward to down-and-outward. 15 times, three times a day. It brings back everyday movement.
      Patient: Anything for strength?
      Therapist: Static palm-down presses. Elbow at your side, thumb up, try to turn the palm down while your other hand blocks it. 6 holds of 8 seconds. That trains pronator quadratus, which steadies the joint.
      Patient: I miss yoga.
      Therapist: Wall leans are the way back. Palms on the wall at chest height, lean in for 20 seconds, 4 times. Move down to a tabletop once the wall is painless. No wall leans if your ulna has been shortened surgically. And stop any of these for a painful click.
  claims:
  - {claim_id: c1, title: "掷飞镖动作", goal: "恢复日常活动动作", dosage: {repetitions: 15, frequency: "每天3次"}, stop_conditions: ["出现伴有疼痛的弹响"], text: "摘掉支具后，轻握一支笔，手腕沿斜线从上方拇指侧移到下方外侧。", evidence_ids: [chat-tfcc]}
  - {claim_id: c2, title: "前臂旋前等长收缩", goal: "训练旋前方肌以稳定关节", dosage: {repetitions: 6, duration: "8秒"}, stop_conditions: ["出现伴有疼痛的弹响"], text: "肘贴身侧，拇指朝上，用力把掌心向下转，另一只手挡住。", evidence_ids: [chat-tfcc]}
  - {claim_id: c3, title: "撑墙前倾", dosage: {repetitions: 4, duration: "20秒"}, progression: "撑墙不痛后改为撑桌面", contraindications: ["做过尺骨短缩手术"], stop_conditions: ["出现伴有疼痛的弹响"], text: "双掌在胸口高度撑墙，身体前倾。", evidence_ids: [chat-tfcc]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "前臂旋后等长收缩"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改为撑桌面"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一周后把笔换成2公斤哑铃"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["尺骨短缩术后也可以做"]}}
    wordings:
    - [c1, technique, "拿笔时不要握紧。", "拿笔时要用力握紧。", contradicted, "Hold a pen loosely"]
    - [c1, technique, "手腕走对角线方向。", "手腕绕大圈转动。", unsupported, "move the wrist diagonally"]
    - [c2, technique, "用对侧手阻止前臂转动。", "用对侧手帮助前臂转动。", contradicted, "while your other hand blocks it"]
    - [c3, technique, "手掌贴墙，与胸同高。", "手掌贴墙，高过头顶。", contradicted, "Palms on the wall at chest height"]
    - [c2, technique, "Begin with the thumb on top and the elbow tucked.", "Begin with the thumb underneath and the elbow tucked.", contradicted, "Elbow at your side, thumb up"]
    - [c3, action, "扶墙负重前靠", "靠墙倒立", unsupported, "Wall leans are the way back"]
    - [c1, action, "Dart-throwing wrist movement", "Overarm ball throwing", unsupported, "the dart thrower's motion"]
    - [c2, goal, "锻炼旋前方肌，让关节更稳", "锻炼肱三头肌，让关节更稳", unsupported, "That trains pronator quadratus"]
    - [c3, progression, "在墙上做不疼了，再降到桌子上做", "在墙上做不疼了，再降到地板上做", unsupported, "Move down to a tabletop"]
    - [c1, stop_condition, "手腕咔哒响并且疼就停", "手腕咔哒响并且疼就甩一甩接着做", contradicted, "for a painful click"]
    - [c3, contraindication, "尺骨经手术截短者", "锁骨经手术固定者", unsupported, "your ulna has been shortened surgically"]
    - [c2, duration, "每次坚持八秒", "每次坚持三十秒", unsupported, "6 holds of 8 seconds"]
- id: en-a-057
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: nof-1
    title: "#NOF (DHS / nail) - ward physio pathway"
    text: |-
      D1-3, FWB unless op note states otherwise
      a. Static glutes: supine, squeeze buttocks, 10 x 5s, qds
      b. Bed abduction on slide sheet, kneecap to ceiling: x8, tds. Purpose - easier bed transfers. Assist w/ hand under heel if unable.
      c. Frame walking w/ 1 staff: frame, operated leg, then good leg. Previously independent pts 10 min bd; previously housebound pts 3 min bd. -> 2 sticks when steady on turns.
  - evidence_id: nof-2
    text: |-
      Safety screen, applies to every exercise and mobility session on this pathway.
      Do not treat if Hb < 80 g/L.
      Abandon session + bleep doctor: new confusion, SpO2 < 90%, chest pain.
      Document in the therapy notes and hand over to the nurse in charge before leaving the bay.
  claims:
  - {claim_id: c1, title: "Static gluteal squeezes", dosage: {repetitions: 10, duration: "5 seconds", frequency: "4 times a day"}, contraindications: ["Haemoglobin below 80 g/L"], stop_conditions: ["Stop and call the doctor for new confusion, oxygen saturation under 90% or chest pain"], text: "Days 1-3: lie on your back and tighten the buttocks.", evidence_ids: [nof-1, nof-2]}
  - {claim_id: c2, title: "Hip abduction in bed", goal: "Make bed transfers easier", dosage: {repetitions: 8, frequency: "3 times a day"}, regression: "Have a hand support the heel", contraindications: ["Haemoglobin below 80 g/L"], stop_conditions: ["Stop and call the doctor for new confusion, oxygen saturation under 90% or chest pain"], text: "Days 1-3: slide the leg sideways on a slide sheet with the kneecap facing up.", evidence_ids: [nof-1, nof-2]}
  - {claim_id: c3, title: "Walking with a frame", dosage: {duration: "3 minutes", frequency: "twice a day"}, progression: "Two sticks once steady when turning", contraindications: ["Haemoglobin below 80 g/L"], stop_conditions: ["Stop and call the doctor for new confusion, oxygen saturation under 90% or chest pain"], text: "Days 1-3, for previously housebound patients, fully weight bearing unless the operation note says otherwise. With one staff member, move the frame, then the operated leg, then the good leg.", evidence_ids: [nof-1, nof-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [nof-2]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call the doctor for new confusion, oxygen saturation under 80% or chest pain"]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per session"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve bladder control"}}
    wordings:
    - [c1, technique, "Clench your bottom while lying face up.", "Clench your bottom while lying face up, then lift the hips high.", partial, "supine, squeeze buttocks"]
    - [c2, technique, "Don't let the knee roll in or out.", "Let the knee roll outward.", contradicted, "kneecap to ceiling"]
    - [c3, technique, "The broken side steps before the sound side.", "The sound side steps before the broken side.", contradicted, "frame, operated leg, then good leg"]
    - [c3, technique, "Have a member of staff with you.", "Have nobody with you.", contradicted, "Frame walking w/ 1 staff"]
    - [c2, technique, "Put a slippery sheet under the leg.", "Put a resistance band around the leg.", unsupported, "Bed abduction on slide sheet"]
    - [c3, action, "Walker-assisted walking", "Stair climbing", unsupported, "c. Frame walking"]
    - [c1, action, "Isometric buttock contractions", "Isometric thigh contractions", unsupported, "a. Static glutes"]
    - [c2, goal, "Get in and out of bed more easily", "Get in and out of a car more easily", unsupported, "Purpose - easier bed transfers"]
    - [c3, progression, "Swap to a pair of sticks when you turn without wobbling", "Swap to no aid at all when you turn without wobbling", unsupported, "2 sticks when steady on turns"]
    - [c1, stop_condition, "End the session and page a doctor if the patient becomes muddled", "Simplify the cues and continue if the patient becomes muddled", contradicted, "bleep doctor: new confusion"]
    - [c2, contraindication, "Haemoglobin less than 8 g/dL", "Haemoglobin less than 6 g/dL", partial, "Do not treat if Hb < 80 g/L"]
    - [c1, frequency, "four sessions daily", "one session daily", unsupported, "10 x 5s, qds"]
- id: en-a-058
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: reel-sci
    title: "3 moves for disc sciatica #shorts"
    text: |-
      stop scrolling if your leg pain's from a disc. one, sphinx, on your belly, up on your forearms, let the low back sag, hang out for two minutes, you're trying to pull the pain out of the leg and back toward the spine. too much? pillow under the hips. two, press ups, hands under shoulders, push the chest up, hips stay DOWN, ten reps every three hours, cap it at fifteen reps people, more isn't better. once you can lock the elbows with no leg pain add a big exhale at the top. three, wall side glides, painful side away from the wall, push the hips toward the wall, twelve reps, fixes that sideways lean. none of this if you've got spinal stenosis. and if the pain goes further down the leg or the foot gets weak, stop. also quit doing seated forward folds. follow for part two
  claims:
  - {claim_id: c1, title: "Sphinx", goal: "Draw pain out of the leg toward the spine", dosage: {duration: "2 minutes"}, regression: "Place a pillow under the hips", contraindications: ["Spinal stenosis"], stop_conditions: ["Pain moves further down the leg", "Foot weakness"], text: "Lie on your front, propped on your forearms, with the lower back relaxed.", evidence_ids: [reel-sci]}
  - {claim_id: c2, title: "Prone press-ups", dosage: {repetitions: 10, frequency: "every 3 hours"}, progression: "Add a big exhale at the top once you can lock the elbows without leg pain", contraindications: ["Spinal stenosis"], stop_conditions: ["Pain moves further down the leg", "Foot weakness"], text: "With hands below the shoulders, raise your chest and leave the hips on the floor.", evidence_ids: [reel-sci]}
  - {claim_id: c3, title: "Wall side glides", goal: "Correct a sideways lean", dosage: {repetitions: 12}, contraindications: ["Spinal stenosis"], stop_conditions: ["Pain moves further down the leg", "Foot weakness"], text: "Stand with the painful side facing away from the wall and shift your hips toward it.", evidence_ids: [reel-sci]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 25}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Seated forward fold"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stand with the painful side next to the wall and shift your hips toward it."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Pain moves further down the leg"]}, quote: "the foot gets weak"}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Have a partner press on your back at the top once you can lock the elbows without leg pain"}}
    wordings:
    - [c1, technique, "Allow the lumbar spine to sink.", "Brace so the lumbar spine cannot sink.", contradicted, "let the low back sag"]
    - [c1, technique, "Your weight rests on elbows and forearms.", "Your weight rests on hands with straight arms.", contradicted, "up on your forearms"]
    - [c2, technique, "The pelvis never leaves the mat.", "The pelvis lifts clear of the mat.", contradicted, "hips stay DOWN"]
    - [c3, technique, "Your good side is the one nearer the wall.", "Your sore side is the one nearer the wall.", contradicted, "painful side away from the wall"]
    - [c2, technique, "Plant your palms directly beneath your shoulders.", "Plant your palms directly beside your hips.", contradicted, "hands under shoulders"]
    - [c1, action, "Prone on elbows", "Forearm plank", unsupported, "sphinx, on your belly"]
    - [c1, goal, "Centralise the leg pain", "Centralise the leg pain and rehydrate the disc", partial, "pull the pain out of the leg"]
    - [c2, progression, "Breathe out fully at the top when straight arms cause no leg pain", "Breathe out fully at the top", partial, "lock the elbows with no leg pain"]
    - [c1, regression, "Slide a cushion beneath your pelvis if it's too intense", "Slide a cushion beneath your chest if it's too intense", unsupported, "pillow under the hips"]
    - [c3, stop_condition, "Stop if symptoms travel lower in the leg", "Add more reps if symptoms travel lower in the leg", contradicted, "the pain goes further down the leg"]
    - [c2, contraindication, "A narrowed spinal canal", "A bulging disc", contradicted, "if you've got spinal stenosis"]
    - [c3, repetitions, "a dozen glides", "forty glides", unsupported, "toward the wall, twelve reps"]
- id: en-a-059
  lang: en
  tags: [json]
  evidence:
  - evidence_id: dance.jsonl
    text: |-
      {"n":"Parallel relevé at the barre","inj":"FHL tendinopathy","sets":2,"reps":16,"tempo":"2 counts up, 2 down","cue":"weight over first and second toes, no sickling","goal":"calf endurance","adv":"single leg after 25 clean reps on two"}
      {"n":"Demi-plié","inj":"FHL tendinopathy","sets":3,"reps":8,"cue":"heels stay on the floor, toes ungripped","goal":"ankle glide"}
      {"n":"Big toe band press","inj":"FHL tendinopathy","sets":3,"reps":12,"rest_s":30,"cue":"band under big toe only; press down keeping the toe long","ci":"sesamoid fracture"}
      {"scope":"all","freq":"5 days/wk","stop":"big toe triggers or locks","ban":"pointe work"}
  claims:
  - {claim_id: c1, title: "Parallel relevé", goal: "Calf endurance", dosage: {sets: 2, repetitions: 16, frequency: "5 days a week"}, progression: "Single leg after 25 clean two-leg reps", stop_conditions: ["Big toe triggering or locking"], text: "At the barre, rise for two counts and lower for two, with weight over the first two toes.", evidence_ids: [dance.jsonl]}
  - {claim_id: c2, title: "Demi-plié", goal: "Improve ankle glide", dosage: {sets: 3, repetitions: 8, frequency: "5 days a week"}, stop_conditions: ["Big toe triggering or locking"], text: "Keep the heels down and the toes relaxed.", evidence_ids: [dance.jsonl]}
  - {claim_id: c3, title: "Big toe band press", dosage: {sets: 3, repetitions: 12, rest: "30 seconds", frequency: "5 days a week"}, contraindications: ["Sesamoid fracture"], stop_conditions: ["Big toe triggering or locking"], text: "Loop the band under just the big toe and push it down without curling.", evidence_ids: [dance.jsonl]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Grand plié"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "10 seconds"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Increase turnout"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the big toe triggers or locks, free it by hand and continue"]}}
    wordings:
    - [c1, technique, "Centre the load on the big toe and its neighbour.", "Centre the load on the little toe and its neighbour.", contradicted, "weight over first and second toes"]
    - [c1, technique, "Going up and coming down each take two beats.", "Going up and coming down each take six beats.", unsupported, "2 counts up, 2 down"]
    - [c2, technique, "Don't let the heels peel up.", "Let the heels peel up.", contradicted, "heels stay on the floor"]
    - [c3, technique, "No other toe goes in the band.", "Every other toe goes in the band too.", contradicted, "band under big toe only"]
    - [c3, technique, "The toe stays straight as it pushes.", "The toe claws as it pushes.", contradicted, "keeping the toe long"]
    - [c1, action, "Barre heel rises in parallel", "Barre pointe work in parallel", contradicted, "Parallel relevé at the barre"]
    - [c3, action, "Resisted big toe flexion", "Resisted big toe extension", unsupported, "Big toe band press"]
    - [c1, goal, "Calves that tire less quickly", "Hips that open more widely", unsupported, "\"goal\":\"calf endurance\""]
    - [c1, progression, "Rise on one foot once you can do 25 good ones on both", "Rise on one foot once you can do 10 good ones on both", unsupported, "single leg after 25 clean reps"]
    - [c2, stop_condition, "The big toe catches or sticks", "The big toe catches or sticks on three days in a row", partial, "big toe triggers or locks"]
    - [c3, contraindication, "A broken sesamoid bone", "A broken heel bone", unsupported, "\"ci\":\"sesamoid fracture\""]
    - [c2, frequency, "five days out of each week", "two days out of each week", unsupported, "\"freq\":\"5 days/wk\""]
- id: en-a-060
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: sw-1
    title: "Poolside notice: water exercise for knee arthritis"
    text: |-
      PLEASE SHOWER FIRST. Lockers take a coin.

      Come two or three times a week.

      WATER WALKING
      Chest-deep water. Heel first, arms swinging. First-timers 5 minutes, regulars 15 minutes. Builds stamina with less load on the knee. When you are no longer puffed, hold a float upright in front of you for drag.

      NOODLE PUSH-DOWN
      Back to the wall, noodle under one foot. Press it to the pool floor and let it rise slowly. 12 each leg. For thigh strength.

      CORNER CYCLING
      Arms along the pool edges, pedal your legs for 2 minutes. Loosens stiff knees.

      Breaststroke kick twists the knee, so leave it out.
  - evidence_id: sw-2
    text: |-
      Conditions of use for all pool exercise. Do not take part if you have an open wound or have had diarrhoea in the past 48 hours. The water is kept at 34 degrees, which some people find tiring. Stop and signal to the lifeguard if you feel faint or notice palpitations.
  claims:
  - {claim_id: c1, title: "Water walking", goal: "Build stamina with less knee load", dosage: {duration: "5 minutes", frequency: "2-3 times a week"}, progression: "Hold a float upright in front for drag once you are not out of breath", contraindications: ["Open wound", "Diarrhoea in the last 48 hours"], stop_conditions: ["Stop and signal the lifeguard if you feel faint or have palpitations"], text: "First-timers: walk in chest-deep water, landing on the heel and swinging your arms.", evidence_ids: [sw-1, sw-2]}
  - {claim_id: c2, title: "Noodle push-down", goal: "Strengthen the thighs", dosage: {repetitions: "12 per leg", frequency: "twice a week"}, contraindications: ["Open wound", "Diarrhoea in the last 48 hours"], stop_conditions: ["Stop and signal the lifeguard if you feel faint or have palpitations"], text: "With your back against the wall, push the noodle to the bottom with one foot and let it up slowly.", evidence_ids: [sw-1, sw-2]}
  - {claim_id: c3, title: "Corner cycling", goal: "Loosen stiff knees", dosage: {duration: "2 minutes", frequency: "3 times a week"}, contraindications: ["Open wound", "Diarrhoea in the last 48 hours"], stop_conditions: ["Stop and signal the lifeguard if you feel faint or have palpitations"], text: "Rest your arms on the pool sides and pedal.", evidence_ids: [sw-1, sw-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Breaststroke kick"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You may take part with an open wound", "Diarrhoea in the last 48 hours"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Use two noodles after a fortnight"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Treading water"}}
    wordings:
    - [c1, technique, "The water should come up to your chest.", "The water should come up to your knees.", contradicted, "Chest-deep water. Heel first"]
    - [c1, technique, "Let the arms move with each stride.", "Keep the arms folded with each stride.", contradicted, "Heel first, arms swinging"]
    - [c2, technique, "Control the float on its way back up.", "Let the float shoot back up.", contradicted, "let it rise slowly"]
    - [c2, technique, "Stand facing away from the pool side.", "Stand facing toward the pool side.", contradicted, "Back to the wall"]
    - [c3, technique, "Support yourself with an arm on each edge.", "Support yourself with an arm on each edge, wearing fins.", partial, "Arms along the pool edges"]
    - [c3, action, "Pedalling in the pool corner", "Scissor kicks in the pool corner", unsupported, "pedal your legs for 2 minutes"]
    - [c1, goal, "Gain endurance while sparing the knee", "Regrow cartilage while sparing the knee", unsupported, "Builds stamina with less load"]
    - [c3, goal, "Ease knee stiffness", "Ease neck stiffness", unsupported, "Loosens stiff knees"]
    - [c1, progression, "Push an upright float once walking doesn't leave you breathless", "Push an upright float", partial, "When you are no longer puffed"]
    - [c2, stop_condition, "Stop and alert the lifeguard if your heart flutters", "Move to the shallow end and continue if your heart flutters", contradicted, "feel faint or notice palpitations"]
    - [c1, contraindication, "Diarrhoea within the last two days", "Diarrhoea within the last two hours", partial, "diarrhoea in the past 48 hours"]
    - [c2, repetitions, "twelve on each side", "twenty-four on each side", unsupported, "12 each leg"]
