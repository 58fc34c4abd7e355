- id: zh-b-036
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      問：化療到一半整天好累，不是應該多躺著嗎？
      答：恰好相反，適度活動反而能減輕癌因性疲憊。建議「分段健走」，一天累積30分鐘，拆成3段各10分鐘，避開人多的地方。很累的日子改在室內慢慢走即可。
      問：手腳麻麻的，可以做什麼？
      答：可做「足底滾球」，坐著把網球踩在腳下前後滾，要穿襪子，每腳1至2分鐘。另外「扶桌重心轉移」有助於站得更穩：雙手扶桌，把重量慢慢移到左腳、再移到右腳，來回10趟；不會搖晃後改成單手扶。
      問：有沒有不能動的時候？
      答：血小板低於5萬或發燒時，上述運動都不要做。運動中出現不明瘀青或喘不過氣，請停止。
  claims:
  - {claim_id: c1, title: "分段健走", goal: "減輕癌因性疲憊", dosage: {duration: "每段10分鐘", frequency: "每天3段"}, regression: "很累時改在室內慢走", contraindications: ["血小板低於5萬", "發燒"], stop_conditions: ["不明瘀青", "喘不過氣"], text: "選人少的地方走。", evidence_ids: [E1]}
  - {claim_id: c2, title: "足底滾球", dosage: {duration: "每腳1分鐘"}, contraindications: ["血小板低於5萬", "發燒"], stop_conditions: ["不明瘀青", "喘不過氣"], text: "穿著襪子坐好，用腳底前後滾動網球。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶桌重心轉移", goal: "站得更穩", dosage: {repetitions: 10}, progression: "不搖晃後改單手扶", contraindications: ["血小板低於5萬", "發燒"], stop_conditions: ["不明瘀青", "喘不過氣"], text: "兩手扶著桌子，將體重緩緩在左右腳間移動。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每段30分鐘"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一週後改成站著踩高爾夫球"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["發燒"]}, quote: "血小板低於5萬"}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "不搖晃後放開雙手並閉眼"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["不明瘀青", "喘不過氣時放慢腳步走完"]}}
    wordings:
    - [c1, technique, "別去人擠人的場所。", "到熱鬧的夜市裡走。", contradicted, "避開人多的地方"]
    - [c2, technique, "不要打赤腳滾。", "脫掉襪子打赤腳滾。", contradicted, "要穿襪子"]
    - [c2, technique, "採坐姿，讓球在腳底來回。", "採站姿，讓球在腳底來回。", contradicted, "坐著把網球踩在腳下"]
    - [c3, technique, "重量換邊時要緩慢。", "重量換邊時要快速彈跳。", contradicted, "把重量慢慢移到左腳"]
    - [c3, technique, "兩隻手都搭在桌上。", "兩隻手都搭在桌上，腳下墊軟枕。", unsupported, "雙手扶桌"]
    - [c2, action, "腳底滾網球", "腳底泡熱水", unsupported, "足底滾球"]
    - [c1, goal, "讓癌症帶來的倦怠少一些", "讓白血球上升", unsupported, "減輕癌因性疲憊"]
    - [c3, progression, "身體穩了，就只用一隻手扶", "就算還會晃，也只用一隻手扶", contradicted, "不會搖晃後改成單手扶"]
    - [c1, regression, "體力差那天在家裡緩步就好", "體力差那天喝咖啡提神再走", unsupported, "改在室內慢慢走即可"]
    - [c1, contraindication, "血小板不到五萬不走", "血小板不到一萬不走", partial, "血小板低於5萬"]
    - [c2, stop_condition, "冒出沒來由的瘀青就停", "冒出沒來由的瘀青就用球把它滾散", contradicted, "出現不明瘀青"]
    - [c3, repetitions, "左右來回十次", "左右來回三十次", unsupported, "來回10趟"]
- id: zh-b-037
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      id: knee-oa-water
      title: 水中行走
      condition: 膝骨关节炎
      benefit: 减轻膝关节负重疼痛
      setup: 水深齐胸，水温32至34摄氏度
      cue: 全脚掌踩池底，不要踮脚
      dose:
        minutes: 20
        per_week: 2-3
      contraindications:
        - 皮肤有开放伤口
      stop_if:
        - 小腿抽筋
  - evidence_id: E2
    text: |-
      id: knee-oa-slr
      title: 直腿抬高
      benefit: 增强股四头肌
      cue: 仰卧，另一条腿屈膝踩床；勾脚尖，抬到离床约30厘米
      dose: {sets: 3, reps: 10, hold_s: 5}
      progress: 3组都不费力后，脚踝加0.5公斤沙袋
      stop_if: [腰痛]
      ---
      id: knee-oa-bike
      title: 固定自行车
      cue: 车座调高，踏板到最低点时膝仍微屈
      dose: {minutes: 10-15, resistance: 低阻力}
      stop_if: [膝关节肿胀]
      see_also: 登山机（本库未收录）
  claims:
  - {claim_id: c1, title: "水中行走", goal: "减轻膝关节负重疼痛", dosage: {duration: "20分钟", frequency: "每周3次"}, contraindications: ["皮肤开放性伤口"], stop_conditions: ["小腿抽筋"], text: "在齐胸深的温水里走，整个脚掌着底。", evidence_ids: [E1]}
  - {claim_id: c2, title: "直腿抬高", goal: "增强股四头肌", dosage: {sets: 3, repetitions: 10, duration: "5秒"}, progression: "3组均轻松后脚踝加0.5公斤沙袋", stop_conditions: ["腰痛"], text: "仰卧，对侧屈膝，勾脚把腿抬离床面约30厘米。", evidence_ids: [E2]}
  - {claim_id: c3, title: "骑固定自行车", dosage: {duration: "12分钟", intensity: "低阻力"}, stop_conditions: ["膝关节肿胀"], text: "调高座椅，使踩到底时膝盖略弯。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "登山机"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["皮肤有开放伤口时贴防水贴即可下水"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "水中负重快速行走"}}
    wordings:
    - [c1, technique, "水面到胸口的位置。", "水面到膝盖的位置。", contradicted, "水深齐胸"]
    - [c1, technique, "脚底整个踏实，别只用脚尖。", "只用脚尖点着走。", contradicted, "全脚掌踩池底"]
    - [c2, technique, "不练的那条腿弯着，脚放床上。", "不练的那条腿也一起抬起来。", contradicted, "另一条腿屈膝踩床"]
    - [c2, technique, "脚尖朝自己方向翘着。", "脚尖朝远处绷直。", contradicted, "勾脚尖"]
    - [c3, technique, "蹬到最下面时腿不完全伸直。", "蹬到最下面时腿不完全伸直，隔一会儿站起来蹬。", unsupported, "踏板到最低点时膝仍微屈"]
    - [c1, action, "泳池里走路", "蛙泳", unsupported, "水中行走"]
    - [c2, goal, "练强大腿前侧肌肉", "让软骨再生", unsupported, "增强股四头肌"]
    - [c2, progression, "三组做着都轻松，脚腕绑一斤沙袋", "三组做着都轻松，脚腕绑六斤沙袋", unsupported, "脚踝加0.5公斤沙袋"]
    - [c3, stop_condition, "膝盖肿了就不骑", "膝盖肿了就骑慢点", contradicted, "膝关节肿胀"]
    - [c1, contraindication, "身上有没愈合的破口不下水", "身上有老年斑不下水", unsupported, "皮肤有开放伤口"]
    - [c3, intensity, "阻力调小", "阻力调大", contradicted, "低阻力"]
    - [c1, frequency, "一周两回", "一周七回", unsupported, "per_week: 2-3"]
- id: zh-b-038
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "多发性硬化患者自我管理手册"
    text: |-
      时性加重，降温后可恢复，因此锻炼宜选在凉爽的早晨 ，
      并备好冰水 。 复发期内不应进行下列任何训练 。
      （ 一 ） 手摇车 。 坐直 ， 转轴与肩同高 ， 摇 2 分钟
      歇 1 分钟 ， 共 5 组 ， 每周 2 ～ 3 次 。 可改善易疲劳 。
      （ 二 ） 毛巾牵伸小腿 。 长坐位 ， 毛巾套住前脚掌缓
      慢回拉 ， 不可弹动 ， 保持 30 ～ 60 秒 ， 每侧 3 次 ，
      用于减轻痉挛 。
      （ 三 ） 脚跟沿胫骨滑动 。 仰卧 ， 眼睛看着脚 ， 一侧
      脚跟从对侧膝盖滑到脚踝 ， 每侧 8 次 。 动作准确后
      可闭眼完成 。
      训练中若视物模糊或无力明显加重 ， 须停止并降温 。
      — 23 —
  claims:
  - {claim_id: c1, title: "手摇车", goal: "改善易疲劳", dosage: {sets: 5, duration: "2分钟", rest: "1分钟", frequency: "每周2-3次"}, contraindications: ["复发期"], stop_conditions: ["视物模糊或无力明显加重时停止并降温"], text: "选凉爽的早晨并备冰水，坐直，转轴调到肩高。", evidence_ids: [E1]}
  - {claim_id: c2, title: "毛巾小腿牵伸", goal: "减轻痉挛", dosage: {repetitions: "每侧3次", duration: "45秒"}, contraindications: ["复发期"], stop_conditions: ["视物模糊或无力明显加重时停止并降温"], text: "伸腿坐着，用毛巾兜住前脚掌慢慢拉，不要弹动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "脚跟沿胫骨滑动", dosage: {repetitions: "每侧8次"}, progression: "动作准确后闭眼做", contraindications: ["复发期"], stop_conditions: ["视物模糊或无力明显加重时停止并降温"], text: "仰卧看着脚，让脚跟由另一腿的膝部滑至踝部。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每组10分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧8次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "闭眼做"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "划船机"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "先泡热水澡。伸腿坐着，用毛巾兜住前脚掌慢慢拉，不要弹动。"}}
    wordings:
    - [c1, technique, "摇把的轴心和肩膀一样高。", "摇把的轴心比头顶还高。", contradicted, "转轴与肩同高"]
    - [c1, technique, "趁早上天凉的时候练。", "趁正午最热的时候练。", contradicted, "宜选在凉爽的早晨"]
    - [c2, technique, "稳稳拉住，别一下一下地拽。", "一下一下地弹着拽。", contradicted, "不可弹动"]
    - [c2, technique, "毛巾绕在脚掌前半部。", "毛巾绕在膝盖后面。", contradicted, "毛巾套住前脚掌"]
    - [c3, technique, "从另一条腿的膝头往脚脖子滑。", "从另一条腿的膝头往大腿根滑。", contradicted, "从对侧膝盖滑到脚踝"]
    - [c3, action, "跟膝胫协调练习", "指鼻协调练习", unsupported, "脚跟沿胫骨滑动"]
    - [c2, goal, "缓解肌肉痉挛", "减少复发次数", unsupported, "用于减轻痉挛"]
    - [c3, progression, "做得准了再不用眼睛看", "做得准了再改成站着做", unsupported, "可闭眼完成"]
    - [c1, contraindication, "病情正在复发时不练", "病情正在复发时照练", contradicted, "复发期内不应进行"]
    - [c2, stop_condition, "看东西发花就停下来凉快凉快", "看东西发花就闭上眼继续", contradicted, "须停止并降温"]
    - [c1, action, "上肢功率车", "下肢功率车", unsupported, "手摇车 。"]
    - [c2, duration, "拉住一分钟", "拉住三分钟", unsupported, "30 ～ 60 秒"]
- id: zh-b-039
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "【護理師媽咪】抱小孩抱到媽媽手？產後上半身自救"
    text: |-
      門診最常聽到：「護理師，我連奶瓶都拿不住了😭」來，趁寶寶睡著做這幾招～

      🍼 **大拇指滑動**
      手刀立在桌上，小指那側朝下，用另一隻手把拇指輕輕抬起再放下。**10下／回，一天3回**，幫助肌腱滑動。連續三天不痛，再改成自己出力抬。

      🍼 **夾背運動**
      餵完奶後坐挺，兩邊肩胛骨往後往下夾，不要聳肩。**停5秒 × 12下**，改善圓肩。

      🍼 **毛巾捲開胸**
      大浴巾捲成長條，順著脊椎墊好躺上去，雙手攤開，**躺3分鐘，最久別超過5分鐘**。乳腺炎發作時不要做喔！

      ✋ 每一招都一樣：手指發麻就停。
  claims:
  - {claim_id: c1, title: "大拇指滑動", goal: "幫助肌腱滑動", dosage: {repetitions: 10, frequency: "每天3回"}, progression: "連續3天不痛後改為主動抬起", stop_conditions: ["手指發麻"], text: "小指側朝下把手立在桌面，由另一手輕抬拇指再放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肩胛後夾", goal: "改善圓肩", dosage: {repetitions: 12, duration: "5秒"}, stop_conditions: ["手指發麻"], text: "餵奶後坐直，把肩胛骨向後下方收，不聳肩。", evidence_ids: [E1]}
  - {claim_id: c3, title: "毛巾捲開胸", dosage: {duration: "3分鐘"}, contraindications: ["乳腺炎發作期"], stop_conditions: ["手指發麻"], text: "沿脊椎墊一條浴巾捲，仰躺並張開雙臂。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "15分鐘"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "增加泌乳量"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟練後抱著寶寶做"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["手指發麻持續到隔天才停"]}}
    wordings:
    - [c1, technique, "靠桌面的是小指那一邊。", "靠桌面的是拇指那一邊。", contradicted, "小指那側朝下"]
    - [c1, technique, "另一手溫和地帶起大拇指。", "另一手用力把大拇指扳到底。", contradicted, "把拇指輕輕抬起再放下"]
    - [c2, technique, "肩胛往後下方靠攏。", "肩胛往前上方頂出。", contradicted, "肩胛骨往後往下夾"]
    - [c3, technique, "毛巾捲和背脊同方向擺。", "毛巾捲橫著擺在腰下。", contradicted, "順著脊椎墊好躺上去"]
    - [c3, technique, "兩隻手臂向旁邊打開。", "兩隻手臂向旁邊打開，各握一個啞鈴。", unsupported, "雙手攤開"]
    - [c2, action, "坐姿收肩胛", "坐姿聳肩", contradicted, "夾背運動"]
    - [c2, goal, "讓肩膀不再往前縮", "讓副乳消失", unsupported, "改善圓肩"]
    - [c1, progression, "三天都沒痛，才換成拇指自己抬", "隔天就換成拇指自己抬", partial, "連續三天不痛"]
    - [c3, contraindication, "乳腺正在發炎時別躺", "乳腺正在發炎時躺著正好疏通", contradicted, "乳腺炎發作時不要做"]
    - [c2, stop_condition, "指頭麻了就結束", "指頭麻了甩一甩再做", contradicted, "手指發麻就停"]
    - [c3, action, "躺浴巾捲伸展胸口", "躺滾筒按摩大腿", unsupported, "毛巾捲開胸"]
    - [c1, repetitions, "一回十下", "一回三十下", unsupported, "10下／回"]
- id: zh-b-040
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "下肢动脉硬化闭塞症：走路也是治疗"
    text: |-
      走一段就小腿疼、歇一歇又好了，叫作间歇性跛行。
      1.间歇步行　走到小腿出现中等程度的酸痛再站住，等酸痛完全消失后接着走。每次累计30～45分钟，每周至少3次，可延长行走距离。能连续走10分钟不痛时，稍微加快步速。
      2.站立踮脚　雨天不便出门时做。扶墙，两脚同时踮起，每组15次，共3组。
      3.持杖行走　手杖向后斜撑，对侧手脚一起向前，每次20分钟。
      已有静息痛或足趾坏疽的患者，以上锻炼均不适合。锻炼中脚突然发凉、苍白，应立即停止并去急诊。
  claims:
  - {claim_id: c1, title: "Interval walking", goal: "Extend walking distance", dosage: {duration: "30-45 minutes in total", frequency: "3 times a week", intensity: "to moderate calf ache"}, progression: "Walk a little faster once 10 minutes is pain-free", contraindications: ["Rest pain", "Toe gangrene"], stop_conditions: ["Stop at once and go to emergency if the foot suddenly turns cold and pale"], text: "Walk until the calf aches moderately, stand until it clears completely, then go on.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing calf raises", dosage: {sets: 3, repetitions: 15}, contraindications: ["Rest pain", "Toe gangrene"], stop_conditions: ["Stop at once and go to emergency if the foot suddenly turns cold and pale"], text: "On rainy days, hold a wall and rise on both feet together.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pole walking", dosage: {duration: "20 minutes"}, contraindications: ["Rest pain", "Toe gangrene"], stop_conditions: ["Stop at once and go to emergency if the foot suddenly turns cold and pale"], text: "Plant the poles angled backwards and move opposite arm and leg together.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg calf raises off a step"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Toe gangrene"]}, quote: "静息痛"}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "For people just out of leg bypass surgery: hold a wall and rise on both feet together."}}
    wordings:
    - [c1, technique, "Do not set off again until the ache has gone.", "Set off again while it still aches.", contradicted, "等酸痛完全消失后接着走"]
    - [c2, technique, "Lift both heels at the same time.", "Lift one heel at a time.", contradicted, "两脚同时踮起"]
    - [c2, technique, "Use a wall for support.", "Use a wall for support and wear a loaded backpack.", unsupported, "扶墙，两脚同时"]
    - [c3, technique, "The left arm goes forward with the right leg.", "The left arm goes forward with the left leg.", contradicted, "对侧手脚一起向前"]
    - [c3, technique, "Push the pole behind you at a slant.", "Plant the pole upright in front of you.", contradicted, "手杖向后斜撑"]
    - [c1, action, "Walk-rest-walk training", "Sprint intervals", unsupported, "间歇步行"]
    - [c1, goal, "Be able to walk further", "Dissolve arterial plaque", unsupported, "可延长行走距离"]
    - [c1, progression, "Pick up the pace slightly after managing ten minutes without pain", "Start on hills after managing ten minutes without pain", unsupported, "稍微加快步速"]
    - [c2, contraindication, "Not for people whose legs hurt at rest", "Fine for people whose legs hurt at rest", contradicted, "已有静息痛或足趾坏疽"]
    - [c3, stop_condition, "A suddenly cold, white foot means stop and seek emergency care", "A suddenly cold, white foot just needs warmer socks", contradicted, "应立即停止并去急诊"]
    - [c1, intensity, "until the calf is moderately sore", "until the calf pain is unbearable", contradicted, "中等程度的酸痛"]
    - [c2, sets, "three sets", "six sets", unsupported, "每组15次，共3组"]
