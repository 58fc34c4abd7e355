- id: zh-a-026
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: br-01
    title: "乳房手術後上肢復健運動"
    text: |-
      親愛的病友您好：
      手術後因傷口疼痛而不敢活動，容易造成肩關節僵硬。請配合下列時程，於鏡子前練習。

      引流管拔除前
      握球運動
      手臂以枕頭墊高，手握軟球一握一放，每次3分鐘，每日4次，可促進淋巴回流。此時期手臂上舉勿超過肩膀。

      引流管拔除後
      梳頭運動
      手肘靠在桌上，頭保持正直，以患側手由前額往後梳，每次10下，每日2次。不覺得拉扯之後，手肘可離開桌面。
      滑輪運動
      坐在滑輪正下方，雙手各握一端，健側往下拉使患側緩緩升高，每次5分鐘。

      如傷口裂開或患側手臂腫脹，請停止運動並與乳房中心聯繫。
  claims:
  - {claim_id: c1, title: "握球運動", goal: "促進淋巴回流", dosage: {duration: "3分鐘", frequency: "一天4次"}, stop_conditions: ["傷口裂開或患臂腫脹時停止並聯繫乳房中心"], text: "引流管拔除前進行，墊高手臂反覆握放軟球，手不舉過肩。", evidence_ids: [br-01]}
  - {claim_id: c2, title: "梳頭運動", dosage: {repetitions: 10, frequency: "一天2次"}, progression: "無拉扯感後手肘離開桌面", stop_conditions: ["傷口裂開或患臂腫脹時停止並聯繫乳房中心"], text: "拔除引流管後，手肘靠桌、頭擺正，用患側手從前往後梳。", evidence_ids: [br-01]}
  - {claim_id: c3, title: "滑輪運動", dosage: {duration: "5分鐘"}, stop_conditions: ["傷口裂開或患臂腫脹時停止並聯繫乳房中心"], text: "拔除引流管後，坐於滑輪下，以健側下拉帶高患側。", evidence_ids: [br-01]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "引流管拔除前，坐於滑輪下，以健側下拉帶高患側。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "一天4次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口裂開時停止並聯繫乳房中心"]}, quote: "患側手臂腫脹"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "降低癌症復發率"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "無拉扯感後手腕綁沙包梳頭"}}
    wordings:
    - [c1, technique, "捏球時在手臂下放個枕頭抬高。", "捏球時讓手臂垂在床邊。", contradicted, "手臂以枕頭墊高"]
    - [c2, technique, "梳的時候頭不要歪也不要低。", "梳的時候把頭歪向手那一邊。", contradicted, "頭保持正直"]
    - [c2, technique, "用開刀那側的手拿梳子。", "用沒開刀那側的手拿梳子。", contradicted, "以患側手由前額往後梳"]
    - [c3, technique, "好手向下拉繩，慢慢把另一手帶上去。", "好手向下拉繩，一口氣把另一手扯上去。", contradicted, "健側往下拉使患側緩緩升高"]
    - [c3, technique, "椅子擺在滑輪的正底下。", "椅子擺在滑輪前方兩公尺處。", contradicted, "坐在滑輪正下方"]
    - [c1, action, "捏放軟球", "拋接軟球", unsupported, "手握軟球一握一放"]
    - [c3, action, "拔管後拉滑輪舉臂", "拔管後拉彈力繩划船", unsupported, "滑輪運動"]
    - [c1, goal, "幫助淋巴液流回", "幫助疤痕淡化", unsupported, "可促進淋巴回流"]
    - [c2, progression, "等到沒有緊扯的感覺，手肘就不必靠桌", "即使還有緊扯的感覺，手肘也不必靠桌", contradicted, "不覺得拉扯之後"]
    - [c3, stop_condition, "開刀側的手腫起來就停，並聯絡乳房中心", "開刀側的手腫起來就多做幾次幫助消腫", contradicted, "患側手臂腫脹"]
    - [c2, stop_condition, "傷口綻開須停做並通知乳房中心", "傷口綻開超過三公分才須停做並通知乳房中心", partial, "如傷口裂開"]
    - [c1, duration, "一次捏三分鐘", "一次捏十五分鐘", unsupported, "每次3分鐘"]
- id: zh-a-027
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: run-blog-4
    text: |-
      ……上回说到我半马跑到15公里，膝盖外侧疼得下不了桥。诊断是髂胫束综合征。下面是康复师给我的作业，原样分享 🏃

      - **侧卧抬腿** ➜ 疼的那侧朝上，腿伸直略向后，脚尖朝前，抬到30度左右。*15次 / 3组*
      - **螃蟹步** ➜ 迷你带套在膝盖上方，半蹲横着走，两脚不并拢。*一个来回共24步*。走完臀部不酸了，就把带子挪到脚踝
      - **骨盆下沉** ➜ 患腿站台阶上且膝盖不弯，另一侧骨盆先沉下去再提起来。*10次 / 2组*，为的是跑步时骨盆更稳
      - **4字拉伸** ➜ 仰卧，脚踝搭在对侧膝上，抱住大腿拉向胸口。*40秒*

      ❌ 她特别交代：别用泡沫轴猛滚膝盖外侧痛点。
      🛑 练的时候膝外侧一旦有灼痛，就停。
  claims:
  - {claim_id: c1, title: "侧卧抬腿", dosage: {sets: 3, repetitions: 15}, stop_conditions: ["膝外侧灼痛"], text: "患侧在上，直腿稍向后，脚尖向前抬至约30度。", evidence_ids: [run-blog-4]}
  - {claim_id: c2, title: "螃蟹步", dosage: {repetitions: "往返共24步"}, progression: "走完臀部不酸后把弹力带移到脚踝", stop_conditions: ["膝外侧灼痛"], text: "膝上套迷你带，半蹲侧行，双脚不并拢。", evidence_ids: [run-blog-4]}
  - {claim_id: c3, title: "骨盆下沉", goal: "提高跑步时的骨盆稳定性", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["膝外侧灼痛"], text: "患腿直膝站在台阶上，对侧骨盆下放再上提。", evidence_ids: [run-blog-4]}
  - {claim_id: c4, title: "4字拉伸", dosage: {duration: "40秒"}, stop_conditions: ["膝外侧灼痛"], text: "仰躺，把脚踝架在另一侧膝上，抱腿靠近胸部。", evidence_ids: [run-blog-4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向24步"}}}
    - {claim_id: c4, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "泡沫轴用力滚压膝外侧痛点"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "俯卧抬腿"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝外侧灼痛属正常反应，可继续"]}}
    wordings:
    - [c1, technique, "好的一侧贴地躺，抬疼的那条腿。", "疼的一侧贴地躺，抬好的那条腿。", contradicted, "疼的那侧朝上"]
    - [c1, technique, "上面的腿打直，稍微摆到身体后面。", "上面的腿打直，稍微摆到身体前面。", contradicted, "腿伸直略向后"]
    - [c2, technique, "横移时两只脚始终留有间距。", "横移时每步都把两只脚靠紧。", contradicted, "两脚不并拢"]
    - [c3, technique, "支撑腿保持笔直，只让悬空侧的胯上下动。", "支撑腿屈膝下蹲，带着悬空侧的胯上下动。", contradicted, "患腿站台阶上且膝盖不弯"]
    - [c4, technique, "双手搂着大腿往身上带。", "双手搂着大腿往身上带，头同时抬离地面。", partial, "抱住大腿拉向胸口"]
    - [c2, action, "弹力带侧向行走", "弹力带侧向跳跃", unsupported, "半蹲横着走"]
    - [c1, action, "侧躺髋外展", "侧躺髋内收", unsupported, "侧卧抬腿"]
    - [c3, goal, "跑起来胯不乱晃", "纠正长短腿", unsupported, "跑步时骨盆更稳"]
    - [c2, progression, "屁股不再发酸时，改套在踝部", "屁股不再发酸时，改套在前脚掌", unsupported, "就把带子挪到脚踝"]
    - [c4, stop_condition, "膝盖外边火辣辣地疼就停", "膝盖外边火辣辣地疼就拉轻一点", contradicted, "膝外侧一旦有灼痛"]
    - [c2, progression, "练完臀肌没有酸感，再把带子下移到脚踝", "把带子下移到脚踝", partial, "走完臀部不酸了"]
    - [c1, repetitions, "一组十五下", "一组二十五下", unsupported, "15次 / 3组"]
- id: zh-a-028
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: cons-5
    title: "骨质疏松性椎体压缩骨折运动康复建议（节选）"
    text: |-
      ·418· 第 12 卷第 5 期
      4.2 背伸肌训练 推荐采用坐位肩胛内收并挺胸的方
      式，每次保持 5~10 s，重复 10 次，每周不少于 3 d，
      有助于减轻胸椎后凸[17]。能无痛俯卧者可过渡到腹
      下垫枕的俯卧抬胸。
      4.3 平衡训练 推荐一字站立：靠近厨房台面，一足
      足跟紧贴另一足足尖，维持 20 s，左右各 3 次，以
      降低跌倒风险[19-20]。不能完成者改为两足前后错开
      半步。
      4.4 髋铰链 背后竖持一根木棍，使其接触枕部、胸
      椎及骶骨，屈髋前倾后回正，8 次为 1 组，共 2 组。
  - evidence_id: cons-6
    text: |-
      4.6 安全性 脊柱前屈及扭转可增加椎体前缘压力，
      故应避免坐位体前屈、仰卧卷腹等动作。太极拳在
      本人群中的研究尚少，本文不作讨论。骨折未稳定
      者禁止上述一切训练；训练中新发背部剧痛提示再
      骨折可能，须立即终止并行影像学检查。
      利益冲突 所有作者均声明不存在利益冲突
  claims:
  - {claim_id: c1, title: "坐位肩胛内收挺胸", goal: "减轻胸椎后凸", dosage: {duration: "8秒", repetitions: 10, frequency: "每周3天"}, progression: "能无痛俯卧后过渡到腹下垫枕的俯卧抬胸", contraindications: ["骨折未稳定"], stop_conditions: ["新发背部剧痛时立即终止并做影像检查"], evidence_ids: [cons-5, cons-6]}
  - {claim_id: c2, title: "一字站立", goal: "降低跌倒风险", dosage: {duration: "20秒", repetitions: "左右各3次"}, regression: "做不到时两脚前后错开半步", contraindications: ["骨折未稳定"], stop_conditions: ["新发背部剧痛时立即终止并做影像检查"], text: "在厨房台面旁，脚跟抵脚尖站立。", evidence_ids: [cons-5, cons-6]}
  - {claim_id: c3, title: "髋铰链", dosage: {sets: 2, repetitions: 8}, contraindications: ["骨折未稳定"], stop_conditions: ["新发背部剧痛时立即终止并做影像检查"], text: "木棍贴住枕部、胸椎和骶骨，从髋部前倾再站直。", evidence_ids: [cons-5, cons-6]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周1天"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "太极拳"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨折未稳定者戴支具即可练习"]}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [cons-6]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "过渡到腹下垫枕的俯卧抬胸"}}
    wordings:
    - [c1, technique, "坐着把两片肩胛往中间收，胸口挺起。", "坐着把两片肩胛往两边撑，胸口含住。", contradicted, "坐位肩胛内收并挺胸"]
    - [c2, technique, "前脚的后跟挨着后脚的脚尖。", "前脚的后跟挨着后脚的脚尖，闭上双眼。", partial, "足跟紧贴另一足足尖"]
    - [c2, technique, "站在灶台边上练。", "站在空旷无依靠的地方练。", contradicted, "靠近厨房台面"]
    - [c3, technique, "棍子竖着放在背后。", "棍子横着扛在肩上。", contradicted, "背后竖持一根木棍"]
    - [c3, technique, "前倾靠的是髋关节折叠。", "前倾靠的是脊柱向前弯曲。", contradicted, "屈髋前倾后回正"]
    - [c2, action, "前后脚串联站", "单脚金鸡独立", unsupported, "推荐一字站立"]
    - [c1, goal, "改善驼背", "恢复塌陷椎体的高度", unsupported, "有助于减轻胸椎后凸"]
    - [c1, progression, "趴着不疼的人，可垫着肚子做抬胸", "趴着不疼的人，可垫着肚子做两头起", unsupported, "能无痛俯卧者"]
    - [c2, regression, "站不住就让两只脚只错开半步", "站不住就改成坐着踏步", unsupported, "改为两足前后错开"]
    - [c3, stop_condition, "后背突然剧烈疼痛，马上停并去拍片", "后背突然剧烈疼痛，贴膏药观察，不必拍片", contradicted, "训练中新发背部剧痛"]
    - [c2, contraindication, "骨折还不稳定时不得练习", "骨折已稳定时不得练习", unsupported, "骨折未稳定"]
    - [c2, duration, "一次站二十秒", "一次站两分钟", unsupported, "维持 20 s"]
- id: zh-a-029
  lang: zh-Hant
  tags: [yaml, unit]
  evidence:
  - evidence_id: edu-ls-1
    text: |-
      衛教代碼: PT-LS-014
      主題: 腰椎管狹窄症居家運動
      項目:
        - 名稱: 雙膝抱胸
          作法: 仰躺，雙手抱住大腿後側，將兩膝帶向胸口，頭不抬起
          停留: 20秒
          次數: 5
          目的: 暫時擴大椎管空間
          較簡單: 一次只抱一腳
        - 名稱: 坐姿前彎
          作法: 坐在穩固椅子上，兩腳打開，雙手沿小腿往下滑，起身時手撐大腿
          停留: 10秒
          次數: 8
          禁忌: 曾有脊椎壓迫性骨折
        - 名稱: 間歇步行
          作法: 腳開始痠之前就先坐下休息
          時間: 全日累計30分鐘，分3趟
          進階: 連續三天走完無不適，每趟增加2分鐘
      避免: 趴姿撐起後仰
      全部項目停止時機: [下肢無力加劇, 大小便失禁（並立即就醫）]
  claims:
  - {claim_id: c1, title: "雙膝抱胸", goal: "暫時擴大椎管空間", dosage: {duration: "20秒", repetitions: 5}, regression: "改為一次抱一腳", stop_conditions: ["下肢無力加劇", "大小便失禁時停止並立即就醫"], text: "仰躺抱住大腿後側，把雙膝拉近胸口，頭留在床上。", evidence_ids: [edu-ls-1]}
  - {claim_id: c2, title: "坐姿前彎", dosage: {duration: "10秒", repetitions: 8}, contraindications: ["脊椎壓迫性骨折病史"], stop_conditions: ["下肢無力加劇", "大小便失禁時停止並立即就醫"], text: "坐穩、雙腳分開，手順著小腿下滑，再撐大腿起身。", evidence_ids: [edu-ls-1]}
  - {claim_id: c3, title: "間歇步行", dosage: {duration: "每日合計30分鐘", frequency: "每日3趟"}, progression: "連續三天無不適後每趟加2分鐘", stop_conditions: ["下肢無力加劇", "大小便失禁時停止並立即就醫"], text: "在腳痠之前先坐下休息。", evidence_ids: [edu-ls-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每趟30分鐘"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有脊椎壓迫性骨折病史者亦可執行"]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "連續三天無不適後每趟加10分鐘"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟悉後抱膝前後滾動"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 12}}}
    wordings:
    - [c1, technique, "抱腿時頭部平放不離床。", "抱腿時頭部抬起去碰膝蓋。", contradicted, "將兩膝帶向胸口，頭不抬起"]
    - [c1, technique, "兩手扣在大腿的背面。", "兩手扣在腳底板。", unsupported, "雙手抱住大腿後側"]
    - [c2, technique, "坐回來時用手推腿幫忙。", "坐回來時不可用手推腿幫忙。", contradicted, "起身時手撐大腿"]
    - [c2, technique, "挑一張不會晃的椅子，雙腿分開坐。", "挑一顆抗力球，雙腿分開坐。", unsupported, "坐在穩固椅子上"]
    - [c3, technique, "別等到腿痠，提早找位子坐。", "等到腿痠得受不了，再找位子坐。", contradicted, "腳開始痠之前就先坐下"]
    - [c2, action, "椅上彎腰伸展", "趴姿撐起後仰", contradicted, "坐姿前彎"]
    - [c1, goal, "讓椎管短時間變寬一些", "讓椎管永久變寬", unsupported, "暫時擴大椎管空間"]
    - [c3, progression, "接連三日走完都沒不舒服，一趟多走兩分鐘", "只要一日走完沒不舒服，一趟多走兩分鐘", unsupported, "連續三天走完無不適"]
    - [c1, regression, "可以改成左右單腳分開抱", "可以改成站著抱", unsupported, "一次只抱一腳"]
    - [c3, stop_condition, "腿愈來愈沒力就不要再走", "腿愈來愈沒力就拿拐杖繼續走", contradicted, "下肢無力加劇"]
    - [c2, contraindication, "脊椎以前壓迫性骨折過的人不可做", "手腕以前骨折過的人不可做", unsupported, "曾有脊椎壓迫性骨折"]
    - [c1, duration, "抱住二十秒", "抱住五秒", unsupported, "停留: 20秒"]
- id: zh-a-030
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: tmj
    title: "口腔颌面外科 下颌关节保健卡"
    text: |-
      张口弹响、咀嚼酸痛多与紧咬牙、单侧咀嚼和低头姿势有关。平时记住“唇闭齿分”。
      ①顶舌张口　舌尖抵住上门牙后方的上腭，对着镜子慢慢张嘴，舌尖不离开，下巴走直线。6下为一遍，每天6遍。用来纠正张口偏斜。
      ②咬肌按揉　咬牙时鼓起的地方就是咬肌。找到后松开牙齿，用食指和中指画圈揉，每侧40秒，力度要轻。
      ③抗阻张口　拇指托在下巴底下，嘴微张，与手指轻轻对抗，5秒一下，做4下。前两项做一周不痛才加这一项。
      嘴突然张不开或合不上：停止练习，当天就诊。腮腺肿痛期间不要做②。
  claims:
  - {claim_id: c1, title: "Tongue-up mouth opening", goal: "Correct deviation on opening", dosage: {repetitions: 6, frequency: "6 times a day"}, stop_conditions: ["If the mouth suddenly will not open or close, stop and be seen the same day"], text: "Keep the tongue tip on the palate behind the upper front teeth and open slowly and straight, using a mirror.", evidence_ids: [tmj]}
  - {claim_id: c2, title: "Masseter massage", dosage: {duration: "40 seconds per side", intensity: "light"}, contraindications: ["Swollen, painful parotid gland"], stop_conditions: ["If the mouth suddenly will not open or close, stop and be seen the same day"], text: "With teeth apart, rub in circles with the index and middle fingers.", evidence_ids: [tmj]}
  - {claim_id: c3, title: "Resisted mouth opening", dosage: {duration: "5 seconds", repetitions: 4}, stop_conditions: ["If the mouth suddenly will not open or close, stop and be seen the same day"], text: "Add only after a pain-free week of the other two exercises. Open slightly against a thumb under the chin.", evidence_ids: [tmj]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Open slightly against a thumb under the chin."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腮腺肿痛期间不要做②"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Slim the jawline"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Resisted mouth closing"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Keep the tongue tip behind the lower front teeth and open slowly and straight, using a mirror."}}
    wordings:
    - [c1, technique, "The tongue never leaves the roof of the mouth.", "The tongue drops from the roof of the mouth as you open.", contradicted, "舌尖不离开"]
    - [c1, technique, "Lower the chin in a straight line.", "Lower the chin in a side-to-side arc.", contradicted, "下巴走直线"]
    - [c2, technique, "Unclench before you start rubbing.", "Stay clenched while you rub.", contradicted, "找到后松开牙齿"]
    - [c2, technique, "Make circles with two fingers.", "Make circles with a massage gun.", unsupported, "用食指和中指画圈揉"]
    - [c3, technique, "Part the jaws only a little while the thumb resists.", "Part the jaws as wide as possible while the thumb resists.", contradicted, "嘴微张，与手指轻轻对抗"]
    - [c2, action, "Self-massage of the masseter", "Self-massage of the temporalis", unsupported, "咬肌按揉"]
    - [c1, goal, "Keep the jaw from veering as it opens", "Keep you from snoring", unsupported, "用来纠正张口偏斜"]
    - [c2, intensity, "Gentle pressure", "Deep, hard pressure", contradicted, "力度要轻"]
    - [c3, stop_condition, "Jaw locks: stop and get care that day", "Jaw locks: force it free and carry on", contradicted, "嘴突然张不开或合不上"]
    - [c2, contraindication, "Leave it out while the parotid is sore and swollen", "Safe even while the parotid is sore and swollen", contradicted, "腮腺肿痛期间"]
    - [c3, action, "Opening the jaw against thumb resistance", "Pushing the jaw sideways against thumb resistance", unsupported, "抗阻张口"]
    - [c1, frequency, "six rounds daily", "two rounds daily", unsupported, "每天6遍"]
