- id: mixed-c-041
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      pathway: rugby_concussion_return
      background: >
        Strict rest beyond the first couple of days is no longer usual. Players tend to
        under-report symptoms when a fixture is near, so ask the family as well.
      stage_2:
        - activity: stationary bike
          minutes: 15
          ceiling: never above 70% of maximum heart rate
        - activity: pencil push-ups
          method: bring a pencil slowly towards the nose, keeping the tip single
          reps: 10
          sessions_per_day: 2
          target: eye convergence
        - activity: isometric neck holds
          method: press the forehead lightly into the palm, head still
          hold_seconds: 6
          reps: 5
      stage_3:
        - activity: stationary bike
          minutes: 30
      prohibited_until_cleared: [tackle drills]
      stop_any_activity_if: [worsening headache, confusion]
  claims:
  - {claim_id: c1, title: "Stationary cycling", dosage: {duration: "15 minutes", intensity: "at most 70% of maximum heart rate"}, stop_conditions: ["Headache gets worse", "Confusion"], text: "Stage 2.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pencil push-ups", goal: "Train eye convergence", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Headache gets worse", "Confusion"], text: "In stage 2, move a pencil slowly to your nose without letting the tip double.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Isometric neck holds", dosage: {repetitions: 5, duration: "6 seconds"}, stop_conditions: ["Headache gets worse", "Confusion"], text: "In stage 2, push your forehead gently against your palm without moving the head.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Tackle drills"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Headache gets worse"]}, quote: "confusion"}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Rowing machine"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
- id: mixed-c-042
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Outer hip pain in your fifties? Read this"
    text: |-
      Nobody warned me that perimenopause could make *sleeping on my side* hurt 😩 My physio called it gluteal tendinopathy and gave me this list.

      **1. Belt press-outs** 👉 Lie on your back, belt round the thighs, and push gently outwards. Hold 10–20 seconds, five times. It's there to calm the tendon pain.

      **2. Double-leg bridge** 👉 3 sets of 8, every second day. Once you can sleep through the night, stagger your feet.

      **3. Sidestepping** 👉 One minute along the hallway if you're new to exercise, three minutes if you already train.

      **4. Chair squats** 👉 12 slow ones, knees apart.

      🚫 Sharp pain on the side of the hip means stop, whichever move you're on.
  - evidence_id: E2
    text: |-
      **Things I bought (so you don't have to)** 🛍️
      The mattress topper was worth every penny, and so was a long pillow. The massage gun is gathering dust. I also tried three kinds of supplement and honestly couldn't tell you whether any of them did a thing. Next week: my hunt for walking shoes that don't look like bread rolls.
  claims:
  - {claim_id: c1, title: "绑带外撑", goal: "缓解肌腱疼痛", dosage: {repetitions: 5, duration: "15秒"}, stop_conditions: ["髋外侧锐痛"], text: "仰卧，带子绕住大腿，轻轻向外撑。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双腿臀桥", dosage: {sets: 3, repetitions: 8, frequency: "隔日一次"}, progression: "能整夜安睡后，改为双脚前后错开", stop_conditions: ["髋外侧锐痛"], evidence_ids: [E1]}
  - {claim_id: c3, title: "侧向迈步", dosage: {duration: "1分钟"}, stop_conditions: ["髋外侧锐痛"], text: "运动新手适用，沿走廊进行。", evidence_ids: [E1]}
  - {claim_id: c4, title: "椅子深蹲", dosage: {repetitions: 12}, stop_conditions: ["髋外侧锐痛"], text: "动作放慢，双膝分开。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "3分钟"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改为双脚前后错开"}}
    - {claim_id: c4, slice: invented_goal, support: not_supported, set: {goal: "减轻潮热"}}
- id: mixed-c-043
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "打篮球戳伤手指，拆了夹板之后"
    text: |-
      患者提问：中指扭伤固定了三周，医生说可以活动了，可手指弯不下去，怎么办？
      治疗师回复：僵硬很常见，别太担心。建议先做阻挡屈指，用另一只手固定近节指骨，只弯中间那个关节，每回12次，每天4回，目的是恢复关节屈曲。然后做捏海绵，每次捏住3秒，做15次；肿胀完全消退后换成软橡皮泥。还有橡皮筋张指，一天合计60次，分成3回。
      追问：有什么要注意的？
      回复：肌腱断裂的人不能做橡皮筋张指。无论哪项，手指发白或发紫都要停下。
  claims:
  - {claim_id: c1, title: "阻挡屈指", goal: "恢复关节屈曲", dosage: {repetitions: 12, frequency: "每天4回"}, stop_conditions: ["手指发白或发紫"], text: "另一只手稳住近节指骨，仅弯曲中间关节。", evidence_ids: [E1]}
  - {claim_id: c2, title: "捏海绵", dosage: {repetitions: 15, duration: "3秒"}, progression: "完全消肿后改捏软橡皮泥", stop_conditions: ["手指发白或发紫"], evidence_ids: [E1]}
  - {claim_id: c3, title: "橡皮筋张指", dosage: {repetitions: "全天60次", frequency: "每天3回"}, contraindications: ["肌腱断裂"], stop_conditions: ["手指发白或发紫"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回60次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "完全消肿后改捏弹簧握力器"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指发白或发紫时减小幅度接着练"]}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "先用热水泡手，再用另一只手稳住近节指骨，仅弯曲中间关节。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肌腱断裂者同样适用"]}}
- id: mixed-c-044
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      // 强直性脊柱炎 · 稳定期
      const plan = [
        { name: '靠墙站立', tip: '脚跟、臀部、肩背贴墙，下巴微收', minutes: '3-5', goal: '维持直立姿势' },
        { name: '扩胸深呼吸', tip: '双手放在下肋，吸气时把肋骨撑开', reps: 10, timesPerDay: 3 },
        { name: '俯卧撑起上身', tip: '骨盆不离床', reps: 6, hold: '不得超过10秒', notFor: '脊柱骨折' },
        { name: '坐位转体', reps: '每侧8次' },
      ];
      const stopAll = ['颈背部突发剧痛'];
  - evidence_id: E2
    text: |-
      {"栏目":"疾病小知识","正文":"强直性脊柱炎多在青年时期起病，常以腰骶部疼痛和晨僵为最早的表现，休息后不减轻，活动后反而好转。部分患者还会合并眼部或肠道的炎症。从出现症状到确诊往往要经过好几年，诊断需要结合症状、影像和化验结果综合判断。","阅读量":2841}
  claims:
  - {claim_id: c1, title: "靠墙站立", goal: "维持直立姿势", dosage: {duration: "4分钟"}, stop_conditions: ["颈背部突发剧痛"], text: "稳定期练习。脚跟、臀和肩背靠住墙，稍收下巴。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扩胸深呼吸", dosage: {repetitions: 10, frequency: "每日3次"}, stop_conditions: ["颈背部突发剧痛"], text: "稳定期练习。手扶下肋，吸气撑开肋骨。", evidence_ids: [E1]}
  - {claim_id: c3, title: "俯卧撑起上身", dosage: {repetitions: 6, duration: "8秒"}, contraindications: ["脊柱骨折"], stop_conditions: ["颈背部突发剧痛"], text: "稳定期练习。骨盆始终贴床。", evidence_ids: [E1]}
  - {claim_id: c4, title: "坐位转体", dosage: {repetitions: "每侧8次"}, stop_conditions: ["颈背部突发剧痛"], text: "稳定期练习。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "坐位侧屈"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "每周延长2分钟，并在头顶放一本书"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "脊柱骨折"}
- id: mixed-c-045
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "阿基里斯腱修補術後復健流程"
    text: |-
      第二期（術後6–10週）
      1. 坐姿提踵：2×15，QD；膝屈90度，雙腳平均出力。
      2. 彈力帶蹠屈：黃色彈力帶，3×10，組間休息60秒。可無痛完成3組→換紅色彈力帶。
      3. 固定式腳踏車：10–15 min，以腳跟踩踏，維持心肺耐力。
      本期禁止：階梯邊緣小腿伸展。
      第三期（術後11–16週）
      1. 坐姿提踵：4×20。
      2. 固定式腳踏車：30 min。
      各期通則：跟腱處有「啪」聲或突然無力，立即中止。
  claims:
  - {claim_id: c1, title: "坐姿提踵", dosage: {sets: 2, repetitions: 15, frequency: "每天1次"}, stop_conditions: ["跟腱處出現啪聲", "突然無力"], text: "術後6–10週。膝蓋彎成直角，兩腳出力相同。", evidence_ids: [E1]}
  - {claim_id: c2, title: "彈力帶蹠屈", dosage: {sets: 3, repetitions: 10, rest: "1分鐘"}, progression: "做完3組都不痛時改用紅色彈力帶", stop_conditions: ["跟腱處出現啪聲", "突然無力"], text: "術後6–10週。使用黃色彈力帶。", evidence_ids: [E1]}
  - {claim_id: c3, title: "固定式腳踏車", goal: "維持心肺耐力", dosage: {duration: "12分鐘"}, stop_conditions: ["跟腱處出現啪聲", "突然無力"], text: "術後6–10週。用腳跟踩踏板。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "階梯邊緣小腿伸展"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改用紅色彈力帶"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "術後6–10週。用前腳掌踩踏板。"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "15秒"}}}
