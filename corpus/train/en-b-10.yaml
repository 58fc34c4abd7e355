- id: en-b-046
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: GD
    title: "Gestational diabetes: moving after meals"
    text: |-
      You have not caused this. Hormones from the placenta make it harder for insulin to work, and using your muscles is one of the best ways to help. Carry a snack if you take insulin.

      Water aerobics
      Takes the weight off your joints. Stay where the water is shoulder deep and use the steps to get in; do not jump. 30 minutes, twice a week. Do not go if your waters have broken.

      Recumbent bike
      Brings down your reading after dinner. Set the seat so the knee stays slightly bent at the far end of the stroke. Ride for 15 to 20 minutes each evening, and for no longer than 30. When 20 minutes is easy, add one level of resistance.

      Band pull-aparts
      Sit tall, arms out in front at chest height, and stretch the band wide. 2 sets of 10. Use a longer piece of band if you have to strain.

      Whatever you are doing, stop and ring triage if your baby moves less than usual or you have contractions.
  claims:
  - {claim_id: c1, title: "Water aerobics", goal: "Unload the joints", dosage: {duration: "30 minutes", frequency: "twice a week"}, contraindications: ["Waters have broken"], stop_conditions: ["Stop and ring triage for reduced baby movements or contractions."], text: "Enter by the steps and work in shoulder-deep water. Carry a snack if on insulin.", evidence_ids: [GD]}
  - {claim_id: c2, title: "Recumbent cycling", goal: "Lower the after-dinner reading", dosage: {duration: "15-20 minutes", frequency: "every evening"}, progression: "Go up one resistance level once 20 minutes is easy.", stop_conditions: ["Stop and ring triage for reduced baby movements or contractions."], text: "Adjust the seat to leave a slight knee bend. Carry a snack if on insulin.", evidence_ids: [GD]}
  - {claim_id: c3, title: "Band pull-aparts", dosage: {sets: 2, repetitions: 10}, regression: "Use a longer band if you strain.", stop_conditions: ["Stop and ring triage for reduced baby movements or contractions."], text: "Seated, hold the band at chest level and open the arms. Carry a snack if on insulin.", evidence_ids: [GD]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You can still attend after your waters have broken"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring triage for contractions."]}, quote: "your baby moves less than usual"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Band pull-downs"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent stretch marks"}}
    wordings:
    - [c1, technique, "Walk down into the pool rather than leaping.", "Leap into the pool rather than walking down.", contradicted, "use the steps to get in"]
    - [c2, technique, "The leg should never fully lock out.", "The leg should fully lock out.", contradicted, "the knee stays slightly bent"]
    - [c3, technique, "Start with the hands ahead of your breastbone.", "Start with the hands behind your neck.", contradicted, "arms out in front at chest height"]
    - [c1, technique, "Keep to a depth that reaches your shoulders.", "Keep to a depth where you cannot stand.", contradicted, "where the water is shoulder deep"]
    - [c3, technique, "Draw the two ends away from each other.", "Draw the two ends away from each other while balancing on a ball.", partial, "and stretch the band wide"]
    - [c1, action, "Aqua fitness", "Scuba diving", unsupported, "Stay where the water is shoulder deep"]
    - [c2, goal, "Better blood sugar following the evening meal", "Better blood pressure following the evening meal", unsupported, "Brings down your reading after dinner"]
    - [c2, progression, "Click the resistance up by one after twenty minutes stops being a challenge.", "Click the resistance up by one every ride.", unsupported, "When 20 minutes is easy, add one"]
    - [c3, regression, "Give yourself more length of elastic if it's a struggle.", "Give yourself less length of elastic if it's a struggle.", contradicted, "Use a longer piece of band"]
    - [c2, stop_condition, "Fewer kicks than normal: get off and phone triage.", "Fewer kicks than normal: get off and wait until morning; no need to phone.", contradicted, "ring triage if your baby moves less"]
    - [c1, contraindication, "Ruptured membranes", "Heartburn", unsupported, "if your waters have broken"]
    - [c1, duration, "half an hour", "an hour and a half", unsupported, "30 minutes, twice a week"]
- id: en-b-047
  lang: en
  tags: [json]
  evidence:
  - evidence_id: conc
    title: "concussion-rehab.ts"
    text: |-
      stopRule: 'Stop any drill if headache rises by more than 2 points or you vomit',
      drills: [{
        name: 'Pencil push-ups',
        goal: 'Improve convergence for reading',
        cue: 'Bring the pencil slowly toward your nose; back off when it splits in two',
        reps: 15, timesPerDay: 2,
        progressWhen: 'single image at 6 cm', progressTo: 'a bead string',
      }, {
        name: 'Horizontal saccades',
        goal: 'Faster, more accurate eye jumps',
        cue: 'Two sticky notes a shoulder-width apart; flick the eyes between them, head still',
        seconds: 40, sets: 3, restSeconds: 20,
      }, {
        name: 'Laser head repositioning',
        goal: 'Neck position sense',
        cue: 'Sit 90 cm from the target, close the eyes, turn away, return to centre, then look',
        repsEachSide: 6,
        contraindication: 'uncleared cervical spine injury',
      }],
      avoid: ['heading practice'],
  claims:
  - {claim_id: c1, title: "Pencil push-ups", goal: "Improve convergence", dosage: {repetitions: 15, frequency: "twice daily"}, progression: "Move to a bead string when the image stays single at 6 cm.", stop_conditions: ["Headache up by more than 2 points", "Vomiting"], text: "Move a pencil slowly to your nose and retreat when it doubles.", evidence_ids: [conc]}
  - {claim_id: c2, title: "Horizontal saccades", goal: "Quicker, more accurate eye movements", dosage: {sets: 3, duration: "40 seconds", rest: "20 seconds"}, stop_conditions: ["Headache up by more than 2 points", "Vomiting"], text: "Without moving the head, jump your gaze between two notes set shoulder-width apart.", evidence_ids: [conc]}
  - {claim_id: c3, title: "Laser head repositioning", goal: "Neck position sense", dosage: {repetitions: "6 each side"}, contraindications: ["Cervical spine injury not yet cleared"], stop_conditions: ["Headache up by more than 2 points", "Vomiting"], text: "Seated 90 cm from the target, turn away and back with eyes shut, then check.", evidence_ids: [conc]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "2 minutes per set"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to a bead string when the image stays single at 20 cm."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Heading practice"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Horizontal saccades on a wobble board"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "20 each side"}}}
    wordings:
    - [c1, technique, "Move it away again once you see two.", "Keep moving it closer once you see two.", contradicted, "back off when it splits in two"]
    - [c2, technique, "Only the eyes travel.", "The head travels with the eyes.", contradicted, "eyes between them, head still"]
    - [c2, technique, "Space the targets as wide as your shoulders.", "Space the targets on opposite walls.", unsupported, "sticky notes a shoulder-width apart"]
    - [c3, technique, "Don't peek until you think you're back in the middle.", "Watch the dot until you're back in the middle.", contradicted, "return to centre, then look"]
    - [c1, technique, "Draw it in at a gentle pace.", "Draw it in at a gentle pace with one eye covered.", partial, "pencil slowly toward your nose"]
    - [c2, action, "Side-to-side eye jumps", "Up-and-down eye jumps", unsupported, "name: 'Horizontal saccades'"]
    - [c3, goal, "Cervical proprioception", "Cervical muscle bulk", unsupported, "goal: 'Neck position sense'"]
    - [c1, goal, "Help the eyes team up on close print", "Help the eyes adapt to bright light", unsupported, "Improve convergence for reading"]
    - [c1, progression, "Take up the Brock string after there's no doubling at six centimetres.", "Take up the Brock string.", partial, "single image at 6 cm"]
    - [c2, stop_condition, "Stop when head pain climbs over two points.", "Stop when head pain climbs over five points.", partial, "headache rises by more than 2 points"]
    - [c3, contraindication, "A neck injury that hasn't had medical clearance", "A shoulder injury that hasn't had medical clearance", unsupported, "uncleared cervical spine injury"]
    - [c2, rest, "twenty seconds off", "forty seconds off", unsupported, "sets: 3, restSeconds: 20"]
- id: en-b-048
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: hipOA-9
    text: |-
      and paracetamol alone is seldom enough.
      7.2 Recommended home exercises for hip osteo-
      arthritis
      (a) Standing hip abduction. To reduce limping. Hold-
      ing a worktop, the patient moves the leg sideways,
      toes forward, without leaning the trunk. Two sets of
      10-12, on 4 days a week. A band may be added at the
      ankles provided that there is no night pain.
      (b) Bent-knee fall-out. To make putting on socks easier.
      Supine, one knee is lowered outwards while the opposite
      hip stays down. Hold 15 s; 4 repetitions. A pillow under
      the thigh lessens the stretch.
      (c) Backward walking. Beside a rail, toe first, for 3 min.
      Unsuitable for patients who have fallen in the past year.
      Table 7 continued overleaf
  - evidence_id: hipOA-10
    text: |-
      7.3 Monitoring. Some ache for up to two hours after
      exercise is acceptable and patients should be told to
      expect it. They should discontinue any exercise that
      produces catching in the groin or inability to bear
      weight. Acupuncture and therapeutic ultrasound were
      considered by the committee but not reviewed.
  claims:
  - {claim_id: c1, title: "Standing hip abduction", goal: "Reduce limping", dosage: {sets: 2, repetitions: 12, frequency: "4 days a week"}, progression: "Add an ankle band if there is no night pain.", stop_conditions: ["Catching in the groin", "Unable to bear weight"], text: "Hold a worktop and take the leg out to the side, toes ahead and trunk upright.", evidence_ids: [hipOA-9, hipOA-10]}
  - {claim_id: c2, title: "Bent-knee fall-out", goal: "Put socks on more easily", dosage: {repetitions: 4, duration: "15 seconds"}, regression: "Put a pillow under the thigh.", stop_conditions: ["Catching in the groin", "Unable to bear weight"], text: "On your back, let one knee drop outward and keep the other hip down.", evidence_ids: [hipOA-9, hipOA-10]}
  - {claim_id: c3, title: "Backward walking", dosage: {duration: "3 minutes"}, contraindications: ["A fall in the past year"], stop_conditions: ["Catching in the groin", "Unable to bear weight"], text: "Step back toe first alongside a rail.", evidence_ids: [hipOA-9, hipOA-10]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add an ankle band."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [hipOA-10]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold a worktop and take the leg out to the side, toes ahead and trunk leaning away."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10-12"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move on to a treadmill on an incline."}}
    wordings:
    - [c1, technique, "The foot shouldn't turn out.", "The foot should turn out.", contradicted, "toes forward, without leaning the trunk"]
    - [c2, technique, "The far side of the pelvis remains on the bed.", "The far side of the pelvis rolls off the bed.", contradicted, "hip stays down"]
    - [c2, technique, "Open a single leg to the side.", "Open a single leg to the side and press it down with your hand.", partial, "one knee is lowered outwards"]
    - [c3, technique, "The front of the foot meets the floor before the heel.", "The heel meets the floor before the front of the foot.", contradicted, "Beside a rail, toe first"]
    - [c1, technique, "Send the leg away from your midline.", "Send the leg straight out behind you.", contradicted, "the patient moves the leg sideways"]
    - [c3, action, "Retro walking", "Retro running", partial, "Backward walking. Beside a rail"]
    - [c1, action, "Upright side leg lift", "Upright front leg lift", unsupported, "Standing hip abduction"]
    - [c1, goal, "A more even gait", "A more even gait and no need for surgery", partial, "To reduce limping"]
    - [c1, progression, "So long as the hip doesn't hurt at night, use elastic round the ankles.", "Even when the hip hurts at night, use elastic round the ankles.", contradicted, "provided that there is no night pain"]
    - [c2, stop_condition, "Stop if something snags at the front crease of the hip.", "Work through it if something snags at the front crease of the hip.", contradicted, "produces catching in the groin"]
    - [c3, contraindication, "Any fall within twelve months", "Any fall within the last week", partial, "have fallen in the past year"]
    - [c2, duration, "fifteen-second holds", "fifty-second holds", unsupported, "Hold 15 s; 4 repetitions"]
- id: en-b-049
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: asth
    title: "Breathing retraining FAQ"
    text: |-
      1. I have asthma and I over-breathe. Where do I begin?
      With nose breathing, which warms and filters the air. Sit with one hand on your stomach and your lips closed, and make each breath quiet. Adults practise for 10 minutes and children under 12 for 3 minutes, twice a day. When you can do it sitting, try it while walking.

      2. What is a controlled pause?
      After a normal breath out, pinch your nose and wait. It reduces the feeling of air hunger over time. Hold for 5 to 8 seconds and never beyond 10. Do 3, with a minute of normal breathing between. Do not do pauses if you are pregnant.

      3. My shoulders are always up round my ears.
      Try the beach pose: lie back with your hands behind your head and elbows wide, for 4 minutes. It quietens the upper chest.

      4. What if I start wheezing?
      Stop, whichever exercise it is, and take your reliever inhaler. These exercises do not replace your medicines.
  claims:
  - {claim_id: c1, title: "Nose breathing", goal: "Warm and filter the air", dosage: {duration: "3 minutes", frequency: "twice daily"}, progression: "Once you can do it seated, practise while walking.", stop_conditions: ["If wheezy, stop and take your reliever."], text: "For children under 12: sit, lips closed and a hand on the tummy, and breathe quietly.", evidence_ids: [asth]}
  - {claim_id: c2, title: "Controlled pause", goal: "Reduce air hunger", dosage: {repetitions: 3, duration: "6 seconds", rest: "1 minute"}, contraindications: ["Pregnancy"], stop_conditions: ["If wheezy, stop and take your reliever."], text: "Exhale normally, then hold your nose and wait.", evidence_ids: [asth]}
  - {claim_id: c3, title: "Beach pose", goal: "Quieten the upper chest", dosage: {duration: "4 minutes"}, stop_conditions: ["If wheezy, stop and take your reliever."], text: "Recline with hands behind the head and elbows out.", evidence_ids: [asth]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "25 seconds"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If wheezy, stay in the pose and breathe through it."]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Cure hay fever"}}
    wordings:
    - [c1, technique, "Your mouth stays shut.", "Your mouth stays ajar.", contradicted, "and your lips closed"]
    - [c1, technique, "You shouldn't be able to hear the air moving.", "You should clearly hear the air moving.", contradicted, "make each breath quiet"]
    - [c2, technique, "The hold comes at the end of an ordinary exhale.", "The hold comes at the end of a full inhale.", contradicted, "After a normal breath out"]
    - [c3, technique, "Let the elbows spread apart.", "Squeeze the elbows together.", contradicted, "behind your head and elbows wide"]
    - [c1, technique, "Rest a palm on your belly.", "Rest a heavy book on your belly.", unsupported, "one hand on your stomach"]
    - [c1, action, "Nasal breathing practice", "Paper-bag breathing practice", unsupported, "With nose breathing, which warms"]
    - [c2, goal, "Gradually feel less starved of air", "Gradually give up the preventer inhaler", contradicted, "reduces the feeling of air hunger"]
    - [c1, progression, "Having mastered it in a chair, take it on a walk.", "Having mastered it in a chair, take it on a sprint.", unsupported, "try it while walking"]
    - [c2, stop_condition, "At a whistle in the chest, break off and use the rescue inhaler.", "At a whistle in the chest, break off and use the steroid inhaler.", partial, "and take your reliever inhaler"]
    - [c2, contraindication, "Not for expectant mothers", "Not for nursing mothers", unsupported, "pauses if you are pregnant"]
    - [c2, action, "Short breath-hold after exhaling", "Underwater breath-hold after exhaling", partial, "pinch your nose and wait"]
    - [c2, rest, "sixty seconds of ordinary breathing", "ten seconds of ordinary breathing", unsupported, "a minute of normal breathing between"]
- id: en-b-050
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: itb.yml
    text: |-
      condition: iliotibial band pain (runners)
      global_stop: "sharp pain on the outside of the knee"
      exercises:
        hip_hike:
          display: Hip hike
          target: control of pelvic drop
          instructions: >
            Stand sideways on a step on the sore leg. With that knee straight,
            lower the free hip and hitch it up again.
          prescription: 3 x 12, 3 days a week
        side_plank:
          display: Side plank
          target: lateral trunk endurance
          instructions: Elbow under the shoulder, feet stacked.
          prescription: 3 holds of 20-40 s
          regress: knees down
          progress: lift the top leg after reaching 40 s
          contraindicated: acute shoulder injury
        uphill_walk:
          display: Incline treadmill walk
          target: keep fitness while not running
          instructions: 8% gradient; do not hang on the rails.
          prescription: 25 min, alternate days
      not_recommended: [downhill running]
  claims:
  - {claim_id: c1, title: "提髋", goal: "控制骨盆下沉", dosage: {sets: 3, repetitions: 12, frequency: "每周3天"}, stop_conditions: ["膝外侧锐痛"], text: "患腿侧立于台阶上，膝伸直，另一侧髋部下沉再上提。", evidence_ids: [itb.yml]}
  - {claim_id: c2, title: "侧平板支撑", goal: "躯干侧面耐力", dosage: {repetitions: 3, duration: "30秒"}, progression: "能撑40秒后抬起上方腿。", regression: "双膝着地。", contraindications: ["急性肩部损伤"], stop_conditions: ["膝外侧锐痛"], text: "肘在肩正下方，双脚叠放。", evidence_ids: [itb.yml]}
  - {claim_id: c3, title: "跑步机上坡走", goal: "停跑期间保持体能", dosage: {duration: "25分钟", frequency: "隔日一次"}, stop_conditions: ["膝外侧锐痛"], text: "坡度设为8%，不要吊在扶手上。", evidence_ids: [itb.yml]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "下坡跑"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每组36次"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重提髋"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能撑15秒后抬起上方腿。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩部急性损伤时也可以做"]}}
    wordings:
    - [c1, technique, "用疼的那条腿支撑。", "用不疼的那条腿支撑。", contradicted, "on a step on the sore leg"]
    - [c1, technique, "支撑腿的膝盖不能弯。", "支撑腿的膝盖要弯曲。", contradicted, "With that knee straight"]
    - [c2, technique, "一只脚放在另一只脚上面。", "两只脚都搁在椅子上面。", unsupported, "under the shoulder, feet stacked"]
    - [c3, technique, "别靠拉扶手借力。", "要靠拉扶手借力。", contradicted, "do not hang on the rails"]
    - [c3, technique, "把坡度调到百分之八。", "把坡度调到百分之十五。", unsupported, "instructions: 8% gradient"]
    - [c2, action, "侧桥", "仰卧臀桥", unsupported, "display: Side plank"]
    - [c3, goal, "不跑步时也维持体能", "不跑步时也能减重", unsupported, "keep fitness while not running"]
    - [c2, progression, "坚持得了四十秒，再把上面的腿举起来。", "把上面的腿举起来。", partial, "lift the top leg after reaching 40"]
    - [c2, regression, "改用膝盖支撑。", "改用墙面支撑。", unsupported, "regress: knees down"]
    - [c3, stop_condition, "膝盖外面刺痛就停止。", "膝盖外面刺痛就放慢速度继续。", contradicted, "sharp pain on the outside of the knee"]
    - [c2, contraindication, "肩膀刚受伤", "脚踝刚受伤", unsupported, "contraindicated: acute shoulder injury"]
    - [c3, frequency, "每两天一次", "每天两次", unsupported, "25 min, alternate days"]
