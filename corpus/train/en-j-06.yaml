- id: en-j-016
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Hip arthroscopy with labral repair: weeks 2 to 6"
    text: |-
      3. EARLY MOVEMENT
      Although the cuts on the skin are small, a lot of work has been
      done inside the joint. Gentle, frequent movement helps to stop
      scar tissue from sticking and restores the range of the hip.
      You will still be using crutches for most of this period.

      3.1 Quadruped rocking
      Get onto your hands and knees, with hands under shoulders and
      knees under hips. Keep your back flat like a table. Rock your
      bottom slowly back towards your heels. Turn round before you
      feel a pinch in the groin, and come forward to the start.
      Perform 20 rocks, twice daily.

      3.2 Lying on the stomach
      Lie face down on a firm bed with your legs straight. Rest your
      forehead on your hands and let the front of the hip relax. This
      prevents tightness of the hip flexors. Stay for 15 minutes,
      three times daily. Not to be done in pregnancy.

      Young Adult Hip Service                          Page 5

      3.3 Upright bicycle
      Raise the saddle so the hip never bends more than 90 degrees.
      Get on from a step, leading with the good leg. Sit tall and
      pedal at an easy pace with no resistance. Ride for 10 minutes
      daily. After week 4, if there is no pinching, add 2 minutes per
      ride until you reach 30. Do not use a recumbent bike.

      3.4 Buttock squeezes: 25 repetitions.

      Active straight leg raises must be avoided as they inflame the
      front of the hip. Stop exercising and call the nurse if you
      have new numbness in the groin or a painful clunk.
  claims:
  - {claim_id: c1, title: "All-fours rock back", goal: "Restore hip range of motion", dosage: {repetitions: 20, frequency: "twice a day"}, stop_conditions: ["Stop and call the nurse for new groin numbness or a painful clunk"], text: "On hands and knees with a flat back, rock slowly toward your heels and return before the groin pinches.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone lying", goal: "Keep the hip flexors from tightening", dosage: {duration: "15 minutes", frequency: "3 times a day"}, stop_conditions: ["Stop and ring the nurse if the groin goes numb or the hip clunks painfully"], contraindications: ["Pregnancy"], text: "Lie on your front on a firm bed, legs straight and forehead on your hands, and relax the hip.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Upright stationary cycling", goal: "Limit scar adhesions", dosage: {duration: "10 minutes", intensity: "no resistance", frequency: "daily"}, progression: "After week 4, if nothing pinches, add 2 minutes a ride up to 30", stop_conditions: ["Stop and call the nurse with a painful clunk or new numbness in the groin"], text: "Set the seat high enough to keep hip bend within 90 degrees, sit tall and pedal easily.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Recumbent cycling"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Set the seat low so the hip bends well past 90 degrees, sit tall and pedal easily."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 minutes a ride up to 30"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe in pregnancy"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Progress to lifting both legs off the bed"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the nurse for a painful clunk"]}, quote: "new numbness in the groin"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On hands and knees with a flat back, rock slowly toward your heels and press into the groin pinch before returning."}}
    wordings:
    - [c1, technique, "From all fours, ease the hips backwards with the spine level.", "From all fours, ease the hips backwards with the spine fully rounded.", contradicted, "Keep your back flat like a table"]
    - [c2, technique, "Rest on your tummy, head on hands, letting the hip soften.", "Rest on your tummy, head on hands, with a hot water bottle under the hip.", unsupported, "forehead on your hands"]
    - [c3, technique, "Use a step to mount, unoperated leg first, and ride upright.", "Use a step to mount, operated leg first, and ride upright.", contradicted, "leading with the good leg"]
    - [c1, technique, "Stack shoulders over hands and hips over knees, then shift back gradually.", "Stack shoulders over hands and hips over knees, then shift back rapidly.", contradicted, "bottom slowly back towards your heels"]
    - [c1, goal, "Get the hip's movement back", "Get the hip's bone to remodel", unsupported, "restores the range of the hip"]
    - [c2, goal, "Stop the front of the hip getting tight", "Stop the lower back getting weak", unsupported, "prevents tightness of the hip flexors"]
    - [c3, progression, "Beyond the fourth week, lengthen pinch-free rides by two minutes, to half an hour", "Beyond the fourth week, lengthen pinch-free rides by ten minutes, to a full hour", unsupported, "add 2 minutes per"]
    - [c3, intensity, "zero resistance", "moderate resistance", contradicted, "with no resistance"]
    - [c2, duration, "a quarter of an hour", "three quarters of an hour", unsupported, "Stay for 15 minutes"]
    - [c2, contraindication, "Not for pregnant women", "Not for people with diabetes", unsupported, "Not to be done in pregnancy"]
- id: en-j-017
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Bunion surgery recovery FAQ"
    text: |-
      My surgical shoe is off. Why is my big toe so stiff?
      The joint has been kept still for six weeks and the tissues around it have tightened. You need a bendy big toe to push off when you walk, so the exercises are designed to restore that bend and to help keep the toe in its new, straight position.

      How do I stretch it?
      Do the big toe stretch by hand. Sit with the foot resting on your other knee. With one hand, hold the foot firmly just behind the joint. With the other, grip the toe near its base rather than at the tip. Ease it upwards until it feels tight, hold 20 seconds, then ease it downwards for the same time. Do 5 in each direction, four times a day. If your joint was fused, you must not do this stretch.

      Is there anything for the muscles?
      Toe spreads are good. Sit with your foot flat on the floor. Keep the heel and the ball of the foot down. Fan the toes apart, trying to take the big toe away from the second. Hold 3 seconds and relax. Do 15, twice a day.

      When can I go up on tiptoe?
      Begin with seated heel lifts. Sit with the feet under your knees. Leave the toes flat and raise the heel so that the big toe bends. Lower it again. Do 2 sets of 10 daily. After week ten, provided the X-ray shows the bone has healed, you can try them standing.

      What is not normal?
      Stop your exercises and ring us if redness spreads up the foot or the toe suddenly changes position. Swelling can last for months, so don't buy new shoes yet.
  claims:
  - {claim_id: c1, title: "大脚趾被动牵伸", goal: "恢复大脚趾的弯曲活动度", dosage: {repetitions: "每个方向5次", duration: "保持20秒", frequency: "每天4次"}, stop_conditions: ["红肿向足部蔓延或脚趾位置突然改变时停止并联系医院"], contraindications: ["做过该关节融合术者"], text: "坐位把脚放在对侧膝上，一手固定关节后方，另一手握住趾根，先向上再向下轻轻扳到有紧绷感。", evidence_ids: [E1]}
  - {claim_id: c2, title: "脚趾张开练习", goal: "帮助大脚趾保持矫正后的位置", dosage: {repetitions: 15, duration: "3秒", frequency: "每天2次"}, stop_conditions: ["发红范围扩大或脚趾突然移位时停止并致电医院"], text: "坐位脚掌平放，脚跟和前脚掌不离地，把脚趾像扇子一样分开后放松。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿提踵", dosage: {sets: 2, repetitions: 10, frequency: "每天"}, progression: "第十周后，X光显示骨愈合可改为站立进行", stop_conditions: ["足部发红蔓延或脚趾位置突变时停止并联系医院"], text: "坐位双脚置于膝下，脚趾贴地抬起脚跟，再放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐位把脚放在对侧膝上，一手固定关节后方，另一手捏住趾尖，先向上再向下轻轻扳到有紧绷感。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "If your joint was fused, you must not do this stretch"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "第十周后即可改为站立进行"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿负重提踵"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["发红范围扩大属正常现象，可继续练习"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除脚底老茧"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时一次"}}}
    wordings:
    - [c1, technique, "稳住前足，抓着大脚趾根部上下缓缓扳动。", "稳住前足，抓着大脚趾根部左右用力扭转。", unsupported, "grip the toe near its base"]
    - [c2, technique, "脚底踩实，尽量让大脚趾远离第二趾。", "脚底踩实，尽量让大脚趾靠紧第二趾。", contradicted, "take the big toe away from the second"]
    - [c3, technique, "坐着提起后跟使大脚趾弯曲，脚趾不离开地面。", "坐着翘起脚趾使前掌悬空，后跟不离开地面。", contradicted, "Leave the toes flat and raise the heel"]
    - [c2, technique, "后跟与前掌着地，五趾分开稍停再放松。", "后跟与前掌悬空，五趾分开稍停再放松。", contradicted, "Keep the heel and the ball of the foot down"]
    - [c1, goal, "让大脚趾重新能弯，便于走路蹬地", "让手术疤痕变淡，便于穿凉鞋", unsupported, "designed to restore that bend"]
    - [c2, goal, "维持脚趾术后的正直位置", "改善脚趾的血液循环", unsupported, "keep the toe in its new, straight position"]
    - [c3, progression, "满十周且拍片证实骨头长好后站着做", "满七周且自我感觉不痛后站着做", unsupported, "provided the X-ray shows the bone has healed"]
    - [c1, contraindication, "关节已融合的人禁止做", "关节已融合的人同样适用", contradicted, "If your joint was fused"]
    - [c1, frequency, "一天四遍", "一周四遍", unsupported, "four times a day"]
    - [c2, action, "分趾运动", "脚趾抓毛巾", unsupported, "Toe spreads are good"]
- id: en-j-018
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Return-to-sport landing block"
    text: |-
      This block is for athletes at least five months after knee ligament surgery who can already jog without pain. It teaches you to land softly with good knee control, and it rebuilds the power you need for sport. Warm up for ten minutes first. Train twice a week, with at least 48 hours between sessions.

      Drill | Coaching points | Volume | Rest | Progress
      Drop landing | Stand on a 20 cm box. Step off; do not jump up. Land on both feet at the same time, as quietly as you can. Bend at the hips and knees, and keep the knees apart. Freeze for two seconds. | 3 x 5 | 60 s | 30 cm box once the physio has checked your landing on video
      Skater hop | Stand on one leg. Push off sideways. Land on the other leg with a bent knee. Get your balance fully before going back. Keep your chest facing forwards. | 3 sets of 12 hops in total, 6 per leg | 90 s | Widen the hop by 10 cm each week
      Pogo jumps | Stand with hands on hips. Keep the knees almost straight. Bounce from the ankles on the balls of the feet. Spend as little time on the floor as possible. | 2 x 20 seconds | 45 s | None
      Walking lunge | As in the previous block | 2 x 14 | 60 s | None
      Sled push | Gym only | 4 x 15 metres | 2 min | None

      Notes: Pogo jumps are not for anyone with current Achilles pain or a shin stress fracture. Always use a sprung floor or grass, never concrete. End the session if the knee feels unstable or you start to limp.
      Performance Rehab Centre, block 6 of 8. Bring this card to every visit.
  claims:
  - {claim_id: c1, title: "Drop landing", goal: "Learn to land softly with knee control", dosage: {sets: 3, repetitions: 5, rest: "60 seconds", frequency: "twice a week"}, progression: "Use a 30 cm box after your physio has reviewed your landing on video", stop_conditions: ["Stop if the knee feels unstable or you limp"], text: "Step off a 20 cm box and land quietly on both feet, hips and knees bent and knees apart. Hold the landing still.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Skater hops", goal: "Rebuild power for sport", dosage: {sets: 3, repetitions: "6 per leg", rest: "90 seconds", frequency: "twice a week"}, progression: "Hop 10 cm wider each week", stop_conditions: ["End the session if you begin limping or the knee feels unstable"], text: "Push sideways off one leg and land on the other with a bent knee. Steady yourself fully before hopping back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pogo jumps", dosage: {sets: 2, duration: "20 seconds", rest: "45 seconds", frequency: "twice a week"}, stop_conditions: ["Stop for knee instability or a limp"], contraindications: ["Current Achilles pain", "Shin stress fracture"], text: "On grass or a sprung floor, bounce quickly from the ankles with hands on hips and knees nearly straight.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "12 per leg"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg drop landing"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "On concrete or another hard surface, bounce quickly from the ankles with hands on hips and knees nearly straight."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to a 30 cm box"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "45 seconds"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Current Achilles pain"]}, quote: "a shin stress fracture"}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {goal: "Rebuild power in the first month after ligament surgery"}}
    wordings:
    - [c1, technique, "Walk off the box and absorb the impact silently through both legs.", "Leap up off the box and absorb the impact silently through both legs.", contradicted, "Step off; do not jump up"]
    - [c2, technique, "Bound to the side and stick each landing before the next.", "Bound to the side and rebound at once without settling.", contradicted, "Get your balance fully before going back"]
    - [c3, technique, "Spring off the forefeet with stiff legs and brief ground contact.", "Spring out of a deep squat with long ground contact.", contradicted, "Spend as little time on the floor as possible"]
    - [c1, technique, "Sink into the hips on touchdown without letting the knees come together.", "Sink into the hips on touchdown and then sprint forward five metres.", unsupported, "keep the knees apart"]
    - [c1, goal, "Improve landing mechanics", "Improve hamstring flexibility", unsupported, "land softly with good knee control"]
    - [c2, goal, "Regain explosive strength for playing", "Burn calories for weight loss", unsupported, "rebuilds the power you need for sport"]
    - [c2, progression, "Add ten centimetres of distance weekly", "Add ten centimetres of hurdle height weekly", unsupported, "Widen the hop by 10 cm each week"]
    - [c3, contraindication, "Avoid while the Achilles is sore", "Fine while the Achilles is sore", contradicted, "anyone with current Achilles pain"]
    - [c2, stop_condition, "Finish for the day if a limp develops", "Shorten the hops if a limp develops", contradicted, "you start to limp"]
    - [c2, action, "Side-to-side skater bounds", "Tuck jumps", unsupported, "Skater hop"]
