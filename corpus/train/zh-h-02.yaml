- id: zh-h-007
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "高血压患者运动指导（社区版）"
    text: |-
      当前位置：首页 > 健康教育 > 慢病管理
      长期坚持锻炼，可以让血压平稳下降，对睡眠和情绪也有好处。
      1 耐力类
      这是处方的主体，包括快走、慢跑、骑车、八段锦。
      每周5～7天。
      每天30～45分钟。
      心率不要超过每分钟120次。
      2 力量类
      作为补充，宜选小重量，如坐姿伸膝、哑铃弯举。
      每周2天。
      1～2组，每组12～15次。
      能轻松完成15次后，重量可增加0.5公斤。
      3 柔韧类
      小腿后侧拉伸、扩胸，放在每次运动的最后做。
      每个部位停留20～30秒，重复2遍。
      有绷紧感就行，不要一弹一弹地压。
  - evidence_id: E2
    text: |-
      家庭医生提醒您
      清晨是血压高峰，锻炼尽量安排在下午或傍晚。
      出门前量一次血压。
      安静时达到180/110mmHg的，当天不运动。
      降压药照常吃，不能因为锻炼了就自己停。
      不憋气。
      不做头低于心脏的动作。
      不猛起猛蹲。
      耐力运动结束时不要骤然站住，慢走5分钟再歇。
      若出现以下任一情况，应终止运动并联系医生：
      头痛
      视物模糊
      胸口发闷
      签约居民可到卫生服务中心免费领取限盐勺一把。
  claims:
  - {claim_id: c1, title: "慢跑", goal: "帮助平稳降压", dosage: {duration: "30分钟", frequency: "每周5天", intensity: "心率不超过120次/分"}, contraindications: ["静息血压达180/110mmHg"], stop_conditions: ["头痛、看东西模糊或胸闷时终止并联系医生"], text: "选在下午或傍晚，测过血压后以轻松的速度跑动，收尾时先慢走5分钟而不是突然停住。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "轻哑铃弯举", dosage: {sets: 2, repetitions: 12, frequency: "每周2天"}, progression: "15次不费力后加0.5公斤", contraindications: ["安静血压≥180/110mmHg当天不练"], stop_conditions: ["一旦头痛、视物模糊或胸闷，停止并联系医生"], text: "手握小重量哑铃，上臂贴身，屈肘举向肩部再放下，保持呼吸顺畅。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "小腿拉伸", goal: "改善柔韧性", dosage: {repetitions: 2, duration: "保持30秒", intensity: "有绷紧感即可"}, contraindications: ["静息血压达180/110mmHg"], stop_conditions: ["头痛、视物模糊、胸闷时停止并联系医生"], text: "运动结束前一腿后撤、脚跟踩地，身体前移到小腿肚绷紧后静止保持，不弹振。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头痛或胸闷时终止并联系医生"]}, quote: "视物模糊"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "选在清晨，测过血压后以轻松的速度跑动，收尾时先慢走5分钟而不是突然停住。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["安静血压≥180/110mmHg当天减轻重量练"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "间歇冲刺跑"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5-7天"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善柔韧性，减少降压药用量"}}
    wordings:
    - [c2, technique, "拿轻哑铃弯曲手肘再伸直，用力时别屏气。", "拿大重量哑铃弯曲手肘再伸直，用力时别屏气。", contradicted, "宜选小重量"]
    - [c1, goal, "控制血压，兼顾睡眠和心情", "控制血压，兼顾视力和记忆", partial, "对睡眠和情绪也有好处"]
    - [c3, technique, "弓步站好，把后腿的小腿拉紧并稳住不动。", "弓步站好，把后腿的小腿拉紧并上下弹压。", contradicted, "不要一弹一弹地压"]
    - [c2, action, "二头肌弯举", "哑铃肩上推举", unsupported, "坐姿伸膝、哑铃弯举"]
- id: zh-h-008
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "人工髖關節置換（後側入路）術後復健進度"
    text: |-
      骨科部 護理指導 編號 ORT-031
      第一期　手術當天至第3天
      重點：預防下肢血栓、消腫
      踝幫浦運動：清醒時每小時20下
      股四頭肌等長收縮：每次5秒，10下，一天3回
      第二期　第4天至第2週
      重點：恢復關節活動度
      腳跟滑行：10下，一天3回
      助行器行走：每次5至10分鐘
      第三期　第3週至第6週
      重點：加強臀部肌力，使步態穩定
      站姿髖外展
      雙手扶著流理台
      開刀腳往側邊慢慢打開
      腳尖朝向正前方
      身體不要倒向另一邊
      再慢慢收回
      每組15下，2組，一天2回
      滿6週且醫師同意後，可於腳踝加0.5公斤沙包
  - evidence_id: E2
    text: |-
      三個月內請遵守，以免人工關節脫位
      髖部彎曲不可超過90度。
      不翹腳、不盤腿。
      開刀腳不可越過身體中線，也不要向內轉。
      躺床時兩腿之間夾一個枕頭。
      不坐矮凳及軟沙發。
      運動後稍有痠脹屬正常現象，可冰敷15分鐘。
      何時該停止運動並立即回院？
      髖部突然劇痛。
      兩腳看起來長短不一。
      小腿紅腫熱痛。
      本資料僅供參考，實際狀況請依醫師指示。祝您早日康復！
  claims:
  - {claim_id: c1, title: "腳踝幫浦", goal: "防止血栓並減輕腫脹", dosage: {repetitions: 20, frequency: "醒著時每小時"}, stop_conditions: ["髖部突發劇痛、雙腳不等長或小腿紅腫熱痛時停止並立刻回院"], text: "手術當天起躺在床上、兩腿間夾枕，把腳板往上勾再往下踩。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰躺腳跟滑動", goal: "恢復髖部活動度", dosage: {repetitions: 10, frequency: "每天3回", intensity: "屈髖不超過90度"}, stop_conditions: ["髖突然劇痛、長短腳或小腿紅腫熱痛，應停止並回院"], text: "術後第4天起，仰躺讓腳跟貼著床面滑向臀部再伸直，患腿不內轉、不越過中線。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶檯側抬腿", goal: "強化臀肌、走路更穩", dosage: {sets: 2, repetitions: 15, frequency: "一天2回"}, progression: "術後滿6週經醫師許可，腳踝可綁0.5公斤沙包", stop_conditions: ["髖部突然劇痛", "兩腳長短不一", "小腿紅腫熱痛"], text: "第3週起扶穩檯面站立，軀幹保持直立、腳尖朝前，將患腿緩緩向外側抬起再收回。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["髖突然劇痛或長短腳，應停止並回院"]}, quote: "小腿紅腫熱痛"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第3週起扶穩檯面站立，軀幹保持直立、腳尖朝內，將患腿緩緩向外側抬起再收回。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髖部突發劇痛、雙腳不等長或小腿紅腫熱痛時冰敷15分鐘再繼續"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "側躺抬腿"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "腳踝可綁0.5公斤沙包"}}
    wordings:
    - [c1, technique, "反覆把腳尖勾向自己，再向遠處下壓。", "反覆把整條腿抬離床面，再向遠處下壓。", unsupported, "踝幫浦運動"]
    - [c2, technique, "腳跟沿床滑動使膝髖彎曲，髖部角度保持在直角以內。", "腳跟沿床滑動使膝髖彎曲，直到大腿貼近胸口。", contradicted, "髖部彎曲不可超過90度"]
    - [c3, goal, "讓臀部更有力以穩定步伐", "讓兩腳恢復等長以穩定步伐", partial, "加強臀部肌力"]
    - [c3, action, "站立腿外展", "站立腿後伸", unsupported, "站姿髖外展"]
- id: zh-h-009
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "生完半年肚子还像五个月？可能是腹直肌分离"
    text: |-
      盆底康复中心 原创
      下面这套动作练的都是深层的腹横肌，目的是缩小分离的间距，让腰腹重新稳定下来。产后42天复查没问题再开始。
      动作一 腹式呼吸
      仰卧，双膝弯曲
      两手放在肚脐两旁
      鼻子吸气，肚子轻轻鼓起
      嘴巴呼气
      想象肚脐往脊柱方向沉
      10次呼吸为一组，做3组
      动作二 仰卧脚跟点地
      还是躺着
      两腿抬起，髋和膝都成直角
      呼气时右脚跟慢慢落下点地
      吸气收回
      左边同样
      每边8次，做2组
      觉得难，就让另一只脚踩在垫子上
      动作三 跪姿收腹
      手和膝撑地，背放平
      呼气把肚子往上收，停5秒
      做10次
  - evidence_id: E2
    text: |-
      宝妈们常踩的坑
      ✘ 腰拱起来离开了垫子
      ✘ 全程憋着一口气
      ✘ 图快，靠惯性甩腿
      ✘ 急着做卷腹和平板支撑（分离没恢复时会越练越宽）
      多久练一次？
      每周练5天即可，挑宝宝睡着的时候，哺乳的妈妈先喂完奶再练会舒服些。
      什么时候要停？
      肚子中线鼓起一道棱，或者有下体坠胀、漏尿，都说明现在承受不了，请停止该动作。
      合并脐疝的妈妈不要自行练习。
      扫码预约产后评估，周末照常开诊。
  claims:
  - {claim_id: c1, title: "仰卧腹式呼吸", goal: "激活腹横肌，缩小腹直肌间距", dosage: {sets: 3, repetitions: 10, frequency: "每周5天"}, contraindications: ["脐疝者不可自行练习"], stop_conditions: ["腹中线隆起、会阴坠胀或漏尿时停止"], text: "产后42天复查正常后开始，屈膝躺好、手放腹部，鼻吸时腹部微鼓，口呼时把肚脐向内收。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "交替脚跟点地", goal: "提高腰腹稳定性", dosage: {sets: 2, repetitions: "每侧8次", frequency: "每周5天"}, regression: "吃力时另一脚踩垫", contraindications: ["脐疝"], stop_conditions: ["肚子正中鼓出一条棱、下坠感或漏尿就停"], text: "通过42天复查后再练。仰卧屈髋屈膝90度，腰贴住垫子，呼气缓慢放下一侧脚跟触地，吸气还原后换边。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "四点跪位收腹", dosage: {repetitions: 10, duration: "停5秒"}, contraindications: ["合并脐疝"], stop_conditions: ["腹部中线鼓起", "下体坠胀", "漏尿"], text: "42天复查无异常后，以手膝支撑、保持平背，随呼气把腹部提向脊柱并停住，不要屏气。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "屈膝躺好、手放腹部，鼻吸时腹部微鼓，口呼时把肚脐向内收。"}, quote: "产后42天复查没问题再开始"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "通过42天复查后再练。仰卧屈髋屈膝90度，腰拱离垫子，呼气缓慢放下一侧脚跟触地，吸气还原后换边。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["合并脐疝者可在家自行练习"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "平板支撑"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "能停稳5秒后把双膝抬离垫子"}}
    wordings:
    - [c2, technique, "两腿轮流有控制地下放，不借惯性。", "两腿同时有控制地下放，不借惯性。", contradicted, "靠惯性甩腿"]
    - [c3, goal, "锻炼深层腹肌，促进分离恢复", "锻炼深层腹肌，促进妊娠纹消退", partial, "深层的腹横肌"]
    - [c1, technique, "母乳喂养者可先喂奶，再躺下练吸气鼓腹、呼气收腹。", "母乳喂养者可先喂奶，再躺下练吸气收腹、呼气鼓腹。", contradicted, "先喂完奶再练"]
    - [c2, stop_condition, "有尿漏出来就不要再做这个动作", "有尿漏出来就垫上护垫做完这个动作", contradicted, "下体坠胀、漏尿"]
- id: zh-h-010
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "放了支架以后：心脏康复三步走"
    text: |-
      支架解决的是一段血管，体力要靠自己一点点练回来。康复运动可提高心肺耐力，降低再次住院的概率。
      Ⅰ期 住院期间
      床边坐起、踝泵
      走廊步行，每次5～10分钟，每日2次，须有护士陪同
      Ⅱ期 出院后第2～12周
      有氧：平地步行、功率自行车
      每次20～30分钟
      每周3～5次
      自觉用力程度11～13分（轻松到稍累）
      抗阻：弹力带胸前推、坐姿抬腿
      须在规律有氧训练满4周后才加入
      每组10～15次，1～2组
      每周2次
      Ⅲ期 3个月以后
      可选慢跑、游泳、乒乓球
      每次30～60分钟
  - evidence_id: E2
    text: |-
      居家锻炼安全须知
      每次都按“热身—训练—放松”来，头尾各留出5～10分钟。
      硝酸甘油随身带。
      最好有家人在旁。
      饱餐后不练，大冷天不去户外。
      推、举的时候往外吐气。
      加量有先后：先延长时间，能完成30分钟后再提高速度或阻力（指有氧项目）。
      不稳定型心绞痛、心衰尚未控制者禁止训练。
      胸痛、明显气短、心跳紊乱都是叫停的信号，请立即停下休息；胸痛5分钟不缓解，拨打120。
      心脏康复门诊 每周二、四下午
  claims:
  - {claim_id: c1, title: "平地步行（Ⅱ期）", goal: "提升心肺耐力", dosage: {duration: "20-30分钟", frequency: "每周4次", intensity: "轻松至稍累"}, progression: "先加时长，走满30分钟后再提速", contraindications: ["不稳定型心绞痛", "未控制的心衰"], stop_conditions: ["胸痛、明显气短或心律不齐立即停下，胸痛5分钟不缓解打120"], text: "出院第2周起，带好硝酸甘油在平路上行走，前后分别热身和放松，避开饱餐后与严寒天气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "功率车", goal: "减少再住院", dosage: {duration: "25分钟", frequency: "每周3次"}, contraindications: ["不稳定型心绞痛或心衰未控制"], stop_conditions: ["出现胸痛、明显气短、心跳乱即停，胸痛超过5分钟呼叫120"], text: "出院后2至12周，热身后坐在固定式单车上匀速蹬踏，尽量有家人陪着。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "弹力带推胸", dosage: {sets: 1, repetitions: 12, frequency: "每周2次"}, contraindications: ["不稳定型心绞痛", "心衰未控制"], stop_conditions: ["胸痛、明显气短或心跳紊乱时停止；胸痛5分钟不缓解拨120"], text: "Ⅱ期规律有氧满4周后加入：弹力带绕过背后，双手握住两端，呼气向前推出再缓慢收回。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现胸痛、明显气短、心跳乱即停"]}, quote: "胸痛5分钟不缓解，拨打120"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Ⅱ期规律有氧满4周后加入：弹力带绕过背后，双手握住两端，屏气向前推出再缓慢收回。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸痛、明显气短或心律不齐立即停下，胸痛30分钟不缓解打120"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "杠铃卧推"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "先提速，适应后再把时长加到30分钟"}}
    wordings:
    - [c2, technique, "骑之前先活动几分钟，骑完做放松，急救药放在身上。", "骑之前先含一片急救药，骑完做放松。", unsupported, "硝酸甘油随身带"]
    - [c2, intensity, "感觉不费劲到略有些累", "感觉很累到接近极限", contradicted, "轻松到稍累"]
    - [c1, goal, "逐步恢复体力，少住院", "逐步疏通支架，少吃药", unsupported, "降低再次住院的概率"]
    - [c3, technique, "两手把带子从胸口往前推直，同时呼气。", "两手把带子从肩头往头顶推直，同时呼气。", unsupported, "弹力带胸前推"]
- id: zh-h-011
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "洗腎也能動：血液透析病友運動指引"
    text: |-
      腎友常覺得累、腳沒力，躺在透析床上四個小時更是難熬。研究發現規律活動能改善疲倦，並維持肌肉量。
      透析中可以做的
      請安排在上機後的前兩小時，後段血壓容易掉，就不要做了。
      打針的那隻手全程保持不動。
      ◎床上腳踏車
      每次15至30分鐘，每週3次
      剛開始不加阻力
      連續兩週血壓都穩定，再由護理師調高一格
      ◎直膝抬腿
      左右各10下，做2組
      回家以後做的
      ◎握球運動
      這一項是為了讓廔管成熟、血流充足。
      廔管手術拆線後開始。
      用有廔管的那隻手。
      拿一顆軟式橡皮球。
      手臂自然下垂。
      用力握住，數5秒。
      然後放開。
      每回10分鐘，一天3至4回。
  - evidence_id: E2
    text: |-
      護理師的小叮嚀
      腿部運動的強度，以還能和隔壁床聊天為準。
      動作放慢，不要憋氣。
      運動後口渴可以含冰塊，每日水分限制仍要遵守。
      廔管側不提重物、不戴手錶、不當枕頭。
      以下情形請勿做任何運動：
      發燒
      廔管紅腫或滲血
      運動途中如有抽筋、頭暈、胸悶，請馬上停止，並告知醫護人員。
      血液透析室關心您　修訂日期：112年8月
      回上一頁｜友善列印
  claims:
  - {claim_id: c1, title: "透析中臥式踩車", goal: "減輕疲倦感", dosage: {duration: "20分鐘", frequency: "每週3次", intensity: "仍能與人交談"}, progression: "血壓連續穩定兩週後請護理師加一格阻力", contraindications: ["發燒", "廔管紅腫或滲血"], stop_conditions: ["抽筋、頭暈或胸悶時立即停止並通知醫護"], text: "在透析的頭兩小時內躺著踩踏板，先從零阻力開始，穿刺側手臂不要移動。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "直抬腿", goal: "保持肌肉量", dosage: {sets: 2, repetitions: "每腿10下"}, contraindications: ["發燒、廔管紅腫滲血"], stop_conditions: ["若抽筋、頭暈、胸悶就停下並告知醫護人員"], text: "上機後兩小時內，仰躺把膝蓋打直，緩慢將腿抬離床面再放下；照常呼吸，打針的手不動。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "廔管側捏球", goal: "促進廔管成熟", dosage: {duration: "每回10分鐘", frequency: "每天3回"}, contraindications: ["發燒", "廔管紅腫或滲血"], stop_conditions: ["抽筋、頭暈、胸悶時停止並告知醫護"], text: "拆線後在家練習，廔管側手臂垂放，握緊軟球5秒再鬆手。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["發燒"]}, quote: "廔管紅腫或滲血"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在透析的最後兩小時躺著踩踏板，先從零阻力開始，穿刺側手臂不要移動。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["若抽筋、頭暈、胸悶就把動作放慢，下機後再告知醫護人員"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "綁沙包直抬腿"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "一天3次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促進廔管成熟"}}
    wordings:
    - [c3, technique, "做了廔管的手垂在身旁，把軟球捏緊數到五再放。", "沒做廔管的手垂在身旁，把軟球捏緊數到五再放。", contradicted, "用有廔管的那隻手"]
    - [c2, intensity, "邊做還能邊說話的程度", "喘到無法說話的程度", contradicted, "還能和隔壁床聊天"]
    - [c1, goal, "比較不累，肌肉不流失", "比較不渴，透析時間縮短", unsupported, "改善疲倦，並維持肌肉量"]
    - [c3, action, "軟球抓握", "啞鈴屈腕", unsupported, "拿一顆軟式橡皮球"]
- id: zh-h-012
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "体检查出脂肪肝，医生只开了一张运动单"
    text: |-
      38岁的王先生拿着B超单来门诊，以为要吃一堆药，没想到医生说，先动三个月再看。道理不复杂：运动能减少肝脏里堆积的脂肪，腰围也会跟着缩小。
      单子上第一项是椭圆机。
      之所以选它，是因为王先生体重大，它对膝盖的冲击比跑步小。
      医生交代，上去以后别趴在扶手上，脚掌也别离开踏板。
      至于练多少，一回40分钟，一周4回，呼吸加快但还能说整句话就对了。
      第二项是徒手深蹲，第三项是跪姿俯卧撑。
      这两样是用来长肌肉的。
      都是一组12个，做3组，中间歇60秒。
      一周两回就行。
      前者蹲不下去的话，可以在身后放把椅子，碰到椅面就起来。
  - evidence_id: E2
    text: |-
      同样有脂肪肝的读者可以照着练，不过有几句话要说在前头。
      转氨酶超过正常上限两倍的，先别练。
      已经有肝硬化腹水的，也不能练。
      运动前热身十分钟。
      晚上练的话，睡前两小时要结束。
      练完别拿含糖饮料和夜宵犒劳自己。
      做力量动作，最常见的错误是膝盖内扣、塌腰。
      减重别贪快，每周不超过1公斤。
      过程中右上腹疼痛、恶心，或是关节刺痛，就应停止。
      责任编辑：小周 | 审核：肝病科
  claims:
  - {claim_id: c1, title: "椭圆机有氧", goal: "减少肝内脂肪、缩小腰围", dosage: {duration: "40分钟", frequency: "每周4次", intensity: "呼吸变快但能完整说话"}, contraindications: ["转氨酶高于上限2倍", "肝硬化腹水"], stop_conditions: ["右上腹痛、恶心或关节刺痛时停止"], text: "热身后上机，上身直立、双脚踩实踏板连续蹬踏。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "自重深蹲", goal: "增肌", dosage: {sets: 3, repetitions: 12, rest: "1分钟", frequency: "每周2次"}, regression: "蹲不下去时改为臀部触椅即起", contraindications: ["转氨酶超过正常上限两倍或肝硬化腹水"], stop_conditions: ["右上腹疼痛、恶心、关节刺痛即停"], text: "双脚分开站立，屈髋屈膝下蹲再站起，膝盖不要向内扣。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "跪式俯卧撑", dosage: {sets: 3, repetitions: 12, frequency: "每周2次"}, contraindications: ["转氨酶高于上限2倍", "肝硬化腹水"], stop_conditions: ["右上腹痛", "恶心", "关节刺痛"], text: "双膝和双手着地，腰背保持平直，屈肘降低胸部后推起；夜间锻炼要在睡前两小时练完。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["恶心或关节刺痛时停止"]}, quote: "右上腹疼痛"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "热身后上机，上身趴在扶手上、双脚踩实踏板连续蹬踏。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["转氨酶超过正常上限两倍或肝硬化腹水者减半练习即可"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "标准俯卧撑"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "三个月后手持哑铃下蹲"}}
    wordings:
    - [c3, technique, "以膝为支点撑起身体，肚子收住，腰别往下掉。", "以脚尖为支点撑起身体，肚子收住，腰别往下掉。", contradicted, "膝盖内扣、塌腰"]
    - [c2, technique, "先热身，下蹲时让膝盖对着脚尖方向。", "先热身，下蹲时让两膝向中间靠拢。", contradicted, "最常见的错误是膝盖内扣"]
    - [c3, goal, "增加肌肉，帮助改善脂肪肝", "增加肌肉，帮助消退腹水", partial, "这两样是用来长肌肉的"]
    - [c1, action, "椭圆仪训练", "跑步机跑步", unsupported, "第一项是椭圆机"]
