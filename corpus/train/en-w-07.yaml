- id: en-w-019
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "ankle_sprain / exercises"
    text: |-
      exercises:
        - title: Ankle alphabet
          steps:
            - Sit with your calf on a stool so that the foot hangs free.
            - Write the capital letters in the air with your big toe.
          common_mistakes:
            - Moving the whole leg - keep the knee and hip still
          default_sets: 2
          frequency: three times a day
        - title: Banded eversion
          steps:
            - Sit on the floor with legs straight and loop a band around both forefeet.
            - Keeping the left foot still as an anchor, turn the right foot out to the right.
            - Come back over 3 seconds.
          common_mistakes:
            - Leg rolling outward - keep the kneecap facing the ceiling
            - Heel lifting - leave it on the floor
          default_sets: 3
          default_reps: 15
          frequency: once a day
        - title: Clock reach
          steps:
            - Stand on the injured leg next to a wall with the knee slightly bent.
            - Tap the other foot out to the front, the side and behind, returning to the middle each time.
          common_mistakes:
            - Standing heel rising - keep the whole foot planted
          default_reps: 5 rounds
          frequency: 4 days a week
          progression: Stand on a folded towel when 5 rounds need no wall touches.
          contraindications: [unable to walk without a limp]
        - title: Towel scrunch
          default_reps: 20
  - evidence_id: E2
    title: "ankle_sprain / stages"
    text: |-
      about: A sprain stretches the ligaments on the outside of the ankle and dulls its sense of position.
      days_3_to_7: Ankle alphabet, to regain movement and move swelling along
      weeks_2_to_3: Banded eversion, to strengthen the muscles on the outer shin
      weeks_4_to_6: Clock reach, to retrain balance and prevent another sprain
      avoid: hopping and uneven trails until week 8
      stop: Stop any exercise if the ankle gives way or swelling increases.
  claims:
  - {claim_id: c1, title: "Ankle alphabet", goal: "Regain ankle movement", dosage: {sets: 2, frequency: "3 times a day"}, stop_conditions: ["The ankle gives way", "More swelling"], text: "Start on days 3-7. Support your calf on a stool and trace letters with your big toe, keeping the knee and hip still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Resisted ankle eversion", goal: "Strengthen the outer lower leg", dosage: {sets: 3, repetitions: 15, frequency: "daily"}, stop_conditions: ["The ankle gives way", "More swelling"], text: "Start in weeks 2-3. Sit with a band around both feet and turn one foot outward while the other anchors it. Keep your kneecap pointing up and your heel down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Clock reach", goal: "Retrain balance and avoid a repeat sprain", dosage: {repetitions: "5 rounds", frequency: "4 days a week"}, progression: "Stand on a folded towel once you manage 5 rounds without touching the wall", stop_conditions: ["The ankle gives way", "More swelling"], contraindications: ["Still limping when you walk"], text: "Start in weeks 4-6. Balance on the injured leg near a wall and tap the free foot forward, sideways and back. Keep the standing foot flat.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 2-3. Sit with a band around both feet and turn one foot inward while the other anchors it. Keep your kneecap pointing up and your heel down."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 4-6. Balance on the uninjured leg near a wall and tap the free foot forward, sideways and back. Keep the standing foot flat."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start on days 3-7. Support your calf on a stool, strap on an ankle weight and trace letters with your big toe, keeping the knee and hip still."}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Stand on a wobble board once you manage 5 rounds without touching the wall"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 30 minutes"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "unable to walk without a limp"}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted ankle dorsiflexion"}}
    wordings:
    - [c1, technique, "Let the foot dangle and spell out A to Z from the ankle alone.", "Let the foot dangle and spell out A to Z by swinging from the hip.", contradicted, "keep the knee and hip still"]
    - [c2, technique, "Push the working foot away from its partner against the band and return slowly.", "Push the working foot away from its partner against the band and let it snap back.", contradicted, "Come back over 3 seconds"]
    - [c2, technique, "With legs out in front, swivel the foot outward without the thigh turning.", "With legs out in front, swivel the foot outward by turning the thigh.", contradicted, "keep the kneecap facing the ceiling"]
    - [c3, technique, "On a soft knee, reach in three directions and come to centre between them.", "On a locked knee, reach in three directions and come to centre between them.", contradicted, "with the knee slightly bent"]
    - [c1, goal, "Get the joint moving and help clear puffiness", "Get the torn ligament to tighten and shorten", unsupported, "regain movement and move swelling along"]
    - [c3, goal, "Keep from rolling the ankle again", "Keep from developing bunions", unsupported, "prevent another sprain"]
    - [c3, progression, "Put a towel underfoot after five rounds free of wall support", "Put a towel underfoot after one round free of wall support", unsupported, "when 5 rounds need no wall touches"]
    - [c2, stop_condition, "Stop should the ankle puff up more", "Ice it and continue should the ankle puff up more", contradicted, "swelling increases"]
    - [c3, contraindication, "Wait if you cannot yet walk evenly", "Begin even if you cannot yet walk evenly", contradicted, "unable to walk without a limp"]
    - [c2, repetitions, "fifteen turns a set", "forty-five turns a set", unsupported, "default_reps: 15"]
- id: en-w-020
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Arm exercises after breast surgery: when"
    text: |-
      Q. Why do I need to exercise?
      A. Surgery and radiotherapy can tighten the chest and armpit. The exercises keep your shoulder from becoming stiff and help you reach the arms-up position needed for radiotherapy.
      Q. When do I do which?
      A. Shoulder blade squeezes and shrugs start the day after your operation. Wall climbs start in weeks 2-3. The elbow wing stretch starts in weeks 4-6. Do each one twice a day.
      Q. Is there a reason to wait?
      A. Do not do wall climbs or the wing stretch while a drain is still in.
      Q. When should I ring the breast care nurse?
      A. Stop the exercises and ring us if fluid collects under the scar or the wound turns red and hot.
  - evidence_id: E2
    title: "Arm exercises after breast surgery: how"
    text: |-
      Q. How do I squeeze my shoulder blades?
      A. Sit with your arms by your sides and elbows bent. Draw the blades back toward each other, count to five and relax. If your shoulders creep up to your ears, let them drop first. Repeat 8 times.
      Q. How do I climb the wall?
      A. Face the wall with your toes about 15 cm from it. Walk the fingers of both hands upward until you feel a pull but no pain, then slide them down. It is tempting to lean backward to get higher; keep your back straight instead. Repeat 5 times, and aim a little higher each day.
      Q. What is the wing stretch?
      A. Lie on your back with knees bent and lace your fingers behind your head, elbows pointing up. Let the elbows fall open toward the bed. Do not pull your head forward; leave it heavy on the pillow. Hold 20 seconds, 3 times.
  claims:
  - {claim_id: c1, title: "Shoulder blade squeeze", goal: "Prevent shoulder stiffness", dosage: {repetitions: 8, duration: "a count of five", frequency: "twice a day"}, stop_conditions: ["Stop and ring the nurse if fluid gathers under the scar or the wound is red and hot"], text: "Start the day after surgery. Sit with bent elbows, drop your shoulders and pull the shoulder blades together.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wall climb", goal: "Reach the arm position needed for radiotherapy", dosage: {repetitions: 5, frequency: "twice a day"}, progression: "Try to go slightly higher every day", stop_conditions: ["Stop and ring the nurse if fluid gathers under the scar or the wound is red and hot"], contraindications: ["A drain still in place"], text: "Start in weeks 2-3. Facing a wall, walk both hands up to a painless pull and slide them down. Keep your back straight.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Elbow wing stretch", dosage: {repetitions: 3, duration: "20 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and ring the nurse if fluid gathers under the scar or the wound is red and hot"], contraindications: ["A drain still in place"], text: "Start in weeks 4-6. Lie on your back with your hands behind your head and let your elbows sink outward. Your head stays on the pillow.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start the day after surgery. Sit with bent elbows, lift your shoulders and pull the shoulder blades together."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Start in weeks 4-6. Lie on your back with your hands behind your head and let your elbows sink outward. Have a helper press them lower. Your head stays on the pillow."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 2-3. Lie on your back with your hands behind your head and let your elbows sink outward. Your head stays on the pillow."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with the drain in if it is taped securely"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower the risk of the cancer returning"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the nurse if fluid gathers under the scar"]}, quote: "the wound turns red and hot"}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    wordings:
    - [c1, technique, "Seated with low shoulders, pinch the upper back together and let go.", "Seated with low shoulders, pinch the upper back together and raise both arms.", unsupported, "Draw the blades back toward each other"]
    - [c2, technique, "Creep your fingertips up the wall without tipping your trunk back.", "Creep your fingertips up the wall, tipping your trunk back for height.", contradicted, "keep your back straight instead"]
    - [c2, technique, "Stand close, front to the wall, and climb only to a comfortable stretch.", "Stand close, side to the wall, and climb only to a comfortable stretch.", contradicted, "Face the wall with your toes about 15 cm from it"]
    - [c3, technique, "Lying with fingers linked under a resting head, spread the elbows wide.", "Lying with fingers linked under a lifted head, spread the elbows wide.", contradicted, "leave it heavy on the pillow"]
    - [c1, goal, "Keep the shoulder supple after the operation", "Keep the scar pale after the operation", unsupported, "keep your shoulder from becoming stiff"]
    - [c2, goal, "Be able to hold your arms overhead for radiation treatment", "Be able to avoid feeling sick from radiation treatment", unsupported, "arms-up position needed for radiotherapy"]
    - [c2, progression, "Gain a bit more height from one day to the next", "Add a wrist weight from one day to the next", unsupported, "aim a little higher each day"]
    - [c3, contraindication, "Not until your drain has been taken out", "Not until your chemotherapy has finished", unsupported, "while a drain is still in"]
    - [c1, stop_condition, "A hot, reddened wound means stop and call the nurse", "A hot, reddened wound means exercise more gently", contradicted, "the wound turns red and hot"]
    - [c3, frequency, "two sessions daily", "two sessions weekly", unsupported, "Do each one twice a day"]
- id: en-w-021
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "L4-5 microdiscectomy - post-op course"
    text: |-
      Wk 0-2: Log roll for bed mobility. Walk 10 min TID on level ground. TrA activation. Goal: re-engage deep abdominal support.
      Wk 3-5: Add supine sciatic n. glides. Goal: maintain nerve mobility, limit scar tethering.
      Wk 6-8: Add hip hinge w/ dowel. Goal: safe body mechanics for RTW.
      No BLT (bending, lifting >10 lb, twisting) x 6 wks. Limit sitting to 30 min. No toe-touch stretches or sit-ups.
  - evidence_id: E2
    title: "L4-5 microdiscectomy - exercises"
    text: |-
      TrA activation: Hooklying, fingertips just inside the hip bones. On exhale, draw the navel gently toward the spine. Fault: flattening the back - maintain neutral spine. Hold 10 sec x 10, BID.
      Sciatic n. glide: Supine, hold behind the R thigh w/ hip at 90 deg. Straighten the R knee w/ toes pointed, then bend the knee while pulling the toes up. Repeat on L. Fault: holding at end range - keep it moving, this is not a stretch. 12 reps/side, QD; do not exceed 15.
      Hip hinge: Stand w/ dowel along the spine touching head, mid back and sacrum. Knees soft, push hips back until trunk is approx. 45 deg fwd; squeeze glutes to stand. Fault: rounding - keep all 3 contact points. 2 x 10, 3x/wk.
  - evidence_id: E3
    title: "L4-5 microdiscectomy - alerts"
    text: |-
      Omit nerve glides in pts w/ intra-op dural tear. D/C any exercise that reproduces radicular leg pain. New saddle anesthesia: go to the ED immediately. Rx refills require 48 hrs notice. Spine Center, suite 210.
  claims:
  - {claim_id: c1, title: "Transversus abdominis activation", goal: "Re-engage the deep stomach muscles", dosage: {repetitions: 10, duration: "10 seconds", frequency: "twice a day"}, stop_conditions: ["Nerve pain down the leg returns", "New saddle numbness: go to the emergency department at once"], text: "Start in weeks 0-2. Lie on your back with knees bent and gently pull your navel in as you breathe out. Keep the natural curve of your back.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c2, title: "Sciatic nerve glide", goal: "Keep the nerve moving freely", dosage: {repetitions: "12 each side", frequency: "once a day"}, stop_conditions: ["Nerve pain down the leg returns", "New saddle numbness: go to the emergency department at once"], contraindications: ["Dural tear during surgery"], text: "Start in weeks 3-5. On your back, hold one thigh and straighten that knee with the toes pointed, then bend it with the toes pulled up. Keep moving without a hold.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c3, title: "Hip hinge with a stick", goal: "Learn safe movement for going back to work", dosage: {sets: 2, repetitions: 10, frequency: "3 times a week"}, stop_conditions: ["Nerve pain down the leg returns", "New saddle numbness: go to the emergency department at once"], text: "Start in weeks 6-8. Send your hips back with soft knees, then squeeze your buttocks to stand. The stick stays on your head, mid back and the base of your spine.", evidence_ids: [E1, E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 0-2. Lie on your back with knees bent and gently pull your navel in as you breathe out. Flatten the natural curve of your back."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-5. On your back, hold one thigh and straighten that knee with the toes pulled up, then bend it with the toes pointed. Keep moving without a hold."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Start in weeks 6-8. Send your hips back with soft knees, lift one foot behind you, then squeeze your buttocks to stand. The stick stays on your head, mid back and the base of your spine."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "25 each side"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Femoral nerve glide"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Nerve pain down the leg returns", "New saddle numbness: carry on and mention it at your next visit"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "intra-op dural tear"}
    wordings:
    - [c1, technique, "Feel inside your hip bones and hollow the belly lightly on the out-breath.", "Feel inside your hip bones and hollow the belly lightly on the in-breath.", contradicted, "On exhale, draw the navel gently toward the spine"]
    - [c2, technique, "Support the thigh upright and extend and fold the knee in one continuous motion.", "Support the thigh upright and extend the knee, staying there for a long stretch.", contradicted, "keep it moving, this is not a stretch"]
    - [c3, technique, "Tip about halfway to horizontal from the hips, never losing touch with the pole.", "Tip all the way to horizontal from the hips, never losing touch with the pole.", contradicted, "until trunk is approx. 45 deg fwd"]
    - [c3, technique, "Move your seat backward on unlocked knees and use the glutes to come up.", "Move your seat backward on rigid knees and use the glutes to come up.", contradicted, "Knees soft, push hips back"]
    - [c2, goal, "Help stop scar tissue from binding the nerve", "Help the disc regain its lost height", unsupported, "limit scar tethering"]
    - [c3, goal, "Practise bending safely before returning to your job", "Practise swinging powerfully before returning to golf", unsupported, "safe body mechanics for RTW"]
    - [c3, stop_condition, "Stop if it brings your sciatica back", "Shorten the move if it brings your sciatica back", contradicted, "D/C any exercise that reproduces radicular leg pain"]
    - [c2, contraindication, "Not if the dura was torn in the operation", "Even if the dura was torn in the operation", contradicted, "Omit nerve glides in pts w/ intra-op dural tear"]
    - [c1, duration, "ten seconds each time", "ten minutes each time", unsupported, "Hold 10 sec x 10"]
    - [c2, frequency, "a single session daily", "four sessions daily", unsupported, "12 reps/side, QD"]
