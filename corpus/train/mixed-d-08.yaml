- id: mixed-d-036
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Your below-knee amputation: keeping the limb ready"
    text: |-
      A knee or hip that will not straighten makes an artificial leg much harder to use. Please do not rest with a pillow under the knee.

      Lying on your tummy
      This prevents the hip from tightening. Keep both hips flat on the bed for 15 minutes, morning and evening. It is not for anyone who gets breathless lying flat.

      Inner range quads
      With a rolled towel under the thigh, straighten the knee. Count 5 seconds. Do 12.

      Chair push-ups
      Put the wheelchair brakes on, press down on the armrests and lift your bottom. Do 6, and on no account more than 10.

      Stop exercising if the wound opens or bleeds.
  claims:
  - {claim_id: c1, title: "Prone lying", goal: "Prevent hip tightness", dosage: {duration: "15 minutes", frequency: "twice a day"}, contraindications: ["Breathlessness when lying flat"], stop_conditions: ["The wound opens or bleeds"], text: "Lie on your front with both hips flat.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Inner range quads", dosage: {repetitions: 12, duration: "5 seconds"}, stop_conditions: ["The wound opens or bleeds"], text: "Straighten your knee with a towel roll beneath the thigh.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Chair push-ups", dosage: {repetitions: 6}, stop_conditions: ["The wound opens or bleeds"], text: "Lock the brakes and push on the armrests to lift yourself off the seat.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Relieve phantom limb pain"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted inner range quads"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the wound opens or bleeds, cover it and finish the set"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
- id: mixed-d-037
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "swim-dryland.yml"
    text: |-
      squad_notes: >
        Shoulder soreness peaks in heavy training blocks. Coaches log bench press
        numbers elsewhere; they are not covered here.
      drills:
        band_external_rotation:
          why: rotator cuff endurance
          cue: towel squeezed between elbow and ribs
          seniors: {sets: 3, reps: 18}
          juniors: {sets: 2, reps: 10}
        scapular_push_up:
          cue: elbows locked, spread the shoulder blades
          all: {sets: 2, reps: 12, rest: 40s}
        open_book:
          cue: side-lying, eyes follow the top hand
          all: {reps: 7 each side}
      abort_on: shoulder pinching or a dead-arm feeling
  claims:
  - {claim_id: c1, title: "Band external rotation", goal: "Build rotator cuff endurance", dosage: {sets: 3, repetitions: 18}, stop_conditions: ["Shoulder pinching", "Dead-arm feeling"], text: "Senior swimmers: pin a towel to your ribs with the elbow.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Scapular push-up", dosage: {sets: 2, repetitions: 12, rest: "40 seconds"}, stop_conditions: ["Shoulder pinching", "Dead-arm feeling"], text: "Keep the arms straight and push the shoulder blades apart.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Open book", dosage: {repetitions: "7 per side"}, stop_conditions: ["Shoulder pinching", "Dead-arm feeling"], text: "Lie on your side and watch the upper hand as it moves.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "Junior swimmers: pin a towel to your ribs with the elbow."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Band internal rotation"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Bench press"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 18}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
- id: mixed-d-038
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "类风湿关节炎患者常问的问题"
    text: |-
      患者：早上手僵得扣不上扣子，能练吗？
      医生：可以做温水中握拳，手泡在温水里慢慢握拢再张开，5分钟左右，能减轻晨僵。手上皮肤有破口就别做。
      患者：手指往小指那边歪怎么办？
      医生：练手指走路。手掌平放桌上，手指一根根朝拇指方向挪，每只手5遍。
      患者：想练点力气呢？
      医生：等病情进入缓解期再捏海绵，每次10下，一天两次。这几样练的时候关节发热肿起来，都要停。
  claims:
  - {claim_id: c1, title: "温水中握拳", goal: "减轻晨僵", dosage: {duration: "5分钟"}, contraindications: ["手部皮肤破损"], stop_conditions: ["关节发热肿胀"], text: "在温水里缓慢握拳、张开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指走路", dosage: {repetitions: "每手5遍"}, stop_conditions: ["关节发热肿胀"], text: "手平放在桌面，逐根把手指移向拇指一侧。", evidence_ids: [E1]}
  - {claim_id: c3, title: "捏海绵", dosage: {repetitions: 10, frequency: "每日2次"}, stop_conditions: ["关节发热肿胀"], text: "病情缓解后再练。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手平放在桌面，逐根把手指移向小指一侧。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "适合正处于急性发作期的患者。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "手上皮肤有破口就别做"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后换成网球"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节发热肿胀时减小力度继续"]}}
- id: mixed-d-039
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      内侧半月板缝合 康复路径（节选）
      【0–4周】支具保护，不负重
      髌骨松动：上下左右推动髌骨，3min，tid，防粘连
      坐位垂腿屈膝：健腿托住患腿缓慢下放，×10；ROM≤90°
      任何动作出现关节交锁→停
  - evidence_id: E2
    text: |-
      【9–12周】已弃拐，门诊每两周随访一次，记录大腿围度及步态
      微蹲：双足与肩同宽，屈膝30°，3×12，组间休息60s；次日无肿胀→加深至45°
      关节积液者暂禁微蹲
      【13周以后】由手术医师评估后另行制定方案，本页不作规定
  claims:
  - {claim_id: c1, title: "髌骨松动", goal: "防止粘连", dosage: {duration: "3分钟", frequency: "每天3次"}, stop_conditions: ["关节交锁"], text: "术后0至4周，向上下左右推髌骨。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位垂腿屈膝", dosage: {repetitions: 10, intensity: "屈膝不超过90°"}, stop_conditions: ["关节交锁"], text: "术后0至4周，用好腿托着患腿慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "微蹲", dosage: {sets: 3, repetitions: 12, rest: "1分钟"}, progression: "第二天不肿则加深到45°", contraindications: ["关节积液"], text: "术后9至12周，两脚与肩同宽，屈膝到30°。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至120°"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "加深到45°"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "第二天不肿则加深到80°"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有关节积液时可照常练习"]}}
- id: mixed-d-040
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      久站工作者的下肢靜脈回流較差，傍晚常覺得腿部沉
      重。（一）靠牆抬腿：平躺，雙腿伸直靠在牆上，每次
      10 分鐘，一日兩次共 20 分鐘，可減輕腫脹；心臟衰竭
      病人不宜。（二）空中踩腳踏車：腰部貼床，雙腳輪流
      護理部 編印　第 2 頁
      畫圈 40 下。（三）站姿踮腳：手扶流理台，踮起後慢
      慢放下，15 下為一組，做 3 組。運動時單側小腿突然
      脹痛，請停止並就醫。
  claims:
  - {claim_id: c1, title: "靠牆抬腿", goal: "減輕腫脹", dosage: {duration: "每次10分鐘", frequency: "每天2次"}, contraindications: ["心臟衰竭"], stop_conditions: ["單側小腿突然脹痛時停止並就醫"], text: "仰躺，把伸直的雙腿靠上牆面。", evidence_ids: [E1]}
  - {claim_id: c2, title: "空中腳踏車", dosage: {repetitions: 40}, stop_conditions: ["單側小腿突然脹痛時停止並就醫"], text: "腰貼著床，兩腳交替畫圈。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿踮腳", dosage: {sets: 3, repetitions: 15}, stop_conditions: ["單側小腿突然脹痛時停止並就醫"], text: "扶著流理台踮腳，再緩慢落下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次20分鐘"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "單腳站姿踮腳"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除腹部脂肪"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 90}}}
