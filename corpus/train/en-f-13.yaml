- id: en-f-073
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Living with a stoma: core recovery"
    text: |-
      About half of people develop a bulge round the stoma. Gentle work from the start lowers the odds.
      Back flattening
      Lie with knees bent. Breathe out and press the small of your back into the bed. 3 second hold, 8 times, twice a day. Eases trapped wind.
      Seated knee lifts (from week 3)
      Sit forward on a chair, tighten the tummy, and lift one foot an inch without leaning back. 6 each leg, daily. Protects against hernia. Lift higher when you can keep perfectly still.
      Hands-and-knees arm reach (from week 8)
      Slide one arm forward, back level. 5 each arm, 3 days a week. Not if you already have a prolapsed stoma.
  - evidence_id: E2
    text: |-
      Empty your bag before you begin, and sip fluid afterwards, especially with an ileostomy. The effort should feel mild.
      Stop and ring the stoma nurse if a new bulge appears, the stoma turns dark, or you have cramps with no output.
      Do not sit straight up from lying or do leg-lowering with both legs.
      Support garments are available on prescription but are no substitute for muscle. Swimming is possible later; ask about mini pouches.
  claims:
  - {claim_id: c1, title: "Lying pelvic tilt", goal: "Relieve wind", dosage: {repetitions: 8, duration: "3 seconds", frequency: "twice daily", intensity: "mild"}, stop_conditions: ["Stop and ring the nurse for a new bulge, a dark stoma or cramps without output."], text: "With knees bent, exhale and flatten your lower back.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Chair foot lifts", goal: "Lower hernia risk", dosage: {repetitions: "6 per leg", frequency: "daily"}, progression: "Lift higher once your body stays still.", stop_conditions: ["New bulge", "Darkening stoma", "Cramps with no output"], text: "From week 3, brace your tummy and raise one foot slightly, staying upright.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Quadruped arm slide", dosage: {repetitions: "5 per arm", frequency: "3 days a week"}, contraindications: ["Stoma prolapse"], stop_conditions: ["A fresh bulge, a dusky stoma or cramping with an empty bag: stop and call."], text: "From week 8, kneel on all fours and reach one arm ahead with a level back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Kneel on all fours and reach one arm ahead with a level back."}, quote: "from week 8"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the nurse for a new bulge or cramps without output."]}, quote: "the stoma turns dark"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With knees bent, exhale and arch your lower back."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 3, brace your tummy and raise one foot slightly, leaning back."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A fresh bulge, a dusky stoma or cramping with an empty bag: wear a support garment and continue."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable with a prolapsed stoma"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double leg lowering"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Full bird dog"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 per leg"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Relieve wind and thicken output"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Lift both feet once your body stays still."}}
    wordings:
    - [c1, technique, "Drain the pouch first.", "Remove the pouch first.", unsupported, "Empty your bag before you begin"]
    - [c2, technique, "Perch near the front of the seat.", "Rest against the back of the seat.", contradicted, "Sit forward on a chair"]
    - [c3, technique, "Don't let the spine dip.", "Let the spine dip.", contradicted, "arm forward, back level"]
    - [c1, action, "Pressing the low back down", "Abdominal curl-up", unsupported, "Back flattening"]
    - [c2, action, "Small seated marches", "Hanging knee raises", unsupported, "Seated knee lifts"]
    - [c2, goal, "Guard against a parastomal hernia", "Push an existing hernia back", unsupported, "Protects against hernia"]
    - [c1, goal, "Help gas move along", "Help the wound close", unsupported, "Eases trapped wind"]
    - [c2, stop_condition, "Stop and phone about any new lump.", "Stop and phone about a new lump only if it hurts.", partial, "a new bulge appears"]
    - [c3, contraindication, "A stoma that has slid outward", "Any ileostomy", unsupported, "have a prolapsed stoma"]
    - [c1, intensity, "light work", "hard work", contradicted, "effort should feel mild"]
- id: en-f-074
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Knee cartilage repair (MACI), femoral condyle"
    text: |-
      Graft has consistency of wet tissue paper for 6 wks. Shear is the enemy.
      Wk 0-6
      CPM machine: supine, leg strapped in, fully passive. 2 h per session, 3 sessions/day. Start 0-30, +5 deg/day if comfortable. Nourishes graft.
      Prone hang: kneecap just off bed edge, no added wt. 4 min, BID. Full extension. Not if hyperextension >10 deg.
      Wk 4+ (portals sealed)
      Deep-water cycling w/ float belt: upright, feet clear of floor. 15 min, 2/wk. Unloaded ROM + conditioning. Easier: hold pool edge.
      Prohibited: loaded pivoting, leg extension machine.
  - evidence_id: E2
    text: |-
      Monitoring
      Measure knee girth each morning. Stop the exercise and inform surgeon if girth up more than 1 cm, painful catching, or night pain returns.
      All work should be pain-free.
      Brace locked for walking. Maturation continues 18-24 months; running is not considered before the 9-month MRI.
      CPM rental is arranged by the coordinator and collected at week 6. Insurers may require a usage log.
  claims:
  - {claim_id: c1, title: "Continuous passive motion", goal: "Feed the graft", dosage: {duration: "2 hours", frequency: "3 times a day", intensity: "pain-free"}, progression: "Add 5 degrees daily if comfortable.", stop_conditions: ["Stop and tell the surgeon if girth rises over 1 cm, the knee catches painfully or night pain returns."], text: "For the first 6 weeks, lie strapped in and let the machine do everything.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Prone knee hang", goal: "Straighten fully", dosage: {duration: "4 minutes", frequency: "twice a day"}, contraindications: ["Hyperextension over 10 degrees"], stop_conditions: ["Girth up more than 1 cm", "Painful catching", "Night pain"], text: "For the first 6 weeks, lie face down with the kneecap just past the bed edge, unweighted.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Pool cycling", dosage: {duration: "15 minutes", frequency: "twice a week"}, regression: "Hold the side of the pool.", stop_conditions: ["More than 1 cm of swelling, painful catching or renewed night pain: stop and inform the surgeon."], text: "From week 4, once the wounds are sealed, pedal upright in a float belt without touching the bottom.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "From week 4, pedal upright in a float belt without touching the bottom."}, quote: "portals sealed"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Girth up more than 1 cm", "Night pain"]}, quote: "painful catching"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "For the first 6 weeks, lie strapped in and push along with the machine."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "For the first 6 weeks, lie face down with the kneecap just past the bed edge, with an ankle weight."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and tell the surgeon if girth rises over 4 cm, the knee catches painfully or night pain returns."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Appropriate however far the knee hyperextends"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Leg extension machine"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Pool breaststroke kicks"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "6 hours per session"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5 degrees daily."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Nourish the graft"}}
    wordings:
    - [c1, technique, "Use it lying on your back.", "Use it lying on your side.", contradicted, "supine, leg strapped in"]
    - [c2, technique, "The kneecap clears the mattress.", "The kneecap presses into the mattress.", contradicted, "kneecap just off bed edge"]
    - [c3, technique, "Your feet never reach the pool floor.", "Your feet push off the pool floor.", contradicted, "feet clear of floor"]
    - [c1, action, "Machine-driven knee bending", "Self-powered pedal exerciser", unsupported, "CPM machine"]
    - [c2, action, "Face-down extension stretch", "Face-down hamstring curl", unsupported, "Prone hang"]
    - [c3, goal, "Range and fitness with no load", "Bone strength through impact", unsupported, "Unloaded ROM + conditioning"]
    - [c2, goal, "Get the knee completely straight", "Get the knee completely bent", unsupported, "Full extension"]
    - [c3, stop_condition, "Stop and report pain coming back at night.", "Halve the time if pain comes back at night.", contradicted, "night pain returns"]
    - [c3, regression, "Grip the poolside for an easier version.", "Stand in the shallow end for an easier version.", unsupported, "Easier: hold pool edge"]
    - [c1, intensity, "no pain at all", "moderate pain is acceptable", contradicted, "All work should be pain-free"]
- id: en-f-075
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Visual field loss and inattention after stroke    Orthoptics
      (written for loss on the LEFT)
      Lighthouse scanning. Sweep eyes and head all the way to the left
      until you see your own shoulder, then slowly back. 10 sweeps, on
      entering any room. Cuts down bumps and collisions.
      Card search. A helper spreads playing cards over the table and
      sits on your left. Find them in order. 12 minutes, twice a day.
      Speeds up searching. Add a second pack when none are missed.
      Line guide reading. Put a red strip down the left margin and go
      back to it for each new line. 20 minutes, daily. Not useful, and
      not to be done, while you have double vision.
  - evidence_id: E2
    text: |-
      These teach you to compensate. They do not bring back the lost
      field. Stop for a rest if you have a headache or eye strain. Stop
      and call an ambulance if there is new face droop or arm weakness.
      Do not practise by crossing roads alone. You must not drive.
      Commercial "vision restoration" light programmes are expensive
      and we have not seen proof that they work.
      If the card search is overwhelming, use one suit only.
      Eye clinic liaison officer: ext. 4410            Leaflet OR/22
  claims:
  - {claim_id: c1, kind: "habit", title: "Lighthouse sweeps", goal: "Bump into things less", dosage: {repetitions: 10, frequency: "each time you enter a room"}, stop_conditions: ["Rest for headache or eye strain.", "Call an ambulance for new facial droop or arm weakness."], text: "For left-sided loss, turn eyes and head left until you see your shoulder. Return slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Playing card search", goal: "Search faster", dosage: {duration: "12 minutes", frequency: "twice daily"}, progression: "Add another pack once you miss none.", stop_conditions: ["Headache or eye strain", "New face droop or arm weakness: call an ambulance"], text: "For left-sided loss, have a helper sit to your left and find the spread cards in sequence.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Reading with a margin marker", dosage: {duration: "20 minutes", frequency: "daily"}, contraindications: ["Double vision"], stop_conditions: ["Stop if your head aches or eyes strain; ring an ambulance for a drooping face or weak arm."], text: "For left-sided loss, lay a red strip on the left edge and return to it every line.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "while you have double vision"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Rest for headache or eye strain."]}, quote: "new face droop or arm weakness"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "For left-sided loss, lay a red strip on the right edge and return to it every line."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "For left-sided loss, keep the head still and turn only the eyes left. Return slowly."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Headache or eye strain", "New face droop or arm weakness: take a short rest, then resume"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Useful while you have double vision"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Vision restoration light programme"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Card search while standing on one leg"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Bring back the lost visual field"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add another pack once you find half of them."}}
    wordings:
    - [c1, technique, "Your own shoulder marks the end of the sweep.", "Straight ahead marks the end of the sweep.", contradicted, "until you see your own shoulder"]
    - [c2, technique, "Your partner stays on the affected side.", "Your partner stays on the unaffected side.", contradicted, "sits on your left"]
    - [c3, technique, "Find the coloured marker before starting each line.", "Find the coloured marker once per page.", contradicted, "back to it for each new line"]
    - [c1, action, "Wide visual scanning", "Palming the eyes", unsupported, "Lighthouse scanning"]
    - [c3, action, "Anchored reading", "Speed reading", unsupported, "Line guide reading"]
    - [c1, goal, "Avoid walking into obstacles", "Get back to driving", unsupported, "Cuts down bumps and collisions"]
    - [c2, goal, "Locate things more quickly", "Locate things more quickly and improve memory", partial, "Speeds up searching"]
    - [c3, stop_condition, "Take a break when your eyes feel strained.", "Read on when your eyes feel strained.", contradicted, "a headache or eye strain"]
    - [c2, regression, "Cut down to a single suit if it is too much.", "Move all the cards to the right if it is too much.", unsupported, "use one suit only"]
    - [c1, repetitions, "ten scans", "twenty scans", unsupported, "then slowly back. 10 sweeps"]
- id: en-f-076
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Rheumatoid hands: joint-friendly routine"
    text: |-
      | Exercise | Cue | Dose | Reason |
      |---|---|---|---|
      | Radial finger walk | Palm on table. Step each finger, one by one, toward the thumb. Lift the hand to reset; never slide them back | 5 rounds, daily | resists drift toward the little finger |
      | O's | Touch thumb to each fingertip in a round O, not a flat D | 8 rounds, twice daily | fine pinch |
      | Sponge squeeze | In warm water, whole hand, wrist straight | 3 s x 10, 4 days/week | grip |
      Sponge: a firmer one may be used after 2 weeks with no increase in morning stiffness.
  - evidence_id: E2
    text: |-
      Effort about 3 or 4 out of 10. During a flare carry on with the first two but do not do the sponge squeeze. The sponge is also ruled out by a recent knuckle replacement.
      Stop and get seen urgently if a finger suddenly will not straighten (possible tendon rupture) or a single joint is hot and very swollen.
      Wringing out cloths pushes the fingers the wrong way: avoid it. Use two hands for the kettle and fat-handled cutlery. Gloves on prescription are being reviewed.
  claims:
  - {claim_id: c1, title: "Finger walks toward the thumb", goal: "Counter ulnar drift", dosage: {repetitions: "5 rounds", frequency: "daily"}, stop_conditions: ["Stop and be seen urgently if a finger suddenly won't straighten or one joint is hot and very swollen."], text: "With the palm down, step the fingers thumbward in turn. Pick the hand up to start again.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Thumb-to-finger circles", dosage: {repetitions: "8 rounds", frequency: "twice a day"}, stop_conditions: ["Finger suddenly unable to straighten", "One hot, very swollen joint"], text: "Meet each fingertip with the thumb, making a round shape.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Warm-water sponge grip", goal: "Grip strength", dosage: {repetitions: 10, duration: "3 seconds", frequency: "4 days a week", intensity: "3-4 out of 10"}, progression: "Use a firmer sponge after two weeks without extra morning stiffness.", contraindications: ["Flare", "Recent knuckle replacement"], stop_conditions: ["A dropped finger or a single hot, badly swollen joint: stop and seek urgent review."], text: "Squeeze with the whole hand, keeping the wrist straight.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Flare"]}, quote: "a recent knuckle replacement"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and be seen urgently if one joint is hot and very swollen."]}, quote: "a finger suddenly will not straighten"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With the palm down, step the fingers thumbward in turn. Slide them back to start again."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Meet each fingertip with the thumb, making a flat D shape."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A dropped finger or a single hot, badly swollen joint: change to a softer sponge."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Carry on during a flare", "Recent knuckle replacement"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Warm-water cloth wringing"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Finger walks up a wall"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 rounds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Use a firmer sponge after two weeks."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Resist drift toward the little finger"}}
    wordings:
    - [c1, technique, "Move a single finger at a time.", "Move all four fingers at once.", contradicted, "each finger, one by one"]
    - [c3, technique, "Don't let the wrist bend.", "Curl the wrist as you grip.", contradicted, "whole hand, wrist straight"]
    - [c3, technique, "Work in a basin of warm water.", "Work in a basin of iced water.", contradicted, "In warm water"]
    - [c2, action, "Thumb opposition", "Thumb extension", unsupported, "Touch thumb to each fingertip"]
    - [c3, action, "Squeezing a sponge", "Squeezing a tennis ball", partial, "Sponge squeeze"]
    - [c2, goal, "Pick up small things", "Reduce morning stiffness", unsupported, "fine pinch"]
    - [c1, goal, "Oppose sideways finger deviation", "Oppose sideways deviation and halt erosions", partial, "resists drift toward the little finger"]
    - [c2, stop_condition, "Get urgent help if you abruptly can't extend a finger.", "Get help if you can't extend a finger for two weeks.", partial, "suddenly will not straighten"]
    - [c3, contraindication, "Leave out while the arthritis is flaring.", "Leave out while taking methotrexate.", unsupported, "do not do the sponge squeeze"]
    - [c3, intensity, "around four out of ten", "around eight out of ten", unsupported, "about 3 or 4 out of 10"]
- id: en-f-077
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Clubfoot: the boots-and-bar years"
    text: |-
      Do we need to do exercises as well as the brace?
      They help, in the hours the boots are off. For the heel cord stretch, bend baby's knee, put your whole palm under the sole and push the foot up and slightly out. Pushing on the toes alone bends the middle of the foot. 20 seconds, 6 times, 3 times a day. It keeps the ankle from tightening again. Not in the 3 weeks after the tenotomy.
      What is the tickle for?
      Stroke the outer border of the foot with a soft toothbrush so she turns it out herself. 10 strokes, twice a day. It wakes the weak outer muscles.
      She's standing now. Anything new?
      Once she stands alone, squat play: toys on the floor, heels flat. 5 minutes daily. Hold her hips if she topples.
  - evidence_id: E2
    text: |-
      How hard do I push?
      Gently. She may grumble but should not cry.
      When should we stop and ring?
      For any exercise: a sore or blister on the heel, swelling of the foot, or if she pulls away in pain.
      Can exercises replace the brace at night?
      No. Stopping the brace is the main cause of relapse.
      Is a door bouncer good for her legs?
      Please avoid it, since it encourages pointing the toes. Ordinary shoes are fine when she walks.
  claims:
  - {claim_id: c1, title: "Achilles stretch", goal: "Stop the ankle re-tightening", dosage: {repetitions: 6, duration: "20 seconds", frequency: "3 times daily", intensity: "gentle"}, contraindications: ["First 3 weeks after tenotomy"], stop_conditions: ["Stop and ring for a heel sore or blister, foot swelling or pulling away in pain."], text: "With her knee bent, use your whole palm to ease the foot up and a little outward.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Outer foot tickles", goal: "Activate the muscles that turn the foot out", dosage: {repetitions: 10, frequency: "twice daily"}, stop_conditions: ["Heel sore or blister", "Swollen foot", "Pulling away in pain"], text: "Brush along the outside edge of the foot with a soft toothbrush.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Squatting play", dosage: {duration: "5 minutes", frequency: "daily"}, regression: "Support her hips if she falls over.", stop_conditions: ["If the heel is sore or blistered, the foot swells or she recoils in pain, stop and phone."], text: "When she can stand alone, put toys on the floor so she squats with flat heels.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "3 weeks after the tenotomy"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Heel sore or blister", "Pulling away in pain"]}, quote: "swelling of the foot"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With her knee bent, use your whole palm to ease the foot up and a little inward."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Brush along the inside edge of the foot with a soft toothbrush."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Push more gently for a heel sore or blister, foot swelling or pulling away in pain."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Restart the week after tenotomy"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Door bouncer play"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Hamstring stretch"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Replace the night brace"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Use a firmer brush once she stands alone."}}
    wordings:
    - [c1, technique, "Press through the entire sole, not just the toes.", "Press through just the toes, not the entire sole.", contradicted, "whole palm under the sole"]
    - [c2, technique, "Let her make the outward movement on her own.", "Make the outward movement for her.", contradicted, "so she turns it out herself"]
    - [c3, technique, "Her heels stay on the ground.", "She stays up on her toes.", contradicted, "on the floor, heels flat"]
    - [c1, action, "Passive ankle dorsiflexion", "Passive ankle plantarflexion", unsupported, "For the heel cord stretch"]
    - [c3, action, "Crouching for toys", "Climbing for toys", unsupported, "squat play"]
    - [c2, goal, "Stimulate the weak evertors", "Make the foot grow", unsupported, "wakes the weak outer muscles"]
    - [c1, goal, "Preserve ankle flexibility", "Preserve ankle flexibility and thicken the calf", partial, "keeps the ankle from tightening"]
    - [c3, stop_condition, "Stop and call about a blistered heel.", "Stop and call about a blistered heel once it bleeds.", partial, "blister on the heel"]
    - [c3, regression, "Steady her pelvis when she tips.", "Put her boots on when she tips.", unsupported, "Hold her hips if she topples"]
    - [c1, intensity, "light enough that she doesn't cry", "firm enough that she cries", contradicted, "should not cry"]
- id: en-f-078
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercising during haemodialysis"
    text: |-
      Four hours in a chair, three times a week, adds up. Use some of it!
      Chair pedals
      We clamp the pedals to the end of your chair. Cycle for 25 minutes in the FIRST two hours of each dialysis session, at a "somewhat hard" level. Helps clear toxins from the muscles. Ask for more resistance when you finish without a pause. Not with a line in the groin.
      Fistula ball squeezes
      At home only, never while needled. Arm hanging down, squeeze and release a soft ball. 5 minutes, 4 times a day. Helps a new fistula mature. Wait until the stitches are out.
      Ankle-weight kicks
      Straighten one knee at a time. 2 sets of 15, each session. For stair strength.
  - evidence_id: E2
    text: |-
      Keep the needled arm still throughout. Stop pedalling or kicking and call a nurse if you get cramp, start yawning and feel faint, or the machine alarms.
      Stop the ball squeezes and phone the unit if the hand is cold and painful or you cannot feel the buzz.
      No pedals or kicks on days when you arrive more than 4 kg over your target weight.
      Never do heavy curls with the fistula arm. Ask about our virtual cycle to the coast challenge.
  claims:
  - {claim_id: c1, title: "Intradialytic cycling", goal: "Improve toxin removal", dosage: {duration: "25 minutes", frequency: "each dialysis session", intensity: "somewhat hard"}, progression: "Request more resistance once you finish non-stop.", contraindications: ["Groin line", "Over 4 kg above target weight"], stop_conditions: ["Stop and call a nurse for cramp, yawning with faintness, or a machine alarm."], text: "Pedal during the first two hours, keeping the needled arm still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Soft ball squeezes", goal: "Develop the fistula", dosage: {duration: "5 minutes", frequency: "4 times daily"}, stop_conditions: ["Cold, painful hand", "No buzz in the fistula"], text: "Do these at home, after stitch removal. Let the arm hang and squeeze repeatedly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Weighted knee extensions", dosage: {sets: 2, repetitions: 15, frequency: "each session"}, contraindications: ["More than 4 kg over target"], stop_conditions: ["Cramp, yawning and feeling faint, or an alarm: stop and get a nurse."], text: "Wearing ankle weights, straighten each knee in turn.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Over 4 kg above target weight"]}, quote: "a line in the groin"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Cold, painful hand"]}, quote: "you cannot feel the buzz"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Pedal during the last two hours, keeping the needled arm still."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Do these while on the machine, after stitch removal. Let the arm hang and squeeze repeatedly."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Cramp, yawning and feeling faint, or an alarm: take the weights off and keep kicking."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Especially worthwhile when more than 4 kg over target"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Heavy fistula-arm curls"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Intradialytic arm cranking"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve toxin removal and shorten dialysis time"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Go up to 4 kg when you finish without a pause."}}
    wordings:
    - [c1, technique, "Don't move the arm with the needles.", "Swing the arm with the needles in rhythm.", contradicted, "Keep the needled arm still"]
    - [c2, technique, "Keep the arm low.", "Keep the arm raised.", contradicted, "Arm hanging down"]
    - [c3, technique, "Work the legs alternately.", "Work both legs together.", contradicted, "one knee at a time"]
    - [c1, action, "Pedalling in the dialysis chair", "Treadmill before dialysis", unsupported, "Chair pedals"]
    - [c3, action, "Seated leg straightening with cuffs", "Standing hip kicks with cuffs", unsupported, "Ankle-weight kicks"]
    - [c3, goal, "Climb steps more easily", "Reduce cramp", unsupported, "For stair strength"]
    - [c2, goal, "Get a new fistula ready for use", "Unblock a clotted fistula", unsupported, "Helps a new fistula mature"]
    - [c2, stop_condition, "Stop and ring if the thrill is gone.", "Squeeze harder if the thrill is gone.", contradicted, "cannot feel the buzz"]
    - [c1, progression, "Turn the load up after an unbroken ride.", "Turn the load up every session.", partial, "Ask for more resistance"]
    - [c1, intensity, "fairly challenging", "maximal", contradicted, "somewhat hard"]
