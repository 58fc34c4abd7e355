- id: mixed-u-013
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Arm exercises after breast surgery: your questions"
    text: |-
      Q: Why does my arm feel so odd?
      A: Surgery often leaves the armpit tight and the inner arm numb, and some women notice cords under the skin. These usually fade, so try not to worry. The exercises bring back shoulder movement for dressing and reaching. Nobody with an infected wound should be doing any of them.

      Q: What do I do?
      A: Three things, each twice a day. For shoulder rolls, sit with loose arms, lift the shoulders, circle them backwards and let them drop, 10 times. People tend to poke the chin out, which is poor form.
      For the wall climb (wait until your drain has been taken out), face a wall and walk your fingers up it. Stop when your elbows are level with your ears, then walk them down. Do 5. When that height no longer pulls, turn side-on.
      For the stick lift, lie on your back holding a stick in both hands and raise it over your head with straight elbows. Break off if the arm turns heavy or puffy. Lower it gently. Do 8. Once the stick touches the pillow without pain, do it standing.

      Q: Can I swim or use the rowing machine?
      A: Do not swim during radiotherapy. With rowing, stop if your lower back hurts. You will be moved on to the strength class once both arms reach equally high.

      Q: Anything else?
      A: If the scar starts to open or leak during any exercise, stop and ring the breast care nurse that day.
  claims:
  - {claim_id: c1, title: "Shoulder rolls", goal: "Regain shoulder mobility", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop and phone your breast care nurse the same day if the incision splits or oozes"], contraindications: ["Wound infection"], text: "Seated with relaxed arms, raise your shoulders, roll them back and release.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall climb", goal: "Make reaching and dressing easier", dosage: {repetitions: 5, frequency: "twice a day"}, progression: "Stand sideways to the wall once that height causes no pulling", stop_conditions: ["Stop and phone your breast care nurse the same day if the incision splits or oozes"], contraindications: ["Wound infection"], text: "Begin only after the drain is removed. Facing a wall, creep your fingers up until your elbows reach ear height, then creep down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stick lift", dosage: {repetitions: 8, frequency: "twice a day"}, progression: "Do it upright when the stick reaches the pillow painlessly", stop_conditions: ["Stop for heaviness or swelling of the arm", "Stop and call the breast care nurse that day if the scar gapes or weeps"], contraindications: ["Not while the wound is infected"], text: "Lying face up, take a stick overhead in both hands with elbows straight and bring it back gently.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Nobody with an infected wound should be doing any of them"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone your breast care nurse the same day if the incision splits"]}, quote: "or leak during any exercise"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the breast care nurse that day if the scar gapes or weeps"]}, quote: "Break off if the arm turns heavy or puffy"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "Facing a wall, creep your fingers up until your elbows reach ear height, then creep down."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the incision splits or oozes, cover it with a dressing and keep exercising"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be continued while the wound is infected"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lying face up, take a stick overhead in both hands with elbows bent and bring it back gently."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    wordings:
    - [c3, stop_condition, "Put the stick down for good if your arm swells or feels leaden", "Lift the stick less high if your arm swells or feels leaden", contradicted, "Break off if the arm turns heavy or puffy"]
    - [c1, stop_condition, "Fluid seeping from the cut: stop and contact the breast nurse today", "Numbness on the inner arm: stop and contact the breast nurse today", unsupported, "If the scar starts to open or leak during any exercise"]
    - [c2, contraindication, "Leave it out if infection has got into the wound", "Leave it out if you are having radiotherapy", unsupported, "Nobody with an infected wound"]
    - [c2, contraindication, "Not while the drain is still in", "Fine while the drain is still in", contradicted, "wait until your drain has been taken out"]
    - [c2, progression, "Switch to a sideways climb after the tugging at that level has gone", "Switch to wall press-ups after the tugging at that level has gone", unsupported, "When that height no longer pulls, turn side-on"]
    - [c3, progression, "Move to your feet when getting the stick to the pillow doesn't hurt", "Move to your feet even if getting the stick to the pillow hurts", contradicted, "Once the stick touches the pillow without pain, do it standing"]
    - [c1, technique, "Shrug up, sweep the shoulders to the rear and relax them", "Shrug up, sweep the shoulders to the front and hold them", contradicted, "lift the shoulders, circle them backwards and let them drop"]
    - [c2, technique, "Inch your fingertips up the wall in front of you and back down", "Inch your fingertips up the wall and hang your weight from them", unsupported, "face a wall and walk your fingers up it"]
    - [c3, goal, "Get the shoulder moving enough to put clothes on", "Keep the cancer from coming back", unsupported, "bring back shoulder movement for dressing and reaching"]
    - [c1, frequency, "two sessions each day", "five sessions each day", unsupported, "each twice a day"]
- id: mixed-u-014
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Bone health class: exercise chart"
    text: |-
      Osteoporosis is silent until a bone breaks. Over time it can cause height loss, a stoop and long-lasting back ache. The chart is designed to strengthen bones and back muscles, and women past the menopause gain the most. Don't be frightened of moving: exercise very rarely causes a break. The chart is off limits, however, for anyone whose spinal fracture is less than three months old.

      Exercise | How | Dose | Next step | Remarks
      Heel drops (never with a hip or knee replacement) | Hold a worktop, rise onto your toes, then drop onto your heels with soft knees | 20, daily | When your balance is steady with one hand, change to small jumps | The thud is normal
      Prone back lift | Lie face down, arms by your sides, and lift your chest, looking at the floor; if a rib hurts, come down and leave it there for today; otherwise lower slowly | 8, three times a week | After a pain-free fortnight, place your hands by your forehead | Common fault: craning the neck
      Wall press | Hands on the wall at shoulder height, bend the elbows, stop when your nose is near the wall, push away | 12, three times a week | None | Common fault: sagging hips
      Loaded carry | Walk with a bag in each hand | 1 minute | None | Not with a hernia; put the bags down if your grip fails

      Entry to level 2 needs six weeks of attendance and no recent falls.
      Footnote to every row: sudden severe back pain or new leg weakness calls for stopping and same-day medical review.
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Stronger bones", dosage: {repetitions: 20, frequency: "daily"}, progression: "Move on to small jumps once you are stable holding on with one hand", stop_conditions: ["Stop and see a doctor the same day for abrupt, intense back pain or legs that newly feel weak"], contraindications: ["A broken vertebra in the last three months", "An artificial hip or knee"], text: "Holding a counter, go up on tiptoe and let your heels fall, knees relaxed.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone back lift", goal: "Build the back muscles", dosage: {repetitions: 8, frequency: "3 times a week"}, progression: "Bring your hands beside your forehead after two weeks without pain", stop_conditions: ["Stop for the day if you get rib pain", "Stop and see a doctor the same day for abrupt, intense back pain or legs that newly feel weak"], contraindications: ["A broken vertebra in the last three months"], text: "On your front with arms alongside you, raise your chest with eyes down and lower slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall push-up", dosage: {repetitions: 12, frequency: "3 times a week"}, stop_conditions: ["Stop and be seen that day if bad back pain comes on suddenly or your legs lose strength"], contraindications: ["Spine fracture within three months"], text: "With palms on the wall at shoulder level, lean in until your nose is close and press back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["A broken vertebra in the last three months"]}, quote: "never with a hip or knee replacement"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a doctor the same day for abrupt, intense back pain or legs that newly feel weak"]}, quote: "if a rib hurts, come down and leave it there for today"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and be seen that day if bad back pain comes on suddenly"]}, quote: "new leg weakness"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to small jumps"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stand nearer the wall and continue if bad back pain comes on suddenly or your legs lose strength"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Recommended even with a broken vertebra in the last three months"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Holding a counter, go up on tiptoe and let your heels fall, knees locked straight."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    wordings:
    - [c2, stop_condition, "A sore rib ends this exercise for the day", "A sore rib can be worked through for the day", contradicted, "if a rib hurts, come down and leave it there for today"]
    - [c1, stop_condition, "If your legs start to feel feeble, stop and get a doctor's opinion today", "If your heels land with a thud, stop and get a doctor's opinion today", unsupported, "new leg weakness calls for stopping and same-day medical review"]
    - [c1, contraindication, "Avoid if a hip or knee joint has been replaced", "Avoid if a hernia has been diagnosed", unsupported, "never with a hip or knee replacement"]
    - [c3, contraindication, "Not until three months after breaking a bone in the spine", "Allowed three weeks after breaking a bone in the spine", contradicted, "anyone whose spinal fracture is less than three months old"]
    - [c1, progression, "Little jumps come next, when one hand is enough to keep you steady", "Jumps off a step come next, when one hand is enough to keep you steady", unsupported, "When your balance is steady with one hand, change to small jumps"]
    - [c2, progression, "Two painless weeks earn the hands-at-forehead version", "Two painless days earn the hands-at-forehead version", unsupported, "After a pain-free fortnight, place your hands by your forehead"]
    - [c2, technique, "From your stomach, peel the chest up while gazing down", "From your stomach, peel the chest up while gazing at the ceiling", contradicted, "lift your chest, looking at the floor"]
    - [c3, technique, "Fold your arms to bring your face near the wall, then press out", "Fold your arms to bring your face near the wall, then push off and clap", unsupported, "bend the elbows, stop when your nose is near the wall, push away"]
    - [c1, goal, "Make the skeleton sturdier", "Win back lost height", unsupported, "strengthen bones and back muscles"]
    - [c3, repetitions, "a dozen", "two dozen", unsupported, "12, three times a week"]
- id: mixed-u-015
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "vestibular_home_programme.yaml"
    text: |-
      about: Inner ear inflammation causes spinning, nausea and unsteadiness, often worse in supermarkets. The programme steadies vision and improves balance.
      intro: Mild giddiness while practising is how the brain learns, so do not be put off. People with a fresh ear operation (under six weeks) are excluded from the whole programme.
      exercises:
        - name: Gaze fixing (do not attempt with an unstable neck)
          steps: Sit and hold a letter at arm's length. Keep your eyes on it. Turn your head from side to side. Stop each turn when your nose is in line with your shirt collar tip.
          dose: 1 minute, three times a day
          advance: If the letter stays sharp throughout, do it standing.
          typical_error: Moving the card instead of the head.
        - name: Feet-together stand
          steps: Stand in a corner with a chair in front. Bring your feet together and cross your arms.
          dose: 30 seconds, twice a day
          advance: When you no longer sway, close your eyes.
        - name: Walking with head turns
          steps: Walk along a hallway. Look left, then right, every third step. A stumble means that is enough; end the walk. Turn round slowly at the far end.
          dose: 2 minutes, once a day
        - name: Bend and pick up
          dose: 5 times
          note: Avoid after retinal detachment. Stop if your back twinges.
      discharge_when: No dizziness on quick turns for two weeks.
      always: Slurred speech or a sudden loss of hearing is an emergency. Stop and go to hospital.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Steadier vision", dosage: {duration: "1 minute", frequency: "three times a day"}, progression: "Stand up to do it once the letter remains clear the whole time", stop_conditions: ["Stop and go to hospital if your words slur or you suddenly cannot hear"], contraindications: ["Ear surgery in the past six weeks", "Neck instability"], text: "Seated, fix your eyes on a letter held at arm's length while turning your head left and right.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Feet-together stand", goal: "Better balance", dosage: {duration: "30 seconds", frequency: "twice a day"}, progression: "Shut your eyes once you can stand without wobbling", stop_conditions: ["Stop and go to hospital if your words slur or you suddenly cannot hear"], contraindications: ["Ear surgery in the past six weeks"], text: "In a corner behind a chair, stand with feet touching and arms folded.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking with head turns", goal: "Better balance", dosage: {duration: "2 minutes", frequency: "once a day"}, stop_conditions: ["Stop if you trip", "Stop and get emergency hospital care for garbled speech or abrupt deafness"], contraindications: ["Less than six weeks since an operation on the ear"], text: "Walk down a corridor, glancing left and right every three steps, and turn slowly at the end.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Neck instability"]}, quote: "People with a fresh ear operation (under six weeks) are excluded"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go to hospital if your words slur"]}, quote: "a sudden loss of hearing"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get emergency hospital care for garbled speech or abrupt deafness"]}, quote: "A stumble means that is enough; end the walk"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Shut your eyes"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If your words slur or you suddenly cannot hear, lie down and try again later"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Ear surgery in the past six weeks", "Safe to do with neck instability"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Seated, keep your head still and move a letter held at arm's length left and right."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    wordings:
    - [c3, stop_condition, "Call it a day if you lose your footing", "Steady yourself and walk on if you lose your footing", contradicted, "A stumble means that is enough; end the walk"]
    - [c2, stop_condition, "Hearing that goes all at once means stopping and going to A&E", "Slight giddiness as you practise means stopping and going to A&E", unsupported, "a sudden loss of hearing is an emergency"]
    - [c1, contraindication, "Not for anyone with cervical instability", "Not for anyone with a past detached retina", unsupported, "do not attempt with an unstable neck"]
    - [c2, contraindication, "Wait six weeks after surgery on your ear", "Start straight after surgery on your ear", contradicted, "People with a fresh ear operation (under six weeks) are excluded"]
    - [c1, progression, "No blurring from start to end lets you try it on your feet", "No blurring from start to end lets you try it on a treadmill", unsupported, "If the letter stays sharp throughout, do it standing"]
    - [c2, progression, "Try it eyes shut after the rocking has gone", "Try it on one leg after the rocking has gone", unsupported, "When you no longer sway, close your eyes"]
    - [c2, technique, "Tucked into a corner, put your feet side by side and fold your arms", "In the middle of the room, put your feet side by side and spread your arms", contradicted, "Bring your feet together and cross your arms"]
    - [c3, technique, "Go along the hall, turning to look each way every three paces", "Go backwards along the hall, looking up and down every three paces", unsupported, "Look left, then right, every third step"]
    - [c1, goal, "Keep your sight stable", "Keep your hearing sharp", unsupported, "steadies vision and improves balance"]
    - [c1, duration, "sixty seconds", "five minutes", unsupported, "1 minute, three times a day"]
