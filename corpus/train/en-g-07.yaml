- id: en-g-037
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Jammed toe on turf: what our soccer girls do"
    text: |-
      Skip to content | Menu | Cart (0)

      ## Once the swelling is down
      **Toe yoga.** Foot flat. Lift only the big toe while the other four stay down, then reverse. 2 x 10, daily. Gets the big toe working on its own again. If you can't isolate it, hold the small toes down with your hand.

      **Short foot.** Draw the ball of the foot toward the heel so the arch domes. Toes stay long, no clawing. Hold 6 sec, 12 times. Arch support from the inside. Seated first; stand once you can do all 12 without toes curling.

      ## Once walking is painless
      **Banded big-toe press.** Band under the big toe, pull up with your hand, press the toe down against it. 3 x 15, three days a week. Push-off power ⚽
  - evidence_id: E2
    text: |-
      **Heads up:** none of these if the toe looks crooked or you have gout flaring in that joint. Stop and see the athletic trainer if the joint gets more swollen or you feel grinding. And don't do the kneeling toes-tucked stretch from yoga class; that's the very position that hurt it. A stiff insole in your cleat helps a lot for the first games back.

      Related products: carbon insole $39 · rigid tape 3-pack $12 · mini bands $9
  claims:
  - {claim_id: c1, title: "Big toe lifts (toe yoga)", goal: "Restore independent big-toe movement", dosage: {sets: 2, repetitions: 10, frequency: "daily"}, regression: "Pin the small toes with a hand if needed.", contraindications: ["Crooked-looking toe", "Gout flare in the joint"], stop_conditions: ["Stop and see the trainer if swelling increases or the joint grinds."], text: "After the swelling has settled, raise just the big toe, then just the other four.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Arch doming", dosage: {repetitions: 12, duration: "6 seconds"}, progression: "Stand up for it when all 12 are done without curling the toes.", contraindications: ["Crooked-looking toe", "Gout flare in the joint"], stop_conditions: ["More joint swelling", "Grinding"], text: "Once swelling is down, sit and pull the ball of the foot toward the heel, keeping the toes long.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Resisted big toe flexion", goal: "Stronger push-off", dosage: {sets: 3, repetitions: 15, frequency: "3 days a week"}, contraindications: ["Crooked-looking toe", "Gout flare in the joint"], stop_conditions: ["Stop for grinding or increased swelling."], text: "Start when walking doesn't hurt. Hold a band under the big toe and push the toe down into it.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Hold a band under the big toe and push the toe down into it."}, quote: "Once walking is painless"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Crooked-looking toe"]}, quote: "gout flaring in that joint"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Once swelling is down, sit and pull the ball of the foot toward the heel, clawing with the toes."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start when walking doesn't hurt. Hold a band over the big toe and pull the toe up into it."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use a lighter band for grinding or increased swelling."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done seated if the toe looks crooked", "Gout flare in the joint"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kneeling toes-tucked stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Arch doming in single-leg stance"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Stand up for it."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore big-toe movement and straighten a bunion"}}
    wordings:
    - [c1, technique, "The sole stays on the ground.", "The heel stays off the ground.", contradicted, "Foot flat. Lift only the big toe"]
    - [c2, technique, "Shorten the foot until the arch rises.", "Roll the foot inward until the arch flattens.", contradicted, "so the arch domes"]
    - [c3, technique, "Tension the band upward with your hand.", "Tension the band by tying it to a table leg.", unsupported, "pull up with your hand"]
    - [c2, action, "Short foot exercise", "Toe curl exercise", unsupported, "Short foot.** Draw the ball"]
    - [c3, action, "Big-toe push against a band", "Ankle eversion against a band", unsupported, "Banded big-toe press"]
    - [c2, goal, "Support the arch with your own muscles", "Support the ankle ligaments", unsupported, "Arch support from the inside"]
    - [c3, goal, "More drive off the toe", "More drive off the toe and a harder shot", partial, "Push-off power"]
    - [c2, stop_condition, "A grating feeling means stop and find the trainer.", "A grating feeling means stop only if it also hurts badly.", partial, "or you feel grinding"]
    - [c1, regression, "Use your fingers to keep the lesser toes down.", "Use tape to bind the lesser toes together.", unsupported, "hold the small toes down with your hand"]
    - [c2, duration, "six-second holds", "twelve-second holds", unsupported, "Hold 6 sec, 12 times"]
- id: en-g-038
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      so you want your first pull up and your elbows already hurt cool let's back up. step one scapular pulls hang with straight arms and just pull the shoulders down away from the ears the elbows don't bend at all three sets of six that teaches you to start the rep with your back. step two ring rows body like a plank pull the rings to the ribs let the hands turn however they like four sets of ten three days a week builds the lats and biceps walk your feet forward when all forty reps are clean. step three negatives but only once you can hang for thirty seconds use a box to get the chin over the bar and take five seconds to come down three reps that's it never more than five and just once a week
  - evidence_id: E2
    title: "pinned comment"
    text: |-
      Lots of the same questions so: for all 3 steps, get off the bar/rings if you feel sharp pain on the inside of the elbow or tingling in the ring and little fingers. If your shoulder has ever popped out, no hanging moves for you (steps 1 and 3), rows are ok. NO kipping, you haven't got the strength to control it yet. Yes the doorway bar is fine. No I don't know where my shirt is from. Free PDF in bio 💪 1.2K likes
  claims:
  - {claim_id: c1, title: "Scapular pull-ups", goal: "Learn to initiate the pull with the back", dosage: {sets: 3, repetitions: 6}, contraindications: ["Past shoulder dislocation"], stop_conditions: ["Come off the bar for sharp inner-elbow pain or tingling in the ring and little fingers."], text: "Hang from the bar and draw your shoulders down, keeping the arms straight.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Ring rows", goal: "Strengthen lats and biceps", dosage: {sets: 4, repetitions: 10, frequency: "3 days a week"}, progression: "Move your feet forward once every rep is clean.", stop_conditions: ["Sharp pain inside the elbow", "Tingling ring and little fingers"], text: "Keep your body rigid and pull the rings to your ribs.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Negative pull-ups", dosage: {repetitions: 3, duration: "5 seconds per lowering", frequency: "once a week"}, contraindications: ["Past shoulder dislocation"], stop_conditions: ["Stop if the inner elbow hurts sharply or the last two fingers tingle."], text: "Start only when you can hang for 30 seconds. Step up from a box until your chin is above the bar, then lower slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Step up from a box until your chin is above the bar, then lower slowly."}, quote: "only once you can hang for thirty seconds"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "If your shoulder has ever popped out"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hang from the bar and draw your shoulders down, bending the elbows halfway."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Keep your body rigid and pull the rings to your forehead."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lower faster if the inner elbow hurts sharply or the last two fingers tingle."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["OK after a past shoulder dislocation"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kipping pull-ups"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "One-arm ring rows"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 6}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "Move your feet backward once every rep is clean."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build the biceps"}}
    wordings:
    - [c1, technique, "Make space between your ears and shoulders.", "Bring your shoulders up to your ears.", contradicted, "shoulders down away from the ears"]
    - [c2, technique, "Allow your grip to rotate freely.", "Keep your grip fixed palms-down.", contradicted, "let the hands turn however they like"]
    - [c3, technique, "Reach the top position with the help of a box.", "Reach the top position by swinging the legs.", contradicted, "use a box to get the chin"]
    - [c3, action, "Eccentric pull-ups", "Weighted eccentric pull-ups", partial, "step three negatives"]
    - [c2, action, "Inverted rows on rings", "Dips on rings", unsupported, "ring rows body like a plank"]
    - [c2, goal, "Develop the lats and the front of the upper arms", "Develop the chest and the back of the upper arms", unsupported, "builds the lats and biceps"]
    - [c1, goal, "Get the back to begin each rep", "Get the back to begin each rep and decompress the spine", partial, "start the rep with your back"]
    - [c2, stop_condition, "Let go when the pinky and ring finger buzz.", "Re-grip and go on when the pinky and ring finger buzz.", contradicted, "tingling in the ring and little fingers"]
    - [c2, progression, "Step the feet ahead after four tidy sets of ten.", "Put the feet on a box after four tidy sets of ten.", unsupported, "walk your feet forward when"]
    - [c3, frequency, "weekly", "three days a week", unsupported, "and just once a week"]
- id: en-g-039
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Long-haul comfort guide"
    text: |-
      <table><tr><th>In your seat</th><th>How</th><th>How much</th><th>Why</th></tr>
      <tr><td>Ankle circles</td><td>Lift feet, draw big circles with toes</td><td>15 sec each direction, every 30 min</td><td>Limits puffy ankles</td></tr>
      <tr><td>Knee hug</td><td>Clasp behind thigh, bring one knee to chest, back against seat</td><td>Hold 10 sec, 5 per leg</td><td>Eases low back. Not after hip replacement or in late pregnancy</td></tr>
      <tr><td>Aisle walk</td><td>Only when seatbelt sign is off. Shoes on, one hand on seat backs</td><td>4 min, every 2 hours</td><td>Keeps blood flowing</td></tr></table>
  - evidence_id: E2
    text: |-
      <p class="notice">Stop any of these exercises and alert cabin crew straight away if you notice pain in one calf or sudden breathlessness. Move gently; nothing should strain. Do not massage a painful calf.</p>
      <p>Drink water regularly and keep the footwell clear of bags. Compression socks are available from our duty-free catalogue, page 62.</p>
      <footer>Inflight magazine, wellbeing section. Please leave this copy for the next passenger.</footer>
  claims:
  - {claim_id: c1, kind: "mobility", title: "Ankle circles", goal: "Reduce ankle swelling", dosage: {duration: "15 seconds each way", frequency: "every half hour"}, stop_conditions: ["Stop and tell the crew at once about one-sided calf pain or sudden shortness of breath."], text: "Raise your feet and trace large circles.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated knee to chest", dosage: {repetitions: "5 each leg", duration: "10 seconds", intensity: "gentle"}, contraindications: ["Hip replacement", "Late pregnancy"], stop_conditions: ["Alert the crew if one calf hurts or you are suddenly breathless."], text: "Hold the back of one thigh and draw the knee up, staying against the backrest.", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "Walk the aisle", goal: "Maintain circulation", dosage: {duration: "4 minutes", frequency: "every 2 hours"}, stop_conditions: ["Stop and call the crew for sudden breathlessness or pain in one calf."], text: "When the seatbelt sign is off, walk in your shoes with a hand on the seat backs.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Hip replacement"]}, quote: "in late pregnancy"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and tell the crew at once about sudden shortness of breath."]}, quote: "pain in one calf"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the backs of both thighs and draw both knees up together, staying against the backrest."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "When the seatbelt sign is off, walk in your socks with a hand on the seat backs."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep walking and tell someone after landing about sudden breathlessness or pain in one calf."]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Hip replacement", "Safe in late pregnancy"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Massaging a painful calf"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Walking lunges in the aisle"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 30 minutes"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Limit puffy ankles"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Maintain circulation and prevent jet lag"}}
    wordings:
    - [c1, technique, "Take your feet off the floor first.", "Keep your heels on the floor.", contradicted, "Lift feet, draw big circles"]
    - [c2, technique, "Link your hands under the thigh.", "Link your hands over the kneecap.", contradicted, "Clasp behind thigh"]
    - [c3, technique, "Steady yourself on the seats as you go.", "Steady yourself on the overhead bins as you go.", unsupported, "one hand on seat backs"]
    - [c1, action, "Foot rotations", "Foot stamping", unsupported, "draw big circles with toes"]
    - [c2, action, "Single knee hug in the seat", "Knee hug with a spinal twist", partial, "bring one knee to chest"]
    - [c2, goal, "Relieve the lower back", "Relieve the neck", unsupported, "Eases low back"]
    - [c1, goal, "Keep the ankles from puffing up", "Keep the ankles from spraining", unsupported, "Limits puffy ankles"]
    - [c2, stop_condition, "Get a flight attendant immediately if you abruptly can't catch your breath.", "Get a flight attendant after an hour if you abruptly can't catch your breath.", partial, "or sudden breathlessness"]
    - [c2, contraindication, "Not with an artificial hip joint", "Not with a pacemaker", unsupported, "Not after hip replacement"]
    - [c1, frequency, "twice an hour", "every two hours", unsupported, "each direction, every 30 min"]
- id: en-g-040
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "routines/swayback_reset.yaml"
    text: |-
      tagline: "For people who stand with the belly pushed forward"
      blocks:
        - exercise: Dead bug
          setup: on back, arms to ceiling, hips and knees at 90
          action: lower opposite arm and leg while breathing out; low back stays pressed down
          volume: {sets: 3, reps_total: 16, reps_per_side: 8}
          benefit: Deep abdominal control
          scale_down: heel taps, arms still
        - exercise: Couch stretch
          setup: rear knee on cushion, shin up the sofa front
          action: squeeze rear glute, stay tall
          volume: {hold: 60s per side, days_per_week: 5}
          benefit: Length in front of thigh and hip
          not_if: [kneecap bursitis, cannot kneel]
        - exercise: Hard-style plank
          action: on forearms, tuck pelvis, drag elbows toward toes
          volume: {sets: 5, hold: 10s, hold_max: 15s}
          effort: all-out tension
          not_if: [uncontrolled hypertension]
  - evidence_id: E2
    text: |-
      routine_notes:
        stop_any_block_when:
          - low back pinches
          - belly bulges in a ridge down the midline
        leave_out:
          - double straight-leg lowers (too much pull on the lumbar spine at this level)
        honest_note: Pelvic tilt varies between people and is not a disease. Aim for comfort and options rather than a perfect side-on photo.
        photo_check_in: every 4 weeks, optional
        share_card: true
  claims:
  - {claim_id: c1, title: "Dead bug", goal: "Improve deep core control", dosage: {sets: 3, repetitions: "8 per side"}, regression: "Keep the arms still and just tap the heels.", stop_conditions: ["Stop if your low back pinches or your abdomen domes along the midline."], text: "Lie on your back with arms and bent legs raised. Exhale and lower one arm and the opposite leg, keeping your back flat.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "Couch stretch", dosage: {duration: "1 minute each side", frequency: "5 days a week"}, contraindications: ["Kneecap bursitis", "Unable to kneel"], stop_conditions: ["Low back pinching", "Midline belly bulge"], text: "Kneel on a cushion with your back shin against the sofa. Tighten that buttock and stay upright.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "High-tension forearm plank", dosage: {sets: 5, duration: "10 seconds", intensity: "maximal tension"}, contraindications: ["Uncontrolled high blood pressure"], stop_conditions: ["Stop for a pinch in the lower back or a ridge down the belly."], text: "In a forearm plank, tuck your pelvis and pull the elbows toward your feet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if your low back pinches."]}, quote: "belly bulges in a ridge down the midline"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Unable to kneel"]}, quote: "kneecap bursitis"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your back with arms and bent legs raised. Exhale and lower one arm and the opposite leg, letting your back arch."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In a forearm plank, tuck your pelvis and push the elbows away from your feet."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Brace harder for a pinch in the lower back or a ridge down the belly."]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Short holds make it safe with uncontrolled high blood pressure"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double straight-leg lowers"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "High-tension side plank"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per side"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Deep abdominal control"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Lift one leg after 4 weeks."}}
    wordings:
    - [c1, technique, "Reach away on the out-breath.", "Reach away on the in-breath.", contradicted, "arm and leg while breathing out"]
    - [c2, technique, "Pad the kneeling knee.", "Pad the front foot.", unsupported, "rear knee on cushion"]
    - [c3, technique, "Curl the tailbone under.", "Tip the tailbone up.", contradicted, "on forearms, tuck pelvis"]
    - [c2, action, "Kneeling quad stretch against a sofa", "Hamstring stretch with heel on a sofa", unsupported, "shin up the sofa front"]
    - [c1, action, "Supine alternating arm and leg lowers", "Kettlebell dead bug", partial, "lower opposite arm and leg"]
    - [c2, goal, "Lengthen the quads and hip flexors", "Lengthen the glutes and calves", unsupported, "Length in front of thigh and hip"]
    - [c1, goal, "Better command of the deep abs", "Better command of the deep abs and less belly fat", partial, "Deep abdominal control"]
    - [c2, stop_condition, "Come out when the lumbar area nips.", "Come out when the lumbar area nips severely.", partial, "low back pinches"]
    - [c1, regression, "Simplify to heel taps without the arms.", "Simplify to arm reaches without the legs.", unsupported, "heel taps, arms still"]
    - [c3, intensity, "squeeze as hard as you can", "stay as relaxed as you can", contradicted, "effort: all-out tension"]
- id: en-g-041
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Club handbook 7.3 Returning after concussion"
    text: |-
      Stage 1 (after 48 hrs relative rest). Level walking, out-
      doors, with someone. 10 min, twice a day, at a pace that
      leaves you able to sing. Purpose: gentle return to activity.
      Stage 2 (24 hrs at Stage 1 with no flare). Exercise bike,
      seated, head still. 15 min, once a day, heart rate not above
      70% of max. Purpose: to test tolerance of a raised pulse.
      Gaze steadying (only if given by the club physio). Hold a
      card with a letter at arm's length, keep eyes on the letter
      and turn the head side to side. 30 sec x 3. Reduces motion
      sensitivity. Go from a plain wall to a patterned background
      when the letter stays sharp.
                          Page 31 of 58
  - evidence_id: E2
    text: |-
      7.4 At every stage and in every drill the player must stop
      if headache worsens or they feel foggy, and try again no
      sooner than the next day. Vomiting: stop and go to A&E.
      Tackle-bag work is forbidden until a doctor has signed the
      form. Players do not get to decide this for themselves, and
      nor do parents or coaches, cup final or not.
      7.5 Mouthguards are compulsory at all age grades.
      RUGBY SECTION  -  PLAYER WELFARE  -  rev. C
  claims:
  - {claim_id: c1, title: "Easy walking", goal: "Ease back into activity", dosage: {duration: "10 minutes", frequency: "twice daily"}, stop_conditions: ["Stop until the next day if your headache worsens or you feel foggy.", "Go to A&E if you vomit."], text: "After 48 hours of relative rest, walk outside on flat ground with a companion.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Stationary cycling", dosage: {duration: "15 minutes", intensity: "up to 70% of maximum heart rate", frequency: "once a day"}, stop_conditions: ["Stop for the day with a worse headache or fogginess.", "Stop and go to A&E for vomiting."], text: "Start after 24 hours at Stage 1 without a flare. Stay in the saddle and keep your head still.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Gaze stabilisation", goal: "Become less sensitive to motion", dosage: {sets: 3, duration: "30 seconds"}, progression: "Use a patterned background once the letter stays clear.", stop_conditions: ["Worsening headache or fogginess", "Vomiting: stop and go to A&E."], text: "Do this only if the club physio prescribes it. Fix your eyes on a letter at arm's length while turning your head left and right.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop until the next day if your headache worsens or you feel foggy."]}, quote: "Vomiting: stop and go to A&E"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "Fix your eyes on a letter at arm's length while turning your head left and right."}, quote: "only if given by the club physio"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "After 48 hours of relative rest, walk outside on flat ground by yourself."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Do this only if the club physio prescribes it. Follow a letter with your eyes as you move it left and right, head still."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Rest 10 minutes and try again with a worse headache or fogginess.", "Stop and go to A&E for vomiting."]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "Start within the first 24 hours after the concussion. Stay in the saddle and keep your head still."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Tackle-bag work"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Hill walking"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to a patterned background."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Ease back into activity and reduce motion sensitivity"}}
    wordings:
    - [c2, technique, "Pedal sitting down.", "Pedal standing up.", contradicted, "seated, head still"]
    - [c3, technique, "Hold the card out on a straight arm.", "Hold the card close to your nose.", contradicted, "a letter at arm's length"]
    - [c1, technique, "Take somebody along.", "Take somebody along and wear sunglasses.", partial, "doors, with someone"]
    - [c3, action, "Head turns with eyes on a target", "Head turns with eyes shut", unsupported, "keep eyes on the letter"]
    - [c2, action, "Static bike", "Road bike", unsupported, "Exercise bike"]
    - [c2, goal, "See how you cope with a faster heartbeat", "Regain full match fitness", unsupported, "test tolerance of a raised pulse"]
    - [c1, goal, "Start moving again gently", "Start moving again gently and restore memory", partial, "gentle return to activity"]
    - [c3, stop_condition, "Being sick means stop and go to emergency.", "Being sick three times means stop and go to emergency.", partial, "Vomiting: stop and go to A&E"]
    - [c3, progression, "Swap the blank wall for a busy one when there is no blur.", "Swap the blank wall for a busy one when the letter blurs.", contradicted, "when the letter stays sharp"]
    - [c2, intensity, "heart rate at or below 70% of max", "heart rate around 85% of max", contradicted, "70% of max"]
- id: en-g-042
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"doc":"wind_down","cards":[{"t":"Tense and release","body":"In bed. Start at the feet and work up to the face. Tighten each area 5 s, let go 20 s.","len":"12 min","when":"nightly","force":"about half, never to cramp","good_for":["Body tension","Falling asleep"],"skip":["recent muscle tear"],"quit":["cramp"]},{"t":"Worry list","body":"On paper, not the phone. Write each worry and one next step. Close the notebook, leave it outside the bedroom.","len":"10 min","when":"2 h before bed","good_for":["Racing thoughts"]},{"t":"Pillow-between-knees","body":"Side sleepers: firm pillow from knees to ankles, hips stacked.","when":"all night","good_for":["Outer hip ache"],"alt":"Slips out? Use a full-length body pillow"}]}
  - evidence_id: E2
    title: "wind_down FAQ"
    text: |-
      {"faq":[{"q":"Tense and release makes me anxious.","a":"It happens. Stop the exercise if you feel panic rising, and open your eyes."},{"q":"Should I do a hard workout to tire myself out?","a":"Not in the last hour before bed. Late HIIT tends to keep people awake."},{"q":"Does the app record me snoring?","a":"Only if you switch on Night Sounds."},{"q":"Can I cancel?","a":"Any time, from your store account."}],"helpful_votes":204}
  claims:
  - {claim_id: c1, title: "Progressive muscle relaxation", goal: "Release tension and fall asleep more easily", dosage: {duration: "12 minutes", intensity: "about half strength", frequency: "every night"}, contraindications: ["Recent muscle tear"], stop_conditions: ["Stop if you cramp or start to panic."], text: "Lying in bed, tighten and then relax each area in turn, from your feet up to your face.", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "Write down your worries", goal: "Quiet a racing mind", dosage: {duration: "10 minutes", frequency: "two hours before bedtime"}, text: "List each worry on paper with one next step. Leave the notebook in another room.", evidence_ids: [E1]}
  - {claim_id: c3, kind: "habit", title: "Sleep with a knee pillow", goal: "Ease aching at the side of the hip", regression: "Try a body pillow if it slips out.", text: "On your side, place a firm pillow between your legs from knees to ankles.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you cramp."]}, quote: "if you feel panic rising"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "recent muscle tear"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lying in bed, tighten and then relax each area in turn, from your face down to your feet."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "List each worry on your phone with one next step. Leave the notebook in another room."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop if you cramp; open your eyes and continue if you start to panic."]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine at half force with a recent muscle tear"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Late-night HIIT"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Gratitude list"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 2 hours before bed"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Ease outer hip ache and reduce snoring"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Release body tension"}}
    wordings:
    - [c1, technique, "Spend longer letting go than squeezing.", "Spend longer squeezing than letting go.", contradicted, "each area 5 s, let go 20 s"]
    - [c2, technique, "Don't bring the notebook into the bedroom.", "Keep the notebook beside the bed.", contradicted, "leave it outside the bedroom"]
    - [c3, technique, "Keep one hip directly above the other.", "Roll the top hip forward.", contradicted, "knees to ankles, hips stacked"]
    - [c1, action, "Squeeze-and-relax routine", "Still body scan", unsupported, "Tense and release"]
    - [c3, action, "Leg pillow for side sleeping", "Pillow under the knees for back sleeping", unsupported, "Side sleepers: firm pillow"]
    - [c2, goal, "Slow down busy thoughts", "Treat depression", unsupported, "Racing thoughts"]
    - [c1, goal, "Help you drop off", "Help you drop off and stop sleep apnoea", partial, "Falling asleep"]
    - [c1, stop_condition, "Break off when you sense panic building.", "Break off only in a full panic attack.", partial, "if you feel panic rising"]
    - [c3, regression, "If it won't stay put, change to a long body pillow.", "If it won't stay put, strap it to your legs.", unsupported, "Use a full-length body pillow"]
    - [c1, intensity, "moderate, short of cramping", "as hard as possible, up to cramping", contradicted, "about half, never to cramp"]
