- id: en-m-022
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Cardiac rehab home circuit (auto captions)"
    text: |-
      right good morning this is the home circuit for those of you who've had a heart attack or a stent and have been cleared by the team the idea is to improve your heart fitness bring your blood pressure down and give you the confidence to get back to normal life we do it three times a week always warm up first and keep your angina spray in your pocket effort wise no higher than five out of ten and if you get any pain in your chest or jaw you stop sit down and use your spray don't do the circuit at all if you've got a fever so station one is side steps with arms step out to the right bring the other foot in to meet it now back to the left and as you step lift your arms out to shoulder height no higher keep that going for two minutes station two is the low step up use your bottom stair hand on the banister whole foot on the step up up down down and swap your leading leg halfway through that's ninety seconds and once you can chat all the way through take it up to two and a half minutes station three upright row with a couple of tins stand with your knees soft tins in front of your thighs draw them up to chest level elbows leading breathe out as you lift and lower them down twelve of those and keep your feet gently moving the whole time so the blood doesn't pool in your legs leave the row out if you've had a pacemaker fitted in the last six weeks on the longer video we add knee lifts for three minutes and fifteen wall presses and please don't lie down on the floor straight afterwards walk it off okay see you thursday
  claims:
  - {claim_id: c1, title: "Side steps with arm raises", goal: "Improve cardiovascular fitness", dosage: {duration: "2 minutes", frequency: "3 times a week", intensity: "up to 5/10"}, stop_conditions: ["For chest or jaw pain, stop, sit and use your spray"], contraindications: ["Fever"], text: "After warming up, step from side to side, bringing your feet together and raising your arms to shoulder level.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Low step-ups", goal: "Help lower blood pressure", dosage: {duration: "90 seconds", frequency: "3 times a week"}, progression: "Build to 2.5 minutes once you can talk throughout", stop_conditions: ["For chest or jaw pain, stop, sit and use your spray"], contraindications: ["Fever"], text: "Holding the banister, step on and off the bottom stair with your whole foot. Change the lead leg halfway.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Upright row", dosage: {repetitions: 12, frequency: "3 times a week"}, stop_conditions: ["For chest or jaw pain, stop, sit and use your spray"], contraindications: ["Fever", "Pacemaker fitted within 6 weeks"], text: "Exhale as you pull two tins from your thighs to your chest, elbows first. Keep your feet moving gently.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "After warming up, step from side to side, bringing your feet together and raising your arms above your head."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "8/10"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Build to 2.5 minutes at your next session"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For chest or jaw pain, use your spray and keep going"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Fever"]}, quote: "if you've had a pacemaker fitted in the last six weeks"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Bent-over row"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Keep the stent from blocking"}}
    wordings:
    - [c1, technique, "Step and close in each direction, arms floating up level with the shoulders", "Leap and land in each direction, arms floating up level with the shoulders", unsupported, "bring the other foot in to meet it"]
    - [c2, technique, "Go up and down the first stair, changing which foot goes first at the midpoint", "Go up and down the first stair, with the same foot going first throughout", contradicted, "swap your leading leg halfway through"]
    - [c3, technique, "Lead with the elbows to bring the cans chest high on an out breath", "Lead with the elbows to bring the cans chest high on a held breath", contradicted, "breathe out as you lift"]
    - [c3, technique, "Keep a slight knee bend and tread lightly on the spot as you row", "Keep a slight knee bend and your feet rooted still as you row", contradicted, "keep your feet gently moving the whole time"]
    - [c1, goal, "Feel able to resume your usual routine", "Be able to come off your statin", unsupported, "confidence to get back to normal life"]
    - [c2, goal, "Get your heart fitter", "Get your bones denser", unsupported, "improve your heart fitness"]
    - [c2, progression, "Extend to 150 seconds when conversation is possible the whole time", "Extend to ten minutes when conversation is possible the whole time", unsupported, "take it up to two and a half minutes"]
    - [c3, contraindication, "Not within six weeks of getting a pacemaker", "Fine from one week after getting a pacemaker", contradicted, "pacemaker fitted in the last six weeks"]
    - [c2, duration, "a minute and a half", "four and a half minutes", unsupported, "ninety seconds"]
    - [c1, stop_condition, "Jaw or chest pain means stopping, sitting and taking your spray", "Jaw or chest pain means taking smaller steps for a while", contradicted, "you stop sit down and use your spray"]
- id: en-m-023
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Rehabilitation after a broken hip in older people"
    text: |-
      Most broken hips follow a simple fall at home. Once the bone has been pinned it is safe to stand on, and getting going early matters a great deal. This pathway aims to restore leg strength, get you walking independently and reduce the risk of another fall. Take your painkillers about half an hour before you exercise. At every stage, stop and get medical advice if your calf becomes painful and swollen or the leg suddenly looks shorter.

      Early stage (weeks 0 to 2), three times a day
      Static quads: Lie with the leg straight. Pull your toes towards you. Push the back of the knee down into the bed. Hold for 5 seconds without holding your breath. Relax fully. 10 repetitions.
      Lying leg slide to the side: Lie on your back. Keep the kneecap pointing at the ceiling. Slide the operated leg outwards along the sheet. Bring it back, but not past the middle of your body. 6 repetitions.
      Buttock squeezes: 15 repetitions.

      Middle stage (weeks 3 to 6), twice a day
      Standing knee lift: Hold the worktop with both hands. Stand on your good leg. Lift the operated knee in front of you, no higher than your hip. Keep your body upright. Lower it slowly. 2 sets of 8. Go down to one hand when you can do both sets without leaning. Do not do this if the surgeon has told you to stay in bed.
      Frame walking: 10 minutes.

      Late stage (week 7 onwards), once a day
      Mini squats: 3 sets of 12. Outdoor walking with a stick: 20 minutes.

      Borrowed frames and raised toilet seats should be returned to the equipment store, telephone 555 0108.
  claims:
  - {claim_id: c1, title: "Quad sets", goal: "Rebuild leg strength", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and seek medical advice for a painful swollen calf or a leg that suddenly looks shorter"], text: "In the first two weeks, lie with the leg straight and toes up, and press the knee into the bed. Keep breathing.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine hip abduction slide", goal: "Work toward walking on your own", dosage: {repetitions: 6, frequency: "3 times a day"}, stop_conditions: ["Stop and seek medical advice for a painful swollen calf or a leg that suddenly looks shorter"], text: "In the first two weeks, lie on your back and slide the operated leg out and in, kneecap up, without crossing the midline.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing knee lift", goal: "Lower the chance of falling again", dosage: {sets: 2, repetitions: 8, frequency: "twice a day"}, progression: "Hold with one hand once you manage both sets without leaning", stop_conditions: ["Stop and seek medical advice for a painful swollen calf or a leg that suddenly looks shorter"], contraindications: ["Bed rest ordered by the surgeon"], text: "In weeks 3 to 6, hold the counter and raise the operated knee up to hip height at most, staying upright. Lower slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In weeks 3 to 6, hold the counter and raise the operated knee up to your chest, staying upright. Lower slowly."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Side-lying hip abduction with ankle weight"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 30 seconds"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Massage a painful swollen calf and continue the exercise"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Loop a band around both ankles on day five"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek medical advice for a painful swollen calf"]}, quote: "the leg suddenly looks shorter"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c1, technique, "Draw the foot up and flatten the knee against the mattress", "Draw the foot up and lift the whole leg off the mattress", unsupported, "Push the back of the knee down into the bed"]
    - [c2, technique, "Glide the leg away sideways and return it only as far as your centre line", "Glide the leg away sideways and return it right across the other leg", contradicted, "not past the middle of your body"]
    - [c2, technique, "Move the leg outward on the bed with the knee facing up", "Move the leg outward on the bed with the knee rolled inward", contradicted, "Keep the kneecap pointing at the ceiling"]
    - [c3, technique, "Put your weight on the sound leg and bring the other knee forward and up", "Put your weight on the repaired leg and bring the other knee forward and up", contradicted, "Stand on your good leg"]
    - [c1, goal, "Get power back in the leg", "Make the bone knit faster", unsupported, "restore leg strength"]
    - [c3, goal, "Get about without help", "Even out the length of your legs", unsupported, "get you walking independently"]
    - [c3, progression, "Use single-hand support when two sets can be done upright", "Use no support at all when one set can be done upright", unsupported, "Go down to one hand"]
    - [c2, repetitions, "half a dozen slides", "fifteen slides", unsupported, "6 repetitions"]
    - [c1, action, "Isometric thigh tightening", "Resisted hamstring curls", unsupported, "Static quads"]
    - [c3, frequency, "two times daily", "five times daily", unsupported, "twice a day"]
- id: en-m-024
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Prostate cancer: exercise questions men ask"
    text: |-
      Q. I have been leaking since my prostate was removed. Can exercise help?
      A. Yes. Pelvic floor training helps most men regain bladder control. Sit with your knees apart and your thighs relaxed. Tighten the muscles you would use to stop passing wind and water. You should feel a lift inside. Keep your buttocks loose and carry on breathing. Hold for 8 seconds, then let go completely for the same length of time. Do 10 squeezes, three times a day. When you can manage all ten sitting down, practise them standing. Never do them while a catheter is in, and stop if you get pelvic pain or see blood in your urine.

      Q. Will doing more get me dry sooner?
      A. No. These are small muscles and they tire. Do no more than four sessions a day.
  - evidence_id: E2
    title: "Staying strong on hormone therapy"
    text: |-
      Q. Why do I feel so much weaker on the injections?
      A. Hormone therapy lowers testosterone, and muscle and bone are lost along with it. Strength training twice a week protects both and helps keep your weight in check.

      Q. What should I do at the gym?
      A. Start with the leg press. Set the seat so your knees are at a right angle. Put your feet hip width apart on the plate. Push away smoothly without locking the knees. Let the plate come back under control. Do 2 sets of 12 with two minutes of rest. Add the lat pulldown: grip the bar a little wider than your shoulders, sit tall, pull it to the top of your chest, never behind your neck, and let it rise slowly. Do 3 sets of 8. A cross trainer for 15 minutes is a good finish.

      Q. Any cautions?
      A. Do not use the leg press if the cancer has spread to your pelvis or spine. Stop any lift that causes a deep ache in a bone. Our specialist nurses are on 555 0155.
  claims:
  - {claim_id: c1, title: "Kegel exercises", goal: "Regain bladder control", dosage: {repetitions: 10, duration: "hold 8 seconds", frequency: "3 times a day"}, progression: "Move to standing when you can do all 10 seated", stop_conditions: ["Stop for pelvic pain or blood in the urine"], contraindications: ["Catheter in place"], text: "Seated, squeeze as if holding in wind and urine, with buttocks relaxed and normal breathing. Release fully.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Leg press", goal: "Protect muscle and bone during hormone therapy", dosage: {sets: 2, repetitions: 12, rest: "2 minutes", frequency: "twice a week"}, stop_conditions: ["Stop if you feel a deep bone ache"], contraindications: ["Cancer spread to the pelvis or spine"], text: "Start with knees at 90 degrees and feet hip-width apart. Press smoothly, short of locking, and return with control.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Lat pulldown", goal: "Preserve muscle", dosage: {sets: 3, repetitions: 8, frequency: "twice a week"}, stop_conditions: ["Stop if you feel a deep bone ache"], text: "Sit tall, take a grip just wider than your shoulders and pull the bar to your upper chest. Let it up slowly.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "8 times a day"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Sit tall, take a grip just wider than your shoulders and pull the bar to the back of your neck. Let it up slowly."}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 per session"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Particularly useful if cancer has spread to the pelvis or spine"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Pull-ups"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Increase the load by 10 kg every week"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Bring down your PSA level"}}
    wordings:
    - [c1, technique, "Draw up inside as though stopping a wee, leaving your bottom soft", "Bear down as though starting a wee, clenching your bottom", contradicted, "Keep your buttocks loose and carry on breathing"]
    - [c1, technique, "Sit with legs parted, contract, then relax all the way", "Sit with a cushion gripped between your legs, contract, then relax halfway", contradicted, "then let go completely"]
    - [c2, technique, "Drive the platform out evenly, keep a slight bend and ease it back", "Drive the platform out evenly with one leg, keep a slight bend and ease it back", unsupported, "Push away smoothly without locking the knees"]
    - [c3, technique, "Stay upright as you bring the bar down in front, then release gradually", "Swing backwards as you bring the bar down in front, then release quickly", contradicted, "pull it to the top of your chest"]
    - [c1, goal, "Cut down on urine leaks", "Cut down on hot flushes", unsupported, "regain bladder control"]
    - [c2, goal, "Avoid putting on weight", "Raise your testosterone", unsupported, "keep your weight in check"]
    - [c1, contraindication, "Hold off until the catheter is out", "Begin before the catheter is out", contradicted, "Never do them while a catheter is in"]
    - [c1, progression, "Once ten seated squeezes are doable, do them on your feet", "Once ten seated squeezes are doable, do them while jumping", unsupported, "practise them standing"]
    - [c1, stop_condition, "Leave off if your urine is bloody", "Leave off if your urine is pale", unsupported, "see blood in your urine"]
    - [c3, frequency, "two gym days weekly", "six gym days weekly", unsupported, "Strength training twice a week"]
