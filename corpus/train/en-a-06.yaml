- id: en-a-026
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: bun1
    title: "Bunion surgery - exercises once your dressing is off"
    text: |-
      Big toe bends
      Sit with the foot across your other knee. Steady the foot with one hand. With the other, hold the toe at its base, not at the tip, and ease it up and then down. Hold each way for 10 seconds. Do 6. This stops the joint becoming stiff. Never pull the toe sideways.

      Ankle circles
      With the leg raised on pillows, draw slow circles with your foot, 20 in each direction, every hour that you are awake. Good for circulation.

      Towel gathering (only after your six-week X-ray)
      Spread a hand towel on a smooth floor and bunch it up with your toes, keeping the heel down. 3 lengths of the towel. When you can do this without cramp, put a small book on the far end.

      Stop and ring the plaster room if the scar opens or redness spreads up the foot.
  claims:
  - {claim_id: c1, title: "Big toe bends", goal: "Prevent joint stiffness", dosage: {repetitions: 6, duration: "10 seconds each way"}, stop_conditions: ["Stop and call the plaster room if the scar opens or redness spreads up the foot"], text: "Once the dressing is off, grip the toe at its base and gently move it up and down. Never pull it sideways.", evidence_ids: [bun1]}
  - {claim_id: c2, title: "Ankle circles", goal: "Help circulation", dosage: {repetitions: "20 each direction", frequency: "every waking hour"}, stop_conditions: ["Stop and call the plaster room if the scar opens or redness spreads up the foot"], text: "Once the dressing is off, elevate the leg on pillows and circle the foot slowly.", evidence_ids: [bun1]}
  - {claim_id: c3, title: "Towel gathering", dosage: {repetitions: "3 towel lengths"}, progression: "Weight the far end with a small book once you have no cramp", stop_conditions: ["Stop and call the plaster room if the scar opens or redness spreads up the foot"], text: "Only after the six-week X-ray, scrunch a towel with your toes while the heel stays on the floor.", evidence_ids: [bun1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Once the dressing is off, grip the toe at its tip and gently move it up and down. Never pull it sideways."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the plaster room if the scar opens"]}, quote: "redness spreads up the foot"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Keep the bunion from coming back"}}
    wordings:
    - [c1, technique, "Rest the foot on the opposite knee while seated.", "Rest the foot on the floor while standing.", contradicted, "the foot across your other knee"]
    - [c1, technique, "Move the toe up and down only, never to the side.", "Move the toe up and down, then out to the side.", contradicted, "Never pull the toe sideways"]
    - [c2, technique, "Have the leg propped up as you circle.", "Have the leg dangling down as you circle.", contradicted, "With the leg raised on pillows"]
    - [c3, technique, "Your heel does not leave the floor.", "Your heel lifts off the floor.", contradicted, "keeping the heel down"]
    - [c3, technique, "Wait until the X-ray at six weeks before starting.", "Wait until the stitches come out at two weeks before starting.", contradicted, "only after your six-week X-ray"]
    - [c3, action, "Towel scrunches with the toes", "Towel stretch for the calf", unsupported, "bunch it up with your toes"]
    - [c1, action, "Hand-assisted big toe flexion and extension", "Band-resisted big toe flexion and extension", partial, "ease it up and then down"]
    - [c2, goal, "Keep the blood flowing", "Keep the blood flowing and the screws in place", partial, "Good for circulation"]
    - [c3, progression, "If it brings on no cramp, add a light book to the towel", "If it brings on no cramp, add a brick to the towel", unsupported, "put a small book on the far end"]
    - [c1, stop_condition, "Stop and phone the plaster room should the incision come apart", "Tape it and keep going should the incision come apart", contradicted, "if the scar opens"]
    - [c1, goal, "Keep the big toe joint mobile", "Keep the big toe nail healthy", unsupported, "stops the joint becoming stiff"]
    - [c2, frequency, "hourly during the day", "once during the day", unsupported, "every hour that you are awake"]
- id: en-a-027
  lang: en
  tags: [json]
  evidence:
  - evidence_id: card-a
    text: |-
      {
        "exercise": "Side-lying external rotation",
        "audience": "overhead throwers",
        "benefit": "infraspinatus strength",
        "setup": "Lie on the non-throwing side with a rolled towel under the top elbow, bent 90 degrees.",
        "sets": 3, "reps": "12-15",
        "load": { "startKg": 1, "neverAboveKg": 2.5 },
        "stopIf": ["arm goes dead", "painful clunk"]
      }
  - evidence_id: card-b
    text: |-
      {
        "exercise": "Prone Y raise",
        "benefit": "lower trapezius strength",
        "setup": "Face down on a bench, thumbs up. Lift the arms diagonally until level with the ears.",
        "sets": 2, "reps": 10,
        "harder": "2-second pause at the top, once there is no neck tension",
        "easier": "bend the elbows into a W"
      }
  - evidence_id: card-c
    text: |-
      {
        "exercise": "Sleeper stretch",
        "benefit": "loosens the back of the shoulder",
        "setup": "Lie on the throwing side. Lightly press the forearm toward the table.",
        "reps": 3, "holdSeconds": 30, "when": "after throwing",
        "contraindications": ["posterior instability", "labral repair in the past 4 months"]
      }
  claims:
  - {claim_id: c1, title: "Side-lying external rotation", goal: "Strengthen the infraspinatus", dosage: {sets: 3, repetitions: 12, intensity: "1 kg"}, stop_conditions: ["Dead-arm feeling", "A painful clunk"], text: "Lie on your non-throwing side, top elbow at 90 degrees on a towel roll. Never use more than 2.5 kg.", evidence_ids: [card-a]}
  - {claim_id: c2, title: "Prone Y", goal: "Strengthen the lower trapezius", dosage: {sets: 2, repetitions: 10}, progression: "Pause 2 seconds at the top once the neck stays relaxed", regression: "Bend the elbows to make a W", text: "Lying on your front on a bench, raise the arms diagonally to ear level with thumbs up.", evidence_ids: [card-b]}
  - {claim_id: c3, title: "Sleeper stretch", goal: "Loosen the posterior shoulder", dosage: {repetitions: 3, duration: "30 seconds"}, contraindications: ["Posterior instability", "Labral repair within 4 months"], text: "After throwing, lie on that side and gently push the forearm toward the table.", evidence_ids: [card-c]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "5 kg"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [card-c]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Side-lying internal rotation"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Posterior instability", "Safe from the first month after labral repair"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Lengthen the hold by 10 seconds every week"}}
    wordings:
    - [c1, technique, "The throwing arm is uppermost.", "The throwing arm is underneath.", contradicted, "Lie on the non-throwing side"]
    - [c1, technique, "Tuck a towel roll beneath the working elbow.", "Tuck a towel roll beneath the working wrist.", unsupported, "rolled towel under the top elbow"]
    - [c2, technique, "Point your thumbs at the ceiling.", "Point your thumbs at the floor.", contradicted, "on a bench, thumbs up"]
    - [c3, technique, "Use only mild pressure on the forearm.", "Use your full body weight on the forearm.", contradicted, "Lightly press the forearm"]
    - [c3, technique, "Do the stretch when you have finished throwing.", "Do the stretch before you have started throwing.", contradicted, "\"when\": \"after throwing\""]
    - [c2, action, "Face-down Y lift", "Face-down T lift", unsupported, "Prone Y raise"]
    - [c3, goal, "Ease tightness behind the shoulder", "Ease tightness in front of the shoulder", unsupported, "loosens the back of the shoulder"]
    - [c2, progression, "When your neck no longer tenses, hold the top for two seconds", "When your neck no longer tenses, hold the top for fifteen seconds", unsupported, "2-second pause at the top"]
    - [c2, regression, "Make a W shape with bent arms", "Stand up and use a cable", unsupported, "bend the elbows into a W"]
    - [c1, stop_condition, "The shoulder clunks and it hurts", "The shoulder feels warm and it tires", unsupported, "\"arm goes dead\", \"painful clunk\""]
    - [c3, contraindication, "Labrum surgically repaired under four months ago", "Labrum surgically repaired under one month ago", partial, "labral repair in the past 4 months"]
    - [c2, repetitions, "ten per set", "twenty per set", unsupported, "\"sets\": 2, \"reps\": 10"]
- id: en-a-028
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: forum-552
    title: "Outer hip pain at night - gluteal tendinopathy? [Answered]"
    text: |-
      Accepted answer (verified physiotherapist)

      That does sound like the gluteal tendons. First, quit the ITB stretch where you cross one leg behind the other; it compresses the tendon and makes things worse.

      Instead:
      1. Belt press-outs. Lie on your back, pillow under the knees, belt around the thighs. Press outwards at about a quarter of your strength for 10-15 sec, 5 times, morning and evening. Calms the tendon.
      2. Offset bridge. Sore-side heel closer to your bottom so it does most of the work. 2 x 8, daily.
      3. Sidestepping along the hallway, feet never crossing, for 2 minutes. Put a band round the ankles once you're sleeping through the night.

      With all three, stop if you get deep groin pain or can't take weight on the leg.

      Reply from OP: thank you!! I had been doing 100 clamshells a day, oops
  claims:
  - {claim_id: c1, title: "束带髋外展等长收缩", goal: "缓解肌腱激惹", dosage: {repetitions: 5, duration: "10秒", intensity: "约四分之一的力量", frequency: "早晚各一次"}, stop_conditions: ["腹股沟深处疼痛", "患腿无法负重"], text: "仰卧，膝下垫枕，带子绑在大腿上，向外用力撑。", evidence_ids: [forum-552]}
  - {claim_id: c2, title: "错位臀桥", dosage: {sets: 2, repetitions: 8, frequency: "每天"}, stop_conditions: ["腹股沟深处疼痛", "患腿无法负重"], text: "患侧脚跟更靠近臀部，让患侧承担大部分用力。", evidence_ids: [forum-552]}
  - {claim_id: c3, title: "侧向跨步", dosage: {duration: "2分钟"}, progression: "能睡整觉后在脚踝加弹力带", stop_conditions: ["腹股沟深处疼痛", "患腿无法负重"], text: "沿走廊侧向行走，两脚不要交叉。", evidence_ids: [forum-552]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "交叉腿髂胫束拉伸"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每组16次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "能睡整觉后在脚踝绑2公斤沙袋"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["腹股沟深处疼痛持续一周以上", "患腿无法负重"]}}
    wordings:
    - [c1, technique, "平躺，把枕头放在膝盖下面。", "平躺，把枕头夹在两膝中间。", unsupported, "pillow under the knees"]
    - [c1, technique, "两腿朝外顶住带子。", "两腿朝内用力夹紧。", contradicted, "belt around the thighs. Press outwards"]
    - [c2, technique, "疼的那一侧脚放得离臀部近一些。", "不疼的那一侧脚放得离臀部近一些。", contradicted, "Sore-side heel closer to your bottom"]
    - [c3, technique, "One foot must not pass over the other.", "One foot must pass over the other.", contradicted, "feet never crossing"]
    - [c2, technique, "Let the painful side take the larger share of the effort.", "Let the painless side take the larger share of the effort.", contradicted, "so it does most of the work"]
    - [c3, action, "横向走步", "横向跳跃", unsupported, "Sidestepping along the hallway"]
    - [c2, action, "Staggered-foot bridge", "Clamshells", unsupported, "2. Offset bridge"]
    - [c1, goal, "让肌腱平静下来", "让肌腱平静下来并矫正长短腿", partial, "Calms the tendon"]
    - [c3, progression, "夜里不再醒来之后，踝部套上弹力带", "踝部套上弹力带", partial, "once you're sleeping through the night"]
    - [c1, stop_condition, "这条腿撑不住体重时要停止", "这条腿撑不住体重时扶着墙继续", contradicted, "can't take weight on the leg"]
    - [c1, intensity, "大约25%的力气", "大约80%的力气", unsupported, "about a quarter of your strength"]
    - [c1, frequency, "一天两次", "一天五次", unsupported, "morning and evening"]
- id: en-a-029
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: disc-po
    title: "Single-level lumbar microdiscectomy: post-op orders"
    text: |-
      Precautions x 6/52: no BLT (bend / lift >5 kg / twist).
      0-2/52
      Walk on level ground: pts <65 y 15 min tds; pts 65+ 5 min tds. Incr. by 2 min/day if no leg pain. Purpose: DVT prophylaxis.
      TrA setting, crook lying: draw lower abdo in, cont. normal breathing. 10 x 10 sec, bd.
      Sciatic slider, supine: hold thigh, ext. knee w/ ankle PF, then flex knee w/ ankle DF. x8, od. Purpose: limit nerve root scarring. Omit if dural tear recorded in op note.
      2-6/52
      Add bridging 2 x 10. Hydro may be discussed at wound check.
      CEASE all + urgent surgical r/v: new foot drop; postural headache; clear fluid from wound.
  claims:
  - {claim_id: c1, title: "Level walking", goal: "Prevent DVT", dosage: {duration: "5 minutes", frequency: "3 times a day"}, progression: "Add 2 minutes a day if there is no leg pain", stop_conditions: ["Stop and get urgent surgical review for new foot drop, postural headache or clear wound fluid"], text: "For patients aged 65 or over in the first two weeks. No bending, twisting or lifting over 5 kg for six weeks.", evidence_ids: [disc-po]}
  - {claim_id: c2, title: "Transversus abdominis setting", dosage: {repetitions: 10, duration: "10 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and get urgent surgical review for new foot drop, postural headache or clear wound fluid"], text: "In the first two weeks, lie with knees bent and draw in your lower belly while breathing normally. No bending, twisting or lifting over 5 kg for six weeks.", evidence_ids: [disc-po]}
  - {claim_id: c3, title: "Supine sciatic slider", goal: "Limit nerve root scarring", dosage: {repetitions: 8, frequency: "once a day"}, contraindications: ["Dural tear in the operation note"], stop_conditions: ["Stop and get urgent surgical review for new foot drop, postural headache or clear wound fluid"], text: "In the first two weeks, hold the thigh, straighten the knee with toes pointed, then bend it with toes up. No bending, twisting or lifting over 5 kg for six weeks.", evidence_ids: [disc-po]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 minutes a day"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get urgent surgical review for new foot drop or clear wound fluid"]}, quote: "postural headache"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Prone femoral nerve slider"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Transversus abdominis setting with double leg lift"}}
    wordings:
    - [c1, technique, "Stick to flat routes.", "Stick to hilly routes.", contradicted, "Walk on level ground"]
    - [c2, technique, "Hollow the lower tummy without holding your breath.", "Hollow the lower tummy while holding your breath.", contradicted, "draw lower abdo in, cont. normal breathing"]
    - [c2, technique, "Lie on your back with your knees up.", "Lie on your front with your knees straight.", contradicted, "TrA setting, crook lying"]
    - [c3, technique, "Point the foot away as the knee straightens.", "Pull the foot up as the knee straightens.", contradicted, "ext. knee w/ ankle PF"]
    - [c1, technique, "Lift nothing heavier than 5 kg for six weeks.", "Lift nothing heavier than 15 kg for six weeks.", contradicted, "no BLT (bend / lift >5 kg"]
    - [c2, action, "Lower abdominal drawing-in", "Abdominal crunches", unsupported, "draw lower abdo in"]
    - [c1, goal, "Guard against blood clots in the deep veins", "Guard against infection in the wound", unsupported, "Purpose: DVT prophylaxis"]
    - [c3, goal, "Less scar around the nerve root", "Less scar on the skin", unsupported, "limit nerve root scarring"]
    - [c1, progression, "Walk two minutes more each day as long as the leg doesn't hurt", "Walk two minutes more each day even when the leg hurts", contradicted, "2 min/day if no leg pain"]
    - [c2, stop_condition, "Stop and see the surgeon urgently if your foot starts to drop", "Cut the reps and monitor it if your foot starts to drop", contradicted, "urgent surgical r/v: new foot drop"]
    - [c3, contraindication, "Leave it out if the dura was torn during surgery", "Include it even if the dura was torn during surgery", contradicted, "Omit if dural tear recorded"]
    - [c2, frequency, "two times daily", "six times daily", unsupported, "10 x 10 sec, bd"]
- id: en-a-030
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: clb-1
    title: "Reverse wrist curl"
    text: |-
      Climbers grip all day and seldom train the other side of the forearm. Sit with the forearm along your thigh, knuckles upward, and raise a light dumbbell using the wrist alone. Three sets of twenty, twice weekly, balances the flexors. Pain on the outer elbow is the signal to stop.
  - evidence_id: clb-2
    title: "Feet-on hangboard hold"
    text: |-
      Used to reload a strained finger pulley. Take a 25 mm edge in an open-hand grip, never a full crimp, and keep both feet on the floor. Hold for 7 seconds, rest 2 minutes, 6 holds. Take one foot off after three sessions with no swelling. Not for climbers under 16, whose growth plates are open. Stop if you hear a pop.
  - evidence_id: clb-3
    title: "Scapular pull-up"
    text: |-
      Hang from a bar with the elbows straight. Pull the shoulder blades down so that the body rises a few centimetres, then release slowly. Two sets of eight improves shoulder control on overhangs. Beginners can stand on a box to take some of the weight.
  claims:
  - {claim_id: c1, title: "Reverse wrist curls", goal: "Balance the forearm flexors", dosage: {sets: 3, repetitions: 20, intensity: "light dumbbell", frequency: "twice a week"}, stop_conditions: ["Outer elbow pain"], text: "Rest the forearm on your thigh, knuckles up, and lift from the wrist only.", evidence_ids: [clb-1]}
  - {claim_id: c2, title: "Feet-on hangboard hold", goal: "Reload a strained finger pulley", dosage: {repetitions: 6, duration: "7 seconds", rest: "2 minutes"}, progression: "Lift one foot after 3 sessions without swelling", contraindications: ["Under 16 years old"], stop_conditions: ["An audible pop"], text: "Hold a 25 mm edge open-handed with both feet down; never full crimp.", evidence_ids: [clb-2]}
  - {claim_id: c3, title: "Scapular pull-ups", goal: "Improve shoulder control on overhangs", dosage: {sets: 2, repetitions: 8}, regression: "Stand on a box to unload", text: "From a straight-arm hang, depress the shoulder blades to rise slightly, then let go of the tension slowly.", evidence_ids: [clb-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "For climbers aged 12 to 15: hold a 25 mm edge open-handed with both feet down; never full crimp."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "One-arm scapular pull-ups"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [clb-3]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Go up 1 kg every fortnight"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: 20}}}
    wordings:
    - [c1, technique, "Only the wrist moves.", "The elbow and wrist both move.", contradicted, "using the wrist alone"]
    - [c1, technique, "The back of the hand faces the ceiling.", "The back of the hand faces the floor.", contradicted, "along your thigh, knuckles upward"]
    - [c2, technique, "Keep the grip open rather than crimped.", "Keep the grip fully crimped rather than open.", contradicted, "open-hand grip, never a full crimp"]
    - [c2, technique, "Choose an edge 2.5 cm deep.", "Choose an edge 1 cm deep.", unsupported, "Take a 25 mm edge"]
    - [c3, technique, "The arms don't bend as you rise.", "The arms bend as you rise.", contradicted, "with the elbows straight"]
    - [c1, action, "Dumbbell wrist extension", "Dumbbell wrist flexion", unsupported, "knuckles upward, and raise a light dumbbell"]
    - [c3, action, "Hanging shoulder blade depressions", "Hanging leg raises", unsupported, "Pull the shoulder blades down"]
    - [c2, goal, "Put load back through an injured pulley", "Put load back through an injured biceps", unsupported, "reload a strained finger pulley"]
    - [c2, progression, "After three swelling-free sessions, leave just one foot down", "After three swelling-free sessions, leave no feet down", unsupported, "Take one foot off after three sessions"]
    - [c1, stop_condition, "Stop when the outside of the elbow hurts", "Work through it when the outside of the elbow hurts", contradicted, "Pain on the outer elbow"]
    - [c2, contraindication, "Climbers who have not turned sixteen", "Climbers who have turned sixty", unsupported, "Not for climbers under 16"]
    - [c2, rest, "120 s between holds", "20 s between holds", unsupported, "rest 2 minutes"]
