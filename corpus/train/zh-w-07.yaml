- id: zh-w-019
  lang: zh-Hans
  tags: [json, table]
  evidence:
  - evidence_id: E1
    title: "legAlignment.ts"
    text: |-
      export const kneeValgus: Issue = { cn: '膝内扣', selfCheck: '对着镜子下蹲，看膝盖是不是往中间倒', cause: '多数不是骨头的问题，而是臀部外侧力量不足、大腿内侧偏紧，再加上脚踝不够灵活。训练可以加强臀中肌，改善下蹲和落地时的膝盖控制。', fixes: [{ phase: '拉伸', dose: '每次40秒，2组，每天', moves: ['蝴蝶式拉伸', '靠墙小腿拉伸'] }, { phase: '激活', dose: '每个方向12步，3组，每周3次', moves: ['弹力带侧向走'] }, { phase: '整合', dose: '每侧8次，3组，每周3次', moves: ['台阶下点', '分腿蹲'] }], warn: '膝盖打软或出现锐痛时，停止当天的训练' };
  - evidence_id: E2
    title: "下肢力线训练日志.md"
    text: |-
      ## 🦀 弹力带侧向走（螃蟹步）
      1.把弹力圈套在膝盖上方。2.双脚与髋同宽，微微屈膝屈髋。3.脚尖朝前，向侧面迈一步。4.另一只脚跟上，但两脚不要并拢，让带子一直绷着。5.上身不要左右晃。每个方向10到15步。膝盖全程都不内扣以后，把弹力圈移到脚踝。
      ## 🗂️ 同一天的其他动作
      | 类别 | 动作 | 量 | 备注 |
      |---|---|---|---|
      | 拉伸 | 蝴蝶式拉伸 | 30秒×2组 | 背挺直，不要用手压膝盖 |
      | 控制 | 台阶下点 | 每侧10次 | 台阶不高于15厘米，膝盖对着脚尖 |
      ## ⚠️ 谁不适合
      腹股沟拉伤还没好的人不要做蝴蝶式。每两周拍一次下蹲视频，和之前的对比一下。
  claims:
  - {claim_id: c1, title: "螃蟹步", goal: "加强臀中肌", dosage: {sets: 3, repetitions: "每个方向12步", frequency: "每周3次"}, progression: "膝盖全程不内扣后，把弹力圈下移到脚踝", stop_conditions: ["膝盖打软或锐痛时停止当天训练"], text: "弹力圈套在膝上，微蹲，脚尖朝前横向迈步，保持带子有张力，上身稳定。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "蝴蝶式拉伸", goal: "放松偏紧的大腿内侧", dosage: {sets: 2, duration: "40秒", frequency: "每天"}, stop_conditions: ["膝盖打软或锐痛时停止当天训练"], contraindications: ["腹股沟拉伤未愈"], text: "坐在垫上，脚心相对，背部挺直，让双膝自然向两侧下沉，不用手按压。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "台阶下点", goal: "改善下蹲时的膝盖控制", dosage: {sets: 3, repetitions: "每侧10次", frequency: "每周3次"}, stop_conditions: ["膝盖打软或锐痛时停止当天训练"], text: "单脚站在不超过15厘米的台阶上，缓慢屈膝让另一只脚轻点地面再站回，膝盖对准脚尖。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "弹力圈套在膝上，微蹲，脚尖朝外横向迈步，保持带子有张力，上身稳定。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {text: "单脚站在30厘米的台阶上，缓慢屈膝让另一只脚轻点地面再站回，膝盖对准脚尖。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "坐在垫上，脚心相对，背部挺直，让双膝自然向两侧下沉，不用手按压，再把上身向左右扭转。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "膝盖全程不内扣后，把弹力圈下移到前脚掌"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "台阶单腿跳深"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腹股沟拉伤未愈时可以多做"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    wordings:
    - [c1, technique, "横着走，后脚跟进时留出间距，别让圈松掉", "横着走，后脚跟进时两脚靠紧，让圈松一下", contradicted, "两脚不要并拢，让带子一直绷着"]
    - [c1, technique, "圈放在大腿下段，髋膝略弯，躯干稳住侧移", "圈放在大腿下段，两腿绷直，躯干稳住侧移", contradicted, "微微屈膝屈髋"]
    - [c2, technique, "两脚掌贴合坐直，任膝盖自己往下落", "两脚掌贴合坐直，用手把膝盖往下摁", contradicted, "不要用手压膝盖"]
    - [c3, technique, "支撑腿慢慢弯，膝头顺着脚趾方向，另一脚碰地即回", "支撑腿慢慢弯，膝头倒向内侧，另一脚碰地即回", contradicted, "膝盖对着脚尖"]
    - [c1, goal, "练强臀部外侧的肌肉", "减掉大腿外侧的脂肪", unsupported, "加强臀中肌"]
    - [c3, goal, "蹲下和着地时膝盖更稳", "让撕裂的半月板愈合", unsupported, "改善下蹲和落地时的膝盖控制"]
    - [c1, progression, "膝盖始终不往里倒了，再改套在踝部", "膝盖还往里倒时，就改套在踝部", contradicted, "膝盖全程都不内扣以后"]
    - [c2, action, "坐姿束角式", "坐姿横叉", unsupported, "蝴蝶式拉伸"]
    - [c3, repetitions, "左右各八下", "左右各二十下", unsupported, "每侧8次"]
    - [c3, stop_condition, "膝部发软或刺痛，今天就到此为止", "膝部发软或刺痛，戴上护膝继续", contradicted, "停止当天的训练"]
- id: zh-w-020
  lang: zh-Hant
  tags: [json, qa, table]
  evidence:
  - evidence_id: E1
    title: "cuff_program.json"
    text: |-
      {"program":"肩夾擠保養","summary":"手舉到一半會痛、再舉高反而還好，常見於打羽球和經常曬衣服的人。訓練重點在強化旋轉肌群、穩定肩胛骨，減少舉手時的疼痛。","groups":[{"label":"肌力組","dose":"12下×3組，每週3次，組間休息60秒","moves":["側躺肩外旋","靠牆前鋸肌推","彈力帶內旋"]},{"label":"伸展組","dose":"30秒×3組，每天1次","moves":["橫胸伸展","胸小肌伸展"]}],"stop":"練習中手臂突然無力或劇痛，請停止並就醫","locale":"zh-TW"}
  - evidence_id: E2
    title: "羽球社問答"
    text: |-
      Q：側躺肩外旋要拿多重？A：最多1公斤，拿水瓶就可以。1.側躺，痛的那一邊在上面。2.腋下夾一條毛巾，手肘彎成90度。3.前臂慢慢往天花板方向轉，毛巾不能掉。4.再慢慢放回肚子前面。每組10到15下，連續三次練完都不痛，就多加一組。肩膀手術後未滿六週的人不可以做。Q：可以練直立划船嗎？A：先不要，它會讓夾擠更嚴重。
  - evidence_id: E3
    title: "收操清單.md"
    text: |-
      ## 🧘 打完球別急著走
      | 部位 | 動作 | 時間 | 提醒 |
      |---|---|---|---|
      | 肩後側 | 橫胸伸展 | 20秒×3組 | 扶手肘上方，肩膀不要聳起 |
      | 小腿 | 推牆伸展 | 45秒×2組 | 後腳跟踩地 |
      🏸 場地九點半關燈，最後離開的同學請把球網收好。
  claims:
  - {claim_id: c1, title: "側躺肩外旋", goal: "強化旋轉肌群", dosage: {sets: 3, repetitions: 12, rest: "60秒", frequency: "每週3次", intensity: "不超過1公斤"}, progression: "連續三次練後不痛就增加一組", stop_conditions: ["手臂突然無力或劇痛時停止並就醫"], contraindications: ["肩部手術後未滿六週"], text: "患側朝上側躺，腋下夾毛巾、屈肘90度，將前臂緩緩向上轉再放回。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "橫胸伸展", goal: "伸展肩膀後側", dosage: {sets: 3, duration: "30秒", frequency: "每天1次"}, stop_conditions: ["手臂突然無力或劇痛時停止並就醫"], text: "一隻手臂橫過胸前，另一手扶在手肘上方輕輕帶向身體，不要聳肩。", evidence_ids: [E1, E3]}
  - {claim_id: c3, title: "靠牆前鋸肌推", goal: "穩定肩胛骨", dosage: {sets: 3, repetitions: 12, frequency: "每週3次"}, stop_conditions: ["手臂突然無力或劇痛時停止並就醫"], text: "面牆雙手撐牆，手肘伸直，把肩胛骨往前推開，再慢慢回來。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "患側朝下側躺，腋下夾毛巾、屈肘90度，將前臂緩緩向上轉再放回。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "一隻手臂橫過胸前，另一手扶在手腕處輕輕帶向身體，不要聳肩。"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "直立划船"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩膀手術後未滿六週的人不可以做"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "兩週後改成在地板上做"}}
    wordings:
    - [c1, technique, "上臂把毛巾夾牢，小臂朝上旋開", "上臂抬起放開毛巾，小臂朝上旋開", contradicted, "毛巾不能掉"]
    - [c1, technique, "手肘維持直角，轉上去後緩緩降回腹部前", "手肘完全打直，轉上去後緩緩降回腹部前", contradicted, "手肘彎成90度"]
    - [c2, technique, "肩膀下沉，托著上臂把它帶過胸口", "肩膀下沉，托著上臂帶過胸口後再繞到頸後", unsupported, "扶手肘上方，肩膀不要聳起"]
    - [c3, technique, "直臂推牆，讓兩側肩胛往外往前滑", "直臂推牆，推開後雙手離牆擊掌", unsupported, "靠牆前鋸肌推"]
    - [c1, goal, "抬手時肩膀比較不痛", "殺球時球速明顯變快", unsupported, "減少舉手時的疼痛"]
    - [c3, goal, "讓肩胛更穩固", "讓胸肌更厚實", unsupported, "穩定肩胛骨"]
    - [c1, progression, "接連三回做完都沒痛，再添一組", "接連三回做完都沒痛，再添三組", unsupported, "就多加一組"]
    - [c1, intensity, "重量以一公斤為上限", "重量從兩公斤起跳", contradicted, "最多1公斤"]
    - [c2, action, "手臂交叉過胸的肩後側伸展", "側躺下壓前臂的睡姿伸展", unsupported, "橫胸伸展"]
    - [c3, frequency, "一個禮拜三回", "一個禮拜七回", unsupported, "每週3次"]
- id: zh-w-021
  lang: zh-Hans
  tags: [table, json]
  evidence:
  - evidence_id: E1
    title: "骨健康知识库.md"
    text: |-
      # 🦴 骨量减少的运动建议
      绝经以后骨量流失会加快，自己往往没有感觉，直到体检才发现。本页面向骨量减少、没有发生过骨折的绝经后女性，目的是延缓骨量流失，增强背部肌肉，保持挺拔的姿势。
      ## 📋 按阶段选择
      | 阶段 | 类型 | 动作 | 剂量 |
      |---|---|---|---|
      | 起步 | 负重冲击 | 踮脚落跟 | 20次×2组，每天 |
      | 起步 | 背肌 | 俯卧抬胸 | 8次×2组，每周3次 |
      | 起步 | 下肢 | 上台阶 | 每侧10次×2组，每周3次 |
      | 三个月后 | 负重冲击 | 原地双脚跳 | 10次×5组，每周4次 |
      ## 🚫 避免
      不要做站姿弯腰摸脚尖。运动中背部突然疼痛，要立即停止并就医。
  - evidence_id: E2
    title: "boneCards.ts"
    text: |-
      export const boneCards = [{ title: '俯卧抬胸', body: '1.趴在垫子上，肚子下面垫一个薄枕头。2.双臂放在身体两侧。3.眼睛看地面，把胸口抬离垫子几厘米。4.停5秒后慢慢放下。', count: '8-10次', advance: '能轻松做10次后，把双手放到耳旁', exclude: '腰椎滑脱者不做' }, { title: '踮脚落跟', body: '扶着台面，踮起脚尖，再让脚跟落回地面，膝盖保持微屈。', count: '15-25次' }, { title: '上台阶', body: '', count: '每侧12次', note: '扶好扶手' }, { title: '晒太阳', body: '上午露出前臂晒一会儿，别隔着玻璃。' }];
  claims:
  - {claim_id: c1, title: "俯卧抬胸", goal: "增强背肌，维持挺拔体态", dosage: {sets: 2, repetitions: 8, duration: "停5秒", frequency: "每周3次"}, progression: "轻松完成10次后，双手改放耳旁", stop_conditions: ["背部突然疼痛时立即停止并就医"], contraindications: ["腰椎滑脱"], text: "俯卧，腹下垫薄枕，手臂置于体侧，目视地面将胸口略微抬起，再缓慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "踮脚落跟", goal: "延缓骨量流失", dosage: {sets: 2, repetitions: 20, frequency: "每天"}, stop_conditions: ["背部突然疼痛时立即停止并就医"], text: "手扶台面踮起脚，再让脚跟落地，双膝略弯。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "上台阶", goal: "帮助维持骨量", dosage: {sets: 2, repetitions: "每侧12次", frequency: "每周3次"}, stop_conditions: ["突发背痛就停下并就医"], text: "扶着扶手，一只脚整个踩上台阶，蹬起站直后再退回地面。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "俯卧，腹下垫薄枕，手臂置于体侧，仰头看天花板将胸口略微抬起，再缓慢放下。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "扶着扶手，一只脚整个踩上台阶，蹬起站直并把另一侧膝盖提到胸前，再退回地面。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {goal: "延缓椎体骨折患者的骨量流失"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "站姿弯腰摸脚尖"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "轻松完成10次后，双手改为握哑铃前伸"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各1次"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["背部突然疼痛持续三天以上再停止"]}}
    wordings:
    - [c1, technique, "趴好，脸朝下，上胸离垫一点点", "趴好，脸朝下，上身撑到最高处", contradicted, "把胸口抬离垫子几厘米"]
    - [c1, technique, "小枕头放在腹部下方，两手贴着身侧起身", "小枕头放在下巴下方，两手贴着身侧起身", contradicted, "肚子下面垫一个薄枕头"]
    - [c2, technique, "扶稳后提起脚跟再落下，膝部留一点弯", "扶稳后提起脚跟再落下，膝部完全锁死", contradicted, "膝盖保持微屈"]
    - [c3, technique, "抓着栏杆迈上一级，站稳再下来", "松开栏杆迈上一级，站稳再下来", contradicted, "扶好扶手"]
    - [c2, goal, "让骨质丢得慢一些", "让潮热盗汗少一些", unsupported, "延缓骨量流失"]
    - [c1, goal, "背更有劲，身姿更直", "睡得更沉，夜里少醒", unsupported, "增强背部肌肉，保持挺拔的姿势"]
    - [c1, progression, "十下很轻松了，手挪到耳朵两边", "三下很轻松了，手挪到耳朵两边", unsupported, "能轻松做10次后"]
    - [c1, contraindication, "有腰椎滑脱的请略过此项", "有腰椎滑脱的应重点练此项", contradicted, "腰椎滑脱者不做"]
    - [c2, repetitions, "一组二十下", "一组四十下", unsupported, "20次×2组"]
    - [c1, action, "俯卧背伸练习", "仰卧卷腹练习", unsupported, "俯卧抬胸"]
