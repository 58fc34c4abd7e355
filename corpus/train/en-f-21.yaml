- id: en-f-121
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Wedge fracture of the spine: the first six weeks"
    text: |-
      Lying in bed all day weakens the bones further.
      These exercises ease pain and help you stand straighter.
      Do them twice a day.
      Decompression Rest
      Lie on your back on the bed.
      Bend your knees.
      Turn your palms up.
      Let the spine lengthen.
      Stay 5 minutes.
      Use a folded towel if your head tips back.
      Shoulder Press-down
      Upper back
      Stay in the same position.
      Push the backs of both shoulders into the bed.
      Count 3.
      Let go.
      Do not poke the chin.
      8 times.
  - evidence_id: E2
    text: |-
      Leg Lengthener
      Straighten one leg.
      Pull the toes up.
      Reach the heel away.
      Count 4.
      Swap.
      6 each side.
      Add the same-side arm overhead when it is painless.
      Not if you have sciatica.
      Every time
      Roll onto your side to get up.
      Effort is gentle.
      Keep breathing.
      No curl-ups.
      Stop and call the doctor
      Pain in a new place
      Legs feel numb
      Bowel accidents
  claims:
  - {claim_id: c1, title: "Hook-lying rest", goal: "Relieve pain", dosage: {duration: "5 minutes", frequency: "twice daily"}, regression: "Support the head with a towel if it tilts back.", stop_conditions: ["Stop and call the doctor for new pain, numb legs or loss of bowel control."], text: "Relax on your back with knees bent and palms up. Get up via your side.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Supine shoulder press", goal: "More upright posture", dosage: {repetitions: 8, duration: "3 seconds", intensity: "gentle"}, stop_conditions: ["Pain somewhere new", "Numb legs", "Bowel accidents"], text: "Lying with knees bent, press your shoulders into the mattress, chin in.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Heel reaches", dosage: {repetitions: "6 per side", duration: "4 seconds"}, progression: "Add the arm on that side once it is pain-free.", contraindications: ["Sciatica"], stop_conditions: ["A new site of pain, leg numbness or soiling: stop and ring the doctor."], text: "Stretch one straight leg away, leading with the heel.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not if you have sciatica"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the doctor for new pain or numb legs."]}, quote: "Bowel accidents"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Relax on your back with knees bent and palms up. Get up by sitting straight forward."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stretch one straight leg away, leading with pointed toes."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Severe pain somewhere new", "Numb legs", "Bowel accidents"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also eases sciatica"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Overhead dumbbell shoulder press"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Curl-ups"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 per side"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8 seconds"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore the height of the vertebra"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add the opposite arm once it is pain-free."}}
    wordings:
    - [c2, technique, "Avoid jutting your jaw forward.", "Jut your jaw toward the ceiling.", contradicted, "Do not poke the chin"]
    - [c3, technique, "Don't hold your breath during the count.", "Hold your breath during the count.", contradicted, "Keep breathing"]
    - [c2, technique, "Do it on your back with bent knees.", "Do it on your back with one heel reaching away.", unsupported, "Stay in the same position"]
    - [c1, action, "Constructive rest", "Inversion table", unsupported, "Decompression Rest"]
    - [c3, action, "Lying leg elongation", "Lying leg raise", unsupported, "Leg Lengthener"]
    - [c3, goal, "Less pain and a straighter stance", "Less pain and denser bones", partial, "help you stand straighter"]
    - [c2, goal, "Work the upper back", "Work the chest", unsupported, "Upper back"]
    - [c3, stop_condition, "Stop and phone if your legs lose feeling.", "Do fewer if your legs lose feeling.", contradicted, "Legs feel numb"]
    - [c1, regression, "Pad under the head if it falls backward.", "Pad under the waist if it falls backward.", unsupported, "Use a folded towel"]
    - [c3, frequency, "two times daily", "six times daily", unsupported, "Do them twice a day"]
- id: en-f-122
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "LVAD recipients: outpatient exercise"
    text: |-
      Month 2
      Goals
      independence in daily activities
      Aerobic:
      corridor walking
      10 min
      2x/day
      Strength:
      sit to stand
      1 x 8
      Month 3 onward
      Goals
      exercise capacity
      fitness for transplant
      Aerobic:
      upright cycle
      25 min
      3x/week
      add 10 W when RPE is under 11
      Strength:
      sit to stand
      3 x 10
  - evidence_id: E2
    text: |-
      Before each session
      Batteries charged
      Spare controller present
      Driveline anchored
      Drink water
      During
      RPE 11-13
      Change position slowly
      Long cool-down
      Never
      swimming
      rowing
      No cycling with driveline infection
      Terminate, call VAD coordinator
      low-flow alarm
      ICD shock
      light-headedness
      Pulse is usually not palpable; use Doppler for pressure.
  claims:
  - {claim_id: c1, title: "Indoor walking", goal: "Manage daily life independently", dosage: {duration: "10 minutes", frequency: "twice daily", intensity: "RPE 11-13"}, stop_conditions: ["Stop and call the coordinator for a low-flow alarm, a shock or light-headedness."], text: "In month 2, walk a corridor after checking batteries and securing the driveline.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Chair stands", dosage: {sets: 1, repetitions: 8}, stop_conditions: ["Low-flow alarm", "ICD shock", "Light-headedness"], text: "In month 2, rise from a chair and sit again without hurrying.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Stationary bike", goal: "Get fit for transplant", dosage: {duration: "25 minutes", frequency: "3 times a week"}, progression: "Add 10 watts when RPE drops below 11.", contraindications: ["Driveline infection"], stop_conditions: ["A low-flow alarm, defibrillator shock or dizziness: stop and call."], text: "From month 3, pedal steadily and wind down gradually. Bring the backup controller.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "No cycling with driveline infection"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["ICD shock", "Light-headedness"]}, quote: "low-flow alarm"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In month 2, rise from a chair and sit again as fast as you can."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In month 2, walk a corridor after checking batteries and freeing the driveline."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Drink water and keep walking for a low-flow alarm, a shock or light-headedness."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Cycling may continue with a driveline infection if anchored"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stationary rowing"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Indoor shuttle running"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 25 watts when RPE drops below 11."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Wean off the pump"}}
    wordings:
    - [c1, technique, "Hydrate and have backup equipment with you.", "Hydrate and leave backup equipment at home.", contradicted, "Spare controller present"]
    - [c3, technique, "Taper off over several minutes.", "Stop pedalling abruptly at the end.", contradicted, "Long cool-down"]
    - [c2, technique, "Make sure the cable is fixed in place.", "Check your wrist pulse between stands.", unsupported, "Driveline anchored"]
    - [c2, action, "Getting up from a seat", "Box jumps", unsupported, "sit to stand"]
    - [c3, action, "Exercise bike", "Arm ergometer", unsupported, "upright cycle"]
    - [c2, goal, "Do everyday tasks unaided", "Return to swimming", unsupported, "independence in daily activities"]
    - [c3, goal, "Increase endurance", "Increase battery life", unsupported, "exercise capacity"]
    - [c2, stop_condition, "Stop and ring if the device alarms for low flow.", "Stop and ring if the device alarms for low flow three times.", partial, "low-flow alarm"]
    - [c3, progression, "Raise the load a little when it feels very easy.", "Raise the load a little every ride.", partial, "add 10 W when RPE is under 11"]
    - [c3, intensity, "RPE 12", "RPE 16", unsupported, "RPE 11-13"]
- id: en-f-123
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Getting my son's hand back in the game (hemiplegia)"
    text: |-
      Theo is five and would happily forget he owns a left hand.
      The whole idea of our summer was getting him to use it without being asked.
      The mitten was the big one.
      It goes on the good hand, which feels backwards.
      Then you simply play.
      Posting coins, squashing dough.
      You don't move the weak hand for him, however much you itch to.
      We were told two hours, daily.
      It comes off for stairs and the bath.
      Our OT wouldn't use it with a child who can't grasp at all.
      After lunch came what she called two-hand jobs.
      Jars, mostly.
      Lefty holds, righty twists.
      No clamping it between the knees, his favourite dodge.
      Twenty minutes.
      When holding got reliable we swapped the roles.
  - evidence_id: E2
    text: |-
      The one he liked was waiter.
      Elbow tucked in.
      Palm to the sky.
      A beanbag sits on it.
      He delivers it across the room.
      Ten orders.
      It's for turning the forearm over.
      What I'd pass on:
      praise the trying
      keep it light
      sit him at a table that fits
      we were warned off hanging from monkey bars
      stop for
      a meltdown
      a red, rubbed hand
      any staring spell
  claims:
  - {claim_id: c1, title: "Constraint mitt play", goal: "Spontaneous use of the weak hand", dosage: {duration: "2 hours", frequency: "daily"}, contraindications: ["No grasp at all"], stop_conditions: ["Stop for a meltdown, rubbed red skin or a staring spell."], text: "Cover the stronger hand and let him play unaided. Remove the mitt on stairs and in the bath.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bimanual jar opening", dosage: {duration: "20 minutes", intensity: "light"}, progression: "Swap the hands' roles once holding is reliable.", stop_conditions: ["Meltdown", "Red, rubbed hand", "Staring spell"], text: "The weak hand steadies the jar while the other turns the lid. Praise effort.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Waiter game", goal: "Improve supination", dosage: {repetitions: 10}, stop_conditions: ["Distress, chafed skin or a blank stare means stop."], text: "Carry a beanbag on an upturned palm with the elbow at the side.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a child who can't grasp at all"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Distress or chafed skin means stop."]}, quote: "any staring spell"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Cover the weaker hand and let him play unaided. Remove the mitt on stairs and in the bath."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "The knees steady the jar while the other hand turns the lid. Praise effort."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["After a meltdown, rubbed red skin or a staring spell, stop once the two hours are up."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Works even for a child with no grasp"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Monkey bar hangs"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Full-arm constraint casting"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 hours"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Improve supination and walking balance"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Swap the hands' roles."}}
    wordings:
    - [c1, technique, "Resist guiding his affected hand.", "Guide his affected hand through each task.", contradicted, "You don't move the weak hand"]
    - [c2, technique, "Use child-sized furniture.", "Use a beanbag seat.", unsupported, "a table that fits"]
    - [c3, technique, "Reward attempts rather than results.", "Reward only successful deliveries.", contradicted, "praise the trying"]
    - [c1, action, "Constraint-induced movement play", "Mirror therapy", unsupported, "The mitten was the big one"]
    - [c3, action, "Palm-up beanbag carry", "Overhead kettlebell waiter's carry", partial, "The one he liked was waiter"]
    - [c2, goal, "Include the affected hand unprompted", "Make him left-handed", unsupported, "use it without being asked"]
    - [c1, goal, "Overcome ignoring the left hand", "Reduce stiffness in the left leg", unsupported, "forget he owns a left hand"]
    - [c2, stop_condition, "Finish if he is very upset or goes blank.", "Switch toys and go on if he is very upset or goes blank.", contradicted, "any staring spell"]
    - [c2, progression, "Let the weak hand twist once it holds dependably.", "Tighten the lids once it holds dependably.", unsupported, "we swapped the roles"]
    - [c1, duration, "120 minutes", "six hours", unsupported, "We were told two hours, daily"]
- id: en-f-124
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const afterHysterectomy = {
      intro: 'Gentle movement helps wind pass and eases backache after your operation.',
      moves: [
      { name: 'Knee sways',
        steps: [
          'Lie with one pillow',
          'Bend both knees',
          'Let them drift a little to the right',
          'Come back',
          'Now the left',
        ],
        mistakes: ['Shoulders lifting', 'Going all the way over'],
        reps: '5 each way' },
      { name: 'Tummy circles',
        steps: [
          'Use a flat hand',
          'Start low on the right',
          'Go up, across and down',
          'Stay clear of the wound',
        ],
        minutes: 2,
        notIf: 'bowel surgery at the same time' },
      ],
  - evidence_id: E2
    text: |-
      later: { name: 'Head lift',
        from: 'week 6',
        area: 'upper abdominals',
        steps: [
          'Tighten your pelvic floor',
          'Tuck the chin',
          'Raise only the head',
          'Lower',
        ],
        mistakes: ['Tummy bulging'],
        reps: 8,
        next: 'add shoulders if the tummy stays flat' },
      always: [
        'Three times a day',
        'Slow and easy',
        'Breathe out as you move',
        'No double leg raises',
      ],
      stopAndCall: ['bright red bleeding', 'vomiting', 'watery leak from the vagina'],
      }
  claims:
  - {claim_id: c1, title: "Small knee rolls", goal: "Relieve wind and backache", dosage: {repetitions: "5 each side", frequency: "3 times daily"}, stop_conditions: ["Stop and call for bright bleeding, vomiting or a watery vaginal leak."], text: "Tip your bent knees slightly to each side, shoulders down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Abdominal massage", goal: "Help gas move", dosage: {duration: "2 minutes", intensity: "slow and easy"}, contraindications: ["Bowel surgery as well"], stop_conditions: ["Bright red bleeding", "Vomiting", "Watery leak"], text: "Stroke clockwise round the belly with your palm, avoiding the incision.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Head lifts", dosage: {repetitions: 8, frequency: "3 times daily"}, progression: "Lift the shoulders too if the tummy stays flat.", stop_conditions: ["Fresh bleeding, being sick or leaking fluid: stop and phone."], text: "From week 6, engage the pelvic floor and exhale to raise just your head.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Engage the pelvic floor and exhale to raise just your head."}, quote: "from: 'week 6'"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call for bright bleeding or vomiting."]}, quote: "watery leak from the vagina"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Tip your bent knees fully to each side, shoulders down."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stroke clockwise round the belly with your palm, crossing the incision."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Bright red bleeding that soaks a pad an hour", "Vomiting", "Watery leak"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Especially useful if you also had bowel surgery"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Full sit-ups"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double leg raises"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 each side"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "6 minutes each time"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Lift the shoulders too."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the upper abdominals"}}
    wordings:
    - [c3, technique, "Don't let your belly dome.", "Push your belly out.", contradicted, "Tummy bulging"]
    - [c1, technique, "Exhale as the knees travel.", "Tuck the chin as the knees travel.", unsupported, "Breathe out as you move"]
    - [c2, technique, "Follow a loop from lower right to lower left over the top.", "Follow a loop from lower left to lower right over the top.", contradicted, "Go up, across and down"]
    - [c1, action, "Gentle lumbar rotation", "Knee-to-chest", unsupported, "Knee sways"]
    - [c2, action, "Wind massage", "Scar massage", unsupported, "Tummy circles"]
    - [c1, goal, "Soothe a sore back", "Prevent adhesions", unsupported, "eases backache after your operation"]
    - [c3, goal, "Work the upper tummy muscles", "Work the obliques", unsupported, "upper abdominals"]
    - [c3, stop_condition, "Stop and ring if you throw up or bleed fresh blood.", "Do fewer if you throw up or bleed fresh blood.", contradicted, "bright red bleeding"]
    - [c3, progression, "Curl a bit higher when there is no bulge.", "Add a twist when there is no bulge.", unsupported, "add shoulders if the tummy stays flat"]
    - [c2, frequency, "three sessions a day", "once a week", unsupported, "Three times a day"]
- id: en-f-125
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      HAEMOPHILIA CENTRE
      Getting going after an elbow bleed
      A joint that stays bent and weak is more likely to bleed again.
      Step 1  Once the heat has gone
      Table slide-outs
      Sit side on to a table.
      Rest the whole arm on it.
      Put a cloth under the hand.
      Slide until the elbow is as straight as it goes.
      Slide back.
      Nobody else should push.
      6 times, 4 times a day.
      Triceps press
      Fist on the table.
      Press down.
      No movement.
      5 seconds.
      10 times, twice a day.
  - evidence_id: E2
    text: |-
      Step 2  When movement is back to your usual
      Band push-downs
      Hang a band over a door.
      Elbow by your ribs.
      Straighten.
      Do not snap it locked.
      2 sets of 12, alternate days.
      Next colour after two bleed-free weeks.
      Not if you have an inhibitor.
      At every step
      Exercise just after your factor dose.
      Stay pain-free.
      Compare with the other arm.
      No arm wrestling.
      Stop, treat and ring us
      bubbling or tingling in the joint
      warmth
      losing movement
  claims:
  - {claim_id: c1, title: "Supported elbow straightening", goal: "Lower the risk of another bleed", dosage: {repetitions: 6, frequency: "4 times a day"}, stop_conditions: ["Stop, treat and ring for bubbling, tingling, warmth or loss of movement."], text: "When the joint has cooled, glide the arm out and back on a table under your own power.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Isometric triceps", dosage: {repetitions: 10, duration: "5 seconds", frequency: "twice a day", intensity: "pain-free"}, stop_conditions: ["Bubbling or tingling", "Warmth", "Losing movement"], text: "When the joint has cooled, push your fist into the table. Time it after your factor.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Band triceps extension", dosage: {sets: 2, repetitions: 12, frequency: "every other day"}, progression: "Change band after two weeks with no bleed.", contraindications: ["Inhibitor"], stop_conditions: ["A fizzy, tingling, warm or stiffening joint: stop, treat and call."], text: "Once your usual range is back, press a band down with the elbow tucked, finishing softly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you have an inhibitor"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "Glide the arm out and back on a table under your own power."}, quote: "Once the heat has gone"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "When the joint has cooled, push your fist into the table. Time it just before your factor."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "When the joint has cooled, glide the arm out and back on a table with a helper pushing."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A fizzy, tingling, warm or stiffening joint: use a lighter band."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with an inhibitor can do it after their dose"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Arm wrestling"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Band biceps curl"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Change band after two weeks."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Raise your factor level"}}
    wordings:
    - [c3, technique, "Avoid jolting the elbow straight.", "Lock the elbow out sharply.", contradicted, "Do not snap it locked"]
    - [c1, technique, "Check your range against the good side.", "Hang a band over a door to add range.", unsupported, "Compare with the other arm"]
    - [c3, technique, "Train while your clotting cover is fresh.", "Train when your clotting cover has worn off.", contradicted, "just after your factor dose"]
    - [c2, action, "Static table push", "Bench dips", unsupported, "Triceps press"]
    - [c1, action, "Cloth slides for the elbow", "Weighted elbow hangs", unsupported, "Table slide-outs"]
    - [c3, goal, "Strengthen the joint against rebleeding", "Strengthen the joint for contact sport", unsupported, "more likely to bleed again"]
    - [c1, goal, "Stop the elbow staying bent", "Stop the wrist staying bent", unsupported, "A joint that stays bent"]
    - [c2, stop_condition, "Stop and treat at any sign of a bleed, such as warmth or fizzing.", "Stop and treat if warmth or fizzing is still there tomorrow.", partial, "Stop, treat and ring us"]
    - [c3, progression, "More resistance follows a fortnight without bleeding.", "More resistance follows two days without bleeding.", unsupported, "two bleed-free weeks"]
    - [c3, intensity, "no pain", "moderate pain", contradicted, "Stay pain-free"]
- id: en-f-126
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Pulmonary hypertension: chair class"
    text: |-
      morning all
      so the point of today is doing more round the house with less puff
      this is only if your specialist's said you're stable
      oxygen on if you use it
      let's start with rowing the boat
      scoot forward
      hands out in front
      pull them in to your ribs
      and out
      we're not folding in half, head stays above your heart
      one minute
      lovely
      now heel digs
      one heel out
      toe up
      bring it home
      other one
      twenty altogether
      put the arms in too when you can chat all the way through
  - evidence_id: E2
    text: |-
      last is bottle curls
      front of the arm
      little water bottle
      palm up
      up to the shoulder
      and down slower than you came
      ten each side
      anybody with a pump line in that arm sits this one out
      and for all of it
      three days a week
      no more than four out of ten for breathlessness
      pause between each one
      never bend down to touch your toes
      if you feel you might pass out or get chest pressure or flutters
      stop and ring the PH nurses
  claims:
  - {claim_id: c1, title: "Seated rowing motion", goal: "Do housework with less breathlessness", dosage: {duration: "1 minute", frequency: "3 days a week"}, stop_conditions: ["Stop and ring the nurses for faintness, chest pressure or palpitations."], text: "Only if your specialist says you are stable. Reach forward and draw your hands to your ribs, staying upright.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Heel digs", dosage: {repetitions: "20 in total", intensity: "breathlessness 4/10 at most"}, progression: "Add arms when you can talk throughout.", stop_conditions: ["Near-fainting", "Chest pressure", "Flutters"], text: "Only if your specialist says you are stable. Tap alternate heels forward with toes lifted.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Light biceps curls", goal: "Work the biceps", dosage: {repetitions: "10 per arm"}, contraindications: ["Pump line in that arm"], stop_conditions: ["Feeling faint, a heavy chest or fluttering: stop and call."], text: "Only if your specialist says you are stable. Lift a small bottle to your shoulder and lower it slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a pump line in that arm"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Tap alternate heels forward with toes lifted."}, quote: "your specialist's said you're stable"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Only if your specialist says you are stable. Reach forward and draw your hands to your ribs, folding right down each time."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Only if your specialist says you are stable. Lift a small bottle to your shoulder and lower it quickly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pause, then go on to the next move, for faintness, chest pressure or palpitations."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A small bottle is fine for the arm with the pump line"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Toe touches"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Rowing machine intervals"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each leg"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "breathlessness 7/10"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower the pressure in the lungs"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Use a bigger bottle when you can chat all the way through."}}
    wordings:
    - [c2, technique, "Wear your prescribed oxygen.", "Take your oxygen off.", contradicted, "oxygen on if you use it"]
    - [c3, technique, "Have a breather before the next exercise.", "Go straight into the next exercise.", contradicted, "pause between each one"]
    - [c1, technique, "Don't drop your head low.", "Drop your head to your knees.", contradicted, "head stays above your heart"]
    - [c1, action, "Chair air rows", "Chair band rows", partial, "rowing the boat"]
    - [c2, action, "Seated alternate heel taps", "Seated calf raises", unsupported, "now heel digs"]
    - [c2, goal, "Manage chores more easily", "Need less oxygen at night", unsupported, "doing more round the house"]
    - [c3, goal, "Strengthen the front of the upper arm", "Strengthen the back of the upper arm", unsupported, "front of the arm"]
    - [c2, stop_condition, "Stop and phone if your heart skips or your chest feels heavy.", "Stop and phone if your heart skips for over ten minutes.", partial, "chest pressure or flutters"]
    - [c2, progression, "Bring in arm movements once you can converse the whole time.", "Stand up once you can converse the whole time.", unsupported, "put the arms in too"]
    - [c3, frequency, "three times weekly", "three times daily", unsupported, "three days a week"]
