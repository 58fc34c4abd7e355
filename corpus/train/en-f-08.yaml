- id: en-f-043
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Out of plaster: ankle fracture with plate and screws"
    text: |-
      Your ankle will look thin, hairy and swollen. That is normal.
      Towel pull
      Sit with the leg straight, loop a towel round the ball of the foot and draw it towards you. 20 seconds, 5 times, 4 times a day. Loosens the calf.
      Knee to wall
      Only when the clinic has said you may take full weight. Face the wall and bend the knee over the second toe, heel glued down. 15 times, twice a day. You need this movement for going downstairs. Slide the foot back 1 cm whenever the knee touches easily. Not if a screw across the two shin bones (syndesmosis screw) is waiting to be removed.
      Ankle letters
      Leg up on the sofa arm, write A to Z with the big toe. Once through, 3 times a day. Pumps swelling away.
  - evidence_id: E2
    text: |-
      Some stretching discomfort is fine, up to 4 out of 10 and no more. Swelling is worst in the evenings and may take a year to go.
      Stop your exercises and contact the fracture clinic if the scar opens, metal can be seen or felt pushing at the skin, or you get sharp pain over the break.
      Do not try skipping or jumping. Wobble boards are sometimes seen in the gym class.
      Fracture clinic is on Level 2, past the coffee shop. Please return crutches you no longer need.
  claims:
  - {claim_id: c1, title: "Towel calf stretch", goal: "Ease calf tightness", dosage: {repetitions: 5, duration: "20 seconds", frequency: "4 times daily", intensity: "discomfort up to 4/10"}, stop_conditions: ["Stop and contact the clinic if the scar opens, metalwork presses at the skin or the fracture site hurts sharply."], text: "With a straight leg, pull the forefoot toward you using a towel.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Knee-to-wall lunge", goal: "Regain the bend needed to descend stairs", dosage: {repetitions: 15, frequency: "twice daily"}, progression: "Move the foot 1 cm back when the knee reaches easily.", contraindications: ["Syndesmosis screw awaiting removal"], stop_conditions: ["Scar opening", "Metal visible or pushing at the skin", "Sharp pain at the break"], text: "Wait until cleared for full weight. Drive the knee over the second toe with the heel down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Ankle alphabet", dosage: {frequency: "3 times daily"}, stop_conditions: ["An open scar, prominent metal or sharp fracture pain: stop and ring the clinic."], text: "Raise the leg and trace the alphabet with your big toe.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Drive the knee over the second toe with the heel down."}, quote: "you may take full weight"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Prominent metal or sharp fracture pain: stop and ring the clinic."]}, quote: "the scar opens"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Wait until cleared for full weight. Drive the knee over the second toe, letting the heel rise."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Dangle the leg and trace the alphabet with your big toe."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pull less hard if the scar opens, metalwork presses at the skin or the fracture site hurts sharply."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done while waiting for syndesmosis screw removal"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Wobble board"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Towel quad stretch"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "discomfort up to 5/10"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Pump swelling away"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the foot 5 cm back when the knee reaches easily."}}
    wordings:
    - [c1, technique, "Hook the towel just below the toes.", "Hook the towel behind the heel.", contradicted, "round the ball of the foot"]
    - [c2, technique, "Track the kneecap in line with toe number two.", "Track the kneecap inside the big toe.", contradicted, "knee over the second toe"]
    - [c3, technique, "Go through all 26 letters.", "Go through all 26 letters wearing an ankle weight.", partial, "write A to Z"]
    - [c2, action, "Standing dorsiflexion mobilisation", "Walking lunges", unsupported, "Knee to wall"]
    - [c3, action, "Drawing letters with the foot", "Picking up a pen with the foot", unsupported, "Ankle letters"]
    - [c3, goal, "Bring down puffiness", "Knit the bone faster", unsupported, "Pumps swelling away"]
    - [c1, goal, "A more flexible calf", "A bigger calf", unsupported, "Loosens the calf"]
    - [c2, stop_condition, "Stop and call if you can see the plate.", "Cover it and continue if you can see the plate.", contradicted, "metal can be seen or felt"]
    - [c2, progression, "Stand a centimetre further off once touching is easy.", "Stand a centimetre further off every day.", partial, "whenever the knee touches easily"]
    - [c1, duration, "twenty-second holds", "one-minute holds", unsupported, "20 seconds, 5 times"]
- id: en-f-044
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Post-ICU weakness: ward mobility ladder"
    text: |-
      Step 1 BED CYCLE. Head of bed 30 deg, motor-assisted, 20 min OD. Limits muscle wasting. Exclude: femoral line in situ, untreated DVT.
      Step 2 EDGE-OF-BED SITTING. Two staff, feet supported on floor, hands on mattress. 5 min BD. Trunk control + orthostatic tolerance. Step up to standing when sits unsupported and can lift each leg against gravity. Regress: chair position in bed.
      Step 3 STANDING FRAME. Knees blocked, hip strap fastened before rising. 10 min, 5 d/wk. Wt bearing through legs.
      Pt must be awake and following commands for steps 2-3.
  - evidence_id: E2
    text: |-
      TERMINATION CRITERIA, all steps
      SpO2 below 88%; new arrhythmia; pt distress or asks to stop. Return to bed, recheck obs.
      Pause NG feed beforehand; one person minds lines and does nothing else. Target exertion: light to somewhat hard.
      Ambulation on ventilator is undertaken at some centres; there is no local guidance and it is not covered here.
      Record highest level achieved on the whiteboard. Family may attend and often improve engagement.
  claims:
  - {claim_id: c1, title: "In-bed cycling", goal: "Preserve muscle", dosage: {duration: "20 minutes", frequency: "once daily"}, contraindications: ["Femoral line", "Untreated DVT"], stop_conditions: ["Stop if saturation drops under 88%, a new arrhythmia appears, or the patient is distressed or wants to stop."], text: "Raise the bed head to 30 degrees and use motor assistance.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Sitting on the side of the bed", goal: "Trunk control and tolerating being upright", dosage: {duration: "5 minutes", frequency: "twice daily"}, progression: "Stand once sitting is unsupported and each leg lifts against gravity.", stop_conditions: ["SpO2 under 88%", "New arrhythmia", "Distress or request to stop"], text: "The patient must be awake and obeying commands. Two staff assist, with the feet on the floor.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Standing frame", dosage: {duration: "10 minutes", frequency: "5 days a week"}, stop_conditions: ["Return to bed for oxygen below 88%, a new abnormal rhythm, distress or a wish to stop."], text: "Only when awake and following commands. Block the knees and fasten the hip strap before standing.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Femoral line"]}, quote: "untreated DVT"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Return to bed for oxygen below 88%, distress or a wish to stop."]}, quote: "new arrhythmia"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "The patient must be awake and obeying commands. Two staff assist, with the feet hanging free."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Only when awake and following commands. Block the knees and fasten the hip strap after standing."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["SpO2 under 80%", "New arrhythmia", "Distress or request to stop"]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "The patient may be sedated and not obeying commands. Two staff assist, with the feet on the floor."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Walking on the ventilator"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "In-bed leg press"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Stand once sitting is unsupported."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Preserve muscle and prevent delirium"}}
    wordings:
    - [c1, technique, "The machine helps turn the pedals.", "The machine resists the pedals.", contradicted, "30 deg, motor-assisted"]
    - [c2, technique, "Palms rest on the bed.", "Palms rest on the head.", contradicted, "hands on mattress"]
    - [c3, technique, "Hold the tube feed first.", "Keep the tube feed running.", contradicted, "Pause NG feed beforehand"]
    - [c1, action, "Bedside cycle ergometry in lying", "Upright spin bike", partial, "BED CYCLE"]
    - [c3, action, "Frame-supported standing", "Unsupported standing", partial, "STANDING FRAME"]
    - [c3, goal, "Load the lower limbs", "Clear the chest", unsupported, "Wt bearing through legs"]
    - [c1, goal, "Slow atrophy", "Improve trunk control", unsupported, "Limits muscle wasting"]
    - [c1, stop_condition, "End it whenever the patient asks.", "Encourage a few more minutes whenever the patient asks to end.", contradicted, "pt distress or asks to stop"]
    - [c2, regression, "Use the bed's chair mode instead.", "Use a tilt table instead.", unsupported, "chair position in bed"]
    - [c3, intensity, "light up to somewhat hard", "very hard", contradicted, "light to somewhat hard"]
- id: en-f-045
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      MIND THE GAP: tummy muscle separation after pregnancy
      Bent knee fall-out
      On your back, both knees bent, hands on the hip bones. Let one
      knee open slowly while the pelvis stays level. 10 per leg,
      once a day. Retrains deep muscle control.
      Toe dips
      Begin no sooner than 8 weeks after the birth. Knees above hips,
      breathe out and lower one foot to touch the floor. 2 sets of 6,
      4 days a week. Builds tension across the gap. Straighten the
      leg further when the tummy stays flat. Not with a hernia.
      Standing wall plank
      Forearms on the wall, ribs down. 20 seconds x 3, alternate days.
  - evidence_id: E2
    text: |-
      Is it too hard for me?
      Stop the exercise if you see a ridge (doming) along the mid-
      line, feel heaviness in the vagina, or leak urine. Effort should
      be low enough that you never hold your breath.
      Bicycle crunches and full planks on the toes are to be avoided
      until you have been reassessed.
      The width of the gap matters less than how firm it feels. Binders
      may be comfortable but do not close it.
      Pelvic Health Physiotherapy, self-referral form on our website.
  claims:
  - {claim_id: c1, title: "Single knee fall-outs", goal: "Deep core control", dosage: {repetitions: "10 each leg", frequency: "daily"}, stop_conditions: ["Stop if the midline domes, the vagina feels heavy or you leak."], text: "Lie with knees bent. Ease one knee outward without the pelvis tipping.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Tabletop toe taps", goal: "Firm up the gap", dosage: {sets: 2, repetitions: 6, frequency: "4 days a week"}, progression: "Extend the leg more once the abdomen stays flat.", contraindications: ["Hernia"], stop_conditions: ["Doming", "Vaginal heaviness", "Urine leakage"], text: "Wait at least 8 weeks after birth. With knees over hips, exhale and touch one foot down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall plank", dosage: {sets: 3, duration: "20 seconds", frequency: "every other day"}, stop_conditions: ["A ridge down the tummy, pelvic heaviness or a leak of urine means stop."], text: "Lean on the wall through your forearms, ribs drawn down. Keep breathing.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "With knees over hips, exhale and touch one foot down."}, quote: "no sooner than 8 weeks after the birth"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the midline domes or you leak."]}, quote: "heaviness in the vagina"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Wait at least 8 weeks after birth. With knees over hips, exhale and touch both feet down together."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie with knees bent. Ease one knee outward and let the pelvis roll with it."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A ridge down the tummy, pelvic heaviness or a leak of urine means put on a binder and continue."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A small hernia is not a barrier"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full plank on the toes"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Band-resisted knee fall-outs"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "once a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Deep core control and a smaller waist"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Lift one arm from the wall when the tummy stays flat."}}
    wordings:
    - [c1, technique, "Feel your pelvic bones with your hands.", "Press your knees with your hands.", unsupported, "hands on the hip bones"]
    - [c2, technique, "The foot goes down on the out-breath.", "The foot goes down on a held breath.", contradicted, "breathe out and lower one foot"]
    - [c3, technique, "Don't let the ribcage flare.", "Lift and flare the ribcage.", contradicted, "on the wall, ribs down"]
    - [c2, action, "Supine alternate foot lowers", "Standing toe touches", unsupported, "Toe dips"]
    - [c3, action, "Upright forearm plank", "Side plank", partial, "Standing wall plank"]
    - [c2, goal, "Improve midline tension", "Repair a hernia", unsupported, "Builds tension across the gap"]
    - [c1, goal, "Relearn to use the deep muscles", "Stretch the inner thigh", unsupported, "Retrains deep muscle control"]
    - [c2, stop_condition, "Finish if any wee escapes.", "Finish if you soak a pad.", partial, "or leak urine"]
    - [c2, progression, "Lengthen the lever when there is no bulge.", "Add ankle weights when there is no bulge.", unsupported, "leg further when the tummy stays flat"]
    - [c3, intensity, "easy enough to breathe throughout", "hard enough that you must hold your breath", contradicted, "you never hold your breath"]
- id: en-f-046
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Cerebellar ataxia home sheet"
    text: |-
      Exercise | Set-up | Dosage | Trains
      Heel along shin | Lying. Heel on opposite kneecap, run it slowly to the ankle, watching it | 8 per leg, twice daily | leg accuracy
      Cup to targets | Sitting, elbow resting on table, move an empty plastic cup between three coasters | 4 minutes, daily | hand placement
      Tall kneeling | On mat facing sofa, hips straight, hands hovering over seat | 45 s x 3, 5 days/week | trunk steadiness
      Cup: half fill with cold water when there are no misses.
      Tall kneeling: rest hands on the sofa if swaying a lot.
  - evidence_id: E2
    text: |-
      Quality before speed. Coordination falls apart when you are tired, so choose your best time of day and keep the effort moderate. Stop any exercise when the shaking gets clearly worse or you feel sick.
      Do not do tall kneeling if you cannot get up from the floor by yourself, or have kneecap bursitis.
      Wrist weights can make the tremor rebound when removed; weighted reaching is not recommended. Alcohol, even one drink, will magnify symptoms. Ask about a rollator assessment.
  claims:
  - {claim_id: c1, title: "Heel-to-shin slides", goal: "More accurate leg movement", dosage: {repetitions: "8 each leg", frequency: "twice a day"}, stop_conditions: ["Stop if tremor clearly worsens or you feel nauseous."], text: "Lie down and watch your heel travel slowly from the other knee to the ankle.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Cup placing", dosage: {duration: "4 minutes", frequency: "daily", intensity: "moderate"}, progression: "Half fill the cup with cold water once you stop missing.", stop_conditions: ["Clearly worse shaking", "Nausea"], text: "Sit with your elbow on the table. Move an empty plastic cup from coaster to coaster.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "High kneeling hold", goal: "A steadier trunk", dosage: {sets: 3, duration: "45 seconds", frequency: "5 days a week"}, regression: "Put your hands on the sofa if you sway a lot.", contraindications: ["Unable to rise from the floor alone", "Kneecap bursitis"], stop_conditions: ["Finish when shakiness plainly increases or you feel sick."], text: "Kneel upright facing the sofa, hands just above the seat.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Kneecap bursitis"]}, quote: "cannot get up from the floor by yourself"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if tremor clearly worsens."]}, quote: "you feel sick"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie down and, eyes closed, let your heel travel slowly from the other knee to the ankle."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit with your elbow off the table. Move an empty plastic cup from coaster to coaster."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest your hands on the sofa and go on when shakiness plainly increases or you feel sick."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Unable to rise from the floor alone", "Kneecap bursitis is fine on a mat"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Weighted reaching"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "High kneeling on a gym ball"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "4 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Half fill the cup with hot tea once you stop missing."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Trunk steadiness"}}
    wordings:
    - [c1, technique, "Go for smoothness rather than pace.", "Go for pace rather than smoothness.", contradicted, "Quality before speed"]
    - [c2, technique, "Use a beaker that won't break.", "Use a heavy glass tumbler.", contradicted, "an empty plastic cup"]
    - [c3, technique, "Don't sit back on your heels.", "Sit back on your heels.", contradicted, "facing sofa, hips straight"]
    - [c1, action, "Running the heel down the shin", "Finger-to-nose drill", unsupported, "Heel along shin"]
    - [c3, action, "Upright kneeling balance", "Half-kneeling chop", unsupported, "Tall kneeling"]
    - [c2, goal, "Put things down where you intend", "Grip things more strongly", unsupported, "hand placement"]
    - [c3, goal, "Less body sway", "Less body sway and clearer speech", partial, "trunk steadiness"]
    - [c2, stop_condition, "Leave it if you become queasy.", "Leave it if you actually vomit.", partial, "or you feel sick"]
    - [c3, regression, "Lean on the seat when very wobbly.", "Widen your knees when very wobbly.", unsupported, "rest hands on the sofa"]
    - [c2, intensity, "medium effort", "to the point of fatigue", contradicted, "keep the effort moderate"]
- id: en-f-047
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Breathing pattern disorder and asthma - clinic Q&A"
    text: |-
      My tests are normal, so why can't I get a satisfying breath?
      You are probably over-breathing with the upper chest.
      What do I practise?
      Nose-and-belly breathing. Recline with one hand on the chest, one on the stomach; only the lower hand should move. Small quiet breaths, 10 minutes, twice a day. It resets the resting pattern. When it's automatic lying down, do it sitting.
      I sigh all the time.
      Use the swallow trick: when a sigh is coming, swallow and breathe out slowly. Do it throughout the day.
      What is the pause exercise?
      After a normal breath out, wait 3 seconds before breathing in. 5 times, once a day. It lessens air hunger. Not in pregnancy or with panic disorder.
  - evidence_id: E2
    text: |-
      Could it be my asthma instead?
      Sometimes. During any of these, if you wheeze or your chest goes tight, stop and take your reliever. None of the techniques is to be used during an asthma attack, and none replaces your preventer.
      Should I breathe into a paper bag?
      No, never. It is dangerous if the cause turns out to be asthma.
      How long until I notice a change?
      Usually six to eight weeks. Cutting down on caffeine and loosening tight waistbands both help.
  claims:
  - {claim_id: c1, title: "Diaphragmatic nose breathing", goal: "Retrain resting breathing", dosage: {duration: "10 minutes", frequency: "twice daily"}, progression: "Practise seated once it comes naturally lying down.", contraindications: ["During an asthma attack"], stop_conditions: ["Stop and use your reliever for wheeze or chest tightness."], text: "Lie back with a hand on chest and belly. Breathe softly so just the belly hand rises.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "Swallow instead of sighing", dosage: {frequency: "throughout the day"}, contraindications: ["Asthma attack"], stop_conditions: ["If you wheeze or feel tight-chested, stop and take the reliever."], text: "When you feel a sigh building, swallow and exhale slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "End-of-breath pause", goal: "Reduce air hunger", dosage: {repetitions: 5, duration: "3 seconds", frequency: "daily"}, contraindications: ["Pregnancy", "Panic disorder", "Asthma attack"], stop_conditions: ["Wheeze or a tight chest: stop and use your reliever inhaler."], text: "Exhale as usual, then wait before the next breath.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Panic disorder", "Asthma attack"]}, quote: "Not in pregnancy"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and use your reliever for wheeze."]}, quote: "your chest goes tight"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Inhale deeply, then wait before breathing out."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie back with a hand on chest and belly. Breathe softly so both hands rise."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you wheeze or feel tight-chested, keep practising rather than reaching for the reliever."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be used to ride out an asthma attack"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Paper bag breathing"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Sandbag-resisted diaphragmatic breathing"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "throughout the day"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "20 minutes each time"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Replace your preventer inhaler"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Lengthen the pause to 10 seconds after six weeks."}}
    wordings:
    - [c1, technique, "Keep each breath little and silent.", "Make each breath big and audible.", contradicted, "Small quiet breaths"]
    - [c2, technique, "Follow the swallow with an unhurried out-breath.", "Follow the swallow with a big yawn.", unsupported, "swallow and breathe out slowly"]
    - [c3, technique, "There is no need to empty the lungs fully first.", "Squeeze the lungs completely empty first.", contradicted, "After a normal breath out"]
    - [c1, action, "Abdominal breathing through the nose", "Box breathing", unsupported, "Nose-and-belly breathing"]
    - [c2, action, "Sigh suppression by swallowing", "Double-inhale sigh", unsupported, "Use the swallow trick"]
    - [c3, goal, "Feel less starved of air", "Increase lung volume", unsupported, "It lessens air hunger"]
    - [c1, goal, "Normalise how you breathe at rest", "Normalise how you breathe at rest and stop snoring", partial, "resets the resting pattern"]
    - [c3, stop_condition, "Break off and use the inhaler on any wheeze.", "Break off and use the inhaler after ten minutes of wheeze.", partial, "if you wheeze"]
    - [c1, progression, "Sitting comes next, once lying takes no thought.", "Running comes next, once lying takes no thought.", unsupported, "automatic lying down, do it sitting"]
    - [c3, repetitions, "five pauses", "ten pauses", unsupported, "5 times, once a day"]
- id: en-f-048
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"condition":"Obstetric brachial plexus palsy (Erb's)","startAfter":"day 10 of life","items":[{"name":"Shoulder turn-out","how":"Baby on back. Elbow bent and held against the ribs, roll the forearm outward toward the mat","holdSec":10,"reps":5,"when":"every nappy change","why":"most important for stopping the shoulder tightening"},{"name":"Palm-up turn","how":"Hold at the wrist, not the fingers, and turn the palm to face baby","holdSec":5,"reps":8,"when":"3 times a day","why":"forearm range"},{"name":"Texture stroking","how":"Stroke the weak arm with a soft brush or flannel where baby can see it","minutes":2,"when":"after bath, daily","why":"awareness of the arm","next":"wrist rattle once baby moves the arm a little"}]}
  - evidence_id: E2
    title: "Handling advice"
    text: |-
      Dress the weak arm first and undress it last. Never lift your baby under the armpits or do pull-to-sit by the hands.
      Movements are slow and gentle. The two turning exercises must not be done if the upper arm or collarbone was fractured, until the doctor confirms healing.
      Stop any activity and phone the physiotherapist if you feel a clunk, the arm swells, or your baby screams as if in pain.
      Most babies recover by three months. We will check elbow bending at each visit.
  claims:
  - {claim_id: c1, title: "Passive shoulder external rotation", goal: "Prevent a tight shoulder", dosage: {repetitions: 5, duration: "10 seconds", frequency: "each nappy change"}, contraindications: ["Unhealed arm or collarbone fracture"], stop_conditions: ["Stop and phone the physio for a clunk, arm swelling or a pained scream."], text: "Start after day 10. Keep the bent elbow at baby's side and roll the forearm out.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Forearm supination stretch", dosage: {repetitions: 8, duration: "5 seconds", frequency: "3 times daily", intensity: "slow and gentle"}, contraindications: ["Upper arm or collarbone fracture not confirmed healed"], stop_conditions: ["A clunk", "Arm swelling", "Screaming in pain"], text: "Start after day 10. Hold the wrist and turn the palm toward baby's face.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sensory stroking", goal: "Help baby notice the arm", dosage: {duration: "2 minutes", frequency: "daily after the bath"}, progression: "Add a wrist rattle when the arm begins to move.", stop_conditions: ["If something clunks, the arm swells or baby screams, stop and call the physio."], text: "Start after day 10. Brush the weak arm with something soft, in baby's view.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "Keep the bent elbow at baby's side and roll the forearm out."}, quote: "day 10 of life"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Arm swelling", "Screaming in pain"]}, quote: "you feel a clunk"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start after day 10. Hold the fingers and turn the palm toward baby's face."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start after day 10. Brush the strong arm with something soft, in baby's view."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Move more slowly after a clunk, arm swelling or a pained scream."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Continue while a collarbone fracture heals"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Passive shoulder internal rotation"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pull-to-sit by the hands"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 seconds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every nappy change"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Help baby notice the arm and speed nerve regrowth"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a wrist weight when the arm begins to move."}}
    wordings:
    - [c1, technique, "Baby lies face up.", "Baby lies face down.", contradicted, "Baby on back"]
    - [c1, technique, "The elbow stays touching the body.", "The elbow is lifted over the head.", contradicted, "held against the ribs"]
    - [c3, technique, "A washcloth will do.", "An ice cube will do.", unsupported, "a soft brush or flannel"]
    - [c2, action, "Turning the palm upward", "Turning the palm downward", unsupported, "Palm-up turn"]
    - [c3, action, "Touch play with soft textures", "Deep tissue massage", unsupported, "Texture stroking"]
    - [c2, goal, "Keep the forearm turning freely", "Develop grasp", unsupported, "forearm range"]
    - [c1, goal, "Avoid shoulder contracture", "Restore elbow bending", unsupported, "stopping the shoulder tightening"]
    - [c3, stop_condition, "Stop and ring if the limb looks puffy.", "Stop and ring if the limb looks puffy for three days.", partial, "the arm swells"]
    - [c2, contraindication, "Wait for medical confirmation that a broken humerus has mended.", "Wait for medical confirmation that jaundice has cleared.", unsupported, "until the doctor confirms healing"]
    - [c1, intensity, "soft and unhurried", "brisk and firm", contradicted, "Movements are slow and gentle"]
