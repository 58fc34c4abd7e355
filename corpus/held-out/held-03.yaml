- id: held-011
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Cranky shoulders after the pool? My dryland routine"
    text: |-
      I swam masters for nine years before I accepted that more laps would not fix anything. Here's what stuck 🏊

      ### 1. Band pull-apart
      **Why:** builds upper back endurance
      **How:** Hold a light band at chest height, elbows straight, and draw your hands away from each other until it touches your breastbone.
      **Dose:** 2-3 sets of 15

      ### 2. Side-lying external rotation
      **Why:** strengthens the rotator cuff
      **How:** Sore side on top, rolled towel under the elbow. Turn the forearm up toward the ceiling without losing the towel.
      **Dose:** 3 sets of 10, never more than 2 kg

      ### 3. Scapular push-up
      **How:** From a high plank, arms locked, let the chest sink between the shoulder blades and then press the floor away.
      **Dose:** 2 sets of 8. Too tough? Do it against a wall.
  - evidence_id: E2
    text: |-
      ⚠️ **Before you go.** Do all three dryland moves 3 times a week. Whichever one you're on, stop if you feel a sharp pinch in the shoulder or tingling down the arm. And please skip the doorway pec stretch that everyone does on deck: most of us are already too loose at the front of the joint and it only makes that worse.
  claims:
  - {claim_id: c1, title: "Band pull-aparts", goal: "Upper back endurance", dosage: {sets: 2, repetitions: 15, frequency: "3x per week"}, stop_conditions: ["Sharp pinch in the shoulder", "Tingling down the arm"], text: "With straight arms, stretch a light band at chest level until it meets your breastbone.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side-lying external rotation", goal: "Strengthen the rotator cuff", dosage: {sets: 3, repetitions: 10, intensity: "2 kg at most", frequency: "3x per week"}, stop_conditions: ["Sharp pinch in the shoulder", "Tingling down the arm"], text: "Lie with the painful shoulder uppermost and a towel roll under that elbow. Rotate the forearm upward, keeping the towel in place.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Scapular push-up", dosage: {sets: 2, repetitions: 8, frequency: "3x per week"}, regression: "Perform it against a wall", stop_conditions: ["Sharp pinch in the shoulder", "Tingling down the arm"], text: "In a high plank with straight arms, drop your chest between the shoulder blades, then push back up.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "4 kg"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Doorway pec stretch"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lengthen your freestyle stroke"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp pinch in the shoulder"]}, quote: "tingling down the arm"}
- id: held-012
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so if you drive for a living and you climb out of the cab feeling about ninety this is for you park up first obviously okay number one standing back extension hands on the back of your hips knees straight and just lean backwards and come up again ten of those and do that every two hours now don't do that one if you've been told you have spinal stenosis it's not for you number two is the standing hamstring stretch pop your heel on the bottom step of the truck keep your back flat and tip forward from the hips hold twenty to thirty seconds twice on each leg and if you get pins and needles in the foot stop
  - evidence_id: E2
    title: "Lay-by mobility for drivers, part 2"
    text: |-
      right last one calf raises and these are to get the circulation going in your lower legs after all that sitting hold the grab rail both feet on the ground go up on your toes and come down nice and slow twenty reps once twenty feels easy you can go to one leg at a time but if one calf is hot or swollen stop and get medical help the same day I'm serious about that one thanks for watching
  claims:
  - {claim_id: c1, title: "Standing back extension", dosage: {repetitions: 10, frequency: "every 2 hours"}, contraindications: ["Spinal stenosis"], text: "Place your hands behind your hips and arch backwards without bending the knees, then return upright.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing hamstring stretch", dosage: {repetitions: "2 per leg", duration: "25 seconds"}, stop_conditions: ["Pins and needles in the foot"], text: "Rest a heel on the truck's lowest step and hinge forward with a flat back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Calf raises", goal: "Boost lower-leg circulation after sitting", dosage: {repetitions: 20}, progression: "When 20 reps feel easy, switch to one leg at a time", stop_conditions: ["Stop and seek same-day medical help if one calf is hot or swollen"], text: "Holding the grab rail, rise onto the toes of both feet and lower slowly.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do with spinal stenosis"]}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Switch to one leg at a time"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rest a heel on the truck's lowest step and curl forward with a rounded back."}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
- id: held-013
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Club groin injury prevention sheet (pre-season)"
    text: |-
      Groin problems cost our squads more missed matches last year than ankles and knees combined. Coaches should run the block below twice a week, after the warm-up.

      | Exercise | Senior players | Under-16s | Coaching points |
      |---|---|---|---|
      | Adductor ball squeeze | 8 x 10 s hold | 5 x 5 s hold | Lie on back, knees bent, football between knees; press in without lifting the hips |
      | Lateral lunge | 3 sets of 16 in total (8 per side) | 2 sets of 10 in total (5 per side) | Step wide, sit back over the stepping leg, other leg stays straight |
      | Side-lying hip adduction | 3 x 12 | 2 x 8 | Cross top leg in front; raise the bottom leg |

      Seniors may add a 1 kg ankle weight to the side-lying hip adduction after 3 pain-free weeks. Any player who reports sharp groin pain must stop the session.
  claims:
  - {claim_id: c1, title: "Adductor ball squeeze (senior players)", dosage: {repetitions: 8, duration: "10 s hold", frequency: "twice weekly"}, stop_conditions: ["Sharp groin pain"], text: "On your back with bent knees, squeeze a football between them while your hips stay down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lateral lunge (senior players)", dosage: {sets: 3, repetitions: "8 each side", frequency: "twice weekly"}, stop_conditions: ["Sharp groin pain"], text: "Take a wide step and sit back onto that leg, keeping the other one straight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-lying hip adduction (senior players)", dosage: {sets: 3, repetitions: 12, frequency: "twice weekly"}, progression: "After 3 weeks without pain, add a 1 kg ankle weight", stop_conditions: ["Sharp groin pain"], text: "With the upper leg crossed in front, lift the lower leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each side"}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {title: "Adductor ball squeeze (under-16s)"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "After 3 weeks without pain, add a 3 kg ankle weight"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip abduction (senior players)"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["With sharp groin pain, shorten the step and finish the set"]}}
- id: held-014
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      ],
      },
      {
        name: 'Goblet squat',
        purpose: 'Build leg strength before moving to the barbell',
        sets: 3, reps: '8-12', restSeconds: 90,
        cues: ['Hug one dumbbell to your chest', 'Sit down between your heels', 'Heels stay planted'],
        mistakes: ['Racing through 25 reps with a tiny weight', 'Knees collapsing inward'],
        stopIf: ['sharp knee pain'],
      },
      {
        name: 'Seated cable row',
        purpose: 'Strengthen the mid-back',
        sets: 3, reps: 10, restSeconds: 60,
        cues: ['Sit tall', 'Pull the handle to your lower ribs', 'Do not rock the torso'],
      },
  - evidence_id: E2
    title: "gymStarter/finishers.json"
    text: |-
      {"exercise": "Farmer's carry", "trains": "grip strength", "sets": 4, "workSeconds": 30, "restSeconds": 60, "instructions": "Pick up a kettlebell in each hand and walk in a straight line with short steps, shoulders level.", "notFor": ["untreated hernia", "uncontrolled high blood pressure"], "easier": "Stand still and hold the weights", "stopIf": ["dizziness"]}
  claims:
  - {claim_id: c1, title: "Goblet squat", goal: "Build leg strength", dosage: {sets: 3, repetitions: 10, rest: "90 seconds"}, stop_conditions: ["Sharp knee pain"], text: "Hold a dumbbell against your chest and squat between your heels without letting them lift.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated cable row", goal: "Stronger mid-back", dosage: {sets: 3, repetitions: 10, rest: "1 minute"}, text: "Sitting upright, draw the handle to the lower ribs and keep your trunk still.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Farmer's carry", goal: "Grip strength", dosage: {sets: 4, duration: "30 seconds", rest: "60 seconds"}, regression: "Hold the weights while standing still", contraindications: ["Untreated hernia", "Uncontrolled high blood pressure"], stop_conditions: ["Dizziness"], text: "Walk straight ahead in short steps with a kettlebell in either hand and level shoulders.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Goblet jump squat"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Go up one plate on the stack each fortnight"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Uncontrolled high blood pressure"]}, quote: "untreated hernia"}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Sitting upright, draw the handle to the collarbones and keep your trunk still."}}
- id: held-015
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      ORCHESTRA WELLBEING BOOKLET                         14
      String players spend hours with the head turned and tilted,
      and an aching neck is the commonest complaint brought to
      our drop-in clinic. Put the instrument down first.

      4.1 Levator scapulae stretch. Sit on one hand, turn the
      head to the opposite side and look down towards the arm-
      pit. Hold for 20 seconds; 3 times each side. Do not hold
      for longer than 30 seconds.

      4.2 Shoulder blade squeeze. This counters the rounded play-
      ing posture. With the arms loose at the sides, draw the
      blades back and down. Hold 5 seconds, 10 repetitions.
  - evidence_id: E2
    text: |-
      4.3 Thoracic extension over a chair. Clasp the hands behind
      the neck and lean back over the top edge of a low backrest,
      6 to 8 times, twice daily. It eases stiffness of the upper
      back. Players with osteoporosis must not do this exercise.

      For every exercise in this chapter: discontinue if you be-
      come dizzy or notice numbness in the fingers.
      15                                     Revised autumn edition
  claims:
  - {claim_id: c1, title: "Levator scapulae stretch", dosage: {repetitions: "3 per side", duration: "20 s"}, stop_conditions: ["Dizziness", "Finger numbness"], text: "Anchor one hand under your seat, rotate your head away from it and drop your gaze to the armpit.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Shoulder blade squeeze", goal: "Counter rounded playing posture", dosage: {repetitions: 10, duration: "5 s hold"}, stop_conditions: ["Dizziness", "Finger numbness"], text: "Let your arms hang and pull the shoulder blades back and downward.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Chair thoracic extension", goal: "Ease upper back stiffness", dosage: {repetitions: "6-8", frequency: "2 times a day"}, contraindications: ["Osteoporosis"], stop_conditions: ["Dizziness", "Finger numbness"], text: "With hands linked behind your neck, arch back over a low chair back.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45 s"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 s hold"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Players with osteoporosis can do it gently"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Scalene stretch"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent tension headaches"}}
