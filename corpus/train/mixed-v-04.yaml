- id: mixed-v-010
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "髌股疼痛训练表"
    text: |-
      本表用于增强大腿和臀部肌力，减轻上下楼时的膝前痛。隔天训练一次，膝关节肿胀时应停止。
      | 动作 | 做法 | 剂量 | 进阶 |
      | 靠墙静蹲 | 背部贴墙，双脚与肩同宽，离墙约一步。慢慢下滑到屈膝45度，膝盖对准第二脚趾，重心放在脚跟，正常呼吸 | 保持30秒，3组 | 连续一周无痛后，加深到60度 |
      | 侧卧抬腿 | 患侧在上侧卧，下方腿弯曲，上方腿伸直。脚尖朝前，把上方腿抬高约30度，骨盆不要后倒，再缓慢放下 | 15次，2组 | 能轻松完成两组后，在脚踝绑1公斤沙袋 |
      | 侧向下台阶 | 患腿站在10厘米高的台阶上，手扶栏杆。慢慢屈膝，让健侧脚跟轻点地面，再呼气站直，膝盖不要内扣 | 10次，2组 | 膝盖不再内扣时换15厘米台阶；治疗师同意后才可松开扶手 |
      | 踝泵 | 热身用 | 20次 | 无 |
      训练期间避免蛙跳。请穿防滑的运动鞋，并在复诊时带上本表。运动医学科制。
  claims:
  - {claim_id: c1, title: "靠墙静蹲", goal: "增强大腿肌力", dosage: {sets: 3, duration: "30秒", frequency: "隔天一次"}, progression: "连续一周不痛后加深到60度。", stop_conditions: ["膝盖肿胀时停止"], text: "背贴墙下滑至屈膝45度，重心在脚跟。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧卧抬腿", goal: "增强臀部肌力", dosage: {sets: 2, repetitions: 15, frequency: "隔天一次"}, stop_conditions: ["膝盖肿胀时停止"], text: "患侧在上，伸直上方腿抬高约30度后慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧向下台阶", goal: "减轻上下楼时的膝前痛", dosage: {sets: 2, repetitions: 10, frequency: "隔天一次"}, stop_conditions: ["膝盖肿胀时停止"], text: "患腿站在台阶上，扶栏屈膝，健侧脚跟点地后站直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "背贴墙下滑至屈膝90度，重心在脚跟。"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙静蹲"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蛙跳"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖肿胀时戴护膝继续练"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "膝关节肿胀时应停止"}
    wordings:
    - [c1, technique, "背贴墙，双脚与肩同宽，缓缓下滑后稳住。", "背贴墙，双脚并拢，缓缓下滑后稳住。", contradicted, "双脚与肩同宽"]
    - [c1, technique, "沿墙慢慢蹲到屈膝45度，保持自然呼吸。", "沿墙慢慢蹲到大腿水平，保持自然呼吸。", contradicted, "慢慢下滑到屈膝45度"]
    - [c1, technique, "下蹲时膝盖对准第二脚趾，重心落在脚跟。", "下蹲时膝盖对准第二脚趾，重心落在前脚掌。", contradicted, "重心放在脚跟"]
    - [c1, technique, "靠墙下滑并保持，结束后起身放松。", "抱着哑铃靠墙下滑并保持，结束后起身放松。", unsupported, "背部贴墙"]
    - [c2, technique, "患侧朝上侧卧，有控制地抬起上方腿。", "患侧朝下侧卧，有控制地抬起上方腿。", contradicted, "患侧在上侧卧"]
    - [c2, technique, "下腿弯曲、上腿伸直，抬起上腿再慢慢放下。", "下腿伸直、上腿弯曲，抬起上腿再慢慢放下。", contradicted, "下方腿弯曲，上方腿伸直"]
    - [c2, technique, "脚尖朝前，把腿平稳抬高约30度。", "脚尖朝前，把腿平稳抬高约70度。", contradicted, "把上方腿抬高约30度"]
    - [c2, technique, "抬腿时骨盆不后倒，随后轻轻放下。", "抬腿时骨盆向后倒，随后轻轻放下。", contradicted, "骨盆不要后倒"]
    - [c3, technique, "扶好栏杆，患腿站在台阶上慢慢屈膝。", "扶好栏杆，健腿站在台阶上慢慢屈膝。", contradicted, "患腿站在10厘米高的台阶上"]
    - [c3, technique, "屈膝让健侧脚跟轻点地，然后呼气站直。", "屈膝让健侧脚跟轻点地，然后憋气站直。", contradicted, "再呼气站直"]
    - [c3, technique, "手扶栏杆缓慢屈膝再站起，膝盖别内扣。", "手扶栏杆快速屈膝再站起，膝盖别内扣。", contradicted, "慢慢屈膝"]
    - [c1, progression, "一整周都不痛，可蹲深到60度。", "一整周都不痛，可蹲深到90度。", unsupported, "连续一周无痛后，加深到60度"]
    - [c2, progression, "两组都很轻松时，脚踝加1公斤沙袋。", "两组都很吃力时，脚踝加1公斤沙袋。", contradicted, "能轻松完成两组后"]
    - [c3, progression, "膝盖不内扣了，就改用15厘米的台阶。", "膝盖不内扣了，就改用25厘米的台阶。", unsupported, "膝盖不再内扣时换15厘米台阶"]
    - [c3, progression, "经治疗师同意，之后可不扶栏杆练习。", "之后可不扶栏杆练习。", unsupported, "治疗师同意后才可松开扶手"]
    - [c1, action, "贴墙半蹲保持", "贴墙半蹲提踵", unsupported, "靠墙静蹲"]
    - [c2, action, "侧卧髋外展", "侧卧髋内收", unsupported, "侧卧抬腿"]
    - [c3, action, "台阶侧向点地", "台阶侧向跳下", unsupported, "侧向下台阶"]
- id: mixed-v-011
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Three moves I give for rotator cuff pain"
    text: |-
      Sore shoulders usually need strength more than rest, and these moves make reaching easier. Do them every other day. Stop if pain spreads below the elbow.
      I start with side-lying external rotation. Lie on your pain-free side with a rolled towel under the top elbow. Keep that elbow bent to a right angle and turn the forearm up toward the ceiling, holding a 500 g can. Lower it more slowly than you lifted it. Do 12. When you've had three sessions with no night pain, swap to 1 kg.
      Next is scaption. Stand with empty hands, thumbs up and elbows straight. Set your shoulder blades first, then raise both arms in a wide V, no higher than your shoulders. Do 10. Once shoulder height is painless, go on to eye level.
      Last, the wall push-up. Put your hands on the wall at chest height, body in a line. Bend your elbows, keeping them close to your ribs, and breathe out as you push away. Do 8. When 8 are easy, move to the kitchen counter, and leave the floor until your physio has checked you.
      Please skip upright rows. Next week I'll write about pillows, so subscribe!
  claims:
  - {claim_id: c1, title: "Side-lying external rotation", goal: "Strengthen the shoulder", dosage: {repetitions: 12, frequency: "every other day"}, progression: "Change to 1 kg after three sessions without night pain.", stop_conditions: ["Stop if pain travels below the elbow"], text: "Lie on the good side with the top elbow bent on a towel and rotate the forearm upward holding a can.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Scaption", goal: "Make reaching easier", dosage: {repetitions: 10, frequency: "every other day"}, stop_conditions: ["Stop if pain travels below the elbow"], text: "Thumbs up, raise both arms in a V up to shoulder height.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall push-up", dosage: {repetitions: 8, frequency: "every other day"}, stop_conditions: ["Stop if pain travels below the elbow"], text: "With hands on the wall at chest height, bend the elbows and push away.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Thumbs up, raise both arms in a V all the way overhead."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Side-lying internal rotation"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Change to 1 kg after three sessions."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Upright row"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do fewer reps if pain travels below the elbow"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if pain spreads below the elbow"}
    wordings:
    - [c1, technique, "Lie on your pain-free side and slowly turn the top forearm toward the ceiling.", "Lie on your painful side and slowly turn the top forearm toward the ceiling.", contradicted, "Lie on your pain-free side"]
    - [c1, technique, "With a towel under your elbow, rotate the forearm up, then lower and relax.", "With a towel under your wrist, rotate the forearm up, then lower and relax.", contradicted, "a rolled towel under the top elbow"]
    - [c1, technique, "Keep the elbow bent as you lift the can with control.", "Keep the elbow straight as you lift the can with control.", contradicted, "Keep that elbow bent to a right angle"]
    - [c1, technique, "Turn the forearm up, then lower it more slowly than it rose.", "Turn the forearm up, then lower it more quickly than it rose.", contradicted, "Lower it more slowly than you lifted it"]
    - [c2, technique, "Stand tall and raise both arms in a V with thumbs up.", "Stand tall and raise both arms in a V with thumbs down.", contradicted, "thumbs up and elbows straight"]
    - [c2, technique, "Set the shoulder blades, then lift your straight arms smoothly.", "Lift your straight arms smoothly, then set the shoulder blades.", contradicted, "Set your shoulder blades first"]
    - [c2, technique, "Raise your arms in a wide V to shoulder height with nothing in your hands.", "Raise your arms in a wide V to shoulder height with weights in your hands.", contradicted, "Stand with empty hands"]
    - [c2, technique, "Lift both arms slowly, stopping at or below shoulder level.", "Lift both arms slowly, stopping well above shoulder level.", contradicted, "no higher than your shoulders"]
    - [c3, technique, "Place your hands on the wall at chest height and bend your elbows slowly.", "Place your hands on the wall at head height and bend your elbows slowly.", contradicted, "hands on the wall at chest height"]
    - [c3, technique, "Lower toward the wall with elbows close to your ribs, then push back.", "Lower toward the wall with elbows flared from your ribs, then push back.", contradicted, "keeping them close to your ribs"]
    - [c3, technique, "Keep your body in line and exhale as you press away.", "Keep your body in line and hold your breath as you press away.", contradicted, "breathe out as you push away"]
    - [c1, progression, "Use 1 kg after three sessions free of night pain.", "Use 1 kg after one session free of night pain.", unsupported, "three sessions with no night pain"]
    - [c2, progression, "Lift to eye level when shoulder height no longer hurts.", "Lift to eye level while shoulder height still hurts.", contradicted, "Once shoulder height is painless"]
    - [c3, progression, "Progress to the kitchen counter once 8 feel easy.", "Progress to the kitchen floor once 8 feel easy.", contradicted, "move to the kitchen counter"]
    - [c3, progression, "Go from the counter to the floor after your physio has checked you.", "Go from the counter to the floor before your physio has checked you.", contradicted, "until your physio has checked you"]
    - [c1, action, "Side-lying outward shoulder rotation", "Side-plank outward shoulder rotation", unsupported, "side-lying external rotation"]
    - [c2, action, "Standing V raise", "Prone Y raise", unsupported, "scaption"]
    - [c3, action, "Standing wall press-up", "One-arm wall press-up", unsupported, "wall push-up"]
- id: mixed-v-012
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "脑卒中偏瘫居家训练方案"
    text: |-
      本方案旨在维持关节活动度，提高转移能力。每天训练2次，出现头晕应立即停止。
      第一阶段（卧床期）：由家属帮助翻身，每2小时一次。
      第二阶段（能独立坐稳后）：
      1. 双手交握上举。仰卧，十指交叉，患侧拇指放在上面。肘关节伸直，由健侧手带动患侧手慢慢举起，举到与身体垂直即可，再放回腹部。做10次。肩部不痛时，可改为坐着做。
      2. 坐位重心转移。坐在床边，双脚踩地，患侧手掌撑在床面。身体缓慢移向患侧，停3秒再回正，眼睛平视前方。家属站在患侧保护。做8次。能自己回正后，可加上伸手取杯子。
      3. 坐站训练。坐在稳固的椅子上，双脚后收到膝盖后方。先前倾躯干，再抬臀站起，两腿均匀负重，起身时呼气。做5次。连续三天站得稳，可增加到8次；经治疗师评估后，可换用较矮的椅子。
      第三阶段：步行和上下楼梯，另行指导。禁止做滑轮吊环拉肩。社区康复站编印。
  claims:
  - {claim_id: c1, title: "双手交握上举", goal: "维持关节活动度", dosage: {repetitions: 10, frequency: "每天2次"}, stop_conditions: ["头晕立即停止"], text: "能独立坐稳后进行。仰卧十指交叉，由健手带动患手直臂上举。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位重心转移", dosage: {repetitions: 8, frequency: "每天2次"}, stop_conditions: ["头晕立即停止"], text: "能独立坐稳后进行。家属在患侧保护，坐床边把身体慢慢移向患侧再回正。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐站训练", goal: "提高转移能力", dosage: {repetitions: 5, frequency: "每天2次"}, progression: "连续三天站稳后增至8次。", stop_conditions: ["头晕立即停止"], text: "能独立坐稳后进行。双脚后收，躯干前倾后站起，两腿均匀负重。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "能独立坐稳后进行。家属在健侧保护，坐床边把身体慢慢移向患侧再回正。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时一次"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "滑轮吊环拉肩"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "连续三天站稳后增至15次。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善吞咽功能"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕时扶着椅子继续"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现头晕应立即停止"}
    wordings:
    - [c1, technique, "躺好后十指交叉，患侧拇指在上，缓缓举起双手。", "躺好后十指交叉，健侧拇指在上，缓缓举起双手。", contradicted, "患侧拇指放在上面"]
    - [c1, technique, "伸直肘部，用健手带着患手慢慢上举。", "弯曲肘部，用健手带着患手慢慢上举。", contradicted, "肘关节伸直"]
    - [c1, technique, "双手举到与身体垂直，再放回腹部放松。", "双手举到贴住头顶床面，再放回腹部放松。", contradicted, "举到与身体垂直即可"]
    - [c1, technique, "仰卧交握双手，由健侧带动患侧平稳举起。", "仰卧交握双手，由患侧带动健侧平稳举起。", contradicted, "由健侧手带动患侧手慢慢举起"]
    - [c2, technique, "在床边坐正，双脚踩地，慢慢把重心移向患侧。", "在床边坐正，双脚悬空，慢慢把重心移向患侧。", contradicted, "坐在床边，双脚踩地"]
    - [c2, technique, "患手撑床，身体移向患侧，稍停后回正。", "患手撑床，身体移向健侧，稍停后回正。", contradicted, "身体缓慢移向患侧"]
    - [c2, technique, "双眼平视，有控制地侧移身体再坐正。", "双眼闭上，有控制地侧移身体再坐正。", contradicted, "眼睛平视前方"]
    - [c3, technique, "坐稳后把双脚往后收，前倾身体站起。", "坐稳后把双脚往前伸，前倾身体站起。", contradicted, "双脚后收到膝盖后方"]
    - [c3, technique, "躯干先前倾，然后抬臀慢慢站直。", "先抬臀，然后躯干前倾慢慢站直。", contradicted, "先前倾躯干，再抬臀站起"]
    - [c3, technique, "从椅子上平稳站起，体重由两腿平均承担。", "从椅子上平稳站起，体重由健腿单独承担。", contradicted, "两腿均匀负重"]
    - [c3, technique, "身体前倾，一边呼气一边起身。", "身体前倾，一边屏气一边起身。", contradicted, "起身时呼气"]
    - [c1, progression, "肩膀不痛的话，可换成坐位练习。", "肩膀不痛的话，可换成站位练习。", unsupported, "肩部不痛时，可改为坐着做"]
    - [c2, progression, "可以自行回正后，加入伸手拿杯子的动作。", "还不能自行回正时，加入伸手拿杯子的动作。", contradicted, "能自己回正后"]
    - [c3, progression, "连着三天都能站稳，再加到8次。", "三天后再加到8次。", unsupported, "连续三天站得稳"]
    - [c3, progression, "治疗师评估过后，可改用矮一些的椅子。", "自己觉得可以后，可改用矮一些的椅子。", unsupported, "经治疗师评估后"]
    - [c1, action, "十指交叉举臂", "十指交叉负重举臂", unsupported, "双手交握上举"]
    - [c2, action, "床边坐位侧移重心", "床边站位侧移重心", unsupported, "坐位重心转移"]
    - [c3, action, "椅子起立练习", "单腿椅子起立练习", unsupported, "坐站训练"]
