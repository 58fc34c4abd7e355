- id: en-b-041
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: W1
    title: "Stroke club webinar: legs"
    text: |-
      can everybody hear me good so these are for people who can already stand with a rail um the first is bridging you're on the bed knees bent and you lift your bottom and try to keep the pelvis level don't let the stroke side sag it makes moving about in bed so much easier ten lifts twice a day and if the weak foot slides get someone to hold it
      number two is the forward step tap stand on your weak leg hand on the rail and tap the good foot up onto a low step so it's the standing leg we're training you're learning to trust it with your weight two lots of twelve and when the knee stops snapping backwards use a higher step
  - evidence_id: W2
    text: |-
      someone in the chat says their calf is tight yes so the standing calf stretch weak leg behind heel down toes pointing straight at the wall and just lean it helps the heel reach the ground when you walk forty five seconds three times don't do it if there's a clot in that leg and no I haven't tried those robot suits I've only seen them on the news
  - evidence_id: W3
    text: |-
      before you all go this matters more than anything else I've said whatever exercise you're in the middle of if you get new weakness or a sudden severe headache you stop and you ring emergency services you don't wait to see if it passes okay the slides will be emailed on Friday thanks everyone for coming
  claims:
  - {claim_id: c1, title: "Bridging", goal: "Easier bed mobility", dosage: {repetitions: 10, frequency: "twice a day"}, regression: "Have someone hold the weak foot if it slides.", stop_conditions: ["Stop and call emergency services for new weakness or a sudden severe headache."], text: "For those who can stand with a rail: lie with knees bent and raise your hips evenly.", evidence_ids: [W1, W3]}
  - {claim_id: c2, title: "Step taps", goal: "Trust the weak leg with your weight", dosage: {sets: 2, repetitions: 12}, progression: "Use a higher step once the knee no longer snaps back.", stop_conditions: ["Stop and call emergency services for new weakness or a sudden severe headache."], text: "For those who can stand with a rail: hold it, stand on the weak leg and touch a low step with the other foot.", evidence_ids: [W1, W3]}
  - {claim_id: c3, title: "Standing calf stretch", goal: "Help the heel reach the ground in walking", dosage: {repetitions: 3, duration: "45 seconds"}, contraindications: ["Blood clot in that leg"], stop_conditions: ["Stop and call emergency services for new weakness or a sudden severe headache."], text: "Put the weak leg back with the heel down and lean toward the wall.", evidence_ids: [W2, W3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg bridging"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [W1, W3]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For new weakness or a sudden severe headache, sit for a while and see if it passes."]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use a higher step."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    wordings:
    - [c1, technique, "The affected hip should rise as high as the other.", "The affected hip can hang lower than the other.", contradicted, "don't let the stroke side sag"]
    - [c2, technique, "The unaffected foot does the tapping.", "The affected foot does the tapping.", contradicted, "tap the good foot up"]
    - [c3, technique, "The stroke-side leg is the back one.", "The stroke-side leg is the front one.", contradicted, "weak leg behind heel down"]
    - [c3, technique, "Aim the foot directly forward.", "Aim the foot out to the side.", contradicted, "toes pointing straight at the wall"]
    - [c2, technique, "Keep hold of the banister.", "Keep hold of the banister and shut your eyes.", partial, "hand on the rail"]
    - [c1, action, "Hip lifts in bed", "Sit-ups in bed", unsupported, "the first is bridging"]
    - [c1, goal, "Shift around the mattress with less effort", "Get into a car with less effort", unsupported, "makes moving about in bed"]
    - [c2, progression, "Raise the step when the knee has quit flicking into hyperextension.", "Raise the step when the knee begins flicking into hyperextension.", contradicted, "when the knee stops snapping backwards"]
    - [c1, regression, "A helper can anchor the affected foot if it slips.", "A helper can hoist your hips if it slips.", unsupported, "get someone to hold it"]
    - [c3, stop_condition, "Fresh loss of strength: stop and phone for emergency help.", "Fresh loss of strength lasting an hour: stop and phone for emergency help.", contradicted, "if you get new weakness"]
    - [c3, contraindication, "DVT in the leg being stretched", "Varicose veins in the leg being stretched", unsupported, "there's a clot in that leg"]
    - [c2, repetitions, "a dozen per set", "two dozen per set", unsupported, "two lots of twelve"]
- id: en-b-042
  lang: en
  tags: [table]
  evidence:
  - evidence_id: htn
    text: |-
      <h2>Exercise that lowers blood pressure</h2>
      <p>Do not begin if your resting reading is above 180/110. Stop at once if you have chest discomfort.</p>
      <table>
      <thead><tr><td>What</td><td>Amount</td><td>Technique</td></tr></thead>
      <tr><td><b>Wall sit</b></td><td>4 &times; 2 min, 2 min rest, 3 days/wk</td><td>Back flat on the wall, shins vertical. Never hold your breath. Slide less far down if you cannot last.</td></tr>
      <tr><td><b>Isometric handgrip</b></td><td>4 &times; 90 s at 30% of maximum (40% is the upper limit)</td><td>Swap hands after each squeeze.</td></tr>
      <tr><td><b>Nordic walking</b></td><td>40 min, 5 days/wk</td><td>Plant the pole behind you, opposite to the leading foot.</td></tr>
      <tr><td><b>Slow breathing</b></td><td>10 min each evening</td><td>Six breaths a minute, through the nose. Calms the stress response.</td></tr>
      </table>
  claims:
  - {claim_id: c1, title: "Wall sit", goal: "Lower blood pressure", dosage: {sets: 4, duration: "2 minutes", rest: "2 minutes", frequency: "3 days a week"}, regression: "Stay higher if you cannot last.", contraindications: ["Resting BP above 180/110"], stop_conditions: ["Chest discomfort"], text: "Keep your back on the wall and shins upright, and keep breathing.", evidence_ids: [htn]}
  - {claim_id: c2, title: "Isometric handgrip", dosage: {sets: 4, duration: "90 seconds", intensity: "30% of maximum"}, contraindications: ["Resting BP above 180/110"], stop_conditions: ["Chest discomfort"], text: "Alternate hands between squeezes.", evidence_ids: [htn]}
  - {claim_id: c3, title: "Nordic walking", dosage: {duration: "40 minutes", frequency: "5 days a week"}, contraindications: ["Resting BP above 180/110"], stop_conditions: ["Chest discomfort"], text: "Set the pole down behind you on the side opposite the front foot.", evidence_ids: [htn]}
  - {claim_id: c4, title: "Slow breathing", goal: "Calm the stress response", dosage: {duration: "10 minutes", frequency: "every evening"}, contraindications: ["Resting BP above 180/110"], stop_conditions: ["Chest discomfort"], text: "Take six nasal breaths per minute.", evidence_ids: [htn]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "60% of maximum"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "8 minutes per hold"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started even with resting BP above 180/110"]}}
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add wrist weights in the second month."}}
    wordings:
    - [c1, technique, "Let the air flow freely for the whole hold.", "Bear down with a held breath for the whole hold.", contradicted, "Never hold your breath"]
    - [c1, technique, "Knees sit directly above the ankles.", "Knees sit well beyond the toes.", contradicted, "on the wall, shins vertical"]
    - [c2, technique, "Change from left to right every bout.", "Stay with the dominant hand every bout.", contradicted, "Swap hands after each squeeze"]
    - [c3, technique, "The stick lands to your rear.", "The stick lands out in front.", contradicted, "Plant the pole behind you"]
    - [c4, technique, "Let each nasal breath take ten seconds.", "Let each nasal breath take three seconds.", unsupported, "Six breaths a minute"]
    - [c1, action, "Static squat against a wall", "One-legged static squat against a wall", partial, "Back flat on the wall"]
    - [c3, action, "Pole walking", "Cross-country skiing", unsupported, "Plant the pole behind you"]
    - [c2, goal, "Bring hypertension down", "Bring cholesterol down", unsupported, "Exercise that lowers blood pressure"]
    - [c1, regression, "Make the squat shallower when the time is too much.", "Make the squat deeper when the time is too much.", contradicted, "Slide less far down if you cannot"]
    - [c3, stop_condition, "Halt immediately for any uneasy feeling in the chest.", "Halt after five more minutes for any uneasy feeling in the chest.", contradicted, "Stop at once if you have chest"]
    - [c2, contraindication, "Blood pressure over 180/110 at rest", "Blood pressure over 220/130 at rest", partial, "resting reading is above 180/110"]
    - [c3, duration, "forty minutes a walk", "ninety minutes a walk", unsupported, "40 min, 5 days/wk"]
- id: en-b-043
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: yb
    title: "Standing poses, decoded 🧘"
    text: |-
      Students always want to rush to the fancy stuff, but these three are where the real work happens.

      **Tree (Vrksasana)** 🌳
      - *Good for:* steadiness and focus
      - *Set-up:* sole on the inner calf or thigh, never on the knee; palms together
      - *Stay:* 30 seconds a side
      - *Next:* when you stop wobbling, grow your arms overhead

      **Warrior II** ⚔️
      - *Good for:* thigh stamina
      - *Set-up:* front knee over the ankle, arms level, gaze past the front hand
      - *Stay:* beginners 20 seconds, experienced students 60 seconds
      - *Come out if:* the front knee hurts

      **Triangle** 📐
      - *Good for:* opening the side body
      - *Set-up:* both legs straight, lower hand on the shin, chest turned up
      - *Stay:* 25 seconds, 2 rounds
      - *Gentler:* hand on a block
      - *Not with:* a herniated disc
  claims:
  - {claim_id: c1, title: "树式", goal: "提高稳定性和专注力", dosage: {duration: "每侧30秒"}, progression: "不再摇晃后将双臂举过头顶。", text: "脚掌贴在小腿或大腿内侧，不要抵膝盖，双手合十。", evidence_ids: [yb]}
  - {claim_id: c2, title: "战士二式", goal: "增强大腿耐力", dosage: {duration: "20秒"}, stop_conditions: ["前膝疼痛"], text: "初学者：前膝在脚踝正上方，双臂平举，看向前手方向。", evidence_ids: [yb]}
  - {claim_id: c3, title: "三角式", goal: "伸展身体侧面", dosage: {repetitions: 2, duration: "25秒"}, regression: "把手放在瑜伽砖上。", contraindications: ["椎间盘突出"], text: "双腿伸直，下方手扶小腿，胸口转向上方。", evidence_ids: [yb]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "战士三式"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "不再摇晃后闭上双眼。"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a herniated disc"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进消化"}}
    wordings:
    - [c1, technique, "抬起的脚要避开膝关节。", "抬起的脚要踩住膝关节。", contradicted, "never on the knee"]
    - [c2, technique, "视线越过前面那只手。", "视线越过后面那只手。", contradicted, "gaze past the front hand"]
    - [c2, technique, "两条手臂保持水平。", "两条手臂保持水平，各握一个哑铃。", partial, "knee over the ankle, arms level"]
    - [c3, technique, "两个膝盖都不弯。", "前面的膝盖弯成直角。", contradicted, "both legs straight, lower hand"]
    - [c3, technique, "胸腔朝天花板打开。", "胸腔朝地面扣下去。", contradicted, "chest turned up"]
    - [c3, action, "三角伸展式", "扭转三角式", partial, "lower hand on the shin"]
    - [c1, goal, "练得更稳、更专心", "练得更稳、长得更高", partial, "steadiness and focus"]
    - [c1, progression, "站稳不晃以后，再向上伸展手臂。", "向上伸展手臂。", partial, "when you stop wobbling"]
    - [c3, regression, "用砖垫高手的位置会轻松些。", "把手直接按到地面会轻松些。", unsupported, "hand on a block"]
    - [c2, stop_condition, "前腿膝盖一疼就退出体式。", "前腿膝盖疼时坚持住。", contradicted, "the front knee hurts"]
    - [c3, contraindication, "有椎间盘突出的人不要练", "有椎间盘突出的人也适合练", contradicted, "a herniated disc"]
    - [c1, duration, "左右各半分钟", "左右各两分钟", unsupported, "30 seconds a side"]
- id: en-b-044
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: ND
    title: "Post neck dissection: accessory nerve palsy guideline"
    text: |-
      Presentation: dropped shoulder, winging, abd < 90. Recovery 6-18/12.
      Early (2-6/52)
      > AAROM flexion w/ stick: supine, unaffected arm drives. 10 reps TDS. Goal: prevent frozen shoulder.
      > Cx rotation: sitting, slow, to first pull on scar. 5 ea. way TDS. Avoid if free flap not yet cleared by surgeon.
      Late (>6/52, wound healed)
      > Side-lying forward flexion: operated side uppermost, arm parallel to floor. 3 x 12, alt days. Goal: trapezius activation. Add 0.5 kg when no winging through range.
      > AAROM flexion w/ stick: standing, 20 reps OD.
      Red flags, any phase: milky wound discharge, rapid neck swelling -> stop, contact surgical team.
      Pt should not perform military press.
  claims:
  - {claim_id: c1, title: "Stick-assisted shoulder flexion", goal: "Prevent frozen shoulder", dosage: {repetitions: 10, frequency: "3 times daily"}, stop_conditions: ["Stop and contact the surgical team for milky discharge or rapid neck swelling."], text: "Weeks 2-6: lie on your back and let the good arm move the stick.", evidence_ids: [ND]}
  - {claim_id: c2, title: "Neck rotation", dosage: {repetitions: "5 each way", frequency: "3 times daily"}, contraindications: ["Free flap not yet cleared by the surgeon"], stop_conditions: ["Stop and contact the surgical team for milky discharge or rapid neck swelling."], text: "Weeks 2-6: sit and turn slowly until the scar first pulls.", evidence_ids: [ND]}
  - {claim_id: c3, title: "Side-lying forward flexion", goal: "Activate the trapezius", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Add 0.5 kg when the shoulder blade no longer wings.", stop_conditions: ["Stop and contact the surgical team for milky discharge or rapid neck swelling."], text: "After 6 weeks, with the wound healed: lie with the operated side on top and keep the arm parallel to the floor.", evidence_ids: [ND]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Military press"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Weeks 2-6: sit and turn quickly until the scar first pulls."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 0.5 kg."}}
    wordings:
    - [c1, technique, "The healthy side supplies the push.", "The operated side supplies the push.", contradicted, "supine, unaffected arm drives"]
    - [c2, technique, "Go no further than the first tug at the incision.", "Go well beyond the first tug at the incision.", contradicted, "to first pull on scar"]
    - [c3, technique, "Lie on the side that wasn't operated on.", "Lie on the side that was operated on.", contradicted, "operated side uppermost"]
    - [c3, technique, "The arm travels horizontally.", "The arm travels vertically toward the ceiling.", contradicted, "arm parallel to floor"]
    - [c1, technique, "In the early weeks, do it face up.", "In the early weeks, do it face down.", contradicted, "flexion w/ stick: supine"]
    - [c2, action, "Seated head turns", "Seated head tilts", unsupported, "Cx rotation: sitting, slow"]
    - [c1, action, "Wand-assisted forward arm raise", "Wand-assisted hand behind back", unsupported, "AAROM flexion w/ stick"]
    - [c1, goal, "Ward off adhesive capsulitis", "Ward off lymphoedema", unsupported, "Goal: prevent frozen shoulder"]
    - [c3, progression, "Hold half a kilo once the scapula stays flat all the way.", "Hold three kilos once the scapula stays flat all the way.", unsupported, "Add 0.5 kg when no winging"]
    - [c2, stop_condition, "If the neck balloons quickly, stop and tell the surgeons.", "If the neck balloons quickly, ice it and resume.", contradicted, "rapid neck swelling -> stop"]
    - [c2, contraindication, "The surgeon has not signed off the flap", "The dentist has not signed off the teeth", unsupported, "free flap not yet cleared by surgeon"]
    - [c3, sets, "three sets", "one set", unsupported, "3 x 12, alt days"]
- id: en-b-045
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: dcd-01
    title: "Balloon keepy-uppy"
    text: |-
      A slow-moving target gives a child with coordination difficulties time to track and plan, which develops hand-eye coordination. The child taps it upward with an open palm, changing hands each time. Play for 3 to 5 minutes on school days. Once 20 taps in a row are possible, swap to a beach ball. Not for children with a latex allergy.
  - evidence_id: dcd-02
    title: "Bear walk"
    text: |-
      Builds shoulder stability for handwriting. Hands and feet on the floor, knees off the ground, fingers pointing forwards. Travel the length of the room 4 times, resting 30 seconds between trips. A child who collapses can crawl on hands and knees instead. Stop if the wrists hurt.
  - evidence_id: dcd-03
    title: "Flamingo stand"
    text: |-
      For balance when dressing. The child stands on one leg with hands on hips, looking at a sticker on the wall. The lifted leg should not hook round the standing one. Ages 4-6 hold for 5 seconds; ages 7-11 hold for 20 seconds. 3 tries on each leg.
  - evidence_id: dcd-04
    title: "Hoop jumps"
    text: |-
      Practises using both sides of the body together. Lay five hoops in a row; the child jumps from one to the next, taking off and landing on two feet, with bent knees. 6 runs, three times a week. Use a non-slip floor.
  claims:
  - {claim_id: c1, title: "Balloon keepy-uppy", goal: "Hand-eye coordination", dosage: {duration: "4 minutes", frequency: "on school days"}, progression: "Change to a beach ball after 20 consecutive taps.", contraindications: ["Latex allergy"], text: "Bat the balloon up with a flat hand, alternating hands.", evidence_ids: [dcd-01]}
  - {claim_id: c2, title: "Bear walk", goal: "Shoulder stability for handwriting", dosage: {repetitions: 4, rest: "30 seconds"}, regression: "Crawl on hands and knees if the child collapses.", stop_conditions: ["Wrist pain"], text: "Cross the room on hands and feet with the knees raised.", evidence_ids: [dcd-02]}
  - {claim_id: c3, title: "Flamingo stand", goal: "Balance for dressing", dosage: {repetitions: "3 per leg", duration: "5 seconds"}, text: "Ages 4-6: balance on one leg, hands on hips, eyes on a wall sticker.", evidence_ids: [dcd-03]}
  - {claim_id: c4, title: "Hoop jumps", dosage: {repetitions: 6, frequency: "3 times a week"}, text: "On a non-slip floor, jump two-footed along five hoops with bent knees.", evidence_ids: [dcd-04]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c4, slice: wrong_passage, support: not_supported, set: {evidence_ids: [dcd-02]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Go slower if the wrists hurt"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Catch a beanbag while balancing."}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, technique, "Hit it with the flat of the hand.", "Hit it with a closed fist.", contradicted, "taps it upward with an open palm"]
    - [c2, technique, "The knees never touch down.", "The knees drag along the floor.", contradicted, "knees off the ground"]
    - [c3, technique, "Keep the raised foot clear of the other leg.", "Wrap the raised foot behind the other leg.", contradicted, "should not hook round the standing one"]
    - [c4, technique, "Both feet leave and land together.", "One foot leaves and lands alone.", contradicted, "taking off and landing on two feet"]
    - [c4, technique, "Soften the legs on touchdown.", "Stiffen the legs on touchdown.", contradicted, "with bent knees"]
    - [c2, action, "Bear crawl", "Crab crawl", unsupported, "Hands and feet on the floor"]
    - [c3, action, "Single-leg stance", "Single-leg hopping", unsupported, "The child stands on one leg"]
    - [c4, goal, "Bilateral coordination", "Attention in class", unsupported, "using both sides of the body together"]
    - [c1, progression, "Bring in a beach ball after a streak of twenty.", "Bring in a tennis ball after a streak of twenty.", unsupported, "swap to a beach ball"]
    - [c2, stop_condition, "Sore wrists end the game.", "Sore ankles end the game.", unsupported, "Stop if the wrists hurt"]
    - [c1, contraindication, "Allergic to latex rubber", "Allergic to pollen", unsupported, "children with a latex allergy"]
    - [c2, rest, "half a minute after each length", "three minutes after each length", unsupported, "resting 30 seconds between trips"]
