- id: en-g-055
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Rowers: rib and trunk resilience"
    text: |-
      A trunk that tires late in a piece lets the back slump.
      The circuit below builds the endurance to hold your shape.
      Side bridge
      Obliques, quadratus lumborum
      Lie on your right side.
      Elbow goes under the shoulder.
      Top foot in front of the bottom one.
      Lift the hips.
      Count 25 seconds.
      Repeat on the left.
      Watch for: hips sagging, chest turning to the floor.
      Too hard? Bend the knees.
      Pallof press
      Deep abdominals
      Fix a band at chest height.
      Stand side-on to it.
      Hold it at the breastbone in both hands.
      Push straight out.
      Bring it back.
      12 each way.
      Watch for: being pulled round toward the anchor.
      Step further out when you can stay square for all 12.
  - evidence_id: E2
    text: |-
      Circuit rules
      Three rounds of everything.
      One minute between rounds.
      Tuesdays and Fridays.
      Ten minutes easy on the erg first.
      Never hold your breath.
      Stop and see the squad physio with
      rib pain on a deep breath
      pain when rolling over in bed
      back pain that goes into the leg
      Anyone with a current rib stress fracture is excused and must not join in.
      Weighted Russian twists have been dropped. Don't add them back.
  claims:
  - {claim_id: c1, title: "Side plank", goal: "Build trunk endurance for rowing", dosage: {sets: 3, duration: "25 seconds each side", frequency: "twice a week"}, regression: "Do it with bent knees.", contraindications: ["Current rib stress fracture"], stop_conditions: ["Stop and see the physio for rib pain on deep breathing, pain turning in bed or back pain into the leg."], text: "Prop yourself on one elbow with staggered feet and raise your hips. Keep them high and keep breathing.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Anti-rotation band press", goal: "Hold posture when tired", dosage: {sets: 3, repetitions: "12 per side", rest: "1 minute"}, progression: "Move away from the anchor once you stay square throughout.", contraindications: ["Current rib stress fracture"], stop_conditions: ["Stop if deep breaths hurt the ribs, rolling in bed hurts or back pain spreads down the leg."], text: "Standing sideways to a chest-high band, press it out and back without twisting.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the physio for rib pain on deep breathing or back pain into the leg."]}, quote: "pain when rolling over in bed"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a current rib stress fracture"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Prop yourself on one elbow with staggered feet and raise your hips. Keep them high and hold your breath."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Standing sideways to a chest-high band, press it out and back, turning toward the anchor."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Bend the knees for rib pain on deep breathing, pain turning in bed or back pain into the leg."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Optional for those with a current rib stress fracture"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Weighted Russian twists"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Star side plank"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 minute each side"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "25 per side"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move away from the anchor."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build trunk endurance and heal a rib stress fracture"}}
    wordings:
    - [c1, technique, "Keep your chest facing forward, not down.", "Turn your chest down toward the floor.", contradicted, "chest turning to the floor"]
    - [c2, technique, "Warm up with light rowing.", "Warm up with rowing sprints.", contradicted, "Ten minutes easy on the erg first"]
    - [c2, technique, "Resist the band's sideways pull.", "Put one foot in front of the other.", unsupported, "being pulled round toward the anchor"]
    - [c1, action, "Lateral plank on the forearm", "Front plank on the forearms", unsupported, "Side bridge"]
    - [c2, action, "Standing Pallof", "Standing woodchop", unsupported, "Pallof press"]
    - [c1, goal, "Stop the back collapsing late in a row", "Stop the hands blistering late in a row", unsupported, "lets the back slump"]
    - [c2, goal, "Train the deep core", "Train the chest", unsupported, "Deep abdominals"]
    - [c2, stop_condition, "Sore ribs on breathing in fully: stop and see the physio.", "Sore ribs on breathing in fully: finish the rounds first.", contradicted, "rib pain on a deep breath"]
    - [c1, regression, "Support yourself from the knees.", "Support yourself against a wall.", unsupported, "Too hard? Bend the knees"]
    - [c2, frequency, "two days a week", "three days a week", unsupported, "Tuesdays and Fridays"]
- id: en-g-056
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      module: mouse_shoulder
      intro: >
        For the knot between the shoulder blade and the spine that office
        workers get on their mouse side.
      activities:
        - name: Ball on the wall
          steps:
            - Drop a tennis ball into a long sock and sling it over your shoulder
            - Back up to a wall until the ball is trapped beside the shoulder blade
            - Bend and straighten your knees a little so that it travels up and down
            - Linger wherever it feels tender
          common_mistakes:
            - Rolling on the spine itself
          time: 90 seconds
          limit: never more than 3 minutes
        - name: Self hug
          steps:
            - Cross your arms and take hold of the opposite shoulders
            - Let the head nod forward
            - Breathe into the space between the blades
          common_mistakes:
            - Shrugging
          time: 30 seconds
  - evidence_id: E2
    text: |-
      module: mouse_shoulder
      general:
        - Twice each workday
        - Aim for a good ache, no more than 4 out of 10
        - Afterwards, move the mouse closer to your body
      ease_off:
        - you catch yourself wincing
      stop_get_help:
        - pain comes with sweating or nausea
        - hand becomes weak
      skip_ball_if:
        - you bruise easily
        - osteoporosis
      related_but_not_covered: [dry needling, cupping]
  claims:
  - {claim_id: c1, title: "Tennis ball wall massage", goal: "Release the knot by the shoulder blade", dosage: {duration: "90 seconds", intensity: "up to 4/10", frequency: "twice per workday"}, contraindications: ["Easy bruising", "Osteoporosis"], stop_conditions: ["Stop and get help if pain comes with sweating or nausea, or the hand weakens.", "Ease off if you wince."], text: "Lean on a ball against a wall and roll it beside the shoulder blade, pausing on sore spots. Stay off the spine.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Hug stretch", goal: "Ease mouse-side upper back tension", dosage: {duration: "30 seconds"}, stop_conditions: ["Seek help for a weak hand, or pain with sweats or sickness.", "Ease off if you wince."], text: "Wrap your arms around yourself, drop your head and breathe into your upper back. Keep the shoulders low.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Osteoporosis"]}, quote: "you bruise easily"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Seek help for a weak hand.", "Ease off if you wince."]}, quote: "pain comes with sweating or nausea"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lean on a ball against a wall and roll it beside the shoulder blade, pausing on sore spots. Roll along the spine too."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Wrap your arms around yourself, tip your head back and breathe into your upper back. Keep the shoulders low."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Press more lightly if pain comes with sweating or nausea, or the hand weakens.", "Ease off if you wince."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Easy bruising", "Safe with osteoporosis"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Cupping"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Hands-behind-back chest stretch"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "4 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Ease upper back tension and strengthen the hand"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Lie on the ball on the floor when it stops feeling tender."}}
    wordings:
    - [c2, technique, "Don't hitch the shoulders up.", "Hitch the shoulders up.", contradicted, "- Shrugging"]
    - [c1, technique, "Use small squats to move the ball, held in a sock.", "Use small squats to move the ball, with your head nodded forward.", partial, "Bend and straighten your knees a little"]
    - [c2, technique, "When you go back to work, keep the mouse near you.", "When you go back to work, keep the mouse at arm's length.", contradicted, "move the mouse closer to your body"]
    - [c1, action, "Standing ball release for the upper back", "Standing ball release for the chest", unsupported, "Ball on the wall"]
    - [c2, action, "Crossed-arm upper back stretch", "Crossed-arm sit-up", unsupported, "Cross your arms and take hold"]
    - [c2, goal, "Loosen the area between the spine and shoulder blade", "Loosen the area between the ribs and hip", unsupported, "between the shoulder blade and the spine"]
    - [c1, goal, "Relieve tightness from computer work", "Relieve tightness and flush out toxins", partial, "workers get on their mouse side"]
    - [c1, stop_condition, "Lighten the pressure if it makes you grimace.", "Increase the pressure if it makes you grimace.", contradicted, "you catch yourself wincing"]
    - [c1, contraindication, "Not for people prone to bruises", "Not for people prone to cramps", unsupported, "you bruise easily"]
    - [c2, intensity, "a comfortable ache", "an ache of 7 out of 10", contradicted, "Aim for a good ache"]
- id: en-g-057
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "AC joint sprain (mountain bike fall), grade I-II"
    text: |-
      Stage A: days 1-10
      Purpose: comfort, prevent stiffness
      Sling between sessions
      ROM:
      pendulums
      table slides
      2 min each, 3x daily
      Elevation limit 90 deg
      Stage B: from day 11, if sleeping through the night
      Purpose: restore strength for handlebar control
      Wean sling
      Strength:
      band rows
      wall push-ups
      3 x 10, alternate days
      ROM:
      table slides, 5 min, once daily, full range
      Progress wall push-ups to a counter when pain-free
  - evidence_id: E2
    text: |-
      Throughout
      Sit or stand tall
      Movements slow
      Pain no more than 3/10
      Cold pack after if sore
      Avoid
      cross-body stretch
      bench press
      Discontinue and contact clinic
      bump on collarbone enlarging
      skin tenting
      numb arm
      Not for use with an associated clavicle fracture.
      Replace your helmet after any crash. Review appointment in 3 weeks, bring this sheet with you.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Pendulum swings", goal: "Keep the shoulder from stiffening", dosage: {duration: "2 minutes", frequency: "3 times a day"}, contraindications: ["Collarbone fracture"], stop_conditions: ["Stop and call the clinic if the bump grows, the skin tents or the arm goes numb."], text: "On days 1-10, lean forward and let the arm hang and sway slowly. Put the sling back on afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wall push-ups", goal: "Regain strength for riding", dosage: {sets: 3, repetitions: 10, intensity: "pain 3/10 or less", frequency: "every other day"}, progression: "Move to a counter once they are painless.", contraindications: ["Collarbone fracture"], stop_conditions: ["Stop for an enlarging lump, stretched-up skin or arm numbness."], text: "Begin from day 11 if you sleep through the night. With hands on a wall, slowly bend and straighten your elbows.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Table slides", dosage: {duration: "5 minutes", frequency: "once a day"}, contraindications: ["Collarbone fracture"], stop_conditions: ["Enlarging bump", "Skin tenting", "Numb arm"], text: "In Stage B, from day 11 and once sleeping through, slide your hand forward along a table and back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Begin from day 11. With hands on a wall, slowly bend and straighten your elbows."}, quote: "if sleeping through the night"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Enlarging bump", "Numb arm"]}, quote: "skin tenting"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On days 1-10, lean forward and let the arm hang and sway slowly. Leave the sling off afterwards."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Begin from day 11 if you sleep through the night. With hands on a wall, explosively bend and straighten your elbows."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a cold pack and carry on if the bump grows, the skin tents or the arm goes numb."]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {contraindications: ["Also for use with a collarbone fracture"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cross-body stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Floor push-ups"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move to a counter."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore strength for handlebar control"}}
    wordings:
    - [c3, technique, "Keep an upright posture and don't rush.", "Slump forward and move briskly.", contradicted, "Sit or stand tall"]
    - [c2, technique, "Ice the shoulder afterwards if it aches.", "Heat the shoulder beforehand if it aches.", unsupported, "Cold pack after if sore"]
    - [c1, technique, "Let the relaxed arm dangle and swing.", "Let the arm dangle and swing with a dumbbell.", partial, "pendulums"]
    - [c1, action, "Codman's exercise", "Pulley exercise", unsupported, "pendulums"]
    - [c2, action, "Standing press-ups against a wall", "Handstand press-ups against a wall", unsupported, "wall push-ups"]
    - [c1, goal, "Keep the shoulder comfortable and moving", "Flatten the collarbone bump", unsupported, "comfort, prevent stiffness"]
    - [c2, goal, "Be strong enough to control the bike", "Be fit enough to climb hills", unsupported, "restore strength for handlebar control"]
    - [c2, stop_condition, "Loss of feeling in the arm: stop and phone the clinic.", "Loss of feeling in the arm: mention it at the 3-week review.", contradicted, "Discontinue and contact clinic"]
    - [c2, progression, "Lower the hands to worktop height when there is no pain.", "Lower the hands to the floor when there is no pain.", unsupported, "to a counter when pain-free"]
    - [c3, intensity, "keep pain at 3 out of 10 or below", "allow pain up to 6 out of 10", contradicted, "Pain no more than 3/10"]
- id: en-g-058
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Fix your running form with two drills"
    text: |-
      Overstriding is the thing I see most at the track. The foot lands way out in front and the knee takes the hit. Both of today's drills are there to bring your landing back underneath you.

      Metronome running

      Count your steps for a minute.
      Add five percent.
      Set an app to beep at that number.
      Now match it.
      Here's where folks go wrong: they speed up. Same pace, just smaller steps.
      It is surprisingly tiring for the brain, so I keep it to blocks of 3 minutes, four of them in a run.
      When that number feels natural, and not before, nudge it up another five percent.

      A-skip

      Drive one knee to hip height.
      Little hop on the other foot.
      Snap the foot down below you.
      Opposite arm swings.
      Leaning back is the classic error.
      I like 20 seconds of it, six times over.
  - evidence_id: E2
    text: |-
      The small print, for both.

      Jog ten minutes first.
      Find flat, even ground.
      Two sessions a week will do.
      Keep it relaxed.

      Call it a day if you feel
      • a sharp pain in the Achilles
      • pain on top of the foot

      If you're nursing a stress fracture, neither drill is for you.

      And don't suddenly switch to barefoot running to "fix" things. Seen it end badly too often.

      Coach Nia | Book a gait session
  claims:
  - {claim_id: c1, title: "Cadence training", goal: "Reduce overstriding", dosage: {sets: 4, duration: "3 minutes", frequency: "twice a week"}, progression: "Add a further 5% once the rhythm feels natural.", contraindications: ["Stress fracture"], stop_conditions: ["Stop for sharp Achilles pain or pain on top of the foot."], text: "Run to a beat 5% above your usual step rate. Shorten your steps rather than going faster.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "A-skips", goal: "Land with the foot under your body", dosage: {sets: 6, duration: "20 seconds", intensity: "relaxed"}, contraindications: ["Stress fracture"], stop_conditions: ["End the session if the Achilles hurts sharply or the top of the foot hurts."], text: "After a warm-up jog, skip with a high knee and bring the foot down beneath you. Avoid leaning back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp Achilles pain."]}, quote: "pain on top of the foot"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "nursing a stress fracture"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Run to a beat 5% above your usual step rate. Speed up to match it."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "After a warm-up jog, skip with a high knee and bring the foot down out in front. Avoid leaning back."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hop lower if the Achilles hurts sharply or the top of the foot hurts."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Useful while nursing a stress fracture"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Switching straight to barefoot running"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Butt kicks"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a further 5%."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Land under your body and heal the Achilles"}}
    wordings:
    - [c2, technique, "Stay upright through the skip.", "Lean back through the skip.", contradicted, "Leaning back is the classic error"]
    - [c1, technique, "Choose a level surface and warm up first.", "Choose a downhill surface and warm up first.", contradicted, "Find flat, even ground"]
    - [c1, technique, "Find your step rate, then follow a slightly quicker beep.", "Find your step rate, then drive each knee to hip height.", partial, "Set an app to beep at that number"]
    - [c1, action, "Running to a beat", "Sprinting to a whistle", unsupported, "Metronome running"]
    - [c2, action, "High-knee skipping drill", "Rope skipping drill", unsupported, "Drive one knee to hip height"]
    - [c1, goal, "Lessen the impact on the knee", "Lessen the strain on the shoulders", unsupported, "the knee takes the hit"]
    - [c2, goal, "Improve running technique", "Improve lung capacity", unsupported, "Fix your running form"]
    - [c1, stop_condition, "Finish if the upper side of the foot gets painful.", "Finish if the upper side of the foot gets too painful to stand on.", partial, "pain on top of the foot"]
    - [c1, progression, "Quicken the beat slightly when it has become second nature.", "Quicken the beat by a fifth when it has become second nature.", unsupported, "nudge it up another five percent"]
    - [c2, frequency, "2 times per week", "6 times per week", unsupported, "Two sessions a week will do"]
- id: en-g-059
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export default {
        series: 'Yoga for period cramps',
        blurb: 'Quiet shapes that soften the belly and ease cramping and low back ache.',
        poses: [
          { name: 'Supported bridge',
            how: [
              'Lie down with your knees bent and your feet on the mat',
              'Lift your hips just enough to slide a block underneath on its lowest side',
              'Settle the flat bone at the base of your spine onto it',
              'Let the arms fall open',
            ],
            oops: ['Block under the waist', 'Turning the head'],
            minutes: 3,
            gentler: 'Folded blanket in place of the block',
            skip: ['neck injury'] },
          { name: 'Wind-relieving pose',
            how: [
              'Bring the right knee in and hold the shin',
              'Leave the left leg long',
              'Draw it a touch closer with each exhale',
              'Change legs',
            ],
            oops: ['Lifting the head'],
            minutes: 1, perSide: true },
        ],
      };
  - evidence_id: E2
    text: |-
      export const seriesNotes = {
        tips: [
          'Wait two hours after a big meal',
          'A hot water bottle on the tummy is welcome in any pose',
          'Roll to your side before getting up',
        ],
        effort: 'Restful. This is not a workout.',
        repeat: 'Up to twice a day during your period',
        stopAndSeeDoctor: [
          'sudden severe one-sided pain',
          'feeling faint',
        ],
        premium: false,
      };
  claims:
  - {claim_id: c1, title: "Restorative bridge on a block", goal: "Ease menstrual cramps", dosage: {duration: "3 minutes", intensity: "restful", frequency: "up to twice daily during your period"}, regression: "Use a folded blanket instead.", contraindications: ["Neck injury"], stop_conditions: ["Stop and see a doctor for sudden severe pain on one side or faintness."], text: "Lie with bent knees and rest your sacrum on a low block, arms relaxed. Keep your head centred.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Single knee to chest", goal: "Relieve low back ache", dosage: {duration: "1 minute per side"}, stop_conditions: ["Stop and get medical advice if you feel faint or have sudden, severe one-sided pain."], text: "Hug one knee with the other leg straight, easing it in as you breathe out. Keep your head down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "neck injury"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get medical advice if you have sudden, severe one-sided pain."]}, quote: "feeling faint"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie with bent knees and rest your waist on a low block, arms relaxed. Keep your head centred."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hug one knee with the other leg straight, easing it in as you breathe out. Lift your head to the knee."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Add a hot water bottle for sudden severe pain on one side or faintness."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With a neck injury, use a blanket and go ahead"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Full wheel pose"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Happy baby"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes per side"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every two hours during your period"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Ease cramps and balance hormones"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Turn the block to its highest side."}}
    wordings:
    - [c2, technique, "Come up by rolling onto one side.", "Come up by sitting straight up.", contradicted, "Roll to your side before getting up"]
    - [c1, technique, "Don't practise straight after a heavy meal.", "Practise straight after a heavy meal.", contradicted, "Wait two hours after a big meal"]
    - [c2, technique, "You may add warmth on the abdomen.", "You may add a block under the hips.", unsupported, "A hot water bottle on the tummy"]
    - [c1, action, "Propped bridge pose", "Marching bridge", partial, "name: 'Supported bridge'"]
    - [c2, action, "One-leg Pavanamuktasana", "One-leg Navasana", unsupported, "Wind-relieving pose"]
    - [c2, goal, "Soothe period pain", "Shorten your period", unsupported, "ease cramping and low back ache"]
    - [c1, goal, "Relax the abdomen", "Tone the abdomen", unsupported, "Quiet shapes that soften the belly"]
    - [c1, stop_condition, "If you feel you might pass out, stop and consult a doctor.", "If you do pass out, stop and consult a doctor.", partial, "feeling faint"]
    - [c1, regression, "A blanket makes a softer prop.", "A foam roller makes a softer prop.", unsupported, "Folded blanket in place of the block"]
    - [c2, intensity, "very gentle", "a demanding workout", contradicted, "Restful. This is not a workout"]
- id: en-g-060
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "BJJ neck prehab after class"
    text: |-
      everybody on the wall
      we get stacked we get guillotined
      so we want a neck that can take it
      isometrics first
      palm on your forehead
      push the head into the hand
      hand wins nothing moves
      then back of the head
      then each side
      I see you Marco clenching your teeth, don't
      seven seconds each direction
      go round three times
      next
      flat on your back
      make a double chin
      lift the head an inch
      put it down
      if the chin pokes up you've lost it
      that's the curl, fifteen of them
      when fifteen's nothing for two weeks straight
      small plate on a towel on the forehead
  - evidence_id: E2
    text: |-
      listen this goes for both
      half power
      you're not trying to win
      keep breathing
      after class only, never before you roll
      three nights a week
      if you get a stinger down the arm
      or you see stars
      or a headache comes on
      stop and tell me
      anyone with a disc problem in the neck sits this out
      and no rolling on your head like the old videos
      mats need mopping, white belts, thank you
  claims:
  - {claim_id: c1, title: "Four-way neck isometrics", goal: "Make the neck more resilient for grappling", dosage: {sets: 3, duration: "7 seconds per direction", intensity: "50% effort", frequency: "3 times a week"}, contraindications: ["Cervical disc problem"], stop_conditions: ["Stop and tell the coach about a stinger, seeing stars or a headache."], text: "After class, press your head into your hand forward, backward and to each side without moving. Keep your jaw relaxed.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Supine neck curl", goal: "Strengthen the neck", dosage: {repetitions: 15}, progression: "Add a small padded plate after two weeks of easy sets.", contraindications: ["Cervical disc problem"], stop_conditions: ["Stop if pain zaps down the arm, you see stars or your head aches."], text: "Lying face up, tuck your chin and raise your head slightly, then lower. Don't hold your breath.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and tell the coach about a stinger or a headache."]}, quote: "or you see stars"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a disc problem in the neck"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Before rolling, press your head into your hand forward, backward and to each side without moving. Keep your jaw relaxed."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lying face up, poke your chin up and raise your head slightly, then lower. Don't hold your breath."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Push more softly after a stinger, seeing stars or a headache."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With a cervical disc problem, do it without the plate"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Rolling on the head"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Four-way neck stretches"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 seconds per direction"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a small padded plate after two easy sessions."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the neck and get rid of a double chin"}}
    wordings:
    - [c1, technique, "Leave your teeth unclenched and breathe steadily.", "Grit your teeth and breathe steadily.", contradicted, "clenching your teeth, don't"]
    - [c2, technique, "Hold the tuck all the way through the lift.", "Press a palm on your forehead all the way through the lift.", unsupported, "if the chin pokes up you've lost it"]
    - [c2, technique, "Do it once training is over.", "Do it as a warm-up for sparring.", contradicted, "after class only, never before you roll"]
    - [c1, action, "Static hand-resisted neck holds", "Harness neck extensions", unsupported, "push the head into the hand"]
    - [c2, action, "Chin tuck with head lift", "Abdominal crunch", unsupported, "lift the head an inch"]
    - [c2, goal, "Prepare the neck for stacks and chokes", "Prepare the knees for leg locks", unsupported, "a neck that can take it"]
    - [c1, goal, "Guard against neck injury", "Guard against cauliflower ear", unsupported, "BJJ neck prehab after class"]
    - [c2, stop_condition, "Stop and speak up if your head starts to hurt.", "Stop and speak up if your head hurts three nights running.", partial, "or a headache comes on"]
    - [c1, contraindication, "Not with a herniated neck disc", "Not with a sprained finger", unsupported, "a disc problem in the neck"]
    - [c2, intensity, "moderate, about half effort", "full effort", contradicted, "half power"]
