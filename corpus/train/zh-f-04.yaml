- id: zh-f-019
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肺葉切除手術後的呼吸復健"
    text: |-
      一、誘發性肺量計（三顆球）
      坐起來，儀器拿正，先正常吐氣，再含緊咬嘴慢慢深吸，讓球浮起停3秒。是用吸的，不是用吹的！清醒時每小時10下，可幫助肺葉擴張、預防肺塌陷。第一顆球能穩定停住3秒後，再挑戰第二顆。
      二、開刀側舉手
      坐在床緣，開刀側手肘打直，配合吸氣由前方舉高，吐氣放下。每回8下，一天3回，避免肩關節僵硬。舉不起來可用另一手托著手肘。
      三、床邊原地踏步
      手扶點滴架，胸瓶要保持在胸部以下，兩腳輪流抬起。每回5分鐘，一天2回，以維持下肢肌力。
  - evidence_id: E2
    text: |-
      四、請您配合
      （一）以上活動進行中，若突然呼吸困難、咳出鮮血，或胸管引流液突然大量變紅，請立即停止並按紅燈通知護理人員。
      （二）經醫師告知肺部持續漏氣者，暫不可使用肺量計。
      （三）傷口痛會讓人不敢深呼吸，可於活動前半小時先使用止痛藥，不必忍耐。
      （四）請勿自行夾住或拔除胸管，胸瓶不可傾倒。
      （五）出院後一個月內不要游泳或舉啞鈴，並請務必戒菸，本院設有戒菸門診。
      參考資料略。胸腔外科病房製作，衛教日期：＿＿年＿＿月＿＿日
  claims:
  - {claim_id: c1, title: "三球吸氣訓練", goal: "撐開肺部，預防塌陷", dosage: {repetitions: 10, duration: "球停3秒", frequency: "醒著時每小時"}, progression: "第一顆球能穩穩停3秒，再試第二顆。", contraindications: ["醫師告知肺部持續漏氣"], stop_conditions: ["忽然喘不過氣、咳鮮血或引流液驟增變紅時，立刻停下叫護理師。"], text: "坐著把儀器拿直。吐氣後含住咬嘴，緩緩深吸讓球升起。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "患側手臂前舉", dosage: {repetitions: 8, frequency: "每天3回"}, regression: "抬不動時用另一手托肘幫忙。", stop_conditions: ["突然呼吸困難", "咳出鮮血", "引流液突然大量變紅"], text: "坐在床邊，手肘伸直。吸氣時向前舉高，吐氣時放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶點滴架踏步", goal: "保持腿力", dosage: {duration: "5分鐘", frequency: "每天2回"}, stop_conditions: ["突發呼吸困難、咳血或胸管突然流出大量紅色液體，即停止並按鈴。"], text: "扶好點滴架，左右腳交替抬起。胸瓶要低於胸口。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肺部持續漏氣者"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突發呼吸困難或胸管突然流出大量紅色液體，即停止並按鈴。"]}, quote: "咳出鮮血"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐著把儀器拿直。吸氣後含住咬嘴，緩緩吹氣讓球升起。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "扶好點滴架，左右腳交替抬起。胸瓶要掛得高於胸口。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["忽然喘不過氣、咳鮮血或引流液驟增變紅時，先用止痛藥再繼續。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肺部持續漏氣者仍可使用"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "患側持啞鈴前舉"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "扶點滴架踮腳"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "醒著時每小時"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "半小時"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "減輕傷口疼痛"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "接著再試第二顆球。"}}
    wordings:
    - [c1, technique, "嘴唇把咬嘴包緊，慢慢吸。", "嘴唇把咬嘴包緊，猛力快吸。", contradicted, "含緊咬嘴慢慢深吸"]
    - [c2, technique, "手從身體正前方往上抬。", "手從身體側面往上抬。", contradicted, "配合吸氣由前方舉高"]
    - [c3, technique, "一次抬一隻腳，左右輪替。", "兩隻腳同時離地輕跳。", contradicted, "兩腳輪流抬起"]
    - [c1, action, "使用誘發性肺量計", "使用尖峰吐氣流量計", unsupported, "誘發性肺量計"]
    - [c3, action, "床旁原地抬腳", "床旁踩階梯", unsupported, "床邊原地踏步"]
    - [c2, goal, "不讓肩膀變僵", "不讓肩膀變僵，並加快胸管拔除", partial, "避免肩關節僵硬"]
    - [c3, goal, "避免雙腿沒力", "避免雙腿水腫", unsupported, "以維持下肢肌力"]
    - [c2, stop_condition, "咳出鮮紅的血就停下通知護理師。", "咳出半碗以上的血才停下通知護理師。", partial, "咳出鮮血"]
    - [c2, regression, "沒力時讓好手撐著肘部一起抬。", "沒力時改成躺著用滑輪拉。", unsupported, "用另一手托著手肘"]
    - [c2, repetitions, "一回舉八次", "一回舉十次", unsupported, "每回8下"]
- id: zh-f-020
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "骨质疏松门诊十问（节选）"
    text: |-
      五问：骨头脆了是不是少动为好？
      恰恰相反。推荐踮脚落跟：双手扶稳椅背，踮起脚尖，再让脚跟轻快地落回地面，膝盖微屈。每组20次，每天2组，这点震动能刺激髋部骨量。半年内发生过椎体骨折的不要做。
      六问：背越来越驼怎么办？
      练俯卧抬胸。肚子下面垫个枕头，两手放在体侧，胸口抬离床面两三厘米就够，眼睛看床，别仰头。停5秒，做10次，每周5天，练的是背伸肌。趴不下的老人改成坐着用后背顶椅背。
      七问：怎么防摔？
      扶桌单脚站，每条腿1分钟，每天3次，睁着眼做，锻炼平衡。
  - evidence_id: E2
    text: |-
      八问：哪些动作不能做？
      凡是使劲弯腰、扭腰的都不合适，比如弯腰摸脚尖、仰卧起坐、小区里的扭腰盘。捡东西请屈膝蹲下去。
      九问：练的时候疼了怎么办？
      上面三个动作，练习中突然腰背剧痛，或者腹股沟疼得不敢踩地，要立即停止，去医院拍片。骨质疏松的骨折有时打个喷嚏就会发生，不要贴张膏药了事。
      十问：光锻炼不吃药行吗？
      不行。运动、钙和维生素D是基础，已经确诊的还需要规范用药，每年复查一次骨密度。
      责任编辑：宣传科　阅读 2361　在看 18
  claims:
  - {claim_id: c1, title: "扶椅提踵落跟", goal: "刺激髋部骨量", dosage: {sets: 2, repetitions: 20, frequency: "每天"}, contraindications: ["近半年有椎体骨折"], stop_conditions: ["腰背突发剧痛或大腿根疼到不敢着地，马上停下去拍片。"], text: "扶住椅背踮起脚，再让脚跟轻快落地。膝盖稍弯。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "俯卧小幅背伸", goal: "加强背部伸肌", dosage: {repetitions: 10, duration: "5秒", frequency: "每周5天"}, regression: "不能俯卧就坐着，后背向椅背顶。", stop_conditions: ["突然腰背剧痛", "腹股沟痛得不敢踩地"], text: "腹下垫枕趴好，胸部稍稍抬离床面。视线朝下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶桌单腿站立", dosage: {duration: "每侧1分钟", frequency: "每天3次"}, stop_conditions: ["突然腰背剧痛或腹股沟疼得踩不了地时停止并就医。"], text: "手扶桌子，睁眼单脚站。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "半年内发生过椎体骨折"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突然腰背剧痛时停止并就医。"]}, quote: "腹股沟疼得不敢踩地"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "腹下垫枕趴好，胸部稍稍抬离床面。仰头看向前上方。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "扶住椅背踮起脚，再让脚跟轻快落地。膝盖绷直锁住。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰背突发剧痛或大腿根疼到不敢着地，贴张膏药观察即可。"]}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {text: "半年内有过椎体骨折的人扶住椅背踮起脚，再让脚跟轻快落地。膝盖稍弯。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚尖"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "软垫上单腿站立"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "锻炼平衡，纠正驼背"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "复查骨密度好转后改为原地跳。"}}
    wordings:
    - [c2, technique, "枕头放在腹部底下。", "枕头放在下巴底下。", contradicted, "肚子下面垫个枕头"]
    - [c2, technique, "双臂贴在身体两旁。", "双臂撑在胸前推起上身。", contradicted, "两手放在体侧"]
    - [c3, technique, "站的时候不闭眼。", "站的时候闭上眼。", contradicted, "睁着眼做"]
    - [c1, action, "脚跟顿地", "单脚脚跟顿地", partial, "踮脚落跟"]
    - [c3, action, "扶着桌子金鸡独立", "扶着桌子踩扭腰盘", contradicted, "扶桌单脚站"]
    - [c3, goal, "站得更稳，少摔跤", "站得更稳，不用再吃药", contradicted, "锻炼平衡"]
    - [c2, goal, "练背肌来应对驼背", "练腹肌来应对便秘", unsupported, "练的是背伸肌"]
    - [c2, stop_condition, "后背猛地一阵剧痛就停，去医院照片子。", "后背猛地一阵剧痛就抬低一些接着做。", contradicted, "突然腰背剧痛"]
    - [c1, contraindication, "六个月内脊椎骨折过的人不做。", "六个月内手腕骨折过的人不做。", unsupported, "发生过椎体骨折"]
    - [c3, duration, "左右腿各60秒", "左右腿各5秒", unsupported, "每条腿1分钟"]
- id: zh-f-021
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "膝下截肢　裝配義肢前期訓練常規"
    text: |-
      A. 俯臥擺位：趴平，頭轉向健側，骨盆貼床，腹部不墊枕。20 min／次，BID。目的：預防髖屈曲攣縮。無法趴者以側躺、殘肢向後伸代替。心衰竭或平躺會喘者禁用。
      B. 殘肢下壓：仰躺，毛巾捲置於殘肢大腿下，向下壓至臀部微微離床，hold 6 s × 10下，TID。目的：髖伸肌力，為義肢行走做準備。
      C. 減敏感（拆線且傷口完全癒合後）：以棉布由輕到重摩擦殘肢末端，5 min／次，QID。目的：降低觸碰敏感。棉布不再引起不適 → 換粗毛巾。
  - evidence_id: E2
    text: |-
      共同注意事項
      1) 執行A～C時見傷口裂開、殘肢末端發黑或滲出膿液，停止訓練並回報醫師。
      2) 幻肢感（覺得腳還在）屬常見現象，不影響訓練。
      3) 坐輪椅時使用殘肢板使膝蓋伸直，勿讓殘肢垂在床緣；兩腿之間勿夾枕頭。
      4) 彈性繃帶採8字形纏繞，遠端較緊、近端較鬆，每4小時重綁。
      5) 不建議以健側單腳跳移動，糖尿病人尤其容易傷到僅存的腳。
      6) 殘肢圍度穩定後轉介義肢室取模；輔具補助所需之評估報告請洽社工。
      文件等級：三階　制訂單位：復健部
  claims:
  - {claim_id: c1, kind: "mobility", title: "趴臥伸髖擺位", goal: "避免髖關節攣縮在彎曲位置", dosage: {duration: "20分鐘", frequency: "每天2次"}, regression: "趴不了就側躺，把殘肢往後伸。", contraindications: ["心衰竭", "躺平會喘"], stop_conditions: ["傷口裂開、末端變黑或流膿時停止，並告知醫師。"], text: "平趴讓骨盆貼著床，臉朝健側。肚子下不放枕頭。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "殘肢壓毛巾捲", dosage: {repetitions: 10, duration: "6秒", frequency: "每天3次"}, stop_conditions: ["傷口裂開", "殘肢末端發黑", "滲出膿液"], text: "仰躺，把毛巾捲墊在截肢側大腿下。往下壓到屁股稍微離床。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "殘端布料摩擦", goal: "讓殘肢不那麼怕碰", dosage: {duration: "5分鐘", frequency: "每天4次"}, progression: "用棉布已不會不舒服時，改用粗毛巾。", stop_conditions: ["發現傷口裂開、發黑或有膿就停下回報醫師。"], text: "拆線且傷口長好後才做。用棉布擦殘肢末端，力道由輕漸重。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["躺平會喘"]}, quote: "心衰竭"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "用棉布擦殘肢末端，力道由輕漸重。"}, quote: "拆線且傷口完全癒合後"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "平趴讓骨盆貼著床，臉朝健側。肚子下放一個枕頭。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰躺，把毛巾捲墊在健側大腿下。往下壓到屁股稍微離床。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["發現傷口裂開、發黑或有膿就避開該處，擦輕一點。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["心衰竭者縮短時間即可", "躺平會喘"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "健側單腳跳"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "殘端承重練習"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每4小時一次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "用棉布仍會不舒服時，改用粗毛巾。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除幻肢感"}}
    wordings:
    - [c1, technique, "頭偏向沒截肢的那一邊。", "頭偏向截肢的那一邊。", contradicted, "頭轉向健側"]
    - [c3, technique, "先輕輕擦，再逐漸加力。", "先重重擦，再逐漸放輕。", contradicted, "由輕到重摩擦"]
    - [c2, technique, "壓到臀部剛離開床面就好。", "壓到腰背整個高高拱起才算。", contradicted, "臀部微微離床"]
    - [c3, action, "殘肢減敏訓練", "鏡像治療", unsupported, "減敏感"]
    - [c2, action, "仰躺殘肢伸髖下壓", "仰躺殘肢內夾枕頭", unsupported, "殘肢下壓"]
    - [c2, goal, "練出日後穿義肢走路要用的伸髖力量", "練出日後撐拐杖要用的手臂力量", unsupported, "為義肢行走做準備"]
    - [c1, goal, "防止髖部縮緊伸不直", "防止髖部縮緊伸不直，並使殘肢定型", partial, "預防髖屈曲攣縮"]
    - [c2, stop_condition, "殘端顏色變黑就停練並通報。", "覺得腳還在就停練並通報。", unsupported, "殘肢末端發黑"]
    - [c1, regression, "不能俯臥的人改側臥，殘肢朝後擺。", "不能俯臥的人改側臥，殘肢朝胸前彎。", contradicted, "殘肢向後伸代替"]
    - [c2, frequency, "一日三回", "一日四回", unsupported, "10下，TID"]
- id: zh-f-022
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "慢性心衰稳定期运动处方单"
    text: |-
      类别 | 内容 | 强度 | 时间/数量 | 频率
      有氧 | 卧式功率车，零阻力先蹬5分钟热身，结束前逐渐减速，不可骤停 | Borg 11～13分（轻松至稍累） | 每次15分钟 | 每周5次
      抗阻 | 坐位弹力带划船，带子绕过脚底，后拉时呼气，肘贴身 | 黄色最轻档 | 12次×2组，组间歇2分钟 | 每周2次，不连续两天
      呼吸 | 吸气肌训练器，夹鼻夹，坐位快速有力吸气 | 最大吸气压的30% | 30次 | 每日1次
      预期效果：功率车提高运动耐量；划船防止肌肉流失；吸气训练减轻活动后气短。
      调整：功率车连续两周Borg低于11分，先延长时间，后增加阻力。
  - evidence_id: E2
    text: |-
      【运动前自查】每天晨起排尿后称体重。3天内体重增加超过2公斤，或夜里憋醒不能平卧，当天三项均不得进行，请联系心衰随访护士。
      【运动中】出现胸痛、眼前发黑或植入的除颤器放电，立即停止并呼叫急救。
      【其他】服用β受体阻滞剂者心率上不去属正常，以自我感觉为准，不必追求手环上的“燃脂区间”。运动后不要马上洗热水澡或蒸桑拿。饮水量仍按医嘱限制。起搏器植入未满6周者不做划船。
      本处方有效期三个月，到期请复查六分钟步行试验后重新开具。处方医师：（签章）
  claims:
  - {claim_id: c1, title: "卧式自行车", goal: "提升运动耐力", dosage: {duration: "15分钟", frequency: "每周5次", intensity: "轻松到稍累"}, progression: "连续两周Borg不到11分时，先加时间再加阻力。", contraindications: ["3天内增重超过2公斤", "夜间憋醒不能平躺"], stop_conditions: ["胸痛、黑矇或除颤器放电时马上停止并叫急救。"], text: "心衰稳定期进行。先不加阻力热身，收尾时慢慢减速。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带坐姿后拉", dosage: {sets: 2, repetitions: 12, rest: "2分钟", frequency: "每周2次"}, contraindications: ["3天内增重超过2公斤", "夜间憋醒不能平躺", "装起搏器不足6周"], stop_conditions: ["胸痛", "眼前发黑", "除颤器放电"], text: "心衰稳定期进行。带子套在脚底，手肘贴身向后拉，拉时呼气。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "吸气肌训练", goal: "减轻活动后的气短", dosage: {repetitions: 30, frequency: "每天1次", intensity: "最大吸气压的30%"}, contraindications: ["3天内体重涨2公斤以上或夜里憋醒躺不平"], stop_conditions: ["一旦胸痛、眼前发黑或除颤器放电，即停并呼救。"], text: "心衰稳定期进行。坐好夹住鼻子，用训练器又快又有力地吸气。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["3天内增重超过2公斤", "夜间憋醒不能平躺"]}, quote: "起搏器植入未满6周"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸痛或黑矇时马上停止并叫急救。"]}, quote: "植入的除颤器放电"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "心衰稳定期进行。先不加阻力热身，收尾时直接停下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "心衰稳定期进行。带子套在脚底，手肘贴身向后拉，拉时吸气。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸痛、眼前发黑或除颤器放电反复出现三次，再停并呼救。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["3天内体重涨2公斤以上或夜里憋醒躺不平时，此项仍可做"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "呼气肌训练"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "卧式自行车间歇冲刺"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "连续两周Borg不到11分时，先加阻力再加时间。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提升运动耐力并燃脂"}}
    wordings:
    - [c3, technique, "练的时候戴上鼻夹。", "练的时候不戴鼻夹，用鼻子吸。", contradicted, "夹鼻夹，坐位"]
    - [c2, technique, "用阻力最小的黄色带。", "用阻力最大的黑色带。", contradicted, "黄色最轻档"]
    - [c1, technique, "练完别立刻冲热水澡。", "练完立刻冲个热水澡。", contradicted, "不要马上洗热水澡"]
    - [c2, action, "坐着拉弹力带划船", "划船机训练", unsupported, "坐位弹力带划船"]
    - [c1, action, "蹬卧式功率车", "六分钟步行", unsupported, "卧式功率车"]
    - [c2, goal, "保住肌肉量", "消除下肢水肿", unsupported, "划船防止肌肉流失"]
    - [c3, goal, "活动完不那么喘", "活动完不那么喘，夜里不再打鼾", partial, "减轻活动后气短"]
    - [c2, stop_condition, "胸口疼就立刻停下叫急救。", "胸口疼就延长组间休息再拉。", contradicted, "出现胸痛、眼前发黑"]
    - [c1, contraindication, "三天重了两公斤以上就不骑。", "三天重了五公斤以上才不骑。", partial, "体重增加超过2公斤"]
    - [c1, intensity, "Borg 12分左右", "Borg 16分左右", unsupported, "Borg 11～13分"]
- id: zh-f-023
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      職業治療部　兒童手部燒傷　家居訓練　- 5 -
      疤痕在傷後數月最活躍，會不斷收縮，所以要天天拉。
      虎口伸展　先塗潤膚膏。家長握住孩子拇指的根部（不
      是指尖），慢慢向外張開，至疤痕略為變白便停住，維
      持 30 秒，做 5 次，每日 4 節。可防止虎口收窄。
      搓泥膠　用手掌把軟泥膠搓成長條，手指盡量伸直。每
      節 10 分鐘，每日 1 節，藉遊戲增加手指伸展幅度。軟
      泥膠搓得輕鬆後，可換中等硬度。手上仍有未癒合傷口
      者不可玩泥膠。
      夾衣夾　用拇指和食指把衣夾逐一夾到紙碟邊，每節 15
      個，每日 2 節，訓練捏力。不夠力可加上中指。
  - evidence_id: E2
    text: |-
      - 6 -　壓力手套及皮膚護理
      壓力手套每日須穿 23 小時，只在洗澡和做虎口伸展時
      除下。請用凍水手洗，陰乾，切勿用乾衣機。
      進行上頁任何訓練時，如皮膚起水泡、疤痕裂開出血，
      或手指變得紫藍，請停止，並於一個工作天內聯絡治療
      師。疤痕痕癢十分常見，可輕拍或冷敷，不要抓。
      植皮手術後兩星期內不可做虎口伸展。
      新長的皮膚容易曬黑，外出請做好防曬。小朋友長得快，
      手套一般每兩至三個月便要重新度身訂造，覆診時請把
      所有手套及支架一併帶來檢查。
  claims:
  - {claim_id: c1, title: "拇指虎口牽拉", goal: "避免虎口變窄", dosage: {repetitions: 5, duration: "30秒", frequency: "每天4節", intensity: "拉到疤痕稍微發白"}, contraindications: ["植皮後未滿兩週"], stop_conditions: ["起水泡、疤痕裂開流血或手指發紫時停止，一個工作天內找治療師。"], text: "除下手套，塗上潤膚膏。握着拇指根部緩緩向外打開。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "泥膠搓長條", dosage: {duration: "10分鐘", frequency: "每天1節"}, progression: "軟的搓來不費力，就轉用中等硬度。", contraindications: ["手部傷口未癒合"], stop_conditions: ["皮膚起水泡", "疤痕裂開出血", "手指紫藍"], text: "手指伸直，用掌心把軟泥膠來回搓長。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "衣夾遊戲", goal: "增強手指捏力", dosage: {repetitions: 15, frequency: "每天2節"}, regression: "捏不開可連中指一起用。", stop_conditions: ["見到水泡、疤痕爆裂出血或手指變紫藍便停，並聯絡治療師。"], text: "以拇指和食指捏開衣夾，一個個夾在紙碟邊上。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "手上仍有未癒合傷口"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疤痕裂開流血或手指發紫時停止，一個工作天內找治療師。"]}, quote: "皮膚起水泡"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "除下手套，塗上潤膚膏。握着拇指指尖緩緩向外打開。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手指屈曲，用指節把軟泥膠來回搓長。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["見到水泡、疤痕爆裂出血或手指變紫藍，輕拍或冷敷後繼續。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["植皮後兩週內也可以輕輕拉"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "手腕屈肌牽拉"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "筷子夾豆遊戲"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4節"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "減輕疤痕痕癢"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "夾得輕鬆後，換中等硬度的衣夾。"}}
    wordings:
    - [c1, technique, "拉之前先搽潤膚霜。", "拉之前先用熱水浸手。", unsupported, "先塗潤膚膏"]
    - [c3, technique, "靠大拇指和食指發力。", "靠大拇指和尾指發力。", contradicted, "用拇指和食指把衣夾"]
    - [c1, technique, "做這項時可把壓力手套脫掉。", "做這項時不可把壓力手套脫掉。", contradicted, "只在洗澡和做虎口伸展時"]
    - [c2, action, "手掌滾黏土", "握拳捏黏土", unsupported, "用手掌把軟泥膠搓成長條"]
    - [c1, action, "撐開虎口", "橡筋抗阻撐開虎口", partial, "虎口伸展"]
    - [c2, goal, "邊玩邊讓手指伸得更直", "邊玩邊讓疤痕顏色變淡", unsupported, "增加手指伸展幅度"]
    - [c3, goal, "讓兩指捏得更有力", "讓兩指捏得更有力，觸覺更靈敏", partial, "訓練捏力"]
    - [c2, stop_condition, "疤痕破開見血就不要再搓。", "疤痕發癢就不要再搓。", unsupported, "疤痕裂開出血"]
    - [c3, regression, "力氣不足時改用三隻手指捏。", "力氣不足時改用另一隻手捏。", unsupported, "不夠力可加上中指"]
    - [c1, intensity, "疤痕微微泛白即止", "疤痕泛白後再加力拉", contradicted, "至疤痕略為變白便停住"]
- id: zh-f-024
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "前庭神经炎恢复期 眩晕中心宣教单"
    text: |-
      急性期过去、不再呕吐以后就要开始练，总躺着反而好得慢。
      ▶盯字摇头
      坐着，把写了字的卡片举在一臂远处，卡片不动，眼睛盯住字，头左右转动，速度以字不变模糊为限。每次1分钟，每天5次。作用：转头时看东西不晃。坐着做不晕了再站着做。
      ▶并脚站立
      背对墙角站，前面放一把椅子，两脚并拢，双臂抱胸，先睁眼。每次30秒，重复4次，每天2次。作用：站得更稳。站不住就把脚分开一拳。
      ▶走路转头
      在走廊里直走，每三步向一侧看一眼，家人在旁保护。每次5分钟，每天1次。
  - evidence_id: E2
    text: |-
      练了更晕，是不是练坏了？
      轻度头晕是大脑在重新适应，一般二十分钟内会消退，可以继续。但练习时若出现看东西重影、一侧耳朵突然听不见或半边脸发麻，就不是普通的晕了，请立即停止并去急诊。
      颈椎不稳的患者不能做盯字摇头和走路转头。
      止晕药不宜长期吃，会拖慢代偿。网上流传的“翻滚复位操”针对的是耳石症，对本病没有用。症状未控制前不要开车、登高。
      复诊：四周后，门诊楼五层前庭功能检查室。检查前一天请勿饮酒，不要化眼妆。
  claims:
  - {claim_id: c1, title: "凝视稳定训练", goal: "转头时视物更稳定", dosage: {duration: "1分钟", frequency: "每天5次"}, progression: "坐着练不再头晕后改为站着练。", contraindications: ["颈椎不稳"], stop_conditions: ["出现复视、单耳突然失聪或半侧脸麻，马上停下去急诊。"], text: "急性期已过、不吐了再开始。坐着把字卡举在一臂远，盯着字左右转头。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "墙角双脚并拢站", dosage: {repetitions: 4, duration: "30秒", frequency: "每天2次"}, regression: "站不稳可把两脚分开一拳宽。", stop_conditions: ["视物重影", "一侧耳朵突然听不见", "半边脸发麻"], text: "急性期已过、不吐了再开始。背朝墙角，身前放椅子，抱胸睁眼并脚站。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "边走边转头", dosage: {duration: "5分钟", frequency: "每天1次"}, contraindications: ["颈椎不稳"], stop_conditions: ["看东西成双、一只耳朵突然听不到或半边脸麻木时停止并急诊就医。"], text: "急性期已过、不吐了再开始。家人护着沿走廊直行，每走三步朝一边看一下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "颈椎不稳的患者"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现复视或半侧脸麻，马上停下去急诊。"]}, quote: "一侧耳朵突然听不见"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "急性期已过、不吐了再开始。坐着把字卡举在一臂远，头不动，盯着字左右移动卡片。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "急性期已过、不吐了再开始。面朝墙角，身后放椅子，抱胸睁眼并脚站。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["看东西成双、一只耳朵突然听不到或半边脸麻木，二十分钟内消退就可以继续。"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "急性期还在呕吐的患者就开始。家人护着沿走廊直行，每走三步朝一边看一下。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "翻滚复位操"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "墙角海绵垫上并脚站"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "坐着练不再头晕后改为走着练。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "站得更稳，让耳石归位"}}
    wordings:
    - [c1, technique, "转头快慢以还能看清字为准。", "转头要快到字看不清为准。", contradicted, "以字不变模糊为限"]
    - [c2, technique, "两条胳膊交叉在胸前。", "两条胳膊向两侧平举。", contradicted, "双臂抱胸"]
    - [c3, technique, "走的时候身边要有家人。", "走的时候不需要人陪。", contradicted, "家人在旁保护"]
    - [c1, action, "注视字卡转头", "闭眼绕颈", unsupported, "盯字摇头"]
    - [c3, action, "行走中侧头看", "行走中原地转圈", unsupported, "走路转头"]
    - [c2, goal, "提高站立稳定性", "提高腿部爆发力", unsupported, "站得更稳"]
    - [c1, goal, "减少动头时眼前的晃动感", "减少动头时眼前的晃动感和耳鸣", partial, "转头时看东西不晃"]
    - [c2, stop_condition, "看一个东西变两个就停，去急诊。", "看一个东西变两个就停，等四周后复诊再说。", contradicted, "看东西重影"]
    - [c2, regression, "并脚站不住时两脚留一点距离。", "并脚站不住时两脚改成一前一后。", unsupported, "把脚分开一拳"]
    - [c2, duration, "每回站半分钟", "每回站一分钟", unsupported, "每次30秒"]
