- id: en-l-022
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Third trimester strength class (captions)"
    text: |-
      hello mums to be grab a light band and some water today is all about keeping your upper back strong so you're ready for all that feeding and carrying and it should help your posture too we do this twice a week and the effort should feel moderate about five out of ten if you get dizzy or have contractions stop and call your midwife and if you've been told you have pre-eclampsia this class isn't for you okay seated band row sit tall on your chair legs out in front and loop the band round both feet hold an end in each hand breathe out and pull your elbows back close to your ribs shoulders stay down away from your ears then let it go slowly we're doing two sets of twelve and if the last few feel easy shorten the band next is wall push-ups stand an arm's length from the wall hands at chest height a bit wider than your shoulders keep your body in one line bend your elbows and bring your chest toward the wall then breathe out to push away please don't take these to the floor now that the bump is big three sets of eight lovely then band pull-aparts hold the band in front at shoulder height with soft elbows and open your arms wide squeezing your shoulder blades without flaring your ribs just one set of fifteen take a full minute between any sets and we cool down with a march on the spot for three minutes well done everybody next week's class starts half an hour later because the hall is booked
  claims:
  - {claim_id: c1, title: "Seated resistance band row", goal: "Keep the upper back strong for feeding and carrying", dosage: {sets: 2, repetitions: 12, frequency: "twice a week", intensity: "moderate, about 5/10", rest: "1 minute"}, progression: "Shorten the band if the final reps are easy", stop_conditions: ["Stop and call your midwife if dizzy or having contractions"], contraindications: ["Pre-eclampsia"], text: "Sit tall with the band around your feet. Exhale and draw your elbows back by your ribs with shoulders low.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall push-up", dosage: {sets: 3, repetitions: 8, frequency: "twice a week"}, stop_conditions: ["Stop and call your midwife if dizzy or having contractions"], contraindications: ["Pre-eclampsia"], text: "With hands on the wall at chest height and body straight, lower your chest toward it and exhale to press back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Band pull-apart", goal: "Improve posture", dosage: {sets: 1, repetitions: 15}, stop_conditions: ["Stop and call your midwife if dizzy or having contractions"], contraindications: ["Pre-eclampsia"], text: "Hold the band at shoulder level and spread your arms, squeezing the shoulder blades while the ribs stay down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: contradicted, set: {title: "Floor push-up"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit tall with the band around your feet. Exhale and draw your elbows back by your ribs with shoulders shrugged."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "hard, about 9/10"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "you have pre-eclampsia this class isn't for you"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sip water and keep going if dizzy or having contractions"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent gestational diabetes"}}
    wordings:
    - [c1, technique, "Hook the band under your soles and row with your arms brushing your sides.", "Hook the band under your soles and row with your arms flared out high.", contradicted, "pull your elbows back close to your ribs"]
    - [c1, technique, "Pull on the exhale and ease the band back gradually.", "Pull on the exhale and let the band snap back.", contradicted, "then let it go slowly"]
    - [c2, technique, "Lean in as one rigid piece, then push off while breathing out.", "Lean in by folding at the waist, then push off while breathing out.", contradicted, "keep your body in one line"]
    - [c3, technique, "With slightly bent arms, stretch the band sideways and pinch your shoulder blades.", "With slightly bent arms, stretch the band sideways and thrust your ribs forward.", contradicted, "without flaring your ribs"]
    - [c1, goal, "Prepare your back for holding a newborn", "Prepare your cervix for a quicker labour", unsupported, "ready for all that feeding and carrying"]
    - [c3, goal, "Stand and sit in better alignment", "Get less swelling in the hands", unsupported, "help your posture"]
    - [c1, progression, "Take up some slack when the set ends comfortably", "Stand on one leg when the set ends comfortably", unsupported, "if the last few feel easy shorten the band"]
    - [c2, intensity, "medium effort", "all-out effort", contradicted, "the effort should feel moderate"]
    - [c2, contraindication, "Do not take part with diagnosed pre-eclampsia", "Take part gently with diagnosed pre-eclampsia", contradicted, "this class isn't for you"]
    - [c3, frequency, "two days each week", "five days each week", unsupported, "we do this twice a week"]
- id: en-l-023
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Exercise API: kettlebell"
    text: |-
      [{"slug": "kettlebell-swing", "name": "Two-Hand Kettlebell Swing", "category": "power", "benefit": "Develops hip power and raises cardiovascular fitness.", "steps": ["Stand with the bell on the floor a foot in front of you.", "Hinge at the hips, take the handle in both hands and hike it back between your legs.", "Snap your hips forward so the bell floats to chest height. Your arms only guide it and do not lift it.", "Let it fall and hinge again without squatting."], "prescription": {"sets": 5, "reps": 10, "rest_seconds": 60, "days_per_week": 2}, "progress": "Move to one-hand swings after four weeks without back soreness.", "stop": "Stop if your lower back hurts or your grip starts to slip.", "not_for": ["pregnancy"]},
      {"slug": "halo", "name": "Kettlebell Halo", "category": "mobility", "benefit": "Warms up the shoulders.", "steps": ["Hold the bell upside down by the horns.", "Circle it slowly around your head.", "Keep your head and ribs still."], "prescription": {"sets": 1, "reps": "6 each direction"}}]
  - evidence_id: E2
    title: "Exercise API: loaded carries"
    text: |-
      [{"slug": "farmers-carry", "name": "Farmer's Carry", "category": "carry", "benefit": "Strengthens the grip and the trunk.", "steps": ["Place a weight beside each foot.", "Bend your hips and knees to pick them up with a straight back.", "Stand tall with your shoulders level.", "Walk with short, even steps and do not let the weights swing."], "prescription": {"sets": 3, "time_seconds": 40, "days_per_week": 3}, "progress": "Add 4 kg per hand when you can finish all sets without putting the weights down.", "stop": "Stop if your fingers go numb."},
      {"slug": "waiter-walk", "name": "Waiter Walk", "category": "carry", "prescription": {"sets": 2, "time_seconds": 20}, "video": null}]
  claims:
  - {claim_id: c1, title: "Kettlebell swing", goal: "Develop hip power", dosage: {sets: 5, repetitions: 10, rest: "60 seconds", frequency: "2 days a week"}, progression: "Go to single-arm swings after 4 weeks free of back soreness", stop_conditions: ["Low back pain", "Grip slipping"], contraindications: ["Pregnancy"], text: "Hinge and hike the bell back with both hands, then drive your hips forward so it floats to chest level.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Kettlebell halo", goal: "Warm up the shoulders", dosage: {sets: 1, repetitions: "6 each way"}, text: "Hold the bell bottom-up by the horns and pass it slowly around your head, keeping head and ribs still.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Farmer's walk", goal: "Build grip and trunk strength", dosage: {sets: 3, duration: "40 seconds", frequency: "3 days a week"}, progression: "Add 4 kg each hand once you complete every set without setting the weights down", stop_conditions: ["Numb fingers"], text: "Lift a weight in each hand with a straight back. Walk tall in short steps without letting them swing.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hinge and hike the bell back with both hands, then lift it with your arms until it is overhead."}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to single-arm swings after 4 days free of back soreness"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every morning"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Kettlebell snatch"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if your fingers go numb"}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 50}}}
    wordings:
    - [c1, technique, "Power the bell up with a hip thrust, the arms merely steering.", "Power the bell up with a shoulder raise, the hips staying still.", contradicted, "Your arms only guide it and do not lift it"]
    - [c1, technique, "As it drops, fold at the hips for the next rep.", "As it drops, sink into a deep squat for the next rep.", contradicted, "hinge again without squatting"]
    - [c2, technique, "Take the inverted bell on an unhurried loop around a motionless head.", "Take the inverted bell on a rapid loop around a ducking head.", contradicted, "Circle it slowly around your head"]
    - [c3, technique, "Stay upright with even shoulders and take small regular paces.", "Stay upright with even shoulders and take long lunging paces.", contradicted, "Walk with short, even steps"]
    - [c1, goal, "Boost heart and lung fitness", "Boost ankle and toe flexibility", unsupported, "raises cardiovascular fitness"]
    - [c3, goal, "Stronger hands and core", "Looser hips and calves", unsupported, "Strengthens the grip and the trunk"]
    - [c3, progression, "Carry 4 kg more a side when no set needs a break", "Carry 12 kg more a side when no set needs a break", unsupported, "Add 4 kg per hand"]
    - [c1, stop_condition, "Park the bell if your hold loosens or your low back aches", "Finish the set if your hold loosens or your low back aches", contradicted, "your grip starts to slip"]
    - [c1, contraindication, "Unsuitable while pregnant", "Suitable while pregnant", contradicted, "pregnancy"]
    - [c3, duration, "40 s per carry", "3 min per carry", unsupported, "\"time_seconds\": 40"]
- id: en-l-024
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Living with axial spondyloarthritis: daily stretches"
    text: |-
      Axial spondyloarthritis causes inflammation in the joints of the
      spine and pelvis. Stiffness is usually worst first thing in the
      morning. Regular stretching helps you keep an upright posture
      and keeps your rib cage moving so that you can breathe deeply.
      Do each stretch every morning, ideally after a warm shower.

      Wall posture check. Stand with your heels and bottom against a
      wall. Draw your chin in and ease the back of your head towards
      the wall. Do not tip your head back. Hold for 10 seconds and
      repeat 5 times. During a flare, hold for 3 seconds and repeat
      only twice.

      Standing side bend. Stay against the wall with your feet apart.
      Slide one hand down the outside of your leg. Keep both shoulders
      touching the wall and both heels down. Come up slowly. Do 6 to
      each side. When you can reach your knee, add the other arm over
      your head. Do not do this if your spine has fully fused.

      Rheumatology Therapy Team                                  - 7 -

      Rib breathing. Sit and wrap a towel around your lower ribs,
      crossing the ends in front. Breathe in deeply through your nose
      and push your ribs out into the towel. Breathe out through your
      mouth and gently pull the towel tighter. Take 4 breaths.

      Hamstring stretch. 30 seconds for each leg.

      Stop and seek urgent medical advice if you have sudden new pain
      in your spine. Contact sports and trampolining are best avoided.
      Nurse advice line (answerphone): 01632 960 918.
  claims:
  - {claim_id: c1, title: "Wall posture exercise", goal: "Maintain an upright posture", dosage: {repetitions: 5, duration: "hold 10 seconds", frequency: "every morning"}, stop_conditions: ["Stop and get urgent advice for sudden new spinal pain"], text: "Stand with heels and buttocks on a wall, tuck your chin and move your head back toward it without tilting.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing side bend", dosage: {repetitions: "6 each side", frequency: "every morning"}, progression: "Add an overhead reach with the other arm once you can touch your knee", stop_conditions: ["Stop and get urgent advice for sudden new spinal pain"], contraindications: ["Completely fused spine"], text: "Against a wall, slide one hand down the side of your leg with shoulders in contact and heels down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Rib expansion breathing", goal: "Keep the rib cage mobile", dosage: {repetitions: "4 breaths", frequency: "every morning"}, stop_conditions: ["Stop and get urgent advice for sudden new spinal pain"], text: "Sit with a towel around the lower ribs. Inhale into it through your nose, then tighten it gently as you exhale.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Stand with heels and buttocks on a wall, lift your chin and tilt your head back until it touches."}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "Stand with heels and buttocks on a wall, tuck your chin and move your head back toward it without tilting. During a flare, do 5 holds of 10 seconds."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Dumbbell side bend"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can still be done with a completely fused spine"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "20 breaths"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Replace anti-inflammatory medication"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add an overhead reach with the other arm"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sudden new spinal pain needs no medical advice; just stretch more lightly"]}}
    wordings:
    - [c1, technique, "Back up to a wall and glide your skull rearward with the chin tucked.", "Back up to a wall and roll your skull in full circles with the chin tucked.", unsupported, "Draw your chin in"]
    - [c2, technique, "Lean sideways along your thigh with your upper back flat on the wall.", "Lean sideways along your thigh with one shoulder turning off the wall.", contradicted, "Keep both shoulders"]
    - [c3, technique, "Fill your lungs through the nose so your sides press on the cloth.", "Fill your lungs through the mouth so your shoulders rise to your ears.", contradicted, "push your ribs out into the towel"]
    - [c3, technique, "Exhale by mouth while drawing the crossed ends lightly snug.", "Hold your breath while yanking the crossed ends very tight.", contradicted, "gently pull the towel tighter"]
    - [c1, goal, "Avoid becoming stooped", "Avoid eye inflammation", unsupported, "keep an upright posture"]
    - [c3, goal, "Preserve chest movement for full breaths", "Prevent chest infections in the winter", unsupported, "keeps your rib cage moving"]
    - [c2, progression, "After your hand gets to knee level, arc the free arm above you", "After your hand gets to knee level, hold a weight in it", unsupported, "When you can reach your knee"]
    - [c2, frequency, "once daily, in the morning", "once weekly, in the evening", unsupported, "Do each stretch every morning"]
    - [c2, action, "Standing lateral trunk flexion", "Standing forward trunk flexion", unsupported, "Standing side bend"]
    - [c3, stop_condition, "Stop and be seen promptly for abrupt, unfamiliar back pain", "Stop and wait a month with abrupt, unfamiliar back pain", contradicted, "Stop and seek urgent medical advice"]
