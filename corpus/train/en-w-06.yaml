- id: en-w-016
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Distal radius ORIF - therapy timeline"
    text: |-
      Dx: s/p ORIF distal radius, volar plate. Hand therapy 1-2x/wk plus HEP.
      Wk 1-2: Removable splint, elevation. Digit AROM and tendon glides. Goal: decrease edema, prevent tendon adhesions.
      Wk 3-5: Splint off for HEP. Wrist AROM flex/ext; forearm pro/sup AROM. Goal: functional ROM for ADLs.
      Wk 8-10: If union confirmed on XR, begin putty gripping. Goal: restore grip strength.
      No WB through the hand or lifting >2 lb until wk 8. No putty for pts w/ active CRPS flare. Stop HEP and call the surgeon for increasing numbness or inability to bend the thumb tip.
  - evidence_id: E2
    title: "Distal radius ORIF - HEP sheet"
    text: |-
      Tendon glides: Elbow on table, wrist neutral. Move from straight hand to hook, to tabletop, to full fist, straightening the fingers between each position. Error: wrist curling w/ the fingers - keep it straight. 10 reps, 5x/day.
      Pro/sup AROM: Seated, elbow flexed 90 deg, thumb up. Turn the palm to the ceiling, then to the floor, under its own power; no overpressure from the other hand. Error: leaning the trunk - sit tall w/ elbow at the side. Hold 5 sec each way, 12 reps, TID.
      Wrist flex/ext AROM: 15 reps TID.
      Putty grip: Forearm supported on the table. Place soft putty in the palm, squeeze w/ all fingers into a full fist, then reshape it w/ the uninvolved hand. Error: wrist dropping fwd - keep it slightly ext. 3 min, BID; max 5 min per session. Advance to medium putty after 2 wks if no incr. in swelling.
  claims:
  - {claim_id: c1, title: "Finger tendon glides", goal: "Reduce swelling and keep the tendons from sticking", dosage: {repetitions: 10, frequency: "5 times a day"}, stop_conditions: ["Stop and call the surgeon if numbness increases or you cannot bend the thumb tip"], text: "Start in weeks 1-2. Make a hook, a tabletop and a full fist, opening the hand between shapes. Keep the wrist straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Forearm rotation", goal: "Regain enough movement for daily tasks", dosage: {repetitions: 12, duration: "5 seconds each way", frequency: "3 times a day"}, stop_conditions: ["Stop and call the surgeon if numbness increases or you cannot bend the thumb tip"], text: "Start in weeks 3-5, with the splint off. Sit tall with your bent elbow at your side and turn the palm up and down without help from the other hand.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Putty squeeze", goal: "Rebuild grip strength", dosage: {duration: "3 minutes", intensity: "soft putty", frequency: "twice a day"}, progression: "Change to medium putty after 2 weeks if swelling has not increased", stop_conditions: ["Stop and call the surgeon if numbness increases or you cannot bend the thumb tip"], contraindications: ["Active flare of complex regional pain syndrome"], text: "Start in weeks 8-10, once an X-ray shows the bone has healed. Rest your forearm on a table and squeeze the putty into a fist with the wrist tipped slightly back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-5, with the splint off. Sit tall with your bent elbow at your side and turn the palm up and down with a push from the other hand."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start in weeks 1-2. Make a hook, a tabletop and a full fist, opening the hand between shapes. Finish by pulling each finger backward. Keep the wrist straight."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 8-10, once an X-ray shows the bone has healed. Rest your forearm on a table and squeeze the putty into a fist with the wrist tipped slightly forward."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Change to medium putty after 2 weeks"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the surgeon if numbness increases"]}, quote: "inability to bend the thumb tip"}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be done during a flare of complex regional pain syndrome"]}}
    wordings:
    - [c1, technique, "Prop the elbow up and run through the hand shapes, extending the fingers after each.", "Prop the elbow up and run through the hand shapes, never extending the fingers in between.", contradicted, "straightening the fingers between each position"]
    - [c1, technique, "Close the fingers in stages while the wrist stays in line.", "Close the fingers in stages while the wrist curls with them.", contradicted, "wrist curling w/ the fingers - keep it straight"]
    - [c2, technique, "Beginning thumb-up, roll the hand over each way with your body upright.", "Beginning thumb-up, roll the hand over each way with a hammer in it.", unsupported, "sit tall w/ elbow at the side"]
    - [c3, technique, "Close every finger into the putty, then remould it with your good hand.", "Close two fingers into the putty, then remould it with your good hand.", contradicted, "squeeze w/ all fingers into a full fist"]
    - [c1, goal, "Bring down puffiness in the hand", "Speed up knitting of the bone", unsupported, "decrease edema"]
    - [c3, goal, "Get a strong grasp back", "Get fingertip feeling back", unsupported, "restore grip strength"]
    - [c3, progression, "A fortnight on, try the medium grade provided the hand is no more swollen", "Two days on, try the medium grade provided the hand is no more swollen", unsupported, "Advance to medium putty after 2 wks"]
    - [c1, frequency, "five sessions through the day", "five sessions through the week", unsupported, "5x/day"]
    - [c2, stop_condition, "Stop and ring your surgeon if the hand grows more numb", "Do fewer turns and wait if the hand grows more numb", contradicted, "call the surgeon for increasing numbness"]
    - [c2, action, "Active pronation and supination", "Weighted radial and ulnar deviation", unsupported, "Pro/sup AROM"]
- id: en-w-017
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "seed/kneeExercises.ts"
    text: |-
      export default [
        {
          name: 'Side-lying hip abduction',
          steps: ['Lie on your right side with the right knee bent.', 'Lift your straight left leg about 30 cm.', 'Lower slowly. Finish the set and roll over.'],
          common_mistakes: ['Leg drifting forward - keep it in line with your body', 'Toes pointing up - lead with the heel'],
          default_sets: 3, default_reps: 12, rest_seconds: 30,
        },
        {
          name: 'Lateral step-down',
          steps: ['Stand sideways on a 15 cm step on your left leg, right foot hanging off.', 'Bend the left knee until the right heel taps the floor.', 'Straighten up again. Work both legs.'],
          common_mistakes: ['Knee caving in - aim it over the middle toes', 'Pushing off the floor - tap without putting weight down'],
          default_sets: 2, default_reps: 8, rest_seconds: 60,
          progression: 'Raise the step to 20 cm when all reps are steady and pain-free.',
          contraindications: ['knee that gives way', 'swollen knee'],
        },
        {
          name: 'Standing quad stretch',
          steps: ['Hold a wall with your left hand.', 'Take your right ankle in your right hand and draw the heel to your buttock.'],
          common_mistakes: ['Arching the back - tuck the tailbone under', 'Knee swinging out - keep the knees side by side'],
          hold_seconds: 30, default_reps: 2,
        },
        { name: 'Wall sit', hold_seconds: 45, default_reps: 3 },
      ];
  - evidence_id: E2
    title: "Runner's knee plan"
    text: |-
      Pain around the kneecap usually follows a jump in mileage. Weeks 1-4: hip abduction three times a week to strengthen the outer hip, and the quad stretch daily to loosen the front of the thigh. Weeks 5-8: add lateral step-downs twice a week to improve knee control on stairs and hills. Keep away from deep lunges for now. Stop any exercise if kneecap pain rises above 3/10 or the knee catches.
  claims:
  - {claim_id: c1, title: "Side-lying leg lift", goal: "Strengthen the outer hip", dosage: {sets: 3, repetitions: 12, rest: "30 seconds", frequency: "3 times a week"}, stop_conditions: ["Kneecap pain over 3/10", "The knee catches"], text: "Start in weeks 1-4. Lie on one side with the bottom knee bent and raise the straight top leg, heel leading. Keep it in line with your body.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lateral step-down", goal: "Control the knee better on stairs and hills", dosage: {sets: 2, repetitions: 8, rest: "60 seconds", frequency: "twice a week"}, progression: "Use a 20 cm step once every repetition is steady and painless", stop_conditions: ["Kneecap pain over 3/10", "The knee catches"], contraindications: ["A knee that gives way", "Knee swelling"], text: "Start in weeks 5-8. Stand on one leg on a 15 cm step and bend it until the other heel just touches the floor. Keep the knee over your middle toes.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Standing quadriceps stretch", goal: "Loosen the front thigh", dosage: {repetitions: 2, duration: "30 seconds", frequency: "daily"}, stop_conditions: ["Kneecap pain over 3/10", "The knee catches"], text: "Steady yourself on a wall, hold one ankle with the hand on the same side and bring the heel to your buttock. Tuck your tailbone and keep the knees close.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-4. Lie on one side with the bottom knee bent and raise the straight top leg, toes leading. Keep it in line with your body."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Steady yourself on a wall, hold one ankle with the hand on the opposite side and bring the heel to your buttock. Tuck your tailbone and keep the knees close."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Start in weeks 5-8. Stand on one leg on a 15 cm step and bend it until the other heel just touches the floor. Add a small hop as you come up. Keep the knee over your middle toes."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a 35 cm step once every repetition is steady and painless"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep lunge"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Knee swelling"]}, quote: "knee that gives way"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Kneecap pain over 7/10", "The knee catches"]}}
    wordings:
    - [c1, technique, "On your side, take the upper leg up without letting it wander in front of you.", "On your side, take the upper leg up and let it come well in front of you.", contradicted, "keep it in line with your body"]
    - [c2, technique, "Dip on the standing leg and brush the ground with the free heel, unloaded.", "Dip on the standing leg and push off the ground with the free heel, hard.", contradicted, "tap without putting weight down"]
    - [c2, technique, "Side-on to the edge, lower and rise with the kneecap tracking the centre of the foot.", "Side-on to the edge, lower and rise with the kneecap tracking inside the big toe.", contradicted, "aim it over the middle toes"]
    - [c3, technique, "Pull one foot up behind you with the pelvis tucked in.", "Pull one foot up behind you with the lower back arched.", contradicted, "tuck the tailbone under"]
    - [c1, goal, "Build up the muscles on the side of the hip", "Build up the muscles on the inside of the thigh", unsupported, "strengthen the outer hip"]
    - [c2, goal, "A steadier knee on steps and slopes", "A faster finish in road races", unsupported, "improve knee control on stairs and hills"]
    - [c2, contraindication, "Avoid if the knee buckles or is puffy", "Go ahead if the knee buckles or is puffy", contradicted, "'knee that gives way', 'swollen knee'"]
    - [c2, progression, "Go 5 cm higher when every rep is controlled and nothing hurts", "Go 5 cm higher even when the reps are wobbly and sore", contradicted, "Raise the step to 20 cm when all reps are steady"]
    - [c1, repetitions, "a dozen lifts per set", "two dozen lifts per set", unsupported, "default_reps: 12"]
    - [c2, frequency, "two days out of seven", "five days out of seven", unsupported, "step-downs twice a week"]
- id: en-w-018
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Copenhagen plank, from easy to hard"
    text: |-
      ## Before the levels: ball squeeze
      Lie on your back with knees bent and a football between them. Squeeze at about half effort for 10 seconds, 6 times. *Hips lifting - keep your pelvis heavy on the floor.*

      ## Level 1: Short-lever Copenhagen
      1. Lie on your left side, propped on your left forearm.
      2. Rest your right knee on a padded bench.
      3. Press that knee down to lift your hips, and bring the lower leg up to the underside of the bench.
      4. Hold 15 seconds, 3 times per side.

      *Folding at the waist - push your hips forward into a straight line.*

      ## Level 2: Long-lever Copenhagen
      Same set-up, but the top leg is straight and only the ankle is on the bench. Lower the hips toward the floor over three seconds and lift them again. Do 2 sets of 6 per side. *Sinking into the shoulder - push the forearm into the ground.*
  - evidence_id: E2
    title: "Copenhagen plank: fitting it into the season"
    text: |-
      Groin strains keep a lot of amateur players on the sideline. This series strengthens the inner thigh and cuts the chance of another strain.

      - **Weeks 1-2:** ball squeeze, daily
      - **Weeks 3-5:** Level 1, three times a week
      - **Weeks 6-8:** Level 2, twice a week, and never more than that

      Professional players often do 3 sets of 15 at Level 2; amateurs should not copy them. Skip both Copenhagen levels if you have a groin hernia. Skip Level 2 if you have an inner knee ligament injury. With any of the three, stop if you feel a stabbing pain in the groin. Sumo squats get their own article next month.
  claims:
  - {claim_id: c1, title: "Adductor ball squeeze", goal: "Strengthen the inner thigh", dosage: {repetitions: 6, duration: "10 seconds", intensity: "about 50% effort", frequency: "daily"}, stop_conditions: ["Stabbing groin pain"], text: "Start in weeks 1-2. Lie on your back and press a football between your bent knees, keeping your pelvis on the floor.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Short-lever Copenhagen plank", goal: "Lower the chance of another groin strain", dosage: {repetitions: "3 each side", duration: "15 seconds", frequency: "3 times a week"}, stop_conditions: ["Stabbing groin pain"], contraindications: ["Groin hernia"], text: "Start in weeks 3-5. Prop yourself on one forearm with the top knee on a bench and lift your hips and lower leg. Push the hips forward so your body is straight.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Long-lever Copenhagen plank", dosage: {sets: 2, repetitions: "6 each side", frequency: "twice a week"}, stop_conditions: ["Stabbing groin pain"], contraindications: ["Groin hernia", "Injury to the inner knee ligament"], text: "Start in weeks 6-8. With the top ankle on the bench and that leg straight, lower your hips for three seconds and raise them. Press your forearm into the ground.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-5. Prop yourself on one forearm with the top ankle on a bench and lift your hips and lower leg. Push the hips forward so your body is straight."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start in weeks 1-2. Lie on your back and press a football between your bent knees, keeping your pelvis on the floor. Curl your shoulders up with each squeeze."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "4 times a week"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: "15 for amateur players"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "about 90% effort"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Sumo squat"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Groin hernia"]}, quote: "inner knee ligament injury"}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["This level is safe with a groin hernia"]}}
    wordings:
    - [c1, technique, "Face up, clamp the ball with your knees without raising your bottom.", "Face up, clamp the ball with your knees while raising your bottom.", contradicted, "keep your pelvis heavy on the floor"]
    - [c2, technique, "Drive the upper knee into the bench to rise, and draw the other leg up beneath it.", "Drive the upper knee into the bench to rise, and leave the other leg on the floor.", contradicted, "bring the lower leg up to the underside of the bench"]
    - [c2, technique, "Supported on an elbow, hold the hips up with no bend at the waist.", "Supported on an elbow, hold the hips up and twist the free arm underneath.", unsupported, "push your hips forward into a straight line"]
    - [c3, technique, "Supported at the ankle, let the pelvis sink slowly and bring it back up.", "Supported at the ankle, let the pelvis drop quickly and bring it back up.", contradicted, "Lower the hips toward the floor over three seconds"]
    - [c1, goal, "Make the adductors stronger", "Make the hamstrings longer", unsupported, "strengthens the inner thigh"]
    - [c2, goal, "Guard against pulling the groin again", "Guard against spraining the ankle again", unsupported, "cuts the chance of another strain"]
    - [c1, intensity, "roughly half as hard as you can", "fully as hard as you can", contradicted, "about half effort"]
    - [c3, stop_condition, "End the set at any knife-like groin pain", "Work through any knife-like groin pain", contradicted, "stop if you feel a stabbing pain in the groin"]
    - [c2, duration, "a quarter of a minute", "a full minute", unsupported, "Hold 15 seconds"]
    - [c2, frequency, "on three days of the week", "on every day of the week", unsupported, "Level 1, three times a week"]
