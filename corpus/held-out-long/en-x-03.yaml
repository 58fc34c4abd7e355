- id: en-x-007
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Frozen shoulder information"
    text: |-
      FROZEN SHOULDER - INFORMATION FOR PATIENTS
      In a frozen shoulder the lining of the joint becomes thick
      and tight. Recovery is slow and can take many months. The
      exercises below are meant to keep the shoulder moving and
      make it easier to dress and reach shelves. Do all of them
      twice a day, ideally after a warm shower.
      1. Pendulum
      Lean forward and rest your good hand on a table. Let the
      sore arm hang down loosely. Sway your body so that the arm
      swings in small circles. Do not hold a weight. Carry on
      for 1 minute.
      2. Table slide
      Sit facing a table with your hand on a folded cloth. Slide
      the cloth away from you, leaning forward as you go. Pause
      for 5 seconds when you feel a stretch, then sit back up.
      Repeat 10 times.
      Therapy Services                              Page 3 of 6
      3. External rotation with a stick
      Lie on your back holding a stick in both hands. Bend both
      elbows to a right angle. Use the good arm to push the sore
      hand outwards, keeping the sore elbow against your side.
      Return to the middle. Repeat 8 times. Do not do this one
      if you have ever dislocated the shoulder.
      4. Wall walk
      Walk your fingers up a wall 5 times.
      HOW MUCH SHOULD IT HURT?
      Discomfort should not go above 3 out of 10 in any exercise.
      Stop if you have sudden sharp pain or your hand goes numb.
      Hanging from a bar is not recommended.
  claims:
  - {claim_id: c1, title: "Pendulum exercise", goal: "Keep the shoulder mobile", dosage: {duration: "1 minute", frequency: "twice a day"}, stop_conditions: ["Stop for sudden sharp pain or a numb hand"], text: "Lean on a table with your good hand and let the sore arm dangle. Sway your body to swing it in small circles.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Table slide", goal: "Make dressing and reaching easier", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "twice daily", intensity: "discomfort at most 3/10"}, stop_conditions: ["Stop if your hand goes numb or you get sudden sharp pain"], text: "Seated at a table, slide your hand forward on a cloth until you feel a stretch, pause, and sit back up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "External rotation with a stick", dosage: {repetitions: 8, frequency: "twice a day"}, stop_conditions: ["Stop if there is sudden sharp pain or hand numbness"], contraindications: ["Any previous dislocation of the shoulder"], text: "Lying on your back with elbows at right angles, use the stick to push the sore hand outwards while that elbow stays by your side.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lean on a table with your good hand and let the sore arm dangle with a dumbbell in it. Sway your body to swing it in small circles."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "discomfort up to 6/10"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A previous shoulder dislocation is no reason to skip this"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hanging from a bar"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
- id: en-x-008
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Tennis elbow exercise set"
    text: |-
      {"condition": "Tennis elbow",
       "about": "The tendons on the outside of the elbow become sore after more gripping or lifting than they are used to. Complete rest rarely solves it, because a tendon needs some work to recover.",
       "aim": "Build up the load the forearm can tolerate and make gripping less painful.",
       "exercises": [
        {"name": "Eccentric wrist extension",
         "steps": ["Sit with your forearm on a table, palm down and hand over the edge.", "Hold a light weight.", "Use the other hand to lift the wrist up.", "Let go and lower the weight slowly using the sore side alone."],
         "sets": 3, "reps": 15, "load": "1 kg", "frequency": "once a day",
         "progression": "Add 0.5 kg when all sets have been painless for a week."},
        {"name": "Wrist extensor stretch",
         "steps": ["Hold the arm out in front with the elbow straight.", "Turn the palm to the floor.", "With the other hand, ease the wrist downwards.", "Stay still and do not bounce."],
         "hold": "20 seconds", "reps": 3, "frequency": "twice a day"},
        {"name": "Towel twist",
         "steps": ["Hold a rolled towel in both hands.", "Relax your shoulders.", "Turn the hands in opposite directions as if wringing out water.", "Reverse the direction."],
         "sets": 2, "reps": 10, "frequency": "every other day"},
        {"name": "Finger spread with elastic band", "reps": 20}],
       "precautions": {"stop": "Stop any exercise that causes pins and needles in the fingers.", "exclude": "Do not do any of these within 2 weeks of a steroid injection to the elbow."},
       "footer": "Upper limb team, exercise library"}
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", goal: "Increase the forearm's tolerance of load", dosage: {sets: 3, repetitions: 15, intensity: "1 kg", frequency: "daily"}, progression: "Add 0.5 kg after a week of pain-free sets", stop_conditions: ["Stop if you get pins and needles in your fingers"], contraindications: ["Elbow steroid injection in the last 2 weeks"], text: "Rest your forearm palm down with the hand over the table edge. Raise the wrist with your other hand, then slowly lower the weight unaided.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wrist extensor stretch", dosage: {repetitions: 3, duration: "hold 20 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if the fingers tingle"], contraindications: ["Within 2 weeks of a steroid injection to the elbow"], text: "With your arm straight and palm down, gently bend the wrist down with the other hand and hold without bouncing.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel twist", goal: "Grip with less pain", dosage: {sets: 2, repetitions: 10, frequency: "on alternate days"}, stop_conditions: ["Stop for pins and needles in the fingers"], contraindications: ["Steroid injection to the elbow in the past two weeks"], text: "Keeping your shoulders relaxed, wring a rolled towel one way and then the other.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg after a week of pain-free sets"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wrist flexor stretch"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Rest your forearm palm up with the hand over the table edge. Raise the wrist with your other hand, then slowly lower the weight unaided."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep stretching if the fingers tingle, as it will pass"]}}
- id: en-x-009
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What I give runners with sore kneecaps"
    text: |-
      Every spring my clinic fills up with runners who have doubled their mileage and now have an ache behind the kneecap. The good news is that the knee is rarely damaged. What usually helps is making the hips and thighs stronger so that stairs and running hurt less. I ask people to do the following three times a week.

      I start with the clamshell. Lie on your side with your knees bent and your hips stacked. Keep your heels together and open the top knee like a book. The trick is not to let your pelvis roll backwards. Close again slowly. Two sets of 15 on each side is enough, and when that feels easy you can tie a light band above the knees.

      Then comes the wall sit. Put your back against a wall and walk your feet forward. Slide down until the knees are bent to about 45 degrees, and never deeper than 60. Keep your knees in line with your toes. Hold for 30 seconds and do 4 of them. Skip this one if you have uncontrolled high blood pressure.

      Third is the step-up. Use the bottom stair, place your whole foot on it, push through that heel to stand tall and step down again gently. Adults should do 3 sets of 10 per leg. Runners under sixteen should do just 1 set of 6.

      If you have a spare minute, add 12 side-lying leg raises. You will see jump squats all over social media, but I won't be going into those here.

      One rule covers everything: stop if the knee locks or gives way. Enjoyed this? Sign up for the monthly newsletter below.
  claims:
  - {claim_id: c1, title: "Clamshell", goal: "Strengthen the hips", dosage: {sets: 2, repetitions: "15 each side", frequency: "three times a week"}, progression: "Once it is easy, add a light band above the knees", stop_conditions: ["Stop if your knee locks or gives way"], text: "Lie on your side with knees bent and heels together. Lift the top knee without rolling your pelvis back, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall sit", goal: "Have less pain on stairs and when running", dosage: {repetitions: 4, duration: "hold 30 seconds", frequency: "3 times a week"}, stop_conditions: ["Stop if the knee locks or buckles"], contraindications: ["Uncontrolled hypertension"], text: "Slide your back down a wall until your knees are bent about 45 degrees, keeping them in line with your toes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Step-up", dosage: {sets: 3, repetitions: "10 each leg", frequency: "three times a week"}, stop_conditions: ["Stop if the knee gives way or locks"], text: "For adults: put your whole foot on the bottom stair, push through the heel to stand tall and step down gently.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "For runners under sixteen: put your whole foot on the bottom stair, push through the heel to stand tall and step down gently."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {text: "Slide your back down a wall until your knees are bent to 90 degrees, keeping them in line with your toes."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your side with knees bent and heels together. Lift the top knee, rolling your pelvis back to open further, then lower slowly."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Jump squat"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Skip this one if you have uncontrolled high blood pressure"}
