- id: zh-a-016
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: rc-1
    title: "旋轉肌袖修補術後物理治療流程"
    text: |-
      ◆ 保護期（術後第0–6週），外展枕全日配戴
      ‧仰臥被動前舉：健手握患側手腕帶起，患側完全不出力；小型撕裂者上限120度，大型撕裂者上限90度；10下/回，TID
      ‧肩胛後收：坐姿，肩胛骨往後往下夾，hold 5秒×15下；目的：維持肩胛控制
      ◆ 輔助活動期（第7–12週）
      ‧棍棒外轉：仰躺，手肘彎90度、上臂下墊毛巾，健手持棍將患手往外推，12下×2組。經主治醫師同意後改坐姿執行
      ◆ 肌力期（第13週起）
      ‧彈力帶外轉 15下×3組
      ※各期如有撕裂感或夜間痛醒，暫停運動並聯絡個管師。
  claims:
  - {claim_id: c1, title: "仰臥被動前舉（大型撕裂，術後0–6週）", dosage: {repetitions: 10, frequency: "一天3回", intensity: "不超過90度"}, stop_conditions: ["有撕裂感或夜間痛醒時暫停並聯絡個管師"], text: "由健側手握住患側手腕抬起，患側不出力。", evidence_ids: [rc-1]}
  - {claim_id: c2, title: "肩胛後收（術後0–6週）", goal: "維持肩胛控制", dosage: {duration: "5秒", repetitions: 15}, stop_conditions: ["有撕裂感或夜間痛醒時暫停並聯絡個管師"], text: "坐著將肩胛骨向後下方夾。", evidence_ids: [rc-1]}
  - {claim_id: c3, title: "棍棒外轉（第7–12週）", dosage: {sets: 2, repetitions: 12}, progression: "主治醫師同意後改為坐姿", stop_conditions: ["有撕裂感或夜間痛醒時暫停並聯絡個管師"], text: "仰躺屈肘90度，上臂墊毛巾，以健手持棍向外推患手。", evidence_ids: [rc-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {dosage: {intensity: "抬至120度"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: 15}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改為坐姿執行"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "由健側手握住患側手腕，患側主動出力抬起。"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["有撕裂感時暫停並聯絡個管師"]}, quote: "夜間痛醒"}
    wordings:
    - [c1, technique, "開刀側的手臂全程放鬆，交給另一手帶。", "開刀側的手臂全程用力，抵抗另一手。", contradicted, "患側完全不出力"]
    - [c1, technique, "躺著，好手抓住開刀側的腕部。", "站著，好手抓住開刀側的腕部。", contradicted, "健手握患側手腕帶起"]
    - [c2, technique, "兩邊肩胛往背後靠攏並下沉。", "兩邊肩胛往前方打開並上提。", contradicted, "肩胛骨往後往下夾"]
    - [c3, technique, "在上手臂底下放條毛巾。", "在腰部底下放條毛巾。", unsupported, "上臂下墊毛巾"]
    - [c3, technique, "用棍子把患側的手推離身體。", "用棍子把患側的手拉向肚子。", contradicted, "健手持棍將患手往外推"]
    - [c3, action, "第7–12週持棍輔助肩外旋", "第7–12週持棍背後上拉", unsupported, "棍棒外轉"]
    - [c2, action, "保護期坐姿夾背", "保護期坐姿啞鈴聳肩", unsupported, "肩胛後收"]
    - [c2, goal, "保有對肩胛骨的控制能力", "加速縫合處的肌腱癒合", unsupported, "維持肩胛控制"]
    - [c3, progression, "主治醫師點頭後，才換成坐著做", "自己覺得可以後，就換成坐著做", unsupported, "經主治醫師同意後"]
    - [c1, stop_condition, "半夜被痛醒就先停，並通知個管師", "半夜被痛醒就吃止痛藥，隔天照做", contradicted, "夜間痛醒"]
    - [c1, intensity, "大型撕裂最多抬到直角", "大型撕裂要抬到貼近耳朵", contradicted, "大型撕裂者上限90度"]
    - [c1, frequency, "每日三次", "每日五次", unsupported, "10下/回，TID"]
- id: zh-a-017
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: s-a
    title: "跟腱疼还想跑？康复师直播回放"
    text: |-
      [03:12] 咱们说的是跟腱中段疼啊 止点疼的不一样
      [03:20] 最疼的那阵子先做等长提踵 两只脚踮到一半高定住
      [03:31] 四十五秒 做五回 中间歇一分钟 这个主要是止疼
      [04:02] 然后台阶离心提踵 前脚掌站台阶边上 两只脚上去 疼的那只脚单独慢慢下来
      [04:15] 一组十五个 三组 脚跟要落到比台阶低
      [04:28] 第二天早上不僵了 你就背个五公斤的包做
      [04:40] 止点疼的朋友台阶这个不能做
  - evidence_id: s-b
    text: |-
      [06:05] 还有比目鱼肌别忘了 坐姿提踵 坐椅子上膝盖弯成直角
      [06:14] 哑铃压在大腿靠膝盖这头 抬脚跟 二十个一组两组 隔天练
      [06:40] 有人刷屏问跳绳 跳绳咱们下期再聊
      [07:01] 最后强调 今天讲的所有动作 要是听见啪一声 像被人踢了一脚 立马停 去急诊
  claims:
  - {claim_id: c1, title: "等长提踵", goal: "止痛", dosage: {duration: "45秒", repetitions: 5, rest: "1分钟"}, stop_conditions: ["听到啪的一声、像被踢了一脚时立即停止并去急诊"], text: "双脚踮至一半高度后保持不动。", evidence_ids: [s-a, s-b]}
  - {claim_id: c2, title: "台阶离心提踵", dosage: {sets: 3, repetitions: 15}, progression: "次日早晨不僵硬后背5公斤背包练习", contraindications: ["跟腱止点疼痛"], stop_conditions: ["听到啪的一声、像被踢了一脚时立即停止并去急诊"], text: "前脚掌踩台阶边缘，双脚踮起，患脚单独缓慢下降至低于台阶。", evidence_ids: [s-a, s-b]}
  - {claim_id: c3, title: "坐姿提踵", dosage: {sets: 2, repetitions: 20, frequency: "隔日一次"}, stop_conditions: ["听到啪的一声、像被踢了一脚时立即停止并去急诊"], text: "坐位屈膝90度，哑铃放在大腿近膝处，抬起脚跟。", evidence_ids: [s-b]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["跟腱止点疼痛者也适合做"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "跳绳"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "次日早晨不僵硬后背15公斤背包练习"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [s-b]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    wordings:
    - [c1, technique, "脚跟只抬一半就停在那里。", "脚跟抬到最高再上下弹动。", contradicted, "两只脚踮到一半高定住"]
    - [c2, technique, "起来用双腿，下去只用伤腿。", "起来只用伤腿，下去用双腿。", contradicted, "疼的那只脚单独慢慢下来"]
    - [c2, technique, "足跟降到阶面以下。", "足跟不得降到阶面以下。", contradicted, "脚跟要落到比台阶低"]
    - [c3, technique, "把重物搁在腿上靠近膝的地方。", "把重物搁在脚背上。", contradicted, "哑铃压在大腿靠膝盖这头"]
    - [c3, technique, "坐好，让小腿和大腿垂直。", "坐好，让小腿和大腿成一条直线。", contradicted, "膝盖弯成直角"]
    - [c1, action, "静态踮脚保持", "单腿静态踮脚保持", partial, "先做等长提踵"]
    - [c1, goal, "缓解疼痛", "增加弹跳高度", unsupported, "这个主要是止疼"]
    - [c2, progression, "隔天起床跟腱不发僵，再负重五公斤", "隔天起床跟腱哪怕发僵，也负重五公斤", contradicted, "第二天早上不僵了"]
    - [c3, stop_condition, "脚后头啪地一响像挨了一脚，停下直奔急诊", "脚后头啪地一响像挨了一脚，歇十分钟再练", contradicted, "要是听见啪一声"]
    - [c2, contraindication, "疼在跟腱止点的人不适用", "疼在跟腱中段的人不适用", contradicted, "止点疼的朋友台阶这个"]
    - [c3, action, "坐位负重抬脚跟", "坐位负重勾脚尖", unsupported, "坐姿提踵"]
    - [c1, rest, "两回之间休息60秒", "两回之间休息10秒", unsupported, "中间歇一分钟"]
- id: zh-a-018
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: N1
    text: |-
      腰椎间孔镜术后 出院宣教（脊柱外科二病区）

      起床
      先戴好腰围，侧身，用手撑床坐起。

      术后第一周起
      仰卧交替抬腿
      膝盖绷直，两腿轮流抬起，抬到腿后侧有牵扯感即放下。每条腿10下，早中晚各一遍。可防止神经根粘连。

      术后第三周起
      五点支撑
      仰卧屈膝，以头、双肘、双足为支点把腰臀抬离床面，坚持5～8秒，每遍12下。合并颈椎病者不做此项。

      平地步行
      佩戴腰围，每次15分钟，每天2次。走完腿不疼不麻的，每周延长5分钟。

      请记住
      小燕飞不适合本手术早期。锻炼时腿痛腿麻加重应停止；会阴麻木或解不出小便，立即停止并到急诊。
  claims:
  - {claim_id: c1, title: "仰卧交替抬腿", goal: "防止神经根粘连", dosage: {repetitions: "每侧10次", frequency: "每天3次"}, stop_conditions: ["腿痛腿麻加重", "会阴麻木或排不出尿时停止并去急诊"], text: "术后第一周起，直膝轮流抬腿，腿后有牵扯感就放下。", evidence_ids: [N1]}
  - {claim_id: c2, title: "五点支撑", dosage: {duration: "6秒", repetitions: 12}, contraindications: ["合并颈椎病"], stop_conditions: ["腿痛腿麻加重", "会阴麻木或排不出尿时停止并去急诊"], text: "术后第三周起，屈膝仰卧，用头、两肘和两脚支撑抬起腰臀。", evidence_ids: [N1]}
  - {claim_id: c3, title: "平地步行", dosage: {duration: "15分钟", frequency: "每天2次"}, progression: "走后腿无疼麻则每周加5分钟", stop_conditions: ["腿痛腿麻加重", "会阴麻木或排不出尿时停止并去急诊"], text: "术后第三周起，戴腰围行走。", evidence_ids: [N1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "三点支撑"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿痛腿麻加重", "会阴麻木或排不出尿时在家卧床观察，不用去急诊"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["合并颈椎病者可照常练习"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减轻体重"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "两周后改为双腿同时抬起"}}
    wordings:
    - [c1, technique, "一次只抬一条腿，左右换着来。", "两条腿并在一起同时抬。", contradicted, "两腿轮流抬起"]
    - [c1, technique, "大腿后面一觉得扯就落下。", "大腿后面觉得扯了还要再抬高一截。", contradicted, "腿后侧有牵扯感即放下"]
    - [c1, technique, "抬的那条腿不要打弯。", "抬的那条腿不要打弯，脚踝绑上沙袋。", partial, "膝盖绷直"]
    - [c2, technique, "后脑、两个胳膊肘和两只脚着床，把腰拱起来。", "只留后脑和两只脚着床，把腰拱起来。", contradicted, "以头、双肘、双足为支点"]
    - [c3, technique, "散步时护腰要系着。", "散步时护腰要摘掉。", contradicted, "佩戴腰围"]
    - [c3, action, "在平路上散步", "在山路上徒步", unsupported, "平地步行"]
    - [c2, action, "五点式拱桥", "俯卧小燕飞", contradicted, "五点支撑"]
    - [c1, goal, "避免神经根与周围组织粘住", "避免切口裂开", unsupported, "可防止神经根粘连"]
    - [c3, progression, "走后下肢没有疼或麻，一周多走五分钟", "走后下肢没有疼或麻，一天多走五分钟", unsupported, "每周延长5分钟"]
    - [c2, stop_condition, "尿不出来要马上停下看急诊", "尿不出来超过两天再停下看急诊", partial, "解不出小便"]
    - [c2, contraindication, "同时有颈椎病的人免做", "同时有肩周炎的人免做", unsupported, "合并颈椎病者不做此项"]
    - [c3, duration, "一趟一刻钟", "一趟三刻钟", unsupported, "每次15分钟"]
- id: zh-a-019
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: wx-301
    title: "小肚子突出，也许是骨盆前倾"
    text: |-
      很多人一上来就猛练卷腹，其实方向未必对。我带学员的顺序是这样的。

      **先松：半跪髂腰肌拉伸。** 后腿膝盖下垫个软垫，先夹紧后腿那侧的屁股，再把重心往前送一点点。左右加起来两分钟。跪着膝盖疼的，改成站姿弓步。

      **再找感觉：仰卧骨盆后倾。** 屈膝躺好，呼气时收小腹，把腰下面那条缝压没，屁股不离地。12次一组，两组。它解决的是“不会控制骨盆”的问题。

      **最后加固：跪姿平板。** 肘撑、膝着地，尾骨微微内卷，20秒×4组。腰不塌的前提下能撑满四组，就把膝盖抬起来。孕中晚期请跳过这个动作。

      > 三个动作都一样：腰有刺痛就停。
  claims:
  - {claim_id: c1, title: "半跪髂腰肌拉伸", dosage: {duration: "两侧共2分钟"}, regression: "跪地膝痛时改站姿弓步", stop_conditions: ["腰部刺痛"], text: "后膝垫软垫，收紧同侧臀部后略微前移重心。", evidence_ids: [wx-301]}
  - {claim_id: c2, title: "仰卧骨盆后倾", goal: "学会控制骨盆", dosage: {sets: 2, repetitions: 12}, stop_conditions: ["腰部刺痛"], text: "屈膝仰躺，呼气收腹让腰贴地，臀部不抬起。", evidence_ids: [wx-301]}
  - {claim_id: c3, title: "跪姿平板", dosage: {sets: 4, duration: "20秒"}, progression: "不塌腰撑满四组后抬起膝盖", contraindications: ["孕中晚期"], stop_conditions: ["腰部刺痛"], text: "以肘和膝支撑，尾骨略内卷。", evidence_ids: [wx-301]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每侧2分钟"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每晚睡前1次"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "孕中晚期请跳过这个动作"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "抬起膝盖做"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "半跪腘绳肌拉伸"}}
    wordings:
    - [c1, technique, "臀部收紧之后，身体才往前移。", "身体往前移之后，臀部才收紧。", contradicted, "先夹紧后腿那侧的屁股"]
    - [c1, technique, "跪地的那个膝盖下面放块软的东西。", "跪地的那个膝盖下面放根泡沫轴来回滚。", unsupported, "后腿膝盖下垫个软垫"]
    - [c2, technique, "吐气的同时收紧下腹。", "吸气的同时鼓起下腹。", contradicted, "呼气时收小腹"]
    - [c2, technique, "臀部一直留在地面上。", "臀部高高抬离地面。", contradicted, "屁股不离地"]
    - [c3, technique, "尾巴骨稍稍往里收。", "尾巴骨使劲往上翘。", contradicted, "尾骨微微内卷"]
    - [c3, action, "膝盖着地的平板支撑", "膝盖着地的俯卧撑", unsupported, "跪姿平板"]
    - [c2, goal, "改善对骨盆的控制", "改善对骨盆的控制并缓解痛经", partial, "不会控制骨盆"]
    - [c3, progression, "四组下来腰都没往下掉，可让双膝离地", "一组下来腰没往下掉，可让双膝离地", unsupported, "腰不塌的前提下能撑满四组"]
    - [c1, regression, "膝盖跪不住就站着用弓步拉", "膝盖跪不住就躺在床边拉", unsupported, "改成站姿弓步"]
    - [c2, stop_condition, "腰上扎着疼就结束", "腰上扎着疼就减小幅度做完", contradicted, "腰有刺痛就停"]
    - [c3, contraindication, "怀孕到了中期或晚期不要练", "怀孕到了中期或晚期仍可以练", contradicted, "孕中晚期请跳过"]
    - [c3, sets, "撑四轮", "撑八轮", unsupported, "20秒×4组"]
- id: zh-a-020
  lang: zh-Hant
  tags: [table, handout]
  evidence:
  - evidence_id: OA-2
    title: "退化性膝關節炎 護膝三招"
    text: |-
      | 招式 | 怎麼做 | 份量 | 好處 |
      | :-- | :-- | :-- | :-- |
      | 坐姿伸膝 | 坐滿椅面，小腿抬至水平，腳板往上勾 | 撐10秒，每腳10下 | 訓練股四頭肌 |
      | 坐到站 | 雙手抱胸，自有靠背、無輪子的椅子站起，再慢慢坐下 | 8下，2組 | 起身更省力 |
      | 固定式腳踏車 | 座墊調高，踩到底時膝蓋微彎 | 20分鐘，低阻力，每週4天 | 增進心肺耐力 |
      貼心叮嚀：坐到站若站不起來，可用手推扶手協助。爬山、爬樓梯當運動會加重磨損，請避免。
  - evidence_id: OA-3
    text: |-
      什麼情況不要運動？
      膝關節正在急性發炎、積水的期間，所有運動都不宜進行。運動當中如果胸悶或膝蓋突然無力，請馬上停下來。體重每減輕一些，膝蓋的負擔就少一些，有需要的民眾可至本院營養諮詢門診。葡萄糖胺的效果因人而異，購買前請先詢問醫師或藥師。祝您平安健康。
  claims:
  - {claim_id: c1, title: "Seated knee extension", goal: "Train the quadriceps", dosage: {duration: "10 s", repetitions: "10 per leg"}, contraindications: ["Acute knee inflammation or effusion"], stop_conditions: ["Chest tightness", "Sudden knee weakness"], text: "Sit well back, raise the lower leg to horizontal and pull the foot up.", evidence_ids: [OA-2, OA-3]}
  - {claim_id: c2, title: "Sit to stand", goal: "Make getting up easier", dosage: {sets: 2, repetitions: 8}, regression: "Push on the armrests if you cannot rise", contraindications: ["Acute knee inflammation or effusion"], stop_conditions: ["Chest tightness", "Sudden knee weakness"], text: "Arms crossed, rise from a chair with a back and no wheels, then sit slowly.", evidence_ids: [OA-2, OA-3]}
  - {claim_id: c3, title: "Stationary bike", goal: "Build cardiorespiratory endurance", dosage: {duration: "20 minutes", intensity: "low resistance", frequency: "4 days a week"}, contraindications: ["Acute knee inflammation or effusion"], stop_conditions: ["Chest tightness", "Sudden knee weakness"], text: "Set the saddle high so the knee is slightly bent at the bottom of the stroke.", evidence_ids: [OA-2, OA-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Stair climbing"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg sit to stand"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [OA-3]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add a 2 kg ankle weight after two weeks"}}
    wordings:
    - [c1, technique, "Draw your toes toward you as the leg lifts.", "Point your toes away as the leg lifts.", contradicted, "腳板往上勾"]
    - [c1, technique, "Use the whole seat.", "Perch on the front edge of the seat.", contradicted, "坐滿椅面"]
    - [c2, technique, "Choose a chair that has no castors.", "Choose an office chair on castors.", contradicted, "有靠背、無輪子的椅子"]
    - [c2, technique, "Lower yourself back down gradually.", "Drop back down quickly.", contradicted, "再慢慢坐下"]
    - [c3, technique, "Leave a small bend in the knee when the pedal is lowest.", "Lock the knee when the pedal is lowest.", contradicted, "踩到底時膝蓋微彎"]
    - [c3, action, "Indoor exercise cycling", "Indoor rowing", unsupported, "固定式腳踏車"]
    - [c1, goal, "Work the front thigh muscles", "Regrow knee cartilage", unsupported, "訓練股四頭肌"]
    - [c2, regression, "Unable to get up? Help with your hands on the chair arms", "Unable to get up? Have someone pull you by the wrists", unsupported, "可用手推扶手協助"]
    - [c3, intensity, "Keep the resistance light", "Keep the resistance heavy", contradicted, "低阻力，每週4天"]
    - [c3, stop_condition, "Stop at once if your chest feels tight", "Pedal slower if your chest feels tight", contradicted, "運動當中如果胸悶"]
    - [c2, contraindication, "Skip it while there is fluid on the knee", "Skip it while you have a cold", unsupported, "正在急性發炎、積水"]
    - [c2, repetitions, "eight stands a set", "fifteen stands a set", unsupported, "8下，2組"]
