- id: en-x-016
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Home exercise after a heart attack"
    text: |-
      CARDIAC REHABILITATION: YOUR HOME SESSIONS
      It is natural to feel nervous about exertion after a heart
      attack. Regular, moderate exercise improves the fitness of
      your heart and helps you return to your usual activities.
      Do the session 3 times a week, and wait at least an hour
      after a meal before you begin.
      Marching on the spot
      Stand tall near something sturdy. Lift one knee and then
      the other. Let your arms swing loosely. Start gently and
      build up the pace little by little. Keep going for 6 minutes.
      Stationary cycling
      Set the saddle so that your knee is slightly bent at the
      bottom of each turn. Hold the handlebars lightly. Pedal at
      a pace at which you can still speak in full sentences. Ride
      for 15 minutes. Slow down gradually at the end rather than
      stopping dead. After three comfortable sessions in a row,
      you may add 3 minutes.
      Heart team booklet                                     -9-
      Mini squats
      Hold the back of a chair with your feet apart. Bend your
      knees a quarter of the way. Keep your heels on the floor.
      Breathe out as you come up and never hold your breath. Do
      2 sets of 12.
      Side steps: 2 minutes.   Toe taps: 1 minute.
      IMPORTANT
      Do not exercise if you have unstable angina. Stop straight
      away if you notice chest tightness, palpitations or a cold
      sweat. Keep your spray within reach throughout.
  claims:
  - {claim_id: c1, title: "Marching on the spot", dosage: {duration: "6 minutes", frequency: "3 times a week"}, stop_conditions: ["Stop for chest tightness, palpitations or a cold sweat"], contraindications: ["Unstable angina"], text: "Stand near a sturdy support and lift your knees in turn with arms swinging, picking up the pace gradually.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Stationary cycling", goal: "Improve heart fitness", dosage: {duration: "15 minutes", frequency: "3 times a week", intensity: "able to talk in full sentences"}, progression: "Add 3 minutes after three comfortable sessions in a row", stop_conditions: ["Stop right away if your chest feels tight, you have palpitations or you break into a cold sweat"], contraindications: ["Unstable angina"], text: "Adjust the saddle so the knee stays slightly bent at the bottom, pedal with a light grip and ease down gradually to finish.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Mini squats", goal: "Get back to normal activities", dosage: {sets: 2, repetitions: 12, frequency: "three times weekly"}, stop_conditions: ["Stop if you notice chest tightness, palpitations or cold sweating"], contraindications: ["Unstable angina"], text: "Holding a chair, bend your knees a quarter of the way with heels down. Exhale as you rise.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Holding a chair, bend your knees a quarter of the way with heels down. Hold your breath as you rise."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "too breathless to talk"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop only if chest tightness, palpitations or a cold sweat last over 20 minutes"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Rowing machine"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
- id: en-x-017
  lang: en
  tags: [qa, markdown]
  evidence:
  - evidence_id: E1
    title: "Jaw pain FAQ"
    text: |-
      # Jaw pain: frequently asked questions
      ## About the problem
      ### Why does my jaw ache?
      Clenching, chewing gum and stress can all overwork the muscles that close the mouth. Clicking on its own is common and harmless. Simple exercises can relax those muscles and help the mouth open more smoothly.
      ## Exercises
      ### What should I try first?
      Start with **controlled mouth opening**. Sit in front of a mirror. Rest the tip of your tongue on the roof of your mouth, behind the front teeth. Open slowly, keeping the tongue in place and the chin moving straight down. Close again. Do 6 repetitions, 5 times a day.
      ### Can I strengthen the jaw?
      Yes, with **resisted mouth opening**. Place your thumb under your chin. Begin to open your mouth while pressing up lightly with the thumb. Hold for 4 seconds and relax. Do 5 repetitions, twice a day. Do not do this one if your jaw has ever dislocated.
      ### Does massage help?
      Many people like **masseter massage**. Find the muscle in your cheek just above the angle of the jaw. Let your teeth part. Rub in small, gentle circles with two fingers for 2 minutes, every evening.
      ### Anything else?
      Side-to-side jaw glides, 10 each way, can be added if you wish.
      ## General safety
      ### When should I stop?
      Whatever the exercise, stop and ring your dentist if the jaw locks.
      ### What should I avoid?
      Wide yawns, nail biting and very chewy food tend to keep the soreness going.

      Dental hospital patient pages. Appointments can be changed online.
  claims:
  - {claim_id: c1, title: "Controlled mouth opening", goal: "Open the mouth more smoothly", dosage: {repetitions: 6, frequency: "5 times a day"}, stop_conditions: ["Stop and call your dentist if your jaw locks"], text: "Facing a mirror, keep your tongue tip on the roof of your mouth as you slowly open straight down and close.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted mouth opening", goal: "Strengthen the jaw", dosage: {repetitions: 5, duration: "hold 4 seconds", frequency: "twice a day"}, stop_conditions: ["If the jaw locks, stop and phone your dentist"], contraindications: ["Any past jaw dislocation"], text: "Start to open your mouth against light upward pressure from your thumb under the chin, then relax.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Masseter massage", goal: "Relax the jaw muscles", dosage: {duration: "2 minutes", frequency: "every evening"}, stop_conditions: ["Stop and ring your dentist if the jaw locks"], text: "With your teeth apart, use two fingers to rub gentle circles on the cheek muscle above the angle of the jaw.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With your teeth clenched, use two fingers to rub gentle circles on the cheek muscle above the angle of the jaw."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted mouth closing"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Cure snoring"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do this one if your jaw has ever dislocated"}
- id: en-x-018
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Parkinson's daily movement"
    text: |-
      title: Daily movement for people with Parkinson's
      introduction: >
        Movements tend to become smaller without you noticing. Practising large, deliberate
        movements helps to lengthen your stride and reduce stiffness of the trunk.
      timing: Once a day, when your medication is working at its best.
      items:
        - exercise: Seated trunk rotation
          how:
            - Sit towards the front of a firm chair with feet flat.
            - Stretch both arms out wide.
            - Swing one hand across to clap the other, turning your chest and head.
            - Open out again and go the other way.
          amount: 10 each side
        - exercise: Forward step and reach
          how:
            - Stand beside a counter.
            - Take one big step forward, landing heel first.
            - Open your arms wide with the fingers spread.
            - Step firmly back to where you began.
          amount: 8 each leg
          not_for: people who need another person's help to stand
        - exercise: Metronome walking
          how:
            - Set the beat to match your comfortable pace.
            - Take one long step on each beat.
            - At the end of the room, turn in a wide arc. Never pivot on the spot.
          amount: 10 minutes
          next_step: Raise the beat by 5 per minute once you can keep time for the whole walk.
        - exercise: Finger flicks
          amount: 20
      stop_rule: Stop and sit down if you feel faint or lose your balance.
  - evidence_id: E2
    title: "Keeping your voice strong"
    text: |-
      A quiet voice is common in Parkinson's. For the sustained vowel exercise, take a good breath and say "ah" loudly for as long as it stays steady. Repeat 6 times each morning and sip water in between.
  claims:
  - {claim_id: c1, title: "Seated trunk rotation", goal: "Lessen trunk stiffness", dosage: {repetitions: "10 each side", frequency: "daily"}, stop_conditions: ["Stop if you feel faint or lose your balance"], text: "Sit with arms wide and turn your chest and head to clap one hand on the other, then go the other way.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Forward step and reach", dosage: {repetitions: "8 each leg", frequency: "once a day"}, stop_conditions: ["Stop and sit if you feel faint or lose balance"], contraindications: ["Needing someone's help to stand"], text: "Next to a counter, take a big heel-first step forward as you open your arms wide, then step back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Metronome walking", goal: "Take longer strides", dosage: {duration: "10 minutes", frequency: "daily"}, progression: "Increase by 5 beats a minute when you can keep time throughout", stop_conditions: ["Stop and sit down for faintness or loss of balance"], text: "Take a long step on every beat at a comfortable pace, and turn in a wide arc.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Take a long step on every beat at a comfortable pace, and turn by pivoting on the spot."}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase by 20 beats a minute when you can keep time throughout"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable if you need someone's help to stand"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold a medicine ball from the second week"}}
