- id: en-j-019
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Achilles tendon repair: patient protocol"
    text: |-
      Your tendon has been stitched back together. The biggest risk now is that it heals too long, which leaves the calf permanently weak. For that reason calf stretching is not allowed until week 12. The exercises are there to bring back ankle movement safely and to rebuild your push-off strength.

      Weeks 2 to 6 (in the boot, with wedges)
      Toe wiggles 20 times, every waking hour. Side leg lifts in the boot, 2 sets of 10.

      Weeks 7 to 10 (boot off for exercises only)
      Active ankle movement: Sit on the bed with the foot over the edge. Point the foot down as far as is comfortable. Bring it back up using your own muscles only. Go no higher than a right angle with the shin. Do 15, four times a day.
      Band push-down: Sit with the leg straight in front. Put a light band around the ball of the foot and hold the ends. Press the foot away as if on a car pedal. Let it return slowly, and do not allow the band to drag the foot past the right angle. Do 3 sets of 10, twice a day. When you can do all the sets without pain for five days running, change to a medium band. Do not start this if the wound has not closed.

      Weeks 11 to 16 (in shoes with a heel insert)
      Two-leg heel raise: Stand on flat ground holding a worktop. Put most of your weight on the good side. Rise up, then lower slowly to the floor. Never do this off the edge of a step. Do 3 sets of 20, once a day. Band push-downs increase to 3 sets of 25.

      Throughout: stop and attend the emergency department if you feel a snap or become short of breath.
      Foot and Ankle Unit, form FA-9.
  claims:
  - {claim_id: c1, title: "Active ankle range of motion", goal: "Safely regain ankle movement in weeks 7 to 10", dosage: {repetitions: 15, frequency: "4 times a day"}, stop_conditions: ["Stop and go to the emergency department if you feel a snap or get breathless"], text: "With the foot over the edge of the bed, point it down comfortably and bring it back under its own power, no further than a right angle.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted plantarflexion with band", goal: "Rebuild push-off strength", dosage: {sets: 3, repetitions: 10, intensity: "light band", frequency: "twice a day"}, progression: "Move to a medium band after five pain-free days in a row", stop_conditions: ["Stop and seek emergency care for a snap or shortness of breath"], contraindications: ["Wound not yet closed"], text: "In weeks 7 to 10, sit with the leg straight and press the ball of the foot into the band. Return slowly, stopping at a right angle.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Double-leg heel raise", goal: "Strengthen push-off", dosage: {sets: 3, repetitions: 20, frequency: "daily"}, stop_conditions: ["Stop and attend A&E if something snaps or you are short of breath"], text: "From week 11, hold a worktop on level ground with most weight on the good leg. Rise and lower slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 11, stand on the edge of a step with most weight on the good leg. Rise and lower slowly."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Calf stretching"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to an extra-heavy band after five pain-free days in a row"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If something snaps, rest for a day and resume; no need for A&E"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go to the emergency department if you feel a snap"]}, quote: "become short of breath"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every waking hour"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started while the wound is still open"]}}
    wordings:
    - [c1, technique, "Point the toes, then lift the foot back to neutral unaided.", "Point the toes, then haul the foot beyond neutral with a towel.", contradicted, "using your own muscles only"]
    - [c2, technique, "Hold both ends of the band and push the forefoot into it like an accelerator.", "Hold both ends of the band and push the forefoot outward against it like a wiper.", unsupported, "as if on a car pedal"]
    - [c3, technique, "Favour the uninjured leg as you go up on your toes and come gently down.", "Favour the repaired leg as you go up on your toes and come gently down.", contradicted, "Put most of your weight on the good side"]
    - [c2, technique, "Control the way back and halt when the ankle is at ninety degrees.", "Relax on the way back and let the band pull the toes to the shin.", contradicted, "do not allow the band to drag the foot past the right angle"]
    - [c1, goal, "Get the ankle moving again without harm", "Lengthen the repaired tendon", contradicted, "bring back ankle movement safely"]
    - [c3, goal, "Regain power to push off", "Improve balance in the dark", unsupported, "rebuild your push-off strength"]
    - [c2, progression, "Step up to medium resistance following five consecutive painless days", "Step up to medium resistance following one painless set", unsupported, "without pain for five days running"]
    - [c2, intensity, "low band resistance", "maximal band resistance", contradicted, "Put a light band"]
    - [c3, stop_condition, "Stop and get emergency help if breathing becomes difficult", "Slow the pace if breathing becomes difficult", contradicted, "become short of breath"]
    - [c1, repetitions, "fifteen each session", "forty each session", unsupported, "Do 15, four times a day"]
- id: en-j-020
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Home visit recording: after a broken hip"
    text: |-
      right so now you're home from the hospital and the hip has been pinned what we want is to get your legs stronger and make you steadier so you don't have another fall i'll go through them and your daughter can record it we'll do everything twice a day morning and afternoon first is marching on the spot stand at the kitchen worktop and hold on with both hands stand up nice and tall lift one knee just a little way put it down and then lift the other one take your time and don't look down at your feet i'd like twenty altogether so that's ten on each leg when you've been steady with that for a week you can go to holding with one hand now the second is chair stands use your armchair with the back against the wall wriggle forward get your feet back under your knees lean your nose over your toes and push up through the arms then feel for the chair with the backs of your legs before you sit six of those is plenty third is the heel to toe stand side on to the worktop one hand on it put one foot directly in front of the other so they touch and look ahead hold for ten seconds and then swap feet don't do that one if you're alone in the house or you've just taken a sleeping tablet and when you're watching telly you can do ankle pumps thirty or so now if you go dizzy or you get a new pain in the groin with any of it you stop and sit down all right i'll be back on thursday and i'll bring the raised toilet seat
  claims:
  - {claim_id: c1, title: "Supported marching in place", goal: "Improve leg strength and steadiness", dosage: {repetitions: "10 each leg", frequency: "twice a day"}, progression: "After a steady week, hold on with just one hand", stop_conditions: ["Stop and sit down if dizzy or if you have new groin pain"], text: "Stand tall holding the worktop with both hands and lift each knee a little in turn. Go slowly and keep your eyes up.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Sit to stand", goal: "Strengthen the legs after hip fracture", dosage: {repetitions: 6, frequency: "twice a day"}, stop_conditions: ["Stop with dizziness or new pain in the groin"], text: "From an armchair placed against a wall, move forward, tuck your feet back, lean forward and push up with your arms. Feel the chair behind your legs before sitting.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Tandem stance", goal: "Reduce the risk of another fall", dosage: {duration: "10 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and sit if you feel dizzy or get new groin pain"], contraindications: ["Being alone in the house", "Having just taken a sleeping tablet"], text: "With one hand on the worktop, stand with one foot touching directly in front of the other, looking ahead. Then change feet.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Ankle pumps", dosage: {repetitions: 30}, stop_conditions: ["Stop if you become dizzy or have new groin pain"], text: "Move your feet up and down at the ankles.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each leg"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Single-leg stance"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With one hand on the worktop, stand with one foot touching directly in front of the other, eyes closed. Then change feet."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Having just taken a sleeping tablet"]}, quote: "if you're alone in the house"}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After a steady week, let go with both hands"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel dizzy, carry on more slowly"]}}
    - {claim_id: c4, slice: invented_goal, support: not_supported, set: {goal: "Treat osteoporosis"}}
    wordings:
    - [c1, technique, "Keep both hands on the counter and take small unhurried steps on the spot.", "Keep both hands on the counter and take fast high-knee steps on the spot.", contradicted, "lift one knee just a little way"]
    - [c2, technique, "Come to the front of the seat, tip forward and press on the armrests to rise.", "Come to the front of the seat, tip forward and pull on a walking frame to rise.", unsupported, "push up through the arms"]
    - [c3, technique, "Line the feet up heel against toe, with a hand on the counter.", "Line the feet up heel against toe, with both hands behind your back.", contradicted, "put one foot directly in front of the other"]
    - [c2, technique, "Make sure your legs touch the seat before you lower yourself.", "Drop back into the seat without checking where it is.", contradicted, "feel for the chair with the backs of your legs"]
    - [c3, goal, "Become more stable on your feet", "Sharpen your memory", unsupported, "make you steadier"]
    - [c2, goal, "Build lower limb strength", "Build grip strength", unsupported, "get your legs stronger"]
    - [c1, progression, "Use single-hand support after seven stable days", "Use ankle weights after seven stable days", unsupported, "you can go to holding with one hand"]
    - [c3, contraindication, "Only practise when someone else is at home", "Fine to practise when no one else is at home", contradicted, "if you're alone in the house"]
    - [c2, frequency, "once in the morning and once in the afternoon", "once on Monday and once on Thursday", unsupported, "twice a day morning and afternoon"]
    - [c2, action, "Chair rises", "Floor-to-stand transfers", unsupported, "chair stands"]
- id: en-j-021
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Shin splints care plan"
    text: |-
      {"condition": "Medial tibial stress syndrome (shin splints)",
       "overview": "An ache along the inner edge of the shin that comes on with running, often after a sudden rise in mileage. The plan builds the endurance of the lower leg muscles so they absorb more impact, and gets you back to running in steps.",
       "items": [
        {"title": "Bent-knee calf raise", "how": "Stand facing a wall with your fingertips on it. Bend both knees about a third of the way. Keeping that same bend, lift your heels. Lower them slowly. Your head should not bob up as you rise.", "dose": "3 sets of 20, every other day"},
        {"title": "Tibialis raise", "how": "Lean your back on a wall with your heels one foot-length away from it. Keep the knees straight. Pull the fronts of both feet up towards your shins. Lower without slapping the floor.", "dose": "2 sets of 15, every other day", "harder": "Step the heels further from the wall once the last repetition feels easy"},
        {"title": "Heel walking", "dose": "30 seconds"}
       ],
       "stop": "Stop if pain narrows to one small spot on the bone."}
  - evidence_id: E2
    title: "Walk-run restart"
    text: |-
      Walk-run intervals let your bones get used to impact again. Pick a flat, soft route. Walk briskly to warm up, then alternate one minute of easy jogging with two minutes of walking. Take short, quick steps and stay slow enough to chat. The session lasts 18 minutes, three times a week. If you have no pain the next day, lengthen each jog by 30 seconds. Do not begin if ordinary walking still hurts. Stop if you begin to limp. Log your runs in the app to earn badges.
  claims:
  - {claim_id: c1, title: "Soleus (bent-knee) calf raise", goal: "Build lower leg endurance", dosage: {sets: 3, repetitions: 20, frequency: "every other day"}, stop_conditions: ["Stop if pain focuses on one small point of the bone"], text: "With fingertips on a wall and knees partly bent, lift and slowly lower your heels without straightening the knees.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall tibialis raise", goal: "Help the lower leg absorb impact", dosage: {sets: 2, repetitions: 15, frequency: "alternate days"}, progression: "Move the heels further from the wall when the last rep is easy", stop_conditions: ["Stop if the pain becomes pinpoint on the shin bone"], text: "Lean back on a wall with straight knees and lift the front of both feet, then lower them quietly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walk-run intervals", goal: "Reaccustom the bones to impact", dosage: {duration: "18 minutes", frequency: "3 times a week", intensity: "conversational pace"}, progression: "Add 30 seconds to each jog if there is no pain the next day", stop_conditions: ["Stop if you start limping"], contraindications: ["Pain with normal walking"], text: "After a brisk warm-up walk, switch between easy jogging and walking on flat, soft ground, using short quick steps.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "After a brisk warm-up walk, switch between easy jogging and walking on flat, soft ground, using long reaching strides."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 30 seconds to each jog every session"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold 10 kg dumbbells from the third week"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You may start while normal walking still hurts"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if pain narrows to one small spot on the bone"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    wordings:
    - [c1, technique, "Hold a partial squat throughout while the heels go up and down.", "Lock the knees straight throughout while the heels go up and down.", contradicted, "Keeping that same bend, lift your heels"]
    - [c2, technique, "Resting against the wall, raise your forefeet and set them down softly.", "Resting against the wall, raise your forefeet and slap them down hard.", contradicted, "Lower without slapping the floor"]
    - [c3, technique, "Choose level, forgiving ground and take turns jogging gently and walking.", "Choose steep, paved ground and take turns jogging gently and walking.", contradicted, "Pick a flat, soft route"]
    - [c3, technique, "Start with a fast walk, then jog with a short, rapid stride.", "Start with a fast walk, then jog barefoot with a short, rapid stride.", unsupported, "Take short, quick steps"]
    - [c1, goal, "Make the calf muscles slower to tire", "Correct overpronation of the feet", unsupported, "builds the endurance of the lower leg muscles"]
    - [c3, goal, "Rebuild bone tolerance for running", "Set a faster race time", unsupported, "get used to impact again"]
    - [c2, progression, "Stand further out when the final rep is no effort", "Stand on one leg when the final rep is no effort", unsupported, "Step the heels further from the wall"]
    - [c3, intensity, "easy enough to hold a conversation", "too hard to hold a conversation", contradicted, "slow enough to chat"]
    - [c1, stop_condition, "Stop when the ache concentrates in a single bony spot", "Massage and continue when the ache concentrates in a single bony spot", contradicted, "one small spot on the bone"]
    - [c3, duration, "eighteen minutes in all", "forty minutes in all", unsupported, "The session lasts 18 minutes"]
