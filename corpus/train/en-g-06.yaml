- id: en-g-031
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Golf warm up for bad backs | car park edition"
    text: |-
      right you've got five minutes before your tee time so club across the chest get into your address position and turn the shoulders back and through while the belt buckle stays facing the ball twenty turns that's ten each way before every round and that gets the rotation coming from the rib cage instead of the low back next stork turns stand on one leg hook the other foot behind the knee hold the club like a walking stick and swivel the pelvis shoulders quiet fifteen on each leg frees up the lead hip when you've stopped wobbling lose the club if you've had a hip resurfaced or a cartilage tear in the knee give stork turns a miss
  - evidence_id: E2
    text: |-
      then half swings with a wedge hip high to hip high feet together twelve of them at about sixty percent just to find your tempo and any of these three if you get a stab in the ribs when you breathe or your back goes into spasm stop and don't tee off I know you've paid the green fee. what I don't want to see is two clubs swung flat out from cold that's how you end up in my clinic. next week we're looking at bunker shots with Gary so hit the bell
  claims:
  - {claim_id: c1, kind: "mobility", title: "Torso turns with a club", goal: "Rotate from the ribcage rather than the lower back", dosage: {repetitions: "10 each way", frequency: "before each round"}, stop_conditions: ["Stop and don't play if breathing causes stabbing rib pain or your back spasms."], text: "Hold a club across your chest in golf posture. Turn your shoulders both ways while the pelvis stays still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Stork turns", dosage: {repetitions: "15 per leg"}, progression: "Drop the club support once you are steady.", contraindications: ["Hip resurfacing", "Knee cartilage tear"], stop_conditions: ["Stabbing rib pain on breathing", "Back spasm"], text: "Balance on one leg, leaning on a club, with the free foot behind the knee. Rotate the pelvis and keep the shoulders still.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Half wedge swings", goal: "Find your rhythm", dosage: {repetitions: 12, intensity: "about 60% effort"}, stop_conditions: ["Stop for a back spasm or a stab in the ribs as you breathe."], text: "With feet together, swing from hip height to hip height.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Hip resurfacing"]}, quote: "a cartilage tear in the knee"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a back spasm."]}, quote: "a stab in the ribs when you breathe"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Balance on one leg, leaning on a club, with the free foot behind the knee. Rotate the shoulders and keep the pelvis still."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With feet wide apart, swing from hip height to hip height."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Tee off with half swings if breathing causes stabbing rib pain or your back spasms."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine after hip resurfacing if you hold the club", "Knee cartilage tear"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Flat-out swings with two clubs"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Torso turns with a barbell"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each way"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes once you are steady."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Find your rhythm and free up the lead hip"}}
    wordings:
    - [c1, technique, "Your hips keep pointing at the ball.", "Your hips turn to point at the target.", contradicted, "belt buckle stays facing the ball"]
    - [c2, technique, "Tuck the lifted foot in at the back of the standing knee.", "Hold the lifted foot out in front of the standing knee.", contradicted, "hook the other foot behind the knee"]
    - [c3, technique, "Take the club back no further than hip level.", "Take the club back above shoulder level.", contradicted, "hip high to hip high"]
    - [c2, action, "One-leg pelvic swivels", "One-leg hip hinges", unsupported, "swivel the pelvis shoulders quiet"]
    - [c3, action, "Short feet-together swings", "Full driver swings", unsupported, "half swings with a wedge"]
    - [c2, goal, "Loosen the hip nearest the target", "Loosen the shoulder nearest the target", unsupported, "frees up the lead hip"]
    - [c1, goal, "Spare the low back by turning higher up", "Spare the low back and cure a slice", partial, "rotation coming from the rib cage"]
    - [c2, stop_condition, "If the back seizes up, stop and skip the round.", "If the back seizes up, pause and then start the round.", contradicted, "your back goes into spasm stop"]
    - [c2, contraindication, "Leave out with a torn meniscus", "Leave out with a torn rotator cuff", unsupported, "a cartilage tear in the knee"]
    - [c3, intensity, "a bit over half power", "full power", contradicted, "at about sixty percent"]
- id: en-g-032
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      ---
      slug: achilles-insertional
      who: runners with pain where the tendon meets the heel bone
      moves:
      - n: Floor-level heel lowering
        cues: [rise on two feet, shift to sore side, lower on that one for 4 counts, flat floor only]
        sets: 3
        reps: 10
        freq: daily
        pain_cap: 3/10
        aim: tendon tolerance without squashing it on the bone
        then: hold a 5 kg dumbbell when morning stiffness is under 10 min
      - n: Seated soleus hold
        cues: [knees at 90, weight on thighs, heels halfway up]
        sets: 4
        hold: 40s
        freq: flare days
        aim: short-term pain relief
      - n: Pool running
        cues: [deep end, float belt, feet never touch bottom]
        minutes: 25
        freq: 2/wk
        aim: keep aerobic fitness
  - evidence_id: E2
    title: "achilles-insertional: flags"
    text: |-
      all_moves:
        do_not_start:
          - currently taking a fluoroquinolone antibiotic
        stop_seek_urgent_care:
          - felt like a kick in the back of the leg
          - cannot push off
      avoid:
        - calf stretch hanging off a step   # compresses the insertion
      footwear: small heel lift, soft heel counter
      editor_note: mid-portion cases use a different unit, do not merge them again please
      version: 7
      reading_level: grade 6
  claims:
  - {claim_id: c1, title: "Eccentric heel lowering on the floor", goal: "Build tendon tolerance while avoiding compression", dosage: {sets: 3, repetitions: 10, intensity: "pain no higher than 3/10", frequency: "every day"}, progression: "Hold 5 kg once morning stiffness lasts less than 10 minutes.", contraindications: ["Taking a fluoroquinolone"], stop_conditions: ["Stop and get urgent care if you feel a kick behind the leg or can't push off."], text: "On level ground, go up on both feet and come down slowly on the painful one.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated isometric calf hold", dosage: {sets: 4, duration: "40 seconds", frequency: "on flare-up days"}, contraindications: ["Taking a fluoroquinolone"], stop_conditions: ["Seek urgent care for a kicked feeling in the back of the leg or loss of push-off."], text: "Sit with a weight on your thighs and hold your heels half raised.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Aqua jogging", goal: "Maintain cardio fitness", dosage: {duration: "25 minutes", frequency: "twice a week"}, contraindications: ["Taking a fluoroquinolone"], stop_conditions: ["Stop and get urgent help if you can't push off or feel as if kicked in the back of the leg."], text: "Run in deep water wearing a flotation belt.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "currently taking a fluoroquinolone antibiotic"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Seek urgent care for a kicked feeling in the back of the leg."]}, quote: "cannot push off"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On the edge of a step, go up on both feet and come down slowly on the painful one."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Run along the bottom in shallow water wearing a flotation belt."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Switch to seated holds if you feel a kick behind the leg or can't push off."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be started while taking a fluoroquinolone"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Calf stretch off a step"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Lap swimming"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain no higher than 5/10"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold 5 kg once morning stiffness lasts less than 40 minutes."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Maintain cardio fitness and give short-term pain relief"}}
    wordings:
    - [c1, technique, "Both legs share the way up.", "The sore leg alone does the way up.", contradicted, "rise on two feet"]
    - [c2, technique, "Bend the knees to a right angle.", "Stretch the knees out straight.", contradicted, "knees at 90, weight on thighs"]
    - [c3, technique, "Stay clear of the pool floor.", "Push off the pool floor.", contradicted, "feet never touch bottom"]
    - [c3, action, "Deep-water running", "Soft-sand running", unsupported, "n: Pool running"]
    - [c2, action, "Static bent-knee heel raise in sitting", "Static toe raise in sitting", unsupported, "Seated soleus hold"]
    - [c2, goal, "Temporary easing of pain", "Lasting repair of the tendon", unsupported, "short-term pain relief"]
    - [c1, goal, "A tendon that copes with more", "A tendon that copes with more and a smaller heel bump", partial, "tendon tolerance without squashing"]
    - [c3, stop_condition, "Losing your push-off needs urgent attention; stop.", "Losing your push-off needs attention if it lasts a week.", partial, "- cannot push off"]
    - [c1, progression, "Pick up a five-kilo weight when you loosen up within ten minutes of waking.", "Pick up a fifteen-kilo weight when you loosen up within ten minutes of waking.", unsupported, "hold a 5 kg dumbbell when"]
    - [c2, duration, "hold for forty seconds", "hold for twenty-five seconds", unsupported, "hold: 40s"]
- id: en-g-033
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Desk headache? Try this before the ibuprofen"
    text: |-
      **1️⃣ Tennis-ball release.** Knot two balls in a sock. Lie back with them just under the ridge of the skull, *not* on the neck itself, and make tiny "yes" nods. 2 min, each evening. Melts tension in the suboccipitals. Too intense? Lay a towel over the balls.

      **2️⃣ Armpit sniff (levator stretch).** Sit on your right hand, turn your head left and look down into your left armpit. Weight of the head only, no pulling. 30 s a side, 3 times a day.

      **3️⃣ Temple circles.** Fingertips, feather-light, teeth unclenched, for 1 min whenever a headache starts. Skip this one if your temple is tender and swollen.
  - evidence_id: E2
    text: |-
      > ⚠️ **For all three:** stop and call emergency services if you get slurred speech, a drooping face or the worst headache of your life.

      People on blood thinners shouldn't do the ball release. Over-the-door traction gadgets are all over my feed, and I'd steer well clear. Also: drink some water, and raise that laptop. You knew I was going to say that.

      *Jo is a massage therapist in Bristol. Book online, gift vouchers available.*
  claims:
  - {claim_id: c1, title: "Suboccipital release with balls", goal: "Relax the muscles at the base of the skull", dosage: {duration: "2 minutes", frequency: "every evening"}, regression: "Cover the balls with a towel if it is too strong.", contraindications: ["Taking blood thinners"], stop_conditions: ["Stop and call emergency services for slurred speech, facial droop or your worst-ever headache."], text: "Lie on two tennis balls in a sock, placed under the base of your skull. Nod very slightly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Levator scapulae stretch", dosage: {duration: "30 seconds each side", frequency: "3 times daily"}, stop_conditions: ["Call emergency services if speech slurs, the face droops or you have the worst headache of your life."], text: "Sit on one hand, turn your head the other way and look down toward that armpit.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Temple massage", dosage: {duration: "1 minute", intensity: "very light", frequency: "when a headache begins"}, contraindications: ["Tender, swollen temple"], stop_conditions: ["Stop and get emergency help with a drooping face, slurring or an extreme headache like never before."], text: "Circle your fingertips on your temples with the jaw relaxed.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "People on blood thinners"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Call emergency services if the face droops or you have the worst headache of your life."]}, quote: "slurred speech"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on two tennis balls in a sock, placed under the middle of your neck. Nod very slightly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit on one hand, turn your head the other way and pull it down toward that armpit."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take ibuprofen and lie down for slurred speech, facial droop or your worst-ever headache."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Particularly helpful for a tender, swollen temple"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Over-the-door neck traction"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Sinus massage"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes each side"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Change to lacrosse balls when the tension has melted."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Melt tension in the suboccipitals"}}
    wordings:
    - [c1, technique, "Move the head in small nods.", "Move the head in big circles.", contradicted, "and make tiny"]
    - [c2, technique, "Let gravity do it, with no help from your hand.", "Let gravity do it, then add help from your hand.", contradicted, "Weight of the head only, no pulling"]
    - [c3, technique, "Keep your teeth apart.", "Bite your teeth together.", contradicted, "feather-light, teeth unclenched"]
    - [c2, action, "Nose-to-armpit stretch", "Chin-to-ceiling stretch", unsupported, "Armpit sniff (levator stretch)"]
    - [c1, action, "Skull-base ball massage", "Shoulder-blade ball massage", unsupported, "just under the ridge of the skull"]
    - [c1, goal, "Let go of suboccipital tightness", "Let go of suboccipital tightness and realign the atlas", partial, "Melts tension in the suboccipitals"]
    - [c3, goal, "Help with a desk headache as it starts", "Help with blocked ears", unsupported, "whenever a headache starts"]
    - [c3, stop_condition, "Ring for an ambulance if one side of the face sags.", "Ring for an ambulance if one side of the face still sags next morning.", partial, "a drooping face or the worst"]
    - [c1, contraindication, "Not for anyone on anticoagulants", "Not for anyone on antihistamines", unsupported, "People on blood thinners shouldn't"]
    - [c3, intensity, "barely any pressure", "firm knuckle pressure", contradicted, "Fingertips, feather-light"]
- id: en-g-034
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      let skiPrep: [Drill] = [
        Drill(name: "Lateral step-down", cue: "Stand on a 15 cm box. Tap the free heel to the floor. Kneecap tracks over second toe.",
              sets: 3, reps: 12, why: "Knee control in turns", next: "20 cm box when the knee stops diving inward"),
        Drill(name: "Tuck hold", cue: "Thighs just above parallel, back flat, hands forward, weight mid-foot.",
              sets: 4, seconds: 45, rest: 90, why: "Quad stamina for long runs"),
        Drill(name: "Skater bounds", cue: "Leap sideways, land on the outside leg, freeze for two counts.",
              sets: 2, reps: 16, note: "16 = 8 per leg. Unlocks after week 3. Max 2 days per week.",
              blockedFor: [.aclSurgeryUnder9Months, .pregnant])
      ]
  - evidence_id: E2
    title: "SkiFit/Alerts.swift"
    text: |-
      // Shown before every drill in skiPrep
      static let stopText = "Stop training if your knee feels unstable or swells up. Burning thighs are normal."
      static let coachText = "Please don't try jump squats on a balance ball. It looks like skiing, but the fall risk isn't worth it."
      static let countdown = "%d days until your trip!"
      static let healthKit = "We use Health data to count your workouts. Nothing leaves your phone."
      static let offline = "Videos are saved for the chalet."
  claims:
  - {claim_id: c1, title: "Side step-downs", goal: "Control the knee when turning", dosage: {sets: 3, repetitions: 12}, progression: "Use a 20 cm box once the knee no longer caves in.", stop_conditions: ["Stop if the knee swells or feels unstable."], text: "From a 15 cm box, lower your free heel to touch the floor, with the knee over the second toe.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Ski tuck hold", goal: "Build thigh endurance", dosage: {sets: 4, duration: "45 seconds", rest: "90 seconds"}, stop_conditions: ["Knee instability", "Knee swelling"], text: "Crouch until your thighs are nearly level, with a flat back and hands in front.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Skater jumps", dosage: {sets: 2, repetitions: "8 per leg", frequency: "no more than twice a week"}, contraindications: ["ACL surgery less than 9 months ago", "Pregnancy"], stop_conditions: ["Stop for a swollen or wobbly knee."], text: "Add these after week 3. Jump to the side and hold each one-leg landing for two counts.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pregnancy"]}, quote: "aclSurgeryUnder9Months"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Jump to the side and hold each one-leg landing for two counts."}, quote: "Unlocks after week 3"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From a 15 cm box, lower your free heel to touch the floor, with the knee inside the big toe."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Add these after week 3. Jump to the side and rebound straight out of each one-leg landing."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["It is normal if the knee swells or feels unstable."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Allowed from 3 months after ACL surgery", "Pregnancy"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Tuck jumps"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Balance ball jump squats"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per leg"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move up to a 20 cm box."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Build quad stamina for long runs"}}
    wordings:
    - [c1, technique, "Just brush the ground with the heel.", "Just brush the ground with the toes.", contradicted, "Tap the free heel to the floor"]
    - [c2, technique, "Balance over the middle of your feet.", "Balance back on your heels.", contradicted, "hands forward, weight mid-foot"]
    - [c3, technique, "Come down on the outer leg.", "Come down on both legs.", contradicted, "land on the outside leg"]
    - [c3, action, "Lateral bound and stick", "Forward bound and stick", unsupported, "Leap sideways, land on the outside leg"]
    - [c1, action, "Sideways heel taps from a box", "Sideways jumps from a box", unsupported, "Lateral step-down"]
    - [c2, goal, "Quads that last a long descent", "Calves that last a long descent", unsupported, "Quad stamina for long runs"]
    - [c1, goal, "A steadier knee through turns", "A steadier knee and thicker cartilage", partial, "Knee control in turns"]
    - [c2, stop_condition, "End training when the knee feels like it may give.", "End training only when the knee actually gives and you fall.", partial, "your knee feels unstable"]
    - [c1, progression, "Go 5 cm higher when the knee holds its line.", "Go 15 cm higher when the knee holds its line.", unsupported, "20 cm box when the knee stops"]
    - [c3, frequency, "two days a week at most", "four days a week", contradicted, "Max 2 days per week"]
- id: en-g-035
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Sciatic nerve slider"
    text: |-
      Use: leg symptoms from sitting, settled stage
      Why: helps nerve move freely, lowers sensitivity
      How
      * Sit on chair edge, hands behind back
      * Straighten knee AND look up
      * Bend knee AND look down
      * Smooth, no holding at the end
      Amount: 12 reps, 2 x day. Ceiling 15 reps, nerves hate overwork.
      Feel: stop short of any stretch
      Later: add pulling toes up, after 5 symptom-free days
      Quit if: tingling stays after you finish; pain moves further down leg
      Don't confuse with the tensioner (knee straight, head down), which is not advised here.
  - evidence_id: E2
    title: "Supine figure-4"
    text: |-
      Use: deep buttock ache, wallet-side
      Why: stretches piriformis
      How
      * On back, sore-side ankle over other knee
      * Hands behind the lower thigh, draw it in
      * Head and tailbone stay on floor
      Amount: 3 x 40 s, once a day
      Can't reach: loop a towel round the thigh
      Not for: total hip replacement; known labral tear
      Quit if: foot goes numb
      Also: take wallet out of back pocket when sitting
      Source tier B · reviewed annually · card 118 of 340
  claims:
  - {claim_id: c1, kind: "mobility", title: "Seated sciatic nerve glide", goal: "Help the nerve slide and become less sensitive", dosage: {repetitions: 12, intensity: "no stretch felt", frequency: "twice a day"}, progression: "After five days without symptoms, also pull the toes up.", stop_conditions: ["Stop if tingling lingers afterwards or the pain travels lower in the leg."], text: "Once symptoms have settled, sit on the edge of a chair. Look up as you straighten the knee and down as you bend it.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lying piriformis stretch", dosage: {sets: 3, duration: "40 seconds", frequency: "daily"}, regression: "Use a towel around the thigh if you can't reach.", contraindications: ["Total hip replacement", "Labral tear"], stop_conditions: ["Numbness in the foot"], text: "Lie on your back and cross the painful side's ankle over the other knee. Pull the supporting thigh toward you.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if tingling lingers afterwards."]}, quote: "pain moves further down leg"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Total hip replacement"]}, quote: "known labral tear"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Once symptoms have settled, sit on the edge of a chair. Look down as you straighten the knee and up as you bend it."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back and cross the good side's ankle over the other knee. Pull the supporting thigh toward you."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Loosen your pull a little if the foot goes numb"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Total hip replacement", "With a labral tear, do it using a towel"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sciatic nerve tensioner"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Standing figure-4 squat"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After two days without symptoms, also pull the toes up."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Help the nerve slide and shrink the disc bulge"}}
    wordings:
    - [c1, technique, "Keep moving rather than pausing at the top.", "Pause for a while at the top.", contradicted, "Smooth, no holding at the end"]
    - [c1, technique, "Rest your hands behind you.", "Rest your hands on top of your head.", contradicted, "chair edge, hands behind back"]
    - [c2, technique, "Don't let your head or tailbone come up.", "Curl your head and tailbone up.", contradicted, "Head and tailbone stay on floor"]
    - [c1, action, "Sciatic flossing", "Femoral flossing", unsupported, "Sciatic nerve slider"]
    - [c2, action, "Reclined ankle-over-knee stretch", "Reclined straight-leg hamstring stretch", unsupported, "sore-side ankle over other knee"]
    - [c2, goal, "Lengthen the piriformis", "Strengthen the piriformis", unsupported, "Why: stretches piriformis"]
    - [c1, goal, "Calm an irritable nerve", "Regrow a damaged nerve", unsupported, "move freely, lowers sensitivity"]
    - [c1, stop_condition, "Give up the glide if pins and needles outlast it.", "Give up the glide if pins and needles outlast it by two days.", partial, "tingling stays after you finish"]
    - [c2, regression, "A towel can extend your reach.", "A partner can push the leg for you.", unsupported, "loop a towel round the thigh"]
    - [c1, intensity, "stay below the point of pulling", "go well into a strong pull", contradicted, "stop short of any stretch"]
- id: en-g-036
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Recovery Room podcast, episode 41: sore after leg day"
    text: |-
      HOST: So I can't sit on the toilet. What actually helps?
      DR OKAFOR: Honestly, an easy spin. Stationary bike, almost no resistance, twenty minutes the day after. It takes the edge off the stiffness for a few hours.
      HOST: And the roller?
      DR OKAFOR: Sure. Face down, roller under the thighs, go from the hip to just above the kneecap, about an inch a second. Ninety seconds a leg. You get a bit of range back. It doesn't flush lactic acid, that's nonsense. Don't roll if you've got varicose veins there or a fresh bruise.
      HOST: I bought one of those guns.
      DR OKAFOR: Ha. Okay, calves only for today, lowest speed, float it over the muscle belly, thirty seconds each, once a day, and keep it away from the back of the knee.
  - evidence_id: E2
    text: |-
      DR OKAFOR: One serious thing, whichever of those you're doing. If your urine goes cola coloured or the muscle is swelling up tight, stop and go to hospital, that can be rhabdo.
      HOST: Yikes. What about just squatting heavy again, hair of the dog?
      DR OKAFOR: No, don't do that while you're still hobbling. Eat, sleep.
      HOST: Speaking of sleep, this episode is brought to you by a mattress that comes in a box. We'll be right back.
  claims:
  - {claim_id: c1, title: "Easy stationary cycling", goal: "Temporarily reduce stiffness", dosage: {duration: "20 minutes", intensity: "minimal resistance", frequency: "the day after leg training"}, stop_conditions: ["Stop and go to hospital if your urine turns cola-coloured or the muscle swells tight."], text: "Pedal easily on an exercise bike.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Quad foam rolling", goal: "Regain some range of motion", dosage: {duration: "90 seconds per leg"}, contraindications: ["Varicose veins in the area", "Fresh bruise"], stop_conditions: ["Go to hospital for dark brown urine or tight muscle swelling."], text: "Lie face down on the roller and move slowly from the hip to just above the knee.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Massage gun on the calves", dosage: {duration: "30 seconds per calf", intensity: "lowest setting", frequency: "once daily"}, stop_conditions: ["Stop and go to hospital with cola-coloured urine or a tightly swollen muscle."], text: "Glide the gun over the fleshy part of the calf, avoiding the back of the knee.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Fresh bruise"]}, quote: "varicose veins there"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go to hospital if your urine turns cola-coloured."]}, quote: "the muscle is swelling up tight"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie face down on the roller and move slowly from the hip down over the kneecap."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Glide the gun over the fleshy part of the calf and into the back of the knee."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Just eat and sleep if you have cola-coloured urine or a tightly swollen muscle."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Varicose veins in the area", "Rolling over a fresh bruise is fine"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Heavy squats"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Massage gun on the neck"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds per calf"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "once a day"}}}
    - {claim_id: c2, slice: invented_goal, support: contradicted, set: {goal: "Regain some range and flush lactic acid"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Go up one speed each day."}}
    wordings:
    - [c2, technique, "Travel roughly an inch each second.", "Travel back and forth as fast as you can.", contradicted, "about an inch a second"]
    - [c3, technique, "Let the head skim across the muscle.", "Drive the head deep into the muscle.", contradicted, "float it over the muscle belly"]
    - [c1, technique, "Use an indoor bike.", "Use an indoor bike, standing on the pedals.", partial, "Stationary bike, almost no resistance"]
    - [c1, action, "Recovery spin", "Bike sprint intervals", unsupported, "Honestly, an easy spin"]
    - [c2, action, "Rolling the front of the thighs", "Rolling the back of the thighs", unsupported, "Face down, roller under the thighs"]
    - [c1, goal, "Feel less stiff for a while", "Be rid of stiffness for good", unsupported, "takes the edge off the stiffness"]
    - [c2, goal, "Move a little more freely", "Move a little more freely and smooth cellulite", partial, "You get a bit of range back"]
    - [c2, stop_condition, "Urine as dark as cola means stop and head to hospital.", "Urine as dark as cola for three days means stop and head to hospital.", partial, "your urine goes cola coloured"]
    - [c2, contraindication, "Not over new bruising", "Not over old tattoos", unsupported, "there or a fresh bruise"]
    - [c3, intensity, "the slowest speed", "the fastest speed", contradicted, "for today, lowest speed"]
