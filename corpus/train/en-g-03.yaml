- id: en-g-013
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Tweaked your back deadlifting (ep. 88)"
    text: |-
      00:41 alright so the bar got away from you and now you can't tie your shoes
      00:48 first thing is the dowel hinge. stick down your back touching head, mid back and tailbone
      00:57 push the hips back, shins vertical, and keep all three contact points
      01:06 two sets of fifteen every morning, it re-teaches you to bend from the hips
      01:20 then bird dog. all fours, reach the opposite arm and leg, leg no higher than the hip
      01:31 eight second holds, twelve total, so six a side. that's back endurance
      01:44 if you're tipping over just move the leg and leave both hands down
      02:02 and once you can sit for half an hour with no pain, kettlebell deadlift off a box
      02:11 bell between the ankles, arms long, stand up tall, don't lean back at the top
      02:19 three sets of five, light, like a four out of ten effort, twice a week
  - evidence_id: E2
    text: |-
      03:30 now the serious bit and this goes for every drill I showed
      03:35 numbness in the saddle area or trouble peeing, you stop and you go to the ER, today
      03:47 pain running down past the knee, stop and book a physio
      03:58 somebody's gonna tell you to do Jefferson curls. not on a fresh tweak, no
      04:09 I pulled 240 six weeks after mine so don't panic, backs are strong
      04:15 programme's in the description, code HINGE gets you ten percent off
      04:22 see you in the next one
  claims:
  - {claim_id: c1, title: "Hip hinge with a stick", goal: "Relearn bending at the hips", dosage: {sets: 2, repetitions: 15, frequency: "each morning"}, stop_conditions: ["Stop and go to the emergency room for saddle numbness or difficulty urinating.", "Stop and see a physio if pain runs below the knee."], text: "Hold a stick against your head, mid back and tailbone. Send the hips back without losing any contact.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bird dog", goal: "Build back endurance", dosage: {repetitions: "6 each side", duration: "8-second holds"}, regression: "If you lose balance, move only the leg.", stop_conditions: ["Saddle numbness or trouble passing urine: stop and go to the ER.", "Pain past the knee"], text: "On hands and knees, extend one arm and the opposite leg, up to hip height.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Elevated kettlebell deadlift", dosage: {sets: 3, repetitions: 5, intensity: "light, about 4/10 effort", frequency: "twice a week"}, stop_conditions: ["Go to the ER today with saddle numbness or trouble urinating.", "Stop and book a physio for pain below the knee."], text: "Begin once you can sit 30 minutes without pain. Lift the bell from a box with straight arms and finish standing tall.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go to the emergency room for saddle numbness.", "Stop and see a physio if pain runs below the knee."]}, quote: "trouble peeing"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Lift the bell from a box with straight arms and finish standing tall."}, quote: "once you can sit for half an hour with no pain"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On hands and knees, extend one arm and the leg on the same side, up to hip height."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Begin once you can sit 30 minutes without pain. Lift the bell from a box with straight arms and finish by leaning back."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Saddle numbness or trouble passing urine: no need for the ER, book a physio.", "Pain past the knee"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Begin while you still can't sit 30 minutes without pain. Lift the bell from a box with straight arms and finish standing tall."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Jefferson curl"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Kettlebell swing"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every morning"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Return to barbell pulls after six weeks."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Re-teach bending from the hips"}}
    wordings:
    - [c1, technique, "Your shins stay upright as the hips travel back.", "Your shins tip forward as the hips travel back.", contradicted, "push the hips back, shins vertical"]
    - [c2, technique, "Don't raise the leg above hip level.", "Raise the leg well above hip level.", contradicted, "leg no higher than the hip"]
    - [c3, technique, "Set the weight in line between your ankles.", "Set the weight out in front of your toes.", contradicted, "bell between the ankles"]
    - [c2, action, "Quadruped opposite arm and leg reach", "Supine opposite arm and leg reach", unsupported, "all fours, reach the opposite arm and leg"]
    - [c1, action, "Dowel hinge drill", "Dowel overhead squat", unsupported, "first thing is the dowel hinge"]
    - [c2, goal, "More stamina in the back muscles", "More flexibility in the back muscles", unsupported, "that's back endurance"]
    - [c1, goal, "Practise a hip-led bend", "Practise a hip-led bend and realign the pelvis", partial, "re-teaches you to bend from the hips"]
    - [c1, stop_condition, "Pain travelling into the lower leg means stop and see a physio.", "Pain travelling into the lower leg means use a smaller range.", contradicted, "pain running down past the knee"]
    - [c2, regression, "When unsteady, keep both hands on the floor and lift just the leg.", "When unsteady, keep both knees on the floor and lift just the arm.", unsupported, "move the leg and leave both hands down"]
    - [c3, intensity, "a light load", "a near-maximal load", contradicted, "light, like a four out of ten"]
- id: en-g-014
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "content/habits/jaw_clenching.yml"
    text: |-
      - key: rest_position
        label: Lips together, teeth apart
        type: habit
        do: Tongue tip on the ridge behind the upper front teeth. Let the jaw hang.
        when: all through the day, esp. at the keyboard
        helps: breaks the clenching habit
      - key: masseter
        label: Cheek muscle massage
        do: Two fingers just below the cheekbone. Slow circles working down to the jaw angle. Mouth slack.
        time: 60 s
        when: 2x daily
        pressure: gentle
        helps: releases tight chewing muscles
        skip_if: [dental abscess, swollen glands]
      - key: goldfish
        label: Half goldfish
        do: Tongue on palate, finger on chin, drop jaw halfway, close. Watch in a mirror that it tracks straight.
        reps: 6
        when: 5x daily
        level_up: open fully, once half opening is click-free
  - evidence_id: E2
    text: |-
      # shared banners, jaw module
      banners:
        - severity: stop
          shown_on: [masseter, goldfish]
          body: Stop and see your dentist if the jaw locks or you get sharp pain in front of the ear.
        - severity: tip
          shown_on: [home]
          body: Chewing gum as a "jaw workout" makes things worse. Avoid it.
        - severity: promo
          shown_on: [home]
          body: Night guards are 15% off with our partner lab this month.
      analytics_event: jaw_banner_seen
  claims:
  - {claim_id: c1, kind: "habit", title: "Relaxed jaw position", goal: "Stop habitual clenching", dosage: {frequency: "throughout the day"}, text: "Keep your lips closed and teeth apart, with the tongue tip resting behind the top front teeth.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Masseter self-massage", goal: "Relax the chewing muscles", dosage: {duration: "1 minute", intensity: "light pressure", frequency: "twice a day"}, contraindications: ["Dental abscess", "Swollen glands"], stop_conditions: ["Stop and see a dentist if your jaw locks or there is sharp pain in front of the ear."], text: "With the mouth loose, circle two fingers slowly from under the cheekbone down to the corner of the jaw.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Partial jaw opening", dosage: {repetitions: 6, frequency: "5 times a day"}, progression: "Open all the way when half opening no longer clicks.", stop_conditions: ["Jaw locking", "Sharp pain in front of the ear"], text: "With your tongue on the roof of your mouth, open halfway and close. Use a mirror to keep the movement straight.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Dental abscess"]}, quote: "swollen glands"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp pain in front of the ear"]}, quote: "the jaw locks"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Keep your lips apart and teeth together, with the tongue tip resting behind the top front teeth."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the teeth clenched, circle two fingers slowly from under the cheekbone down to the corner of the jaw."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep massaging until it frees up if your jaw locks or there is sharp pain in front of the ear."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Dental abscess", "Can be done over swollen glands"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Resisted jaw opening"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Gum-chewing jaw workout"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Go on to opening all the way."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stop habitual clenching and snoring"}}
    wordings:
    - [c1, technique, "Allow the lower jaw to hang loose.", "Push the lower jaw forward.", contradicted, "Let the jaw hang"]
    - [c2, technique, "Start just under the cheekbone.", "Start up at the temple.", unsupported, "Two fingers just below the cheekbone"]
    - [c3, technique, "Rest a finger on your chin.", "Pull down hard with a finger on your chin.", unsupported, "finger on chin, drop jaw halfway"]
    - [c3, action, "Goldfish exercise, half range", "Side-to-side jaw glide", unsupported, "label: Half goldfish"]
    - [c2, action, "Cheek muscle rub", "Inside-the-mouth trigger point release", unsupported, "Cheek muscle massage"]
    - [c2, goal, "Ease tension in the muscles you chew with", "Slim the muscles you chew with", unsupported, "releases tight chewing muscles"]
    - [c1, goal, "Unlearn clenching", "Unlearn clenching and correct your bite", partial, "breaks the clenching habit"]
    - [c3, stop_condition, "If the jaw gets stuck, stop and visit the dentist.", "If the jaw gets stuck on several days running, stop and visit the dentist.", partial, "see your dentist if the jaw locks"]
    - [c3, progression, "Use the full range after the half range has become silent.", "Use the full range while the half range still clicks.", contradicted, "once half opening is click-free"]
    - [c2, intensity, "soft touch", "deep, firm pressure", contradicted, "pressure: gentle"]
- id: en-g-015
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Your First Month of Running (From Absolute Zero)"
    text: |-
      ## The plan 🏃‍♀️
      **Warm-up leg swings.** Hold a fence, swing one leg forward and back, trunk upright. 12 per leg before each run. Loosens the hips.

      **Run-walk intervals**
      - *Weeks 1–2:* jog 1 min, walk 2 min, 6 rounds
      - *Weeks 3–4:* jog 3 min, walk 1 min, 5 rounds
      - 3 days a week, never back-to-back days
      - Pace: you could chat in full sentences
      - Short steps, land under your hips
      - Builds your aerobic base without frying your legs
      - Only move up a stage if you finished the last one with no lingering soreness

      **Cool-down wall calf stretch.** Back knee straight, heel down, lean in. 30 sec per leg. No bouncing!
  - evidence_id: E2
    text: |-
      ## When to bail on a run
      A stitch? Walk it off. But **stop the intervals and get medical help** for chest pain, feeling faint or a fluttering, irregular heartbeat. **Don't run at all** with a fever, or if you have a heart condition that your doctor hasn't cleared. And save hill sprints for next year: they're a terrible idea for brand-new runners.

      > "I did this at 52 and just finished my first 10K!" – Denise

      👉 Download the printable tracker
  claims:
  - {claim_id: c1, kind: "mobility", title: "Leg swings", goal: "Loosen up the hips", dosage: {repetitions: "12 each leg", frequency: "before every run"}, text: "Hold on to a fence and swing a leg front to back, staying upright.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Jog-walk intervals", goal: "Develop aerobic fitness", dosage: {sets: 6, duration: "1 minute of jogging", rest: "2 minutes of walking", intensity: "conversational pace", frequency: "3 non-consecutive days a week"}, progression: "In weeks 3-4 jog for 3 minutes at a time, provided no soreness lingered from the last stage.", contraindications: ["Fever", "Heart condition not cleared by a doctor"], stop_conditions: ["Stop and get medical help for chest pain, faintness or an irregular heartbeat."], text: "In weeks 1-2, alternate jogging and walking. Take short steps that land beneath your hips.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall calf stretch", dosage: {duration: "30 seconds per leg"}, text: "To cool down, lean toward a wall with the rear knee straight and heel on the ground. Hold still.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get medical help for chest pain or an irregular heartbeat."]}, quote: "feeling faint"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Heart condition not cleared by a doctor"]}, quote: "with a fever"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "To cool down, lean toward a wall with the rear knee straight and heel on the ground. Bounce lightly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 1-2, alternate jogging and walking. Take long steps that land ahead of your hips."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Walk it off if you get chest pain, faintness or an irregular heartbeat."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["With a fever, run at an easier pace", "Heart condition not cleared by a doctor"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hill sprints"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Wall quad stretch"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes of jogging"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "3 days in a row each week"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "In weeks 3-4 jog for 3 minutes at a time."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Loosen the hips"}}
    wordings:
    - [c1, technique, "Keep your torso tall while the leg moves.", "Fold your torso forward while the leg moves.", contradicted, "forward and back, trunk upright"]
    - [c3, technique, "The back heel must not lift.", "The back heel should lift.", contradicted, "Back knee straight, heel down"]
    - [c2, technique, "Keep your stride compact.", "Keep your stride compact and breathe only through your nose.", partial, "Short steps, land under your hips"]
    - [c1, action, "Front-to-back leg swings", "Side-to-side leg swings", unsupported, "swing one leg forward and back"]
    - [c2, action, "Run-walk training", "Continuous tempo run", unsupported, "Run-walk intervals"]
    - [c2, goal, "Lay an endurance foundation while sparing the legs", "Raise top speed while sparing the legs", unsupported, "Builds your aerobic base"]
    - [c1, goal, "Free up the hips ahead of running", "Free up the hips and prevent stitches", partial, "Loosens the hips"]
    - [c2, stop_condition, "Palpitations mean stopping and seeking medical care.", "Palpitations that go on for 30 minutes mean stopping and seeking medical care.", partial, "a fluttering, irregular heartbeat"]
    - [c2, contraindication, "No running with a high temperature", "No running with a runny nose", unsupported, "with a fever, or if you have"]
    - [c2, intensity, "slow enough to speak whole sentences", "fast enough that you can only gasp single words", contradicted, "you could chat in full sentences"]
- id: en-g-016
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Tyler twist (rubber bar)"
    text: |-
      For: tennis elbow in padel and racket players
      Effect: loads the wrist extensor tendon as it lengthens
      Method: hold bar upright in the sore hand, wrist cocked back. Good hand grabs the top and twists. Bring arms out in front, elbows straight. Let the sore wrist unwind slowly, about 4 s.
      Volume: 3 x 15, once a day, 60 s between sets
      Feel: mild ache OK, max 4/10
      Next: stiffer bar when 3 x 15 gives no ache
      Do not use: within 2 weeks of a steroid injection
      Stop: tingling in the fingers; night pain getting worse
  - evidence_id: E2
    title: "Hammer turns"
    text: |-
      For: tennis elbow, later strength block
      Effect: forearm rotation strength
      Method: sit, forearm on thigh, elbow at a right angle. Hold a hammer halfway down the handle. Roll palm up, then palm down. Upper arm does not move.
      Volume: 2 x 10, every second day
      Easier: grip closer to the hammer head
      Harder: grip the end of the handle
      Stop: elbow catches or locks
      Seen in clinic: people swinging through 30 fast reps. That is momentum, not training.
      See also: reverse curls, grip trainer, racket string tension
  claims:
  - {claim_id: c1, title: "Eccentric rubber bar twist", goal: "Load the wrist extensor tendon eccentrically", dosage: {sets: 3, repetitions: 15, rest: "1 minute", intensity: "a mild ache, no more than 4/10", frequency: "daily"}, progression: "Change to a stiffer bar once the full dose causes no ache.", contraindications: ["Steroid injection in the past 2 weeks"], stop_conditions: ["Stop if your fingers tingle or night pain increases."], text: "Hold the bar in the painful hand and twist it with the other. Straighten your arms in front and let the painful wrist unwind slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Forearm rotations with a hammer", goal: "Strengthen forearm turning", dosage: {sets: 2, repetitions: 10, frequency: "every other day"}, regression: "Hold nearer the head of the hammer.", stop_conditions: ["Stop if the elbow catches or locks."], text: "In the later strength block, sit with your forearm on your thigh. Turn the palm up and down while the upper arm stays still.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if your fingers tingle."]}, quote: "night pain getting worse"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "within 2 weeks of a steroid injection"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold the bar in the good hand and twist it with the painful one. Straighten your arms in front and let the painful wrist unwind slowly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In the later strength block, sit with your forearm on your thigh. Turn the palm up and down while the upper arm swings along."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Grip closer to the head if the elbow catches or locks."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Best started within 2 weeks of a steroid injection"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Hammer curls"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Reverse curls"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "an ache of up to 6/10"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {regression: "Hold the end of the handle."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Load the wrist extensor tendon and add power to your backhand"}}
    wordings:
    - [c1, technique, "Begin with the affected wrist extended.", "Begin with the affected wrist curled forward.", contradicted, "sore hand, wrist cocked back"]
    - [c1, technique, "Spend around four seconds on the release.", "Let the bar snap back on the release.", contradicted, "unwind slowly, about 4 s"]
    - [c2, technique, "Bend the elbow to 90 degrees.", "Lock the elbow out straight.", contradicted, "elbow at a right angle"]
    - [c1, action, "Tyler twist", "Reverse Tyler twist", partial, "Tyler twist (rubber bar)"]
    - [c2, action, "Hammer pronation and supination", "Hammer radial deviation", unsupported, "Roll palm up, then palm down"]
    - [c1, goal, "Work the extensor tendon while it lengthens", "Work the flexor tendon while it lengthens", unsupported, "loads the wrist extensor tendon"]
    - [c2, goal, "Stronger forearm rotators", "Stronger shoulder rotators", unsupported, "forearm rotation strength"]
    - [c1, stop_condition, "Discontinue if pain at night is building.", "Discontinue if pain at night is building for a month.", partial, "night pain getting worse"]
    - [c2, progression, "Slide your hand to the far end of the handle.", "Swap to a sledgehammer.", unsupported, "grip the end of the handle"]
    - [c2, frequency, "3 to 4 times a week", "twice a day", unsupported, "2 x 10, every second day"]
- id: en-g-017
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      welcome mamas find your mat. we'll begin on hands and knees for cat cow, wrists under shoulders, exhale round the spine up, inhale just come back to flat, we're not letting the belly sag at this stage. eight slow breaths. it takes the ache out of the low back. sore wrists, come down onto your forearms. mmm. now sit up on a bolster for butterfly, soles together, let the knees fall open by themselves, never press them. two minutes here, making space in the inner thighs. if you've been told you have pelvic girdle pain, butterfly isn't for you, just sit with the legs long. and we finish in side lying rest, on your left, pillow between the knees, ten minutes, you can do this one every single day, so calming for the nervous system
  - evidence_id: E2
    title: "Video description"
    text: |-
      Gentle third-trimester flow with Priya 🤰 PLEASE READ: whatever pose you are in, stop and phone your midwife if you have any bleeding, leaking fluid or regular tightenings. Do not do closed deep twists or lie flat on your back for long. Props: bolster, 2 pillows, blanket. Music licensed from the artist. My 6-week birth prep course opens again in spring, waitlist on my website. Tag me in your practice photos, I love seeing them! #prenatalyoga #thirdtrimester
  claims:
  - {claim_id: c1, kind: "mobility", title: "Prenatal cat-cow", goal: "Ease low back ache", dosage: {repetitions: "8 slow breaths"}, regression: "Rest on your forearms if the wrists hurt.", stop_conditions: ["Stop and call your midwife with any bleeding, fluid leak or regular contractions."], text: "On all fours, round your back as you breathe out and return to a flat back as you breathe in.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated butterfly", goal: "Open the inner thighs", dosage: {duration: "2 minutes"}, contraindications: ["Pelvic girdle pain"], stop_conditions: ["Bleeding", "Leaking fluid", "Regular tightenings"], text: "Sit on a bolster with the soles of your feet together and let the knees drop outward on their own.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Side-lying relaxation", dosage: {duration: "10 minutes", frequency: "daily"}, stop_conditions: ["Stop and ring the midwife if you bleed, leak fluid or have regular tightenings."], text: "Lie on your left side with a pillow between your knees.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call your midwife with any bleeding or regular contractions."]}, quote: "leaking fluid"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "pelvic girdle pain"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit on a bolster with the soles of your feet together and press the knees outward with your hands."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lie on your right side with a pillow between your knees."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and ring the midwife if you bleed heavily, leak fluid or have regular tightenings."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with pelvic girdle pain if you sit on a bolster"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Closed deep twist"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Side-lying leg lifts"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Ease low back ache and turn a breech baby"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "After 6 weeks, take away the bolster and fold forward."}}
    wordings:
    - [c1, technique, "Come back only to neutral, without dropping the bump.", "Come back past neutral, dropping the bump.", contradicted, "not letting the belly sag"]
    - [c1, technique, "Stack the shoulders over the wrists.", "Stack the shoulders over the wrists, fingers pointing back.", partial, "wrists under shoulders"]
    - [c3, technique, "Cushion the space between your knees.", "Put a cushion under your ankles.", unsupported, "pillow between the knees"]
    - [c2, action, "Bound angle pose on a bolster", "Pigeon pose on a bolster", unsupported, "sit up on a bolster for butterfly"]
    - [c3, action, "Left-side resting pose", "Long rest flat on your back", contradicted, "side lying rest, on your left"]
    - [c3, goal, "Settle the nervous system", "Lower blood sugar", unsupported, "so calming for the nervous system"]
    - [c2, goal, "Release the inner thighs", "Release the inner thighs and shorten labour", partial, "making space in the inner thighs"]
    - [c2, stop_condition, "If you lose any blood, stop and contact the midwife.", "If you lose any blood, rest and then rejoin the class.", contradicted, "if you have any bleeding"]
    - [c1, regression, "Go down on the forearms to spare painful wrists.", "Go up on the fingertips to spare painful wrists.", unsupported, "come down onto your forearms"]
    - [c2, duration, "120 seconds", "8 minutes", unsupported, "two minutes here"]
- id: en-g-018
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      val wristRoutine = listOf(
        Exercise(title = "Prayer stretch",
          howTo = "Palms together at chest. Lower hands toward waist, heels of hands stay touching.",
          hold = 20.seconds, repeat = 3, schedule = "after each match",
          benefit = "Lengthens forearm flexors"),
        Exercise(title = "Rubber band finger opens",
          howTo = "Band round all five fingertips. Spread wide, close slowly. Wrist straight.",
          sets = 2, repeat = 20, schedule = "once a day",
          benefit = "Balances out all the clicking and gripping",
          levelUp = "Second band when 20 is easy"),
        Exercise(title = "Thumb-in-fist tilt",
          howTo = "Tuck thumb inside fingers, tip fist toward little finger.",
          hold = 10.seconds, repeat = 4, effort = "barely there",
          avoidIf = listOf("swelling at base of thumb", "De Quervain's flare"))
      )
  - evidence_id: E2
    title: "strings.xml (AimCare for gamers)"
    text: |-
      <string name="warn_all">Applies to every wrist exercise: quit if your fingers go numb or you feel burning in the palm.</string>
      <string name="warn_myth">Do not do forceful wrist cracking between rounds.</string>
      <string name="tip_mouse">Lower sensitivity = more arm, less wrist.</string>
      <string name="streak">%1$d day streak. GG!</string>
      <string name="overlay_perm">Allow AimCare to draw over other apps so we can remind you in the lobby.</string>
  claims:
  - {claim_id: c1, kind: "mobility", title: "Prayer stretch", goal: "Stretch the forearm flexors", dosage: {repetitions: 3, duration: "20 seconds", frequency: "after every match"}, stop_conditions: ["Stop if the fingers go numb or the palm burns."], text: "Press your palms together at chest height and lower them toward your waist without letting the heels of the hands part.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Banded finger extension", goal: "Offset repeated clicking and gripping", dosage: {sets: 2, repetitions: 20, frequency: "daily"}, progression: "Add another band once 20 reps feel easy.", stop_conditions: ["Numb fingers", "Burning in the palm"], text: "Loop a rubber band around your fingertips. Open the fingers wide and close them slowly, wrist straight.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Tucked-thumb stretch", dosage: {repetitions: 4, duration: "10 seconds", intensity: "very light"}, contraindications: ["Swelling at the thumb base", "Flare of De Quervain's"], stop_conditions: ["Stop for finger numbness or a burning palm."], text: "Wrap your fingers over your thumb and tilt the fist to the little-finger side.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Flare of De Quervain's"]}, quote: "swelling at base of thumb"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the fingers go numb."]}, quote: "burning in the palm"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Wrap your fingers over your thumb and tilt the fist to the thumb side."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Loop a rubber band around your fingertips. Open the fingers wide and let them snap shut, wrist straight."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shake the hand out and repeat for finger numbness or a burning palm."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Swelling at the thumb base", "Useful during a flare of De Quervain's"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Reverse prayer stretch"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Forceful wrist cracking"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "after each match"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add another set once 20 reps feel easy."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stretch the forearm flexors and improve aim"}}
    wordings:
    - [c1, technique, "Bring the joined hands downward.", "Bring the joined hands overhead.", contradicted, "Lower hands toward waist"]
    - [c2, technique, "Include the thumb inside the band.", "Leave the thumb outside the band.", contradicted, "Band round all five fingertips"]
    - [c2, technique, "Avoid bending the wrist.", "Bend the wrist back as you open.", contradicted, "close slowly. Wrist straight"]
    - [c2, action, "Finger spreads against an elastic", "Finger squeezes against a ball", unsupported, "Rubber band finger opens"]
    - [c1, action, "Palms-together wrist stretch", "Kneeling palms-on-floor wrist stretch", unsupported, "Palms together at chest"]
    - [c1, goal, "Longer, looser wrist flexors", "Longer, looser wrist extensors", unsupported, "Lengthens forearm flexors"]
    - [c2, goal, "Counter the effects of gripping", "Click faster", unsupported, "Balances out all the clicking"]
    - [c2, stop_condition, "Leave off when the palm starts to burn.", "Leave off when the burning in the palm is unbearable.", partial, "you feel burning in the palm"]
    - [c3, contraindication, "Skip it if the root of the thumb is puffy", "Skip it if the elbow is puffy", unsupported, "swelling at base of thumb"]
    - [c3, intensity, "the faintest stretch", "a firm stretch", contradicted, "effort = \"barely there\""]
