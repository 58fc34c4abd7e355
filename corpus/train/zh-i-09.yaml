- id: zh-i-049
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "utils/ulnarNerve.js"
    text: |-
      const cubital = {
        description: '趴桌睡、长时间举手机以后小指发麻，多半是肘后那根神经被卡着了。这些练习想让它少受点压，也让手不至于变笨。',
        exercises: [{
          name: '端盘子滑动',
          steps: ['手臂向侧面抬起', '手腕往后翘，像托着盘子', '弯肘，同时头歪向这只手', '伸肘，头回正'],
          keyPoints: ['是来回滑，不在尽头停留'],
          reps: 8, perDay: 3,
          easier: '手臂放低到腰的高度'
        }, {
          name: '指缝夹纸',
          steps: ['手指伸直', '把一张纸插在小指和无名指之间', '夹住', '另一只手轻轻往外抽'],
          keyPoints: ['手指一弯就是作弊'],
          hold: 5, reps: 10, perDay: 2,
          expectedEffect: '手里的小肌肉更有力'
        },
  - evidence_id: E2
    text: |-
      {
          name: '拇食指捏圆',
          steps: ['拇指尖对上食指尖', '围成一个O', '慢慢加一点力', '松开'],
          keyPoints: ['圆不能被捏扁'],
          hold: 3, reps: 12, perDay: 2,
          harder: '圆能保持住了，中间加一个晾衣夹'
      }],
      tips: ['坐正，肩放下来', '肘尖不要支在硬桌面上', '动作轻，做到刚好没感觉的程度'],
      precautions: ['肘部骨折还没长好时不练', '麻木变重请停止', '拿东西开始往下掉请停止'],
      version: '1.4.2'
      }
  claims:
  - {claim_id: c1, title: "尺神经滑动", goal: "减轻肘部神经受压", dosage: {repetitions: 8, frequency: "每天3次"}, regression: "把手臂降到腰部高度", contraindications: ["肘部骨折未愈合"], stop_conditions: ["麻木加重或持物掉落时停止"], text: "坐正沉肩，侧抬手臂并翘腕，屈肘时头偏向同侧、伸肘时回正，连续往返不停顿。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "手指内收夹纸", goal: "增强手内在肌", dosage: {duration: "5秒", repetitions: 10}, contraindications: ["肘骨折尚未长好"], stop_conditions: ["更麻", "拿不住东西"], text: "用伸直的小指和无名指夹住纸片，抵抗另一只手的轻拉，手指不弯曲。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "O形对捏", dosage: {duration: "3秒", repetitions: 12, frequency: "每天2次"}, progression: "能维持圆形后改捏晾衣夹", contraindications: ["未愈合的肘部骨折"], stop_conditions: ["手麻加剧或开始掉东西就停"], text: "拇指与食指指尖相对成圆，逐渐轻轻加力而不让圆塌掉，肘部别压在硬桌上。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手麻加剧就停"]}, quote: "拿东西开始往下掉"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐正沉肩，侧抬手臂并翘腕，屈肘时头偏向同侧、伸肘时回正，每次在尽头停住拉伸。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肘骨折未长好时动作轻一点也可练"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "桡神经滑动"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改捏晾衣夹"}}
    wordings:
    - [c2, goal, "维持手的灵巧", "增加肘关节活动度", unsupported, "让手不至于变笨"]
    - [c1, intensity, "轻柔，不引出症状", "做到小指明显发麻", contradicted, "做到刚好没感觉的程度"]
    - [c3, technique, "肩部放松坐好，加力时两指仍保持弧形。", "肩部放松坐好，加力到两指被压平。", contradicted, "圆不能被捏扁"]
    - [c2, technique, "直着手指夹紧，别让纸被抽走。", "弯着手指钩紧，别让纸被抽走。", contradicted, "手指一弯就是作弊"]
- id: zh-i-050
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🌙 楼下不投诉的无跳跃燃脂"
    text: |-
      住老楼、怕吵邻居的姐妹看过来👀 这套主打**安静地把心率提上去**。

      **① 侧点步开合**
      开合跳的不跳版
      右脚往旁边点一下
      两只手同时从两侧举过头
      收回来
      换左脚
      🔸 肩膀不舒服就只举到一半

      **② 站姿肘碰膝**
      侧腹
      手指轻轻放耳朵边
      抬左膝，右肘去找它
      换边
      碰不到没关系
      🔸 是膝盖上来，不是脖子下去

      **③ 毛毛虫爬**
      站着弯腰，手落地
      一下一下往前爬成平板
      再倒着爬回来
      起身要慢
      🔸 腿可以弯
      🔸 屁股别左右扭
  - evidence_id: E2
    text: |-
      | ⏲ | 做 | 歇 | 轮 |
      |---|---|---|---|
      | ① | 50秒 | 10秒 | 4 |
      | ② | 40秒 | 20秒 | 4 |
      | ③ | 30秒 | 30秒 | 3 |

      **强度**：有点喘，还能蹦出短句
      **一周**：4天
      **装备**：在家也要穿鞋！垫子铺平！
      **结束**：别直接瘫沙发，走两圈再坐

      ⛔ 视网膜脱落过的、有反流的，跳过③（头会朝下）
      🛑 胸口发紧、恶心、眼冒金星，任何一个都立马停

      裹保鲜膜、穿暴汗服不会多掉肉，只会脱水🙄
  claims:
  - {claim_id: c1, title: "无跳跃开合步", goal: "提升心率", dosage: {sets: 4, duration: "50秒", rest: "10秒", frequency: "每周4天"}, regression: "肩部不适时手臂只抬一半", stop_conditions: ["胸部发紧、恶心或眼冒金星时立即停止"], text: "穿好运动鞋，两脚轮流向侧方点地，同时双臂经两侧举过头顶再收回，全程不起跳。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站立对侧提膝转体", goal: "锻炼侧腹", dosage: {sets: 4, duration: "40秒", intensity: "微喘但能说短句"}, stop_conditions: ["胸紧", "恶心", "眼冒金星"], text: "双手轻放耳旁，交替抬膝去靠近对侧手肘，不必碰到，也不要低头去够。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "俯身手走成平板", dosage: {sets: 3, duration: "30秒", rest: "30秒"}, contraindications: ["视网膜脱落史", "反流"], stop_conditions: ["一旦胸口紧、想吐或眼前冒金星就停"], text: "弯腰撑地后用手走到平板位再退回并缓慢站起，髋部不摇摆，膝盖可以弯曲，练完先走动再坐下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["视网膜脱落史"]}, quote: "有反流的"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双手轻放耳旁，交替抬膝去靠近同侧手肘，不必碰到，也不要低头去够。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸部发紧、恶心或眼冒金星时手只举到一半"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "俯身手走接俯卧撑"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "50秒"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "适应后双手各握一瓶水"}}
    wordings:
    - [c1, technique, "左右交替点步配合举臂，结束后走一走再休息。", "左右交替点步配合举臂，结束后马上坐下休息。", contradicted, "走两圈再坐"]
    - [c3, goal, "不扰邻地做有氧消耗", "缓解胃食管反流", unsupported, "安静地把心率提上去"]
    - [c2, technique, "靠抬高膝盖来缩短距离，颈部不下压。", "靠压低脖子来缩短距离，膝盖不用抬高。", contradicted, "是膝盖上来，不是脖子下去"]
    - [c1, action, "左右侧点步举臂", "标准开合跳", partial, "侧点步开合"]
- id: zh-i-051
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "我妈子宫有点往下掉，门诊回来我给她写的条"
    text: |-
      妈，大夫说是轻度的
      练得好，那个坠得慌的感觉能轻不少
      贴冰箱上，照着做
      慢慢收
      先去尿干净
      躺下，屁股底下垫个枕头
      下面像憋屁又像憋尿那样往里提
      心里数到6
      再全松开，也数到6
      肚子、大腿都别跟着使劲
      是往上提，可不是往下挣
      10下
      躺着找得准了，再改坐着做
      快快收
      还是那个地方
      一提，马上松
      跟眨眼似的
      每一下都得松到底
      15下
      这个管你打喷嚏漏尿
  - evidence_id: E2
    text: |-
      还有垫高歇着
      下午坠得最厉害的时候做
      躺床上
      小腿搁在摞起来的被子上
      屁股也垫高一点
      啥也不用使劲，慢慢喘气
      待10分钟，一天一回就行
      前头那两样是一天三回
      别在撒尿的时候练着玩
      别憋气
      米袋子、水桶等我回去拎
      起床先翻身再起
      尿路发炎那几天，两样收的都别做
      不管哪样，下面出血了，或者小肚子疼
      就停下，给我打电话
      广场上那个深蹲蹦跳的操，先别跟了
  claims:
  - {claim_id: c1, title: "盆底肌慢收缩", goal: "减轻下坠感", dosage: {duration: "收6秒、松6秒", repetitions: 10, frequency: "每天3次"}, progression: "卧位能找准后改为坐位", contraindications: ["尿路感染期间"], stop_conditions: ["下身出血或下腹痛时停止并联系家人"], text: "排空小便后垫高臀部仰卧，像忍住排气排尿那样向上提收再完全放松，腹部和大腿不用力，不憋气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "盆底肌快速收放", goal: "减少打喷嚏时漏尿", dosage: {repetitions: 15, frequency: "每天3次"}, contraindications: ["尿路发炎"], stop_conditions: ["出血或小腹疼就停下给家人打电话"], text: "迅速上提盆底后立刻彻底放松，不要在排尿时练习。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "抬腿垫臀休息", dosage: {duration: "10分钟", frequency: "每天1次"}, stop_conditions: ["有下身出血或小肚子痛就停止并告诉家人"], text: "下午坠胀明显时仰卧，把小腿放在叠高的被子上、臀部略垫起，全身放松缓慢呼吸。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "尿路发炎那几天"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "迅速上提盆底后立刻彻底放松，可以在排尿时中断尿流来练习。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["下身出血或下腹痛连续几天不好再停止并联系家人"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "小腿垫高臀桥"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减轻下坠感，让子宫完全回到原位"}}
    wordings:
    - [c1, technique, "用力方向是向内向上，呼吸保持顺畅。", "用力方向是向外向下，呼吸保持顺畅。", contradicted, "可不是往下挣"]
    - [c2, technique, "两次收缩之间要完全松开。", "两次收缩之间留一半力不松。", contradicted, "每一下都得松到底"]
    - [c2, goal, "缓解轻度脱垂的坠胀", "缓解尿路的炎症", unsupported, "坠得慌的感觉能轻不少"]
    - [c1, action, "慢速凯格尔", "凯格尔球负重训练", partial, "像憋屁又像憋尿"]
- id: zh-i-052
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"series":"八段锦·单式精讲","description":"不必一次学全。挑三式练熟，对久坐的人就有舒展筋骨的好处。","lessons":[
      {"name":"双手托天理三焦","steps":["两脚平行，与肩同宽","十指在小腹前交叉","捧到胸口","翻掌向上推，抬头看手","头回正，手继续撑一下","两臂从身侧落下"],"keyPoints":["上托吸气，下落呼气"],"times":6,"tips":"肩抬不高的，托到额头前即可"},
      {"name":"左右开弓似射雕","steps":["向左开一大步","两腕在胸前相搭","屈膝坐成马步","左手成八字推出，右手像拉弦","眼看左手食指","收回，换右边"],"keyPoints":["上身不前趴","马步高低量力"],"times":"一左一右为1次，做3次","expectedEffect":"开胸，腿脚有力"},
  - evidence_id: E2
    text: |-
      {"name":"背后七颠百病消","steps":["两脚并拢，手垂在身侧","头顶往上领，脚跟提起","停一停","先落一半","再轻轻震到地面"],"keyPoints":["上下牙轻轻合住","不是使劲跺"],"times":7,"precautions":["脊柱压缩骨折者不做此式"]}],
      "practice":{"frequency":"每天早上一遍",
      "tips":["不要空着肚子，也不要刚吃饱","衣服宽松，穿平底鞋","避开风口","练到身上微热就好，不求大汗"],
      "stop":["心慌","头晕","手抖出虚汗"]},
      "notice":"名称里的“百病消”是传统说法，不代表能治病。"}
  claims:
  - {claim_id: c1, title: "双手托天", goal: "舒展久坐的身体", dosage: {repetitions: 6, frequency: "每天早晨1次"}, regression: "肩部受限时只托到额前", stop_conditions: ["心慌、头晕或手抖冒虚汗时停止"], text: "两脚与肩同宽，十指交叉从腹前捧起，吸气翻掌上推并看手，再呼气让双臂从两侧落下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "马步左右开弓", goal: "扩胸并增强腿力", dosage: {repetitions: "左右各3次", intensity: "身体微热即可"}, stop_conditions: ["心慌", "头晕", "手抖出虚汗"], text: "侧开一步蹲成力所能及的马步，一手侧推、一手如拉弓弦，目视推出的手，上身保持直立，两侧交替。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "提踵颠足", dosage: {repetitions: 7}, contraindications: ["脊柱压缩性骨折"], stop_conditions: ["感到头晕心慌或手抖虚汗就停"], text: "穿平底鞋并脚站立，头向上顶并提起脚跟稍停，下落一半后轻震地面，牙齿轻合。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心慌", "头晕"]}, quote: "手抖出虚汗"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "两脚与肩同宽，十指交叉从腹前捧起，呼气翻掌上推并看手，再吸气让双臂从两侧落下。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脊柱压缩骨折者轻轻震即可"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "调理脾胃须单举"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "左右各7次"}}}
    - {claim_id: c3, slice: invented_goal, support: contradicted, set: {goal: "治疗多种疾病"}}
    wordings:
    - [c1, technique, "别在空腹或饱腹时练，手举到顶后头先回正再落臂。", "空着肚子练，手举到顶后头先回正再落臂。", contradicted, "不要空着肚子"]
    - [c3, technique, "脚跟分两段落下，触地要轻。", "脚跟一次落到底，用力跺地。", contradicted, "不是使劲跺"]
    - [c1, intensity, "温和，不必出很多汗", "练到大汗淋漓", contradicted, "不求大汗"]
    - [c2, goal, "活动开久坐僵硬的筋骨", "改善远视力", unsupported, "舒展筋骨的好处"]
- id: zh-i-053
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🧠 颈椎前路术后 我的三个月"
    text: |-
      C5/6 融合，钛板一块🔩。康复师说所有练习都围着一件事：**让脖子周围的肌肉重新上班**。

      ## 🟡 戴颈托的头6周
      **夹背**
      坐直，颈托不摘
      手放大腿上
      两块肩胛骨往后往下靠
      脖子一点不动
      ❗别变成耸肩

      ## 🟢 6周复查通过以后
      **手顶额头**
      手掌贴着额头
      头想往前，手不让
      外人看不出你在动
      两三成力就够
      ❗别咬牙，别憋气

      **慢慢转头**
      下巴保持水平
      转到有点紧的地方
      回中间，再去另一边
      ❗不用手帮
  - evidence_id: E2
    text: |-
      | 📆 | 个数 | 停留 | 每天 |
      |---|---|---|---|
      | 夹背 | 15 | 3秒 | 3回 |
      | 顶额头 | 8 | 5秒 | 2回 |
      | 转头 | 每边5 | 不停 | 2回 |

      **💡 我的小经验**
      - 都坐在有靠背的椅子上做
      - 面前放面镜子，歪没歪一眼就知道
      - 顶额头练两周没有不舒服，才加上左右两侧

      **🚨 出院单上加粗的**
      手麻比之前重、走路像踩棉花、咽东西越来越费劲
      👉 停止锻炼，联系主刀

      **🙅 禁止**：米字操、绕脖子、找人正骨
  claims:
  - {claim_id: c1, title: "肩胛后缩", goal: "重新激活颈周肌肉", dosage: {repetitions: 15, duration: "3秒", frequency: "每天3次"}, stop_conditions: ["手麻加重、行走如踩棉花或吞咽渐难时停止并联系手术医生"], text: "术后头6周戴着颈托坐直，把两侧肩胛向后下方收拢，颈部不动也不耸肩。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "颈前屈等长抗阻", dosage: {repetitions: 8, duration: "5秒", intensity: "两到三成力"}, progression: "两周无不适后增加左右方向", stop_conditions: ["手更麻、脚下发飘或吞咽越发困难就停练并找主刀"], text: "6周复查通过后，坐着用手掌抵住前额与头相互对抗，头不产生移动，保持呼吸、牙关放松。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "颈部主动旋转", dosage: {repetitions: "每侧5次", frequency: "每天2次"}, stop_conditions: ["出现手麻加剧、踩棉花感、吞咽费力加重时停止并联系医生"], text: "通过6周复查后，对镜保持下巴水平，缓慢向两侧转头到微紧处即返回，不用手加力。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手更麻或脚下发飘就停练并找主刀"]}, quote: "咽东西越来越费劲"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后头6周摘下颈托坐直，把两侧肩胛向后下方收拢，颈部不动也不耸肩。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后头6周内，对镜保持下巴水平，缓慢向两侧转头到微紧处即返回，不用手加力。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈部环绕"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "两周无不适后加到全力对抗"}}
    wordings:
    - [c2, technique, "坐靠背椅，头与手互相顶住，位置不变。", "坐靠背椅，头顶着手慢慢低下去。", contradicted, "外人看不出你在动"]
    - [c3, goal, "恢复颈部肌肉的功能", "加快植骨融合", unsupported, "肌肉重新上班"]
    - [c1, technique, "照镜子检查姿势，夹背时肩头不上提。", "照镜子检查姿势，夹背时肩头提向耳朵。", contradicted, "别变成耸肩"]
    - [c2, action, "手抵前额静力对抗", "手抵后脑静力对抗", unsupported, "手顶额头"]
- id: zh-i-054
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "私教课后单｜王先生 58岁 血糖偏高"
    text: |-
      王哥，这个月咱们不求练多大块
      多长点肌肉，是给血糖多找个去处
      器械都给您调好记在卡上了
      坐姿推胸
      座椅在4号孔，把手跟胸口齐平
      背贴住
      往前推，胳膊别推到死直
      回来时手到胸两侧就够
      您上回肩膀老往前跑，留意
      20公斤，12个，3组
      高位下拉
      大腿卡在挡板下面
      手比肩宽一点
      拉到锁骨前面
      是前面，别学旁边那位往脖子后头拉
      放上去的时候慢一点
      25公斤，10个，3组
      哪天三组都很轻松，下回加一片
  - evidence_id: E2
    text: |-
      最后是提壶走
      一手一个8公斤壶铃
      蹲下去拿，别弯腰捞
      站高，肩膀放平
      小步走直线
      壶别撞腿
      30米一趟，走4趟
      练握力，也练腰腹
      每项组间歇一分半
      周一、周四来
      吃完饭一小时左右最好，千万别空腹
      包里带糖
      使劲的时候吐气
      回家看看脚有没有磨破
      来之前测一下，血糖低于5.6当天不练
      练着练着心慌、手抖、冒冷汗
      放下器械，吃糖，叫我
  claims:
  - {claim_id: c1, title: "器械坐姿胸推", goal: "增加肌肉以帮助控制血糖", dosage: {sets: 3, repetitions: 12, intensity: "20公斤", frequency: "每周2次"}, contraindications: ["练前血糖低于5.6"], stop_conditions: ["心慌、手抖或出冷汗时停止，吃糖并叫教练"], text: "饭后约一小时练，背贴靠垫、把手齐胸，呼气前推至肘微屈再收回胸侧，肩膀不前送。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "颈前高位下拉", dosage: {sets: 3, repetitions: 10, rest: "90秒"}, progression: "三组都轻松则下次加一片配重", contraindications: ["当天血糖不到5.6"], stop_conditions: ["出现心慌手抖、冷汗就停下补糖并找教练"], text: "固定好大腿，握距略宽于肩，吐气把横杆拉到锁骨前再缓慢送回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "壶铃农夫行走", goal: "锻炼握力和核心", dosage: {sets: 4, intensity: "每手8公斤"}, contraindications: ["血糖低于5.6"], stop_conditions: ["冒冷汗、手抖或心慌时放下壶铃，吃糖并呼叫教练"], text: "下蹲提起两只壶铃，挺直身体、双肩持平，小步沿直线走30米，不让壶铃碰腿。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "血糖低于5.6当天不练"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "早上空腹时练，背贴靠垫、把手齐胸，呼气前推至肘微屈再收回胸侧，肩膀不前送。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["冒冷汗、手抖或心慌时含块糖把这趟走完"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后高位下拉"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "25公斤"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "很轻松后改成单手提壶走"}}
    wordings:
    - [c3, technique, "随身备糖，从地上拿壶时屈膝而不弓腰。", "随身备糖，从地上拿壶时直腿弯腰去捞。", contradicted, "蹲下去拿，别弯腰捞"]
    - [c2, goal, "靠增肌改善血糖", "靠增肌停用降糖药", unsupported, "给血糖多找个去处"]
    - [c1, technique, "推到头时肘不锁死，双肩留在靠背上。", "推到头时肘完全锁直，双肩留在靠背上。", contradicted, "胳膊别推到死直"]
    - [c3, action, "双手负重行走", "壶铃过顶行走", unsupported, "最后是提壶走"]
