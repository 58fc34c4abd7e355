- id: held-046
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      and the wires in your breastbone will normally stay in place for
      life. It is common to feel tired for some weeks after bypass sur-
      gery, and to have good days and bad days.
      5.2 Exercises for your first month at home
      Deep breathing. Sit upright with your hands on your lower ribs.
      Breathe in slowly through the nose, hold for 3 seconds and sigh
      out. Take 5 breaths every waking hour to help clear phlegm.
      Shoulder shrugs. Lift both shoulders towards your ears and let
      them drop gently. 10 times, twice a day.
      Cardiac Surgery Discharge Booklet                 Page 14 of 22
      Walking. Walk on level ground for 5-10 minutes, twice a day. Your
      effort must not exceed 4 out of 10. Once you can manage 10 min-
      utes while chatting, add 2 minutes to each walk.
      Do not do press-ups until the bone has healed.
  - evidence_id: E2
    title: "5.3 When to stop"
    text: |-
      Some pulling around the scar is to be expected while the skin and
      muscles knit together. However, you must stop any exercise if you
      notice clicking in the breastbone or palpitations. The ward tele-
      phone number is printed on the back cover of this booklet, along
      with the visiting hours and a map of the outpatient department.
  claims:
  - {claim_id: c1, title: "Deep breathing", goal: "Help clear phlegm", dosage: {repetitions: 5, duration: "3-second hold", frequency: "every waking hour"}, stop_conditions: ["Breastbone clicking", "Palpitations"], text: "Sitting tall with hands on the lower ribs, inhale slowly through your nose, pause, then sigh the air out.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Shoulder shrugs", dosage: {repetitions: 10, frequency: "2 times daily"}, stop_conditions: ["Breastbone clicking", "Palpitations"], text: "Raise both shoulders toward the ears and gently release.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Level walking", dosage: {duration: "8 minutes", intensity: "effort no more than 4/10", frequency: "twice daily"}, progression: "When you can walk 10 minutes while chatting, lengthen each walk by 2 minutes", stop_conditions: ["Breastbone clicking", "Palpitations"], text: "Walk on flat ground during your first month at home.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "effort 7/10"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "When you can walk 10 minutes while chatting, lengthen each walk by 10 minutes"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Palpitations"]}, quote: "clicking in the breastbone"}
- id: held-047
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the midwife: pelvic girdle pain"
    text: |-
      Q: I'm 29 weeks and turning over in bed is agony. Is there anything I can do?
      A: Plenty, and it isn't harming the baby. Start with the pillow squeeze: sit on a firm chair, put a pillow between your knees and press in gently for 5 seconds. Do 8 to 10 of those once a day to steady the pelvis.
      Q: What about my pelvic floor?
      A: Do pelvic floor lifts lying on your side. Draw up as though holding in wind, keep it for 6 seconds, then let go fully; 10 lifts, three times a day. Don't hold your breath.
      Q: Can I still go to the pool?
      A: Yes, water walking is lovely. Take short forward steps in chest-deep water for 15-20 minutes, twice a week. Do not do it if your waters have broken or you have an open wound.
      Q: How do I know if I've overdone it?
      A: Whichever exercise it is, stop if you get a sharp pain over the pubic bone.
  claims:
  - {claim_id: c1, title: "Seated pillow squeeze", goal: "Steady the pelvis", dosage: {repetitions: 8, duration: "5 seconds", frequency: "daily"}, stop_conditions: ["Sharp pubic bone pain"], text: "On a firm chair, gently press your knees into a pillow held between them.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pelvic floor lifts", dosage: {repetitions: 10, duration: "6 seconds", frequency: "3 times a day"}, stop_conditions: ["Sharp pubic bone pain"], text: "Lie on your side, lift as if stopping wind, then relax completely. Keep breathing.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Water walking", dosage: {duration: "15 minutes", frequency: "2 times per week"}, contraindications: ["Waters have broken", "Open wound"], stop_conditions: ["Sharp pubic bone pain"], text: "Walk forwards with small steps in water up to your chest.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to continue after your waters have broken", "Open wound"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your side, lift as if stopping wind, then relax completely. Hold your breath during each lift."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Treadmill walking"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Shorten labour"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
- id: held-048
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      programme: 'Wobble Club: home games for children with coordination difficulties',
      parentNote: 'Praise effort rather than results. Stop any game if your child becomes dizzy or distressed.',
      games: [
        { name: 'Flamingo stand', how: 'Stand on one leg beside the sofa, arms out like wings', holdSeconds: { ages5to7: 8, ages8to11: 20 }, repsPerLeg: 3, aim: 'standing balance' },
        { name: 'Beanbag toss', how: 'Throw underarm into a laundry basket 2 metres away', throws: '20 in total, shared between the two hands', daysPerWeek: 4, nextLevel: 'move the basket back half a metre once 15 throws land in it' },
        { name: 'Bear crawl', how: 'Travel forwards on hands and feet, knees off the carpet', sets: 3, seconds: 20, restSeconds: 40, notFor: ['recent wrist fracture'] },
      ],
      stickerChart: true,
  claims:
  - {claim_id: c1, title: "Flamingo stand (ages 5-7)", goal: "Improve standing balance", dosage: {repetitions: "3 per leg", duration: "8 seconds"}, stop_conditions: ["Stop if the child gets dizzy or distressed"], text: "Next to the sofa, balance on one leg with the arms spread.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Beanbag toss", dosage: {repetitions: "20 throws in total", frequency: "4 days a week"}, progression: "When 15 throws go in, move the basket half a metre further away", stop_conditions: ["Stop if the child gets dizzy or distressed"], text: "Aim underarm at a laundry basket 2 metres off.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Bear crawl", dosage: {sets: 3, duration: "20 seconds", rest: "40 seconds"}, contraindications: ["Recent wrist fracture"], stop_conditions: ["Stop if the child gets dizzy or distressed"], text: "Move forward on hands and feet without the knees touching down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 throws with each hand"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted bear crawl"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Stand on a cushion once it becomes easy"}}
- id: held-049
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Wall press-up"
    text: |-
      unit: later-life/strength/07
      audience: care home residents who stand unaided
      purpose: arm strength for pushing up from a chair
      steps:
        - palms on the wall at chest height
        - bend the elbows and lean in with a straight back
        - push away again
      dose:
        under_85: 2 sets of 10
        aged_85_and_over: 1 set of 6
      stop_if: [wrist pain, light-headedness]
  - evidence_id: E2
    text: |-
      unit: later-life/mobility/02
      background: Many residents sit for most of the day and lose confidence on their feet.
      exercises:
        - name: Sideways stepping
          steps: Hold the corridor rail with both hands; step to the side and bring the feet together. Never cross the feet.
          dose: 10 steps each way, 3 days a week
          progress: one hand on the rail, only after a physiotherapist has reviewed the resident
        - name: Seated ankle circles
          steps: Lift one foot just clear of the floor and circle it slowly.
          dose: 12 circles in all (6 per ankle), every morning
          exclude: suspected deep vein thrombosis
  claims:
  - {claim_id: c1, title: "Wall press-up (age 85 and over)", goal: "Build arm strength for pushing up from a chair", dosage: {sets: 1, repetitions: 6}, stop_conditions: ["Wrist pain", "Light-headedness"], text: "For residents who stand unaided. With palms on the wall at chest level, bend your elbows keeping the back straight, then press away.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side stepping", dosage: {repetitions: "10 steps each direction", frequency: "3 days per week"}, progression: "After a physiotherapist's review, hold the rail with one hand", text: "With both hands on the rail, step sideways and close the feet without crossing them.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Seated ankle circles", dosage: {repetitions: "6 per ankle", frequency: "each morning"}, contraindications: ["Suspected deep vein thrombosis"], text: "Raise a foot slightly and draw slow circles with it.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 2, repetitions: 10}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Hold the rail with one hand"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 per ankle"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even with suspected deep vein thrombosis"]}}
- id: held-050
  lang: en
  tags: [table, protocol]
  evidence:
  - evidence_id: E1
    text: |-
      <h3>Lumbar microdiscectomy: home programme, wks 2-6</h3>
      <p>Pt to log-roll in/out of bed. Numbness present pre-op may take months to settle. Sutures are dissolvable.</p>
      <table>
      <tr><th>Ex</th><th>Method</th><th>Dose</th><th>Notes</th></tr>
      <tr><td>Heel slides</td><td>Supine, abdominals lightly braced; slide one heel away along the bed and back</td><td>2 x 10, BID</td><td>trunk control</td></tr>
      <tr><td>Glute bridge</td><td>Knees bent, feet flat; lift hips until level with trunk, no arching</td><td>2 x 6-8, alt days</td><td>add a 5 s hold at top when 8 reps are pain-free</td></tr>
      <tr><td>Sciatic nerve slider</td><td>Seated; straighten knee while looking up, bend knee while looking down</td><td>5-8 reps, daily</td><td>never more than 10 reps; do not hold end position</td></tr>
      </table>
      <p>All ex: STOP and phone the surgical team if new leg weakness or pain spreading below the knee.</p>
  claims:
  - {claim_id: c1, title: "Heel slides", goal: "Trunk control", dosage: {sets: 2, repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop and call the surgical team for new leg weakness or pain spreading below the knee"], text: "In weeks 2-6, lie on your back, lightly brace your abdomen and glide one heel out and back.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Glute bridge", dosage: {sets: 2, repetitions: 6, frequency: "every other day"}, progression: "Once 8 reps are pain-free, hold the top for 5 seconds", stop_conditions: ["Stop and call the surgical team for new leg weakness or pain spreading below the knee"], text: "In weeks 2-6, with knees bent and feet flat, raise your hips in line with your trunk without arching.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sciatic slider", dosage: {repetitions: 6, frequency: "once daily"}, stop_conditions: ["Stop and call the surgical team for new leg weakness or pain spreading below the knee"], text: "In weeks 2-6, sit and look up as you straighten the knee, then look down as you bend it. Do not pause at the end.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on with fewer reps if you get new leg weakness or pain spreading below the knee"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Once 8 reps are pain-free, hold the top for 30 seconds"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In weeks 2-6, sit and look down as you straighten the knee, then look up as you bend it. Do not pause at the end."}}
