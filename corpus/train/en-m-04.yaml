- id: en-m-010
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Arm exercises after breast cancer surgery"
    text: |-
      It is usual for the armpit and chest to feel tight after an operation on the breast and lymph nodes. The aim of these exercises is to get your shoulder movement back, stop the scar from tightening and help you reach the position needed for radiotherapy. Do them three times a day. You should feel a gentle stretch, never pain. Stop and ring the breast care nurse if the wound opens or fluid collects under it.

      Stage 1, the first week
      Keep the arm below shoulder height for now.
      Shoulder rolls: Sit with your hands in your lap. Bring your shoulders forward, then up. Take them back and down to make a smooth circle. 5 repetitions.
      Fist pumps: 20 repetitions with the arm on a pillow.

      Stage 2, from the second week
      Do not start these while a drain is still in place.
      Wall climb: Stand facing a wall with your toes close to it. Put both hands on the wall at shoulder level. Walk your fingers upwards until you feel the stretch. Do not arch your back. Hold for 10 seconds and slide the hands down. 6 repetitions. When you can reach as high as on your other side, do it standing sideways to the wall.
      Elbow wings: Lie on your back with your knees bent. Link your fingers behind your head, elbows pointing at the ceiling. Let the elbows fall slowly outwards towards the bed. Keep your head resting down. Hold for 15 seconds and bring them together again. 4 repetitions.

      Stage 3, after six weeks
      Stick raises: 12 repetitions. Light band work may begin with your physiotherapist.

      Soft bras and prosthesis fitting: Tuesdays, outpatient suite, extension 4410.
  claims:
  - {claim_id: c1, title: "Shoulder circles", goal: "Restore shoulder movement", dosage: {repetitions: 5, frequency: "3 times a day"}, stop_conditions: ["Stop and phone the breast care nurse if the wound opens or fluid builds up"], text: "In the first week, sit with hands in your lap and circle your shoulders forward, up, back and down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall walking with the fingers", goal: "Regain shoulder range", dosage: {repetitions: 6, duration: "hold 10 seconds", frequency: "3 times a day"}, progression: "Turn side-on once your reach matches the other arm", stop_conditions: ["Stop and phone the breast care nurse if the wound opens or fluid builds up"], contraindications: ["Drain still in place"], text: "From week two, face a wall and creep your fingers up it to a gentle stretch without arching your back. Hold, then slide down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Elbow wings", goal: "Prepare for the radiotherapy position", dosage: {repetitions: 4, duration: "hold 15 seconds", frequency: "3 times a day", intensity: "gentle stretch, no pain"}, stop_conditions: ["Stop and phone the breast care nurse if the wound opens or fluid builds up"], contraindications: ["Drain still in place"], text: "From week two, lie with your hands clasped behind your head and let your elbows sink out to the sides.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From the day after surgery, face a wall and creep your fingers up it to a gentle stretch without arching your back. Hold, then slide down."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "stretch until it hurts"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not start these while a drain is still in place"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Keep the cancer from coming back"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wall push-ups"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the wound opens or fluid builds up, cover it and keep exercising"]}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "From week two, lie with your hands clasped behind your head and have a partner press your elbows out to the sides."}}
    wordings:
    - [c1, technique, "Rest your hands on your thighs and roll the shoulders round smoothly", "Raise your hands overhead and roll the shoulders round smoothly", contradicted, "make a smooth circle"]
    - [c2, technique, "Start at shoulder height and inch your fingertips higher until it pulls", "Start at shoulder height and jump to tap the wall as high as you can", unsupported, "Walk your fingers upwards until you feel the stretch"]
    - [c2, technique, "Climb the hands up without hollowing your spine, pause and come down", "Climb the hands up and hollow your spine for extra height, pause and come down", contradicted, "Do not arch your back"]
    - [c3, technique, "Open the elbows gradually while your head stays on the bed", "Open the elbows gradually while pulling your head off the bed", contradicted, "Keep your head resting down"]
    - [c2, goal, "Prevent scar tightness", "Prevent wound infection", unsupported, "stop the scar from tightening"]
    - [c3, goal, "Get the shoulder moving again", "Get rid of chemotherapy sickness", unsupported, "get your shoulder movement back"]
    - [c2, progression, "When both arms go equally high, switch to the sideways version", "When the arm gets halfway up, switch to the sideways version", unsupported, "do it standing sideways to the wall"]
    - [c3, contraindication, "Wait until your drain has been removed", "No need to wait for your drain to be removed", contradicted, "while a drain is still in place"]
    - [c1, frequency, "three sessions daily", "three sessions weekly", unsupported, "Do them three times a day"]
    - [c3, duration, "fifteen-second holds", "fifty-second holds", unsupported, "Hold for 15 seconds"]
- id: en-m-011
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "National activity advice: adults aged 65 and over"
    text: |-
      Is it too late for me to start?
      Not at all. Some activity is always better than none, and those who have done the least gain the most. Following this advice lowers the risk of heart disease, lifts your mood and helps you stay independent.

      How much should I do to get my heart going?
      Brisk walking suits most people. Start with a few minutes of strolling to warm up. Stand tall and look ahead rather than at your feet. Swing your arms and land on your heel, rolling through to the toes. The effort should be moderate, so that you are warmer and breathing faster. Do 30 minutes on five days a week, which makes 150 minutes in all. If that is already easy, add some gentle hills. Water aerobics for 45 minutes is another choice.

      What about my muscles?
      Do strengthening on two days a week. A good example is the supported squat. Hold the edge of the sink with your feet shoulder width apart. Bend your hips and knees as if about to sit. Go only a quarter of the way down, with your weight in your heels. Breathe out as you stand again. Do 8 to 12 repetitions. Carrying the shopping counts as well.

      And balance?
      Tai chi on three days a week helps to prevent falls. A session of 20 minutes is enough.

      Is there anyone who should be careful?
      Do not begin any of these activities if you have unstable angina. Stop and get medical help if you have chest pain or feel that you may pass out.
  - evidence_id: E2
    title: "National activity advice: ages 5 to 17"
    text: |-
      Children and young people need 60 minutes of activity every day, including vigorous games such as running and jumping on three days a week. Long spells in front of a screen should be broken up. Posters for schools can be ordered free of charge.
  claims:
  - {claim_id: c1, title: "Brisk walking", goal: "Reduce heart disease risk", dosage: {duration: "30 minutes", frequency: "5 days a week", intensity: "moderate"}, progression: "Include gentle hills when it is easy", stop_conditions: ["Stop and seek medical help for chest pain or near-fainting"], contraindications: ["Unstable angina"], text: "Warm up with a stroll, then walk tall with your eyes ahead and arms swinging.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported mini squat", goal: "Strengthen muscles and stay independent", dosage: {repetitions: "8-12", frequency: "2 days a week"}, stop_conditions: ["Stop and seek medical help for chest pain or near-fainting"], contraindications: ["Unstable angina"], text: "Holding the sink, sit back a quarter of the way with weight through your heels. Exhale as you rise.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Tai chi", goal: "Prevent falls", dosage: {duration: "20 minutes", frequency: "3 days a week"}, stop_conditions: ["Stop and seek medical help for chest pain or near-fainting"], contraindications: ["Unstable angina"], text: "Practise slow, flowing tai chi movements.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "150 minutes per walk"}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {intensity: "vigorous"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Holding the sink, sit back all the way to your heels. Exhale as you rise."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Yoga"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Gentle enough for people with unstable angina"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Wear a loaded backpack once 12 are easy"}}
    wordings:
    - [c1, technique, "Begin at an amble, then stride out upright with your gaze forward", "Begin at an amble, then stride out with your gaze on your shoes", contradicted, "look ahead rather than at your feet"]
    - [c1, technique, "Let your arms move and step from heel to toe", "Carry hand weights and step from heel to toe", unsupported, "Swing your arms and land on your heel"]
    - [c2, technique, "Grip the basin and make a shallow dip, as though reaching for a seat", "Grip the basin and make a shallow dip, with one foot off the floor", unsupported, "Bend your hips and knees as if about to sit"]
    - [c2, technique, "Load your heels going down and blow out coming up", "Load your toes going down and blow out coming up", contradicted, "with your weight in your heels"]
    - [c1, goal, "Feel brighter in yourself", "Ward off colds and flu", unsupported, "lifts your mood"]
    - [c2, goal, "Keep managing on your own", "Keep varicose veins away", unsupported, "helps you stay independent"]
    - [c1, intensity, "enough to warm you and quicken your breathing", "enough to leave you gasping and exhausted", contradicted, "warmer and breathing faster"]
    - [c1, progression, "Try mild inclines if the walks are no challenge", "Try short sprints if the walks are no challenge", unsupported, "add some gentle hills"]
    - [c2, repetitions, "ten squats", "twenty-five squats", unsupported, "Do 8 to 12 repetitions"]
    - [c3, stop_condition, "Halt and get medical care if your chest hurts", "Pause briefly and restart if your chest hurts", contradicted, "Stop and get medical help"]
- id: en-m-012
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Heart failure home activity"
    text: |-
      {"topic": "Keeping active with stable heart failure",
       "intro": "Heart failure means the heart pumps less strongly than it should. It does not mean that it is about to stop. Regular gentle training helps your muscles use oxygen better, so that you tire less quickly and are less likely to need a hospital stay.",
       "effort": "For every exercise, work no harder than 13 on the Borg scale.",
       "do_not_exercise_if": "You have gained more than 2 kg in three days, or you are breathless at rest.",
       "stop_if": "You notice a racing heartbeat or chest discomfort.",
       "items": [
        {"name": "Stationary cycling", "steps": ["Set the saddle so your knee is slightly bent at the bottom of the stroke.", "Pedal with no resistance at first to warm up.", "Turn the dial to a light load and keep a loose grip on the handlebars.", "Finish with easy pedalling instead of stopping suddenly."], "time": "10 minutes", "days": "4 days a week", "progress": "Add 2 minutes a week provided you feel recovered the next morning."},
        {"name": "Seated biceps curl", "steps": ["Sit with your back supported.", "Hold a small water bottle in each hand, palms forward.", "Keep your elbows at your sides and bend one arm at a time.", "Breathe out on the way up and lower slowly."], "amount": "2 sets of 10", "rest": "90 seconds between sets", "days": "2 days a week"},
        {"name": "Ankle pumps", "why": "Helps shift fluid from swollen ankles", "amount": "30 repetitions", "days": "3 times a day"},
        {"name": "Toe taps on a step", "amount": "16 repetitions"}],
       "avoid": "Planks and other long static holds.",
       "footer": "Heart failure nurses, 555 0166. Bring your weight diary to each visit."}
  claims:
  - {claim_id: c1, title: "Exercise bike", goal: "Tire less easily", dosage: {duration: "10 minutes", frequency: "4 days a week", intensity: "Borg 13 or below"}, progression: "Add 2 minutes weekly if you feel recovered by next morning", stop_conditions: ["Stop if your heart races or you have chest discomfort"], contraindications: ["Weight gain over 2 kg in 3 days", "Breathlessness at rest"], text: "Warm up without resistance, ride at a light load with relaxed hands, and cool down with easy pedalling.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated arm curl", goal: "Help muscles use oxygen better", dosage: {sets: 2, repetitions: 10, rest: "90 seconds", frequency: "twice a week"}, stop_conditions: ["Stop if your heart races or you have chest discomfort"], contraindications: ["Weight gain over 2 kg in 3 days", "Breathlessness at rest"], text: "Sit supported with a small bottle in each hand. Curl one arm at a time, elbows tucked in, exhaling as you lift.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ankle pumps", goal: "Reduce ankle swelling", dosage: {repetitions: 30, frequency: "3 times a day"}, stop_conditions: ["Stop if your heart races or you have chest discomfort"], contraindications: ["Weight gain over 2 kg in 3 days", "Breathlessness at rest"], text: "Move your feet up and down at the ankles.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Borg 15-17"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 minutes weekly"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Warm up without resistance, ride at a light load with relaxed hands, and finish with a fast burst before getting straight off."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Breathlessness at rest"]}, quote: "gained more than 2 kg in three days"}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Forearm plank"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Correct an irregular heart rhythm"}}
    wordings:
    - [c1, technique, "Adjust the seat to leave a small knee bend, then start spinning unloaded", "Adjust the seat so the knee locks out, then start spinning unloaded", contradicted, "your knee is slightly bent at the bottom of the stroke"]
    - [c1, technique, "Use low resistance and hold the bars lightly", "Use low resistance and squeeze the bars tightly", contradicted, "keep a loose grip on the handlebars"]
    - [c2, technique, "With upper arms against your body, lift the bottles alternately", "With upper arms against your body, lift both bottles together", contradicted, "bend one arm at a time"]
    - [c2, technique, "Exhale as the bottle rises and bring it down gradually", "Exhale as the bottle rises and press it on overhead", unsupported, "Breathe out on the way up and lower slowly"]
    - [c1, goal, "Cut the chance of being admitted to hospital", "Cut the number of water tablets you take", unsupported, "less likely to need a hospital stay"]
    - [c3, goal, "Ease puffy ankles", "Ease night cramps", unsupported, "shift fluid from swollen ankles"]
    - [c1, progression, "Ride two minutes longer each week as long as you bounce back overnight", "Ride ten minutes longer each week as long as you bounce back overnight", unsupported, "Add 2 minutes a week"]
    - [c2, contraindication, "Skip the session if you are short of breath sitting still", "Do a lighter session if you are short of breath sitting still", contradicted, "breathless at rest"]
    - [c1, action, "Indoor bike riding", "Indoor rowing", unsupported, "Stationary cycling"]
    - [c1, frequency, "four rides weekly", "seven rides weekly", unsupported, "4 days a week"]
