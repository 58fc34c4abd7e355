- id: en-q-013
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "Exercises after breast and armpit surgery"
    text: |-
      Fig. 3                         Fig. 4
      While your drain is in
      Shoulder shrugs and shoulder rolls only. 5 of each, 3 times a day. Keep the
      arm below shoulder height.
      Once the drain is out
      Wall climbing  Face the wall and walk your  ngers up as far as is comfortable.
      Count to 10, walk them down. Repeat 8 times, morning and evening. This
      will help you get into position for radiotherapy.
      Winging  Lie with hands behind head, let elbows sink. 30 seconds x 3.
      If fluid collects under the scar (seroma) or the wound opens, stop all exercises and
      ring the breast care nurse.
  claims:
  - {claim_id: c1, title: "Finger wall walk", goal: "Be able to get into the radiotherapy position", dosage: {repetitions: 8, frequency: "twice a day"}, text: "Start once the drain has been removed.", stop_conditions: ["Stop and phone the breast care nurse if fluid builds up under the scar or the wound opens"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wall push-up"}}
    - {claim_id: c1, slice: precondition_dropped, support: contradicted, set: {text: "Start while the drain is still in."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "or the wound opens, stop all exercises"}
    wordings:
    - [c1, repetitions, "eight climbs", "three climbs", unsupported, "Repeat 8 times"]
    - [c1, frequency, "each morning and each evening", "each morning, noon and evening", unsupported, "morning and evening"]
    - [c1, action, "Walking the fingers up a wall", "Indoor rock climbing", unsupported, "Wall climbing"]
    - [c1, goal, "Prepare the arm for radiotherapy positioning", "Prevent the cancer from returning", unsupported, "get into position for radiotherapy"]
- id: en-q-014
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "ACL reconstruction: return to run"
    text: |-
      Criteria to begin: 12 wks post-op, quad LSI >70%. Do not run on a knee with an effusion.
      Level   Jog    Walk   Cycles
      1       1 min  4 min  x4
      2       2 min  3 min  x5
      3       4 min  1 min  x6
      Run 3 days/wk, never back-to-back. Move up one level after two sessions with no next-day soreness. Off days: stationary bike 25 min, leg press 4x8.
      Limping = end the session.
      Questions to Dr. Okafor's office
  claims:
  - {claim_id: c1, title: "Walk-jog intervals, level 2", dosage: {repetitions: "5 cycles", duration: "2 minutes of jogging", rest: "3 minutes walking", frequency: "3 days a week"}, progression: "Go up a level after two sessions without soreness the next day", text: "Begin no sooner than 12 weeks after surgery, with quad LSI above 70%.", stop_conditions: ["Stop the session if you limp"], contraindications: ["Knee effusion"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "4 minutes of jogging"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "6 cycles"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go up two levels after one session without soreness the next day"}}
    wordings:
    - [c1, rest, "walk three minutes between jogs", "walk one minute between jogs", unsupported, "2 min  3 min  x5"]
    - [c1, frequency, "three non-consecutive days weekly", "three consecutive days weekly", contradicted, "Run 3 days/wk, never back-to-back"]
    - [c1, action, "Level 2 run/walk", "Level 2 hill sprints", unsupported, "Level   Jog    Walk   Cycles"]
    - [c1, contraindication, "No running with fluid on the knee", "Running is allowed with fluid on the knee", contradicted, "Do not run on a knee with an effusion"]
- id: en-q-015
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Convergence insufficiency: Patient Encyclopedia"
    text: |-
      Outlook (Prognosis) and Home Care
      Your provider may suggest pencil push-ups. You hold a pencil at arm's length and bring it slowly toward your nose, keeping the tip single. This is done for 15 minutes a day in total, split into three 5-minute sittings, on 5 days of the week. The aim is less eye strain with reading.
      Another method, the Brock string, uses three beads on a cord. Each bead is looked at for 10 seconds.
      Patching one eye does not train the eyes to work together.
      Alternative Names
      CI; Near-vision teaming problem
  claims:
  - {claim_id: c1, title: "Pencil push-ups", goal: "Reduce eye strain when reading", dosage: {duration: "5 minutes per sitting", frequency: "3 times a day, 5 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "15 minutes per sitting"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Push-ups"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse short-sightedness"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 times a day, 3 days a week"}}}
    wordings:
    - [c1, duration, "a daily total of 15 minutes", "a daily total of 45 minutes", unsupported, "15 minutes a day in total"]
    - [c1, frequency, "five days each week", "seven days each week", unsupported, "on 5 days of the week"]
    - [c1, action, "Pencil-to-nose focusing", "Patching one eye", unsupported, "bring it slowly toward your nose"]
    - [c1, goal, "More comfortable eyes while reading", "Lower pressure inside the eyes", unsupported, "less eye strain with reading"]
- id: en-q-016
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Respiratory Department popular science | Lung rehabilitation at home"
    text: |-
      01 Shrink lip breathing
      Close mouth inhale by nose 2 seconds, lips like blowing whistle slowly exhale 4-6 seconds. 10 min/time, 3-4 times/day, can relieve short of breath.
      ▲ picture from network
      02 Sandbag abdominal breathing
      Supine, put 0.5kg sandbag on the belly, inhale to drum it up. 5 min/time, 2 times/day. After adapting, sandbag gradually increases, the most not exceed 2kg.
      03 Blowing balloon
      Patients with pulmonary bullae are forbidden to do this item!
      Editor: Xiao Zhou   Review: Nursing Department
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Ease breathlessness", dosage: {duration: "10 minutes", frequency: "3 times a day"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Weighted belly breathing with a sandbag", dosage: {duration: "5 minutes", frequency: "twice a day", intensity: "0.5 kg"}, progression: "Once used to it, slowly add weight, up to 2 kg", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {progression: "Once used to it, slowly add weight, up to 5 kg"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Sandbag abdominal crunch"}}
    wordings:
    - [c1, frequency, "three or four sessions daily", "one or two sessions daily", unsupported, "3-4 times/day"]
    - [c2, duration, "five minutes each time", "two minutes each time", unsupported, "5 min/time"]
    - [c1, action, "缩唇呼吸", "屏气训练", unsupported, "Shrink lip breathing"]
    - [c2, intensity, "a 500 g bag on the abdomen", "a 4 kg bag on the abdomen", contradicted, "put 0.5kg sandbag on the belly"]
- id: en-q-017
  lang: en
  tags: [qa, blog]
  evidence:
  - evidence_id: E1
    title: "Staying active in pregnancy"
    text: |-
      ---
      layout: article
      tags: [pregnancy, fitness]
      ---
      #### Q: How much is enough?
      Aim for 150 minutes over the week, which works out at 30 minutes on five days. [Swimming](/swim), water aerobics and a stationary bike all count, provided the effort is moderate. New to exercise? Begin with 10 minutes and add 5 each week.
      #### Q: What's off the table?
      Hot yoga, skiing and scuba. And don't exercise at all if you have placenta previa after 26 weeks.
      #### Q: When should I stop?
      Right away if you have vaginal bleeding, leaking fluid or regular contractions.
  claims:
  - {claim_id: c1, title: "Aqua aerobics", dosage: {duration: "30 minutes", frequency: "5 days a week", intensity: "moderate"}, stop_conditions: ["Stop at once for vaginal bleeding, fluid leakage or regular contractions"], contraindications: ["Placenta previa after 26 weeks"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "150 minutes per session"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hot yoga"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop at once for vaginal bleeding"]}, quote: "leaking fluid or regular contractions"}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable with placenta previa after 26 weeks"]}}
    wordings:
    - [c1, duration, "half-hour sessions", "ninety-minute sessions", unsupported, "30 minutes on five days"]
    - [c1, frequency, "5x weekly", "5x daily", unsupported, "on five days"]
    - [c1, action, "Riding an exercise bike", "Riding a mountain bike", unsupported, "a stationary bike"]
    - [c1, progression, "Beginners start at 10 minutes and build by 5 a week", "Beginners start at 5 minutes and build by 10 a week", unsupported, "Begin with 10 minutes and add 5 each week"]
- id: en-q-018
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "steady_programme.json"
    text: |-
      {"programme":"Steady at Home 75+","daysPerWeek":3,"items":[{"n":"Sit to stand","dose":"2 x 8","rest":"90s","note":"Builds leg strength for getting out of chairs. Push with both hands at first; when 2 x 8 is easy, fold arms across chest."},{"n":"Tandem stance","dose":"20s x 4","note":"One foot directly in front of the other, beside the kitchen counter.\nEyes stay OPEN."},{"n":"Sideways walking","dose":"12 steps each way"}],"stop":"Dizzy? Sit down and stop for today."}
  claims:
  - {claim_id: c1, title: "Chair rises", goal: "Stronger legs", dosage: {sets: 2, repetitions: 8, rest: "90 seconds", frequency: "3 days a week"}, progression: "When 2 sets of 8 are easy, cross the arms over the chest", stop_conditions: ["If dizzy, sit down and stop for the day"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Tandem stance", dosage: {repetitions: 4, duration: "20 seconds"}, stop_conditions: ["If dizzy, sit down and stop for the day"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Tandem stance with eyes closed"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If dizzy, sit for a minute and then finish the set"]}}
    wordings:
    - [c1, rest, "a minute and a half", "twenty seconds", unsupported, "\"rest\":\"90s\""]
    - [c1, sets, "two sets", "four sets", unsupported, "2 x 8"]
    - [c2, action, "Heel-to-toe standing", "Single-leg standing", unsupported, "One foot directly in front of the other"]
    - [c1, goal, "Leg strength to get up from a seat", "Denser bones in the spine", unsupported, "Builds leg strength for getting out of chairs"]
