- id: mixed-q-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after your stent"
    text: |-
      Getting moving again
      Walking is the best way to rebuild your stamina. Begin with 10 minutes on level ground twice a day, at a pace where you are warm and a little puffed but could still hold a conversation. If that has gone well, put on a minute or two each day until you reach 30 minutes, at which point one outing a day is enough. Leave hills until you can manage the full half hour on the flat. Stop and sit down if you get chest tightness or feel faint.
  claims:
  - {claim_id: c1, title: "Level walking", goal: "Rebuild stamina", dosage: {duration: "10 minutes", frequency: "twice daily", intensity: "slightly breathless but able to talk"}, progression: "Increase gradually to 30 minutes", stop_conditions: ["Stop and sit down if you have chest tightness or feel faint"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase gradually to 60 minutes"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "too breathless to talk"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower cholesterol"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and sit down if you get chest tightness or feel faint"}
    wordings:
    - [c1, progression, "Add 1-2 minutes a day if it is going well", "Add 5-10 minutes a day if it is going well", unsupported, "put on a minute or two each day"]
    - [c1, progression, "Introduce hills once you can walk 30 minutes on the flat", "Introduce hills once you can walk 10 minutes on the flat", contradicted, "Leave hills until you can manage the full half hour on the flat"]
    - [c1, progression, "Build up to one half-hour walk a day", "Build up to three half-hour walks a day", unsupported, "until you reach 30 minutes, at which point one outing a day is enough"]
    - [c1, intensity, "conversational pace", "fastest possible pace", contradicted, "could still hold a conversation"]
    - [c1, intensity, "warm and mildly out of breath", "sweating heavily and gasping", contradicted, "warm and a little puffed"]
    - [c1, goal, "Regain endurance", "Regain balance", unsupported, "rebuild your stamina"]
- id: mixed-q-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Methods"
    text: |-
      2.4. Intervention. Participants allocated to the exercise arm will cycle on a bedside ergometer during the first two hours of each haemodialysis session (three times weekly), with the aim of improving aerobic capacity. Bouts will initially last 15 min and will be lengthened by 5 min every fortnight to a ceiling of 40 min. Effort is to be moderate, corresponding to 12–13 on the Borg 6–20 scale; the unloaded warm-up is performed at 8–9. Whenever a participant rates two consecutive sessions below 12, the resistance will be raised by 5 W. Controls receive usual care [23].
  claims:
  - {claim_id: c1, title: "Cycling during dialysis", goal: "Improve aerobic capacity", dosage: {frequency: "3 times a week", intensity: "moderate, RPE 12-13"}, progression: "Add 5 minutes every 2 weeks, up to 40 minutes", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 minutes every session, up to 40 minutes"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "vigorous, RPE 15-17"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a week"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce restless legs"}}
    wordings:
    - [c1, progression, "Go up 5 W when two sessions in a row are rated under 12", "Go up 15 W when two sessions in a row are rated under 12", unsupported, "the resistance will be raised by 5 W"]
    - [c1, progression, "Build from 15 to 40 minutes", "Build from 15 to 55 minutes", contradicted, "to a ceiling of 40 min"]
    - [c1, progression, "Lengthen the ride a little every two weeks", "Lengthen the ride a little every two days", unsupported, "lengthened by 5 min every fortnight"]
    - [c1, intensity, "Borg 12-13 for the main bout", "Borg 8-9 for the main bout", unsupported, "corresponding to 12–13 on the Borg 6–20 scale"]
    - [c1, intensity, "moderate effort", "near-maximal effort", contradicted, "Effort is to be moderate"]
    - [c1, goal, "Better cardiorespiratory fitness", "Better phosphate clearance", unsupported, "improving aerobic capacity"]
- id: mixed-q-003
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Outer hip aches after running - what can I do?"
    text: |-
      Hello, thanks for the query. From what you describe the muscles at the side of your hip are weak and clamshells are a good way to strengthen them. Do 2 sets of 15 , slowly, using just the weight of the leg. It should feel like mild work in the buttock and nothing more. When that has become easy you can loop a light band above the knees, and after some three weeks with the band move on to doing them from a side plank. Please dont use ankle weights, they twist the knee. Hope this helps, regards.
  claims:
  - {claim_id: c1, title: "Clamshells", goal: "Strengthen the side hip muscles", dosage: {sets: 2, repetitions: 15, intensity: "bodyweight, mild effort"}, progression: "Add a band once it feels easy", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Add ankle weights once it feels easy"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "hard, until the muscle gives out"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Standing hip hikes"}}
    wordings:
    - [c1, progression, "When easy, use a light band above the knees", "When easy, use a heavy band around the ankles", unsupported, "loop a light band above the knees"]
    - [c1, progression, "Move to side-plank clamshells after about 3 weeks with the band", "Move to side-plank clamshells after about 3 days with the band", unsupported, "after some three weeks with the band"]
    - [c1, progression, "Progress to band resistance when no longer challenging", "Progress to a cable machine when no longer challenging", unsupported, "When that has become easy"]
    - [c1, intensity, "no added load to start", "a 3 kg load to start", contradicted, "using just the weight of the leg"]
    - [c1, intensity, "gentle effort in the glutes", "intense burn in the glutes", contradicted, "mild work in the buttock and nothing more"]
    - [c1, goal, "Build lateral hip strength", "Build hamstring flexibility", unsupported, "a good way to strengthen them"]
- id: mixed-q-004
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Your first year under the bar"
    text: |-
      Share this | 6 min read
      Nothing builds leg strength in a novice like the back squat, and nothing stalls it like ego. Pick a weight you could lift eight times and do three sets of five, so there are always about three reps left in the tank. Got every rep with clean form? Put 2.5 kg on the bar next workout. Deadlifts can take bigger jumps, 5 kg at a time, whereas the overhead press will only tolerate 1 kg. Never grind a squat to failure at this stage.
  claims:
  - {claim_id: c1, title: "Barbell back squat", goal: "Build leg strength", dosage: {sets: 3, repetitions: 5, intensity: "about 3 reps in reserve"}, progression: "Add 2.5 kg next session if all reps were clean", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {progression: "Add 5 kg next session if all reps were clean"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "to failure on each set"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Bulgarian split squat"}}
    wordings:
    - [c1, progression, "Increase the load once you complete every rep with good form", "Increase the load even if you miss reps or lose form", contradicted, "Got every rep with clean form?"]
    - [c1, progression, "After a clean workout, go up by 2.5 kg", "After a clean workout, go up by 10 kg", unsupported, "Put 2.5 kg on the bar next workout"]
    - [c1, progression, "Add a little weight after each technically sound session", "Add an extra set after each technically sound session", unsupported, "Put 2.5 kg on the bar next workout"]
    - [c1, intensity, "your 8-rep max weight", "your 5-rep max weight", unsupported, "a weight you could lift eight times"]
    - [c1, intensity, "stop about three reps short of failure", "stop only when you reach failure", contradicted, "about three reps left in the tank"]
    - [c1, goal, "Stronger legs", "Looser hips", unsupported, "builds leg strength in a novice"]
- id: mixed-q-005
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Physical activity in uncomplicated pregnancy"
    text: |-
      14   Clinical guidance
      4.2 Previously inactive women should be encouraged to take up swimming
      or stationary cycling, which help to limit excess weight gain. They
      should begin with 15 minutes three times a week and work up over
      about six weeks to 30 minutes on five days. A light to moderate effort
      is appropriate, such that talking remains comfortable throughout.
      Duration should be increased before frequency, and exercise to
      exhaustion is not advised. Women must stop and contact their midwife in
      the event of vaginal bleeding or regular painful contractions.
  claims:
  - {claim_id: c1, title: "Swimming", goal: "Limit excess weight gain in pregnancy", dosage: {duration: "15 minutes", frequency: "3 times a week", intensity: "light to moderate"}, progression: "Work up to 30 minutes, 5 days a week, over about 6 weeks", stop_conditions: ["Stop and call your midwife if you have vaginal bleeding or regular painful contractions"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Work up to 30 minutes, 5 days a week, over about 2 weeks"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "vigorous"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Swim more slowly if you have vaginal bleeding or regular painful contractions"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Shorten labour"}}
    wordings:
    - [c1, progression, "Make sessions longer before adding more days", "Add more days before making sessions longer", contradicted, "Duration should be increased before frequency"]
    - [c1, progression, "Gradually extend to half an hour", "Gradually extend to an hour", unsupported, "about six weeks to 30 minutes on five days"]
    - [c1, progression, "Build from three to five days a week", "Build from three to seven days a week", unsupported, "30 minutes on five days"]
    - [c1, intensity, "easy enough to talk comfortably", "hard enough that talking is difficult", contradicted, "talking remains comfortable throughout"]
    - [c1, intensity, "light-to-moderate, not to exhaustion", "hard, continuing to exhaustion", contradicted, "A light to moderate effort"]
    - [c1, goal, "Keep weight gain in check", "Keep nausea in check", unsupported, "help to limit excess weight gain"]
- id: mixed-q-006
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Breathing muscle trainer"
    text: |-
      <p>Inspiratory muscle training can make you less breathless on everyday tasks. Your physiotherapist will measure your maximal inspiratory pressure (MIP) and set the valve to 30% of it.&nbsp;Take 30 breaths through the device, morning and evening. The effort ought to feel somewhat hard, around 4 out of 10.</p>
      <p>Each week, provided you can finish all the breaths without a pause, turn the dial up by 5% until you are at 60% of MIP. Do not train if you have had a recent collapsed lung.</p>
  claims:
  - {claim_id: c1, title: "Inspiratory muscle training", goal: "Reduce breathlessness in daily activities", dosage: {repetitions: "30 breaths", frequency: "twice a day", intensity: "30% of MIP"}, progression: "If you can finish without pausing, increase by 5% a week to 60% of MIP", contraindications: ["Recent collapsed lung"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "If you can finish without pausing, increase by 5% a week to 90% of MIP"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "start at 60% of MIP"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe to do after a recent collapsed lung"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a day"}}}
    wordings:
    - [c1, progression, "Raise the resistance weekly as long as you complete all breaths without a break", "Raise the resistance daily as long as you complete all breaths without a break", unsupported, "Each week, provided you can finish all the breaths without a pause"]
    - [c1, progression, "Build towards 60% of MIP as the set becomes manageable in one go", "Build towards 60 breaths as the set becomes manageable in one go", unsupported, "until you are at 60% of MIP"]
    - [c1, progression, "Go up in 5% steps once you need no pauses", "Go up in 15% steps once you need no pauses", unsupported, "turn the dial up by 5%"]
    - [c1, intensity, "somewhat hard, about 4/10", "very hard, about 8/10", unsupported, "somewhat hard, around 4 out of 10"]
    - [c1, intensity, "valve at 30% of maximal inspiratory pressure", "valve at 5% of maximal inspiratory pressure", unsupported, "set the valve to 30% of it"]
    - [c1, goal, "Ease everyday shortness of breath", "Clear mucus from the airways", unsupported, "less breathless on everyday tasks"]
