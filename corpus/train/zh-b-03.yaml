- id: zh-b-011
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "社区防跌倒小课堂（第三讲）"
    text: |-
      人老腿先老。不少老人摔过一回就不敢出门，越不动腿越软，反而更容易再摔。下面几个动作隔天练一次，穿防滑鞋，别穿拖鞋。

      椅子起坐
      椅子靠墙放，坐在前半部，身体前倾站起，再慢慢坐下。能自己走路的老人每组10次；平时用助行器的老人每组5次。做2组，能增强大腿力量。起不来可以用手撑扶手。

      扶台侧走
      面对厨房台面，手轻扶，横着走10步再走回来，脚尖始终朝前。

      脚跟接脚尖站
      一手扶墙，一只脚的脚跟抵住另一只脚的脚尖，眼看前方，站10～20秒。能稳稳站满20秒，再试着松手。

      练习中眼前发黑或心慌，请停止并坐下。
  claims:
  - {claim_id: c1, title: "椅子起坐", goal: "增强大腿力量", dosage: {sets: 2, repetitions: 5, frequency: "隔日一次"}, regression: "站不起来时手撑扶手", stop_conditions: ["眼前发黑或心慌时停止并坐下"], text: "此剂量适用于使用助行器的老人。穿防滑鞋，坐在靠墙椅子的前半部，前倾起身，缓慢坐回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶台侧走", dosage: {repetitions: "10步", frequency: "隔日一次"}, stop_conditions: ["眼前发黑或心慌时停止并坐下"], text: "穿防滑鞋，轻扶台面横向走过去再走回，脚尖朝前。", evidence_ids: [E1]}
  - {claim_id: c3, title: "脚跟接脚尖站立", dosage: {duration: "15秒", frequency: "隔日一次"}, progression: "能稳站20秒后尝试松手", stop_conditions: ["眼前发黑或心慌时停止并坐下"], text: "穿防滑鞋，单手扶墙，两脚前后相抵，目视前方。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "扶台高抬腿踏步"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "尝试松手站"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "闭眼脚跟接脚尖站立"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "穿拖鞋，轻扶台面横向走过去再走回，脚尖朝前。"}}
    wordings:
    - [c1, technique, "先把椅背抵着墙。", "先把椅子摆到屋子正中。", contradicted, "椅子靠墙放"]
    - [c1, technique, "起身时上身往前探。", "起身时上身往后靠。", contradicted, "身体前倾站起"]
    - [c2, technique, "横移时脚尖不要撇向两边。", "横移时脚尖转向行进方向。", contradicted, "脚尖始终朝前"]
    - [c2, technique, "手轻轻搭着灶台边挪步。", "脚踝绑上沙袋，手轻轻搭着灶台边挪步。", unsupported, "面对厨房台面，手轻扶"]
    - [c3, technique, "视线放在正前方。", "视线放在自己脚上。", contradicted, "眼看前方"]
    - [c1, action, "坐站转换", "单腿坐站转换", partial, "椅子起坐"]
    - [c3, action, "扶墙前后脚一字站", "扶墙金鸡独立", unsupported, "脚跟接脚尖站"]
    - [c1, goal, "把大腿练得更有劲", "把骨密度提上去", unsupported, "能增强大腿力量"]
    - [c1, regression, "起身吃力就借扶手撑一把", "起身吃力就让人拽胳膊", unsupported, "起不来可以用手撑扶手"]
    - [c3, progression, "20秒都不晃了，可以把手从墙上拿开试试", "5秒不晃了，可以把手从墙上拿开试试", partial, "能稳稳站满20秒"]
    - [c2, stop_condition, "两眼一黑就别走了，坐下来", "两眼一黑就扶紧台面继续走", contradicted, "眼前发黑或心慌"]
    - [c2, frequency, "两天练一回", "一天练两回", unsupported, "隔天练一次"]
- id: zh-b-012
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "類風濕性關節炎手部運動（職能治療）"
    text: |-
      <p>建議於溫水泡手後進行。關節紅腫熱痛的急性期請勿做下列運動。</p>
      <table><tr><th>名稱</th><th>步驟</th><th>次數</th><th>目的</th></tr>
      <tr><td>手指走路</td><td>手掌平貼桌面，手指逐一往大拇指方向移動</td><td>5下，每日2回</td><td>預防尺側偏移</td></tr>
      <tr><td>對指運動</td><td>拇指依序輕碰各指指尖，圍成圓形</td><td>每指停3秒，做8輪</td><td>維持抓握靈活度</td></tr>
      <tr><td>捏海綿</td><td>以整個手掌輕握海綿後放開，勿只用指尖</td><td>6至10下，至多2組</td><td></td></tr></table>
      <p>擰毛巾會加重變形，應避免。運動中關節刺痛請停止。</p>
  claims:
  - {claim_id: c1, title: "手指走路", goal: "預防尺側偏移", dosage: {repetitions: 5, frequency: "一天2回"}, contraindications: ["關節紅腫熱痛的急性期"], stop_conditions: ["關節刺痛"], text: "溫水泡手後把手平放桌上，手指一根根朝拇指移。", evidence_ids: [E1]}
  - {claim_id: c2, title: "對指運動", goal: "維持抓握靈活度", dosage: {repetitions: 8, duration: "每指3秒"}, contraindications: ["關節紅腫熱痛的急性期"], stop_conditions: ["關節刺痛"], text: "拇指輪流與其他指尖相碰成圓。", evidence_ids: [E1]}
  - {claim_id: c3, title: "捏海綿", dosage: {sets: 2, repetitions: 8}, contraindications: ["關節紅腫熱痛的急性期"], stop_conditions: ["關節刺痛"], text: "用全手掌輕輕握住海綿再鬆開，不要只靠指尖。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "擰毛巾"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性期關節紅腫熱痛時照常練習即可"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低發炎指數"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "運動中關節刺痛請停止"}
    wordings:
    - [c1, technique, "指頭一隻一隻朝拇指那邊挪。", "指頭一隻一隻朝小指那邊挪。", contradicted, "往大拇指方向移動"]
    - [c1, technique, "掌心向下貼著桌子。", "掌心向上懸在半空。", contradicted, "手掌平貼桌面"]
    - [c2, technique, "兩指相碰時圈出一個O形。", "兩指相碰時圈出一個O形，再用另一手扳開。", unsupported, "圍成圓形"]
    - [c2, technique, "開始前先把手浸在溫水裡。", "開始前先把手浸在冰水裡。", contradicted, "於溫水泡手後進行"]
    - [c3, technique, "別光靠指頭末端出力，要整隻手一起握。", "光靠指頭末端出力去掐。", contradicted, "勿只用指尖"]
    - [c2, action, "拇指輪流碰指尖", "橡皮筋撐指", unsupported, "對指運動"]
    - [c3, action, "輕握海綿", "捏彈簧握力器", unsupported, "捏海綿"]
    - [c1, goal, "避免手指往小指側歪", "消除類風濕結節", unsupported, "預防尺側偏移"]
    - [c2, goal, "讓手抓東西保持靈巧", "讓手抓東西保持靈巧並減少用藥", partial, "維持抓握靈活度"]
    - [c3, stop_condition, "關節像被針扎一樣痛就停", "關節像被針扎一樣痛就握輕一點繼續", contradicted, "關節刺痛請停止"]
    - [c1, contraindication, "關節正在急性發作、又紅又腫時不做", "有骨質疏鬆時不做", unsupported, "關節紅腫熱痛的急性期"]
    - [c1, repetitions, "每回五下", "每回十下", unsupported, "5下，每日2回"]
- id: zh-b-013
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      人群: 2型糖尿病
      单元:
        - 名称: 餐后快走
          作用: 降低餐后血糖
          时机: 从第一口饭算起60分钟后
          时长: 每次15分钟
          频次: 三餐后各一次，全天合计45分钟
          强度: 微微出汗，能说话但不能唱歌
          要点: 随身带糖块；走完检查双脚
          禁忌: [足部溃疡]
        - 名称: 靠墙俯卧撑
          作用: 增加上肢肌力
          剂量: {组数: 2, 次数: 10-15, 组间休息: 60秒}
          要点: 双手与肩同高撑墙，身体成一直线，推起时呼气
          进阶: 能轻松完成15次后改撑桌沿
          禁忌: [增殖期视网膜病变]
        - 名称: 坐姿提踵
          时长: 3分钟
          要点: 前脚掌不离地，脚跟抬到最高后自然落下
      通用停止信号: 手抖、出虚汗时立即停止并测血糖
  claims:
  - {claim_id: c1, title: "餐后快走", goal: "降低餐后血糖", dosage: {duration: "15分钟", frequency: "每天3次", intensity: "微汗，能说话不能唱歌"}, contraindications: ["足部溃疡"], stop_conditions: ["手抖或出虚汗时立即停止并测血糖"], text: "开饭60分钟后出发，带上糖块，回来检查双脚。", evidence_ids: [E1]}
  - {claim_id: c2, title: "墙壁俯卧撑", goal: "增加上肢肌力", dosage: {sets: 2, repetitions: 12, rest: "1分钟"}, progression: "轻松做满15次后改为撑桌沿", contraindications: ["增殖期视网膜病变"], stop_conditions: ["手抖或出虚汗时立即停止并测血糖"], text: "两手在肩高处撑墙，身体挺直，呼气推起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿提踵", dosage: {duration: "3分钟"}, stop_conditions: ["手抖或出虚汗时立即停止并测血糖"], text: "前脚掌踩地，把脚跟提到最高再放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次45分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "轻松做满15次后改为撑地面"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周6天"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手抖或出虚汗时改为慢走，走完再说"]}}
    wordings:
    - [c1, technique, "兜里要揣几颗糖。", "兜里不要揣糖。", contradicted, "随身带糖块"]
    - [c1, technique, "结束后看看两只脚有没有问题。", "结束后看看两只脚有没有问题，再用热水烫脚。", unsupported, "走完检查双脚"]
    - [c2, technique, "手按在墙上，高度齐肩。", "手按在墙上，高度过头。", contradicted, "双手与肩同高撑墙"]
    - [c2, technique, "把自己推离墙面时吐气。", "把自己推离墙面时吸气。", contradicted, "推起时呼气"]
    - [c3, technique, "脚的前半部一直贴着地。", "整只脚都抬离地面。", contradicted, "前脚掌不离地"]
    - [c1, action, "饭后健步走", "饭后跳绳", unsupported, "餐后快走"]
    - [c1, goal, "让吃完饭的血糖低一些", "让胰岛素可以停用", unsupported, "降低餐后血糖"]
    - [c2, progression, "15个不费劲了，就把手撑到桌边做", "下次就把手撑到桌边做", partial, "能轻松完成15次后"]
    - [c2, contraindication, "视网膜病变到了增殖期的不做", "视网膜病变到了增殖期的也能做", contradicted, "增殖期视网膜病变"]
    - [c3, stop_condition, "手发抖要马上停下量血糖", "手发抖持续半小时再停下量血糖", partial, "立即停止并测血糖"]
    - [c1, intensity, "稍有汗意，聊天可以、唱歌不行", "大汗淋漓，话都说不出", contradicted, "能说话但不能唱歌"]
    - [c2, sets, "共两组", "共五组", unsupported, "组数: 2"]
- id: zh-b-014
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "打工人工位续命四件套"
    text: |-
      坐了一上午，脖子像借来的？不用换衣服，工位上就能做💻
      1️⃣ **收下巴**｜眼睛平视，下巴水平往后缩，别低头。停5秒×10次，改善头前伸。
      2️⃣ **椅上转体**｜屁股坐稳不动，手扶椅背把上身转向后方，每侧停15秒。椅子带轮的先锁住。
      3️⃣ **门框扩胸**｜小臂贴门框，肘与肩平，往前迈一小步，停20～30秒×2组。肩膀脱过臼的跳过这条。
      4️⃣ **手腕伸展**｜胳膊伸直掌心朝外，另一只手轻轻往回扳手指，每侧20秒。
      > 同事爱做的甩脖子绕大圈，真的不推荐🙅 以上任何一个做到手麻，就停。
  - evidence_id: E2
    text: |-
      关于显示器怎么摆，后台问的人最多。屏幕上沿和眼睛差不多高，离你大概一条胳膊远；用笔记本的同学请务必配个支架，再外接键盘。椅子不一定要买贵的，腰后面有支撑、双脚能踩实地面就及格了。升降桌我自己用了半年，感受下期单独写，想看的评论区扣个1，顺手点个在看呀。
  claims:
  - {claim_id: c1, title: "收下巴", goal: "改善头前伸", dosage: {repetitions: 10, duration: "5秒"}, stop_conditions: ["手麻"], text: "平视前方，把下巴平着向后收，不要低头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿转体", dosage: {duration: "每侧15秒"}, stop_conditions: ["手麻"], text: "先锁住椅轮，臀部不动，扶着椅背向后转上身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "门框扩胸", dosage: {sets: 2, duration: "30秒"}, contraindications: ["肩关节脱位史"], stop_conditions: ["手麻"], text: "前臂靠在门框上，肘部齐肩，向前跨一小步。", evidence_ids: [E1]}
  - {claim_id: c4, title: "手腕伸展", dosage: {duration: "每侧20秒"}, stop_conditions: ["手麻"], text: "直臂、掌心向外，用另一手把手指轻轻拉回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟练后在脑后加弹力带"}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "哑铃腕弯举"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有肩关节脱位史也不必跳过"]}}
    - {claim_id: c4, slice: instruction, support: not_supported, set: {text: "直臂、掌心向外，用另一手把手指轻轻拉回，同时把头歪向对侧。"}}
    wordings:
    - [c1, technique, "下颌平行于地面向后移，头不往下点。", "下颌往下点，贴到胸口。", contradicted, "水平往后缩，别低头"]
    - [c2, technique, "转的是上半身，骨盆留在原位。", "上半身和骨盆一起转过去。", contradicted, "屁股坐稳不动"]
    - [c2, technique, "有轮子的座椅要先固定。", "有轮子的座椅正好借力滑动。", contradicted, "椅子带轮的先锁住"]
    - [c3, technique, "胳膊肘抬到肩膀的高度。", "胳膊肘垂在腰的高度。", contradicted, "肘与肩平"]
    - [c4, technique, "被拉的那条手臂不要弯。", "被拉的那条手臂弯在胸前。", contradicted, "胳膊伸直掌心朝外"]
    - [c1, action, "下颌后缩", "颈部大幅绕环", contradicted, "收下巴"]
    - [c3, action, "门框胸肌拉伸", "门框引体向上", unsupported, "门框扩胸"]
    - [c1, goal, "纠正脑袋往前探的姿势", "治好偏头痛", unsupported, "改善头前伸"]
    - [c3, contraindication, "以前肩膀脱臼过的人别做", "以前崴过脚的人别做", unsupported, "肩膀脱过臼的跳过这条"]
    - [c4, stop_condition, "手上发麻就结束", "手上发麻说明拉到位了，保持住", contradicted, "做到手麻，就停"]
    - [c2, stop_condition, "一有手部麻木即停", "手部麻到握不住东西才停", partial, "做到手麻，就停"]
    - [c2, duration, "左右各15秒", "左右各1分钟", unsupported, "每侧停15秒"]
- id: zh-b-015
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "中醫部衛教影片：八段錦入門（字幕）"
    text: |-
      [00:12] 大家好 今天帶各位做八段錦其中三式 每天早上練一遍就好
      [00:31] 雙手托天理三焦 十指交叉 吸氣的時候掌心翻上去往天空推 吐氣從兩側放下來 做6次 可以舒展肩背
      [01:48] 左右開弓似射鵰 跨成馬步 一手往旁邊推 一手像拉弓 眼睛看推出去那隻手 左右各3次 膝蓋不好的長輩 站直做就可以了
      [03:05] 五勞七傷往後瞧 手臂往外轉 頭慢慢轉向後面 身體不要跟著轉喔 停2秒 左右各4次 這式放鬆頸部 不過正在眩暈的人不要做
      [04:20] 搖頭擺尾那一式比較難 我們改天再說
      [04:33] 提醒一下 不管哪一式 覺得胸悶就停下來
  claims:
  - {claim_id: c1, title: "雙手托天理三焦", goal: "舒展肩背", dosage: {repetitions: 6, frequency: "每天早上1次"}, stop_conditions: ["胸悶"], text: "十指交叉，吸氣翻掌上推，吐氣時雙手由兩側落下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "左右開弓", dosage: {repetitions: "每側3次", frequency: "每天1次"}, regression: "膝蓋不好者改為站直做", stop_conditions: ["胸悶"], text: "蹲馬步，一手側推、一手拉弓，目視推出的手。", evidence_ids: [E1]}
  - {claim_id: c3, title: "五勞七傷往後瞧", goal: "放鬆頸部", dosage: {repetitions: "每側4次", duration: "2秒"}, contraindications: ["眩暈發作中"], stop_conditions: ["胸悶"], text: "手臂外旋，緩緩轉頭向後，軀幹不動。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每側6次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "搖頭擺尾去心火"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 18}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除頸椎骨刺"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "單腳站立雙手托天"}}
    wordings:
    - [c1, technique, "往上托的時候配合吸氣。", "往上托的時候配合吐氣。", contradicted, "吸氣的時候掌心翻上去"]
    - [c1, technique, "手沿著身體左右兩邊降下。", "手沿著身體左右兩邊降下，順勢彎腰摸地。", unsupported, "吐氣從兩側放下來"]
    - [c2, technique, "視線跟著往外推的那一手。", "視線跟著往回拉的那一手。", contradicted, "眼睛看推出去那隻手"]
    - [c3, technique, "只轉脖子，上身仍朝前。", "脖子和上身一起轉向後。", contradicted, "身體不要跟著轉"]
    - [c3, technique, "兩臂向外側旋開。", "兩臂向內側旋入。", contradicted, "手臂往外轉"]
    - [c1, action, "八段錦托天式", "八段錦攢拳怒目式", unsupported, "雙手托天理三焦"]
    - [c3, action, "八段錦往後瞧", "八段錦背後七顛", unsupported, "五勞七傷往後瞧"]
    - [c1, goal, "把肩膀和背部伸展開", "把血脂降下來", unsupported, "可以舒展肩背"]
    - [c2, regression, "膝關節不佳可不蹲馬步", "膝關節不佳可改成跪著", unsupported, "站直做就可以了"]
    - [c3, contraindication, "正天旋地轉的人先別練", "正天旋地轉的人練了正好", contradicted, "正在眩暈的人不要做"]
    - [c2, stop_condition, "胸口悶悶的就不再做", "胸口悶悶的就深呼吸接著做", contradicted, "覺得胸悶就停下來"]
    - [c3, duration, "轉到後方停兩秒", "轉到後方停二十秒", unsupported, "停2秒 左右各4次"]
