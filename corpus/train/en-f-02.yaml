- id: en-f-007
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after heart bypass surgery"
    text: |-
      Your breastbone is held with wires while it knits. Keep your elbows close to your sides whenever you push or lift.
      BREATHING DEVICE (spirometer)
      Sit upright, seal your lips on the mouthpiece and breathe IN slowly to raise the piston. Hold 3 seconds. 10 breaths each hour you are awake. Re-opens the bottom of the lungs.
      SHOULDER SHRUGS
      Both shoulders up to the ears together, then let go. 5 times, twice a day. Stops the neck stiffening.
      TRUNK TURNS (from week 3)
      Seated, arms folded, look round to one side then the other. 4 each side, once a day. Leave these out if your surgeon has said the breastbone is unstable.
      Press-ups and chest expanders are not allowed.
  - evidence_id: E2
    text: |-
      Listen to your body
      Tiredness, poor appetite and odd dreams are common and pass. All of your exercises should feel light. If shrugs pull on the wound, lift only half way.
      STOP whichever exercise you are doing and ring the cardiac nurses for:
      * clicking or grinding in the breastbone
      * a racing or uneven heartbeat
      * pain like your old angina
      You will be invited to the rehabilitation class at about six weeks, where there are rowing machines and treadmills. Parking permits from reception.
  claims:
  - {claim_id: c1, title: "Incentive spirometry", goal: "Re-expand the lung bases", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "hourly while awake"}, stop_conditions: ["Stop and call the cardiac nurses if the breastbone clicks or grinds, your heart races or beats unevenly, or angina-like pain returns."], text: "Sit tall with your lips tight round the mouthpiece. Draw a slow breath to lift the piston.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Shoulder shrugs", goal: "Avoid a stiff neck", dosage: {repetitions: 5, frequency: "twice daily", intensity: "light"}, regression: "Shrug halfway if the wound pulls.", stop_conditions: ["Sternal clicking or grinding", "Fast or irregular heartbeat", "Angina-type pain"], text: "Raise both shoulders at once and release.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Seated trunk rotation", dosage: {repetitions: "4 per side", frequency: "daily"}, contraindications: ["Unstable breastbone"], stop_conditions: ["Stop and phone the nurses for breastbone clicking or grinding, a racing or uneven pulse, or anginal pain."], text: "Begin in week 3. Sit with folded arms and turn each way.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Sit with folded arms and turn each way."}, quote: "from week 3"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the cardiac nurses if the breastbone clicks or grinds, or angina-like pain returns."]}, quote: "a racing or uneven heartbeat"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit tall with your lips tight round the mouthpiece. Blow out slowly to lift the piston."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Raise one shoulder at a time and release."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Turn only half way for breastbone clicking or grinding, a racing or uneven pulse, or anginal pain."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With an unstable breastbone they may be done with arms folded"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Dumbbell shoulder shrugs"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Rowing machine"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Help the breastbone knit"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "From week 3, hold each breath for 10 seconds."}}
    wordings:
    - [c1, technique, "Use the device sitting up.", "Use the device lying flat.", contradicted, "Sit upright, seal your lips"]
    - [c3, technique, "Cross your arms as you twist.", "Spread your arms wide as you twist.", contradicted, "Seated, arms folded"]
    - [c2, technique, "Bring the shoulders toward your ears.", "Pull the shoulders back behind you.", unsupported, "up to the ears together"]
    - [c1, action, "Deep breaths with the spirometer", "Peak flow blows", unsupported, "BREATHING DEVICE (spirometer)"]
    - [c3, action, "Chair twists", "Chair side bends", unsupported, "look round to one side"]
    - [c1, goal, "Get air into the lower lungs", "Get air into the lower lungs and lower blood pressure", partial, "bottom of the lungs"]
    - [c2, goal, "Keep the neck loose", "Build shoulder bulk", unsupported, "Stops the neck stiffening"]
    - [c2, stop_condition, "Quit and ring if your former angina pain appears.", "Quit and ring if your former angina pain lasts half an hour.", partial, "pain like your old angina"]
    - [c2, regression, "Halve the lift when the scar tugs.", "Double the lift when the scar tugs.", contradicted, "lift only half way"]
    - [c3, intensity, "easy effort", "vigorous effort", contradicted, "exercises should feel light"]
- id: en-f-008
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Arthroscopic rotator cuff repair (medium tear)"
    text: |-
      Phase I (0-6 wk) PROTECT. Sling 24/7 except hygiene/HEP.
      • Pendulums: hinge at waist, arm dangling, body sway drives small circles. 1 min, TID. Pain relief, gentle joint motion.
      • Supine passive ER w/ cane: elbow at side on towel, good arm pushes. Max 30 deg. 10 reps BID. Omit if subscapularis also repaired.
      • No AROM, no reaching behind back.
      Phase II (6-12 wk)
      • Wall walks: face wall, fingers climb, good hand assists descent. 2 x 8 QD. Restore elevation. Progress to unassisted lowering when no shoulder hitch is seen.
      Phase III (12 wk+)
      • Band ER 3 x 15, alternate days.
  - evidence_id: E2
    text: |-
      General guidance to treating therapist
      Time frames are minimums. Tendon-to-bone healing is slow and early comfort is not a sign of strength. Ice 15 min after sessions. Most pts sleep best semi-reclined. Stretch discomfort should stay mild in all phases.
      Discontinue exercise + contact surgeon's office: sudden tearing sensation, new hand numbness, or drainage from portals.
      Upright rows and behind-neck press are permanently discouraged. Fax progress notes before each follow-up visit.
  claims:
  - {claim_id: c1, title: "Pendulum swings", goal: "Ease pain and keep the joint moving", dosage: {duration: "1 minute", frequency: "3 times a day"}, stop_conditions: ["Stop and contact the surgeon if you feel tearing, your hand goes numb or the incisions drain."], text: "In the first 6 weeks, lean forward and let the arm hang. Sway your body so it makes small circles.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Cane-assisted external rotation", dosage: {repetitions: 10, frequency: "twice a day", intensity: "up to 30 degrees"}, contraindications: ["Subscapularis repair"], stop_conditions: ["Tearing sensation", "New hand numbness", "Portal drainage"], text: "In weeks 0-6, lie on your back with the elbow by your side. Let the good arm push the cane.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Finger walks up the wall", goal: "Regain arm elevation", dosage: {sets: 2, repetitions: 8, frequency: "once daily"}, progression: "Lower without help once the shoulder no longer hitches.", stop_conditions: ["A sudden tear feeling, new numbness in the hand or wound drainage means stop and call the surgeon."], text: "Weeks 6-12 only. Face the wall, creep the fingers up, and help the arm down with the other hand.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Omit if subscapularis also repaired"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["A sudden tear feeling or wound drainage means stop and call the surgeon."]}, quote: "new hand numbness"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In the first 6 weeks, lean forward and let the arm hang. Use your shoulder muscles so it makes small circles."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 0-6, lie on your back with the elbow by your side. Let the operated arm push the cane."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Ice for 15 minutes and resume if you feel tearing, your hand goes numb or the incisions drain."]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Weeks 0-6 only. Face the wall, creep the fingers up, and help the arm down with the other hand."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted pendulum swings"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Upright rows"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "up to 60 degrees"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Go on to lowering without help."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Ease pain and speed tendon-to-bone healing"}}
    wordings:
    - [c1, technique, "Bend from the waist with the arm loose.", "Bend from the waist with the arm held tense.", contradicted, "hinge at waist, arm dangling"]
    - [c2, technique, "Rest the elbow on a towel next to your body.", "Rest the elbow on a towel out at shoulder level.", contradicted, "elbow at side on towel"]
    - [c3, technique, "The unoperated hand supports the way down.", "The unoperated hand resists the way up.", unsupported, "good hand assists descent"]
    - [c1, action, "Codman's exercise", "Arm windmills", unsupported, "Pendulums: hinge at waist"]
    - [c3, action, "Wall climbs", "Wall push-ups", unsupported, "face wall, fingers climb"]
    - [c3, goal, "Reach higher again", "Reach behind the back again", unsupported, "Restore elevation"]
    - [c1, goal, "Soothe the shoulder", "Strengthen the cuff", unsupported, "Pain relief, gentle joint motion"]
    - [c2, stop_condition, "Halt and ring the surgeon if the keyhole wounds weep.", "Halt and ring the surgeon if the keyhole wounds weep heavily.", partial, "drainage from portals"]
    - [c2, contraindication, "Skip when the subscapularis was stitched too.", "Skip when the biceps was stitched too.", unsupported, "subscapularis also repaired"]
    - [c1, frequency, "three sessions each day", "three sessions each week", unsupported, "1 min, TID"]
- id: en-f-009
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What I wish I'd known about Parkinson's and exercise"
    text: |-
      Home > Blog > Living with PD
      Dad's movements had shrunk without him noticing. His physio gave us three things 💪
      **Big reach.** Sit on a firm chair, reach to the floor, then up to the ceiling with fingers splayed. 8 reps each morning. Effort should feel *huge*. Fights small movements.
      **Rock and step.** Stand by the counter, shift weight left-right to a count, then take one long step. 12 goes, twice a day. Breaks a freeze. When he could do it without touching the counter we moved it to the doorway.
      **Loud "ahh".** Deep breath, hold a strong steady ahh for 10 sec, 6 times, on weekdays. For voice volume. Not if you have vocal nodules.
  - evidence_id: E2
    text: |-
      A few rules she drummed into us. Exercise in the "on" time, when the tablets are working. Anyone whose blood pressure drops on changing position should leave out the big reach. For the two movement drills, stop if you get light-headed or your vision greys. For the voice one, stop if you go hoarse or your throat hurts.
      A neighbour swears by boxing classes but we never looked into it so I can't comment.
      Share this post | 14 comments | Subscribe for more from our family
  claims:
  - {claim_id: c1, title: "Floor-to-ceiling reach", goal: "Counter shrinking movements", dosage: {repetitions: 8, frequency: "every morning", intensity: "very big effort"}, contraindications: ["Postural drops in blood pressure"], stop_conditions: ["Stop if you feel light-headed or your sight greys out."], text: "Practise while your medication is working. From a firm chair, reach down and then overhead with fingers spread.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Rock and step", goal: "Get out of a freeze", dosage: {repetitions: 12, frequency: "twice daily"}, progression: "Practise at a doorway once you no longer touch the counter.", stop_conditions: ["Light-headedness", "Greying vision"], text: "During an on period, stand at the counter and sway side to side while counting. Then take a long stride.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sustained loud ahh", dosage: {repetitions: 6, duration: "10 seconds", frequency: "5 days a week"}, contraindications: ["Vocal nodules"], stop_conditions: ["Stop for hoarseness or throat pain."], text: "In your on time, inhale deeply and sound a strong, even ahh.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for throat pain."]}, quote: "you go hoarse"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "blood pressure drops on changing position"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Practise while your medication has worn off. From a firm chair, reach down and then overhead with fingers spread."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "During an on period, stand at the counter and sway side to side while counting. Then take a short step."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Reach less far if you feel light-headed or your sight greys out."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suits people with vocal nodules"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Boxing class"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Floor-to-ceiling reach with a medicine ball"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Get out of a freeze and reduce tremor"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Practise on the stairs once you no longer touch the counter."}}
    wordings:
    - [c1, technique, "Open the hands wide at the top.", "Clench the hands at the top.", contradicted, "ceiling with fingers splayed"]
    - [c2, technique, "Transfer your weight from one leg to the other first.", "Transfer your weight from heels to toes first.", unsupported, "shift weight left-right"]
    - [c3, technique, "Keep the sound level and powerful.", "Keep the sound soft and whispered.", contradicted, "a strong steady ahh"]
    - [c2, action, "Weight shift into a stride", "Rock and hop", unsupported, "then take one long step"]
    - [c3, action, "Held vowel exercise", "Tongue twisters", unsupported, "hold a strong steady ahh"]
    - [c3, goal, "Speak louder", "Swallow more safely", unsupported, "For voice volume"]
    - [c1, goal, "Make movements larger", "Slow the disease", unsupported, "Fights small movements"]
    - [c3, stop_condition, "Finish if your voice turns croaky.", "Sip water and go on if your voice turns croaky.", contradicted, "stop if you go hoarse"]
    - [c1, contraindication, "Orthostatic hypotension", "High blood pressure", unsupported, "blood pressure drops on changing position"]
    - [c1, intensity, "should feel enormous", "should feel effortless", contradicted, "Effort should feel *huge*"]
- id: en-f-010
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      POSTERIOR HIP REPLACEMENT - PATIENT GUIDE   rev. 4
      3.2 Standing exercises (hold the kitchen sink)
      a) Leg to the side. Keep the body upright and toes point-
      ing forward; take the operated leg outwards. 10 repeti-
      tions, 3 times daily. Reduces limping.
      b) Leg behind. Knee straight, move the operated leg back-
      wards without leaning. 12 repetitions, twice daily.
      Strengthens the buttock. After your 6 week check, if the
      surgeon agrees, add a 1 kg ankle weight.
      c) Knee lift. Raise the knee in front, never above hip
      level (90 degrees). 8 repetitions, once daily. Helps with
      stairs.
  - evidence_id: E2
    text: |-
      3.3 Precautions
      Do not cross your legs or pull the knee to the chest. Pa-
      tients who have had a repair of the abductor tendons, or a
      trochanteric osteotomy, must not do exercise (a), leg to
      the side.
      Stop at once and go to the Emergency Department if there is
      severe groin pain, the leg looks shorter, or you cannot take
      weight on it. These may mean the hip has dislocated.
      3.4 Equipment
      Your raised toilet seat is on loan and should be returned to
      [continued overleaf]
  claims:
  - {claim_id: c1, title: "Standing hip abduction", goal: "Lessen your limp", dosage: {repetitions: 10, frequency: "3 times a day"}, contraindications: ["Abductor tendon repair", "Trochanteric osteotomy"], stop_conditions: ["Stop and go to emergency with severe groin pain, a shortened leg or inability to bear weight."], text: "Hold the sink and stay upright. Move the operated leg sideways, toes forward.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Standing hip extension", goal: "Glute strength", dosage: {repetitions: 12, frequency: "twice a day"}, progression: "Add a 1 kg ankle weight after the 6-week review with the surgeon's approval.", stop_conditions: ["Stop and attend the ED if the groin is severely painful, the leg seems shorter or it will not take weight."], text: "Holding the sink, take the straight operated leg behind you. Do not lean.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Standing knee lift", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["Severe groin pain, a shorter-looking leg or being unable to weight-bear: stop and go to emergency."], text: "Hold on and lift the knee no higher than your hip.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Abductor tendon repair"]}, quote: "trochanteric osteotomy"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Severe groin pain or being unable to weight-bear: stop and go to emergency."]}, quote: "the leg looks shorter"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hold on and lift the knee a little higher than your hip."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold the sink and stay upright. Move the operated leg sideways, toes turned out."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Just mention it at your 6 week check if the groin is severely painful, the leg seems shorter or it will not take weight."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Recommended after abductor tendon repair", "Trochanteric osteotomy"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Knee-to-chest pull"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Standing hip adduction"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times daily"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 1 kg ankle weight after the 6-week review."}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a 1 kg ankle weight after the 6 week check if the surgeon agrees."}}
    wordings:
    - [c1, technique, "Your trunk should not tilt.", "Tilt your trunk away from the leg.", contradicted, "Keep the body upright"]
    - [c2, technique, "Swing back with no bend at the knee.", "Swing back with a bend at the knee.", contradicted, "Knee straight, move the operated leg"]
    - [c3, technique, "Use the sink for support.", "Work without any support.", contradicted, "hold the kitchen sink"]
    - [c2, action, "Backward leg lift", "Hamstring curl", unsupported, "b) Leg behind"]
    - [c3, action, "Supported hip flexion", "High-knee running", unsupported, "Raise the knee in front"]
    - [c3, goal, "Make steps easier to climb", "Make socks easier to put on", unsupported, "once daily. Helps with"]
    - [c1, goal, "Walk more evenly", "Walk more evenly and prevent clots", partial, "Reduces limping"]
    - [c1, stop_condition, "Stop and get emergency care if the leg appears shortened.", "Stop and get emergency care if the leg still appears shortened next day.", partial, "the leg looks shorter"]
    - [c2, progression, "With surgical go-ahead at the six-week visit, strap on 1 kg.", "With surgical go-ahead at the two-week visit, strap on 1 kg.", unsupported, "surgeon agrees, add a 1 kg"]
    - [c3, intensity, "to 90 degrees at most", "to 110 degrees", contradicted, "level (90 degrees)"]
- id: en-f-011
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Vestibular neuritis FAQ"
    text: |-
      Why am I being asked to make myself dizzy?
      Because the brain only recalibrates when it gets an error signal.
      What is the letter exercise?
      Stick a letter on a plain wall at eye height, an arm's length away. Keep it in focus while shaking your head "no". 30 seconds, 5 times a day. It steadies your vision. When the letter stays sharp throughout, put it on a patterned background.
      And the corridor one?
      Walk along a hallway, near the wall, looking left then right every third step. 4 lengths, twice a day. That is for balance when out and about. Have someone with you.
      I was also shown bending.
      Sit, lean down to touch the floor, come up. 5 times, once a day. Gets you used to the movement. Not for people with glaucoma or a recent retinal detachment.
  - evidence_id: E2
    text: |-
      How dizzy is too dizzy?
      Mild symptoms that fade within a quarter of an hour are what we want. If the letter blurs, slow your head down.
      When do I stop?
      Stop any of the exercises and seek urgent care if you have double vision, slurred speech or sudden hearing loss.
      Should I try the Epley manoeuvre I saw online?
      No. It treats loose crystals, a different problem, and should not be used for neuritis.
      Can I keep taking the sickness tablets?
      Only for the first few days, as they slow recovery.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Steadier vision", dosage: {duration: "30 seconds", frequency: "5 times daily", intensity: "mild symptoms only"}, progression: "Use a patterned background once the letter stays clear.", stop_conditions: ["Stop and get urgent care for double vision, slurred speech or sudden deafness."], text: "Fix your eyes on a letter at eye level. Turn your head from side to side.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Walking with head turns", dosage: {repetitions: "4 lengths", frequency: "twice a day"}, stop_conditions: ["Seeing double, slurring or abruptly losing hearing: stop and seek urgent help."], text: "Have a companion with you. Walk close to the hall wall, glancing left and right every three steps.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Seated bend to the floor", goal: "Habituate to bending", dosage: {repetitions: 5, frequency: "daily"}, contraindications: ["Glaucoma", "Recent retinal detachment"], stop_conditions: ["Stop and be seen urgently with double vision, slurred words or sudden hearing loss."], text: "From sitting, reach to the floor and sit back up.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Recent retinal detachment"]}, quote: "people with glaucoma"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get urgent care for double vision or slurred speech."]}, quote: "sudden hearing loss"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Fix your eyes on a letter at eye level. Move the letter from side to side, keeping your head still."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Have a companion with you. Walk close to the hall wall, glancing up and down every three steps."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and be seen urgently if double vision, slurred words or hearing loss last over a quarter of an hour."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with glaucoma can do it seated", "Recent retinal detachment"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Epley manoeuvre"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Heel-to-toe walking with head turns"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reposition loose crystals"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a patterned background once the letter blurs."}}
    wordings:
    - [c1, technique, "Stand about one arm's reach from the target.", "Stand across the room from the target.", contradicted, "an arm's length away"]
    - [c2, technique, "Don't do this alone.", "Do this alone.", contradicted, "Have someone with you"]
    - [c3, technique, "Stay seated as you bend.", "Stay standing as you bend.", contradicted, "Sit, lean down to touch"]
    - [c1, action, "Head shakes with eyes on a target", "Pencil push-ups", unsupported, "Keep it in focus while shaking"]
    - [c2, action, "Hallway walk looking side to side", "Hallway walk with full-body spins", partial, "Walk along a hallway"]
    - [c2, goal, "Be steadier away from home", "Relieve tinnitus", unsupported, "balance when out and about"]
    - [c1, goal, "Stop the view from jumping", "Stop the view from jumping and restore hearing", partial, "It steadies your vision"]
    - [c2, stop_condition, "Break off and get urgent care if your words slur.", "Slow your head turns if your words slur.", contradicted, "double vision, slurred speech"]
    - [c1, regression, "Turn more slowly when the target goes fuzzy.", "Turn faster when the target goes fuzzy.", contradicted, "slow your head down"]
    - [c1, duration, "half a minute", "a minute and a half", unsupported, "30 seconds, 5 times a day"]
- id: en-f-012
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Sever's disease (heel pain in growing children)"
    text: |-
      <table><tr><th>Exercise</th><th>What your child does</th><th>Dose</th><th>Purpose</th></tr>
      <tr><td>Wall calf stretch</td><td>Sore leg behind, knee straight, heel down, lean in</td><td>3 x 30 s, twice a day</td><td>Less pull on the growth plate</td></tr>
      <tr><td>Marble pick-ups</td><td>Sitting, lift marbles with toes into a cup</td><td>20 marbles, daily</td><td>Foot muscles</td></tr>
      <tr><td>Two-leg heel raise</td><td>On flat floor, up on tiptoe, down over 3 s</td><td>2 x 10, every other day</td><td>Calf strength for sport</td></tr></table>
  - evidence_id: E2
    text: |-
      For parents. This settles when growth finishes and leaves no damage. Gel heel cups help. Stretches should be a comfortable pull. Heel raises must wait until your child walks without a limp; move to one leg after a pain-free week. Don't let them do heel drops off a stair, which tug on the sore spot. Do not use the marble game with children who still put things in their mouth.
      Stop the exercises and see the GP if the heel is red or swollen, or if pain wakes them at night.
  claims:
  - {claim_id: c1, title: "Calf stretch at the wall", goal: "Reduce tension on the heel growth plate", dosage: {sets: 3, duration: "30 seconds", frequency: "twice daily", intensity: "comfortable pull"}, stop_conditions: ["Stop and see the GP for a red or swollen heel or night waking from pain."], text: "Step the painful leg back with a straight knee. Lean forward keeping the heel on the floor.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Marble pick-ups", dosage: {repetitions: 20, frequency: "daily"}, contraindications: ["Children who mouth objects"], stop_conditions: ["Heel redness", "Heel swelling", "Pain that wakes the child"], text: "Seated, the child uses the toes to drop marbles in a cup.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Double-leg calf raise", goal: "Stronger calves for sport", dosage: {sets: 2, repetitions: 10, frequency: "alternate days"}, progression: "Go to one leg after a week without pain.", stop_conditions: ["If the heel reddens or swells or pain disturbs sleep, stop and visit the GP."], text: "Start only when the limp has gone. Rise on tiptoe on level floor and come down slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Rise on tiptoe on level floor and come down slowly."}, quote: "until your child walks without a limp"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Heel redness", "Heel swelling"]}, quote: "pain wakes them at night"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Step the painful leg forward with a straight knee. Lean forward keeping the heel on the floor."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start only when the limp has gone. Rise on tiptoe on the edge of a stair and come down slowly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Add gel heel cups and continue for a red or swollen heel or night waking from pain."]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Start while your child still limps. Rise on tiptoe on level floor and come down slowly."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stair heel drops"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Quad stretch at the wall"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Less pull on the growth plate"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Go to one leg after a week."}}
    wordings:
    - [c1, technique, "The back heel must not lift.", "The back heel should lift.", contradicted, "knee straight, heel down"]
    - [c2, technique, "Grip each marble with the toes while sitting.", "Grip each marble with the toes while balancing on one leg.", contradicted, "Sitting, lift marbles with toes"]
    - [c3, technique, "Take three seconds to lower.", "Take three seconds to rise and drop fast.", contradicted, "down over 3 s"]
    - [c1, action, "Standing gastrocnemius stretch", "Bent-knee soleus stretch", partial, "Wall calf stretch"]
    - [c3, action, "Tiptoe lifts on both feet", "Tiptoe jumps on both feet", partial, "Two-leg heel raise"]
    - [c2, goal, "Work the small muscles of the foot", "Correct knock knees", unsupported, "Foot muscles"]
    - [c1, goal, "Unload the growing heel", "Make the growth plate close sooner", unsupported, "Less pull on the growth plate"]
    - [c3, stop_condition, "Pause and book the GP if the heel puffs up.", "Pause and book the GP if the heel puffs up too much for a shoe.", partial, "heel is red or swollen"]
    - [c3, progression, "Seven pain-free days allow single-leg raises.", "Two pain-free days allow single-leg raises.", unsupported, "one leg after a pain-free week"]
    - [c1, intensity, "an easy, painless stretch", "a stretch that brings on heel pain", contradicted, "a comfortable pull"]
