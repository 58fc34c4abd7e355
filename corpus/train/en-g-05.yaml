- id: en-g-025
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "That first-step heel pain: a marathoner's fix"
    text: |-
      **Before you even get out of bed** 🛏️ cross the sore foot over the other knee and pull the toes back toward the shin until the arch feels like a guitar string. 10 seconds, 10 times, every morning. Makes those first steps bearable.

      **Frozen bottle roll** 🧊 Sit down, sock on, roll from heel to ball. 5 minutes after runs. Numbs the ache, nothing more. *Not for people with Raynaud's or diabetic neuropathy.*

      **Towel-under-toes heel raise** 💪 The real medicine. On a step, toes propped on a rolled towel, both legs. Up for 3, pause 2, down for 3. 3 x 12 on alternate days. Builds the fascia's capacity for load. Once mornings have been pain-free for a week, put on a backpack of books.
  - evidence_id: E2
    text: |-
      A caveat from my podiatrist, who reads this blog (hi Tom): stop any of these if you feel a snap in the arch or the sole starts burning or tingling. He also begs you not to stand on a golf ball and grind; you'll only bruise the heel pad. I was back to 50 km weeks in four months, though your mileage may literally vary.

      Filed under: injuries, feet, whining | 37 comments | Previous post: Berlin race report
  claims:
  - {claim_id: c1, kind: "mobility", title: "Plantar fascia stretch", goal: "Ease the first steps of the day", dosage: {repetitions: 10, duration: "10 seconds", frequency: "each morning"}, stop_conditions: ["Stop if the arch snaps or the sole burns or tingles."], text: "Before getting up, rest the painful foot on the opposite knee and draw the toes toward your shin.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Ice bottle foot roll", dosage: {duration: "5 minutes", frequency: "after running"}, contraindications: ["Raynaud's", "Diabetic neuropathy"], stop_conditions: ["A snap in the arch", "Burning or tingling sole"], text: "Seated and wearing a sock, roll your foot over a frozen bottle.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Heel raise with toes on a towel", goal: "Help the fascia tolerate load", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Wear a loaded backpack after a week of painless mornings.", stop_conditions: ["Stop for tingling or burning under the foot, or a snapping feeling in the arch."], text: "Stand on a step on both feet with a rolled towel under the toes. Rise slowly, pause and lower slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Raynaud's"]}, quote: "diabetic neuropathy"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for tingling or burning under the foot."]}, quote: "a snap in the arch"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Before getting up, rest the painful foot on the opposite knee and curl the toes away from your shin."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stand on a step on both feet with a rolled towel under the heels. Rise slowly, pause and lower slowly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pull less hard if the arch snaps or the sole burns or tingles."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With Raynaud's it is fine as long as you wear a sock", "Diabetic neuropathy"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing golf ball grind"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "One-leg heel raise with toes on a towel"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every morning"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Build the fascia's capacity for load"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Wear a loaded backpack after a week."}}
    wordings:
    - [c1, technique, "Draw back until the arch is taut.", "Draw back until the arch is taut, then dig in with your knuckles.", partial, "arch feels like a guitar string"]
    - [c2, technique, "Keep a sock between your skin and the ice.", "Put your bare skin on the ice.", contradicted, "Sit down, sock on"]
    - [c3, technique, "Wait two counts at the top.", "Don't wait at the top.", contradicted, "Up for 3, pause 2"]
    - [c1, action, "Cross-leg toe pull", "Cross-leg glute stretch", unsupported, "pull the toes back toward the shin"]
    - [c3, action, "Toe-elevated calf raise", "Towel toe curls", unsupported, "Towel-under-toes heel raise"]
    - [c2, goal, "Dull the soreness", "Dissolve a heel spur", unsupported, "Numbs the ache, nothing more"]
    - [c1, goal, "Less pain on getting up", "Less pain on getting up and a higher arch", partial, "Makes those first steps bearable"]
    - [c2, stop_condition, "Give it up if the underside of the foot prickles.", "Give it up if the underside of the foot prickles for days.", partial, "sole starts burning or tingling"]
    - [c3, progression, "Add a rucksack of books after seven pain-free mornings.", "Add a barbell after seven pain-free mornings.", unsupported, "put on a backpack of books"]
    - [c2, duration, "five minutes of rolling", "twelve minutes of rolling", unsupported, "5 minutes after runs"]
- id: en-g-026
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      good morning everyone it's chair yoga with Barb make sure that chair has no wheels. we start with seated side reach, left hand holds the seat, right arm floats up and over, both sit bones stay down, four breaths and change, that opens the ribs so breathing's easier. if the shoulder complains keep that hand on your hip. lovely Doris. now chair pigeon, ankle on the opposite knee, flex the foot, hinge forward with a long back, thirty seconds each leg, that's for stiff hips. now my hip replacement people you do not do this one. and last we stand behind the chair for tree, one hand on the backrest, heel against the other ankle, toes on the floor, twenty seconds a side, practise that one daily for your balance, and when you're steady with just a fingertip you can bring the foot to the calf, never the knee
  - evidence_id: E2
    text: |-
      and I say it every week but for any pose if the room starts to spin or you get short of breath you stop and sit and wave at me. we don't do the head-between-the-knees forward fold in this class it's not good for our bones or our blood pressure. work at about half of what you think you can do. tea and biscuits are in the side room afterwards and Alan has the sign-up for the garden centre trip so see him before you leave, it's six pounds for the coach
  claims:
  - {claim_id: c1, title: "Seated side bend", goal: "Open the ribcage for easier breathing", dosage: {duration: "4 breaths per side"}, regression: "Keep the hand on your hip if the shoulder hurts.", stop_conditions: ["Stop and sit if you feel dizzy or breathless."], text: "Hold the seat with one hand and arc the other arm overhead, keeping both buttocks on the chair.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Chair pigeon", dosage: {duration: "30 seconds each leg", intensity: "about half your capacity"}, contraindications: ["Hip replacement"], stop_conditions: ["Room spinning", "Shortness of breath"], text: "Rest one ankle on the other knee and lean forward with a straight back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Supported tree pose", goal: "Improve balance", dosage: {duration: "20 seconds each side", frequency: "daily"}, progression: "Lift the foot to the calf when a fingertip of support is enough.", stop_conditions: ["Sit down if the room spins or you are short of breath."], text: "Hold the chair back and place your heel against the opposite ankle, toes on the floor.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "my hip replacement people you do not do this one"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sit down if the room spins."]}, quote: "you get short of breath"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold the seat with one hand and arc the other arm overhead, lifting one buttock off the chair."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hold the chair back and place your heel against the opposite knee."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Make the reach smaller if you feel dizzy or breathless."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Recommended after a hip replacement"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Head-between-knees forward fold"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Eyes-closed tree pose"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds each side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "Lift the foot to the knee when a fingertip of support is enough."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Open the ribcage and lower blood pressure"}}
    wordings:
    - [c1, technique, "Use a chair that cannot roll.", "Use a rolling office chair.", contradicted, "that chair has no wheels"]
    - [c2, technique, "Pull up the toes of the crossed leg.", "Point the toes of the crossed leg.", contradicted, "opposite knee, flex the foot"]
    - [c3, technique, "Take your place at the back of the chair.", "Take your place on the seat of the chair.", contradicted, "we stand behind the chair"]
    - [c2, action, "Seated figure-four stretch", "Full floor pigeon", partial, "ankle on the opposite knee"]
    - [c3, action, "Kickstand tree at a chair", "Warrior three at a chair", unsupported, "stand behind the chair for tree"]
    - [c2, goal, "Loosen the hips", "Loosen the shoulders", unsupported, "that's for stiff hips"]
    - [c3, goal, "Become steadier on your feet", "Become steadier on your feet and rebuild bone", partial, "daily for your balance"]
    - [c2, stop_condition, "Stop should you become breathless.", "Stop should you become too breathless to speak.", partial, "you get short of breath you stop"]
    - [c1, regression, "With a sore shoulder, leave the arm down, hand on hip.", "With a sore shoulder, put the hand behind your head.", unsupported, "keep that hand on your hip"]
    - [c1, intensity, "roughly 50% of what you could manage", "as much as you can manage", contradicted, "work at about half of what"]
- id: en-g-027
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "seed_exercises.sql"
    text: |-
      -- collection: bench press shoulder niggle
      INSERT INTO exercise (name, cues, sets, reps, rest_s, purpose, progress_rule) VALUES
      ('Dumbbell floor press', 'Lie on floor, knees bent. Palms face each other. Lower till upper arms touch down softly, pause, press.', 4, 8, 120, 'Keeps pressing strength while limiting shoulder extension', 'Back to the bench after 3 painless sessions'),
      ('Face pull', 'Rope at eye height. Pull toward forehead, hands finish wide, elbows high. No leaning back.', 3, 15, 60, 'Rear delts and external rotators', NULL),
      ('Scap push-up', 'High plank. Elbows stay locked. Let blades come together, then push floor away.', 2, 12, 45, 'Serratus control', 'Too hard: from knees');
  - evidence_id: E2
    text: |-
      INSERT INTO collection_note (kind, body) VALUES
      ('effort', 'All lifts in this collection: RPE 6, never above RPE 7.'),
      ('stop', 'Rack it if you get sharp pain on top of the shoulder or sudden loss of strength.'),
      ('exclude', 'None of these with a suspected pec tear (bruised armpit).'),
      ('avoid', 'No dips and no behind-the-neck press until symptoms have gone.'),
      ('marketing', 'Log 5 workouts to earn the Comeback badge.');
      -- migration 0042, do not edit after release
  claims:
  - {claim_id: c1, title: "Neutral-grip floor press", goal: "Maintain pressing strength with less shoulder extension", dosage: {sets: 4, repetitions: 8, rest: "2 minutes", intensity: "RPE 6"}, progression: "Return to the bench after three pain-free sessions.", contraindications: ["Suspected pec tear"], stop_conditions: ["Stop for sharp pain on top of the shoulder or sudden weakness."], text: "Lie on the floor with dumbbells, palms facing. Lower until your upper arms touch lightly, pause and press up.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Rope face pull", goal: "Train the rear shoulders and external rotators", dosage: {sets: 3, repetitions: 15, rest: "60 seconds"}, contraindications: ["Suspected pec tear"], stop_conditions: ["Sharp pain on top of the shoulder", "Sudden loss of strength"], text: "Set the rope at eye level and pull it to your forehead with elbows high.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Scapular push-up", dosage: {sets: 2, repetitions: 12}, regression: "Do it on your knees.", contraindications: ["Suspected pec tear"], stop_conditions: ["Stop if strength suddenly drops or the top of the shoulder hurts sharply."], text: "In a plank with straight arms, pinch the shoulder blades and then spread them.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp pain on top of the shoulder."]}, quote: "sudden loss of strength"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a suspected pec tear"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Set the rope at eye level and pull it to your waist with elbows low."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In a plank, bend the elbows to pinch the shoulder blades and then spread them."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drop to your knees and finish if strength suddenly drops or the top of the shoulder hurts sharply."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A suspected pec tear does not prevent this lift"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Behind-the-neck press"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Scapular pull-up"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "RPE 8"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "45 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Return to the bench after three sessions."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Train the rear shoulders and serratus control"}}
    wordings:
    - [c1, technique, "Keep your knees bent while lying down.", "Keep your hips bridged while lying down.", unsupported, "Lie on floor, knees bent"]
    - [c2, technique, "Spread the hands apart at the end of the pull.", "Bring the hands together at the end of the pull.", contradicted, "hands finish wide, elbows high"]
    - [c2, technique, "Don't tip your body backward.", "Tip your body backward to finish.", contradicted, "No leaning back"]
    - [c1, action, "Dumbbell chest press from the floor", "Dumbbell chest fly from the floor", unsupported, "Dumbbell floor press"]
    - [c3, action, "Shoulder-blade press-up", "Clapping press-up", unsupported, "Scap push-up"]
    - [c3, goal, "Better control of serratus anterior", "Bigger triceps", unsupported, "Serratus control"]
    - [c1, goal, "Hold on to your pressing strength", "Hold on to your pressing strength and increase shoulder extension", contradicted, "Keeps pressing strength while limiting"]
    - [c2, stop_condition, "Put the weight down if the arm abruptly goes weak.", "Lower the weight and go on if the arm abruptly goes weak.", contradicted, "or sudden loss of strength"]
    - [c3, regression, "Kneel if the full plank is too much.", "Use a wall if the full plank is too much.", unsupported, "Too hard: from knees"]
    - [c3, rest, "45 seconds between sets", "2 minutes between sets", unsupported, "2, 12, 45, 'Serratus control'"]
- id: en-g-028
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "r/cycling: neck kills me after 60 km, help"
    text: |-
      ▲ 412 · physio_on_wheels
      Get a bike fit first. Then:
      1) prone head lift. face down, forehead on a towel, tuck the chin slightly and float the head 1 cm. eyes stay on the floor. 6 holds of 15 s, 4 days a week. gives the neck extensors the endurance for long rides. when 15 s is easy do it wearing your helmet
      2) thread the needle. all fours, slide one arm under the other till the shoulder touches down. 16 total, 8 a side. frees the upper back so the neck does less
      3) on the bike, change hand position every 10 min and keep a bend in the elbows. takes road buzz out of your shoulders
  - evidence_id: E2
    text: |-
      ▲ 96 · physio_on_wheels (edit, since this blew up)
      For 1 and 2: stop if you get an electric feeling down the arm or feel sick/dizzy. And don't do either if you've crashed on your head recently and haven't been checked, or have rheumatoid arthritis in the neck.
      ▲ 31 · gravelgoblin
      wrestler bridges fixed mine lol
      ▲ 88 · physio_on_wheels
      please nobody do wrestler bridges, way too much compression
      Reply · Award · Share · 14 more replies
  claims:
  - {claim_id: c1, title: "Face-down head hover", goal: "Build neck extensor endurance for long rides", dosage: {repetitions: 6, duration: "15 seconds", frequency: "4 days a week"}, progression: "Wear your helmet once the holds are easy.", contraindications: ["Recent unassessed crash on the head", "Rheumatoid arthritis of the neck"], stop_conditions: ["Stop for an electric sensation in the arm, nausea or dizziness."], text: "Lie on your front, nod the chin in a little and lift your forehead just off a towel, looking down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Thread the needle", dosage: {repetitions: "8 each side"}, contraindications: ["Recent unassessed crash on the head", "Rheumatoid arthritis of the neck"], stop_conditions: ["Electric feeling down the arm", "Nausea or dizziness"], text: "From hands and knees, reach one arm beneath the other until that shoulder meets the floor.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Vary your grip while riding", dosage: {frequency: "every 10 minutes"}, text: "Move your hands on the bars and keep your elbows slightly bent.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for nausea or dizziness."]}, quote: "an electric feeling down the arm"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Recent unassessed crash on the head"]}, quote: "rheumatoid arthritis in the neck"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your front, nod the chin in a little and lift your forehead just off a towel, looking ahead."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Move your hands on the bars and keep your elbows locked."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take the helmet off and continue if you get an electric sensation in the arm, nausea or dizziness."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done after a crash on the head without being checked", "Rheumatoid arthritis of the neck"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wrestler bridge"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Side-lying open book"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 days a week"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold a weight plate on your head once the holds are easy."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Give the neck extensors endurance"}}
    wordings:
    - [c1, technique, "Raise the head by only a centimetre.", "Raise the head as high as it goes.", contradicted, "float the head 1 cm"]
    - [c2, technique, "Pass the moving arm below the supporting one.", "Pass the moving arm up behind your back.", contradicted, "slide one arm under the other"]
    - [c3, technique, "Ride with soft elbows.", "Ride with soft elbows and a tighter grip.", partial, "keep a bend in the elbows"]
    - [c1, action, "Prone neck extensor hold", "Supine neck flexor hold", unsupported, "prone head lift. face down"]
    - [c2, action, "Quadruped reach-under", "Side-plank reach-under", partial, "thread the needle. all fours"]
    - [c2, goal, "Mobilise the upper back to spare the neck", "Mobilise the hips to spare the neck", unsupported, "frees the upper back"]
    - [c3, goal, "Less vibration reaching the shoulders", "Less wind drag on the shoulders", unsupported, "takes road buzz out of your shoulders"]
    - [c2, stop_condition, "Quit if you feel queasy.", "Quit only if you actually vomit.", partial, "or feel sick/dizzy"]
    - [c1, contraindication, "Not with RA affecting the cervical spine", "Not with osteoarthritis of the knee", unsupported, "rheumatoid arthritis in the neck"]
    - [c3, frequency, "six times an hour", "once an hour", unsupported, "change hand position every 10 min"]
- id: en-g-029
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Junior athletics: sore heels (Sever's) - note for parents"
    text: |-
      Common at age 8-13, goes away when growth finishes.
      Towel calf stretch
      child sits, leg straight, towel round ball of foot, pulls gently
      3 x 25 sec, morning and night
      less tug on the growth plate
      Marble pick-ups
      sitting, grab a marble with toes, drop in a cup
      20 marbles per foot, once a day
      strengthens small foot muscles
      do it standing when they can finish without cramp
      Cold pack
      wrapped in tea towel, on back of heel
      after training, 10 min, no longer
      not if child has cold urticaria or an open blister
  - evidence_id: E2
    text: |-
      With any of the home treatments, stop and book the GP if your child starts limping, wakes at night with the pain, or the heel is red and hot. Please don't let them copy adult Achilles videos: heel drops off a stair pull hard on the growth plate and are not to be done. Gel cups in both shoes are a good idea. Spikes are for race day only. Subs for the summer term are now due, and we still need two volunteers for the long jump pit on the 14th.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Seated calf stretch with a towel", goal: "Reduce pull on the heel's growth plate", dosage: {repetitions: 3, duration: "25 seconds", intensity: "gentle", frequency: "twice daily"}, stop_conditions: ["Stop and see the GP for limping, night pain or a red, hot heel."], text: "The child sits with a straight leg and pulls on a towel looped around the ball of the foot.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Picking up marbles with the toes", dosage: {repetitions: "20 per foot", frequency: "daily"}, progression: "Try it standing once it can be finished without cramping.", stop_conditions: ["Limping", "Waking with pain", "Red, hot heel"], text: "While seated, lift marbles into a cup using the toes.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Icing the heel", dosage: {duration: "10 minutes", frequency: "after training"}, contraindications: ["Cold urticaria", "Open blister"], stop_conditions: ["Stop and book the GP if the child limps, wakes in pain or has a hot, red heel."], text: "Wrap a cold pack in a tea towel and hold it on the back of the heel.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the GP for limping or a red, hot heel."]}, quote: "wakes at night with the pain"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Open blister"]}, quote: "cold urticaria"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "The child sits with a bent leg and pulls on a towel looped around the ball of the foot."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Wrap a cold pack in a tea towel and hold it on the back of the knee."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Ice more often if the child limps, wakes in pain or has a hot, red heel."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Cold urticaria", "Can go over an open blister if wrapped"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Heel drops off a stair"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Towel scrunches with the toes"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "morning and night"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce the tug on the growth plate"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Do it standing when they can finish without cramp."}}
    wordings:
    - [c1, technique, "Hook the towel over the forefoot.", "Hook the towel behind the heel.", contradicted, "towel round ball of foot"]
    - [c2, technique, "Release each marble into a cup.", "Release each marble into the opposite hand.", contradicted, "with toes, drop in a cup"]
    - [c3, technique, "Cover the pack with a cloth first.", "Use the pack without a cloth.", contradicted, "wrapped in tea towel"]
    - [c1, action, "Long-sitting towel pull for the calf", "Lying towel pull for the hamstring", unsupported, "Towel calf stretch"]
    - [c3, action, "Cold compress on the heel", "Ice bath for the legs", unsupported, "Cold pack"]
    - [c2, goal, "Stronger intrinsic foot muscles", "Stronger calf muscles", unsupported, "strengthens small foot muscles"]
    - [c1, goal, "Take tension off the growth plate", "Make the growth plate close sooner", unsupported, "less tug on the growth plate"]
    - [c2, stop_condition, "A new limp means stop and see the family doctor.", "A limp lasting a whole term means stop and see the family doctor.", partial, "if your child starts limping"]
    - [c2, progression, "Get up on the feet for it once there's no cramping.", "Get up on tiptoe for it once there's no cramping.", unsupported, "do it standing when they can finish"]
    - [c1, intensity, "an easy pull", "a hard pull", contradicted, "ball of foot, pulls gently"]
- id: en-g-030
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Dolphin pose"
    text: |-
      Sanskrit: Ardha Pincha Mayurasana · Level 2
      Good for: shoulder strength; groundwork for inversions
      Enter: forearms down, elbows shoulder-width. Tuck toes, lift hips. Head hangs clear of the floor.
      Stay: 5 breaths, 3 rounds
      Tight hamstrings: bend the knees
      Deepen: walk feet closer, once shoulders no longer drift past elbows
      Not for: glaucoma, high blood pressure
      Exit if: pressure builds in the head, or shoulder pinches
      Leads to (separate cards, teacher needed): headstand, forearm stand
  - evidence_id: E2
    title: "Sphinx pose"
    text: |-
      Sanskrit: Salamba Bhujangasana · Level 1
      Good for: mild back extension; opens chest after desk work
      Enter: on belly, elbows under shoulders, forearms parallel. Pubic bone stays down. Gaze forward and slightly down.
      Stay: 1-3 min. Fine every day.
      Effort: passive, buttocks relaxed
      Softer: slide elbows further forward
      Not for: pregnancy
      Exit if: sharp low-back pain
      Counterpose: a few breaths lying flat
      ♡ Save to sequence · Print card · 2,031 practitioners saved this
  claims:
  - {claim_id: c1, title: "Dolphin", goal: "Strengthen the shoulders in preparation for inversions", dosage: {sets: 3, duration: "5 breaths"}, progression: "Walk the feet in once your shoulders stay behind your elbows.", regression: "Bend your knees if the hamstrings are tight.", contraindications: ["Glaucoma", "Hypertension"], stop_conditions: ["Come down if you feel pressure in your head or a pinch in the shoulder."], text: "From your forearms, tuck the toes and raise your hips, keeping your head off the floor.", evidence_ids: [E1]}
  - {claim_id: c2, kind: "mobility", title: "Sphinx", goal: "Gently extend the back and open the chest", dosage: {duration: "2 minutes", intensity: "passive", frequency: "daily"}, regression: "Move the elbows farther forward.", contraindications: ["Pregnancy"], stop_conditions: ["Come out with sharp lower back pain."], text: "Lie on your front, propped on parallel forearms, with the pelvis on the floor.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Hypertension"]}, quote: "glaucoma"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Come down if you feel a pinch in the shoulder."]}, quote: "pressure builds in the head"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From your forearms, tuck the toes and raise your hips, resting your head on the floor."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your front, propped on parallel forearms, with the pelvis lifted off the floor."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slide the elbows forward and stay with sharp lower back pain."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Mild enough for pregnancy"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Forearm stand"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Upward-facing dog"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Walk the feet in closer."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Gently extend the back and strengthen the buttocks"}}
    wordings:
    - [c1, technique, "Space the elbows as wide as your shoulders.", "Space the elbows as wide as your mat.", contradicted, "forearms down, elbows shoulder-width"]
    - [c2, technique, "Look ahead and a little downward.", "Look up at the ceiling.", contradicted, "Gaze forward and slightly down"]
    - [c2, technique, "Leave your glutes soft.", "Clench your glutes.", contradicted, "passive, buttocks relaxed"]
    - [c1, action, "Forearm downward dog", "One-legged dolphin", partial, "Tuck toes, lift hips"]
    - [c2, action, "Prone prop on elbows", "Forearm plank", unsupported, "on belly, elbows under shoulders"]
    - [c1, goal, "Get ready for going upside down", "Get ready for deep backbends", unsupported, "groundwork for inversions"]
    - [c2, goal, "Open the front of the body after sitting at a desk", "Open the chest and stimulate the kidneys", partial, "opens chest after desk work"]
    - [c1, stop_condition, "Leave the pose when your head starts to feel full.", "Leave the pose after five more breaths when your head starts to feel full.", partial, "pressure builds in the head"]
    - [c1, regression, "Soften the knees when the backs of the thighs are tight.", "Widen the feet when the backs of the thighs are tight.", unsupported, "Tight hamstrings: bend the knees"]
    - [c2, duration, "90 seconds", "6 minutes", unsupported, "Stay: 1-3 min"]
