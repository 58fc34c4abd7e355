- id: en-a-021
  lang: en
  tags: [protocol, table]
  evidence:
  - evidence_id: GR-1
    title: "Adductor-related groin pain: academy medical dept SOP"
    text: |-
      Ex                     Pre-season        In-season       Notes
      Ball squeeze (iso)     5 x 10s, daily    3 x 10s, 2/wk   supine, ball btw knees, 70% MVC
      Copenhagen, short      3 x 8/side, 3/wk  1 x 8/side, 1/wk  top KNEE on bench; trunk in line
      Side-lying adduction   3 x 15, 3/wk      2 x 10, 2/wk    lift bottom leg, top foot planted in front

      Rationale: Copenhagen = lowers groin injury risk. Ball squeeze = analgesia.
      Short -> long lever (ankle on bench) only if 48h symptom-free post session.
      C/I for all: inguinal hernia.
      Terminate any drill on testicular pain or a palpable bulge.
  claims:
  - {claim_id: c1, title: "Isometric ball squeeze", goal: "Pain relief", dosage: {repetitions: 5, duration: "10 seconds", intensity: "70% of maximum", frequency: "daily"}, contraindications: ["Inguinal hernia"], stop_conditions: ["Testicular pain", "A bulge you can feel"], text: "Pre-season: lie on your back and squeeze a ball between your knees.", evidence_ids: [GR-1]}
  - {claim_id: c2, title: "Short-lever Copenhagen", goal: "Lower groin injury risk", dosage: {sets: 3, repetitions: "8 per side", frequency: "3 times a week"}, progression: "Move to the long lever only if symptom-free for 48 hours after a session", contraindications: ["Inguinal hernia"], stop_conditions: ["Testicular pain", "A bulge you can feel"], text: "Pre-season: rest the upper knee on a bench and keep the trunk straight.", evidence_ids: [GR-1]}
  - {claim_id: c3, title: "Side-lying hip adduction", dosage: {sets: 3, repetitions: 15, frequency: "3 times a week"}, contraindications: ["Inguinal hernia"], stop_conditions: ["Testicular pain", "A bulge you can feel"], text: "Pre-season: plant the upper foot in front and raise the lower leg.", evidence_ids: [GR-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 2, repetitions: 10}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per side"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Players with an inguinal hernia can do this too"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip abduction"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Testicular pain", "If you feel a bulge, shorten the hold and finish the drill"]}}
    wordings:
    - [c1, technique, "Lie face up, ball held at knee level.", "Lie face up, ball held at ankle level.", contradicted, "supine, ball btw knees"]
    - [c2, technique, "The bench supports your upper leg at the knee.", "The bench supports your lower leg at the knee.", contradicted, "top KNEE on bench"]
    - [c2, technique, "Don't let the torso sag out of line.", "Let the torso sag out of line.", contradicted, "trunk in line"]
    - [c3, technique, "The underneath leg is the one that moves.", "The uppermost leg is the one that moves.", contradicted, "lift bottom leg"]
    - [c3, technique, "Set your upper foot on the floor ahead of you.", "Set your upper foot on the floor behind you.", contradicted, "top foot planted in front"]
    - [c2, action, "Knee-supported Copenhagen plank", "Knee-supported reverse plank", unsupported, "Copenhagen, short      3 x 8/side"]
    - [c1, action, "Static adductor squeeze with a ball", "Static hamstring curl with a ball", unsupported, "Ball squeeze (iso)"]
    - [c2, goal, "Make groin strains less likely", "Make ACL tears less likely", unsupported, "lowers groin injury risk"]
    - [c2, progression, "Put the ankle on the bench only after two clear days following training", "Put the ankle on the bench only after two clear hours following training", contradicted, "only if 48h symptom-free post session"]
    - [c1, stop_condition, "End the drill if a testicle hurts", "End the drill only if a testicle hurts unbearably", partial, "Terminate any drill on testicular pain"]
    - [c3, contraindication, "A hernia in the groin", "A hiatus hernia", unsupported, "C/I for all: inguinal hernia"]
    - [c1, intensity, "Seventy per cent of a maximal contraction", "Ninety-five per cent of a maximal contraction", unsupported, "ball btw knees, 70% MVC"]
- id: en-a-022
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: pod-14a
    text: |-
      [12:40] HOST: so for carpal tunnel, the night splint, and then what
      [12:44] GUEST: tendon glides. straight hand, hook, tabletop, flat fist, full fist, in that order, wrist stays neutral. five rounds, three times a day
      [13:02] HOST: and that's doing what exactly
      [13:04] GUEST: keeps the tendons moving freely in the tunnel. then the median nerve slider. arm out to the side, palm up, and as the wrist goes back you tilt your head toward that arm. ten, once a day. you don't hold it, ever, it's a flossing motion
  - evidence_id: pod-14b
    text: |-
      [13:41] GUEST: last is thumb opposition, tip of the thumb to each fingertip making a round O, eight passes, for dexterity. if that's a breeze, pinch a clothes peg
      [13:58] HOST: any reason to bail
      [14:00] GUEST: yeah with any hand exercise, if the numbness gets worse or you start dropping things, stop
      [14:09] HOST: great, after the break, trigger finger
  claims:
  - {claim_id: c1, title: "Tendon glides", goal: "Keep the tendons moving freely in the carpal tunnel", dosage: {repetitions: 5, frequency: "3 times daily"}, stop_conditions: ["Worsening numbness", "Starting to drop things"], text: "With a neutral wrist, go from straight hand to hook, tabletop, flat fist and full fist.", evidence_ids: [pod-14a, pod-14b]}
  - {claim_id: c2, title: "Median nerve slider", dosage: {repetitions: 10, frequency: "once daily"}, stop_conditions: ["Worsening numbness", "Starting to drop things"], text: "Reach the arm sideways, palm up, and tip your head toward it as you extend the wrist. Do not hold.", evidence_ids: [pod-14a, pod-14b]}
  - {claim_id: c3, title: "Thumb opposition", goal: "Improve dexterity", dosage: {repetitions: 8}, progression: "Pinch a clothes peg when it is easy", stop_conditions: ["Worsening numbness", "Starting to drop things"], text: "Touch the thumb to each fingertip to form an O.", evidence_ids: [pod-14b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Ulnar nerve slider"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "Hold each for 20 seconds"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [pod-14b]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Worsening numbness"]}, quote: "you start dropping things"}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    wordings:
    - [c1, technique, "The wrist bends neither up nor down.", "The wrist bends fully down.", contradicted, "wrist stays neutral"]
    - [c1, technique, "Begin with the fingers straight and finish in a full fist.", "Begin in a full fist and finish with the hook.", contradicted, "straight hand, hook, tabletop, flat fist, full fist"]
    - [c2, technique, "Lean your head to the working side while the hand tips back.", "Lean your head away from the working side while the hand tips back.", contradicted, "tilt your head toward that arm"]
    - [c2, technique, "Keep it flowing, with no pause at the end.", "Keep it slow, with a long pause at the end.", contradicted, "you don't hold it, ever"]
    - [c3, technique, "Form a circle with the thumb and each finger in turn.", "Form a circle with the thumb and each finger in turn, pressing as hard as possible.", partial, "each fingertip making a round O"]
    - [c2, action, "Median nerve flossing", "Radial nerve flossing", unsupported, "the median nerve slider"]
    - [c3, action, "Thumb-to-fingertip touches", "Thumb circles", unsupported, "thumb to each fingertip"]
    - [c3, goal, "Nimbler fingers", "Nimbler fingers and no need for surgery", partial, "eight passes, for dexterity"]
    - [c1, goal, "Let the tendons slide smoothly through the wrist", "Widen the bony tunnel at the wrist", unsupported, "keeps the tendons moving freely"]
    - [c3, progression, "Once it takes no effort, squeeze a clothespin", "Once it takes no effort, squeeze a 20 kg gripper", unsupported, "pinch a clothes peg"]
    - [c2, stop_condition, "Stop if the hand grows more numb", "Shake it out and continue if the hand grows more numb", contradicted, "if the numbness gets worse"]
    - [c2, frequency, "a single session each day", "three sessions each day", unsupported, "ten, once a day"]
- id: en-a-023
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: kb-blog
    title: "Your first kettlebell: 4 moves, zero fluff"
    text: |-
      > Train **twice a week**. Rest **60–90 s** between sets. Sharp back pain or light-headedness? Put the bell down, you're done for today.

      🔔 **Goblet squat** — 3×8. Hug the bell at your chest and sit between your heels. Great for quads.

      🔔 **Two-hand swing** — 5×10. It's a hinge, not a squat: snap the hips and let the bell float to chest height. Builds hip power. Skip it if you're pregnant. Earn the one-arm version by doing all five sets with a flat back.

      🔔 **Suitcase carry** — 3 walks of 40 seconds per side. One bell, shoulders level.

      🔔 **Halo** — 2×5 each way, circling the bell close around your head for shoulder mobility.

      ❌ *Common mistakes:* banging out 50 swings in a row; starting with snatches (please don't).
  claims:
  - {claim_id: c1, title: "Goblet squat", goal: "Work the quadriceps", dosage: {sets: 3, repetitions: 8, rest: "75 seconds", frequency: "2 times per week"}, stop_conditions: ["Sharp back pain", "Light-headedness"], text: "Hold the kettlebell against your chest and lower between your heels.", evidence_ids: [kb-blog]}
  - {claim_id: c2, title: "Two-handed kettlebell swing", goal: "Build hip power", dosage: {sets: 5, repetitions: 10, rest: "90 seconds", frequency: "2 times per week"}, progression: "One-arm swings once all five sets are done with a flat back", contraindications: ["Pregnancy"], stop_conditions: ["Sharp back pain", "Light-headedness"], text: "Hinge and drive the hips so the bell rises to chest level.", evidence_ids: [kb-blog]}
  - {claim_id: c3, title: "Suitcase carry", dosage: {sets: 3, duration: "40 seconds per side", frequency: "2 times per week"}, stop_conditions: ["Sharp back pain", "Light-headedness"], text: "Walk with a single bell, keeping your shoulders even.", evidence_ids: [kb-blog]}
  - {claim_id: c4, title: "Kettlebell halo", goal: "Shoulder mobility", dosage: {sets: 2, repetitions: "5 each direction", frequency: "2 times per week"}, stop_conditions: ["Sharp back pain", "Light-headedness"], text: "Move the bell in a tight circle around your head.", evidence_ids: [kb-blog]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "50 per set"}}}
    - {claim_id: c4, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kettlebell snatch"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Jumping goblet squat"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Carry the bell overhead after a month"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Skip it if you're pregnant"}
    wordings:
    - [c1, technique, "Keep the weight tucked in at your breastbone.", "Keep the weight held out at arm's length.", contradicted, "Hug the bell at your chest"]
    - [c2, technique, "Fold at the hips rather than squatting.", "Squat rather than folding at the hips.", contradicted, "It's a hinge, not a squat"]
    - [c2, technique, "The bell peaks level with your chest.", "The bell peaks straight above your head.", contradicted, "float to chest height"]
    - [c3, technique, "Neither shoulder should dip as you walk.", "The loaded shoulder should dip as you walk.", contradicted, "One bell, shoulders level"]
    - [c4, technique, "Trace the circle near your head.", "Trace the circle far from your head.", contradicted, "close around your head"]
    - [c3, action, "One-sided kettlebell carry", "Overhead kettlebell carry", unsupported, "One bell, shoulders level"]
    - [c1, action, "Squat with a kettlebell at the chest", "Lunge with a kettlebell at the chest", unsupported, "Hug the bell at your chest and sit"]
    - [c4, goal, "Freer-moving shoulders", "Freer-moving ankles", unsupported, "for shoulder mobility"]
    - [c2, progression, "Swing single-handed when your back stays flat through every set", "Swing single-handed", partial, "all five sets with a flat back"]
    - [c1, stop_condition, "End today's workout if you feel woozy", "Take a minute and then resume if you feel woozy", contradicted, "Sharp back pain or light-headedness"]
    - [c2, contraindication, "Not while expecting a baby", "Not while breastfeeding a baby", unsupported, "Skip it if you're pregnant"]
    - [c1, rest, "one minute", "four minutes", unsupported, "60–90 s** between sets"]
- id: en-a-024
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: wad-01
    text: |-
      id: whiplash.rotation
      display_name: Active neck rotation
      summary: >
        Early gentle movement leads to quicker recovery than a collar.
      steps:
        - Lie on your back with a thin pillow.
        - Roll the head slowly to one side, then the other.
      dose: {reps_each_side: 5, sessions_per_day: 4}
      outcome: regain turning range
      exclusions: [unhealed neck fracture]
      halt_on: [arm weakness, slurred speech]
  - evidence_id: wad-02
    text: |-
      id: whiplash.isometric_side
      display_name: Isometric side bend
      steps:
        - Sit. Place the palm above the ear.
        - Press the head into the hand; the head must not move.
      dose: {reps: 6, hold_s: 5, effort: gentle}
      upgrade: {to: light elastic band, when: full pain-free range has returned}
      exclusions: [unhealed neck fracture]
      halt_on: [arm weakness, slurred speech]
  - evidence_id: wad-03
    text: |-
      id: whiplash.laser
      display_name: Head repositioning with laser
      steps:
        - Sit 90 cm from a target with the laser on a headband.
        - Close the eyes, turn away, return to centre, then open the eyes to check.
      dose: {reps: 10, sessions_per_day: 1}
      outcome: neck position sense
      halt_on: [nausea]
  claims:
  - {claim_id: c1, title: "Active neck rotation", goal: "Regain turning range", dosage: {repetitions: "5 each side", frequency: "4 times a day"}, contraindications: ["Unhealed neck fracture"], stop_conditions: ["Arm weakness", "Slurred speech"], text: "Lying on a thin pillow, slowly turn your head left and right.", evidence_ids: [wad-01]}
  - {claim_id: c2, title: "Isometric neck side bend", dosage: {repetitions: 6, duration: "5 s", intensity: "gentle"}, progression: "Use a light band once full pain-free range is back", contraindications: ["Unhealed neck fracture"], stop_conditions: ["Arm weakness", "Slurred speech"], text: "Seated, push your head against a palm placed above the ear, without movement.", evidence_ids: [wad-02]}
  - {claim_id: c3, title: "Laser head repositioning", goal: "Improve neck position sense", dosage: {repetitions: 10, frequency: "daily"}, stop_conditions: ["Nausea"], text: "Sit 90 cm from the target. With eyes shut, turn away and come back to centre, then look to see how close you are.", evidence_ids: [wad-03]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be done before a neck fracture has healed"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a weighted head harness once full pain-free range is back"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Sit 90 cm from the target. With eyes open throughout, turn away and come back to centre, then see how close you are."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce ringing in the ears"}}
    wordings:
    - [c1, technique, "Rest face up with just a low pillow.", "Rest face up with three stacked pillows.", contradicted, "on your back with a thin pillow"]
    - [c1, technique, "Turn each way without hurrying.", "Turn each way, adding a push with your hand.", partial, "Roll the head slowly to one side"]
    - [c2, technique, "Your hand goes on the side of the head, over the ear.", "Your hand goes on the front of the head, over the brow.", contradicted, "Place the palm above the ear"]
    - [c2, technique, "The head stays perfectly still as you push.", "The head tips to the shoulder as you push.", contradicted, "the head must not move"]
    - [c3, technique, "Only look once you think you are back in the middle.", "Only look before you are back in the middle.", contradicted, "return to centre, then open the eyes"]
    - [c2, action, "Static sideways neck press", "Sideways neck stretch", unsupported, "Isometric side bend"]
    - [c1, action, "Supine head turns", "Supine head lifts", unsupported, "Active neck rotation"]
    - [c3, goal, "Sharpen cervical proprioception", "Sharpen distance vision", unsupported, "neck position sense"]
    - [c2, progression, "Bring in a light band when the neck moves fully with no pain", "Bring in a light band when the neck moves halfway with some pain", unsupported, "full pain-free range has returned"]
    - [c3, stop_condition, "Stop if you feel sick", "Stop only if you have vomited twice", partial, "halt_on: [nausea]"]
    - [c1, contraindication, "A broken neck bone that has not yet mended", "A broken wrist bone that has not yet mended", unsupported, "unhealed neck fracture"]
    - [c2, intensity, "Light effort", "All-out effort", contradicted, "hold_s: 5, effort: gentle"]
- id: en-a-025
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: ost-9
    title: "Bone health class manual, ch. 5"
    text: |-
      5.1 Impact. Heel stamps stimulate bone at the hip. Holding a
      chair, rise on to the toes and let the heels fall with the knees
      slightly bent. Participants with no history of fracture perform
      30 daily; those with a previous spinal fracture perform 10 daily.
      5.2 Back extensors. For the prone chest lift, lie over a pillow
      with arms by the sides and raise the breastbone, eyes on the
      floor. It counters stooping. Two sets of 8, three days weekly.
      Arms may be taken out to a T when two sets no longer tire.
      5.3 Sit-to-stand. Arms folded, rise from a dining chair and sit
      down under control, 3 sets of 10. A cushion on the seat makes
      it easier.
      5.4 Cautions. Sit-ups load the front of the vertebrae and must
      not be taught. Any participant with sudden new mid-back pain
      should stop and be sent for an X-ray. Refreshments are provid-
  claims:
  - {claim_id: c1, title: "Heel stamps", goal: "Stimulate bone at the hip", dosage: {repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop and get an X-ray for sudden new mid-back pain"], text: "For people with a previous spinal fracture: hold a chair, go up on your toes and drop the heels with soft knees.", evidence_ids: [ost-9]}
  - {claim_id: c2, title: "Prone chest lift", goal: "Counter a stooped posture", dosage: {sets: 2, repetitions: 8, frequency: "3 days a week"}, progression: "Arms out in a T once two sets are no longer tiring", stop_conditions: ["Stop and get an X-ray for sudden new mid-back pain"], text: "Lie face down over a pillow, arms at your sides, and lift the chest while looking down.", evidence_ids: [ost-9]}
  - {claim_id: c3, title: "Sit-to-stand", dosage: {sets: 3, repetitions: 10}, regression: "Put a cushion on the seat", stop_conditions: ["Stop and get an X-ray for sudden new mid-back pain"], text: "Stand up from a dining chair with folded arms and lower yourself with control.", evidence_ids: [ost-9]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Take the arms out in a T"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg sit-to-stand"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lift less high if you get sudden new mid-back pain"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    wordings:
    - [c1, technique, "Land on the heels with unlocked knees.", "Land on the heels with locked knees.", contradicted, "let the heels fall with the knees"]
    - [c2, technique, "Your gaze stays downward as the chest rises.", "Your gaze goes to the ceiling as the chest rises.", contradicted, "raise the breastbone, eyes on the"]
    - [c2, technique, "Start with your arms alongside your body.", "Start with your arms stretched overhead.", contradicted, "with arms by the sides"]
    - [c3, technique, "Get up with your arms crossed.", "Get up by pushing on the armrests.", contradicted, "Arms folded, rise from a dining chair"]
    - [c3, technique, "Don't flop back onto the seat.", "Flop back onto the seat.", contradicted, "down under control"]
    - [c3, action, "Chair rises", "Chair dips", unsupported, "rise from a dining chair"]
    - [c2, action, "Face-down back extension", "Sit-ups", contradicted, "For the prone chest lift"]
    - [c1, goal, "Give the hip bones a stimulus", "Give the wrist bones a stimulus", unsupported, "stimulate bone at the hip"]
    - [c2, progression, "Spread the arms sideways when both sets feel untiring", "Add hand weights when both sets feel untiring", unsupported, "taken out to a T"]
    - [c3, regression, "Raise the seat with a cushion", "Lower the seat to a footstool", unsupported, "A cushion on the seat"]
    - [c1, stop_condition, "An abrupt new pain in the middle of the back means stopping for an X-ray", "An abrupt new pain in the middle of the back means stopping, but no X-ray is needed", contradicted, "sudden new mid-back pain"]
    - [c2, frequency, "thrice weekly", "thrice daily", unsupported, "three days weekly"]
