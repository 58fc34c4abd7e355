- id: zh-h-013
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "走一段就腿疼？下肢动脉硬化闭塞症的锻炼方法"
    text: |-
      血管外科科普第27期
      主干道堵了，身体还能修“小路”，医学上叫侧支循环。下面的锻炼就是为了促进侧支循环建立，让您一口气能走得更远。
      间歇步行
      找一段平路。
      按平常的速度走。
      小腿会慢慢酸胀起来，这时不必马上停。
      到中等程度的疼再站住。
      等疼痛完全消失，接着走。
      如此反复，累计30～45分钟，每周至少3次。
      能连续走10分钟不疼，就把步速提快一些。
      伯格运动（Buerger运动）
      平卧，双腿抬高45度，停2分钟。
      坐起来，腿垂在床边，活动脚踝和脚趾，3分钟。
      再躺平休息2分钟。
      以上算一遍，连做5遍，每天3次。
  - evidence_id: E2
    text: |-
      雨雪天出不了门，可以在家踮脚，它能锻炼小腿肌肉，每组15次，做3组，记得扶着桌子。
      温馨提示
      1、必须戒烟。
      2、脚要保暖，但不能用热水袋，也不要烫脚。
      3、鞋子选软底、不挤脚的。
      4、每天看一看脚底和趾缝。
      5、不走路也疼（静息痛），或者脚上已有溃疡、坏疽的，上述锻炼都不能做。
      6、锻炼时脚突然发凉、发白，或者出现胸痛，应立即停止，去急诊。
      专家门诊时间请见医院公众号菜单栏。
  claims:
  - {claim_id: c1, title: "走—停—走训练", goal: "延长步行距离", dosage: {duration: "累计30分钟", frequency: "每周3次"}, progression: "可无痛连走10分钟后略微加速", contraindications: ["静息痛", "足部溃疡或坏疽"], stop_conditions: ["脚突然冰凉苍白或胸痛时立即停止并去急诊"], text: "穿软底合脚的鞋在平地常速行走，小腿中度疼痛时站定休息，痛感全消后再出发。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Buerger运动", goal: "促进侧支循环", dosage: {repetitions: 5, frequency: "每日3次"}, contraindications: ["有静息痛、溃疡或坏疽者"], stop_conditions: ["足部突然发凉发白或胸痛，停下并急诊就医"], text: "依次完成躺着抬腿、坐在床沿垂腿活动足踝、平躺休息三步，注意足部保暖。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶桌提踵", goal: "增强小腿肌肉", dosage: {sets: 3, repetitions: 15}, contraindications: ["静息痛", "足溃疡", "坏疽"], stop_conditions: ["脚突然发凉、发白或胸痛时停止并去急诊"], text: "天气不好时在家手扶桌边站立，抬起脚跟再放下。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["足溃疡", "坏疽"]}, quote: "不走路也疼（静息痛）"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "穿软底合脚的鞋在平地常速行走，小腿剧烈疼痛时才站定休息，痛感全消后再出发。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["足部突然发凉发白或胸痛，等症状消失后接着做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "台阶边缘单脚提踵"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "延长步行距离，溶解动脉斑块"}}
    wordings:
    - [c2, technique, "先仰卧把腿举高，再坐起垂腿动动脚，最后放平歇一会。", "先仰卧把腿举高，再坐起垂腿用热水烫脚，最后放平歇一会。", contradicted, "腿垂在床边，活动脚踝"]
    - [c2, goal, "帮助腿部建立旁路供血，走得更远", "帮助腿部曲张的静脉回缩，走得更远", partial, "促进侧支循环建立"]
    - [c1, technique, "轻微酸胀可继续，疼到中度才歇，不疼了再走。", "轻微酸胀可继续，疼到中度才歇，还疼着就再走。", contradicted, "等疼痛完全消失，接着走"]
    - [c3, action, "踮脚尖练习", "踮脚跳", unsupported, "可以在家踮脚"]
- id: zh-h-014
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "巴金森氏症的居家運動處方"
    text: |-
      神經內科暨復健科 共同製作
      藥物之外，運動是最重要的治療，可以減輕僵硬、維持行動能力。請挑藥效最好的時段來做，通常是服藥後一小時左右，並請家屬在旁陪同。
      【柔軟度】
      坐姿軀幹旋轉、擴胸
      每個方向停15秒，各5次，每天做
      【肌力】
      橋式、坐到站
      10下×2組，每週3天
      【步態】
      跨線走
      針對小碎步與起步困難
      在地板貼上彩色膠帶
      每條相隔約一步
      眼睛看著下一條線
      腳抬高跨過去
      腳跟先落地
      手臂跟著大幅擺動
      一次練10分鐘，每天2次
      走得順了，可以撕掉膠帶，改聽節拍器
  - evidence_id: E2
    text: |-
      安全第一
      先把地上的電線、小地毯收走。
      不要穿拖鞋。
      轉彎時繞個大圈，切勿原地急轉。
      練習時專心，不要同時講電話或端東西。
      動作寧可誇張，不要越做越小。
      從躺到坐、從坐到站都要放慢。
      姿勢性低血壓尚未控制的病友，請勿做站立及行走的項目。
      任何運動做到一半若眼前發黑或胸悶，請停止並坐下或躺下。
      病友會每月第二個週六舉辦，歡迎洽詢社工室。
  claims:
  - {claim_id: c1, title: "坐著轉身伸展", goal: "減少身體僵硬", dosage: {repetitions: "每側5次", duration: "停15秒", frequency: "每天"}, stop_conditions: ["眼前發黑或胸悶時停止休息"], text: "在藥效好的時候坐穩，把上半身轉向一側停住，再換另一側，幅度盡量做大。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "橋式", goal: "增加肌力以維持行動力", dosage: {sets: 2, repetitions: 10, frequency: "每週3天"}, stop_conditions: ["眼前發黑、胸悶即停止"], text: "由家人陪同，仰躺屈膝、雙腳踩穩，抬起臀部再放下；做完起身要慢。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "地面標線跨步", goal: "改善碎步和起步困難", dosage: {duration: "10分鐘", frequency: "一天2次"}, progression: "走順後以節拍器取代膠帶", contraindications: ["未控制的姿勢性低血壓"], stop_conditions: ["眼前發黑或胸悶時停下並坐下"], text: "清空地面後貼上等距膠帶，看著線抬腳跨過、以腳跟著地並大幅擺手，轉向時繞大彎。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "姿勢性低血壓尚未控制"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "清空地面後貼上等距膠帶，看著線抬腳跨過、以腳尖著地並大幅擺手，轉向時繞大彎。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眼前發黑或胸悶時縮小幅度繼續"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "單腳橋式"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "走順後改為一邊端東西一邊走"}}
    wordings:
    - [c1, technique, "吃藥約一小時後，坐在椅上左右轉動軀幹。", "吃藥前一小時，坐在椅上左右轉動軀幹。", contradicted, "服藥後一小時左右"]
    - [c3, technique, "換掉拖鞋，一次只專注走路，一步跨一條線。", "穿上拖鞋，一次只專注走路，一步跨一條線。", contradicted, "不要穿拖鞋"]
    - [c1, goal, "讓身體更柔軟、活動更自如", "讓手抖消失、說話更大聲", unsupported, "減輕僵硬、維持行動能力"]
    - [c2, action, "仰躺抬臀", "俯臥抬腿", unsupported, "橋式、坐到站"]
- id: zh-h-015
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "剖宫产后的活动时间表"
    text: |-
      产科病房宣教 · 请家属一起看
      肚子上有刀口，谁都不想动。可是早活动才能早排气，还能预防肠粘连和下肢静脉血栓。
      术后6～24小时
      双腿恢复知觉以后，就可以翻身了。
      先把膝盖弯起来。
      一只手护住切口。
      另一只手拉床栏。
      肩和髋一起转过去。
      背后垫个枕头。
      每2小时一次。
      术后24小时以后（尿管已拔）
      下床走动。
      先在床边坐一会儿，再站一会儿，不晕才迈步。
      系好收腹带，由家属搀着。
      每次5～10分钟，每天3～4次。
      术后2～6周
      骨盆后倾，10次一组，每天2组，有助于减轻腰背酸痛。
      散步可延长到每次20分钟。
  - evidence_id: E2
    text: |-
      出院前再啰嗦几句
      起床要先侧身，用胳膊撑起来，不要直挺挺地坐起。
      咳嗽时用手按住伤口。
      走路时很多妈妈因为怕疼而弓着腰，时间长了反而腰痛。
      6周内不提比宝宝更重的东西。
      不做卷腹和跑跳。
      所有活动都以不累为度。
      活动中如果切口裂开或渗液、阴道出血多于月经量、头晕心慌，请停止并呼叫护士，已出院的尽快回院。
      42天复查请挂产后门诊，带好出院小结。
  claims:
  - {claim_id: c1, title: "床上翻身", goal: "促进排气，防止肠粘连", dosage: {frequency: "每2小时1次"}, stop_conditions: ["切口裂开渗液、出血超过月经量或头晕心慌时停止并叫护士"], text: "术后6小时且下肢有知觉后，屈膝、一手护切口一手拉床栏，整个身体一起转向侧面，再用枕头垫背。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "搀扶下早期步行", goal: "预防下肢血栓", dosage: {duration: "5-10分钟", frequency: "每天3次", intensity: "不感到疲劳"}, progression: "术后2周起可加到每次20分钟", stop_conditions: ["切口裂开或渗液", "出血多于月经量", "头晕心慌"], text: "术后满24小时并拔除尿管后，侧身撑起，坐、站都不晕再戴着收腹带由家人扶着走，尽量直起腰。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "骨盆后倾", goal: "缓解腰背酸痛", dosage: {sets: 2, repetitions: 10, frequency: "每天"}, stop_conditions: ["伤口裂开或渗液、出血量超过月经、头晕心慌时停止并回院"], text: "术后第2周起，屈膝仰卧，轻收小腹使腰部贴向床面，然后放松。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["切口裂开或渗液", "头晕心慌"]}, quote: "阴道出血多于月经量"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后6小时且下肢有知觉后，屈膝、一手护切口一手拉床栏，先扭肩再转髋翻向侧面，再用枕头垫背。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后6小时起，屈膝仰卧，轻收小腹使腰部贴向床面，然后放松。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "卷腹"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "术后2天起可加到每次20分钟"}}
    wordings:
    - [c2, technique, "有人扶着慢慢走，上身别往前弓。", "有人扶着慢慢走，上身往前弓着护住伤口。", contradicted, "因为怕疼而弓着腰"]
    - [c1, goal, "帮助肠道早点通气、少长血栓", "帮助切口早点拆线、少留疤痕", unsupported, "早活动才能早排气"]
    - [c3, technique, "躺着把骨盆向后卷，让后腰压平。", "躺着把骨盆向前转，让后腰拱高。", contradicted, "骨盆后倾，10次一组"]
    - [c3, intensity, "轻松完成，不觉得累", "做到腹部酸累为止", contradicted, "都以不累为度"]
- id: zh-h-016
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "强直性脊柱炎：三分治，七分练"
    text: |-
      风湿免疫科 健康大讲堂文字整理
      强友最担心的就是驼背。我们让大家锻炼，无非是想保住脊柱的活动度，维持挺拔的姿势。
      先讲贴墙站。
      脚后跟靠墙。
      屁股、肩胛骨也靠上去。
      下巴微收，后脑勺尽量去找墙。
      有人为了碰到墙把头仰起来，那就错了。
      碰不到的，在脑后垫条折好的毛巾。
      一次站3～5分钟，早晚各一次。
      再讲扩胸深呼吸。
      这个病会累及肋椎关节，所以要靠它来保持胸廓的扩张度。
      两手抱在脑后，吸气时两肘向后打开，呼气时合拢，10次一组，每天3组。
      全身运动里我首推游泳，每周3次，每次30分钟，水不要太凉。
  - evidence_id: E2
    text: |-
      现场提问
      早上僵得厉害怎么练？
      可以先冲个热水澡，身上松快了再开始，哪一项都一样。
      练到什么程度？
      有牵拉感、轻微酸胀就可以，别让家人帮着硬扳。
      什么不能碰？
      篮球、足球这类有冲撞的，还有跳水。
      谁不能练？
      有脊柱骨折的，或者正在发热的，都不能练。
      练的时候要是颈背部突然锐痛，或者手脚发麻无力，立刻停，来医院拍片。
  claims:
  - {claim_id: c1, title: "靠墙站立", goal: "保持直立姿势，预防驼背", dosage: {duration: "3分钟", frequency: "每天2次"}, regression: "头够不到墙时在脑后垫毛巾", contraindications: ["脊柱骨折", "发热"], stop_conditions: ["颈背突发锐痛或四肢麻木无力时立即停止就医"], text: "让脚跟、臀部和肩胛贴墙，收下巴把后脑靠向墙面，不要仰头。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "抱头开肘呼吸", goal: "维持胸廓活动", dosage: {sets: 3, repetitions: 10, frequency: "每天", intensity: "轻微牵拉酸胀"}, contraindications: ["脊柱骨折或发热"], stop_conditions: ["颈背锐痛、手脚发麻无力就停下去医院"], text: "晨僵明显可先洗热水澡，然后双手置于脑后，随吸气展开双肘、随呼气收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "游泳", goal: "保持脊柱灵活", dosage: {duration: "30分钟", frequency: "每周3次"}, contraindications: ["脊柱骨折", "发热期间"], stop_conditions: ["突然颈背锐痛或手脚麻木无力时停止并就诊"], text: "在水温不太低的泳池里游，入水时不要跳水。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["颈背锐痛就停下去医院"]}, quote: "手脚发麻无力"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "晨僵明显可先洗热水澡，然后双手置于脑后，随吸气由家人用力扳开双肘、随呼气收回。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脊柱骨折", "发热期间可以照常游"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "靠墙静蹲"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "让已融合的脊柱重新分开"}}
    wordings:
    - [c1, technique, "背靠墙站直，视线放平，头向后贴。", "背靠墙站直，下巴抬高，头向后贴。", contradicted, "把头仰起来，那就错了"]
    - [c2, goal, "保持胸部能充分张开，并维持体态", "保持髋部能充分张开，并维持体态", partial, "保持胸廓的扩张度"]
    - [c1, intensity, "略有牵拉和酸胀即可", "要有明显的疼痛才够", contradicted, "有牵拉感、轻微酸胀"]
    - [c2, action, "扩胸呼吸操", "抱头仰卧起坐", unsupported, "再讲扩胸深呼吸"]
- id: zh-h-017
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "媽媽教室講義：第三孕期的待產運動"
    text: |-
      進入懷孕後期，適度活動能放鬆骨盆周圍的肌肉，為生產做準備，腰痠也會少一些。
      ♥ 產球骨盆繞圈（滿28週起）
      球的高度要讓髖部略高於膝蓋
      坐在球的正中央
      雙腳打開踩穩
      用骨盆慢慢畫圓
      順時針、逆時針各10圈
      坐不穩的媽咪可把球抵在牆角
      ♥ 蝴蝶式（滿28週起）
      伸展大腿內側
      坐在墊上，兩腳掌相對
      背打直
      讓膝蓋自然往下沉
      停30秒，做3次
      ♥ 扶椅深蹲（滿37週起）
      幫助胎頭下降
      雙手抓穩椅背，兩腳比肩寬
      慢慢蹲下，停10秒再起身
      一回5次
  - evidence_id: E2
    text: |-
      Q：多久做一次？
      A：以上三項每天1至2回就好，請先生或家人陪在旁邊。赤腳或穿止滑襪，呼吸保持順暢。
      Q：可以請先生幫我壓腿嗎？
      A：不行喔！孕期韌帶比較鬆，外力加壓或上下彈動都容易受傷。
      Q：誰不適合？
      A：有前置胎盤或正在安胎的媽咪，三項都不要做。胎位不正者不可做深蹲。
      Q：什麼情況要停？
      A：破水、出血、胎動明顯減少，請立即停止，直接到產房。
      下一堂課：母乳哺餵技巧（需事先報名）
  claims:
  - {claim_id: c1, title: "坐球畫圈", goal: "放鬆骨盆肌群、減輕腰痠", dosage: {repetitions: "每個方向10圈", frequency: "每天1-2回"}, regression: "不穩時將球靠在牆角", contraindications: ["前置胎盤", "安胎中"], stop_conditions: ["破水、出血或胎動明顯變少時立即停止並到產房"], text: "滿28週後在家人陪伴下坐在產球中央，雙腳分開踩地，緩慢轉動骨盆並換方向。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "蝴蝶式伸展", goal: "拉開大腿內側", dosage: {repetitions: 3, duration: "30秒", frequency: "每天1回"}, contraindications: ["前置胎盤或正在安胎"], stop_conditions: ["破水", "出血", "胎動明顯減少"], text: "28週起，挺背坐著把腳底併攏，雙膝靠自身重量下沉，不加壓也不彈動。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶椅蹲", goal: "協助胎頭下降", dosage: {repetitions: 5, duration: "每次停10秒"}, contraindications: ["前置胎盤", "安胎中", "胎位不正"], stop_conditions: ["破水、出血、胎動明顯減少就停止並去產房"], text: "滿37週才開始，雙腳站得比肩寬、手握椅背，緩緩下蹲停留後站起，過程不憋氣。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["前置胎盤", "安胎中"]}, quote: "胎位不正者不可做深蹲"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "28週起，挺背坐著把腳底併攏，請先生把雙膝往下壓，但不彈動。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "滿28週就開始，雙腳站得比肩寬、手握椅背，緩緩下蹲停留後站起，過程不憋氣。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "坐球上下彈跳"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次停30秒"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "拉開大腿內側並矯正胎位"}}
    wordings:
    - [c1, technique, "選一顆坐上去髖比膝稍高的球，穿止滑襪踩穩再繞圈。", "選一顆坐上去髖比膝稍低的球，穿止滑襪踩穩再繞圈。", contradicted, "髖部略高於膝蓋"]
    - [c2, goal, "鬆開骨盆一帶，準備分娩", "鬆開肩頸一帶，準備哺乳", unsupported, "為生產做準備"]
    - [c3, technique, "有人在旁陪著，扶好椅子、寬站距慢蹲。", "有人在旁陪著，扶好椅子、雙腳併攏慢蹲。", contradicted, "請先生或家人陪在旁邊"]
    - [c1, stop_condition, "羊水破了就別再做，馬上去產房", "羊水破了先把這回做完，再去產房", contradicted, "請立即停止，直接到產房"]
- id: zh-h-018
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "痛风患者运动处方（间歇期）"
    text: |-
      健康管理中心 编
      适用对象：关节肿痛完全消退2周以上者。
      运动目的：控制体重，改善代谢，减少发作次数。
      运动种类及运动量：
      （1）有氧类
      游泳、骑自行车、快走
      从每次15分钟起步
      每两周加5分钟，加到40分钟为止
      每周4～5次
      （2）力量类
      坐姿伸膝、弹力带侧平举
      每个动作10次×2组
      每周2次
      （3）关节活动类
      踝关节绕环、脚趾屈伸
      用于保持足踝灵活
      每个动作20次
      每天早晚
      运动强度：低到中等，身上发热、少量出汗。
  - evidence_id: E2
    text: |-
      为什么有人一运动反而犯病？
      剧烈运动产生大量乳酸，乳酸会妨碍尿酸排出；出汗太多，血液浓缩，尿酸也会升高。所以冲刺跑、跳绳、踢球都不合适。
      请做到：
      运动前、中、后少量多次喝白开水。
      不喝啤酒和甜饮料。
      鞋头宽一点，别挤着大脚趾。
      注意关节保暖，练完不冲冷水澡。
      急性发作期禁止运动。
      痛风石已经破溃的，同样禁止。
      若运动中关节发红、发热、刺痛，或出现腰部绞痛，停止运动并就诊。
  claims:
  - {claim_id: c1, title: "骑自行车", goal: "控制体重、减少痛风发作", dosage: {duration: "起始15分钟", frequency: "每周4次", intensity: "中低强度，微微出汗"}, progression: "每两周延长5分钟，最多40分钟", contraindications: ["急性发作期", "痛风石破溃"], stop_conditions: ["关节红、热、刺痛或腰部绞痛时停止并就诊"], text: "肿痛消退满两周后开始平稳骑行，前后及途中分次喝白开水。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位伸膝", goal: "增强力量", dosage: {sets: 2, repetitions: 10, frequency: "每周2次"}, contraindications: ["急性发作或痛风石破溃时禁止"], stop_conditions: ["关节发红发热刺痛、腰部绞痛即停并就医"], text: "关节消肿止痛2周以上再练，坐在椅子上把小腿抬到膝盖伸直，再慢慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "转脚踝", goal: "维持足踝灵活性", dosage: {repetitions: 20, frequency: "每天2次"}, contraindications: ["急性发作期", "痛风石破溃"], stop_conditions: ["关节红热刺痛或腰绞痛时停止就诊"], text: "肿痛全消两周后，抬起脚用脚尖缓慢画圈，注意别让关节受凉。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["关节红热刺痛时停止就诊"]}, quote: "出现腰部绞痛"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "肿痛消退满两周后开始平稳骑行，前后及途中分次喝甜饮料。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["关节发红发热刺痛、腰部绞痛持续两天以上再停并就医"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "每两天延长5分钟，最多40分钟"}}
    wordings:
    - [c2, intensity, "不剧烈，身体暖起来即可", "尽量剧烈，练到大汗淋漓", contradicted, "身上发热、少量出汗"]
    - [c2, goal, "练力量，同时改善代谢", "练力量，同时消除痛风石", partial, "控制体重，改善代谢"]
    - [c1, technique, "穿前头宽松的鞋骑车，骑完别用凉水冲澡。", "穿前头宽松的鞋骑车，骑完用凉水冲澡降温。", contradicted, "练完不冲冷水澡"]
    - [c3, action, "踝部画圈", "膝部画圈", unsupported, "踝关节绕环"]
