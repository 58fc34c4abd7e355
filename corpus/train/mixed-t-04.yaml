- id: mixed-t-010
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "慢阻肺呼吸锻炼问答"
    text: |-
      问：得了慢阻肺，练呼吸有什么用？
      答：坚持练习能减轻活动时的气短，也能让膈肌更有力。不过正在急性加重或者有咯血的病人，下面两项都不要练。
      问：缩唇呼吸怎么做？
      答：坐好，肩膀放松，闭上嘴用鼻子吸气，心里数两下；再把嘴唇缩成吹口哨的样子，慢慢呼气，数四下，不要用力猛吹。每次5分钟，每天4次。坐着练熟以后，可以在平地散步时配合使用。
      问：腹式呼吸呢？
      答：半躺在床上，膝下垫个枕头，一只手放胸口，一只手放肚子。吸气时肚子鼓起来，呼气时肚子瘪下去，胸口尽量不动。每次10分钟，每天2次。
      问：什么时候该停？
      答：练习中如果嘴唇发紫、心慌，或者血氧低于88%，要马上停下来，并联系医生。网上流行的吹气球，我们这里不作介绍。
  claims:
  - {claim_id: c1, title: "Pursed-lip breathing", goal: "Be less breathless during activity", dosage: {duration: "5 minutes", frequency: "4 times a day"}, progression: "Once it is familiar sitting, use it while walking on the flat", stop_conditions: ["Stop and contact your doctor for blue lips, palpitations or oxygen below 88%"], contraindications: ["Acute flare-up", "Coughing up blood"], text: "Sit with relaxed shoulders. Breathe in through your nose for two counts and gently out through pursed lips for four.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Diaphragmatic breathing", goal: "Strengthen the diaphragm", dosage: {duration: "10 minutes", frequency: "twice a day"}, stop_conditions: ["Stop and call the doctor if your lips turn blue, your heart races or saturation falls under 88%"], contraindications: ["Not during an exacerbation or if you are coughing blood"], text: "Recline with one hand on your chest and one on your belly. Let the belly rise as you inhale and sink as you exhale, keeping the chest still.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Acute flare-up"]}, quote: "有咯血的病人"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the doctor if your lips turn blue or saturation falls under 88%"]}, quote: "心慌"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with relaxed shoulders. Breathe in through your mouth for two counts and gently out through pursed lips for four."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Recline with one hand on your chest and one on your belly. Let the belly sink as you inhale and rise as you exhale, keeping the chest still."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and contact your doctor for blue lips, palpitations or oxygen below 80%"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Once it is familiar sitting, use it while walking uphill"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Balloon blowing"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    wordings:
    - [c1, technique, "Make the out-breath twice as long as the in-breath", "Make the in-breath twice as long as the out-breath", contradicted, "慢慢呼气，数四下"]
    - [c1, technique, "Shape your mouth as if to whistle and let the air out softly", "Shape your mouth as if to whistle and blast the air out hard", contradicted, "不要用力猛吹"]
    - [c2, technique, "Lie propped up with a cushion beneath your knees", "Lie face down with a cushion beneath your hips", contradicted, "半躺在床上，膝下垫个枕头"]
    - [c2, technique, "Breathe so that the tummy moves and the chest stays quiet", "Breathe so that the chest moves and the tummy stays quiet", contradicted, "胸口尽量不动"]
    - [c1, goal, "Get less puffed when moving about", "Get off your inhalers for good", unsupported, "减轻活动时的气短"]
    - [c2, goal, "Give the diaphragm more power", "Give the heart muscle more power", unsupported, "让膈肌更有力"]
    - [c1, progression, "After mastering it in a chair, take it into level strolls", "Before mastering it in a chair, take it into level strolls", contradicted, "坐着练熟以后"]
    - [c2, stop_condition, "Bluish lips mean stop now and get in touch with a doctor", "Bluish lips mean pause a minute and then start again", contradicted, "嘴唇发紫"]
    - [c1, contraindication, "Leave it out while your COPD is flaring", "Do it more often while your COPD is flaring", contradicted, "正在急性加重"]
    - [c2, frequency, "two sessions daily", "four sessions daily", unsupported, "每次10分钟，每天2次"]
- id: mixed-t-011
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "rotator_cuff_basic"
    text: |-
      programme: Rotator cuff, basic level
      aim: strengthen the cuff and make reaching overhead less painful
      exercises:
        - name: Band external rotation
          steps:
            - Stand side-on to a door with the sore arm furthest from it.
            - Bend the elbow to a right angle and tuck a towel under it.
            - Turn the forearm away from your stomach without dropping the towel.
            - Come back slowly.
          dose: 3 sets of 10, three times a week
          next: use a firmer band when there is no soreness the next morning
        - name: Scaption raise
          steps:
            - Stand with arms by your sides and thumbs pointing up.
            - Lift the arms diagonally forwards, no higher than the shoulders.
            - Lower slowly.
          dose: 2 sets of 12, three times a week
        - name: Wall push-up
          dose: 15 times
      stop_all_if: [sudden weakness of the arm, pain above 4 out of 10, pins and needles]
      not_for: [cuff repair surgery in the last 3 months]
  claims:
  - {claim_id: c1, title: "弹力带肩外旋", goal: "增强肩袖力量", dosage: {sets: 3, repetitions: 10, frequency: "每周3次"}, progression: "第二天早上不酸痛时换更紧的弹力带", stop_conditions: ["手臂突然无力", "疼痛超过4分（满分10分）", "出现针刺样麻感"], contraindications: ["肩袖修补术后3个月内"], text: "侧对门站立，患臂在远离门的一侧，屈肘90度夹住毛巾，前臂向外转开后慢慢收回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肩胛平面上举", goal: "减轻举手过头时的疼痛", dosage: {sets: 2, repetitions: 12, frequency: "每周3次"}, stop_conditions: ["手臂突然无力、疼痛超过4/10或发麻时停止"], contraindications: ["近3个月做过肩袖修补手术"], text: "站立，拇指朝上，双臂向斜前方抬起，不高于肩，再缓慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛超过4分（满分10分）", "出现针刺样麻感"]}, quote: "sudden weakness of the arm"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "cuff repair surgery in the last 3 months"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "站立，拇指朝下，双臂向斜前方抬起，不高于肩，再缓慢放下。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "侧对门站立，患臂在靠近门的一侧，屈肘90度夹住毛巾，前臂向外转开后慢慢收回。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {text: "站立，拇指朝上，双臂向斜前方抬起，举过头顶，再缓慢放下。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带肩内旋"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["手臂突然无力、疼痛超过7/10或发麻时停止"]}}
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {goal: "供肩袖修补术后第一个月的患者增强肩袖力量"}}
    wordings:
    - [c1, technique, "肘下的毛巾不能掉，小臂朝远离肚子的方向转", "肘下的毛巾不能掉，小臂朝贴近肚子的方向拉", contradicted, "Turn the forearm away from your stomach"]
    - [c1, technique, "身体一侧朝门，胳膊肘弯成直角", "身体一侧朝门，胳膊肘完全伸直", contradicted, "Bend the elbow to a right angle"]
    - [c2, technique, "两臂沿前外侧方向抬，最多到肩膀高度", "两臂沿后外侧方向抬，最多到肩膀高度", contradicted, "Lift the arms diagonally forwards"]
    - [c2, technique, "从体侧竖着大拇指抬臂，再慢慢落回", "从体侧竖着大拇指抬臂，再快速甩回", contradicted, "thumbs pointing up"]
    - [c1, goal, "把肩袖肌群练得更有力", "把圆肩驼背纠正过来", unsupported, "strengthen the cuff"]
    - [c2, goal, "够高处东西时少疼一些", "侧身睡觉时少疼一些", unsupported, "make reaching overhead less painful"]
    - [c1, progression, "次日晨起没有酸痛，就加大带子阻力", "次日晨起还有酸痛，就加大带子阻力", contradicted, "when there is no soreness the next morning"]
    - [c2, stop_condition, "胳膊忽然使不上劲就中止", "胳膊忽然使不上劲就少做几个", contradicted, "sudden weakness of the arm"]
    - [c1, contraindication, "肩袖缝合还不到三个月的不适合", "肩袖缝合满三周的就适合", contradicted, "cuff repair surgery in the last 3 months"]
    - [c2, repetitions, "每组十二个", "每组十五个", unsupported, "2 sets of 12"]
- id: mixed-t-012
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "盆底肌收缩"
    text: |-
      【名称】盆底肌收缩（凯格尔运动）
      【作用】减少产后咳嗽、打喷嚏时的漏尿。
      【步骤】先排空膀胱，仰卧屈膝。像忍住小便那样，把会阴向上、向内收紧，臀部和大腿保持放松，正常呼吸，然后完全松开。不要在排尿过程中练习。
      【用量】每次收紧5秒，做10次，每天3遍。
      【进阶】躺着能轻松完成后，改为坐着练。
      【停止】阴道出血增多或盆腔疼痛时停止。
      【禁忌】留置导尿管期间不做。
  - evidence_id: E2
    title: "骨盆后倾"
    text: |-
      【名称】仰卧骨盆后倾
      【作用】缓解产后腰酸，唤醒深层腹肌。
      【步骤】仰卧，双脚踩在垫子上。呼气时轻轻收小腹，让腰贴向垫子，臀部不离开垫面；吸气时回到原位。
      【用量】每组12次，2组，每天1遍。
      【停止】剖宫产伤口有牵扯痛，或腹部中线鼓起时停止。
      【相关条目】臀桥、猫式伸展。
  claims:
  - {claim_id: c1, title: "Kegel exercise", goal: "Leak less when coughing or sneezing after childbirth", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, progression: "Move to sitting once lying is easy", stop_conditions: ["Increased vaginal bleeding", "Pelvic pain"], contraindications: ["While a urinary catheter is in place"], text: "Empty your bladder and lie with knees bent. Draw the pelvic floor up and in with buttocks and thighs relaxed, then let go fully.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Posterior pelvic tilt", goal: "Relieve postnatal backache", dosage: {sets: 2, repetitions: 12, frequency: "once a day"}, stop_conditions: ["Stop if your caesarean wound pulls painfully or the midline of your belly bulges"], text: "Lie on your back. As you exhale, draw in your lower belly and flatten your back to the mat, keeping your bottom down. Inhale to return.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "留置导尿管期间不做"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if your caesarean wound pulls painfully"]}, quote: "腹部中线鼓起时停止"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Empty your bladder and lie with knees bent. Push the pelvic floor down and out with buttocks and thighs relaxed, then let go fully."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back. As you exhale, draw in your lower belly and flatten your back to the mat, lifting your bottom up. Inhale to return."}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to squatting once lying is easy"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["May be done with a urinary catheter in place"]}}
    wordings:
    - [c1, technique, "Squeeze as though holding in urine while your bottom stays soft", "Squeeze as though holding in urine while your bottom clenches", contradicted, "臀部和大腿保持放松"]
    - [c1, technique, "Practise after going to the toilet, never mid-flow", "Practise while going to the toilet, stopping mid-flow", contradicted, "不要在排尿过程中练习"]
    - [c2, technique, "Press the low back down on the out-breath and release on the in-breath", "Press the low back down on the in-breath and release on the out-breath", contradicted, "呼气时轻轻收小腹，让腰贴向垫子"]
    - [c2, technique, "Lie face up with both feet planted and lightly tighten the tummy", "Lie face up with both feet raised and lightly tighten the tummy", contradicted, "双脚踩在垫子上"]
    - [c1, goal, "Fewer urine leaks with a cough or sneeze", "Fewer urine infections after the birth", unsupported, "减少产后咳嗽、打喷嚏时的漏尿"]
    - [c2, goal, "Switch the deep abdominals back on", "Make the stretch marks fade away", unsupported, "唤醒深层腹肌"]
    - [c1, progression, "When it takes little effort lying down, try it seated", "When it takes little effort lying down, add vaginal weights", unsupported, "改为坐着练"]
    - [c1, stop_condition, "Discontinue if vaginal bleeding gets heavier", "Halve the squeezes if vaginal bleeding gets heavier", contradicted, "阴道出血增多"]
    - [c1, contraindication, "Not while you are catheterised", "Not while you are breastfeeding", unsupported, "留置导尿管期间不做"]
    - [c2, repetitions, "a dozen per set", "two dozen per set", unsupported, "每组12次"]
