- id: zh-b-001
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "冠脉支架术后居家运动须知"
    text: |-
      支架只是打通了血管，回家以后动不动、怎么动，同样要紧。
      平地步行
      饭后1小时再出门，选平坦的路，双臂自然摆动，以边走边能说完整句子为度。每次20～30分钟，每周5天，有助于提高心肺耐力。连续两周没有不适，可每次增加5分钟。
      扶椅提踵
      双手扶椅背，慢慢抬起脚跟再轻轻放下，每组10～12次，做2组。
      坐位弹力带划船
      弹力带绕过双脚脚底，两肘贴着身体向后拉，拉时呼气，不要憋气。每组8～10次，每周2次。
      俯卧撑会使血压骤升，现阶段不要做。
  - evidence_id: E2
    text: |-
      ……随身携带急救药品，并告诉家人药放在哪个口袋。许多病友以为放了支架就一劳永逸，其实血管的保养是一辈子的事，按时服药和复查都不能少。
      以下要求适用于所有运动：不稳定型心绞痛患者禁止锻炼。运动中出现胸痛、出冷汗，应立即停止并拨打120。下一节介绍低盐饮食的具体做法。
  claims:
  - {claim_id: c1, title: "平地步行", goal: "提高心肺耐力", dosage: {duration: "25分钟", frequency: "每周5天", intensity: "走路时能说完整句子"}, progression: "连续两周无不适后，每次加5分钟", contraindications: ["不稳定型心绞痛"], stop_conditions: ["胸痛或出冷汗时立即停止并拨打120"], text: "饭后1小时再走，挑平坦路面，两臂自然摆动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "扶椅提踵", dosage: {sets: 2, repetitions: "10-12"}, contraindications: ["不稳定型心绞痛"], stop_conditions: ["胸痛或出冷汗时立即停止并拨打120"], text: "扶好椅背，缓慢踮起脚跟后轻放。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "弹力带坐姿划船", dosage: {repetitions: 10, frequency: "每周2次"}, contraindications: ["不稳定型心绞痛"], stop_conditions: ["胸痛或出冷汗时立即停止并拨打120"], text: "把弹力带套在脚底，呼气时夹肘后拉，不憋气。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "50分钟"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "俯卧撑"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每次加5分钟"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸痛时立即停止并拨打120"]}, quote: "出冷汗"}
    wordings:
    - [c1, technique, "吃完饭过一个小时再去走。", "吃完饭马上就去走。", contradicted, "饭后1小时再出门"]
    - [c1, technique, "路线挑没有坡的地方。", "路线挑有上坡的地方。", contradicted, "选平坦的路"]
    - [c2, technique, "两手搭在椅子靠背上，脚后跟缓缓离地。", "两手搭在椅子靠背上，脚尖缓缓离地。", contradicted, "慢慢抬起脚跟"]
    - [c3, technique, "往后拉带子的同时把气吐出来。", "往后拉带子的同时把气屏住。", contradicted, "拉时呼气，不要憋气"]
    - [c3, technique, "胳膊肘别离开身体两侧。", "胳膊肘别离开身体两侧，上身同时向后仰。", unsupported, "两肘贴着身体向后拉"]
    - [c2, action, "扶着椅背踮脚", "扶着椅背单脚踮脚", partial, "扶椅提踵"]
    - [c1, goal, "让心肺更有耐力", "让血管斑块消退", unsupported, "有助于提高心肺耐力"]
    - [c1, progression, "两周下来都没有不舒服，就每回多走5分钟", "两天下来都没有不舒服，就每回多走5分钟", partial, "连续两周没有不适"]
    - [c2, stop_condition, "胸口疼就马上停，打120", "胸口疼就放慢一点，做完这组", contradicted, "应立即停止并拨打120"]
    - [c3, contraindication, "有不稳定型心绞痛的人不能练", "有不稳定型心绞痛的人可用轻弹力带练", contradicted, "不稳定型心绞痛患者禁止"]
    - [c1, intensity, "走着还能把一句话说完", "走到喘得说不了整句话", contradicted, "能说完整句子为度"]
    - [c2, sets, "两组", "四组", unsupported, "做2组。"]
- id: zh-b-002
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 各位慢阻肺的叔叔阿姨 咱们今天学三个 第一个缩唇呼吸 嘴闭上用鼻子吸气 然后嘴巴撅起来像吹口哨那样慢慢往外吐 吐气时间是吸气的两倍 这个能减轻气短 一回练5到10分钟 一天三回 第二个腹式呼吸 躺下来膝盖弯着 一只手放肚子一只手放胸口 吸气肚子鼓起来 胸口那只手尽量别动 一回10次 躺着练熟了再改成坐着练 第三个坐着举水瓶 一手一瓶矿泉水 吐气的时候往前举到肩膀高 每组最多12下啊不能再多 做两组 有人问吹气球行不行 那个咱们今天不讲 记住不管哪个动作 头晕或者嘴唇发紫就马上停
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "5-10分钟", frequency: "每日3次"}, stop_conditions: ["头晕", "嘴唇发紫"], text: "闭嘴经鼻吸气，再撅起嘴缓慢呼出，呼气时长为吸气的2倍。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腹式呼吸", dosage: {repetitions: 10}, progression: "卧位熟练后改为坐位", stop_conditions: ["头晕", "嘴唇发紫"], text: "屈膝躺好，两手分放胸腹，吸气时腹部隆起，胸部尽量不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位举水瓶", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["头晕", "嘴唇发紫"], text: "双手各握一瓶水，呼气时前举至肩高。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善便秘"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "张嘴大口吸气，再撅起嘴缓慢呼出，呼气时长为吸气的2倍。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "吹气球"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一周后换成2公斤哑铃"}}
    wordings:
    - [c1, technique, "气从鼻子进，从撅着的嘴出。", "气从撅着的嘴进，从鼻子出。", contradicted, "嘴闭上用鼻子吸气"]
    - [c1, technique, "呼比吸长一倍。", "吸比呼长一倍。", contradicted, "吐气时间是吸气的两倍"]
    - [c2, technique, "吸气时让腹部向外隆起。", "吸气时让腹部向内收紧。", contradicted, "吸气肚子鼓起来"]
    - [c2, technique, "躺下，双膝屈起。", "躺下，双膝屈起，腹部压一袋米。", unsupported, "躺下来膝盖弯着"]
    - [c3, technique, "水瓶向前抬到与肩齐平即可。", "水瓶向前抬过头顶。", contradicted, "往前举到肩膀高"]
    - [c1, action, "吹口哨式缩唇呼气", "快速哈气排痰", unsupported, "第一个缩唇呼吸"]
    - [c3, action, "坐姿持水瓶前平举", "坐姿持水瓶弯举", unsupported, "第三个坐着举水瓶"]
    - [c1, goal, "缓解上气不接下气的感觉", "缓解夜间咳嗽", unsupported, "这个能减轻气短"]
    - [c2, progression, "躺着掌握之后，换到坐姿", "躺着掌握之后，换到爬楼时练", unsupported, "躺着练熟了再改成坐着练"]
    - [c3, stop_condition, "口唇青紫时不要再练", "口唇青紫超过十分钟才不再练", partial, "嘴唇发紫就马上停"]
    - [c2, stop_condition, "觉得头发晕就停下", "觉得头发晕属正常，接着练", contradicted, "头晕或者嘴唇发紫就马上停"]
    - [c1, frequency, "一日三遍", "一周三遍", unsupported, "一天三回"]
- id: zh-b-003
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "腦中風病人床上運動護理指導"
    text: |-
      一、目的：中風後長期臥床易造成關節攣縮，請家屬陪同執行。
      二、運動方式：
      （一）雙手互握上舉：平躺，十指交扣，患側大拇指放在上方，由健側帶動患側舉向頭頂，手肘保持伸直。每回10下，每日3回，可維持肩關節活動度。
      （二）橋式運動：雙膝彎曲，腳掌踩床，家屬協助固定患側膝蓋，將臀部抬離床面，維持5至10秒，每回8下。骨盆能保持水平後，可改為不需家屬固定。
      （三）床上翻身：雙手互握左右擺動，先轉頭再帶動身體翻向患側，每回5下。
      三、注意事項：
      1.收縮壓高於180mmHg時不可運動。
      2.運動中若有劇烈頭痛或噁心，請立即停止並通知護理師。
  - evidence_id: E2
    title: "鼻胃管居家照護"
    text: |-
      灌食前請先洗手，將床頭搖高，並確認鼻胃管的刻度與前一日相同。固定用的紙膠應每日更換，並變換黏貼位置，以免鼻翼皮膚破損。灌食後勿立刻平躺或拍背。即使未由口進食，仍須以海綿牙刷清潔口腔。若管路滑脫，請勿自行推回，應聯絡居家護理所安排人員到府處理。
  claims:
  - {claim_id: c1, title: "雙手互握上舉", goal: "維持肩關節活動度", dosage: {repetitions: 10, frequency: "每天3回"}, contraindications: ["收縮壓高於180mmHg"], stop_conditions: ["劇烈頭痛或噁心時立即停止並通知護理師"], text: "家屬陪同下平躺，十指交扣、患側拇指在上，用健側帶著患側直臂上舉。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橋式", dosage: {repetitions: 8, duration: "維持5秒"}, progression: "骨盆能保持水平後，改為不用家屬固定", contraindications: ["收縮壓高於180mmHg"], stop_conditions: ["劇烈頭痛或噁心時立即停止並通知護理師"], text: "屈膝踩床，請家屬扶住患側膝蓋，再抬起臀部。", evidence_ids: [E1]}
  - {claim_id: c3, title: "床上翻身練習", dosage: {repetitions: 5}, contraindications: ["收縮壓高於180mmHg"], stop_conditions: ["劇烈頭痛或噁心時立即停止並通知護理師"], text: "家屬陪同，握住雙手左右擺，頭先轉，身體跟著翻向患側。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "單腳橋式"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["收縮壓高於180mmHg時仍可在床上練習"]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["劇烈頭痛或噁心時放慢速度繼續"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    wordings:
    - [c1, technique, "握手時，無力那側的拇指疊在最上面。", "握手時，有力那側的拇指疊在最上面。", contradicted, "患側大拇指放在上方"]
    - [c1, technique, "往上舉的過程手肘不要彎。", "往上舉的過程手肘彎成直角。", contradicted, "手肘保持伸直"]
    - [c2, technique, "由家人幫忙穩住患側的膝部。", "由家人幫忙穩住健側的膝部。", contradicted, "家屬協助固定患側膝蓋"]
    - [c2, technique, "腳底踏在床上，把屁股撐起來。", "腳底踏在抗力球上，把屁股撐起來。", contradicted, "腳掌踩床"]
    - [c3, technique, "頭轉過去之後，身體才跟著翻。", "身體翻過去之後，頭才跟著轉。", contradicted, "先轉頭再帶動身體"]
    - [c2, action, "仰躺屈膝抬臀", "仰躺直膝抬腿", unsupported, "將臀部抬離床面"]
    - [c1, goal, "保有肩膀可活動的範圍", "恢復手指精細動作", unsupported, "可維持肩關節活動度"]
    - [c2, progression, "等骨盆不會歪斜，家人就可以放手", "家人可以直接放手", partial, "骨盆能保持水平後"]
    - [c1, stop_condition, "想吐時馬上停下，告知護理師", "想吐時先做完，隔天再告知護理師", contradicted, "請立即停止並通知護理師"]
    - [c3, contraindication, "收縮壓超過180者先不要做", "收縮壓超過220者先不要做", partial, "收縮壓高於180"]
    - [c3, action, "臥床向患側翻身", "臥床仰臥起坐", unsupported, "床上翻身"]
    - [c2, duration, "抬起後停8秒", "抬起後停30秒", unsupported, "維持5至10秒"]
- id: zh-b-004
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "单侧前庭功能低下家庭训练表"
    text: |-
      | 项目 | 做法 | 剂量 | 进阶 |
      |---|---|---|---|
      | 凝视稳定训练 | 坐位，字卡举在一臂远处不动，盯住字左右转头 | 每次1分钟，每天3～5次 | 字始终清晰时加快转头速度 |
      | 双脚并拢站立 | 站在墙角，睁眼，双臂抱胸 | 30秒×3组，每天2次 | 能稳站30秒后改为闭眼 |
      | 转头行走 | 沿走廊走，每三步转一次头，需家人在旁 | 每天共10分钟，分2次完成 | — |

      凝视稳定训练用于减轻头动时的视物模糊。训练时轻微头晕是正常的；如出现复视或突然听力下降，停止全部训练并就医。
  claims:
  - {claim_id: c1, title: "凝视稳定训练", goal: "减轻头动时视物模糊", dosage: {duration: "1分钟", frequency: "每天4次"}, progression: "字一直看得清时加快转头", stop_conditions: ["复视或听力突然下降时停止并就医"], text: "坐着把字卡固定在一臂远，眼盯着字，头向左右转。", evidence_ids: [E1]}
  - {claim_id: c2, title: "并足站立", dosage: {sets: 3, duration: "30秒", frequency: "每天2次"}, progression: "稳站30秒后闭眼练习", stop_conditions: ["复视或听力突然下降时停止并就医"], text: "在墙角睁眼站立，两脚并拢，双臂抱在胸前。", evidence_ids: [E1]}
  - {claim_id: c3, title: "转头行走", dosage: {duration: "每天共10分钟", frequency: "每天2次"}, stop_conditions: ["复视或听力突然下降时停止并就医"], text: "家人陪同下在走廊行走，每走三步转头一次。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次10分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "稳站30秒后站到软垫上练习"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "倒退行走"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["听力突然下降时停止并就医"]}, quote: "复视"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    wordings:
    - [c1, technique, "卡片别动，动的是头。", "头别动，动的是卡片。", contradicted, "字卡举在一臂远处不动"]
    - [c1, technique, "转头时视线不离开卡上的字。", "转头时把眼睛闭上。", contradicted, "盯住字左右转头"]
    - [c2, technique, "找个屋角站好，两条胳膊抱在胸口。", "找个屋角站好，两条胳膊向两侧平举。", contradicted, "睁眼，双臂抱胸"]
    - [c3, technique, "走的时候身边得有家里人。", "走的时候身边不必有家里人。", contradicted, "需家人在旁"]
    - [c3, technique, "顺着过道往前走。", "端一杯水顺着过道往前走。", unsupported, "沿走廊走"]
    - [c2, action, "两脚靠拢静站", "单脚静站", unsupported, "双脚并拢站立"]
    - [c1, goal, "转头时看东西不那么花", "耳鸣不那么响", unsupported, "减轻头动时的视物模糊"]
    - [c1, progression, "只要字不发虚，头就可以转得更快", "即使字发虚，头也要转得更快", contradicted, "字始终清晰时加快转头"]
    - [c2, progression, "半分钟都站得稳了，再合上眼睛做", "合上眼睛做", partial, "能稳站30秒后改为闭眼"]
    - [c3, stop_condition, "看东西成双影要停练看医生", "看东西成双影歇一下再接着走", contradicted, "停止全部训练并就医"]
    - [c2, stop_condition, "耳朵忽然听不清，停下来去医院", "小腿发酸，停下来去医院", unsupported, "突然听力下降"]
    - [c2, duration, "每组半分钟", "每组一分半钟", unsupported, "30秒×3组"]
- id: zh-b-005
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "乳腺癌改良根治术后患肢锻炼路径"
    text: |-
      POD1-3：握拳松拳，五指尽量张开再握紧，10次/组，4组/d，促进淋巴回流。肩部制动，禁外展。
      POD4-7：屈肘运动，上臂贴胸壁，手摸同侧肩，15次/组，tid。
      拔除引流管后：手指爬墙，面墙而立，患侧手指沿墙逐步上移至有牵拉感，停5s，5-8次/组，bid；每日标记高度。正面爬墙可过头顶且无痛→改侧身爬墙。皮下积液者禁做爬墙。
      各阶段通用：切口渗血或患肢肿胀加重→停止锻炼，报告医生。
  claims:
  - {claim_id: c1, title: "握拳松拳", goal: "促进淋巴回流", dosage: {sets: 4, repetitions: 10, frequency: "每天"}, stop_conditions: ["切口渗血或患肢肿胀加重时停止并报告医生"], text: "术后第1至3天，把五指张开再握紧，肩部不动、不外展。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈肘运动", dosage: {repetitions: 15, frequency: "每日3次"}, stop_conditions: ["切口渗血或患肢肿胀加重时停止并报告医生"], text: "术后第4至7天，上臂贴着胸壁，弯肘去摸同侧肩膀。", evidence_ids: [E1]}
  - {claim_id: c3, title: "手指爬墙", dosage: {repetitions: 6, duration: "停留5秒", frequency: "每日2次"}, progression: "正面能无痛爬过头顶后改侧身爬墙", contraindications: ["皮下积液"], stop_conditions: ["切口渗血或患肢肿胀加重时停止并报告医生"], text: "拔除引流管后开始。面对墙，患侧手指向上爬到有牵拉感处。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后第1天带着引流管的患者即开始。面对墙，患侧手指向上爬到有牵拉感处。"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "皮下积液者禁做爬墙"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "降低肿瘤复发率"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "哑铃负重屈肘"}}
    wordings:
    - [c1, technique, "只活动手，肩膀保持不动。", "活动手的同时把肩膀向外打开。", contradicted, "肩部制动，禁外展"]
    - [c2, technique, "弯起胳膊碰同一边的肩头。", "弯起胳膊碰另一边的耳朵。", contradicted, "手摸同侧肩"]
    - [c3, technique, "往上爬到觉得有点扯就行。", "往上爬到明显疼痛才行。", contradicted, "上移至有牵拉感"]
    - [c3, technique, "每天在墙上记下爬到的位置。", "每天在墙上记下爬到的位置，并请家人往上推一把。", unsupported, "每日标记高度"]
    - [c3, technique, "引流管没拔之前先不做。", "引流管没拔之前就要做。", contradicted, "拔除引流管后"]
    - [c1, action, "手掌开合练习", "握力器练习", unsupported, "握拳松拳"]
    - [c1, goal, "帮助淋巴液流回去", "帮助疤痕变淡", unsupported, "促进淋巴回流"]
    - [c3, progression, "面墙爬过头顶也不疼时，换成侧对墙爬", "面墙爬到齐肩也不疼时，换成侧对墙爬", partial, "正面爬墙可过头顶且无痛"]
    - [c2, stop_condition, "手术侧胳膊更肿了就停，告诉医生", "手术侧胳膊更肿了就多做几组", contradicted, "患肢肿胀加重"]
    - [c3, contraindication, "皮下有积液时不爬墙", "有糖尿病时不爬墙", unsupported, "皮下积液者禁做爬墙"]
    - [c3, action, "面壁手指攀墙", "面壁俯卧撑", unsupported, "手指爬墙，面墙而立"]
    - [c2, frequency, "一天三回", "一天六回", unsupported, "15次/组，tid"]
