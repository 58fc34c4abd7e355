- id: mixed-b-031
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      🤰 **Second trimester, still moving**

      By week 18 the nausea had lifted and my back had started grumbling. My midwife's shortlist:

      > **Cat-cow** eases a stiff lower back. Hands under shoulders, round the spine, then return to flat. I do 8-10 slow rounds every morning.

      > **Clamshells**: on your side, feet together, open the top knee. 2 sets of 14. Too easy? Mini band above the knees.

      > **Stationary cycling**: already active before pregnancy? 30 minutes. New to exercise? 10 minutes. Either way keep the effort moderate, never hard.

      🛑 None of these are for you if you have placenta praevia or ruptured membranes. Stop right away for vaginal bleeding or regular contractions.
  claims:
  - {claim_id: c1, title: "Cat-cow", goal: "Ease lower back stiffness", dosage: {repetitions: 8, frequency: "every morning"}, contraindications: ["Placenta praevia", "Ruptured membranes"], stop_conditions: ["Vaginal bleeding", "Regular contractions"], text: "With hands below the shoulders, slowly round your back and come back to flat.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Clamshells", dosage: {sets: 2, repetitions: 14}, progression: "If too easy, add a mini band above the knees.", contraindications: ["Placenta praevia", "Ruptured membranes"], stop_conditions: ["Vaginal bleeding", "Regular contractions"], text: "Lie on one side and lift the upper knee while the feet stay together.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Stationary bike", dosage: {duration: "10 minutes", intensity: "moderate"}, contraindications: ["Placenta praevia", "Ruptured membranes"], stop_conditions: ["Vaginal bleeding", "Regular contractions"], text: "This length is for those new to exercise.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "If too easy, add a mini band around the ankles."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Turn a breech baby"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Side-plank clamshells"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Gentle enough to do with placenta praevia", "Ruptured membranes"]}}
- id: mixed-b-032
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      Table 3. Junior netball ankle sprain, return-to-court block

      | | Ankle alphabet | Band eversion | Single-leg balance |
      |---|---|---|---|
      | Purpose | restore range | peroneal strength | proprioception |
      | Cue | write with the big toe, shin still | turn the sole outward, knee still | soft knee, beside a wall |
      | Sets | 2 | 3 | 4 |
      | Reps / time | A to Z | 15 | 25 s |
      | Rest | - | 45 s | 20 s |
      | Next step | - | - | on a cushion, once steady for all sets |

      Players should stop any drill if swelling increases or the ankle gives way. Wobble boards were not assessed.
  claims:
  - {claim_id: c1, title: "Ankle alphabet", goal: "Restore range of motion", dosage: {sets: 2}, stop_conditions: ["Increased swelling", "Ankle gives way"], text: "Trace A to Z with your big toe, without moving the shin.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Band eversion", goal: "Strengthen the peroneals", dosage: {sets: 3, repetitions: 15, rest: "45 seconds"}, stop_conditions: ["Increased swelling", "Ankle gives way"], text: "Keep the knee still as you turn the sole out.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Single-leg balance", goal: "Proprioception", dosage: {sets: 4, duration: "25 seconds", rest: "20 seconds"}, progression: "Stand on a cushion when you are steady in every set.", stop_conditions: ["Increased swelling", "Ankle gives way"], text: "Balance next to a wall with the knee slightly bent.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Stand on a cushion."}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times daily"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "100 seconds per set"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Increased swelling"]}, quote: "the ankle gives way"}
- id: mixed-b-033
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Keeping your neck and jaw moving during radiotherapy"
    text: |-
      Treatment can make the soft tissues tighten, sometimes months afterwards. A few minutes of practice, twice a day for each exercise, helps.

      Head turns
      Look over one shoulder as far as is comfortable. Count to five. Do 4 to each side.

      Side tilts
      Take your ear towards your shoulder. Do not pull with your hand. Hold for 10 seconds, 3 to each side.

      Stop either neck exercise if you feel light-headed.
  - evidence_id: E2
    text: |-
      Effortful swallow
      This keeps the throat muscles strong. Gather a little saliva, press your tongue to the roof of the mouth and swallow as hard as you can. Ten swallows is one session; do no more than 15 in a row. Stop if you begin to cough or choke. Your speech therapist will see you weekly in the treatment centre.
  claims:
  - {claim_id: c1, title: "Head turns", dosage: {repetitions: "4 each side", frequency: "twice daily"}, stop_conditions: ["Light-headedness"], text: "Turn to look over your shoulder within comfort and stay for a count of five.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Neck side tilts", dosage: {repetitions: "3 each side", duration: "10 seconds", frequency: "twice daily"}, stop_conditions: ["Light-headedness"], text: "Tip your ear toward the shoulder without pulling on your head.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Effortful swallow", goal: "Maintain throat muscle strength", dosage: {repetitions: 10}, stop_conditions: ["Coughing or choking"], text: "Collect some saliva, push your tongue against your palate and swallow with full force.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Tip your ear toward the shoulder and pull it closer with your hand."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 25}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 seconds"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Practise with mouthfuls of dry toast after a week."}}
- id: mixed-b-034
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "公园晨练课录音整理"
    text: |-
      王教练：叔叔阿姨们站开一点啊，咱们先来云手，重心左右慢慢倒，眼睛跟着手走，这个练的是协调性，来回十六次。
      学员：我看别人拿后背撞树呢。
      王教练：撞树可别学，伤脊柱。下一个，扶栏后踢腿，上身别往前趴，一条腿十下，做两组。最后是脚跟接脚尖走，沿着这条砖缝走二十步，连着一个礼拜都不晃了，再试试倒着走。正犯眩晕的这个就别走了。
      王教练：都记着啊，哪个动作都一样，胸口发闷就停。
  claims:
  - {claim_id: c1, title: "云手", goal: "锻炼协调性", dosage: {repetitions: 16}, stop_conditions: ["胸闷"], text: "缓慢左右转移重心，目光随手移动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶栏后踢腿", dosage: {sets: 2, repetitions: "每腿10次"}, stop_conditions: ["胸闷"], text: "扶住栏杆向后踢腿，上身不要前倾。", evidence_ids: [E1]}
  - {claim_id: c3, title: "脚跟接脚尖走", dosage: {repetitions: "20步"}, progression: "连续一周不摇晃后尝试倒着走", contraindications: ["眩晕发作期"], stop_conditions: ["胸闷"], text: "顺着砖缝行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "后背撞树"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "连续一周不摇晃后尝试闭眼走"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "扶栏侧抬腿"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["眩晕发作期也可以练"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3遍"}}}
- id: mixed-b-035
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      topic: 强直性脊柱炎缓解期
      exercises:
      - title: 贴墙站立
        goal: 保持直立姿势
        steps: [脚跟、臀、肩胛贴墙, 下巴微收]
        duration: 3-5min
        freq: 每日2次
      - title: 扩胸深呼吸
        goal: 维持胸廓活动度
        steps: [双手抱于脑后, 吸气时两肘向后打开]
        reps: 12
      - title: 小燕飞
        steps: [俯卧, 胸部与双腿同时稍抬离床面]
        sets: 2
        reps: 6
        contraindications: [脊柱已融合, 重度骨质疏松]
      stop_all: 突发颈背部剧痛
  claims:
  - {claim_id: c1, title: "Wall standing", goal: "Maintain an upright posture", dosage: {duration: "4 minutes", frequency: "twice a day"}, stop_conditions: ["Sudden severe neck or back pain"], text: "During remission, stand with heels, buttocks and shoulder blades on the wall and the chin slightly tucked.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Chest-opening deep breaths", goal: "Maintain rib cage mobility", dosage: {repetitions: 12}, stop_conditions: ["Sudden severe neck or back pain"], text: "During remission, clasp your hands behind your head and open the elbows back as you inhale.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Prone swallow lift", dosage: {sets: 2, repetitions: 6}, contraindications: ["Fused spine", "Severe osteoporosis"], stop_conditions: ["Sudden severe neck or back pain"], text: "During remission, lie face down and lift the chest and both legs slightly off the bed together.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Severe osteoporosis"]}, quote: "脊柱已融合"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Lower inflammatory markers"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Weighted prone swallow lift"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Breathe through any sudden severe neck or back pain and continue"]}}
