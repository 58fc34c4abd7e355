- id: mixed-f-036
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "脑卒中居家上肢练习"
    text: |-
      出院后的头几个月是恢复的重要阶段，家属的鼓励很有帮助。
      桌面推毛巾
      患手放在毛巾上向前推，做15次。不耸肩就能完成后，距离增加5厘米。
      双手交握上举
      仰卧，患侧拇指在上，做10次。
      抓放积木
      练5分钟，提高手指灵活性。
      练习中肩痛请停止。
  claims:
  - {claim_id: c1, title: "桌面推毛巾", dosage: {repetitions: 15}, progression: "能不耸肩完成后多推5厘米", stop_conditions: ["肩痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "双手交握上举", dosage: {repetitions: 10}, stop_conditions: ["肩痛"], text: "平躺，患侧拇指放上面。", evidence_ids: [E1]}
  - {claim_id: c3, title: "抓放积木", goal: "让手指更灵活", dosage: {duration: "5分钟"}, stop_conditions: ["肩痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能不耸肩完成后多推20厘米"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "平躺，健侧拇指放上面。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善记忆力"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩痛时坚持做完"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
- id: mixed-f-037
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      My pelvis aches at 24 weeks. What helps?
      Try seated pillow squeezes, 5 seconds each. Standing pelvic tilts are good too: 16 in all, as 2 sets of 8. Finish with cat stretch on all fours, 6 times.
      Is this for everyone?
      No. Women with pre-eclampsia should not do these exercises.
  claims:
  - {claim_id: c1, title: "Seated pillow squeezes", dosage: {duration: "5 s"}, contraindications: ["Pre-eclampsia"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing pelvic tilts", dosage: {sets: 2, repetitions: 8}, contraindications: ["Pre-eclampsia"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Cat stretch", dosage: {repetitions: 6}, contraindications: ["Pre-eclampsia"], text: "Work on hands and knees.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Women with pre-eclampsia may do this"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Cobra stretch"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Swap to a firm ball after a week"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "Nightly"}}}
- id: mixed-f-038
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "离心提踵"
    text: |-
      站在台阶边缘，双脚踮起后用患侧缓慢下落，每组15次，做3组。跟腱中段疼痛在马拉松爱好者中很常见，多发生在跑量突然增加之后，表现为早晨下床时发僵。恢复通常需要数月，不少跑者因此缺乏耐心。跟腱断裂未愈者禁做本动作。冲刺跑的话题另文讨论。
  - evidence_id: E2
    text: |-
      足部小肌群常被跑者忽视，而它们在每一步落地时都参与缓冲。以下两项在办公室就能完成，不需要任何器械，也不占地方。缩足练习：脚趾不蜷，把足弓向上提，保持8秒。脚趾分开练习：赤脚踩地，把五个脚趾尽量张开，做12次。跑鞋的选择见附录中的表格。
  claims:
  - {claim_id: c1, title: "离心提踵", dosage: {sets: 3, repetitions: 15}, contraindications: ["跟腱断裂未愈"], evidence_ids: [E1]}
  - {claim_id: c2, title: "缩足练习", dosage: {duration: "8秒"}, text: "上提足弓，不要蜷脚趾。", evidence_ids: [E2]}
  - {claim_id: c3, title: "脚趾分开练习", dosage: {repetitions: 12}, evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["跟腱断裂未愈者也可做"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重离心提踵"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "上提足弓，用力蜷脚趾。"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
- id: mixed-f-039
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Lumbar discectomy | page 3 of 6
      Abdominal bracing: tighten the lower tum-
      my for 10 seconds. Sciatic nerve glides: 5 move-
      ments, and no more than 8. Walking: 10 min-
      utes; if leg symptoms stay settled, add 2 minutes
      each day. Stop any exercise that brings on new
      leg weakness.
  claims:
  - {claim_id: c1, title: "Abdominal bracing", dosage: {duration: "10 s"}, stop_conditions: ["New leg weakness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Sciatic nerve glides", dosage: {repetitions: 5}, stop_conditions: ["New leg weakness"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking", dosage: {duration: "10 min"}, progression: "2 minutes more daily if leg symptoms stay settled", stop_conditions: ["New leg weakness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "2 minutes more daily"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "10 minutes more daily if leg symptoms stay settled"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on gently if new leg weakness appears"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Femoral nerve glides"}}
- id: mixed-f-040
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      class: care home chair session
      moves:
        - name: Seated marching
          seconds: {independent_residents: 60, frail_residents: 20}
        - name: Toe taps
          reps: 20
        - name: Overhead reach
          reps: 6
          purpose: easier dressing
      stop_if: [breathlessness, palpitations]
  claims:
  - {claim_id: c1, title: "坐位踏步", dosage: {duration: "20秒"}, stop_conditions: ["气促", "心悸"], text: "适用于衰弱的住养老人。", evidence_ids: [E1]}
  - {claim_id: c2, title: "脚尖点地", dosage: {repetitions: 20}, stop_conditions: ["气促", "心悸"], evidence_ids: [E1]}
  - {claim_id: c3, title: "举手过头", goal: "穿衣更轻松", dosage: {repetitions: 6}, stop_conditions: ["气促", "心悸"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["气促"]}, quote: "palpitations"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "降低血压"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后改为站着做"}}
