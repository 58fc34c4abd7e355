- id: zh-q-025
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Shaker训练法"
    text: |-
      中文名 抬头训练　外文名 Shaker exercise　所属科室 康复医学科
      该法用于强化舌骨上肌群，促进食管上括约肌开放。受训者去枕仰卧，肩不离床，抬头注视足尖。分两部分：持续式，抬起后维持60秒，休息60秒，重复3次；反复式，连续抬放30次，不作停留。两部分均为每日3遍，共6周。颈椎不稳及气管切开者禁用。
      相关词条：门德尔松手法 | 含舌吞咽 | 冰刺激
      词条统计 浏览次数：18204次
  claims:
  - {claim_id: c1, title: "Shaker抬头训练（持续式）", goal: "强化舌骨上肌群", dosage: {repetitions: 3, duration: "维持1分钟", rest: "1分钟", frequency: "每天3遍"}, contraindications: ["颈椎不稳", "气管切开"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "门德尔松手法"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["颈椎不稳", "气管切开者同样适用"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "维持3分钟"}}}
    wordings:
    - [c1, rest, "放下后歇六十秒", "放下后歇三十秒", unsupported, "休息60秒"]
    - [c1, frequency, "一日练三回", "一日练六回", unsupported, "每日3遍"]
    - [c1, action, "仰卧抬头看脚尖", "俯卧抬头看前方", unsupported, "抬头注视足尖"]
    - [c1, goal, "帮助食管上括约肌打开", "帮助颈椎曲度恢复", unsupported, "促进食管上括约肌开放"]
- id: zh-q-026
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "腰突 L5S1 小燕飞一天100个越做越疼"
    text: |-
      最佳回答 · 脊柱外科 主治医师
      100个太多了，而且你这种情况小燕飞本身就不合适，先不做了。换成鸟狗式：四点跪着，对侧手脚伸平，停个8秒，一边8-10个，做两组，组间歇四五十秒，每天一次就够。它练的是腰椎稳定性。另外平路走走，每天二十分钟。记住疼痛往腿上串就停；如果大小便控制不住，直接去急诊不要等。
      2023-11-04 · 1.2万人看过
  claims:
  - {claim_id: c1, title: "鸟狗式", goal: "提高腰椎稳定性", dosage: {sets: 2, repetitions: "每侧8次", duration: "保持8秒", rest: "45秒"}, stop_conditions: ["疼痛向腿部放射时停止", "大小便失禁立即去急诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小燕飞"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧100次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛向腿部放射时停止"]}, quote: "如果大小便控制不住，直接去急诊不要等"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "使突出的椎间盘回纳"}}
    wordings:
    - [c1, repetitions, "左右各10个", "左右各20个", unsupported, "一边8-10个"]
    - [c1, rest, "两组间休息40到50秒", "两组间休息8到10秒", unsupported, "组间歇四五十秒"]
    - [c1, action, "四点跪位对侧伸展", "下犬式伸展", unsupported, "四点跪着，对侧手脚伸平"]
    - [c1, stop_condition, "痛感窜到腿上就不做了", "痛感窜到腿上就少做几个", contradicted, "疼痛往腿上串就停"]
- id: zh-q-027
  lang: zh-Hans
  tags: [protocol, table]
  evidence:
  - evidence_id: E1
    title: "2型糖尿病运动治疗基层指南"
    text: |-
      表4 运动处方要素
      类型 举例 强度 时间 频率
      有氧 健步走、广场舞、骑行 40%~59%储备心率 30~60 min/次 5~7 d/周
      抗阻 弹力带、哑铃 50%~69% 1RM 10~15次×2~3组 2~3 d/周
      柔韧 静态牵伸 有紧绷感 10~30 s 2~3 d/周
      注：1RM为一次最大重复重量。有氧与抗阻运动均可改善胰岛素敏感性。增殖期视网膜病变者禁止抗阻运动。任何运动中出现手抖、心悸等低血糖表现须立即停止。
  claims:
  - {claim_id: c1, title: "哑铃抗阻训练", goal: "改善胰岛素敏感性", dosage: {sets: 2, repetitions: 12, intensity: "60% 1RM", frequency: "每周3天"}, stop_conditions: ["出现手抖、心悸等低血糖表现立即停止"], contraindications: ["增殖期视网膜病变"], evidence_ids: [E1]}
  - {claim_id: c2, title: "广场舞", dosage: {duration: "45分钟", frequency: "每周5天"}, stop_conditions: ["有低血糖症状马上停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周6天"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "85% 1RM"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "街舞"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "增殖期视网膜病变者禁止抗阻运动"}
    wordings:
    - [c2, duration, "每回跳一小时", "每回跳一刻钟", unsupported, "30~60 min/次"]
    - [c2, frequency, "天天跳", "一周跳两天", unsupported, "5~7 d/周"]
    - [c1, action, "举哑铃", "甩战绳", unsupported, "弹力带、哑铃"]
    - [c1, intensity, "最大重量的一半", "最大重量的四成", unsupported, "50%~69% 1RM"]
- id: zh-q-028
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "睡不着的夜里，把腿交给墙"
    text: |-
      夜深了。
      放下手机，
      先在婴儿式里待上2分钟。

      然后，侧身挪到墙边，
      让双腿沿着墙面向上，
      这就是靠墙倒箭式。
      停留5到10分钟，不要超过15分钟。
      每晚一次，
      站了一天的腿，肿胀会慢慢退去。

      脚麻了，就放下来，今天到这里。
      青光眼的伽人，请跳过这个体式。
      - END -
  claims:
  - {claim_id: c1, title: "Legs up the wall", goal: "Ease swelling in the legs", dosage: {duration: "8 minutes", frequency: "every night"}, stop_conditions: ["Bring the legs down and finish if the feet go numb"], contraindications: ["Glaucoma"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wall handstand"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe for people with glaucoma"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    wordings:
    - [c1, duration, "stay for five minutes", "stay for two minutes", unsupported, "停留5到10分钟"]
    - [c1, frequency, "once each evening", "three times each evening", unsupported, "每晚一次"]
    - [c1, action, "Viparita Karani at the wall", "Wall sit", unsupported, "靠墙倒箭式"]
    - [c1, goal, "Reduce puffy legs after a day of standing", "Cure varicose veins after years of standing", unsupported, "肿胀会慢慢退去"]
- id: zh-q-029
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "得到你的第一个引体向上 | 译文"
    text: |-
      读者Sarah写信说她能悬挂45秒，却仍然拉不起一个。好消息，Sarah：负向引体（negatives）是你的朋友。站上箱子，让下巴过杠，然后与重力战斗5秒直到手臂伸直。那是1次。做3-5次，做3组，休息2到3分钟。周一和周四做这个；在其它日子你可以做反向划船，4组10次。一旦你能控制每一次下降达到10秒，去尝试一个完整的引体向上。哦，还有——肘部内侧的疼痛不是软弱正在离开身体。停下。
  claims:
  - {claim_id: c1, title: "离心引体向上", dosage: {sets: 3, repetitions: 4, duration: "每次下放5秒", frequency: "每周2次"}, progression: "每次下放都能控制10秒后，尝试完整引体向上", stop_conditions: ["肘内侧疼痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单臂离心引体向上"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "每次下放都能控制3秒后，尝试完整引体向上"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肘内侧疼痛说明正在变强，坚持做完"]}}
    wordings:
    - [c1, frequency, "每逢周一、周四", "周一到周四每天", unsupported, "周一和周四做这个"]
    - [c1, duration, "用五秒慢慢降下", "用四十五秒慢慢降下", unsupported, "与重力战斗5秒"]
    - [c1, action, "引体慢速下放", "高位下拉", unsupported, "负向引体（negatives）"]
    - [c1, progression, "下降全都能撑满十秒，再试标准引体", "下降全都能撑满十秒，再试负重引体", unsupported, "去尝试一个完整的引体向上"]
- id: zh-q-030
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "老中医的六个字"
    text: |-
      六字诀者，嘘、呵、呼、呬、吹、嘻也，分应肝心脾肺肾三焦。全套练法，每字六遍，约需一刻钟，日行一次。春日肝火偏旺、目赤易怒之人，可单练“嘘”字诀以平肝气：两唇微合，嘴角后引，呼气时轻吐嘘声，同时瞪目，一回十二遍，早晚各一回。气要细、要匀，切忌用力。体虚多汗者不宜单练此字。练中头昏，便当歇止。老先生今年九十有三，自言行之四十年矣。
  claims:
  - {claim_id: c1, title: "单练嘘字诀", goal: "平肝气", dosage: {repetitions: 12, frequency: "每天早晚各1次", intensity: "气息细匀，不用力"}, stop_conditions: ["头昏时停止"], contraindications: ["体虚多汗者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "单练吹字诀"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除脂肪肝"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "体虚多汗者不宜单练此字"}
    wordings:
    - [c1, repetitions, "每次吐音12遍", "每次吐音40遍", unsupported, "一回十二遍"]
    - [c1, frequency, "一天两次", "一天六次", unsupported, "早晚各一回"]
    - [c1, action, "六字诀之嘘字功", "八段锦之攒拳怒目", unsupported, "可单练“嘘”字诀"]
    - [c1, intensity, "轻缓均匀地吐气", "使足力气猛吐气", contradicted, "气要细、要匀，切忌用力"]
