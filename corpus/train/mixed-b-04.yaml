- id: mixed-b-016
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the physio: I've been told I have osteoporosis"
    text: |-
      Q: I'm 71 and frightened to move. What can I safely do?
      A: More than you think. Heel drops put a useful load through the hip bones. Hold a chair back, rise onto your toes and let the heels land firmly. Aim for 50 across the day, as five sets of ten. Leave these out if you have had a spinal fracture in the past year.

      Q: And for my stoop?
      A: The prone back extension strengthens the muscles that keep you upright. Lie face down over a pillow and lift your breastbone an inch, eyes on the floor. Hold 3 to 5 seconds, 8 times, on three days a week. Shoulder blade squeezes help too: sit tall and draw the blades together 12 times.

      Q: My friend swears by toe touches.
      A: Please avoid them, as they bend the spine under load. And whichever exercise you're doing, stop if you get sudden back pain.
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Load the hip bones", dosage: {sets: 5, repetitions: 10, frequency: "daily"}, contraindications: ["Spinal fracture in the last 12 months"], stop_conditions: ["Sudden back pain"], text: "Holding the back of a chair, go up on your toes and bring the heels down firmly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone back extension", goal: "Strengthen the muscles that hold you upright", dosage: {repetitions: 8, duration: "4 seconds", frequency: "3 days per week"}, stop_conditions: ["Sudden back pain"], text: "Lie on your front over a pillow and raise your chest an inch while looking at the floor.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Shoulder blade squeeze", dosage: {repetitions: 12}, stop_conditions: ["Sudden back pain"], text: "Sit upright and pull your shoulder blades toward each other.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Toe touches"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable after a spinal fracture in the last 12 months"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a resistance band after three weeks."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your front over a pillow and raise your chest an inch while looking up at the ceiling."}}
- id: mixed-b-017
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      programme: vestibular-home
      exercises:
        - name: Gaze stabilisation
          aim: steadier vision when the head moves
          steps: fix the eyes on a letter at arm's length; turn the head side to side
          seconds:
            under_75: 60
            age_75_plus: 30
          per_day: 3
          advance: stand up to do it, provided dizziness settles within 5 minutes
        - name: Walking with head turns
          steps: walk along a hallway, looking left then right every third step
          lengths: 4
      stop_for_all: [double vision, sudden hearing loss]
  - evidence_id: E2
    text: |-
      - name: Feet-together stand
        category: static balance
        setup: in a corner, with a chair in front
        eyes: open
        hold_s: 20-30
        repeats: 3
        easier: feet hip-width apart
        stop: [nausea]
        equipment: [sturdy chair]
        reviewed_by: balance clinic team
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Keep vision steadier during head movement", dosage: {duration: "30 seconds", frequency: "3 times a day"}, progression: "Do it standing, as long as dizziness settles within 5 minutes.", stop_conditions: ["Double vision", "Sudden hearing loss"], text: "For people aged 75 and over. Keep looking at a letter an arm's length away as you turn your head left and right.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Walking with head turns", dosage: {repetitions: "4 lengths"}, stop_conditions: ["Double vision", "Sudden hearing loss"], text: "Walk down a hallway and look left, then right, on every third step.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Feet-together stand", dosage: {repetitions: 3, duration: "20 seconds"}, regression: "Place the feet hip-width apart.", stop_conditions: ["Nausea"], text: "Stand in a corner behind a chair with your eyes open.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Do it standing."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Feet-together stand on foam"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Relieve tinnitus"}}
- id: mixed-b-018
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      第五章 脑卒中恢复期的居家训练      · 87 ·
      （1）叉握上举。仰卧，双手十指交叉，患侧拇
      指置于上方，由健手带动举过头顶，以维持肩
      关节活动度。每组 10～15 次，每日 2 组。肩关
      节半脱位者不宜进行。
      （2）双桥运动。屈膝，双足踏床，抬起臀部并
      保持 5 s，重复 8 次。骨盆能保持水平后，可改
      为双臂抱胸完成。
      （3）坐位重心转移。坐于床沿，身体缓慢移向患
      侧再回正，共 12 次。上述训练中如出现头痛、
      言语不清，须立即停止并拨打急救电话。
      （4）站立训练的时机应由
  claims:
  - {claim_id: c1, title: "叉握上举", goal: "维持肩关节活动度", dosage: {sets: 2, repetitions: 12, frequency: "每天"}, contraindications: ["肩关节半脱位"], stop_conditions: ["头痛或言语不清时立即停止并打急救电话"], text: "平躺，十指相扣，患侧拇指在上，用健侧手带着举过头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双桥运动", dosage: {repetitions: 8, duration: "保持5秒"}, progression: "骨盆能维持水平后，改为抱胸做", stop_conditions: ["头痛或言语不清时立即停止并打急救电话"], text: "双膝弯曲、两脚踩床，将臀部抬起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位重心转移", dosage: {repetitions: 12}, stop_conditions: ["头痛或言语不清时立即停止并打急救电话"], text: "坐在床边，慢慢把身体移向患侧，然后回到正中。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "平躺，十指相扣，健侧拇指在上，用健侧手带着举过头。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单桥运动"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头痛或言语不清时歇几分钟再接着练"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持20秒"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后坐到瑜伽球上练习"}}
- id: mixed-b-019
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"课程":"滑雪季前体能","动作":[{"name":"靠墙静蹲","目标":"股四头肌耐力","组数":3,"保持秒数":{"新手":30,"有训练基础":75},"要点":"背贴墙，小腿垂直地面"},{"name":"弹力带侧向走","组数":2,"每侧步数":15,"要点":"弹力带套在膝盖上方，保持半蹲"},{"name":"滑冰跳","组数":4,"次数":10,"组间休息":"不少于60秒","禁忌":["近半年踝扭伤","孕期"]}],"全部动作停止条件":"膝关节打软"}
  claims:
  - {claim_id: c1, title: "靠墙静蹲", goal: "提升股四头肌耐力", dosage: {sets: 3, duration: "半分钟"}, stop_conditions: ["膝盖打软"], text: "新手按此量练习。后背靠紧墙面，小腿与地面垂直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带侧向走", dosage: {sets: 2, repetitions: "每侧15步"}, stop_conditions: ["膝盖打软"], text: "把弹力带套于膝上，全程半蹲。", evidence_ids: [E1]}
  - {claim_id: c3, title: "滑冰跳", dosage: {sets: 4, repetitions: 10, rest: "至少1分钟"}, contraindications: ["半年内扭伤过脚踝", "怀孕期间"], stop_conditions: ["膝盖打软"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "75秒"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {rest: "30秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["半年内扭伤过脚踝"]}, quote: "孕期"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
- id: mixed-b-020
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "毛巾抓握"
    text: |-
      用來強化足底小肌群。坐在椅子上，赤腳踩住平鋪的毛巾，腳跟不離地，以腳趾把毛巾一點一點抓向自己。每組10下，共3組。能輕鬆做完三組後，在毛巾末端放一本書。腳底抽筋時請停止。門診中也常有人提到撿彈珠，但它的效果目前缺乏證據，本單元不多作說明。
  - evidence_id: E2
    title: "足底滾球"
    text: |-
      許多足底筋膜炎患者早上下床的第一步最痛，坐久了站起來也會不舒服。這個動作可以放鬆足底筋膜：把網球放在足弓下方，前後緩慢滾動，不要直接壓腳跟的痛點。每次約2分鐘，早晚各一次。足部感覺喪失者請勿進行。球用過後請收好，以免家人踩到滑倒。
  - evidence_id: E3
    title: "弓箭步小腿伸展"
    text: |-
      小腿緊繃在久站的工作者身上相當常見，例如老師、廚師與專櫃人員。面對牆壁，雙手扶牆，患側腳在後並把膝蓋打直，腳跟貼地，身體慢慢往前移。每次停留30秒，重複4次。常見錯誤：後腳腳尖朝外、上下彈震。練習時穿不穿鞋都可以，地面不滑即可。
  claims:
  - {claim_id: c1, title: "毛巾抓握", goal: "強化足底小肌群", dosage: {sets: 3, repetitions: 10}, progression: "三組都能輕鬆完成後，於毛巾尾端加一本書", stop_conditions: ["腳底抽筋"], text: "坐著光腳踩毛巾，腳跟貼地，用腳趾將毛巾抓過來。", evidence_ids: [E1]}
  - {claim_id: c2, title: "足底滾球", goal: "放鬆足底筋膜", dosage: {duration: "2分鐘", frequency: "每天2次"}, contraindications: ["足部感覺喪失"], text: "足弓踩著網球慢慢前後滾，避開腳跟痛點。", evidence_ids: [E2]}
  - {claim_id: c3, title: "弓箭步小腿伸展", dosage: {repetitions: 4, duration: "30秒"}, text: "扶牆站立，患腳在後、膝蓋伸直且腳跟著地，身體緩緩前移。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "撿彈珠"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足部感覺喪失者同樣適用"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "三組都能輕鬆完成後，於毛巾尾端加5公斤啞鈴"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除跟骨骨刺"}}
