- id: en-k-019
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Cubital tunnel syndrome"
    text: |-
      The ulnar nerve runs behind the inner elbow, at the spot we call the funny bone. Leaning on a desk or holding a phone for a long time can irritate it, giving pins and needles in the ring and little fingers. Pad your armrests, use a headset, and try wrapping a towel loosely round the elbow at night.
      The exercises here help the nerve slide freely and keep the small muscles of the hand working. Do not do them if the muscles of your hand look wasted; you need a surgeon's opinion instead. Stop if numbness increases or you begin dropping things.

      Ulnar nerve slider
      1. Sit or stand with the arm out to the side and the elbow straight.
      2. Bend the wrist back as if stopping traffic.
      3. Now bend the elbow, and as you do so let the wrist relax forwards.
      4. Straighten the elbow and bring the wrist back again.
      5. Move smoothly, with the shoulder kept down.
      Repeat 6 times, twice a day. If you have no reaction after one week, go up to 10.

      Paper grip
      1. Hold the hand out with the fingers straight.
      2. Slip a piece of card between the ring and little fingers.
      3. Squeeze the fingers together without bending them.
      4. Tug lightly on the card with the other hand.
      Hold 5 seconds, 8 times, once a day.

      Finger fanning
      1. Lay the hand palm down on a table.
      2. Spread the fingers as wide as you can, keeping them on the surface.
      3. Bring them together again.
      Repeat 12 times, three times a day.

      You may add 10 shoulder blade squeezes. Avoid triceps dips, which put the nerve under strain. Leaflet HT9, printed on recycled paper.
  claims:
  - {claim_id: c1, title: "Ulnar nerve glide", goal: "Help the nerve move freely", dosage: {repetitions: 6, frequency: "twice a day"}, progression: "Increase to 10 repetitions after a week with no reaction", stop_conditions: ["Stop if numbness worsens or you start to drop objects"], contraindications: ["Wasting of the hand muscles"], text: "With the arm out sideways, alternate smoothly between a straight elbow with the wrist back and a bent elbow with the wrist relaxed. Keep the shoulder low.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Card grip between the fingers", goal: "Keep the small hand muscles active", dosage: {repetitions: 8, duration: "5 seconds", frequency: "daily"}, stop_conditions: ["Stop if numbness worsens or you start to drop objects"], contraindications: ["Wasting of the hand muscles"], text: "Clamp a card between straight ring and little fingers while the other hand pulls gently on it.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Finger spreads", dosage: {repetitions: 12, frequency: "3 times a day"}, stop_conditions: ["Stop if numbness worsens or you start to drop objects"], contraindications: ["Wasting of the hand muscles"], text: "With your palm on a table, slide the fingers wide apart and close them again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Clamp a card between your thumb and index finger while the other hand pulls gently on it."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Radial nerve glide"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase to 25 repetitions after a week with no reaction"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Triceps dips"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Particularly suitable when the hand muscles are wasted"]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "36 each session"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if numbness worsens"]}, quote: "you begin dropping things"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    wordings:
    - [c1, technique, "Let the wrist go loose as the elbow folds, and cock it as the arm lengthens.", "Pull the wrist hard back as the elbow folds, and loosen it as the arm lengthens.", contradicted, "let the wrist relax forwards"]
    - [c1, technique, "Flow between the two arm positions without hunching.", "Freeze for a minute in each arm position without hunching.", unsupported, "Move smoothly, with the shoulder kept down"]
    - [c2, technique, "Trap the card with your last two fingers, unbent, and resist a light pull.", "Trap the card with your last two fingers, curled up, and resist a light pull.", contradicted, "Squeeze the fingers together without bending them"]
    - [c3, technique, "Fan the fingers out and in while they remain in contact with the tabletop.", "Fan the fingers out and in while they hover high above the tabletop.", contradicted, "keeping them on the surface"]
    - [c1, goal, "Encourage easy gliding of the ulnar nerve", "Encourage new growth of the elbow cartilage", unsupported, "help the nerve slide freely"]
    - [c3, goal, "Maintain function in the hand's little muscles", "Warm up fingers that go white in the cold", unsupported, "keep the small muscles of the hand working"]
    - [c1, progression, "Do ten once seven days have passed without a flare", "Add a wrist weight once seven days have passed without a flare", unsupported, "If you have no reaction after one week, go up to 10"]
    - [c3, stop_condition, "Stop if your fingers get more numb", "Carry on if your fingers get more numb", contradicted, "Stop if numbness increases"]
    - [c1, contraindication, "Not if the hand has visibly lost muscle", "Not if the elbow has ever been broken", unsupported, "the muscles of your hand look wasted"]
    - [c2, repetitions, "eight holds", "eighteen holds", unsupported, "Hold 5 seconds, 8 times"]
- id: en-k-020
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "First-time shoulder dislocation: non-surgical care"
    text: |-
      When the shoulder comes out at the front, the ligaments are stretched and the muscles have to do more of the work of holding it in. The overall purpose of rehabilitation is to make the shoulder stable and lower the chance of it happening again. Throughout, stop if the joint feels about to slip or the arm goes dead.

      Early phase (weeks 1 to 3)
      Isometric external rotation. Stand side-on to a wall with the injured arm nearest to it. Bend the elbow to 90 degrees and keep it against your body. Put a folded towel between the back of the wrist and the wall. Press outwards gently, without the arm moving. Hold 5 seconds, 10 times, 3 times a day.
      Grip and elbow movements as comfort allows. Do not put the hand behind the head.

      Middle phase (weeks 4 to 8)
      Ball on the wall. Face a wall and hold a small ball against it at chest height. Keep the elbow straight and the shoulder blade set. Roll the ball in small circles, first one way and then the other. 30 seconds each way, 3 sets, once a day. When you can do this with no apprehension, raise the ball to eye level.
      Four-point weight shift. Kneel on all fours with hands under the shoulders. Keep the back flat. Rock slowly from one hand on to the other, leaving both on the floor. 2 sets of 10, five days a week. Not for patients who also have a fracture of the socket.

      Late phase (week 9 onward)
      Plank shoulder taps, 3 sets of 20, three times a week. Athletes may add medicine ball chest passes, 4 sets of 8.
      Return to contact sport is decided at the clinic review. Sports injury service, document 18.
  claims:
  - {claim_id: c1, title: "Isometric shoulder external rotation", goal: "Stabilise the shoulder", dosage: {repetitions: 10, duration: "5 seconds", frequency: "3 times a day", intensity: "gentle"}, stop_conditions: ["Stop if the shoulder feels ready to slip or the arm goes dead"], text: "In weeks 1-3, stand beside a wall with the elbow bent and tucked in. Push the back of your wrist outward into a towel on the wall without moving.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall ball circles", goal: "Reduce the risk of another dislocation", dosage: {sets: 3, duration: "30 seconds each direction", frequency: "daily"}, progression: "Raise the ball to eye level once you feel no apprehension", stop_conditions: ["Stop if the shoulder feels ready to slip or the arm goes dead"], text: "In weeks 4-8, press a small ball to the wall at chest level with a straight arm and make little circles both ways.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Quadruped weight shifts", dosage: {sets: 2, repetitions: 10, frequency: "5 days a week"}, stop_conditions: ["Stop if the shoulder feels ready to slip or the arm goes dead"], contraindications: ["Fracture of the shoulder socket"], text: "In the middle phase, get on hands and knees with a flat back and slowly shift your weight from hand to hand, keeping both down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In the middle phase, get on hands and knees with a flat back and slowly shift your weight from hand to hand, lifting the free hand each time."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: 20}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Isometric shoulder flexion"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Raise the ball to eye level"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A slipping feeling or dead arm is expected; finish your repetitions"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for patients who also have a fracture of the socket"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Increase throwing speed"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add 5 seconds to the hold every day"}}
    wordings:
    - [c1, technique, "Injured side by the wall, lean the wrist lightly into the towel with your elbow kept in.", "Injured side by the wall, lean the wrist lightly into the towel with your elbow raised out.", contradicted, "keep it against your body"]
    - [c2, technique, "Arm long, trace little rings with the ball clockwise and anticlockwise.", "Arm long, bounce and catch the ball off the wall high and low.", unsupported, "Roll the ball in small circles"]
    - [c3, technique, "Kneeling with wrists below shoulders, sway gently side to side with a level back.", "Up on your toes with wrists below shoulders, sway gently side to side with a level back.", contradicted, "Kneel on all fours with hands under the shoulders"]
    - [c2, technique, "Pin the ball in front of your chest and steady the shoulder blade as you circle.", "Pin the ball high above your head and steady the shoulder blade as you circle.", contradicted, "against it at chest height"]
    - [c1, goal, "Make the joint more secure", "Make the joint more flexible", unsupported, "make the shoulder stable"]
    - [c3, goal, "Make a repeat dislocation less likely", "Make low back pain less likely", unsupported, "lower the chance of it happening again"]
    - [c2, progression, "Work at eye height when you no longer feel nervous of the movement", "Work with eyes shut when you no longer feel nervous of the movement", unsupported, "raise the ball to eye level"]
    - [c3, contraindication, "Leave out if the socket was broken too", "Include even if the socket was broken too", contradicted, "a fracture of the socket"]
    - [c1, intensity, "a light push", "an all-out push", contradicted, "Press outwards gently"]
    - [c3, frequency, "five times weekly", "twice weekly", unsupported, "five days a week"]
- id: en-k-021
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Hand care for gamers and typists (stream captions)"
    text: |-
      alright chat so a bunch of you said your hands ache after a long session so i asked an actual hand therapist and this is what she gave me it's meant to cut down forearm fatigue and keep your fingers loose it will not make your aim better sorry
      she said two things up front if you've sprained your wrist in the last month don't do these and if you get burning or pins and needles stop and get it looked at
      okay so number one fist to fan arms out in front of you make a soft fist with the thumb on the outside not tucked in then open up and spread everything as wide as it goes and close again that's fifteen reps and you do it once an hour while you're playing
      number two is the reverse prayer stretch so put the backs of your hands together in front of your chest fingers pointing at the floor now slowly drop your elbows until you feel it across the back of the wrists shoulders stay relaxed hold that fifteen seconds three times and that's twice a day
      number three finger lifts hand flat on the desk palm down and you lift just one finger while the others stay stuck to the desk put it down go to the next one the ring finger is going to be terrible that's normal five lifts per finger once a day and when you can do it without the other fingers moving you put a coin on the fingernail
      she also said shake your hands out for ten seconds between matches and do a few wrist circles whenever somebody's asking about those spinning gyro balls no clue didn't ask her thanks for the five gifted subs let's get back in the queue
  claims:
  - {claim_id: c1, title: "Fist to fan", goal: "Keep the fingers supple", dosage: {repetitions: 15, frequency: "hourly while playing"}, stop_conditions: ["Stop and get checked if you feel burning or tingling"], contraindications: ["Wrist sprain in the past month"], text: "With your arms forward, close into a gentle fist with the thumb outside, then spread the fingers wide.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Reverse prayer stretch", goal: "Reduce forearm fatigue", dosage: {repetitions: 3, duration: "15 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and get checked if you feel burning or tingling"], contraindications: ["Wrist sprain in the past month"], text: "Place the backs of the hands together, fingers down, and lower your elbows slowly until the backs of the wrists stretch.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Single finger lifts", dosage: {repetitions: "5 per finger", frequency: "daily"}, progression: "Balance a coin on the nail once the other fingers stay still", stop_conditions: ["Stop and get checked if you feel burning or tingling"], contraindications: ["Wrist sprain in the past month"], text: "Rest your palm on the desk and raise each finger in turn, keeping the rest down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With your arms forward, close into a gentle fist with the thumb tucked inside, then spread the fingers wide."}}
    - {claim_id: c3, slice: invented_goal, support: contradicted, set: {goal: "Improve your aim in games"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Gyro ball spinning"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "25 per finger"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once an hour"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Pull against a rubber band once the other fingers stay still"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel burning or tingling, shake the hands out and continue"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you've sprained your wrist in the last month don't do these"}
    wordings:
    - [c1, technique, "Reach ahead and switch between a light fist and a fully splayed hand.", "Reach ahead and switch between a crushing fist and a half-open hand.", contradicted, "make a soft fist with the thumb on the outside"]
    - [c2, technique, "Hands back to back at chest level, ease the elbows downward with loose shoulders.", "Palms pressed together behind your back, ease the elbows downward with loose shoulders.", contradicted, "put the backs of your hands together"]
    - [c3, technique, "From a flat hand, bring up one digit at a time and replace it.", "From a flat hand, bring up all the digits at once and replace them.", contradicted, "you lift just one finger"]
    - [c2, technique, "Aim the fingertips down and go only until the tops of the wrists pull.", "Aim the fingertips down and go on until the wrists give a crack.", unsupported, "until you feel it across the back of the wrists"]
    - [c2, goal, "Less tired forearms", "Quicker reaction times", unsupported, "cut down forearm fatigue"]
    - [c3, goal, "Stop the fingers getting stiff", "Stop ganglion cysts forming", unsupported, "keep your fingers loose"]
    - [c3, progression, "When each finger moves on its own, load the nail with a coin", "After two days, however it is going, load the nail with a coin", unsupported, "you put a coin on the fingernail"]
    - [c1, contraindication, "Skip if your wrist was sprained under a month ago", "Go ahead if your wrist was sprained under a month ago", contradicted, "sprained your wrist in the last month"]
    - [c1, frequency, "every 60 minutes of play", "every 10 minutes of play", unsupported, "once an hour while you're playing"]
    - [c2, duration, "a 15-second hold", "a 45-second hold", unsupported, "hold that fifteen seconds"]
