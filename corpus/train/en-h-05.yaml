- id: en-h-025
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Leg ulcers: what you can do between dressings"
    text: |-
      Your bandages are doing a good deal of the work, but they do it far better when the muscles underneath are moving, since it is the squeeze of those muscles that sends blood back up the leg and gives the ulcer its chance to heal. For that reason the bandages stay on for everything described here. It can help to tie the exercises to something you already do, and we suggest the four times in a day when you are likely to put the kettle on.
      Now and again a bandage turns out to be too tight. If your toes go cold or numb, or the pain in the leg gets suddenly worse, or you see blood coming through, stop and get in touch with the district nurses the same day.
  - evidence_id: E2
    text: |-
      Even those who cannot stand for long can manage ankle circles. Sit well back in the armchair and lift the foot just clear of the carpet. Imagine that your big toe is tracing the rim of a dinner plate, and try to make the movement come from the ankle and not the knee. Go round ten times, and then ten times the opposite way. Ankles in bandages soon get stiff, and this keeps them free.
      If you are steadier, you can go on to tiptoe raises. The kitchen sink is the ideal place, as it gives you something solid for both hands. Have your slippers on, provided that they have backs. Come up as high as you are able and take your time in coming down. Begin with eight. Once eight leaves no ache behind, add two each week. We do not advise it when the ulcer is on the ball of the foot.
      Then there is resting with the legs up, which is a treatment in its own right and brings the swelling down. A footstool is not high enough. You need to be on the bed or the sofa with pillows under the calves, so that the feet are above your heart, for half an hour.
  claims:
  - {claim_id: c1, title: "Seated ankle circles", goal: "Keep the ankle supple and aid circulation", dosage: {repetitions: "10 each direction", frequency: "4 times a day"}, stop_conditions: ["Stop and contact the nurses that day for cold or numb toes, suddenly worse pain or bleeding through the bandage."], text: "Leave your bandages on and sit back with one foot slightly off the floor. Draw wide circles with the toes, keeping the knee still, and then reverse.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Heel raises at the sink", goal: "Pump blood up the leg to help the ulcer heal", dosage: {repetitions: 8, frequency: "four times daily"}, progression: "Add 2 a week once 8 causes no ache afterwards.", contraindications: ["Ulcer on the ball of the foot"], stop_conditions: ["Cold or numb toes", "Sudden increase in leg pain", "Blood through the bandage"], text: "If you are steady on your feet, hold the sink with both hands, wearing your bandages and slippers with backs. Rise fully onto your toes and lower slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Leg elevation", goal: "Reduce swelling", dosage: {duration: "30 minutes"}, stop_conditions: ["Stop and call the district nurse the same day if toes turn cold or numb, pain suddenly worsens or blood seeps through."], text: "Lie on a bed or sofa with the bandages in place. Prop your lower legs on pillows until your feet are higher than your heart.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and contact the nurses that day for suddenly worse pain or bleeding through the bandage."]}, quote: "your toes go cold or numb"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lie on a bed or sofa with the bandages taken off. Prop your lower legs on pillows until your feet are higher than your heart."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Especially useful for an ulcer on the ball of the foot"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Heel raises off a step"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "8 each direction"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 a day once 8 causes no ache afterwards."}}
    wordings:
    - [c1, goal, "Improve blood return from the leg", "Clear infection from the leg", unsupported, "sends blood back up the leg"]
    - [c3, technique, "Recline with the legs supported above chest level.", "Sit with the legs supported on a footstool.", contradicted, "the feet are above your heart"]
    - [c2, technique, "With firm support for both hands, lift the heels and ease them down.", "With your arms folded, lift the heels and ease them down.", contradicted, "something solid for both hands"]
    - [c2, action, "Supported calf raises", "Supported toe taps", unsupported, "go on to tiptoe raises"]
- id: en-h-026
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      { "name": "Wall Handstand, Chest to Wall",
        "benefit": "Straight line and shoulder stamina",
        "steps": [
          "Begin in a push-up position with your heels touching the skirting board.",
          "Step one foot and then the other up onto the wall.",
          "Walk the hands in as the feet climb.",
          "Stop when your wrists are about a hand's length from the wall.",
          "Push the floor away until your shoulders cover your ears.",
          "Look at the spot between your thumbs.",
          "Walk back out while you still have the energy to do so."
        ],
        "common_mistakes": ["Banana back", "Soft elbows", "Kicking up instead of walking up"],
        "sets": 4, "hold": "20 s",
        "avoid": ["glaucoma", "uncontrolled high blood pressure"] }
  - evidence_id: E2
    text: |-
      { "name": "Wrist Rocks",
        "benefit": "Prepares the wrists for load",
        "steps": [
          "Kneel and place your palms under your shoulders.",
          "Spread the fingers wide, pointing ahead.",
          "Shift your shoulders forward past your knuckles.",
          "Shift back again."
        ],
        "common_mistakes": ["Heel of the hand lifting", "Bouncing"], "reps": 15 },
      { "name": "Hollow Hold",
        "benefit": "Core tension",
        "steps": [
          "Lie on your back and press your waist into the floor.",
          "Lift your shoulders and straight legs a few inches.",
          "Reach the arms past your head."
        ],
        "common_mistakes": ["Gap under the lower back"], "sets": 3, "hold": "30 s", "scale_down": "Tuck the knees" },
      { "course": "First Handstand", "sessions_per_week": 4,
        "always": ["Practise while fresh, before other training", "Use a hard non-slip floor and not a mattress"],
        "stop": ["sharp wrist pain", "pressure building in the head or eyes"] }
  claims:
  - {claim_id: c1, title: "Chest-to-wall handstand", goal: "Build shoulder endurance and alignment", dosage: {sets: 4, duration: "20 seconds", frequency: "4 times a week"}, contraindications: ["Glaucoma", "Uncontrolled hypertension"], stop_conditions: ["Stop for sharp wrist pain or rising pressure in your head or eyes."], text: "On a firm floor, walk your feet up the wall from a plank and bring the hands in close to it. Press tall through straight arms with no arch in the back, and come down before you are exhausted.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Kneeling wrist rocks", goal: "Get the wrists ready to bear weight", dosage: {repetitions: 15}, stop_conditions: ["Sharp wrist pain", "Head or eye pressure"], text: "Get on all fours with your fingers spread and facing forward. Sway smoothly forward over the hands and back, keeping the whole palm down.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Hollow body hold", goal: "Develop core tension for handstands", dosage: {sets: 3, duration: "30 seconds"}, regression: "Bend the knees in.", stop_conditions: ["Stop if pressure builds in the head or eyes or a wrist hurts sharply."], text: "Lie face up and raise your shoulders and legs slightly, with the arms stretched overhead. Keep the lower back flat on the floor throughout.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Uncontrolled hypertension"]}, quote: "glaucoma"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On a mattress, walk your feet up the wall from a plank and bring the hands in close to it. Press tall through straight arms with no arch in the back, and come down before you are exhausted."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Sharp wrist pain that lasts over a week", "Head or eye pressure"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Chest-to-wall handstand push-up"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Develop shoulder stamina for handstands"}}
    wordings:
    - [c2, technique, "Lean in and out without bouncing or letting the palms peel up.", "Lean in and out with a bounce, letting the palms peel up.", contradicted, "Heel of the hand lifting"]
    - [c1, technique, "Climb into position with locked elbows and your eyes on your hands.", "Kick into position with locked elbows and your eyes on your hands.", contradicted, "Walk the hands in as the feet climb"]
    - [c3, action, "Dish hold", "Superman hold", unsupported, "Hollow Hold"]
    - [c2, goal, "Work toward a first handstand", "Recover from a wrist fracture", unsupported, "First Handstand"]
- id: en-h-027
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Freezing of gait: three things to practise"
    text: |-
      so when your feet feel glued to the floor that's what we call freezing and with Parkinson's the trick is to rehearse the ways out of it when you're not stuck so they're there when you need them pick a time when your tablets are working well have somebody with you and get rid of any rugs and I'd like this done every day if you feel faint or you catch yourself tipping backwards please sit down and leave it there for today so the first one is weight shifting you're at the kitchen counter hands resting on it feet apart wider than you think and you rock over onto the left so the right heel goes light and over onto the right like a slow pendulum don't lean forward that's what everyone does twenty rocks
  - evidence_id: E2
    text: |-
      now I've put strips of tape across the hallway about a step apart and this is line stepping you look at the next strip not at your feet and you step right over it heel down first big deliberate steps it's really good for lengthening the stride go down the hall six times and when you can do that without a stall pull up every second strip and then turning because turning's where most falls happen so we do the clock turn imagine you're stood on a clock face and you step to twelve then three then six picking each foot right up never swivel on the spot and never cross your feet four turns to the right four to the left that one's not for you if you can't stand without a frame
  claims:
  - {claim_id: c1, title: "Side-to-side weight shifts", goal: "Rehearse a way to break a freeze", dosage: {repetitions: 20, frequency: "daily"}, stop_conditions: ["Sit down and finish for the day if you feel faint or start tipping backwards."], text: "While your medication is working and with someone nearby, stand at a counter with a wide stance and your hands on it. Sway slowly from one foot to the other, staying upright.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Stepping over tape lines", goal: "Take longer steps", dosage: {repetitions: "6 lengths of the hall"}, progression: "Remove alternate strips once you can walk it without stalling.", stop_conditions: ["Feeling faint", "Tipping backwards"], text: "Clear away rugs, tape lines a step apart along a hallway and have a helper present. Keep your eyes on the line ahead and stride over each one, landing on your heel.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Clock turns", dosage: {repetitions: "4 each direction", frequency: "every day"}, contraindications: ["Unable to stand without a frame"], stop_conditions: ["Stop and sit if you are faint or losing balance backwards."], text: "With company and at a good time for your tablets, picture a clock on the floor and turn by stepping to each quarter. Lift your feet clearly instead of pivoting or crossing them.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sit down and finish for the day if you feel faint."]}, quote: "you catch yourself tipping backwards"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "While your medication is wearing off and with someone nearby, stand at a counter with a wide stance and your hands on it. Sway slowly from one foot to the other, staying upright."}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {contraindications: ["Suitable for people who need a frame to stand"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Swivel turns on the spot"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "8 each direction"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Take longer steps and reduce tremor"}}
    wordings:
    - [c3, goal, "Turn with less risk of falling", "Turn over in bed more easily", unsupported, "turning's where most falls happen"]
    - [c2, action, "Walking with visual floor cues", "Walking to a metronome", unsupported, "this is line stepping"]
    - [c1, technique, "Keep your trunk tall as you unload each heel in turn.", "Lean your trunk forward as you unload each heel in turn.", contradicted, "so the right heel goes light"]
    - [c2, technique, "Take large heel-first steps, looking at the tape ahead.", "Take large heel-first steps, looking down at your feet.", contradicted, "look at the next strip not at your feet"]
- id: en-h-028
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Periacetabular osteotomy (PAO) rehab outline"
    text: |-
      EARLY (wk 0-6), 20 lb foot-flat WB, crutches
      Goals: prevent clots, limit muscle wasting
      Ankle pumps
      Gluteal sets
      Quad sets
      - 25 reps, 4x/day
      Prone lying 20 min/day to prevent hip flexor tightness
      Avoid: active SLR, flexion past 90
      MIDDLE (wk 7-12)
      Goals: wean from crutches, pelvic control
      Quadruped rocking
      Double leg bridge
      Standing hip abduction
      - 2 x 10, daily
      Pool walking once incision fully closed, chest depth, 15 min, 2x/wk
      Go to waist depth when no limp
      LATE (wk 13+)
      Goals: single leg strength
      Step ups
      Side plank
      Leg press
      - 3 x 8, 3x/wk
  - evidence_id: E2
    text: |-
      Therapist notes
      Numbness over the outer thigh is common and is not a reason to hold therapy.
      Brace the abdominals lightly before any leg movement.
      Quality over quantity. Watch for pelvic drop and trunk lean.
      Keep pain 2/10 or less.
      Hold exercise and notify the surgeon for:
      new deep groin or buttock pain (possible stress fracture)
      foot drop
      fever or wound drainage
      Pool is contraindicated with incontinence.
  claims:
  - {claim_id: c1, title: "Buttock squeezes", goal: "Limit muscle loss after surgery", dosage: {repetitions: 25, frequency: "4 times daily"}, stop_conditions: ["Stop and tell the surgeon about new deep groin or buttock pain, foot drop, fever or a draining wound."], text: "During the first six weeks, lie down and tighten both buttocks, then release. Keep any pain minimal.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Standing side leg lift", goal: "Improve control of the pelvis", dosage: {sets: 2, repetitions: 10, frequency: "daily", intensity: "pain at most 2/10"}, stop_conditions: ["New deep groin or buttock pain", "Foot drop", "Fever or wound drainage"], text: "From week 7, stand tall and gently tighten your stomach. Move one leg out to the side and back, keeping the pelvis level and the trunk upright.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Walking in water", goal: "Work toward walking without crutches", dosage: {duration: "15 minutes", frequency: "twice a week"}, progression: "Move to waist-deep water when you no longer limp.", contraindications: ["Incontinence"], stop_conditions: ["Stop and contact the surgeon for a fever, wound leakage, a dropped foot or new deep pain in the groin or buttock."], text: "Start in weeks 7-12, after the incision has completely healed over. Walk in chest-deep water without leaning or letting the hip drop.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["New deep groin or buttock pain", "Fever or wound drainage"]}, quote: "foot drop"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From week 7, stand tall and gently tighten your stomach. Move one leg out to the side and back, leaning the trunk away to lift it higher."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Start in weeks 7-12, whether or not the incision has healed over. Walk in chest-deep water without leaning or letting the hip drop."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Active straight leg raises"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 4/10"}}}
    wordings:
    - [c1, action, "Isometric glute contractions", "Glute kickbacks", unsupported, "Gluteal sets"]
    - [c2, technique, "Engage the core, then lift the leg sideways with the hips even.", "Engage the core, then lift the leg sideways against a band with the hips even.", partial, "Brace the abdominals lightly before any leg movement"]
    - [c1, goal, "Keep the muscles from wasting in the early weeks", "Build single-leg strength in the early weeks", unsupported, "prevent clots, limit muscle wasting"]
    - [c3, progression, "Use shallower water, up to the waist, once your gait is even.", "Use deeper water, up to the neck, once your gait is even.", contradicted, "Go to waist depth when no limp"]
- id: en-h-029
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Scleroderma: keeping your face and hands supple"
    text: |-
      As the skin thickens it has a tendency to draw in, so gradually that you may not be aware of it until the dentist remarks on it or a glove will not go on. Stretching cannot alter the condition itself, but it does help you to keep the movement that you have. Cold tissue does not give, so choose a warm room, and work in some moisturiser beforehand. You are after a firm pull that stops short of pain. We recommend two sessions in the day.
      Skin like yours is slow to mend. If it should crack or split while you are stretching, or if your fingers go white and painful, that is the moment to stop.
  - evidence_id: E2
    text: |-
      For the mouth stretch you will need clean hands. Hook your right thumb inside the left corner of the mouth and your left thumb inside the right, so that they cross, and ease the corners apart. Stay like that for fifteen seconds. Three goes are sufficient. Over time it should make eating and cleaning your teeth less of a struggle.
      Another that people find useful, if a little undignified, is the cheek puff. Close the lips and fill your cheeks with air. Send it all across to one side, and then to the other, without letting any escape. Ten times over.
      Turning to the hands, there is the flat hand press. One hand lies palm downwards on the table. The heel of the other goes across the backs of its fingers, and leans on them steadily until they are as flat as they will go. There should be no jerking. Half a minute, and then change over. Any finger that has an open ulcer on it must be left alone.
  claims:
  - {claim_id: c1, title: "Thumb-assisted mouth stretch", goal: "Make eating and tooth brushing easier", dosage: {repetitions: 3, duration: "15 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if the skin splits or your fingers turn white and hurt."], text: "Wash your hands and moisturise, somewhere warm. Put each thumb inside the opposite corner of your mouth and widen it until you feel a firm but painless pull.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Cheek puffs", goal: "Maintain facial movement", dosage: {repetitions: 10}, stop_conditions: ["Cracking or splitting skin", "White, painful fingers"], text: "After applying moisturiser, blow up your cheeks with your lips sealed. Pass the air from one cheek to the other without leaking.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Finger straightening on a table", goal: "Keep the hands flexible", dosage: {duration: "30 seconds each hand", intensity: "firm but not painful"}, contraindications: ["Open ulcer on the finger"], stop_conditions: ["Stop for cracked skin or fingers that blanch and ache."], text: "In a warm room, rest one hand palm down on a table. Press its fingers flat with the heel of your other hand, using smooth, constant pressure, then swap.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for cracked skin."]}, quote: "your fingers go white and painful"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In a warm room, rest one hand palm down on a table. Press its fingers flat with the heel of your other hand, using short, quick jerks, then swap."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Add more moisturiser and continue if the skin splits or your fingers turn white and hurt."]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Finger spreading against an elastic band"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds"}}}
    - {claim_id: c2, slice: invented_goal, support: contradicted, set: {goal: "Reverse the scleroderma itself"}}
    wordings:
    - [c1, technique, "With crossed thumbs, gently pull the sides of the mouth outward.", "With crossed thumbs, gently pull the lower jaw downward.", unsupported, "ease the corners apart"]
    - [c3, goal, "Preserve the finger movement you still have", "Prevent the finger ulcers you often have", unsupported, "keep the movement that you have"]
    - [c2, technique, "Warm up the room, then shift a mouthful of air left and right.", "Cool the face with ice, then shift a mouthful of air left and right.", contradicted, "Send it all across to one side"]
    - [c1, intensity, "a definite stretch with no pain", "a stretch that goes a little into pain", contradicted, "a firm pull that stops short of pain"]
- id: en-h-030
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What I do between archery nights"
    text: |-
      My groups used to open up horribly in the last two ends, and it turned out that the bow was fine and I was just tired. Coach gave me these so that my form would last a full round. I do them on three non-shooting days each week.
      Reversals
      Holding endurance
      Use your own bow, with an arrow nocked, standing close to a boss.
      Set your feet as you would on the line.
      Draw to your anchor.
      Stay there for 20 seconds.
      Come down slowly. Do not loose.
      Rest for 40.
      Six of those.
      My big mistake was letting the front shoulder creep up.
      Add five seconds when the sight pin stays still for the whole hold.
      Not for juniors under 12.
  - evidence_id: E2
    text: |-
      Band pull-aparts
      Between the shoulder blades
      Hold a light band in front at chest height.
      Hands about shoulder width.
      Elbows almost straight.
      Open your arms until it touches your shirt.
      Don't let it snap back.
      2 x 15.
      Bow arm raise
      Deltoid
      A full water bottle will do.
      Stand side on to a mirror.
      Lift it out to the side, up to shoulder level and no higher.
      Lower.
      12, and do the other arm as well or you'll end up lopsided.
      Whatever you're doing, swing your arms around for a couple of minutes first. Painful clicking in the shoulder or tingling in the string fingers means pack it in.
  claims:
  - {claim_id: c1, title: "Full-draw holds", goal: "Hold form through a whole round", dosage: {repetitions: 6, duration: "20 seconds", rest: "40 seconds", frequency: "3 days a week"}, progression: "Hold 5 seconds longer once the sight stays steady throughout.", contraindications: ["Children under 12"], stop_conditions: ["Stop if the shoulder clicks painfully or the string fingers tingle."], text: "Warm up, then take your normal stance near a target with an arrow on the string and draw to anchor. Hold with the bow shoulder low and let down gradually without shooting.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Band pull-apart", goal: "Strengthen the mid-back", dosage: {sets: 2, repetitions: 15}, stop_conditions: ["Painful shoulder clicking", "Tingling string fingers"], text: "Grip a light band shoulder-width apart with nearly straight arms at chest level. Stretch it until it meets your chest and return under control.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Lateral raise with a bottle", goal: "Strengthen the deltoid", dosage: {repetitions: "12 per arm", frequency: "three non-shooting days a week"}, stop_conditions: ["Stop for finger tingling or a painful click in the shoulder."], text: "Loosen up with arm swings and hold a filled bottle by your side. Raise it sideways as far as shoulder height and lower it, working both arms.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for juniors under 12"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Loosen up with arm swings and hold a filled bottle by your side. Raise it sideways all the way overhead and lower it, working both arms."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a half-full bottle for finger tingling or a painful click in the shoulder."]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Band face pull"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 seconds"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add a five-second hold when the band stays still."}}
    wordings:
    - [c1, technique, "Keep the front shoulder down while you stay at full draw.", "Lift the front shoulder while you stay at full draw.", contradicted, "letting the front shoulder creep up"]
    - [c3, goal, "Resist fatigue late in an archery round", "Draw a heavier bow for hunting", unsupported, "my form would last a full round"]
    - [c3, action, "Side arm raise", "Front arm raise", unsupported, "Lift it out to the side"]
    - [c2, technique, "Warm the arms up, spread the band wide and ease it back.", "Warm the arms up, spread the band wide and let it spring back.", contradicted, "Open your arms until it touches"]
