- id: mixed-u-019
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Staying active in pregnancy"
    text: |-
      As your baby grows, hormones soften the ligaments, and many women get back ache, swollen ankles, heartburn and cramp at night. Gentle exercise eases back ache and keeps your hips strong for birth. Women who sit at work tend to notice the biggest difference. If you have been told you have a low-lying placenta or pre-eclampsia, this sheet is not for you. Don't worry if the baby kicks more afterwards.

      Cat stretch. Kneel on all fours with your hands under your shoulders. Round your back towards the ceiling, then let it down, stopping when it is flat like a table. Letting the tummy sag is the usual mistake. Repeat 10 times daily.

      Supported squat. Hold the sink with your feet wide. Bend your knees and sit back. Any pain over the pubic bone at this point and the squats are over for today. Push through your heels to stand. Repeat 8 times daily. When 8 leave you fresh, add a second set.

      Clam. Lie on your side with your knees bent and a pillow under your bump. Keep your feet together and open the top knee. Repeat 12 times each side daily. If you can keep your pelvis still for all 12, tie a light band round your thighs.

      Aqua class. Do not get in the pool with an ear infection, and get out if you start shivering.
      Static bike. Stop pedalling if your tailbone is sore.

      For every exercise here:
      - vaginal bleeding
      - a gush of fluid
      mean you should stop and phone the maternity unit at once.
  claims:
  - {claim_id: c1, title: "Cat stretch", goal: "Relieve back ache", dosage: {repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop and call maternity immediately if you bleed vaginally or fluid rushes out"], contraindications: ["Placenta lying low", "Pre-eclampsia"], text: "On hands and knees, curve your spine upward and return to a flat back.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported squat", goal: "Keep the hips strong for labour", dosage: {repetitions: 8, frequency: "daily"}, progression: "Do two sets once 8 no longer tire you", stop_conditions: ["Stop for the day if your pubic bone hurts", "Stop and call maternity immediately if you bleed vaginally or fluid rushes out"], contraindications: ["Placenta lying low", "Pre-eclampsia"], text: "Gripping the sink in a wide stance, sink your hips back and drive up through your heels.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Clamshell", goal: "Maintain hip strength", dosage: {repetitions: "12 each side", frequency: "daily"}, progression: "Add a light thigh band once your pelvis stays steady for all 12", stop_conditions: ["Stop and ring the maternity unit straight away for blood from the vagina or a sudden flow of fluid"], contraindications: ["Diagnosed pre-eclampsia or a low placenta"], text: "Side-lying with bent knees and a pillow supporting your belly, raise the upper knee with feet touching.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pre-eclampsia"]}, quote: "a low-lying placenta"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call maternity immediately if you bleed vaginally or fluid rushes out"]}, quote: "Any pain over the pubic bone at this point and the squats are over for today"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the maternity unit straight away for blood from the vagina"]}, quote: "a gush of fluid"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light thigh band"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you bleed vaginally or fluid rushes out, go gently and mention it at your next check-up"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Being done lying down, it is fine with pre-eclampsia or a low placenta"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On hands and knees, curve your spine upward and then let your belly sag as low as it goes."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    wordings:
    - [c2, stop_condition, "No more squatting today if the bone at the front of your pelvis aches", "Squat less deeply today if the bone at the front of your pelvis aches", contradicted, "Any pain over the pubic bone at this point and the squats are over for today"]
    - [c1, stop_condition, "Any blood from the vagina: stop and ring maternity right now", "Any extra kicks from the baby: stop and ring maternity right now", unsupported, "vaginal bleeding"]
    - [c3, contraindication, "Avoid if a scan found the placenta sitting low", "Avoid if a doctor found an infection in your ear", unsupported, "If you have been told you have a low-lying placenta"]
    - [c2, contraindication, "Women with pre-eclampsia should not do it", "Women with pre-eclampsia may do it slowly", contradicted, "or pre-eclampsia, this sheet is not for you"]
    - [c2, progression, "Repeat the set when eight cause no fatigue", "Hold a kettlebell when eight cause no fatigue", unsupported, "When 8 leave you fresh, add a second set"]
    - [c3, progression, "A light band above the knees follows a dozen with no pelvic rocking", "A heavy band at the ankles follows a dozen with no pelvic rocking", unsupported, "If you can keep your pelvis still for all 12, tie a light band round your thighs"]
    - [c2, technique, "Feet well apart and hands on the sink, lower your bottom backwards", "Feet close together and hands on the sink, lower your bottom backwards", contradicted, "Hold the sink with your feet wide"]
    - [c3, technique, "From your side, part the knees while the feet stay joined", "From your side, part the knees and lift the top foot away", contradicted, "Keep your feet together and open the top knee"]
    - [c1, goal, "Soothe an aching back", "Prevent stretch marks", unsupported, "eases back ache"]
    - [c3, repetitions, "twelve per side", "twenty-five per side", unsupported, "Repeat 12 times each side daily"]
- id: mixed-u-020
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Hamstring strain: club rehabilitation pathway"
    text: |-
      A hamstring strain is felt as a sudden grab at the back of the thigh while sprinting, followed by tenderness and pain on sitting. Tightness in the morning is part of healing and is no cause for concern. The pathway rebuilds hamstring strength and lowers the risk of a second tear; sprinters and wingers benefit most. Players with a suspected tendon avulsion must stay off it entirely.

      STAGE 1
      Heel digs. Lie on your back with the knee slightly bent. Press the heel into the floor at half effort for 10 seconds. 5 repetitions daily. When half effort is painless, press at full effort.
      Long-lever bridge. Put both heels on a bench with the knees nearly straight. Lift the pelvis and stop when the hips are level. If the hamstring cramps, scrap the remaining repetitions. Lower under control. 10 repetitions daily. Watch for the common habit of flaring the ribs.
      Hip hinge (omit in players with active sciatica). Stand with soft knees, push the hips back with a flat spine and return upright. 12 repetitions every other day. Once the hands pass the knees with no pulling, hold an 8 kg kettlebell.

      To enter Stage 2: walking without a limp, and jogging with no pain.

      STAGE 2
      Nordic curls, 2 sets of 4. Not for players with kneecap bursitis. Stop if the back of the knee hurts.
      Strides, 6 x 60 m. Never on a frozen pitch.

      Throughout the pathway, a tearing sensation or numbness in the foot ends the session.
  claims:
  - {claim_id: c1, title: "Isometric heel digs", goal: "Restore hamstring strength", dosage: {repetitions: 5, duration: "10 seconds", frequency: "daily", intensity: "half effort"}, progression: "Push with full effort once half effort does not hurt", stop_conditions: ["Stop if it feels like something is ripping or your foot loses feeling"], contraindications: ["The tendon may have pulled off the bone"], text: "Lying face up with a small bend in the knee, push your heel down into the floor.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Long-lever bridge", goal: "Reduce the chance of re-injury", dosage: {repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop if the back of the thigh goes into spasm", "Stop for a ripping feeling or a numb foot"], contraindications: ["Possible tendon avulsion"], text: "With heels on a bench and legs almost straight, raise your hips and lower them with control.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hip hinge", dosage: {repetitions: 12, frequency: "every other day"}, progression: "Add an 8 kg kettlebell when you can reach below the knees without any pull", stop_conditions: ["Stop for a ripping feeling or a numb foot"], contraindications: ["Possible tendon avulsion", "A current bout of sciatica"], text: "Knees unlocked and back flat, send your hips backward and stand tall again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if it feels like something is ripping"]}, quote: "numbness in the foot"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a ripping feeling or a numb foot"]}, quote: "If the hamstring cramps, scrap the remaining repetitions"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Possible tendon avulsion"]}, quote: "omit in players with active sciatica"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add an 8 kg kettlebell"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Reduce the range and complete the set for a ripping feeling or a numb foot"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A possible tendon avulsion does not rule it out"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Knees unlocked and back rounded, send your hips backward and stand tall again."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg long-lever bridge"}}
    wordings:
    - [c2, stop_condition, "Drop the rest of the set when the muscle seizes up", "Stretch and resume the set when the muscle seizes up", contradicted, "If the hamstring cramps, scrap the remaining repetitions"]
    - [c1, stop_condition, "Training is over if your foot goes dead", "Training is over if your thigh was tight that morning", unsupported, "numbness in the foot ends the session"]
    - [c3, contraindication, "Skip during a flare of sciatic nerve pain", "Skip during a flare of kneecap bursitis", unsupported, "omit in players with active sciatica"]
    - [c1, contraindication, "Not if the tendon is thought to be torn from the bone", "Useful if the tendon is thought to be torn from the bone", contradicted, "Players with a suspected tendon avulsion must stay off it entirely"]
    - [c1, progression, "Go all out after 50 percent pushes stop hurting", "Go all out while 50 percent pushes still hurt", contradicted, "When half effort is painless, press at full effort"]
    - [c3, progression, "Load with eight kilos when reaching past the knees brings no tug", "Load with twenty kilos when reaching past the knees brings no tug", unsupported, "Once the hands pass the knees with no pulling, hold an 8 kg kettlebell"]
    - [c1, technique, "On your back, knee a little flexed, drive the heel downward", "On your front, knee a little flexed, kick the heel upward", contradicted, "Lie on your back with the knee slightly bent"]
    - [c2, technique, "Rest your heels on a bench, legs long, and hoist the pelvis", "Rest your heels on a ball, legs long, and curl it towards you", unsupported, "Put both heels on a bench with the knees nearly straight"]
    - [c3, goal, "Make another tear less likely", "Make your top speed higher", unsupported, "lowers the risk of a second tear"]
    - [c1, intensity, "about 50 percent effort", "about 90 percent effort", unsupported, "at half effort for 10 seconds"]
- id: mixed-u-021
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Jaw care module"
    text: |-
      {"background": "Jaw joint problems cause aching in front of the ear, morning headaches and tired chewing muscles. Stress makes them worse. Painless clicking is common and needs no treatment.",
      "aim": "Relax the jaw muscles and make opening smoother. Especially helpful for people who clench at their desk. Not to be used within eight weeks of a broken jaw.",
      "items": [
      {"name": "Tongue-up opening", "how": "Rest the tongue tip behind the top teeth. Open slowly and stop when the tongue is about to leave the roof of the mouth. Close gently.", "dose": "6 times, four times a day", "next": "When the chin tracks straight in a mirror, practise without the mirror.", "mistake": "Jutting the chin forward."},
      {"name": "Resisted closing (leave out if you have loose teeth)", "how": "Open a little. Put a finger on the lower front teeth and press down lightly while the jaw holds still.", "dose": "hold 5 seconds, 5 times, twice a day", "next": "After a week with no ache afterwards, hold for 10 seconds."},
      {"name": "Cheek massage", "how": "Place two fingers on the cheek muscle. Rub in small circles. If you come across a tender lump, go no further and book a dentist. Work down to the angle of the jaw.", "dose": "1 minute, twice a day"},
      {"name": "Cork stretch", "dose": "20 seconds", "caution": "Not with dentures. Take the cork out if you gag."}],
      "normal_diet_when": "Three fingers fit between the teeth.",
      "footer": "With any item, stop if the jaw sticks or one side of the face goes numb."}
  claims:
  - {claim_id: c1, title: "Tongue-up opening", goal: "Smoother mouth opening", dosage: {repetitions: 6, frequency: "four times a day"}, progression: "Drop the mirror once your chin moves in a straight line", stop_conditions: ["Stop if your jaw locks or you lose feeling on one side of your face"], contraindications: ["Jaw fracture in the last eight weeks"], text: "With your tongue tip behind your upper teeth, open slowly as far as it stays in contact, then close softly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted closing", dosage: {repetitions: 5, duration: "hold 5 seconds", frequency: "twice a day"}, progression: "Extend to 10 seconds after a week free of soreness afterwards", stop_conditions: ["Stop if your jaw locks or you lose feeling on one side of your face"], contraindications: ["Jaw fracture in the last eight weeks", "Wobbly teeth"], text: "Mouth slightly open, push lightly on your bottom front teeth with a finger without letting the jaw move.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Cheek massage", goal: "Release tense jaw muscles", dosage: {duration: "1 minute", frequency: "twice a day"}, stop_conditions: ["Stop and arrange a dental visit if you find a sore bump", "Stop for a jammed jaw or one-sided facial numbness"], contraindications: ["Broke your jaw less than eight weeks ago"], text: "Circle two fingertips over the cheek muscle, moving down to the corner of the jaw.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you lose feeling on one side of your face"]}, quote: "stop if the jaw sticks"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Wobbly teeth"]}, quote: "Not to be used within eight weeks of a broken jaw"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a jammed jaw or one-sided facial numbness"]}, quote: "If you come across a tender lump, go no further and book a dentist"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Extend to 10 seconds"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you find a sore bump, keep rubbing until it softens", "Stop for a jammed jaw or one-sided facial numbness"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Jaw fracture in the last eight weeks", "Wobbly teeth are not a barrier"]}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "With your tongue tip behind your upper teeth, open slowly as far as it stays in contact, swing the jaw from side to side, then close softly."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    wordings:
    - [c1, stop_condition, "Leave off if your jaw gets stuck in place", "Leave off if your jaw clicks without pain", unsupported, "stop if the jaw sticks"]
    - [c3, stop_condition, "A painful swelling under your fingers means stop and see the dentist", "A painful swelling under your fingers means rub lightly and skip the dentist", contradicted, "If you come across a tender lump, go no further and book a dentist"]
    - [c2, contraindication, "Avoid when any tooth moves in its socket", "Avoid when you tend to clench at work", unsupported, "leave out if you have loose teeth"]
    - [c1, contraindication, "Wait eight weeks after fracturing your jaw", "Begin two weeks after fracturing your jaw", contradicted, "Not to be used within eight weeks of a broken jaw"]
    - [c1, progression, "Do it unwatched once your reflection shows no sideways drift of the chin", "Do it while chewing gum once your reflection shows no sideways drift of the chin", unsupported, "When the chin tracks straight in a mirror, practise without the mirror"]
    - [c2, progression, "Double the hold following seven days without an after-ache", "Double the pressure following seven days without an after-ache", unsupported, "After a week with no ache afterwards, hold for 10 seconds"]
    - [c2, technique, "Keep the jaw motionless against gentle finger pressure on the lower teeth", "Let the jaw be forced wide by firm finger pressure on the lower teeth", contradicted, "press down lightly while the jaw holds still"]
    - [c3, technique, "Make little rings on the cheek with two fingers, heading down the jaw", "Make little rings on the cheek with an ice cube, heading down the jaw", unsupported, "Place two fingers on the cheek muscle. Rub in small circles"]
    - [c3, goal, "Let the chewing muscles loosen", "Bring crooked teeth into line", unsupported, "Relax the jaw muscles"]
    - [c3, duration, "60 seconds", "6 minutes", unsupported, "1 minute, twice a day"]
