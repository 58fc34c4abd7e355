- id: en-m-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Staying steady at home"
    text: |-
      Falls are not a normal part of getting older. As the years go by our leg muscles weaken and our reactions slow down, but both can be trained. This programme is meant to strengthen your legs, improve your balance and lower your chance of falling. Do all the exercises three times a week, wearing flat shoes. Stop and sit down if you feel dizzy or have chest pain.

      Sit to stand
      1. Put a firm chair with its back against a wall.
      2. Shuffle your bottom towards the front of the seat and put your feet a little behind your knees.
      3. Lean forward so that your nose is over your toes.
      4. Push on the armrests and stand up tall.
      5. Feel for the chair with the backs of your legs and lower yourself slowly. Never drop into the seat.
      Do 8 repetitions. Once you can do 8 without wobbling, try it with your arms folded.

      Heel to toe stand
      1. Stand side on to the kitchen worktop and keep one hand on it.
      2. Place one foot directly in front of the other so the heel touches the toes.
      3. Look straight ahead and keep your eyes open.
      4. Hold for 10 seconds, then swap feet.
      Do 3 holds with each foot in front.

      Side leg lift
      1. Face the worktop and hold on with both hands.
      2. Keep your knee straight and your toes pointing forwards.
      3. Lift one leg out to the side without leaning your body.
      4. Lower it gently to the floor.
      Do 12 on each leg. Leave this one out if you have had a hip replacement in the last three months.

      Toe raises: 15 repetitions. Backward walking is only for the supervised class; please do not try it at home.
      Community Falls Team, weekdays 9 to 4, telephone 555 0141. Page 2 of 2.
  claims:
  - {claim_id: c1, title: "Chair rise", goal: "Build leg strength and make falls less likely", dosage: {repetitions: 8, frequency: "3 times a week"}, progression: "Fold your arms when you can manage 8 steadily", stop_conditions: ["Stop and take a seat if dizziness or chest pain occurs"], text: "Sit near the front of a sturdy chair placed against a wall, feet tucked slightly back. Lean forward, push up from the armrests to stand, then sit back down with control.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tandem stance", goal: "Improve balance", dosage: {repetitions: "3 with each foot in front", duration: "hold 10 seconds", frequency: "3 times a week"}, stop_conditions: ["Stop and sit if you get dizzy or your chest hurts"], text: "With one hand on the counter, line your feet up heel to toe and look ahead. Hold, breathing normally, then change feet.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side leg lift", goal: "Strengthen the legs", dosage: {repetitions: "12 each leg", frequency: "3 times a week"}, stop_conditions: ["Stop and sit down with dizziness or chest pain"], contraindications: ["Hip replacement within the past 3 months"], text: "Hold the counter with both hands and raise a straight leg sideways, toes forward and trunk upright. Lower it softly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With one hand on the counter, line your feet up heel to toe and close your eyes. Hold, breathing normally, then change feet."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Change to folded arms from your second session"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Leave this one out if you have had a hip replacement in the last three months"}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Backward walking at home"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Go more slowly if dizziness or chest pain occurs"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce swelling in the ankles"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, technique, "Tip your upper body forward and use your arms to help you up", "Keep your upper body leaning back and swing your arms to help you up", contradicted, "Lean forward so that your nose is over your toes"]
    - [c1, technique, "Check the seat is behind your legs, then ease down onto it", "Check the seat is behind your legs, then let yourself fall onto it", contradicted, "lower yourself slowly"]
    - [c2, technique, "Steady yourself on the worktop and stand with your feet in one line", "Steady yourself on the worktop and stand on a cushion with your feet in one line", unsupported, "Place one foot directly in front of the other"]
    - [c3, technique, "Take the leg outwards with no bend at the knee, staying upright", "Take the leg outwards with no bend at the knee, tilting your trunk the other way", contradicted, "without leaning your body"]
    - [c2, goal, "Be steadier on your feet", "Get feeling back in your feet", unsupported, "improve your balance"]
    - [c1, goal, "Help prevent falls", "Help prevent constipation", unsupported, "lower your chance of falling"]
    - [c1, progression, "When eight are wobble-free, do them with crossed arms", "When eight are wobble-free, do them from a low stool", unsupported, "try it with your arms folded"]
    - [c3, contraindication, "Not for anyone whose new hip is under three months old", "Fine for anyone whose new hip is under three months old", contradicted, "hip replacement in the last three months"]
    - [c2, stop_condition, "End the exercise and sit if your head swims or you have pain in the chest", "Grip the worktop and continue if your head swims or you have pain in the chest", contradicted, "Stop and sit down if you feel dizzy"]
    - [c3, repetitions, "a dozen per side", "twenty per side", unsupported, "Do 12 on each leg"]
- id: en-m-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Home recovery after bypass surgery"
    text: |-
      Your breastbone was divided during the operation and takes about twelve weeks to knit. The purpose of this protocol is to rebuild stamina, keep the lungs clear and stop the shoulders from stiffening while it heals.

      PHASE 1 (weeks 1 and 2)
      Walking: 5 minutes, three times a day. Choose level ground. Set off slowly, settle into a pace at which you can chat, and slow down again for the last minute. Wait an hour after meals before you go. Move on to Phase 2 walking only when you can finish without getting breathless.
      Supported deep breathing: Sit upright in a chair. Hug a rolled towel against your wound. Breathe in slowly through your nose until your lower ribs widen. Pause briefly at the top. Sigh the air out through your mouth. Take 4 breaths every waking hour.
      Shoulder shrugs: Sit with your arms hanging by your sides. Lift both shoulders together towards your ears. Keep your head still. Let them sink down again. 10 repetitions, twice a day. Do not do shrugs if your breastbone clicks or moves.

      PHASE 2 (weeks 3 to 6)
      Walking: 15 minutes, twice a day; gentle slopes are allowed. Seated trunk turns: 5 each way.

      PHASE 3 (weeks 7 to 12)
      Walking: 30 minutes daily. Stationary bike: 10 minutes. No swimming or press-ups until the surgeon has seen you.
  - evidence_id: E2
    title: "Cardiac nurse advice"
    text: |-
      During any exercise, stop at once if you have chest tightness or palpitations. Never hold your breath while you exercise. It is common to feel tired and a little tearful in the first weeks, and your appetite may be poor. The ward is open for calls day and night on 555 0172.
  claims:
  - {claim_id: c1, title: "Walking (Phase 1)", goal: "Regain stamina after surgery", dosage: {duration: "5 minutes", frequency: "3 times a day", intensity: "able to chat"}, progression: "Go on to Phase 2 walks once you finish without breathlessness", stop_conditions: ["Stop immediately for chest tightness or palpitations"], text: "In weeks 1 and 2, walk on the flat, starting and finishing slowly. Leave an hour after eating.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Supported deep breathing", goal: "Keep your lungs clear", dosage: {repetitions: 4, frequency: "hourly while awake"}, stop_conditions: ["Stop if your chest feels tight or you have palpitations"], text: "Sit tall holding a rolled towel to the wound. Inhale slowly through the nose to expand the lower ribs, then sigh out through the mouth.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Shoulder shrugs", goal: "Prevent shoulder stiffness", dosage: {repetitions: 10, frequency: "twice daily"}, stop_conditions: ["Stop right away with a tight chest or palpitations"], contraindications: ["Clicking or movement of the breastbone"], text: "Seated with arms loose, raise both shoulders toward your ears and let them down. Keep breathing throughout.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 1 and 2, walk on the flat, starting and finishing slowly. Go out straight after eating."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe to do even when the breastbone clicks"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Dumbbell shoulder shrugs"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if chest tightness or palpitations go on for more than 20 minutes"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Hold a tin of soup in each hand after five days"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Sit tall holding a rolled towel to the wound. Inhale slowly through the nose to expand the lower ribs, then sigh out through the mouth while tapping firmly on your ribs."}}
    wordings:
    - [c1, technique, "Pick a flat route and ease in and out of your pace", "Pick a hilly route and ease in and out of your pace", contradicted, "Choose level ground"]
    - [c2, technique, "Cushion the incision with a towel as you draw a slow breath in through the nose", "Cushion the incision with a towel as you take a quick gulp in through the mouth", contradicted, "Hug a rolled towel against your wound"]
    - [c3, technique, "Hunch the two shoulders up at once, then relax them, without moving your head", "Hunch the two shoulders up at once, then relax them, while circling your head", contradicted, "Keep your head still"]
    - [c3, technique, "From sitting, let the arms dangle and draw the shoulders upward", "From sitting, pull on a band and draw the shoulders upward", unsupported, "Sit with your arms hanging by your sides"]
    - [c1, goal, "Get your endurance back", "Get your cholesterol down", unsupported, "rebuild stamina"]
    - [c3, goal, "Keep the shoulders moving freely", "Make the scar fade sooner", unsupported, "stop the shoulders from stiffening"]
    - [c1, progression, "Step up to the next phase when the walk no longer leaves you short of breath", "Step up to the next phase even while the walk leaves you short of breath", contradicted, "only when you can finish without getting breathless"]
    - [c1, intensity, "easy enough to hold a conversation", "too hard to hold a conversation", contradicted, "a pace at which you can chat"]
    - [c2, frequency, "once an hour during the day", "every 15 minutes during the day", unsupported, "every waking hour"]
    - [c3, stop_condition, "Quit straight away if your heart flutters or your chest tightens", "Finish the set first if your heart flutters or your chest tightens", contradicted, "stop at once if you have chest tightness or palpitations"]
- id: en-m-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Breathe easier with COPD, video 3"
    text: |-
      hello again everyone and welcome back so with copd the airways get floppy and stale air gets trapped which is why you feel so puffed and everything we do today is about getting you less breathless and making everyday jobs easier now with all of these if you go light headed or your lips turn blue i want you to stop okay first is pursed lip breathing so sit yourself down let your shoulders drop breathe in gently through your nose now pucker up as if you were cooling a spoon of soup and let the air out slowly so the out breath is longer than the in breath don't force it out just let it go and practise that for five minutes four times a day lovely next is the wall push up this one builds your arm strength stand facing the wall about an arm's length away hands flat at shoulder height breathe in as you bend your elbows and bring your chest towards the wall and then blow out as you push away keep those heels on the floor we want two sets of eight with a minute's rest in between every other day and skip this one if you've got a broken rib when two sets feel easy add a third set then we have seated marching sit tall away from the backrest hold the sides of the seat lift one knee put it down lift the other and keep that going for two minutes and your breathlessness should be no more than four out of ten next week we'll do step ups ten on each leg and bicep curls some of you asked about blowing up balloons there's no good evidence for that so save your puff and don't forget to subscribe
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Ease breathlessness", dosage: {duration: "5 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop if you become light-headed or your lips go blue"], text: "Sit with relaxed shoulders and inhale through your nose. Exhale gently through puckered lips, taking longer than you did to breathe in.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall push-up", goal: "Strengthen the arms", dosage: {sets: 2, repetitions: 8, rest: "1 minute", frequency: "every other day"}, progression: "Go to 3 sets when 2 feel easy", stop_conditions: ["Stop for light-headedness or blue lips"], contraindications: ["Rib fracture"], text: "Place your palms on a wall at shoulder level. Inhale as you lower your chest toward it and exhale as you press back, heels down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated marching", goal: "Make daily tasks easier", dosage: {duration: "2 minutes", intensity: "breathlessness at most 4/10"}, stop_conditions: ["Stop for light-headedness or blue lips"], text: "Sit upright, grip the edges of the seat and raise your knees alternately.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Place your palms on a wall at shoulder level. Exhale as you lower your chest toward it and inhale as you press back, heels down."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "breathlessness 7/10"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Balloon blowing"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per set"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to 5 sets when 2 feel easy"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "if you go light headed or your lips turn blue i want you to stop"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regrow damaged lung tissue"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    wordings:
    - [c1, technique, "Take air in by the nose and release it unhurriedly through narrowed lips", "Take air in by the nose and blast it out hard through narrowed lips", contradicted, "let the air out slowly"]
    - [c1, technique, "Loosen your shoulders and spend more time exhaling than inhaling", "Loosen your shoulders and spend more time inhaling than exhaling", contradicted, "the out breath is longer than the in breath"]
    - [c2, technique, "Bend your arms to lean in, then press off with your feet staying flat", "Bend your arms to lean in, then press off while up on tiptoe", contradicted, "keep those heels on the floor"]
    - [c3, technique, "Holding the chair, pick up one knee after the other", "Holding a ball overhead, pick up one knee after the other", contradicted, "hold the sides of the seat lift one knee"]
    - [c1, goal, "Feel less short of breath", "Need fewer inhalers", unsupported, "getting you less breathless"]
    - [c2, goal, "Develop stronger arms", "Develop a straighter spine", unsupported, "builds your arm strength"]
    - [c2, frequency, "on alternate days", "morning and evening", unsupported, "every other day"]
    - [c2, contraindication, "Avoid with a cracked rib", "Avoid with a stomach ulcer", unsupported, "skip this one if you've got a broken rib"]
    - [c2, progression, "Put in one extra set once two are no effort", "Move to the floor once two sets are no effort", unsupported, "when two sets feel easy add a third set"]
    - [c3, action, "Marching in a chair", "Jogging on the spot", unsupported, "seated marching"]
