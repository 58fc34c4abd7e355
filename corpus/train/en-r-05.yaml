- id: en-r-025
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Re: still off balance after neuritis"
    text: |-
      Dear Mrs K,
      Thank you for your message. The unsteadiness you describe is common, and resting will only prolong it. Please stick a letter on the wall at eye level and keep it in focus while you shake your head from side to side, for one minute, four or five times a day. This retrains the reflex that steadies your vision. Begin seated; you may stand once it no longer makes you dizzy. A 20 minute outdoor walk each day is also worthwhile. Mild dizziness is expected, but double vision means you should stop the head exercise and ring the surgery.
      Yours sincerely,
  claims:
  - {claim_id: c1, title: "Gaze stabilisation with head turns", goal: "Retrain the reflex that keeps vision steady", dosage: {duration: "60 seconds", frequency: "4 times a day"}, progression: "Change from sitting to standing when it stops making you dizzy", stop_conditions: ["Stop and phone the surgery if you see double"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Change from sitting to standing"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Double vision is expected, so keep going"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Gaze stabilisation on a wobble board"}}
    wordings:
    - [c1, frequency, "4-5 sessions daily", "1 session daily", unsupported, "four or five times a day"]
    - [c1, duration, "1 min per go", "5 min per go", unsupported, "for one minute"]
    - [c1, action, "Head shaking with eyes fixed on a letter", "Head circling with eyes closed", unsupported, "keep it in focus while you shake your head from side to side"]
    - [c1, progression, "Do it on your feet once seated practice causes no dizziness", "Do it on your feet even while seated practice causes dizziness", contradicted, "you may stand once it no longer makes you dizzy"]
- id: en-r-026
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Hangboarding - Climbing Wiki"
    text: |-
      == Protocols ==
      '''Max hangs''' develop peak finger strength. Hang from a 20 mm edge for 10 s; do 4–6 hangs with 3 min between them, no more than twice per week.[2]
      '''Repeaters''' target endurance: 7 s on, 3 s off, 6 reps to a set, 3 sets.{{citation needed}}
      == Cautions ==
      Climbers whose growth plates are still open should not hangboard at all. Let go and end the session on any pop or sharp finger pain.
      [[Category:Training]]
  claims:
  - {claim_id: c1, title: "Hangboard max hangs", goal: "Increase maximum finger strength", dosage: {duration: "10 seconds", repetitions: 5, rest: "3 minutes", frequency: "twice a week"}, stop_conditions: ["End the session after a pop or sharp pain in a finger"], contraindications: ["Open growth plates"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "3 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "4 times a week"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm hangboard max hangs"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Climbers whose growth plates are still open should not hangboard at all"}
    wordings:
    - [c1, duration, "ten-second hangs", "seven-second hangs", unsupported, "Hang from a 20 mm edge for 10 s"]
    - [c1, rest, "180 seconds off between hangs", "20 seconds off between hangs", unsupported, "with 3 min between them"]
    - [c1, action, "Maximal fingerboard hangs", "Hanging leg raises", unsupported, "Max hangs"]
    - [c1, contraindication, "Not for young climbers whose growth plates have yet to close", "Good for young climbers whose growth plates have yet to close", contradicted, "growth plates are still open should not hangboard"]
- id: en-r-027
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "The Stillest Workout"
    text: |-
      T he most surprising blood-pressure tool of the decade may be the wall in your hallway. Slide down it until your knees are bent, and stay there. The recipe physiologists now recommend is four two-minute wall sits, with a minute or two on your feet between them, three days a week; that's eight minutes of work in all. Can't face it? Squeezing a handgrip at 30 percent of your best for 45 seconds, five days a week, is the armchair option. Either way, don't hold your breath, and give both a miss if you have an aortic aneurysm.   ■ 47 | SPRING ISSUE
  claims:
  - {claim_id: c1, title: "Isometric wall squat", goal: "Help control blood pressure", dosage: {repetitions: 4, duration: "2 minutes each", rest: "90 seconds", frequency: "3 days a week"}, contraindications: ["Aortic aneurysm"], text: "Do not hold your breath.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "8 minutes each"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with an aortic aneurysm"]}}
    wordings:
    - [c1, duration, "hold for 120 seconds", "hold for 45 seconds", unsupported, "four two-minute wall sits"]
    - [c1, rest, "stand 1-2 minutes between holds", "stand 4-5 minutes between holds", unsupported, "with a minute or two on your feet between them"]
    - [c1, action, "Wall sit", "Wall angel", unsupported, "wall sits"]
    - [c1, goal, "Better blood pressure", "Better blood sugar", unsupported, "blood-pressure tool"]
- id: en-r-028
  lang: en
  tags: [unit, table]
  evidence:
  - evidence_id: E1
    title: "Care plan"
    text: |-
      Nursing Dx | Intervention | Rationale
      Impaired mobility r/t R total knee replacement | Coach quad sets, 5-sec hold x 10, every 2 hrs when awake | Restores thigh strength
      " | Heel slides x 15, 3 times/day, bend limited to 90 degrees max | Regains knee flexion
      " | No pillow under knee; no kneeling | Avoids contracture
      Risk for DVT | Calf pain or swelling: halt all exercises, notify surgeon | Early detection
      Reviewed by night shift  __/__
  claims:
  - {claim_id: c1, title: "足跟滑动", goal: "恢复膝关节屈曲", dosage: {repetitions: 15, frequency: "每天3次", intensity: "屈膝不超过90度"}, stop_conditions: ["小腿疼痛或肿胀时停止并通知手术医生"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Static quadriceps contractions", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "every 2 waking hours"}, stop_conditions: ["Stop and tell the surgeon about calf pain or swelling"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到120度"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时一次"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Standing quadriceps stretch"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Calf pain or swelling: halt all exercises, notify surgeon"}
    wordings:
    - [c1, repetitions, "每回十五下", "每回十下", unsupported, "Heel slides x 15"]
    - [c2, duration, "tighten for a count of 5 seconds", "tighten for a count of 15 seconds", unsupported, "5-sec hold x 10"]
    - [c2, action, "Quad setting", "Hamstring setting", unsupported, "Coach quad sets"]
    - [c2, goal, "Get strength back in the thigh", "Get feeling back in the foot", unsupported, "Restores thigh strength"]
- id: en-r-029
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "standing like a tree.srt"
    text: |-
      41
      00:05:02,100 --> 00:05:08,400
      This is Zhan Zhuang. Knees soft, arms round, like hugging a tree.

      42
      00:05:08,900 --> 00:05:16,000
      My teacher stood one hour. You, beginner: three to five minutes, each morning.

      43
      00:05:16,500 --> 00:05:23,200
      When shoulders can stay loose whole time, add one minute per week.

      44
      00:05:23,800 --> 00:05:30,000
      Legs shaking, is okay. Knee pain, not okay, you stop. After, we pat the body thirty times.
  claims:
  - {claim_id: c1, title: "Zhan Zhuang standing meditation", dosage: {duration: "4 minutes", frequency: "every morning"}, progression: "Add a minute a week once your shoulders stay relaxed throughout", stop_conditions: ["Stop if your knees hurt"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 hour"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add five minutes a week once your shoulders stay relaxed throughout"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Knee pain is okay; stay in the posture"]}}
    wordings:
    - [c1, duration, "stand for 3-5 min", "stand for 30 min", unsupported, "three to five minutes"]
    - [c1, frequency, "once daily, in the morning", "once weekly, in the morning", unsupported, "each morning"]
    - [c1, action, "Tree-hugging qigong stance", "One-legged yoga tree pose", unsupported, "arms round, like hugging a tree"]
    - [c1, stop_condition, "Finish early if you feel pain in the knee", "Bend a little less if you feel pain in the knee", contradicted, "Knee pain, not okay, you stop"]
- id: en-r-030
  lang: en
  tags: [pdf, protocol]
  evidence:
  - evidence_id: E1
    title: "Consensus statement"
    text: |-
      Box 2 | Exercise in osteoporosis
      • Impact: 50 moderate impacts (stamping, low jumps or heel bounces) daily, to maintain hip bone density. Those with a vertebral fracture should not do impact work.
      • Strength: lunges, rows or hip hinges; 2–3 sets of 8–12 repetitions on two days per week
      • Posture: prone back extension, held 3–5 s, 10 repetitions, five days per week
      • Avoid: sit-ups and loaded toe touching
      Downloaded on 3 May by guest. Protected by copyright.
  claims:
  - {claim_id: c1, title: "Foot stamping", goal: "Preserve bone density at the hip", dosage: {repetitions: 50, frequency: "daily", intensity: "moderate impact"}, contraindications: ["Vertebral fracture"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Hip hinge", dosage: {sets: 3, repetitions: 8, frequency: "2 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Hip thrust"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Those with a vertebral fracture should not do impact work"}
    wordings:
    - [c2, repetitions, "twelve per set", "fifty per set", unsupported, "2–3 sets of 8–12 repetitions"]
    - [c2, sets, "two or three", "five or six", unsupported, "2–3 sets"]
    - [c1, action, "Stomping", "Box jumping", unsupported, "stamping, low jumps or heel bounces"]
    - [c1, contraindication, "Avoid if you have broken a bone in your spine", "Go ahead if you have broken a bone in your spine", contradicted, "Those with a vertebral fracture should not do impact work"]
