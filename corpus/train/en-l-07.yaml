- id: en-l-019
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Sciatica: exercises that may settle your leg"
    text: |-
      Sciatica is pain that travels from the back into the leg when a nerve is irritated. Most people improve within three months. The aim of these exercises is to draw the pain out of the leg and back towards the spine, and to help the nerve move freely. Stop if the pain moves further down your leg or your foot becomes weak.

      Lying on your elbows
      Lie face down on a firm surface. Bring your elbows under your shoulders. Prop yourself up on your forearms and let your lower back sag. Keep your hips on the floor and your buttocks loose. Stay for 2 minutes, 4 times a day. When this no longer brings on leg pain, move on to pressing up on your hands. Do not do this if you have spondylolisthesis.

      Seated nerve slider
      Sit on a chair with your hands behind your back. Straighten the sore leg and at the same moment look up at the ceiling. Then bend the knee again as you look down. Keep the movement flowing and do not hold the stretch. Repeat 10 times, twice a day.

      Figure four stretch
      Lie on your back with both knees bent. Rest the ankle of the sore leg on the opposite knee. Reach through and hold the back of the good thigh. Pull it towards you until you feel a gentle stretch in the buttock. Hold for 30 seconds and repeat 3 times, once a day.

      Standing back bends
      Do 5 whenever you get up from your desk.

      A hot water bottle can be soothing. Inversion tables are sometimes advertised but there is little evidence for them. For this leaflet in large print call 01632 960 207.
  claims:
  - {claim_id: c1, title: "Prone on elbows", goal: "Centralise leg pain", dosage: {duration: "2 minutes", frequency: "4 times a day"}, progression: "Advance to prone press-ups once it no longer provokes leg pain", stop_conditions: ["Pain spreads further down the leg", "Foot weakness"], contraindications: ["Spondylolisthesis"], text: "Lie on your front and rest on your forearms, letting the low back relax while your hips stay down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated sciatic nerve glide", goal: "Help the nerve slide freely", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Pain spreads further down the leg", "Foot weakness"], text: "Sitting, extend the painful leg as you look up, then bend it as you look down. Move smoothly with no hold.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Figure four stretch", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "once a day", intensity: "gentle stretch"}, stop_conditions: ["Pain spreads further down the leg", "Foot weakness"], text: "On your back, cross the affected ankle over the other knee and draw the unaffected thigh toward you.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sitting, extend the painful leg as you look down, then bend it as you look up. Move smoothly with no hold."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "On your back, cross the unaffected ankle over the other knee and draw the affected thigh toward you."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Advance to prone press-ups"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also appropriate with spondylolisthesis"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Inversion table hang"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Pain spreads further down the leg"]}, quote: "your foot becomes weak"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 4}}}
    wordings:
    - [c1, technique, "Rise onto your forearms with the pelvis grounded and glutes slack.", "Rise onto your forearms with the pelvis lifted and glutes tight.", contradicted, "Keep your hips on the floor and your buttocks loose"]
    - [c2, technique, "Raise your chin as the knee extends and keep moving throughout.", "Raise your chin as the knee extends and stay at the end of the stretch.", contradicted, "do not hold the stretch"]
    - [c3, technique, "Clasp behind the pain-free thigh and bring it in until the buttock pulls lightly.", "Clasp behind the pain-free thigh and bring it in until the buttock hurts sharply.", contradicted, "a gentle stretch in the buttock"]
    - [c1, technique, "Start on your stomach with elbows directly beneath the shoulders.", "Start on your stomach with two pillows directly beneath the hips.", unsupported, "Bring your elbows under your shoulders"]
    - [c1, goal, "Shift symptoms from the leg up toward the back", "Shift symptoms from the back down toward the foot", contradicted, "draw the pain out of the leg"]
    - [c2, goal, "Improve sciatic nerve mobility", "Improve quadriceps muscle bulk", unsupported, "help the nerve move freely"]
    - [c1, progression, "Push up on your palms after the leg stays quiet in this position", "Lift both arms and legs after the leg stays quiet in this position", unsupported, "move on to pressing up on your hands"]
    - [c2, action, "Sitting nerve flossing", "Sitting toe touches", unsupported, "Seated nerve slider"]
    - [c3, stop_condition, "Stop should symptoms creep lower in the leg", "Persist should symptoms creep lower in the leg", contradicted, "Stop if the pain moves further down your leg"]
    - [c1, duration, "two minutes at a time", "ten minutes at a time", unsupported, "Stay for 2 minutes"]
- id: en-l-020
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Mat Pilates home sheet, level one"
    text: |-
      Thank you for coming to class. Practising at home on 4 days a week will improve your core control and the flexibility of your spine. Work on a padded mat and keep each session under 30 minutes. Stop if you feel neck strain or back pain.

      Exercise | Set-up | Movement | Amount | Notes
      Toe taps | On your back, legs in tabletop, arms by your sides | Breathe out and lower one foot to touch the mat. Move from the hip and keep the knee at the same angle. Breathe in to bring it back. Your lower back stays quiet. | 2 sets of 10 each leg | When your back stays still, lower both feet together
      The hundred (modified) | On your back, knees bent, feet on the mat | Nod your chin and curl your head and shoulders up. Hover your arms. Pump them up and down in small beats, breathing in for five and out for five. | 50 beats | Not in pregnancy
      Spine twist | Sitting tall, legs crossed, arms folded | Grow upward. Breathe out and turn your ribs to one side. Keep both sitting bones heavy on the mat. Breathe in to come back to the centre. | 5 each side | Sit on a block if your hips are tight
      Swimming prep | Face down, forehead on a towel | Lengthen one arm and the opposite leg and float them just off the mat. | 8 each side | -
      Shell stretch | - | - | 30 seconds | -

      The roll-over and the jackknife belong to the advanced class, so please do not try them at home. Term fees are due by the first of the month. Studio phone: 01632 960 645.
  claims:
  - {claim_id: c1, title: "Tabletop toe taps", goal: "Improve core control", dosage: {sets: 2, repetitions: "10 each leg", frequency: "4 days a week"}, progression: "Lower both feet at once when the back stays still", stop_conditions: ["Neck strain", "Back pain"], text: "From tabletop, exhale and tap one foot down, hinging at the hip with a fixed knee angle. Inhale to return.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Modified hundred", dosage: {repetitions: "50 beats", frequency: "4 days a week"}, stop_conditions: ["Neck strain", "Back pain"], contraindications: ["Pregnancy"], text: "With feet on the mat, curl your head and shoulders up and pulse your arms, inhaling for five and exhaling for five.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated spine twist", goal: "Increase spinal flexibility", dosage: {repetitions: "5 each side"}, stop_conditions: ["Neck strain", "Back pain"], text: "Sit tall and cross-legged. Rotate your rib cage as you exhale, keeping both sit bones down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With legs straight in the air, curl your head and shoulders up and pulse your arms, inhaling for five and exhaling for five."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "100 beats"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 each side"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45 minutes a session"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jackknife"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not in pregnancy"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Hold a medicine ball once it is easy"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Detoxify the liver"}}
    wordings:
    - [c1, technique, "Dip one foot to the floor on the out-breath without changing the knee bend.", "Dip one foot to the floor on the out-breath by straightening the knee fully.", contradicted, "keep the knee at the same angle"]
    - [c2, technique, "Lift your upper body and make short arm pulses just above the mat.", "Lift your upper body and make wide arm circles high above your head.", contradicted, "Pump them up and down in small beats"]
    - [c3, technique, "Lengthen up, then rotate the chest with your pelvis anchored.", "Lengthen up, then rotate the chest with one buttock lifting.", contradicted, "Keep both sitting bones heavy on the mat"]
    - [c3, technique, "With arms crossed, exhale into the turn and inhale out of it.", "With arms crossed, inhale into the turn and exhale out of it.", contradicted, "Breathe out and turn your ribs to one side"]
    - [c1, goal, "Gain better command of the trunk muscles", "Gain better circulation in the feet", unsupported, "improve your core control"]
    - [c3, goal, "A more supple back", "A more slender waist", unsupported, "the flexibility of your spine"]
    - [c1, progression, "Try double taps once your spine no longer shifts", "Try double taps once your spine begins to arch", contradicted, "When your back stays still, lower both feet together"]
    - [c2, contraindication, "Skip it if you are expecting a baby", "Ideal if you are expecting a baby", contradicted, "Not in pregnancy"]
    - [c1, frequency, "four times weekly", "seven times weekly", unsupported, "4 days a week"]
    - [c3, repetitions, "five to the left and five to the right", "fifteen to the left and fifteen to the right", unsupported, "5 each side"]
- id: en-l-021
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Overactive pelvic floor: relaxation training"
    text: |-
      Topic: Overactive pelvic floor
      Background: In some people the pelvic floor is too tense rather than too weak. This can cause pelvic pain and trouble emptying the bladder or bowel. Strengthening work such as Kegels can make it worse and should be avoided for now.
      Programme aim: To teach the muscles to let go, which reduces pelvic pain and makes bowel movements easier.
      Applies to all exercises: Practise once a day in a warm, quiet room. Stop if your pelvic pain increases.

      Exercise: Pelvic floor drop (reverse Kegel)
      Method: Lie with your calves resting on a chair. Breathe in slowly and let your belly widen. Picture your sitting bones drifting apart and the muscles between them softening. Do not strain or push. Let the breath leave on its own without tightening.
      Amount: 5 minutes.
      Next step: Once you can feel the release lying down, practise it in sitting.

      Exercise: Happy baby
      Method: Lie on your back and bring your knees towards your armpits. Hold your ankles or the outsides of your feet. Keep your tailbone and head on the floor. Breathe down into your pelvis.
      Amount: 2 holds of 45 seconds.
      Exclusions: Hip labral tear.

      Exercise: Supported deep squat
      Method: Stand with your back against a wall and your feet wide. Slide down until you are sitting on a low stool. Rest your elbows inside your knees. Let your belly go soft.
      Amount: 90 seconds.
      Exclusions: Pelvic organ prolapse.

      Optional: Butterfly stretch, 60 seconds.
      Record: PH-119. Audience: patients.
  claims:
  - {claim_id: c1, title: "Reverse Kegel", goal: "Reduce pelvic pain by relaxing the pelvic floor", dosage: {duration: "5 minutes", frequency: "daily"}, progression: "Practise seated once you can sense the release lying down", stop_conditions: ["Pelvic pain gets worse"], text: "Lie with your lower legs on a chair. Inhale slowly and let the pelvic floor soften without pushing.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Happy baby pose", goal: "Release pelvic floor tension", dosage: {repetitions: 2, duration: "45 seconds", frequency: "daily"}, stop_conditions: ["Pelvic pain gets worse"], contraindications: ["Torn hip labrum"], text: "On your back, draw your knees toward your armpits and hold your feet, with head and tailbone down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Supported deep squat", goal: "Ease bowel movements", dosage: {duration: "90 seconds"}, stop_conditions: ["Pelvic pain gets worse"], contraindications: ["Pelvic organ prolapse"], text: "With feet wide, slide down a wall onto a low stool. Place your elbows inside your knees and relax your abdomen.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kegel strengthening"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie with your lower legs on a chair. Inhale slowly and bear down hard to open the pelvic floor."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be done with pelvic organ prolapse"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Build explosive leg power"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if pelvic pain becomes unbearable"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Practise while climbing stairs once you can sense the release lying down"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    wordings:
    - [c1, technique, "As your abdomen expands, imagine the base of the pelvis spreading.", "As your abdomen expands, imagine the base of the pelvis clamping shut.", contradicted, "Picture your sitting bones drifting apart"]
    - [c1, technique, "With legs propped on a seat, inhale gradually and exhale passively.", "With legs propped on a seat, inhale sharply and exhale forcefully.", contradicted, "Let the breath leave on its own"]
    - [c2, technique, "Take hold of your ankles with knees wide and leave your sacrum on the mat.", "Take hold of your ankles with knees wide and roll your sacrum off the mat.", contradicted, "Keep your tailbone and head on the floor"]
    - [c3, technique, "Lower along the wall to a small seat and let your stomach hang loose.", "Lower along the wall to a small seat and pull your stomach in tight.", contradicted, "Let your belly go soft"]
    - [c1, goal, "Learn to switch off tense pelvic muscles", "Learn to squeeze the pelvic muscles harder", contradicted, "teach the muscles to let go"]
    - [c3, goal, "Pass stools with less difficulty", "Conceive with less difficulty", unsupported, "makes bowel movements easier"]
    - [c1, progression, "Take it into a chair after you notice the letting-go on your back", "Add a dilator after you notice the letting-go on your back", unsupported, "practise it in sitting"]
    - [c2, contraindication, "A tear in the hip's labrum", "A tear in the shoulder's cuff", unsupported, "Hip labral tear"]
    - [c3, duration, "a minute and a half", "five minutes", unsupported, "90 seconds"]
    - [c1, stop_condition, "End the practice if your pelvis hurts more", "Extend the practice if your pelvis hurts more", contradicted, "Stop if your pelvic pain increases"]
