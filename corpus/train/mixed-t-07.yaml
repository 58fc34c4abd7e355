- id: mixed-t-019
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Retraining your balance system"
    text: |-
      After an inner ear infection the brain needs practice to adjust. These exercises help keep your vision steady when your head moves and make walking feel more secure.
      Gaze stabilisation: Sit down and hold a card with one letter on it at arm's length, level with your eyes. Keep the card still. Fix your eyes on the letter and turn your head from side to side, only as fast as the letter stays sharp. Carry on for 1 minute, four times a day. When you can do this without dizziness, do it standing.
      Walking with head turns: Walk along a clear, well-lit hallway with someone beside you. Look to the left for three steps, then to the right for three steps. Do 6 lengths, once a day.
      Ball toss: 20 catches.
      Mild dizziness that settles in a few minutes is expected. Stop and get urgent medical help if you have double vision, sudden hearing loss or a severe headache. Do not do these exercises if you have a recent neck injury.
  claims:
  - {claim_id: c1, title: "凝视稳定训练", goal: "头动时视线保持稳定", dosage: {duration: "1分钟", frequency: "每天4次"}, progression: "做时不头晕后改为站着做", stop_conditions: ["出现复视、突发听力下降或剧烈头痛，停止并紧急就医"], contraindications: ["近期颈部受伤"], text: "坐位，伸直手臂把字卡举到与眼同高。卡片不动，眼睛盯住字母，左右转头，速度以字母不模糊为限。", evidence_ids: [E1]}
  - {claim_id: c2, title: "行走转头", goal: "走路更稳当", dosage: {repetitions: "6趟", frequency: "每天1次"}, stop_conditions: ["看东西重影、突然听不见或头痛剧烈时停止并立即求医"], contraindications: ["颈部最近受过伤者不做"], text: "有人陪同，在明亮无杂物的走廊里行走，向左看走三步，再向右看走三步。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现复视或剧烈头痛，停止并紧急就医"]}, quote: "sudden hearing loss"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have a recent neck injury"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐位，伸直手臂把字卡举到与眼同高。头不动，眼睛盯住字母，左右移动卡片，速度以字母不模糊为限。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "独自一人，在明亮无杂物的走廊里行走，向左看走三步，再向右看走三步。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "有人陪同，在明亮无杂物的走廊里行走，向上看走三步，再向下看走三步。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["看东西重影、突然听不见或头痛剧烈时停止，次日再练即可"]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不论是否头晕都改为站着做"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    wordings:
    - [c1, technique, "目光锁定卡上的字，同时把头来回转动", "目光离开卡上的字，同时把头来回转动", contradicted, "Fix your eyes on the letter"]
    - [c1, technique, "坐着把卡片拿在一臂远、齐眼高的位置", "坐着把卡片拿在一臂远、齐腰高的位置", contradicted, "at arm's length, level with your eyes"]
    - [c2, technique, "边走边看两侧，每三步换一个方向", "边倒着走边看两侧，每三步换一个方向", unsupported, "Look to the left for three steps"]
    - [c2, technique, "找光线好的过道，请人跟在身旁走", "找光线暗的过道，请人跟在身旁走", contradicted, "well-lit hallway with someone beside you"]
    - [c1, goal, "转头时看东西不晃", "转头时耳朵不再鸣响", unsupported, "keep your vision steady when your head moves"]
    - [c2, goal, "行走时心里更踏实", "乘车时不再晕车", unsupported, "make walking feel more secure"]
    - [c1, progression, "练着不晕了就站起来练", "练着不晕了就单脚站着练", unsupported, "without dizziness, do it standing"]
    - [c1, stop_condition, "一个看成两个时要停下并马上就诊", "一个看成两个时要放慢转头速度", contradicted, "if you have double vision"]
    - [c2, contraindication, "脖子新近有外伤的不宜练", "手腕新近有外伤的不宜练", unsupported, "recent neck injury"]
    - [c1, frequency, "一日四回", "一周四回", unsupported, "four times a day"]
- id: mixed-t-020
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "全髋关节置换术后出院指导"
    text: |-
      出院后坚持锻炼，可以恢复髋部肌肉力量，也有助于预防下肢血栓。以下练习每天做3遍。
      1. 仰卧髋外展：平躺，脚尖朝向天花板，把手术侧的腿贴着床面慢慢向外滑开，再滑回来，不要越过身体中线。每遍10次。
      2. 站立抬膝：双手扶稳助行器，用没做手术的腿站稳，把手术侧膝盖慢慢向前抬起，上身不要前倾，屈髋不得超过90度，再轻轻放下。每遍8次。术后六周复查没有问题，可改为单手扶。医生要求卧床的患者不做此项。
      3. 踝泵：每遍30次，脚尖用力上勾再下踩，膝盖保持伸直。
      4. 夹臀：每遍15次。
      特别提醒：不要跷二郎腿，不要坐矮凳。做任何练习时，如果髋部突然剧痛、患腿看起来变短，或者小腿肿痛，请立即停止并到急诊就诊。祝您早日康复！
  claims:
  - {claim_id: c1, title: "Supine hip abduction", goal: "Restore hip strength", dosage: {repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Stop and go to emergency for sudden severe hip pain, a leg that looks shorter, or a swollen painful calf"], text: "Lie flat with toes to the ceiling. Slide the operated leg out along the bed and back without crossing the midline.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing knee lift", dosage: {repetitions: 8, frequency: "3 times a day", intensity: "hip bend no more than 90 degrees"}, progression: "Hold on with one hand after a satisfactory six-week review", stop_conditions: ["Stop and attend emergency if the hip suddenly hurts badly, the leg seems shortened or the calf is sore and swollen"], contraindications: ["On doctor-ordered bed rest"], text: "Hold your frame with both hands, stand on the unoperated leg and slowly raise the operated knee without leaning forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Ankle pumps", goal: "Help prevent leg clots", dosage: {repetitions: 30, frequency: "3 times a day"}, stop_conditions: ["Stop and seek emergency care for sudden intense hip pain, leg shortening, or calf pain and swelling"], text: "With the knee straight, pull the foot up firmly and push it down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go to emergency for sudden severe hip pain or a swollen painful calf"]}, quote: "患腿看起来变短"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "医生要求卧床的患者不做此项"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold your frame with both hands, stand on the operated leg and slowly raise the unoperated knee without leaning forward."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie flat with toes turned inward. Slide the operated leg out along the bed and back without crossing the midline."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "hip bend of 110 degrees"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop and seek emergency care for sudden intense hip pain or leg shortening; do extra pumps for calf pain and swelling"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Let go with both hands after a satisfactory six-week review"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Supine hip adduction with a ball"}}
    wordings:
    - [c1, technique, "Glide the new-hip leg sideways and return no further than centre", "Glide the new-hip leg sideways and return across the other leg", contradicted, "不要越过身体中线"]
    - [c1, technique, "On your back, move the leg outward keeping it on the mattress", "On your back, move the leg outward keeping it in the air", contradicted, "贴着床面慢慢向外滑开"]
    - [c2, technique, "Grip the walker and bring the knee up in front, trunk upright", "Grip the walker and bring the knee out sideways, trunk upright", contradicted, "把手术侧膝盖慢慢向前抬起，上身不要前倾"]
    - [c3, technique, "Work the foot up and down on a straight leg", "Work the foot up and down on a bent leg", contradicted, "脚尖用力上勾再下踩，膝盖保持伸直"]
    - [c1, goal, "Rebuild the muscles round the hip", "Even out the length of the legs", unsupported, "恢复髋部肌肉力量"]
    - [c3, goal, "Lower the chance of thrombosis in the legs", "Lower the chance of infection in the wound", unsupported, "预防下肢血栓"]
    - [c2, progression, "If the week-six check is fine, use one hand for support", "If the week-two check is fine, use one hand for support", unsupported, "术后六周复查没有问题"]
    - [c1, stop_condition, "Abrupt, intense hip pain means stop and go to A&E", "Abrupt, intense hip pain means take a painkiller and go on", contradicted, "髋部突然剧痛"]
    - [c2, intensity, "never past a right angle at the hip", "well past a right angle at the hip", contradicted, "屈髋不得超过90度"]
    - [c3, repetitions, "thirty each session", "fifteen each session", unsupported, "踝泵：每遍30次"]
- id: mixed-t-021
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Achilles loading plan"
    text: |-
      {"condition": "mid-portion Achilles tendinopathy",
      "purpose": "reduce morning stiffness and prepare the tendon for a return to running",
      "exercises": [
      {"name": "Eccentric heel drop", "steps": ["Stand with the balls of your feet on a step and hold the rail.", "Rise up using the good leg.", "Move your weight to the sore leg.", "Lower that heel slowly below the step, knee straight."], "dose": "3 sets of 15, once a day", "progress": "wear a 5 kg backpack once it is painless", "avoid_if": ["the pain is where the tendon joins the heel bone", "you are taking a fluoroquinolone antibiotic"]},
      {"name": "Soleus stretch", "steps": ["Face a wall with the sore leg behind.", "Point both feet forwards.", "Bend the back knee, keeping its heel down."], "dose": "hold 30 seconds, 3 times, twice a day"},
      {"name": "Easy cycling", "dose": "20 minutes"}],
      "warning": "Stop any exercise and go to urgent care if you feel a snap or cannot push off the foot."}
  claims:
  - {claim_id: c1, title: "離心落踵", goal: "讓跟腱為恢復跑步做好準備", dosage: {sets: 3, repetitions: 15, frequency: "每天1次"}, progression: "做起來不痛後背5公斤背包", stop_conditions: ["有斷裂感或腳無法蹬地時，停止並看急診"], contraindications: ["痛點在跟腱與跟骨交接處", "正在服用氟喹諾酮類抗生素"], text: "前腳掌站在台階上並扶好扶手，用健側腳踮起，重心移到患側，膝蓋打直，腳跟慢慢降到台階以下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "比目魚肌伸展", goal: "減少晨間僵硬", dosage: {repetitions: 3, duration: "維持30秒", frequency: "每天2次"}, stop_conditions: ["感覺啪一聲或蹬不了地，立刻停止並掛急診"], text: "面牆站立，患側腳在後，雙腳朝前，後腳膝蓋彎曲，腳跟不離地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["痛點在跟腱與跟骨交接處"]}, quote: "you are taking a fluoroquinolone antibiotic"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["感覺啪一聲，立刻停止並掛急診"]}, quote: "cannot push off the foot"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "前腳掌站在台階上並扶好扶手，用患側腳踮起，重心移到健側，膝蓋打直，腳跟慢慢降到台階以下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "面牆站立，患側腳在後，雙腳朝前，後腳膝蓋打直，腳跟不離地。"}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {goal: "讓止點型跟腱病患者為恢復跑步做好準備"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "做起來不痛後背15公斤背包"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["感覺啪一聲或蹬不了地，立刻停止，休息兩天再練"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    wordings:
    - [c1, technique, "靠好腳撐高，再由痛腳緩緩下放", "靠好腳撐高，再由痛腳快速下放", contradicted, "Lower that heel slowly below the step"]
    - [c1, technique, "手抓欄杆，只用腳掌前段踩住階梯", "手抓欄杆，只用腳後跟踩住階梯", contradicted, "Stand with the balls of your feet on a step"]
    - [c2, technique, "對著牆把痛的那條腿往後跨，再屈膝", "對著牆把痛的那條腿往前跨，再屈膝", contradicted, "Face a wall with the sore leg behind"]
    - [c2, technique, "腳尖向前，彎後腿時腳跟踩實", "腳尖向前，彎後腿時腳跟提起", contradicted, "keeping its heel down"]
    - [c1, goal, "幫助肌腱適應重新開跑", "幫助提高垂直彈跳高度", unsupported, "prepare the tendon for a return to running"]
    - [c2, goal, "早上起床時不那麼緊繃", "半夜睡覺時不那麼常抽筋", unsupported, "reduce morning stiffness"]
    - [c1, progression, "完全無痛時再負重五公斤", "還會疼痛時就負重五公斤", contradicted, "wear a 5 kg backpack once it is painless"]
    - [c1, stop_condition, "腳推不了地就停下並緊急就醫", "腳推不了地就改用雙腳繼續", contradicted, "cannot push off the foot"]
    - [c1, contraindication, "肌腱附著在腳跟骨的地方會痛者不宜", "肌腱中段的地方會痛者不宜", contradicted, "where the tendon joins the heel bone"]
    - [c2, duration, "每次半分鐘", "每次兩分鐘", unsupported, "hold 30 seconds"]
