- id: en-p-010
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "lib/vestibular/exercises.ts"
    text: |-
      /**
       * Vestibular rehabilitation after inner ear infection.
       * Repeating movements that provoke symptoms teaches the brain to compensate,
       * so dizziness fades and you feel steadier on your feet.
       */
      export const VESTIBULAR = [
        {
          title: "Gaze stabilisation (VOR x1)",
          benefits: "Keeps vision clear while the head moves",
          instructions: ["Stick a letter on the wall at eye level.", "Sit an arm's length away.", "Turn your head from side to side.", "Keep your eyes on the letter and slow down if it blurs."],
          duration: "60 seconds",
          harder: "Do it standing once you can manage a full minute seated.",
        },
        {
          title: "Tandem stance",
          instructions: ["Stand in a corner with a chair in front of you.", "Place one foot directly ahead of the other, heel touching toe.", "Keep your eyes open and look ahead.", "Swap feet."],
          duration: "30 seconds each foot",
        },
        {
          title: "Walking with head turns",
          instructions: ["Choose a clear hallway.", "Walk at your usual pace.", "Look left, then right, every third step."],
          reps: "4 lengths",
        },
        { title: "Seated bend and reach", reps: "5" },
      ];
      export const GENERAL_TIPS = `Practise 3 times a day. Mild dizziness is expected and shows it is working.
      Let it settle before the next exercise. Have someone nearby for the first few sessions.`;
      export const SAFETY = `Stop and seek urgent help for:
      - sudden hearing loss
      - slurred speech or facial weakness
      - a severe headache
      Not suitable for people with an unstable neck.`;
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Keep vision clear during head movement", dosage: {duration: "1 minute", frequency: "3 times a day"}, progression: "Move to standing when you can do a whole minute sitting", stop_conditions: ["Stop and get urgent help for sudden hearing loss, slurred speech, facial weakness or a severe headache"], contraindications: ["Neck instability"], text: "Sit facing a letter at eye level and turn your head side to side with your eyes fixed on it. Let any dizziness settle before moving on.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel-to-toe stand", goal: "Feel steadier on your feet", dosage: {duration: "30 seconds per foot", frequency: "three times daily"}, stop_conditions: ["Stop and seek urgent care if hearing suddenly drops, speech slurs, your face weakens or you get a severe headache"], contraindications: ["Unstable neck"], text: "In a corner behind a chair, stand heel to toe with eyes open, then change feet. Have someone close by at first.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking with head turns", goal: "Train the brain to compensate so dizziness lessens", dosage: {repetitions: "4 lengths", frequency: "3 times per day"}, stop_conditions: ["Stop and get emergency help with sudden deafness, slurring, facial weakness or severe headache"], contraindications: ["An unstable neck"], text: "Walk along a clear hallway at normal speed, looking left and right every third step.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In a corner behind a chair, stand heel to toe with eyes closed, then change feet. Have someone close by at first."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 seconds per foot"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move to standing"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Walk backwards once four lengths are easy"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Epley manoeuvre"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Quieten ringing in the ears"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest a minute and resume if hearing suddenly drops, speech slurs, your face weakens or you get a severe headache"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get urgent help for sudden hearing loss or a severe headache"]}, quote: "slurred speech or facial weakness"}
    wordings:
    - [c1, technique, "Shake your head as if saying no while watching the target, easing the pace if it goes fuzzy.", "Shake your head as if saying no while watching the target, speeding up if it goes fuzzy.", contradicted, "Keep your eyes on the letter and slow down if it blurs"]
    - [c2, technique, "Line your feet up one before the other in a room corner and gaze forward.", "Line your feet up one before the other on a soft cushion and gaze forward.", unsupported, "Place one foot directly ahead of the other"]
    - [c3, technique, "Stroll down an uncluttered corridor, glancing to each side in turn.", "Jog down a busy pavement, glancing to each side in turn.", contradicted, "Look left, then right, every third step"]
    - [c3, technique, "Ask a companion to stay close when you are new to it.", "Take a travel sickness tablet when you are new to it.", unsupported, "Have someone nearby for the first few sessions"]
    - [c2, goal, "Improve your balance", "Improve your hearing", unsupported, "you feel steadier on your feet"]
    - [c1, goal, "Help the brain adapt so giddiness wears off", "Help the ear drain so the infection clears", unsupported, "teaches the brain to compensate"]
    - [c3, frequency, "three daily sessions", "three weekly sessions", unsupported, "Practise 3 times a day"]
    - [c1, progression, "Get on your feet for it after 60 seconds in the chair is manageable", "Get on one leg for it after 10 seconds in the chair is manageable", unsupported, "Do it standing once you can manage a full minute seated"]
    - [c2, stop_condition, "Cease and get help fast if your words slur or a bad headache comes on", "Cease and mention it next month if your words slur or a bad headache comes on", contradicted, "a severe headache"]
    - [c3, contraindication, "Not for those with cervical instability", "Not for those with short sight", unsupported, "people with an unstable neck"]
- id: en-p-011
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "protocols/rotator-cuff-repair.md"
    text: |-
      # Arthroscopic Rotator Cuff Repair
      **Aim:** prevent a frozen shoulder while the tendon heals to bone, then restore overhead reach.
      ## Phase 1: protection (weeks 0-6)
      **Sling:** day and night, off only for washing and exercises.
      - **Pendulums.** Lean forward with the good hand on a table. Let the operated arm hang. Rock your body so the arm swings in small circles. The shoulder muscles stay switched off. 20 circles each way.
      - **Table slides.** Sit side-on to a table with the hand on a towel. Lean the trunk forward so the hand slides ahead. Go no higher than 90 degrees. Sit back up. 10 repetitions.
      - **Grip squeezes** x 25.
      ## Phase 2: assisted motion (weeks 6-12)
      - **Stick external rotation.** Lie on your back with a folded towel under the elbow. Bend the elbow to a right angle. Use a stick in the good hand to push the forearm outward. Hold 5 seconds, 15 repetitions. Move to sitting when you reach 45 degrees comfortably.
      - **Pulleys** for 3 minutes.
      ## Phase 3: strength (week 12 on)
      - Band rows 3 x 12, three days a week.
      ## General guidance
      Phase 1 and 2 exercises are done four times a day. A warm shower beforehand helps. Stay within a pain-free range. Overhead pressing is forbidden until month five.
      ## Call the surgeon
      Stop exercising and call if there is:
      - fever above 38 C
      - spreading redness around the portals
      - sudden new weakness of the arm
  claims:
  - {claim_id: c1, title: "Codman pendulum", goal: "Prevent shoulder stiffness while the tendon heals", dosage: {repetitions: "20 each direction", frequency: "4 times a day"}, stop_conditions: ["Stop and call the surgeon for fever over 38 C, spreading redness at the wounds or sudden new arm weakness"], text: "Lean on a table with your good hand and sway your body so the hanging arm circles passively. A warm shower first can help.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Table slides", goal: "Avoid a frozen shoulder", dosage: {repetitions: 10, frequency: "four times daily", intensity: "no higher than 90 degrees"}, stop_conditions: ["Stop and phone if your temperature passes 38 C, redness spreads round the portals or the arm suddenly weakens"], text: "Seated beside a table, rest your hand on a towel and lean forward so it slides. Stay in a pain-free range.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Assisted external rotation with a stick", goal: "Work towards reaching overhead again", dosage: {repetitions: 15, duration: "hold 5 seconds", frequency: "4 times a day"}, progression: "Do it sitting once 45 degrees is comfortable", stop_conditions: ["Stop and call for fever above 38 C, spreading redness or sudden weakness in the arm"], text: "In weeks 6-12, lie on your back with the elbow bent on a towel and push the forearm outward with a stick held in the good hand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lean on a table with your good hand and use your shoulder muscles to swing the arm in large circles. A warm shower first can help."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "up to 140 degrees"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three days a week"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "In the first two weeks, lie on your back with the elbow bent on a towel and push the forearm outward with a stick held in the good hand."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted pendulum"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead press"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Do it sitting once 15 degrees is comfortable"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone if redness spreads round the portals or the arm suddenly weakens"]}, quote: "fever above 38 C"}
    wordings:
    - [c1, technique, "Bend over, dangle the arm and let body sway create little loops.", "Bend over, dangle the arm and grip a can to create little loops.", unsupported, "Rock your body so the arm swings in small circles"]
    - [c2, technique, "Tip your torso forward to glide the hand along the tabletop on a cloth.", "Keep your torso still and lift the hand off the tabletop with a cloth.", contradicted, "Lean the trunk forward so the hand slides ahead"]
    - [c3, technique, "Lying face up, let the healthy arm steer the bent operated one outwards using a cane.", "Lying face up, let the healthy arm steer the bent operated one behind your back using a cane.", unsupported, "Use a stick in the good hand to push the forearm outward"]
    - [c1, technique, "Take the sling off to exercise and move only as far as is painless.", "Take the sling off to exercise and move a little way into the pain.", contradicted, "Stay within a pain-free range"]
    - [c1, goal, "Stop the joint seizing up during healing", "Build the deltoid up during healing", unsupported, "prevent a frozen shoulder while the tendon heals to bone"]
    - [c3, goal, "Regain the ability to reach above your head", "Regain feeling in your fingertips", unsupported, "restore overhead reach"]
    - [c2, frequency, "four sessions a day", "eight sessions a day", unsupported, "four times a day"]
    - [c3, duration, "a five-second pause", "a thirty-second pause", unsupported, "Hold 5 seconds, 15 repetitions"]
    - [c1, stop_condition, "Stop and tell your surgeon if redness creeps out from the wounds or the arm abruptly loses power", "Just do fewer if redness creeps out from the wounds or the arm abruptly loses power", contradicted, "sudden new weakness of the arm"]
    - [c1, repetitions, "twenty in both directions", "fifty in both directions", unsupported, "20 circles each way"]
- id: en-p-012
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Breathing exercises for COPD: your questions"
    text: |-
      ## Why should I do breathing exercises?
      With COPD, stale air gets trapped in the lungs. Practising helps you feel less breathless, clear phlegm and stay in control when you are active.

      ## How do I do pursed-lip breathing?
      Drop your shoulders. Breathe in through your nose for a count of two. Pucker your lips as if cooling soup. Breathe out gently for a count of four without forcing. Carry on for 5 minutes. When it feels natural sitting down, use it while walking.

      ## What about belly breathing?
      Sit back in a supportive chair. Put one hand on your chest and one on your stomach. Breathe in so that the lower hand rises while the upper one hardly moves. Let the air flow out. Take 10 breaths.

      ## How do I huff?
      Take a medium breath in. Open your mouth into an O. Push the air out quickly as though steaming up a mirror. Do no more than 3 huffs in a row, because more can tighten the chest.

      ## Should I blow up balloons?
      No. There is no good evidence for it. Your therapist may instead suggest shoulder rolls, 8 each way.

      ## Any general tips?
      Practise each exercise twice a day, when you are calm. Use your reliever inhaler first if you have one. Drink plenty so that phlegm stays thin.

      ## When should I see a doctor?
      Stop and get medical help if:
      - you cough up blood
      - your lips turn blue
      - you have chest pain
      Do not do the exercises if you have an untreated collapsed lung.
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "5分钟", frequency: "每天2次"}, progression: "坐着做得自然后，在步行时使用", stop_conditions: ["出现咯血、嘴唇发紫或胸痛时停止并就医"], contraindications: ["未经治疗的气胸"], text: "放松肩膀，用鼻吸气数2下，再缩起嘴唇缓缓呼气数4下。如有缓解吸入剂，先用药再练习。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腹式呼吸", goal: "活动时更好地控制呼吸", dosage: {repetitions: 10, frequency: "每日两次"}, stop_conditions: ["咳血、口唇青紫或胸痛应停止并求医"], contraindications: ["肺塌陷尚未治疗者"], text: "靠坐在椅子上，一手放胸口一手放腹部，吸气时腹部鼓起而胸部基本不动。选择心情平静时练习。", evidence_ids: [E1]}
  - {claim_id: c3, title: "哈气排痰", goal: "帮助排出痰液", dosage: {repetitions: "连续不超过3次", frequency: "每天两次"}, stop_conditions: ["如咯血、嘴唇发青或胸口疼痛，停止并就医"], contraindications: ["未治疗的气胸"], text: "吸一口中等深度的气，嘴张成O形，像对镜子哈气一样快速呼出。多喝水使痰液稀薄。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "放松肩膀，用鼻吸气数4下，再缩起嘴唇用力呼气数2下。如有缓解吸入剂，先用药再练习。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "连续8次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吹气球"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "修复受损的肺泡"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后在腹部加放2公斤沙袋"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["如咯血、嘴唇发青或胸口疼痛，放轻力度继续练习"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "an untreated collapsed lung"}
    wordings:
    - [c1, technique, "鼻子吸气后噘嘴轻轻吐气，呼气时间是吸气的两倍。", "鼻子吸气后噘嘴轻轻吐气，呼气时间是吸气的一半。", contradicted, "Breathe out gently for a count of four without forcing"]
    - [c2, technique, "双手分放胸腹，吸气时只让肚子上的手抬起。", "双手分放胸腹，吸气时只让胸口上的手抬起。", contradicted, "the lower hand rises while the upper one hardly moves"]
    - [c3, technique, "适度吸气后张圆嘴巴，迅速把气哈出去。", "适度吸气后闭紧嘴巴，慢慢从鼻子出气。", contradicted, "Push the air out quickly as though steaming up a mirror"]
    - [c3, technique, "平时充分饮水，让痰不那么黏。", "平时多吃雪梨，让痰不那么黏。", unsupported, "Drink plenty so that phlegm stays thin"]
    - [c1, goal, "缓解呼吸困难的感觉", "降低夜间的血压", unsupported, "feel less breathless"]
    - [c3, goal, "清除气道里的痰", "杀灭气道里的细菌", unsupported, "clear phlegm"]
    - [c2, frequency, "一天练两回", "一周练两回", unsupported, "Practise each exercise twice a day"]
    - [c1, progression, "坐位熟练以后可边走边做", "坐位熟练以后可边跑边做", unsupported, "use it while walking"]
    - [c2, stop_condition, "咳出血或胸部疼痛就停下来看医生", "咳出血或胸部疼痛不必停下来", contradicted, "you cough up blood"]
    - [c1, duration, "持续五分钟", "持续二十分钟", unsupported, "Carry on for 5 minutes"]
