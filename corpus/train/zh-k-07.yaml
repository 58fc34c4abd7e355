- id: zh-k-019
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "一撑地就手腕疼 瑜伽课前手腕准备"
    text: |-
      好 同学们先别急着上垫子 我发现很多白天敲键盘的同学 一做平板一做下犬手腕就疼 那是因为你的手腕平时根本没到过这个角度 所以我们花几分钟 让手腕慢慢适应承重 撑地的时候就不那么难受了 手腕扭伤还肿着的同学 今天这几个都不要做 在旁边休息
      来 四点跪姿重心前后移 双手放在肩膀正下方 十个手指大大张开 指尖朝前 手肘伸直但是别锁死 身体慢慢往前送 肩膀超过手腕一点点 再慢慢退回来 掌根一直贴着垫子 我们做十个来回 两组 这个是增加手腕背伸的角度 以后完全不疼了 可以把膝盖抬离地面来做
      下一个 提掌根 还是跪着 屁股往后坐一点 让手上的重量少一些 手指压住垫子不动 只把掌根抬起来 再轻轻落下 不要砸 八次 三组 它练的是手指和小臂的力量
      好 坐起来 祈祷式拉伸 双手在胸前合十 手肘向两边打开 掌心贴紧 手慢慢往肚脐方向降 小臂内侧有感觉了就停住 二十秒 做三次 把腕屈肌拉一拉
      最后手腕绕圈 每个方向十五圈 很好 至于手倒立 那是以后的事 今天不讲
      回家以后这几个每周练四到五次 过程中如果小指那一侧刺痛 或者有带着疼的弹响 就停下来不要做了 好 我们开始今天的拜日式
  claims:
  - {claim_id: c1, title: "四点跪位重心前后移动", goal: "增加腕背伸角度，适应承重", dosage: {sets: 2, repetitions: 10, frequency: "每周4-5次"}, progression: "完全无痛后可抬膝离地完成", stop_conditions: ["小指侧刺痛", "伴疼痛的弹响"], contraindications: ["手腕扭伤仍肿胀"], text: "双手撑于肩下，五指张开，身体缓慢前移至肩略过腕再退回，掌根不离垫。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跪姿提掌根", goal: "增强手指和前臂力量", dosage: {sets: 3, repetitions: 8}, stop_conditions: ["手腕小指侧刺痛或弹响伴痛时停止"], contraindications: ["腕扭伤未消肿"], text: "跪姿臀部稍后坐，手指压住垫面，抬起掌根后轻轻放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "合掌拉伸", goal: "拉伸腕屈肌", dosage: {repetitions: 3, duration: "20秒", frequency: "每周4-5次"}, stop_conditions: ["小指一侧刺痛或有痛性弹响即停"], contraindications: ["手腕扭伤肿胀期"], text: "胸前合十，两肘外展，掌心贴紧向肚脐方向下移，前臂内侧有牵拉感时保持。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "双手撑于肩下，指尖转向膝盖，身体缓慢前移至肩略过腕再退回，掌根不离垫。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "胸前合十，两肘外展，掌心贴紧向头顶方向上举，前臂内侧有牵拉感时保持。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "手倒立"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "可抬膝离地完成"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["小指侧刺痛"]}, quote: "或者有带着疼的弹响"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "逐步过渡到背后合掌"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "修复三角纤维软骨撕裂"}}
    wordings:
    - [c1, technique, "手掌压实垫子，让肩缓缓越过手腕少许再后撤", "手掌掀离垫子，让肩快速越过手腕很多再后撤", contradicted, "肩膀超过手腕一点点 再慢慢退回来"]
    - [c2, technique, "指头留在地上，仅让手掌后部起落", "指头翘在空中，仅让手掌后部撑地", contradicted, "手指压住垫子不动 只把掌根抬起来"]
    - [c3, technique, "两掌相贴不分开，从胸口缓缓沉向腹部", "两掌相贴不分开，从胸口快速左右摆动", unsupported, "手慢慢往肚脐方向降"]
    - [c2, technique, "跪着把重心略往后放，减轻双手的负担", "跪着把重心全往前压，加大双手的负担", contradicted, "屁股往后坐一点 让手上的重量少一些"]
    - [c1, goal, "减少手撑地时的腕部不适", "减少写字时的手部颤抖", unsupported, "撑地的时候就不那么难受了"]
    - [c3, goal, "牵伸前臂内侧的屈肌", "牵伸上臂后侧的三头肌", unsupported, "把腕屈肌拉一拉"]
    - [c1, progression, "一点都不痛以后，试着让双膝悬空", "一点都不痛以后，试着只用单手撑", unsupported, "可以把膝盖抬离地面来做"]
    - [c3, action, "祈祷式腕部牵伸", "反向祈祷式牵伸", unsupported, "祈祷式拉伸"]
    - [c2, contraindication, "扭了手腕且肿没消的人先别练", "扭了手腕且肿没消的人戴护腕练", contradicted, "手腕扭伤还肿着的同学"]
    - [c1, repetitions, "前后往返10趟", "前后往返25趟", unsupported, "我们做十个来回"]
- id: zh-k-020
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "久坐臀肌无力：蚌式与侧桥"
    text: |-
      [类别] 体态／骨盆侧倾
      [说明] 习惯跷二郎腿、站着时把重心歪在一条腿上的人，两侧臀中肌力量常常不一样，看起来一边胯高一边胯低。训练目标是提高骨盆的侧向稳定性。
      [动作] 蚌式开合
      [方法] 侧卧，头枕在下方手臂上。屈髋约45度，屈膝约90度，两脚跟并在一起。上面的手扶住骨盆。把上方膝盖慢慢打开，骨盆不能向后翻，再慢慢合上。
      [功效] 激活臀中肌
      [处方] 每侧15次，3组，每周4次
      [进阶] 做完不再感到臀部酸胀时，在膝盖上方套一个弹力圈
      [动作] 屈膝侧桥
      [方法] 侧卧，手肘放在肩膀正下方，双膝弯曲叠放。用前臂和膝盖撑地，把髋部抬起，使肩、髋、膝成一直线。保持正常呼吸。
      [功效] 加强侧腹肌群
      [处方] 每侧保持20秒，2组，每周3次
      [禁忌] 支撑侧肩部有伤者不做屈膝侧桥
      [停止] 以上两个动作，腹股沟出现卡住样疼痛时停止
  - evidence_id: E2
    title: "站姿腰方肌拉伸"
    text: |-
      [说明] 腰方肌位于腰部两侧，歪着坐久了容易一侧紧张。拉伸可以缓解单侧腰部的紧绷。
      [方法] 站在墙边，一只手扶墙。把外侧的腿交叉到另一条腿后面。外侧手臂举过头顶，身体向墙的方向侧弯。胸口朝前，不要扭转，也不要前倾。
      [处方] 保持30秒，重复3次，每天1次
      [停止] 腰部出现锐痛
      [相关] 坐姿4字拉伸45秒；侧向行走10步
  claims:
  - {claim_id: c1, title: "蚌式", goal: "激活臀中肌，稳定骨盆", dosage: {sets: 3, repetitions: "每侧15次", frequency: "每周4次"}, progression: "练后臀部不再酸胀时在膝上加弹力圈", stop_conditions: ["腹股沟卡痛时停止"], text: "侧卧屈髋屈膝，脚跟并拢，缓慢开合上侧膝盖，骨盆不后翻。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跪姿侧平板", goal: "加强侧腹肌", dosage: {sets: 2, duration: "每侧20秒", frequency: "每周3次"}, stop_conditions: ["腹股沟有卡住样疼痛即停"], contraindications: ["支撑侧肩部有伤"], text: "肘位于肩下，以前臂和膝支撑抬髋，使肩髋膝成直线，正常呼吸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿腰方肌拉伸", goal: "缓解一侧腰部紧绷", dosage: {repetitions: 3, duration: "30秒", frequency: "每天1次"}, stop_conditions: ["腰部锐痛"], text: "单手扶墙，外侧腿向后交叉，外侧手臂上举并向墙侧弯，躯干不扭转。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "侧卧屈髋屈膝，脚跟并拢，缓慢开合上侧膝盖，骨盆随之后翻以加大幅度。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "直腿侧平板加抬腿"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "练后臀部不再酸胀时在脚踝加沙袋"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "支撑侧肩部有伤者不做屈膝侧桥"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腹股沟卡痛时缩小幅度继续"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    wordings:
    - [c1, technique, "两脚跟不分开，手按住胯，让上面的膝缓缓张合", "两脚跟要分开，手按住胯，让上面的腿伸直上踢", contradicted, "两脚跟并在一起"]
    - [c2, technique, "弯着腿侧身用小臂撑起，把胯顶到与肩膝一线", "弯着腿侧身用小臂撑起，把胯上下快速地颠动", unsupported, "把髋部抬起，使肩、髋、膝成一直线"]
    - [c3, technique, "远离墙的那只手高举，带着上身朝墙弯过去", "远离墙的那只手高举，带着上身朝地面前弯", contradicted, "外侧手臂举过头顶，身体向墙的方向侧弯"]
    - [c2, technique, "撑地的肘对准肩头，撑起后照常换气", "撑地的肘对准肩头，撑起后屏住呼吸", contradicted, "保持正常呼吸"]
    - [c1, goal, "让骨盆左右更稳", "让O型腿变直", unsupported, "提高骨盆的侧向稳定性"]
    - [c3, goal, "松解腰侧发紧的肌肉", "减掉腰侧多余的赘肉", unsupported, "缓解单侧腰部的紧绷"]
    - [c1, progression, "屁股练完没酸感了，就在大腿下段套阻力环", "屁股练完还很酸时，就在大腿下段套阻力环", contradicted, "做完不再感到臀部酸胀时"]
    - [c1, action, "侧卧贝壳式", "侧卧直抬腿", unsupported, "蚌式开合"]
    - [c3, duration, "每回半分钟", "每回一分半", unsupported, "保持30秒"]
    - [c2, frequency, "一星期三回", "一星期六回", unsupported, "每周3次"]
- id: zh-k-021
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "桡骨远端骨折拆除石膏后的康复安排"
    text: |-
      手腕固定几周之后，僵硬、无力和轻度肿胀都很常见。本安排旨在恢复手腕活动度和握力，使您能重新打字、拧毛巾和做家务。复查拍片显示骨折尚未愈合的患者，不得开始下列练习。
      第1至2周：活动期
      （1）主动腕屈伸。前臂放在桌上，下面垫一条折叠的毛巾，手悬在桌边。手指放松，慢慢把手向上抬，再慢慢向下垂。前臂不要离开桌面，也不要用另一只手去压。每次10下，每天4次。
      （2）前臂旋转。坐位，上臂夹紧身体，肘弯成直角。慢慢把掌心翻向上，再翻向下，两头各停3秒。肩膀不要跟着动。每次8下，每天3次。可帮助恢复端碗、转钥匙等动作。翻掌角度接近健侧后，可手握一把小锤子练习。
      （3）握拳张手，每次20下。
      第3至6周：力量期
      （4）哑铃腕弯举。前臂放在大腿上，掌心向上，握住哑铃。把手腕向上卷起，再缓慢放下。重量从0.5公斤开始，本期内最多1公斤。每组12下，2组，隔日1次。
      （5）拧毛巾，每个方向6下。
      六周之内不要做俯卧撑，不要用患手撑着起床。
      各期通用：如果手部出现烧灼样疼痛，或皮肤发亮、颜色发紫，应停止练习，尽快回院。
      创伤骨科随访门诊：每周二、周五上午。
  claims:
  - {claim_id: c1, title: "腕关节主动屈伸", goal: "恢复手腕活动度", dosage: {repetitions: 10, frequency: "每天4次"}, stop_conditions: ["手部灼痛或皮肤发亮发紫时停止并尽快回院"], contraindications: ["骨折尚未愈合"], text: "第1至2周进行。前臂垫毛巾放于桌上，手悬出桌边，缓慢上抬、下垂，不用另一手加压。", evidence_ids: [E1]}
  - {claim_id: c2, title: "前臂旋前旋后", goal: "恢复端碗、转钥匙等功能", dosage: {repetitions: 8, duration: "两端各停3秒", frequency: "每天3次"}, progression: "翻掌角度接近健侧后可手持小锤", stop_conditions: ["烧灼样痛、皮肤发亮或发紫即停并复诊"], contraindications: ["复查显示骨折未愈合"], text: "活动期练习。上臂贴身、屈肘90度，缓慢将掌心翻上翻下，肩部不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "哑铃腕弯举", dosage: {sets: 2, repetitions: 12, intensity: "0.5公斤起，最多1公斤", frequency: "隔日1次"}, stop_conditions: ["手有灼痛或皮肤发亮、发紫时停练回院"], contraindications: ["骨折未愈合者"], text: "第3至6周进行。前臂置于大腿，掌心向上持哑铃，卷起手腕后缓慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "第1至2周进行。前臂垫毛巾放于桌上，手悬出桌边，缓慢上抬、下垂，并用另一手在末端加压。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "2.5公斤"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "俯卧撑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "可手持小锤练习"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["烧灼样痛、皮肤发紫属正常反应，无需停止"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "骨折尚未愈合的患者，不得开始下列练习"}
    wordings:
    - [c1, technique, "小臂贴着桌子不动，松着手指让手缓缓上下摆", "小臂抬离桌子悬空，攥紧拳头让手快速上下甩", contradicted, "手指放松，慢慢把手向上抬"]
    - [c2, technique, "胳膊肘弯好夹在腰旁，手心交替朝天和朝地", "胳膊肘伸直举在身前，手心交替朝天和朝地", contradicted, "上臂夹紧身体，肘弯成直角"]
    - [c3, technique, "手心朝上把小臂搁在腿上，勾腕提起哑铃再慢放", "手心朝下把小臂搁在腿上，翘腕提起哑铃再慢放", contradicted, "前臂放在大腿上，掌心向上"]
    - [c2, technique, "只转动小臂，翻到尽头稍作停顿，肩不参与", "只转动小臂，翻到尽头请家人再拧，肩不参与", unsupported, "肩膀不要跟着动"]
    - [c1, goal, "改善拆石膏后的手腕僵硬", "淡化拆石膏后的皮肤色斑", unsupported, "恢复手腕活动度和握力"]
    - [c2, goal, "重新做到拿碗、开锁这类日常动作", "重新做到扣篮、攀岩这类剧烈运动", unsupported, "可帮助恢复端碗、转钥匙等动作"]
    - [c2, progression, "转动幅度和好手差不多时，拿把小榔头来练", "转动幅度只有好手一半时，拿把小榔头来练", unsupported, "翻掌角度接近健侧后"]
    - [c3, intensity, "从500克起步", "从2000克起步", contradicted, "重量从0.5公斤开始"]
    - [c3, frequency, "每隔一天练一回", "每隔一周练一回", unsupported, "隔日1次"]
    - [c1, contraindication, "片子上骨头还没长好就不能开始", "片子上骨头还没长好也可以开始", contradicted, "骨折尚未愈合的患者"]
