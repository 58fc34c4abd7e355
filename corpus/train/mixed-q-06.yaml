- id: mixed-q-031
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Home-based isometric training"
    text: |-
      Participants with raised blood pressure were taught the wall squat as a means of lowering resting BP. A session comprised four 2-min holds. Squat depth was chosen so that perceived exertion reached about 4/10 in the first hold and about 8/10 in the last. All began at a shallow knee angle of 135°. If the final hold was rated under 7, the squat was deepened by 10° at the next session, but never beyond 95°. Hold time was not altered. Participants were told to stop in case of light-headedness.
  claims:
  - {claim_id: c1, title: "Wall sit", goal: "Lower resting blood pressure", dosage: {sets: 4, duration: "2 minutes", intensity: "about 8/10 by the last hold"}, progression: "Go 10 degrees deeper if the last hold is below 7/10", stop_conditions: ["Light-headedness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "about 8/10 in the first hold"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Hold 30 seconds longer if the last hold is below 7/10"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "8 minutes per hold"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop in case of light-headedness"}
    wordings:
    - [c1, progression, "Sit a little lower when the final hold rates under 7", "Sit a little lower when the final hold rates over 9", unsupported, "If the final hold was rated under 7"]
    - [c1, progression, "Deepen from 135° towards 95° as the last hold gets easier", "Deepen from 135° towards 70° as the last hold gets easier", contradicted, "but never beyond 95°"]
    - [c1, progression, "Progress depth, not time", "Progress time, not depth", contradicted, "Hold time was not altered"]
    - [c1, intensity, "RPE rising from about 4 to about 8", "RPE rising from about 7 to about 10", unsupported, "about 4/10 in the first hold and about 8/10 in the last"]
    - [c1, intensity, "first hold around 4/10", "last hold around 4/10", unsupported, "about 4/10 in the first hold"]
    - [c1, goal, "Reduce blood pressure", "Reduce knee pain", unsupported, "lowering resting BP"]
- id: mixed-q-032
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "After your knee replacement"
    text: |-
      Straight leg raises wake up the thigh muscle, which goes weak after the operation. Lift the leg ten times, three times a day. Expect the muscle to feel tired by the end, but any pain should stay mild (2/10 or less). You are ready for more when you can do all ten without the knee sagging. At that point strap a 0.5 kg weight to your ankle, and go up by the same amount each week, to 2 kg at most. Stop and phone the ward if your calf becomes hot, swollen or tender.
  claims:
  - {claim_id: c1, title: "Straight leg raise", goal: "Activate the quadriceps", dosage: {repetitions: 10, frequency: "3 times a day", intensity: "to muscle tiredness, pain 2/10 or less"}, progression: "Add a 0.5 kg ankle weight once you can do 10 with the knee straight", stop_conditions: ["Stop and phone the ward if the calf is hot, swollen or tender"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {progression: "Add a 2 kg ankle weight once you can do 10 with the knee straight"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "to muscle tiredness, pain up to 5/10"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Massage the calf and continue if it is hot, swollen or tender"]}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 per session"}}}
    wordings:
    - [c1, progression, "Use an ankle weight when the knee no longer sags", "Use an ankle weight even if the knee still sags", contradicted, "when you can do all ten without the knee sagging"]
    - [c1, progression, "Once the knee stays straight, add 0.5 kg weekly up to 2 kg", "Once the knee stays straight, add 0.5 kg weekly up to 5 kg", contradicted, "to 2 kg at most"]
    - [c1, progression, "After ten good lifts, start weights and increase them each week", "After ten good lifts, start weights and increase them each day", unsupported, "go up by the same amount each week"]
    - [c1, intensity, "mild pain at most", "moderate to strong pain is fine", contradicted, "any pain should stay mild"]
    - [c1, intensity, "thigh should feel tired at the end", "thigh should feel no effort at the end", contradicted, "Expect the muscle to feel tired by the end"]
    - [c1, goal, "Get the thigh muscle working again", "Get the knee bending further", unsupported, "wake up the thigh muscle"]
- id: mixed-q-033
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Sweet spot for time-crunched riders"
    text: |-
      If you want a higher FTP on five hours a week, sweet spot intervals are the bargain. Ride them at 88–94% of FTP, which feels comfortably hard: you can get out a short phrase, no more. Begin with 2 x 10 minutes and spin at 55% in between. Then push the time, not the watts. Two extra minutes per interval each week gets you to 2 x 20 in a bit over a month. VO2 work at 115% belongs in a different block.
      Related: Best turbo trainers this winter
  claims:
  - {claim_id: c1, title: "Sweet spot cycling intervals", goal: "Raise FTP", dosage: {sets: 2, duration: "10 minutes", intensity: "88-94% of FTP"}, progression: "Lengthen each interval by 2 minutes a week up to 20 minutes", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "115% of FTP"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Add 10 watts a week and keep the time the same"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve cornering"}}
    wordings:
    - [c1, progression, "Work up to 2 x 20 minutes", "Work up to 4 x 20 minutes", unsupported, "gets you to 2 x 20"]
    - [c1, progression, "Extend duration rather than power", "Raise power rather than duration", contradicted, "push the time, not the watts"]
    - [c1, progression, "Add two minutes to each effort weekly", "Add ten minutes to each effort weekly", unsupported, "Two extra minutes per interval each week"]
    - [c1, intensity, "comfortably hard, short phrases only", "very easy, chatting freely", contradicted, "you can get out a short phrase, no more"]
    - [c1, intensity, "90% FTP", "55% FTP", unsupported, "Ride them at 88–94% of FTP"]
    - [c1, goal, "Increase threshold power", "Increase pedalling cadence", unsupported, "If you want a higher FTP"]
- id: mixed-q-034
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Jaw tight since radiotherapy"
    text: |-
      Thank you for writing in. This is called trismus, and the stacked stick stretch is how we usually widen the mouth opening. Slide as many wooden tongue depressors between your side teeth as gives a firm stretch without pain, and keep them there 30 seconds. Do so five times daily. When the stack starts to feel loose, generally every few days, slip one more into the middle. One at a time only! The target is an opening of three fingers. Do not do this if you have loose teeth.
  claims:
  - {claim_id: c1, title: "Stacked tongue depressor stretch", goal: "Widen mouth opening", dosage: {duration: "30 seconds", frequency: "5 times a day", intensity: "firm but painless stretch"}, progression: "Add one stick when the stack feels loose", contraindications: ["Loose teeth"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Add three sticks when the stack feels loose"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "stretch until it hurts"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do with loose teeth"]}}
    wordings:
    - [c1, progression, "Build up gradually until three fingers fit", "Build up gradually until five fingers fit", unsupported, "The target is an opening of three fingers"]
    - [c1, progression, "One more depressor every few days, as it loosens", "One more depressor every few hours, as it loosens", unsupported, "generally every few days"]
    - [c1, progression, "Make the stack thicker once it no longer feels snug", "Hold the stack longer once it no longer feels snug", unsupported, "When the stack starts to feel loose"]
    - [c1, intensity, "a definite stretch, no pain", "a forced stretch, some pain", contradicted, "a firm stretch without pain"]
    - [c1, intensity, "firm", "barely noticeable", contradicted, "gives a firm stretch"]
    - [c1, goal, "Open the jaw further", "Relieve dry mouth", unsupported, "widen the mouth opening"]
- id: mixed-q-035
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Exercise guidance for adults with multiple sclerosis"
    text: |-
      3.1 People with mild to moderate disability should undertake aerobic activity, such as arm cranking or
      elliptical training, on two days a week, as this can reduce fatigue. The activity should be of moderate
      intensity, usually 5 or 6 on a scale of 10, so that the person can talk but not sing.
      3.2 Those new to exercise may start with 10 minutes and build towards 30 over two to three months.
      A third day may be added once 30 minutes is well tolerated. Intensity should be the last element to rise.
      3.3 Exercise should not be performed during an acute relapse.
  claims:
  - {claim_id: c1, title: "Elliptical training", goal: "Reduce fatigue", dosage: {frequency: "twice a week", intensity: "moderate, 5-6 out of 10"}, progression: "Build from 10 to 30 minutes over 2-3 months", contraindications: ["Acute relapse"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Arm cranking", dosage: {duration: "10 minutes to start", intensity: "can talk but not sing"}, progression: "Increase gradually to 30 minutes", contraindications: ["During an acute MS relapse"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Build from 10 to 30 minutes over 2-3 weeks"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "can neither talk nor sing"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5-6 times a week"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Exercise should not be performed during an acute relapse"}
    wordings:
    - [c1, progression, "Add a third day when 30 minutes is well tolerated", "Add a third day when 10 minutes is well tolerated", unsupported, "A third day may be added once 30 minutes is well tolerated"]
    - [c1, progression, "Raise intensity last", "Raise intensity first", contradicted, "Intensity should be the last element to rise"]
    - [c2, progression, "Work towards half an hour over a few months", "Work towards an hour over a few months", unsupported, "build towards 30 over two to three months"]
    - [c1, intensity, "moderate", "vigorous", contradicted, "The activity should be of moderate"]
    - [c2, intensity, "effort 5-6/10", "effort 8-9/10", unsupported, "usually 5 or 6 on a scale of 10"]
    - [c1, goal, "Feel less tired", "Have fewer relapses", unsupported, "this can reduce fatigue"]
- id: mixed-q-036
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Hamstring comeback - video captions"
    text: |-
      [03:12] right, strides. This is how we get you back to sprinting. Six runs of sixty metres, walk back between. First session you're at sixty percent of top speed and it should feel smooth and relaxed, no straining. If there's no soreness next morning, you go up ten percent the following session, seventy, eighty, and so on. Don't touch flat-out until you've had two clean sessions at ninety. And if you feel it grab, you stop, there and then, okay
  claims:
  - {claim_id: c1, title: "Running strides", goal: "Return to sprinting", dosage: {repetitions: 6, intensity: "60% of top speed"}, progression: "Increase speed by 10% per session if not sore the next morning", stop_conditions: ["Stop at once if the hamstring grabs"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "90% of top speed in the first session"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Increase speed by 10% every session, sore or not"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Ease off a little if the hamstring grabs"]}}
    wordings:
    - [c1, progression, "Sprint fully only after two problem-free sessions at 90%", "Sprint fully only after two problem-free sessions at 70%", contradicted, "until you've had two clean sessions at ninety"]
    - [c1, progression, "Run a bit faster next time if you wake up without soreness", "Run a bit further next time if you wake up without soreness", unsupported, "If there's no soreness next morning"]
    - [c1, progression, "60%, 70%, then 80% as long as there is no next-day soreness", "60%, 80%, then 100% as long as there is no next-day soreness", contradicted, "you go up ten percent the following session"]
    - [c1, intensity, "smooth and relaxed", "flat out", contradicted, "it should feel smooth and relaxed"]
    - [c1, intensity, "begin at 60% pace", "begin at 80% pace", unsupported, "sixty percent of top speed"]
    - [c1, goal, "Be able to sprint again", "Be able to touch your toes again", unsupported, "get you back to sprinting"]
