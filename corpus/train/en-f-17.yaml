- id: en-f-097
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Spinal stenosis: walking further"
    text: |-
      The canal is roomier when the back is a little bent.
      This programme uses that to calm leg symptoms.
      Do it morning and evening.
      Knee Hug
      Lower back
      Lie on the bed.
      Bring up the right knee.
      Hold behind it.
      Bring up the left.
      Draw both in.
      Head stays on the pillow.
      Wait 20 seconds.
      Put them down one by one.
      3 times.
      Not after a hip replacement.
      Chair Fold
      Sit with knees apart.
      Slide your hands down your shins.
      Let the head hang.
      Wait 10 seconds.
      Walk the hands back up.
      5 times.
      Lean on your thighs instead if the floor feels far.
  - evidence_id: E2
    text: |-
      Trolley Walk
      Borrow a shopping trolley.
      Rest your forearms on it.
      Go up and down the aisles.
      Sit before the legs get heavy, not after.
      This one is 12 minutes, three days a week.
      Add an aisle when you need no sit-down.
      General advice
      A hot water bottle first helps.
      Stay comfortable.
      Move smoothly.
      Do not do cobra press-ups.
      Stop and get urgent advice
      Both legs go weak
      You wet yourself
      Your foot slaps
  claims:
  - {claim_id: c1, title: "Double knee to chest", goal: "Settle leg symptoms", dosage: {repetitions: 3, duration: "20 seconds", frequency: "twice daily"}, contraindications: ["Hip replacement"], stop_conditions: ["Stop and get urgent advice for weakness in both legs, incontinence or a slapping foot."], text: "Lying down, lift the knees one at a time and hug them in. Keep your head down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated forward bend", goal: "Open the spinal canal", dosage: {repetitions: 5, duration: "10 seconds", intensity: "comfortable"}, regression: "Rest on your thighs instead.", stop_conditions: ["Weakness in both legs", "Wetting yourself", "Foot slap"], text: "Sit wide-kneed, reach down your legs and use your hands to come back up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Supported supermarket walk", goal: "Walk further", dosage: {duration: "12 minutes", frequency: "3 days a week"}, progression: "Add an aisle once you manage without sitting.", stop_conditions: ["Two weak legs, loss of bladder control or foot slap: stop and seek urgent advice."], text: "Lean on a trolley as you walk and rest before your legs tire.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not after a hip replacement"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Two weak legs or foot slap: stop and seek urgent advice."]}, quote: "You wet yourself"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lying down, lift the knees one at a time and hug them in. Curl your head up to meet them."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lean on a trolley as you walk and rest only once your legs are heavy."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a hot water bottle and continue for weakness in both legs, incontinence or a slapping foot."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine after a hip replacement"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cobra press-up"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Standing straight-leg forward bend"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "morning and evening"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Settle leg symptoms and shrink bone spurs"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add an aisle each visit."}}
    wordings:
    - [c1, technique, "Raise and lower the legs separately.", "Raise and lower the legs together.", contradicted, "Put them down one by one"]
    - [c2, technique, "Warm your back beforehand.", "Ice your back beforehand.", contradicted, "A hot water bottle first helps"]
    - [c2, technique, "Avoid jerky movements.", "Use small bounces.", contradicted, "Move smoothly"]
    - [c1, action, "Supine lumbar flexion stretch", "Supine piriformis stretch", unsupported, "Draw both in"]
    - [c3, action, "Leaning cart walk", "Weighted sled push", unsupported, "Rest your forearms on it"]
    - [c2, goal, "Increase walking distance", "Increase running speed", unsupported, "walking further"]
    - [c1, goal, "Give the nerves more room", "Strengthen the abdominals", unsupported, "The canal is roomier"]
    - [c2, stop_condition, "Seek urgent help if your legs weaken or your foot drops.", "Seek help if your legs stay weak or your foot drops for a month.", partial, "Both legs go weak"]
    - [c2, regression, "Stop at forearms-on-knees for a smaller bend.", "Lie on the bed for a smaller bend.", unsupported, "Lean on your thighs instead"]
    - [c2, frequency, "twice a day", "three days a week", unsupported, "Do it morning and evening"]
- id: en-f-098
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Trapeziectomy therapy guideline"
    text: |-
      0-4 weeks (cast)
      Purpose
      oedema control
      keep free joints moving
      AROM:
      thumb IP flexion
      finger tendon glides
      x10 every 2 hours
      4-8 weeks (removable splint)
      Purpose
      restore thumb motion
      AROM:
      palmar abduction
      opposition to index and middle
      x8, 4 times daily
      ring and little finger added when middle is reached with ease
      8 weeks +
      Purpose
      functional pinch
      Strength:
      foam tripod pinch
      2 x 12, alternate days
  - evidence_id: E2
    text: |-
      Applies throughout
      Elbow supported
      Movements slow
      Within comfort
      Watch for
      MCP hyperextension (correct it)
      Avoid
      key pinch
      flattening the palm on a table
      Pinch work not started if
      K-wire in situ
      Stop and refer to surgeon
      pin site discharge
      grinding at base
      burning over back of thumb
      Warn patients that soreness commonly lasts three to six months and that they may regret surgery at first.
  claims:
  - {claim_id: c1, title: "Thumb tip bends", goal: "Keep uncasted joints mobile", dosage: {repetitions: 10, frequency: "2-hourly"}, stop_conditions: ["Stop and see the surgeon for pin site discharge, grinding or burning on the back of the thumb."], text: "While in the cast, slowly bend and straighten the end joint of the thumb.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Thumb opposition", goal: "Regain thumb movement", dosage: {repetitions: 8, frequency: "4 times a day", intensity: "within comfort"}, progression: "Add ring and little fingers once the middle is easy.", stop_conditions: ["Pin discharge", "Grinding at the base", "Burning over the thumb"], text: "From week 4, touch the thumb to the first two fingertips with your elbow resting.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Three-finger foam pinch", dosage: {sets: 2, repetitions: 12, frequency: "every other day"}, contraindications: ["K-wire in place"], stop_conditions: ["An oozing pin, grinding or burning: stop and contact the surgeon."], text: "From week 8, squeeze foam between thumb, index and middle finger. Don't let the thumb knuckle bend backward.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "K-wire in situ"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the surgeon for grinding or burning on the back of the thumb."]}, quote: "pin site discharge"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 8, squeeze foam between thumb, index and middle finger. Let the thumb knuckle bend backward."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "While in the cast, rapidly bend and straighten the end joint of the thumb."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["An oozing pin, grinding or burning commonly lasts months; keep going."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May start with the K-wire still in"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Foam key pinch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Resisted thumb opposition"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build a functional pinch"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add ring and little fingers once the index is reached."}}
    wordings:
    - [c1, technique, "Rest your arm on something as you work.", "Hold your arm out unsupported as you work.", contradicted, "Elbow supported"]
    - [c2, technique, "Keep the thumb's middle joint from collapsing.", "Press the palm flat on the table between reps.", contradicted, "MCP hyperextension (correct it)"]
    - [c3, technique, "Press and release without hurrying.", "Press and release in quick bursts.", contradicted, "Movements slow"]
    - [c1, action, "Thumb interphalangeal flexion", "Thumb base circles", unsupported, "thumb IP flexion"]
    - [c3, action, "Chuck grip on a sponge", "Full fist on a sponge", unsupported, "foam tripod pinch"]
    - [c1, goal, "Manage swelling", "Prevent pin infection", unsupported, "oedema control"]
    - [c3, goal, "A pinch you can use day to day", "A pinch free of soreness within weeks", partial, "functional pinch"]
    - [c2, stop_condition, "Stop if the base grates or the thumb burns.", "Stop if the base grates or the thumb burns severely.", partial, "grinding at base"]
    - [c2, progression, "Work across to the last two fingers when the middle is no effort.", "Slide down to the palm when the middle is no effort.", unsupported, "ring and little finger added"]
    - [c1, intensity, "comfortable range", "into pain", contradicted, "Within comfort"]
- id: en-f-099
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Functional leg weakness (FND): why such odd exercises?"
    text: |-
      Why does my leg work when I'm not thinking about it?
      The wiring is intact; attention gets in the way.
      So all of what follows is meant to bring automatic movement back.
      Which should I begin with?
      Most people start with skating.
      You'll want socks and a smooth floor.
      Have the worktop beside you.
      Neither foot leaves the ground.
      One glides ahead, then the other.
      You will be tempted to watch them, which rather defeats the object.
      Around three minutes is right.
      In time, when it flows, let the glides turn into steps.
      Anything without standing?
      Put on a song.
      Sit.
      Tap both heels to the beat, and name animals as you go.
      One song's worth, say four minutes.
  - evidence_id: E2
    text: |-
      My physio had me going backwards. Really?
      Really.
      It uses a different programme in the brain.
      Pick a hallway.
      Trail a hand on the wall.
      Toes land first.
      Ten metres, four times.
      We don't give it to people who have drop attacks.
      How often, and how hard?
      Twice a day for everything.
      Keep it light, even on good days.
      Chat to someone if you can.
      Straining at leg raises is counterproductive, so don't.
      And when do I leave off?
      If you feel far away or unreal.
      If you get your seizure warning.
      If the leg starts to jerk.
  claims:
  - {claim_id: c1, title: "Sliding steps", goal: "Restore automatic movement", dosage: {duration: "about 3 minutes", frequency: "twice daily"}, progression: "Turn the glides into steps once they flow.", stop_conditions: ["Stop if you feel detached, sense a seizure coming or the leg jerks."], text: "In socks beside a counter, glide each foot forward without lifting it or looking down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Heel taps to music", dosage: {duration: "4 minutes", intensity: "light"}, stop_conditions: ["Feeling unreal", "Seizure warning", "Leg jerking"], text: "Seated, keep time with your heels while listing animals.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Backward walking", goal: "Get the leg moving without thinking", dosage: {repetitions: 4, frequency: "twice daily"}, contraindications: ["Drop attacks"], stop_conditions: ["Dissociation, a seizure aura or jerking of the leg means stop."], text: "Walk ten metres in reverse along a hall, toe first, touching the wall.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "people who have drop attacks"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you feel detached or the leg jerks."]}, quote: "your seizure warning"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In socks beside a counter, glide each foot forward while watching it closely."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Walk ten metres in reverse along a hall, heel first, touching the wall."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Dissociation, a seizure aura or jerking of the leg means distract yourself and walk on."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With drop attacks, just keep a hand on the wall"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Effortful leg raises"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Skater jumps"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Repair damaged nerve wiring"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "When it flows, stand up and use a faster song."}}
    wordings:
    - [c1, technique, "Hold a conversation to take your mind off it.", "Stay silent and concentrate on the leg.", contradicted, "Chat to someone if you can"]
    - [c2, technique, "Give your mind a word game while the feet follow the rhythm.", "Trail a hand on the wall while the feet follow the rhythm.", unsupported, "name animals as you go"]
    - [c1, technique, "Keep your eyes up.", "Keep your eyes on your feet.", contradicted, "tempted to watch them"]
    - [c1, action, "Sock skating", "Roller skating", unsupported, "Most people start with skating"]
    - [c3, action, "Reverse hallway walk", "Sideways hallway walk", unsupported, "had me going backwards"]
    - [c2, goal, "Move without conscious effort", "Improve word memory", unsupported, "bring automatic movement back"]
    - [c3, goal, "Tap a different motor pattern", "Prevent seizures", unsupported, "a different programme in the brain"]
    - [c2, stop_condition, "Finish if you feel spaced out.", "Finish if you feel spaced out for the whole song.", partial, "feel far away or unreal"]
    - [c1, progression, "Start lifting the feet when sliding is fluent.", "Start lifting the feet from day one.", contradicted, "let the glides turn into steps"]
    - [c3, intensity, "easy, however well you feel", "harder on good days", contradicted, "Keep it light, even on good days"]
- id: en-f-100
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      topic: Osgood-Schlatter in young footballers
      overview: The aim is to settle the bump below the knee and keep you in sport.
      routine:
      - name: Side-lying quad stretch
        steps:
        - Lie on your good side
        - Catch the top ankle
        - Tuck your tail under
        - Draw the thigh back
        common_mistakes:
        - Arching the back
        - Yanking the heel to the bottom
        hold: 30 s
        times: 3
      - name: Wall push
        muscles: quadriceps
        steps:
        - Sit facing a wall
        - Put a football between shoe and wall
        - Try to straighten the knee
        - The ball should not move
        hold: 20 s
        times: 5
        skip_if: cannot lift the straight leg
  - evidence_id: E2
    text: |-
      - name: Hip bridge
        muscles: glutes
        steps:
        - Lie with knees bent
        - Dig the heels in
        - Lift until straight from shoulder to knee
        - Lower
        common_mistakes:
        - Knees knocking
        sets: 2
        times: 15
        next: one leg, after two pain-free weeks
      tips:
      - Once a day
      - Pain no higher than 2 out of 10
      - Ice the bump afterwards
      - No bunny hops
      stop_and_tell_a_parent:
      - limping
      - hip pain
      - pain at night
  claims:
  - {claim_id: c1, title: "Front thigh stretch", goal: "Calm the painful bump", dosage: {repetitions: 3, duration: "30 seconds", frequency: "daily"}, stop_conditions: ["Stop and tell a parent about limping, hip pain or night pain."], text: "On your side, hold the upper ankle and ease the thigh back without arching.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Isometric knee extension", goal: "Work the quads", dosage: {repetitions: 5, duration: "20 seconds", intensity: "pain 2/10 or less"}, contraindications: ["Unable to do a straight leg raise"], stop_conditions: ["Limp", "Hip pain", "Night pain"], text: "Seated, press a ball into the wall with your foot. Ice afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Glute bridge", dosage: {sets: 2, repetitions: 15, frequency: "daily"}, progression: "Use one leg after two weeks without pain.", stop_conditions: ["If you limp, your hip hurts or it aches at night, stop and tell a parent."], text: "Push through the heels to raise your hips into a line, knees apart.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "cannot lift the straight leg"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and tell a parent about limping or night pain."]}, quote: "hip pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On your side, hold the upper ankle and pull the heel hard to your bottom."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Push through the toes to raise your hips into a line, knees apart."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you limp, your hip hurts or it aches at night, ice it and keep training."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Use it when you cannot do a straight leg raise"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Bunny hops"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wall push-up"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 5/10"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Work the glutes"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Use one leg after two weeks."}}
    wordings:
    - [c1, technique, "Keep your lower back flat.", "Hollow your lower back.", contradicted, "Arching the back"]
    - [c3, technique, "Put a cold pack below the knee when done.", "Put a hot pack below the knee when done.", contradicted, "Ice the bump afterwards"]
    - [c2, technique, "Kick into a trapped ball without any movement.", "Kick a ball repeatedly against the wall.", contradicted, "The ball should not move"]
    - [c2, action, "Static ball kick", "Wall sit", unsupported, "Try to straighten the knee"]
    - [c3, action, "Supine hip lift", "Barbell hip thrust", partial, "Hip bridge"]
    - [c3, goal, "Keep playing football", "Shoot harder in football", unsupported, "keep you in sport"]
    - [c2, goal, "Ease pain at the top of the shin", "Make the bump disappear", unsupported, "settle the bump below the knee"]
    - [c2, stop_condition, "Stop and tell an adult if you walk unevenly or hurt in bed.", "Stop and tell an adult if you cannot walk at all.", partial, "stop_and_tell_a_parent"]
    - [c3, progression, "Single-leg follows a painless fortnight.", "Added weight follows a painless fortnight.", unsupported, "one leg, after two pain-free weeks"]
    - [c2, frequency, "daily", "five times a day", unsupported, "Once a day"]
- id: en-f-101
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      LIFE AFTER LUNG TRANSPLANT      Chapter 8
      Steroids thin the muscles of the hips and shoulders.
      The exercises in this chapter are there to counter that.
      Mini squat
      Stand behind a chair.
      Hold on.
      Push your hips back.
      Bend a quarter of the way.
      Stand tall.
      2 sets of 10
      Let go of the chair when you feel no wobble.
      Front arm raise
      Wait until 8 weeks after surgery.
      Take a light weight in each hand.
      Thumbs up.
      Lift to the shoulders.
      No higher.
      Lower.
      3 sets of 8
      Not if the breastbone clicks.
  - evidence_id: E2
    text: |-
      Standing kick-back
      Buttock
      Face the counter.
      Take one leg behind.
      Do not tip forward.
      Change legs.
      15 a side
      Points to remember
      Monday, Wednesday, Friday.
      Do your home spirometry first.
      Breathe out on the effort.
      Aim for moderate.
      Wipe shared equipment.
      No jumping.
      Stop and page the coordinator
      oxygen under 90
      shivers
      pain in the Achilles tendon
  claims:
  - {claim_id: c1, title: "Supported quarter squat", goal: "Offset steroid muscle loss", dosage: {sets: 2, repetitions: 10, frequency: "3 days a week"}, progression: "Release the chair once steady.", stop_conditions: ["Stop and page the coordinator for oxygen below 90, shivering or Achilles pain."], text: "Holding a chair, sit back a little and rise, exhaling as you come up.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Light front raises", goal: "Shoulder strength", dosage: {sets: 3, repetitions: 8, intensity: "moderate"}, contraindications: ["Clicking breastbone"], stop_conditions: ["Oxygen under 90", "Shivers", "Achilles pain"], text: "From 8 weeks, lift small weights to shoulder height, thumbs up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Standing hip extension", dosage: {repetitions: "15 each leg", frequency: "3 days a week"}, stop_conditions: ["Saturation below 90, chills or a sore Achilles: stop and page."], text: "Check your spirometry first. At a counter, move each leg backward while staying upright.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Lift small weights to shoulder height, thumbs up."}, quote: "Wait until 8 weeks after surgery"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and page the coordinator for oxygen below 90 or shivering."]}, quote: "pain in the Achilles tendon"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From 8 weeks, lift small weights overhead, thumbs up."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Check your spirometry first. At a counter, move each leg backward while leaning forward."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Saturation below 80, chills or a sore Achilles: stop and page."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["If the breastbone clicks, just use a lighter weight"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jump squat"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Light lateral raises"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 each leg"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Offset steroid muscle loss and prevent rejection"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Let go of the counter and add a light weight at 8 weeks."}}
    wordings:
    - [c2, technique, "Exhale as the arms rise.", "Inhale as the arms rise.", contradicted, "Breathe out on the effort"]
    - [c1, technique, "Keep it shallow, leading with your bottom.", "Go to full depth, leading with your bottom.", contradicted, "Bend a quarter of the way"]
    - [c2, technique, "Clean communal weights before use.", "Wear gloves with communal weights.", unsupported, "Wipe shared equipment"]
    - [c3, action, "Backward leg lifts", "Triceps kickbacks", unsupported, "Take one leg behind"]
    - [c1, action, "Shallow chair-hold squat", "Split squat", partial, "Mini squat"]
    - [c3, goal, "Strengthen the glutes", "Strengthen the calves", unsupported, "Buttock"]
    - [c2, goal, "Fight steroid-related weakness", "Reduce your steroid dose", unsupported, "Steroids thin the muscles"]
    - [c2, stop_condition, "Stop and call for chills or low oxygen under 90.", "Rest and resume for chills or low oxygen under 90.", contradicted, "Stop and page the coordinator"]
    - [c1, progression, "Go hands-free when balanced.", "Go deeper when balanced.", unsupported, "Let go of the chair"]
    - [c2, frequency, "three times a week", "every weekday", unsupported, "Monday, Wednesday, Friday"]
- id: en-f-102
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "BPPV at home - right ear"
    text: |-
      okay
      so these are to get rid of that spinning when you roll over
      have somebody with you
      and a bucket honestly
      the first is the epley
      sit on the bed
      pillow behind you so it'll end up under your shoulders
      turn your head halfway to the right
      lie back quickly
      wait
      now turn it halfway to the left, don't lift it
      wait
      roll on your left side nose down
      wait
      and sit up
      each of those waits is thirty seconds
      just once a day
      not if you've had neck surgery
  - evidence_id: E2
    text: |-
      if that's not for you there's brandt daroff
      edge of the bed
      drop onto one side
      nose points up
      sit
      other side
      five each way and that's twice a day
      afterwards when the spinning's gone people still feel floaty
      so stand in a corner
      feet together
      arms crossed
      a minute
      close the eyes once that's steady
      general stuff
      sit a while before you walk off
      don't go shaking your head about to shift them
      stop and call for help if you get numbness or you can't speak properly or a sudden bad headache
  claims:
  - {claim_id: c1, title: "Home Epley manoeuvre", goal: "Stop positional vertigo", dosage: {duration: "30 seconds per position", frequency: "once daily"}, contraindications: ["Previous neck surgery"], stop_conditions: ["Stop and call for help with numbness, speech trouble or a sudden severe headache."], text: "With someone present, lie back with your head turned right, turn it left, roll onto your left side and sit up.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Brandt-Daroff exercise", goal: "Clear the spinning", dosage: {repetitions: "5 each side", frequency: "twice daily"}, stop_conditions: ["Numbness", "Speech difficulty", "Sudden bad headache"], text: "Have someone with you. From sitting, lie on each side in turn, face angled upward. Rest before walking.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Narrow stance in a corner", dosage: {duration: "1 minute"}, progression: "Shut your eyes once steady.", stop_conditions: ["Numbness, slurring or an abrupt bad headache: stop and get help."], text: "After the spinning has gone, stand with feet touching and arms folded, with someone nearby.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you've had neck surgery"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Numbness or slurring: stop and get help."]}, quote: "a sudden bad headache"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With someone present, lie back with your head turned left, turn it right, roll onto your right side and sit up."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Have someone with you. From sitting, lie on each side in turn, face angled downward. Rest before walking."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Wait thirty seconds and go on with numbness, speech trouble or a sudden severe headache."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["The pillow makes it safe after neck surgery"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Barbecue roll"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Tandem stance on foam"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 each side"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Then shut your eyes."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Clear the spinning and improve hearing"}}
    wordings:
    - [c1, technique, "Stay seated for a bit when you finish.", "Get up and walk as soon as you finish.", contradicted, "sit a while before you walk off"]
    - [c1, technique, "Keep the head down on the bed between turns.", "Raise the head off the bed between turns.", contradicted, "don't lift it"]
    - [c2, technique, "Don't do it alone.", "Put a pillow under your shoulders.", unsupported, "have somebody with you"]
    - [c1, action, "Canalith repositioning", "Half somersault manoeuvre", unsupported, "the first is the epley"]
    - [c3, action, "Romberg stance", "Single-leg stance", partial, "feet together"]
    - [c2, goal, "Turn in bed without vertigo", "Travel without motion sickness", unsupported, "spinning when you roll over"]
    - [c3, goal, "Shake off leftover unsteadiness", "Strengthen the ankles", unsupported, "people still feel floaty"]
    - [c2, stop_condition, "Stop for help if words won't come out right.", "Stop for help if words won't come out right for an hour.", partial, "you can't speak properly"]
    - [c3, progression, "Take vision away when you no longer sway.", "Add head shakes when you no longer sway.", unsupported, "close the eyes once that's steady"]
    - [c1, duration, "half a minute in each position", "a minute in each position", unsupported, "those waits is thirty seconds"]
