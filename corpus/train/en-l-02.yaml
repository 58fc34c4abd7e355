- id: en-l-004
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Keeping active in pregnancy"
    text: |-
      MATERNITY SERVICES - INFORMATION FOR YOU
      As your baby grows your posture changes and your joints become
      looser. These exercises aim to ease backache and keep your legs
      strong for labour. Stop and ring the maternity unit if you have
      vaginal bleeding, leaking fluid or regular tightenings. Do not
      follow this programme if you have placenta praevia.

      Cat stretch
      Kneel on all fours with your hands under your shoulders and your
      knees under your hips. Draw your bump gently in and round your
      back up towards the ceiling, letting your head drop. Hold for 3
      seconds. Return until your back is flat, and do not let it sag
      into a hollow. Repeat 10 times, once a day.

      Supported squat
      Stand facing a kitchen worktop and hold on with both hands. Place
      your feet wider than your hips. Bend your knees as if sitting on
      a high stool, keeping your knees in line with your toes. Breathe
      out as you stand up again. Do 2 sets of 8, three days a week.
      Miss this out if you have pelvic girdle pain.

      Keeping active in pregnancy v4                       Page 3 of 6

      Swimming
      Swim for 20 minutes twice a week, at a pace where you can still
      chat. Never stay in the water for more than 45 minutes.

      Ankle circles
      These help with puffy feet. Sit with your legs raised and draw
      big circles with each foot, 15 times each way.

      After 16 weeks avoid exercises lying flat on your back, and stay
      away from hot yoga. Maternity unit, day or night: 01632 960 552.
  claims:
  - {claim_id: c1, title: "Cat stretch", goal: "Relieve pregnancy backache", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "daily"}, stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, fluid leakage or regular contractions"], contraindications: ["Placenta praevia"], text: "On hands and knees, gently draw in your bump and round your spine upward. Come back to a flat back without sagging.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported squat", goal: "Maintain leg strength for labour", dosage: {sets: 2, repetitions: 8, frequency: "3 days a week"}, stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, fluid leakage or regular contractions"], contraindications: ["Placenta praevia", "Pelvic girdle pain"], text: "Hold a worktop with feet wide and bend as though perching on a high stool, knees tracking your toes. Exhale to rise.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Swimming", dosage: {duration: "20 minutes", frequency: "twice a week", intensity: "conversational pace"}, stop_conditions: ["Stop and call the maternity unit for vaginal bleeding, fluid leakage or regular contractions"], contraindications: ["Placenta praevia"], text: "Swim at a pace that lets you talk.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On hands and knees, gently draw in your bump and round your spine upward. Then let your back sink into a deep hollow."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Placenta praevia"]}, quote: "Miss this out if you have pelvic girdle pain"}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hot yoga"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down and continue if you have vaginal bleeding, fluid leakage or regular contractions"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "once a day"}}}
    wordings:
    - [c1, technique, "From a tabletop position, curve your back toward the ceiling and let your head hang.", "From a tabletop position, curve your back toward the ceiling and lift your head high.", contradicted, "letting your head drop"]
    - [c1, technique, "Stack shoulders over hands and hips over knees, then hug the baby in.", "Stack shoulders over hands and hips over knees, then kick one leg out behind.", unsupported, "Kneel on all fours with your hands under your shoulders"]
    - [c2, technique, "Grip the counter, take a broad stance and sit back a little.", "Grip the counter, put your feet together and sit back a little.", contradicted, "your feet wider than your hips"]
    - [c2, technique, "Lower with knees pointing over your toes and exhale coming up.", "Lower with knees falling toward each other and exhale coming up.", contradicted, "keeping your knees in line with your toes"]
    - [c1, goal, "Soothe an aching back while expecting", "Settle morning sickness while expecting", unsupported, "ease backache"]
    - [c2, goal, "Prepare your leg muscles for giving birth", "Bring on labour before your due date", unsupported, "strong for labour"]
    - [c3, intensity, "easy enough to hold a conversation", "too hard to hold a conversation", contradicted, "at a pace where you can still"]
    - [c2, contraindication, "Skip it with pain in the pelvic girdle", "Recommended for pain in the pelvic girdle", contradicted, "if you have pelvic girdle pain"]
    - [c3, stop_condition, "Get out and phone maternity if you bleed, lose fluid or have regular tightenings", "Wait until next week's visit if you bleed, lose fluid or have regular tightenings", contradicted, "Stop and ring the maternity unit"]
    - [c1, repetitions, "ten rounds", "thirty rounds", unsupported, "Repeat 10 times"]
- id: en-l-005
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "poses/evening-unwind.yaml"
    text: |-
      sequence: Evening unwind
      description: A quiet floor practice to release tight hips and calm the mind before sleep.
      practice: 4 evenings a week
      general_caution: Come out of any pose if you feel sharp joint pain or numbness.
      poses:
        - name: Child's Pose
          sanskrit: Balasana
          steps:
            - Kneel with your big toes touching and your knees as wide as the mat.
            - Sit your hips back towards your heels.
            - Walk your hands forward and rest your forehead on the floor.
            - Let your shoulders soften and breathe into the back of your ribs.
          hold: 60 seconds
          contraindications: [knee injury]
        - name: Reclined Bound Angle
          sanskrit: Supta Baddha Konasana
          steps:
            - Lie on your back and bring the soles of your feet together.
            - Let your knees fall open and slide a cushion under each thigh.
            - Rest your arms by your sides with the palms up.
            - Let gravity do the work and never press the knees down.
          hold: 3 minutes
          contraindications: [groin strain]
          deepen: When there is no pulling in the inner thighs, take the cushions away.
        - name: Legs Up the Wall
          sanskrit: Viparita Karani
          benefits: Relieves tired, heavy legs.
          steps:
            - Sit sideways with one hip next to a wall.
            - Swing your legs up as you lie back.
            - Leave a slight bend in the knees.
            - To come out, bend your knees and roll onto your side.
          hold: 5 minutes
          contraindications: [glaucoma]
        - name: Happy Baby
          hold: 30 seconds
      last_edited_by: content-team
  claims:
  - {claim_id: c1, title: "Balasana", goal: "Quiet the mind before bed", dosage: {duration: "60 seconds", frequency: "4 evenings a week"}, stop_conditions: ["Sharp joint pain", "Numbness"], contraindications: ["Injured knee"], text: "Kneel with knees wide and big toes together, sit back toward your heels and reach forward with your forehead down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Reclined bound angle pose", goal: "Ease hip tightness", dosage: {duration: "3 minutes"}, progression: "Remove the cushions once the inner thighs no longer pull", stop_conditions: ["Sharp joint pain", "Numbness"], contraindications: ["Strained groin"], text: "Lie back with soles together and let the knees open onto cushions. Do not push them down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Legs up the wall", goal: "Refresh tired legs", dosage: {duration: "5 minutes", frequency: "4 evenings a week"}, stop_conditions: ["Sharp joint pain", "Numbness"], contraindications: ["Glaucoma"], text: "Sit side-on to a wall and swing your legs up as you lie down, knees slightly bent. Roll to your side to finish.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie back with soles together and let the knees open onto cushions. Push them down with your hands."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with glaucoma may do this pose"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Shoulder stand"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Put sandbags on the knees once the inner thighs no longer pull"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve digestion"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Come out of any pose if you feel sharp joint pain or numbness"}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every morning and evening"}}}
    wordings:
    - [c1, technique, "Sink your seat to your heels and stretch your arms ahead, brow on the mat.", "Keep your seat high over your knees and stretch your arms ahead, chin on the mat.", contradicted, "Sit your hips back towards your heels"]
    - [c2, technique, "Join your feet sole to sole and prop each thigh as it drops outward.", "Join your feet sole to sole and flap each thigh quickly up and down.", unsupported, "slide a cushion under each thigh"]
    - [c3, technique, "Recline and raise your legs against the wall with soft knees.", "Recline and raise your legs against the wall with locked knees.", contradicted, "Leave a slight bend in the knees"]
    - [c3, technique, "Exit by folding your legs and turning onto one side.", "Exit by rolling your legs backward over your head.", contradicted, "bend your knees and roll onto your side"]
    - [c2, goal, "Open up stiff hips", "Build up weak hips", unsupported, "release tight hips"]
    - [c3, goal, "Take the heaviness out of weary legs", "Get rid of varicose veins in the legs", unsupported, "Relieves tired, heavy legs"]
    - [c1, action, "Wide-knee child's pose", "Kneeling camel pose", unsupported, "Child's Pose"]
    - [c2, progression, "Go without props after the inner-thigh tug has gone", "Go without props while the inner-thigh tug is strongest", contradicted, "take the cushions away"]
    - [c1, duration, "one minute", "four minutes", unsupported, "hold: 60 seconds"]
    - [c2, stop_condition, "Leave the pose if anything goes numb or a joint hurts sharply", "Breathe through it if anything goes numb or a joint hurts sharply", contradicted, "Come out of any pose"]
- id: en-l-006
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Lumbar microdiscectomy rehabilitation guideline"
    text: |-
      The operation removes the piece of disc that was pressing on the nerve. Rehabilitation is intended to protect the healing disc while you rebuild trunk control and walking tolerance. In every phase, stop and contact the surgical team if your leg pain returns or you notice new leg weakness.

      PHASE 1 (weeks 0-3)
      Walking: 10 minutes on level ground, 3 times a day. Add 2 minutes each week provided your symptoms stay settled.
      Abdominal drawing-in: Lie on your back with your knees bent. Place your fingertips just inside your hip bones. As you breathe out, draw your lower tummy in using about 30% effort. Your spine should not move. Hold 5 seconds, 10 repetitions, twice a day.
      Heel slides: Tighten your lower tummy. Slide one heel along the bed until the leg is straight. Keep your pelvis still. Slide it back before starting the other leg. 6 repetitions each leg, twice a day.
      No sitting for longer than 30 minutes and no twisting.

      PHASE 2 (weeks 4-8)
      Walking: 30 minutes once a day.
      Bridge: Lie with your knees bent, squeeze your buttocks and raise your hips until your body forms a straight line. Lower slowly. 3 sets of 12 on alternate days.
      Stationary bike: 15 minutes with light resistance.

      PHASE 3 (week 9 onward)
      Front plank, 3 holds of 20 seconds. Jogging may begin when your surgeon agrees. Russian twists are not advised at any stage.

      Spinal unit office: extension 4410. These time frames are a guide and your therapist may adjust them.
  claims:
  - {claim_id: c1, title: "Walking", goal: "Rebuild walking tolerance after surgery", dosage: {duration: "10 minutes", frequency: "3 times a day"}, progression: "Add 2 minutes a week as long as symptoms remain settled", stop_conditions: ["Stop and contact the surgical team if leg pain comes back or the leg is newly weak"], text: "In weeks 0-3, walk on flat ground.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Abdominal drawing-in", goal: "Restore trunk control", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "twice a day", intensity: "about 30% effort"}, stop_conditions: ["Stop and contact the surgical team if leg pain comes back or the leg is newly weak"], text: "Lie with knees bent and fingertips inside your hip bones. Exhale and gently pull in the lower abdomen without moving your spine.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel slides", dosage: {repetitions: "6 each leg", frequency: "twice a day"}, stop_conditions: ["Stop and contact the surgical team if leg pain comes back or the leg is newly weak"], text: "Brace your lower abdomen and slide one heel away and back, keeping the pelvis steady. Then change legs.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 minutes a day as long as symptoms remain settled"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-3, walk on steep hills."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "about 80% effort"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each leg"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Straight leg raise"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and contact the surgical team only if leg pain or new weakness lasts more than two weeks"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Russian twists"}}
    wordings:
    - [c2, technique, "On an out-breath, hollow your lower belly while your back stays motionless.", "On an out-breath, hollow your lower belly while your back arches up.", contradicted, "Your spine should not move"]
    - [c2, technique, "Lie face up with bent knees and feel just inside the pelvic bones.", "Lie face down with straight knees and feel just inside the pelvic bones.", contradicted, "Lie on your back with your knees bent"]
    - [c3, technique, "With your tummy firm, straighten one leg by gliding the heel over the bed.", "With your tummy firm, straighten one leg with the heel hovering above the bed.", contradicted, "Slide one heel along the bed"]
    - [c3, technique, "Work the legs in turn and do not let your hips rock.", "Work both legs together and let your hips rock.", contradicted, "Keep your pelvis still"]
    - [c1, goal, "Gradually manage more time on foot", "Prevent blood clots in the calves", unsupported, "walking tolerance"]
    - [c2, goal, "Regain core control while the disc heals", "Break down scar tissue while the disc heals", unsupported, "protect the healing disc while you rebuild trunk control"]
    - [c1, progression, "If symptoms are quiet, lengthen walks by two minutes weekly", "Even if symptoms flare, lengthen walks by two minutes weekly", contradicted, "Add 2 minutes each week provided your symptoms stay settled"]
    - [c2, intensity, "roughly 30% of a full squeeze", "roughly 90% of a full squeeze", unsupported, "about 30% effort"]
    - [c1, frequency, "three walks daily", "three walks weekly", unsupported, "3 times a day"]
    - [c3, stop_condition, "Halt and call your surgeon's team about recurring leg pain or fresh weakness", "Do fewer slides and ignore recurring leg pain or fresh weakness", contradicted, "stop and contact the surgical team"]
