- id: mixed-q-037
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Ankle sprain: weeks 3 to 6"
    text: |-
      Standing on one leg lowers the chance of going over on the ankle again. It should be hard enough that you wobble a little, but not so hard that you keep putting the other foot down. Hold for 30 seconds and repeat three times, next to the kitchen counter. Steady on the floor? Then move on to a folded towel or cushion. The last step, once the cushion has been mastered, is to throw and catch a ball while you balance. There's no benefit in holding for longer.
  claims:
  - {claim_id: c1, title: "Single-leg balance", goal: "Prevent repeat ankle sprains", dosage: {repetitions: 3, duration: "30 seconds", intensity: "challenging enough to wobble slightly"}, progression: "Stand on a cushion once steady on the floor", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Hold for 2 minutes once steady on the floor"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "so hard you keep losing your balance"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Single-leg squat"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 10}}}
    wordings:
    - [c1, progression, "Move to a soft surface when stable", "Move to tiptoes when stable", unsupported, "move on to a folded towel or cushion"]
    - [c1, progression, "Add ball catches after mastering the cushion", "Add ball catches before trying the cushion", contradicted, "once the cushion has been mastered"]
    - [c1, progression, "Floor, then cushion, then ball toss as each is mastered", "Floor, then trampoline, then hopping as each is mastered", unsupported, "throw and catch a ball while you balance"]
    - [c1, intensity, "a slight wobble is the right level", "no wobble at all is the right level", contradicted, "hard enough that you wobble a little"]
    - [c1, intensity, "challenging but controlled", "completely effortless", contradicted, "not so hard that you keep putting the other foot down"]
    - [c1, goal, "Reduce re-injury risk", "Reduce bruising", unsupported, "lowers the chance of going over on the ankle again"]
- id: mixed-q-038
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Low-load training after ACL reconstruction"
    text: |-
      ...with the cuff inflated to 80% of limb occlusion pressure. Knee extensions under blood flow restriction are prescribed twice weekly to limit quadriceps atrophy. The external load is light, 20–30% of 1RM, whereas the conventional arm lifts 70%. Once a patient completes every prescribed repetition in two consecutive sessions, load is advanced by 10%; cuff pressure remains the same. Patients transfer to conventional heavy training at week 12. A history of deep vein thrombosis precludes cuff use.
  claims:
  - {claim_id: c1, title: "Blood flow restriction knee extensions", goal: "Limit quadriceps wasting", dosage: {frequency: "twice a week", intensity: "light, 20-30% 1RM"}, progression: "Increase load 10% after completing all reps in two sessions in a row", contraindications: ["Previous DVT"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "70% 1RM"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Increase cuff pressure 10% after completing all reps in two sessions in a row"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "A history of deep vein thrombosis precludes cuff use"}
    wordings:
    - [c1, progression, "Switch to heavy lifting at 12 weeks", "Switch to heavy lifting at 4 weeks", unsupported, "conventional heavy training at week 12"]
    - [c1, progression, "Add weight when you finish every rep two sessions running", "Add weight when you finish half the reps two sessions running", unsupported, "completes every prescribed repetition in two consecutive sessions"]
    - [c1, progression, "Go 10% heavier after two complete sessions in a row", "Go 30% heavier after two complete sessions in a row", unsupported, "load is advanced by 10%"]
    - [c1, intensity, "25% of one-rep max", "80% of one-rep max", unsupported, "20–30% of 1RM"]
    - [c1, intensity, "low load", "heavy load", contradicted, "The external load is light"]
    - [c1, goal, "Preserve thigh muscle", "Speed graft healing", unsupported, "limit quadriceps atrophy"]
- id: mixed-q-039
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "8 weeks after C-section, want my core back"
    text: |-
      Congratulations! Begin with heel slides, which re-engage the deep tummy muscles. Draw the lower belly in lightly - think 30% effort, not a full brace - and slide one heel away, 8 times each side. When you can do that without your tummy doming, lift the heel just off the floor as it travels. Give that a couple of weeks and you can try toe taps. Sit-ups should wait till at least 4 months. Stop if there's any pulling pain at the scar.
      — answered by a women's health physio
  claims:
  - {claim_id: c1, title: "Heel slides", goal: "Re-engage the deep abdominals", dosage: {repetitions: "8 each side", intensity: "light, about 30% effort"}, progression: "Hover the heel once there is no doming", stop_conditions: ["Pulling pain at the scar"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Start sit-ups as soon as there is no doming"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "full abdominal brace"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "30 each side"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Fade the scar"}}
    wordings:
    - [c1, progression, "Try toe taps after two weeks of lifted-heel slides", "Try full planks after two weeks of lifted-heel slides", unsupported, "Give that a couple of weeks and you can try toe taps"]
    - [c1, progression, "Lift the heel slightly when your belly no longer domes", "Lift both legs high when your belly no longer domes", unsupported, "lift the heel just off the floor as it travels"]
    - [c1, progression, "Make it harder only when there is no doming", "Make it harder even if there is doming", contradicted, "without your tummy doming"]
    - [c1, intensity, "gentle draw-in", "strong brace", contradicted, "Draw the lower belly in lightly"]
    - [c1, intensity, "30% of full effort", "80% of full effort", unsupported, "think 30% effort"]
    - [c1, goal, "Reactivate the deep core", "Lose baby weight", unsupported, "re-engage the deep tummy muscles"]
- id: mixed-q-040
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Parkinson's disease: physiotherapy recommendations"
    text: |-
      In early disease, Nordic walking is recom-
      mended to lengthen the stride. Benefit appears to depend
      on effort, and patients should be coached to work
      vigorously, at 14 to 16 on the Borg scale, rather than
      at their preferred pace. Sessions of 20 minutes, three
      times a week, are extended by five minutes a month
      until they last 45 minutes. Uneven ground is introduced
      after pole technique has become automatic. Frailer
      patients should instead use seated pedalling at Borg 10 to 11.
  claims:
  - {claim_id: c1, title: "Nordic walking", goal: "Increase stride length", dosage: {duration: "20 minutes", frequency: "3 times a week", intensity: "vigorous, RPE 14-16"}, progression: "Add 5 minutes a month up to 45 minutes", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "light, RPE 10-11"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 minutes a week up to 45 minutes"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Nordic hamstring curl"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce tremor"}}
    wordings:
    - [c1, progression, "Try uneven terrain once using the poles is automatic", "Try uneven terrain while still learning to use the poles", contradicted, "after pole technique has become automatic"]
    - [c1, progression, "Slowly extend to 45 minutes", "Slowly extend to 75 minutes", unsupported, "until they last 45 minutes"]
    - [c1, progression, "Walk five minutes longer each month", "Walk twenty minutes longer each month", unsupported, "extended by five minutes a month"]
    - [c1, intensity, "harder than your usual pace", "at your usual pace", contradicted, "at their preferred pace"]
    - [c1, intensity, "Borg 15", "Borg 19", unsupported, "at 14 to 16 on the Borg scale"]
    - [c1, goal, "Take longer steps", "Speak more loudly", unsupported, "to lengthen the stride"]
- id: mixed-q-041
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Zero to push-up at your desk"
    text: |-
      You don't need a gym to build your chest and arms, just a sturdy desk. Incline push-ups, three sets of eight, with the hands high enough that the last two reps are tough but still look good. Call it a 7 or 8 out of 10. Add a rep whenever you can. On the day you hit twelve in all three sets, move your hands to something lower (desk, then a bench, then the floor) and go back to eight. Most of my clients need about a month per level, so be patient.
  claims:
  - {claim_id: c1, title: "Incline push-ups", goal: "Build chest and arms", dosage: {sets: 3, repetitions: 8, intensity: "7-8/10 effort"}, progression: "Use a lower surface once you can do 3 x 12", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a lower surface once you can do 3 x 8"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "3-4/10 effort"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Decline push-ups"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 8}}}
    wordings:
    - [c1, progression, "Work up to 12 reps, then lower the incline", "Work up to 12 reps, then raise the incline", contradicted, "move your hands to something lower"]
    - [c1, progression, "Desk to bench to floor, moving on at three sets of 12", "Desk to bench to floor, moving on at three sets of 25", unsupported, "desk, then a bench, then the floor"]
    - [c1, progression, "Add reps as able", "Add sets as able", unsupported, "Add a rep whenever you can"]
    - [c1, intensity, "last two reps hard but with good form", "last two reps so hard that form breaks", contradicted, "the last two reps are tough but still look good"]
    - [c1, intensity, "RPE 7-8", "RPE 10", unsupported, "a 7 or 8 out of 10"]
    - [c1, goal, "Stronger chest and arms", "Better sitting posture", unsupported, "build your chest and arms"]
- id: mixed-q-042
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Keeping active through chemotherapy"
    text: |-
      **A little, often.** Short walks are one of the few things shown to ease treatment fatigue. Try ten minutes a day at a gentle pace, about 2 or 3 out of 10 for effort; you should come home feeling refreshed and not drained. In weeks when you feel well, add a second ten minute walk, and then a third. Don't try to build up in the three days after an infusion. Brisk walking can wait until treatment has finished. Do not go out walking if you have a temperature of 38°C or more.
  claims:
  - {claim_id: c1, title: "Short walks", goal: "Ease treatment-related fatigue", dosage: {duration: "10 minutes", frequency: "daily", intensity: "gentle, 2-3/10"}, progression: "Add a second, then a third walk when feeling well", contraindications: ["Fever of 38°C or higher"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: contradicted, set: {dosage: {intensity: "brisk"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Add a second walk the day after each infusion"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "30 minutes per walk"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Boost white cell counts"}}
    wordings:
    - [c1, progression, "Build to three 10-minute walks a day in good weeks", "Build to three 30-minute walks a day in good weeks", unsupported, "add a second ten minute walk, and then a third"]
    - [c1, progression, "Pick up the pace after treatment ends", "Pick up the pace after the first cycle", contradicted, "Brisk walking can wait until treatment has finished"]
    - [c1, progression, "Walk more often when you feel well", "Walk uphill when you feel well", unsupported, "In weeks when you feel well"]
    - [c1, intensity, "easy enough to feel refreshed afterwards", "hard enough to feel drained afterwards", contradicted, "feeling refreshed and not drained"]
    - [c1, intensity, "light, effort 3 of 10", "moderate, effort 6 of 10", unsupported, "about 2 or 3 out of 10 for effort"]
    - [c1, goal, "Less tiredness during chemo", "Less hair loss during chemo", unsupported, "ease treatment fatigue"]
