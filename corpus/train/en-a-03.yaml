- id: en-a-011
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: H1
    title: "Going home after total hip replacement (posterior approach)"
    text: |-
      LOOKING AFTER THE JOINT
      For six weeks do not cross your legs or bend the hip past a right angle. Deep squats are not allowed. Your surgeon may talk to you about swimming at your review.

      AT THE KITCHEN COUNTER
      Hold on with both hands. Do each of these twice a day.

      Leg out to the side
      Keep the toes pointing forward and your body upright. Take the operated leg out sideways and return slowly. 10 times. Strengthens the muscles that stop you limping.

      Leg behind
      Move the operated leg backwards with a straight knee. Do not arch your back. 12 times.

      Marching
      Lift the operated knee in front of you, no higher than your hip. 6 times. When you can do this without leaning, hold on with one hand only.

      Stop and dial emergency services if there is sudden severe groin pain or the leg looks shorter.
  claims:
  - {claim_id: c1, title: "Standing hip abduction", goal: "Strengthen the muscles that prevent a limp", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop and call emergency services for sudden severe groin pain or a leg that looks shorter"], text: "Holding the counter, move the operated leg sideways with toes forward and trunk upright. For six weeks, don't cross your legs or bend the hip beyond 90 degrees.", evidence_ids: [H1]}
  - {claim_id: c2, title: "Standing hip extension", dosage: {repetitions: 12, frequency: "twice a day"}, stop_conditions: ["Stop and call emergency services for sudden severe groin pain or a leg that looks shorter"], text: "Holding the counter, take the straight operated leg back without arching your spine. For six weeks, don't cross your legs or bend the hip beyond 90 degrees.", evidence_ids: [H1]}
  - {claim_id: c3, title: "Marching at the counter", dosage: {repetitions: 6, frequency: "twice a day"}, progression: "Use one hand for support once you no longer lean", stop_conditions: ["Stop and call emergency services for sudden severe groin pain or a leg that looks shorter"], text: "Raise the operated knee forward, not above hip level. For six weeks, don't cross your legs or bend the hip beyond 90 degrees.", evidence_ids: [H1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep squats"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Standing hip adduction"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Let go with both hands once you no longer lean"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    wordings:
    - [c1, technique, "Your foot faces the front throughout.", "Your foot turns inward throughout.", contradicted, "Keep the toes pointing forward"]
    - [c1, technique, "It is the leg with the new hip that lifts sideways.", "It is the leg without the new hip that lifts sideways.", contradicted, "Take the operated leg out sideways"]
    - [c2, technique, "Reach the leg behind you, knee unbent.", "Reach the leg behind you, knee bent to a right angle.", contradicted, "backwards with a straight knee"]
    - [c3, technique, "The knee comes up to hip height at most.", "The knee comes up to chest height.", contradicted, "no higher than your hip"]
    - [c2, technique, "Steady yourself with two hands on the worktop.", "Steady yourself with two hands on a wheeled trolley.", unsupported, "Hold on with both hands"]
    - [c1, action, "Supported standing side leg lift", "Side-lying leg lift", partial, "Leg out to the side"]
    - [c3, action, "Supported standing knee lifts", "Supported standing heel lifts", unsupported, "Lift the operated knee in front"]
    - [c1, goal, "Build the strength to walk without limping", "Build the strength to run without pain", unsupported, "muscles that stop you limping"]
    - [c3, progression, "If you stay upright throughout, drop to single-hand support", "Drop to single-hand support", partial, "you can do this without leaning"]
    - [c2, stop_condition, "Stop and ring for an ambulance if the leg appears shortened", "Stop and wait for your next review if the leg appears shortened", contradicted, "the leg looks shorter"]
    - [c1, stop_condition, "Abrupt, intense pain in the groin", "Mild stiffness in the groin", unsupported, "sudden severe groin pain"]
    - [c2, repetitions, "a dozen", "two dozen", unsupported, "Do not arch your back. 12 times"]
- id: en-a-012
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: ACL-2
    text: |-
      ...cont'd. ACLR (BPTB graft), POD 1 - wk 4
      Goals: full ext, quiet knee.
      Ther ex:
      1) SLR, brace locked @ 0. Set quad first, lift 30 cm. 3 x 10, BID. Unlock/remove brace for SLR only when no ext lag.
      2) Prone hang, patella just off table edge, leg relaxed: 5 min, TID -> restores passive ext.
      3) Patellar mobs, sup/inf glides w/ fingertips, quad relaxed: 2 min QD -> prevents adhesions.
      Hold all ex + call MD: T > 38.5 C, calf tenderness.
  - evidence_id: ACL-3
    title: "ACLR wk 5-12"
    text: |-
      Entry criteria: trace effusion, flexion 110+, normal gait w/o crutches.
      Leg press 0-60 deg, bilateral, 4 x 12, 3x/wk. Stationary bike, high seat, 15 min QD. Step-ups on 10 cm box 2 x 15.
      No pivoting or cutting. Running is addressed in the following phase and requires isokinetic testing first.
  claims:
  - {claim_id: c1, title: "Straight leg raise", dosage: {sets: 3, repetitions: 10, frequency: "twice daily"}, progression: "Do it without the brace only when there is no extension lag", stop_conditions: ["Stop and call the doctor for a temperature above 38.5 C or a tender calf"], text: "Through week 4, with the brace locked straight, tighten the thigh and lift the leg 30 cm.", evidence_ids: [ACL-2]}
  - {claim_id: c2, title: "Prone hang", goal: "Restore passive knee extension", dosage: {duration: "5 minutes", frequency: "three times daily"}, stop_conditions: ["Stop and call the doctor for a temperature above 38.5 C or a tender calf"], text: "Through week 4, lie face down with the kneecap just past the table edge and let the leg relax.", evidence_ids: [ACL-2]}
  - {claim_id: c3, title: "Patellar mobilisation", goal: "Prevent adhesions", dosage: {duration: "2 minutes", frequency: "once daily"}, stop_conditions: ["Stop and call the doctor for a temperature above 38.5 C or a tender calf"], text: "Through week 4, relax the thigh and glide the kneecap up and down with your fingertips.", evidence_ids: [ACL-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [ACL-3]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Do it without the brace"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call the doctor for a temperature above 40 C or a tender calf"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Hang 2 kg from the ankle in the second week"}}
    wordings:
    - [c1, technique, "Tense the quadriceps before the leg leaves the bed.", "Tense the quadriceps only after the leg leaves the bed.", contradicted, "Set quad first, lift 30 cm"]
    - [c1, technique, "Wear the brace fixed in full extension.", "Wear the brace fixed at 30 degrees of bend.", contradicted, "brace locked @ 0"]
    - [c2, technique, "Let the lower leg dangle with no muscle effort.", "Let the lower leg dangle while a helper presses on the heel.", partial, "off table edge, leg relaxed"]
    - [c3, technique, "Nudge the kneecap toward the hip and toward the foot.", "Nudge the kneecap inward and outward.", unsupported, "sup/inf glides w/ fingertips"]
    - [c3, technique, "The thigh muscle stays slack.", "The thigh muscle stays tight.", contradicted, "w/ fingertips, quad relaxed"]
    - [c3, action, "Kneecap glides", "Sciatic nerve glides", unsupported, "Patellar mobs, sup/inf glides"]
    - [c1, action, "Braced straight-leg lift", "Braced straight-leg lift with ankle weight", partial, "SLR, brace locked"]
    - [c2, goal, "Get the knee passively straight again", "Get the knee passively bending again", unsupported, "restores passive ext"]
    - [c3, goal, "Keep the tissues from sticking down", "Keep the graft from stretching out", unsupported, "QD -> prevents adhesions"]
    - [c1, progression, "The brace can come off for lifts once the knee no longer sags", "The brace can come off for lifts once the stitches are out", unsupported, "only when no ext lag"]
    - [c2, stop_condition, "Pause the programme and phone your doctor if the calf is sore to touch", "Massage it and continue the programme if the calf is sore to touch", contradicted, "T > 38.5 C, calf tenderness"]
    - [c3, frequency, "one session a day", "four sessions a day", unsupported, "2 min QD"]
- id: en-a-013
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: yt-88
    title: "Hamstring strain comeback (auto captions)"
    text: |-
      [Music] welcome back so you've pulled a hammy and you can walk normally again first up heel digs on your back knee bent about halfway and drive the heel into the floor without actually moving about half your max effort ten second hold five reps it settles pain really nicely next the glute bridge feet hip width push through the heels till you've got a line from shoulder to knee three sets of ten and when that's painless walk the feet further away from you third one's slider curls hips up both heels on sliders and slide out slowly then drop the hips to come back in just two sets of six and never more than three times a week because it's the one that gives you eccentric strength at length for all of these if you feel a sudden grab or you see fresh bruising stop and please no toe touch stretching you're just tugging on the tear
  claims:
  - {claim_id: c1, title: "Heel digs", goal: "Settle pain", dosage: {repetitions: 5, duration: "10 seconds", intensity: "About 50% effort"}, stop_conditions: ["A sudden grab", "Fresh bruising"], text: "Once walking normally, lie on your back with the knee half bent and press the heel into the floor without moving.", evidence_ids: [yt-88]}
  - {claim_id: c2, title: "Glute bridge", dosage: {sets: 3, repetitions: 10}, progression: "When painless, place the feet further away", stop_conditions: ["A sudden grab", "Fresh bruising"], text: "Once walking normally, set your feet hip-width apart and lift through the heels until shoulders and knees line up.", evidence_ids: [yt-88]}
  - {claim_id: c3, title: "Slider curls", goal: "Build eccentric strength at length", dosage: {sets: 2, repetitions: 6, frequency: "twice a week"}, stop_conditions: ["A sudden grab", "Fresh bruising"], text: "Once walking normally, slide both heels out slowly with hips raised, then lower the hips to return.", evidence_ids: [yt-88]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Toe-touch stretch"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Correct anterior pelvic tilt"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg slider curls"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Once walking normally, set your feet hip-width apart and lift through the toes until shoulders and knees line up."}}
    wordings:
    - [c1, technique, "Push the heel down while the leg stays still.", "Push the heel down and drag it toward you.", contradicted, "without actually moving"]
    - [c2, technique, "Space your feet as wide as your hips.", "Squeeze your feet tightly together.", contradicted, "feet hip width"]
    - [c3, technique, "Put your bottom down before drawing the heels back.", "Keep your bottom up while drawing the heels back.", contradicted, "drop the hips to come back in"]
    - [c3, technique, "Straighten the legs at a slow pace.", "Straighten the legs at an explosive pace.", contradicted, "slide out slowly"]
    - [c2, technique, "Rise until trunk and thighs form one line.", "Rise until trunk and thighs form one line, with a barbell on the hips.", partial, "a line from shoulder to knee"]
    - [c1, action, "Isometric hamstring heel press", "Isometric calf toe press", unsupported, "drive the heel into the floor"]
    - [c3, action, "Sliding hamstring curl", "Nordic hamstring curl", unsupported, "third one's slider curls"]
    - [c1, goal, "Calm the soreness", "Calm the soreness and break up scar tissue", partial, "it settles pain really nicely"]
    - [c2, progression, "Move your feet out from your body once it doesn't hurt", "Move your feet in toward your body once it doesn't hurt", contradicted, "walk the feet further away"]
    - [c3, stop_condition, "Quit if a new bruise shows up", "Ice it and go on if a new bruise shows up", contradicted, "you see fresh bruising stop"]
    - [c1, intensity, "Roughly half of your strongest push", "Your very strongest push", contradicted, "about half your max effort"]
    - [c3, sets, "a couple of sets", "five sets", unsupported, "just two sets of six"]
- id: en-a-014
  lang: en
  tags: [table]
  evidence:
  - evidence_id: W3
    title: "Thumb base arthritis | Exercises"
    text: |-
      <table>
      <tr><th>Exercise</th><th>What to do</th><th>Amount</th><th>What it is for</th></tr>
      <tr><td>The "C"</td><td>Curve thumb and index finger as if around a can; do not let the middle thumb joint collapse</td><td>10 &times; 5 s</td><td>Thumb stability</td></tr>
      <tr><td>Index side lift</td><td>Hand flat on table; slide the index finger toward the thumb</td><td>2 sets of 12</td><td>First dorsal interosseous strength</td></tr>
      <tr><td>Web space release</td><td>Pinch the muscle between thumb and index with the other hand</td><td>45 s</td><td>Relaxes the adductor</td></tr>
      </table>
      <p>Add an elastic band to the index side lift after two pain-free weeks. Web space release is not for people taking blood thinners or with broken skin there. Stop any exercise if the joint turns red and hot.</p>
  claims:
  - {claim_id: c1, title: "Thumb C exercise", goal: "Improve thumb stability", dosage: {repetitions: 10, duration: "5 seconds"}, stop_conditions: ["The joint becomes red and hot"], text: "Shape your thumb and index finger as though holding a can, without the middle thumb joint caving in.", evidence_ids: [W3]}
  - {claim_id: c2, title: "Index side lift", goal: "Strengthen the first dorsal interosseous", dosage: {sets: 2, repetitions: 12}, progression: "Add an elastic band after 2 pain-free weeks", stop_conditions: ["The joint becomes red and hot"], text: "Lay the hand flat and move the index finger sideways toward the thumb.", evidence_ids: [W3]}
  - {claim_id: c3, title: "Web space release", goal: "Relax the thumb adductor", dosage: {duration: "45 seconds"}, contraindications: ["Taking blood thinners", "Broken skin in the web space"], stop_conditions: ["The joint becomes red and hot"], text: "Use your other hand to squeeze the muscle between thumb and index finger.", evidence_ids: [W3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every waking hour"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Broken skin in the web space"]}, quote: "people taking blood thinners"}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Taking blood thinners", "Can be done over broken skin"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 4}}}
    wordings:
    - [c1, technique, "Keep the thumb's middle joint from buckling.", "Allow the thumb's middle joint to buckle.", contradicted, "the middle thumb joint collapse"]
    - [c1, technique, "Make a rounded arch with thumb and forefinger.", "Make a rounded arch with thumb and little finger.", unsupported, "Curve thumb and index finger"]
    - [c2, technique, "Bring the forefinger across in the thumb's direction.", "Bring the forefinger across away from the thumb.", contradicted, "slide the index finger toward the thumb"]
    - [c3, technique, "Grip the fleshy web using the opposite hand.", "Grip the fleshy web using a bulldog clip.", unsupported, "with the other hand"]
    - [c2, technique, "Start with the hand lying on a tabletop.", "Start with the hand held up in the air.", contradicted, "Hand flat on table"]
    - [c2, action, "Index finger abduction", "Little finger abduction", unsupported, "Index side lift"]
    - [c1, goal, "A steadier thumb", "Regrown thumb cartilage", unsupported, "5 s</td><td>Thumb stability"]
    - [c3, goal, "Ease tightness in the adductor muscle", "Build power in the adductor muscle", unsupported, "Relaxes the adductor"]
    - [c2, progression, "Work against a rubber band following a fortnight without pain", "Work against a rubber band following two days without pain", unsupported, "after two pain-free weeks"]
    - [c2, stop_condition, "Leave off if the joint is hot and reddened", "Do fewer if the joint is hot and reddened", contradicted, "the joint turns red and hot"]
    - [c3, contraindication, "Anticoagulant use", "Antihistamine use", unsupported, "people taking blood thinners"]
    - [c3, duration, "three quarters of a minute", "three minutes", unsupported, "the other hand</td><td>45 s"]
- id: en-a-015
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: R1
    text: |-
      I lost a whole spring to Achilles trouble, so learn from me. 🏃‍♀️

      **Heel drops** (the big one, for remodelling the tendon)
      - *Mid-tendon pain:* off a step, heel sinking below the edge, 3 × 15, twice a day
      - *Pain right on the heel bone:* flat floor only, 2 × 8, once a day
      - Up on two legs, down on the sore one
      - Pain-free for a week? Wear a backpack with 5 kg in it

      **Seated calf raises** hit the soleus. Knees at 90°, 10 kg on the thighs, 4 × 12 with 90 s off between sets.
  - evidence_id: R2
    title: "Achilles diaries, part 2"
    text: |-
      **Isometric calf holds** are my flare-up painkiller 💊 Rise halfway onto both forefeet, fingertips on a wall, and freeze for 30–45 seconds. Five rounds.

      🚫 Whatever calf exercise you pick: don't do it while you're on fluoroquinolone antibiotics, and stop immediately if you feel a snap like being kicked in the leg.
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Remodel the tendon", dosage: {sets: 3, repetitions: 15, frequency: "2 times a day"}, progression: "Add a 5 kg backpack after a pain-free week", contraindications: ["Taking fluoroquinolone antibiotics"], stop_conditions: ["A snap like a kick to the leg"], text: "For mid-tendon pain: rise on both legs on a step, then lower on the painful leg until the heel is below the edge.", evidence_ids: [R1, R2]}
  - {claim_id: c2, title: "Seated calf raise", goal: "Work the soleus", dosage: {sets: 4, repetitions: 12, rest: "90 seconds", intensity: "10 kg"}, contraindications: ["Taking fluoroquinolone antibiotics"], stop_conditions: ["A snap like a kick to the leg"], text: "Sit with knees at a right angle and the weight on your thighs.", evidence_ids: [R1, R2]}
  - {claim_id: c3, title: "Isometric calf hold", goal: "Relieve pain during flare-ups", dosage: {repetitions: 5, duration: "40 seconds"}, contraindications: ["Taking fluoroquinolone antibiotics"], stop_conditions: ["A snap like a kick to the leg"], text: "Touch a wall for balance, lift both heels halfway and stay still.", evidence_ids: [R2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {text: "For pain right on the heel bone: rise on both legs on a step, then lower on the painful leg until the heel is below the edge."}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [R1]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "48 per set"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 15 kg backpack after a pain-free week"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "morning, noon and night"}}}
    wordings:
    - [c1, technique, "Both legs lift you; the injured one lowers you.", "The injured leg lifts you; both lower you.", contradicted, "Up on two legs, down on the sore"]
    - [c1, technique, "With mid-tendon pain, let the heel dip under step level.", "With heel-bone pain, let the heel dip under step level.", contradicted, "heel sinking below the edge"]
    - [c2, technique, "Rest the load on your lap.", "Rest the load on your shoulders.", contradicted, "10 kg on the thighs"]
    - [c3, technique, "Come only part of the way up, on two feet.", "Come all of the way up, on two feet.", contradicted, "Rise halfway onto both forefeet"]
    - [c3, technique, "Stay motionless with a light touch on the wall.", "Pulse up and down with a light touch on the wall.", contradicted, "fingertips on a wall, and freeze"]
    - [c2, action, "Sitting heel lifts", "Sitting toe lifts", unsupported, "Seated calf raises"]
    - [c3, action, "Static heel-raise hold", "Static single-leg heel-raise hold", partial, "Isometric calf holds"]
    - [c2, goal, "Target the soleus muscle", "Target the tibialis anterior muscle", unsupported, "hit the soleus"]
    - [c1, progression, "Carry 5 kg in a rucksack once a week has passed without pain", "Carry 5 kg in a rucksack", partial, "Pain-free for a week?"]
    - [c1, stop_condition, "Stop straight away if something snaps as though you were kicked", "Rest a minute and resume if something snaps as though you were kicked", contradicted, "stop immediately if you feel a snap"]
    - [c2, contraindication, "During a course of a fluoroquinolone", "During a course of penicillin", unsupported, "on fluoroquinolone antibiotics"]
    - [c2, rest, "a minute and a half", "half a minute", unsupported, "90 s off between sets"]
