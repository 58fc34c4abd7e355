- id: en-g-043
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Runner's knee conditioning"
    text: |-
      Why this programme
      Stronger hips and thighs take strain off the kneecap.
      That usually means less pain on stairs and on the run.
      Getting started
      Walk or cycle for 5 minutes before you begin.
      Do the whole programme 4 days a week.
      Work at an effort that feels moderate.
      Do not ignore pain
      Stop and speak to your therapist if you notice
      swelling
      locking
      pain that makes you limp
      Not suitable if the kneecap dislocated in the past 6 weeks.
      Leave out deep duck walks altogether.
  - evidence_id: E2
    text: |-
      Clamshell
      Gluteus medius
      Lie on your left side.
      Bend both knees.
      Keep the heels touching.
      Lift the right knee toward the ceiling.
      Lower it slowly.
      Turn over and repeat.
      Repetitions 15
      Tip People often roll the pelvis backward. That is cheating.
      As it becomes easy, tie a band above the knees.
      Wall slide
      Quadriceps
      Stand with your back to a wall.
      Walk your feet out two foot-lengths.
      Slide down until the knees are bent 45 degrees.
      Stay there 10 seconds.
      Push through the heels to come up.
      Repetitions 8
      Tip Do not let the knees drift together.
  claims:
  - {claim_id: c1, title: "Clamshells", goal: "Strengthen the hip to unload the kneecap", dosage: {repetitions: 15, intensity: "moderate", frequency: "4 days a week"}, progression: "Add a band above the knees when it gets easy.", contraindications: ["Kneecap dislocation in the last 6 weeks"], stop_conditions: ["Stop and talk to your therapist if the knee swells, locks or hurts enough to cause a limp."], text: "Warm up first. Lie on one side with bent knees and open the top knee, heels together. Keep the pelvis still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Partial wall squat", goal: "Build the quads and ease pain on stairs", dosage: {repetitions: 8, duration: "hold 10 seconds", frequency: "4 days a week"}, contraindications: ["Kneecap dislocation in the last 6 weeks"], stop_conditions: ["Stop for swelling, locking or limping pain."], text: "Lean on a wall with your feet forward, slide part-way down, hold and rise. Keep your knees apart.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and talk to your therapist if the knee swells or hurts enough to cause a limp."]}, quote: "locking"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "the kneecap dislocated in the past 6 weeks"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Warm up first. Lie on one side with bent knees and open the top knee, heels together. Roll the pelvis backward."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lean on a wall with your feet forward, slide all the way down, hold and rise. Keep your knees apart."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slide less deep for swelling, locking or limping pain."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable within 6 weeks of a kneecap dislocation"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep duck walks"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Side-plank clamshells"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add a band above the knees when it gets easy."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the hip and regrow kneecap cartilage"}}
    wordings:
    - [c2, technique, "Begin with a few minutes of walking or cycling.", "Begin with a few minutes of skipping or sprinting.", unsupported, "Walk or cycle for 5 minutes"]
    - [c1, technique, "Raise and lower the upper knee, then change sides.", "Raise and lower the upper knee, pushing through the heels.", partial, "Lift the right knee toward the ceiling"]
    - [c1, technique, "Don't let the hips tip back.", "Let the hips tip back for more range.", contradicted, "People often roll the pelvis backward"]
    - [c1, action, "Side-lying knee openings", "Side-lying straight-leg raises", unsupported, "Lift the right knee toward"]
    - [c2, action, "Shallow wall sit", "One-leg wall sit", partial, "Slide down until the knees are bent"]
    - [c1, goal, "Run with less knee pain", "Run with a longer stride", unsupported, "less pain on stairs and on the run"]
    - [c2, goal, "Reduce stress on the patella", "Isolate gluteus medius", unsupported, "take strain off the kneecap"]
    - [c2, stop_condition, "A puffy or stuck knee means stop and ask your therapist.", "A puffy or stuck knee means stop if it lasts a fortnight.", partial, "Stop and speak to your therapist"]
    - [c1, progression, "Later, work against a band round the thighs.", "Later, work against a band round the ankles.", unsupported, "tie a band above the knees"]
    - [c2, intensity, "medium effort", "maximum effort", contradicted, "an effort that feels moderate"]
- id: en-g-044
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      collection: Phone neck
      about: Short moves to undo hours of looking down and to ease neck and upper-back stiffness.
      exercises:
        - name: Brugger relief
          targets: [lower trapezius, rear shoulder]
          steps:
            - Shuffle forward until you are perched on the very edge of your chair
            - Let your knees fall a little apart and plant both feet
            - Allow your arms to hang, then turn the palms to face outward
            - Lift the breastbone as though a string were pulling it
            - Stay for 20 seconds
          common_mistakes:
            - Poking the chin out
            - Holding the breath
          repeat: 3
        - name: Scalene stretch
          targets: [front and side of neck]
          steps:
            - Place your left hand flat just under the right collarbone
            - Tip the head to the left
            - Lift the chin a little
            - Stay for 15 seconds, then do the other side
          common_mistakes:
            - Hiking the shoulder
          repeat: 2
  - evidence_id: E2
    text: |-
      collection: Phone neck
      tips:
        - Put the phone down before you start
        - Move slowly in and out of every position
        - Little and often wins, so aim for three times a day
        - Nothing should feel stronger than mild
      back_off_when:
        - muscles start to tremble
      stop_when:
        - you feel dizzy
        - pain spreads into the arm
      not_for:
        - neck fusion surgery
      never: dropping the head fully back and rolling it
  claims:
  - {claim_id: c1, title: "Brugger's posture break", goal: "Counter time spent looking down", dosage: {repetitions: 3, duration: "20 seconds", frequency: "3 times a day"}, contraindications: ["Neck fusion"], stop_conditions: ["Stop if you get dizzy or pain travels into the arm.", "Ease off if your muscles shake."], text: "Sit at the front of the chair, turn your palms out and lift your chest. Keep the chin back and keep breathing.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Scalene stretch", goal: "Ease neck stiffness", dosage: {repetitions: 2, duration: "15 seconds each side", intensity: "mild"}, contraindications: ["Neck fusion"], stop_conditions: ["Stop for dizziness or spreading arm pain.", "Back off if you tremble."], text: "Anchor below one collarbone with your hand and tilt your head away, chin slightly up. Move slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for spreading arm pain.", "Back off if you tremble."]}, quote: "you feel dizzy"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "neck fusion surgery"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit at the front of the chair, turn your palms out and lift your chest. Poke the chin out and keep breathing."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Anchor below one collarbone with your hand and tilt your head toward it, chin slightly up. Move slowly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Ease off if you get dizzy or pain travels into the arm.", "Ease off if your muscles shake."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine after a neck fusion if kept mild"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Head-back neck rolls"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Brugger's with a resistance band"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds each side"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Work the lower trapezius"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold for a minute once the trembling stops."}}
    wordings:
    - [c2, technique, "Keep the shoulder down.", "Draw the shoulder up.", contradicted, "Hiking the shoulder"]
    - [c1, technique, "Set your phone aside and ease into the position.", "Set your phone aside and tip your head to one side.", partial, "Put the phone down before you start"]
    - [c1, technique, "Perch with feet grounded and arms loose.", "Perch with ankles crossed and arms folded.", contradicted, "a little apart and plant both feet"]
    - [c1, action, "Seated chest-lift posture reset", "Seated forward slump", unsupported, "Lift the breastbone as though"]
    - [c2, action, "Front-and-side neck stretch", "Back-of-neck stretch", unsupported, "front and side of neck"]
    - [c1, goal, "Loosen a stiff upper back", "Stretch the front of the neck", unsupported, "ease neck and upper-back stiffness"]
    - [c2, goal, "Relieve the effects of phone use on the neck", "Relieve the effects of phone use on the eyes", unsupported, "undo hours of looking down"]
    - [c2, stop_condition, "Lighten up when the muscles quiver.", "Push on harder when the muscles quiver.", contradicted, "muscles start to tremble"]
    - [c1, contraindication, "Not after a cervical fusion", "Not after shoulder surgery", unsupported, "neck fusion surgery"]
    - [c2, frequency, "three times daily", "once a week", unsupported, "aim for three times a day"]
- id: en-g-045
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "MCL sprain, grade II - athletic training room"
    text: |-
      Phase 1 (wk 0-2)
      Goals:
      control swelling
      regain motion
      wake up quad
      ROM:
      heel slides
      prone hangs
      Strength:
      quad sets
      straight leg raises
      All Phase 1 work 2 x 10, 3x/day
      Phase 2 (wk 3-6)
      Entry: walks without limp
      Goals:
      leg strength
      normal stairs
      Strength:
      step-ups
      mini squats
      straight leg raises
      All Phase 2 work 3 x 15, every other day
      Raise step height when no knee wobble
  - evidence_id: E2
    text: |-
      General precautions, all phases
      Hinged brace on for every exercise
      Stay in a pain-free range
      Toes and kneecap point the same way
      Ice afterwards
      No breaststroke kick
      No side-lying adduction
      Hold the session and notify the ATC for:
      knee giving way
      increased effusion
      calf pain
      This sheet is not for combined ACL injuries.
      Athlete signature ____________  Date ________
      Copy to: head coach, strength staff
  claims:
  - {claim_id: c1, kind: "mobility", title: "Heel slides", goal: "Restore knee movement", dosage: {sets: 2, repetitions: 10, intensity: "pain-free range", frequency: "3 times a day"}, contraindications: ["Combined ACL injury"], stop_conditions: ["Stop and tell the trainer if the knee gives way, swells more or the calf hurts."], text: "In weeks 0-2, lie down and slide your heel toward you and back. Wear your brace.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Quad sets", goal: "Reactivate the quadriceps", dosage: {sets: 2, repetitions: 10}, contraindications: ["Combined ACL injury"], stop_conditions: ["Giving way", "More swelling", "Calf pain"], text: "In Phase 1, tighten the front of the thigh with the leg straight. Ice when you finish.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Step-ups", goal: "Build leg strength for stairs", dosage: {sets: 3, repetitions: 15, frequency: "on alternate days"}, progression: "Use a higher step once the knee is steady.", contraindications: ["Combined ACL injury"], stop_conditions: ["Stop and report buckling, extra swelling or calf pain."], text: "Start from week 3, once you walk without a limp. Step onto a step and down again, knee in line with the toes.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Start from week 3. Step onto a step and down again, knee in line with the toes."}, quote: "walks without limp"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and tell the trainer if the knee gives way or swells more."]}, quote: "calf pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-2, lie down and slide your heel toward you and back. Take your brace off."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "In Phase 1, tighten the front of the thigh with the leg straight. Apply heat when you finish."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a lower step for buckling, extra swelling or calf pain."]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {contraindications: ["Also applies to combined ACL injuries"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Side-lying adduction"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Jumping step-ups"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Use a higher step."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore knee movement and tighten the ligament"}}
    wordings:
    - [c3, technique, "Keep the hinged brace on as you step.", "Hold dumbbells as you step.", unsupported, "Hinged brace on for every exercise"]
    - [c1, technique, "Bend and straighten the knee by gliding the heel along the bed.", "Bend and straighten the knee by gliding the heel, forcing the last few degrees.", contradicted, "heel slides"]
    - [c3, technique, "Don't let the knee turn in from the foot.", "Let the knee turn in from the foot.", contradicted, "Toes and kneecap point the same way"]
    - [c2, action, "Static quadriceps contractions", "Machine knee extensions", unsupported, "quad sets"]
    - [c1, action, "Sliding knee bends", "Heel raises", unsupported, "heel slides"]
    - [c3, goal, "Climb stairs normally again", "Sprint and cut normally again", unsupported, "normal stairs"]
    - [c2, goal, "Get the thigh muscle firing", "Get the hamstrings firing", unsupported, "wake up quad"]
    - [c2, stop_condition, "Pause and tell the athletic trainer about more fluid or a buckling knee.", "Finish the session, then ice, with more fluid or a buckling knee.", contradicted, "Hold the session and notify the ATC"]
    - [c3, progression, "Go taller when the knee stays controlled.", "Go faster when the knee stays controlled.", unsupported, "Raise step height when no knee wobble"]
    - [c3, intensity, "without pain", "into moderate pain", contradicted, "Stay in a pain-free range"]
- id: en-g-046
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What finally helped my gardener's back"
    text: |-
      Every spring I promise myself I'll be sensible, and every spring the weeding wins. My osteopath gave me two things, both meant to loosen a back that has been bent over too long.

      The first she calls knee rolls.

      I was sceptical, because it looks like nothing. You get down on the carpet, on your back. Your knees are bent and glued together. Then you let them wander over to the right, and back, and over to the left. I used to let my shoulders peel up, which is apparently wrong. My husband thought I'd fallen.

      Anyway, I do a dozen each way.

      The other is the press-up, though not the army sort.

      For this one you turn on to your tummy. Hands go by the shoulders. The arms push, the chest comes up, and the hips are left behind on the floor. Six is plenty. If my arms are tired I only go as far as my elbows. She did say nobody with a narrowed spinal canal should try it.
  - evidence_id: E2
    text: |-
      A few things she told me that go for both.

      Do them after every gardening session.
      A warm shower beforehand helps.
      Go gently, it isn't a competition.

      And she was firm that I should stop if
      - the pain went down a leg
      - a foot felt numb
      - I felt a sudden sharp catch

      Touching my toes with a bounce, which I'd been doing for years, is banned.

      Next week: dahlias, and whether they are worth the bother. 12 comments
  claims:
  - {claim_id: c1, kind: "mobility", title: "Lying knee rolls", goal: "Loosen the back after prolonged bending", dosage: {repetitions: "12 each way", intensity: "gentle", frequency: "after gardening"}, stop_conditions: ["Stop for leg pain, a numb foot or a sudden sharp catch."], text: "Lie on your back and sway your bent knees from side to side. Keep your shoulders down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Prone press-up", goal: "Ease back stiffness from stooping", dosage: {repetitions: 6, frequency: "after each gardening session"}, regression: "Rise only onto your elbows if your arms tire.", contraindications: ["Spinal stenosis"], stop_conditions: ["Stop if pain runs down a leg, your foot goes numb or the back catches sharply."], text: "Lie face down and push your chest up while the hips stay on the floor. A warm shower first can help.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for leg pain or a sudden sharp catch."]}, quote: "a foot felt numb"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "nobody with a narrowed spinal canal"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your back and sway your bent knees from side to side. Let your shoulders peel up."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie face down and push your chest and hips up off the floor. A warm shower first can help."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Go more gently for leg pain, a numb foot or a sudden sharp catch."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With spinal stenosis, go as far as the elbows"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Army press-up"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Bouncing toe touches"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "6 each way"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Ease back stiffness and strengthen the arms"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Lift the feet off the carpet when it feels like nothing."}}
    wordings:
    - [c1, technique, "With knees together, rock them to one side and then the other.", "With knees apart, rock them to one side and then the other.", contradicted, "knees are bent and glued together"]
    - [c1, technique, "Warm up in the shower first.", "Cool down with an ice pack first.", unsupported, "A warm shower beforehand helps"]
    - [c2, technique, "From your front, hands at shoulder level, straighten the arms to arch up.", "From your front, hands behind your head, use the back muscles to arch up.", contradicted, "Hands go by the shoulders"]
    - [c1, action, "Supine lower trunk rotation", "Supine knee-to-chest", unsupported, "she calls knee rolls"]
    - [c2, action, "Cobra-style back extension", "Superman back extension", unsupported, "The arms push, the chest comes up"]
    - [c2, goal, "Free up the back after weeding", "Free up the knees after weeding", unsupported, "loosen a back that has been bent"]
    - [c1, goal, "A less stiff back", "A less stiff back and a trimmer waist", partial, "both meant to loosen a back"]
    - [c2, stop_condition, "Finish if symptoms such as pain or numbness reach the leg or foot.", "Finish if pain or numbness in the leg or foot lasts overnight.", partial, "the pain went down a leg"]
    - [c2, regression, "Stay on the forearms for an easier version.", "Do it against a wall for an easier version.", unsupported, "only go as far as my elbows"]
    - [c2, intensity, "easy does it", "as hard as you can", contradicted, "Go gently, it isn't a competition"]
- id: en-g-047
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const gluteDay = {
        intro: 'Accessory work for stronger glutes and a steadier pelvis under the bar.',
        moves: [{
          name: 'Hip thrust',
          muscles: ['gluteus maximus'],
          steps: [
            'Sit on the floor with the lower edge of your shoulder blades against a bench',
            'Roll a padded bar into the crease of your hips',
            'Bring your feet in so that the shins will be vertical at the top',
            'Drive up until the trunk is level with the floor',
            'Come down under control',
          ],
          mistakes: ['Arching the low back', 'Pushing from the toes'],
          sets: 4, reps: 8,
        }, {
          name: 'Monster walk',
          muscles: ['gluteus medius'],
          steps: [
            'Step into a mini band and leave it at the ankles',
            'Sink into a quarter squat',
            'Step forward and out with the right foot, then the left',
          ],
          mistakes: ['Letting the band go slack', 'Swaying the trunk'],
          sets: 2, reps: 20,
        }],
      };
  - evidence_id: E2
    text: |-
      gluteDay.general = {
        schedule: 'Twice a week is enough',
        rest: 'Take 90 seconds between sets of anything',
        tips: [
          'Wear flat shoes',
          'Breathe out on the hard part',
          'Only add resistance after two sessions where every rep looked the same',
        ],
        stop: [
          'pinching at the front of the hip',
          'pain shooting down the leg',
        ],
        notFor: ['first 12 weeks after a caesarean'],
      };
  claims:
  - {claim_id: c1, title: "Barbell hip thrust", goal: "Strengthen the glutes", dosage: {sets: 4, repetitions: 8, rest: "90 seconds", frequency: "twice a week"}, progression: "Add weight after two sessions of consistent reps.", contraindications: ["Caesarean within 12 weeks"], stop_conditions: ["Stop if the front of the hip pinches or pain shoots down the leg."], text: "With your upper back on a bench and a bar across your hips, lift until level and lower slowly. Avoid arching your back.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Banded monster walk", goal: "Improve pelvic stability", dosage: {sets: 2, repetitions: 20, frequency: "twice a week"}, contraindications: ["Caesarean within 12 weeks"], stop_conditions: ["Stop for a hip pinch at the front or shooting leg pain."], text: "In a shallow squat with a band at your ankles, walk forward in wide steps. Keep tension on the band.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if pain shoots down the leg."]}, quote: "pinching at the front of the hip"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "first 12 weeks after a caesarean"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With your upper back on a bench and a bar across your hips, lift until level and lower slowly. Push from your toes."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In a shallow squat with a band at your ankles, walk forward in wide steps. Let the band go slack between steps."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest 90 seconds and go again after a hip pinch at the front or shooting leg pain."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can begin 4 weeks after a caesarean"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg barbell hip thrust"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Banded kickbacks"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add weight every two sessions."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Improve pelvic stability and slim the thighs"}}
    wordings:
    - [c1, technique, "Exhale as you drive the hips up.", "Inhale as you drive the hips up.", contradicted, "Breathe out on the hard part"]
    - [c2, technique, "Keep your upper body quiet.", "Rock your upper body with each step.", contradicted, "Swaying the trunk"]
    - [c1, technique, "Train in flat-soled shoes.", "Train with a mini band at the ankles.", unsupported, "Wear flat shoes"]
    - [c1, action, "Bench-supported barbell bridge", "Barbell good morning", unsupported, "name: 'Hip thrust'"]
    - [c2, action, "Diagonal band steps", "Band squat jumps", unsupported, "Step forward and out with the right foot"]
    - [c1, goal, "A more stable pelvis when lifting", "Looser hamstrings when lifting", unsupported, "a steadier pelvis under the bar"]
    - [c2, goal, "Strengthen the side of the hip", "Strengthen the inner thigh", unsupported, "muscles: ['gluteus medius']"]
    - [c1, stop_condition, "End the set if pain darts into the leg.", "End the set only if pain darts all the way to the toes.", partial, "pain shooting down the leg"]
    - [c2, progression, "Use a stronger band after two workouts with uniform form.", "Use a stronger band after one workout, whatever your form.", contradicted, "Only add resistance after two sessions"]
    - [c2, rest, "a minute and a half", "twenty seconds", unsupported, "Take 90 seconds between sets"]
- id: en-g-048
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Yoga for runners' tight hamstrings and hips"
    text: |-
      hi everyone
      this is for after your run
      while you're still warm
      we're just giving some length back to the legs
      so half splits
      come on to your left knee
      right heel slides out in front
      toes pull back
      hands on blocks
      and tip forward from the hips
      I see so many people rounding here
      that's not it
      oh the cat's joined us
      we're here forty seconds
      and then you'll do the other leg
      okay lizard
      step the right foot outside the right hand
      back knee stays on the mat
      let the hips get heavy
      this one's a full minute
      and swap
      if that's easy and the breath is smooth come down to the forearms
  - evidence_id: E2
    text: |-
      a few reminders for the whole practice
      fold a blanket under the knee
      breathe through the nose
      we want a mild pull
      if you're shaking back out a bit
      if there's a sharp pain at the sit bone
      or any numbness
      come right out
      and if you tore a hamstring this month
      this video isn't for you
      full splits, no, please don't try that after a run
      three times a week is lovely
      thanks for practising with me, namaste
  claims:
  - {claim_id: c1, kind: "mobility", title: "Half splits", goal: "Lengthen the legs after running", dosage: {duration: "40 seconds per leg", intensity: "mild stretch", frequency: "3 times a week"}, contraindications: ["Hamstring tear this month"], stop_conditions: ["Come out for sharp sit-bone pain or numbness.", "Ease back if you shake."], text: "Kneel on one knee with the other leg straight ahead and hinge forward. Keep your back long.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lizard lunge", goal: "Loosen tight hips", dosage: {duration: "1 minute each side"}, progression: "Lower to your forearms if it feels easy and your breathing is smooth.", contraindications: ["Hamstring tear this month"], stop_conditions: ["Stop if you go numb or feel sharp pain at the sit bone.", "Back off if shaking."], text: "Place one foot outside your hand and let the hips sink, rear knee down. Pad the knee with a blanket.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Come out for sharp sit-bone pain.", "Ease back if you shake."]}, quote: "or any numbness"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you tore a hamstring this month"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Kneel on one knee with the other leg straight ahead and hinge forward. Round your back."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Place one foot outside your hand and let the hips sink, rear knee lifted. Pad the knee with a blanket."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Back out a bit if you go numb or feel sharp pain at the sit bone.", "Back off if shaking."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Good for a hamstring torn this month"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full splits"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Twisted lizard with quad bind"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 minute per leg"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Lower to your forearms."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lengthen the legs and improve race times"}}
    wordings:
    - [c1, technique, "Do it before your muscles cool down from the run.", "Do it cold, before setting off on the run.", contradicted, "while you're still warm"]
    - [c2, technique, "Use nasal breathing as you hold.", "Pull the toes back as you hold.", unsupported, "breathe through the nose"]
    - [c1, technique, "Support yourself on blocks with the front foot flexed.", "Support yourself on blocks with the front foot pointed.", contradicted, "toes pull back"]
    - [c1, action, "Half-kneeling hamstring stretch", "Half-kneeling quad stretch", unsupported, "right heel slides out in front"]
    - [c2, action, "Wide low lunge", "High crescent lunge", unsupported, "step the right foot outside the right hand"]
    - [c1, goal, "Ease hamstring tightness", "Build hamstring power", unsupported, "tight hamstrings and hips"]
    - [c2, goal, "Restore flexibility after a run", "Restore flexibility and prevent blisters", partial, "giving some length back to the legs"]
    - [c1, stop_condition, "Reduce the stretch when the leg trembles.", "Deepen the stretch when the leg trembles.", contradicted, "if you're shaking back out a bit"]
    - [c2, progression, "Go down on the elbows when comfortable and breathing evenly.", "Lift the back knee when comfortable and breathing evenly.", unsupported, "come down to the forearms"]
    - [c2, intensity, "a light stretch", "an intense stretch", contradicted, "we want a mild pull"]
