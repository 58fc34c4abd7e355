- id: en-f-085
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Wrist fracture: now your cast is off"
    text: |-
      The wrist will be stiff and weak.
      These exercises get it ready for everyday jobs again.
      Do them four times a day.
      Take your rings off.
      Wrist tilts
      Lay the forearm on a table.
      Palm down.
      Slide the hand toward the thumb.
      Pause.
      Slide it toward the little finger.
      The elbow will try to join in.
      10 times.
      Over the edge
      Move so the hand hangs off the table.
      Put your other hand on top.
      Press down.
      Count 20.
      Now put it underneath.
      Press up.
      Count 20 again.
      3 times.
      Leave this one out if wires are still in.
  - evidence_id: E2
    text: |-
      From week 8
      Tin lifts
      Forearm muscles
      Hold a small tin.
      Rest the arm on your thigh.
      Knuckles face the ceiling.
      Raise the tin.
      Let it down slowly.
      2 sets of 12, once a day only.
      A full bottle can replace it when there is no ache next day.
      Good to know
      Mild discomfort is fine.
      Do not do press-ups.
      Stop and ring us if
      you cannot lift your thumb
      the fingers tingle
      the hand looks shiny and mottled
  claims:
  - {claim_id: c1, kind: "mobility", title: "Side-to-side wrist glides", goal: "Return to daily tasks", dosage: {repetitions: 10, frequency: "4 times daily"}, stop_conditions: ["Stop and ring if the thumb won't lift, fingers tingle or the hand is shiny and mottled."], text: "With the palm on a table, angle the hand each way while the elbow stays still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Assisted wrist bend stretch", goal: "Reduce stiffness", dosage: {repetitions: 3, duration: "20 seconds each direction", intensity: "mild discomfort"}, contraindications: ["Wires still in place"], stop_conditions: ["Cannot lift thumb", "Tingling fingers", "Shiny, mottled hand"], text: "Remove rings. Hang the hand off a table and ease it down, then up, with the other hand.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Light wrist extension", goal: "Forearm strength", dosage: {sets: 2, repetitions: 12, frequency: "daily"}, progression: "Use a full bottle when there is no next-day ache.", stop_conditions: ["A thumb that won't rise, tingling or a glossy blotchy hand: stop and call."], text: "From week 8, support the forearm palm down and lift a tin, lowering slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Support the forearm palm down and lift a tin, lowering slowly."}, quote: "From week 8"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring if fingers tingle or the hand is shiny and mottled."]}, quote: "you cannot lift your thumb"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With the palm on a table, angle the hand each way by swinging the elbow."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 8, support the forearm palm up and lift a tin, lowering slowly."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Cannot lift thumb", "Fingers tingling all day long", "Shiny, mottled hand"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be done with wires in"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Banded side-to-side wrist glides"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "four times a day"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Return to daily tasks and prevent arthritis"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold a full bottle when there is no ache next day."}}
    wordings:
    - [c1, technique, "Move only at the wrist.", "Move from the elbow.", contradicted, "The elbow will try to join in"]
    - [c2, technique, "Use the good hand to stretch it both ways.", "Use a small tin to stretch it both ways.", unsupported, "Put your other hand on top"]
    - [c3, technique, "Take off finger jewellery first.", "Put on a wrist splint first.", unsupported, "Take your rings off"]
    - [c1, action, "Radial and ulnar deviation", "Pronation and supination", unsupported, "Slide the hand toward the thumb"]
    - [c3, action, "Reverse wrist curls with a can", "Biceps curls with a can", unsupported, "Knuckles face the ceiling"]
    - [c2, goal, "Prepare the wrist for normal use", "Prepare the wrist for gymnastics", unsupported, "ready for everyday jobs again"]
    - [c3, goal, "Overcome weakness after the cast", "Overcome numbness after the cast", unsupported, "will be stiff and weak"]
    - [c3, stop_condition, "Stop and phone for pins and needles or a blotchy, shiny hand.", "Use a lighter tin for pins and needles or a blotchy, shiny hand.", contradicted, "Stop and ring us if"]
    - [c3, progression, "Go heavier if the following day is ache-free.", "Go heavier every week.", partial, "A full bottle can replace it"]
    - [c2, frequency, "four sessions daily", "once a day only", unsupported, "Do them four times a day"]
- id: en-f-086
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Quadriceps tendon repair"
    text: |-
      PHASE I: weeks 0-6
      Aims
      protect tendon
      control swelling
      prevent clots
      Brace
      locked straight for all exercises
      Therapeutic exercise
      ankle pumps
      glute sets
      standing hip abduction
      20 reps, 4x/day
      PHASE II: weeks 7-12
      Aims
      flexion to 110
      normal gait
      ROM:
      heel slides
      wall slides
      Strength:
      standing hip abduction
      calf raises
      2 x 12, daily
      Calf raises to single leg once walking without brace
  - evidence_id: E2
    text: |-
      Reminders
      Hold a counter for anything standing.
      Trunk upright.
      Elevate afterward.
      Stretch is light, never forced.
      Not in either phase
      lunges
      prone quad stretch
      Wall slides: not if revision repair
      Stop, call office
      dent above kneecap
      knee buckles
      wound drainage
      Ease off only
      ache lasting over an hour
      Diabetic and renal patients heal more slowly; surgeon may extend phases.
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Limit swelling and clots", dosage: {repetitions: 20, frequency: "4 times a day"}, stop_conditions: ["Stop and call for a dent above the kneecap, buckling or drainage.", "Ease off if aching lasts over an hour."], text: "In weeks 0-6, move the foot up and down with the brace locked.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wall slides for knee bend", goal: "Reach 110 degrees of flexion", dosage: {intensity: "light stretch"}, contraindications: ["Revision repair"], stop_conditions: ["Dent above the kneecap", "Buckling", "Wound drainage", "Reduce if ache lasts more than an hour"], text: "From week 7, lie with the foot on a wall and let it slide down. Raise the leg afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Calf raises", goal: "Walk normally", dosage: {sets: 2, repetitions: 12, frequency: "daily"}, progression: "Go to one leg when you walk brace-free.", stop_conditions: ["A gap above the kneecap, giving way or a leaking wound: stop and call.", "Cut back for an ache beyond an hour."], text: "From week 7, hold a counter and rise on your toes, standing tall.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "not if revision repair"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call for buckling or drainage.", "Ease off if aching lasts over an hour."]}, quote: "dent above kneecap"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-6, move the foot up and down with the brace unlocked."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From week 7, rise on your toes without holding on, standing tall."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A gap above the kneecap, giving way or a leaking wound: ease off.", "Cut back for an ache beyond an hour."]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "From week 2, lie with the foot on a wall and let it slide down. Raise the leg afterwards."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Prone quad stretch"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Band-resisted ankle pumps"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reach 110 degrees of flexion"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Go to one leg."}}
    wordings:
    - [c1, technique, "Point and flex the foot.", "Point and flex the foot while bending the knee.", contradicted, "ankle pumps"]
    - [c3, technique, "Use a worktop for support and don't stoop.", "Use a worktop for support and lean well forward.", contradicted, "Hold a counter for anything standing"]
    - [c2, technique, "Put the leg up when you finish.", "Let the leg hang when you finish.", contradicted, "Elevate afterward"]
    - [c3, action, "Heel raises", "Toe raises", unsupported, "calf raises"]
    - [c1, action, "Foot pumps", "Foot rolling on a ball", unsupported, "ankle pumps"]
    - [c2, goal, "Improve knee bend", "Improve knee straightening", unsupported, "flexion to 110"]
    - [c1, goal, "Lower thrombosis risk", "Lower infection risk", unsupported, "prevent clots"]
    - [c2, stop_condition, "Do less if soreness outlasts an hour.", "Do less if soreness outlasts two days.", partial, "ache lasting over an hour"]
    - [c2, contraindication, "Not after a redo repair.", "Not for people with diabetes.", unsupported, "not if revision repair"]
    - [c2, intensity, "gentle, without forcing", "forced to end range", contradicted, "Stretch is light, never forced"]
- id: en-f-087
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Dear Physio: I have become afraid of falling"
    text: |-
      I'm 79 and since a tumble at the bus stop I barely go out. Help?
      What you describe is very common.
      The less you do, the less your legs remember how to save you.
      Everything I suggest here is about getting that quick saving step back.
      The first I call the rescue step.
      Find the kitchen counter.
      Stand side on to it, one hand hovering.
      Lean forward from the ankles, as a tree might.
      At some point a foot will want to shoot out.
      Let it.
      People tend to make it dainty, which is no use to anybody.
      I ask for five with each foot.
      When it stops being frightening, try it sideways.
      It is not one for those with a knee that gives way.
  - evidence_id: E2
    text: |-
      Anything else?
      Stepping over things.
      Roll up three towels.
      Lay them along the hall, a stride apart.
      Pick each knee up properly.
      Swinging the leg round the side is cheating.
      Four trips will do.
      Lines of tape will serve if towels feel too high.
      And there is the figure of eight.
      Two chairs, and you wander round them.
      Small steps on the bends, feet never crossing.
      Give it two minutes.
      How often?
      Three days a week, the lot, in proper shoes.
      Not with eyes shut, whatever you have read. No blind walking.
      Sit down if you come over faint, or your chest hurts, or your legs tremble.
  claims:
  - {claim_id: c1, title: "Forward protective stepping", goal: "Regain a fast recovery step", dosage: {repetitions: "5 per foot", frequency: "3 days a week"}, progression: "Try it sideways once it no longer scares you.", contraindications: ["Knee that gives way"], stop_conditions: ["Sit down if you feel faint, have chest pain or your legs shake."], text: "Beside a counter, tip forward until you need to step. Make the step big.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Towel hurdles", dosage: {repetitions: "4 trips", frequency: "3 days a week"}, regression: "Use tape lines instead.", stop_conditions: ["Faintness", "Chest pain", "Trembling legs"], text: "Walk over rolled towels in the hall, lifting the knee rather than swinging the leg. Wear proper shoes.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Figure-of-eight walk", dosage: {duration: "2 minutes"}, stop_conditions: ["Faintness, chest pain or shaky legs: stop and sit."], text: "Loop round two chairs, turning with short, uncrossed steps.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a knee that gives way"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Faintness or chest pain: stop and sit."]}, quote: "your legs tremble"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Beside a counter, tip forward until you need to step. Keep the step small and neat."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Loop round two chairs, turning by crossing one foot over the other."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hold the counter and go on if you feel faint, have chest pain or your legs shake."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Helpful for a knee that gives way"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Eyes-closed walking"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Towel hurdle hops"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 per foot"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Try it backward once it no longer scares you."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the bones"}}
    wordings:
    - [c1, technique, "Fall forward in one line with support within reach.", "Fold forward at the waist with support within reach.", contradicted, "Lean forward from the ankles"]
    - [c2, technique, "Go straight over each roll, not round it.", "Swing the leg round the side of each roll.", contradicted, "round the side is cheating"]
    - [c3, technique, "Wear sturdy footwear.", "Wear just socks.", contradicted, "the lot, in proper shoes"]
    - [c2, action, "Obstacle stepping", "Stair climbing", unsupported, "Stepping over things"]
    - [c1, action, "Lean-and-step drill", "Walking lunge", unsupported, "I call the rescue step"]
    - [c2, goal, "Help your legs catch you", "Help your knees bend further", unsupported, "that quick saving step back"]
    - [c1, goal, "React better to a loss of balance", "React better and improve eyesight", partial, "remember how to save you"]
    - [c2, stop_condition, "Take a seat if you go woozy or wobbly-legged.", "Finish the trips, then take a seat, if you go woozy or wobbly-legged.", partial, "Sit down if you come over faint"]
    - [c2, regression, "Flat markers can replace the rolls.", "Shoeboxes can replace the rolls.", unsupported, "Lines of tape will serve"]
    - [c3, frequency, "three times weekly", "every day", unsupported, "Three days a week"]
- id: en-f-088
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      title: Helping a premature baby learn to roll and sit
      intro: Early babies tend to arch backward. All of this play encourages curling forward and hands to the middle.
      play:
      - name: Hands to feet
        steps:
        - Lay baby on the back
        - Slip a folded towel under the bottom
        - Bring the knees up
        - Guide the hands to the toes
        minutes: 2
      - name: Side-lying play
        steps:
        - Turn baby onto the right side
        - Wedge a rolled blanket behind the back
        - Bend the top leg
        - Put a toy at chest level
        - Later do the left
        common_mistakes:
        - Toy above the head
        minutes: 5 a side
        harder: take the blanket away when baby stays put
  - evidence_id: E2
    text: |-
      - name: Lap sitting
        only_when: head is steady
        steps:
        - Sit baby on your knee, facing out
        - Hold round the ribs
        - Tip a little to one side
        - Wait for baby to right the head
        reps: 6
        not_if: hip harness
      tips:
      - Choose a wide-awake time
      - Not straight after a feed
      - Three short goes a day
      - Go by corrected age
      - No baby walkers
      time_out_signs (stop):
      - colour change
      - hiccups
      - splayed fingers
  claims:
  - {claim_id: c1, title: "Toe grabbing", goal: "Encourage a curled, midline posture", dosage: {duration: "2 minutes", frequency: "3 times a day"}, stop_conditions: ["Stop if baby changes colour, hiccups or splays the fingers."], text: "With baby face up and hips slightly raised, help the hands find the feet. Pick an alert moment.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Play on the side", goal: "Bring the hands together", dosage: {duration: "5 minutes each side"}, progression: "Remove the blanket once baby stays in position.", stop_conditions: ["Colour change", "Hiccups", "Finger splaying"], text: "Prop baby on one side with the upper leg bent. Keep the toy low, in front of the chest.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Lap tilts", dosage: {repetitions: 6, frequency: "3 times a day"}, contraindications: ["Hip harness"], stop_conditions: ["Hiccups, spread fingers or a change of colour mean stop."], text: "Once head control is steady, hold baby's ribs on your knee and lean them slightly until the head corrects.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Hold baby's ribs on your knee and lean them slightly until the head corrects."}, quote: "only_when: head is steady"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if baby hiccups or splays the fingers."]}, quote: "colour change"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Prop baby on one side with the upper leg bent. Keep the toy high, above the head."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With baby face up and hips slightly raised, help the hands find the feet. Pick a moment right after a feed."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hiccups, spread fingers or a change of colour mean tilt a little less."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done in a hip harness"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Baby walker play"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Tilts on a therapy ball"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "10 minutes each side"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Encourage arching backward"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Remove the toy once baby stays in position."}}
    wordings:
    - [c2, technique, "Use both sides over the session.", "Use only the right side.", contradicted, "Later do the left"]
    - [c3, technique, "Leave a gap after milk.", "Do it as soon as the milk is finished.", contradicted, "Not straight after a feed"]
    - [c1, technique, "Tuck the pelvis up so the feet come within reach.", "Wedge a blanket behind the back so the feet come within reach.", unsupported, "folded towel under the bottom"]
    - [c1, action, "Feet-finding game", "Bicycle legs", unsupported, "Hands to feet"]
    - [c3, action, "Head righting on your knee", "Bouncing on your knee", unsupported, "Wait for baby to right the head"]
    - [c2, goal, "Work toward rolling", "Work toward weight gain", unsupported, "learn to roll and sit"]
    - [c1, goal, "Counter the habit of arching", "Counter reflux", unsupported, "tend to arch backward"]
    - [c2, stop_condition, "Take a break at stress cues such as hiccups or fanned fingers.", "Take a break once hiccups or fanned fingers have gone on ten minutes.", partial, "time_out_signs (stop)"]
    - [c2, progression, "Drop the back support when it isn't needed.", "Drop the back support from the first day.", contradicted, "take the blanket away"]
    - [c2, frequency, "three brief sessions daily", "one long session daily", unsupported, "Three short goes a day"]
- id: en-f-089
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      After your heart valve (TAVI) procedure
      Many people have been breathless for so long that they are
      out of condition. The plan below rebuilds stamina.
      WEEK 1
      Walking
      Indoors or in the garden
      5 minutes
      3 times a day
      WEEK 3
      Walking
      Outdoors, level
      15 minutes
      once a day
      Seated punches
      Sit away from the backrest
      Make loose fists
      Reach one arm forward
      Draw it back
      Change arms
      Elbows never lock
      30 seconds, 4 bouts
      Hold small water bottles when this feels light
  - evidence_id: E2
    text: |-
      Also from week 3
      Side taps
      Hold a chair
      Touch one foot out
      Bring it in
      Then the other
      20 in all
      Leave out if there is a lump at the groin wound
      Golden rules
      Start slowly, end slowly
      You should be able to talk
      Not in icy wind
      Not after a big meal
      No digging or deep squats
      Stop and seek help
      very slow pulse
      blackout or near blackout
      groin bleeding
  claims:
  - {claim_id: c1, title: "Early home walks", goal: "Rebuild stamina", dosage: {duration: "5 minutes", frequency: "3 times a day", intensity: "able to talk"}, stop_conditions: ["Stop and get help for a very slow pulse, fainting or nearly fainting, or groin bleeding."], text: "In week 1, walk around the house or garden, easing in and out of the pace.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Chair boxing", goal: "Get back in condition", dosage: {sets: 4, duration: "30 seconds"}, progression: "Hold small bottles once it feels light.", stop_conditions: ["Very slow pulse", "Blackout or near blackout", "Groin bleeding"], text: "From week 3, sit forward and punch with alternate arms, elbows soft.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Side toe taps", dosage: {repetitions: "20 in total"}, contraindications: ["Lump at the groin wound"], stop_conditions: ["A very slow pulse, a faint or near faint, or a bleeding groin: stop and seek help."], text: "From week 3, hold a chair and tap each foot sideways in turn.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a lump at the groin wound"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get help for fainting or nearly fainting, or groin bleeding."]}, quote: "very slow pulse"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 3, sit forward and punch with alternate arms, elbows locked."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In week 1, walk around the house or garden, finishing with a fast burst."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A very slow pulse, a faint or near faint, or a bleeding groin: continue seated."]}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "From week 1, sit forward and punch with alternate arms, elbows soft."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep squats"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Standing heavy-bag boxing"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each foot"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Rebuild stamina and make the valve last longer"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Hold small water bottles when this feels light."}}
    wordings:
    - [c1, technique, "Avoid going out in bitter weather or on a full stomach.", "Go out straight after your main meal.", contradicted, "Not after a big meal"]
    - [c2, technique, "Jab left and right with relaxed hands.", "Jab left and right with tightly clenched hands.", contradicted, "Make loose fists"]
    - [c3, technique, "Build up and wind down gradually.", "Start and stop abruptly.", contradicted, "Start slowly, end slowly"]
    - [c2, action, "Alternate forward punches in sitting", "Overhead presses in sitting", unsupported, "Seated punches"]
    - [c3, action, "Supported step-touch", "Jumping jacks", unsupported, "Touch one foot out"]
    - [c3, goal, "Improve endurance", "Heal the groin wound", unsupported, "The plan below rebuilds stamina"]
    - [c1, goal, "Reverse deconditioning", "Speed up a slow pulse", unsupported, "out of condition"]
    - [c2, stop_condition, "Stop for help if you nearly pass out.", "Stop for help only if you fully pass out.", partial, "blackout or near blackout"]
    - [c2, progression, "Add light hand weights when it is easy.", "Stand up when it is easy.", unsupported, "Hold small water bottles"]
    - [c3, intensity, "conversational", "too breathless to talk", contradicted, "You should be able to talk"]
- id: en-f-090
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Foot drop after peroneal nerve injury"
    text: |-
      hi guys
      so everything today is about not catching that toe when you walk
      splint off for these
      and once a day is fine
      first up assisted lifts
      grab a belt
      sit down
      hook it round the front of the foot
      pull it up
      now here's the important bit
      slacken off and try to keep it there
      it'll drop
      that's fine
      what i see a lot is people hiking the whole knee
      no
      i'd go for twelve
      when it stays up on its own lose the belt
  - evidence_id: E2
    text: |-
      next
      windscreen wipers
      outer shin muscles
      sock on
      smooth floor
      heel's the pivot
      sweep the foot out
      fist between the knees so they can't help
      twenty
      last one's the step stretch
      hold the rail
      ball of the foot on the stair
      let the heel sink
      forty seconds
      skip it if you can't feel your sole at all
      keep it all gentle
      oh and no cross legged sitting it squashes the nerve
      stop if it burns or the numb patch grows or the ankle rolls
  claims:
  - {claim_id: c1, title: "Belt-assisted foot lift", goal: "Avoid tripping on the toe", dosage: {repetitions: 12, frequency: "daily"}, progression: "Drop the belt once the foot holds by itself.", stop_conditions: ["Stop for burning, spreading numbness or the ankle rolling."], text: "Remove the splint. Raise the forefoot with a belt, then ease off and try to hold it without lifting the knee.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated foot sweeps", goal: "Work the outer shin", dosage: {repetitions: 20, frequency: "daily", intensity: "gentle"}, stop_conditions: ["Burning", "Growing numb patch", "Ankle rolling"], text: "In a sock, pivot on the heel to slide the foot outward, knees still.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Calf stretch on a stair", dosage: {duration: "40 seconds"}, contraindications: ["No feeling in the sole"], stop_conditions: ["If it burns, numbness spreads or the ankle turns over, stop."], text: "Holding the rail, lower your heel off the edge of a step.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you can't feel your sole at all"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for burning or the ankle rolling."]}, quote: "the numb patch grows"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Keep the splint on. Raise the forefoot with a belt, then ease off and try to hold it without lifting the knee."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In a sock, pivot on the toes to slide the heel outward, knees still."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If it burns, numbness spreads or the ankle turns over, that's fine, keep holding."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["OK with a fully numb sole if you hold the rail"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Banded foot sweeps"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Hamstring stretch on a stair"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "12 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Then drop the belt."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Work the outer shin and shrink the numb patch"}}
    wordings:
    - [c1, technique, "The lift comes from the ankle, not the hip.", "The lift comes from raising the knee.", contradicted, "people hiking the whole knee"]
    - [c2, technique, "Block the thighs from joining in.", "Let the thighs roll out with the foot.", contradicted, "fist between the knees"]
    - [c2, technique, "Take your brace off beforehand.", "Hook a belt round the foot beforehand.", unsupported, "splint off for these"]
    - [c2, action, "Ankle eversion slides", "Ankle inversion slides", unsupported, "sweep the foot out"]
    - [c1, action, "Assisted dorsiflexion with a hold", "Resisted plantarflexion with a hold", unsupported, "first up assisted lifts"]
    - [c3, goal, "Clear the ground better when walking", "Jump higher", unsupported, "not catching that toe"]
    - [c2, goal, "Train the peroneals", "Train the inner thigh", unsupported, "outer shin muscles"]
    - [c2, stop_condition, "Finish if more skin goes numb.", "Finish if the whole leg goes numb.", partial, "the numb patch grows"]
    - [c1, progression, "Go unassisted when the foot no longer falls.", "Add a weight when the foot no longer falls.", unsupported, "lose the belt"]
    - [c3, frequency, "daily", "hourly", unsupported, "once a day is fine"]
