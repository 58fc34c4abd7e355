- id: zh-m-025
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "中風後手部功能居家訓練"
    text: |-
      手的恢復通常比腳慢，不少病友因此習慣什麼事都交給好手，患手便漸漸被大腦遺忘。只要反覆練習，大腦仍有機會建立新的連結。以下活動可降低手部的僵硬，並增進抓握與放開的能力，讓您在吃飯、穿衣時多用得上患手。
      活動一：手指與手腕伸展
      1.坐在桌前，患側前臂放在桌上。2.用好手先把患側大拇指輕輕往外打開。3.再把其餘四指慢慢扳直。4.連同手腕一起緩緩往上翹，遇到阻力時等它放鬆，不可硬扳。維持30秒，做5次，每天3回。手部紅腫發熱時不可做。
      活動二：鏡像治療
      1.取下兩手的手錶和戒指。2.把鏡子立在身體正中間，鏡面朝向好手。3.患手藏在鏡子後面。4.眼睛注視鏡中的影像，好手慢慢握拳再張開。5.同時想像患手也在動，並試著跟著做。每次15分鐘，每週5天。
      活動三：移杯練習
      1.坐正，桌上放一個空的塑膠杯。2.患手往前伸，張開手指握住杯身。3.拿起來移到旁邊，放穩後再鬆手。4.過程中不要聳肩，也不要用身體前傾來代替伸手。每回12次，每天2回。連續三天都沒有掉落，可在杯中裝半杯冷水。
      活動四：翻撲克牌，每回20張。活動五：夾曬衣夾，每回10個。
      練習時若肩膀或手腕疼痛，或是感到頭暈，請停止並告訴治療師。患手感覺較差，請遠離熱水和刀具。坐輪椅時請把患手放在桌板上，不要垂在輪子旁。
      復健科職能治療室　輔具諮詢請洽各縣市輔具中心
  claims:
  - {claim_id: c1, title: "手指手腕伸展", goal: "減輕手部僵硬", dosage: {repetitions: 5, duration: "30秒", frequency: "每天3回"}, stop_conditions: ["肩腕疼痛或頭暈時停止並告知治療師"], contraindications: ["手部紅腫發熱"], text: "用健手先打開患側拇指，再扳直四指並緩緩翹起手腕，遇阻力不要硬來。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鏡像治療", goal: "促進患手抓放能力", dosage: {duration: "15分鐘", frequency: "每週5天"}, stop_conditions: ["肩腕疼痛或頭暈時停止並告知治療師"], text: "患手置於鏡後，看著鏡中健手握拳、張開，並想像患手一起動作。", evidence_ids: [E1]}
  - {claim_id: c3, title: "移杯練習", goal: "讓患手能參與進食等日常活動", dosage: {repetitions: 12, frequency: "每天2回"}, progression: "連續三天未掉落後，杯內裝半杯冷水", stop_conditions: ["肩腕疼痛或頭暈時停止並告知治療師"], text: "坐正，以患手握住空塑膠杯移到一旁，放穩再鬆開，避免聳肩。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "健手置於鏡後，看著鏡中患手握拳、張開，並想像健手一起動作。"}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "連續三天未掉落後，杯內裝半杯熱水"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手部紅腫發熱時仍可照常伸展"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45分鐘"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善失語症"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "練習時若肩膀或手腕疼痛，或是感到頭暈，請停止並告訴治療師"}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "先把患手泡冰水，再用健手打開患側拇指，扳直四指並緩緩翹起手腕。"}}
    wordings:
    - [c1, technique, "從大拇指開始逐一攤開，卡住時等肌肉鬆了再動", "從大拇指開始逐一攤開，卡住時加把勁扳過去", contradicted, "遇到阻力時等它放鬆，不可硬扳"]
    - [c2, technique, "盯著鏡裡的倒影，讓好手緩緩開合", "閉著眼不看倒影，讓好手緩緩開合", contradicted, "眼睛注視鏡中的影像，好手慢慢握拳再張開"]
    - [c3, technique, "伸臂取杯、挪到側邊，軀幹不往前湊", "伸臂取杯、挪到側邊，靠軀幹往前湊", contradicted, "也不要用身體前傾來代替伸手"]
    - [c2, technique, "拿掉手上飾品，鏡子擺中央並遮住患手", "戴上加重手環，鏡子擺中央並遮住患手", unsupported, "取下兩手的手錶和戒指"]
    - [c1, goal, "讓手不那麼緊繃", "讓手的冷熱感覺復原", unsupported, "降低手部的僵硬"]
    - [c3, goal, "拿東西、放東西更順手", "預防第二次中風", unsupported, "增進抓握與放開的能力"]
    - [c3, progression, "三天都拿得穩，就加入半杯涼水", "三天都拿得穩，就換成玻璃大水壺", unsupported, "可在杯中裝半杯冷水"]
    - [c1, stop_condition, "手腕會痛就停下，向治療師反映", "手腕會痛就忍一下，撐到時間結束", contradicted, "請停止並告訴治療師"]
    - [c2, duration, "每回一刻鐘", "每回一小時", unsupported, "每次15分鐘"]
    - [c1, contraindication, "手又紅又腫、摸起來燙時別做", "手心容易流汗時別做", unsupported, "手部紅腫發熱時不可做"]
- id: zh-m-026
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "跟腱修補手術後康復程序"
    text: |-
      跟腱斷裂常見於週末才打羽毛球或籃球的中年人。縫合後的肌腱最怕過早被拉長，一旦變鬆，日後蹬地便會乏力。本程序分階段進行，目的是保護肌腱，同時防止肌肉萎縮，並逐步恢復小腿力量。
      第一階段（第1至4星期）
      全日穿著保護靴，休息時把腳墊高。
      側臥抬腿：穿著保護靴側臥，手術腿在上；下面的腿屈曲以保持平衡；上面的膝部伸直，把腿向上提起約三十厘米；身體不要向後倒；再慢慢放下。每組15次，2組，每日2節。
      腳趾屈伸：每小時10次。
      第二階段（第5至10星期）
      坐式提踵：除下保護靴，坐在椅上，膝部屈成直角；雙腳平放地面；前腳掌按地，把腳跟慢慢提起；停2秒後輕輕放下。每組20次，3組，每日1節。第8星期起如沒有腫痛，可在大腿上放2公斤沙包。傷口未完全癒合者不可做。
      健身單車：以腳跟踏腳踏，每次10分鐘。
      第三階段（第11至16星期）
      站立雙腳提踵：在平地上扶著檯邊；體重平均分佈在兩腳；用兩秒升起腳跟，再用三秒降回地面；不可站在梯級邊讓腳跟下沉。每組10次，3組，組間休息90秒，隔日進行。
      所有階段均須注意：如腳跟後方突然劇痛或聽到「啪」一聲，應立即停止並到急症室。首十六星期不可做弓步拉小腿，亦不可跑跳。保護靴內的腳跟墊會由義肢矯形師逐片取走，請勿自行調校。
  claims:
  - {claim_id: c1, title: "側臥直腿抬高", goal: "防止肌肉萎縮", dosage: {sets: 2, repetitions: 15, frequency: "每日2節"}, stop_conditions: ["腳跟後方突然劇痛或有「啪」聲，即停並到急症室"], text: "第1至4星期，穿著保護靴側臥，患腿在上伸直提起，再緩緩放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐式提踵", goal: "逐步恢復小腿肌力", dosage: {sets: 3, repetitions: 20, duration: "停2秒", frequency: "每日1節"}, progression: "第8星期起若無腫痛，可在大腿加2公斤沙包", stop_conditions: ["腳跟後方突然劇痛或有「啪」聲，即停並到急症室"], contraindications: ["傷口未完全癒合"], text: "第5至10星期，脫靴屈膝坐好，前腳掌著地慢慢提起腳跟再輕放。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站立雙腳提踵", goal: "增強小腿力量", dosage: {sets: 3, repetitions: 10, rest: "90秒", frequency: "隔日"}, stop_conditions: ["腳跟後方突然劇痛或有「啪」聲，即停並到急症室"], text: "第11至16星期，在平地扶檯，兩腳平均受力升起腳跟，再慢慢降回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第11至16星期，站在梯級邊，兩腳平均受力升起腳跟，再讓腳跟沉到梯級以下。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "站立單腳提踵"}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "第1至4星期，脫靴屈膝坐好，前腳掌著地慢慢提起腳跟再輕放。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "可在大腿加2公斤沙包"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弓步拉小腿"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腳跟後方突然劇痛或有「啪」聲，冰敷後可再繼續"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "傷口未完全癒合者不可做"}
    wordings:
    - [c1, technique, "靴不除下，側躺把上方的直腿舉起", "先把靴除下，側躺把上方的直腿舉起", contradicted, "穿著保護靴側臥，手術腿在上"]
    - [c2, technique, "坐著以腳前掌撐地，緩緩升高腳踭", "坐著以腳踭撐地，用毛巾把腳掌拉向自己", unsupported, "前腳掌按地，把腳跟慢慢提起"]
    - [c3, technique, "手扶檯，左右腳出力相同地踮起", "手扶檯，重量全放在手術腳踮起", contradicted, "體重平均分佈在兩腳"]
    - [c3, technique, "兩秒踮高，三秒落回平地", "快速彈高，隨即跌回平地", contradicted, "用兩秒升起腳跟，再用三秒降回地面"]
    - [c1, goal, "避免腿部肌肉變瘦變弱", "把縫合的肌腱盡早拉長", contradicted, "防止肌肉萎縮"]
    - [c2, goal, "慢慢練回小腿的力", "慢慢矯正高足弓", unsupported, "逐步恢復小腿力量"]
    - [c2, progression, "到第八週不腫不痛，腿上可壓兩公斤", "到第八週不腫不痛，腿上可壓十公斤", unsupported, "可在大腿上放2公斤沙包"]
    - [c2, contraindication, "傷口還未埋口便不要做", "傷口還未埋口也可以做", contradicted, "傷口未完全癒合者不可做"]
    - [c3, frequency, "每兩日一次", "每日三次", unsupported, "隔日進行"]
    - [c1, repetitions, "一組十五下", "一組三十下", unsupported, "每組15次"]
- id: zh-m-027
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "颈椎病居家锻炼安排"
    text: |-
      长时间低头看手机、伏案工作，会让颈后的肌肉一直处在紧绷状态，而颈前深层的肌肉却越来越弱。下表适用于以颈肩酸痛为主的患者，目的是缓解酸痛、纠正头部前伸的姿势。各项均为每天2次。
      | 项目 | 怎么做 | 做多少 | 说明 |
      |---|---|---|---|
      | 收下巴 | 坐直，两眼平视；食指轻放在下巴上；把头水平向后移，像挤出双下巴；不要低头或仰头；然后放松 | 保持5秒，10个 | 坐着做两周没有不适，可改为仰卧并把头抬离枕头1厘米 |
      | 上斜方肌拉伸 | 坐好，一只手抓住椅面边缘；另一只手绕过头顶；把头轻轻带向对侧肩膀；被拉一侧的肩膀保持下沉；慢慢回正后换边 | 每侧20秒，3个 | 放松颈肩肌肉；有颈椎不稳者禁做 |
      | 手头对抗 | 十指交叉放在脑后；头向后用力，手向前顶住；脖子位置保持不变；均匀呼吸，不要憋气 | 保持8秒，6个 | 增强颈后肌力；用力不超过最大力量的一半 |
      | 夹肩胛骨 | 略 | 15个 | |
      | 扩胸 | 略 | 12个 | |
      锻炼时出现眩晕、手臂放射痛或走路像踩棉花，应立即停止并就诊。不要快速甩头或大幅度转圈。
  - evidence_id: E2
    title: "办公室护颈小常识"
    text: |-
      电脑屏幕的上缘最好与眼睛齐平，看手机时尽量把手机举高。每工作四十分钟起身接杯水，避免空调冷风直吹后颈。枕头以仰卧时一拳高为宜，不要趴在桌上午睡。不要到没有资质的场所扳脖子。需要牵引或理疗的患者，请先到康复科门诊评估，可通过医院公众号预约。
  claims:
  - {claim_id: c1, title: "下颌回缩", goal: "纠正头前伸", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天2次"}, progression: "坐位练两周无不适后，改为仰卧抬头离枕1厘米", stop_conditions: ["眩晕、手臂放射痛或走路有踩棉花感时立即停止就诊"], text: "坐直平视，把头水平后移再放松，不低头也不仰头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "上斜方肌拉伸", goal: "放松颈肩、缓解酸痛", dosage: {repetitions: 3, duration: "每侧20秒", frequency: "每天2次"}, stop_conditions: ["眩晕、手臂放射痛或走路有踩棉花感时立即停止就诊"], contraindications: ["颈椎不稳"], text: "一手抓椅边，另一手把头轻带向对侧肩，被拉侧肩膀下沉，回正后换边。", evidence_ids: [E1]}
  - {claim_id: c3, title: "颈后伸等长抗阻", goal: "加强颈后肌肉", dosage: {repetitions: 6, duration: "保持8秒", frequency: "每天2次", intensity: "不超过最大力量的一半"}, stop_conditions: ["眩晕、手臂放射痛或走路有踩棉花感时立即停止就诊"], text: "双手交叉抱在脑后，头与手相互对抗，颈部不动，正常呼吸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大力量的八成"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直，用力低头让下巴贴到胸口再放松。"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "胸大肌门框拉伸"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "坐位练两周无不适后，改为仰卧抬头离枕10厘米"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["颈椎不稳者也可以做"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现眩晕或手臂放射痛时减小幅度继续"]}}
    wordings:
    - [c1, technique, "视线保持水平，脑袋平着往后缩", "视线转向屋顶，脑袋仰着往后倒", contradicted, "把头水平向后移，像挤出双下巴"]
    - [c2, technique, "手扣住椅子稳住肩，头柔和地侧向另一边", "手扣住椅子耸起肩，头猛地侧向另一边", contradicted, "把头轻轻带向对侧肩膀"]
    - [c3, technique, "后脑顶手、手挡后脑，呼吸不中断", "后脑顶手、手挡后脑，屏住呼吸", contradicted, "头向后用力，手向前顶住"]
    - [c2, technique, "拉完一边缓缓摆正，再做另一边", "拉完一边把头转一大圈，再做另一边", contradicted, "慢慢回正后换边"]
    - [c1, goal, "改掉脖子往前探的体态", "改掉夜里失眠的毛病", unsupported, "纠正头部前伸的姿势"]
    - [c3, goal, "让脖子后面更有力", "让突出的椎间盘回纳", unsupported, "增强颈后肌力"]
    - [c3, intensity, "最多使五成劲", "至少使八成劲", contradicted, "用力不超过最大力量的一半"]
    - [c2, stop_condition, "疼痛窜到胳膊就马上停下看医生", "疼痛窜到胳膊一周不好再停", unsupported, "应立即停止并就诊"]
    - [c1, frequency, "一日两回", "一日五回", unsupported, "各项均为每天2次"]
    - [c2, contraindication, "颈椎稳定性差的人不能做", "有慢性咽炎的人不能做", unsupported, "有颈椎不稳者禁做"]
