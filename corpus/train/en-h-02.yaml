- id: en-h-007
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Looking after your hand once the Dupuytren's band has been released"
    text: |-
      The surgeon has done the part that can be done in theatre, and how straight the finger stays from here on is very largely down to you. Scar has a way of shrinking as it matures, which is why we ask so much of you in these early weeks. We would like you to go through what follows every two hours while you are up and about. Your splint should come off first, and it is a good idea to prop your elbow on a table so that the hand is in the air, as this helps the swelling drain.
      A feeling of tightness is only to be expected. What we would not expect is for the wound edges to come apart, for there to be fresh bleeding, or for a fingertip to turn white or blue, and if any of those things happens you must leave the exercises and ring the hand unit.
  - evidence_id: E2
    text: |-
      Blocked straightening
      With your good hand, push the big knuckles forward so they are bent.
      Hold them there.
      Now try to straighten the middle joints of the fingers.
      Count five seconds.
      Relax.
      Six times.
      Making a fist
      Begin with the fingers as straight as they will go.
      Curl the tips in first.
      Carry on rolling them down into the palm.
      The thumb stays outside.
      Open out again.
      Ten times. This is so that you do not lose your grip while we work on straightening.
      Scar massage
      This is for later, when the stitches are out and there are no scabs left.
      Take a little unperfumed cream.
      Work it in with your other thumb, in small firm circles.
      Three minutes, and unlike the others only three times a day. It softens the scar. Not to be done over a skin graft.
  claims:
  - {claim_id: c1, title: "Blocked finger extension", goal: "Keep the finger straight as the scar matures", dosage: {repetitions: 6, duration: "5 seconds", frequency: "every 2 waking hours"}, stop_conditions: ["Stop and phone the hand unit if the wound opens or bleeds, or a fingertip goes white or blue."], text: "Remove the splint and rest your elbow on a table with the hand raised. Use the other hand to hold the large knuckles bent while you straighten the middle joints, then let go.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Full fist", goal: "Preserve grip", dosage: {repetitions: 10, frequency: "two-hourly during the day"}, stop_conditions: ["Wound edges separating", "Fresh bleeding", "White or blue fingertip"], text: "With the splint off and the hand elevated, start from straight fingers. Roll them into the palm from the tips down, leaving the thumb out, and reopen the hand.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Scar massage", goal: "Soften the scar", dosage: {duration: "3 minutes", frequency: "3 times daily"}, contraindications: ["Over a skin graft"], stop_conditions: ["Stop and ring the unit for a gaping wound, new bleeding or a pale or blue fingertip."], text: "Wait until the stitches have been removed and all scabs have gone. Take off the splint and rub plain cream into the scar with firm little circles of the opposite thumb.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and phone the hand unit if the wound opens or bleeds."]}, quote: "a fingertip to turn white or blue"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the splint off and the hand elevated, start from straight fingers. Roll them into the palm from the tips down, tucking the thumb inside, and reopen the hand."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Make a start in the first days after the operation. Take off the splint and rub plain cream into the scar with firm little circles of the opposite thumb."}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Full fist against putty"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Soften the scar"}}
    wordings:
    - [c1, technique, "Out of the splint, fix the knuckles in a bend and extend the fingers.", "Still in the splint, fix the knuckles in a bend and extend the fingers.", contradicted, "Your splint should come off first"]
    - [c2, technique, "Close and open the hand while it is held up on a propped elbow.", "Close and open the hand while it hangs down beside the chair.", contradicted, "prop your elbow on a table"]
    - [c1, goal, "Stop the finger from curling up again", "Bring feeling back to the fingertip", unsupported, "how straight the finger stays from here on"]
    - [c3, stop_condition, "Leave off and call the unit if the wound starts to bleed.", "Leave off and call the unit if the wound bleeds for over an hour.", partial, "for there to be fresh bleeding"]
- id: en-h-008
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      id: landmine_press_half_kneeling
      display_name: Half-Kneeling Landmine Press
      primary: shoulders
      secondary: [serratus, core]
      instructions:
        - Kneel on a pad facing the free end of the bar with your left foot planted in front.
        - Pick the bar up in your right hand and bring it to just ahead of the right shoulder.
        - Tighten the buttock on the kneeling side and brace your stomach.
        - Push the bar up and away along its natural arc as you breathe out.
        - Let the shoulder blade travel forward at the very top.
        - Take about two seconds to come back to the start.
        - Finish the set, then swap both the arm and the legs.
      common_mistakes:
        - Arching the lower back to move the weight
        - Resting the bar on the shoulder between reps
      prescription: {sets: 3, reps_per_side: 8}
      next_step: Move to standing when all sets are done without wobbling.
  - evidence_id: E2
    text: |-
      id: landmine_squat
      display_name: Landmine Squat
      primary: quads
      secondary: [glutes]
      instructions:
        - Cup the end of the bar in both hands against your breastbone.
        - Step the feet a little wider than the shoulders.
        - Sit down between your heels until the elbows meet the thighs.
        - Drive the floor away to stand.
      common_mistakes: [Knees caving inward, Heels peeling up]
      prescription: {sets: 4, reps: 12}
      ---
      id: landmine_rotation
      display_name: Landmine Rainbow
      primary: obliques
      instructions:
        - Stand holding the bar end overhead in both hands, arms long.
        - Sweep it down in an arc to one hip.
        - Bring it back over the top and down to the other.
      common_mistakes: [Bending the elbows]
      prescription: {sets: 2, reps_per_side: 6}
      not_for: [lumbar disc injury, pregnancy]
  - evidence_id: E3
    title: "Landmine block - coach notes"
    text: |-
      A whole-body strength block for people who only have one bar and a corner.
      Run it twice a week.
      Make sure the far end is wedged so that it cannot kick out.
      Always collar your plates.
      Choose a load that leaves two good reps in the tank.
      Take two minutes between sets.
      Put the bar down and call it a day if you feel a pinch in the shoulder, a sudden pain in the back, or you go dizzy.
      Ordinary muscle burn is nothing to worry about.
  claims:
  - {claim_id: c1, title: "Half-kneeling landmine press", goal: "Build shoulder strength", dosage: {sets: 3, repetitions: "8 per side", rest: "2 minutes", intensity: "two reps short of failure"}, progression: "Do it standing once you are steady on every set.", stop_conditions: ["Stop for shoulder pinching, sudden back pain or dizziness."], text: "Secure the bar and kneel on one knee, holding the end at the shoulder on the kneeling side with your core and glute tight. Exhale as you press up and forward without arching your back, lower slowly, and change sides after the set.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Landmine squat", goal: "Strengthen thighs and glutes", dosage: {sets: 4, repetitions: 12, frequency: "twice weekly"}, stop_conditions: ["Shoulder pinch", "Sudden back pain", "Dizziness"], text: "With the plates collared, hold the bar end at your chest and take a stance just beyond shoulder width. Squat until elbows touch thighs and stand up, keeping the heels down and the knees from falling in.", evidence_ids: [E2, E3]}
  - {claim_id: c3, title: "Landmine arcs", goal: "Train the obliques", dosage: {sets: 2, repetitions: "6 each side"}, contraindications: ["Lumbar disc injury", "Pregnancy"], stop_conditions: ["End the session if your shoulder pinches, your back suddenly hurts or you feel dizzy."], text: "Check that the bar is firmly anchored and stand with its end above your head in both hands. Keeping the arms straight, move it in a curve from one hip to the other.", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pregnancy"]}, quote: "lumbar disc injury"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Secure the bar and kneel on one knee, holding the end at the shoulder on the kneeling side with your core and glute tight. Exhale as you press up and forward, arching your back to finish, lower slowly, and change sides after the set."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take a plate off and continue for shoulder pinching, sudden back pain or dizziness."]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Landmine squat to press"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Do it standing from the next session."}}
    wordings:
    - [c2, technique, "Keep your feet flat and knees out as you sink and rise.", "Let your heels lift and keep the knees out as you sink and rise.", contradicted, "Knees caving inward, Heels peeling up"]
    - [c3, action, "Standing landmine rotations", "Kneeling one-arm landmine rotations", partial, "display_name: Landmine Rainbow"]
    - [c2, intensity, "a weight you could lift twice more", "a weight that takes you to failure", contradicted, "leaves two good reps in the tank"]
    - [c1, goal, "General strength, mainly shoulders and core", "General strength, mainly quads and glutes", unsupported, "A whole-body strength block for people"]
- id: en-h-009
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so if you're a teacher and your voice is shot by Thursday this is for you everything I'm going to show you is about getting sound out with less strain on the folds and I'd do it morning and after school so twice a day have some water first and sit or stand nice and tall and it's all quiet it's like library volume we're not performing and I have to say this if it hurts to make sound or your voice suddenly cuts out stop there and get it looked at and please don't do any of these if you've been put on total voice rest after surgery um and whispering people think whispering is a good exercise it really isn't
  - evidence_id: E2
    text: |-
      okay grab your straw and a glass with a couple of inches of water the tip goes just under the surface not to the bottom lips sealed round it so nothing leaks and you go oooo and you should get nice even bubbles cheeks can wobble that's fine keep that going for two minutes taking breaths when you need and once the bubbles are steady every time you can start doing a simple tune through it next lip trills so it's the horse noise lips loose blow through them add a bit of voice and slide from low to high and back down five slides and if they just won't go pop a finger in each cheek and lift and then to finish the yawn sigh you breathe in like the start of a big yawn feel the back of the throat open and let it fall out on a haaa from high to low that one gets the larynx to drop only three of those
  claims:
  - {claim_id: c1, title: "Straw phonation in water", goal: "Produce voice with less strain", dosage: {duration: "2 minutes", frequency: "twice a day", intensity: "quiet"}, progression: "Voice an easy melody once the bubbles are consistently steady.", contraindications: ["Complete voice rest after surgery"], stop_conditions: ["Stop and get checked if voicing is painful or the voice suddenly goes."], text: "Have a drink, sit upright and put the tip of a straw just below the surface of a little water. Close your lips around it and sound an oo so that it bubbles evenly, breathing whenever you need to.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lip trills", dosage: {repetitions: 5, frequency: "morning and after school"}, regression: "Support the cheeks with your fingers.", contraindications: ["Post-operative total voice rest"], stop_conditions: ["Pain on making sound", "Sudden loss of voice"], text: "Stand tall and blow through relaxed lips so that they flutter. Add a soft tone and glide up in pitch and down again.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Yawn-sigh", goal: "Lower the larynx and open the throat", dosage: {repetitions: 3}, contraindications: ["On full voice rest following an operation"], stop_conditions: ["Stop and seek advice if it hurts or your voice cuts out."], text: "With an upright posture, inhale as though beginning to yawn. Release the breath on a quiet ha that falls in pitch.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Pain on making sound"]}, quote: "your voice suddenly cuts out"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Have a drink, sit upright and put the tip of a straw at the bottom of a little water. Close your lips around it and sound an oo so that it bubbles evenly, breathing whenever you need to."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Gentle enough to do on full voice rest following an operation"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Whispering practice"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Build up to full classroom volume once the slides are steady."}}
    wordings:
    - [c2, goal, "Take load off the vocal folds", "Add an octave to the singing range", unsupported, "less strain on the folds"]
    - [c1, action, "Voiced straw bubbles", "Sucking water up a straw", unsupported, "grab your straw and a glass"]
    - [c2, technique, "Sip some water, then buzz the lips softly through a rising and falling note.", "Sip some water, then buzz the lips loudly through a rising and falling note.", contradicted, "slide from low to high and back down"]
    - [c3, technique, "Take a yawning breath and sigh it out on a descending note.", "Take a yawning breath and sigh it out on a rising note.", contradicted, "on a haaa from high to low"]
- id: en-h-010
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Latarjet procedure - post-op pathway"
    text: |-
      Stage A: 0-3 wks
      Aim: protect bone block, keep distal joints mobile
      Sling at all times other than washing and exercise
      ROM:
      Pendulums
      Elbow flexion/extension, unweighted
      Wrist and hand AROM
      Dose: 10 reps, 4 x daily
      Stage B: 4-8 wks
      Aim: regain elevation, scapular control
      ROM:
      Pulleys
      Supine cane flexion
      Strength:
      Scapular retraction
      Submaximal isometric abduction
      Dose: 15 reps, 2 x daily
      Stage C: 9 wks + AND graft union seen on X-ray
      Aim: rotator cuff strength
      Strength:
      Banded external rotation
      Banded rows
      Dose: 3 x 12, alternate days
      Yellow band > red once painless through full set
  - evidence_id: E2
    text: |-
      General points (all stages)
      Take prescribed analgesia about half an hour before exercising.
      Movements slow. Never force end range.
      Watch for shoulder hitching, a mirror is useful.
      No bench press, dips or wide press-ups for 4 months.
      Patient to cease exercise and contact the clinic with any of:
      - feeling that the joint is about to come out
      - new grinding or clunking
      - numbness over the outer forearm
      Driving: when out of sling and able to control the wheel.
  claims:
  - {claim_id: c1, title: "Pendulum swings", dosage: {repetitions: 10, frequency: "4 times a day"}, stop_conditions: ["Stop and contact the clinic if the shoulder feels about to dislocate, starts to grind or clunk, or the outer forearm goes numb."], text: "In the first three weeks, take your painkillers beforehand and come out of the sling to exercise. Lean forward, let the arm hang and allow it to swing slowly in small circles.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying stick-assisted arm raise", goal: "Restore shoulder elevation", dosage: {repetitions: 15, frequency: "twice daily"}, stop_conditions: ["Sense of the joint coming out", "New grinding or clunking", "Outer forearm numbness"], text: "From week 4, lie on your back holding a cane in both hands and use the good arm to help lift the other overhead. Go slowly, without shrugging or pushing at the limit.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Band external rotation", goal: "Strengthen the rotator cuff", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Change from the yellow to the red band when a whole set is pain-free.", stop_conditions: ["Stop and call the clinic for instability, new clunking or grinding, or a numb outer forearm."], text: "Start from week 9, provided an X-ray shows that the graft has united. With the elbow bent at your side, turn the forearm slowly outward against the band and keep the shoulder down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the clinic for instability or new clunking or grinding."]}, quote: "numbness over the outer forearm"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 4, lie on your back holding a cane in both hands and use the good arm to help lift the other overhead. Go slowly, without shrugging, and push firmly past the limit."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Start from week 9, with no need to wait for an X-ray. With the elbow bent at your side, turn the forearm slowly outward against the band and keep the shoulder down."}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted pendulum swings"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Strengthen the rotator cuff"}}
    wordings:
    - [c2, action, "Supine wand flexion", "Supine bench press", contradicted, "Supine cane flexion"]
    - [c2, technique, "Use a mirror to check that the shoulder does not ride up.", "Use a mirror to check that the shoulder rides up.", contradicted, "Watch for shoulder hitching"]
    - [c1, technique, "Dangle the relaxed arm and sway it gently.", "Dangle the relaxed arm and swing it fast.", contradicted, "Movements slow. Never force end range"]
    - [c3, progression, "Use the next band, red, when no repetition hurts.", "Use the next band, red, even if the last repetitions hurt.", contradicted, "red once painless through full set"]
- id: en-h-011
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Get your body ready for the paddleboard"
    text: |-
      Every May I watch people wobble off into the lake, and every May I think a few weeks in the living room would have spared them. These are the drills I give friends so they stay upright on the water.
      Cushion stand
      Ankles and feet
      Throw a sofa cushion on the floor near a wall.
      Step on with both feet.
      Unlock your knees.
      Pick something at eye level and look at it.
      Everyone stares at their toes. That's how you fall in.
      Stay for 40 seconds.
      When you no longer need to touch the wall, try it with your eyes shut.
      Kneel to stand
      Start on all fours.
      Bring one foot up to where your knee was.
      Then the other.
      Lift your chest before you straighten your legs.
      Go back down the same way.
      Six is enough. Skip it if you've had a knee replacement.
  - evidence_id: E2
    text: |-
      Band paddle stroke
      Lats, trunk
      Shut a band in the top of a door.
      Hold it with your hands stacked one over the other, as on a paddle.
      Hinge forward at the hips.
      Pull down to beside your right foot with long arms.
      Ease it back up.
      Do 14, then go to the left.
      A few last things
      Do all of them barefoot, since that's how you'll be on the board.
      Move the coffee table out of the way.
      Four days a week is about right, two rounds of each.
      If the room spins or you get a stabbing pain in a joint, quit for the day.
      Share this post | Next: the best dry bags of the year
  claims:
  - {claim_id: c1, title: "Balancing on a cushion", goal: "Improve balance for paddleboarding", dosage: {sets: 2, duration: "40 seconds", frequency: "4 days a week"}, progression: "Close your eyes once you can manage without the wall.", stop_conditions: ["Stop for the day if you get vertigo or stabbing joint pain."], text: "Clear the area and stand barefoot on a cushion close to a wall, knees soft. Fix your gaze straight ahead instead of looking down at your feet.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "All fours to standing", dosage: {sets: 2, repetitions: 6}, contraindications: ["Knee replacement"], stop_conditions: ["Room spinning", "Stabbing joint pain"], text: "From hands and knees, with no shoes on, step your feet in one at a time to where the knees were. Raise your chest first, then stand up, and reverse the steps to get down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Resistance band paddling", goal: "Work the lats and trunk", dosage: {sets: 2, repetitions: "14 each side", frequency: "4 times weekly"}, stop_conditions: ["Stop if things spin or a joint gives a stabbing pain."], text: "Anchor a band high in a door and grip it like a paddle, bending forward from the hips. Draw it down beside one foot with straight arms, return gently, and then work the opposite side.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Skip it if you've had a knee replacement"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From hands and knees, with no shoes on, step your feet in one at a time to where the knees were. Straighten your legs first, then raise the chest, and reverse the steps to get down."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Pause for a minute and resume if things spin or a joint gives a stabbing pain."]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-leg balancing on a cushion"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 14}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a second cushion once you can manage without the wall."}}
    wordings:
    - [c1, technique, "Keep your head up and your knees slightly bent.", "Keep your eyes on your toes and your knees slightly bent.", contradicted, "Pick something at eye level"]
    - [c2, goal, "Be steadier on a paddleboard", "Be faster at open-water swimming", unsupported, "so they stay upright on the water"]
    - [c3, technique, "In bare feet, pull the band from overhead down toward one ankle.", "In trainers, pull the band from overhead down toward one ankle.", contradicted, "Do all of them barefoot"]
    - [c2, action, "Paddleboard get-up drill", "Jumping from knees to feet", partial, "Kneel to stand"]
- id: en-h-012
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Broken ribs: advice from the Emergency Department"
    text: |-
      Unlike an arm or a leg, a rib cannot be put in plaster, and it has to go on moving while it mends. Because this hurts, people understandably take to breathing in little sips, and phlegm then gathers at the bottom of the lungs. The whole point of the advice below is to keep you from getting a chest infection. You will get on far better if your pain relief has had time to work before you start, and if you are sitting out in a chair as opposed to lying in bed. On no account strap or bandage the chest.
      If you find that you are becoming more short of breath, or you bring up blood, or a pain comes on in your tummy or the tip of your shoulder, stop what you are doing and come straight back to us.
  - evidence_id: E2
    text: |-
      The first thing to get the hang of is deep breathing. With a hand resting on either side of your lower ribs, take the air in through your nose, slowly, until you feel the hands being moved apart. Keep it there for three seconds, and then sigh it away through the mouth. Five at a go is right, and we would ask you to come back to it every hour that you are awake.
      After that comes the supported cough, which is what really shifts the phlegm. Fold up a towel, or use a small pillow, and hug it firmly over the sore place. Take a breath and give one good strong cough. Twice is enough each time.
      Finally, do not underestimate walking. Five minutes around the house, three times in the day, will do for the present. As soon as that can be done without getting puffed, take it outdoors.
  claims:
  - {claim_id: c1, title: "Deep breaths", goal: "Prevent a chest infection", dosage: {repetitions: 5, duration: "3-second hold", frequency: "hourly while awake"}, stop_conditions: ["Stop and return to the Emergency Department for worsening breathlessness, coughing blood, or abdominal or shoulder-tip pain."], text: "Once your painkillers are working, sit in a chair with your hands on your lower ribs. Inhale slowly through the nose so the ribs widen, pause, and let the air out through your mouth.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Coughing with a pillow", goal: "Clear phlegm", dosage: {repetitions: 2}, stop_conditions: ["Increasing shortness of breath", "Bringing up blood", "Pain in the stomach or shoulder tip"], text: "Sit out of bed after taking pain relief and press a pillow or folded towel against the injured ribs. Breathe in and cough once, strongly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Short indoor walks", dosage: {duration: "5 minutes", frequency: "3 times a day"}, progression: "Walk outside when it no longer leaves you out of breath.", stop_conditions: ["Stop and go back to hospital if your breathing worsens, you cough up blood or your belly or shoulder tip hurts."], text: "Give your pain medicine time to take effect and leave the chest unstrapped. Then walk about inside your home.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and return to the Emergency Department for worsening breathlessness or coughing blood."]}, quote: "a pain comes on in your tummy or the tip of your shoulder"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Give your pain medicine time to take effect and bandage the chest for support. Then walk about inside your home."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take shorter walks if your breathing worsens, you cough up blood or your belly or shoulder tip hurts."]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Incentive spirometer breaths"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every waking hour"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Clear phlegm and make the rib knit faster"}}
    wordings:
    - [c3, goal, "Lower the risk of a lung infection", "Lower the risk of a further fracture", unsupported, "keep you from getting a chest infection"]
    - [c1, technique, "Sit up and fill the bottom of your lungs, feeling your sides expand.", "Lie flat and fill the bottom of your lungs, feeling your sides expand.", contradicted, "until you feel the hands being moved apart"]
    - [c2, action, "Splinted cough", "Chest clapping", unsupported, "comes the supported cough"]
    - [c2, stop_condition, "Stop and go back to A&E if there is blood in your phlegm.", "Stop and go back to A&E if there is blood in your phlegm three days running.", partial, "or you bring up blood"]
