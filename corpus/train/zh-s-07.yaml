- id: zh-s-019
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "日照中心椅子體操課程簡介"
    text: |-
      本課程為體力較弱、久站有困難的長輩設計，希望維持下肢肌力，讓日常起居更能自理。每週上課五天，請使用沒有輪子的椅子。
      入門班（第1-3週）
      ・坐姿抬膝踏步：1分鐘×3回
      ・坐姿勾腳尖：20下×2組
      一般班（第4-8週）
      ・坐姿伸膝：每腳10下×2組
      ・坐姿夾球：每下5秒，8下×3組
      活力班（第9週以後）
      ・牆壁伏地挺身：6下×2組
      ・扶椅後抬腿：每腳12下×1組
      升班方式：能不扶東西站穩1分鐘，並經護理師評估合格，才可升到活力班。
      照顧者請留意：長輩回家後若累到吃不下飯，下次上課份量減半。上課時冒冷汗或喘不過氣，要立刻停止並通知護理師。當天發燒者不可上課。
      每堂課由照顧服務員帶領，出席情形會寫在聯絡簿上，請家屬看過後簽名。如需請假，請在當天早上來電告知。中心備有茶水與毛巾，個人物品請標示姓名，以免拿錯。
      交通車預約請洽一樓櫃檯。
  claims:
  - {claim_id: c1, title: "坐姿抬膝踏步", goal: "維持腿部肌力", dosage: {sets: 3, duration: "1分鐘", frequency: "每週5天"}, stop_conditions: ["回家後累到吃不下飯，下次份量減半", "冒冷汗或喘不過氣時立刻停止並通知護理師"], contraindications: ["當天發燒"], text: "坐直，左右膝蓋輪流抬起再放下，像在原地走路。第1-3週的入門班就做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿伸膝", goal: "幫助日常生活自理", dosage: {sets: 2, repetitions: "每腳10下", frequency: "每週5天"}, progression: "不扶物能站穩1分鐘且護理師評估合格，才升活力班", stop_conditions: ["回家後累到吃不下飯，下次份量減半", "冒冷汗或喘不過氣時立刻停止並通知護理師"], contraindications: ["當天發燒"], text: "坐在沒有輪子的椅子上，把一側小腿向前抬到膝蓋伸直，再慢慢放下。第4-8週開始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "牆壁伏地挺身", dosage: {sets: 2, repetitions: 6, frequency: "每週5天"}, stop_conditions: ["回家後累到吃不下飯，下次份量減半", "冒冷汗或喘不過氣時立刻停止並通知護理師"], contraindications: ["當天發燒"], text: "面牆站立，雙手與肩同高撐牆，彎手肘讓胸口靠近牆面再推回。第9週以後升上活力班才做。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "站直，左右膝蓋輪流快速抬到腰部，像在原地跑步。第1-3週的入門班就做。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "坐在沒有輪子的椅子上，腳踝綁兩公斤沙包，把一側小腿向前抬到膝蓋伸直，再慢慢放下。第4-8週開始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "面牆站立，雙手與肩同高撐牆，彎手肘讓胸口靠近牆面再推回。第1週進入門班就做。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "趴在地上，雙腳頂牆、雙手撐地，彎手肘讓胸口靠近地面再推回。第9週以後升上活力班才做。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "不扶物能站穩1分鐘就升活力班"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每腳20下"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "當天發燒者不可上課"}
    wordings:
    - [c1, technique, "坐在椅上，兩腳交替離地把大腿提起來。", "坐在椅上，身體後仰把兩腿同時懸空撐住。", unsupported, "坐姿抬膝踏步"]
    - [c2, technique, "大腿貼著椅面，把腳往前踢直後緩緩收回。", "大腿貼著椅面，把腳往椅子底下勾緊後緩緩放鬆。", contradicted, "坐姿伸膝"]
    - [c3, technique, "手掌貼牆，身體打直，屈肘前傾後把自己撐開。", "背部貼牆，身體下滑，屈膝半蹲後把自己撐住。", unsupported, "牆壁伏地挺身"]
    - [c2, technique, "第四週升到一般班時加入。", "第一週還在入門班時加入。", contradicted, "一般班（第4-8週）"]
    - [c1, technique, "課程的頭三週就會練到。", "課程的第九週才會練到。", contradicted, "入門班（第1-3週）"]
    - [c2, progression, "放手站得住一分鐘、護理師也評估過關，再升班", "扶著站得住十秒鐘、長輩自己願意，就升班", contradicted, "能不扶東西站穩1分鐘，並經護理師評估合格"]
    - [c1, stop_condition, "課後疲倦得沒胃口，下一堂只做一半", "課中冒冷汗，改做一半撐到下課", contradicted, "長輩回家後若累到吃不下飯，下次上課份量減半"]
    - [c2, goal, "保住雙腿的力氣", "治好退化性關節炎", unsupported, "維持下肢肌力"]
    - [c1, duration, "每回踏六十秒", "每回踏五分鐘", unsupported, "坐姿抬膝踏步：1分鐘×3回"]
    - [c3, frequency, "一星期五天", "一星期一天", unsupported, "每週上課五天"]
- id: zh-s-020
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "网球肘三阶段训练处方"
    text: |-
      网球肘是前臂伸肌腱在肘外侧的劳损，常见于厨师、装修工和长时间用鼠标的人。恢复通常以月计，请有耐心。
      阶段一　镇痛（第1-2周）
      腕伸肌拉伸：30秒×3次，每日3回，肘伸直。
      等长伸腕：10秒×5次，每日2回。
      阶段二　增强肌腱（第3-8周）
      离心伸腕：15次×3组，每日1回，0.5-1公斤。
      橡皮筋张指：20次×2组，每日1回。
      阶段三　恢复手部劳动能力（第9周起）
      拧毛巾：10次×2组，每周3回。
      过关标准：端水杯不痛，并且休息时不痛，进入阶段二；用1公斤完成3组不痛，并且握力达到对侧九成，进入阶段三。
      通则：动作宜慢。练后疼痛超过24小时，下回减轻力度。手指发麻或无力，停止训练并就诊。肘部打封闭针后两周内不做上述练习。
      本处方一式两份，一份交患者保存，一份留在科室存档。复诊时请带上处方和训练记录，到二楼分诊台报到。
      手外科康复室制
  claims:
  - {claim_id: c1, title: "腕伸肌拉伸", goal: "减轻肘外侧疼痛", dosage: {repetitions: 3, duration: "30秒", frequency: "每日3回"}, progression: "端水杯和休息时都不痛，进入阶段二", stop_conditions: ["疼痛超过24小时，下回减轻力度", "手指发麻或无力时停练并就诊"], contraindications: ["肘部封闭注射后两周内"], text: "手臂前伸、肘伸直、掌心朝下，用另一只手轻压手背使手腕向下弯。第1-2周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "离心伸腕", goal: "强化肌腱", dosage: {sets: 3, repetitions: 15, frequency: "每日1回", intensity: "0.5-1公斤"}, progression: "用1公斤做完3组不痛且握力达对侧九成，进入阶段三", stop_conditions: ["疼痛超过24小时，下回减轻力度", "手指发麻或无力时停练并就诊"], contraindications: ["肘部封闭注射后两周内"], text: "前臂放在桌上，掌心向下握小哑铃，用另一只手帮忙抬起手腕，再自己慢慢放低。第3-8周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "拧毛巾", goal: "恢复用手干活的能力", dosage: {sets: 2, repetitions: 10, frequency: "每周3回"}, stop_conditions: ["疼痛超过24小时，下回减轻力度", "手指发麻或无力时停练并就诊"], contraindications: ["肘部封闭注射后两周内"], text: "双手握住卷好的毛巾，朝相反方向慢慢扭转，再放松。第9周起加入。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "手臂前伸、肘伸直、掌心朝前，用另一只手轻扳手指使手腕向上翘。第1-2周做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "前臂放在桌上，掌心向下握小哑铃，自己快速甩起手腕，再任它落下。第3-8周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "双手握住卷好的毛巾，朝相反方向慢慢扭转，再放松。第2周起加入。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "上臂贴在身侧，掌心向上握小哑铃，用另一只手帮忙弯起手肘，再自己慢慢放低。第3-8周开始。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "用1公斤做完3组不痛就进入阶段三"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日3回"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "3-4公斤"}}}
    wordings:
    - [c1, technique, "伸直胳膊让手垂下，把手背往身体方向带，拉开前臂外侧。", "伸直胳膊让手垂下，把手背一下下猛压，直到肘部刺痛。", unsupported, "腕伸肌拉伸"]
    - [c2, technique, "手背朝上持重，从翘腕的位置控制着缓缓落下。", "手心朝上持重，从屈腕的位置控制着缓缓落下。", unsupported, "离心伸腕"]
    - [c3, technique, "两手各抓一头，像挤水那样一正一反地转。", "两手各抓一头，像搓背那样一上一下地拉。", unsupported, "拧毛巾"]
    - [c2, technique, "到第三周的阶段二再练。", "在第一周的阶段一就练。", contradicted, "增强肌腱（第3-8周）"]
    - [c3, technique, "前八周过后才做这一项。", "前两周过后就做这一项。", contradicted, "恢复手部劳动能力（第9周起）"]
    - [c1, progression, "拿杯子不疼、不动时也不疼，再开始第二阶段", "不动时不疼，即便拿杯子还疼也开始第二阶段", contradicted, "端水杯不痛，并且休息时不痛"]
    - [c2, stop_condition, "疼了一整天还不退，下次少用些力", "疼了一整周还不退，下次才少用些力", contradicted, "练后疼痛超过24小时，下回减轻力度"]
    - [c2, goal, "让肌腱更结实", "让上臂更粗壮", unsupported, "增强肌腱"]
    - [c2, repetitions, "每组十五下", "每组二十下", unsupported, "离心伸腕：15次×3组"]
    - [c1, contraindication, "肘上打过封闭不满两周别练", "肘上打过封闭第二天就能练", contradicted, "肘部打封闭针后两周内不做上述练习"]
- id: zh-s-021
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "足底筋膜炎居家练习速查"
    text: |-
      早上下床第一步脚跟痛，走一会儿又好些，是足底筋膜炎的典型表现。下列练习配合一双有支撑的鞋，效果更好。
      | 时期 | 练习 | 剂量 | 用途 |
      | 缓解期（第1-3周） | 足底滚球 | 2分钟，每天3次 | 放松足底 |
      | 缓解期（第1-3周） | 推墙小腿拉伸 | 30秒×3次，每天2次 | 松解紧张的小腿 |
      | 强化期（第4-8周） | 缩足运动 | 5秒×12次，每天1次，脚趾不抠地 | 增强足弓支撑 |
      | 强化期（第4-8周） | 脚趾夹弹珠 | 20颗，每天1次 | 锻炼脚趾 |
      晨起疼痛降到3分以下，并且能连续走20分钟，再进入强化期。
      说明：第二天下床比以往更痛，下次把时间或次数减半。足底突然撕裂样疼痛或出现淤青，停止练习并就诊。跟骨应力性骨折、足部有溃疡者不要练。
      足踝门诊宣教资料 第3页
  claims:
  - {claim_id: c1, title: "足底滚球", goal: "放松脚底", dosage: {duration: "2分钟", frequency: "每天3次"}, progression: "晨起疼痛低于3分且能连续走20分钟后进入强化期", stop_conditions: ["次日下床更痛，下次时间减半", "足底突发撕裂样痛或淤青时停练并就诊"], contraindications: ["跟骨应力性骨折", "足部溃疡"], text: "坐着把球踩在脚下，在脚跟和前脚掌之间来回滚动。第1-3周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "推墙小腿拉伸", goal: "缓解小腿紧张", dosage: {repetitions: 3, duration: "30秒", frequency: "每天2次"}, stop_conditions: ["次日下床更痛，下次时间减半", "足底突发撕裂样痛或淤青时停练并就诊"], contraindications: ["跟骨应力性骨折", "足部溃疡"], text: "双手扶墙站成弓步，后腿伸直、脚跟踩地，身体前移到小腿后侧有牵拉感。缓解期就可以开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "短足训练", goal: "加强足弓的支撑力", dosage: {repetitions: 12, duration: "5秒", frequency: "每天1次"}, stop_conditions: ["次日下床更痛，下次次数减半", "足底突发撕裂样痛或淤青时停练并就诊"], contraindications: ["跟骨应力性骨折", "足部溃疡"], text: "脚平放在地上，脚趾不蜷，把前脚掌向脚跟收拢，使足弓拱起。第4-8周开始。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "单脚站到球上，用全身重量对准最痛的点使劲碾压。第1-3周做。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "一手扶墙单腿站立，另一手抓住脚踝把脚跟拉向臀部，到大腿前侧有牵拉感。缓解期就可以开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "脚平放在地上，五个脚趾用力蜷起抠住地面，使足弓拱起。第4-8周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "脚平放在地上，脚趾不蜷，把前脚掌向脚跟收拢，使足弓拱起。第1-3周开始。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "能连续走20分钟就进入强化期"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["跟骨应力性骨折"]}, quote: "足部有溃疡者不要练"}
    wordings:
    - [c1, technique, "脚心轻压一只小球，前后慢慢推动。", "小腿肚轻压一只小球，前后慢慢推动。", unsupported, "足底滚球"]
    - [c2, technique, "面朝墙一脚后撤，后脚跟不抬，前膝弯曲向墙靠。", "面朝墙一脚后撤，后脚跟抬高，上下快速弹压。", unsupported, "推墙小腿拉伸"]
    - [c3, technique, "脚跟和脚掌贴地，收紧脚心把内侧足弓提起来。", "脚跟和脚掌贴地，放松脚心把内侧足弓压平。", contradicted, "缩足运动"]
    - [c3, technique, "第四周进入强化期后再练。", "第一周还在缓解期时就练。", contradicted, "强化期（第4-8周）"]
    - [c2, technique, "头三周里就安排这个拉伸。", "满两个月才安排这个拉伸。", contradicted, "缓解期（第1-3周）"]
    - [c1, progression, "早起的痛不到3分、一次走得了二十分钟，才开始强化", "早起的痛不到7分、一次走得了二十分钟，就开始强化", contradicted, "晨起疼痛降到3分以下，并且能连续走20分钟"]
    - [c1, stop_condition, "隔天早上落地更疼了，下回只滚一半时间", "隔天早上落地更疼了，下回要滚双倍时间", contradicted, "第二天下床比以往更痛，下次把时间或次数减半"]
    - [c3, goal, "让足弓撑得更好", "矫正拇外翻", unsupported, "增强足弓支撑"]
    - [c2, duration, "每次拉半分钟", "每次拉五秒", unsupported, "30秒×3次"]
    - [c1, frequency, "一日滚三回", "一周滚三回", unsupported, "2分钟，每天3次"]
