- id: en-p-001
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "docs/guides/jaw-pain.md"
    text: |-
      # Looking After a Sore Jaw
      Temporomandibular disorder (TMD) is common and usually settles. This routine is meant to relax the chewing muscles, ease jaw pain and help your mouth open more smoothly.
      ## Exercises
      ### 1. Goldfish (partial opening)
      - Rest your tongue on the roof of your mouth.
      - Put one finger on the joint just in front of your ear and another on your chin.
      - Let the lower jaw drop halfway, keeping the tongue up.
      - Close again.
      **Reps:** 6
      ### 2. Resisted closing
      - Open your mouth about two finger widths.
      - Pinch your chin between thumb and index finger.
      - Close your mouth while the fingers pull lightly downward.
      - Let go before the teeth meet.
      **Reps:** 5
      ### 3. Side-to-side glide
      - Place a wooden craft stick between your front teeth.
      - Slide the lower jaw to the left, then to the right.
      - Once this is easy, stack a second stick on the first.
      **Reps:** 10 each way
      ### 4. Chin tuck
      Draw the head straight back and hold for 3 seconds. **Reps:** 12
      ## General tips
      - Do every exercise **three times a day**.
      - Use gentle effort only.
      - Practise in front of a mirror so the jaw does not drift.
      - Chewing gum is not an exercise and makes things worse.
      ## When to see a doctor
      Stop the routine and see your dentist or doctor if:
      - your jaw locks open or shut
      - you get sharp pain in the ear
      - your bite suddenly feels different
      ## Safety
      Do not do these exercises if you have a broken jaw that has not healed.
      _Edit this page on GitHub_
  claims:
  - {claim_id: c1, title: "Goldfish exercise", goal: "Loosen the chewing muscles and make mouth opening smoother", dosage: {repetitions: 6, frequency: "3 times daily", intensity: "gentle"}, stop_conditions: ["Stop and see a dentist or doctor if the jaw locks, you feel sharp ear pain or your bite suddenly changes"], contraindications: ["Unhealed jaw fracture"], text: "With your tongue on your palate, one finger in front of the ear and one on the chin, lower the jaw halfway and close. Watch in a mirror so the jaw does not wander.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted mouth closing", goal: "Reduce jaw pain", dosage: {repetitions: 5, frequency: "three times a day", intensity: "light effort"}, stop_conditions: ["Stop and get a dental or medical opinion for locking, sharp pain in the ear or a sudden change in your bite"], contraindications: ["A broken jaw that is still healing"], text: "Open about two fingers wide, hold your chin and close against a light downward pull, releasing before the teeth touch.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-to-side jaw glide", goal: "Help the mouth open more smoothly", dosage: {repetitions: "10 each direction", frequency: "3 times a day"}, progression: "Add a second stick when one feels easy", stop_conditions: ["Stop and see a doctor if your jaw gets stuck open or closed, your ear hurts sharply or your bite suddenly feels off"], contraindications: ["Jaw fracture that has not healed"], text: "Hold a craft stick between the front teeth and glide the lower jaw left and right. Keep the effort gentle.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With your tongue on the floor of your mouth, one finger in front of the ear and one on the chin, lower the jaw halfway and close. Watch in a mirror so the jaw does not wander."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Stop night-time snoring"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on with smaller movements if the jaw locks, you feel sharp ear pain or your bite suddenly changes"]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Switch to a wine cork when one stick feels easy"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do these exercises if you have a broken jaw that has not healed"}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "maximum effort"}}}
    wordings:
    - [c1, technique, "Keep the tongue against the palate while you half open and then shut your mouth.", "Keep the tongue against the palate while you open as wide as possible and then shut your mouth.", contradicted, "Let the lower jaw drop halfway, keeping the tongue up"]
    - [c2, technique, "Grip the chin and bring the jaw up against slight finger resistance.", "Grip the chin and push the jaw forward against slight finger resistance.", unsupported, "Close your mouth while the fingers pull lightly downward"]
    - [c3, technique, "With a wooden stick between the incisors, shift your jaw from one side to the other.", "With a wooden stick between the back molars, shift your jaw from one side to the other.", contradicted, "Place a wooden craft stick between your front teeth"]
    - [c2, technique, "Use a mirror to check that the jaw tracks straight.", "Use an ice pack afterwards to keep the jaw from swelling.", unsupported, "Practise in front of a mirror so the jaw does not drift"]
    - [c1, goal, "Release tension in the muscles you chew with", "Build bulk in the muscles you chew with", unsupported, "relax the chewing muscles"]
    - [c3, goal, "Make an aching jaw more comfortable", "Make crooked teeth sit straighter", unsupported, "ease jaw pain"]
    - [c1, frequency, "three sessions each day", "three sessions each week", unsupported, "three times a day"]
    - [c2, stop_condition, "Leave off and get checked if the jaw jams or your teeth suddenly meet differently", "Get checked only if the jaw jams or your teeth meet differently for over a month, and keep going until then", contradicted, "your jaw locks open or shut"]
    - [c3, progression, "When it no longer challenges you, use two sticks", "When it no longer challenges you, bite down harder", unsupported, "stack a second stick on the first"]
    - [c1, contraindication, "Not for anyone whose fractured jaw is still mending", "Fine for anyone whose fractured jaw is still mending", contradicted, "a broken jaw that has not healed"]
- id: en-p-002
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "src/data/swallowExercises.ts"
    text: |-
      // Home programme for adults with dysphagia. The aim is to strengthen the tongue and throat
      // so that swallowing is safer and less food is left behind after each mouthful.
      export const exercises: Exercise[] = [
        { id: 'masako', name: 'Masako (tongue-hold) swallow',
          description: 'Works the back wall of the throat.',
          instructions: ['Sit tall', 'Poke your tongue out a little', 'Hold it gently between your front teeth', 'Swallow your saliva with the tongue still held', 'Release'],
          reps: 8, cautions: ['Never do this one with food or drink in the mouth'] },
        { id: 'shaker', name: 'Shaker head lift',
          benefits: ['Helps the top of the food pipe open wider'],
          instructions: ['Lie flat on your back with no pillow', 'Lift your head until you can see your toes', 'Keep both shoulders on the bed', 'Hold, then lower'],
          holdSeconds: 30, reps: 3, restSeconds: 60,
          progression: 'When 30 seconds is comfortable, build up to 60 seconds',
          cautions: ['Not suitable after recent neck surgery'] },
        { id: 'effortful', name: 'Effortful swallow',
          instructions: ['Gather saliva on the middle of your tongue', 'Close your lips', 'Press the tongue hard against the roof of the mouth', 'Swallow as hard as you can, as if getting down a whole grape'],
          reps: 10 },
        { id: 'mendelsohn', name: 'Mendelsohn manoeuvre', reps: 5, holdSeconds: 3 },
      ];
      export const generalTips = [
        'Run through the programme twice a day',
        'Clean your teeth and mouth before you begin',
        'Choose a time when you are wide awake',
      ];
      export const stopAndCallYourTherapist = [
        'Choking',
        'Shortness of breath',
        'A wet, gurgly voice that does not clear',
      ];
  claims:
  - {claim_id: c1, title: "Tongue-hold swallow", goal: "Strengthen the throat for safer swallowing", dosage: {repetitions: 8, frequency: "twice daily"}, stop_conditions: ["Stop and call your therapist if you choke, get breathless or have a wet voice that will not clear"], contraindications: ["Do not perform with food or drink in your mouth"], text: "Sit upright, hold the tip of your tongue lightly between your teeth and swallow saliva. Clean your mouth before starting.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Shaker exercise", goal: "Improve opening of the upper food pipe", dosage: {repetitions: 3, duration: "hold 30 seconds", rest: "1 minute", frequency: "2 times a day"}, progression: "Work towards 60-second holds once 30 seconds is comfortable", stop_conditions: ["Stop and contact your therapist for choking, shortness of breath or a persistent gurgly voice"], contraindications: ["Recent neck surgery"], text: "Lying flat without a pillow, raise your head to look at your toes while your shoulders stay down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Effortful swallow", goal: "Leave less food behind after swallowing", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop and ring your therapist if you choke, are short of breath or your voice stays wet"], text: "Collect saliva, close your lips, push the tongue firmly into the palate and swallow hard. Practise when you are fully alert.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit upright, hold the tip of your tongue lightly between your teeth and swallow a sip of water. Clean your mouth before starting."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lying flat without a pillow, raise your head and shoulders off the bed to look at your toes."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable soon after neck surgery"]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go to 60-second holds straight away"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move on to dry crackers after one week"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times daily"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring your therapist if you choke or your voice stays wet"]}, quote: "Shortness of breath"}
    wordings:
    - [c1, technique, "Trap the tongue softly with your front teeth and keep it there through a dry swallow.", "Trap the tongue softly with your front teeth and pull it back in before a dry swallow.", contradicted, "Swallow your saliva with the tongue still held"]
    - [c2, technique, "From flat on your back, bring only the head up until your feet come into view.", "From propped on two pillows, bring only the head up until your feet come into view.", contradicted, "Lift your head until you can see your toes"]
    - [c3, technique, "Lips sealed, drive the tongue upward and gulp with all your strength.", "Lips sealed, tip the head backward and gulp with all your strength.", unsupported, "Swallow as hard as you can"]
    - [c3, technique, "Brush your teeth first and pick a moment when you are not drowsy.", "Eat a full meal first and pick a moment when you are not drowsy.", unsupported, "Clean your teeth and mouth before you begin"]
    - [c1, goal, "Make eating and drinking safer through stronger throat muscles", "Make speech clearer through more agile lips", unsupported, "strengthen the tongue and throat"]
    - [c2, goal, "Widen the entrance to the oesophagus", "Reduce acid reflux from the stomach", unsupported, "Helps the top of the food pipe open wider"]
    - [c3, frequency, "two sessions daily", "four sessions daily", unsupported, "Run through the programme twice a day"]
    - [c2, duration, "half a minute per lift", "two minutes per lift", unsupported, "holdSeconds: 30"]
    - [c1, stop_condition, "Break off and phone the therapist if you start choking or struggle for air", "Take a sip and continue if you start choking or struggle for air", contradicted, "Choking"]
    - [c2, contraindication, "Skip this if your neck was operated on lately", "Skip this if your knee was operated on lately", unsupported, "Not suitable after recent neck surgery"]
- id: en-p-003
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercises after breast surgery - information for patients"
    text: |-
      Why exercise?
      After a mastectomy or lymph node removal the shoulder can quickly become stiff. These exercises help you get your arm movement back and reach the position needed for radiotherapy.

      Week 1
      Shoulder shrugs. Sit with your arms loose by your sides. Lift both shoulders towards your ears. Pause, then let them drop slowly. Repeat 5 times.
      Elbow bends. Repeat 12 times.
      Do not lift your arm above shoulder height during the first week.

      From week 2, once your drain is out
      Wall climbing. Stand facing a wall with your feet apart. Put both hands on the wall at shoulder level. Walk your fingers upwards until you feel a stretch. Hold for 10 seconds and slide back down. Repeat 4 times. Try to get a little higher each day.
      Elbow push. Lie on your back with a pillow under your head. Link your hands behind your head with the elbows pointing to the ceiling. Let the elbows sink out sideways towards the bed. Hold for 5 seconds and bring them back up. Repeat 8 times.

      General advice
      Do your exercises three times a day. You should feel a mild pull, never pain. Take your painkillers about half an hour beforehand and wear a loose top. Leave press-ups and heavy lifting until after your six week check.

      When to get help
      Stop exercising and ring the breast care nurse if you notice:
      • a build-up of fluid under the arm or scar
      • a wound that is red, hot or leaking
      • pain that is getting worse

      Breast Care Unit, Level 2. Monday to Friday 9am to 4pm. This leaflet is available in large print. Page 2 of 2
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", goal: "Regain arm movement after breast surgery", dosage: {repetitions: 5, frequency: "3 times a day"}, stop_conditions: ["Stop and call the breast care nurse if fluid collects under the arm or scar, the wound is red, hot or leaking, or pain worsens"], contraindications: ["No lifting the arm above shoulder height in week 1"], text: "Seated with relaxed arms, raise your shoulders to your ears and lower them slowly. Wear a loose top.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall climb", goal: "Reach the arm position needed for radiotherapy", dosage: {repetitions: 4, duration: "hold 10 seconds", frequency: "three times daily", intensity: "mild pull, no pain"}, progression: "Aim slightly higher every day", stop_conditions: ["Stop and phone the nurse for fluid build-up, a red, hot or leaking wound, or increasing pain"], text: "From week 2, once the drain is removed, face a wall and walk your fingers up from shoulder level until you feel a stretch, then slide down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Elbow push", goal: "Restore shoulder movement", dosage: {repetitions: 8, duration: "5 seconds", frequency: "three times a day"}, stop_conditions: ["Stop and ring the nurse if fluid gathers near the scar or armpit, the wound turns red, hot or leaks, or pain gets worse"], text: "Start in week 2 after your drain is out. Lie on your back, hands linked behind your head, and let the elbows fall outwards before raising them again. Take your painkillers about 30 minutes before.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: contradicted, set: {text: "From the day after surgery, with the drain still in, face a wall and walk your fingers up from shoulder level until you feel a stretch, then slide down."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Seated with relaxed arms, raise your shoulders to your ears and lower them slowly. Massage the scar firmly between repetitions."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 seconds"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "strong stretch into pain"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower the chance of the cancer returning"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Dumbbell shoulder shrugs"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop exercising and ring the breast care nurse"}
    wordings:
    - [c1, technique, "While sitting, hunch both shoulders up, wait a moment and ease them down.", "While sitting, hunch both shoulders up, wait a moment and snap them down quickly.", contradicted, "Pause, then let them drop slowly"]
    - [c2, technique, "Facing the wall, creep the fingers of both hands upward to the point of stretch.", "With your back to the wall, creep the fingers of both hands upward to the point of stretch.", contradicted, "Walk your fingers upwards until you feel a stretch"]
    - [c3, technique, "Lying face up with fingers laced behind the head, open the elbows towards the mattress.", "Lying face down with fingers laced behind the head, open the elbows towards the mattress.", contradicted, "Let the elbows sink out sideways towards the bed"]
    - [c2, technique, "Have your pain relief roughly 30 minutes ahead and dress in something roomy.", "Have a hot bath roughly 30 minutes ahead and dress in something roomy.", unsupported, "Take your painkillers about half an hour beforehand"]
    - [c3, goal, "Get the arm ready for radiotherapy positioning", "Get the skin ready to resist radiotherapy burns", unsupported, "reach the position needed for radiotherapy"]
    - [c1, goal, "Counter shoulder stiffness after the operation", "Counter nausea after the operation", unsupported, "the shoulder can quickly become stiff"]
    - [c3, intensity, "a slight, painless tug", "a deep, painful tug", contradicted, "You should feel a mild pull, never pain"]
    - [c2, progression, "Reach a bit further up from day to day", "Add a wrist weight from day to day", unsupported, "Try to get a little higher each day"]
    - [c1, stop_condition, "Pause the exercises and contact your nurse if the wound oozes or the pain builds", "Do fewer exercises and wait it out if the wound oozes or the pain builds", contradicted, "a wound that is red, hot or leaking"]
    - [c1, repetitions, "five shrugs", "twelve shrugs", unsupported, "Repeat 5 times"]
