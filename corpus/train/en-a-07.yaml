- id: en-a-031
  lang: en
  tags: [table]
  evidence:
  - evidence_id: pfp-t
    title: "Runner's knee: six-week loading block"
    text: |-
      | Move | Wk 1–3 | Wk 4–6 | Cue | Why |
      |:--|:-:|:-:|:--|:--|
      | Clamshell | 2×15 | 3×20 | Heels together, pelvis doesn't roll back | Hip external rotator strength |
      | Lateral step-down | 2×6, 10 cm step | 3×10, 20 cm step | Tap the free heel; kneecap over 2nd toe | Knee control |
      | Spanish squat hold | 4×20 s | 5×45 s | Strap behind knees, shins vertical | Quad loading |

      Three sessions a week. Rest at least 45 s between sets.

      † Step-down: hold a rail if you wobble.
      ‡ Stop any move if the knee catches or locks. Cycling came up in our reader survey but we have no data on it.
  claims:
  - {claim_id: c1, title: "Clamshell", goal: "Strengthen the hip external rotators", dosage: {sets: 2, repetitions: 15, rest: "60 seconds", frequency: "3 times per week"}, stop_conditions: ["Knee catching or locking"], text: "Weeks 1-3: keep the heels touching and the pelvis from rolling backward.", evidence_ids: [pfp-t]}
  - {claim_id: c2, title: "Lateral step-down", goal: "Improve knee control", dosage: {sets: 2, repetitions: 6, rest: "45 seconds", frequency: "3 times per week"}, progression: "3 sets of 10 from a 20 cm step in weeks 4-6", regression: "Hold a rail if unsteady", stop_conditions: ["Knee catching or locking"], text: "Weeks 1-3: from a 10 cm step, touch the free heel down with your kneecap over the second toe.", evidence_ids: [pfp-t]}
  - {claim_id: c3, title: "Spanish squat hold", goal: "Load the quadriceps", dosage: {sets: 4, duration: "20 seconds", frequency: "3 times per week"}, stop_conditions: ["Knee catching or locking"], text: "Weeks 1-3: with a strap behind the knees, hold the squat with upright shins.", evidence_ids: [pfp-t]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5, duration: "45 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "15 seconds"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "3 sets of 10 from a 35 cm step in weeks 4-6"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Cycling"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lengthen the iliotibial band"}}
    wordings:
    - [c1, technique, "Your heels never come apart.", "Your heels come well apart.", contradicted, "Heels together, pelvis doesn't roll back"]
    - [c1, technique, "Stop the hips from tipping backward.", "Stop the hips from tipping backward by wedging a foam roller there.", partial, "pelvis doesn't roll back"]
    - [c2, technique, "Line the kneecap up with the toe next to the big toe.", "Line the kneecap up inside the big toe.", contradicted, "kneecap over 2nd toe"]
    - [c3, technique, "The strap runs across the backs of your knees.", "The strap runs across the small of your back.", contradicted, "Strap behind knees"]
    - [c3, technique, "Keep your lower legs perpendicular to the floor.", "Keep your lower legs slanting far forward.", contradicted, "behind knees, shins vertical"]
    - [c2, action, "Sideways step-down", "Sideways drop jump", unsupported, "Lateral step-down | 2×6"]
    - [c3, action, "Isometric Spanish squat", "Isometric Bulgarian split squat", unsupported, "Spanish squat hold"]
    - [c1, goal, "Build the muscles that turn the hip out", "Build the muscles that turn the hip in", unsupported, "Hip external rotator strength"]
    - [c3, progression, "Five 45-second holds from the fourth week", "Five 45-second holds from the second week", unsupported, "4×20 s | 5×45 s"]
    - [c2, regression, "Use a handrail when your balance is shaky", "Use a knee brace when your balance is shaky", unsupported, "hold a rail if you wobble"]
    - [c1, stop_condition, "Stop if the knee gets stuck or snags", "Reduce the range if the knee gets stuck or snags", contradicted, "the knee catches or locks"]
    - [c2, frequency, "three workouts weekly", "six workouts weekly", unsupported, "Three sessions a week"]
- id: en-a-032
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: srt-3
    title: "New mum wrist (de Quervain's) subtitles"
    text: |-
      14
      00:01:10 --> 00:01:22
      first the assisted thumb lift little finger side of the hand on the table use your other hand to raise the thumb and lower it again
      15
      00:01:22 --> 00:01:31
      ten of those keeps the tendons sliding in their sheath
      16
      00:01:31 --> 00:01:50
      then the static thumb push press the thumb out against one finger of the other hand nothing moves hold for six seconds do five and once you can lift baby without wincing use a hair tie for resistance
      17
      00:01:50 --> 00:02:08
      last the mug lower thumb side up wrist off the table edge let an empty mug tip down slowly two sets of eight don't do the mug one if you've had a steroid injection this week
      18
      00:02:08 --> 00:02:15
      and stop whichever you're doing if there's burning over the back of the thumb
  claims:
  - {claim_id: c1, title: "Assisted thumb lift", goal: "Keep the tendons sliding in their sheath", dosage: {repetitions: 10}, stop_conditions: ["Burning over the back of the thumb"], text: "Rest the hand on its little-finger edge and raise and lower the thumb with your other hand.", evidence_ids: [srt-3]}
  - {claim_id: c2, title: "Static thumb push", dosage: {repetitions: 5, duration: "6 seconds"}, progression: "Use a hair tie for resistance once you can lift your baby without wincing", stop_conditions: ["Burning over the back of the thumb"], text: "Push the thumb outward into a finger of the opposite hand without any movement.", evidence_ids: [srt-3]}
  - {claim_id: c3, title: "Mug lowering", dosage: {sets: 2, repetitions: 8}, contraindications: ["Steroid injection this week"], stop_conditions: ["Burning over the back of the thumb"], text: "With the wrist over a table edge, thumb uppermost, slowly lower an empty mug.", evidence_ids: [srt-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use a hair tie for resistance"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With the wrist over a table edge, thumb uppermost, slowly lower a full mug."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["No need to skip it in the week of a steroid injection"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "22 seconds"}}}
    wordings:
    - [c1, technique, "The pinky edge of your hand lies on the tabletop.", "The thumb edge of your hand lies on the tabletop.", contradicted, "little finger side of the hand"]
    - [c1, technique, "Let the opposite hand move the thumb.", "Let the opposite hand resist the thumb.", contradicted, "use your other hand to raise the thumb"]
    - [c2, technique, "Block the thumb with a single finger so that it stays put.", "Block the thumb with a door frame so that it stays put.", unsupported, "against one finger of the other hand"]
    - [c3, technique, "Ease the cup downward gradually.", "Flick the cup downward sharply.", contradicted, "empty mug tip down slowly"]
    - [c3, technique, "Your wrist overhangs the table.", "Your elbow overhangs the table.", unsupported, "wrist off the table edge"]
    - [c2, action, "Isometric outward thumb press", "Isometric thumb pinch", unsupported, "then the static thumb push"]
    - [c1, action, "Thumb raises helped by the other hand", "Thumb-in-fist stretch helped by the other hand", unsupported, "first the assisted thumb lift"]
    - [c1, goal, "Maintain tendon glide", "Maintain tendon glide and boost grip strength", partial, "keeps the tendons sliding"]
    - [c2, progression, "Push against a hair elastic when picking up the baby no longer makes you flinch", "Push against a hair elastic when the baby is six weeks old", unsupported, "once you can lift baby without wincing"]
    - [c1, stop_condition, "Stop if the top of the thumb burns", "Stop if the top of the thumb still burns the next morning", partial, "burning over the back of the thumb"]
    - [c3, contraindication, "A cortisone-type injection during the current week", "A flu injection during the current week", unsupported, "a steroid injection this week"]
    - [c3, repetitions, "eight in each set", "sixteen in each set", unsupported, "two sets of eight"]
- id: en-a-033
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: scan-44
    text: |-
      — 44 —        OCCUPATIONAL HEALTH FOR DRIVERS
      vibration and long hours in the cab. The following may be
      done in a lay-by, never while the vehicle is moving.
      STANDING BACK BEND. Hands on the back of the hips, knees
      straight, lean backwards. Ten times at each rest stop. This
      offsets prolonged sitting. Unsuitable for drivers diag-
      nosed with spondylolisthesis.
      CAB-STEP HIP FLEXOR STRETCH. Put one foot on the step,
      tuck the tail under and shift forwards until the front of the
      rear hip pulls. 30 sec. a side. When balance is secure, reach
      the same-side arm overhead.
      SHOULDER ROLLS. Roll up, back and down twelve times to ease
      tension from holding the wheel.
      Discontinue any of the above should pain spread into the
      buttock or leg.  Fig. 7 (overleaf) shows correct seat adjustm
  claims:
  - {claim_id: c1, title: "Standing back bend", goal: "Offset prolonged sitting", dosage: {repetitions: 10, frequency: "at each rest stop"}, contraindications: ["Spondylolisthesis"], stop_conditions: ["Pain spreading into the buttock or leg"], text: "Once parked, put your hands behind your hips and lean back with straight knees.", evidence_ids: [scan-44]}
  - {claim_id: c2, title: "Hip flexor stretch on the cab step", dosage: {duration: "30 seconds per side"}, progression: "Add an overhead reach with the same-side arm when balance is secure", stop_conditions: ["Pain spreading into the buttock or leg"], text: "Once parked, place a foot on the step, tuck your pelvis and move forward until the back hip stretches in front.", evidence_ids: [scan-44]}
  - {claim_id: c3, title: "Shoulder rolls", goal: "Ease tension from holding the wheel", dosage: {repetitions: 12}, stop_conditions: ["Pain spreading into the buttock or leg"], text: "Circle the shoulders up, back and down, never while the vehicle is moving.", evidence_ids: [scan-44]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "nosed with spondylolisthesis"}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Standing side bend"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 seconds per side"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Hold a full water bottle in each hand as it gets easier"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pain spreading into the buttock or leg is expected, so keep going"]}}
    wordings:
    - [c1, technique, "Arch back without bending at the knees.", "Arch back while bending at the knees.", contradicted, "straight, lean backwards"]
    - [c1, technique, "Support the rear of your pelvis with your hands.", "Support the rear of your head with your hands.", contradicted, "Hands on the back of the hips"]
    - [c2, technique, "Curl your tailbone beneath you before easing forward.", "Stick your tailbone out before easing forward.", contradicted, "tuck the tail under and shift forwards"]
    - [c3, technique, "Only do these with the lorry stationary.", "Do these with the lorry cruising on the motorway.", contradicted, "never while the vehicle is moving"]
    - [c3, technique, "Lift the shoulders, draw them backward, then drop them.", "Lift the shoulders, draw them forward, then drop them.", contradicted, "Roll up, back and down"]
    - [c1, action, "Lumbar extension in standing", "Lumbar flexion in standing", unsupported, "STANDING BACK BEND"]
    - [c3, action, "Backward shoulder circles", "Backward neck circles", unsupported, "SHOULDER ROLLS. Roll up"]
    - [c1, goal, "Counteract hours spent seated", "Counteract drowsiness at night", unsupported, "offsets prolonged sitting"]
    - [c2, progression, "Raise an arm above your head once you feel steady", "Raise an arm above your head", partial, "When balance is secure"]
    - [c2, stop_condition, "Give up the stretch if pain moves down to the buttock or leg", "Hold the stretch longer if pain moves down to the buttock or leg", contradicted, "should pain spread into the"]
    - [c1, contraindication, "Not for drivers known to have spondylolisthesis", "Not for drivers known to have scoliosis", unsupported, "nosed with spondylolisthesis"]
    - [c2, duration, "half a minute on each leg", "two minutes on each leg", unsupported, "30 sec. a side"]
- id: en-a-034
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: sh-1
    title: "Shin splints: the boring stuff that works"
    text: |-
      ## Tibialis raises 🦵
      Lean your butt on a wall, heels about 30 cm out, and pull your toes up toward your shins. **New runners:** 2 × 10. **Marathoners:** 3 × 25. Strengthens the front of the shin.

      ## Bent-knee calf raises
      Keep ~30° of knee bend the *whole* time. **3 × 12**, Mon/Wed/Fri. Helps your calves soak up impact.
  - evidence_id: sh-2
    text: |-
      ## Pogo hops 🐰
      Only once you can walk 30 minutes pain-free! Tiny, quiet, springy bounces on both feet, on grass. **3 rounds of 20 seconds**, one minute off. Go single-leg after two symptom-free weeks.

      That's the lot. Tag me in your comeback runs, I read every single one.
  - evidence_id: sh-3
    title: "When it's NOT shin splints"
    text: |-
      🚨 Pain you can cover with one fingertip, right on the bone, or pain that wakes you at night can mean a stress fracture. If either shows up, **stop all exercises and see a doctor**. And if you've already been diagnosed with a stress fracture, none of my routines are for you.
  claims:
  - {claim_id: c1, title: "Tibialis raises", goal: "Strengthen the front of the shin", dosage: {sets: 2, repetitions: 10}, contraindications: ["Diagnosed stress fracture"], stop_conditions: ["Stop and see a doctor for pinpoint bone pain", "Stop and see a doctor for pain that wakes you at night"], text: "For new runners: lean against a wall with your heels about 30 cm away and lift your toes.", evidence_ids: [sh-1, sh-3]}
  - {claim_id: c2, title: "Bent-knee calf raises", goal: "Help the calves absorb impact", dosage: {sets: 3, repetitions: 12, frequency: "3 days a week"}, contraindications: ["Diagnosed stress fracture"], stop_conditions: ["Stop and see a doctor for pinpoint bone pain", "Stop and see a doctor for pain that wakes you at night"], text: "Hold the knees at about 30 degrees throughout.", evidence_ids: [sh-1, sh-3]}
  - {claim_id: c3, title: "Pogo hops", dosage: {sets: 3, duration: "20 seconds", rest: "1 minute"}, progression: "Single-leg after 2 weeks without symptoms", contraindications: ["Diagnosed stress fracture"], stop_conditions: ["Stop and see a doctor for pinpoint bone pain", "Stop and see a doctor for pain that wakes you at night"], text: "Start only when a 30-minute walk is pain-free. Make small, quiet two-footed bounces on grass.", evidence_ids: [sh-2, sh-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 25}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [sh-2, sh-3]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 seconds per round"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Barbell bent-knee calf raises"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also appropriate with a diagnosed stress fracture"]}}
    wordings:
    - [c1, technique, "Rest your backside on the wall and lift the fronts of your feet.", "Rest your backside on the wall and lift the heels of your feet.", contradicted, "pull your toes up toward your shins"]
    - [c2, technique, "Don't straighten the knees at any point.", "Straighten the knees at the top.", contradicted, "of knee bend the *whole* time"]
    - [c3, technique, "Bounce low and land softly.", "Bounce high and land loudly.", contradicted, "Tiny, quiet, springy bounces"]
    - [c3, technique, "Hop on a lawn.", "Hop on concrete.", contradicted, "on both feet, on grass"]
    - [c3, technique, "Wait until half an hour of walking causes no pain.", "Wait until five minutes of walking causes no pain.", contradicted, "you can walk 30 minutes pain-free"]
    - [c1, action, "Wall-supported toe raises", "Wall-supported knee raises", unsupported, "pull your toes up"]
    - [c3, action, "Small two-footed ankle bounces", "Two-footed tuck jumps", unsupported, "springy bounces on both feet"]
    - [c2, goal, "Better shock absorption from the calves", "Slimmer-looking calves", unsupported, "your calves soak up impact"]
    - [c3, progression, "Hop on one foot after a fortnight with no symptoms", "Hop on one foot after a weekend with no symptoms", unsupported, "after two symptom-free weeks"]
    - [c1, stop_condition, "If pain disturbs your sleep, stop and book a doctor", "If pain disturbs your sleep, halve the sets and continue", contradicted, "pain that wakes you at night"]
    - [c2, contraindication, "A confirmed stress fracture", "A confirmed stress fracture or flat feet", partial, "diagnosed with a stress fracture"]
    - [c3, rest, "sixty seconds between rounds", "ten seconds between rounds", unsupported, "one minute off"]
- id: en-a-035
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: elbow.yaml
    title: "Radial head fracture (undisplaced)"
    text: |-
      # reviewed annually by the upper limb team
      applies_to_all:
        times_per_day: 5
        stop_and_call_clinic: [a hard block to movement, pins and needles in the hand]
        do_not: [carry shopping to force the elbow straight, bench dips]
      exercises:
      - title: Palm up, palm down
        position: elbow bent and pinned against the ribs
        reps: 10
        for: forearm rotation
      - title: Gravity elbow straightening
        position: lying, upper arm on a folded towel, palm to ceiling, muscles loose
        minutes: 2
        max_minutes: 4
        for: elbow extension
      - title: Hand to shoulder
        position: seated; bend the elbow actively
        reps: 12
        later: gentle overpressure with the other hand, from week 6, if the X-ray shows union
  claims:
  - {claim_id: c1, title: "Forearm turns (palm up, palm down)", goal: "Restore forearm rotation", dosage: {repetitions: 10, frequency: "5 times a day"}, stop_conditions: ["Stop and call the clinic for a hard block to movement or pins and needles in the hand"], text: "Keep the bent elbow against your ribs as you turn the palm over and back.", evidence_ids: [elbow.yaml]}
  - {claim_id: c2, title: "Gravity-assisted elbow straightening", goal: "Restore elbow extension", dosage: {duration: "2 minutes", frequency: "5 times a day"}, stop_conditions: ["Stop and call the clinic for a hard block to movement or pins and needles in the hand"], text: "Lie with the upper arm on a folded towel, palm up, and relax. Do not carry shopping to force it straight.", evidence_ids: [elbow.yaml]}
  - {claim_id: c3, title: "Hand to shoulder", dosage: {repetitions: 12, frequency: "5 times a day"}, progression: "From week 6, add gentle overpressure if the X-ray shows union", stop_conditions: ["Stop and call the clinic for a hard block to movement or pins and needles in the hand"], text: "Sit and bend the elbow under its own power.", evidence_ids: [elbow.yaml]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Bench dips"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "From week 6, add gentle overpressure"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent arthritis of the elbow"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Keep the bent elbow against your ribs as you turn the palm over and back. Soak the arm in hot water beforehand."}}
    wordings:
    - [c1, technique, "The elbow must not drift from your side.", "The elbow should drift out from your side.", contradicted, "pinned against the ribs"]
    - [c2, technique, "Let the arm go floppy, palm facing up.", "Let the arm go floppy, palm facing down.", contradicted, "palm to ceiling, muscles loose"]
    - [c2, technique, "Pad the upper arm with a towel while lying down.", "Pad the upper arm with a towel while lying down, gripping a 3 kg weight.", partial, "upper arm on a folded towel"]
    - [c3, technique, "Use the arm's own muscles to bring the hand up.", "Use a pulley to bring the hand up.", contradicted, "bend the elbow actively"]
    - [c2, technique, "Never use heavy bags to pull the elbow straight.", "Use heavy bags to pull the elbow straight.", contradicted, "carry shopping to force the elbow straight"]
    - [c1, action, "Forearm supination and pronation", "Wrist flexion and extension", unsupported, "Palm up, palm down"]
    - [c3, action, "Active elbow flexion", "Resisted elbow flexion", partial, "Hand to shoulder"]
    - [c1, goal, "Get the forearm twisting again", "Get the shoulder twisting again", unsupported, "for: forearm rotation"]
    - [c3, progression, "At six weeks, with healing confirmed on X-ray, nudge it further with the other hand", "At six weeks, with healing confirmed on X-ray, force it hard with the other hand", contradicted, "gentle overpressure with the other hand"]
    - [c1, stop_condition, "Tingling in the hand: stop and ring the clinic", "Tingling in the hand: pause briefly and then resume", contradicted, "pins and needles in the hand"]
    - [c3, stop_condition, "The elbow meets a solid obstruction", "The elbow feels a mild stretch", unsupported, "a hard block to movement"]
    - [c3, frequency, "five sessions daily", "two sessions daily", unsupported, "times_per_day: 5"]
