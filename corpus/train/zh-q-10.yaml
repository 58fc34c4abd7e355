- id: zh-q-055
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "老年肌少症干预专家共识"
    text: |-
      5.2.1 衰弱老年人宜自坐位弹力带伸膝开始，以增加股四头肌力量，初始为1~2组、每组8~10次，自觉用力程度3~4分（10分制），组间休息不少于2 min，每周2次；非衰弱者可直接行器械蹬腿，3组、每组12次，每周3次。
      5.2.2 连续两次训练均能轻松完成者，更换高一级阻力的弹力带。
      5.2.3 下肢深静脉血栓急性期禁止训练。出现胸痛或关节锐痛应终止。
  claims:
  - {claim_id: c1, title: "坐姿弹力带伸膝（衰弱老人）", goal: "增强股四头肌力量", dosage: {sets: 2, repetitions: 8, rest: "2分钟", frequency: "每周2次"}, progression: "连续2次都能轻松完成，换阻力高一级的弹力带", stop_conditions: ["胸痛或关节锐痛时终止"], contraindications: ["下肢深静脉血栓急性期"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "30秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "坐姿弹力带屈膝（衰弱老人）"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续2次都能轻松完成，换阻力高两级的弹力带"}}
    wordings:
    - [c1, rest, "组间歇3分钟", "组间歇1分钟", contradicted, "组间休息不少于2 min"]
    - [c1, repetitions, "一组十下", "一组十二下", unsupported, "每组8~10次"]
    - [c1, action, "坐着用弹力带抗阻伸直膝盖", "坐着用弹力带抗阻划船", unsupported, "坐位弹力带伸膝"]
    - [c1, intensity, "费力程度3分（满分10分）", "费力程度8分（满分10分）", unsupported, "自觉用力程度3~4分"]
- id: zh-q-056
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "肺结节微创术后第三天 那个三个球的怎么用"
    text: |-
      胸外科-孙大夫：是吸不是吹！好多人搞反
      胸外科-孙大夫：坐直，含住咬嘴慢慢深吸，球起来以后稳住两三秒，10下一轮，白天每2个小时来一轮，让肺尽快复张
      我：只能吸起来一个球
      胸外科-孙大夫：正常。一个球能稳3秒了再去够第二个。另外走廊走路一天4趟 每趟5分钟
      胸外科-孙大夫：吸的时候突然胸痛憋气就别吸了 按铃叫护士
      [对方已开启消息免打扰]
  claims:
  - {claim_id: c1, title: "三球呼吸训练器深吸气", goal: "促进肺复张", dosage: {repetitions: 10, duration: "保持2-3秒", frequency: "白天每2小时1次"}, progression: "一个球能稳住3秒后再尝试吸起第二个", stop_conditions: ["突发胸痛、憋气时停止并呼叫护士"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "三球呼吸训练器用力吹气"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持15秒"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发胸痛、憋气时吸浅一点，做完这一轮"]}}
    wordings:
    - [c1, frequency, "日间隔两小时一轮", "日间隔半小时一轮", unsupported, "白天每2个小时来一轮"]
    - [c1, repetitions, "每轮吸十口", "每轮吸五口", unsupported, "10下一轮"]
    - [c1, action, "激励式肺量计吸气练习", "吹蜡烛呼气练习", unsupported, "含住咬嘴慢慢深吸"]
    - [c1, goal, "帮助肺重新张开", "防止结节再长", unsupported, "让肺尽快复张"]
- id: zh-q-057
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "忙碌老爸的30分钟哑铃计划【中字整理】"
    text: |-
      训练A（周一/周五）
      A1) 高脚杯深蹲 – 4 x 8，节奏3010，休息75秒
      A2) 单臂哑铃划船 – 3 x 12/侧，休息45秒
      训练B（周三）
      B1) 保加利亚分腿蹲 – 3 x 6/腿，休息120秒
      B2) 地板卧推 – 5 x 10，休息60秒
      “但是教练，我不应该做更多吗？”不，你有孩子，你不睡觉。每组在力竭前两次停住。任何关节里的尖锐疼痛都是红灯：停止那个练习。
  claims:
  - {claim_id: c1, title: "高脚杯深蹲", dosage: {sets: 4, repetitions: 8, rest: "75秒", frequency: "每周2次"}, stop_conditions: ["关节锐痛时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Bulgarian split squat", dosage: {sets: 3, repetitions: "6 each leg", rest: "2 minutes", frequency: "once a week"}, stop_conditions: ["Stop on any sharp joint pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12 each leg"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "杠铃颈前深蹲"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {frequency: "three times a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "45秒"}}}
    wordings:
    - [c1, sets, "蹲四组", "蹲五组", unsupported, "高脚杯深蹲 – 4 x 8"]
    - [c2, rest, "120 s between sets", "60 s between sets", unsupported, "休息120秒"]
    - [c2, action, "Rear-foot-elevated split squat", "Jumping split squat", unsupported, "保加利亚分腿蹲"]
    - [c1, intensity, "离力竭还差两下就收", "力竭之后再强迫两下", contradicted, "每组在力竭前两次停住"]
- id: zh-q-058
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "三伏天晒背、倒走、撞树……这些“养生功”哪个靠谱"
    text: |-
      撞树：不靠谱，已有人撞出胸椎骨折，别做。
      倒走：有人一走就是40分钟，风险大于好处，老年人不推荐。
      甩手功：可以。市中医院推拿科医生介绍，两脚与肩同宽，双臂放松前后摆，前不过肩，每甩五下微屈膝一次，初练一次10分钟，早晚各练一回，能松解肩背僵硬；练上两周肩膀不酸，再加到15分钟。肩袖撕裂的人不要甩，甩到手麻、头晕就该停了。
      （来源：晚报健康周刊）
  claims:
  - {claim_id: c1, title: "甩手功", goal: "缓解肩背僵硬", dosage: {duration: "初练每次10分钟", frequency: "每天2次"}, progression: "练两周后肩部不酸，可加到15分钟", stop_conditions: ["手麻或头晕时停止"], contraindications: ["肩袖撕裂"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "撞树功"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "初练每次40分钟"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "练两周后加到15分钟"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩袖撕裂的人不要甩"}
    wordings:
    - [c1, duration, "刚开始一回甩十分钟", "刚开始一回甩一刻钟", unsupported, "初练一次10分钟"]
    - [c1, frequency, "早上一遍晚上一遍", "一天之内练五遍", unsupported, "早晚各练一回"]
    - [c1, action, "站立前后甩臂", "站立拍手功", unsupported, "双臂放松前后摆"]
    - [c1, goal, "放松发僵的肩膀和后背", "修复撕裂的肩袖肌腱", unsupported, "能松解肩背僵硬"]
- id: zh-q-059
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "扁平足 README"
    text: |-
      ## 2.3 足内在肌

      **缩足（short foot）**：脚趾不抠地，把前脚掌往脚跟方向“吸”，用来撑起内侧足弓。

      | | 坐姿（入门） | 站姿（进阶） |
      |-|-|-|
      | 保持 | 5 s | 10 s |
      | 次数 | 12 | 8 |
      | 组数 | 2 | 3 |
      | 频率 | 每天 | 每周 4 天 |

      - 坐姿能做到脚趾完全不抠，再换站姿
      - 脚底抽筋就停
      - TODO: 补抓毛巾的图
  claims:
  - {claim_id: c1, title: "坐姿缩足练习", goal: "支撑内侧足弓", dosage: {sets: 2, repetitions: 12, duration: "保持5秒", frequency: "每天"}, progression: "脚趾能完全不抠地后改为站姿", stop_conditions: ["足底抽筋时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持10秒"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "坐姿抓毛巾"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正O型腿"}}
    wordings:
    - [c1, repetitions, "每组十二下", "每组八下", unsupported, "| 次数 | 12 | 8 |"]
    - [c1, frequency, "一周七天", "一周四天", unsupported, "| 频率 | 每天 |"]
    - [c1, action, "坐位短足训练", "坐位提踵训练", unsupported, "缩足（short foot）"]
    - [c1, progression, "坐着做脚趾不再抓地了，就站起来做", "坐着做脚趾不再抓地了，就单脚跳着做", unsupported, "坐姿能做到脚趾完全不抠，再换站姿"]
- id: zh-q-060
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "作业治疗学 第9章"
    text: |-
      218 第九章 感觉与运动再学习
      镜像疗法系将平面镜立于两上肢之间，嘱患者注视健手镜像，
      同时想像患手在作同样的抓握、伸指动作，可促进偏瘫手运动功
      能恢复。一般每次 1 5～2 0 分钟，每日 1 次，每周 5 日。与之
      不同，强制性运动疗法要求限制健手，患手每日训练达 6 小时，仅
      适于腕背伸＞10°者。严重视力障碍者不宜采用镜像疗法；治疗中诉
      眩晕、恶心者应停止。
      思考题：1.试述两种疗法的异同。
  claims:
  - {claim_id: c1, title: "手部镜像训练", goal: "促进偏瘫手运动功能恢复", dosage: {duration: "每次20分钟", frequency: "每周5天"}, stop_conditions: ["眩晕或恶心时停止"], contraindications: ["严重视力障碍"], text: "注视镜中健手的影像，想象患手在做同样的动作。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次6小时"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善失语"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["眩晕或恶心持续三天以上才停止"]}}
    wordings:
    - [c1, duration, "一回一刻钟", "一回一小时", unsupported, "每次 1 5～2 0 分钟"]
    - [c1, frequency, "一周五天，每天一回", "一周两天，每天一回", unsupported, "每日 1 次，每周 5 日"]
    - [c1, action, "镜子疗法", "对镜步态训练", unsupported, "镜像疗法系将平面镜立于两上肢之间"]
    - [c1, contraindication, "视力严重受损的人不适用", "听力严重受损的人不适用", unsupported, "严重视力障碍者不宜采用镜像疗法"]
