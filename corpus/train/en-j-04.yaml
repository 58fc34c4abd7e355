- id: en-j-010
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Ankle fracture: after the boot comes off"
    text: |-
      {"module": "ankle-fracture-stage-2",
       "intro": "After six weeks in a boot, your ankle will be stiff and the calf will look thin. That is expected. These exercises loosen the ankle, rebuild the calf and help you trust the leg with your weight again.",
       "frequency_all": "three times a day",
       "exercises": [
        {"name": "Knee-to-wall", "steps": ["Face a wall with the injured foot in front, toes a few centimetres from the skirting board.", "Put both hands on the wall.", "Bend the front knee forward towards the wall, straight over the toes.", "The heel must stay on the floor.", "Hold, then ease back."], "reps": 10, "hold": "3 seconds", "progress": "When the knee touches the wall, move the foot back by 1 cm."},
        {"name": "Double heel raise", "steps": ["Stand behind a chair and hold it for balance.", "Spread your weight evenly over both feet.", "Rise onto your toes without letting the ankles roll outwards.", "Come down slowly."], "sets": 2, "reps": 12, "do_not_use_if": "you have not been cleared for full weight bearing"},
        {"name": "Side-to-side weight shift", "steps": ["Stand at a worktop with feet shoulder-width apart.", "Sway gently over onto the injured leg.", "Leave both feet on the floor.", "Sway back to the middle."], "time": "2 minutes"},
        {"name": "Ankle circles", "reps": 20}
       ],
       "safety": "Some evening swelling is normal. Stop and call the fracture clinic if you get sharp pain over the plate or the scar opens.",
       "contact": "Fracture clinic, 01632 960388"}
  claims:
  - {claim_id: c1, title: "Knee-to-wall ankle mobilisation", goal: "Loosen the stiff ankle", dosage: {repetitions: 10, duration: "3 seconds", frequency: "3 times a day"}, progression: "Move the foot 1 cm further back once the knee reaches the wall", stop_conditions: ["Stop and call the fracture clinic for sharp pain over the plate or if the scar opens"], text: "Face a wall with the injured foot forward and drive the knee over the toes, keeping the heel down. Hold and ease back.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Two-leg calf raise", goal: "Rebuild the calf muscle", dosage: {sets: 2, repetitions: 12, frequency: "3 times a day"}, stop_conditions: ["Stop and phone the clinic if the scar opens or there is sharp pain over the plate"], contraindications: ["Not yet cleared for full weight bearing"], text: "Holding a chair, rise onto the toes of both feet with even weight and lower slowly. Do not let the ankles roll out.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral weight shifts", goal: "Regain confidence in loading the leg", dosage: {duration: "2 minutes", frequency: "three times daily"}, stop_conditions: ["Stop and contact the fracture clinic with sharp pain at the plate or an open scar"], text: "At a worktop, sway gently onto the injured leg and back to centre, both feet staying down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Face a wall with the injured foot forward and drive the knee over the toes, letting the heel peel up. Hold and ease back."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg calf raise"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the foot 10 cm further back once the knee reaches the wall"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be started before clearance for full weight bearing"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and contact the fracture clinic with sharp pain at the plate"]}, quote: "the scar opens"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Make the broken bone knit faster"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    wordings:
    - [c1, technique, "With palms on the wall, lunge the front knee forward over a flat foot.", "With palms on the wall, lunge the front knee inward past the big toe.", contradicted, "straight over the toes"]
    - [c2, technique, "Go up on tiptoe with both legs sharing the load, then descend gradually.", "Go up on tiptoe with the good leg taking the load, then descend gradually.", contradicted, "Spread your weight evenly over both feet"]
    - [c3, technique, "Transfer your weight softly to the healing side without lifting either foot.", "Transfer your weight softly to the healing side and lift the other foot.", contradicted, "Leave both feet on the floor"]
    - [c2, technique, "Steady yourself on a chair back and keep the ankles from tipping outward as you lift.", "Steady yourself on a chair back and hang the heels off a thick book as you lift.", unsupported, "without letting the ankles roll outwards"]
    - [c1, goal, "Reduce ankle stiffness after the boot", "Reduce nerve pain after the boot", unsupported, "These exercises loosen the ankle"]
    - [c3, goal, "Feel safe putting weight through the leg", "Improve heart and lung fitness", unsupported, "trust the leg with your weight again"]
    - [c1, progression, "Shift back a centimetre each time you can reach the wall", "Shift back a centimetre each day whether or not you reach the wall", unsupported, "move the foot back by 1 cm"]
    - [c2, contraindication, "Wait until you are allowed to take full weight", "No need to wait until you are allowed to take full weight", contradicted, "not been cleared for full weight bearing"]
    - [c3, duration, "120 seconds", "30 seconds", unsupported, "2 minutes"]
    - [c1, stop_condition, "Stop and ring the clinic if the incision splits", "Tape it and keep going if the incision splits", contradicted, "Stop and call the fracture clinic"]
- id: en-j-011
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Meniscus repair rehabilitation guideline"
    text: |-
      When the cartilage has been stitched rather than trimmed, it needs time to heal and recovery is slower. Your brace and crutches are there to protect the stitches. The early exercises keep the thigh from wasting and stop the knee from getting stiff while the repair heals.

      Stage A (weeks 0 to 4), all exercises four times a day
      Static quads. Sit on the floor or bed with the leg straight out. Pull your toes up towards you. Push the back of the knee down by tightening the front of the thigh. You should see the kneecap move up a little. Hold for 6 seconds and relax. Repeat 12 times.
      Kneecap glides. Sit with the leg straight and the thigh completely relaxed. Place your thumbs and first fingers on the edges of the kneecap. Move it gently from side to side, and then up and down. Carry on for 2 minutes. Leave this out if the wounds are not yet dry.
      Wall slides. Lie on your back with your foot on a wall, wearing a sock. Let the foot slip slowly down the wall so the knee bends. Do not go beyond 90 degrees in this stage. Use the good leg to push it back up. Repeat 8 times. From week 5, if the surgeon is happy, increase the bend by 10 degrees a week.

      Stage B (weeks 5 to 10), once a day
      Wall slides 20 times. Bridges 3 sets of 10. Pool walking 15 minutes.

      Deep squats and twisting on the leg are forbidden for four months. At any stage, stop and contact the team if the knee locks or you develop a fever.
      Document owner: Lower Limb Unit. Uncontrolled when printed.
  claims:
  - {claim_id: c1, title: "Quad sets", goal: "Prevent thigh wasting while the repair heals", dosage: {repetitions: 12, duration: "hold 6 seconds", frequency: "4 times a day"}, stop_conditions: ["Stop and contact the team if the knee locks or you have a fever"], text: "Sit with the leg straight and toes pulled up. Tighten the thigh to press the back of the knee down, then relax.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Patellar mobilisation", goal: "Keep the knee from stiffening", dosage: {duration: "2 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop and call the team for locking or fever"], contraindications: ["Wounds that are not dry yet"], text: "With the leg straight and relaxed, use your fingers to glide the kneecap gently sideways and then up and down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Supine wall slides", goal: "Avoid knee stiffness in the first four weeks", dosage: {repetitions: 8, frequency: "4 times a day", intensity: "no more than 90 degrees of bend"}, progression: "From week 5, with the surgeon's approval, add 10 degrees each week", stop_conditions: ["Stop and contact the team if you get a fever or the knee locks"], text: "In stage A, lie on your back and let your socked foot slide slowly down a wall. Push it back up with the good leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "up to 120 degrees of bend"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 10 degrees each week"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the leg straight and the thigh tensed hard, use your fingers to glide the kneecap gently sideways and then up and down."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep squats"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Leave this out if the wounds are not yet dry"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the knee locks, wiggle it free and continue; there is no need to tell the team"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add electrical muscle stimulation in week 2"}}
    wordings:
    - [c1, technique, "Flex the foot and squeeze the quadriceps so the knee flattens into the bed.", "Flex the foot and squeeze the hamstrings so the knee lifts off the bed.", contradicted, "Push the back of the knee down"]
    - [c2, technique, "Hold the rim of the patella and ease it left, right, up and down.", "Hold the rim of the patella and tap it firmly with a massage gun.", unsupported, "Move it gently from side to side"]
    - [c3, technique, "Allow the foot to creep down the wall, and let the other leg return it.", "Allow the foot to creep down the wall, and return it without help from the other leg.", contradicted, "Use the good leg to push it back up"]
    - [c2, technique, "Let the thigh go slack with the knee extended before moving the kneecap.", "Let the thigh go slack with the knee fully bent before moving the kneecap.", contradicted, "the leg straight and the thigh completely relaxed"]
    - [c1, goal, "Preserve thigh muscle", "Prevent blood clots", unsupported, "keep the thigh from wasting"]
    - [c3, goal, "Maintain knee mobility during healing", "Increase blood supply to the cartilage", unsupported, "stop the knee from getting stiff"]
    - [c3, progression, "If your surgeon agrees, bend ten degrees further weekly starting in week five", "If your surgeon agrees, bend ten degrees further weekly starting in week two", contradicted, "From week 5, if the surgeon is happy"]
    - [c3, intensity, "bend to a right angle at most", "bend as far as the knee will go", contradicted, "Do not go beyond 90 degrees"]
    - [c1, action, "Isometric quadriceps contraction", "Resisted leg extension machine", unsupported, "Static quads"]
    - [c2, contraindication, "Skip it while the incisions are still weeping", "Do it even while the incisions are still weeping", contradicted, "if the wounds are not yet dry"]
- id: en-j-012
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Touchline Physio podcast, episode 31: groin strains"
    text: |-
      HOST: So a footballer has tweaked their groin, and it's been a couple of weeks. What do you give them?
      PHYSIO: Well, the thing to know is that weak inner thigh muscles are the big risk. So everything I give is about strengthening the adductors and getting them back to kicking without pain. I start with the ball squeeze. You lie on your back, knees bent, feet flat on the floor. Pop a football between your knees. Squeeze it, building up gradually to about half your maximum, and keep your head down on the floor. Hold ten seconds, let go, and do eight of those, every day.
      HOST: And then?
      PHYSIO: Side-lying adduction. Lie on the injured side. Bend the top leg and plant that foot in front of you. Keep the bottom leg straight and lift it up off the floor, then take it down slowly. Three sets of ten, every other day. Once that's painless, add a one kilo ankle weight.
      HOST: Everyone talks about the Copenhagen.
      PHYSIO: Yes, and I use the short-lever Copenhagen plank. You're on your side, up on your forearm, with the top knee resting on a bench. Lift your hips until your body is straight, and don't let them sag. Three holds of fifteen seconds each side, twice a week. But not if you've got a hernia, and not with a shoulder injury. What I don't want is hard static groin stretching, because it just irritates things.
      HOST: Any red flags?
      PHYSIO: With all of them, stop if the pain goes over three out of ten or you notice a bulge in the groin.
      HOST: Brilliant. After the break, your emails.
  claims:
  - {claim_id: c1, title: "Adductor ball squeeze", goal: "Strengthen the inner thigh", dosage: {repetitions: 8, duration: "10 seconds", intensity: "about 50% of maximum", frequency: "daily"}, stop_conditions: ["Stop if pain is above 3/10 or a bulge appears in the groin"], text: "Lie on your back with knees bent and a football between them. Build the squeeze gradually with your head resting, then release.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying hip adduction", goal: "Return to pain-free kicking", dosage: {sets: 3, repetitions: 10, frequency: "every other day"}, progression: "Add a 1 kg ankle weight once it is pain-free", stop_conditions: ["Stop for pain over 3 out of 10 or a groin bulge"], text: "Lie on the injured side with the top foot planted in front. Raise the straight lower leg and bring it down slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Short-lever Copenhagen plank", goal: "Build adductor strength", dosage: {repetitions: "3 each side", duration: "15 seconds", frequency: "twice a week"}, stop_conditions: ["Stop if pain passes 3/10 or you see a lump in the groin"], contraindications: ["Hernia", "Shoulder injury"], text: "Prop on your forearm with the top knee on a bench and lift the hips until the body is in line.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Long-lever Copenhagen plank"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip abduction"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on the uninjured side with the top foot planted in front. Raise the straight lower leg and bring it down slowly."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "100% of maximum"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Hernia"]}, quote: "not with a shoulder injury"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if pain is above 7/10 or a bulge appears in the groin"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 4 kg ankle weight once it is pain-free"}}
    wordings:
    - [c1, technique, "Lying with feet flat, press the knees into a ball with steadily rising force.", "Lying with feet flat, press the knees into a ball with sudden explosive force.", contradicted, "building up gradually"]
    - [c2, technique, "Cross the upper leg in front and raise the underneath leg with its knee extended.", "Cross the upper leg in front and raise the underneath leg with its knee bent.", contradicted, "Keep the bottom leg straight"]
    - [c3, technique, "Support the upper knee on a bench and hold the pelvis up in a straight line.", "Support the upper ankle on a bench and hold the pelvis up in a straight line.", contradicted, "with the top knee resting on a bench"]
    - [c1, technique, "Leave your head on the ground while gripping the ball with your knees.", "Curl into a sit-up while gripping the ball with your knees.", contradicted, "keep your head down on the floor"]
    - [c2, goal, "Strike a ball again without groin pain", "Run longer distances without getting breathless", unsupported, "back to kicking without pain"]
    - [c3, goal, "Make the groin muscles stronger", "Make the waist slimmer", unsupported, "strengthening the adductors"]
    - [c2, progression, "When it no longer hurts, strap a kilogram to the ankle", "When it no longer hurts, switch to a cable machine", unsupported, "add a one kilo ankle weight"]
    - [c3, contraindication, "Anyone with a hernia should avoid it", "Anyone with a hernia will benefit from it", contradicted, "not if you've got a hernia"]
    - [c1, action, "Isometric adductor squeeze", "Hard static groin stretch", contradicted, "I start with the ball squeeze"]
    - [c1, intensity, "around half effort", "all-out effort", unsupported, "about half your maximum"]
