- id: en-f-061
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "After bunion correction"
    text: |-
      Weeks 0 to 2: foot up, "toes above nose", 50 minutes in every hour.
      Big toe bends (once the wound has been checked)
      Hold the foot still just behind the joint. Grip the toe at its base, not the tip, and move it up and down. Hold each way 10 seconds, 6 times, 3 times a day. Stops the joint seizing. NOT if the joint was fused.
      Toe spreading (week 6 onward)
      Foot flat, slide the big toe away from the others. 15 times, twice a day. Helps hold the new alignment. Guide it with a finger if it won't move.
      Roll-through steps (week 6 onward)
      In trainers, land on the heel and push off through the big toe. 5 minutes, daily. Gets rid of the habit of walking on the outer edge.
  - evidence_id: E2
    text: |-
      Firm but tolerable is the right feeling. Swelling lasts up to six months, so don't buy new shoes yet.
      Stop and contact the foot team if the toe drifts back, you feel a crack, or pain develops under the second toe.
      Tiptoe jumping and kneeling with toes tucked under are to be avoided.
      You may drive an automatic after two weeks if it was the left foot. Tell your insurer. Dressing clinic runs on Mondays and Thursdays in Outpatients B.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Passive big toe flexion and extension", goal: "Prevent joint stiffness", dosage: {repetitions: 6, duration: "10 seconds each way", frequency: "3 times daily", intensity: "firm but tolerable"}, contraindications: ["Fused joint"], stop_conditions: ["Stop and contact the team if the toe drifts, you feel a crack or it hurts under the second toe."], text: "After the wound check, steady the foot. Hold the toe at its base and bend it up and down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Big toe abduction", dosage: {repetitions: 15, frequency: "twice daily"}, regression: "Assist with a finger.", stop_conditions: ["Toe drifting back", "A crack", "Pain beneath the second toe"], text: "From week 6, keep the foot flat and move the big toe away from its neighbours.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Heel-to-toe push-off walking", goal: "Stop walking on the outside of the foot", dosage: {duration: "5 minutes", frequency: "daily"}, stop_conditions: ["Drifting, a crack or second-toe pain: stop and call the foot team."], text: "From week 6, wear trainers and roll from the heel off the big toe.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "NOT if the joint was fused"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Wear trainers and roll from the heel off the big toe."}, quote: "week 6 onward"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "After the wound check, steady the foot. Hold the toe at its tip and bend it up and down."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 6, keep the foot flat and move the big toe toward its neighbours."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drifting, a crack or second-toe pain: take shorter steps."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Equally important if the joint was fused"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Tiptoe jumping"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Band-resisted big toe abduction"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "50 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Hold the new alignment"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Go barefoot after two weeks."}}
    wordings:
    - [c1, technique, "One hand fixes the foot next to the joint.", "One hand twists the foot next to the joint.", contradicted, "Hold the foot still"]
    - [c2, technique, "The sole stays on the floor.", "The heel lifts off the floor.", contradicted, "Foot flat, slide the big toe"]
    - [c3, technique, "Your heel touches down first.", "Your forefoot touches down first.", contradicted, "land on the heel"]
    - [c2, action, "Toe splays", "Toe curls", unsupported, "Toe spreading"]
    - [c3, action, "Gait practice rolling through the foot", "Tightrope balance walk", unsupported, "Roll-through steps"]
    - [c2, goal, "Keep the toe straight", "Raise the arch", unsupported, "hold the new alignment"]
    - [c1, goal, "Keep the toe joint moving", "Keep the toe joint moving and reduce swelling", partial, "Stops the joint seizing"]
    - [c1, stop_condition, "Stop and ring if something cracks.", "Stop and ring if something cracks and you cannot walk.", partial, "you feel a crack"]
    - [c2, regression, "Nudge the toe across by hand if it is stuck.", "Tape the toe across overnight if it is stuck.", unsupported, "Guide it with a finger"]
    - [c1, intensity, "strong yet bearable", "beyond what you can bear", contradicted, "Firm but tolerable"]
- id: en-f-062
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Inspiratory muscle training (IMT) - prehab before oesophagectomy"
    text: |-
      Device: threshold loader + nose clip. Seated. Exhale fully, then FAST forceful breath in. 30 breaths, BD. Load 40% MIP. Increase by 5% when effort rated below 5/10. Aim: fewer post-op pulmonary complications.
      Exclusions for IMT: perforated eardrum, hx spontaneous pneumothorax.
      Adjuncts
      Stair climbing: one flight up, walk down as recovery, handrail. 6 flights, 4 d/wk. Raises aerobic reserve.
      Loaded sit-stand: rucksack worn on front, arms crossed over it. 3x10, 2 d/wk. Preserves muscle during chemo. Not if platelets under 50.
  - evidence_id: E2
    text: |-
      Advise pt to stop any component and ring the CNS for: near-faint, chest pain, temp 38 or above (neutropenic sepsis risk).
      Protein snack or supplement within an hour after strength work. Disconnect jejunostomy feed during sessions.
      Public gyms/pools: avoid lane swimming while PICC in place.
      Adherence diary reviewed by phone weekly. Typical window between end of chemo and surgery is 5-6 wks; gains are seen in as little as two.
  claims:
  - {claim_id: c1, title: "Inspiratory muscle training", goal: "Lower the risk of lung complications after surgery", dosage: {repetitions: 30, frequency: "twice daily", intensity: "40% of maximal inspiratory pressure"}, progression: "Add 5% when effort is under 5/10.", contraindications: ["Perforated eardrum", "Past spontaneous pneumothorax"], stop_conditions: ["Stop and ring the nurse for near-fainting, chest pain or a temperature of 38 or more."], text: "Sit with the nose clip on. Empty your lungs, then inhale hard and fast.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Stair repeats", dosage: {repetitions: "6 flights", frequency: "4 days a week"}, stop_conditions: ["Near-faint", "Chest pain", "Temperature 38 or above"], text: "Climb one flight using the rail and recover on the way down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Rucksack sit-to-stand", goal: "Keep muscle through chemotherapy", dosage: {sets: 3, repetitions: 10, frequency: "twice a week"}, contraindications: ["Platelets below 50"], stop_conditions: ["Almost fainting, chest pain or a fever of 38: stop and call the nurse specialist."], text: "Wear the pack on your chest and fold your arms over it as you stand.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Past spontaneous pneumothorax"]}, quote: "perforated eardrum"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Near-faint", "Chest pain"]}, quote: "temp 38 or above"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with the nose clip on. Fill your lungs, then exhale hard and fast."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Wear the pack on your back and fold your arms as you stand."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Almost fainting, chest pain or a fever of 40: stop and call the nurse specialist."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With platelets below 50, continue with a lighter pack"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Rucksack stair repeats"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Expiratory muscle training"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5% when effort is over 5/10."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Keep muscle through chemotherapy and shrink the tumour"}}
    wordings:
    - [c1, technique, "Peg your nose shut.", "Leave your nose open.", contradicted, "threshold loader + nose clip"]
    - [c2, technique, "Unhook the tube feed while you climb.", "Leave the tube feed attached while you climb.", contradicted, "Disconnect jejunostomy feed"]
    - [c3, technique, "Have some protein soon afterwards.", "Fast for an hour afterwards.", contradicted, "Protein snack or supplement within an hour"]
    - [c1, action, "Resisted breathing in", "Breath-hold training", unsupported, "Inspiratory muscle training"]
    - [c3, action, "Weighted chair stands", "Weighted jump squats", unsupported, "Loaded sit-stand"]
    - [c2, goal, "Build cardio capacity", "Ease swallowing", unsupported, "Raises aerobic reserve"]
    - [c1, goal, "Fewer chest problems after the operation", "Fewer wound leaks after the operation", unsupported, "fewer post-op pulmonary complications"]
    - [c2, stop_condition, "Stop and call if you almost black out.", "Sit a minute, then climb on, if you almost black out.", contradicted, "near-faint, chest pain"]
    - [c1, contraindication, "A hole in the eardrum", "Wearing a hearing aid", unsupported, "Exclusions for IMT: perforated eardrum"]
    - [c1, repetitions, "thirty breaths per session", "sixty breaths per session", unsupported, "30 breaths, BD"]
- id: en-f-063
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      SCOLIOSIS FUSION - a guide for young people        p.15
      Log roll. Knees bent, arms crossed, turn shoulders and hips to-
      gether like a plank of wood. Practise 3 each way, twice a day.
      It lets you get out of bed without twisting the rods.
      Mirror standing. Your brain thinks crooked is straight! Stand
      facing a long mirror and level your shoulders, then shut your
      eyes and keep it. 1 minute, 5 times a day. Resets your sense of
      upright. When you can keep it with eyes shut, walk 10 steps.
      Hamstring stretch (after your 6-week X-ray). Lie in a doorway
      with one leg up the frame, back flat. 30 seconds, 4 per leg,
      once a day. Do not do this if you have shooting leg pain.
  - evidence_id: E2
    text: |-
      p.16   Stretch only to a mild pull.
      Stop and tell an adult straight away if your legs tingle or feel
      weak, you get a headache that is worse when upright, or the
      dressing is wet.
      No backbends, cartwheels or trampolines for a year. You can go
      back to school part time at about four weeks; ask for a locker
      and a pass to leave lessons early. You will probably be 2-5 cm
      taller. The metalwork rarely sets off airport scanners.
  claims:
  - {claim_id: c1, title: "Log rolling", goal: "Get up without twisting", dosage: {repetitions: "3 each way", frequency: "twice daily"}, stop_conditions: ["Stop and tell an adult at once about tingling or weak legs, a headache worse when upright, or a wet dressing."], text: "Bend your knees, cross your arms and turn in one piece.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Mirror posture practice", goal: "Relearn what straight feels like", dosage: {duration: "1 minute", frequency: "5 times daily"}, progression: "Walk 10 steps once you can hold it with eyes closed.", stop_conditions: ["Leg tingling or weakness", "Headache worse upright", "Wet dressing"], text: "Level your shoulders in the mirror, then close your eyes and hold.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Doorway hamstring stretch", dosage: {repetitions: "4 per leg", duration: "30 seconds", frequency: "daily", intensity: "mild pull"}, contraindications: ["Shooting leg pain"], stop_conditions: ["Tingly or weak legs, an upright headache or a damp dressing: stop and tell an adult."], text: "After the 6-week X-ray, lie flat and rest one leg up the door frame.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Lie flat and rest one leg up the door frame."}, quote: "after your 6-week X-ray"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Leg tingling or weakness", "Wet dressing"]}, quote: "a headache that is worse when upright"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Bend your knees, cross your arms and turn shoulders first, then hips."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "After the 6-week X-ray, rest one leg up the door frame and curl your back toward it."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and tell an adult if tingling or weak legs, a headache worse when upright, or a wet dressing are still there next day."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Use it to ease shooting leg pain"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing backbends"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Doorway chest stretch"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 each way"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Relearn what straight feels like and grow taller"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add walking 10 steps."}}
    wordings:
    - [c1, technique, "Fold your arms on your chest.", "Stretch your arms above your head.", contradicted, "Knees bent, arms crossed"]
    - [c2, technique, "Look first, close your eyes second.", "Keep your eyes open the whole time.", contradicted, "level your shoulders, then shut your"]
    - [c3, technique, "Just one leg goes up at a time.", "Both legs go up at once.", contradicted, "one leg up the frame"]
    - [c1, action, "Turning in bed as one unit", "Lying spinal twist", unsupported, "Log roll. Knees bent"]
    - [c2, action, "Standing alignment check", "One-leg mirror balance", partial, "Mirror standing"]
    - [c1, goal, "Protect the metalwork when leaving bed", "Loosen the spine when leaving bed", unsupported, "without twisting the rods"]
    - [c2, goal, "Retrain your feel for vertical", "Speed the fusion", unsupported, "Resets your sense of"]
    - [c3, stop_condition, "Stop and speak up if your legs prickle.", "Lower the leg a bit and go on if your legs prickle.", contradicted, "your legs tingle"]
    - [c3, contraindication, "Pain that darts down the leg", "Tight calves", unsupported, "you have shooting leg pain"]
    - [c3, intensity, "a light tug", "as far as you can force it", contradicted, "only to a mild pull"]
- id: en-f-064
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Care home activity cards: residents with dementia"
    text: |-
      | Card | Staff prompt | How long / many | How often | Helps with | Do not use if |
      |---|---|---|---|---|---|
      | Balloon tennis | Seated in a circle, bat with open hand, keep bottoms on seats | 8 min | daily | reactions, mood | latex allergy |
      | Peg the washing | Standing at a chest-high line, staff at the weaker side | 12 pegs | 3 x week | standing balance | needs a hoist to transfer |
      | Music marching | Seated, lift knees in turn to a familiar song | 3 min | twice daily | leg strength for transfers | - |
      Washing too easy (no wobble for a week)? Raise the line to head height.
  - evidence_id: E2
    text: |-
      Show, don't tell. One instruction at a time, from the front, at eye level. Mid-morning is usually best; avoid late afternoon.
      Residents may not be able to report pain. Stop the activity if you see grimacing, agitation or a grey, clammy face, and tell the nurse in charge.
      Keep it relaxed and easy. Never do standing ball-kicking games, which have caused falls here.
      Record participation in the daily notes, including refusals. Check glasses and hearing aids first.
  claims:
  - {claim_id: c1, title: "Seated balloon batting", goal: "Quicker reactions and better mood", dosage: {duration: "8 minutes", frequency: "daily", intensity: "easy"}, contraindications: ["Latex allergy"], stop_conditions: ["Stop and tell the nurse about grimacing, agitation or a grey, clammy face."], text: "Residents sit in a circle and tap the balloon with an open hand, staying seated.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Pegging out washing", goal: "Standing balance", dosage: {repetitions: 12, frequency: "3 times a week"}, progression: "Lift the line to head height after a wobble-free week.", contraindications: ["Hoist transfers"], stop_conditions: ["Grimacing", "Agitation", "Grey, clammy face"], text: "The resident stands at a chest-high line with a carer on the weaker side.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Chair marching to music", dosage: {duration: "3 minutes", frequency: "twice a day"}, stop_conditions: ["If the resident winces, gets agitated or looks grey and clammy, stop and inform the nurse."], text: "Play a well-known song and demonstrate lifting alternate knees.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "latex allergy"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If the resident winces or looks grey and clammy, stop and inform the nurse."]}, quote: "agitation"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "The resident stands at a chest-high line with a carer on the stronger side."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Play a well-known song and demonstrate lifting both knees together."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Reassure and play on if there is grimacing, agitation or a grey, clammy face."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Hoisted residents can join with two staff"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing ball kicking"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Standing marching to music"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Quicker reactions and better memory"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Lift the line to head height after a wobble-free session."}}
    wordings:
    - [c1, technique, "Nobody gets up to reach.", "Residents may stand up to reach.", contradicted, "keep bottoms on seats"]
    - [c2, technique, "Give a single cue at a time, face to face.", "Give all the cues at once, from behind.", contradicted, "One instruction at a time"]
    - [c3, technique, "Schedule it for the middle of the morning.", "Schedule it for the end of the afternoon.", contradicted, "Mid-morning is usually best"]
    - [c1, action, "Balloon keep-up in chairs", "Seated medicine ball throws", unsupported, "Balloon tennis"]
    - [c2, action, "Clothes-line reaching", "Laundry basket carrying", unsupported, "Peg the washing"]
    - [c3, goal, "Stronger legs for moving between bed and chair", "Better continence", unsupported, "leg strength for transfers"]
    - [c2, goal, "Steadiness on the feet", "Finger strength", unsupported, "standing balance"]
    - [c2, stop_condition, "Finish if their face shows pain.", "Finish only if they say it hurts.", partial, "if you see grimacing"]
    - [c1, contraindication, "Allergic to latex", "Wears hearing aids", unsupported, "latex allergy"]
    - [c3, intensity, "leisurely", "strenuous", contradicted, "Keep it relaxed and easy"]
- id: en-f-065
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Wrist drop (radial nerve palsy): questions for the hand therapist"
    text: |-
      Nothing moves. Is there any point exercising?
      Yes, so the hand is supple when the nerve comes back. Lay the palm on a table and raise your elbow to bend the wrist back. 30 seconds, 4 times, 3 times a day. That stops the flexor muscles shortening. Don't do it if your upper arm fracture hasn't been declared stable.
      I've seen a flicker! Now what?
      Once there's a flicker, do side-sliding: rest the hand on its little finger edge on a powdered tray and sweep the wrist backwards. 6 sweeps, 5 times a day. Gravity is taken out so the weak muscle can work. When you get full range, turn palm down.
      What is place-and-hold?
      Also for after the flicker. Lift the wrist with your good hand, let go, try to keep it up 3 seconds. 5 tries, twice a day.
  - evidence_id: E2
    text: |-
      More is better, surely?
      No. Newly reconnected muscle tires quickly. Keep effort light. Stop any exercise when the movement starts to fade, or if you get electric pains down the forearm.
      Should I stretch the wrist downward?
      No, avoid wrist flexion stretches, as the paralysed muscles are already overstretched. Wear the splint between sessions.
      How long does it take?
      Nerves grow about a millimetre a day. The wrist returns first, then fingers, and the thumb last.
  claims:
  - {claim_id: c1, title: "Tabletop wrist extension stretch", goal: "Keep the flexors long", dosage: {repetitions: 4, duration: "30 seconds", frequency: "3 times daily"}, contraindications: ["Upper arm fracture not yet stable"], stop_conditions: ["Stop if the movement fades or electric pain runs down the forearm."], text: "With your palm flat on the table, lift the elbow.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Gravity-free wrist extension", dosage: {repetitions: 6, frequency: "5 times daily", intensity: "light"}, progression: "Work palm down once you have full range.", stop_conditions: ["Fading movement", "Electric forearm pain"], text: "After a flicker appears, set the hand on its side on a powdered tray and slide the wrist back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Place and hold", dosage: {repetitions: 5, duration: "3 seconds", frequency: "twice daily"}, stop_conditions: ["Finish when the movement weakens or you feel electric pains in the forearm."], text: "After a flicker appears, raise the wrist with the other hand, release and try to hold it.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "fracture hasn't been declared stable"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Finish when you feel electric pains in the forearm."]}, quote: "the movement starts to fade"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With the back of your hand flat on the table, lift the elbow."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "After a flicker appears, raise the wrist with the other hand, then press down on it and try to hold it."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["When movement fades, try harder to finish the set", "Electric forearm pain"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can start before the upper arm fracture is stable"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Tabletop wrist flexion stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Dumbbell wrist extension"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Then work palm down."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Make the nerve grow faster"}}
    wordings:
    - [c2, technique, "Dust the surface so the hand glides.", "Use a rubber mat so the hand grips.", contradicted, "on a powdered tray"]
    - [c3, technique, "The unaffected hand does the lifting.", "The weak hand does the lifting.", contradicted, "Lift the wrist with your good hand"]
    - [c1, technique, "Put the splint back on afterwards.", "Leave the splint off afterwards.", contradicted, "Wear the splint between sessions"]
    - [c2, action, "Wrist sweeps on a tray", "Wrist roller", unsupported, "do side-sliding"]
    - [c3, action, "Assisted lift, unassisted hold", "Farmer's hold", unsupported, "What is place-and-hold"]
    - [c2, goal, "Let the feeble muscle practise", "Bring back feeling", unsupported, "so the weak muscle can work"]
    - [c1, goal, "Avoid tight wrist flexors", "Avoid tight wrist flexors and strengthen grip", partial, "stops the flexor muscles shortening"]
    - [c2, stop_condition, "Stop at any shock-like pain in the forearm.", "Stop at constant shock-like pain in the forearm.", partial, "electric pains down the forearm"]
    - [c2, progression, "With complete range, lift against gravity.", "With complete range, lift against a band.", unsupported, "full range, turn palm down"]
    - [c3, intensity, "low effort", "all-out effort", contradicted, "Keep effort light"]
- id: en-f-066
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Pulmonary fibrosis: staying mobile on oxygen"
    text: |-
      With scarred lungs your oxygen level can fall before you feel it, so wear your finger monitor.
      Paced stairs
      Breathe in while standing still, then climb two steps as you breathe out. 10 steps, twice a day. Gets you upstairs without panic. One step per breath if two is too much.
      Fan recovery
      Lean forward on your forearms and hold a small fan a hand's length from your nose and cheeks. 3 minutes, after every exertion. Shortens breathless spells.
      Seated leg press with band
      Band under the foot, push away. 2 sets of 8 each leg, 3 days a week. Strong legs use less oxygen. Change to a stiffer band if your reading stays at 90 or more. Not if you have fainted on exertion.
  - evidence_id: E2
    text: |-
      For the stairs and the leg press: stop and rest if the monitor shows under 85%, you have a coughing fit, or your heart is pounding. Work at a level you would call moderate.
      Keep the tubing behind you on stairs. No oil-based creams on the face and no naked flames.
      Sustained overhead arm work, such as shoulder presses, makes people with fibrosis very breathless and is best left out.
      Your oxygen supplier's number is on the concentrator. Order holiday cylinders three weeks ahead.
  claims:
  - {claim_id: c1, title: "Breath-paced stair climbing", goal: "Manage stairs calmly", dosage: {repetitions: "10 steps", frequency: "twice daily"}, regression: "Take one step per breath.", stop_conditions: ["Stop and rest if oxygen falls under 85%, you have a coughing fit or your heart pounds."], text: "Inhale while still and go up two steps on the exhale. Keep the tubing behind you.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "Hand-held fan", goal: "Recover breath sooner", dosage: {duration: "3 minutes", frequency: "after each exertion"}, text: "Rest forward on your forearms and aim the fan at your nose and cheeks.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Band leg press", dosage: {sets: 2, repetitions: "8 per leg", frequency: "3 days a week", intensity: "moderate"}, progression: "Use a stiffer band if saturation stays at least 90.", contraindications: ["Fainting on exertion"], stop_conditions: ["Reading below 85%", "Coughing fit", "Pounding heart"], text: "Sit with the band under your foot and press it away.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and rest if you have a coughing fit or your heart pounds."]}, quote: "the monitor shows under 85%"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you have fainted on exertion"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Exhale while still and go up two steps on the inhale. Keep the tubing behind you."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rest forward on your forearms and aim the fan at the back of your neck."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Reading below 75%", "Coughing fit", "Pounding heart"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Being seated, it is fine if you have fainted on exertion"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Band shoulder press"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Timed fast stair climbing"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per leg"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Raise your oxygen level"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a stiffer band if saturation stays at least 85."}}
    wordings:
    - [c1, technique, "Trail the oxygen line to your rear.", "Trail the oxygen line in front of your feet.", contradicted, "Keep the tubing behind you"]
    - [c2, technique, "Have the fan close to your face.", "Have the fan across the room.", contradicted, "a hand's length from your nose"]
    - [c3, technique, "Keep the oximeter on.", "Go by feel without the oximeter.", contradicted, "wear your finger monitor"]
    - [c2, action, "Cool air to the face", "Steam inhalation", unsupported, "Fan recovery"]
    - [c3, action, "Chair leg pushes against elastic", "Machine leg press", partial, "Seated leg press with band"]
    - [c3, goal, "Make the legs more oxygen-efficient", "Reverse lung scarring", unsupported, "Strong legs use less oxygen"]
    - [c1, goal, "Reach the top without alarm", "Reach the top without oxygen", unsupported, "upstairs without panic"]
    - [c1, stop_condition, "Halt for a bout of coughing.", "Climb on through a bout of coughing.", contradicted, "you have a coughing fit"]
    - [c1, regression, "Drop to a single stair for each breath.", "Go up on your bottom.", unsupported, "One step per breath"]
    - [c3, intensity, "middling effort", "very hard effort", contradicted, "you would call moderate"]
