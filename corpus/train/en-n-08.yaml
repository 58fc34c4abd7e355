- id: en-n-036
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "After bowel surgery: enhanced recovery"
    text: |-
      Chewing gum for 20 minutes may be offered. Getting up
      matters more: walking along the ward corridor helps your
      bowel start working. On the day after the operation we
      expect five minutes, with a nurse; from day three, a
      quarter of an hour. On every day, go four times. Take it
      slowly. If you are steady and off the drip, you may go
      on your own.
      To clear phlegm, hug a pillow to your wound, breathe in,
      and force the air out through an open mouth as if misting
      a mirror. Three of these every hour you are awake, with
      twenty seconds of quiet breathing between them.
      Do not get up while your legs are numb from the epidural.
      Sit-ups risk a hernia. Stop either activity and press the
      call bell if you feel sick or the wound gives way.
  claims:
  - {claim_id: c1, title: "Corridor walking with a nurse (day 1)", goal: "Help bowel function return", dosage: {duration: "5 minutes", frequency: "4 times a day", intensity: "slow"}, progression: "Walk alone once steady and off the drip", contraindications: ["Legs numb from the epidural"], stop_conditions: ["Stop and ring the bell for nausea or the wound giving way"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Pillow-supported huff", goal: "Clear sputum", dosage: {repetitions: 3, rest: "20 seconds", frequency: "hourly when awake"}, stop_conditions: ["Stop and ring the bell for nausea or the wound giving way"], text: "Hold a pillow on the wound, inhale, then push the air out with your mouth open.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to walking alone"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "brisk"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pillow-supported sit-ups"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Tone the abdominal wall"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Press the pillow harder and continue if the wound gives way"]}}
    wordings:
    - [c1, action, "Accompanied ward walk", "Accompanied stair climb", unsupported, "walking along the ward corridor"]
    - [c2, action, "Splinted huffing", "Alternate nostril breathing", unsupported, "force the air out through an open mouth"]
    - [c1, goal, "Get the gut moving again", "Get the stitches to dissolve", unsupported, "bowel start working"]
    - [c2, goal, "Bring up mucus", "Bring down fever", unsupported, "To clear phlegm"]
    - [c2, frequency, "each waking hour", "each mealtime", unsupported, "every hour you are awake"]
    - [c1, contraindication, "Epidural numbness in the legs", "A urinary catheter in place", unsupported, "legs are numb from the epidural"]
    - [c1, progression, "Go unaccompanied when balanced and the IV is out", "Go unaccompanied while the IV is still running", contradicted, "steady and off the drip"]
    - [c1, stop_condition, "Halt and call staff if queasy or the incision opens", "Halt only after vomiting several times", unsupported, "if you feel sick or the wound gives way"]
- id: en-n-037
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Ankylosing spondylitis: management (encyclopaedia)"
    text: |-
      Exercise is regarded as the cornerstone of treatment. Morning stiffness often lasts more than 30 minutes. Water-based activities, including backstroke and aqua aerobics, preserve spinal mobility and are generally advised for 40 to 50 minutes three times a week at moderate intensity. Breaststroke is discouraged because it strains a stiff neck. Patients with open skin lesions should stay out of the pool.
      To maintain upright posture, patients stand with heels, buttocks and shoulders against a wall and try to bring the back of the head to it. The position is held for ten seconds and repeated five times, twice daily. Once the head reaches the wall, the hold is extended to twenty seconds. Rugby and other collision sports carry a fracture risk. Any exercise should be stopped if sudden neck pain or limb weakness develops.
  claims:
  - {claim_id: c1, title: "仰泳", goal: "保持脊柱活动度", dosage: {duration: "45分钟", frequency: "每周3次", intensity: "中等"}, contraindications: ["皮肤有开放性破损"], stop_conditions: ["突发颈痛或肢体无力"], evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙站立", goal: "维持直立姿势", dosage: {repetitions: 5, duration: "10秒", frequency: "每天2次"}, progression: "头能贴墙后延长到20秒", stop_conditions: ["突发颈痛或肢体无力"], text: "脚跟、臀部和肩贴墙，后脑勺尽量靠向墙面。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蛙泳"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防虹膜炎"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "靠墙静蹲"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "头能贴墙后延长到2分钟"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "逐步延长到20秒"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发颈痛或肢体无力时缩短时间继续"]}}
    wordings:
    - [c1, action, "背泳", "蝶泳", unsupported, "backstroke and aqua aerobics"]
    - [c2, action, "背贴墙姿势练习", "面墙俯卧撑", unsupported, "heels, buttocks and shoulders against a wall"]
    - [c1, goal, "让脊柱保持灵活", "让已融合的关节分开", unsupported, "preserve spinal mobility"]
    - [c2, goal, "保持身姿挺拔", "增加肺活量", unsupported, "maintain upright posture"]
    - [c1, intensity, "强度适中", "冲刺强度", unsupported, "at moderate intensity"]
    - [c2, frequency, "一天练两回", "一周练两回", unsupported, "twice daily"]
    - [c1, contraindication, "有皮肤破口时不要下水", "有皮肤破口时照样下水", contradicted, "open skin lesions"]
    - [c2, stop_condition, "脖子突然疼或手脚没劲就停", "手脚没劲超过三天才停", unsupported, "sudden neck pain or limb weakness"]
- id: en-n-038
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Physical activity for people aged 65 and over"
    text: |-
      Only 13% of this age group meets the guideline. Older adults should do activities that raise the pulse, such as ballroom dancing, brisk walking or doubles tennis, to protect the heart. Half an hour on five days a week, at a level where talking is possible but singing is not, is recommended.
      For leg power, stepping up onto the bottom stair and down again while holding the rail is effective. Healthy older people should do three sets of ten per leg; those who are frail should do one set of five. Both groups should do so twice weekly. A light backpack may be added when the rail is no longer needed for balance. Stepping is not appropriate for people with severe knee arthritis. Light housework is better than sitting but does not count. Stop any activity and seek advice if there is chest pain or an irregular heartbeat.
  claims:
  - {claim_id: c1, title: "Ballroom dancing", goal: "Protect heart health", dosage: {duration: "30 minutes", frequency: "5 days a week", intensity: "able to talk but not sing"}, stop_conditions: ["Stop and seek advice for chest pain or irregular heartbeat"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Step-ups with a handrail (frail adults)", goal: "Improve leg power", dosage: {sets: 1, repetitions: 5, frequency: "twice a week"}, progression: "Add a light backpack when you no longer need the rail", contraindications: ["Severe knee arthritis"], stop_conditions: ["Stop and seek advice for chest pain or irregular heartbeat"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light backpack"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Light housework"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce loneliness"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "too breathless to talk"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Choose a slower dance if you have chest pain or irregular heartbeat"]}}
    wordings:
    - [c1, action, "Social partner dancing", "Trampoline aerobics", unsupported, "ballroom dancing"]
    - [c2, action, "Bottom-stair stepping", "Box jumping", unsupported, "stepping up onto the bottom stair"]
    - [c1, goal, "Look after the cardiovascular system", "Look after the eyesight", unsupported, "to protect the heart"]
    - [c2, goal, "More powerful legs", "More flexible ankles", unsupported, "For leg power"]
    - [c1, duration, "thirty min per session", "ninety min per session", unsupported, "Half an hour"]
    - [c2, frequency, "on 2 days each week", "on 6 days each week", unsupported, "twice weekly"]
    - [c2, contraindication, "Advanced arthritis of the knee", "Mild arthritis of the hands", unsupported, "severe knee arthritis"]
    - [c2, progression, "Balanced without the banister? Wear a light pack", "Balanced without the banister? Take two stairs at once", unsupported, "A light backpack may be added"]
- id: en-n-039
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Hand therapy: flexor tendon repair"
    text: |-
      Your repaired tendon is weakest at around day 10, so the splint stays on all the time. Inside it, use your other hand to fold each finger down into the palm. This keeps the joints supple. Hold each for five seconds and do five per finger, every two hours in the daytime. The injured hand does none of the work.
      Next, so that the tendon slides and does not stick to the scar, bend the fingers by themselves to make half a fist. Use very little force. Ten bends, six times a day. After week four, and only if your therapist has checked the repair, go on to a full fist. Do not make the half fist if the wound is infected. Squeezing putty or a stress ball could snap the tendon. If you feel a snap or a finger suddenly will not bend, stop all exercises and ring us immediately.
  claims:
  - {claim_id: c1, title: "Passive finger flexion in the splint", goal: "Keep the finger joints supple", dosage: {repetitions: "5 per finger", duration: "5 seconds", frequency: "every 2 hours by day"}, stop_conditions: ["Stop and ring immediately if you feel a snap or a finger will not bend"], text: "Fold each finger into the palm using the other hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Active half fist", goal: "Keep the tendon gliding and prevent adhesions", dosage: {repetitions: 10, frequency: "6 times a day", intensity: "minimal force"}, progression: "Full fist after week 4 if the therapist has checked the repair", contraindications: ["Wound infection"], stop_conditions: ["Stop and ring immediately if you feel a snap or a finger will not bend"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 per finger"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Resisted finger flexion in the splint"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore fingertip sensation"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Putty squeezes"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Full fist after week 4"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Full fist after day 10 if the therapist has checked the repair"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "firm grip"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["After a snap, keep trying to bend the finger and ring next week"]}}
    wordings:
    - [c1, action, "Finger bends done by the good hand", "Finger back-bends done by the good hand", unsupported, "use your other hand to fold each finger"]
    - [c2, action, "Unassisted partial fist", "Stress-ball full fist", contradicted, "make half a fist"]
    - [c1, goal, "Avoid stiff knuckles", "Avoid cold fingers", unsupported, "keeps the joints supple"]
    - [c2, goal, "Stop scar from tethering the tendon", "Build a powerful grip", unsupported, "does not stick to the scar"]
    - [c2, intensity, "barely any effort", "plenty of effort", contradicted, "Use very little force"]
    - [c2, frequency, "half a dozen sessions daily", "a dozen sessions daily", unsupported, "six times a day"]
    - [c2, contraindication, "An infected incision", "An itchy incision", unsupported, "if the wound is infected"]
    - [c1, stop_condition, "A snap or sudden loss of bend: stop and phone at once", "A snap or sudden loss of bend: stop and phone if no better in a week", unsupported, "stop all exercises and ring us immediately"]
- id: en-n-040
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Glute day explained"
    text: |-
      so upper back on the bench bar across your hips and drive up till you're flat like a table this is your main glute builder four sets of ten heavy enough that the last two are a grind rest two to three minutes and hit it twice a week when you get all forty reps with a clean lockout add five kilos I did a hundred and forty kilos in that clip don't copy that then we go back foot up on the bench front foot forward and drop the back knee just bodyweight this one's for evening out left and right two sets of twelve a leg one day a week forty five seconds rest I don't rate the smith machine donkey kick so skip it if you're pregnant don't do the bar on the hips obviously and for both if your low back starts hurting stop the exercise
  claims:
  - {claim_id: c1, title: "Barbell hip thrust", goal: "Build the glutes", dosage: {sets: 4, repetitions: 10, rest: "150 seconds", frequency: "twice a week", intensity: "heavy, last two reps hard"}, progression: "Add 5 kg once all reps are done with a clean lockout", contraindications: ["Pregnancy"], stop_conditions: ["Low back pain"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Bulgarian split squat", goal: "Even out side-to-side differences", dosage: {sets: 2, repetitions: "12 per leg", rest: "45 seconds", frequency: "once a week", intensity: "bodyweight"}, stop_conditions: ["Low back pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "140 kg"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "45 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5 kg each session"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Jumping Bulgarian split squat"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Smith machine donkey kick"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Get rid of cellulite"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shorten the range and continue if the low back hurts"]}}
    wordings:
    - [c1, action, "Bench-supported barbell glute bridge", "Barbell good morning", unsupported, "upper back on the bench bar across your hips"]
    - [c2, action, "Rear-foot-elevated split squat", "Pistol squat", unsupported, "back foot up on the bench"]
    - [c1, goal, "Grow the buttock muscles", "Grow the calf muscles", unsupported, "your main glute builder"]
    - [c2, goal, "Balance the two legs", "Protect the knee cartilage", unsupported, "evening out left and right"]
    - [c2, intensity, "no added load", "heavy dumbbells", contradicted, "just bodyweight"]
    - [c2, frequency, "weekly", "daily", unsupported, "one day a week"]
    - [c1, progression, "Complete 4x10 with tidy lockouts, then go up 5 kg", "Complete 4x10 with tidy lockouts, then go up 20 kg", unsupported, "add five kilos"]
    - [c1, contraindication, "Not while expecting a baby", "Safe while expecting a baby", contradicted, "if you're pregnant don't do the bar on the hips"]
