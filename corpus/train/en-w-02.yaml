- id: en-w-004
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "exercises/hip.ts"
    text: |-
      export const hipExercises: Exercise[] = [
        { slug: 'clamshell', steps: ['Lie on your left side with hips and knees bent and your head on your arm.', 'Keeping the feet touching, lift your right knee toward the ceiling.', 'Pause, lower slowly, and later swap sides.'],
          common_mistakes: ['Pelvis rolling backward - rest a hand on the top hip and keep it still'],
          default_sets: 2, default_reps: 15, contraindications: ['hip replacement in the past 3 months'] },
        { slug: 'glute-bridge', steps: ['Lie on your back, knees bent, feet hip-width apart.', 'Squeeze your buttocks and lift your hips until they line up with knees and shoulders.', 'Hold 3 seconds and come down.'],
          common_mistakes: ['Arching the low back - keep the ribs down', 'Pushing from the toes - drive through the heels'],
          default_sets: 3, default_reps: 10, contraindications: [] },
        { slug: 'lateral-band-walk', steps: ['Place a light band just above your knees and sink into a shallow squat.', 'Step right with your right foot, then follow with the left.', 'Return the other way.'],
          common_mistakes: ['Band going slack - never let the feet meet', 'Trunk swaying - keep the shoulders level'],
          default_sets: 2, default_reps: '12 steps each way', contraindications: [] },
        { slug: 'hip-hitch', default_sets: 2, default_reps: 8 },
      ];
  - evidence_id: E2
    title: "programs/outerHipPain.ts"
    text: |-
      export const outerHipPain: Program = {
        about: 'Pain on the outside of the hip often comes from overloaded gluteal tendons. The programme strengthens the buttock muscles so that walking and stairs hurt less.',
        schedule: [{ weeks: '1-3', add: ['clamshell', 'glute-bridge'] }, { weeks: '4-6', add: ['lateral-band-walk'] }, { weeks: '7+', add: ['hip-hitch'] }],
        sessionsPerWeek: 4,
        avoid: ['sitting cross-legged', 'standing ITB stretch, which compresses the tendon'],
        stopRule: 'Stop any exercise if pain goes above 5/10.',
      };
  claims:
  - {claim_id: c1, title: "Clamshell", goal: "Strengthen the buttock muscles", dosage: {sets: 2, repetitions: 15, frequency: "4 times a week"}, stop_conditions: ["Pain above 5/10"], contraindications: ["Hip replacement within 3 months"], text: "Start in weeks 1-3. Lie on one side with bent knees and open the top knee while your feet stay together. Use a hand on your hip to keep the pelvis still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Glute bridge", goal: "Make walking and stairs less painful", dosage: {sets: 3, repetitions: 10, duration: "hold 3 seconds", frequency: "4 times a week"}, stop_conditions: ["Stop if pain is more than 5 out of 10"], text: "On your back with knees bent, tighten your buttocks and push through your heels to raise the hips. Keep your ribs down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Banded side steps", dosage: {sets: 2, repetitions: "12 steps in each direction", intensity: "light band", frequency: "4 times a week"}, stop_conditions: ["Pain above 5/10"], text: "Start in weeks 4-6. With the band above your knees, step sideways in a shallow squat, one foot following the other. Keep your feet apart and your shoulders level.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-3. Lie on one side with bent knees and open the top knee while your feet come apart. Use a hand on your hip to keep the pelvis still."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 4-6. With the band around your ankles, step sideways in a shallow squat, one foot following the other. Keep your feet apart and your shoulders level."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "On your back with knees bent, tighten your buttocks and push through your heels to raise the hips. Squeeze a ball between your knees. Keep your ribs down."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing ITB stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if pain is more than 8 out of 10"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "hip replacement in the past 3 months"}
    wordings:
    - [c1, technique, "Side-lying, raise the upper knee without letting the pelvis tip back.", "Side-lying, raise the upper knee by letting the pelvis tip back.", contradicted, "rest a hand on the top hip and keep it still"]
    - [c2, technique, "Press your heels down and bring the hips level with knees and shoulders.", "Press your toes down and bring the hips level with knees and shoulders.", contradicted, "drive through the heels"]
    - [c3, technique, "Travel sideways on slightly bent legs so that the band stays taut.", "Travel backward on slightly bent legs so that the band stays taut.", contradicted, "Band going slack - never let the feet meet"]
    - [c3, technique, "From week 4, step out to one side and back with a quiet upper body.", "From week 1, step out to one side and back with a quiet upper body.", contradicted, "weeks: '4-6', add: ['lateral-band-walk']"]
    - [c1, goal, "Build stronger glutes", "Build stronger calves", unsupported, "strengthens the buttock muscles"]
    - [c2, goal, "Climb steps with less hip pain", "Regrow worn hip cartilage", unsupported, "walking and stairs hurt less"]
    - [c3, intensity, "an easy resistance band", "a heavy resistance band", contradicted, "Place a light band"]
    - [c1, frequency, "four sessions weekly", "four sessions daily", unsupported, "sessionsPerWeek: 4"]
    - [c2, stop_condition, "Quit once the pain passes five on a ten-point scale", "Keep going once the pain passes five on a ten-point scale", contradicted, "Stop any exercise if pain goes above 5/10"]
    - [c1, action, "Side-lying clam", "Side-lying straight leg lift", unsupported, "clamshell"]
- id: en-w-005
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Heel pain FAQ (part 1)"
    text: |-
      Q: Why do my first steps hurt so much?
      A: The band of tissue under the foot tightens overnight. The stretches below are meant to ease that first-step pain, and the strength work helps the foot tolerate long spells of standing.
      Q: What do I do, and when?
      A: For the first two weeks do only the two stretches, each three times a day. From week 3, add towel heel raises every second day.
      Q: When should I stop?
      A: Stop any of these and contact us if you feel a pop in the arch or your foot goes numb. Do not do the heel raises if you have had a steroid injection in the heel in the past month.
  - evidence_id: E2
    title: "Heel pain FAQ (part 2)"
    text: |-
      Q: How do I do the toe stretch?
      A: Say it is your left heel. Sit down, cross your left ankle over your right knee, and with your left hand pull the toes back toward the shin until the arch feels taut. Hold 15 seconds, 5 times. People often grab just the tips; hold the base of the toes instead.
      Q: And the calf stretch?
      A: Put both hands on a wall and step the sore foot back. Bend the front knee and lean in, with the back knee straight and the heel down. If your back foot turns out, point it straight at the wall. Hold 30 seconds, 3 times.
      Q: What is a towel heel raise?
      A: Stand on both feet on a step with a rolled towel under your toes, holding the rail. Rise over three seconds and lower over three seconds. Do 3 sets of 12. When that is easy, do it on one leg.
      Q: Can I roll my foot on a bottle?
      A: Yes, for 5 minutes in the evening, if you find it soothing.
  claims:
  - {claim_id: c1, title: "Plantar fascia toe stretch", goal: "Ease pain on the first steps of the day", dosage: {repetitions: 5, duration: "15 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and contact the clinic if the arch pops or the foot goes numb"], text: "Start in the first two weeks. Sit with the sore foot across the other knee, hold the base of the toes and draw them toward your shin.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wall calf stretch", goal: "Reduce first-step pain", dosage: {repetitions: 3, duration: "30 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and get in touch if you feel a pop in the arch or foot numbness"], text: "Lean toward a wall with the painful leg behind you, its knee straight and heel on the floor. Aim the back foot directly at the wall.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Towel heel raise", goal: "Cope better with long periods of standing", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Change to one leg when two legs feel easy", stop_conditions: ["Stop and contact the clinic after a pop in the arch or if the foot is numb"], contraindications: ["Steroid injection in the heel within the last month"], text: "Start in week 3. Hold the rail and stand on a step with a rolled towel beneath your toes. Go up and down slowly on both feet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lean toward a wall with the painful leg behind you, its knee bent and heel on the floor. Aim the back foot directly at the wall."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in week 3. Hold the rail and stand on a step with a rolled towel beneath your heels. Go up and down slowly on both feet."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start in the first two weeks. Sit with the sore foot across the other knee, hold the base of the toes and draw them toward your shin. Knead the heel with your knuckles."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Put on a loaded backpack when two legs feel easy"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A steroid injection in the heel within the last month is no barrier"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Dissolve a heel spur"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and contact the clinic if the arch pops"]}, quote: "your foot goes numb"}
    wordings:
    - [c1, technique, "Rest the affected ankle on the opposite knee and bend the toes upward to tighten the arch.", "Rest the affected ankle on the opposite knee and curl the toes downward to tighten the arch.", contradicted, "pull the toes back toward the shin"]
    - [c1, technique, "Seated, use the hand on the sore side to pull the toes back from where they join the foot.", "Seated, use the hand on the sore side to pull the toes back from their very ends.", contradicted, "hold the base of the toes instead"]
    - [c2, technique, "With palms on the wall and the bad foot at the rear, shift forward onto a bent front leg.", "With palms on the wall and the good foot at the rear, shift forward onto a bent front leg.", contradicted, "step the sore foot back"]
    - [c3, technique, "Using the handrail, take three seconds to lift the heels and three to come down.", "Using the handrail, take three seconds to lift the heels and then drop down fast.", contradicted, "Rise over three seconds and lower over three seconds"]
    - [c1, goal, "Make getting out of bed less sore on the heel", "Make a flat foot grow a higher arch", unsupported, "ease that first-step pain"]
    - [c3, goal, "Stay on your feet for longer", "Jump higher in your sport", unsupported, "tolerate long spells of standing"]
    - [c3, progression, "Move to a single leg after it stops being a challenge", "Move to hopping after it stops being a challenge", unsupported, "When that is easy, do it on one leg"]
    - [c2, duration, "stay for half a minute", "stay for two minutes", unsupported, "Hold 30 seconds, 3 times"]
    - [c3, frequency, "one day on, one day off", "morning and night", unsupported, "every second day"]
    - [c2, stop_condition, "If the foot loses feeling, stop and tell the team", "If the foot loses feeling, shake it out and resume", contradicted, "your foot goes numb"]
- id: en-w-006
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Arthroscopic RCR, small/medium tear - phases"
    text: |-
      Wk 0-4: Sling at all times exc. hygiene and HEP. PROM only. Pendulums, elbow/wrist AROM. Goal: protect repair, prevent stiffness.
      Wk 5-8: Wean from sling. Begin AAROM: supine cane ER, table slides. Goal: gradually restore ROM.
      Wk 9-12: AROM in all planes, submax isometrics (ER, IR). Goal: re-activate RC musculature.
      PRECAUTIONS: No reaching behind the back or supporting body wt on the hands until wk 12. No upright rows at any stage. Pts w/ subscap repair: omit cane ER. D/C any exercise and notify MD for sharp pain or new N/T in the hand.
  - evidence_id: E2
    title: "Arthroscopic RCR, small/medium tear - exercise descriptions"
    text: |-
      Pendulums: Bend at the waist, non-op hand on a counter. Let the op UE hang fully relaxed. Rock the body so that the arm swings in small circles, CW then CCW. Common error: using shoulder mm. to swing - motion should come from the hips. 2 min, QID.
      Supine cane ER: Towel roll under op elbow, elbows flexed 90 deg, cane in both hands. Push w/ the non-op arm to turn the op forearm outward. Common error: elbow drifting out - keep it by the side. Do not exceed 30 deg ER. 10 reps, 5 sec hold, BID.
      Table slides: 15 reps BID.
      Isometric ER: Stand w/ op side to a wall, elbow flexed 90 deg. Press the back of the wrist into the wall at 25% effort; the arm should not move. Common error: shrugging - keep shoulder down. 8 reps, 6 sec hold, QD.
      Rev. 04 / Shoulder Service / PT copy
  claims:
  - {claim_id: c1, title: "Pendulum swings", goal: "Keep the shoulder from stiffening", dosage: {duration: "2 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop and tell your doctor about sharp pain or new numbness or tingling in the hand"], text: "Start in weeks 0-4. Lean forward with your good hand on a counter and let the operated arm dangle. Rock from the hips so it circles gently both ways.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying external rotation with a stick", goal: "Gradually regain shoulder movement", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "twice daily", intensity: "no more than 30 degrees of rotation"}, stop_conditions: ["Stop and notify your doctor if you get sharp pain or new hand numbness or tingling"], contraindications: ["Subscapularis repair"], text: "Start in weeks 5-8. On your back with elbows bent, use the good arm to push the stick and rotate the operated forearm outward. Keep that elbow at your side on a rolled towel.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Isometric external rotation", goal: "Get the rotator cuff working again", dosage: {repetitions: 8, duration: "hold 6 seconds", frequency: "once a day", intensity: "25% effort"}, stop_conditions: ["Stop and tell your doctor about sharp pain or new numbness or tingling in the hand"], text: "Start in weeks 9-12. Stand side-on to a wall and push the back of your wrist into it without moving the arm. Keep your shoulder down.", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "Table slides", dosage: {repetitions: 15, frequency: "twice a day"}, stop_conditions: ["Stop and tell your doctor about sharp pain or new numbness or tingling in the hand"], text: "Start in weeks 5-8.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start in weeks 0-4. Lean forward with your good hand on a counter and let the operated arm dangle, holding a can of soup. Rock from the hips so it circles gently both ways."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 9-12. Stand side-on to a wall and push the palm side of your wrist into it without moving the arm. Keep your shoulder down."}}
    - {claim_id: c4, slice: instruction, support: contradicted, set: {text: "Start in weeks 0-4."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "up to 60 degrees of rotation"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Isometric shoulder abduction"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Pts w/ subscap repair: omit cane ER"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Make smaller circles if you get sharp pain or new numbness or tingling in the hand"]}}
    wordings:
    - [c1, technique, "Stoop with support and let body sway, not the shoulder, move the limp arm.", "Stoop with support and let the shoulder, not body sway, move the arm.", contradicted, "motion should come from the hips"]
    - [c1, technique, "With the arm hanging loose, trace little circles one way and then the other.", "With the arm hanging loose, trace wide circles one way and then the other.", contradicted, "small circles, CW then CCW"]
    - [c2, technique, "Lying face up, let the healthy arm steer the cane while the repaired elbow stays tucked in.", "Lying face up, let the repaired arm steer the cane while the healthy elbow stays tucked in.", contradicted, "Push w/ the non-op arm"]
    - [c3, technique, "With the elbow at a right angle, push outward against the wall without hunching.", "With the elbow fully straight, push outward against the wall without hunching.", contradicted, "elbow flexed 90 deg. Press the back of the wrist"]
    - [c2, goal, "Win back range of motion bit by bit", "Win back throwing speed bit by bit", unsupported, "gradually restore ROM"]
    - [c3, goal, "Switch the cuff muscles back on", "Break down scar tissue in the joint", unsupported, "re-activate RC musculature"]
    - [c3, intensity, "a quarter of your full strength", "three quarters of your full strength", unsupported, "25% effort"]
    - [c1, frequency, "four sessions each day", "four sessions each week", unsupported, "2 min, QID"]
    - [c2, contraindication, "Skip this if your subscapularis tendon was repaired", "Skip this if your biceps tendon was repaired", unsupported, "Pts w/ subscap repair"]
    - [c4, repetitions, "fifteen slides", "thirty slides", unsupported, "Table slides: 15 reps"]
