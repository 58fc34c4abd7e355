- id: en-k-013
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Radio health hour: rounded upper backs"
    text: |-
      HOST: We've had a lot of letters from listeners who feel they're starting to stoop. Maria, you're a physiotherapist. Can anything be done?
      MARIA: Oh, plenty. I give three exercises, and the point of them is to loosen the middle of the back and help you stand taller. I'll say first, if you get chest pain or you're short of breath with any of them, stop and get medical help.
      HOST: Understood. Number one?
      MARIA: The open book. You lie on your side, knees bent up, both arms straight out in front with the palms together. Then you lift the top arm and take it over behind you, like turning a page, and you follow the hand with your eyes. The knees stay together, that's the trick. Then close the book again. Eight on each side, every morning.
      HOST: That sounds rather pleasant.
      MARIA: It is. Number two is the towel roll stretch. Roll up a bath towel, lay it lengthways on the floor and lie back so it runs along your spine. Have a pillow under your head, bend your knees, and let the arms fall open, palms up. Just stay there for two minutes, once a day. But not if you've had a spinal fracture, please.
      HOST: And the third?
      MARIA: The prone T raise. Face down, forehead on a folded flannel, arms out to the sides. Lift the arms a few inches, leave the head down, and lower them. If you're under sixty-five, two sets of twelve. Sixty-five and over, one set of six. That's three times a week. After a month, if it's comfortable, hold a small tin in each hand.
      HOST: What about those posture braces?
      MARIA: Save your money. Go for a twenty-minute walk instead.
      HOST: Travel news is next.
  claims:
  - {claim_id: c1, title: "Open book rotation", goal: "Improve mid-back mobility", dosage: {repetitions: "8 each side", frequency: "every morning"}, stop_conditions: ["Stop and seek medical help for chest pain or breathlessness"], text: "Lie on your side with knees bent and arms forward. Sweep the top arm over and behind you, watching the hand and keeping the knees together.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Towel roll stretch", goal: "Stand more upright", dosage: {duration: "2 minutes", frequency: "daily"}, stop_conditions: ["Stop and seek medical help for chest pain or breathlessness"], contraindications: ["Previous spinal fracture"], text: "Lie with a rolled towel along your spine, head on a pillow and knees bent, and relax your arms out with palms up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Prone T raise", dosage: {sets: 1, repetitions: 6, frequency: "3 times a week"}, progression: "After a month, add a small tin in each hand if comfortable", stop_conditions: ["Stop and seek medical help for chest pain or breathlessness"], text: "This is the dose for people aged 65 or over. Lying face down with arms out wide, raise the arms slightly while your forehead stays down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie with a rolled towel crosswise under your waist, head on a pillow and knees bent, and relax your arms out with palms up."}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 2, repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "After a week, add a small tin in each hand if comfortable"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Progress to a half-kneeling position with a band"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Recommended after a spinal fracture"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "if you get chest pain or you're short of breath"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Prone press-up"}}
    wordings:
    - [c1, technique, "From side-lying, arc the upper arm backward while your knees remain stacked.", "From side-lying, arc the upper arm backward while your knees fall apart.", contradicted, "The knees stay together"]
    - [c1, technique, "Start with palms touching and let your gaze track the moving hand.", "Start with palms touching and keep your gaze away from the moving hand.", contradicted, "you follow the hand with your eyes"]
    - [c2, technique, "Rest back on a lengthwise roll with your head supported and arms spread.", "Rest back on a lengthwise roll with your head hanging and arms spread.", contradicted, "Have a pillow under your head"]
    - [c3, technique, "On your front, float the outstretched arms just off the floor and set them down.", "On your front, float the arms, head and legs off the floor and set them down.", contradicted, "Lift the arms a few inches, leave the head down"]
    - [c1, goal, "Free up a stiff thoracic spine", "Free up a trapped sciatic nerve", unsupported, "loosen the middle of the back"]
    - [c2, goal, "Stoop less", "Snore less", unsupported, "help you stand taller"]
    - [c3, progression, "If all is comfortable a month in, hold little cans", "If all is comfortable a month in, hold 4 kg dumbbells", unsupported, "hold a small tin in each hand"]
    - [c1, stop_condition, "Stop and get medical attention if your chest hurts", "Take deeper breaths and go on if your chest hurts", contradicted, "stop and get medical help"]
    - [c2, duration, "120 seconds", "30 seconds", unsupported, "stay there for two minutes"]
    - [c3, frequency, "three days each week", "six days each week", unsupported, "three times a week"]
- id: en-k-014
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "New baby, sore thumb? It may be De Quervain's"
    text: |-
      Nobody warns you that picking up a baby forty times a day can make your wrist hurt. De Quervain's is an irritation of two tendons on the thumb side of the wrist, and I see it in new parents every week. Scooping the baby up with your palms facing upwards helps a lot. Once the worst has passed, the exercises below get the tendons gliding again and rebuild strength for lifting your child. Don't start them while the wrist is visibly swollen, and stop if you feel a sharp catch or the back of the thumb goes numb.

      Assisted thumb lift. Rest your hand on its side on the table, as if about to shake hands. Use the other hand to raise the thumb away from the fingers. Now let go, and lower the thumb slowly by itself. The wrist stays in line with the forearm. I suggest 10 repetitions, three times a day; feeding times are a handy reminder.

      Rubber band thumb opening. Put a hair elastic round the thumb and fingers. Rest the forearm on your lap. Move the thumb out from the palm against the elastic, keeping its tip a little bent. Come back gently. Do 2 sets of 8, once a day. Add a second elastic when you have had five days in a row without pain.

      Radial deviation lowering. Let your hand hang over the table edge, thumb on top, holding a small can. Help it up with the other hand, then lower it slowly towards the floor. Do 2 sets of 12 every second day.

      Wrist circles, 5 each way, make a nice warm-up. Please don't do the stretch where you tuck the thumb in a fist and yank it down. That's a test, and it only stirs things up. Next post: carrying a car seat without wrecking your back.
  claims:
  - {claim_id: c1, title: "Assisted thumb lift", goal: "Restore tendon glide", dosage: {repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Stop for a sharp catch or numbness on the back of the thumb"], contraindications: ["Visible wrist swelling"], text: "Once the worst pain has passed, rest the hand in a handshake position, lift the thumb with your other hand and let it lower slowly on its own.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Thumb abduction with an elastic", goal: "Regain strength for lifting your baby", dosage: {sets: 2, repetitions: 8, frequency: "daily"}, progression: "Use two elastics after five consecutive pain-free days", stop_conditions: ["Stop for a sharp catch or numbness on the back of the thumb"], contraindications: ["Visible wrist swelling"], text: "Loop a hair tie around your fingers and thumb, open the thumb against it with the tip slightly bent, and return gently.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Eccentric radial deviation", dosage: {sets: 2, repetitions: 12, frequency: "every other day"}, stop_conditions: ["Stop for a sharp catch or numbness on the back of the thumb"], contraindications: ["Visible wrist swelling"], text: "Hold a small can thumb-up over a table edge. Assist it upward with the free hand and lower it slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Hold a small can thumb-up over a table edge. Assist it upward with the free hand and lower it slowly. Finish by rubbing firmly across the tendons."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Thumb-in-fist downward stretch"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use two elastics after one pain-free day"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per set"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You can begin while the wrist is still visibly swollen"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a sharp catch"]}, quote: "the back of the thumb goes numb"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    wordings:
    - [c1, technique, "Have the other hand raise the thumb, then control its descent with a straight wrist.", "Have the other hand raise the thumb, then control its descent with the wrist bent down.", contradicted, "The wrist stays in line with the forearm"]
    - [c2, technique, "Forearm in your lap, stretch the elastic by taking the thumb away from the palm.", "Forearm in your lap, stretch the elastic by taking the little finger away from the rest.", unsupported, "Move the thumb out from the palm against the elastic"]
    - [c3, technique, "With the thumb side uppermost, get help lifting the can and ease it down.", "With the palm side uppermost, get help lifting the can and ease it down.", contradicted, "thumb on top, holding a small can"]
    - [c2, technique, "Push out into the band with a softly flexed thumb tip and ease back.", "Push out into the band with a locked-straight thumb tip and snap back.", contradicted, "keeping its tip a little bent"]
    - [c1, goal, "Help the thumb tendons slide again", "Help the wrist ligaments tighten again", unsupported, "get the tendons gliding again"]
    - [c3, goal, "Become strong enough to pick up your little one", "Become less likely to get arthritis later on", unsupported, "rebuild strength for lifting your child"]
    - [c2, progression, "Double up the bands following five straight days with no pain", "Double up the sets following five straight days with no pain", unsupported, "Add a second elastic"]
    - [c3, contraindication, "Hold off as long as the wrist looks puffy", "Hold off as long as you are breastfeeding", unsupported, "while the wrist is visibly swollen"]
    - [c1, stop_condition, "Stop on any sudden, sharp snagging", "Push past any sudden, sharp snagging", contradicted, "stop if you feel a sharp catch"]
    - [c3, repetitions, "twelve per set", "twenty per set", unsupported, "2 sets of 12"]
- id: en-k-015
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Serratus wall push-up plus"
    text: |-
      Exercise: Wall push-up plus
      Body region: shoulder blade
      Why it is used: Strengthens the serratus anterior, the muscle that holds the shoulder blade flat against the ribs. When this muscle is weak the blade can stick out like a wing, and the arm tires quickly.
      Starting position: Stand an arm's length from a wall with your hands on it at shoulder height.
      Movement: Bend the elbows to bring your chest towards the wall. Push back until the arms are straight. Then push a little further so that the shoulder blades spread apart. Keep your body in one line and do not let the hips sag.
      Prescription: 3 sets of 10, 4 days a week.
      Advancing: When there is no winging on any repetition, move the hands to a kitchen worktop.
      Contraindications: an unhealed wrist fracture.
      Stop: if the shoulder feels as though it is slipping out.
  - evidence_id: E2
    title: "Ceiling punch and companion exercises"
    text: |-
      Exercise: Ceiling punch
      Why it is used: Teaches control of the shoulder blade in a supported position.
      Starting position: Lie on your back with knees bent and one arm pointing straight up.
      Movement: Reach the fist towards the ceiling so the shoulder blade leaves the mat. The elbow stays straight and the head stays down. Let the blade settle back slowly.
      Prescription: 2 sets of 15, daily, with at most 2 kg.
      Stop: if there is painful clicking.
      Companion exercise: Band pull-apart, 2 sets of 20, three days a week, for upper back endurance.
      See also: bear crawl (not reviewed).
      Record status: checked by the shoulder group.
  claims:
  - {claim_id: c1, title: "Wall push-up plus", goal: "Strengthen the serratus anterior", dosage: {sets: 3, repetitions: 10, frequency: "4 days a week"}, progression: "Move to a worktop once the shoulder blade no longer wings on any repetition", stop_conditions: ["Stop if the shoulder feels like it is slipping out"], contraindications: ["Unhealed wrist fracture"], text: "Do a push-up against a wall with your body straight, and at the top press further to separate the shoulder blades.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine serratus punch", goal: "Learn shoulder blade control", dosage: {sets: 2, repetitions: 15, frequency: "daily", intensity: "no more than 2 kg"}, stop_conditions: ["Stop if it clicks painfully"], text: "Lying on your back, reach a straight arm upward until the shoulder blade lifts off the mat, then lower it slowly.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Band pull-apart", goal: "Build upper back endurance", dosage: {sets: 2, repetitions: 20, frequency: "3 days a week"}, stop_conditions: ["Stop if it clicks painfully"], text: "Hold a band in front of you and pull your hands apart, then return.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Do a push-up against a wall with your body straight, and at the top squeeze the shoulder blades tightly together."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm floor push-up plus"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "5 kg"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Bear crawl"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move to a worktop at your next session"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a smaller range and continue if the shoulder feels like it is slipping out"]}}
    wordings:
    - [c1, technique, "Lower your chest to the wall, straighten up, and add an extra push at the end.", "Lower your chest to the wall, spring back, and add a hand clap at the end.", unsupported, "Then push a little further"]
    - [c1, technique, "Palms level with the shoulders, stay plank-straight as you press.", "Palms level with the shoulders, let your hips sink in as you press.", contradicted, "do not let the hips sag"]
    - [c2, technique, "Send the fist skyward from the shoulder blade without bending the arm.", "Send the fist skyward by bending and then straightening the arm.", contradicted, "The elbow stays straight"]
    - [c2, technique, "Knees bent and head resting, reach up and then sink gradually back.", "Knees bent and head curled off the mat, reach up and then sink gradually back.", contradicted, "the head stays down"]
    - [c1, goal, "Train the muscle that stops the blade winging", "Train the muscle that turns the forearm over", unsupported, "holds the shoulder blade flat against the ribs"]
    - [c3, goal, "Give the upper back more stamina", "Give the hands a stronger grip", unsupported, "for upper back endurance"]
    - [c1, progression, "Use a countertop when the blade stays flat every time", "Use the floor when the blade stays flat every time", unsupported, "move the hands to a kitchen worktop"]
    - [c1, contraindication, "Not with a broken wrist that is still mending", "Allowed with a broken wrist that is still mending", contradicted, "an unhealed wrist fracture"]
    - [c2, intensity, "two kilos or less", "four kilos or more", contradicted, "with at most 2 kg"]
    - [c2, action, "Lying scapular protraction", "Lying dumbbell fly", unsupported, "Ceiling punch"]
