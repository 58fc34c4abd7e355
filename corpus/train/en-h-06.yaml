- id: en-h-031
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Staying active in a protective room during your stem cell transplant"
    text: |-
      You are likely to be in the one room for three or four weeks, and it is remarkable how quickly strength slips away when the furthest you need to go is the bathroom. People who manage a little something each day tend to hold on to more of it. Before you begin, ask your nurse for that morning's blood results, and look to see that your line has enough slack in it. We would rather you did two short spells in the day than one long one, and neither should feel harder than fairly light.
      On days when your platelets are below 20, please do not do any of these. A nosebleed, shivering, or a feeling that you might pass out are all reasons to stop and use the call bell.
  - evidence_id: E2
    text: |-
      Getting up from the chair is as good an exercise as any. Shuffle to the front of the seat and draw your feet back underneath you. With your arms folded, bring your nose over your toes and rise. Try not to flop on the way back. Seven times would be a good effort, and on a poor day there is no shame in pushing up from the armrests.
      You will have been left a length of yellow elastic, which is for arm curls. Trap the middle under your feet while you are seated, and take an end in each hand. Your elbows stay by your waist as the hands come up to the shoulders. Twelve is the figure here.
      To give the heart and lungs something to do, there is marching on the spot. Do it beside the bed, with one hand on the rail, and in shoes and not just socks. Lift each knee in turn and keep going for two minutes.
  claims:
  - {claim_id: c1, title: "Sit to stand", goal: "Preserve strength in hospital", dosage: {repetitions: 7, frequency: "twice a day", intensity: "fairly light"}, regression: "Use the armrests on bad days.", contraindications: ["Platelets under 20"], stop_conditions: ["Stop and call the nurse for a nosebleed, shivers or faintness."], text: "Check your blood results and that your line is slack, then sit forward with feet tucked back and arms crossed. Lean forward to stand up and sit down again with control.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated band biceps curl", dosage: {repetitions: 12, frequency: "2 times daily"}, contraindications: ["Platelet count below 20"], stop_conditions: ["Nosebleed", "Shivering", "Feeling faint"], text: "After checking the day's counts, sit with the band under your feet and hold both ends. Bend your arms to bring the hands to your shoulders, elbows tucked in.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Bedside marching", goal: "Work the heart and lungs", dosage: {duration: "2 minutes"}, contraindications: ["Days with platelets below 20"], stop_conditions: ["Stop and ring the bell if your nose bleeds, you shiver or you feel you may faint."], text: "Ask about your bloods, put on shoes and make sure that the line will not pull. Hold the bed rail and raise your knees alternately in place.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the bell if your nose bleeds or you feel you may faint."]}, quote: "shivering"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Ask about your bloods, stay in your socks and make sure that the line will not pull. Hold the bed rail and raise your knees alternately in place."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done seated when platelets are below 20"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Bedside jogging on the spot"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Help the blood counts recover sooner"}}
    wordings:
    - [c2, goal, "Limit loss of strength during isolation", "Limit sickness during isolation", unsupported, "how quickly strength slips away"]
    - [c1, technique, "Rise from the edge of the seat and lower yourself gently.", "Rise from the edge of the seat and let yourself drop back.", contradicted, "Try not to flop on the way back"]
    - [c1, action, "Chair rises", "One-legged chair rises", partial, "Getting up from the chair"]
    - [c3, intensity, "light effort", "hard effort", contradicted, "feel harder than fairly light"]
- id: en-h-032
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      - title: Tibialis Wall Raise
        muscle: Front of shin
        how:
          - Rest your back and bottom against a wall.
          - Walk your heels about a foot away from it.
          - Straighten your knees and keep them that way.
          - Pull the fronts of both feet up as far as you can.
          - Pause for a moment at the top.
          - Lower until the soles only just touch.
        common_mistakes:
          - Slapping the feet down
          - Bottom leaving the wall
        dose: 2 x 20
        make_it_harder: Heels further from the wall
      - title: Slow Step-Down
        muscle: Quads, braking strength
        how:
          - Stand on the bottom stair facing downward, one hand on the banister.
          - Hold one foot out in the air.
          - Bend the other knee over a count of four.
          - Brush the floor with the free heel but put no weight on it.
          - Push back up.
          - Do all the reps before you switch.
        common_mistakes:
          - Hip dropping on the free side
          - Knee wandering inside the big toe
        dose: 3 x 8 per leg
  - evidence_id: E2
    text: |-
      - title: Loaded Pack Stair Climb
        muscle: Glutes, lungs
        how:
          - Pack 5 kg high and close to your spine.
          - Do up the hip belt.
          - Climb one stair at a time with the whole foot on the tread.
          - Turn and walk down at half the speed.
        common_mistakes:
          - Hauling on the rail
        dose: 12 minutes
        skip_with: osteoporotic spine fracture
      plan:
        name: Eight weeks to the mountains
        promise: Legs that cope with long descents on a multi-day trek.
        days: Mon and Thu
        tips:
          - Wear the boots you will hike in.
          - Next-day muscle soreness is normal.
        stop_signs:
          - Knee swelling
          - Pinpoint pain on the shin bone
          - Chest discomfort
  claims:
  - {claim_id: c1, title: "Toe raises against a wall", goal: "Strengthen the shins for trekking", dosage: {sets: 2, repetitions: 20, frequency: "twice a week"}, progression: "Stand further from the wall.", stop_conditions: ["Stop for a swollen knee, a focal sore spot on the shin bone or chest discomfort."], text: "Lean on a wall with straight legs and your heels a little way out. Lift both forefeet high and lower them softly, keeping your hips on the wall.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Eccentric step-downs", goal: "Prepare the legs for long downhills", dosage: {sets: 3, repetitions: "8 each leg"}, stop_conditions: ["Knee swelling", "Pinpoint shin pain", "Chest discomfort"], text: "In your hiking boots, hold the banister and slowly bend one knee until the other heel skims the floor below the stair. Come back up, keeping the pelvis level and the knee in line with the foot.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Stair climbing with a rucksack", dosage: {duration: "12 minutes", frequency: "Mondays and Thursdays"}, contraindications: ["Osteoporotic vertebral fracture"], stop_conditions: ["Stop if your chest is uncomfortable, a knee swells or one point on the shin hurts."], text: "Carry 5 kg high in a pack with the hip belt fastened. Go up single steps flat-footed without pulling on the rail, and come down more slowly.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Knee swelling", "Chest discomfort"]}, quote: "Pinpoint pain on the shin bone"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Carry 5 kg high in a pack with the hip belt fastened. Go up two steps at a time flat-footed without pulling on the rail, and come down more slowly."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lighten the pack if your chest is uncomfortable, a knee swells or one point on the shin hurts."]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Calf raises against a wall"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "20 each leg"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Wear a 5 kg pack."}}
    wordings:
    - [c2, technique, "Do not let the opposite hip sag as you lower.", "Let the opposite hip sag to reach the floor as you lower.", contradicted, "Hip dropping on the free side"]
    - [c3, goal, "Condition the legs for several days of hiking", "Acclimatise to altitude for several days of hiking", unsupported, "long descents on a multi-day trek"]
    - [c1, technique, "With your boots on and knees straight, draw the toes toward the shins.", "With your boots on and knees bent, draw the toes toward the shins.", contradicted, "Pull the fronts of both feet up"]
    - [c2, action, "Controlled heel taps from a stair", "Drop jumps from a stair", unsupported, "Slow Step-Down"]
- id: en-h-033
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      welcome back so if you're pushing a manual chair all day the front of your shoulders gets strong and tight and the back gets neglected and that's how the pain starts so this is all about balancing that out and keeping those shoulders going for decades brakes on please both of them and if your trunk control isn't great use your chest strap I do these three times a week now for anybody with a higher level injury if you get a pounding headache or you go flushed and sweaty above your injury that could be dysreflexia so stop stay sitting up and get help right so band's round the door handle I'm facing it and we row pull the elbows back past the ribs squeeze and let it out slow and I'm not letting my shoulders come up to my ears three lots of twelve go up a colour when the last set's easy
  - evidence_id: E2
    text: |-
      okay spin round so you're side on and this is outward rotation take the band in the far hand little rolled towel under that elbow and swing the forearm away from your tummy like a gate if the towel drops you cheated two sets of ten then turn round for the other arm that's your rotator cuff and then roll yourself into the doorway for the chest stretch forearm up on the frame elbow a bit below the shoulder and just turn your chest away from it until you feel it across the front and hang out there for thirty seconds each side don't do this one if that shoulder's ever popped out and notice I haven't given you dips you get quite enough of those from transfers
  claims:
  - {claim_id: c1, title: "Band row in the wheelchair", goal: "Balance the shoulder muscles", dosage: {sets: 3, repetitions: 12, frequency: "3 times a week"}, progression: "Use the next band when the final set feels easy.", stop_conditions: ["Stop, stay upright and get help for a pounding headache or flushing and sweating above the injury."], text: "Lock both brakes facing a band tied to a door handle, with a chest strap on if you need it. Draw your elbows behind you and release slowly, keeping the shoulders low.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Band external rotation", goal: "Strengthen the rotator cuff", dosage: {sets: 2, repetitions: "10 each arm"}, stop_conditions: ["Pounding headache", "Flushing and sweating above the injury level"], text: "Park side-on to the anchor with the brakes applied and hold the band in the outer hand. Rotate the forearm outward while pinning a towel under the elbow, then change sides.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Doorway pec stretch", goal: "Loosen the front of the shoulders", dosage: {duration: "30 seconds per side"}, contraindications: ["Previous dislocation of that shoulder"], stop_conditions: ["Stop and seek help, remaining seated upright, if your head pounds or you flush and sweat above your injury."], text: "Brake in a doorway and rest one forearm on the frame, elbow slightly under shoulder height. Rotate your body away until the chest stretches and stay there.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if that shoulder's ever popped out"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Park side-on to the anchor with the brakes off and hold the band in the outer hand. Rotate the forearm outward while pinning a towel under the elbow, then change sides."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Finish the set, then lie flat, for a pounding headache or flushing and sweating above the injury."]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Dips in the wheelchair"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the rotator cuff"}}
    wordings:
    - [c2, goal, "Protect the shoulders from years of pushing", "Protect the skin from years of sitting", unsupported, "keeping those shoulders going for decades"]
    - [c2, technique, "Keep the elbow pressed to your side as the hand moves out.", "Lift the elbow from your side as the hand moves out.", contradicted, "if the towel drops you cheated"]
    - [c3, technique, "With the chair secured and your arm on the frame, twist gently the other way.", "With the chair secured and your arm on the frame, twist gently toward it.", contradicted, "turn your chest away from it"]
    - [c2, action, "Resisted outward shoulder rotation", "Resisted inward shoulder rotation", unsupported, "this is outward rotation"]
- id: en-h-034
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Radial head arthroplasty - therapy guideline"
    text: |-
      Days 5 to 21
      Priority is early motion, as the elbow stiffens quickly
      AROM:
      Supine overhead elbow flexion/extension
      Pronation/supination, elbow at 90
      Tendon glides
      10 reps every 2 hrs
      Weeks 4 to 7
      Priority is end range
      Add:
      Gravity-assisted extension hang, 3 min, 4 x day
      Putty grip, 20 reps, 2 x day
      Weeks 8 +, with surgeon's clearance
      Priority is strength for return to work
      PREs:
      Biceps curl
      Hammer rotations
      Triceps kickback
      Begin 1 lb, 2 x 15, daily
      Increase by 1 lb per week if no rise in swelling
  - evidence_id: E2
    text: |-
      Applies throughout
      Remove the splint for exercise and replace it afterwards until discharged from it.
      Compression sleeve may stay on.
      Avoid varus stress: do not hold the arm out to the side.
      No forceful passive stretching by family or therapist.
      Patients commonly substitute with the shoulder. Cue the upper arm to stay still.
      Stop and arrange review:
      elbow locks
      sudden loss of motion previously gained
      tingling in ring and little fingers
      Strengthening is withheld if heterotopic ossification is active.
  claims:
  - {claim_id: c1, title: "Forearm turns", goal: "Prevent elbow stiffness", dosage: {repetitions: 10, frequency: "every 2 hours"}, stop_conditions: ["Stop and get reviewed if the elbow locks, suddenly loses movement or the ring and little fingers tingle."], text: "From day 5, take off the splint and bend the elbow to a right angle. Turn the palm up and down with the upper arm still, then put the splint back on.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Elbow extension hang", goal: "Regain the last of elbow straightening", dosage: {duration: "3 minutes", frequency: "4 times daily"}, stop_conditions: ["Locking", "Sudden loss of range", "Tingling ring and little fingers"], text: "From week 4, come out of the splint and let the weight of the forearm straighten the elbow. Do not let anyone force it further.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Biceps curls", goal: "Build strength for work", dosage: {sets: 2, repetitions: 15, frequency: "daily"}, progression: "Add 1 lb each week provided swelling does not increase.", contraindications: ["Active heterotopic ossification"], stop_conditions: ["Stop and arrange a review for locking, a sudden drop in motion or tingling in the last two fingers."], text: "Begin from week 8 once the surgeon agrees, holding a 1 lb weight. Bend and straighten the elbow without moving the upper arm.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get reviewed if the elbow locks or the ring and little fingers tingle."]}, quote: "sudden loss of motion previously gained"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 4, come out of the splint and let the weight of the forearm straighten the elbow. Have a family member push it firmly further."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 1 lb each week."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Forearm turns against a band"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "Begin from week 4 once the surgeon agrees, holding a 1 lb weight. Bend and straighten the elbow without moving the upper arm."}}
    wordings:
    - [c1, action, "Palm up, palm down", "Wrist up, wrist down", unsupported, "Pronation/supination, elbow at 90"]
    - [c1, technique, "Rotate from the forearm, not the shoulder, with the elbow bent.", "Rotate from the forearm with the arm held out to the side.", contradicted, "Cue the upper arm to stay still"]
    - [c3, technique, "Curl a very light weight toward the shoulder and lower it.", "Curl a heavy weight toward the shoulder and lower it.", contradicted, "Begin 1 lb, 2 x 15"]
    - [c2, goal, "Reach full range at the elbow", "Build grip for return to work", unsupported, "Priority is end range"]
- id: en-h-035
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "A bruised or painful tailbone"
    text: |-
      When the tailbone has been sore for a while, the muscles which attach to it have a habit of clenching to guard it, and this in turn tugs on the very spot that hurts. So, unlike most exercise sheets, this one is about letting go. Choose a quiet time when you will not be disturbed, once in the day, and have a warm bath or a hot water bottle first if you can. Please set aside any pelvic floor squeezes you may have been taught, as for now they tend to make matters worse.
      It is rare, but if you were to notice numbness between the legs, or any change in your control of the bladder or bowel, you should stop and go to A&E.
  - evidence_id: E2
    text: |-
      Belly breathing is the foundation. Lie on whichever side you prefer, with a pillow between the knees. As the air comes in, let your stomach swell, and picture the sitting bones drifting apart. There is nothing to do on the way out, and you certainly should not push or strain. Give it five minutes.
      From there, come up on to your hands and knees for the wide child's pose. Your big toes touch, and your knees go out to the edges of the mat. Sink your hips back and let your head come to rest on your arms. A minute is about right. If your knees complain, a cushion behind them usually does the trick.
      The buttock stretch is done standing, to spare you from sitting. Put the outer side of one shin up on the bed in front of you, and hold on to the headboard. Tip forwards from the hips, with a long back, until it pulls deep in that cheek. Stay for twenty seconds, and then see to the other leg. Do not attempt it with an artificial hip.
  claims:
  - {claim_id: c1, title: "Side-lying diaphragmatic breathing", goal: "Relax the muscles around the tailbone", dosage: {duration: "5 minutes", frequency: "daily"}, stop_conditions: ["Stop and go to A&E for saddle numbness or altered bladder or bowel control."], text: "Find a quiet moment and lie on your side with a pillow between your knees. Let the belly expand and the pelvis soften as you inhale, and exhale with no effort.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wide-knee child's pose", goal: "Release guarding muscles", dosage: {duration: "1 minute"}, regression: "Put a cushion behind the knees.", stop_conditions: ["Numbness between the legs", "Change in bladder or bowel control"], text: "Warm the area first if possible, then kneel with toes together and knees apart. Sit your hips back and rest your head on your arms.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Standing glute stretch", dosage: {duration: "20 seconds each leg", frequency: "once a day"}, contraindications: ["Hip replacement"], stop_conditions: ["Stop and get emergency care if you go numb between the legs or your bladder or bowel control changes."], text: "Stand by the bed, holding on, and lay one shin across it. Hinge forward with a straight spine until the buttock stretches, and then swap legs.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Change in bladder or bowel control"]}, quote: "numbness between the legs"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Find a quiet moment and lie on your side with a pillow between your knees. Let the belly expand and the pelvis soften as you inhale, and bear down as you exhale."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe after hip replacement because it is done standing"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pelvic floor squeezes"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Release guarding muscles and realign the tailbone"}}
    wordings:
    - [c3, goal, "Ease muscle tension that pulls on the coccyx", "Strengthen the muscles that pull on the coccyx", unsupported, "this one is about letting go"]
    - [c2, technique, "From all fours, spread the knees and fold back toward your heels.", "From all fours, press the knees together and fold back toward your heels.", contradicted, "your knees go out to the edges"]
    - [c3, technique, "Keep your back from rounding as you lean over the raised leg.", "Round your back as you lean over the raised leg.", contradicted, "Tip forwards from the hips, with a long back"]
    - [c3, action, "Standing pigeon stretch on the bed", "Standing hamstring stretch on the bed", unsupported, "The buttock stretch is done standing"]
- id: en-h-036
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      module.exports.ropes = [
        { name: 'Alternating Waves', tag: 'Conditioning',
          cues: [
            'Face the anchor with one end in each hand, thumbs on top.',
            'Take a step toward it so that there is some slack in the rope.',
            'Drop into a quarter squat with your chest proud.',
            'Flick one hand up to shoulder height as the other goes down to the hip.',
            'Speed up until the ripples reach all the way to the anchor.',
            'Keep the rhythm even from left to right.' ],
          errors: ['Standing so far back the rope is taut', 'Death grip', 'Locked knees'],
          work: '20 sec', rest: '40 sec', rounds: 6,
          levelUp: 'Work for 30 sec when the waves still reach the anchor in the last round' },
        { name: 'Double Slams', tag: 'Power',
          cues: [
            'Start with feet shoulder-width and both ends by your thighs.',
            'Rise onto your toes and lift both hands over your head.',
            'Throw the rope at the floor as hard as you can.',
            'Follow it down into a squat.',
            'Reset fully before the next.' ],
          errors: ['Folding at the waist with a round back'],
          reps: 8, rounds: 3, avoidWith: 'shoulder impingement' },
  - evidence_id: E2
    text: |-
      { name: 'Floor Snakes', tag: 'Rear shoulders and chest',
        cues: [
          'Sit into a half squat with your arms low.',
          'Sweep both hands apart and then together.',
          'The ropes should slither along the ground without crossing.' ],
        errors: ['Ropes lifting off the floor', 'Bobbing up and down'],
        work: '15 sec', rounds: 4 } ];
      module.exports.info = {
        summary: 'A finisher that raises fitness without pounding the knees.',
        perWeek: 2,
        checks: ['Anchor is secure', 'Nobody is standing within reach of the rope', 'You are already warm'],
        quit: 'Drop the rope if you become nauseous, wheezy, or your heartbeat feels irregular.' };
  claims:
  - {claim_id: c1, title: "Alternating battle rope waves", goal: "Low-impact conditioning", dosage: {sets: 6, duration: "20 seconds", rest: "40 seconds", frequency: "twice weekly"}, progression: "Extend to 30 seconds once the waves reach the anchor through the final round.", stop_conditions: ["Stop for nausea, wheezing or an irregular heartbeat."], text: "Check the anchor, leave a little slack and hold the ends loosely in a shallow squat. Pump your arms in turn between hip and shoulder level so that even waves run the full length.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Rope slams", goal: "Develop power", dosage: {sets: 3, repetitions: 8}, contraindications: ["Shoulder impingement"], stop_conditions: ["Nausea", "Wheezing", "Irregular heartbeat"], text: "Once warmed up and with the area clear, reach both ends overhead on tiptoe. Drive them hard into the ground as you squat with a flat back, and reset each time.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Rope snakes", goal: "Work the chest and back of the shoulders", dosage: {sets: 4, duration: "15 seconds"}, stop_conditions: ["Stop if you feel sick, wheeze or notice an uneven pulse."], text: "Hold a steady half squat with your hands low. Swing them out and in so that the ropes wriggle on the floor and stay uncrossed.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for nausea or wheezing."]}, quote: "your heartbeat feels irregular"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Check the anchor, pull the rope taut and hold the ends loosely in a shallow squat. Pump your arms in turn between hip and shoulder level so that even waves run the full length."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Make smaller sweeps if you feel sick, wheeze or notice an uneven pulse."]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Burpee rope slams"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a reverse lunge when the ropes reach the anchor in the last round."}}
    wordings:
    - [c1, technique, "Keep your knees soft and your grip relaxed.", "Keep your knees locked and your grip relaxed.", contradicted, "'Death grip', 'Locked knees'"]
    - [c3, goal, "Improve fitness while sparing the knees", "Improve bone density in the knees", unsupported, "raises fitness without pounding the knees"]
    - [c2, technique, "Bend at the knees, not the spine, as you whip both ends down.", "Bend at the waist, not the knees, as you whip both ends down.", contradicted, "Follow it down into a squat"]
    - [c2, action, "Two-arm battle rope slams", "Medicine ball slams", unsupported, "Double Slams"]
