- id: en-p-019
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Staying steady: strength and balance at home"
    text: |-
      As we get older our legs weaken and our balance is less reliable. Doing these exercises lowers your chance of a fall and helps you stay confident getting out and about.

      Sideways walking
      Stand facing the kitchen worktop with your feet together and knees slightly bent. Step to the side with one foot. Bring the other to join it. Try not to drop your hips. Take 10 steps each way.

      One-leg stand
      Face the worktop and rest your fingertips on it. Lift one foot just off the floor. Keep the standing knee soft and your hips level. Hold for 10 seconds and put it down gently. Do 3 on each leg. When you no longer wobble, use only one hand.

      Toe raises
      Stand tall holding on. Lift the fronts of both feet so your weight is on your heels. Do not stick your bottom out. Lower again. Repeat 12 times.

      You could also try step-ups, 5 on each leg, or backwards walking if your physiotherapist has shown you how.
  - evidence_id: E2
    title: "Staying steady: before you begin"
    text: |-
      General tips for all the Staying Steady exercises
      • Do them at least twice a week.
      • Wear well-fitting flat shoes, not slippers.
      • Clear away rugs and keep a phone within reach.
      • Never hold on to anything with wheels.

      Stop and ring your GP if you have:
      • faintness or dizziness
      • new pain in a joint
      • unusual breathlessness

      Do not exercise after drinking alcohol.
      Community Falls Team. Ask us about free classes in your area. Next review due in two years.
  claims:
  - {claim_id: c1, title: "Side stepping", goal: "Reduce the risk of falling", dosage: {repetitions: "10 steps each way", frequency: "at least twice a week"}, stop_conditions: ["Stop and call your GP if you feel faint or dizzy, get new joint pain or are unusually breathless"], contraindications: ["After drinking alcohol"], text: "Facing the worktop with soft knees, step sideways and bring your feet together. Clear rugs away first.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Single-leg stand", goal: "Stay confident when out and about", dosage: {repetitions: "3 each leg", duration: "10 seconds", frequency: "twice a week"}, progression: "Use one hand once you stop wobbling", stop_conditions: ["Stop and ring the GP for faintness, dizziness, new joint pain or unusual breathlessness"], contraindications: ["Not after alcohol"], text: "Fingertips on the worktop, lift one foot slightly with hips level. Wear flat, well-fitting shoes.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Toe raises", goal: "Prevent falls", dosage: {repetitions: 12, frequency: "2 times a week or more"}, stop_conditions: ["Stop and contact your GP with dizziness or faintness, a newly painful joint or unusual shortness of breath"], contraindications: ["Having drunk alcohol"], text: "Holding on, rock onto your heels by lifting the front of both feet, bottom tucked in. Keep a phone nearby.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Fingertips on a wheeled trolley, lift one foot slightly with hips level. Wear flat, well-fitting shoes."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "6 each leg"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes once you stop wobbling"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Banded side stepping"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Clear varicose veins"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hold on tighter and continue if you feel faint or dizzy, get new joint pain or are unusually breathless"]}}
    wordings:
    - [c1, technique, "Move along the counter one side step at a time, closing the feet after each.", "Move along the counter one side step at a time, crossing the feet after each.", unsupported, "Bring the other to join it"]
    - [c2, technique, "Touch the counter lightly and balance on one slightly bent leg.", "Touch the counter lightly and balance on one rigidly locked leg.", contradicted, "Keep the standing knee soft and your hips level"]
    - [c3, technique, "With support, pull your forefeet off the floor and set them back down.", "With support, pull your heels off the floor and set them back down.", contradicted, "Lift the fronts of both feet so your weight is on your heels"]
    - [c1, technique, "Put on snug low shoes and move loose mats out of the way.", "Put on soft slippers and move loose mats out of the way.", contradicted, "Wear well-fitting flat shoes, not slippers"]
    - [c3, goal, "Be less likely to take a tumble", "Be less likely to develop dementia", unsupported, "lowers your chance of a fall"]
    - [c1, goal, "Feel sure of yourself outside the home", "Lose weight around the waist", unsupported, "stay confident getting out and about"]
    - [c2, frequency, "a minimum of two days weekly", "a maximum of one day weekly", contradicted, "at least twice a week"]
    - [c2, progression, "Drop to single-hand support after you are steady", "Drop to single-hand support while you are still unsteady", contradicted, "When you no longer wobble, use only one hand"]
    - [c3, stop_condition, "Finish and phone the doctor if you are woozy or more puffed than normal", "Slow down a bit if you are woozy or more puffed than normal", contradicted, "unusual breathlessness"]
    - [c1, contraindication, "Skip it if you have had an alcoholic drink", "Skip it if you have had a cup of coffee", unsupported, "Do not exercise after drinking alcohol"]
- id: en-p-020
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Flexor tendon repair, zones 1-2: early active motion"
    text: |-
      RATIONALE
      A repaired finger tendon is weak for about twelve weeks. Controlled early movement stops it sticking to the surrounding scar and keeps the finger joints supple.

      STAGE 1: DAY 4 TO WEEK 5
      A. Passive flexion. Leave the injured hand limp. With the other hand, fold each finger down into the palm. Hold for 5 seconds. Let it come back. 10 repetitions.
      B. Active half fist. Begin the bend at the fingertips. Curl only halfway to the palm. Use about a quarter of your strength. Relax. 6 repetitions. From week 3, if the fingers glide smoothly, curl three quarters of the way.
      C. Active extension. Undo the finger strap. Straighten the fingers until the nails touch the hood of the splint. Do not push them straight with the other hand. 8 repetitions.

      STAGE 2: WEEKS 6 TO 8
      Splint at night only. Full fist 15 repetitions, wrist tenodesis 12 repetitions, four times a day.

      STAGE 3: WEEKS 9 TO 12
      Soft putty for 3 minutes twice a day.

      RULES FOR STAGE 1
      - Exercise every 2 hours while awake.
      - The splint stays on during all exercises.
      - Keep the hand raised above the heart between sessions.
      - No ball squeezing, gripping or lifting.

      STOP AND RING THE HAND UNIT THE SAME DAY IF
      - you feel a snap
      - a fingertip will no longer bend
      - the wound smells or produces pus

      Hand Therapy Department. Bring your splint to every appointment.
  claims:
  - {claim_id: c1, title: "Passive finger flexion", goal: "Keep the finger joints supple", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "every 2 hours while awake"}, stop_conditions: ["Stop and ring the hand unit that day if you feel a snap, a fingertip stops bending or the wound smells or has pus"], contraindications: ["No gripping, ball squeezing or lifting"], text: "Relax the injured hand and use the other to fold each finger into the palm. Keep the splint on.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Active half fist", goal: "Stop the tendon sticking to scar tissue", dosage: {repetitions: 6, frequency: "every two waking hours", intensity: "about a quarter of your strength"}, progression: "From week 3, curl three quarters of the way if the fingers glide smoothly", stop_conditions: ["Stop and call the same day for a snap, loss of fingertip bend or a smelly or pus-filled wound"], contraindications: ["Do not grip, lift or squeeze a ball"], text: "Leading with the fingertips, curl halfway to the palm and relax. Keep the hand elevated between sessions.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Active finger extension", goal: "Prevent tendon adhesions", dosage: {repetitions: 8, frequency: "2-hourly when awake"}, stop_conditions: ["Stop and phone the unit today if something snaps, a fingertip will not bend or the wound has an odour or pus"], contraindications: ["No ball squeezing, gripping or lifting"], text: "Release the strap and straighten the fingers to the splint hood without help from the other hand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Relax the injured hand and use the other to fold each finger into the palm. Take the splint off for this."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Release the strap and press the fingers straight to the splint hood with the other hand."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Ball squeeze"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "From week 1, curl three quarters of the way if the fingers glide smoothly"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Continue and mention it at your next appointment if you feel a snap, a fingertip stops bending or the wound smells or has pus"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone the unit today if something snaps or a fingertip will not bend"]}, quote: "the wound smells or produces pus"}
    wordings:
    - [c1, technique, "Let your good hand do all the work of bending the fingers in.", "Let your good hand resist as the injured fingers bend in.", contradicted, "With the other hand, fold each finger down into the palm"]
    - [c2, technique, "Start from the end joints and close the hand just part way.", "Start from the end joints and close the hand all the way.", contradicted, "Curl only halfway to the palm"]
    - [c3, technique, "Unfasten the strap and open the fingers by themselves until they meet the splint.", "Unfasten the strap and spread the fingers sideways against an elastic band.", unsupported, "Straighten the fingers until the nails touch the hood of the splint"]
    - [c2, technique, "Stay in your splint and hold the hand high when resting.", "Stay in your splint and let the hand hang down when resting.", contradicted, "Keep the hand raised above the heart between sessions"]
    - [c2, goal, "Keep the repair from getting tethered", "Speed the regrowth of the finger nerves", unsupported, "stops it sticking to the surrounding scar"]
    - [c1, goal, "Avoid stiff knuckles", "Build a powerful grip", unsupported, "keeps the finger joints supple"]
    - [c1, frequency, "at two-hour intervals in the daytime", "at two-day intervals in the daytime", unsupported, "Exercise every 2 hours while awake"]
    - [c2, intensity, "roughly 25% effort", "roughly 80% effort", unsupported, "Use about a quarter of your strength"]
    - [c3, stop_condition, "Stop and contact hand therapy at once if the end of a finger cannot flex", "Try harder to move it if the end of a finger cannot flex", contradicted, "a fingertip will no longer bend"]
    - [c1, duration, "five seconds per bend", "one minute per bend", unsupported, "Hold for 5 seconds"]
- id: en-p-021
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "captions/pregnancy-pelvic-pain.txt"
    text: |-
      hello and welcome back today is for anyone with pelvic girdle pain in pregnancy and the idea of the whole session is to take pressure off the pelvis and make walking and turning in bed more comfortable
      first one is the pelvic tilt on a ball so sit on your birth ball feet flat and wide hands on your hips roll your tailbone under then roll it back the other way and keep your chest still we do fifteen of those
      second is the cat stretch come onto hands and knees wrists under shoulders breathe out and round your back up to the ceiling then come back to flat don't let it sag and that's eight times
      third is the cushion squeeze sit on a chair cushion between the knees press in gently for five seconds and release ten of those and when that's pain free you can try it standing against a wall
      in my other video there's a child's pose for thirty seconds if you fancy it
      now some general tips do all of these once a day keep the effort light enough to chat have water next to you and get up slowly when you finish please skip wide lunges they tend to flare things up
      and the safety bit stop and ring your maternity unit if you have any bleeding any fluid leaking or regular tightenings and don't do this session if you've been told you have placenta praevia
      thanks for watching and do subscribe for next week's class
  claims:
  - {claim_id: c1, title: "Pelvic tilts on a birth ball", goal: "Take pressure off the pelvis", dosage: {repetitions: 15, frequency: "once a day", intensity: "light enough to talk"}, stop_conditions: ["Stop and call the maternity unit for bleeding, leaking fluid or regular contractions"], contraindications: ["Placenta praevia"], text: "Sit on the ball with feet wide and rock your tailbone under and back, chest still. Get up slowly afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Cat stretch", goal: "Make turning in bed more comfortable", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["Stop and ring maternity if you bleed, leak fluid or have regular tightenings"], contraindications: ["Diagnosed placenta praevia"], text: "On all fours, exhale and round your back, then return to flat without sagging. Keep water to hand.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated cushion squeeze", goal: "Walk more comfortably", dosage: {repetitions: 10, duration: "5 seconds", frequency: "once daily"}, progression: "Try it standing against a wall once it is pain free", stop_conditions: ["Stop and phone the maternity unit with any bleeding, fluid loss or regular tightenings"], contraindications: ["Placenta praevia"], text: "Sitting on a chair, gently press a cushion between your knees and release.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On all fours, exhale and round your back, then let it sag deeply towards the floor. Keep water to hand."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wide lunges"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Try it standing against a wall"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with diagnosed placenta praevia"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the maternity unit for bleeding or regular contractions"]}, quote: "any fluid leaking"}
    wordings:
    - [c1, technique, "Seated on the ball, tuck and untuck the pelvis while the upper body stays quiet.", "Seated on the ball, bounce up and down while the arms reach overhead.", unsupported, "roll your tailbone under then roll it back the other way"]
    - [c2, technique, "From hands and knees, hump the spine upward as you exhale.", "From hands and knees, hump the spine upward as you inhale.", contradicted, "breathe out and round your back up to the ceiling"]
    - [c3, technique, "While seated, bring the knees lightly in on a pillow, then ease off.", "While seated, push the knees firmly out on a belt, then ease off.", unsupported, "press in gently for five seconds and release"]
    - [c2, technique, "Have a drink nearby and take your time standing up at the end.", "Have a drink nearby and lie flat on your back at the end.", unsupported, "have water next to you and get up slowly when you finish"]
    - [c1, goal, "Unload the pelvic joints", "Shorten your labour", unsupported, "take pressure off the pelvis"]
    - [c3, goal, "Ease getting about and rolling over at night", "Ease heartburn and sickness at night", unsupported, "make walking and turning in bed more comfortable"]
    - [c2, intensity, "easy enough to hold a conversation", "too hard to hold a conversation", contradicted, "keep the effort light enough to chat"]
    - [c3, frequency, "one time each day", "one time each week", unsupported, "do all of these once a day"]
    - [c1, stop_condition, "End the session and call the midwives if you see blood or your waters leak", "Rest briefly and restart if you see blood or your waters leak", contradicted, "stop and ring your maternity unit"]
    - [c3, progression, "When it no longer hurts, do it upright with a wall behind you", "When it no longer hurts, do it in a bridge with your hips lifted", unsupported, "you can try it standing against a wall"]
