- id: en-g-079
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Tingling hands from typing"
    text: |-
      The nerve at the wrist is happiest when it has room and keeps moving.
      Both measures below aim to reduce the tingling.
      Night splint
      Choose one with a metal bar on the palm side.
      The wrist should sit straight.
      The fingers stay free.
      Fasten it so a finger fits under the straps.
      Many people pull it too tight.
      Wear it every night for 6 weeks.
      Waiter's glide
      Median nerve
      Stand with your elbow bent, palm up by your shoulder as if holding a tray.
      Straighten the arm out to the side.
      At the same time tip your head toward that arm.
      Return.
      Do not hold the end position.
      8 times, 3 times a day
      If it is too much, only straighten halfway.
  - evidence_id: E2
    text: |-
      Whichever you use
      Take off rings and watches first.
      Keep your shoulder relaxed.
      It should never be more than mildly noticeable.
      Stop and see your doctor if
      numbness becomes constant
      you begin dropping things
      the muscle at the base of the thumb looks thinner
      Do not put a splint over broken skin.
      Squeezing a stress ball raises pressure on the nerve and is best avoided.
  claims:
  - {claim_id: c1, kind: "habit", title: "Wrist splint at night", goal: "Reduce hand tingling", dosage: {frequency: "every night"}, contraindications: ["Broken skin"], stop_conditions: ["Stop and see a doctor for constant numbness, dropping things or thumb muscle wasting."], text: "Sleep in a splint that holds the wrist neutral and leaves the fingers free. Don't overtighten it.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Median nerve glide", goal: "Keep the nerve mobile", dosage: {repetitions: 8, intensity: "mild", frequency: "3 times daily"}, regression: "Extend the arm only halfway.", stop_conditions: ["Stop and see a doctor if numbness is constant, you drop things or the thumb base thins."], text: "From a tray-holding position, extend the arm sideways while tilting your head toward it, then come straight back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not put a splint over broken skin"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a doctor if numbness is constant or the thumb base thins."]}, quote: "you begin dropping things"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sleep in a splint that holds the wrist bent and leaves the fingers free. Don't overtighten it."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From a tray-holding position, extend the arm sideways while tilting your head away from it, then come straight back."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Finish the 6 weeks despite constant numbness, dropping things or thumb muscle wasting."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be worn over broken skin"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Ulnar nerve glide"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stress ball squeezes"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Keep the nerve mobile and rebuild the thumb muscle"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "After 6 weeks, wear it while typing too."}}
    wordings:
    - [c1, technique, "Leave the straps a little slack.", "Pull the straps as tight as possible.", contradicted, "Many people pull it too tight"]
    - [c2, technique, "Don't hunch the shoulder, and keep moving.", "Don't hunch the shoulder, and hold at full stretch.", contradicted, "Do not hold the end position"]
    - [c1, technique, "Remove jewellery before putting it on.", "Tip your head toward the arm while putting it on.", unsupported, "Take off rings and watches first"]
    - [c2, action, "Tray-carry nerve slider", "Weighted waiter's carry", unsupported, "Waiter's glide"]
    - [c1, action, "Overnight wrist brace", "Overnight elbow brace", unsupported, "Night splint"]
    - [c2, goal, "Fewer pins and needles", "Faster typing", unsupported, "aim to reduce the tingling"]
    - [c1, goal, "Give the nerve more space", "Make the wrist stronger", unsupported, "happiest when it has room"]
    - [c2, stop_condition, "If objects start slipping from your hand, stop and see the doctor.", "If objects start slipping from your hand, do more repetitions.", contradicted, "you begin dropping things"]
    - [c2, regression, "Use a smaller arm movement.", "Do it lying down.", unsupported, "only straighten halfway"]
    - [c2, intensity, "barely felt", "strong tingling", contradicted, "never be more than mildly noticeable"]
- id: en-g-080
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      block: Kettlebell foundations
      goal_text: Learn to make power from the hips while the spine stays quiet.
      lifts:
        - name: Two-hand swing
          steps:
            - Park the bell a foot in front of you and tilt it toward you
            - Hike it back high between the thighs
            - Stand up sharply and let it float to chest height
            - Wait for your arms to meet your body before you hinge again
          common_mistakes:
            - Squatting it
            - Lifting with the arms
          reps: 10
          sets: 5
          needs: a tidy kettlebell deadlift first
        - name: Halo
          focus: shoulder mobility
          steps:
            - Hold the bell by the horns, ball up
            - Trace a tight circle round your head
            - Go the other way
          common_mistakes:
            - Ducking the head
          reps: 12 in all, 6 each direction
          sets: 2
  - evidence_id: E2
    text: |-
      block: Kettlebell foundations
      house_rules:
        - Clear two metres around you
        - Barefoot or flat soles
        - Rest until you can talk normally
        - Three sessions weekly
        - Next bell size only when a coach has watched you
      put_it_down_if:
        - grip starts to slip
        - low back hurts
      not_for:
        - acute disc injury
      we_do_not_teach: overhead swings, too hard on most shoulders
  claims:
  - {claim_id: c1, title: "Kettlebell swing", goal: "Develop hip power", dosage: {sets: 5, repetitions: 10, frequency: "3 times a week"}, progression: "Go heavier only after a coach has checked you.", contraindications: ["Acute disc injury"], stop_conditions: ["Stop if your grip slips or your lower back hurts."], text: "Master the kettlebell deadlift first. Hinge, swing the bell back and snap upright so it rises to your chest without an arm lift.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Kettlebell halo", goal: "Mobilise the shoulders", dosage: {sets: 2, repetitions: "6 each way"}, contraindications: ["Acute disc injury"], stop_conditions: ["Put the bell down for back pain or a failing grip."], text: "Circle an upturned bell closely around your head in both directions. Keep your head still.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "Hinge, swing the bell back and snap upright so it rises to your chest without an arm lift."}, quote: "a tidy kettlebell deadlift first"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Put the bell down for back pain."]}, quote: "grip starts to slip"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Master the kettlebell deadlift first. Squat, swing the bell back and snap upright so it rises to your chest without an arm lift."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Circle an upturned bell closely around your head in both directions. Duck your head under it."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Finish the set if your grip slips or your lower back hurts."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with an acute disc injury"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead kettlebell swing"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Kettlebell windmill"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each way"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go up to the next bell size."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Develop hip power and shoulder mobility"}}
    wordings:
    - [c1, technique, "Let the hips do the work, not the arms.", "Let the arms do the work, not the hips.", contradicted, "Lifting with the arms"]
    - [c2, technique, "Make sure you have open space around you.", "Make sure you have a wall right behind you.", contradicted, "Clear two metres around you"]
    - [c1, technique, "Avoid cushioned, raised-heel shoes.", "Hold the bell by the horns, ball up.", unsupported, "Barefoot or flat soles"]
    - [c1, action, "Russian swing", "One-arm swing", partial, "name: Two-hand swing"]
    - [c2, action, "Around-the-head bell circles", "Around-the-waist bell passes", unsupported, "Trace a tight circle round your head"]
    - [c1, goal, "Generate force with a stable back", "Generate force with a flexible back", unsupported, "while the spine stays quiet"]
    - [c2, goal, "Freer shoulders", "Bigger shoulders", unsupported, "focus: shoulder mobility"]
    - [c1, stop_condition, "Park the bell when your hold weakens.", "Chalk up mid-set when your hold weakens.", contradicted, "grip starts to slip"]
    - [c2, contraindication, "Not with a fresh slipped disc", "Not with an old ankle sprain", unsupported, "acute disc injury"]
    - [c2, frequency, "three days a week", "six days a week", unsupported, "Three sessions weekly"]
- id: en-g-081
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Riders: your crooked seat starts off the horse"
    text: |-
      If your instructor keeps shouting about your left hip, the horse is probably not the culprit. What we're after is a pelvis that moves evenly, so that you can follow the movement in the saddle.

      Pelvic clocks on a ball

      Sit on a gym ball, feet flat.
      Twelve o'clock is forward, six is back.
      Visit every hour on the dial.
      Then go round the other way.
      Shoulders love to join in. They aren't invited.
      Three minutes of that before you ride is about right.
      If the ball feels precarious, a firm chair is fine.

      90/90 switches

      Down on the floor, lean back on your hands.
      Knees bent, feet wide.
      Tip both knees to the left, then to the right.
      Feet stay where they are.
      I give clients fourteen, counting each side as one, on their non-riding days.
      Hands can come off the floor when both knees touch down easily.
      Not one for replaced hips.
  - evidence_id: E2
    text: |-
      A few pointers whichever you pick.

      Boots off.
      Use a mirror if you have one.
      Small and smooth beats big and jerky.

      Call a halt for
      groin pain
      or a sharp twinge in the back.

      I'm often asked about kneeling up on the ball. No. I have seen the wrist X-rays.

      Clinics in Shropshire monthly, own horse not required.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Seated pelvic circles", goal: "Even out pelvic movement", dosage: {duration: "3 minutes", frequency: "before riding"}, regression: "Use a firm chair if the ball feels unsafe.", stop_conditions: ["Stop for groin pain or a sharp back twinge."], text: "On a gym ball, roll your pelvis round in both directions. Keep the shoulders still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "90/90 hip switches", goal: "Sit straighter in the saddle", dosage: {repetitions: "7 per side", frequency: "on days you don't ride"}, progression: "Go hands-free once both knees reach the floor easily.", contraindications: ["Hip replacement"], stop_conditions: ["Stop if the groin hurts or the back twinges sharply."], text: "Sit propped on your hands and smoothly drop your bent knees from side to side.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not one for replaced hips"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a sharp back twinge."]}, quote: "groin pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On a gym ball, roll your pelvis round in both directions. Let the shoulders join in."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit propped on your hands and fling your bent knees from side to side."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Move to a chair for groin pain or a sharp back twinge."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with a hip replacement if the hands stay down"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kneeling on the gym ball"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted 90/90 get-ups"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "14 per side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "before every ride"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go hands-free."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Even out pelvic movement and build nerve for jumping"}}
    wordings:
    - [c1, technique, "Check yourself in a mirror and keep it small.", "Check yourself in a mirror and make it as big as you can.", contradicted, "Small and smooth beats big and jerky"]
    - [c2, technique, "Take off your riding boots first.", "Put on your riding boots first.", contradicted, "Boots off"]
    - [c2, technique, "Don't shift your feet as the knees go over.", "Lift your feet as the knees go over.", contradicted, "Feet stay where they are"]
    - [c1, action, "Ball pelvic clock", "Ball bouncing", unsupported, "Pelvic clocks on a ball"]
    - [c2, action, "Seated windscreen wipers", "Seated straddle fold", unsupported, "Tip both knees to the left"]
    - [c1, goal, "Move better with the horse", "Grip harder with the knees", unsupported, "follow the movement in the saddle"]
    - [c2, goal, "More symmetrical hips", "More muscular hips", unsupported, "a pelvis that moves evenly"]
    - [c2, stop_condition, "Finish when the groin is sore.", "Finish when the groin is too sore to ride.", partial, "groin pain"]
    - [c1, regression, "A solid seat can replace the ball.", "A soft sofa can replace the ball.", unsupported, "a firm chair is fine"]
    - [c1, duration, "180 seconds", "twelve minutes", unsupported, "Three minutes of that before you ride"]
- id: en-g-082
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Fast bowler side strain"
    text: |-
      Step 1: protect
      Aim: breathe and move without pain
      Breathing:
      lateral rib expansion
      10 breaths, 5x/day
      Cardio:
      upright bike
      20 min, daily
      Step 2: reload (cough and sneeze pain-free)
      Aim: oblique strength
      Strength:
      standing dumbbell side bend
      half-kneeling cable chop
      3 x 8, 3x/week
      Cardio:
      upright bike
      35 min, 3x/week
      Load up 10% weekly provided no soreness next day
  - evidence_id: E2
    text: |-
      Notes for player, all steps
      Tape stays on
      Smooth tempo
      No breath holding
      Effort comfortable, pain 2/10 tops
      Not allowed
      hanging side stretch
      bowling in nets
      Stop, report to medical room:
      sharp pain at lower ribs
      clicking rib
      short of breath at rest
      Plan void if scan shows rib fracture.
  claims:
  - {claim_id: c1, title: "Side rib breathing", goal: "Breathe comfortably again", dosage: {repetitions: "10 breaths", frequency: "5 times a day"}, contraindications: ["Rib fracture"], stop_conditions: ["Stop and report sharp lower-rib pain, a clicking rib or breathlessness at rest."], text: "In Step 1, inhale smoothly so that the ribs widen sideways.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Exercise bike", dosage: {duration: "20 minutes", intensity: "comfortable", frequency: "daily"}, contraindications: ["Rib fracture"], stop_conditions: ["Sharp pain at the lower ribs", "Rib clicking", "Breathless at rest"], text: "During the protection step, pedal an upright bike with your tape on.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Cable woodchop, half kneeling", goal: "Strengthen the obliques", dosage: {sets: 3, repetitions: 8, frequency: "3 times a week"}, progression: "Add 10% each week if you aren't sore the next day.", contraindications: ["Rib fracture"], stop_conditions: ["Stop if a rib clicks or hurts sharply, or you are breathless at rest."], text: "Start once coughing and sneezing don't hurt. On one knee, pull the cable diagonally across your body, breathing throughout.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "On one knee, pull the cable diagonally across your body, breathing throughout."}, quote: "cough and sneeze pain-free"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and report sharp lower-rib pain or a clicking rib."]}, quote: "short of breath at rest"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In Step 1, inhale so that the ribs widen sideways and hold your breath."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "During the protection step, pedal an upright bike with your tape removed."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take off 10% if a rib clicks or hurts sharply, or you are breathless at rest."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still applies with a rib fracture"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hanging side stretch"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Rowing machine"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "35 minutes"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10% each session if you aren't sore the next day."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build oblique strength"}}
    wordings:
    - [c3, technique, "Move evenly, without jerking.", "Move explosively, with a jerk.", contradicted, "Smooth tempo"]
    - [c3, technique, "Leave the strapping in place.", "Wear a lifting belt.", unsupported, "Tape stays on"]
    - [c1, technique, "Direct the air into the sides of your chest.", "Direct the air into the top of your shoulders.", unsupported, "lateral rib expansion"]
    - [c2, action, "Stationary cycling", "Outdoor hill cycling", unsupported, "upright bike"]
    - [c3, action, "Kneeling diagonal cable pull", "Kneeling cable crunch", unsupported, "half-kneeling cable chop"]
    - [c2, goal, "Keep up cardiovascular fitness", "Keep up bowling accuracy", unsupported, "Cardio:"]
    - [c3, goal, "Rebuild the side abdominal muscles", "Rebuild the rotator cuff", unsupported, "Aim: oblique strength"]
    - [c2, stop_condition, "Get off and tell the medics if a rib clicks.", "Get off and tell the medics if a rib clicks all week.", partial, "clicking rib"]
    - [c3, contraindication, "Not with a broken rib on the scan", "Not with a bruise on the skin", unsupported, "if scan shows rib fracture"]
    - [c3, intensity, "no more than 2/10 pain", "up to 5/10 pain", contradicted, "pain 2/10 tops"]
- id: en-g-083
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const boneBoost = {
        about: 'Short impact and strength snacks to help maintain bone around menopause.',
        snacks: [
          {
            name: 'Heel drops',
            steps: [
              'Stand by the kitchen counter with a hand on it',
              'Rise up onto your toes',
              'Let your heels fall so that you feel a small thud travel up the legs',
            ],
            pitfalls: ['Lowering too softly', 'Locking the knees'],
            count: 30,
            days: 'every day',
            stepUp: 'Small two-foot jumps after a month with no joint pain',
          },
          {
            name: 'Backpack squats',
            steps: [
              'Load a rucksack and tighten the straps',
              'Push the hips back toward a chair',
              'Touch it lightly and stand',
            ],
            pitfalls: ['Rounding the back'],
            count: 10, rounds: 3,
            days: 'twice a week',
            effort: 'last two should be hard',
          },
        ],
      };
  - evidence_id: E2
    text: |-
      boneBoost.safety = {
        everySnack: [
          'March on the spot for a minute to warm up',
          'Wear trainers',
          'Lift your pelvic floor before each effort',
        ],
        stopAndAsk: [
          'sudden mid-back pain',
          'leaking urine',
        ],
        notIf: ['previous spinal fracture'],
        avoid: ['Loaded toe touches'],
        source: 'Reviewed by our clinical panel',
      };
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Support bone density", dosage: {repetitions: 30, frequency: "daily"}, progression: "Move to small jumps after a month without joint pain.", contraindications: ["Past spinal fracture"], stop_conditions: ["Stop and seek advice for sudden mid-back pain or urine leakage."], text: "Holding a counter, go up on tiptoe and drop onto your heels with a light jolt. Keep the knees soft.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Weighted chair squats", goal: "Keep bones strong", dosage: {sets: 3, repetitions: 10, intensity: "challenging by the final reps", frequency: "twice weekly"}, contraindications: ["Past spinal fracture"], stop_conditions: ["Stop if you leak or get sudden pain in the mid back."], text: "Warm up, then squat to tap a chair while wearing a loaded backpack. Keep your back straight.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek advice for sudden mid-back pain."]}, quote: "leaking urine"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "previous spinal fracture"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Holding a counter, go up on tiptoe and lower your heels as softly as possible. Keep the knees soft."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Warm up, then squat to tap a chair while wearing a loaded backpack. Round your back."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lighten the backpack if you leak or get sudden pain in the mid back."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Especially important after a spinal fracture"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Loaded toe touches"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel drops off a step"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to small jumps after a week without joint pain."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Support bone density and reduce hot flushes"}}
    wordings:
    - [c1, technique, "Engage the pelvic floor ahead of each drop.", "Relax the pelvic floor ahead of each drop.", contradicted, "Lift your pelvic floor before each effort"]
    - [c2, technique, "Do it in sports shoes after some marching.", "Do it in socks after some marching.", contradicted, "Wear trainers"]
    - [c2, technique, "Only brush the seat before rising.", "Rise onto your toes at the top.", unsupported, "Touch it lightly and stand"]
    - [c1, action, "Heel thuds", "Heel slides", unsupported, "Let your heels fall"]
    - [c2, action, "Rucksack box squats", "Rucksack jump squats", partial, "Backpack squats"]
    - [c2, goal, "Limit bone loss in midlife", "Limit weight gain in midlife", unsupported, "help maintain bone around menopause"]
    - [c1, goal, "Give the skeleton some impact", "Give the Achilles a stretch", unsupported, "Short impact and strength snacks"]
    - [c1, stop_condition, "Any wetting means stop and ask for advice.", "Any wetting means wear a pad and go on.", contradicted, "leaking urine"]
    - [c2, contraindication, "Not if you have broken a vertebra", "Not if you have broken a wrist", unsupported, "previous spinal fracture"]
    - [c2, intensity, "hard near the end of the set", "easy to the end of the set", contradicted, "last two should be hard"]
- id: en-g-084
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Beat the side stitch"
    text: |-
      that stabbing under the ribs at mile two
      here's how to get fewer of them and shift one when it comes
      before the run
      overhead side stretch
      feet hip width
      grab your right wrist with your left hand
      up and over to the left
      don't twist, you're between two panes of glass
      twenty seconds
      then the other side
      now if one hits mid run
      press and blow
      slow to a walk
      dig two fingers in right where it hurts
      lean forward a touch
      and blow out like birthday candles
      six of those breaths
      when it's completely gone jog again
  - evidence_id: E2
    text: |-
      for either one
      step off the path first
      firm but never painful
      belly breathing not chest breathing
      now if the pain goes to your jaw or left arm
      or your chest is tight
      that is not a stitch
      stop and call an ambulance
      and no digging fingers in if you're pregnant
      chugging a bottle of juice right before you run, worst thing you can do
      okay go get those miles
  claims:
  - {claim_id: c1, kind: "mobility", title: "Standing side stretch", goal: "Get stitches less often", dosage: {duration: "20 seconds each side", frequency: "before running"}, stop_conditions: ["Stop and call an ambulance for chest tightness or pain spreading to the jaw or left arm."], text: "Hold one wrist overhead and lean to the opposite side without rotating. Breathe into your belly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Pressure with pursed-lip breaths", goal: "Relieve a stitch", dosage: {repetitions: "6 breaths", intensity: "firm but painless"}, progression: "Resume jogging once it has fully gone.", contraindications: ["Pregnancy"], stop_conditions: ["Call an ambulance if your chest is tight or pain reaches the jaw or left arm."], text: "Drop to a walk, press on the sore spot and blow out while bending slightly forward.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you're pregnant"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call an ambulance for pain spreading to the jaw or left arm."]}, quote: "or your chest is tight"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold one wrist overhead and lean to the opposite side, twisting as you go. Breathe into your belly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Keep your running pace, press on the sore spot and blow out while bending slightly forward."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep walking and blowing if your chest is tight or pain reaches the jaw or left arm."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe in pregnancy"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted overhead side bend"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Drinking juice just before running"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "20 breaths"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "before every run"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "Resume jogging before it has fully gone."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Get fewer stitches and expand lung capacity"}}
    wordings:
    - [c2, technique, "Move out of other people's way first.", "Stay in the middle of the path.", contradicted, "step off the path first"]
    - [c1, technique, "Keep your chest facing forward as you bend.", "Dig two fingers in as you bend.", unsupported, "don't twist, you're between two panes"]
    - [c2, technique, "Use your diaphragm rather than your upper chest.", "Use your upper chest rather than your diaphragm.", contradicted, "belly breathing not chest breathing"]
    - [c1, action, "Crescent side lean", "Crescent lunge", unsupported, "overhead side stretch"]
    - [c2, action, "Press-and-exhale technique", "Breath-hold technique", unsupported, "press and blow"]
    - [c1, goal, "Help prevent side pain on runs", "Help prevent shin pain on runs", unsupported, "how to get fewer of them"]
    - [c2, goal, "Clear the pain under the ribs", "Clear chest tightness", unsupported, "shift one when it comes"]
    - [c1, stop_condition, "Pain moving to the jaw is an emergency: stop and phone for help.", "Pain moving to the jaw is worth mentioning at your next check-up.", contradicted, "the pain goes to your jaw or left arm"]
    - [c2, contraindication, "Not while expecting", "Not while menstruating", unsupported, "no digging fingers in if you're pregnant"]
    - [c1, intensity, "strong but not painful", "strong enough to hurt", contradicted, "firm but never painful"]
