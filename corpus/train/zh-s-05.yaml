- id: zh-s-013
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "跟腱中段腱病负荷方案"
    text: |-
      跟腱病多和跑跳量增加太快有关。完全休息只能暂时不痛，逐步加负荷才能让肌腱重新耐用。本方案不适用于跟腱断裂。
      阶段A（第1-2周，减轻疼痛）
      坐姿提踵 15次×3组，每天1次；等长提踵 30秒×5组，每天2次。
      阶段B（第3-8周，提高肌腱承受力）
      台阶离心提踵 12次×3组，隔天1次，慢下。
      阶段C（第9-12周，恢复弹跳能力）
      原地双脚小跳 20次×4组，每周2次；跑走交替 15分钟，每周3次。
      A转B：平地走路不痛，且晨僵少于10分钟。
      B转C：能完成单腿提踵20次，且次日疼痛没有加重。
      疼痛监测：练习时疼痛不超过3分可以接受。第二天早上明显更痛，下次减掉一组。脚后跟突然像被踢了一下或听到啪的一声，立即停止并就医。
      就诊时请带上平时穿的运动鞋和最近的训练记录，方便治疗师了解情况。门诊实行预约制，改期请提前一天告知。
      运动损伤门诊内部资料
  claims:
  - {claim_id: c1, title: "坐姿提踵", goal: "缓解跟腱疼痛", dosage: {sets: 3, repetitions: 15, frequency: "每天1次"}, progression: "平地行走无痛且晨僵不到10分钟，转入阶段B", stop_conditions: ["次晨明显更痛，下次少做一组", "脚跟突然有被踢感或听到响声，立即停止并就医"], contraindications: ["跟腱断裂"], text: "坐在椅子上，前脚掌踩地，把脚跟抬高再放下。第1-2周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "台阶离心提踵", goal: "增强跟腱的承受能力", dosage: {sets: 3, repetitions: 12, frequency: "隔天1次", intensity: "疼痛不超过3分"}, progression: "能单腿提踵20次且第二天不更痛，转入阶段C", stop_conditions: ["次晨明显更痛，下次少做一组", "脚跟突然有被踢感或听到响声，立即停止并就医"], contraindications: ["跟腱断裂"], text: "前脚掌站在台阶边缘，双脚踮起，再由患腿慢慢把脚跟降到台阶以下。第3-8周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "原地双脚小跳", goal: "恢复弹跳", dosage: {sets: 4, repetitions: 20, frequency: "每周2次"}, stop_conditions: ["次晨明显更痛，下次少做一组", "脚跟突然有被踢感或听到响声，立即停止并就医"], contraindications: ["跟腱断裂"], text: "双脚同时在原地轻轻跳起，用前脚掌柔和落地。到第9-12周再做。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在椅子上，脚跟踩地，把脚尖抬高再放下。第1-2周做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "前脚掌站在台阶边缘，双脚踮起，再由患腿一下子把脚跟砸到台阶以下。第3-8周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "双脚同时在原地轻轻跳起，用前脚掌柔和落地。到第3周就做。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "双脚同时从齐膝高的箱子上跳下，落地后马上全力跳起。到第9-12周再做。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "能单腿提踵20次就转入阶段C"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到6分"}}}
    wordings:
    - [c1, technique, "屈膝坐好，脚尖不离地，反复踮起后跟。", "屈膝坐好，大腿不离椅，反复踢直小腿。", unsupported, "坐姿提踵"]
    - [c2, technique, "在楼梯沿上踮到最高，然后控制着让后跟缓缓下沉。", "背上装满书的包在楼梯沿上踮到最高，然后让后跟缓缓下沉。", unsupported, "台阶离心提踵"]
    - [c3, technique, "两脚一起小幅度连续弹跳，位置不变。", "只用伤脚大幅度连续弹跳，一路向前。", contradicted, "原地双脚小跳"]
    - [c2, technique, "第三周到第八周练这一项。", "第一周一开始就练这一项。", contradicted, "阶段B（第3-8周"]
    - [c3, technique, "它属于第9周起的阶段C。", "它属于头两周的阶段A。", contradicted, "阶段C（第9-12周"]
    - [c1, progression, "走平路不疼、早上发僵不足十分钟，再进下一阶段", "走平路不疼、早上发僵不足一小时，就进下一阶段", contradicted, "平地走路不痛，且晨僵少于10分钟"]
    - [c2, stop_condition, "隔天起床疼得明显厉害了，下回去掉一组", "隔天起床疼得明显厉害了，说明有效，不用减", contradicted, "第二天早上明显更痛，下次减掉一组"]
    - [c2, goal, "让肌腱更能承受负荷", "消除脚跟的骨刺", unsupported, "提高肌腱承受力"]
    - [c3, frequency, "一星期两回", "一星期五回", unsupported, "20次×4组，每周2次"]
    - [c1, contraindication, "跟腱断了的人不适合", "跟腱断了的人也适合", contradicted, "本方案不适用于跟腱断裂"]
- id: zh-s-014
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "肩周炎各期练什么"
    text: |-
      问：肩周炎是不是越痛越要拉？
      答：不是。锻炼是为了逐步找回肩关节的活动范围，方便穿衣梳头，任何时候都不要让别人硬扳。
      问：每个时期分别练什么？
      答：疼痛期做桌面前滑，10次，每天2回；再加肩胛后缩，15次，每天3回。僵硬期做仰卧体操棒上举，12次，每天2回；交叉抱臂拉伸，保持15秒，5次，每天1回。恢复期做毛巾背后拉伸，保持30秒，3次，每天1回。
      问：什么时候可以换下一期的动作？
      答：夜里不再痛醒，并且休息时也不痛，才换僵硬期的动作。手能举过头顶，并且能摸到后腰，才换恢复期的动作。
      问：练了不舒服怎么办？
      答：酸痛持续两小时以上，下次就做轻一点。肩膀红肿发热，要停练并去看医生。肩部近期骨折或脱位的人不能做这些动作。
      以上问答整理自本院康复科的健康讲座，现场没来得及回答的问题，我们会在下一期栏目里陆续刊出。
      本文仅供科普，转载请注明出处。
  claims:
  - {claim_id: c1, title: "桌面前滑", goal: "逐步恢复肩部活动范围", dosage: {repetitions: 10, frequency: "每天2回"}, progression: "夜间不再痛醒且静息时不痛，再换僵硬期动作", stop_conditions: ["酸痛超过两小时，下次做轻些", "肩部红肿发热时停练并就医"], contraindications: ["近期肩部骨折或脱位"], text: "坐在桌前，患侧手放在桌面上，身体前倾让手向前滑出，再滑回来。疼痛期做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "交叉抱臂拉伸", dosage: {repetitions: 5, duration: "保持15秒", frequency: "每天1回"}, progression: "手能举过头并摸到后腰后，换恢复期动作", stop_conditions: ["酸痛超过两小时，下次做轻些", "肩部红肿发热时停练并就医"], contraindications: ["近期肩部骨折或脱位"], text: "把患臂横过胸前，另一只手托住肘部轻轻拉向对侧肩膀。进入僵硬期后开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "毛巾背后拉伸", goal: "让穿衣梳头更方便", dosage: {repetitions: 3, duration: "保持30秒", frequency: "每天1回"}, stop_conditions: ["酸痛超过两小时，下次做轻些", "肩部红肿发热时停练并就医"], contraindications: ["近期肩部骨折或脱位"], text: "两手在背后一上一下握住毛巾，上方的健手轻轻上提，带动患手沿后背上移。这是恢复期的动作。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "背对桌子，双手撑在桌沿上，屈肘让身体下沉，再撑起来。疼痛期做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "把患臂横过胸前，请家人抓住肘部使劲扳向对侧肩膀。进入僵硬期后开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "两手在背后一上一下握住毛巾，上方的健手轻轻上提，带动患手沿后背上移。这是疼痛期的动作。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "把患臂举过头顶屈肘，另一只手托住肘部轻轻拉向脑后。进入僵硬期后开始。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "只要静息时不痛就换僵硬期动作"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩部近期骨折或脱位的人不能做这些动作"}
    wordings:
    - [c1, technique, "手掌贴着桌子，像擦桌子那样缓缓往远处推再收回。", "手掌压着哑铃，像出拳那样飞快往远处推再收回。", unsupported, "桌面前滑"]
    - [c2, technique, "用好手把疼的那条胳膊平着揽向胸口，拉开肩膀后侧。", "用好手把疼的那只手掌往回扳，拉开手腕内侧。", unsupported, "交叉抱臂拉伸"]
    - [c3, technique, "像搓背一样抓住毛巾两头，用好手把患手缓缓往上带。", "像搓背一样抓住毛巾两头，用好手把患手猛地往上拽。", unsupported, "毛巾背后拉伸"]
    - [c1, technique, "还处在疼痛期时就能练。", "必须等到恢复期才能练。", contradicted, "疼痛期做桌面前滑"]
    - [c3, technique, "等到了恢复期再加上它。", "刚进僵硬期就加上它。", contradicted, "恢复期做毛巾背后拉伸"]
    - [c2, progression, "胳膊举得过头、手也够得着后腰，才练下一期", "胳膊抬得到胸口、手也够得着裤兜，就练下一期", contradicted, "手能举过头顶，并且能摸到后腰"]
    - [c2, stop_condition, "练后酸了两个多钟头，下回力度放小", "练后酸了两个多钟头，下回力度加大", contradicted, "酸痛持续两小时以上，下次就做轻一点"]
    - [c1, goal, "让肩膀慢慢活动得开", "溶解肩膀里的钙化", unsupported, "逐步找回肩关节的活动范围"]
    - [c1, frequency, "一天两遍", "一天五遍", unsupported, "桌面前滑，10次，每天2回"]
    - [c3, action, "背后毛巾牵伸", "单杠悬吊", unsupported, "毛巾背后拉伸"]
- id: zh-s-015
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "一對啞鈴練上半身：八週菜單總覽"
    text: |-
      很多讀者說沒空上健身房，所以我把自己的居家菜單整理出來，目標很單純，就是增加上半身肌力。動作都很常見，這篇只列份量。
      前四週是打底：啞鈴側平舉12下×2組（到肩高就好）、單臂啞鈴划船每邊10下×3組、跪姿伏地挺身8下×2組。
      第五到八週是進階：啞鈴肩推8下×4組、啞鈴地板臥推10下×4組、俯身飛鳥15下×2組。
      不管哪個階段都是一週練兩天，組間休息60秒。
      什麼時候能進階？打底的份量都做得完，而且隔天肩膀不痛，再換菜單，不然就多留一週。
      幾個提醒：不要甩動借力。如果痠到影響隔天上班，下次就換輕一點的啞鈴。肩膀夾痛或手麻請馬上停。旋轉肌撕裂還沒好的朋友不要跟著練。
      最後回覆一下留言：我用的啞鈴是幾年前在賣場買的，沒有業配，品牌挑自己順手的就好。紀錄表的檔案放在文末，需要的人可以自行下載列印。
      喜歡這篇的話，歡迎訂閱電子報，下週分享下半身菜單。
  claims:
  - {claim_id: c1, title: "啞鈴側平舉", goal: "提升上半身肌力", dosage: {sets: 2, repetitions: 12, frequency: "每週2天", rest: "組間60秒"}, stop_conditions: ["痠到影響隔天工作，下次改用較輕的啞鈴", "肩膀夾痛或手麻立即停止"], contraindications: ["旋轉肌撕裂未癒"], text: "雙手持啞鈴垂在身側，手肘微彎，向兩旁舉到與肩同高再放下。第1-4週練。", evidence_ids: [E1]}
  - {claim_id: c2, title: "單臂啞鈴划船", goal: "加強上半身力量", dosage: {sets: 3, repetitions: "每邊10下", frequency: "每週2天"}, progression: "打底份量都能完成且隔天肩膀不痛，再換進階菜單", stop_conditions: ["痠到影響隔天工作，下次改用較輕的啞鈴", "肩膀夾痛或手麻立即停止"], contraindications: ["旋轉肌撕裂未癒"], text: "一手撐椅、背打平俯身，另一手把啞鈴拉向腰側再放低。屬於前四週的打底階段。", evidence_ids: [E1]}
  - {claim_id: c3, title: "啞鈴肩推", dosage: {sets: 4, repetitions: 8, frequency: "每週2天", rest: "組間60秒"}, stop_conditions: ["痠到影響隔天工作，下次改用較輕的啞鈴", "肩膀夾痛或手麻立即停止"], contraindications: ["旋轉肌撕裂未癒"], text: "把啞鈴舉在肩膀兩側，向上推到手臂伸直，再慢慢降回。第5-8週開始。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "雙手持啞鈴垂在腿前，手肘微彎，向正前方舉到與肩同高再放下。第1-4週練。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "雙手持啞鈴垂在身側，手肘微彎，向兩旁一路舉到頭頂相碰再放下。第1-4週練。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "一手撐椅、背打平俯身，另一手靠扭腰的衝力把啞鈴甩上來再放低。屬於前四週的打底階段。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "把啞鈴舉在肩膀兩側，向上推到手臂伸直，再慢慢降回。第1週開始。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "打底份量都能完成就換進階菜單"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    wordings:
    - [c1, technique, "站直，兩臂握鈴往左右張開到水平。", "站直，兩臂握鈴不動，只把肩膀聳向耳朵。", unsupported, "啞鈴側平舉"]
    - [c2, technique, "上身前傾有支撐，手肘貼著身體往後上方提起啞鈴。", "上身前傾有支撐，上臂固定不動，往後伸直手肘踢出啞鈴。", unsupported, "單臂啞鈴划船"]
    - [c3, technique, "由肩膀高度把兩個啞鈴直直送過頭頂。", "躺在地上把兩個啞鈴從胸口直直往上送。", unsupported, "啞鈴肩推"]
    - [c3, technique, "留到後四週的進階階段再練。", "放在前四週的打底階段先練。", contradicted, "第五到八週是進階"]
    - [c2, technique, "開頭四個星期就練這個動作。", "第五個星期起才練這個動作。", contradicted, "前四週是打底"]
    - [c2, progression, "基礎菜單做得完、第二天肩也不疼，才往上換", "基礎菜單做得完，第二天肩疼也照樣往上換", contradicted, "打底的份量都做得完，而且隔天肩膀不痛"]
    - [c1, stop_condition, "痠得第二天不好做事，下回把重量調低", "肩膀夾痛的時候，把重量調低繼續做", contradicted, "如果痠到影響隔天上班，下次就換輕一點的啞鈴"]
    - [c3, goal, "讓上身更有力氣", "矯正脊椎側彎", unsupported, "增加上半身肌力"]
    - [c2, repetitions, "左右各十下", "左右合計十下", unsupported, "單臂啞鈴划船每邊10下×3組"]
    - [c3, contraindication, "旋轉肌撕裂尚未復原者別做", "旋轉肌撕裂尚未復原者也可做", contradicted, "旋轉肌撕裂還沒好的朋友不要跟著練"]
