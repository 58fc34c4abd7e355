- id: zh-n-031
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "前列腺术后漏尿，别只靠尿垫"
    text: |-
      老刘做完前列腺癌根治术，一天要换五六片尿垫，门都不敢出。泌尿外科护士长孙敏说，这种情况很常见，拔掉尿管后坚持锻炼，多数人半年内能明显好转。方法是想象自己在憋住一个屁，把肛门往里、往上收，肚子和大腿都不使劲。收住五秒，放松十秒，二十下为一组，每天三组，用七成力就行，目的是重新管住小便。先躺着练，躺着能收满五秒且不漏尿，再坐着练，最后站着练。“有的病人心急，一天收上五百下，肌肉累垮了，漏得更厉害。”她还提醒，不要在小便时反复中断尿流来练。体力恢复则靠每天在平路上走二十分钟，不快不慢，不觉得累为好；三个月内不要骑自行车，以免压迫会阴。不论提肛还是走路，发现尿色变红或会阴疼痛，都应停下并联系医生。尿管还没拔的患者不要做提肛。
  claims:
  - {claim_id: c1, title: "提肛运动", goal: "恢复控尿能力", dosage: {sets: 3, repetitions: 20, duration: "5秒", rest: "10秒", frequency: "每天", intensity: "七成力"}, progression: "卧位能收满5秒且不漏尿后改坐位，最后站位", stop_conditions: ["尿色变红或会阴疼痛时停止并联系医生"], contraindications: ["尿管未拔除"], evidence_ids: [E1]}
  - {claim_id: c2, title: "平路步行", goal: "恢复体力", dosage: {duration: "20分钟", frequency: "每天1次", intensity: "不觉得累"}, stop_conditions: ["血尿或会阴痛时停下并联系医生"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 500}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每天5-6次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "骑自行车"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "排尿中断训练"}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "站位能收满5秒且不漏尿后改坐位，最后卧位"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低肿瘤指标"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "走到很累"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["尿色变红或会阴疼痛时多喝水继续练"]}}
    wordings:
    - [c1, action, "盆底肌收缩训练", "大腿内收夹球训练", unsupported, "把肛门往里、往上收"]
    - [c2, action, "平地散步", "山路徒步", unsupported, "在平路上走二十分钟"]
    - [c1, goal, "减少术后尿失禁", "减少术后腹胀", unsupported, "目的是重新管住小便"]
    - [c2, goal, "帮助体能回升", "帮助疤痕软化", unsupported, "体力恢复则靠"]
    - [c1, intensity, "约70%的力气", "100%的力气", contradicted, "用七成力就行"]
    - [c1, progression, "躺着收5秒不漏了，再依次过渡到坐和站", "躺着还在漏，也直接过渡到站", contradicted, "再坐着练，最后站着练"]
    - [c1, contraindication, "仍留置导尿管时不练", "仍留置导尿管时就开始练", contradicted, "尿管还没拔的患者不要做提肛"]
    - [c2, duration, "每回走二十分钟", "每回走一个钟头", unsupported, "走二十分钟"]
- id: zh-n-032
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "平甩功與太極雲手 社區班講義"
    text: |-
      班上常有同學問，師兄每天甩兩千下，我是不是也要跟上？不必，那是練了十幾年的人。平甩的做法是雙腳與肩同寬，兩手舉到胸前，再像鐘擺一樣自然往後甩，每到第五下就微微屈膝彈兩下。它的好處是促進末梢循環，改善手腳冰冷。新同學一回十分鐘，一天兩回，重點是鬆，完全不要用力；吃飽飯請隔四十分鐘再練。練滿一個月，肩膀都不痠，可以延長為十五分鐘。千萬別自己發明握著啞鈴甩，肩膀會受傷。
      第二個功課是雲手，兩手在身前輪流畫圓，腰帶著轉，重心在左右腳之間慢慢移動，練的是平衡與協調。左右算一次，十六次一組，做三組，每組之間休息半分鐘，每週一、三、五練習。
      不論哪一項，感到頭暈或膝蓋刺痛就要停止。開刀未滿一個月的同學，兩項都請先不要練。下週停課一次。
  claims:
  - {claim_id: c1, title: "平甩功", goal: "促進末梢循環", dosage: {duration: "10分鐘", frequency: "每天2次", intensity: "放鬆不用力"}, progression: "滿一個月且肩膀不痠，延長為15分鐘", stop_conditions: ["頭暈或膝蓋刺痛時停止"], contraindications: ["手術後未滿一個月"], evidence_ids: [E1]}
  - {claim_id: c2, title: "太極雲手", goal: "訓練平衡與協調", dosage: {sets: 3, repetitions: 16, rest: "30秒", frequency: "每週3次"}, stop_conditions: ["頭暈、膝蓋刺痛即停"], contraindications: ["開刀未滿一個月"], text: "雙手在身前交替畫圓，以腰帶動，重心左右緩慢移動。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40分鐘"}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 2000}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "握啞鈴平甩"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "滿一週且肩膀不痠，延長為15分鐘"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "排毒抗癌"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "使勁往後甩"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["頭暈、膝蓋刺痛時站高一點繼續"]}}
    wordings:
    - [c1, action, "站姿前後甩手", "站姿拍打腋窩", unsupported, "再像鐘擺一樣自然往後甩"]
    - [c2, action, "雲手重心轉移", "太極蹬腳", unsupported, "兩手在身前輪流畫圓"]
    - [c1, goal, "讓手腳不再冰冷", "讓白髮轉黑", unsupported, "改善手腳冰冷"]
    - [c2, goal, "動作更協調、站得更穩", "血糖更平穩、食慾更好", unsupported, "練的是平衡與協調"]
    - [c2, frequency, "一星期三天", "一星期五天", unsupported, "每週一、三、五練習"]
    - [c1, intensity, "全身鬆柔", "全身緊繃", contradicted, "重點是鬆，完全不要用力"]
    - [c1, progression, "練了一個月肩部無痠痛，可加到一刻鐘", "練了一個月肩部無痠痛，可加到一小時", unsupported, "可以延長為十五分鐘"]
    - [c2, contraindication, "術後一個月內暫不練", "術後一週即可練", contradicted, "開刀未滿一個月的同學"]
- id: zh-n-033
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "脑卒中偏瘫患者的家庭训练"
    text: |-
      ……卧床期间家属应每两小时帮助翻身一次。患者能听懂指令后，就要鼓励他自己动。上肢方面，让患者仰卧，两手十指交叉，患侧拇指放在上面，用好手带着患手伸直肘部，缓缓举向头顶，可防止肩关节挛缩。每回十到十五下，每日三回，只在不痛的范围内进行。切忌用滑轮吊环猛拉患臂，也不要反复练捏握力球，后者会加重手指屈曲痉挛。下肢方面，双腿屈膝踩床，家属帮忙扶住患侧膝盖，让患者把臀部抬离床面，维持五到十秒，这是为日后站立打基础，也方便放便盆。每组八下，做两组，组间歇两分钟，上下午各练一回。当不用人扶、骨盆也能保持水平时，可试着把健侧脚抬起，只用患腿支撑。任何训练中出现头痛、呕吐或说话突然含糊，立即停止并拨打急救电话。血压超过180/100毫米汞柱时不要训练。
  claims:
  - {claim_id: c1, title: "仰卧十指交叉上举", goal: "防止肩关节挛缩", dosage: {repetitions: 12, frequency: "每天3次", intensity: "无痛范围内"}, stop_conditions: ["头痛、呕吐或突然言语含糊时停止并呼叫急救"], contraindications: ["血压超过180/100毫米汞柱"], text: "十指交叉，患侧拇指在上，由健手带动伸肘举向头顶。", evidence_ids: [E1]}
  - {claim_id: c2, title: "辅助桥式运动", goal: "为站立打基础", dosage: {sets: 2, repetitions: 8, duration: "5-10秒", rest: "2分钟", frequency: "每天2次"}, progression: "无需人扶且骨盆水平时，改为患腿单腿支撑", stop_conditions: ["出现头痛、呕吐、说话含糊立即停止并打急救电话"], contraindications: ["血压高于180/100"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "捏握力球"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重桥式运动"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "尽早改为患腿单腿支撑"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复语言功能"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "忍痛举到最高"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头痛、呕吐、说话含糊时歇两分钟再练"]}}
    wordings:
    - [c1, action, "健手带患手上举", "滑轮吊环拉患臂", contradicted, "用好手带着患手伸直肘部"]
    - [c2, action, "床上屈膝抬臀", "床上屈膝卷腹", unsupported, "让患者把臀部抬离床面"]
    - [c1, goal, "避免患肩僵硬挛缩", "避免再次脑梗", unsupported, "可防止肩关节挛缩"]
    - [c2, goal, "为以后站起来做准备", "为以后自己吞咽做准备", unsupported, "这是为日后站立打基础"]
    - [c2, duration, "每下保持8秒", "每下保持2分钟", unsupported, "维持五到十秒"]
    - [c2, progression, "能独立完成且骨盆不歪，再抬起好腿做", "能独立完成且骨盆不歪，再在腹部压沙袋做", unsupported, "可试着把健侧脚抬起"]
    - [c1, stop_condition, "忽然口齿不清要停下并叫救护车", "忽然口齿不清可睡一觉再看", contradicted, "立即停止并拨打急救电话"]
    - [c1, intensity, "以不引起疼痛为限", "以明显疼痛为度", contradicted, "只在不痛的范围内进行"]
- id: zh-n-034
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "脂肪肝加痛风，怎么运动才不犯病"
    text: |-
      问：体检查出中度脂肪肝，尿酸也高，我每周末踢两小时足球，为什么踢完脚反而肿了？
      答：剧烈运动时乳酸堆积、出汗脱水，尿酸排不出去，正好诱发痛风，所以足球和短跑都先停掉。适合你的是对关节冲击小的持续运动，比如椭圆机、游泳或平地骑车，它们能消耗肝脏里多余的脂肪。每次四十到五十分钟，一周四五次，强度中等，也就是呼吸加深但不至于喘。每隔十五分钟喝几口水。坚持一个月没有发作，可以把每次时间再加十分钟。此外每周安排两天练练肌肉，免得减重时把肌肉也减掉了。最方便的是双手撑墙做俯卧撑，一组十五个，三组，组间歇一分钟，留有余力，不要做到力竭。不管做什么，关节一旦发热、刺痛就马上停。痛风急性发作期间，所有锻炼都要暂停。体重每周下降不宜超过一公斤。
  claims:
  - {claim_id: c1, title: "椭圆机", goal: "减少肝脏脂肪", dosage: {duration: "45分钟", frequency: "每周4-5次", intensity: "中等，呼吸加深但不喘"}, progression: "一个月无痛风发作后每次加10分钟", stop_conditions: ["关节发热、刺痛时马上停止"], contraindications: ["痛风急性发作期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "墙壁俯卧撑", goal: "减重期间保住肌肉", dosage: {sets: 3, repetitions: 15, rest: "60秒", frequency: "每周2天", intensity: "留有余力"}, stop_conditions: ["关节发热或刺痛即停"], contraindications: ["痛风急性发作时"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2小时"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "踢足球"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "地面击掌俯卧撑"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不管有没有发作，每月加10分钟"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "溶解痛风石"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "每组做到力竭"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节发热、刺痛时喝几口水接着练"]}}
    wordings:
    - [c1, action, "踩椭圆仪", "短跑冲刺", contradicted, "比如椭圆机、游泳或平地骑车"]
    - [c2, action, "站姿推墙", "双杠臂屈伸", unsupported, "双手撑墙做俯卧撑"]
    - [c1, goal, "改善脂肪肝", "改善胆囊息肉", unsupported, "能消耗肝脏里多余的脂肪"]
    - [c2, goal, "防止瘦下来时肌肉流失", "防止瘦下来时掉头发", unsupported, "免得减重时把肌肉也减掉了"]
    - [c1, duration, "每回40至50分钟", "每回15分钟", unsupported, "每次四十到五十分钟"]
    - [c2, intensity, "做完还有些力气", "做到一个也推不动", contradicted, "留有余力，不要做到力竭"]
    - [c1, progression, "整月痛风未犯，单次可延长十分钟", "整月痛风未犯，单次可延长半小时", unsupported, "坚持一个月没有发作"]
    - [c1, contraindication, "痛风正在发作时不练", "痛风正在发作时低速练", contradicted, "痛风急性发作期间"]
- id: zh-n-035
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "旋轉肌袖修補術後復健流程"
    text: |-
      第一期（術後六週內）以保護縫合處為原則，除洗澡與運動外皆須使用吊帶，患側不可主動抬手。此期可坐正，將兩側肩胛骨往後、往中間夾，停五秒，每回十下，每日四回，以避免圓肩及上背緊繃。
      第二期（第七至十二週）開始恢復外轉角度。平躺，手肘彎曲九十度並貼緊身體，雙手握一根棍子，由健側手把患側前臂緩緩往外推，患側完全不出力，推到微緊處停十五秒，每回六下，每日兩回，每下之間休息十秒。外轉達四十五度且夜間不痛，經治療師確認後，可改為不用棍子自行轉動。運動後可冰敷二十分鐘。
      伏地挺身與過頭投擲在半年內均屬禁止。各期運動若聽到「啪」一聲或突然無力，應立即停止並提早回診。傷口有感染跡象者暫停所有運動。本流程僅供本院病人使用，實際進度依撕裂大小而異。
  claims:
  - {claim_id: c1, title: "坐姿肩胛後夾", goal: "避免圓肩與上背緊繃", dosage: {repetitions: 10, duration: "5秒", frequency: "每天4次"}, stop_conditions: ["聽到啪聲或突然無力時停止並回診"], contraindications: ["傷口有感染跡象"], evidence_ids: [E1]}
  - {claim_id: c2, title: "仰臥持棍被動肩外轉（第7至12週）", goal: "恢復外轉角度", dosage: {repetitions: 6, duration: "15秒", rest: "10秒", frequency: "每天2次", intensity: "患側不出力，推到微緊"}, progression: "外轉達45度、夜間不痛且治療師確認後，改為主動轉動", stop_conditions: ["有啪一聲或突然沒力即停，提早回診"], contraindications: ["傷口感染"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15秒"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "伏地挺身"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "彈力帶抗阻肩外轉"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "覺得可以就改為主動轉動"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "加速縫線吸收"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有啪一聲或突然沒力時縮小角度繼續"]}}
    wordings:
    - [c1, action, "肩胛骨內收", "聳肩提啞鈴", unsupported, "將兩側肩胛骨往後、往中間夾"]
    - [c2, action, "躺姿棍棒輔助外旋", "站姿棍棒過頭推舉", unsupported, "由健側手把患側前臂緩緩往外推"]
    - [c1, goal, "預防肩膀前縮、上背僵硬", "預防手肘發炎、手腕僵硬", unsupported, "以避免圓肩及上背緊繃"]
    - [c2, goal, "增加肩膀向外旋轉的活動度", "增加肩膀投擲的爆發力", unsupported, "開始恢復外轉角度"]
    - [c2, intensity, "開刀側放鬆，稍緊即止", "開刀側用力對抗", contradicted, "患側完全不出力"]
    - [c2, progression, "角度到45度、晚上不痛並獲治療師同意，再徒手做", "角度到15度、晚上不痛並獲治療師同意，再徒手做", unsupported, "外轉達四十五度且夜間不痛"]
    - [c1, frequency, "一天做四遍", "一週做四遍", unsupported, "每日四回"]
    - [c1, stop_condition, "手臂忽然使不上力就停並儘早看診", "手臂忽然使不上力是正常的，照做", contradicted, "應立即停止並提早回診"]
