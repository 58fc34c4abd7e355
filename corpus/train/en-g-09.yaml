- id: en-g-049
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Thrower's arm care"
    text: |-
      Pitchers lose motion at the back of the shoulder over a season.
      These two help keep it.
      Sleeper stretch
      Infraspinatus, teres minor
      Lie on your throwing side.
      Put a pillow under your head.
      Bring the bottom arm out in front, elbow bent.
      Use the top hand to ease the forearm toward the table.
      Hold 30 seconds.
      4 repetitions
      Don't push on the hand or bend the wrist.
      Crossover stretch
      Posterior deltoid
      Stand with the shoulder blade pinned to a wall.
      Draw the throwing arm across your chest.
      Hold it at the upper arm.
      Hold 20 seconds.
      3 repetitions
      Don't pull on the elbow joint.
  - evidence_id: E2
    text: |-
      For all stretches
      Do them after throwing, never right before.
      Keep the shoulders relaxed.
      Light pressure is enough.
      Five days a week in season.
      Stop and tell the trainer if there is
      a pinch at the front of the shoulder
      tingling in the hand
      a feeling the joint is slipping
      Players with a known labral repair this year should not do these.
      Behind-the-back towel pulls are not recommended for throwers.
      Pitch counts are posted in the dugout.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Sleeper stretch", goal: "Preserve mobility at the back of the shoulder", dosage: {repetitions: 4, duration: "30 seconds", intensity: "light", frequency: "5 days a week"}, contraindications: ["Labral repair this year"], stop_conditions: ["Stop and tell the trainer about front-of-shoulder pinching, hand tingling or slipping."], text: "After throwing, lie on that side and gently press the forearm down with your other hand. Keep the wrist straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Cross-body stretch", goal: "Stretch the rear shoulder", dosage: {repetitions: 3, duration: "20 seconds"}, contraindications: ["Labral repair this year"], stop_conditions: ["Stop if the shoulder pinches in front or feels loose, or the hand tingles."], text: "Leaning your shoulder blade on a wall, bring the arm over your chest, holding above the elbow. Stay relaxed.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and tell the trainer about front-of-shoulder pinching or hand tingling."]}, quote: "a feeling the joint is slipping"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a known labral repair this year"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Right before throwing, lie on that side and gently press the forearm down with your other hand. Keep the wrist straight."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Leaning your shoulder blade on a wall, bring the arm over your chest, pulling on the elbow joint. Stay relaxed."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use lighter pressure if the shoulder pinches in front or feels loose, or the hand tingles."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable after a labral repair this year"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Behind-the-back towel pull"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Side-lying dumbbell external rotation"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Preserve shoulder mobility and add pitch speed"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Step away from the wall later in the season."}}
    wordings:
    - [c2, technique, "Save it for when you have finished throwing.", "Use it just ahead of throwing.", contradicted, "Do them after throwing, never right before"]
    - [c1, technique, "Apply the pressure to the forearm rather than the hand.", "Apply the pressure to the hand rather than the forearm.", contradicted, "Don't push on the hand"]
    - [c1, technique, "Avoid tensing the shoulders.", "Pin the shoulder blade to a wall.", unsupported, "Keep the shoulders relaxed"]
    - [c1, action, "Side-lying internal rotation stretch", "Side-lying external rotation stretch", unsupported, "ease the forearm toward the table"]
    - [c2, action, "Arm-across-chest stretch", "Overhead triceps stretch", unsupported, "Draw the throwing arm across your chest"]
    - [c2, goal, "Avoid losing range during the season", "Avoid losing strength during the season", unsupported, "Pitchers lose motion at the back"]
    - [c1, goal, "Lengthen the posterior rotator cuff", "Lengthen the chest muscles", unsupported, "Infraspinatus, teres minor"]
    - [c1, stop_condition, "Pins and needles in the hand: stop and report it.", "Pins and needles in the hand: stop if still there next game.", partial, "tingling in the hand"]
    - [c2, contraindication, "Not after labrum surgery in the current year", "Not after elbow surgery in the current year", unsupported, "a known labral repair this year"]
    - [c2, intensity, "gentle", "forceful", contradicted, "Light pressure is enough"]
- id: en-g-050
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      title: Steady at 75
      summary: Home practice to lower the chance of a fall and keep you confident outdoors.
      items:
        - name: Heel-to-toe walk
          steps:
            - Stand sideways to the kitchen worktop and rest one hand on it
            - Put one foot directly in front of the other so that they touch
            - Carry on like this as if on a tightrope
            - At the end turn round toward the worktop and come back
          amount: 10 steps, 4 lengths
          common_mistakes: [staring at the feet]
          harder: hover the hand, when you have had a week with no stumbles
        - name: Chair rise
          works: thighs and bottom
          steps:
            - Push a dining chair against the wall
            - Sit near the front with your feet tucked back
            - Lean your nose over your toes and stand
            - Reach your hips back to sit
          amount: 8 times
          common_mistakes: [flopping down]
          easier: push on the armrests
  - evidence_id: E2
    text: |-
      before_you_start:
        - Wear supportive shoes, not slippers
        - Move rugs and pets out of the way
        - Keep a phone within reach
      how_often: once every day
      effort: a little challenging but never frightening
      stop_and_call_gp:
        - chest pain
        - dizziness
        - unusual breathlessness
      do_not_use_if:
        - you have had an unexplained blackout
      not_advised:
        - balancing with eyes shut when alone
  claims:
  - {claim_id: c1, title: "Tandem walking", goal: "Reduce fall risk", dosage: {sets: 4, repetitions: "10 steps", frequency: "daily"}, progression: "Let go and hover your hand after a stumble-free week.", contraindications: ["Unexplained blackout"], stop_conditions: ["Stop and call your GP for chest pain, dizziness or unusual breathlessness."], text: "Holding a counter, walk in a line with heel touching toe. Look ahead and wear supportive shoes.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Sit to stand", goal: "Strengthen the legs", dosage: {repetitions: 8, frequency: "once a day"}, regression: "Use the armrests.", contraindications: ["Unexplained blackout"], stop_conditions: ["Stop and ring the doctor if you are dizzy, oddly short of breath or have chest pain."], text: "From the front of a secure chair, lean forward and stand up. Sit back down with control.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call your GP for chest pain or dizziness."]}, quote: "unusual breathlessness"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "an unexplained blackout"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Holding a counter, walk in a line with heel touching toe. Watch your feet and wear supportive shoes."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From the front of a secure chair, lean backward and stand up. Sit back down with control."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Push on the armrests if you are dizzy, oddly short of breath or have chest pain."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["After an unexplained blackout, just keep a phone within reach"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Backward tandem walking"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "One-leg sit to stand"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Let go and hover your hand."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the legs and prevent dizziness"}}
    wordings:
    - [c2, technique, "Lower yourself gently onto the seat.", "Let yourself drop onto the seat.", contradicted, "common_mistakes: [flopping down]"]
    - [c1, technique, "Clear trip hazards beforehand.", "Lay a rug down to walk along.", contradicted, "Move rugs and pets out of the way"]
    - [c2, technique, "Put on sturdy footwear.", "Put on soft slippers.", contradicted, "Wear supportive shoes, not slippers"]
    - [c1, action, "Tightrope walk at the counter", "Tiptoe walk at the counter", unsupported, "as if on a tightrope"]
    - [c2, action, "Getting up from a chair", "Getting up from the floor", unsupported, "name: Chair rise"]
    - [c2, goal, "Help prevent falls", "Help prevent dementia", unsupported, "lower the chance of a fall"]
    - [c1, goal, "Feel surer when out and about", "Feel surer when driving", unsupported, "keep you confident outdoors"]
    - [c1, stop_condition, "Feeling giddy means stop and phone the surgery.", "Feeling giddy for several days means stop and phone the surgery.", partial, "- dizziness"]
    - [c2, regression, "Help with your arms if necessary.", "Pull on the worktop if necessary.", unsupported, "push on the armrests"]
    - [c1, intensity, "mildly challenging", "hard enough to be scary", contradicted, "a little challenging but never frightening"]
- id: en-g-051
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Calf tear ('tennis leg'): first fortnight"
    text: |-
      Aims
      Settle swelling
      Walk normally
      Exercises
      Ankle pumps
      Seated heel raises
      Dose for these
      20 reps
      4 times a day
      Notes
      Put a heel wedge in both shoes.
      Raise the leg when resting.
      No static calf stretching yet, it can widen the tear.
      Most people describe being hit by a ball that nobody threw. It is commonest in players over forty and nearly always on the inner side.
  - evidence_id: E2
    title: "Calf tear: weeks 3 to 6"
    text: |-
      Begin only when crutches are no longer needed.
      Aims
      Rebuild calf strength
      Prepare for court movement
      Exercises
      Standing heel raises, both legs
      Seated heel raises, now with 10 kg on the knee
      Dose for these
      3 sets of 12
      Once a day
      Go to one leg when there is no next-day soreness.
      Notes
      Hold a rail.
      Avoid rolling onto the little toes.
      Lower slower than you lift.
  - evidence_id: E3
    text: |-
      At any stage
      Discomfort should stay mild.
      Stop exercising and get same-day medical advice if the calf becomes
      hot
      red
      much more swollen
      Stop and ring an ambulance if you are suddenly short of breath.
      Do not follow this leaflet if you have a diagnosed DVT.
      Sports injury clinic, Level 2, open weekdays. Parking charges apply. This leaflet is available in large print and other languages on request from reception.
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Reduce swelling", dosage: {repetitions: 20, frequency: "4 times daily"}, contraindications: ["Diagnosed DVT"], stop_conditions: ["Stop and get advice that day if the calf is hot, red or far more swollen.", "Call an ambulance for sudden breathlessness."], text: "In the first two weeks, move your foot up and down at the ankle.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Double-leg calf raise", goal: "Regain calf strength", dosage: {sets: 3, repetitions: 12, intensity: "mild discomfort at most", frequency: "daily"}, progression: "Move to one leg once you are not sore the next day.", contraindications: ["Diagnosed DVT"], stop_conditions: ["Stop and seek same-day care for heat, redness or marked swelling.", "Call an ambulance for sudden breathlessness."], text: "Start in week 3, once off crutches. Holding a rail, rise onto your toes and come down slowly.", evidence_ids: [E1, E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get advice that day if the calf is hot, red or far more swollen."]}, quote: "suddenly short of breath"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Start in week 3. Holding a rail, rise onto your toes and come down slowly."}, quote: "only when crutches are no longer needed"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in week 3, once off crutches. Holding a rail, rise slowly onto your toes and drop down quickly."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "In the first two weeks, move your foot up and down at the ankle with 10 kg on the knee."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Raise the leg and keep pumping if the calf is hot, red or far more swollen.", "Call an ambulance for sudden breathlessness."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also use this for a diagnosed DVT"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Static calf stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Jumping calf raise"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move to one leg."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce swelling and stretch out scar tissue"}}
    wordings:
    - [c2, technique, "Keep your weight off the outer edge of the foot.", "Shift your weight onto the outer edge of the foot.", contradicted, "Avoid rolling onto the little toes"]
    - [c1, technique, "Alternate pointing and flexing the foot.", "Alternate pointing and flexing the foot against a band.", partial, "Ankle pumps"]
    - [c1, technique, "Elevate the leg between sessions.", "Let the leg hang down between sessions.", contradicted, "Raise the leg when resting"]
    - [c1, action, "Foot up-and-downs", "Ankle inversions", unsupported, "Ankle pumps"]
    - [c2, action, "Standing tiptoe raises on two feet", "Standing toe lifts on the heels", unsupported, "Standing heel raises, both legs"]
    - [c1, goal, "Work toward a normal walk", "Work toward a higher jump", unsupported, "Walk normally"]
    - [c2, goal, "Get ready to move on court", "Get ready to serve overhead", unsupported, "Prepare for court movement"]
    - [c2, stop_condition, "A warm, reddened calf means stop and be seen today.", "A warm, reddened calf means stop and be seen at week 6.", partial, "get same-day medical advice"]
    - [c2, contraindication, "Not with a confirmed deep vein clot", "Not with a confirmed heel spur", unsupported, "you have a diagnosed DVT"]
    - [c1, intensity, "no more than slight discomfort", "up to strong discomfort", contradicted, "Discomfort should stay mild"]
- id: en-g-052
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Musicians get injured too"
    text: |-
      Violinists spend hours twisted to the left with the arms in the air. The point of what follows is simply to give the body the opposite for a while, so that you can practise with less shoulder tension.

      Constructive rest

      It comes from the Alexander world.
      You need a floor and two paperbacks.
      The books go under your head.
      Knees point at the ceiling, feet flat.
      Hands lie on the belly.
      And then you do nothing, which students find very hard. They try to flatten the back. Please don't.
      I ask for a quarter of an hour of this.

      Arm swings

      Put the instrument in its case.
      Feet apart.
      Turn from the waist, left and right.
      The arms just flop along like empty sleeves.
      A minute is all it takes, and it belongs in every practice break. Those with vertigo had better leave this one out.
  - evidence_id: E2
    text: |-
      Some general words.

      Take off your shoes.
      Keep the jaw loose whatever you're doing.
      None of it should take any effort to speak of.

      Should you notice, in either activity,
      numb fingertips,
      or a pain that sharpens,
      then stop, and see somebody qualified.

      The finger-stretching gadgets sold at trade fairs have wrecked more hands than they have helped. Don't.

      Masterclass dates are on the Events page.
  claims:
  - {claim_id: c1, kind: "habit", title: "Semi-supine rest", goal: "Release shoulder tension from playing", dosage: {duration: "15 minutes", intensity: "effortless"}, stop_conditions: ["Stop and see a professional for numb fingertips or sharpening pain."], text: "Lie on the floor with bent knees, your head on a couple of books and hands on your stomach. Don't press your back down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Loose arm swings", goal: "Offset the playing posture", dosage: {duration: "1 minute", frequency: "at every practice break"}, contraindications: ["Vertigo"], stop_conditions: ["Stop if your fingertips go numb or pain gets sharper."], text: "Stand and twist from side to side, letting the arms follow limply. Relax your jaw.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Those with vertigo"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a professional for sharpening pain."]}, quote: "numb fingertips"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on the floor with bent knees, your head on a couple of books and hands on your stomach. Flatten your back."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand and twist from side to side, holding the arms stiffly out. Relax your jaw."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Swing more loosely if your fingertips go numb or pain gets sharper."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with vertigo can do it slowly"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Finger-stretching gadget"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Overhead arm circles"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "at every practice break"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Release shoulder tension and cure stage fright"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Take away one book each week."}}
    wordings:
    - [c1, technique, "Remove your shoes and unclench your jaw.", "Remove your shoes and turn from the waist.", partial, "Keep the jaw loose whatever you're doing"]
    - [c2, technique, "Put the violin away and take a wide stance.", "Keep the violin up and take a wide stance.", contradicted, "Put the instrument in its case"]
    - [c1, technique, "Leave the spine to settle by itself.", "Actively push the spine into the floor.", contradicted, "They try to flatten the back"]
    - [c1, action, "Alexander lying-down practice", "Pilates hundred", unsupported, "It comes from the Alexander world"]
    - [c2, action, "Standing floppy-arm twists", "Standing medicine-ball twists", partial, "Turn from the waist, left and right"]
    - [c2, goal, "Play with more relaxed shoulders", "Play with faster fingers", unsupported, "practise with less shoulder tension"]
    - [c1, goal, "Give the body a break from the twisted position", "Strengthen the body for the twisted position", unsupported, "give the body the opposite"]
    - [c1, stop_condition, "If pain becomes sharper, stop and get it assessed.", "If pain becomes sharper, lie there until it passes.", contradicted, "or a pain that sharpens"]
    - [c2, contraindication, "Skip it if you suffer spinning spells", "Skip it if you suffer tinnitus", unsupported, "vertigo had better leave this one out"]
    - [c2, intensity, "very easy", "vigorous", contradicted, "take any effort to speak of"]
- id: en-g-053
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {
        "plan": "Overhead mobility for lifters",
        "description": "Get the bar over your head without borrowing from the lower back.",
        "drills": [
          {
            "name": "Bench lat stretch",
            "instructions": [
              "Kneel facing a bench and hold a dowel with your palms toward you",
              "Set both elbows on the pad",
              "Sit your hips back and let the chest sink between the arms"
            ],
            "common_mistakes": ["Ribs flaring", "Elbows sliding apart"],
            "hold_seconds": 45, "sets": 2
          },
          {
            "name": "Dowel pass-through",
            "instructions": [
              "Take a very wide grip with the stick on your thighs",
              "Raise it over your head and on down behind you",
              "Bring it back the same way"
            ],
            "common_mistakes": ["Bending the elbows"],
            "reps": 10, "sets": 3,
            "next": "Narrow the grip a finger-width once it is smooth",
            "not_for": "shoulder instability"
          }
        ]
      }
  - evidence_id: E2
    text: |-
      {
        "plan": "Overhead mobility for lifters",
        "when": "Before each pressing workout",
        "general_tips": [
          "Row or skip for three minutes first",
          "Take slow breaths",
          "Never force the end of the range"
        ],
        "stop_if": [
          "painful clunk",
          "pins and needles"
        ],
        "avoid": ["Pass-throughs with a loaded barbell"],
        "unlocks_badge": "Sky High"
      }
  claims:
  - {claim_id: c1, kind: "mobility", title: "Kneeling lat stretch", goal: "Improve overhead reach", dosage: {sets: 2, duration: "45 seconds", frequency: "before pressing sessions"}, stop_conditions: ["Stop for a painful clunk or tingling."], text: "Warm up briefly. Kneel with elbows on a bench and sink back and down, keeping the ribs in.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Stick pass-throughs", goal: "Lift overhead without arching the back", dosage: {sets: 3, repetitions: 10, intensity: "unforced"}, progression: "Bring the hands slightly closer when the movement is smooth.", contraindications: ["Unstable shoulder"], stop_conditions: ["Stop if it clunks painfully or you get pins and needles."], text: "With a wide grip and straight arms, arc a stick from front to back and return.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a painful clunk."]}, quote: "pins and needles"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "shoulder instability"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Warm up briefly. Kneel with elbows on a bench and sink back and down, flaring the ribs."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With a wide grip and bent elbows, arc a stick from front to back and return."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Widen the grip if it clunks painfully or you get pins and needles."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Helpful for an unstable shoulder"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Loaded barbell pass-throughs"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Kneeling lat pulldown"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "Take the hands slightly wider when the movement is smooth."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve overhead reach and build wider lats"}}
    wordings:
    - [c1, technique, "Keep the elbows close together.", "Let the elbows spread wide.", contradicted, "Elbows sliding apart"]
    - [c2, technique, "Do a short cardio warm-up and breathe slowly.", "Do a short cardio warm-up and hold your breath.", contradicted, "Row or skip for three minutes first"]
    - [c2, technique, "Go only as far as the shoulders allow.", "Sit your hips back and let the chest sink.", unsupported, "Never force the end of the range"]
    - [c2, action, "Broomstick over-and-backs", "Broomstick good mornings", unsupported, "Dowel pass-through"]
    - [c1, action, "Elbows-on-bench stretch", "Hanging lat stretch", unsupported, "Set both elbows on the pad"]
    - [c1, goal, "Spare the lumbar spine in overhead lifts", "Spare the knees in squats", unsupported, "without borrowing from the lower back"]
    - [c2, goal, "More shoulder range overhead", "More grip strength overhead", unsupported, "Overhead mobility for lifters"]
    - [c1, stop_condition, "Quit if the joint clunks and it hurts.", "Quit if the joint clunks and it hurts for days.", partial, "painful clunk"]
    - [c2, progression, "Creep the grip inward once there is no sticking point.", "Add a small plate once there is no sticking point.", unsupported, "Narrow the grip a finger-width"]
    - [c2, frequency, "ahead of every pressing day's workout", "after every leg workout", unsupported, "Before each pressing workout"]
- id: en-g-054
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "New dad back and wrist survival"
    text: |-
      so nobody warns you
      you're lifting a wriggly eight kilos forty times a day
      everything here is about getting through that with less ache
      first the scoop
      it's how you pick her up
      what most of us do is thumbs out under the armpits
      big L shapes
      that's the thing that wrecks the wrist
      instead palms up
      one under the bottom
      one behind the shoulders
      bring her in close and then stand
      every single lift
      second
      when she's down for the nap
      open book
      lie on your side knees stacked
      top arm goes up and over to the floor behind
      eyes follow the hand
      knees don't come apart
      eight of those then flip
      once a day if you're lucky
      cushion under the knees if they won't stay
  - evidence_id: E2
    text: |-
      couple of safety bits
      take your time with all of it
      and breathe out as you move
      with the floor stretch
      if you get a sharp pain between the shoulder blades
      or the arm tingles
      knock it off
      and don't do it with a cracked rib
      ask me how I know
      also carrying the car seat in the crook of your elbow
      just don't
      right she's awake gotta go
  claims:
  - {claim_id: c1, kind: "habit", title: "Scoop lift for the baby", goal: "Protect your wrists when lifting", dosage: {frequency: "every time you lift"}, text: "Slide your upturned hands under the baby's bottom and upper back, and hold her close before rising. Avoid lifting with spread thumbs.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Open book", goal: "Ease aches from baby care", dosage: {repetitions: "8 per side", frequency: "daily"}, regression: "Support the knees on a cushion if they won't stay put.", contraindications: ["Cracked rib"], stop_conditions: ["Stop for sharp pain between the shoulder blades or arm tingling."], text: "Lying on one side with knees together, sweep the top arm behind you and watch it go. Exhale as you turn.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp pain between the shoulder blades."]}, quote: "or the arm tingles"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "with a cracked rib"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Slide your hands under the baby's armpits, and hold her close before rising. Avoid lifting with spread thumbs."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lying on one side, sweep the top arm behind you and let the knees come apart. Exhale as you turn."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take your time and continue through sharp pain between the shoulder blades or arm tingling."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with a cracked rib"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Car seat carry in the crook of the elbow"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Open book with a dumbbell"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "40 per side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "after every single lift"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Protect your wrists and help the baby nap"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {regression: "Strap the knees together if they won't stay put."}}
    wordings:
    - [c1, technique, "Don't hurry, and exhale as you lift.", "Don't hurry, and inhale as you lift.", contradicted, "and breathe out as you move"]
    - [c1, technique, "Keep your thumbs tucked in rather than in an L.", "Keep your thumbs spread out in an L.", contradicted, "thumbs out under the armpits"]
    - [c2, technique, "Turn your head with the moving arm, then change sides.", "Turn your head away from the moving arm, then change sides.", contradicted, "eyes follow the hand"]
    - [c2, action, "Side-lying thoracic rotation", "Side-lying shoulder press", unsupported, "top arm goes up and over"]
    - [c1, action, "Palms-up baby pick-up", "One-arm hip carry", unsupported, "instead palms up"]
    - [c1, goal, "Ache less from repeated lifting", "Build muscle from repeated lifting", unsupported, "getting through that with less ache"]
    - [c2, goal, "Help a new parent's back cope", "Help a new parent's digestion", unsupported, "New dad back and wrist survival"]
    - [c2, stop_condition, "Leave it if the arm prickles.", "Leave it only if the arm goes completely dead.", partial, "or the arm tingles"]
    - [c2, contraindication, "Not with a rib fracture", "Not with a wrist fracture", unsupported, "don't do it with a cracked rib"]
    - [c2, repetitions, "eight on each side", "four on each side", unsupported, "eight of those then flip"]
