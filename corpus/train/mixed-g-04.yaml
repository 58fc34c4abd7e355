- id: mixed-g-016
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Tuesday aqua class for the over-65s"
    text: |-
      [02:10] MAUREEN: before anyone gets in, if you've an open wound or a leg ulcer there's no pool exercise for you today, sorry love
      [02:31] we start with water walking, chest deep, heel down first and swing those arms, five minutes, it warms up stiff joints
      [08:02] now standing side leg lifts, hold the rail, leg goes out to the side, toes facing the wall, sixteen altogether so that's eight on each leg
      [11:45] noodle push-downs, hands shoulder width, press it down to your hips and let it up slowly. two sets of twelve for most of you, but my ladies and gents with arthritic shoulders, two sets of six is your lot
      [14:20] and same as always, any of these, if you come over faint or can't catch your breath you stop and wave to the lifeguard
  claims:
  - {claim_id: c1, title: "Water walking", goal: "Warm up stiff joints", dosage: {duration: "5 minutes"}, contraindications: ["Open wound", "Leg ulcer"], stop_conditions: ["Stop and signal the lifeguard if you feel faint or cannot catch your breath"], text: "Walk in chest-deep water, heel first, swinging your arms.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing side leg lifts", dosage: {repetitions: "8 each leg"}, contraindications: ["Open wound", "Leg ulcer"], stop_conditions: ["Stop and signal the lifeguard if you feel faint or cannot catch your breath"], text: "Hold the pool rail and take one leg out sideways with the toes toward the wall.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Noodle push-downs", dosage: {sets: 2, repetitions: 6}, contraindications: ["Open wound", "Leg ulcer"], stop_conditions: ["Stop and signal the lifeguard if you feel faint or cannot catch your breath"], text: "This is the dose for arthritic shoulders. Push the noodle down to hip level and let it rise slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each leg"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Open wound", "People with a leg ulcer can still take part"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Treading water"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add ankle floats when this feels easy"}}
- id: mixed-g-017
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      …which is how I ended up, eight months into bouldering, unable to open a jam jar. Here's what my coach has me do now 🧗

      **1. Scapular pull-ups** — Hang from the bar, elbows straight, and draw the shoulder blades down. *3 sets of 6–8, 2 min rest.* Great for shoulder control on overhangs.

      **2. Reverse wrist curls** — Forearm on your thigh, palm down, lift a 1–2 kg dumbbell and take three seconds to lower it. *2 × 15.* When two full weeks go by with no elbow ache, add 0.5 kg.

      **3. Rubber band finger extensions** — Band round all five fingertips, spread them wide. *20 reps, every day.* I do mine on the bus.
  - evidence_id: E2
    title: "When to call it a day"
    text: |-
      Tendons adapt far more slowly than muscle, and they don't send much notice. 🛑 **Stop any off-the-wall exercise if you feel a pop in a finger or your hand goes numb.** Don't tape it up and carry on, whatever the strong guy at the gym says. And leave the campus board alone for your first two years.
  claims:
  - {claim_id: c1, title: "Scapular pull-ups", goal: "Shoulder control on overhangs", dosage: {sets: 3, repetitions: 6, rest: "2 minutes"}, stop_conditions: ["A pop in a finger", "Hand numbness"], text: "Hang with straight arms and pull your shoulder blades downward.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Reverse wrist curls", dosage: {sets: 2, repetitions: 15, intensity: "1-2 kg"}, progression: "Add 0.5 kg after two weeks without elbow ache", stop_conditions: ["A pop in a finger", "Hand numbness"], text: "Rest the forearm palm down on your thigh, raise the dumbbell and lower it slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Banded finger extensions", dosage: {repetitions: 20, frequency: "daily"}, stop_conditions: ["A pop in a finger", "Hand numbness"], text: "Loop a rubber band around your fingertips and open them wide.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg after two weeks without elbow ache"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm scapular pull-ups"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If a finger pops, tape it and continue gently", "Hand numbness"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a week"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rest the forearm palm up on your thigh, raise the dumbbell and lower it slowly."}}
- id: mixed-g-018
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "golf_offseason.json"
    text: |-
      "block":"mobility","drills":[{"label":"Open book","aim":"more upper-back rotation in the backswing","howTo":"Lie on your side, knees stacked and bent. Sweep the top arm over to the floor behind you and follow it with your eyes. Knees stay together.","repsPerSide":{"min":8,"max":10},"daysPerWeek":5,"stopWhen":"pain shoots into the ribs"},{"label":"Half-kneeling hip flexor stretch","howTo":"Tuck the tailbone, squeeze the rear glute, shift forward a little.","holdSec":30,"sets":2,"easier":"do it standing in a split stance","commonMistake":"arching the back and hanging there for 2 minutes"}]
  - evidence_id: E2
    text: |-
      {
        "block": "power",
        "label": "Medicine ball side toss",
        "howTo": "Stand side-on to a solid wall, turn from the hips and release the ball at waist height.",
        "sets": 3,
        "repsPerSide": 5,
        "ballKg": 3,
        "ceiling": "do not use a ball over 4 kg",
        "notSuitableFor": ["hernia", "osteoporosis of the spine"]
      }
  claims:
  - {claim_id: c1, title: "Open book", goal: "Improve upper-back rotation for the backswing", dosage: {repetitions: "10 per side", frequency: "5 days a week"}, stop_conditions: ["Shooting pain into the ribs"], text: "Lying on your side with knees bent and together, sweep the upper arm behind you and track it with your eyes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Half-kneeling hip flexor stretch", dosage: {sets: 2, duration: "30 seconds"}, regression: "Use a standing split stance", text: "Tuck your tailbone under, tighten the back glute and ease forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Medicine ball side toss", dosage: {sets: 3, repetitions: "5 per side", intensity: "3 kg ball"}, contraindications: ["Hernia", "Spinal osteoporosis"], text: "Side-on to a solid wall, rotate from the hips and throw at waist height.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "6 kg ball"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Hernia"]}, quote: "osteoporosis of the spine"}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Relieve sciatica"}}
- id: mixed-g-019
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      # staff wellbeing wiki - export, section 4 of 7
      topic: sit-stand desk users
      summary: >
        Standing still all afternoon is no better than sitting still.
        Pick a moment between meetings and move.
      desk_push_up:
        setup: fixed desk only, never one on castors
        movement: hands a bit wider than shoulders, body in one line, chest to the edge and press away
        weeks_1_2: {sets: 1, reps: 8}
        weeks_3_on: {sets: 2, reps: 15}
        stop: wrist pain
      shoulder_blade_squeeze:
        for: relieving upper-back fatigue
        movement: draw the blades back and together without shrugging
        hold: 5 s
        daily_total: 30 reps, split into 3 bouts of 10
      stair_climbing:
        time: 3-5 min
        effort: moderate, still able to talk
        next_step: add 1 minute, but only when you reach the top without being winded
        exclude: unstable angina
      discouraged:
        - full neck circles (they pinch the small joints; do not do them)
  claims:
  - {claim_id: c1, title: "Desk push-ups", dosage: {sets: 1, repetitions: 8}, stop_conditions: ["Wrist pain"], text: "Weeks 1-2: using a fixed desk, keep your body straight, lower your chest to the edge and push back.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Shoulder blade squeezes", goal: "Relieve upper-back fatigue", dosage: {repetitions: "10 per bout", duration: "5 seconds", frequency: "3 times a day"}, text: "Pull your shoulder blades back toward each other and avoid shrugging.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stair climbing", dosage: {duration: "4 minutes", intensity: "Moderate, able to talk"}, progression: "Add a minute once you can get to the top without being winded", contraindications: ["Unstable angina"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 per bout"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a minute"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full neck circles"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable with unstable angina at an easy pace"]}}
- id: mixed-g-020
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "坐姿踏步 Seated marching"
    text: |-
      Care-home activity card 12. Helps residents lift their feet when walking. The resident sits away from the backrest, holds the sides of the seat and raises each knee in turn without leaning back. Residents who walk daily: 2 minutes. Residents just out of bed rest: 30 seconds. Staff should end the activity if the resident turns pale or becomes confused.
  - evidence_id: E2
    title: "Seated band row"
    text: |-
      Card 15. Many residents enjoy this one to music. A light band is passed around the soles of both feet; the elbows are drawn back close to the ribs, breathing out on the pull. The breath must not be held. Eight to twelve pulls, two sets, on alternate days. After three comfortable sessions, shorten the band by a hand's width. Stop if the shoulder hurts.
  - evidence_id: E3
    title: "Soft ball squeeze"
    text: |-
      Card 19. Maintains the grip needed for cups and cutlery. With the forearm resting on the arm of the chair, close the fingers around a foam ball for 3 seconds, then let go fully. Ten times with each hand. Leave it out during a flare of rheumatoid arthritis. Wipe the balls between residents and return them to the day-room cupboard.
  claims:
  - {claim_id: c1, title: "坐姿踏步", goal: "帮助走路时抬脚", dosage: {duration: "30秒"}, stop_conditions: ["面色苍白", "意识混乱"], text: "适用于刚结束卧床的长者。扶住座椅两侧，交替抬膝，身体不要后仰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿弹力带划船", dosage: {sets: 2, repetitions: 10, frequency: "隔日一次"}, progression: "轻松完成三次训练后，将弹力带缩短一掌宽", stop_conditions: ["肩部疼痛"], text: "轻弹力带绕过双脚脚底，肘部贴近肋骨向后拉，拉时呼气，不要憋气。", evidence_ids: [E2]}
  - {claim_id: c3, title: "捏软球", goal: "保持拿杯子和餐具所需的握力", dosage: {repetitions: "每只手10次", duration: "3秒"}, contraindications: ["类风湿关节炎发作期"], text: "前臂放在椅子扶手上，握紧海绵球后完全松开。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "轻弹力带绕过双脚脚底，肘部贴近肋骨向后拉，拉时憋住气。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "轻松完成一次训练后，将弹力带缩短一掌宽"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["面色苍白时放慢速度继续", "意识混乱"]}}
