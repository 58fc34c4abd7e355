- id: en-f-025
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Lumbar microdiscectomy: your first month"
    text: |-
      Remember BLT: no Bending, Lifting or Twisting.
      Short walks
      Five minutes on the flat, 6 times a day, arms swinging. Best thing for circulation. Add a minute each day so long as the leg pain has not increased.
      Nerve glide
      On your back, hold behind the thigh of the affected leg. Straighten the knee until you feel the first pull, then lower straight away. Do not hold. 10 times, twice a day. Stops scar tethering the nerve. If you were told there was a dural tear, leave this out.
      Buttock squeezes
      Lying or standing, clench for 3 seconds. 15 times, 3 times a day.
      Sitting: no more than 20 minutes at a stretch. Double leg lifts strain the disc, do not attempt them.
  - evidence_id: E2
    title: "Red flags"
    text: |-
      It is common for some leg symptoms to linger, as the nerve has been squashed for a long time. Numb patches are the slowest to go.
      Stop all exercise and go to A&E immediately if you notice
      - numbness between the legs or around the back passage
      - difficulty passing or controlling urine
      - new weakness in the foot
      Dressings can come off at day 10. Do not soak in the bath until then. For sick notes contact the secretary, not the ward.
  claims:
  - {claim_id: c1, kind: "habit", title: "Frequent short walks", goal: "Boost circulation", dosage: {duration: "5 minutes", frequency: "6 times daily"}, progression: "Add one minute a day if leg pain is no worse.", stop_conditions: ["Stop and go straight to A&E for saddle numbness, bladder problems or new foot weakness."], text: "Walk on level ground and let your arms swing.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying sciatic glide", goal: "Keep the nerve free of scar", dosage: {repetitions: 10, frequency: "twice daily"}, contraindications: ["Dural tear"], stop_conditions: ["Numbness in the groin or around the anus, trouble passing or holding urine, or a newly weak foot: stop and attend A&E now."], text: "Lie back and support the affected thigh. Extend the knee to the first pull and release at once.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Glute sets", dosage: {repetitions: 15, duration: "3 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and seek emergency care with saddle numbness, urinary difficulty or new weakness of the foot."], text: "Tighten your buttocks while lying or standing. Keep breathing.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go straight to A&E for saddle numbness or new foot weakness."]}, quote: "difficulty passing or controlling urine"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "there was a dural tear"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie back and support the affected thigh. Extend the knee to the first pull and hold it there."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Walk on level ground and twist your trunk with each step."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Saddle numbness, urinary difficulty or new weakness of the foot commonly linger and need no action."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Go ahead even if there was a dural tear"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double leg lifts"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Glute bridges"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add one minute a day."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Stop scar tethering the nerve"}}
    wordings:
    - [c2, technique, "Clasp your hands at the back of the thigh.", "Clasp your hands round the foot.", contradicted, "hold behind the thigh"]
    - [c1, technique, "Keep to even, level routes.", "Include a flight of stairs in each route.", contradicted, "Five minutes on the flat"]
    - [c3, technique, "You may be upright or lying down.", "You should be bent forward over a table.", contradicted, "Lying or standing, clench"]
    - [c2, action, "Supine nerve flossing", "Seated slump stretch", unsupported, "Nerve glide"]
    - [c1, action, "Brief strolls", "Brief jogs", unsupported, "Short walks"]
    - [c1, goal, "Keep blood flowing", "Keep blood flowing and rehydrate the disc", partial, "Best thing for circulation"]
    - [c2, goal, "Avoid nerve adhesions", "Lengthen the hamstrings", unsupported, "scar tethering the nerve"]
    - [c3, stop_condition, "A newly weak foot means stop and go to emergency now.", "A newly weak foot means stop and go to emergency if no better by day 10.", partial, "new weakness in the foot"]
    - [c1, progression, "Walk 60 seconds longer daily unless the leg hurts more.", "Walk five minutes longer daily unless the leg hurts more.", unsupported, "Add a minute each day"]
    - [c2, intensity, "only to the first hint of tension", "to a strong stretch", contradicted, "feel the first pull"]
- id: en-f-026
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      programme: cerebral palsy home play, ages 4-8, walks independently
      activities:
        - name: Half-kneel beanbag throw
          setup: weaker leg in front, adult behind with hands at hips
          dose: 10 throws, daily
          why: hip and trunk control
          harder: adult lets go when child stays upright for all 10
        - name: Long sitting story time
          setup: back against wall, knees straight, toes up
          dose: 15 min, every evening
          why: hamstring length
          easier: sit on a small cushion
          not_if: hip known to be partly dislocated
        - name: Squat to pick up puzzle pieces
          setup: heels down, knees apart
          dose: 12 pieces, 3 days per week
  - evidence_id: E2
    title: "Parent notes"
    text: |-
      Keep it fun and let them choose the order. Splints stay ON for the squat game. Discourage W-sitting and bunny hopping, both feed the tight pattern.
      Stop any game if your child complains of hip pain, or has a seizure or blank spell, and let the team know.
      Stretch should be mild; a child who is pulling faces is being stretched too far. After botulinum toxin injections your therapist will send a separate plan. Sticker charts are in the pack.
  claims:
  - {claim_id: c1, title: "Beanbag throws in half kneeling", goal: "Improve hip and trunk control", dosage: {repetitions: 10, frequency: "daily"}, progression: "Take your hands away when the child stays upright for all ten.", stop_conditions: ["Stop and inform the team about hip pain, a seizure or a blank spell."], text: "The child kneels with the weaker leg forward. Steady the hips from behind.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Long sitting stretch", goal: "Keep hamstrings long", dosage: {duration: "15 minutes", frequency: "each evening", intensity: "mild"}, contraindications: ["Partly dislocated hip"], stop_conditions: ["Hip pain", "Seizure or blank spell"], text: "Read a story while the child sits against a wall with straight knees.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Puzzle squats", dosage: {repetitions: 12, frequency: "3 days a week"}, stop_conditions: ["End the game and tell the team if the hip hurts or there is a fit or absence."], text: "Wearing splints, the child squats for each piece with heels down and knees apart.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "hip known to be partly dislocated"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and inform the team about a seizure or a blank spell."]}, quote: "complains of hip pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "The child kneels with the stronger leg forward. Steady the hips from behind."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With splints off, the child squats for each piece with heels down and knees apart."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Hip pain bad enough to cause crying", "Seizure or blank spell"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With a partly dislocated hip, just use a small cushion"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "W-sitting story time"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Puzzle squats on a wobble board"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every evening"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Take your hands away."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Keep hamstrings long and improve trunk control"}}
    wordings:
    - [c1, technique, "The grown-up holds the pelvis.", "The grown-up holds the throwing arm.", contradicted, "with hands at hips"]
    - [c2, technique, "Toes point at the ceiling.", "Toes point away.", contradicted, "knees straight, toes up"]
    - [c3, technique, "The knees should not touch.", "The knees should press together.", contradicted, "heels down, knees apart"]
    - [c2, action, "Straight-leg floor sitting", "Cross-legged floor sitting", unsupported, "Long sitting story time"]
    - [c1, action, "Throwing from one knee", "Throwing on one leg", unsupported, "Half-kneel beanbag throw"]
    - [c1, goal, "A steadier pelvis and torso", "Better handwriting", unsupported, "hip and trunk control"]
    - [c2, goal, "Stretch the backs of the thighs", "Stretch the fronts of the thighs", unsupported, "hamstring length"]
    - [c3, stop_condition, "Finish if the child goes vacant and unresponsive.", "Wait a moment and play on if the child goes vacant and unresponsive.", contradicted, "a seizure or blank spell"]
    - [c2, regression, "Raise the bottom on a little cushion.", "Put a little cushion under the heels.", unsupported, "sit on a small cushion"]
    - [c2, intensity, "slight, with no grimacing", "enough to make the child grimace", contradicted, "Stretch should be mild"]
- id: en-f-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Thoracic Surgery Unit      After your lobectomy      9
      Deep breaths with a sniff
      Sitting out of bed, breathe in deeply, hold for 2 seconds and
      add a sniff on top. Sigh out. Take 4, every half hour. More
      than 4 together can make you light-headed, so do not exceed
      this. Purpose: to inflate the remaining lung.
      Side stretch
      Raise the arm on the operated side and lean AWAY from the
      wound. Hold 10 sec, 5 times, 3 times a day. Keeps the ribs
      and shoulder from stiffening. Wait until the chest drain has
      been removed.
      Marching on the spot
      Beside the bed, drain bottle kept below chest level. 1 minute,
      hourly. Lowers the chance of clots.
  - evidence_id: E2
    text: |-
      10      After your lobectomy
      Good pain relief matters: if you cannot cough, tell us. You
      should be slightly out of breath when marching. When a minute
      is comfortable, go on to laps of the ward. Do not march if the
      epidural has made your legs numb.
      Stop any of these and press the call bell if you are suddenly
      much more breathless, cough fresh blood, or feel crackling
      swelling under the skin.
      Breath-holding contests and blowing up balloons put pressure
      on the staple line and are forbidden.
  claims:
  - {claim_id: c1, title: "Deep breath and sniff", goal: "Expand the remaining lung", dosage: {repetitions: 4, duration: "hold 2 seconds", frequency: "every 30 minutes"}, stop_conditions: ["Stop and call staff for sudden breathlessness, fresh blood on coughing or crackly swelling under the skin."], text: "Sit in the chair and inhale fully. Pause, sniff in a little more, then sigh out.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Overhead side bend", dosage: {repetitions: 5, duration: "10 seconds", frequency: "3 times daily"}, stop_conditions: ["Sudden marked breathlessness", "Coughing fresh blood", "Crackling swelling under the skin"], text: "Start after the drain is out. Lift the arm on the operated side and bend to the opposite side.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Bedside marching", goal: "Reduce clot risk", dosage: {duration: "1 minute", frequency: "hourly", intensity: "slightly breathless"}, progression: "Walk ward laps when one minute feels comfortable.", contraindications: ["Legs numb from the epidural"], stop_conditions: ["Ring the bell and stop if breathing suddenly worsens, you cough bright blood or the skin swells and crackles."], text: "March next to the bed with the drain bottle lower than your chest.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Lift the arm on the operated side and bend to the opposite side."}, quote: "Wait until the chest drain"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call staff for sudden breathlessness or crackly swelling under the skin."]}, quote: "cough fresh blood"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start after the drain is out. Lift the arm on the operated side and bend to the same side."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "March next to the bed with the drain bottle held at chest height."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["March more slowly if breathing suddenly worsens, you cough bright blood or the skin swells and crackles."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["If the epidural has numbed your legs, march holding the bed"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Balloon blowing"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Bedside jogging on the spot"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lower the chance of clots"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Climb the ward stairs when one minute feels comfortable."}}
    wordings:
    - [c1, technique, "Top up the breath with a quick sniff.", "Finish the breath with a hard cough.", unsupported, "add a sniff on top"]
    - [c2, technique, "It is the surgery-side arm that goes up.", "It is the unaffected arm that goes up.", contradicted, "arm on the operated side"]
    - [c1, technique, "Be up in a chair for this.", "Be flat in bed for this.", contradicted, "Sitting out of bed"]
    - [c3, action, "Stepping in place", "Step-ups", unsupported, "Marching on the spot"]
    - [c2, action, "Lateral rib stretch", "Trunk rotation", unsupported, "Side stretch"]
    - [c2, goal, "Keep chest wall and shoulder supple", "Seal the air leak", unsupported, "and shoulder from stiffening"]
    - [c1, goal, "Fill the lung that is left", "Regrow the removed lobe", unsupported, "inflate the remaining lung"]
    - [c2, stop_condition, "Stop and buzz if you bring up red blood.", "Stop and buzz if you bring up a cupful of red blood.", partial, "cough fresh blood"]
    - [c3, contraindication, "Loss of leg feeling due to the epidural", "Itching due to the epidural", unsupported, "made your legs numb"]
    - [c3, intensity, "a little puffed", "very puffed", contradicted, "slightly out of breath"]
- id: en-f-028
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Mallet finger: weaning from the splint"
    text: |-
      | When | Exercise | Detail | Reps | Aim |
      |:--|:--|:--|:--|:--|
      | Weeks 0-8 | Middle joint bends | Splint ON, tip held straight, bend only the PIP | 10, 5x/day | Stop the PIP stiffening |
      | Week 8 on, if tip holds straight unaided | Tube wrap | Splint off. Curl finger loosely round a large tube, then straighten fully | 6, 3x/day | Regain tip bend gradually |
      | Week 10 on | Table lifts | Palm flat, lift the finger off the table, hold 3 s | 8, 2x/day | Extensor strength |
      Tube wrap: change to a narrower tube each week provided there is no droop.
  - evidence_id: E2
    text: |-
      Important. If the tip bends even once during the first eight weeks the clock restarts. Wash with the finger resting on a flat surface.
      Never push the tip into a bend with your other hand (passive flexion stretch).
      At any stage: stop, and contact hand therapy, if the tip begins to droop or the skin over the joint goes white and soggy.
      Table lifts are not for people whose finger falls into a swan-neck shape.
      A small permanent bump on the back of the joint is usual. Ball sports: ask us.
  claims:
  - {claim_id: c1, title: "PIP bends in the splint", goal: "Keep the middle joint mobile", dosage: {repetitions: 10, frequency: "5 times a day"}, stop_conditions: ["Stop and contact hand therapy if the tip droops or the skin turns white and soggy."], text: "For the first 8 weeks leave the splint on and bend just the middle joint.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Finger curl round a tube", dosage: {repetitions: 6, frequency: "3 times a day"}, progression: "Use a slimmer tube weekly as long as the tip does not droop.", stop_conditions: ["Drooping tip", "White, soggy skin"], text: "Start at week 8, only if the tip stays straight by itself. Wrap the finger loosely round a wide tube and straighten it completely.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Finger lifts", goal: "Strengthen the straightening tendon", dosage: {repetitions: 8, duration: "3 seconds", frequency: "twice a day"}, contraindications: ["Swan-neck posture"], stop_conditions: ["If the fingertip sags or the skin looks white and waterlogged, stop and call hand therapy."], text: "From week 10, lay the palm on a table and raise the finger.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Start at week 8. Wrap the finger loosely round a wide tube and straighten it completely."}, quote: "if tip holds straight unaided"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and contact hand therapy if the tip droops."]}, quote: "goes white and soggy"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "For the first 8 weeks slip the splint off and bend just the middle joint."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start at week 8, only if the tip stays straight by itself. Wrap the finger tightly round a wide tube and straighten it completely."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the fingertip sags or the skin looks white and waterlogged, do fewer lifts."]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "During weeks 0-8, lay the palm on a table without the splint and raise the finger."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Passive fingertip flexion stretch"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Finger lifts against elastic"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a slimmer tube daily as long as the tip does not droop."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the straightening tendon and flatten the bump"}}
    wordings:
    - [c1, technique, "The end joint must not move.", "The end joint bends along with it.", contradicted, "tip held straight"]
    - [c2, technique, "Remove the splint for this one.", "Wear the splint for this one.", contradicted, "Splint off. Curl finger"]
    - [c3, technique, "Your hand lies palm down.", "Your hand lies palm up.", contradicted, "Palm flat, lift the finger"]
    - [c1, action, "Middle knuckle flexion", "End knuckle flexion", unsupported, "Middle joint bends"]
    - [c3, action, "Tabletop finger extension", "Tabletop finger presses", unsupported, "lift the finger off the table"]
    - [c2, goal, "Slowly get fingertip flexion back", "Get fingertip feeling back", unsupported, "Regain tip bend gradually"]
    - [c1, goal, "Avoid a stiff PIP joint", "Avoid a stiff wrist", unsupported, "Stop the PIP stiffening"]
    - [c2, stop_condition, "Stop at the first sign of a droop.", "Stop once the droop passes 30 degrees.", partial, "the tip begins to droop"]
    - [c3, contraindication, "Skip with a swan-neck deformity.", "Skip with a trigger finger.", unsupported, "a swan-neck shape"]
    - [c3, duration, "three seconds up", "eight seconds up", unsupported, "hold 3 s"]
- id: en-f-029
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Leg cramps when you walk (claudication)"
    text: |-
      Surely pain means damage?
      Not here. Walking into the cramp is the treatment: it encourages small side vessels to open.
      So what do I do?
      Stop-start walking. Go at a speed that brings the calf pain on in 3 to 5 minutes, keep on until it is strong, stand until it has gone, and go again. 30 minutes in all, 3 days a week. When you can go 10 minutes without having to rest, choose a slight hill.
      And if it's raining?
      Do tiptoe raises at the sink, both legs, 25 at a time, twice a day, to train the calf to use oxygen. Or arm cranking on a table-top pedal unit, 12 minutes on 2 days a week, for general fitness.
  - evidence_id: E2
    text: |-
      Who should not do the walking or the tiptoes?
      Anyone with a foot ulcer, or with foot pain in bed at night. You need the vascular clinic first.
      Is there any pain I shouldn't push through?
      Yes. On any of the three, stop if you get chest or jaw pain, or a foot goes suddenly cold and pale, and dial emergency services.
      Do vibration plates work?
      We have seen no good evidence. Save your money for decent shoes, and check your feet after every outing, especially if you are diabetic.
  claims:
  - {claim_id: c1, title: "Interval walking", goal: "Open up collateral vessels", dosage: {duration: "30 minutes", frequency: "3 days a week", intensity: "into strong calf pain"}, progression: "Try a gentle hill when you manage 10 minutes non-stop.", contraindications: ["Foot ulcer", "Foot pain at night"], stop_conditions: ["Stop and call emergency services for chest or jaw pain or a suddenly cold, pale foot."], text: "Walk until the cramp is strong. Stand until it clears, then set off again.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Calf raises at the sink", dosage: {repetitions: 25, frequency: "twice daily"}, contraindications: ["Foot ulcer", "Night-time foot pain"], stop_conditions: ["Chest or jaw pain, or a foot turning cold and pale: stop and dial for an ambulance."], text: "Stand at the sink and rise on the toes of both feet.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Arm ergometer", goal: "Overall fitness", dosage: {duration: "12 minutes", frequency: "2 days a week"}, stop_conditions: ["Stop and phone emergency services if your chest or jaw hurts or a foot abruptly goes white and cold."], text: "Turn the pedals of a table-top unit with your hands.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Foot ulcer"]}, quote: "foot pain in bed at night"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call emergency services for chest or jaw pain."]}, quote: "a foot goes suddenly cold and pale"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Walk until the cramp is strong. Stand briefly and set off again before it clears."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Turn the pedals of a table-top unit with your feet."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For chest or jaw pain or a suddenly cold, pale foot, stand until it has gone and go again."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A foot ulcer is fine in decent shoes", "Foot pain at night"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Vibration plate training"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg calf raises at the sink"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Open up collateral vessels and dissolve plaque"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add resistance when you can go 10 minutes without a rest."}}
    wordings:
    - [c1, technique, "Pick a pace that sets off the cramp within a few minutes.", "Pick a pace that never sets off the cramp.", contradicted, "brings the calf pain on"]
    - [c1, technique, "Inspect your feet afterwards.", "Soak your feet in hot water afterwards.", unsupported, "check your feet after every outing"]
    - [c2, technique, "Lift both heels together.", "Lift only the painful side's heel.", contradicted, "at the sink, both legs"]
    - [c3, action, "Hand cycling at a table", "Rowing machine", unsupported, "arm cranking on a table-top"]
    - [c1, action, "Walk-rest-walk training", "Run-walk training", partial, "Stop-start walking"]
    - [c2, goal, "Help calf muscles use oxygen better", "Help varicose veins shrink", unsupported, "train the calf to use oxygen"]
    - [c3, goal, "Get generally fitter", "Heal foot ulcers", unsupported, "for general fitness"]
    - [c2, stop_condition, "Jaw pain means stop and call an ambulance.", "Jaw pain lasting 30 minutes means stop and call an ambulance.", partial, "chest or jaw pain"]
    - [c1, progression, "Add a mild slope after ten unbroken minutes.", "Add a steep slope after ten unbroken minutes.", contradicted, "choose a slight hill"]
    - [c1, duration, "half an hour in total", "half an hour per bout", unsupported, "30 minutes in all"]
- id: en-f-030
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Swallowing exercises from your speech and language therapist"
    text: |-
      Do these with an EMPTY mouth, sitting upright, unless it says otherwise.
      [x] Tongue-hold swallow (Masako). Hold the tongue tip gently between your front teeth and swallow your saliva. 5 swallows, 3 times a day. Strengthens the back wall of the throat. Never with food or drink.
      [x] Chin tuck against a ball. Squeeze a soft ball between chin and chest. Hold 30 seconds, 3 times, rest 1 minute between; twice a day. Helps the top of the food pipe open. Not if you have a tracheostomy or have had neck fusion. If 30 seconds is too long, do short pulses.
      [x] Effortful swallow. Swallow as hard as you can, as if a golf ball were going down. 10 times, before each meal. Clears leftover food.
  - evidence_id: E2
    text: |-
      Clean your teeth first: a clean mouth lowers the risk of chest infection. Keep to the drink thickness written on your mealtime mat.
      Stop the exercises and ring us if your voice turns wet and gurgly, you have a choking episode, or you become chesty with a temperature.
      You may see the lying head lift (Shaker) online. It is too tiring for you and we do not want you to do it. Family members are welcome at the next session so that they can learn to prompt you.
  claims:
  - {claim_id: c1, title: "Masako manoeuvre", goal: "Strengthen the throat wall", dosage: {repetitions: 5, frequency: "3 times daily"}, stop_conditions: ["Stop and call your therapist for a wet voice, choking, or chestiness with fever."], text: "Sit upright with nothing in your mouth. Lightly grip your tongue tip with your teeth and swallow.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Resisted chin tuck", dosage: {repetitions: 3, duration: "30 seconds", rest: "1 minute", frequency: "twice daily"}, regression: "Use brief pulses if the hold is too long.", contraindications: ["Tracheostomy", "Neck fusion"], stop_conditions: ["Gurgly voice", "Choking", "Chesty with a temperature"], text: "Sitting up, press a soft ball into your chest with your chin.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Hard swallow", goal: "Clear food residue", dosage: {repetitions: 10, frequency: "before every meal", intensity: "maximum effort"}, stop_conditions: ["If you choke, sound gurgly or get a feverish chest, stop and ring the team."], text: "With an empty mouth, swallow with all your strength.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Neck fusion"]}, quote: "have a tracheostomy"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If you choke or get a feverish chest, stop and ring the team."]}, quote: "voice turns wet and gurgly"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit upright with a sip of water in your mouth. Lightly grip your tongue tip with your teeth and swallow."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lying flat, press a soft ball into your chest with your chin."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Gurgly voice", "Choking three or more times", "Chesty with a temperature"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Tracheostomy", "After neck fusion, short pulses are allowed"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Shaker head lift"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Supraglottic swallow"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "before each meal"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Help the top of the food pipe open"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move on to thinner drinks when ten swallows are easy."}}
    wordings:
    - [c1, technique, "The tongue stays between the teeth during the swallow.", "The tongue stays against the palate during the swallow.", contradicted, "gently between your front teeth"]
    - [c2, technique, "Trap the ball under your chin.", "Trap the ball between ear and shoulder.", contradicted, "between chin and chest"]
    - [c3, technique, "Brush your teeth beforehand.", "Gargle with water beforehand.", unsupported, "Clean your teeth first"]
    - [c1, action, "Swallowing with the tongue held", "Tongue push-ups", unsupported, "Tongue-hold swallow"]
    - [c2, action, "Chin-to-chest ball squeeze", "Jaw opening stretch", unsupported, "Chin tuck against a ball"]
    - [c2, goal, "Improve opening of the upper oesophagus", "Reduce acid reflux", unsupported, "top of the food pipe open"]
    - [c3, goal, "Leave less food behind", "Leave less food behind and restore taste", partial, "Clears leftover food"]
    - [c1, stop_condition, "Stop and phone when your voice sounds bubbly.", "Clear your throat and go on when your voice sounds bubbly.", contradicted, "wet and gurgly"]
    - [c2, regression, "Swap the long hold for quick squeezes.", "Swap the ball for your fist.", unsupported, "do short pulses"]
    - [c3, intensity, "as forceful as possible", "soft and relaxed", contradicted, "as hard as you can"]
