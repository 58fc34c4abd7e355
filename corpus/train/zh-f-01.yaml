- id: zh-f-001
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "人工髖關節置換（後側開口）返家運動｜護理指導單張"
    text: |-
      親愛的病友您好：傷口拆線前也要動一動，下列運動請在床上完成。
      一、足踝幫浦
      平躺，腳板用力往上翹，再往下踩，上下各停3秒。可促進下肢血液回流、預防深部靜脈栓塞。清醒時每小時20下。
      二、夾臀運動
      雙腿伸直，兩側屁股用力夾緊，臀部不必抬離床面，維持5秒後放鬆。每回10下，每天4回，目的在喚醒臀部肌肉。
      三、平躺腿外滑
      腳尖朝向天花板，開刀腳貼著床面慢慢往外滑，再收回，收回時不可越過身體中線。每回15下，每天2回。能加強髖外側肌力，走路較不搖晃。術後滿6週且經醫師同意，才可改為側躺抬腿。
      （背面尚有內容）
  - evidence_id: E2
    text: |-
      ◎注意事項
      1.三個月內請勿翹腳、盤腿或坐矮板凳，髖部彎曲不可超過90度。撿東西請用長柄夾，馬桶建議加裝增高器。
      2.做任何一項運動時，若髖部突然劇痛、兩腳變得不等長或小腿腫脹發熱，請立即停止並至急診就醫。
      3.已診斷有下肢靜脈血栓者，不可做足踝幫浦。
      4.傷口保持乾燥，美容膠帶不必自行撕除。
      ◎小測驗（對的打○）
      （　）回家後可以坐小板凳洗澡。
      諮詢專線：請撥總機轉骨科病房護理站　表單編號 OR-112　第三版　祝您早日康復
  claims:
  - {claim_id: c1, title: "踝幫浦運動", goal: "幫助腿部血液回流，預防血栓", dosage: {repetitions: 20, duration: "上翹、下踩各停3秒", frequency: "醒著時每小時一回"}, contraindications: ["已確診下肢靜脈血栓"], stop_conditions: ["髖部突發劇痛、出現長短腳或小腿腫熱時，馬上停下並掛急診。"], text: "躺平後把腳背盡量勾起，再向下壓。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "臀肌等長收縮", dosage: {repetitions: 10, duration: "每下5秒", frequency: "一天4回"}, stop_conditions: ["髖部突然劇痛", "兩腳不等長", "小腿腫脹發熱"], text: "腿伸直躺好，夾緊兩邊臀部再放鬆。屁股留在床上即可。保持自然呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰臥髖外展", goal: "強化髖外側肌肉，讓步態更穩", dosage: {repetitions: 15, frequency: "每天2回"}, progression: "手術滿6週並獲醫師同意後，改做側躺抬腿。", stop_conditions: ["若髖部突然很痛、雙腿長度不一或小腿又腫又熱，立即停止並到急診。"], text: "腳尖朝上，患腿沿床面向外滑開。滑回來時不要超過身體中線。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["髖部突然劇痛", "小腿腫脹發熱"]}, quote: "兩腳變得不等長"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "已診斷有下肢靜脈血栓者"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "腳尖朝上，患腿沿床面向外滑開。滑回來時要稍微越過身體中線。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "腳尖朝上，患腿抬離床面向外打開。滑回來時不要超過身體中線。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髖部突發劇痛、出現長短腳或小腿腫熱時，放慢速度把這一回做完。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["已確診下肢靜脈血栓者也可以做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "股四頭肌等長收縮"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "彈力帶仰臥髖外展"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "清醒時每小時一回"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "預防深部靜脈栓塞"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "手術滿6週後，改做側躺抬腿。"}}
    wordings:
    - [c3, technique, "滑動時腳趾一直指向正上方。", "滑動時腳趾一直指向內側。", contradicted, "腳尖朝向天花板"]
    - [c2, technique, "左右臀部一起出力收緊。", "只有開刀側臀部出力收緊。", contradicted, "兩側屁股用力夾緊"]
    - [c1, technique, "腳掌像踩油門一樣上下擺動。", "腳掌像畫圓一樣左右繞圈。", unsupported, "腳板用力往上翹，再往下踩"]
    - [c1, action, "勾腳踩腳", "站姿踮腳", unsupported, "足踝幫浦"]
    - [c2, action, "床上收緊臀部", "床上抬臀搭橋", unsupported, "夾臀運動"]
    - [c2, goal, "讓臀肌重新學會出力", "讓臀肌重新學會出力並消除傷口腫脹", partial, "喚醒臀部肌肉"]
    - [c3, goal, "減少走路時身體左右晃", "減少走路時膝蓋疼痛", unsupported, "走路較不搖晃"]
    - [c3, stop_condition, "小腿腫起來又發燙就別再做，直接去急診。", "小腿腫起來又發燙超過三天就別再做，直接去急診。", partial, "小腿腫脹發熱"]
    - [c3, progression, "開刀六週後，醫師點頭才換成側臥抬腿。", "開刀三週後，醫師點頭才換成側臥抬腿。", contradicted, "術後滿6週且經醫師同意"]
    - [c2, duration, "每次夾住五秒", "每次夾住三秒", unsupported, "維持5秒後放鬆"]
- id: zh-f-002
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      · 46 ·  脑卒中居家康复手册
      第三节 卧床期的主动活动
      1．双手叉握上举 仰卧，十指交叉，患侧拇指压在健侧拇
      指之上，由健手带动患手伸肘举过头顶，再缓慢放回胸前。
      可维持肩关节活动范围，抑制上肢屈肌痉挛。每组 10 次，
      每日 3 组。肩关节半脱位者不做此项。
      2．双桥运动 仰卧屈膝，两足平踏床面，家属扶住患膝防
      止其向外倒，抬起臀部保持 5～10 s，每组 8 次，每日 2
      组。此动作提高骨盆控制能力，也方便放置便盆。能独立保
      持 10 s 且骨盆不歪斜后，可改为患腿支撑的单桥。
      3．向健侧翻身 健足插入患腿下方，叉握的双手左右摆动，
      借惯性翻向健侧，每次练 5 遍。切忌拉拽患肢。
  - evidence_id: E2
    text: |-
      第四章 训练安全  · 47 ·
      上述训练应在生命体征平稳后开始，餐后不宜马上进行。家属
      常有“练得越狠好得越快”的误解，自行购买滑轮吊环牵拉患
      臂，或让患者反复捏握力圈，前者易伤肩，后者会加重手指痉
      挛，均不应采用。
      训练中一旦出现头痛呕吐、言语较前含糊或肢体无力加重，须
      立即中止并拨打急救电话。收缩压高于 180 mmHg 者当日不做
      桥式运动。各动作用力均以不感到疲劳为度，不要憋气。
      图 4-1 床上良肢位摆放（略）
      图 4-2 家属辅助手法示意（略）
  claims:
  - {claim_id: c1, title: "双手交叉上举", goal: "保持肩部活动度，减轻手臂屈肌痉挛", dosage: {sets: 3, repetitions: 10, frequency: "每天"}, contraindications: ["肩关节半脱位"], stop_conditions: ["头痛呕吐、说话更含糊或肢体更无力时，立刻停下并呼叫急救。"], text: "卧床期生命体征平稳后开始，避开刚吃完饭时。仰卧十指相扣，患侧拇指在上。用好手带着患手伸直胳膊举过头，再慢慢放回。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "双腿桥式", goal: "增强骨盆控制", dosage: {sets: 2, repetitions: 8, duration: "抬起后停5秒", intensity: "不觉得累为宜"}, progression: "能自己撑住10秒且骨盆不歪，再练患腿支撑的单桥。", contraindications: ["当天收缩压超过180 mmHg"], stop_conditions: ["头痛呕吐", "言语比之前含糊", "肢体无力加重"], text: "卧床期生命体征平稳后练，饭后不马上做。屈膝踩床，家属扶稳患侧膝盖，把臀部抬起。出现停止信号即打急救电话。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "健侧翻身练习", dosage: {repetitions: 5}, text: "卧床期练习：把好脚伸到患腿下面。双手相扣左右摆动，顺势翻到健侧。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头痛呕吐或肢体更无力时，立刻停下并呼叫急救。"]}, quote: "言语较前含糊"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "收缩压高于 180 mmHg"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "卧床期生命体征平稳后开始，避开刚吃完饭时。仰卧十指相扣，健侧拇指在上。用好手带着患手伸直胳膊举过头，再慢慢放回。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "卧床期练习：把好脚伸到患腿下面。请家属拉住患肢，顺势翻到健侧。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头痛呕吐、说话更含糊或肢体更无力时，歇十分钟再接着练。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩关节半脱位者可照常做此项"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "滑轮吊环牵拉患臂"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "健侧卧位坐起练习"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能自己撑住10秒且骨盆不歪，再练健腿支撑的单桥。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "维持肩关节活动范围"}}
    wordings:
    - [c1, technique, "举起时胳膊肘是伸直的。", "举起时胳膊肘是弯着的。", contradicted, "伸肘举过头顶"]
    - [c2, technique, "两只脚掌都踩实在床上。", "两只脚只用脚尖点在床上。", contradicted, "两足平踏床面"]
    - [c2, technique, "抬臀时别屏住呼吸。", "抬臀时先屏住呼吸。", contradicted, "不要憋气"]
    - [c2, action, "仰卧双腿抬臀", "仰卧负重抬臀", partial, "双桥运动"]
    - [c1, action, "十指相扣举臂", "双手持棒举臂", unsupported, "双手叉握上举"]
    - [c2, goal, "让卧床时使用便盆更容易", "让卧床时排便更通畅", unsupported, "也方便放置便盆"]
    - [c1, goal, "避免肩膀活动范围变小", "避免肩膀活动范围变小，恢复手指抓握", partial, "可维持肩关节活动范围"]
    - [c2, stop_condition, "手脚比原先更没劲，就停下叫救护车。", "手脚完全不能动了，才停下叫救护车。", partial, "肢体无力加重"]
    - [c2, contraindication, "高压过了180的那天不练。", "低压过了90的那天不练。", unsupported, "者当日不做"]
    - [c1, intensity, "轻松用力，不练到累", "持续用力，一直练到累", contradicted, "以不感到疲劳为度"]
- id: zh-f-003
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "慢阻肺病 病友常見問題"
    text: |-
      主頁 > 病人資訊 > 胸肺復康
      問：一行路就氣促，有甚麼方法？
      答：可學「圓唇呼吸」。用鼻吸氣數2下，然後嘴唇縮成吹口哨狀，慢慢呼氣數4下，切勿用力吹。這樣可令氣道保持張開，排走困在肺內的空氣。每次5分鐘，每日4次。
      問：晾衫、梳頭都好辛苦？
      答：多數是手臂耐力不足，建議做坐式舉水樽。坐在有靠背的椅上，兩手各握一支半公升水樽，呼氣時向前舉至膊頭高度，吸氣時放下。每組12下，做2組，隔日一次。連續兩星期都能輕鬆完成，可轉用一公升水樽。
      問：可以落街嗎？
      答：鼓勵每日平路步行20分鐘以改善心肺耐力，速度以微喘但仍能講完整句子為準。體力差者可分成兩段，各10分鐘。
  - evidence_id: E2
    text: |-
      問：甚麼時候不應運動？
      答：正在發燒，或痰量增多兼轉黃綠色的日子，不應舉水樽或步行，宜及早覆診。圓唇呼吸則任何時候都可以做。
      問：途中要留意甚麼？
      答：舉水樽或步行期間如有胸口翳悶、嘴唇發紫，或血氧跌至88%以下，必須即時停止，坐下並向人求助。使用家居氧氣的病友請勿自行調校流量。
      問：聽街坊說吹氣球可以練肺？
      答：我們不建議，用力吹氣球會令肺內壓力上升，肺氣腫病人或有氣胸風險。
      以上資料只供參考｜列印此頁｜返回頁頂
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "让气道保持开放，排出肺里滞留的气体", dosage: {duration: "5分钟", frequency: "每天4次"}, text: "鼻子吸气数到2。把嘴噘成吹口哨的样子，缓缓呼气数到4。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位水瓶前平举", dosage: {sets: 2, repetitions: 12, frequency: "隔天一次"}, progression: "连续两周都做得轻松，就换成1升的水瓶。", contraindications: ["发烧", "痰变多且呈黄绿色"], stop_conditions: ["胸闷、嘴唇发紫或血氧低于88%时马上停下，坐下求助。"], text: "坐靠背椅，双手各拿500毫升水瓶。呼气时前举到与肩同高，吸气时放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "平地步行", goal: "提高心肺耐力", dosage: {duration: "20分钟", frequency: "每天", intensity: "略喘但能说整句话"}, regression: "体力不够可拆成两次，每次10分钟。", contraindications: ["发烧时", "痰量增加并转为黄绿色时"], stop_conditions: ["胸口发闷", "口唇青紫", "血氧降到88%以下"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸闷或血氧低于88%时马上停下，坐下求助。"]}, quote: "嘴唇發紫"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["发烧时"]}, quote: "痰量增多兼轉黃綠色"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐靠背椅，双手各拿500毫升水瓶。吸气时前举到与肩同高，呼气时放下。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "鼻子吸气数到2。把嘴噘成吹口哨的样子，使劲吹气数到4。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸口发闷", "口唇青紫", "血氧降到80%以下"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["发烧时坐着练无妨", "痰变多且呈黄绿色"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "吹口哨练习"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "上坡步行"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "练满两周就换成1升的水瓶。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "提高心肺耐力，减少痰量"}}
    wordings:
    - [c1, technique, "呼气的时间是吸气的两倍。", "吸气的时间是呼气的两倍。", contradicted, "慢慢呼氣數4下"]
    - [c2, technique, "手臂抬到肩膀那么高即可。", "手臂抬到高过头顶为止。", contradicted, "向前舉至膊頭高度"]
    - [c1, technique, "空氣由鼻孔吸入。", "空氣由嘴巴吸入。", contradicted, "用鼻吸氣數2下"]
    - [c1, action, "噘嘴式呼吸", "腹式呼吸", unsupported, "圓唇呼吸"]
    - [c3, action, "平路走路", "吹氣球練肺", contradicted, "每日平路步行"]
    - [c2, goal, "让手臂更耐用，晾衣梳头不那么吃力", "让手指更灵活，扣扣子不那么吃力", unsupported, "手臂耐力不足"]
    - [c1, goal, "缓解走路时的气短", "缓解走路时的气短并修复肺泡", partial, "一行路就氣促"]
    - [c3, stop_condition, "走着觉得胸口憋闷，立即坐下找人帮忙。", "走着觉得胸口憋闷，放慢脚步走完全程。", contradicted, "如有胸口翳悶"]
    - [c3, regression, "体弱的人分两回走，一回十分钟。", "体弱的人改为坐着踏步，一回十分钟。", unsupported, "體力差者可分成兩段"]
    - [c3, intensity, "有点喘，说话仍连贯", "喘到只能说单字", contradicted, "微喘但仍能講完整句子"]
- id: zh-f-004
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "产后腹直肌分离家庭作业表（产后42天复查合格后使用）"
    text: |-
      | 项目 | 怎么做 | 量 | 作用 |
      |---|---|---|---|
      | 呼气收腹 | 仰卧屈膝，手放肚脐两侧；吸气肚子鼓起，呼气时肚脐轻轻沉向脊柱，约三成力 | 15次/组，3组，每日 | 激活腹横肌 |
      | 脚跟滑行 | 先收腹，一侧脚跟贴垫向远处滑至腿伸直，再收回；腰不要拱起 | 左右各8次，2组，隔日 | 练骨盆稳定 |
      | 四点跪位收腹 | 手在肩下、膝在髋下，背放平，呼气把肚子向上提 | 保持6秒×10次，每周5天 | 抗重力控制腹壁 |
      备注：脚跟滑行全程腹中线不鼓包，可升级为脚跟离地滑行。手腕痛的妈妈跪位时改用前臂支撑。
  - evidence_id: E2
    text: |-
      盆底康复中心温馨提示
      很多宝妈着急瘦肚子，一出月子就做仰卧起坐、平板支撑，这两样在分离恢复前都不要做，腹压一高缝隙反而更宽。束腹带也不能代替训练。
      作业表里的动作，练的时候出现漏尿、阴道坠胀或者鲜红色出血，请停止练习，回门诊评估。
      有脐疝的不做四点跪位收腹，另外两项不受影响。
      建议喂完奶、排空膀胱再练，会舒服些。每四周来测一次间距，记得带上打卡表。
      门诊时间：周一至周六上午　地点：妇幼楼三层东侧　扫码关注可预约
  claims:
  - {claim_id: c1, title: "仰卧呼吸收腹", goal: "唤醒腹横肌", dosage: {sets: 3, repetitions: 15, intensity: "轻柔，三成力左右", frequency: "每天"}, stop_conditions: ["漏尿、阴道有下坠感或见鲜红出血就停练，回门诊检查。"], text: "产后42天复查合格后开始。屈膝躺好，吸气鼓肚子，呼气把肚脐轻收向脊柱。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧滑脚跟", dosage: {sets: 2, repetitions: "每侧8次", frequency: "隔天"}, progression: "整个过程腹部中线都不鼓起时，改为脚跟悬空滑行。", stop_conditions: ["漏尿", "阴道坠胀", "鲜红色出血"], text: "产后42天复查合格后开始。收住腹部，单侧脚跟沿垫子滑出去再收回。腰部别拱起来。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "四点跪位收腹", goal: "练习对抗重力控制腹壁", dosage: {repetitions: 10, duration: "6秒", frequency: "每周5天"}, regression: "手腕疼就用前臂撑地。", contraindications: ["脐疝"], stop_conditions: ["出现漏尿、阴道坠胀或鲜血时停止并复诊。"], text: "通过产后42天复查再练。手膝撑地、背部放平，呼气时上提腹部。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现漏尿或鲜血时停止并复诊。"]}, quote: "阴道坠胀"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "屈膝躺好，吸气鼓肚子，呼气把肚脐轻收向脊柱。"}, quote: "产后42天复查合格后使用"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "产后42天复查合格后开始。收住腹部，两侧脚跟同时沿垫子滑出去再收回。腰部别拱起来。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "通过产后42天复查再练。手膝撑地、背部向上拱圆，呼气时上提腹部。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["漏尿、阴道有下坠感或见鲜红出血连续一周就停练，回门诊检查。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有脐疝的不受影响，可以练"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "平板支撑"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "仰卧蹬自行车"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "唤醒腹横肌，瘦肚子"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "腹中线不鼓包后，升级为膝盖离地。"}}
    wordings:
    - [c1, technique, "两手搭在肚脐左右。", "两手抱在后脑勺下。", contradicted, "手放肚脐两侧"]
    - [c3, technique, "膝盖放在髋关节正下方。", "膝盖放在髋关节后方一大步。", contradicted, "手在肩下、膝在髋下"]
    - [c2, technique, "收好腹再开始动腿。", "腿滑直以后再开始收腹。", contradicted, "先收腹，一侧脚跟贴垫"]
    - [c3, action, "手膝位提腹", "手膝位对侧抬手抬腿", unsupported, "四点跪位收腹"]
    - [c2, action, "足跟贴垫滑动", "弹力带抗阻足跟滑动", partial, "脚跟滑行"]
    - [c2, goal, "让骨盆更稳", "让骨盆变窄", unsupported, "练骨盆稳定"]
    - [c1, goal, "找回腹横肌的发力", "找回臀大肌的发力", unsupported, "激活腹横肌"]
    - [c2, stop_condition, "练着有尿漏出来就不要再做，去门诊看看。", "练着有尿漏出来就垫上护垫，把这组做完。", contradicted, "练的时候出现漏尿"]
    - [c3, regression, "腕部疼痛者可换成小臂着地。", "膝部疼痛者可换成站着扶墙。", unsupported, "改用前臂支撑"]
    - [c1, intensity, "只用大约30%的力气", "要用大约80%的力气", unsupported, "约三成力"]
- id: zh-f-005
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "寶寶歪脖子怎麼辦？先天性肌肉性斜頸（以右側為例）"
    text: |-
      【側彎牽拉】寶寶仰躺，一手固定他的右肩，另一手扶頭，讓左耳慢慢靠近左肩，感到輕微阻力就停住15秒。一回10次，一天4回。用來拉長緊縮的胸鎖乳突肌。
      【玩具追視轉頭】拿會發出聲音的玩具從正前方慢慢移到寶寶右邊，引他自己把頭轉過去，大人不要動手扳。每回3分鐘，一天6回，可增加頸部主動旋轉角度。
      【清醒趴臥】在硬的墊子上趴著玩，大人全程在旁看顧，一天累計30分鐘，每次約5分鐘。能訓練頸背肌力，也可避免頭型睡扁。寶寶撐不起來時，可在胸口下墊毛巾捲。剛喝完奶不可趴。
  - evidence_id: E2
    text: |-
      給爸爸媽媽的叮嚀
      ＊牽拉時寶寶哼幾聲很常見，可以唱歌安撫；但如果臉色發青、呼吸變喘或劇烈哭鬧到全身僵硬，請馬上放手，停止牽拉並就醫。
      ＊鎖骨骨折尚未癒合，或X光顯示頸椎異常的寶寶，禁止做牽拉。
      ＊長輩常想用力推揉脖子上的硬塊，請不要這麼做，硬塊多半會自己慢慢變小。
      ＊睡覺一律仰睡，不要用米袋或定型枕夾住頭部。
      ＊大部分孩子持續治療幾個月就會改善，少數需要轉介小兒外科。
      復健科 兒童物理治療組 製　　本單張每年審閱一次
  claims:
  - {claim_id: c1, title: "頸部側彎伸展（右側斜頸）", goal: "延展緊繃的胸鎖乳突肌", dosage: {repetitions: 10, duration: "停15秒", frequency: "每天4回", intensity: "到有一點阻力為止"}, contraindications: ["鎖骨骨折未癒合", "X光見頸椎異常"], stop_conditions: ["寶寶臉發青、變喘或大哭到身體僵硬時，立刻鬆手並送醫。"], text: "讓寶寶躺著，按住右肩。扶著頭緩緩把左耳帶向左肩。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "用玩具引導轉頭", dosage: {duration: "3分鐘", frequency: "每天6回"}, text: "右側斜頸的寶寶，把有聲玩具由正面慢慢移往他的右側。等他自己轉頭，不用手去扳。", evidence_ids: [E1]}
  - {claim_id: c3, title: "趴姿遊戲", goal: "增強頸背力量並預防扁頭", dosage: {duration: "每次5分鐘左右"}, regression: "撐不住就在胸前墊個毛巾捲。", contraindications: ["剛喝完奶"], text: "趁寶寶醒著，讓他趴在硬墊上玩。大人要一直守在旁邊。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["X光見頸椎異常"]}, quote: "鎖骨骨折尚未癒合"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["寶寶臉發青或大哭到身體僵硬時，立刻鬆手並送醫。"]}, quote: "呼吸變喘"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "讓寶寶躺著，按住右肩。扶著頭緩緩把右耳帶向右肩。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "趁寶寶睡著，讓他趴在硬墊上。大人要一直守在旁邊。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["寶寶臉發青、變喘或大哭到身體僵硬時，唱歌安撫後繼續牽拉。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["剛喝完奶也可以趴"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "用力推揉頸部硬塊"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "大球上趴姿遊戲"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分鐘左右"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6回"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促進視力與聽力發展"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "硬塊變小後，每次停留延長到30秒。"}}
    wordings:
    - [c1, technique, "牽拉時寶寶臉朝上平躺。", "牽拉時寶寶臉朝下趴著。", contradicted, "寶寶仰躺"]
    - [c2, technique, "轉頭要由寶寶主動完成。", "轉頭要由大人用手幫忙扳到底。", contradicted, "大人不要動手扳"]
    - [c3, technique, "選結實不下陷的墊面。", "選鬆軟的棉被當墊面。", contradicted, "在硬的墊子上趴著玩"]
    - [c3, action, "醒時俯臥練習", "醒時扶坐練習", unsupported, "清醒趴臥"]
    - [c2, action, "追著玩具轉頭", "追著玩具翻身", unsupported, "玩具追視轉頭"]
    - [c2, goal, "讓寶寶自己轉頭的幅度變大", "讓寶寶脖子上的硬塊變小", unsupported, "增加頸部主動旋轉角度"]
    - [c3, goal, "減少頭被壓扁的機會", "減少頭被壓扁和吐奶的機會", partial, "避免頭型睡扁"]
    - [c1, stop_condition, "一看到臉色轉青就停手，帶去看醫師。", "臉色轉青超過五分鐘再停手，帶去看醫師。", partial, "如果臉色發青"]
    - [c3, regression, "抬不起上身時，把毛巾捲好墊在胸部下方。", "抬不起上身時，把毛巾捲好墊在額頭下方。", unsupported, "在胸口下墊毛巾捲"]
    - [c1, intensity, "輕輕拉，稍有阻力即止", "遇到阻力後再加壓拉到底", contradicted, "感到輕微阻力就停住"]
- id: zh-f-006
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "关节镜下肩袖修补术后康复路径（中小撕裂）"
    text: |-
      Ⅰ期 0–6周 保护期
      支具：外展枕全天佩戴，训练/洗漱可摘。禁主动抬臂。
      ①钟摆：健手扶桌，弯腰，患臂完全放松下垂，靠躯干晃动带动画小圈。2min/次，tid。→防粘连
      ②仰卧被动前屈：健手托患侧腕部上抬，患肩不发力，≤120°。10个/组×2组，bid。合并肩胛下肌修补者本项亦可做。
      Ⅱ期 7–12周 助力期
      ③手指爬墙：面墙站，手指交替上爬，至牵拉感处停10s，勿耸肩；下放时健手托扶。8个/组×3组，qd。→恢复上举角度。无耸肩代偿且前屈达150°→改无支撑主动上举。
      Ⅲ期 13周起 弹力带外旋等抗阻内容，另页。
  - evidence_id: E2
    text: |-
      各期通用（治疗师须口头交代并请患者签字）
      疼痛控制：训练时VAS≤3分。练后冰敷15min，毛巾隔开皮肤。
      中止指征：肩部撕裂样痛；突发抬臂无力；切口渗液。任一项出现即停训，当日联系手术组。
      体位性眩晕者禁做钟摆（弯腰易跌倒）。
      睡眠：半卧位较舒适，肘后垫枕，不压患侧。
      家属常问的吊单杠、甩臂“拉开筋”，全程禁止。
      复查：术后2周拆线，6周、12周门诊，必要时超声评估腱骨愈合。
      医师签名________ 患者/家属签名________ 日期________
  claims:
  - {claim_id: c1, title: "钟摆运动", goal: "预防肩关节粘连", dosage: {duration: "2分钟", frequency: "每天3次"}, contraindications: ["体位性眩晕"], stop_conditions: ["肩部像撕裂一样痛、手臂突然抬不动或伤口渗液时停练，当天联系手术医生。"], text: "术后0–6周进行。好手扶桌俯身，患臂松松垂下，用身体的晃动带它画小圈。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧被动抬臂", dosage: {sets: 2, repetitions: 10, frequency: "每天2次", intensity: "不超过120°，疼痛不超过3分"}, stop_conditions: ["肩部撕裂样痛", "突然抬臂无力", "切口渗液"], text: "术后6周内，躺着用健侧手托住患侧手腕向上抬。患肩保持放松。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "面墙爬墙", goal: "恢复手臂上举的幅度", dosage: {sets: 3, repetitions: 8, duration: "高点停10秒", frequency: "每天1次"}, progression: "不耸肩且前屈到150°后，改为不扶墙主动上举。", stop_conditions: ["有撕裂样肩痛、突发无力或切口渗液即停止，并在当天告知手术组。"], text: "术后第7–12周进行。面对墙，手指一步步向上爬到有牵拉感，放下时用好手托着。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "面对墙，手指一步步向上爬到有牵拉感，放下时用好手托着。"}, quote: "Ⅱ期 7–12周"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩部撕裂样痛", "切口渗液"]}, quote: "突发抬臂无力"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后0–6周进行。好手扶桌俯身，躯干不动，用患肩的力量带手臂画小圈。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后6周内，躺着用健侧手托住患侧手腕向上抬。患肩跟着一起发力。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有撕裂样肩痛、突发无力或切口渗液时爬低一些，练后冰敷即可。"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "术后0–6周的患者进行。面对墙，手指一步步向上爬到有牵拉感，放下时用好手托着。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "持哑铃钟摆运动"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊单杠"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "抬到150°，疼痛不超过3分"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "不耸肩且前屈到120°后，改为不扶墙主动上举。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防肩关节粘连，加快腱骨愈合"}}
    wordings:
    - [c3, technique, "往上爬时肩膀不要跟着耸起。", "往上爬时可借耸肩多够一点。", contradicted, "勿耸肩"]
    - [c1, technique, "没手术的那只手撑在桌上。", "做了手术的那只手撑在桌上。", contradicted, "健手扶桌"]
    - [c2, technique, "练完隔着毛巾冰敷肩部。", "练完隔着毛巾热敷肩部。", contradicted, "毛巾隔开皮肤"]
    - [c1, action, "俯身垂臂画圈", "站立抡臂画大圈", unsupported, "患臂完全放松下垂"]
    - [c2, action, "卧位健手托举患臂", "卧位被动肩外旋", unsupported, "仰卧被动前屈"]
    - [c1, goal, "别让术后肩膀粘住", "别让术后三角肌萎缩", unsupported, "→防粘连"]
    - [c3, goal, "把胳膊重新举高", "把胳膊重新背到身后", unsupported, "恢复上举角度"]
    - [c1, stop_condition, "刀口往外渗水就暂停，当天找手术团队。", "刀口往外渗水就暂停，等12周复查时再找手术团队。", partial, "当日联系手术组"]
    - [c1, contraindication, "一变换姿势就头晕的人不做。", "一变换姿势就头晕的人扶稳桌子就能做。", contradicted, "体位性眩晕者禁做钟摆"]
    - [c2, frequency, "一日两回", "一日三回", unsupported, "×2组，bid"]
