- id: mixed-a-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Coming out of your boot: ankle fracture advice"
    text: |-
      It is normal for the ankle to feel stiff and to swell by the evening for several months. Try to do the exercises below 3 to 4 times a day.

      Ankle alphabet
      Sit with your leg up on a stool and your heel just over the edge. Draw the letters in the air with your big toe, keeping the knee still. Carry on for 1-2 minutes.

      Towel calf stretch
      Sit with the leg out straight and loop a towel round the ball of your foot. Pull the towel towards you until you feel a stretch in the calf. Hold for 20 to 30 seconds. Repeat 3 times.

      Seated heel raises
      Sit on a dining chair with both feet flat. Lift your heels, keeping your toes on the floor, then lower slowly. Repeat 15 times.
  - evidence_id: E2
    text: |-
      Standing on one leg
      Only start this once you can walk indoors without crutches. Stand at the kitchen worktop with your fingertips resting on it and lift the good leg. Aim for 30 seconds, 3 times. This retrains your balance. When you can manage 30 seconds without wobbling, take your hands off the worktop.

      Please do not hop or jog until you have been seen in the fracture clinic.
  - evidence_id: E3
    title: "When to get help"
    text: |-
      Some aching during and after exercise is expected and does not mean that you are harming the bone. However, stop exercising and telephone the fracture clinic if your calf becomes hot and swollen, or if you get a sudden sharp pain over the break. The clinic is open Monday to Friday, and the number is on your appointment card.
  claims:
  - {claim_id: c1, title: "Ankle alphabet", dosage: {duration: "2 minutes", frequency: "3 times a day"}, stop_conditions: ["Stop and phone the fracture clinic if the calf becomes hot and swollen", "Stop and phone the fracture clinic for sudden sharp pain over the break"], text: "With the leg on a stool and the heel off the edge, trace letters with your big toe. Keep the knee still.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Calf stretch with a towel", dosage: {repetitions: 3, duration: "30 s hold", frequency: "3-4 times daily"}, stop_conditions: ["Hot, swollen calf: stop and call the fracture clinic", "Sudden sharp pain over the break: stop and call the fracture clinic"], text: "Sit with the leg straight, hook a towel around the ball of the foot and draw it towards you until the calf stretches.", evidence_ids: [E1, E3]}
  - {claim_id: c3, title: "Seated heel raise", dosage: {repetitions: 15, frequency: "3-4 times daily"}, stop_conditions: ["Stop and call the fracture clinic if you have a hot, swollen calf or sudden sharp pain over the break"], text: "Sitting with feet flat, raise the heels while the toes stay down, then lower slowly.", evidence_ids: [E1, E3]}
  - {claim_id: c4, title: "Single-leg stand", goal: "Retrain balance", dosage: {repetitions: 3, duration: "30 seconds"}, progression: "Once you can hold 30 seconds without wobbling, let go of the worktop.", stop_conditions: ["Stop and call the fracture clinic if you have a hot, swollen calf or sudden sharp pain over the break"], text: "Begin only when you can walk indoors without crutches. Rest your fingertips on the worktop and lift your good leg.", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Standing single-leg heel raise"}}
    - {claim_id: c4, slice: precondition_dropped, support: not_supported, set: {progression: "Let go of the worktop."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone the fracture clinic for sudden sharp pain over the break"]}, quote: "your calf becomes hot and swollen"}
    - {claim_id: c4, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hopping"}}
- id: mixed-a-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Distal Biceps Tendon Repair - PT Guidelines"
    text: |-
      PHASE II (wks 2-6)
      Brace: hinged, locked for sleep. No lifting w/ operative UE.
      Therex:
      - Passive elbow flexion, using opposite hand: 2 x 10, TID
      - Scapular retraction, seated: 10 reps x 5 sec hold, BID
      - NO resisted supination
      PHASE III (wks 7-12)
      D/C brace.
      Therex:
      - Submax biceps isometrics, elbow at 90°: 10 x 5 sec, QD, no more than 50% effort
      - Band triceps pressdown 3 x 12-15, 3x/wk
      All phases: stop exercise and call surgeon for a pop at the elbow or new bruising.
  claims:
  - {claim_id: c1, title: "Passive elbow flexion", dosage: {sets: 2, repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Stop and call the surgeon if you feel a pop at the elbow or see new bruising"], text: "In weeks 2-6, use your other hand to bend the elbow. Do not lift with the operated arm.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated scapular retraction", dosage: {repetitions: 10, duration: "5-second hold", frequency: "twice daily"}, stop_conditions: ["Stop and call the surgeon if you feel a pop at the elbow or see new bruising"], text: "Do this seated, during Phase II (weeks 2-6). No lifting with the operated arm.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Submaximal biceps isometrics", dosage: {repetitions: 10, duration: "5 seconds", intensity: "up to 50% effort", frequency: "once daily"}, stop_conditions: ["Stop and call the surgeon if you feel a pop at the elbow or see new bruising"], text: "In weeks 7-12, perform with the elbow at 90 degrees.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "80% effort"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "In weeks 2-6, perform with the elbow at 90 degrees."}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add one set each week as comfort allows."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel a pop at the elbow or see new bruising, continue with fewer repetitions"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20-second hold"}}}
- id: mixed-a-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Jaw clicking and tight? Try these (follow along)"
    text: |-
      so first one is the goldfish you put the tip of your tongue on the roof of your mouth just behind the front teeth and keep it there while you let the jaw drop halfway and close again we're doing six of those and I like people to do that one six times a day okay second one resisted opening thumb goes under the chin and you open slowly against a really light pressure hold it three to five seconds and do five of them this builds up the muscles that open the jaw [Music] and with either of those if the jaw locks or you get sharp pain in front of the ear you stop right there
  - evidence_id: E2
    text: |-
      right where were we masseter massage so find the bulky muscle at the angle of your jaw and with two fingers make small slow circles keep your teeth apart about a minute each side is plenty it's lovely for easing tension from clenching just don't do the massage if you've got a tooth abscess and then to finish chin tucks sit tall glide your head straight back like you're making a double chin don't tip it down hold for three and we want ten reps a lot of you ask about chewing gum to strengthen the jaw please don't it just winds the joint up
  claims:
  - {claim_id: c1, title: "Goldfish exercise", dosage: {repetitions: 6, frequency: "6 times a day"}, stop_conditions: ["Jaw locks", "Sharp pain in front of the ear"], text: "Keep your tongue tip on the roof of your mouth behind the front teeth, open halfway, then close.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted jaw opening", goal: "Strengthen the jaw-opening muscles", dosage: {repetitions: 5, duration: "3-5 seconds", intensity: "very light pressure"}, stop_conditions: ["Jaw locks", "Sharp pain in front of the ear"], text: "Place a thumb beneath your chin and open slowly against it.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Masseter massage", goal: "Ease tension from clenching", dosage: {duration: "1 minute per side"}, contraindications: ["Tooth abscess"], text: "With teeth apart, rub small slow circles with two fingers over the muscle at the angle of the jaw.", evidence_ids: [E2]}
  - {claim_id: c4, title: "Chin tuck", dosage: {repetitions: 10}, text: "Sit tall and slide your head straight backwards without tipping it down.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can still be done with a tooth abscess"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Keep your tongue tip on the floor of your mouth behind the lower teeth, open halfway, then close."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce ringing in the ears"}}
- id: mixed-a-004
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      restSeconds: 45,
        },
        {
          id: 'copenhagen-short',
          name: 'Short-Lever Copenhagen Plank',
          purpose: 'Adductor strength for kicking and cutting',
          sets: 3,
          holdSeconds: 15,
          restSeconds: 60,
          perWeek: 2,
          cues: ['Lie on your side, top knee on a bench', 'Lift hips until the body is in a straight line'],
          nextStep: 'Move the support from knee to ankle after 2 pain-free weeks',
          avoidIf: ['inguinal hernia', 'acute groin tear'],
        },
        {
          id: 'ball-squeeze',
          name: 'Supine Ball Squeeze',
          sets: 2,
          reps: 8,
          holdSeconds: 10,
          cues: ['Knees bent, football between the knees', 'Squeeze without arching the back'],
          stopIf: 'groin pain goes above 3/10',
        },
  - evidence_id: E2
    title: "src/data/groin/slider.json"
    text: |-
      {"slug":"slider-lateral-lunge","name":"Slider Lateral Lunge","equipment":["slider"],"prescription":{"sets":3,"repsPerSide":"6-8","restSec":90},"instructions":["Stand with one foot on the slider.","Slide that foot out sideways as you bend the other knee.","Pull the foot back in to stand."],"easier":"Hold a rail and shorten the slide","tags":["football","hockey"]}
  claims:
  - {claim_id: c1, title: "Short-lever Copenhagen plank", goal: "Build adductor strength", dosage: {sets: 3, duration: "15 s", rest: "60 s", frequency: "twice a week"}, progression: "After two pain-free weeks, shift the support from the knee to the ankle.", contraindications: ["Inguinal hernia", "Acute groin tear"], text: "Side-lying with your top knee on a bench, raise your hips to form a straight line.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Ball squeeze", dosage: {sets: 2, repetitions: 8, duration: "10 s hold"}, stop_conditions: ["Groin pain above 3/10"], text: "Lie on your back with knees bent and squeeze a football between them. Do not arch your back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Slider lateral lunge", dosage: {sets: 3, repetitions: "8 per side", rest: "90 seconds"}, regression: "Use a shorter slide while holding a rail.", text: "Slide one foot out to the side while bending the opposite knee, then draw it back to stand.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After two pain-free days, shift the support from the knee to the ankle."}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per side"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Slider reverse lunge"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Groin pain above 6/10"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "45 s"}}}
- id: mixed-a-005
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "4 moves that got me through the third trimester"
    text: |-
      By week 30 my back had *opinions*. Here's what my prenatal physio gave me 👇

      ### 1. Birth ball hip circles 🤰
      Sit on the ball with your feet wide and roll your hips in slow circles.
      **How many:** 10 each direction
      **Why:** eases low back stiffness

      ### 2. Cat-cow
      On hands and knees, round your back as you breathe out, then come back to flat as you breathe in (don't let the belly sag).
      **How many:** 8–12
      **Sore wrists?** Drop onto your forearms.

      ### 3. Wall push-ups 💪
      Hands on the wall at shoulder height, bend your elbows, press away.
      **How many:** 2 sets of 10

      ### 4. A plain old walk
      20–30 minutes, 5 days a week, at a pace where you can still chat. Never more than 45 minutes in one go.
  - evidence_id: E2
    text: |-
      ⚠️ **The serious bit.** Whatever exercise you're doing, stop and ring your maternity unit if you notice vaginal bleeding, leaking fluid or regular painful contractions. And don't exercise at all if you've been diagnosed with placenta previa or pre-eclampsia. I'm a mum with a blog, not your midwife!
  claims:
  - {claim_id: c1, title: "Hip circles on a birth ball", goal: "Ease low back stiffness", dosage: {repetitions: "10 in each direction"}, contraindications: ["Placenta previa", "Pre-eclampsia"], stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, leaking fluid or regular painful contractions"], text: "Sit on the ball, feet wide apart, and circle your hips slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Cat-cow", dosage: {repetitions: 10}, regression: "Go down on your forearms if your wrists are sore.", contraindications: ["Placenta previa", "Pre-eclampsia"], stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, leaking fluid or regular painful contractions"], text: "On all fours, exhale and round your back, then inhale and return to a flat back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall push-up", dosage: {sets: 2, repetitions: 10}, contraindications: ["Placenta previa", "Pre-eclampsia"], stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, leaking fluid or regular painful contractions"], text: "With hands on the wall at shoulder level, bend the elbows and push back.", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "Walking", dosage: {duration: "25 minutes", intensity: "conversational pace", frequency: "5 days per week"}, contraindications: ["Placenta previa", "Pre-eclampsia"], stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, leaking fluid or regular painful contractions"], text: "Do not walk for longer than 45 minutes at a time.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-arm wall push-up"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Placenta previa"]}, quote: "pre-eclampsia"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Help turn a breech baby"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days per week"}}}
