- id: zh-s-001
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "前交叉韧带重建术后分期康复方案"
    text: |-
      本方案适用于单纯前交叉韧带重建的成年人，同时做了半月板缝合的患者不适用。
      第一阶段（术后第0-2周）目标：消除肿胀，唤醒大腿肌肉。
      踝泵：每组30次，每天5组。股四头肌等长收缩：保持5秒，每组20次，每天3组。
      第二阶段（术后第3-6周）目标：恢复屈膝角度，改善下肢控制。
      足跟滑动：每组15次，每天3组。直腿抬高：每组10次，每天3组。
      进入第三阶段的标准：屈膝达到120度，并且不用拐杖走路没有跛行。
      第三阶段（术后第7-12周）目标：增强下肢力量。
      靠墙静蹲：每次30秒，做4次，隔天练，屈膝不超过60度。固定自行车：每次15分钟，每天1次。
      进入慢跑阶段的标准：术后满12周，并且患侧力量达到健侧的80%。
      各阶段注意：练习后第二天膝盖更肿，下次把练习量减半。出现小腿肿痛或伤口渗液，停止练习并立即就医。
      运动医学科康复组 第1页/共2页
  claims:
  - {claim_id: c1, title: "踝泵", goal: "帮助消肿", dosage: {sets: 5, repetitions: 30, frequency: "每天"}, stop_conditions: ["第二天膝盖肿胀加重，下次练习量减半", "小腿肿痛或伤口渗液时停练并立即就医"], contraindications: ["同时做了半月板缝合者不适用"], text: "躺好把腿伸直，脚尖先朝自己勾起，再向下踩，来回交替。术后第0-2周进行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "足跟滑动", goal: "恢复膝关节弯曲角度", dosage: {sets: 3, repetitions: 15, frequency: "每天"}, progression: "屈膝到120度且脱拐行走不跛，再进入第三阶段", stop_conditions: ["第二天膝盖肿胀加重，下次练习量减半", "小腿肿痛或伤口渗液时停练并立即就医"], contraindications: ["同时做了半月板缝合者不适用"], text: "仰卧，脚跟贴着床面慢慢滑向臀部使膝盖弯曲，再滑回伸直。术后第3-6周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠墙静蹲", goal: "加强腿部力量", dosage: {repetitions: 4, duration: "每次30秒", frequency: "隔天一次", intensity: "屈膝不超过60度"}, progression: "术后满12周且患侧力量达到健侧80%后进入慢跑阶段", stop_conditions: ["第二天膝盖肿胀加重，下次练习量减半", "小腿肿痛或伤口渗液时停练并立即就医"], contraindications: ["同时做了半月板缝合者不适用"], text: "背贴墙壁，双脚向前迈出，沿墙下滑到膝盖弯曲的位置后保持不动。这是术后第7-12周的练习。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "躺好把腿伸直，绷紧大腿后将整条腿抬离床面，再慢慢放下。术后第0-2周进行。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "仰卧，脚跟贴着床面滑向臀部，再请家人用力压小腿直到脚跟碰到臀部。术后第3-6周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "背贴墙壁，双脚向前迈出，沿墙下滑到膝盖弯曲的位置后保持不动。这是术后第3-6周的练习。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "背贴墙壁，怀里抱一个杠铃片，沿墙下滑到膝盖弯曲的位置后保持不动。这是术后第7-12周的练习。"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "术后满12周就进入慢跑阶段"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "屈膝到120度即可进入第三阶段"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["第二天膝盖肿胀加重，下次练习量减半", "小腿肿痛或伤口渗液时放慢速度继续练"]}}
    wordings:
    - [c1, technique, "以脚踝为轴，把脚背交替向上勾、向下绷。", "以膝盖为轴，把小腿交替向上踢、向下放。", unsupported, "踝泵"]
    - [c2, technique, "平躺，脚跟不离床，屈膝把脚收近身体后再伸直。", "平躺，膝盖不弯，把整条腿向外侧打开后再并拢。", unsupported, "足跟滑动"]
    - [c3, technique, "后背靠住墙面，屈髋屈膝成半蹲姿势并稳住。", "后背靠住墙面，屈髋屈膝后快速上下弹动。", unsupported, "靠墙静蹲"]
    - [c2, technique, "手术后第3周到第6周做这个动作。", "手术后第1周就做这个动作。", contradicted, "第二阶段（术后第3-6周）"]
    - [c3, technique, "到术后第7周再加入这一项。", "到术后第4周就加入这一项。", contradicted, "第三阶段（术后第7-12周）"]
    - [c2, progression, "膝盖能弯到120度、不拄拐也不瘸，才转入下一阶段", "膝盖能弯到90度、不拄拐也不瘸，就转入下一阶段", contradicted, "屈膝达到120度，并且不用拐杖走路没有跛行"]
    - [c3, progression, "手术满12周、伤腿力量有好腿的八成，才开始慢跑", "手术满12周就开始慢跑，不用看伤腿力量", contradicted, "术后满12周，并且患侧力量达到健侧的80%"]
    - [c1, stop_condition, "次日膝部肿得更厉害，下回只做一半", "次日膝部肿得更厉害，下回照原量做", contradicted, "练习后第二天膝盖更肿，下次把练习量减半"]
    - [c3, goal, "让双腿更有力", "促进软骨再生", unsupported, "增强下肢力量"]
    - [c2, repetitions, "一组做15下", "一组做20下", unsupported, "足跟滑动：每组15次"]
- id: zh-s-002
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "工间微运动一览表"
    text: |-
      长时间对着电脑，颈肩和腰背容易发僵。工会整理了下面这张表，目的是缓解久坐带来的僵硬，不用换衣服，在工位旁边就能完成。
      | 动作 | 用量 | 频率 | 提示 |
      | 收下巴 | 10次，每次保持5秒 | 每天4次 | 平视 |
      | 耸肩 | 15次 | 每天3次 | 慢 |
      | 坐姿转体 | 每侧6次 | 每天2次 | 骨盆不动 |
      | 门框胸肌拉伸 | 保持30秒，做3次 | 每天2次 | 轻微牵拉感 |
      | 原地踏步 | 2分钟 | 每小时1次 | — |
      进阶：连续练满两周并且没有任何不适，收下巴可以延长到每次保持10秒。
      注意：练完酸痛超过一天，下次少做几个。出现头晕或手臂发麻，马上停止。肩关节脱位过的同事不要做门框胸肌拉伸。带轮子的椅子请先锁住。
      想领取桌面提示卡，请联系行政部，分机8021。
  claims:
  - {claim_id: c1, title: "收下巴", goal: "缓解久坐后的僵硬", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天4次"}, progression: "练满两周且毫无不适，可延长到保持10秒", stop_conditions: ["酸痛超过一天，下次减少次数", "头晕或手臂发麻立即停止"], text: "坐直，眼睛看正前方，把下巴水平向后收，做出双下巴的样子后放松。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿转体", goal: "减轻久坐引起的发僵", dosage: {repetitions: "每侧6次", frequency: "每天2次"}, stop_conditions: ["酸痛超过一天，下次减少次数", "头晕或手臂发麻立即停止"], text: "坐在椅子上，骨盆保持不动，上身缓缓转向一侧，回正后再转向另一侧。带轮的椅子要先锁好。", evidence_ids: [E1]}
  - {claim_id: c3, title: "门框胸肌拉伸", dosage: {repetitions: 3, duration: "保持30秒", frequency: "每天2次"}, stop_conditions: ["酸痛超过一天，下次减少次数", "头晕或手臂发麻立即停止"], contraindications: ["有肩关节脱位史者不要做"], text: "前臂抵在门框两侧，一脚向前迈，身体前移到胸前有轻微牵拉感。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直，眼睛看正前方，把下巴水平向前伸，探到最远处后放松。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "坐在椅子上，骨盆保持不动，抓住椅背猛地把上身扭向一侧，听到响声再换边。带轮的椅子要先锁好。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "双手抓住门框上沿，双脚离地，让身体悬空吊着。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "坐在椅子上，骨盆保持不动，向前弯腰用双手去摸脚尖，再坐直。带轮的椅子要先锁好。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "练满两周就延长到保持10秒"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩关节脱位过的同事不要做门框胸肌拉伸"}
    wordings:
    - [c1, technique, "头部不仰不低，平着往后移，让耳朵回到肩膀正上方。", "头部尽量后仰，下巴朝天，让眼睛看到天花板。", contradicted, "收下巴"]
    - [c1, technique, "目视前方，轻轻把下颌往脖子方向平收。", "额头套上弹力带，顶着阻力把下颌往脖子方向平收。", unsupported, "收下巴"]
    - [c2, technique, "臀部坐稳，胸口和肩膀一起向左右轮流转动。", "臀部坐稳，一手举过头顶向左右轮流侧弯。", unsupported, "坐姿转体"]
    - [c3, technique, "站在门口，屈肘把小臂靠上门框，重心前移以拉开胸部。", "站在门口，一只手臂横过胸前，另一手压肘以拉开肩后。", unsupported, "门框胸肌拉伸"]
    - [c3, technique, "两臂扶住门边，胸口缓缓向前送并停住。", "两臂扶住门边，胸口一下一下用力向前冲。", unsupported, "门框胸肌拉伸"]
    - [c1, progression, "坚持两周都没有不舒服，再把每次停留加到10秒", "坚持两周都没有不舒服，再把每次停留加到30秒", unsupported, "连续练满两周并且没有任何不适"]
    - [c2, stop_condition, "酸痛一天多还没退，下一回减量", "酸痛一天多还没退，下一回加量", contradicted, "练完酸痛超过一天，下次少做几个"]
    - [c2, goal, "让坐久了发紧的身体松一松", "减掉坐久了堆积的腰部脂肪", unsupported, "缓解久坐带来的僵硬"]
    - [c3, contraindication, "肩膀曾经脱臼的人别练", "肩膀曾经脱臼的人也能练", contradicted, "肩关节脱位过的同事不要做门框胸肌拉伸"]
    - [c1, frequency, "一天做四回", "每小时做一回", unsupported, "每天4次"]
- id: zh-s-003
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知識庫條目：社區長者防跌課程"
    text: |-
      條目名稱：社區長者防跌十二週課程
      適用對象：65歲以上、能自行走動的長者。
      課程目的：加強腿力與平衡，降低跌倒風險。
      基礎期（第1-4週）：坐到站，8下×2組；扶椅踮腳尖，12下×2組。
      加強期（第5-8週）：扶椅單腳站立，每腳15秒×3回；側向走，左右各10步。
      挑戰期（第9-12週）：腳跟接腳尖走，20步×2趟；倒退走，10步×2趟。
      頻率：各期動作皆為每週3天。
      晉級條件：不用手撐能連續起立8下，而且近兩週沒有跌倒，才進入加強期。單腳能站穩15秒，且經指導員同意，才進入挑戰期。
      注意事項：請在穩固的桌椅旁練習，穿防滑鞋。若隔天仍覺得很累，下次少做一組或一回。出現胸悶或暈眩，應立即停止。
      不適用：下肢骨折尚未癒合者。
      備註：課程免收費用，報名時請攜帶身分證件，名額額滿後依序候補，家屬可以到場旁聽。
      維護單位：社區關懷據點　版本：2.1
  claims:
  - {claim_id: c1, title: "坐到站", goal: "增強腿力，減少跌倒", dosage: {sets: 2, repetitions: 8, frequency: "每週3天"}, progression: "不靠手撐可連續起立8下且兩週內未跌倒，再進入加強期", stop_conditions: ["隔天仍很疲累，下次減少一組", "胸悶或暈眩時立即停止"], contraindications: ["下肢骨折未癒合"], text: "坐在椅子前半部，雙腳踩地，身體稍向前傾站起來，再慢慢坐下。第1-4週練習。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅單腳站立", goal: "改善平衡", dosage: {repetitions: 3, duration: "每腳15秒", frequency: "每週3天"}, progression: "單腳站穩15秒並獲指導員同意後進入挑戰期", stop_conditions: ["隔天仍很疲累，下次減少一回", "胸悶或暈眩時立即停止"], contraindications: ["下肢骨折未癒合"], text: "手扶椅背站好，把一隻腳抬離地面，用另一隻腳站穩。從第5週的加強期開始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腳跟接腳尖走", goal: "降低跌倒的機會", dosage: {sets: 2, repetitions: "20步", frequency: "每週3天"}, stop_conditions: ["隔天仍很疲累，下次減少一組", "胸悶或暈眩時立即停止"], contraindications: ["下肢骨折未癒合"], text: "沿直線向前走，每一步都讓前腳的腳跟貼著後腳的腳尖。安排在第9-12週。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "坐在椅子前半部，雙腳踩地，身體稍向前傾順勢跳起來，再慢慢坐下。第1-4週練習。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "手扶椅背站好，閉上雙眼，把一隻腳抬離地面，用另一隻腳站穩。從第5週的加強期開始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "沿直線向前走，每一步都讓前腳的腳跟貼著後腳的腳尖。安排在第1-4週。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "沿直線向前走，全程把腳跟提高，只用腳尖著地。安排在第9-12週。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不靠手撐可連續起立8下，就進入加強期"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "單腳站穩15秒便可進入挑戰期"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["下肢骨折未癒合者扶著椅子也可以做"]}}
    wordings:
    - [c1, technique, "由椅子上起身到完全站直，再有控制地坐回去。", "在椅子上把一側膝蓋完全伸直，再有控制地放回去。", unsupported, "坐到站"]
    - [c2, technique, "扶著椅子，重心移到一腿，另一腿屈膝離地。", "扶著椅子，重心移到一腿，另一腿離地後單腿蹲到底。", unsupported, "扶椅單腳站立"]
    - [c3, technique, "像走鋼索一樣，兩腳前後緊接著一步步前進。", "像螃蟹一樣，兩腳左右交叉著一步步橫移。", unsupported, "腳跟接腳尖走"]
    - [c2, technique, "這個動作排在課程第5至8週。", "這個動作排在課程頭兩週。", contradicted, "加強期（第5-8週）"]
    - [c3, technique, "到了挑戰期才練這一項。", "在基礎期就先練這一項。", contradicted, "挑戰期（第9-12週）"]
    - [c2, progression, "一腳能穩穩站15秒、指導員也認可，才升到下一期", "一腳能穩穩站5秒、指導員也認可，就升到下一期", contradicted, "單腳能站穩15秒，且經指導員同意"]
    - [c1, stop_condition, "第二天還是很倦，下回就減一組", "第二天還是很倦，下回仍要做足組數", contradicted, "若隔天仍覺得很累，下次少做一組或一回"]
    - [c3, goal, "讓長輩比較不容易摔跤", "讓長輩的記憶力變好", unsupported, "降低跌倒風險"]
    - [c1, frequency, "一星期練三天", "一星期練六天", unsupported, "每週3天"]
    - [c3, stop_condition, "一覺得胸口悶或頭暈就不要再做", "覺得胸口悶或頭暈就走慢一點", contradicted, "出現胸悶或暈眩，應立即停止"]
