- id: zh-a-011
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: y-goblet
    text: |-
      动作: 高脚杯深蹲
      目标: 建立下肢基础力量
      步骤:
        - 双手捧哑铃贴在胸前
        - 两脚略宽于肩，蹲到大腿与地面平行
        - 起身时呼气
      剂量:
        新手: {组数: 2, 次数: 8-10}
        训练一年以上: {组数: 4, 次数: 6}
      组间休息: 90秒
      常见错误: [膝盖内扣, 脚跟离地]
      停止条件: [膝关节刺痛]
  - evidence_id: y-rdl
    text: |-
      动作: 哑铃罗马尼亚硬拉
      目标: 强化臀部和大腿后侧
      步骤:
        - 膝微屈，臀部向后推
        - 哑铃贴腿下放到膝盖下方，背部平直
      剂量:
        新手: {组数: 2, 次数: 12}
        训练一年以上: {组数: 5, 次数: 8}
      进阶: 全程不弓背完成两次训练后，每只哑铃加2公斤
      禁忌: [腰椎间盘突出急性期]
      停止条件: [腰部锐痛]
  - evidence_id: y-carry
    text: |-
      动作: 农夫行走
      目标: 提升握力
      步骤:
        - 两手各提一只等重的壶铃，手臂垂在体侧
        - 挺胸，小步走直线，躯干不左右晃
      剂量: {组数: 3, 每组时长: 40秒, 频率: 每周2次}
      常见错误: [低头看脚, 耸肩]
      停止条件: [快要握不住]
  claims:
  - {claim_id: c1, title: "高脚杯深蹲（新手）", goal: "建立下肢基础力量", dosage: {sets: 2, repetitions: 8, rest: "90秒"}, stop_conditions: ["膝关节刺痛"], text: "胸前捧哑铃，蹲至大腿水平，呼气站起。", evidence_ids: [y-goblet]}
  - {claim_id: c2, title: "哑铃罗马尼亚硬拉（新手）", goal: "强化臀部和大腿后侧", dosage: {sets: 2, repetitions: 12}, progression: "两次训练都不弓背后，每只哑铃增加2公斤", contraindications: ["腰椎间盘突出急性期"], stop_conditions: ["腰部锐痛"], text: "微屈膝向后推臀，保持背平，哑铃沿腿降到膝下。", evidence_ids: [y-rdl]}
  - {claim_id: c3, title: "农夫行走", goal: "提升握力", dosage: {sets: 3, duration: "40秒", frequency: "每周2次"}, stop_conditions: ["快握不住时停止"], text: "双手提等重壶铃，挺胸小步直行。", evidence_ids: [y-carry]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4, repetitions: 6}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿哑铃罗马尼亚硬拉（新手）"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [y-goblet]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "适应后改为提壶铃上下楼梯"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰部锐痛时系上腰带完成剩余组数"]}}
    wordings:
    - [c1, technique, "把哑铃抱在胸口。", "把哑铃扛在颈后。", contradicted, "双手捧哑铃贴在胸前"]
    - [c1, technique, "蹲的过程中脚后跟别抬起来。", "蹲的过程中把脚后跟抬起来。", contradicted, "脚跟离地"]
    - [c2, technique, "重量挨着腿往下走，刚过膝即可。", "重量挨着腿往下走，一直碰到地面。", unsupported, "哑铃贴腿下放到膝盖下方"]
    - [c3, technique, "左右手拎的分量要相同。", "左右手拎的分量要一轻一重。", contradicted, "各提一只等重的壶铃"]
    - [c3, technique, "步子迈小些，上身不要摇摆。", "步子迈小些，上身不要摇摆，踮着脚尖走。", partial, "躯干不左右晃"]
    - [c1, action, "胸前持铃深蹲", "胸前持铃深蹲跳", partial, "高脚杯深蹲"]
    - [c3, action, "双手提壶铃行走", "双手摆荡壶铃", unsupported, "农夫行走"]
    - [c2, goal, "练强臀肌和腘绳肌", "练强胸肌和肱三头肌", unsupported, "强化臀部和大腿后侧"]
    - [c2, progression, "有两回训练背都保持平直，再每边加两公斤", "有两回训练背都保持平直，再每边加五公斤", unsupported, "每只哑铃加2公斤"]
    - [c1, stop_condition, "膝盖像针扎一样疼就停", "膝盖像针扎一样疼就蹲浅些继续", contradicted, "膝关节刺痛"]
    - [c2, contraindication, "腰突正在急性发作的人不练", "腰突正在急性发作的人可用轻重量练", contradicted, "腰椎间盘突出急性期"]
    - [c1, rest, "每组之后歇一分半", "每组之后歇半分钟", unsupported, "组间休息: 90秒"]
- id: zh-a-012
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: faq-cts
    title: "腕隧道症候群常見問答｜職能治療室"
    text: |-
      Q3：除了戴副木，自己可以做什麼？
      A：建議做肌腱滑動運動，手腕保持正中，依序擺出伸直、勾拳、平拳、握拳，每個手勢停3秒，一回5輪，一天4回，有助於減少肌腱沾黏。另可做正中神經滑動：手臂向側邊平舉、掌心朝上，手腕往下翹時頭倒向同側，來回輕柔滑動不停留，一回至多10下。
      Q4：大拇指沒力怎麼辦？
      A：練習拇指對掌，以拇指指尖輪流碰其餘四指，圍成O形，每指6下。O形不會塌陷之後，再改捏軟式治療黏土。
      Q5：可以一直捏握力器嗎？
      A：不建議，會增加腕隧道內壓力。
      Q6：何時該停？
      A：任何運動後麻木加重，請暫停並回診。
  claims:
  - {claim_id: c1, title: "肌腱滑動運動", goal: "減少肌腱沾黏", dosage: {repetitions: "5輪", duration: "每個手勢3秒", frequency: "每日4回"}, stop_conditions: ["麻木加重時暫停並回診"], text: "手腕維持正中，依序做伸直、勾拳、平拳與握拳。", evidence_ids: [faq-cts]}
  - {claim_id: c2, title: "正中神經滑動", dosage: {repetitions: 8}, stop_conditions: ["麻木加重時暫停並回診"], text: "側平舉、掌心向上，手腕下翹同時頭倒向同側，輕柔來回。", evidence_ids: [faq-cts]}
  - {claim_id: c3, title: "拇指對掌", dosage: {repetitions: "每指6下"}, progression: "O形不塌陷後改捏軟式治療黏土", stop_conditions: ["麻木加重時暫停並回診"], text: "拇指尖逐一碰觸四指，圈成O形。", evidence_ids: [faq-cts]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "尺神經滑動"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "預防拇指關節退化"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "O形不塌陷後改捏最硬的治療黏土"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每個手勢15秒"}}}
    wordings:
    - [c1, technique, "變換手勢時腕部不彎也不翹。", "變換手勢時腕部彎到最底。", contradicted, "手腕保持正中"]
    - [c1, technique, "從五指打直開始，最後才握成拳頭。", "從握成拳頭開始，最後才五指打直。", contradicted, "伸直、勾拳、平拳、握拳"]
    - [c2, technique, "手腕下翹時，頭靠向舉起的那隻手。", "手腕下翹時，頭遠離舉起的那隻手。", contradicted, "頭倒向同側"]
    - [c2, technique, "動作要輕，不在末端定住。", "動作要輕，並在末端定住許久。", contradicted, "來回輕柔滑動不停留"]
    - [c3, technique, "大拇指和每根手指輪流圈出圓形。", "大拇指和每根手指輪流圈出圓形，外面套上橡皮筋。", partial, "輪流碰其餘四指"]
    - [c3, action, "大拇指對指練習", "握力器練習", contradicted, "練習拇指對掌"]
    - [c1, action, "手指肌腱滑移操", "手指抗阻撐開操", unsupported, "建議做肌腱滑動運動"]
    - [c1, goal, "讓肌腱比較不會黏住", "讓萎縮的神經再生", unsupported, "有助於減少肌腱沾黏"]
    - [c3, progression, "圓圈撐得住了，再用軟黏土來捏", "一開始就用軟黏土來捏", partial, "O形不會塌陷之後"]
    - [c2, stop_condition, "做完手更麻就先別做，回門診看", "做完手更麻是正常的，不必回門診", contradicted, "任何運動後麻木加重"]
    - [c3, stop_condition, "麻的感覺變嚴重要停下來找醫師", "麻的感覺變嚴重超過兩週才停下來找醫師", partial, "請暫停並回診"]
    - [c1, frequency, "每天安排四次", "每小時安排一次", unsupported, "一回5輪，一天4回"]
- id: zh-a-013
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: fr-01
    title: "泡沫轴滚大腿前侧"
    text: |-
      【做法】俯卧，前臂撑地，泡沫轴横在大腿下面，从髋部下方滚到膝盖上方。每条腿60秒，滚2轮。
      【用途】缓解跑步后股四头肌僵硬。
      【常见错误】滚过髌骨；腰往下塌；觉得越久越好，一滚就是10分钟。
      【停止条件】皮下出现瘀斑，或疼到需要屏气。
  - evidence_id: fr-04
    title: "泡沫轴滚小腿"
    text: |-
      【做法】坐地，双手在身后支撑，小腿肚搁在轴上，臀部稍抬起，在跟腱上方与膝窝下方之间滚动，每侧45秒。
      【加量】单腿滚已无明显酸痛时，把另一条腿叠上去。
      【常见错误】直接压膝窝。
      【禁忌】下肢静脉曲张、深静脉血栓。
      【停止条件】脚底发麻。
  - evidence_id: fr-09
    title: "筋膜球按臀"
    text: |-
      【做法】背靠墙站，把球夹在墙和臀部外上方之间，找到酸点后静止按压20至30秒，每侧选3个点。一天最多1次。
      【常见错误】压在尾骨上；来回快速蹭。
      【停止条件】有过电感传到腿上。
      【说明】按完起身走动一下属于个人习惯，与效果关系不大。
  claims:
  - {claim_id: c1, title: "泡沫轴滚大腿前侧", goal: "缓解跑后股四头肌僵硬", dosage: {sets: 2, duration: "每条腿1分钟"}, stop_conditions: ["皮下瘀斑", "疼到要屏气"], text: "俯卧以前臂支撑，在髋下与膝上之间滚动，避开髌骨。", evidence_ids: [fr-01]}
  - {claim_id: c2, title: "小腿泡沫轴放松", dosage: {duration: "每侧45秒"}, progression: "单腿滚不再明显酸痛后叠上另一条腿", contraindications: ["下肢静脉曲张", "深静脉血栓"], stop_conditions: ["脚底发麻"], text: "坐地手撑身后，略抬臀滚动小腿肚，不压膝窝。", evidence_ids: [fr-04]}
  - {claim_id: c3, title: "筋膜球按臀", dosage: {duration: "每点25秒", frequency: "每天1次"}, stop_conditions: ["过电感传到腿部"], text: "靠墙用球抵住臀部外上方，在酸点上静压。", evidence_ids: [fr-09]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每条腿3分钟"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["下肢静脉曲张"]}, quote: "深静脉血栓"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "叠上另一条腿来滚"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "靠墙用球抵住尾骨，在酸点上静压。"}}
    wordings:
    - [c1, technique, "脸朝下趴着，用小臂撑住身体。", "脸朝上躺着，用小臂撑住身体。", contradicted, "俯卧，前臂撑地"]
    - [c1, technique, "滚到膝盖骨之前就折返。", "滚到膝盖骨上面多压几下。", contradicted, "滚到膝盖上方"]
    - [c2, technique, "屁股微微离地，两手撑在背后。", "屁股微微离地，两手撑在背后，脚踝同时画圈。", partial, "臀部稍抬起"]
    - [c3, technique, "压到发酸的位置就定住不动。", "压到发酸的位置就飞快地来回蹭。", contradicted, "找到酸点后静止按压"]
    - [c3, technique, "站着，让墙把球顶在臀上。", "躺着，让地板把球顶在臀上。", unsupported, "背靠墙站"]
    - [c1, action, "股四头肌滚轴放松", "髂胫束滚轴放松", unsupported, "泡沫轴横在大腿下面"]
    - [c1, goal, "减轻跑完步大腿前面发僵", "减少大腿前面的脂肪", unsupported, "跑步后股四头肌僵硬"]
    - [c2, progression, "一条腿滚着不怎么酸了，可双腿交叠加压", "一条腿滚着不怎么酸了，可换狼牙棒加压", unsupported, "把另一条腿叠上去"]
    - [c3, stop_condition, "腿上有触电一样的感觉就停手", "腿上有触电一样的感觉说明按对了，继续", contradicted, "有过电感传到腿上"]
    - [c1, stop_condition, "滚出淤青就别滚了", "滚出巴掌大的淤青才不滚", partial, "皮下出现瘀斑"]
    - [c2, contraindication, "腿上有静脉曲张的不要滚", "腿上有静脉曲张的滚一滚也无妨", contradicted, "下肢静脉曲张"]
    - [c3, duration, "一个点压二三十秒", "一个点压两三分钟", unsupported, "静止按压20至30秒"]
- id: zh-a-014
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: ocr-112
    text: |-
      112　第六章 上肢骨折的康复
      位丢失。桡骨远端骨折拆除石膏以后 ,腕部僵
      硬十分常见,宜尽早开始下述练习。
      6 .3 .1 合掌压腕　两掌在胸前相合 ,掌根不分
      开 ,双手缓缓下移至腕部有牵拉感,维持 15 s,
      重复 6 次。此法用于增加腕背伸角度。
      6 .3 .2 前臂旋转　屈肘并使肘贴紧体侧 ,空手
      作掌心向上、向下的翻转 ,全日累计 60 次,分 4
      回进行。
      6 .3 .3 握海绵球　五指用力握球 3 s 后完全张
      开,每组 12 次 ,共 2 组。X 线片证实骨性愈合
      后 ,方可换用橡胶握力圈。
      练习期间若手部皮肤发亮、出现烧灼样疼痛 ,应
      中止练习并复诊。俯卧撑等撑地动作此时不宜
      进行。图 6-9 示常用的
  claims:
  - {claim_id: c1, title: "合掌压腕", goal: "增加腕背伸角度", dosage: {duration: "15秒", repetitions: 6}, stop_conditions: ["手部皮肤发亮或烧灼样疼痛时中止并复诊"], text: "拆石膏后开始。胸前合掌，掌根贴紧，慢慢下移双手。", evidence_ids: [ocr-112]}
  - {claim_id: c2, title: "前臂旋转", dosage: {repetitions: "全天共60次", frequency: "每天4回"}, stop_conditions: ["手部皮肤发亮或烧灼样疼痛时中止并复诊"], text: "拆石膏后开始。屈肘夹在身侧，徒手上下翻掌。", evidence_ids: [ocr-112]}
  - {claim_id: c3, title: "握海绵球", dosage: {sets: 2, repetitions: 12, duration: "3秒"}, progression: "X线证实骨性愈合后换橡胶握力圈", stop_conditions: ["手部皮肤发亮或烧灼样疼痛时中止并复诊"], text: "拆石膏后开始。握紧球，再把五指完全张开。", evidence_ids: [ocr-112]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回60次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "俯卧撑"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "自觉不痛后换橡胶握力圈"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6回"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提高骨密度"}}
    wordings:
    - [c1, technique, "手掌根部始终靠在一起。", "手掌根部逐渐分开。", contradicted, "两掌在胸前相合"]
    - [c1, technique, "合着的手慢慢往下沉，腕上觉得抻着就行。", "合着的手慢慢往下沉，腕上觉得剧痛才行。", unsupported, "缓缓下移至腕部有牵拉感"]
    - [c2, technique, "胳膊肘弯着，不要离开腰侧。", "胳膊肘伸直，远远离开腰侧。", contradicted, "屈肘并使肘贴紧体侧"]
    - [c2, technique, "手里不拿东西，来回翻手掌。", "手里拿一瓶水，来回翻手掌。", contradicted, "作掌心向上、向下的翻转"]
    - [c3, technique, "每捏一次都把手指彻底松开。", "每捏一次都把手指彻底松开，再用力甩腕。", partial, "五指用力握球"]
    - [c1, action, "祈祷式手腕牵伸", "手背相对式手腕牵伸", unsupported, "合掌压腕"]
    - [c2, action, "旋前旋后练习", "哑铃旋前旋后练习", partial, "前臂旋转"]
    - [c1, goal, "让手腕能往手背方向翘得更多", "让手腕能往掌心方向弯得更多", unsupported, "用于增加腕背伸角度"]
    - [c3, progression, "拍片确认骨头长牢了才改用握力圈", "不必拍片确认就可改用握力圈", contradicted, "线片证实骨性愈合"]
    - [c3, stop_condition, "手上火烧似的疼，应停下去复查", "手上火烧似的疼，应泡热水后再练", contradicted, "出现烧灼样疼痛"]
    - [c2, stop_condition, "手的皮肤变得发亮就停练、看医生", "手心出汗就停练、看医生", unsupported, "若手部皮肤发亮"]
    - [c3, repetitions, "一组捏十二下", "一组捏三十下", unsupported, "每组 12 次"]
- id: zh-a-015
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: h5
    title: "跑步膝（髌股疼痛）臀肌强化表"
    text: |-
      <p>膝前痛的根子常在髋部。以下动作每周练3次，组间休息1分钟。</p>
      <table><tr><th>动作</th><th>第1-3周</th><th>第4-6周</th><th>提示</th></tr>
      <tr><td>蚌式开合</td><td>2×12</td><td>3×20</td><td>侧卧屈膝，两脚跟并拢，打开上方膝盖，骨盆不后倒；练臀中肌</td></tr>
      <tr><td>臀桥</td><td>2×10</td><td>4×15</td><td>脚跟发力，抬到肩髋膝成一线</td></tr>
      <tr><td>侧向下台阶</td><td>不做</td><td>3×8</td><td>台阶最高15厘米，膝盖对准第二脚趾</td></tr></table>
      <p>膝盖卡住或肿起来时停止训练。</p>
  claims:
  - {claim_id: c1, title: "蚌式开合（第1-3周）", goal: "锻炼臀中肌", dosage: {sets: 2, repetitions: 12, rest: "60秒", frequency: "每周3次"}, stop_conditions: ["膝盖卡住", "膝盖肿胀"], text: "屈膝侧躺，脚跟相贴，张开上侧膝盖，骨盆保持不后倒。", evidence_ids: [h5]}
  - {claim_id: c2, title: "臀桥（第1-3周）", dosage: {sets: 2, repetitions: 10, rest: "60秒", frequency: "每周3次"}, progression: "第4-6周增至4组15次", stop_conditions: ["膝盖卡住", "膝盖肿胀"], text: "用脚跟发力抬髋，至肩、髋、膝连成直线。", evidence_ids: [h5]}
  - {claim_id: c3, title: "侧向下台阶（第4-6周）", dosage: {sets: 3, repetitions: 8, frequency: "每周3次"}, stop_conditions: ["膝盖卡住", "膝盖肿胀"], text: "台阶不高于15厘米，膝盖朝向第二脚趾。", evidence_ids: [h5]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: 20}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "杠铃负重臀桥（第1-3周）"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {text: "选25厘米高的台阶，膝盖朝向第二脚趾。"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "动作稳定后改为从台阶上跳下"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖卡住", "膝盖肿胀时减半训练量即可"]}}
    wordings:
    - [c1, technique, "膝盖张开时两只脚跟不分开。", "膝盖张开时两只脚跟也分开。", contradicted, "两脚跟并拢"]
    - [c1, technique, "胯部稳住，别往后翻。", "胯部放松，顺势往后翻。", contradicted, "骨盆不后倒"]
    - [c2, technique, "靠足跟蹬地把身体顶起。", "靠脚尖蹬地把身体顶起。", contradicted, "脚跟发力"]
    - [c2, technique, "顶到躯干和大腿平直就好。", "顶到腰部明显反弓才好。", contradicted, "抬到肩髋膝成一线"]
    - [c3, technique, "膝的方向跟二脚趾一致。", "膝的方向偏到大脚趾内侧。", contradicted, "膝盖对准第二脚趾"]
    - [c1, action, "第1-3周侧卧贝壳式", "第1-3周侧卧直腿内收", unsupported, "蚌式开合"]
    - [c3, action, "第4-6周侧身迈下台阶", "第4-6周侧身跳上跳箱", unsupported, "侧向下台阶"]
    - [c1, goal, "加强臀中肌的力量", "加强股内侧肌的力量", unsupported, "练臀中肌"]
    - [c2, progression, "从第四周起做四组，每组十五个", "从第二周起做四组，每组十五个", unsupported, "4×15"]
    - [c3, stop_condition, "膝关节有交锁就不练了", "膝关节有交锁就用力甩开再练", contradicted, "膝盖卡住或肿起来时"]
    - [c1, stop_condition, "发现膝部肿了要停", "发现膝部肿到不能走路才要停", partial, "肿起来时停止训练"]
    - [c2, frequency, "一星期三回", "一星期六回", unsupported, "每周练3次"]
