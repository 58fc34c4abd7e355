- id: en-g-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Climber's finger: my A2 pulley comeback"
    text: |-
      So I crimped too hard on a cold day. Here's what my hand therapist had me do 🧗

      - **Tendon glides** — fingers straight, hook, flat fist, full fist, back to straight. Wrist stays neutral. 10 cycles, 5x a day. Stops the tendon getting sticky.
      - **Putty pinch** — soft putty between thumb and the injured fingertip, squeeze slow. 2 x 15, once a day. Swap to medium putty when the finger is no longer tender to press.
      - **No-hang block lifts** — *only from week 6, and once swelling is gone.* Open-hand grip on a 20 mm edge, lift the weight off the floor using your legs, elbow straight. 5 lifts of 7 seconds, 2 min rest, twice a week. Rebuilds pulley load tolerance.
  - evidence_id: E2
    text: |-
      ### Rules I had to promise to follow (for all three)
      Discomfort no higher than 2/10. Stop and call the clinic if you feel a pop or see the tendon lifting away from the bone (bowstringing, google it, actually don't). This plan isn't for under-16s, whose growth plates can be the real problem. And no campus board laddering, however good you feel.

      *This post contains affiliate links to the tape and block I used. Next up: what I learnt from 3 months of slab.*
  claims:
  - {claim_id: c1, title: "Finger tendon glides", goal: "Keep the tendon sliding freely", dosage: {repetitions: 10, frequency: "5 times a day"}, contraindications: ["Under 16 years old"], stop_conditions: ["Stop and phone the clinic after a pop or if the tendon bowstrings."], text: "With a neutral wrist, move from straight fingers to a hook, a flat fist and a full fist.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Putty pinch", dosage: {sets: 2, repetitions: 15, frequency: "daily"}, progression: "Move to medium putty once pressing on the finger is not tender.", contraindications: ["Under 16 years old"], stop_conditions: ["A pop", "Tendon lifting off the bone"], text: "Slowly squeeze soft putty between your thumb and the injured fingertip.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Edge block lifts", goal: "Restore the pulley's tolerance to load", dosage: {repetitions: 5, duration: "7 seconds per lift", rest: "2 minutes", intensity: "discomfort 2/10 at most", frequency: "twice a week"}, contraindications: ["Under 16 years old"], stop_conditions: ["Stop and call the clinic for a pop or bowstringing."], text: "Begin from week 6, when the swelling has gone. Take a 20 mm edge with an open hand and lift with your legs, arm straight.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Begin from week 6. Take a 20 mm edge with an open hand and lift with your legs, arm straight."}, quote: "once swelling is gone"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Tendon lifting off the bone"]}, quote: "you feel a pop"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Begin from week 6, when the swelling has gone. Take a 20 mm edge with a full crimp and lift with your legs, arm straight."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With the wrist bent back, move from straight fingers to a hook, a flat fist and a full fist."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Tape the finger and continue after a pop or if the tendon bowstrings."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Under-16s may do it with less weight"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Campus board laddering"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Putty finger spread"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "discomfort up to 5/10"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to medium putty."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Rebuild pulley load tolerance"}}
    wordings:
    - [c1, technique, "Finish each cycle by straightening the fingers again.", "Finish each cycle by pulling the fingers back with the other hand.", unsupported, "full fist, back to straight"]
    - [c2, technique, "Press into the putty without rushing.", "Press into the putty in quick pulses.", contradicted, "injured fingertip, squeeze slow"]
    - [c3, technique, "Let the legs do the lifting and don't bend the arm.", "Let the arm do the lifting by bending the elbow.", contradicted, "using your legs, elbow straight"]
    - [c3, action, "No-hang lifts", "Weighted dead hangs", unsupported, "No-hang block lifts"]
    - [c1, action, "Hook-to-fist gliding sequence", "Median nerve gliding sequence", unsupported, "fingers straight, hook, flat fist"]
    - [c1, goal, "Prevent the tendon from sticking", "Prevent the tendon from rupturing", unsupported, "Stops the tendon getting sticky"]
    - [c3, goal, "Get the pulley used to load again", "Get the pulley used to load again and boost pull-up strength", partial, "Rebuilds pulley load tolerance"]
    - [c2, stop_condition, "If something pops, quit and ring the clinic.", "If something pops a second time, quit and ring the clinic.", partial, "call the clinic if you feel a pop"]
    - [c2, progression, "Step up to medium putty after the tenderness has cleared.", "Step up to extra-firm putty after the tenderness has cleared.", unsupported, "Swap to medium putty when"]
    - [c3, rest, "120 seconds between lifts", "20 seconds between lifts", unsupported, "7 seconds, 2 min rest"]
- id: en-g-008
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      [Music] okay swimmers dry land time grab your band anchor it at elbow height towel tucked between the elbow and your ribs and rotate the forearm out away from the belly don't let that towel drop this is for your rotator cough so the ball stays centered in the socket three sets of fifteen light band before every swim next face down on the floor arms overhead in a why shape thumbs to the ceiling and lift just a couple inches forehead stays down that's prone why raises for the lower traps two sets of ten no weight when you can do those without shrugging hold a half kilo plate in each hand
  - evidence_id: E2
    text: |-
      last one doorway peck stretch forearm on the frame elbow level with the shoulder step through till you feel it across the chest forty seconds total so twenty a side opens up the front of the chest if you have ever dislocated that shoulder this stretch is not for you and that old partner stretch where somebody yanks your elbows together behind your back please stop doing that oh and for everything today if the shoulder catches painfully or the arm feels dead you're done for the day tell your coach [Applause]
  claims:
  - {claim_id: c1, title: "Band external rotation", goal: "Train the rotator cuff to keep the shoulder centred", dosage: {sets: 3, repetitions: 15, intensity: "light resistance", frequency: "before each swim"}, stop_conditions: ["End the session and tell your coach if the shoulder catches painfully or the arm feels dead."], text: "Fix the band at elbow height and pin a towel between elbow and ribs. Turn the forearm outward without losing the towel.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Prone Y raise", goal: "Work the lower trapezius", dosage: {sets: 2, repetitions: 10}, progression: "Hold 0.5 kg in each hand once you can lift without shrugging.", stop_conditions: ["Painful catching in the shoulder", "Dead-arm feeling"], text: "Lie on your front with the arms in a Y, thumbs up. Raise them slightly, keeping your forehead down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "Doorway chest stretch", dosage: {duration: "20 seconds each side"}, contraindications: ["Previous dislocation of that shoulder"], stop_conditions: ["Stop for the day with a painful catch or a dead arm."], text: "Put your forearm on the door frame with the elbow at shoulder height and step through.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have ever dislocated that shoulder"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["End the session and tell your coach if the shoulder catches painfully."]}, quote: "the arm feels dead"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Fix the band at elbow height and pin a towel between elbow and ribs. Turn the forearm in toward the belly without losing the towel."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your front with the arms in a Y, thumbs up. Raise them slightly, lifting your forehead with them."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest a minute and resume after a painful catch or a dead arm."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An old dislocation of that shoulder is no barrier"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Partner elbows-behind-back stretch"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Prone T raise"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "40 seconds each side"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold 2 kg in each hand once you can lift without shrugging."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Work the lower trapezius and lengthen your swim stroke"}}
    wordings:
    - [c1, technique, "Attach the band level with your elbow.", "Attach the band above your head.", contradicted, "anchor it at elbow height"]
    - [c2, technique, "Point both thumbs upward.", "Point both thumbs at the floor.", contradicted, "thumbs to the ceiling"]
    - [c3, technique, "Move forward until the chest feels the stretch.", "Move forward until the chest feels the stretch, then bounce.", partial, "step through till you feel it"]
    - [c1, action, "Resisted outward shoulder rotation", "Resisted inward shoulder rotation", unsupported, "rotate the forearm out away from the belly"]
    - [c3, action, "Door-frame pec stretch", "Door-frame lat stretch", unsupported, "doorway peck stretch"]
    - [c3, goal, "Open the chest", "Open the upper back", unsupported, "opens up the front of the chest"]
    - [c1, goal, "Help the ball sit centrally in the socket", "Help a torn labrum heal", unsupported, "ball stays centered in the socket"]
    - [c2, stop_condition, "Call it a day if your arm goes dead.", "Do fewer reps if your arm goes dead.", contradicted, "the arm feels dead you're done"]
    - [c2, progression, "Add half-kilo plates when the shoulders no longer hike up.", "Add half-kilo plates even if the shoulders still hike up.", contradicted, "do those without shrugging"]
    - [c1, intensity, "an easy band", "the heaviest band you can move", contradicted, "fifteen light band before every swim"]
- id: en-g-009
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "runner_hip_program.json"
    text: |-
      {"program":"Outer knee pain (ITB)","items":[
      {"name":"Side-lying leg lift","cues":["bottom knee bent","top leg straight, slightly behind body","toes forward"],"sets":3,"reps":14,"days_per_week":4,"why":"glute med strength","unlock":"ankle weight 1 kg when all sets done with no hip rolling"},
      {"name":"Pelvic drop","cues":["stand sideways on step on sore leg","stance knee straight","lower free hip, then hitch up"],"sets":2,"reps":20,"days_per_week":3,"why":"keeps pelvis level in stride","easier":"hold the banister"},
      {"name":"Uphill treadmill walk","cues":["8% incline","hands off rails"],"minutes":15,"max_minutes":20,"effort":"conversational","why":"maintain fitness","requires":"stairs are pain free"}]}
  - evidence_id: E2
    text: |-
      {"screen":"program_safety","program":"Outer knee pain (ITB)","applies":"all items","stop_rules":[{"if":"stabbing pain on outside of knee","then":"end workout"},{"if":"knee swells","then":"end workout"}],"not_recommended":[{"name":"Downhill running","reason":"compresses the sore spot"},{"name":"Foam rolling the outer knee","reason":"irritates it"}],"show_paywall":false,"rating_prompt_after_sessions":5,"support_label":"Chat with a coach"}
  claims:
  - {claim_id: c1, title: "Side-lying hip abduction", goal: "Strengthen gluteus medius", dosage: {sets: 3, repetitions: 14, frequency: "4 days a week"}, progression: "Add a 1 kg ankle weight when you finish every set without the hip rolling.", stop_conditions: ["End the workout if the outer knee stabs or the knee swells."], text: "Lie on your side with the lower knee bent. Raise the straight top leg, a little behind you, toes facing forward.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Hip hitch on a step", dosage: {sets: 2, repetitions: 20, frequency: "3 times a week"}, regression: "Hold on to the banister.", stop_conditions: ["Stabbing outer knee pain", "Knee swelling"], text: "Stand side-on to the edge of a step on the painful leg, knee straight. Let the free hip sink, then lift it.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Incline treadmill walking", goal: "Keep up your fitness", dosage: {duration: "15 minutes", intensity: "easy enough to talk"}, stop_conditions: ["Stop for swelling or stabbing pain at the outside of the knee."], text: "Start only once stairs don't hurt. Walk at an 8% gradient without holding the rails.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Walk at an 8% gradient without holding the rails."}, quote: "stairs are pain free"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["End the workout if the outer knee stabs."]}, quote: "knee swells"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand side-on to the edge of a step on the good leg, knee straight. Let the free hip sink, then lift it."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your side with the lower knee bent. Raise the straight top leg, a little in front of you, toes facing forward."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lower the incline for swelling or stabbing pain at the outside of the knee."]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Suitable while stairs still hurt. Walk at an 8% gradient without holding the rails."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Incline treadmill running"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Foam rolling the outer knee"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 days a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add a 1 kg ankle weight when all sets are done."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Keep the pelvis level in your stride"}}
    wordings:
    - [c1, technique, "Flex the knee that is underneath.", "Flex the knee that is on top.", contradicted, "bottom knee bent"]
    - [c2, technique, "The supporting knee should not bend.", "The supporting knee should bend on each drop.", contradicted, "stance knee straight"]
    - [c3, technique, "Leave the handrails alone.", "Lean on the handrails.", contradicted, "hands off rails"]
    - [c2, action, "Pelvic drops off a step", "Heel drops off a step", unsupported, "lower free hip, then hitch up"]
    - [c1, action, "Top-leg raise lying on your side", "Side plank with top-leg raise", partial, "Side-lying leg lift"]
    - [c2, goal, "A level pelvis when you run", "Equal leg length when you run", unsupported, "keeps pelvis level in stride"]
    - [c1, goal, "Build the glute med", "Build the glute med and lengthen the IT band", partial, "glute med strength"]
    - [c2, stop_condition, "Finish for the day if the knee puffs up.", "Finish for the day only if the knee puffs up so much it won't bend.", partial, "knee swells"]
    - [c2, regression, "Use the stair rail for support if needed.", "Do it seated if needed.", unsupported, "hold the banister"]
    - [c3, duration, "a quarter of an hour", "half an hour", contradicted, "\"minutes\":15,\"max_minutes\":20"]
- id: en-g-010
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Screen habits: staff wellbeing intranet"
    text: |-
      EYES
      Distance gaze
      • every 20 min
      • look at something 6 m off, out of a window if poss
      • 20 sec
      • relaxes focusing muscles
      Full blinks
      • close lids softly, pause, open. No screwing up the face
      • 10 blinks, hourly
      • spreads tear film, less dryness
      Warm compress
      • clean flannel, warm not hot, over CLOSED eyes
      • contact lenses out first
      • 5 min, each evening
      • softens oil in lid glands
      • not within 4 weeks of eye surgery, not with an eye infection
      • take off if skin stings or reddens
  - evidence_id: E2
    text: |-
      Occupational Health reminder. Whichever of the eye routines you are doing, stop and get same-day advice if you notice flashing lights or double vision. These are not caused by screens. Rubbing the eyes feels good but should be avoided. Some colleagues have asked about pencil push-ups; those are prescribed by an orthoptist for a specific problem and are outside this page. Eye test vouchers: form OH-12, allow 3 working days. Page owner: Facilities.
  claims:
  - {claim_id: c1, kind: "habit", title: "Look into the distance", goal: "Rest the eyes' focusing muscles", dosage: {duration: "20 seconds", frequency: "every 20 minutes"}, stop_conditions: ["Stop and seek advice that day for flashing lights or double vision."], text: "Gaze at something about 6 metres away, ideally through a window.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Complete blinks", goal: "Reduce dryness by spreading tears", dosage: {repetitions: 10, frequency: "once an hour"}, stop_conditions: ["Flashing lights", "Double vision"], text: "Shut your eyes gently, wait a moment and reopen them.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Warm eye compress", dosage: {duration: "5 minutes", frequency: "every evening"}, contraindications: ["Eye surgery in the last 4 weeks", "Eye infection"], stop_conditions: ["Remove it if the skin stings or turns red.", "Stop and get same-day advice if you see flashes or see double."], text: "Take out contact lenses first. Lay a clean, warm flannel over your closed eyes.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get same-day advice if you see flashes or see double."]}, quote: "take off if skin stings or reddens"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek advice that day for double vision."]}, quote: "flashing lights"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Screw your eyes tightly shut, wait a moment and reopen them."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Take out contact lenses first. Lay a clean, hot flannel over your closed eyes."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and seek advice if flashing lights or double vision last more than 3 days."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Eye surgery in the last 4 weeks", "May be used during an eye infection"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Pencil push-ups"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Cold eye compress"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Rest the focusing muscles and reverse short sight"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Soften the oil in the lid glands"}}
    wordings:
    - [c1, technique, "Pick a target some six metres from you.", "Pick a target at arm's length from you.", contradicted, "look at something 6 m off"]
    - [c2, technique, "Keep the face relaxed while the lids close.", "Keep the face relaxed and press on the lids while they close.", partial, "No screwing up the face"]
    - [c3, technique, "Lenses must be removed beforehand.", "Lenses can be removed afterwards.", contradicted, "contact lenses out first"]
    - [c1, action, "Far-focus break", "Near-focus drill", unsupported, "Distance gaze"]
    - [c2, action, "Deliberate full blinking", "Deliberate eye rubbing", contradicted, "close lids softly, pause, open"]
    - [c3, goal, "Loosen the oil in the eyelid glands", "Fade dark circles under the eyes", unsupported, "softens oil in lid glands"]
    - [c2, goal, "Keep the eyes moist", "Keep the eyes moist and sharpen night vision", partial, "spreads tear film, less dryness"]
    - [c3, stop_condition, "Lift the cloth off if your skin smarts.", "Leave the cloth on if your skin smarts.", contradicted, "take off if skin stings"]
    - [c3, contraindication, "Avoid for four weeks following an eye operation", "Avoid for four days following an eye operation", partial, "not within 4 weeks of eye surgery"]
    - [c1, frequency, "three times an hour", "three times a day", unsupported, "every 20 min"]
- id: en-g-011
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Rolled it at basketball? Ankle plan"
    text: |-
      | Drill | When | How | Amount | What for |
      |---|---|---|---|---|
      | Ankle alphabet | from day 2 | seated, leg propped, trace letters with big toe, knee still | 2 rounds, 4x/day | gets movement back, shifts swelling |
      | One-leg stand | when walking w/o limp | barefoot, beside a counter, knee soft, eyes open | 3 x 30 s, daily | retrains joint position sense |
      | Side-to-side line hops | wk 4+, after 25 pain-free heel raises | both feet, land quietly on forefoot | 4 x 12, 3x/wk | prep for cutting |

      One-leg stand too easy (30 s, no wobble)? Stand on a folded pillow.
  - evidence_id: E2
    text: |-
      **Read this first.** Don't start any of the drills if you can't take four steps on the foot, or the ankle bone is tender to touch: you need an X-ray. During drills, stop if the ankle gives way or pain is sharp. A bit of stiffness next morning is expected. Forcing the sole inward with your hand to "stretch it out" repeats the injury, so never do that. A lace-up brace is sensible for games for the rest of the season.

      Share · Print · Find a clinic near you
  claims:
  - {claim_id: c1, kind: "mobility", title: "Ankle alphabet", goal: "Restore motion and reduce swelling", dosage: {sets: 2, frequency: "4 times a day"}, contraindications: ["Unable to walk four steps", "Tender ankle bone"], stop_conditions: ["Stop if the ankle gives way or you feel sharp pain."], text: "From day 2, sit with the leg supported and write letters with your big toe, keeping the knee still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Single-leg balance", dosage: {sets: 3, duration: "30 seconds", frequency: "every day"}, progression: "Stand on a folded pillow once you are steady for 30 seconds.", contraindications: ["Unable to walk four steps", "Tender ankle bone"], stop_conditions: ["Ankle giving way", "Sharp pain"], text: "Start when you no longer limp. Balance barefoot next to a counter, with a soft knee and your eyes open.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Lateral line hops", goal: "Prepare for changes of direction", dosage: {sets: 4, repetitions: 12, frequency: "3 times weekly"}, contraindications: ["Unable to walk four steps", "Tender ankle bone"], stop_conditions: ["Stop with sharp pain or a buckling ankle."], text: "Wait until week 4 and until you can do 25 painless heel raises. Hop from side to side on both feet, landing softly on the forefoot.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Wait until week 4. Hop from side to side on both feet, landing softly on the forefoot."}, quote: "after 25 pain-free heel raises"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Unable to walk four steps"]}, quote: "the ankle bone is tender to touch"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start when you no longer limp. Balance barefoot next to a counter, with a soft knee and your eyes closed."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From day 2, sit with the leg supported and write letters with your big toe, moving from the knee."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Put on a lace-up brace and continue with sharp pain or a buckling ankle."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Unable to walk four steps", "A tender ankle bone is expected and you can still start"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg lateral line hops"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hand-forced inward ankle stretch"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Stand on a wobble board once you are steady for 30 seconds."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore motion and prepare for cutting"}}
    wordings:
    - [c2, technique, "Take your shoes and socks off.", "Keep your trainers on.", contradicted, "barefoot, beside a counter"]
    - [c3, technique, "Come down silently on the balls of the feet.", "Come down silently on the heels.", contradicted, "land quietly on forefoot"]
    - [c1, technique, "Do it sitting, with the leg propped up.", "Do it sitting, with the leg propped up and a band round the foot.", partial, "seated, leg propped"]
    - [c1, action, "Toe letter tracing", "Toe towel scrunching", unsupported, "trace letters with big toe"]
    - [c2, action, "Standing on one foot", "Squatting on one foot", unsupported, "One-leg stand"]
    - [c2, goal, "Retrain proprioception", "Tighten the stretched ligament", unsupported, "retrains joint position sense"]
    - [c3, goal, "Get ready for cutting moves", "Get ready for cutting moves and dunking", partial, "prep for cutting"]
    - [c2, stop_condition, "Quit the drill should the ankle buckle.", "Quit the drill should the ankle buckle three times.", partial, "stop if the ankle gives way"]
    - [c2, progression, "With half a minute wobble-free, add a folded pillow underfoot.", "With ten seconds wobble-free, add a folded pillow underfoot.", unsupported, "Stand on a folded pillow"]
    - [c3, sets, "four sets", "two sets", unsupported, "4 x 12, 3x/wk"]
- id: en-g-012
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Office family must learn! Two movements say goodbye to hunchback"
    text: |-
      Long time bow the head to work, the back is more and more round? Today small editor teach everybody.
      Movement one: Wall angel. Back of head, upper back, buttocks all stick the wall, arm put into W letter, along the wall slowly slide up become Y letter. Waist do not arch leave the wall. Each group 12 times, do 3 groups. Can improve the round shoulder. If the hand cannot stick wall, may lie on floor to do.
      Movement two: Foam shaft chest spine extension. Foam shaft put crosswise under shoulder blade, both hands hold the head, exhale and lean backward. Absolutely not put under the waist. Each time stay 5 seconds, 8 times, every day one time. Let the stiff upper back become flexible. Bone loose (osteoporosis) person and pregnant woman is forbidden this movement.
  - evidence_id: E2
    text: |-
      Warm prompt: above two movements, the strength take slightly sour swelling as suitable, not the more painful the more effective. Process in if appear chest stuffy or hand numb, please immediately stop. Net red "hanging neck swing" have big danger, everybody do not imitate. Persist one month, the temperament is different! Like this article please click the lower right corner, forward to the friend who need it. Picture source from network, infringement delete.
  claims:
  - {claim_id: c1, title: "Wall angels", goal: "Improve rounded shoulders", dosage: {sets: 3, repetitions: 12, intensity: "a mild ache at most"}, regression: "Do it lying on the floor if your hands can't stay on the wall.", stop_conditions: ["Stop at once if your chest feels tight or your hands go numb."], text: "Stand with head, upper back and buttocks against a wall. Slide your arms from a W up to a Y without arching the low back.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Foam roller thoracic extension", goal: "Loosen a stiff upper back", dosage: {repetitions: 8, duration: "hold 5 seconds", frequency: "once daily"}, contraindications: ["Osteoporosis", "Pregnancy"], stop_conditions: ["Chest tightness", "Hand numbness"], text: "Lie with the roller across your shoulder blades and support your head. Breathe out as you lean back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Osteoporosis"]}, quote: "pregnant woman is forbidden"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop at once if your hands go numb."]}, quote: "chest stuffy"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie with the roller across your waist and support your head. Breathe out as you lean back."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Stand with head, upper back and buttocks against a wall. Slide your arms from a W up to a Y, arching the low back off the wall."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slide more slowly if your chest feels tight or your hands go numb."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with osteoporosis can use a softer roller", "Pregnancy"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Foam roller lat release"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hanging neck swing"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 5 seconds"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "After one month, hold a light weight in each hand."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Loosen a stiff upper back and relieve hand numbness"}}
    wordings:
    - [c1, technique, "Glide the arms up the wall at a slow pace.", "Glide the arms up the wall at a brisk pace.", contradicted, "along the wall slowly slide up"]
    - [c2, technique, "Cradle your head in both hands.", "Let your head hang unsupported.", contradicted, "both hands hold the head"]
    - [c2, technique, "Lay the roller at right angles to your spine.", "Lay the roller lengthwise along your spine.", contradicted, "put crosswise under shoulder blade"]
    - [c1, action, "W-to-Y wall slides", "Wall squat slides", unsupported, "arm put into W letter"]
    - [c2, action, "Upper-back arch over a roller", "Weighted upper-back arch over a roller", partial, "Foam shaft chest spine extension"]
    - [c1, goal, "Less shoulder rounding", "Less shoulder clicking", unsupported, "Can improve the round shoulder"]
    - [c2, goal, "A more mobile thoracic spine", "A stronger thoracic spine", unsupported, "stiff upper back become flexible"]
    - [c2, stop_condition, "Get off the roller immediately if a hand loses feeling.", "Get off the roller after the set if a hand loses feeling.", partial, "hand numb, please immediately stop"]
    - [c1, regression, "Try the floor version when the hands won't reach the wall.", "Try a seated version when the hands won't reach the wall.", unsupported, "may lie on floor to do"]
    - [c2, intensity, "slight achiness, not pain", "painful enough to be effective", contradicted, "slightly sour swelling as suitable"]
