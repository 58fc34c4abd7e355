- id: mixed-v-022
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "骨质疏松运动处方"
    text: |-
      目的: 增强背部和下肢肌力，改善平衡，减少跌倒
      频率: 每周3次
      停止: 突然出现背痛时立即停止
      动作:
        - 名称: 俯卧挺胸
          做法: 俯卧，腹部下面垫一个枕头，双臂放在身体两侧。先收拢肩胛骨，再把胸口抬离床面约5厘米，眼睛看床面，双脚不抬起，然后慢慢放下。
          剂量: 8次
          进阶: 做完8次不觉得累，可把双手放到耳旁。
        - 名称: 扶椅后抬腿
          做法: 站在椅子后面，双手扶椅背。一条腿伸直向后抬，幅度要小，上身保持直立，抬腿时呼气。放下后换腿。
          剂量: 每侧12次
          进阶: 四周后如果腰部没有不适，可加0.5公斤踝部沙袋。
        - 名称: 前后脚站立
          做法: 站在墙角，一手扶墙，一只脚的脚跟紧贴另一只脚的脚尖，重心放在两脚之间，睁眼平视。之后交换前后脚。
          剂量: 保持20秒
          进阶: 能稳定站20秒后改为一根手指扶墙。有家人在旁时才可以尝试松手。
      避免: 弯腰摸脚尖
      备注: 补钙和用药问题请咨询内分泌科
  claims:
  - {claim_id: c1, title: "俯卧挺胸", goal: "增强背部肌力", dosage: {repetitions: 8, frequency: "每周3次"}, stop_conditions: ["突发背痛立即停止"], text: "腹下垫枕俯卧，收肩胛后把胸口稍抬离床面。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅后抬腿", goal: "增强下肢肌力", dosage: {repetitions: "每侧12次", frequency: "每周3次"}, progression: "四周后腰部无不适可加0.5公斤沙袋。", stop_conditions: ["突发背痛立即停止"], text: "扶椅背站直，直腿小幅后抬。", evidence_ids: [E1]}
  - {claim_id: c3, title: "前后脚站立", goal: "改善平衡", dosage: {duration: "20秒", frequency: "每周3次"}, stop_conditions: ["突发背痛立即停止"], text: "一手扶墙，脚跟贴脚尖站立，睁眼平视。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "一手扶墙，脚跟贴脚尖站立，闭上双眼。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "四天后腰部无不适可加0.5公斤沙袋。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚尖"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "软垫上前后脚站立"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发背痛时减小幅度继续"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "突然出现背痛时立即停止"}
    wordings:
    - [c1, technique, "腹下垫枕趴好，双臂放体侧，缓缓抬胸。", "腹下垫枕趴好，双臂伸过头，缓缓抬胸。", contradicted, "双臂放在身体两侧"]
    - [c1, technique, "收拢肩胛骨，胸口抬起约5厘米后放下休息。", "收拢肩胛骨，胸口抬到最高处后放下休息。", contradicted, "再把胸口抬离床面约5厘米"]
    - [c1, technique, "眼看床面，有控制地抬起和放下胸口。", "眼看前上方，有控制地抬起和放下胸口。", contradicted, "眼睛看床面"]
    - [c1, technique, "慢慢抬胸，双脚留在床上。", "慢慢抬胸，双脚同时离床。", contradicted, "双脚不抬起"]
    - [c2, technique, "扶稳椅背，一腿伸直向后抬，左右轮换。", "扶稳椅背，一腿弯曲向后抬，左右轮换。", contradicted, "一条腿伸直向后抬"]
    - [c2, technique, "上身直立，把腿小幅度地慢慢后抬。", "上身直立，把腿大幅度地慢慢后抬。", contradicted, "幅度要小"]
    - [c2, technique, "双手扶椅，挺直上身，呼气时抬腿。", "双手扶椅，前俯上身，呼气时抬腿。", contradicted, "上身保持直立，抬腿时呼气"]
    - [c2, technique, "站在椅后，直腿向后抬起再轻轻放下。", "站在椅后，直腿向侧面抬起再轻轻放下。", contradicted, "一条腿伸直向后抬"]
    - [c3, technique, "在墙角一手扶墙，脚跟贴脚尖站稳。", "在墙角双手抱胸，脚跟贴脚尖站稳。", contradicted, "站在墙角，一手扶墙"]
    - [c3, technique, "两脚前后相贴，重心在两脚中间，自然呼吸。", "两脚前后相贴，重心全在前脚，自然呼吸。", contradicted, "重心放在两脚之间"]
    - [c3, technique, "扶墙平视前方站好，之后前后脚互换。", "扶墙左右转头站好，之后前后脚互换。", contradicted, "睁眼平视。之后交换前后脚"]
    - [c1, progression, "8次做完不累时，改为双手放在耳旁。", "8次做完不累时，改为双手握哑铃放在耳旁。", unsupported, "可把双手放到耳旁"]
    - [c2, progression, "练四周且腰无不适，脚踝可绑0.5公斤沙袋。", "练四周且腰无不适，脚踝可绑2公斤沙袋。", unsupported, "可加0.5公斤踝部沙袋"]
    - [c3, progression, "稳稳站满20秒后，只用一根手指扶墙。", "稳稳站满5秒后，只用一根手指扶墙。", unsupported, "能稳定站20秒后改为一根手指扶墙"]
    - [c3, progression, "之后可在家人陪同下试着松手。", "之后可试着松手。", unsupported, "有家人在旁时才可以尝试松手"]
    - [c1, action, "俯卧背伸", "俯卧两头起", unsupported, "俯卧挺胸"]
    - [c2, action, "站立位髋后伸", "站立位髋外展", unsupported, "扶椅后抬腿"]
    - [c3, action, "脚跟对脚尖站立", "脚跟对脚尖倒走", unsupported, "前后脚站立"]
- id: mixed-v-023
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Clinic recording: Achilles pain"
    text: |-
      Right, so your pain is where the tendon joins the heel, and we want to build up how much load it can take. Once a day for all of these. If you ever feel a pop, stop straight away.
      First one's an isometric heel hold. Hands on the wall, rise halfway up on both feet, knees straight, and just stay there for thirty seconds. Weight through the big toes, and keep breathing. When pain stays under three out of ten, you can hold on the sore leg alone.
      Second, the seated heel raise. Knees bent to ninety, feet flat, five kilos resting on the sore side's thigh. Lift the heel for three counts and lower for three, with the toes staying down. Fifteen of those. Add two kilos a week, as long as your morning stiffness isn't getting worse.
      Third is eccentric lowering, and do this on the flat floor, not off a step. Hold the counter, go up on both feet, shift onto the sore leg, and come down slowly on that one. Ten times. After three weeks, if it's settled, put on a five kilo backpack. Faster lowering comes later, and only once I've reassessed you.
      No hill running, please. Reception will book you in.
  claims:
  - {claim_id: c1, title: "Isometric heel hold", goal: "Build the tendon's load tolerance", dosage: {duration: "30 seconds", frequency: "once a day"}, stop_conditions: ["Stop at once if you feel a pop"], text: "Hands on the wall, rise halfway on both feet and hold.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated heel raise", dosage: {repetitions: 15, intensity: "5 kg", frequency: "once a day"}, progression: "Add 2 kg weekly if morning stiffness is not worsening.", stop_conditions: ["Stop at once if you feel a pop"], text: "With the weight on your thigh, slowly lift and lower the heel.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Eccentric heel lowering", goal: "Build the tendon's load tolerance", dosage: {repetitions: 10, frequency: "once a day"}, stop_conditions: ["Stop at once if you feel a pop"], text: "On a flat floor, rise on both feet and lower slowly on the sore leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "On the edge of a step, rise on both feet and lower slowly on the sore leg."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "20 kg"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 kg weekly."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Raise a fallen arch"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel a pop, finish the set on both legs"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If you ever feel a pop, stop straight away"}
    wordings:
    - [c1, technique, "With hands on the wall, rise halfway onto your toes and stay steady.", "With hands on the wall, rise fully onto your toes and stay steady.", contradicted, "rise halfway up on both feet"]
    - [c1, technique, "Hold the heels up with straight knees, then lower and relax.", "Hold the heels up with bent knees, then lower and relax.", contradicted, "knees straight"]
    - [c1, technique, "Keep breathing and hold with your weight through the big toes.", "Keep breathing and hold with your weight through the little toes.", contradicted, "Weight through the big toes"]
    - [c1, technique, "Stand tall, lift both heels halfway and stay still there.", "Stand tall, lift both heels halfway and pulse there.", contradicted, "just stay there for thirty seconds"]
    - [c2, technique, "Sit with the weight on the sore side's thigh and raise that heel.", "Sit with the weight on the good side's thigh and raise that heel.", contradicted, "resting on the sore side's thigh"]
    - [c2, technique, "Lift the heel for three counts and lower for three, with control.", "Lift the heel for three counts and lower for one, with control.", contradicted, "Lift the heel for three counts and lower for three"]
    - [c2, technique, "Knees bent, slowly raise the heel while the toes stay down.", "Knees bent, slowly raise the toes while the heel stays down.", contradicted, "with the toes staying down"]
    - [c3, technique, "Go up on both feet and come down on the sore leg.", "Go up on the sore leg and come down on both feet.", contradicted, "go up on both feet, shift onto the sore leg"]
    - [c3, technique, "Holding the counter, lower the sore heel gently to floor level.", "Holding the counter, lower the sore heel gently below step level.", contradicted, "on the flat floor, not off a step"]
    - [c3, technique, "Rise, shift your weight to the sore leg and lower slowly.", "Rise, shift your weight to the sore leg and lower quickly.", contradicted, "come down slowly on that one"]
    - [c3, technique, "Use the counter for support as you rise and lower smoothly.", "Use nothing for support as you rise and lower smoothly.", contradicted, "Hold the counter"]
    - [c1, progression, "Hold on just the sore leg once pain stays below 3 out of 10.", "Hold on just the sore leg once pain stays below 6 out of 10.", unsupported, "When pain stays under three out of ten"]
    - [c2, progression, "Increase by 2 kg each week unless morning stiffness worsens.", "Increase by 2 kg each session unless morning stiffness worsens.", unsupported, "Add two kilos a week"]
    - [c3, progression, "If things have settled after three weeks, wear a 5 kg backpack.", "If things have settled after three days, wear a 5 kg backpack.", unsupported, "After three weeks, if it's settled"]
    - [c3, progression, "Later on, after reassessment, speed up the lowering.", "Later on, speed up the lowering.", unsupported, "only once I've reassessed you"]
    - [c1, action, "Static calf raise hold", "Static calf stretch hold", unsupported, "isometric heel hold"]
    - [c2, action, "Sitting calf raise", "Sitting toe raise", unsupported, "seated heel raise"]
    - [c3, action, "Floor-level eccentric calf lowering", "Off-step eccentric calf lowering", contradicted, "eccentric lowering"]
- id: mixed-v-024
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "條目：乳癌術後上肢運動"
    text: |-
      適用時機：引流管拔除之後。
      目的：恢復肩膀活動度，促進淋巴回流。
      頻率：每天3次。
      項目一：握球運動。坐著，把手術側手臂墊在枕頭上，高於心臟。輕輕握住軟球3秒，再把手指完全張開，手腕保持平直。做15下。手臂沒有變腫的話，一週後可增加到20下。
      項目二：持棍上舉。平躺屈膝，雙手與肩同寬握住棍子，手肘伸直。吸氣時慢慢舉向頭頂，到傷口微微緊繃就停住，吐氣時放下，腰部貼著床。做8下。棍子能碰到床面後，改為坐著做。
      項目三：蝴蝶展肘。平躺，雙手交扣放在頭後，手肘先朝向天花板，再緩緩往兩側打開，頭不要抬起，也不可請別人幫忙下壓。維持10秒。傷口完全癒合後，可延長到20秒；經醫師同意，才可以改成靠牆站著做。
      停止條件：傷口裂開時立即停止。
      其他：暫時不要做伏地挺身。病友團體每月聚會一次，詳情請洽個案管理師。
  claims:
  - {claim_id: c1, title: "握球運動", goal: "促進淋巴回流", dosage: {repetitions: 15, frequency: "每天3次"}, progression: "手臂未變腫則一週後增至20下。", stop_conditions: ["傷口裂開立即停止"], text: "拔除引流管後，墊高術側手臂，輕握軟球再張開。", evidence_ids: [E1]}
  - {claim_id: c2, title: "持棍上舉", goal: "恢復肩膀活動度", dosage: {repetitions: 8, frequency: "每天3次"}, stop_conditions: ["傷口裂開立即停止"], text: "拔除引流管後，平躺直臂握棍，慢慢上舉至微緊再放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "蝴蝶展肘", dosage: {duration: "10秒", frequency: "每天3次"}, stop_conditions: ["傷口裂開立即停止"], text: "拔除引流管後，平躺雙手扣在頭後，手肘緩緩向兩側打開。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "拔除引流管後，平躺雙手扣在頭後，請家人把手肘向兩側壓開。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一週後增至20下。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "預防癌症復發"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "伏地挺身"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["傷口裂開時貼好紗布再繼續"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "傷口裂開時立即停止"}
    wordings:
    - [c1, technique, "坐好，術側手臂放得比心臟高，慢慢握球。", "坐好，術側手臂放得比心臟低，慢慢握球。", contradicted, "高於心臟"]
    - [c1, technique, "輕握軟球3秒，再張開手指放鬆。", "全力握軟球3秒，再張開手指放鬆。", contradicted, "輕輕握住軟球3秒"]
    - [c1, technique, "手腕打直，反覆握球和張手。", "手腕下彎，反覆握球和張手。", contradicted, "手腕保持平直"]
    - [c1, technique, "引流管拔掉以後，把手臂墊在枕頭上握球。", "引流管拔掉以前，把手臂墊在枕頭上握球。", contradicted, "引流管拔除之後"]
    - [c2, technique, "平躺屈膝，手肘伸直，把棍子平穩舉起。", "平躺屈膝，手肘彎曲，把棍子平穩舉起。", contradicted, "手肘伸直"]
    - [c2, technique, "吸氣舉棍，吐氣時有控制地放下。", "吐氣舉棍，吸氣時有控制地放下。", contradicted, "吸氣時慢慢舉向頭頂"]
    - [c2, technique, "緩緩舉向頭頂，傷口微緊時就停住。", "緩緩舉向頭頂，傷口微緊時再多推一些。", contradicted, "到傷口微微緊繃就停住"]
    - [c2, technique, "雙手與肩同寬握棍上舉，腰貼住床面。", "雙手與肩同寬握棍上舉，腰拱離床面。", contradicted, "腰部貼著床"]
    - [c3, technique, "躺好，雙手扣在頭後，輕輕打開手肘。", "躺好，雙手扣在腰後，輕輕打開手肘。", contradicted, "雙手交扣放在頭後"]
    - [c3, technique, "手肘由朝上慢慢展向兩側，自然呼吸。", "手肘由朝上迅速展向兩側，自然呼吸。", contradicted, "再緩緩往兩側打開"]
    - [c3, technique, "頭不抬起，雙肘向外打開後保持。", "頭抬起來，雙肘向外打開後保持。", contradicted, "頭不要抬起"]
    - [c1, progression, "一週後手臂沒變腫，就加到20下。", "一週後手臂沒變腫，就加到50下。", unsupported, "一週後可增加到20下"]
    - [c2, progression, "等棍子碰得到床面，再換成坐姿。", "等棍子碰得到床面，再換成坐姿並掛上沙包。", unsupported, "棍子能碰到床面後，改為坐著做"]
    - [c3, progression, "傷口完全長好後，維持時間加到20秒。", "傷口完全長好前，維持時間加到20秒。", contradicted, "傷口完全癒合後"]
    - [c3, progression, "醫師許可後，可進階為靠牆站姿。", "之後可自行進階為靠牆站姿。", unsupported, "經醫師同意，才可以改成靠牆站著做"]
    - [c1, action, "捏軟球練習", "拋接球練習", unsupported, "握球運動"]
    - [c2, action, "仰躺棍棒輔助舉臂", "仰躺槓鈴推舉", unsupported, "持棍上舉"]
    - [c3, action, "仰躺抱頭開肘", "仰躺啞鈴飛鳥", unsupported, "蝴蝶展肘"]
