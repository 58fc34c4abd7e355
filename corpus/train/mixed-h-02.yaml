- id: mixed-h-006
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      and the weaker arm is easily forgotten in the first weeks
      after a stroke. Regular practice gives the brain the repe-
      tition it needs. Carers should never pull on the weak arm.

      4.2 Table slides
      Sit at a table with the weaker hand on a folded towel. Slide
      the towel forwards until the elbow is straight, keeping your
      back against the chair. This improves reach. Do 3 sets of 10
      every day. Once you can straighten the elbow without lean-
      ing, slide along diagonal lines as well.

      4.3 Forearm turns
      With the elbow bent and resting on the table, turn the palm
      up and then down, 15 to 20 times. The stronger hand may
      help if the movement is too difficult.

      Stroke Unit Home Programme                 Page 11 of 24
  - evidence_id: E2
    text: |-
      4.6 Bridging
      Lie on your back with both knees bent and feet flat on the
      bed. Lift your hips, keeping them level. Hold for 3 seconds
      (never longer than 10 seconds) and repeat 8 times. Bridging
      makes moving about in bed easier. Stop at once if you de-
      velop a sudden headache or blurred vision.

      5 GETTING DRESSED
      Lay out your clothes in the order that you will
  claims:
  - {claim_id: c1, title: "Table slides", goal: "Improve reach", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, progression: "Add diagonal slides when you can straighten the elbow without leaning.", text: "Rest your weaker hand on a towel and push it forward across the table until the elbow straightens. Your back stays against the chair.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Forearm turns", dosage: {repetitions: 15}, regression: "Assist with the stronger hand if it is too hard.", text: "Rest your bent elbow on the table and rotate the palm upward, then downward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Bridging", goal: "Move more easily in bed", dosage: {repetitions: 8, duration: "3-second hold"}, stop_conditions: ["Sudden headache", "Blurred vision"], text: "Lying on your back with knees bent and feet flat, raise your hips and keep them level.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20-second hold"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Rest your weaker hand on a towel and push it forward across the table until the elbow straightens. Your back comes away from the chair."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add diagonal slides."}}
- id: mixed-h-007
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      programme: 'Parkinson day hospital, home block',
      note: 'Practise when your medication is working well.',
      items: [
        { name: 'Sideways step and reach', purpose: 'larger movements', cue: 'Take a wide step to the side and open both arms, then step back in', repsPerSide: 8, daysPerWeek: 5, stopIf: ['feet freeze', 'loss of balance'] },
        { name: 'Finger flicks', purpose: 'hand dexterity', cue: 'Make fists, then spring the fingers wide open', sets: 2, reps: 10, daysPerWeek: 7 },
        { name: 'Wall posture stand', purpose: 'reduce stooping', cue: 'Heels, buttocks and shoulder blades touching the wall, eyes level', reps: 3, holdSeconds: 30, next: 'Hold for 45 seconds once 30 seconds is comfortable', notFor: ['postural hypotension'] },
      ],
      reviewedBy: 'neuro therapy team',
  claims:
  - {claim_id: c1, title: "Side step and reach", goal: "Make movements bigger", dosage: {repetitions: "8 each side", frequency: "5 days a week"}, stop_conditions: ["Freezing of the feet", "Losing balance"], text: "While your medication is working well, step wide to one side, spreading both arms, and return.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Finger flicks", goal: "Improve hand dexterity", dosage: {sets: 2, repetitions: 10, frequency: "every day"}, text: "Close your hands into fists and flick the fingers wide. Choose a time when your medication is working well.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall posture stand", goal: "Reduce stooping", dosage: {repetitions: 3, duration: "30 seconds"}, progression: "When 30 seconds is comfortable, lengthen the hold to 45 seconds.", contraindications: ["Postural hypotension"], text: "While your medication is working well, stand with heels, buttocks and shoulder blades on the wall, looking straight ahead.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "When 30 seconds is comfortable, lengthen the hold to 90 seconds."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If your feet freeze, carry on with smaller steps", "Losing balance"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Loop an elastic band around the fingers once this is easy."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Backward step and reach"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
- id: mixed-h-008
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What our heart failure nurses want you to know about moving"
    text: |-
      Resting all day feels safe, but it leaves your muscles needing *more* oxygen for the same job. Here are three favourites from our clinic 💙

      ### 🚲 Stationary bike
      **Why:** better exercise tolerance
      **How long:** NYHA class II, 20 minutes. NYHA class III, 8 minutes.
      **How often:** 4 days a week
      Set the saddle so your knee stays slightly bent at the bottom of the stroke.

      ### 🪑 Seated marching
      Sit away from the backrest and lift one knee, then the other. **20 lifts altogether (10 per leg)**, daily.

      ### 🧱 Wall push-ups
      Hands on the wall at shoulder height, bend your elbows, and breathe out as you push away. **6–8 reps.**
      *Common mistake:* racing through 20 with your breath held.
  - evidence_id: E2
    text: |-
      ## ⚠️ Red flags for any workout
      **Don't exercise** if you have gained more than 2 kg in three days, or if you are breathless at rest.

      **Stop** if you feel chest pain or become faint.

      Lots of our patients keep the scales beside the bathroom door and a notebook on the shelf above. Next month on the blog: making sense of your water tablets!
  claims:
  - {claim_id: c1, title: "Stationary cycling", goal: "Improve exercise tolerance", dosage: {duration: "8 minutes", frequency: "4 days per week"}, contraindications: ["Weight gain over 2 kg in 3 days", "Breathlessness at rest"], stop_conditions: ["Chest pain", "Feeling faint"], text: "For people in NYHA class III. Adjust the saddle to leave a slight knee bend at the lowest pedal position.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated marching", dosage: {repetitions: "10 per leg", frequency: "daily"}, contraindications: ["Weight gain over 2 kg in 3 days", "Breathlessness at rest"], stop_conditions: ["Chest pain", "Feeling faint"], text: "Sit clear of the backrest and raise your knees alternately.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall push-ups", dosage: {repetitions: 6}, contraindications: ["Weight gain over 2 kg in 3 days", "Breathlessness at rest"], stop_conditions: ["Chest pain", "Feeling faint"], text: "Place your hands on the wall at shoulder level, bend the elbows and exhale while pressing back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 per leg"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "One-arm wall push-ups"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Breathlessness at rest"]}, quote: "gained more than 2 kg in three days"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Chest pain that lasts more than 10 minutes", "Feeling faint"]}}
- id: mixed-h-009
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Critical care step-down: recovery units"
    text: |-
      audience: ward patients with weakness after intensive care
      units:
        - exercise: Incentive spirometry
          aim: re-expand the lungs
          method: Sit upright, seal the lips around the mouthpiece and breathe in slowly.
          breaths: 10
          schedule: 5 times a day
          exclude: [untreated pneumothorax]
        - exercise: Ankle pumps
          aim: help circulation in the legs
          method: Pull the feet towards you, then point them away.
          repetitions: 20
          schedule: 3 times a day
          stop_if: [calf pain, calf swelling]
  - evidence_id: E2
    text: |-
      - exercise: Edge-of-bed sitting
        aim: regain trunk control
        method: With a nurse beside you, sit on the side of the bed with both feet on the floor.
        minutes: 5
        schedule: twice a day
        advance: Move to sitting out in a chair when able to sit for 5 minutes without support.
        stop_if: [oxygen saturation below 90%, dizziness]
        record_in: mobility chart
  claims:
  - {claim_id: c1, title: "诱发性肺量计训练", goal: "促进肺复张", dosage: {repetitions: 10, frequency: "每天5次"}, contraindications: ["未经治疗的气胸"], text: "坐直，双唇包紧咬嘴，缓慢吸气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "踝泵", goal: "促进下肢血液循环", dosage: {repetitions: 20, frequency: "每天3次"}, stop_conditions: ["小腿疼痛", "小腿肿胀"], text: "双脚先向自己勾起，再向远处绷直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "床边坐位训练", goal: "恢复躯干控制", dosage: {duration: "5分钟", frequency: "每天2次"}, progression: "能无支撑坐5分钟后，过渡到坐椅子。", stop_conditions: ["血氧饱和度低于90%", "头晕"], text: "在护士陪同下坐在床沿，双脚着地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["气胸未经治疗者也可以练习"]}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "过渡到坐椅子。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提高骨密度"}}
- id: mixed-h-010
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Tendon glides"
    text: |-
      Taught by the rheumatology hand service to loosen morning stiffness in rheumatoid arthritis. Begin with the fingers straight, curl them into a hook, then close to a full fist, straightening again between shapes. Go through the sequence 5 times each morning. Many people find that their hands are at their worst for the first hour of the day.
  - evidence_id: E2
    title: "Putty squeeze"
    text: |-
      Builds grip strength for jars, taps and keys. With the wrist straight, press soft putty into the palm for 3 seconds. Ten squeezes make a session; practise 3 times a week, and no more than 4 times a week, since the joints need recovery days. After two weeks with no added soreness, change to medium putty. Not to be done during a flare. Spring-loaded hand grippers strain the knuckles and should be avoided.
  - evidence_id: E3
    title: "Radial finger walking"
    text: |-
      Rheumatoid fingers tend to drift towards the little-finger side. Lay the hand palm down on a table and move each finger in turn towards the thumb, keeping the wrist still. Lift the hand to reset it. Repeat 4 to 6 times with each hand. Stop if there is sharp pain in a knuckle.
  - evidence_id: E4
    title: "Thumb opposition"
    text: |-
      Buttons and coins depend on a good pinch, which this helps to preserve. Touch the tip of the thumb to each fingertip, making a round O rather than a flattened D. Hold every touch for 2 seconds and complete 3 rounds. Your occupational therapist can also advise on splints and kitchen aids.
  claims:
  - {claim_id: c1, title: "Tendon glides", goal: "Ease morning stiffness", dosage: {repetitions: 5, frequency: "every morning"}, text: "Move from straight fingers to a hook and then a full fist, straightening between each shape.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Putty squeeze", goal: "Build grip strength", dosage: {repetitions: 10, duration: "3 seconds", frequency: "3 times weekly"}, progression: "Move to medium putty after 2 weeks without extra soreness.", contraindications: ["During a flare"], text: "Squeeze soft putty into your palm, keeping the wrist straight.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Radial finger walking", dosage: {repetitions: "5 per hand"}, stop_conditions: ["Sharp knuckle pain"], text: "With your palm on a table and wrist still, step the fingers one by one toward the thumb.", evidence_ids: [E3]}
  - {claim_id: c4, title: "Thumb opposition", goal: "Preserve pinch", dosage: {duration: "2 seconds per touch"}, text: "Bring your thumb tip to each fingertip to form a round O.", evidence_ids: [E4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "6 times weekly"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With your palm on a table and wrist still, step the fingers one by one away from the thumb."}}
    - {claim_id: c4, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to extra-firm putty after 2 weeks without extra soreness."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Median nerve glides"}}
