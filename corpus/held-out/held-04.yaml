- id: held-016
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the climbing physio: inner elbow ache"
    text: |-
      Q: The inside of my elbow aches the morning after bouldering. Is there anything I can do at home?
      A: Usually, yes. Start with eccentric wrist flexion to build the tendon's tolerance to load. Forearm on your thigh, palm up, dumbbell in hand. Help the weight up with your other hand, then let it down unaided over four seconds. Do 3 sets of 12 every other day. When you have had no morning soreness for a week, add 0.5 kg.

      Q: My friend swears by a hammer. Really?
      A: Really. Hammer rotations: elbow bent to a right angle and tucked in, turn the palm slowly up and then down. 2 sets of 10. If it's too heavy, grip nearer the head.
  - evidence_id: E2
    text: |-
      Q: Should I stretch as well?
      A: A wrist flexor stretch is worth doing. Straighten the elbow, palm facing up, and use the other hand to ease the fingers down and back for 30 seconds, three times. People often ask me about fingerboard hangs too, but that is a subject for another column.

      Q: When should I worry?
      A: With any of these elbow exercises, stop if your ring or little finger tingles.
  claims:
  - {claim_id: c1, title: "Eccentric wrist flexion", goal: "Improve the tendon's load tolerance", dosage: {sets: 3, repetitions: 12, frequency: "alternate days"}, progression: "Add 0.5 kg after a week free of morning soreness", stop_conditions: ["Tingling in the ring or little finger"], text: "Rest the forearm palm up on your thigh. Raise the dumbbell with help from the free hand and take four seconds to lower it unassisted.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Hammer rotations", dosage: {sets: 2, repetitions: 10}, regression: "Hold the hammer closer to its head", stop_conditions: ["Tingling in the ring or little finger"], text: "Keep the elbow at your side at 90 degrees and slowly rotate palm up, then palm down.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wrist flexor stretch", dosage: {repetitions: 3, duration: "30 seconds"}, stop_conditions: ["Tingling in the ring or little finger"], text: "With the arm straight and palm up, gently draw the fingers down and back with your other hand.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 0.5 kg"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Fingerboard hangs"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the ring or little finger tingles, continue with a lighter dumbbell"]}}
- id: held-017
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Getting your legs ready for the ski slopes"
    text: |-
      Most ski injuries happen late in the afternoon, when the legs are tired. Begin six weeks before you travel and train on three days each week.

      Wall sit
      This builds thigh endurance. Slide your back down a wall until the knees are bent to about 60 degrees. Adults under 65 should hold for 45 seconds; if you are 65 or over, hold for 20 seconds. Repeat 4 times.

      Step-downs
      Stand on the bottom stair, holding the banister. Bend the standing knee and touch the other heel to the floor. Do 20 altogether, 10 on each leg. Once your knee stays in line with your toes throughout, move to a 25 cm step.

      Glute bridge
      Lie on your back with both feet flat and lift the hips until they line up with knees and shoulders. Two sets of 15.

      When to stop
      Stop exercising if your knee swells, locks or gives way.
  claims:
  - {claim_id: c1, title: "Wall sit (adults under 65)", goal: "Thigh endurance", dosage: {repetitions: 4, duration: "45 seconds", frequency: "3 days a week"}, stop_conditions: ["Stop if the knee swells, locks or gives way"], text: "Lean on a wall and lower yourself to roughly 60 degrees of knee bend.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Step-downs", dosage: {repetitions: "10 per leg", frequency: "3 days a week"}, progression: "Use a 25 cm step once the knee tracks over the toes the whole time", stop_conditions: ["Stop if the knee swells, locks or gives way"], text: "From the lowest stair, hand on the banister, bend the supporting knee until your free heel taps the floor.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Glute bridge", dosage: {sets: 2, repetitions: 15, frequency: "3 days a week"}, stop_conditions: ["Stop if the knee swells, locks or gives way"], text: "Lying face up with both feet planted, raise your hips to form a line from shoulders to knees.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {title: "Wall sit (adults 65 and over)"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 per leg"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a 40 cm step once the knee tracks over the toes the whole time"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if the knee swells or locks"]}, quote: "gives way"}
- id: held-018
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Athletics dept. - shin pain (MTSS) loading pathway"
    text: |-
      PHASE 1 (wk 0-2): offload
      No running. Walking as tol.
      - Seated heel raise: 3 x 20, daily. Knees 90°, push through big toe. Aim: soleus endurance.
      - Stationary bike: 20-30 min, 4x/wk, effort RPE 4/10 max.

      PHASE 2 (wk 3-6): reload
      - Seated heel raise: 4 x 8 w/ 15 kg across thighs, 3x/wk.
      - Pogo hops: 3 x 15, 2x/wk, only when 30 min brisk walk is pain-free. Small bounces, both feet, quiet landings. C/I: suspected stress fracture.

      ALL PHASES: stop + refer to team physician if pinpoint bone pain or night pain.
  claims:
  - {claim_id: c1, title: "Seated heel raise (phase 1, weeks 0-2)", goal: "Soleus endurance", dosage: {sets: 3, repetitions: 20, frequency: "every day"}, stop_conditions: ["Stop and see the team physician for pinpoint bone pain or pain at night"], text: "Sit with knees at right angles and lift the heels, pressing through the big toe.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Stationary cycling (phase 1, weeks 0-2)", dosage: {duration: "25 minutes", intensity: "RPE no higher than 4/10", frequency: "4 times a week"}, stop_conditions: ["Stop and see the team physician for pinpoint bone pain or pain at night"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Pogo hops (phase 2, weeks 3-6)", dosage: {sets: 3, repetitions: 15, frequency: "twice a week"}, contraindications: ["Suspected stress fracture"], stop_conditions: ["Stop and see the team physician for pinpoint bone pain or pain at night"], text: "Begin only once you can walk briskly for 30 minutes without pain. Make small two-footed bounces and land quietly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4, repetitions: 8}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "RPE 7/10"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Make small two-footed bounces and land quietly."}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Introduce short standing intervals when the ride feels comfortable"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A suspected stress fracture does not rule this out"]}}
- id: held-019
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      unit: golf-warmup-07
      exercise: Open book
      benefit: more rotation through the upper back for the backswing
      steps:
        - lie on your side with knees bent and stacked, arms straight out in front
        - sweep the top arm over to the other side, following the hand with your eyes
        - knees stay together
      dose: {sets: 2, reps_per_side: 8}
      stop_when: [pain spreading into the leg]
  - evidence_id: E2
    text: |-
      unit: golf-core-02
      exercise: Pallof press
      benefit: trunk stability
      steps:
        - stand side-on to a band anchored at chest height
        - press both hands straight out and resist the twist
        - exhale as you press
      dose:
        sets: 3
        reps_per_side: 10
        rest: 45 s
      harder: when the hips no longer turn, take one step further from the anchor
  - evidence_id: E3
    title: "Half-kneeling hip flexor stretch"
    text: |-
      unit: golf-after-round-04
      background: Golfers who go from desk to car to first tee often feel tight at the front of the hip by the back nine.
      steps:
        - kneel on one knee, on a folded towel
        - tuck the tailbone under and shift forward
        - do not arch the lower back
      dose: hold 30-45 s on each side, after every round
      avoid_if: [kneecap bursitis]
  claims:
  - {claim_id: c1, title: "侧卧开书式", goal: "增加上背部旋转幅度，帮助上杆", dosage: {sets: 2, repetitions: "每侧8次"}, stop_conditions: ["疼痛向腿部放射"], text: "侧卧屈膝，双臂前伸，上方手臂向另一侧打开，眼睛跟着手走，双膝保持并拢。", evidence_ids: [E1]}
  - {claim_id: c2, title: "帕洛夫推", goal: "提高躯干稳定性", dosage: {sets: 3, repetitions: "每侧10次", rest: "45秒"}, progression: "髋部不再跟着转动后，离固定点再远一步", text: "侧对固定在胸口高度的弹力带站立，呼气时双手向前推出，抵抗身体扭转。", evidence_ids: [E2]}
  - {claim_id: c3, title: "半跪髋屈肌拉伸", dosage: {duration: "每侧保持30秒", frequency: "每场球后"}, contraindications: ["髌骨滑囊炎"], text: "单膝跪在折好的毛巾上，收尾骨后重心前移，腰部不要反弓。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "侧对固定在胸口高度的弹力带站立，吸气时双手向前推出，抵抗身体扭转。"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每侧保持90秒"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["疼痛向腿部放射时减小幅度继续做"]}}
- id: held-020
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Foot roll with a ball"
    text: |-
      Chefs, shop staff and others who stand on hard floors all day often finish with tired, aching arches. To relieve that ache, sit down, put a tennis ball under the bare foot and roll it from heel to toes with light pressure. Spend 2 minutes per foot at the end of each shift. Not suitable for anyone with diabetic neuropathy or an open sore on the sole.
  - evidence_id: E2
    title: "Towel scrunches"
    text: |-
      Strengthens the small muscles of the foot. Seated, spread a hand towel on a smooth floor and gather it towards you with the toes; the heel remains on the ground. Five lengths of the towel make one set, and two sets once a day are enough. When this is easy, place a tin of beans on the far end. Stop if the arch cramps. Marble pick-ups appear in some older leaflets but are not covered here.
  - evidence_id: E3
    title: "Wall calf stretch"
    text: |-
      Face a wall and rest both hands on it. Step one foot back, toes pointing forward, and lean in with the back knee straight and its heel down. A pull in the calf is expected. Hold for half a minute, 6 holds in all (3 on each leg). Bouncing is the usual error, and it achieves nothing. Stop at once on a sudden sharp pain behind the ankle.
  claims:
  - {claim_id: c1, title: "Ball foot roll", goal: "Relieve aching arches", dosage: {duration: "2 minutes each foot", frequency: "after every shift"}, contraindications: ["Diabetic neuropathy", "Open sore on the sole"], text: "While seated, lightly roll a tennis ball along your bare sole from heel to toes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Towel scrunches", goal: "Strengthen the small foot muscles", dosage: {sets: 2, frequency: "once daily"}, progression: "Once it is easy, weight the far end with a tin of beans", stop_conditions: ["Cramp in the arch"], text: "Sit and pull a towel toward you with your toes, heel on the floor.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Calf stretch at the wall", dosage: {repetitions: "3 per leg", duration: "30 seconds"}, stop_conditions: ["Sudden sharp pain behind the ankle"], text: "With hands on the wall and one foot behind you, lean forward, keeping the rear knee straight and heel flat. Don't bounce.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "6 per leg"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Marble pick-ups"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct flat feet"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Move on to a slant board as flexibility improves"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Once it is easy, weight the far end with a 5 kg dumbbell"}}
