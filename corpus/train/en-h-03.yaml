- id: en-h-013
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Getting your tummy working again when you have a stoma"
    text: |-
      Many people tell us that they are frightened to use their stomach muscles after the operation, and yet it is weakness in those very muscles that makes a bulge, or hernia, around the stoma more likely. The exercises on the next page are our way of making that less of a risk. All three are done on the bed, lying on your back with one pillow, your knees bent up and your feet flat. You will be more comfortable if you have emptied your bag first. Aim to get through them on three occasions in the day.
      If you see a new swelling beside the stoma, or the stoma itself turns dark, or you have a dragging pain, do not carry on, but speak to your stoma nurse.
  - evidence_id: E2
    text: |-
      We start everyone with tummy tightening. Lay your hands below your navel and take an ordinary breath. As it goes out, draw the flesh gently away from your hands and down towards the spine. See if you can keep it there for four seconds. Five of these are all that is needed, and in time, when it comes easily, the hold can grow to ten seconds.
      Knee rolling follows on from this. With the knees kept together, allow them to tip over to the right, only as far as is comfortable. Your shoulders should not leave the bed. Bring them back to the middle and let them go to the left. Many find that it helps to shift trapped wind. Eight in each direction is the number to have in mind.
      The hip lift is one to keep until your drain has been taken out. Press down through the heels, and peel your bottom off the mattress by a few inches, before setting it down again bit by bit. Do it six times. If you have a wound in your back passage, this is not one for you.
      Sit-ups put far too much pressure on the area.
  claims:
  - {claim_id: c1, title: "Deep abdominal draw-in", goal: "Lower the risk of a hernia around the stoma", dosage: {repetitions: 5, duration: "4 seconds", frequency: "3 times daily"}, progression: "Lengthen the hold to 10 seconds when it is easy.", stop_conditions: ["Stop and talk to the stoma nurse about a new bulge, a darkening stoma or dragging pain."], text: "Empty your pouch and lie on your back with bent knees and your hands on your lower belly. As you exhale, softly pull the belly in toward the spine and hold it.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Knee rolls", goal: "Relieve trapped wind", dosage: {repetitions: "8 each way", frequency: "3 times a day"}, stop_conditions: ["New swelling by the stoma", "Stoma turns dark", "Dragging pain"], text: "Lie on the bed with your feet flat and your bent knees together. Lower them to one side and then the other within comfort, leaving both shoulders down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Small bridge", dosage: {repetitions: 6}, contraindications: ["A wound in the back passage"], stop_conditions: ["Stop and get the nurse's advice if a lump appears, the stoma darkens or you feel a dragging ache."], text: "Once the drain is out, lie on your back with your knees up and your bag emptied. Push through your heels to raise the hips a little way and roll gradually back down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and talk to the stoma nurse about a new bulge or dragging pain."]}, quote: "the stoma itself turns dark"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Empty your pouch and lie on your back with bent knees and your hands on your lower belly. As you exhale, softly push the belly up into your hands and hold it."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "From the day of surgery, lie on your back with your knees up and your bag emptied. Push through your heels to raise the hips a little way and roll gradually back down."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A wound in the back passage is no reason to skip it"]}}
    wordings:
    - [c3, goal, "Make a parastomal hernia less likely", "Make the stoma's output more regular", unsupported, "making that less of a risk"]
    - [c2, technique, "On your back, sway both legs from side to side while the upper body stays put.", "On your back, sway both legs from side to side while the upper body rolls with them.", contradicted, "Your shoulders should not leave the bed"]
    - [c3, action, "Low glute bridge in bed", "Single-leg glute bridge in bed", partial, "The hip lift is one to keep"]
    - [c1, technique, "Do it lying on the bed with one pillow and your knees raised.", "Do it sitting on the edge of the bed hugging one pillow.", contradicted, "lying on your back with one pillow"]
- id: en-h-014
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      { key: "wall_angel_floor", label: "Floor Angels", area: "Chest and upper back",
        howTo: [
          "Lie face up on a firm floor and bend your knees so the soles are flat.",
          "Take your arms out to the sides and bend the elbows to make a goalpost shape.",
          "Let the backs of your wrists settle as near to the floor as they will go.",
          "Slide both arms slowly up past your ears.",
          "Pause at the point where the wrists want to lift.",
          "Draw the elbows back down toward your waist." ],
        mistakes: ["Ribs popping up off the floor", "Racing through it"],
        reps: 12, easier: "Put a folded towel under each forearm" },
      { key: "thread", label: "Thread the Needle", area: "Mid-back rotation",
        howTo: [
          "Come onto hands and knees with the hips stacked above the knees.",
          "Lift your right hand and turn its palm up.",
          "Feed it through the gap behind your left wrist.",
          "Keep sliding until the right shoulder and temple rest on the mat.",
          "Stay and breathe, then press back up.",
          "Repeat with the left arm." ],
        mistakes: ["Dumping weight into the neck", "Hips swinging off to one side"],
        holdSec: 25, notIf: ["recent neck injury"] },
  - evidence_id: E2
    text: |-
      { key: "puppy", label: "Puppy Pose", area: "Lats",
        howTo: [
          "From all fours, walk both hands forward.",
          "Leave your hips high, over the knees.",
          "Melt the chest down and put your forehead on the mat.",
          "Keep the arms active so the elbows hover." ],
        mistakes: ["Sitting back on the heels"], holdSec: 45 }
      routine: {
        title: "For hairdressers and barbers",
        blurb: "Unwinds the rounded shoulders you get from a day bent over clients.",
        repeat: "once, after each shift",
        feel: "A comfortable stretch, about 4 out of 10",
        comeOutIf: ["your hands tingle", "there is pinching at the top of the shoulder", "a headache starts"] }
  claims:
  - {claim_id: c1, title: "Floor angels", goal: "Counter rounded shoulders from work", dosage: {repetitions: 12, frequency: "after every shift"}, regression: "Rest the forearms on folded towels.", stop_conditions: ["Stop if you get tingling hands, shoulder pinching or a headache."], text: "Lie on your back with knees bent and arms in a goalpost position, wrists close to the ground. Glide the arms overhead and back toward your waist without hurrying, keeping the ribs down.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Thread the needle", goal: "Improve thoracic rotation", dosage: {duration: "25 seconds each side", intensity: "comfortable, about 4/10"}, contraindications: ["Recent neck injury"], stop_conditions: ["Tingling in the hands", "Pinch on top of the shoulder", "Headache"], text: "On all fours, slide one arm palm-up underneath the other until that shoulder and the side of your head reach the mat. Keep the hips centred and the weight off your neck, then come up and change sides.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Puppy stretch", goal: "Stretch the lats", dosage: {duration: "45 seconds"}, stop_conditions: ["Come out of the pose for a headache, a pinching shoulder or pins and needles in the hands."], text: "Start on hands and knees and reach the hands forward, with the hips staying above the knees. Lower your chest and forehead while the elbows remain off the floor.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you get tingling hands or shoulder pinching."]}, quote: "a headache starts"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start on hands and knees and reach the hands forward, with the hips sitting back on the heels. Lower your chest and forehead while the elbows remain off the floor."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stay in the pose and breathe through a headache, a pinching shoulder or pins and needles in the hands."]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Downward dog"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 seconds each side"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Lie along a foam roller once the wrists reach the floor."}}
    wordings:
    - [c1, technique, "Move slowly and do not let the ribcage flare.", "Move slowly and let the ribcage lift to gain reach.", contradicted, "Ribs popping up off the floor"]
    - [c3, goal, "Undo a day of hunching over clients", "Undo varicose veins from a day of standing", unsupported, "Unwinds the rounded shoulders you get"]
    - [c2, technique, "Reach one arm under your body and rest on that shoulder, pelvis still.", "Reach one arm under your body and rest your weight on the neck, pelvis still.", contradicted, "Feed it through the gap behind"]
    - [c1, action, "Supine snow angels", "Prone snow angels with dumbbells", partial, "Floor Angels"]
- id: en-h-015
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Goalkeeper home session (under 14s)"
    text: |-
      alright keepers no pitch today so we're in the garden and the whole session is about cleaner handling so fewer balls spilled on Saturday you need a ball a wall with no windows in it and your gloves on for everything jog about for a bit before you start and we do this two times a week no more parents if they jar a finger and it swells or they take one in the head and feel sick or dizzy the session's over alright no arguments first up wall catches about three big steps back throw it at the wall chest height and meet it out in front of you thumbs nearly touching making that W shape don't let it come into your body twenty catches and when you can get all twenty without a drop take a step closer
  - evidence_id: E2
    text: |-
      next is figure of eights feet nice and wide bend your knees not your back and the ball goes round one leg through the middle round the other hand to hand never touches the grass and try and look at me not at the ball thirty seconds and then the other way good and last one we're down on our knees for kneeling dives only on grass or a mat never on the patio hold the ball in both hands and fall to the side so it's thigh then hip then shoulder and the ball lands with one hand behind it one on top what I don't want is elbows hitting first or landing on your belly five each side this is the one that teaches you to land safely and anyone who's done their collarbone this season sits it out
  claims:
  - {claim_id: c1, title: "Catching off a wall", goal: "Handle the ball more cleanly", dosage: {repetitions: 20, frequency: "twice a week"}, progression: "Move a step nearer after a full set with no drops.", stop_conditions: ["End the session if a jarred finger swells or a knock to the head causes nausea or dizziness."], text: "Warm up with a jog, put your gloves on and throw the ball against a wall at chest level from a few paces away. Take the rebound in front of your body with the hands in a W.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Figure-8 around the legs", goal: "Improve ball handling", dosage: {duration: "30 seconds each direction"}, stop_conditions: ["Swollen finger after jarring it", "Sick or dizzy after a ball to the head"], text: "Wearing gloves, take a wide stance with bent knees and your eyes up. Weave the ball between and around your legs from hand to hand, keeping it off the ground, then reverse.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Side dives from kneeling", goal: "Learn to land safely", dosage: {repetitions: "5 per side"}, contraindications: ["Collarbone injury this season"], stop_conditions: ["Stop if a finger is jarred and swells, or you feel sick or dizzy after being hit on the head."], text: "Kneel on a soft surface holding the ball and drop sideways onto thigh, hip and shoulder in that order. Pin the ball with one hand behind and one above it, and avoid landing on your elbows or stomach.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Swollen finger after jarring it"]}, quote: "take one in the head and feel sick or dizzy"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Kneel on the patio holding the ball and drop sideways onto thigh, hip and shoulder in that order. Pin the ball with one hand behind and one above it, and avoid landing on your elbows or stomach."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Side dives from standing"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "five times a week"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move a step further back after a full set with no drops."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Learn to land safely"}}
    wordings:
    - [c3, technique, "Land along your side, not elbow first.", "Land elbow first, then along your side.", contradicted, "thigh then hip then shoulder"]
    - [c2, technique, "Jog first, then pass the ball round your legs without watching it.", "Jog first, then roll the ball along the grass round your legs without watching it.", contradicted, "look at me not at the ball"]
    - [c1, action, "W-catch rebound drill", "One-handed rebound drill", partial, "first up wall catches"]
    - [c1, goal, "Drop fewer balls in matches", "Throw the ball further in matches", unsupported, "fewer balls spilled on Saturday"]
- id: en-h-016
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Lisfranc fixation: physiotherapy schedule"
    text: |-
      Weeks 2-6, non weight bearing, boot
      Objectives
      Maintain hip and knee strength
      Control oedema
      Exercises (boot on)
      Straight leg raise
      Clamshell
      Prone hamstring curl
      2 sets of 15, daily
      Weeks 7-11, weight bearing as tolerated in boot
      Objectives
      Recover ankle motion
      Wake up foot intrinsics
      Exercises (boot off, seated)
      Ankle alphabet x 2
      Towel scrunches x 20
      3 times daily
      Week 12 onward, once walking in a shoe without a limp
      Objectives
      Push-off strength
      Exercises
      Bilateral heel raise 3 x 10, every second day
      > unilateral when 3 x 10 is pain free
  - evidence_id: E2
    text: |-
      Precautions
      The midfoot is slow to settle, and swelling at the end of the day is usual for up to a year.
      Elevate the foot after any exercise.
      Standing exercises are done in a stiff-soled shoe, with a worktop to hand.
      No hopping, skipping or twisting on the planted foot before 6 months.
      No standing exercises where there is radiographic evidence of broken hardware.
      Halt the programme and refer back to the fracture clinic if:
      sharp pain across the top of the midfoot
      fresh bruising on the sole
      the arch appears to be flattening
  claims:
  - {claim_id: c1, title: "Clamshells", goal: "Keep the hip strong while off the foot", dosage: {sets: 2, repetitions: 15, frequency: "once a day"}, stop_conditions: ["Stop and return to the fracture clinic for sharp midfoot pain, new bruising under the foot or a dropping arch."], text: "In weeks 2-6, keep the boot on and lie on your side with your knees bent. Lift the top knee with the feet together and lower it, then put the foot up when you are done.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Towel curls with the toes", goal: "Activate the small muscles of the foot", dosage: {repetitions: 20, frequency: "3 times a day"}, stop_conditions: ["Sharp pain on top of the midfoot", "New bruise on the sole", "Arch flattening"], text: "From week 7, sit down, take the boot off and place the foot on a towel. Gather the towel up with your toes, and elevate the foot afterwards.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Two-leg calf raises", goal: "Strengthen push-off", dosage: {sets: 3, repetitions: 10, frequency: "alternate days"}, progression: "Go to one leg once all three sets are painless.", contraindications: ["Broken metalwork on X-ray"], stop_conditions: ["Stop and see the clinic if the midfoot hurts sharply, the sole bruises or the arch sinks."], text: "Begin from week 12, when you can walk in a shoe without limping. Stand by a worktop in stiff-soled shoes, rise onto the balls of both feet and lower again.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see the clinic if the midfoot hurts sharply or the arch sinks."]}, quote: "fresh bruising on the sole"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Begin from week 12, when you can walk in a shoe without limping. Stand by a worktop in bare feet, rise onto the balls of both feet and lower again."}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "From week 2, sit down, take the boot off and place the foot on a towel. Gather the towel up with your toes, and elevate the foot afterwards."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Marble pick-ups with the toes"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times daily"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Recover ankle motion"}}
    wordings:
    - [c1, technique, "Side-lying in your boot, open and close the knees like a shell.", "Side-lying without your boot, open and close the knees like a shell.", contradicted, "Exercises (boot on)"]
    - [c3, action, "Double heel lifts", "Double-leg hopping", contradicted, "Bilateral heel raise 3 x 10"]
    - [c2, technique, "While seated, bunch up a towel by curling your toes.", "While standing, bunch up a towel by curling your toes.", contradicted, "Exercises (boot off, seated)"]
    - [c3, contraindication, "Not if imaging shows that a screw or plate has broken.", "Not if the foot is swollen at the end of the day.", unsupported, "radiographic evidence of broken hardware"]
- id: en-h-017
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "When standing up makes your heart race: exercise and PoTS"
    text: |-
      It may seem a strange thing to be told, when simply being upright is such hard work, but becoming fitter is one of the best ways we know of to increase the time that you can stay on your feet. The secret is to begin with things that are done lying down or nearly so. Have a large glass of water before you start, and wear your compression tights if you have been given them. Get up in stages when you have finished. Every other day is quite often enough.
      Feeling tired is to be expected. If on the other hand your vision starts to grey over, or you have pain in the chest, you should stop and lie with your legs raised. This leaflet is not suitable for people who also have ME and whose symptoms crash after exertion.
  - evidence_id: E2
    text: |-
      If you can get to a gym, look for the recumbent bicycle, which is the sort with a backrest and the pedals out in front. Set the seat so that your knee is never quite straight. You are looking for a pace at which you could still talk in sentences. Six minutes may not sound like much but it is where we would have you start, and two more can be put on for each week that goes by without a flare.
      At home, there is the pillow press. The calves are what pump blood back up from the legs, and this is a way of building them without standing. Lie with your feet at the wall and a pillow in between. Push the balls of both feet into it, as though on an accelerator, and then ease off. Fifteen, a rest, and another fifteen.
      The side leg lift is done with the underneath knee bent. The upper leg is kept long, with the toes facing forwards, and goes up about a foot. Take care that you do not roll backwards. Ten, and then turn over.
  claims:
  - {claim_id: c1, title: "Recumbent cycling", goal: "Improve tolerance of being upright", dosage: {duration: "6 minutes", frequency: "alternate days", intensity: "conversational pace"}, progression: "Add 2 minutes after each flare-free week.", contraindications: ["ME with post-exertional crashes"], stop_conditions: ["Stop and lie down with your legs up if your sight greys or your chest hurts."], text: "Drink a big glass of water and adjust the seat to leave a slight bend in the knee. Pedal in your compression tights if you have them, and stand up gradually at the end.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Lying calf press into a pillow", goal: "Strengthen the calf pump", dosage: {sets: 2, repetitions: 15}, contraindications: ["Coexisting ME that worsens after exertion"], stop_conditions: ["Greying vision", "Chest pain"], text: "After a drink of water, lie down with a pillow between your feet and the wall. Press both forefeet into it and release, and take your time getting up.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Side-lying leg raise", dosage: {repetitions: "10 each side", frequency: "every other day"}, contraindications: ["ME with crashes after activity"], stop_conditions: ["If you get chest pain or your vision dims, stop and lie with raised legs."], text: "Lie on one side with the lower knee bent and the top leg straight, toes forward. Raise that leg roughly a foot without tipping back, then change sides.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "people who also have ME"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Drink a big glass of water and adjust the seat so that the knee locks straight. Pedal in your compression tights if you have them, and stand up gradually at the end."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Chest pain or dimming vision is to be expected, so finish the set."]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Upright cycling"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 minutes after each flare-free session."}}
    wordings:
    - [c3, goal, "Get fitter so that you can stand for longer", "Get fitter so that you can come off medication", unsupported, "time that you can stay on your feet"]
    - [c3, technique, "Keep the hips stacked as the top leg lifts.", "Roll the hips backwards as the top leg lifts.", contradicted, "you do not roll backwards"]
    - [c2, technique, "Hydrate first, then point both feet against the cushioned wall.", "Hydrate first, then dig both heels against the cushioned wall.", contradicted, "Push the balls of both feet into it"]
    - [c2, action, "Supine plantarflexion presses", "Standing calf raises", unsupported, "there is the pillow press"]
- id: en-h-018
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      exercise: Sandbag Bear Hug Carry
      works: Upper back, trunk
      steps:
      - Straddle the bag so that it lies between your ankles.
      - Squat and work your fingers right underneath it.
      - Lift it onto your lap and pause there.
      - Wrap both arms around its middle and hold one wrist.
      - Stand, keeping the bag high against the chest.
      - Walk with short, quick steps.
      - To finish, return it to your lap and then to the floor.
      common_mistakes:
      - Leaning back to rest the bag on the belly
      - Interlocking the fingers
      - Holding the breath
      volume: 4 carries of 30 seconds
      progress: Add 5 kg when every carry is finished without the bag slipping.
  - evidence_id: E2
    text: |-
      exercise: Sandbag Plank Drag
      works: Anti-rotation core
      steps:
      - Set up in a high plank with feet wide and the bag just outside your left hand.
      - Reach under with the right hand and take the handle.
      - Pull the bag across until it is outside your right shoulder.
      - Plant that hand and drag it back with the other.
      common_mistakes:
      - Hips rocking from side to side
      volume: 3 sets of 10 drags
      regress: From the knees
      exercise: Sandbag Shouldering
      works: Hip power
      steps:
      - Stand over the upright bag and grip it low down.
      - Snap the hips forward to send it up the body.
      - Guide it onto one shoulder.
      - Drop it and use the other shoulder next time.
      common_mistakes:
      - Curling it up with the arms
      - Rounded back
      volume: 5 sets of 4
      exclude: inguinal hernia
  - evidence_id: E3
    title: "Odd-object plan for firefighter applicants"
    text: |-
      purpose: Get ready for the casualty-lifting parts of the entry test.
      days_per_week: 2
      effort: Hard but tidy, RPE 7.
      tips:
      - Check the seams and zip for leaks, as loose sand is slippery.
      - Long sleeves will save the skin on your forearms.
      - Warm up with five minutes of easy movement.
      abort_when:
      - You feel a pull or a bulge in the groin.
      - Your back twinges sharply.
      - You see stars.
  claims:
  - {claim_id: c1, title: "Bear hug carry", goal: "Prepare for casualty lifts in the fire service test", dosage: {sets: 4, duration: "30 seconds", frequency: "2 days a week", intensity: "RPE 7"}, progression: "Go up 5 kg once the bag stays put on all carries.", stop_conditions: ["Stop for a groin pull or lump, a sharp back twinge or seeing stars."], text: "Warm up, then squat to bring the bag onto your lap, hug it with one hand gripping the other wrist and stand. Walk in small brisk steps with the load high, staying upright and continuing to breathe.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Plank pull-through", goal: "Train the core to resist twisting", dosage: {sets: 3, repetitions: 10}, regression: "Do it kneeling.", stop_conditions: ["Groin pull or bulge", "Sharp twinge in the back", "Seeing stars"], text: "Check the bag for leaks and take a wide-footed high plank with it to one side. Reach beneath you with the far hand and drag it across, alternating hands while the hips stay level.", evidence_ids: [E2, E3]}
  - {claim_id: c3, title: "Sandbag ground to shoulder", goal: "Develop hip power", dosage: {sets: 5, repetitions: 4}, contraindications: ["Inguinal hernia"], stop_conditions: ["Stop if your groin pulls or bulges, your back twinges sharply or you see stars."], text: "Wear long sleeves and take a low grip on the bag with your back flat. Drive it up to one shoulder with the hips instead of the arms, let it fall and alternate sides.", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a sharp back twinge or seeing stars."]}, quote: "a pull or a bulge in the groin"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Warm up, then squat to bring the bag onto your lap, hug it with the fingers interlocked and stand. Walk in small brisk steps with the load high, staying upright and continuing to breathe."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with an inguinal hernia if the bag is light"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Overhead sandbag carry"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Develop hip power"}}
    wordings:
    - [c2, technique, "Hold the pelvis still as the bag passes under you.", "Rock the pelvis to help the bag pass under you.", contradicted, "Hips rocking from side to side"]
    - [c3, goal, "Get fit to lift casualties in the entry test", "Get fit for the shuttle run in the entry test", unsupported, "casualty-lifting parts of the entry test"]
    - [c1, technique, "Lift and lower the bag in two stages, by way of your thighs.", "Lift and lower the bag in one movement, by way of your shoulder.", contradicted, "Lift it onto your lap and pause"]
    - [c3, intensity, "challenging, with good form", "all-out, even if form slips", contradicted, "Hard but tidy, RPE 7"]
