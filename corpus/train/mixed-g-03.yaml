- id: mixed-g-011
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so that's the bell sorted now first up is the kettlebell deadlift bell sits between your ankles push the hips back keep a long flat spine and stand up tall this one teaches you the hip hinge give me three sets of eight to ten and take ninety seconds between sets next is the goblet squat hold it by the horns against your chest sit down between your knees heels stay planted two sets of twelve and once all twelve feel smooth two sessions running you can go up four kilos people keep asking about snatches no please don't snatch as a beginner you'll just batter your forearm we finish with the suitcase carry bell in one hand walk tall don't lean towards it thirty seconds each side
  - evidence_id: E2
    title: "First month with a kettlebell (part 2, captions)"
    text: |-
      and look this goes for every move I've shown you if you get a sharp pain in your back or your grip starts slipping you stop you put the bell down it's not worth it I've seen a sixteen go through a kitchen floor and the owner was lucky it missed his foot okay thanks for watching and leave your questions underneath
  claims:
  - {claim_id: c1, title: "Kettlebell deadlift", goal: "Learn the hip hinge", dosage: {sets: 3, repetitions: 8, rest: "90 s"}, stop_conditions: ["Sharp back pain", "Grip starts to slip"], text: "With the bell between your ankles, send your hips back with a flat spine, then stand tall.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Goblet squat", dosage: {sets: 2, repetitions: 12}, progression: "Add 4 kg once all 12 reps feel smooth in two consecutive sessions", stop_conditions: ["Sharp back pain", "Grip starts to slip"], text: "Hold the bell by its horns at your chest and squat with your heels down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Suitcase carry", dosage: {duration: "30 seconds per side"}, stop_conditions: ["Stop if your back hurts sharply or your grip begins slipping"], text: "Walk upright with the bell in one hand, without leaning toward it.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 4 kg"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kettlebell snatch"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp back pain"]}, quote: "your grip starts slipping"}
- id: mixed-g-012
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Ski legs by December ⛷️"
    text: |-
      Every year I swear I'll prepare, and every year my thighs quit before lunch. Not this time! Run through the lot **2–3 times a week**.

      ### 🧱 Wall sit
      **Why:** thigh endurance for long descents
      **How:** back flat on the wall, slide down until the knees are at a right angle. Hands off your thighs, cheaters.
      **Dose:** 3 holds of 30–45 sec

      ### 🐸 Skater hops
      **How:** bound sideways from one foot to the other and land softly on a bent knee.
      **Dose:** 3 × 10 per leg
      **Too spicy?** Step across instead of hopping.
      **Skip these if** you've had knee surgery in the past year.

      ### 🦵 Lateral band walk
      Loop the band above your knees, half squat, toes forward, and step sideways. 2 sets, 15 steps each way.

      > ⚠️ Whichever move you're on, stop if a knee locks or gives way.
  claims:
  - {claim_id: c1, title: "Wall sit", goal: "Build thigh endurance for long descents", dosage: {duration: "40 seconds", frequency: "3 times a week"}, stop_conditions: ["Knee locks or gives way"], text: "Slide down the wall until your knees reach 90 degrees, keeping your hands off your thighs.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Skater hops", dosage: {sets: 3, repetitions: "10 per leg", frequency: "twice a week"}, regression: "Step side to side rather than hopping", contraindications: ["Knee surgery within the last year"], stop_conditions: ["Knee locks or gives way"], text: "Leap sideways from foot to foot, landing softly with the knee bent.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral band walk", dosage: {sets: 2, repetitions: "15 steps each direction", frequency: "2-3 times a week"}, stop_conditions: ["Knee locks or gives way"], text: "With the band above the knees, sidestep in a half squat, toes pointing ahead.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "75 seconds"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do after knee surgery within the last year"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Switch to a heavier band after two weeks"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If a knee locks or gives way, shorten the hops and finish the set"]}}
- id: mixed-g-013
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      programme: steady-at-home
      audience: adults over 70 living independently
      stop_any_exercise_if:
        - dizziness
        - chest tightness
      items:
        - name: Sit to stand
          purpose: get out of a chair more easily
          steps: [shuffle to the front of a firm chair, lean forward, rise, lower slowly]
          reps:
            frail_or_uses_walker: 4
            walks_unaided: 10
          frequency: twice a day
        - name: Tandem stance
          steps: [stand beside the kitchen counter, place one heel directly in front of the other toes]
          hold_seconds: 10-20
          caution: keep eyes open throughout
          advance: when steady for 20 s, go from whole-hand to fingertip support
  - evidence_id: E2
    title: "steady-at-home / ankles"
    text: |-
      - name: Supported heel raise
        background: calf power fades early with age, and many people first notice it on kerbs and bus steps
        steps:
          - hold the back of a heavy chair with both hands
          - rise onto the balls of the feet
          - come down quietly
        sets: 2
        reps: 8-12
        stop_if: [calf pain, dizziness, chest tightness]
  claims:
  - {claim_id: c1, title: "Sit to stand", goal: "Make rising from a chair easier", dosage: {repetitions: 4, frequency: "2 times daily"}, stop_conditions: ["Dizziness", "Chest tightness"], text: "For people who are frail or use a walker. From the front of a firm chair, lean forward, stand up and sit back down slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tandem stance", dosage: {duration: "15 seconds"}, progression: "Once steady for 20 seconds, change from whole-hand to fingertip support", stop_conditions: ["Dizziness", "Chest tightness"], text: "Stand heel to toe next to the kitchen counter with your eyes open.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Supported heel raises", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["Calf pain", "Dizziness", "Chest tightness"], text: "Holding a heavy chair with both hands, lift onto the balls of your feet and lower quietly.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand heel to toe next to the kitchen counter with your eyes closed."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Once steady for 10 seconds, change from whole-hand to fingertip support"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Increase hip bone density"}}
- id: mixed-g-014
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const callCentreBreaks = [
        { name: 'Chin tuck', reps: 8, holdSeconds: 5, timesPerDay: 4,
          cue: 'Take the headset off. Glide your head straight back, eyes level; do not tip the chin down.',
          stopIf: ['tingling down the arm', 'dizziness'] },
        { name: 'Doorway chest stretch', sets: 2, holdSeconds: 20,
          limit: 'never hold longer than 30 seconds',
          benefit: 'eases tightness across the chest',
          cue: 'Forearms on the frame, elbows at shoulder height, step through gently.',
          avoidIf: ['previous shoulder dislocation'] },
        { name: 'Seated knee extension', totalReps: 20, note: 'total for both legs, i.e. 10 left + 10 right',
          cue: 'Lock the chair wheels first. Straighten one knee under the desk with toes pulled up, then lower.' },
      ];
      // TODO: reminder toast still fires during live calls
  claims:
  - {claim_id: c1, title: "Chin tucks", dosage: {repetitions: 8, duration: "5 s hold", frequency: "4 times a day"}, stop_conditions: ["Tingling down the arm", "Dizziness"], text: "Remove your headset and slide your head straight backward, keeping your gaze level.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Doorway chest stretch", goal: "Ease chest muscle tightness", dosage: {sets: 2, duration: "20 seconds"}, contraindications: ["Past shoulder dislocation"], text: "Rest your forearms on the door frame with elbows at shoulder level and step gently forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated knee extension", dosage: {repetitions: "10 per leg"}, text: "Lock the chair's wheels, then straighten one knee with the toes drawn up and lower it again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 per leg"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Seated hamstring curl"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "previous shoulder dislocation"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent migraines"}}
- id: mixed-g-015
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Nordic hamstring curl"
    text: |-
      Used in amateur football to lower the risk of hamstring strains. The player kneels on a pad while a partner pins the ankles, then tips forward as slowly as possible with hips straight and catches the fall with the hands. Pre-season: 3 sets of 6-8, twice weekly. In season: 2 sets of 4, once weekly. End the set at once on a sudden pull behind the thigh. Soreness next day is common at first.
  - evidence_id: E2
    title: "Short-lever Copenhagen plank"
    text: |-
      Strengthens the adductors. Side-lying on the forearm, top knee supported on a bench, lift the pelvis until the trunk is level. Hold 15 to 20 seconds, 2 sets on each side. Players who complete both sets without groin pain may move the support from the knee to the ankle. Not for players with an acute groin tear.
  - evidence_id: E3
    title: "Pogo jumps"
    text: |-
      Small, springy two-footed bounces on the spot, knees almost straight and ground contact brief. Best placed at the end of the warm-up, on grass and never on concrete. 3 sets of 15 with a minute's rest; no more than 20 contacts in a set. Some academies also test drop jumps, which are outside the scope of this unit.
  claims:
  - {claim_id: c1, title: "Nordic curl", goal: "Reduce hamstring strain risk", dosage: {sets: 2, repetitions: 4, frequency: "once a week"}, stop_conditions: ["Sudden pull at the back of the thigh"], text: "In season: kneel with a partner holding your ankles, lower forward slowly with straight hips and catch yourself on your hands.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Short-lever Copenhagen plank", goal: "Adductor strength", dosage: {sets: "2 per side", duration: "20 s"}, progression: "When both sets are free of groin pain, support the leg at the ankle instead of the knee", contraindications: ["Acute groin tear"], text: "Lie on your side on your forearm with the top knee on a bench and raise your pelvis.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Pogo jumps", dosage: {sets: 3, repetitions: 15, rest: "60 seconds"}, text: "Bounce lightly on both feet with nearly straight knees. Use grass, never concrete.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Support the leg at the ankle instead of the knee"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Drop jumps"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
