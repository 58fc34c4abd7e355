- id: zh-a-036
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: gym-w3
    title: "减量周课表（中级）"
    text: |-
      上一周期疲劳累积较多，本周只保持动作手感，不冲重量。

      动作	组×次	强度	间歇	教练备注
      杠铃卧推	3×5	最多70%1RM	3min	肩胛后缩，杠落在胸骨下段，须有人保护
      坐姿划船	2×12	RPE 6	90s	把手拉向肚脐，躯干不后仰；增加背部厚度
      保加利亚分腿蹲	2×16（两腿合计）	自重	60s	后脚背搭凳，重心在前腿；站不稳就把后脚放回地面

      下周恢复：若晨起心率回到平时水平，卧推加2.5kg。
      任何动作出现关节锐痛或头晕即终止。疝气未处理者不做卧推。
  claims:
  - {claim_id: c1, title: "杠铃卧推", dosage: {sets: 3, repetitions: 5, intensity: "不超过70%1RM", rest: "3分钟"}, progression: "下周若晨起心率恢复平时水平则加2.5公斤", contraindications: ["疝气未处理"], stop_conditions: ["关节锐痛", "头晕"], text: "有人保护下进行，收紧肩胛，把杠降到胸骨下段。", evidence_ids: [gym-w3]}
  - {claim_id: c2, title: "坐姿划船", goal: "增加背部厚度", dosage: {sets: 2, repetitions: 12, intensity: "RPE 6", rest: "90秒"}, stop_conditions: ["关节锐痛", "头晕"], text: "将把手拉到肚脐，上身不向后倒。", evidence_ids: [gym-w3]}
  - {claim_id: c3, title: "保加利亚分腿蹲", dosage: {sets: 2, repetitions: "两腿共16次", intensity: "自重", rest: "1分钟"}, regression: "站不稳时后脚落地", stop_conditions: ["关节锐痛", "头晕"], text: "后脚背放在凳上，重心落于前腿。", evidence_ids: [gym-w3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "85%1RM"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每条腿16次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "3分钟"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "下周加2.5公斤"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "直立划船"}}
    wordings:
    - [c1, technique, "旁边一定要有保护者。", "旁边不需要有保护者。", contradicted, "须有人保护"]
    - [c1, technique, "杠铃触胸的位置在胸骨靠下处。", "杠铃触胸的位置在锁骨上。", contradicted, "杠落在胸骨下段"]
    - [c2, technique, "拉的时候身体不往后躺。", "拉的时候身体往后躺来借力。", contradicted, "躯干不后仰"]
    - [c3, technique, "体重主要由前面那条腿承担。", "体重主要由后面那条腿承担。", contradicted, "重心在前腿"]
    - [c2, technique, "手柄往腹部中央收。", "手柄往下巴收。", contradicted, "把手拉向肚脐"]
    - [c3, action, "后脚抬高分腿蹲", "后脚抬高分腿蹲跳", partial, "保加利亚分腿蹲"]
    - [c2, goal, "把背练厚", "把腰练细", unsupported, "增加背部厚度"]
    - [c1, progression, "早上心率正常了，下周多推2.5公斤", "早上心率正常了，下周多推10公斤", unsupported, "卧推加2.5kg"]
    - [c3, regression, "晃得厉害就不搭凳子，后脚踩地", "晃得厉害就换到史密斯架上", unsupported, "把后脚放回地面"]
    - [c2, stop_condition, "一犯晕就结束训练", "一犯晕就喝口水再来一组", contradicted, "关节锐痛或头晕即终止"]
    - [c1, contraindication, "有疝气还没治的人不推", "有痔疮还没治的人不推", unsupported, "疝气未处理者不做卧推"]
    - [c2, sets, "练两组", "练五组", unsupported, "2×12"]
- id: zh-a-037
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: kid-q1
    title: "孩子肱骨髁上骨折拆石膏后，家长最常问的"
    text: |-
      【胳膊伸不直，要不要帮他掰？】
      千万不要。强行掰肘可能引起骨化性肌炎。孩子自己动就够了。

      【那具体怎么动？】
      玩“桌面推小车”：坐在桌前，患手握玩具车，尽量往远处推再拉回来，帮助肘关节伸直。6岁以下每回玩3分钟，6岁及以上每回8分钟，一天3回。
      再就是“摸肩膀”：掌心向上，自己弯胳膊用指尖去够同侧肩头，停3秒，做10个。够得着肩膀以后，改摸后脖子。
      还有“翻扑克牌”：胳膊肘夹在腰边，把牌一张张翻过来，一回20张，练前臂的转动。

      【什么情况要停？】
      肘部重新肿起来、摸着发烫，或者孩子哭闹不肯让碰，就停下来带他复诊。
  claims:
  - {claim_id: c1, title: "桌面推小车（6岁以下）", goal: "帮助肘关节伸直", dosage: {duration: "3分钟", frequency: "每天3回"}, stop_conditions: ["肘部再次肿胀发烫，或哭闹拒碰时，停止并复诊"], text: "坐在桌前，用患手把玩具车推远再拉回。", evidence_ids: [kid-q1]}
  - {claim_id: c2, title: "摸肩膀", dosage: {duration: "3秒", repetitions: 10}, progression: "能摸到肩后改摸后颈", stop_conditions: ["肘部再次肿胀发烫，或哭闹拒碰时，停止并复诊"], text: "掌心朝上，由孩子主动屈肘去碰同侧肩头。", evidence_ids: [kid-q1]}
  - {claim_id: c3, title: "翻扑克牌", goal: "练习前臂转动", dosage: {repetitions: "20张"}, stop_conditions: ["肘部再次肿胀发烫，或哭闹拒碰时，停止并复诊"], text: "肘贴腰侧，逐张翻牌。", evidence_ids: [kid-q1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "8分钟"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "家长帮忙掰肘"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后改为拧湿毛巾"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "预防肘内翻畸形"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肘部再次肿胀发烫时，停止并复诊"]}, quote: "孩子哭闹不肯让碰"}
    wordings:
    - [c1, technique, "让孩子用受伤的手拿车。", "让孩子用没受伤的手拿车。", contradicted, "患手握玩具车"]
    - [c1, technique, "车能推多远就推多远，然后收回。", "车能推多远就推多远，家长再按住肘部往下压。", contradicted, "尽量往远处推再拉回来"]
    - [c2, technique, "哪只手练就去碰哪边的肩。", "哪只手练就去碰另一边的肩。", contradicted, "用指尖去够同侧肩头"]
    - [c2, technique, "手心朝天，不用大人帮忙弯。", "手心朝天，由大人使劲帮忙弯。", contradicted, "掌心向上，自己弯胳膊"]
    - [c3, technique, "翻的时候手肘别离开身体。", "翻的时候手肘向外架起来。", contradicted, "胳膊肘夹在腰边"]
    - [c1, action, "在桌上推玩具车", "趴在地上撑手走", unsupported, "桌面推小车"]
    - [c1, goal, "让胳膊慢慢能伸直", "让骨痂长得更快", unsupported, "帮助肘关节伸直"]
    - [c3, goal, "锻炼小臂旋转", "锻炼肩膀上举", unsupported, "练前臂的转动"]
    - [c2, progression, "碰得到肩头了，就换成去摸脖子后面", "碰得到肩头了，就换成提书包弯举", unsupported, "改摸后脖子"]
    - [c1, stop_condition, "孩子哭着不让碰胳膊，就别练了，带去复查", "孩子哭着不让碰胳膊，哄一哄坚持练完", contradicted, "孩子哭闹不肯让碰"]
    - [c2, stop_condition, "手肘又肿又热时停练就诊", "手肘又肿又热满一周时停练就诊", partial, "肘部重新肿起来"]
    - [c3, repetitions, "每回翻二十张", "每回翻五十四张", unsupported, "一回20张"]
- id: zh-a-038
  lang: zh-Hant
  tags: [handout, table]
  evidence:
  - evidence_id: ob-7
    title: "產後腹直肌分離　婦產部暨復健部共同製作"
    text: |-
      開始時間：自然產滿2週、剖腹產滿6週。

      運動名稱｜動作說明｜自然產｜剖腹產
      腹橫肌收縮｜屈膝仰躺，吐氣時肚臍輕輕內收，勿憋氣｜10秒×10下｜5秒×6下
      腳跟滑行｜維持收腹，一腳腳跟沿床滑直再收回，腰不拱起｜每腳12下｜每腳8下
      凱格爾運動｜如忍尿般收縮再完全放鬆，勿在解尿時練習｜每日共45下，分3回｜同左

      凱格爾運動可改善漏尿。腳跟滑行時腹部中線不再鼓起，即可進階為腳跟離床。
  - evidence_id: ob-8
    text: |-
      媽咪請留意
      產後身體需要時間復原，不必和別人比較進度。束腹帶只能提供支撐，無法取代運動。從事任何產後運動時，若惡露變多且轉為鮮紅色，或下腹有下墜感，請停止運動。傷口感染者暫不宜運動。若對內容有疑問，歡迎於產後回診時與醫師討論，或於上班時間洽詢衛教室。
  claims:
  - {claim_id: c1, title: "腹橫肌收縮（剖腹產滿6週）", dosage: {duration: "5秒", repetitions: 6}, contraindications: ["傷口感染"], stop_conditions: ["惡露增多且轉鮮紅", "下腹下墜感"], text: "屈膝仰躺，吐氣輕收肚臍，不憋氣。", evidence_ids: [ob-7, ob-8]}
  - {claim_id: c2, title: "腳跟滑行（剖腹產滿6週）", dosage: {repetitions: "每腳8下"}, progression: "腹部中線不再鼓起後改為腳跟離床", contraindications: ["傷口感染"], stop_conditions: ["惡露增多且轉鮮紅", "下腹下墜感"], text: "收著腹，單腳沿床滑直再收回，避免拱腰。", evidence_ids: [ob-7, ob-8]}
  - {claim_id: c3, title: "凱格爾運動（剖腹產滿6週）", goal: "改善漏尿", dosage: {repetitions: "一天合計45下", frequency: "一天3回"}, contraindications: ["傷口感染"], stop_conditions: ["惡露增多且轉鮮紅", "下腹下墜感"], text: "像忍尿一樣收縮後徹底放鬆，不在排尿時練。", evidence_ids: [ob-7, ob-8]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10秒", repetitions: 10}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回45下"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [ob-8]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["傷口感染者綁束腹帶即可運動"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "像忍尿一樣收縮後徹底放鬆，趁排尿時中斷尿流來練。"}}
    wordings:
    - [c1, technique, "邊呼氣邊把肚臍微微往內縮。", "邊閉氣邊把肚臍微微往內縮。", contradicted, "吐氣時肚臍輕輕內收"]
    - [c1, technique, "躺著，兩膝彎起。", "趴著，兩腿伸直。", contradicted, "屈膝仰躺"]
    - [c2, technique, "一次只滑一隻腳。", "一次同時滑兩隻腳。", contradicted, "一腳腳跟沿床滑直再收回"]
    - [c2, technique, "腿伸出去時肚子仍要收著。", "腿伸出去時肚子就放掉。", contradicted, "維持收腹"]
    - [c3, technique, "每次夾緊後都要整個鬆開。", "每次夾緊後都不要鬆開。", contradicted, "收縮再完全放鬆"]
    - [c3, action, "骨盆底肌收縮運動", "骨盆繞圈運動", unsupported, "凱格爾運動"]
    - [c3, goal, "減少尿液滲漏", "減少妊娠紋", unsupported, "可改善漏尿"]
    - [c2, progression, "肚子中間不會凸起了，再讓腳跟懸空", "肚子中間還會凸起時，就讓腳跟懸空", contradicted, "腹部中線不再鼓起"]
    - [c1, stop_condition, "小腹覺得往下墜就停", "小腹覺得往下墜就少做幾下", contradicted, "下腹有下墜感"]
    - [c2, contraindication, "傷口有感染時先不做", "有脹奶時先不做", unsupported, "傷口感染者暫不宜運動"]
    - [c3, stop_condition, "惡露量增加又變鮮紅，應停止", "惡露量增加又變鮮紅，且有大血塊才停止", partial, "惡露變多且轉為鮮紅色"]
    - [c3, frequency, "一天分三次做", "一天分九次做", unsupported, "每日共45下，分3回"]
- id: zh-a-039
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: cfg-desk
    text: |-
      ...,
        {
          id: 'open-book',
          label: '侧卧翻书',
          cue: '侧躺屈膝，两膝叠紧不分开；上面的手像翻书一样打开，眼睛跟着手走',
          repsPerSide: 8,
          holdSeconds: 3,
          benefit: '改善胸椎旋转',
          stopWhen: '肋间刺痛',
        },
        {
          id: 'cat-cow',
          label: '猫牛式',
          cue: '手在肩下、膝在髋下；吸气塌腰抬头，呼气拱背低头',
          reps: 10,
          sets: 2,
          fallback: '手腕不舒服可改用前臂支撑',
          stopWhen: '腰痛加重',
        },
  - evidence_id: cfg-desk-2
    text: |2-
        {
          id: 'child-pose',
          label: '婴儿式',
          cue: '跪坐，臀部坐向脚跟，双手向前爬，额头落在垫上',
          holdSeconds: [30, 60],
          perDay: 2,
          benefit: '放松下背部',
          avoidIf: ['膝关节置换术后', '半月板急性损伤'],
          stopWhen: '膝痛或脚麻',
        },
      ];
  claims:
  - {claim_id: c1, title: "侧卧翻书", goal: "改善胸椎旋转", dosage: {repetitions: "每侧8次", duration: "3秒"}, stop_conditions: ["肋间刺痛"], text: "屈膝侧卧、双膝并紧，打开上侧手臂，视线随手移动。", evidence_ids: [cfg-desk]}
  - {claim_id: c2, title: "猫牛式", dosage: {sets: 2, repetitions: 10}, regression: "手腕不适时用前臂支撑", stop_conditions: ["腰痛加重"], text: "四点支撑，吸气时塌腰抬头，呼气时拱背低头。", evidence_ids: [cfg-desk]}
  - {claim_id: c3, title: "婴儿式", goal: "放松下背部", dosage: {duration: "45秒", frequency: "每天2次"}, contraindications: ["膝关节置换术后", "半月板急性损伤"], stop_conditions: ["膝痛", "脚麻"], text: "臀坐脚跟，手向前伸，额头贴垫。", evidence_ids: [cfg-desk-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [cfg-desk]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "哑铃侧卧翻书"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "3分钟"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肋间刺痛时深呼吸并继续"]}}
    wordings:
    - [c1, technique, "转上身时两个膝盖一直贴在一起。", "转上身时上面的膝盖跟着抬起来。", contradicted, "两膝叠紧不分开"]
    - [c1, technique, "目光追着移动的那只手。", "目光盯着不动的那只手。", contradicted, "眼睛跟着手走"]
    - [c2, technique, "背往上拱的时候吐气。", "背往上拱的时候吸气。", contradicted, "呼气拱背低头"]
    - [c2, technique, "膝盖跪在髋的正下方。", "膝盖悬空在髋的正下方。", unsupported, "手在肩下、膝在髋下"]
    - [c3, technique, "屁股往后沉向脚后跟。", "屁股往后沉向脚后跟，请人坐在背上加压。", partial, "臀部坐向脚跟"]
    - [c1, action, "侧躺开书式转体", "坐姿抱头转体", unsupported, "侧卧翻书"]
    - [c1, goal, "让上背转得更开", "让脊柱侧弯变直", unsupported, "改善胸椎旋转"]
    - [c3, goal, "舒缓腰部", "改善便秘", unsupported, "放松下背部"]
    - [c2, regression, "腕部难受就换小臂撑地", "腕部难受就换指尖撑地", unsupported, "可改用前臂支撑"]
    - [c3, stop_condition, "脚发麻就起身结束", "脚发麻也保持到时间结束", contradicted, "膝痛或脚麻"]
    - [c3, contraindication, "换过膝关节的人避开", "换过肩关节的人避开", unsupported, "膝关节置换术后"]
    - [c3, duration, "停留半分钟到一分钟", "停留五到十分钟", unsupported, "[30, 60]"]
- id: zh-a-040
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: hv-post
    text: |-
      拇外翻截骨术后 足踝科温馨提示
      很多病友以为骨头摆正就万事大吉，其实大脚趾能不能弯、走路疼不疼，一半靠手术，一半靠锻炼。
      ★拆线后
      扳大脚趾：一手固定跖骨（截骨的地方），另一手捏住脚趾根部，向上、向下各扳住10秒，不要左右扳。每回5遍，每天3回。防止跖趾关节僵硬。
      ★满六周
      脚趾捡布条：坐着，用脚趾夹起布条放进盆里，每回15次。
      坐位踮脚：前脚掌着地抬脚跟，重量压在大脚趾根部，20次。复查拍片骨头愈合后再改成站着踮。
      ★钢针还没拔的，不要扳大脚趾。不论练哪一项，脚趾发白发紫或针眼流脓，都要停下来联系我们。
  claims:
  - {claim_id: c1, title: "Big toe bends (after stitches are out)", goal: "Prevent stiffness of the big toe joint", dosage: {duration: "10 seconds each way", repetitions: 5, frequency: "3 times daily"}, contraindications: ["Pin still in place"], stop_conditions: ["Stop and contact the team if the toe turns white or purple or a pin site oozes pus"], text: "Steady the metatarsal with one hand and bend the toe up and down from its base, never sideways.", evidence_ids: [hv-post]}
  - {claim_id: c2, title: "Cloth pick-ups with the toes (from six weeks)", dosage: {repetitions: 15}, stop_conditions: ["Stop and contact the team if the toe turns white or purple or a pin site oozes pus"], text: "Seated, grip a strip of cloth with your toes and drop it in a basin.", evidence_ids: [hv-post]}
  - {claim_id: c3, title: "Seated heel raises (from six weeks)", dosage: {repetitions: 20}, progression: "Move to standing once a follow-up X-ray shows the bone has healed", stop_conditions: ["Stop and contact the team if the toe turns white or purple or a pin site oozes pus"], text: "Lift the heel with the weight over the base of the big toe.", evidence_ids: [hv-post]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to standing once the swelling has gone down"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be done with the pin still in place"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Stop the bunion from coming back"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted seated heel raises (from six weeks)"}}
    wordings:
    - [c1, technique, "Hold the toe near where it joins the foot.", "Hold the toe by its very tip.", contradicted, "另一手捏住脚趾根部"]
    - [c1, technique, "Avoid any side-to-side movement.", "Include some side-to-side movement.", contradicted, "不要左右扳"]
    - [c1, technique, "Keep the operated bone still with your other hand.", "Twist the operated bone with your other hand.", contradicted, "一手固定跖骨"]
    - [c2, technique, "Stay in a chair while you pick up the cloth.", "Balance on one leg while you pick up the cloth.", contradicted, "坐着，用脚趾夹起布条"]
    - [c3, technique, "Press through the ball of the big toe.", "Press through the outer edge of the foot.", contradicted, "重量压在大脚趾根部"]
    - [c1, action, "Passive big toe flexion and extension", "Passive ankle flexion and extension", unsupported, "扳大脚趾"]
    - [c1, goal, "Keep the MTP joint from stiffening", "Keep the scar from thickening", unsupported, "防止跖趾关节僵硬"]
    - [c3, progression, "Do it on your feet only after imaging confirms union", "Do it on your feet next", partial, "复查拍片骨头愈合后"]
    - [c2, stop_condition, "Pus at the pin hole means stop and call us", "Pus at the pin hole means wipe it and keep going", contradicted, "针眼流脓"]
    - [c1, contraindication, "Not until the wire has been removed", "Not until you are off painkillers", unsupported, "钢针还没拔的"]
    - [c3, stop_condition, "Stop and get in touch if the toe goes pale", "Stop and get in touch if the toe stays pale for two days", partial, "脚趾发白发紫"]
    - [c1, frequency, "three sessions a day", "eight sessions a day", unsupported, "每天3回"]
