- id: mixed-c-036
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Foot drop after a peroneal nerve injury"
    text: |-
      About your nerve
      The nerve that lifts your foot winds round the outside of the knee, where it is easily squashed. Recovery is slow and can take many months. Your splint keeps the toes from catching in the meantime.

      Strap stretch
      Sit with the leg straight and a strap round the ball of the foot. Pull until you feel the calf lengthen. Hold for 30 to 45 seconds, 3 times. This keeps the heel cord from shortening.

      Side-lying foot lifts
      Lie on the affected side and slide the foot up towards your shin. Do 8, morning and evening. Once you can move through the whole range, try it sitting up.

      Weight shifts
      Stand facing a counter and sway from one leg to the other for 2 minutes. A common mistake is to push on for 10 minutes, by which time the muscle is too tired to learn.
  - evidence_id: E2
    text: |-
      Cup step-overs
      Wearing your splint, hold a rail and step over a paper cup. Aim for 24 steps in all over the day, in three short practices. Do not attempt this if you have fallen in the past week.

      Looking after numb skin
      You may not feel rubbing. Stop any exercise if you notice a blister or broken skin on the foot.
  claims:
  - {claim_id: c1, title: "Strap calf stretch", goal: "Prevent heel cord shortening", dosage: {repetitions: 3, duration: "40 seconds"}, stop_conditions: ["Blister or broken skin on the foot"], text: "Sitting with a straight leg, pull on a strap looped round the ball of the foot.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side-lying foot lifts", dosage: {repetitions: 8, frequency: "twice daily"}, progression: "Do it in sitting when you have full range.", stop_conditions: ["Blister or broken skin on the foot"], text: "Lying on the affected side, draw the foot toward the shin.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Weight shifts", dosage: {duration: "2 minutes"}, stop_conditions: ["Blister or broken skin on the foot"], text: "Face a counter and rock from leg to leg.", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "Cup step-overs", dosage: {repetitions: "24 per day in total", frequency: "3 times a day"}, contraindications: ["A fall in the last week"], stop_conditions: ["Blister or broken skin on the foot"], text: "With the splint on and a hand on a rail, step over a paper cup.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c4, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 per practice"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Do it against a resistance band when you have full range."}}
    - {claim_id: c4, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "fallen in the past week"}
- id: mixed-c-037
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Open book"
    text: |-
      Golfers who are stiff through the mid-back tend to borrow movement from the lower spine. Lie on one side with hips and knees bent and arms stacked in front. Sweep the top arm over to the other side, following the hand with your eyes; the knees stay together. 8 to 12 repetitions a side improve thoracic rotation.
  - evidence_id: E2
    title: "Pallof press"
    text: |-
      Stand side-on to a band fixed at chest height and press both hands straight out without letting the trunk turn. Three sets of 10, resting 45 seconds between sets. If you cannot keep still, step closer to the anchor. Should not be performed by people with an unrepaired abdominal hernia.
  - evidence_id: E3
    title: "Medicine ball side throw"
    text: |-
      A power drill for the downswing. From your address posture, turn away from a solid wall and throw the ball into it. Club players do 5 throws a side and tour players 12. Never train this more than twice a week. Stop at once if there is rib pain. Kettlebell swings are sometimes proposed instead, but we found no evidence for them in golf.
  - evidence_id: E4
    title: "90/90 hip switches"
    text: |-
      The lead hip has to turn inward quickly as the club passes the ball. Sit on the floor with both knees at right angles and hands behind you. Roll the knees from one side to the other for 60 seconds. When you can do so without leaning back, take the hands off the floor. Stop if the groin pinches.
  claims:
  - {claim_id: c1, title: "Open book", goal: "Improve thoracic rotation", dosage: {repetitions: "10 per side"}, text: "In side-lying with knees bent and together, arc the top arm across and watch your hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pallof press", dosage: {sets: 3, repetitions: 10, rest: "45 s"}, regression: "Move nearer the anchor if you can't stay still.", contraindications: ["Unrepaired abdominal hernia"], text: "Side-on to a chest-high band, push the hands out and resist twisting.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Medicine ball side throw", goal: "Downswing power", dosage: {repetitions: "5 per side", frequency: "twice a week"}, stop_conditions: ["Rib pain"], text: "For club players. Wind away from a solid wall, then throw the ball at it.", evidence_ids: [E3]}
  - {claim_id: c4, title: "90/90 hip switches", dosage: {duration: "1 minute"}, progression: "Go hands-free once you no longer lean back.", stop_conditions: ["Groin pinching"], evidence_ids: [E4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Kettlebell swings"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with an unrepaired abdominal hernia"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold a 2 kg dumbbell in the moving hand once it feels easy."}}
    - {claim_id: c4, slice: invented_goal, support: not_supported, set: {goal: "Prevent knee arthritis"}}
- id: mixed-c-038
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "康复科直播回放：走路不稳怎么练"
    text: |-
      刚才有位家属问小脑性共济失调 那我接着说啊 第一个是指鼻练习 坐稳了 食指先碰自己鼻尖再碰家人的手指 每只手十五次 练的是上肢协调 碰得准了以后让家人把手指换着位置放 第二个跟膝胫练习 躺着 脚跟放到对侧膝盖上 沿着小腿慢慢往下滑 每条腿十次 一天两遍 第三个四点跪位重心转移 前后轻轻晃 一分钟 手腕有骨折的不能做 第四个扶桌侧向走 左右各走六步 旁边一定得有人
  - evidence_id: E2
    text: |-
      最后再啰嗦两句 大家别跟别人比进度 每个人病因不一样 恢复快慢差得很远 今天状态差一点也不代表退步了 但是有一条要记住 不管练哪个动作 一旦天旋地转或者想吐 就立刻停下来 好 下周同一时间我们讲辅具怎么挑 没来得及回答的问题可以留在评论区 我看到了会一条一条回
  claims:
  - {claim_id: c1, title: "指鼻练习", goal: "训练上肢协调", dosage: {repetitions: "每手15次"}, progression: "能碰准后，请家人变换手指位置", stop_conditions: ["天旋地转", "想吐"], text: "坐稳，用食指先点鼻尖，再点家人的手指。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "跟膝胫练习", dosage: {repetitions: "每腿10次", frequency: "每天2遍"}, stop_conditions: ["天旋地转", "想吐"], text: "卧位，脚跟从对侧膝盖顺着小腿缓慢下滑。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "四点跪位重心转移", dosage: {duration: "60秒"}, contraindications: ["手腕骨折"], stop_conditions: ["天旋地转", "想吐"], text: "身体轻轻前后晃动。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "扶桌侧向走", dosage: {repetitions: "左右各6步"}, stop_conditions: ["天旋地转", "想吐"], text: "必须有人在旁陪同。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "请家人变换手指位置"}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "扶桌倒退走"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每腿15次"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5遍"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["天旋地转超过十分钟", "想吐"]}}
- id: mixed-c-039
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      第五章 妊娠期糖尿病的运动管理      43
      与饮食调整配合时效果更好。5.2 推荐项目
      （一）餐后快走：有助于降低餐后血糖。孕前
      久坐者每次 15 分钟，孕前规律运动者每次 30
      分钟，每周 5 天。（二）坐姿哑铃弯举：上臂
      贴紧躯干，用力时呼气，2 组，每组 10～15 次。
      （三）固定自行车：每次 20 分钟，心率不得超
      过 140 次/分。5.3 注意事项 宫颈机能不全者
      禁止进行上述运动。运动中出现心慌、出冷汗
      应立即停止。跳绳等跳跃运动应予避免。
  claims:
  - {claim_id: c1, title: "餐后快走", goal: "降低餐后血糖", dosage: {duration: "15分钟", frequency: "每周5天"}, contraindications: ["宫颈机能不全"], stop_conditions: ["心慌", "出冷汗"], text: "适用于孕前久坐者。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿哑铃弯举", dosage: {sets: 2, repetitions: 12}, contraindications: ["宫颈机能不全"], stop_conditions: ["心慌", "出冷汗"], text: "上臂夹紧身体，发力时呼气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "固定自行车", dosage: {duration: "20分钟", intensity: "心率不超过140次/分"}, contraindications: ["宫颈机能不全"], stop_conditions: ["心慌", "出冷汗"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率160次/分"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "上臂夹紧身体，发力时吸气。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缩短产程"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "餐后负重爬坡快走"}}
- id: mixed-c-040
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "退化性膝關節炎衛教單"
    text: |-
      為什麼要運動
      膝蓋痛時很多人不敢動，大腿肌肉反而愈來愈沒力，上下樓梯就更吃力。
      坐姿抬腿
      坐滿椅面，把膝蓋打直、腳尖勾起，停5到10秒，做12下，可強化股四頭肌。連續一週不痛後，腳踝綁0.5公斤沙包。
      站姿後勾腿
      扶著椅背，腳跟往臀部勾。一天總共40下，早晚分開做。
      水中行走
      水深及腰，每次20分鐘，每週3次。皮膚有開放性傷口者不可下水。
      夾枕頭
      枕頭放在兩膝之間往內夾，做8下。
      提醒您
      運動時膝蓋發熱或腫脹，請停止。
  claims:
  - {claim_id: c1, title: "坐姿抬腿", goal: "強化股四頭肌", dosage: {repetitions: 12, duration: "8秒"}, progression: "一整週都不痛後，在腳踝加0.5公斤沙包", stop_conditions: ["膝蓋發熱或腫脹"], text: "坐滿椅子，伸直膝蓋並勾腳尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "站姿後勾腿", dosage: {repetitions: "每日合計40下", frequency: "早晚各一回"}, stop_conditions: ["膝蓋發熱或腫脹"], text: "手扶椅背，將腳跟勾向臀部。", evidence_ids: [E1]}
  - {claim_id: c3, title: "水中行走", dosage: {duration: "20分鐘", frequency: "每週3次"}, contraindications: ["開放性皮膚傷口"], stop_conditions: ["膝蓋發熱或腫脹"], text: "在及腰的水中進行。", evidence_ids: [E1]}
  - {claim_id: c4, title: "夾枕頭", dosage: {repetitions: 8}, stop_conditions: ["膝蓋發熱或腫脹"], text: "用兩膝向內夾住枕頭。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回40下"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "一整週都不痛後，在腳踝加3公斤沙包"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有開放性傷口也可以下水"]}}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "兩週後改夾瑜珈磚並同時抬臀"}}
    - {claim_id: c4, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
