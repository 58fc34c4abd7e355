- id: mixed-d-026
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Living with axial spondyloarthritis"
    text: |-
      3.1  Morning mobility   Stiffness is typically worst on waking and
      many people find a warm shower helps. Knee rolls: lying on the back,
      knees bent and together, let them fall to each side in turn, 10 times.
      Rib expansion: wrap the hands round the lower ribs and breathe into
      them, 5 breaths, to maintain chest mobility.
      RHEUM-114 v3     Review due March
      3.2  Outside flares only   Forearm plank: hold 15–20 s, three repe-
      titions, on two days each week. Drop to the knees if this is too
      hard. Any exercise must be stopped if new leg weakness develops.
  claims:
  - {claim_id: c1, title: "Knee rolls", dosage: {repetitions: 10}, stop_conditions: ["New leg weakness"], text: "Lie on your back and lower your bent knees together to one side, then the other.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Rib expansion breathing", goal: "Maintain chest mobility", dosage: {repetitions: 5}, stop_conditions: ["New leg weakness"], text: "Breathe into your hands placed around the lower ribs.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Forearm plank", dosage: {repetitions: 3, duration: "15 seconds", frequency: "twice a week"}, regression: "Do it from the knees", stop_conditions: ["New leg weakness"], text: "Only do this when you are not in a flare.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: null}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Hollow hold"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Lift the feet off the floor after a week"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
- id: mixed-d-027
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Rolled my ankle 3 weeks ago, can walk fine now. What next?

      Accepted answer (physio here): Three things. Trace the alphabet with your big toe, twice through. Do band eversion, turning the sole outward while the knee stays still, 3 sets of 20. And balance on one leg for 30 seconds, 4 goes, which is what prevents another sprain; when that's steady, do it on a cushion. Stop any of it for sharp pain over the bone or numbness. Do not do box jumps.

      Comment: thanks!! my mate said 100 band reps a day lol
  claims:
  - {claim_id: c1, title: "Ankle alphabet", dosage: {repetitions: 2}, stop_conditions: ["Sharp pain over the bone", "Numbness"], text: "Draw the letters using your big toe.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Banded eversion", dosage: {sets: 3, repetitions: 20}, stop_conditions: ["Sharp pain over the bone", "Numbness"], text: "Turn the sole out against the band without moving the knee.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Single-leg balance", goal: "Prevent repeat sprains", dosage: {repetitions: 4, duration: "30 s"}, progression: "Stand on a cushion once steady", stop_conditions: ["Sharp pain over the bone", "Numbness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 100}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Eyes-closed single-leg balance"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Box jumps"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Turn the sole in against the band without moving the knee."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp pain over the bone"]}, quote: "numbness"}
- id: mixed-d-028
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "剖宫产出院指导"
    text: |-
      腹式呼吸
      回家当天就可以做。平躺屈膝，吸气鼓肚子，呼气轻轻收腹。每次3分钟，早晚各一次。
      骨盆后倾
      把腰轻轻压向床面，停5秒后放松，重复12遍，能缓解腰酸。
      脚跟滑动
      产后42天复查合格后开始。收住腹部，一侧脚跟贴床滑出再收回。两腿共16次，每腿8次。切口未愈合者不做。
  - evidence_id: E2
    text: |-
      每位产妇恢复的快慢不同，不必和别人比较。锻炼前先排空膀胱，哺乳妈妈喂完奶再练会更舒服。做任何产后锻炼时，若恶露突然增多，或切口有撕裂样疼痛，请停止并回院检查。产科门诊位于二号楼三层，周末照常开诊。
  claims:
  - {claim_id: c1, title: "腹式呼吸", dosage: {duration: "3分钟", frequency: "每天2次"}, stop_conditions: ["恶露突然增多或切口撕裂样疼痛时，停止并回院检查"], text: "屈膝仰卧，吸气时腹部隆起，呼气时轻收。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "骨盆后倾", goal: "缓解腰酸", dosage: {repetitions: 12, duration: "5秒"}, stop_conditions: ["恶露突然增多或切口撕裂样疼痛时，停止并回院检查"], text: "腰部轻压床面后放松。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "脚跟滑动", dosage: {repetitions: "每腿8次"}, contraindications: ["切口未愈合"], stop_conditions: ["恶露突然增多或切口撕裂样疼痛时，停止并回院检查"], text: "通过产后42天复查后再做，收腹，脚跟沿床面滑出、收回。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每腿16次"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["恶露突然增多或切口撕裂样疼痛时，歇一会儿再练，不必回院"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["切口未愈合也能练"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进乳汁分泌"}}
- id: mixed-d-029
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      "课程":"减重入门","动作":[{"name":"椭圆机","minutes":{"BMI低于32":30,"BMI32及以上":15},"强度":"中等，能说整句话","weekly":4},{"name":"上斜俯卧撑","sets":3,"reps":"8-10","要点":"手撑桌沿，身体成一条直线","升级":"连续两周完成10次后改撑椅面"},{"name":"箱式深蹲","sets":2,"reps":12,"上限":"每组不超过15次","要点":"臀部轻触箱面即起"}],"全部动作停止条件":"关节刺痛"
  claims:
  - {claim_id: c1, title: "椭圆机", dosage: {duration: "30分钟", intensity: "中等强度", frequency: "每周4次"}, stop_conditions: ["关节刺痛"], text: "适合BMI低于32的人。", evidence_ids: [E1]}
  - {claim_id: c2, title: "上斜俯卧撑", dosage: {sets: 3, repetitions: "8-10"}, progression: "连续两周能做10次后，改为撑椅面", stop_conditions: ["关节刺痛"], text: "双手撑在桌边，身体保持笔直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "箱式深蹲", dosage: {sets: 2, repetitions: 12}, stop_conditions: ["关节刺痛"], text: "臀部碰到箱子就站起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "适合BMI在32及以上的人。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周能做10次后，改为撑地面"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "杠铃箱式深蹲"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
- id: mixed-d-030
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      哈囉大家 今天講屁股深處痠痛 也就是梨狀肌 先來翹腳伸展 躺著把腳踝放到對側膝蓋上 抱大腿往胸口帶 停三十秒做三次 欸換過人工髖關節的朋友不能做喔 再來按摩球放鬆 靠著牆壓屁股 一分鐘就好 最多兩分鐘 最後消防栓式 四足跪姿膝蓋往旁邊開 十二下兩組 練臀中肌的 有人留言問鴿式 那個我們改天再聊 反正這三個只要麻到腳底就停下來
  claims:
  - {claim_id: c1, title: "Figure-four stretch", dosage: {repetitions: 3, duration: "30 seconds"}, contraindications: ["Hip replacement"], stop_conditions: ["Numbness reaching the sole of the foot"], text: "Lie down, rest one ankle on the opposite knee and draw the thigh toward your chest.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Massage ball release", dosage: {duration: "1 minute"}, stop_conditions: ["Numbness reaching the sole of the foot"], text: "Press the buttock into the ball against a wall.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Fire hydrant", goal: "Train the gluteus medius", dosage: {sets: 2, repetitions: 12}, stop_conditions: ["Numbness reaching the sole of the foot"], text: "On all fours, open the knee out to the side.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Pigeon pose"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Donkey kick"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "換過人工髖關節的朋友不能做"}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
