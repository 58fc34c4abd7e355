- id: en-a-016
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: S1
    text: |-
      LUMBAR SPINAL STENOS1S - ADVICE SHEET   rev. 03
      Narrowing of the canal usually feels worse when you stand
      tall and better when you stoop, so the exercises here all
      favour bending. Prone press-ups tend to provoke the legs
      and should be avoided.
      a) Double knee-to-chest. On your back, bring up one knee
      and then the other, holding behind the thighs. Stay 20
      seconds; 4 repeats. Opens space around the nerves. If
      both is too much, hug one knee at a time.
      b) Posterior pelvic tilt. Knees bent, tighten the stomach to
      flatten your waist to the bed. 15 repeats.
      c) Exercise bike. Lean forward on the handlebars and pedal
      at light resistance for 10 minutes, 5 days a week, to keep
      up fitness. Add 2 minutes each week provided leg symp-
      toms have not increased.
  - evidence_id: S2
    title: "Red flags"
    text: |-
      Very rarely the nerves to the bladder and bowel become
      compressed. Whatever exercise you are doing, stop and go
      to A&E if you notice numbness between the legs or you
      have difficulty passing urine. Do not wait for your next
      physiotherapy appointment, as treatment is urgent.
  claims:
  - {claim_id: c1, title: "Double knee-to-chest", goal: "Open space around the nerves", dosage: {repetitions: 4, duration: "20 seconds"}, regression: "Hug one knee at a time", stop_conditions: ["Stop and go to A&E for numbness between the legs", "Stop and go to A&E for difficulty urinating"], text: "Lying on your back, draw the knees up one after the other and hold behind the thighs.", evidence_ids: [S1, S2]}
  - {claim_id: c2, title: "Posterior pelvic tilt", dosage: {repetitions: 15}, stop_conditions: ["Stop and go to A&E for numbness between the legs", "Stop and go to A&E for difficulty urinating"], text: "With bent knees, use your abdominals to press your lower back into the bed.", evidence_ids: [S1, S2]}
  - {claim_id: c3, title: "Stationary cycling", goal: "Maintain fitness", dosage: {duration: "10 minutes", intensity: "light resistance", frequency: "5 days per week"}, progression: "Add 2 minutes weekly if leg symptoms are no worse", stop_conditions: ["Stop and go to A&E for numbness between the legs", "Stop and go to A&E for difficulty urinating"], text: "Pedal while leaning forward onto the handlebars.", evidence_ids: [S1, S2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Prone press-ups"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 minutes weekly"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Numbness between the legs can wait until your next physio visit", "Stop and go to A&E for difficulty urinating"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "35 minutes"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Lift one foot off the bed when the tilt is easy to hold"}}
    wordings:
    - [c1, technique, "Clasp the backs of your thighs.", "Clasp the fronts of your shins.", contradicted, "holding behind the thighs"]
    - [c1, technique, "Raise the legs in turn, not together.", "Raise the legs together, not in turn.", contradicted, "bring up one knee"]
    - [c2, technique, "Close the gap between your low back and the mattress.", "Widen the gap between your low back and the mattress.", contradicted, "flatten your waist to the bed"]
    - [c3, technique, "Ride with your trunk tipped toward the bars.", "Ride with your trunk arched away from the bars.", contradicted, "Lean forward on the handlebars"]
    - [c2, technique, "Brace your tummy with the knees crooked.", "Brace your tummy with the knees crooked and a ball squeezed between them.", partial, "Knees bent, tighten the stomach"]
    - [c3, action, "Static bike", "Rowing machine", unsupported, "c) Exercise bike"]
    - [c2, action, "Backward pelvic tilt in lying", "Forward pelvic tilt in lying", unsupported, "Posterior pelvic tilt"]
    - [c1, goal, "Give the nerves more room", "Give the nerves more room and shrink bone spurs", partial, "Opens space around the nerves"]
    - [c3, progression, "Ride two minutes longer each week so long as the legs aren't worse", "Ride ten minutes longer each week so long as the legs aren't worse", unsupported, "Add 2 minutes each week"]
    - [c2, stop_condition, "Trouble emptying your bladder: stop and attend the emergency department", "Trouble emptying your bladder: drink more and carry on", contradicted, "have difficulty passing urine"]
    - [c1, regression, "Use a single leg if two is too hard", "Use a shorter hold if two is too hard", unsupported, "hug one knee at a time"]
    - [c3, intensity, "An easy resistance setting", "A heavy resistance setting", contradicted, "at light resistance"]
- id: en-a-017
  lang: en
  tags: [json]
  evidence:
  - evidence_id: api-31
    title: "GET /programs/frozen-shoulder"
    text: |-
      {"program":"Frozen shoulder, stiff phase","perDay":2,"painCeiling":"do not exceed 4/10","items":[{"label":"Finger ladder","howTo":"Face the wall and creep the fingers upward. Do not hitch the shoulder.","reps":10,"aim":"overhead reach"},{"label":"Towel stretch behind back","howTo":"Good hand on top pulls the towel up; stiff hand holds the lower end.","reps":4,"holdSec":15,"aim":"internal rotation","excluded":["shoulder replacement"]},{"label":"Cross-body stretch","howTo":"Cup the elbow and bring the arm across the chest, below chin level.","reps":3,"holdSec":30,"levelUp":"Do it side-lying once night pain has gone"}],"stopWhen":["pain shoots past the elbow"]}
  claims:
  - {claim_id: c1, title: "手指爬墙", goal: "改善上举够物能力", dosage: {repetitions: 10, intensity: "疼痛不超过4/10", frequency: "每天2次"}, stop_conditions: ["疼痛窜到肘部以下"], text: "僵硬期练习。面对墙，手指慢慢向上爬，不要耸肩。", evidence_ids: [api-31]}
  - {claim_id: c2, title: "背后毛巾拉伸", goal: "改善肩内旋", dosage: {repetitions: 4, duration: "保持15秒", frequency: "每天2次"}, contraindications: ["肩关节置换术后"], stop_conditions: ["疼痛窜到肘部以下"], text: "僵硬期练习。健侧手在上提拉毛巾，患侧手握住下端，疼痛不超过4/10。", evidence_ids: [api-31]}
  - {claim_id: c3, title: "横臂拉伸", dosage: {repetitions: 3, duration: "保持30秒", frequency: "每天2次"}, progression: "夜间痛消失后改为侧卧位进行", stop_conditions: ["疼痛窜到肘部以下"], text: "僵硬期练习。托住肘部，在下巴以下把手臂横拉过胸前，疼痛不超过4/10。", evidence_ids: [api-31]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到7/10"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩关节置换术后也可以做"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "增强三角肌力量"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "僵硬期练习。面对墙，手指慢慢向上爬，耸起肩膀以够得更高。"}}
    wordings:
    - [c1, technique, "正对墙壁站好，用手指一点点往上走。", "背对墙壁站好，用手指一点点往上走。", contradicted, "Face the wall and creep the fingers"]
    - [c2, technique, "由好的那只手在上方用力。", "由僵硬的那只手在上方用力。", contradicted, "Good hand on top pulls"]
    - [c3, technique, "手臂不要抬到下巴的高度。", "手臂要抬到额头的高度。", contradicted, "below chin level"]
    - [c3, technique, "Support the arm at the elbow as it crosses your body.", "Pull the arm at the wrist as it crosses your body.", unsupported, "Cup the elbow and bring the arm"]
    - [c1, technique, "Keep the shoulder from riding up.", "Keep the shoulder from riding up by strapping it with a belt.", partial, "Do not hitch the shoulder"]
    - [c2, action, "背后拉毛巾", "背后拉弹力带抗阻外旋", unsupported, "Towel stretch behind back"]
    - [c1, action, "Wall finger walk", "Wall push-up", unsupported, "creep the fingers upward"]
    - [c2, goal, "增加肩膀向内旋转的幅度", "增加颈部向内旋转的幅度", unsupported, "internal rotation\",\"excluded\":[\"shoulder replacement"]
    - [c3, progression, "晚上不再疼了，就侧躺着做", "晚上还疼的时候，就侧躺着做", contradicted, "once night pain has gone"]
    - [c1, stop_condition, "痛感放射过肘就停止", "痛感放射过肘就减小幅度继续", contradicted, "pain shoots past the elbow"]
    - [c2, contraindication, "装有人工肩关节的人", "装有人工膝关节的人", unsupported, "internal rotation\",\"excluded\":[\"shoulder replacement"]
    - [c3, duration, "每次半分钟", "每次一分半钟", unsupported, "below chin level.\",\"reps\":3,\"holdSec\":30"]
- id: en-a-018
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: F1
    title: "Osgood-Schlatter: questions parents ask"
    text: |-
      Does my child have to give up football?
      Rarely. The bump under the kneecap settles when growth ends. Some clubs use box jumps in testing, but that is a matter for the coach.

      What can we do at home?
      Three things. A wall sit loads the tendon without impact: back flat on the wall, knees bent to about 60 degrees. Children under 12 hold 15 seconds; teenagers hold 40 seconds. Both do it 3 times. Next, the standing quad stretch: hold the ankle, knees side by side, for 30 seconds, twice. Finally, crab walks for hip strength, with a band above the knees, 3 sets of 10 steps. When the knees no longer drift inward, the band can go down to the ankles.

      When should they stop?
      Any of the three should be stopped if your child starts limping or the knee swells.
  claims:
  - {claim_id: c1, title: "Wall sit", goal: "Load the tendon without impact", dosage: {repetitions: 3, duration: "15 seconds"}, stop_conditions: ["Limping", "Knee swelling"], text: "For a child under 12: lean flat against the wall with the knees bent around 60 degrees.", evidence_ids: [F1]}
  - {claim_id: c2, title: "Standing quadriceps stretch", dosage: {repetitions: 2, duration: "30 seconds"}, stop_conditions: ["Limping", "Knee swelling"], text: "Take hold of the ankle and keep the knees together.", evidence_ids: [F1]}
  - {claim_id: c3, title: "Crab walks", goal: "Strengthen the hips", dosage: {sets: 3, repetitions: "10 steps"}, progression: "Move the band to the ankles once the knees stop drifting in", stop_conditions: ["Limping", "Knee swelling"], text: "Wear the band just above the knees.", evidence_ids: [F1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Box jumps"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Standing calf stretch"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 steps"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Limping"]}, quote: "the knee swells"}
    wordings:
    - [c1, technique, "The whole back stays in contact with the wall.", "Only the shoulders stay in contact with the wall.", contradicted, "back flat on the wall"]
    - [c1, technique, "Slide down to roughly sixty degrees of knee bend.", "Slide down to roughly a hundred degrees of knee bend.", unsupported, "knees bent to about 60 degrees"]
    - [c2, technique, "Don't let the knees separate.", "Let the knees separate widely.", contradicted, "knees side by side"]
    - [c2, technique, "Grasp the leg at the ankle.", "Grasp the leg at the ankle and bounce the heel on the buttock.", partial, "hold the ankle"]
    - [c3, technique, "Begin with the loop around the lower thighs.", "Begin with the loop around the feet.", contradicted, "a band above the knees"]
    - [c1, action, "Static squat against a wall", "One-legged static squat against a wall", partial, "A wall sit loads the tendon"]
    - [c3, action, "Banded side-stepping", "Banded sprinting", unsupported, "crab walks for hip strength"]
    - [c1, goal, "Work the tendon with no jarring", "Flatten the bump with no jarring", unsupported, "loads the tendon without impact"]
    - [c3, progression, "Lower the loop to ankle level when the knees stay in line", "Switch to a stiffer loop when the knees stay in line", unsupported, "can go down to the ankles"]
    - [c2, stop_condition, "The child begins to hobble", "The child has hobbled for a fortnight", partial, "your child starts limping"]
    - [c3, stop_condition, "Call a halt if the knee puffs up", "Strap it and continue if the knee puffs up", contradicted, "or the knee swells"]
    - [c2, repetitions, "two stretches", "six stretches", unsupported, "for 30 seconds, twice"]
- id: en-a-019
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: u.foot.1
    title: "Short foot (doming)"
    text: |-
      Purpose: strengthens the small muscles that support the arch.
      Set-up: seated, bare foot flat on the floor.
      Action: draw the ball of the foot toward the heel so the arch rises. The toes stay long and relaxed.
      Dose: 12 holds of 6 seconds, daily.
      Advance: to standing, once it can be done without toe clawing.
      Stop for: cramp that does not release.
  - evidence_id: u.foot.2
    title: "Ball-squeeze heel raise"
    text: |-
      Targets tibialis posterior in flexible flat foot. Stand with a tennis ball between the heels, just below the inner ankle bones. Squeeze it and rise onto the toes without dropping it. 3 sets of 10-15 on alternate days. Contraindicated in rigid flat foot and suspected tendon rupture.
  - evidence_id: u.foot.3
    title: "Toe yoga"
    text: |-
      Many people have never tried to move their toes separately and the first attempts may achieve nothing. Raise the big toe while the other four stay down, then swap. Twenty swaps improves toe control. If the toes will not cooperate, pin the resting ones down with a finger.
  claims:
  - {claim_id: c1, title: "Short foot exercise", goal: "Strengthen the small arch muscles", dosage: {repetitions: 12, duration: "6 seconds", frequency: "daily"}, progression: "Progress to standing when the toes no longer claw", stop_conditions: ["Cramp that won't release"], text: "Sit barefoot and lift the arch by pulling the ball of the foot toward the heel, toes relaxed.", evidence_ids: [u.foot.1]}
  - {claim_id: c2, title: "Heel raise with ball squeeze", goal: "Target tibialis posterior", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, contraindications: ["Rigid flat foot", "Suspected tendon rupture"], text: "Grip a tennis ball between your heels and go up on tiptoe without letting it fall.", evidence_ids: [u.foot.2]}
  - {claim_id: c3, title: "Toe yoga", goal: "Improve toe control", dosage: {repetitions: 20}, regression: "Hold the resting toes down with a finger", text: "Alternate lifting the big toe alone and the four lesser toes alone.", evidence_ids: [u.foot.3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [u.foot.2]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Progress to hopping when the toes no longer claw"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Deficit heel raise off a step with ball squeeze"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit barefoot and lift the arch by pulling the ball of the foot toward the heel, toes curled tightly."}}
    wordings:
    - [c1, technique, "Shorten the foot without scrunching the toes.", "Shorten the foot by scrunching the toes.", contradicted, "The toes stay long and relaxed"]
    - [c1, technique, "Begin in a chair with shoes and socks off.", "Begin in a chair with shoes and insoles on.", contradicted, "seated, bare foot flat on the floor"]
    - [c2, technique, "Wedge the ball just under the inside ankle bones.", "Wedge the ball just above the knees.", contradicted, "just below the inner ankle bones"]
    - [c3, technique, "As the big toe lifts, the rest remain on the floor.", "As the big toe lifts, the rest lift with it.", contradicted, "the other four stay down"]
    - [c2, technique, "Keep pressing on the ball as you go up.", "Keep pressing on the ball as you go up, eyes shut.", partial, "Squeeze it and rise onto the toes"]
    - [c1, action, "Arch doming", "Towel scrunches", unsupported, "draw the ball of the foot toward"]
    - [c3, action, "Alternating big toe and lesser toe lifts", "Marble pick-ups with the toes", unsupported, "Raise the big toe while"]
    - [c3, goal, "Move the toes with better control", "Straighten a bunion", unsupported, "improves toe control"]
    - [c1, progression, "Do it on your feet once the toes stay uncurled", "Do it on your feet from the second day", unsupported, "without toe clawing"]
    - [c1, stop_condition, "Stop if the foot cramps and stays cramped", "Push on if the foot cramps and stays cramped", contradicted, "cramp that does not release"]
    - [c2, contraindication, "A flat foot that is stiff and fixed", "A flat foot that is flexible", contradicted, "Contraindicated in rigid flat foot"]
    - [c2, repetitions, "ten to fifteen", "twenty to thirty", unsupported, "3 sets of 10-15"]
- id: en-a-020
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: VFC
    text: |-
      Virtual Fracture Clinic
      You have broken your collarbone. It normally knits in six to eight weeks. Smoking slows this down.

      From day one
      Elbow bends. Take the sling off, let the arm hang by your side, and bend and straighten the elbow fully. 15 times, 4 times a day, so that it does not stiffen.
      Fist pumps. Open and close the hand briskly for one minute to move swelling along.

      From week three
      Cradle lifts. Support the injured forearm with your good arm and lift both forwards. Go no higher than 90 degrees. 8 times, 3 times a day. After week six, if the fracture is no longer tender, you can lift above shoulder height.

      At any stage
      Stop the exercises and contact us if the skin over the break turns white or stretched, or if you become short of breath. No press-ups for three months.
  claims:
  - {claim_id: c1, title: "Elbow bends", goal: "Prevent elbow stiffness", dosage: {repetitions: 15, frequency: "4 times a day"}, stop_conditions: ["Stop and contact the clinic if skin over the fracture goes white or stretched", "Stop and contact the clinic if short of breath"], text: "Out of the sling, with the arm at your side, fully flex and extend the elbow.", evidence_ids: [VFC]}
  - {claim_id: c2, title: "Fist pumps", goal: "Reduce swelling", dosage: {duration: "1 minute"}, stop_conditions: ["Stop and contact the clinic if skin over the fracture goes white or stretched", "Stop and contact the clinic if short of breath"], text: "Quickly make a fist and release it.", evidence_ids: [VFC]}
  - {claim_id: c3, title: "Cradle lifts", dosage: {repetitions: 8, intensity: "No higher than 90 degrees", frequency: "3 times a day"}, progression: "Lift above shoulder height after week 6 if the fracture is not tender", stop_conditions: ["Stop and contact the clinic if skin over the fracture goes white or stretched", "Stop and contact the clinic if short of breath"], text: "From week 3, hold the injured forearm in your good arm and raise them forward together.", evidence_ids: [VFC]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Lift above shoulder height after week 6"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Up to 140 degrees"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold a tin of beans from the second week"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Make the bone knit faster"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wrist bends"}}
    wordings:
    - [c1, technique, "Slip out of the sling first.", "Stay in the sling throughout.", contradicted, "Take the sling off"]
    - [c1, technique, "Move the elbow through its whole range.", "Move the elbow through only half its range.", contradicted, "bend and straighten the elbow fully"]
    - [c2, technique, "Clench and unclench at a quick pace.", "Clench and unclench at a quick pace with the arm overhead.", partial, "Open and close the hand briskly"]
    - [c3, technique, "The uninjured arm carries the injured one.", "The injured arm carries the uninjured one.", contradicted, "Support the injured forearm with your good arm"]
    - [c3, technique, "Raise the arms out in front of you.", "Raise the arms out to the side of you.", unsupported, "lift both forwards"]
    - [c3, action, "Self-assisted forward arm raise", "Dumbbell forward arm raise", partial, "Cradle lifts. Support the injured forearm"]
    - [c1, action, "Elbow flexion and extension", "Press-ups", contradicted, "bend and straighten the elbow"]
    - [c2, goal, "Help clear puffiness", "Help build a crushing grip", unsupported, "to move swelling along"]
    - [c3, progression, "Past six weeks, go overhead provided the break isn't sore to press", "Past six weeks, go overhead", partial, "the fracture is no longer tender"]
    - [c2, stop_condition, "Stop and call the clinic if you get breathless", "Sit down and continue if you get breathless", contradicted, "you become short of breath"]
    - [c3, stop_condition, "Pale, taut skin above the break", "Yellow bruising above the break", unsupported, "turns white or stretched"]
    - [c2, duration, "60 seconds", "10 seconds", unsupported, "briskly for one minute"]
