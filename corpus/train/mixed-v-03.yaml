- id: mixed-v-007
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "After your hip replacement"
    text: |-
      These exercises rebuild hip strength and help you walk again.
      Do them three times a day. Stop and ring the ward if your calf
      becomes hot or swollen.
      HEEL SLIDE. Lie on your back with a strap around the foot of the
      operated leg. Slide the heel toward your bottom, keeping it on
      the bed, with the kneecap facing the ceiling. Do not bend the hip
      past 90 degrees. Slide back slowly. 10 times. When the leg moves
      easily, do it without the strap.
      STANDING ABDUCTION. Hold the worktop with both hands. Move the
      operated leg out to the side with the knee straight and the toes
      pointing forward. Keep your trunk upright. 8 times. After six
      weeks, if your surgeon agrees, add a light band at the knees.
      MINI SQUAT. Hold the worktop with your weight even on both feet.
      Breathe in as you bend the knees a quarter of the way, heels
      down, and breathe out as you rise. 12 times. When you feel steady,
      hold on with one hand only.
      Do not do cross-legged stretches. Ankle pumps, 20 times, are also
      useful. Orthopaedic leaflet 17, page 3.
  claims:
  - {claim_id: c1, title: "Heel slide", dosage: {repetitions: 10, frequency: "three times a day"}, stop_conditions: ["Stop and call the ward for a hot or swollen calf"], text: "On your back, slide the operated heel toward you using a strap, without bending the hip past 90 degrees.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing hip abduction", goal: "Rebuild hip strength", dosage: {repetitions: 8, frequency: "three times a day"}, progression: "With your surgeon's agreement, add a light band after six weeks.", stop_conditions: ["Stop and call the ward for a hot or swollen calf"], text: "Holding the worktop, take the operated leg out sideways with the knee straight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Mini squat", goal: "Help you walk again", dosage: {repetitions: 12, frequency: "three times a day"}, stop_conditions: ["Stop and call the ward for a hot or swollen calf"], text: "Hold the worktop, bend your knees a quarter of the way and rise.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On your back, slide the operated heel toward you using a strap, bending the hip to 120 degrees."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg mini squat"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Standing hip adduction"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light band after six weeks."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Correct a leg length difference"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Massage a hot or swollen calf and continue"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop and ring the ward if your calf"}
    wordings:
    - [c1, technique, "Lie on your back and gently slide the operated heel toward your bottom.", "Lie on your side and gently slide the operated heel toward your bottom.", contradicted, "Lie on your back"]
    - [c1, technique, "Draw the heel up with the kneecap facing the ceiling, then slide back slowly.", "Draw the heel up with the kneecap facing inward, then slide back slowly.", contradicted, "with the kneecap facing the ceiling"]
    - [c1, technique, "Slide the heel in with control, keeping the hip bend within 90 degrees.", "Slide the heel in with control, taking the hip bend beyond 90 degrees.", contradicted, "Do not bend the hip"]
    - [c1, technique, "Using the strap, bring your heel toward you in contact with the bed.", "Using the strap, bring your heel toward you clear of the bed.", contradicted, "Slide the heel toward your bottom, keeping it on"]
    - [c2, technique, "Hold the worktop and slowly move the operated leg out to the side.", "Hold the worktop and slowly move the operated leg across the other one.", contradicted, "operated leg out to the side"]
    - [c2, technique, "Stand tall and lift the leg sideways with toes pointing forward.", "Stand tall and lift the leg sideways with toes pointing outward.", contradicted, "pointing forward"]
    - [c2, technique, "Take the straight leg out to the side with your trunk upright, then return.", "Take the straight leg out to the side with your trunk leaning away, then return.", contradicted, "Keep your trunk upright"]
    - [c2, technique, "With both hands on the worktop, ease the operated leg out and back.", "With both hands on your hips, ease the operated leg out and back.", contradicted, "Hold the worktop with both hands"]
    - [c3, technique, "Keep your weight on both feet as you bend the knees a little and rise.", "Keep your weight on the operated leg as you bend the knees a little and rise.", contradicted, "your weight even on both feet"]
    - [c3, technique, "Breathe in on the way down and out as you stand tall.", "Breathe out on the way down and in as you stand tall.", contradicted, "Breathe in as you bend the knees"]
    - [c3, technique, "Holding the worktop, lower a quarter of the way with your heels down.", "Holding the worktop, lower all of the way with your heels down.", contradicted, "a quarter of the way"]
    - [c1, progression, "Leave out the strap once the leg moves easily.", "Leave out the strap and add an ankle weight once the leg moves easily.", unsupported, "do it without the strap"]
    - [c2, progression, "After six weeks, and with the surgeon's approval, use a light band.", "After two weeks, and with the surgeon's approval, use a light band.", unsupported, "if your surgeon agrees"]
    - [c2, progression, "Put a light band at the knees after six weeks if the surgeon is happy.", "Put a light band at the knees after six weeks.", unsupported, "add a light band at the knees"]
    - [c3, progression, "Once you feel steady, use one hand for support.", "Once you feel steady, use no hands for support.", unsupported, "hold on with one hand only"]
    - [c1, action, "Strap-assisted heel slides", "Strap-assisted heel drops", unsupported, "HEEL SLIDE"]
    - [c2, action, "Standing side leg lift", "Side-lying leg lift", unsupported, "STANDING ABDUCTION"]
    - [c3, action, "Supported quarter squat", "Supported split squat", unsupported, "MINI SQUAT"]
- id: mixed-v-008
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "足底筋膜炎讲解"
    text: |-
      大家好 今天教三个动作 帮你缓解早上下地时的脚跟痛 每天做两遍 要是脚跟出现刺痛就马上停下来
      第一个是足底筋膜牵伸 坐在椅子上 把疼的那只脚搭在对侧膝盖上 用手抓住脚趾往小腿方向轻轻扳 脚底有绷紧感就行 保持十五秒 记住要在早上下地之前做 一周以后如果不疼了 可以加到三十秒
      第二个是推墙小腿拉伸 双手扶墙 疼的那条腿放在后面 后腿膝盖伸直 脚跟踩实 脚尖朝正前方 身体慢慢往前靠 不要一弹一弹的 保持四十秒
      第三个是双脚提踵 站在平地上扶着椅背 呼气的时候两只脚一起踮起来 然后用三秒慢慢落下 膝盖别弯 做十二个 等你能不疼地做完十二个 再到台阶边上做 在台阶上练满两周还是不疼 才可以改成单脚
      有朋友问能不能跳绳 现在先别跳 还有人说踩网球 那个我们下期再讲 觉得有用的话记得收藏 我们下次见
  claims:
  - {claim_id: c1, title: "足底筋膜牵伸", goal: "缓解晨起脚跟痛", dosage: {duration: "15秒", frequency: "每天2次"}, stop_conditions: ["脚跟刺痛时停止"], text: "坐位，患脚搭在对侧膝上，把脚趾轻轻扳向小腿。", evidence_ids: [E1]}
  - {claim_id: c2, title: "推墙小腿拉伸", goal: "缓解晨起脚跟痛", dosage: {duration: "40秒", frequency: "每天2次"}, stop_conditions: ["脚跟刺痛时停止"], text: "双手扶墙，患腿在后伸直，脚跟踩地，身体慢慢前靠。", evidence_ids: [E1]}
  - {claim_id: c3, title: "双脚提踵", dosage: {repetitions: 12, frequency: "每天2次"}, progression: "能无痛完成12个后到台阶边做。", stop_conditions: ["脚跟刺痛时停止"], text: "扶椅背站在平地，双脚踮起后慢慢落下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双手扶墙，患腿在后伸直，脚跟抬起，身体慢慢前靠。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40秒"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重单脚提踵"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后改在斜板上做。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除跟骨骨刺"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚跟刺痛时坚持做完"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "要是脚跟出现刺痛就马上停下来"}
    wordings:
    - [c1, technique, "坐直，把患脚搭在另一侧膝盖上，轻扳脚趾。", "坐直，把健脚搭在另一侧膝盖上，轻扳脚趾。", contradicted, "把疼的那只脚搭在对侧膝盖上"]
    - [c1, technique, "抓住脚趾缓缓往小腿方向扳，然后放松。", "抓住脚趾缓缓往脚底方向扳，然后放松。", contradicted, "往小腿方向轻轻扳"]
    - [c1, technique, "早上下地前，坐着把脚趾扳到脚底绷紧。", "早上下地后，坐着把脚趾扳到脚底绷紧。", contradicted, "要在早上下地之前做"]
    - [c1, technique, "用手轻轻扳脚趾，脚底绷紧时保持住。", "用手使劲扳脚趾，脚底绷紧时保持住。", contradicted, "脚底有绷紧感就行"]
    - [c2, technique, "双手扶墙，患腿在后，身体缓慢前靠。", "双手扶墙，患腿在前，身体缓慢前靠。", contradicted, "疼的那条腿放在后面"]
    - [c2, technique, "后腿伸直、脚跟踩实，前靠时自然呼吸。", "后腿弯曲、脚跟踩实，前靠时自然呼吸。", contradicted, "后腿膝盖伸直 脚跟踩实"]
    - [c2, technique, "脚尖朝前，扶墙慢慢前倾并停住。", "脚尖朝外，扶墙慢慢前倾并停住。", contradicted, "脚尖朝正前方"]
    - [c2, technique, "脚跟踩地，身体靠向墙面后静止保持。", "脚跟踩地，身体靠向墙面后来回弹动。", contradicted, "不要一弹一弹的"]
    - [c3, technique, "扶着椅背站稳，两脚同时踮起再落下。", "松开椅背站稳，两脚同时踮起再落下。", contradicted, "站在平地上扶着椅背"]
    - [c3, technique, "呼气时踮起双脚，再有控制地落下。", "吸气时踮起双脚，再有控制地落下。", contradicted, "呼气的时候两只脚一起踮起来"]
    - [c3, technique, "膝盖伸直踮脚，用三秒把脚跟放回地面。", "膝盖伸直踮脚，用一秒把脚跟放回地面。", contradicted, "然后用三秒慢慢落下"]
    - [c1, progression, "一周后不再疼痛，可延长至30秒。", "一周后不再疼痛，可延长至90秒。", unsupported, "可以加到三十秒"]
    - [c3, progression, "做完12个也不疼时，改到台阶边练。", "能做完12个时，改到台阶边练。", unsupported, "等你能不疼地做完十二个"]
    - [c3, progression, "台阶上练两周仍无痛，再换成单脚。", "平地上练两周仍无痛，再换成单脚。", unsupported, "在台阶上练满两周还是不疼"]
    - [c3, progression, "无痛后先上台阶，两周仍不疼再改单脚。", "无痛后先改单脚，两周仍不疼再上台阶。", contradicted, "才可以改成单脚"]
    - [c1, action, "坐位扳脚趾拉伸", "坐位脚趾抓毛巾", unsupported, "足底筋膜牵伸"]
    - [c2, action, "扶墙弓步拉小腿", "扶墙弓步蹲", unsupported, "推墙小腿拉伸"]
    - [c3, action, "扶椅踮脚尖", "扶椅勾脚尖", unsupported, "双脚提踵"]
- id: mixed-v-009
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Breathless with COPD: your questions"
    text: |-
      Why exercise? It helps you manage breathlessness and keeps your muscles strong. Practise daily, and stop if you get chest pain.
      What is pursed-lip breathing? Sit with your shoulders relaxed. Breathe in through your nose for a count of two. Purse your lips and breathe out gently for a count of four, without forcing the air. Carry on for 5 minutes. Once it comes naturally in sitting, use it while walking on level ground.
      What can I do for my arms? Try biceps curls. Sit with your back supported, a 1 kg weight in each hand and palms forward. Keep your elbows at your sides and bend one arm at a time, breathing out as you lift. Do 10 with each arm. If you can still talk comfortably afterwards, go up to 2 kg.
      And my legs? Do step-ups on the bottom stair while holding the rail. Put the whole foot on the step, go up with the stronger leg first and come down with the weaker leg first. Take your inhaler before you start. Do 8. Add two repetitions each week provided you recover your breath within two minutes.
      Is singing good? Some people like our choir. Ask at the desk.
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Manage breathlessness", dosage: {duration: "5 minutes", frequency: "daily"}, stop_conditions: ["Stop for chest pain"], text: "Breathe in through the nose for two and out through pursed lips for four.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Biceps curl", goal: "Keep the arms strong", dosage: {repetitions: "10 each arm", intensity: "1 kg", frequency: "daily"}, progression: "Go up to 2 kg if you can talk comfortably afterwards.", stop_conditions: ["Stop for chest pain"], text: "Seated, curl one arm at a time, breathing out on the lift.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Step-up", goal: "Keep the legs strong", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["Stop for chest pain"], text: "Use your inhaler first. Holding the rail, step up with the stronger leg and down with the weaker.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Breathe in through the nose for four and out through pursed lips for two."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each arm"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Go up to 5 kg if you can talk comfortably afterwards."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse lung damage"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted step-up"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down if you get chest pain"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if you get chest pain"}
    wordings:
    - [c1, technique, "Sit comfortably, breathe in through your nose and out through pursed lips.", "Sit comfortably, breathe in through your mouth and out through pursed lips.", contradicted, "Breathe in through your nose"]
    - [c1, technique, "Relax your shoulders and let the air out gently through pursed lips.", "Relax your shoulders and let the air out forcefully through pursed lips.", contradicted, "without forcing the air"]
    - [c1, technique, "Inhale for two, then exhale slowly for four.", "Inhale for two, hold your breath, then exhale slowly for four.", unsupported, "breathe out gently for a count of four"]
    - [c2, technique, "Sit with your back supported and curl the weight with control.", "Sit with your back unsupported and curl the weight with control.", contradicted, "Sit with your back supported"]
    - [c2, technique, "With palms forward, slowly bend one arm, then switch sides.", "With palms backward, slowly bend one arm, then switch sides.", contradicted, "palms forward"]
    - [c2, technique, "Elbows at your sides, lift the weights one arm at a time.", "Elbows at your sides, lift the weights both arms at a time.", contradicted, "bend one arm at a time"]
    - [c2, technique, "Breathe out as you bend the elbow, then lower and relax.", "Breathe in as you bend the elbow, then lower and relax.", contradicted, "breathing out as you lift"]
    - [c3, technique, "Hold the rail and step up steadily, leading with the stronger leg.", "Hold the rail and step up steadily, leading with the weaker leg.", contradicted, "go up with the stronger leg first"]
    - [c3, technique, "Place your whole foot on the bottom stair and step up carefully.", "Place just your toes on the bottom stair and step up carefully.", contradicted, "Put the whole foot on the step"]
    - [c3, technique, "Take your inhaler before stepping, and keep hold of the rail.", "Take your inhaler after stepping, and keep hold of the rail.", contradicted, "Take your inhaler before you start"]
    - [c3, technique, "Step onto the bottom stair, then come down weaker leg first.", "Step onto the second stair, then come down weaker leg first.", contradicted, "come down with the weaker leg first"]
    - [c1, progression, "When it feels natural seated, try it walking on the flat.", "When it feels natural seated, try it walking up hills.", unsupported, "use it while walking on level ground"]
    - [c2, progression, "Move to 2 kg if talking is still comfortable after the set.", "Move to 2 kg even if talking is difficult after the set.", contradicted, "If you can still talk comfortably afterwards"]
    - [c3, progression, "Add two reps a week if your breath recovers within two minutes.", "Add two reps a day if your breath recovers within two minutes.", unsupported, "Add two repetitions each week"]
    - [c3, progression, "Do two more each week, so long as you get your breath back in two minutes.", "Do two more each week, so long as you get your breath back in ten minutes.", unsupported, "provided you recover your breath within two minutes"]
    - [c1, action, "Breathing out through pursed lips", "Breathing out through alternate nostrils", unsupported, "pursed-lip breathing"]
    - [c2, action, "Seated arm curls", "Seated wrist curls", unsupported, "biceps curls"]
    - [c3, action, "Bottom-stair step-ups", "Bottom-stair jump-ups", unsupported, "step-ups on the bottom stair"]
