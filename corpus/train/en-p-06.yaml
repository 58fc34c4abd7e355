- id: en-p-016
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Facial exercises after Bell's palsy"
    text: |-
      About this leaflet
      Bell's palsy weakens the muscles on one side of the face. Once the first flickers of movement return, these exercises retrain the two sides to move evenly and help with eating, drinking and speaking.

      Eyebrow raise
      Look straight ahead. Lift both eyebrows as if you are surprised. Help the weak side with a fingertip. Take the finger away and try to keep the position for 3 seconds. Repeat 5 times.

      Closed-lip smile
      Start with the face relaxed. Draw both corners of the mouth outwards. Keep your lips together. Do not let the strong side pull further than the weak side. Repeat 8 times. When the smile is even, try showing your teeth.

      Cheek massage
      Put the pads of your fingers on the cheek. Make slow circles. Work from the nose out towards the ear. Continue for 2 minutes.

      Other movements you may be shown
      Lip pucker, 6 times. Nose wrinkle, 4 times.

      Getting the most from your exercises
      Practise four times a day. Small, gentle movements are best, as forcing can teach the wrong muscles to join in. Use a mirror and wash your hands first. We do not recommend electrical stimulation.

      When to get advice
      Stop and contact the facial therapy team if:
      • your eye closes by itself when you move your mouth
      • your eye becomes red or painful
      • the weakness gets worse

      Do not exercise over a shingles rash.
      Patient Advice and Liaison Service: ask at main reception.
  claims:
  - {claim_id: c1, title: "Assisted eyebrow lift", goal: "Retrain both sides of the face to move evenly", dosage: {repetitions: 5, duration: "hold 3 seconds", frequency: "4 times a day", intensity: "gentle"}, stop_conditions: ["Stop and contact the team if your eye shuts when the mouth moves, the eye is red or sore, or weakness worsens"], contraindications: ["Shingles rash on the area"], text: "Once movement starts to return, raise both brows, assist the weak side with a finger, then let go and hold. Use a mirror.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Closed-lip smile", goal: "Help with eating and speaking", dosage: {repetitions: 8, frequency: "four times daily"}, progression: "Show your teeth once the smile is symmetrical", stop_conditions: ["Stop and get advice for involuntary eye closure with mouth movement, a red or painful eye or increasing weakness"], contraindications: ["Do not work over a shingles rash"], text: "When flickers of movement are back, widen the mouth with lips together, matching the strong side to the weak one. Keep the movement small.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Cheek massage", dosage: {duration: "2 minutes", frequency: "4 times daily"}, stop_conditions: ["Stop and call the therapy team if the eye closes as your mouth moves, turns red or hurts, or the face gets weaker"], contraindications: ["Shingles rash"], text: "Circle your finger pads slowly over the cheek from nose to ear. Wash your hands beforehand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "When flickers of movement are back, widen the mouth with lips together, letting the strong side pull as far as it can. Keep the movement small."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "as forceful as possible"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Electrical stimulation of the cheek"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Smooth out forehead wrinkles"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Show your teeth from the first session"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Circle your finger pads slowly over the cheek from nose to ear. Rub in peppermint oil beforehand."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not exercise over a shingles rash"}
    wordings:
    - [c1, technique, "Make a surprised face, nudging the affected brow up and then holding it unaided.", "Make a surprised face, pressing the affected brow down and then holding it there.", contradicted, "Help the weak side with a fingertip"]
    - [c2, technique, "Smile evenly on both sides without parting your lips.", "Smile evenly on both sides while biting on a pencil.", unsupported, "Keep your lips together"]
    - [c3, technique, "Rub in unhurried loops, travelling outward across the cheek.", "Rub in unhurried loops, travelling inward from the ear.", contradicted, "Work from the nose out towards the ear"]
    - [c2, technique, "Start with clean hands and watch your reflection.", "Start with an iced face and keep your eyes shut.", unsupported, "Use a mirror and wash your hands first"]
    - [c1, goal, "Restore facial symmetry in movement", "Restore your sense of taste", unsupported, "retrain the two sides to move evenly"]
    - [c2, goal, "Make meals and talking easier", "Make tear production normal", unsupported, "help with eating, drinking and speaking"]
    - [c3, frequency, "four sessions every day", "ten sessions every day", unsupported, "Practise four times a day"]
    - [c2, intensity, "slight and unforced", "big and forceful", contradicted, "Small, gentle movements are best"]
    - [c1, stop_condition, "Pause and tell your therapist if the eye is bloodshot or the droop increases", "Practise harder if the eye is bloodshot or the droop increases", contradicted, "the weakness gets worse"]
    - [c2, progression, "Move on to a toothy smile after both sides match", "Move on to whistling after both sides match", unsupported, "When the smile is even, try showing your teeth"]
- id: en-p-017
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "kb/tendons/patellar.md"
    text: |-
      # Jumper's knee (patellar tendinopathy)
      **Purpose:** calm pain below the kneecap and build the tendon's tolerance for jumping sports.
      **Audience:** adults. Teenagers who are still growing should do half the number of sets.

      ## Wall sit
      **Setup:** back flat against a wall, feet about two foot-lengths out.
      **Steps:** slide down until the knees are bent to about 60 degrees. Share the weight equally. Keep your hands off your thighs. Hold, then slide up.
      **Dose:** 5 holds of 45 seconds.

      ## Slow goblet squat
      **Setup:** feet shoulder-width apart, one dumbbell held at the chest.
      **Steps:** take three seconds to go down to a right angle. Keep the heels planted and the knees over the toes. Take three seconds to rise.
      **Dose:** 4 sets of 8.
      **Progression:** add 2 kg when next-day pain is no higher than usual.

      ## Step-down
      **Steps:** stand on a 15 cm step on the sore leg. Bend that knee until the other heel brushes the floor. Keep the pelvis level. Come back up.
      **Dose:** 2 sets of 12.

      ## Also useful
      Side plank, 20 seconds a side.

      ## General tips
      - Train 3 times a week with a day off in between.
      - Rest 2 minutes between sets.
      - Pain up to 3/10 is fine.
      - Warm up on a bike first.

      ## Safety
      Stop and get assessed if the knee gives way, locks or swells. Do not use this plan with a suspected tendon rupture.
  claims:
  - {claim_id: c1, title: "Isometric wall sit", goal: "Calm pain under the kneecap", dosage: {repetitions: 5, duration: "45 seconds", frequency: "3 times a week", intensity: "pain no more than 3/10"}, stop_conditions: ["Stop and get assessed if the knee buckles, locks or swells"], contraindications: ["Suspected tendon rupture"], text: "Slide down a wall to roughly 60 degrees of knee bend and hold with even weight, hands off the thighs. Warm up on a bike first.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Slow goblet squat", goal: "Build tendon tolerance for jumping", dosage: {sets: 4, repetitions: 8, rest: "2 minutes", frequency: "three times weekly"}, progression: "Add 2 kg if pain the next day is no worse than usual", stop_conditions: ["Stop and have it checked for giving way, locking or swelling"], contraindications: ["Possible rupture of the tendon"], text: "Holding a dumbbell at your chest, lower to a right angle and stand again, three seconds each way, heels down. Leave a day between sessions.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Step-down", goal: "Prepare the tendon for jumping sports", dosage: {sets: 2, repetitions: 12, frequency: "3 days a week"}, stop_conditions: ["Stop and seek assessment if the knee gives way, locks or swells up"], contraindications: ["Suspected rupture"], text: "Stand on a low step on the painful leg and bend it until the other heel touches the floor, hips level, then rise.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Slide down a wall to roughly 60 degrees of knee bend and hold with even weight, hands pushing on the thighs. Warm up on a bike first."}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "Holding a dumbbell at your chest, lower to a right angle and stand again, three seconds each way, heels down. Growing teenagers do the same number of sets as adults."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c3, slice: invented_frequency, support: contradicted, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 kg every session"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and get assessed if the knee gives way, locks or swells"}
    wordings:
    - [c1, technique, "Lean on the wall in a partial squat, loading both legs the same.", "Lean on the wall in a partial squat, loading mainly the sore leg.", contradicted, "Share the weight equally"]
    - [c2, technique, "Squat slowly to 90 degrees with flat feet and come up just as slowly.", "Squat slowly to 90 degrees with flat feet and come up in an explosive jump.", contradicted, "Take three seconds to rise"]
    - [c3, technique, "Balance on the affected side and dip until the free heel grazes the ground.", "Balance on the unaffected side and dip until the free heel grazes the ground.", contradicted, "stand on a 15 cm step on the sore leg"]
    - [c3, technique, "Begin the session with some cycling.", "Begin the session with some foam rolling.", unsupported, "Warm up on a bike first"]
    - [c1, goal, "Settle soreness at the front of the knee", "Realign a tilted kneecap", unsupported, "calm pain below the kneecap"]
    - [c2, goal, "Let the tendon handle sports with leaping", "Let worn cartilage grow back", unsupported, "tolerance for jumping sports"]
    - [c2, frequency, "three non-consecutive days weekly", "six consecutive days weekly", contradicted, "Train 3 times a week with a day off in between"]
    - [c1, intensity, "discomfort of three out of ten at most", "discomfort of seven out of ten or so", contradicted, "Pain up to 3/10 is fine"]
    - [c2, progression, "Go two kilos heavier if the following day is no more painful", "Go ten kilos heavier if the following day is no more painful", unsupported, "add 2 kg when next-day pain is no higher than usual"]
    - [c3, contraindication, "Not if the tendon may have snapped", "Allowed if the tendon may have snapped", contradicted, "a suspected tendon rupture"]
- id: en-p-018
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "app/constants/handExercises.js"
    text: |-
      export const intro = "Carpal tunnel syndrome comes from pressure on the median nerve at the wrist. Gliding exercises help the nerve and tendons slide freely, which can reduce night-time tingling and keep the fingers nimble.";

      export default [
        {
          name: "Tendon glides",
          instructions: [
            "Hold the hand upright with the wrist straight",
            "Bend the top two finger joints into a hook",
            "Change to a flat tabletop shape",
            "Finish with a full fist",
            "Straighten the fingers between each shape",
          ],
          reps: 5, hold: "3 seconds per shape",
        },
        {
          name: "Median nerve glide",
          instructions: [
            "Start with a loose fist, thumb outside",
            "Open the fingers",
            "Tip the wrist back",
            "Turn the palm up and move the thumb out to the side",
          ],
          reps: 8,
          cautions: "Move in and out smoothly. Do not hold the end position.",
        },
        {
          name: "Thumb opposition",
          benefits: "Makes buttons and coins easier to handle",
          instructions: ["Touch the thumb to each fingertip in turn", "Make a round O each time", "Open the hand wide in between"],
          reps: 10,
          next: "When the O stays round, pinch soft putty",
        },
        { name: "Prayer stretch", hold: "15 seconds", reps: 2 },
      ];

      export const tips = ["Three sessions a day", "Warm the hands in water first", "Take your splint off to exercise", "Hand grippers tend to aggravate the nerve, so leave them out"];
      export const seeDoctor = { lead: "Stop and see your doctor if", items: ["numbness becomes constant", "you start dropping things", "the muscle at the base of the thumb shrinks"] };
      export const safety = "Not to be done with a recent wrist fracture.";
  claims:
  - {claim_id: c1, title: "Tendon gliding", goal: "Help the tendons slide freely", dosage: {repetitions: 5, duration: "3 seconds per position", frequency: "3 times a day"}, stop_conditions: ["Stop and see a doctor if numbness is constant, you drop things or the thumb muscle wastes"], contraindications: ["Recent wrist fracture"], text: "With a straight wrist, move through hook, tabletop and fist, straightening between them. Warm your hands in water first.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Median nerve glide", goal: "Reduce tingling at night", dosage: {repetitions: 8, frequency: "three times daily"}, stop_conditions: ["Stop and consult your doctor for constant numbness, dropping objects or a shrinking thumb muscle"], contraindications: ["Recently broken wrist"], text: "From a loose fist, open the hand, extend the wrist, then turn the palm up with the thumb out, without holding at the end. Remove your splint to do it.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Thumb-to-finger touches", goal: "Keep the fingers nimble for buttons and coins", dosage: {repetitions: 10, frequency: "3 sessions a day"}, progression: "Pinch soft putty once you can keep the O round", stop_conditions: ["Stop and see your doctor if numbness never lifts, things slip from your hand or the base of the thumb shrinks"], contraindications: ["Recent fracture of the wrist"], text: "Form an O with the thumb and each finger in turn, opening wide between touches.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From a loose fist, open the hand, extend the wrist, then turn the palm up with the thumb out, holding firmly at the end. Remove your splint to do it."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Ulnar nerve glide"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 seconds per position"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "Use a hand gripper once you can keep the O round"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Shrink a ganglion cyst"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable with a recent wrist fracture"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and consult your doctor for dropping objects or a shrinking thumb muscle"]}, quote: "numbness becomes constant"}
    wordings:
    - [c1, technique, "Make a claw, a shelf and then a fist, returning to open fingers each time.", "Make a claw, a shelf and then a fist, with the wrist bent fully forward.", contradicted, "Straighten the fingers between each shape"]
    - [c2, technique, "Unfurl your fist, bend the hand backward and rotate the palm to the ceiling.", "Unfurl your fist, bend the hand forward and rotate the palm to the floor.", contradicted, "Turn the palm up and move the thumb out to the side"]
    - [c3, technique, "Meet every fingertip with your thumb in a circle shape, spreading the hand after each.", "Flick every fingertip off your thumb against a rubber band, shaking the hand after each.", unsupported, "Touch the thumb to each fingertip in turn"]
    - [c1, technique, "Slip off the brace and soak your hands in warm water beforehand.", "Keep on the brace and soak your hands in cold water beforehand.", contradicted, "Take your splint off to exercise"]
    - [c2, goal, "Have fewer pins and needles in bed", "Have fewer headaches at work", unsupported, "reduce night-time tingling"]
    - [c3, goal, "Improve fine tasks such as fastening a shirt", "Improve heavy tasks such as rock climbing", unsupported, "Makes buttons and coins easier to handle"]
    - [c2, frequency, "thrice daily", "thrice weekly", unsupported, "Three sessions a day"]
    - [c3, progression, "Bring in soft putty after the circle holds its shape", "Bring in hard putty before the circle holds its shape", contradicted, "When the O stays round, pinch soft putty"]
    - [c1, stop_condition, "Leave off and get reviewed if you are numb all the time or keep losing your grip on items", "Add a session if you are numb all the time or keep losing your grip on items", contradicted, "you start dropping things"]
    - [c2, repetitions, "eight glides", "twenty glides", unsupported, "reps: 8"]
