- id: en-f-013
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Looking after the weak arm after a stroke"
    text: |-
      For patients and carers. Little and often works best.
      Table polishing
      Sit square to the table with the weak hand on a cloth and the strong hand on top. Slide forward until the elbow is straight, and back. Keep your trunk still. 20 slides, 3 times a day. Retrains reaching. When you can straighten the elbow fully, take the strong hand away.
      Mirror box
      Weak hand hidden in the box. Watch the reflection of the good hand as you try to open and close both. 15 minutes, once a day. Encourages the brain to reconnect with the hand.
      Hand opening (carer)
      Ease the thumb out first, then uncurl the fingers slowly. Hold 30 seconds, 4 times, morning and night. Keeps the palm clean and the fingers from tightening.
  - evidence_id: E2
    text: |-
      Take care
      Never pull on the arm when helping someone to stand. Overhead pulleys can damage a weak shoulder and should not be used.
      Mirror work is unsuitable if you have severe neglect or uncontrolled epilepsy. Stop the mirror if it makes you feel sick or upset.
      Stop table polishing or hand opening if there is sharp pain or the hand swells or changes colour.
      Between sessions rest the arm on a pillow where you can see it.
      Community Stroke Team, leaflet 12. Available in large print.
  claims:
  - {claim_id: c1, title: "Assisted table slides", goal: "Relearn reaching", dosage: {repetitions: 20, frequency: "3 times daily"}, progression: "Remove the helping hand once the elbow straightens fully.", stop_conditions: ["Stop for sharp pain, or swelling or colour change in the hand."], text: "Put the weak hand on a cloth and cover it with the strong one. Slide out and back without moving your trunk.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Mirror therapy", dosage: {duration: "15 minutes", frequency: "daily"}, contraindications: ["Severe neglect", "Uncontrolled epilepsy"], stop_conditions: ["Nausea", "Distress"], text: "Hide the affected hand in the box. Look at the reflection while trying to open and close both hands.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Carer-led finger stretch", goal: "Prevent finger tightness", dosage: {repetitions: 4, duration: "30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if it hurts sharply or the hand becomes swollen or discoloured."], text: "Free the thumb, then slowly straighten the fingers.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Severe neglect"]}, quote: "uncontrolled epilepsy"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if it hurts sharply or the hand becomes swollen."]}, quote: "changes colour"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hide the good hand in the box. Look at the reflection while trying to open and close both hands."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Slowly straighten the fingers, then free the thumb."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Nausea bad enough to make you vomit", "Distress"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Particularly useful in severe neglect", "Uncontrolled epilepsy"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead pulley reaches"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Carer-led elbow stretch"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "morning and night"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Help the brain reconnect with the hand"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Resist with the strong hand once the elbow straightens fully."}}
    wordings:
    - [c1, technique, "Let the arm do the reaching, not your body.", "Lean your body in to reach further.", contradicted, "Keep your trunk still"]
    - [c2, technique, "Attempt the movement with both hands.", "Move only the good hand and leave the other at rest.", contradicted, "try to open and close both"]
    - [c3, technique, "Unfold the fingers gradually.", "Unfold the fingers with a quick pull.", contradicted, "uncurl the fingers slowly"]
    - [c1, action, "Cloth slides on a table", "Cloth slides up a wall", partial, "weak hand on a cloth"]
    - [c3, action, "Passive hand opening", "Ball squeezes", unsupported, "Hand opening (carer)"]
    - [c2, goal, "Rebuild the brain's link to the hand", "Rebuild the brain's link to the hand and improve speech", partial, "brain to reconnect with the hand"]
    - [c3, goal, "Help with palm hygiene", "Improve grip power", unsupported, "Keeps the palm clean"]
    - [c1, stop_condition, "Leave it if the hand puffs up.", "Do shorter slides if the hand puffs up.", contradicted, "the hand swells"]
    - [c1, progression, "Use the weak arm alone after full elbow extension returns.", "Use the weak arm alone.", partial, "take the strong hand away"]
    - [c2, duration, "a quarter of an hour", "half an hour", unsupported, "15 minutes, once a day"]
- id: en-f-014
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "ACLR rehab guideline, hamstring autograft"
    text: |-
      Wk 0-2
      SLR: lock knee first, lift to height of opposite bent knee. 3x10, BID. Quad control. Not to be performed with an extensor lag.
      Patellar mobs: leg relaxed, glide kneecap up/down + side/side with fingers, 2 min, TID. Prevents infrapatellar scarring.
      Wk 3-6
      Mini squat: feet hip width, weight even L/R, 0-45 deg, do not exceed 45. 2x15, QD. Closed chain strength. -> leg press when effusion trace or less.
      Wk 12+
      Jog programme per criteria sheet.
      Avoid: resisted hamstring curls (donor site), pivoting.
  - evidence_id: E2
    text: |-
      Soreness rules (apply to every exercise)
      The knee is the boss. Muscle ache next day = fine. Giving way, locking, or a jump in swelling = stop and contact the team.
      Concomitant procedures override this guideline. Meniscal root repair: NWB, no squatting of any depth. Check op note.
      If mini squat is painful at the front of the knee, take some weight through hands on a bench.
      Outcome measures at 3, 6, 9 months; hop testing is for clinic use only.
  claims:
  - {claim_id: c1, title: "Straight leg raise", goal: "Regain quadriceps control", dosage: {sets: 3, repetitions: 10, frequency: "twice daily"}, contraindications: ["Extensor lag"], stop_conditions: ["Stop and contact the team if the knee gives way, locks or swells more."], text: "In weeks 0-2, lock the knee before lifting. Raise the leg level with the other, bent knee.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Kneecap glides", dosage: {duration: "2 minutes", frequency: "3 times a day"}, stop_conditions: ["Giving way", "Locking", "Increased swelling"], text: "In the first fortnight, relax the leg and use your fingers to move the kneecap in all four directions.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Shallow squats", goal: "Build leg strength", dosage: {sets: 2, repetitions: 15, frequency: "daily"}, progression: "Advance to leg press when swelling is no more than a trace.", contraindications: ["Meniscal root repair"], stop_conditions: ["Buckling, locking or a jump in swelling: stop and call the team."], text: "From week 3, stand with feet hip width and weight shared equally. Bend no further than 45 degrees.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Meniscal root repair"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and contact the team if the knee gives way or swells more."]}, quote: "locking"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In the first fortnight, tense the thigh and use your fingers to move the kneecap in all four directions."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 3, stand with feet hip width and weight mostly on the operated leg. Bend no further than 45 degrees."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Buckling, locking or a jump in swelling: take some weight through your hands on a bench."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An extensor lag is acceptable"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg shallow squats"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Resisted hamstring curl"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent scarring below the kneecap"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Advance to jogging when swelling is no more than a trace."}}
    wordings:
    - [c1, technique, "Straighten the knee fully before the heel leaves the bed.", "Soften the knee before the heel leaves the bed.", contradicted, "lock knee first"]
    - [c2, technique, "Nudge the patella about by hand.", "Nudge the patella about with a massage gun.", unsupported, "side/side with fingers"]
    - [c3, technique, "Feet go under the hips.", "Feet go in a wide sumo stance.", contradicted, "feet hip width"]
    - [c2, action, "Patellar mobilisation", "Patellar taping", unsupported, "Patellar mobs: leg relaxed"]
    - [c1, action, "Locked-knee leg lift", "Short arc quad", unsupported, "SLR: lock knee first"]
    - [c2, goal, "Limit scar tissue under the kneecap", "Tighten the graft", unsupported, "Prevents infrapatellar scarring"]
    - [c1, goal, "Control the front thigh muscle", "Control the front thigh muscle and heal the donor site", partial, "Quad control"]
    - [c2, stop_condition, "Stop and get in touch if the knee jams.", "Stop and get in touch if the knee jams repeatedly.", partial, "Giving way, locking"]
    - [c3, regression, "Lean on a bench if the front of the knee hurts.", "Raise your heels if the front of the knee hurts.", unsupported, "through hands on a bench"]
    - [c3, intensity, "45 degrees of bend or less", "60 degrees of bend", contradicted, "do not exceed 45"]
- id: en-f-015
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Recovering from a caesarean birth"
    text: |-
      Congratulations on your baby! You have also had major surgery, so go gently.
      Deep tummy hug. Lie on your side or back, knees bent. As you breathe out, draw the area below your belly button in. Hold for 5 seconds. 6 times, 3 times a day. Supports your back.
      Pelvic floor lifts. Tighten as if stopping wind and wee, keep buttocks soft. Hold up to 10 seconds, 8 times, with every feed. Helps bladder control. Do not do these while a catheter is in. Once you manage them lying down, try them standing.
      Scar massage. From 6 weeks, and only when fully closed: small circles with plain oil, 3 minutes a day. Keeps the scar supple.
      No sit-ups. Roll on to your side to get out of bed.
  - evidence_id: E2
    text: |-
      Whatever you are doing from this leaflet, stop and call your midwife or GP if your blood loss becomes heavier, the wound opens, or you feel feverish.
      Try to lift nothing heavier than your baby in the early weeks. Hold a folded towel over the wound to cough or laugh. Check with your insurer before driving. Many mums ask about buggy running clubs; these are outside the scope of this leaflet.
      We welcome feedback: please fill in the card at the ward desk before you leave.
  claims:
  - {claim_id: c1, title: "Lower abdominal draw-in", goal: "Back support", dosage: {repetitions: 6, duration: "5 seconds", frequency: "3 times daily"}, stop_conditions: ["Stop and ring your midwife or GP for heavier bleeding, an opening wound or fever."], text: "Lie with knees bent. Pull in your lower tummy on the out-breath.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Kegels", goal: "Better bladder control", dosage: {repetitions: 8, duration: "up to 10 seconds", frequency: "at each feed"}, progression: "Move to standing when you can do them lying.", contraindications: ["Catheter in place"], stop_conditions: ["Heavier blood loss", "Wound opening", "Feeling feverish"], text: "Squeeze as though holding in wind and urine, without clenching your buttocks.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Scar massage", dosage: {duration: "3 minutes", frequency: "daily"}, stop_conditions: ["If bleeding increases, the wound parts or you feel feverish, stop and call the midwife or GP."], text: "Wait until 6 weeks and until the wound has completely closed. Rub in plain oil with small circles.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Wait until 6 weeks. Rub in plain oil with small circles."}, quote: "only when fully closed"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Wound opening", "Feeling feverish"]}, quote: "blood loss becomes heavier"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie with knees bent. Pull in your lower tummy on the in-breath."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Squeeze as though holding in wind and urine, while clenching your buttocks."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hold a folded towel over the wound and carry on for heavier bleeding, an opening wound or fever."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["No need to wait for the catheter to come out"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Gentle sit-ups"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Kegels with vaginal weights"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 seconds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Back support and a flatter stomach"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Once circles are comfortable, lift and roll the scar."}}
    wordings:
    - [c1, technique, "Side-lying or on your back both work.", "Side-lying or face down both work.", partial, "Lie on your side or back"]
    - [c2, technique, "Imagine holding back gas and urine.", "Practise by stopping your urine on the toilet.", unsupported, "as if stopping wind and wee"]
    - [c3, technique, "Use an ordinary oil and little circular strokes.", "Use a heat rub and little circular strokes.", unsupported, "small circles with plain oil"]
    - [c1, action, "Deep core activation", "Forearm plank", unsupported, "Deep tummy hug"]
    - [c2, action, "Pelvic floor squeezes", "Pelvic tilts", unsupported, "Pelvic floor lifts"]
    - [c3, goal, "A softer, more mobile scar", "An invisible scar", unsupported, "Keeps the scar supple"]
    - [c2, goal, "Fewer urine leaks", "Fewer afterpains", unsupported, "Helps bladder control"]
    - [c3, stop_condition, "Stop and phone the GP if the incision comes apart.", "Stop and phone the GP if the incision comes apart along its whole length.", partial, "the wound opens"]
    - [c2, progression, "Upright practice follows success lying down.", "Practice while jogging follows success lying down.", unsupported, "try them standing"]
    - [c2, frequency, "whenever you feed the baby", "whenever you pass urine", unsupported, "with every feed"]
- id: en-f-016
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Thumb base arthritis: the C shape"
    text: |-
      Category: hand therapy / stability. Reviewed: spring.
      Curve thumb and index as if holding a tennis ball. Both thumb joints slightly bent, do not let the middle knuckle collapse backwards. Hold 5 s, x10, 3/day. Teaches a stable pinch posture. Harder: pinch a clothes peg, only when the shape holds without collapse.
      Paired with: index finger lift. Hand on its little-finger edge, raise index towards ceiling away from the middle finger. x15, 1/day. Builds first dorsal interosseous. Light effort.
      Common mistakes: 50 hard squeezes on a gripper. Grippers overload the joint, avoid.
  - evidence_id: E2
    title: "Web space release"
    text: |-
      Press the fleshy web between thumb and index with the other thumb and finger, steady pressure, 30 s, 2/day, before other exercises. Relaxes the tight adductor, widens the span. Not for patients on warfarin or with broken skin over the web.
      Applies to all thumb units: stop if sharp pain at the thumb base or tingling in the thumb. No exercise within 3 days of a steroid injection.
      See also: splint wear; jar openers; pen grips; when is trapeziectomy considered?
  claims:
  - {claim_id: c1, title: "Thumb C hold", goal: "Learn a stable pinch position", dosage: {repetitions: 10, duration: "5 seconds", frequency: "3 times a day"}, progression: "Pinch a clothes peg once you can keep the shape.", contraindications: ["Steroid injection in the past 3 days"], stop_conditions: ["Stop if the thumb base hurts sharply or the thumb tingles."], text: "Round your thumb and index finger as though around a tennis ball. Keep both thumb joints a little bent.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Index finger lift", dosage: {repetitions: 15, frequency: "daily", intensity: "light"}, contraindications: ["Within 3 days of a steroid injection"], stop_conditions: ["Sharp thumb base pain", "Thumb tingling"], text: "Rest the hand on its little-finger side and lift the index away from the middle finger.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Thumb web pressure release", goal: "Loosen the tight web muscle", dosage: {duration: "30 seconds", frequency: "twice daily"}, contraindications: ["Taking warfarin", "Broken skin on the web", "Steroid injection within 3 days"], stop_conditions: ["Stop on sharp pain at the base of the thumb or pins and needles in it."], text: "Before the other exercises, squeeze the web steadily with your other hand.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Broken skin on the web", "Steroid injection within 3 days"]}, quote: "patients on warfarin"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the thumb base hurts sharply."]}, quote: "tingling in the thumb"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Round your thumb and index finger as though around a tennis ball. Keep both thumb joints locked straight."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "After the other exercises, squeeze the web steadily with your other hand."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Sharp thumb base pain", "Thumb tingling that lasts 3 days"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can resume the day after a steroid injection"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Gripper squeezes"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Index finger lift against a rubber band"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Next, pinch a clothes peg."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Loosen the tight web muscle and restore cartilage"}}
    wordings:
    - [c1, technique, "Don't allow the thumb's middle joint to buckle back.", "Allow the thumb's middle joint to bend back.", contradicted, "middle knuckle collapse backwards"]
    - [c2, technique, "Set the hand on its side, thumb uppermost.", "Set the hand flat, palm uppermost.", contradicted, "Hand on its little-finger edge"]
    - [c3, technique, "Keep the pressure constant.", "Keep the pressure pulsing on and off.", contradicted, "thumb and finger, steady pressure"]
    - [c2, action, "Index abduction", "Little finger abduction", unsupported, "raise index towards ceiling"]
    - [c1, action, "Making a C with the thumb", "Key pinch", unsupported, "Curve thumb and index"]
    - [c3, goal, "Open the hand wider", "Stabilise the wrist", unsupported, "widens the span"]
    - [c2, goal, "Strengthen the first dorsal interosseous", "Strengthen the thumb adductor", unsupported, "Builds first dorsal interosseous"]
    - [c3, stop_condition, "Let go and finish if the thumb prickles.", "Press more lightly if the thumb prickles.", contradicted, "tingling in the thumb"]
    - [c3, contraindication, "A cut or sore between thumb and index", "Eczema at the elbow", unsupported, "broken skin over the web"]
    - [c2, intensity, "low effort", "hard effort", contradicted, "Light effort"]
- id: en-f-017
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Heart failure: your exercise questions"
    text: |-
      Is it really safe?
      For people whose condition is stable, yes, and it makes daily jobs less tiring.
      What should I start with?
      The exercise bike, no resistance. Pedal 2 minutes, rest 1, and do that 5 times, on 4 days a week. It should feel "fairly light". This improves stamina. When you recover your breath within the rest minute, lengthen each spell to 3 minutes.
      And for strength?
      Arm curls with soup tins, seated, one arm at a time, breathing out as you lift. 12 each arm, 2 days a week. Makes carrying shopping easier. Not within 6 weeks of having a pacemaker or ICD fitted.
      I get puffy ankles.
      Pump your feet up and down with legs on a stool, 20 times every hour you are sitting.
  - evidence_id: E2
    text: |-
      Are there days I should skip the bike and the weights?
      Yes. Weigh yourself each morning. Do not do either if you have gained 2 kg in 3 days or are breathless at rest; ring your nurse.
      And during those two?
      Stop if you have chest tightness, a cold sweat or dizziness.
      What about planks? My son does them.
      Avoid them. Long straining holds push up the load on the heart. Wait an hour after meals, and keep to your fluid allowance even on exercise days.
  claims:
  - {claim_id: c1, title: "Interval cycling", goal: "Build stamina", dosage: {sets: 5, duration: "2 minutes", rest: "1 minute", frequency: "4 days a week", intensity: "fairly light"}, progression: "Extend bouts to 3 minutes once your breath returns within the rest.", contraindications: ["Weight up 2 kg in 3 days", "Breathless at rest"], stop_conditions: ["Stop for chest tightness, cold sweat or dizziness."], text: "Only while your condition is stable. Pedal a stationary bike with the resistance off.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated biceps curls", dosage: {repetitions: "12 per arm", frequency: "twice a week"}, contraindications: ["Pacemaker or ICD fitted in the last 6 weeks", "2 kg gain over 3 days", "Breathlessness at rest"], stop_conditions: ["Tight chest", "Cold sweat", "Dizziness"], text: "Only while your condition is stable. Lift a soup tin with one arm at a time, exhaling on the way up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Ankle pumps", goal: "Ease ankle puffiness", dosage: {repetitions: 20, frequency: "hourly when seated"}, text: "If your condition is stable, put your legs on a stool and move the feet up and down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["2 kg gain over 3 days", "Breathlessness at rest"]}, quote: "pacemaker or ICD fitted"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for chest tightness or dizziness."]}, quote: "a cold sweat"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Only while your condition is stable. Lift a soup tin with one arm at a time, holding your breath on the way up."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Only while your condition is stable. Pedal a stationary bike with the resistance on medium."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pedal slower for chest tightness, cold sweat or dizziness."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Cycle as usual if weight is up 2 kg in 3 days", "Breathless at rest"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Seated overhead press"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Sprint interval cycling"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per arm"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 days a week"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Improve stamina"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Extend bouts to 5 minutes once your breath returns within the rest."}}
    wordings:
    - [c2, technique, "Work the arms separately.", "Work the arms together.", contradicted, "one arm at a time"]
    - [c3, technique, "Have your legs raised on a footstool.", "Have your legs dangling off the bed.", contradicted, "with legs on a stool"]
    - [c1, technique, "Leave an hour between eating and riding.", "Ride straight after eating.", contradicted, "Wait an hour after meals"]
    - [c1, action, "Static bike with rests", "Outdoor hill cycling", partial, "The exercise bike, no resistance"]
    - [c3, action, "Foot pumps", "Ankle alphabet", unsupported, "Pump your feet up and down"]
    - [c2, goal, "Manage grocery bags more easily", "Strengthen the heart valves", unsupported, "Makes carrying shopping easier"]
    - [c1, goal, "Greater endurance", "Greater endurance and fewer tablets", partial, "This improves stamina"]
    - [c2, stop_condition, "Put the tins down if you turn clammy and cold.", "Put the tins down after finishing the set if you turn clammy and cold.", partial, "a cold sweat or dizziness"]
    - [c1, contraindication, "Short of breath while doing nothing", "Short of breath on steep hills", unsupported, "breathless at rest"]
    - [c1, rest, "60 seconds between spells", "20 seconds between spells", unsupported, "Pedal 2 minutes, rest 1"]
- id: en-f-018
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      FACIAL PALSY SERVICE   Information sheet B
      Stage 1 - floppy (no movement yet)
      Cheek massage: with finger pads make slow circ1es from the
      mouth corner up toward the ear. 4 min, twice a day. Keeps
      the tissues mobile. Do not massage over a shingles rash.
      Eyelid stretch: look down, lay a finger on the upper lid to
      hold it shut, lift the eyebrow with the other hand. 30 sec,
      3 times a day. Stops the lid from shortening.
      Stage 2 - flickers of movement have returned
      Small smile: in a mirror, lips together, move both corners
      evenly. 5 reps, 4 times a day. Very little effort. Aim is
      symmetry. When the eye stays open during it, show the teeth.
  - evidence_id: E2
    text: |-
      Things that do NOT help
      Chewing gum, blowing up balloons and pulling big faces all
      encourage mis-wiring (synkinesis). Please avoid them. Electri-
      cal stimulators are not advised.
      Stop the eyelid stretch and go to eye casualty if the eye is
      red or painful, or sight is blurred. Do not do it with contact
      lenses in.
      Stop the smile practice if the eye starts to close by itself or
      the neck tightens.
      Most people recover well within three months.   p. 2/2
  claims:
  - {claim_id: c1, title: "Cheek massage", goal: "Keep facial tissue supple", dosage: {duration: "4 minutes", frequency: "twice daily"}, contraindications: ["Shingles rash on the area"], text: "In the floppy stage, circle your fingertips slowly from the corner of the mouth to the ear.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Upper lid stretch", dosage: {duration: "30 seconds", frequency: "3 times a day"}, contraindications: ["Wearing contact lenses"], stop_conditions: ["Stop and attend eye casualty for a red or sore eye or blurred sight."], text: "While the face is still floppy, look down and hold the lid closed. Raise the brow with your other hand.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Gentle mirror smile", goal: "An even smile", dosage: {repetitions: 5, frequency: "4 times daily", intensity: "minimal effort"}, progression: "Show your teeth once the eye stays open.", stop_conditions: ["Eye closing involuntarily", "Neck tightening"], text: "Begin once flickers of movement are back. With lips closed, lift both corners equally.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "With lips closed, lift both corners equally."}, quote: "flickers of movement have returned"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and attend eye casualty for a red or sore eye."]}, quote: "sight is blurred"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In the floppy stage, circle your fingertips slowly from the ear down to the corner of the mouth."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "While the face is still floppy, look up and hold the lid closed. Raise the brow with your other hand."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Eye closing involuntarily", "Neck tightening is expected, so keep practising"]}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "Begin while there is no movement yet. With lips closed, lift both corners equally."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pulling big faces in the mirror"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Cheek puffing"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "4 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Keep facial tissue supple and regrow the nerve"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Build up to showing your teeth."}}
    wordings:
    - [c1, technique, "Use the soft tips of your fingers.", "Use your knuckles.", contradicted, "with finger pads make slow"]
    - [c2, technique, "One finger keeps the top lid down.", "One finger keeps the bottom lid down.", unsupported, "finger on the upper lid"]
    - [c3, technique, "Watch your reflection and match the two sides.", "Watch your reflection and hold the good side still.", contradicted, "move both corners"]
    - [c3, action, "Closed-lip smile practice", "Smile against finger resistance", partial, "Small smile: in a mirror"]
    - [c2, action, "Eyelid lengthening stretch", "Rapid blinking drill", unsupported, "Eyelid stretch: look down"]
    - [c2, goal, "Preserve eyelid length", "Increase tear production", unsupported, "Stops the lid from shortening"]
    - [c3, goal, "Balance the two sides of the face", "Improve chewing strength", unsupported, "Very little effort. Aim is"]
    - [c2, stop_condition, "A painful eye means stop and go to eye casualty.", "A painful eye means add drops and stretch more gently.", contradicted, "red or painful"]
    - [c1, contraindication, "Keep off skin with shingles.", "Skin with shingles can be massaged lightly.", contradicted, "over a shingles rash"]
    - [c3, intensity, "barely trying", "as strong as you can", contradicted, "Very little effort"]
