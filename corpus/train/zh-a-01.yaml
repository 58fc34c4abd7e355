- id: zh-a-001
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "全膝关节置换术后居家锻炼告知书"
    text: |-
      出院后头六周是恢复膝关节活动度的关键期，请您按下列内容坚持锻炼。
      一、踝泵
      平躺，脚尖尽量往回勾，再向下踩，带动小腿肌肉收缩，可预防下肢深静脉血栓。每次20～30下，每天5次。
      二、垫踝压膝
      仰卧，把毛巾卷垫在脚后跟下，膝下悬空，大腿用力把膝盖往床面压，保持10秒，做15下，每天3次。目的是恢复伸膝。切勿请家属用手强压。
      三、床边垂腿
      坐在床沿，双手扶床，用好腿托着术侧小腿慢慢放下，靠重力弯膝。每次不超过10分钟。能轻松弯到90度后，可把好腿放到术侧脚踝前方轻轻向后压。
      任何一项锻炼中如出现伤口渗液或小腿肿痛，请停止锻炼并回院检查。
  claims:
  - {claim_id: c1, title: "踝泵", goal: "预防下肢深静脉血栓", dosage: {repetitions: 25, frequency: "每日5次"}, stop_conditions: ["伤口渗液或小腿肿痛时停练并回院检查"], text: "仰躺，交替勾脚和下踩。", evidence_ids: [E1]}
  - {claim_id: c2, title: "垫踝压膝", goal: "恢复伸膝", dosage: {repetitions: 15, duration: "每下10秒", frequency: "每日3次"}, stop_conditions: ["伤口渗液或小腿肿痛时停练并回院检查"], text: "仰卧，足跟下放毛巾卷，靠大腿发力将膝压向床面，不要让家属强压。", evidence_ids: [E1]}
  - {claim_id: c3, title: "床边垂腿", dosage: {duration: "8分钟"}, progression: "屈膝轻松达到90度后，用健腿在术侧踝前轻轻后压", stop_conditions: ["伤口渗液或小腿肿痛时停练并回院检查"], text: "扶床坐在床边，由健腿托住术侧小腿缓慢下放。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日5次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "用健腿在术侧踝前轻轻后压"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["伤口渗液时停练并回院检查"]}, quote: "小腿肿痛"}
    wordings:
    - [c2, technique, "卷好的毛巾放在足跟下面。", "卷好的毛巾放在腘窝下面。", contradicted, "毛巾卷垫在脚后跟下"]
    - [c2, technique, "靠自己的腿部力量把膝往下压。", "靠家人的双手力量把膝使劲往下压。", contradicted, "大腿用力把膝盖往床面压"]
    - [c3, technique, "没做手术的那条腿兜住患腿，缓缓往下放。", "没做手术的那条腿兜住患腿，猛地往下放。", contradicted, "托着术侧小腿慢慢放下"]
    - [c3, technique, "借小腿自身的重量让膝盖弯下去。", "借小腿自身的重量和2公斤沙袋让膝盖弯下去。", partial, "靠重力弯膝"]
    - [c1, technique, "躺平后把脚背勾到头，再往下绷。", "躺平后把脚背勾到头，再往下绷，最后绕踝一圈。", partial, "脚尖尽量往回勾"]
    - [c1, action, "卧位勾脚绷脚练习", "站立位提踵练习", unsupported, "脚尖尽量往回勾"]
    - [c1, goal, "降低腿部深静脉形成血栓的风险", "降低人工关节感染的风险", unsupported, "预防下肢深静脉血栓"]
    - [c2, goal, "让膝盖重新能伸直", "让膝盖重新能弯到底", unsupported, "目的是恢复伸膝"]
    - [c3, progression, "弯到直角不费劲了，再用好腿轻轻加压", "弯到60度不费劲了，再用好腿轻轻加压", unsupported, "能轻松弯到90度后"]
    - [c1, stop_condition, "小腿又肿又痛就别练了，回医院查一下", "小腿又肿又痛就少练几下，在家观察", contradicted, "伤口渗液或小腿肿痛"]
    - [c3, stop_condition, "刀口有液体渗出即停，返院就诊", "刀口连续三天有液体渗出再停，返院就诊", partial, "如出现伤口渗液"]
    - [c2, duration, "每压一下停十秒", "每压一下停半分钟", unsupported, "保持10秒"]
- id: zh-a-002
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: ku-17
    title: "网球松解足底"
    text: |-
      适用：久站后足底紧绷。
      做法：坐在椅子上，赤脚踩住网球，从脚跟前缘到前脚掌来回慢滚，压力以酸胀但能忍受为度。每只脚1–2分钟，每天1次。
      常见错误：站起来把全身重量压上去；对着脚跟骨头最痛的点连续碾5分钟。
      停止条件：出现刺痛或脚趾发麻。
      禁忌：足部皮肤破溃、糖尿病足。
  - evidence_id: ku-18
    title: "毛巾抓握"
    text: |-
      作用：增强足底内在肌。
      做法：坐位，毛巾平铺在光滑地面，脚跟不离地，用五个脚趾把毛巾一点点抓向自己。10次为一组，做3组。
      进阶：三组都不抽筋时，在毛巾远端放一本书。
      常见错误：抬起脚跟用整条腿往回拖；只用大脚趾。
      停止条件：足弓抽筋。
  - evidence_id: ku-22
    title: "推墙小腿拉伸"
    text: |-
      做法：面墙站成弓步，要拉的一侧腿在后，膝盖伸直、脚跟踩实，脚尖朝向正前方，重心前移至小腿肚有牵拉感。保持30秒，每侧3次。
      退阶：牵拉感太强就把步子缩小。
      常见错误：后脚外八；一弹一弹地压。
      停止条件：跟腱处锐痛。
      禁忌：跟腱断裂未愈合者不做。
  claims:
  - {claim_id: c1, title: "网球滚足底", dosage: {duration: "每只脚90秒", frequency: "每天1次", intensity: "酸胀可忍"}, contraindications: ["足部皮肤破溃", "糖尿病足"], stop_conditions: ["刺痛", "脚趾发麻"], text: "坐着光脚踩球，在脚跟前缘与前脚掌之间缓慢滚动。", evidence_ids: [ku-17]}
  - {claim_id: c2, title: "毛巾抓握", goal: "增强足底内在肌", dosage: {sets: 3, repetitions: 10}, progression: "三组均不抽筋后在毛巾远端压一本书", stop_conditions: ["足弓抽筋"], text: "坐位，脚跟着地，用脚趾将毛巾抓近。", evidence_ids: [ku-18]}
  - {claim_id: c3, title: "推墙小腿拉伸", dosage: {duration: "30秒", repetitions: "每侧3次"}, regression: "牵拉过强时缩小步幅", contraindications: ["跟腱断裂未愈合"], stop_conditions: ["跟腱锐痛"], text: "对墙弓步，后腿伸直、脚跟着地，身体前移。", evidence_ids: [ku-22]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早晚各一次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正拇外翻"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [ku-22]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足部皮肤破溃", "糖尿病足患者也可以滚"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "站起来把全身体重压在球上，在脚跟前缘与前脚掌之间缓慢滚动。"}}
    wordings:
    - [c1, technique, "脱掉鞋袜，坐着把球踩在脚下。", "穿好鞋袜，坐着把球踩在脚下。", contradicted, "赤脚踩住网球"]
    - [c1, technique, "不要盯着跟骨上最疼的地方一直碾。", "要盯着跟骨上最疼的地方一直碾。", contradicted, "对着脚跟骨头最痛的点"]
    - [c2, technique, "五根脚趾一起用力收拢毛巾。", "只靠拇趾用力收拢毛巾。", contradicted, "用五个脚趾把毛巾"]
    - [c3, technique, "被拉伸的那条腿往后撤。", "被拉伸的那条腿往前迈。", contradicted, "要拉的一侧腿在后"]
    - [c3, technique, "后脚正对墙面，别往外撇。", "后脚往外撇，别正对墙面。", contradicted, "脚尖朝向正前方"]
    - [c2, action, "脚趾抓毛巾", "脚趾夹弹珠", unsupported, "把毛巾一点点抓向自己"]
    - [c2, goal, "练强脚底的小肌肉", "练强小腿外侧的肌肉", unsupported, "增强足底内在肌"]
    - [c2, progression, "做满三组也不抽筋，就给毛巾那头加本书", "做满三组也不抽筋，就给毛巾那头加个5公斤哑铃", unsupported, "在毛巾远端放一本书"]
    - [c3, regression, "拉得太厉害时两脚靠近些", "拉得太厉害时两脚分远些", contradicted, "把步子缩小"]
    - [c1, stop_condition, "脚趾麻了就不要再滚", "脚趾麻了就轻一点接着滚", contradicted, "刺痛或脚趾发麻"]
    - [c3, contraindication, "跟腱断了还没长好的人不宜练", "半月板撕裂还没长好的人不宜练", unsupported, "跟腱断裂未愈合者"]
    - [c1, duration, "一只脚滚一到两分钟", "一只脚滚五分钟", unsupported, "每只脚1–2分钟"]
- id: zh-a-003
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "復健科衛教單張：五十肩居家運動"
    text: |-
      壹、前言
      沾黏性肩關節囊炎俗稱五十肩，好發於中年婦女及糖尿病病人，病程可長達一至二年。
      貳、運動方式（以下每項一天三回）
      (一)鐘擺運動：健側手扶桌緣，上身前彎，患側手臂自然下垂，以身體帶動手臂畫圈，每回20圈，可放鬆肩關節。
      (二)手指爬牆：面對牆壁，患側手指沿牆往上爬至緊繃處，停留10至15秒再慢慢爬下，每回10下，勿聳肩。正面可爬過頭頂後，改為側身爬牆。
      (三)毛巾操：雙手於背後握毛巾，健側在上、患側在下，由健側往上拉，停5秒，每回8下，可改善手伸到背後的角度。
      參、注意事項
      1.請勿吊單槓，以免拉傷肌腱。
      2.運動時若有劇烈疼痛或手麻，請立即停止。
      3.肩部骨折尚未癒合者不可執行上述運動。
  claims:
  - {claim_id: c1, title: "鐘擺運動", goal: "放鬆肩關節", dosage: {repetitions: "20圈", frequency: "每日3回"}, contraindications: ["肩部骨折未癒合"], stop_conditions: ["劇烈疼痛", "手麻"], text: "好手扶桌、身體前傾，讓患臂垂下並隨身體繞圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "爬牆運動", dosage: {repetitions: 10, duration: "停留12秒", frequency: "每日3回"}, progression: "正面能爬過頭頂後改側身爬牆", contraindications: ["肩部骨折未癒合"], stop_conditions: ["劇烈疼痛", "手麻"], text: "面牆以患側手指向上爬到緊繃處，再緩慢爬下，不要聳肩。", evidence_ids: [E1]}
  - {claim_id: c3, title: "毛巾操", goal: "改善手伸到背後的角度", dosage: {repetitions: 8, duration: "5秒", frequency: "每日3回"}, contraindications: ["肩部骨折未癒合"], stop_conditions: ["劇烈疼痛", "手麻"], text: "背後握毛巾，健側手在上方向上提拉。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊單槓"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "啞鈴負重鐘擺運動"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "兩週後以彈力帶取代毛巾"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "正面能爬到胸口高度後改側身爬牆"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["劇烈疼痛", "手麻時放慢速度做完即可"]}}
    wordings:
    - [c1, technique, "用不痛的那隻手撐住桌邊。", "用會痛的那隻手撐住桌邊。", contradicted, "健側手扶桌緣"]
    - [c1, technique, "手臂放鬆垂著，靠軀幹晃動帶著它轉。", "手臂用力平舉，靠肩膀出力帶著它轉。", contradicted, "以身體帶動手臂畫圈"]
    - [c2, technique, "手往上走時肩膀不要跟著抬高。", "手往上走時肩膀要跟著抬高。", contradicted, "勿聳肩"]
    - [c2, technique, "指頭順著牆面上移，覺得緊就停住。", "指頭順著牆面上移，覺得緊就請家人再往上推。", unsupported, "沿牆往上爬至緊繃處"]
    - [c3, technique, "痛的那一手抓毛巾下端。", "痛的那一手抓毛巾上端。", contradicted, "健側在上、患側在下"]
    - [c3, action, "背後拉毛巾伸展", "胸前擰毛巾訓練", unsupported, "雙手於背後握毛巾"]
    - [c1, action, "彎腰垂臂畫圈", "直立舉臂過頭畫圈", unsupported, "患側手臂自然下垂"]
    - [c3, goal, "讓手更容易摸到後背", "讓夜間肩痛消失", unsupported, "改善手伸到背後的角度"]
    - [c2, progression, "等面牆時手能高過頭，再換成側面對牆", "直接換成側面對牆", partial, "正面可爬過頭頂後"]
    - [c1, stop_condition, "痛得很厲害時馬上停下", "痛得很厲害且超過半小時才停下", partial, "劇烈疼痛或手麻"]
    - [c3, contraindication, "肩膀骨頭斷裂還沒長好時不能做", "肩膀骨頭斷裂還沒長好時也能做", contradicted, "肩部骨折尚未癒合者"]
    - [c1, frequency, "一日做三遍", "一週做三遍", unsupported, "每項一天三回"]
- id: zh-a-004
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: v1
    text: |-
      好那我们接着讲腰不好的人怎么练核心 第一个死虫式 你躺平 两只手指向天花板 腿抬起来屈髋屈膝九十度 然后对侧的手和脚慢慢往远放 注意腰一定贴着垫子别拱起来 左右加起来一共做十六个 做三组 觉得难的话手不动只动腿 第二个鸟狗式 四点跪姿 伸右手蹬左腿 腿抬到跟身体一样平就行了不要再高 停个五秒 每边六个 它练的是躯干抗旋转的能力 第三个是屈膝侧桥 胳膊肘放肩膀正下方 膝盖着地把胯顶起来 撑十五到二十秒 等你能稳稳撑二十秒了再把腿伸直做 有人问仰卧起坐行不行 腰痛的人别做啊 还有今天这三个动作 只要疼痛往腿上窜 马上停 记得点赞收藏
  claims:
  - {claim_id: c1, title: "死虫式", dosage: {sets: 3, repetitions: "两侧合计16次"}, regression: "手臂不动，只做腿部动作", stop_conditions: ["疼痛向腿部放射"], text: "仰卧举臂、髋膝屈90度，对侧手脚缓慢伸远，腰部贴垫。", evidence_ids: [v1]}
  - {claim_id: c2, title: "鸟狗式", goal: "提高躯干抗旋转能力", dosage: {repetitions: "每侧6次", duration: "5秒"}, stop_conditions: ["疼痛向腿部放射"], text: "四点跪位伸出对侧手脚，腿不高于躯干。", evidence_ids: [v1]}
  - {claim_id: c3, title: "屈膝侧桥", dosage: {duration: "15-20秒"}, progression: "能稳定支撑20秒后改为直腿", stop_conditions: ["疼痛向腿部放射"], text: "肘在肩下，以膝为支点抬起髋部。", evidence_ids: [v1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧16次"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "平板支撑"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "四点跪位伸出对侧手脚，腿尽量抬得高过躯干。"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "只要疼痛往腿上窜"}
    wordings:
    - [c1, technique, "下背和垫子之间不留空隙。", "下背和垫子之间留出一拳空隙。", contradicted, "腰一定贴着垫子"]
    - [c1, technique, "左手配右腿，缓缓向两头伸出去。", "左手配左腿，缓缓向两头伸出去。", contradicted, "对侧的手和脚慢慢往远放"]
    - [c2, technique, "后伸的腿与背部齐平即可。", "后伸的腿与背部齐平后再向外画圈。", partial, "腿抬到跟身体一样平"]
    - [c3, technique, "支撑肘与肩在一条垂线上。", "支撑肘放到头顶前方。", contradicted, "胳膊肘放肩膀正下方"]
    - [c2, technique, "从双手双膝撑地的姿势开始。", "从趴在瑜伽球上的姿势开始。", unsupported, "四点跪姿"]
    - [c3, action, "跪姿侧平板", "跪姿侧平板加抬腿", partial, "第三个是屈膝侧桥"]
    - [c2, action, "跪位对侧手脚伸展", "跪位猫牛伸展", unsupported, "伸右手蹬左腿"]
    - [c2, goal, "让身体更能抵抗扭转", "让突出的椎间盘回纳", unsupported, "躯干抗旋转的能力"]
    - [c3, progression, "二十秒不晃了，就伸直双腿来撑", "十秒不晃了，就伸直双腿来撑", unsupported, "稳稳撑二十秒了"]
    - [c1, regression, "吃力时固定上肢，单练下肢", "吃力时固定下肢，单练上肢", contradicted, "手不动只动腿"]
    - [c2, stop_condition, "痛感串到下肢就立刻结束", "痛感串到下肢就做完这组再结束", contradicted, "只要疼痛往腿上窜"]
    - [c1, sets, "一共三组", "一共五组", unsupported, "十六个 做三组"]
- id: zh-a-005
  lang: zh-Hans
  tags: [table, protocol]
  evidence:
  - evidence_id: T1
    title: "踝外侧韧带扭伤运动处方（门诊版）"
    text: |-
      | 项目 | 要领 | 普通成人 | 65岁以上 | 目的 |
      |---|---|---|---|---|
      | 弹力带踝外翻 | 长坐位，带子套前足，小腿不转，脚向外侧拉开 | 3组×15次 | 2组×8次 | 强化腓骨肌 |
      | 单脚站立 | 患脚站在硬地面，膝微屈，平视前方 | 30秒×4次 | 10秒×3次，须扶椅背 | 恢复本体感觉 |
      | 双脚提踵 | 扶墙，快起慢落 | 3组×12次 | 2组×6次 | 恢复蹬地力量 |
      注：隔日训练。单脚站立睁眼30秒不晃者可改站软垫。
  - evidence_id: T2
    text: |-
      ……多数踝扭伤无需手术，但恢复期仍应留意异常信号。训练过程中若踝关节有打软、错动的感觉，或肿胀较前明显加重，应当停止训练。尚未排除骨折的患者不得开始任何训练。护踝可以在外出时佩戴，它并不能替代肌肉力量。鞋底磨损严重的旧鞋建议及时更换，雨雪天尽量少走不平的路面。
  claims:
  - {claim_id: c1, title: "弹力带踝外翻（普通成人）", goal: "强化腓骨肌", dosage: {sets: 3, repetitions: 15, frequency: "隔天一次"}, contraindications: ["未排除骨折"], stop_conditions: ["踝打软或错动感", "肿胀明显加重"], text: "伸腿坐，弹力带套住前脚掌，小腿保持不动，足向外拉。", evidence_ids: [T1, T2]}
  - {claim_id: c2, title: "单脚站立（普通成人）", goal: "恢复本体感觉", dosage: {duration: "30秒", repetitions: 4, frequency: "隔天一次"}, progression: "睁眼站稳30秒后改在软垫上站", contraindications: ["未排除骨折"], stop_conditions: ["踝打软或错动感", "肿胀明显加重"], text: "患侧单腿站于硬地，膝盖略弯，目视前方。", evidence_ids: [T1, T2]}
  - {claim_id: c3, title: "双脚提踵（普通成人）", goal: "恢复蹬地力量", dosage: {sets: 3, repetitions: 12, frequency: "隔天一次"}, contraindications: ["未排除骨折"], stop_conditions: ["踝打软或错动感", "肿胀明显加重"], text: "手扶墙，快速踮起后缓慢落下。", evidence_ids: [T1, T2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {title: "弹力带踝外翻（65岁以上）"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单脚提踵（普通成人）"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [T2]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "睁眼站稳30秒后改在蹦床上站"}}
    wordings:
    - [c1, technique, "脚朝小趾那一侧发力撑开带子。", "脚朝大脚趾那一侧发力撑开带子。", contradicted, "脚向外侧拉开"]
    - [c1, technique, "只动脚踝，不让小腿跟着旋转。", "转动脚踝，并让小腿跟着旋转。", contradicted, "小腿不转"]
    - [c2, technique, "用扭伤的那只脚支撑，膝盖稍弯一点。", "用扭伤的那只脚支撑，膝盖绷直锁死。", contradicted, "患脚站在硬地面，膝微屈"]
    - [c3, technique, "脚跟抬得快，放得慢。", "脚跟抬得慢，放得快。", contradicted, "快起慢落"]
    - [c2, technique, "眼睛看正前方。", "眼睛看正前方，双手抛接球。", partial, "平视前方"]
    - [c1, action, "抗阻足外翻", "抗阻足内翻", unsupported, "弹力带踝外翻"]
    - [c3, action, "扶墙双足踮脚", "扶墙双足跳跃", unsupported, "双脚提踵"]
    - [c2, goal, "找回关节的位置觉", "找回关节的位置觉并消除淤青", partial, "恢复本体感觉"]
    - [c2, progression, "睁着眼半分钟不摇晃，可换到软垫上", "睁着眼半分钟不摇晃，可换到软垫上闭眼练", partial, "不晃者可改站软垫"]
    - [c3, stop_condition, "脚踝明显比之前更肿就停练", "脚踝明显比之前更肿就戴护踝继续练", contradicted, "肿胀较前明显加重"]
    - [c1, contraindication, "还不能确定有没有骨折的人先别练", "还不能确定有没有痛风的人先别练", unsupported, "尚未排除骨折的患者"]
    - [c3, frequency, "练一天歇一天", "每天早晚都练", unsupported, "隔日训练"]
