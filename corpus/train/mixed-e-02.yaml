- id: mixed-e-006
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const golfersElbow = [
        { name: 'Eccentric wrist curl', sets: 3, reps: 15, cue: 'palm up, lower the weight slowly', next: 'add 0.5 kg once pain-free for a week' },
        { name: 'Wrist flexor stretch', reps: 3, holdSeconds: 25, cue: 'elbow straight, draw fingers back' },
        { name: 'Putty squeeze', dailyTotalReps: 40, sessionsPerDay: 4 },
      ];
      export const stopAllIf = ['tingling in the little finger'];
  claims:
  - {claim_id: c1, title: "Eccentric wrist curl", dosage: {sets: 3, repetitions: 15}, progression: "After a pain-free week, add 0.5 kg", stop_conditions: ["Little finger tingles"], text: "Let the weight down slowly with your palm up.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wrist flexor stretch", dosage: {repetitions: 3, duration: "25 seconds"}, stop_conditions: ["Little finger tingles"], text: "Ease the fingers back with a straight elbow.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Putty squeeze", dosage: {repetitions: "10 per session", frequency: "4 times daily"}, stop_conditions: ["Little finger tingles"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "40 per session"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After a pain-free week, add 2 kg"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wrist extensor stretch"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Ease the fingers back with a bent elbow."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 0.5 kg"}}
- id: mixed-e-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Ski legs in your living room ⛷️"
    text: |-
      Last winter my thighs quit before lunch. Never again!
      **Wall sit** 🔥 Back flat on the wall. Beginners hold 20 seconds; seasoned skiers hold 60.
      **Skater hops** Bound sideways and land softly, 3 x 12. Skip these if you have a recent ankle sprain.
      My brother swears by box jumps, but that's another post.
  - evidence_id: E2
    text: |-
      ...and don't forget the hips. **Monster walks** build the hip strength that keeps your knees tracking over your boots. Loop a band above the knees, sink a little and step forward on the diagonal. Do 2 sets of 20 steps, three days a week. 🛑 Stop if the groin pinches.
  claims:
  - {claim_id: c1, title: "Wall sit for beginners", dosage: {duration: "20 seconds"}, text: "Keep your back flat against the wall.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Skater hops", dosage: {sets: 3, repetitions: 12}, contraindications: ["Recent ankle sprain"], text: "Leap side to side with soft landings.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Monster walks", goal: "Hip strength", dosage: {sets: 2, repetitions: "20 steps", frequency: "3 days a week"}, stop_conditions: ["Groin pinching"], evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Box jumps"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit for beginners"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the groin pinches, continue with smaller steps"]}}
- id: mixed-e-008
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      with pulmonary fibrosis tend to desaturate quickly. Inter-
      val cycling is advised for 10-15 minutes, 3 days per week,
      at a Borg score no higher than 4. Sit-to-stand (2 sets of
      8, arms crossed) strengthens the thighs. Seated band
      Page 14 of 31
      rows are performed as 2 sets of 12. All exercise must be
      stopped if SpO2 falls below 88% or palpitations occur.
  claims:
  - {claim_id: c1, title: "间歇骑车", dosage: {duration: "12分钟", frequency: "每周3天", intensity: "Borg评分不超过4"}, stop_conditions: ["血氧低于88%", "心悸"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐站练习", goal: "增强大腿力量", dosage: {sets: 2, repetitions: 8}, stop_conditions: ["血氧低于88%", "心悸"], text: "双臂交叉完成。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿弹力带划船", dosage: {sets: 2, repetitions: 12}, stop_conditions: ["血氧低于88%", "心悸"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Borg评分6"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧低于80%", "心悸"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周换更粗的弹力带"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["血氧低于88%"]}, quote: "palpitations occur"}
- id: mixed-e-009
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "锁骨骨折保守治疗"
    text: |-
      动作:
        - 名称: 握拳
          剂量: 全天共100次，分5回
        - 名称: 钟摆运动
          要领: 弯腰，患臂放松下垂画小圈
          时长: 1-2分钟
        - 名称: 桌面前滑
          次数: 10
          进阶: 复查见骨痂后改为爬墙
      禁止: 伤后6周内不得做俯卧撑
      全部动作停止条件: 骨折处剧痛
  claims:
  - {claim_id: c1, title: "握拳", dosage: {repetitions: "每回20次", frequency: "每天5回"}, stop_conditions: ["骨折处剧痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "钟摆运动", dosage: {duration: "90秒"}, stop_conditions: ["骨折处剧痛"], text: "俯身让患侧手臂自然垂下，画小圆圈。", evidence_ids: [E1]}
  - {claim_id: c3, title: "桌面前滑", dosage: {repetitions: 10}, progression: "复查看到骨痂后换成爬墙", stop_conditions: ["骨折处剧痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回100次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "换成爬墙"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重钟摆运动"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "俯卧撑（伤后第3周）"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5分钟"}}}
- id: mixed-e-010
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "靠墙小腿前侧抬脚尖"
    text: |-
      适用于跑步后小腿前侧容易酸胀的人，可增强胫骨前肌。背靠墙站立，脚跟离墙约一脚远，抬起前脚掌再慢慢放下。每组15次，做2组。能轻松完成后，把脚跟再前移5厘米。胫骨应力性骨折者禁做。很多人在跑量突然增加后出现不适，因此还应留意跑鞋磨损情况和路面硬度。
  - evidence_id: E2
    text: |-
      跑步者的足踝稳定同样值得重视，训练不需要器械，在家光脚就能完成。推荐两项：一是单腿站立，目视前方，膝盖微屈，年轻跑者每侧40秒，65岁以上者每侧15秒；二是短足练习，脚趾不蜷曲，把足弓轻轻提起，保持6秒，重复10次。练习前先清理周围杂物，以免绊倒。
  claims:
  - {claim_id: c1, title: "靠墙抬脚尖", goal: "强化胫骨前肌", dosage: {sets: 2, repetitions: 15}, progression: "做得轻松后脚跟前移5厘米", contraindications: ["胫骨应力性骨折"], evidence_ids: [E1]}
  - {claim_id: c2, title: "单腿站立（65岁以上）", dosage: {duration: "每侧15秒"}, text: "先清走周围杂物。眼看前方，微微屈膝。", evidence_ids: [E2]}
  - {claim_id: c3, title: "短足练习", dosage: {duration: "6秒", repetitions: 10}, text: "先清走周围杂物。轻提足弓，不要蜷脚趾。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "每侧40秒"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "做得轻松后脚跟前移20厘米"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "靠墙提踵"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一周后站到平衡垫上做"}}
