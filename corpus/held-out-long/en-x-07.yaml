- id: en-x-019
  lang: en
  tags: [blog, markdown]
  evidence:
  - evidence_id: E1
    title: "Loosening a stiff upper back"
    text: |-
      # Loosening a stiff upper back
      If you drive for a living, you will know that wooden feeling between the shoulder blades at the end of a shift. This is the little routine I teach to free up the upper back and make it easier to turn and look behind you. Once a day is plenty.
      ## On the floor
      ### Cat-cow
      Get on to all fours with your hands under your shoulders. As you breathe out, round your back towards the ceiling and let your head drop. As you breathe in, let the back dip and lift your chest. Flow between the two 10 times.
      ### Open book
      Lie on your side with your knees bent and both arms straight out in front. Lift the top arm and sweep it over towards the floor behind you. Follow the hand with your eyes, and keep your knees together on the floor. Stay for 3 seconds, then come back. I like 8 on each side.
      ### Foam roller thoracic extension
      Lay the roller across the mat and lie back so it sits under your shoulder blades. Cradle your head in your hands. Lean back gently over it, with your bottom staying down. Never put the roller under your lower back. Do 5 repetitions.
      > Not for anyone with osteoporosis.
      ## On your feet
      ### Doorway chest stretch
      Hold for 30 seconds, twice.
      ## A word on safety
      ### For all of the above
      Stop if pain wraps around your ribs or you notice tingling in your arms. A few painless clicks are nothing to worry about.

      *Filed under: mobility, driving. 14 comments.*
  claims:
  - {claim_id: c1, title: "猫牛式", goal: "放松僵硬的上背部", dosage: {repetitions: 10, frequency: "每天1次"}, stop_conditions: ["疼痛绕到肋部或手臂发麻刺时停止"], text: "四点跪姿，呼气时拱背低头，吸气时塌背挺胸，交替进行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "翻书式", goal: "更容易转身向后看", dosage: {repetitions: "每侧8次", duration: "保持3秒", frequency: "每天1次"}, stop_conditions: ["出现环绕肋部的疼痛或手臂麻刺感时停止"], text: "屈膝侧卧，上方手臂向身后打开，目光跟随手移动，双膝并拢贴地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "泡沫轴胸椎伸展", dosage: {repetitions: 5, frequency: "每天1次"}, stop_conditions: ["疼痛绕到肋部或手臂有麻刺感时停止"], contraindications: ["骨质疏松"], text: "把泡沫轴横放在肩胛骨下方，双手托头，轻轻后仰，臀部不离地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "把泡沫轴横放在腰部下方，双手托头，轻轻后仰，臀部不离地。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for anyone with osteoporosis"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正脊柱侧弯"}}
- id: en-x-020
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Carpal tunnel syndrome: home exercises"
    text: |-
      Entry: Carpal tunnel syndrome, mild
      Summary: The median nerve passes through a narrow space at the wrist. When it is squeezed, the thumb and first fingers tingle, often at night. A night splint and changes to how you work are usually tried alongside exercise.
      Goal of programme: Help the nerve and tendons slide freely and keep the thumb nimble.

      Exercise 1: Tendon glides
      Start position: Elbow on the table, wrist straight, fingers pointing up.
      Movement: Curl the fingertips into a hook. Straighten. Bend at the knuckles to make a table top. Straighten. Make a full fist, then open the hand.
      Dosage: 5 repetitions, 3 times a day.

      Exercise 2: Median nerve glide
      Start position: Standing, arm out to the side, elbow bent and palm up.
      Movement: Straighten the elbow while tilting your head towards that arm. Bend the elbow again as the head returns to the middle. Keep it flowing and do not hold the end position.
      Dosage: 10 repetitions, once a day. Never more than 15 in a session.

      Exercise 3: Thumb opposition
      Start position: Hand open, palm facing you.
      Movement: Touch the thumb to each fingertip in turn, making a round O. Open the hand wide between touches.
      Dosage: 8 rounds, twice a day.

      Optional: Wrist circles, 12 each way.
      Avoid: Spring hand grippers, which raise pressure in the tunnel.
      Exclusions (all exercises): Wasting of the muscle at the base of the thumb.
      Stop rule (all exercises): Stop if numbness gets worse.
  claims:
  - {claim_id: c1, title: "Tendon glides", goal: "Help the tendons move freely", dosage: {repetitions: 5, frequency: "3 times a day"}, stop_conditions: ["Stop if numbness increases"], contraindications: ["Muscle wasting at the thumb base"], text: "With the wrist straight, move your fingers through a hook, a table top and a full fist, straightening them in between.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Median nerve glide", goal: "Help the nerve slide", dosage: {repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop if the numbness worsens"], contraindications: ["Wasting at the base of the thumb"], text: "With your arm out to the side and palm up, straighten the elbow as you tilt your head towards it, then return in one flowing movement.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Thumb opposition", goal: "Maintain thumb dexterity", dosage: {repetitions: "8 rounds", frequency: "twice a day"}, stop_conditions: ["Stop for worsening numbness"], contraindications: ["Wasted muscle at the base of the thumb"], text: "Make an O with your thumb and each fingertip in turn, opening the hand wide each time.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With your arm out to the side and palm up, straighten the elbow as you tilt your head away from it, then return in one flowing movement."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Ulnar nerve glide"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Spring hand gripper squeezes"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Increasing numbness shows it is working, so continue"]}}
- id: en-x-021
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Pool programme for hip arthritis"
    text: |-
      {"programme": "Warm water exercise for hip osteoarthritis",
       "intro": "Water carries much of your body weight, so movements that are sore on land are often comfortable in the pool. The sessions aim to ease hip stiffness and build leg endurance. You do not have to be able to swim.",
       "schedule": "2 sessions a week",
       "activities": [
        {"title": "Water walking", "instructions": "Stand in chest-deep water. Walk across the pool with long strides. Put the heel down first and avoid walking on tiptoe. Swing your arms under the surface.", "time": "8 minutes", "advance": "When you are not sore the following day, add hand paddles."},
        {"title": "Standing hip extension", "instructions": "Face the side and hold the rail. Keep your trunk upright. Move one straight leg backwards without arching your back. Bring it back to the middle.", "count": "12 on each leg", "sets": 2},
        {"title": "Noodle cycling", "instructions": "Pass a foam noodle behind your back and under both arms. Lean back a little. Let your feet leave the floor. Pedal smoothly, keeping the knees under the water.", "time": "3 minutes"},
        {"title": "Pool squats", "count": "15"},
        {"title": "Floating relaxation", "time": "5 minutes"}],
       "safety": {"do_not_enter_pool": ["open wound", "uncontrolled epilepsy"], "stop_and_leave_water": "if you feel dizzy or sick", "note": "Have a drink afterwards, as warm water can dehydrate you."},
       "lockers": "Bring a coin for the lockers and your own towel."}
  claims:
  - {claim_id: c1, title: "Water walking", goal: "Build endurance in the legs", dosage: {duration: "8 minutes", frequency: "twice a week"}, progression: "Add hand paddles when you have no next-day soreness", stop_conditions: ["Stop and get out if dizzy or nauseous"], contraindications: ["Open wound", "Uncontrolled epilepsy"], text: "Stride across the pool in chest-deep water, heel first, swinging your arms underwater.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing hip extension", goal: "Reduce hip stiffness", dosage: {sets: 2, repetitions: "12 each leg", frequency: "twice a week"}, stop_conditions: ["Stop and leave the water if you feel dizzy or sick"], contraindications: ["Open wound", "Uncontrolled epilepsy"], text: "Hold the pool rail, stay upright and take one straight leg behind you without arching your back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Noodle cycling", dosage: {duration: "3 minutes", frequency: "2 sessions a week"}, stop_conditions: ["Stop and leave the pool for dizziness or nausea"], contraindications: ["An open wound or uncontrolled epilepsy"], text: "Lean back on a noodle tucked under your arms and pedal smoothly with your knees underwater.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Stride across the pool in chest-deep water, on tiptoe, swinging your arms underwater."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Open wound"]}, quote: "uncontrolled epilepsy"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add hand paddles at the next session"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8 minutes"}}}
