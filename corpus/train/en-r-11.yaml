- id: en-r-061
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Speak up with Parkinson's - home practice"
    text: |-
      ♪ ♪
      - Big breath, and say "ahhh," good and loud,
      like I'm across the room.
      - Ahhhh.
      - Lovely. Keep it going ten to fifteen seconds.
      We do twelve of those, every single day,
      and that's how we get your voice louder.
      Effort's about an eight out of ten.
      Then it's your pitch glides, just six.
      If your throat ever hurts, that's a stop, okay?
      Captions by volunteer team
  claims:
  - {claim_id: c1, title: "Sustained loud ah", goal: "Increase voice volume", dosage: {duration: "12 seconds", repetitions: 12, frequency: "daily", intensity: "effort about 8/10"}, stop_conditions: ["Stop if your throat hurts"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stop drooling"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If your throat ever hurts, that's a stop"}
    wordings:
    - [c1, duration, "hold the sound 10-15 s", "hold the sound 6-8 s", unsupported, "Keep it going ten to fifteen seconds"]
    - [c1, frequency, "7 days a week", "3 days a week", unsupported, "every single day"]
    - [c1, action, "Long, loud ahh vowel", "Long, whispered sss hiss", unsupported, "good and loud"]
    - [c1, intensity, "roughly 8 on a 10-point effort scale", "roughly 3 on a 10-point effort scale", unsupported, "Effort's about an eight out of ten"]
- id: en-r-062
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "BFR after ACL reconstruction"
    text: |-
      Intervention/Comparator Agent
      Type  Name  Details
      Intervention  Low load knee extension with blood flow restriction  Cuff at 80% occlusion. 30% 1RM, 4 sets x 15 reps, 30 sec inter-set rest, 2 days/wk for 8 wks, to limit quadriceps atrophy. Cuff deflated and exercise ceased if foot goes numb. H/o DVT is a contraindication.
      Comparator Agent  Heavy leg press  70% 1RM, 3 sets x 8 reps, 2 min inter-set rest, 3 days/wk for 8 wks
      Target Sample Size  Total=44
  claims:
  - {claim_id: c1, title: "BFR leg extension", goal: "Limit wasting of the quadriceps", dosage: {sets: 4, repetitions: 15, rest: "30 seconds", intensity: "30% 1RM"}, stop_conditions: ["Deflate the cuff and stop if your foot goes numb"], contraindications: ["Previous deep vein thrombosis"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "80% 1RM"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "2 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "BFR leg curl"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A previous deep vein thrombosis does not rule it out"]}}
    wordings:
    - [c1, repetitions, "fifteen in each set", "eight in each set", unsupported, "4 sets x 15 reps"]
    - [c1, frequency, "two sessions a week", "three sessions a week", unsupported, "2 days/wk for 8 wks"]
    - [c1, action, "Knee extension with an occlusion cuff", "Elbow extension with an occlusion cuff", unsupported, "knee extension with blood flow restriction"]
    - [c1, intensity, "30 percent of your one-rep maximum", "70 percent of your one-rep maximum", unsupported, "30% 1RM"]
- id: en-r-063
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "POTS - is exercise even possible?"
    text: |-
      Our expert responds: It is, provided you begin horizontally. I start my patients on a rowing machine or recumbent bike for just 5–8 minutes, four days a week, at an effort of 3 out of 10. You may have seen 45-minute workouts online; those belong to month six. When a week passes without symptoms worsening, add two minutes. Upright treadmill running should wait. Get off and lie down if your vision greys out. One exception: if you get post-exertional malaise, this programme is not for you.
      Was this helpful? Yes / No
  claims:
  - {claim_id: c1, title: "Recumbent cycling", dosage: {duration: "6 minutes", frequency: "4 days a week", intensity: "effort 3/10"}, progression: "Add 2 minutes after a week with no worsening of symptoms", stop_conditions: ["Stop and lie down if your vision goes grey"], contraindications: ["Post-exertional malaise"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 minutes every week"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Treadmill running"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you get post-exertional malaise, this programme is not for you"}
    wordings:
    - [c1, duration, "five to eight minutes a ride", "two to three minutes a ride", unsupported, "for just 5–8 minutes"]
    - [c1, frequency, "four rides weekly", "six rides weekly", unsupported, "four days a week"]
    - [c1, action, "Reclined exercise bike", "Standing spin bike", unsupported, "rowing machine or recumbent bike"]
    - [c1, progression, "Ride two minutes longer if symptoms held steady all week", "Ride ten minutes longer if symptoms held steady all week", unsupported, "When a week passes without symptoms worsening, add two minutes"]
- id: en-r-064
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Backward Is the New Forward"
    text: |-
      Visit any park in Taipei at dawn and you'll see them: retirees, strolling in reverse. They're onto something. Walking backward can ease arthritic knee pain, says physiatrist Lena Hoch, who prescribes ten minutes of it, three or four times a week, along a flat hallway with a rail.

      “It feels silly for about a day”

      Pair it with sideways crab steps, 20 in each direction daily, for the hips. People with vertigo should stick to facing front, she adds, and not walk backward at all.
  claims:
  - {claim_id: c1, title: "倒走", goal: "缓解膝关节炎疼痛", dosage: {duration: "每次10分钟", frequency: "每周3次"}, contraindications: ["眩晕者不宜"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-stepping", dosage: {repetitions: "20 steps each way", frequency: "every day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重倒走上坡"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["眩晕者也可以练"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "50 steps each way"}}}
    wordings:
    - [c1, duration, "一次走十分钟", "一次走二十分钟", unsupported, "prescribes ten minutes of it"]
    - [c2, repetitions, "twenty left and twenty right", "ten left and ten right", unsupported, "20 in each direction daily"]
    - [c1, action, "Retro walking", "Race walking", unsupported, "Walking backward"]
    - [c1, goal, "减轻关节炎引起的膝痛", "修复已经磨损的半月板", unsupported, "can ease arthritic knee pain"]
- id: en-r-065
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Coach Bex's swim blog"
    text: |-
      Dryland!! (yes you have to)
      Swimmers shoulder is mostly a weak cuff problem sooo to keep it away: side-lying external rotations, 2-3 sets, 15 reps, tiny dumbell, 2 kg MAX, I mean it. Tues/Thurs/Sat. Minute off between sets. Prone Ys are 2 x 8 with no weight and Sundays only. I used to give everyone the sleeper stretch but I dont recommend it anymore. Painful clicking on any of these, stop and come find me on deck.
      Share this: Facebook  Email
  claims:
  - {claim_id: c1, title: "Side-lying shoulder external rotation", goal: "Prevent swimmer's shoulder", dosage: {sets: 2, repetitions: 15, intensity: "no more than 2 kg", frequency: "3 days a week"}, stop_conditions: ["Stop and tell your coach if there is painful clicking"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "5 kg dumbbell"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip abduction"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sleeper stretch"}}
    wordings:
    - [c1, rest, "60 seconds between sets", "15 seconds between sets", unsupported, "Minute off between sets"]
    - [c1, frequency, "Tuesday, Thursday and Saturday", "Sundays and no other day", unsupported, "Tues/Thurs/Sat"]
    - [c1, action, "Dumbbell external rotation lying on your side", "Dumbbell internal rotation lying on your side", unsupported, "side-lying external rotations"]
    - [c1, intensity, "a dumbbell of two kilos or lighter", "a dumbbell of four kilos or heavier", contradicted, "2 kg MAX"]
- id: en-r-066
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Cerebellar Dysfunction"
    text: |-
      Frenkel's exercises, devised in the nineteenth century for tabetic patients, are slow, precise limb movements made under visual control, and they remain in use to improve coordination. Each movement is performed four times; a session takes about half an hour and is held twice a day. The patient advances from lying to sitting only when the movements are accurate.
  - evidence_id: E2
    title: "Cerebellar Dysfunction (cont.)"
    text: |-
      Fig. 18.6 Footprints painted on the floor.
      Fatigue degrades performance, and Frenkel's exercises must therefore be stopped as soon as the patient tires. Rhythmic stabilization of the trunk (10-second holds, 12 repetitions, once daily) may be added. Ankle weights, formerly popular, confer no lasting benefit.
  claims:
  - {claim_id: c1, title: "Frenkel coordination exercises", goal: "Improve coordination", dosage: {repetitions: "4 of each movement", duration: "30 minutes", frequency: "twice a day"}, progression: "Go from lying to sitting once the movements are accurate", stop_conditions: ["Stop as soon as you feel tired"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12 of each movement"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go from lying to sitting"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Push on to the end of the session when you feel tired"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build leg muscle bulk"}}
    wordings:
    - [c1, duration, "around 30 min a session", "around 10 min a session", unsupported, "a session takes about half an hour"]
    - [c1, frequency, "two sessions daily", "one session daily", unsupported, "is held twice a day"]
    - [c1, action, "Frenkel's slow, precise limb movements", "Fast plyometric limb movements", unsupported, "slow, precise limb movements made under visual control"]
    - [c1, progression, "Practise seated after you are precise lying down", "Practise walking after you are precise lying down", unsupported, "advances from lying to sitting only when the movements are accurate"]
