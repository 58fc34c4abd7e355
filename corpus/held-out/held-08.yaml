- id: held-036
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "篮球崴脚之后，几个常见问题"
    text: |-
      问：上周抢篮板踩到别人脚上，片子说骨头没事，什么时候能练？
      答：伤后头两周只做踝泵，躺着把脚尖勾起再绷直，每回20下，一天4回，有助于消肿。两周以后踝泵改为每回40下，一天2回。
      问：力量和平衡怎么恢复？
      答：等走路不瘸了再开始弹力带踝外翻，坐着把带子套在前脚掌，脚向外侧推，膝盖别跟着转，10～15下一组，做3组。单脚站也是走路不瘸以后才练，站在桌子旁边，每次20秒，做5次；能稳稳站满20秒，再换到软垫上。站不稳就用指尖扶桌。
  - evidence_id: E2
    text: |-
      问：练的时候有点反应正常吗？
      答：轻微发紧很常见。但无论哪个阶段、哪项练习，只要肿胀明显加重，或者脚背发麻，就要停练并回门诊复查。
      问：高帮鞋是不是就不会崴了？
      答：没有哪双鞋能打包票。很多人反复崴脚，是因为刚不疼就急着回球场，本体感觉还没有跟上。
  claims:
  - {claim_id: c1, title: "踝泵（伤后前2周）", goal: "帮助消肿", dosage: {repetitions: 20, frequency: "每日4次"}, stop_conditions: ["肿胀明显加重或足背发麻时停止并复诊"], text: "躺好，交替勾脚尖、绷脚尖。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带踝外翻", dosage: {sets: 3, repetitions: 12}, stop_conditions: ["肿胀明显加重或足背发麻时停止并复诊"], text: "走路不再跛行后开始。取坐位，弹力带套住前脚掌，向外推脚，膝部不随之转动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "单脚站立", dosage: {repetitions: 5, duration: "20秒"}, progression: "能稳定站够20秒后改在软垫上练", regression: "不稳时以指尖扶桌", stop_conditions: ["肿胀明显加重或足背发麻时停止并复诊"], text: "走路不再跛行后，在桌边练习。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝内翻"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改在软垫上练"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肿胀明显加重或足背发麻时换轻一档弹力带继续"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
- id: held-037
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      专题: 公路车长途骑行后的颈背酸胀
      背景: 长时间握下把位，胸椎屈曲而颈部持续后仰
      动作:
        - 名称: 侧卧翻书
          目的: 增加胸椎旋转活动度
          步骤: [侧卧屈膝, 双膝并拢不动, 上方手臂向身后打开, 目光跟随手]
          剂量: {组: 2, 每侧次数: 8}
          停止: 胸背部尖锐疼痛
        - 名称: 跪姿鸟狗式
          目的: 提高躯干稳定性
          步骤: [四点跪撑, 伸出对侧手和腿, 骨盆保持水平]
          剂量: {组: 3, 每侧次数: 6, 保持: 5秒}
          退阶: 只伸腿不伸手
          禁忌: [腕部急性损伤]
  - evidence_id: E2
    title: "仰卧点头"
    text: |-
      类别: 骑行者颈部养护
      用途: 激活颈深屈肌
      说明: >
        仰卧，枕部垫一条折叠毛巾，像说“是”那样轻轻点头，
        头不要抬离毛巾。
      处方: 每次保持5至10秒，重复10次，每周4天
      常见错误: 咬牙；一口气硬撑60秒
      停止: [眩晕, 上肢放射痛]
      备注: 若每次骑行都酸，建议检查把立长度与座把落差
  claims:
  - {claim_id: c1, title: "侧卧翻书", goal: "改善胸椎旋转活动度", dosage: {sets: 2, repetitions: "每侧8次"}, stop_conditions: ["胸背出现尖锐疼痛"], text: "屈膝侧躺，两膝并紧不动，上侧手臂向后展开，眼睛跟着手走。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鸟狗式", goal: "增强躯干稳定", dosage: {sets: 3, repetitions: "每侧6次", duration: "保持5秒"}, regression: "仅伸腿，手不伸出", contraindications: ["急性腕部损伤"], text: "从四点跪姿伸出一侧手臂和对侧腿，骨盆不要歪斜。", evidence_ids: [E1]}
  - {claim_id: c3, title: "仰卧点头", goal: "激活颈深屈肌", dosage: {repetitions: 10, duration: "保持8秒", frequency: "每周4天"}, stop_conditions: ["眩晕", "上肢放射痛"], text: "平躺，后脑垫折叠毛巾，轻微点头，头始终不离开毛巾。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持60秒"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重鸟狗式"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性腕部损伤时戴护腕即可练习"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增加肺活量"}}
- id: held-038
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "业余足球队 内收肌拉伤归队流程（队医版）"
    text: |-
      适用：I度拉伤，已排除撕脱骨折。
      一期 D3–D10
      仰卧夹球等长：屈膝，球置两膝间；10s×8次，qd；用力≤50%最大力量。
      二期 D11–D24
      仰卧夹球等长：30s×5次，qod。
      侧卧髋内收：患侧在下，直膝上抬；3组×12，组间60s，qod；抗阻内收无痛→踝部加1kg沙袋。
      功率车：15–20min，低阻力，维持有氧能力。
      一、二期禁止：大力射门、横叉压腿。
      各期通用：腹股沟疼痛＞3/10或新发淤青→停训，报队医。
  claims:
  - {claim_id: c1, title: "仰卧夹球等长收缩（一期，第3-10天）", dosage: {repetitions: 8, duration: "10秒", intensity: "不超过最大力量的50%", frequency: "每天1次"}, stop_conditions: ["腹股沟疼痛超过3分或出现新的淤青时，停止训练并报告队医"], text: "屈膝仰卧，用两膝夹住球。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧卧髋内收（二期，第11-24天）", dosage: {sets: 3, repetitions: 12, rest: "60秒", frequency: "隔天1次"}, progression: "抗阻内收不痛后，在脚踝加1公斤沙袋", stop_conditions: ["腹股沟疼痛超过3分或出现新的淤青时，停止训练并报告队医"], text: "伤侧在下侧躺，伸直膝盖把伤腿向上抬。", evidence_ids: [E1]}
  - {claim_id: c3, title: "功率自行车（二期，第11-24天）", goal: "保持有氧能力", dosage: {duration: "15分钟", intensity: "低阻力"}, stop_conditions: ["腹股沟疼痛超过3分或出现新的淤青时，停止训练并报告队医"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大力量的80%"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "抗阻内收不痛后，在脚踝加3公斤沙袋"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "骑行轻松后加入30秒间歇冲刺"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "横叉压腿（二期，第11-24天）"}}
- id: held-039
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "工会健康角：给整天站柜台的你"
    text: |-
      商场一个班站下来，脚底酸、小腿沉是常事。更衣室里就能做下面几项。
      足底踩球
      坐在凳子上，脚心踩一只网球，从脚跟到前脚掌来回滚，可放松足底。一般员工每只脚2分钟；60岁以上的返聘员工每只脚1分钟。糖尿病足或足底有破口的不要做。
      脚趾抓毛巾
      毛巾平铺在地，脚跟不离地，用脚趾把毛巾一点点抓过来。全天共30次，分早、中、晚三回，每回10次。脚趾抽筋就停下。
  - evidence_id: E2
    text: |-
      推墙小腿拉伸
      双手扶墙，前后脚站立，后腿伸直，后脚跟踩实，重心慢慢前移，不要一弹一弹地压。每侧保持30至45秒，做2遍，每天下班后一次。脚跟后方出现刺痛请停止。
      关于工鞋
      鞋底磨偏了可以到三楼后勤处以旧换新。试鞋最好选在下午，那时脚会比早上略大一些。
  claims:
  - {claim_id: c1, title: "足底踩球（60岁以上员工）", goal: "放松足底", dosage: {duration: "每只脚1分钟"}, contraindications: ["糖尿病足", "足底有破口"], text: "坐着把网球踩在脚心下，在脚跟与前掌之间来回滚动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "抓毛巾", dosage: {repetitions: "每回10次", frequency: "每天3回"}, stop_conditions: ["脚趾抽筋"], text: "把毛巾铺在地上，脚跟着地，用脚趾逐渐把它抓近。", evidence_ids: [E1]}
  - {claim_id: c3, title: "推墙小腿拉伸", dosage: {repetitions: 2, duration: "每侧40秒", frequency: "每天1次"}, stop_conditions: ["脚跟后方刺痛"], text: "扶墙前后站，后腿蹬直、脚跟贴地，缓慢前移重心，不要弹振。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "每只脚2分钟"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["足底有破口"]}, quote: "糖尿病足"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "扶墙前后站，后腿屈膝、脚跟贴地，缓慢前移重心，不要弹振。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正拇外翻"}}
- id: held-040
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "高脚杯深蹲"
    text: |-
      刚办健身卡的人学下蹲，多从这个动作入手，主要用来增强大腿和臀部力量。双手把一只哑铃竖着捧在胸前，两脚略宽于肩，蹲到大腿与地面平行，起身时呼气。建议3组，每组8到12次，组间休息一分半钟，每周两练。如果连续两次训练都能标准完成12次，就加重2公斤。蹲不下去的可以在身后放一张凳子，碰凳即起。
  - evidence_id: E2
    title: "坐姿绳索划船"
    text: |-
      <p>器械区最容易被做成“全身摇摆”的一项。双脚踩稳踏板，挺胸，把手柄拉向肚脐，再有控制地送回，躯干不要前后甩动。</p><p><b>训练量：</b>2–3组，每组10次，选择做完还留有2次余力的重量。</p><p><b>收益：</b>强化中背部肌群。</p><p>插销务必插到底，用完请把手柄放回架上。</p>
  - evidence_id: E3
    title: "农夫行走"
    text: |-
      名字来自两手提桶走路的样子，练的是握力。左右手各提一只壶铃，肩膀放平，小步直线前进，眼睛看前方。每组走30到40秒，共4组，组间歇1分钟。请选择没有人穿行的通道，转弯时放慢，结束后屈膝把壶铃放到地上，不要直接松手砸地。手汗多的会员可以到前台领取液体镁粉。
  - evidence_id: E4
    text: |-
      力量区安全须知（适用于所有负重动作）：血压未得到控制的高血压患者、腹股沟疝尚未修补者不得参加负重训练。训练中一旦出现胸闷或突发剧烈头痛，必须立即停止，并呼叫巡场教练。自动体外除颤器位于前台右侧的红色箱子内。晚间七点至九点为高峰时段，请勿长时间占用器械。
  claims:
  - {claim_id: c1, title: "高脚杯深蹲", goal: "加强臀腿力量", dosage: {sets: 3, repetitions: "8-12", rest: "90秒", frequency: "每周2次"}, progression: "连续两次训练都能标准做满12次后加2公斤", regression: "身后放凳子，触凳即站起", contraindications: ["未控制的高血压", "未修补的腹股沟疝"], stop_conditions: ["胸闷或突发剧烈头痛时立即停止并呼叫教练"], text: "胸前竖捧哑铃，站距比肩稍宽，下蹲至大腿水平，呼气站起。", evidence_ids: [E1, E4]}
  - {claim_id: c2, title: "坐姿划船", goal: "强化中背部", dosage: {sets: 3, repetitions: 10, intensity: "保留2次余力"}, contraindications: ["未控制的高血压", "未修补的腹股沟疝"], stop_conditions: ["胸闷或突发剧烈头痛时立即停止并呼叫教练"], text: "踩稳踏板并挺胸，将手柄拉向肚脐后控制着还原，上身不要甩动。", evidence_ids: [E2, E4]}
  - {claim_id: c3, title: "农夫行走", goal: "锻炼握力", dosage: {sets: 4, duration: "30秒", rest: "60秒"}, contraindications: ["未控制的高血压", "未修补的腹股沟疝"], stop_conditions: ["胸闷或突发剧烈头痛时立即停止并呼叫教练"], text: "两手各提一只壶铃，双肩持平，目视前方小步直行。", evidence_ids: [E3, E4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "加重2公斤"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "坐姿高位下拉"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2, E4]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸闷或突发剧烈头痛持续10分钟以上再停止并呼叫教练"]}}
