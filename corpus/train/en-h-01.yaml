- id: en-h-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after your pacemaker"
    text: |-
      It is only natural to want to protect the side where the box has been fitted, and a good many people find that they have been holding the arm quite still without meaning to. The trouble with this is that the shoulder can seize up, and it is to prevent that happening that we have put together the movements overleaf.
      We would like you to find time for them in the morning and again in the evening. None should feel like more than a very gentle effort. If you have been sent home with a sling, slip it off beforehand.
      Should you notice at any point that the wound has begun to weep, or that you feel faint, or that you have hiccups which will not go away, please go no further and telephone the pacing clinic.
  - evidence_id: E2
    text: |-
      Most people like to begin with shoulder rolls. Find a dining chair and let your hands lie in your lap. Bring both shoulders up towards your ears, then take them backwards, and finally let them sink. It tends to ease the ache at the base of the neck as well. Ten of these is plenty.
      The next is known as the table slide, and for this you will want a duster. Sitting facing the table, put the hand of your operated side on the cloth. Ease it away from you until the elbow is nearly straight and then draw it home again. Do this one five times, and when that has stopped pulling you might go up to eight.
      Wall walking has to wait until your six week check has been passed. You stand facing the wall and let the fingers creep upwards, a little at a time, until they are above your head. Stay there for a count of three seconds before creeping down. It is there to give you back your reach for high cupboards. It is not for anyone who has been told that a lead has moved.
      Please do not be tempted by full arm swings.
  claims:
  - {claim_id: c1, title: "Backward shoulder rolls", goal: "Stop the shoulder stiffening and relieve neck ache", dosage: {repetitions: 10, frequency: "twice a day", intensity: "very gentle"}, stop_conditions: ["Stop and ring the pacing clinic if the wound leaks, you feel faint or you get persistent hiccups."], text: "Take off your sling if you have one and sit on a dining chair with your hands resting on your thighs. Circle both shoulders up, back and down in one easy movement.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Table slide", goal: "Prevent shoulder stiffness", dosage: {repetitions: 5, frequency: "morning and evening"}, progression: "Build to 8 once it no longer pulls.", stop_conditions: ["Weeping wound", "Feeling faint", "Hiccups that do not settle"], text: "With any sling removed, sit at a table and rest the hand on your pacemaker side on a cloth. Glide it forward until the arm is almost straight and bring it back, keeping the effort light.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Finger walk up the wall", goal: "Regain overhead reach", dosage: {duration: "3 seconds at the top", frequency: "twice daily"}, contraindications: ["A displaced pacemaker lead"], stop_conditions: ["Stop and call the clinic for wound discharge, faintness or continuing hiccups."], text: "Begin only after you have passed the six week check, and do it without a sling. Face a wall, inch your fingers up to above head height, pause and inch them down again.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the pacing clinic if the wound leaks or you feel faint."]}, quote: "hiccups which will not go away"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "told that a lead has moved"}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "With any sling removed, sit at a table and rest the hand on your unoperated side on a cloth. Glide it forward until the arm is almost straight and bring it back, keeping the effort light."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Go on more gently if you have wound discharge, faintness or continuing hiccups."]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Prevent shoulder stiffness and help the wound to heal"}}
    wordings:
    - [c2, technique, "Leave your sling off while you slide the cloth out and back.", "Leave your sling on while you slide the cloth out and back.", contradicted, "slip it off beforehand"]
    - [c1, goal, "Keep the shoulder on the device side moving freely", "Strengthen the chest muscle on the device side", unsupported, "the shoulder can seize up"]
    - [c1, action, "Seated shoulder circles", "Seated full arm swings", contradicted, "begin with shoulder rolls"]
    - [c3, technique, "Standing in front of a wall, climb the hand gradually overhead and back down.", "Standing side-on to a wall, climb the hand gradually overhead and back down.", contradicted, "stand facing the wall and let the fingers"]
- id: en-h-002
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      - slug: ring-row
        name: Ring Row
        muscles: [lats, rhomboids, biceps]
        steps:
          - Set the rings so that they hang at about the height of your lower ribs.
          - Take one in each hand with the palms turned in toward each other.
          - Walk your feet forward until you are leaning back on straight arms.
          - Squeeze your glutes so there is one line from ears to ankles.
          - Start the pull by drawing your shoulder blades together, then bend the elbows.
          - When the rings touch your chest, let yourself down under control.
        common_mistakes:
          - Letting the hips sag toward the floor
          - Poking the chin forward to finish the rep
        easier: Step the feet back so you are more upright.
        sets: 3
        reps: 8-12
  - evidence_id: E2
    text: |-
      - slug: ring-support
        name: Ring Support Hold
        muscles: [triceps, shoulder stabilisers]
        steps:
          - Lower the rings to hip height and stand between them.
          - Grip firmly and give a small jump to get on top of your hands.
          - Straighten both elbows completely.
          - Pull the rings in until they brush your thighs.
          - Bring the legs together and point the toes.
          - Come down by placing the feet softly on the floor.
        common_mistakes:
          - Shrugging so the shoulders rise to the ears
          - Rings drifting out wide
        sets: 4
        hold: 15s
        avoid_if: previous shoulder dislocation
      - slug: ring-tuck
        name: Hanging Knee Tuck
        muscles: [abdominals]
        steps:
          - Hang from high rings with your feet clear of the ground.
          - Draw both knees up to the chest, then lengthen the legs slowly.
        common_mistakes:
          - Swinging
        sets: 2
        reps: 6
  - evidence_id: E3
    title: "Rings foundation: read first"
    text: |-
      about: Three starter moves to get the joints used to unstable handles before anyone tries dips or muscle-ups.
      schedule: Train 3 days a week with a day off in between.
      rest_between_sets: 90s
      before_you_start:
        - Tug hard on both straps to check the buckles are holding.
        - Spend a few minutes warming up your wrists and shoulders.
      end_the_session_if:
        - you get a sharp pain on the inside of the elbow
        - your grip begins to give way
        - a shoulder feels as though it is slipping
  claims:
  - {claim_id: c1, title: "Ring rows", goal: "Strengthen the upper back and biceps", dosage: {sets: 3, repetitions: 10, rest: "90 seconds", frequency: "3 times a week"}, regression: "Stand more upright.", stop_conditions: ["Stop for sharp inner elbow pain, a failing grip or a slipping feeling in the shoulder."], text: "Warm up, test the straps, then lean back from rib-high rings with palms facing and your body in a straight line. Lead with the shoulder blades to bring your chest to the rings and lower with control, without dropping the hips or jutting the chin.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Straight-arm ring support", goal: "Get the joints accustomed to unstable handles", dosage: {sets: 4, duration: "15 seconds", rest: "90 s"}, contraindications: ["Past shoulder dislocation"], stop_conditions: ["Sharp pain inside the elbow", "Grip giving out", "Shoulder feels unstable"], text: "Check the buckles and hop up between hip-height rings onto locked arms, legs together. Keep the rings close to your thighs and the shoulders down, and land lightly when you finish.", evidence_ids: [E2, E3]}
  - {claim_id: c3, title: "Hanging knee raises on rings", goal: "Work the abs", dosage: {sets: 2, repetitions: 6}, stop_conditions: ["End the workout if your inner elbow hurts sharply, you start losing your grip or a shoulder seems to slip."], text: "After warming up the wrists and shoulders, hang from the rings with your feet off the floor. Keeping the body from swinging, pull your knees to your chest and slowly lower them.", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp pain inside the elbow", "Shoulder feels unstable"]}, quote: "your grip begins to give way"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Check the buckles and hop up between hip-height rings onto locked arms, legs together. Let the rings drift out wide of your thighs with the shoulders down, and land lightly when you finish."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable after a past shoulder dislocation"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-arm ring rows"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Work the triceps"}}
    wordings:
    - [c1, technique, "Hold the hips up and the head in line as you pull.", "Hold the hips up and reach the chin forward as you pull.", contradicted, "Letting the hips sag toward the floor"]
    - [c2, technique, "Make sure the straps are secure, then balance on straight arms without shrugging.", "Make sure the straps are secure, then balance on bent arms without shrugging.", contradicted, "Straighten both elbows completely"]
    - [c1, goal, "Prepare the joints for harder ring skills", "Prepare the joints for heavy barbell lifts", unsupported, "get the joints used to unstable handles"]
    - [c1, regression, "Reduce the lean by moving your feet back.", "Reduce the load by bending your knees and sitting down.", unsupported, "Step the feet back so you are"]
- id: en-h-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Sore from the allotment? Try this"
    text: |-
      hello again so loads of you have written in saying you can barely straighten up after an afternoon of weeding and that's really what today is about just undoing all that stooping so you're not stiff the next morning I want you to do the lot every time you finish gardening and put your tools down flat somewhere first so you don't tread on them and look none of it should be more than a mild pull okay if you get pain shooting down below the knee or your foot goes numb or tingly then that's it you stop don't be a hero
  - evidence_id: E2
    text: |-
      right standing back bend so feet about as wide as your hips pop your hands in the small of your back like you've got them in your back pockets knees stay straight and you just lean back over your hands and come up again I see people throwing the head right back don't do that eyes forward eight of those oh and if you've been told you have spinal stenosis leave that one out now come over to the fence both hands on the top rail and walk the feet away and away till your back's flat like a table and let the chest sink between the arms this is lovely for the backs of the legs and we'll stay here thirty seconds if it's too much just soften the knees and the last one's for all that gripping on the secateurs arm out in front elbow straight palm up and the other hand draws the fingers down towards the grass that's your forearm stretch twenty seconds and then swap over
  claims:
  - {claim_id: c1, title: "Standing back extension", goal: "Offset stooping and prevent next-day stiffness", dosage: {repetitions: 8, frequency: "after each gardening session"}, contraindications: ["Spinal stenosis"], stop_conditions: ["Stop if pain shoots below the knee or the foot becomes numb or tingles."], text: "Put your tools safely aside and stand hip-width with straight knees, supporting your lower back with your hands. Arch backwards and return upright, looking ahead rather than dropping the head back.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Fence stretch", goal: "Stretch the hamstrings", dosage: {duration: "30 seconds", intensity: "mild pull only"}, regression: "Bend the knees a little.", stop_conditions: ["Shooting pain below the knee", "Numb or tingling foot"], text: "When you have finished gardening, hold the top of a fence with both hands and step back until your trunk is level. Let your chest drop between your arms and stay there, feeling only a light stretch.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Forearm stretch", goal: "Ease the forearms after gripping tools", dosage: {duration: "20 seconds each side"}, stop_conditions: ["Stop with shooting lower leg pain or numbness or tingling in the foot."], text: "Lay your tools down and reach one straight arm forward with the palm to the sky. Use the free hand to ease the fingers toward the ground until you feel a mild pull, then change arms.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if pain shoots below the knee."]}, quote: "your foot goes numb or tingly"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Put your tools safely aside and stand hip-width with straight knees, supporting your lower back with your hands. Arch backwards and return upright, letting the head go right back as you lean."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if shooting lower leg pain or numbness or tingling in the foot lasts until the next morning."]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Overhead triceps stretch"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds each side"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Put one foot up on the top rail once it feels easy."}}
    wordings:
    - [c2, action, "Supported flat-back stretch", "Single-leg flat-back stretch", partial, "till your back's flat like a table"]
    - [c2, goal, "Avoid stiffening up after gardening", "Build leg strength for gardening", unsupported, "you're not stiff the next morning"]
    - [c3, technique, "With the elbow extended, gently bend the upturned hand downward, one side at a time.", "With the elbow bent, gently bend the upturned hand downward, one side at a time.", contradicted, "arm out in front elbow straight palm up"]
    - [c1, intensity, "light stretch at most", "as strong a stretch as you can bear", contradicted, "more than a mild pull"]
- id: en-h-004
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Quadriceps tendon repair: rehabilitation guideline"
    text: |-
      PHASE 1 (weeks 0-6)
      Goals
      Protect repair
      Limit swelling
      Regain quad activation
      Brace:
      Locked in extension for all standing work and walking
      Circulation:
      Ankle pumps
      Strength:
      Quad sets
      Glute sets
      Side-lying hip abduction
      Phase 1 exercises 20 reps, 3x/day
      NO straight leg raises, no active knee extension
      PHASE 2 (weeks 7-12)
      Goals
      Restore knee flexion
      Normalise gait
      ROM:
      Heel slides
      Stationary bike, no resistance
      Strength:
      Double leg calf raises
      Mini squats
      Phase 2 exercises 2 x 12, once daily (bike 10 min)
  - evidence_id: E2
    text: |-
      Notes for the treating therapist
      Timeframes are a guide and the operative note takes priority.
      The following apply in every phase.
      Exercise should be kept at or under 3/10 discomfort.
      Ice with the leg elevated after each session.
      Bike may not be used until flexion has reached 110 degrees.
      Light resistance can be added to the bike from week 12.
      Discontinue and contact the surgical team:
      pop or sudden give at the front of the knee
      new gap felt above the kneecap
      hot, tender, swollen calf
  claims:
  - {claim_id: c1, title: "Quad sets", goal: "Get the quadriceps firing again", dosage: {repetitions: 20, frequency: "3 times a day", intensity: "discomfort no more than 3/10"}, stop_conditions: ["Stop and contact the surgeons if the knee pops or gives, a gap appears above the kneecap, or the calf is hot, sore and swollen."], text: "During the first six weeks, tighten the front of the thigh with the leg straight and then relax it. When the session is over, raise the leg and apply ice.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Heel slides", goal: "Recover knee bend", dosage: {sets: 2, repetitions: 12, frequency: "daily"}, stop_conditions: ["A pop or sudden giving way", "New gap above the kneecap", "Hot, tender, swollen calf"], text: "From week 7, lie on your back and slide the heel toward your buttock and away again. Keep any discomfort low and ice the elevated leg afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Exercise bike", dosage: {duration: "10 minutes", frequency: "once a day"}, progression: "Add light resistance from week 12.", stop_conditions: ["Stop and call the surgical team for a pop or give at the knee, a new dip above the kneecap or a hot, painful, swollen calf."], text: "Start in weeks 7-12, and only once the knee bends to 110 degrees. Pedal with the resistance off, then put the leg up with ice.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["A pop or sudden giving way", "Hot, tender, swollen calf"]}, quote: "new gap felt above the kneecap"}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "During the first six weeks, tighten the front of the thigh with the leg straight and then relax it. When the session is over, raise the leg and apply a heat pack."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Straight leg raises"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add light resistance from week 7."}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "From week 1, lie on your back and slide the heel toward your buttock and away again. Keep any discomfort low and ice the elevated leg afterwards."}}
    wordings:
    - [c1, action, "Static thigh contractions", "Seated active knee extensions", contradicted, "Regain quad activation"]
    - [c2, technique, "Bend and straighten the knee by gliding the heel along the bed.", "Bend and straighten the knee by gliding the heel along the bed with an ankle weight on.", partial, "Restore knee flexion"]
    - [c3, goal, "Improve range of motion at the knee", "Improve cardiovascular fitness and lose weight", unsupported, "Restore knee flexion"]
    - [c3, technique, "Cycle unloaded and cool the raised knee when you finish.", "Cycle against moderate load and cool the raised knee when you finish.", contradicted, "Stationary bike, no resistance"]
- id: en-h-005
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const drummerWarmup = [
        { name: 'Stick Twists', focus: 'Forearm rotation',
          steps: [
            'Put both sticks together and hold them around the middle in one fist.',
            'Tuck that elbow against your ribs and bend it to a right angle.',
            'Turn the hand slowly until the palm looks at the ceiling.',
            'Now turn it the other way until the palm looks at the floor.',
            'Keep going back and forth at an even pace.',
            'Pass the sticks across and do the same with the other hand.' ],
          commonMistakes: ['Elbow flaring away from the body', 'Whipping the sticks round'],
          reps: 15, harder: 'Hold the sticks by one end' },
        { name: 'Pillow Singles', focus: 'Wrist endurance',
          steps: [
            'Lay a soft pillow on top of the snare.',
            'Sit tall on the throne and let your shoulders hang.',
            'Play alternating strokes, right then left.',
            'As there is no rebound, lift each stick yourself using the wrist.',
            'Aim for the same height on both sides.' ],
          commonMistakes: ['Squeezing the sticks', 'Lifting from the shoulder'],
          seconds: 60, rounds: 3, skipIf: 'wrist tendonitis is currently flared' },
  - evidence_id: E2
    text: |-
      { name: 'Heel-Down Taps', focus: 'Shins',
          steps: [
            'Slide back from the pedals and put both feet flat on the floor.',
            'Leave your heels planted the whole time.',
            'Pull the toes of one foot up as high as they go.',
            'Tap them down while the other foot comes up.',
            'Carry on in time with a slow click.' ],
          commonMistakes: ['Leaning backwards'],
          seconds: 45, rounds: 2 } ];
      export const meta = {
        why: 'Lowers the chance of overuse injuries from long rehearsals.',
        when: 'Once before every practice',
        tips: ['Take off watches and bracelets.', 'This is a warm-up, so stay at an easy effort.'],
        stopIf: ['pins and needles', 'cramp that does not let go', 'any sharp pain'] };
  claims:
  - {claim_id: c1, title: "Drumstick forearm rotations", goal: "Reduce overuse injury risk", dosage: {repetitions: 15, frequency: "before each practice", intensity: "easy"}, progression: "Grip the sticks at the end.", stop_conditions: ["Stop if you get tingling, lasting cramp or sharp pain."], text: "Remove your watch and grip both sticks at the centre in one hand, with the elbow bent and held at your side. Rotate smoothly between palm up and palm down, then switch hands.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Single strokes on a pillow", goal: "Build wrist stamina", dosage: {sets: 3, duration: "1 minute"}, contraindications: ["Active wrist tendonitis flare"], stop_conditions: ["Pins and needles", "Persistent cramp", "Sharp pain"], text: "Sit upright with relaxed shoulders and play hand-to-hand strokes on a pillow placed over the snare. Keep a loose grip and raise both sticks equally high from the wrists rather than the shoulders.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Seated toe taps", goal: "Warm up the shin muscles", dosage: {sets: 2, duration: "45 seconds"}, stop_conditions: ["Stop on sharp pain, pins and needles or a cramp that will not release."], text: "Move away from the pedals and sit without leaning back, feet on the floor. With the heels staying down, lift and tap each forefoot in turn to a slow beat.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop on sharp pain or pins and needles."]}, quote: "cramp that does not let go"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit upright with relaxed shoulders and play hand-to-hand strokes on a pillow placed over the snare. Keep a tight grip and raise both sticks equally high from the wrists rather than the shoulders."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow the pace if you get tingling, lasting cramp or sharp pain."]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Seated heel raises"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Grip a hammer at the end."}}
    wordings:
    - [c1, technique, "Keep the elbow in and turn the sticks without rushing.", "Keep the elbow in and whip the sticks round quickly.", contradicted, "Elbow flaring away from the body"]
    - [c2, goal, "Help protect against strain from long rehearsals", "Help strengthen the shins for long rehearsals", unsupported, "chance of overuse injuries from long rehearsals"]
    - [c2, technique, "Take off any bracelets and alternate hands at an easy effort.", "Take off any bracelets and strike with both hands together at an easy effort.", contradicted, "Play alternating strokes, right then left"]
    - [c2, contraindication, "Not during a flare-up of wrist tendon pain", "Not during a flare-up of knee tendon pain", unsupported, "wrist tendonitis is currently flared"]
- id: en-h-006
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Keeping moving on the dialysis unit"
    text: |-
      Four hours is a long while to spend in a chair, and over the months all that sitting does take its toll on the legs. What we hope to do with this programme is to help you hang on to the strength you need for getting about at home. It is meant to be done at each of your three weekly visits, and always within the first two hours, because later on your blood pressure is more likely to dip. Whichever exercise you are doing, the arm with the needles in must lie still on its pillow.
      You ought to be able to chat throughout. If you become light-headed, or have any tightness in the chest, or the machine sounds its alarm, leave off and press your buzzer. We would not want you to take part at all on a day when you have a temperature.
  - evidence_id: E2
    text: |-
      One of the assistants will bring the pedals and fix them to the end of your chair. Once your feet have been strapped in, turn them round at a steady pace. People are often surprised at how much it settles restless legs. To begin with a quarter of an hour is enough, though when you have managed that for a fortnight we can add five minutes.
      For those who would like something more there is knee straightening. A rolled towel goes beneath the knee. Keeping the back of the leg in touch with it, you bring the heel up until the leg is straight, and then let it down without a bump. We suggest twelve on one leg and then twelve on the other.
      Lastly there is the matter of the ball. This goes between your knees, which should be bent, and you press in on it for five seconds or so before letting go. Eight squeezes will do. Try not to hold your breath, as many people do.
  claims:
  - {claim_id: c1, title: "Chair pedalling during dialysis", goal: "Maintain leg strength and calm restless legs", dosage: {duration: "15 minutes", frequency: "3 times a week", intensity: "able to hold a conversation"}, progression: "Add 5 minutes after two weeks of managing it.", contraindications: ["Fever that day"], stop_conditions: ["Stop and buzz for staff if you are dizzy, your chest feels tight or the machine alarms."], text: "In the first two hours of treatment, have the pedals attached to your chair and your feet secured. Cycle at an even speed while the needled arm rests motionless on its pillow.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Knee straightening over a towel", goal: "Preserve strength for mobility at home", dosage: {repetitions: "12 each leg"}, contraindications: ["Raised temperature"], stop_conditions: ["Light-headedness", "Chest tightness", "Machine alarm"], text: "During the first two hours of dialysis, place a towel roll under one knee and keep your needle arm still. Lift the heel to straighten the leg without leaving the roll, lower it softly and then work the other side.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Knee ball squeeze", dosage: {repetitions: 8, duration: "5 seconds"}, contraindications: ["Fever"], stop_conditions: ["Stop and call staff for faintness, a tight chest or an alarm from the machine."], text: "Within the first two hours on the machine, put a ball between your bent knees and leave the needled arm resting. Press the knees together and release, breathing all the while.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and buzz for staff if you are dizzy or your chest feels tight."]}, quote: "the machine sounds its alarm"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In the last two hours of treatment, have the pedals attached to your chair and your feet secured. Cycle at an even speed while the needled arm rests motionless on its pillow."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You may still take part with a temperature"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted knee straightening over a towel"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Preserve strength for mobility at home and lower blood pressure"}}
    wordings:
    - [c3, action, "Isometric hip adduction with a ball", "Hand grip squeezes with a ball", unsupported, "This goes between your knees"]
    - [c3, goal, "Keep the legs strong despite long hours of sitting", "Keep the fistula open despite long hours of sitting", unsupported, "hang on to the strength you need"]
    - [c2, technique, "Leave the access arm where it is and extend the knee, thigh resting on the roll.", "Leave the access arm where it is and extend the knee, lifting the leg clear of the roll.", contradicted, "Keeping the back of the leg in touch"]
    - [c1, progression, "Go up to 20 minutes when you have coped with 15 for two weeks.", "Go up to 20 minutes when you have coped with 15 for two visits.", contradicted, "managed that for a fortnight"]
