- id: zh-f-013
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "洗腎廔管手術後的手部運動"
    text: |-
      為什麼要運動？
      新接好的自體動靜脈廔管又細又薄，要「養」到夠粗才能上針。人工血管不需要靠運動養大。
      ● 握球運動（術後第3天起）
      手臂自然下垂，手握軟式網球，用力握5秒再放鬆。每次15分鐘，每天4次。可增加血流量，促使廔管成熟。拆線後且傷口乾燥，可以改用握力器。
      ● 手指對捏
      大拇指依序與食指到小指的指尖互捏，一輪算1下，每次20下，每天3次，能改善指尖的血液循環。
      ● 前臂彎舉（拆線後，限上臂廔管者）
      手拿600cc寶特瓶，掌心朝上，手肘靠著身體慢慢彎起再放下，10下為一組，做2組。
  - evidence_id: E2
    text: |-
      自我照顧
      每天早晚用另一手摸摸看，正常會有像電流「沙沙」的震動感。廔管手不可量血壓、打針、戴手錶或當枕頭。
      運動時若發現震動感消失、手指冰冷發紫，或傷口滲血，請停止運動並立刻與血液透析室聯絡。
      已經開始洗腎的腎友，透析當天拔針後尚未止血時，不可做握球運動。
      有些腎友聽說在上臂綁止血帶效果比較快，綁太久可能造成阻塞，請不要自行嘗試綁帶握拳。
      若有任何疑問，歡迎於上班時間來電，或在回診時詢問您的個案管理師。～腎臟內科關心您～
  claims:
  - {claim_id: c1, title: "捏軟網球", goal: "提高血流，幫助廔管成熟", dosage: {duration: "每次練15分鐘", frequency: "每天4次"}, progression: "拆完線且傷口乾燥後，可換成握力器。", contraindications: ["透析拔針後還沒止血"], stop_conditions: ["摸不到震動、手指又冰又紫或傷口滲血時，停止並馬上聯絡透析室。"], text: "術後第3天開始。手臂垂下，把球握緊再鬆開。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "拇指對指", goal: "促進指尖循環", dosage: {repetitions: 20, frequency: "每天3次"}, stop_conditions: ["廔管震動感消失", "手指冰冷發紫", "傷口滲血"], text: "拇指輪流和其餘四指的指尖相捏。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "寶特瓶屈肘", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["震動不見、手指發冷變紫或傷口出血就停，立即通知洗腎室。"], text: "適用於上臂廔管且已拆線者。掌心向上握瓶，手肘貼身，緩緩彎起再放下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手指又冰又紫或傷口滲血時，停止並馬上聯絡透析室。"]}, quote: "震動感消失"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "適用於上臂廔管者。掌心向上握瓶，手肘貼身，緩緩彎起再放下。"}, quote: "拆線後，限上臂廔管者"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "術後第3天開始。手臂高舉過頭，把球握緊再鬆開。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "適用於上臂廔管且已拆線者。掌心向下握瓶，手肘貼身，緩緩彎起再放下。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["震動不見、手指發冷變紫或傷口出血，到隔天仍沒改善就停，通知洗腎室。"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "適用於手腕廔管且已拆線者。掌心向上握瓶，手肘貼身，緩緩彎起再放下。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "綁止血帶握拳"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "寶特瓶屈腕"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "之後可換成握力器。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促進指尖循環，把人工血管養大"}}
    wordings:
    - [c3, technique, "彎舉時肘部不離開身側。", "彎舉時肘部往外抬到肩高。", contradicted, "手肘靠著身體"]
    - [c2, technique, "從食指一路捏到小指為一輪。", "只和食指反覆互捏為一輪。", contradicted, "依序與食指到小指"]
    - [c1, technique, "選用軟的網球來握。", "選用硬的高爾夫球來握。", contradicted, "手握軟式網球"]
    - [c3, action, "持水瓶二頭彎舉", "持水瓶過頭推舉", unsupported, "前臂彎舉"]
    - [c2, action, "指尖互捏", "橡皮筋撐指", unsupported, "手指對捏"]
    - [c1, goal, "把廔管養到可以上針", "把廔管養好並降低血壓", partial, "促使廔管成熟"]
    - [c2, goal, "讓手指末端血流更好", "讓手指關節不變形", unsupported, "改善指尖的血液循環"]
    - [c2, stop_condition, "手指變冷、顏色發紫時別再做，打給透析室。", "手指變冷、顏色發紫時搓熱再做，不用打給透析室。", contradicted, "手指冰冷發紫"]
    - [c1, contraindication, "洗完腎針孔仍在出血時不要握球。", "洗完腎針孔仍在出血時可輕輕握球。", contradicted, "拔針後尚未止血時"]
    - [c1, duration, "每一下握住5秒", "每一下握住15秒", unsupported, "用力握5秒再放鬆"]
- id: zh-f-014
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "帕金森病居家训练处方（H-Y 1～3级）"
    text: |-
      序号	项目	要领	剂量	针对问题
      1	跨线大步走	地面每隔半米贴一条彩色胶带，脚跟先着地，一步跨一条，手臂大幅摆动	10分钟/次，2次/日	小碎步、起步困难
      2	坐位转体	坐椅子前半部，双手平持木棍，眼睛跟着棍端向左右转，骨盆不动	每侧8次，3组	躯干僵硬、翻身费力
      3	大声发“啊”	深吸气后用平稳音调尽量响亮地发音，不要扯着嗓子喊	每次拖长10秒，6次，1次/日	说话声音小
      进阶：第1项连续两周无冻结发作，可撤去胶带改听节拍器。
      退阶：第2项肩痛者不持棍，双手抱胸完成。
  - evidence_id: E2
    text: |-
      填表说明及家属须知
      （1）训练安排在服药后起效的“开期”。“关期”不做第1项。
      （2）转弯时绕大弯，不要原地急转；不要边走边聊天或端水。倒走容易后仰跌倒，居家不练。
      （3）第1、2项训练中出现头晕眼花、身体不自主扭动明显增多或越走越快收不住，应停止并扶其坐下。
      （4）第3项出现咽喉疼痛或声音嘶哑即停止。有声带息肉者不做第3项。
      （5）每日在背面日记卡上记录服药时间、开关期及跌倒次数，复诊时交给医生，以便调整用药。
      神经内科运动障碍门诊 / 康复医学科 联合制定
  claims:
  - {claim_id: c1, title: "地标提示大步行走", goal: "改善碎步和迈不开步", dosage: {duration: "10分钟", frequency: "每天2次"}, progression: "两周内都没出现冻结，就去掉胶带，跟着节拍器走。", contraindications: ["处于药效“关期”"], stop_conditions: ["头晕眼花、异动明显变多或越走越快停不下来时，停止并扶着坐下。"], text: "在药物起效时练。每步跨过一条胶带，足跟先落地，大幅摆臂。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "持棍坐姿躯干旋转", dosage: {sets: 3, repetitions: "左右各8次"}, regression: "肩膀疼就不拿棍，改为抱胸转。", stop_conditions: ["头晕眼花", "不自主扭动明显增多"], text: "开期练习。坐在椅子前部，横握木棍向两边转身，目光跟随，骨盆保持不动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "响亮长音练习", goal: "提高说话音量", dosage: {repetitions: 6, duration: "10秒", frequency: "每天1次"}, contraindications: ["声带息肉"], stop_conditions: ["嗓子疼或变哑就停。"], text: "开期练习。吸足气，音调平稳地大声发“啊”，但不要嘶喊。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕眼花或异动明显变多时，停止并扶着坐下。"]}, quote: "越走越快收不住"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["嗓子疼就停。"]}, quote: "声音嘶哑"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在药物起效时练。每步跨过一条胶带，脚尖先落地，大幅摆臂。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "开期练习。坐在椅子前部，横握木棍向两边转身，目光跟随，骨盆一起转动。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["嗓子疼或变哑就小点声接着练。"]}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "H-Y 4～5级患者在药物起效时练。每步跨过一条胶带，足跟先落地，大幅摆臂。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒走练习"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "持棍坐姿躯干侧屈"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "两天内都没出现冻结，就去掉胶带，跟着节拍器走。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "提高说话音量，减少流口水"}}
    wordings:
    - [c1, technique, "需要掉头时走一个大弧线。", "需要掉头时原地快速转身。", contradicted, "转弯时绕大弯"]
    - [c1, technique, "走的时候专心，别同时说话。", "走的时候可以和家人聊天来放松。", contradicted, "不要边走边聊天"]
    - [c3, technique, "声音的高低从头到尾保持一致。", "声音从低音一路滑到高音。", contradicted, "用平稳音调"]
    - [c1, action, "跨胶带迈大步", "跨栏架高抬腿", unsupported, "跨线大步走"]
    - [c2, action, "椅上左右转身", "瑜伽球上左右转身", partial, "坐位转体"]
    - [c2, goal, "让腰背不那么僵，翻身省力些", "让手抖减轻，写字省力些", unsupported, "躯干僵硬、翻身费力"]
    - [c1, goal, "加大步幅，让起步更顺", "加大步幅，从而少吃药", partial, "小碎步、起步困难"]
    - [c2, stop_condition, "身体不受控地扭动变多时停下来。", "身体不受控地扭动到坐不住时才停下来。", partial, "不自主扭动明显增多"]
    - [c1, contraindication, "药劲过去的时段不练走。", "药劲过去的时段更要多练走。", contradicted, "“关期”不做第1项"]
    - [c3, duration, "一口气拉长十秒", "一口气拉长六秒", unsupported, "每次拖长10秒"]
- id: zh-f-015
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "剖腹產媽咪Q&A｜產後護理之家衛教專欄"
    text: |-
      Q3 傷口這麼痛，一定要下床嗎？
      要喔！拔掉尿管後就可以扶著推車在走廊散步，束腹帶先綁好，眼睛看前方不要盯著地板。一趟5～10分鐘，一天3趟，幫助排氣，也能減少腸沾黏。第一次下床務必有人陪。
      Q4 躺著能做什麼？
      可以做骨盆後傾：仰躺屈膝，吐氣時把下背輕輕壓向床面，屁股不離床，停3秒。一次做10下，一天2次，對產後腰痠很有幫助。滿6週回診沒問題，再進階到橋式。
      Q5 餵奶餵到肩頸好緊？
      試試夾背：坐好，兩手肘彎曲貼腰，肩胛骨往中間靠攏，停5秒，做8下，每次餵完奶就做。
  - evidence_id: E2
    text: |-
      Q6 怎樣算是動過頭了？
      不管是散步、骨盆後傾或夾背，只要惡露突然變多轉鮮紅、傷口有撕裂感，或是頭暈冒冷汗，就請先停下來，按鈴找護理師。
      Q7 有沒有人不能散步？
      半身麻醉還沒退、雙腳仍然麻木的媽咪，以及正在打硫酸鎂點滴的媽咪，都不可以下床散步。
      Q8 什麼時候可以搖呼拉圈、做捲腹？
      月子期間都不行，肚子裡的傷口比表面看到的癒合得慢。抱的東西也以寶寶的重量為上限。
      👉 延伸閱讀：塞奶怎麼辦／月子餐怎麼挑　❤ 立即預約參觀
  claims:
  - {claim_id: c1, title: "扶車走廊步行", goal: "促進排氣、降低腸沾黏機會", dosage: {duration: "5–10分鐘", frequency: "每天3趟"}, contraindications: ["麻醉未退、雙腳還麻", "正在輸注硫酸鎂"], stop_conditions: ["惡露驟增且變鮮紅、傷口像被撕開或頭暈冒冷汗時，停下並找護理師。"], text: "尿管拔除後開始，首次下床要有人陪同。綁好束腹帶，扶著推車、目視前方慢慢走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰躺骨盆後傾", goal: "舒緩產後腰痠", dosage: {repetitions: 10, duration: "3秒", frequency: "每天2次"}, progression: "產後滿6週且回診正常，可改做橋式。", stop_conditions: ["惡露突然增多轉鮮紅", "傷口撕裂感", "頭暈冒冷汗"], text: "屈膝躺著，邊吐氣邊讓下背輕貼床面。臀部不抬起。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "肩胛後收", dosage: {repetitions: 8, duration: "5秒", frequency: "每次餵奶後"}, stop_conditions: ["惡露變多變紅、傷口有撕裂感或頭暈冷汗，先停止並按鈴。"], text: "坐著屈肘靠在腰側，把兩片肩胛骨向中間夾。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["麻醉未退、雙腳還麻"]}, quote: "正在打硫酸鎂點滴"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口有撕裂感或頭暈冷汗，先停止並按鈴。"]}, quote: "惡露突然變多轉鮮紅"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈膝躺著，邊吐氣邊讓下背輕貼床面。臀部順勢抬離床面。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐著屈肘靠在腰側，把兩片肩胛骨向兩旁撐開。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["惡露驟增且變鮮紅、傷口像被撕開或頭暈冒冷汗時，把束腹帶綁緊再走。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["麻醉未退、雙腳還麻時有人陪就能走", "正在輸注硫酸鎂"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰躺捲腹"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "彈力帶肩胛後收"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每次餵奶後"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "預防塞奶"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "產後滿6週，可改做橋式。"}}
    wordings:
    - [c1, technique, "走路時抬頭往前看。", "走路時低頭看著地面。", contradicted, "眼睛看前方不要盯著地板"]
    - [c2, technique, "呼氣那一下才把腰往下壓。", "吸氣那一下才把腰往下壓。", contradicted, "吐氣時把下背輕輕壓向"]
    - [c1, technique, "出發前先繫上束腹帶。", "出發前先解開束腹帶。", contradicted, "束腹帶先綁好"]
    - [c3, action, "坐姿夾肩胛", "坐姿聳肩繞圈", unsupported, "肩胛骨往中間靠攏"]
    - [c2, action, "下背壓床", "下背拱橋", unsupported, "可以做骨盆後傾"]
    - [c3, goal, "放鬆哺乳造成的肩頸緊繃", "放鬆哺乳造成的手腕疼痛", unsupported, "餵奶餵到肩頸好緊"]
    - [c1, goal, "讓腸子早點通氣", "讓腸子早點通氣，也讓奶量變多", partial, "幫助排氣"]
    - [c2, stop_condition, "覺得刀口被扯開就停，請護理師來看。", "覺得刀口被扯開就做小力一點，不必找人。", contradicted, "傷口有撕裂感"]
    - [c2, progression, "六週回診過關後換成抬臀橋式。", "六週回診過關後換成棒式。", unsupported, "再進階到橋式"]
    - [c1, duration, "每趟走8分鐘", "每趟走20分鐘", unsupported, "一趟5～10分鐘"]
- id: zh-f-016
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      中国基层康复 第 18 卷 第 4 期 ·213·
      1. 3 干预方法 观察组在拆除石膏后(伤后 6 周 , X 线示骨痂
      形成)行桡骨远端骨折居家训练 , 推荐方案如下 : ①合掌压腕 :
      双掌于胸前相合 , 掌根不分开 , 双手缓慢下移至腕部有紧绷感 ,
      维持 20 s , 5 次/组 , 3 组/d , 以增加腕背伸角度 ; ②翻掌 : 屈肘
      90°, 上臂夹紧体侧 , 掌心交替向上、向下翻转 , 15 次/组 , 2 组/d ,
      以恢复前臂旋转功能 , 无痛完成全范围后可手握小锤增加力矩 ;
      ③拧毛巾 : 伤后满 10 周方可进行 , 双手反向拧干毛巾 , 10 次/组 ,
      隔日 1 组 , 以提高握力。
  - evidence_id: E2
    text: |-
      1. 4 安全性要求 各项训练前可温水浸泡 10 min。训练强度以
      轻度酸胀、休息后半小时内缓解为宜。若出现骨折处锐痛、拇指
      突然不能伸直或手部烧灼样痛伴皮肤发亮 , 应终止训练并复诊。
      合并下尺桡关节不稳者禁做翻掌。3 个月内不得以患手撑地、
      做俯卧撑 , 不得由他人暴力扳腕。
      1. 5 观察指标 于干预前及干预 8 周后测量腕关节活动度、握
      力 , 并记录不良事件。
      1. 6 统计学方法 计量资料以均数±标准差表示 , 组间比较采
      用 t 检验 , P<0. 05 为差异有统计学意义。
  claims:
  - {claim_id: c1, title: "祈祷式腕部拉伸", goal: "增大手腕背伸幅度", dosage: {sets: 3, repetitions: 5, duration: "20秒", frequency: "每天"}, stop_conditions: ["骨折部位锐痛、拇指忽然伸不直，或手有烧灼痛且皮肤发亮时，停止并复诊。"], text: "伤后6周拆石膏、拍片见骨痂后开始。胸前合掌，掌根贴紧，双手慢慢下沉到手腕发紧。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "前臂旋前旋后", dosage: {sets: 2, repetitions: 15, frequency: "每天", intensity: "轻微酸胀，半小时内能缓解"}, progression: "全范围翻转都不痛后，可握一把小锤做。", contraindications: ["下尺桡关节不稳"], stop_conditions: ["骨折处锐痛", "拇指突然不能伸直", "手部烧灼痛伴皮肤发亮"], text: "伤后6周拆石膏、骨痂形成后开始。肘弯成直角贴住身体，手心来回向上、向下翻。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "拧毛巾", goal: "增强握力", dosage: {sets: 1, repetitions: 10, frequency: "隔天"}, stop_conditions: ["一旦骨折处刺痛、拇指突然伸不直或手灼痛伴皮肤发亮，即停练就诊。"], text: "受伤满10周才开始。两手朝相反方向拧毛巾。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "两手朝相反方向拧毛巾。"}, quote: "伤后满 10 周方可进行"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["骨折处锐痛", "手部烧灼痛伴皮肤发亮"]}, quote: "突然不能伸直"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "伤后6周拆石膏、拍片见骨痂后开始。胸前合掌，掌根分开，双手慢慢下沉到手腕发紧。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "伤后6周拆石膏、骨痂形成后开始。肘伸直抬离身体，手心来回向上、向下翻。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["一旦骨折处刺痛、拇指突然伸不直或手灼痛伴皮肤发亮，温水浸泡后再练。"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["下尺桡关节不稳者宜多做"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "手背相对屈腕拉伸"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "患手撑地练习"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提高握力"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "无痛完成全范围后，可改为手掌按桌加压。"}}
    wordings:
    - [c1, technique, "合十的双手朝肚子方向缓缓放低。", "合十的双手朝头顶方向缓缓举高。", contradicted, "双手缓慢下移"]
    - [c2, technique, "大臂紧贴肋部不要晃。", "大臂跟着一起向外摆。", contradicted, "上臂夹紧体侧"]
    - [c3, technique, "练之前可以先用温水泡泡手。", "练之前可以先用冰水泡泡手。", contradicted, "训练前可温水浸泡"]
    - [c2, action, "手心手背翻转", "手腕左右侧偏", unsupported, "掌心交替向上、向下翻转"]
    - [c1, action, "双手合十压腕", "他人用力扳腕", contradicted, "合掌压腕"]
    - [c2, goal, "让小臂重新转得动", "让手肘重新伸得直", unsupported, "恢复前臂旋转功能"]
    - [c3, goal, "让手抓东西更有劲", "让手抓东西更有劲，骨痂长得更快", partial, "以提高握力"]
    - [c1, stop_condition, "断骨的地方出现尖锐疼痛，就结束训练去复查。", "断骨的地方尖锐疼痛半小时不缓解，才结束训练去复查。", partial, "若出现骨折处锐痛"]
    - [c2, progression, "能不痛地翻到底，再拿小锤子加量。", "即使翻到底还痛，也拿小锤子加量。", contradicted, "无痛完成全范围后"]
    - [c2, intensity, "稍有酸胀即可", "要有强烈酸胀", contradicted, "轻度酸胀"]
- id: zh-f-017
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "貝爾氏麻痺（面癱）物理治療須知"
    text: |-
      面部運動
      請對着鏡子做，動作要輕、要慢，着重兩邊對稱，不是鬥大力。
      1) 揚眉：兩邊眉毛一同向上提，弱的一邊可用食指輕輕幫手，維持3秒。每節10次。有助重新學習控制前額肌肉。
      2) 閉眼：眼睛先向下望，再輕輕合上，維持5秒。每節8次。目的是令眼瞼閉合得更完全，保護角膜。
      3) 合唇微笑：嘴唇合上，嘴角向兩邊耳朵方向牽，健康的一邊要收斂一點。每節6次。改善口角歪斜。當兩邊嘴角能對稱地提起，才改為露齒笑。
      以上每日做3節，切勿多於4節。
  - evidence_id: E2
    text: |-
      請注意
      • 不要嚼香口膠或吹波波來「操練」面肌，亦不要自行購買電刺激儀，這些都可能引致聯帶動作。
      • 做任何面部運動時，如出現面肌抽搐，或者郁嘴時眼睛不由自主地合上，應暫停並告知物理治療師。
      • 耳朵附近出水泡而未經醫生診治者，不宜開始面部運動。
      • 外出戴太陽眼鏡，日間滴人工淚液，睡前塗眼藥膏。
      • 進食後漱口，清走積在面頰內的食物。
      大部分患者在三至六個月內會明顯好轉，請保持耐性。如需更改覆診日期，請於辦公時間致電登記處。
  claims:
  - {claim_id: c1, title: "抬眉练习", goal: "重建对额肌的控制", dosage: {repetitions: 10, duration: "3秒", frequency: "每天3次"}, contraindications: ["耳周起水疱且还没看过医生"], stop_conditions: ["面部肌肉抽动，或动嘴时眼睛跟着闭上，应暂停并告诉治疗师。"], text: "照着镜子，两侧眉毛同时上抬。无力的一侧可用食指轻轻帮一下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "轻闭眼", dosage: {repetitions: 8, duration: "5秒", frequency: "每天3次", intensity: "轻柔缓慢"}, contraindications: ["耳旁有水疱、未经诊治"], stop_conditions: ["面肌抽搐", "嘴动时不自主闭眼"], text: "先往下看，然后轻轻把眼合上。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "抿嘴笑", goal: "改善嘴歪", dosage: {repetitions: 6, frequency: "每天3次"}, progression: "两边嘴角能抬得一样高后，再练露齿笑。", contraindications: ["耳部附近出水疱尚未就医"], stop_conditions: ["脸部抽搐或一动嘴就闭眼时先停下，告知治疗师。"], text: "闭着嘴唇把嘴角拉向耳朵。健侧少用些力。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["面部肌肉抽动，应暂停并告诉治疗师。"]}, quote: "郁嘴時眼睛不由自主地合上"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "耳朵附近出水泡"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先往上看，然后轻轻把眼合上。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "闭着嘴唇把嘴角拉向耳朵。健侧多用些力来带动。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脸部抽搐或一动嘴就闭眼说明神经在恢复，继续练。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["耳周起水疱的人不用等看医生，可以先练"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "嚼口香糖"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "皱眉练习"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5秒"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "两边嘴角能抬得一样高后，再练鼓腮。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "保护角膜，增加泪液分泌"}}
    wordings:
    - [c1, technique, "弱侧眉毛可以用一根手指轻托。", "弱侧眉毛可以用一根手指向下压来加阻力。", contradicted, "可用食指輕輕幫手"]
    - [c3, technique, "笑的时候上下唇不分开。", "笑的时候把嘴尽量张大。", contradicted, "嘴唇合上"]
    - [c2, technique, "面對鏡子練，留意左右是否一致。", "背對鏡子練，不必理會左右是否一致。", contradicted, "請對着鏡子做"]
    - [c3, action, "不露齿微笑", "噘嘴吹气", unsupported, "合唇微笑"]
    - [c1, action, "上提眉毛", "电刺激提眉", contradicted, "兩邊眉毛一同向上提"]
    - [c2, goal, "让眼皮合得更严", "让视力更清楚", unsupported, "令眼瞼閉合得更完全"]
    - [c3, goal, "让嘴角更端正", "让嘴角更端正，味觉恢复", partial, "改善口角歪斜"]
    - [c2, stop_condition, "脸上肌肉一跳一跳时暂停，跟治疗师说。", "脸上肌肉连跳好几天再暂停，跟治疗师说。", partial, "如出現面肌抽搐"]
    - [c3, progression, "左右嘴角对称了才露出牙齿笑。", "练熟一周就露出牙齿笑。", unsupported, "兩邊嘴角能對稱地提起"]
    - [c1, intensity, "轻而慢，不比力气", "快而猛，用尽力气", contradicted, "動作要輕、要慢"]
- id: zh-f-018
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "儿童康复/脑瘫/痉挛型双瘫-家庭作业"
    text: |-
      适用: 3-6岁，能扶站
      项目:
        - 名称: 跟腱牵伸
          做法: 孩子仰卧膝伸直，家长手心包住足跟往下拉，前臂抵住脚掌缓缓推向背屈；不要只掰前脚掌
          剂量: 每侧保持30秒，重复5次，每天2遍
          目的: 减轻尖足
          禁忌: 跟腱延长术后未满6周
        - 名称: 高跪位玩耍
          做法: 双膝跪在垫上与肩同宽，屁股离开脚跟，玩具放在齐胸高的桌面
          剂量: 每次3分钟，每天4遍
          目的: 增强髋部伸肌和躯干控制
          进阶: 不扶桌能跪稳1分钟后，改单膝跪
  - evidence_id: E2
    text: |-
      - 名称: 扶沙发横走
        做法: 面向沙发双手扶着，用玩具引导向两侧迈步，全脚掌踩地
        剂量: 左右各走6趟，每天1遍
        目的: 练习重心转移，改善剪刀步
        降阶: 迈不开腿时家长从后面扶住骨盆
      全部项目通用:
        立即停止: [抽搐发作或双眼发直, 髋部疼痛哭闹, 口唇发青]
        停止后: 联系主管医生
        不推荐: 学步车（会加重踮脚）；W形跪坐
        小贴士: 洗完温水澡肌肉较松，配合儿歌效果更好；多表扬，不和别的孩子比
      更新人: 治疗二组
      审核状态说明: 每季度由科室集中复核
  claims:
  - {claim_id: c1, title: "被动小腿后侧拉伸", goal: "改善踮脚尖", dosage: {repetitions: 5, duration: "每侧30秒", frequency: "每天2遍"}, contraindications: ["跟腱延长手术后6周内"], stop_conditions: ["孩子抽搐或眼神发直、因髋痛哭闹、嘴唇发青时，马上停止并联系医生。"], text: "用于能扶站的3–6岁孩子。让孩子躺平伸直膝盖，握住足跟下拉，用前臂慢慢把脚掌往上推。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "直跪游戏", dosage: {duration: "3分钟", frequency: "每天4遍"}, progression: "不扶桌也能稳跪1分钟，就改成单膝跪。", stop_conditions: ["抽搐或双眼发直", "髋痛哭闹", "口唇发青"], text: "用于能扶站的3–6岁孩子。两膝分开与肩同宽跪好，臀部抬离脚跟，在齐胸的桌上玩玩具。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶物侧行", goal: "学习转移重心，减轻剪刀步", dosage: {repetitions: "每个方向6趟", frequency: "每天1遍"}, regression: "迈不出步时，家长在身后扶着骨盆。", stop_conditions: ["出现抽搐、两眼发直、髋部痛得哭闹或口唇青紫就立即停下，联系主管医生。"], text: "孩子面朝沙发扶好，用玩具逗引他往两边走。整个脚掌要着地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["孩子抽搐或眼神发直、嘴唇发青时，马上停止并联系医生。"]}, quote: "髋部疼痛哭闹"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "跟腱延长术后未满6周"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "孩子面朝沙发扶好，用玩具逗引他往两边走。用前脚掌着地。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "用于能扶站的3–6岁孩子。两膝分开与肩同宽跪好，臀部坐在脚跟上，在齐胸的桌上玩玩具。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现抽搐、两眼发直、髋部痛得哭闹或口唇青紫，就唱儿歌哄一哄再走。"]}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "用于还不会扶站的3–6个月婴儿。两膝分开与肩同宽跪好，臀部抬离脚跟，在齐胸的桌上玩玩具。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "学步车行走"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "被动大腿内侧拉伸"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧3分钟"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4遍"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "扶着桌能稳跪1分钟，就改成单膝跪。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减轻尖足"}}
    wordings:
    - [c1, technique, "要连脚后跟一起握住，不能光扳脚尖。", "光扳脚尖就够了，不用握脚后跟。", contradicted, "不要只掰前脚掌"]
    - [c2, technique, "玩具摆在孩子胸口那么高的地方。", "玩具摆在孩子膝前的地垫上。", contradicted, "玩具放在齐胸高的桌面"]
    - [c1, technique, "牵拉时孩子的腿是直的。", "牵拉时孩子的膝盖弯到胸前。", contradicted, "孩子仰卧膝伸直"]
    - [c2, action, "双膝跪立玩玩具", "W形跪坐玩玩具", contradicted, "高跪位玩耍"]
    - [c3, action, "沿沙发侧向迈步", "放手独立侧向迈步", partial, "扶沙发横走"]
    - [c2, goal, "让臀部更有力、上身更稳", "让手指更灵活、握笔更稳", unsupported, "增强髋部伸肌和躯干控制"]
    - [c3, goal, "减少走路两腿交叉", "减少走路两腿交叉，防止髋脱位", partial, "改善剪刀步"]
    - [c2, stop_condition, "发现孩子嘴唇青了就立刻停。", "发现孩子嘴唇青了，做完这一遍再停。", partial, "口唇发青"]
    - [c3, regression, "腿迈不动就由大人在背后把住胯部。", "腿迈不动就由大人在前面提起双臂。", unsupported, "家长从后面扶住骨盆"]
    - [c1, duration, "每只脚拉半分钟", "两只脚一共拉半分钟", unsupported, "每侧保持30秒"]
