- id: en-r-007
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Chapter 11. Disorders of the Tendon"
    text: |-
      and the tendon is therefore slow to remodel. Eccentric loading remains the usual first choice for midportion Achilles pain. The patient stands on the edge of a step and lowers the heel (Fig. 11-7), performing three sets of fifteen repetitions twice daily for twelve weeks; when this has become painless, a rucksack holding 5 kg is added. Heavy slow resistance, by contrast, uses a calf machine for four sets of six on three days of the week.
      FIGURE 11-7 Heel drop. A, Start. B, Finish.
      Neither is appropriate when rupture is suspected, and a sudden sharp pain is a signal to stop.
  claims:
  - {claim_id: c1, title: "Eccentric heel drops", goal: "Treat midportion Achilles pain", dosage: {sets: 3, repetitions: 15, frequency: "twice a day"}, progression: "Once it is pain-free, wear a 5 kg backpack", stop_conditions: ["Stop at any sudden sharp pain"], contraindications: ["Suspected Achilles rupture"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Wear a 5 kg backpack"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Heel slides"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Neither is appropriate when rupture is suspected"}
    wordings:
    - [c1, sets, "3 rounds", "4 rounds", unsupported, "three sets of fifteen repetitions"]
    - [c1, frequency, "2 sessions every day", "3 sessions every week", unsupported, "twice daily for twelve weeks"]
    - [c1, action, "Heel lowering off a step", "Heel walking along a line", unsupported, "stands on the edge of a step and lowers the heel"]
    - [c1, progression, "Carry 5 kg in a rucksack when it no longer hurts", "Carry 15 kg in a rucksack when it no longer hurts", unsupported, "when this has become painless, a rucksack holding 5 kg is added"]
- id: en-r-008
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Your Eyes Are Begging for a Break"
    text: |-
      By 4 p.m. my spreadsheet was swimming. "You're not going blind, you're just not blinking," laughs optometrist Dara Whitlow. Her fix for screen fatigue costs nothing: every 20 minutes, gaze at something far across the street for 20 to 30 seconds.

      ADVERTISEMENT - CONTINUE READING BELOW

      She's also a fan of palming (warm hands cupped over closed eyes) for two minutes, three times a day, and of ten slow, full blinks each hour to rewet the surface. As for the sun gazing all over your feed? "Never. Please."
  claims:
  - {claim_id: c1, title: "Eye palming", dosage: {duration: "2 minutes", frequency: "3 times daily"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Slow blinking", goal: "Moisten the surface of the eyes", dosage: {repetitions: 10, frequency: "every hour"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every 20 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sun gazing"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reverse short-sightedness"}}
    wordings:
    - [c1, duration, "120 seconds at a time", "30 seconds at a time", unsupported, "for two minutes, three times a day"]
    - [c2, repetitions, "10 blinks", "30 blinks", unsupported, "ten slow, full blinks each hour"]
    - [c1, action, "Cupping warm palms over shut eyes", "Pressing knuckles into shut eyes", unsupported, "warm hands cupped over closed eyes"]
    - [c2, goal, "Keep the eyes from drying out", "Keep cataracts from forming", unsupported, "to rewet the surface"]
- id: en-r-009
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Study Details | Qigong After Breast Cancer"
    text: |-
      Intervention Description: Baduanjin (Eight Brocades) will be taught in groups of 8-10. Weeks 1-4: 30-minute sessions, 2 per week. Weeks 5-16: 45-minute sessions, 4 per week, each of the eight movements repeated 6 times. The aim is to reduce cancer-related fatigue. Controls attend a 60-minute nutrition lecture monthly.
      Exclusion Criteria:
      * bone metastases
      * unhealed surgical wound
      Ages Eligible: 18 Years to 75 Years (Adult, Older Adult)
  claims:
  - {claim_id: c1, title: "Eight Brocades qigong (weeks 5-16)", goal: "Lessen cancer-related fatigue", dosage: {duration: "45 minutes", frequency: "4 times a week", repetitions: "6 of each movement"}, contraindications: ["Cancer that has spread to bone", "A surgical wound that has not healed"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Five Animals qigong (weeks 5-16)"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe for people with bone metastases", "A surgical wound that has not healed"]}}
    wordings:
    - [c1, repetitions, "every movement six times", "every movement eight times", unsupported, "each of the eight movements repeated 6 times"]
    - [c1, duration, "three quarters of an hour", "one full hour", unsupported, "Weeks 5-16: 45-minute sessions"]
    - [c1, action, "Ba Duan Jin, weeks 5-16", "Yi Jin Jing, weeks 5-16", unsupported, "Baduanjin (Eight Brocades)"]
    - [c1, goal, "Feel less tired from the cancer", "Lower the chance the cancer returns", unsupported, "to reduce cancer-related fatigue"]
- id: en-r-010
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "FAQ - running wiki"
    text: |-
      <h3>What are strides?<span class="edit">[edit]</span></h3>
      <p>Relaxed accelerations of 15&ndash;20 seconds at roughly 85% of top speed. Tack 4 to 6 of them onto an easy run, twice a week, and walk 60-90 seconds in between. They sharpen up your form. They are <i>not</i> hill sprints, which are 8 seconds flat out with 3 minutes recovery, once a week at most.</p>
      <p>Feel a hamstring grab during either? Stop, you're done for the day.</p>
      <h3>Do I need carbon shoes?
  claims:
  - {claim_id: c1, title: "Running strides", goal: "Improve running form", dosage: {repetitions: 5, duration: "20 seconds each", rest: "walk for 1 minute", frequency: "twice a week"}, stop_conditions: ["Stop for the day if a hamstring grabs"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Hill sprints", dosage: {duration: "8 seconds", rest: "3 minutes", frequency: "once a week"}, stop_conditions: ["End the session if you feel your hamstring grab"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shorten your step and carry on if a hamstring grabs"]}}
    wordings:
    - [c1, rest, "75 seconds of walking between efforts", "3 minutes of walking between efforts", unsupported, "walk 60-90 seconds in between"]
    - [c1, repetitions, "four to six", "eight to ten", unsupported, "Tack 4 to 6 of them onto an easy run"]
    - [c2, action, "Uphill sprinting", "Sled sprinting", unsupported, "hill sprints, which are 8 seconds flat out"]
    - [c1, intensity, "about 85% of your fastest pace", "100% of your fastest pace, all out", unsupported, "roughly 85% of top speed"]
- id: en-r-011
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the Doctor"
    text: |-
      Q. My father (81) has fallen twice. A neighbour told him to stand on one leg with his eyes shut for 2 minutes. Is that wise?

      A. No, I would not let him try that. Have him practise heel-to-toe standing beside the kitchen counter instead, holding 10 to 20 seconds, five times over, every day; it is a good way to steady his balance. Once he manages 20 seconds without touching the counter he can move on to heel-to-toe walking. Rising from a chair, 2 sets of 8 on alternate days, will help his legs. Should he feel giddy during any of it, he must stop and sit down.
  claims:
  - {claim_id: c1, title: "Tandem stance at the counter", goal: "Improve balance", dosage: {duration: "hold 15 seconds", repetitions: 5, frequency: "daily"}, progression: "Go on to heel-to-toe walking when you can hold 20 seconds without touching the counter", stop_conditions: ["Stop and sit down if dizzy"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Sit to stand", dosage: {sets: 2, repetitions: 8, frequency: "every other day"}, stop_conditions: ["If you feel dizzy, stop and sit"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 2 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Single-leg stand with eyes closed"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg sit to stand"}}
    wordings:
    - [c1, repetitions, "5 holds", "8 holds", unsupported, "five times over"]
    - [c2, sets, "two sets", "five sets", unsupported, "2 sets of 8 on alternate days"]
    - [c2, action, "Chair rises", "Chair dips", unsupported, "Rising from a chair"]
    - [c1, progression, "After a hands-free 20-second hold, start tandem walking", "After a hands-free 5-second hold, start tandem walking", unsupported, "Once he manages 20 seconds without touching the counter"]
- id: en-r-012
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Home health visit 3"
    text: |-
      S: "I get winded just getting the mail."
      O: 72 y/o M, COPD. SpO2 93% RA, RR 22.
      A: Activity intolerance r/t dyspnea
      P: 1) Pursed-lip breathing 5-10 min QID to ease breathlessness. 2) Huff cough x3, BID after nebs. 3) Seated marching 2 min daily, effort no higher than 4/10; add 1 min per wk as long as sats stay above 90%. Stop marching if SpO2 <88% or chest tightness.
      Next SN visit in 7 days.
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Relieve shortness of breath", dosage: {duration: "5 minutes", frequency: "four times a day"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Marching in a chair", dosage: {duration: "2 minutes", frequency: "once a day", intensity: "effort up to 4/10"}, progression: "Add a minute each week provided oxygen saturation stays above 90%", stop_conditions: ["Stop if SpO2 drops below 88%", "Stop if your chest feels tight"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "effort 7/10"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a minute each week"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop marching if SpO2 <88% or chest tightness"}
    wordings:
    - [c1, frequency, "4x daily", "2x daily", unsupported, "5-10 min QID"]
    - [c1, duration, "eight minutes a session", "two minutes a session", unsupported, "Pursed-lip breathing 5-10 min"]
    - [c2, action, "Sitting march", "Standing high-knee march", unsupported, "Seated marching"]
    - [c2, stop_condition, "Quit if oxygen falls under 88% or the chest tightens", "Slow down if oxygen falls under 88% or the chest tightens", contradicted, "Stop marching if SpO2 <88% or chest tightness"]
