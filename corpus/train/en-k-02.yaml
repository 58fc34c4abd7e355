- id: en-k-004
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Tendon gliding for carpal tunnel symptoms"
    text: |-
      Entry: HAND-014
      Name: Finger tendon glides
      Background: The carpal tunnel is a narrow passage at the wrist shared by nine tendons and one nerve. When it gets crowded, people often wake at night with a tingling hand.
      Purpose: Helps the tendons slide freely through the wrist and reduces morning stiffness in the fingers.
      Method: Rest your elbow on a table with the hand pointing up. Keep the wrist straight throughout. Start with all the fingers straight. Curl the tips down to make a hook. Straighten again, then bend only at the big knuckles to make a tabletop. Straighten again and finish with a loose fist, without squeezing.
      Dose: Hold each shape 3 seconds. 5 rounds, 4 times a day.
      Stop if: the fingers swell or tingling gets worse.
      Not suitable for: anyone with a recently repaired finger tendon.
      Related: thumb circles, 10 each way.
  - evidence_id: E2
    title: "Median nerve glide"
    text: |-
      Entry: HAND-015
      Name: Median nerve glide
      Purpose: Keeps the nerve moving and eases night-time tingling.
      Method: Stand with the arm out to the side, a little below shoulder level. Turn the palm to the ceiling. Bend the wrist back while tilting your head towards that arm. Then release the wrist and bring the head upright. Keep it flowing and do not hold the end position.
      Dose: 8 repetitions, twice a day. Never more than 10 at a time, since nerves are easily irritated.
      Progression: After two weeks without a flare-up, raise the arm to shoulder level.
      Stop if: you feel an electric or shooting pain.
  - evidence_id: E3
    title: "Thumb opposition"
    text: |-
      Entry: HAND-016
      Name: Thumb opposition
      Purpose: Improves dexterity for buttons and coins.
      Method: Open the hand. Touch the thumb to the tip of the index finger, making a round O. Open wide again. Work along to the little finger, using only light pressure.
      Dose: 6 rounds, once a day.
      Last edited by the hand therapy team.
  claims:
  - {claim_id: c1, title: "Tendon gliding", goal: "Ease morning finger stiffness", dosage: {repetitions: "5 rounds", duration: "3 seconds per shape", frequency: "4 times a day"}, stop_conditions: ["Stop if tingling increases or the fingers swell"], contraindications: ["Recent finger tendon repair"], text: "With your elbow on a table and wrist straight, move through hook, tabletop and loose fist, straightening the fingers between shapes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Median nerve slider", goal: "Reduce tingling at night", dosage: {repetitions: 8, frequency: "twice a day"}, progression: "Lift the arm to shoulder height after two flare-free weeks", stop_conditions: ["Stop with shooting or electric pain"], text: "Hold the arm out sideways just under shoulder height, palm up. Extend the wrist as you tip your head toward the arm, then release both smoothly.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Thumb-to-finger touches", goal: "Improve fine hand control", dosage: {repetitions: "6 rounds", frequency: "daily"}, text: "Lightly touch your thumb to each fingertip in an O shape, opening the hand in between.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the arm out sideways just under shoulder height, palm up. Extend the wrist as you tip your head away from the arm, then release both smoothly."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable straight after a finger tendon repair"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move on to pinching firm putty after a week"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Lift the arm to shoulder height after two flare-free days"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Slow the wear of thumb cartilage"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "you feel an electric or shooting pain"}
    wordings:
    - [c1, technique, "Hand upright and wrist unbent, form each finger shape in turn and open out after each.", "Hand upright and wrist bent forward, form each finger shape in turn and open out after each.", contradicted, "Keep the wrist straight throughout"]
    - [c1, technique, "Go from a hook to a flat shelf and end in a soft fist.", "Go from a hook to a flat shelf and end in a tightly clenched fist.", contradicted, "finish with a loose fist, without squeezing"]
    - [c2, technique, "Move wrist and head together in a continuous rhythm with no pause at the end.", "Move wrist and head together and stay in a long stretch at the end.", contradicted, "do not hold the end position"]
    - [c3, technique, "Make a gentle ring with the thumb and each finger, from index to little.", "Stretch a rubber band between the thumb and each finger, from index to little.", unsupported, "Work along to the little finger"]
    - [c1, goal, "Let the tendons run smoothly at the wrist", "Make the bony tunnel wider at the wrist", unsupported, "slide freely through the wrist"]
    - [c3, goal, "Handle small objects more nimbly", "Carry heavy bags for longer", unsupported, "dexterity for buttons and coins"]
    - [c2, progression, "Work level with the shoulder once a fortnight has passed with no flare", "Work above your head once a fortnight has passed with no flare", unsupported, "raise the arm to shoulder level"]
    - [c1, stop_condition, "Discontinue if your fingers become puffy", "Discontinue only if your fingers stay puffy for a week", unsupported, "the fingers swell"]
    - [c2, action, "Median nerve flossing", "Ulnar nerve flossing", unsupported, "Median nerve glide"]
    - [c1, repetitions, "five times through the sequence", "twenty times through the sequence", unsupported, "5 rounds"]
- id: en-k-005
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What finally helped my desk shoulders"
    text: |-
      After nine years of hunching over spreadsheets I went to see a physio, who told me that there is no perfect posture, only postures we stay in for too long. She gave me a short routine to open up the chest, wake up the upper back and take the ache out of long days at the computer. Here it is, as she wrote it for office workers. Her one rule for all of it: stop if pain travels down your arm.

      The doorway stretch comes first. Stand in an open door and put a forearm on each side of the frame, with your elbows level with your shoulders. Put one foot forward. Shift your weight onto it until you feel the front of your chest open. Don't let your lower back arch. Stay for 30 seconds and do it 3 times, twice a day. Skip this one if you have ever dislocated a shoulder.

      Next, shoulder blade squeezes, which nobody will notice in a meeting. Perch at the front of your chair. Let your arms hang. Draw the blades back and together, as if trapping a pencil. Keep them away from your ears. Hold 5 seconds, 12 times, three times a day. When that feels easy, add a light resistance band.

      Then wall angels. Stand with your back and head against a wall, heels a little way out. Put your arms up like a goalpost. Slide them up as far as they will go without losing contact with the wall, and slide them down again. Two sets of 8, once a day, is plenty.

      I also like 10 seated twists at lunchtime. My brother swears by hanging from a bar, but I have no idea whether that does anything. Enjoyed this post? Sign up for the Friday newsletter.
  claims:
  - {claim_id: c1, title: "Doorway chest stretch", goal: "Open the chest", dosage: {repetitions: 3, duration: "30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if pain spreads down the arm"], contraindications: ["Any past shoulder dislocation"], text: "Place your forearms on a door frame with elbows at shoulder height, step forward and lean in until the chest stretches. Avoid arching your low back.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Scapular retraction", goal: "Activate the upper back", dosage: {repetitions: 12, duration: "hold 5 seconds", frequency: "3 times a day"}, progression: "Use a light band once it is easy", stop_conditions: ["Stop if pain spreads down the arm"], text: "Sit forward on your chair with arms relaxed and pinch the shoulder blades together without shrugging.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall angels", goal: "Relieve aching from computer work", dosage: {sets: 2, repetitions: 8, frequency: "once a day"}, stop_conditions: ["Stop if pain spreads down the arm"], text: "With head and back on a wall, glide your arms up and down from a goalpost position, keeping them touching the wall. Move slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "With head and back on a wall, glide your arms up and down from a goalpost position, keeping them touching the wall. Sink into a deep squat on each repetition."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Place your forearms on a door frame with elbows at shoulder height, step forward and lean in until the chest stretches. Let your low back arch to deepen it."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Dead hang from a bar"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a heavy band once it is easy"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Skip this one if you have ever dislocated a shoulder"}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 30 seconds"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pain spreading down the arm is normal, so keep going"]}}
    wordings:
    - [c1, technique, "Brace both forearms in a doorway and ease your weight onto the front foot.", "Brace both forearms in a doorway and have a partner push you through from behind.", unsupported, "Shift your weight onto it"]
    - [c2, technique, "Arms dangling, bring the shoulder blades toward the spine and keep them low.", "Arms dangling, bring the shoulder blades toward the spine and hitch them up high.", contradicted, "Keep them away from your ears"]
    - [c3, technique, "Lean back on a wall and raise your bent arms only as high as they stay on it.", "Lean back on a wall and raise your bent arms until they come well away from it.", contradicted, "without losing contact with the wall"]
    - [c2, technique, "Seated near the chair's edge, imagine gripping a pencil between your shoulder blades.", "Lying face down on the floor, imagine gripping a pencil between your shoulder blades.", contradicted, "Perch at the front of your chair"]
    - [c1, goal, "Loosen the front of the chest", "Increase the capacity of the lungs", unsupported, "open up the chest"]
    - [c3, goal, "Feel less sore after hours at a screen", "Get less eye strain after hours at a screen", unsupported, "take the ache out of long days at the computer"]
    - [c2, progression, "Bring in gentle elastic resistance when it is no longer a challenge", "Bring in a pair of dumbbells when it is no longer a challenge", unsupported, "add a light resistance band"]
    - [c1, contraindication, "Leave out if your shoulder has ever come out of joint", "Especially useful if your shoulder has ever come out of joint", contradicted, "ever dislocated a shoulder"]
    - [c2, action, "Shoulder blade pinches", "Shoulder shrugs", unsupported, "shoulder blade squeezes"]
    - [c3, frequency, "one session daily", "one session weekly", unsupported, "Two sets of 8, once a day"]
- id: en-k-006
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "After your wrist cast comes off"
    text: |-
      It is normal for the wrist to look thin and feel stiff after six weeks in plaster. The programme below is designed to bring back wrist movement and get you using the hand for washing, dressing and cooking. Soaking the hand in warm water beforehand can make it more comfortable. Do not begin if the fracture clinic has told you that the bone has not yet joined. Stop and ring the clinic if the hand becomes shiny, discoloured or burning.

      | Exercise | How to do it | Amount | How often | Moving on |
      |---|---|---|---|---|
      | Wrist bends | Lay the forearm on a table with the hand over the edge, palm down. Keep the fingers relaxed. Lower the hand as far as is comfortable. Then lift it up. The forearm stays on the table. | 10 times | 4 times a day | From 2 weeks after cast removal, hold a 500 g tin |
      | Palm turns | Sit with the elbow bent and tucked into your waist. Turn the palm to face the ceiling. Then turn it to face the floor. Do not let the elbow drift out. | 12 times | 3 times a day | - |
      | Prayer stretch | Put the palms together in front of the chest, fingers up. Lower the hands towards the waist, letting the elbows go out. Keep the heels of the hands touching. | 20 seconds, 4 times | Twice a day | - |
      | Side to side | Hand flat on the table, move it like a windscreen wiper. | 15 times | Twice a day | - |
      | Sponge squeeze | - | 20 times | Once a day | - |

      Keep discomfort at or below 3 out of 10. Avoid taking your body weight through the hand for another six weeks.
      Fracture clinic: 01632 960 552, weekdays 9 to 4.
  claims:
  - {claim_id: c1, title: "Wrist flexion and extension", goal: "Restore wrist movement", dosage: {repetitions: 10, frequency: "4 times a day", intensity: "discomfort no more than 3/10"}, progression: "Hold a 500 g tin from two weeks after the cast is removed", stop_conditions: ["Stop and call the clinic if the hand turns shiny, changes colour or burns"], contraindications: ["Fracture not yet united according to the clinic"], text: "Rest your forearm palm down with the hand off the table edge, then lower and raise the hand with loose fingers.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Forearm pronation and supination", goal: "Get back to everyday use of the hand", dosage: {repetitions: 12, frequency: "3 times a day"}, stop_conditions: ["Stop and call the clinic if the hand turns shiny, changes colour or burns"], contraindications: ["Fracture not yet united according to the clinic"], text: "Keeping the bent elbow at your side, rotate the palm up and then down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Prayer stretch", dosage: {repetitions: 4, duration: "20 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and call the clinic if the hand turns shiny, changes colour or burns"], contraindications: ["Fracture not yet united according to the clinic"], text: "Join your palms at chest height and bring them down toward your waist without letting the heels of the hands part.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Sponge squeeze", dosage: {repetitions: 20, frequency: "once a day"}, stop_conditions: ["Stop and call the clinic if the hand turns shiny, changes colour or burns"], contraindications: ["Fracture not yet united according to the clinic"], text: "Squeeze a sponge in your hand, then release.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Letting the bent elbow swing away from your side, rotate the palm up and then down."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "discomfort up to 6/10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold a 2 kg weight from two weeks after the cast is removed"}}
    - {claim_id: c4, slice: harder_variant, support: not_supported, set: {title: "Steel spring gripper squeeze"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be started even if the clinic says the fracture has not united"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Raise bone density in the forearm"}}
    - {claim_id: c4, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and ring the clinic if the hand becomes shiny, discoloured or burning"}
    wordings:
    - [c1, technique, "Move the overhanging hand down and up while the forearm stays supported.", "Move the overhanging hand down and up while the forearm lifts clear of the table.", contradicted, "The forearm stays on the table"]
    - [c2, technique, "Seated with the elbow held in, show your palm to the ceiling and then the floor.", "Seated with the elbow held in, wring a wet towel toward the ceiling and then the floor.", unsupported, "Turn the palm to face the ceiling"]
    - [c3, technique, "With palms joined and elbows spreading, sink your hands toward your belt.", "With palms joined and elbows closing, lift your hands above your head.", contradicted, "Lower the hands towards the waist"]
    - [c1, technique, "Leave the fingers slack and drop the hand within comfort before raising it.", "Clench the fingers hard and force the hand beyond comfort before raising it.", contradicted, "Keep the fingers relaxed"]
    - [c1, goal, "Regain mobility after time in plaster", "Clear dry skin after time in plaster", unsupported, "bring back wrist movement"]
    - [c2, goal, "Manage daily tasks such as getting dressed", "Manage gym lifts such as the bench press", unsupported, "washing, dressing and cooking"]
    - [c1, progression, "A fortnight out of plaster, add a half-kilo can", "Two days out of plaster, add a half-kilo can", unsupported, "From 2 weeks after cast removal"]
    - [c3, stop_condition, "Stop and phone the clinic about a burning feeling in the hand", "Ice it and continue through a burning feeling in the hand", contradicted, "shiny, discoloured or burning"]
    - [c1, intensity, "soreness of 3 out of 10 at most", "soreness of 5 out of 10 at least", contradicted, "at or below 3 out of 10"]
    - [c2, repetitions, "a dozen turns", "two dozen turns", unsupported, "12 times"]
