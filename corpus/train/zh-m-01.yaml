- id: zh-m-001
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "人工膝關節置換術後居家復健運動"
    text: |-
      親愛的病友您好：退化性關節炎使膝蓋的軟骨磨損，換上人工關節之後，疼痛多半會逐漸改善，但是關節好不好用，還要靠您回家後持續練習。以下運動的目的在於消除下肢腫脹、恢復膝蓋彎曲的角度，並增強大腿肌力，讓您早日自行走路。
      一、足踝幫浦運動
      1.平躺在床上，雙腳自然伸直。2.將腳板用力往頭的方向翹起。3.再像踩油門一樣慢慢往下壓。4.一上一下算一次，每回20次，清醒時每小時做一回，可促進血液循環、預防血栓。
      二、腳跟滑動
      1.平躺，腳上可穿襪子以減少摩擦。2.開刀側的腳跟貼著床面，慢慢滑向臀部。3.彎到感覺緊繃的地方停留5秒。4.再慢慢滑回伸直，過程中膝蓋朝向天花板，不要往外倒。每回10次，每天3回。
      三、直膝抬腿
      1.平躺，好腳彎曲踩在床上。2.開刀側大腿用力，把膝蓋完全打直。3.將整條腿抬離床面約20公分。4.維持8秒後緩緩放下，請勿憋氣。每回12次，每天2回。術後滿六週且抬腿時膝蓋不會彎曲，可在腳踝綁0.5公斤沙包。有急性下背痛者請勿做此項。
      四、坐姿踢腿：每回15次，每天2回。
      五、扶椅踮腳尖：每回8次，每天1回。
      注意事項：運動中若傷口滲血或小腿突然腫痛，請立即停止並回院就醫。運動後可冰敷15分鐘。睡覺時勿將枕頭墊在膝窩下；術後三個月內應避免深蹲及跪姿。傷口未拆線前請保持乾燥，洗澡時以擦澡為宜。
      骨科病房諮詢專線：總機轉分機5172　護理部關心您　第1頁／共1頁
  claims:
  - {claim_id: c1, title: "踝泵運動", goal: "促進下肢循環，預防血栓", dosage: {repetitions: 20, frequency: "醒著時每小時一回"}, stop_conditions: ["傷口滲血或小腿突然腫痛時立刻停止並就醫"], text: "仰躺伸直雙腿，腳板先用力往上勾，再緩緩下壓。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腳跟滑動", goal: "找回膝關節的彎曲角度", dosage: {repetitions: 10, duration: "停留5秒", frequency: "每天3回"}, stop_conditions: ["傷口滲血或小腿突然腫痛時立刻停止並就醫"], text: "仰躺，術側腳跟沿床面滑向臀部，到緊繃處稍停再滑回，膝蓋保持朝上。", evidence_ids: [E1]}
  - {claim_id: c3, title: "直腿抬高", goal: "加強大腿力量", dosage: {repetitions: 12, duration: "維持8秒", frequency: "每天2回"}, progression: "術後滿六週且抬腿時膝蓋能保持伸直，可於腳踝加0.5公斤沙包", stop_conditions: ["傷口滲血或小腿突然腫痛時立刻停止並就醫"], contraindications: ["急性下背痛"], text: "仰躺，健側屈膝踩床，術側膝蓋打直後抬高約20公分，再慢慢放下，保持正常呼吸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰躺，術側腳跟沿床面滑向臀部，到緊繃處讓膝蓋往外側倒下，再滑回。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "可於腳踝加0.5公斤沙包"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["傷口滲血或小腿突然腫痛時放慢速度繼續做"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有急性下背痛者請勿做此項"}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矯正扁平足"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6回"}}}
    wordings:
    - [c1, technique, "躺平後讓腳尖輪流上翹、下踩", "躺平後讓腳尖輪流向內、向外轉圈", unsupported, "將腳板用力往頭的方向翹起"]
    - [c2, technique, "腳跟不離床，屈膝往屁股靠近後再伸直", "腳跟懸空，屈膝往屁股靠近後再伸直", contradicted, "開刀側的腳跟貼著床面，慢慢滑向臀部"]
    - [c3, technique, "先收緊大腿把膝伸直，再把整隻腳舉離床面", "先放鬆大腿讓膝彎著，再把整隻腳舉離床面", contradicted, "把膝蓋完全打直"]
    - [c3, technique, "沒開刀的腳屈起踩穩，另一腳抬起後慢慢降下", "沒開刀的腳屈起踩穩，另一腳抬起後快速甩下", contradicted, "維持8秒後緩緩放下"]
    - [c1, goal, "幫助血流，減少血塊形成", "幫助骨質增生，減少骨折發生", unsupported, "可促進血液循環、預防血栓"]
    - [c2, goal, "讓膝蓋能彎得更好", "讓手術疤痕顏色變淡", unsupported, "恢復膝蓋彎曲的角度"]
    - [c3, progression, "開刀六週後若抬腿不屈膝，可綁半公斤沙包", "開刀六週後若抬腿不屈膝，可綁三公斤沙包", unsupported, "可在腳踝綁0.5公斤沙包"]
    - [c1, stop_condition, "小腿忽然又腫又痛就別再做，回醫院檢查", "小腿忽然又腫又痛就按摩一下，再接著做", contradicted, "小腿突然腫痛，請立即停止並回院就醫"]
    - [c3, contraindication, "腰痛急性發作的人不宜做", "腰痛急性發作的人也能做", contradicted, "有急性下背痛者請勿做此項"]
    - [c2, frequency, "一日三遍", "一週三遍", unsupported, "每回10次，每天3回"]
- id: zh-m-002
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "慢阻肺病人運動問與答"
    text: |-
      問：我一郁就氣促，是否應該盡量少動？
      答：不少慢性阻塞性肺病患者都有這個想法，但愈少活動，肌肉便愈弱，日後連買餸、沖涼也會更加吃力。物理治療師設計的家居練習，是希望幫你紓緩氣促、提升耐力，應付日常起居。
      問：噘嘴呼吸怎樣做？
      答：先坐在有靠背的椅子上，放鬆頸部和膊頭。然後合上嘴巴，用鼻吸氣，心中數兩下。接著把嘴唇收窄，好像吹熱湯一樣。最後慢慢呼氣，心中數四下，切勿用力把氣迫出。每次練5分鐘，每日4次。
      問：手臂無力，晾衫都辛苦，有甚麼可以練？
      答：可以做水樽舉臂。坐直，雙手各握一個500毫升的水樽，垂在身旁。呼氣時把雙臂向前提起至肩膊高度，吸氣時慢慢放下，全程不要閉氣。每組10下，做2組，組間休息1分鐘，隔日練習。如連續兩星期都能輕鬆完成，可改用750毫升水樽。肩膊剛受傷的人士不宜做這個動作。
      問：可以出街步行嗎？
      答：可以。請穿上合腳的運動鞋，帶備氣管舒張劑，選擇平坦的路面，以仍能說出短句的速度步行，每次20分鐘，每星期5日。空氣污染嚴重的日子，請改在商場內進行。體力較好的病友亦可踏健身單車，每次10分鐘。
      問：甚麼時候要停？
      答：做任何練習時，如果出現胸口痛、頭暈或嘴唇發紫，必須立即停止並求診。發燒期間不應做舉臂和步行。另外，請緊記按時用藥，每年接種流感疫苗。
      如有查詢，請於辦公時間致電胸肺科日間中心。本單張只供參考。
  claims:
  - {claim_id: c1, title: "縮唇呼吸", goal: "減輕氣促", dosage: {duration: "5分鐘", frequency: "每日4次"}, stop_conditions: ["胸痛、頭暈或嘴唇發紫時即時停止並求醫"], text: "坐好並放鬆肩頸，以鼻吸氣數兩下，再噘起嘴唇緩緩呼氣數四下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "水樽舉臂", goal: "提升耐力以應付日常活動", dosage: {sets: 2, repetitions: 10, rest: "1分鐘", frequency: "隔日一次"}, progression: "連續兩星期都覺輕鬆，可轉用750毫升水樽", stop_conditions: ["胸痛、頭暈或嘴唇發紫時即時停止並求醫"], contraindications: ["肩部新近受傷", "發燒期間"], text: "坐直手持水樽，呼氣時雙臂前舉至肩高，吸氣時緩緩放低。", evidence_ids: [E1]}
  - {claim_id: c3, title: "平路步行", goal: "增強耐力", dosage: {duration: "20分鐘", frequency: "每星期5日", intensity: "仍能說短句"}, stop_conditions: ["胸痛、頭暈或嘴唇發紫時即時停止並求醫"], contraindications: ["發燒期間"], text: "穿合腳運動鞋並帶上氣管舒張劑，在平路上行走；空氣差時改到商場內。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐好並放鬆肩頸，以鼻吸氣數兩下，再噘起嘴唇用力把氣迫出。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐直手持水樽，閉住氣把雙臂前舉至肩高，再緩緩放低。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "連續兩日都覺輕鬆，可轉用750毫升水樽"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["發燒期間亦可照常步行"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "負重上斜步行"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "如果出現胸口痛、頭暈或嘴唇發紫，必須立即停止並求診"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修復已受損的肺泡"}}
    wordings:
    - [c1, technique, "鼻子吸入空氣後，從收細的唇間慢慢吐出", "張口吸入空氣後，從鼻孔慢慢吐出", contradicted, "然後合上嘴巴，用鼻吸氣"]
    - [c2, technique, "邊吐氣邊把水樽提到與肩齊平，再慢慢垂下", "邊吐氣邊把水樽舉過頭頂，再繞到頸後", unsupported, "呼氣時把雙臂向前提起至肩膊高度"]
    - [c3, technique, "隨身帶著舒張劑，挑平整的路來走", "把舒張劑留在家中，挑陡斜的路來走", contradicted, "帶備氣管舒張劑，選擇平坦的路面"]
    - [c1, technique, "靠椅而坐，肩頸放軟才開始吸氣", "靠椅而坐，肩頸繃緊才開始吸氣", contradicted, "放鬆頸部和膊頭"]
    - [c1, goal, "令呼吸沒那麼急", "令鼻敏感不再發作", unsupported, "紓緩氣促"]
    - [c3, goal, "更有體力處理起居事務", "可以逐步停用吸入藥物", unsupported, "提升耐力，應付日常起居"]
    - [c3, intensity, "步速以還能講幾個字的短句為準", "步速以喘到完全講不出話為準", contradicted, "以仍能說出短句的速度步行"]
    - [c2, contraindication, "剛弄傷肩膀者應避免", "曾患白內障者應避免", unsupported, "肩膊剛受傷的人士不宜做這個動作"]
    - [c3, stop_condition, "一感到暈眩便停下來看醫生", "暈眩持續半小時以上才停下來", unsupported, "必須立即停止並求診"]
    - [c2, frequency, "每兩天練一次", "每天練兩次", unsupported, "隔日練習"]
- id: zh-m-003
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "肩袖修补术后分期康复方案"
    text: |-
      肩袖是包在肱骨头外面的四条肌腱，缝合以后需要数月才能和骨头长牢。本方案的目的是在保护修补处的前提下防止肩关节粘连，并逐步恢复肩部力量。具体进度以手术医生的意见为准。
      第一阶段（术后0至6周）
      除练习和洗澡外均应佩戴支具，禁止主动抬臂和提重物。
      钟摆运动：健侧手扶住桌沿，双脚前后分开；上身向前弯，让患侧手臂完全放松下垂；靠身体的轻轻晃动带着手臂画小圈；肩部肌肉不要主动用力。每次2分钟，每日3次。有体位性眩晕者不做此项。
      握球练习：每次30下，每日4次。
      第二阶段（术后7至12周）
      仰卧持棍外旋：仰卧，患侧上臂下面垫一条折好的毛巾；双肘弯成直角，两手握住木棍；用健侧手把患侧前臂缓缓推向外侧；患侧肘部始终贴近身体；到有轻微牵拉感时保持10秒再返回。每次8下，每日2次，外旋不超过45度。
      手指爬墙：每次5下，每日2次。
      第三阶段（术后13周起）
      弹力带内旋：把弹力带固定在与肘同高的门把手上；患侧靠近门站立，屈肘握带；腋下夹住毛巾，将前臂拉向腹部；再有控制地慢慢放回，不要耸肩。每组12下，共3组，每周3次。能够无痛完成3组后，可由黄色弹力带换成红色。
      各阶段通用：练习时如出现肩部锐痛或手指发麻，应立即停止并联系医生。练后轻度酸胀较为常见，可以冰敷。游泳和打羽毛球的时间请在复诊时另行咨询。
      运动医学科门诊位于三号楼二层，复诊请携带磁共振片。
  claims:
  - {claim_id: c1, title: "钟摆运动", goal: "预防肩关节粘连", dosage: {duration: "2分钟", frequency: "每日3次"}, stop_conditions: ["肩部锐痛或手指麻木时马上停下并联系医生"], contraindications: ["体位性眩晕"], text: "术后0至6周，健手扶桌俯身，患臂放松下垂，借身体摆动带动手臂画小圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧木棍辅助外旋", dosage: {repetitions: 8, duration: "保持10秒", frequency: "每日2次", intensity: "外旋不超过45度"}, stop_conditions: ["肩部锐痛或手指麻木时马上停下并联系医生"], text: "术后7至12周，仰卧屈肘握棍，由健手将患侧前臂慢慢推向外，肘部不离体侧。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带内旋", goal: "逐渐恢复肩部肌力", dosage: {sets: 3, repetitions: 12, frequency: "每周3次"}, progression: "无痛做完3组后，从黄色弹力带换为红色", stop_conditions: ["肩部锐痛或手指麻木时马上停下并联系医生"], text: "术后13周起，腋下夹毛巾，屈肘把弹力带拉向腹部再缓慢还原，避免耸肩。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后0至6周，健手扶桌俯身，患侧肩部主动发力抡动手臂画圈。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "外旋到70度"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后第3周起，腋下夹毛巾，屈肘把弹力带拉向腹部再缓慢还原，避免耸肩。"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "弹力带侧平举"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一周后手握2公斤哑铃画圈"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩部锐痛或手指麻木时换轻一点的弹力带继续"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有体位性眩晕者不做此项"}
    wordings:
    - [c1, technique, "撑着桌子弯腰，让伤臂松垂并随身体晃动", "撑着桌子弯腰，让伤臂用力向前平举", contradicted, "让患侧手臂完全放松下垂"]
    - [c2, technique, "好手通过棍子把伤侧小臂往外送，胳膊肘挨着身体", "好手通过棍子把伤侧小臂往外送，胳膊肘远离身体", contradicted, "患侧肘部始终贴近身体"]
    - [c3, technique, "夹紧毛巾把带子拉到肚子前，然后控制着送回", "夹紧毛巾把带子拉到肚子前，然后任它迅速弹回", contradicted, "再有控制地慢慢放回"]
    - [c2, technique, "平躺，伤侧大臂垫上毛巾，双肘屈九十度持棍", "趴着，伤侧大臂绑上沙袋，双肘伸直持棍", contradicted, "双肘弯成直角，两手握住木棍"]
    - [c1, goal, "避免术后肩膀粘连发僵", "避免术后伤口感染化脓", unsupported, "防止肩关节粘连"]
    - [c3, goal, "让肩膀慢慢重新有劲", "让颈椎曲度恢复正常", unsupported, "逐步恢复肩部力量"]
    - [c3, progression, "三组都不疼了再改用红色带", "即使还疼也要改用红色带", contradicted, "能够无痛完成3组后，可由黄色弹力带换成红色"]
    - [c2, stop_condition, "手指一麻就中止并告诉医生", "手指发麻属正常，不用中止", contradicted, "手指发麻，应立即停止并联系医生"]
    - [c1, duration, "每回120秒", "每回10分钟", unsupported, "每次2分钟"]
    - [c3, action, "弹力带抗阻肩内旋", "哑铃肩上推举", unsupported, "弹力带内旋"]
