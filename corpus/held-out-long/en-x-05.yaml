- id: en-x-013
  lang: en
  tags: [handout, markdown]
  evidence:
  - evidence_id: E1
    title: "Moving well with osteoporosis"
    text: |-
      # Moving well with osteoporosis
      Bone is living tissue and it responds to being used. The routine below aims to maintain bone strength and improve upright posture. You do not need a gym, only a wall, a mat and a band.
      ## Rules for the whole routine
      - Exercise on 3 days each week.
      - Rest for 60 seconds between sets.
      - Avoid sit-ups and toe touches, which bend the spine forward under load.
      ## Upper body
      ### Wall push-up
      #### How to do it
      Stand an arm's length from the wall. Put your palms on it at shoulder height. Bend your elbows to bring your chest towards the wall, keeping your body in one straight line. Push back to the start.
      #### How much
      2 sets of 10.
      ### Seated band row
      #### How to do it
      Sit tall with a band fixed in front of you at waist height. Take an end in each hand. Pull your elbows back close to your ribs and squeeze the shoulder blades. Let the arms straighten slowly.
      #### How much
      3 sets of 8. Change to a firmer band when the last set feels easy.
      ## Lower body
      ### Heel drops
      Hold the back of a chair. Rise on to your toes. Let your heels drop to the floor with a small thud, knees slightly bent. Do 20. Leave this exercise out if you have had a spinal fracture.
      ### Stair climbing
      2 flights at a steady pace.
      ## Warning signs
      Stop and contact your doctor if you get sudden, severe back pain during any part of the routine.

      [Back to top](#top) | [Calcium and vitamin D](#diet)
  claims:
  - {claim_id: c1, title: "Wall push-up", goal: "Maintain bone strength", dosage: {sets: 2, repetitions: 10, rest: "60 seconds between sets", frequency: "3 days a week"}, stop_conditions: ["Stop and contact your doctor for sudden severe back pain"], text: "With palms on the wall at shoulder height, lower your chest towards it with a straight body and push away again.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated band row", goal: "Improve upright posture", dosage: {sets: 3, repetitions: 8, rest: "1 minute between sets", frequency: "3 days a week"}, progression: "Use a firmer band once the final set is easy", stop_conditions: ["If sudden severe back pain occurs, stop and call your doctor"], text: "Sit tall and pull the band back with elbows near your ribs, squeezing your shoulder blades. Release slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel drops", goal: "Keep bones strong", dosage: {repetitions: 20, frequency: "3 days a week"}, stop_conditions: ["Stop and contact your doctor if you have sudden, severe back pain"], contraindications: ["Previous spinal fracture"], text: "Holding a chair, go up on your toes and drop your heels to the floor with your knees a little bent.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Holding a chair, go up on your toes and drop your heels to the floor with your knees locked straight."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm wall push-up"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15 seconds between sets"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and contact your doctor if you get sudden, severe back pain"}
- id: en-x-014
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Stroke group session: arm practice"
    text: |-
      Therapist: Good morning, everybody. After a stroke the brain learns through repetition, so what we're doing today is all about getting more use out of the weaker arm in daily tasks, and stopping the hand from stiffening up.
      Carer: Is this something he can do at home?
      Therapist: Yes, that's the idea. First is the clasped-hand arm raise. Lie on your back. Link your fingers together. Straighten your elbows, and let the strong arm help the weak one up. Only go as far as shoulder height, no higher. Then lower gently. Ten of those, twice a day.
      Carer: They told my neighbour her shoulder had slipped out a bit.
      Therapist: That's a subluxation, and anyone who has that should not do the arm raise. Next is reach and grasp. Sit at a table with an empty plastic cup in front of you. Keep your back against the chair, so that the arm does the work. Reach out, open the fingers, take hold of the cup and then let go. Twenty times, once a day. When you can do all twenty without knocking it over, half fill the cup with water.
      Carer: And for the tight fingers?
      Therapist: The finger extension stretch. Rest the forearm on a pillow. Use your good hand to uncurl the fingers slowly, since a quick pull makes them tighten more. Hold them open for thirty seconds, three times over, and do that every morning. You can also do fifteen shoulder shrugs if you like.
      Carer: Anything to watch for?
      Therapist: With all of them, stop if the shoulder hurts. Right, tea is at the back of the room.
  claims:
  - {claim_id: c1, title: "Clasped-hand arm raise", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop if your shoulder hurts"], contraindications: ["Shoulder subluxation"], text: "Lie on your back with fingers linked and elbows straight. Let the strong arm help lift the weak one to shoulder height, then lower gently.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Reach and grasp", goal: "Use the weaker arm more in everyday tasks", dosage: {repetitions: 20, frequency: "daily"}, progression: "Half fill the cup once you manage all twenty without knocking it over", stop_conditions: ["Stop if you have shoulder pain"], text: "Sitting with your back against the chair, reach for an empty plastic cup, grip it and release.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Finger extension stretch", goal: "Prevent hand stiffness", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "every morning"}, stop_conditions: ["Stop if the shoulder becomes painful"], text: "Support your forearm on a pillow and slowly open the fingers with your good hand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {text: "Lie on your back with fingers linked and elbows straight. Let the strong arm help lift the weak one all the way overhead, then lower gently."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Leaning your trunk forward off the chair, reach for an empty plastic cup, grip it and release."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Half fill the cup with water straight away"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with shoulder subluxation can also do this"]}}
- id: en-x-015
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Football squad injury prevention circuit"
    text: |-
      Club medical team: injury prevention circuit
      Hamstring and groin strains cost our players more missed matches than anything else. This circuit is there to cut the number of those strains and to improve control when landing. Do it twice a week, after the team warm-up and never on the day before a match.

      Exercise | Technique | Senior players | Under-15s | Notes
      Nordic hamstring curl | Kneel on a pad while a partner holds your ankles. Keep a straight line from knees to head. Tip forward as slowly as you can. Catch yourself on your hands and push back up. | 3 sets of 6 | 1 set of 3 | Not for players with a current hamstring tear
      Copenhagen plank | Lie on your side, propped on your forearm. Rest the top knee on a bench. Lift the hips until the body is straight. Do not let them sag. | 2 holds of 20 seconds each side | 1 hold of 10 seconds each side | After 4 weeks without groin soreness, rest the ankle on the bench instead
      Drop landing | Stand on a low box. Step off it. Land softly on both feet with hips and knees bent. Keep the knees from falling inwards. | 2 sets of 8 | 1 set of 5 | Use a dry surface
      Walking lunge | As shown by the coach | 16 steps in total | 10 steps in total | No weights

      Some muscle soreness the next day is usual in the first fortnight. Any player who feels a sudden pull or sharp pain must stop at once.
      Equipment is kept in the shed next to pitch two. Please put it back afterwards.
  claims:
  - {claim_id: c1, title: "Nordic hamstring curl", goal: "Reduce hamstring strains", dosage: {sets: 3, repetitions: 6, frequency: "twice a week"}, stop_conditions: ["Stop at once for a sudden pull or sharp pain"], contraindications: ["Current hamstring tear"], text: "Senior players: kneel with your ankles held and tip forward slowly with a straight body, catching yourself on your hands.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Copenhagen plank", goal: "Prevent groin strains", dosage: {repetitions: "2 each side", duration: "hold 20 seconds", frequency: "twice a week"}, progression: "Move the support to the ankle after 4 weeks free of groin soreness", stop_conditions: ["Stop immediately if you feel sharp pain or a sudden pull"], text: "Senior players: lie on your side on your forearm with the top knee on a bench, and lift your hips into a straight line.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking lunge", dosage: {repetitions: "16 steps in total", frequency: "twice a week"}, stop_conditions: ["Stop if there is a sudden pull or sharp pain"], text: "Senior players: step forward into a lunge with each leg in turn, using no weights.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "Under-15s: kneel with your ankles held and tip forward slowly with a straight body, catching yourself on your hands."}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 steps each leg"}}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Senior players: lie on your side on your forearm with the top knee on a bench, lift your hips into a straight line and press a kettlebell overhead."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the support to the ankle after 1 week free of groin soreness"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a week"}}}
