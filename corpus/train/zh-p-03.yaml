- id: zh-p-007
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "程序员护眼手册"
    text: |-
      # 程序员护眼手册
      ## 背景
      盯着屏幕时，眨眼次数会少一半，负责对焦的肌肉也一直绷着。本仓库收集的小练习是为了缓解视疲劳、减轻眼睛干涩。先说清楚：它们不能降低近视度数。
      ## 练习
      ### 远近交替对焦
      - **姿势**：坐在窗边，把大拇指竖在眼前约30厘米处。
      - **步骤**：先把指纹看清楚，再把视线移到6米以外的物体上，看清后移回来。头不要动，不要眯眼。
      - **用量**：来回10次。
      ### 完全眨眼
      - **姿势**：视线离开屏幕，额头放松。
      - **步骤**：轻轻闭眼，让上下眼皮完全碰到一起，停2秒再睁开，不要皱眉。
      - **用量**：15次。
      ### 掌心捂眼
      - **姿势**：手肘撑在桌上，肩膀放松。
      - **步骤**：把双手搓热，掌心拱起，罩住闭着的眼睛，不要压到眼球。
      - **用量**：1分钟。
      ### 眼球画圈
      顺时针、逆时针各5圈。
      ## 怎么安排
      每个练习一天做4次，可以设个闹钟提醒。做之前先洗手，戴隐形眼镜的请先摘下来。动作都应当轻柔，不必用力。
      ## 注意事项
      眼部手术后一个月内，或者正患急性结膜炎的人，请不要做这些练习。
      ## 何时就医
      遇到下面的情况别再练了，当天就去眼科：
      - 眼前有闪光
      - 飞蚊突然增多
      - 眼睛胀痛
      - 看东西重影

      ---
      觉得有用请点个 Star。转载请注明出处。
  claims:
  - {claim_id: c1, title: "Near-far focusing", goal: "Relieve eye strain", dosage: {repetitions: 10, frequency: "4 times a day"}, stop_conditions: ["Stop and see an eye doctor the same day for flashes, a sudden increase in floaters, eye pain or double vision"], contraindications: ["Within a month of eye surgery", "Acute conjunctivitis"], text: "Focus on your thumb about 30 cm away, then on something over 6 metres away, and back, keeping your head still. Take out contact lenses first.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Complete blinking", goal: "Ease dry eyes", dosage: {repetitions: 15, duration: "hold 2 seconds", intensity: "gentle"}, stop_conditions: ["Flashes or suddenly more floaters: stop and get eye care that day", "Aching eyes or double vision: stop and get eye care that day"], contraindications: ["Eye surgery in the past month or acute conjunctivitis"], text: "Look away from the screen, softly close your lids all the way, then open them without frowning.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Palming", goal: "Rest tired eyes", dosage: {duration: "1 minute", frequency: "four times daily"}, stop_conditions: ["Stop and visit an eye clinic the same day if you notice flashes, a sudden rise in floaters, eye ache or double vision"], contraindications: ["Acute conjunctivitis", "First month after eye surgery"], text: "Rub your hands warm and cup them over your closed eyes without pressing. Wash your hands beforehand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Reduce your degree of myopia"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Rub your hands warm and press them firmly onto your eyeballs. Wash your hands beforehand."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Focus on your thumb about 30 cm away, then on something over 6 metres away, and back, keeping your head still. Keep your contact lenses in."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe in the first month after eye surgery; avoid with acute conjunctivitis"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Bring the thumb 5 cm closer each week"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Aching eyes or double vision: stop and get eye care that day"]}, quote: "飞蚊突然增多"}
    wordings:
    - [c1, technique, "Switch your gaze between your thumb and a distant object without squinting", "Switch your gaze between your thumb and a distant object while squinting", contradicted, "头不要动，不要眯眼"]
    - [c2, technique, "With a relaxed forehead, let the eyelids meet fully and then reopen", "With a relaxed forehead, lower the eyelids only halfway and then reopen", contradicted, "让上下眼皮完全碰到一起"]
    - [c3, technique, "Prop your elbows on the desk and cover shut eyes with warm, hollowed palms", "Prop your elbows on the desk and cover shut eyes with cold, wet tea bags", unsupported, "把双手搓热，掌心拱起"]
    - [c3, technique, "Start with clean hands and contact lenses removed", "Start with two drops of saline in each eye", unsupported, "做之前先洗手"]
    - [c2, goal, "Make the eyes feel less dry", "Lower the pressure inside the eyes", unsupported, "减轻眼睛干涩"]
    - [c1, goal, "Lessen visual fatigue from screens", "Prevent cataracts from screens", unsupported, "缓解视疲劳"]
    - [c2, frequency, "Four sessions each day", "Four sessions each week", unsupported, "每个练习一天做4次"]
    - [c2, intensity, "Light, with no force", "Hard, with full force", contradicted, "动作都应当轻柔"]
    - [c1, stop_condition, "Quit and have your eyes checked today if you see flashing or double", "Carry on more slowly if you see flashing or double", contradicted, "眼前有闪光"]
    - [c3, contraindication, "Not during an acute bout of pink eye", "Not during a bout of migraine", unsupported, "正患急性结膜炎"]
- id: zh-p-008
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "長者防跌運動"
    text: |-
      # 長者防跌運動
      ## 認識跌倒
      年紀大了，腿力和反應都會慢慢退步，一次跌倒就可能讓人臥床好幾個月。這套運動的用意在強化下肢肌力、改善平衡，讓長輩出門更有信心。
      ## 運動內容
      | 名稱 | 做法 | 份量 |
      |---|---|---|
      | 坐姿伸膝 | 背靠椅背坐好，一腳慢慢往前踢直，腳尖朝上，停3秒後輕輕放下，再換腳 | 每腳10下，2組 |
      | 扶椅側抬腿 | 雙手扶椅背站直，一腳向旁邊抬起，腳尖朝前，身體不要歪向另一邊 | 每腳8下，3組 |
      | 腳跟接腳尖走 | 沿著流理台，一手扶檯面，前腳的腳跟貼著後腳的腳尖走直線，眼睛看前方 | 每趟12步，4趟 |
      | 踮腳尖 | 扶穩後抬起腳跟再放下 | 20下 |

      **想再進一步？** 坐姿伸膝能輕鬆做完2組後，可在腳踝綁0.5公斤沙包。閉眼走路很危險，請勿嘗試。
      ## 共通建議
      - **多久一次**：每週3天。
      - **多費力**：覺得「有點吃力」就好。
      - **穿著**：穿包住腳跟的防滑鞋，不要穿拖鞋或只穿襪子。
      - **環境**：先把地上的電線和小地毯收好，燈要夠亮。
      ## 注意事項
      下肢骨折尚未癒合，或當天服用安眠藥後仍昏沉者，不可運動。
      ## 何時就醫
      運動中若有以下狀況，請立刻停止並就醫：
      - 頭暈、眼前發黑
      - 胸悶
      - 關節劇痛

      高齡醫學科 編製｜本頁僅供衛教參考
  claims:
  - {claim_id: c1, title: "坐姿伸膝", goal: "增強腿部肌力", dosage: {sets: 2, repetitions: "每腳10下", duration: "停3秒", frequency: "每週3天"}, progression: "輕鬆完成2組後，腳踝加0.5公斤沙包", stop_conditions: ["頭暈眼黑、胸悶或關節劇痛時立即停止並就醫"], contraindications: ["下肢骨折未癒合", "服安眠藥後仍昏沉"], text: "靠著椅背坐，將一腳緩緩伸直、腳尖向上，稍停後放下換邊。", evidence_ids: [E1]}
  - {claim_id: c2, title: "站姿髖外展", goal: "強化下肢並改善平衡", dosage: {sets: 3, repetitions: "每側8下", intensity: "有點吃力"}, stop_conditions: ["頭暈或眼前發黑就停止並就醫", "胸悶或關節劇烈疼痛就停止並就醫"], contraindications: ["腿部骨折還沒癒合或安眠藥效未退而昏沉時不做"], text: "扶著椅背，軀幹保持直立，把一腳往側面抬，腳尖朝前。請穿包跟的防滑鞋。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腳跟接腳尖走", goal: "提升平衡能力", dosage: {sets: 4, repetitions: "12步", frequency: "一週3天"}, stop_conditions: ["出現胸悶、頭暈、眼前發黑或關節劇痛，馬上停下看醫師"], contraindications: ["下肢骨折未癒者", "吃安眠藥後仍昏沉者"], text: "單手扶流理台，目視前方，腳跟貼腳尖沿直線前進。事先清走電線與地毯，並保持照明充足。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶著椅背，軀幹保持直立，把一腳往側面抬，腳尖朝前。請脫鞋只穿襪子練習。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "閉眼走路"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "輕鬆完成2組後，腳踝加3公斤沙包"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "48步"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "非常吃力，做到力竭"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "俯臥屈膝"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["頭暈眼黑、胸悶或關節劇痛持續一小時以上才停止並就醫"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出現頭暈、眼前發黑或關節劇痛，馬上停下看醫師"]}, quote: "胸悶"}
    wordings:
    - [c1, technique, "坐穩後把小腿抬到膝蓋打直，勾著腳停一下再落地", "坐穩後把小腿猛踢到膝蓋打直，隨即重重落地", contradicted, "一腳慢慢往前踢直"]
    - [c2, technique, "手握椅背，腿向外側打開，上身不傾斜", "手握椅背，腿向外側打開，上身倒向對側", contradicted, "身體不要歪向另一邊"]
    - [c3, technique, "扶著檯子，兩腳前後相接地走，視線朝前", "扶著檯子，兩腳前後相接地走，低頭盯著腳", contradicted, "前腳的腳跟貼著後腳的腳尖走直線"]
    - [c3, technique, "換上止滑的包鞋，移開會絆腳的東西再開始", "換上止滑的包鞋，頭頂放一本書再開始", unsupported, "先把地上的電線和小地毯收好"]
    - [c3, goal, "讓長者外出時更有把握", "讓長者的記憶力變好", unsupported, "讓長輩出門更有信心"]
    - [c1, goal, "使雙腿更有力氣", "使膝蓋軟骨再生", unsupported, "強化下肢肌力"]
    - [c2, frequency, "一個禮拜做三天", "一個禮拜做七天", unsupported, "每週3天"]
    - [c1, intensity, "稍微費力的程度", "使盡全力的程度", contradicted, "覺得「有點吃力」就好"]
    - [c2, stop_condition, "發暈、胸口悶或關節痛得厲害，要停下去看診", "發暈、胸口悶或關節痛得厲害，扶穩後接著做", contradicted, "頭暈、眼前發黑"]
    - [c1, contraindication, "腿骨斷了還沒長好的人別做", "腿骨斷了還沒長好的人照做", contradicted, "下肢骨折尚未癒合"]
- id: zh-p-009
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "kb/lumbar/core.md"
    text: |-
      ---
      条目: 慢性腰痛核心训练
      分类: 脊柱
      ---
      ## 概述
      大多数慢性腰痛查不出严重的毛病，长期卧床反而会让肌肉更弱。本组训练通过唤醒深层腹肌和背肌来提高腰椎稳定性，减少腰痛复发，让人坐得更久、弯腰更放心。
      ## 动作
      ### 死虫式
      **起始位**：仰卧，两臂指向天花板，髋和膝都弯成直角。
      **要领**：轻轻收腹，让腰贴住垫子；一侧手臂和对侧腿同时慢慢放低，快碰到地面时收回，再换边。
      **剂量**：每侧8次，3组。
      ### 鸟狗式
      **起始位**：双手双膝撑地，眼睛看地面。
      **要领**：一手向前、对侧腿向后伸到与躯干齐平，骨盆不要翻转，停5秒收回。
      **剂量**：每侧6次，2组。
      ### 屈膝侧桥
      **起始位**：侧卧屈膝，手肘放在肩膀正下方。
      **要领**：抬起髋部，让肩、髋、膝连成一线。
      **剂量**：每侧保持20秒，做3次。
      **进阶**：能标准地撑满20秒且次日不痛，再改为直腿侧桥。
      ### 抱膝放松
      保持30秒。
  - evidence_id: E2
    title: "kb/lumbar/core.md：通用说明"
    text: |-
      ## 通用说明
      本组动作隔天练一次。开始前先慢走5分钟热身，全程均匀呼吸，不要憋气。腰部不适最多不超过3分。仰卧起坐会增加椎间盘压力，不要做。
      ## 注意事项
      脊柱新鲜骨折、脊柱感染者禁用。
      ## 何时就医
      出现任何一条，请停练并尽快就医：
      - 疼痛向小腿放射
      - 腿脚无力
      - 会阴麻木或大小便失控
  claims:
  - {claim_id: c1, title: "死虫式", goal: "提高腰椎稳定性", dosage: {sets: 3, repetitions: "每侧8次", frequency: "隔日一次"}, stop_conditions: ["疼痛窜到小腿、下肢无力、会阴麻木或二便失控时停练并尽快就医"], contraindications: ["脊柱新鲜骨折", "脊柱感染"], text: "仰卧举臂、屈髋屈膝，腰部贴垫，缓慢放低对侧手脚再收回。全程不要憋气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "鸟狗式", goal: "激活深层核心，减少腰痛复发", dosage: {sets: 2, repetitions: "每侧6次", duration: "保持5秒", intensity: "不适不超过3分"}, stop_conditions: ["小腿放射痛或腿脚没劲时停止就医", "会阴发麻或大小便失禁时停止就医"], contraindications: ["有新发脊柱骨折或脊柱感染者禁做"], text: "四点支撑，把对侧手脚伸至与身体同高，骨盆保持端正。练前慢走5分钟热身。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "屈膝侧平板", dosage: {repetitions: 3, duration: "每侧20秒", frequency: "隔天1次"}, progression: "标准撑满20秒且第二天无痛后，改做直腿侧桥", stop_conditions: ["若痛感放射至小腿、腿无力、会阴麻木或大小便失控，停止并尽快看医生"], contraindications: ["脊柱感染", "脊柱新鲜骨折"], text: "屈膝侧躺，肘在肩下，抬髋至肩髋膝成直线，保持均匀呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧举臂、屈髋屈膝，腰部拱离垫子，缓慢放低对侧手脚再收回。全程不要憋气。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "直接改做直腿侧桥"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "不适达到5分"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧30秒"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各一次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["小腿放射痛或腿脚没劲时停止就医"]}, quote: "会阴麻木或大小便失控"}
    wordings:
    - [c1, technique, "肚子微收压住后腰，左手配右腿下落，然后交换", "肚子微收压住后腰，左手配左腿下落，然后交换", contradicted, "一侧手臂和对侧腿同时慢慢放低"]
    - [c2, technique, "跪撑低头看地，交叉的一手一腿伸平，髋部不歪", "跪撑仰头看天花板，交叉的一手一腿伸平，髋部不歪", contradicted, "骨盆不要翻转"]
    - [c3, technique, "弯着腿用肘撑住，把胯顶起到从肩至膝平直", "弯着腿用肘撑住，把胯顶起后上下弹动", unsupported, "让肩、髋、膝连成一线"]
    - [c3, technique, "先缓步走动暖身，做的时候气息平稳", "先缓步走动暖身，做的时候屏住气息", contradicted, "全程均匀呼吸，不要憋气"]
    - [c3, goal, "让腰痛少犯", "让突出的椎间盘回位", unsupported, "减少腰痛复发"]
    - [c1, goal, "更耐久坐，弯腰时更安心", "减掉肚腩，腰围变得更细", unsupported, "让人坐得更久、弯腰更放心"]
    - [c2, frequency, "练一天歇一天", "练一天歇六天", unsupported, "本组动作隔天练一次"]
    - [c3, progression, "20秒姿势不走样、隔天也不疼，才把腿伸直来做", "20秒姿势不走样、哪怕隔天疼，也把腿伸直来做", contradicted, "能标准地撑满20秒且次日不痛"]
    - [c1, stop_condition, "腿发软或痛到小腿，就别练了，及早看病", "腿发软或痛到小腿，说明起效了，坚持练", contradicted, "疼痛向小腿放射"]
    - [c2, repetitions, "左右各六下", "左右各十六下", unsupported, "每侧6次"]
