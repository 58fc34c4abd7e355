- id: en-s-022
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Shoulder dislocation managed without surgery"
    text: |-
      After a first forward dislocation the ligaments are slack for a while, and the muscles have to take over the job of holding the ball in the socket.

      PHASE ONE, weeks 1-3 after the injury
      To keep the muscles active while you are in the sling.
      Isometric shoulder abduction - 10 holds of 5 seconds - 3 times a day
      Grip squeezes - 20 repetitions - 3 times a day
      Phase two starts when you are comfortable for a whole day out of the sling.

      PHASE TWO, weeks 4-8
      To improve control of the shoulder blade.
      Supine serratus punch - 3 sets of 15 - once a day
      Scaption to shoulder height - 2 sets of 10 - once a day
      Phase three starts when you can raise the arm fully without feeling it might slip.

      PHASE THREE, weeks 9-14
      To make the shoulder stable under body weight.
      Plank shoulder taps - 3 sets of 8 each side - 3 times a week - only if you can hold a high plank for 30 seconds

      Keep out of the throwing position (arm up and turned back) throughout. Stop if the shoulder feels as though it is coming out.
  claims:
  - {claim_id: c1, title: "Isometric shoulder abduction", goal: "Keep the muscles working while in the sling", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, progression: "Start phase two when a full day without the sling is comfortable.", stop_conditions: ["Stop if the shoulder feels like it is slipping out"], text: "Stand side-on to a wall and press your bent arm outward into it without the arm moving. Do this in weeks 1-3 after the injury.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Serratus punch", goal: "Improve shoulder blade control", dosage: {sets: 3, repetitions: 15, frequency: "once a day"}, progression: "Start phase three when you can lift the arm fully with no sense of slipping.", stop_conditions: ["Stop if the shoulder feels like it is slipping out"], text: "Lie on your back with the arm straight up and reach toward the ceiling so the shoulder blade lifts off the floor. Start in weeks 4-8.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Plank shoulder taps", goal: "Stabilise the shoulder under body weight", dosage: {sets: 3, repetitions: "8 each side", frequency: "3 times a week"}, stop_conditions: ["Stop if the shoulder feels like it is slipping out"], text: "In a high plank, touch each hand to the opposite shoulder in turn while keeping your hips still. Add in weeks 9-14, if you can hold a high plank for 30 seconds.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Stand side-on to a wall and slide your arm up it until the hand is high above your head. Do this in weeks 1-3 after the injury."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back with the arm up and let it turn back into a throwing position so the hand meets the floor. Start in weeks 4-8."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back with the arm straight up and reach toward the ceiling so the shoulder blade lifts off the floor. Start in weeks 1-3."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "In a handstand against the wall, touch each hand to the opposite shoulder in turn while keeping your hips still. Add in weeks 9-14, if you can hold a high plank for 30 seconds."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "In a high plank, touch each hand to the opposite shoulder in turn while keeping your hips still. Add in weeks 9-14."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each side"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a smaller reach and continue if the shoulder feels like it is slipping out"]}}
    wordings:
    - [c1, technique, "Try to move your elbow away from your side against something that will not give.", "Try to clamp your elbow in to your side against a rolled-up towel.", unsupported, "Isometric shoulder abduction"]
    - [c2, technique, "Face up with the elbow straight, push your fist a little higher and let it settle.", "Standing with the elbow bent, drive your fist hard into a punchbag and pull it back.", unsupported, "Supine serratus punch"]
    - [c3, technique, "From a push-up position, lift one hand to tap the other shoulder, then change hands.", "From a push-up position, drive one knee up to the chest, then change legs.", unsupported, "Plank shoulder taps"]
    - [c3, technique, "It is a phase three exercise, nine or more weeks after the dislocation.", "It is a phase two exercise, four or more weeks after the dislocation.", contradicted, "PHASE THREE, weeks 9-14"]
    - [c1, technique, "Push the arm sideways into a wall and hold it still.", "Swing the arm sideways with a dumbbell and bring it down.", unsupported, "Isometric shoulder abduction"]
    - [c1, progression, "Go on once you can leave the sling off all day in comfort.", "Go on once you can leave the sling off for an hour in comfort.", unsupported, "comfortable for a whole day out of the sling"]
    - [c2, frequency, "one session daily", "three sessions daily", unsupported, "3 sets of 15 - once a day"]
    - [c2, goal, "Move the scapula with better control", "Mend a torn labrum", unsupported, "improve control of the shoulder blade"]
    - [c3, goal, "A steady shoulder when you lean on it", "A flatter stomach in six weeks", unsupported, "stable under body weight"]
    - [c3, stop_condition, "Stop if the joint seems about to pop out", "Stop only after the joint has fully popped out", contradicted, "feels as though it is coming out"]
- id: en-s-023
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Gentle yoga course for stiff hips and backs"
    text: |-
      This is the outline of our six-week evening course. You do not need to be flexible to join. Mats and blocks are provided, and the teacher will talk you through each pose. Between classes, practise the poses for the current fortnight at home.

      First fortnight: relaxing the lower back
      Child's pose, 60 seconds, every day
      Sphinx pose, 30 seconds, every day
      Move on when you can breathe calmly for the whole hold.

      Second fortnight: loosening the hips
      Supine figure-four stretch, 45 seconds each side, 5 days a week
      Butterfly stretch, 90 seconds, 5 days a week
      Move on when you can sit cross-legged in comfort.

      Third fortnight: lengthening the backs of the legs
      Downward dog, 3 holds of 20 seconds, 4 days a week, as long as your blood pressure is under control

      Ease into each pose and never bounce. Come out and stop if you feel sharp joint pain. The course is not suitable within a year of a hip replacement.
      Parking is free after 6 pm.
  claims:
  - {claim_id: c1, title: "Child's pose", goal: "Relax the lower back", dosage: {duration: "60 seconds", frequency: "every day"}, progression: "Go on when your breathing stays calm throughout the hold.", stop_conditions: ["Stop on sharp joint pain"], contraindications: ["Hip replacement in the past year"], text: "Kneel, sit back toward your heels and fold forward with your arms resting out in front. Practise it in the first two weeks.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lying figure-four stretch", goal: "Loosen the hips", dosage: {duration: "45 seconds each side", frequency: "5 days a week"}, progression: "Go on when sitting cross-legged is comfortable.", stop_conditions: ["Stop on sharp joint pain"], contraindications: ["Hip replacement in the past year"], text: "On your back, cross one ankle over the opposite knee and draw that thigh toward you without bouncing. It is for weeks 3-4.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Downward-facing dog", goal: "Stretch the backs of the legs", dosage: {repetitions: 3, duration: "hold 20 seconds", frequency: "4 days a week"}, stop_conditions: ["Stop on sharp joint pain"], contraindications: ["Hip replacement in the past year"], text: "From hands and knees, lift your hips up and back to make an upside-down V. Start in weeks 5-6, provided your blood pressure is controlled.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Kneel, push your hips forward and bend backward with your hands reaching for your heels. Practise it in the first two weeks."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On your back, cross one ankle over the opposite knee and pull that thigh toward you in quick bounces. It is for weeks 3-4."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On your back, cross one ankle over the opposite knee and draw that thigh toward you without bouncing. It is for weeks 1-2."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "From lying face down, straighten your arms and lift your chest while your hips sink low. Start in weeks 5-6, provided your blood pressure is controlled."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "From hands and knees, lift your hips up and back to make an upside-down V. Start in weeks 5-6."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds each side"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine from three months after a hip replacement"]}}
    wordings:
    - [c1, technique, "Sink your hips onto your heels and rest your forehead on the mat.", "Swing your legs over your head and rest your toes on the mat.", unsupported, "Child's pose"]
    - [c2, technique, "Lying face up, lay a foot across the other thigh and hug the legs in until the buttock stretches.", "Sitting upright, put the soles together and let the knees fall until the groin stretches.", unsupported, "Supine figure-four stretch"]
    - [c3, technique, "With hands and feet on the mat, send your tailbone high and reach your heels down.", "With hands and feet on the mat, send your tailbone high and kick up into a handstand.", unsupported, "Downward dog"]
    - [c3, technique, "You reach this pose in the last two weeks of the course.", "You start this pose in the first two weeks of the course.", contradicted, "Third fortnight"]
    - [c1, technique, "From kneeling, let your chest settle over your thighs.", "From kneeling, have someone sit on your back to flatten you over your thighs.", unsupported, "Child's pose"]
    - [c2, progression, "Advance once you are at ease sitting with crossed legs.", "Advance once you are at ease doing the full splits.", unsupported, "when you can sit cross-legged in comfort"]
    - [c1, duration, "one minute", "five minutes", unsupported, "Child's pose, 60 seconds"]
    - [c1, goal, "Let the low back unwind", "Improve your digestion", unsupported, "relaxing the lower back"]
    - [c2, goal, "Make the hips less stiff", "Make the legs equal in length", unsupported, "loosening the hips"]
    - [c1, contraindication, "Not for people whose hip was replaced under 12 months ago", "Not for people who have an underactive thyroid", unsupported, "within a year of a hip replacement"]
- id: en-s-024
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Dizziness clinic: vestibular neuritis programme"
    text: |-
      condition: vestibular neuritis
      about: After an inner ear infection the brain has to relearn how to balance. Exercises are meant to bring on mild dizziness, which fades with practice.
      stages:
        - weeks: 1-2
          purpose: steady vision when the head moves
          do:
            - seated gaze stabilisation (VOR x1), 1 minute, 4 times a day
            - smooth pursuit, 30 seconds, twice a day
          next_stage_when: the target stays sharp for the full minute
        - weeks: 3-4
          purpose: standing balance
          do:
            - Romberg stance with eyes open, 3 holds of 30 seconds, twice a day
            - ball toss from hand to hand, 20 throws, once a day
          next_stage_when: you finish all holds without touching the wall
        - weeks: 5-8
          purpose: confidence walking in busy places
          do:
            - walking with head turns, 5 lengths of a corridor, once a day, only when you no longer need a stick indoors
      precautions: clear the floor of rugs; stand near a wall for standing work
      stop_and_call_ambulance: double vision or slurred speech
  claims:
  - {claim_id: c1, title: "Gaze stabilisation (VOR x1)", goal: "Keep vision steady during head movement", dosage: {duration: "1 minute", frequency: "4 times a day"}, progression: "Go to the next stage when the target stays clear for the whole minute.", stop_conditions: ["Stop and call an ambulance for double vision or slurred speech"], text: "Sit and keep your eyes fixed on a still target while turning your head from side to side. Do this in weeks 1-2.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Romberg stance", goal: "Improve balance in standing", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "twice a day"}, progression: "Go to the next stage when you complete every hold without touching the wall.", stop_conditions: ["Stop and call an ambulance for double vision or slurred speech"], text: "Near a wall, stand still with your feet together and your eyes open. Start in weeks 3-4.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking with head turns", goal: "Walk confidently in busy places", dosage: {repetitions: "5 corridor lengths", frequency: "once a day"}, stop_conditions: ["Stop and call an ambulance for double vision or slurred speech"], text: "Walk straight ahead while looking to the left and then the right every few steps. Begin in weeks 5-8, when you no longer need a stick indoors.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sit and keep your head still while your eyes follow a target moving from side to side. Do this in weeks 1-2."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Near a wall, stand on a wobble board with your feet together and your eyes open. Start in weeks 3-4."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Walk straight ahead while spinning your whole body in a full circle every few steps. Begin in weeks 5-8, when you no longer need a stick indoors."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Walk straight ahead while looking to the left and then the right every few steps. Begin in weeks 1-2, when you no longer need a stick indoors."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Walk straight ahead while looking to the left and then the right every few steps. Begin in weeks 5-8."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore hearing in the affected ear"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pause, then restart, if you get double vision or slurred speech"]}}
    wordings:
    - [c1, technique, "Look at a letter on the wall and shake your head gently without losing focus on it.", "Sit on the edge of the bed and drop quickly onto each side with your nose turned up.", unsupported, "seated gaze stabilisation (VOR x1)"]
    - [c2, technique, "Balance upright with the feet side by side and touching.", "Balance upright on one foot with the other tucked behind.", unsupported, "Romberg stance"]
    - [c3, technique, "Keep stepping forward as you rotate your head one way and the other.", "Keep running backward as you rotate your head one way and the other.", unsupported, "walking with head turns"]
    - [c2, technique, "Bring your feet together and hold steady, looking ahead.", "Bring your feet together and hold steady, eyes shut.", contradicted, "Romberg stance with eyes open"]
    - [c2, technique, "It comes in the third and fourth weeks.", "It comes in the first and second weeks.", contradicted, "weeks: 3-4"]
    - [c1, progression, "Advance when you get through sixty seconds with no blurring of the target.", "Advance when you get through ten seconds with no blurring of the target.", unsupported, "the target stays sharp for the full minute"]
    - [c1, duration, "sixty seconds a go", "thirty seconds a go", unsupported, "1 minute, 4 times a day"]
    - [c1, goal, "See clearly while moving your head", "Need reading glasses less", unsupported, "steady vision when the head moves"]
    - [c3, goal, "Feel sure of yourself in crowds", "Get rid of ringing in the ears", unsupported, "confidence walking in busy places"]
    - [c2, stop_condition, "Stop and ring for an ambulance if your words come out slurred", "Sleep it off at home if your words come out slurred", contradicted, "double vision or slurred speech"]
