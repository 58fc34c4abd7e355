- id: en-m-007
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Exercise for osteoporosis"
    text: |-
      STRONGER BONES, STRAIGHTER BACK
      Bone is living tissue and it responds to being loaded. In
      osteoporosis the bones become thin and break more easily,
      most often at the wrist, hip and spine. These exercises aim
      to slow bone loss, improve posture and teach you to bend
      safely. Stop and contact your doctor if you get sudden,
      severe back pain during any of them.

      1 HEEL DROPS
      Stand behind a chair and hold the back of it. Keep your
      knees slightly soft. Rise up onto the balls of your feet.
      Let your heels come down firmly so you feel a small jolt.
      Do 20, every day. When these are comfortable, move on to
      small two-footed jumps. Do not do heel drops if you have
      had a spinal fracture.

      2 PRONE BACK EXTENSION
      This works the muscles that run along the spine. Lie face
      down with a pillow under your tummy. Put your arms by your
      sides. Draw the shoulder blades together. Lift your head and
      chest a little, looking at the floor the whole time. Hold for

      Bone Health Service leaflet 12                    Page 3 of 6

      5 seconds and lower. Repeat 8 times, three days a week.

      3 HIP HINGE
      Stand with your feet hip width apart. Hold a broom handle
      along your spine. Push your bottom backwards and tip forward
      from the hips, keeping the back straight. Squeeze your
      buttocks to come up again. Repeat 10 times.

      You may also be shown stair climbing (2 flights) and wall
      presses (15). Avoid sit-ups and toe touches, as curling
      forward puts pressure on the front of the spinal bones.
  claims:
  - {claim_id: c1, title: "Heel drops", goal: "Slow the loss of bone", dosage: {repetitions: 20, frequency: "daily"}, progression: "Progress to small jumps on both feet when comfortable", stop_conditions: ["Stop and call your doctor for sudden severe back pain"], contraindications: ["Previous spinal fracture"], text: "Holding a chair with soft knees, go up on your toes and bring your heels down firmly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone back extension", goal: "Work the spinal muscles and improve posture", dosage: {repetitions: 8, duration: "hold 5 seconds", frequency: "3 days a week"}, stop_conditions: ["Stop and call your doctor for sudden severe back pain"], text: "Lie on your front over a pillow, arms at your sides. Squeeze your shoulder blades and raise your head and chest slightly, eyes down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hip hinge", goal: "Learn to bend safely", dosage: {repetitions: 10}, stop_conditions: ["Stop and call your doctor for sudden severe back pain"], text: "With a broomstick along your back, send your hips backward and lean forward with a straight spine. Tighten your glutes to stand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With a broomstick along your back, send your hips backward and lean forward with a rounded spine. Tighten your glutes to stand."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Toe touches"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Progress to hopping on one foot when comfortable"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "had a spinal fracture"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Weighted back extension on a Roman chair"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Lift less high if you get sudden severe back pain"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    wordings:
    - [c1, technique, "Lift your heels, then land on them with a slight thud", "Lift your heels, then lower them without any impact", contradicted, "Let your heels come down firmly"]
    - [c1, technique, "Use a chair for support and leave a little bend in the knees", "Use a chair for support and lock the knees straight", contradicted, "knees slightly soft"]
    - [c2, technique, "Peel your upper body just off the mat with your gaze downward", "Peel your upper body just off the mat with your gaze on the ceiling", contradicted, "looking at the floor the whole time"]
    - [c3, technique, "Fold at the hips with a flat back, then use your buttocks to rise", "Fold at the hips with a flat back, then twist to each side as you rise", unsupported, "from the hips, keeping the back straight"]
    - [c1, goal, "Help preserve bone density", "Help repair knee cartilage", unsupported, "to slow bone loss"]
    - [c2, goal, "Hold yourself more upright", "Absorb calcium more easily", unsupported, "improve posture"]
    - [c1, contraindication, "Skip if you have ever broken a vertebra", "Suitable even if you have broken a vertebra", contradicted, "had a spinal fracture"]
    - [c1, progression, "Once they feel fine, try little jumps with both feet", "Once they feel fine, try jumping down from a box", unsupported, "small two-footed jumps"]
    - [c2, repetitions, "eight lifts", "eighteen lifts", unsupported, "Repeat 8 times"]
    - [c2, action, "Face-down back lift", "Face-up abdominal curl", unsupported, "PRONE BACK EXTENSION"]
- id: en-m-008
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Knee osteoarthritis home chart"
    text: |-
      Arthritis does not mean that your knee is wearing away with every step. Joints like movement, and strong thigh muscles take some of the strain. The chart below is designed to ease knee pain, strengthen the thighs and make stairs more manageable. Some aching is fine, but keep it to no more than 3 out of 10. Stop exercising if the knee locks or gives way.

      | Exercise | How to do it | Amount | How often | Moving on |
      |---|---|---|---|---|
      | Seated knee extension | Sit well back in a chair. Pull your toes up towards you. Straighten the knee until the leg is level, keeping the thigh on the seat. Pause, then lower it slowly. | 3 sets of 10, hold 3 seconds | Daily | Add a 1 kg ankle weight when 3 sets are pain free |
      | Heel slide | Lie on your back on the bed. Put a plastic bag under your heel. Slide the heel towards your bottom as far as is comfortable. Slide it away until the leg is flat. This improves knee bend. | 15 repetitions | Twice a day | None |
      | Step-up | Face the bottom stair and hold the rail. Put the whole of the sore foot on the step. Push up, keeping the kneecap in line with the second toe. Step down with the good leg first. | 2 sets of 6 | 3 times a week | Use a higher step after four weeks |
      | Hamstring stretch | Sit at the edge of a chair. Put one leg out straight. Lean forward from the hips. | Hold 20 seconds | Daily | None |
      | Exercise bike | Low resistance | 10 minutes | Twice a week | None |

      Do not do step-ups when the knee is hot and swollen. Losing a little weight can help as well. Appointments line: 555 0119.
  claims:
  - {claim_id: c1, title: "坐位伸膝", goal: "增强大腿肌力", dosage: {sets: 3, repetitions: 10, duration: "保持3秒", frequency: "每天", intensity: "疼痛不超过3/10"}, progression: "3组均无痛后加1公斤踝部沙袋", stop_conditions: ["膝关节卡住或打软腿时停止"], text: "靠后坐在椅子上，勾脚尖，把膝盖伸直，大腿不离开椅面，再慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "足跟滑动", goal: "改善屈膝活动度", dosage: {repetitions: 15, frequency: "每天2次"}, stop_conditions: ["膝关节卡住或打软腿时停止"], text: "仰卧，在舒适范围内把脚跟滑向臀部，再滑回伸直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "上台阶练习", goal: "让上下楼梯更轻松", dosage: {sets: 2, repetitions: 6, frequency: "每周3次"}, progression: "四周后换更高的台阶", stop_conditions: ["膝关节卡住或打软腿时停止"], contraindications: ["膝关节发热肿胀"], text: "扶住扶手，患侧整只脚踩上台阶后蹬起，膝盖对准第二脚趾，下来时健侧腿先下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可达6/10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "3组均无痛后加4公斤踝部沙袋"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "扶住扶手，患侧整只脚踩上台阶后蹬起，膝盖向内扣，下来时健侧腿先下。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "直腿抬高"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝关节发热肿胀时也可以练"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除骨刺"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每组30次"}}}
    wordings:
    - [c1, technique, "脚尖回勾，小腿抬至水平后缓慢落下", "脚尖绷直，小腿抬至水平后快速落下", contradicted, "Straighten the knee until the leg is level"]
    - [c2, technique, "平躺，脚跟下垫塑料袋，来回滑动屈伸膝盖", "平躺，脚跟上套弹力带，用力抗阻屈伸膝盖", unsupported, "Put a plastic bag under your heel"]
    - [c3, technique, "手抓栏杆，疼的那条腿全脚掌踏上台阶", "双手抱胸，疼的那条腿只用脚尖踏上台阶", contradicted, "Put the whole of the sore foot on the step"]
    - [c1, technique, "坐稳后伸直腿，大腿始终贴着椅子", "坐稳后伸直腿，再把大腿抬离椅子", contradicted, "keeping the thigh on the seat"]
    - [c1, goal, "缓解膝盖疼痛", "矫正O型腿", unsupported, "ease knee pain"]
    - [c2, goal, "让膝盖弯得更好", "让软骨重新长出来", unsupported, "This improves knee bend"]
    - [c3, progression, "练满4周再增加台阶高度", "练满4天就增加台阶高度", unsupported, "Use a higher step after four weeks"]
    - [c2, stop_condition, "出现关节交锁或膝盖发软就不要再练", "出现关节交锁或膝盖发软可放慢继续练", contradicted, "Stop exercising if the knee locks or gives way"]
    - [c2, frequency, "一日两回", "一周两回", unsupported, "Twice a day"]
    - [c3, contraindication, "膝盖又热又肿时不宜做", "患有糖尿病时不宜做", unsupported, "Do not do step-ups when the knee is hot and swollen"]
- id: en-m-009
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Vestibular rehabilitation set A"
    text: |-
      programme: Recovery after vestibular neuritis
      about: >
        An inflamed balance nerve sends the brain uneven signals from the two ears. Keeping still feels safer but slows recovery. These exercises retrain the brain so that you are less dizzy and walk more steadily.
      expected_symptoms: Mild dizziness is normal and should go no higher than 4 out of 10.
      stop_if: [double vision, sudden hearing loss, severe headache]
      exercises:
        - name: Gaze stabilisation
          purpose: keeps vision clear while the head is moving
          steps:
            - Draw a letter on a card and stick it on the wall at eye level.
            - Sit about an arm's length away.
            - Fix your eyes on the letter.
            - Turn your head from side to side as if saying no.
            - Slow down if the letter blurs.
          dose: 1 minute, 3 times a day
          next: Do it standing once the letter stays sharp for the full minute.
          not_for: recent neck injury
        - name: Walking with head turns
          steps:
            - Find a clear, well-lit hallway.
            - Walk at your usual speed with a wall within reach.
            - Look to the right for a few steps, then to the left.
            - Try to keep to a straight line.
          dose: 6 lengths, once a day
        - name: Feet-together stand
          steps:
            - Stand with your back to a corner, not touching the walls.
            - Put a chair in front of you.
            - Bring your feet together and fold your arms.
            - Close your eyes and stay as still as you can.
          dose: hold 30 seconds, 4 repetitions
        - name: Ball toss
          dose: 20 throws
      last_reviewed_by: audiology department
  claims:
  - {claim_id: c1, title: "Gaze stability exercise", goal: "See clearly during head movement", dosage: {duration: "1 minute", frequency: "3 times a day", intensity: "dizziness up to 4/10"}, progression: "Stand up for it when the letter stays clear for the whole minute", stop_conditions: ["Stop for double vision, sudden loss of hearing or a severe headache"], contraindications: ["Recent neck injury"], text: "Sit facing a letter at eye height and keep looking at it while you turn your head left and right. Go slower if it blurs.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Walking with head turns", goal: "Walk more steadily", dosage: {repetitions: "6 lengths", frequency: "daily"}, stop_conditions: ["Stop for double vision, sudden loss of hearing or a severe headache"], text: "Walk straight down a bright, uncluttered hall near a wall, looking right and then left as you go.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Feet-together stand", goal: "Reduce dizziness", dosage: {repetitions: 4, duration: "hold 30 seconds"}, stop_conditions: ["Stop for double vision, sudden loss of hearing or a severe headache"], text: "Stand in a corner with a chair before you. With feet together and arms crossed, shut your eyes and hold still.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit facing a letter at eye height and keep looking at it while you turn your head left and right. Go faster if it blurs."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "dizziness up to 8/10"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Feet-together stand on foam"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for double vision or a severe headache"]}, quote: "sudden hearing loss"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to doing it in standing straight away"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Move to a treadmill after one week"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Quieten ringing in the ears"}}
    wordings:
    - [c1, technique, "Shake your head gently while your eyes stay locked on the target", "Hold your head still while your eyes dart away from the target", contradicted, "Fix your eyes on the letter"]
    - [c1, technique, "Put the card level with your eyes and sit within arm's reach of it", "Put the card down by your feet and sit across the room from it", contradicted, "stick it on the wall at eye level"]
    - [c2, technique, "Go along the corridor at a normal pace, glancing to each side in turn", "Go along the corridor at a normal pace, counting backwards in sevens", unsupported, "Look to the right for a few steps, then to the left"]
    - [c3, technique, "Stay just clear of the walls and balance with eyes shut", "Lean back on the walls and balance with eyes shut", contradicted, "not touching the walls"]
    - [c1, goal, "Stop things blurring when you turn your head", "Stop needing glasses when you read", unsupported, "keeps vision clear while the head is moving"]
    - [c2, goal, "Teach the brain to cope so you feel less giddy", "Shift loose ear crystals back into place", unsupported, "retrain the brain so that you are less dizzy"]
    - [c1, progression, "Go from sitting to standing when you can keep focus for 60 seconds", "Go from sitting to standing when you can keep focus for 10 seconds", unsupported, "once the letter stays sharp for the full minute"]
    - [c3, stop_condition, "Break off if you begin seeing double", "Seeing double is expected, so continue", contradicted, "double vision"]
    - [c3, duration, "half a minute per go", "three minutes per go", unsupported, "hold 30 seconds"]
    - [c1, contraindication, "Avoid if you have lately hurt your neck", "Go ahead if you have lately hurt your neck", contradicted, "recent neck injury"]
