- id: mixed-t-007
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "After your knee replacement"
    text: |-
      Exercising three times a day will help you regain the bend
      in your new knee and wake up the thigh muscle.
      HEEL SLIDES. Lie on your back on the bed. Slide the heel of
      the operated leg towards your bottom, keeping the kneecap
      pointing at the ceiling. Pause, then slide it away again.
      Repeat 10 times. When you reach a right angle, use a towel
      round the foot to draw it a little further.
      STATIC QUADS. Sit with the operated leg straight. Pull your
      toes up and press the back of the knee down into the bed.
      Hold for 5 seconds. Repeat 15 times.
      STRAIGHT LEG RAISE. 8 times, from week two.
      Never rest with a pillow under the knee. Stop exercising and
      ring the ward if your calf becomes hot and swollen, the wound
      starts to leak, or you develop a fever. Call an ambulance if
      you are suddenly short of breath.
      Orthopaedic unit                              Page 4 of 9
  claims:
  - {claim_id: c1, title: "足跟滑动", goal: "恢复膝关节屈曲", dosage: {repetitions: 10, frequency: "每天3次"}, progression: "能弯到直角后，用毛巾套住脚再多拉一点", stop_conditions: ["小腿发热肿胀、伤口渗液或发烧时停止并致电病房", "突然气短时叫救护车"], text: "仰卧，术侧脚跟向臀部滑动，膝盖骨朝向天花板，稍停后滑回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "股四头肌等长收缩", goal: "激活大腿肌肉", dosage: {repetitions: 15, duration: "保持5秒", frequency: "每天3次"}, stop_conditions: ["小腿又热又肿、伤口渗液或发热，应停练并联系病房", "突发呼吸困难立即叫救护车"], text: "坐位，术侧腿伸直，勾起脚尖，把膝窝向下压向床面。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["小腿发热肿胀或伤口渗液时停止并致电病房", "突然气短时叫救护车"]}, quote: "you develop a fever"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["小腿又热又肿、伤口渗液或发热，应停练并联系病房"]}, quote: "you are suddenly short of breath"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧，术侧脚跟向臀部滑动，膝盖骨朝向外侧，稍停后滑回。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐位，术侧腿伸直，脚尖向下绷，把膝窝向下压向床面。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿发热肿胀、伤口渗液或发烧时停止并致电病房", "突然气短时躺下休息，缓解后再练"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能弯到直角后，请家人用力压小腿再多弯一点"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "腘绳肌等长收缩"}}
    wordings:
    - [c1, technique, "躺平，把开刀那条腿的脚跟贴着床往屁股方向收", "躺平，把没开刀那条腿的脚跟贴着床往屁股方向收", contradicted, "the operated leg towards your bottom"]
    - [c1, technique, "屈膝时髌骨始终朝上，停一下再把腿伸回去", "屈膝时髌骨倒向内侧，停一下再把腿伸回去", contradicted, "pointing at the ceiling"]
    - [c2, technique, "脚尖回勾，同时用膝盖后方压床", "脚尖回勾，同时把膝盖后方抬离床", contradicted, "press the back of the knee down into the bed"]
    - [c2, technique, "坐着把手术腿放直再绷劲", "坐着把手术腿弯起再绷劲", contradicted, "Sit with the operated leg straight"]
    - [c1, goal, "让新膝盖重新弯得起来", "让手术疤痕变得更淡", unsupported, "regain the bend"]
    - [c2, goal, "让大腿肌肉重新发上力", "让人工关节用得更久", unsupported, "wake up the thigh muscle"]
    - [c1, progression, "屈到90度后借毛巾稍微加大角度", "屈到45度后借毛巾稍微加大角度", unsupported, "When you reach a right angle"]
    - [c2, stop_condition, "小腿肚肿胀发烫就停下并给病房打电话", "小腿肚肿胀发烫就按摩一会儿再接着做", contradicted, "your calf becomes hot and swollen"]
    - [c1, frequency, "一天练三遍", "一天练六遍", unsupported, "three times a day"]
    - [c2, duration, "每下绷住五秒", "每下绷住十五秒", unsupported, "Hold for 5 seconds"]
- id: mixed-t-008
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "网球肘家庭训练表"
    text: |-
      网球肘多由反复用腕引起。下表的练习用于减轻肘外侧疼痛，并逐步恢复握力，一般需要坚持两三个月。
      | 动作 | 做法 | 用量 | 进阶 |
      | 腕伸肌牵伸 | 患侧手臂向前伸直，掌心朝下，用另一只手把手背轻轻往下压，肘部不要弯 | 保持30秒，3次，每天2遍 | 无 |
      | 离心伸腕 | 前臂放在桌上，手伸出桌沿，掌心朝下握哑铃；用健侧手帮忙把手腕抬起，再由患侧自己慢慢放下 | 每组15次，3组，每天1遍，重量不超过1公斤 | 连续一周不痛后增加到4组 |
      | 握软球 | 握紧后放松 | 20次 | 无 |
      | 前臂旋转 | 屈肘翻掌 | 10次 | 无 |
      说明：练习时轻微酸胀属正常现象。如果手指发麻或肘关节卡住，请停止练习。肘部红肿发热或打封闭针后两周以内的患者，不做离心伸腕。表格可贴在冰箱上，每完成一次打一个勾。
  claims:
  - {claim_id: c1, title: "Wrist extensor stretch", goal: "Ease pain on the outside of the elbow", dosage: {repetitions: 3, duration: "30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if your fingers go numb or the elbow locks"], text: "Hold the sore arm straight out, palm down, and gently press the back of the hand down with your other hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Eccentric wrist extension", goal: "Gradually restore grip strength", dosage: {sets: 3, repetitions: 15, frequency: "once a day", intensity: "no more than 1 kg"}, progression: "Go to 4 sets after a pain-free week", stop_conditions: ["Finger numbness", "Elbow locking"], contraindications: ["Red, hot, swollen elbow", "Within two weeks of a steroid injection"], text: "Rest the forearm on a table, palm down, holding a dumbbell over the edge. Lift the wrist with your good hand, then lower it slowly with the sore side alone.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if your fingers go numb"]}, quote: "肘关节卡住"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Red, hot, swollen elbow"]}, quote: "打封闭针后两周以内"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rest the forearm on a table, palm up, holding a dumbbell over the edge. Lift the wrist with your good hand, then lower it slowly with the sore side alone."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Hold the sore arm out with the elbow bent, palm down, and gently press the back of the hand down with your other hand."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "2.5 kg"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wrist flexor stretch"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to 4 sets after a pain-free day"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    wordings:
    - [c1, technique, "With the elbow straight, ease the hand towards the floor", "With the elbow straight, ease the hand towards the ceiling", contradicted, "把手背轻轻往下压，肘部不要弯"]
    - [c1, technique, "Reach the affected arm in front and apply light pressure with the free hand", "Reach the affected arm in front and apply hard pressure with the free hand", contradicted, "患侧手臂向前伸直"]
    - [c2, technique, "Get help from the healthy hand going up and come down unaided", "Get help from the healthy hand coming down and go up unaided", contradicted, "用健侧手帮忙把手腕抬起，再由患侧自己慢慢放下"]
    - [c2, technique, "Support the forearm on a desk with the hand overhanging", "Keep the forearm in mid-air with the hand overhead", contradicted, "前臂放在桌上，手伸出桌沿"]
    - [c1, goal, "Calm soreness at the outer elbow", "Calm soreness at the inner elbow", unsupported, "减轻肘外侧疼痛"]
    - [c2, goal, "Get a firm grip back over time", "Get neat handwriting back over time", unsupported, "逐步恢复握力"]
    - [c2, progression, "Add a fourth set after seven days without pain", "Add a fourth set after seven days despite pain", contradicted, "连续一周不痛后增加到4组"]
    - [c1, stop_condition, "Leave off if the elbow gets stuck", "Push through if the elbow gets stuck", contradicted, "肘关节卡住，请停止练习"]
    - [c2, contraindication, "Avoid while the elbow is red, warm and puffy", "Avoid while you are on blood thinners", unsupported, "肘部红肿发热"]
    - [c2, intensity, "one kilogram at most", "two kilograms at least", contradicted, "重量不超过1公斤"]
- id: mixed-t-009
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Two things I teach every older client"
    text: |-
      My clients mostly want the same things: to get out of a chair without help and to be less likely to fall. We practise five days a week.
      First comes the sit to stand. Put a chair against the wall and shuffle to the front of the seat. Tuck your feet behind your knees, cross your arms, lean forward and stand. Sit down slowly rather than dropping. I ask for 2 sets of 8. Once you manage without rocking, use a lower chair.
      Next is the heel-to-toe stand. Stand beside the kitchen counter with one hand resting on it. Put one foot directly in front of the other and look straight ahead, eyes open. Stay for 20 seconds, then swap feet. Don't try this one if you have fainted in the past month or have just taken a sleeping tablet.
      Last, walk sideways along the counter, 10 steps each way, knees soft and toes pointing forwards.
      Whatever you're doing, stop and sit down if you get chest pain or feel light-headed. Subscribe for next week's post on slippers!
  claims:
  - {claim_id: c1, title: "坐站练习", goal: "能独立从椅子上起身", dosage: {sets: 2, repetitions: 8, frequency: "每周5天"}, progression: "不用晃身就能站起后，换矮一点的椅子", stop_conditions: ["胸痛或头晕时停止并坐下"], text: "椅子靠墙，坐到前缘，双脚收到膝盖后方，双臂交叉，身体前倾站起，再慢慢坐下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "前后脚站立", goal: "降低跌倒风险", dosage: {duration: "20秒", frequency: "每周5天"}, stop_conditions: ["胸痛或头晕时停下坐好"], contraindications: ["近一个月晕倒过", "刚服过安眠药"], text: "单手扶厨房台面，一脚放在另一脚正前方，睁眼平视，之后换脚。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧向行走", dosage: {repetitions: "每个方向10步"}, stop_conditions: ["出现胸痛或头发飘就停止并坐下"], text: "沿台面横着走，膝盖微屈，脚尖朝前。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["近一个月晕倒过"]}, quote: "have just taken a sleeping tablet"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop and sit down if you get chest pain or feel light-headed"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "单手扶厨房台面，一脚放在另一脚正前方，闭上双眼，之后换脚。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "沿台面横着走，膝盖微屈，脚尖朝外。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "不用晃身就能站起后，换高一点的椅子"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或头晕时放慢速度做完"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "平衡垫上单腿站立"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    wordings:
    - [c1, technique, "两脚往后收，抱臂向前探身站起来", "两脚往前伸，抱臂向前探身站起来", contradicted, "Tuck your feet behind your knees"]
    - [c1, technique, "从座位前沿起身，落座时要缓", "从座位前沿起身，落座时要快", contradicted, "Sit down slowly rather than dropping"]
    - [c2, technique, "一只手搭着台子，两脚排成一条线，眼看前方", "一只手搭着台子，两脚排成一条线，眼看脚尖", contradicted, "look straight ahead"]
    - [c3, technique, "顺着台边横移，双膝不要绷死", "顺着台边横移，双膝完全锁直", contradicted, "knees soft and toes pointing forwards"]
    - [c1, goal, "起身不再需要人搀扶", "起夜不再那么频繁", unsupported, "get out of a chair without help"]
    - [c2, goal, "少摔跤", "少忘事", unsupported, "less likely to fall"]
    - [c1, progression, "起身不靠前后摇晃了，就降低座位高度", "起身不靠前后摇晃了，就改用单腿完成", unsupported, "Once you manage without rocking, use a lower chair"]
    - [c3, stop_condition, "胸口疼就别走了，找地方坐下", "胸口疼得受不了才停，找地方坐下", contradicted, "stop and sit down if you get chest pain"]
    - [c2, contraindication, "过去一个月里昏厥过的人别练", "过去一个月里感冒过的人别练", unsupported, "fainted in the past month"]
    - [c2, action, "脚跟接脚尖站", "脚跟接脚尖倒着走", unsupported, "heel-to-toe stand"]
