- id: en-g-085
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Sore bump below the knee in young gymnasts"
    text: |-
      A tight thigh pulls on the growing shin bone.
      The aim is to lessen that pull and keep you in training.
      Strap stretch
      Quadriceps
      Lie on your front.
      Loop a belt round the ankle.
      Bring the belt over your shoulder.
      Draw the heel in until the thigh feels it.
      Stay for 30 seconds.
      3 times
      Lots of gymnasts arch the back here. Don't.
      Straight leg lift
      Turn onto your back.
      Bend the good knee.
      Tighten the sore leg.
      Raise it as high as the other knee.
      Lower slowly.
      12 times
      Add a 1 kg ankle weight when it has been painless for a week.
  - evidence_id: E2
    text: |-
      For both exercises
      Once a day, after a bath or warm-up.
      Use a mat.
      Keep it gentle.
      Stop and tell a parent or coach if
      the bump hurts sharply
      the knee swells
      Do not start if you suddenly cannot lift the leg straight. That needs a doctor.
      No kneeling lean-backs.
      Knee pads are available from the club shop.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Prone quad stretch", goal: "Reduce pull on the shin bone", dosage: {repetitions: 3, duration: "30 seconds", intensity: "gentle", frequency: "daily"}, contraindications: ["Suddenly unable to lift the straight leg"], stop_conditions: ["Stop and tell an adult about sharp pain at the bump or swelling."], text: "Once warm, lie face down and pull your heel toward you with a belt. Keep your back flat.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Straight leg raise", dosage: {repetitions: 12, frequency: "once a day"}, progression: "Add a 1 kg ankle weight after a pain-free week.", contraindications: ["Suddenly unable to lift the straight leg"], stop_conditions: ["Stop if the knee swells or the bump is sharply painful."], text: "On your back with the other knee bent, lift the sore leg to knee height and lower it slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and tell an adult about sharp pain at the bump."]}, quote: "the knee swells"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you suddenly cannot lift the leg straight"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Once warm, lie face down and pull your heel toward you with a belt. Arch your back."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On your back with the sore knee bent, lift the good leg to knee height and lower it slowly."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lift less high if the knee swells or the bump is sharply painful."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Start here if you suddenly cannot lift the straight leg"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kneeling lean-backs"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Hanging leg raise"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 1 kg ankle weight after a week."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce pull on the shin and flatten the bump"}}
    wordings:
    - [c1, technique, "Avoid hollowing your lower back.", "Hollow your lower back.", contradicted, "Lots of gymnasts arch the back here"]
    - [c2, technique, "Warm up and lie on a mat.", "Warm up and loop a belt round the ankle.", partial, "after a bath or warm-up"]
    - [c2, technique, "Brace the thigh before lifting.", "Relax the thigh before lifting.", contradicted, "Tighten the sore leg"]
    - [c1, action, "Belt-assisted thigh stretch", "Belt-assisted calf stretch", unsupported, "Strap stretch"]
    - [c2, action, "Lying single-leg lift", "Lying double-leg lift", partial, "Straight leg lift"]
    - [c2, goal, "Stay able to train", "Tumble higher", unsupported, "keep you in training"]
    - [c1, goal, "Loosen the quads", "Loosen the hamstrings", unsupported, "A tight thigh pulls"]
    - [c1, stop_condition, "Tell your coach and stop if the knee puffs up.", "Tell your coach and stop if the knee puffs up for a week.", partial, "the knee swells"]
    - [c2, progression, "Use a light cuff weight after seven painless days.", "Use a 5 kg cuff weight after seven painless days.", unsupported, "Add a 1 kg ankle weight"]
    - [c2, intensity, "easy", "maximal", contradicted, "Keep it gentle"]
- id: en-g-086
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      set: Laptop day outdoors break
      intro: Short bursts to break up sitting and lift afternoon energy.
      items:
        - name: Stair snack
          steps:
            - Find the nearest stairwell
            - Climb briskly, one step at a time, with a hand near the rail
            - Walk back down at your leisure
          common_mistakes:
            - Looking at your phone
          amount: 3 flights
          when: three times a day
          next: add a flight once you recover your breath within a minute
        - name: Walking call
          steps:
            - Put in one earbud and leave the other ear free
            - Pick a loop away from traffic
            - Let both arms swing
          common_mistakes:
            - Clamping the phone with your shoulder
          amount: 20 minutes
          when: once a day
  - evidence_id: E2
    text: |-
      set: Laptop day outdoors break
      for_all:
        - Change out of heels
        - Have some water afterwards
      stop_and_get_help:
        - chest pressure
        - feeling faint
      no_stairs_for:
        - unstable angina
      discouraged:
        - jumping down the last few steps
      leaderboard: opt-in
  claims:
  - {claim_id: c1, kind: "habit", title: "Brisk stair climbs", goal: "Boost energy", dosage: {repetitions: "3 flights", frequency: "3 times a day"}, progression: "Add a flight when your breathing settles within a minute.", contraindications: ["Unstable angina"], stop_conditions: ["Stop and get help for chest pressure or faintness."], text: "Go up quickly and come down easily. Put your phone away.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "Walk during a phone call", goal: "Sit less", dosage: {duration: "20 minutes", frequency: "daily"}, stop_conditions: ["Stop and seek help if you feel faint or your chest feels pressed."], text: "Take a call hands-free on a quiet route, swinging your arms.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "unstable angina"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek help if you feel faint."]}, quote: "chest pressure"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Go up easily and come down quickly. Put your phone away."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Take a call with the phone held by your shoulder on a quiet route, swinging your arms."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Climb more slowly with chest pressure or faintness."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["One flight is fine with unstable angina"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Two-at-a-time stair sprints"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jumping down steps"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a flight."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Sit less and lower cholesterol"}}
    wordings:
    - [c1, technique, "Wear flat shoes for it.", "Keep your heels on for it.", contradicted, "Change out of heels"]
    - [c2, technique, "Keep one ear open to your surroundings.", "Block both ears from your surroundings.", contradicted, "leave the other ear free"]
    - [c2, technique, "Drink when you get back.", "Keep a hand near the rail.", unsupported, "Have some water afterwards"]
    - [c1, action, "Quick stair break", "Stair calf raises", unsupported, "Stair snack"]
    - [c2, action, "Walk-and-talk", "Jog-and-talk", unsupported, "Walking call"]
    - [c1, goal, "Interrupt long sitting", "Correct leg alignment", unsupported, "break up sitting"]
    - [c2, goal, "Beat the post-lunch slump", "Beat insomnia", unsupported, "lift afternoon energy"]
    - [c2, stop_condition, "Stop for assistance if you might pass out.", "Finish the loop if you might pass out.", contradicted, "feeling faint"]
    - [c1, progression, "Go one floor higher when you get your breath back in 60 seconds.", "Go one floor higher when you get your breath back in five minutes.", unsupported, "add a flight once you recover"]
    - [c1, intensity, "a lively pace going up", "a dawdle going up", contradicted, "Climb briskly, one step at a time"]
