- id: en-h-019
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your shoulder after a neck dissection"
    text: |-
      During the operation the surgeon has to work very close to a nerve which supplies the big muscle running from your neck to your shoulder blade, and even when the nerve is left whole it can sulk for some months. You may notice that the shoulder droops. Until it recovers, our job is to keep the joint from getting stiff, and that is what all of the following are for. They can begin when your drains have been removed. Sit in front of a mirror if you can, so as to see that the two sides are level, and go through them after each of your three meals.
      A pull along the scar is nothing to worry about. Milky fluid leaking from the wound is a different matter, as is a neck that is swelling quickly, or any difficulty with breathing. Stop, and ring the ward without delay.
  - evidence_id: E2
    text: |-
      Head turns come first. Without letting your body follow, look round to the right as if somebody had called your name. Wait there for five seconds. Come back to the front and then try the left. Four to each side. If you have had a flap of tissue joined to the blood vessels in the neck, leave this out.
      Then there is the assisted arm lift. Clasp your hands together in your lap, so that the good arm can do most of the work. Take them forwards and up, as high as they will go without the shoulder hunching. Lower them just as slowly. Eight times. Some people find gravity too much at first, and they can do the same thing lying on the bed.
      The last is to squeeze the shoulder blades. Have your elbows bent at your sides, and imagine a pencil between the blades which you are trying not to drop. It is good for the posture. Hold for three seconds, and do ten.
  claims:
  - {claim_id: c1, title: "Neck rotation", dosage: {repetitions: "4 each side", duration: "5 seconds", frequency: "3 times a day"}, contraindications: ["Tissue flap joined to the neck vessels"], stop_conditions: ["Stop and call the ward at once for milky leakage, rapid neck swelling or trouble breathing."], text: "After the drains are out, sit facing a mirror with your shoulders level. Keeping your trunk still, turn your head to one side, pause, and then turn to the other.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Clasped-hand arm raise", goal: "Prevent shoulder stiffness while the nerve recovers", dosage: {repetitions: 8, frequency: "after each meal"}, regression: "Do it lying down.", stop_conditions: ["Milky fluid from the wound", "Fast-growing neck swelling", "Difficulty breathing"], text: "Once your drains have been removed, sit with your hands linked and let the stronger arm lead. Raise them in front as far as you can without shrugging and bring them slowly down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Shoulder blade squeeze", goal: "Improve posture", dosage: {repetitions: 10, duration: "3 seconds"}, stop_conditions: ["Stop and phone the ward straight away if the wound leaks milky fluid, the neck swells quickly or breathing is hard."], text: "When you no longer have drains, sit with bent elbows by your sides and check in a mirror that you are even. Draw the shoulder blades toward each other and hold.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a flap of tissue joined to the blood vessels in the neck"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Once your drains have been removed, sit with your hands linked and let the operated arm do the work. Raise them in front as far as you can without shrugging and bring them slowly down."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on, and mention it at your next visit, if the wound leaks milky fluid, the neck swells quickly or breathing is hard."]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Neck side bends"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 each side"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Improve posture and make the nerve regrow faster"}}
    wordings:
    - [c2, technique, "Watch your reflection so that the shoulder stays down as both arms rise.", "Watch your reflection so that the shoulder hunches as both arms rise.", contradicted, "without the shoulder hunching"]
    - [c3, action, "Scapular retraction", "Scapular retraction with a band", partial, "squeeze the shoulder blades"]
    - [c3, goal, "Keep the shoulder mobile", "Keep the swallow strong", unsupported, "keep the joint from getting stiff"]
    - [c1, technique, "Look over each shoulder in turn, moving only the head.", "Look over each shoulder in turn, pushing the head round with a hand.", partial, "Without letting your body follow"]
- id: en-h-020
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const skatePrep = [{
        title: 'Lateral Bounds',
        subtitle: 'Side-to-side power',
        steps: [
          'Balance on your left leg with the knee softly bent and the chest tipped forward.',
          'Swing the free leg behind you like a speed skater.',
          'Push hard off the inside edge of the left foot and travel to the right.',
          'Meet the floor with the right foot only.',
          'Sink into the hip so that the landing makes no noise.',
          'Freeze for a beat before you go back.'
        ],
        common_mistakes: ['Knee diving in on landing', 'Jumping up instead of across'],
        sets: 3, repsPerSide: 6,
        regression: 'Step across instead of jumping',
        contraindicated: ['ankle sprain in the last 6 weeks']
      }, {
        title: 'Slider Side Lunge',
        subtitle: 'Groin',
        steps: [
          'Put one foot on a slider or a towel on a smooth floor.',
          'Keep nearly all of your weight on the other foot.',
          'Bend the standing knee and let the slider travel out sideways.',
          'The sliding leg remains straight.',
          'Squeeze the inner thigh to pull it home as you rise.'
        ],
        common_mistakes: ['Standing heel lifting'],
        sets: 2, repsPerSide: 10
      },
  - evidence_id: E2
    text: |-
      {
        title: 'Low Stance Hold',
        subtitle: 'Thigh endurance',
        steps: [
          'Stand with feet directly under the hips.',
          'Fold until the knees are close to a right angle.',
          'Clasp your hands behind your back.',
          'Look a few metres ahead.'
        ],
        common_mistakes: ['Propping the hands on the thighs', 'Weight on the toes'],
        sets: 3, holdSeconds: 40
      }];
      const programNotes = `Off-ice work to give recreational hockey players a stronger stride.
      Twice per week, never on the day before a game. Wear trainers and do a light warm-up.
      Rest 60 seconds after each set. Sudden groin pain, or a knee that locks or buckles, means you are done for today.`;
  claims:
  - {claim_id: c1, title: "Skater jumps", goal: "Build lateral power for the skating stride", dosage: {sets: 3, repetitions: "6 each side", rest: "1 minute", frequency: "twice a week"}, regression: "Step sideways with no jump.", contraindications: ["Ankle sprain within the past 6 weeks"], stop_conditions: ["Stop for sudden groin pain or if the knee locks or gives way."], text: "Warm up, then leap sideways from one bent leg to the other, going for width more than height. Land quietly with the knee in line and steady yourself before bounding back.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Sliding lateral lunge", goal: "Strengthen the inner thighs", dosage: {sets: 2, repetitions: "10 per leg"}, stop_conditions: ["Sudden groin pain", "Knee locking", "Knee buckling"], text: "With one foot on a slider, bend the supporting knee and glide the other leg out straight to the side. Keep your weight and heel down on the standing foot and draw the leg back in as you come up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Skating stance hold", goal: "Improve thigh endurance", dosage: {sets: 3, duration: "40 seconds", rest: "60 seconds"}, stop_conditions: ["Finish for the day if the groin suddenly hurts or a knee locks or buckles."], text: "In trainers, stand hip-width apart and crouch to about 90 degrees at the knees. Stay there with your hands behind you, eyes ahead and your weight off your toes.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Knee locking", "Knee buckling"]}, quote: "Sudden groin pain"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In trainers, stand hip-width apart and crouch to about 90 degrees at the knees. Stay there with your hands propped on your thighs, eyes ahead and your weight off your toes."}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be used in the first 6 weeks after an ankle sprain"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg skating stance hold"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Hold a dumbbell at the chest when 10 feels easy."}}
    wordings:
    - [c2, goal, "Skate with a more powerful stride", "Shoot with a more powerful swing", unsupported, "hockey players a stronger stride"]
    - [c1, technique, "Absorb each landing on one leg and do not let the knee collapse inward.", "Absorb each landing on both legs and do not let the knee collapse inward.", contradicted, "Knee diving in on landing"]
    - [c2, technique, "Warm up lightly and keep the supporting foot flat as the other slides away.", "Warm up lightly and rise onto the supporting toes as the other foot slides away.", contradicted, "Standing heel lifting"]
    - [c1, action, "Side-to-side single-leg leaps", "Forward single-leg leaps", unsupported, "Lateral Bounds"]
- id: en-h-021
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      hiya so this one's for my lorry drivers you've been in the cab four and a half hours you've got your break and all we're trying to do is get the blood moving again and get the stiffness out before you go back on the road so every break okay handbrake on hi vis on and use the side of the truck that's away from the traffic now if one calf is hot and swollen and sore do not stretch it don't do any of this ring for medical advice and if you get chest pain or come over dizzy while you're doing these stop straight away right so hip flexors they've been folded up all morning put one foot up on the bottom step hold the grab handle back leg long tuck your tailbone under and ease the hips forward you'll feel it at the front of the back leg don't arch half a minute and change
  - evidence_id: E2
    text: |-
      then turn and face the trailer hands flat on it about chest height step back a bit and we'll do some press ups against it body like a plank nose towards the curtain and push away elbows down and in not out like a chicken twelve of them and when twelve is nothing walk your feet further back and then the last thing is laps just walk round the whole unit brisk like you're late swing the arms and you may as well check your tyres while you're at it five minutes of that and you'll be a lot more awake for the next stint I promise you don't forget to like and subscribe
  claims:
  - {claim_id: c1, title: "Hip flexor stretch on the cab step", goal: "Ease stiffness from driving", dosage: {duration: "30 seconds per side", frequency: "at every break"}, contraindications: ["A hot, swollen, painful calf"], stop_conditions: ["Stop immediately with chest pain or dizziness."], text: "With the handbrake on and wearing hi-vis, stand away from traffic and put one foot on the lowest step, holding the handle. Tuck the pelvis and shift forward over a straight rear leg without arching, then swap.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing push-ups on the trailer", goal: "Get the circulation going", dosage: {repetitions: 12}, progression: "Move the feet further away when it becomes easy.", contraindications: ["One calf hot, swollen and sore"], stop_conditions: ["Chest pain", "Dizziness"], text: "On the side away from the road, lean on the trailer with your hands at chest level and your body straight. Lower toward it and press back, keeping the elbows tucked.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Brisk walk round the lorry", goal: "Feel more alert for the next drive", dosage: {duration: "5 minutes", intensity: "brisk"}, contraindications: ["Hot, tender swelling of one calf"], stop_conditions: ["Stop right away if you feel dizzy or your chest hurts."], text: "Secure the vehicle and put on your high-visibility vest. Walk quick circuits of it with your arms swinging.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "one calf is hot and swollen and sore"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On the side away from the road, lean on the trailer with your hands at chest level and your body straight. Lower toward it and press back, keeping the elbows out wide."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop if chest pain or dizziness becomes severe."]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Sprints round the lorry"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes per side"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Put the feet up on the bottom step when it becomes easy."}}
    wordings:
    - [c1, technique, "Hold on, keep the low back flat and glide the pelvis toward the raised foot.", "Hold on, arch the low back and glide the pelvis toward the raised foot.", contradicted, "tuck your tailbone under"]
    - [c3, goal, "Boost blood flow after hours in the cab", "Bring down blood sugar after hours in the cab", unsupported, "get the blood moving again"]
    - [c2, action, "Wall-style press-ups", "Floor press-ups", partial, "do some press ups against it"]
    - [c2, frequency, "each driving break", "every half hour", unsupported, "so every break okay"]
- id: en-h-022
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Pectoralis major repair"
    text: |-
      Phase I - Protection (0-5 weeks)
      Sling day and night
      Distal:
      Grip squeezes
      Wrist circles
      1 min each, hourly
      Phase II - Motion (6-11 weeks)
      Purpose: gradual return of shoulder range, scapular stability
      ROM:
      Table slides
      Wall slides
      Scapular:
      Supine serratus punch, no weight
      Prone row to neutral
      Perform 2 x 10, twice a day
      Phase III - Loading (12-20 weeks)
      Entry: full painless ROM
      Purpose: begin loading the repaired tendon, restore pushing strength
      Strength:
      Wall push-up
      Band internal rotation
      Band chest press
      Perform 3 x 15, 3 days/wk
      Push-ups move wall > counter > floor, minimum 2 weeks at each height
  - evidence_id: E2
    text: |-
      Reminders for every phase
      Apply heat for ten minutes ahead of the session.
      The elbow should never travel behind the line of the body.
      Exhale on effort.
      Effort stays light to moderate.
      Dumbbell flyes and pec deck are permanently discouraged.
      The patient must stop and be reviewed by the surgeon following
      a tearing sensation in the armpit,
      new bruising down the upper arm,
      or a change in the contour of the chest.
      Return to contact sport is not before 6 months.
  claims:
  - {claim_id: c1, title: "Wall slides", goal: "Gradually regain shoulder motion", dosage: {sets: 2, repetitions: 10, frequency: "twice daily"}, stop_conditions: ["Stop and see the surgeon for tearing in the armpit, fresh upper arm bruising or a changed chest shape."], text: "From week 6, warm the shoulder with heat before you start. Face a wall, slide your hand up it and bring it back down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Serratus punch", goal: "Stabilise the shoulder blade", dosage: {sets: 2, repetitions: 10, intensity: "light to moderate"}, stop_conditions: ["Tearing feeling in the armpit", "New bruising on the upper arm", "Altered chest contour"], text: "In weeks 6-11, lie on your back with the arm pointing at the ceiling and nothing in your hand. Breathe out as you reach higher by lifting the shoulder blade, then lower it.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall push-ups", goal: "Rebuild pushing strength", dosage: {sets: 3, repetitions: 15, frequency: "3 days a week"}, progression: "Go to a counter and then the floor, spending at least 2 weeks at each level.", stop_conditions: ["Stop and get a surgical review if the armpit feels as if it tears, the arm bruises or the chest looks different."], text: "Start from week 12, once you have full movement without pain. With hands on a wall, bend the arms without the elbows passing behind your body and exhale as you push away.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the surgeon for tearing in the armpit or fresh upper arm bruising."]}, quote: "a change in the contour of the chest"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 6-11, lie on your back with the arm pointing at the ceiling and a dumbbell in your hand. Breathe out as you reach higher by lifting the shoulder blade, then lower it."}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "Start from week 6, once you have full movement without pain. With hands on a wall, bend the arms without the elbows passing behind your body and exhale as you push away."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Dumbbell flyes"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "Go to a counter and then the floor, spending 2 days at each level."}}
    wordings:
    - [c2, action, "Lying scapular protraction", "Lying dumbbell chest press", unsupported, "Supine serratus punch, no weight"]
    - [c3, technique, "Keep the press shallow so that the elbows go no further back than your trunk.", "Make the press deep so that the elbows go further back than your trunk.", contradicted, "never travel behind the line of the body"]
    - [c1, technique, "Use a hot pack first, then glide the arm up and down the wall.", "Use an ice pack first, then glide the arm up and down the wall.", unsupported, "Apply heat for ten minutes ahead"]
    - [c3, goal, "Start to put load through the mended tendon", "Stretch out the mended tendon to full length", unsupported, "begin loading the repaired tendon"]
- id: en-h-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Helping your child who walks on tiptoe"
    text: |-
      Plenty of children go through a spell of walking on their toes, and most grow out of it. In those who keep it up, the muscles at the back of the lower leg can get short, and the games here are all ways of encouraging the heels to come down. They work best with shoes and socks off, and just after the bath, when everything is warm. Once a day is fine. Try to keep it light-hearted, as a child who is cross will only stiffen up.
      None of it ought to hurt. If your child cries with pain or begins to limp, stop and let us know. These games are not meant for children who toe-walk on one side only, who need to be seen by a doctor first.
  - evidence_id: E2
    text: |-
      Penguin walking
      Show them how first.
      Toes go up in the air.
      Arms are flippers.
      Waddle down the hall on heels alone.
      Watch for the bottom sticking out.
      Two minutes. It makes the muscles on the front of the shin stronger.
      Hold both their hands if they topple.
      Frog squats
      Scatter some puzzle pieces on the floor.
      Feet apart, pointing forward.
      Down they go to fetch one piece.
      Heels stay stuck to the carpet.
      Up again to put it on the table.
      Twelve pieces.
      Bear walk
      Hands and feet on the floor.
      Bottom high.
      Knees as straight as they can manage.
      Stomp slowly forward, pressing each heel down.
      One minute. When that is easy, try it up a grassy slope.
  claims:
  - {claim_id: c1, title: "Heel walking", goal: "Strengthen the shin muscles", dosage: {duration: "2 minutes", frequency: "daily"}, regression: "Hold the child's hands.", contraindications: ["Toe-walking on only one side"], stop_conditions: ["Stop and tell the team if the child cries in pain or limps."], text: "Demonstrate first, then have your barefoot child waddle like a penguin with the toes lifted. Keep it playful and make sure the bottom stays tucked in.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Squat to pick up toys", goal: "Encourage heels-down walking", dosage: {repetitions: 12, frequency: "once a day"}, contraindications: ["One-sided toe-walking"], stop_conditions: ["Crying with pain", "Limping"], text: "Ideally after a bath, spread puzzle pieces on the floor and stand your child with feet apart and facing forward. They squat flat-footed to collect one at a time and stand up to place it on a table.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Bear walks", dosage: {duration: "1 minute"}, progression: "Go uphill on grass once it is easy.", contraindications: ["Tiptoeing on one leg only"], stop_conditions: ["Stop if it hurts enough to cause tears or a limp appears."], text: "With shoes and socks off, the child goes on hands and feet with the hips up and the legs nearly straight. They move forward slowly, pushing each heel to the ground.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Crying with pain"]}, quote: "begins to limp"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With shoes and socks off, the child goes on hands and feet with the hips low and the knees deeply bent. They move forward slowly, pushing each heel to the ground."}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Equally suitable for toe-walking on only one side"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Frog jumps"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Encourage heels-down walking and correct flat feet"}}
    wordings:
    - [c3, goal, "Help the child get their heels to the floor", "Help the child build stronger wrists", unsupported, "encouraging the heels to come down"]
    - [c1, action, "Walking on the heels", "Walking on tiptoe", unsupported, "Waddle down the hall on heels alone"]
    - [c2, technique, "In bare feet, crouch for each piece without the heels rising.", "In shoes, crouch for each piece without the heels rising.", contradicted, "Heels stay stuck to the carpet"]
    - [c1, technique, "Keep the hips under the body while walking with the forefeet raised.", "Stick the hips out behind while walking with the forefeet raised.", contradicted, "Watch for the bottom sticking out"]
- id: en-h-024
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      name: Reformer Footwork
      level: intro
      targets: legs, pelvic alignment
      springs: 3 red
      steps:
        - Lie on the carriage with your head in the rest and your shoulders just touching the blocks.
        - Place the balls of the feet on the bar, hip distance apart.
        - Find a small natural gap under your lower back and keep it.
        - Exhale and press the carriage out until the legs are long.
        - Inhale and resist the springs on the way home.
        - Arrive at the stopper without a sound.
      common_mistakes:
        - Snapping the knees straight
        - Flattening the back into the carriage
      reps: 15
      ---
      name: Feet in Straps Circles
      targets: hip mobility
      springs: 2 red
      steps:
        - Press out with one foot and loop the strap over the other arch, then do the second.
        - Bring both legs up toward the ceiling.
        - Lower them together, open them apart, and sweep round to the top.
        - Reverse after the set.
      common_mistakes:
        - Tailbone curling off the mat
        - One leg leading
      reps: 6 per direction
      contraindications: hip replacement
  - evidence_id: E2
    text: |-
      name: Supine Arm Pull-Down
      targets: lats, abdominals
      springs: 1 red
      steps:
        - Take a strap in each hand and point the arms straight up.
        - Float the knees to tabletop.
        - Press both arms down to your hips on the out-breath.
        - Let them rise again, stopping above the shoulders.
      common_mistakes:
        - Wrists bending back
      reps: 10
      advance: add a head and chest curl when the back stays quiet
      ---
      studio_notes:
        - Grip socks are required. Tie long hair back.
        - Only change springs while the carriage is closed.
        - Beginners should come 2 times per week.
        - Stop and tell your instructor about dizziness, leg numbness or sharp back pain.
  claims:
  - {claim_id: c1, title: "Footwork on the reformer", goal: "Work the legs with the pelvis aligned", dosage: {repetitions: 15, frequency: "twice a week"}, stop_conditions: ["Stop and tell the instructor if you are dizzy, a leg goes numb or your back hurts sharply."], text: "In grip socks, lie on the carriage with your forefeet hip-width on the bar and your spine neutral. Breathe out to lengthen the legs without snapping the knees, and return quietly against the springs.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Leg circles in straps", goal: "Mobilise the hips", dosage: {repetitions: "6 each way"}, contraindications: ["Hip replacement"], stop_conditions: ["Dizziness", "Leg numbness", "Sharp back pain"], text: "Put a strap around each foot in turn and raise both legs. Circle them down, out and back up evenly with the tailbone staying down, then change direction.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Lying strap pull-downs", goal: "Strengthen lats and abs", dosage: {repetitions: 10}, progression: "Curl the head and chest up once you can keep the back still.", stop_conditions: ["Stop for sharp back pain, numb legs or dizziness."], text: "Lie with your legs in tabletop, holding the straps with arms vertical and wrists straight. Exhale to draw the arms down by your sides and let them return to shoulder line.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp back pain or dizziness."]}, quote: "leg numbness"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In grip socks, lie on the carriage with your forefeet hip-width on the bar and your back pressed flat. Breathe out to lengthen the legs without snapping the knees, and return quietly against the springs."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take off a spring and keep going if you are dizzy, a leg goes numb or your back hurts sharply."]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg footwork on the reformer"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each way"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Curl the head and chest up from the second class."}}
    wordings:
    - [c2, technique, "Move both legs at the same pace and keep the pelvis anchored.", "Let one leg lead and keep the pelvis anchored.", contradicted, "Tailbone curling off the mat"]
    - [c1, technique, "Control the carriage so that it closes without banging.", "Relax and let the springs pull the carriage shut.", contradicted, "Arrive at the stopper without a sound"]
    - [c3, goal, "Train the back and stomach muscles", "Train hip mobility", unsupported, "targets: lats, abdominals"]
    - [c2, contraindication, "Not for people with an artificial hip.", "Not for people with an artificial shoulder.", unsupported, "contraindications: hip replacement"]
