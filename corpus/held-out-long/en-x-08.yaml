- id: en-x-022
  lang: en
  tags: [protocol, markdown]
  evidence:
  - evidence_id: E1
    title: "Arm exercises after breast surgery"
    text: |-
      # Arm exercises after breast surgery
      It is usual for the chest and armpit to feel tight after your operation. The exercises help you regain shoulder movement and get into the position needed for radiotherapy.
      ## Stage A: days 1 to 7
      During this stage do not lift the arm above shoulder height.
      ### Shoulder shrugs
      Sit with your arms relaxed. Raise both shoulders towards your ears. Pause briefly. Let them sink down slowly.
      - 5 repetitions, 3 times a day
      ### Fist pumps
      - 15 repetitions, 3 times a day
      ## Stage B: from day 8
      Do not do any Stage B exercise while a wound drain is still in.
      ### Wall climb
      Face a wall with your toes close to it. Put both hands on the wall at shoulder level. Creep your fingers upwards until you feel a stretch but no pain. Hold, then slide the hands down.
      - Hold 10 seconds, 6 repetitions, twice a day
      #### Next step
      When both hands reach the same height, turn and do it side-on.
      ### Elbow winging
      Lie on your back with your knees bent. Clasp your hands behind your head with the elbows pointing at the ceiling. Let the elbows fall gently apart towards the bed. Do not let anyone push them down. Bring them together again.
      - Hold 15 seconds, 4 repetitions, twice a day
      ## Safety at both stages
      ### Reasons to stop
      Stop and call your breast care nurse if fluid collects under the scar or the wound becomes red and hot.
      ### Everyday tasks
      Leave vacuuming and heavy bags to someone else for the first month.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", goal: "Regain shoulder movement", dosage: {repetitions: 5, frequency: "3 times a day"}, stop_conditions: ["Stop and call your nurse if fluid builds up under the scar or the wound is red and hot"], text: "On days 1 to 7, sit with arms relaxed, lift your shoulders towards your ears and lower them slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall climb", goal: "Get shoulder movement back", dosage: {repetitions: 6, duration: "hold 10 seconds", frequency: "twice a day"}, progression: "Do it side-on once both hands reach equally high", stop_conditions: ["Stop and phone your breast care nurse for a red, hot wound or fluid under the scar"], contraindications: ["Wound drain still in place"], text: "From day 8, face a wall and walk your fingers up to a painless stretch. Hold, then slide down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Elbow winging", goal: "Prepare for the radiotherapy position", dosage: {repetitions: 4, duration: "hold 15 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and call your nurse if the wound turns red and hot or fluid collects under the scar"], contraindications: ["A drain is still in"], text: "From day 8, lie with your hands behind your head and let your elbows drop gently out towards the bed, then bring them back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From day 8, lie with your hands behind your head and have a partner press your elbows down towards the bed, then bring them back."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with the wound drain still in place"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do any Stage B exercise while a wound drain is still in"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stop the cancer from returning"}}
- id: en-x-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Keeping active in pregnancy"
    text: |-
      As your baby grows, your weight shifts forward and the joints of the pelvis loosen a little. Gentle exercise can relieve aching in the back and pelvis and keep your legs strong for labour. Aim to do the exercises on this sheet 5 days a week.

      Birth ball pelvic circles
      1. Sit on the ball with your feet flat and wide apart.
      2. Check that your hips are higher than your knees.
      3. Rest your hands on your thighs.
      4. Roll your hips in slow circles, keeping your shoulders still.
      Do 10 circles in each direction.

      Supported squat
      1. Hold the edge of the sink with both hands.
      2. Set your feet a little wider than your hips.
      3. Sit back as if on to a chair, with your heels down.
      4. Breathe out as you stand.
      Women who exercised regularly before pregnancy can do 3 sets of 12. If you are new to exercise, do 1 set of 8.

      Child's pose
      1. Kneel with your knees wide enough to make room for your bump.
      2. Sit back towards your heels.
      3. Walk your hands forward and rest your head on a cushion.
      4. Breathe slowly and stay for 40 seconds.

      Ankle circles (20 in total) and arm circles (10 in total) can be done at any time.

      Please read
      Do not follow this sheet if you have placenta praevia. Stop and phone the maternity unit if you have any vaginal bleeding or leaking fluid. Avoid hot yoga and contact sports.
      Antenatal classes run on Tuesday evenings in the education room.
  claims:
  - {claim_id: c1, title: "Birth ball pelvic circles", goal: "Ease back and pelvic aches", dosage: {repetitions: "10 each direction", frequency: "5 days a week"}, stop_conditions: ["Stop and call the maternity unit for vaginal bleeding or leaking fluid"], contraindications: ["Placenta praevia"], text: "Sit on the ball with feet wide and hips above your knees, and circle your hips slowly with your shoulders still.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported squat", goal: "Keep the legs strong for labour", dosage: {sets: 3, repetitions: 12, frequency: "5 days a week"}, stop_conditions: ["Stop and phone the maternity unit if you bleed vaginally or leak fluid"], contraindications: ["Placenta praevia"], text: "If you exercised regularly before pregnancy, hold the sink, sit back with your heels down and exhale as you stand.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Child's pose", dosage: {duration: "40 seconds", frequency: "5 days a week"}, stop_conditions: ["Stop and ring the maternity unit if there is vaginal bleeding or fluid loss"], contraindications: ["Placenta praevia"], text: "Kneel with knees wide, sit back towards your heels and reach forward, resting your head on a cushion.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "If you are new to exercise, hold the sink, sit back with your heels down and exhale as you stand."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit on the ball with feet wide and hips below your knees, and circle your hips slowly with your shoulders still."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If there is vaginal bleeding or fluid loss, rest for a few minutes and then resume"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Barbell back squat"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "4 minutes"}}}
- id: en-x-024
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Strength training after sixty (podcast captions)"
    text: |-
      so we all lose muscle as we get older but the encouraging thing is you can build it back at pretty much any age and the point of this plan is to rebuild that muscle and make carrying the shopping easier you do it twice a week and you rest ninety seconds between sets
      the first lift is the goblet squat you hold one dumbbell upright against your chest feet about shoulder width then you sit down between your heels until you just touch a bench and drive back up keeping your chest lifted that's three sets of eight and when you get all the reps two sessions running go up by one kilo
      second is the farmer's carry pick up a weight in each hand stand tall with the shoulders level and walk with short steady steps don't let the weights swing go for thirty seconds and do four sets of that
      third is the seated overhead press sit with your back supported start with the dumbbells at your shoulders press them up as you breathe out and bring them down slowly two sets of ten now if you have glaucoma leave the overhead press out altogether
      if you still have energy finish with twelve calf raises and somebody emailed about kettlebell swings well that's a topic for another episode
      on effort for all of these I don't want you going above seven out of ten and if you get chest pain or sharp pain in a joint you stop there and then okay let's take a quick break and when we come back we'll talk about protein
  claims:
  - {claim_id: c1, title: "Goblet squat", goal: "Rebuild muscle", dosage: {sets: 3, repetitions: 8, rest: "90 seconds between sets", frequency: "twice a week"}, progression: "Add 1 kg after completing all reps in two consecutive sessions", stop_conditions: ["Stop for chest pain or sharp joint pain"], text: "Hold a dumbbell at your chest, sit down until you touch a bench and stand back up with your chest lifted.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Farmer's carry", goal: "Carry shopping more easily", dosage: {sets: 4, duration: "30 seconds", frequency: "twice a week", intensity: "effort no higher than 7/10"}, stop_conditions: ["Stop if you have chest pain or sharp pain in a joint"], text: "Walk tall with a weight in each hand, taking short, steady steps and keeping the weights from swinging.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated overhead press", dosage: {sets: 2, repetitions: 10, frequency: "twice a week"}, stop_conditions: ["Stop at once for sharp joint pain or chest pain"], contraindications: ["Glaucoma"], text: "With your back supported, breathe out as you press the dumbbells up from your shoulders, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Calf raises", dosage: {repetitions: 12, frequency: "twice a week"}, stop_conditions: ["Stop if chest pain or sharp joint pain occurs"], text: "Rise on to your toes and lower your heels again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "effort of 9/10"}}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Hold a dumbbell at your chest, sit down until you touch a bench and stand back up, finishing each repetition with a jump."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 kg after completing all reps in two consecutive sessions"}}
    - {claim_id: c4, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Kettlebell swings"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have glaucoma leave the overhead press out altogether"}
