- id: en-k-010
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Golfer's elbow home programme"
    text: |-
      {"condition": "Golfer's elbow",
       "overview": "Pain on the inner side of the elbow, where the muscles that bend the wrist attach. It often follows a burst of gardening, climbing or DIY. This programme aims to calm the pain and strengthen the forearm for lifting and carrying.",
       "stop_if": "Stop and see a clinician if the ring or little finger tingles, or if the elbow locks.",
       "exercises": [
        {"name": "Isometric wrist flexion",
         "steps": ["Sit with the forearm on your thigh, palm up.", "Make a light fist.", "Put your other hand on top of the fist.", "Push upwards into it at about half your strength.", "The wrist should not move at all.", "Keep breathing as you push."],
         "hold": "20 seconds", "reps": 5, "rest": "30 seconds", "frequency": "twice a day"},
        {"name": "Wrist curl",
         "steps": ["Rest the forearm along a table, palm up, hand past the edge.", "Hold a small full water bottle.", "Curl the wrist upwards.", "Lower it more slowly than you lifted it."],
         "sets": 3, "reps": 12, "frequency": "3 days a week",
         "progress": "Change to a 1.5 kg dumbbell when there is no soreness the next morning.",
         "avoid": "Not within 2 weeks of a steroid injection."},
        {"name": "Wrist flexor stretch",
         "steps": ["Straighten the arm in front of you, palm up.", "Take hold of the palm rather than the fingertips.", "Draw the hand down and back until the inner forearm pulls.", "Let go slowly."],
         "hold": "25 seconds", "reps": 3, "frequency": "once a day"},
        {"name": "Finger spread with elastic band", "reps": 20}],
       "footer": "Exported from the clinic exercise library. Appointments 01632 960 330."}
  claims:
  - {claim_id: c1, title: "Static wrist flexion hold", goal: "Settle inner elbow pain", dosage: {repetitions: 5, duration: "20 seconds", rest: "30 seconds", frequency: "twice a day", intensity: "about 50% effort"}, stop_conditions: ["Stop and see a clinician for ring or little finger tingling or elbow locking"], text: "With your forearm palm up on your thigh, press a loose fist up into your other hand without any wrist movement. Don't hold your breath.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wrist curls", goal: "Strengthen the forearm", dosage: {sets: 3, repetitions: 12, frequency: "3 times a week"}, progression: "Use a 1.5 kg dumbbell once you have no next-morning soreness", stop_conditions: ["Stop and see a clinician for ring or little finger tingling or elbow locking"], contraindications: ["Steroid injection in the last 2 weeks"], text: "Hold a small water bottle with the forearm palm up on a table. Bend the wrist up and lower it slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Forearm flexor stretch", dosage: {repetitions: 3, duration: "25 seconds", frequency: "daily"}, stop_conditions: ["Stop and see a clinician for ring or little finger tingling or elbow locking"], text: "Extend your arm palm up and pull the palm down and back until you feel the inside of the forearm stretch.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With your forearm palm up on your thigh, press a loose fist up into your other hand without any wrist movement. Hold your breath as you push."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Reverse wrist curls"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "about 90% effort"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Progress to stretching on all fours with body weight on the hands"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not within 2 weeks of a steroid injection"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if finger tingling or elbow locking persists for two weeks"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    wordings:
    - [c1, technique, "Block the upturned fist with your free hand and push so that nothing moves.", "Cover the upturned fist with your free hand and push so that the wrist bends fully.", contradicted, "The wrist should not move at all"]
    - [c2, technique, "Lift the bottle by bending the wrist, and take longer on the way down.", "Lift the bottle by bending the wrist, and let it fall fast on the way down.", contradicted, "Lower it more slowly than you lifted it"]
    - [c3, technique, "With the elbow straight, grasp the palm and bend the hand backward.", "With the elbow straight, grasp the fingertips only and bend the hand backward.", contradicted, "Take hold of the palm rather than the fingertips"]
    - [c2, technique, "Support the arm on a table so the upturned hand overhangs, then curl it.", "Support the arm on a table so the downturned hand overhangs, then curl it.", contradicted, "palm up, hand past the edge"]
    - [c2, goal, "Build strength for carrying things", "Build distance in your golf drive", unsupported, "strengthen the forearm for lifting and carrying"]
    - [c1, goal, "Quieten the sore elbow", "Drain fluid from the elbow", unsupported, "calm the pain"]
    - [c2, progression, "If you wake without soreness, step up to 1.5 kilos", "If you wake without soreness, step up to 5 kilos", unsupported, "Change to a 1.5 kg dumbbell"]
    - [c2, contraindication, "Wait a fortnight after a cortisone shot", "Safe the day after a cortisone shot", contradicted, "within 2 weeks of a steroid injection"]
    - [c1, intensity, "roughly half of your full force", "all of your available force", contradicted, "about half your strength"]
    - [c3, stop_condition, "Stop and get checked if the elbow gets stuck", "Shake it loose and continue if the elbow gets stuck", contradicted, "if the elbow locks"]
- id: en-k-011
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Whiplash recovery pathway"
    text: |-
      After a car accident the neck is often more sore on the second or third day than on the first. Staying active is better than wearing a collar. This pathway is for adults whose neck has been assessed; it must not be used if a fracture is suspected.
      In all stages, stop and go to the emergency department if you develop double vision, slurred speech or unsteady walking.

      Stage 1, the first two weeks: the goal is to reduce muscle guarding and restore easy movement.
      Lying head rolls. Lie on your back with your knees bent and your head on a thin pillow. Let the jaw go slack. Roll the head slowly to one side, keeping its weight on the pillow. Come back through the middle and roll the other way. 5 each way, 4 times a day.
      Shoulder blade setting, 5 holds of 10 seconds, twice a day.

      Stage 2, weeks three to six: the goal is to retrain the deep neck muscles and the sense of head position.
      Head nods. Lie as before with your tongue on the roof of your mouth. Make a tiny nod, as if saying yes. Do not lift the head. Feel the front of the neck with your fingers: the big surface muscles should stay soft. Hold 10 seconds, 10 times, twice a day. Progress to doing it seated when all ten holds can be done without shaking.
      Head repositioning. Sit an arm's length from a spot on the wall. Close your eyes. Turn your head away, then return to where you think you began. Open your eyes to check. 6 each side, once a day.

      Stage 3, from week seven: the goal is endurance for work and sport.
      Head lifts in lying, 3 sets of 8, three times a week.
      Musculoskeletal service, version 4.
  claims:
  - {claim_id: c1, title: "Supine neck rotation", goal: "Reduce protective muscle tension", dosage: {repetitions: "5 each way", frequency: "4 times a day"}, stop_conditions: ["Stop and go to emergency care for double vision, slurred speech or unsteadiness when walking"], contraindications: ["Suspected fracture"], text: "In the first two weeks, lie with knees bent and your head resting on a thin pillow, and roll it slowly from side to side.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Deep neck flexor nod", goal: "Retrain the deep muscles of the neck", dosage: {repetitions: 10, duration: "hold 10 seconds", frequency: "twice a day"}, progression: "Do it sitting once you manage ten holds without shaking", stop_conditions: ["Stop and go to emergency care for double vision, slurred speech or unsteadiness when walking"], contraindications: ["Suspected fracture"], text: "In weeks 3-6, lie on your back and nod very slightly without raising the head. Keep the surface neck muscles relaxed.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Head repositioning drill", goal: "Improve awareness of head position", dosage: {repetitions: "6 each side", frequency: "once a day"}, stop_conditions: ["Stop and go to emergency care for double vision, slurred speech or unsteadiness when walking"], contraindications: ["Suspected fracture"], text: "In stage 2, sit facing a spot on the wall. With eyes shut, turn away and try to return to the start, then look to check.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 3-6, lie on your back, nod very slightly and raise the head an inch off the pillow. Keep the surface neck muscles relaxed."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In stage 2, stand on one leg facing a spot on the wall. With eyes shut, turn away and try to return to the start, then look to check."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 each way"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For double vision, slurred speech or unsteadiness, rest at home and try again tomorrow"]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to doing it sitting"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Gentle enough to do with a suspected fracture"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Relieve ringing in the ears"}}
    wordings:
    - [c1, technique, "With a loose jaw, let the pillow carry your head as it turns left and right.", "With a loose jaw, hold your head above the pillow as it turns left and right.", contradicted, "keeping its weight on the pillow"]
    - [c2, technique, "Dip the chin a fraction and check by touch that the outer muscles are quiet.", "Dip the chin a fraction and check by touch that the outer muscles are hard.", contradicted, "the big surface muscles should stay soft"]
    - [c3, technique, "Turn out and back without looking, then see how close you came to the mark.", "Turn out and back with your eyes open, watching the mark the whole time.", contradicted, "Open your eyes to check"]
    - [c2, technique, "Lying face up, rest the tongue on your palate and give a very small nod.", "Lying face up, wedge a ball under your chin and give a very firm squeeze.", unsupported, "your tongue on the roof of your mouth"]
    - [c1, goal, "Get the neck moving freely again", "Get the vertebrae realigned again", unsupported, "restore easy movement"]
    - [c3, goal, "Relearn where your head is in space", "Speed up recovery from concussion", unsupported, "the sense of head position"]
    - [c2, progression, "Take it to a chair after ten steady holds", "Take it to hands and knees after three steady holds", unsupported, "Progress to doing it seated"]
    - [c2, stop_condition, "Stop and attend A&E if your words become slurred", "Mention it at your next visit if your words become slurred", contradicted, "double vision, slurred speech or unsteady walking"]
    - [c3, contraindication, "Not if a broken bone is a possibility", "Not if you have high blood pressure", unsupported, "if a fracture is suspected"]
    - [c1, frequency, "four sessions daily", "eight sessions daily", unsupported, "5 each way, 4 times a day"]
- id: en-k-012
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Shoulder pain when lifting the arm"
    text: |-
      The rotator cuff is a group of four muscles that keeps the ball of the shoulder centred in its socket. If it is overloaded you may get a painful catch as you raise the arm. These exercises strengthen the cuff and the shoulder blade muscles so that reaching overhead becomes easier.
      For every exercise, do 3 sets on alternate days and rest 60 seconds between sets. A mild ache is fine. Stop if the pain goes above 5 out of 10.

      Side-lying external rotation
      - Lie on your good side with a pillow under your head.
      - Tuck a rolled towel between the top elbow and your ribs.
      - Bend that elbow to a right angle, holding a half-kilo weight.
      - Turn the forearm up towards the ceiling without dropping the towel.
      - Lower it under control. Repeat 12 times.

      Band row
      - Tie a band to a closed door at waist height.
      - Stand facing it with an end in each hand.
      - Pull the elbows back past your ribs, squeezing the shoulder blades.
      - Keep your body still and let the band back slowly. Repeat 15 times.
      When 15 is easy, step further from the door. Do not use the band if you have a latex allergy.

      Scaption raise
      - Stand with your arms down and thumbs pointing forward.
      - Raise them on a diagonal, halfway between the front and the side.
      - Keep the thumbs up and go no higher than your shoulders.
      - Lower slowly. Repeat 10 times.
      Avoid upright rows at the gym for now.
  - evidence_id: E2
    title: "Sleeping with a sore shoulder"
    text: |-
      Many people find the nights hardest. Try lying on the other side and hugging a pillow so that the sore arm does not fall across your chest. A warm shower before bed may help. Your pharmacist can advise about painkillers. Self-referral line: 01632 960 745.
  claims:
  - {claim_id: c1, title: "Side-lying external rotation", goal: "Strengthen the rotator cuff", dosage: {sets: 3, repetitions: 12, frequency: "every other day", intensity: "0.5 kg", rest: "60 seconds"}, stop_conditions: ["Stop if pain exceeds 5/10"], text: "Lie on the unaffected side with a towel under your bent top elbow. Rotate the forearm upward while holding the towel in place, then lower with control.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resistance band row", goal: "Strengthen the muscles around the shoulder blades", dosage: {sets: 3, repetitions: 15, frequency: "every other day"}, progression: "Stand further from the door when 15 repetitions feel easy", stop_conditions: ["Stop if pain exceeds 5/10"], contraindications: ["Latex allergy"], text: "Face a band anchored at waist level and draw your elbows back, pinching the shoulder blades. Return slowly with your trunk still.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Scaption", goal: "Make overhead reaching easier", dosage: {sets: 3, repetitions: 10, frequency: "every other day"}, stop_conditions: ["Stop if pain exceeds 5/10"], text: "Standing, lift your arms diagonally forward with thumbs up as far as shoulder level, then lower them slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on the painful side with a towel under your bent top elbow. Rotate the forearm upward while holding the towel in place, then lower with control."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {text: "Standing, lift your arms diagonally forward with thumbs up until they are fully overhead, then lower them slowly."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Upright row"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if pain exceeds 8/10"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Switch to a cable machine when 15 repetitions feel easy"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15 seconds"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not use the band if you have a latex allergy"}
    wordings:
    - [c1, technique, "Sore shoulder uppermost, swing the weight upward as the elbow pins the towel.", "Sore shoulder uppermost, swing the weight upward as the elbow lifts off the towel.", contradicted, "without dropping the towel"]
    - [c2, technique, "Pull both ends toward you without swaying, then release gradually.", "Pull both ends toward you by leaning back, then release gradually.", contradicted, "Keep your body still and let the band back slowly"]
    - [c3, technique, "Lead with the thumbs and lift in a V shape up to shoulder height.", "Point the thumbs at the floor and lift in a V shape up to shoulder height.", contradicted, "Keep the thumbs up and go no higher than your shoulders"]
    - [c2, technique, "Fix the band to a shut door, level with your waist, and take your elbows behind you.", "Fix the band to a shut door, above your head, and take your elbows behind you.", contradicted, "closed door at waist height"]
    - [c1, goal, "Build up the muscles that centre the shoulder", "Wear down the bone spur that crowds the shoulder", unsupported, "strengthen the cuff"]
    - [c3, goal, "Reach up high with less trouble", "Swim front crawl with more speed", unsupported, "reaching overhead becomes easier"]
    - [c2, progression, "Back away from the anchor once fifteen is no effort", "Move closer to the anchor once fifteen is no effort", contradicted, "step further from the door"]
    - [c3, frequency, "one day on, one day off", "morning and evening, daily", unsupported, "on alternate days"]
    - [c1, intensity, "a 500 g weight", "a 3 kg weight", unsupported, "holding a half-kilo weight"]
    - [c2, contraindication, "Not for people allergic to latex", "Safe for people allergic to latex", contradicted, "if you have a latex allergy"]
