- id: mixed-a-011
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      cleared more easily if you have had your in-
      haler first.
      Living with bronchiectasis                        Page 7 of 12
      Deep breaths with a hold. Breathe in slowly
      through the nose, letting the lower ribs ex-
      pand, and hold for 3 seconds before sighing
      out. Take 3 or 4 of these, and no more than
      5 in a row. They help to get air behind the
      sputum.
      Huffing. With the mouth open in an O shape,
      push the air out quickly as though misting a
      mirror. Do 1 - 2 huffs. Huffing moves sputum
      up to the larger airways.
      Both should be done twice a day when you are
      well, and four times a day during a chest in-
      fection. Stop and contact the respiratory team
      if you cough up fresh blood.
  - evidence_id: E2
    title: "Bubble PEP: instructions for use"
    text: |-
      Fill the bottle with tap water to a depth of 10 cm and
      push the tube to the bottom. Sitting upright, seal
      your lips round the tube and blow steadily to make
      bubbles. Ten breaths make one set ; complete 4
      sets, resting for 1 minute in between. Do NOT use
      bubble PEP if you have an untreated pneumothorax
      or have had recent facial surgery. Stop if you become
      light-headed.
      Review date: 03/2028      Leaflet no. RS-114
  claims:
  - {claim_id: c1, title: "Deep breaths with a hold", goal: "Get air behind the sputum", dosage: {repetitions: 4, duration: "3-second hold", frequency: "twice a day when well"}, stop_conditions: ["Stop and contact the respiratory team if you cough up fresh blood"], text: "Inhale slowly through your nose so the lower ribs widen, hold, then sigh the air out.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Huffing", goal: "Move sputum to the larger airways", dosage: {repetitions: "1-2", frequency: "twice a day when well"}, stop_conditions: ["Stop and contact the respiratory team if you cough up fresh blood"], text: "Make an O with your mouth and breathe out fast, as if fogging a mirror.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Bubble PEP", dosage: {sets: 4, repetitions: 10, rest: "60 seconds"}, contraindications: ["Untreated pneumothorax", "Recent facial surgery"], stop_conditions: ["Light-headedness"], text: "Put the tube at the bottom of a bottle holding 10 cm of water. Sit upright, close your lips around the tube and blow steady bubbles.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {frequency: "four times a day when well"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "40 per set"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Untreated pneumothorax", "Safe to use after recent facial surgery"]}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: mixed-a-012
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the climbing physio: finger pulley tweaks"
    text: |-
      Q: I strained my A2 pulley three weeks ago. The swelling has gone. What can I actually do?
      A: Start with tendon glides. Go from a straight hand to a hook, then to a full fist, and open up again. Ten rounds, three times a day, will keep the finger from stiffening. Add putty squeezes with soft putty, 2 sets of 15, every other day.

      Q: And hanging?
      A: Once you can make a full fist without pain you can try feet-on hangs. Use an open-hand grip on a 20 mm edge with both feet staying on the floor. Five hangs of 10 seconds, two minutes' rest after each, twice a week. Stop hanging if you feel a pop or the finger swells again.

      Q: My mate swears by the campus board.
      A: Your mate is wrong. Stay off it.
  - evidence_id: E2
    text: |-
      Q: Is there any point in training the opposite muscles?
      A: Some. Reverse wrist curls strengthen the forearm extensors, which climbers tend to neglect. Forearm on your thigh, palm down, lift the back of the hand and take three seconds to lower it. I'd use 1-2 kg for 3 sets of 12 to 15. When all three sets of 15 feel easy, go up by 0.5 kg.
      Was this answer helpful? Yes | No
  claims:
  - {claim_id: c1, title: "Tendon glides", goal: "Prevent finger stiffness", dosage: {repetitions: 10, frequency: "3x daily"}, text: "Move from a straight hand into a hook and then a full fist before opening again.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Putty squeezes", dosage: {sets: 2, repetitions: 15, frequency: "on alternate days"}, text: "Use soft putty.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Feet-on hangs", dosage: {repetitions: 5, duration: "10 s", rest: "2 min", frequency: "2 times a week"}, stop_conditions: ["You feel a pop", "The finger swells again"], text: "Start only when a full fist is pain-free. Hold a 20 mm edge open-handed and keep both feet on the floor.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Reverse wrist curl", goal: "Strengthen the forearm extensors", dosage: {sets: 3, repetitions: 12, intensity: "1-2 kg"}, progression: "Add 0.5 kg when 3 sets of 15 feel easy.", text: "Rest your forearm palm-down on your thigh, raise the hand and lower it slowly.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start only when a full fist is pain-free. Hold a 20 mm edge open-handed and lift both feet off the floor."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Campus board training"}}
    - {claim_id: c4, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg when 3 sets of 15 feel easy."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "Hammer curl"}}
- id: mixed-a-013
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Bone health class: home sheet"
    text: |-
      | Exercise | What to do | Amount | Days/wk | Make it easier |
      |---|---|---|---|---|
      | Heel drops | Rise onto toes holding the counter, then drop onto your heels | 5 x 10 | 5-7 | Stamp your feet instead |
      | Prone back extension | Face down, arms by sides, lift the breastbone a little; eyes to the floor | 8-10 reps, 3-5 s hold | 2-3 | Pillow under the tummy |
      | Band row | Pull elbows back, squeezing the shoulder blades | 3 x 8-12 | 2-3 | Lighter band |
      | Sit-ups | NOT recommended | - | - | - |

      Heel drops load the hip to stimulate bone. Leave them out if you have had a spinal fracture.
      For every exercise: sudden new back pain means stop and see your GP.
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Stimulate bone at the hip", dosage: {sets: 5, repetitions: 10, frequency: "5 days a week"}, regression: "Swap to foot stamping.", contraindications: ["Previous spinal fracture"], stop_conditions: ["Stop and see your GP if you get sudden new back pain"], text: "Hold the counter, go up on your toes and let your heels drop.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone back extension", dosage: {repetitions: 8, duration: "5 s hold", frequency: "3 days a week"}, regression: "Place a pillow under your abdomen.", stop_conditions: ["Stop and see your GP if you get sudden new back pain"], text: "Lie on your front with arms at your sides and raise your chest slightly while looking at the floor.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Resistance band row", dosage: {sets: 3, repetitions: "8-12", frequency: "2-3 days a week"}, regression: "Use a lighter band.", stop_conditions: ["Stop and see your GP if you get sudden new back pain"], text: "Draw your elbows back and squeeze your shoulder blades.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have had a spinal fracture"}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted heel drops"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 s hold"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Change to a dumbbell row after a month."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sudden new back pain is expected; lift a little less and keep going"]}}
- id: mixed-a-014
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Gaze stabilisation (VOR x1)"
    text: |-
      Summary: reduces blurred vision during head movement after vestibular neuritis.
      Hold a card with a single letter at arm's length. Keep your eyes on the letter while turning your head from side to side. Continue for 1 minute, 3 to 5 times per day. Dizziness should be no more than 4 out of 10. If the letter stays clear for the whole minute in sitting, do it standing.
  - evidence_id: E2
    title: "Walking with head turns"
    text: |-
      Choose a clear hallway with a wall within reach. Walk at your usual speed, looking to the left and then to the right every third step. Six lengths, once a day. People who find this too unsettling can trail one hand along the wall. Not suitable for anyone with an unstable neck.
  - evidence_id: E3
    title: "Romberg stance on foam"
    text: |-
      Set up in the corner of a room with a chair in front of you. Stand on a foam cushion, feet together, eyes open, arms folded. Hold 30 seconds; repeat 4 times. The soft surface reduces the information coming from your feet, so that the inner ear has to work harder. Evidence level: B.
  - evidence_id: E4
    title: "Vestibular rehabilitation: red flags"
    text: |-
      Mild dizziness is a normal part of retraining and usually fades within a quarter of an hour. The following are not normal. Stop any exercise and call emergency services if you develop double vision, slurred speech or weakness on one side of the body. Last reviewed by the audiology team in March.
  claims:
  - {claim_id: c1, title: "VOR x1 gaze stabilisation", goal: "Reduce blurred vision when the head moves", dosage: {duration: "60 seconds", intensity: "dizziness no higher than 4/10", frequency: "4 times a day"}, progression: "Move to standing once the letter stays clear for a full minute while seated.", stop_conditions: ["Double vision, slurred speech or one-sided weakness: stop and call emergency services"], text: "Fix your eyes on a letter held at arm's length and turn your head left and right.", evidence_ids: [E1, E4]}
  - {claim_id: c2, title: "Walking with head turns", dosage: {repetitions: "6 lengths", frequency: "daily"}, regression: "Run one hand along the wall.", contraindications: ["Unstable neck"], stop_conditions: ["Double vision, slurred speech or one-sided weakness: stop and call emergency services"], text: "In a clear hallway with a wall in reach, walk at normal speed and look left, then right, every third step.", evidence_ids: [E2, E4]}
  - {claim_id: c3, title: "Romberg stance on foam", dosage: {repetitions: 4, duration: "30 s"}, stop_conditions: ["Double vision, slurred speech or one-sided weakness: stop and call emergency services"], text: "In a corner with a chair in front, stand on foam with feet together, arms crossed and eyes open.", evidence_ids: [E3, E4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move to standing."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Improve hearing in the affected ear"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "dizziness of 7/10"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1, E4]}}
- id: mixed-a-015
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    text: |-
      LOOKING AFTER YOUR RESIDUAL LIMB (below-knee amputation)
      Tight hips and knees make it much harder to fit a prosthesis. Never sit with a pillow under your knee.

      1) Static quads
      Push the back of your knee down into the bed by tightening the thigh. Hold 5 secs. x10. Three times daily.

      2) Prone lying
      Lie flat on your stomach with hips level for 15-20 mins, twice daily, to prevent the hip from tightening. Do not do this one if you get breathless lying flat.

      3) Side-lying hip abduction
      Lie on your non-amputated side. Lift the residual limb towards the ceiling without rolling backwards. 2 sets of 10.

      4) Bridging over a roll
      With a rolled towel under both thighs, press down and lift your bottom. Hold 3 secs. x8.

      STOP exercising and tell the nurse if the wound opens or starts to leak.
  claims:
  - {claim_id: c1, title: "股四头肌静力收缩", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天3次"}, stop_conditions: ["伤口裂开或渗液时停止并告知护士"], text: "绷紧大腿，把膝盖后方压向床面。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧", goal: "防止髋部变紧", dosage: {duration: "15分钟", frequency: "每天2次"}, contraindications: ["平躺时气短"], stop_conditions: ["伤口裂开或渗液时停止并告知护士"], text: "平趴在床上，两侧髋部保持水平。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧卧髋外展", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["伤口裂开或渗液时停止并告知护士"], text: "未截肢侧在下侧卧，向上抬起残肢，身体不要后倒。", evidence_ids: [E1]}
  - {claim_id: c4, title: "垫毛巾卷桥式", dosage: {repetitions: 8, duration: "保持3秒"}, stop_conditions: ["伤口裂开或渗液时停止并告知护士"], text: "两侧大腿下垫毛巾卷，向下压并抬起臀部。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "侧卧髋内收"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["平躺时气短者也可以做"]}}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "两周后在腹部加放沙袋"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "the wound opens or starts to leak"}
