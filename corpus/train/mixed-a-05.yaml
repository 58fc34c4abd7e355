- id: mixed-a-021
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "programs/wheelchair_shoulder.yml"
    text: |-
      program: Shoulder care for manual wheelchair users
      schedule: 3 days per week   # applies to every item
      before_each_exercise: lock both brakes
      stop_when:
        - pounding headache with flushing
        - sharp shoulder pain
      items:
        - name: Band external rotation
          why: rotator cuff strength
          how: Towel between elbow and ribs; turn the forearm outwards.
          sets: 3
          reps: 8
        - name: Scaption raise
          how: Thumbs up, lift the arms diagonally forwards to shoulder height, never higher.
          sets: 3
          reps: 15
          max_load_kg: 2
        - name: Serratus punch
          how: Band anchored behind the chair; reach forward with the elbow straight.
          sets: 2
          reps: 12
          progress: next band colour once both sets are completed without shrugging
  - evidence_id: E2
    text: |-
      - name: Arm crank ergometer
        category: aerobic
        minutes: [20, 30]
        rpe: "12-14"
        sessions_per_week: 2
        setup: Axle just below shoulder level; elbows stay slightly bent.
        exclude:
          - open pressure sore
          - current urinary infection with fever
        related: [handcycling, seated boxing]
  claims:
  - {claim_id: c1, title: "Banded external rotation", goal: "Strengthen the rotator cuff", dosage: {sets: 3, repetitions: 8, frequency: "3 days/week"}, stop_conditions: ["Pounding headache with flushing", "Sharp shoulder pain"], text: "Lock both brakes. Hold a towel between your elbow and ribs and rotate the forearm outward.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Scaption raise", dosage: {sets: 3, repetitions: 15, intensity: "2 kg at most", frequency: "3 days/week"}, stop_conditions: ["Pounding headache with flushing", "Sharp shoulder pain"], text: "With brakes locked and thumbs up, raise your arms on a forward diagonal no higher than your shoulders.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Serratus punch", dosage: {sets: 2, repetitions: 12, frequency: "3 days/week"}, progression: "Go to the next band colour when you finish both sets without shrugging.", stop_conditions: ["Pounding headache with flushing", "Sharp shoulder pain"], text: "Lock the brakes, fix the band behind your chair and reach forward with a straight elbow.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Arm crank ergometer", dosage: {duration: "20 minutes", intensity: "RPE 12-14", frequency: "twice weekly"}, contraindications: ["Open pressure sore", "Urinary infection with fever"], text: "Set the axle slightly below shoulder level and keep a small bend in the elbows.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Banded internal rotation"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With brakes locked and thumbs up, raise your arms on a forward diagonal all the way overhead."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Go to the next band colour."}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per set"}}}
    - {claim_id: c4, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An open pressure sore is no reason to skip this", "Urinary infection with fever"]}}
- id: mixed-a-022
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      [04:12] HOST: So somebody's got pain right on the sit bone, worse when they drive. What do you give them on day one?
      [04:19] GUEST: Long-lever bridge holds. On your back, heels on the floor, knees only slightly bent, and lift the hips. Five holds of, um, thirty to forty-five seconds, every day. That's mainly for calming the pain down.
      [04:41] HOST: No stretching?
      [04:43] GUEST: No, don't do hamstring stretches, they compress the tendon. What I add is a prone leg curl, slow, on the machine, four sets of eight, three days a week. And when the next morning's no worse, put five percent on the weight.
      [05:10] HOST: And later?
      [05:12] GUEST: From week eight, not before, Romanian deadlifts. Soft knees, hinge at the hips, bar close to the legs. Three sixes, twice a week. And for all of this, pins and needles down the leg, you stop.
  claims:
  - {claim_id: c1, title: "Long-lever bridge hold", goal: "Calm the pain", dosage: {repetitions: 5, duration: "30-45 seconds", frequency: "daily"}, stop_conditions: ["Pins and needles down the leg"], text: "Lie on your back with heels down and knees slightly bent, and raise your hips.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone leg curl", dosage: {sets: 4, repetitions: 8, frequency: "3 days a week"}, progression: "Increase the weight by 5% when you are no worse the next morning.", stop_conditions: ["Pins and needles down the leg"], text: "Use the machine and move slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Romanian deadlift", dosage: {sets: 3, repetitions: 6, frequency: "twice a week"}, stop_conditions: ["Pins and needles down the leg"], text: "Start no earlier than week 8. Hinge from the hips with soft knees, keeping the bar near your legs.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hamstring stretch"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase the weight by 20% when you are no worse the next morning."}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Start in week 2. Hinge from the hips with soft knees, keeping the bar near your legs."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg Romanian deadlift"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Pins and needles down the leg that last more than two days"]}}
- id: mixed-a-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Shoulder exercises after neck dissection"
    text: |-
      The nerve that works the trapezius muscle may have been bruised during your operation, so your shoulder can droop or ache. Wait until your drains have been removed before you begin. Do each exercise 5 to 10 times, three times a day.

      Shoulder shrugs
      Facing a mirror, lift both shoulders towards your ears and let them down gently.

      Neck turns
      Turn your head to look over one shoulder until you feel a mild pull. Hold for 5 seconds. Repeat to the other side.

      Table slides
      Sit with your hands on a cloth on the table. Slide them away from you, letting your body lean forward. This helps you regain your reach.

      Stick-assisted arm lift
      Lying on your back, hold a walking stick in both hands and use the good arm to help take it over your head. If it is too hard, keep the elbows bent.
  - evidence_id: E2
    text: |-
      and may feel tight for several weeks, particularly if you go on to have radiotherapy.
      Things to watch for
      You should feel stretching, not pain. Stop the exercises and ring the ward if your neck swells quickly or if milky fluid leaks from the wound.
      Your comments
      We welcome feedback on this leaflet. It is also available in large print.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", dosage: {repetitions: "5-10", frequency: "3 times a day"}, stop_conditions: ["Stop and ring the ward if the neck swells quickly", "Stop and ring the ward if milky fluid leaks from the wound"], text: "After your drains are out, face a mirror, raise both shoulders and lower them gently.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Neck rotation", dosage: {repetitions: 5, duration: "5 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and ring the ward if the neck swells quickly", "Stop and ring the ward if milky fluid leaks from the wound"], text: "After your drains are out, look over each shoulder in turn, going as far as a mild pull.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Table slides", goal: "Regain reach", dosage: {repetitions: 8, frequency: "3 times a day"}, stop_conditions: ["Stop and ring the ward if the neck swells quickly", "Stop and ring the ward if milky fluid leaks from the wound"], text: "Begin once the drains are removed. Seated, push a cloth away across the table with your hands as you lean forward.", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "Stick-assisted arm lift", dosage: {repetitions: 10, frequency: "3 times a day"}, regression: "Keep your elbows bent.", stop_conditions: ["Stop and ring the ward if the neck swells quickly", "Stop and ring the ward if milky fluid leaks from the wound"], text: "Begin once the drains are removed. Lie on your back with a stick in both hands and let the good arm guide it overhead.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the ward if the neck swells quickly"]}, quote: "milky fluid leaks from the wound"}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "Strap a 1 kg weight to the stick after a fortnight."}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Make swallowing easier"}}
- id: mixed-a-024
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ## Shin splints: what I wish I'd known before marathon #1 🏃‍♀️

      I spent a fortune on socks. What finally worked was boring. **Bent-knee calf raises** hit the soleus: keep your knees bent about 30°, rise up, and lower with control. I tell my athletes 3×15–20, Monday, Wednesday and Friday. **Tibialis raises** are the mirror image – lean your back on a wall, heels a foot away from it, and pull your toes up. Two sets of 25 does it. Too much burn? Bring your heels closer to the wall.

      Then there are **pogo hops**, but *only* after you can walk briskly for 30 minutes pain-free. Small, springy bounces on both feet, 3 rounds of 20 seconds with 90 seconds off, and twice a week MAX.

      ❌ Common mistake: doing 100 calf raises every single day because more must be better.

      🛑 With any of these, if the pain narrows to one spot on the bone, stop and get it checked by a doctor.
  claims:
  - {claim_id: c1, title: "Bent-knee calf raise", goal: "Work the soleus", dosage: {sets: 3, repetitions: 15, frequency: "3 times a week"}, stop_conditions: ["Stop and see a doctor if pain localises to one spot on the bone"], text: "With knees bent to around 30 degrees, rise up and come down under control.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tibialis raise", dosage: {sets: 2, repetitions: 25}, regression: "Stand with your heels nearer the wall.", stop_conditions: ["Stop and see a doctor if pain localises to one spot on the bone"], text: "Lean back against a wall with your heels a foot from it and lift your toes.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pogo hops", dosage: {sets: 3, duration: "20 s", rest: "90 s", frequency: "no more than twice a week"}, stop_conditions: ["Stop and see a doctor if pain localises to one spot on the bone"], text: "Add these only once a brisk 30-minute walk is pain-free. Make small springy bounces on both feet.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Make small springy bounces on both feet."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lean back against a wall with your heels a foot from it and lift your toes, with a kettlebell hooked over each foot."}}
- id: mixed-a-025
  lang: en
  tags: [protocol, table]
  evidence:
  - evidence_id: E1
    title: "Supervised exercise for intermittent claudication - clinician summary"
    text: |-
      <table><thead><tr><th>Mode</th><th>F</th><th>I</th><th>T</th><th>Progression</th></tr></thead><tbody>
      <tr><td>Treadmill walking</td><td>3/wk</td><td>to moderate leg pain</td><td>30&ndash;45 min</td><td>&uarr; grade 1% when pt walks 10 min without stopping</td></tr>
      <tr><td>Recumbent cycling</td><td>2/wk</td><td>RPE 11-13</td><td>15-20 min</td><td>+2 min each wk</td></tr>
      </tbody></table>
      <p>Treadmill walking is first line and increases pain-free walking distance. <b>Exclusions (all modes):</b> ischaemic rest pain, unstable angina. <b>Terminate session:</b> chest pain.</p>
  - evidence_id: E2
    text: |-
      Home circuit (non-class days)
      Stn 1. Step-ups: bottom stair, hand on rail, alternate lead leg. 2 x 12. Rest 60s.
      Stn 2. Standing heel raises: both feet, holding chair back. 3 x 10. Rest 45s. Aim: calf endurance.
      Pt to d/c either station if foot turns cold and pale.
      Nordic walking has been trialled elsewhere; data insufficient to advise.
  claims:
  - {claim_id: c1, title: "Treadmill walking", goal: "Increase pain-free walking distance", dosage: {duration: "30 minutes", intensity: "to moderate leg pain", frequency: "3 times a week"}, progression: "Raise the incline by 1% once you can walk 10 minutes non-stop.", contraindications: ["Ischaemic rest pain", "Unstable angina"], stop_conditions: ["Chest pain"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Recumbent bike", dosage: {duration: "15-20 minutes", intensity: "RPE 12", frequency: "twice a week"}, progression: "Add 2 minutes per week.", contraindications: ["Ischaemic rest pain", "Unstable angina"], stop_conditions: ["Chest pain"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Step-ups", dosage: {sets: 2, repetitions: 12, rest: "1 minute"}, stop_conditions: ["Foot turns cold and pale"], text: "On non-class days, hold the rail and step onto the bottom stair, switching the leading leg.", evidence_ids: [E2]}
  - {claim_id: c4, title: "Standing heel raises", goal: "Calf endurance", dosage: {sets: 3, repetitions: 10, rest: "45 seconds"}, stop_conditions: ["Foot turns cold and pale"], text: "On non-class days, hold the back of a chair and raise both heels.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 minutes per session."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Nordic walking"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow the belt and keep walking if you get chest pain"]}}
    - {claim_id: c4, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
