- id: zh-m-007
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "醫師專欄：下床第一步像踩到釘子？談足底筋膜炎"
    text: |-
      門診來了一位在百貨公司站櫃的陳小姐，她說每天早上腳一落地就痛得想哭，走一走好一點，到了傍晚又開始痛。這是很典型的足底筋膜炎。足底筋膜像是撐住足弓的一條弓弦，久站、體重增加或鞋底太硬，都會讓它反覆受傷。我總是跟病人說，吃藥只是暫時的，想減輕腳跟疼痛，還是得自己做功課。
      第一招是足底筋膜伸展。坐在床邊，把痛的那隻腳翹到另一邊的大腿上，一手托住腳跟，另一手握住五根腳趾，輕輕往腳背的方向扳，直到摸得到腳底有一條繃緊的筋。維持20秒，重複5次，每天3回，第一回最好安排在下床之前。
      第二招是腳趾抓毛巾，用來訓練足弓的小肌肉。坐在椅子上，把毛巾平鋪在光滑的地板，赤腳踩上去，腳跟不要離地，只用腳趾把毛巾一點一點抓過來，抓完再攤平。每天1回，每回抓10遍。覺得很輕鬆以後，可以在毛巾尾端放一本書。
      第三招是冰瓶滾腳底。把寶特瓶裝水冷凍，外面包一層薄布，坐著踩在足弓下方，前後慢慢滾動，不要用力壓在腳跟最痛的那一點。每次5分鐘，最多不要超過10分鐘。糖尿病造成足部感覺遲鈍的人不可以做這一招，以免凍傷。
      行有餘力，也可以加上弓箭步拉小腿，每邊30秒。至於公園的健康步道，發炎時赤腳去踩只會更糟，請千萬別試。做上面任何一招時，若腳底出現撕裂般的疼痛或是麻木，就要停下來並回診。
      陳小姐兩個月後回來，笑著說終於敢下床了。（本文作者為復健科主治醫師）延伸閱讀：如何挑一雙好鞋
  claims:
  - {claim_id: c1, title: "足底筋膜伸展", goal: "緩解腳跟痛", dosage: {repetitions: 5, duration: "20秒", frequency: "每天3回"}, stop_conditions: ["腳底有撕裂痛或麻木時停止並回診"], text: "坐著把患腳放到對側大腿上，托住腳跟，將腳趾輕扳向腳背至足底緊繃。", evidence_ids: [E1]}
  - {claim_id: c2, title: "抓毛巾運動", goal: "強化足弓肌肉", dosage: {repetitions: 10, frequency: "每天1回"}, progression: "做得輕鬆後，在毛巾末端加放一本書", stop_conditions: ["腳底有撕裂痛或麻木時停止並回診"], text: "坐姿赤腳踩毛巾，腳跟貼地，以腳趾把毛巾逐步抓近。", evidence_ids: [E1]}
  - {claim_id: c3, title: "冰瓶滾腳底", goal: "減輕腳跟疼痛", dosage: {duration: "5分鐘"}, stop_conditions: ["腳底有撕裂痛或麻木時停止並回診"], contraindications: ["糖尿病導致足部感覺遲鈍"], text: "冷凍水瓶包上薄布，坐著以足弓前後緩慢滾動，避免重壓最痛處。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐著把患腳放到對側大腿上，托住腳跟，將腳趾往腳底方向下壓至緊繃。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "赤腳踩健康步道"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每兩小時一次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["糖尿病足部感覺遲鈍者也適用"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "兩週後改為跪坐在腳跟上壓腳趾"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "若腳底出現撕裂般的疼痛或是麻木，就要停下來並回診"}
    wordings:
    - [c1, technique, "翹起痛腳，用手把趾頭柔和地往上拉", "翹起痛腳，用拳頭把腳跟用力敲鬆", unsupported, "輕輕往腳背的方向扳"]
    - [c2, technique, "後跟固定在地上，靠趾頭蜷曲收攏毛巾", "後跟抬離地面，靠整條腿拖動毛巾", contradicted, "腳跟不要離地，只用腳趾把毛巾一點一點抓過來"]
    - [c3, technique, "隔著布把冰瓶踩在腳心來回滾", "不隔布把冰瓶直接貼著腳心來回滾", contradicted, "外面包一層薄布"]
    - [c3, technique, "坐著緩緩滾，痛點上不要使勁", "坐著緩緩滾，痛點上要特別使勁", contradicted, "不要用力壓在腳跟最痛的那一點"]
    - [c2, goal, "鍛鍊撐起足弓的小肌群", "矯正拇趾外翻的角度", unsupported, "用來訓練足弓的小肌肉"]
    - [c1, goal, "讓後腳跟不那麼痛", "讓腳跟骨刺消失", unsupported, "想減輕腳跟疼痛"]
    - [c2, progression, "不費力之後，壓本書在毛巾上增加重量", "不費力之後，改成單腳站著抓", unsupported, "可以在毛巾尾端放一本書"]
    - [c1, stop_condition, "足底發麻便中止，回門診評估", "足底發麻表示有效，可再拉久些", contradicted, "就要停下來並回診"]
    - [c3, contraindication, "因糖尿病而腳部知覺變差者禁用", "因甲狀腺疾病而怕冷者禁用", unsupported, "糖尿病造成足部感覺遲鈍的人不可以做這一招"]
    - [c1, repetitions, "連做五遍", "連做十五遍", unsupported, "重複5次"]
- id: zh-m-008
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "全髖關節置換手術後須知"
    text: |-
      矯形及創傷外科　病人資料單張
      手術後首十二星期，關節周圍的軟組織尚未癒合，人工關節
      較易脫位。期間切勿翹腳、坐矮凳或彎腰拾物，髖部屈曲不
      可超過九十度。以下運動可強化髖部肌肉，使你走路更穩。
      （甲）收緊臀肌
      仰臥，雙腿伸直並稍為分開。把兩邊臀部肌肉向中間夾緊，
      腰部不用抬起。保持五秒，期間如常呼吸，然後完全放鬆。
      每節十五次，每日四節。
      （乙）仰臥髖外展
      仰臥，膝部伸直，腳尖指向天花。把手術一邊的腿沿床面慢
      慢向外滑開，再滑回原位。收回時不可越過身體中線。每節
      十次，每日三節。如醫生告知曾修補臀中肌，不可做此運動。
      －－第 2 頁－－
      （丙）站立後伸腿
      手術後第三星期開始。雙手扶穩助行架，以沒有做手術的腿
      站好。手術腿保持伸直，慢慢向後提起少許，腰背挺直，上
      身不要前傾。停兩秒後放下。每節八次，每日兩節。六星期
      覆診並得到物理治療師同意後，可在足踝套上橡筋帶。
      （丁）腳踝上下擺動：每小時二十次。
      （戊）扶助行架在室內步行：每次十分鐘。
      運動時如髖部突然劇痛，或發覺手術腿變短，須立即停止並
      前往急症室。側睡時請在兩腿之間夾枕頭。職業治療師會為
      你安排加高廁板及長柄夾。日後如需脫牙，請告知牙醫你裝
      有人工關節。
      如需更改覆診日期，請親臨專科門診登記處。
  claims:
  - {claim_id: c1, title: "臀肌等長收縮", goal: "強化髖部肌肉", dosage: {repetitions: 15, duration: "保持5秒", frequency: "每日4節"}, stop_conditions: ["髖部突然劇痛或患腿變短，即停並到急症室"], text: "仰臥伸直雙腿，夾緊臀部後放鬆，其間保持正常呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰臥髖外展", goal: "加強髖部力量，令步行更穩", dosage: {repetitions: 10, frequency: "每日3節"}, stop_conditions: ["髖部突然劇痛或患腿變短，即停並到急症室"], contraindications: ["曾修補臀中肌"], text: "腳尖朝上、膝部伸直，患腿貼床向外滑出再收回，不要越過中線。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站立髖後伸", goal: "改善步行穩定性", dosage: {repetitions: 8, duration: "停2秒", frequency: "每日2節"}, progression: "六星期覆診並獲物理治療師同意後，可於足踝加橡筋帶", stop_conditions: ["髖部突然劇痛或患腿變短，即停並到急症室"], text: "術後第三星期起，扶助行架站穩，患腿伸直向後稍稍提起，軀幹保持挺直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "腳尖朝上、膝部伸直，患腿貼床向外滑出再收回，並越過中線交叉到另一邊。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "手術翌日起，扶助行架站穩，患腿伸直向後稍稍提起，軀幹保持挺直。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "側臥負重髖外展"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "可自行於足踝加橡筋帶"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髖部突然劇痛或患腿變短，可服止痛藥後繼續"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "如醫生告知曾修補臀中肌，不可做此運動"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    wordings:
    - [c1, technique, "平躺把屁股兩側往內收緊，照常呼吸", "平躺把屁股兩側往內收緊，屏住呼吸", contradicted, "保持五秒，期間如常呼吸"]
    - [c2, technique, "直腿在床上往旁邊移開，腳趾一直朝天", "直腿在床上往旁邊移開，腳趾一直朝內轉", contradicted, "腳尖指向天花"]
    - [c3, technique, "握穩架子，直腿往後抬一點，身體不俯前", "握穩架子，直腿往後抬一點，身體盡量俯前", contradicted, "慢慢向後提起少許，腰背挺直"]
    - [c3, technique, "用好腿支撐，開刀的腿緩緩後提", "用開刀的腿支撐，好腿快速後踢", contradicted, "以沒有做手術的腿"]
    - [c1, goal, "令髖關節附近的肌肉更有力", "令臀部脂肪減少", unsupported, "以下運動可強化髖部肌肉"]
    - [c3, goal, "行路時更穩陣", "兩腿長度回復一致", unsupported, "使你走路更穩"]
    - [c3, progression, "第六週覆診獲治療師批准，才加橡筋阻力", "第二週覆診獲治療師批准，才加橡筋阻力", unsupported, "覆診並得到物理治療師同意後"]
    - [c2, stop_condition, "發現開刀那條腿短了，要停下去急症室", "發現開刀那條腿短了，留待下次覆診再說", contradicted, "或發覺手術腿變短，須立即停止並"]
    - [c1, frequency, "一天分四回做", "一天分八回做", unsupported, "每日四節"]
    - [c2, contraindication, "做過臀中肌修補者不適合", "做過臀中肌修補者尤其適合", contradicted, "曾修補臀中肌，不可做此運動"]
- id: zh-m-009
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "胸腔镜肺叶切除术后呼吸锻炼"
    text: |-
      手术后因为伤口疼，很多病友不敢深呼吸，也不敢咳嗽，痰就容易积在肺里。坚持下面的锻炼，可以促进余肺复张、帮助排痰，降低肺部感染的机会。
      一、呼吸训练器吸气。①坐直，把训练器竖直拿在眼前；②先正常呼出一口气；③用嘴唇包紧咬嘴，缓慢而深长地吸气，让活塞升起；④吸满后屏气3秒；⑤松开咬嘴，自然呼气。每回10次，白天每2小时一回。连续两天都能达到目标刻度，就把目标上调250毫升。有未经引流的气胸者禁用。
      二、有效咳嗽。①坐在床边，身体稍向前倾；②抱一个枕头压住伤口；③深吸一口气；④收紧腹部，短促有力地咳两声；⑤把痰吐在纸巾上，再平静呼吸。每回3遍，每天4回，进食后半小时内不要做。
      三、腹式呼吸：每次8分钟，每天3次。
      锻炼中如果咯出鲜血或突然憋喘加重，请立即停止并呼叫医护人员。痰中带少量暗红色血丝在术后头几天比较常见。请务必戒烟，家属也不要在室内吸烟。
  - evidence_id: E2
    title: "胸外科术后肩部活动"
    text: |-
      手术一侧的肩膀长时间不动，容易变得僵硬，穿衣梳头都不方便。拔除引流管后可练习手指爬墙：面向墙站好，术侧手指贴墙，一点点向上爬，到伤口有轻微牵扯感时停15秒，再慢慢爬下来，每回6次，每天2回。也可以做耸肩运动，每回12次。若伤口裂开应停止。出院一个月内不要提重物，病理报告请在自助机上打印。
  claims:
  - {claim_id: c1, title: "激励式肺量计训练", goal: "帮助剩余的肺重新张开", dosage: {repetitions: 10, duration: "屏气3秒", frequency: "白天每2小时一回"}, progression: "连续两天达标后，目标提高250毫升", stop_conditions: ["咯鲜血或憋喘突然加重时立即停止并呼叫医护"], contraindications: ["未引流的气胸"], text: "坐直，呼气后含紧咬嘴慢慢深吸，吸满稍作屏气，再松口呼出。", evidence_ids: [E1]}
  - {claim_id: c2, title: "有效咳嗽", goal: "促进痰液排出", dosage: {repetitions: 3, frequency: "每天4回"}, stop_conditions: ["咯鲜血或憋喘突然加重时立即停止并呼叫医护"], contraindications: ["进食后半小时内"], text: "坐位略前倾，用枕头护住伤口，深吸气后收腹用力短咳两声。", evidence_ids: [E1]}
  - {claim_id: c3, title: "手指爬墙", goal: "防止术侧肩膀僵硬", dosage: {repetitions: 6, duration: "停15秒", frequency: "每天2回"}, stop_conditions: ["伤口裂开时停止"], text: "拔管后面墙站立，术侧手指沿墙上爬至轻微牵扯处停住，再缓慢爬下。", evidence_ids: [E2]}
  - {claim_id: c4, title: "腹式呼吸", dosage: {duration: "8分钟", frequency: "每天3次"}, stop_conditions: ["咯鲜血或憋喘突然加重时立即停止并呼叫医护"], text: "吸气时腹部鼓起，呼气时腹部回落。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直，吸气后含紧咬嘴，快速用力向训练器里吹气，再松口。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两天达标后，目标提高750毫升"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["气胸未引流时也可使用"]}}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "三天后在腹部压2公斤沙袋"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["连续三天咯鲜血才需要停止"]}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "拔管后面墙站立，术侧手指沿墙上爬至轻微牵扯处停住，再请家属把手臂往上推。"}}
    wordings:
    - [c1, technique, "嘴巴包住吸嘴，又慢又深地吸，使活塞上升", "嘴巴包住吸嘴，又急又浅地吸，使活塞跳动", contradicted, "缓慢而深长地吸气，让活塞升起"]
    - [c2, technique, "抱枕按住切口，吸足气再使劲咳出", "平躺举起双臂，吸足气再使劲咳出", contradicted, "抱一个枕头压住伤口"]
    - [c3, technique, "手指顺墙往高处挪，切口微微发紧就停", "手指顺墙往高处挪，切口明显疼痛才停", contradicted, "到伤口有轻微牵扯感时停15秒"]
    - [c2, technique, "坐在床沿微微俯身，肚子发力咳嗽", "坐在床沿喝一口冰水，肚子发力咳嗽", unsupported, "收紧腹部，短促有力地咳两声"]
    - [c1, goal, "让肺扩张，少得肺炎", "让切掉的肺叶再长出来", unsupported, "促进余肺复张"]
    - [c2, goal, "把积在肺里的痰清出来", "防止肿瘤复发", unsupported, "帮助排痰"]
    - [c1, frequency, "日间隔两个钟头练一回", "日间隔半个钟头练一回", unsupported, "白天每2小时一回"]
    - [c2, contraindication, "刚吃完饭的30分钟里别练", "刚吃完饭的30分钟里练最好", contradicted, "进食后半小时内不要做"]
    - [c4, stop_condition, "咳出鲜红的血要马上停并叫护士", "咳出鲜红的血漱漱口接着练", contradicted, "请立即停止并呼叫医护人员"]
    - [c4, action, "膈式呼吸", "吹气球", unsupported, "腹式呼吸"]
