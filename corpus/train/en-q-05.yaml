- id: en-q-025
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Zone II flexor tendon repair, early active motion"
    text: |-
      Day 3-5 to wk 4, in dorsal blocking splint:
      1. Passive composite flexion of each digit first, x10.
      2. Then active HALF fist x5. Purpose is tendon glide / limiting adhesions.
      3. Frequency for 1 & 2: q2h while awake.
      4. No full fist, no putty, no gripping.
      Wk 4-6: advance to full fist if there is no triggering and surgeon agrees.
      Wk 8: soft putty 3 min TID.
      **Sudden pop or loss of fingertip bend -> stop, call hand clinic immediately**
  claims:
  - {claim_id: c1, title: "Active half fist", goal: "Keep the tendon gliding and limit adhesions", dosage: {repetitions: 5, frequency: "every 2 hours while awake"}, progression: "Move to a full fist in weeks 4-6 if there is no triggering and the surgeon agrees", stop_conditions: ["Stop and call the hand clinic at once after a sudden pop or if the fingertip will not bend"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move to a full fist in weeks 4-6"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Half fist against a spring gripper"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    wordings:
    - [c1, frequency, "two-hourly during waking hours", "four-hourly during waking hours", unsupported, "q2h while awake"]
    - [c1, repetitions, "five each session", "eight each session", unsupported, "active HALF fist x5"]
    - [c1, action, "Closing the hand halfway", "Squeezing a tennis ball", unsupported, "active HALF fist"]
    - [c1, stop_condition, "If you feel a pop or lose fingertip bend, stop and phone the clinic straight away", "If you feel a pop or lose fingertip bend, continue and mention it next visit", contradicted, "stop, call hand clinic immediately"]
- id: en-q-026
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Bone health classes | Oakfield Osteoporosis Service"
    text: |-
      class="entry-content">Bones like a jolt. Heel drops &#8211; rise on your toes and let the heels thump down &#8211; are an easy way to give them one: 50 a day altogether, done as 5 lots of 10, helps maintain hip bone density. They aren&#8217;t for anyone who has had a spinal fracture; those members do 20 minutes of marching instead. Twice a week we add band rows and wall press-ups, 3 sets of 8&#8211;12. Sit-ups and toe touches bend the spine forward under load and should be left out.Next class datesFind us
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Maintain bone density at the hip", dosage: {sets: 5, repetitions: 10, frequency: "daily"}, contraindications: ["Previous spinal fracture"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall push-ups", dosage: {sets: 3, repetitions: 10, frequency: "2 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "50 per set"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also right for people who have had a spinal fracture"]}}
    wordings:
    - [c1, repetitions, "50 in total over the day", "20 in total over the day", unsupported, "50 a day altogether"]
    - [c2, frequency, "two sessions weekly", "two sessions daily", unsupported, "Twice a week"]
    - [c2, action, "Resistance band rowing", "Rowing machine", unsupported, "band rows"]
    - [c1, contraindication, "Not if you have ever broken a vertebra", "Not if you have ever broken a wrist", unsupported, "anyone who has had a spinal fracture"]
- id: en-q-027
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "seed/noviceStrength.ts"
    text: |-
      // Day A and Day B are each trained twice a week
      const dayA = [
        lift("Goblet Squat", { sets: 4, reps: [6, 8], restSec: 120, rpe: 7 }),
        lift("Romanian Deadlift", { sets: 3, reps: [10, 12], restSec: 90, rpe: 6,
          progress: "+2.5 kg once you hit 12 on every set",
          abort: "sharp low-back pain" }),
        carry("Suitcase Carry", { sets: 2, seconds: 40, restSec: 60 }),
      ] as const;
      export default { dayA, dayB };
  claims:
  - {claim_id: c1, title: "RDL", dosage: {sets: 3, repetitions: "10-12", rest: "90 seconds", intensity: "RPE 6"}, progression: "Add 2.5 kg when you get 12 reps in all sets", stop_conditions: ["Stop on sharp lower back pain"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Goblet Squat", dosage: {sets: 4, repetitions: 8, rest: "2 minutes", frequency: "twice a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "60 seconds"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg Romanian deadlift"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2.5 kg when you get 10 reps in the first set"}}
    wordings:
    - [c2, repetitions, "six to eight", "ten to twelve", unsupported, "reps: [6, 8]"]
    - [c1, rest, "1.5 min between sets", "40 s between sets", unsupported, "restSec: 90"]
    - [c2, action, "高脚杯深蹲", "保加利亚分腿蹲", unsupported, "Goblet Squat"]
    - [c2, intensity, "perceived exertion of 7", "perceived exertion of 9", unsupported, "rpe: 7"]
- id: en-q-028
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "Your arm after stroke"
    text: |-
      Mirror box                                What you will need
      Put the weaker hand behind the            • a table mirror
      mirror. Watch the reflection while        • a towel
      you open and close your good hand.
      Practise for 20–30 minutes, 5 days a week, to encourage move-
      ment to return to the hand.
      Towel polishing
      Clasp hands on the towel and slide forward and back 15 times, twice a day.
      Overhead pulleys can injure a weak shoulder. Please do not use them.
      Stop mirror work if it makes you feel sick or distressed.
      Large print copies available from PALS
  claims:
  - {claim_id: c1, title: "Mirror therapy", goal: "Encourage recovery of hand movement", dosage: {duration: "25 minutes", frequency: "5 days a week"}, stop_conditions: ["Stop if you feel nauseous or upset"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead pulleys"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "1 hour"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop mirror work if it makes you feel sick or distressed"}
    wordings:
    - [c1, duration, "twenty minutes to half an hour", "five to fifteen minutes", unsupported, "20–30 minutes"]
    - [c1, frequency, "on five days out of seven", "on two days out of seven", unsupported, "5 days a week"]
    - [c1, action, "Mirror box hand practice", "Mirror shadow boxing", unsupported, "Mirror box"]
    - [c1, goal, "Help the weak hand start moving again", "Help speech come back again", unsupported, "ment to return to the hand"]
- id: en-q-029
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "TCM Preventive Treatment Center: autumn health keeping"
    text: |-
      As the saying goes, running water never rots. Our center recommend Eight-section Brocade, the whole set about 12 minutes, practice 2 sets in a row, every morning once, has the effect of regulating spleen and stomach and improving sleep. Those with weak constitution can only do standing stake (Zhan Zhuang), knees slightly bent, from 5 minutes each time, twice a day, when legs no longer tremble add 2 minutes every week, should not exceed 20 minutes. Both exercises are not to be practiced during fever or after drinking alcohol. Scan the QR code to follow us
  claims:
  - {claim_id: c1, title: "Baduanjin", goal: "Sleep better", dosage: {sets: 2, duration: "about 12 minutes per set", frequency: "every morning"}, contraindications: ["Fever", "After drinking alcohol"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Zhan Zhuang standing", dosage: {duration: "5 minutes", frequency: "twice a day"}, progression: "When the legs stop trembling, add 2 minutes a week, to 20 minutes at most", contraindications: ["Fever", "After drinking alcohol"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "When the legs stop trembling, add 2 minutes a day, to 20 minutes at most"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lose belly fat"}}
    wordings:
    - [c1, sets, "two run-throughs", "eight run-throughs", unsupported, "practice 2 sets in a row"]
    - [c2, frequency, "2 times daily", "5 times daily", unsupported, "twice a day"]
    - [c1, action, "Eight Pieces of Brocade qigong", "Five Animals qigong", unsupported, "Eight-section Brocade"]
    - [c1, contraindication, "Skip it when feverish or after alcohol", "Practise as usual when feverish or after alcohol", contradicted, "not to be practiced during fever or after drinking alcohol"]
- id: en-q-030
  lang: en
  tags: [qa, table]
  evidence:
  - evidence_id: E1
    title: "Achilles tendinopathy: loading"
    text: |-
      ## Which version is for me?

      | | Mid-portion | Insertional |
      |:--|:--|:--|
      | Exercise | Eccentric heel drop off a step | Calf raise on flat floor |
      | Sets × reps | 3 × 15 | 4 × 8 |
      | When | twice daily | every second day |
      | Pain allowed | up to 4/10 | up to 2/10 |
  - evidence_id: E2
    title: "Achilles tendinopathy: FAQ"
    text: |-
      <details><summary>When do I add weight?</summary>
      When bodyweight heel drops no longer hurt, wear a backpack with 5 kg in it.
      </details>
      <details><summary>Any red flags?</summary>
      A snap, or feeling as if you were kicked in the calf. Stop loading and go to urgent care.
      </details>
  claims:
  - {claim_id: c1, title: "Eccentric heel drops from a step", dosage: {sets: 3, repetitions: 15, frequency: "twice a day", intensity: "pain up to 4/10"}, progression: "Add a 5 kg backpack when bodyweight is pain-free", stop_conditions: ["Stop and go to urgent care if you feel a snap or a kick in the calf"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 7/10"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 5 kg backpack"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Drop jumps from a step"}}
    wordings:
    - [c1, sets, "three sets each time", "four sets each time", unsupported, "3 × 15"]
    - [c1, frequency, "two sessions every day", "one session every second day", unsupported, "twice daily"]
    - [c1, action, "Slow heel lowering over a stair edge", "Fast toe taps on a stair edge", unsupported, "Eccentric heel drop off a step"]
    - [c1, progression, "Once it stops hurting, carry 5 kg in a rucksack", "Once it stops hurting, carry 15 kg in a rucksack", unsupported, "wear a backpack with 5 kg in it"]
