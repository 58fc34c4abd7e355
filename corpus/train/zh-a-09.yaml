- id: zh-a-041
  lang: zh-Hans
  tags: [pdf, handout]
  evidence:
  - evidence_id: as-m7
    title: "强直性脊柱炎患者自我管理手册"
    text: |-
      药物控制炎症，运动保住功能，两者缺一不可。晨僵明显
      的病友可先冲个热水澡再开始。许多人担心“越动越坏”，
      事实上长期卧床才更容易使脊柱固定在不良的位置上。
      （一）靠墙站立。足跟、臀、肩背贴墙，下颌内收，后脑
      尽量靠近墙面而不仰头，站 3～5 分钟，早晚各一次。其
      意义在于对抗驼背。
      （二）扩胸呼吸。两手放在下胸部两侧，经鼻深吸气把手
      撑开，再缩唇慢慢呼出，连续 8 次，可维持胸廓活动度。
      （三）坐位转体。反坐在靠背椅上，骨盆不动，上身缓慢
      左右转，两侧合计 20 次。脊柱已呈竹节样融合者不做。
      （四）游泳。以仰泳为宜，水温不低于 28℃，每次 30 分
      钟，每周 2 次。不可跳水。
      以上锻炼中一旦出现与平时性质不同的颈背剧痛，应停
      止并就医。篮球、橄榄球等对抗项目应当避免。
  claims:
  - {claim_id: c1, title: "靠墙站立", goal: "对抗驼背", dosage: {duration: "4分钟", frequency: "每天2次"}, stop_conditions: ["出现不同于平时的颈背剧痛时停止并就医"], text: "脚跟、臀部和肩背靠墙，收下巴，后脑向墙靠近。", evidence_ids: [as-m7]}
  - {claim_id: c2, title: "扩胸呼吸", goal: "维持胸廓活动度", dosage: {repetitions: 8}, stop_conditions: ["出现不同于平时的颈背剧痛时停止并就医"], text: "手扶下胸两侧，鼻吸气撑开双手，缩唇缓呼。", evidence_ids: [as-m7]}
  - {claim_id: c3, title: "坐位转体", dosage: {repetitions: "左右共20次"}, contraindications: ["脊柱竹节样融合"], stop_conditions: ["出现不同于平时的颈背剧痛时停止并就医"], text: "反向坐在椅上，固定骨盆，慢慢转动上身。", evidence_ids: [as-m7]}
  - {claim_id: c4, title: "游泳", dosage: {duration: "半小时", frequency: "每周2次"}, stop_conditions: ["出现不同于平时的颈背剧痛时停止并就医"], text: "首选仰泳，水温至少28℃，不要跳水。", evidence_ids: [as-m7]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各20次"}}}
    - {claim_id: c4, slice: limit_broken, support: contradicted, set: {text: "首选仰泳，水温20℃即可，不要跳水。"}}
    - {claim_id: c4, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "打篮球"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "脊柱已呈竹节样融合者不做"}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "能站满5分钟后头顶一本书"}}
    wordings:
    - [c1, technique, "头往墙靠时不要抬下巴。", "头往墙靠时把下巴抬起来。", contradicted, "靠近墙面而不仰头"]
    - [c2, technique, "用鼻子吸满，再噘着嘴缓缓吐。", "用嘴吸满，再从鼻子快速喷出。", contradicted, "再缩唇慢慢呼出"]
    - [c2, technique, "双手贴在两边肋骨的下部。", "双手贴在两边锁骨的上方。", contradicted, "两手放在下胸部两侧"]
    - [c3, technique, "面朝椅背坐，只转腰以上。", "面朝椅背坐，连骨盆一起转。", contradicted, "反坐在靠背椅上，骨盆不动"]
    - [c4, technique, "泳姿最好选仰面的。", "泳姿最好选蝶泳。", unsupported, "以仰泳为宜"]
    - [c1, action, "贴墙直立", "贴墙倒立", unsupported, "靠墙站立"]
    - [c2, action, "胸廓扩张深呼吸", "吹气球练习", unsupported, "扩胸呼吸"]
    - [c2, goal, "保持胸腔的扩张能力", "降低炎症指标", unsupported, "可维持胸廓活动度"]
    - [c1, goal, "抵抗背部后凸", "抵抗背部后凸，减少用药", partial, "意义在于对抗驼背"]
    - [c3, stop_condition, "脖子或后背剧痛且跟往常不一样，停下去医院", "脖子或后背剧痛且跟往常不一样，多活动开就好", contradicted, "与平时性质不同的颈背剧痛"]
    - [c3, contraindication, "脊柱已融合成竹节状的人不转", "脊柱已融合成竹节状的人更要多转", contradicted, "脊柱已呈竹节样融合者"]
    - [c1, frequency, "早上一回、晚上一回", "隔天一回", unsupported, "早晚各一次"]
- id: zh-a-042
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: men-r
    title: "半月板縫合術後　運動醫學科醫囑單"
    text: |-
      Dx：右膝內側半月板撕裂 s/p repair
      【Wk 1–4】膝支架鎖直，雙拐部分負重
      □ Quad set 股四頭肌用力：膝下墊小毛巾下壓，6秒×20下，QID
      □ 靠牆滑腳：仰躺腳踩牆，健側腳托著往下滑，屈膝勿超過90°，10下 BID
      【Wk 5–8】
      □ 迷你蹲：扶桌，兩腳平均受力，0–45°，10下×3組，組間休60秒；目的：重建承重控制。無積水者可改為不扶桌
      □ 靠牆滑腳：屈膝至120°，15下
      【禁止】4個月內跪坐、深蹲、腳踩地扭轉
      【停止並提早回診】膝蓋卡住伸不直／關節縫刺痛
  claims:
  - {claim_id: c1, title: "股四頭肌用力（第1–4週）", dosage: {duration: "6秒", repetitions: 20, frequency: "一天4次"}, stop_conditions: ["膝蓋卡住伸不直或關節縫刺痛時，停止並提早回診"], text: "膝下放小毛巾，往下壓。", evidence_ids: [men-r]}
  - {claim_id: c2, title: "靠牆滑腳（第1–4週）", dosage: {repetitions: 10, frequency: "一天2次", intensity: "屈膝90度以內"}, stop_conditions: ["膝蓋卡住伸不直或關節縫刺痛時，停止並提早回診"], text: "仰躺將腳踩在牆上，由健側腳托住下滑。", evidence_ids: [men-r]}
  - {claim_id: c3, title: "迷你蹲（第5–8週）", goal: "重建承重控制", dosage: {sets: 3, repetitions: 10, rest: "1分鐘"}, progression: "沒有積水即可不扶桌", stop_conditions: ["膝蓋卡住伸不直或關節縫刺痛時，停止並提早回診"], text: "手扶桌面，雙腳均分體重，蹲至45度以內。", evidence_ids: [men-r]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至120度"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "單腳迷你蹲（第5–8週）"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改為不扶桌"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝蓋卡住伸不直或關節縫刺痛時，縮小角度繼續，照原訂日期回診"]}}
    wordings:
    - [c1, technique, "用膝窩把小毛巾壓扁。", "用腳跟把小毛巾壓扁。", contradicted, "膝下墊小毛巾下壓"]
    - [c2, technique, "沒開刀的腳在下方撐著開刀腳。", "沒開刀的腳在上方用力壓開刀腳。", contradicted, "健側腳托著往下滑"]
    - [c2, technique, "平躺著，腳掌貼牆。", "站立著，背部貼牆。", contradicted, "仰躺腳踩牆"]
    - [c3, technique, "左右腳出一樣多的力。", "全靠開刀腳出力。", contradicted, "兩腳平均受力"]
    - [c3, technique, "蹲的時候手放在桌上支撐。", "蹲的時候手放在桌上支撐，並左右扭轉膝蓋。", contradicted, "迷你蹲：扶桌"]
    - [c3, action, "第5–8週扶桌微蹲", "第5–8週扶桌深蹲", contradicted, "迷你蹲：扶桌"]
    - [c1, action, "術後前四週股四頭肌等長收縮", "術後前四週腿後肌等長收縮", unsupported, "股四頭肌用力"]
    - [c3, goal, "重新學會負重時的控制", "促進半月板長回原狀", unsupported, "重建承重控制"]
    - [c3, progression, "膝蓋沒積水的話，可以放手蹲", "膝蓋沒積水的話，可以背槓蹲", unsupported, "無積水者可改為不扶桌"]
    - [c1, stop_condition, "關節縫隙有針刺般的痛，停做並提前看診", "關節縫隙有針刺般的痛，冰敷後照做", contradicted, "關節縫刺痛"]
    - [c3, stop_condition, "膝蓋鎖住打不直，就停下並提前回診", "膝蓋鎖住打不直達三次以上，才停下並提前回診", partial, "膝蓋卡住伸不直"]
    - [c1, frequency, "每天四回", "每天一回", unsupported, "6秒×20下，QID"]
- id: zh-a-043
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: mg-1
    title: "筋膜枪放松大腿后侧"
    text: |-
      ## 做法
      坐在椅子前缘，腿放松，装球形头，开最低档。枪头垂直贴住肌腹，顺着肌肉走向缓慢移动，不额外下压。每条腿不超过2分钟。
      ## 作用
      暂时减轻训练后的酸痛。
      ## 常见错误
      - 直接开最高档
      - 打到腘窝或坐骨
  - evidence_id: mg-2
    title: "按摩棒擀小腿前外侧"
    text: |-
      ## 做法
      屈膝踩地，双手握棒，在胫骨外侧的肌肉上由脚踝向膝盖方向擀，每侧20下，跑步日做1次。
      ## 太痛怎么办
      隔着长裤擀。
      ## 常见错误
      - 擀在胫骨骨面上
      - 以为出痧才有效
  - evidence_id: mg-3
    title: "手掌推揉大腿内侧"
    text: |-
      ## 做法
      坐地，一腿屈膝向外倒，膝下垫枕。用掌根从膝内侧向上推到大腿中段，每侧1分钟，中等力度。
      ## 作用
      降低内收肌紧张。
      ## 常见错误
      - 一路推到腹股沟
      - 用肘尖顶
  - evidence_id: mg-9
    title: "自我按摩通用安全须知"
    text: |-
      ## 停止条件
      无论使用器械还是徒手，出现麻木、刺痛即停止。
      ## 禁忌
      拉伤后48小时内；有凝血功能障碍。
      ## 补充
      按摩带来的轻松感一般只维持几个小时，不能代替睡眠和合理的训练安排。器械用后请擦拭干净，放在儿童拿不到的地方。
  claims:
  - {claim_id: c1, title: "筋膜枪放松大腿后侧", goal: "暂时减轻练后酸痛", dosage: {duration: "每条腿90秒", intensity: "最低档"}, contraindications: ["拉伤48小时内", "凝血功能障碍"], stop_conditions: ["麻木", "刺痛"], text: "用球形头垂直贴着肌腹慢慢移动，不加压，避开腘窝和坐骨。", evidence_ids: [mg-1, mg-9]}
  - {claim_id: c2, title: "按摩棒擀小腿前外侧", dosage: {repetitions: "每侧20下", frequency: "跑步日1次"}, regression: "太痛时隔着长裤擀", contraindications: ["拉伤48小时内", "凝血功能障碍"], stop_conditions: ["麻木", "刺痛"], text: "沿胫骨外侧肌肉从踝擀向膝，不压骨面。", evidence_ids: [mg-2, mg-9]}
  - {claim_id: c3, title: "推揉大腿内侧", goal: "降低内收肌紧张", dosage: {duration: "每侧1分钟", intensity: "中等力度"}, contraindications: ["拉伤48小时内", "凝血功能障碍"], stop_conditions: ["麻木", "刺痛"], text: "屈膝外倒并垫枕，掌根由膝内侧推至大腿中段。", evidence_ids: [mg-3, mg-9]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每条腿5分钟"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [mg-3, mg-9]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "筋膜枪放松颈后"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "屈膝外倒并垫枕，掌根由膝内侧一直推到腹股沟。"}}
    wordings:
    - [c1, technique, "让枪头轻搭在肉上，不用再使劲按。", "让枪头陷进肉里，再使劲往下按。", contradicted, "不额外下压"]
    - [c1, technique, "选圆球形的按摩头。", "选子弹形的按摩头。", unsupported, "装球形头"]
    - [c2, technique, "方向是自下而上。", "方向是自上而下。", contradicted, "由脚踝向膝盖方向擀"]
    - [c2, technique, "棒子落在骨头旁边的肉上。", "棒子落在小腿正面的骨头上。", contradicted, "在胫骨外侧的肌肉上"]
    - [c3, technique, "发力部位是手掌根部。", "发力部位是胳膊肘尖。", contradicted, "用掌根从膝内侧向上推"]
    - [c1, action, "用按摩枪松解腘绳肌", "用按摩枪松解跟腱", unsupported, "枪头垂直贴住肌腹"]
    - [c1, goal, "短时间缓解运动后肌肉酸疼", "加快排出乳酸和毒素", unsupported, "暂时减轻训练后的酸痛"]
    - [c2, regression, "疼得厉害可以穿着长裤做", "疼得厉害可以先吃止痛药再做", unsupported, "隔着长裤擀"]
    - [c1, intensity, "用最轻的一档", "用最强的一档", contradicted, "开最低档"]
    - [c3, stop_condition, "推的地方发麻就住手", "推的地方发麻就再加点力", contradicted, "出现麻木、刺痛即停止"]
    - [c2, contraindication, "刚拉伤两天之内不能按", "刚拉伤两天之内正适合按", contradicted, "拉伤后48小时内"]
    - [c2, repetitions, "一条腿擀二十次", "一条腿擀一百次", unsupported, "每侧20下"]
- id: zh-a-044
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: dy-55
    title: "护士长教你 髋部骨折老人回家怎么练"
    text: |-
      家属都过来看一下啊 奶奶是股骨粗隆间骨折打了髓内钉的 回家第一样拉手抬臀 好腿弯起来踩床 坏腿伸直 两手拉住床栏把屁股抬起来 数三秒 一次做五个 这个是防压疮的 第二样坐床边踢小腿 坐稳了脚慢慢踢直再放下 十个一组 上午一组下午一组 踢不直的话家属托一下脚后跟 第三样扶助行器站 必须有人在旁边 一次最多站五分钟 等站着不头晕了 医生也说能踩了 再练原地踏步 哎那个叔叔问蹬自行车 那是以后的事今天不讲 都记住 练着练着要是喘不上气 胸口疼 别练了 直接打120
  claims:
  - {claim_id: c1, title: "拉手抬臀", goal: "预防压疮", dosage: {duration: "3秒", repetitions: 5}, stop_conditions: ["喘不上气或胸痛时停止并拨打120"], text: "健腿屈膝踩床，患腿伸直，拉住床栏抬起臀部。", evidence_ids: [dy-55]}
  - {claim_id: c2, title: "床边踢小腿", dosage: {repetitions: 10, frequency: "每天2次"}, regression: "踢不直时由家属托脚跟", stop_conditions: ["喘不上气或胸痛时停止并拨打120"], text: "在床边坐稳，缓慢伸直小腿后放下。", evidence_ids: [dy-55]}
  - {claim_id: c3, title: "扶助行器站立", dosage: {duration: "3分钟"}, progression: "站立不头晕且医生允许负重后练原地踏步", stop_conditions: ["喘不上气或胸痛时停止并拨打120"], text: "必须有人陪在身旁。", evidence_ids: [dy-55]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "站立不头晕后练原地踏步"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "蹬自行车"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后在脚踝绑一袋盐"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["喘不上气或胸痛时坐下歇一会儿再站"]}}
    wordings:
    - [c1, technique, "蹬床的是没受伤的那条腿。", "蹬床的是做了手术的那条腿。", contradicted, "好腿弯起来踩床"]
    - [c1, technique, "双手抓着护栏借力。", "双手抱着家属的脖子借力。", unsupported, "两手拉住床栏"]
    - [c2, technique, "小腿缓缓抬平，然后落下。", "小腿用力甩平，然后落下。", contradicted, "脚慢慢踢直再放下"]
    - [c3, technique, "不能让老人独自站。", "可以让老人独自站。", contradicted, "必须有人在旁边"]
    - [c1, technique, "伤腿放平不弯。", "伤腿放平不弯，并举到半空。", partial, "坏腿伸直"]
    - [c2, action, "坐床沿伸膝", "坐床沿弹力带抗阻伸膝", partial, "坐床边踢小腿"]
    - [c1, goal, "避免长褥疮", "避免得肺炎", unsupported, "这个是防压疮的"]
    - [c3, progression, "站着不晕、大夫也同意踩地，再开始原地迈步", "站着不晕、大夫也同意踩地，再开始上下楼", unsupported, "医生也说能踩了"]
    - [c2, regression, "伸不直可以让家人在足跟处扶一把", "伸不直可以让家人在膝盖上压一把", unsupported, "家属托一下脚后跟"]
    - [c1, stop_condition, "胸痛就停下叫救护车", "胸痛就停下睡一觉，不用叫救护车", contradicted, "胸口疼 别练了"]
    - [c3, action, "借助步行架站着", "借助单拐行走", unsupported, "第三样扶助行器站"]
    - [c3, duration, "每回不超过五分钟", "每回至少十分钟", contradicted, "一次最多站五分钟"]
- id: zh-a-045
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: climb-2
    title: "岩友的手指滑车伤恢复笔记 🧗"
    text: |-
      适用于 A2 滑车**轻度**拉伤。如果屈指时肌腱像弓弦一样绷起来，下面的都别做，那可能是完全断裂。

      | 练什么 | 量 |
      |---|---|
      | 米桶抓握 | 2 分钟 |
      | 脚踩地指力板 | 10 秒 × 6，间歇 50 秒 |
      | 指伸肌皮筋 | 20 次 × 2 组 |

      **米桶**：手插进米里，张开、攥拳交替，用来给手指热身。
      **指力板**：开放式握法，双脚始终踩地分担体重，疼痛控制在 2/10 以内，每周两回。连续三次练后第二天不肿，再换半扣握法。全扣？想都别想。
      **皮筋**：套在指尖往外撑，平衡屈伸肌力量。

      不管练哪个，指根再次弹响就收手。
  claims:
  - {claim_id: c1, title: "米桶抓握", goal: "手指热身", dosage: {duration: "2分钟"}, contraindications: ["屈指时肌腱呈弓弦状绷起"], stop_conditions: ["指根再次弹响"], text: "把手埋入米中，交替张手和握拳。", evidence_ids: [climb-2]}
  - {claim_id: c2, title: "脚踩地指力板", dosage: {duration: "10秒", repetitions: 6, rest: "50秒", intensity: "疼痛不超过2/10", frequency: "每周2次"}, progression: "连续三次练后次日不肿再改半扣", contraindications: ["屈指时肌腱呈弓弦状绷起"], stop_conditions: ["指根再次弹响"], text: "用开放式握法，双脚不离地。", evidence_ids: [climb-2]}
  - {claim_id: c3, title: "皮筋伸指", goal: "平衡屈伸肌力量", dosage: {sets: 2, repetitions: 20}, contraindications: ["屈指时肌腱呈弓弦状绷起"], stop_conditions: ["指根再次弹响"], text: "皮筋套住指尖，向外张开。", evidence_ids: [climb-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重悬空指力板"}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "连续三次练后次日不肿再改全扣"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "让断裂的滑车重新长合"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肌腱呈弓弦状绷起者缠胶带后也能练"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    wordings:
    - [c1, technique, "在米里一下撑开五指、一下捏紧。", "在冰水里一下撑开五指、一下捏紧。", unsupported, "张开、攥拳交替"]
    - [c2, technique, "让两只脚一直承担一部分重量。", "让两只脚完全离开地面。", contradicted, "双脚始终踩地分担体重"]
    - [c2, technique, "抓点时采用开放握。", "抓点时采用全扣握。", contradicted, "开放式握法"]
    - [c3, technique, "橡皮圈放在手指末端。", "橡皮圈放在手指根部。", contradicted, "套在指尖往外撑"]
    - [c1, technique, "整只手伸到米粒中间。", "整只手伸到米粒中间，再用指尖猛戳桶底。", partial, "手插进米里"]
    - [c3, action, "橡皮筋抗阻张指", "握力器抗阻屈指", unsupported, "指伸肌皮筋"]
    - [c3, goal, "让伸指和屈指的力量更均衡", "让指关节变细", unsupported, "平衡屈伸肌力量"]
    - [c2, progression, "接连三回训练隔天都没肿，可以试半扣", "有一回训练隔天没肿，可以试半扣", unsupported, "连续三次练后第二天不肿"]
    - [c2, intensity, "痛感最多两分", "痛感到五分也行", contradicted, "疼痛控制在"]
    - [c1, stop_condition, "手指根部又响了一声就停", "手指根部又响了一声就换根手指接着练", contradicted, "指根再次弹响就收手"]
    - [c2, contraindication, "弯手指能看到肌腱弓起的人不要练", "手指上有老茧的人不要练", unsupported, "肌腱像弓弦一样绷起来"]
    - [c2, frequency, "一周两练", "一周四练", unsupported, "每周两回"]
