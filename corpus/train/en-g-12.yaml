- id: en-g-067
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Golfer's elbow from the gym"
    text: |-
      Heavy gripping irritates the tendon on the inner elbow.
      Gradual loading makes it tolerant again.
      Wrist curl, lowering only
      Wrist flexors
      Sit with the forearm on your thigh.
      Palm faces up.
      Hold a 1 kg weight.
      Help it up with the other hand.
      Take the helping hand away.
      Let the weight sink over five seconds.
      3 sets of 10
      Often done wrong by lifting the forearm.
      Add half a kilo after a week without flare-ups.
      Towel squeeze
      Grip
      Roll up a hand towel.
      Elbow by your side.
      Close the hand on it.
      Count to eight.
      5 times
      Often done wrong by curling the wrist.
  - evidence_id: E2
    text: |-
      Good practice
      Warm the arm under the tap first.
      Train on alternate days.
      A low ache is acceptable.
      If it still aches next morning, halve the work.
      Stop and get it examined when there is
      numbness in the little finger
      clumsiness of the hand
      Not for use after a sudden pop with bruising.
      Stay away from straight-bar chin-ups for now.
      Use lifting straps for rows and deadlifts.
  claims:
  - {claim_id: c1, title: "Eccentric wrist flexion", goal: "Build the inner-elbow tendon's load tolerance", dosage: {sets: 3, repetitions: 10, frequency: "every other day"}, progression: "Add 0.5 kg after a flare-free week.", contraindications: ["Sudden pop with bruising"], stop_conditions: ["Stop and get examined for little-finger numbness or a clumsy hand.", "Halve the work if it aches next morning."], text: "With your forearm supported palm up, lift a light weight with help and lower it slowly unaided. Keep the forearm down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Isometric towel grip", goal: "Strengthen grip", dosage: {repetitions: 5, duration: "8 seconds", intensity: "a mild ache is fine"}, contraindications: ["Sudden pop with bruising"], stop_conditions: ["Stop if the pinky goes numb or the hand turns clumsy.", "Do half as much after a next-day ache."], text: "Warm the arm, then squeeze a rolled towel with your wrist straight.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get examined for little-finger numbness.", "Halve the work if it aches next morning."]}, quote: "clumsiness of the hand"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a sudden pop with bruising"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With your forearm supported palm down, lift a light weight with help and lower it slowly unaided. Keep the forearm down."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Warm the arm, then squeeze a rolled towel while curling your wrist."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Halve the work if the pinky goes numb or the hand turns clumsy.", "Do half as much after a next-day ache."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started after a sudden pop with bruising"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Straight-bar chin-ups"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Eccentric wrist extension"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 1 kg after a flare-free week."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strengthen grip and free a trapped nerve"}}
    wordings:
    - [c1, technique, "Run warm water over the arm beforehand.", "Run ice water over the arm beforehand.", contradicted, "Warm the arm under the tap first"]
    - [c1, technique, "The sore side only does the way down.", "The sore side only does the way up.", contradicted, "Help it up with the other hand"]
    - [c2, technique, "Grip and hold with the arm close to your body.", "Grip and hold with the arm overhead.", contradicted, "Elbow by your side"]
    - [c1, action, "Negative wrist curls", "Negative biceps curls", unsupported, "Wrist curl, lowering only"]
    - [c2, action, "Rolled towel grip hold", "Towel hang", unsupported, "Towel squeeze"]
    - [c2, goal, "Help the elbow cope with gripping", "Help the elbow straighten fully", unsupported, "Gradual loading makes it tolerant again"]
    - [c1, goal, "Strengthen the forearm flexors", "Strengthen the triceps", unsupported, "Wrist flexors"]
    - [c1, stop_condition, "Cut back when soreness carries into the next day.", "Do more when soreness carries into the next day.", contradicted, "still aches next morning, halve the work"]
    - [c1, progression, "Go slightly heavier after seven calm days.", "Go slightly heavier after one calm day.", unsupported, "after a week without flare-ups"]
    - [c2, frequency, "every second day", "five times a day", unsupported, "Train on alternate days"]
- id: en-g-068
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      pack: Homework posture, ages 9-14
      parent_intro: Two playful breaks that wake up the back muscles and cut down on slouching.
      games:
        - name: Superhero
          steps:
            - Flop onto the carpet on your tummy
            - Stretch your arms out in front like you are flying
            - Float your arms and chest a little way up
            - Count to five out loud, then land
          uh_oh:
            - Looking up at the ceiling
          times: 6
          easier: arms by your sides
        - name: Book walk
          steps:
            - Choose a thin paperback and balance it on your head
            - Grow as tall as a giraffe
            - Walk to the door and back
          uh_oh:
            - Holding the book with a hand
            - Going near the stairs
          minutes: 2
          level_up: add a slow turn when the book stays on for a whole trip
  - evidence_id: E2
    text: |-
      pack: Homework posture, ages 9-14
      grown_ups:
        - Offer a break after every 30 minutes of homework
        - Clear toys off the floor
        - Keep it fun and easy
        - Join in if you can
      stop_and_see_doctor:
        - back pain during the game
        - pins and needles
      no_superhero_for:
        - children with a spinal stress fracture
      we_dont_recommend:
        - posture corrector straps
  claims:
  - {claim_id: c1, title: "Superman lift", goal: "Activate the back muscles", dosage: {repetitions: 6, duration: "5 counts", frequency: "after each half hour of homework"}, regression: "Keep the arms alongside the body.", contraindications: ["Spinal stress fracture"], stop_conditions: ["Stop and see a doctor for back pain or tingling."], text: "Lie face down with arms ahead and raise the arms and chest slightly. Keep looking down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Walking with a book on the head", goal: "Slouch less", dosage: {duration: "2 minutes", intensity: "easy"}, progression: "Add a slow turn once the book stays on for a full trip.", stop_conditions: ["Stop and see a doctor if the back hurts or there are pins and needles."], text: "On a clear floor away from stairs, stand tall and walk balancing a light book, hands free.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "children with a spinal stress fracture"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a doctor if the back hurts."]}, quote: "pins and needles"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie face down with arms ahead and raise the arms and chest slightly. Look up at the ceiling."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On a clear floor away from stairs, stand tall and walk balancing a heavy book, hands free."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Put the arms by the sides for back pain or tingling."]}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {contraindications: ["Children with a spinal stress fracture can join in"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Posture corrector straps"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted superman lift"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a slow turn."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Slouch less and grow taller"}}
    wordings:
    - [c1, technique, "Don't crane the neck upward.", "Crane the neck upward.", contradicted, "Looking up at the ceiling"]
    - [c1, technique, "Tidy the floor first, and have a parent play too.", "Tidy the floor first, and have a parent hold the feet.", partial, "Clear toys off the floor"]
    - [c2, technique, "Keep your hands off the book.", "Steady the book with one hand.", contradicted, "Holding the book with a hand"]
    - [c1, action, "Prone flying hold", "Supine hollow hold", unsupported, "like you are flying"]
    - [c2, action, "Book-balancing game", "Book-balancing stair climb", contradicted, "name: Book walk"]
    - [c1, goal, "Better posture at homework time", "Better marks at homework time", unsupported, "cut down on slouching"]
    - [c2, goal, "Switch on the postural muscles", "Prevent scoliosis", unsupported, "wake up the back muscles"]
    - [c2, stop_condition, "If the child's back hurts, end the game and consult a doctor.", "If the child's back hurts for a month, consult a doctor.", partial, "back pain during the game"]
    - [c1, regression, "Bring the hands down by the hips.", "Put the hands behind the head.", unsupported, "easier: arms by your sides"]
    - [c2, frequency, "every half hour of study", "once a week", unsupported, "after every 30 minutes of homework"]
- id: en-g-069
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Night cramps and race cramps: what a triathlete actually does"
    text: |-
      I've tried the pickle juice. What made the difference in the end was duller: calves that are longer and less easily tired cramp less.

      The bedtime lean

      Face the wall from about a metre away.
      Hands up on it.
      Both heels stay on the carpet.
      Tip in like a plank of wood.
      My bad habit was sticking my bum out, which takes the stretch away.
      I stay there while I count forty, and I go three times. That's every night.

      Tiptoe carries

      Pick up a shopping bag in each hand.
      Get up high on the balls of the feet.
      Walk up and down the hall.
      Heels creep down as you tire. Don't let them.
      This one is a minute at a go, for four goes, and only on Mondays and Thursdays.
      I put more tins in the bags when the last minute stopped burning.
  - evidence_id: E2
    text: |-
      For either of those:

      Bare feet are best.
      Have a glass of water first.
      Build up gently.

      My doctor's rules were to stop and ring her if
      one calf swelled up
      or I felt a sudden snap.

      She also said people with a healing Achilles rupture shouldn't copy me.

      And pointing your toes hard in bed to "test" it? Don't. It sets one off every time.

      Posted in Training. Strava link in the sidebar.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Two-leg wall calf stretch", goal: "Have fewer cramps", dosage: {repetitions: 3, duration: "a count of 40", frequency: "nightly"}, contraindications: ["Healing Achilles rupture"], stop_conditions: ["Stop and call the doctor for a swollen calf or a sudden snap."], text: "Barefoot, lean into a wall with heels down and your body in a straight line.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Loaded toe walking", goal: "Improve calf endurance", dosage: {sets: 4, duration: "1 minute", frequency: "twice a week"}, progression: "Add weight once the final minute no longer burns.", contraindications: ["Healing Achilles rupture"], stop_conditions: ["Stop and phone the doctor if something snaps or one calf swells."], text: "Carry a bag in each hand and walk on tiptoe, keeping the heels high.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the doctor for a sudden snap."]}, quote: "one calf swelled up"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a healing Achilles rupture"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Barefoot, lean into a wall with heels down and your bottom pushed out."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Carry a bag in each hand and walk on tiptoe, lowering the heels as you tire."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take some tins out if something snaps or one calf swells."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Gentle enough for a healing Achilles rupture"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hard toe pointing in bed"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Loaded heel walking"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every night"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add weight to the bags."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Have fewer cramps and restore electrolytes"}}
    wordings:
    - [c1, technique, "Avoid bending at the hips.", "Bend at the hips.", contradicted, "sticking my bum out"]
    - [c2, technique, "Drink some water and take your shoes off.", "Drink some pickle juice and take your shoes off.", partial, "Have a glass of water first"]
    - [c1, technique, "Stand a good step back and rest your palms on the wall.", "Stand a good step back and rise onto the balls of the feet.", contradicted, "from about a metre away"]
    - [c2, action, "Farmer's walk on the toes", "Farmer's walk with lunges", unsupported, "Tiptoe carries"]
    - [c1, action, "Evening wall lean for the calves", "Evening step hang for the calves", unsupported, "The bedtime lean"]
    - [c2, goal, "Make the calves less cramp-prone", "Make the hamstrings less cramp-prone", unsupported, "less easily tired cramp less"]
    - [c1, goal, "Lengthen the calves", "Bulk up the calves", unsupported, "calves that are longer"]
    - [c1, stop_condition, "Swelling in a single calf: stop and ring the doctor.", "Swelling in both calves for a week: stop and ring the doctor.", partial, "one calf swelled up"]
    - [c2, progression, "Load the bags more when the fourth round feels easy.", "Switch to hopping when the fourth round feels easy.", unsupported, "more tins in the bags"]
    - [c2, duration, "60 seconds a set", "40 seconds a set", unsupported, "a minute at a go"]
- id: en-g-070
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Skier's thumb, non-operative"
    text: |-
      Wk 0-4
      Splint full time
      Goal: protect ligament, keep tip joint moving
      ROM (in splint):
      thumb tip bends
      finger fists
      10 reps hourly
      Wk 4-8
      Splint off for exercise only
      Goal: regain thumb motion
      ROM:
      thumb opposition
      thumb flexion across palm
      15 reps, 4x/day
      Wk 8+ and non-tender
      Goal: pinch and pole grip
      Strength:
      sponge squeeze
      key pinch
      2 x 12, daily
      Firmer sponge when no ache after
  - evidence_id: E2
    text: |-
      All stages
      Rest elbow on table
      Slow, gentle movements
      Hand above heart if puffy
      Do NOT stretch thumb sideways away from index finger
      No jar opening
      Stop + call hand therapy:
      joint feels loose
      sharp pain at web space
      Protocol does not apply to Stener lesion (surgical).
      Tape for sport for 3 months. Keep hands out of pole straps.
      Splint care: cool water only, keep off radiators.
  claims:
  - {claim_id: c1, kind: "mobility", title: "Thumb tip bends", goal: "Keep the end joint mobile", dosage: {repetitions: 10, frequency: "every hour"}, contraindications: ["Stener lesion"], stop_conditions: ["Stop and call hand therapy if the joint feels loose or the web space hurts sharply."], text: "In weeks 0-4, keep the splint on and slowly bend and straighten the tip of the thumb.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Thumb-to-finger touches", goal: "Restore thumb movement", dosage: {repetitions: 15, intensity: "gentle", frequency: "4 times a day"}, contraindications: ["Stener lesion"], stop_conditions: ["Loose-feeling joint", "Sharp web-space pain"], text: "From week 4, remove the splint and touch the thumb to each fingertip. Put it back on afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sponge squeezes", dosage: {sets: 2, repetitions: 12, frequency: "daily"}, progression: "Use a firmer sponge when there is no ache afterwards.", contraindications: ["Stener lesion"], stop_conditions: ["Stop for looseness or sharp pain between thumb and index finger."], text: "Begin at week 8 if the thumb is no longer tender. With your elbow supported, squeeze and release a sponge.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Begin at week 8. With your elbow supported, squeeze and release a sponge."}, quote: "Wk 8+ and non-tender"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp web-space pain"]}, quote: "joint feels loose"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 0-4, take the splint off and slowly bend and straighten the tip of the thumb."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 4, remove the splint and touch the thumb to each fingertip. Leave it off afterwards."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Tape the thumb and continue for looseness or sharp pain between thumb and index finger."]}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {contraindications: ["The same plan applies to a Stener lesion"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sideways thumb stretch"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Spring gripper squeezes"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Use a firmer sponge."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build pinch and pole grip"}}
    wordings:
    - [c2, technique, "Prop your elbow on a table and don't rush.", "Prop your elbow on a table and pinch hard.", contradicted, "Rest elbow on table"]
    - [c1, technique, "Elevate the hand when it is swollen.", "Dangle the hand when it is swollen.", contradicted, "Hand above heart if puffy"]
    - [c3, technique, "Avoid pulling the thumb out to the side.", "Pull the thumb out to the side between reps.", contradicted, "Do NOT stretch thumb sideways"]
    - [c2, action, "Opposition exercise", "Resisted opposition with a band", partial, "thumb opposition"]
    - [c1, action, "Thumb IP flexion", "Thumb base circles", unsupported, "thumb tip bends"]
    - [c3, goal, "Get strong enough to hold a ski pole", "Get strong enough to do pull-ups", unsupported, "Goal: pinch and pole grip"]
    - [c2, goal, "A more mobile thumb", "A more mobile wrist", unsupported, "Goal: regain thumb motion"]
    - [c1, stop_condition, "If the thumb seems unstable, stop and ring the therapist.", "If the thumb seems unstable, mention it at week 8.", contradicted, "joint feels loose"]
    - [c3, progression, "Pick a denser sponge once it leaves no soreness.", "Try opening jars once it leaves no soreness.", contradicted, "Firmer sponge when no ache after"]
    - [c1, intensity, "light and easy", "forceful", contradicted, "Slow, gentle movements"]
- id: en-g-071
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const squatAnkles = {
        headline: 'Heels lifting in your squat? Free the ankles and sit deeper.',
        list: [
          {
            title: 'Knee-to-wall',
            steps: [
              'Half kneel with the front toes a hand-width from a wall',
              'Glide that knee forward until it taps',
              'Ease back, and after the set do the other leg',
            ],
            mistakes: ['Heel comes up', 'Arch collapses'],
            reps: 15,
            progress: 'Shuffle back 1 cm whenever the knee taps with the heel down',
          },
          {
            title: 'Supported deep squat',
            steps: [
              'Take hold of a rack upright with both hands',
              'Lower yourself as far as you can go',
              'Sway from one foot to the other while you are down there',
            ],
            mistakes: ['Bouncing out of the bottom'],
            seconds: 40,
            easier: 'Small plates under the heels',
            notWith: ['meniscus repair in the last 4 months'],
          },
        ],
      };
  - evidence_id: E2
    text: |-
      squatAnkles.footer = {
        sets: 'Two sets of each',
        when: 'Five days a week',
        tips: [
          'Socks or bare feet',
          'Long exhales help',
          'Look for a moderate stretch',
        ],
        stop: [
          'a hard pinch at the front of the ankle',
          'knee pain',
        ],
        dont: 'Have someone stand on your knee to force it',
        retest: 'Film your squat again in a month',
      };
  claims:
  - {claim_id: c1, kind: "mobility", title: "Wall ankle mobilisation", goal: "Improve squat depth", dosage: {sets: 2, repetitions: 15, frequency: "5 days a week"}, progression: "Move the foot back 1 cm each time you can touch with the heel down.", stop_conditions: ["Stop for a hard pinch in the front of the ankle or knee pain."], text: "From half kneeling, push the front knee to the wall and return. Keep the heel down and the arch up.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Assisted squat hold", goal: "Loosen the ankles", dosage: {sets: 2, duration: "40 seconds", intensity: "moderate stretch"}, regression: "Raise your heels on small plates.", contraindications: ["Meniscus repair within 4 months"], stop_conditions: ["Stop if the knee hurts or the ankle pinches hard in front."], text: "Holding a post, sink to the bottom of a squat and shift side to side. Breathe out slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "meniscus repair in the last 4 months"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a hard pinch in the front of the ankle."]}, quote: "knee pain"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From half kneeling, push the front knee to the wall and return. Let the heel come up."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Holding a post, sink to the bottom of a squat and bounce up and down. Breathe out slowly."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Put plates under the heels if the knee hurts or the ankle pinches hard in front."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine from one month after a meniscus repair"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Barbell paused squat"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Partner-forced ankle stretch"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the foot back a hand-width each time you can touch with the heel down."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Improve squat depth and heal an ankle sprain"}}
    wordings:
    - [c1, technique, "Don't let the foot roll inward.", "Let the foot roll inward.", contradicted, "Arch collapses"]
    - [c2, technique, "Do it without shoes.", "Do it in lifting shoes.", contradicted, "Socks or bare feet"]
    - [c1, technique, "Breathe out long as you work each side in turn.", "Hold a rack upright as you work each side in turn.", partial, "Long exhales help"]
    - [c1, action, "Half-kneeling dorsiflexion rocks", "Half-kneeling hip flexor rocks", unsupported, "Glide that knee forward until it taps"]
    - [c2, action, "Rack-assisted bottom squat", "Rack-assisted pistol squat", partial, "Supported deep squat"]
    - [c2, goal, "Keep your heels down when squatting", "Keep your elbows up when squatting", unsupported, "Heels lifting in your squat"]
    - [c1, goal, "More ankle range", "More calf strength", unsupported, "Free the ankles and sit deeper"]
    - [c1, stop_condition, "End the drill if the knee is sore.", "End the drill if the knee is sore and swollen.", partial, "knee pain"]
    - [c2, regression, "Elevate the heels slightly.", "Elevate the toes slightly.", contradicted, "Small plates under the heels"]
    - [c2, frequency, "5 times per week", "once a month", unsupported, "Five days a week"]
- id: en-g-072
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Teachers: two minute voice and throat reset"
    text: |-
      if you're hoarse by lunchtime this is for you
      we're taking the strain out of the throat
      grab a straw
      lips sealed round it
      and hum through it
      slide up like a siren
      slide down
      if air's coming out your nose that's the mistake
      pinch it and check
      I do that for two minutes
      between every lesson
      once it's steady put the end in a glass of water
      other one
      finger and thumb either side of the voice box
      little circles
      work downwards
      stay on the front, not out where you feel a pulse
      thirty seconds
      just at the end of the day
      and not if you've got a thyroid lump or carotid disease
  - evidence_id: E2
    text: |-
      for both of them
      sit up
      drop the shoulders
      have a sip of water first
      it should feel like almost nothing
      if it hurts
      or you go dizzy
      or the voice suddenly cuts out
      stop
      and please don't whisper to save your voice
      it's worse
      same goes for clearing your throat
      follow for part two, classroom microphones
  claims:
  - {claim_id: c1, title: "Straw humming", goal: "Reduce vocal strain", dosage: {duration: "2 minutes", intensity: "very light", frequency: "between lessons"}, progression: "Hum into a glass of water once the sound is steady.", stop_conditions: ["Stop for pain, dizziness or sudden voice loss."], text: "Sitting upright, glide your pitch up and down through a straw. Don't let air escape through the nose.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Laryngeal self-massage", goal: "Relax the throat", dosage: {duration: "30 seconds", frequency: "at the end of the day"}, contraindications: ["Thyroid lump", "Carotid disease"], stop_conditions: ["Stop if it hurts, you feel dizzy or your voice cuts out."], text: "Circle a finger and thumb down both sides of the voice box, avoiding the pulse. Keep your shoulders relaxed.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Thyroid lump"]}, quote: "carotid disease"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for pain or dizziness."]}, quote: "the voice suddenly cuts out"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sitting upright, glide your pitch up and down through a straw. Let the air out through the nose."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Circle a finger and thumb down both sides of the neck, over the pulse. Keep your shoulders relaxed."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sip water and continue after pain, dizziness or sudden voice loss."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with a thyroid lump", "Carotid disease"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Whispering to rest the voice"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Lip trills"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "between every lesson"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Hum into a glass of water."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Relax the throat and stimulate the thyroid"}}
    wordings:
    - [c2, technique, "Drink a little and sit tall before you start.", "Clear your throat and sit tall before you start.", contradicted, "have a sip of water first"]
    - [c1, technique, "Close your mouth on the straw and make siren sounds.", "Leave your mouth open round the straw and make siren sounds.", contradicted, "lips sealed round it"]
    - [c1, technique, "Let your shoulders hang loose.", "Hold the voice box between finger and thumb.", unsupported, "drop the shoulders"]
    - [c1, action, "Straw phonation", "Straw sucking", unsupported, "and hum through it"]
    - [c2, action, "Voice box circles", "Tongue root stretch", unsupported, "either side of the voice box"]
    - [c2, goal, "Be less hoarse when teaching", "Sing higher notes", unsupported, "if you're hoarse by lunchtime"]
    - [c1, goal, "Ease throat tension", "Ease acid reflux", unsupported, "taking the strain out of the throat"]
    - [c2, stop_condition, "Take your hand away if you feel giddy.", "Press more softly if you feel giddy.", contradicted, "or you go dizzy"]
    - [c1, progression, "When the tone is even, bubble it through water.", "When the tone is even, use two straws.", unsupported, "put the end in a glass of water"]
    - [c2, intensity, "the lightest touch", "firm pressure", contradicted, "feel like almost nothing"]
