- id: en-j-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your first two weeks with a new knee"
    text: |-
      After a total knee replacement it is normal for the joint to feel warm, tight and swollen for some weeks. The exercises in this leaflet are here to help you get the bend back in your knee, get it fully straight and wake up the thigh muscle, so that walking becomes easier. Do all of them three times a day, about half an hour after your pain tablets.

      Heel slides
      1. Lie on your back on the bed with both legs out straight.
      2. Put a plastic bag under the heel of the operated leg so it moves easily.
      3. Slowly draw the heel towards your bottom, keeping it in contact with the bed.
      4. When you feel a firm stretch, stay there for 5 seconds.
      5. Slide back down. Repeat 10 times.
      Once you can bend to a right angle, you may loop a towel around the foot and pull gently for more bend.

      Heel prop
      1. Sit on the bed with your back against some pillows.
      2. Place a rolled towel under your ankle, so there is a gap behind the knee.
      3. Keep your toes pointing at the ceiling.
      4. Let the leg go heavy and stay like this for 5 minutes. Never put a weight on top of the knee.

      Straight leg raise
      1. Lie down and bend your good knee.
      2. Tighten the thigh of the operated leg until the knee is straight.
      3. Lift the leg about 20 cm off the bed.
      4. Lower it slowly. Repeat 8 times.
      Do not do this one if you have had your kneecap tendon repaired.

      Buttock squeezes: 15 times.

      Please avoid kneeling until your six-week review. Stop exercising and phone the ward if your calf becomes hot and painful or the wound starts to leak.
      Ward 7 helpline 01632 960114. Leaflet OR-22, page 2 of 4.
  claims:
  - {claim_id: c1, title: "Heel slides", goal: "Regain knee bending after the replacement", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, progression: "When the knee bends to 90 degrees, add a gentle pull with a towel around the foot", stop_conditions: ["Stop and call the ward if the calf turns hot and painful or the wound leaks"], text: "Lying on your back with a plastic bag under the heel, slide it towards your buttock until you feel a firm stretch. Pause, then slide it away again.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Passive knee extension with heel prop", goal: "Get the knee completely straight", dosage: {duration: "5 minutes", frequency: "3 times a day"}, stop_conditions: ["Stop and ring the ward for a hot, painful calf or a leaking wound"], text: "Sit supported on the bed with a towel roll under the ankle and toes up, and let the leg relax. Do not put any weight on the knee.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Straight leg raise", goal: "Reactivate the quadriceps for easier walking", dosage: {repetitions: 8, frequency: "three times daily"}, stop_conditions: ["Stop and phone the ward if the wound leaks or the calf is hot and sore"], contraindications: ["Repaired kneecap tendon"], text: "With the good knee bent, tense the operated thigh and raise the straight leg around 20 cm, then lower with control.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lying on your back, lift the heel clear of the bed and bring it through the air towards your buttock until you feel a firm stretch. Pause, then straighten again."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit supported on the bed with a towel roll under the ankle and toes up, and let the leg relax. Rest a bag of rice on the knee to press it down."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do this one if you have had your kneecap tendon repaired"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a gentle pull with a towel around the foot from the first session"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the calf is hot and painful or the wound leaks, shorten the stretch and carry on"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent the implant from loosening"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c1, technique, "Glide the heel up the bed until the knee feels firmly stretched, wait, and glide back.", "Jerk the heel up the bed as fast as possible, bounce at the top, and glide back.", contradicted, "Slowly draw the heel towards your bottom"]
    - [c2, technique, "Rest the ankle on a towel roll so the back of the knee hangs free.", "Rest the knee on a towel roll so the back of the knee is supported.", contradicted, "Place a rolled towel under your ankle"]
    - [c3, technique, "Lock the operated knee by tensing the thigh, then lift the leg a short way.", "Keep the operated knee bent and the thigh loose, then lift the leg a short way.", contradicted, "Tighten the thigh of the operated leg until the knee is straight"]
    - [c3, technique, "Lie with the unoperated knee bent and bring the raised leg down gradually.", "Lie with the unoperated knee bent and draw circles with the raised leg.", unsupported, "Lie down and bend your good knee"]
    - [c1, goal, "Recover knee flexion", "Flatten the surgical scar", unsupported, "get the bend back in your knee"]
    - [c3, goal, "Get the thigh muscle working again", "Build up the deep abdominal muscles", unsupported, "wake up the thigh muscle"]
    - [c1, progression, "After reaching a right angle, assist the bend lightly with a towel", "After reaching a right angle, resist the bend with an ankle weight", unsupported, "Once you can bend to a right angle"]
    - [c2, stop_condition, "End the session and contact the ward if fluid comes from the wound", "Cover it and finish the session if fluid comes from the wound", contradicted, "the wound starts to leak"]
    - [c3, contraindication, "Not for people who had a patellar tendon repair", "Also fine for people who had a patellar tendon repair", contradicted, "if you have had your kneecap tendon repaired"]
    - [c2, duration, "five minutes at a time", "twenty minutes at a time", unsupported, "stay like this for 5 minutes"]
- id: en-j-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "ACL reconstruction pathway (hamstring graft)"
    text: |-
      This pathway is a guide for patients and their physiotherapists. The new ligament is at its weakest in the second and third months, even though the knee may feel good, so please do not skip ahead. In all phases, stop the session if the knee gives way or locks.

      PHASE 1, weeks 0 to 2. Aims: settle swelling and regain full extension.
      Quad sets: 10 holds of 5 seconds, five times a day. Ankle pumps: 30 every hour.

      PHASE 2, weeks 3 to 8. Aims: rebuild leg strength, restore a normal walking pattern and improve balance. Exercises in this phase are done once a day.
      Mini squat. Stand facing a kitchen counter with your feet as wide as your hips. Rest your fingertips on the counter. Share your weight equally between the two legs. Push your hips back and bend your knees, going no deeper than 45 degrees. Press through your heels to come up. Do 3 sets of 12.
      Forward step-up. Use a step 10 cm high. Put the whole of the operated foot on it. Push up until that knee is straight, without springing off the back foot. Step back down with the good leg first. Do 2 sets of 10. When there is no swelling the next morning, move up to a 15 cm step.
      Stationary bike: 10 minutes with light resistance. Do not use the bike if the knee bends less than 100 degrees.

      PHASE 3, weeks 9 to 16. Aims: single-leg strength and preparation for running.
      Split squat 4 sets of 8, three days a week. Leg press 4 sets of 6. Straight-line jogging may begin after week 12 if the surgeon agrees.

      Pivoting drills must not be done before month six. Sports Knee Service, revision 5. Appointments: extension 4410.
  claims:
  - {claim_id: c1, title: "Mini squat", goal: "Rebuild leg strength in weeks 3 to 8", dosage: {sets: 3, repetitions: 12, frequency: "daily", intensity: "no deeper than 45 degrees"}, stop_conditions: ["Stop if the knee gives way or locks"], text: "Stand at a counter with feet hip-width apart and weight even. Sit the hips back into a shallow bend, then rise through your heels.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Step-ups", goal: "Strengthen the leg and normalise walking in phase 2", dosage: {sets: 2, repetitions: 10, frequency: "once a day"}, progression: "Go to a 15 cm step once the knee is not swollen the following morning", stop_conditions: ["Stop if the knee buckles or locks"], text: "Place the operated foot fully on a 10 cm step and push up to a straight knee without help from the back foot. Come down leading with the good leg.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Exercise bike", dosage: {duration: "10 minutes", intensity: "light resistance", frequency: "daily"}, stop_conditions: ["Stop if the knee locks or gives way"], contraindications: ["Knee bend under 100 degrees"], text: "In phase 2, sit on a stationary bike and pedal smoothly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "down to 90 degrees"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg mini squat"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to a 30 cm step once the knee is not swollen the following morning"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Place the operated foot fully on a 10 cm step and spring off the back foot to reach a straight knee. Come down leading with the good leg."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be used even when the knee bends less than 100 degrees"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pivoting drills"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop the session if the knee gives way or locks"}
    wordings:
    - [c1, technique, "Load both legs the same and send the hips backwards as the knees bend.", "Load mainly the good leg and send the hips backwards as the knees bend.", contradicted, "Share your weight equally between the two legs"]
    - [c1, technique, "Touch the worktop lightly, dip, and drive up from the heels.", "Touch the worktop lightly, dip, and drive up from the tiptoes.", contradicted, "Press through your heels to come up"]
    - [c2, technique, "Go up on the surgical leg and lead down with the other one.", "Go up on the surgical leg and lead down with that same one.", contradicted, "Step back down with the good leg first"]
    - [c2, technique, "Plant the entire foot on the step and rise until the knee is extended.", "Plant the entire foot on the step and rise while pressing a ball overhead.", unsupported, "Put the whole of the operated foot on it"]
    - [c1, goal, "Make the leg strong again", "Make the graft heal faster", unsupported, "rebuild leg strength"]
    - [c2, goal, "Help you walk normally again", "Help you avoid arthritis later", unsupported, "restore a normal walking pattern"]
    - [c2, progression, "Raise the step to 15 cm if the knee has not puffed up by the next day", "Raise the step to 15 cm even if the knee has puffed up by the next day", contradicted, "When there is no swelling the next morning"]
    - [c3, intensity, "easy resistance", "heavy resistance", contradicted, "10 minutes with light resistance"]
    - [c3, action, "Static cycling", "Outdoor hill cycling", unsupported, "Stationary bike"]
    - [c1, frequency, "one session each day", "five sessions each day", unsupported, "done once a day"]
- id: en-j-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Rolled your ankle? Follow along (auto captions)"
    text: |-
      hi everyone welcome back so today is for those of you who sprained the outside of your ankle a week or two ago and can now walk on it the whole point of this routine is to get the ankle moving freely build up the muscles on the outside and get your balance back so you're less likely to roll it again and for everything today if you get a sharp pain or pins and needles in the foot just stop okay first one is the ankle alphabet sit on a chair and stick your leg out pretend your big toe is a pen and write the capital letters in the air the movement should all come from the ankle so keep the knee and hip quiet go through the alphabet two times and do that three times a day next grab your band this is banded eversion sit on the floor with your legs long loop the band around the front of the bad foot and anchor it round the other foot now turn the sole outwards away from the other leg and come back nice and slowly don't let the whole leg roll i want three sets of fifteen every other day with a light band and when that feels easy go to a medium band third one is standing on one leg get next to the kitchen counter so you can grab it stand on the injured side with the knee a little soft and look straight ahead hold thirty seconds and do four of those once a day when you can do that without touching the counter try it on a folded towel and please skip this one if you get dizzy spells some people also like a calf stretch for forty five seconds that's fine too but no hopping yet that's for a later video thanks for watching and the band link is down below
  claims:
  - {claim_id: c1, title: "Ankle alphabet", goal: "Restore free ankle movement after a sprain", dosage: {repetitions: "2 times through the alphabet", frequency: "3 times a day"}, stop_conditions: ["Stop with sharp pain or pins and needles in the foot"], text: "Seated with the leg out, trace capital letters with your big toe, moving only the ankle.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted ankle eversion", goal: "Strengthen the outer ankle muscles", dosage: {sets: 3, repetitions: 15, frequency: "every other day", intensity: "light band"}, progression: "Change to a medium band when it becomes easy", stop_conditions: ["Stop if you feel sharp pain or tingling in the foot"], text: "Sit with legs straight and a band around the injured forefoot, anchored by the other foot. Turn the sole outward and return slowly without rolling the leg.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Single-leg stance", goal: "Regain balance and lower the chance of another sprain", dosage: {repetitions: 4, duration: "30 seconds", frequency: "daily"}, progression: "Stand on a folded towel once you no longer need to touch the counter", stop_conditions: ["Stop for sharp pain or pins and needles in the foot"], contraindications: ["Dizzy spells"], text: "Beside a counter, balance on the injured leg with a slightly bent knee, eyes forward.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted ankle inversion"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Seated with the leg out, trace capital letters with your big toe, swinging the whole leg from the hip."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "skip this one if you get dizzy spells"}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Strap a 1 kg weight to the foot after a week"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a lighter band and keep going if you feel sharp pain or tingling in the foot"]}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Beside a counter, balance on the injured leg with a slightly bent knee, eyes forward. Toss a ball from hand to hand while you stand."}}
    wordings:
    - [c1, technique, "From a chair, spell out letters in the air with the foot while the knee stays still.", "From a chair, spell out letters in a bucket of iced water while the knee stays still.", unsupported, "write the capital letters in the air"]
    - [c2, technique, "Push the foot outward against the band, then ease it back.", "Push the foot outward against the band, then let it snap back.", contradicted, "come back nice and slowly"]
    - [c2, technique, "In long sitting, fix the band with your good foot and turn the sore foot away from it.", "In long sitting, fix the band with your good foot and turn the sore foot towards it.", contradicted, "turn the sole outwards away from the other leg"]
    - [c3, technique, "With support in reach, stand on the sprained side with the knee unlocked.", "With support in reach, stand on the sprained side with the knee locked.", contradicted, "with the knee a little soft"]
    - [c3, goal, "Reduce the risk of turning the ankle again", "Reduce the risk of shin splints", unsupported, "less likely to roll it again"]
    - [c1, goal, "Improve ankle mobility", "Clear ankle bruising", unsupported, "get the ankle moving freely"]
    - [c3, progression, "When steady hands-free, put a folded towel underfoot", "When steady hands-free, do it with the eyes closed", unsupported, "try it on a folded towel"]
    - [c2, frequency, "on alternate days", "morning and evening", unsupported, "every other day"]
    - [c3, contraindication, "Leave it out if you have bouts of dizziness", "Especially useful if you have bouts of dizziness", contradicted, "if you get dizzy spells"]
    - [c1, stop_condition, "Stop as soon as the foot tingles", "Stop only if the foot tingles for over an hour", unsupported, "pins and needles in the foot just stop"]
