- id: en-f-091
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Neck fusion (ACDF): home programme"
    text: |-
      Why these matter
      Good posture takes load off the levels next to your fusion.
      Getting started
      Sit on a firm chair.
      Feet flat.
      Three sessions a day.
      Shoulder Rolls
      Upper trapezius
      Let the arms hang.
      Lift the shoulders.
      Take them back.
      Let them drop.
      Do not go forwards.
      Repeat 10.
      Finger Resistance
      Deep neck muscles
      Not before the 6 week X-ray.
      Put two fingers on your right temple.
      Press the head into them.
      Nothing should move.
      Count 5.
      Repeat on the left.
      Do 4 each side.
  - evidence_id: E2
    text: |-
      Eye-led Turns
      Look to one side with the eyes.
      Let the head follow.
      Come back.
      Other side.
      Chin stays level.
      Do 6 each way.
      Not while you are in a hard collar.
      Go further when there is no pull at the scar.
      Remember
      Light effort is enough.
      Keep your jaw loose.
      No neck bridges and no pulling on your head.
      Stop and phone the spinal nurse
      Swallowing gets harder
      Arm pain returns
      Hands become clumsy
  claims:
  - {claim_id: c1, title: "Backward shoulder rolls", goal: "Improve posture to protect nearby levels", dosage: {repetitions: 10, frequency: "3 times daily"}, stop_conditions: ["Stop and phone if swallowing worsens, arm pain comes back or your hands are clumsy."], text: "Sit with feet flat and circle the shoulders up, back and down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Isometric side bend", goal: "Work the deep neck muscles", dosage: {repetitions: "4 per side", duration: "5 seconds", intensity: "light"}, stop_conditions: ["Harder swallowing", "Returning arm pain", "Clumsy hands"], text: "After the 6-week X-ray, press one temple into two fingers without moving. Relax your jaw.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Gaze-led neck rotation", dosage: {repetitions: "6 each way", frequency: "3 times daily"}, progression: "Turn further once the scar does not pull.", contraindications: ["Wearing a hard collar"], stop_conditions: ["More trouble swallowing, renewed arm pain or fumbling: stop and call the nurse."], text: "Lead with the eyes and turn the head each way, chin level.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Press one temple into two fingers without moving. Relax your jaw."}, quote: "Not before the 6 week X-ray"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone if swallowing worsens or arm pain comes back."]}, quote: "Hands become clumsy"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with feet flat and circle the shoulders up, forward and down."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lead with the head and let the eyes follow each way, chin level."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["More trouble swallowing, renewed arm pain or fumbling: make the turns smaller."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["If you have a hard collar, take it off for this"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Neck bridges"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted shoulder rolls"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 per side"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each way"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the deep neck muscles"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Use the whole hand when there is no pull at the scar."}}
    wordings:
    - [c3, technique, "Do it seated on a solid chair.", "Do it lying on a soft sofa.", contradicted, "Sit on a firm chair"]
    - [c2, technique, "Hold the head still against light finger pressure on each side.", "Let the head follow the eyes against finger pressure on each side.", contradicted, "Nothing should move"]
    - [c1, technique, "Don't clench your teeth.", "Grit your teeth.", contradicted, "Keep your jaw loose"]
    - [c2, action, "Static lateral neck press", "Upper trapezius stretch", unsupported, "Press the head into them"]
    - [c3, action, "Looking left and right", "Looking up and down", unsupported, "Eye-led Turns"]
    - [c3, goal, "Spare the segments beside the fusion", "Help the bone graft take", unsupported, "levels next to your fusion"]
    - [c1, goal, "Move the upper traps", "Move the lower back", unsupported, "Upper trapezius"]
    - [c2, stop_condition, "Stop and call for new arm or hand symptoms such as pain or clumsiness.", "Stop and call for arm pain or clumsiness lasting six weeks.", partial, "Arm pain returns"]
    - [c3, progression, "Increase the range when the wound feels no tug.", "Add hand pressure when the wound feels no tug.", contradicted, "Go further when there is no pull"]
    - [c2, frequency, "three times a day", "six times a day", unsupported, "Three sessions a day"]
- id: en-f-092
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Lateral ankle ligament reconstruction (Brostrom)"
    text: |-
      Weeks 6-9
      Goals:
      wean boot
      regain dorsiflexion
      Mobility:
      gastroc stretch
      stationary bike
      Balance:
      single-leg stance
      Holds 20 s x 3
      Daily
      Weeks 10-14
      Goals:
      proprioception
      peroneal strength
      Strength:
      band eversion
      3 x 15
      Balance:
      single-leg stance
      Holds 45 s x 5
      4 days/wk
      to foam pad when no hand touches
  - evidence_id: E2
    text: |-
      General
      Lace-up brace for all standing work
      5 min bike to warm up
      Support within reach
      Knee soft, not locked
      Moderate effort
      Precautions
      No inversion stretching
      No cutting drills
      Band eversion omitted if peroneal tendons were repaired
      Hold therapy and notify MD:
      giving way
      sharp lateral pain
      swelling still present next morning
      Progression is criteria based. Dates are a guide and vary with tissue quality.
  claims:
  - {claim_id: c1, title: "Calf stretch", goal: "Restore ankle dorsiflexion", stop_conditions: ["Stop and notify the doctor for giving way, sharp outer ankle pain or swelling that lasts to morning."], text: "In weeks 6-9, step the leg back and lean forward with the heel down. Warm up on the bike first.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "One-leg balance", goal: "Improve joint position sense", dosage: {repetitions: 5, duration: "45 seconds", frequency: "4 days a week"}, progression: "Move to foam once you need no hand touches.", stop_conditions: ["Giving way", "Sharp lateral pain", "Next-morning swelling"], text: "In weeks 10-14, stand on the operated leg near a support with the knee unlocked. Wear the brace.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Resisted eversion", goal: "Stronger peroneals", dosage: {sets: 3, repetitions: 15, intensity: "moderate"}, contraindications: ["Peroneal tendon repair"], stop_conditions: ["If the ankle gives way, hurts sharply on the outside or is swollen next day, stop and tell the doctor."], text: "From week 10, turn the foot outward against a band.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "peroneal tendons were repaired"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp lateral pain", "Next-morning swelling"]}, quote: "giving way"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 10-14, stand on the operated leg near a support with the knee unlocked. Leave the brace off."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 10, turn the foot inward against a band."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Tighten the brace and go on for giving way, sharp outer ankle pain or swelling that lasts to morning."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Essential if the peroneal tendons were repaired"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Inversion stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "One-leg hop and stick"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build peroneal strength"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to a trampoline once you need no hand touches."}}
    wordings:
    - [c1, technique, "Keep your ankle support on.", "Keep your walking boot on.", unsupported, "Lace-up brace for all standing work"]
    - [c2, technique, "Balance with a slight knee bend and something to grab.", "Balance with a locked knee and something to grab.", contradicted, "Knee soft, not locked"]
    - [c3, technique, "Cycle briefly beforehand.", "Jog briefly beforehand.", unsupported, "5 min bike to warm up"]
    - [c2, action, "Stork stand", "Single-leg deadlift", unsupported, "single-leg stance"]
    - [c1, action, "Gastrocnemius stretch", "Plantar fascia stretch", unsupported, "gastroc stretch"]
    - [c2, goal, "Better balance", "Better sprint speed", unsupported, "proprioception"]
    - [c1, goal, "Bend the ankle up further", "Point the foot further", unsupported, "regain dorsiflexion"]
    - [c3, stop_condition, "Pause and report buckling or overnight swelling.", "Pause and report buckling or swelling that lasts a fortnight.", partial, "swelling still present next morning"]
    - [c2, progression, "Use a soft pad once you stay up unaided.", "Use a soft pad from the start.", contradicted, "to foam pad when no hand touches"]
    - [c2, intensity, "medium effort", "to exhaustion", contradicted, "Moderate effort"]
- id: en-f-093
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Six months with cervical dystonia"
    text: |-
      My head pulls to the right. It has done since last spring.
      The injections quieten the overactive side.
      The point of the homework is to teach the head where the middle is.
      The one I dreaded was the laser.
      It clips to a headband.
      There's a paper target on the wall.
      I sit about a metre off, back supported.
      I get the dot on the bullseye.
      Then I try to keep it there.
      Fighting hard only makes the pull worse, I've learned.
      My physio, who is endlessly patient, settled on half a minute, five goes.
      Once I could manage that she had me trace a maze.
      She won't give it to anyone with light-triggered epilepsy.
  - evidence_id: E2
    text: |-
      Turning against the pull is duller.
      I lie down for it.
      One thin pillow.
      Nose goes left, slowly, and back.
      My right shoulder loves to creep up, and mustn't.
      Ten of those.
      And then there's the touch trick.
      One fingertip on the cheek.
      No pushing.
      Somehow the spasm lets go.
      That one I use all day long; the other two are morning and evening.
      House rules:
      heat pack first
      low effort
      no chiropractic cracking
      stop if swallowing feels odd, or the head feels too heavy to hold, or pain shoots down an arm
  claims:
  - {claim_id: c1, title: "Head laser target hold", goal: "Relearn the midline", dosage: {repetitions: 5, duration: "30 seconds", frequency: "twice daily"}, progression: "Trace a maze once you can hold the dot.", contraindications: ["Photosensitive epilepsy"], stop_conditions: ["Stop for odd swallowing, a heavy head or shooting arm pain."], text: "Sit supported and keep a head-mounted laser on a wall target without straining.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying counter-rotation", dosage: {repetitions: 10, frequency: "morning and evening", intensity: "low effort"}, stop_conditions: ["Swallowing feels odd", "Head too heavy", "Pain down an arm"], text: "Apply heat first. Lying down, turn slowly away from the pull with the shoulder relaxed.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Sensory trick", goal: "Release the spasm", dosage: {frequency: "throughout the day"}, stop_conditions: ["Stop if swallowing changes, you can't hold your head up or pain runs down the arm."], text: "Rest a fingertip lightly on your cheek.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "light-triggered epilepsy"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Head too heavy", "Pain down an arm"]}, quote: "swallowing feels odd"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Apply heat first. Lying down, turn slowly toward the pull with the shoulder relaxed."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Push your cheek firmly back to centre with a fingertip."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if odd swallowing, a heavy head or shooting arm pain becomes severe."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe in photosensitive epilepsy"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Chiropractic neck cracking"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Head laser hold on a wobble board"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "all day long"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Relearn the midline and do without injections"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Once ten are manageable, turn against your hand."}}
    wordings:
    - [c1, technique, "Centre the beam and hold it calmly.", "Centre the beam and fight the pull as hard as you can.", contradicted, "Fighting hard only makes the pull worse"]
    - [c2, technique, "Keep the shoulder down as you turn.", "Let the shoulder rise as you turn.", contradicted, "loves to creep up, and mustn't"]
    - [c1, technique, "Warm the neck beforehand.", "Ice the neck beforehand.", contradicted, "heat pack first"]
    - [c3, action, "Light cheek touch", "Deep cheek massage", unsupported, "there's the touch trick"]
    - [c2, action, "Supine head turns away from the spasm", "Supine head lifts", unsupported, "Turning against the pull"]
    - [c2, goal, "Find a centred head position", "Build a thicker neck", unsupported, "where the middle is"]
    - [c3, goal, "Quiet the pulling", "Cure the dystonia", unsupported, "the spasm lets go"]
    - [c2, stop_condition, "Stop if your neck cannot support your head.", "Add a pillow and continue if your neck cannot support your head.", contradicted, "too heavy to hold"]
    - [c1, progression, "Follow a path with the dot after mastering the hold.", "Stand further away after mastering the hold.", unsupported, "had me trace a maze"]
    - [c1, intensity, "minimal effort", "strong effort", contradicted, "low effort"]
- id: en-f-094
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const prolapsePlan = {
        summary: 'Eases the dragging feeling of a mild prolapse after childbirth',
        items: [
        { name: 'Hips-up rest',
          steps: [
            'Lie on your back',
            'Slide two pillows under your hips',
            'Rest your calves on the sofa',
            'Let everything go soft',
          ],
          minutes: 10, when: 'late afternoon',
          notIf: 'pregnant again' },
        { name: 'Lift and hold',
          target: 'pelvic floor endurance',
          steps: [
            'Breathe out',
            'Close the back passage',
            'Draw forward and up',
            'Keep breathing',
            'Let go fully',
          ],
          mistakes: ['Bearing down', 'Squeezing thighs'],
          holdSeconds: 8, reps: 6, when: '3 times a day',
          next: 'standing, when all 6 are strong' },
  - evidence_id: E2
    text: |-
      { name: 'Blow before you go',
          steps: [
            'Sit at the front of a chair',
            'Start blowing as if through a straw',
            'Tighten underneath',
            'Then stand',
          ],
          mistakes: ['Holding the breath'],
          reps: 12 },
        ],
        tips: [
          'Empty your bladder first',
          'Keep your pessary in if you have one',
          'Moderate effort',
          'Avoid star jumps',
        ],
        stop: [
          'bulge comes outside',
          'spotting',
          'cannot pass urine',
        ],
      };
  claims:
  - {claim_id: c1, kind: "habit", title: "Elevated pelvis rest", goal: "Relieve heaviness", dosage: {duration: "10 minutes", frequency: "late afternoon"}, contraindications: ["New pregnancy"], stop_conditions: ["Stop if the bulge protrudes, you spot or you cannot urinate."], text: "Lie back with hips and lower legs raised, and relax.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Long pelvic floor holds", goal: "Build endurance", dosage: {repetitions: 6, duration: "8 seconds", frequency: "3 times daily", intensity: "moderate"}, progression: "Do them standing when all six are strong.", stop_conditions: ["Bulge outside", "Spotting", "Unable to pass urine"], text: "Use the toilet first. Exhale and lift from back to front with relaxed thighs, then release completely.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Exhale sit-to-stand", dosage: {repetitions: 12}, stop_conditions: ["An external bulge, spotting or urine retention means stop."], text: "Begin breathing out and engage the pelvic floor before you rise.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "pregnant again"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["An external bulge or urine retention means stop."]}, quote: "spotting"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Use the toilet first. Exhale and lift from back to front while squeezing your thighs, then release completely."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Hold your breath and engage the pelvic floor before you rise."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["An external bulge, spotting or urine retention means use a higher chair."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be continued in a new pregnancy"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Star jumps"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Shoulder stand"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build pelvic floor endurance"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Do them standing."}}
    wordings:
    - [c2, technique, "Think up and in, never pushing down.", "Think down and out, as if pushing.", contradicted, "Bearing down"]
    - [c3, technique, "There is no need to remove a pessary.", "Remove your pessary first.", contradicted, "Keep your pessary in"]
    - [c1, technique, "Prop the pelvis on cushions and switch off.", "Prop the pelvis on cushions and tighten underneath.", contradicted, "Let everything go soft"]
    - [c2, action, "Slow Kegels", "Quick flicks", partial, "Lift and hold"]
    - [c3, action, "Standing up on the out-breath", "Straw phonation", unsupported, "Blow before you go"]
    - [c3, goal, "Lessen prolapse symptoms", "Lessen period pain", unsupported, "Eases the dragging feeling"]
    - [c2, goal, "Reduce the dragging sensation", "Reduce the dragging sensation and cure constipation", partial, "dragging feeling of a mild prolapse"]
    - [c2, stop_condition, "Stop for light bleeding or trouble emptying the bladder at all.", "Stop for heavy bleeding only.", partial, "cannot pass urine"]
    - [c2, progression, "Get upright once every hold is solid.", "Get upright once one hold is solid.", unsupported, "standing, when all 6 are strong"]
    - [c3, intensity, "medium effort", "maximum effort", contradicted, "Moderate effort"]
- id: en-f-095
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      DUCHENNE MUSCULAR DYSTROPHY
      Daily stretches for families
      As muscles weaken they shorten. Stretching delays
      contractures and keeps walking possible for longer.
      Stretch 1
      Ankle
      Child lies on his back.
      Cup the heel in your hand.
      Rest his sole along your forearm.
      Steady the knee with your other hand.
      Draw the heel down and lean toward his head.
      Do not let the foot roll in.
      60 seconds.
      If he resists, begin with the knee bent.
      Stretch 2
      Outer thigh (iliotibial band)
      Child lies on his tummy.
      Press the pelvis down.
      Lift the thigh a little.
      Bring it across the other leg.
      30 seconds.
  - evidence_id: E2
    text: |-
      Stretch 3
      Long finger flexors
      Straighten his elbow.
      Lay your palm against his.
      Ease the wrist back.
      Fingers must stay straight too.
      20 seconds.
      For all stretches
      Both sides, 3 times each.
      Six days a week.
      After a bath is ideal.
      A video helps him relax.
      Gentle and steady.
      No resistance training.
      Stretch 2 is not done if he has a spinal fracture from steroids.
      Stop and ring the team:
      sudden pain
      a swollen limb
      cola-coloured urine
  claims:
  - {claim_id: c1, title: "Parent-assisted calf stretch", goal: "Delay contractures and prolong walking", dosage: {repetitions: "3 per side", duration: "60 seconds", frequency: "6 days a week"}, regression: "Start with a bent knee if he resists.", stop_conditions: ["Stop and ring for sudden pain, limb swelling or dark cola urine."], text: "Hold his heel with the sole on your forearm and lean in, keeping the foot straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Prone ITB stretch", goal: "Slow muscle shortening", dosage: {duration: "30 seconds", intensity: "gentle"}, contraindications: ["Spinal fracture"], stop_conditions: ["Sudden pain", "Swollen limb", "Cola-coloured urine"], text: "With him face down and the pelvis fixed, raise the thigh slightly and take it across the midline.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wrist and finger stretch", dosage: {repetitions: "3 per side", duration: "20 seconds"}, stop_conditions: ["Abrupt pain, swelling or cola-like urine: stop and call the team."], text: "Palm to palm, extend his wrist with elbow and fingers straight. Try it after bath time.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a spinal fracture from steroids"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring for sudden pain or limb swelling."]}, quote: "cola-coloured urine"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With him face down and the pelvis fixed, raise the thigh slightly and take it out to the side."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Palm to palm, extend his wrist and let the fingers curl. Try it after bath time."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Bend the knee and continue for sudden pain, limb swelling or dark cola urine."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done gently with a spinal fracture"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wrist resistance training"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Prone quadriceps stretch"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Delay contractures and restore calf strength"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Build up to 60 seconds with the knee bent."}}
    wordings:
    - [c1, technique, "Distract him with something to watch.", "Have him push against you.", contradicted, "A video helps him relax"]
    - [c2, technique, "Stretch left and right.", "Stretch only the tighter leg.", contradicted, "Both sides, 3 times each"]
    - [c1, technique, "Use your body weight through the forearm while holding the knee.", "Use your body weight through the forearm while pressing the pelvis down.", unsupported, "Steady the knee with your other hand"]
    - [c1, action, "Passive Achilles stretch", "Passive hamstring stretch", unsupported, "Cup the heel in your hand"]
    - [c3, action, "Forearm flexor stretch", "Forearm extensor stretch", unsupported, "Long finger flexors"]
    - [c3, goal, "Put off fixed tightness", "Stop the muscles weakening", unsupported, "Stretching delays"]
    - [c2, goal, "Help him stay on his feet longer", "Help him need fewer steroids", unsupported, "keeps walking possible for longer"]
    - [c3, stop_condition, "Stop and phone if an arm or leg swells.", "Stop and phone if an arm or leg swells to twice its size.", partial, "a swollen limb"]
    - [c1, regression, "Flex the knee first when he fights it.", "Push harder when he fights it.", contradicted, "begin with the knee bent"]
    - [c3, frequency, "six days out of seven", "twice a week", unsupported, "Six days a week"]
- id: en-f-096
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Boxer's fracture: getting your fist back"
    text: |-
      The knuckle may look flatter for good. What matters is a full fist and a finger that straightens.
      | Exercise | Weeks 1-3 | Weeks 4-6 |
      |---|---|---|
      | Knuckle bends | 5 reps, hourly | 15 reps, 3 a day |
      | Finger slides | 8 reps, 4 a day | 8 reps, 2 a day |
      | Putty grip | no | 2 min, daily |
      How to
      Knuckle bends
      Elbow on the table.
      Fingers point up.
      Fold at the big knuckles only.
      It should look like a duck's bill.
      Finger slides
      Hand flat.
      Spread.
      Close.
  - evidence_id: E2
    text: |-
      Putty grip
      Make a ball.
      Sink all four fingers in.
      Reshape it.
      People forget the little finger.
      Firmer putty once the bone is not tender.
      Not if you have a wire in.
      At all times
      Keep the two fingers strapped together, except for slides.
      Hand above the heart between sessions.
      Work to mild discomfort.
      No punch bag for 12 weeks.
      Stop and come back if
      the finger crosses its neighbour
      a cut over the knuckle turns red
      you hear a crack
  claims:
  - {claim_id: c1, title: "Tabletop bends", goal: "Regain a full fist", dosage: {repetitions: 5, frequency: "hourly", intensity: "mild discomfort"}, stop_conditions: ["Stop and return if the finger crosses over, a knuckle cut reddens or you hear a crack."], text: "In weeks 1-3, prop the elbow and hinge straight fingers at the knuckles. Leave the buddy strap on.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Finger spreads", dosage: {repetitions: 8, frequency: "twice a day"}, stop_conditions: ["Finger crossing its neighbour", "Red cut over the knuckle", "A crack"], text: "In weeks 4-6, unstrap and open and close the fingers on a flat surface.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Putty squeezes", dosage: {duration: "2 minutes", frequency: "daily"}, progression: "Use firmer putty when the bone is no longer tender.", contraindications: ["Wire in place"], stop_conditions: ["Overlapping fingers, a reddening cut or a crack: stop and go back."], text: "From week 4, squeeze a ball of putty, including the little finger.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you have a wire in"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and return if a knuckle cut reddens or you hear a crack."]}, quote: "the finger crosses its neighbour"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 1-3, prop the elbow and hinge straight fingers at the knuckles. Take the buddy strap off."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 4, squeeze a ball of putty, leaving out the little finger."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Overlapping fingers, a reddening cut or a crack: switch to softer putty."]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "From week 1, squeeze a ball of putty, including the little finger."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Light punch bag work"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Finger spreads against putty"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore the shape of the knuckle"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to firmer putty."}}
    wordings:
    - [c1, technique, "The small finger joints stay straight.", "The small finger joints curl in.", contradicted, "Fold at the big knuckles only"]
    - [c2, technique, "Keep the hand raised when resting.", "Keep the hand hanging when resting.", contradicted, "Hand above the heart between sessions"]
    - [c3, technique, "Use every finger and re-roll between squeezes.", "Use only the thumb and re-roll between squeezes.", contradicted, "Sink all four fingers in"]
    - [c1, action, "MCP flexion", "Hook fist", unsupported, "Knuckle bends"]
    - [c2, action, "Finger abduction and adduction", "Finger lifts", unsupported, "Finger slides"]
    - [c3, goal, "Close the hand fully again", "Punch harder than before", unsupported, "getting your fist back"]
    - [c2, goal, "Restore finger movement", "Restore finger feeling", unsupported, "a finger that straightens"]
    - [c2, stop_condition, "Stop and be seen if the fingers scissor.", "Strap tighter and go on if the fingers scissor.", contradicted, "crosses its neighbour"]
    - [c3, progression, "Step up the resistance when pressing the bone doesn't hurt.", "Step up the resistance while pressing the bone still hurts.", contradicted, "once the bone is not tender"]
    - [c3, intensity, "slightly uncomfortable at most", "clearly painful", contradicted, "Work to mild discomfort"]
