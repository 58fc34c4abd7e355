- id: zh-s-007
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "人工髖關節置換術後復健進程"
    text: |-
      以下進程適用於初次接受後側入路手術的病友，再次置換者請另依醫囑。
      第一期（術後第1-2週）：目的為喚醒臀部與大腿肌肉。
      臀肌等長收縮，每下維持5秒，10下，一天4回。短弧伸膝，15下，一天3回。
      第二期（術後第3-6週）：目的為讓走路更穩。
      站姿髖外展，12下，一天2回（扶穩）。站姿髖後伸，8下，一天2回。
      第三期（術後第7-12週）：目的為恢復上下樓梯的能力。
      登階運動，10下×2組，每週4天，階高不超過15公分。
      進入第二期：能扶助行器站立5分鐘，且不會頭暈。進入第三期：可用單拐行走，且回診X光正常。
      共同注意事項：三個月內髖部彎曲勿超過90度，雙腿勿交叉。運動後痠痛超過兩小時，下一回次數減半。髖部突然劇痛或兩腳長短不一，請停止運動並立刻到急診。
      出院前護理師會發給您回診預約單與紀錄本，診斷證明書請至一樓批價櫃檯申請。
      骨科病房護理站 關心您
  claims:
  - {claim_id: c1, title: "臀肌等長收縮", goal: "喚醒臀部肌肉", dosage: {repetitions: 10, duration: "維持5秒", frequency: "一天4回"}, progression: "扶助行器能站5分鐘且不頭暈，再進入第二期", stop_conditions: ["痠痛超過兩小時，下一回次數減半", "髖部突發劇痛或長短腳時停止並立刻掛急診"], text: "平躺，把兩側臀部用力夾緊，身體不移動，然後放鬆。術後第1-2週進行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "站姿髖外展", goal: "使步行更穩定", dosage: {repetitions: 12, frequency: "一天2回"}, progression: "能用單拐走路且回診X光正常，才進入第三期", stop_conditions: ["痠痛超過兩小時，下一回次數減半", "髖部突發劇痛或長短腳時停止並立刻掛急診"], text: "扶穩站直，患側腿伸直向側邊抬起，再慢慢收回。術後第3-6週開始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "登階運動", goal: "恢復爬樓梯的能力", dosage: {sets: 2, repetitions: 10, frequency: "每週4天"}, stop_conditions: ["痠痛超過兩小時，下一回次數減半", "髖部突發劇痛或長短腳時停止並立刻掛急診"], text: "一腳踩上矮階，用力把身體帶上去站直，再退回地面。屬於術後第7-12週的第三期。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "平躺屈膝，把臀部高高抬離床面，再放下來。術後第1-2週進行。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶穩站直，患側腿伸直向內擺過另一條腿，再慢慢收回。術後第3-6週開始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "一腳踩上矮階，用力把身體帶上去站直，再退回地面。屬於術後第1-2週的第一期。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "扶穩站直，腳踝綁上沙包，患側腿伸直向側邊抬起，再慢慢收回。術後第3-6週開始。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "能用單拐走路就進入第三期"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "扶助行器能站5分鐘即進入第二期"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "一天4回"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["痠痛超過兩小時，下一回次數減半", "髖部突發劇痛或長短腳時，下一回少做幾下即可"]}}
    wordings:
    - [c1, technique, "關節不動，只把屁股的肌肉繃緊再鬆開。", "關節不動，只把小腿的肌肉繃緊再鬆開。", unsupported, "臀肌等長收縮"]
    - [c2, technique, "手扶桌邊，上身不歪，把一腿往外側打開。", "手扶桌邊，上身不歪，把膝蓋往胸口抬到最高。", contradicted, "站姿髖外展"]
    - [c3, technique, "面向台階，一腳先上、另一腳跟上，再依序下來。", "面向台階，兩腳一起跳上去，再一起跳下來。", unsupported, "登階運動"]
    - [c2, technique, "開刀後第三週起練到第六週。", "開刀後隔天起就下床練這一項。", contradicted, "第二期（術後第3-6週）"]
    - [c3, technique, "手術後第7週才排入這個動作。", "手術後第3週就排入這個動作。", contradicted, "第三期（術後第7-12週）"]
    - [c2, progression, "拿一支拐杖就能走、X光也沒問題，再往下一期", "拿一支拐杖就能走，不必等X光便往下一期", contradicted, "可用單拐行走，且回診X光正常"]
    - [c1, stop_condition, "做完痠了兩個鐘頭以上，下次做一半就好", "做完痠了兩天以上，下次才需要減量", contradicted, "運動後痠痛超過兩小時，下一回次數減半"]
    - [c2, goal, "走起路來更穩當", "延長人工關節的壽命", unsupported, "讓走路更穩"]
    - [c1, duration, "每次夾住五秒鐘", "每次夾住五分鐘", unsupported, "每下維持5秒"]
    - [c2, repetitions, "每回十二下", "每回八下", unsupported, "站姿髖外展，12下"]
- id: zh-s-008
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "慢性非特异性腰痛：分级训练"
    text: |-
      【主题】慢性非特异性腰痛的分级训练
      【概述】多数反复发作的腰痛查不到明确的结构问题，长期卧床反而恢复得慢。训练的目的是提高躯干稳定性，减少腰痛复发。
      【一级，第1-2周】猫牛式 10次；骨盆后倾 15次。每天2次。
      【二级，第3-5周】鸟狗式 每侧8次×2组（腰不塌）；臀桥 12次×3组。每天1次。
      【三级，第6周起】侧平板支撑 每侧20秒×3组；农夫行走 30米×4趟。每周3次。
      【升级标准】本级动作能全部完成，并且疼痛连续一周不超过2分，再升一级。
      【调整】第二天早上腰比平时僵，下次少做一些。
      【停止】疼痛向腿部放射时停止；大小便失控须立即急诊。
      【禁忌】脊柱骨折、脊柱感染。
      【不推荐】直腿仰卧起坐。
      【说明】本条目由康复科和疼痛科共同编写，供门诊宣教时查阅，配套图片见资料库附件。如发现文字错误，请通过页面下方的反馈入口告知编辑。
      【更新】第4版
  claims:
  - {claim_id: c1, title: "猫牛式", goal: "减少腰痛反复", dosage: {repetitions: 10, frequency: "每天2次"}, progression: "本级动作都能完成且疼痛连续一周不超过2分，再升级", stop_conditions: ["次晨腰比平时僵，下次减量", "疼痛放射到腿时停止", "大小便失控立即急诊"], contraindications: ["脊柱骨折", "脊柱感染"], text: "四点跪姿，呼气时低头拱背，吸气时抬头让背部下沉，缓慢交替。第1-2周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鸟狗式", goal: "增强躯干稳定", dosage: {sets: 2, repetitions: "每侧8次", frequency: "每天1次"}, stop_conditions: ["次晨腰比平时僵，下次减量", "疼痛放射到腿时停止", "大小便失控立即急诊"], contraindications: ["脊柱骨折", "脊柱感染"], text: "双手双膝撑地，把一侧手臂和对侧腿伸到与躯干齐平，收回后换边。第3-5周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧桥", goal: "让躯干更稳定", dosage: {sets: 3, duration: "每侧20秒", frequency: "每周3次"}, stop_conditions: ["次晨腰比平时僵，下次减量", "疼痛放射到腿时停止", "大小便失控立即急诊"], contraindications: ["脊柱骨折", "脊柱感染"], text: "第6周起，侧卧用前臂和脚撑地，抬起髋部，使身体成一条直线。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "俯卧，双手撑地把上半身推起，骨盆贴着垫子，再缓慢趴回。第1-2周做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双手双膝撑地，把一侧手臂和对侧腿尽量向上甩高，让腰往下塌，收回后换边。第3-5周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第2周起，侧卧用前臂和脚撑地，抬起髋部，使身体成一条直线。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "第6周起，侧卧用前臂和脚撑地，髋上压一只哑铃后抬起髋部，使身体成一条直线。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "本级动作都能完成就升级"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: "每侧12次"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "直腿仰卧起坐"}}
    wordings:
    - [c1, technique, "手膝着地，让脊柱轮流向上弓起和向下凹。", "手膝着地，让臀部坐到脚跟上趴着不动。", unsupported, "猫牛式"]
    - [c2, technique, "跪撑，右手前伸的同时左腿后伸，左右轮换。", "仰躺，右手后伸的同时左腿下放，左右轮换。", unsupported, "鸟狗式"]
    - [c3, technique, "单肘支在肩膀正下方，侧身把骨盆撑离地面并稳住。", "双肘支在肩膀正下方，面朝下把骨盆撑离地面并稳住。", unsupported, "侧平板支撑"]
    - [c2, technique, "它是第三到第五周的二级动作。", "它是头两周的一级动作。", contradicted, "【二级，第3-5周】"]
    - [c1, technique, "趴跪在垫上，慢慢把背拱圆，再慢慢反向伸展。", "趴跪在垫上，用最快速度把背拱圆，再猛地反向下压。", unsupported, "猫牛式"]
    - [c1, progression, "这一级都做得下来，且一整周疼痛在2分以内，才上一级", "这一级都做得下来，且一整周疼痛在5分以内，就上一级", contradicted, "疼痛连续一周不超过2分"]
    - [c2, stop_condition, "隔天起床腰格外发紧，下回少练些", "疼痛往腿上窜，下回少练些就行", contradicted, "第二天早上腰比平时僵，下次少做一些"]
    - [c3, goal, "让腰痛少犯", "让突出的椎间盘复位", unsupported, "减少腰痛复发"]
    - [c3, duration, "左右各撑二十秒", "左右各撑一分钟", unsupported, "每侧20秒×3组"]
    - [c1, contraindication, "脊椎有骨折或感染的人不能做", "有胃病或失眠的人不能做", unsupported, "脊柱骨折、脊柱感染"]
- id: zh-s-009
  lang: zh-Hans
  tags: [pdf, protocol]
  evidence:
  - evidence_id: E1
    title: "慢阻肺稳定期居家肺康复"
    text: |-
      慢阻肺患者常因怕喘而少动，越不动体力越差。本计划
      用于稳定期，目的是减轻气短、提高活动耐力。急性加
      重期和不稳定型心绞痛患者不宜训练。
      一、起步阶段（第1-2周）
      缩唇呼吸，每次5分钟，每天4次；
      腹式呼吸，每次10分钟，每天2次。
      二、耐力阶段（第3-6周）
      平地步行，每次20分钟，每周5次，气短评分3-4分。
      三、力量阶段（第7-10周）
      哑铃弯举，1公斤，10次×2组，每周3次；
      坐姿伸膝，12次×3组，每周3次。
      能连续步行20分钟，且血氧保持在90%以上，方可
      进入力量阶段。
      四、注意
      练后半小时仍觉得累，下次缩短时间或减少次数。
      胸痛、口唇发紫或血氧低于88%，立即停止并就医。
      本手册由护理组编印，免费发放。复诊时请带上病历本和
      最近一次的肺功能报告，门诊地点在三号楼二层，可以提
      前在自助机上预约。
      呼吸与危重症医学科　— 7 —
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "缓解气短", dosage: {duration: "每次5分钟", frequency: "每天4次"}, stop_conditions: ["练后半小时还累，下次缩短时间", "胸痛、嘴唇发紫或血氧低于88%时立即停止并就医"], contraindications: ["急性加重期", "不稳定型心绞痛"], text: "用鼻子吸气，再把嘴唇缩成吹口哨的样子缓缓呼出。第1-2周开始。", evidence_ids: [E1]}
  - {claim_id: c2, title: "平地步行", goal: "提高活动耐力", dosage: {duration: "20分钟", frequency: "每周5次", intensity: "气短评分3-4分"}, progression: "能连续走20分钟且血氧保持90%以上，再进入力量阶段", stop_conditions: ["练后半小时还累，下次缩短时间", "胸痛、嘴唇发紫或血氧低于88%时立即停止并就医"], contraindications: ["急性加重期", "不稳定型心绞痛"], text: "在平坦的路面上匀速行走，双臂自然摆动。安排在第3-6周。", evidence_ids: [E1]}
  - {claim_id: c3, title: "哑铃弯举", dosage: {sets: 2, repetitions: 10, frequency: "每周3次", intensity: "1公斤"}, stop_conditions: ["练后半小时还累，下次减少次数", "胸痛、嘴唇发紫或血氧低于88%时立即停止并就医"], contraindications: ["急性加重期", "不稳定型心绞痛"], text: "手握哑铃，掌心向前，上臂贴身，屈肘把哑铃举向肩膀再放下。第7-10周进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "把嘴唇缩成吹口哨的样子吸气，再从鼻子快速用力喷出。第1-2周开始。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "找一段陡坡匀速向上走，双臂自然摆动。安排在第3-6周。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "手握哑铃，掌心向前，从肩膀位置把哑铃推过头顶再放下。第7-10周进行。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "手握哑铃，掌心向前，上臂贴身，屈肘把哑铃举向肩膀再放下。第1-2周进行。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "能连续走20分钟就进入力量阶段"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次10分钟"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性加重期也可照常训练", "不稳定型心绞痛"]}}
    wordings:
    - [c1, technique, "闭嘴经鼻吸入，噘起嘴慢慢吐气，吐得比吸得久。", "闭嘴经鼻吸入，憋到憋不住为止，再噘嘴吐气。", unsupported, "缩唇呼吸"]
    - [c2, technique, "挑没有坡的路，抬头一步步平稳地走。", "挑没有坡的路，走几步就全力冲刺一段。", unsupported, "平地步行"]
    - [c3, technique, "肘部固定在体侧，弯起前臂提起哑铃，再缓缓伸直。", "前臂固定在桌上，只弯手腕提起哑铃，再缓缓放平。", unsupported, "哑铃弯举"]
    - [c2, technique, "从第三周的耐力阶段做起。", "等第七周的力量阶段才做起。", contradicted, "耐力阶段（第3-6周）"]
    - [c3, technique, "计划进行到第7周时添上这一项。", "计划进行到第3周时添上这一项。", contradicted, "力量阶段（第7-10周）"]
    - [c2, progression, "一口气走得了20分钟、血氧不掉到90%以下，才加力量练习", "一口气走得了10分钟、血氧不掉到85%以下，就加力量练习", contradicted, "能连续步行20分钟，且血氧保持在90%以上"]
    - [c2, stop_condition, "歇了三十分钟还缓不过来，下回走短一点", "歇了三十分钟还缓不过来，下回走久一点", contradicted, "练后半小时仍觉得累，下次缩短时间或减少次数"]
    - [c1, goal, "让人没那么喘", "修复受损的肺泡", unsupported, "减轻气短"]
    - [c3, intensity, "用一千克的哑铃", "用五千克的哑铃", unsupported, "哑铃弯举，1公斤"]
    - [c1, frequency, "一天练四遍", "一天练两遍", unsupported, "每次5分钟，每天4次"]
