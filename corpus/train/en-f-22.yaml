- id: en-f-127
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Pelvic ramus fracture in later life"
    text: |-
      This break heals by itself.
      The exercises stop you losing the strength to walk while it does.
      Aim for three sessions a day.
      Seated Heel Sweeps
      Sit well back.
      Put a tea towel under one foot.
      Slide it forward.
      Pull it under the chair.
      Swap feet.
      Do not lift the thigh.
      12 each leg.
      Frame Stand
      Push up from the chair arms.
      Never pull on the frame.
      Move your hands across one at a time.
      Look ahead.
      Stay 1 minute.
      Lift one hand when you feel steady.
      Not if your blood pressure drops on standing.
  - evidence_id: E2
    text: |-
      Knee Push-outs
      Outer hip
      Sit with feet together.
      Put your hands outside your knees.
      Press out against them.
      Count 5.
      Relax.
      6 times.
      Helpful hints
      Take pain relief half an hour before.
      Wear shoes with backs.
      Go gently.
      No standing on one leg.
      Stop and tell someone
      Pain moves to the low back
      Blood in your urine
      A swollen leg
  claims:
  - {claim_id: c1, title: "Chair foot slides", goal: "Keep walking strength", dosage: {repetitions: "12 per leg", frequency: "3 times daily"}, stop_conditions: ["Stop and tell someone about low back pain, blood in the urine or leg swelling."], text: "Glide each foot out and back on a cloth, thigh resting on the seat.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Supported standing", dosage: {duration: "1 minute", frequency: "3 times daily"}, progression: "Release one hand once steady.", contraindications: ["Postural hypotension"], stop_conditions: ["Pain moving to the low back", "Blood in urine", "Swollen leg"], text: "Rise using the armrests, then take hold of the frame. Wear secure shoes.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Isometric hip abduction", goal: "Work the outer hips", dosage: {repetitions: 6, duration: "5 seconds", intensity: "gentle"}, stop_conditions: ["Back pain, bloody urine or a puffy leg: stop and tell someone."], text: "Seated, push your knees outward into your hands.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "blood pressure drops on standing"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and tell someone about low back pain or leg swelling."]}, quote: "Blood in your urine"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rise by pulling on the frame. Wear secure shoes."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Seated, push your knees inward into your hands."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Back pain, bloody urine or a puffy leg: take pain relief and carry on."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["The frame makes it safe with postural hypotension"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Supported one-leg standing"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Banded chair foot slides"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per leg"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Make the break heal faster"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Release both hands once steady."}}
    wordings:
    - [c1, technique, "Time it for when your tablets are working.", "Time it for just before your tablets.", contradicted, "pain relief half an hour before"]
    - [c2, technique, "Avoid backless slippers.", "Use backless slippers.", contradicted, "Wear shoes with backs"]
    - [c2, technique, "Transfer your grip hand by hand and keep your gaze up.", "Transfer both hands at once and keep your gaze up.", contradicted, "across one at a time"]
    - [c1, action, "Seated knee bends on a cloth", "Seated marching", unsupported, "Seated Heel Sweeps"]
    - [c3, action, "Static knee press-outs", "Ball squeezes between the knees", unsupported, "Knee Push-outs"]
    - [c2, goal, "Stay strong enough to walk", "Stay free of chest infection", unsupported, "losing the strength to walk"]
    - [c3, goal, "Maintain leg strength during healing", "Maintain bladder control during healing", unsupported, "stop you losing the strength"]
    - [c2, stop_condition, "Sit and speak up if a leg swells.", "Sit and speak up if both legs swell.", partial, "A swollen leg"]
    - [c2, progression, "Hold on one-handed when balanced.", "Close your eyes when balanced.", unsupported, "Lift one hand when you feel steady"]
    - [c3, frequency, "three times a day", "six times a day", unsupported, "three sessions a day"]
- id: en-f-128
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Extensor tendon repair, zones V-VI (relative motion splint)"
    text: |-
      Weeks 0-4
      Aims
      tendon excursion
      prevent MCP stiffness
      In yoke splint:
      hook fist
      composite fist
      10 reps
      hourly
      Weeks 5-7
      Aims
      full flexion
      no extension lag
      Out of splint:
      composite fist
      wrist tenodesis
      15 reps
      4x daily
      Week 8 on
      Aims
      grip
      putty roll-outs
      3 min, daily
      firmer putty if no lag
  - evidence_id: E2
    text: |-
      Every session
      Massage swelling first
      Forearm upright
      Straighten fully between reps
      Light effort
      Avoid
      passive fist with wrist bent
      heavy lifting
      Putty excluded if
      bite wound still on antibiotics
      Stop, same-day review
      finger droops
      pop on back of hand
      pus
      Most patients can do light work in the yoke from the first week.
  claims:
  - {claim_id: c1, title: "Hook fist", goal: "Keep the tendon gliding", dosage: {repetitions: 10, frequency: "hourly"}, stop_conditions: ["Stop and be seen today for a drooping finger, a pop or pus."], text: "In weeks 0-4, wearing the yoke, bend the finger joints with knuckles straight, then open fully.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Full fist", goal: "Regain full bend", dosage: {repetitions: 15, frequency: "4 times a day", intensity: "light"}, stop_conditions: ["Finger droop", "Pop on the back of the hand", "Pus"], text: "In weeks 5-7, remove the splint and close and open the hand with the forearm vertical.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Putty rolling", dosage: {duration: "3 minutes", frequency: "daily"}, progression: "Use firmer putty if there is no lag.", contraindications: ["Bite wound still being treated with antibiotics"], stop_conditions: ["Drooping, popping or pus: stop and get a same-day review."], text: "From week 8, roll putty out under your fingers.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Roll putty out under your fingers."}, quote: "Week 8 on"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and be seen today for a pop or pus."]}, quote: "finger droops"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-4, without the yoke, bend the finger joints with knuckles straight, then open fully."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 5-7, remove the splint and close and open the hand with the forearm hanging down."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drooping, popping or pus: go back to softer putty."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Allowed while on antibiotics for a bite wound"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Passive fist with wrist bent"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Resisted hook fist"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build grip"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Use firmer putty."}}
    wordings:
    - [c2, technique, "Rub out the puffiness beforehand.", "Soak in hot water beforehand.", unsupported, "Massage swelling first"]
    - [c2, technique, "Open the hand completely each time.", "Open the hand only halfway each time.", contradicted, "Straighten fully between reps"]
    - [c1, technique, "Point the hand at the ceiling.", "Point the hand at the floor.", contradicted, "Forearm upright"]
    - [c2, action, "Composite finger flexion", "Tabletop position", unsupported, "composite fist"]
    - [c3, action, "Rolling out therapy putty", "Pinching coins from putty", unsupported, "putty roll-outs"]
    - [c3, goal, "Restore hand strength", "Restore hand feeling", unsupported, "grip"]
    - [c1, goal, "Stop the knuckles stiffening", "Stop the elbow stiffening", unsupported, "prevent MCP stiffness"]
    - [c2, stop_condition, "Get seen today if the finger sags or the wound has pus.", "Get seen next month if the finger sags or the wound has pus.", partial, "Stop, same-day review"]
    - [c3, progression, "Step up a grade when the finger straightens fully by itself.", "Step up a grade when the finger lags.", contradicted, "firmer putty if no lag"]
    - [c1, intensity, "gentle", "forceful", contradicted, "Light effort"]
- id: en-f-129
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Charcot-Marie-Tooth disease: readers ask"
    text: |-
      My feet are getting weaker. What can exercise possibly do?
      It can't mend the far-off nerves.
      But the hips and trunk are usually spared, and can take over some of the work of walking.
      That's the thinking behind all three.
      Such as?
      Marching, with a twist.
      You sit on a dining chair.
      A band goes round both thighs.
      One knee rises against it.
      Slumping backward is the usual cheat.
      Ten on each side is ample.
      A stiffer band can follow if you're not tired next day.
      And standing?
      Counter push-backs.
      Face the worktop in your braces.
      Send one leg behind you, knee straight.
      I'd ask for fifteen.
  - evidence_id: E2
    text: |-
      Something for the middle?
      The dead bug.
      On your back, arms to the ceiling.
      Knees above hips.
      Lower one arm and the opposite leg.
      If your back lifts you have gone too far.
      Six each way.
      Keep the feet down and move just the arms if need be.
      Not for those whose breathing is affected lying flat.
      How often?
      Three days a week, moderately, and look your feet over afterwards.
      No heavy ankle weights.
      When do I stop?
      Cramp that won't ease.
      New numbness.
      A red mark from the brace.
  claims:
  - {claim_id: c1, title: "Banded seated march", goal: "Help the hips compensate in walking", dosage: {repetitions: "10 per side", frequency: "3 days a week"}, progression: "Use a stiffer band if there is no next-day fatigue.", stop_conditions: ["Stop for persistent cramp, new numbness or a red brace mark."], text: "Sit tall and lift each knee against a band round your thighs.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Standing hip extension", dosage: {repetitions: 15, intensity: "moderate"}, stop_conditions: ["Cramp that won't ease", "New numbness", "Red mark from the brace"], text: "Wearing your braces, move a straight leg backward at a counter. Check your feet after.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Dead bug", goal: "Trunk strength", dosage: {repetitions: "6 each side"}, regression: "Move only the arms, feet down.", contraindications: ["Breathing affected when lying flat"], stop_conditions: ["Lasting cramp, fresh numbness or brace redness means stop."], text: "Lying face up, lower opposite arm and leg with your back flat.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "breathing is affected lying flat"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for persistent cramp or a red brace mark."]}, quote: "New numbness"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lean back and lift each knee against a band round your thighs."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lying face up, lower the same-side arm and leg with your back flat."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Cramp that won't ease", "New numbness", "Open sore from the brace"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["If lying flat affects your breathing, do the arms-only version"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hip extension with heavy ankle weights"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Bird dog"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "15 each side"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 per side"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Mend the nerves to the feet"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Take the braces off if you are not tired next day."}}
    wordings:
    - [c3, technique, "Limit the reach so the spine stays down.", "Reach until the spine lifts.", contradicted, "If your back lifts"]
    - [c1, technique, "Inspect your feet when done.", "Massage your feet when done.", unsupported, "look your feet over afterwards"]
    - [c2, technique, "Keep your orthoses on.", "Keep a band round both thighs.", unsupported, "Face the worktop in your braces"]
    - [c1, action, "Resisted hip flexion in a chair", "Resisted knee extension in a chair", unsupported, "One knee rises against it"]
    - [c2, action, "Backward leg lifts", "Counter push-ups", unsupported, "Send one leg behind you"]
    - [c2, goal, "Make up for weak feet when walking", "Lower high arches", unsupported, "some of the work of walking"]
    - [c3, goal, "Train the core", "Train the hands", unsupported, "Something for the middle"]
    - [c3, stop_condition, "Finish if a cramp persists.", "Push on if a cramp persists.", contradicted, "Cramp that won't ease"]
    - [c3, regression, "Leave the legs out for an easier version.", "Leave the arms out for an easier version.", unsupported, "move just the arms"]
    - [c2, frequency, "three times weekly", "daily", unsupported, "Three days a week"]
