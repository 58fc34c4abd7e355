- id: mixed-t-013
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Sciatica class recording"
    text: |-
      okay so what we want from these is to calm the leg pain down and let you sit for longer first is the nerve slider sit on the edge of the table hands behind you now straighten the sore leg and at the same time look up at the ceiling then bend the knee and drop your chin keep it flowing don't hold it at the end ten of those twice a day
      second is the press up lie on your tummy hands under your shoulders and push your chest up while your hips stay on the floor keep your bottom loose then come down that's eight reps three times a day start halfway up and when the leg pain has gone for a week go on to straight elbows now the press up is not for you if you're pregnant or you've been told you have spinal stenosis
      for both of them if the pain moves further down the leg or your foot starts to feel weak you stop and give us a ring some people ask about toe touches please don't they tend to stir it up right let's get the mats out
  claims:
  - {claim_id: c1, title: "坐位坐骨神经滑动", goal: "缓解腿痛", dosage: {repetitions: 10, frequency: "每天2次"}, stop_conditions: ["疼痛向腿的更远端蔓延或脚无力时，停止并来电"], text: "坐在桌边，伸直患腿的同时抬头，再屈膝低头。动作连贯，末端不停留。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧撑起", goal: "能坐得更久", dosage: {repetitions: 8, frequency: "每天3次"}, progression: "先撑起一半，腿痛消失一周后再撑到肘伸直", stop_conditions: ["腿痛往下走或脚发软无力，就停止并打电话联系"], contraindications: ["怀孕", "椎管狭窄"], text: "俯卧，双手放在肩下，撑起胸部，髋部贴地、臀部放松，然后落下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["怀孕"]}, quote: "you have spinal stenosis"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛向腿的更远端蔓延时，停止并来电"]}, quote: "your foot starts to feel weak"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在桌边，伸直患腿的同时低头，再屈膝抬头。动作连贯，末端不停留。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "俯卧，双手放在肩下，撑起胸部，髋部离地、臀部放松，然后落下。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚发软无力就停止并打电话联系；腿痛往下走是好转，可继续"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "先撑起一半，颈痛消失一周后再撑到肘伸直"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚尖"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    wordings:
    - [c1, technique, "把痛腿踢直时眼望天花板，收腿时下巴放低", "把好腿踢直时眼望天花板，收腿时下巴放低", contradicted, "straighten the sore leg and at the same time look up"]
    - [c1, technique, "双手放在身后，伸腿屈腿来回不间断", "双手放在身后，腿伸直后定住半分钟", contradicted, "keep it flowing don't hold it at the end"]
    - [c2, technique, "趴着用手推起上身，屁股不使劲", "趴着用手推起上身，屁股用力夹紧", contradicted, "keep your bottom loose"]
    - [c2, technique, "手掌撑在肩膀下方，胯不离地地抬胸", "手掌撑在肩膀下方，胯不离地地抬腿", unsupported, "push your chest up while your hips stay on the floor"]
    - [c1, goal, "让腿上的痛平息下来", "让腿上的肌肉粗壮起来", unsupported, "calm the leg pain down"]
    - [c2, goal, "延长能坐着的时间", "增加能搬起的重量", unsupported, "let you sit for longer"]
    - [c2, progression, "腿有一个星期不疼了，才把胳膊撑直", "从第一天起，就把胳膊撑直", contradicted, "when the leg pain has gone for a week"]
    - [c1, stop_condition, "痛感往腿下方窜就停，并电话告知", "痛感往腿下方窜就放慢，不必告知", contradicted, "if the pain moves further down the leg"]
    - [c2, contraindication, "孕妇不要练", "孕妇也能练", contradicted, "not for you if you're pregnant"]
    - [c2, repetitions, "每回八个", "每回二十四个", unsupported, "eight reps"]
- id: mixed-t-014
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跑者膝，我是這樣帶學員練的"
    text: |-
      最近好多跑友問我膝蓋前側痛怎麼辦。我的菜單很簡單，目標是把大腿和臀部練強，讓下樓梯不再那麼痛，一週練三天就夠了。
      先來靠牆蹲。背貼牆，雙腳往前跨一步，慢慢往下滑，膝蓋對準第二根腳趾，不要往內夾。膝蓋彎曲不要超過60度。撐30秒，做4次。等到全程都不痛，再把時間拉長到45秒。這個動作血壓會上升，高血壓還沒控制好的人請不要做。
      再來是側躺抬腿。痛的那一側在上面，下面的腿彎起來，上面的腿打直，腳尖朝前，往上並稍微往後抬，身體不要向後倒，再慢慢放下。每組15下，做2組。
      有空的話可以用滾筒放鬆大腿兩分鐘。不論哪個動作，只要膝蓋腫起來、卡住或突然軟腳，就停止訓練去看醫師。喜歡這篇文章，歡迎分享給你的跑團朋友！
  claims:
  - {claim_id: c1, title: "Wall sit", goal: "Make going downstairs less painful", dosage: {repetitions: 4, duration: "30 seconds", frequency: "3 days a week", intensity: "knee bend of at most 60 degrees"}, progression: "Extend to 45 seconds once it is pain-free throughout", stop_conditions: ["Stop and see a doctor if the knee swells, locks or gives way"], contraindications: ["Uncontrolled high blood pressure"], text: "With your back on the wall and feet a step forward, slide down slowly, keeping the knees in line with the second toes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying leg raise", goal: "Strengthen the thighs and buttocks", dosage: {sets: 2, repetitions: 15, frequency: "3 days a week"}, stop_conditions: ["Stop and see a doctor for knee swelling, locking or buckling"], text: "Lie with the painful side on top and the lower leg bent. Lift the straight top leg up and slightly back, toes forward, then lower slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "高血壓還沒控制好的人請不要做"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and see a doctor for knee swelling or locking"]}, quote: "突然軟腳"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie with the painful side on top and the lower leg bent. Lift the straight top leg up and slightly forward, toes forward, then lower slowly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie with the painful side underneath and the lower leg bent. Lift the straight top leg up and slightly back, toes forward, then lower slowly."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "knee bend of 90 degrees"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Wear a brace and continue if the knee swells, locks or gives way"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add a resistance loop at the ankles in week three"}}
    wordings:
    - [c1, technique, "Sink down the wall without letting the knees fall inwards", "Sink down the wall while letting the knees fall inwards", contradicted, "不要往內夾"]
    - [c1, technique, "Lean on the wall and walk the feet out before lowering", "Lean on the wall and keep the heels against it while lowering", contradicted, "雙腳往前跨一步"]
    - [c2, technique, "Bend the bottom knee and keep the upper one straight as it lifts", "Straighten the bottom knee and keep the upper one bent as it lifts", contradicted, "下面的腿彎起來，上面的腿打直"]
    - [c2, technique, "Raise the leg with the foot facing ahead and no backward roll", "Raise the leg with the foot facing the ceiling and no backward roll", contradicted, "腳尖朝前"]
    - [c1, goal, "Hurt less when descending steps", "Regrow cartilage behind the kneecap", unsupported, "讓下樓梯不再那麼痛"]
    - [c2, goal, "Build up hip and thigh muscle", "Build up calf and foot muscle", unsupported, "把大腿和臀部練強"]
    - [c1, progression, "When no part of the hold hurts, stay for 45 seconds", "When no part of the hold hurts, stay for 90 seconds", unsupported, "再把時間拉長到45秒"]
    - [c2, stop_condition, "A puffy knee means stop training and get it checked", "A puffy knee means ice it and keep on training", contradicted, "只要膝蓋腫起來"]
    - [c1, contraindication, "Not if your hypertension is poorly managed", "Not if your diabetes is poorly managed", unsupported, "高血壓還沒控制好"]
    - [c1, intensity, "no deeper than 60 degrees", "no shallower than 80 degrees", contradicted, "膝蓋彎曲不要超過60度"]
- id: mixed-t-015
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Arm exercises after breast surgery"
    text: |-
      The aim is to get your shoulder movement back and stop the scar from tightening.
      Stage 1, first week. Shoulder blade squeeze: sit upright with your arms relaxed. Draw the shoulder blades back and down, keeping the chin level, then release. Do 5, three times a day. Elbow bends: 12. Keep your arm below shoulder height in this stage.
      Stage 2, only after the drain has been removed. Stick lift: lie on your back with knees bent. Hold a stick in both hands, shoulder-width apart. Let the unoperated arm lead as you raise the stick over your head, elbows straight, until you feel a mild stretch. Do 10, twice a day. When the stick touches the pillow, do the exercise standing. Do not do the stick lift if you have a pocket of fluid under the arm or have had an implant reconstruction.
      At every stage, stop and phone your breast care nurse if the wound opens, the skin turns red and hot, or your arm swells.
  claims:
  - {claim_id: c1, title: "肩胛后缩", goal: "恢复肩部活动", dosage: {repetitions: 5, frequency: "每天3次"}, stop_conditions: ["伤口裂开、皮肤红热或手臂肿胀时，停止并致电专科护士"], text: "术后第一周，坐直，手臂放松，把肩胛骨向后下方收，再松开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧持棍上举", goal: "防止疤痕变紧", dosage: {repetitions: 10, frequency: "每天2次"}, progression: "棍子能碰到枕头后改为站着做", stop_conditions: ["伤口裂开、皮肤发红发烫或胳膊肿了，停练并联系护士"], contraindications: ["腋下有积液", "做过假体重建"], text: "拔除引流管后，仰卧屈膝，双手握棍，由健侧手臂带动，直肘举过头顶至有轻微牵拉感。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["伤口裂开或皮肤红热时，停止并致电专科护士"]}, quote: "your arm swells"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["做过假体重建"]}, quote: "a pocket of fluid under the arm"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "拔除引流管后，仰卧屈膝，双手握棍，由术侧手臂带动，直肘举过头顶至有轻微牵拉感。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "拔除引流管前，仰卧屈膝，双手握棍，由健侧手臂带动，直肘举过头顶至有轻微牵拉感。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后第一周，坐直，手臂放松，把肩胛骨向后上方提，再松开。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "防止肿瘤复发"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "随时可以改为站着做"}}
    wordings:
    - [c1, technique, "端坐，两侧肩胛往后夹并下沉，随后放松", "端坐，两侧肩胛往前推并下沉，随后放松", contradicted, "Draw the shoulder blades back and down"]
    - [c1, technique, "夹背时胳膊不用力，下巴端平", "夹背时胳膊举过头，下巴端平", contradicted, "sit upright with your arms relaxed"]
    - [c2, technique, "躺着两手与肩同宽抓住棍子，手肘不弯地上举", "躺着两手紧挨在一起抓住棍子，手肘不弯地上举", contradicted, "Hold a stick in both hands, shoulder-width apart"]
    - [c2, technique, "让没开刀的一侧领着举，稍有拉伸感即可", "让没开刀的一侧领着举，拉到明显疼痛为止", contradicted, "until you feel a mild stretch"]
    - [c1, goal, "让肩膀重新活动自如", "让化疗后的恶心减轻", unsupported, "get your shoulder movement back"]
    - [c2, goal, "避免瘢痕挛缩", "避免瘢痕变黑", unsupported, "stop the scar from tightening"]
    - [c2, progression, "举到能挨着枕头了，就换成站姿", "举到能挨着枕头了，就换成哑铃", unsupported, "When the stick touches the pillow"]
    - [c1, stop_condition, "刀口崩开要停下并给护士打电话", "刀口崩开可贴上敷料后接着练", contradicted, "if the wound opens"]
    - [c2, contraindication, "用植入物做了乳房再造的人不做", "用植入物做了乳房再造的人照做", contradicted, "have had an implant reconstruction"]
    - [c2, frequency, "每日两遍", "每日三遍", unsupported, "Do 10, twice a day"]
