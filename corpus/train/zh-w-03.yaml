- id: zh-w-007
  lang: zh-Hans
  tags: [json, qa]
  evidence:
  - evidence_id: E1
    title: "elbow.seed.json"
    text: |-
      {"slug":"tennis-elbow","name":"网球肘","about":"拧毛巾、提水壶时肘外侧疼，不打网球的人也常见，做家务和用鼠标多的人尤其容易中招。训练是为了提高前臂肌腱的承受能力，恢复握力。","sections":[{"title":"拉伸类","dosage":"保持20秒，重复3次，每日2次","exercises":["腕伸肌拉伸","腕屈肌拉伸"]},{"title":"力量类","dosage":"每组15次，共3组，每日1次","exercises":["离心伸腕","前臂旋前旋后","握软球"]}],"safety":"练习中手指发麻或肘部锐痛，请停止并咨询医生。","order":14}
  - evidence_id: E2
    title: "帮助中心 · 肘部"
    text: |-
      Q：离心伸腕到底是哪一下用力？
      A：重点在放下去的那一下。1.前臂平放在桌上，手掌朝下，手腕伸出桌沿。2.握一个0.5到1公斤的小哑铃。3.用另一只手帮忙把手腕抬起来。4.松开帮忙的手，用4秒慢慢放低。5.每组10到15次，组间歇1分钟。连续一周练完都不疼，可以加0.5公斤。两周内肘部打过封闭针的人不要做离心伸腕。
      Q：拉伸要拉多久？
      A：腕伸肌拉伸时手臂向前伸直，掌心向下，另一只手把手背轻轻往下压，前臂上面有拉紧的感觉就行，保持30秒。
      Q：旋前旋后有什么讲究？
      A：没什么特别的，慢一点，每组10次也可以。
      Q：护肘要一直戴吗？
      A：干活时戴就够了，睡觉时摘掉。没找到答案？点右下角联系在线客服。
  claims:
  - {claim_id: c1, title: "离心伸腕", goal: "提升前臂肌腱的耐受力", dosage: {sets: 3, repetitions: 15, frequency: "每日1次", intensity: "0.5-1公斤", rest: "1分钟"}, progression: "连续一周练后无痛，可增加0.5公斤", stop_conditions: ["手指发麻或肘部锐痛时停止并咨询医生"], contraindications: ["两周内肘部打过封闭针"], text: "前臂放在桌上，掌心朝下握小哑铃，由另一只手帮助抬腕，再独自用4秒放低。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "腕伸肌拉伸", dosage: {repetitions: 3, duration: "30秒", frequency: "每日2次"}, stop_conditions: ["手指发麻或肘部锐痛时停止并咨询医生"], text: "手臂前伸，掌心向下，用另一只手轻压手背，直到前臂上侧有拉紧感。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "前臂旋前旋后", goal: "帮助恢复握力", dosage: {sets: 3, repetitions: 10, frequency: "每天一次"}, stop_conditions: ["手指麻木或肘部锐痛就停下并问医生"], text: "屈肘90度，上臂贴身，缓慢转动前臂，让掌心交替朝上和朝下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "前臂放在桌上，掌心朝上握小哑铃，由另一只手帮助抬腕，再独自用4秒放低。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "手臂前伸，掌心向下，用另一只手轻压手背，直到前臂上侧有拉紧感，随后用力甩动手腕。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续一周练后无痛，可增加2公斤"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天两次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肘部锐痛时停止并咨询医生"]}, quote: "手指发麻"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除腕部腱鞘囊肿"}}
    wordings:
    - [c1, technique, "好手托起患侧手腕，撒手后数四秒降下去", "好手托起患侧手腕，撒手后一下子降下去", contradicted, "用4秒慢慢放低"]
    - [c1, technique, "小臂搁在桌面，手背朝天，腕部悬在桌边外", "小臂悬在空中，手背朝天，肘部举到肩膀高", contradicted, "前臂平放在桌上"]
    - [c2, technique, "肘打直，另一手把手背柔和地按向地面", "肘弯着，另一手把手背柔和地按向地面", contradicted, "手臂向前伸直"]
    - [c3, technique, "弯着手肘，慢慢把手心翻上再翻下", "弯着手肘，每翻一次手心就向前冲一拳", unsupported, "前臂旋前旋后"]
    - [c1, goal, "让小臂的肌腱更经得起用", "让上臂的围度明显变大", unsupported, "提高前臂肌腱的承受能力"]
    - [c3, goal, "让手重新握得有劲", "让手不再不自主发抖", unsupported, "恢复握力"]
    - [c1, progression, "整整七天练后都没痛，再添半公斤", "练后即使还痛，也每天添半公斤", unsupported, "连续一周练完都不疼"]
    - [c1, contraindication, "肘部封闭注射后未满两周者不宜", "肘部封闭注射后第二天即可练", contradicted, "两周内肘部打过封闭针的人不要做"]
    - [c2, duration, "每次停留半分钟", "每次停留一分半", unsupported, "保持30秒"]
    - [c2, action, "前臂伸肌群牵伸", "肱三头肌牵伸", unsupported, "腕伸肌拉伸"]
- id: zh-w-008
  lang: zh-Hant
  tags: [json, protocol]
  evidence:
  - evidence_id: E1
    title: "seniorCourses.ts"
    text: |-
      export const fallPrevention = { title: '樂齡防跌', target: '能自行走路的65歲以上長者', intro: '年紀大了腿力和平衡感都會慢慢退步，很多跌倒就發生在起身或轉身的那一下。本課程希望增強下肢肌力、改善平衡，降低跌倒的機會。', units: [{ type: '肌力', dose: '10下×2組，每週3天', items: ['坐到站', '扶椅踮腳尖', '扶椅側抬腿'] }, { type: '平衡', dose: '每次20秒×3回，每天練', items: ['前後腳站立', '扶桌重心轉移'] }], warning: '運動時若胸悶或頭暈，請立刻停止並坐下休息。', fontScale: 1.4 };
  - evidence_id: E2
    title: "照顧爸媽的筆記.md"
    text: |-
      ## 🪑 坐到站
      1.選一張沒有輪子的椅子，椅背靠牆。2.坐在椅面前半部，雙腳踩穩。3.雙手交叉抱胸，上身稍微前傾再站起來。4.站直以後慢慢坐回去，不要一屁股跌坐。5.每組8到12下，做2組，中間休息1分鐘。6.能輕鬆做完12下，再換低一點的椅子。
      ## 👣 前後腳站立
      站在流理台旁，一手輕扶檯面，前腳的腳跟貼著後腳的腳尖，眼睛看前方，維持10到30秒再換腳。眩暈正在發作的人不可以做這一項。
      ## 📋 其他
      | 項目 | 份量 | 備註 |
      |---|---|---|
      | 扶椅踮腳尖 | 12下×2組 | 慢上慢下 |
      | 散步 | 20分鐘 | 傍晚比較涼 |
      浴室記得鋪止滑墊，走道裝小夜燈，下次回診要帶藥袋。
  claims:
  - {claim_id: c1, title: "坐到站", goal: "增強腿部肌力", dosage: {sets: 2, repetitions: 10, rest: "1分鐘", frequency: "每週3天"}, progression: "輕鬆完成12下後改用較低的椅子", stop_conditions: ["胸悶或頭暈時立刻停止並坐下"], text: "坐在靠牆、無輪的椅子前半部，雙手抱胸，身體略往前傾站起，再緩慢坐下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "前後腳站立", goal: "改善平衡，減少跌倒", dosage: {sets: 3, duration: "20秒", frequency: "每天"}, stop_conditions: ["胸悶或頭暈時立刻停止並坐下"], contraindications: ["眩暈發作期間不可做"], text: "一手輕扶流理台，前腳跟貼住後腳尖，目視前方站穩，之後換腳。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶椅踮腳尖", goal: "加強下肢力量", dosage: {sets: 2, repetitions: 12, frequency: "每週3天"}, stop_conditions: ["覺得胸悶、頭暈就停下來坐著休息"], text: "雙手扶著椅背站好，慢慢把腳跟抬離地面，再慢慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "扶椅側抬腿", dosage: {sets: 2, repetitions: 10, frequency: "每週3天"}, stop_conditions: ["胸悶或頭暈時立刻停止並坐下"], text: "扶著椅背站直，一腳向側邊抬起後放回，上身不要歪斜。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在靠牆、無輪的椅子前半部，雙手抱胸，身體略往後仰站起，再緩慢坐下。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "一手輕扶流理台，前腳跟貼住後腳尖，目視前方站穩，再左右轉頭，之後換腳。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "單腳負重踮腳尖"}}
    - {claim_id: c4, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {goal: "增強長期臥床、無法行走者的腿部肌力"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["眩暈發作期間扶著也可以做"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各一次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸悶或頭暈時放慢速度做完"]}}
    wordings:
    - [c1, technique, "兩臂環在胸前，重心往前帶著起身", "兩手撐著扶手，靠手臂推著起身", contradicted, "雙手交叉抱胸"]
    - [c1, technique, "完全站直後，控制速度輕輕落座", "完全站直後，放掉力氣快速落座", contradicted, "站直以後慢慢坐回去"]
    - [c2, technique, "手搭檯面，兩腳跟尖相接排成一線，平視前方", "手搭檯面，兩腳跟尖相接排成一線，閉上雙眼", contradicted, "眼睛看前方"]
    - [c3, technique, "抓穩椅背，緩緩提起腳跟再緩緩著地", "抓穩椅背，提起腳跟後再往下深蹲", unsupported, "慢上慢下"]
    - [c2, goal, "站得更穩、比較不會摔倒", "記性更好、比較不會失智", unsupported, "改善平衡，降低跌倒的機會"]
    - [c4, goal, "讓雙腿更有力氣", "讓血壓降得更低", unsupported, "增強下肢肌力"]
    - [c1, progression, "12下不吃力了，就挑矮一些的座椅", "12下不吃力了，就挑高一些的座椅", contradicted, "再換低一點的椅子"]
    - [c2, duration, "每回撐二十秒", "每回撐九十秒", unsupported, "每次20秒×3回"]
    - [c1, action, "椅子起立坐下練習", "地板起身練習", unsupported, "坐到站"]
    - [c3, stop_condition, "胸口悶或發暈就馬上中斷、找地方坐", "胸口悶或發暈超過十分鐘才中斷", contradicted, "若胸悶或頭暈，請立刻停止並坐下休息"]
- id: zh-w-009
  lang: zh-Hans
  tags: [table, json, qa]
  evidence:
  - evidence_id: E1
    title: "腰背养护.md"
    text: |-
      # 🌿 慢性腰酸怎么练
      大多数腰酸查不出具体的损伤，一直躺着反而恢复得慢。规律练习可以减轻腰背僵硬，提高躯干的稳定性。
      ## 🪜 三个台阶
      | 阶段 | 重点 | 动作 | 建议量 |
      |---|---|---|---|
      | 入门 | 活动 | 猫牛式、仰卧抱膝 | 10次×2组，每天 |
      | 巩固 | 稳定 | 鸟狗式 | 每侧8次×3组，每周4次 |
      | 巩固 | 耐力 | 屈膝侧桥 | 每侧15秒×3组，每周4次 |
      | 提高 | 负重 | 壶铃硬拉 | 6次×5组，每周2次 |
      ❗ 不论哪个阶段，腿部出现麻木或无力都要停止练习并就医。
  - evidence_id: E2
    title: "coreMoves.ts"
    text: |-
      export const coreMoves = [{ name: '鸟狗式', cue: '四点跪姿，手在肩下、膝在髋下；同时伸出一侧手臂和对侧腿，抬到与背同高；骨盆保持水平，停3秒后收回换边', reps: '每侧10次', next: '骨盆完全不晃以后，把停留延长到8秒' }, { name: '猫牛式', cue: '吸气时抬头、腰背轻轻下沉，呼气时低头拱背', reps: '8-12次' }, { name: '屈膝侧桥', hold: '每侧20秒' }, { name: '婴儿式', hold: '60秒' }];
  - evidence_id: E3
    title: "用户常问"
    text: |-
      问：肩膀不好能做侧桥吗？答：肩袖撕裂还没好的人不要做屈膝侧桥，因为下面那侧肩膀要承受不少体重。其他人做的时候记得肘放在肩的正下方，不要憋气。问：要不要戴护腰？答：平时不用，搬重物时可以短时间戴一下。
  claims:
  - {claim_id: c1, title: "猫牛式", goal: "减轻腰背僵硬", dosage: {sets: 2, repetitions: 10, frequency: "每天"}, stop_conditions: ["腿麻或腿无力时停止并就医"], text: "四点跪姿，吸气抬头让腰背轻轻下沉，呼气低头把背拱起。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "鸟狗式", goal: "增强躯干稳定性", dosage: {sets: 3, repetitions: "每侧10次", frequency: "每周4次"}, progression: "骨盆不再晃动后，将停留时间延长至8秒", stop_conditions: ["腿麻或腿无力时停止并就医"], text: "巩固阶段练习。四点跪撑，把一侧手臂和对侧腿伸到与背齐平，骨盆保持水平，停3秒后换边。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "屈膝侧桥", goal: "提高躯干耐力", dosage: {sets: 3, duration: "每侧15秒", frequency: "每周4次"}, stop_conditions: ["腿麻或腿无力时停止并就医"], contraindications: ["肩袖撕裂未愈者不做"], text: "巩固阶段练习。侧卧屈膝，肘撑在肩正下方，抬起髋部使肩到膝成一直线，自然呼吸。", evidence_ids: [E1, E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "四点跪姿，呼气抬头让腰背轻轻下沉，吸气低头把背拱起。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "巩固阶段练习。四点跪撑，把一侧手臂和同侧腿伸到与背齐平，骨盆保持水平，停3秒后换边。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧60秒"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "直腿侧桥加抬腿"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩袖撕裂还没好的人不要做屈膝侧桥"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "让突出的椎间盘回纳"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟练后把双膝抬离地面来做"}}
    wordings:
    - [c1, technique, "随着吸气仰头沉背，随着吐气收头弓背", "随着吸气仰头沉背，再把臀部左右大幅甩动", unsupported, "吸气时抬头、腰背轻轻下沉"]
    - [c2, technique, "跪撑着伸出左手右腿，高度和后背持平", "跪撑着伸出左手右腿，高度远远超过后背", contradicted, "抬到与背同高"]
    - [c2, technique, "手脚伸出后胯部不歪，定3秒再换另一边", "手脚伸出后胯部向上翻开，定3秒再换另一边", contradicted, "骨盆保持水平"]
    - [c3, technique, "手肘对准肩膀撑起身体，呼吸保持顺畅", "手肘对准肩膀撑起身体，屏住呼吸坚持", contradicted, "肘放在肩的正下方，不要憋气"]
    - [c1, goal, "让发僵的腰背松快些", "让侧弯的脊柱变直", unsupported, "减轻腰背僵硬"]
    - [c2, goal, "把核心练得更稳", "把腰腹脂肪减掉", unsupported, "提高躯干的稳定性"]
    - [c2, progression, "胯部稳住不摇了，每下改停8秒", "胯部稳住不摇了，每下改停30秒", unsupported, "把停留延长到8秒"]
    - [c2, frequency, "一星期四回", "一星期两回", unsupported, "每周4次"]
    - [c3, stop_condition, "下肢发木或使不上劲就停练去医院", "下肢发木或使不上劲歇一晚再练，不必去医院", contradicted, "腿部出现麻木或无力都要停止练习并就医"]
    - [c3, action, "跪姿侧平板支撑", "反向平板支撑", unsupported, "屈膝侧桥"]
