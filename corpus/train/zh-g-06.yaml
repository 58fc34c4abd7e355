- id: zh-g-031
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "早上下地第一步脚跟疼？"
    text: |-
      柜姐、老师、护士都懂这种疼。
      我整理的这几个，都是为了让足底松一点，早上那几步好走些。
      踩球
      足底筋膜
      坐着
      脚下放一个网球
      从脚跟前面滚到前脚掌
      再滚回来
      哪里紧就多待一会儿
      差不多2分钟
      扳脚趾
      起床之前做
      把疼的脚架到另一条腿上
      握住五个脚趾
      往小腿方向带
      摸到脚心绷起一根筋就对了
      15秒，来5回
      推墙
      腓肠肌
      两手扶墙
      疼的那只脚退到后面
      后面的膝盖是直的
      前腿弯下去
      30秒，来3回
  - evidence_id: E2
    text: |-
      我踩过的坑
      推墙时后脚跟翘起来
      后脚撇成外八
      拿球死命碾脚跟骨头
      光脚在鹅卵石上走（真的不要）
      多久做一次
      扳脚趾每天早上
      其他的早晚都做
      力度是舒服的酸
      不管哪个，遇到这些请停：
      脚底像火烧或者发麻
      突然撕裂一样疼
      糖尿病脚没感觉的人不要踩球
  claims:
  - {claim_id: c1, title: "足底滚球", goal: "放松足底筋膜", dosage: {duration: "2分钟", intensity: "舒适的酸感", frequency: "每天2次"}, contraindications: ["糖尿病伴足部感觉丧失"], stop_conditions: ["足底灼烧、麻木或突发撕裂痛时停止"], text: "坐位用脚底来回滚网球，紧处稍作停留。别用力压跟骨。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "足底筋膜牵伸", dosage: {repetitions: 5, duration: "15秒", frequency: "每天早晨"}, stop_conditions: ["脚底灼热或发麻", "突然撕裂样疼痛"], text: "下床前架起患脚，把脚趾拉向小腿直到足心绷紧。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "靠墙小腿拉伸", goal: "减轻晨起足跟痛", dosage: {repetitions: 3, duration: "30秒"}, stop_conditions: ["脚底烧灼、发麻或撕裂般痛就停"], text: "扶墙成弓步，患腿在后伸直。后脚跟踩地，脚尖朝前。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "糖尿病脚没感觉的人"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["脚底烧灼、发麻就停"]}, quote: "突然撕裂一样疼"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "扶墙成弓步，患腿在后伸直。后脚跟翘起，脚尖朝前。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐位用脚底来回滚网球，紧处稍作停留。重点用力碾压跟骨。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["足底灼烧、麻木或突发撕裂痛时在该处多待一会儿"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["糖尿病足部没感觉者坐着踩即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "赤脚走鹅卵石"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "扶墙股四头肌拉伸"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早晚各一次"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减轻晨起足跟痛，消除骨刺"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "适应后换高尔夫球站着踩"}}
    wordings:
    - [c3, technique, "后脚摆正，不向外撇。", "后脚向外撇成八字。", contradicted, "后脚撇成外八"]
    - [c2, technique, "跷起患脚，用手把脚趾往回扳。", "跷起患脚，用手把脚趾往脚心压。", contradicted, "往小腿方向带"]
    - [c1, technique, "坐好，让球在足弓下前后走。", "站好，让球在足弓下前后走。", contradicted, "从脚跟前面滚到前脚掌"]
    - [c3, action, "直膝腓肠肌拉伸", "屈膝比目鱼肌拉伸", unsupported, "后面的膝盖是直的"]
    - [c1, action, "网球按摩脚底", "筋膜枪打脚底", unsupported, "脚下放一个网球"]
    - [c2, goal, "让起床后头几步不那么疼", "矫正拇外翻", unsupported, "早上那几步好走些"]
    - [c3, goal, "拉开小腿后侧", "拉开小腿前侧", unsupported, "腓肠肌"]
    - [c2, stop_condition, "脚心麻、烫或猛地撕痛都要停", "脚心麻、烫或猛地撕痛都属正常", contradicted, "脚底像火烧或者发麻"]
    - [c1, contraindication, "因糖尿病足部麻木无感者不做", "扁平足者不做", unsupported, "糖尿病脚没感觉"]
    - [c3, intensity, "微酸而不难受", "越疼越有效", contradicted, "力度是舒服的酸"]
- id: zh-g-032
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "膝骨关节炎 居家运动单"
    text: |-
      目的
      大腿有劲，上下楼少疼
      A档：走平路也疼的人
      力量：
      股四头肌绷紧
      直腿抬高
      各10次，2组
      每次停5秒
      活动度：
      坐位摆腿
      B档：只在上下楼时疼的人
      力量：
      直腿抬高 15次，3组
      靠墙浅蹲 20秒，4次
      有氧：
      固定自行车 15分钟
      两档都是每周5天
  - evidence_id: E2
    text: |-
      小提示
      天冷先热敷膝盖
      放下比抬起更慢
      两条腿都要练
      蹲的时候膝盖弯曲不超过45度
      常见错误：
      抬腿时膝盖打弯
      蹲时两膝往里并
      屏气
      有点酸胀可以少做几个
      要停下来的情况：
      关节卡住
      夜里疼醒
      膝盖红肿发烫期间，全部不练
      爬山、深蹲不要做
      直腿抬高连续两周不费力，脚踝加0.5公斤沙袋
  claims:
  - {claim_id: c1, title: "直腿抬高", goal: "增强大腿力量", dosage: {sets: 2, repetitions: "A档10次", frequency: "每周5天"}, progression: "连续两周轻松完成后在脚踝加0.5公斤", contraindications: ["膝部红肿发热期"], stop_conditions: ["关节卡住或夜间痛醒时停练", "轻度酸胀时减少次数"], text: "仰卧，膝盖伸直把腿抬起，再更慢地放下。两侧都做。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙微蹲", goal: "减轻上下楼疼痛", dosage: {repetitions: 4, duration: "20秒", intensity: "屈膝45度以内"}, contraindications: ["膝盖红肿发烫"], stop_conditions: ["膝盖卡住", "夜里痛醒", "有些酸胀就少做"], text: "适用于仅上下楼时疼的人。背贴墙稍向下滑，膝盖不内扣，正常呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "背贴墙稍向下滑，膝盖不内扣，正常呼吸。"}, quote: "B档：只在上下楼时疼的人"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["关节卡住时停练", "轻度酸胀时减少次数"]}, quote: "夜里疼醒"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧，膝盖伸直把腿抬起，再更快地放下。两侧都做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "适用于仅上下楼时疼的人。背贴墙稍向下滑，两膝往里并，正常呼吸。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节卡住或夜间痛醒时少做几个", "轻度酸胀时减少次数"]}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "适用于走平路也疼的人。背贴墙稍向下滑，膝盖不内扣，正常呼吸。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "双腿同时直腿抬高"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "A档15次"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到90度"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周轻松完成后在脚踝加2公斤"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减轻上下楼疼痛，使软骨再生"}}
    wordings:
    - [c1, technique, "整个过程腿保持笔直。", "抬到高处时把膝盖弯起。", contradicted, "抬腿时膝盖打弯"]
    - [c2, technique, "气温低时先给膝盖热敷。", "气温低时先给膝盖冰敷。", contradicted, "天冷先热敷膝盖"]
    - [c1, technique, "左右轮换，别憋气。", "只练疼的一侧，别憋气。", contradicted, "两条腿都要练"]
    - [c1, action, "伸膝抬腿", "屈膝抬腿", unsupported, "直腿抬高"]
    - [c2, action, "小角度靠墙蹲", "单腿靠墙蹲", partial, "靠墙浅蹲"]
    - [c1, goal, "让爬楼梯时膝盖好受些", "消除关节积液", unsupported, "上下楼少疼"]
    - [c2, goal, "练大腿肌力", "练心肺耐力", unsupported, "大腿有劲"]
    - [c2, stop_condition, "稍感酸胀可酌情减量", "稍感酸胀应再加一组", contradicted, "有点酸胀可以少做几个"]
    - [c1, contraindication, "膝关节又红又热又肿时暂停", "膝关节又红又热又肿时改做A档", contradicted, "膝盖红肿发烫期间"]
    - [c2, frequency, "一周五天", "一天五次", unsupported, "两档都是每周5天"]
- id: zh-g-033
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "跑步总是砸地？两个跑姿小练习"
    text: |-
      很多人跑起来咚咚响
      步子又大又沉
      今天这两个就是让你落地轻一点 步频快一点
      第一个 小步跑
      人站高
      脚离地一点点就行
      前脚掌快速点地
      胳膊跟着摆
      你看我这个学员 坐着跑了 屁股掉在后面
      这不对
      也别去追求往前的速度
      我们操场这两个锥桶之间是20米
      就跑这么长 4趟
      好 第二个 垫步提膝
      抬一条腿
      大腿到水平
      脚尖勾起来
      底下那只脚轻轻垫一下
      对侧的手往前
      身体后仰是最常见的毛病
      它长一点 30米 3趟
  - evidence_id: E2
    text: |-
      放在什么时候呢
      慢跑热开以后
      正式训练以前
      一周有两回就行
      每趟完了走回来 就算休息
      别在湿滑的地上
      跟腱疼了
      或者脚背有一个点疼
      今天就别做了
      应力性骨折没长好的 都不要练
      垫步配合不起来的 先走着提膝
      跨步跳是专业队的事 咱不讲
  claims:
  - {claim_id: c1, title: "小步快频跑", goal: "提高步频、减轻落地冲击", dosage: {sets: 4, repetitions: "每趟20米", frequency: "每周2次"}, contraindications: ["应力性骨折未愈"], stop_conditions: ["跟腱痛或脚背有点状痛时当天停练"], text: "慢跑热身后进行。身体挺拔，配合摆臂，用前掌低而快地触地。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "垫步高抬腿", dosage: {sets: 3, repetitions: "每趟30米", rest: "走回起点"}, regression: "不协调时先做行走提膝", contraindications: ["应力骨折尚未愈合"], stop_conditions: ["跟腱疼", "脚背局部一点疼"], text: "勾脚把大腿抬平，支撑脚轻跳一下，异侧手臂前摆。躯干保持直立。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["跟腱痛时当天停练"]}, quote: "脚背有一个点疼"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "应力性骨折没长好的"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "勾脚把大腿抬平，支撑脚轻跳一下，异侧手臂前摆。躯干略向后仰。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "正式训练结束后进行。身体挺拔，配合摆臂，用前掌低而快地触地。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["跟腱痛或脚背有点状痛时走回来再做下一趟"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["应力骨折尚未愈合者可轻轻垫步"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "跨步跳"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "后踢腿跑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每趟30米"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高步频、加大步幅"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "配合熟练后过渡到跨步跳"}}
    wordings:
    - [c1, technique, "髋部保持在高位，别往后坐。", "髋部放低，往后坐着跑。", contradicted, "屁股掉在后面"]
    - [c2, technique, "选干燥防滑的场地。", "选有坡度的场地。", unsupported, "别在湿滑的地上"]
    - [c1, technique, "脚抬得很低，不求前进得快。", "大腿抬到水平，不求前进得快。", contradicted, "脚离地一点点就行"]
    - [c1, action, "碎步跑", "阻力伞碎步跑", partial, "第一个 小步跑"]
    - [c2, action, "提膝垫步走", "收腹跳", unsupported, "第二个 垫步提膝"]
    - [c2, goal, "让着地更轻盈", "让肺活量更大", unsupported, "落地轻一点"]
    - [c1, goal, "改善跑姿", "改善跑姿并治好跟腱炎", partial, "两个跑姿小练习"]
    - [c2, stop_condition, "跟腱或足背疼就结束", "跟腱或足背连疼三趟再结束", partial, "今天就别做了"]
    - [c2, regression, "节奏跟不上就去掉垫步，边走边抬膝", "节奏跟不上就改成原地深蹲", unsupported, "先走着提膝"]
    - [c2, frequency, "每周两回", "每次跑步都做", unsupported, "一周有两回就行"]
- id: zh-g-034
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "孕中期瑜伽：给腰背减负"
    text: |-
      poses:
        - 名: 猫式
          部位: 脊柱
          步骤:
            - 跪在垫上，两手撑地
            - 膝盖分得比髋略宽，给肚子留地方
            - 吐气，把背慢慢拱圆
            - 吸气，回到背部放平
          常见错误:
            - 肚子往下坠、腰塌得很深
            - 手肘锁死
          提示:
            - 来回8遍
        - 名: 宽膝婴儿式
          部位: 下背、大腿内侧
          步骤:
            - 两个大脚趾相碰
            - 双膝向两边打开
            - 屁股往脚跟坐
            - 胸口和头落在抱枕上
          常见错误:
            - 腹部被挤到
          提示:
            - 休息1分钟
            - 坐不到脚跟就在中间夹个垫子
  - evidence_id: E2
    text: |-
      须知:
        - 产检医生同意后再跟练
        - 房间别太热，手边放水
        - 膝盖下面铺毯子
        - 以能轻松说话为准
        - 每周3到4次
      马上停止并联系产科:
        - 阴道流血或流水
        - 肚子一阵阵发紧
        - 头晕
      不能练:
        - 前置胎盘
        - 宫颈机能不全
      孕期不要做: [眼镜蛇式, 深度扭转]
  claims:
  - {claim_id: c1, title: "四点跪拱背", goal: "缓解孕期腰背负担", dosage: {repetitions: 8, intensity: "能轻松交谈", frequency: "每周3次"}, contraindications: ["前置胎盘", "宫颈机能不全"], stop_conditions: ["阴道出血、流液、腹部阵阵发紧或头晕时立即停止并联系产科"], text: "经产检医生同意后练习。垫好膝盖跪撑，呼气拱背、吸气回平，腰不下塌。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "分膝婴儿式", goal: "放松下背部", dosage: {duration: "1分钟"}, regression: "臀部够不到脚跟时加垫子", contraindications: ["前置胎盘", "宫颈机能不全"], stop_conditions: ["阴道流血或流水、阵发腹紧、头晕，即停并找产科"], text: "先征得医生同意。分开双膝向后坐，上身伏在抱枕上，不要压到肚子。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["阴道出血、流液或头晕时立即停止并联系产科"]}, quote: "肚子一阵阵发紧"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "分开双膝向后坐，上身伏在抱枕上，不要压到肚子。"}, quote: "产检医生同意后再跟练"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "经产检医生同意后练习。垫好膝盖跪撑，呼气拱背、吸气把腰深深塌下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先征得医生同意。并拢双膝向后坐，上身伏在抱枕上，不要压到肚子。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道流血或流水、阵发腹紧、头晕，休息1分钟再练"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘者动作放慢即可", "宫颈机能不全"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "眼镜蛇式"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "快乐婴儿式"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8分钟"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3到4次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解孕期腰背负担，纠正胎位"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "能坐到脚跟后撤掉抱枕，额头贴地"}}
    wordings:
    - [c1, technique, "肘部留一点弹性。", "肘部绷直锁住。", contradicted, "手肘锁死"]
    - [c2, technique, "在不闷热的房间练，备好饮水。", "在高温房间练，多出些汗。", contradicted, "房间别太热"]
    - [c1, technique, "两膝稍宽地跪着，随呼吸把背弓起再放平。", "两膝稍宽地跪着，把胸口和头落在抱枕上。", unsupported, "把背慢慢拱圆"]
    - [c1, action, "孕期猫伸展", "孕期虎式抬腿", unsupported, "名: 猫式"]
    - [c2, action, "抱枕支撑婴儿式", "穿针扭转婴儿式", partial, "宽膝婴儿式"]
    - [c2, goal, "让孕期的腰背轻松些", "缩短产程", unsupported, "给腰背减负"]
    - [c1, goal, "活动脊柱", "拉伸大腿内侧", unsupported, "部位: 脊柱"]
    - [c1, stop_condition, "见红或破水要立刻停下找产科", "出血量多时才停下找产科", partial, "阴道流血或流水"]
    - [c2, contraindication, "胎盘前置的孕妇不可练", "妊娠糖尿病的孕妇不可练", unsupported, "前置胎盘"]
    - [c2, intensity, "轻松，不影响说话", "吃力，说话断续", contradicted, "以能轻松说话为准"]
- id: zh-g-035
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "轮椅撑起减压"
    text: |-
      所属专题：久坐轮椅，别让屁股破皮
      两手握住扶手
      把胳膊伸直
      臀部离开坐垫
      肩膀不要缩到耳朵边
      数到15秒
      轻轻坐回去
      半小时就该来一回
      肩袖有伤的人不用这一种
  - evidence_id: E2
    title: "前倾减压"
    text: |-
      所属专题：久坐轮椅，别让屁股破皮
      手臂没力气的人常选它
      把轮椅推到桌子跟前
      小臂放上桌面
      胸口往膝盖方向靠
      家属伸手摸一下，坐骨底下空了才算
      它需要久一些，2分钟
      每小时一回
      刚做完髋关节置换的不能这样弯
  - evidence_id: E3
    title: "减压前后"
    text: |-
      不论哪种
      先刹车
      脚放稳
      理好尿管
      别在垫子上拖着蹭
      晚上用镜子看看皮肤
      中途如有
      剧烈头痛
      满脸潮红出汗
      马上停下坐直，叫人
      不要用气圈垫
  claims:
  - {claim_id: c1, title: "扶手支撑抬臀", goal: "预防臀部压疮", dosage: {duration: "15秒", frequency: "每30分钟"}, contraindications: ["肩袖损伤"], stop_conditions: ["剧烈头痛或面部潮红出汗时立即停止、坐直并呼救"], text: "刹住轮椅，撑扶手伸直手臂让臀部悬空，再轻放回去。", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "伏桌前倾", dosage: {duration: "2分钟", frequency: "每小时1次"}, contraindications: ["髋关节置换术后早期"], stop_conditions: ["头剧痛、脸红出汗就停下坐直求助"], text: "锁好车轮、放稳双脚。前臂撑桌向前俯身，直到坐骨不再受压。", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["剧烈头痛时立即停止、坐直并呼救"]}, quote: "满脸潮红出汗"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "刚做完髋关节置换的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "松开刹车，撑扶手伸直手臂让臀部悬空，再轻放回去。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "锁好车轮、放稳双脚。前臂撑桌向前俯身，直到坐骨压实坐垫。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头剧痛、脸红出汗就先趴够2分钟再坐直求助"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩袖损伤者也可选这一种"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单臂扶手支撑抬臀"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "轮椅后仰减压"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15秒"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每晚一次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防臀部压疮和尿路感染"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "稳定后离开桌子，双手触地"}}
    wordings:
    - [c1, technique, "撑起时沉肩。", "撑起时把肩耸向耳朵。", contradicted, "肩膀不要缩到耳朵边"]
    - [c2, technique, "动之前固定轮椅并整理导尿管。", "动之前固定轮椅并拔掉导尿管。", unsupported, "理好尿管"]
    - [c1, technique, "直上直下，避免摩擦皮肤。", "贴着坐垫前后拖动。", contradicted, "别在垫子上拖着蹭"]
    - [c1, action, "轮椅坐位撑体", "轮椅到床转移", unsupported, "轮椅撑起减压"]
    - [c2, action, "身体前俯减压", "身体侧倾减压", unsupported, "前倾减压"]
    - [c2, goal, "保护臀部皮肤", "治愈已有的褥疮", unsupported, "别让屁股破皮"]
    - [c1, goal, "减轻久坐对臀部的压迫", "减轻久坐造成的脚肿", unsupported, "轮椅撑起减压"]
    - [c1, stop_condition, "头痛得厉害就停下喊人", "头痛得厉害就停下躺平，不必喊人", contradicted, "马上停下坐直，叫人"]
    - [c2, contraindication, "新近换过髋关节者不宜", "手臂无力者不宜", contradicted, "刚做完髋关节置换"]
    - [c1, frequency, "一小时两回", "两小时一回", unsupported, "半小时就该来一回"]
- id: zh-g-036
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {
        "topic": "羽毛球爱好者的肘外侧痛",
        "lead": "目标是握拍、拧毛巾时不再疼",
        "items": [
          {
            "title": "离心伸腕",
            "muscle": "前臂伸肌群",
            "steps": [
              "坐在桌边，小臂平放，手伸出桌沿",
              "手心朝下握一瓶水",
              "用另一只手帮忙把手腕抬上去",
              "松开帮忙的手",
              "让水瓶一点点沉下去"
            ],
            "common_mistakes": ["小臂翘离桌面", "一下子掉下去"],
            "tips": ["12次", "一周都不疼再换1公斤哑铃"]
          },
          {
            "title": "锤子转臂",
            "muscle": "旋前、旋后肌",
            "steps": [
              "手肘弯成直角",
              "握住锤柄，锤头朝上",
              "倒向一边，再倒向另一边"
            ],
            "common_mistakes": ["手肘离开身体"],
            "tips": ["8个来回", "太重就握得离锤头近些"]
          }
        ]
      }
  - evidence_id: E2
    text: |-
      "precautions": [
        "两项各做3组",
        "每天一次",
        "可以戴着肘部加压带练",
        "练后冰敷一会儿",
        "轻微不适没关系",
        "出现下列情况停止：",
        "小指、无名指发麻",
        "肘部肿起来",
        "肘部骨折未愈合者禁练",
        "恢复前不要练反手杀球"
      ]
  claims:
  - {claim_id: c1, title: "手腕慢放", goal: "减轻抓握时的肘外侧痛", dosage: {sets: 3, repetitions: 12, frequency: "每天1次"}, progression: "一周无痛后改用1公斤哑铃", contraindications: ["肘部骨折未愈"], stop_conditions: ["小指和无名指麻木或肘肿时停止"], text: "前臂贴桌、掌心向下握水瓶，由另一手托起后自行缓慢放低。结束后冰敷。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "持锤前臂旋转", dosage: {sets: 3, repetitions: 8, intensity: "允许轻微不适"}, regression: "觉得重就靠近锤头握", contraindications: ["肘骨折没长好"], stop_conditions: ["小指、无名指发麻", "肘部肿胀"], text: "屈肘贴着身体，握锤向两侧交替翻转。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["小指和无名指麻木时停止"]}, quote: "肘部肿起来"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肘部骨折未愈合者禁练"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "前臂贴桌、掌心向上握水瓶，由另一手托起后自行缓慢放低。结束后冰敷。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈肘并让手肘离开身体，握锤向两侧交替翻转。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小指和无名指麻木或肘肿时戴上加压带练"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肘部骨折未愈者用水瓶可以练"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "锤式弯举"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "拧毛巾"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一周后改用1公斤哑铃"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提高反手杀球速度"}}
    wordings:
    - [c1, technique, "小臂始终不离桌。", "小臂随手腕一起抬离桌面。", contradicted, "小臂翘离桌面"]
    - [c2, technique, "练习时可佩戴护肘加压带。", "练习时必须佩戴护腕。", unsupported, "可以戴着肘部加压带练"]
    - [c1, technique, "上去靠帮忙，下来自己控制。", "上去靠自己，下来让另一手帮忙。", contradicted, "松开帮忙的手"]
    - [c1, action, "腕伸肌离心训练", "腕屈肌离心训练", unsupported, "离心伸腕"]
    - [c2, action, "负重旋前旋后", "负重肩外旋", unsupported, "锤子转臂"]
    - [c2, goal, "让握拍不再引起肘痛", "让挥拍不再引起肩痛", unsupported, "握拍、拧毛巾时不再疼"]
    - [c1, goal, "加强前臂伸肌", "加强前臂旋前肌", unsupported, "前臂伸肌群"]
    - [c2, stop_condition, "肘肿了或末两指麻了就别练", "整只手都麻了才别练", partial, "小指、无名指发麻"]
    - [c2, regression, "吃力时把手往锤头方向移", "吃力时把手往柄的末端移", contradicted, "握得离锤头近些"]
    - [c1, intensity, "稍有不舒服可以接受", "明显疼痛也可以接受", unsupported, "轻微不适没关系"]
