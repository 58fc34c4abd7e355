- id: en-a-046
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: rtsa
    title: "Reverse TSA - deltoid re-education (wk 6 onward)"
    text: |-
      Pt should be out of sling. Avoid hand-behind-back stretch (dislocation position).

      Supine balanced hold >> arm vertical, small fwd/back arcs. 3 min x 3/day. Aim: ant. deltoid control. When 3 min is controlled, raise backrest 30°.
      Table dusting >> seated, hand on cloth, slide forward in scapular plane. 2 x 15, x 2/day. Aim: assisted elevation.
      Deltoid isometrics >> elbow at side, push outward into door frame, submax. 8 x 6s, x 1/day. Not if known acromial stress #.

      Lifetime load limit 7 kg. STOP any ex. & refer back: point tenderness over acromion; sudden loss of elevation.
  claims:
  - {claim_id: c1, title: "仰卧举臂平衡", goal: "改善三角肌前束的控制", dosage: {duration: "3分钟", frequency: "每天3次"}, progression: "能稳定控制3分钟后，把靠背抬高30°", stop_conditions: ["肩峰处点状压痛或突然抬不起手臂时，停止并复诊"], text: "术后第6周起、去除吊带后进行。仰卧，手臂竖直，前后小幅摆动。", evidence_ids: [rtsa]}
  - {claim_id: c2, title: "擦桌练习", goal: "辅助上举", dosage: {sets: 2, repetitions: 15, frequency: "每天2次"}, stop_conditions: ["肩峰处点状压痛或突然抬不起手臂时，停止并复诊"], text: "术后第6周起、去除吊带后进行。坐位，手放在抹布上，沿肩胛平面向前滑。", evidence_ids: [rtsa]}
  - {claim_id: c3, title: "三角肌等长收缩", dosage: {repetitions: 8, duration: "6秒", intensity: "次最大用力", frequency: "每天1次"}, contraindications: ["已知肩峰应力性骨折"], stop_conditions: ["肩峰处点状压痛或突然抬不起手臂时，停止并复诊"], text: "术后第6周起、去除吊带后进行。肘贴身侧，向外推门框。", evidence_ids: [rtsa]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "手背后拉伸"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能稳定控制3分钟后，把靠背抬高75°"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后在手腕上加1公斤沙袋"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not if known acromial stress #"}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    wordings:
    - [c1, technique, "躺着让手臂指向天花板，只做很小的前后移动。", "躺着让手臂指向天花板，做尽量大的前后移动。", contradicted, "arm vertical, small fwd/back arcs"]
    - [c2, technique, "坐着，手下垫一块布往前推。", "站着，手下垫一块布往前推。", contradicted, "seated, hand on cloth"]
    - [c3, technique, "胳膊朝身体外侧顶门框。", "胳膊朝身体内侧顶门框。", contradicted, "push outward into door frame"]
    - [c3, technique, "Your elbow stays down by your waist.", "Your elbow stays up by your ear.", contradicted, "elbow at side, push outward"]
    - [c2, technique, "Push the duster away along the line of the shoulder blade.", "Push the duster away along the line of the shoulder blade, leaning your weight on it.", partial, "slide forward in scapular plane"]
    - [c2, action, "桌面滑行", "滑轮上举", unsupported, "Table dusting >> seated"]
    - [c3, action, "Static deltoid press", "Dumbbell lateral raise", unsupported, "Deltoid isometrics >> elbow"]
    - [c1, goal, "练习控制肩前方的三角肌", "练习控制肩后方的冈下肌", unsupported, "Aim: ant. deltoid control"]
    - [c1, progression, "三分钟都能稳住时，将床头摇起30度", "将床头摇起30度", partial, "When 3 min is controlled"]
    - [c2, stop_condition, "手臂忽然举不起来，应停练并回院检查", "手臂忽然举不起来，用另一只手帮着继续练", contradicted, "sudden loss of elevation"]
    - [c3, contraindication, "肩峰有应力骨折者不做", "肩峰有应力骨折者照常做", contradicted, "Not if known acromial stress"]
    - [c3, intensity, "不用尽全力", "用尽全力", contradicted, "into door frame, submax"]
- id: en-a-047
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: jk1
    title: "Jumper's knee mailbag"
    text: |-
      "I play volleyball and the tendon under my kneecap aches. Where do I start?" - Tomasz

      With isometric leg extensions. Lock the machine at 60 degrees and push with one leg for 45 seconds, five times, resting two minutes. It buys you a few hours of pain relief.

      "And after that?"

      Once daily pain is 2/10 or lower, begin slow leg presses: three seconds down, three up, 4 sets of 8, every second day. These stiffen the tendon. Add 5% load whenever the next morning is no worse.

      "My coach swears by decline squats."

      They're good too. Stand on a 25-degree board, trunk upright, both legs, 3 sets of 15. Anyone with kneecap arthritis should pass on those. And whichever you do, a sudden tearing feeling means stop.
  claims:
  - {claim_id: c1, title: "Isometric leg extension", goal: "Short-term pain relief", dosage: {repetitions: 5, duration: "45 seconds", rest: "2 minutes"}, stop_conditions: ["Sudden tearing feeling"], text: "Push with one leg against the machine fixed at 60 degrees.", evidence_ids: [jk1]}
  - {claim_id: c2, title: "Slow leg press", goal: "Increase tendon stiffness", dosage: {sets: 4, repetitions: 8, frequency: "every other day"}, progression: "Add 5% load if you are no worse the next morning", stop_conditions: ["Sudden tearing feeling"], text: "Start when daily pain is 2/10 or less. Take three seconds each way.", evidence_ids: [jk1]}
  - {claim_id: c3, title: "Decline squat", dosage: {sets: 3, repetitions: 15}, contraindications: ["Kneecap arthritis"], stop_conditions: ["Sudden tearing feeling"], text: "Squat on both legs on a 25-degree board with an upright trunk.", evidence_ids: [jk1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted single-leg decline squat"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5% load every session"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times daily"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Kneecap arthritis is no barrier"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start when daily pain is 2/10 or less. Take three seconds down and explode up."}}
    wordings:
    - [c1, technique, "Work a single leg at a time.", "Work both legs at a time.", contradicted, "push with one leg"]
    - [c1, technique, "Fix the lever at sixty degrees.", "Fix the lever at ten degrees.", unsupported, "Lock the machine at 60 degrees"]
    - [c2, technique, "Lower for a count of three and press for a count of three.", "Lower for a count of one and press for a count of one.", contradicted, "three seconds down, three up"]
    - [c3, technique, "Avoid leaning your torso forward.", "Lean your torso well forward.", contradicted, "trunk upright, both legs"]
    - [c2, technique, "Hold off until everyday pain is at most 2 out of 10.", "Hold off until everyday pain is at most 6 out of 10.", contradicted, "daily pain is 2/10 or lower"]
    - [c1, action, "Static knee extension on the machine", "Static knee flexion on the machine", unsupported, "With isometric leg extensions"]
    - [c3, action, "Slant-board squat", "Slant-board calf stretch", unsupported, "Stand on a 25-degree board"]
    - [c1, goal, "Dull the pain for several hours", "Cure the pain for good", unsupported, "a few hours of pain relief"]
    - [c2, progression, "Go five per cent heavier when you wake up without a flare", "Go twenty per cent heavier when you wake up without a flare", unsupported, "Add 5% load whenever"]
    - [c3, stop_condition, "Stop if something abruptly seems to rip", "Go shallower if something abruptly seems to rip", contradicted, "a sudden tearing feeling means stop"]
    - [c3, contraindication, "Patellofemoral arthritis", "Ankle arthritis", unsupported, "Anyone with kneecap arthritis"]
    - [c2, sets, "four working sets", "seven working sets", unsupported, "4 sets of 8"]
- id: en-a-048
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: tos-a
    text: |-
      ---
      topic: neurogenic thoracic outlet syndrome
      ---
      - exercise: Belly breathing
        why: quietens overactive neck muscles
        how: |
          Lie down, one hand on the stomach and one on the chest.
          Only the lower hand should rise.
        minutes: 5
        frequency: twice daily
      - exercise: Scalene stretch
        how: |
          Hold the collarbone down with the opposite hand.
          Tip the ear away from the affected side.
        hold: 15s   # hard cap 20s
        repeat: 3
        skip_if: cervical rib on X-ray
        stop_if: the hand swells or changes colour
  - evidence_id: tos-b
    title: "Serratus wall slide"
    text: |-
      why: improves upward rotation of the shoulder blade
      how: |
        Forearms on the wall in a pillowcase, pressing lightly outward.
        Slide up to eye level and back.
      volume:
        desk_workers: 2 x 8
        swimmers: 3 x 15
      harder: go fully overhead when there is no tingling at eye level
      stop_if: the arm feels heavy
  claims:
  - {claim_id: c1, title: "Diaphragmatic breathing", goal: "Calm overactive neck muscles", dosage: {duration: "5 minutes", frequency: "2 times a day"}, text: "Lie with a hand on your belly and one on your chest; only the belly hand should move up.", evidence_ids: [tos-a]}
  - {claim_id: c2, title: "Scalene stretch", dosage: {repetitions: 3, duration: "15 seconds"}, contraindications: ["Cervical rib on X-ray"], stop_conditions: ["Hand swelling or colour change"], text: "Anchor the collarbone with the other hand and tilt your head away from the affected side.", evidence_ids: [tos-a]}
  - {claim_id: c3, title: "Serratus wall slide", goal: "Improve scapular upward rotation", dosage: {sets: 2, repetitions: 8}, progression: "Slide fully overhead once eye level causes no tingling", stop_conditions: ["Heaviness in the arm"], text: "For desk workers: press the forearms gently out into a pillowcase and slide them up the wall to eye level.", evidence_ids: [tos-b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 15}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [tos-b]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stretch less deeply if the hand swells or changes colour"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    wordings:
    - [c1, technique, "The hand on your chest should not lift.", "The hand on your chest should lift the most.", contradicted, "Only the lower hand should rise"]
    - [c2, technique, "Bend the neck toward your good side.", "Bend the neck toward your bad side.", contradicted, "Tip the ear away from the affected side"]
    - [c2, technique, "Pin the clavicle using the hand from the other side.", "Pull the head using the hand from the other side.", unsupported, "Hold the collarbone down"]
    - [c3, technique, "Stop the slide level with your eyes, then return.", "Stop the slide level with your chest, then return.", unsupported, "Slide up to eye level and back"]
    - [c3, technique, "Keep mild outward tension on the pillowcase.", "Keep maximal outward tension on the pillowcase.", contradicted, "pressing lightly outward"]
    - [c1, action, "Abdominal breathing", "Breath-holding drills", unsupported, "exercise: Belly breathing"]
    - [c2, action, "Stretch for the scalene muscles", "Stretch for the pectoral muscles", unsupported, "exercise: Scalene stretch"]
    - [c3, goal, "Help the shoulder blade swivel upward", "Help the shoulder blade swivel downward", unsupported, "upward rotation of the shoulder blade"]
    - [c3, progression, "Reach all the way up when eye height brings no pins and needles", "Reach all the way up", partial, "no tingling at eye level"]
    - [c3, stop_condition, "Stop if your arm turns leaden", "Push on if your arm turns leaden", contradicted, "the arm feels heavy"]
    - [c2, contraindication, "An extra rib in the neck seen on X-ray", "A healed rib fracture seen on X-ray", unsupported, "cervical rib on X-ray"]
    - [c2, duration, "fifteen seconds", "one minute", contradicted, "hold: 15s   # hard cap 20s"]
- id: en-a-049
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: dict-0419
    text: |-
      dictation for the patient letter new paragraph you have torn the inner calf muscle playing padel full stop please do the following comma number one band push downs sitting with the leg straight band round the forefoot point the foot away two sets of twenty twice a day to get the muscle contracting again number two double leg heel raises holding the worktop three sets of eight once a day sorry make that three sets of ten once a day and when you can walk without a limp shift to the injured leg alone number three backwards walking in the hallway toe first then heel for three minutes this restores your stride avoid that one if you have balance problems new paragraph stop all of these and attend urgent care if the calf becomes tense and very swollen or you cough up blood no sprinting until I see you kind regards
  claims:
  - {claim_id: c1, title: "Band push-downs for the calf", goal: "Get the muscle contracting again", dosage: {sets: 2, repetitions: 20, frequency: "twice a day"}, stop_conditions: ["Stop and go to urgent care if the calf is tense and very swollen", "Stop and go to urgent care if you cough up blood"], text: "Sit with a straight leg and point your foot against a band looped on the forefoot.", evidence_ids: [dict-0419]}
  - {claim_id: c2, title: "Double-leg heel raises", dosage: {sets: 3, repetitions: 10, frequency: "once a day"}, progression: "Use the injured leg alone once you walk without limping", stop_conditions: ["Stop and go to urgent care if the calf is tense and very swollen", "Stop and go to urgent care if you cough up blood"], text: "Hold the worktop as you rise.", evidence_ids: [dict-0419]}
  - {claim_id: c3, title: "Backward walking", goal: "Restore your stride", dosage: {duration: "3 minutes"}, contraindications: ["Balance problems"], stop_conditions: ["Stop and go to urgent care if the calf is tense and very swollen", "Stop and go to urgent care if you cough up blood"], text: "Walk backward along the hall, landing toe then heel.", evidence_ids: [dict-0419]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "80 per set"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sprinting"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Double-leg toe lifts on the heels"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent night cramps"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move to an inclined treadmill after one week"}}
    wordings:
    - [c1, technique, "Press the foot away from you, knee unbent.", "Pull the foot toward you, knee unbent.", contradicted, "point the foot away"]
    - [c1, technique, "Loop the elastic over the ball of the foot.", "Loop the elastic over the back of the heel.", contradicted, "band round the forefoot"]
    - [c2, technique, "Use the kitchen counter for support.", "Use the kitchen counter for support and stand on a thick book.", partial, "heel raises holding the worktop"]
    - [c3, technique, "The toes touch down before the heel.", "The heel touches down before the toes.", contradicted, "toe first then heel"]
    - [c1, technique, "Do it seated with the leg out long.", "Do it seated with the leg tucked under.", contradicted, "sitting with the leg straight"]
    - [c1, action, "Resisted ankle plantarflexion", "Resisted ankle dorsiflexion", unsupported, "band push downs sitting"]
    - [c3, action, "Retro walking", "Retro running", unsupported, "backwards walking in the hallway"]
    - [c3, goal, "Get your normal step back", "Get your normal jump back", unsupported, "this restores your stride"]
    - [c2, progression, "When the limp has gone, rise on just the torn side", "When the bruise has gone, rise on just the torn side", unsupported, "when you can walk without a limp"]
    - [c2, stop_condition, "Coughing blood means stopping and going to urgent care", "Coughing blood means resting a day, with no need to be seen", contradicted, "or you cough up blood"]
    - [c3, contraindication, "Not for people who are unsteady on their feet", "Ideal for people who are unsteady on their feet", contradicted, "if you have balance problems"]
    - [c2, repetitions, "ten each set", "eight each set", unsupported, "make that three sets of ten"]
- id: en-a-050
  lang: en
  tags: [json]
  evidence:
  - evidence_id: howto-ld
    title: "Hypermobility: steady your joints"
    text: |-
      "@type": "ExercisePlan", "activityFrequency": "4 days/week",
      "warning": "Stop any exercise if a joint partly dislocates or your heart races on standing. Passive end-range stretching is discouraged.",
      "hasPart": [
       {"name": "Dead bug heel taps", "description": "On your back, hips and knees at 90. Tap one heel down at a time; ribs stay heavy.", "workload": "2 sets x 6 per leg", "purpose": "trunk control", "progress": "straighten the moving leg when the back no longer arches"},
       {"name": "Soft-knee standing", "description": "Side-on to a mirror, unlock the knees so they do not bow backward.", "workload": "hold 60 s x 3", "purpose": "learn where neutral is"},
       {"name": "Wall press plus", "description": "Hands on wall, elbows just short of straight, spread the shoulder blades apart.", "workload": "2 sets x 10", "restPeriods": "PT40S", "modify": "use fists if the wrists ache"}
      ]
  claims:
  - {claim_id: c1, title: "Dead bug heel taps", goal: "Trunk control", dosage: {sets: 2, repetitions: "6 per leg", frequency: "4 days a week"}, progression: "Straighten the moving leg once your back stops arching", stop_conditions: ["A joint partly dislocates", "Racing heart on standing"], text: "Lie with hips and knees at right angles and lower one heel at a time, ribs down.", evidence_ids: [howto-ld]}
  - {claim_id: c2, title: "Soft-knee standing", goal: "Learn the neutral position", dosage: {repetitions: 3, duration: "1 minute", frequency: "4 days a week"}, stop_conditions: ["A joint partly dislocates", "Racing heart on standing"], text: "Stand sideways to a mirror and keep the knees from locking back.", evidence_ids: [howto-ld]}
  - {claim_id: c3, title: "Wall press plus", dosage: {sets: 2, repetitions: 10, rest: "40 seconds", frequency: "4 days a week"}, regression: "Use fists if your wrists ache", stop_conditions: ["A joint partly dislocates", "Racing heart on standing"], text: "With hands on the wall and elbows nearly straight, push the shoulder blades apart.", evidence_ids: [howto-ld]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "4 minutes"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With hands on the wall and elbows nearly straight, pinch the shoulder blades together."}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 per leg"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["A joint partly dislocates"]}, quote: "your heart races on standing"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Straighten the moving leg"}}
    wordings:
    - [c1, technique, "Lower the heels singly, never as a pair.", "Lower the heels as a pair, never singly.", contradicted, "Tap one heel down at a time"]
    - [c2, technique, "Keep the knees from hyperextending.", "Let the knees rest in hyperextension.", contradicted, "they do not bow backward"]
    - [c2, technique, "Watch yourself in profile in a mirror.", "Watch yourself in profile in a mirror while on a wobble cushion.", partial, "Side-on to a mirror"]
    - [c3, technique, "Leave a tiny bend in the elbows.", "Lock the elbows fully out.", contradicted, "elbows just short of straight"]
    - [c1, technique, "Start face up with the legs in tabletop.", "Start face up with the legs flat on the floor.", contradicted, "hips and knees at 90"]
    - [c3, action, "Scapular protraction against a wall", "Passive end-range shoulder stretch", contradicted, "spread the shoulder blades apart"]
    - [c1, action, "Supine alternating heel taps", "Supine bicycle crunches", unsupported, "Dead bug heel taps"]
    - [c2, goal, "Get a feel for neutral alignment", "Tighten the loose ligaments", unsupported, "learn where neutral is"]
    - [c1, progression, "Extend the leg long when your spine stays down", "Add a dumbbell when your spine stays down", unsupported, "straighten the moving leg"]
    - [c3, regression, "Press through closed hands if the wrists are sore", "Press through the fingertips if the wrists are sore", unsupported, "use fists if the wrists ache"]
    - [c1, stop_condition, "Stop if a joint subluxes", "Pop it back and continue if a joint subluxes", contradicted, "if a joint partly dislocates"]
    - [c3, frequency, "four days in seven", "seven days in seven", unsupported, "\"activityFrequency\": \"4 days/week\""]
