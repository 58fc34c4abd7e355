- id: en-l-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "I quit crunches: the core routine I give my clients"
    text: |-
      Every January somebody asks me for a thousand-crunch challenge, and every January I say no. Your core's main job is to hold your spine steady while your arms and legs move, so this routine builds trunk endurance and stability instead. Do it three times a week and take 45 seconds between sets. One rule: if your lower back starts to hurt, stop.

      First up, the dead bug. Lie on your back with your arms pointing at the ceiling and your hips and knees bent to right angles. Press your low back lightly into the floor. Now lower one arm and the opposite leg until they hover above the ground. Come back and swap. I like 3 sets of 6 per side. When your back stays down for every rep, hold a 1 kg weight in each hand.

      Next, the side plank from the knees. Lie on your side with your elbow right under your shoulder and your knees bent. Lift your hips until you make a straight line from head to knees. Don't let your top hip roll backward. Hold for 20 seconds, twice on each side. Skip it if you've recently dislocated a shoulder.

      Then the Pallof press. Anchor a band at chest height and stand side-on to it. Hold it at your breastbone with both hands. Push your hands straight out in front and refuse to let the band turn you. Bring them back slowly. Go for 2 sets of 10 each side.

      Got time left? Suitcase carries, 40 seconds per hand, make a nice finisher. My neighbour swears by the ab wheel, but that's a story for another post.

      Share this post | 23 comments | Join the newsletter
  claims:
  - {claim_id: c1, title: "死虫式", goal: "提高躯干稳定性", dosage: {sets: 3, repetitions: "每侧6次", frequency: "每周3次", rest: "45秒"}, progression: "每次动作腰部都能贴地后，双手各握1公斤重物", stop_conditions: ["腰部疼痛时停止"], text: "仰卧，双臂指向天花板，屈髋屈膝90度。腰部轻贴地面，放下一侧手臂和对侧腿至接近地面，再换边。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跪姿侧平板支撑", goal: "增强核心耐力", dosage: {repetitions: "每侧2次", duration: "保持20秒", frequency: "每周3次"}, stop_conditions: ["腰部疼痛时停止"], contraindications: ["近期肩关节脱位"], text: "屈膝侧卧，肘在肩正下方，抬髋使头到膝成一直线，上方髋部不要后翻。", evidence_ids: [E1]}
  - {claim_id: c3, title: "帕洛夫推", dosage: {sets: 2, repetitions: "每侧10次"}, stop_conditions: ["腰部疼痛时停止"], text: "弹力带固定在胸口高度，侧对固定点站立，双手从胸前向前推出，身体不要被带转，再慢慢收回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧，双臂指向天花板，屈髋屈膝90度。腰部轻贴地面，放下一侧手臂和同侧腿至接近地面，再换边。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "每次动作腰部都能贴地后，双手各握5公斤重物"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持40秒"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Skip it if you've recently dislocated a shoulder"}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "健腹轮"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰部疼痛时放慢速度继续"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正脊柱侧弯"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    wordings:
    - [c1, technique, "腰轻压地面，对角的手脚下放到悬空位置。", "腰拱离地面，对角的手脚下放到悬空位置。", contradicted, "Press your low back lightly into the floor"]
    - [c2, technique, "用肩下的手肘支撑，把骨盆撑起，身体保持笔直。", "用肩下的手肘支撑，把骨盆撑起，再上下摆动上方的腿。", unsupported, "Lift your hips until you make a straight line"]
    - [c3, technique, "两手向正前方伸直，抵抗弹力带的旋转力。", "两手向正前方伸直，顺着弹力带转动上身。", contradicted, "refuse to let the band turn you"]
    - [c3, technique, "身体侧面朝向齐胸的固定点，两手把带子握在胸骨前。", "身体背面朝向齐踝的固定点，两手把带子握在胸骨前。", contradicted, "Anchor a band at chest height and stand side-on to it"]
    - [c1, goal, "四肢活动时稳住脊柱", "减少腰腹部位的脂肪", unsupported, "hold your spine steady while your arms and legs move"]
    - [c2, goal, "让躯干肌肉更持久", "让肩关节更加灵活", unsupported, "builds trunk endurance"]
    - [c1, progression, "全程背不离地时，每只手加1千克负重", "全程背不离地时，改在泡沫轴上完成", unsupported, "hold a 1 kg weight in each hand"]
    - [c2, contraindication, "肩膀刚脱臼过的人不要做", "肩膀刚脱臼过的人也能做", contradicted, "recently dislocated a shoulder"]
    - [c3, repetitions, "左右各十下", "左右各二十五下", unsupported, "2 sets of 10 each side"]
    - [c2, frequency, "一周练三回", "一周练六回", unsupported, "three times a week"]
- id: en-l-008
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Pelvic floor exercises for men: your questions"
    text: |-
      Why have I been given these? After the prostate is removed many men leak urine for a while. Training the muscles underneath the bladder helps you become dry sooner.

      When can I begin? Do not exercise while the catheter is still in. Stop and ring your specialist nurse if you see fresh blood in your urine.

      How do I do a slow squeeze? Sit upright on a firm chair with your knees apart. Imagine stopping your urine and shortening the penis. You should feel the scrotum lift a little. Don't clench your buttocks or hold your breath. After surgery, hold for 5 seconds and do 6 squeezes, 3 times a day. Men who are still waiting for their operation should hold for 10 seconds and do 12 squeezes.

      Is more better? No. Tired muscles leak more, so do no more than 4 sessions a day. Once you are dry when sitting, do the slow squeezes standing.

      What is the knack? It is a squeeze timed to stop a leak. Tighten the muscles just before you cough, lift or get out of a chair. Keep them tight during the effort and relax afterwards.
  - evidence_id: E2
    title: "General activity after prostate surgery"
    text: |-
      Should I be walking? Yes. A gentle walk of 15 minutes every day helps your energy come back and keeps the bowels regular. Choose a flat route near home and wear supportive shoes. Turn it into a 25 minute walk when you no longer feel tired afterwards. Stop if you get calf pain or chest pain.

      What about my bike? Avoid cycling for now because the saddle presses on the healing area. Shoulder rolls, 10 at a time, are fine if you feel stiff. Pad supplies: 01632 960 871.
  claims:
  - {claim_id: c1, title: "Slow pelvic floor squeeze", goal: "Regain continence sooner after prostate surgery", dosage: {repetitions: 6, duration: "hold 5 seconds", frequency: "3 times a day"}, progression: "Do them standing once you stay dry in sitting", stop_conditions: ["Stop and call your nurse if there is fresh blood in the urine"], contraindications: ["Catheter still in place"], text: "After your operation, sit tall with knees apart and squeeze as if stopping urine. Keep your buttocks relaxed and keep breathing.", evidence_ids: [E1]}
  - {claim_id: c2, title: "The knack", goal: "Prevent leaks on effort", stop_conditions: ["Stop and call your nurse if there is fresh blood in the urine"], contraindications: ["Catheter still in place"], text: "Squeeze your pelvic floor just before coughing, lifting or standing up, hold through the effort and then let go.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking", goal: "Restore energy", dosage: {duration: "15 minutes", frequency: "daily", intensity: "gentle"}, progression: "Increase to 25 minutes when walks no longer leave you tired", stop_conditions: ["Calf pain", "Chest pain"], text: "Walk a level route close to home in supportive shoes.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 12, duration: "hold 10 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "8 times a day"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Relax your pelvic floor just before coughing, lifting or standing up, stay loose through the effort and then squeeze."}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cycling"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Calf pain"]}, quote: "Stop if you get calf pain or chest pain"}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be started with the catheter still in"]}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Increase to 25 minutes"}}
    wordings:
    - [c1, technique, "Seated on a hard chair, pull up as though cutting off the flow.", "Seated on a hard chair, bear down as though speeding up the flow.", contradicted, "Imagine stopping your urine"]
    - [c1, technique, "Feel for a slight scrotal lift while your glutes stay loose.", "Feel for a slight scrotal lift while your glutes grip hard.", contradicted, "Don't clench your buttocks"]
    - [c2, technique, "Brace the muscles ahead of a cough and release when it is over.", "Cross your legs ahead of a cough and bend forward until it is over.", unsupported, "Tighten the muscles just before you cough"]
    - [c3, technique, "Put on sturdy footwear and stick to flat local paths.", "Put on sturdy footwear and head for hilly distant trails.", contradicted, "Choose a flat route near home"]
    - [c1, goal, "Shorten the period of urine leakage", "Lower the chance of cancer returning", unsupported, "helps you become dry sooner"]
    - [c3, goal, "Promote regular bowel movements", "Promote deeper sleep at night", unsupported, "keeps the bowels regular"]
    - [c1, progression, "Practise on your feet after seated leaks have stopped", "Practise while jogging after seated leaks have stopped", unsupported, "do the slow squeezes standing"]
    - [c3, duration, "a quarter of an hour", "three quarters of an hour", unsupported, "15 minutes every day"]
    - [c1, stop_condition, "Cease and phone the nurse if you pass new blood", "Drink more and carry on if you pass new blood", contradicted, "if you see fresh blood in your urine"]
    - [c3, intensity, "easy pace", "vigorous pace", contradicted, "A gentle walk"]
- id: en-l-009
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Upper body machine circuit: member card"
    text: |-
      This circuit is for new members who want to build upper body strength and muscle. Use it on 3 non-consecutive days a week. Pick a load that leaves about 2 repetitions in reserve, and rest 60 seconds between sets. Stop if you have chest pain or a pinching pain in the shoulder. Do not use the circuit if you have uncontrolled high blood pressure.

      | Exercise | How to do it | Sets | Reps | Moving on |
      |---|---|---|---|---|
      | Lat pulldown | Fix your thighs under the pads. Take the bar with an overhand grip a bit wider than your shoulders. Lean back slightly and pull it to your upper chest, never behind your neck. Let it rise slowly until your arms are long. | 3 | 10 | Go up one plate when the last set feels easy |
      | Seated cable row | Sit with your feet on the plate and knees a little bent. Keep your trunk upright without rocking. Pull the handle to your lower ribs and squeeze your shoulder blades together. Return under control. | 2 | 12 | - |
      | Machine chest press | Set the seat so the handles are level with the middle of your chest. Keep your back against the pad. Breathe out and push forward, stopping just short of locking your elbows. Come back slowly. | 4 | 8 | Change to dumbbells after an instructor has checked your form |
      | Triceps pushdown | Keep your elbows at your sides and straighten your arms. | 2 | 15 | - |
      | Face pull | - | 1 | 20 | - |

      Please wipe the machines after use. Lockers are emptied every night. Book a free review at the front desk.
  claims:
  - {claim_id: c1, title: "Lat pulldown", goal: "Build upper body strength", dosage: {sets: 3, repetitions: 10, rest: "60 seconds", frequency: "3 days a week"}, progression: "Add one plate when the final set is easy", stop_conditions: ["Chest pain", "Pinching shoulder pain"], contraindications: ["Uncontrolled hypertension"], text: "With thighs secured and a wide overhand grip, lean back a little and draw the bar to your upper chest. Release slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated cable row", goal: "Gain upper body muscle", dosage: {sets: 2, repetitions: 12, intensity: "about 2 reps in reserve"}, stop_conditions: ["Chest pain", "Pinching shoulder pain"], contraindications: ["Uncontrolled hypertension"], text: "Sit tall and row the handle to your lower ribs, drawing the shoulder blades together. Avoid rocking.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Machine chest press", dosage: {sets: 4, repetitions: 8, rest: "60 seconds"}, progression: "Switch to dumbbells once an instructor has checked your technique", stop_conditions: ["Chest pain", "Pinching shoulder pain"], contraindications: ["Uncontrolled hypertension"], text: "With handles at mid-chest and your back on the pad, exhale and press without locking the elbows.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Face pull", dosage: {sets: 1, repetitions: 20}, stop_conditions: ["Chest pain", "Pinching shoulder pain"], contraindications: ["Uncontrolled hypertension"], text: "Pull the cable toward your face and return with control.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With thighs secured and a wide overhand grip, lean back a little and draw the bar behind your neck. Release slowly."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Barbell upright row"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Switch to dumbbells"}}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "Add a set every week up to five sets"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 days a week"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have uncontrolled high blood pressure"}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 32}}}
    wordings:
    - [c1, technique, "Hold the bar palms forward and bring it down to collarbone level.", "Hold the bar palms toward you and bring it down to waist level.", contradicted, "pull it to your upper chest"]
    - [c2, technique, "Keep your torso still as you bring the grip to the bottom of your rib cage.", "Swing your torso back as you bring the grip to the bottom of your rib cage.", contradicted, "Keep your trunk upright without rocking"]
    - [c3, technique, "Push out on an exhale and finish with the elbows slightly soft.", "Push out on an exhale and finish with the elbows fully locked.", contradicted, "stopping just short of locking your elbows"]
    - [c3, technique, "Adjust the seat to put the grips at chest height and stay in contact with the backrest.", "Adjust the seat to put the grips at ear height and stay in contact with the backrest.", contradicted, "level with the middle of your chest"]
    - [c1, goal, "Get stronger above the waist", "Fix a forward head posture", unsupported, "build upper body strength"]
    - [c2, goal, "Add muscle mass to the upper body", "Relieve chronic tension headaches", unsupported, "upper body strength and muscle"]
    - [c2, intensity, "finish with around two reps left in the tank", "finish with no reps left in the tank", contradicted, "about 2 repetitions in reserve"]
    - [c1, progression, "Move the pin one plate heavier if your last set is no challenge", "Move the pin three plates heavier if your last set is no challenge", unsupported, "Go up one plate"]
    - [c3, action, "Seated chest press machine", "Decline barbell bench press", unsupported, "Machine chest press"]
    - [c4, contraindication, "High blood pressure that is not under control", "Diabetes that is not under control", unsupported, "uncontrolled high blood pressure"]
