- id: zh-r-061
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "甲狀腺切除術後"
    text: |-
      問題 / 照護方式
      脖子僵硬 術後第2天起可做聳肩：兩肩往耳朵提起停
      3秒放下，15下為1回，1天3回。術後第7天
      起加做左右轉頭，每側停10秒，各5下，1天
      2回，減少頸部緊繃。2週內勿做仰頭動作。
      聲音沙啞 少說話，每次交談勿超過20分鐘。
      警訊 活動時頸部快速腫大或呼吸困難：停止活動，
      立刻至急診。
  claims:
  - {claim_id: c1, title: "颈部左右旋转", goal: "减轻颈部紧绷", dosage: {repetitions: "每侧5次", duration: "每侧停10秒", frequency: "每天2回"}, text: "术后第7天开始。", stop_conditions: ["颈部迅速肿大或呼吸困难时停止并立刻去急诊"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Shoulder shrugs", dosage: {repetitions: 15, duration: "hold 3 seconds", frequency: "three times daily"}, text: "Start on day 2 after surgery.", stop_conditions: ["Stop and go to the emergency room at once if the neck swells quickly or breathing is difficult"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰头后伸"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Barbell shoulder shrugs"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["颈部迅速肿大时冰敷观察，不必去急诊"]}}
    wordings:
    - [c1, duration, "转到一边保持十秒", "转到一边保持三秒", unsupported, "每側停10秒"]
    - [c2, frequency, "一日三遍", "一日两遍", unsupported, "1天3回"]
    - [c1, action, "向两侧转头", "向两侧转腰", unsupported, "左右轉頭"]
    - [c1, goal, "让脖子不那么紧", "让声音不再沙哑", unsupported, "減少頸部緊繃"]
- id: zh-r-062
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "枕邊雷聲（下）"
    text: |-
      （續昨）戴呼吸機之外，輕度患者還可試試替舌頭「做gym」。言語治療師何小姐最常教的是舌頭後掃：舌尖頂住門牙後的硬顎，貼住向後掃，二十下一組，每次三組，每日兩次，做足三個月，鼻鼾聲可望減少。另一招是大聲讀「啊」，每次三分鐘，每日一次。至於外國有人吹澳洲土著長管，證據仍然不足。何小姐補充，口腔手術後傷口未埋口者暫不要練，而牙骹一痛便應停止。
  claims:
  - {claim_id: c1, title: "舌尖沿硬腭后滑", goal: "减轻打鼾", dosage: {sets: 3, repetitions: 20, frequency: "每天2次"}, stop_conditions: ["下颌关节疼痛时停止"], contraindications: ["口腔术后伤口未愈合"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "吹澳洲土著长管"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "根治重度睡眠呼吸暂停"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    wordings:
    - [c1, sets, "每回做3组", "每回做2组", unsupported, "每次三組"]
    - [c1, repetitions, "一组扫20次", "一组扫3次", unsupported, "二十下一組"]
    - [c1, action, "舌头向后扫", "舌头左右顶腮", unsupported, "舌頭後掃"]
    - [c1, goal, "让呼噜声变少", "让鼻塞好转", unsupported, "鼻鼾聲可望減少"]
- id: zh-r-063
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "儿童康复科致家长的一封信"
    text: |-
      家长您好！寒假共28天，柔韧性扁平足的小朋友请在家完成“小脚丫任务”并在群里打卡。任务一，脚趾抓毛巾：坐小凳上把毛巾一点点抓过来，6岁及以下每只脚10次，7岁及以上每只脚20次，都做2组，每天1遍，锻炼足底小肌肉。任务二，踮脚走，每次3分钟，每周4天。孩子抓得很轻松以后，可在毛巾另一头压一本书。脚底抽筋或喊疼就停，不要勉强。
  claims:
  - {claim_id: c1, title: "足趾抓毛巾（6岁及以下）", goal: "锻炼足底小肌肉", dosage: {sets: 2, repetitions: "每只脚10次", frequency: "每天1次"}, progression: "抓得轻松后在毛巾另一端压一本书", stop_conditions: ["脚底抽筋或疼痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每只脚20次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "毛巾拉伸小腿（6岁及以下）"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "抓得轻松后改成单脚站着抓"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["孩子喊疼时鼓励他坚持做完"]}}
    wordings:
    - [c1, repetitions, "左右脚各十下", "左右脚各二十下", unsupported, "6岁及以下每只脚10次"]
    - [c1, frequency, "天天做一遍", "一周做四天", unsupported, "每天1遍"]
    - [c1, action, "6岁及以下用脚趾卷毛巾", "6岁及以下用手指拧毛巾", unsupported, "脚趾抓毛巾"]
    - [c1, progression, "觉得很容易了，就在毛巾那头放本书", "觉得很容易了，就在毛巾那头放5公斤哑铃", unsupported, "可在毛巾另一头压一本书"]
- id: zh-r-064
  lang: zh-Hant
  tags: [pdf, table]
  evidence:
  - evidence_id: E1
    title: "脊髓損傷者 輪椅生活"
    text: |-
      項目 怎麼做 多久 多常
      撐起減壓 雙手撐扶手使臀部
      離開坐墊 15~30秒 每30分鐘
      手搖車 中等強度，增進心
      肺功能 20分鐘 每週2~3次
      表2 每日自我照顧
      撐起減壓可預防壓傷，但肩旋轉肌撕裂者不可做。
      注意!! 手搖車途中劇烈頭痛、臉潮紅，可能為自主神經反射異
      常，須立即停止、保持坐姿並求救。
  claims:
  - {claim_id: c1, title: "轮椅撑起减压", goal: "预防压疮", dosage: {duration: "保持20秒", frequency: "每半小时一次"}, contraindications: ["肩袖撕裂"], evidence_ids: [E1]}
  - {claim_id: c2, title: "上肢手摇车", goal: "改善心肺功能", dosage: {duration: "20分钟", frequency: "每周3次", intensity: "中等强度"}, stop_conditions: ["剧烈头痛、面部潮红时立即停止，保持坐位并呼救"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周2-3次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "須立即停止、保持坐姿並求救"}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩袖撕裂者也能做"]}}
    wordings:
    - [c1, duration, "撑住十五到三十秒", "撑住两到三分钟", unsupported, "15~30秒"]
    - [c2, frequency, "一周两回", "一周五回", unsupported, "每週2~3次"]
    - [c1, action, "撑扶手抬臀减压", "双杠臂屈伸", unsupported, "雙手撐扶手使臀部"]
    - [c2, intensity, "强度中等", "全力冲刺", contradicted, "中等強度"]
- id: zh-r-065
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "直播回放 AI字幕"
    text: |-
      [主播] 家人们扣1的我看到了 问椭圆鸡(机)怎么踩是吧
      [主播] 大体重想减脂 膝盖又怕冲击 就它了
      [主播] 先空踩5分钟 这是热身不算啊 正式的踩25到35分钟
      [主播] 心率120到135 一周四回 一周加起来俩小时上下
      [主播] 感谢小鹿送的灯牌
      [主播] 波比跳你们大体重就别跟了
      [主播] 踩的时候胸口疼 喘不上气 直接下机器 别硬撑
  claims:
  - {claim_id: c1, title: "椭圆机训练", goal: "减脂", dosage: {duration: "每次30分钟", frequency: "每周4次", intensity: "心率120-135次/分"}, stop_conditions: ["胸痛或喘不上气时立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次2小时"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "波比跳"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "心率155-170次/分"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛时调低阻力继续踩"]}}
    wordings:
    - [c1, duration, "正式部分踩半小时", "正式部分踩5分钟", unsupported, "正式的踩25到35分钟"]
    - [c1, frequency, "每星期4次", "每星期2次", unsupported, "一周四回"]
    - [c1, action, "踩椭圆仪", "踩登山机", unsupported, "椭圆鸡(机)"]
    - [c1, intensity, "心率保持在130次/分", "心率保持在160次/分", unsupported, "心率120到135"]
- id: zh-r-066
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "肌少症 高齡醫學科"
    text: |-
      小腿圍男性<34公分、女性<33公分要當心。
      寶特瓶 動起來
      第1招 手臂彎舉 兩手各握600c.c.裝滿水的寶特
      瓶，彎手肘舉向肩膀，8~12下×3回合，回合間休
      第2招示範→
      息1分鐘，增加上臂肌力。能輕鬆舉12下就換1000c.c.。
      第2招 坐姿踢腿 膝蓋伸直停5秒，每腳15下×2回合。
      每週做2~3天，不要連續兩天做。關節疼痛請停
      止。
  claims:
  - {claim_id: c1, title: "水瓶二头弯举", goal: "增强上臂力量", dosage: {sets: 3, repetitions: 10, rest: "60秒", frequency: "每周2-3天"}, progression: "能轻松举12次后换1000毫升水瓶", stop_conditions: ["关节疼痛时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位伸膝", dosage: {sets: 2, repetitions: "每条腿15次", duration: "伸直停5秒"}, stop_conditions: ["关节痛就停下"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "绑沙袋坐位伸膝"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松举12次后换5公斤哑铃"}}
    wordings:
    - [c2, sets, "做两轮", "做三轮", unsupported, "每腳15下×2回合"]
    - [c1, repetitions, "每组八到十二次", "每组十五到二十次", unsupported, "8~12下×3回合"]
    - [c1, action, "握矿泉水瓶屈肘", "握矿泉水瓶过头推举", unsupported, "手臂彎舉"]
    - [c1, progression, "12下不费力时改用1升的瓶子", "8下还费力时改用1升的瓶子", unsupported, "能輕鬆舉12下就換1000c.c."]
