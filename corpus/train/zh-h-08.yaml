- id: zh-h-043
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "血友病患者的运动选择"
    text: |-
      血友病诊疗中心 患者手册（节选）
      怕出血而不动，肌肉就会萎缩，关节失去保护，反而更爱出血。锻炼的意义在于强壮肌肉、稳定关节，从而减少出血次数。
      低风险，推荐
      游泳、散步、太极拳
      每次30分钟，每周3次
      高风险，禁止
      拳击、足球、滑板
      居家肌力练习
      终末伸膝
      仰卧
      膝下垫一个卷起来的浴巾
      膝窝不离开浴巾
      抬起脚跟把腿伸直
      停5秒
      10次×2组，每天
      一个月内没有新的出血，才可在脚踝加0.5公斤
      本体感觉练习
      扶墙单脚站，每侧15秒×3次，每天
      对反复出血的踝关节有帮助
  - evidence_id: E2
    text: |-
      六条守则
      一、尽量把锻炼排在输注凝血因子之后。
      二、先热身。
      三、肘、膝伸直时不要猛地一甩。
      四、陆上练习穿能护住脚踝的鞋，泳池边穿防滑拖鞋。
      五、关节或肌肉急性出血期间不练。
      六、关节里有发麻、发胀、发热的感觉，常是出血先兆，要立即停止，尽快补充因子。
      外出请随身携带病情卡，写明类型和紧急联系人。
      第14页 / 共32页
  claims:
  - {claim_id: c1, title: "游泳", goal: "增强肌肉以保护关节", dosage: {duration: "30分钟", frequency: "每周3次"}, contraindications: ["急性出血期"], stop_conditions: ["关节发麻、发胀或发热时立即停止并补充凝血因子"], text: "最好在输注因子后进行，穿防滑拖鞋到池边，热身后再下水。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "短弧伸膝", goal: "稳定关节、减少出血", dosage: {sets: 2, repetitions: 10, duration: "5秒", frequency: "每天"}, progression: "一个月无新出血后踝部加0.5公斤", contraindications: ["关节或肌肉急性出血"], stop_conditions: ["关节有麻、胀、热感即停，尽快输因子"], text: "躺着把浴巾卷垫在膝下，膝窝贴住不动，平缓地抬脚跟至腿伸直。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶墙单腿站立", goal: "训练踝部本体感觉", dosage: {repetitions: 3, duration: "每侧15秒", frequency: "每天"}, contraindications: ["急性出血期间"], stop_conditions: ["关节发麻发胀发热时停止并补充因子"], text: "穿护踝的鞋，手扶墙面抬起一脚站稳，再换脚。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "关节或肌肉急性出血期间不练"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "躺着把浴巾卷垫在膝下，膝窝贴住不动，猛地踢起脚跟至腿伸直。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节发麻、发胀或发热说明热身到位，可以继续"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "平衡板单腿站立"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "一个月后踝部加0.5公斤"}}
    wordings:
    - [c2, technique, "打完因子再练，把垫高的膝盖慢慢伸直。", "打因子之前练，把垫高的膝盖慢慢伸直。", contradicted, "排在输注凝血因子之后"]
    - [c1, goal, "防止肌肉萎缩，让关节少出血", "提高自身凝血因子水平，让关节少出血", partial, "从而减少出血次数"]
    - [c3, technique, "先活动开，靠墙的支撑用一只脚站住。", "先活动开，不靠任何支撑用一只脚站住。", contradicted, "扶墙单脚站"]
    - [c2, action, "膝下垫卷伸膝", "直腿抬高", unsupported, "抬起脚跟把腿伸直"]
- id: zh-h-044
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "頭頸癌放射治療期間的口腔與吞嚥運動"
    text: |-
      放射腫瘤科／語言治療組
      電療會讓肌肉慢慢纖維化，等到嘴巴張不開才練就晚了。從治療第一週就開始，才能保住進食的能力。
      張口運動
      預防牙關緊閉
      對著鏡子
      把嘴巴張到最大
      有緊繃感但不痛
      撐10秒
      閉上休息
      10次
      張口不到三指寬時，可改用疊起的壓舌板輔助
      舌頭運動
      往前伸
      往左嘴角
      往右嘴角
      每個方向5秒，做5輪
      用力吞嚥
      加強舌根推送的力量
      舌頭頂住上顎
      想像要吞下一顆乒乓球
      把口水使勁吞下去
      8次
  - evidence_id: E2
    text: |-
      每天三餐前各練一回。
      請坐直，不要躺著做。
      活動假牙先取下。
      口乾的話，先用開水潤一潤嘴巴；練習時嘴裡不可含食物。
      張口時下巴容易歪向一邊，請看鏡子修正。
      口腔手術傷口未癒合者，三項皆暫緩。
      下顎骨壞死者不做張口運動。
      如果口腔出血、劇烈疼痛或一直嗆咳，請停止並告知治療師。
      療程結束後仍建議持續練習，並定期至牙科塗氟。
  claims:
  - {claim_id: c1, title: "最大張口伸展", goal: "避免牙關緊閉", dosage: {repetitions: 10, duration: "10秒", frequency: "每天3回", intensity: "緊繃而不痛"}, contraindications: ["口腔傷口未癒合", "下顎骨壞死"], stop_conditions: ["口腔出血、劇痛或持續嗆咳時停止並告知治療師"], text: "取下假牙、坐正照鏡，把嘴盡量張大並維持，下巴不要偏斜。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "三方向伸舌", goal: "維持進食功能", dosage: {repetitions: "5輪", duration: "每方向5秒", frequency: "三餐前"}, contraindications: ["口腔手術傷口未癒"], stop_conditions: ["口腔出血", "劇烈疼痛", "嗆咳不止"], text: "坐直，將舌頭依序伸向前方與兩側嘴角，各停留一下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "用力空吞", goal: "增強舌根力量", dosage: {repetitions: 8, frequency: "一天3回"}, contraindications: ["口腔傷口尚未癒合"], stop_conditions: ["出血、劇痛或不斷嗆咳就停下告知治療師"], text: "先用水潤口，舌抵上顎後使勁嚥下口水，口中不放食物。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["口腔傷口未癒合"]}, quote: "下顎骨壞死者不做張口運動"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "平躺，將舌頭依序伸向前方與兩側嘴角，各停留一下。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出血、劇痛或不斷嗆咳就喝口水再繼續"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "壓舌板抗阻伸舌"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每方向10秒"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "增強舌根力量、恢復味覺"}}
    wordings:
    - [c1, technique, "看著鏡子讓下顎直直往下打開。", "看著鏡子讓下顎斜向一側打開。", contradicted, "下巴容易歪向一邊"]
    - [c3, goal, "讓放療後還能好好吃東西", "讓放療殺死腫瘤的效果更好", unsupported, "保住進食的能力"]
    - [c3, technique, "上身挺直，像吞大東西那樣用力嚥唾液。", "上身挺直，含一大口飯用力嚥下去。", contradicted, "把口水使勁吞下去"]
    - [c1, regression, "嘴張不到三根手指寬，可疊壓舌板幫忙", "嘴張不到三根手指寬，可請家人用手扳開", unsupported, "改用疊起的壓舌板輔助"]
- id: zh-h-045
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "产后想重新跑步？先过这三关"
    text: |-
      妇幼保健院 产后康复科
      出了月子就去跑五公里，是我们最不愿意看到的。盆底和下肢得先准备好，才经得起跑步的冲击。
      第一关（产后6～8周）
      推婴儿车快走
      每次20分钟，每周5次
      第二关（产后8～12周）
      练臀腿：分腿蹲、台阶上步
      每侧10次，2组，每周3次
      上台阶时整个脚掌踩实
      靠上面那条腿发力
      下面的脚别蹬地
      台阶先用15厘米的，稳了再换20厘米
      第三关（产后满12周，且原地单脚跳10次不漏尿）
      走跑交替
      跑1分钟，走2分钟
      一共20分钟
      每周3次，隔天进行
      每周把跑的时间加30秒
  - evidence_id: E2
    text: |-
      几个小细节
      穿支撑好的运动内衣，哺乳期先喂奶再出门。
      怀孕后脚可能变大，旧跑鞋未必合适。
      跑的时候步子小一点，选平路，先别下坡。
      跑步时不要推车。
      力量练习不要抱着宝宝做。
      夜里没睡好，就给自己放一天假。
      有盆腔器官脱垂者不进入第三关。
      任何一关出现漏尿、阴道坠胀或再次出血，都要停止，来做盆底评估。
  claims:
  - {claim_id: c1, title: "推车快走", dosage: {duration: "20分钟", frequency: "每周5次"}, stop_conditions: ["漏尿、阴道坠胀或再出血时停止并做盆底评估"], text: "产后6周起，喂完奶、穿好运动内衣，推着婴儿车快步走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "上台阶", goal: "强化臀腿，为跑步做准备", dosage: {sets: 2, repetitions: "每侧10次", frequency: "每周3次"}, progression: "动作稳定后台阶由15厘米加到20厘米", stop_conditions: ["漏尿", "阴道坠胀", "再次出血"], text: "产后8周起，全脚掌踏上台阶，用前腿把身体撑起，后脚不借力，也不要抱娃。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "跑走结合", goal: "逐步恢复跑步", dosage: {duration: "共20分钟", frequency: "每周3次"}, progression: "每周跑段延长30秒", contraindications: ["盆腔器官脱垂"], stop_conditions: ["一旦漏尿、下坠或又出血就停下，去评估盆底"], text: "产后满12周且单脚跳不漏尿后，在平路上小步跑一段、走一段，不推婴儿车。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "产后满12周后，在平路上小步跑一段、走一段，不推婴儿车。"}, quote: "原地单脚跳10次不漏尿"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "产后8周起，全脚掌踏上台阶，用后脚蹬地把身体送上去，不要抱娃。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["漏尿、阴道坠胀或再出血时改为慢走即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "推车跑步"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "每次跑段延长30秒"}}
    wordings:
    - [c3, technique, "换双合脚的鞋，缩小步幅，避开下坡路。", "换双合脚的鞋，加大步幅，多跑下坡路。", contradicted, "步子小一点，选平路"]
    - [c2, goal, "让下肢能承受跑步时的冲击", "让腹直肌分离尽快闭合", unsupported, "经得起跑步的冲击"]
    - [c2, technique, "脚整个放上台面，由踩在上面的腿出力。", "只用脚尖踩上台面，由踩在上面的腿出力。", contradicted, "整个脚掌踩实"]
    - [c2, action, "登阶练习", "跳箱练习", unsupported, "分腿蹲、台阶上步"]
- id: zh-h-046
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "烧伤愈合后，别让瘢痕把关节“锁”住"
    text: |-
      烧伤整形科康复治疗室
      瘢痕在愈合后的半年里收缩得最厉害。牵伸的原则很简单：它往哪边缩，就往反方向拉，以此对抗挛缩、保住关节活动度。
      颈前瘢痕
      仰卧，把枕头垫在肩背下面
      让头自然后仰
      嘴要闭着，不然拉不到
      每次10分钟
      腋窝瘢痕
      滑轮上举
      坐在滑轮正下方
      两手各抓一个把手
      好手往下拉，把伤侧带上去
      在最高处停30秒，做10次
      手背瘢痕
      握拳练习
      先弯掌指关节，再弯指间关节
      保持20秒，做10次
      自己握不拢，可以用另一只手轻轻帮忙
      以上每天各练4回。
  - evidence_id: E2
    text: |-
      练习前后
      先脱下压力衣，抹上润肤膏，干燥的瘢痕一拉就容易裂。
      用力要缓慢、持续，不能一下一下地猛拽。
      拉到瘢痕微微发白、有紧绷感即可。
      练完马上把压力衣穿回去。
      痒的时候轻拍，不要抓。
      植皮后不满两周的部位不牵伸。
      肌腱外露的部位不牵伸。
      出现水疱、皮肤裂开或关节突然肿痛时停止，请治疗师查看。
  claims:
  - {claim_id: c1, title: "垫肩仰头牵伸", goal: "对抗颈前瘢痕挛缩", dosage: {duration: "10分钟", frequency: "每天4回"}, contraindications: ["植皮未满两周", "肌腱外露"], stop_conditions: ["起水疱、皮肤裂开或关节突然肿痛时停止并找治疗师"], text: "涂好润肤膏后平躺，肩背下垫枕，闭着嘴让头向后垂。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "滑轮助力举臂", goal: "保持肩关节活动度", dosage: {repetitions: 10, duration: "30秒", frequency: "每天4回", intensity: "瘢痕略发白、有紧绷感"}, contraindications: ["局部植皮不满两周或肌腱外露"], stop_conditions: ["水疱", "皮肤裂开", "关节突然肿痛"], text: "坐在滑轮下双手握把，健侧缓慢下拉使伤侧手臂升高并停住，结束后穿回压力衣。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "握拳牵伸", dosage: {repetitions: 10, duration: "20秒", frequency: "每天4回"}, regression: "握不拢时用另一手轻轻辅助", contraindications: ["植皮两周内", "肌腱外露"], stop_conditions: ["有水疱、裂口或关节突发肿痛即停，请治疗师看"], text: "脱掉压力衣并润肤，从指根关节开始逐节弯曲成拳后保持。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["植皮两周内"]}, quote: "肌腱外露的部位不牵伸"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "涂好润肤膏后平躺，后脑下垫枕，闭着嘴让头向后垂。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["局部植皮不满两周或肌腱外露时也要轻轻牵伸"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "单杠悬吊"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "对抗颈前瘢痕挛缩并淡化色素"}}
    wordings:
    - [c2, technique, "靠没受伤的手匀速拉绳，不要一顿一顿地扯。", "靠没受伤的手快速拉绳，一顿一顿地扯开。", contradicted, "不能一下一下地猛拽"]
    - [c3, goal, "防止手背瘢痕缩紧影响手指活动", "防止手背瘢痕发痒影响睡眠", unsupported, "对抗挛缩、保住关节活动度"]
    - [c1, intensity, "觉得绷紧、疤面稍变白就够", "觉得撕痛、疤面稍渗血才够", contradicted, "瘢痕微微发白、有紧绷感"]
    - [c3, technique, "抹过润肤膏，先屈大关节再卷起手指。", "抹过润肤膏，先卷起指尖再屈大关节。", contradicted, "先弯掌指关节，再弯指间关节"]
- id: zh-h-047
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "一站起來就頭暈：姿勢性低血壓的運動對策"
    text: |-
      心臟內科衛教問答
      問：醫師叫我多運動，可是我站久就暈，怎麼動？
      答：從不必站著的項目開始。腿部肌肉有力，血液就不會都積在下半身，起身時的頭暈也會減少。
      第1個月
      斜躺式腳踏車或划船機
      每次15分鐘
      每週4天
      能輕鬆完成後，每週多加3分鐘
      第2個月起
      直立式腳踏車
      每次25分鐘
      第3個月起
      快走
      肌力方面，從第1個月就可以做：
      坐姿墊腳尖，20下，2組
      仰躺抬臀，12下，2組
      肌力每週2天即可。
  - evidence_id: E2
    text: |-
      問：還有什麼要注意？
      答：早上剛起床和飯後血壓最低，排在下午比較好。
      開始前喝一大杯水。
      可穿彈性襪。
      房間要涼爽。
      出力時不要閉氣。
      做完別馬上站起來，先坐個一兩分鐘。
      也不要立刻洗熱水澡。
      腹瀉脫水或發燒的日子請勿運動。
      一旦眼前發黑、耳鳴或噁心，立刻停止，躺下把腳抬高。
      本問答由衛教委員會審訂。
  claims:
  - {claim_id: c1, title: "臥式健身車", goal: "減少起身頭暈", dosage: {duration: "15分鐘", frequency: "每週4天"}, progression: "不吃力後每週延長3分鐘", contraindications: ["腹瀉脫水", "發燒"], stop_conditions: ["眼前發黑、耳鳴或噁心時停止並躺下抬腳"], text: "下午先喝一杯水，在涼爽處背靠椅背踩踏，結束後坐一會再起身。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿提踵", goal: "增強腿力，減少血液積在下肢", dosage: {sets: 2, repetitions: 20, frequency: "每週2天"}, contraindications: ["脫水或發燒當天"], stop_conditions: ["眼前發黑", "耳鳴", "噁心"], text: "坐在椅上，前腳掌著地，把腳跟抬高再放下，保持呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "臀橋", dosage: {sets: 2, repetitions: 12, frequency: "每週2天"}, contraindications: ["腹瀉脫水", "發燒"], stop_conditions: ["眼前發黑、耳鳴、想吐就停下，平躺抬高雙腳"], text: "屈膝仰躺把臀部抬離地面再放下，不憋氣，做完先坐著緩一緩。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["眼前發黑", "噁心"]}, quote: "耳鳴"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "早上起床先喝一杯水，隨即在涼爽處背靠椅背踩踏，結束後坐一會再起身。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眼前發黑、耳鳴、想吐就站起來走一走再做"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "站姿負重提踵"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25分鐘"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "第2個月起改做單腳"}}
    wordings:
    - [c3, technique, "抬臀時順順吐氣，練完不急著站。", "抬臀時順順吐氣，練完立刻站起來。", contradicted, "做完別馬上站起來"]
    - [c3, goal, "練下肢肌力，讓站起時比較不暈", "練下肢肌力，讓心跳變得規則", partial, "起身時的頭暈也會減少"]
    - [c1, technique, "可套上彈性襪騎，騎完暫時別泡熱水。", "可套上彈性襪騎，騎完馬上沖熱水放鬆。", contradicted, "不要立刻洗熱水澡"]
    - [c1, action, "靠背式腳踏車", "站姿飛輪", unsupported, "斜躺式腳踏車或划船機"]
- id: zh-h-048
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "妇科肿瘤淋巴清扫术后：下肢消肿操"
    text: |-
      淋巴水肿护理门诊
      这套操借助呼吸和肌肉的挤压，促进淋巴液回流，减轻腿部的肿胀和沉重感。顺序有讲究：先躯干，后大腿，最后才是脚。
      1.深呼吸
      躺平，手放腹部
      吸气鼓腹，呼气收腹
      5次
      2.屈髋
      双手抱住一侧大腿后面
      慢慢拉向腹部
      另一条腿平放
      放下，换腿
      各10次
      3.滑腿开合
      腿伸直
      脚尖朝天
      贴着床面向外滑开
      再滑回来
      各15次
      4.踝泵
      小腿垫高
      30次
      全套每天早晚各一遍。
  - evidence_id: E2
    text: |-
      做操时要穿着压力袜或缠好绷带，效果才好。
      节奏放慢，每个动作之间让肌肉完全放松。
      不以出汗、酸痛为目标。
      肿的那条腿不做热敷，不拔罐，不用力揉捏。
      皮肤保持清洁湿润，有脚气要及时治。
      丹毒发作期间禁止做操。
      新发的下肢深静脉血栓也是禁忌。
      如果做着做着腿更肿了，或皮肤发红发烫，请停止并联系门诊。
      建议每周固定时间量一次腿围。
  claims:
  - {claim_id: c1, title: "仰卧单腿抱向腹部", goal: "促进淋巴回流", dosage: {repetitions: "每侧10次", frequency: "每天2遍"}, contraindications: ["丹毒发作", "新发深静脉血栓"], stop_conditions: ["肿胀加重或皮肤红烫时停止并联系门诊"], text: "穿着压力袜躺好，双手托住大腿后侧缓慢拉近腹部，另一腿伸直，左右交替。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧髋外展滑动", goal: "减轻腿部肿胀沉重", dosage: {repetitions: "每侧15次", frequency: "早晚各一遍", intensity: "轻缓，不求酸痛"}, contraindications: ["丹毒发作期或新发下肢深静脉血栓"], stop_conditions: ["腿更肿", "皮肤发红发烫"], text: "膝盖伸直、脚尖向上，腿不离床地向侧方滑出再收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "抬高位踝泵", dosage: {repetitions: 30, frequency: "每天2遍"}, contraindications: ["丹毒", "新发深静脉血栓"], stop_conditions: ["越做越肿或皮肤红热就停下，联系门诊"], text: "放在全套最后，把小腿垫起，缓慢地勾脚、绷脚。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["新发深静脉血栓"]}, quote: "丹毒发作期间禁止做操"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "放在全套最前，把小腿垫起，缓慢地勾脚、绷脚。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["越做越肿或皮肤红热就把绷带缠紧些再做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "空中剪刀腿"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减轻腿部肿胀并使淋巴结再生"}}
    wordings:
    - [c2, technique, "带着加压绷带，让直腿在床上慢慢打开、并拢。", "拆掉加压绷带，让直腿在床上慢慢打开、并拢。", contradicted, "穿着压力袜或缠好绷带"]
    - [c3, goal, "靠肌肉收缩帮腿消肿", "靠肌肉收缩帮腿减脂", unsupported, "减轻腿部的肿胀和沉重感"]
    - [c1, technique, "一次抱一条腿，放下后彻底松劲再做下一次。", "一次抱两条腿，放下后彻底松劲再做下一次。", contradicted, "让肌肉完全放松"]
    - [c1, action, "卧位助力屈髋", "卧位抗阻屈髋", partial, "双手抱住一侧大腿后面"]
