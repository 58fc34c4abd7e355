- id: en-p-028
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "packages/content/src/boneHealth.ts"
    text: |-
      export const about = `Bone responds to load. This plan helps maintain bone density in the hips and spine and encourages an upright posture in people with osteoporosis.`;

      export const exercises: ExerciseCard[] = [
        {
          name: 'Heel drops',
          description: 'A small jolt that travels up to the hip.',
          instructions: ['Hold the back of a chair.', 'Rise onto your toes.', 'Let your heels fall to the floor with a light thud.', 'Keep your knees slightly soft.'],
          dose: '20 reps; if you have had a spinal fracture, 10 reps',
        },
        {
          name: 'Prone back extension',
          benefits: ['Strengthens the muscles along the spine'],
          instructions: ['Lie face down with a pillow under your tummy.', 'Rest your arms by your sides.', 'Draw the shoulder blades together.', 'Lift your head and chest a few centimetres, eyes on the floor.'],
          dose: '8 reps, hold 5 s',
          progression: 'Once 8 reps are easy, put your hands beside your ears.',
        },
        {
          name: 'Band row',
          instructions: ['Anchor a band at waist height.', 'Stand tall with an end in each hand.', 'Pull the elbows back past your ribs.', 'Return slowly without shrugging.'],
          dose: '2 sets of 12',
        },
        { name: 'Stair climbing', dose: '3 flights' },
      ];

      export const generalTips = [
        'Do the plan 3 days a week.',
        'Work at a moderate effort.',
        'Bend from the hips with a straight back when you pick up equipment.',
        'Toe touches and crunches curl the spine and should be avoided.',
      ];
      export const safety = {
        stopAndSeeDoctor: ['sudden back pain', 'pain wrapping round the ribs', 'new groin pain'],
        doNotUseIf: ['you have broken a bone in the last 12 weeks'],
      };
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Maintain hip bone density", dosage: {repetitions: 20, frequency: "3 days a week", intensity: "moderate"}, stop_conditions: ["Stop and see a doctor for sudden back pain, pain around the ribs or new groin pain"], contraindications: ["A fracture in the last 12 weeks"], text: "Holding a chair, go up on your toes and let the heels land with a light thud, knees soft. If you have had a spinal fracture, do only 10.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone back extension", goal: "Strengthen the spinal muscles for upright posture", dosage: {repetitions: 8, duration: "5 seconds", frequency: "three times a week"}, progression: "Place your hands by your ears when 8 are easy", stop_conditions: ["Stop and consult a doctor if your back suddenly hurts, pain wraps round the ribs or the groin starts to hurt"], contraindications: ["Broken bone within 12 weeks"], text: "Face down over a pillow, squeeze the shoulder blades and lift your head and chest slightly while looking at the floor.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Resistance band row", goal: "Encourage an upright posture", dosage: {sets: 2, repetitions: 12, frequency: "3 days per week"}, stop_conditions: ["Stop and get medical advice with sudden back pain, band-like rib pain or new pain in the groin"], contraindications: ["Any fracture in the past twelve weeks"], text: "Standing tall, pull a waist-high band until your elbows pass your ribs and return slowly. Hinge at the hips with a straight back to pick up equipment.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Face down over a pillow, squeeze the shoulder blades and lift your head and chest as high as you can while looking at the ceiling."}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {text: "Holding a chair, go up on your toes and let the heels land with a light thud, knees soft. If you have had a spinal fracture, do the full 20."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Crunches"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel drops"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Change to a barbell row after a month"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you have broken a bone in the last 12 weeks"}
    wordings:
    - [c1, technique, "Using a chair for balance, lift onto tiptoe and drop down with unlocked knees.", "Using a chair for balance, lift onto tiptoe and drop down with locked knees.", contradicted, "Keep your knees slightly soft"]
    - [c2, technique, "On your front, pinch the shoulders back and hover the upper body just off the floor.", "On your front, pinch the shoulders back and hover both legs just off the floor.", unsupported, "Lift your head and chest a few centimetres"]
    - [c3, technique, "Draw both ends of the band backward and ease them forward with shoulders low.", "Draw both ends of the band backward and ease them forward with shoulders hunched.", contradicted, "Return slowly without shrugging"]
    - [c3, technique, "Keep your spine long and fold at the hips to collect the band.", "Keep your legs straight and round the spine to collect the band.", contradicted, "Bend from the hips with a straight back"]
    - [c1, goal, "Keep the hip and back bones strong", "Regain the height you have lost", unsupported, "maintain bone density in the hips and spine"]
    - [c3, goal, "Stand straighter", "Absorb more calcium", unsupported, "encourages an upright posture"]
    - [c2, frequency, "three sessions weekly", "seven sessions weekly", unsupported, "Do the plan 3 days a week"]
    - [c3, intensity, "medium exertion", "all-out exertion", contradicted, "Work at a moderate effort"]
    - [c1, stop_condition, "Stop and be examined if your spine or groin suddenly starts hurting", "Stretch it out and go on if your spine or groin suddenly starts hurting", contradicted, "sudden back pain"]
    - [c2, progression, "Bring the hands up to the sides of the head after eight feel simple", "Hold a weight behind the head after eight feel simple", unsupported, "put your hands beside your ears"]
- id: en-p-029
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "docs/ankle/ligament-reconstruction.md"
    text: |-
      # Lateral Ankle Ligament Reconstruction
      This pathway restores ankle movement and joint position sense so that the ankle is less likely to roll again.
      ## Phase A (weeks 0-4)
      Boot and crutches. Toe wiggles x 30. Side-lying hip lifts 2 x 15.
      ## Phase B (weeks 4-8)
      ### Knee-to-wall
      - Face a wall with the operated foot a few centimetres from it.
      - Bend the knee forward over the second toe.
      - Keep the heel on the ground.
      - Pause for 5 seconds and come back.

      *10 repetitions. Move the foot back 1 cm when the knee touches with the heel down.*
      ### Isometric eversion
      - Sit with the outer edge of the foot against a table leg.
      - Press outward at about half strength.
      - Neither the ankle nor the knee should move.

      *8 holds of 10 seconds.*
      ### Weight shifts
      - Stand at a counter with the feet hip-width apart.
      - Move your weight slowly onto the operated side.
      - Keep the whole sole in contact, then move back.

      *2 minutes.*
      ## Phase C (weeks 8-14)
      Wobble board 5 minutes and band eversion 3 x 20, on alternate days.
      ## General tips
      Phase B work is done twice a day. Take the boot off for it and put it back on afterwards. Elevate the foot when you finish. Do not turn the sole inwards before week 8.
      ## When to call us
      Stop and contact the clinic for:
      - a feeling of the ankle giving way
      - calf tenderness
      - swelling that has not settled by morning
  claims:
  - {claim_id: c1, title: "Knee-to-wall mobilisation", goal: "Restore ankle movement", dosage: {repetitions: 10, duration: "5 seconds", frequency: "twice a day"}, progression: "Move the foot 1 cm back once the knee reaches the wall with the heel down", stop_conditions: ["Stop and contact the clinic if the ankle gives way, the calf is tender or swelling lasts until morning"], contraindications: ["No turning the sole inward before week 8"], text: "In weeks 4-8, bend your knee towards the wall over the second toe, heel down. Put the boot back on afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Isometric eversion", goal: "Make the ankle less likely to roll again", dosage: {repetitions: 8, duration: "10 seconds", frequency: "twice daily", intensity: "about half strength"}, stop_conditions: ["Stop and call for giving way, calf tenderness or swelling still there next morning"], contraindications: ["Avoid inversion until week 8"], text: "From week 4, sit and press the outside of your foot into a table leg without moving. Elevate the foot when done.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing weight shifts", goal: "Retrain joint position sense", dosage: {duration: "2 minutes", frequency: "2 times a day"}, stop_conditions: ["Stop and ring the clinic if the ankle feels like it is giving way, your calf is sore to touch or swelling persists overnight"], contraindications: ["Do not turn the sole in before week 8"], text: "In phase B, stand at a counter out of the boot and ease your weight onto the operated foot and back, sole flat.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 4, sit and press the inside of your foot into a table leg without moving. Elevate the foot when done."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "on alternate days"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "full strength"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the foot 5 cm back once the knee reaches the wall with the heel down"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Isometric dorsiflexion"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Turning the sole in is allowed before week 8"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and contact the clinic if the ankle gives way or swelling lasts until morning"]}, quote: "calf tenderness"}
    wordings:
    - [c1, technique, "Lunge the knee at the wall in line with your toes while the heel stays planted.", "Lunge the knee at the wall in line with your toes while the heel peels up.", contradicted, "Keep the heel on the ground"]
    - [c2, technique, "Push the little-toe side of the foot into something fixed, with the leg motionless.", "Push the little-toe side of the foot into something fixed, swinging the knee outward.", contradicted, "Neither the ankle nor the knee should move"]
    - [c3, technique, "By a worktop, gradually lean onto the repaired leg with the foot flat.", "By a worktop, quickly hop onto the repaired leg on tiptoe.", contradicted, "Move your weight slowly onto the operated side"]
    - [c1, technique, "Remove the walker boot to exercise and prop the leg up after.", "Leave the walker boot on to exercise and prop the leg up after.", contradicted, "Take the boot off for it and put it back on afterwards"]
    - [c2, goal, "Guard against another sprain", "Guard against gout attacks", unsupported, "less likely to roll again"]
    - [c3, goal, "Improve proprioception at the ankle", "Improve the height of the foot arch", unsupported, "joint position sense"]
    - [c3, frequency, "two daily sessions", "five daily sessions", unsupported, "Phase B work is done twice a day"]
    - [c2, intensity, "around 50% effort", "around 90% effort", unsupported, "Press outward at about half strength"]
    - [c1, progression, "Stand a centimetre further off after you can reach the wall flat-footed", "Stand a centimetre further off even if the heel lifts to reach the wall", contradicted, "Move the foot back 1 cm when the knee touches with the heel down"]
    - [c2, stop_condition, "Stop and phone us if the ankle buckles or is still puffy the next day", "Tape it and continue if the ankle buckles or is still puffy the next day", contradicted, "swelling that has not settled by morning"]
- id: en-p-030
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "articles/snoring-mouth-exercises.md"
    text: |-
      # Mouth and Throat Exercises for Snoring
      Snoring happens when slack tissue vibrates during sleep. Toning the tongue and soft palate keeps the airway more open, so snoring gets quieter and you wake more refreshed. Most people need three months to notice a change.
      ## Tongue
      ### Tongue slide
      **How to:** put the tip of the tongue behind your top front teeth. Press lightly. Slide it backwards along the roof of the mouth as far as it will go. Return to the start.
      **Repeat:** 20 times.
      ### Tongue suction hold
      **How to:** suck the whole tongue flat against the palate. Open the jaw a little without losing the seal. Breathe through your nose.
      **Repeat:** 5 holds of 10 seconds. Open the jaw wider once the seal never slips.
      ## Cheeks and palate
      ### Cheek push
      **How to:** hook a clean finger inside one cheek. Pull it gently outward. Use the cheek muscle to draw the finger back towards the teeth.
      **Repeat:** 10 times each side.
      ### Vowel sounds
      3 minutes.
      ## Tips
      - Do the full set twice a day.
      - Sit upright and take out dentures first.
      - Keep using your CPAP machine if you have one. These exercises do not replace it.
      ## When to see a doctor
      Stop and get advice if you develop:
      - jaw pain or clicking
      - difficulty swallowing
      - mouth ulcers
      ## Safety
      Not suitable within four weeks of mouth or throat surgery.
  claims:
  - {claim_id: c1, title: "Tongue slide", goal: "Make snoring quieter", dosage: {repetitions: 20, frequency: "twice a day"}, stop_conditions: ["Stop and get advice for jaw pain or clicking, trouble swallowing or mouth ulcers"], contraindications: ["Mouth or throat surgery in the last four weeks"], text: "Run the tongue tip from behind the upper front teeth back along the palate. Sit upright with dentures out.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Tongue suction hold", goal: "Tone the tongue to keep the airway open", dosage: {repetitions: 5, duration: "10 seconds", frequency: "twice daily"}, progression: "Open wider when the seal holds every time", stop_conditions: ["Stop and see a doctor if your jaw hurts or clicks, swallowing gets hard or ulcers appear"], contraindications: ["Within 4 weeks of oral or throat surgery"], text: "Suck your tongue onto the palate and open slightly without breaking the seal, breathing through the nose. Carry on with CPAP if you use it.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Cheek push", goal: "Snore less and wake more refreshed", dosage: {repetitions: "10 per side", frequency: "2 times a day"}, stop_conditions: ["Stop and seek advice with a painful or clicking jaw, swallowing difficulty or ulcers in the mouth"], contraindications: ["Surgery to the mouth or throat under four weeks ago"], text: "Pull one cheek gently out with a clean finger and use the cheek muscle to bring it back in.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Suck your tongue onto the palate and open slightly without breaking the seal, breathing through the nose. You can give up CPAP once you start."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Run the tongue tip from behind the lower front teeth back along the floor of the mouth. Sit upright with dentures out."}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 per side"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Get rid of a double chin"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Open wider each time"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pull more lightly with a painful or clicking jaw, swallowing difficulty or ulcers in the mouth"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get advice for jaw pain or clicking or mouth ulcers"]}, quote: "difficulty swallowing"}
    wordings:
    - [c1, technique, "Starting at the upper incisors, trace the top of your mouth rearwards with the tongue.", "Starting at the upper incisors, trace the outside of your lips in circles with the tongue.", unsupported, "Slide it backwards along the roof of the mouth"]
    - [c2, technique, "Keep the tongue stuck to the roof as the jaw lowers a bit, using nasal breaths.", "Keep the tongue stuck to the roof as the jaw lowers a bit, using mouth breaths.", contradicted, "Open the jaw a little without losing the seal"]
    - [c3, technique, "Stretch the cheek out from inside with a washed finger, then tighten against it.", "Puff the cheek out from inside with trapped air, then tap against it.", unsupported, "Use the cheek muscle to draw the finger back towards the teeth"]
    - [c3, technique, "Remove false teeth and sit up straight before starting.", "Leave false teeth in and lie down flat before starting.", contradicted, "Sit upright and take out dentures first"]
    - [c1, goal, "Be less noisy in your sleep", "Grind your teeth less in your sleep", unsupported, "snoring gets quieter"]
    - [c2, goal, "Feel better rested in the morning", "Have fresher breath in the morning", unsupported, "you wake more refreshed"]
    - [c3, frequency, "two rounds each day", "two rounds each month", unsupported, "Do the full set twice a day"]
    - [c2, progression, "Drop the jaw further after suction is reliable", "Hold for a minute after suction is reliable", unsupported, "Open the jaw wider once the seal never slips"]
    - [c1, contraindication, "Wait four weeks after an operation on the throat or mouth", "Begin the day after an operation on the throat or mouth", contradicted, "within four weeks of mouth or throat surgery"]
    - [c2, stop_condition, "Discontinue and ask a doctor if the jaw aches or food is hard to get down", "Persevere for a month if the jaw aches or food is hard to get down", contradicted, "jaw pain or clicking"]
