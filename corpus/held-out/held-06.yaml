- id: held-026
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "肝胆外科ERAS路径：肝部分切除术后活动医嘱"
    text: |-
      评估：每班查生命体征、引流量及性状，活动前妥善固定各管路。
      POD1
      - 床上抬臀：仰卧屈膝，双足踩床，臀部抬离床面；5次/组×2组，bid；防骶尾部压疮
      - 床边坐：先侧身，再以肘撑起，双腿下垂；5 min/次，tid
      POD2-3
      - 床上抬臀：同前，10次/组×3组，bid
      - 走廊步行：一人陪同，引流袋低于切口；8-12 min/次，tid；促进肠蠕动恢复。无体位性低血压者，次日起每次延长3 min
      中止指征（各项通用）：引流液转鲜红；HR＞130次/分。
      禁忌（各项通用）：活动性出血。
      记录：完成情况填入床尾活动单，未完成者注明原因并交班。
  claims:
  - {claim_id: c1, title: "床上抬臀", goal: "预防骶尾部压疮", dosage: {sets: 2, repetitions: 5, frequency: "每日2次"}, contraindications: ["活动性出血"], stop_conditions: ["引流液变鲜红", "心率超过130次/分"], text: "术后第1天进行。先固定好管路，平躺屈膝，两脚踩住床面把臀部抬起。", evidence_ids: [E1]}
  - {claim_id: c2, title: "床边坐", dosage: {duration: "5分钟", frequency: "每日3次"}, contraindications: ["活动性出血"], stop_conditions: ["引流液变鲜红", "心率超过130次/分"], text: "术后第1天进行。固定好管路，侧过身后用手肘撑着坐起，两腿垂下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "走廊步行", goal: "帮助肠蠕动恢复", dosage: {duration: "10分钟", frequency: "每日3次"}, progression: "若没有体位性低血压，次日起每次多走3分钟", contraindications: ["活动性出血"], stop_conditions: ["引流液变鲜红", "心率超过130次/分"], text: "术后第2至3天进行。固定好管路，由一人陪着走，引流袋保持在切口以下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "次日起每次多走3分钟"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["引流液变鲜红时可坚持坐完", "心率超过130次/分"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "术后第2至3天进行。固定好管路，由一人陪着走，引流袋保持在切口以上。"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
- id: held-027
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      问：我得类风湿六年了，早上手指发僵，是不是少动为好？
      答：恰恰相反。缓解期可以做对指练习，拇指依次碰其余四个指尖，围成圆圈，每只手10轮，每天2次，有助于保持手指灵巧。还可以做手指桡侧行走：手掌平放桌上，把手指一根一根朝拇指方向挪，每只手5遍，用来对抗尺侧偏斜。病友群里常提到的握力器，我们这里不作讨论。
      问：想出点汗，有什么选择？
      答：温水池中行走对关节压力小，水深齐胸，成人每次20到30分钟，幼年特发性关节炎的孩子每次10分钟，都是每周2次。皮肤有破损的不能下水。
      问：什么时候该停？
      答：不管哪一项，关节红肿发热就停下来。
  - evidence_id: E2
    title: "风湿免疫科门诊答疑·用药篇"
    text: |-
      问：关节不疼了，药能不能自己停？
      答：不能。症状减轻不等于炎症消失，减量要由医生结合血沉、C反应蛋白和关节超声来决定。服药期间请按时复查血常规和肝肾功能，准备怀孕或接种疫苗之前也请先来门诊商量。外地患者可以在当地抽血，再把化验单上传到互联网医院。
  claims:
  - {claim_id: c1, title: "对指练习", goal: "保持手指灵巧", dosage: {repetitions: "每只手10轮", frequency: "每日2次"}, stop_conditions: ["关节红肿发热"], text: "缓解期练习。用拇指逐个触碰另外四指的指尖，形成圆圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指桡侧行走", goal: "对抗尺侧偏斜", dosage: {repetitions: "每只手5遍"}, stop_conditions: ["关节红肿发热"], text: "缓解期练习。手掌平贴桌面，将手指逐根移向拇指一侧。", evidence_ids: [E1]}
  - {claim_id: c3, title: "温水池行走", dosage: {duration: "25分钟", frequency: "每周2次"}, contraindications: ["皮肤破损"], stop_conditions: ["关节红肿发热"], text: "成人在齐胸深的温水中行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "幼年特发性关节炎患儿在齐胸深的温水中行走。"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "握力器练习"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "温水池蛙泳"}}
- id: held-028
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "肝硬化也要存肌肉！消化科护士长的三招"
    text: |-
      不少肝友一确诊就整天躺着，结果胳膊腿越来越细😟 下面三招写给**代偿期**的你。

      ### 💪 弹力带坐姿划船
      **怎么做**：带子绕过脚底，背挺直，呼气时把两肘拉向身后，不要憋气。
      **做多少**：2组×10～12次，隔天一练
      **加码**：连续两周都能轻松完成，再加1组

      ### 🪑 椅子起坐
      **怎么做**：坐在椅子前半部，身体略前倾站起，再慢慢坐回。
      **做多少**：每天合计24次，分3组，每组8次
      **好处**：保住大腿肌肉

      ### 🚲 室内单车
      每回15分钟左右，**单次不得超过25分钟**，强度以能正常聊天为准。
  - evidence_id: E2
    text: |-
      ⚠️ **最后划重点，上面每一招都适用**
      有未经处理的重度食管胃底静脉曲张，不能练。
      练习期间出现呕血、黑便或者意识模糊，立刻停止，去急诊！

      很多人留言问吃什么：少量多餐，睡前加一份点心，酒一滴都别沾。下期我们请营养科医生专门聊聊蛋白质怎么吃，觉得有用就转给家人吧❤️
  claims:
  - {claim_id: c1, title: "弹力带坐姿划船", dosage: {sets: 2, repetitions: 10, frequency: "隔日1次"}, progression: "连续2周轻松完成后增加1组", contraindications: ["未经处理的重度食管胃底静脉曲张"], stop_conditions: ["呕血、黑便或意识模糊时立即停止并去急诊"], text: "适用于代偿期。弹力带套过脚底，挺直背部，边呼气边向后拉肘，避免憋气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "椅子起坐", goal: "维持大腿肌肉", dosage: {sets: 3, repetitions: 8, frequency: "每天"}, contraindications: ["未经处理的重度食管胃底静脉曲张"], stop_conditions: ["呕血、黑便或意识模糊时立即停止并去急诊"], text: "适用于代偿期。从椅子前半部稍向前倾身站起，然后缓慢坐下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "室内单车", dosage: {duration: "15分钟", intensity: "能正常聊天"}, contraindications: ["未经处理的重度食管胃底静脉曲张"], stop_conditions: ["呕血、黑便或意识模糊时立即停止并去急诊"], text: "适用于代偿期。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续2天轻松完成后增加1组"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["呕血或意识模糊时立即停止并去急诊"]}, quote: "黑便"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿椅子起坐"}}
- id: held-029
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "下颌抗阻内收"
    text: |-
      脑卒中后吞咽障碍常表现为喉部上抬不足，食物容易残留在咽部。本项用于增强舌骨上肌群力量。患者端坐，将充气小球放在下巴与胸骨之间，低头用力压住，肩膀不要跟着前倾。每次压30秒，做3次，两次之间休息1分钟。气管切开者禁用。出现颈部疼痛或头晕应停止。训练用球专人专用，漏气后及时更换。
  - evidence_id: E2
    title: "舌抗阻前伸"
    text: |-
      由言语治疗师教会家属后可在病房进行。家属把压舌板竖放在患者唇前，患者伸舌顶住板面，头部保持不动。每次顶3～5秒，10次为一组，每日3组。作用是提高舌肌力量。舌头伸不出唇外的，可改为在口内用舌尖顶上腭。口腔出血时停止。常见错误：家属求快，一组连做30次，导致患者午餐时舌肌疲劳。
  - evidence_id: E3
    title: "抿唇练习"
    text: |-
      口角流涎、喝水从一侧漏出，多与口轮匝肌无力有关，患者常因此不愿与家人同桌吃饭。面对镜子，上下唇用力抿紧，保持6秒再放松，牙齿不要咬住嘴唇。重复12次，早晚各练一遍，可改善口唇闭合。能否经口进食仍须以吞咽造影或床旁评估的结果为准，不能凭练习表现自行拔除胃管。
  claims:
  - {claim_id: c1, title: "下颌抗阻内收", goal: "加强舌骨上肌群", dosage: {repetitions: 3, duration: "30秒", rest: "60秒"}, contraindications: ["气管切开"], stop_conditions: ["颈部疼痛", "头晕"], text: "坐正，低头把小球压在下巴和胸骨之间，肩部不前倾。", evidence_ids: [E1]}
  - {claim_id: c2, title: "舌抗阻前伸", goal: "提高舌肌力量", dosage: {sets: 3, repetitions: 10, duration: "4秒", frequency: "每天"}, regression: "舌头无法伸出唇外时，改在口内用舌尖顶上腭", stop_conditions: ["口腔出血"], text: "家属经言语治疗师教会后，将压舌板竖在患者唇前，患者头不动，伸舌抵住板面。", evidence_ids: [E2]}
  - {claim_id: c3, title: "抿唇", goal: "改善口唇闭合", dosage: {repetitions: 12, duration: "6秒", frequency: "每天2次"}, text: "对着镜子把双唇用力抿住再松开，别用牙咬嘴唇。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["气管切开者同样可以练习"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后用双唇夹住系线纽扣向外牵拉"}}
- id: held-030
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      科室: 烧伤康复科
      阶段: 创面愈合后瘢痕增生期
      背景: 瘢痕在伤后数月内收缩最明显，跨关节部位最容易受限
      项目:
        - 名称: 仰卧颈前牵伸
          目的: 预防颈前瘢痕挛缩
          方法: 肩下垫枕，头缓慢后仰，嘴唇闭合
          保持: 成人60秒；学龄前儿童20秒
          次数: 5
        - 名称: 滑轮上举
          目的: 扩大肩关节活动范围
          方法: 坐于滑轮下方，健侧手下拉绳子带动患侧上举
          剂量: 每日共45次，分3组，每组15次
          进阶: 瘢痕无水疱时，每周把上举角度增加10度
        - 名称: 站姿小腿牵伸
          方法: 扶墙，患腿在后伸直，脚跟不离地
          保持: 30秒，不得超过45秒
          次数: 4
      通用停止条件: [瘢痕裂开, 锐痛]
  claims:
  - {claim_id: c1, title: "仰卧颈前牵伸", goal: "防止颈前瘢痕挛缩", dosage: {repetitions: 5, duration: "60秒"}, stop_conditions: ["瘢痕裂开", "锐痛"], text: "成人在创面愈合后的瘢痕增生期练习。把枕头垫在肩下，闭着嘴慢慢仰头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "滑轮上举", goal: "增加肩关节活动范围", dosage: {sets: 3, repetitions: 15, frequency: "每天"}, progression: "瘢痕没有水疱时，上举角度每周加10度", stop_conditions: ["瘢痕裂开", "锐痛"], text: "创面愈合后的瘢痕增生期练习。坐在滑轮下，用健侧手拉绳把患侧手臂带高。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿小腿牵伸", dosage: {repetitions: 4, duration: "30秒"}, stop_conditions: ["瘢痕裂开", "锐痛"], text: "创面愈合后的瘢痕增生期练习。手扶墙面，患腿向后伸直，脚跟贴地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "学龄前儿童在创面愈合后的瘢痕增生期练习。把枕头垫在肩下，闭着嘴慢慢仰头。"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "瘢痕没有水疱时，上举角度每天加10度"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "90秒"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["瘢痕裂开", "出现锐痛时减小幅度继续牵伸"]}}
