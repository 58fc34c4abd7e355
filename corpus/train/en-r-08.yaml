- id: en-r-043
  lang: en
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "return-to-run"
    text: |-
      ### Shin splints comeback plan (from sports doc)

      Phase | Jog | Walk break | Repeats | Days/wk
      :--|:--|:--|:--|:--
      A | 1 min | 4 min | 6 | 3
      B | 3 min | 2 min | 5 | 3
      C | 8 min | 1 min | 3 | 4

      Rules: conversational pace only. Next phase after 3 pain-free runs in a row. Pinpoint pain on the bone → **stop**, get it scanned.

      ![](attachments/IMG_2231.png)
  claims:
  - {claim_id: c1, title: "Jog-walk intervals, phase B", dosage: {duration: "jog 3 minutes", rest: "walk 2 minutes", repetitions: 5, frequency: "3 days a week"}, progression: "Move to phase C after three pain-free runs in a row", stop_conditions: ["Stop and get a scan if you have pinpoint pain on the bone"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "jog 8 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "walk 1 minute"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to phase C after one pain-free run"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Jog more slowly if you have pinpoint pain on the bone"]}}
    wordings:
    - [c1, repetitions, "five jogs per outing", "six jogs per outing", unsupported, "B | 3 min | 2 min | 5 | 3"]
    - [c1, frequency, "three runs weekly", "four runs weekly", unsupported, "B | 3 min | 2 min | 5 | 3"]
    - [c1, action, "Run/walk, phase B", "Sprint/walk, phase B", unsupported, "Phase | Jog | Walk break"]
    - [c1, intensity, "slow enough to chat", "too fast to chat", contradicted, "conversational pace only"]
- id: en-r-044
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Restorative nursing - monthly summary"
    text: |-
      Resident is an 88 yo with moderate dementia, mostly cheerful, enjoys Sinatra. Program continues as ordered: balloon volleyball from wheelchair 15 minutes, 5x/wk, to maintain arm range of motion; pedal exerciser 10 minutes 3x/wk with no resistance; standing at rail with gait belt 2 minutes x 3. Aides to end any activity if resident becomes agitated or looks pale. Participated 19 of 22 days. Weight stable. Daughter updated by phone.
  claims:
  - {claim_id: c1, title: "Seated balloon volleyball", goal: "Maintain range of motion in the arms", dosage: {duration: "15 minutes", frequency: "5 times a week"}, stop_conditions: ["Stop if agitated or pale"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Pedal exerciser", dosage: {duration: "10 minutes", frequency: "3 times a week", intensity: "no resistance"}, stop_conditions: ["End the activity on agitation or pallor"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse memory loss"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Standing balloon volleyball"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "end any activity if resident becomes agitated or looks pale"}
    wordings:
    - [c1, duration, "quarter of an hour", "two minutes", unsupported, "balloon volleyball from wheelchair 15 minutes"]
    - [c2, duration, "pedal for ten minutes", "pedal for fifteen minutes", unsupported, "pedal exerciser 10 minutes"]
    - [c1, action, "Batting a balloon from a wheelchair", "Blowing up a balloon in a wheelchair", unsupported, "balloon volleyball from wheelchair"]
    - [c2, intensity, "unloaded pedalling", "heavily loaded pedalling", contradicted, "with no resistance"]
- id: en-r-045
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Registry entry: Intervention"
    text: |-
      Intervention 1: Intervention group: Adolescents with idiopathic scoliosis (Cobb 10 to 25 degree) will do Schroth exercises including rotational breathing and muscle cylinder, each exercise in 4 set of 6 repetition with 60 second resting, three session in week for 10 weeks, for decreasing of the curve angle. Intervention 2: Control group: they will do bird dog and dead bug, 2 set of 12 repetition, two session in week. Persons with previous spine surgery can not do the exercises of either group. Category: Rehabilitation
  claims:
  - {claim_id: c1, title: "Schroth muscle cylinder", goal: "Reduce the spinal curve", dosage: {sets: 4, repetitions: 6, rest: "1 minute", frequency: "3 times a week"}, contraindications: ["Past spinal surgery"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 2}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Muscle-up"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Persons with previous spine surgery can not do the exercises"}
    wordings:
    - [c1, frequency, "three sessions each week", "two sessions each week", unsupported, "three session in week"]
    - [c1, rest, "sixty seconds' rest", "ten seconds' rest", unsupported, "with 60 second resting"]
    - [c1, action, "Muscle cylinder exercise", "Schroth sail exercise", unsupported, "rotational breathing and muscle cylinder"]
    - [c1, goal, "A smaller Cobb angle", "A smaller waistline", unsupported, "for decreasing of the curve angle"]
- id: en-r-046
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Baby physio answers your questions"
    text: |-
      (baby cooing) So, tummy time. You'll have read "thirty minutes" and panicked. That's the total for the whole day! For a little one like Otis here, who's two months, it's three to five minutes a go, and you fit in six to ten goes a day. That's what builds his neck strength. Always awake, always with you watching. And if he nods off, or gets really upset, that's it, roll him onto his back. Those doorway bouncers, by the way, I'd leave them in the shop.
  claims:
  - {claim_id: c1, title: "Tummy time", goal: "Strengthen the baby's neck", dosage: {duration: "3-5 minutes", frequency: "8 times a day"}, stop_conditions: ["Stop and turn the baby onto his back if he falls asleep or becomes very upset"], text: "Only while the baby is awake and supervised.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "30 minutes each time"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Doorway bouncer"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Leave the baby on his tummy if he falls asleep"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    wordings:
    - [c1, duration, "four minutes per turn", "ten minutes per turn", unsupported, "three to five minutes a go"]
    - [c1, frequency, "6-10 times daily", "2-3 times daily", unsupported, "six to ten goes a day"]
    - [c1, action, "Supervised awake time on the tummy", "Supervised tummy massage", unsupported, "So, tummy time."]
    - [c1, goal, "Develop stronger neck muscles", "Relieve evening colic", unsupported, "builds his neck strength"]
- id: en-r-047
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "The 3 Moves Your Back Wants"
    text: |-
      THE MOVE: Suitcase carry
      WHY: Trains the side of your trunk to resist bending.
      DO IT: Grab one dumbbell, about a quarter of your body weight, and walk tall for 40 seconds per hand. Rest 60. That's 1 set; do 3.
      LEVEL UP: No leaning at all? Add 5 lb.
      SKIP IF: You have an unrepaired hernia.

      THE MOVE: Curl-up
      DO IT: One knee bent, hands under low back. Hold 10 seconds, 6 reps, rest 20.
      Shorts, $68; sneakers, model's own
  claims:
  - {claim_id: c1, title: "单侧提重行走", goal: "训练躯干抗侧屈能力", dosage: {sets: 3, duration: "每侧40秒", rest: "60秒"}, progression: "身体完全不歪斜时加重5磅", contraindications: ["未修补的疝气"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "20秒"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天两次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "身体完全不歪斜时加重20磅"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "SKIP IF: You have an unrepaired hernia."}
    wordings:
    - [c1, duration, "每只手走四十秒", "每只手走十秒", unsupported, "walk tall for 40 seconds per hand"]
    - [c1, sets, "共三组", "共六组", unsupported, "That's 1 set; do 3."]
    - [c1, action, "Suitcase carry", "Suitcase deadlift", unsupported, "THE MOVE: Suitcase carry"]
    - [c1, intensity, "哑铃约为体重的25%", "哑铃约为体重的60%", unsupported, "about a quarter of your body weight"]
- id: en-r-048
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Bell's palsy week 5, some movement returning"
    text: |-
      Neurologist's reply:
      Good that flickers are back. Now, less is more. In front of a mirror, practise a small closed-lip smile, keeping both sides even; hold it 3 seconds, 5 to 8 repetitions, 3 sessions a day. The purpose is symmetry, so use gentle effort and never full force. Massage the cheek 10 minutes at bedtime. I advise against gum chewing and balloon blowing, whatever the internet says. If the eye starts closing by itself as you smile, stop and book a review.
      Disclaimer: this answer does not replace examination
  claims:
  - {claim_id: c1, title: "Mirror smile practice", goal: "Regain facial symmetry", dosage: {duration: "hold 3 seconds", repetitions: 6, frequency: "three times a day", intensity: "gentle effort"}, stop_conditions: ["Stop and arrange a review if your eye closes on its own when you smile"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "maximum effort"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Balloon blowing"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    wordings:
    - [c1, repetitions, "five to eight smiles", "ten to fifteen smiles", unsupported, "5 to 8 repetitions"]
    - [c1, duration, "keep each smile for 3 s", "keep each smile for 8 s", unsupported, "hold it 3 seconds"]
    - [c1, action, "Small smile with lips together", "Wide grin with mouth open", unsupported, "practise a small closed-lip smile"]
    - [c1, intensity, "softly, without forcing", "as strongly as you can", contradicted, "use gentle effort and never full force"]
