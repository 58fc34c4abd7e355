- id: en-p-025
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "content/conditions/outer-hip-pain/index.md"
    text: |-
      # Gluteal Tendinopathy
      Pain on the outside of the hip usually comes from irritated buttock tendons. Strengthening them makes it easier to climb stairs and to sleep through the night.
      ## Early exercises
      ### Belt press
      **Why:** loads the tendon without movement.
      - Lie on your back with a pillow under the knees.
      - Fasten a belt round your lower thighs.
      - Press outwards slowly into the belt.
      - The legs should not actually move.

      Hold **10 seconds**, **6 times**.
      ### Bridge
      - Bend your knees and put your feet flat.
      - Push through the heels to lift your hips.
      - Avoid arching the lower back.
      - Lower slowly.

      **2 sets of 10.** When you can do this without pain, move one foot further away.
      ### Standing side leg slide
      - Hold a bench, with a cloth under one foot.
      - Slide that foot out sideways with the toes facing forward.
      - Keep the trunk upright and slide it back.

      **12 each side.**
      ## Later exercises
      Mini squats (3 sets of 8) and step-ups (15).
      ## General tips
      - Do the early exercises once a day.
      - Keep pain at or below 2/10.
      - Afterwards, avoid sitting with crossed legs.
      - ITB stretches squash the tendon. Do not do them.
      ## When to see a doctor
      Stop and make an appointment if:
      - you cannot put weight on the leg
      - the hip is hot and swollen
      - pain spreads below the knee
      ## Safety
      This page is not for anyone who has had a hip replacement in the last three months.
  claims:
  - {claim_id: c1, title: "Isometric hip abduction with a belt", goal: "Load the gluteal tendon without movement", dosage: {repetitions: 6, duration: "10 seconds", frequency: "once a day", intensity: "pain 2/10 or less"}, stop_conditions: ["Stop and see a doctor if you cannot bear weight, the hip is hot and swollen or pain travels below the knee"], contraindications: ["Hip replacement in the past 3 months"], text: "Lying with a pillow under the knees, push your thighs out into a belt without moving them. Avoid crossing your legs afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bridge", goal: "Make stairs easier", dosage: {sets: 2, repetitions: 10, frequency: "daily"}, progression: "Move one foot further out once it is pain free", stop_conditions: ["Stop and book an appointment for inability to take weight, a hot swollen hip or pain past the knee"], contraindications: ["Within three months of a hip replacement"], text: "Drive through your heels to raise the hips without arching, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing side slide", goal: "Strengthen the buttock tendons for better sleep", dosage: {repetitions: "12 per side", frequency: "once daily"}, stop_conditions: ["Stop and get seen if the leg will not take your weight, the hip heats and swells, or pain spreads under the knee"], contraindications: ["Hip replaced less than three months ago"], text: "Holding a bench, slide one foot out and back on a cloth, toes forward and body upright.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Holding a bench, slide one foot out and back on a cloth, toes turned out and body leaning away."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 5/10"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing ITB stretch"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Swap the belt for a heavy band after five days"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Correct a difference in leg length"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable within three months of a hip replacement"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a doctor if the hip is hot and swollen or pain travels below the knee"]}, quote: "you cannot put weight on the leg"}
    wordings:
    - [c1, technique, "Strap the thighs together and gradually try to part them while they stay put.", "Strap the thighs together and gradually lift both legs off the bed.", contradicted, "Press outwards slowly into the belt"]
    - [c2, technique, "With knees bent, raise the pelvis from your heels and keep the spine neutral.", "With knees bent, raise the pelvis from your toes and hollow the spine.", contradicted, "Push through the heels to lift your hips"]
    - [c3, technique, "Stay tall as you glide a foot out to the side and in again.", "Stay tall as you swing a foot across the other leg and out again.", unsupported, "Keep the trunk upright and slide it back"]
    - [c2, technique, "Sit with your legs uncrossed after the session.", "Roll the sore spot on a hard ball after the session.", unsupported, "avoid sitting with crossed legs"]
    - [c2, goal, "Go up steps with less trouble", "Do the splits with less trouble", unsupported, "easier to climb stairs"]
    - [c3, goal, "Get an undisturbed night's rest", "Get slimmer outer thighs", unsupported, "sleep through the night"]
    - [c1, frequency, "a single daily session", "three daily sessions", unsupported, "Do the early exercises once a day"]
    - [c2, intensity, "no worse than two out of ten", "no worse than six out of ten", contradicted, "Keep pain at or below 2/10"]
    - [c2, progression, "Stagger the feet after it stops hurting", "Put a barbell on the hips after it stops hurting", unsupported, "move one foot further away"]
    - [c3, stop_condition, "Stop and see the GP if pain runs into the shin or you cannot stand on that side", "Take shorter slides if pain runs into the shin or you cannot stand on that side", contradicted, "pain spreads below the knee"]
- id: en-p-026
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "seed/parkinsons_speech.json"
    text: |-
      {
        "title": "Speech practice for Parkinson's",
        "introduction": "Parkinson's often makes the voice quiet and the words run together. Regular practice helps other people hear and understand you, especially on the phone.",
        "exercises": [
          {
            "name": "Sustained ah",
            "benefits": ["Builds breath support"],
            "instructions": ["Sit upright with feet on the floor", "Take a deep breath", "Open your mouth wide", "Say ah in a strong, steady voice", "Finish before the sound turns creaky"],
            "reps": 10, "hold": "8 seconds",
            "progression": "Add 2 seconds once the loudness stays even to the end"
          },
          {
            "name": "Everyday phrases",
            "instructions": ["Write down things you say each day", "Picture a listener across the room", "Read each one aloud", "Take a new breath before every phrase"],
            "duration": "5 minutes"
          },
          {
            "name": "Syllable drill",
            "benefits": ["Sharpens lip and tongue movement"],
            "instructions": ["Say pa-ta-ka", "Exaggerate each consonant", "Tap the table once per syllable so that you do not speed up"],
            "reps": 20
          },
          {"name": "Pitch glides", "reps": 6}
        ],
        "generalTips": ["Practise once a day, six days a week", "Effort should be about 7 out of 10: loud, but never shouting", "Pick a time when your medication is working well", "Keep a glass of water beside you"],
        "whenToSeeADoctor": {"advice": "Stop and contact your speech therapist", "if": ["your voice becomes hoarse", "speaking hurts", "you feel light-headed"]},
        "safety": "Not for people with vocal nodules."
      }
  claims:
  - {claim_id: c1, title: "Sustained ah", goal: "Build breath support for speech", dosage: {repetitions: 10, duration: "8 seconds", frequency: "6 days a week", intensity: "about 7/10 effort"}, progression: "Add 2 seconds when loudness stays even throughout", stop_conditions: ["Stop and contact your speech therapist if you get hoarse, speaking hurts or you feel light-headed"], contraindications: ["Vocal nodules"], text: "Sit tall, breathe in deeply and hold a strong ah with the mouth wide, ending before it creaks. Practise when your medication is working well.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Everyday phrase practice", goal: "Be heard and understood on the phone", dosage: {duration: "5 minutes", frequency: "six days a week", intensity: "loud without shouting"}, stop_conditions: ["Stop and call your therapist for hoarseness, pain on speaking or light-headedness"], contraindications: ["Nodules on the vocal cords"], text: "Read your daily phrases as if to someone across the room, breathing before each. Keep water close by.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pa-ta-ka drill", goal: "Sharpen lip and tongue movement", dosage: {repetitions: 20, frequency: "6 days per week"}, stop_conditions: ["Stop and tell your speech therapist if your voice goes hoarse, it hurts to talk or you are dizzy"], contraindications: ["Vocal nodules"], text: "Repeat pa-ta-ka with exaggerated consonants, tapping each syllable to hold the pace.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit tall, breathe in deeply and hold a strong ah with the mouth wide, ending before it creaks. Practise when your medication has worn off."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "full shout"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Reduce hand tremor"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 seconds when loudness stays even throughout"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times per day"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lower the volume and carry on if you get hoarse, speaking hurts or you feel light-headed"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for people with vocal nodules"}
    wordings:
    - [c1, technique, "Fill your lungs and let out one firm, even vowel, stopping ahead of any croak.", "Fill your lungs and let out one firm, even vowel, going on well into the croak.", contradicted, "Finish before the sound turns creaky"]
    - [c2, technique, "Project your list of common sentences to a far listener, inhaling for each one.", "Project your list of common sentences to a far listener, all on a single breath.", contradicted, "Take a new breath before every phrase"]
    - [c3, technique, "Overdo each sound and beat time with your hand to avoid rushing.", "Overdo each sound and get faster with every round.", contradicted, "Tap the table once per syllable so that you do not speed up"]
    - [c3, technique, "Schedule it for when your tablets are at their best.", "Take an extra tablet just before you begin.", unsupported, "Pick a time when your medication is working well"]
    - [c2, goal, "Come across more clearly to listeners", "Remember names more easily", unsupported, "helps other people hear and understand you"]
    - [c3, goal, "Make articulation crisper", "Make drooling stop", unsupported, "Sharpens lip and tongue movement"]
    - [c1, frequency, "every day but one each week", "just one day each week", unsupported, "six days a week"]
    - [c2, intensity, "a strong voice short of yelling", "a faint voice close to whispering", contradicted, "loud, but never shouting"]
    - [c1, progression, "Hold two seconds longer after the volume no longer fades", "Go an octave higher after the volume no longer fades", unsupported, "Add 2 seconds once the loudness stays even to the end"]
    - [c3, stop_condition, "Break off and ask your therapist if you turn husky or talking is painful", "Work through it if you turn husky or talking is painful", contradicted, "your voice becomes hoarse"]
- id: en-p-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Recovering from your hysterectomy"
    text: |-
      Moving early after your operation eases trapped wind and backache
      and helps your tummy muscles recover. Most women go home within
      three days. You will tire easily at first and this is normal.

      Knee rolling
      Lie on your back with your knees bent and together. Gently draw
      in your tummy. Let both knees roll a little way to one side,
      keeping your shoulders flat. Bring them back to the middle and
      go the other way. Repeat 6 times to each side.

      Deep tummy exercise
      Lie with a pillow under your head and a hand below your navel.
      Breathe in. As you breathe out, draw the lower tummy away from
      your hand. Carry on breathing while you hold for 5 seconds.
      Repeat 8 times. Once you can hold without holding your breath,
      try it in standing.

      Pelvic tilting
      From the same position, tuck your tailbone up and flatten the
      small of your back into the bed. Release slowly. Repeat 10 times.

      Circle your ankles 20 times whenever you are resting.

      General advice
      Do the three lying exercises 3 times a day. They should be gentle
      and should not pull on your stitches. To get up afterwards, roll
      on to your side and push up with your arms. Double leg lifts put
      too much strain on the wound and must be avoided.

      Stop and telephone the gynaecology ward if you have:
        o heavy vaginal bleeding
        o a smelly discharge
        o tummy pain that is getting worse
      Do not start until your catheter has been removed.

      Women's Health Physiotherapy              Page 4 of 6
  claims:
  - {claim_id: c1, title: "Knee rolls", goal: "Relieve trapped wind and backache", dosage: {repetitions: "6 each side", frequency: "3 times a day", intensity: "gentle"}, stop_conditions: ["Stop and phone the ward for heavy bleeding, smelly discharge or worsening tummy pain"], contraindications: ["Catheter still in place"], text: "On your back with knees bent, roll them a short way to each side with shoulders flat. Get up by rolling onto your side.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Abdominal hollowing", goal: "Help the abdominal muscles recover", dosage: {repetitions: 8, duration: "5 seconds", frequency: "three times daily"}, progression: "Try it standing once you can hold while breathing", stop_conditions: ["Stop and call the gynaecology ward if you bleed heavily, have a foul discharge or abdominal pain increases"], contraindications: ["Wait until the catheter is out"], text: "As you exhale, draw the lower tummy in from your hand and keep breathing during the hold. It should not pull on your stitches.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pelvic tilt", goal: "Ease backache", dosage: {repetitions: 10, frequency: "3 times daily"}, stop_conditions: ["Stop and ring the ward with heavy vaginal bleeding, bad-smelling discharge or growing tummy pain"], contraindications: ["Before catheter removal"], text: "Lying down, tuck the tailbone so your lower back flattens, then release slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On your back with knees bent, roll them a short way to each side with shoulders flat. Get up by sitting straight up from your back."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double leg lifts"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Try it in a full plank once you can hold while breathing"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce hot flushes"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["No need to wait until the catheter is out"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and telephone the gynaecology ward"}
    wordings:
    - [c1, technique, "Tighten your middle and sway both bent legs slightly left and right.", "Tighten your middle and drop both bent legs right to the bed, lifting a shoulder.", contradicted, "Let both knees roll a little way to one side"]
    - [c2, technique, "Sink the area under your belly button on an out-breath and go on breathing.", "Bulge the area under your belly button on an out-breath and stop breathing.", contradicted, "As you breathe out, draw the lower tummy away from"]
    - [c3, technique, "Rock the pelvis so the hollow of your back meets the mattress.", "Rock the pelvis so the hollow of your back lifts off the mattress.", contradicted, "small of your back into the bed"]
    - [c3, technique, "When finished, turn sideways and use your arms to rise.", "When finished, put a hot water bottle on the wound.", unsupported, "on to your side and push up with your arms"]
    - [c1, goal, "Shift uncomfortable gas after surgery", "Dissolve the stitches after surgery", unsupported, "eases trapped wind and backache"]
    - [c2, goal, "Get the stomach muscles working again", "Get hormone levels balanced again", unsupported, "helps your tummy muscles recover"]
    - [c3, frequency, "three goes a day", "three goes a week", unsupported, "3 times a day"]
    - [c1, intensity, "mild, with no tug at the wound", "firm, with a clear tug at the wound", contradicted, "should not pull on your stitches"]
    - [c2, stop_condition, "Stop and contact the ward if blood loss is heavy or belly pain builds", "Halve the repetitions if blood loss is heavy or belly pain builds", contradicted, "heavy vaginal bleeding"]
    - [c1, contraindication, "Hold off while the bladder tube is still in", "Hold off while you are still taking paracetamol", unsupported, "Do not start until your catheter has been removed"]
