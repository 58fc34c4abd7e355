- id: en-b-056
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: PM-1
    title: "Your new pacemaker: arm and activity advice"
    text: |-
      The leads need about six weeks to settle into the heart wall. Keeping the arm completely still is a mistake, though, because the shoulder can seize up.

      Pendulum swings (from day 2)
      These keep the shoulder loose. Lean on a table with your other hand and let the pacemaker arm hang. Draw circles the size of a dinner plate for 30 seconds, three times a day.

      Front arm raise (weeks 1 to 6)
      Lift the arm forwards with nothing in your hand, no higher than your shoulder. 8 times. After your six-week check, you may go overhead.

      Stair practice (from week 2)
      Rebuilds confidence. Climb one flight at a steady pace, with the hand on your non-pacemaker side holding the rail. 2 flights a day. Leave this out if you have had a blackout since the implant.

      Do not swing a golf club.
  - evidence_id: PM-2
    title: "When to ring the pacing clinic"
    text: |-
      Bruising around the device is common and fades in a fortnight. Stop exercising and ring the pacing clinic if you have hiccups that will not go away or swelling of the arm on the pacemaker side. The clinic is open on weekdays, and the cardiac ward takes calls at other times.
  claims:
  - {claim_id: c1, title: "Pendulum swings", goal: "Keep the shoulder loose", dosage: {duration: "30 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and ring the pacing clinic for persistent hiccups or a swollen pacemaker-side arm."], text: "From day 2, lean on a table and circle the hanging pacemaker arm in plate-sized loops.", evidence_ids: [PM-1, PM-2]}
  - {claim_id: c2, title: "Front arm raise", dosage: {repetitions: 8}, progression: "Go overhead after the six-week check.", stop_conditions: ["Stop and ring the pacing clinic for persistent hiccups or a swollen pacemaker-side arm."], text: "In weeks 1-6, raise the empty hand forward to shoulder level at most.", evidence_ids: [PM-1, PM-2]}
  - {claim_id: c3, title: "Stair practice", goal: "Rebuild confidence", dosage: {repetitions: "2 flights a day"}, contraindications: ["Blackout since the implant"], stop_conditions: ["Stop and ring the pacing clinic for persistent hiccups or a swollen pacemaker-side arm."], text: "From week 2, climb a flight steadily, holding the rail with the non-pacemaker hand.", evidence_ids: [PM-1, PM-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go overhead."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Front arm raise on one leg"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Golf swings"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 2, climb a flight steadily, holding the rail with the pacemaker-side hand."}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "90 seconds each time"}}}
    wordings:
    - [c1, technique, "The arm on the device side dangles freely.", "The arm on the device side props you up.", contradicted, "let the pacemaker arm hang"]
    - [c1, technique, "Trace rings about as big as a plate.", "Trace rings about as big as a hula hoop.", unsupported, "circles the size of a dinner plate"]
    - [c2, technique, "Don't hold any weight.", "Hold a light dumbbell.", contradicted, "with nothing in your hand"]
    - [c2, technique, "The arm stops at horizontal.", "The arm stops beside your ear.", contradicted, "no higher than your shoulder"]
    - [c3, technique, "Go up at an even speed.", "Go up at an even speed, two steps at a time.", partial, "one flight at a steady pace"]
    - [c1, action, "Codman's exercise", "Arm windmills", unsupported, "Pendulum swings (from day 2)"]
    - [c2, action, "Forward shoulder flexion", "Sideways shoulder abduction", unsupported, "Lift the arm forwards"]
    - [c1, goal, "Avoid a stiff shoulder", "Make the battery last longer", unsupported, "These keep the shoulder loose"]
    - [c2, progression, "Reaching above the head can begin once you've had the review at six weeks.", "Reaching above the head can begin once you've had the review at one week.", contradicted, "After your six-week check"]
    - [c2, stop_condition, "Non-stop hiccupping: leave off and phone the device clinic.", "Non-stop hiccupping: sip some water and keep going.", contradicted, "hiccups that will not go away"]
    - [c3, contraindication, "You have passed out since the device went in", "You passed out before the device went in", unsupported, "had a blackout since the implant"]
    - [c2, repetitions, "eight lifts", "eighteen lifts", unsupported, "than your shoulder. 8 times"]
- id: en-b-057
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: atx
    text: |-
      CEREBELLAR ATAXIA: CO-ORDINATION TRAINING      Sheet B
      Accuracy matters more than speed. A11 exercises are done
      once daily and must be stopped if nausea develops.
      1  HEEL-SHIN SLIDE   Lying, with the head propped so that
         you can see your legs, run one heel from the opposite
         knee down to the ankle. 6 per leg. Improves leg place-
         ment. When the heel no longer slips off, close the eyes.
      2  FINGER TO TARGET   Seated, touch your nose and then a
         dot on the wall. 12 per arm. Reduces overshooting. If the
         tremor is marked, rest the elbow on a table.
      3  TALL KNEELING   Kneel upright on a mat, hips straight,
         arms folded. 45 seconds. Trains trunk steadiness. Not
         for people with kneecap bursitis.
      4  SEATED FOOT PLACING   Chalk four crosses on the floor
         and put the foot on each as a helper calls it. 2 minutes.
  claims:
  - {claim_id: c1, title: "Heel-shin slide", goal: "Improve leg placement", dosage: {repetitions: "6 per leg", frequency: "once daily"}, progression: "Close your eyes when the heel stops slipping off.", stop_conditions: ["Nausea"], text: "Lie with your head propped and slide a heel from the other knee to the ankle.", evidence_ids: [atx]}
  - {claim_id: c2, title: "Finger to target", goal: "Reduce overshooting", dosage: {repetitions: "12 per arm", frequency: "once daily"}, regression: "Support the elbow on a table if tremor is marked.", stop_conditions: ["Nausea"], text: "Sit and touch your nose, then a dot on the wall.", evidence_ids: [atx]}
  - {claim_id: c3, title: "Tall kneeling", goal: "Trunk steadiness", dosage: {duration: "45 seconds", frequency: "once daily"}, contraindications: ["Kneecap bursitis"], stop_conditions: ["Nausea"], text: "Kneel up on a mat with straight hips and crossed arms.", evidence_ids: [atx]}
  - {claim_id: c4, title: "Seated foot placing", dosage: {duration: "2 minutes", frequency: "once daily"}, stop_conditions: ["Nausea"], text: "Put your foot on whichever of four chalk crosses a helper names.", evidence_ids: [atx]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add an ankle weight when the heel stops slipping off."}}
    - {claim_id: c4, slice: invented_goal, support: not_supported, set: {goal: "Improve speech clarity"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down if nausea develops"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Kneecap bursitis is fine with extra padding"]}}
    wordings:
    - [c1, technique, "Raise your head enough to watch the movement.", "Keep your head flat so you can't watch the movement.", contradicted, "with the head propped so that"]
    - [c2, technique, "Being precise counts for more than being fast.", "Being fast counts for more than being precise.", contradicted, "Accuracy matters more than speed"]
    - [c3, technique, "Don't sit back on your heels.", "Sit back on your heels.", contradicted, "Kneel upright on a mat, hips straight"]
    - [c4, technique, "Someone else picks the mark to aim for.", "A phone app picks the mark to aim for.", unsupported, "as a helper calls it"]
    - [c2, technique, "Go from the tip of your nose to the wall mark.", "Go from the tip of your ear to the wall mark.", unsupported, "touch your nose and then"]
    - [c3, action, "High kneeling hold", "Half kneeling hold", partial, "TALL KNEELING   Kneel upright"]
    - [c2, goal, "Miss past the mark less often", "Grip objects more strongly", unsupported, "12 per arm. Reduces overshooting"]
    - [c1, progression, "Do it without looking after the heel stays on the shin reliably.", "Do it without looking.", partial, "When the heel no longer slips off"]
    - [c2, regression, "With heavy shaking, prop the arm on a tabletop.", "With heavy shaking, strap a weight to the arm.", unsupported, "rest the elbow on a table"]
    - [c4, stop_condition, "Feeling queasy", "Actually vomiting twice", partial, "must be stopped if nausea develops"]
    - [c3, contraindication, "Prepatellar bursitis", "Elbow bursitis", unsupported, "for people with kneecap bursitis"]
    - [c1, repetitions, "six with each leg", "twelve with each leg", unsupported, "down to the ankle. 6 per leg"]
- id: en-b-058
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: jia
    title: "Parents ask: juvenile arthritis"
    text: |-
      My daughter's knee won't straighten. What helps?
      Heel props, which regain knee extension. She sits with the heel on a rolled towel and nothing under the knee, and lets gravity do the work. Never press on the knee. Children under 8 do 2 minutes; teenagers do 8 minutes. Do it after her bath each day.

      Can she ride her bike?
      Yes. Cycling keeps her fit without jarring the joints. Raise the saddle and keep to a low gear, for 20 minutes, three times a week. Once she has had a month with no swelling, she can try small hills. She should not ride while a hip is inflamed.

      And her wrists?
      The prayer stretch keeps them bendy. Palms together at the chest, she lowers her hands with the palms still touching. 10 seconds, 5 times.

      How do we know it is too much?
      Stop any exercise if a joint becomes hot. A bit of grumbling is normal!
  claims:
  - {claim_id: c1, title: "垫脚跟伸膝", goal: "恢复膝关节伸直", dosage: {duration: "2分钟", frequency: "每天洗澡后"}, stop_conditions: ["关节发热"], text: "8岁以下儿童：坐位，脚跟放在毛巾卷上，膝下悬空，不要按压膝盖。", evidence_ids: [jia]}
  - {claim_id: c2, title: "骑自行车", goal: "保持体能且不冲击关节", dosage: {duration: "20分钟", frequency: "每周3次"}, progression: "一个月无肿胀后可尝试小坡。", contraindications: ["髋关节发炎"], stop_conditions: ["关节发热"], text: "调高车座，用低速挡骑行。", evidence_ids: [jia]}
  - {claim_id: c3, title: "合掌拉伸", goal: "保持手腕灵活", dosage: {repetitions: 5, duration: "10秒"}, stop_conditions: ["关节发热"], text: "胸前合掌，掌心不分开，双手向下移。", evidence_ids: [jia]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "8分钟"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "骑滑板车"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后改为手撑地面负重。"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "50分钟"}}}
    wordings:
    - [c1, technique, "靠腿自身的重量往下沉，家长别用手压。", "家长用手把膝盖往下压。", contradicted, "Never press on the knee"]
    - [c1, technique, "毛巾卷垫在脚后跟下。", "毛巾卷垫在膝盖窝下。", contradicted, "the heel on a rolled towel"]
    - [c2, technique, "把座椅升高一些。", "把座椅降低一些。", contradicted, "Raise the saddle and keep"]
    - [c2, technique, "选轻松的低挡位。", "选费力的高挡位。", contradicted, "keep to a low gear"]
    - [c3, technique, "下移时两掌始终贴紧。", "下移时两掌逐渐分开。", contradicted, "with the palms still touching"]
    - [c3, action, "祈祷式腕部拉伸", "握拳转腕", unsupported, "The prayer stretch keeps them bendy"]
    - [c1, goal, "让膝盖重新伸得直", "让膝盖重新弯得下", unsupported, "which regain knee extension"]
    - [c2, progression, "连续一个月关节不肿，才去骑缓坡。", "连续三天关节不肿，就去骑缓坡。", unsupported, "had a month with no swelling"]
    - [c3, stop_condition, "摸到关节发烫就不要再练。", "摸到关节发烫就少做两下。", contradicted, "if a joint becomes hot"]
    - [c2, contraindication, "髋部炎症发作期间不骑", "髋部炎症发作期间照常骑", contradicted, "not ride while a hip is inflamed"]
    - [c2, goal, "锻炼体能又不震到关节", "锻炼体能并帮助长高", partial, "keeps her fit without jarring the joints"]
    - [c3, repetitions, "做五遍", "做十五遍", unsupported, "10 seconds, 5 times"]
- id: en-b-059
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: slp-22
    text: |-
      id: ctar
      name: Chin tuck against resistance
      indication: weak suprahyoid muscles after stroke
      outcome: better airway protection
      method: sitting, squeeze a 12 cm rubber ball between chin and breastbone; shoulders relaxed
      hold_s: 30
      repeats: 3
      schedule: 5 days a week
      exclusions: [carotid surgery in the last 6 weeks]
      discontinue: [neck pain]
  - evidence_id: slp-23
    text: |-
      id: button
      name: Button pull
      outcome: lip seal to reduce drooling
      method: a large threaded button sits between lips and teeth; a helper tugs the thread while the lips resist; teeth do not grip
      hold_s: 5
      repeats: 10
      progression: a smaller button once 10 tugs are resisted
      ---
      id: glide
      name: Pitch glide
      outcome: lifts the larynx
      method: slide an "eee" from low to the highest note
      repeats: 6
      repeats_max: 10
      discontinue: [hoarseness]
  claims:
  - {claim_id: c1, title: "Chin tuck against resistance", goal: "Better airway protection", dosage: {repetitions: 3, duration: "30 seconds", frequency: "5 days a week"}, contraindications: ["Carotid surgery within 6 weeks"], stop_conditions: ["Neck pain"], text: "Sit with relaxed shoulders and press a rubber ball between chin and chest.", evidence_ids: [slp-22]}
  - {claim_id: c2, title: "Button pull", goal: "Improve lip seal and reduce drooling", dosage: {repetitions: 10, duration: "5 seconds"}, progression: "Use a smaller button after resisting 10 tugs.", text: "Hold a large threaded button in front of the teeth with your lips while a helper pulls.", evidence_ids: [slp-23]}
  - {claim_id: c3, title: "Pitch glide", goal: "Lift the larynx", dosage: {repetitions: 6}, stop_conditions: ["Hoarseness"], text: "Sing eee from a low note up to your highest.", evidence_ids: [slp-23]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 18}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [slp-23]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use a smaller button."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "carotid surgery in the last 6 weeks"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "before every meal"}}}
    wordings:
    - [c1, technique, "Don't hunch as you press.", "Shrug up as you press.", contradicted, "chin and breastbone; shoulders relaxed"]
    - [c1, technique, "Trap the ball under your jaw against the sternum.", "Trap the ball under your ear against the shoulder.", contradicted, "rubber ball between chin and breastbone"]
    - [c2, technique, "Only the lips hold it in; no biting.", "Bite on it to hold it in.", contradicted, "teeth do not grip"]
    - [c3, technique, "Sweep the voice upward in pitch.", "Sweep the voice downward in pitch.", contradicted, "from low to the highest note"]
    - [c3, technique, "Use a long E sound.", "Use a long E sound, as loud as you can shout.", partial, "from low to the highest note"]
    - [c1, action, "CTAR with a ball", "Jaw opening with a ball", unsupported, "Chin tuck against resistance"]
    - [c2, goal, "Less dribbling through firmer lip closure", "Less snoring through firmer lip closure", partial, "lip seal to reduce drooling"]
    - [c1, goal, "Keep food out of the windpipe", "Keep acid out of the gullet", unsupported, "outcome: better airway protection"]
    - [c2, progression, "Go down a button size when you can withstand ten pulls.", "Go up a button size when you can withstand ten pulls.", contradicted, "a smaller button once 10 tugs"]
    - [c3, stop_condition, "Stop if your voice turns croaky.", "Sing louder if your voice turns croaky.", contradicted, "discontinue: [hoarseness]"]
    - [c1, contraindication, "A neck artery operation less than six weeks ago", "A neck artery operation less than one week ago", partial, "carotid surgery in the last 6 weeks"]
    - [c1, frequency, "five days out of seven", "five times every day", unsupported, "schedule: 5 days a week"]
- id: en-b-060
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: mum-run
    title: "Before you run again after baby 👟"
    text: |-
      Running loads the pelvic floor with every step, so earn it first. **All of this starts from 12 weeks postpartum.**

      ## Jog on the spot
      Gets the pelvic floor used to impact. Land quietly and keep your belly relaxed, not sucked in. One minute, 3 rounds, 45 seconds' rest. Three dry sessions in a row? Take it outdoors.

      ## Single-leg sit-to-stand
      For the glute strength running demands. From a high seat, knee in line with your second toe. 8–10 per leg, every other day. Put the other toe down if you wobble.

      ## Forward bounds
      Spring from one foot to the other and stick each landing. 10 bounds. Not with a diagnosed prolapse.

      ❌ *A mistake I see:* 50 bounds on day one.
  - evidence_id: mum-run-2
    text: |-
      🚩 **Your body's "not yet" signals.** Stop the exercise if you leak urine or feel pulling in a caesarean scar. Neither is something to put up with, and neither means you have failed. A good sports bra, fitted after your milk has settled, is worth every penny too.
  claims:
  - {claim_id: c1, title: "Jogging on the spot", goal: "Accustom the pelvic floor to impact", dosage: {sets: 3, duration: "60 seconds", rest: "45 seconds"}, progression: "Go outdoors after three consecutive dry sessions.", stop_conditions: ["Urine leakage", "Pulling in a caesarean scar"], text: "From 12 weeks postpartum, jog in place with quiet landings and a relaxed belly.", evidence_ids: [mum-run, mum-run-2]}
  - {claim_id: c2, title: "Single-leg sit-to-stand", goal: "Glute strength for running", dosage: {repetitions: "8 per leg", frequency: "every other day"}, regression: "Touch the other toe down if wobbly.", stop_conditions: ["Urine leakage", "Pulling in a caesarean scar"], text: "From 12 weeks postpartum, rise from a high seat with the knee over the second toe.", evidence_ids: [mum-run, mum-run-2]}
  - {claim_id: c3, title: "Forward bounds", dosage: {repetitions: 10}, contraindications: ["Diagnosed prolapse"], stop_conditions: ["Urine leakage", "Pulling in a caesarean scar"], text: "From 12 weeks postpartum, leap from foot to foot and hold each landing.", evidence_ids: [mum-run, mum-run-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From 12 weeks postpartum, jog in place with quiet landings and your belly sucked in."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Wear a pad and continue if you leak urine", "Pulling in a caesarean scar"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Uphill forward bounds"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lose baby weight"}}
    wordings:
    - [c1, technique, "Your footfalls should make little noise.", "Your footfalls should stamp loudly.", contradicted, "Land quietly and keep your belly relaxed"]
    - [c2, technique, "Don't let the knee stray from the line of toe number two.", "Let the knee fall inside the line of the big toe.", contradicted, "knee in line with your second toe"]
    - [c2, technique, "Start on a tall chair.", "Start on a low footstool.", contradicted, "From a high seat"]
    - [c3, technique, "Take off on one leg and arrive on the opposite one.", "Take off on one leg and arrive on the same one.", contradicted, "Spring from one foot to the other"]
    - [c3, technique, "Wait until your baby is twelve weeks old.", "Wait until your baby is four weeks old.", contradicted, "starts from 12 weeks postpartum"]
    - [c1, action, "Running in place", "Burpees in place", unsupported, "Jog on the spot"]
    - [c2, action, "One-legged chair rise", "Pistol squat to the floor", partial, "From a high seat, knee in line"]
    - [c1, goal, "Prepare the pelvic muscles for pounding", "Boost milk supply", unsupported, "pelvic floor used to impact"]
    - [c1, progression, "Head outside once you've gone three workouts straight with no leaks.", "Head outside once you've gone three workouts straight, leaks or not.", contradicted, "Three dry sessions in a row"]
    - [c2, stop_condition, "Tugging at your C-section wound", "Tugging at your C-section wound that lasts into the next day", partial, "feel pulling in a caesarean scar"]
    - [c3, contraindication, "Confirmed pelvic organ prolapse", "Confirmed mastitis", unsupported, "Not with a diagnosed prolapse"]
    - [c2, repetitions, "nine on each leg", "twenty on each leg", unsupported, "8–10 per leg, every other day"]
