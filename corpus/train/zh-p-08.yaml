- id: zh-p-022
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "久坐族颈肩自救指南"
    text: |-
      # 久坐族颈肩自救指南
      [简介](#简介) | [动作](#动作) | [注意事项](#注意事项) | [何时就医](#何时就医)
      ## 简介
      头每往前探一点，脖子后面的肌肉就要多扛一份重量。这份指南整理了几个在工位上就能做的动作，用来改善头前伸的姿势，缓解颈肩酸胀，减少紧张性头痛。
      ## 动作
      ### 激活
      #### 收下巴
      - **怎么做**：坐直，眼睛平视，把头水平向后移，像挤出双下巴，停5秒再放松。
      - **常见错误**：低头或者仰头。
      - **做多少**：10次。
      - **升级**：做满两周没有不适，可以用两根手指在脑后加一点阻力。
      #### 夹肩胛
      - **怎么做**：两肘弯曲贴在腰侧，肩胛骨向后、向下收，停3秒。
      - **常见错误**：耸肩、挺肚子。
      - **做多少**：15次，2组。
      ### 拉伸
      #### 上斜方肌拉伸
      - **怎么做**：一只手抓住椅子边缘，头倒向另一侧，另一只手轻轻搭在头上，不要往下拽。
      - **做多少**：每侧30秒，2次。
      #### 门框拉伸
      20秒，3次。
      ## 使用建议
      所有动作每天做3遍。力度要轻，只到有拉紧的感觉为止。请坐不带滑轮的椅子，双脚踩实地面。不要快速甩头绕圈，也不要追求咔咔响。
      ## 注意事项
      脊髓型颈椎病患者，以及颈部刚受过外伤的人，不要照着练。
      ## 何时就医
      碰到下面任何一条，停下来去看医生：
      - 手臂放射痛或发麻
      - 走路像踩棉花
      - 眩晕、恶心
  claims:
  - {claim_id: c1, title: "下巴回缩", goal: "改善头前伸", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天3遍"}, progression: "两周无不适后，用两指在脑后稍加阻力", stop_conditions: ["手臂放射痛或麻木、走路踩棉感、眩晕恶心时停止并就医"], contraindications: ["脊髓型颈椎病", "近期颈部外伤"], text: "坐直平视，把头水平后移再放松，不低头也不仰头。坐无滑轮的椅子，双脚踩稳。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肩胛后缩", goal: "缓解颈肩酸胀", dosage: {sets: 2, repetitions: 15, duration: "3秒", frequency: "每日3次"}, stop_conditions: ["胳膊窜痛或发麻就停下就医", "脚下发飘像踩棉花，或眩晕恶心，就停下就医"], contraindications: ["脊髓型颈椎病或颈部刚受伤者不练"], text: "屈肘贴腰，把肩胛骨向后下方收紧，避免耸肩和挺腹。", evidence_ids: [E1]}
  - {claim_id: c3, title: "上斜方肌拉伸", goal: "放松颈肩，减少紧张性头痛", dosage: {repetitions: 2, duration: "每侧30秒", intensity: "轻柔，有拉紧感即可"}, stop_conditions: ["出现眩晕、恶心、踩棉花感或手臂麻痛，停练看医生"], contraindications: ["颈部新近外伤", "脊髓型颈椎病"], text: "一手抓椅边，头侧向对侧，另一手轻放头上而不下拉。不要快速甩头。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈肘贴腰，耸起双肩、挺出肚子，把肩胛骨向后收紧。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速甩头绕圈"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "肩胛提肌拉伸"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增加脑部供血，提高记忆力"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后双手各握2公斤哑铃"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂放射痛或麻木、走路踩棉感、眩晕恶心时，减小幅度继续"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["颈部新近外伤"]}, quote: "脊髓型颈椎病患者"}
    wordings:
    - [c1, technique, "目光朝前，脑袋平着往后退，稍停后松开", "目光朝下，脑袋低到贴近胸口，稍停后松开", contradicted, "把头水平向后移"]
    - [c2, technique, "胳膊弯着靠在身旁，两片肩胛往后下方沉", "胳膊弯着靠在身旁，两片肩胛往前上方提", contradicted, "肩胛骨向后、向下收"]
    - [c3, technique, "扣住椅沿，脖子往反方向歪，头上的手只是搁着", "扣住椅沿，脖子往反方向歪，头上的手使劲拽", contradicted, "另一只手轻轻搭在头上"]
    - [c1, technique, "用不会滑动的椅子，两脚平放，别刻意弄出响声", "用不会滑动的椅子，两脚平放，直到脖子弄出响声", contradicted, "也不要追求咔咔响"]
    - [c2, goal, "让脖子肩膀不那么酸", "让富贵包彻底消失", unsupported, "缓解颈肩酸胀"]
    - [c1, goal, "纠正探脖子的体态", "纠正脊柱侧弯的体态", unsupported, "改善头前伸的姿势"]
    - [c3, frequency, "一日三回", "一日十回", unsupported, "所有动作每天做3遍"]
    - [c3, intensity, "轻轻的，觉得绷紧就够", "重重的，觉得刺痛才够", contradicted, "力度要轻"]
    - [c2, stop_condition, "胳膊麻、天旋地转或想吐，就不做了，去就诊", "胳膊麻、天旋地转或想吐，缓一缓再接着做", contradicted, "眩晕、恶心"]
    - [c1, contraindication, "脖子最近受过伤的别做", "脖子最近受过伤的也能做", contradicted, "颈部刚受过外伤的人"]
- id: zh-p-023
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "knowledge/hypertension.yaml"
    text: |-
      单元: 高血压患者的日常运动
      人群: 血压已经用药控制平稳的成年人
      引言: |
        运动是降压治疗的一部分，但不能代替降压药。坚持几个月，
        有助于降低安静时的血压，改善血管弹性，还能缓解精神紧张。
      项目:
        - 名称: 健步走
          要点:
            - 穿软底运动鞋，选平整的路面
            - 脚跟先落地，再过渡到前脚掌
            - 手肘微弯，前后自然摆动
            - 最后5分钟逐渐放慢，不要骤停
          时长: 30分钟
          进阶: 连续四周血压平稳后，延长到40分钟
        - 名称: 扶椅半蹲
          要点:
            - 双手扶椅背，两脚与肩同宽
            - 臀部向后坐，蹲到一半就起来
            - 站起时呼气，头不要低过心脏
          数量: 10次，2组
        - 名称: 慢呼吸放松
          要点:
            - 靠着椅背坐好，闭上眼睛
            - 用鼻子吸气4秒，用嘴呼气6秒，中间不停顿
          时长: 8分钟
        - 名称: 太极拳
          时长: 20分钟
      一般建议:
        频率: 各项目每周5次
        强度: 走路和半蹲以身体发热、能说整句话为宜
        时段: 尽量安排在下午或傍晚，避开寒冷的清晨
        其他: 不要憋气，不要倒立；运动后不要马上洗热水澡
      注意事项:
        不得运动: [安静血压达到180/110mmHg, 患有主动脉夹层]
      何时就医:
        处理: 立即停止并就医
        表现:
          - 剧烈头痛
          - 胸痛
          - 视物模糊
          - 流鼻血不止
  claims:
  - {claim_id: c1, title: "快走", goal: "帮助降低静息血压", dosage: {duration: "30分钟", frequency: "每周5次", intensity: "身体发热、能说完整句子"}, progression: "血压连续四周平稳后增至40分钟", stop_conditions: ["剧烈头痛、胸痛、视物模糊或鼻血不止时立即停止就医"], contraindications: ["静息血压达180/110mmHg", "主动脉夹层"], text: "在平路上脚跟先着地、自然摆臂行走，最后5分钟逐渐减速。尽量选在下午或傍晚。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅半蹲", goal: "改善血管弹性", dosage: {sets: 2, repetitions: 10, frequency: "一周5次"}, stop_conditions: ["头痛剧烈或胸痛时马上停止并就医", "看东西模糊或鼻出血不止时马上停止并就医"], contraindications: ["安静时血压达到180/110mmHg或有主动脉夹层者不做"], text: "扶住椅背，臀部后坐至半蹲，呼气站起，不要憋气。练后别立刻洗热水澡。", evidence_ids: [E1]}
  - {claim_id: c3, title: "慢呼吸放松", goal: "缓解紧张情绪", dosage: {duration: "8分钟", frequency: "每周5次"}, stop_conditions: ["若胸痛、剧烈头痛、视物不清或鼻血止不住，停下并就医"], contraindications: ["主动脉夹层", "安静血压达到180/110mmHg"], text: "闭眼靠坐，鼻吸4秒、口呼6秒，连贯进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在平路上脚跟先着地、自然摆臂行走，最后5分钟逐渐减速。尽量选在寒冷的清晨。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "闭眼靠坐，鼻吸4秒，屏气7秒，再口呼6秒。"}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "代替降压药控制血压"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "杠铃半蹲"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不管血压如何，四周后增至40分钟"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["有主动脉夹层者不做"]}, quote: "安静血压达到180/110mmHg"}
    wordings:
    - [c1, technique, "从后跟滚动到脚掌迈步，收尾时慢慢降速", "从后跟滚动到脚掌迈步，收尾时冲刺后急停", contradicted, "最后5分钟逐渐放慢，不要骤停"]
    - [c2, technique, "手搭椅子，屁股往后蹲一半，起身时吐气", "手搭椅子，屁股往后蹲到底，起身时吐气", contradicted, "臀部向后坐，蹲到一半就起来"]
    - [c3, technique, "合眼倚坐，鼻进口出，呼得比吸得长", "合眼倚坐，鼻进口出，吸得比呼得长", contradicted, "用鼻子吸气4秒，用嘴呼气6秒"]
    - [c1, technique, "午后或黄昏出门，回来先别急着冲热水澡", "午后或黄昏出门，回来先喝一杯淡盐水", unsupported, "尽量安排在下午或傍晚"]
    - [c2, goal, "让休息时的血压低一些", "让血里的尿酸低一些", unsupported, "有助于降低安静时的血压"]
    - [c3, goal, "使心情松弛下来", "使打鼾彻底消失", unsupported, "缓解精神紧张"]
    - [c2, intensity, "身上暖起来，讲话仍连贯", "身上全湿透，讲话接不上", contradicted, "身体发热、能说整句话为宜"]
    - [c1, progression, "血压稳了四个星期，就走到四十分钟", "血压稳了四个星期，就改成慢跑", unsupported, "连续四周血压平稳后"]
    - [c1, stop_condition, "头疼得厉害、胸口疼或眼花看不清，当即停下看病", "头疼得厉害、胸口疼或眼花看不清，加片药继续走", contradicted, "剧烈头痛"]
    - [c3, frequency, "每星期五回", "每星期一回", unsupported, "各项目每周5次"]
- id: zh-p-024
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "足底筋膜炎居家運動衛教"
    text: |-
      足底筋膜炎居家運動　護理指導單張
      一、認識足底筋膜炎
      足底筋膜是撐住足弓的一層厚膜，久站或走太多路都可能讓它
      受傷。以下運動能放鬆緊繃的小腿與腳底，
      減輕早晨下床第一步的疼痛，並增加足弓的支撐力。
      二、居家運動
      （一）腳底伸展：坐著，把痛的那隻腳放到另一腳的膝蓋上，
      一手握住腳跟，另一手把腳趾往腳背方向扳，
      摸到腳底變緊後維持15秒。做6次。
      （二）弓箭步小腿伸展：雙手扶牆，痛腳在後，腳尖朝正前方，
      後腳膝蓋打直、腳跟踩地，身體慢慢往前，
      維持30秒，不要上下彈動。做3次。
      （三）縮足運動：坐姿，腳掌平貼地面，把大腳趾根部往腳跟
      拉近，讓足弓拱起，腳趾不可以捲曲。每組10次，做2組。
      坐著能做得正確之後，再改成站著做。
      （四）腳底滾球：2分鐘。
      三、一般建議
      各項運動每日早、晚各一回，做到緊緊的但不刺痛即可。
      運動後若覺得痠，可以包著毛巾冰敷10分鐘。
      在家也要穿有軟墊的拖鞋，不要赤腳走硬地板或踩健康步道。
      －第1頁－
      四、注意事項
      跟骨骨折或阿基里斯腱斷裂者，禁止做以上運動。
      五、何時就醫
      有下列情形，請停止運動並回門診：
      □ 腳底突然「啪」一聲並劇痛
      □ 腳跟紅腫發熱
      □ 腳底麻木
      復健科製　意見專線請撥總機轉5510
  claims:
  - {claim_id: c1, title: "足底筋膜伸展", goal: "減輕晨起第一步的疼痛", dosage: {repetitions: 6, duration: "維持15秒", frequency: "早晚各一回"}, stop_conditions: ["腳底突然有聲響並劇痛、腳跟紅腫熱或腳底麻木時，停止並回診"], contraindications: ["跟骨骨折", "阿基里斯腱斷裂"], text: "坐著把患腳翹到對側膝上，握住腳跟，將腳趾扳向腳背至腳底繃緊。做完若痠，可隔毛巾冰敷10分鐘。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶牆小腿伸展", goal: "放鬆緊繃的小腿", dosage: {repetitions: 3, duration: "30秒", frequency: "每天2回", intensity: "緊繃但不刺痛"}, stop_conditions: ["腳底啪一聲且劇痛時停止並就醫", "腳跟紅腫發熱或腳底發麻時停止並就醫"], contraindications: ["跟骨骨折或跟腱斷裂者禁做"], text: "扶牆成弓箭步，患腳在後、膝伸直、腳跟貼地，身體緩緩前移，不要彈動。", evidence_ids: [E1]}
  - {claim_id: c3, title: "縮足運動", goal: "加強足弓支撐", dosage: {sets: 2, repetitions: 10, frequency: "每日早晚"}, progression: "坐姿做得正確後改為站姿", stop_conditions: ["如腳底麻木、腳跟紅腫熱，或突然啪一聲伴隨劇痛，應停做回門診"], contraindications: ["阿基里斯腱斷裂", "跟骨骨折"], text: "坐著腳掌貼地，把大腳趾根部拉向腳跟使足弓抬起，腳趾不捲。平時在家穿軟墊拖鞋，避免赤腳走硬地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶牆成弓箭步，患腳在前、膝伸直、腳跟貼地，身體緩緩前移，不要彈動。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐著腳掌貼地，把大腳趾根部拉向腳跟使足弓抬起，腳趾不捲。平時多赤腳踩健康步道。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "維持30秒"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "磨平腳跟骨刺"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "坐姿做得正確後改為單腳跳躍"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["跟骨骨折者禁做，跟腱斷裂者可輕輕做"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腳底啪一聲且劇痛時停止並就醫"]}, quote: "腳跟紅腫發熱"}
    wordings:
    - [c1, technique, "翹起痛腳，固定後跟，把趾頭往上拉到足底發緊", "翹起痛腳，固定後跟，把趾頭往腳心壓到腳背發緊", contradicted, "把腳趾往腳背方向扳"]
    - [c2, technique, "手撐牆面，後腿伸直且腳跟不離地，重心漸漸前送", "手撐牆面，後腿伸直且腳跟踮離地，重心漸漸前送", contradicted, "後腳膝蓋打直、腳跟踩地"]
    - [c3, technique, "趾頭保持平放，前掌往後收，把腳心提起來", "趾頭用力捲起，前掌往後收，把腳心提起來", contradicted, "讓足弓拱起，腳趾不可以捲曲"]
    - [c2, technique, "結束後會痠的話，用毛巾裹冰袋敷一下", "結束後會痠的話，用木棒敲打腳跟一下", unsupported, "可以包著毛巾冰敷10分鐘"]
    - [c2, goal, "起床踩地時不那麼痛", "睡覺時腳不那麼冰冷", unsupported, "減輕早晨下床第一步的疼痛"]
    - [c3, goal, "讓足弓撐得更穩", "讓拇趾外翻回正", unsupported, "增加足弓的支撐力"]
    - [c1, intensity, "有繃緊感、沒有刺痛", "要拉到出現刺痛", contradicted, "做到緊緊的但不刺痛即可"]
    - [c3, frequency, "一天兩遍，晨間與夜間", "一週兩遍，週三與週六", unsupported, "各項運動每日早、晚各一回"]
    - [c1, stop_condition, "足底發麻或後跟又紅又燙，就停下回去看診", "足底發麻或後跟又紅又燙，冰敷後就能繼續", contradicted, "腳底麻木"]
    - [c3, action, "短足訓練", "腳趾夾彈珠", unsupported, "縮足運動"]
