- id: mixed-q-025
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Position statement on exercise and bone"
    text: |-
      For postmenopausal women with low bone mass, heel drops offer a simple
      means of maintaining hip bone density. Impact should be moderate: enough
      to produce a distinct jolt, without joint pain. We suggest 20 repetitions on
      most days, rising by 10 each month to 50. Those who tolerate 50 may go on
      to small two-footed jumps. Hopping on one leg is reserved for supervised
      settings. Heel drops should be avoided after a recent vertebral fracture.
      © The Society. Downloaded for personal use
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Maintain hip bone density", dosage: {repetitions: 20, intensity: "moderate impact"}, progression: "Add 10 reps a month up to 50", contraindications: ["Recent spinal fracture"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 reps a week up to 50"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "maximal impact"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Heel drops should be avoided after a recent vertebral fracture"}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    wordings:
    - [c1, progression, "Try small jumps on both feet once 50 reps are tolerated", "Try one-leg hops at home once 50 reps are tolerated", contradicted, "Those who tolerate 50 may go on"]
    - [c1, progression, "Build gradually from 20 to 50", "Build gradually from 20 to 100", unsupported, "rising by 10 each month to 50"]
    - [c1, progression, "Ten more drops each month", "Twenty more drops each month", unsupported, "rising by 10 each month"]
    - [c1, intensity, "firm enough to feel a jolt", "so soft you feel no jolt", contradicted, "to produce a distinct jolt"]
    - [c1, intensity, "moderate, without joint pain", "high, even with joint pain", contradicted, "Impact should be moderate"]
    - [c1, goal, "Preserve bone at the hip", "Preserve bone at the wrist", unsupported, "maintaining hip bone density"]
- id: mixed-q-026
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Hangboarding without wrecking yourself"
    text: |-
      Finger strength comes slowly and pulleys adapt slower still. For your first cycle do dead hangs on a 20 mm edge, ten seconds a hang, resting three minutes between. Get the load right: you should step off feeling you had about 3 seconds more in you. When every hang in a session feels solid, clip 1 kg to your harness. Add weight before you shrink the edge, and don't go to 15 mm until you've been at it for six months. Any tweak or pop in a finger, session over.
  claims:
  - {claim_id: c1, title: "Hangboard dead hangs", goal: "Finger strength", dosage: {duration: "10 seconds", rest: "3 minutes", intensity: "about 3 seconds short of failure"}, progression: "Add 1 kg when all hangs feel solid", stop_conditions: ["End the session if a finger tweaks or pops"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "hang until you fall off"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 kg when all hangs feel solid"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "10 seconds"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm hangboard dead hangs"}}
    wordings:
    - [c1, progression, "Increase load before using a smaller edge", "Use a smaller edge before increasing load", contradicted, "Add weight before you shrink the edge"]
    - [c1, progression, "Move to a 15 mm edge only after six months", "Move to a 15 mm edge only after six weeks", contradicted, "don't go to 15 mm until you've been at it for six months"]
    - [c1, progression, "Add a little weight once the whole session feels solid", "Add a little weight once the first hang feels solid", unsupported, "When every hang in a session feels solid"]
    - [c1, intensity, "leave roughly 3 seconds in reserve", "leave roughly 20 seconds in reserve", unsupported, "about 3 seconds more in you"]
    - [c1, intensity, "hard but short of failure", "to complete failure", contradicted, "you should step off feeling you had"]
    - [c1, goal, "Stronger fingers", "More mobile shoulders", unsupported, "Finger strength comes slowly"]
- id: mixed-q-027
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Can my father exercise with heart failure?"
    text: |-
      Yes, as long as his condition is stable, and it should improve his exercise tolerance. A recumbent bike suits most of my patients. Since he takes a beta blocker, pulse targets are unreliable, so go by feel: fairly light to somewhat hard, 11 to 13 on the Borg chart. Five minutes is enough to begin with, five days a week. Let him add about two minutes each week until he's doing 20, and leave the resistance dial alone until then. He should stop and ring the nurse for chest pain or palpitations.
  claims:
  - {claim_id: c1, title: "Recumbent cycling", goal: "Improve exercise tolerance", dosage: {duration: "5 minutes", frequency: "5 days a week", intensity: "RPE 11-13"}, progression: "Increase gradually to 20 minutes", stop_conditions: ["Stop and call the nurse if chest pain or palpitations occur"], contraindications: ["Unstable heart failure"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "70-80% of max heart rate"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Increase the resistance each week from the start"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pedal more slowly if chest pain or palpitations occur"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Come off beta blockers"}}
    wordings:
    - [c1, progression, "Add roughly 2 minutes a week", "Add roughly 5 minutes a week", unsupported, "add about two minutes each week"]
    - [c1, progression, "Reach 20 minutes before adding resistance", "Reach 10 minutes before adding resistance", contradicted, "leave the resistance dial alone until then"]
    - [c1, progression, "Build from 5 to 20 minutes in weekly steps", "Build from 5 to 45 minutes in weekly steps", unsupported, "each week until he's doing 20"]
    - [c1, intensity, "fairly light to somewhat hard", "hard to very hard", contradicted, "fairly light to somewhat hard"]
    - [c1, intensity, "Borg 12", "Borg 16", unsupported, "11 to 13 on the Borg chart"]
    - [c1, goal, "Increase capacity for exercise", "Reduce fluid retention", unsupported, "improve his exercise tolerance"]
- id: mixed-q-028
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Appendix B"
    text: |-
      Craniocervical flexion is trained in supine with a pressure cuff behind the neck and targets endurance of the deep neck flexors. The contraction is deliberately low-load (approximately 20% of maximal voluntary effort) and must not recruit the superficial muscles. Ten holds of 10 s are performed. Starting from a target of 22 mmHg, the participant moves up in 2 mmHg increments to a final target of 30 mmHg, advancing only when all ten holds are steady at the current level. Head lifts are not part of this protocol.
  claims:
  - {claim_id: c1, title: "Craniocervical flexion", goal: "Deep neck flexor endurance", dosage: {repetitions: 10, duration: "10-second holds", intensity: "low load, about 20% of maximum"}, progression: "Increase by 2 mmHg once all 10 holds are steady, up to 30 mmHg", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "high load, about 80% of maximum"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Progress to head lifts once all 10 holds are steady"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30-second holds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Cervical side flexion"}}
    wordings:
    - [c1, progression, "Work from 22 to 30 mmHg as each level becomes steady", "Work from 22 to 40 mmHg as each level becomes steady", unsupported, "to a final target of 30 mmHg"]
    - [c1, progression, "Go up a level when you can do ten steady holds", "Go up a level when you can do three steady holds", contradicted, "only when all ten holds are steady"]
    - [c1, progression, "Once steady, raise the target by 2 mmHg", "Once steady, raise the target by 8 mmHg", unsupported, "moves up in 2 mmHg increments"]
    - [c1, intensity, "gentle contraction", "forceful contraction", contradicted, "deliberately low-load"]
    - [c1, intensity, "around a fifth of full effort", "around half of full effort", unsupported, "approximately 20% of maximal voluntary effort"]
    - [c1, goal, "Build stamina in the deep neck muscles", "Relieve tension headaches", unsupported, "endurance of the deep neck flexors"]
- id: mixed-q-029
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Voice care for teachers"
    text: |-
      Home > Services > Speech therapy
      Humming through a straw takes the strain off tired vocal folds. Keep the sound soft and effortless, quieter than your speaking voice; if you're pushing, it is too much. Two minutes at a time, four times a day, is all you need. Stay on a single comfortable note for the first week. In week two add slow glides up and down, and when the glides are smooth try a simple tune. Longer is not better, so don't go beyond five minutes in one go.
  claims:
  - {claim_id: c1, title: "Straw phonation", dosage: {duration: "2 minutes", frequency: "4 times a day", intensity: "soft and effortless"}, progression: "Add pitch glides in the second week", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "loud and strong"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Build up to 10 minutes at a time"}}
    - {claim_id: c1, slice: total_for_each, support: contradicted, set: {dosage: {duration: "8 minutes each time"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "once a week"}}}
    wordings:
    - [c1, progression, "Hum a simple song once glides are smooth", "Belt a loud song once glides are smooth", contradicted, "when the glides are smooth try a simple tune"]
    - [c1, progression, "One note first, then glides, then a melody", "A melody first, then glides, then one note", contradicted, "Stay on a single comfortable note for the first week"]
    - [c1, progression, "Introduce slow slides after a week", "Introduce a narrower straw after a week", unsupported, "In week two add slow glides up and down"]
    - [c1, intensity, "below speaking volume", "above speaking volume", contradicted, "quieter than your speaking voice"]
    - [c1, intensity, "easy, no pushing", "effortful, push the sound", contradicted, "if you're pushing, it is too much"]
    - [c1, goal, "Reduce vocal strain", "Extend singing range", unsupported, "takes the strain off tired vocal folds"]
- id: mixed-q-030
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Should kids lift? A coach's answer"
    text: |-
      They can, with an adult watching. With my under-12s the goblet squat is there to teach good movement, not to set records. We do two sets of 10 with a light medicine ball, 2 kg at the most, and it should look easy from first rep to last. Reps go up before weight does: we creep to 15, and only when all 15 are tidy does the child get a ball 1 kg heavier and drop back to 10. Teenagers with a year behind them can work at 7 out of 10. Nobody tests a max.
  claims:
  - {claim_id: c1, title: "Goblet squat (under 12s)", goal: "Learn good movement", dosage: {sets: 2, repetitions: 10, intensity: "light, up to 2 kg"}, progression: "Build to 15 tidy reps, then add 1 kg", text: "Do it with an adult watching.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "7 out of 10 effort"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Add 1 kg first, then build to 15 reps"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Grow taller"}}
    wordings:
    - [c1, progression, "Increase reps before load", "Increase load before reps", contradicted, "Reps go up before weight does"]
    - [c1, progression, "Use a heavier ball once 15 reps are done with good form", "Use a barbell once 15 reps are done with good form", unsupported, "only when all 15 are tidy"]
    - [c1, progression, "After 15 clean reps, go up 1 kg and return to 10", "After 15 clean reps, go up 4 kg and return to 10", unsupported, "a ball 1 kg heavier and drop back to 10"]
    - [c1, intensity, "easy throughout the set", "a struggle by the end of the set", contradicted, "look easy from first rep to last"]
    - [c1, intensity, "2 kg medicine ball", "6 kg medicine ball", contradicted, "2 kg at the most"]
    - [c1, goal, "Develop sound technique", "Set personal records", contradicted, "to teach good movement, not to set records"]
