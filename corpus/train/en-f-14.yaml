- id: en-f-079
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Meniscus trim conditioning sheet"
    text: |-
      Purpose of program
      After keyhole surgery the muscles around the knee waste quickly.
      Getting them back takes stress off the joint.
      Before you start
      Walk or pedal for 5 minutes.
      Do the whole sheet 4 days a week.
      Hamstring Curls
      Back of thigh
      Hold the back of a chair.
      Put your weight on the good leg.
      Bend the other knee.
      Bring the heel toward the ceiling.
      Lower.
      Repetitions 3 sets of 10
      Tip Keep your knees close together.
      Wall Sit
      Front of thigh
      Lean your back on a wall.
      Walk the feet out two foot-lengths.
      Slide down a short way.
      Stay for 20 seconds.
      Slide up.
      Repetitions 5
      Tip Hips never go lower than knees.
      When that is easy, stay for 30.
  - evidence_id: E2
    text: |-
      Leg Raise, Face Down
      Buttocks
      Lie on your stomach.
      Rest your head on your arms.
      Tighten the thigh.
      Lift the operated leg.
      Repetitions 2 sets of 12
      Do not ignore
      sharp pain
      a knee that sticks
      fresh swelling
      Any of these, stop and call us.
      If the cartilage was stitched rather than trimmed, the curls are not for you.
      No duck walking.
      Effort throughout is moderate.
  claims:
  - {claim_id: c1, title: "Standing hamstring curl", goal: "Rebuild muscle to unload the knee", dosage: {sets: 3, repetitions: 10, frequency: "4 days a week"}, contraindications: ["Stitched (repaired) meniscus"], stop_conditions: ["Stop and call for sharp pain, locking or new swelling."], text: "Warm up first. Holding a chair, stand on the good leg and curl the other heel up and down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Shallow wall sit", goal: "Strengthen the quadriceps", dosage: {repetitions: 5, duration: "20 seconds", intensity: "moderate"}, progression: "Hold 30 seconds once it is easy.", stop_conditions: ["Sharp pain", "Knee sticking", "New swelling"], text: "With your back on a wall and feet forward, lower a little and hold. Keep the hips above the knees.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Prone straight leg raise", dosage: {sets: 2, repetitions: 12, frequency: "4 days a week"}, stop_conditions: ["If the knee hurts sharply, sticks or swells, stop and phone."], text: "Lie face down, brace the thigh and raise the operated leg.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "stitched rather than trimmed"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If the knee hurts sharply or swells, stop and phone."]}, quote: "a knee that sticks"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Warm up first. Holding a chair, stand on the operated leg and curl the other heel up and down."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With your back on a wall and feet forward, lower a little and hold. Keep the hips below the knees."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a smaller range for sharp pain, locking or new swelling."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable whether the meniscus was stitched or trimmed"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Duck walking"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the back of the thigh"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "When it is easy, hold the leg up for 30 seconds."}}
    wordings:
    - [c3, technique, "Loosen up with a short walk or cycle beforehand.", "Loosen up with a short run beforehand.", unsupported, "Walk or pedal for 5 minutes"]
    - [c1, technique, "Don't let the working knee drift away from the other.", "Let the working knee drift out to the side.", contradicted, "Keep your knees close together"]
    - [c2, technique, "Step out from the wall, slide down, pause and rise.", "Hold a chair, slide down, pause and rise.", unsupported, "Slide down a short way"]
    - [c3, action, "Hip extension lying on the front", "Straight leg raise lying on the back", unsupported, "Leg Raise, Face Down"]
    - [c2, action, "Wall squat hold", "Wall calf stretch", unsupported, "Lean your back on a wall"]
    - [c3, goal, "Reverse muscle loss after arthroscopy", "Regrow cartilage after arthroscopy", unsupported, "muscles around the knee waste quickly"]
    - [c1, goal, "Work the hamstrings", "Work the quadriceps", unsupported, "Back of thigh"]
    - [c2, stop_condition, "Stop and ring if the knee catches or puffs up.", "Stop and ring if the knee catches or puffs up for several days.", partial, "Any of these, stop and call us"]
    - [c2, progression, "Add ten seconds when twenty is no trouble.", "Go deeper when twenty is no trouble.", unsupported, "When that is easy, stay for 30"]
    - [c1, intensity, "medium effort", "maximal effort", contradicted, "Effort throughout is moderate"]
- id: en-f-080
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Bankart repair protocol"
    text: |-
      Phase 1 (weeks 0-4)
      Goals
      Protect repair
      Prevent stiffness below the shoulder
      Exercises
      Wrist circles
      Ball squeezes
      Scapular retraction
      Dose: 1 x 15, three times daily
      Phase 2 (weeks 5-10)
      Goals
      Restore elevation
      Scapular control
      ROM:
      Table slides
      Pulleys
      Strength:
      Scapular retraction
      Serratus punch
      Dose: 3 x 10, once daily
      Criteria to add light dumbbell to punch:
      no winging
      no pain
  - evidence_id: E2
    text: |-
      Throughout
      Sling stays on for phase 1 exercises.
      Heat before, ice after.
      Slow, controlled movement.
      Low effort only.
      No shrugging to compensate.
      Not permitted
      Doorway stretch
      Wide-grip bench press
      Pulleys, if a SLAP repair was added
      Stop and call if
      shoulder feels as if it will slip
      arm goes dead
      pain lingers overnight
      Questions to the surgeon's office, weekdays only. Bring this sheet to each therapy visit.
  claims:
  - {claim_id: c1, title: "Ball squeezes", goal: "Keep the hand from stiffening", dosage: {sets: 1, repetitions: 15, frequency: "3 times daily"}, stop_conditions: ["Stop and call if the shoulder feels unstable, the arm goes dead or pain lasts overnight."], text: "In weeks 0-4, squeeze and release a ball with the sling on.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Pulleys", goal: "Regain overhead range", dosage: {sets: 3, repetitions: 10, frequency: "daily", intensity: "low effort"}, contraindications: ["Added SLAP repair"], stop_conditions: ["Slipping feeling", "Dead arm", "Overnight pain"], text: "From week 5, pull with the good arm to raise the operated one. Move slowly and avoid hitching the shoulder.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Serratus punch", dosage: {sets: 3, repetitions: 10}, progression: "Add a light dumbbell when there is no winging or pain.", stop_conditions: ["A sense of slipping, a dead arm or pain into the next day: stop and call."], text: "From week 5, reach the straight arm forward by moving the shoulder blade. Ice afterwards.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if a SLAP repair was added"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call if the shoulder feels unstable or pain lasts overnight."]}, quote: "arm goes dead"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-4, squeeze and release a ball with the sling off."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 5, pull with the good arm to raise the operated one. Move slowly and shrug to gain height."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A sense of slipping, a dead arm or pain into the next day: ice and continue."]}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "From week 1, reach the straight arm forward by moving the shoulder blade. Ice afterwards."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Doorway stretch"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Punch bag work"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times daily"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light dumbbell when there is no pain."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore elevation"}}
    wordings:
    - [c2, technique, "Warm the shoulder first and cool it when done.", "Cool the shoulder first and warm it when done.", contradicted, "Heat before, ice after"]
    - [c3, technique, "Keep the shoulder away from your ear.", "Lift the shoulder toward your ear.", contradicted, "No shrugging to compensate"]
    - [c1, technique, "Grip and relax at an unhurried pace.", "Grip and relax as rapidly as you can.", contradicted, "Slow, controlled movement"]
    - [c3, action, "Scapular protraction punch", "Push-up plus", unsupported, "Serratus punch"]
    - [c2, action, "Rope-and-pulley arm raises", "Cable lat pulldowns", unsupported, "Pulleys"]
    - [c3, goal, "Better shoulder blade control", "Better throwing speed", unsupported, "Scapular control"]
    - [c2, goal, "Lift the arm higher", "Lift the arm higher and regain full external rotation", partial, "Restore elevation"]
    - [c2, stop_condition, "Stop and phone if the joint feels about to come out.", "Stop and phone only if the joint comes out.", partial, "feels as if it will slip"]
    - [c3, progression, "Hold a small weight once the blade stays flat and nothing hurts.", "Hold a heavy weight once the blade stays flat and nothing hurts.", contradicted, "add light dumbbell to punch"]
    - [c3, intensity, "easy", "hard", contradicted, "Low effort only"]
- id: en-f-081
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      collection: Stroke - sitting balance
      about: These prepare you to wash and dress without toppling.
      exercises:
      - name: Reach and return
        steps:
        - Sit on the side of a firm bed
        - Put both feet flat
        - Place a cup just beyond arm's length on your right
        - Lean and touch it
        - Come back to the middle
        - Move the cup and repeat on the left
        common_mistakes:
        - Feet lifting
        - Pulling back with the hand
        reps: 8 per side
      - name: Elbow prop
        steps:
        - Put a pillow by your weak side
        - Lower onto that forearm
        - Pause
        - Push up to sitting
        common_mistakes:
        - Shoulder sinking up to the ear
        reps: 5
        avoid_if: subluxed shoulder
  - evidence_id: E2
    text: |-
      - name: Hip hitch
        steps:
        - Fold your arms
        - Lift one buttock off the bed
        - Set it down
        - Now the other
        common_mistakes:
        - Tipping the head sideways
        reps: 12 in total
        next: on a cushion, once steady
      tips:
      - Someone sits at your weak side every time
      - Twice a day is enough
      - Gentle effort
      - Do not try sitting on a gym ball
      stop_for:
      - dizziness
      - shoulder pain
      - sliding off the edge
  claims:
  - {claim_id: c1, title: "Seated side reaches", goal: "Stay steady for washing and dressing", dosage: {repetitions: "8 each side", frequency: "twice daily"}, stop_conditions: ["Stop if you are dizzy, your shoulder hurts or you start sliding off."], text: "Have a helper on your weak side. Lean to touch a cup on one side and return, keeping your feet down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Forearm lean and push-up", goal: "Sitting balance", dosage: {repetitions: 5, frequency: "twice daily", intensity: "gentle"}, contraindications: ["Shoulder subluxation"], stop_conditions: ["Dizziness", "Shoulder pain", "Sliding off the bed"], text: "Have a helper on your weak side. Go down onto the weak forearm on a pillow and press back up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Seated buttock lifts", dosage: {repetitions: "12 in total"}, progression: "Sit on a cushion when steady.", stop_conditions: ["Giddiness, a sore shoulder or slipping forward means stop."], text: "Have a helper on your weak side. With arms crossed, raise each hip in turn, head upright.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "subluxed shoulder"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you are dizzy or you start sliding off."]}, quote: "shoulder pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Have a helper on your weak side. Lean to touch a cup on one side and pull yourself back with your hand."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Have a helper on your weak side. With arms crossed, raise each hip in turn, tipping the head sideways."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Giddiness, a sore shoulder or slipping forward means lift less high."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["The pillow makes it safe for a subluxed shoulder"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Gym ball sitting"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Standing side reaches"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Sit on a cushion once steady."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Sitting balance and hand dexterity"}}
    wordings:
    - [c2, technique, "Keep the shoulder from collapsing toward your ear.", "Let the shoulder sink toward your ear.", contradicted, "Shoulder sinking up to the ear"]
    - [c1, technique, "Work to both sides with the target slightly out of reach.", "Work to both sides with your arms folded.", contradicted, "just beyond arm's length"]
    - [c3, technique, "Never practise alone.", "Practise alone.", contradicted, "Someone sits at your weak side"]
    - [c3, action, "Sitting pelvic side lifts", "Lying bridges", unsupported, "Lift one buttock off the bed"]
    - [c2, action, "Side prop on the elbow", "Side plank", unsupported, "Lower onto that forearm"]
    - [c3, goal, "Balance for self-care", "Balance for stair climbing", unsupported, "wash and dress without toppling"]
    - [c1, goal, "Sit more securely", "Reduce spasticity", unsupported, "Stroke - sitting balance"]
    - [c2, stop_condition, "Finish if you feel giddy.", "Finish if you feel severely giddy.", partial, "dizziness"]
    - [c3, progression, "A soft seat comes after you are stable.", "Closing the eyes comes after you are stable.", unsupported, "on a cushion, once steady"]
    - [c3, frequency, "two sessions a day", "five sessions a day", unsupported, "Twice a day is enough"]
- id: en-f-082
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Rib and upper back ache in pregnancy"
    text: |-
      Somewhere around month six your ribcage starts to run out of room.
      Everything below is about making a bit of space and taking the ache away.
      My favourite is the open book.
      I was shown it by a midwife and was frankly doubtful.
      You lie on your side, which you were probably doing anyway.
      A pillow goes between the knees.
      Both arms point forward.
      The top one peels up and over behind you, and your eyes go with it.
      The knees want to follow. Don't let them.
      People ask how many. Six a side does it for me.
      Then there is child's pose, which needs adapting.
      Knees go wide, so the bump has somewhere to be.
      Forearms rest on a sofa seat.
      And then you just stay, for a minute or so.
      It's not one for anybody with pubic bone pain.
  - evidence_id: E2
    text: |-
      Last, the one I do while the kettle boils.
      Stand in a doorway.
      Hold the frame overhead with one hand.
      Let the hip drift out.
      Swap.
      I call it the banana, 20 seconds each way.
      If the frame is too high, rest the hand on your head.
      Now the sensible bit.
      Every evening is plenty for all this.
      Your ligaments are lax so stay well short of your limit.
      Get up slowly.
      No full wheel, whatever Instagram says.
      Stop and ring the midwife for
      pain under the right ribs
      a puffy face
      blurry vision
  claims:
  - {claim_id: c1, kind: "mobility", title: "Open book", goal: "Ease rib and upper back ache", dosage: {repetitions: "6 each side", frequency: "every evening"}, stop_conditions: ["Stop and ring the midwife for pain under the right ribs, facial puffiness or blurred vision."], text: "Lie on your side with a pillow between the knees. Sweep the top arm behind you, following it with your gaze while the knees stay put.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Supported child's pose", goal: "Make room around the ribs", dosage: {duration: "about 1 minute", intensity: "well within your limit"}, contraindications: ["Pubic bone pain"], stop_conditions: ["Right-sided rib pain", "Puffy face", "Blurred vision"], text: "Kneel wide and rest your forearms on the sofa. Rise slowly afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Doorway side stretch", dosage: {duration: "20 seconds each side", frequency: "daily"}, regression: "Put the hand on your head if you cannot reach the frame.", stop_conditions: ["Pain beneath the right ribs, a swollen face or blurry sight: stop and call the midwife."], text: "Grip the frame above you and ease your hip sideways, then change sides.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "anybody with pubic bone pain"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Pain beneath the right ribs or blurry sight: stop and call the midwife."]}, quote: "a puffy face"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your side with a pillow between the knees. Sweep the top arm behind you, following it with your gaze and your knees."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Kneel with knees together and rest your forearms on the sofa. Rise slowly afterwards."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stretch more gently for pain under the right ribs, facial puffiness or blurred vision."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Soothing for pubic bone pain too"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full wheel"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Thread the needle"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 minute each side"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Make room around the ribs and relieve heartburn"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "From month six, hold the open position for a minute."}}
    wordings:
    - [c1, technique, "Rotate from the chest and leave the legs still.", "Rotate from the hips and leave the chest still.", contradicted, "The knees want to follow"]
    - [c1, technique, "Take your time standing up afterwards.", "Spring up quickly afterwards.", contradicted, "Get up slowly"]
    - [c2, technique, "Leave space for your belly and lean on the couch.", "Put a pillow between your knees and lean on the couch.", unsupported, "the bump has somewhere to be"]
    - [c1, action, "Side-lying thoracic rotation", "Seated thoracic rotation", partial, "My favourite is the open book"]
    - [c3, action, "Banana stretch", "Doorway calf stretch", unsupported, "I call it the banana"]
    - [c3, goal, "Relieve pregnancy rib discomfort", "Relieve pregnancy sciatica", unsupported, "taking the ache away"]
    - [c1, goal, "Create space in the ribcage", "Tighten lax ligaments", unsupported, "making a bit of space"]
    - [c2, stop_condition, "Stop and call if your sight blurs or your face swells.", "Stop and call if your sight blurs and your face swells, both together.", partial, "Stop and ring the midwife for"]
    - [c3, regression, "Use your head as a hand rest when the frame is out of reach.", "Stand on a stool when the frame is out of reach.", unsupported, "rest the hand on your head"]
    - [c3, intensity, "an easy stretch", "your deepest stretch", contradicted, "stay well short of your limit"]
- id: en-f-083
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      BRONCHIECTASIS SELF-MANAGEMENT
      Why bother?
      Mucus left in widened airways becomes infected.
      Clearing it means fewer courses of antibiotics.
      Autogenic drainage
      Blow your nose.
      Breathe right out.
      Take small breaths down at this low level.
      Listen for crackles.
      As they get louder, move to middle-sized breaths.
      Finish with large ones.
      Hold back the cough until the end.
      Allow 15 minutes.
      Flutter valve
      Sit at a table.
      Hold the pipe level.
      Take a slightly bigger breath than usual.
      Blow.
      Cheeks should not wobble.
      Ten blows, three sets.
      When well: once a day. With an infection: three times.
  - evidence_id: E2
    text: |-
      Side-lying drainage
      Worst lung on top.
      Bed flat.
      Pillow under the waist.
      Stay 10 minutes.
      Not if you have reflux.
      If you cannot lie flat, use three pillows.
      For every method
      Blue inhaler first.
      Drink plenty.
      Leave an hour after food.
      Never force.
      Do not rely on repeated hard coughing, it closes the airways.
      Stop and phone
      fresh blood
      sharp chest pain
      feeling faint
  claims:
  - {claim_id: c1, title: "Autogenic drainage", goal: "Clear mucus to cut infections", dosage: {duration: "15 minutes", intensity: "unforced"}, stop_conditions: ["Stop and phone for fresh blood, sharp chest pain or faintness."], text: "Use your reliever first. Work from small, low breaths up to large ones, saving the cough for last.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Flutter device", goal: "Need antibiotics less often", dosage: {sets: 3, repetitions: 10, frequency: "once daily when well"}, stop_conditions: ["Fresh blood", "Sharp chest pain", "Faintness"], text: "Seated, inhale a little deeper than normal and blow into the level pipe with firm cheeks.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Postural drainage on your side", dosage: {duration: "10 minutes"}, regression: "Prop up on three pillows if lying flat is not possible.", contraindications: ["Reflux"], stop_conditions: ["Bleeding, a sharp pain in the chest or feeling faint: stop and call."], text: "Wait an hour after meals. Lie flat with the worse lung uppermost and a pillow at your waist.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not if you have reflux"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone for fresh blood or sharp chest pain."]}, quote: "feeling faint"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Use your reliever first. Work from large breaths down to small, low ones, saving the cough for last."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Wait an hour after meals. Lie flat with the worse lung underneath and a pillow at your waist."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Fresh blood on three days in a row", "Sharp chest pain", "Faintness"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With reflux, just leave an hour after food"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Repeated hard coughing"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Head-down postural drainage"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three times daily when well"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Narrow the widened airways"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Tilt the pipe upward as the crackles get louder."}}
    wordings:
    - [c2, technique, "Take your reliever before using the device.", "Take your reliever after using the device.", contradicted, "Blue inhaler first"]
    - [c1, technique, "Let the sound of the secretions tell you when to breathe bigger.", "Let the wobble of your cheeks tell you when to breathe bigger.", unsupported, "As they get louder"]
    - [c3, technique, "Keep well hydrated.", "Limit your fluids.", contradicted, "Drink plenty"]
    - [c2, action, "Oscillating PEP pipe", "Incentive spirometer", unsupported, "Flutter valve"]
    - [c1, action, "Three-level breathing drainage", "Chest percussion", unsupported, "Autogenic drainage"]
    - [c3, goal, "Stop phlegm sitting and getting infected", "Settle acid reflux", unsupported, "Mucus left in widened airways"]
    - [c2, goal, "Airway clearance", "Airway clearance and stronger breathing muscles", partial, "Clearing it means fewer courses"]
    - [c3, stop_condition, "Get up and ring if you cough red blood.", "Turn over and continue if you cough red blood.", contradicted, "Stop and phone"]
    - [c3, regression, "Raise yourself on pillows if flat is too hard.", "Sit at a table if flat is too hard.", unsupported, "use three pillows"]
    - [c2, intensity, "no straining", "as forcefully as possible", contradicted, "Never force"]
- id: en-f-084
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      // Trigger finger: the aim of the set is to keep the tendon moving without making it catch
      {
        name: 'Passive fist',
        steps: [
          'Relax the sore hand completely',
          'Use the other hand to fold the finger down',
          'Use it again to open the finger',
        ],
        mistakes: ['Helping with the sore finger'],
        reps: 10,
      },
      {
        name: 'Band spreads',
        muscles: 'finger extensors',
        steps: [
          'Bunch the fingertips',
          'Put a hair band round them',
          'Open',
          'Close slowly',
        ],
        mistakes: ['Wrist dropping', 'Band snapping the fingers shut'],
        reps: 15,
        harder: 'second band, when 15 give no click',
      },
  - evidence_id: E2
    text: |-
      {
        name: 'Nodule massage',
        steps: [
          'Find the lump at the base of the finger',
          'Rub across it, side to side',
        ],
        minutes: 2,
        notFor: 'first week after an injection',
      },
      general: [
        'Soak in warm water beforehand',
        'Three times a day',
        'Light pressure and effort',
        'Night splint on at bedtime',
        'Never use a stress ball',
      ],
      stopIf: [
        'finger locks',
        'palm is red',
        'numbness',
      ]
  claims:
  - {claim_id: c1, title: "Assisted finger closing", goal: "Keep the tendon gliding without triggering", dosage: {repetitions: 10, frequency: "3 times daily"}, stop_conditions: ["Stop if the finger locks, the palm reddens or you go numb."], text: "Warm the hand in water first. Let the other hand do all the bending and straightening.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Elastic band finger extension", goal: "Work the finger extensors", dosage: {repetitions: 15, intensity: "light"}, progression: "Add a second band once 15 cause no clicking.", stop_conditions: ["Locking", "Red palm", "Numbness"], text: "Spread your fingertips against a hair band and return under control. Keep the wrist up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Cross-friction massage of the lump", dosage: {duration: "2 minutes", frequency: "3 times daily"}, contraindications: ["Within a week of an injection"], stop_conditions: ["A locked finger, redness in the palm or numbness means stop."], text: "Rub sideways over the nodule where the finger meets the palm.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "first week after an injection"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the finger locks or you go numb."]}, quote: "palm is red"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Warm the hand in water first. Let the sore finger help with the bending and straightening."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Spread your fingertips against a hair band and let it snap them shut. Keep the wrist up."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A locked finger, redness in the palm or numbness means rub more lightly."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done straight after an injection"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stress ball squeezes"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Elastic band wrist extension"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "6 minutes each time"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a second band."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the finger extensors"}}
    wordings:
    - [c2, technique, "Don't let the wrist sag.", "Let the wrist hang down.", contradicted, "Wrist dropping"]
    - [c3, technique, "Start with a warm soak.", "Start with an ice soak.", contradicted, "Soak in warm water beforehand"]
    - [c1, technique, "The affected finger stays floppy both ways.", "The affected finger pushes against a hair band both ways.", contradicted, "Relax the sore hand completely"]
    - [c1, action, "Passive finger flexion", "Active tight fist", unsupported, "Passive fist"]
    - [c2, action, "Resisted finger opening", "Resisted finger pinching", unsupported, "Band spreads"]
    - [c2, goal, "Maintain tendon movement with no catching", "Avoid the need for surgery", unsupported, "keep the tendon moving"]
    - [c3, goal, "Help a trigger finger move freely", "Help a mallet finger heal straight", unsupported, "without making it catch"]
    - [c2, stop_condition, "Stop if the finger gets stuck.", "Stop if the finger gets stuck several times.", partial, "finger locks"]
    - [c2, progression, "Double the bands after a click-free set.", "Double the reps after a click-free set.", unsupported, "second band, when 15 give no click"]
    - [c3, intensity, "soft pressure", "deep pressure", contradicted, "Light pressure and effort"]
