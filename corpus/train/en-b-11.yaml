- id: en-b-051
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: ref-3
    text: |-
      okay lovelies hop onto the reformer we're starting with footwork three springs on heels on the bar hip distance apart press the carriage out without locking the knees and bring it home quietly no banging this wakes up the legs give me twelve
      now mermaid sit side on one hand on the bar other arm floats up and over keep both sit bones down it's for side bending mobility four each side if your knees don't like folding just let the legs hang off the edge
      and then feet in straps leg circles pelvis stays dead still circles no wider than the frame six each direction great for hip control once the pelvis really is quiet you can drop to one spring now anyone with a hip replacement this one is not for you
      and house rule for everything we do any pins and needles you stop and wave at me we'll look at short spine another day
  claims:
  - {claim_id: c1, title: "Reformer footwork", goal: "Wake up the legs", dosage: {repetitions: 12}, stop_conditions: ["Pins and needles"], text: "On three springs, with heels hip-width on the bar, push out without locking the knees and return quietly.", evidence_ids: [ref-3]}
  - {claim_id: c2, title: "Mermaid", goal: "Side-bending mobility", dosage: {repetitions: "4 each side"}, regression: "Hang the legs off the edge if folding bothers the knees.", stop_conditions: ["Pins and needles"], text: "Sit sideways, a hand on the bar, and arc the other arm overhead with both sit bones grounded.", evidence_ids: [ref-3]}
  - {claim_id: c3, title: "Leg circles in straps", goal: "Hip control", dosage: {repetitions: "6 each direction"}, progression: "Go down to one spring once the pelvis stays quiet.", contraindications: ["Hip replacement"], stop_conditions: ["Pins and needles"], text: "Circle within the width of the frame, holding the pelvis still.", evidence_ids: [ref-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Short spine"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg reformer footwork"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "anyone with a hip replacement"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "10 each side"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Attach the jump board once twelve is easy."}}
    wordings:
    - [c1, technique, "Stop just short of fully straight legs.", "Snap into fully locked legs.", contradicted, "without locking the knees"]
    - [c1, technique, "Close the carriage without a sound.", "Let the carriage slam shut.", contradicted, "bring it home quietly no banging"]
    - [c2, technique, "Neither buttock lifts as you bend.", "The far buttock lifts as you bend.", contradicted, "keep both sit bones down"]
    - [c3, technique, "Keep the loops inside the machine's edges.", "Take the loops well outside the machine's edges.", contradicted, "circles no wider than the frame"]
    - [c1, technique, "The backs of the feet rest on the footbar.", "The toes rest on the footbar.", unsupported, "heels on the bar hip distance apart"]
    - [c2, action, "Seated mermaid side bend", "Seated mermaid side bend with a kettlebell", partial, "now mermaid sit side on"]
    - [c3, action, "Feet-in-straps circles", "Hands-in-straps circles", unsupported, "feet in straps leg circles"]
    - [c2, goal, "Freer lateral flexion", "A slimmer waist", unsupported, "it's for side bending mobility"]
    - [c3, progression, "Lighten to a single spring after your pelvis has stopped moving.", "Load up to four springs after your pelvis has stopped moving.", contradicted, "you can drop to one spring"]
    - [c1, stop_condition, "Any tingling is a reason to stop.", "Any sweating is a reason to stop.", unsupported, "any pins and needles you stop"]
    - [c3, contraindication, "Off limits with an artificial hip", "Recommended with an artificial hip", contradicted, "anyone with a hip replacement"]
    - [c1, repetitions, "a dozen presses", "thirty presses", unsupported, "give me twelve"]
- id: en-b-052
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: OASI
    title: "3rd/4th degree tear – pelvic health follow-up"
    text: |-
      0-6 wk
      * Anal sphincter squeeze. Side-lying. Close back passage as if holding wind, thighs soft. 2-3 s hold x 5, 3/day. For: control of flatus.
      * Transverse abdominal setting. Crook lying, on exhale. x 8.
      6-12 wk
      * Anal sphincter squeeze. Sitting. 10 s x 10, 3/day.
      * Urge deferral ("holding on"). Only once stools are formed. Seated on toilet, half-strength squeeze, wait 1 min before opening bowels. 1/day. For: faecal urgency. Extend by 1 min after 7 accident-free days.
      Do not start any exercise if wound breakdown.
      Cease if vaginal heaviness or stitches painful; r/v.
      No jumping jacks before 12 wk.
  - evidence_id: OASI-b
    text: |-
      Admin. Book perineal clinic at 6 wk and endoanal USS at 3/12. Confirm lactulose + abx supplied on discharge. Offer birth debrief. Interpreter to be booked in advance where needed; do not use family members. Letter to GP and health visitor within 5 working days of each contact.
  claims:
  - {claim_id: c1, title: "Anal sphincter squeeze", goal: "Control wind", dosage: {repetitions: 5, duration: "3 seconds", frequency: "3 times a day"}, contraindications: ["Wound breakdown"], stop_conditions: ["Vaginal heaviness", "Painful stitches"], text: "Weeks 0-6: lie on your side and tighten the back passage with relaxed thighs.", evidence_ids: [OASI]}
  - {claim_id: c2, title: "Transverse abdominal setting", dosage: {repetitions: 8}, contraindications: ["Wound breakdown"], stop_conditions: ["Vaginal heaviness", "Painful stitches"], text: "Weeks 0-6: lie with knees bent and engage as you breathe out.", evidence_ids: [OASI]}
  - {claim_id: c3, title: "Urge deferral", goal: "Reduce bowel urgency", dosage: {duration: "1 minute", intensity: "half strength", frequency: "once a day"}, progression: "Add a minute after 7 days without an accident.", contraindications: ["Wound breakdown"], stop_conditions: ["Vaginal heaviness", "Painful stitches"], text: "Weeks 6-12, once stools are formed: sit on the toilet, squeeze and wait before emptying.", evidence_ids: [OASI]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 seconds"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a minute."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [OASI-b]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Abdominal curl-ups"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Vaginal heaviness", "Continue even if the stitches are painful"]}}
    wordings:
    - [c1, technique, "Don't tense your upper legs.", "Press your upper legs hard together.", contradicted, "as if holding wind, thighs soft"]
    - [c2, technique, "Switch on the muscle with the out-breath.", "Switch on the muscle with the in-breath.", contradicted, "Crook lying, on exhale"]
    - [c2, technique, "Be on your back with your knees up.", "Be on all fours.", unsupported, "Crook lying, on exhale"]
    - [c3, technique, "Practise while already on the loo.", "Practise while out at the shops.", unsupported, "Seated on toilet, half-strength squeeze"]
    - [c3, technique, "Leave this until your motions are solid.", "Start this while your motions are still runny.", contradicted, "Only once stools are formed"]
    - [c1, action, "Back-passage contractions", "Jumping jacks", contradicted, "Anal sphincter squeeze. Side-lying"]
    - [c1, goal, "Hold in gas", "Shrink haemorrhoids", unsupported, "For: control of flatus"]
    - [c3, goal, "Less rushing to open your bowels", "Less rushing to pass urine", unsupported, "For: faecal urgency"]
    - [c3, progression, "Wait sixty seconds longer following a week with no leaks.", "Wait ten minutes longer following a week with no leaks.", unsupported, "Extend by 1 min after 7"]
    - [c2, stop_condition, "A dragging weight in the vagina", "A severe dragging weight in the vagina for three days", partial, "Cease if vaginal heaviness"]
    - [c1, contraindication, "The repair has come apart", "The repair is itchy", unsupported, "any exercise if wound breakdown"]
    - [c3, intensity, "about 50% of your best squeeze", "your very best squeeze", contradicted, "half-strength squeeze, wait 1 min"]
- id: en-b-053
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: tc-1
    title: "What a year of tai chi taught my 79-year-old dad"
    text: |-
      Dad fell twice the winter before he started. His teacher gives the seniors' class three bits of homework, to be done **every morning**, and I've copied them from the fridge door ☯️

      👐 **Cloud hands.** Trains side-to-side weight transfer. Turn from the waist, eyes following the upper hand, knees soft. *3 minutes.* On tired days it can be done sitting.

      🐓 **Golden rooster.** For confidence on one leg. Raise the knee and the hand on the same side, next to a chair. *Hold 3–5 seconds, 6 per leg.* Lift the knee to hip height only after a month without grabbing the chair.

      🐈 **Tai chi walking.** Place the heel with no weight on it, then pour the weight forward. *20 steps.* Not for anyone who needs two sticks.

      The teacher's one rule: **knee pain means stop.** She also runs a sword form class, which Dad eyes longingly.
  claims:
  - {claim_id: c1, title: "Cloud hands", goal: "Train sideways weight transfer", dosage: {duration: "3 minutes", frequency: "every morning"}, regression: "Sit down for it when tired.", stop_conditions: ["Knee pain"], text: "With soft knees, rotate at the waist and watch the top hand.", evidence_ids: [tc-1]}
  - {claim_id: c2, title: "Golden rooster", goal: "Confidence on one leg", dosage: {repetitions: "6 per leg", duration: "4 seconds", frequency: "every morning"}, progression: "Bring the knee to hip height after a month of not grabbing the chair.", stop_conditions: ["Knee pain"], text: "Beside a chair, lift the same-side knee and hand.", evidence_ids: [tc-1]}
  - {claim_id: c3, title: "Tai chi walking", dosage: {repetitions: "20 steps", frequency: "every morning"}, contraindications: ["Needs two sticks"], stop_conditions: ["Knee pain"], text: "Set the heel down unloaded, then shift onto it.", evidence_ids: [tc-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Beside a chair, lift one knee and the opposite hand."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Delay dementia"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 per leg"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People who need two sticks can join in"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Bring the knee to chest height after a month of not grabbing the chair."}}
    wordings:
    - [c1, technique, "Your gaze tracks whichever hand is higher.", "Your gaze tracks whichever hand is lower.", contradicted, "eyes following the upper hand"]
    - [c1, technique, "The twist comes from your middle.", "The twist comes from your knees.", contradicted, "Turn from the waist"]
    - [c2, technique, "Right hand rises with right knee.", "Right hand rises with right knee while you go up on tiptoe.", partial, "the hand on the same side"]
    - [c3, technique, "Touch down first and load the foot afterwards.", "Land with your full weight already on the foot.", contradicted, "Place the heel with no weight on it"]
    - [c2, technique, "Have a chair within reach.", "Have no furniture within reach.", contradicted, "next to a chair"]
    - [c1, action, "Wave hands like clouds", "Sword form", unsupported, "Trains side-to-side weight transfer"]
    - [c2, goal, "Feel surer standing on a single foot", "Feel surer getting out of the bath", unsupported, "For confidence on one leg"]
    - [c2, progression, "Don't raise the thigh to horizontal until you've gone a month without clutching for support.", "Raise the thigh to horizontal from the first day.", contradicted, "only after a month without grabbing"]
    - [c1, regression, "Use a seat when your energy is low.", "Lie on the floor when your energy is low.", unsupported, "it can be done sitting"]
    - [c3, stop_condition, "Quit if either knee hurts.", "Take shorter steps if either knee hurts.", contradicted, "knee pain means stop"]
    - [c3, contraindication, "Dependent on a pair of canes", "Dependent on hearing aids", unsupported, "anyone who needs two sticks"]
    - [c1, frequency, "each day, in the morning", "each Sunday, in the morning", unsupported, "to be done **every morning**"]
- id: en-b-054
  lang: en
  tags: [table]
  evidence:
  - evidence_id: ADT
    title: "Gym plan for men on hormone therapy for prostate cancer"
    text: |-
      Androgen deprivation causes loss of muscle and bone within months.

      |  | Leg press | Chest press | Skipping |
      |---|---|---|---|
      | Why | Rebuild thigh muscle | Upper-body strength | Slow bone loss |
      | Under 75 | 3 × 8 | 3 × 10 | 50 jumps |
      | 75 and over | 2 × 12 | 1 × 12 | 15 jumps |
      | Form | Knees to 90°, low back stays on the pad | Handles at nipple line; exhale as you push | Land softly on a sprung floor |
      | Step up | +5% after two sessions completing all reps | +5% after two sessions completing all reps | none |
      | Leave out if | pelvic metastases | rib metastases | any bone metastases |

      Train twice a week, never more than three times. Stop the session if you notice new bone pain.
  claims:
  - {claim_id: c1, title: "Leg press", goal: "Rebuild thigh muscle", dosage: {sets: 2, repetitions: 12, frequency: "twice a week"}, progression: "Add 5% after completing all reps in two sessions.", contraindications: ["Pelvic metastases"], stop_conditions: ["New bone pain"], text: "Aged 75 or over: bend to 90° with the lower back against the pad.", evidence_ids: [ADT]}
  - {claim_id: c2, title: "Chest press", goal: "Upper-body strength", dosage: {sets: 1, repetitions: 12, frequency: "twice a week"}, progression: "Add 5% after completing all reps in two sessions.", contraindications: ["Rib metastases"], stop_conditions: ["New bone pain"], text: "Aged 75 or over: set the handles at nipple height and breathe out on the push.", evidence_ids: [ADT]}
  - {claim_id: c3, title: "Skipping", goal: "Slow bone loss", dosage: {repetitions: 15, frequency: "twice a week"}, contraindications: ["Any bone metastases"], stop_conditions: ["New bone pain"], text: "Aged 75 or over: use a sprung floor and land lightly.", evidence_ids: [ADT]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Shoulder press"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move on to box jumps after a month."}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 10}}}
    wordings:
    - [c1, technique, "Lower until the knees form a right angle.", "Lower until the knees touch your chest.", contradicted, "Knees to 90°, low back"]
    - [c1, technique, "Don't let the lumbar spine lift from the seat.", "Let the lumbar spine lift from the seat.", contradicted, "low back stays on the pad"]
    - [c2, technique, "Blow out during the effort.", "Hold your breath during the effort.", contradicted, "exhale as you push"]
    - [c2, technique, "The grips should be level with mid-chest.", "The grips should be level with the chin.", unsupported, "Handles at nipple line"]
    - [c3, technique, "Come down gently on a floor with some give.", "Come down gently on a concrete floor.", contradicted, "Land softly on a sprung floor"]
    - [c3, action, "Jump rope", "Double-unders", partial, "Chest press | Skipping"]
    - [c3, goal, "Put the brakes on bone thinning", "Put the brakes on hot flushes", unsupported, "Slow bone loss"]
    - [c1, progression, "Two workouts with every rep done, then five percent more weight.", "Two workouts with every rep done, then twenty-five percent more weight.", unsupported, "+5% after two sessions completing all reps"]
    - [c2, stop_condition, "End the workout for a bone ache you haven't had before.", "Lighten the weight for a bone ache you haven't had before.", contradicted, "if you notice new bone pain"]
    - [c2, contraindication, "Secondaries in the ribs", "Secondaries in the pelvis", unsupported, "pelvic metastases | rib metastases"]
    - [c1, goal, "Regain lost bulk in the upper legs", "Regain lost bulk in the upper legs and lower PSA", partial, "Rebuild thigh muscle"]
    - [c1, sets, "two sets for men of 75 plus", "three sets for men of 75 plus", unsupported, "75 and over | 2 × 12"]
- id: en-b-055
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: rsi/median
    title: "Median nerve glide"
    text: |-
      For keyboard users with night-time tingling; it helps the nerve slide through the wrist. Start with a fist, straighten the fingers, bend the wrist back, then turn the palm up. Flow through the positions without holding. 5 passes, and at most 10 in one sitting. Stop if tingling lasts after you finish.
  - evidence_id: rsi/tendon
    title: "Tendon glides"
    text: |-
      Reduce finger stiffness after typing. With the wrist neutral, make a hook, a tabletop and then a full fist, returning to a straight hand between shapes. Hold each for 3 seconds. 7 rounds, at lunch and at the end of work. Omit if a finger is triggering.
  - evidence_id: rsi/ecc
    title: "Eccentric wrist extension"
    text: |-
      Loads the outer elbow tendon irritated by mouse use. Forearm on the desk, palm down, holding a 500 ml bottle. Lift it with the other hand, then lower it alone over four seconds. 3 sets of 15. When there is no ache the next morning, use a 1 litre bottle.
  claims:
  - {claim_id: c1, title: "Median nerve glide", goal: "Help the nerve slide at the wrist", dosage: {repetitions: 5}, stop_conditions: ["Tingling that persists afterwards"], text: "From a fist, open the fingers, extend the wrist and turn the palm up, with no holds.", evidence_ids: [rsi/median]}
  - {claim_id: c2, title: "Tendon glides", goal: "Reduce finger stiffness", dosage: {repetitions: 7, duration: "3 seconds", frequency: "at lunch and after work"}, contraindications: ["Trigger finger"], text: "Form a hook, tabletop and fist, straightening in between, wrist neutral.", evidence_ids: [rsi/tendon]}
  - {claim_id: c3, title: "Eccentric wrist extension", goal: "Load the outer elbow tendon", dosage: {sets: 3, repetitions: 15}, progression: "Use a 1 litre bottle once there is no next-morning ache.", text: "Palm down on the desk, raise a 500 ml bottle with help from the other hand and lower it slowly unaided.", evidence_ids: [rsi/ecc]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [rsi/median]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "tingling lasts after you finish"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 seconds"}}}
    wordings:
    - [c1, technique, "Keep moving; don't linger in any shape.", "Linger for half a minute in every shape.", contradicted, "Flow through the positions without holding"]
    - [c2, technique, "Open the hand flat after each position.", "Keep the hand curled after each position.", contradicted, "returning to a straight hand between shapes"]
    - [c2, technique, "The wrist is bent neither up nor down.", "The wrist is bent fully down.", contradicted, "With the wrist neutral"]
    - [c3, technique, "The free hand helps only on the way up.", "The free hand helps only on the way down.", contradicted, "Lift it with the other hand"]
    - [c3, technique, "The knuckles face the ceiling.", "The palm faces the ceiling.", contradicted, "Forearm on the desk, palm down"]
    - [c1, action, "Median nerve flossing", "Ulnar nerve flossing", unsupported, "helps the nerve slide through the wrist"]
    - [c3, action, "Slow-lowering wrist extensor work", "Slow-lowering wrist flexor work", unsupported, "then lower it alone over four seconds"]
    - [c2, goal, "Looser fingers after keyboard work", "Faster fingers for keyboard work", unsupported, "Reduce finger stiffness after typing"]
    - [c3, progression, "Double the bottle size if you wake without soreness.", "Double the bottle size if you wake with soreness.", contradicted, "there is no ache the next morning"]
    - [c1, stop_condition, "Give it up if the pins and needles hang around once you're done.", "Do extra passes if the pins and needles hang around once you're done.", contradicted, "Stop if tingling lasts after you finish"]
    - [c2, contraindication, "A finger that catches and locks", "A finger with a paper cut", unsupported, "Omit if a finger is triggering"]
    - [c2, frequency, "twice each working day", "every half hour", unsupported, "at lunch and at the end of work"]
