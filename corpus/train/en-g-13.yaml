- id: en-g-073
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Pain on the outside of the hip in walkers and joggers"
    text: |-
      The tendons there dislike being squashed and like being loaded.
      These exercises load them, which in time eases pain at night and on hills.
      Belt press-out
      Side hip muscles
      Lie on your back.
      Put a pillow under your knees.
      Buckle a belt round your lower thighs.
      Press outward into it.
      Nothing should actually move.
      Count 15 seconds.
      5 times, morning and evening
      Sideways stepping
      Stand facing a long counter.
      Bend the knees a little.
      Step to the right, then bring the other foot in.
      Come back to the left.
      Carry on for 2 minutes, once a day.
      People tend to waddle. Imagine a tray of drinks on your head.
      After three comfortable weeks, add a band at the ankles.
  - evidence_id: E2
    text: |-
      General advice
      Build the effort up slowly, to about a third of your strength.
      Do not cross your legs, during the exercises or at any other time.
      Do not do the leg-across-body ITB stretch.
      Reduce the amount if your night is worse.
      Stop and contact us if
      you cannot put weight on the leg
      the hip is hot and you feel unwell
      Wait if you have had an injection there in the last 10 days.
      Musculoskeletal service, leaflet 27
  claims:
  - {claim_id: c1, title: "Isometric hip abduction", goal: "Load the outer hip tendons", dosage: {repetitions: 5, duration: "15 seconds", intensity: "about one-third effort", frequency: "twice daily"}, contraindications: ["Hip injection in the past 10 days"], stop_conditions: ["Stop and get in touch if you can't bear weight, or the hip is hot and you feel ill.", "Do less if night pain worsens."], text: "Lying with your knees on a pillow, gradually push your thighs out against a belt and hold.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side steps", goal: "Ease hip pain on hills", dosage: {duration: "2 minutes", frequency: "daily"}, progression: "Add an ankle band after three comfortable weeks.", contraindications: ["Hip injection in the past 10 days"], stop_conditions: ["Stop if you cannot stand on the leg or feel unwell with a hot hip.", "Cut back after a worse night."], text: "With soft knees, step along a counter in both directions. Keep your trunk steady.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get in touch if you can't bear weight.", "Do less if night pain worsens."]}, quote: "the hip is hot and you feel unwell"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "an injection there in the last 10 days"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lying with your knees on a pillow, gradually squeeze your thighs inward and hold."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With soft knees, step along a counter, crossing one leg over the other. Keep your trunk steady."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Reduce the amount if you cannot stand on the leg or feel unwell with a hot hip.", "Cut back after a worse night."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can start the day after a hip injection"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Leg-across-body ITB stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Side hops"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "morning and evening"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add an ankle band after ten comfortable days."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Load the hip tendons and loosen the ITB"}}
    wordings:
    - [c2, technique, "Avoid rocking from side to side.", "Rock from side to side.", contradicted, "People tend to waddle"]
    - [c1, technique, "The legs stay still while you push.", "The legs spread wide while you push.", contradicted, "Nothing should actually move"]
    - [c2, technique, "Never let one foot pass over the other.", "Buckle a belt round your thighs.", unsupported, "Do not cross your legs"]
    - [c1, action, "Static push against a strap", "Static squeeze on a pillow", unsupported, "Belt press-out"]
    - [c2, action, "Lateral walking", "Backward walking", unsupported, "Sideways stepping"]
    - [c1, goal, "Sleep with less hip pain", "Sleep with less knee pain", unsupported, "eases pain at night and on hills"]
    - [c2, goal, "Condition the gluteal tendons", "Stretch the gluteal tendons", unsupported, "These exercises load them"]
    - [c1, stop_condition, "Scale down after a more painful night.", "Do extra after a more painful night.", contradicted, "Reduce the amount if your night is worse"]
    - [c2, progression, "Bring in band resistance after 21 easy days.", "Bring in dumbbells after 21 easy days.", unsupported, "add a band at the ankles"]
    - [c1, intensity, "low effort", "near-maximal effort", contradicted, "about a third of your strength"]
- id: en-g-074
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      program: Surf pop-up and paddle
      purpose: Paddle longer without a sore lower back, and get to your feet cleanly.
      drills:
        - name: Dry-land paddling
          steps:
            - Lie along a bench so that your arms can hang on either side
            - Raise the chest a few centimetres
            - Reach one arm forward and sweep it back while the other recovers
          common_mistakes:
            - Legs drifting apart
            - Cranking the neck up
          work: 50 seconds
          rounds: 4
        - name: Slow-motion pop-up
          steps:
            - Start on your belly on a strip of tape, hands beside the lower ribs
            - Press up and bring the back foot in first
            - Step the front foot between the hands
            - Rise into a low stance
          common_mistakes:
            - Going via the knees
            - Looking at the feet
          reps: 10
          rounds: 2
          next: one quick jump, once both feet land on the tape every time
  - evidence_id: E2
    text: |-
      program: Surf pop-up and paddle
      notes:
        - Three flat days a week
        - A minute's rest between rounds
        - Squeeze the glutes lightly to protect the back
        - Circle the shoulders to warm up
      stop_now:
        - legs feel weak or tingly
        - sharp shoulder pain
      excluded:
        - known spondylolisthesis
      skip: pop-ups on a balance board on hard floors
  claims:
  - {claim_id: c1, title: "Bench paddling", goal: "Build paddling endurance", dosage: {sets: 4, duration: "50 seconds", rest: "1 minute", frequency: "3 days a week"}, contraindications: ["Spondylolisthesis"], stop_conditions: ["Stop for leg weakness or tingling, or sharp shoulder pain."], text: "Face down on a bench with the chest slightly raised, stroke with alternate arms. Keep your legs together.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Step-through pop-up", goal: "Stand up smoothly on the board", dosage: {sets: 2, repetitions: 10}, progression: "Jump up in one move when your feet always hit the tape.", contraindications: ["Spondylolisthesis"], stop_conditions: ["Stop if your legs tingle or weaken or the shoulder hurts sharply."], text: "Push up from your front, place the back foot and then the front, and stay low. Look ahead.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for leg weakness or tingling."]}, quote: "sharp shoulder pain"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "known spondylolisthesis"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Face down on a bench with the chest slightly raised, stroke with both arms together. Keep your legs together."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Push up from your front, place the front foot and then the back, and stay low. Look ahead."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take an extra minute's rest for leg weakness or tingling, or sharp shoulder pain."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with spondylolisthesis if the glutes are squeezed"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Balance board pop-ups on a hard floor"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Bench dumbbell rows"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "10 seconds"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Jump up in one move."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build paddling endurance and breath-hold time"}}
    wordings:
    - [c2, technique, "Keep your knees off the floor.", "Come up onto your knees first.", contradicted, "Going via the knees"]
    - [c1, technique, "Loosen the shoulders first and keep the buttocks lightly tensed.", "Loosen the shoulders first and keep the buttocks slack.", contradicted, "Squeeze the glutes lightly"]
    - [c1, technique, "Keep the neck long.", "Keep the hands beside the lower ribs.", unsupported, "Cranking the neck up"]
    - [c1, action, "Prone paddle drill", "Seated kayak drill", unsupported, "Dry-land paddling"]
    - [c2, action, "Slow take-off practice", "Burpee tuck jumps", unsupported, "Slow-motion pop-up"]
    - [c1, goal, "Less back soreness in the water", "Less ear trouble in the water", unsupported, "without a sore lower back"]
    - [c2, goal, "A tidier take-off", "A tighter bottom turn", unsupported, "get to your feet cleanly"]
    - [c2, stop_condition, "Pins and needles in the legs means stop immediately.", "Pins and needles in the legs means stop after the last round.", partial, "legs feel weak or tingly"]
    - [c2, progression, "Speed up to a single hop when placement is consistent.", "Speed up to a single hop while placement is still hit and miss.", contradicted, "one quick jump, once both feet land"]
    - [c2, rest, "60 seconds between rounds", "50 seconds between reps", unsupported, "A minute's rest between rounds"]
- id: en-g-075
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Tailbone pain from sitting: what got me through my thesis"
    text: |-
      Nobody talks about it because it's your bum. The physio's theory was that I needed to get pressure off the bone, and persuade the muscles attached to it to unclench.

      The cushion

      It's a wedge with a notch cut out.
      The notch goes at the back.
      You sit a little forward, on the thighs and sit bones.
      Slumping ruins it.
      I used it whenever I sat, including on the bus.

      Pelvic floor drops

      Lie down, calves on the sofa.
      Hand on your belly.
      Breathe in and imagine the sit bones widening.
      Breathe out and do nothing.
      It is not a push. I pushed for a week before she caught me.
      She wanted five minutes of that, morning and night.
      When I could feel the release lying down, we moved it to a chair.
  - evidence_id: E2
    text: |-
      Things she said about the drops in particular:

      Go to the loo first.
      Wear something loose.
      Unclench your jaw, apparently they're linked.

      Stop and see a GP if there's
      bleeding from the back passage
      or numbness between the legs.

      Not to be done with a prolapse that nobody has assessed.

      Sit-ups were banned outright, since you roll right over the sore bit.

      (I passed, by the way. Minor corrections.)
  claims:
  - {claim_id: c1, kind: "habit", title: "Use a coccyx cushion", goal: "Take pressure off the tailbone", dosage: {frequency: "whenever sitting"}, text: "Sit upright and slightly forward on a wedge with the cut-out behind you.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pelvic floor relaxation breathing", goal: "Relax the muscles around the coccyx", dosage: {duration: "5 minutes", frequency: "twice a day"}, progression: "Practise seated once you can feel the release lying down.", contraindications: ["Unassessed prolapse"], stop_conditions: ["Stop and see a GP for rectal bleeding or saddle numbness."], text: "Lie with your legs raised and let the pelvic floor widen as you inhale. Don't bear down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a GP for rectal bleeding."]}, quote: "numbness between the legs"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a prolapse that nobody has assessed"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit upright and slightly forward on a wedge with the cut-out in front."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie with your legs raised and let the pelvic floor widen as you inhale. Push down firmly."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and see a GP after a week of rectal bleeding or saddle numbness."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A prolapse need not be assessed first"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Pelvic floor squeezes"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "whenever you sit"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to practising seated."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Take pressure off the tailbone and realign it"}}
    wordings:
    - [c1, technique, "Avoid slouching on it.", "Slouch back on it.", contradicted, "Slumping ruins it"]
    - [c2, technique, "Empty your bladder and dress comfortably first.", "Fill your bladder and dress comfortably first.", contradicted, "Go to the loo first"]
    - [c2, technique, "Keep your jaw soft and let the exhale be passive.", "Keep your jaw soft and squeeze on the exhale.", contradicted, "Breathe out and do nothing"]
    - [c2, action, "Reverse Kegel breathing", "Stomach vacuum breathing", unsupported, "Pelvic floor drops"]
    - [c1, action, "Cut-out wedge seat", "Doughnut ring seat", unsupported, "a wedge with a notch cut out"]
    - [c1, goal, "Sit with less tailbone pain", "Sit with less neck pain", unsupported, "get pressure off the bone"]
    - [c2, goal, "Release pelvic tension", "Increase pelvic strength", unsupported, "muscles attached to it to unclench"]
    - [c2, stop_condition, "Loss of feeling in the crotch: stop and see a doctor.", "Loss of feeling in the crotch: change position and go on.", contradicted, "or numbness between the legs"]
    - [c2, progression, "Take it into sitting after you can sense the letting go.", "Take it into a deep squat after you can sense the letting go.", unsupported, "we moved it to a chair"]
    - [c2, frequency, "morning and evening", "five times a day", unsupported, "five minutes of that, morning and night"]
- id: en-g-076
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Netball landing programme (knee injury prevention)"
    text: |-
      Why: fewer ACL injuries, better landings
      Pre-season, weeks 1-4
      Strength:
      walking lunges
      Landing:
      two-foot drop and stick, 20 cm box
      2 x 6 each exercise
      3 sessions/week
      In season (only players who passed the landing screen)
      Strength:
      Nordic hamstring curls
      Landing:
      single-leg hop and hold
      3 x 4 each exercise
      1 session/week
      Add a ball catch to hops when 4 out of 4 are stuck
  - evidence_id: E2
    text: |-
      Coaching points, everything
      Jog two laps first
      Do it while fresh
      Knees over toes
      Soft and quiet
      What bad looks like
      knees knocking together
      stiff straight legs
      trunk tipping sideways
      Pull a player out for
      knee pain
      knee giving way
      Not for anyone with a currently swollen knee.
      Never on wet courts. No bunny-hop punishments.
  claims:
  - {claim_id: c1, title: "Box drop landing", goal: "Lower ACL injury risk", dosage: {sets: 2, repetitions: 6, frequency: "3 times a week"}, contraindications: ["Swollen knee"], stop_conditions: ["Stop if the knee hurts or gives way."], text: "In pre-season, step off a low box and land quietly on both feet. Bend your knees and keep them apart.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Hop and stick", goal: "Improve landing technique", dosage: {sets: 3, repetitions: 4, frequency: "weekly"}, progression: "Catch a ball as well once all four landings are held.", contraindications: ["Swollen knee"], stop_conditions: ["Knee pain", "Knee giving way"], text: "In season, after passing the landing screen, hop on one leg and hold the landing. Keep your trunk upright.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Walking lunges", dosage: {sets: 2, repetitions: 6}, contraindications: ["Swollen knee"], stop_conditions: ["Stop for knee pain or buckling."], text: "In weeks 1-4, warm up with a jog, then step forward into a lunge on alternate legs.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "In season, hop on one leg and hold the landing. Keep your trunk upright."}, quote: "only players who passed the landing screen"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the knee hurts."]}, quote: "knee giving way"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In pre-season, step off a low box and land quietly on both feet. Bend your knees and bring them together."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In weeks 1-4, wait until you are tired from training, then step forward into a lunge on alternate legs."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take shorter steps for knee pain or buckling."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A swollen knee is fine if strapped"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Bunny hops"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg box drop landing"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a ball catch when 4 out of 4 are steady."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower ACL risk and improve shooting accuracy"}}
    wordings:
    - [c2, technique, "Absorb the landing with a bent knee.", "Take the landing on a locked knee.", contradicted, "stiff straight legs"]
    - [c3, technique, "Keep the front knee in line with the foot.", "Let the front knee fall inside the foot.", contradicted, "Knees over toes"]
    - [c1, technique, "Use a dry surface.", "Use a wet surface for realism.", contradicted, "Never on wet courts"]
    - [c1, action, "Double-leg drop and freeze", "Drop and rebound jump", unsupported, "two-foot drop and stick"]
    - [c3, action, "Travelling forward lunges", "Curtsy lunges", unsupported, "walking lunges"]
    - [c3, goal, "Build strength to protect the knee", "Build speed off the mark", unsupported, "fewer ACL injuries, better landings"]
    - [c2, goal, "Help prevent cruciate tears", "Help heal cruciate tears", unsupported, "fewer ACL injuries"]
    - [c2, stop_condition, "Sit out if the knee buckles.", "Sit out if the knee buckles twice.", partial, "knee giving way"]
    - [c2, progression, "Include a pass to catch when every landing is stable.", "Include a half turn when every landing is stable.", unsupported, "Add a ball catch to hops"]
    - [c3, frequency, "three sessions a week", "one session a week", unsupported, "3 sessions/week"]
- id: en-g-077
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {
        "class": "Morning standing yoga",
        "intention": "Wake up the legs and find a taller, steadier posture.",
        "sequence": [
          {
            "pose": "Warrior II",
            "cues": [
              "Step the feet a leg's length apart",
              "Turn the right toes to the short end of the mat",
              "Bend that knee until it is over the ankle",
              "Float the arms to shoulder height and look past the right hand",
              "Repeat on the left"
            ],
            "errors": ["Leaning toward the front leg"],
            "breaths": 8,
            "modify": "Shorter stance"
          },
          {
            "pose": "Triangle",
            "cues": [
              "Straighten the front leg",
              "Reach out long, then tip and put the hand on a block",
              "Send the other arm to the sky"
            ],
            "errors": ["Pressing the hand on the knee", "Jamming the knee back"],
            "breaths": 5,
            "modify": "Look down if the neck complains",
            "avoid_with": "sacroiliac joint flare"
          }
        ]
      }
  - evidence_id: E2
    text: |-
      {
        "class": "Morning standing yoga",
        "teacher_notes": [
          "Use a non-slip mat",
          "Practise before breakfast",
          "Steady effort, about 6 of 10",
          "Most days of the week is ideal"
        ],
        "come_out_if": [
          "you feel dizzy",
          "the inner knee hurts"
        ],
        "coming_soon": ["Half Moon", "Bird of Paradise"],
        "music": "none"
      }
  claims:
  - {claim_id: c1, title: "Warrior 2", goal: "Energise the legs", dosage: {duration: "8 breaths each side", intensity: "steady, about 6/10"}, regression: "Narrow your stance.", stop_conditions: ["Leave the pose for dizziness or inner knee pain."], text: "In a wide stance, bend the front knee and stretch your arms out level. Keep your torso centred.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Triangle pose", goal: "Improve posture", dosage: {duration: "5 breaths", frequency: "most mornings"}, regression: "Gaze at the floor if your neck is uncomfortable.", contraindications: ["Sacroiliac flare"], stop_conditions: ["Come out if you are dizzy or the inside of the knee hurts."], text: "With the front leg straight but not locked, tilt sideways to a block and raise the top arm.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Leave the pose for dizziness."]}, quote: "the inner knee hurts"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "sacroiliac joint flare"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In a wide stance, bend the front knee and stretch your arms out level. Lean toward the front leg."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the front leg straight but not locked, tilt sideways to press on the knee and raise the top arm."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shorten the stance for dizziness or inner knee pain."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Soothing during a sacroiliac flare"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Half Moon"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Warrior 3"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8 breaths"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "about 10/10"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Lift the back leg into Half Moon when steady."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Energise the legs and boost metabolism"}}
    wordings:
    - [c2, technique, "Keep your hand off the knee joint.", "Lean your hand on the knee joint.", contradicted, "Pressing the hand on the knee"]
    - [c1, technique, "Do it on a grippy mat, on an empty stomach.", "Do it on a grippy mat, right after breakfast.", contradicted, "Practise before breakfast"]
    - [c1, technique, "Gaze over the leading hand, then change sides.", "Send one arm to the sky, then change sides.", partial, "look past the right hand"]
    - [c1, action, "Virabhadrasana II", "Reverse warrior", unsupported, "Warrior II"]
    - [c2, action, "Trikonasana with a block", "Revolved triangle with a block", partial, "put the hand on a block"]
    - [c1, goal, "Stand taller and more stable", "Stand with flatter feet", unsupported, "a taller, steadier posture"]
    - [c2, goal, "Get the legs going in the morning", "Get the bowels going in the morning", unsupported, "Wake up the legs"]
    - [c2, stop_condition, "Stand up out of it when your head spins.", "Look down and stay in it when your head spins.", contradicted, "you feel dizzy"]
    - [c1, regression, "Bring the feet closer together.", "Take the feet further apart.", contradicted, "Shorter stance"]
    - [c2, intensity, "moderate", "all-out", contradicted, "Steady effort, about 6 of 10"]
- id: en-g-078
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Boxer's shoulder blade and rotator work between bag days"
    text: |-
      your shoulders burn out in round two and your guard drops
      that's what we're fixing
      serratus punch
      lie on the canvas
      dumbbell straight up over the shoulder
      now make the arm longer
      just the shoulder blade leaves the floor
      and back
      guys turn it into a press, it's not a press
      eighteen reps
      other arm
      next the bottoms up carry
      kettlebell upside down
      elbow in front at ninety
      crush the handle
      and walk
      wrist bends, bell falls, so don't
      twenty five seconds a hand
      get through that with no wobble two workouts running
      then go up two kilos
  - evidence_id: E2
    text: |-
      rules for both
      wraps off
      three sets
      light, your ego stays in the locker
      non sparring days only
      ribs down
      if the shoulder feels like it's sliding
      or you get a sharp pain
      you stop
      broken hand that isn't healed, no carries
      and shadowboxing flat out with heavy dumbbells
      I hate it, don't do it
      time
  claims:
  - {claim_id: c1, title: "Supine serratus punch", goal: "Improve shoulder endurance", dosage: {sets: 3, repetitions: "18 per arm", intensity: "light weight", frequency: "on non-sparring days"}, stop_conditions: ["Stop if the shoulder slips or hurts sharply."], text: "Lying on your back, reach a dumbbell toward the ceiling from the shoulder blade. Keep the elbow straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bottoms-up kettlebell carry", goal: "Keep your guard up for longer", dosage: {sets: 3, duration: "25 seconds each hand"}, progression: "Add 2 kg after two wobble-free workouts in a row.", contraindications: ["Unhealed hand fracture"], stop_conditions: ["Stop for a sliding feeling or sharp pain."], text: "Grip an inverted kettlebell tightly with your elbow bent in front and walk. Keep the wrist straight.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "broken hand that isn't healed"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the shoulder hurts sharply."]}, quote: "feels like it's sliding"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lying on your back, reach a dumbbell toward the ceiling from the shoulder blade. Bend the elbow and press each time."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Grip an inverted kettlebell loosely with your elbow bent in front and walk. Keep the wrist straight."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Go lighter for a sliding feeling or sharp pain."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With an unhealed hand fracture, keep your wraps on"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Heavy dumbbell shadowboxing"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Bottoms-up kettlebell press"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "25 per arm"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "on sparring days"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 kg every two workouts."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve shoulder endurance and knockout power"}}
    wordings:
    - [c2, technique, "Don't flare your ribcage.", "Flare your ribcage.", contradicted, "ribs down"]
    - [c1, technique, "Take your hand wraps off first.", "Put your hand wraps on first.", contradicted, "wraps off"]
    - [c1, technique, "Only the scapula lifts, then settles back.", "The whole upper back lifts, then settles back.", contradicted, "just the shoulder blade leaves the floor"]
    - [c1, action, "Lying scapular protraction", "Lying dumbbell pullover", unsupported, "now make the arm longer"]
    - [c2, action, "Upside-down kettlebell walk", "Kettlebell farmer's walk", unsupported, "kettlebell upside down"]
    - [c1, goal, "Stop the hands dropping as you tire", "Stop the feet slowing as you tire", unsupported, "your guard drops"]
    - [c2, goal, "Shoulders that last more rounds", "A chin that takes more punches", unsupported, "your shoulders burn out in round two"]
    - [c1, stop_condition, "Quit if the joint feels unstable.", "Quit only if the joint fully dislocates.", partial, "the shoulder feels like it's sliding"]
    - [c2, progression, "Take a slightly heavier bell after two steady sessions.", "Take the bell overhead after two steady sessions.", unsupported, "then go up two kilos"]
    - [c2, intensity, "a light bell", "a heavy bell", contradicted, "light, your ego stays in the locker"]
