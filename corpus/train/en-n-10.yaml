- id: en-n-046
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "After your lumbar discectomy"
    text: |-
      Try not to sit for longer than 20 minutes at a stretch. Lying on your back with knees bent, press the small of your back into the mattress and release. This little rocking movement eases stiffness around the operation site. Hold for three seconds, ten times, three times a day, and keep it gentle.
      From the sixth week we add an exercise for the endurance of the side trunk muscles. Lie on your side, propped on your elbow with knees bent, and lift your hips. Stay up for ten seconds, four times on each side, resting twenty seconds in between, on alternate days. If you have had no leg pain for a fortnight, try it with straight legs. Patients who also had a fusion should not do it. Rowing machines are to be avoided for three months. Stop exercising and seek emergency care if you notice numbness between the legs or lose bladder control.
  claims:
  - {claim_id: c1, title: "Supine pelvic tilt", goal: "Ease stiffness at the surgical site", dosage: {repetitions: 10, duration: "3 seconds", frequency: "3 times daily", intensity: "gentle"}, stop_conditions: ["Stop and get emergency care for saddle numbness or loss of bladder control"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Side plank from the knees (from week 6)", goal: "Lateral trunk endurance", dosage: {repetitions: "4 each side", duration: "10 seconds", rest: "20 seconds", frequency: "every other day"}, progression: "Straighten the legs after 2 weeks with no leg pain", contraindications: ["Spinal fusion"], stop_conditions: ["Stop and get emergency care for saddle numbness or loss of bladder control"], text: "Prop on one elbow with bent knees and raise the hips.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Rowing machine"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regrow the removed disc"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "forceful"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times daily"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Straighten the legs after 2 weeks"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest at home for a few days if you have saddle numbness or lose bladder control"]}}
    wordings:
    - [c1, action, "Back flattening in crook lying", "Hip lifting in crook lying", unsupported, "press the small of your back into the mattress"]
    - [c2, action, "Modified side bridge", "Front plank on the toes", unsupported, "propped on your elbow with knees bent"]
    - [c1, goal, "Loosen the operated area", "Speed up wound closure", unsupported, "eases stiffness around the operation site"]
    - [c2, goal, "Build staying power in the flank muscles", "Build flexibility in the hamstrings", unsupported, "endurance of the side trunk muscles"]
    - [c2, frequency, "three or four days a week", "six or seven days a week", unsupported, "on alternate days"]
    - [c2, contraindication, "Vertebrae were fused at the same operation", "Also fine if vertebrae were fused", contradicted, "also had a fusion"]
    - [c2, progression, "Fourteen days free of leg pain, then the straight-leg version", "Four days free of leg pain, then the straight-leg version", unsupported, "no leg pain for a fortnight"]
    - [c1, stop_condition, "Groin numbness or incontinence: stop, go to emergency", "Groin numbness or incontinence: stop if it lasts a week", unsupported, "seek emergency care"]
- id: en-n-047
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Radio health hour: muscle loss in later life"
    text: |-
      HOST: So we lose 8 per cent a decade. What do we do? DR ADEYEMI: Stand an arm's length from a wall, hands on it, bend the elbows and push away. That keeps the arms and chest strong. Two sets of ten to twelve, three days a week, a minute's rest, and it should feel moderately hard. Once twelve is easy, use the kitchen worktop instead. Not if you've broken a wrist in the past three months, though.
      HOST: My father does fifty floor press-ups. DR ADEYEMI: Good for him, but I wouldn't tell listeners to. The other one is walking sideways along the worktop, ten steps each way, every day, and that's to prevent sideways falls. Take it slowly. HOST: And warning signs? DR ADEYEMI: For either, any chest pain or giddiness, stop and ring your doctor.
  claims:
  - {claim_id: c1, title: "墙壁俯卧撑", goal: "保持手臂和胸部力量", dosage: {sets: 2, repetitions: "10-12", rest: "60秒", frequency: "每周3天", intensity: "中等吃力"}, progression: "12次变轻松后改撑厨房台面", contraindications: ["近3个月内手腕骨折"], stop_conditions: ["胸痛或头晕时停止并联系医生"], evidence_ids: [E1]}
  - {claim_id: c2, title: "沿台面侧向行走", goal: "预防侧向跌倒", dosage: {repetitions: "每个方向10步", frequency: "每天", intensity: "缓慢"}, stop_conditions: ["胸痛或头晕时停止并联系医生"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "地面俯卧撑"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "12次变轻松后改在地板上做"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "降低血脂"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "尽量快"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "沿台面倒退行走"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或头晕时扶稳台面走完"]}}
    wordings:
    - [c1, action, "站立推墙", "靠墙倒立", unsupported, "bend the elbows and push away"]
    - [c2, action, "横向迈步", "交叉跳步", unsupported, "walking sideways along the worktop"]
    - [c1, goal, "维持上肢及胸肌力量", "改善颈椎曲度", unsupported, "keeps the arms and chest strong"]
    - [c2, goal, "减少向一侧摔倒的风险", "减少夜间腿抽筋", unsupported, "prevent sideways falls"]
    - [c1, intensity, "感觉有一定难度", "感觉毫不费力", contradicted, "feel moderately hard"]
    - [c2, frequency, "一周七天", "一周两天", unsupported, "ten steps each way, every day"]
    - [c1, contraindication, "三个月内腕部骨折者不做", "三个月内腕部骨折者可做", contradicted, "broken a wrist in the past three months"]
    - [c1, progression, "做十二个不费劲了，就换到台面上", "做五个不费劲了，就换到台面上", unsupported, "Once twelve is easy"]
- id: en-n-048
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Tibialis posterior tendinopathy: conservative care"
    text: |-
      Orthoses are worn for at least 8 hours daily. For loading, the patient sits with a band looped round the forefoot and turns the sole inwards against it, returning slowly. This strengthens the tendon that holds up the arch. Weeks 1-4: three sets of fifteen with a light band. Weeks 5-12: three sets of thirty. Throughout, it is done once a day with ninety seconds between sets. A stiffer band is issued when all sets are completed without pain. A rigid flatfoot or complete rupture is a contraindication.
  - evidence_id: E2
    title: "Foot muscle training"
    text: |-
      Without curling the toes, draw the ball of the foot towards the heel so that the arch domes. The purpose is to activate the small muscles of the sole. Eight holds of eight seconds, twice daily, are sufficient. Barefoot running has been proposed for the same purpose but aggravates most patients. Stop if the foot cramps.
  claims:
  - {claim_id: c1, title: "Seated banded ankle inversion (weeks 1-4)", goal: "Strengthen the arch-supporting tendon", dosage: {sets: 3, repetitions: 15, rest: "90 seconds", frequency: "daily", intensity: "light band"}, progression: "Use a stiffer band when all sets are pain-free", contraindications: ["Rigid flatfoot", "Complete rupture"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Short foot exercise", goal: "Activate the intrinsic foot muscles", dosage: {repetitions: 8, duration: "8 seconds", frequency: "twice a day"}, stop_conditions: ["Foot cramp"], text: "Dome the arch by pulling the forefoot toward the heel, toes uncurled.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Seated banded ankle eversion (weeks 1-4)"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "heavy band"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Use a stiffer band each week"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Barefoot running"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Straighten hammer toes"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hold on through any foot cramp"]}}
    wordings:
    - [c1, action, "Resisted inward foot turn", "Resisted upward foot pull", unsupported, "turns the sole inwards against it"]
    - [c2, action, "Arch doming", "Toe curling", contradicted, "so that the arch domes"]
    - [c1, goal, "A stronger tibialis posterior", "A longer Achilles", unsupported, "strengthens the tendon that holds up the arch"]
    - [c2, goal, "Engage the little muscles under the foot", "Improve blood flow to the foot", unsupported, "activate the small muscles of the sole"]
    - [c1, frequency, "one session every day", "three sessions every day", unsupported, "once a day"]
    - [c2, duration, "eight-second holds", "thirty-second holds", unsupported, "Eight holds of eight seconds"]
    - [c1, contraindication, "A fixed flat foot or fully torn tendon", "A flexible flat foot or mildly sore tendon", unsupported, "A rigid flatfoot or complete rupture"]
    - [c1, progression, "Step up the resistance once no set hurts", "Step up the resistance once only one set hurts", unsupported, "all sets are completed without pain"]
- id: en-n-049
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Conditioning for lifters? (coach's answer)"
    text: |-
      You don't need burpees; I never programme them for big lifters, they just wreck wrists. Get on the rower and go hard for half a minute, then sit still for a minute and a half. Six rounds, once a week. That's for raising your peak aerobic power. When your pace in the last round matches the first, add a round. The national squad does 15 rounds, which is irrelevant to you. No intervals if you have a known heart condition.
      The rest should be boring: easy steady work such as incline treadmill walking, the elliptical or a spin bike, 30 to 40 minutes, two or three times a week, slow enough to breathe through your nose. That's what helps you recover between lifting sets. Keep it 6 hours away from squats if you can. Chest pressure or feeling faint during any of it, stop and get checked.
  claims:
  - {claim_id: c1, title: "Rowing machine intervals", goal: "Raise peak aerobic power", dosage: {sets: 6, duration: "30 seconds", rest: "90 seconds", frequency: "once a week", intensity: "hard"}, progression: "Add one round when your last round is as fast as the first", contraindications: ["Known heart condition"], stop_conditions: ["Stop and get checked for chest pressure or faintness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Steady elliptical", goal: "Recover better between lifting sets", dosage: {duration: "35 minutes", frequency: "2-3 times a week", intensity: "easy, nose-breathing pace"}, stop_conditions: ["Stop and get checked for chest pressure or faintness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 15}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Burpee intervals"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "2-3 times a week"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add four rounds when your last round is as fast as the first"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30 seconds"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "hard"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Boost testosterone"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lower the resistance if you get chest pressure or feel faint"]}}
    wordings:
    - [c1, action, "Erg sprints on the rower", "Sled sprints on the turf", unsupported, "Get on the rower and go hard"]
    - [c2, action, "Easy cross-trainer cardio", "Easy jump-rope cardio", unsupported, "the elliptical or a spin bike"]
    - [c1, goal, "Lift top-end aerobic capacity", "Add thickness to the back", unsupported, "raising your peak aerobic power"]
    - [c2, goal, "Get your breath back sooner between sets", "Get rid of next-day soreness", unsupported, "recover between lifting sets"]
    - [c2, intensity, "low enough to keep the mouth closed", "high enough to need mouth breathing", contradicted, "slow enough to breathe through your nose"]
    - [c1, duration, "30 s efforts", "90 s efforts", unsupported, "go hard for half a minute"]
    - [c1, contraindication, "Diagnosed cardiac disease", "Diagnosed tennis elbow", unsupported, "a known heart condition"]
    - [c1, progression, "One extra interval once you hold pace to the end", "One extra interval every week regardless of pace", unsupported, "add a round"]
- id: en-n-050
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Rheumatoid arthritis: looking after yourself"
    text: |-
      Soak your hands in warm water for 10 minutes first. Then
      touch the thumb to each fingertip in turn to make an O.
      This keeps you nimble with buttons and coins. Go round
      five times with each hand, morning and night, pressing
      only lightly.
      Whole-body activity such as Nordic walking, gentle yoga
      or cycling reduces tiredness. When the disease is quiet,
      do half an hour three to five times a week at a moderate
      level. During a flare, five minutes is plenty. If your
      joints are no more swollen next morning, add five minutes
      the following week. Yoga is unsafe if you have instability
      of the upper neck. Spring grip trainers strain the
      knuckles; do not buy one. Stop any exercise when a joint
      becomes red and hot.
      Helpline open Monday to Friday
  claims:
  - {claim_id: c1, title: "Thumb-to-finger opposition", goal: "Maintain hand dexterity", dosage: {repetitions: "5 rounds per hand", frequency: "twice a day", intensity: "light pressure"}, stop_conditions: ["A red, hot joint"], text: "Make an O with the thumb and each fingertip in turn.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Gentle yoga (when disease is quiet)", goal: "Reduce fatigue", dosage: {duration: "30 minutes", frequency: "4 times a week", intensity: "moderate"}, progression: "Add 5 minutes the next week if joints are no more swollen the morning after", contraindications: ["Upper neck instability"], stop_conditions: ["A red, hot joint"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Spring grip trainer"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "hard pinch"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse finger deformity"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Power yoga (when disease is quiet)"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5 minutes each week"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Several joints red and hot for more than three days"]}}
    wordings:
    - [c1, action, "Fingertip O shapes", "Fingertip push-ups", unsupported, "touch the thumb to each fingertip"]
    - [c2, action, "Soft, easy yoga practice", "Hot vinyasa practice", unsupported, "gentle yoga"]
    - [c1, goal, "Keep managing fiddly tasks", "Keep nodules from forming", unsupported, "nimble with buttons and coins"]
    - [c2, goal, "Feel less worn out", "Need less methotrexate", unsupported, "reduces tiredness"]
    - [c2, frequency, "3 sessions weekly", "7 sessions weekly", unsupported, "three to five times a week"]
    - [c1, intensity, "a soft touch", "a strong squeeze", contradicted, "only lightly"]
    - [c2, contraindication, "An unstable upper cervical spine", "A stiff lower back", unsupported, "Yoga is unsafe if you have instability"]
    - [c2, stop_condition, "Finish if any joint is inflamed, red and warm", "Modify the pose if any joint is inflamed, red and warm", contradicted, "becomes red and hot"]
