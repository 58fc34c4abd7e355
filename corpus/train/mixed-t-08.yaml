- id: mixed-t-022
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "颞下颌关节紊乱自我训练"
    text: |-
      主题: 颞下颌关节紊乱
      目的: 放松咀嚼肌，让张口更顺畅，减轻吃饭时的疼痛
      练习:
        - 名称: 舌抵上腭张口
          步骤:
            - 对着镜子坐好，舌尖轻轻顶在上门牙后面的上腭
            - 舌尖不离开，慢慢张嘴，下巴走直线，不要前伸
            - 慢慢闭上，上下牙不要咬紧
          用量: 每次6下，每天6次
        - 名称: 抗阻张口
          步骤:
            - 拇指放在下巴下方，轻轻向上顶
            - 嘴巴对抗拇指张开约一指宽，保持不动后放松
          用量: 保持5秒，做5下，每天2次
          进阶: 一周内没有疼痛，可保持10秒
          禁忌: 近期拔过牙，或有过下巴脱臼
        - 名称: 咬肌按摩
          用量: 每侧2分钟
      全部练习的停止条件: 下巴卡住合不上、耳前剧痛或面部发麻
      生活建议: 少吃硬的食物，不嚼口香糖，打哈欠时用手托住下巴
  claims:
  - {claim_id: c1, title: "Tongue-up jaw opening", goal: "Open the mouth more smoothly", dosage: {repetitions: 6, frequency: "6 times a day"}, stop_conditions: ["Jaw locks open", "Severe pain in front of the ear", "Facial numbness"], text: "Facing a mirror, rest your tongue tip on the palate behind the upper front teeth. Keep it there as you open slowly in a straight line, then close without clenching.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted mouth opening", goal: "Reduce pain while eating", dosage: {repetitions: 5, duration: "hold 5 seconds", frequency: "twice a day"}, progression: "Hold for 10 seconds after a week with no pain", stop_conditions: ["Stop if the jaw sticks and will not close, you get severe pain in front of the ear or your face goes numb"], contraindications: ["Recent tooth extraction", "Previous jaw dislocation"], text: "Press gently upward with a thumb under the chin. Open about one finger wide against it, hold and relax.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Jaw locks open", "Severe pain in front of the ear"]}, quote: "面部发麻"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Previous jaw dislocation"]}, quote: "近期拔过牙"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Facing a mirror, rest your tongue tip behind the lower front teeth. Keep it there as you open slowly in a straight line, then close without clenching."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Press gently upward with a thumb under the chin. Open about three fingers wide against it, hold and relax."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted mouth closing"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Press more lightly if the jaw sticks and will not close, you get severe pain in front of the ear or your face goes numb"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct an overbite"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "36 each session"}}}
    wordings:
    - [c1, technique, "Lower the jaw straight down without jutting it out", "Lower the jaw while jutting it forwards", contradicted, "下巴走直线，不要前伸"]
    - [c1, technique, "Open and shut slowly, leaving the teeth unclenched", "Open and shut slowly, biting the teeth firmly", contradicted, "慢慢闭上，上下牙不要咬紧"]
    - [c2, technique, "Part your jaws slightly against light thumb pressure from below", "Part your jaws slightly against light thumb pressure from the side", contradicted, "拇指放在下巴下方，轻轻向上顶"]
    - [c2, technique, "Stay still at a finger's width, then let go", "Wiggle side to side at a finger's width, then let go", contradicted, "保持不动后放松"]
    - [c1, goal, "Ease tension in the chewing muscles", "Ease snoring during the night", unsupported, "放松咀嚼肌"]
    - [c2, goal, "Make mealtimes hurt less", "Make the jawline look slimmer", unsupported, "减轻吃饭时的疼痛"]
    - [c2, progression, "After seven painless days, lengthen holds to ten seconds", "After seven painless days, push with your whole fist", unsupported, "一周内没有疼痛，可保持10秒"]
    - [c1, stop_condition, "Quit if your mouth jams open", "Force it shut and resume if your mouth jams open", contradicted, "下巴卡住合不上"]
    - [c2, contraindication, "Not soon after having a tooth out", "Not soon after having a tooth whitened", unsupported, "近期拔过牙"]
    - [c1, frequency, "six sessions daily", "two sessions daily", unsupported, "每天6次"]
- id: mixed-t-023
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the midwife: exercise in pregnancy"
    text: |-
      I am 26 weeks pregnant and my back aches. What can I do?
      Gentle daily exercise can ease backache and keep your hips mobile. Try the cat stretch. Kneel on all fours with your knees under your hips. As you breathe out, round your back up and tuck your chin. Breathe in and return only to a flat back; don't let it sag. Repeat 10 times.
      Can I use a birth ball?
      Yes. For pelvic circles, sit on the ball with your hips higher than your knees and your feet wide and flat. Keep your shoulders still and circle the pelvis slowly for 3 minutes. Hold on to a table at first; when you feel steady, rest your hands on your thighs. Swimming for 20 minutes is also good.
      Is there anyone who shouldn't?
      Don't do any of these if you have pre-eclampsia or a low-lying placenta. Stop and call the maternity unit straight away if you have bleeding, leaking fluid or regular tightenings.
  claims:
  - {claim_id: c1, title: "猫式伸展", goal: "缓解孕期腰背酸痛", dosage: {repetitions: 10, frequency: "每天"}, stop_conditions: ["出血、流液或规律宫缩时，停止并立即致电产科"], contraindications: ["子痫前期", "胎盘低置"], text: "四点跪姿，呼气时拱背收下巴，吸气时只回到背部平直，不要塌腰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "分娩球骨盆画圈", goal: "保持髋部灵活", dosage: {duration: "3分钟", frequency: "每天"}, progression: "起初扶着桌子，坐稳后把手放到大腿上", stop_conditions: ["有出血、羊水渗漏或规律的肚子发紧，马上停下联系产科"], contraindications: ["有子痫前期或胎盘位置低的孕妇不做"], text: "坐在球上，髋高于膝，双脚分开踩平，肩膀不动，骨盆缓慢画圈。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出血或规律宫缩时，停止并立即致电产科"]}, quote: "leaking fluid"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["有子痫前期的孕妇不做"]}, quote: "a low-lying placenta"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐在球上，髋低于膝，双脚分开踩平，肩膀不动，骨盆缓慢画圈。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "四点跪姿，吸气时拱背收下巴，呼气时只回到背部平直，不要塌腰。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出血、流液或规律宫缩时，停止并等下次产检再告诉医生"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "起初扶着桌子，坐稳后把手举过头顶"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    wordings:
    - [c1, technique, "把背向上弓起，回来时放平就好", "把背向上弓起，回来时尽量下塌", contradicted, "return only to a flat back"]
    - [c1, technique, "手膝着地，一边吐气一边低头弓背", "手膝着地，一边吐气一边仰头弓背", contradicted, "round your back up and tuck your chin"]
    - [c2, technique, "两脚岔开踏实地面，坐在球上转胯", "两脚并拢踮起脚尖，坐在球上转胯", contradicted, "your feet wide and flat"]
    - [c2, technique, "双肩稳住，只让骨盆慢慢绕圈", "骨盆稳住，只让双肩慢慢绕圈", contradicted, "Keep your shoulders still and circle the pelvis"]
    - [c1, goal, "让后背少一些酸痛", "让孕吐少一些发作", unsupported, "ease backache"]
    - [c2, goal, "维持髋关节的活动度", "缩短分娩所用的时间", unsupported, "keep your hips mobile"]
    - [c2, progression, "觉得稳当了再松开桌子，手搭腿上", "还不稳当时就松开桌子，手搭腿上", contradicted, "when you feel steady, rest your hands on your thighs"]
    - [c1, stop_condition, "见红就停，立刻给产科打电话", "见红量多才停，少量可以继续", contradicted, "if you have bleeding"]
    - [c1, contraindication, "先兆子痫者不可练习", "妊娠糖尿病者不可练习", unsupported, "if you have pre-eclampsia"]
    - [c1, repetitions, "做十遍", "做三十遍", unsupported, "Repeat 10 times"]
- id: mixed-t-024
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "骨質疏鬆社區講座逐字稿"
    text: |-
      各位長輩早安，今天的運動是要讓背比較挺，也幫忙維持骨質，一個禮拜做四天。
      第一個是趴著抬胸。肚子下面墊一個枕頭，兩隻手放在身體旁邊，把肩胛骨往後夾，胸口離開床一點點就好，眼睛看下面，不要仰頭。停三秒，做八下。等八下都很輕鬆了，再把手改成放在額頭下面。
      第二個是頓腳跟。扶著椅背站好，膝蓋微微彎，兩個腳跟踮起來，再讓它落回地板，有一點震動就對了。做二十下。換過人工膝關節的阿公阿嬤，這個不要做喔。
      有人問可不可以彎腰轉身摸腳，不行，那個對脊椎壓力太大。還有，最近三個月有脊椎壓迫性骨折的，今天兩個都不能做。做的時候如果背突然很痛，或是肋骨周圍一圈痛，就要停下來去看醫生。好，等一下到門口領點心。
  claims:
  - {claim_id: c1, title: "Prone chest lift", goal: "Achieve a more upright back", dosage: {repetitions: 8, duration: "hold 3 seconds", frequency: "4 days a week"}, progression: "When eight are easy, place your hands under your forehead", stop_conditions: ["Stop and see a doctor for sudden severe back pain or a band of pain round the ribs"], contraindications: ["Spinal compression fracture in the last three months"], text: "Lie face down with a pillow under your belly and arms by your sides. Squeeze the shoulder blades and lift the chest slightly, looking down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel drops", goal: "Help maintain bone", dosage: {repetitions: 20, frequency: "4 days a week"}, stop_conditions: ["Stop and see a doctor if your back suddenly hurts badly or pain wraps round your ribs"], contraindications: ["Knee replacement", "Vertebral compression fracture within three months"], text: "Hold a chair back with knees slightly bent. Rise onto your toes and let the heels fall with a small jolt.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a doctor for sudden severe back pain"]}, quote: "肋骨周圍一圈痛"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Knee replacement"]}, quote: "最近三個月有脊椎壓迫性骨折的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie face down with a pillow under your chin and arms by your sides. Squeeze the shoulder blades and lift the chest slightly, looking down."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold a chair back with knees locked straight. Rise onto your toes and let the heels fall with a small jolt."}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Drop jumps from a step"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still suitable with a spinal compression fracture in the last three months"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "When eight are easy, stretch your arms out overhead"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    wordings:
    - [c1, technique, "Raise the breastbone a touch without tipping the head back", "Raise the breastbone a touch while tipping the head back", contradicted, "眼睛看下面，不要仰頭"]
    - [c1, technique, "On your front, arms alongside you, pinch the shoulder blades together", "On your front, arms alongside you, spread the shoulder blades apart", contradicted, "把肩胛骨往後夾"]
    - [c2, technique, "Lift both heels and let them land with a light bump", "Lift both forefeet and let them land with a light bump", contradicted, "兩個腳跟踮起來，再讓它落回地板"]
    - [c2, technique, "Steady yourself on a chair and keep the knees soft", "Fold your arms on your chest and keep the knees soft", contradicted, "扶著椅背站好，膝蓋微微彎"]
    - [c1, goal, "Stand a little straighter", "Digest food a little better", unsupported, "讓背比較挺"]
    - [c2, goal, "Help preserve bone density", "Replace your bone medication", unsupported, "幫忙維持骨質"]
    - [c1, progression, "Once all eight take little effort, move the hands beneath the brow", "Once all eight take little effort, move the hands beneath the hips", unsupported, "再把手改成放在額頭下面"]
    - [c2, stop_condition, "Abrupt bad back pain calls for stopping and a medical visit", "Abrupt bad back pain calls for a heat pack and carrying on", contradicted, "背突然很痛"]
    - [c2, contraindication, "Not for people with an artificial knee", "Not for people with an artificial shoulder", unsupported, "換過人工膝關節"]
    - [c2, frequency, "on four days each week", "four times each day", unsupported, "一個禮拜做四天"]
