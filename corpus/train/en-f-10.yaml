- id: en-f-055
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Reverse shoulder replacement: deltoid programme"
    text: |-
      Commence when sling discarded (wk 4).
      A. Supine balance point. Good arm lifts op arm to vertical, let go, hold it there. 20 s x5, 3/day. Anterior deltoid recruitment.
      B. Supine arcs. From vertical, sway arm head-to-toe in small line, elbow straight. 2 min, 2/day. Widen arc as control improves; then recline 45 deg once full arc is smooth.
      C. Isometric abduction. Stand side-on to wall, elbow bent, press outward into towel at 25% effort. 6 s x10, 1/day. Omit if acromial stress # suspected.
      Dislocation position = extension + adduction + IR. No hand-behind-back stretch, no pushing up from chair.
  - evidence_id: E2
    text: |-
      Expected outcome: comfortable reach to a head-height shelf; rotation often stays limited. Pts are usually over 70, so keep instructions simple and involve family.
      Cease programme and obtain X-ray: point tenderness on top of shoulder, sudden loss of elevation, visible change in shoulder contour.
      If A is not achievable, keep fingertips of good hand on the wrist.
      Lifetime lifting limit to be discussed by surgeon. Audit form at 12 months.
  claims:
  - {claim_id: c1, title: "Lying vertical arm hold", goal: "Activate the front deltoid", dosage: {repetitions: 5, duration: "20 seconds", frequency: "3 times a day"}, regression: "Leave the good hand's fingertips on the wrist.", stop_conditions: ["Stop and get an X-ray for a tender spot on top of the shoulder, sudden loss of lift or a changed shape."], text: "Once out of the sling, lie down and lift the arm upright with the good one. Release and balance it.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying arm sways", dosage: {duration: "2 minutes", frequency: "twice a day"}, progression: "Recline at 45 degrees when the full arc is smooth.", stop_conditions: ["Point tenderness on top of the shoulder", "Sudden loss of elevation", "Altered contour"], text: "Once out of the sling, move the straight, upright arm a little toward your head and feet.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sideways wall press", dosage: {repetitions: 10, duration: "6 seconds", frequency: "daily", intensity: "quarter effort"}, contraindications: ["Suspected acromial stress fracture"], stop_conditions: ["Tenderness on top, abruptly being unable to lift, or a new shape: stop for an X-ray."], text: "Once out of the sling, stand beside a wall and push the bent elbow out into a towel.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "acromial stress # suspected"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Point tenderness on top of the shoulder", "Altered contour"]}, quote: "sudden loss of elevation"}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Once out of the sling, move the straight, upright arm across your body and out to the side."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Once out of the sling, stand with your back to a wall and push the bent elbow backward into a towel."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Help more with the good hand for a tender spot on top of the shoulder, sudden loss of lift or a changed shape."]}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {text: "In the first week in the sling, lie down and lift the arm upright with the good one. Release and balance it."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hand-behind-back stretch"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Lying kettlebell arm hold"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 seconds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Then recline at 45 degrees."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Activate the front deltoid and restore full rotation"}}
    wordings:
    - [c1, technique, "Point the arm at the ceiling.", "Point the arm at the far wall behind your head.", contradicted, "lifts op arm to vertical"]
    - [c2, technique, "No bend in the elbow.", "A right-angle bend in the elbow.", contradicted, "small line, elbow straight"]
    - [c3, technique, "Pad the wall with a towel and push away from your body.", "Pad your ribs with a towel and squeeze toward your body.", contradicted, "press outward into towel"]
    - [c3, action, "Static shoulder abduction", "Dumbbell lateral raise", unsupported, "Isometric abduction"]
    - [c2, action, "Small arm arcs on your back", "Small arm arcs standing", partial, "Supine arcs"]
    - [c1, goal, "Get the front shoulder muscle working", "Get the rotator cuff working", unsupported, "Anterior deltoid recruitment"]
    - [c1, goal, "Recruit the deltoid", "Recruit the deltoid and loosen the scar", partial, "Anterior deltoid recruitment"]
    - [c3, stop_condition, "Stop if the shoulder's outline looks different.", "Stop if the shoulder's outline looks different and is very painful.", partial, "visible change in shoulder contour"]
    - [c2, progression, "Make the sway bigger with better control.", "Make the sway faster with better control.", unsupported, "Widen arc as control improves"]
    - [c3, intensity, "25% of your strength", "45% of your strength", unsupported, "at 25% effort"]
- id: en-f-056
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Juvenile arthritis: my morning moves"
    text: |-
      This sheet belongs to: ____________
      Stiff when you wake up? Have a warm shower FIRST, then try these!
      Prayer hands. Palms together, lower your hands until your wrists feel a stretch. Count to 15. 4 times every morning. Makes writing easier.
      Flamingo. Hold the table, bend one knee and bring your heel to your bottom. Count to 20. 2 on each leg, every morning. Keeps knees bendy. Can't reach your foot? Use a dressing gown cord.
      Superhero. On your tummy, lift one straight leg a little. 10 each leg, 3 days a week. Strong hips for the playground. Add the opposite arm when you can do 10 without rolling.
  - evidence_id: E2
    title: "Grown-ups' page"
    text: |-
      Stretches should be gentle and never bounced. Do not do the Superhero during a flare. No exercise of any kind for 48 hours after a joint injection.
      Stop and ring the rheumatology nurse if a joint becomes hot and red, or your child has a fever or refuses to put weight on a leg.
      Children with neck involvement must not do forward rolls or headstands. Eye checks are still needed even when the joints are quiet. A letter for school is available.
  claims:
  - {claim_id: c1, title: "Prayer wrist stretch", goal: "Help with handwriting", dosage: {repetitions: 4, duration: "count of 15", frequency: "every morning", intensity: "gentle"}, contraindications: ["48 hours after a joint injection"], stop_conditions: ["Stop and ring the nurse for a hot red joint, fever or refusal to bear weight."], text: "After a warm shower, press the palms together and lower the hands.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Standing thigh stretch", dosage: {repetitions: "2 per leg", duration: "count of 20", frequency: "every morning"}, regression: "Use a cord if the foot is out of reach.", contraindications: ["Joint injection in the last two days"], stop_conditions: ["Hot, red joint", "Fever", "Not weight-bearing"], text: "Hold a table and draw one heel to your bottom without bouncing.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Prone leg lifts", goal: "Hip strength", dosage: {repetitions: "10 per leg", frequency: "3 days a week"}, progression: "Add the opposite arm once ten are done without rolling.", contraindications: ["Flare", "Within 48 hours of a joint injection"], stop_conditions: ["A red hot joint, a temperature or not standing on a leg: stop and call the nurse."], text: "Lie face down and raise one straight leg slightly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Within 48 hours of a joint injection"]}, quote: "during a flare"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and ring the nurse for a hot red joint or refusal to bear weight."]}, quote: "your child has a fever"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Before a warm shower, press the palms together and lower the hands."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold a table and draw one heel to your bottom with little bounces."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Hot, red joint", "Fever lasting over 48 hours", "Not weight-bearing"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Keep going through a flare", "Within 48 hours of a joint injection"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Reverse prayer behind the back"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Prone double leg lifts"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 per leg"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every morning"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add the same-side arm once ten are done without rolling."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Strong hips for the playground"}}
    wordings:
    - [c1, technique, "Keep the palms touching as they drop.", "Keep the backs of the hands touching as they drop.", contradicted, "Palms together, lower your hands"]
    - [c2, technique, "Steady yourself on furniture.", "Balance with no hands.", contradicted, "Hold the table, bend one knee"]
    - [c3, technique, "The knee doesn't bend as the leg rises.", "The knee bends as the leg rises.", contradicted, "lift one straight leg"]
    - [c2, action, "Heel-to-bottom stretch", "Toe-touch stretch", unsupported, "bring your heel to your bottom"]
    - [c3, action, "Hip extension on the tummy", "Donkey kicks on all fours", unsupported, "On your tummy, lift one"]
    - [c2, goal, "Maintain knee flexibility", "Prevent flares", unsupported, "Keeps knees bendy"]
    - [c1, goal, "Hold a pen more comfortably", "Hold a pen more comfortably and cut down medicines", partial, "Makes writing easier"]
    - [c3, stop_condition, "Stop and phone if your child won't stand on one of their legs.", "Switch to lying moves if your child won't stand on one of their legs.", contradicted, "refuses to put weight on a leg"]
    - [c2, regression, "Loop a robe belt round the foot to reach it.", "Have an adult push the foot in to reach it.", unsupported, "Use a dressing gown cord"]
    - [c2, intensity, "a soft stretch", "a forceful stretch", contradicted, "Stretches should be gentle"]
- id: en-f-057
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Motor neurone disease: information sheet 6A, physiotherapy
      Exercise cannot strengthen muscles already weakened by MND, but
      it can keep you comfortable.
      Breath stacking. Using the bag and mouthpiece, take 3 breaths
      one on top of another without breathing out between, then cough.
      4 cycles, twice a day, before meals rather than after. Gives a
      stronger cough. Not with emphysema or a past collapsed lung.
      Use a face mask if the lips cannot seal.
      Assisted shoulder movement. Your carer cradles the elbow and
      wrist and lifts the arm forward, thumb up. 6 times, daily.
      Prevents painful stiffness.
      Ankle stretch. Carer cups the heel and eases the foot up. 40
      seconds, 3 each side, at bedtime. Lessens night cramp.
  - evidence_id: E2
    text: |-
      Stop breath stacking if you feel dizzy or have chest pain.
      Stop the limb movements if they cause pain or set off spasms.
      The ankle stretch should not be done on a swollen, warm calf.
      Heavy weight training will only use up energy you need for other
      things and should be avoided. All movements are slow and light.
      Our helpline can tell you about grants, voice banking and riser-
      recliner chairs.              Registered charity. Page 4 of 8
  claims:
  - {claim_id: c1, title: "Breath stacking with a bag", goal: "A more effective cough", dosage: {repetitions: "4 cycles", frequency: "twice daily"}, regression: "Swap to a face mask if you cannot seal your lips.", contraindications: ["Emphysema", "Previous collapsed lung"], stop_conditions: ["Stop for dizziness or chest pain."], text: "Before eating, take three breaths in a row without exhaling, then cough.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Carer-assisted arm raise", goal: "Avoid a stiff, sore shoulder", dosage: {repetitions: 6, frequency: "daily", intensity: "slow and light"}, stop_conditions: ["Pain", "Spasms"], text: "The carer supports elbow and wrist and raises the arm in front, thumb upward.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Passive calf stretch", dosage: {repetitions: "3 per side", duration: "40 seconds", frequency: "at bedtime"}, contraindications: ["Warm, swollen calf"], stop_conditions: ["Stop if it hurts or triggers spasms."], text: "The carer holds the heel and gently brings the foot upward.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Emphysema"]}, quote: "a past collapsed lung"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if it hurts."]}, quote: "set off spasms"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "After eating, take three breaths in a row without exhaling, then cough."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "The carer supports elbow and wrist and raises the arm in front, thumb downward."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stack just two breaths if you have dizziness or chest pain."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be used to relieve a warm, swollen calf"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Carer-resisted arm raise"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Manually assisted cough thrusts"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "6 per side"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: invented_goal, support: contradicted, set: {goal: "Strengthen the muscles weakened by MND"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Build up to six stacked breaths when three are comfortable."}}
    wordings:
    - [c1, technique, "Let no air out until the last breath is in.", "Let the air out after each breath.", contradicted, "without breathing out between"]
    - [c2, technique, "The helper takes the arm's weight at two points.", "The helper pulls the arm up by the fingers.", contradicted, "Your carer cradles the elbow"]
    - [c3, technique, "The foot is moved toward the shin.", "The foot is moved into a point.", contradicted, "eases the foot up"]
    - [c1, action, "Lung volume recruitment with a bag", "Incentive spirometry", unsupported, "Using the bag and mouthpiece"]
    - [c3, action, "Helper-led ankle dorsiflexion", "Standing wall calf stretch", partial, "Ankle stretch. Carer cups the heel"]
    - [c3, goal, "Fewer cramps in bed", "Walk further", unsupported, "Lessens night cramp"]
    - [c1, goal, "Cough with more force", "Cough with more force and speak more clearly", partial, "stronger cough"]
    - [c1, stop_condition, "Put the bag down if your head swims.", "Put the bag down if you actually faint.", partial, "if you feel dizzy"]
    - [c1, regression, "A mask helps when the lips leak.", "A nose clip helps when the lips leak.", unsupported, "Use a face mask"]
    - [c3, intensity, "unhurried and gentle", "quick and strong", contradicted, "movements are slow and light"]
- id: en-f-058
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "De Quervain's in new parents"
    text: |-
      Phase / Exercise / Technique / Prescription / Benefit
      Painful phase / Thumb press-hold / Hand on its side, push thumb up into your other finger so nothing moves / 10 s x 5, 3 times a day, 30% effort / pain relief
      Painful phase / Scoop lift practice / Lift a doll with palms up under bottom and back, thumbs tucked in / 6 lifts, once a day / takes strain off the thumb tendons
      Settled phase (no pain at rest) / Hammer lowering / Thumb-up grip, forearm on table; lower slowly toward the little finger side, other hand lifts it back / 3 x 12, every second day / tendon load tolerance
  - evidence_id: E2
    text: |-
      Hold the hammer near its head to begin with; slide your grip down the handle when 3 x 12 causes no ache the following morning.
      Do not keep doing the thumb-in-fist wrist bend (Finkelstein) as a stretch. It is a test and it irritates the sheath.
      Stop if the thumb catches or snaps, or the back of the thumb goes numb. Hammer work is not to be done for two weeks after a cortisone injection.
      Wear the splint for lifting and at night. Breastfeeding hormones play a part, and it often fades after weaning.
  claims:
  - {claim_id: c1, title: "Isometric thumb lift", goal: "Reduce pain", dosage: {repetitions: 5, duration: "10 seconds", frequency: "3 times daily", intensity: "30% effort"}, stop_conditions: ["Stop if the thumb catches or snaps or its back goes numb."], text: "Rest the hand on its edge. Press the thumb upward against a finger without movement.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "Palms-up baby lift rehearsal", dosage: {repetitions: 6, frequency: "daily"}, stop_conditions: ["Catching or snapping", "Numbness on the back of the thumb"], text: "Scoop a doll from underneath with your thumbs close in.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Eccentric hammer exercise", goal: "Help the tendons take load", dosage: {sets: 3, repetitions: 12, frequency: "alternate days"}, progression: "Grip further down the handle when there is no next-morning ache.", contraindications: ["Cortisone injection in the past two weeks"], stop_conditions: ["Catching, snapping or a numb patch behind the thumb means stop."], text: "Start once there is no rest pain. Lower the hammer slowly and bring it back with the other hand.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Lower the hammer slowly and bring it back with the other hand."}, quote: "no pain at rest"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the thumb catches or snaps."]}, quote: "back of the thumb goes numb"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Scoop a doll from underneath with your thumbs spread wide."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start once there is no rest pain. Lower the hammer slowly and bring it back with the same hand."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Catching, snapping or a numb patch behind the thumb means hold the hammer nearer its head."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Best started in the two weeks after a cortisone injection"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Finkelstein stretch"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Hammer biceps curls"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a heavier hammer when there is no next-morning ache."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Build grip strength"}}
    wordings:
    - [c1, technique, "The thumb pushes but stays where it is.", "The thumb pushes through its whole range.", contradicted, "so nothing moves"]
    - [c2, technique, "Slide upturned hands beneath the seat and spine.", "Hook your hands beneath the armpits.", contradicted, "palms up under bottom and back"]
    - [c3, technique, "Keep the forearm supported.", "Keep the forearm in mid-air.", contradicted, "Thumb-up grip, forearm on table"]
    - [c1, action, "Static thumb push", "Thumb circles", unsupported, "Thumb press-hold"]
    - [c3, action, "Slow hammer drops at the wrist", "Fast hammer swings", partial, "Hammer lowering"]
    - [c2, goal, "Spare the thumb tendons", "Spare the lower back", unsupported, "takes strain off the thumb tendons"]
    - [c1, goal, "Soothe the soreness", "Soothe the soreness and shrink the lump", partial, "pain relief"]
    - [c2, stop_condition, "Stop when the thumb snags.", "Stop when the thumb locks solid.", partial, "the thumb catches or snaps"]
    - [c3, progression, "Lengthen the lever after an ache-free morning.", "Lengthen the lever each session.", partial, "slide your grip down the handle"]
    - [c1, intensity, "under a third of full strength", "near full strength", unsupported, "30% effort"]
- id: en-f-059
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Your new pacemaker: moving the arm"
    text: |-
      Should I keep the arm in a sling?
      No. That is how people get a frozen shoulder.
      What can I do in the first month?
      Elbow circles: fingertips on your shoulders, draw small circles, the elbow on the device side staying below shoulder level. 8 circles, 3 times a day. This keeps the joint free. Also posture resets: stand against a wall and broaden your collarbones for 10 seconds, 5 times, twice a day, because people tend to hunch over the wound.
      And later?
      After the six-week device check, start overhead wall slides, 12 slides once a day, to regain full reach. Step closer to the wall when there's no pulling. Don't do these if a lead had to be repositioned, until your cardiologist agrees.
  - evidence_id: E2
    text: |-
      What would make me stop?
      Stop exercising and call the pacing clinic for hiccups that won't settle, twitching of the chest muscle, or a blackout. These can mean a lead has moved.
      How hard should I work?
      Lightly. No tugging at the scar.
      Can I do front crawl?
      Please don't for now; big repeated strokes stress the leads.
      Are microwaves and phones safe?
      Yes, but keep the phone out of your breast pocket. Carry your device card when you travel.
  claims:
  - {claim_id: c1, title: "Small elbow circles", goal: "Keep the shoulder mobile", dosage: {repetitions: 8, frequency: "3 times daily", intensity: "light"}, stop_conditions: ["Stop and call the pacing clinic for persistent hiccups, chest twitching or a blackout."], text: "Touch your shoulders and circle the elbows, keeping the device side below shoulder height.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wall posture reset", dosage: {repetitions: 5, duration: "10 seconds", frequency: "twice daily"}, stop_conditions: ["Hiccups that do not settle", "Chest muscle twitching", "Blackout"], text: "Stand at a wall and widen across the collarbones.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Overhead wall slides", goal: "Get full reach back", dosage: {repetitions: 12, frequency: "daily"}, progression: "Move nearer the wall once nothing pulls.", contraindications: ["Repositioned lead, until the cardiologist agrees"], stop_conditions: ["Ongoing hiccups, a twitching chest or passing out: stop and ring the clinic."], text: "Begin after your six-week device check.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "a lead had to be repositioned"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the pacing clinic for chest twitching or a blackout."]}, quote: "hiccups that won't settle"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Touch your shoulders and circle the elbows, taking the device side above shoulder height."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Stand at a wall and widen across the collarbones with both arms overhead."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Hiccups that do not settle", "Chest muscle twitching", "More than one blackout"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "Begin in the first month after implant."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Front crawl"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Overhead wall slides with a band"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Help the leads bed in"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Step away from the wall when there is no pulling."}}
    wordings:
    - [c1, technique, "Keep the loops little.", "Make the loops large.", contradicted, "draw small circles"]
    - [c2, technique, "Open up the front of the chest.", "Round the shoulders over the chest.", contradicted, "broaden your collarbones"]
    - [c3, technique, "The scar should not be pulled on.", "The scar should be pulled taut.", contradicted, "No tugging at the scar"]
    - [c1, action, "Hands-on-shoulders circles", "Straight-arm windmills", unsupported, "fingertips on your shoulders"]
    - [c3, action, "Sliding the arm up a wall", "Wall squat slides", unsupported, "start overhead wall slides"]
    - [c2, goal, "Counter hunching", "Steady the pulse", unsupported, "tend to hunch over the wound"]
    - [c3, goal, "Reach all the way up again", "Reach all the way up and lift luggage again", partial, "to regain full reach"]
    - [c3, stop_condition, "Stop and phone if the chest muscle jumps.", "Ignore it if the chest muscle jumps.", contradicted, "twitching of the chest muscle"]
    - [c3, progression, "Stand closer when it no longer tugs.", "Stand closer even while it tugs.", contradicted, "Step closer to the wall"]
    - [c2, duration, "ten-second holds", "one-minute holds", unsupported, "for 10 seconds, 5 times"]
- id: en-f-060
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Hip fracture - first days home (carer video)"
    text: |-
      NARRATOR: Margaret is eighty-six and had her hip pinned ten days ago. PHYSIO: right Margaret we'll do the weight shifts so stand inside your frame both hands on and sway over onto the sore leg and back ten of those three times a day that's to get you trusting the leg again and if you've been told toe touch only then this one's not for you. Now sitting back down, knee straightens, kick the foot up slowly thigh stays on the chair hold for three, eight times twice a day, that builds the thigh
  - evidence_id: E2
    text: |-
      PHYSIO: then walking it's frame first then the bad leg then the good leg, to the kitchen and back, about four minutes, every two hours in the day, keeps your chest and bowels going. We'll try two sticks when you're not leaning on the frame any more. No swivelling on that leg to turn, no pivot turns. DAUGHTER: when should I stop her? PHYSIO: any of these, if the pain's suddenly much worse, or the foot's rolling outwards, or she seems muddled, stop and ring the doctor
  claims:
  - {claim_id: c1, title: "Side-to-side weight shifts", goal: "Regain trust in the leg", dosage: {repetitions: 10, frequency: "3 times a day"}, contraindications: ["Toe-touch weight bearing only"], stop_conditions: ["Stop and ring the doctor for suddenly worse pain, an outward-rolling foot or confusion."], text: "Stand in the frame holding on with both hands. Sway onto the operated leg and back.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated knee extension", dosage: {repetitions: 8, duration: "count of 3", frequency: "twice a day"}, stop_conditions: ["Sudden increase in pain", "Foot rolling outward", "Confusion"], text: "Slowly straighten the knee with the thigh resting on the seat.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Indoor frame walking", goal: "Keep lungs and bowels active", dosage: {duration: "about 4 minutes", frequency: "every 2 hours by day"}, progression: "Try two sticks once you no longer lean on the frame.", stop_conditions: ["If pain jumps, the foot turns out or she is muddled, stop and call the doctor."], text: "Move the frame, then the operated leg, then the good one.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "told toe touch only"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If pain jumps or the foot turns out, stop and call the doctor."]}, quote: "she seems muddled"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Move the frame, then the good leg, then the operated one."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Slowly straighten the knee with the thigh lifted off the seat."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lean more on the frame for suddenly worse pain, an outward-rolling foot or confusion."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even on toe-touch weight bearing"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pivot turns"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Unaided indoor walking"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "about 10 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Try one stick once you no longer lean on the frame."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Keep the chest and bowels going"}}
    wordings:
    - [c1, technique, "Don't let go of the walker.", "Let go of the walker with one hand.", contradicted, "frame both hands on"]
    - [c2, technique, "Bring the foot up without rushing.", "Flick the foot up sharply.", contradicted, "kick the foot up slowly"]
    - [c3, technique, "Avoid spinning on the injured leg.", "Turn by spinning on the injured leg.", contradicted, "No swivelling on that leg"]
    - [c2, action, "Long arc quads", "Seated marching", unsupported, "knee straightens, kick the foot up"]
    - [c1, action, "Supported standing sways", "Single-leg standing", unsupported, "we'll do the weight shifts"]
    - [c2, goal, "Stronger quadriceps", "Stronger bones", unsupported, "that builds the thigh"]
    - [c1, goal, "Confidence loading the operated side", "Even out leg length", unsupported, "trusting the leg again"]
    - [c2, stop_condition, "Stop and phone if she becomes confused.", "Stop and phone if she stays confused for two days.", partial, "she seems muddled"]
    - [c3, progression, "A pair of sticks follows when the frame takes no weight.", "A pair of sticks follows at ten days.", unsupported, "We'll try two sticks"]
    - [c1, frequency, "three sessions daily", "ten sessions daily", unsupported, "three times a day"]
