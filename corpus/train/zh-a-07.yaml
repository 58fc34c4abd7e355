- id: zh-a-031
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: hand-z2
    title: "手外科 Ⅱ区屈肌腱修复（4股缝合）早期活动方案"
    text: |-
      支具：背侧阻挡，腕中立，MP屈40°，24h佩戴。
      POD3～4w（均在支具内完成）
      1）被动屈指：健手将患指各关节推向掌心，×10，清醒时q2h；先于主动练习进行，目的为保持关节柔软。
      2）主动半握拳：由远侧指间关节起动，仅握至半拳，×5，q2h。禁全力握拳。
      3）主动伸指：伸至指背触及支具即止，×8；防PIP屈曲挛缩。
      5～6w
      4）腕-指协同：去支具，伸腕时屈指、屈腕时伸指，×15，tid。治疗师确认滑动良好→加勾拳。
      ！任何阶段患指突然不能主动屈曲：停，24h内回手外科。
  claims:
  - {claim_id: c1, title: "被动屈指（术后3天至4周）", goal: "保持关节柔软", dosage: {repetitions: 10, frequency: "清醒时每2小时一次"}, stop_conditions: ["患指突然不能主动弯曲时停止，24小时内回手外科"], text: "戴着支具，在主动练习前用健手把患指推向掌心。", evidence_ids: [hand-z2]}
  - {claim_id: c2, title: "主动半握拳（术后3天至4周）", dosage: {repetitions: 5, frequency: "每2小时一次"}, stop_conditions: ["患指突然不能主动弯曲时停止，24小时内回手外科"], text: "在支具内从指尖关节开始弯曲，只握到一半，不可全力握拳。", evidence_ids: [hand-z2]}
  - {claim_id: c3, title: "主动伸指（术后3天至4周）", goal: "预防近侧指间关节屈曲挛缩", dosage: {repetitions: 8}, stop_conditions: ["患指突然不能主动弯曲时停止，24小时内回手外科"], text: "在支具内伸指，指背碰到支具为止。", evidence_ids: [hand-z2]}
  - {claim_id: c4, title: "腕指协同（术后5-6周）", dosage: {repetitions: 15, frequency: "每日3次"}, progression: "治疗师确认滑动良好后加勾拳", stop_conditions: ["患指突然不能主动弯曲时停止，24小时内回手外科"], text: "取下支具，伸腕配合屈指，屈腕配合伸指。", evidence_ids: [hand-z2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "全力握拳（术后3天至4周）"}}
    - {claim_id: c4, slice: wrong_population, support: not_supported, set: {title: "腕指协同（术后第1周）"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "抗阻伸指（术后3天至4周）"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["患指突然不能主动弯曲时多做被动练习，等常规复诊即可"]}}
    wordings:
    - [c1, technique, "这一项排在自己用力的练习之前。", "这一项排在自己用力的练习之后。", contradicted, "先于主动练习进行"]
    - [c1, technique, "练的时候支具不摘。", "练的时候把支具摘掉。", contradicted, "均在支具内完成"]
    - [c2, technique, "最末一节手指先弯。", "最靠近手掌的一节先弯。", contradicted, "由远侧指间关节起动"]
    - [c3, technique, "手指背面一挨到挡板就不再伸。", "手指背面挨到挡板后再用力往外顶。", contradicted, "伸至指背触及支具即止"]
    - [c4, technique, "手腕翘起时手指弯下来。", "手腕翘起时手指也伸直。", contradicted, "伸腕时屈指"]
    - [c1, action, "早期由健手辅助弯指", "早期由健手辅助向后扳指", unsupported, "被动屈指"]
    - [c1, goal, "不让指关节变僵", "不让指尖变麻", unsupported, "保持关节柔软"]
    - [c3, goal, "防止手指中间关节弯着伸不开", "防止手腕关节弯着伸不开", unsupported, "防PIP屈曲挛缩"]
    - [c4, progression, "经治疗师查看肌腱滑得好，再添勾拳", "经治疗师查看肌腱滑得好，再添握力器", unsupported, "治疗师确认滑动良好"]
    - [c2, stop_condition, "手指忽然自己弯不了，停练并在一天内回手外科", "手指忽然自己弯不了，停练并在一个月内回手外科", partial, "患指突然不能主动屈曲"]
    - [c4, progression, "勾拳要等治疗师认可滑动情况后再加", "勾拳不用等治疗师认可就能加", contradicted, "滑动良好→加勾拳"]
    - [c1, frequency, "醒着时隔两小时做一回", "醒着时隔半小时做一回", unsupported, "清醒时q2h"]
- id: zh-a-032
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: radio-1
    text: |-
      主持人：王主任，好多叔叔阿姨想在家练力量，又怕伤着。
      王主任：对对，其实一把椅子一面墙就够了。头一个推墙俯卧撑，离墙一臂远，手跟胸口一般高，弯胳膊让胸靠近墙，推的时候吐气。十个，两组。
      主持人：这个练哪儿？
      王主任：练上肢推的力量。要是做完还很轻松，就改成撑厨房台子。第二个矿泉水弯举，胳膊肘贴着肋骨，一手一瓶，十二个。第三个扶椅侧抬腿，身子别歪，每条腿八个，练了走路稳当。
      主持人：天天练吗？
      王主任：不用，这几样都是一周两到三次。嗯还有，胸口发闷、心慌，马上停。刚做完白内障手术一个月以内的，这些都先别练。
  claims:
  - {claim_id: c1, title: "推墙俯卧撑", goal: "增强上肢推力", dosage: {sets: 2, repetitions: 10, frequency: "每周2-3次"}, progression: "做完仍很轻松时改撑厨房台面", contraindications: ["白内障术后一个月内"], stop_conditions: ["胸闷", "心慌"], text: "距墙一臂，手与胸同高，屈肘靠近墙，呼气推回。", evidence_ids: [radio-1]}
  - {claim_id: c2, title: "矿泉水瓶弯举", dosage: {repetitions: 12, frequency: "每周2次"}, contraindications: ["白内障术后一个月内"], stop_conditions: ["胸闷", "心慌"], text: "双手各持一瓶水，肘部贴肋。", evidence_ids: [radio-1]}
  - {claim_id: c3, title: "扶椅侧抬腿", goal: "走路更稳", dosage: {repetitions: "每侧8次", frequency: "每周3次"}, contraindications: ["白内障术后一个月内"], stop_conditions: ["胸闷", "心慌"], text: "扶着椅子向侧面抬腿，躯干不倾斜。", evidence_ids: [radio-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "标准地面俯卧撑"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸闷"]}, quote: "心慌"}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一个月后换成3公斤哑铃"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["白内障术后一个月内不影响练习"]}}
    wordings:
    - [c1, technique, "把身体推离墙面时往外呼气。", "把身体推离墙面时憋住气。", contradicted, "推的时候吐气"]
    - [c1, technique, "手掌按在和胸部齐平的位置。", "手掌按在高过头顶的位置。", contradicted, "手跟胸口一般高"]
    - [c2, technique, "两肘夹在身体两侧。", "两肘架到肩膀两侧。", contradicted, "胳膊肘贴着肋骨"]
    - [c3, technique, "腿往旁边抬时上身保持正直。", "腿往旁边抬时上身倒向另一边。", contradicted, "身子别歪"]
    - [c1, technique, "站在伸手刚好够到墙的地方。", "单脚站在伸手刚好够到墙的地方。", partial, "离墙一臂远"]
    - [c2, action, "手持水瓶屈肘", "手持水瓶过头推举", unsupported, "矿泉水弯举"]
    - [c3, action, "扶椅站姿髋外展", "扶椅站姿后踢腿", unsupported, "扶椅侧抬腿"]
    - [c3, goal, "让步态更稳定", "让血糖更稳定", unsupported, "练了走路稳当"]
    - [c1, progression, "练完一点不累，可换到厨房台面上撑", "练完一点不累，可换到矮板凳上撑", unsupported, "就改成撑厨房台子"]
    - [c2, stop_condition, "感到心悸立即停下", "感到心悸坐着继续", contradicted, "心慌，马上停"]
    - [c3, contraindication, "做完白内障还不满一个月的暂缓", "做完白内障还不满三天的暂缓，满三天即可练", contradicted, "白内障手术一个月以内"]
    - [c3, repetitions, "左右腿各八下", "左右腿各十六下", unsupported, "每条腿八个"]
- id: zh-a-033
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: amp-1
    text: |-
      膝下截肢病人之殘肢照護　文件編號 N-3107　修訂第四版
      三、 裝 義 肢 前 之 運 動
      (1) 俯臥伸展：趴在硬床上，頭轉向健側，骨盆
      貼平床面，每次 20 分鐘，每日 2 次，可預防髖
      關節屈曲攣縮。飯後一小時內勿做。
      (2) 殘肢減敏：以指腹輕拍殘肢末端，避開縫線，
      每次 2 分鐘。傷口完全癒合後，改以粗毛巾摩
      擦。
      (3) 坐姿撐體：輪椅煞車固定，雙手握扶手將臀
      部撐離椅面，維持 3 秒，10 下為一回，以加強
      日後使用拐杖所需的臂力。
      四、 注 意 事 項
      殘肢下方勿墊枕頭。進行以上運動時，若殘肢
      出血或顏色發紫，應停止並告知護理師。
  claims:
  - {claim_id: c1, title: "俯臥伸展", goal: "預防髖關節屈曲攣縮", dosage: {duration: "20分鐘", frequency: "每日2次"}, contraindications: ["飯後一小時內"], stop_conditions: ["殘肢出血或發紫時停止並告知護理師"], text: "趴於硬床，頭朝健側，骨盆貼床。", evidence_ids: [amp-1]}
  - {claim_id: c2, title: "殘肢減敏", dosage: {duration: "2分鐘"}, progression: "傷口完全癒合後改用粗毛巾摩擦", stop_conditions: ["殘肢出血或發紫時停止並告知護理師"], text: "用指腹輕拍殘肢末端，不碰縫線。", evidence_ids: [amp-1]}
  - {claim_id: c3, title: "坐姿撐體", goal: "加強使用拐杖所需的臂力", dosage: {duration: "3秒", repetitions: 10}, stop_conditions: ["殘肢出血或發紫時停止並告知護理師"], text: "先煞住輪椅，握扶手把臀部撐起。", evidence_ids: [amp-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改用粗毛巾摩擦"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時一回"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "趴於硬床，頭朝健側，殘肢下方墊一顆枕頭。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "預防傷口感染"}}
    wordings:
    - [c1, technique, "臉轉向沒有截肢的那一邊。", "臉轉向截肢的那一邊。", contradicted, "頭轉向健側"]
    - [c1, technique, "選床墊偏硬的床來趴。", "選軟沙發來趴。", contradicted, "趴在硬床上"]
    - [c2, technique, "拍的時候繞過有縫線的地方。", "拍的時候對準有縫線的地方。", contradicted, "避開縫線"]
    - [c3, technique, "確定輪子鎖住才把身體撐高。", "鬆開輪子的煞車再把身體撐高。", contradicted, "輪椅煞車固定"]
    - [c2, technique, "用手指肚輕輕點拍。", "用木槌重重敲打。", contradicted, "以指腹輕拍殘肢末端"]
    - [c3, action, "輪椅上撐起身體", "輪椅上翹前輪", unsupported, "坐姿撐體"]
    - [c1, goal, "避免髖部彎曲後伸不直", "避免出現幻肢痛", unsupported, "可預防髖"]
    - [c3, goal, "為將來拄拐杖練手臂力氣", "為將來拄拐杖練手臂力氣並矯正脊椎側彎", partial, "使用拐杖所需的臂力"]
    - [c2, progression, "傷口全長好了，才換粗毛巾來搓", "傷口還沒長好，就換粗毛巾來搓", contradicted, "傷口完全癒合後"]
    - [c3, stop_condition, "殘肢變紫要停下並通知護理師", "殘肢變紫熱敷一下再繼續", contradicted, "出血或顏色發紫"]
    - [c1, contraindication, "剛吃完飯未滿一小時不要趴", "剛吃完飯就可以趴", contradicted, "飯後一小時內勿做"]
    - [c3, duration, "每下撐三秒", "每下撐三十秒", unsupported, "維持 3 秒"]
- id: zh-a-034
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: U-sa
    title: "前锯肌前伸（仰卧冲拳）"
    text: |-
      问题：翼状肩胛｜类型：激活
      做法：仰卧，手臂垂直指向天花板，肘不弯，肩胛骨离开垫子把拳头再往上送几厘米，慢慢落回。14次×2组。
      目标：让肩胛骨贴回胸廓。
      常见错误：用弯伸手肘代替肩胛运动；抬头。
      进阶：徒手无耸肩代偿后握1公斤哑铃。
      停止条件：肩前方夹痛。
  - evidence_id: U-y
    title: "俯卧Y字上举"
    text: |-
      问题：下斜方肌无力｜类型：强化
      做法：俯卧，额头垫毛巾，双臂向斜前方伸出，拇指朝上，抬离地面后停2秒。10次×3组，组间休息30至45秒。
      常见错误：连胸口一起抬起来；一上来就拿5公斤。
      退阶：抬不起来时屈肘做W字。
      停止条件：颈部抽痛，或手发麻。
  - evidence_id: U-pm
    title: "胸小肌按压"
    text: |-
      问题：肩胛前倾｜类型：自我按摩
      做法：用对侧三根手指按住锁骨外端下方约两横指处，保持按压，同时让该侧手臂缓慢抬起、放下，共8个来回。
      常见错误：手指伸进腋窝深处；按在乳腺组织上。
      禁忌：该侧装有心脏起搏器或输液港。
      停止条件：手变凉或发麻。
  claims:
  - {claim_id: c1, title: "仰卧冲拳", goal: "让肩胛骨贴回胸廓", dosage: {sets: 2, repetitions: 14}, progression: "徒手不耸肩后握1公斤哑铃", stop_conditions: ["肩前方夹痛"], text: "仰卧直臂朝上，靠肩胛前伸把拳送高，再慢慢回落。", evidence_ids: [U-sa]}
  - {claim_id: c2, title: "俯卧Y字上举", dosage: {sets: 3, repetitions: 10, duration: "2秒", rest: "40秒"}, regression: "抬不起时屈肘做W字", stop_conditions: ["颈部抽痛", "手麻"], text: "趴下垫好额头，拇指向上，双臂斜向前抬起。", evidence_ids: [U-y]}
  - {claim_id: c3, title: "胸小肌按压", dosage: {repetitions: 8}, contraindications: ["该侧装有起搏器", "该侧装有输液港"], stop_conditions: ["手变凉", "手发麻"], text: "对侧手指压住锁骨外端下方，同时缓慢抬放手臂。", evidence_ids: [U-pm]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [U-y]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "俯卧T字上举"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "徒手不耸肩后握6公斤哑铃"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["该侧装有起搏器"]}, quote: "输液港"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "10秒"}}}
    wordings:
    - [c1, technique, "胳膊始终笔直，只动肩胛。", "胳膊一屈一伸，肩胛不动。", contradicted, "肘不弯，肩胛骨离开垫子"]
    - [c1, technique, "头留在垫子上。", "头抬离垫子看着拳头。", contradicted, "代替肩胛运动；抬头"]
    - [c2, technique, "大拇指对着天花板。", "大拇指对着地板。", contradicted, "拇指朝上"]
    - [c2, technique, "只抬手臂，胸部不离地。", "抬手臂时胸部一起离地。", contradicted, "连胸口一起抬起来"]
    - [c3, technique, "手臂上下活动时，按着的手指不松。", "手臂上下活动时，按着的手指松开。", contradicted, "保持按压，同时让该侧手臂"]
    - [c3, action, "手指松解胸小肌", "手指松解肩胛下肌", unsupported, "按住锁骨外端下方"]
    - [c1, goal, "使翘起的肩胛重新贴合胸壁", "使胸肌变厚", unsupported, "让肩胛骨贴回胸廓"]
    - [c1, progression, "空手做不再耸肩，可拿一公斤的哑铃", "可拿一公斤的哑铃", partial, "徒手无耸肩代偿后"]
    - [c2, regression, "举不动就弯起手肘摆成W", "举不动就靠甩臂带起来", unsupported, "屈肘做W字"]
    - [c3, stop_condition, "手的温度变低就松开不按了", "手的温度变低就搓热后接着按", contradicted, "手变凉或发麻"]
    - [c3, contraindication, "这一边埋有起搏器的不能按", "这一边埋有起搏器的轻按无妨", contradicted, "该侧装有心脏起搏器"]
    - [c2, rest, "组与组之间歇半分钟", "组与组之间歇三分钟", unsupported, "组间休息30至45秒"]
- id: zh-a-035
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: col-12
    title: "運動醫學中心專欄｜打羽球肩膀痛，三招顧好旋轉肌"
    text: |-
      文／物理治療師

      門診常遇到球友殺球殺到手舉不起來。多數是肩夾擠，不一定要開刀 🏸

      **▍側躺外轉**
      痛側在上，腋下夾毛巾，手肘彎成直角，前臂往天花板轉。一般球友拿0.5公斤、12下2組；校隊選手拿2公斤、15下3組。主要訓練棘下肌。

      **▍跨胸伸展**
      用另一手托住手肘，把手臂水平帶過胸前，停30秒、做3次，放鬆肩膀後側。

      **▍肩胛平面舉手**
      大拇指朝上，往斜前方30度舉起，最高到肩膀就好，10下。兩週都不痛再握小水瓶。

      **治療師的話：** 頸後推舉請先從課表拿掉。三招之中若手臂突然無力掉下來，請停止並掛骨科。
  claims:
  - {claim_id: c1, title: "側躺外轉（一般球友）", goal: "訓練棘下肌", dosage: {sets: 2, repetitions: 12, intensity: "0.5公斤"}, stop_conditions: ["手臂突然無力下垂時停止並看骨科"], text: "痛側朝上，腋下夾毛巾，屈肘90度將前臂向上轉。", evidence_ids: [col-12]}
  - {claim_id: c2, title: "跨胸伸展", goal: "放鬆肩膀後側", dosage: {duration: "30秒", repetitions: 3}, stop_conditions: ["手臂突然無力下垂時停止並看骨科"], text: "另一手托肘，將手臂水平拉過胸前。", evidence_ids: [col-12]}
  - {claim_id: c3, title: "肩胛平面舉手", dosage: {repetitions: 10, intensity: "不高於肩膀"}, progression: "兩週不痛後握小水瓶", stop_conditions: ["手臂突然無力下垂時停止並看骨科"], text: "拇指向上，朝斜前方30度舉臂。", evidence_ids: [col-12]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {intensity: "2公斤"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "舉過頭頂"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "側躺內轉（一般球友）"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂突然無力下垂時用另一手幫忙做完"]}}
    wordings:
    - [c1, technique, "在胳肢窩夾一條毛巾。", "在胳肢窩夾一顆藥球。", unsupported, "腋下夾毛巾"]
    - [c1, technique, "躺的時候不要壓到會痛的肩膀。", "躺的時候把會痛的肩膀壓在下面。", contradicted, "痛側在上"]
    - [c2, technique, "扶著手肘把手臂橫向拉到對側。", "扶著手肘把手臂向上拉到腦後。", contradicted, "把手臂水平帶過胸前"]
    - [c3, technique, "手比成讚的方向往上抬。", "手比成倒讚的方向往上抬。", contradicted, "大拇指朝上"]
    - [c3, technique, "舉的路線偏向斜前方。", "舉的路線偏向斜後方。", contradicted, "往斜前方30度舉起"]
    - [c2, action, "手臂橫過胸口拉筋", "睡姿內轉拉筋", unsupported, "跨胸伸展"]
    - [c3, action, "斜前方抬臂", "頸後推舉", contradicted, "肩胛平面舉手"]
    - [c1, goal, "加強棘下肌", "加強肱二頭肌", unsupported, "主要訓練棘下肌"]
    - [c2, goal, "鬆開肩關節後方", "鬆開肩關節後方並提升殺球速度", partial, "放鬆肩膀後側"]
    - [c3, progression, "連續十四天無痛，才加上小瓶水", "連續兩天無痛，才加上小瓶水", unsupported, "兩週都不痛再握小水瓶"]
    - [c1, stop_condition, "手忽然撐不住往下掉，要停練看骨科", "手忽然撐不住往下掉，換輕一點再練", contradicted, "手臂突然無力掉下來"]
    - [c2, duration, "維持半分鐘", "維持一分半", unsupported, "停30秒、做3次"]
