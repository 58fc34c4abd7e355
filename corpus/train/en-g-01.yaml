- id: en-g-001
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Shin splints?? do THESE before your next run"
    text: |-
      hey guys welcome back so first one is the wall tib raise back and butt on the wall heels about a foot out knees straight and you pull the toes up toward your shins and lower slow this builds up the muscle on the front of the shin give me 3 sets of 20 every other day once 20 feels easy walk the heels further from the wall
      second is the bent knee calf raise hands on the counter bend both knees about thirty degrees and keep them bent as you come up on the balls of the feet that hits the soleus which soaks up a ton of impact when you run 4 sets of 12 twice a week and last just kneel and sit back on your heels tops of the feet flat on the mat for a kneeling shin stretch 30 seconds and never longer than 45 skip that one if you've had a knee replacement or a recent ankle sprain
  - evidence_id: E2
    text: |-
      couple things before you go and smash that like button with any of these if the pain narrows down to one spot on the bone that you can cover with a fingertip or your foot goes numb stop and get it looked at because that's not ordinary shin splints anymore. people keep asking in the comments about pogo hops please don't do those while the shin is sore they just hammer the bone. shoes, yeah, swap them when they're dead, I've got a whole video on that link is down below
  claims:
  - {claim_id: c1, title: "Tibialis raises against a wall", goal: "Strengthen the front of the shin", dosage: {sets: 3, repetitions: 20, frequency: "on alternate days"}, progression: "When 20 reps are easy, move your heels farther from the wall.", stop_conditions: ["Stop and have it checked if pain focuses on a single point of the bone or the foot becomes numb."], text: "Lean your back on a wall with straight knees. Lift your toes toward your shins and lower slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bent-knee calf raise", goal: "Work the soleus, which absorbs running impact", dosage: {sets: 4, repetitions: 12, frequency: "2 days a week"}, stop_conditions: ["Pinpoint pain on the shin bone", "Numbness in the foot"], text: "Hold a counter and bend both knees about 30 degrees. Rise onto the balls of your feet with the knees staying bent.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "Kneeling shin stretch", dosage: {duration: "hold 30 seconds"}, contraindications: ["Knee replacement", "Recent ankle sprain"], stop_conditions: ["Stop and get assessed for fingertip-sized bone pain or a numb foot."], text: "Kneel with the tops of your feet on the mat and sit back onto your heels.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and have it checked if pain focuses on a single point of the bone."]}, quote: "your foot goes numb"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Knee replacement"]}, quote: "a recent ankle sprain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lean your back on a wall with knees bent thirty degrees. Lift your toes toward your shins and lower slowly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold a counter and bend both knees about 30 degrees. Rise onto the balls of your feet, straightening the knees as you come up."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shorten the hold and carry on for fingertip-sized bone pain or a numb foot."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Knee replacement", "Fine after a recent ankle sprain"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg bent-knee calf raise"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pogo hops"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every other day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "When 20 reps are easy, move your heels closer to the wall."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Build up the muscle on the front of the shin"}}
    wordings:
    - [c1, technique, "Place your heels roughly one foot from the wall.", "Place your heels right against the wall.", contradicted, "heels about a foot out"]
    - [c2, technique, "Steady yourself with your hands on a worktop.", "Steady yourself with your hands on a worktop, heels hanging off a step.", partial, "hands on the counter"]
    - [c3, technique, "Let the insteps lie flat on the mat.", "Tuck the toes under on the mat.", contradicted, "tops of the feet flat on the mat"]
    - [c1, action, "Wall-supported toe lifts", "Wall-supported heel lifts", unsupported, "the wall tib raise"]
    - [c3, action, "Heel-sitting shin stretch", "Standing shin stretch", unsupported, "kneel and sit back on your heels"]
    - [c2, goal, "Train the soleus", "Train the soleus and raise fallen arches", partial, "that hits the soleus"]
    - [c1, goal, "A stronger anterior shin muscle", "A stronger calf muscle", unsupported, "builds up the muscle on the front"]
    - [c2, stop_condition, "End the exercise if you lose feeling in the foot.", "End the exercise if you lose feeling in the foot for over an hour.", partial, "your foot goes numb stop"]
    - [c3, contraindication, "Not for people with an artificial knee", "Not for people with an artificial hip", unsupported, "if you've had a knee replacement"]
    - [c3, duration, "half a minute", "a full minute", contradicted, "30 seconds and never longer than 45"]
- id: en-g-002
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const deskBreaks = [
        { id: 'chin-tuck', name: 'Chin Tuck', holdSeconds: 5, reps: 10, perDay: 4,
          steps: ['Sit tall, eyes level', 'Glide head straight back', 'Do not tip chin down'],
          benefits: ['Wakes up deep neck flexors', 'Counters forward head'],
          harder: 'Add two-finger pressure on chin after 2 pain-free weeks' },
        { id: 'trap', name: 'Upper Trap Release', holdSeconds: 25, reps: 3, eachSide: true, perDay: 2,
          steps: ['Grip seat with right hand', 'Tilt left ear to left shoulder', 'Nose stays forward', 'Swap'],
          benefits: ['Eases neck-shoulder tightness'], effort: 'light pull only' },
        { id: 'squeeze', name: 'Blade Squeeze', holdSeconds: 3, reps: 15,
          steps: ['Elbows bent at sides', 'Draw blades back and down', 'No shrugging'],
          benefits: ['Mid-back endurance'] },
      ];
  - evidence_id: E2
    title: "SafetyModal.tsx"
    text: |-
      const COPY = {
        heading: 'Before you start',
        appliesTo: 'all desk break moves',
        stopIf: ['dizziness', 'tingling down the arm', 'blurred vision'],
        notFor: ['whiplash in the last 6 weeks'],
        avoid: 'Full neck circles pinch the small joints. We removed them in v2.3, please do not do them.',
        cta: 'Got it, start my break',
        footer: 'Streaks reset at midnight local time. Manage reminders under Settings > Nudges.',
      };
      // TODO(i18n): move strings to locale bundle
  claims:
  - {claim_id: c1, title: "Seated neck retraction", goal: "Activate the deep neck flexors and offset a forward head position", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "4 times a day"}, progression: "After two weeks without pain, press on the chin with two fingers.", contraindications: ["Whiplash within the past 6 weeks"], stop_conditions: ["Stop if you get dizzy, your arm tingles or your vision blurs."], text: "Sit upright and slide your head straight back, keeping your gaze level.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Upper trapezius stretch", dosage: {repetitions: "3 per side", duration: "25 seconds", intensity: "gentle", frequency: "twice daily"}, contraindications: ["Whiplash within the past 6 weeks"], stop_conditions: ["Dizziness", "Arm tingling", "Blurred vision"], text: "Hold the seat with your right hand and tip your left ear toward the left shoulder. Change sides.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Shoulder blade squeeze", goal: "Build mid-back endurance", dosage: {repetitions: 15, duration: "3-second hold"}, contraindications: ["Whiplash within the past 6 weeks"], stop_conditions: ["Stop for dizziness, blurry sight or tingling along the arm."], text: "With elbows bent by your sides, pull the shoulder blades back and down. Breathe normally.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you get dizzy or your arm tingles."]}, quote: "blurred vision"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "whiplash in the last 6 weeks"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the seat with your right hand and tip your right ear toward the right shoulder. Change sides."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With elbows bent by your sides, pull the shoulder blades back and up toward the ears. Breathe normally."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop for dizziness, blurry sight or tingling along the arm that is still there the next day."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with whiplash in the past 6 weeks"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full neck circles"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Banded shoulder blade squeeze"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 25 seconds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Press on the chin with two fingers."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Build mid-back endurance and wake up the deep neck flexors"}}
    wordings:
    - [c1, technique, "The chin should not nod downward.", "The chin should nod downward.", contradicted, "Do not tip chin down"]
    - [c2, technique, "Keep facing straight ahead as you tilt.", "Turn your nose to the armpit as you tilt.", contradicted, "Nose stays forward"]
    - [c3, technique, "Keep your elbows flexed next to your body.", "Keep your elbows straight above your head.", contradicted, "Elbows bent at sides"]
    - [c3, action, "Scapular retraction", "Scapular push-up", unsupported, "Draw blades back and down"]
    - [c2, action, "Ear-to-shoulder stretch", "Cross-body shoulder stretch", unsupported, "Tilt left ear to left shoulder"]
    - [c2, goal, "Loosen a tight neck and shoulders", "Loosen a tight jaw", unsupported, "Eases neck-shoulder tightness"]
    - [c1, goal, "Work against forward head posture", "Work against forward head posture and prevent migraine", partial, "Counters forward head"]
    - [c2, stop_condition, "Finish the stretch at once if you feel giddy.", "Lighten the stretch and continue if you feel giddy.", contradicted, "stopIf: ['dizziness', 'tingling down the arm'"]
    - [c1, progression, "Add pressure from two fingers once you have had a fortnight free of pain.", "Add pressure from two fingers once you have had two days free of pain.", contradicted, "after 2 pain-free weeks"]
    - [c2, intensity, "just a mild pull", "a strong pull", contradicted, "light pull only"]
- id: en-g-003
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "3 Bedtime Poses for a Cranky Low Back 🌙"
    text: |-
      [Home](/) › [Yoga](/yoga) › Evening · 4 min read

      ### 1. Balasana (Child's Pose)
      Big toes together, knees wide, sink the hips to the heels and walk the hands forward. **Stay:** 2 minutes. **Why:** lengthens the low back. Forehead doesn't reach? Rest it on a block.

      ### 2. Supine Twist
      On your back, hug both knees in, then drop them to one side while both shoulders stay heavy on the floor. **Stay:** 90 seconds in total, 45 per side. **Why:** restores spinal rotation. *Skip with a diagnosed disc herniation or osteoporosis.*

      ### 3. Viparita Karani (Legs Up the Wall)
      Scoot your hips near the wall and swing the legs up, palms facing the ceiling. **Stay:** 5 minutes, nightly. **Why:** drains heavy, tired legs. *Not if you have glaucoma.*
  - evidence_id: E2
    text: |-
      ## A word from Maya 💛
      These are meant to feel like about a 3 out of 10, sleepy rather than stretchy. Come out of any pose straight away if pain shoots below the knee or you get pins and needles in your feet. And however tempting it looks on Instagram, leave Plough Pose alone when your back is sore; it loads exactly the tissue you're trying to calm.

      **Loved this?** Join 12,000 readers and get my free 7-day wind-down calendar. [Subscribe] [Pin it] [Share]
  claims:
  - {claim_id: c1, kind: "mobility", title: "Child's pose", goal: "Lengthen the lower back", dosage: {duration: "2 minutes"}, regression: "Put a block under your forehead if it does not reach the floor.", stop_conditions: ["Leave the pose if pain shoots past the knee or your feet tingle."], text: "Kneel with big toes touching and knees apart. Sit back toward your heels and reach the hands forward.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying spinal twist", dosage: {duration: "45 seconds each side", intensity: "very gentle, about 3/10"}, contraindications: ["Diagnosed herniated disc", "Osteoporosis"], stop_conditions: ["Shooting pain below the knee", "Pins and needles in the feet"], text: "Lie on your back and draw both knees in. Lower them to one side, keeping both shoulders down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Legs up the wall", goal: "Relieve heavy, tired legs", dosage: {duration: "5 minutes", frequency: "every night"}, contraindications: ["Glaucoma"], stop_conditions: ["Come down right away with foot tingling or pain shooting below the knee."], text: "Lie with your hips close to a wall and rest your legs up it.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Diagnosed herniated disc"]}, quote: "osteoporosis"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Come down right away with foot tingling."]}, quote: "pain shoots below the knee"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back and draw both knees in. Lower them to one side, letting the far shoulder lift off the floor."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Kneel with knees touching and big toes apart. Sit back toward your heels and reach the hands forward."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stay and breathe through it if pain shoots past the knee or your feet tingle."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with glaucoma if kept to 5 minutes"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Plough pose"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Seated spinal twist"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "90 seconds each side"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Restore spinal rotation"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "After 7 days, raise the hips on a block."}}
    wordings:
    - [c3, technique, "Turn your palms upward.", "Press your palms into the floor.", contradicted, "palms facing the ceiling"]
    - [c1, technique, "Let your hips settle down onto your heels.", "Keep your hips high above your knees.", contradicted, "sink the hips to the heels"]
    - [c2, technique, "Begin by hugging the knees toward you.", "Begin by hugging the knees toward you and lifting your head.", partial, "hug both knees in"]
    - [c1, action, "Wide-knee Balasana", "Happy baby pose", unsupported, "Balasana (Child's Pose)"]
    - [c3, action, "Viparita Karani", "Shoulder stand at the wall", unsupported, "Viparita Karani (Legs Up the Wall)"]
    - [c2, goal, "Regain the spine's ability to turn", "Strengthen the obliques", unsupported, "restores spinal rotation"]
    - [c1, goal, "Stretch out the lumbar area", "Stretch out the lumbar area and aid digestion", partial, "lengthens the low back"]
    - [c2, stop_condition, "Unwind immediately if your feet start prickling.", "Unwind only if the prickling in your feet becomes severe.", partial, "pins and needles in your feet"]
    - [c1, regression, "Support the head on a yoga block when the floor is too far.", "Support the hips on a yoga block when the floor is too far.", unsupported, "Rest it on a block"]
    - [c3, intensity, "restful, low effort", "a deep, intense stretch", contradicted, "sleepy rather than stretchy"]
- id: en-g-004
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      unit: hamstring_strain_grade1
      sport: football
      early:   # days 3-10
        - name: Heel dig isometric
          how: supine, knee bent 45 deg, push heel into floor, hips stay down
          dose: 6 x 10 s, 2x/day
          effort: half strength
          purpose: settles pain, keeps muscle firing
        - name: Double-leg bridge
          how: feet hip width, lift to straight line shoulder-knee, ribs down
          dose: 3 x 12, daily
          next: one leg, when 3 x 12 is pain free
      late:   # only once jogging is pain free
        - name: Slider curl
          how: from bridge, slide both heels away over 4 s, drop hips, pull back unloaded
          dose: 2 x 8, 3x/week
          purpose: eccentric strength for sprinting
  - evidence_id: E2
    title: "hamstring_strain / guardrails"
    text: |-
      scope: every exercise in this unit
      stop_and_tell_physio:
        - sudden sharp pull at back of thigh
        - new bruising
      exclude_if:
        - suspected tendon avulsion
      do_not:
        - standing toe-touch stretch (tugs on healing fibres)
      notes: >
        Players usually feel ready about a week before the tissue is. Re-injury is
        most common in the first month back. Coach sign-off is recorded in the squad sheet.
      last_reviewed: pre-season
      owner: academy medical
  claims:
  - {claim_id: c1, title: "Isometric heel digs", goal: "Calm pain while keeping the hamstring active", dosage: {repetitions: 6, duration: "10 seconds each", intensity: "about half effort", frequency: "twice a day"}, contraindications: ["Suspected tendon avulsion"], stop_conditions: ["Stop and tell your physio about a sudden sharp pull behind the thigh or fresh bruising."], text: "On days 3-10, lie on your back with the knee bent to 45 degrees. Press the heel into the floor without lifting your hips.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Two-leg bridge", dosage: {sets: 3, repetitions: 12, frequency: "daily"}, progression: "Go to one leg once 3 sets of 12 cause no pain.", contraindications: ["Suspected tendon avulsion"], stop_conditions: ["Sudden sharp pull in the back of the thigh", "New bruising"], text: "In the early phase, with feet hip-width apart, raise your hips until shoulders and knees line up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Hamstring slider curl", goal: "Eccentric strength for sprinting", dosage: {sets: 2, repetitions: 8, frequency: "3 times a week"}, contraindications: ["Suspected tendon avulsion"], stop_conditions: ["Stop and inform the physio if a new bruise appears or you feel a sharp, sudden pull behind the thigh."], text: "Start only when you can jog without pain. From a bridge, slide both heels out slowly, then lower the hips before drawing them back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "From a bridge, slide both heels out slowly, then lower the hips before drawing them back."}, quote: "only once jogging is pain free"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sudden sharp pull in the back of the thigh"]}, quote: "new bruising"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On days 3-10, lie on your back with the knee bent to 45 degrees. Press the heel into the floor until your hips lift."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start only when you can jog without pain. From a bridge, slide both heels out slowly, then keep the hips high while drawing them back."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drop to a lighter push after a sudden sharp pull behind the thigh or fresh bruising."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A suspected tendon avulsion does not rule this out"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg slider curl"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing toe-touch stretch"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to one leg once 2 sets of 8 cause no pain."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Calm pain and build eccentric strength for sprinting"}}
    wordings:
    - [c2, technique, "Do not let the ribs flare.", "Let the ribs flare up.", contradicted, "shoulder-knee, ribs down"]
    - [c3, technique, "Take four seconds to slide out.", "Take one second to slide out.", contradicted, "slide both heels away over 4 s"]
    - [c1, technique, "Do it lying face up.", "Do it lying face down.", contradicted, "supine, knee bent 45 deg"]
    - [c1, action, "Static heel press into the floor", "Static knee press into a towel", unsupported, "push heel into floor"]
    - [c2, action, "Glute bridge on both feet", "Barbell glute bridge", partial, "name: Double-leg bridge"]
    - [c3, goal, "Prepare the hamstring for sprints with lengthening strength work", "Prepare the groin for cutting with lengthening strength work", unsupported, "eccentric strength for sprinting"]
    - [c1, goal, "Keep the muscle switched on", "Keep the muscle switched on and break down scar tissue", partial, "keeps muscle firing"]
    - [c3, stop_condition, "Halt and let the physio know if a bruise shows up.", "Finish the week's sessions before telling the physio if a bruise shows up.", contradicted, "- new bruising"]
    - [c2, progression, "Switch to single-leg bridges when the full dose is painless.", "Switch to weighted bridges when the full dose is painless.", unsupported, "one leg, when 3 x 12"]
    - [c1, intensity, "50% effort", "maximal effort", contradicted, "effort: half strength"]
- id: en-g-005
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Goblet squat"
    text: |-
      Category: lower body | Level: beginner | Kit: kettlebell
      Benefits
      - Builds quad and glute strength
      - Teaches upright torso
      Steps
      - Bell at chest, elbows in
      - Feet just wider than hips, toes slightly out
      - Sit between the knees, heels down
      - Exhale to stand
      Dose
      - 3 sets, 10 reps, rest 90 s
      - Leave 2 reps in reserve
      Easier
      - Squat to a box
      Harder
      - Add 2 kg after two clean sessions in a row
      Stop
      - Knee locks or gives way
      Related: back squat, leg press
  - evidence_id: E2
    title: "Suitcase carry"
    text: |-
      Category: trunk | Level: beginner | Kit: one dumbbell
      Benefits
      - Side-of-trunk stability
      - Grip
      Steps
      - Weight in one hand, off the thigh
      - Shoulders level, no leaning
      - Short, slow steps
      - Change hands
      Dose
      - 4 sets, 30 s per hand (60 s a set), rest 45 s
      - Max 3 days a week
      Not for
      - Unrepaired groin hernia
      - Uncontrolled high blood pressure
      Stop
      - Hand goes numb
      - Sharp low back pain
      Was this card helpful? Yes / No
  - evidence_id: E3
    title: "Incline push-up"
    text: |-
      Category: upper body | Level: beginner | Kit: bench
      Benefits
      - Chest and triceps strength
      Steps
      - Hands on bench, under shoulders
      - Body in one line, head to heel
      - Elbows about 45 degrees from ribs
      - Chest to bench edge, press away
      Dose
      - 2 sets, 8-12 reps, rest 60 s
      Common mistakes
      - Sagging hips
      - Racing through 25 half reps
      Stop
      - Pinching at front of shoulder
      Tags: home, hotel, no spotter needed, full body starter template
  claims:
  - {claim_id: c1, title: "Goblet squat", goal: "Strengthen thighs and glutes while learning to stay upright", dosage: {sets: 3, repetitions: 10, rest: "90 seconds", intensity: "stop two reps short of failure"}, progression: "Go up 2 kg after two consecutive sessions with clean form.", stop_conditions: ["Stop if the knee locks or buckles."], text: "Hold a kettlebell at your chest. Squat between your knees with heels planted and breathe out as you rise.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Suitcase carry", goal: "Improve lateral trunk stability and grip", dosage: {sets: 4, duration: "30 seconds per hand", frequency: "up to 3 days a week"}, contraindications: ["Unrepaired groin hernia", "Uncontrolled hypertension"], stop_conditions: ["Put the weight down if your hand goes numb or you feel sharp pain in the lower back."], text: "Carry a dumbbell in one hand with short, slow steps, keeping your shoulders level. Swap hands.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Bench push-up", dosage: {sets: 2, repetitions: 10, rest: "1 minute"}, stop_conditions: ["Pinching at the front of the shoulder"], text: "With hands on a bench and your body straight, lower your chest to the edge and push back up.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the knee locks."]}, quote: "gives way"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Unrepaired groin hernia"]}, quote: "Uncontrolled high blood pressure"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold a kettlebell at your chest. Squat between your knees with heels planted and hold your breath as you rise."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With feet on a bench and your body straight, lower your chest to the floor and push back up."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Change hands and keep walking if your hand goes numb or you feel sharp pain in the lower back."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With an unrepaired groin hernia, just use a lighter dumbbell", "Uncontrolled hypertension"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Back squat"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Decline push-up"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 seconds per hand"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "4 days a week"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go up 2 kg."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Improve lateral trunk stability and correct scoliosis"}}
    wordings:
    - [c1, technique, "Stand a little wider than your hips with the toes turned out a touch.", "Stand a little wider than your hips with the toes turned in a touch.", contradicted, "toes slightly out"]
    - [c2, technique, "Don't let the dumbbell rest on your leg.", "Let the dumbbell rest on your leg.", contradicted, "Weight in one hand, off the thigh"]
    - [c3, technique, "Angle the elbows roughly 45 degrees from the body.", "Angle the elbows roughly 90 degrees from the body.", contradicted, "Elbows about 45 degrees from ribs"]
    - [c2, action, "One-handed dumbbell carry", "Overhead dumbbell carry", unsupported, "Weight in one hand"]
    - [c3, action, "Hands-elevated press-up", "Bench dip", unsupported, "Hands on bench, under shoulders"]
    - [c3, goal, "Stronger pecs and triceps", "Stronger lats and biceps", unsupported, "Chest and triceps strength"]
    - [c1, goal, "Learn to squat with a tall trunk", "Learn to squat with a tall trunk and jump higher", partial, "Teaches upright torso"]
    - [c3, stop_condition, "End the set if the front of your shoulder pinches.", "End the set once the pinch at the front of your shoulder passes 7/10.", partial, "Pinching at front of shoulder"]
    - [c1, regression, "Sit down to a box to make it easier.", "Hold a rail to make it easier.", unsupported, "Squat to a box"]
    - [c3, repetitions, "8 to 12 per set", "25 per set", unsupported, "2 sets, 8-12 reps"]
- id: en-g-006
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the physio: my back seizes up on long drives"
    text: |-
      Q: I drive a delivery van 9 hrs a day and can barely straighten when I get out. Anything I can do? (Gaz, Leeds)

      A: Plenty. First, roll a hand towel and put it behind you at belt height whenever you drive; it keeps the natural hollow in your lower back. If it feels too bulky, use a thinner roll. Second, get out at least every 2 hours and walk round for 5 minutes to get the circulation going. Third, standing back bends: hands on the back of the hips, knees straight, lean backwards as far as is comfortable and come straight up again. Do 8, three times a day, to undo the stiffness from sitting. Back bends are not for anyone with spinal stenosis or spondylolisthesis.
  - evidence_id: E2
    text: |-
      Follow-up from Gaz: the bends made my bum ache a bit, is that ok? And my mate swears by twisting in the seat till it cracks.

      A: A dull ache in the centre of the back is fine. But stop the back bends if pain travels into the buttock or leg, or the leg feels weak, and ring your GP. So in your case, ring. As for forced seat twists, no, don't. When the bends have been comfortable for a week you can hold the last one for 10 seconds.

      14 people found this useful · Report · Reply
  claims:
  - {claim_id: c1, kind: "habit", title: "Lumbar towel roll for driving", goal: "Maintain the lower back's natural curve", dosage: {frequency: "whenever you drive"}, regression: "Use a thinner roll if it feels bulky.", text: "Place a rolled hand towel behind your back at belt level.", evidence_ids: [E1]}
  - {claim_id: c2, kind: "habit", title: "Walking breaks", goal: "Boost circulation", dosage: {duration: "5 minutes", frequency: "at least every 2 hours"}, text: "Get out of the van and walk around.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing lumbar extension", dosage: {repetitions: 8, frequency: "3 times a day", intensity: "within comfort"}, progression: "After a comfortable week, hold the final bend for 10 seconds.", contraindications: ["Spinal stenosis", "Spondylolisthesis"], stop_conditions: ["Stop and call your GP if pain spreads to the buttock or leg, or the leg feels weak."], text: "Stand with your hands behind your hips. Keeping the knees straight, lean back and return upright.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call your GP if pain spreads to the buttock or leg."]}, quote: "the leg feels weak"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Spondylolisthesis"]}, quote: "spinal stenosis"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Place a rolled hand towel behind your back at shoulder-blade level."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stand with your hands behind your hips. Keeping the knees straight, lean forward and return upright."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pain spreading to the buttock or leg is fine; stop and call your GP only if the leg feels weak."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Especially suitable for spinal stenosis", "Spondylolisthesis"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Standing side bends"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Forced seat twists"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every 5 hours"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "After a comfortable week, hold every bend for 10 seconds."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Get the circulation going in the lower back"}}
    wordings:
    - [c3, technique, "Do not bend your knees as you arch.", "Bend your knees as you arch.", contradicted, "knees straight, lean backwards"]
    - [c2, technique, "Leave the vehicle and stroll about.", "Stay in the vehicle and march your feet.", contradicted, "get out at least every 2 hours"]
    - [c1, technique, "Make the support from a small towel.", "Make the support from a small towel warmed in hot water.", partial, "roll a hand towel"]
    - [c3, action, "Backward bends in standing", "Backward bends over a gym ball", partial, "standing back bends"]
    - [c1, action, "Rolled-towel back support", "Rolled-towel neck support", unsupported, "put it behind you at belt height"]
    - [c3, goal, "Reverse stiffness caused by sitting", "Push a bulging disc back in", unsupported, "undo the stiffness from sitting"]
    - [c2, goal, "Get the blood moving", "Get the blood moving and lose weight", partial, "get the circulation going"]
    - [c3, stop_condition, "Leg weakness means stop and phone the doctor.", "Leg weakness for a week means stop and phone the doctor.", partial, "the leg feels weak, and ring"]
    - [c1, regression, "Slim the roll down if it is too much.", "Thicken the roll if it is too much.", contradicted, "use a thinner roll"]
    - [c3, intensity, "only as far as feels comfortable", "as far as possible, into discomfort", contradicted, "as far as is comfortable"]
