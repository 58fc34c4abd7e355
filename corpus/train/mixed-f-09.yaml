- id: mixed-f-041
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Now your elbow sling is off"
    text: |-
      Elbow bends
      Bring your hand to your shoulder. Aim for 30 a day, as 3 sets of 10.
      Forearm turns
      With the elbow at your side, turn the palm up and down 15 times.
      Gravity straightening
      Let the arm hang for 1 minute.
      Do not do chair dips. Stop if your hand goes numb or cold.
  claims:
  - {claim_id: c1, title: "Elbow bends", dosage: {sets: 3, repetitions: 10, frequency: "Daily"}, stop_conditions: ["Numb hand", "Cold hand"], text: "Move the hand up to the shoulder.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Forearm turns", dosage: {repetitions: 15}, stop_conditions: ["Numb hand", "Cold hand"], text: "Rotate the palm, elbow by your side.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Gravity straightening", dosage: {duration: "60 s"}, stop_conditions: ["Numb hand", "Cold hand"], text: "Leave the arm hanging.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Chair dips"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Leave the arm hanging while holding a full shopping bag."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 35}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Resisted elbow bends"}}
- id: mixed-f-042
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "产后腹直肌分离打卡💪"
    text: |-
      复查完终于能练啦，把康复师教的分享给姐妹们～
      ✅ **腹横肌激活**：呼气时轻收肚脐，保持5秒
      ✅ **仰卧脚跟点地**：每侧8次，腹部不鼓包后加到12次
      ❌ 千万别做卷腹！漏尿就停下。
  - evidence_id: E2
    text: |-
      喂奶和抱娃时长时间低头含胸，很多新手妈妈的上背部会又酸又紧，到了晚上尤其明显，换了哺乳枕也未必能解决。推荐靠墙天使：后背贴墙，手臂沿墙面上下滑动，做10次，可以改善含胸。整个过程只需要一面空墙，宝宝小睡时就能完成。下一篇聊聊背带怎么挑选。
  claims:
  - {claim_id: c1, title: "腹横肌激活", dosage: {duration: "5秒"}, stop_conditions: ["漏尿"], text: "随呼气轻轻内收肚脐。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧脚跟点地", dosage: {repetitions: "每侧8次"}, progression: "腹部不再鼓包后增至12次", stop_conditions: ["漏尿"], evidence_ids: [E1]}
  - {claim_id: c3, title: "靠墙天使", goal: "改善含胸", dosage: {repetitions: 10}, text: "背贴墙，双臂顺着墙上下滑。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "增至12次"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "卷腹"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进泌乳"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "腹部不再鼓包后增至25次"}}
- id: mixed-f-043
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const 網球肘 = [{ name: '手腕伸肌伸展', cue: '掌心朝下', holdSeconds: 20 }, { name: '擰毛巾', reps: { 上班族: 12, 銀髮族: 6 } }, { name: '啞鈴伸腕', reps: 10, load: '不得超過1公斤' }];
      const 全部禁忌 = ['注射後48小時內'];
  claims:
  - {claim_id: c1, title: "手腕伸肌伸展", dosage: {duration: "20秒"}, contraindications: ["注射後48小時內"], text: "手掌向下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "擰毛巾", dosage: {repetitions: 6}, contraindications: ["注射後48小時內"], text: "適用銀髮族。", evidence_ids: [E1]}
  - {claim_id: c3, title: "啞鈴伸腕", dosage: {repetitions: 10, intensity: "最多1公斤"}, contraindications: ["注射後48小時內"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "啞鈴屈腕"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["注射後48小時內也可以做"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4回"}}}
- id: mixed-f-044
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      right golfers grab a club we're doing standing trunk rotations club across the chest ten each side that's for your backswing range then hip hinges club along your spine twelve of those and finally side plank from the knees twenty seconds any pain shooting down the leg you stop okay
  claims:
  - {claim_id: c1, title: "Standing trunk rotations", goal: "Backswing range", dosage: {repetitions: "10 per side"}, stop_conditions: ["Pain shooting down the leg"], text: "Hold a club across your chest.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hip hinges", dosage: {repetitions: 12}, stop_conditions: ["Pain shooting down the leg"], text: "Keep the club along the spine.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Kneeling side plank", dosage: {duration: "20 s"}, stop_conditions: ["Pain shooting down the leg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Feet-elevated side plank"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add an 8 kg kettlebell"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Pain shooting down the leg for more than three days"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "pain shooting down the leg"}
- id: mixed-f-045
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      患者提问：父亲前列腺术后拔了尿管，总漏尿，怎么锻炼？
      医生回复：这种情况很常见。一是盆底肌慢收缩，像忍住排气那样收紧5秒，不要憋气，每天共30次，分3组，每组10次。二是盆底肌快收缩，收紧后马上放松，做8次。三是平地散步15分钟。锻炼后尿色鲜红要停止。
  claims:
  - {claim_id: c1, title: "盆底肌慢收缩", dosage: {sets: 3, repetitions: 10, duration: "5秒"}, stop_conditions: ["尿色鲜红"], text: "拔尿管后练习，如忍排气般收紧，不憋气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "盆底肌快收缩", dosage: {repetitions: 8}, stop_conditions: ["尿色鲜红"], text: "拔尿管后练习，一收紧就放松。", evidence_ids: [E1]}
  - {claim_id: c3, title: "平地散步", dosage: {duration: "15分钟"}, stop_conditions: ["尿色鲜红"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "拔尿管后练习，如忍排气般收紧，同时憋气。"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "骑固定自行车"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "每周增加5次"}}
