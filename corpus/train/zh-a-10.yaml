- id: zh-a-046
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: acdf-1
    title: "頸椎前位融合手術　出院準備服務"
    text: |-
      一、頸圈：除沐浴外請持續配戴，期間勿低頭滑手機，勿做頸部繞圈。
      二、配戴頸圈期間可做的運動
      1.肩膀後繞：坐正，雙手自然下垂，肩膀由前往上、往後緩慢畫圈，頭頸不動。每回10圈，一日3回，可減輕肩頸僵硬。
      2.手指精細動作：將豆子一顆顆撿入杯中，每回5分鐘，以增進手部靈巧度。撿黃豆不會掉落後，改撿綠豆。
      3.室內散步：穿包覆腳跟的防滑鞋。單節手術者每趟15分鐘；多節手術或步態不穩者每趟5分鐘並須家屬陪同。
      三、運動時若出現吞嚥或呼吸困難、手腳較先前無力，請立刻停止並至急診。
      四、自我評量（是非題請洽護理站索取）
  claims:
  - {claim_id: c1, title: "肩膀後繞", goal: "減輕肩頸僵硬", dosage: {repetitions: "10圈", frequency: "每日3回"}, stop_conditions: ["吞嚥或呼吸困難、手腳更無力時，立刻停止並至急診"], text: "戴頸圈坐正，頭頸不動，肩膀慢慢向後繞。", evidence_ids: [acdf-1]}
  - {claim_id: c2, title: "撿豆子", goal: "增進手部靈巧度", dosage: {duration: "5分鐘"}, progression: "黃豆不會掉落後改撿綠豆", stop_conditions: ["吞嚥或呼吸困難、手腳更無力時，立刻停止並至急診"], text: "戴著頸圈，把豆子逐顆放進杯子。", evidence_ids: [acdf-1]}
  - {claim_id: c3, title: "室內散步（多節手術者）", dosage: {duration: "5分鐘"}, stop_conditions: ["吞嚥或呼吸困難、手腳更無力時，立刻停止並至急診"], text: "戴頸圈、穿包跟防滑鞋，由家屬陪同行走。", evidence_ids: [acdf-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "15分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "頸部繞圈"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "黃豆不會掉落後改用筷子夾彈珠"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["吞嚥或呼吸困難時，立刻停止並至急診"]}, quote: "手腳較先前無力"}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日6趟"}}}
    wordings:
    - [c1, technique, "只有肩膀在轉，脖子保持靜止。", "肩膀在轉時，脖子跟著一起轉。", contradicted, "往後緩慢畫圈，頭頸不動"]
    - [c1, technique, "兩隻手放鬆垂在身旁。", "兩隻手各提一瓶水垂在身旁。", partial, "雙手自然下垂"]
    - [c2, technique, "一次只拿一粒放進杯裡。", "一次抓一大把放進杯裡。", contradicted, "將豆子一顆顆撿入杯中"]
    - [c3, technique, "鞋子要止滑，後跟要包住。", "穿夾腳拖鞋就可以。", contradicted, "穿包覆腳跟的防滑鞋"]
    - [c3, technique, "開多節的人走路時要有家人在旁。", "開多節的人走路時不必有家人在旁。", contradicted, "並須家屬陪同"]
    - [c1, action, "向後轉肩", "直臂大車輪", unsupported, "肩膀後繞"]
    - [c2, goal, "讓手指更靈活", "讓記憶力更好", unsupported, "以增進手部靈巧度"]
    - [c1, goal, "舒緩肩膀和脖子的緊繃", "促進植骨融合", unsupported, "可減輕肩頸僵硬"]
    - [c2, progression, "黃豆拿得穩了，再換成綠豆", "綠豆拿得穩了，再換成黃豆", unsupported, "撿黃豆不會掉落後"]
    - [c3, stop_condition, "吞東西變困難要馬上停下掛急診", "吞東西變困難多喝水即可，不用停", contradicted, "出現吞嚥或呼吸困難"]
    - [c2, stop_condition, "四肢比之前沒力就停，並去急診", "四肢完全不能動才停，並去急診", partial, "手腳較先前無力"]
    - [c1, repetitions, "一回繞十次", "一回繞四十次", unsupported, "每回10圈"]
- id: zh-a-047
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: groin.yml
    text: |-
      topic: 足球运动员内收肌相关腹股沟痛
      pain_ceiling: 训练中疼痛不得超过3/10
      units:
        - title: 仰卧夹球
          how: 屈膝仰卧，足球夹在两膝之间，逐渐加力
          hold: 10秒
          reps: 5
          freq: 每天
          why: 早期恢复内收肌发力
        - title: 侧卧内收抬腿
          how: 患侧在下，上腿屈膝踩在身前，下腿伸直向上抬
          sets: 3
          reps: 12-15
        - title: 短杠杆哥本哈根支撑
          how: 肘撑侧卧，上腿膝部搭在长凳上，髋抬离地面
          hold: 15秒
          sets: 3
          freq: 每周2次
          advance: 三组均无痛时把支点由膝移到踝
      stop: [睾丸疼痛, 腹股沟鼓出包块]
  claims:
  - {claim_id: c1, title: "仰卧夹球", goal: "早期恢复内收肌发力", dosage: {duration: "10秒", repetitions: 5, frequency: "每天", intensity: "疼痛不超过3/10"}, stop_conditions: ["睾丸疼痛", "腹股沟鼓包"], text: "屈膝躺下，两膝夹足球，慢慢加力。", evidence_ids: [groin.yml]}
  - {claim_id: c2, title: "侧卧内收抬腿", dosage: {sets: 3, repetitions: 12, intensity: "疼痛不超过3/10"}, stop_conditions: ["睾丸疼痛", "腹股沟鼓包"], text: "患侧朝下，上腿踩在身前，下侧腿直腿上抬。", evidence_ids: [groin.yml]}
  - {claim_id: c3, title: "短杠杆哥本哈根支撑", dosage: {sets: 3, duration: "15秒", frequency: "每周2次", intensity: "疼痛不超过3/10"}, progression: "三组都无痛后支点移到脚踝", stop_conditions: ["睾丸疼痛", "腹股沟鼓包"], text: "侧身肘撑，上侧膝放在凳上，抬起髋部。", evidence_ids: [groin.yml]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到6/10"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重哥本哈根支撑"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "侧卧外展抬腿"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "能做15次后加2公斤沙袋"}}
    wordings:
    - [c1, technique, "球放在左右膝盖当中。", "球放在左右脚踝当中。", contradicted, "足球夹在两膝之间"]
    - [c1, technique, "力量一点点往上加。", "力量一下子爆发到最大。", contradicted, "逐渐加力"]
    - [c2, technique, "疼的那条腿贴地，抬的也是它。", "疼的那条腿在上，抬的也是它。", contradicted, "患侧在下"]
    - [c3, technique, "用上面那条腿的膝盖压住凳面。", "用下面那条腿的膝盖压住凳面。", contradicted, "上腿膝部搭在长凳上"]
    - [c3, technique, "胯部悬空，不挨着地。", "胯部悬空，同时上下摆动另一条腿。", partial, "髋抬离地面"]
    - [c1, action, "膝间夹球等长内收", "膝外套带等长外展", unsupported, "仰卧夹球"]
    - [c1, goal, "尽早找回大腿内侧的发力", "尽早找回射门的准度", unsupported, "早期恢复内收肌发力"]
    - [c3, progression, "做完三组都不疼，改成脚踝搭凳", "改成脚踝搭凳", partial, "三组均无痛时"]
    - [c2, intensity, "疼痛最多三分", "疼痛至少五分", contradicted, "疼痛不得超过3/10"]
    - [c3, stop_condition, "大腿根鼓起一个包就停止", "大腿根鼓起一个包就按回去再练", contradicted, "腹股沟鼓出包块"]
    - [c2, action, "侧躺抬下侧腿", "侧躺抬上侧腿", unsupported, "下腿伸直向上抬"]
    - [c2, repetitions, "每组十四个", "每组三十个", unsupported, "reps: 12-15"]
- id: zh-a-048
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: piri-a
    text: |-
      Q 屁股深处疼，坐久了往大腿后面窜，核磁说腰没事，医生写的梨状肌综合征。求动作。
      A 给你两个。坐姿跷腿拉伸：把疼的那边脚踝搁到另一边膝盖上，腰挺直，从髋部往前倾，30秒，3遍，目的就是让梨状肌松下来。脚搁不上去就躺着做。做过髋关节置换的人不能用这个姿势。
      另一个是坐骨神经滑动：坐着，伸膝勾脚的同时抬头，屈膝的同时低头，来回10到12下，不在末端停留，一天两回。
      两个动作都是麻感往脚上走就停。
  - evidence_id: piri-b
    title: "久坐族臀肌唤醒"
    text: |-
      Q 光拉伸总是复发怎么办？
      A 那得补力量。推荐消防栓式：四点跪好，膝盖保持弯曲，把一条腿向侧面打开，腰不跟着扭，每边12下做2组，能加强髋外旋肌。等骨盆完全不晃，再在膝上套弹力圈。腹股沟有夹挤痛就停。另外，裤子后兜别放钱包。
  claims:
  - {claim_id: c1, title: "坐姿跷腿拉伸", goal: "放松梨状肌", dosage: {duration: "30秒", repetitions: 3}, regression: "脚搁不上去时改躺着做", contraindications: ["髋关节置换术后"], stop_conditions: ["麻感向脚部蔓延"], text: "患侧踝放在对侧膝上，挺腰从髋前倾。", evidence_ids: [piri-a]}
  - {claim_id: c2, title: "坐骨神经滑动", dosage: {repetitions: "10-12", frequency: "每天2次"}, stop_conditions: ["麻感向脚部蔓延"], text: "坐位，伸膝勾脚时抬头，屈膝时低头，末端不停留。", evidence_ids: [piri-a]}
  - {claim_id: c3, title: "消防栓式", goal: "加强髋外旋肌", dosage: {sets: 2, repetitions: "每侧12次"}, progression: "骨盆不晃后在膝上加弹力圈", stop_conditions: ["腹股沟夹挤痛"], text: "四点跪位，屈膝向侧方抬腿，腰不扭转。", evidence_ids: [piri-b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [piri-b]}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {title: "坐姿跷腿拉伸（髋关节置换术后）"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐位，伸膝勾脚时低头，屈膝时抬头，末端不停留。"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增强股四头肌"}}
    wordings:
    - [c1, technique, "往前俯身时后背不弓。", "往前俯身时把后背弓圆。", contradicted, "腰挺直，从髋部往前倾"]
    - [c1, technique, "跷起来的是有症状的那条腿。", "跷起来的是没症状的那条腿。", contradicted, "把疼的那边脚踝搁到"]
    - [c2, technique, "腿伸到头就马上回来。", "腿伸到头就定住抻一会儿。", contradicted, "不在末端停留"]
    - [c3, technique, "腿弯着往旁边抬。", "腿伸直往正后方抬。", contradicted, "把一条腿向侧面打开"]
    - [c3, technique, "抬腿时腰部保持稳定。", "抬腿时腰部顺势扭转。", contradicted, "腰不跟着扭"]
    - [c1, action, "椅上4字拉伸", "地面鸽子式", unsupported, "坐姿跷腿拉伸"]
    - [c3, goal, "增强让大腿向外转的肌肉", "增强让大腿向内夹的肌肉", unsupported, "能加强髋外旋肌"]
    - [c3, progression, "胯一点不摇了，再给膝盖上方加个阻力圈", "胯一点不摇了，再给脚踝上绑个沙袋", unsupported, "等骨盆完全不晃"]
    - [c1, regression, "跷不上腿可换卧位", "跷不上腿可用手硬扳上去", unsupported, "脚搁不上去就躺着做"]
    - [c2, stop_condition, "麻木朝足部扩散就别做了", "麻木朝足部扩散说明神经通了，继续做", contradicted, "麻感往脚上走就停"]
    - [c1, contraindication, "装了人工髋关节的人禁用", "装了心脏支架的人禁用", unsupported, "做过髋关节置换的人"]
    - [c2, frequency, "每日两遍", "每周两遍", unsupported, "一天两回"]
- id: zh-a-049
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: scol-t
    title: "青少年轻度脊柱侧弯家庭作业单（胸右弯）"
    text: |-
      <table>
      <thead><tr><td>序号</td><td>名称</td><td>方法</td><td>训练量</td></tr></thead>
      <tr><td>1</td><td>镜前自我矫正</td><td>坐在镜子前，头顶向上延伸，把胸廓向左平移回中线</td><td>保持20秒×8次</td></tr>
      <tr><td>2</td><td>凹侧呼吸</td><td>左手扶左侧肋骨，吸气时把气送到手下，呼气发“嘶”声</td><td>全天共40次呼吸，分2回</td></tr>
      <tr><td>3</td><td>肋木半悬吊</td><td>双手握杠，双脚踩地，屈膝让臀部下沉</td><td>30秒×3次</td></tr>
      </table>
      <p>第1项用于建立正确的姿势感觉，能独立找准中线后撤掉镜子。第2项用于撑开塌陷侧胸廓。肩关节不稳者免做第3项。</p>
      <p>训练中头晕或背痛应停止。请勿练习下腰。</p>
  claims:
  - {claim_id: c1, title: "镜前自我矫正", goal: "建立正确的姿势感觉", dosage: {duration: "20秒", repetitions: 8}, progression: "能独立找准中线后不用镜子", stop_conditions: ["头晕", "背痛"], text: "对镜坐好，向上延伸脊柱，胸廓左移至中线。", evidence_ids: [scol-t]}
  - {claim_id: c2, title: "凹侧呼吸", goal: "撑开塌陷侧胸廓", dosage: {repetitions: "每天合计40次", frequency: "每天2回"}, stop_conditions: ["头晕", "背痛"], text: "手放左肋，向手下吸气，呼气时发嘶声。", evidence_ids: [scol-t]}
  - {claim_id: c3, title: "肋木半悬吊", dosage: {duration: "30秒", repetitions: 3}, contraindications: ["肩关节不稳"], stop_conditions: ["头晕", "背痛"], text: "握杠，脚不离地，屈膝沉臀。", evidence_ids: [scol-t]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回40次"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "对镜坐好，向上延伸脊柱，胸廓向右平移。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩关节不稳者也应完成"]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "撤掉镜子练习"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "使侧弯角度减少10度"}}
    wordings:
    - [c1, technique, "想象头被往上提，把身体拉长。", "想象头被往上提，把身体拉长，再向后仰。", partial, "头顶向上延伸"]
    - [c2, technique, "把空气吸进左边的肋骨。", "把空气吸进右边的肋骨。", contradicted, "左手扶左侧肋骨"]
    - [c2, technique, "吐气时带出嘶嘶的声音。", "吐气时不要出任何声音。", contradicted, "呼气发“嘶”声"]
    - [c3, technique, "两脚留在地面，弯腿往下坐。", "两脚离开地面，整个人吊着。", contradicted, "双脚踩地，屈膝让臀部下沉"]
    - [c3, technique, "两只手都抓住横杠。", "只用右手抓住横杠。", contradicted, "双手握杠"]
    - [c1, action, "照镜子调正坐姿", "照镜子练下腰", contradicted, "镜前自我矫正"]
    - [c2, goal, "让凹进去的那边胸壁扩开", "让凸出来的那边胸壁扩开", unsupported, "撑开塌陷侧胸廓"]
    - [c1, progression, "自己就能回到正中时，可以不照镜子", "自己就能回到正中时，可以不戴支具", unsupported, "能独立找准中线后撤掉镜子"]
    - [c2, stop_condition, "练得头发晕就停下", "练得头发晕就加快呼吸", contradicted, "头晕或背痛应停止"]
    - [c3, contraindication, "肩膀松、不稳定的孩子不做这项", "近视的孩子不做这项", unsupported, "肩关节不稳者免做"]
    - [c3, stop_condition, "后背疼就结束", "后背疼到七分以上才结束", partial, "训练中头晕或背痛"]
    - [c1, repetitions, "重复八遍", "重复三遍", unsupported, "保持20秒×8次"]
- id: zh-a-050
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: app-pf
    title: "足底筋膜炎｜院方App衛教資料"
    text: |-
      "科別": "復健醫學部",
      "運動處方": [
        { "名稱": "扳腳趾伸展", "時機": "早上下床踩地之前", "步驟": "患腳翹在另一腳膝上，用手將腳趾往腳背方向扳", "秒數": 15, "次數": 6, "效果": "減輕起床第一步的疼痛" },
        { "名稱": "冰水瓶滾腳底", "步驟": "坐著，穿襪子踩在冰凍水瓶上前後滾", "時間上限": "10分鐘", "不適用": ["雷諾氏症", "足部感覺異常"] },
        { "名稱": "墊毛巾踮腳", "步驟": "腳趾下墊毛巾捲，扶牆以雙腳踮起再慢慢放下", "組數": 3, "次數": 12, "頻率": "隔天一次", "進階": "隔天早上不會更痛，改為單腳" }
      ],
      "一律停止": "腳跟突然劇痛或足弓瘀青",
  claims:
  - {claim_id: c1, title: "Toe pull stretch", goal: "Ease first-step pain in the morning", dosage: {duration: "15 s", repetitions: 6}, stop_conditions: ["Sudden severe heel pain", "Bruising of the arch"], text: "Before getting out of bed, cross the sore foot over the other knee and pull the toes back.", evidence_ids: [app-pf]}
  - {claim_id: c2, title: "Frozen bottle roll", dosage: {duration: "5 minutes"}, contraindications: ["Raynaud's", "Altered sensation in the foot"], stop_conditions: ["Sudden severe heel pain", "Bruising of the arch"], text: "Sit and roll the foot over a frozen bottle, wearing a sock.", evidence_ids: [app-pf]}
  - {claim_id: c3, title: "Heel raises with a towel under the toes", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Go to one leg if pain is no worse the next morning", stop_conditions: ["Sudden severe heel pain", "Bruising of the arch"], text: "Holding the wall, rise on both feet and lower slowly.", evidence_ids: [app-pf]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Altered sensation in the foot"]}, quote: "雷諾氏症"}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sudden severe heel pain", "If the arch bruises, just do fewer reps"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Golf ball roll"}}
    wordings:
    - [c1, technique, "Do it before your feet touch the floor in the morning.", "Do it after your first walk of the morning.", contradicted, "早上下床踩地之前"]
    - [c1, technique, "Bend the toes up toward the top of the foot.", "Bend the toes down toward the sole.", contradicted, "將腳趾往腳背方向扳"]
    - [c2, technique, "Keep a sock between skin and bottle.", "Put bare skin straight on the bottle.", contradicted, "穿襪子踩在冰凍水瓶上"]
    - [c3, technique, "The rolled towel goes beneath your toes.", "The rolled towel goes beneath your heels.", contradicted, "腳趾下墊毛巾捲"]
    - [c3, technique, "Come down without rushing.", "Come down without rushing, holding a dumbbell.", partial, "踮起再慢慢放下"]
    - [c1, action, "Manual toe extension stretch", "Towel hamstring stretch", unsupported, "扳腳趾伸展"]
    - [c1, goal, "Make the first steps of the day hurt less", "Dissolve the heel spur", unsupported, "減輕起床第一步的疼痛"]
    - [c3, progression, "Switch to single leg provided the following morning is not more painful", "Switch to single leg even if the following morning is more painful", contradicted, "隔天早上不會更痛"]
    - [c3, stop_condition, "Stop if the heel abruptly hurts badly", "Stop if the heel hurts badly for over an hour", partial, "腳跟突然劇痛"]
    - [c2, contraindication, "Unsuitable for people with Raynaud's syndrome", "Suitable for people with Raynaud's syndrome", contradicted, "雷諾氏症"]
    - [c2, action, "Rolling the sole on an iced bottle", "Rolling the sole on a hot-water bottle", unsupported, "冰水瓶滾腳底"]
    - [c3, frequency, "on alternate days", "twice every day", unsupported, "隔天一次"]
