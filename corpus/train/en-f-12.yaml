- id: en-f-067
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Distal biceps tendon repair"
    text: |-
      Hinged brace, ext block per op note.
      Wk 2-6
      * Assisted flexion / active extension: other hand bends elbow, pt lowers it with triceps to brace stop. x15, 5/day. Early glide without loading repair.
      * Passive supination: elbow held at 90, other hand turns forearm from above the wrist. x10, 3/day. Defer if radioulnar synostosis suspected.
      Wk 8-12
      * Submax biceps isometric: forearm neutral, press up under table edge, no motion. 5 s x8, daily, max 50% effort. Begins tendon loading. -> 0.5 kg curls when pain-free x 1 wk.
      No chin-ups or eccentric curls until cleared.
  - evidence_id: E2
    text: |-
      Lateral forearm numbness (LABC) is frequent and needs only reassurance. Lifting limit: a cup of coffee.
      D/C exercise and same-day surgeon call: pop in the elbow crease, muscle belly retracting up the arm, new inability to lift fingers/thumb (PIN).
      Typical pt is a man of 40-60 who feels well by week 4 and overdoes it. Say so plainly.
      Keep shoulder and grip moving. Cardio: walking or bike only, no leaning on handlebars.
  claims:
  - {claim_id: c1, title: "Assisted elbow bend, active straighten", goal: "Move the tendon without stressing it", dosage: {repetitions: 15, frequency: "5 times a day"}, stop_conditions: ["Stop and call the surgeon today for a pop, the muscle riding up or being unable to lift the fingers or thumb."], text: "In weeks 2-6, bend the elbow with your other hand. Straighten by itself as far as the brace allows.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Passive palm-up turns", dosage: {repetitions: 10, frequency: "3 times a day"}, contraindications: ["Suspected radioulnar synostosis"], stop_conditions: ["Pop in the elbow crease", "Muscle retracting up the arm", "Cannot lift fingers or thumb"], text: "In weeks 2-6, keep the elbow at a right angle and let the other hand rotate the forearm.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Static biceps press", dosage: {repetitions: 8, duration: "5 seconds", frequency: "daily", intensity: "half effort or less"}, progression: "Start 0.5 kg curls after a pain-free week.", stop_conditions: ["A pop, a bunched-up biceps or new finger drop: stop and phone the surgeon."], text: "From week 8, push up against the underside of a table with the forearm neutral.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Push up against the underside of a table with the forearm neutral."}, quote: "Wk 8-12"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the surgeon today for a pop or the muscle riding up."]}, quote: "new inability to lift fingers/thumb"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "In weeks 2-6, bend the elbow with your other hand. Straighten by itself past the brace stop."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 2-6, keep the elbow straight and let the other hand rotate the forearm."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A pop, a bunched-up biceps or new finger drop is frequent and needs only reassurance."]}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "From week 2, push up against the underside of a table with the forearm neutral."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Eccentric biceps curls"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Resisted palm-up turns"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "90% effort"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Start 5 kg curls after a pain-free week."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Rebuild biceps strength"}}
    wordings:
    - [c1, technique, "The good arm supplies the bending.", "The repaired biceps supplies the bending.", contradicted, "other hand bends elbow"]
    - [c2, technique, "Take hold of the forearm rather than the hand.", "Take hold of the fingers rather than the forearm.", contradicted, "from above the wrist"]
    - [c3, technique, "Nothing should actually move.", "Lift the table slightly off the floor.", contradicted, "under table edge, no motion"]
    - [c3, action, "Gentle isometric elbow flexion", "Gentle isometric elbow extension", unsupported, "Submax biceps isometric"]
    - [c2, action, "Helper-hand supination", "Helper-hand wrist extension", unsupported, "Passive supination"]
    - [c3, goal, "Introduce load to the tendon", "Clear forearm numbness", unsupported, "Begins tendon loading"]
    - [c1, goal, "Get the tendon sliding early", "Get the tendon sliding early and clear bruising", partial, "Early glide without loading repair"]
    - [c2, stop_condition, "Stop and ring today if the front of the elbow pops.", "Stop and ring next week if the front of the elbow pops.", partial, "pop in the elbow crease"]
    - [c2, contraindication, "Postpone if the forearm bones may be fusing.", "Postpone if the outer forearm is numb.", unsupported, "radioulnar synostosis suspected"]
    - [c1, frequency, "five sessions daily", "two sessions weekly", unsupported, "x15, 5/day"]
- id: en-f-068
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Guillain-Barre syndrome: rebuilding at home"
    text: |-
      Recovery runs from the top down, so hands usually come back before feet.
      Coin turning
      Lay out 10 coins and flip each one with thumb and forefinger, without sliding it to the table edge. 2 rounds, twice a day. For buttons and zips. Use smaller coins when you drop none.
      Perch-stool stands
      From a high stool, nose over toes, stand up with a worktop in front of you. 5 stands, 3 times a day. Rebuilds thigh strength. Only if you can already straighten your knee against gravity.
      Strap stretch
      Sitting, pull the foot up with a strap, knee straight. 45 seconds, 3 times each foot, once a day. Stops the heel cord tightening while the foot is weak.
  - evidence_id: E2
    text: |-
      Overwork weakness
      Recovering nerves can be set back by doing too much. Stay at a light to moderate effort and never train to failure.
      Stop and contact the neuro team if you are weaker than yesterday, tingling is spreading, or you are short of breath lying down.
      Do not do the stands if you black out on standing up. Downhill walking and other lengthening (eccentric) work should be avoided for now.
      Peer support volunteers who have had GBS can phone or visit.
  claims:
  - {claim_id: c1, title: "Coin flips", goal: "Manage fastenings", dosage: {sets: 2, frequency: "twice daily"}, progression: "Change to smaller coins once none are dropped.", stop_conditions: ["Stop and contact the team if you are weaker than the day before, tingling spreads or you are breathless lying flat."], text: "Turn ten coins over where they lie, using thumb and index finger.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "High sit-to-stand", goal: "Stronger thighs", dosage: {repetitions: 5, frequency: "3 times daily", intensity: "light to moderate"}, contraindications: ["Blackouts on standing"], stop_conditions: ["Weaker than yesterday", "Spreading tingling", "Breathless lying down"], text: "You must be able to straighten the knee against gravity first. Lean forward and rise from a high stool facing a worktop.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Calf stretch with a strap", dosage: {repetitions: "3 per foot", duration: "45 seconds", frequency: "daily"}, stop_conditions: ["Increasing weakness, spreading pins and needles or breathlessness when lying: stop and call."], text: "Sit with a straight knee and draw the foot toward you.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "Lean forward and rise from a high stool facing a worktop."}, quote: "straighten your knee against gravity"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Increasing weakness or spreading pins and needles: stop and call."]}, quote: "short of breath lying down"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Slide ten coins to the table edge and turn them, using thumb and index finger."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Sit with a bent knee and draw the foot toward you."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Weaker every day for a fortnight", "Spreading tingling", "Breathless lying down"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["If you black out on standing, rise more slowly"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Low sofa sit-to-stand"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Eccentric calf lowering"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Manage fastenings and stop the tingling"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Lower the stool when five stands are easy."}}
    wordings:
    - [c1, technique, "Pinch each coin with the first finger and thumb.", "Pinch each coin with the little finger and thumb.", contradicted, "with thumb and forefinger"]
    - [c2, technique, "Bring your head over your feet as you rise.", "Keep your head behind your heels as you rise.", contradicted, "nose over toes"]
    - [c3, technique, "Let the strap lift the foot.", "Push the foot down into the strap.", contradicted, "pull the foot up with a strap"]
    - [c1, action, "Turning over coins", "Stacking blocks", unsupported, "Coin turning"]
    - [c2, action, "Rising from a tall stool", "Stepping onto a stool", unsupported, "Perch-stool stands"]
    - [c3, goal, "Keep the Achilles from shortening", "Strengthen the weak foot", unsupported, "Stops the heel cord tightening"]
    - [c1, goal, "Dexterity for dressing", "Grip for opening jars", unsupported, "For buttons and zips"]
    - [c1, stop_condition, "Stop and call if the tingling covers more area.", "Do one round only if the tingling covers more area.", contradicted, "tingling is spreading"]
    - [c1, progression, "Go down a coin size after a drop-free round.", "Close your eyes after a drop-free round.", unsupported, "Use smaller coins"]
    - [c2, intensity, "well short of exhaustion", "until you cannot do another", contradicted, "never train to failure"]
- id: en-f-069
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Third and fourth degree tears (OASI) - physiotherapy advice
      Back passage squeezes. Lying on your side, tighten the ring of
      muscle as if holding wind. Begin when the catheter is out and
      you have passed urine. Hold 3 sec, rest 6 sec, 5 times; 4 ses-
      sions a day. Improves wind and bowel control. Add a second each
      week as long as you can still feel the let-go.
      The knack. Squeeze just BEFORE you cough, sneeze or lift the
      baby, throughout the day. Prevents leaks.
      Belly-bulge breathing on the toilet. Feet on a stool, elbows on
      knees, let the waist widen. 2 minutes, once a day. Lets you
      empty without straining.
  - evidence_id: E2
    text: |-
      Squeezes should be gentle at first; they will not burst the
      stitches. Do not use an electrical stimulator or vaginal cones.
      Stop these exercises and contact the perineal clinic if pain is
      increasing, there is smelly discharge, or stool comes from the
      vagina.
      Do not do the back passage squeezes if the wound has broken down.
      Take the laxatives for the full ten days. Ring cushions are no
      longer recommended.        Women's Health  v2.1  page 3
  claims:
  - {claim_id: c1, title: "Anal sphincter squeezes", goal: "Better control of wind and stool", dosage: {repetitions: 5, duration: "3 seconds", rest: "6 seconds", frequency: "4 times daily", intensity: "gentle"}, progression: "Add a second weekly while you can feel the release.", contraindications: ["Wound breakdown"], stop_conditions: ["Stop and contact the clinic for rising pain, smelly discharge or stool from the vagina."], text: "Start once the catheter is out and you have passed urine. Lie on your side and tighten as if holding wind.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "The knack", goal: "Avoid leaks", dosage: {frequency: "throughout the day"}, stop_conditions: ["Increasing pain", "Foul discharge", "Stool from the vagina"], text: "Tighten just ahead of a cough, sneeze or lift.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Relaxed toilet breathing", dosage: {duration: "2 minutes", frequency: "daily"}, stop_conditions: ["Worsening pain, bad-smelling discharge or faeces from the vagina: stop and call the clinic."], text: "Raise your feet on a stool and lean on your knees. Let your waist expand.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "the wound has broken down"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Worsening pain or faeces from the vagina: stop and call the clinic."]}, quote: "smelly discharge"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Tighten just after a cough, sneeze or lift."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Raise your feet on a stool and lean on your knees. Pull your waist in."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Squeeze more gently for rising pain, smelly discharge or stool from the vagina."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still safe if the wound has broken down"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Vaginal cone training"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Stomach vacuum breathing"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "6 seconds"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a second weekly."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Avoid leaks and dissolve the stitches sooner"}}
    wordings:
    - [c1, technique, "Do them in side-lying.", "Do them in a squat.", contradicted, "Lying on your side"]
    - [c2, technique, "Brace the muscles before picking up your baby.", "Bear down before picking up your baby.", contradicted, "Squeeze just BEFORE you cough"]
    - [c3, technique, "Rest your forearms on your thighs.", "Sit bolt upright with arms overhead.", contradicted, "Feet on a stool, elbows on"]
    - [c2, action, "Pre-cough pelvic floor squeeze", "Double voiding", unsupported, "The knack. Squeeze just"]
    - [c1, action, "Tightening the back passage", "Buttock clenches", unsupported, "Back passage squeezes"]
    - [c3, goal, "Open the bowels without pushing", "Shrink piles", unsupported, "empty without straining"]
    - [c1, goal, "Hold in gas more reliably", "Make sex comfortable", unsupported, "Improves wind and bowel control"]
    - [c2, stop_condition, "Stop and ring if there is an offensive discharge.", "Stop and ring if an offensive discharge lasts ten days.", partial, "there is smelly discharge"]
    - [c1, progression, "Hold one second more each week, provided you sense the relaxation.", "Hold one second more each day, provided you sense the relaxation.", unsupported, "Add a second each"]
    - [c1, rest, "six seconds between squeezes", "one second between squeezes", unsupported, "Hold 3 sec, rest 6 sec"]
- id: en-f-070
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Developmental coordination disorder: school motor group"
    text: |-
      Station,Instructions,Amount,Weekly,Target skill,Make it harder
      Scarf catch,"Throw a chiffon scarf up with one hand, catch with both",15 catches,5 sessions,tracking and timing,"beanbag, after 12 of 15 caught"
      Wheelbarrow,"Adult holds at the THIGHS, child walks on flat hands, tummy tight",4 metres x 3,2 sessions,shoulder stability for handwriting,
      Stepping stones,"Walk across flat rubber spots, pausing on each",6 crossings,3 sessions,planning where feet go,spread spots out
  - evidence_id: E2
    text: |-
      Guidance for teaching assistants
      Let the child say the plan aloud first (Goal, Plan, Do, Check). Praise the strategy. Never make it a race.
      Wheelbarrow is not for pupils with hypermobile elbows or Down syndrome.
      Stop the station if the pupil is tearful, complains of joint pain or needs their inhaler.
      Dodgeball is humiliating for these children and should not be used. Effort should be comfortable; they tire sooner than classmates. Equipment box lives in the PE cupboard.
  claims:
  - {claim_id: c1, title: "Scarf catching", goal: "Improve tracking and timing", dosage: {repetitions: 15, frequency: "5 times a week"}, progression: "Use a beanbag once 12 of 15 are caught.", stop_conditions: ["Stop if the child is tearful, has joint pain or needs an inhaler."], text: "Toss the scarf one-handed and catch it in two hands.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Wheelbarrow walks", goal: "Steady shoulders for writing", dosage: {repetitions: 3, frequency: "twice a week"}, contraindications: ["Hypermobile elbows", "Down syndrome"], stop_conditions: ["Tearfulness", "Joint pain", "Needs inhaler"], text: "Hold the child by the thighs while they walk 4 metres on flat palms.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Stepping stones", dosage: {repetitions: 6, frequency: "3 times a week", intensity: "comfortable"}, stop_conditions: ["Tears, sore joints or needing the inhaler end the activity."], text: "The child says the plan aloud, then crosses the spots with a pause on each.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Hypermobile elbows"]}, quote: "Down syndrome"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Tears or sore joints end the activity."]}, quote: "needs their inhaler"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the child by the ankles while they walk 4 metres on flat palms."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "The child says the plan aloud, then races a classmate across the spots."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Give praise and keep going if the child is tearful, has joint pain or needs an inhaler."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Good for pupils with hypermobile elbows", "Down syndrome"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Dodgeball"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Hopping stepping stones"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a beanbag once 5 of 15 are caught."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Shoulder stability for handwriting"}}
    wordings:
    - [c1, technique, "Both hands make the catch.", "One hand makes the catch.", contradicted, "catch with both"]
    - [c2, technique, "The belly stays firm.", "The belly hangs loose.", contradicted, "flat hands, tummy tight"]
    - [c3, technique, "Stop briefly on every marker.", "Run over the markers without stopping.", contradicted, "pausing on each"]
    - [c2, action, "Hand-walking with legs held", "Wall handstand", unsupported, "child walks on flat hands"]
    - [c3, action, "Spot-to-spot walking", "Raised beam walking", unsupported, "Walk across flat rubber spots"]
    - [c3, goal, "Plan foot placement", "Run faster", unsupported, "planning where feet go"]
    - [c1, goal, "Follow and time a moving object", "Follow a moving object and read better", partial, "tracking and timing"]
    - [c2, stop_condition, "Finish if the child says a joint hurts.", "Finish if the child says a joint hurts a third time.", partial, "complains of joint pain"]
    - [c3, progression, "Widen the gaps between spots.", "Raise the spots onto blocks.", unsupported, "spread spots out"]
    - [c3, intensity, "within comfort", "as hard as their classmates work", unsupported, "Effort should be comfortable"]
- id: en-f-071
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "POTS: reconditioning questions"
    text: |-
      I can't stand for long. How am I meant to exercise?
      Start horizontal. The rowing machine is ideal: 6 minutes, 3 days a week, steady enough to speak in sentences. It helps the heart pump more with each beat. Add 2 minutes when you've had a week without a flare. Not if your shoulders dislocate.
      Anything for the legs?
      Ball squeezes in a bridge: lie down, ball between the knees, lift the hips. 2 sets of 10, twice a week. Leg muscle pushes blood back up.
      What do I do in a queue?
      Cross your legs and tense thighs and buttocks for 30 seconds, whenever you have to stand still. It buys time before symptoms.
  - evidence_id: E2
    text: |-
      Any preparation?
      Drink a large glass of water beforehand and get up slowly afterwards.
      When do I stop?
      With any of these, tunnel vision, ringing ears or chest pain mean stop and lie down with your legs up.
      Could I just do a HIIT class and get it over with?
      Please don't. Burpees and other quick up-and-down moves are the worst thing for POTS.
      Will I feel worse first?
      Often, for about a month. Compression to the waist works better than socks.
  claims:
  - {claim_id: c1, title: "Indoor rowing", goal: "Increase stroke volume", dosage: {duration: "6 minutes", frequency: "3 days a week", intensity: "can speak in sentences"}, progression: "Add 2 minutes after a flare-free week.", contraindications: ["Dislocating shoulders"], stop_conditions: ["Stop and lie with legs raised for tunnel vision, ringing ears or chest pain."], text: "Drink water first and stand up slowly when finished.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Bridge with ball squeeze", dosage: {sets: 2, repetitions: 10, frequency: "twice weekly"}, stop_conditions: ["Tunnel vision", "Ringing in the ears", "Chest pain"], text: "Lie with a ball between your knees and raise your hips.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Leg crossing and tensing", goal: "Delay symptoms when standing", dosage: {duration: "30 seconds", frequency: "whenever standing still"}, stop_conditions: ["If vision narrows, ears ring or your chest hurts, stop and lie down, legs up."], text: "Cross your legs and tighten your thighs and bottom.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "your shoulders dislocate"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["If vision narrows or your chest hurts, stop and lie down, legs up."]}, quote: "ringing ears"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Drink water first and stand up quickly when finished."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Cross your legs and relax your thighs and bottom."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If vision narrows, ears ring or your chest hurts, tense harder and stay standing."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Ideal even if your shoulders dislocate"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "HIIT class"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg bridge with ball squeeze"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 days a week"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 6 minutes after a flare-free week."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Make the heart pump more with each beat"}}
    wordings:
    - [c2, technique, "Grip the ball with your knees as the pelvis lifts.", "Rest your heels on the ball as the pelvis lifts.", contradicted, "ball between the knees"]
    - [c1, technique, "Hydrate ahead of the session.", "Avoid drinking ahead of the session.", contradicted, "large glass of water beforehand"]
    - [c3, technique, "One leg goes over the other.", "The legs go wide apart.", contradicted, "Cross your legs and tense"]
    - [c1, action, "Rowing ergometer", "Bent-over barbell row", unsupported, "The rowing machine is ideal"]
    - [c3, action, "Crossed-leg muscle tensing", "Crossed-leg forward fold", unsupported, "tense thighs and buttocks"]
    - [c2, goal, "Improve venous return", "Improve digestion", unsupported, "pushes blood back up"]
    - [c3, goal, "Stand a bit longer before feeling ill", "Cure the condition", unsupported, "buys time before symptoms"]
    - [c1, stop_condition, "Get off and lie flat if your sight closes in.", "Row slower if your sight closes in.", contradicted, "tunnel vision, ringing ears"]
    - [c1, contraindication, "Shoulders that come out of joint", "Difficulty standing", unsupported, "Not if your shoulders dislocate"]
    - [c1, intensity, "conversational pace", "only able to gasp single words", contradicted, "speak in sentences"]
- id: en-f-072
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Dart thrower's motion"
    text: |-
      Indication: scapholunate ligament sprain, after splint period.
      Elbow on table, hold a pen loosely. Move diagonally from back-and-thumb-side to forward-and-little-finger-side. Mid range only. 20 reps, 3x daily. Moves the wrist with least strain on the ligament.
      Follow with ball-on-racquet: keep a tennis ball circling on the strings, elbow at side. 90 seconds, twice daily. Trains joint position sense. Eyes closed when no drops for a whole go. Too hard: use a marble in a bowl.
  - evidence_id: E2
    title: "Isometric wrist extension (radial side)"
    text: |-
      Forearm supported, palm down, other hand over the index and middle knuckles. Push up, allow no movement. 8 s x 6, once daily, moderate effort. Activates the muscles that close the gap. Not for complete tears.
      All units in this group: stop on a painful clunk, or swelling over the back of the wrist. Avoid press-ups and power gripping, which drive the two bones apart.
      Evidence level: expert opinion. Tags: wrist, instability, proprioception.
  claims:
  - {claim_id: c1, title: "Dart-throwing wrist movement", goal: "Move without straining the ligament", dosage: {repetitions: 20, frequency: "3 times a day"}, stop_conditions: ["Stop for a painful clunk or swelling on the back of the wrist."], text: "After the splint period, prop the elbow and hold a pen lightly. Move on the diagonal through mid range.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Ball on a racquet", dosage: {duration: "90 seconds", frequency: "twice a day"}, progression: "Close your eyes once you get through without a drop.", regression: "Roll a marble in a bowl.", stop_conditions: ["Painful clunk", "Dorsal wrist swelling"], text: "After the splint period, circle a tennis ball on the strings with your elbow tucked in.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Static wrist lift", dosage: {repetitions: 6, duration: "8 seconds", frequency: "daily", intensity: "moderate"}, contraindications: ["Complete tear"], stop_conditions: ["If it clunks painfully or the back of the wrist swells, stop."], text: "Rest the forearm palm down. Press up into your other hand without moving.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Not for complete tears"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for a painful clunk."]}, quote: "swelling over the back of the wrist"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "After the splint period, prop the elbow and hold a pen lightly. Move on the diagonal to end range."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Rest the forearm palm up. Press up into your other hand without moving."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If it clunks painfully or the back of the wrist swells, push less hard."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suits partial and complete tears alike"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Power gripping"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted dart-throwing movement"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Then close your eyes."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Close the gap between the bones"}}
    wordings:
    - [c1, technique, "Keep a relaxed hold on the pen.", "Keep a tight hold on the pen.", contradicted, "hold a pen loosely"]
    - [c2, technique, "Roll the ball round the racquet face.", "Bounce the ball high off the racquet face.", unsupported, "ball circling on the strings"]
    - [c3, technique, "Resist over the first two knuckles.", "Resist over the fingertips.", contradicted, "over the index and middle knuckles"]
    - [c1, action, "Diagonal wrist arcs", "Full wrist circles", unsupported, "Move diagonally from"]
    - [c3, action, "Wrist extensor hold against your hand", "Wrist flexor hold against your hand", unsupported, "Isometric wrist extension"]
    - [c2, goal, "Sharpen wrist proprioception", "Improve your tennis serve", unsupported, "Trains joint position sense"]
    - [c3, goal, "Work the muscles that hold the bones together", "Stretch the ligament", unsupported, "muscles that close the gap"]
    - [c2, stop_condition, "Stop if the top of the wrist puffs up.", "Stop if the top of the wrist stays puffy for a week.", partial, "swelling over the back"]
    - [c2, regression, "A bowl and marble make it simpler.", "A heavier ball makes it simpler.", unsupported, "use a marble in a bowl"]
    - [c2, duration, "a minute and a half", "three minutes", unsupported, "90 seconds, twice daily"]
