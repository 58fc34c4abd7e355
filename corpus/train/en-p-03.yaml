- id: en-p-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "posts/postpartum-core.md"
    text: |-
      # Rebuilding Your Core After Birth
      Pregnancy stretches the tummy wall and the pelvic floor. The moves below help close the gap between the abdominal muscles, support your lower back and cut down on bladder leaks.
      ## The moves
      ### Pelvic floor squeeze
      1. Lie on your side or sit comfortably.
      2. Tighten around the back passage as if stopping wind.
      3. Draw the feeling forward and up.
      4. Keep your buttocks and thighs soft.
      5. Let go completely between squeezes.
      **Dose:** 10 squeezes, 5 seconds each. Build towards 10 seconds as you get stronger.
      ### Heel slide
      1. Lie on your back, knees bent.
      2. Breathe out and draw in the lower tummy.
      3. Slide one heel away until the leg is nearly straight.
      4. Keep your back from arching and slide it home.
      **Dose:** 8 per leg.
      ### Bridge
      1. Lie with your feet hip-width apart.
      2. Squeeze your bottom and lift the hips until level with knees and shoulders.
      3. Roll down slowly.
      **Dose:** 2 sets of 12.
      ### Cat-cow
      Six slow rounds.
      ## General tips
      * Once a day is enough for all of these.
      * Empty your bladder and feed your baby before you start.
      * Leave out sit-ups, which push the gap wider.
      ## When to see a doctor
      Stop and speak to your midwife or GP if you notice:
      * heavier or bright red bleeding
      * a dragging feeling in the vagina
      * pain in a caesarean scar
      ## Safety
      Do not start while you still have a urinary catheter.
  claims:
  - {claim_id: c1, title: "Kegel exercise", goal: "Reduce urine leakage after birth", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "once a day"}, progression: "Lengthen the hold towards 10 seconds as strength improves", stop_conditions: ["Stop and talk to your midwife or GP if bleeding gets heavier or bright red, you feel vaginal dragging or your caesarean scar hurts"], contraindications: ["Urinary catheter still in place"], text: "Tighten as though holding in wind, lift forward and up with buttocks relaxed, then release fully. Empty your bladder first.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel slides", goal: "Help narrow the abdominal separation", dosage: {repetitions: "8 each leg", frequency: "daily"}, stop_conditions: ["Stop and see your GP for heavier or bright red bleeding, a dragging sensation or caesarean scar pain"], contraindications: ["While a catheter is in"], text: "On your back, exhale, pull in the lower belly and slide one heel out and back without arching. Feed your baby beforehand.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Glute bridge", goal: "Support the lower back", dosage: {sets: 2, repetitions: 12, frequency: "once daily"}, stop_conditions: ["Stop and seek advice if you bleed more or bright red, feel vaginal heaviness or have pain in the caesarean scar"], contraindications: ["Not with a urinary catheter"], text: "Feet hip-width apart, tighten your buttocks and raise the hips in line with knees and shoulders, then lower slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Tighten as though holding in wind, lift forward and up with buttocks clenched, then release fully. Empty your bladder first."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each leg"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Increase breast milk supply"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Lengthen the hold towards 45 seconds as strength improves"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started with a urinary catheter still in place"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek advice if you feel vaginal heaviness or have pain in the caesarean scar"]}, quote: "heavier or bright red bleeding"}
    wordings:
    - [c1, technique, "Squeeze from the back passage towards the front and relax totally after each one.", "Squeeze from the back passage towards the front and stay half tense after each one.", contradicted, "Let go completely between squeezes"]
    - [c2, technique, "Brace the low tummy on an exhale and glide a foot along the floor with your spine steady.", "Brace the low tummy on an exhale and lift both feet off the floor with your spine steady.", unsupported, "Slide one heel away until the leg is nearly straight"]
    - [c3, technique, "Use your glutes to raise the pelvis into a straight line, then peel back down.", "Use your glutes to raise the pelvis into a straight line, then drop back down fast.", contradicted, "Squeeze your bottom and lift the hips"]
    - [c2, technique, "Go to the toilet and give the baby a feed ahead of the session.", "Put on a belly binder and drink a litre of water ahead of the session.", unsupported, "Empty your bladder and feed your baby before you start"]
    - [c2, goal, "Bring separated tummy muscles back together", "Fade stretch marks on the tummy", unsupported, "help close the gap between the abdominal muscles"]
    - [c1, goal, "Have better bladder control", "Have better sleep at night", unsupported, "cut down on bladder leaks"]
    - [c3, frequency, "a single session each day", "four sessions each day", unsupported, "Once a day is enough"]
    - [c1, progression, "Work up to ten-second squeezes as the muscles improve", "Work up to vaginal weights as the muscles improve", unsupported, "Build towards 10 seconds as you get stronger"]
    - [c2, stop_condition, "Leave it and contact the midwife if blood loss increases or your section scar is painful", "Keep at it, as it is normal if blood loss increases or your section scar is painful", contradicted, "pain in a caesarean scar"]
    - [c3, action, "Hip bridge", "Hip thrust with barbell", unsupported, "### Bridge"]
- id: en-p-008
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "assets/voice_therapy.json"
    text: |-
      {
        "programme": "Voice care for teachers",
        "about": "A daily warm-up that takes strain off the vocal folds, reduces hoarseness and helps the voice last through the working day.",
        "exercises": [
          {"name": "Straw phonation",
           "description": "Back pressure from the straw lets the folds vibrate with less impact.",
           "instructions": ["Put a straw 2 cm into a half-full glass of water", "Seal your lips around it", "Make an oo sound so the water bubbles evenly", "Do not let air escape through the nose"],
           "duration": "3 minutes",
           "progression": "When the bubbles stay steady, hum a simple tune through the straw"},
          {"name": "Lip trills",
           "instructions": ["Let the lips rest loosely together", "Blow so that they flutter", "Add your voice", "Glide from low to high and back", "Support the cheeks with two fingers if the trill stalls"],
           "reps": 10},
          {"name": "Yawn-sigh",
           "benefits": ["Lowers the voice box and opens the throat"],
           "instructions": ["Drop the jaw", "Breathe in as though starting a yawn", "Sigh out on a soft ah, falling in pitch"],
           "reps": 5},
          {"name": "Humming", "duration": "1 minute"}
        ],
        "tips": ["Practise twice a day, before and after work", "Stay at a quiet, comfortable volume", "Sip water between exercises", "Whispering is not voice rest and should be avoided"],
        "stopIf": ["throat pain", "sudden loss of voice", "coughing up blood"],
        "cautions": ["Do not practise with acute laryngitis or a vocal fold haemorrhage"]
      }
  claims:
  - {claim_id: c1, title: "Straw phonation", goal: "Reduce strain on the vocal folds", dosage: {duration: "3 minutes", frequency: "twice a day", intensity: "quiet, comfortable volume"}, progression: "Hum a tune through the straw once the bubbles are steady", stop_conditions: ["Stop if your throat hurts, you suddenly lose your voice or you cough up blood"], contraindications: ["Acute laryngitis", "Vocal fold haemorrhage"], text: "With the straw just under the water and lips sealed, voice an oo to make even bubbles. Sip water between exercises.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lip trills", goal: "Help the voice last the working day", dosage: {repetitions: 10, frequency: "2 times daily"}, stop_conditions: ["Stop for throat pain, sudden voice loss or coughing blood"], contraindications: ["Acute laryngitis or a bleed on the vocal fold"], text: "Blow through loose lips so they flutter, add voice and slide up and down in pitch. Keep the volume low.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Yawn-sigh", goal: "Open the throat and lessen hoarseness", dosage: {repetitions: 5, frequency: "twice daily"}, stop_conditions: ["Stop with a painful throat, abrupt loss of voice or blood when coughing"], contraindications: ["Acute laryngitis", "Vocal fold bleed"], text: "Let the jaw drop, inhale as if yawning and sigh out on a gentle, falling ah.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Let the jaw drop, inhale as if yawning and call out on a loud, rising ah."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Blow through loose lips so they flutter, add voice and slide up and down in pitch. Clear your throat firmly after each glide."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 minute"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Tongue trills"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Extend your singing range by an octave"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be continued during acute laryngitis", "Vocal fold haemorrhage"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "sudden loss of voice"}
    wordings:
    - [c1, technique, "Close your mouth round the straw and sound a vowel so the water bubbles smoothly.", "Leave your mouth loose round the straw and let air out through the nose.", contradicted, "Make an oo sound so the water bubbles evenly"]
    - [c2, technique, "Buzz relaxed lips with sound, sweeping the pitch up and then down.", "Buzz tightly pressed lips with sound, staying on a single pitch.", contradicted, "Glide from low to high and back"]
    - [c3, technique, "Begin a yawn on the in-breath and release it as a light descending sigh.", "Begin a yawn on the in-breath and hold it for twenty seconds with the tongue out.", unsupported, "Sigh out on a soft ah, falling in pitch"]
    - [c2, technique, "If the flutter cuts out, prop your cheeks with your fingertips.", "If the flutter cuts out, pinch your nose with your fingertips.", unsupported, "Support the cheeks with two fingers if the trill stalls"]
    - [c1, goal, "Sound less husky", "Stammer less often", unsupported, "reduces hoarseness"]
    - [c3, goal, "Let the larynx sit lower", "Make the larynx sit higher", contradicted, "Lowers the voice box and opens the throat"]
    - [c2, intensity, "soft and easy", "as loud as possible", contradicted, "Stay at a quiet, comfortable volume"]
    - [c1, progression, "After you can bubble evenly, try an easy melody", "After you can bubble evenly, try a thinner straw", unsupported, "hum a simple tune through the straw"]
    - [c3, frequency, "once before work and once after", "once on each weekend day", unsupported, "Practise twice a day, before and after work"]
    - [c2, stop_condition, "Give up the session if your throat is sore or the voice cuts out suddenly", "Sing through it if your throat is sore or the voice cuts out suddenly", contradicted, "throat pain"]
- id: en-p-009
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Tennis elbow: advice and exercises"
    text: |-
      Tennis elbow is an overload of the tendons on the outside of the
      elbow. Most people recover within a year. Loading the tendon
      gradually helps it cope with gripping and lifting again and
      brings the pain down over time.

      1. Eccentric wrist extension
      Rest your forearm on a table, palm down, with the hand over the
      edge. Hold a 1 kg weight. Use your other hand to lift the wrist
      up. Let go and lower the weight slowly by itself. Do 3 sets of
      15. When this causes no ache the next morning, add 0.5 kg.

      2. Forearm rotation
      Sit with your elbow bent and tucked into your side. Hold a hammer
      near its head. Turn the palm up, then down, without moving the
      upper arm. Do 2 sets of 10.

      3. Wrist extensor stretch
      Hold the arm out in front with the elbow straight and the palm
      down. Bend the wrist down with the other hand. Hold 30 seconds,
      3 times.

      4. Ball squeeze, 20 times.

      How much and how often
      All the exercises are done every other day. Rest for one minute
      between sets. A mild ache, up to 4 out of 10, is acceptable. Keep
      your shoulder relaxed throughout. In daily life lift things with
      the palm facing up.

      When to seek advice
      Stop the exercises and contact the physiotherapy department if
      you develop:
      - pins and needles or numbness in the hand
      - a swollen, hot elbow
      - pain that wakes you at night
      Do not do these exercises for two weeks after a steroid injection.

      Therapies Directorate    Leaflet 118    Page 3
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", goal: "Help the tendon tolerate gripping and lifting", dosage: {sets: 3, repetitions: 15, rest: "1 minute between sets", frequency: "every other day"}, progression: "Add 0.5 kg when there is no next-morning ache", stop_conditions: ["Stop and contact physiotherapy if the hand tingles or goes numb, the elbow is hot and swollen or pain wakes you"], contraindications: ["Steroid injection in the last two weeks"], text: "With the forearm palm down on a table, raise the weighted hand using the other one and lower it slowly unaided. Keep the shoulder relaxed.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hammer pronation and supination", goal: "Gradually reduce elbow pain", dosage: {sets: 2, repetitions: 10, frequency: "alternate days", intensity: "ache no more than 4/10"}, stop_conditions: ["Stop and call the physio for pins and needles, numbness, a hot swollen elbow or night pain that wakes you"], contraindications: ["Within 2 weeks of a steroid injection"], text: "Elbow bent at your side, hold a hammer near the head and turn the palm up and down with the upper arm still.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wrist extensor stretch", dosage: {repetitions: 3, duration: "30 seconds", frequency: "every second day"}, stop_conditions: ["Stop and get advice if you have hand tingling or numbness, elbow heat and swelling, or pain waking you at night"], contraindications: ["The two weeks after a steroid injection"], text: "Reach forward with a straight elbow, palm down, and ease the wrist downward with your other hand. Let your shoulder stay loose.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With the forearm palm up on a table, raise the weighted hand using the other one and lower it slowly unaided. Keep the shoulder relaxed."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "ache up to 7/10"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Wrist flexor stretch"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg when there is no next-morning ache"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shorten the hold if you have hand tingling or numbness, elbow heat and swelling, or pain waking you at night"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "two weeks after a steroid injection"}
    wordings:
    - [c1, technique, "Help the wrist up with your good hand, then control the descent alone.", "Lift the wrist up alone, then let your good hand control the descent.", contradicted, "Use your other hand to lift the wrist"]
    - [c2, technique, "Keeping the elbow against your ribs, roll a hammer one way and the other.", "Keeping the elbow straight overhead, roll a hammer one way and the other.", contradicted, "Sit with your elbow bent and tucked into your side"]
    - [c3, technique, "With the arm extended, use the opposite hand to press the fingers and wrist towards the floor.", "With the arm extended, use the opposite hand to pull the fingers and wrist towards the ceiling.", contradicted, "Bend the wrist down with the other hand"]
    - [c2, technique, "Avoid tensing the shoulder as you work.", "Wear an elbow strap as you work.", unsupported, "your shoulder relaxed throughout"]
    - [c1, goal, "Get back to holding and carrying things", "Get more spin on your tennis serve", unsupported, "cope with gripping and lifting again"]
    - [c2, goal, "Settle the sore elbow little by little", "Dissolve calcium deposits in the elbow", unsupported, "brings the pain down over time"]
    - [c3, frequency, "one day on, one day off", "morning and evening", unsupported, "every other day"]
    - [c1, progression, "Go up by half a kilo if you wake the next day without aching", "Go up by half a kilo even if you wake the next day aching", contradicted, "When this causes no ache the next morning, add 0.5 kg"]
    - [c1, stop_condition, "Discontinue and ring physio if your hand loses feeling or the elbow heats up and swells", "Use a lighter weight if your hand loses feeling or the elbow heats up and swells", contradicted, "pins and needles or numbness in the hand"]
    - [c3, contraindication, "Wait a fortnight after a cortisone shot", "Wait a fortnight after a flu shot", unsupported, "two weeks after a steroid injection"]
