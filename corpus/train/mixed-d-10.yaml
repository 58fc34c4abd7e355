- id: mixed-d-046
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "groinRehab.ts"
    text: |-
      export const adductorStrain = [
        { title: 'Ball squeeze', phase: 'any', position: 'on your back, ball between bent knees', holdSeconds: 10, reps: 6, painCeiling: 'no more than 2/10' },
        { title: 'Short-lever Copenhagen plank', unlock: 'ball squeeze is pain-free', position: 'top knee on a bench', sets: 2, reps: 5, daysPerWeek: 2, benefit: 'adductor strength' },
        { title: 'Side lunge', repsTotal: 18, repsPerLeg: 9, position: 'trailing leg straight', notFor: 'suspected hernia' },
      ];
      export const stopRule = 'Stop any drill if you feel a snap or see fresh bruising';
  claims:
  - {claim_id: c1, title: "夾球運動", dosage: {repetitions: 6, duration: "10秒", intensity: "疼痛不超過2/10"}, stop_conditions: ["有斷裂感", "出現新的瘀青"], text: "仰躺屈膝，把球夾在兩膝之間。", evidence_ids: [E1]}
  - {claim_id: c2, title: "短槓桿哥本哈根棒式", goal: "增強內收肌肌力", dosage: {sets: 2, repetitions: 5, frequency: "每週2天"}, stop_conditions: ["有斷裂感", "出現新的瘀青"], text: "夾球不痛之後才開始，上側膝蓋放在長凳上。", evidence_ids: [E1]}
  - {claim_id: c3, title: "側弓步", dosage: {repetitions: "每腿9下"}, contraindications: ["疑似疝氣"], stop_conditions: ["有斷裂感", "出現新的瘀青"], text: "另一腿保持伸直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可達5/10"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "長槓桿哥本哈根棒式"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每腿18下"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "上側膝蓋放在長凳上。"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "兩週後手持壺鈴"}}
- id: mixed-d-047
  lang: en
  tags: [table, qa]
  evidence:
  - evidence_id: E1
    text: |-
      **Which exercises help after bowel surgery with a stoma?**

      | | Hip hitch | Seated knee lift | Standing hip extension |
      |:--|:--|:--|:--|
      | How | Lying, draw one hip up towards the ribs | Breathe out as one foot leaves the floor | Hold a chair, take the leg back without arching |
      | How many | 8 | 2 sets of 5 | 12 |
      | Next step | – | Hold for 3 seconds once there is no doming | – |

      **How often?** Once a day for all three.
      **Anyone who shouldn't?** Leave out the knee lift if your stoma has prolapsed.
      **When do I stop?** If a bulge appears around the stoma or it changes colour.
  claims:
  - {claim_id: c1, title: "Hip hitch", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["A bulge around the stoma", "Stoma colour change"], text: "While lying down, pull one hip toward your ribs.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated knee lift", dosage: {sets: 2, repetitions: 5, frequency: "daily"}, progression: "Add a 3-second hold when there is no doming", contraindications: ["Prolapsed stoma"], stop_conditions: ["A bulge around the stoma", "Stoma colour change"], text: "Exhale as you raise one foot.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing hip extension", dosage: {repetitions: 12, frequency: "daily"}, stop_conditions: ["A bulge around the stoma", "Stoma colour change"], text: "Holding a chair, move the leg backward and avoid arching.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 15-second hold when there is no doming"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with a prolapsed stoma"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Standing hamstring curl"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce bloating"}}
- id: mixed-d-048
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "直播回放：零基础第一个引体向上"
    text: |-
      来 刚进直播间的朋友 一个都拉不上去别灰心啊 先练悬垂 正手握杠 脚离地挂二十秒 挂三组 把握力练出来 然后是反向划船 杠放到腰那么高 胸口去找杠 四组八个 中间歇九十秒 能做到十二个了就把脚垫高 最后离心引体 踩凳子上去 慢慢放下来 做三个 顶多五个 肩袖受过伤的不要做这个 摆浪引体咱们不练 伤肩 记住啊 哪个动作肘内侧疼了都立马下杠别练了
  claims:
  - {claim_id: c1, title: "单杠悬垂", goal: "提高握力", dosage: {sets: 3, duration: "20秒"}, stop_conditions: ["肘内侧疼痛"], text: "正握单杠，双脚离地。", evidence_ids: [E1]}
  - {claim_id: c2, title: "反向划船", dosage: {sets: 4, repetitions: 8, rest: "90秒"}, progression: "能完成12次后垫高双脚", stop_conditions: ["肘内侧疼痛"], text: "杠调至齐腰，把胸口拉向杠。", evidence_ids: [E1]}
  - {claim_id: c3, title: "离心引体向上", dosage: {repetitions: 3}, contraindications: ["肩袖损伤史"], stop_conditions: ["肘内侧疼痛"], text: "借凳子上杠，再缓慢下放。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "摆浪引体"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["肘内侧疼到无法忍受时才停"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周6天"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "反握单杠，双脚离地。"}}
- id: mixed-d-049
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      <caption>锁骨骨折功能锻炼</caption>
      <tr><td>屈伸肘</td><td>伤后即可</td><td>上臂贴身，弯曲再伸直肘部</td><td>每回15次，每日4回，共60次</td></tr>
      <tr><td>桌面滑行</td><td>手术固定者第2周起；保守治疗者第5周起</td><td>手放毛巾上向前推</td><td>每回10次，前屈不超过90°</td></tr>
      <tr><td colspan="4">骨折处有摩擦感或皮肤被顶起，停止所有锻炼</td></tr>
  - evidence_id: E2
    title: "骨折愈合以后"
    text: |-
      悬吊数周之后，肩部肌肉多少会有萎缩，穿衣、梳头都可能觉得吃力，一般两三个月能逐渐恢复。复查X线片证实愈合后，可做哑铃侧平举以恢复三角肌力量：用1公斤哑铃，抬到与肩同高，每组12次，做3组。复查时请带上以前的片子。
  claims:
  - {claim_id: c1, title: "肘关节屈伸", dosage: {repetitions: "每回15次", frequency: "每天4回"}, stop_conditions: ["骨折处有摩擦感", "皮肤被顶起"], text: "上臂靠紧身体，屈肘后伸直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "桌面滑行", dosage: {repetitions: 10, intensity: "前屈90°以内"}, stop_conditions: ["骨折处有摩擦感", "皮肤被顶起"], text: "手术固定者从第2周开始，手压毛巾往前推。", evidence_ids: [E1]}
  - {claim_id: c3, title: "哑铃侧平举", goal: "恢复三角肌力量", dosage: {sets: 3, repetitions: 12, intensity: "1公斤"}, text: "X线确认愈合后再做，举到肩的高度。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "保守治疗者从第2周开始，手压毛巾往前推。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回60次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "举到肩的高度。"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["骨折处有摩擦感"]}, quote: "皮肤被顶起"}
- id: mixed-d-050
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "走一段就得蹲下歇？腰椎管狭窄这样练"
    text: |-
      不少叔叔阿姨走路腿沉，推着购物车却能逛很久，这是因为弯腰时椎管会宽一些。

      ### 🌿 仰卧抱膝
      双手把两膝抱向胸前，**停20秒，做5次**，缓解腿部酸胀。*有椎体压缩骨折的不能做。*
      ### 🌿 婴儿式
      跪坐，臀部找脚跟，手向前伸，**停45秒**。膝盖不舒服可在腿下垫枕头。
      ### 🌿 骑固定单车
      身体略前倾，**每次15分钟，每周4次**；骑完腿不麻，下周加3分钟。

      👉 小燕飞会让症状加重，别练。以上动作中腿突然没劲，立即停止。
  claims:
  - {claim_id: c1, title: "仰卧抱膝", goal: "缓解腿部酸胀", dosage: {repetitions: 5, duration: "20秒"}, contraindications: ["椎体压缩骨折"], stop_conditions: ["腿突然无力"], text: "平躺，把双膝抱到胸前。", evidence_ids: [E1]}
  - {claim_id: c2, title: "婴儿式", dosage: {duration: "45秒"}, regression: "膝部不适时在腿下垫枕头", stop_conditions: ["腿突然无力"], text: "跪姿，臀部坐向脚跟，双手前伸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "固定单车", dosage: {duration: "15分钟", frequency: "一周4次"}, progression: "骑后腿不麻则下周增加3分钟", stop_conditions: ["腿突然无力"], text: "上身稍向前倾。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "骑后腿不麻则第二天增加3分钟"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎体压缩骨折者同样适用"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "下犬式"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善睡眠"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟练后抱膝前后滚动"}}
