- id: mixed-h-011
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Climber's elbow: what finally got me back on the wall"
    text: |-
      I lost most of a bouldering season to an ache on the inside of my elbow, so here's the routine my physio gave me. Do the lot **every other day**.

      ### 🔨 Hammer rotations
      **Why:** strengthens the pronator teres
      **How:** Sit with the forearm along your thigh, holding a hammer upright. Let it tip slowly outward until your palm faces the ceiling, then use the other hand to bring it back.
      **Dose:** 3 x 8-12, 90 seconds between sets
      **Level up:** after two pain-free weeks, slide your grip 2 cm toward the end of the handle.

      ### 🖐 Rubber band finger spreads
      **Why:** works the finger extensors, which climbing neglects
      **How:** Loop a band around all five fingertips and open the hand wide, wrist straight.
      **Dose:** 2 x 20-25

      ### 🙏 Prayer stretch
      Palms together in front of the breastbone, then lower the hands until the forearms pull. Hang out there for 30 seconds, 3 times.
  - evidence_id: E2
    text: |-
      …and that goes double for campus board ladders, which you should stay off completely until the elbow is quiet. My mate swears by reverse curls but I never tried them, so no opinion there.

      ⚠️ **Whichever exercise you're doing**, stop if you get tingling in the ring or little finger, or a sharp pain at the elbow. The ulnar nerve runs right past the sore spot and it does not forgive easily.
  claims:
  - {claim_id: c1, title: "Hammer rotations", goal: "Strengthen the pronator teres", dosage: {sets: 3, repetitions: 10, rest: "90 s", frequency: "every other day"}, progression: "Once you have had two weeks without pain, hold the hammer 2 cm nearer the end of the handle.", stop_conditions: ["Tingling in the ring or little finger", "Sharp elbow pain"], text: "Seated with your forearm on your thigh, slowly lower an upright hammer outward to palm-up. Return it with your other hand.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Band finger spreads", goal: "Work the finger extensors", dosage: {sets: 2, repetitions: "20-25", frequency: "every other day"}, stop_conditions: ["Tingling in the ring or little finger", "Sharp elbow pain"], text: "With a rubber band round your fingertips, spread the fingers wide without bending the wrist.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Prayer stretch", dosage: {repetitions: 3, duration: "30 seconds", frequency: "on alternate days"}, stop_conditions: ["Stop if the ring or little finger tingles or the elbow hurts sharply."], text: "Join your palms at chest level and move them down until you feel a forearm stretch.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Hold the hammer 2 cm nearer the end of the handle."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Campus board ladders"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent finger pulley injuries"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp elbow pain"]}, quote: "tingling in the ring or little finger"}
- id: mixed-h-012
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so if you drive for a living and you climb out of the cab feeling about ninety this is for you you only need the truck and a bit of flat ground first one is the standing back bend feet hip width hands on the back of your belt and lean backwards over your hands knees stay straight that's just to ease the stiffness in the low back give me eight to ten of those and do it three times a day okay second one cab step hamstring stretch put your heel up on the bottom step hold the grab rail and tip forward from the hips with a flat back no bouncing twenty to thirty seconds two times on each leg and if the step's too high for you just leave the heel on the ground
  - evidence_id: E2
    title: "Lay-by mobility for lorry drivers (part 2)"
    text: |-
      [Music] right we're back last one is shoulder blade squeezes stand tall arms down by your sides and pull the blades back and together like you're trapping a pencil hold five seconds let it go twelve of those it wakes up the upper back after all that time on the wheel somebody in the comments asked about kettlebell swings that's a whole other video
  - evidence_id: E3
    text: |-
      before you go a quick safety thing and this covers everything I've shown you today if pain starts shooting down your leg stop if you go dizzy stop it's not worth it and please don't do any of these if you've had spinal surgery in the last three months alright drive safe and I'll see you at the next services
  claims:
  - {claim_id: c1, title: "Standing back bend", goal: "Ease low back stiffness", dosage: {repetitions: "8-10", frequency: "3 times a day"}, contraindications: ["Spinal surgery within the past 3 months"], stop_conditions: ["Pain shooting down the leg", "Dizziness"], text: "Stand with feet hip-width apart and hands on the back of your belt. Arch backwards with straight knees.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Hamstring stretch on the cab step", dosage: {repetitions: "2 per leg", duration: "25 seconds"}, regression: "Keep the heel on the ground if the step is too high.", contraindications: ["Spinal surgery within the past 3 months"], stop_conditions: ["Pain shooting down the leg", "Dizziness"], text: "Holding the grab rail, rest one heel on the lowest step and hinge forward with your back flat. Do not bounce.", evidence_ids: [E1, E3]}
  - {claim_id: c3, title: "Shoulder blade squeeze", goal: "Activate the upper back", dosage: {repetitions: 12, duration: "5 s hold"}, contraindications: ["Spinal surgery within the past 3 months"], stop_conditions: ["Pain shooting down the leg", "Dizziness"], text: "Standing upright with arms at your sides, draw the shoulder blades together, then release.", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Holding the grab rail, rest one heel on the lowest step and hinge forward with your back flat. Bounce lightly at the end of the range."}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2, E3]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done in the first 3 months after spinal surgery"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
- id: mixed-h-013
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Netball club landing programme: coaches' sheet"
    text: |-
      Most knee injuries in netball happen without contact, on landing. Run these drills twice a week, after the warm-up jog.

      | Drill | Purpose | Under-14s | Adults | Coaching points |
      |---|---|---|---|---|
      | Jump and stick | Landing control | 2 x 4 | 3 x 6-8 | Jump forward off both feet, land softly on both, knees over toes |
      | Lateral band walk | Hip abductor strength | 1 x 8 steps | 2 x 15 steps | Band above the knees, stay in a quarter squat, toes forward |
      | Side plank | Trunk stability | 2 x 15 s | 3 x 30-40 s | Elbow under shoulder, straight line from ear to ankle |

      Rest 45-60 s between sets for every drill. For jump and stick, never exceed 8 jumps in a set; tired players land badly.
      When a player can finish all sets of the band walk without the knees falling in, move the band down to the ankles.
      A player must stop any drill if the knee gives way or swells.
  - evidence_id: E2
    text: |-
      Kit and court checks. Sweep standing water and leaves from outdoor courts before the session and fit the post protectors. Court shoes give better side support than running trainers and should be replaced when the tread is smooth. Bands are kept in the blue bag in the store; please count them back in and report any that are split.
  claims:
  - {claim_id: c1, title: "Jump and stick (adults)", goal: "Improve landing control", dosage: {sets: 3, repetitions: 6, rest: "60 seconds", frequency: "2 times per week"}, stop_conditions: ["Knee gives way", "Knee swelling"], text: "After the warm-up jog, jump forward from two feet and land softly on two, with knees in line over the toes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lateral band walk (adults)", goal: "Strengthen the hip abductors", dosage: {sets: 2, repetitions: "15 steps", rest: "45 seconds", frequency: "2 times per week"}, progression: "Lower the band to the ankles once all sets are completed with no inward knee collapse.", stop_conditions: ["Knee gives way", "Knee swelling"], text: "After the warm-up jog, step sideways in a quarter squat with the band above your knees and toes pointing ahead.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side plank (adults)", goal: "Trunk stability", dosage: {sets: 3, duration: "30 seconds", rest: "45-60 seconds", frequency: "2 times per week"}, stop_conditions: ["Knee gives way", "Knee swelling"], text: "Do this after the warm-up jog. Stack the shoulder over the elbow and keep your body straight from ear to ankle.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {title: "Side plank (under-14s)"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg jump and stick (adults)"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a second, heavier band once all sets are completed with no inward knee collapse."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Knee gives way", "If the knee swells, take smaller steps and finish the drill"]}}
- id: mixed-h-014
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      ], },
      { id: 'bench-shoulder-02', name: 'Cable face pull', target: 'rear deltoid and rotator cuff strength',
        sets: 3, reps: [12, 15], restSeconds: 60, daysPerWeek: 3,
        cues: ['Set the rope at eye level', 'Pull toward the forehead with elbows high', 'Return slowly'],
        commonMistakes: ['Leaning back', 'Loading so heavy you only manage 5 reps'],
        stopIf: ['pinching at the front of the shoulder', 'numbness in the arm'] },
      { id: 'bench-shoulder-03', name: 'Scapular push-up', target: 'serratus anterior activation',
        sets: 2, reps: 10, restSeconds: 45,
        cues: ['Start in a high plank', 'Keep elbows locked', 'Let the chest sink between the shoulder blades, then push the floor away'],
        easier: 'Do it with hands on a wall',
        avoidIf: ['acute wrist sprain'], stopIf: ['wrist pain'] },
  - evidence_id: E2
    title: "mobility.json"
    text: |-
      {"name": "Doorway pec stretch", "benefit": "Loosens a tight chest after pressing", "holdSeconds": 30, "totalHoldsPerDay": 6, "schedule": "split into 2 sessions a day, 3 holds each", "steps": ["Forearms on the door frame, elbows at shoulder height", "Step through with one foot until the chest stretches"], "contraindications": ["previous shoulder dislocation", "healing pectoral tear"], "equipment": null, "related": ["mob-114", "mob-120"]}
  claims:
  - {claim_id: c1, title: "Face pulls", goal: "Strengthen the rear delts and rotator cuff", dosage: {sets: 3, repetitions: "12-15", rest: "1 minute", frequency: "3 days a week"}, stop_conditions: ["Pinching in the front of the shoulder", "Arm numbness"], text: "With the cable rope at eye height, draw it to your forehead, keeping the elbows up, and let it back slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Scapular push-up", goal: "Activate serratus anterior", dosage: {sets: 2, repetitions: 10, rest: "45 s"}, regression: "Perform against a wall.", contraindications: ["Acute wrist sprain"], stop_conditions: ["Wrist pain"], text: "From a high plank with straight arms, drop the chest between your shoulder blades and press back up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Doorway chest stretch", goal: "Relieve chest tightness after pressing", dosage: {repetitions: "3 per session", duration: "30 seconds", frequency: "twice daily"}, contraindications: ["History of shoulder dislocation", "Healing pectoral tear"], text: "Put your forearms on the frame with elbows level with the shoulders, and step one foot forward until you feel the stretch.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "6 per session"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Cable upright row"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Raise the feet onto a bench after two weeks."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Healing pectoral tear"]}, quote: "previous shoulder dislocation"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 5}}}
- id: mixed-h-015
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Occupational Health Service                         Page 3 of 6
      TIRED, ACHING FEET IN KITCHEN AND SHOP STAFF
      Long shifts on hard floors let fluid pool in the lower legs and
      leave the small muscles of the foot fatigued. The following are
      recommended.
      3.1 Heel raises. To improve circu-
      lation in the calves. Holding the worktop, rise on to the balls
      of both feet and lower slowly. Perform 15 repetitions, 4 times a
      day (60 in all).
      3.2 Ball roll. Seated, with the shoe off, roll a tennis ball from
      heel to toes under light pressure for 1-2 minutes per foot, once
      daily. Do not roll for longer than 2 minutes per foot, as the sole
      may bruise. The ball roll must not be used by staff with diabetic
      neuropathy or an open sore on the foot.
  - evidence_id: E2
    title: "Standing work and your feet"
    text: |-
      Page 4 of 6
      3.3 Short foot exercise. This strengthens the arch. Sit with the
      foot flat and draw the ball of the foot towards the heel WITHOUT
      curling the toes. Hold 5-8 seconds; repeat 10 times. When ten
      holds can be done with no cramp, progress to standing on both
      feet.
      4. WHEN TO STOP
      Discontinue any of the exercises in this booklet and seek same-
      day medical advice if one calf becomes hot or swollen.
      Ref OH/27  Review due March
  claims:
  - {claim_id: c1, title: "Heel raises", goal: "Improve calf circulation", dosage: {repetitions: 15, frequency: "4 times daily"}, stop_conditions: ["Stop and get medical advice the same day if one calf is hot or swollen."], text: "Hold the worktop, lift both heels and come down slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Tennis ball foot roll", dosage: {duration: "90 seconds per foot", intensity: "light pressure", frequency: "once a day"}, contraindications: ["Diabetic neuropathy", "Open sore on the foot"], stop_conditions: ["Stop and get medical advice the same day if one calf is hot or swollen."], text: "Sit, take off your shoe and roll the ball along the sole from heel to toes.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Short foot", goal: "Strengthen the arch", dosage: {repetitions: 10, duration: "6 seconds"}, progression: "Move on to standing on both feet when you manage ten holds without cramp.", stop_conditions: ["Stop and get medical advice the same day if one calf is hot or swollen."], text: "Sitting with the foot flat, pull the ball of the foot toward the heel while the toes stay uncurled.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 60}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "5 minutes per foot"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Towel scrunches"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move on to standing on one foot when you manage ten holds without cramp."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If one calf is hot or swollen, halve the repetitions and carry on."]}}
