- id: en-f-049
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Shoulder and neck after neck dissection"
    text: |-
      The nerve to the big shrugging muscle is often bruised in this operation, so the shoulder may droop.
      Blade squeeze
      Sit in front of a mirror and draw the shoulder blades back and together, keeping them level. Hold 5 seconds, 10 times, 3 times a day. Corrects the droop.
      Lying arm lift
      On your back, clasp the wrist of the operated side and take both arms overhead. 8 times, twice a day. Prevents a frozen shoulder. When you reach the pillow without help, try it propped half upright.
      Head turns
      Once the drains and clips are out, look slowly over each shoulder. 6 each way, 4 times a day. Makes reversing the car easier. Not if you have had a free flap in the last two weeks.
  - evidence_id: E2
    text: |-
      A pulling feeling is expected; keep it mild. Rest the elbow on a cushion when sitting and carry bags on the other side.
      Stop the exercises and ring the head and neck ward if milky fluid comes from the wound, the neck swells quickly, or you find it harder to breathe.
      Full head circles are not advised.
      Radiotherapy tightens the tissues for many months, so keep this sheet. Support group: first Tuesday of the month, tea provided.
  claims:
  - {claim_id: c1, title: "Scapular retraction", goal: "Lift the drooping shoulder", dosage: {repetitions: 10, duration: "5 seconds", frequency: "3 times daily"}, stop_conditions: ["Stop and ring the ward for milky wound fluid, rapid neck swelling or harder breathing."], text: "Sit facing a mirror. Pull the shoulder blades together evenly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Assisted overhead lift in lying", goal: "Avoid a frozen shoulder", dosage: {repetitions: 8, frequency: "twice daily", intensity: "mild pull"}, progression: "Do it half upright once you reach the pillow unaided.", stop_conditions: ["Milky fluid from the wound", "Fast neck swelling", "Difficulty breathing"], text: "Lie on your back, hold the wrist on the operated side and raise both arms over your head.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "Neck rotation", dosage: {repetitions: "6 each side", frequency: "4 times daily"}, contraindications: ["Free flap within two weeks"], stop_conditions: ["If the wound leaks milky fluid, your neck swells fast or breathing gets harder, stop and call."], text: "After drains and clips are removed, turn slowly to each side.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Turn slowly to each side."}, quote: "Once the drains and clips are out"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the ward for rapid neck swelling or harder breathing."]}, quote: "milky fluid comes from the wound"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit facing a mirror. Push the shoulder blades forward and apart evenly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back, hold the wrist on the good side and raise both arms over your head."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the wound leaks milky fluid, your neck swells fast or breathing gets harder, turn less far."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can start a week after a free flap"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full head circles"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Banded scapular retraction"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Heal the bruised nerve"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go on to doing it half upright."}}
    wordings:
    - [c1, technique, "Neither shoulder should sit higher than the other.", "Hitch the operated shoulder higher than the other.", contradicted, "together, keeping them level"]
    - [c2, technique, "The two arms travel up together.", "The operated arm travels up by itself.", contradicted, "take both arms overhead"]
    - [c3, technique, "Take your time looking behind you.", "Use your hand to push your head further round.", unsupported, "look slowly over each shoulder"]
    - [c1, action, "Shoulder blade pinches", "Shoulder rolls", unsupported, "Blade squeeze"]
    - [c3, action, "Looking over the shoulder", "Ear-to-shoulder tilts", unsupported, "Head turns"]
    - [c3, goal, "See behind when backing the car", "Swallow more easily", unsupported, "Makes reversing the car easier"]
    - [c2, goal, "Keep the shoulder from seizing", "Keep the shoulder from seizing and reduce lymphoedema", partial, "Prevents a frozen shoulder"]
    - [c2, stop_condition, "Stop and phone if breathing takes more effort.", "Stop and phone if breathing takes more effort all day.", partial, "find it harder to breathe"]
    - [c2, progression, "Prop yourself up halfway after touching the pillow unassisted.", "Stand up with a weight after touching the pillow unassisted.", unsupported, "try it propped half upright"]
    - [c3, intensity, "a slight pull", "a strong pull", contradicted, "expected; keep it mild"]
- id: en-f-050
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "First-time patellar dislocation, conservative mgmt"
    text: |-
      Acute (0-2 wk)
      Inner range quads: roll under knee, lift heel until straight, thigh stays on roll. 5 s hold, 3x8, TDS. Overcome quads inhibition.
      Side-lying abduction: injured leg uppermost, slightly behind body, toes level. 2x15, OD. Controls inward collapse of knee.
      Intermediate (once full ext + no effusion)
      Forward step-down: 10 cm step, stand on injured leg, kneecap over 2nd toe, tap other heel. 3x6, alt days. Raise to 15 cm when no wobble in mirror. C/I: osteochondral fragment on imaging.
      AVOID twisting lunges and lateral patellar glides.
  - evidence_id: E2
    text: |-
      Notes: typically adolescent, often hypermobile. Fear of recurrence is the main barrier; explain anatomy. Wean brace ASAP. Taping optional.
      Stop exercise and arrange review if: sense of kneecap slipping, true locking, or swelling returns.
      Pain to 2/10 permitted, not above.
      If step-down too difficult, hold rail with both hands.
      Two or more dislocations - refer for surgical opinion. School PE letter template is on the shared drive.
  claims:
  - {claim_id: c1, title: "Short arc quads", goal: "Switch the thigh muscle back on", dosage: {sets: 3, repetitions: 8, duration: "5 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and get reviewed if the kneecap feels like slipping, the knee locks or swelling comes back."], text: "In the first 2 weeks, rest the knee over a roll and straighten it without lifting the thigh.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side-lying leg lift", dosage: {sets: 2, repetitions: 15, frequency: "daily", intensity: "pain 2/10 at most"}, stop_conditions: ["Kneecap slipping", "Locking", "Return of swelling"], text: "In the first 2 weeks, lie with the injured leg on top and lift it a little behind your body.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Step-downs", dosage: {sets: 3, repetitions: 6, frequency: "alternate days"}, progression: "Use a 15 cm step once there is no wobble.", regression: "Hold the rail with both hands.", contraindications: ["Osteochondral fragment"], stop_conditions: ["Slipping, locking or renewed swelling: stop and book a review."], text: "Start when the knee straightens fully and is not swollen. Stand on the injured leg on a 10 cm step and tap the other heel down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "osteochondral fragment on imaging"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get reviewed if the knee locks or swelling comes back."]}, quote: "sense of kneecap slipping"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In the first 2 weeks, lie with the injured leg on top and lift it a little in front of your body."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In the first 2 weeks, rest the knee over a roll and straighten it, lifting the thigh clear."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slipping, locking or renewed swelling: tape the kneecap and continue."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With an osteochondral fragment, keep to the 10 cm step"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Twisting lunges"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Side-lying inner thigh lift"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain 5/10 at most"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a 25 cm step once there is no wobble."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Control inward collapse of the knee"}}
    wordings:
    - [c3, technique, "The hurt leg stays on the step.", "The hurt leg reaches for the floor.", contradicted, "stand on injured leg"]
    - [c2, technique, "Don't turn the toes up.", "Turn the toes up to the ceiling.", contradicted, "behind body, toes level"]
    - [c1, technique, "Raise the foot till the knee is fully extended.", "Raise the foot only halfway to straight.", contradicted, "lift heel until straight"]
    - [c1, action, "Knee straightening over a roll", "Knee extension machine", unsupported, "Inner range quads"]
    - [c3, action, "Heel taps off a low step", "Drop jumps off a low step", unsupported, "Forward step-down"]
    - [c2, goal, "Stop the knee caving in", "Deepen the kneecap's groove", unsupported, "Controls inward collapse of knee"]
    - [c1, goal, "Get the quadriceps firing", "Get the hamstrings firing", unsupported, "Overcome quads inhibition"]
    - [c2, stop_condition, "Stop if the kneecap seems to shift.", "Stop only if the kneecap fully dislocates.", partial, "sense of kneecap slipping"]
    - [c3, regression, "Take two-handed support if it is too hard.", "Wear the brace if it is too hard.", unsupported, "hold rail with both hands"]
    - [c3, frequency, "every second day", "three times a day", unsupported, "3x6, alt days"]
- id: en-f-051
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      LONG COVID RECOVERY WORKBOOK          Section 5: moving
      Start below what you think you can do. The goal is no crash.
      Lying leg slides: one heel at a time along the bed, 4 per
      leg, once a day. Maintains movement at very low energy cost.
      Humming breath: in through the nose, hum all the way out with
      the lips closed. 3 minutes, twice a day. Calms the nervous
      system.
      Recumbent pedalling: only after 14 days free of crashes. 5 min-
      utes on alternate days, effort no higher than 3 out of 10. For
      people whose pulse races on standing. Add 1 minute after a
      week with no delayed symptoms. Not if you have had myocarditis.
  - evidence_id: E2
    text: |-
      Section 5 (cont.)
      Post-exertional malaise can arrive a day or two late, so keep
      a diary. Stop any activity at the first sign of brain fog, pal-
      pitations or a flu-like feeling, and lie down somewhere quiet.
      Fixed weekly increases regardless of symptoms are NOT recom-
      mended, and nor is couch-to-5k running.
      Thinking and talking use energy too. On a day with an appoint-
      ment, leave out the pedalling. Notes: ______________________
  claims:
  - {claim_id: c1, title: "Bed heel slides", goal: "Stay mobile using little energy", dosage: {repetitions: "4 each leg", frequency: "daily"}, stop_conditions: ["Stop and lie down at the first brain fog, palpitations or fluey feeling."], text: "Slide one heel along the bed, then the other.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Humming", goal: "Settle the nervous system", dosage: {duration: "3 minutes", frequency: "twice daily"}, stop_conditions: ["Brain fog", "Palpitations", "Flu-like feeling"], text: "Inhale by the nose and hum through the whole out-breath, mouth shut.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Reclined cycling", dosage: {duration: "5 minutes", frequency: "every other day", intensity: "3/10 or lower"}, progression: "Add a minute after a week without delayed symptoms.", contraindications: ["Previous myocarditis"], stop_conditions: ["As soon as you feel foggy, fluey or your heart pounds, stop and rest quietly."], text: "For those whose pulse races on standing. Begin only after 14 crash-free days. Skip it on appointment days.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "For those whose pulse races on standing. Skip it on appointment days."}, quote: "only after 14 days free of crashes"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and lie down at the first palpitations or fluey feeling."]}, quote: "first sign of brain fog"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Slide both heels along the bed at once."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Inhale by the mouth and hum through the whole out-breath, mouth shut."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["If you feel foggy, fluey or your heart pounds, finish the five minutes, then stop and rest quietly."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Gentle enough after myocarditis"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Couch-to-5k running"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Bed straight leg raises"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "5/10"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "Add a minute every week regardless of symptoms."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Settle the nervous system and restore smell"}}
    wordings:
    - [c2, technique, "Don't part your lips while humming.", "Part your lips while humming.", contradicted, "the lips closed"]
    - [c1, technique, "Alternate the legs while lying down.", "Alternate the legs while standing up.", contradicted, "one heel at a time along"]
    - [c3, technique, "Set off at less than you feel capable of.", "Set off at slightly more than you feel capable of.", contradicted, "Start below what you think"]
    - [c2, action, "Hummed exhalation", "Rapid bellows breathing", unsupported, "Humming breath"]
    - [c3, action, "Recumbent bike", "Elliptical trainer", unsupported, "Recumbent pedalling"]
    - [c1, goal, "Keep moving without draining yourself", "Rebuild aerobic fitness", unsupported, "very low energy cost"]
    - [c2, goal, "Feel calmer", "Clear the virus", unsupported, "Calms the nervous"]
    - [c2, stop_condition, "Stop once your thinking clouds.", "Hum more softly once your thinking clouds.", contradicted, "first sign of brain fog"]
    - [c3, contraindication, "Past inflammation of the heart muscle", "A pulse that races on standing", unsupported, "you have had myocarditis"]
    - [c2, duration, "three minutes a time", "five minutes a time", unsupported, "3 minutes, twice a day"]
- id: en-f-052
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "CRPS of the hand: graded programme"
    text: |-
      | Stage | Task | What to do | Time | Rationale |
      |---|---|---|---|---|
      | 1 | Left/right cards | Look at photos of hands and decide quickly which side it is, without moving your own | 5 min, 4x daily | Sharpens the brain's map |
      | 2 (after 80% correct in stage 1) | Imagined movement | Picture the sore hand taking each pose. It stays still | 3 min, 3x daily | Primes movement without pain |
      | Any | Fabric desensitising | Stroke from normal skin toward the sensitive patch, eyes on the hand. Silk first | 2 min, 6x daily | Tolerate sleeves and touch |
      Go on to towelling when silk no longer bothers you.
  - evidence_id: E2
    text: |-
      Flares happen and are not damage. Even so, stop the task if the hand changes colour, begins to sweat, or you feel panicky, and try again tomorrow.
      Touch should be light. No fabric work over ulcerated or infected skin.
      Ice baths and forced passive stretching make CRPS worse. Please decline them if offered.
      Try to keep the hand in view and refer to it as "my hand". The pain psychology team can be reached through the main switchboard.
  claims:
  - {claim_id: c1, title: "Hand laterality recognition", goal: "Refine the brain's picture of the hand", dosage: {duration: "5 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop until tomorrow if the hand changes colour or sweats, or you feel panic."], text: "Judge quickly whether each photo shows a left or right hand. Keep your own hands still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Motor imagery", dosage: {duration: "3 minutes", frequency: "3 times a day"}, stop_conditions: ["Colour change", "Sweating hand", "Panic"], text: "Start when you score 80% on the cards. Imagine the painful hand in each position without moving it.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Texture desensitisation", goal: "Cope with clothing and touch", dosage: {duration: "2 minutes", frequency: "6 times a day", intensity: "light touch"}, progression: "Change to towelling once silk is comfortable.", contraindications: ["Ulcerated skin", "Infected skin"], stop_conditions: ["Discolouration, sweating or panicky feelings mean stop for the day."], text: "Watch the hand as you stroke silk from normal skin to the sensitive area.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Imagine the painful hand in each position without moving it."}, quote: "after 80% correct in stage 1"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Ulcerated skin"]}, quote: "infected skin"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Judge quickly whether each photo shows a left or right hand. Copy each pose with your own hands."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Look away from the hand as you stroke silk from normal skin to the sensitive area."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Discolouration, sweating or panicky feelings are not damage, so keep stroking."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Silk may be used on ulcerated skin", "Infected skin"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Ice bath desensitisation"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Two-point discrimination training"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Change to towelling next."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Tolerate sleeves"}}
    wordings:
    - [c1, technique, "Go with a fast first answer.", "Study each picture at length before answering.", contradicted, "decide quickly which side"]
    - [c2, technique, "It is the affected hand you visualise.", "It is the unaffected hand you visualise.", contradicted, "Picture the sore hand"]
    - [c3, technique, "Begin where the skin feels ordinary.", "Begin on the most tender spot.", contradicted, "Stroke from normal skin toward"]
    - [c2, action, "Mental rehearsal of hand poses", "Mirror box exercises", unsupported, "Imagined movement"]
    - [c1, action, "Which-hand photo quiz", "Card shuffling", unsupported, "Left/right cards"]
    - [c2, goal, "Prepare for painless movement", "Prepare for painless movement and reduce swelling", partial, "Primes movement without pain"]
    - [c3, goal, "Bear a cuff against the skin", "Bear cold weather", unsupported, "Tolerate sleeves and touch"]
    - [c1, stop_condition, "Leave it for today if the hand turns sweaty.", "Resume after five minutes if the hand turns sweaty.", contradicted, "begins to sweat"]
    - [c3, progression, "A towel follows once silk is no trouble.", "Sandpaper follows once silk is no trouble.", unsupported, "Go on to towelling"]
    - [c3, intensity, "feather-soft", "firm rubbing", contradicted, "Touch should be light"]
- id: en-f-053
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Gestational diabetes: can exercise help my readings?"
    text: |-
      What works fastest?
      A walk that starts within half an hour of finishing a meal. 15 minutes, after each of your three main meals, brisk but able to talk. It blunts the sugar peak. If your pelvis aches, march in a chair instead.
      Can I lift anything?
      Yes: the seated band pull-apart. Arms at chest height, palms down, stretch the band wide as you breathe out. 2 sets of 12, three days a week. Working muscle responds better to insulin. Shorten the band when the last reps feel easy.
      Is swimming OK?
      Lovely. Gentle lengths for 25 minutes, twice a week, using the steps to get in. It takes the weight off your back. Not after your waters have broken.
  - evidence_id: E2
    text: |-
      Who shouldn't exercise?
      Do not do any of this if you have pre-eclampsia or a stitch in the cervix.
      What are the signs to stop?
      Feeling shaky and sweaty (test your sugar, it may be low), contractions, or calf swelling. If you use insulin, keep glucose tablets within reach.
      What about the hot tub at the pool?
      Stay out, and no scuba diving either.
      Will it go away?
      Nearly always after the birth, but have the follow-up blood test and then one each year.
  claims:
  - {claim_id: c1, kind: "habit", title: "After-meal walk", goal: "Lower post-meal glucose", dosage: {duration: "15 minutes", frequency: "3 times a day", intensity: "brisk, able to talk"}, regression: "March seated if your pelvis aches.", contraindications: ["Pre-eclampsia", "Cervical stitch"], stop_conditions: ["Stop if you are shaky and sweaty, have contractions or a calf swells."], text: "Set off within 30 minutes of eating.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Band pull-aparts", dosage: {sets: 2, repetitions: 12, frequency: "3 days a week"}, progression: "Shorten the band once the final reps are easy.", contraindications: ["Pre-eclampsia", "Cerclage"], stop_conditions: ["Shaky and sweaty", "Contractions", "Calf swelling"], text: "Sit with arms at chest level, palms down. Exhale and pull the band wide.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Easy swimming", goal: "Unload the back", dosage: {duration: "25 minutes", frequency: "twice a week"}, contraindications: ["Waters broken", "Pre-eclampsia", "Cervical stitch"], stop_conditions: ["Get out for shakiness with sweating, contractions or a swollen calf."], text: "Enter by the steps and swim gentle lengths.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pre-eclampsia", "Cervical stitch"]}, quote: "after your waters have broken"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you have contractions or a calf swells."]}, quote: "Feeling shaky and sweaty"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Set off 30 minutes before eating."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit with arms overhead, palms down. Exhale and pull the band wide."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Swim more slowly for shakiness with sweating, contractions or a swollen calf."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Pre-eclampsia", "Being seated, it is allowed with a cerclage"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Scuba diving"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "After-meal hill hike"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "45 minutes per walk"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "after each main meal"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower post-meal glucose and prevent pre-eclampsia"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add 15 minutes when the last lengths feel easy."}}
    wordings:
    - [c2, technique, "Your hands face the floor.", "Your hands face the ceiling.", contradicted, "chest height, palms down"]
    - [c3, technique, "Climb in by the pool stairs.", "Jump in from the side.", contradicted, "using the steps to get in"]
    - [c1, technique, "On insulin, take glucose tablets along.", "On insulin, eat glucose tablets before every walk.", unsupported, "keep glucose tablets within reach"]
    - [c2, action, "Seated band chest opener", "Seated band row", unsupported, "the seated band pull-apart"]
    - [c3, action, "Relaxed pool lengths", "Timed sprint lengths", partial, "Gentle lengths for 25 minutes"]
    - [c2, goal, "Improve insulin sensitivity", "Avoid ever needing insulin", unsupported, "responds better to insulin"]
    - [c1, goal, "Flatten the glucose spike", "Lose weight", unsupported, "It blunts the sugar peak"]
    - [c2, stop_condition, "Stop if the womb starts contracting.", "Stop once contractions are five minutes apart.", partial, "contractions, or calf swelling"]
    - [c1, regression, "Chair marching replaces it when the pelvis is sore.", "Stair climbing replaces it when the pelvis is sore.", unsupported, "march in a chair instead"]
    - [c1, intensity, "quick yet conversational", "too quick for conversation", contradicted, "brisk but able to talk"]
- id: en-f-054
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Broken ribs: keeping your chest clear"
    text: |-
      Ribs cannot be put in plaster, and we no longer strap them. The danger is shallow breathing.
      Sideways rib breathing
      Hands on the lower ribs. Breathe in slowly and push them out into your hands. 5 breaths every waking hour. Guards against pneumonia.
      Supported cough
      Hug a pillow firmly against the sore side, lean a little forward and cough. 2 coughs, 6 times a day. Brings up phlegm with less pain. If coughing is too sore, huff instead.
      Stick raises
      From the second week, hold a walking stick in both hands and lift to eye level as you breathe in. 10 times, twice a day. Do not do this if the collarbone or shoulder blade is also broken.
  - evidence_id: E2
    text: |-
      Time the exercises for about 30 minutes after pain relief. Sleep propped up for the first few nights and do not stay in bed during the day.
      Stop and come back to the Emergency Department if you have increasing breathlessness, pain in the tummy or shoulder tip, or cough up blood.
      Avoid golf swings and contact sport for six weeks.
      Older people and smokers are at most risk of infection. This leaflet was last checked by the Trauma Network in March.
  claims:
  - {claim_id: c1, title: "Lower rib expansion breaths", goal: "Prevent pneumonia", dosage: {repetitions: 5, frequency: "hourly when awake"}, stop_conditions: ["Stop and return to emergency for worsening breathlessness, belly or shoulder-tip pain, or coughing blood."], text: "Rest your hands on the lower ribs and inhale slowly into them.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Pillow-splinted cough", goal: "Clear phlegm more comfortably", dosage: {repetitions: 2, frequency: "6 times daily"}, regression: "Huff if it hurts too much to cough.", stop_conditions: ["Growing breathlessness, abdominal or shoulder-tip pain or blood when coughing: stop and go to the ED."], text: "Press a pillow to the injured side, tip forward slightly and cough.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Two-handed stick lifts", dosage: {repetitions: 10, frequency: "twice daily"}, contraindications: ["Broken collarbone", "Broken shoulder blade"], stop_conditions: ["Stop and attend emergency if you get more breathless, your tummy or shoulder tip hurts, or you cough blood."], text: "Starting in week two, inhale as you raise a stick to eye height.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Broken collarbone"]}, quote: "shoulder blade is also broken"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and return to emergency for worsening breathlessness or coughing blood."]}, quote: "pain in the tummy or shoulder tip"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Press a pillow to the uninjured side, tip forward slightly and cough."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Starting in week two, exhale as you raise a stick to eye height."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Growing breathlessness, abdominal or shoulder-tip pain or blood when coughing: take pain relief and huff instead."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Helpful if the collarbone is broken too", "Broken shoulder blade"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Golf swings with a stick"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Belt-resisted rib expansion"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every waking hour"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent pneumonia and realign the ribs"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "From the second week, cough without the pillow."}}
    wordings:
    - [c1, technique, "Feel the ribcage widen under your palms.", "Feel the shoulders rise toward your ears.", unsupported, "push them out into your hands"]
    - [c2, technique, "Incline your body forward a touch.", "Arch your body backward a touch.", contradicted, "lean a little forward"]
    - [c3, technique, "Do it half an hour after your painkillers.", "Do it half an hour before your painkillers.", contradicted, "30 minutes after pain relief"]
    - [c1, action, "Lateral costal breathing", "Pursed-lip breathing", unsupported, "Sideways rib breathing"]
    - [c3, action, "Cane raises to eye level", "Barbell overhead press", unsupported, "Stick raises"]
    - [c1, goal, "Ward off a lung infection", "Ward off leg clots", unsupported, "Guards against pneumonia"]
    - [c2, goal, "Shift mucus without hurting as much", "Strengthen the abdominals", unsupported, "phlegm with less pain"]
    - [c3, stop_condition, "Blood in your cough means stop and go to emergency.", "Blood in your cough on three days running means stop and go to emergency.", partial, "or cough up blood"]
    - [c2, regression, "A huff can stand in for a painful cough.", "A cough suppressant can stand in for a painful cough.", unsupported, "too sore, huff instead"]
    - [c1, repetitions, "five each time", "thirty each time", unsupported, "5 breaths every waking hour"]
