- id: en-m-016
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Positional vertigo: exercises to do at home"
    text: |-
      WHAT IS BPPV?
      Tiny chalk crystals in the inner ear can work loose and float
      into the balance canals. The room then seems to spin for a few
      seconds when you roll over or look up. The exercises on this
      sheet are intended to settle the spinning and restore your
      confidence in moving about. A short burst of vertigo is to be
      expected. Stop and seek urgent help if you have numbness of the
      face or difficulty speaking during any exercise.

      BRANDT-DAROFF EXERCISE
      Sit upright on the edge of the bed. Turn your head halfway to
      the left. Lie down quickly on your right side, so that your nose
      points upwards. Stay for 30 seconds. Sit up and wait for things
      to settle. Repeat on the other side, turning the head the other
      way. Do 5 repetitions to each side, twice a day. Do not do this
      if you have an unstable neck or a detached retina.

      ENT Outpatients        Issue 4        Printed on recycled paper

      SEATED BEND AND PICK UP
      Sit on a firm chair with a small object on the floor in front
      of you. Bend forward and pick it up, keeping your eyes open.
      Sit up straight again. Let any giddiness pass before you put it
      back. Do 8 repetitions, once a day. When this no longer makes
      you giddy, do it from standing.

      HEEL-TO-TOE WALKING
      Stand beside a worktop with your fingertips on it. Step forward,
      placing your heel against the toes of the other foot. Look ahead.
      Take 12 steps, once a day. This is for steadier balance.

      Head nods (10) and rolling in bed (6) may be added at review.
      The Epley manoeuvre is carried out in clinic by trained staff.
  claims:
  - {claim_id: c1, title: "Brandt-Daroff exercise", goal: "Settle the spinning sensation", dosage: {repetitions: "5 each side", duration: "30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and get urgent help for facial numbness or trouble speaking"], contraindications: ["Unstable neck", "Retinal detachment"], text: "From the edge of the bed, turn your head halfway one way and lie down quickly on the opposite side. Sit up, let it settle and repeat the other way.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated bend and pick up", goal: "Move with more confidence", dosage: {repetitions: 8, frequency: "daily"}, progression: "Do it standing once it stops making you dizzy", stop_conditions: ["Stop and get urgent help for facial numbness or trouble speaking"], text: "From a chair, lean down with eyes open to collect an object and sit back up. Wait for dizziness to fade before replacing it.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Tandem walking", goal: "Improve balance", dosage: {repetitions: "12 steps", frequency: "daily"}, stop_conditions: ["Stop and get urgent help for facial numbness or trouble speaking"], text: "Touching a counter lightly, walk with each heel meeting the other foot's toes, eyes forward.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From the edge of the bed, turn your head halfway one way and lie down quickly on that same side. Sit up, let it settle and repeat the other way."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Home Epley manoeuvre"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Unstable neck"]}, quote: "a detached retina"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Do it standing from the next day"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Backward tandem walking"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Facial numbness or trouble speaking will pass and needs no medical help"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    wordings:
    - [c1, technique, "Look partly left, then drop swiftly onto your right side, face angled up", "Look partly left, then sink very slowly onto your right side, face angled down", contradicted, "Lie down quickly on your right side"]
    - [c1, technique, "Come back to sitting and pause before swapping sides", "Come back to sitting and shake your head before swapping sides", unsupported, "Sit up and wait for things"]
    - [c2, technique, "Reach to the floor for the item without shutting your eyes, then straighten", "Reach to the floor for the item with your eyes shut, then straighten", contradicted, "keeping your eyes open"]
    - [c3, technique, "Walk as if on a tightrope, fingers on the counter", "Walk as if on a tightrope, a book on your head", unsupported, "placing your heel against the toes of the other foot"]
    - [c1, goal, "Calm the vertigo", "Sharpen your hearing", unsupported, "settle the spinning"]
    - [c2, goal, "Feel surer of yourself getting around", "Get fewer migraines each month", unsupported, "confidence in moving about"]
    - [c2, progression, "Try it on your feet when sitting brings no dizziness", "Try it on one leg when sitting brings no dizziness", unsupported, "do it from standing"]
    - [c1, contraindication, "Ruled out by neck instability", "Allowed despite neck instability", contradicted, "an unstable neck"]
    - [c1, duration, "half a minute lying down", "five minutes lying down", unsupported, "Stay for 30 seconds"]
    - [c1, frequency, "two sessions daily", "two sessions weekly", unsupported, "twice a day"]
- id: en-m-017
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Moving through chemo when you have nothing in the tank"
    text: |-
      It sounds backwards, I know. You are more tired than you have ever been, and here is a cancer physio asking you to exercise. But resting all day makes the muscles shrink, and then everything takes even more effort. The little routine I give my patients is there to lessen fatigue, hold on to muscle and help you sleep.

      Two rules before we start, and they cover everything here. Don't exercise at all if you have a fever or have been told your platelets are very low. And stop if you get a new pain in a bone.

      The backbone of it is an easy walk. Pick a short loop that keeps you near home. Go at the time of day when your energy is best. Take a bottle of water, and cover up, because treatment can make your skin burn easily. Head back while you still have something left. Ten minutes a day is the target, at an effort of no more than 4 out of 10. If you have had three good days in a row, add two minutes.

      For the arms I like the band chest press. Sit on a dining chair. Pass a light band behind your upper back and hold the ends by your armpits. Push both hands forward until your elbows are almost straight, but not locked. Come back slowly. One set of twelve, twice a week. Skip it if you have a PICC line in your arm.

      On wiped-out days, do heel digs in bed. Lie on your back with your knees a bit bent. Pull up your toes. Press your heels down into the mattress for five seconds, counting aloud. Then relax. Six will do.

      People who have finished treatment can build to forty-minute walks. Some add gentle yoga for fifteen minutes. Stay out of public swimming pools for now because of the infection risk.

      Next week: what to eat when everything tastes of metal.
  claims:
  - {claim_id: c1, title: "Easy walking", goal: "Reduce treatment fatigue", dosage: {duration: "10 minutes", frequency: "daily", intensity: "effort 4/10 or less"}, progression: "Add 2 minutes after three good days running", stop_conditions: ["Stop if you develop new bone pain"], contraindications: ["Fever", "Very low platelets"], text: "Walk a short loop near home when your energy is highest. Bring water, cover your skin and turn back before you are worn out.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated band chest press", goal: "Maintain muscle", dosage: {sets: 1, repetitions: 12, frequency: "twice a week"}, stop_conditions: ["Stop if you develop new bone pain"], contraindications: ["Fever", "Very low platelets", "PICC line in the arm"], text: "With a light band around your upper back, press forward without locking your elbows and return slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel digs", dosage: {repetitions: 6, duration: "5 seconds"}, stop_conditions: ["Stop if you develop new bone pain"], contraindications: ["Fever", "Very low platelets"], text: "On very tired days, lie with knees slightly bent and toes up, and push your heels into the bed while counting out loud.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Swimming at the public pool"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With a heavy band around your upper back, press forward without locking your elbows and return slowly."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Fever", "Very low platelets"]}, quote: "Skip it if you have a PICC line in your arm"}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "effort 6-7/10"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Help chemotherapy shrink the tumour"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still fine on days with a fever", "Very low platelets"]}}
    wordings:
    - [c1, technique, "Stay close to the house and finish with some energy in reserve", "Stay close to the house and keep going until you are spent", contradicted, "Head back while you still have something left"]
    - [c1, technique, "Carry a drink and keep the sun off your skin", "Carry a drink and get plenty of sun on your skin", contradicted, "Take a bottle of water, and cover up"]
    - [c2, technique, "Drive your hands out from the chest, stopping just short of straight arms", "Drive your hands out from the chest, snapping the elbows fully straight", contradicted, "almost straight, but not locked"]
    - [c3, technique, "Flex your feet, dig the heels down, then let go", "Flex your feet, dig the heels down, then sit up to touch your toes", unsupported, "Press your heels down into the mattress"]
    - [c1, goal, "Get a better night's rest", "Get your sense of taste back", unsupported, "help you sleep"]
    - [c2, goal, "Limit muscle wasting", "Limit hair loss", unsupported, "hold on to muscle"]
    - [c1, progression, "Go two minutes longer following three consecutive good days", "Go two minutes longer following any single good day", unsupported, "three good days in a row"]
    - [c1, contraindication, "No exercise with a high temperature", "No exercise with a dry mouth", unsupported, "if you have a fever"]
    - [c2, stop_condition, "Stop should a bone start hurting", "Use a softer band should a bone start hurting", contradicted, "stop if you get a new pain in a bone"]
    - [c2, repetitions, "a dozen presses", "two dozen presses", unsupported, "One set of twelve"]
- id: en-m-018
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Chair programme for care home residents"
    text: |-
      Notes for residents and activity staff. Long hours in an armchair quickly sap strength, even in people who were walking well a few months ago. This programme helps residents to get in and out of a chair, dress themselves and keep their circulation going. Use a chair without wheels. Sessions run on five days a week. Stop if the resident turns pale and clammy or becomes unusually breathless.

      Exercise | Instructions | Frail residents | Residents who walk unaided | Caution
      Armchair push-up | Place your hands on the armrests. Put your feet flat and lean slightly forward. Push down until your bottom just leaves the seat. Breathe out as you push. Lower gently. | 4 repetitions | 10 repetitions | Not after a recent wrist fracture
      Knee squeeze | Sit upright. Place a soft ball between your knees. Press the knees together, keeping both feet on the floor. Relax without dropping the ball. | 6 repetitions, hold 3 seconds | 12 repetitions, hold 8 seconds | Not after a recent hip replacement
      Hand behind neck reach | Sit away from the backrest. Lift one hand to the back of your neck. Keep your chin level. Bring the hand down and change arms. | 5 each arm | 8 each arm | None
      Ankle circles | Lift one foot and draw circles with the toes. | 10 each foot | 20 each foot | None
      Balloon tennis | Group game. | 5 minutes | 15 minutes | None

      Moving on: when a resident finishes an exercise with ease at three sessions in a row, add one repetition. Record attendance in the blue folder at the nurses' station. Tea is served afterwards in the garden room.
  claims:
  - {claim_id: c1, title: "Armchair push-up", goal: "Make getting out of a chair easier", dosage: {repetitions: 4, frequency: "5 days a week"}, progression: "Add one repetition after three easy sessions in a row", stop_conditions: ["Stop if pale and clammy or unusually short of breath"], contraindications: ["Recent wrist fracture"], text: "For frail residents: lean a little forward and press on the armrests, exhaling, until you just clear the seat. Lower softly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Ball squeeze between the knees", dosage: {repetitions: 6, duration: "hold 3 seconds", frequency: "5 days a week"}, stop_conditions: ["Stop if pale and clammy or unusually short of breath"], contraindications: ["Recent hip replacement"], text: "For frail residents: sit tall and squeeze a soft ball with your knees, feet on the floor, then relax.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hand behind neck reach", goal: "Help with dressing", dosage: {repetitions: "5 each arm", frequency: "5 days a week"}, stop_conditions: ["Stop if pale and clammy or unusually short of breath"], text: "For frail residents: sit forward and take each hand in turn to the back of your neck, chin level.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Ankle circles", goal: "Support circulation", dosage: {repetitions: "10 each foot"}, stop_conditions: ["Stop if pale and clammy or unusually short of breath"], text: "For frail residents: raise a foot and circle it.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "hold 8 seconds"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "For frail residents: sit tall and squeeze a soft ball with your knees, feet lifted off the floor, then relax."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add five repetitions after three easy sessions in a row"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Floor push-up"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Well suited to those with a recent hip replacement"]}}
    - {claim_id: c4, slice: invented_goal, support: not_supported, set: {goal: "Slow the progress of dementia"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if the resident turns pale and clammy"}
    wordings:
    - [c1, technique, "Use your arms to lift yourself barely off the cushion, blowing out", "Use your arms to lift yourself barely off the cushion, holding your breath", contradicted, "Breathe out as you push"]
    - [c1, technique, "Set your feet down, hands on the chair arms, and tilt forward a touch", "Cross your ankles, hands on the chair arms, and tilt backward a touch", contradicted, "Put your feet flat and lean slightly forward"]
    - [c2, technique, "Grip the ball with your knees, then ease off while keeping it in place", "Grip the ball with your knees, then stand up while keeping it in place", unsupported, "Relax without dropping the ball"]
    - [c3, technique, "Touch your nape with alternate hands, head staying upright", "Touch your nape with alternate hands, pulling the head down", contradicted, "Keep your chin level"]
    - [c3, goal, "Put clothes on without help", "Swallow food without help", unsupported, "dress themselves"]
    - [c4, goal, "Keep the blood flowing", "Heal pressure sores", unsupported, "keep their circulation going"]
    - [c1, progression, "Do one more once three successive sessions have felt easy", "Do one more each session whether or not it felt easy", unsupported, "add one repetition"]
    - [c1, contraindication, "Avoid with a newly broken wrist", "Avoid with a newly fitted hearing aid", unsupported, "Not after a recent wrist fracture"]
    - [c2, frequency, "five sessions weekly", "five sessions daily", unsupported, "five days a week"]
    - [c4, action, "Ankle rotations", "Hip rotations", unsupported, "Ankle circles"]
