- id: en-s-004
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Ankle sprain pathway"
    text: |-
      LATERAL ANKLE SPRAIN - STAGED RECOVERY
      Most sprains settle in six to eight weeks. People who skip
      the later stages are more likely to turn the ankle again.

      Stage 1: days 1-7 after injury. Goal: reduce swelling.
      Ankle pumps x 20, every 2 hours.
      Ankle alphabet x 1, twice daily.
      Criterion to leave Stage 1: walking 10 minutes without a limp.

      Stage 2: weeks 2-4. Goal: strengthen the outer ankle.
      Resisted eversion with band, 3 x 15, once daily.
      Towel calf stretch, 3 x 30 seconds, twice daily.
      Criterion to leave Stage 2: full ankle movement without pain.

      Stage 3: weeks 5-8. Goal: restore balance and prevent
      another sprain.
      Single-leg stand, 4 x 45 seconds, once daily.
      Side-to-side hops, 2 x 10, three days a week, but only after
      you can do 20 single-leg heel raises without pain.

      Throughout: stay within reach of a worktop for all standing
      exercises. Stop if the foot goes numb or the swelling increases.
      Minor Injuries Unit                          Page 2 of 2
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Bring the swelling down", dosage: {repetitions: 20, frequency: "every 2 hours"}, progression: "Go to Stage 2 when you can walk for 10 minutes with no limp.", stop_conditions: ["Stop for foot numbness or increased swelling"], text: "Pull your foot up toward your shin and then point it away. Do this during the first week after the injury.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Banded ankle eversion", goal: "Strengthen the outside of the ankle", dosage: {sets: 3, repetitions: 15, frequency: "once daily"}, progression: "Go to Stage 3 when the ankle moves fully and painlessly.", stop_conditions: ["Stop for foot numbness or increased swelling"], text: "Sit with a band around your forefoot and turn the foot outward against it, keeping the knee still. Start in weeks 2-4.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral hops", goal: "Lower the risk of a repeat sprain", dosage: {sets: 2, repetitions: 10, frequency: "three days a week"}, stop_conditions: ["Stop for foot numbness or increased swelling"], text: "Near a worktop, hop sideways and back again, landing softly. Begin in weeks 5-8, once you can do 20 painless single-leg heel raises.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Pull your knee up toward your chest and then push it away. Do this during the first week after the injury."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Sit with a band around your forefoot and turn the foot inward against it, keeping the knee still. Start in weeks 2-4."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit with a band around your forefoot and turn the foot outward against it, keeping the knee still. Start on the day after the injury."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Near a worktop, hop sideways and back again with your eyes shut. Begin in weeks 5-8, once you can do 20 painless single-leg heel raises."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Near a worktop, hop sideways and back again, landing softly. Begin in weeks 5-8."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to Stage 2 when you can walk for 2 minutes with no limp."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep hopping even with foot numbness or increased swelling"]}}
    wordings:
    - [c1, technique, "Move the foot up and down at the ankle, like working a pedal.", "Trace the letters A to Z in the air, using the foot like a pen.", unsupported, "Ankle pumps"]
    - [c2, technique, "Push the little-toe side of the foot out against the elastic and ease back.", "Push the ball of the foot straight down against the elastic and ease back.", unsupported, "Resisted eversion with band"]
    - [c3, technique, "Make small jumps to the left and to the right.", "Make big jumps down from a knee-high box.", unsupported, "Side-to-side hops"]
    - [c3, technique, "Leave this until at least the fifth week.", "Take this up as early as the second week.", contradicted, "Stage 3: weeks 5-8"]
    - [c1, technique, "Draw your toes toward you, then press them away, bending only at the ankle.", "Draw your toes toward you, then press them away against a heavy band.", unsupported, "Ankle pumps"]
    - [c2, progression, "Complete, pain-free ankle motion is your signal for the third stage.", "Half of your usual ankle motion is your signal for the third stage.", contradicted, "full ankle movement without pain"]
    - [c3, frequency, "on three days each week", "on seven days each week", unsupported, "three days a week"]
    - [c1, goal, "Settle a puffy ankle", "Lengthen the Achilles tendon", unsupported, "reduce swelling"]
    - [c3, goal, "Get your balance back", "Increase your jump height", unsupported, "restore balance"]
    - [c2, stop_condition, "Stop if you lose feeling in the foot", "Switch to a lighter band if you lose feeling in the foot", contradicted, "Stop if the foot goes numb"]
- id: en-s-005
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Total hip replacement (posterior approach): phases"
    text: |-
      Early phase, day 1 to week 2. Purpose: switch the muscles back on.
      Gluteal squeezes: hold 5 seconds, 10 times, 4 sessions a day.
      Short arc quads: 15 times, 3 sessions a day.

      Middle phase, weeks 3 to 6. Purpose: a level pelvis when you walk.
      Standing hip abduction: 2 sets of 10, 2 sessions a day.
      Standing hip extension: 2 sets of 12, 2 sessions a day.
      You are ready for the late phase when you can walk indoors with one stick.

      Late phase, weeks 7 to 12. Purpose: independence in daily tasks.
      Sit to stand from a high chair: 3 sets of 8, 1 session a day, as long as you have been allowed full weight on the leg.
      Outdoor walking: 20 minutes a day.
  - evidence_id: E2
    title: "Looking after your new hip"
    text: |-
      For twelve weeks the new joint can slip out of place if it is put in certain positions. During all exercises do not bend the hip past 90 degrees and do not cross your legs. Stop exercising and get urgent help if you have sudden severe groin pain or the leg looks shorter. The ward can be reached day and night through the switchboard.
  claims:
  - {claim_id: c1, title: "Buttock squeezes", goal: "Reactivate the muscles", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "4 times a day"}, stop_conditions: ["Stop and seek urgent help for sudden severe groin pain or a leg that looks shorter"], text: "Tighten your buttock muscles, hold, and relax. Start on the first day after surgery.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Standing hip abduction", goal: "Keep the pelvis level in walking", dosage: {sets: 2, repetitions: 10, frequency: "twice a day"}, progression: "Enter the late phase when you can walk indoors using one stick.", stop_conditions: ["Stop and seek urgent help for sudden severe groin pain or a leg that looks shorter"], text: "Holding a support, lift the operated leg out to the side with the knee straight and bring it back without crossing your legs. This is for weeks 3 to 6.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sit to stand", goal: "Manage daily tasks by yourself", dosage: {sets: 3, repetitions: 8, frequency: "once a day"}, stop_conditions: ["Stop and seek urgent help for sudden severe groin pain or a leg that looks shorter"], text: "Rise from a high chair to standing and sit back down with control, never bending the hip beyond 90 degrees. Start in weeks 7 to 12 if you are allowed full weight on the leg.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Tighten your shoulder blade muscles, hold, and relax. Start on the first day after surgery."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Holding a support, sweep the operated leg across in front of the other with the knee straight and bring it back. This is for weeks 3 to 6."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Holding a support, lift the operated leg out to the side with the knee straight and bring it back without crossing your legs. This is for the first two weeks."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Rise from a high chair on the operated leg alone and sit back down with control, never bending the hip beyond 90 degrees. Start in weeks 7 to 12 if you are allowed full weight on the leg."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Rise from a high chair to standing and sit back down with control, never bending the hip beyond 90 degrees. Start in weeks 7 to 12."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add five seconds to the hold each day until you reach a minute."}}
    wordings:
    - [c1, technique, "Clench your bottom without moving the legs, then let go.", "Clench a ball between your knees, then let go.", unsupported, "Gluteal squeezes"]
    - [c2, technique, "Stand tall and move the leg sideways away from the other one, then lower it.", "Stand tall and move the leg backward behind the other one, then lower it.", unsupported, "Standing hip abduction"]
    - [c3, technique, "Push through both feet to get up from a tall seat, then lower yourself onto it.", "Push through both feet to get up from a low footstool, then lower yourself onto it.", contradicted, "Sit to stand from a high chair"]
    - [c2, technique, "With your trunk upright, take the straight leg out to the side.", "With a 4 kg ankle weight on, take the straight leg out to the side.", unsupported, "Standing hip abduction"]
    - [c3, technique, "It comes in during the late phase, from week seven.", "It comes in during the middle phase, from week three.", contradicted, "Late phase, weeks 7 to 12"]
    - [c2, progression, "Move on once a single stick is enough for getting round the house.", "Move on once a walking frame is enough for getting round the house.", unsupported, "when you can walk indoors with one stick"]
    - [c1, duration, "five seconds per squeeze", "fifteen seconds per squeeze", unsupported, "hold 5 seconds"]
    - [c1, goal, "Get the muscles working again", "Get the wound to close faster", unsupported, "switch the muscles back on"]
    - [c3, goal, "Do everyday activities without help", "Return to competitive tennis", unsupported, "independence in daily tasks"]
    - [c3, stop_condition, "Stop and get help at once if severe groin pain comes on suddenly", "Rest a minute and resume if severe groin pain comes on suddenly", contradicted, "sudden severe groin pain"]
- id: en-s-006
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Programme record: tennis elbow"
    text: |-
      programme: tennis_elbow_home
      background: Pain on the outer elbow usually follows a sudden rise in gripping work. The tendon improves with gradual loading rather than complete rest.
      phases:
        - name: settle
          weeks: 1-2
          aim: calm the elbow pain
          exercises:
            - {name: wrist extensor stretch, hold: 30 seconds, reps: 3, frequency: twice a day}
            - {name: isometric wrist extension, hold: 10 seconds, reps: 5, frequency: once a day}
          advance_when: no pain at rest for 3 days in a row
        - name: load
          weeks: 3-8
          aim: strengthen the tendon
          exercises:
            - {name: eccentric wrist extension, sets: 3, reps: 15, load: 1 kg, frequency: once a day}
          advance_when: you can lift a full kettle without pain
        - name: function
          weeks: 9-12
          aim: restore grip for work
          exercises:
            - {name: ball squeeze, sets: 2, reps: 20, frequency: every other day, requires: no night pain}
            - {name: forearm rotation with hammer, sets: 2, reps: 10, frequency: every other day}
      stop_if: tingling in the fingers
      not_for: anyone who had a steroid injection in the elbow in the last 2 weeks
  claims:
  - {claim_id: c1, title: "Wrist extensor stretch", goal: "Settle elbow pain", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "twice a day"}, progression: "Advance after 3 consecutive days with no resting pain.", stop_conditions: ["Stop if your fingers tingle"], contraindications: ["Elbow steroid injection within the past 2 weeks"], text: "With the elbow straight and palm down, use your other hand to bend the wrist gently downward. Do this in weeks 1-2.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Eccentric wrist extension", goal: "Make the tendon stronger", dosage: {sets: 3, repetitions: 15, intensity: "1 kg", frequency: "once a day"}, progression: "Advance when lifting a full kettle is painless.", stop_conditions: ["Stop if your fingers tingle"], contraindications: ["Elbow steroid injection within the past 2 weeks"], text: "Rest your forearm palm down, help the weight up with the other hand, then lower it slowly at the wrist. It runs from week 3 to week 8.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ball squeeze", goal: "Regain grip for work", dosage: {sets: 2, repetitions: 20, frequency: "every other day"}, stop_conditions: ["Stop if your fingers tingle"], contraindications: ["Elbow steroid injection within the past 2 weeks"], text: "Close your hand firmly around a soft ball and release. Start in weeks 9-12, provided you have no pain at night.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "With the elbow straight and palm facing forward, use your other hand to pull the fingers up and back. Do this in weeks 1-2."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Rest your forearm palm down, help the weight up with the other hand, then let it drop quickly at the wrist. It runs from week 3 to week 8."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rest your forearm palm down, help the weight up with the other hand, then lower it slowly at the wrist. It runs from week 1 to week 2."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Throw a soft ball firmly against a wall and catch it. Start in weeks 9-12, provided you have no pain at night."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Close your hand firmly around a soft ball and release. Start in weeks 9-12."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "5 kg"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "anyone who had a steroid injection in the elbow in the last 2 weeks"}
    wordings:
    - [c1, technique, "Hold the arm out and ease the hand down until the top of the forearm pulls.", "Hold the arm overhead and ease the elbow back until the upper arm pulls.", unsupported, "wrist extensor stretch"]
    - [c2, technique, "Starting with the wrist cocked back, let the weight sink gradually over the table edge.", "Starting with the elbow straight, curl the weight gradually up to your shoulder.", unsupported, "eccentric wrist extension"]
    - [c3, technique, "Grip a ball in your palm, press it and let go.", "Grip a ball under your chin, press it and let go.", unsupported, "ball squeeze"]
    - [c1, technique, "Gently flex the wrist with your other hand while the elbow stays straight.", "Sharply jerk the wrist with your other hand while the elbow stays straight.", unsupported, "wrist extensor stretch"]
    - [c3, technique, "Save this for the final phase, from the ninth week.", "Use this in the opening phase, from the first week.", contradicted, "weeks: 9-12"]
    - [c1, progression, "Start loading after three straight days of no pain while resting.", "Start loading after one morning of no pain while resting.", unsupported, "no pain at rest for 3 days in a row"]
    - [c3, frequency, "on alternate days", "morning and evening", unsupported, "every other day"]
    - [c2, goal, "Build up the tendon", "Dissolve calcium deposits", unsupported, "strengthen the tendon"]
    - [c3, goal, "Get back the grip your job needs", "Get back the feeling in your thumb", unsupported, "restore grip for work"]
    - [c1, contraindication, "Not within a fortnight of a steroid shot in the elbow", "Fine on the day after a steroid shot in the elbow", contradicted, "steroid injection in the elbow in the last 2 weeks"]
