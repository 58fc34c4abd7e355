- id: mixed-b-041
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Care home activity card: practising for after a fall"
    text: |-
      supervision: one carer alongside for every item
      do_not_start_if: [new confusion]
      stop_when: [resident looks grey or clammy]
      cards:
        bed_rolling:
          why: turning over without help
          do: >
            Bend both knees, reach across with the far arm and roll onto the side.
          dose: {reps_each_side: 4, days_per_week: 5}
        supported_half_kneel:
          do: >
            Hold a heavy armchair and lower one knee onto a cushion, then rise.
          dose: {reps: 3, rest_between_reps: 30 s}
          harder: use a thinner cushion after 6 sessions
        seated_bottom_shuffle:
          do: >
            Walk the hips forward to the chair's edge and back again.
          dose: {reps: 7}
  claims:
  - {claim_id: c1, title: "Bed rolling", goal: "Turn over unaided", dosage: {repetitions: "4 per side", frequency: "5 days a week"}, contraindications: ["New confusion"], stop_conditions: ["Looking grey or clammy"], text: "With a carer beside you, bend your knees, reach the far arm across and roll to your side.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported half kneel", dosage: {repetitions: 3, rest: "30 seconds"}, progression: "Change to a thinner cushion after six sessions.", contraindications: ["New confusion"], stop_conditions: ["Looking grey or clammy"], text: "With a carer beside you, hold a heavy armchair, put one knee down on a cushion and get back up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated bottom shuffle", dosage: {repetitions: 7}, contraindications: ["New confusion"], stop_conditions: ["Looking grey or clammy"], text: "With a carer beside you, shuffle your hips to the front of the chair and back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Change to a thinner cushion after two sessions."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With a carer beside you, hold a light folding chair, put one knee down on a cushion and get back up."}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Relieve constipation"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "7 per side"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Residents with new confusion can still take part"]}}
- id: mixed-b-042
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Podcast episode 61: the sprinter's hamstring"
    text: |-
      HOST so it's day five after the tear what have you got them doing
      GUEST um heel digs first lying on the back knee a bit bent push the heel into the floor five pushes of eight seconds at about half effort and that's really to settle the pain
      HOST no stretching
      GUEST no I tell them do not do the standing hamstring stretch it just irritates it
      HOST and later
      GUEST once they walk without a limp we start slider curls hips up slide both heels away slowly three sets of five for adults and for the under sixteens just one set of five and we keep a stationary bike going from the start fifteen minutes low resistance
      HOST red flags
      GUEST on any of it a pop or fresh bruising you stop
  claims:
  - {claim_id: c1, title: "Heel digs", goal: "Settle pain", dosage: {repetitions: 5, duration: "8 seconds", intensity: "about 50% effort"}, stop_conditions: ["A pop", "Fresh bruising"], text: "Lie on your back with the knee slightly bent and press your heel down into the floor.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Slider curls", dosage: {sets: 1, repetitions: 5}, stop_conditions: ["A pop", "Fresh bruising"], text: "For under-16s, once walking without a limp. Lift the hips and slowly slide both heels out.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stationary cycling", dosage: {duration: "15 minutes", intensity: "low resistance"}, stop_conditions: ["A pop", "Fresh bruising"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Standing hamstring stretch"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg slider curls"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A pop", "With fresh bruising, just pedal more slowly"]}}
- id: mixed-b-043
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      // 腹腔镜胆囊切除术后 · 小程序任务卡
      tasks: [
        { title: '抱枕咳嗽', desc: '坐起，用枕头压住腹部切口，深吸气后咳出', aim: '排出痰液', reps: 3, every: '每2小时', stop: '切口渗液' },
        { title: '屈膝左右摆', desc: '仰卧屈膝，双膝并拢小幅度倒向两侧', aim: '促进排气', reps: 10, limit: '每回不超过15次', stop: '腹痛加剧' },
      ]
  - evidence_id: E2
    text: |-
      { title: '病区慢走', category: '术后早期活动', icon: 'walk', points: 5, desc: '先在床边坐1分钟，再扶着走廊扶手行走', minutesEach: 6, timesPerDay: 4, minutesPerDay: 24, upgrade: '引流管拔除后，每回延长到10分钟', stop: ['头晕', '恶心呕吐'] }
  claims:
  - {claim_id: c1, title: "抱枕咳嗽", goal: "排痰", dosage: {repetitions: 3, frequency: "每2小时一次"}, stop_conditions: ["切口渗液"], text: "取坐位，拿枕头按住腹部伤口，深吸一口气再咳。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈膝左右摆", goal: "促进排气", dosage: {repetitions: 10}, stop_conditions: ["腹痛加重"], text: "平躺弯起双膝并靠拢，向左右小幅摆动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "病区慢走", dosage: {duration: "6分钟", frequency: "每天4次"}, progression: "拔掉引流管后每回走10分钟", stop_conditions: ["头晕", "恶心呕吐"], text: "起身前先在床沿坐一分钟，然后扶走廊扶手走。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "24分钟"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 25}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "延长到每回走10分钟"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "第三天起双脚离床摆动"}}
- id: mixed-b-044
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "自由泳游多了肩膀不舒服？岸上补这几样🏊"
    text: |-
      泳龄三年，去年夏天第一次体会到“游泳肩”。康复师给的作业如下，抄走不谢～

      1️⃣ **俯卧Y字上举**｜练下斜方肌
      额头垫毛巾，拇指朝天，手臂斜向前抬。3组，每组8–12个。

      2️⃣ **肩胛俯卧撑**｜激活前锯肌
      手肘全程伸直，只让肩胛骨前后滑。2组×15个，撑不住就跪着做。*手腕有伤的跳过这个。*

      3️⃣ **背阔肌泡沫轴放松**
      侧躺，轴放在腋窝下方，每边滚45秒。

      📌 以上动作出现肩部卡压样锐痛，立即停。
  claims:
  - {claim_id: c1, title: "俯卧Y字上举", goal: "强化下斜方肌", dosage: {sets: 3, repetitions: 10}, stop_conditions: ["肩部卡压样锐痛"], text: "趴下用毛巾垫住额头，拇指向上，朝斜前方抬臂。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肩胛俯卧撑", goal: "激活前锯肌", dosage: {sets: 2, repetitions: 15}, regression: "支撑不住时改为跪姿", contraindications: ["手腕有伤"], stop_conditions: ["肩部卡压样锐痛"], text: "肘部始终不弯，仅前后滑动肩胛骨。", evidence_ids: [E1]}
  - {claim_id: c3, title: "泡沫轴放松背阔肌", dosage: {duration: "每侧45秒"}, stop_conditions: ["肩部卡压样锐痛"], text: "侧卧，把泡沫轴垫在腋下稍低处滚动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "俯卧T字上举"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "趴下用毛巾垫住额头，拇指向下，朝斜前方抬臂。"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "手腕有伤的跳过这个"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "增加肺活量"}}
- id: mixed-b-045
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      各位聽眾朋友早安 今天來談小腿靜脈曲張 阿公阿嬤在家可以做三件事 第一個是躺著抬腿靠牆 屁股靠近牆壁 兩隻腳放上去 每天睡前十分鐘 可以減輕腳腫 不過有心臟衰竭的人這個不能做喔 第二個 空中腳踏車 腰要貼著床 慢慢踩 七十歲以下踩兩分鐘 超過七十歲踩四十秒就好 第三個 扶著桌子踮腳尖 一組十五下 做兩組 兩個禮拜以後加到三組 那不管做哪一個 如果單邊小腿突然又紅又熱 就要停下來趕快就醫
  claims:
  - {claim_id: c1, title: "抬腿靠牆", goal: "減輕腳部腫脹", dosage: {duration: "10分鐘", frequency: "每天睡前"}, contraindications: ["心臟衰竭"], stop_conditions: ["單側小腿突然發紅發熱時停止並儘快就醫"], text: "躺下讓臀部接近牆面，把雙腿靠到牆上。", evidence_ids: [E1]}
  - {claim_id: c2, title: "空中腳踏車", dosage: {duration: "40秒"}, stop_conditions: ["單側小腿突然發紅發熱時停止並儘快就醫"], text: "超過70歲者適用。腰部貼床，雙腳緩慢踩動。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶桌踮腳尖", dosage: {sets: 2, repetitions: 15}, progression: "兩週後增為3組", stop_conditions: ["單側小腿突然發紅發熱時停止並儘快就醫"], text: "手扶桌子，把腳跟提起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "兩週後增為5組"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["心臟衰竭者也能放心做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "單腳踮腳尖"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分鐘"}}}
