- id: en-p-022
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "guides/convergence-insufficiency.md"
    text: |-
      # Home Vision Therapy
      > For people whose orthoptist has diagnosed convergence insufficiency.

      Training teaches the two eyes to turn in together, so that reading is more comfortable and close work causes fewer headaches.
      ## Exercises
      ### Pencil push-ups
      1. Hold a pencil at arm's length, just below eye level.
      2. Look at the tip and bring it slowly towards your nose.
      3. When it splits in two, pause and try to make it single.
      4. If you cannot, move it back a little and start again.

      **How many:** 15
      ### Brock string
      1. Tie one end of the string to a door handle.
      2. Hold the other end taut against the tip of your nose.
      3. Look at the far bead until the strings seem to cross at it.
      4. Jump to the middle bead, then the near one.

      **How long:** 3 minutes. **Level up:** slide the near bead 2 cm closer when the cross is easy to hold.
      ### Distance relaxation
      Look out of a window at something far away and let your eyes go soft. Blink normally. **How long:** 1 minute.
      ### Dot card
      2 minutes, if you have been given one.
      ## Tips
      - Practise **3 times a day**.
      - Wear your usual reading glasses for the near exercises.
      - Work in good light and keep both eyes open.
      ## When to see a doctor
      Stop and contact the eye clinic if:
      - double vision carries on after the session
      - one eyelid droops
      - you feel sick
      ## Safety
      Do not do these if you have a convergence spasm.
  claims:
  - {claim_id: c1, title: "Pencil push-ups", goal: "Make reading more comfortable", dosage: {repetitions: 15, frequency: "3 times a day"}, stop_conditions: ["Stop and contact the eye clinic if double vision persists afterwards, an eyelid droops or you feel nauseous"], contraindications: ["Convergence spasm"], text: "Bring a pencil slowly from arm's length to your nose, pausing to fuse the tip when it doubles. Wear your reading glasses.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Brock string", goal: "Teach the eyes to turn in together", dosage: {duration: "3 minutes", frequency: "three times daily"}, progression: "Move the near bead 2 cm closer once the cross is easy to keep", stop_conditions: ["Stop and call the clinic for lasting double vision, a drooping lid or nausea"], contraindications: ["Convergence spasm"], text: "Hold the string tight from a door handle to your nose and look from far to middle to near bead so the strings cross at each. Keep both eyes open in good light.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Distance gazing", dosage: {duration: "60 seconds", frequency: "3 times daily"}, stop_conditions: ["Stop and ring the eye clinic if you still see double after the session, a lid droops or you feel sick"], contraindications: ["Spasm of convergence"], text: "Gaze softly at something far outside the window, blinking as usual.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the string tight from a door handle to your nose and look from far to middle to near bead so the strings cross at each. Keep one eye covered in good light."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Slow the growth of cataracts"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "Move the near bead 2 cm further away once the cross is easy to keep"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Candle gazing"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep practising if double vision persists afterwards, an eyelid droops or you feel nauseous"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do these if you have a convergence spasm"}
    wordings:
    - [c1, technique, "Follow the point as it creeps closer, and back it off if you cannot merge the two images.", "Follow the point as it creeps closer, and press on inward if you cannot merge the two images.", contradicted, "If you cannot, move it back a little and start again"]
    - [c2, technique, "With the cord stretched from your nose, shift focus bead by bead towards you.", "With the cord hanging slack from your chin, shift focus bead by bead towards you.", contradicted, "Jump to the middle bead, then the near one"]
    - [c3, technique, "Rest your eyes on a remote view and blink naturally.", "Rest your eyes on a remote view and avoid blinking.", contradicted, "Blink normally"]
    - [c1, technique, "Put on your normal readers and choose a well-lit spot.", "Put on tinted sunglasses and choose a dim spot.", contradicted, "Wear your usual reading glasses for the near exercises"]
    - [c1, goal, "Get fewer headaches from near tasks", "Get fewer floaters in your vision", unsupported, "close work causes fewer headaches"]
    - [c2, goal, "Improve how the eyes team up at close range", "Improve how the eyes tell colours apart", unsupported, "teaches the two eyes to turn in together"]
    - [c2, frequency, "three practices a day", "one practice a fortnight", unsupported, "3 times a day"]
    - [c2, progression, "Bring the closest bead in by two centimetres after the X is effortless", "Bring the closest bead in by twenty centimetres after the X is effortless", unsupported, "slide the near bead 2 cm closer"]
    - [c3, stop_condition, "Stop and tell the clinic about queasiness or a sagging lid", "Ignore queasiness or a sagging lid and finish", contradicted, "one eyelid droops"]
    - [c1, action, "Pencil convergence exercise", "Pencil circle tracking", unsupported, "Pencil push-ups"]
- id: en-p-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after heart surgery"
    text: |-
      Your breastbone takes about twelve weeks to knit. In the meantime, the activities below re-expand your lungs, help prevent a chest infection and gradually bring back your fitness.

      Deep breathing with the spirometer
      Sit upright. Breathe out normally, then close your lips round the mouthpiece. Breathe in slowly to lift the marker. Hold for 3 seconds. Take the mouthpiece out and relax. Take 10 breaths, every hour while you are awake.

      Walking
      Choose a flat route. Start gently and let your arms swing. Walk for 5 minutes, twice a day. If you feel recovered within half an hour, add 1 minute each day. People who had a heart transplant will be given different targets.

      Trunk turns
      Sit on a firm chair with your arms folded. Turn slowly to look over one shoulder. Keep your hips facing forward. Return and go the other way. Do 5 to each side, once a day.

      Shoulder circles: 8 backwards, once a day.

      General advice
      Everything should feel light, no more than 4 out of 10 for effort. Hug a rolled towel to your chest if you need to cough. Keep your elbows close to your body when you get out of a chair. Swimming must wait until the wound has healed.

      When to get help
      Stop what you are doing and call the cardiac ward if you notice:
      • clicking or grinding in the breastbone
      • a racing or irregular heartbeat
      • breathlessness at rest

      Cardiothoracic Centre. Visiting hours are 2pm to 8pm.
  claims:
  - {claim_id: c1, title: "Incentive spirometry", goal: "Re-expand the lungs and prevent chest infection", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "hourly while awake"}, stop_conditions: ["Stop and call the ward if the breastbone clicks or grinds, your heart races or is irregular, or you are breathless at rest"], text: "Sitting up, seal your lips on the mouthpiece and inhale slowly to raise the marker. Hug a rolled towel if you need to cough.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Walking", goal: "Gradually rebuild fitness", dosage: {duration: "5 minutes", frequency: "twice a day", intensity: "light, at most 4/10 effort"}, progression: "Add a minute a day if you recover within 30 minutes", stop_conditions: ["Stop and phone the cardiac ward for sternal clicking or grinding, a fast or irregular pulse or breathlessness at rest"], text: "Walk on level ground, starting gently with your arms swinging.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated trunk rotation", dosage: {repetitions: "5 each side", frequency: "once daily", intensity: "light"}, stop_conditions: ["Stop and ring the ward with breastbone clicking or grinding, a racing or uneven heartbeat or resting breathlessness"], text: "Arms folded, turn slowly to each side while the hips face forward. Keep your elbows in when you stand up.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sitting up, seal your lips on the mouthpiece and blow out hard to raise the marker. Hug a rolled towel if you need to cough."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "hourly while awake"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "hard, 7/10 effort"}}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "Walk on level ground, starting gently with your arms swinging. The same targets apply after a heart transplant."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Uphill walking"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 each side"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower your cholesterol"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the ward with a racing or uneven heartbeat or resting breathlessness"]}, quote: "clicking or grinding in the breastbone"}
    wordings:
    - [c1, technique, "After a normal exhale, draw air in gradually through the device and pause at the top.", "After a normal exhale, snatch air in sharply through the device and let it straight out.", contradicted, "Breathe in slowly to lift the marker"]
    - [c2, technique, "Pick somewhere without hills and set off at an easy pace.", "Pick somewhere without hills and set off carrying hand weights.", unsupported, "Choose a flat route"]
    - [c3, technique, "With crossed arms, twist your upper body left and right over a still pelvis.", "With crossed arms, bend your upper body down to the knees over a still pelvis.", unsupported, "Keep your hips facing forward"]
    - [c1, technique, "Brace your chest with a towel roll when coughing.", "Stretch your arms above your head when coughing.", unsupported, "Hug a rolled towel to your chest if you need to cough"]
    - [c1, goal, "Open the lungs up and ward off infection", "Make the breastbone knit in half the time", unsupported, "re-expand your lungs, help prevent a chest infection"]
    - [c2, goal, "Get your stamina back bit by bit", "Get your scar to fade bit by bit", unsupported, "gradually bring back your fitness"]
    - [c3, intensity, "easy, four out of ten or less", "tough, eight out of ten or more", contradicted, "no more than 4 out of 10 for effort"]
    - [c2, progression, "Go one minute longer daily as long as you bounce back inside half an hour", "Go ten minutes longer daily as long as you bounce back inside half an hour", unsupported, "add 1 minute each day"]
    - [c2, stop_condition, "Halt and contact the ward if your pulse is erratic or the sternum grates", "Walk it off if your pulse is erratic or the sternum grates", contradicted, "a racing or irregular heartbeat"]
    - [c1, frequency, "once in each waking hour", "once in each waking day", unsupported, "every hour while you are awake"]
- id: en-p-024
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "_data/trismus.yml"
    text: |-
      heading: Jaw and neck care during head and neck radiotherapy
      why: >-
        Radiotherapy can tighten the jaw and neck. Stretching from the start of treatment preserves mouth
        opening for eating and dental care, and keeps the neck supple.
      exercises:
        - id: stacked_spatulas
          name: Stacked spatula stretch
          instructions:
            - Stack as many wooden spatulas as fit between your back teeth
            - Slide one more into the middle of the stack
            - Let the jaw relax around them, without biting
            - Remove the stack and close
          hold: 30 s
          reps: 5
          progression: Add one spatula when the stack no longer gives a stretch
          cautions: [Do not use if you have loose teeth]
        - id: protrusion
          name: Jaw forward slide
          instructions:
            - Part your teeth slightly
            - Push the lower jaw forward until the bottom teeth are ahead of the top ones
            - Keep the head still
            - Draw it back
          hold: 3 s
          reps: 10
        - id: side_bend
          name: Neck side bend
          instructions:
            - Sit on one hand
            - Tip the opposite ear towards its shoulder
            - Keep your nose pointing forward
          hold: 15 s
          reps: 3 per side
        - {id: tongue_out, name: Tongue stretch, reps: 8}
      general_tips:
        - Five sessions a day
        - Aim for a firm stretch that is not painful
        - Rinse your mouth with salt water afterwards
      when_to_see_a_doctor: |
        Stop and tell your radiotherapy team about
        - bleeding in the mouth
        - bone showing through the gum
        - sharp jaw pain
  claims:
  - {claim_id: c1, title: "压舌板叠加张口牵伸", goal: "保持张口度，便于进食和口腔护理", dosage: {repetitions: 5, duration: "保持30秒", frequency: "每天5次", intensity: "有明显牵拉感但不痛"}, progression: "没有牵拉感时增加一片压舌板", stop_conditions: ["口腔出血、牙龈处骨外露或下颌锐痛时停止并告知放疗团队"], contraindications: ["牙齿松动"], text: "把一叠压舌板放在后牙之间，再从中间插入一片，下颌放松不要咬。结束后用盐水漱口。", evidence_ids: [E1]}
  - {claim_id: c2, title: "下颌前伸", goal: "防止放疗后下颌变紧", dosage: {repetitions: 10, duration: "3秒", frequency: "每日五次"}, stop_conditions: ["出现口内出血、骨头外露或下颌尖锐疼痛应停止并告诉放疗团队"], text: "牙齿微张，头不动，把下颌向前推至下牙超过上牙，再收回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "颈部侧屈牵伸", goal: "保持颈部柔软", dosage: {repetitions: "每侧3次", duration: "15秒", frequency: "每天5次"}, stop_conditions: ["如口腔出血、牙龈露骨或下颌锐痛，停止并联系放疗团队"], text: "坐在一只手上，把对侧耳朵倒向肩膀，鼻尖朝前。牵伸不应引起疼痛。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "把一叠压舌板放在后牙之间，再从中间插入一片，用力咬紧。结束后用盐水漱口。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "颈部后仰牵伸"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "没有牵拉感时增加四片压舌板"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "恢复唾液分泌"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现口内出血、骨头外露或下颌尖锐疼痛时减小幅度继续"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not use if you have loose teeth"}
    wordings:
    - [c1, technique, "磨牙间塞满木片后再往中间加一片，让下巴松弛。", "门牙间塞满木片后用手上下撬动，让下巴张开。", unsupported, "Slide one more into the middle of the stack"]
    - [c2, technique, "嘴略张开，下巴往前送再退回，头部保持不动。", "嘴略张开，下巴往前送再退回，头部跟着前探。", contradicted, "Keep the head still"]
    - [c3, technique, "一手压在臀下，头向另一边侧倾，脸朝正前方。", "一手压在臀下，头向另一边侧倾，脸转向地面。", contradicted, "Keep your nose pointing forward"]
    - [c2, technique, "练完拿盐水清洁口腔。", "练完拿酒精漱口水清洁口腔。", unsupported, "Rinse your mouth with salt water afterwards"]
    - [c1, goal, "维持嘴巴张开的幅度", "增强放疗的杀瘤效果", unsupported, "preserves mouth"]
    - [c3, goal, "避免脖子变僵", "消除颈部皮肤发红", unsupported, "keeps the neck supple"]
    - [c2, frequency, "一天做五回", "一天做一回", unsupported, "Five sessions a day"]
    - [c3, intensity, "拉得扎实但无痛", "拉到明显疼痛", contradicted, "Aim for a firm stretch that is not painful"]
    - [c1, contraindication, "有松牙的人不要做", "有松牙的人也能做", contradicted, "Do not use if you have loose teeth"]
    - [c3, stop_condition, "嘴里流血就停下并通知治疗人员", "嘴里流血漱口后接着做", contradicted, "bleeding in the mouth"]
