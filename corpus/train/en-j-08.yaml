- id: en-j-022
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "After a dislocated kneecap"
    text: |-
      Your kneecap slipped out of its groove and has been put back. The ligament on the inner side has been stretched and will be tender for a few weeks. Strong thigh and hip muscles keep the kneecap steady, so these exercises are your best way of stopping it from happening again and of feeling confident on stairs. Do them once a day.

      Terminal knee extension
      1. Tie a band to a heavy table leg at knee height.
      2. Step in with the injured leg, facing the table, so the band is behind your knee.
      3. Start with the knee slightly bent and the foot flat.
      4. Tighten your thigh and straighten the knee against the band. Do not force it backwards.
      5. Release slowly.
      Do 3 sets of 15. Step further back for more tension once you have no swelling.

      Crab walk
      1. Put a loop band just above your knees.
      2. Bend into a quarter squat with your toes pointing forward.
      3. Step to the side, then follow with the other foot, keeping the band tight.
      4. Do not let your knees fall in towards each other.
      Take 10 steps each way, for 2 sets. If you are allergic to latex, do not do this exercise with the band we supplied.

      Short arc quads
      1. Lie down with a rolled blanket under your knee.
      2. Lift your heel until the leg is straight, leaving the knee on the roll.
      3. Hold for 5 seconds and lower.
      Repeat 12 times.

      You can also do bridges, 2 sets of 8. Keep away from breaststroke kicking for now. Stop straight away if the kneecap feels as if it is slipping or the knee locks.
      Emergency Department physiotherapy follow-up: 01632 960772.
  claims:
  - {claim_id: c1, title: "Banded terminal knee extension", goal: "Stabilise the kneecap", dosage: {sets: 3, repetitions: 15, frequency: "daily"}, progression: "Step further back once the swelling has gone", stop_conditions: ["Stop if the kneecap feels like it is slipping or the knee locks"], text: "Face the anchor with the band behind your slightly bent knee. Straighten against it without forcing the knee back, and release slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lateral band walk", goal: "Prevent another dislocation", dosage: {sets: 2, repetitions: "10 steps each way", frequency: "daily"}, stop_conditions: ["Stop for a slipping kneecap or a locked knee"], contraindications: ["Latex allergy, with the supplied band"], text: "With a band above the knees, hold a quarter squat and step sideways, keeping tension on the band and the knees from caving in.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Short arc quads", goal: "Strengthen the thigh", dosage: {repetitions: 12, duration: "5 seconds", frequency: "once a day"}, stop_conditions: ["Stop at once if the knee locks or the kneecap seems to slip"], text: "Lying with a roll under the knee, raise the heel to straighten the leg, hold and lower.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Face the anchor with the band behind your slightly bent knee. Straighten against it, forcing the knee back as far as it goes, and release slowly."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Breaststroke kicking"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Step further back for more tension"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "If you are allergic to latex"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the kneecap seems to slip, hold it with your hand and complete the set"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a 2 kg cuff weight each fortnight"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With a band round the ankles, hold a deep squat and step sideways, keeping tension on the band and the knees from caving in."}}
    wordings:
    - [c1, technique, "Squeeze the quads to pull the knee straight into the band, foot staying down.", "Squeeze the quads to kick the foot forward off the floor against the band.", unsupported, "straighten the knee against the band"]
    - [c2, technique, "Shuffle sideways in a shallow squat and never let the loop go slack.", "Shuffle sideways in a shallow squat and let the loop go slack each step.", contradicted, "keeping the band tight"]
    - [c3, technique, "Extend the lower leg while the back of the knee stays on the blanket.", "Extend the lower leg while the whole thigh lifts off the blanket.", contradicted, "leaving the knee on the roll"]
    - [c2, technique, "Point the feet ahead and hold the knees apart as you travel.", "Point the feet ahead and bring the knees together as you travel.", contradicted, "Do not let your knees fall in"]
    - [c1, goal, "Help the patella stay in its groove", "Deepen the patella's bony groove", unsupported, "keep the kneecap steady"]
    - [c3, goal, "Feel more secure going up and down steps", "Get rid of clicking noises in the knee", unsupported, "feeling confident on stairs"]
    - [c1, progression, "When swelling has settled, stand further from the table", "When swelling has settled, stand on a wobble cushion", unsupported, "Step further back for more tension"]
    - [c2, stop_condition, "Stop immediately if the knee jams", "Stop only if the knee jams several days running", unsupported, "or the knee locks"]
    - [c3, action, "Inner range knee extension over a roll", "Full-range leg extension machine", unsupported, "Short arc quads"]
    - [c2, frequency, "every day", "once a week", unsupported, "Do them once a day"]
- id: en-j-023
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "hip_osteoarthritis_mobility.yml"
    text: |-
      title: Loosening a stiff arthritic hip
      summary: >
        Hip arthritis often makes it hard to put on socks or get into a car. These movements keep the
        joint supple and make dressing and walking more comfortable. They work best after a warm shower.
      schedule: every morning
      moves:
        - name: Bent knee fall-out
          instructions:
            - Lie on your back with both knees bent and feet together.
            - Rest your hands on your hip bones.
            - Let one knee sink out to the side while the other stays pointing up.
            - Keep the pelvis from tipping.
            - Bring the knee back to the middle.
          amount: 8 each side
        - name: Knee to chest
          instructions:
            - Lie on your back with the other leg straight.
            - Clasp your hands behind the thigh, not over the kneecap.
            - Draw the knee gently towards your chest.
            - Keep your head on the pillow.
          amount: hold 20 to 30 seconds, 3 times
          not_for: people who have had a hip replacement in the last three months
        - name: Standing hip flexor stretch
          instructions:
            - Hold a chair and take a step back with the stiff leg.
            - Tuck your tailbone under.
            - Bend the front knee until the front of the back hip feels a pull.
            - Stay upright and do not bounce.
          amount: hold 15 seconds, 4 times
          advance: if kneeling is comfortable, do it half-kneeling on a cushion
        - name: Leg swings
          amount: 1 minute
      warning: Stop if you get sharp groin pain or pain shooting down the leg.
      revision: 12
  claims:
  - {claim_id: c1, title: "Bent knee fall-outs", goal: "Keep the hip supple", dosage: {repetitions: "8 each side", frequency: "every morning"}, stop_conditions: ["Stop with sharp groin pain or pain shooting down the leg"], text: "Lie with knees bent and feet together. Lower one knee outward, keeping the pelvis and other knee still, then return.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Single knee-to-chest stretch", goal: "Make dressing easier", dosage: {repetitions: 3, duration: "25 seconds", frequency: "daily"}, stop_conditions: ["Stop if there is sharp pain in the groin or shooting leg pain"], contraindications: ["Hip replacement within the past three months"], text: "On your back with your head down, hold behind the thigh and ease the knee toward your chest. Breathe normally.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing hip flexor stretch", goal: "Walk more comfortably", dosage: {repetitions: 4, duration: "15 seconds", frequency: "each morning"}, progression: "Change to half-kneeling on a cushion if kneeling is comfortable", stop_conditions: ["Stop for sharp groin pain or pain that shoots down the leg"], text: "Holding a chair, step the stiff leg back, tuck the pelvis and bend the front knee until the front of the rear hip stretches. Stay tall and still.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On your back with your head down, hold over the kneecap and ease the knee toward your chest. Breathe normally."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Standing hamstring stretch"}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {goal: "Loosen the hip in the first month after a hip replacement"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Change to half-kneeling with the back foot up on a sofa if kneeling is comfortable"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop with sharp groin pain"]}, quote: "pain shooting down the leg"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve bladder control"}}
    wordings:
    - [c1, technique, "Open one bent leg sideways while your hips stay level.", "Drop both bent legs to one side while your hips roll over.", contradicted, "Keep the pelvis from tipping"]
    - [c2, technique, "Hug the back of the thigh in softly, the opposite leg lying long.", "Hug the back of the thigh in softly, the forehead lifting to meet it.", contradicted, "Clasp your hands behind the thigh"]
    - [c3, technique, "In a split stance, roll the tailbone under and ease forward steadily.", "In a split stance, roll the tailbone under and bounce forward repeatedly.", contradicted, "Stay upright and do not bounce"]
    - [c3, technique, "Use a chair for support and place the tight leg behind you.", "Use a chair for support and place the tight leg up on its seat.", contradicted, "take a step back with the stiff leg"]
    - [c1, goal, "Maintain hip flexibility", "Shrink bony spurs", unsupported, "joint supple"]
    - [c2, goal, "Put socks on with less trouble", "Sleep through without waking", unsupported, "make dressing and walking more comfortable"]
    - [c3, progression, "Those who kneel comfortably can do it with one knee on a cushion", "Those who kneel comfortably can do it holding a weight overhead", unsupported, "do it half-kneeling on a cushion"]
    - [c2, duration, "20-30 s per stretch", "5-10 s per stretch", unsupported, "hold 20 to 30 seconds"]
    - [c2, contraindication, "Not within three months of getting a new hip", "Allowed within three months of getting a new hip", contradicted, "a hip replacement in the last three months"]
    - [c3, stop_condition, "Come out of it if the groin hurts sharply", "Breathe through it if the groin hurts sharply", contradicted, "Stop if you get sharp groin pain"]
- id: en-j-024
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Wobbly ankles? What I give my netball players"
    text: |-
      If your ankle keeps going over months after the first sprain, the problem is usually not only a loose ligament. The sensors that tell your brain where your foot is have become lazy. The good news is that they can be retrained. This routine sharpens your sense of ankle position and cuts down those giving-way episodes on court. I ask for five sessions a week.

      My favourite is the star reach. Stick strips of tape on the floor like the points of a compass. Stand barefoot in the middle on your weak side. Bend that knee and reach the other foot along one line as far as you can control. Tap the floor lightly, without putting weight on it, and come back to the centre. The standing heel stays down the whole time. Go round the star 4 times.

      Then the wobble board. Put it on carpet in a doorway, so you can catch the frame. Step on with both feet apart. Soften your knees and look at the wall in front. Try to stop the rim from touching the floor. Do 3 rounds of 1 minute, with 30 seconds off. When you can last the full minute with no touches, try it on one leg. Stay off the board if you have vertigo or have had a fracture in the last three months.

      Finish with toe walking. Rise up on the balls of your feet, keep the heels high and take small steps along the hall for 40 seconds. Some of my players add line hops too, 20 at a time.

      One rule covers the lot: if the ankle actually rolls or starts to swell, you are done for the day. Next week I'll review ankle braces, so do subscribe.
  claims:
  - {claim_id: c1, title: "Star excursion reach", goal: "Improve ankle position sense", dosage: {repetitions: "4 rounds", frequency: "5 times a week"}, stop_conditions: ["Stop for the day if the ankle rolls or swells"], text: "Stand barefoot on the weak leg in the centre of a taped star. Keeping that heel down, reach the other foot along each line, tap lightly and return.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wobble board balance", goal: "Reduce episodes of giving way", dosage: {sets: 3, duration: "1 minute", rest: "30 seconds", frequency: "5 times a week"}, progression: "Go to one leg when you last a full minute without the rim touching", stop_conditions: ["Stop if the ankle rolls or begins to swell"], contraindications: ["Vertigo", "A fracture in the past three months"], text: "Set the board on carpet in a doorway. Stand on it with soft knees, eyes ahead, and keep the edge off the floor.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Tiptoe walking", dosage: {duration: "40 seconds", frequency: "5 times a week"}, stop_conditions: ["End the session if the ankle turns over or swells"], text: "Walk with small steps on the balls of your feet, heels held high.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Stand barefoot on the weak leg in the centre of a taped star. Keeping that heel down, reach the other foot along each line, shift your full weight onto it and return."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Heel walking"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go to one leg from the second session"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with vertigo may use the board", "A fracture in the past three months"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 minute"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Tighten the stretched ligament"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the ankle rolls, put on a brace and resume"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Eyes-closed wobble board squats"}}
    wordings:
    - [c1, technique, "Balance on the affected leg, knee flexed, and stretch the free foot out along the tape.", "Balance on the unaffected leg, knee flexed, and stretch the free foot out along the tape.", contradicted, "in the middle on your weak side"]
    - [c2, technique, "With the door frame in reach, hold the board level on slightly bent legs.", "With the door frame in reach, hold the board level on rigid, locked legs.", contradicted, "Soften your knees"]
    - [c3, technique, "Stay high on your forefeet and move forward in little steps.", "Stay high on your forefeet and climb stairs carrying a bag.", unsupported, "keep the heels high and take small steps"]
    - [c1, technique, "Touch down softly at the far point with your supporting heel planted.", "Touch down softly at the far point with your supporting heel raised.", contradicted, "The standing heel stays down"]
    - [c1, goal, "Retrain ankle proprioception", "Improve shooting accuracy", unsupported, "sharpens your sense of ankle position"]
    - [c2, goal, "Have the ankle buckle less often in games", "Have the knee ache less often in games", unsupported, "cuts down those giving-way episodes"]
    - [c2, progression, "After sixty clean seconds, attempt it single-legged", "After ten clean seconds, attempt it single-legged", unsupported, "last the full minute with no touches"]
    - [c2, contraindication, "Not for anyone who broke a bone in the previous three months", "Not for anyone who had a cold in the previous three weeks", unsupported, "a fracture in the last three months"]
    - [c3, frequency, "five workouts weekly", "five workouts daily", unsupported, "five sessions a week"]
    - [c2, action, "Balance board standing", "Trampoline bouncing", unsupported, "Then the wobble board"]
