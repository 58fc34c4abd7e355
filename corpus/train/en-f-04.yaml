- id: en-f-019
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Achilles rupture, non-operative pathway"
    text: |-
      0-8 wks boot with wedges, day and night.
      8-12 wks (out of boot, heel lift in shoe)
      a. Seated heel raise: feet flat, push through big toe, 3x20, twice daily. Re-engage calf. Add hand pressure on knee when heel height equals other side.
      b. Band inversion: band round forefoot, turn sole inward, knee still. 2x12 daily, light band.
      12 wks on
      c. Standing bilat. heel raise at counter, 50/50 weight, 3x10, alt days. Push-off strength.
      NO calf stretching before 6 months: tendon heals long. No barefoot walking.
  - evidence_id: E2
    text: |-
      Safety netting - give verbally and in writing
      Re-rupture risk peaks in the month after the boot comes off, usually a trip on stairs.
      Stop all exercises + same-day review: snap at back of ankle, palpable gap, calf pain with swelling (?DVT).
      Standing raises are contraindicated while pt is taking fluoroquinolone antibiotics.
      Ache up to 3/10 acceptable, no higher.
      Hopping and return to sport are dealt with in a separate document held by the sports clinic.
  claims:
  - {claim_id: c1, title: "Seated calf raises", goal: "Get the calf working again", dosage: {sets: 3, repetitions: 20, frequency: "twice a day", intensity: "ache no more than 3/10"}, progression: "Press on the knee once the heel lifts as high as the other.", stop_conditions: ["Stop and be seen the same day for a snap, a gap in the tendon or a painful swollen calf."], text: "In weeks 8-12, sit with flat feet. Lift the heel by pushing through the big toe.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Resisted ankle inversion", dosage: {sets: 2, repetitions: 12, frequency: "daily", intensity: "light band"}, stop_conditions: ["Snap behind the ankle", "A gap you can feel", "Calf pain with swelling"], text: "From week 8, loop a band round the forefoot. Turn the sole in without moving the knee.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Two-leg standing heel raise", goal: "Stronger push-off", dosage: {sets: 3, repetitions: 10, frequency: "every other day"}, contraindications: ["Taking fluoroquinolones"], stop_conditions: ["A snap, a palpable gap or calf pain and swelling needs you to stop and get same-day review."], text: "From week 12, rise up at a counter with equal weight on both feet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Rise up at a counter with equal weight on both feet."}, quote: "12 wks on"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and be seen the same day for a snap or a gap in the tendon."]}, quote: "calf pain with swelling"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 8, loop a band round the forefoot. Turn the sole out without moving the knee."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 8-12, sit with flat feet. Lift the heel by pushing through the little toe."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["A snap, a palpable gap or calf pain and swelling needs you to stop if it is still there after a week."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can continue during a course of fluoroquinolones"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Seated calf stretching"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "One-leg standing heel raise"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "ache up to 6/10"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Push-off strength"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Press on the knee to make it harder."}}
    wordings:
    - [c3, technique, "Share the load evenly between the legs.", "Shift the load onto the injured leg.", contradicted, "50/50 weight"]
    - [c2, technique, "The band sits across the front of the foot.", "The band sits above the knee.", contradicted, "band round forefoot"]
    - [c1, technique, "Start with soles on the floor.", "Start with heels hanging below a step.", contradicted, "Seated heel raise: feet flat"]
    - [c2, action, "Banded sole turn-ins", "Banded dorsiflexion", unsupported, "Band inversion"]
    - [c1, action, "Heel lifts in a chair", "Toe lifts in a chair", unsupported, "Seated heel raise"]
    - [c1, goal, "Reawaken the calf muscle", "Lengthen the tendon", unsupported, "Re-engage calf"]
    - [c3, goal, "More drive from the foot", "More drive from the foot and less swelling", partial, "Push-off strength"]
    - [c2, stop_condition, "Stop and get checked today if you feel a dip in the tendon.", "Use a lighter band if you feel a dip in the tendon.", contradicted, "back of ankle, palpable gap"]
    - [c1, progression, "Matching heel heights allow manual resistance at the knee.", "Matching heel heights allow a barbell across the knee.", unsupported, "Add hand pressure on knee"]
    - [c2, intensity, "a low-resistance band", "a heavy band", contradicted, "daily, light band"]
- id: en-f-020
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Arm exercises after breast surgery and node removal"
    text: |-
      FIRST WEEK, or while the drain is in
      Hair brushing. Rest your elbow on a table and brush the same side of your head. 5 strokes, 3 times a day. Keep the arm below shoulder height.
      Hand pumps. Arm up on pillows, open and close the fist slowly. 25 times, 4 times a day. Helps fluid drain from the arm.
      WHEN THE DRAIN IS OUT
      Elbow push (butterfly). Lie on your back, hands behind your head, and let the elbows sink out towards the bed. Hold 15 seconds, 6 times, twice a day. Prepares you for the radiotherapy position. Put a pillow under the elbow if the pull is too strong.
  - evidence_id: E2
    text: |-
      You should feel a gentle stretch, not pain. Numbness on the inner arm is common.
      If you have had an implant or flap reconstruction, do not do the elbow push; you will be given a different sheet.
      Stop exercising and ring your breast care nurse if fluid collects under the scar, the arm becomes red and hot, or pain is getting worse each day.
      Avoid vacuuming and heavy lifting for now. Our charity partner runs a dragon boat team, see the noticeboard in the day room.
  claims:
  - {claim_id: c1, title: "Supported hair brushing", dosage: {repetitions: 5, frequency: "3 times daily"}, stop_conditions: ["Stop and call the nurse for fluid under the scar, a red hot arm or worsening pain."], text: "During the first week, prop your elbow on a table and brush that side of your hair. Stay below shoulder level.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Fist pumps", goal: "Move fluid out of the arm", dosage: {repetitions: 25, frequency: "4 times daily"}, stop_conditions: ["Fluid collecting at the scar", "Red, hot arm", "Pain increasing daily"], text: "In the first week, raise the arm on pillows. Slowly clench and release.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "Lying butterfly stretch", goal: "Get ready for radiotherapy positioning", dosage: {repetitions: 6, duration: "15 seconds", frequency: "twice daily", intensity: "gentle stretch"}, regression: "Support the elbow on a pillow if it pulls too much.", contraindications: ["Implant or flap reconstruction"], stop_conditions: ["Stop and phone the nurse if fluid gathers under the scar, the arm is hot and red, or pain keeps rising."], text: "Wait for the drain to be removed. Lie back with hands behind your head and lower the elbows outward.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Flap reconstruction"]}, quote: "had an implant"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the nurse for fluid under the scar or worsening pain."]}, quote: "the arm becomes red and hot"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "During the first week, prop your elbow on a table and brush that side of your hair. Work above shoulder level."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In the first week, hang the arm by your side. Slowly clench and release."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Put a pillow under the elbow and continue if fluid gathers under the scar, the arm is hot and red, or pain keeps rising."]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Start while the drain is in. Lie back with hands behind your head and lower the elbows outward."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Dragon boat paddling"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Lying dumbbell flyes"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Move fluid out of the arm and cure the numbness"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "When the drain is out, pump with the arm overhead."}}
    wordings:
    - [c1, technique, "Let the table take the elbow's weight.", "Hold the elbow clear of the table.", contradicted, "Rest your elbow on a table"]
    - [c2, technique, "Make and release a fist without hurrying.", "Make and release a fist as fast as possible.", contradicted, "close the fist slowly"]
    - [c3, technique, "Allow the elbows to drop to the sides.", "Have someone push the elbows down to the sides.", partial, "let the elbows sink out"]
    - [c2, action, "Elevated hand opening and closing", "Elevated wrist circles", unsupported, "Hand pumps. Arm up on pillows"]
    - [c3, action, "Hands-behind-head chest opener", "Butterfly groin stretch", unsupported, "Elbow push (butterfly)"]
    - [c2, goal, "Aid drainage of the limb", "Build forearm strength", unsupported, "Helps fluid drain"]
    - [c3, goal, "Be able to lie as radiotherapy requires", "Prevent radiotherapy skin burns", unsupported, "the radiotherapy position"]
    - [c2, stop_condition, "Stop and tell the nurse if it hurts more day by day.", "Stop and tell the nurse only when pain is unbearable.", partial, "pain is getting worse each day"]
    - [c3, regression, "A cushion beneath the elbow softens the stretch.", "A cushion beneath the spine softens the stretch.", unsupported, "pillow under the elbow"]
    - [c3, intensity, "mild pull without pain", "stretch into pain", contradicted, "a gentle stretch, not pain"]
- id: en-f-021
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "MS and exercise: starter menu"
    text: |-
      Activity	Method	Dose	For
      Toe taps	Seated, heel stays down, lift front of foot	2 sets of 15, daily	foot drop / tripping
      Knee rolls	On back, knees bent and together, lower side to side slowly	10 each way, each morning before getting up	stiffness and spasms
      Pool walking	Chest-deep, near the rail, water no warmer than 29 C	20 min, 2 x week	fitness without overheating
      Easier option for toe taps: use a strap to help.
      Harder option for pool walking: webbed gloves, once 20 min causes no next-day fatigue.
  - evidence_id: E2
    text: |-
      Heat and fatigue
      A rise in body temperature can briefly bring back old symptoms. It does no lasting harm but it is your signal. Whatever the activity, stop and cool down if your vision blurs or your legs become unusually heavy. Aim for moderate effort and finish with something left in the tank.
      Do not exercise during a relapse. Stay out of the pool if you have a urine infection or a pressure sore.
      Hot yoga is best avoided. Cooling vests can be borrowed from the branch office.
  claims:
  - {claim_id: c1, title: "Seated toe lifts", goal: "Help with foot drop", dosage: {sets: 2, repetitions: 15, frequency: "daily"}, regression: "Assist with a strap.", contraindications: ["Current relapse"], stop_conditions: ["Stop and cool off if sight blurs or the legs feel unusually heavy."], text: "Sit and raise the forefoot, leaving the heel on the floor.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Knee rolls", dosage: {repetitions: "10 each side", frequency: "every morning"}, contraindications: ["During a relapse"], stop_conditions: ["Blurred vision", "Unusual leg heaviness"], text: "Before rising, lie with bent knees touching. Slowly tip them left and right.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Water walking", goal: "Get fitter while staying cool", dosage: {duration: "20 minutes", frequency: "twice a week", intensity: "moderate"}, progression: "Add webbed gloves when a session leaves no fatigue the next day.", contraindications: ["Relapse", "Urinary infection", "Pressure sore"], stop_conditions: ["With blurry vision or very heavy legs, stop and cool down."], text: "Walk by the rail in chest-deep water at 29 C or cooler.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Relapse", "Urinary infection"]}, quote: "a pressure sore"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and cool off if the legs feel unusually heavy."]}, quote: "your vision blurs"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Walk by the rail in chest-deep water at 29 C or warmer."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit and raise the heel, leaving the forefoot on the floor."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Blurry vision or very heavy legs do no lasting harm, so keep walking."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Keep these up during a relapse"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hot yoga"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Deep-water running"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each side"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Ease stiffness and spasms"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add ankle weights when a session leaves no fatigue the next day."}}
    wordings:
    - [c2, technique, "Don't let the knees part.", "Let the knees fall apart.", contradicted, "knees bent and together"]
    - [c3, technique, "Stay within reach of the handrail.", "Stay in the middle, away from the handrail.", contradicted, "Chest-deep, near the rail"]
    - [c2, technique, "Do them while still in bed.", "Do them after a hot bath.", unsupported, "before getting up"]
    - [c1, action, "Ankle dorsiflexion in sitting", "Ankle eversion in sitting", unsupported, "lift front of foot"]
    - [c2, action, "Lying lower trunk rotation", "Straight-leg windscreen wipers", partial, "lower side to side slowly"]
    - [c1, goal, "Catch your toes less often", "Catch your toes less often and prevent relapses", partial, "foot drop / tripping"]
    - [c2, goal, "Calm spasms", "Calm bladder urgency", unsupported, "stiffness and spasms"]
    - [c2, stop_condition, "Rest and cool yourself if things look fuzzy.", "Rest and cool yourself if you lose your sight altogether.", partial, "cool down if your vision blurs"]
    - [c1, regression, "Pull the foot up with a belt if needed.", "Do it standing if needed.", unsupported, "use a strap to help"]
    - [c3, intensity, "medium, keeping some energy in reserve", "until exhausted", contradicted, "Aim for moderate effort"]
- id: en-f-022
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      BELOW-KNEE AMPUTATION: before your limb fitting
      4.1 Lying on your front
      Lie face down with hips flat and legs close together for 15
      minutes, twice a day. This stops the hip from setting in a bent
      position. Not suitable if you become breathless lying flat or
      have a stoma. If uncomfortable, lie flat on your back instead.
      4.2 Bridge over a roll
      On your back with a firm roll under both thighs, press down
      and lift your bottom. Hold 4 seconds; 10 times; 3 times a
      day. Strengthens the muscles used to walk with a prosthesis.
      4.3 Tapping
      When stitches are out, tap the end of the stump lightly with
      the fingertips for 2 minutes, 4 times a day, to make it less
      sensitive.
  - evidence_id: E2
    title: "5. Warnings"
    text: |-
      Do NOT hop with a frame unless told to: it endangers the
      remaining foot and makes the stump swell. Never put a pillow
      under the knee. Use the stump board in your wheelchair.
      Stop any exercise and tell the nurse if the wound bleeds or
      gapes, or the stump turns cold or dusky.
      Phantom feelings are normal. Take special care at night, when
      it is easy to forget and try to stand.
      Limb Centre  -  issue 6  -  page 11
  claims:
  - {claim_id: c1, title: "Prone lying", goal: "Prevent a hip flexion contracture", dosage: {duration: "15 minutes", frequency: "twice daily"}, regression: "Lie flat on your back if it is uncomfortable.", contraindications: ["Breathless when lying flat", "Stoma"], stop_conditions: ["Stop and tell the nurse if the wound bleeds or opens or the stump goes cold or dusky."], text: "Lie on your stomach, hips down and legs together.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bolster bridge", dosage: {repetitions: 10, duration: "4 seconds", frequency: "3 times a day"}, stop_conditions: ["Wound bleeding or gaping", "Cold or dusky stump"], text: "Lie back with a roll beneath both thighs. Push into it to raise your hips.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Residual limb tapping", goal: "Desensitise the stump", dosage: {duration: "2 minutes", frequency: "4 times daily", intensity: "light"}, stop_conditions: ["Bleeding, gaping, coldness or a dusky colour: stop and tell the nurse."], text: "After stitch removal, pat the end of the limb with your fingertips.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Breathless when lying flat"]}, quote: "have a stoma"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Pat the end of the limb with your fingertips."}, quote: "When stitches are out"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your stomach, hips down and legs wide apart."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lie back with a roll beneath the end of the stump. Push into it to raise your hips."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Bleeding, gaping, coldness or a dusky colour: tap more lightly."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Breathless when lying flat", "Suitable with a stoma"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hopping with a frame"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Prone lying with leg lifts"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Desensitise the stump and shrink swelling"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "When stitches are out, lift using the amputated side alone."}}
    wordings:
    - [c1, technique, "The hips should not be propped up.", "Prop the hips up on a cushion.", contradicted, "face down with hips flat"]
    - [c2, technique, "Drive the thighs down so the buttocks rise.", "Drive the head down so the buttocks rise.", unsupported, "both thighs, press down"]
    - [c3, technique, "Drum softly with your fingers.", "Drum softly with a wooden spoon.", unsupported, "end of the stump lightly"]
    - [c1, action, "Tummy lying", "Side lying", unsupported, "Lying on your front"]
    - [c2, action, "Hip lifts on a roll", "Single-leg bridge on a roll", partial, "Bridge over a roll"]
    - [c2, goal, "Build strength for using an artificial leg", "Toughen the skin for an artificial leg", unsupported, "walk with a prosthesis"]
    - [c1, goal, "Keep the hip able to straighten", "Keep the hip able to bend", unsupported, "stops the hip from setting"]
    - [c2, stop_condition, "Stop and report any blood from the wound.", "Stop and report blood that soaks the dressing.", partial, "if the wound bleeds"]
    - [c1, regression, "Flat supine lying is the fallback.", "Sitting in the wheelchair is the fallback.", unsupported, "flat on your back instead"]
    - [c2, duration, "four-second holds", "ten-second holds", unsupported, "Hold 4 seconds"]
- id: en-f-023
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Carpal tunnel release - two weeks on"
    text: |-
      00:14 hi everyone so your dressing's down now let's do tendon glides wrist stays straight and you go through the shapes straight hook table top and fist that's one round do five rounds every two hours it stops the tendons sticking in the tunnel
      01:02 next the median nerve slider arm out to the side palm up as the wrist drops back your head tips towards that hand eight of those twice a day it should be really easy no pulling and this one's to settle the nerve if it's too much keep the elbow bent don't do the slider if you've got a trapped nerve in your neck
  - evidence_id: E2
    text: |-
      02:30 now putty people always want to start early but not until week four roll it into a sausage and pinch along it with thumb and each finger three minutes once a day soft yellow putty that's for your pinch strength go up to the red when there's no ache afterwards
      03:15 and please no weight through the palm so no push ups for now whichever one you're doing if the numbness gets worse or you get burning pain or the scar starts weeping stop and give us a ring link's in the description
  claims:
  - {claim_id: c1, title: "Tendon gliding", goal: "Prevent tendon adhesions", dosage: {repetitions: "5 rounds", frequency: "every 2 hours"}, stop_conditions: ["Stop and ring the clinic for more numbness, burning pain or a weeping scar."], text: "Keep the wrist straight. Move through straight, hook, tabletop and fist.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Median nerve slider", dosage: {repetitions: 8, frequency: "twice daily", intensity: "very easy"}, regression: "Keep the elbow bent if it is too much.", contraindications: ["Trapped nerve in the neck"], stop_conditions: ["Worsening numbness", "Burning pain", "Weeping scar"], text: "Hold the arm out sideways, palm up. Tilt your head toward the hand as the wrist bends back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Putty pinches", goal: "Pinch strength", dosage: {duration: "3 minutes", frequency: "daily"}, progression: "Change to red putty when there is no ache afterwards.", stop_conditions: ["If numbness increases, it burns or the scar oozes, stop and call."], text: "From week four, roll soft putty into a log. Pinch along it with the thumb and each finger.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Roll soft putty into a log. Pinch along it with the thumb and each finger."}, quote: "not until week four"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the clinic for more numbness or a weeping scar."]}, quote: "you get burning pain"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the arm out sideways, palm up. Tilt your head away from the hand as the wrist bends back."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Keep the wrist bent forward. Move through straight, hook, tabletop and fist."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If numbness worsens, continue with the elbow bent", "Burning pain", "Weeping scar"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also good for a trapped nerve in the neck"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Ulnar nerve slider"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Push-ups"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 rounds"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build pinch strength"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Change to red putty when there is only a mild ache afterwards."}}
    wordings:
    - [c1, technique, "Each round finishes with a fist.", "Each round finishes with a hard squeeze on a ball.", unsupported, "hook table top and fist"]
    - [c2, technique, "Your palm faces the ceiling.", "Your palm faces the floor.", contradicted, "to the side palm up"]
    - [c3, technique, "Every finger takes a turn against the thumb.", "Only the index works against the thumb.", contradicted, "with thumb and each finger"]
    - [c2, action, "Median nerve flossing", "Sustained median nerve stretch", partial, "the median nerve slider"]
    - [c1, action, "Four hand shapes sequence", "Finger spreads", unsupported, "go through the shapes"]
    - [c2, goal, "Calm the irritated nerve", "Widen the carpal tunnel", unsupported, "to settle the nerve"]
    - [c1, goal, "Keep tendons sliding freely", "Keep tendons sliding freely and fade the scar", partial, "stops the tendons sticking"]
    - [c3, stop_condition, "Stop and phone if the scar leaks.", "Stop and phone if the scar leaks for several days.", partial, "the scar starts weeping"]
    - [c2, regression, "Flex the elbow to make it milder.", "Lock the elbow to make it milder.", contradicted, "keep the elbow bent"]
    - [c3, intensity, "soft putty", "extra-firm putty", contradicted, "soft yellow putty"]
- id: en-f-024
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Osteoporosis helpline: most asked"
    text: |-
      Q. Which exercise actually builds bone?
      A. A little impact. Heel drops are simplest: hold a chair, rise on your toes and let the heels land with a bump, knees soft. 50 a day, split into 5 sets of 10. They load the hip bones. Not if you have had a spinal fracture or have a hip replacement.
      Q. I am getting a stoop.
      A. Try the back lift. Face down, pillow under the tummy, arms by your sides, raise head and chest an inch while looking at the floor. Hold 5 seconds, 8 times, 3 days a week. It works the muscles that hold you upright. When 8 are easy, bring the hands to the forehead.
  - evidence_id: E2
    text: |-
      Q. How do I pick things up?
      A. Practise the hip hinge: broom handle along your spine, push your bottom back, and keep the handle touching head and tailbone. 6 times daily. It protects the vertebrae in everyday bending.
      Q. Anything to avoid?
      A. Toe touches and crunches, as they squash the front of the spine.
      Q. When should I worry?
      A. If any exercise gives sudden back pain or a band of pain round the ribs, stop and ask for an X-ray. General muscle soreness for a day or two is expected.
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Stimulate hip bone", dosage: {sets: 5, repetitions: 10, frequency: "daily"}, contraindications: ["Previous spinal fracture", "Hip replacement"], stop_conditions: ["Stop and request an X-ray for sudden back pain or pain circling the ribs."], text: "Hold a chair and go up on your toes. Bump the heels down with unlocked knees.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Prone back extension", goal: "Strengthen postural muscles", dosage: {repetitions: 8, duration: "5 seconds", frequency: "3 days a week"}, progression: "Place hands at the forehead once 8 feel easy.", stop_conditions: ["Sudden back pain", "Band-like rib pain"], text: "Lie over a pillow on your front. Lift your head and chest slightly, eyes down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Hip hinge with a stick", dosage: {repetitions: 6, frequency: "daily"}, stop_conditions: ["Abrupt back pain or a band of pain around the ribs: stop and ask for an X-ray."], text: "Hold a broom along your back. Send the hips backward without losing contact at head and tailbone.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Hip replacement"]}, quote: "had a spinal fracture"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Abrupt back pain: stop and ask for an X-ray."]}, quote: "a band of pain round the ribs"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold a chair and go up on your toes. Bump the heels down with locked knees."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie over a pillow on your front. Lift your head and chest as high as possible, eyes down."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sudden back pain or pain circling the ribs is expected for a day or two; carry on."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Previous spinal fracture", "People with a hip replacement may do them holding a chair"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Toe touches"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Heel drops in a weighted vest"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Build bone at the hip"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Stretch the arms overhead once 8 feel easy."}}
    wordings:
    - [c2, technique, "Keep your gaze on the mat.", "Keep your gaze on the ceiling.", contradicted, "while looking at the floor"]
    - [c3, technique, "The pole stays against the back of your head.", "Let the pole come away from the back of your head.", contradicted, "keep the handle touching head"]
    - [c1, technique, "Land with a small jolt.", "Lower silently with no jolt.", contradicted, "heels land with a bump"]
    - [c2, action, "Face-down chest lift", "Full cobra press-up", partial, "Try the back lift"]
    - [c3, action, "Dowel hinge drill", "Barbell good morning", partial, "Practise the hip hinge"]
    - [c3, goal, "Spare the spine when you bend", "Spare the knees when you bend", unsupported, "protects the vertebrae"]
    - [c2, goal, "Counter stooping", "Counter stooping and regain lost height", partial, "muscles that hold you upright"]
    - [c2, stop_condition, "Stop if your back hurts all of a sudden.", "Lift less high if your back hurts all of a sudden.", contradicted, "gives sudden back pain"]
    - [c1, contraindication, "An artificial hip", "An artificial shoulder", unsupported, "have a hip replacement"]
    - [c1, repetitions, "50 over the whole day", "50 in each set", unsupported, "50 a day, split into"]
