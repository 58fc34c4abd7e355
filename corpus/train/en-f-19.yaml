- id: en-f-109
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Tibial plateau fracture: while you cannot put the foot down"
    text: |-
      You are non-weight-bearing for some weeks.
      Use the time to keep the knee bending and the rest of you strong.
      Unless it says otherwise, three times a day.
      Dangle
      Sit on a high bed.
      Hook the good foot behind the injured ankle.
      Let it take the weight.
      Lower both.
      Stay for 30 seconds.
      Lift back with the good leg.
      5 times.
      When you pass a right angle, cross the good foot in front and press.
      Chair Push-up
      Triceps, for crutches
      Use a chair with arms.
      Injured leg out in front.
      Press down.
      Lift your bottom.
      Sit softly.
      2 sets of 8, once a day.
      Not with a wrist injury.
  - evidence_id: E2
    text: |-
      Towel Crush
      Front of thigh
      Put a small towel under the knee.
      Squash it.
      See the kneecap move up.
      Count 6.
      12 times.
      Things to know
      Unlock the brace to exercise.
      Lock it again after.
      Ice when you finish.
      Discomfort should be mild.
      No leg press.
      Stop and come to hospital
      Shin is tight and very painful
      Toes are numb
      Calf is hot
  claims:
  - {claim_id: c1, title: "Assisted seated knee bend", goal: "Maintain knee flexion", dosage: {repetitions: 5, duration: "30 seconds", frequency: "3 times daily"}, progression: "Past 90 degrees, press with the good foot in front.", stop_conditions: ["Stop and go to hospital for a tight, very painful shin, numb toes or a hot calf."], text: "Unlock the brace. From a high seat, let the good leg lower and raise the injured one.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Armchair dips", goal: "Arm strength for crutches", dosage: {sets: 2, repetitions: 8, frequency: "daily"}, contraindications: ["Wrist injury"], stop_conditions: ["Tight, very painful shin", "Numb toes", "Hot calf"], text: "Push on the armrests to raise yourself, keeping weight off the injured leg.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Quad sets", dosage: {repetitions: 12, duration: "6 seconds", frequency: "3 times daily", intensity: "mild discomfort"}, stop_conditions: ["Severe shin tightness and pain, toe numbness or calf heat: stop and attend hospital."], text: "Press the knee into a towel until the kneecap lifts. Ice afterwards.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not with a wrist injury"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go to hospital for a tight, very painful shin or a hot calf."]}, quote: "Toes are numb"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Push on the armrests to raise yourself, sharing weight between both feet."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Press the heel into a towel until the knee bends. Ice afterwards."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Severe shin tightness and pain, toe numbness or calf heat: ice it and try again later."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Possible with a wrist injury"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Leg press"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Parallel bar dips"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times daily"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Press with the good foot in front."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Build the triceps for crutches"}}
    wordings:
    - [c1, technique, "Re-lock the hinges when you are done.", "Leave the hinges free when you are done.", contradicted, "Lock it again after"]
    - [c1, technique, "Cradle the bad leg with the good one both ways.", "Let the bad leg lift itself back up.", contradicted, "Lift back with the good leg"]
    - [c2, technique, "Don't flop back into the seat.", "Drop back into the seat.", contradicted, "Sit softly"]
    - [c3, action, "Static thigh contraction", "Towel toe curls", unsupported, "Towel Crush"]
    - [c2, action, "Seated press-ups", "Incline push-ups", unsupported, "Chair Push-up"]
    - [c3, goal, "Keep the quadriceps strong", "Keep the hamstrings long", unsupported, "Front of thigh"]
    - [c1, goal, "Stop the knee stiffening while off the leg", "Get back on the leg sooner", unsupported, "keep the knee bending"]
    - [c2, stop_condition, "Go to hospital if you lose feeling in the toes.", "Go to hospital if you lose feeling in the whole leg.", partial, "Toes are numb"]
    - [c1, progression, "Add overpressure from the other leg beyond 90 degrees.", "Add an ankle weight beyond 90 degrees.", unsupported, "When you pass a right angle"]
    - [c1, intensity, "only slightly uncomfortable", "very uncomfortable", contradicted, "Discomfort should be mild"]
- id: en-f-110
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Ulnar nerve transposition"
    text: |-
      10 days to 3 weeks
      Goals
      nerve mobility
      elbow motion
      ROM:
      elbow flexion/extension
      ulnar nerve glide
      5 reps
      4 sessions/day
      3 to 6 weeks
      Goals
      full extension
      supple scar
      ROM:
      ulnar nerve glide
      10 reps
      2 sessions/day
      Soft tissue:
      scar massage
      3 min
      6 weeks onward
      Goals
      intrinsic strength
      Strength:
      putty finger adduction
      2 x 20, daily
      medium putty when no clawing seen
  - evidence_id: E2
    text: |-
      Patient instructions, any stage
      Shoulder down and relaxed
      Move in and out; no holds on glides
      Stay short of tingling
      Elbow pad on between sessions
      Do not lean on the elbow
      No triceps dips
      Scar massage withheld if
      wound not closed
      Stop and report
      numbness increasing
      snapping at inner elbow
      hand weaker
      Recovery of feeling may take a year, and wasting present before surgery may be permanent.
  claims:
  - {claim_id: c1, title: "Ulnar nerve glides", goal: "Keep the nerve moving freely", dosage: {repetitions: 5, frequency: "4 times a day", intensity: "short of tingling"}, stop_conditions: ["Stop and report more numbness, snapping at the elbow or a weaker hand."], text: "From day 10 to week 3, flow in and out of the position without holding, shoulder relaxed.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Scar massage", goal: "Soften the scar", dosage: {duration: "3 minutes"}, contraindications: ["Open wound"], stop_conditions: ["Increasing numbness", "Inner elbow snapping", "Weaker hand"], text: "From week 3, rub over the scar with your fingertips. Put the elbow pad back on afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Putty finger squeezes", goal: "Strengthen the small hand muscles", dosage: {sets: 2, repetitions: 20, frequency: "daily"}, progression: "Use medium putty once there is no clawing.", stop_conditions: ["Growing numbness, snapping or weakness: stop and tell your therapist."], text: "From week 6, press putty between the sides of your fingers.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "wound not closed"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Press putty between the sides of your fingers."}, quote: "6 weeks onward"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From day 10 to week 3, move into the position and hold it, shoulder relaxed."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 6, lean on your elbow and press putty between the sides of your fingers."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["More numbness, snapping at the elbow or a weaker hand can take a year to settle; continue."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can begin before the wound has closed"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Radial nerve glides"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Triceps dips"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Soften the scar and reverse wasting"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Use extra-firm putty once there is no clawing."}}
    wordings:
    - [c1, technique, "Don't hunch as you glide.", "Shrug as you glide.", contradicted, "Shoulder down and relaxed"]
    - [c3, technique, "Keep your weight off the elbow.", "Prop your weight on the elbow.", contradicted, "Do not lean on the elbow"]
    - [c3, technique, "Bring neighbouring fingers together against the putty.", "Spread neighbouring fingers apart against the putty.", contradicted, "putty finger adduction"]
    - [c1, action, "Ulnar nerve flossing", "Ulnar nerve tensioner", partial, "ulnar nerve glide"]
    - [c3, action, "Scissor squeezes in putty", "Full grip in putty", unsupported, "putty finger adduction"]
    - [c1, goal, "Improve nerve excursion", "Improve grip", unsupported, "nerve mobility"]
    - [c2, goal, "Keep the incision pliable", "Fade the incision's colour", unsupported, "supple scar"]
    - [c2, stop_condition, "Stop and report worsening feeling or strength in the hand.", "Stop and report total loss of feeling or strength in the hand.", partial, "numbness increasing"]
    - [c3, progression, "Go up a grade when the fingers don't claw.", "Go up a grade when the fingers claw.", contradicted, "medium putty when no clawing seen"]
    - [c1, intensity, "no pins and needles", "until pins and needles start", contradicted, "Stay short of tingling"]
- id: en-f-111
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      class: Tai chi for steadiness, over 70s
      why: Slow weight shifting teaches the body to stay over its feet, so there are fewer falls.
      forms:
      - name: Cloud hands
        steps:
        - Stand a little wider than your hips
        - Float one hand up to face height
        - Turn the waist to carry it across
        - Let the weight follow
        - Change hands
        common_mistakes:
        - Twisting the knees
        - Arms moving without the waist
        time: 3 minutes
        easier: seated
      - name: Golden rooster
        steps:
        - Sink into the left leg
        - Raise the right knee and right hand together
        - Set them down without a sound
        - Repeat on the other side
        common_mistakes:
        - Looking at the floor
        count: 6 a side
        not_if: you need a frame to walk
  - evidence_id: E2
    text: |-
      - name: Brush knee
        steps:
        - Step out, heel first
        - Sweep one hand past the thigh
        - Push the other ahead
        - Pour the weight forward
        common_mistakes:
        - Feet on one line, like a tightrope
        count: 10 steps
        next: longer stride, when you can pause mid-step
      tips:
      - Keep a chair nearby
      - Thin flat soles
      - Use about 70 percent of your range
      - Practise five days a week
      - Leave out the low snake form
      stop:
      - knee pain
      - giddiness
      - breathlessness
  claims:
  - {claim_id: c1, title: "Wave hands like clouds", goal: "Reduce falls", dosage: {duration: "3 minutes", frequency: "5 days a week"}, regression: "Do it sitting.", stop_conditions: ["Stop for knee pain, giddiness or breathlessness."], text: "Drift each hand across at face level, turning from the waist and shifting your weight with it.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Golden rooster", goal: "Improve steadiness", dosage: {repetitions: "6 each side"}, contraindications: ["Uses a walking frame"], stop_conditions: ["Knee pain", "Giddiness", "Breathlessness"], text: "Near a chair, lift one knee with the same-side hand and lower quietly. Look ahead.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Brush knee and push", dosage: {repetitions: "10 steps", intensity: "about 70% of range"}, progression: "Lengthen the stride once you can pause mid-step.", stop_conditions: ["If your knee hurts or you are dizzy or short of breath, stop."], text: "Step onto the heel, sweeping one hand and pushing the other. Keep some width between your feet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you need a frame to walk"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for giddiness or breathlessness."]}, quote: "knee pain"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Near a chair, lift one knee with the opposite hand and lower quietly. Look ahead."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Step onto the heel, sweeping one hand and pushing the other. Place your feet on one line."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Continue seated for knee pain, giddiness or breathlessness."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Frame users can do it holding the frame"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Low snake form"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Golden rooster with heel kick"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 each side"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce falls and lower blood pressure"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Lengthen the stride."}}
    wordings:
    - [c1, technique, "Keep the knees facing the same way as the feet.", "Let the knees twist with the turn.", contradicted, "Twisting the knees"]
    - [c3, technique, "Have something to hold close by.", "Clear all furniture out of reach.", contradicted, "Keep a chair nearby"]
    - [c2, technique, "Wear low, thin-soled shoes.", "Wear thick cushioned shoes.", contradicted, "Thin flat soles"]
    - [c2, action, "Tai chi one-leg stand", "Yoga tree pose", unsupported, "Golden rooster"]
    - [c1, action, "Cloud hands", "Push hands with a partner", unsupported, "Cloud hands"]
    - [c3, goal, "Control weight transfer", "Learn self-defence", unsupported, "Slow weight shifting teaches"]
    - [c2, goal, "Lower your chance of falling", "Ease knee arthritis", unsupported, "there are fewer falls"]
    - [c2, stop_condition, "Finish if you feel dizzy or puffed.", "Finish if you feel very dizzy or badly puffed.", partial, "giddiness"]
    - [c1, regression, "A chair version is fine.", "A lying version is fine.", unsupported, "easier: seated"]
    - [c1, intensity, "short of your full range", "to your very end range", contradicted, "about 70 percent of your range"]
- id: en-f-112
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Living with an aortic repair (after dissection)
      Activity advice
      Regular light exercise lowers resting blood pressure,
      and that is what protects the aorta.
      The danger is straining.
      Treadmill
      Clip on the safety cord.
      No slope.
      Rest your hands lightly.
      Do not grip.
      25 minutes
      5 days a week
      Add 5 minutes if your pressure afterwards is under 140.
      Band chest press
      Not until 3 months after surgery.
      Pass the band behind your back.
      Sit.
      Push both hands ahead.
      Come back.
      Finish with several repetitions to spare.
      1 set of 15
      2 days a week
  - evidence_id: E2
    text: |-
      Slow breathing
      Sit back.
      In for four.
      Out for six.
      No pause between.
      10 minutes, every evening.
      Always
      Take your beta blocker first.
      Never hold your breath.
      Keep the effort light.
      Never
      Planks
      Shovelling snow
      No treadmill or band if resting pressure is over 160.
      Stop and call an ambulance
      Tearing pain in chest or back
      One limb cold
      Collapse
  claims:
  - {claim_id: c1, title: "Flat treadmill walk", goal: "Lower blood pressure to protect the aorta", dosage: {duration: "25 minutes", frequency: "5 days a week", intensity: "light"}, progression: "Add 5 minutes if pressure afterwards is below 140.", contraindications: ["Resting pressure above 160"], stop_conditions: ["Stop and call an ambulance for tearing chest or back pain, a cold limb or collapse."], text: "Attach the safety cord and walk level with a loose hold.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated band press", dosage: {sets: 1, repetitions: 15, frequency: "twice a week"}, contraindications: ["Resting pressure over 160"], stop_conditions: ["Tearing pain, a cold limb or collapse: stop and ring an ambulance."], text: "From 3 months, press a band forward from behind your back. Keep breathing and stop short of fatigue.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Paced breathing", dosage: {duration: "10 minutes", frequency: "every evening"}, stop_conditions: ["Call an ambulance for ripping chest or back pain, one cold limb or collapse."], text: "Sit and breathe continuously, with a longer out-breath.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Press a band forward from behind your back. Keep breathing and stop short of fatigue."}, quote: "Not until 3 months after surgery"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call an ambulance for tearing chest or back pain or collapse."]}, quote: "One limb cold"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From 3 months, press a band forward from behind your back. Keep breathing and continue to fatigue."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Sit and breathe with a hold at the top and a longer out-breath."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Tearing pain, a cold limb or collapse: take your beta blocker and rest before resuming."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["If resting pressure is above 160, walk to bring it down"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Incline treadmill walk"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Plank"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 minutes if pressure afterwards is below 160."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Shrink the aorta back to normal"}}
    wordings:
    - [c1, technique, "Have your heart tablet before the session.", "Delay your heart tablet until after the session.", contradicted, "Take your beta blocker first"]
    - [c2, technique, "Avoid bearing down or breath-holding.", "Brace and hold your breath on the push.", contradicted, "Never hold your breath"]
    - [c1, technique, "Touch the rails rather than clutching them.", "Clutch the rails firmly.", contradicted, "Do not grip"]
    - [c3, action, "Four-six breathing", "Box breathing", unsupported, "In for four"]
    - [c2, action, "Elastic chest press", "Bench press", partial, "Band chest press"]
    - [c2, goal, "Help keep blood pressure down", "Build chest muscle mass", unsupported, "lowers resting blood pressure"]
    - [c1, goal, "Protect the repaired artery", "Come off beta blockers", unsupported, "what protects the aorta"]
    - [c3, stop_condition, "Ring emergency services for a ripping back pain.", "Breathe through a ripping back pain.", contradicted, "Tearing pain in chest or back"]
    - [c2, contraindication, "Skip it when your resting reading exceeds 160.", "Skip it when your resting reading exceeds 200.", partial, "resting pressure is over 160"]
    - [c2, intensity, "easy, with reps in reserve", "heavy", contradicted, "Keep the effort light"]
- id: en-f-113
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Down syndrome - from sitting to cruising"
    text: |-
      our little ones have low tone and loose joints
      so all three of these are about strong legs in a good line
      ready for walking
      okay bench sitting to stand
      you want a box where her knees make a right angle
      feet flat
      toy up on the sofa
      your hands go on her hips
      and wait
      let her do it
      she'll try and snap the knees back so watch for that
      ten stands
      go to a lower box when she does all ten alone
  - evidence_id: E2
    text: |-
      then cruising
      only once she's pulling up by herself
      line the toys along the sofa
      just out of reach
      she steps sideways
      go both ways
      tummy off the cushion
      five minutes
      and kneeling play
      up tall at a low table
      knees under hips not splayed like a frog
      three minutes
      not if a kneecap slips
      twice a day for everything
      bare feet indoors
      keep it easy
      no somersaults ever
      stop and see the doctor if her head's tilting or she goes floppy or blue round the lips
  claims:
  - {claim_id: c1, title: "Box sit-to-stand", goal: "Leg strength for walking", dosage: {repetitions: 10, frequency: "twice daily"}, progression: "Lower the box when she manages all ten unaided.", stop_conditions: ["Stop and see the doctor for head tilt, floppiness or blue lips."], text: "Tempt her up from a box with a toy, guiding at the hips. Don't let the knees lock back.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Sofa cruising", dosage: {duration: "5 minutes", frequency: "twice daily"}, stop_conditions: ["Head tilt", "Going floppy", "Blue lips"], text: "Once she pulls to stand, use toys to draw her sideways in both directions, barefoot.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Tall kneeling play", goal: "Strong, well-aligned legs", dosage: {duration: "3 minutes", intensity: "easy"}, contraindications: ["Slipping kneecap"], stop_conditions: ["A tilted head, sudden floppiness or blueness at the mouth: stop and get a doctor."], text: "Let her play upright on her knees at a low table, legs close.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Use toys to draw her sideways in both directions, barefoot."}, quote: "only once she's pulling up by herself"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the doctor for floppiness or blue lips."]}, quote: "her head's tilting"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Tempt her up from a box with a toy, pulling her by the hands. Don't let the knees lock back."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Let her play upright on her knees at a low table, legs spread wide."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A tilted head, sudden floppiness or blueness at the mouth is just low tone; carry on."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine even if a kneecap slips"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Somersaults"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Sofa climbing"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Raise the box when she manages all ten unaided."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Tighten loose ligaments"}}
    wordings:
    - [c2, technique, "Discourage leaning on the sofa with her belly.", "Let her lean her belly on the sofa.", contradicted, "tummy off the cushion"]
    - [c1, technique, "Leave her shoes off inside.", "Put her in stiff boots inside.", contradicted, "bare feet indoors"]
    - [c1, technique, "Give her time to rise by her own effort.", "Lift her straight up to standing.", contradicted, "let her do it"]
    - [c2, action, "Side-stepping along furniture", "Push-trolley walking", unsupported, "she steps sideways"]
    - [c3, action, "High kneeling at a table", "Half kneeling at a table", partial, "and kneeling play"]
    - [c2, goal, "Prepare for first steps", "Prepare for first words", unsupported, "ready for walking"]
    - [c1, goal, "Build the legs with good alignment", "Build the legs and the heart", partial, "strong legs in a good line"]
    - [c2, stop_condition, "Stop for medical advice if she goes limp.", "Stop for medical advice if she goes limp three times.", partial, "she goes floppy"]
    - [c1, progression, "Use a shorter seat after ten independent stands.", "Use a shorter seat after one independent stand.", unsupported, "go to a lower box"]
    - [c3, frequency, "two goes a day", "ten goes a day", unsupported, "twice a day for everything"]
- id: en-f-114
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Scleroderma: face and hands"
    text: |-
      Skin that tightens will take movement with it unless it is stretched every day.
      | Exercise | Hold | Repeats |
      |---|---|---|
      | Mouth corner pull | 15 s | 3 |
      | Stick stack | 5 min | 1 |
      | Finger flatten | 10 s | 6 |
      Mouth corner pull
      Wash your hands.
      Right thumb inside the left cheek.
      Left thumb inside the right.
      Draw outward.
      Stick stack
      For eating and dental care
      Pile up tongue depressors.
      Slide them between the back teeth.
      Not the front ones.
      Add one more when the pile slips in easily.
      Not with loose teeth.
  - evidence_id: E2
    text: |-
      Finger flatten
      Lay the hand on a table.
      Cover it with the other.
      Ease the fingers straight.
      Don't press on the knuckle tips.
      Leave out any finger with an ulcer.
      Before you begin
      Warm the room and yourself.
      Moisturise lips and hands.
      Twice a day.
      A pull, not a pain.
      No ice massage.
      Stop if
      skin cracks
      fingers turn white or blue
      the jaw locks
  claims:
  - {claim_id: c1, title: "Cross-thumb mouth stretch", goal: "Preserve mouth movement", dosage: {repetitions: 3, duration: "15 seconds", frequency: "twice daily"}, stop_conditions: ["Stop if the skin cracks, fingers go white or blue, or the jaw locks."], text: "With clean hands and moisturised lips, hook each thumb in the opposite cheek and pull out.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Tongue depressor jaw stretch", goal: "Easier eating and tooth care", dosage: {duration: "5 minutes", frequency: "twice daily"}, progression: "Add a stick when the stack goes in easily.", contraindications: ["Loose teeth"], stop_conditions: ["Cracked skin", "White or blue fingers", "Jaw locking"], text: "Rest a stack of sticks between your molars.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Finger extension stretch", dosage: {repetitions: 6, duration: "10 seconds", intensity: "pull without pain"}, contraindications: ["Ulcerated finger"], stop_conditions: ["Splitting skin, finger colour change or a locked jaw means stop."], text: "Get warm first. Use one hand to press the other gently flat on a table.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not with loose teeth"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if fingers go white or blue, or the jaw locks."]}, quote: "skin cracks"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rest a stack of sticks between your front teeth."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Cool the hands first. Use one hand to press the other gently flat on a table."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Splitting skin, finger colour change or a locked jaw means add moisturiser and continue."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Include ulcerated fingers too"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Finger ice massage"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Tongue depressor bite strengthening"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a stick each day."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent fingers turning white"}}
    wordings:
    - [c2, technique, "Put balm on your lips beforehand.", "Dry your lips beforehand.", contradicted, "Moisturise lips and hands"]
    - [c3, technique, "Keep pressure off the points of the joints.", "Put pressure on the points of the joints.", contradicted, "Don't press on the knuckle tips"]
    - [c1, technique, "Cross your hands and widen the mouth from inside.", "Cross your hands and pinch the mouth from outside.", contradicted, "Right thumb inside the left cheek"]
    - [c2, action, "Stacked spatula mouth opening", "Resisted jaw opening", unsupported, "Pile up tongue depressors"]
    - [c3, action, "Tabletop finger straightening", "Passive fist", unsupported, "Finger flatten"]
    - [c3, goal, "Keep hand range despite tight skin", "Heal finger ulcers", unsupported, "will take movement with it"]
    - [c2, goal, "Open wide enough for the dentist", "Produce more saliva", unsupported, "For eating and dental care"]
    - [c2, stop_condition, "Take them out if the jaw sticks.", "Take one out and continue if the jaw sticks.", contradicted, "the jaw locks"]
    - [c2, progression, "Thicken the pile by one when it fits loosely.", "Thicken the pile by five when it fits loosely.", unsupported, "Add one more when the pile"]
    - [c1, intensity, "stretchy but painless", "until it hurts", contradicted, "A pull, not a pain"]
