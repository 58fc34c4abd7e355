- id: en-b-006
  lang: en
  tags: [json]
  evidence:
  - evidence_id: slt-a
    text: |-
      { name: 'Shaker head lift', target: 'Helps the top of the food pipe open', steps: ['Lie flat with no pillow', 'Raise only your head to look at your toes', 'Shoulders stay on the bed'], reps: 3, holdSeconds: 60, restSeconds: 60, timesPerDay: 3, notFor: ['recent neck surgery', 'tracheostomy'] },
      { name: 'Masako', target: 'Strengthens the back wall of the throat', steps: ['Hold the tongue tip lightly between the front teeth', 'Swallow saliva only, never food or drink'], reps: 10, timesPerDay: 2, harder: 'When ten swallows are easy, poke the tongue out a little further' },
  - evidence_id: slt-b
    text: |-
      { name: 'Effortful swallow', target: 'Clears food left in the throat', steps: ['Sit upright', 'Press the tongue to the roof of the mouth', 'Swallow as hard as you can'], sets: 2, reps: 5, maxRepsPerSet: 8, easier: 'Moisten the mouth with a damp sponge first', stopIf: ['choking', 'voice turns wet or gurgly'] }
      ];
      export default swallowProgramme;
  claims:
  - {claim_id: c1, title: "Shaker exercise", goal: "Help the upper food pipe open", dosage: {repetitions: 3, duration: "1 minute", rest: "1 minute", frequency: "3 times a day"}, contraindications: ["Recent neck surgery", "Tracheostomy"], text: "Lying flat without a pillow, lift your head to see your toes and keep the shoulders down.", evidence_ids: [slt-a]}
  - {claim_id: c2, title: "Masako manoeuvre", goal: "Strengthen the back wall of the throat", dosage: {repetitions: 10, frequency: "twice daily"}, progression: "Once ten are easy, stick the tongue out slightly more.", text: "Grip the tip of the tongue gently with your front teeth and swallow saliva. Never use food or drink.", evidence_ids: [slt-a]}
  - {claim_id: c3, title: "Effortful swallow", dosage: {sets: 2, repetitions: 5}, regression: "Wet the mouth with a damp sponge beforehand.", stop_conditions: ["Choking", "Wet or gurgly voice"], text: "Sit up, push your tongue against the palate and swallow with full effort.", evidence_ids: [slt-b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Grip the tip of the tongue gently with your front teeth and swallow a sip of water."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Recent neck surgery"]}, quote: "tracheostomy"}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Supraglottic swallow"}}
    wordings:
    - [c1, technique, "Your shoulders must not come off the mattress.", "Your shoulders should come off the mattress.", contradicted, "Shoulders stay on the bed"]
    - [c1, technique, "Take the pillow away before you start.", "Prop yourself on two pillows before you start.", contradicted, "Lie flat with no pillow"]
    - [c2, technique, "Trap the end of your tongue softly in your teeth.", "Bite the end of your tongue hard in your teeth.", contradicted, "tongue tip lightly between the front teeth"]
    - [c3, technique, "Drive the tongue up into the palate.", "Drive the tongue sideways into the cheek.", unsupported, "tongue to the roof of the mouth"]
    - [c3, technique, "Gulp with maximum force.", "Gulp with maximum force, head tipped back.", partial, "Swallow as hard as you can"]
    - [c2, action, "Tongue-hold swallow", "Mendelsohn swallow", unsupported, "Hold the tongue tip lightly"]
    - [c3, goal, "Leave less residue in the throat", "Produce more saliva", unsupported, "Clears food left in the throat"]
    - [c2, progression, "Bring the tongue a bit farther forward after a set of ten stops being an effort.", "Bring the tongue a bit farther forward from the very first session.", contradicted, "When ten swallows are easy"]
    - [c3, regression, "Dampen your mouth by sponge to make it easier.", "Suck a boiled sweet to make it easier.", unsupported, "Moisten the mouth with a damp sponge"]
    - [c3, stop_condition, "Leave off if you start to sound gurgly.", "Clear your throat and keep going if you start to sound gurgly.", contradicted, "voice turns wet or gurgly"]
    - [c1, contraindication, "An operation on the neck not long ago", "An operation on the knee not long ago", unsupported, "notFor: ['recent neck surgery'"]
    - [c1, rest, "a minute between lifts", "ten seconds between lifts", unsupported, "holdSeconds: 60, restSeconds: 60"]
- id: en-b-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: B1
    title: "3 moves that got me through trimester two 🤰"
    text: |-
      Nobody warned me about the backache! My midwife okayed these for the **second trimester**.

      ### 🐈 Cat stretch
      **Why:** relieves low back ache
      **How:** on all fours, wrists under shoulders, round your spine up. Come back to flat only, don't let your belly sag.
      **Do:** 8–12 slow reps

      ### 🐚 Clamshell
      **Why:** stronger hips
      **How:** lie on your side, knees bent, heels glued together, lift the top knee
      **Do:** 2 sets of 12 per side
      **Level up:** a light band above the knees, once your pelvis stays still

      ### 🧱 Wall push-up
      **How:** hands at chest height, body in one line, lower towards the wall
      **Do:** 10 reps, 3x a week
  - evidence_id: B2
    text: |-
      ⚠️ **The serious bit.** Stop exercising and call your maternity unit if you notice vaginal bleeding, leaking fluid or regular painful tightenings. Don't do any of these moves if you have placenta praevia or pre-eclampsia. And please skip sit-ups until baby's here, however fit you were before!
  claims:
  - {claim_id: c1, title: "Cat stretch", goal: "Relieve low back ache", dosage: {repetitions: 10}, contraindications: ["Placenta praevia", "Pre-eclampsia"], stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, fluid leak or regular painful tightenings."], text: "Second trimester: on hands and knees, arch the back upward and return only as far as flat.", evidence_ids: [B1, B2]}
  - {claim_id: c2, title: "Clamshell", goal: "Strengthen the hips", dosage: {sets: 2, repetitions: "12 each side"}, progression: "Add a light band above the knees when the pelvis stays still.", contraindications: ["Placenta praevia", "Pre-eclampsia"], stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, fluid leak or regular painful tightenings."], text: "Second trimester: side-lying with bent knees and heels touching, raise the upper knee.", evidence_ids: [B1, B2]}
  - {claim_id: c3, title: "Wall push-ups", dosage: {repetitions: 10, frequency: "3 times a week"}, contraindications: ["Placenta praevia", "Pre-eclampsia"], stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, fluid leak or regular painful tightenings."], text: "Second trimester: place your hands on the wall at chest level and lean in with a straight body.", evidence_ids: [B1, B2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "One-arm wall push-ups"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 each side"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a heavy band round the ankles when the pelvis stays still."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take it easier if you have vaginal bleeding, fluid leak or regular painful tightenings."]}}
    wordings:
    - [c1, technique, "Finish each rep with a level back, not a dipped one.", "Finish each rep with a deeply dipped back.", contradicted, "Come back to flat only"]
    - [c1, technique, "Stack the shoulders over the wrists.", "Stack the shoulders over the elbows, forearms down.", unsupported, "on all fours, wrists under shoulders"]
    - [c2, technique, "The heels never part as the knee opens.", "The heels part as the knee opens.", contradicted, "heels glued together"]
    - [c3, technique, "Stay straight from head to heel.", "Bend at the hips as you go.", contradicted, "body in one line"]
    - [c3, technique, "Set your palms level with your breastbone.", "Set your palms level with your forehead.", unsupported, "hands at chest height"]
    - [c2, action, "Side-lying clams", "Side-plank clams", partial, "lie on your side, knees bent"]
    - [c3, action, "Press-ups against a wall", "Sit-ups", contradicted, "lower towards the wall"]
    - [c1, goal, "Soothe an aching lower spine", "Soothe an aching lower spine and shorten labour", partial, "relieves low back ache"]
    - [c2, progression, "If you can keep the pelvis from moving, loop a gentle band round the lower thighs.", "Loop a gentle band round the lower thighs.", partial, "once your pelvis stays still"]
    - [c1, stop_condition, "Any vaginal blood loss: stop and phone maternity.", "Heavy vaginal blood loss lasting a day: stop and phone maternity.", partial, "if you notice vaginal bleeding"]
    - [c3, contraindication, "Women diagnosed with pre-eclampsia should not do this", "Women diagnosed with pre-eclampsia may do this gently", contradicted, "placenta praevia or pre-eclampsia"]
    - [c3, frequency, "three days each week", "three times each day", unsupported, "10 reps, 3x a week"]
- id: en-b-008
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: Q1
    text: |-
      Q: I'm having my prostate removed. What should I be doing about leaks?
      A: Two kinds of pelvic floor squeeze. Long holds build the endurance that keeps you dry through the day. Tighten as if stopping wind and drawing the penis inwards, with the buttocks relaxed. Hold for 6 to 10 seconds, rest for 10 seconds, and do 8, three times a day. Begin lying down; when you can hold for 10 seconds, practise in standing.
      Q: And the other kind?
      A: Quick flicks. Squeeze fast and let go completely, 10 in a row, twice a day. They help you react to a sneeze.
      Q: What is "the knack"?
      A: Tightening just before you get out of a chair and holding until you are upright, to prevent dribbles. Rehearse it 5 times.
      Q: Is there a time I shouldn't?
      A: Do none of these while a catheter is in. Stop if they cause pelvic pain. Do not train by interrupting your urine stream.
  claims:
  - {claim_id: c1, title: "Pelvic floor long holds", goal: "Build endurance to stay dry", dosage: {repetitions: 8, duration: "8 seconds", rest: "10 seconds", frequency: "3 times daily"}, progression: "Move from lying to standing once you can hold 10 seconds.", contraindications: ["Catheter in place"], stop_conditions: ["Pelvic pain"], text: "Squeeze as though holding in wind and pulling the penis in, without clenching the buttocks.", evidence_ids: [Q1]}
  - {claim_id: c2, title: "Quick flicks", goal: "React to a sneeze", dosage: {repetitions: 10, frequency: "twice daily"}, contraindications: ["Catheter in place"], stop_conditions: ["Pelvic pain"], text: "Contract rapidly, then release fully.", evidence_ids: [Q1]}
  - {claim_id: c3, title: "The knack", goal: "Prevent dribbling", dosage: {repetitions: 5}, contraindications: ["Catheter in place"], stop_conditions: ["Pelvic pain"], text: "Squeeze just before rising from a chair and keep it until you are standing.", evidence_ids: [Q1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Urine stream stop-start training"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started with the catheter still in"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "25 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move from lying to standing."}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Practise while lifting a 10 kg box."}}
    wordings:
    - [c1, technique, "Leave your glutes soft throughout.", "Clench your glutes throughout.", contradicted, "with the buttocks relaxed"]
    - [c1, technique, "Imagine trying not to pass gas.", "Imagine trying to push out gas.", contradicted, "Tighten as if stopping wind"]
    - [c2, technique, "Relax all the way after every snap.", "Relax only halfway after every snap.", contradicted, "Squeeze fast and let go completely"]
    - [c3, technique, "Switch the muscles on ahead of standing up.", "Switch the muscles on only after standing up.", contradicted, "just before you get out of a chair"]
    - [c3, technique, "Don't release before you are fully on your feet.", "Don't release before you are fully on your feet and have walked twenty steps.", partial, "holding until you are upright"]
    - [c2, action, "Fast pelvic floor contractions", "Fast abdominal contractions", unsupported, "Quick flicks. Squeeze fast"]
    - [c1, action, "Sustained Kegels", "Reverse Kegels", unsupported, "Long holds build the endurance"]
    - [c1, goal, "Staying power for daytime continence", "Better erections", unsupported, "endurance that keeps you dry"]
    - [c1, progression, "Do them on your feet after reaching a ten-second squeeze.", "Do them while jogging after reaching a ten-second squeeze.", unsupported, "10 seconds, practise in standing"]
    - [c2, stop_condition, "Quit if the squeezes make your pelvis hurt.", "Push on if the squeezes make your pelvis hurt.", contradicted, "Stop if they cause pelvic pain"]
    - [c3, contraindication, "Still catheterised", "Still wearing pads", unsupported, "while a catheter is in"]
    - [c2, repetitions, "ten back to back", "thirty back to back", unsupported, "10 in a row, twice a day"]
- id: en-b-009
  lang: en
  tags: [table]
  evidence:
  - evidence_id: F1
    title: "Steady On: strength and balance sheet"
    text: |-
      <table><tr><th>Exercise</th><th>Instructions</th><th>Frail or housebound</th><th>Independent walkers</th></tr>
      <tr><td>Heel raises</td><td>Hold the kitchen worktop, rise onto the toes, lower slowly. Builds calf strength.</td><td>1 set of 6</td><td>2 sets of 15</td></tr>
      <tr><td>Tandem stand</td><td>One foot directly in front of the other, eyes looking ahead. Improves balance.</td><td>10 seconds</td><td>30 seconds</td></tr>
      <tr><td>Sideways walking</td><td>Face the worktop, toes pointing forward, step and close. Do not cross the feet.</td><td>4 steps each way</td><td>10 steps each way</td></tr></table>
      <p>Do all exercises three days a week. Once the tandem stand is steady with two hands, use one hand. Stop if you feel faint.</p>
  - evidence_id: F2
    text: |-
      <h3>Around the home</h3><p>Most falls happen during ordinary tasks. Remove loose rugs, leave a landing light on at night and wear slippers with a proper back. Have your eyes tested every year and ask the pharmacist to review your tablets if you take four or more.</p>
  claims:
  - {claim_id: c1, title: "提踵", goal: "增强小腿力量", dosage: {sets: 1, repetitions: 6, frequency: "每周3天"}, stop_conditions: ["感觉要晕倒时停止"], text: "体弱或居家老人：扶住厨房台面，踮起脚尖后慢慢放下。", evidence_ids: [F1]}
  - {claim_id: c2, title: "前后脚站立", goal: "改善平衡", dosage: {duration: "10秒", frequency: "每周3天"}, progression: "双手扶能站稳后改为单手扶。", stop_conditions: ["感觉要晕倒时停止"], text: "体弱或居家老人：一脚放在另一脚正前方，目视前方。", evidence_ids: [F1]}
  - {claim_id: c3, title: "侧向行走", dosage: {repetitions: "每个方向4步", frequency: "每周3天"}, stop_conditions: ["感觉要晕倒时停止"], text: "体弱或居家老人：面向台面，脚尖朝前，侧迈一步再并拢，双脚不要交叉。", evidence_ids: [F1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 2, repetitions: 15}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [F2]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿提踵"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "体弱或居家老人：一脚放在另一脚正前方，闭上双眼。"}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30秒"}}}
    wordings:
    - [c1, technique, "脚跟要缓缓落地。", "脚跟要快速落地。", contradicted, "rise onto the toes, lower slowly"]
    - [c1, technique, "练习时手扶橱柜台面。", "练习时双手不扶任何东西。", contradicted, "Hold the kitchen worktop"]
    - [c2, technique, "两脚一前一后排成直线。", "两脚左右分开与肩同宽。", contradicted, "One foot directly in front of the other"]
    - [c3, technique, "横着走时别让两腿交叉。", "横着走时让两腿交叉。", contradicted, "Do not cross the feet"]
    - [c3, technique, "脚趾始终指向前方。", "脚趾始终指向前方，并保持半蹲。", partial, "toes pointing forward, step and close"]
    - [c3, action, "横向迈步", "倒退行走", unsupported, "Face the worktop, toes pointing forward"]
    - [c1, action, "扶台踮脚", "扶台勾脚尖", unsupported, "rise onto the toes"]
    - [c1, goal, "让小腿肌肉更有力", "提高骨密度", unsupported, "Builds calf strength"]
    - [c2, progression, "两手扶着不晃了，就只用一只手扶。", "两手扶着不晃了，就完全松手。", unsupported, "steady with two hands, use one hand"]
    - [c2, stop_condition, "一觉得快昏倒就别再练。", "觉得快昏倒时扶稳继续练。", contradicted, "Stop if you feel faint"]
    - [c2, goal, "站得更稳", "站得更稳并改善记忆力", partial, "eyes looking ahead. Improves balance"]
    - [c3, frequency, "一周练三天", "一周练七天", unsupported, "three days a week"]
- id: en-b-010
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: ku-211
    title: "Finger walks"
    text: |-
      In rheumatoid arthritis the fingers tend to drift towards the little-finger side. This movement works against that drift. Lay the hand palm down on a table. Move the thumb away, then step each finger towards the thumb, index first. Do not lift the wrist. Five rounds per hand, once daily. Leave it out when the knuckles are hot and swollen.
  - evidence_id: ku-212
    title: "Putty squeeze"
    text: |-
      Used to build grip for jars and taps. Close the whole hand round soft putty, keeping the wrist straight. Each squeeze lasts 3 to 5 seconds and should never exceed 5 seconds. Ten squeezes, on alternate days. After two weeks with no flare, change to medium putty. Stop if there is sharp joint pain.
  - evidence_id: ku-215
    title: "Thumb opposition"
    text: |-
      Keeps the pinch needed for buttons and coins. Touch the thumb tip to each fingertip in turn, making a round O rather than a flat D, and open the hand wide between touches. Repeat the sequence 3 times each morning. When stiffness makes it difficult, do it in a basin of warm water.
  claims:
  - {claim_id: c1, title: "Finger walks", goal: "Counter finger drift", dosage: {repetitions: "5 per hand", frequency: "once a day"}, contraindications: ["Hot, swollen knuckles"], text: "With the palm flat on a table, move the thumb out and walk the fingers to it, starting with the index.", evidence_ids: [ku-211]}
  - {claim_id: c2, title: "Putty squeeze", goal: "Build grip", dosage: {repetitions: 10, duration: "4 seconds", frequency: "every other day"}, progression: "Use medium putty after two flare-free weeks.", stop_conditions: ["Sharp joint pain"], text: "Grip soft putty in the full hand with a straight wrist.", evidence_ids: [ku-212]}
  - {claim_id: c3, title: "Thumb opposition", goal: "Maintain pinch", dosage: {repetitions: 3, frequency: "every morning"}, regression: "Do it in warm water when stiff.", text: "Make an O with the thumb and each finger, spreading the hand in between.", evidence_ids: [ku-215]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "15 seconds"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [ku-212]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use medium putty after two flare-free days."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Regrow thumb cartilage"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Towel wringing"}}
    wordings:
    - [c1, technique, "Shift the fingers one by one to the thumb side.", "Shift the fingers one by one to the little-finger side.", contradicted, "step each finger towards the thumb"]
    - [c1, technique, "The wrist stays in contact with the table.", "The wrist comes up off the table.", contradicted, "Do not lift the wrist"]
    - [c2, technique, "Avoid bending the wrist as you grip.", "Curl the wrist as you grip.", contradicted, "keeping the wrist straight"]
    - [c3, technique, "Aim for a circle between finger and thumb.", "Aim for a flattened D between finger and thumb.", contradicted, "round O rather than a flat D"]
    - [c1, technique, "Lead with the forefinger.", "Lead with the ring finger.", contradicted, "towards the thumb, index first"]
    - [c3, action, "Thumb-to-fingertip touches", "Thumb circles", unsupported, "Touch the thumb tip to each fingertip"]
    - [c2, goal, "A stronger hand for opening lids", "A steadier hand for writing", unsupported, "build grip for jars and taps"]
    - [c2, progression, "Step up to medium resistance following a fortnight without flaring.", "Step up to extra-firm resistance following a fortnight without flaring.", unsupported, "change to medium putty"]
    - [c3, regression, "On stiff days, practise with the hand in a warm bowl of water.", "On stiff days, practise with the hand in an iced bowl of water.", contradicted, "in a basin of warm water"]
    - [c2, stop_condition, "A stabbing pain in a joint means stop.", "A stabbing pain in a joint means squeeze more lightly.", contradicted, "Stop if there is sharp joint pain"]
    - [c1, contraindication, "Avoid while the knuckles are warm and puffed up", "Especially useful while the knuckles are warm and puffed up", contradicted, "knuckles are hot and swollen"]
    - [c2, frequency, "one day on, one day off", "twice every day", unsupported, "Ten squeezes, on alternate days"]
