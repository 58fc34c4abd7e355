- id: en-f-115
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Before and after prostate removal"
    text: |-
      Most men leak at first.
      Training the muscles underneath gets you dry sooner.
      Practise three times a day.
      Quick Lifts
      Stand in front of a mirror.
      Shorten the penis.
      Lift the scrotum.
      Let go at once.
      Your eyebrows and buttocks are not involved.
      10 times.
      Walking Hold
      For leaks on the move
      Tighten halfway.
      Set off.
      Keep it for 20 steps.
      Release.
      4 times.
      Try it on stairs when you stay dry on the flat.
  - evidence_id: E2
    text: |-
      After-dribble Squeeze
      Finish passing water.
      Wait a moment.
      Give one strong squeeze.
      Then zip up.
      Do this one at every toilet visit.
      Please note
      Nothing on this sheet while the catheter is in.
      Breathe as usual.
      Rest fully between squeezes.
      Do not practise by stopping your stream.
      No cycling for now.
      Stop and ring your nurse
      Clots in the urine
      Cannot pass water
      Aching behind the scrotum
  claims:
  - {claim_id: c1, title: "Fast pelvic floor contractions", goal: "Regain continence sooner", dosage: {repetitions: 10, frequency: "3 times daily"}, contraindications: ["Catheter in place"], stop_conditions: ["Stop and ring the nurse for clots, being unable to urinate or aching behind the scrotum."], text: "Check in a mirror as you draw up and release quickly. Keep your buttocks relaxed.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Pelvic floor hold while walking", goal: "Stay dry when moving", dosage: {repetitions: 4}, progression: "Use stairs once dry on level ground.", contraindications: ["Catheter in place"], stop_conditions: ["Clots", "Unable to pass urine", "Ache behind the scrotum"], text: "Hold a half-strength squeeze for 20 steps, breathing normally.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Post-void squeeze", dosage: {frequency: "every time you urinate", intensity: "strong"}, contraindications: ["Catheter in place"], stop_conditions: ["Clots, retention or a perineal ache: stop and call."], text: "After emptying, pause and tighten once.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "while the catheter is in"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the nurse for being unable to urinate or aching behind the scrotum."]}, quote: "Clots in the urine"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Check in a mirror as you draw up and release quickly. Clench your buttocks too."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Midway through emptying, pause and tighten once."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Clots, retention or a perineal ache: squeeze only halfway."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Start gently while the catheter is in"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stream-stopping practice"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Pelvic floor hold while running"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "at every toilet visit"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regain continence and erections sooner"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to stairs."}}
    wordings:
    - [c1, technique, "Relax completely after each one.", "Keep some tension after each one.", contradicted, "Rest fully between squeezes"]
    - [c2, technique, "Engage before you start moving, then let go.", "Engage in front of a mirror and let go at once.", contradicted, "Tighten halfway"]
    - [c1, technique, "Don't hold your breath.", "Hold your breath.", contradicted, "Breathe as usual"]
    - [c1, action, "Quick flicks", "Ten-second holds", unsupported, "Quick Lifts"]
    - [c3, action, "Final squeeze at the toilet", "Urethral milking by hand", unsupported, "After-dribble Squeeze"]
    - [c2, goal, "Shorten the leaky period after surgery", "Lower PSA after surgery", unsupported, "gets you dry sooner"]
    - [c3, goal, "Prevent drips afterwards", "Reduce night-time trips", unsupported, "After-dribble Squeeze"]
    - [c2, stop_condition, "Stop and phone if you can't wee or see clots.", "Stop and phone if you can't wee or see clots for two days.", partial, "Cannot pass water"]
    - [c2, progression, "Add steps up once level walking is leak-free.", "Add cycling once level walking is leak-free.", contradicted, "Try it on stairs"]
    - [c2, intensity, "about 50% effort", "full effort", contradicted, "Tighten halfway"]
- id: en-f-116
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Periacetabular osteotomy (PAO)"
    text: |-
      Protected phase, 0-8 wk
      Goals
      protect osteotomy
      muscle activation
      Isometrics:
      gluteal squeeze
      adductor squeeze
      5 s x 10
      TID
      Strengthening phase, after X-ray shows union
      Goals
      abductor strength
      eliminate Trendelenburg
      Closed chain:
      hip hike
      lateral band walk
      Hike 3 x 12
      Band walk 2 x 20 steps
      Every other day
      Band from knees to ankles when pelvis stays level
  - evidence_id: E2
    text: |-
      Coaching points
      Warm up on bike, high seat
      Toes forward
      No trunk lean
      Submaximal effort
      Quality over quantity
      Contraindicated
      straight leg raise
      splits
      adductor squeeze if pubic stress fracture
      Stop; contact surgeon
      new groin or sit-bone pain
      clicking with pain
      foot weakness
      Patients are typically young, flexible women. Screws may be removed at a year if prominent.
  claims:
  - {claim_id: c1, title: "Inner thigh squeeze", goal: "Activate the hip muscles", dosage: {repetitions: 10, duration: "5 seconds", frequency: "3 times a day", intensity: "submaximal"}, contraindications: ["Pubic stress fracture"], stop_conditions: ["Stop and contact the surgeon for new groin or sit-bone pain, painful clicking or foot weakness."], text: "In the first 8 weeks, press the knees toward each other without movement.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Hip hikes", goal: "Stop the pelvis dropping", dosage: {sets: 3, repetitions: 12, frequency: "alternate days"}, stop_conditions: ["New groin or sit-bone pain", "Painful clicking", "Foot weakness"], text: "Once the X-ray shows healing, stand on one leg and lift the opposite side of the pelvis. Stay upright.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Banded side steps", dosage: {sets: 2, repetitions: 20}, progression: "Move the band to the ankles when the pelvis stays level.", stop_conditions: ["Fresh groin or sit-bone pain, a painful click or a weak foot: stop and call."], text: "Once the X-ray shows healing, step sideways against a band at the knees, feet pointing ahead.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Stand on one leg and lift the opposite side of the pelvis. Stay upright."}, quote: "after X-ray shows union"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Fresh groin or sit-bone pain or a painful click: stop and call."]}, quote: "foot weakness"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Once the X-ray shows healing, step sideways against a band at the knees, feet turned out."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Once the X-ray shows healing, stand on one leg and lift the opposite side of the pelvis. Lean over to help."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Squeeze more lightly for new groin or sit-bone pain, painful clicking or foot weakness."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Allowed with a pubic stress fracture"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Straight leg raise"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Banded lateral bounds"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build abductor strength"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the band to the toes when the pelvis stays level."}}
    wordings:
    - [c3, technique, "Pedal a little first.", "Jog a little first.", unsupported, "Warm up on bike"]
    - [c2, technique, "Put good form ahead of numbers.", "Put numbers ahead of good form.", contradicted, "Quality over quantity"]
    - [c3, technique, "Don't sway your upper body.", "Sway your upper body with each step.", contradicted, "No trunk lean"]
    - [c2, action, "Pelvic hitches", "Hip thrusts", unsupported, "hip hike"]
    - [c1, action, "Isometric hip adduction", "Isometric hip abduction", unsupported, "adductor squeeze"]
    - [c3, goal, "Strengthen the outer hip", "Strengthen the hip flexors", unsupported, "abductor strength"]
    - [c2, goal, "Walk without a hip drop", "Walk without a hip click", unsupported, "eliminate Trendelenburg"]
    - [c2, stop_condition, "Stop and ring if a click hurts.", "Stop and ring if a click hurts for a week.", partial, "clicking with pain"]
    - [c3, progression, "Lower the band once your hips stay even.", "Lower the band.", partial, "Band from knees to ankles"]
    - [c3, intensity, "less than full effort", "all-out", contradicted, "Submaximal effort"]
- id: en-f-117
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Post-polio syndrome: is exercise still for me?"
    text: |-
      I was always told use it or lose it. Now I'm told the reverse.
      Both are half right.
      The nerve cells you have left are working overtime.
      What we want is to hold on to your function without wearing them out.
      So what would you have me do?
      Water suits most people.
      Find a warm pool, as cold weakens polio muscle.
      Tuck a noodle under your arms.
      Lean back.
      Scull with your hands, and leave the legs to float.
      Two minutes of that, then two of nothing.
      Five such spells.
      It isn't for you if you use a ventilator by day.
      And at home?
      Something for the stronger arm, since it does all the work on your stick.
      Shut a band in a door at waist height.
      Draw the elbow back.
      Let it go gradually.
      I'd say eight.
  - evidence_id: E2
    text: |-
      My hips are tight from sitting.
      Lie at the edge of the bed.
      Hug the inside knee.
      Let the outer leg hang.
      Your back will want to arch; keep it down.
      Give it 45 seconds.
      Put a stool under the foot if it drags too much.
      How often for all this?
      Every third day.
      At about half of what you could do.
      No maximal lifting.
      What tells me to stop?
      Twitching under the skin.
      Cramp.
      A limb that feels weaker than when you began.
  claims:
  - {claim_id: c1, title: "Supported sculling", goal: "Maintain function without overuse", dosage: {sets: 5, duration: "2 minutes", rest: "2 minutes", frequency: "every third day"}, contraindications: ["Daytime ventilator use"], stop_conditions: ["Stop for twitching, cramp or increased weakness."], text: "Recline on a noodle in warm water and paddle with your hands only.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "One-arm band row", dosage: {repetitions: 8, intensity: "about half effort"}, stop_conditions: ["Muscle twitching", "Cramp", "Weaker limb"], text: "With your stronger arm, pull a waist-high band back and release slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Bedside hip flexor stretch", goal: "Loosen tight hips", dosage: {duration: "45 seconds"}, regression: "Rest the foot on a stool.", stop_conditions: ["If muscles flicker, cramp or weaken, stop."], text: "Hold one knee and dangle the other leg off the bed, back flat.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you use a ventilator by day"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If muscles cramp or weaken, stop."]}, quote: "Twitching under the skin"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Recline on a noodle in cool water and paddle with your hands only."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With your weaker arm, pull a waist-high band back and release slowly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest two minutes and resume after twitching, cramp or increased weakness."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suits daytime ventilator users too"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Maximal lifting"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Unsupported treading water"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "10 minutes per spell"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 8}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regrow lost nerve cells"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add the weaker arm when eight are easy."}}
    wordings:
    - [c3, technique, "Press your lower back into the mattress.", "Let your lower back lift off the mattress.", contradicted, "Your back will want to arch"]
    - [c1, technique, "Rest the legs and let the float hold you.", "Kick the legs and let the float hold you.", contradicted, "leave the legs to float"]
    - [c2, technique, "Anchor it in a door and control the return.", "Anchor it in a door and let it snap back.", contradicted, "Let it go gradually"]
    - [c3, action, "Thomas stretch", "Kneeling lunge stretch", partial, "Let the outer leg hang"]
    - [c2, action, "Band pull-back", "Band punch", unsupported, "Draw the elbow back"]
    - [c2, goal, "Support the arm that uses your stick", "Walk without your stick", unsupported, "all the work on your stick"]
    - [c1, goal, "Keep the abilities you have", "Regain the strength of your youth", unsupported, "hold on to your function"]
    - [c2, stop_condition, "Finish if the arm loses power or cramps.", "Finish if the arm loses all power.", partial, "feels weaker than when you began"]
    - [c3, regression, "Support the hanging foot to lessen the pull.", "Weight the hanging foot to lessen the pull.", contradicted, "Put a stool under the foot"]
    - [c2, frequency, "once in three days", "three times a day", unsupported, "Every third day"]
- id: en-f-118
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      unit: Swollen, tingling hands in late pregnancy
      background: Extra fluid crowds the nerve at the wrist. These help move it along.
      items:
      - name: Stroking down
        steps:
        - Prop the hand up high
        - Start at the fingertips
        - Sweep toward the elbow
        - Lift off and start again
        common_mistakes:
        - Rubbing back and forth
        - Digging in
        time: 3 min
        skip_if: broken or infected skin
      - name: Overhead twinkles
        steps:
        - Sit down
        - Raise both arms
        - Make soft fists
        - Flick the fingers open
        common_mistakes:
        - Bending the wrists
        reps: 20
        easier: elbows on a table
  - evidence_id: E2
    text: |-
      - name: Cool and warm dips
        steps:
        - Fill one bowl cool and one warm
        - Test both with your elbow
        - Half a minute in each
        - End in the cool one
        time: 5 min
        skip_if: Raynaud's
      general:
      - Rings off
      - Morning and evening
      - Everything light
      - Splints overnight
      - Avoid all-fours poses on flat palms
      stop_and_call_midwife:
      - swelling comes on suddenly
      - headache
      - numbness that no longer comes and goes
  claims:
  - {claim_id: c1, title: "Retrograde hand massage", goal: "Shift fluid off the nerve", dosage: {duration: "3 minutes", frequency: "twice daily", intensity: "light"}, contraindications: ["Broken or infected skin"], stop_conditions: ["Stop and call the midwife for sudden swelling, headache or constant numbness."], text: "With the hand raised, stroke one way only, from fingers to elbow.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Overhead fist pumps", goal: "Reduce hand swelling", dosage: {repetitions: 20}, regression: "Prop the elbows on a table.", stop_conditions: ["Sudden swelling", "Headache", "Constant numbness"], text: "Seated with arms up, close and open your hands, wrists straight.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Contrast baths", dosage: {duration: "5 minutes", frequency: "morning and evening"}, contraindications: ["Raynaud's"], stop_conditions: ["Abrupt swelling, a headache or unrelenting numbness: stop and ring the midwife."], text: "Remove rings. Alternate between cool and warm water, finishing cool.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "skip_if: Raynaud's"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the midwife for sudden swelling or constant numbness."]}, quote: "headache"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With the hand raised, stroke one way only, from elbow to fingers."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Remove rings. Alternate between cool and warm water, finishing warm."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Abrupt swelling, a headache or unrelenting numbness: stay longer in the cool bowl."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Helpful for Raynaud's as well"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "All-fours pose on flat palms"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Deep friction wrist massage"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "5 minutes in each bowl at a time"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand swelling and strengthen the shoulders"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Squeeze a ball once twenty are easy."}}
    wordings:
    - [c1, technique, "Glide over the skin without pressing deep.", "Dig into the tissue with your thumb.", contradicted, "Digging in"]
    - [c2, technique, "Slip off any jewellery on your fingers.", "Put on your night splints.", unsupported, "Rings off"]
    - [c3, technique, "Check the temperature before dipping, and swap every 30 seconds.", "Check the temperature with your fingertips, and swap every 30 seconds.", contradicted, "Test both with your elbow"]
    - [c2, action, "Raised hand opening", "Overhead press", unsupported, "Overhead twinkles"]
    - [c3, action, "Alternating temperature soaks", "Ice water immersion", unsupported, "Cool and warm dips"]
    - [c3, goal, "Ease pregnancy hand puffiness", "Ease pregnancy ankle puffiness", unsupported, "These help move it along"]
    - [c2, goal, "Take pressure off the wrist nerve", "Lower blood pressure", unsupported, "crowds the nerve at the wrist"]
    - [c2, stop_condition, "Stop and phone if numbness becomes permanent or your head aches.", "Stop and phone if your head aches for three days.", partial, "no longer comes and goes"]
    - [c2, regression, "Support your arms on a tabletop.", "Let your arms hang down.", unsupported, "easier: elbows on a table"]
    - [c2, frequency, "twice a day", "hourly", unsupported, "Morning and evening"]
- id: en-f-119
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      HUNTINGTON'S DISEASE  Move to keep going
      Early and middle stage
      Regular practice helps you stay on your feet
      and independent for longer.
      Card 3
      Step and reach
      Stand facing a wall.
      Stick three coloured notes on it.
      Your partner calls a colour.
      Step toward it.
      Touch it.
      Step back.
      12 calls
      Add counting backwards when no steps are missed.
      Card 4
      Cat balance
      Trunk muscles
      Get on hands and knees on a mat.
      Lift one hand.
      Keep a paper plate from sliding off your back.
      Change hands.
      8 seconds, 4 each side
      Not if you cannot get off the floor.
  - evidence_id: E2
    text: |-
      Card 5
      Beat walking
      Set a metronome to your usual pace.
      One footfall for each tick.
      Keep the feet in a lane.
      Arms free, not in pockets.
      6 minutes
      For care partners
      Same time, same place, four days a week.
      Stay within arm's reach.
      Allow time to respond.
      Clear away sharp corners.
      Moderate effort.
      No treadmill.
      Stop for the day after
      a fall
      choking on saliva
      rising anger
  claims:
  - {claim_id: c1, title: "Colour-call stepping", goal: "Stay mobile and independent", dosage: {repetitions: 12, frequency: "4 days a week"}, progression: "Count backwards as well once no steps are missed.", stop_conditions: ["Stop for the day after a fall, choking or growing anger."], text: "Step to touch the note your partner names, then return.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "All-fours hand lift", goal: "Trunk strength", dosage: {repetitions: "4 per side", duration: "8 seconds"}, contraindications: ["Unable to get up from the floor"], stop_conditions: ["A fall", "Choking on saliva", "Rising anger"], text: "Raise each hand in turn while keeping your back level. Have your partner close by.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Metronome walking", dosage: {duration: "6 minutes", frequency: "4 days a week", intensity: "moderate"}, stop_conditions: ["Falling, choking or getting angry ends the session."], text: "Match your steps to a beat at your normal speed, hands out of pockets.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you cannot get off the floor"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for the day after a fall or growing anger."]}, quote: "choking on saliva"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Match your steps to a beat faster than your normal speed, hands out of pockets."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Raise each hand with the opposite leg while keeping your back level. Have your partner close by."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["After falling, choking or getting angry, take a short break and restart."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["If you cannot get up from the floor, your partner can lift you"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Treadmill walking"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Plank hand lift"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "8 per side"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "12 minutes"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stay mobile and reduce chorea"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add counting backwards when no ticks are missed."}}
    wordings:
    - [c1, technique, "The caller should wait patiently for each reaction.", "The caller should fire off colours rapidly.", contradicted, "Allow time to respond"]
    - [c3, technique, "Stick to a fixed routine and setting.", "Vary the time and setting.", contradicted, "Same time, same place"]
    - [c2, technique, "Don't let your torso tip.", "Rotate your torso to the ceiling.", contradicted, "paper plate from sliding off"]
    - [c3, action, "Rhythm-cued walking", "Nordic walking", unsupported, "Beat walking"]
    - [c1, action, "Target step-and-touch", "Wall ball throws", unsupported, "Step and reach"]
    - [c3, goal, "Keep walking for longer in life", "Slow the gene's effects on the brain", unsupported, "stay on your feet"]
    - [c2, goal, "Work the core", "Work the grip", unsupported, "Trunk muscles"]
    - [c2, stop_condition, "Call it a day if tempers rise or there is a tumble.", "Call it a day after a second tumble.", partial, "Stop for the day after"]
    - [c1, progression, "Bring in a mental task when stepping is error-free.", "Bring in a wobble board when stepping is error-free.", unsupported, "Add counting backwards"]
    - [c2, frequency, "four times weekly", "daily", unsupported, "four days a week"]
- id: en-f-120
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Jarred finger (volar plate injury)"
    text: |-
      The usual trouble is a middle joint that ends up stuck bent.
      Early movement is how you avoid that.
      | | First 2 weeks | After 2 weeks |
      |---|---|---|
      | Curl to palm | 10, hourly | 10, 4 a day |
      | Pen roll | - | 15, 3 a day |
      | Straighten and hold | - | 30 s x 4, 2 a day |
      Curl to palm
      Bend the tips first.
      Carry on into a fist.
      Open until straight.
      No further.
      Pen roll
      Hold a marker in your fingertips.
      Roll it down to the palm.
      Roll it back.
      Change to a pencil when you can grip the marker all the way.
  - evidence_id: E2
    text: |-
      Straighten and hold
      Rest the back of the hand on a table.
      Put your other thumb just past the joint.
      Press until flat.
      Never bend it backwards.
      Not if the X-ray showed a large chip of bone.
      Tips
      Unwind the elastic wrap before you start.
      Put it back after.
      A stretch is fine; pain is not.
      No catching drills.
      Stop and ring hand therapy
      Joint slips
      Finger leans sideways
      Tip will not bend
  claims:
  - {claim_id: c1, title: "Active fist", goal: "Prevent a stiff middle joint", dosage: {repetitions: 10, frequency: "hourly"}, stop_conditions: ["Stop and ring if the joint slips, the finger leans or the tip won't bend."], text: "In the first 2 weeks, curl from the tips into a fist and open just to straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Marker rolls", dosage: {repetitions: 15, frequency: "3 times a day"}, progression: "Use a pencil once you can hold the marker throughout.", stop_conditions: ["Joint slipping", "Sideways lean", "Tip not bending"], text: "After 2 weeks, remove the wrap and roll a marker between fingertips and palm.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Passive PIP extension", goal: "Avoid a bent finger", dosage: {repetitions: 4, duration: "30 seconds", frequency: "twice a day", intensity: "painless stretch"}, contraindications: ["Large bone fragment on X-ray"], stop_conditions: ["Slipping, deviation or a tip that won't flex: stop and call."], text: "After 2 weeks, lay the hand palm up and press the finger flat, not beyond.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a large chip of bone"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring if the joint slips or the finger leans."]}, quote: "Tip will not bend"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "After 2 weeks, lay the hand palm up and press the finger flat, then slightly beyond."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "After 2 weeks, keep the wrap on and roll a marker between fingertips and palm."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slipping, deviation or a tip that won't flex: rewrap and continue."]}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "From the first day, lay the hand palm up and press the finger flat, not beyond."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Catching drills"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Passive PIP flexion"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reattach the bone chip"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Then use a pencil."}}
    wordings:
    - [c1, technique, "Avoid hyperextending as you open.", "Stretch back past straight as you open.", contradicted, "Open until straight"]
    - [c3, technique, "Re-wrap the finger when finished.", "Leave the finger unwrapped when finished.", contradicted, "Put it back after"]
    - [c2, technique, "Walk the pen in and out with your fingers.", "Press the pen flat with your other thumb.", unsupported, "Roll it down to the palm"]
    - [c1, action, "Finger curls", "Wrist curls", unsupported, "Curl to palm"]
    - [c2, action, "Rolling a pen in the hand", "Spinning a pen round the thumb", unsupported, "Pen roll"]
    - [c2, goal, "Keep the jarred joint moving", "Improve handwriting", unsupported, "Early movement is how you avoid that"]
    - [c3, goal, "Prevent a flexion contracture", "Prevent a mallet finger", unsupported, "ends up stuck bent"]
    - [c2, stop_condition, "Stop and phone if it feels unstable or looks crooked.", "Stop and phone only if it fully dislocates.", partial, "Finger leans sideways"]
    - [c2, progression, "Go thinner when the fat pen is held through the range.", "Go thicker when the fat pen is held through the range.", contradicted, "Change to a pencil"]
    - [c1, intensity, "no pain", "into pain", contradicted, "A stretch is fine; pain is not"]
