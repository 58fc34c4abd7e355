- id: zh-q-001
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "早上下床第一步像踩钉子？别再硬扛了"
    text: |-
      点击上方蓝字 关注我们
      02 在家就能做的两招
      第一招叫“扳脚趾”。坐着把痛的那只脚架到对侧膝盖上，用手把脚趾往脚背方向扳，让足底筋膜放松下来，一回坚持15～20秒，连做5回，早、中、晚各来一遍。
      ▲图源：摄图网
      第二招是脚底滚冰水瓶，来回滚8分钟就够了，睡前做1次。有人说踩高尔夫球使劲碾更管用，千万别学！糖友如果脚上感觉减退，不能滚冰瓶。不管哪一招，脚跟出现撕裂样疼痛都要马上停。
  claims:
  - {claim_id: c1, title: "坐位扳脚趾", goal: "放松足底筋膜", dosage: {repetitions: 5, duration: "每回保持20秒", frequency: "每天3遍"}, stop_conditions: ["足跟有撕裂样疼痛时立即停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "脚底滚冰水瓶", dosage: {duration: "8分钟", frequency: "每晚睡前1次"}, stop_conditions: ["脚跟撕裂样痛就停下"], contraindications: ["足部感觉减退的糖尿病患者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "早中晚各1次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "脚底用力碾高尔夫球"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "糖友如果脚上感觉减退，不能滚冰瓶"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除跟骨骨刺"}}
    wordings:
    - [c1, duration, "扳住停留15秒", "扳住停留8分钟", unsupported, "一回坚持15～20秒"]
    - [c2, frequency, "一日一回", "一日三回", unsupported, "睡前做1次"]
    - [c1, action, "脚趾背伸牵拉", "脚趾抓毛巾", unsupported, "用手把脚趾往脚背方向扳"]
    - [c1, stop_condition, "后跟痛得像撕开一样就别再做", "后跟痛得像撕开一样就轻点接着做", contradicted, "脚跟出现撕裂样疼痛都要马上停"]
- id: zh-q-002
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "支架术后两个月能运动吗_图文问诊"
    text: |-
      患者：男 58岁 放了一个支架 以前每天跑步50分钟 现在还能跑吗
      心内科 副主任医师 14:32
      你好，看了复查结果还可以。跑步先不要，可以快走或者骑固定自行车，先热身5分钟，正式运动20到30分钟，完了再慢慢溜达10分钟，一周4-5天，心率别超过115。坚持一个月没有不舒服的话每次再加5分钟。中间要是胸闷胸痛、出冷汗立刻停下来就医
      医生回复仅为建议
  claims:
  - {claim_id: c1, title: "骑固定自行车", dosage: {duration: "正式运动25分钟", frequency: "每周4天", intensity: "心率不超过115次/分"}, progression: "坚持1个月且无不适，每次延长5分钟", stop_conditions: ["胸闷、胸痛或出冷汗时立即停止并就医"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "正式运动50分钟"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率达到135次/分"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "1个月后每次延长5分钟"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跑步"}}
    wordings:
    - [c1, duration, "主体部分骑半小时", "主体部分骑十分钟", unsupported, "正式运动20到30分钟"]
    - [c1, frequency, "一个星期骑五天", "一个星期骑七天", unsupported, "一周4-5天"]
    - [c1, action, "室内健身车", "户外山地车", unsupported, "可以快走或者骑固定自行车"]
    - [c1, progression, "满一个月都没不舒服，单次多骑5分钟", "满一个月都没不舒服，单次多骑10分钟", unsupported, "坚持一个月没有不舒服的话每次再加5分钟"]
- id: zh-q-003
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "鸣天鼓"
    text: |-
      功法介绍 播报 编辑
      鸣天鼓，传统自我按摩法之一，因叩击时耳中如闻鼓声而得名[1]。两掌心紧按耳孔，手指置于脑后，食指叠于中指之上，滑下弹击枕部，二十四下为一组，共作三组，晨起及临卧各行一次，有醒脑聪耳之效。常与叩齿（三十六下）、搓耳轮（约一分钟）配合练习[2]。
      注意事项 播报 编辑
      中耳炎、鼓膜穿孔者禁用。弹击时若觉眩晕应即停止。
      参考资料
  claims:
  - {claim_id: c1, title: "鸣天鼓", goal: "醒脑聪耳", dosage: {sets: 3, repetitions: 24, frequency: "早晚各一次"}, stop_conditions: ["感到眩晕即停"], contraindications: ["中耳炎", "鼓膜穿孔"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 36}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["中耳炎患者也可练习", "鼓膜穿孔"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低血脂"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "弹击时若觉眩晕应即停止"}
    wordings:
    - [c1, repetitions, "每组弹24下", "每组弹72下", unsupported, "二十四下为一组"]
    - [c1, frequency, "每日2次", "每日3次", unsupported, "晨起及临卧各行一次"]
    - [c1, action, "掩耳弹枕（鸣天鼓）", "捏鼻鼓气", unsupported, "滑下弹击枕部"]
    - [c1, contraindication, "耳膜有穿孔的人不能做", "耳膜有穿孔的人轻弹即可", contradicted, "中耳炎、鼓膜穿孔者禁用"]
- id: zh-q-004
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "康复/髂胫束.md"
    text: |-
      ## 臀中肌 #跑步 #待整理
      上级：[[膝外侧痛]]

      | 动作 | 组×次 | 间歇 | 备注 |
      |:--|:--|:--|:--|
      | 蚌式 | 3×15 | 30s | 骨盆别后倒 |
      | 侧卧抬腿 | 2×12 | 45s | 脚尖朝前 |
      | 怪兽走 | 4×20步 | 60s | 带子套脚踝 |

      - 频率
        - 表里的都隔天练
        - 泡沫轴可以每天
      - 进阶
        - 蚌式：做满不晃 → 膝上套弹力带
      - ⚠️ 膝外侧刺痛 = 停
  claims:
  - {claim_id: c1, title: "蚌式开合", dosage: {sets: 3, repetitions: 15, rest: "组间30秒", frequency: "隔天一次"}, progression: "能做满且不晃动后，在膝上加弹力带", stop_conditions: ["膝盖外侧刺痛时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying leg raise", dosage: {sets: 2, repetitions: 12, rest: "45 seconds"}, stop_conditions: ["Stop if there is stabbing pain on the outside of the knee"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天一次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "侧桥蚌式开合"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Hanging leg raise"}}
    wordings:
    - [c1, rest, "每组做完歇半分钟", "每组做完歇一分钟", unsupported, "| 蚌式 | 3×15 | 30s |"]
    - [c1, repetitions, "一组十五个", "一组十二个", unsupported, "蚌式 | 3×15"]
    - [c1, action, "蛤蜊式", "青蛙趴", unsupported, "蚌式"]
    - [c1, progression, "稳稳完成全部次数后再把弹力带套到膝盖上方", "稳稳完成全部次数后再把沙袋绑到脚踝上方", unsupported, "做满不晃 → 膝上套弹力带"]
- id: zh-q-005
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "【译】你的硬拉为什么卡在地板上"
    text: |-
      ……这就是为什么我爱暂停硬拉（Paused Deadlift）。相信我，伙计，它会让你离地那一段变得更强。把杠铃拉离地板一英寸，在那儿待上2秒，然后完成它。我让我的客户用他们1RM的65-70%做4组、每组3次，一周一次，并在组与组之间拿走整整3分钟的休息。在那之后是罗马尼亚硬拉，3组8次，休息90秒。当所有的组看起来都干净利落，下周给暂停硬拉加上5磅（译注：约2.3公斤）。如果你的下背开始变圆，结束这一组，没有借口。
  claims:
  - {claim_id: c1, title: "暂停硬拉", goal: "增强硬拉离地阶段的力量", dosage: {sets: 4, repetitions: 3, intensity: "70% 1RM", rest: "3分钟"}, progression: "各组动作都标准时，下一周加5磅", stop_conditions: ["下背弓起时结束该组"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "各组动作都标准时，下一周加5公斤"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "暂停深蹲"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "90% 1RM"}}}
    wordings:
    - [c1, rest, "组间歇180秒", "组间歇90秒", unsupported, "整整3分钟的休息"]
    - [c1, sets, "共四组", "共三组", unsupported, "做4组、每组3次"]
    - [c1, action, "停顿式硬拉", "相扑式硬拉", unsupported, "暂停硬拉（Paused Deadlift）"]
    - [c1, intensity, "最大重量的65%", "最大重量的85%", unsupported, "1RM的65-70%"]
- id: zh-q-006
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "维持性血液透析患者运动康复建议"
    text: |-
      · 412 ·   第 38 卷 第 6 期
      3.2 透析中运动 推荐于上机后 2 h 内行卧位脚踏
      车训练，每周 3 次，初始阶段每次 10~15 min，适应 4 周
      后可延长至 30 min，强度以 Borg 评分 11~13 分为宜，有
      助于提高透析充分性（2B）。非透析日可行太极拳、步行
      等，每次 40 min，每周 2 次。股静脉置管者禁行脚踏车训
      练。运动中出现低血压、肌肉痉挛应终止运动。
  claims:
  - {claim_id: c1, title: "透析中卧位脚踏车（初始阶段）", goal: "提高透析充分性", dosage: {duration: "每次15分钟", frequency: "每周3次", intensity: "Borg 11-13分"}, stop_conditions: ["出现低血压或肌肉痉挛即终止"], contraindications: ["股静脉置管者"], evidence_ids: [E1]}
  - {claim_id: c2, title: "太极拳", dosage: {duration: "40分钟", frequency: "每周2次，在非透析日"}, stop_conditions: ["低血压、抽筋时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "太极柔力球"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "股静脉置管者禁行脚踏车训"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["低血压、抽筋时放慢动作继续"]}}
    wordings:
    - [c1, duration, "起步时每回蹬12分钟", "起步时每回蹬40分钟", unsupported, "初始阶段每次 10~15 min"]
    - [c2, frequency, "一周打两回", "一周打三回", unsupported, "每次 40 min，每周 2 次"]
    - [c1, action, "透析时躺着蹬脚踏车", "透析时躺着举哑铃", unsupported, "行卧位脚踏"]
    - [c1, intensity, "自觉用力程度Borg 12分", "自觉用力程度Borg 16分", unsupported, "Borg 评分 11~13 分"]
