- id: en-l-016
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Your first barbell programme"
    text: |-
      I wasted my first year in the gym hopping between machines. What finally worked was a short list of big lifts. This plan is for building whole-body strength and keeping your bones strong as you age. Train twice a week and rest 3 minutes between sets. Rack the bar and end the session if you get a sudden headache or sharp back pain.

      The back squat. Set the safety pins just below your lowest position. Rest the bar on the muscles of your upper back, not on your neck. Take two steps back. Brace your middle, then sit down until your hips are level with your knees. Drive up with your chest and hips rising together. Beginners do 3 sets of 5. Competitive lifters can do 6 sets of 2. Add 2.5 kg whenever you finish every rep cleanly.

      The trap bar deadlift. Step into the middle of the bar with your feet hip width apart. Push your hips back and take the handles. Flatten your back and keep your arms straight. Push the floor away until you are standing tall. Let the plates settle on the floor between reps rather than bouncing them. Do 2 sets of 6. Don't deadlift if you have an unrepaired hernia.

      The overhead press. Start with the bar on the front of your shoulders. Squeeze your glutes so that you don't lean back. Press straight up with no help from your legs. Finish with the bar over the middle of your feet. Do 4 sets of 8.

      Finish with chin-ups if you like, 2 sets of 4. Leave good mornings alone until you have a coach.

      This post contains affiliate links. Next up: what I eat in a day.
  claims:
  - {claim_id: c1, title: "Barbell back squat", goal: "Build full-body strength", dosage: {sets: 3, repetitions: 5, rest: "3 minutes", frequency: "twice a week"}, progression: "Add 2.5 kg when all reps are clean", stop_conditions: ["Sudden headache", "Sharp back pain"], text: "As a beginner, set the safety pins and carry the bar on your upper back. Brace, squat until hips reach knee level and stand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hex bar deadlift", goal: "Maintain bone strength", dosage: {sets: 2, repetitions: 6, frequency: "twice a week"}, stop_conditions: ["Sudden headache", "Sharp back pain"], contraindications: ["Unrepaired hernia"], text: "Stand inside the bar, hinge to the handles and stand up with a flat back and straight arms. Let the weight settle between reps.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Overhead press", dosage: {sets: 4, repetitions: 8, rest: "3 minutes"}, stop_conditions: ["Sudden headache", "Sharp back pain"], text: "From the front of the shoulders, press the bar straight up with glutes tight and no leg drive.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 6, repetitions: 2}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From the front of the shoulders, press the bar straight up with glutes tight and a strong leg drive."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2.5 kg"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Good mornings"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Don't deadlift if you have an unrepaired hernia"}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "30 seconds"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "five times a week"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Barbell front squat"}}
    wordings:
    - [c1, technique, "Place the bar across your traps and walk it out a couple of steps.", "Place the bar across your neck and walk it out a couple of steps.", contradicted, "not on your neck"]
    - [c1, technique, "Tighten your core, lower to parallel and rise with torso and hips as one.", "Tighten your core, lower to parallel and rise with the hips shooting up first.", contradicted, "chest and hips rising together"]
    - [c2, technique, "With long arms and a level spine, drive through your feet to upright.", "With bent arms and a rounded spine, drive through your feet to upright.", contradicted, "Flatten your back and keep your arms straight"]
    - [c3, technique, "Clench your buttocks to stay vertical and end with the load above your midfoot.", "Clench your buttocks to stay vertical and end with the load out beyond your toes.", contradicted, "the bar over the middle of your feet"]
    - [c1, goal, "Get stronger all over", "Get rid of knee arthritis", unsupported, "building whole-body strength"]
    - [c2, goal, "Protect your skeleton in later life", "Protect your memory in later life", unsupported, "keeping your bones strong as you age"]
    - [c1, progression, "Load 2.5 kg more after a session with no sloppy reps", "Load 10 kg more after a session with no sloppy reps", unsupported, "Add 2.5 kg whenever you finish every rep cleanly"]
    - [c2, contraindication, "Avoid with a hernia that has not been fixed", "Just wear a belt with a hernia that has not been fixed", contradicted, "an unrepaired hernia"]
    - [c3, action, "Barbell shoulder press", "Barbell bench press", unsupported, "The overhead press"]
    - [c3, stop_condition, "Call it a day if your head suddenly aches or your back hurts sharply", "Drop the load and go on if your head suddenly aches or your back hurts sharply", contradicted, "end the session if you get a sudden headache"]
- id: en-l-017
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Postnatal return to running pathway"
    text: |-
      Running puts a lot of force through the pelvic floor, and the tissues need time to recover after birth. The pathway rebuilds pelvic floor and leg strength so that you can run again without leaking. At any stage, stop if you leak urine, feel heaviness in the pelvis or start bleeding again.

      Stage 1, weeks 0 to 6
      Pelvic floor holds in lying: 5 holds of 3 seconds, 3 times a day. Easy walking for 10 minutes.

      Stage 2, weeks 6 to 12 (do the leg exercises 3 days a week)
      Pelvic floor holds in standing. Stand with your feet slightly apart. Close and lift the front and back passages. Keep your ribs and jaw soft. Release fully after each one. 10 holds of 8 seconds, twice a day.
      Step-ups. Face the bottom stair and place your whole foot on it. Breathe out and push through that heel to rise. Keep your pelvis level. Step down quietly. 2 sets of 12 on each leg. When you can do this without holding the rail, carry a 3 kg weight in each hand.
      Split squat. Take a long step forward and lift your back heel. Lower your back knee straight towards the floor. Keep your trunk upright. Press back up. 3 sets of 6 on each leg. Not for women with ongoing pubic bone pain.

      Stage 3, after week 12
      Hopping on the spot, 20 on each leg. Walk-run intervals for 20 minutes on alternate days. Step-ups increase to 4 sets of 15.

      Wear a well-fitted sports bra and feed your baby before you set out if you can. Pathway owner: Pelvic Health Team. Review due in March.
  claims:
  - {claim_id: c1, title: "站立位盆底肌收缩", goal: "恢复盆底肌力量", dosage: {repetitions: 10, duration: "保持8秒", frequency: "每天2次"}, stop_conditions: ["漏尿", "盆腔坠胀", "再次出血"], text: "产后6至12周，双脚略分开站立，收紧并上提尿道和肛门，肋部和下颌放松，每次做完彻底放松。", evidence_ids: [E1]}
  - {claim_id: c2, title: "上台阶", goal: "增强腿部力量，为恢复跑步做准备", dosage: {sets: 2, repetitions: "每条腿12次", frequency: "每周3天"}, progression: "不扶栏杆也能完成后，双手各提3公斤", stop_conditions: ["漏尿", "盆腔坠胀", "再次出血"], text: "产后6至12周，整只脚踩上台阶，呼气时脚跟发力站上去，骨盆保持水平，再轻轻下来。", evidence_ids: [E1]}
  - {claim_id: c3, title: "分腿蹲", dosage: {sets: 3, repetitions: "每条腿6次", frequency: "每周3天"}, stop_conditions: ["漏尿", "盆腔坠胀", "再次出血"], contraindications: ["耻骨持续疼痛"], text: "产后6至12周，向前跨一大步，后脚跟抬起，上身直立，后膝垂直下沉再站起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4, repetitions: "每条腿15次"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "产后6至12周，双脚略分开站立，收紧并上提尿道和肛门，肋部和下颌放松，两次之间不要松开。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "跳跃分腿蹲"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["耻骨持续疼痛者也可以做"]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "双手各提3公斤"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["漏尿", "盆腔坠胀"]}, quote: "start bleeding again"}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进恶露排出"}}
    wordings:
    - [c1, technique, "站着把前后两处通道向上收，随后完全松开。", "站着把前后两处通道向下推，随后完全松开。", contradicted, "Close and lift the front and back passages"]
    - [c2, technique, "全脚掌放在第一级楼梯上，边吐气边蹬起。", "只把脚尖放在第一级楼梯上，边吐气边蹬起。", contradicted, "place your whole foot on it"]
    - [c2, technique, "两侧髋部保持等高，落地要轻。", "两侧髋部保持等高，用力跳下。", contradicted, "Step down quietly"]
    - [c3, technique, "前后开立，躯干挺直，后腿膝盖向地面降低。", "前后开立，躯干前趴，后腿膝盖向地面降低。", contradicted, "Keep your trunk upright"]
    - [c1, goal, "重新跑步时不漏尿", "哺乳期间不堵奶", unsupported, "run again without leaking"]
    - [c2, goal, "产后重建下肢肌力", "产后快速减轻体重", unsupported, "rebuilds pelvic floor and leg strength"]
    - [c2, progression, "无需扶手时，每只手加3千克重物", "无需扶手时，每只手加10千克重物", unsupported, "carry a 3 kg weight in each hand"]
    - [c3, stop_condition, "有尿漏出或盆腔下坠就停下", "有尿漏出或盆腔下坠也坚持", contradicted, "stop if you leak urine"]
    - [c1, duration, "每下收紧八秒", "每下收紧二十秒", unsupported, "10 holds of 8 seconds"]
    - [c3, repetitions, "左右腿各六下", "左右腿各十二下", unsupported, "3 sets of 6 on each leg"]
- id: en-l-018
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "mobility_db/thoracic.yml"
    text: |-
      region: mid back
      overview: >
        Long hours at a screen leave the mid back stiff, and the neck and lower back end up doing its work.
        These drills improve upper spine rotation and make reaching overhead easier.
      default_frequency: once a day
      stop_when: [sharp rib pain, tingling down an arm]
      drills:
        - id: open_book
          label: Open book
          how:
            - Lie on your side with hips and knees bent to right angles.
            - Stretch both arms out in front with the palms together.
            - Sweep the top arm up and over, following the hand with your eyes.
            - Keep your knees stacked and on the floor.
          reps: 8 per side
          pause: 3 seconds
        - id: roller_ext
          label: Foam roller thoracic extension
          how:
            - Lie back with the roller across your shoulder blades.
            - Cradle your head in your hands.
            - With your bottom on the floor, breathe out and lean back over the roller.
            - Move it an inch and repeat. Never place it under the lower back.
          reps: 6
          exclude: [osteoporosis, spinal fusion]
          advance: Once it is comfortable, reach both arms overhead as you lean back.
        - id: needle
          label: Thread the needle
          how:
            - Begin on hands and knees.
            - Slide one arm under the other with the palm facing up.
            - Lower that shoulder and the side of your head to the mat.
            - Keep your hips over your knees.
          hold: 20 seconds per side
        - id: wall_angel
          label: Wall angel
          reps: 12
      schema_version: 3
  claims:
  - {claim_id: c1, title: "Open book stretch", goal: "Improve thoracic rotation", dosage: {repetitions: "8 each side", duration: "pause 3 seconds", frequency: "daily"}, stop_conditions: ["Sharp pain in the ribs", "Arm tingling"], text: "Lie on your side with knees bent and arms forward. Arc the top arm across, watching your hand, while the knees stay together.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Thoracic extension over a foam roller", goal: "Reach overhead more easily", dosage: {repetitions: 6, frequency: "daily"}, progression: "Add an overhead arm reach when comfortable", stop_conditions: ["Sharp pain in the ribs", "Arm tingling"], contraindications: ["Osteoporosis", "Spinal fusion"], text: "With the roller under your shoulder blades and head supported, exhale and extend over it, hips down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Thread the needle", dosage: {duration: "20 seconds each side"}, stop_conditions: ["Sharp pain in the ribs", "Arm tingling"], text: "From all fours, pass one arm beneath the other, palm up, and rest that shoulder on the mat.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Wall angels", dosage: {repetitions: 12, frequency: "daily"}, stop_conditions: ["Sharp pain in the ribs", "Arm tingling"], text: "Stand with your back to a wall and slide your arms up and down it.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the roller under your lower back and head supported, exhale and extend over it, hips down."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Spinal fusion"]}, quote: "osteoporosis"}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "pause 20 seconds"}}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "Wall push-ups"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "When easy, do it from a side plank with a dumbbell"}}
    - {claim_id: c4, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce asthma attacks"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hold the position until any sharp rib pain or arm tingling fades"]}}
    wordings:
    - [c1, technique, "Open the upper arm to the far side and let your gaze travel with it.", "Open the upper arm to the far side and keep your gaze fixed in front.", contradicted, "following the hand with your eyes"]
    - [c1, technique, "Turn your chest while your bent legs rest one on the other.", "Turn your chest while your top leg lifts and follows it.", contradicted, "Keep your knees stacked and on the floor"]
    - [c2, technique, "Hold your head and drape backward on an exhale, seat grounded.", "Hold your head and drape backward on an exhale, seat lifted high.", contradicted, "With your bottom on the floor"]
    - [c3, technique, "Reach through under your chest until shoulder and ear touch down, hips high.", "Reach through under your chest until shoulder and ear touch down, hips on your heels.", contradicted, "Keep your hips over your knees"]
    - [c1, goal, "Twist more freely through the mid back", "Realign slipped ribs in the mid back", unsupported, "improve upper spine rotation"]
    - [c2, goal, "Lift your arms above your head with less effort", "Grip heavy objects in your hands with less effort", unsupported, "make reaching overhead easier"]
    - [c2, progression, "When it feels fine, stretch your arms past your head too", "When it feels fine, hold a weight plate on your chest too", unsupported, "reach both arms overhead as you lean back"]
    - [c2, contraindication, "Not for brittle bones or a fused spine", "Helpful for brittle bones or a fused spine", contradicted, "exclude: [osteoporosis, spinal fusion]"]
    - [c4, repetitions, "a dozen", "three dozen", unsupported, "reps: 12"]
    - [c1, action, "Side-lying thoracic rotation", "Side-lying hip abduction", unsupported, "Open book"]
