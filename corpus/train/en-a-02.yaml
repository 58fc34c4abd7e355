- id: en-a-006
  lang: en
  tags: [json]
  evidence:
  - evidence_id: ex-js-4
    text: |-
      export const trunkBasics = [
        { name: 'Modified curl-up', reps: 6, holdSeconds: 10, restSeconds: 20,
          cues: ['One knee bent, one leg straight', 'Hands under the small of the back', 'Lift head and shoulders 2 cm as one piece'],
          mistakes: ['Poking the chin', 'Flattening the back'] },
        { name: 'Side bridge from knees', reps: 4, holdSeconds: 8, target: 'lateral trunk endurance',
          cues: ['Elbow under shoulder', 'Push hips forward and up'], avoidIf: ['acute shoulder injury'],
          next: 'from the feet, when all 4 holds are pain-free' },
        { name: 'Bird dog', reps: 8, holdSeconds: 5, target: 'back extensor endurance',
          cues: ['All fours', 'Reach opposite arm and leg', 'Pelvis level'], easier: 'legs only' },
      ];
      export const stopAllIf = 'pain travels below the knee';
  claims:
  - {claim_id: c1, title: "Modified curl-up", dosage: {repetitions: 6, duration: "10 s hold", rest: "20 s"}, stop_conditions: ["Pain spreading below the knee"], text: "Bend one knee, put your hands under your low back and raise head and shoulders together about 2 cm.", evidence_ids: [ex-js-4]}
  - {claim_id: c2, title: "Kneeling side bridge", goal: "Lateral trunk endurance", dosage: {repetitions: 4, duration: "8 s hold"}, progression: "Bridge from the feet when all four holds are pain-free", contraindications: ["Acute shoulder injury"], stop_conditions: ["Pain spreading below the knee"], text: "Stack the shoulder over the elbow and drive the hips forward and up.", evidence_ids: [ex-js-4]}
  - {claim_id: c3, title: "Bird dog", goal: "Endurance of the back extensors", dosage: {repetitions: 8, duration: "5 s hold"}, regression: "Move only the legs", stop_conditions: ["Pain spreading below the knee"], text: "From hands and knees, extend one arm and the opposite leg with a level pelvis.", evidence_ids: [ex-js-4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An acute shoulder injury does not rule this out"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "From hands and knees, extend the arm and leg on the same side with a level pelvis."}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add ankle cuffs when eight reps feel steady"}}
    wordings:
    - [c1, technique, "Slip both hands beneath your lumbar curve.", "Clasp both hands behind your head.", contradicted, "Hands under the small of the back"]
    - [c1, technique, "Avoid pressing your back flat.", "Press your back flat.", contradicted, "Flattening the back"]
    - [c2, technique, "Plant the elbow directly below the shoulder.", "Plant the elbow well ahead of the shoulder.", contradicted, "Elbow under shoulder"]
    - [c3, technique, "Do not let either hip tip up.", "Let the working hip tip up.", contradicted, "opposite arm and leg', 'Pelvis level"]
    - [c1, technique, "Only one of the legs is bent.", "Both of the legs are bent.", contradicted, "One knee bent, one leg straight"]
    - [c2, action, "Side plank on the knees", "Front plank on the knees", unsupported, "Side bridge from knees"]
    - [c3, action, "Quadruped opposite arm and leg reach", "Supine opposite arm and leg reach", unsupported, "Reach opposite arm and leg"]
    - [c3, goal, "Give the back muscles more staying power", "Give the spinal discs more height", unsupported, "back extensor endurance"]
    - [c2, progression, "Support yourself on your feet once none of the four holds hurts", "Support yourself on your feet even if the four holds hurt", contradicted, "when all 4 holds are pain-free"]
    - [c1, stop_condition, "Stop should pain run down past the knee", "Stop should pain run down past the knee for two days running", partial, "pain travels below the knee"]
    - [c2, contraindication, "A freshly injured shoulder", "A freshly injured ankle", unsupported, "acute shoulder injury"]
    - [c1, rest, "a twenty-second break", "a five-second break", unsupported, "holdSeconds: 10, restSeconds: 20"]
- id: en-a-007
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: D12
    text: |-
      and the splint should stay on between ses-
      sions. Following repair of a flexor tendon the
      suture is weakest in the first month.

      4.2 Passive finger flexion. Use the other hand to
      fold each finger into the palm; this keeps the joints
      supple. Five times per finger, every 2 hours.
      4.3 Active half fist. Bend the fingers half way under
      their own power, beginning at the tips, to encour-
      age tendon glide. Ten times, every 2 hours. From
      week 4, if the therapist agrees, move on to a full fist.

      Hand Therapy Unit            Page 6 of 11

      4.4 Extension to splint. Straighten the fingers until
      the nails meet the hood of the splint. Eight times.
      Do not squeeze a ball or putty: this can snap the repair.
      With any exercise, if a fingertip suddenly will not bend,
      stop and attend the emergency department that day.
  claims:
  - {claim_id: c1, title: "Passive finger flexion", goal: "Keep the joints supple", dosage: {repetitions: "5 per finger", frequency: "every 2 hours"}, stop_conditions: ["If a fingertip suddenly won't bend, stop and go to the emergency department the same day"], text: "Curl each finger into your palm using your other hand.", evidence_ids: [D12]}
  - {claim_id: c2, title: "Active half fist", goal: "Promote tendon glide", dosage: {repetitions: 10, frequency: "every 2 hours"}, progression: "Full fist from week 4 with therapist approval", stop_conditions: ["If a fingertip suddenly won't bend, stop and go to the emergency department the same day"], text: "Starting from the fingertips, actively close the hand halfway.", evidence_ids: [D12]}
  - {claim_id: c3, title: "Finger extension to the splint", dosage: {repetitions: 8}, stop_conditions: ["If a fingertip suddenly won't bend, stop and go to the emergency department the same day"], text: "Open your fingers until the nails touch the splint hood.", evidence_ids: [D12]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Putty squeezes"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Full fist from week 2 with therapist approval"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Flatten and soften the scar"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "if a fingertip suddenly will not bend"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Resisted finger extension to the splint"}}
    wordings:
    - [c1, technique, "Your good hand does the bending.", "Your injured hand does the bending by itself.", contradicted, "Use the other hand to"]
    - [c2, technique, "Lead the movement with the ends of the fingers.", "Lead the movement with the big knuckles.", contradicted, "beginning at the tips"]
    - [c2, technique, "Close the fingers only partway, without help.", "Close the fingers tightly, without help.", contradicted, "Bend the fingers half way under"]
    - [c3, technique, "Uncurl until your fingernails reach the splint.", "Uncurl until your fingernails reach the splint, then push hard into it.", partial, "the nails meet the hood"]
    - [c3, technique, "Leave the splint on when you are not exercising.", "Take the splint off when you are not exercising.", contradicted, "the splint should stay on"]
    - [c1, action, "Passive bending of the fingers", "Passive bending of the wrist", unsupported, "Passive finger flexion"]
    - [c2, action, "Unassisted half fist", "Half fist against a hand gripper", partial, "Active half fist"]
    - [c1, goal, "Stop the finger joints stiffening", "Stop the forearm muscles wasting", unsupported, "this keeps the joints"]
    - [c2, goal, "Help the tendon slide", "Help the nerve regrow", unsupported, "age tendon glide"]
    - [c2, progression, "With your therapist's go-ahead, close the fist fully from the fourth week", "Close the fist fully from the fourth week", partial, "if the therapist agrees"]
    - [c3, stop_condition, "Sudden inability to bend a fingertip: stop and get same-day emergency care", "Sudden inability to bend a fingertip: stop, though there is no need for emergency care", contradicted, "attend the emergency department that day"]
    - [c2, frequency, "two-hourly", "half-hourly", unsupported, "Ten times, every 2 hours"]
- id: en-a-008
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: Q1
    title: "Ask the physio: tennis elbow"
    text: |-
      Q: Is there one exercise that's really worth doing?
      A: Eccentric wrist extension. Forearm on the table, palm down, 1 kg in the hand. Lift it with your good hand, then lower it unaided over four seconds. Three sets of 15, once a day, a minute between sets. It improves the tendon's capacity. Add half a kilo when you have had a week with no next-morning soreness.

      Q: Should it hurt?
      A: A bit is fine, but keep the pain at no more than 3/10. Stop the lowering exercise if the elbow locks or the pain turns sharp.
  - evidence_id: Q2
    text: |-
      Q: What about turning door handles? That's still weak.
      A: Hammer rotations strengthen that twist. Tuck your elbow in at a right angle and slowly tip a hammer from palm-up to palm-down, two sets of 10. If it's too much, hold it nearer the head.

      Q: And stretching?
      A: Do a wrist extensor stretch: elbow straight, palm down, draw the hand toward the floor for 25 seconds, three times over.
  claims:
  - {claim_id: c1, title: "Eccentric wrist extension", goal: "Improve tendon capacity", dosage: {sets: 3, repetitions: 15, rest: "60 seconds", intensity: "1 kg; pain no more than 3/10", frequency: "once daily"}, progression: "Add 0.5 kg after a week without next-morning soreness", stop_conditions: ["Elbow locking", "Sharp pain"], text: "With the forearm supported palm down, raise the weight with the other hand and lower it slowly on its own.", evidence_ids: [Q1]}
  - {claim_id: c2, title: "Hammer rotations", goal: "Strengthen forearm twisting", dosage: {sets: 2, repetitions: 10}, regression: "Grip closer to the hammer head", text: "Keep the elbow at your side, bent to 90 degrees, and slowly turn the palm up and down.", evidence_ids: [Q2]}
  - {claim_id: c3, title: "Wrist extensor stretch", dosage: {repetitions: 3, duration: "25 seconds"}, text: "Straighten the elbow and ease the hand downward with the palm facing the floor.", evidence_ids: [Q2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "1 kg; pain up to 6/10"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Wrist flexor stretch"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [Q1]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg after a week without next-morning soreness"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    wordings:
    - [c1, technique, "The unaffected hand brings the weight back up.", "The painful hand brings the weight back up alone.", contradicted, "Lift it with your good hand"]
    - [c1, technique, "Count to four on the way down.", "Count to four on the way up.", unsupported, "lower it unaided over four seconds"]
    - [c2, technique, "Hold the bent elbow against your waist.", "Hold the straight elbow out in front.", contradicted, "Tuck your elbow in at a right angle"]
    - [c3, technique, "With the arm long, bend the hand downward.", "With the arm long, bend the hand upward.", contradicted, "draw the hand toward the floor"]
    - [c1, technique, "Your palm faces the floor, forearm resting on a tabletop.", "Your palm faces the ceiling, forearm resting on a tabletop.", contradicted, "Forearm on the table, palm down"]
    - [c2, action, "Pronation and supination with a hammer", "Hammer curls", unsupported, "tip a hammer from palm-up to palm-down"]
    - [c1, action, "Slow weighted wrist lowering, palm down", "Slow weighted elbow lowering, palm down", unsupported, "Eccentric wrist extension"]
    - [c2, goal, "Make turning a door handle stronger", "Make throwing a ball faster", unsupported, "Hammer rotations strengthen that twist"]
    - [c2, regression, "Choke up toward the hammer's head to make it lighter work", "Slide down to the handle's end to make it lighter work", contradicted, "hold it nearer the head"]
    - [c1, progression, "Go up 500 g after seven days of waking without soreness", "Go up 500 g after one day of waking without soreness", unsupported, "a week with no next-morning soreness"]
    - [c1, stop_condition, "Put the weight down and stop if the elbow jams", "Use a lighter weight and continue if the elbow jams", contradicted, "if the elbow locks"]
    - [c1, intensity, "Discomfort of 3 out of 10 at most", "Discomfort of 5 out of 10 at most", contradicted, "no more than 3/10"]
- id: en-a-009
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: KU-201
    title: "Chin tuck"
    text: |-
      Sit tall and look straight ahead. Glide the head backwards as though making a double chin; do not nod. This trains the deep neck flexors, which tend to tire early in people who work at screens. Hold 3 to 5 seconds, 10 repetitions, up to four times a day. Those who find it hard to feel can lie on their back instead.
  - evidence_id: KU-207
    title: "Levator scapulae stretch"
    text: |-
      Grip the edge of the seat on the tight side. Turn the nose toward the opposite armpit and let the weight of the free hand rest on the head, without pulling. Relieves tension at the top of the shoulder blade. 20-30 seconds, twice on each side. Not suitable within three months of neck surgery.
  - evidence_id: KU-212
    title: "Thoracic extension over a chair"
    text: |-
      Choose a firm chair whose back ends at shoulder-blade level. Lace the fingers behind the neck, breathe out and lean back over the edge. Eight slow repetitions restore upper-back mobility after long sitting. People with osteoporosis should leave this one out.
  - evidence_id: KU-300
    text: |-
      Safety note for all exercises in the neck and upper back collection. A mild pulling feeling is expected and passes quickly. Stop at once and get medical advice for dizziness, double vision or numbness in the face. These are uncommon, but they should not be worked through.
  claims:
  - {claim_id: c1, title: "Chin tuck", goal: "Train the deep neck flexors", dosage: {repetitions: 10, duration: "5 seconds", frequency: "3 times a day"}, regression: "Do it lying on your back", stop_conditions: ["Stop and seek medical advice for dizziness, double vision or facial numbness"], text: "Sitting upright, slide your head straight back without nodding.", evidence_ids: [KU-201, KU-300]}
  - {claim_id: c2, title: "Levator scapulae stretch", goal: "Relieve tension at the top of the shoulder blade", dosage: {repetitions: "2 per side", duration: "25 seconds"}, contraindications: ["Neck surgery in the last 3 months"], stop_conditions: ["Stop and seek medical advice for dizziness, double vision or facial numbness"], text: "Hold the seat on the tight side, look toward the other armpit and rest your free hand on your head.", evidence_ids: [KU-207, KU-300]}
  - {claim_id: c3, title: "Chair thoracic extension", goal: "Restore upper-back mobility", dosage: {repetitions: 8}, contraindications: ["Osteoporosis"], stop_conditions: ["Stop and seek medical advice for dizziness, double vision or facial numbness"], text: "With hands behind your neck, exhale and arch over the chair back.", evidence_ids: [KU-212, KU-300]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "8 times a day"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [KU-207, KU-300]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable for people with osteoporosis"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek medical advice for dizziness or facial numbness"]}, quote: "double vision"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent migraine attacks"}}
    wordings:
    - [c1, technique, "Draw the head back while your gaze stays level.", "Draw the head back while your gaze drops to your lap.", contradicted, "look straight ahead"]
    - [c2, technique, "The hand simply lies on your head and adds no tug.", "The hand lies on your head and adds a firm tug.", contradicted, "on the head, without pulling"]
    - [c2, technique, "Aim your nose at the armpit away from the tight side.", "Aim your nose at the armpit on the tight side.", contradicted, "toward the opposite armpit"]
    - [c3, technique, "Exhale as you tip backward.", "Hold your breath as you tip backward.", contradicted, "breathe out and lean back"]
    - [c3, technique, "Use a solid chair that reaches your shoulder blades.", "Use a solid chair that reaches your waist.", contradicted, "ends at shoulder-blade level"]
    - [c1, action, "Seated neck retraction", "Seated neck rotation", unsupported, "Glide the head backwards"]
    - [c3, action, "Upper-back arch over a chair back", "Upper-back arch over a foam roller", partial, "lean back over the edge"]
    - [c3, goal, "Loosen the thoracic spine after hours in a seat", "Straighten a scoliosis after hours in a seat", unsupported, "restore upper-back mobility"]
    - [c1, regression, "Try it supine if the movement is hard to sense", "Try it prone if the movement is hard to sense", unsupported, "lie on their back instead"]
    - [c1, stop_condition, "Feeling giddy means stop and consult a clinician", "Feeling giddy means slow down and finish the set", contradicted, "get medical advice for dizziness"]
    - [c2, contraindication, "An operation on the neck less than three months ago", "An operation on the neck less than three weeks ago", partial, "within three months of neck surgery"]
    - [c3, repetitions, "eight times", "eighteen times", unsupported, "Eight slow repetitions"]
- id: en-a-010
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: Y1
    title: "novice_barbell.yml"
    text: |-
      schedule: 3 days per week
      lifts:
        - name: Back squat
          builds: leg strength
          adults: {sets: 3, reps: 5}
          ages_13_to_16: {sets: 2, reps: 12}
          rest: 3 min
          form: bar on upper back; knees track over toes; descend until thighs are parallel
          progress: add 2.5 kg when every rep was completed last session
        - name: Romanian deadlift
          builds: hamstring strength
          adults: {sets: 2, reps: 8}
          ages_13_to_16: {sets: 1, reps: 10}
          form: hips back, bar brushing the thighs, spine neutral
          not_for: [current sciatica]
        - name: Standing overhead press
          adults: {sets: 3, reps: 6}
          form: squeeze glutes; press from collarbones; no leg drive
          swap_if_hard: seated dumbbell press
      end_session_if: [chest pain, feeling faint]
  claims:
  - {claim_id: c1, title: "Barbell back squat", goal: "Build leg strength", dosage: {sets: 3, repetitions: 5, rest: "3 minutes", frequency: "3 days a week"}, progression: "Add 2.5 kg if you completed all reps in the previous session", stop_conditions: ["Chest pain", "Feeling faint"], text: "For adults. Carry the bar on your upper back and squat to parallel, knees in line with toes.", evidence_ids: [Y1]}
  - {claim_id: c2, title: "Romanian deadlift", goal: "Strengthen the hamstrings", dosage: {sets: 2, repetitions: 8, frequency: "3 days a week"}, contraindications: ["Current sciatica"], stop_conditions: ["Chest pain", "Feeling faint"], text: "For adults. Hinge the hips back with a neutral spine and the bar close against your thighs.", evidence_ids: [Y1]}
  - {claim_id: c3, title: "Overhead press", dosage: {sets: 3, repetitions: 6, frequency: "3 days a week"}, regression: "Seated dumbbell press", stop_conditions: ["Chest pain", "Feeling faint"], text: "For adults. Stand with glutes tight and press the bar up from the collarbones without using your legs.", evidence_ids: [Y1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 2, repetitions: 12}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg Romanian deadlift"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2.5 kg each session"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lower the weight and keep lifting if you get chest pain", "Feeling faint"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Stand on a 5 cm platform once your grip is secure"}}
    wordings:
    - [c1, technique, "Sink until your thighs are level with the floor.", "Sink until your buttocks touch your heels.", contradicted, "descend until thighs are parallel"]
    - [c1, technique, "Rack the bar across the top of your back.", "Rack the bar across the front of your shoulders.", contradicted, "bar on upper back"]
    - [c2, technique, "Skim the bar along your legs without rounding the back.", "Skim the bar along your legs while rounding the back.", contradicted, "bar brushing the thighs, spine neutral"]
    - [c3, technique, "The legs give no push.", "The legs give a quick push.", contradicted, "no leg drive"]
    - [c3, technique, "Clench your buttocks as you press.", "Clench your buttocks and wear a lifting belt as you press.", partial, "squeeze glutes; press from collarbones"]
    - [c2, action, "RDL", "Sumo deadlift", unsupported, "name: Romanian deadlift"]
    - [c3, action, "Standing shoulder press", "Standing behind-the-neck shoulder press", partial, "Standing overhead press"]
    - [c2, goal, "Stronger muscles at the back of the thigh", "Stronger muscles at the front of the thigh", unsupported, "builds: hamstring strength"]
    - [c1, progression, "Load another 2.5 kg provided no rep was missed last time", "Load another 10 kg provided no rep was missed last time", unsupported, "add 2.5 kg when every rep"]
    - [c2, stop_condition, "Finish for the day if you feel you might pass out", "Finish for the day only if you actually pass out", partial, "chest pain, feeling faint"]
    - [c2, contraindication, "Skip it during an episode of sciatica", "Keep doing it during an episode of sciatica", contradicted, "not_for: [current sciatica]"]
    - [c1, rest, "180 seconds", "45 seconds", unsupported, "rest: 3 min"]
