- id: mixed-d-011
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Achilles repair - accelerated pathway"
    text: |-
      PH I (wk 0-2): NWB in splint, elevate. Toe curls x20 TID.
      PH II (wk 3-6): WBAT in boot w/ wedges, wean crutches as gait allows.
      - SLR in boot, supine, knee locked 3x10 QD
      - AROM PF/DF out of boot 2x15 BID; DF to neutral ONLY
      - NO passive calf stretching
      PH III (wk 7-12): wean boot.
      - Stationary bike 10-15 min, light resistance, push through heel. Incr by 5 min/wk if no swelling
      - SLR w/o boot 3x20
      All phases: stop ex if pop at repair site or wound drainage.
  claims:
  - {claim_id: c1, title: "Straight leg raise", dosage: {sets: 3, repetitions: 10, frequency: "once daily"}, stop_conditions: ["A pop at the repair site", "Wound drainage"], text: "In weeks 3-6, lie on your back wearing the boot and lift the leg with the knee locked.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Active ankle plantarflexion and dorsiflexion", dosage: {sets: 2, repetitions: 15, intensity: "dorsiflexion to neutral only", frequency: "twice daily"}, stop_conditions: ["A pop at the repair site", "Wound drainage"], text: "In weeks 3-6, take off the boot and move the foot down and up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stationary cycling", dosage: {duration: "10 minutes", intensity: "light resistance"}, progression: "Add 5 minutes a week provided there is no swelling", stop_conditions: ["A pop at the repair site", "Wound drainage"], text: "In weeks 7-12, pedal through your heel.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "dorsiflexion to 15 degrees past neutral"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add 5 minutes a week"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Passive calf stretch"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In weeks 7-12, pedal through your toes rather than your heel."}}
- id: mixed-d-012
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the vascular nurse"
    text: |-
      Q: My calves cramp after two streets. Should I give up walking?
      A: Quite the opposite. Interval walking increases how far you can go before pain starts. Walk until the ache is moderate, rest until it fades, and set off again, for 30 to 45 minutes, three days a week. Don't do it if you have foot pain at rest or an open sore. Chest pain is different from leg ache: stop and call an ambulance.
  - evidence_id: E2
    text: |-
      Q: Anything for rainy days?
      A: Step-ups on the bottom stair, one hand on the banister. Under-75s can do 16; if you're 75 or older, do 8. Toe taps are handy too: sit, keep your heels down and lift the fronts of the feet 25 times. Neither needs any special kit.
  claims:
  - {claim_id: c1, title: "Interval walking", goal: "Increase pain-free walking distance", dosage: {duration: "30 minutes", frequency: "3 days per week"}, contraindications: ["Foot pain at rest", "Open sore"], stop_conditions: ["Stop and call an ambulance for chest pain"], text: "Walk to a moderate ache, pause until it eases, then go again.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Step-ups", dosage: {repetitions: 16}, text: "If you are under 75, step onto the lowest stair holding the banister.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Seated toe taps", dosage: {repetitions: 25}, text: "Raise the front of each foot while the heels stay on the floor.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "If you are over 75, step onto the lowest stair holding the banister."}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For chest pain, rest until it fades and then resume"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Foot pain at rest"]}, quote: "an open sore"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Rest a weight on the feet once it feels easy"}}
- id: mixed-d-013
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Farmer's carry"
    text: |-
      Builds grip strength. Pick up a dumbbell in each hand and walk with short steps, shoulders level. Beginners usually manage 3 rounds of 40 seconds, with 90 seconds between rounds. Not suitable with an unrepaired hernia. Common mistake: dragging a round out to 2 minutes while the trunk sags.
  - evidence_id: E2
    title: "Goblet squat"
    text: |-
      Cradle one kettlebell at the chest and sit down between the knees, heels planted. The front load makes it easier for most lifters to stay upright. 4 sets of 6-8, twice weekly. When all sets reach 8, go up by 2 kg. If depth is a struggle, squat to a box.
  - evidence_id: E3
    title: "Dead bug"
    text: |-
      Category: trunk control. Equipment: mat. Start on the back with arms and knees pointing at the ceiling. Lower one arm and the opposite leg while the lower back stays on the floor. Twenty repetitions altogether, ten on each side. End the set if pain travels down a leg.
  claims:
  - {claim_id: c1, title: "Farmer's carry", goal: "Build grip strength", dosage: {sets: 3, duration: "40 s", rest: "90 s"}, contraindications: ["Unrepaired hernia"], text: "Take short steps with a dumbbell in each hand and level shoulders.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Goblet squat", dosage: {sets: 4, repetitions: "6-8", frequency: "2x/week"}, progression: "Add 2 kg once every set reaches 8 reps", regression: "Squat to a box if depth is difficult", text: "Hold a kettlebell at your chest and squat with the heels down.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Dead bug", dosage: {repetitions: "10 each side"}, stop_conditions: ["Pain spreading down a leg"], text: "Lower opposite arm and leg, keeping your low back against the floor.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Overhead farmer's carry"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 each side"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg once every set reaches 6 reps"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Bird dog"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
- id: mixed-d-014
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 家里有脑梗恢复期老人的注意听啊 第一个叫双手交叉上举 躺着十指交叉 患侧大拇指放上面 好手带着坏手往上举 一回十个 一天两回 第二个桥式运动 两腿屈起来 屁股抬高停五秒 做八个 这个是练骨盆控制的 第三个床边坐站 一定得自己能坐稳了才练 家属站在患侧 做五到六个就行 最多别过十个 那个拉滑轮千万别练 肩膀容易拉坏 练哪个都一样 头痛或者恶心马上停
  claims:
  - {claim_id: c1, title: "双手交叉上举", dosage: {repetitions: 10, frequency: "每日2次"}, stop_conditions: ["头痛", "恶心"], text: "卧位十指相扣，患侧拇指在上，用健手带动患手上举。", evidence_ids: [E1]}
  - {claim_id: c2, title: "桥式运动", goal: "训练骨盆控制", dosage: {repetitions: 8, duration: "5秒"}, stop_conditions: ["头痛", "恶心"], text: "双腿屈曲，抬起臀部。", evidence_ids: [E1]}
  - {claim_id: c3, title: "床边坐站", dosage: {repetitions: 5}, stop_conditions: ["头痛", "恶心"], text: "能独立坐稳后再练，家属站在患侧。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿桥式运动"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "卧位十指相扣，健侧拇指在上，用健手带动患手上举。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "拉滑轮"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善吞咽功能"}}
- id: mixed-d-015
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "社區據點肌少症課表"
    text: |-
      <table><tr><th>動作</th><th>一般長者</th><th>衰弱長者</th><th>備註</th></tr>
      <tr><td>坐姿抬膝</td><td>15下×3組</td><td>6下×1組</td><td>背部不靠椅背</td></tr>
      <tr><td>水瓶彎舉</td><td>12下×2組</td><td>8下×1組</td><td>手腕骨折未癒者禁做</td></tr>
      <tr><td>扶椅側走</td><td>4分鐘</td><td>2分鐘</td><td>訓練平衡</td></tr></table>
      <p>每週上課兩次。過程中若胸悶或冒冷汗，應即停止。</p>
  claims:
  - {claim_id: c1, title: "坐姿抬膝", dosage: {sets: 3, repetitions: 15, frequency: "每週2次"}, stop_conditions: ["胸悶", "冒冷汗"], text: "適用一般長者，背部離開椅背。", evidence_ids: [E1]}
  - {claim_id: c2, title: "水瓶彎舉", dosage: {sets: 2, repetitions: 12, frequency: "每週2次"}, contraindications: ["手腕骨折尚未癒合"], stop_conditions: ["胸悶", "冒冷汗"], text: "適用一般長者。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅側走", goal: "訓練平衡", dosage: {duration: "4分鐘", frequency: "每週2次"}, stop_conditions: ["胸悶", "冒冷汗"], text: "適用一般長者。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "適用衰弱長者，背部離開椅背。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手腕骨折未癒合也可以做"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "12分鐘"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟練後在腳踝套上彈力圈"}}
