- id: mixed-b-021
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Recovering from heart bypass surgery"
    text: |-
      YOUR BREASTBONE
      The bone is held with wires and takes around three months to knit. You may feel tired and a little low at first. Do not do press-ups during this time.

      WALKING
      Walking rebuilds your stamina. Choose level ground and a pace at which you can chat. In your first week home walk for 5 minutes twice a day. By week four this should be 20 minutes once a day.

      TRUNK TURNS
      Sit with your arms folded and turn slowly to look over each shoulder. 5 each way.

      ELBOW CIRCLES
      Fingertips on shoulders. Circle both elbows together, 10 times.

      WHEN TO STOP
      Stop any activity if you have chest tightness, palpitations, or clicking in the breastbone.
  claims:
  - {claim_id: c1, title: "Walking", goal: "Rebuild stamina", dosage: {duration: "5 minutes", intensity: "conversational pace", frequency: "twice a day"}, progression: "Reach 20 minutes once daily by week 4.", stop_conditions: ["Chest tightness", "Palpitations", "Breastbone clicking"], text: "During the first week at home, walk on flat ground.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated trunk turns", dosage: {repetitions: "5 per side"}, stop_conditions: ["Chest tightness", "Palpitations", "Breastbone clicking"], text: "Fold your arms and rotate slowly to look over one shoulder, then the other.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Elbow circles", dosage: {repetitions: 10}, stop_conditions: ["Chest tightness", "Palpitations", "Breastbone clicking"], text: "Touch your shoulders with your fingertips and circle both elbows at once.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 per side"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Chest tightness", "Breastbone clicking"]}, quote: "palpitations"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Wrist circles"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Hold a medicine ball from week 2."}}
- id: mixed-b-022
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      [04:12] so for shin splints the one everybody skips is the tibialis raise
      [04:17] back against the wall feet about a foot out and pull your toes up
      [04:24] two sets of twenty and once there's no soreness the next morning walk the feet further from the wall
      [04:35] second thing bent knee calf raise that's for soleus strength
      [04:41] keep that knee bent the whole time three sets of fifteen
      [04:50] and last pogo hops little quiet bounces twenty seconds and I mean it never more than thirty
      [05:02] no hopping at all if you've got a diagnosed stress fracture
      [05:08] for all three if the pain narrows to one spot on the bone you stop
  claims:
  - {claim_id: c1, title: "靠墙胫骨前肌勾脚", dosage: {sets: 2, repetitions: 20}, progression: "次日早晨没有酸痛后，把双脚移到离墙更远处", stop_conditions: ["疼痛集中到骨头上的某一点"], text: "背靠墙，双脚离墙约一英尺，向上勾起脚尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈膝提踵", goal: "增强比目鱼肌力量", dosage: {sets: 3, repetitions: 15}, stop_conditions: ["疼痛集中到骨头上的某一点"], text: "全程保持膝盖弯曲。", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pogo跳", dosage: {duration: "20秒"}, contraindications: ["已确诊应力性骨折"], stop_conditions: ["疼痛集中到骨头上的某一点"], text: "小幅度、轻声地弹跳。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "把双脚移到离墙更远处"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "全程保持膝盖伸直。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿Pogo跳"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天两次"}}}
- id: mixed-b-023
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Clavicle ORIF: therapy orders"
    text: |-
      POD 1 - wk 3. Sling except hygiene/HEP.
      1) Pendulums: trunk flexed, arm passive, 1-2 min, QID
      2) Elbow AROM flex/ext: x15, TID. Goal: prevent elbow stiffness
      3) Table slides, fwd, seated: x10 BID; elevation max 90°. After surgeon confirms callus on XR -> progress to wall slides
      Cross-body stretch is contraindicated this phase.
      HEP = stop + call clinic for: skin tenting over plate; new hand numbness.
  - evidence_id: E2
    text: |-
      Conditioning while in sling (clavicle pts). Recumbent bike, no wt through op arm. Competitive athletes: 30-40 min, 5x/wk. Sedentary pts: 10-15 min, 3x/wk. Hold off if still taking opioids. Driving and return to work to be discussed at 1st post-op visit; see admin sheet for sick notes.
  claims:
  - {claim_id: c1, title: "Pendulums", dosage: {duration: "90 seconds", frequency: "4 times a day"}, stop_conditions: ["Stop and call the clinic for skin tenting over the plate or new hand numbness."], text: "From day 1 to week 3, lean forward and keep the arm passive.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Active elbow flexion and extension", goal: "Prevent elbow stiffness", dosage: {repetitions: 15, frequency: "3 times a day"}, stop_conditions: ["Stop and call the clinic for skin tenting over the plate or new hand numbness."], text: "From day 1 to week 3, actively bend and straighten the elbow.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Table slides", dosage: {repetitions: 10, intensity: "elevation up to 90 degrees", frequency: "twice a day"}, progression: "Move to wall slides once the surgeon confirms callus on X-ray.", stop_conditions: ["Stop and call the clinic for skin tenting over the plate or new hand numbness."], text: "From day 1 to week 3, slide forward while seated.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Recumbent bike", dosage: {duration: "10 minutes", frequency: "3 times a week"}, contraindications: ["Still taking opioids"], text: "For sedentary patients in a sling. Put no weight through the operated arm.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: wrong_population, support: not_supported, set: {dosage: {duration: "35 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cross-body stretch"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to overhead presses once the surgeon confirms callus on X-ray."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop and call the clinic for skin tenting over the plate.", "New hand numbness is expected, so keep going."]}}
- id: mixed-b-024
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "帕金森病友之家 · 每周练习表"
    text: |-
      |项目|怎么做|剂量|作用|哪些人不做|
      |:-|:-|:-|:-|:-|
      |节拍踏步|跟着节拍器原地抬腿，手扶椅背|每次3分钟，每天2次|改善起步困难|—|
      |跨线行走|地上贴胶带，脚跟先着地跨过去|全天共6趟，分2次，每次3趟|加大步幅|一个月内跌倒过|
      |坐位大幅展臂|双臂向两侧尽量打开，五指张开|8～12次|改善含胸|肩袖撕裂|

      注：任何项目中出现眼前发黑，请停下并坐好。
  claims:
  - {claim_id: c1, title: "节拍踏步", goal: "改善起步困难", dosage: {duration: "3分钟", frequency: "一天两次"}, stop_conditions: ["眼前发黑时停下坐好"], text: "扶住椅背，随节拍器在原地抬腿。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跨线行走", goal: "增大步幅", dosage: {repetitions: "每次3趟", frequency: "一天两次"}, contraindications: ["近一个月有跌倒"], stop_conditions: ["眼前发黑时停下坐好"], text: "迈过贴在地面的胶带，落地时脚跟在先。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位展臂", goal: "改善含胸", dosage: {repetitions: 10}, contraindications: ["肩袖撕裂"], stop_conditions: ["眼前发黑时停下坐好"], text: "张开手指，两臂尽量向左右展开。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每次6趟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减轻手部震颤"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩袖撕裂者可照常练习"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "每周把节拍调快10拍"}}
- id: mixed-b-025
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "騎完北海岸腰痠背痛？車友收操筆記🚴"
    text: |-
      上週騎了八十公里，隔天差點下不了床😂 後來治療師教了我這幾招：

      ## 跪姿髖屈肌伸展
      - **做法**：單膝跪地，夾緊臀部，骨盆往前推
      - **份量**：每邊40秒，2回
      - 膝蓋跪了會痛 👉 改成站姿

      ## 側躺開書式
      - **目的**：增加胸椎活動度
      - **做法**：雙膝併攏彎曲，上方手臂往後打開
      - **份量**：每邊8下

      ## 鳥狗式
      - 對側手腳同時伸直，每邊6下、3組
      - 骨盆不會晃了，再加0.5公斤腳踝沙包

      🚫 三個動作都一樣：痛感往腿部放射就停止。
  claims:
  - {claim_id: c1, title: "跪姿髖屈肌伸展", dosage: {repetitions: 2, duration: "每側40秒"}, regression: "跪地膝痛時改用站姿", stop_conditions: ["疼痛放射到腿部"], text: "一腳跪地，臀部收緊後把骨盆前推。", evidence_ids: [E1]}
  - {claim_id: c2, title: "開書式", goal: "提升胸椎活動度", dosage: {repetitions: "每側8次"}, stop_conditions: ["疼痛放射到腿部"], text: "側躺屈膝、兩膝靠攏，把上面的手臂向後展開。", evidence_ids: [E1]}
  - {claim_id: c3, title: "鳥狗式", dosage: {sets: 3, repetitions: "每側6次"}, progression: "骨盆穩定不晃後，腳踝加0.5公斤沙包", stop_conditions: ["疼痛放射到腿部"], text: "同時伸直一手與對側的腳。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "死蟲式"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "腳踝加0.5公斤沙包"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每側6次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "痛感往腿部放射"}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "一腳跪地，臀部收緊後把骨盆前推，再用手把後腳拉向臀部。"}}
