- id: en-g-019
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Groin strain: ice hockey return sheet"
    text: |-
      BLOCK A (off ice)
      Ball squeeze - on back, knees bent, soccer ball between knees, build pressure gradually. 5 x 10 sec, daily, 70% effort. Restores adductor activation.
      Adductor rock-back - all fours, hurt leg straight out to the side, foot flat, sit hips back w/ flat spine. 2 x 12. Regains stride width.
      BLOCK B (needs pain-free max squeeze)
      Short-lever Copenhagen plank - side plank on elbow, top KNEE on bench, lift hips, bottom leg off floor. 3 x 20 sec per side, 2x/wk. Cuts re-injury risk. Move support to the ankle after 3 wks if no next-day soreness.
  - evidence_id: E2
    text: |-
      Trainer's notes, all blocks: shut it down and come see me if you get pain when you cough or notice a bulge in the groin. Guys with a pelvic stress fracture do none of this. No frog splits, I don't care what the goalies do, they pull on the healing tendon. Skates stay in the bag until I sign the sheet. Treatment room opens 6:30 on practice days, 4:00 on game days. Put your towel in the bin, I am not your mother.
  claims:
  - {claim_id: c1, title: "Adductor ball squeeze", goal: "Get the inner-thigh muscles working again", dosage: {repetitions: 5, duration: "10 seconds", intensity: "70% effort", frequency: "daily"}, contraindications: ["Pelvic stress fracture"], stop_conditions: ["Stop and see the trainer if coughing hurts or a groin bulge appears."], text: "Lie on your back with a ball between your bent knees and gradually squeeze it.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Adductor rock-back", dosage: {sets: 2, repetitions: 12}, contraindications: ["Pelvic stress fracture"], stop_conditions: ["Pain on coughing", "Bulge in the groin"], text: "On hands and knees, extend the injured leg sideways. Rock your hips back with a flat back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Knee-supported Copenhagen plank", goal: "Lower the chance of another strain", dosage: {sets: 3, duration: "20 seconds each side", frequency: "twice a week"}, progression: "After 3 weeks without next-day soreness, rest the ankle on the bench instead.", contraindications: ["Pelvic stress fracture"], stop_conditions: ["Stop and report a groin lump or pain with coughing."], text: "Start once a full-strength squeeze is painless. From a side plank with the top knee on a bench, raise your hips and lower leg.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "From a side plank with the top knee on a bench, raise your hips and lower leg."}, quote: "needs pain-free max squeeze"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the trainer if a groin bulge appears."]}, quote: "pain when you cough"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On hands and knees, extend the uninjured leg sideways. Rock your hips back with a flat back."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your back with a ball between your ankles, legs straight, and gradually squeeze it."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Go back to Block A for a groin lump or pain with coughing."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Allowed at lower effort with a pelvic stress fracture"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Frog splits"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted Copenhagen plank"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "After 3 weeks, rest the ankle on the bench instead."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Restore adductor activation"}}
    wordings:
    - [c1, technique, "Ramp the squeeze up little by little.", "Squeeze in one sudden burst.", contradicted, "build pressure gradually"]
    - [c2, technique, "Keep the sole of the outstretched foot on the floor.", "Point the toes of the outstretched foot at the ceiling.", contradicted, "out to the side, foot flat"]
    - [c3, technique, "Prop yourself on your elbow.", "Prop yourself on a straight arm.", contradicted, "side plank on elbow"]
    - [c1, action, "Isometric knee squeeze on a ball", "Hamstring curl on a ball", unsupported, "soccer ball between knees"]
    - [c2, action, "Quadruped groin rocks", "Standing Cossack squats", unsupported, "Adductor rock-back - all fours"]
    - [c2, goal, "Win back a wide skating stride", "Win back a hard slap shot", unsupported, "Regains stride width"]
    - [c3, goal, "Guard against re-injury", "Guard against re-injury and hernia", partial, "Cuts re-injury risk"]
    - [c2, stop_condition, "Quit and tell the trainer about any lump in the groin.", "Quit and tell the trainer about a lump in the groin only if it is growing.", partial, "notice a bulge in the groin"]
    - [c3, progression, "Lengthen the lever to the ankle at three weeks, provided you aren't sore the day after.", "Lengthen the lever to the ankle at three days, provided you aren't sore the day after.", contradicted, "Move support to the ankle after 3 wks"]
    - [c1, intensity, "about seven-tenths of full effort", "all-out effort", contradicted, "daily, 70% effort"]
- id: en-g-020
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Slept wrong? A 48-hour plan for a cricked neck"
    text: |-
      You woke up and now you turn like Batman. It's common, and it passes.

      **🔥 Heat pack.** Wrap it in a towel, lay it on the sore side for 15 minutes (20 is the ceiling), up to 3 times a day. Calms the muscle spasm. Never fall asleep on it. Not if you have reduced skin sensation or broken skin there.

      **↔️ Pillow head rolls.** Lie on your back, head supported, and roll your nose slowly toward the *easy* side first, then the stiff side. 10 each way, every 2 hours. Coaxes rotation back. When you can turn equally both ways lying down, do them sitting.

      **🤷 Shrug and drop.** Breathe in and lift both shoulders, breathe out and let them fall. 6 reps.
  - evidence_id: E2
    text: |-
      #### Not just a crick?
      Drop everything on this page and get urgent care if you develop a fever, a sudden severe headache or weakness in an arm. And please don't grab your head and wrench it until it pops. Self-manipulation can turn two bad days into two bad weeks. Soft collars aren't needed either.

      *Medically reviewed. We may earn a commission on pillows bought via our links.* Read next: The 9 best side-sleeper pillows, tested
  claims:
  - {claim_id: c1, kind: "habit", title: "Heat on the neck", goal: "Relax muscle spasm", dosage: {duration: "15 minutes", frequency: "up to 3 times daily"}, contraindications: ["Reduced skin sensation", "Broken skin"], stop_conditions: ["Stop and seek urgent care for fever, a sudden severe headache or arm weakness."], text: "Put a towel-wrapped heat pack on the painful side. Stay awake while using it.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying neck rotations", goal: "Regain neck turning", dosage: {repetitions: "10 in each direction", frequency: "every 2 hours"}, progression: "Do them seated once both sides turn equally while lying.", stop_conditions: ["Get urgent care instead if you have a fever, a weak arm or a sudden bad headache."], text: "Lie with your head on a pillow. Turn slowly to the easier side, then to the stiff one.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Shoulder shrugs", dosage: {repetitions: 6}, stop_conditions: ["Stop and get urgent care with fever, sudden severe headache or arm weakness."], text: "Raise your shoulders as you inhale and release them as you exhale.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Broken skin"]}, quote: "reduced skin sensation"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Get urgent care instead if you have a weak arm or a sudden bad headache."]}, quote: "you develop a fever"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie with your head on a pillow. Turn slowly to the stiff side, then to the easier one."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Put a heat pack directly on the bare skin of the painful side. Stay awake while using it."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and get urgent care if fever, sudden severe headache or arm weakness lasts 48 hours."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With reduced skin sensation, add a second towel and go ahead", "Broken skin"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Dumbbell shrugs"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Neck self-manipulation"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add hand pressure once both sides turn equally while lying."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Coax neck rotation back"}}
    wordings:
    - [c1, technique, "Don't doze off with the pack in place.", "It is fine to doze off with the pack in place.", contradicted, "Never fall asleep on it"]
    - [c2, technique, "Let the pillow take your head's weight.", "Hold your head just off the pillow.", contradicted, "Lie on your back, head supported"]
    - [c3, technique, "Let the shoulders drop on the out-breath.", "Let the shoulders drop on the in-breath.", contradicted, "breathe out and let them fall"]
    - [c1, action, "Warm pack", "Ice pack", unsupported, "Heat pack.** Wrap it"]
    - [c2, action, "Supine head turns", "Supine head lifts", unsupported, "Pillow head rolls"]
    - [c1, goal, "Settle the cramped muscle", "Settle a trapped nerve", unsupported, "Calms the muscle spasm"]
    - [c2, goal, "Gently restore rotation", "Gently restore rotation and strengthen the neck", partial, "Coaxes rotation back"]
    - [c3, stop_condition, "An arm turning weak calls for stopping and urgent attention.", "An arm turning weak calls for a smaller shrug.", contradicted, "or weakness in an arm"]
    - [c2, progression, "Move to a chair when left and right match lying down.", "Move to a chair before left and right match lying down.", contradicted, "turn equally both ways lying down"]
    - [c1, duration, "a quarter of an hour", "40 minutes", contradicted, "for 15 minutes (20 is the ceiling)"]
- id: en-g-021
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      BREATH_PATTERNS = {
          "box": dict(display="Box breathing", script="In through nose 4, hold 4, out 4, hold 4. Sit upright.",
                      minutes=4, per_day=2, use="steady focus before a meeting or a lift",
                      easier="count to 3 instead", exclude=["pregnancy", "panic disorder"]),
          "sigh": dict(display="Double-inhale sigh", script="Nose inhale, short top-up inhale, long exhale through the mouth.",
                       rounds=5, max_rounds=10, use="quick drop in stress"),
          "croc": dict(display="Crocodile breathing", script="Lie on belly, forehead on stacked hands. Send the breath into the floor and low ribs. Shoulders quiet.",
                       minutes=8, when="after training", use="teaches diaphragm use",
                       exclude=["recent abdominal surgery"]),
      }
  - evidence_id: E2
    title: "onboarding_copy.py"
    text: |-
      DISCLAIMER = (
          "For every pattern: stop and go back to normal breathing if you feel light-headed "
          "or your lips tingle. Breathing should always feel unforced. "
          "We do not include rapid hyperventilation drills and advise against them. "
      )
      PAYWALL = "Unlock 40+ soundscapes with Plus."
      EMPTY_STATE = "No sessions yet. Your first one takes less time than making tea."
      HAPTICS_HINT = "Turn on vibration to follow along with your eyes closed."
  claims:
  - {claim_id: c1, title: "Box breathing", goal: "Steady your concentration", dosage: {duration: "4 minutes", frequency: "twice a day"}, regression: "Use a count of three.", contraindications: ["Pregnancy", "Panic disorder"], stop_conditions: ["Return to normal breathing if you get light-headed or your lips tingle."], text: "Sit tall. Inhale through the nose, hold, exhale and hold again, each for a count of four.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Two-part inhale with a long sigh", goal: "Lower stress quickly", dosage: {repetitions: 5, intensity: "unforced"}, stop_conditions: ["Light-headedness", "Tingling lips"], text: "Breathe in through your nose, sip in a little more, then let a long breath out of your mouth.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Crocodile breathing", dosage: {duration: "8 minutes", frequency: "after workouts"}, contraindications: ["Recent abdominal surgery"], stop_conditions: ["Stop if you feel faint or have tingling lips."], text: "Lie face down with your forehead on your hands and breathe into your belly and lower ribs.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pregnancy"]}, quote: "panic disorder"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you feel faint."]}, quote: "your lips tingle"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Breathe in through your nose, sip in a little more, then let a short, sharp breath out of your mouth."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lie face down with your forehead on your hands and breathe into your upper chest and shoulders."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Count to 3 instead if you get light-headed or your lips tingle."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Gentle enough for recent abdominal surgery"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Rapid hyperventilation drill"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "4-7-8 breathing"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Lengthen each phase to a count of 8."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lower stress quickly and teach diaphragm use"}}
    wordings:
    - [c1, technique, "Pause after the out-breath as well as the in-breath.", "Pause only after the in-breath.", contradicted, "hold 4, out 4, hold 4"]
    - [c2, technique, "The air leaves by the mouth.", "The air leaves by the nose.", contradicted, "long exhale through the mouth"]
    - [c3, technique, "Your shoulders should barely move.", "Your shoulders should rise with each breath.", contradicted, "low ribs. Shoulders quiet"]
    - [c1, action, "Square breathing", "Alternate-nostril breathing", unsupported, "Box breathing"]
    - [c3, action, "Prone belly breathing", "Prone cobra lift", unsupported, "Lie on belly, forehead on stacked hands"]
    - [c3, goal, "Learn to breathe with the diaphragm", "Increase lung volume", unsupported, "teaches diaphragm use"]
    - [c2, goal, "Calm down fast", "Calm down fast and stop an asthma attack", partial, "quick drop in stress"]
    - [c2, stop_condition, "Drop the pattern if your head swims.", "Drop the pattern only if you are about to pass out.", partial, "if you feel light-headed"]
    - [c1, contraindication, "Not while expecting a baby", "Not while breastfeeding", unsupported, "pregnancy"]
    - [c2, repetitions, "five rounds", "twenty rounds", contradicted, "rounds=5, max_rounds=10"]
- id: en-g-022
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Jumpers knee w/ Coach Dre (auto captions)"
    text: |-
      volleyball people listen up rest does not fix a patella tendon load does so phase one is the spanish squat thick strap round a post and behind both knees sit back into it shins vertical chest up and just hold five holds of forty five seconds two minutes between do it before practice and it knocks the pain down for hours no strap use a wall sit instead phase two and you only earn this when stairs hurt less than a three is slow leg press one leg three seconds down three seconds up don't lock the knee at the top four sets of eight heavy three times a week that's what actually makes the tendon stiffer and stronger add five percent when the next morning is no worse
  - evidence_id: E2
    text: |-
      and for both of those if you get a sudden tearing feeling or you can't straighten the knee stop right there and get seen the same day if you're still growing and the pain is on the bump below the kneecap that's a different animal don't use this program also no depth jumps I see you on the plyo boxes quit it. the little strap under the knee is fine if you like it doesn't heal anything though. drop your vertical in the comments I read all of them peace
  claims:
  - {claim_id: c1, title: "Spanish squat hold", goal: "Reduce tendon pain for several hours", dosage: {sets: 5, duration: "45 seconds", rest: "2 minutes", frequency: "before practice"}, regression: "Do a wall sit if you have no strap.", contraindications: ["Still growing, with pain on the bump below the kneecap"], stop_conditions: ["Stop and be seen that day if you feel a sudden tear or cannot straighten the knee."], text: "Loop a strap around a post and behind your knees. Sit back with upright shins and hold.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Slow single-leg press", goal: "Strengthen and stiffen the tendon", dosage: {sets: 4, repetitions: 8, intensity: "heavy", frequency: "3 times a week"}, progression: "Add 5% if the knee is no worse the following morning.", contraindications: ["Still growing, with pain on the bump below the kneecap"], stop_conditions: ["Sudden tearing feeling: stop and get same-day care.", "Unable to straighten the knee: stop and get same-day care."], text: "Begin when pain on stairs is under 3. Lower and press slowly on one leg, stopping short of lockout.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Lower and press slowly on one leg, stopping short of lockout."}, quote: "when stairs hurt less than a three"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and be seen that day if you feel a sudden tear."]}, quote: "you can't straighten the knee"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Loop a strap around a post and behind your waist. Sit back with upright shins and hold."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Begin when pain on stairs is under 3. Lower and press slowly on one leg, locking the knee at the top."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Switch to a wall sit if you feel a sudden tear or cannot straighten the knee."]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {contraindications: ["Also suits growing players with pain on the bump below the kneecap"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Depth jumps"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Bulgarian split squat hold"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5% to the load."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the tendon and raise your vertical"}}
    wordings:
    - [c1, technique, "Keep the trunk lifted.", "Fold the trunk over your thighs.", contradicted, "shins vertical chest up"]
    - [c1, technique, "Stay motionless in the squat.", "Pulse up and down in the squat.", contradicted, "chest up and just hold"]
    - [c2, technique, "Take three seconds in each direction.", "Take three seconds down, then drive up explosively.", contradicted, "three seconds down three seconds up"]
    - [c1, action, "Strap-supported isometric squat", "Strap-supported pistol squat", unsupported, "the spanish squat thick strap"]
    - [c2, action, "Tempo leg press on one leg", "Tempo leg extension on one leg", unsupported, "slow leg press one leg"]
    - [c1, goal, "Hours of pain relief", "Permanent pain relief", unsupported, "knocks the pain down for hours"]
    - [c2, goal, "A more robust patellar tendon", "A more stretchy patellar tendon", contradicted, "makes the tendon stiffer and stronger"]
    - [c2, stop_condition, "If it feels like something ripped, stop and see someone today.", "If it feels like something ripped, stop and see someone within the month.", partial, "a sudden tearing feeling"]
    - [c2, progression, "Raise the weight by a twentieth when mornings are unchanged.", "Raise the weight by a quarter when mornings are unchanged.", unsupported, "add five percent when the next morning"]
    - [c2, intensity, "a high load", "a very light load", contradicted, "four sets of eight heavy"]
- id: en-g-023
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Sit-stand desk: getting started"
    text: |-
      Standing spells
      - Desk at elbow height, screen top at eye level
      - Weight on both feet, knees unlocked
      - New users: 15 min each hour
      - Used to it (4+ weeks): 30 min each hour
      - Never over 45 min in one go
      - Less time sitting, less afternoon stiffness
      - Sit down if dizzy or ankles swell
      Under-desk heel pumps
      - Seated, balls of feet stay down, lift and lower heels
      - 25 reps, every hour
      - Helps blood return from legs
      - Not with a hot, swollen calf (possible clot)
  - evidence_id: E2
    title: "Standing hip opener at the desk"
    text: |-
      - One hand on desk
      - Step one foot back, back heel up
      - Tuck tailbone, squeeze that buttock
      - Shift forward. Low back does not arch
      - 1 min total, 30 s a side
      - Twice per workday
      - Lengthens hip flexors shortened by sitting
      - More: reach same-side arm overhead, if balance is steady
      - Stop: pinch in groin
      - Never rest your foot on a wheeled chair for a lunge stretch
      Article 4471 · Workplace Services · 212 views · Request an assessment
  claims:
  - {claim_id: c1, kind: "habit", title: "Work standing for part of each hour", goal: "Sit less and feel less stiff in the afternoon", dosage: {duration: "15 minutes", frequency: "every hour"}, progression: "Build to 30 minutes an hour after four weeks or more.", stop_conditions: ["Sit down if you feel dizzy or your ankles swell."], text: "As a new user, set the desk at elbow height and stand evenly on both feet with soft knees.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated heel raises", goal: "Support leg circulation", dosage: {repetitions: 25, frequency: "hourly"}, contraindications: ["A hot, swollen calf"], text: "While sitting, raise and lower your heels with the forefoot on the floor.", evidence_ids: [E1]}
  - {claim_id: c3, kind: "mobility", title: "Standing hip flexor stretch", dosage: {duration: "30 seconds per side", frequency: "twice each working day"}, progression: "If you are steady, raise the arm on the same side.", stop_conditions: ["Groin pinching"], text: "Hold the desk and step one foot back. Tuck your tailbone and ease forward without arching.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sit down if you feel dizzy."]}, quote: "ankles swell"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not with a hot, swollen calf"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "As a new user, set the desk at elbow height and stand evenly on both feet with locked knees."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hold the desk and step one foot back. Stick your tailbone out and ease forward into an arch."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shift your weight and stay standing if you feel dizzy or your ankles swell."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Do extra if a calf is hot and swollen"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Standing single-leg heel raises"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Lunge stretch with foot on a wheeled chair"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "1 minute per side"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "If you are steady, raise the arm on the opposite side."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Support leg circulation and lengthen the hip flexors"}}
    wordings:
    - [c1, technique, "Line the top of the monitor up with your eyes.", "Line the bottom of the monitor up with your eyes.", contradicted, "screen top at eye level"]
    - [c2, technique, "The front of each foot never leaves the floor.", "The heel of each foot never leaves the floor.", contradicted, "balls of feet stay down"]
    - [c3, technique, "Tighten the glute of the rear leg.", "Tighten the glute of the front leg.", contradicted, "Tuck tailbone, squeeze that buttock"]
    - [c2, action, "Desk calf pumps", "Desk knee extensions", unsupported, "Under-desk heel pumps"]
    - [c1, action, "Standing intervals at the desk", "Treadmill intervals at the desk", unsupported, "Standing spells"]
    - [c3, goal, "Stretch the front of hips tightened by sitting", "Stretch the back of thighs tightened by sitting", unsupported, "Lengthens hip flexors shortened by sitting"]
    - [c2, goal, "Aid venous return", "Get rid of varicose veins", unsupported, "Helps blood return from legs"]
    - [c3, stop_condition, "Come out of it if the groin nips.", "Hold on through it if the groin nips.", contradicted, "Stop: pinch in groin"]
    - [c3, progression, "Add an overhead reach provided your balance is good.", "Add an overhead reach with a weight provided your balance is good.", partial, "reach same-side arm overhead"]
    - [c1, duration, "a quarter-hour at a time", "a full hour at a time", contradicted, "New users: 15 min each hour"]
- id: en-g-024
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      pack: leaks_when_lifting
      audience: women who leak during skipping or heavy lifts
      cards:
        - title: Long holds
          cue: Close the back passage, draw up and forward. Buttocks and thighs stay soft. Keep breathing.
          hold_s: 8
          rest_s: 8
          reps: 10
          times_daily: 3
          outcome: pelvic floor endurance
          advance: lying -> standing when all 10 holds are full length
        - title: Quick flicks
          cue: Fast squeeze, then let go completely.
          reps: 15
          outcome: reaction speed for jumps and sneezes
        - title: Exhale on effort
          cue: Lift the pelvic floor just before the rep and blow out through the hardest part.
          when: every working set
  - evidence_id: E2
    text: |-
      pack: leaks_when_lifting
      safety:
        covers: all cards
        unsuitable: [overactive (too tight) pelvic floor, urinary catheter in place]
        stop_and_refer: [pelvic pain, vaginal heaviness or dragging]
        refer_to: pelvic health physio
        myths:
          - Stopping your urine mid-flow is not an exercise. Don't practise it.
          - Leaking is common but not a badge of a hard workout.
      expected_time_to_change: about 12 weeks
      push_copy: "Red light? Squeeze time."
  claims:
  - {claim_id: c1, title: "Sustained pelvic floor squeezes", goal: "Build pelvic floor endurance", dosage: {repetitions: 10, duration: "8 seconds", rest: "8 seconds", frequency: "3 times a day"}, progression: "Move from lying to standing once all ten holds last the full time.", contraindications: ["Overactive pelvic floor", "Urinary catheter"], stop_conditions: ["Stop and see a pelvic health physio for pelvic pain or a heavy, dragging feeling."], text: "Tighten around the back passage and lift up and forward, with buttocks and thighs relaxed.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Fast pelvic floor contractions", dosage: {repetitions: 15}, contraindications: ["Overactive pelvic floor", "Urinary catheter"], stop_conditions: ["Pelvic pain", "Vaginal heaviness or dragging"], text: "Squeeze quickly and release fully each time.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Breathe out as you lift", dosage: {frequency: "on every working set"}, contraindications: ["Overactive pelvic floor", "Urinary catheter"], stop_conditions: ["Stop and get referred if you have pelvic pain or vaginal heaviness or dragging."], text: "Engage the pelvic floor right before each rep, then exhale through the toughest point.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Overactive pelvic floor"]}, quote: "urinary catheter in place"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a pelvic health physio for pelvic pain."]}, quote: "vaginal heaviness or dragging"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Tighten around the back passage and lift up and forward, with buttocks and thighs clenched."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Engage the pelvic floor right before each rep, then hold your breath through the toughest point."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and get referred if pelvic pain or vaginal heaviness or dragging remains after 12 weeks."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also good for an overactive pelvic floor", "Urinary catheter"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stopping urine mid-flow"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Sustained squeezes with vaginal weights"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move from lying to skipping once all ten holds last the full time."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Build pelvic floor endurance"}}
    wordings:
    - [c1, technique, "Don't hold your breath during the squeeze.", "Hold your breath during the squeeze.", contradicted, "stay soft. Keep breathing"]
    - [c2, technique, "Relax all the way between flicks.", "Relax only halfway between flicks.", contradicted, "then let go completely"]
    - [c3, technique, "The squeeze comes a moment ahead of the lift.", "The squeeze comes a moment after the lift.", contradicted, "just before the rep"]
    - [c1, action, "Slow Kegels", "Reverse Kegels", unsupported, "title: Long holds"]
    - [c2, action, "Quick Kegels", "Quick pelvic tilts", unsupported, "title: Quick flicks"]
    - [c2, goal, "A faster response when you jump or sneeze", "Fewer night-time toilet trips", unsupported, "reaction speed for jumps and sneezes"]
    - [c1, goal, "Staying power in the pelvic floor", "Staying power in the pelvic floor and a flatter stomach", partial, "pelvic floor endurance"]
    - [c2, stop_condition, "Pain in the pelvis is a reason to stop and see a specialist physio.", "Pain in the pelvis is a reason to squeeze more softly.", contradicted, "stop_and_refer: [pelvic pain"]
    - [c3, contraindication, "Unsuitable while catheterised", "Unsuitable while menstruating", unsupported, "urinary catheter in place"]
    - [c1, rest, "relax for 8 seconds between holds", "relax for 3 seconds between holds", unsupported, "rest_s: 8"]
