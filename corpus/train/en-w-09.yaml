- id: en-w-025
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Primary TKA pathway - milestones"
    text: |-
      Wk 0-2: WBAT w/ RW. Heel props, SAQ, ankle pumps. Goals: full knee ext (0 deg), quad control. Ice and elevate 20 min after HEP.
      Wk 3-5: Wean AD as gait allows. Add seated AAROM knee flex. Goal: flex 110 deg for stairs and car transfers.
      Wk 6-8: Add standing TKE w/ TB. Goal: knee stability in stance.
      Avoid kneeling, pivoting on the op LE, and pillows behind the knee. No heel props if pt has a heel pressure sore. Hold all exercise and call the office for temp >101 F or wound drainage.
  - evidence_id: E2
    title: "Primary TKA pathway - exercise detail"
    text: |-
      Heel prop: Supine, rolled towel under the op heel so that the knee is unsupported. Relax and let gravity straighten it. Error: leg rolling into ER - keep toes toward the ceiling. 5 min, QID. Build to 10 min as tol.
      SAQ: Bolster under the knee, lift the heel until straight. 2 x 10 TID.
      Seated AAROM flex: Sit on a firm chair and slide the op foot back. Cross the non-op ankle in front of it and push back gently to a firm stretch. Error: hip hiking - keep both buttocks on the seat. Hold 15 sec x 8, TID.
      Standing TKE: Anchor TB at knee ht, loop it behind the op knee and face the anchor, one hand on a chair. Start slightly flexed; tighten the quad to straighten against the band, heel down. Error: snapping back - move smoothly. 3 x 12, QD.
      Orthopaedic Associates. This sheet does not replace your surgeon's orders.
  claims:
  - {claim_id: c1, title: "Heel prop", goal: "Get the knee fully straight", dosage: {duration: "5 minutes", frequency: "4 times a day"}, progression: "Work up to 10 minutes as tolerated", stop_conditions: ["Stop and call the office for a fever over 101 F or a draining wound"], contraindications: ["Pressure sore on the heel"], text: "Start in weeks 0-2. Lie with a rolled towel under your heel and let the knee relax straight. Keep your toes pointing up.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated assisted knee bend", goal: "Bend enough for stairs and getting into a car", dosage: {repetitions: 8, duration: "15 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and call the office for a fever over 101 F or a draining wound"], text: "Start in weeks 3-5. Slide the operated foot back under the chair and ease it further with the other ankle. Keep both buttocks on the seat.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Terminal knee extension with a band", goal: "A stable knee when standing on it", dosage: {sets: 3, repetitions: 12, frequency: "once a day"}, stop_conditions: ["Stop and call the office for a fever over 101 F or a draining wound"], text: "Start in weeks 6-8. Face the anchor with the band behind your knee and a hand on a chair. Straighten the knee smoothly, heel on the floor.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 0-2. Lie with a rolled towel under your knee and let the knee relax straight. Keep your toes pointing up."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 6-8. Face away from the anchor with the band behind your knee and a hand on a chair. Straighten the knee smoothly, heel on the floor."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Start in weeks 3-5. Slide the operated foot back under the chair and ease it further with the other ankle. Bounce at the end of the bend. Keep both buttocks on the seat."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Work up to 30 minutes as tolerated"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call the office for a fever over 104 F or a draining wound"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "heel pressure sore"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Do it on one leg on a foam pad after a week"}}
    wordings:
    - [c1, technique, "Raise the heel on a roll, leave a gap under the knee and let it sag by itself.", "Raise the heel on a roll, put a sandbag on the knee and let it sag further.", unsupported, "Relax and let gravity straighten it"]
    - [c1, technique, "Rest on your back with the heel supported and the foot upright.", "Rest on your back with the heel supported and the foot flopped outward.", contradicted, "keep toes toward the ceiling"]
    - [c2, technique, "Hook the good leg over the front and nudge the new knee into more bend, sitting evenly.", "Hook the good leg over the front and nudge the new knee into more bend, lifting that hip.", contradicted, "keep both buttocks on the seat"]
    - [c3, technique, "From a slight bend, use the thigh to press the knee back into the band with control.", "From a deep squat, use the thigh to press the knee back into the band with control.", contradicted, "Start slightly flexed; tighten the quad"]
    - [c1, goal, "Regain complete straightening", "Regain feeling round the scar", unsupported, "full knee ext (0 deg)"]
    - [c2, goal, "Reach a 110 degree bend", "Reach a 140 degree bend", unsupported, "flex 110 deg for stairs"]
    - [c1, progression, "Lengthen it toward ten minutes if you can bear it", "Lengthen it toward an hour if you can bear it", unsupported, "Build to 10 min as tol."]
    - [c2, stop_condition, "If the incision leaks, stop and phone the practice", "If the incision leaks, cover it and keep exercising", contradicted, "call the office for temp >101 F or wound drainage"]
    - [c2, frequency, "morning, midday and evening", "Monday, Wednesday and Friday", unsupported, "Hold 15 sec x 8, TID"]
    - [c3, action, "Standing banded knee straightening", "Standing banded hamstring curl", unsupported, "Standing TKE"]
- id: en-w-026
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "stretches/lower_body.yaml"
    text: |-
      - key: half_kneeling_hip_flexor
        benefit: lengthens the front of the hip after long sitting
        steps:
          - Kneel on your right knee on a cushion, left foot flat in front.
          - Squeeze your right buttock and shift forward a few centimetres.
          - Hold 30 seconds and switch.
        common_mistakes:
          - Arching the low back - tuck the pelvis under first
          - Leaning forward - keep the trunk upright
        default_sets: 2 per side
        contraindications: [kneecap bursitis]
      - key: supine_figure_four
        benefit: eases tightness deep in the buttock
        steps:
          - Lie on your back and cross your right ankle over your left knee.
          - Reach behind the left thigh and draw it toward you.
          - Hold 40 seconds and switch.
        common_mistakes:
          - Crossed foot hanging loose - keep it flexed
          - Tailbone curling up - keep it on the mat
        default_sets: 3 per side
        contraindications: [hip replacement]
      - key: standing_side_bend
        benefit: opens the side of the waist
        steps:
          - Stand with feet hip-width apart, left hand on your hip.
          - Reach your right arm overhead and lean to the left.
          - Hold 15 seconds and switch.
        common_mistakes:
          - Turning the chest down - keep it facing straight ahead
        default_sets: 4 per side
      - key: butterfly
        hold_seconds: 60
  - evidence_id: E2
    title: "routines/long_haul_driver.yaml"
    text: |-
      intro: A short routine for people who spend the working day behind the wheel. Walk about for a few minutes first, and stretch to mild tension only.
      week_1: standing_side_bend, twice a day
      week_2_3: add supine_figure_four, once a day
      week_4_on: add half_kneeling_hip_flexor, once a day
      never: bounce in a stretch
      stop_if: burning or numbness runs down the leg
  claims:
  - {claim_id: c1, title: "Half-kneeling hip flexor stretch", goal: "Lengthen the front of the hip", dosage: {sets: "2 each side", duration: "30 seconds", intensity: "mild tension", frequency: "once a day"}, stop_conditions: ["Burning or numbness down the leg"], contraindications: ["Bursitis of the kneecap"], text: "Start in week 4. Kneel on one knee, tuck your pelvis, tighten the buttock on the kneeling side and ease forward. Stay upright.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying figure-four stretch", goal: "Ease deep buttock tightness", dosage: {sets: "3 each side", duration: "40 seconds", frequency: "once a day"}, stop_conditions: ["Burning or numbness down the leg"], contraindications: ["Hip replacement"], text: "Start in weeks 2-3. On your back, cross one ankle over the opposite knee and pull the lower thigh toward you. Keep the crossed foot flexed and your tailbone down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Standing side bend", goal: "Stretch the side of the waist", dosage: {sets: "4 each side", duration: "15 seconds", frequency: "twice a day"}, stop_conditions: ["Burning or numbness down the leg"], text: "Reach one arm overhead and lean to the opposite side, other hand on your hip. Keep your chest facing forward and do not bounce.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Reach one arm overhead and lean to the same side, other hand on your hip. Keep your chest facing forward and do not bounce."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in week 4. Kneel on one knee, tuck your pelvis, tighten the buttock of the front leg and ease forward. Stay upright."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Start in weeks 2-3. On your back, cross one ankle over the opposite knee and pull the lower thigh toward you. Push the top knee away with your elbow. Keep the crossed foot flexed and your tailbone down."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "as strong a pull as you can stand"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Full pigeon pose"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with a hip replacement can do this too"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "burning or numbness runs down the leg"}
    wordings:
    - [c1, technique, "With one knee padded, curl the tailbone under before gliding a little ahead.", "With one knee padded, hollow the lower back before gliding a little ahead.", contradicted, "tuck the pelvis under first"]
    - [c1, technique, "In a kneeling lunge, clench the rear glute and keep your torso tall.", "In a kneeling lunge, grab the rear foot and keep your torso tall.", unsupported, "keep the trunk upright"]
    - [c2, technique, "Rest an ankle on the other knee and bring the legs in, base of the spine on the mat.", "Rest an ankle on the other knee and bring the legs in, base of the spine off the mat.", contradicted, "Tailbone curling up - keep it on the mat"]
    - [c3, technique, "Curve away from the raised arm without rotating your upper body.", "Curve away from the raised arm while rotating your upper body down.", contradicted, "keep it facing straight ahead"]
    - [c1, goal, "Undo hip tightness from hours in a seat", "Undo a difference in the length of your legs", unsupported, "lengthens the front of the hip after long sitting"]
    - [c2, goal, "Loosen the deep gluteal area", "Strengthen the front thigh area", unsupported, "eases tightness deep in the buttock"]
    - [c1, intensity, "just a light pull", "a painful pull", contradicted, "stretch to mild tension only"]
    - [c1, contraindication, "Avoid with an inflamed bursa at the front of the knee", "Avoid with an inflamed bursa at the tip of the elbow", unsupported, "kneecap bursitis"]
    - [c3, duration, "fifteen seconds a side", "forty seconds a side", unsupported, "Hold 15 seconds and switch"]
    - [c2, stop_condition, "Come out of it if the leg burns or goes numb", "Stay in it if the leg burns or goes numb", contradicted, "burning or numbness runs down the leg"]
- id: en-w-027
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Learning to lunge: levels"
    text: |-
      ## Level 1: Supported split squat
      1. Stand with a chair on your left and hold its back.
      2. Step your right foot a long stride behind you, heel off the floor.
      3. Bend both knees to sink halfway, then rise. Your feet stay where they are.

      `2 sets x 8 per leg`

      ## Level 2: Reverse lunge
      1. Stand with feet together and hands on your hips.
      2. Step back with your left foot and lower the left knee to just above the floor.
      3. Push through your right heel to return. Alternate legs.

      `3 sets x 10 per leg, 60 s rest`

      ## Level 3: Rear-foot-elevated split squat
      1. Rest the top of one foot on a knee-high bench behind you.
      2. Lean slightly forward and lower until the front thigh is nearly level.
      3. Breathe out as you stand.

      `3 sets x 6 per leg, 90 s rest`
  - evidence_id: E2
    title: "Learning to lunge: mistakes and cautions"
    text: |-
      - Feet on one line - keep them hip-width apart, like train tracks
      - Front heel lifting - take a longer stride
      - Front knee falling inward - point it the same way as the toes

      Stop at any level if you feel sharp knee pain. Level 3 is not for anyone with pelvic girdle pain. Jumping lunges look impressive online, but we do not recommend them for beginners.
  - evidence_id: E3
    title: "Learning to lunge: the twelve-week plan"
    text: |-
      Lunges train one leg at a time, so they even out strength between your legs and make hill walking easier. Do Level 1 in weeks 1-4, three times a week. Do Level 2 in weeks 5-8, three times a week. Do Level 3 in weeks 9-12, twice a week, and pick up a 4 kg dumbbell in each hand once you can do every set without wobbling.
  claims:
  - {claim_id: c1, title: "Supported split squat", goal: "Even out leg strength", dosage: {sets: 2, repetitions: "8 each leg", frequency: "3 times a week"}, stop_conditions: ["Sharp knee pain"], text: "Start in weeks 1-4. Hold a chair, put one foot well behind you with its heel raised, and sink halfway down. Keep your feet hip-width apart.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c2, title: "Backward lunge", goal: "Walk up hills more easily", dosage: {sets: 3, repetitions: "10 each leg", rest: "60 seconds", frequency: "3 times a week"}, stop_conditions: ["Sharp knee pain"], text: "Start in weeks 5-8. Step one foot back, lower that knee almost to the floor and push through the front heel to stand. Lengthen your stride if the front heel lifts.", evidence_ids: [E1, E2, E3]}
  - {claim_id: c3, title: "Bulgarian split squat", dosage: {sets: 3, repetitions: "6 each leg", rest: "90 seconds", frequency: "twice a week"}, progression: "Hold a 4 kg dumbbell in each hand once all sets are steady", stop_conditions: ["Sharp knee pain"], contraindications: ["Pelvic girdle pain"], text: "Start in weeks 9-12. With one foot on a bench behind you, lean a little forward and lower, front knee in line with the toes. Exhale as you rise.", evidence_ids: [E1, E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 5-8. Step one foot back, lower that knee almost to the floor and push through the front heel to stand. Shorten your stride if the front heel lifts."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-4. Hold a chair, put one foot well behind you with its heel raised, and sink halfway down. Keep your feet on one line."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Start in weeks 9-12. With one foot on a bench behind you, lean a little forward and lower, front knee in line with the toes. Twist toward the front leg at the bottom. Exhale as you rise."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jumping lunge"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Hold a 4 kg dumbbell in each hand from the first session"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "60 seconds"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each leg"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "pelvic girdle pain"}
    wordings:
    - [c1, technique, "In a long staggered stance by a chair, dip part way and rise without moving the feet.", "In a long staggered stance by a chair, dip to the floor and rise without moving the feet.", contradicted, "Bend both knees to sink halfway"]
    - [c2, technique, "Hands on hips, stride behind you and come back by driving off the forward heel.", "Hands on hips, stride behind you and come back by driving off the rear toes.", contradicted, "Push through your right heel to return"]
    - [c2, technique, "Change legs each time and let the back knee hover over the ground.", "Change legs each time and let the back knee rest on the ground.", contradicted, "lower the left knee to just above the floor"]
    - [c3, technique, "Laces on the bench, tip your trunk a touch ahead and descend to a near-flat thigh.", "Laces on the bench, tip your trunk a touch backward and descend to a near-flat thigh.", contradicted, "Lean slightly forward and lower until the front thigh is nearly level"]
    - [c1, goal, "Bring the weaker leg up to match the other", "Bring bowed legs back into alignment", unsupported, "even out strength between your legs"]
    - [c2, goal, "Find uphill hikes less of an effort", "Find varicose veins less of a bother", unsupported, "make hill walking easier"]
    - [c3, progression, "Add four kilos a hand when no set is shaky", "Add twelve kilos a hand when no set is shaky", unsupported, "pick up a 4 kg dumbbell in each hand"]
    - [c1, stop_condition, "Stop for a stabbing feeling in the knee", "Go shallower for a stabbing feeling in the knee", contradicted, "Stop at any level if you feel sharp knee pain"]
    - [c3, frequency, "two workouts a week", "three workouts a week", unsupported, "weeks 9-12, twice a week"]
    - [c2, action, "Step-back lunge", "Sideways lunge", unsupported, "Reverse lunge"]
