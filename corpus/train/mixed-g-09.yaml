- id: mixed-g-041
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Looking after arthritis at the base of your thumb"
    text: |-
      The joint where the thumb meets the wrist takes a lot of strain when you pinch. Many people find it moves more easily after washing up.

      Making a C
      Curve your thumb and fingers as though holding a tin of beans. Keep both thumb joints gently bent. Hold for 5 to 10 seconds. Do this 8 times, twice a day.

      Index finger slides
      These strengthen the muscle that steadies the thumb base. Lay your hand palm down and slide the index finger sideways towards the thumb. 12 to 15 times, once a day. When 15 has been painless for a week, add a thin elastic band.

      Web space release
      Press the fleshy area between thumb and index finger with your other hand for 30 seconds. Do not do this one if you take blood thinners.

      Please avoid putty key pinches, which grind the joint.
  - evidence_id: E2
    text: |-
      When to stop
      Stop any of your hand exercises if the joint becomes hot and swollen or you feel a sharp pain. Clicking on its own is common and is not a sign of damage.

      Your splint
      Wash it in lukewarm soapy water and dry it away from radiators. If a strap wears out, the hand therapy reception can post you another.
  claims:
  - {claim_id: c1, title: "Making a C", dosage: {repetitions: 8, duration: "8-second hold", frequency: "twice daily"}, stop_conditions: ["Hot, swollen joint", "Sharp pain"], text: "Shape your hand as if around a tin, with both thumb joints slightly bent.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Index finger slides", goal: "Strengthen the muscle that steadies the thumb base", dosage: {repetitions: 12, frequency: "once daily"}, progression: "Add a thin elastic band after a week of 15 painless repetitions", stop_conditions: ["Hot, swollen joint", "Sharp pain"], text: "With the palm down, slide your index finger toward your thumb.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Web space release", dosage: {duration: "30 seconds"}, contraindications: ["Taking blood thinners"], stop_conditions: ["Hot, swollen joint", "Sharp pain"], text: "Use the other hand to press the soft area between thumb and index finger.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30-second hold"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a thin elastic band"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you take blood thinners"}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Putty key pinches"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
- id: mixed-g-042
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so if your jaw feels tight in the morning grab a mirror first one is tongue up opening put the tip of your tongue on the roof of your mouth and open slowly only as far as the tongue stays there six reps and do that six times a day this trains the jaw to open in a straight line okay second one resisted closing open about a finger wide pinch your chin and close gently against your hand hold five seconds five reps and never more than five reps because those muscles get grumpy and with both of these if the jaw locks or you get pain in the ear you stop
  - evidence_id: E2
    title: "Jaw series part 2: temples"
    text: |-
      welcome back today it's just the temple massage flat fingertips on the temples teeth apart don't clench and make slow little circles for one to two minutes I do it every evening and I want you to do it every evening too it eases tension in the chewing muscles skip it if you've been diagnosed with giant cell arteritis somebody asked about those rubber jaw trainers that's for another video
  claims:
  - {claim_id: c1, title: "Tongue-up opening", goal: "Train the jaw to open in a straight line", dosage: {repetitions: 6, frequency: "6 times a day"}, stop_conditions: ["Jaw locking", "Ear pain"], text: "Open slowly while your tongue tip stays on the roof of your mouth.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted closing", dosage: {repetitions: 5, duration: "5 seconds"}, stop_conditions: ["Stop if the jaw locks or your ear hurts."], text: "Open about one finger's width, hold your chin and gently close against your hand.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Temple massage", goal: "Ease chewing muscle tension", dosage: {duration: "1-2 minutes", frequency: "every evening"}, contraindications: ["Giant cell arteritis"], text: "Keep your teeth apart and circle slowly over the temples with flat fingertips.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Keep your teeth clenched and circle slowly over the temples with flat fingertips."}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on with lighter pressure if the jaw locks or your ear hurts."]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce ringing in the ears"}}
- id: mixed-g-043
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Post-CABG home programme (median sternotomy)"
    text: |-
      PHASE A (d/c to wk 3)
      - Level walking 5-10 min BID, RPE 9-11
      - Seated heel raises 2 x 10, daily; both feet together, hands resting on thighs
      PHASE B (wk 4-8)
      - Level walking 20-30 min daily, RPE not to exceed 13
      - Upright stationary cycling 10-15 min, 3x/wk, no resistance. Advance by 2 min/wk provided resting HR stays <100. C/I: open leg graft wound.
      ALL EXERCISE: terminate for chest pain, palpitations or sternal clicking.
      Pt to bring activity log + med list to each OP review. Driving per surgeon.
  claims:
  - {claim_id: c1, title: "Level walking (weeks 4-8)", dosage: {duration: "25 minutes", intensity: "RPE 13 or lower", frequency: "daily"}, stop_conditions: ["Chest pain", "Palpitations", "Sternal clicking"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated heel raises", dosage: {sets: 2, repetitions: 10, frequency: "daily"}, stop_conditions: ["Chest pain", "Palpitations", "Sternal clicking"], text: "From discharge to week 3, sit with your hands on your thighs and lift both heels together.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stationary cycling", dosage: {duration: "10 minutes", intensity: "no resistance", frequency: "3 times a week"}, progression: "Add 2 minutes a week as long as resting heart rate stays under 100", contraindications: ["Open leg graft wound"], stop_conditions: ["Chest pain", "Palpitations", "Sternal clicking"], text: "In weeks 4-8, pedal an upright bike.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "RPE 15-16"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 minutes a week as long as resting heart rate stays under 100"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted seated heel raises"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to ride with an open leg graft wound"]}}
- id: mixed-g-044
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ## Rainy-day games for little toe walkers 🐧
      Our physio gave us these last winter, and they are the only homework nobody has cried about.

      ### 1. Penguin walk
      **Why:** strengthens the shin muscles
      **How:** toes up, waddle along the hallway on the heels.
      **How long:** ages 3–5, 20 seconds; ages 6–9, 45–60 seconds

      ### 2. Bear walk 🐻
      Hands and feet on the floor, bottom high, heels pushing down. 3 rounds with 30 seconds of rest between. **Not for** kids with a healing wrist fracture.

      ### 3. Beanbag lifts
      Balance a beanbag on top of the foot and lift it into a bucket. 16 lifts in total, 8 per foot. **Too hard?** Do it sitting down.

      ⚠️ Whichever game you pick, stop if your child limps or complains of heel pain.
  claims:
  - {claim_id: c1, title: "Penguin walk (ages 3-5)", goal: "Strengthen the shin muscles", dosage: {duration: "20 seconds"}, stop_conditions: ["Limping", "Heel pain"], text: "Have your child waddle down the hall on their heels with toes lifted.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bear walk", dosage: {sets: 3, rest: "30 seconds"}, contraindications: ["Healing wrist fracture"], stop_conditions: ["Limping", "Heel pain"], text: "Walk on hands and feet with the hips high, pressing the heels down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Beanbag lifts", dosage: {repetitions: "8 per foot"}, regression: "Do it seated", stop_conditions: ["Limping", "Heel pain"], text: "Carry a beanbag on top of the foot up into a bucket.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per foot"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Crab walk"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Waddle up a ramp once the hallway is easy"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
- id: mixed-g-045
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      widened airways, where mucus tends to collect and be-
      come infected.
      4.2 Huffing
      Huffing moves sputum up to the larger airways. Take a
      medium breath in and force it out through an open
      mouth, as if misting a mirror. Do 2 huffs, and no more
      than 3 in a row, as this tightens the chest.
      Living with Bronchiectasis            Page 14
      4.3 Thoracic expansion breaths
      With hands on the lower ribs, breathe in deeply through
      the nose, hold for 3 seconds and let go. Repeat 3-4 times.
      Stop either technique if you cough up fresh blood or
      become light-headed.
  - evidence_id: E2
    title: "Bubble PEP"
    text: |-
      Fill the bottle with water to a depth of 10 cm. Blow stead-
      ily down the tube so that the water bubbles. Perform 3 sets
      of 10 breaths, morning and evening (60 breaths over the
      day). Bubble PEP must not be used by anyone with an un-
      treated pneumothorax or recent facial surgery. Empty the
      bottle after use and leave it to air dry.
  claims:
  - {claim_id: c1, title: "Huffing", goal: "Move sputum to the larger airways", dosage: {repetitions: 2}, stop_conditions: ["Coughing up fresh blood", "Light-headedness"], text: "After a medium breath in, push the air out with your mouth open, like fogging a mirror.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Thoracic expansion breaths", dosage: {repetitions: 4, duration: "3-second hold"}, stop_conditions: ["Coughing up fresh blood", "Light-headedness"], text: "Rest your hands on your lower ribs, inhale deeply through your nose, hold, then release.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Bubble PEP", dosage: {sets: 3, repetitions: 10, frequency: "twice daily"}, contraindications: ["Untreated pneumothorax", "Recent facial surgery"], text: "Blow steadily through the tube into 10 cm of water.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 60}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Light-headedness"]}, quote: "cough up fresh blood"}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Blow steadily through the tube into 20 cm of water."}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
