- id: en-s-025
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Hip arthroscopy: milestones and exercises"
    text: |-
      Keyhole hip surgery leaves small scars, but the joint lining needs as long to recover as after a bigger operation. The table is a summary for patients who have been taught the exercises.

      | Weeks after surgery | Focus | Exercises | To move on |
      |---|---|---|---|
      | 2-4 | Gentle hip bending | Quadruped rocking, 20 reps, twice a day; prone lying, 10 minutes, twice a day | Walking without crutches |
      | 5-8 | Length at the front of the hip | Half-kneeling hip flexor stretch, 3 x 30 seconds, once a day; standing hamstring curl, 2 x 15, once a day | Hip extends as far as the other side |
      | 9-12 | Strength of the side hip muscles | Lateral band walks, 3 x 12 steps each way, 3 times a week; hip hikes, 2 x 10, 3 times a week | Clinic review |

      Band work requires that you can stand on the operated leg for 30 seconds with a level pelvis.

      Do not push into the end of the range at any stage. Stop an exercise if it causes pinching in the groin.
  claims:
  - {claim_id: c1, title: "Quadruped rocking", goal: "Gently restore hip bend", dosage: {repetitions: 20, frequency: "twice a day"}, progression: "Move on once you walk with no crutches.", stop_conditions: ["Stop if the groin pinches"], text: "On hands and knees, shift your hips back toward your heels and forward again, staying short of end range. Start in weeks 2-4 after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Half-kneeling hip flexor stretch", goal: "Lengthen the front of the hip", dosage: {sets: 3, duration: "30 seconds", frequency: "once a day"}, progression: "Move on once hip extension matches the other side.", stop_conditions: ["Stop if the groin pinches"], text: "Kneel on the operated side with the other foot in front, tuck your pelvis under and ease forward. Start in weeks 5-8.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral band walks", goal: "Strengthen the muscles at the side of the hip", dosage: {sets: 3, repetitions: "12 steps each way", frequency: "3 times a week"}, stop_conditions: ["Stop if the groin pinches"], text: "With a band around your legs and knees slightly bent, step sideways keeping the band taut. Start in weeks 9-12, when you can stand on the operated leg for 30 seconds with a level pelvis.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "On hands and knees, kick one heel up toward the ceiling and down again, staying short of end range. Start in weeks 2-4 after surgery."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Kneel on the operated side with the other foot in front, tuck your pelvis under and force the hip to its very limit. Start in weeks 5-8."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Kneel on the operated side with the other foot in front, tuck your pelvis under and ease forward. Start in weeks 2-4."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "With a band around your legs and knees slightly bent, step forward keeping the band taut. Start in weeks 9-12, when you can stand on the operated leg for 30 seconds with a level pelvis."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "With a band around your legs and knees slightly bent, step sideways keeping the band taut. Start in weeks 9-12."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move on once you walk with two crutches."}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop an exercise if it causes pinching in the groin"}
    wordings:
    - [c1, technique, "From all fours, glide your bottom backward a little and return.", "From all fours, crawl across the room with your knees lifted.", unsupported, "Quadruped rocking"]
    - [c2, technique, "With one knee down, shift your weight ahead until the front of that hip stretches.", "With one knee down, fold over the straight front leg until the back of that thigh stretches.", unsupported, "Half-kneeling hip flexor stretch"]
    - [c3, technique, "Side-step against the pull of an elastic loop, then come back.", "Leap sideways at full speed against an elastic loop, then leap back.", unsupported, "Lateral band walks"]
    - [c1, technique, "Begin two to four weeks on from the operation.", "Begin on the evening of the operation.", contradicted, "2-4"]
    - [c3, technique, "Hold this back until the ninth week.", "Bring this in by the fifth week.", contradicted, "9-12"]
    - [c2, progression, "Progress when both hips go back equally far.", "Progress when you can jog for a mile.", unsupported, "Hip extends as far as the other side"]
    - [c1, repetitions, "twenty rocks", "ten rocks", unsupported, "Quadruped rocking, 20 reps"]
    - [c2, goal, "Free up tight hip flexors", "Wear down a bony bump", unsupported, "Length at the front of the hip"]
    - [c3, goal, "Stronger outer hip muscles", "More flexible ankles", unsupported, "Strength of the side hip muscles"]
    - [c1, stop_condition, "Stop if you feel a pinch in the crease of the hip", "Rock on through a pinch in the crease of the hip", contradicted, "pinching in the groin"]
- id: en-s-026
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Swimmers' dry-land routine"
    text: |-
      Sore shoulders are the main reason our senior squad misses training. This routine is done on the poolside before you get in. There are no phases: the same list is used all season. Ask a coach if you do not know an exercise.

      For upper back rotation
      - Open book: 8 each side, before every swim
      - Thread the needle: 6 each side, before every swim

      For shoulder endurance
      - Face pulls with a band: 3 sets of 15, three times a week. Go up one band colour when the last set feels easy.
      - Prone Y raises: 2 sets of 10, three times a week

      For a streamlined body position
      - Hollow hold: 3 holds of 25 seconds, twice a week, only for swimmers who can keep their lower back flat on the floor. Add 5 seconds each month.
      - Flutter kicks: 2 bouts of 40 seconds, twice a week

      Use a dry mat, because the tiles are slippery. Keep all movements smooth. Stop and tell the coach if you get a painful click in the shoulder or numb hands.
      Gala entries close on the first Friday of the month.
  claims:
  - {claim_id: c1, title: "Open book", goal: "Improve upper back rotation", dosage: {repetitions: "8 each side", frequency: "before every swim"}, stop_conditions: ["Stop and tell the coach about a painful shoulder click or numb hands"], text: "Lie on your side with knees bent and arms together in front, then sweep the top arm over to the other side as your chest turns.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Banded face pulls", goal: "Build shoulder endurance", dosage: {sets: 3, repetitions: 15, frequency: "three times a week"}, progression: "Take the next band colour when the final set is easy.", stop_conditions: ["Stop and tell the coach about a painful shoulder click or numb hands"], text: "Pull a band anchored at head height toward your face with your elbows high and wide, then release smoothly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hollow body hold", goal: "Hold a streamlined position", dosage: {repetitions: 3, duration: "hold 25 seconds", frequency: "twice a week"}, progression: "Hold 5 seconds longer each month.", stop_conditions: ["Stop and tell the coach about a painful shoulder click or numb hands"], text: "Lie on your back on a dry mat and hold your shoulders and straight legs just off the floor. Do it only if you can keep your lower back flat.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie on your side with knees bent and feet together, then lift the top knee toward the ceiling as your hip turns."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie on your side with knees bent and arms together in front, then fling a dumbbell over to the other side as your chest turns."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Push a band anchored at head height down to your thighs with your elbows tucked in, then release smoothly."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Lie on your stomach on a dry mat and hold your chest and straight legs just off the floor. Do it only if you can keep your lower back flat."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Lie on your back on a dry mat and hold your shoulders and straight legs just off the floor."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 40 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold 5 seconds longer each session."}}
    wordings:
    - [c1, technique, "Side-lying, rotate your upper body so the top arm opens behind you while the knees stay together.", "Standing, bend your upper body so both arms reach the floor while the knees stay straight.", unsupported, "Open book"]
    - [c2, technique, "Draw the band toward your nose, spreading your hands beside your ears.", "Draw the band toward your hips, keeping your hands beside your pockets.", unsupported, "Face pulls with a band"]
    - [c3, technique, "Face up, make a shallow dish shape with your low back pressed down.", "Face up, make a high arch shape with your low back lifted clear.", contradicted, "Hollow hold"]
    - [c2, technique, "Bring the elastic to eye level with raised elbows and let it back under control.", "Snatch the elastic to eye level with raised elbows and let it snap back.", contradicted, "Face pulls with a band"]
    - [c3, technique, "Tighten your stomach and keep your legs and shoulder blades hovering.", "Tighten your stomach and keep a medicine ball hovering between your ankles.", unsupported, "Hollow hold"]
    - [c2, progression, "An easy third set means it is time for the next band up.", "An easy third set means it is time to double the sets.", unsupported, "Go up one band colour when the last set feels easy"]
    - [c1, repetitions, "eight per side", "six per side", unsupported, "Open book: 8 each side"]
    - [c1, goal, "Turn more freely through the upper spine", "Hold your breath longer under water", unsupported, "For upper back rotation"]
    - [c2, goal, "Shoulders that tire less quickly", "Shoulders that look broader", unsupported, "For shoulder endurance"]
    - [c2, stop_condition, "Stop and let the coach know if your hands lose feeling", "Loosen your grip and finish the set if your hands lose feeling", contradicted, "painful click in the shoulder or numb hands"]
- id: en-s-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Meniscus repair rehabilitation guideline"
    text: |-
      ARTHROSCOPIC MENISCUS REPAIR
      A stitched meniscus is protected for longer than one that has
      been trimmed. Dates count from the day of surgery.

      Weeks 0-3 (protection). Aim: full knee straightening.
        Heel prop ............ 10 minutes, 3 times per day
        Patellar mobilisation  2 minutes, 2 times per day
        Advance when the knee lies as flat as the other one.

      Weeks 4-9 (early loading). Aim: quadriceps control in standing.
        Terminal knee extension with band ... 3 x 15, once per day
        Side-lying leg lifts ................ 2 x 12, once per day
        Advance when you can walk 1 km without the brace.

      Weeks 10-16 (strength). Aim: control going down stairs.
        Lateral step-downs ... 3 x 8, 3 times per week, and only if
        the knee has been free of swelling for one week
        Cross-trainer ........ 15 minutes, 3 times per week

      PRECAUTIONS: no loaded knee bending past 90 degrees and no
      twisting on a planted foot for 16 weeks. Stop and contact the
      surgical team if the knee catches or locks.
      Orthopaedic Therapy Dept - uncontrolled when printed
  claims:
  - {claim_id: c1, title: "Heel prop", goal: "Get the knee fully straight", dosage: {duration: "10 minutes", frequency: "3 times a day"}, progression: "Advance once the knee is as flat as the other side.", stop_conditions: ["Stop and contact the surgical team if the knee catches or locks"], text: "Rest your heel on a rolled towel with nothing under the knee and let the leg relax straight. Do this in weeks 0-3 after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Banded terminal knee extension", goal: "Control the quadriceps while standing", dosage: {sets: 3, repetitions: 15, frequency: "once a day"}, progression: "Advance once you can walk 1 km with no brace.", stop_conditions: ["Stop and contact the surgical team if the knee catches or locks"], text: "Stand with a band behind your slightly bent knee and straighten the knee fully against its pull. Start in weeks 4-9.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Lateral step-down", goal: "Descend stairs with control", dosage: {sets: 3, repetitions: 8, frequency: "3 times a week"}, stop_conditions: ["Stop and contact the surgical team if the knee catches or locks"], text: "Stand sideways on a low step on the operated leg, bend that knee to lower the other heel to the floor, and rise without twisting. Start in weeks 10-16, after a week with no swelling.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Rest your knee on a rolled towel with nothing under the heel and let the leg relax bent. Do this in weeks 0-3 after surgery."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Stand with a band around your ankle and bend the knee to bring your heel up against its pull. Start in weeks 4-9."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stand sideways on a low step on the operated leg, bend that knee to lower the other heel to the floor, and swivel on the planted foot as you rise. Start in weeks 10-16, after a week with no swelling."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stand sideways on a low step on the operated leg, bend that knee to lower the other heel to the floor, and rise without twisting. Start in weeks 4-9, after a week with no swelling."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Stand sideways on a low step on the operated leg, bend that knee to lower the other heel to the floor, and rise without twisting. Start in weeks 10-16."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Advance once you can walk 100 metres with no brace."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shake the leg loose and continue if the knee catches or locks"]}}
    wordings:
    - [c1, technique, "Raise the ankle on a support so gravity eases the knee flat.", "Raise the ankle on a support and have someone lean their weight on the knee.", unsupported, "Heel prop"]
    - [c2, technique, "Tighten your thigh to press the back of the knee into the band until the leg is straight.", "Tighten your hip to swing the whole leg out against the band until it is level.", unsupported, "Terminal knee extension with band"]
    - [c3, technique, "From the side of a step, dip slowly until your free foot touches down, then come up.", "From the side of a step, jump off and land on the operated leg, then climb up.", unsupported, "Lateral step-downs"]
    - [c2, technique, "It is introduced with early loading, from the fourth week.", "It is introduced with protection, from the first week.", contradicted, "Weeks 4-9 (early loading)"]
    - [c1, technique, "Begin straight after the operation, in the protection period.", "Begin ten weeks after the operation, in the strength period.", contradicted, "Weeks 0-3 (protection)"]
    - [c1, progression, "Go to the next period when both knees straighten equally.", "Go to the next period when both knees bend equally.", unsupported, "when the knee lies as flat as the other one"]
    - [c3, frequency, "three sessions weekly", "three sessions daily", unsupported, "3 times per week"]
    - [c1, goal, "Regain complete knee extension", "Regain a deep kneeling position", unsupported, "full knee straightening"]
    - [c3, goal, "Be steadier walking downstairs", "Be quicker turning on the pitch", unsupported, "control going down stairs"]
    - [c3, stop_condition, "Stop and call the surgeon's team if the knee gets stuck", "Use a lower step and go on if the knee gets stuck", contradicted, "if the knee catches or locks"]
