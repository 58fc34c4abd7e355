- id: zh-g-007
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "新手练背 第一次进健身房看这个"
    text: |-
      00:12 兄弟们先说高位下拉 大腿卡紧 握距比肩稍宽 先沉肩再往下拉 杆子落到锁骨前面
      00:41 颈后下拉别练啊 对肩膀太不友好
      00:55 4组12个 组间90秒 选做完还能再来两个的重量 背的宽度就靠它
      01:20 连着两次训练都能标准做满 加2.5公斤
      01:38 然后坐姿划船 膝盖微屈 腰挺直 把手往肚脐拉 胳膊肘贴着身子走 别前后晃
      02:05 3组10个 歇一分钟 这个练的是中背的厚度
  - evidence_id: E2
    text: |-
      02:30 最后山羊挺身 垫子上沿放在胯骨下面 手抱胸 下去再起来 起到身体一条直线就够了 千万不要反弓
      02:58 2组15个 新手不抱片 强化竖脊肌和屁股
      03:10 有腰椎滑脱的 还有高血压的 这个动作直接跳过
      03:25 整套一周两练 中间隔开
      03:40 不管练到哪个 肩膀里面刺痛 或者腰上有一股电往腿上窜 放下器械今天就到这
      03:55 引体向上以后单独讲 蛋白粉链接在左下角 下课
  claims:
  - {claim_id: c1, title: "高位下拉", goal: "增加背部宽度", dosage: {sets: 4, repetitions: 12, rest: "90秒", intensity: "每组留两次余力", frequency: "每周2次"}, progression: "连续两次训练标准完成后加重2.5公斤", stop_conditions: ["肩内刺痛或腰部窜电样放射到腿时结束训练"], text: "固定大腿，略宽于肩握杆。肩先下沉，再把杆拉到锁骨前。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿划船", dosage: {sets: 3, repetitions: 10, rest: "60秒"}, stop_conditions: ["肩部刺痛", "腰到腿的放电感"], text: "屈膝少许、挺直腰背，双肘贴身把握把拉向腹部。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "罗马椅挺身", goal: "加强竖脊肌与臀部", dosage: {sets: 2, repetitions: 15, intensity: "新手徒手"}, contraindications: ["腰椎滑脱", "高血压"], stop_conditions: ["肩里刺痛或腰腿窜电就停练"], text: "双手抱胸俯身，抬起到身体成直线为止。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["腰椎滑脱"]}, quote: "还有高血压的"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩内刺痛时结束训练"]}, quote: "腰上有一股电往腿上窜"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "双手抱胸俯身，抬起到腰部反弓为止。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈膝少许、挺直腰背，双肘外展把握把拉向锁骨。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩里刺痛或腰腿窜电就少做一组"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎滑脱者不抱片即可练", "高血压"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后下拉"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "直立划船"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "90秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每次训练加重2.5公斤"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "强化竖脊肌和臀部"}}
    wordings:
    - [c1, technique, "下拉之前先把肩膀放低。", "下拉之前先把肩膀耸起。", contradicted, "先沉肩再往下拉"]
    - [c2, technique, "上身稳住，不靠摆动借力。", "上身前后摆动来借力。", contradicted, "别前后晃"]
    - [c3, technique, "把靠垫调到低于髋骨的位置。", "把靠垫调到胸口的位置。", contradicted, "垫子上沿放在胯骨下面"]
    - [c1, action, "器械颈前下拉", "直臂下压", unsupported, "杆子落到锁骨前面"]
    - [c3, action, "山羊挺身", "抱片转体山羊挺身", partial, "最后山羊挺身"]
    - [c2, goal, "让背部中段更厚实", "让肩部后束更饱满", unsupported, "中背的厚度"]
    - [c1, goal, "把背练宽", "把背练宽并纠正侧弯", partial, "背的宽度就靠它"]
    - [c2, stop_condition, "肩关节里刺痛，当天就不练了", "肩关节里刺痛，换轻重量练完", contradicted, "肩膀里面刺痛"]
    - [c1, progression, "两次课都规范做满才加2.5公斤", "两次课都规范做满才加10公斤", unsupported, "加2.5公斤"]
    - [c1, intensity, "不做到力竭，保留约两个", "每组做到一个也拉不动", contradicted, "还能再来两个的重量"]
- id: zh-g-008
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "半跪髂腰肌拉伸"
    text: |-
      分类：体态 / 骨盆前倾
      - 后腿跪垫，前腿屈膝90°
      - 先夹紧后腿侧臀部、卷尾骨
      - 再整体前移几厘米
      - 不塌腰
      - 每侧30秒×3组，每天
      - 改善髋前侧紧张
      - 跪着膝盖疼 → 改站姿弓步
      - 禁：髋关节置换术后3个月内
      - 腹股沟夹痛即停
  - evidence_id: E2
    title: "死虫式"
    text: |-
      分类：体态 / 核心
      - 仰卧，手指天花板，髋膝各屈90°
      - 腰压住地面
      - 呼气，对侧手脚同时放远，不碰地
      - 左右合计16次为一组，2组，隔天
      - 建立腹部对骨盆的控制
      - 全程腰不离地 → 可手持1公斤哑铃
      - 禁：孕中晚期；腹部手术未满6周
      - 腰痛或腹中线鼓起即停
      - 不要用仰卧双腿直抬代替
  - evidence_id: E3
    title: "靠墙骨盆后卷"
    text: |-
      分类：体态 / 感知
      脚跟离墙约一脚长，背靠墙，膝微弯。手掌塞进腰后空隙，收小腹，用腰把手压住，肩膀不离墙。保持5秒后放松，10次，一天3遍。只用三成力。帮助找到骨盆中立的感觉。找不到发力的先躺着练。
      标签：#入门 #无器械　被收藏 1,204 次
  claims:
  - {claim_id: c1, title: "跪姿屈髋肌拉伸", goal: "缓解髋部前方紧张", dosage: {sets: 3, duration: "每边30秒", frequency: "每日"}, regression: "跪地膝痛时换成站立弓步", contraindications: ["髋置换术后未满3个月"], stop_conditions: ["腹股沟有夹痛感时停止"], text: "单膝跪地，收紧跪地侧臀肌并卷起尾骨，然后身体略向前移。", evidence_ids: [E1]}
  - {claim_id: c2, title: "死虫式", dosage: {sets: 2, repetitions: "两侧共16次", frequency: "隔日"}, progression: "腰能始终贴地后可手握1公斤哑铃", contraindications: ["孕中晚期", "腹部术后6周内"], stop_conditions: ["腰疼或肚子中线隆起就停"], text: "平躺举起手脚，腰贴紧地面。呼气时把一侧手和另一侧腿伸远，保持悬空。", evidence_ids: [E2]}
  - {claim_id: c3, title: "贴墙骨盆后倾", goal: "体会骨盆中立位", dosage: {repetitions: 10, duration: "5秒", intensity: "轻度用力", frequency: "每天3遍"}, text: "微屈膝靠墙，把手垫在腰后，收腹让腰压向手掌。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰疼就停"]}, quote: "腹中线鼓起"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "髋关节置换术后3个月内"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "平躺举起手脚，腰贴紧地面。呼气时把同一侧的手和腿伸远，保持悬空。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "单膝跪地，收紧跪地侧臀肌并向下塌腰，然后身体略向前移。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["腹股沟夹痛到难以忍受时停止"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["孕中晚期", "腹部术后6周内不拿哑铃即可练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧双腿直抬"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "靠墙静蹲"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧16次"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3遍"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "能压住手掌后改为单脚站立完成"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解髋部前方紧张，消除小肚子"}}
    wordings:
    - [c3, technique, "双肩一直贴着墙。", "双肩向前卷离墙面。", contradicted, "肩膀不离墙"]
    - [c2, technique, "伸出去的手脚不要落到地上。", "伸出去的手脚放到地上歇一下。", contradicted, "同时放远，不碰地"]
    - [c1, technique, "前面那条腿弯成直角。", "前面那条腿完全伸直。", contradicted, "前腿屈膝90°"]
    - [c1, action, "单膝跪地髋前侧牵伸", "单膝跪地腘绳肌牵伸", unsupported, "半跪髂腰肌拉伸"]
    - [c2, action, "仰卧对侧手脚伸展", "四点跪对侧手脚伸展", unsupported, "对侧手脚同时放远"]
    - [c2, goal, "学会用腹肌稳住骨盆", "练出马甲线", unsupported, "腹部对骨盆的控制"]
    - [c3, goal, "找准骨盆的中立位置", "让错位的骶髂关节复位", unsupported, "找到骨盆中立的感觉"]
    - [c2, stop_condition, "看到腹部正中鼓出来就停", "看到腹部正中鼓出来就按住继续", contradicted, "腹中线鼓起即停"]
    - [c3, regression, "不会发力时先改成躺姿", "不会发力时先改成跪姿", unsupported, "找不到发力的先躺着练"]
    - [c3, intensity, "大约三分力气", "使出全部力气", contradicted, "只用三成力"]
- id: zh-g-009
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "站桩答疑汇总（置顶）"
    text: |-
      问：浑圆桩怎么站，站多久？
      答：两脚平行与肩同宽，膝微屈不过脚尖，两手在胸前如抱一球，肘比手低，舌抵上腭，呼吸任其自然。初学每次5分钟，满一个月且膝盖无不适再加到20分钟。每日早晚各一次。主要是养腿力、让肩背松下来。
      问：能不能蹲低点，长功快？
      答：自学的不要站低位马步桩。
      问：什么人不能站？
      答：体位性低血压、膝关节积液的，不要站桩。站中心慌、出虚汗就收，坐下歇着。腿微抖、手发热属正常。
  - evidence_id: E2
    text: |-
      问：收功之后做什么？
      答：两样。一是摩腹，两掌相叠，绕肚脐顺时针轻轻打圈，36圈，助消化；孕妇和不明原因腹痛的不摩，摩着肚子疼就住手。二是搓腰，先把手心搓热，贴在后腰两侧上下来回搓，50下，以皮肤温热为度，腰里发凉发僵的搓完会舒服；手够不到后面的可以用手背。腰上皮肤有破损的别搓。这两样每天一遍就行。
      问：撞树有用吗？
      答：没研究过。
      楼主最后编辑于 3 天前　回复(217)
  claims:
  - {claim_id: c1, title: "抱球站桩", goal: "增强腿力，放松肩背", dosage: {duration: "初学每次5分钟", frequency: "早晚各1次"}, progression: "站满一个月、膝部没有不适再延长至20分钟", contraindications: ["体位性低血压", "膝关节积液"], stop_conditions: ["心慌或冒虚汗时收功坐下休息"], text: "双脚平行开立，稍屈膝，两臂在胸前环抱，肘部低于手。自然呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "绕脐揉腹", goal: "帮助消化", dosage: {repetitions: "36圈", frequency: "每天1遍"}, contraindications: ["孕妇", "原因不明的腹痛"], stop_conditions: ["揉时腹痛"], text: "双掌叠放，围着肚脐按顺时针方向轻揉。", evidence_ids: [E2]}
  - {claim_id: c3, title: "搓腰", dosage: {repetitions: 50, intensity: "搓到皮肤温热即可", frequency: "每日一次"}, regression: "够不着时改用手背", contraindications: ["腰部皮肤破损"], text: "搓热双手后放到后腰两边，上下往返摩擦。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心慌时收功坐下休息"]}, quote: "出虚汗"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["原因不明的腹痛"]}, quote: "孕妇"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双掌叠放，围着肚脐按逆时针方向轻揉。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "双脚平行开立，稍屈膝，两臂在胸前环抱，肘部高于手。自然呼吸。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌或冒虚汗属正常，可以接着站"]}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "初学每次20分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "低位马步桩"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "撞树"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "50圈"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日早晚各一次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "站满一个月就延长至20分钟"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "帮助消化"}}
    wordings:
    - [c1, technique, "膝盖别超出脚尖。", "膝盖要顶过脚尖。", contradicted, "膝微屈不过脚尖"]
    - [c1, technique, "舌尖轻贴口腔顶部。", "舌尖轻贴口腔顶部，吸气后闭息。", contradicted, "舌抵上腭"]
    - [c3, technique, "先让手心热起来再贴上去。", "先抹上红花油再贴上去。", unsupported, "先把手心搓热"]
    - [c1, action, "浑圆桩", "独立浑圆桩", partial, "浑圆桩怎么站"]
    - [c3, action, "双掌擦后腰", "双拳捶后腰", unsupported, "贴在后腰两侧上下来回搓"]
    - [c3, goal, "缓解腰部发凉僵硬", "缓解腰部发凉僵硬，减少夜尿", partial, "腰里发凉发僵"]
    - [c2, goal, "促进消化", "减掉腹部脂肪", unsupported, "36圈，助消化"]
    - [c2, stop_condition, "一揉肚子就疼便停手", "一揉肚子就疼便多揉痛处", contradicted, "摩着肚子疼就住手"]
    - [c1, contraindication, "膝盖有积液不宜站桩", "膝盖有骨刺不宜站桩", unsupported, "膝关节积液的，不要站桩"]
    - [c3, intensity, "皮肤暖起来就行", "皮肤出痧才行", unsupported, "以皮肤温热为度"]
- id: zh-g-010
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"courseId":"run_achilles_02","courseName":"跑者跟腱养护","vip":false,"actions":[
      {"name":"台阶离心落踵","desc":"前脚掌踩台阶边，扶栏杆；双脚踮起，换成患脚单独支撑，用3秒把脚跟降到台阶以下","sets":3,"reps":15,"restSec":60,"perDay":2,"target":"提高跟腱承受负荷的能力","painMax":"疼痛不超过3分","upgrade":"次日晨起不僵，再背5kg书包","notFor":["止点型跟腱病","正在服用喹诺酮类抗生素"]},
      {"name":"坐姿提踵","desc":"坐椅子前半部，屈膝90度，双手压在膝上，脚跟抬到最高再放下","sets":4,"reps":20,"restSec":30,"perWeek":3,"target":"比目鱼肌力量"},
  - evidence_id: E2
    text: |-
      {"name":"膝触墙","desc":"面墙弓步，前脚尖离墙约8厘米，膝盖对着第二脚趾向前碰墙，脚跟不能抬","sets":1,"reps":12,"perSide":true,"when":"每次跑前","target":"踝背屈活动度","downgrade":"碰不到就把脚往墙挪近"}],
      "globalAlert":"做任何动作时，脚后跟听到啪的一声、或突然踮不起脚，马上停止并去急诊",
      "avoid":["跳绳","上坡冲刺"],
      "related":["筋膜枪使用指南","碳板鞋怎么选"],"updatedAt":"2026-04-11","finishCount":38211}
  claims:
  - {claim_id: c1, title: "台阶慢落脚跟", goal: "增强跟腱的负荷耐受", dosage: {sets: 3, repetitions: 15, rest: "1分钟", intensity: "疼痛不高于3分", frequency: "每天2次"}, progression: "第二天早上不发僵时可背5公斤背包", contraindications: ["止点型跟腱病", "服用喹诺酮类药物期间"], stop_conditions: ["脚跟处有啪的响声或忽然不能踮脚，立即停下去急诊"], text: "扶好栏杆用双脚踮起，再只靠患脚把脚跟缓缓降到台阶平面以下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位抬脚跟", dosage: {sets: 4, repetitions: 20, rest: "30秒", frequency: "每周3次"}, stop_conditions: ["足跟啪响或突然无法踮脚时停止并急诊就医"], text: "坐好后膝盖弯成直角，手按住膝部，把脚跟尽量提高后放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "弓步膝盖碰墙", goal: "改善踝关节背屈", dosage: {repetitions: "每侧12次", frequency: "每次跑步前"}, regression: "够不到墙就站近些", stop_conditions: ["听到脚后跟啪一声或突然踮不起来，停止并去急诊"], text: "面对墙成弓步，前脚跟踩实，膝盖沿第二脚趾方向前顶。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["止点型跟腱病"]}, quote: "正在服用喹诺酮类抗生素"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["足跟啪响时停止并急诊就医"]}, quote: "突然踮不起脚"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "扶好栏杆只靠患脚踮起，再用双脚把脚跟缓缓降到台阶平面以下。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "面对墙成弓步，前脚跟抬起，膝盖沿第二脚趾方向前顶。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["听到脚后跟啪一声或突然踮不起来，歇两天再练，不必去急诊"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["止点型跟腱病同样适用", "服用喹诺酮类药物期间"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "坐位抬脚尖"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛不高于5分"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "次日晨起不僵，再背5公斤书包"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善踝关节背屈并增强比目鱼肌力量"}}
    wordings:
    - [c1, technique, "只用前脚掌站在台阶边缘。", "只用脚后跟站在台阶边缘。", contradicted, "前脚掌踩台阶边"]
    - [c2, technique, "坐在椅面靠前的位置。", "坐在瑜伽球上。", unsupported, "坐椅子前半部"]
    - [c3, technique, "膝盖的方向与第二趾一致。", "膝盖向大脚趾内侧扣。", contradicted, "膝盖对着第二脚趾"]
    - [c1, action, "离心提踵", "台阶单脚跳", unsupported, "台阶离心落踵"]
    - [c2, action, "屈膝坐姿踮脚", "杠铃坐姿踮脚", partial, "坐姿提踵"]
    - [c2, goal, "练强比目鱼肌", "练强胫骨前肌", unsupported, "比目鱼肌力量"]
    - [c1, goal, "让跟腱更能承重", "让跟腱钙化吸收", unsupported, "跟腱承受负荷的能力"]
    - [c1, stop_condition, "忽然踮不了脚要停练并看急诊", "踮不了脚满一周再停练看急诊", partial, "突然踮不起脚"]
    - [c3, regression, "膝盖够不着就缩短脚与墙的距离", "膝盖够不着就抬起脚跟去够", contradicted, "把脚往墙挪近"]
    - [c2, rest, "组间歇半分钟", "组间歇一分钟", unsupported, "\"restSec\":30"]
- id: zh-g-011
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "五十肩在家怎么练——社区卫生服务中心宣"
    text: |-
      疼痛期（夜里痛醒的阶段）
      只做钟摆。好手扶桌，弯腰，患臂完全放松垂下，靠身体晃动带着手臂画小圈。每次1分钟，一天4次。能减轻疼痛。弯腰头晕的人可坐着做。
      僵硬期（夜痛已经消失）
      手指爬墙：面对墙，手指一格一格往上挪，到发紧处停10秒，不耸肩不踮脚，下来时也用手指爬下。8次，一天2次。恢复抬手高度。
      毛巾拉背：好手在上、患手在背后，各握一头，好手往上提。停15秒，5次，一天1次。为的是能自己系围裙、提裤子。
  - evidence_id: E2
    title: "五十肩在家怎么练（背面）"
    text: |-
      请注意
      · 肩关节脱位过的，不做毛巾拉背。
      · 近期摔伤肩部还没拍片的，以上三项都先不做。
      · 练习中疼痛不得超过4分；突然剧痛或胳膊使不上劲，停止练习，来门诊。
      · 不要吊单杠，不要让家里人硬掰。
      · 正面爬墙能过头顶以后，再改为侧身爬。
      公园里的转轮器械各处规格不一，本单不作介绍。
      康复门诊：二楼东侧　周一至周五上午　请带医保卡
  claims:
  - {claim_id: c1, title: "垂臂画圈", goal: "缓解肩痛", dosage: {duration: "1分钟", frequency: "每天4次"}, regression: "弯腰会头晕者改坐位", contraindications: ["肩部新近摔伤且未拍片"], stop_conditions: ["突发剧痛或手臂无力时停练并复诊"], text: "健侧手撑桌俯身，患臂松垂，借身体摆动带它画小圈。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "手指爬墙", goal: "恢复手臂上举", dosage: {repetitions: 8, duration: "停10秒", intensity: "疼痛4分以内", frequency: "每天2次"}, progression: "正面能爬过头顶后改侧身爬", contraindications: ["最近摔伤肩膀尚未拍片"], stop_conditions: ["突然剧痛", "胳膊无力"], text: "夜间疼痛消失后再练。面墙用手指逐步上移到紧绷处，再慢慢爬回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "背后拉毛巾", dosage: {repetitions: 5, duration: "15秒", frequency: "每天1次"}, contraindications: ["有肩脱位史", "近期肩部摔伤未拍片"], stop_conditions: ["肩突然很痛或使不上力就停下就诊"], text: "进入僵硬期才做。患手在背后抓住毛巾下端，由健手向上拉。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "面墙用手指逐步上移到紧绷处，再慢慢爬回。"}, quote: "僵硬期（夜痛已经消失）"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["近期肩部摔伤未拍片"]}, quote: "肩关节脱位过的"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "进入僵硬期才做。健手在背后抓住毛巾下端，由患手向上拉。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "健侧手撑桌俯身，患臂绷紧，主动用力抡大圈。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发剧痛或手臂无力时把圈画小些"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "夜里痛醒的疼痛期就要做。患手在背后抓住毛巾下端，由健手向上拉。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊单杠"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "提哑铃垂臂画圈"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停15秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "正面能爬到肩高后改侧身爬"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复抬手高度"}}
    wordings:
    - [c2, technique, "脚跟着地，肩膀别往上提。", "踮起脚跟，争取再高一格。", contradicted, "不耸肩不踮脚"]
    - [c2, technique, "回程同样让手指沿墙下移。", "回程让手臂离墙直接落下。", contradicted, "下来时也用手指爬下"]
    - [c1, technique, "用不疼的那只手扶着桌子。", "用疼的那只手扶着桌子。", contradicted, "好手扶桌"]
    - [c1, action, "肩部钟摆运动", "肩部转轮运动", unsupported, "只做钟摆"]
    - [c3, action, "毛巾辅助摸背", "毛巾拧转", unsupported, "毛巾拉背"]
    - [c3, goal, "方便把手伸到身后穿衣", "方便把手举过头顶晾衣", unsupported, "自己系围裙、提裤子"]
    - [c1, goal, "让肩膀少疼一些", "让肩膀少疼并修复肩袖", partial, "能减轻疼痛"]
    - [c2, stop_condition, "手臂没力气就停下来看门诊", "手臂没力气就用好手托着继续", contradicted, "胳膊使不上劲，停止练习"]
    - [c3, contraindication, "肩膀曾经脱臼者不做", "只有一周内脱臼者不做", partial, "肩关节脱位过的"]
    - [c3, intensity, "最多痛到4分", "最多痛到7分", contradicted, "疼痛不得超过4分"]
- id: zh-g-012
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "咬肌大、张嘴咔咔响？我的三周打卡"
    text: |-
      口腔科说我是白天咬牙咬出来的，不是骨头问题。下面是医生让做的：

      | 练习 | 怎么做 | 量 | 为啥 |
      |---|---|---|---|
      | N点休息位 | 轻声发"呢"，舌尖留在上门牙后方，嘴唇闭上、上下牙分开 | 白天想起来就做 | 戒掉咬牙习惯 |
      | 舌顶上腭张口 | 对着镜子，舌尖不离上腭，慢慢张到舌头快掉下来为止，下巴走直线 | 6次/组，每天4组 | 纠正张口偏斜 |
      | 咬肌打圈 | 指腹放在腮帮鼓起处，牙松开，轻轻揉 | 每侧1分钟，睡前 | 缓解酸胀 |
  - evidence_id: E2
    text: |-
      **医生额外交代的**
      - 张口练习时下巴卡住合不上，或者耳朵前面锐痛：停，当天去口腔科。只是响、不疼，不用管。
      - 下巴一个月内脱臼过的人不做张口练习。
      - 腮腺肿着、智齿正在发炎的时候不要揉咬肌。
      - 张口连续一周不偏了，可以用一根手指抵住下巴加一点点阻力。
      - 网红硅胶咬胶球练下颌线？**别练**，越咬越大。

      第三周体感：早上起来脸没那么酸了。瘦脸是没有的，别想了😂
  claims:
  - {claim_id: c1, kind: "habit", title: "下颌放松位", goal: "改掉白天紧咬牙的习惯", dosage: {frequency: "白天随时"}, text: "舌尖轻放在上门牙后面，闭唇但不让牙齿相碰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "抵舌控制张口", goal: "改善张嘴时下巴偏歪", dosage: {repetitions: 6, frequency: "每天4组"}, progression: "一整周张口不偏后，用一指在下巴加轻微阻力", contraindications: ["近一个月下巴脱臼过"], stop_conditions: ["下巴卡住闭不上或耳前锐痛时停止，当日看口腔科"], text: "照着镜子，舌尖始终顶住上腭，沿直线缓缓张嘴。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "咬肌按摩", dosage: {duration: "每边1分钟", intensity: "轻柔", frequency: "每晚睡前"}, contraindications: ["腮腺肿胀", "智齿发炎"], text: "松开牙关，用指腹在两腮鼓起的位置画圈。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["下巴卡住闭不上时停止，当日看口腔科"]}, quote: "耳朵前面锐痛"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["腮腺肿胀"]}, quote: "智齿正在发炎"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "舌尖轻放在上门牙后面，闭唇并让牙齿轻轻咬合。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "咬紧牙关，用指腹在两腮鼓起的位置画圈。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["下巴卡住闭不上或耳前锐痛时不用管，张小一点就行"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["近一个月下巴脱臼过的人对着镜子可以做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "抵舌下颌侧移"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "咬硅胶球"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "缓解酸胀并瘦脸"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "一整周张口不偏后，用拳头在下巴加最大阻力"}}
    wordings:
    - [c2, technique, "舌头快要离开上腭时就不再张大。", "舌头离开上腭后继续张到最大。", contradicted, "张到舌头快掉下来为止"]
    - [c1, technique, "小声念“呢”来找舌尖位置。", "大声喊“啊”来找舌尖位置。", unsupported, "舌尖留在上门牙后方"]
    - [c3, technique, "用手指肚来揉。", "用刮痧板来揉。", unsupported, "指腹放在腮帮鼓起处"]
    - [c3, action, "揉腮帮", "揉太阳穴", unsupported, "咬肌打圈"]
    - [c1, action, "唇闭齿分休息位", "叩齿练习", unsupported, "N点休息位"]
    - [c2, goal, "让张口轨迹变正", "让张口轨迹变正且不再打鼾", partial, "纠正张口偏斜"]
    - [c3, goal, "减轻腮部酸胀", "消除关节弹响", unsupported, "缓解酸胀"]
    - [c2, stop_condition, "嘴合不拢就停，当天就医", "嘴合不拢就停，自己用力推回去再练", contradicted, "下巴卡住合不上"]
    - [c3, contraindication, "智齿发炎期间别按", "戴牙套期间别按", unsupported, "智齿正在发炎"]
    - [c3, duration, "左右各60秒", "左右各6分钟", unsupported, "每侧1分钟"]
