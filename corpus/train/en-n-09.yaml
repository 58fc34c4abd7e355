- id: en-n-041
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Prostate removal: your questions"
    text: |-
      Will I leak? Most men do at first, using 3 or 4 pads a day. To regain bladder control, tighten as though stopping your stream, hold for six to eight seconds, and relax for ten. Do a set of ten three times daily, firmly but without holding your breath. Start lying down; when you stay dry overnight, practise standing. Never do these while the catheter is in.
      When can I get back on my bike? Not for three months, because the saddle presses on the join. Walk instead, which will bring your energy back. Twenty minutes once a day at a relaxed pace suits the first month; by the second month you can do forty.
      What should worry me? If your urine turns bright red or you pass clots, stop both the squeezes and the walks and call the urology nurse. A little pink staining is normal.
  claims:
  - {claim_id: c1, title: "Pelvic floor holds", goal: "Regain continence", dosage: {repetitions: 10, duration: "7 seconds", rest: "10 seconds", frequency: "3 times a day", intensity: "firm"}, progression: "Move from lying to standing once dry at night", contraindications: ["Catheter still in place"], stop_conditions: ["Stop and call the nurse for bright red urine or clots"], text: "Squeeze as if stopping urine, keep breathing, then relax.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Walking (first month)", goal: "Restore energy", dosage: {duration: "20 minutes", frequency: "daily", intensity: "relaxed pace"}, stop_conditions: ["Stop and call the nurse for bright red urine or clots"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move from lying to standing"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be started with the catheter in"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower the PSA level"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cycling (first month)"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drink more and keep walking if urine is bright red or has clots"]}}
    wordings:
    - [c1, action, "Kegel exercises for men", "Abdominal crunches for men", unsupported, "tighten as though stopping your stream"]
    - [c2, action, "A daily stroll", "A daily swim", unsupported, "Walk instead"]
    - [c1, goal, "Cut down urine leakage", "Cut down scar pain", unsupported, "regain bladder control"]
    - [c2, goal, "Feel less tired", "Lose belly fat", unsupported, "bring your energy back"]
    - [c2, intensity, "easy-going", "power-walking speed", contradicted, "at a relaxed pace"]
    - [c1, duration, "6 s per squeeze", "15 s per squeeze", unsupported, "six to eight seconds"]
    - [c1, progression, "Dry nights mean you can train upright", "Dry nights mean you can train while jogging", unsupported, "when you stay dry overnight"]
    - [c1, contraindication, "Wait until the catheter is out", "Wait until you need no pads", unsupported, "while the catheter is in"]
- id: en-n-042
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Frozen shoulder: thawing takes time"
    text: |-
      The condition can drag on for 18 months, orthopaedic surgeon Mei Tanaka told this paper. Once the stiff phase arrives she prescribes two stretches. Sit beside a table with your hand on a cloth and slide it forward by leaning, to win back forward reach. Stay at the far point for twenty seconds; ten slides, three times a day, to a tolerable stretch and no more.
      For reaching a back pocket or a bra strap, drape a towel over the good shoulder, grasp the lower end behind you with the stiff arm, and pull upward with the good one. Five pulls of ten seconds, once daily. When the hand gets to belt height without pain, aim for the shoulder blade. People who have had a dislocation should not do the towel stretch. Hanging from a bar, a favourite in parks, can tear the capsule. Stop stretching if night pain gets worse.
  claims:
  - {claim_id: c1, title: "桌面前滑", goal: "恢复手臂前伸范围", dosage: {repetitions: 10, duration: "20秒", frequency: "每天3次", intensity: "可耐受的牵拉感"}, stop_conditions: ["夜间痛加重"], evidence_ids: [E1]}
  - {claim_id: c2, title: "背后毛巾拉伸", goal: "改善手向背后够的能力", dosage: {repetitions: 5, duration: "10秒", frequency: "每天1次"}, progression: "手能无痛到达腰带高度后，再向肩胛骨够", contraindications: ["有脱位史"], stop_conditions: ["夜间痛加重"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊单杠"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "拉到难以忍受"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增强肩袖力量"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "接着向肩胛骨够"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "People who have had a dislocation should not do the towel stretch"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["夜间痛加重属正常，应坚持"]}}
    wordings:
    - [c1, action, "坐位推布前伸", "站立哑铃前平举", unsupported, "slide it forward by leaning"]
    - [c2, action, "毛巾辅助肩内旋", "弹力带抗阻肩外旋", unsupported, "grasp the lower end behind you"]
    - [c1, goal, "手能向前够得更远", "消除肩部钙化", unsupported, "win back forward reach"]
    - [c2, goal, "方便摸后裤袋、扣内衣", "矫正高低肩", unsupported, "reaching a back pocket or a bra strap"]
    - [c1, intensity, "以能忍受为限", "越痛越有效", contradicted, "a tolerable stretch and no more"]
    - [c1, duration, "最远处停二十秒", "最远处停一分钟", unsupported, "for twenty seconds"]
    - [c2, contraindication, "肩膀脱臼过的人别做", "有糖尿病的人别做", unsupported, "have had a dislocation"]
    - [c2, progression, "到腰部不痛了，目标改为肩胛骨", "到腰部仍痛，也改为肩胛骨", contradicted, "belt height without pain"]
- id: en-n-043
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Home training in stable heart failure"
    text: |-
      Background: Weak breathing muscles contribute to dyspnoea. Protocol: Participants inhaled through a spring-loaded valve set to 30% of their maximal inspiratory pressure, for fifteen minutes, morning and evening. The load was raised by 5% each fortnight provided that weight and symptoms were stable. A history of pneumothorax precluded valve use. To improve exercise tolerance they also rode a recumbent bicycle at low resistance, in five bouts of three minutes separated by one minute of rest, on four days per week. They were told to stop either form of training on palpitations or worsening breathlessness. Maximal treadmill running was performed once, in the laboratory, for assessment. Results: Valve training reduced dyspnoea in daily life; inspiratory pressure reached 85% of predicted, and test duration rose to 11 minutes.
  claims:
  - {claim_id: c1, title: "Threshold inspiratory muscle training", goal: "Reduce everyday breathlessness", dosage: {duration: "15 minutes", frequency: "twice daily", intensity: "30% of maximal inspiratory pressure"}, progression: "Raise the load 5% every 2 weeks if weight and symptoms are stable", contraindications: ["Previous pneumothorax"], stop_conditions: ["Palpitations", "Worsening breathlessness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Recumbent bike intervals", goal: "Improve exercise tolerance", dosage: {sets: 5, duration: "3 minutes", rest: "60 seconds", frequency: "4 days a week", intensity: "low resistance"}, stop_conditions: ["Palpitations", "Worsening breathlessness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "85% of maximal inspiratory pressure"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Raise the load 5% every 2 days if weight and symptoms are stable"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Raise the load 5% every 2 weeks"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Repair the heart valves"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "11 minutes"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Treadmill running"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Palpitations or worsening breathlessness lasting over 30 minutes"]}}
    wordings:
    - [c1, action, "Resisted breathing in through a valve", "Resisted blowing out through a straw", unsupported, "inhaled through a spring-loaded valve"]
    - [c2, action, "Reclined stationary cycling", "Outdoor hill cycling", unsupported, "rode a recumbent bicycle"]
    - [c1, goal, "Be less short of breath day to day", "Have less ankle swelling day to day", unsupported, "reduced dyspnoea in daily life"]
    - [c2, goal, "Cope with more physical activity", "Cope with fewer diuretics", unsupported, "improve exercise tolerance"]
    - [c1, duration, "a quarter of an hour", "three quarters of an hour", unsupported, "for fifteen minutes"]
    - [c2, intensity, "light pedal load", "heavy pedal load", contradicted, "at low resistance"]
    - [c1, contraindication, "A collapsed lung in the past", "A chest infection in the past", unsupported, "A history of pneumothorax"]
    - [c2, stop_condition, "End the ride if your heart flutters or breathing worsens", "Gear down if your heart flutters or breathing worsens", contradicted, "palpitations or worsening breathlessness"]
- id: en-n-044
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Pain at the front of the knee"
    text: |-
      is not a sign of damage. Sitting for over 30 minutes often
      brings it on.
      Control exercise: stand on a low step and slowly bend the
      sore knee until the other heel taps the floor. It teaches
      the knee to track over the foot. Begin on a 10 cm step:
      two sets of eight, alternate days, one minute between
      sets. When there is no pain on stairs, use a 20 cm step.
      Not suitable if your kneecap has recently dislocated.
      Hip exercise: lie on your good side and raise the top leg,
      knee straight, to strengthen the outer hip. Three sets of
      fifteen, five days a week. The muscle should feel tired
      by the end.
      Leave out jump squats for now. Stop either exercise if the
      knee locks or gives way.
      Musculoskeletal Service  Page 2
  claims:
  - {claim_id: c1, title: "Step-down heel tap", goal: "Improve knee tracking", dosage: {sets: 2, repetitions: 8, rest: "1 minute", frequency: "3-4 times a week"}, progression: "Use a 20 cm step when stairs are pain-free", contraindications: ["Recent kneecap dislocation"], stop_conditions: ["Knee locks or gives way"], text: "On a 10 cm step, bend the sore knee slowly until the other heel touches down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying hip abduction", goal: "Strengthen the outer hip", dosage: {sets: 3, repetitions: 15, frequency: "5 days a week", intensity: "to muscle tiredness"}, stop_conditions: ["Knee locks or gives way"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a 40 cm step when stairs are pain-free"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jump squats"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Side plank with hip abduction"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Correct bow legs"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add a 2 kg ankle weight each week"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Wear a brace and continue if the knee locks or gives way"]}}
    wordings:
    - [c1, action, "Slow single-leg dip off a step", "Fast single-leg hop onto a step", unsupported, "until the other heel taps the floor"]
    - [c2, action, "Straight top-leg lift on your side", "Straight bottom-leg lift on your side", unsupported, "raise the top leg"]
    - [c1, goal, "Learn to keep the knee in line with the foot", "Smooth the cartilage behind the kneecap", unsupported, "the knee to track over the foot"]
    - [c2, goal, "Build the lateral hip muscles", "Build the inner thigh muscles", unsupported, "strengthen the outer hip"]
    - [c1, frequency, "every other day", "every single day", unsupported, "alternate days"]
    - [c2, intensity, "enough to fatigue the muscle", "so easy the muscle never tires", contradicted, "The muscle should feel tired"]
    - [c1, progression, "Double the step to 20 cm once stairs do not hurt", "Double the step to 20 cm after the first week", unsupported, "When there is no pain on stairs"]
    - [c1, contraindication, "Patella lately out of joint", "Patella clicks when bending", unsupported, "kneecap has recently dislocated"]
- id: en-n-045
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "The gap in your tummy after a baby"
    text: |-
      Around 60 per cent of mothers still have some separation at six weeks, says women's health physio Carla Mensah. She starts them on their backs with hips and knees bent in the air, lowering one foot to touch the mat and bringing it back. It rebuilds deep abdominal control. Eight per side, two sets, four days a week, with thirty seconds off between sets. When the midline stays flat for every rep, straighten the leg as it lowers. It is not for anyone with an umbilical hernia.
      Pushing the pram outdoors is her other prescription, mainly because it lifts mood. Twenty to thirty minutes a day at a comfortable pace will do. Online challenges promising results from 100 crunches a day make the bulge worse. With either activity, a dragging heaviness in the vagina means you should stop and book an assessment.
  claims:
  - {claim_id: c1, title: "Supine tabletop toe taps", goal: "Rebuild deep core control", dosage: {sets: 2, repetitions: "8 each side", rest: "30 seconds", frequency: "4 times a week"}, progression: "Extend the leg once the midline stays flat on all reps", contraindications: ["Umbilical hernia"], stop_conditions: ["Stop and get assessed for vaginal heaviness or dragging"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Pram walking", goal: "Improve mood", dosage: {duration: "25 minutes", frequency: "daily", intensity: "comfortable"}, stop_conditions: ["Stop and get assessed for vaginal heaviness or dragging"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Crunches"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 100}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Lower both legs together once the midline stays flat on all reps"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Pram running"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Help the baby sleep through the night"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take a shorter route if you feel vaginal heaviness"]}}
    wordings:
    - [c1, action, "Alternating foot lowers on your back", "Double straight-leg lowers on your back", unsupported, "lowering one foot to touch the mat"]
    - [c2, action, "Outdoor stroller walk", "Indoor cross-trainer", unsupported, "Pushing the pram outdoors"]
    - [c1, goal, "Retrain the deep tummy muscles", "Tighten loose tummy skin", unsupported, "rebuilds deep abdominal control"]
    - [c2, goal, "Feel brighter emotionally", "Produce more milk", unsupported, "it lifts mood"]
    - [c2, duration, "half an hour", "an hour and a half", unsupported, "Twenty to thirty minutes"]
    - [c2, intensity, "a speed that feels easy", "a speed that leaves you winded", contradicted, "at a comfortable pace"]
    - [c1, contraindication, "A hernia at the belly button", "Breastfeeding", unsupported, "an umbilical hernia"]
    - [c1, progression, "No doming on any rep: lower with a straight knee", "Doming on most reps: lower with a straight knee", contradicted, "When the midline stays flat for every rep"]
