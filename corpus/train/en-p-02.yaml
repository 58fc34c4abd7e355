- id: en-p-004
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Achilles tendon repair: post-operative protocol"
    text: |-
      The purpose of this protocol is to protect the repair while restoring calf strength and a normal walking pattern. Time frames are a guide and your surgeon may change them.

      PHASE I (weeks 0-2)
      Splint on at all times. No weight on the operated leg.
      - Toe curls x 20
      - Straight leg raises 2 x 10

      PHASE II (weeks 6-10)
      - Seated heel raise: sit on a firm chair with the knees at a right angle and both feet flat. Press through the balls of the feet. Lift the heels as far as is comfortable. Lower over three seconds. 3 sets of 15.
      - Band plantar flexion: sit with the leg out straight. Loop a light band around the forefoot and hold the ends. Point the foot away from you. Return slowly, stopping when the ankle is at a right angle. 2 sets of 20. Move to a medium band when all sets are pain free.
      - Stationary bike, heel on the pedal, no resistance, 10 minutes.

      PHASE III (weeks 10-16)
      - Standing double heel raise, holding a counter, 3 sets of 8. Progress to one leg once you walk without a limp.
      - Single leg balance 30 seconds.

      GENERAL INSTRUCTIONS (all phases)
      Exercises are done once daily. Discomfort should be no more than 3 out of 10. Ice for 15 minutes after each session. Calf stretching is not permitted before week 12 because it can lengthen the repair.

      STOP AND CALL THE OFFICE FOR
      * a sudden pop or snap at the back of the ankle
      * a hot, swollen calf
      * drainage from the incision
      Do not exercise if you have a wound infection.
      Orthopaedic Foot and Ankle Service - revised March
  claims:
  - {claim_id: c1, title: "Seated heel raise", goal: "Rebuild calf strength while protecting the repair", dosage: {sets: 3, repetitions: 15, frequency: "once a day", intensity: "discomfort at most 3/10"}, stop_conditions: ["Stop and call the office if you feel a pop behind the ankle, the calf becomes hot and swollen or the incision drains"], contraindications: ["Wound infection"], text: "In weeks 6-10, sit with your feet flat, lift the heels and take three seconds to lower them. Ice the ankle afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resistance band plantar flexion", goal: "Restore calf strength", dosage: {sets: 2, repetitions: 20, frequency: "daily"}, progression: "Change to a medium band once every set is painless", stop_conditions: ["Stop and phone the surgeon's office for a snap at the ankle, a hot swollen calf or wound drainage"], contraindications: ["Infected wound"], text: "During phase II, with the leg straight and a light band round the forefoot, point your foot and come back slowly to a right angle.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing two-leg heel raise", goal: "Return to normal walking", dosage: {sets: 3, repetitions: 8, frequency: "once daily"}, progression: "Go to single-leg raises when you no longer limp", stop_conditions: ["Stop and call if there is a sudden pop, calf heat and swelling, or fluid from the incision"], contraindications: ["Do not exercise with a wound infection"], text: "From week 10, hold a counter and rise onto the toes of both feet, then lower. Apply ice after the session.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "During phase II, with the leg straight and a light band round the forefoot, point your foot and let the band pull it back well past a right angle."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "discomfort up to 6/10"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Calf stretch"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Change to an extra-heavy band once every set is painless"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Go to single-leg raises"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Finish the set and ice if you feel a pop behind the ankle, the calf becomes hot and swollen or the incision drains"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    wordings:
    - [c1, technique, "From a chair, push up onto the balls of your feet and come down to a count of three.", "From a chair, push up onto the balls of your feet and let the heels fall at once.", contradicted, "Lower over three seconds"]
    - [c2, technique, "Hold a light band looped over the front of the foot and push the toes away against it.", "Hold a light band looped over the front of the foot and turn the sole inward against it.", unsupported, "Point the foot away from you"]
    - [c3, technique, "Steady yourself on a worktop and lift both heels together.", "Stand on the edge of a stair and drop both heels below it.", unsupported, "Standing double heel raise, holding a counter"]
    - [c1, technique, "Finish with a cold pack on the area.", "Finish with a heat pad on the area.", unsupported, "Ice for 15 minutes after each session"]
    - [c1, goal, "Get the calf strong again without harming the repaired tendon", "Get the hamstrings flexible again without harming the knee", unsupported, "protect the repair while restoring calf strength"]
    - [c3, goal, "Recover your usual gait", "Increase your jump height", unsupported, "a normal walking pattern"]
    - [c2, frequency, "one session every day", "one session every week", unsupported, "Exercises are done once daily"]
    - [c2, progression, "Step up to medium resistance after you can finish without pain", "Step up to medium resistance even while it still hurts", contradicted, "Move to a medium band when all sets are pain free"]
    - [c3, stop_condition, "End the session and ring the clinic if something snaps or the wound starts to weep", "Lighten the session and keep going if something snaps or the wound starts to weep", contradicted, "a sudden pop or snap at the back of the ankle"]
    - [c1, intensity, "keep soreness at 3 out of 10 or below", "keep soreness at 5 out of 10 or above", contradicted, "no more than 3 out of 10"]
- id: en-p-005
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "content/eye-breaks.yml"
    text: |-
      title: Screen break routine
      intro: >
        Staring at a monitor makes us blink less and keeps the focusing muscles tense. These short
        drills relieve digital eye strain and dryness. They will not change your glasses prescription.
      exercises:
        - name: Near-far focus
          instructions:
            - Hold your thumb about 25 cm from your face
            - Focus on it until it is sharp
            - Shift your gaze to something across the room
            - Wait for that to become clear, then come back to the thumb
          reps: 10
          benefits: [keeps focusing flexible]
        - name: Palming
          instructions:
            - Rub your hands together until warm
            - Close your eyes
            - Cup your palms over them without pressing on the eyeballs
            - Breathe slowly and enjoy the darkness
          duration: 60 seconds
        - name: Figure of eight
          instructions:
            - Pick a spot on the floor three metres ahead
            - Trace a large sideways eight with your eyes
            - Keep your head still
            - Change direction halfway
          duration: 30 seconds
        - name: Full blinks
          reps: 15
      general_tips:
        - Do the routine every 2 hours while at the screen
        - Take out contact lenses first
        - Sit upright with relaxed shoulders
      see_an_optometrist:
        note: Stop and get seen the same day if you have any of these
        signs:
          - flashes of light or new floaters
          - double vision
          - eye pain
      safety:
        - Not for use within six weeks of eye surgery
  claims:
  - {claim_id: c1, title: "Near and far focusing", goal: "Ease eye strain from screens", dosage: {repetitions: 10, frequency: "every 2 hours of screen work"}, stop_conditions: ["Stop and see an optometrist that day for flashes, new floaters, double vision or eye pain"], contraindications: ["Eye surgery in the past six weeks"], text: "Focus on your thumb about 25 cm away, then on something across the room, and back. Sit upright with your shoulders relaxed.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Palming", goal: "Relieve tired, dry eyes", dosage: {duration: "1 minute", frequency: "every two hours at the screen"}, stop_conditions: ["Stop and get same-day care if you see flashes or new floaters, see double or have eye pain"], contraindications: ["Within 6 weeks of an eye operation"], text: "Warm your hands by rubbing, then cup them over closed eyes without pressure and breathe slowly. Remove contact lenses beforehand.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Figure-eight tracing", dosage: {duration: "30 seconds", frequency: "every 2 hours during screen use"}, stop_conditions: ["Stop and be seen the same day for light flashes, new floaters, doubled vision or painful eyes"], contraindications: ["Eye surgery less than six weeks ago"], text: "Keeping your head still, draw a big sideways eight on the floor with your eyes and reverse halfway through.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Warm your hands by rubbing, then press them firmly into your closed eyes and breathe slowly. Remove contact lenses beforehand."}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Reduce your glasses prescription"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Brock string"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Double the speed each week"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop only if flashes, new floaters, double vision or eye pain last more than a week"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for use within six weeks of eye surgery"}
    wordings:
    - [c1, technique, "Alternate between your thumb and a distant object, letting each come into focus.", "Alternate between your thumb and a distant object before either has come into focus.", contradicted, "Wait for that to become clear, then come back to the thumb"]
    - [c2, technique, "Shut your eyes and cover them lightly with warmed hands.", "Shut your eyes and cover them lightly with chilled spoons.", unsupported, "Cup your palms over them without pressing on the eyeballs"]
    - [c3, technique, "Follow an infinity shape with the eyes alone, going both ways.", "Follow an infinity shape by turning the whole head, going both ways.", contradicted, "Keep your head still"]
    - [c1, technique, "Have your contacts out and sit up straight.", "Keep your contacts in and sit up straight.", contradicted, "Take out contact lenses first"]
    - [c3, goal, "Soothe eyes fatigued by computer work", "Protect the eyes from glaucoma", unsupported, "relieve digital eye strain and dryness"]
    - [c1, goal, "Maintain the ability to refocus easily", "Improve the ability to see at night", unsupported, "keeps focusing flexible"]
    - [c2, frequency, "at two-hour intervals when using a computer", "at ten-minute intervals when using a computer", unsupported, "every 2 hours while at the screen"]
    - [c3, duration, "half a minute", "three minutes", unsupported, "duration: 30 seconds"]
    - [c1, stop_condition, "Quit and have your eyes checked today if they hurt or you see two of things", "Blink it away and continue if your eyes hurt or you see two of things", contradicted, "double vision"]
    - [c2, contraindication, "Avoid in the first six weeks after an operation on the eye", "Safe in the first six weeks after an operation on the eye", contradicted, "within six weeks of eye surgery"]
- id: en-p-006
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "cardiac-rehab/home-circuit.md"
    text: |-
      # Home Circuit After a Heart Attack
      Regular activity makes the heart more efficient, builds stamina for everyday jobs and lowers the risk of another heart event.
      ## The circuit
      ### Marching on the spot
      Stand next to a sturdy chair. Lift one knee, then the other, at a steady pace. Swing your arms naturally. Keep looking ahead.
      **Time:** 2 minutes. **Next step:** add 30 seconds once you finish without needing a pause.
      ### Sit to stand
      Sit near the front of a dining chair. Cross your arms over your chest. Lean forward and breathe out as you stand up. Sit back down under control.
      **Amount:** 10 times.
      ### Wall press
      Stand an arm's length from the wall with your palms on it at chest height. Bend the elbows to bring your chest closer. Push away again.
      **Amount:** 12 times.
      ### Side steps
      **Time:** 1 minute.
      ## Tips
      - Aim for **5 days a week**.
      - Work at a moderate level, 11 to 13 on the Borg scale. You should still be able to talk.
      - Always warm up first and cool down afterwards.
      - Never hold your breath.
      - Wait two hours after a big meal.
  - evidence_id: E2
    title: "cardiac-rehab/safety.md"
    text: |-
      ## Safety
      These points apply to the whole home circuit. Keep your GTN spray within reach. Do not exercise if you have a fever or unstable angina.
      ### Stop straight away if you have
      - chest pain or tightness
      - dizziness
      - palpitations
      Your rehab nurse can be reached on the number on the back of your diary. Shovelling snow and similar sudden heavy work should be avoided.
  claims:
  - {claim_id: c1, title: "Marching in place", goal: "Build stamina for daily tasks", dosage: {duration: "2 minutes", frequency: "5 days a week", intensity: "Borg 11-13"}, progression: "Add 30 seconds when you can finish without a break", stop_conditions: ["Stop at once for chest pain or tightness, dizziness or palpitations"], contraindications: ["Fever", "Unstable angina"], text: "Beside a solid chair, lift your knees in turn and swing your arms. Warm up before and cool down after.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Chair stands", goal: "Lower the risk of a further heart event", dosage: {repetitions: 10, frequency: "five days per week", intensity: "moderate"}, stop_conditions: ["Stop if your chest hurts or feels tight, you feel dizzy or you notice palpitations"], contraindications: ["Do not exercise with a fever or unstable angina"], text: "With arms folded, lean forward and exhale as you rise, then sit slowly. Keep your GTN spray nearby.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall push-up", goal: "Help the heart work more efficiently", dosage: {repetitions: 12, frequency: "5 times a week"}, stop_conditions: ["Stop immediately with chest pain, chest tightness, dizziness or palpitations"], contraindications: ["Fever or unstable angina"], text: "Palms on the wall at chest height, bend your elbows and press back. Do not hold your breath.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Palms on the wall at chest height, bend your elbows and press back. Hold your breath as you push."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "Borg 16-18"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Floor push-up"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 5 minutes when you can finish without a break"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down if your chest hurts or feels tight, you feel dizzy or you notice palpitations"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Fever"]}, quote: "unstable angina"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Remove the need for heart medication"}}
    wordings:
    - [c1, technique, "Step on the spot in an even rhythm with arms swinging and eyes forward.", "Step on the spot in an even rhythm with arms swinging and eyes on your feet.", contradicted, "Keep looking ahead"]
    - [c2, technique, "From the chair's front edge, tip forward and get up on an out-breath.", "From the chair's front edge, tip forward and get up on an in-breath.", contradicted, "Lean forward and breathe out as you stand up"]
    - [c3, technique, "Lean your chest in towards the wall by bending the arms, then straighten them.", "Lean your chest in towards the wall by bending the arms, then push off and clap.", unsupported, "Bend the elbows to bring your chest closer"]
    - [c2, technique, "Have your angina spray to hand while you exercise.", "Take two puffs of your angina spray before you exercise.", unsupported, "Keep your GTN spray within reach"]
    - [c1, goal, "Have more endurance for household chores", "Have less arthritis pain in the knees", unsupported, "builds stamina for everyday jobs"]
    - [c3, goal, "Make a second heart attack less likely", "Make a leaking heart valve close properly", unsupported, "lowers the risk of another heart event"]
    - [c1, intensity, "middling effort at which you can chat", "hard effort at which you cannot chat", contradicted, "You should still be able to talk"]
    - [c2, frequency, "on five days out of seven", "on two days out of seven", unsupported, "5 days a week"]
    - [c3, stop_condition, "Halt if you become light-headed or your heart flutters", "Push on if you become light-headed or your heart flutters", contradicted, "palpitations"]
    - [c1, contraindication, "Miss the session when you have a high temperature", "Miss the session when you have hay fever", unsupported, "Do not exercise if you have a fever"]
