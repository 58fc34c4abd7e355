- id: en-g-061
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Dead leg (thigh bruise) in field hockey"
    text: |-
      A knock to the thigh bleeds inside the muscle.
      The job now is to get the knee bending again, so you can return to play.
      Face-down knee bend
      Front of thigh
      Lie on your stomach.
      Bring the heel toward your bottom.
      Use only the leg's own muscles.
      Pause where it feels tight.
      Let it down.
      Do 15.
      The hip tends to lift off the bed. Try not to let it.
      Bike rocking
      Raise the saddle higher than usual.
      Take the resistance off.
      Rock the pedals back and forth.
      Keep going for 8 minutes.
      Go all the way round once the knee bends past a right angle.
  - evidence_id: E2
    text: |-
      Applies to everything above
      Wait 48 hours after the knock before starting.
      Three times a day.
      Wear your compression sleeve.
      Stay short of pain.
      No deep massage.
      No heat rubs.
      Stop and go to urgent care if
      the thigh becomes hard and tight
      the foot feels numb or cold
      Not for players with a bleeding disorder.
      A padded short is worth wearing for the first matches back.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Prone knee flexion", goal: "Restore knee bend", dosage: {repetitions: 15, intensity: "pain-free", frequency: "3 times a day"}, contraindications: ["Bleeding disorder"], stop_conditions: ["Stop and get urgent care if the thigh goes hard or the foot is numb or cold."], text: "Start 48 hours after the injury. Lying on your front, actively bend the knee until tight and lower, keeping the hip down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Half pedal turns", goal: "Regain movement for a return to hockey", dosage: {duration: "8 minutes"}, progression: "Make full turns when the knee bends beyond 90 degrees.", contraindications: ["Bleeding disorder"], stop_conditions: ["Go to urgent care for a hard, tight thigh or a cold or numb foot."], text: "Wait two days before beginning. On a high saddle with no resistance, move the pedals to and fro.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "On a high saddle with no resistance, move the pedals to and fro."}, quote: "Wait 48 hours after the knock"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get urgent care if the foot is numb or cold."]}, quote: "the thigh becomes hard and tight"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start 48 hours after the injury. Lying on your front, pull the knee into a bend with your hand and lower, keeping the hip down."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Wait two days before beginning. On a low saddle with no resistance, move the pedals to and fro."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Loosen the sleeve and keep pedalling for a hard, tight thigh or a cold or numb foot."]}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {contraindications: ["Players with a bleeding disorder can follow this too"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep thigh massage"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted prone knee flexion"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go on to full turns."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore knee bend and build hamstring size"}}
    wordings:
    - [c1, technique, "Keep the pelvis in contact with the bed.", "Let the pelvis rise from the bed.", contradicted, "The hip tends to lift off the bed"]
    - [c2, technique, "Have the compression sleeve on.", "Have some heat rub on.", contradicted, "Wear your compression sleeve"]
    - [c1, technique, "Curl the heel up, wait briefly and release.", "Kick the heel up, bounce and release.", contradicted, "Pause where it feels tight"]
    - [c1, action, "Active heel-to-buttock lying down", "Running heel flicks", unsupported, "Bring the heel toward your bottom"]
    - [c2, action, "Pedal rocks", "Bike hill climbs", unsupported, "Rock the pedals back and forth"]
    - [c2, goal, "Improve knee flexion", "Improve aerobic power", unsupported, "get the knee bending again"]
    - [c1, goal, "Get back to sport after a thigh contusion", "Get back to sport after a ligament tear", unsupported, "so you can return to play"]
    - [c1, stop_condition, "A cold foot needs stopping and urgent attention.", "A cold foot needs attention if still there in 48 hours.", partial, "the foot feels numb or cold"]
    - [c2, contraindication, "Not if you have haemophilia", "Not if you have asthma", unsupported, "players with a bleeding disorder"]
    - [c2, frequency, "three sessions daily", "three sessions weekly", unsupported, "Three times a day"]
- id: en-g-062
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      course: Wrists for handstands and burpees
      why: Condition the wrists so that bearing weight on the hands stops hurting.
      lessons:
        - name: Quadruped rocks
          steps:
            - Come to hands and knees and spread the fingers as wide as they go
            - Shift your shoulders out past your knuckles
            - Shift back until the weight is mostly in the knees
          common_mistakes:
            - Heel of the hand peeling up
            - Soft elbows
          reps: 20
          easier: Do it standing at a table
        - name: First-knuckle raises
          steps:
            - From the same position, keep every finger flat
            - Peel the palms away from the floor
            - Lower without a sound
          common_mistakes:
            - Dropping onto the palm
          reps: 8
          harder: Slide the knees back, once there is no soreness the following day
  - evidence_id: E2
    text: |-
      course: Wrists for handstands and burpees
      for_every_lesson:
        sets: 2
        schedule: at the start of each training day
        tips:
          - Take off watches and rings
          - Use a firm floor, thick mats bend the wrist further
          - Put only light weight through the hands
        stop:
          - clicking with pain on the little-finger side
          - tingling thumb
        not_for:
          - a fall on the hand that has not been X-rayed
        leave_alone:
          - push-ups on the backs of the hands
  claims:
  - {claim_id: c1, kind: "mobility", title: "Wrist rocks on all fours", goal: "Prepare the wrists for weight bearing", dosage: {sets: 2, repetitions: 20, intensity: "light load"}, regression: "Use a table instead of the floor.", contraindications: ["Fall on the hand without an X-ray"], stop_conditions: ["Stop for painful clicking on the pinky side or thumb tingling."], text: "With fingers spread, rock forward and back over your hands. Keep palms down and arms straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Palm lifts", goal: "Make pressing on the hands less painful", dosage: {sets: 2, repetitions: 8, frequency: "before each workout"}, progression: "Move the knees back if you aren't sore the next day.", contraindications: ["Fall on the hand without an X-ray"], stop_conditions: ["Stop if the thumb tingles or the little-finger side clicks and hurts."], text: "On hands and knees on a firm surface, raise the palms while the fingers stay down. Lower with control.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for painful clicking on the pinky side."]}, quote: "tingling thumb"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a fall on the hand that has not been X-rayed"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With fingers spread, rock forward and back over your hands. Keep palms down and elbows soft."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On hands and knees on a thick mat, raise the palms while the fingers stay down. Lower with control."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Move to a table for painful clicking on the pinky side or thumb tingling."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["No X-ray is needed to start after a fall on the hand"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Back-of-hand push-ups"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Wrist rocks in full plank"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "2 times a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "Move the knees forward if you aren't sore the next day."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prepare the wrists and shrink a ganglion"}}
    wordings:
    - [c1, technique, "The base of the palm stays planted.", "The base of the palm peels off the floor.", contradicted, "Heel of the hand peeling up"]
    - [c2, technique, "Remove jewellery from your hands and wrists.", "Put supportive wraps on your hands and wrists.", unsupported, "Take off watches and rings"]
    - [c2, technique, "Don't let the hand slap down.", "Let the hand slap down.", contradicted, "Dropping onto the palm"]
    - [c2, action, "Knuckle raises from kneeling", "Fingertip push-ups", unsupported, "First-knuckle raises"]
    - [c1, action, "Kneeling weight shifts over the hands", "Kneeling wrist circles on the fists", unsupported, "Quadruped rocks"]
    - [c1, goal, "Get the wrists ready for handstands", "Get the shoulders ready for muscle-ups", unsupported, "Wrists for handstands and burpees"]
    - [c2, goal, "Toughen the wrists", "Thicken the forearms", unsupported, "Condition the wrists so that"]
    - [c2, stop_condition, "Pins and needles in the thumb ends the drill.", "Pins and needles in the thumb and every finger ends the drill.", partial, "tingling thumb"]
    - [c1, regression, "Stand and lean on a tabletop for less load.", "Kneel on a thick mat for less load.", unsupported, "Do it standing at a table"]
    - [c2, intensity, "little body weight", "full body weight", contradicted, "only light weight through the hands"]
- id: en-g-063
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Hikers: why downhill wrecks your knees, and what to do in the 8 weeks before"
    text: |-
      Going down, your thighs are brakes. Untrained brakes fade, and then the joints complain. So we train the brakes.

      Reverse lunge

      Stand tall.
      Take a long step back.
      Sink until the back knee nearly touches.
      Come up through the front heel.
      I see a lot of front knees wandering inward. Catch that early.
      Ten on each leg is where I start people.

      Slow stair descent

      Any staircase with a rail will do, and you should hold it.
      You take three whole seconds over each step.
      No thudding.
      Ride the lift back up if you like, I won't tell.
      It adds up to six flights.
      When you can do that without being sore two days later, wear your daypack with 5 kg in it.
  - evidence_id: E2
    text: |-
      Good to know

      Do both in the boots you'll hike in.
      Twice a week, with rest days between.
      It should feel like solid, moderate work.

      Pack it in and get checked if the knee
      swells,
      locks,
      or gives out.

      Had knee surgery in the last three months? This isn't your plan.

      Running down the stairs is not the advanced version, it's just a way to fall. Don't.

      Gear list | Hut bookings | Newsletter
  claims:
  - {claim_id: c1, title: "Backward lunges", goal: "Prepare the thighs for descents", dosage: {repetitions: "10 per leg", intensity: "moderate", frequency: "twice a week"}, contraindications: ["Knee surgery within 3 months"], stop_conditions: ["Stop and get assessed if the knee swells, locks or buckles."], text: "Step back, lower the rear knee close to the floor and push up with the front leg. Don't let the front knee cave in.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Controlled stair descents", goal: "Build braking strength", dosage: {repetitions: "6 flights", frequency: "twice a week"}, progression: "Carry a 5 kg pack once you have no soreness two days after.", contraindications: ["Knee surgery within 3 months"], stop_conditions: ["Stop for swelling, locking or giving way."], text: "Holding the rail, walk downstairs slowly and quietly. Wear your hiking boots.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get assessed if the knee swells or locks."]}, quote: "or gives out"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "knee surgery in the last three months"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Step back, lower the rear knee close to the floor and push up with the back leg. Don't let the front knee cave in."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Without holding the rail, walk downstairs slowly and quietly. Wear your hiking boots."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do fewer flights for swelling, locking or giving way."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable from 8 weeks after knee surgery"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Running down stairs"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Jumping lunges"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 flights"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "two days in a row each week"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold 5 kg in each hand after two weeks."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Build braking strength and adapt to altitude"}}
    wordings:
    - [c1, technique, "Practise in your trail footwear.", "Practise in bare feet.", contradicted, "in the boots you'll hike in"]
    - [c1, technique, "Keep the lead knee tracking straight.", "Take three seconds and hold a rail.", unsupported, "front knees wandering inward"]
    - [c2, technique, "Place each foot softly, without hurrying.", "Place each foot softly, two steps at a time.", partial, "three whole seconds over each step"]
    - [c1, action, "Step-back lunge", "Side lunge", unsupported, "Take a long step back"]
    - [c2, action, "Eccentric stair walking", "Stair climbing intervals", unsupported, "Slow stair descent"]
    - [c1, goal, "Spare the knees on the way down", "Spare the lungs on the way up", unsupported, "Going down, your thighs are brakes"]
    - [c2, goal, "Thighs that last a long downhill", "Feet that don't blister downhill", unsupported, "Untrained brakes fade"]
    - [c1, stop_condition, "Give up and see someone if the joint jams or puffs up.", "See someone after the trip if the joint jams or puffs up.", partial, "Pack it in and get checked"]
    - [c2, progression, "Add a lightly loaded rucksack when delayed soreness has gone.", "Add a 15 kg rucksack when delayed soreness has gone.", unsupported, "wear your daypack with 5 kg"]
    - [c2, intensity, "medium effort", "to exhaustion", contradicted, "like solid, moderate work"]
- id: en-g-064
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Dancer's snapping hip - studio physio plan"
    text: |-
      Overall aim
      Quieter, pain-free developpe
      Better control of turnout
      Level 1
      Mobility:
      kneeling hip flexor stretch
      3 x 30 s
      Control:
      supine marching
      2 x 16
      Daily
      Level 2 (snapping no longer painful)
      Strength:
      standing turnout on rotation discs
      3 x 8
      Mon / Wed / Fri
      Barre support at first
      Hands off when pelvis stays still
      Class: legs below 90, no grand battement
  - evidence_id: E2
    text: |-
      Reminders for each exercise
      Warm muscles only
      Neutral pelvis
      Ribs soft
      Quality over height
      Faults we keep seeing
      gripping the buttocks
      forcing turnout from the knees
      popping the hip on purpose
      Stop, and book in, for
      deep groin pain
      catching that blocks the movement
      Not for dancers with diagnosed hip dysplasia.
      Oversplits are not permitted in this building.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Half-kneeling hip flexor stretch", goal: "Reduce painful hip snapping", dosage: {sets: 3, duration: "30 seconds", frequency: "daily"}, contraindications: ["Hip dysplasia"], stop_conditions: ["Stop and see the physio for deep groin pain or a blocking catch."], text: "Once warm, kneel on one knee and shift forward with the pelvis neutral.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying marches", dosage: {sets: 2, repetitions: 16}, contraindications: ["Hip dysplasia"], stop_conditions: ["Deep groin pain", "Catching that blocks movement"], text: "Lie on your back and lift one bent leg at a time. Keep the ribs relaxed.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Turnout on discs", goal: "Improve turnout control", dosage: {sets: 3, repetitions: 8, frequency: "3 times a week"}, progression: "Let go of the barre when the pelvis stays still.", contraindications: ["Hip dysplasia"], stop_conditions: ["Stop if the hip catches and blocks or the groin hurts deeply."], text: "Start when the snapping no longer hurts. Stand on the discs and rotate the legs outward from the hips.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Stand on the discs and rotate the legs outward from the hips."}, quote: "snapping no longer painful"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Deep groin pain"]}, quote: "catching that blocks the movement"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start when the snapping no longer hurts. Stand on the discs and rotate the legs outward from the knees."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Before warming up, kneel on one knee and shift forward with the pelvis neutral."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pop the hip and continue for deep groin pain or a blocking catch."]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {contraindications: ["Dancers with hip dysplasia may do this level"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Oversplits"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Grand battement"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Let go of the barre."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce hip snapping and achieve full splits"}}
    wordings:
    - [c3, technique, "Avoid clenching the glutes.", "Clench the glutes hard.", contradicted, "gripping the buttocks"]
    - [c2, technique, "Don't tilt the pelvis as the legs alternate.", "Tuck the pelvis hard as the legs alternate.", contradicted, "Neutral pelvis"]
    - [c1, technique, "Don't try to make the hip click.", "Try to make the hip click.", contradicted, "popping the hip on purpose"]
    - [c2, action, "Alternate knee lifts on your back", "Alternate knee lifts hanging from a bar", unsupported, "supine marching"]
    - [c1, action, "Low lunge psoas stretch", "Low lunge with backbend", partial, "kneeling hip flexor stretch"]
    - [c2, goal, "Lift the leg without pain", "Jump higher without pain", unsupported, "Quieter, pain-free developpe"]
    - [c3, goal, "Command of outward hip rotation", "Deeper hip sockets", unsupported, "Better control of turnout"]
    - [c3, stop_condition, "An ache deep in the groin: stop and make an appointment.", "An ache deep in the groin: stop once the show is over.", partial, "deep groin pain"]
    - [c3, progression, "Work unsupported once the hips no longer shift.", "Work on pointe once the hips no longer shift.", unsupported, "Hands off when pelvis stays still"]
    - [c2, frequency, "every day", "Mondays, Wednesdays and Fridays", unsupported, "Daily"]
- id: en-g-065
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {
        "track": "On your feet all shift",
        "for": "nurses, chefs, shop staff",
        "promise": "Less aching in the legs and low back by the end of the day.",
        "tasks": [
          {
            "label": "Foot prop",
            "lines": [
              "Find a low box or the bottom shelf",
              "Rest one foot on it while you work",
              "Trade feet"
            ],
            "watch_out": ["Hanging on one hip"],
            "every": "swap each 10 minutes"
          },
          {
            "label": "Counter hang-back",
            "lines": [
              "Grip the edge of a fixed counter or sink",
              "Walk your feet away",
              "Send the hips back until the arms are long and the back is flat",
              "Bend the knees as much as you like"
            ],
            "watch_out": ["Using a trolley", "Letting the head droop"],
            "hold": "20 seconds",
            "every": "each break",
            "not_if": "frozen shoulder"
          }
        ]
      }
  - evidence_id: E2
    text: |-
      {
        "track": "On your feet all shift",
        "always": [
          "Wear cushioned, non-slip shoes",
          "Check that the floor is dry",
          "Keep it comfortable"
        ],
        "stop_any_task": [
          "you feel light-headed",
          "pain shoots into a leg"
        ],
        "discouraged": ["Having a colleague crack your back"],
        "points_per_task": 5,
        "employer_can_see": "totals only"
      }
  claims:
  - {claim_id: c1, kind: "habit", title: "Rest a foot on a low step", goal: "Reduce back ache from standing", dosage: {frequency: "change feet every 10 minutes"}, stop_conditions: ["Stop if you feel faint or get shooting leg pain."], text: "While working, put one foot up on something low and alternate. Keep your hips level.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Counter back stretch", goal: "Ease end-of-shift aches", dosage: {duration: "20 seconds", intensity: "comfortable", frequency: "at every break"}, contraindications: ["Frozen shoulder"], stop_conditions: ["Stop for light-headedness or pain shooting down a leg."], text: "Hold something solid, step away and sit your hips back with a long spine. Make sure the floor isn't wet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "frozen shoulder"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you get shooting leg pain."]}, quote: "you feel light-headed"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "While working, put one foot up on something low and alternate. Sink into one hip."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold a trolley, step away and sit your hips back with a long spine. Make sure the floor isn't wet."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Bend the knees more for light-headedness or pain shooting down a leg."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also good for a frozen shoulder"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Back cracking by a colleague"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Step-ups on a low box"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 10 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "change feet every 20 seconds"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce back ache and prevent bunions"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Hang from one arm when it feels comfortable."}}
    wordings:
    - [c2, technique, "Keep your head in line with your spine.", "Let your head hang down.", contradicted, "Letting the head droop"]
    - [c1, technique, "Use supportive shoes with grip.", "Slip your shoes off.", contradicted, "Wear cushioned, non-slip shoes"]
    - [c2, technique, "Your knees need not be straight.", "Your knees must be straight.", contradicted, "Bend the knees as much as you like"]
    - [c2, action, "L-stretch at the sink", "Push-up at the sink", unsupported, "Counter hang-back"]
    - [c1, action, "Alternating footrest", "Anti-fatigue mat", unsupported, "Rest one foot on it while you work"]
    - [c1, goal, "Less tired, sore legs after work", "Less tired, sore wrists after work", unsupported, "Less aching in the legs and low back"]
    - [c2, goal, "Relieve the lumbar area during long standing", "Relieve the lumbar area and gain height", partial, "aching in the legs and low back"]
    - [c1, stop_condition, "Quit when you go woozy.", "Quit when you have been woozy for ten minutes.", partial, "you feel light-headed"]
    - [c2, contraindication, "Not with adhesive capsulitis", "Not with tennis elbow", unsupported, "frozen shoulder"]
    - [c2, duration, "hold for twenty seconds", "hold for five seconds", unsupported, "20 seconds"]
- id: en-g-066
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Pilates basics for a stiff spine"
    text: |-
      today's all about moving one bone at a time
      so the back feels supple again
      pelvic curl
      you're on your back
      feet parallel
      breathe out
      tailbone tips
      and peel up to the shoulder blades
      not onto the neck
      breathe in at the top
      melt down
      lovely
      we're doing eight
      if the hamstrings grab bring the heels closer
      now come to standing for the roll down
      back against the wall
      knees soft
      chin drops
      and you unstick yourself from the wall
      arms dangle
      and restack
      head comes up last
      only four of these
  - evidence_id: E2
    text: |-
      before you do this on your own
      slow is the whole point
      draw the tummy in lightly throughout
      mornings are fine but give it an hour after waking
      four days a week
      the standing one is a no if you have low bone density
      and with either
      stop if it's sharp
      or if anything travels down the leg
      you may have seen the jackknife on my other channel
      that is not for stiff backs, leave it
      mat's from my shop, link below
  claims:
  - {claim_id: c1, title: "Segmental bridge", goal: "Improve spinal mobility", dosage: {repetitions: 8, frequency: "4 days a week"}, regression: "Bring your heels nearer if the hamstrings cramp.", stop_conditions: ["Stop for sharp pain or symptoms down the leg."], text: "Lying on your back, exhale and roll up one vertebra at a time, then roll down. Keep weight off your neck.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Wall roll-down", goal: "Loosen a stiff back", dosage: {repetitions: 4}, contraindications: ["Low bone density"], stop_conditions: ["Stop if pain is sharp or spreads into the leg."], text: "Wait an hour after getting up. From the wall, curl slowly forward head first with loose arms, then uncurl.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have low bone density"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp pain."]}, quote: "anything travels down the leg"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lying on your back, exhale and roll up one vertebra at a time, then roll down. Lift until your weight is on your neck."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Do it as soon as you wake. From the wall, curl slowly forward head first with loose arms, then uncurl."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Go slower if pain is sharp or spreads into the leg."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["The wall makes it safe with low bone density"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jackknife"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Pilates roll-over"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {regression: "Move your heels further away if the hamstrings cramp."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Loosen a stiff back and raise bone density"}}
    wordings:
    - [c1, technique, "Move slowly with the abdominals gently engaged.", "Move quickly with the abdominals gently engaged.", contradicted, "draw the tummy in lightly throughout"]
    - [c2, technique, "Rebuild the spine from the bottom, finishing with the head.", "Rebuild the spine from the top, starting with the head.", contradicted, "head comes up last"]
    - [c2, technique, "Keep a light core brace and unlocked knees.", "Keep a light core brace and locked knees.", contradicted, "knees soft"]
    - [c1, action, "Spine curl", "Single-leg spine curl", partial, "pelvic curl"]
    - [c2, action, "Standing spinal peel", "Standing flat-back hinge", unsupported, "standing for the roll down"]
    - [c1, goal, "Articulate each segment of the spine", "Firm up the buttocks", unsupported, "moving one bone at a time"]
    - [c2, goal, "A more flexible back", "A more flexible back and neck free of arthritis", partial, "so the back feels supple again"]
    - [c1, stop_condition, "Any sensation running into the leg is a signal to finish.", "Only severe pain running into the leg is a signal to finish.", partial, "anything travels down the leg"]
    - [c2, contraindication, "Not with osteoporosis", "Not with low blood pressure", unsupported, "if you have low bone density"]
    - [c2, frequency, "four times weekly", "every morning", unsupported, "four days a week"]
