- id: zh-j-007
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "跟腱中段腱病训练表"
    text: |-
      跟腱腱病多见于跑步和打球的人，表现为脚跟上方几厘米处酸痛，早晨发僵。完全休息往往不管用，肌腱需要循序渐进地受力。本表的目的是提高跟腱承受负荷的能力，增强小腿力量，帮助您回到运动场。
      | 动作 | 做法 | 用量 | 进阶 |
      | 台阶离心落踵 | 扶好栏杆，前脚掌站在台阶边缘。用双脚一起踮起来，然后抬起健侧脚，只靠患侧慢慢把脚跟降到台阶平面以下。膝盖保持伸直。再放回健侧脚，用双脚回到高处 | 3组，每组15次，每天2次 | 完成时不再疼痛后，背上5公斤的背包 |
      | 坐姿提踵 | 坐在椅子前半部分，膝盖弯成直角，双脚平放。双手压在大腿上，前脚掌不离地，把脚跟尽量抬高，再有控制地放下 | 4组，每组12次，隔天1次 | 无 |
      | 等长提踵 | 面墙站立，指尖轻轻扶墙。双脚踮到一半的高度后定住不动，重量放在大脚趾和第二趾根部，脚踝不要向外撇 | 保持40秒，5次，每次之间休息1分钟 | 无 |
      | 平地快走 | 穿有一点跟的运动鞋 | 20分钟 | 无 |
      | 游泳 | 自选泳姿 | 30分钟 | 无 |
      备注：训练中轻微酸痛是允许的，但不应超过4分。如果听到“啪”的一声，或者突然踮不起脚，立即停止并就医。怀疑跟腱断裂者、正在服用喹诺酮类抗生素者禁止按本表训练。
      足踝外科门诊　每周二、周四上午
  claims:
  - {claim_id: c1, title: "离心落踵", goal: "提高跟腱的负荷耐受", dosage: {sets: 3, repetitions: 15, frequency: "每天2次", intensity: "疼痛不超过4分"}, progression: "做起来不痛以后，背5公斤背包练习", stop_conditions: ["听到啪的响声或突然无法踮脚，立即停止并就医"], contraindications: ["疑似跟腱断裂", "正在服用喹诺酮类抗生素"], text: "扶栏杆站在台阶边，双脚踮起后改由患侧单独支撑，直膝将脚跟缓慢降至台阶以下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位提踵", goal: "增强小腿力量", dosage: {sets: 4, repetitions: 12, frequency: "隔天1次"}, stop_conditions: ["有啪的一声或突然踮不起脚时停练就医"], contraindications: ["怀疑跟腱断裂或正服喹诺酮类药物者禁做"], text: "坐位屈膝成直角，双手压住大腿，尽量抬高脚跟后控制着放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "等长提踵", dosage: {repetitions: 5, duration: "40秒", rest: "1分钟"}, stop_conditions: ["听见啪声或突然不能踮脚，马上停止并就医"], contraindications: ["疑有跟腱断裂", "服用喹诺酮类抗生素期间"], text: "轻扶墙面，双脚踮起一半并保持不动，脚踝不向外撇。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "扶栏杆站在台阶边，双脚踮起后改由患侧单独支撑，直膝将脚跟猛地落至台阶以下。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "背5公斤背包练习"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛达到7分"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿负重等长提踵"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["疑有跟腱断裂"]}, quote: "正在服用喹诺酮类抗生素者禁止按本表训练"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善下肢静脉曲张"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "10秒"}}}
    wordings:
    - [c1, technique, "两脚一同升高，再单用伤腿缓缓下放足跟", "单用伤腿升高，再两脚一同缓缓下放足跟", contradicted, "只靠患侧慢慢把脚跟降到台阶平面以下"]
    - [c1, technique, "抓稳扶手，前足踩在阶沿，下降时腿不打弯", "抓稳扶手，前足踩在阶沿，下降时深深屈膝", contradicted, "膝盖保持伸直"]
    - [c2, technique, "坐着用手按住腿，脚尖着地把后跟提到最高", "坐着用手按住腿，后跟着地把脚尖翘到最高", contradicted, "前脚掌不离地，把脚跟尽量抬高"]
    - [c3, technique, "手指搭墙，踮至半高处静止，用前两个脚趾根承重", "手指搭墙，踮至半高处静止，用小脚趾外缘承重", contradicted, "重量放在大脚趾和第二趾根部"]
    - [c1, goal, "让跟腱更经得起受力", "让跟腱里的钙化消失", unsupported, "提高跟腱承受负荷的能力"]
    - [c2, goal, "练强小腿，为重返运动做准备", "练细小腿，让腿部线条更好看", unsupported, "增强小腿力量，帮助您回到运动场"]
    - [c1, progression, "无痛完成之后可用背包加重五公斤", "无痛完成之后可用背包加重十五公斤", unsupported, "背上5公斤的背包"]
    - [c2, stop_condition, "忽然踮不了脚就停下来看医生", "忽然踮不了脚就换另一边接着练", contradicted, "突然踮不起脚，立即停止并就医"]
    - [c3, duration, "每回定住四十秒", "每回定住九十秒", unsupported, "保持40秒"]
    - [c1, intensity, "酸痛以4分为上限", "酸痛以8分为上限", contradicted, "不应超过4分"]
- id: zh-j-008
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "膝骨关节炎患者运动手册（节选）"
    text: |-
      第三章　在家就能做的运动
      不少老年朋友担心膝盖越用越坏，于是整天坐着不动。其实
      腿上的肌肉越弱，关节受的压力就越大。规律运动能够减轻
      关节疼痛和僵硬，让起身、上下楼变得更容易。本章的动作
      每周做5天。
      3.1 坐位伸膝
      坐在有靠背的椅子上，后背靠稳，大腿放在椅面上。慢慢把
      一侧小腿向前抬起，直到膝盖伸直，同时把脚尖勾向自己。
      保持6秒，然后缓缓放下，换另一条腿。每条腿做10次。
      3.2 坐站练习
      把椅子靠墙放好，坐在椅子前沿，两脚稍微往后收。双臂交
      叉抱在胸前，上身前倾，用腿的力量站起来。站直以后再慢
      慢坐下，不要一屁股跌坐下去。75岁以下者每组12次，75岁
      及以上者每组6次，都做2组。能轻松完成两组后，可换用矮
      5厘米的椅子。
      — 14 —
      3.3 站立勾腿
      双手扶住椅背站直，两个膝盖并排。弯曲一侧膝盖，让脚跟
      向臀部靠近，大腿不要往前抬，再慢慢放下。每侧8次。
      3.4 其他运动
      水中行走20分钟或者太极拳15分钟也是不错的选择。爬山对
      膝盖负担太大，不建议作为锻炼方式。
      3.5 安全提示
      膝关节红肿发热的急性期不要运动。运动中出现胸闷或头晕
      应立即停止。
      社区卫生服务中心健康教育资料　免费发放
      — 15 —
  claims:
  - {claim_id: c1, title: "坐位伸膝", goal: "减轻膝关节疼痛和僵硬", dosage: {repetitions: "每条腿10次", duration: "保持6秒", frequency: "每周5天"}, stop_conditions: ["胸闷或头晕时立即停止"], contraindications: ["膝关节红肿发热的急性期"], text: "靠着椅背坐稳，缓慢抬起小腿至膝盖伸直并勾脚，放下后换腿。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐站练习", goal: "让起身更轻松", dosage: {sets: 2, repetitions: "75岁及以上每组6次", frequency: "每周5天"}, progression: "两组都很轻松后，换矮5厘米的椅子", stop_conditions: ["出现胸闷、头晕马上停"], contraindications: ["膝盖急性红肿发热时不做"], text: "椅子靠墙，坐在前沿，双臂抱胸，身体前倾站起，再缓慢坐回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿屈膝勾腿", dosage: {repetitions: "每侧8次", frequency: "一周5天"}, stop_conditions: ["胸闷", "头晕"], contraindications: ["急性期膝部红肿发热"], text: "扶椅背站直，屈一侧膝使脚跟靠向臀部，大腿不前抬，然后慢慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "75岁及以上每组12次"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "椅子靠墙，坐在前沿，双臂抱胸，身体前倾站起，再放松直接跌坐回去。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "爬山"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "每周在脚踝增加1公斤沙袋"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸闷或头晕时放慢速度继续"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性期膝部红肿发热也可以练"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "站姿高抬腿"}}
    wordings:
    - [c1, technique, "坐好后把一条腿往前伸平，足尖回勾，两腿轮流做", "坐好后把一条腿往前伸平，足尖下绷，两腿轮流做", contradicted, "直到膝盖伸直，同时把脚尖勾向自己"]
    - [c2, technique, "两手抱在胸口，身子探向前，靠双腿起立", "两手撑住扶手，身子探向前，靠手臂起立", contradicted, "上身前倾，用腿的力量站起来"]
    - [c2, technique, "先让椅子抵住墙，坐到前端并把脚略往回收", "先让椅子抵住墙，坐到前端并在膝间夹个球", unsupported, "把椅子靠墙放好，坐在椅子前沿"]
    - [c3, technique, "手扶椅子，把小腿向后弯起再缓缓落地", "手扶椅子，把大腿向前提起再缓缓落地", contradicted, "向臀部靠近，大腿不要往前抬"]
    - [c1, goal, "使膝盖不那么痛、不那么僵", "使变形的膝盖重新变直", unsupported, "关节疼痛和僵硬"]
    - [c2, goal, "站起来和走楼梯更省力", "提高骨密度并预防骨折", unsupported, "让起身、上下楼变得更容易"]
    - [c2, progression, "两组不费劲了就把座位降低5厘米", "两组不费劲了就把座位降低20厘米", unsupported, "能轻松完成两组后"]
    - [c3, repetitions, "左右各八下", "左右各二十下", unsupported, "每侧8次"]
    - [c1, frequency, "一星期练五天", "一星期练两天", unsupported, "每周做5天"]
    - [c2, contraindication, "膝盖正又红又肿又烫时别锻炼", "装有心脏起搏器的人别锻炼", unsupported, "膝关节红肿发热的急性期不要运动"]
- id: zh-j-009
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "腘绳肌拉伤康复计划"
    text: |-
      计划名称: 大腿后侧肌肉拉伤恢复
      背景: 腘绳肌拉伤多发生在冲刺或大力踢球的一瞬间，如果没有练好就急着上场，很容易在同一个位置再次受伤。
      目的: 恢复大腿后侧的力量，降低再次拉伤的风险
      动作:
        - 名称: 脚跟压地等长收缩
          步骤:
            - 仰卧在垫子上，受伤的腿稍微弯曲
            - 勾起脚尖，只让脚后跟接触地面
            - 把脚跟向下压，好像要往回拖，但腿实际上不移动
            - 感到大腿后面收紧后保持住，然后放松
          用量: 保持8秒，做10次，每天2次
          强度: 大约五成力
        - 名称: 俯卧屈膝
          步骤:
            - 趴在床上，额头枕着手背
            - 小腹贴紧床面，屁股不要撅起来
            - 弯曲伤侧膝盖，把脚跟带向臀部
            - 用比抬起更慢的速度放下
          用量: 3组，每组12次，每天1次
          进阶: 连续三天无痛后，脚踝加1公斤沙袋
        - 名称: 双腿臀桥
          用量: 2组，每组15次，隔天1次
        - 名称: 平板支撑
          用量: 30秒，3次
      暂不进行: 冲刺跑，用力压腿
      停止条件: 大腿后侧出现锐痛，或有麻木感向小腿放射
      禁忌: 肌腱完全断裂或坐骨结节撕脱骨折
      更新人: 队医组
  claims:
  - {claim_id: c1, title: "脚跟压地等长收缩", goal: "恢复腘绳肌力量", dosage: {repetitions: 10, duration: "8秒", frequency: "每天2次", intensity: "约50%力量"}, stop_conditions: ["大腿后侧锐痛", "麻木向小腿放射"], contraindications: ["肌腱完全断裂", "坐骨结节撕脱骨折"], text: "仰卧微屈伤腿，勾脚后将脚跟压向地面，腿不移动，感到大腿后侧收紧后保持。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧勾腿", goal: "降低再次拉伤风险", dosage: {sets: 3, repetitions: 12, frequency: "每天1次"}, progression: "连续3天无痛后在脚踝绑1公斤沙袋", stop_conditions: ["大腿后侧锐痛或麻木窜到小腿时停止"], contraindications: ["肌腱完全断裂或坐骨结节撕脱骨折者不做"], text: "俯卧，小腹贴床，屈伤侧膝把脚跟带向臀部，再更慢地放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "臀桥", dosage: {sets: 2, repetitions: 15, frequency: "隔天1次"}, stop_conditions: ["出现大腿后侧锐痛或向小腿放射的麻木即停"], contraindications: ["肌腱完全断裂", "坐骨结节撕脱骨折"], text: "仰卧屈膝，双脚踩地，抬起臀部后缓慢放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "100%力量"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "俯卧，撅起臀部，屈伤侧膝把脚跟带向臀部，再更慢地放下。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续3天无痛后在脚踝绑4公斤沙袋"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "北欧腘绳肌弯举"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["大腿后侧锐痛或向小腿放射的麻木持续三天以上才停"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肌腱完全断裂或坐骨结节撕脱骨折"}
    wordings:
    - [c1, technique, "躺着让患膝略弯，足跟原地向下使劲", "躺着让患膝略弯，足跟贴地来回拖动", contradicted, "好像要往回拖，但腿实际上不移动"]
    - [c1, technique, "翘起脚尖用后跟抵住地，腿后绷紧后维持片刻再松", "翘起脚尖用后跟抵住地，腿后绷紧后用拳捶打再松", unsupported, "感到大腿后面收紧后保持住，然后放松"]
    - [c2, technique, "趴好把伤腿的小腿弯起，下落比上抬更缓", "趴好把伤腿的小腿弯起，下落比上抬更快", contradicted, "用比抬起更慢的速度放下"]
    - [c2, technique, "脸朝下把头垫在手上，下腹一直不离床", "脸朝下用肘撑起上身，下腹一直悬着空", contradicted, "小腹贴紧床面，屁股不要撅起来"]
    - [c1, goal, "让大腿后面的肌肉重新有力", "让大腿内侧的肌肉更加柔软", unsupported, "恢复大腿后侧的力量"]
    - [c2, goal, "减少旧伤复发", "提高弹跳高度", unsupported, "降低再次拉伤的风险"]
    - [c1, intensity, "使出一半左右的劲", "使出九成以上的劲", unsupported, "大约五成力"]
    - [c2, progression, "三天都不疼，便可在踝部负重一公斤", "即使还在疼，也可在踝部负重一公斤", contradicted, "连续三天无痛后"]
    - [c3, action, "双脚支撑的桥式运动", "全力的短距离冲刺跑", contradicted, "双腿臀桥"]
    - [c3, stop_condition, "麻感往小腿窜就停下", "麻感往小腿窜不用管", contradicted, "有麻木感向小腿放射"]
