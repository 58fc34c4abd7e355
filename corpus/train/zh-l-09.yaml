- id: zh-l-025
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "帕金森病居家运动包"
    text: |-
      方案: 帕金森病早中期居家运动
      前言: 得了帕金森病以后，动作会不知不觉地变小、变慢，步子越迈越碎，转身和翻身也不如从前利索。药物能控制一部分症状，运动则可以帮助保持动作的幅度和日常活动能力。请安排在服药后药效最好的时段练习，并有家人在旁边。
      项目:
        - 名称: 大步走
          目的: 加大步幅
          做法:
            - 在走廊地面上每隔半米贴一条彩色胶带
            - 站直，抬头看前方
            - 每一步都跨过一条胶带，脚跟先着地
            - 两臂有意识地大幅摆动
            - 走到头绕一个大弯回来，不要原地急转
          时间: 10分钟
          频率: 每天2次
          进阶: 连续两周没有绊脚，可以撤掉胶带，改为跟着节拍器走
        - 名称: 坐位躯干旋转
          目的: 减轻躯干僵硬，使翻身更容易
          做法:
            - 坐在没有轮子的椅子上，两脚踩地
            - 双手横握一根木棍，平举在胸前
            - 上身慢慢转向一侧，眼睛跟着木棍
            - 臀部不要离开椅面，回正后换边
          次数: 每侧10次
          组数: 2
          频率: 每天1次
        - 名称: 左右重心转移
          目的: 改善站立平衡
          做法:
            - 面对台面站立，双手轻扶
            - 两脚分开比肩略宽
            - 把重心慢慢移到一条腿上，两脚都不离地
          保持: 3秒
          次数: 每侧8次
        - 名称: 手指对指
          次数: 每只手20次
      停止: 任何项目中出现头晕、眼前发黑或双脚冻住迈不开，停止并坐下
      禁忌: 体位性低血压未控制者不做大步走和重心转移
      备注: 神经内科病友会每月第一个周五活动
  claims:
  - {claim_id: c1, title: "大步走", goal: "增大步幅", dosage: {duration: "10分钟", frequency: "每天2次"}, progression: "连续两周不绊脚后撤去胶带，跟节拍器走", stop_conditions: ["头晕、眼前发黑或步态冻结时停止并坐下"], contraindications: ["未控制的体位性低血压"], text: "在药效最佳时由家人陪同，逐条跨过地面胶带，脚跟先落地，大幅摆臂，绕大弯转身。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿转体", goal: "缓解躯干僵硬", dosage: {sets: 2, repetitions: "每侧10次", frequency: "每天1次"}, stop_conditions: ["头晕、眼前发黑或双脚冻住时停止"], text: "坐稳，胸前平举木棍，上身缓慢向两侧转动，视线跟随，臀部不离椅。", evidence_ids: [E1]}
  - {claim_id: c3, title: "左右重心转移", goal: "提高站立平衡", dosage: {repetitions: "每侧8次", duration: "3秒"}, stop_conditions: ["出现头晕、黑蒙或冻结就停下坐好"], contraindications: ["体位性低血压未控制"], text: "轻扶台面分腿站立，重心缓慢移向一侧，双脚始终着地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在药效消退时由家人陪同，逐条跨过地面胶带，脚跟先落地，大幅摆臂，绕大弯转身。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "轻扶台面分腿站立，重心缓慢移向一侧，再把另一只脚抬离地面。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周不绊脚后撤去胶带，改上跑步机走"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善吞咽困难"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一周后闭眼练习"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、眼前发黑或步态冻结时让家人拉着继续走"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "体位性低血压未控制者不做大步走和重心转移"}
    wordings:
    - [c1, technique, "以地上的标线为目标迈步，后跟落地，甩开胳膊", "以地上的标线为目标迈步，脚尖落地，双手背后", contradicted, "每一步都跨过一条胶带，脚跟先着地"]
    - [c1, technique, "到尽头时走弧线掉头", "到尽头时原地迅速掉头", contradicted, "走到头绕一个大弯回来，不要原地急转"]
    - [c2, technique, "端平棍子，目光随着它向左右慢转", "把棍子扛在颈后，向左右侧弯腰", unsupported, "上身慢慢转向一侧，眼睛跟着木棍"]
    - [c3, technique, "手搭桌边，叉开腿，把体重慢慢压到一边", "手搭桌边，并拢腿，把体重猛地甩到一边", contradicted, "把重心慢慢移到一条腿上"]
    - [c1, goal, "让步子迈得更开", "让手抖完全消失", unsupported, "加大步幅"]
    - [c2, goal, "在床上转身更省力", "说话声音更洪亮", unsupported, "使翻身更容易"]
    - [c1, progression, "两个星期都没被绊到，就去掉标线、踩着节拍走", "两天都没被绊到，就去掉标线、踩着节拍走", unsupported, "连续两周没有绊脚，可以撤掉胶带"]
    - [c3, duration, "每边停三秒", "每边停二十秒", unsupported, "保持: 3秒"]
    - [c1, contraindication, "一站起来血压就低且没控制好的人不练", "一站起来血压就低且没控制好的人也可练", contradicted, "体位性低血压未控制者不做"]
    - [c2, frequency, "每日做一遍", "每日做五遍", unsupported, "每天1次"]
- id: zh-l-026
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "急性腰扭伤恢复安排"
    text: |-
      搬东西或者猛地转身时闪了腰，多半是肌肉和韧带的小损伤，大部分人几周内就会好转。长时间卧床并不能让它好得更快。本安排的目的是减轻疼痛，逐步恢复弯腰和搬物的能力，减少以后复发。
      第一步 缓解期（伤后1至3天）
      仰卧摆膝：平躺，屈膝，两腿并拢，脚不离床；两膝一起向左右小幅度地摆；只在不痛的范围里动；肩膀放松贴床。左右各10次，每天3次。它能缓解腰部肌肉的痉挛。
      室内慢走：每次5分钟，每天4次。
      第二步 恢复期（第4至14天）
      俯卧撑起：趴在床上，两手放在肩膀两旁；用手臂慢慢把上身推起来；髋部贴着床，腰和臀都不要用力；到最高处停2秒，再慢慢趴下。每回10次，每天4回，用来恢复腰部后伸的活动度。有腰椎滑脱的人不做这一项。
      户外步行：每次20分钟，每天1次。
      第三步 强化期（两周以后，且日常活动已经不痛）
      髋铰链练习：站立，两脚与髋同宽；把一根长棍竖着贴在背后，让它碰到后脑、上背和骶骨；膝盖微屈，臀部向后推，上身前倾；三个点始终不离开棍子；再收臀站直。每组12次，做3组，隔天1次。它教您用髋而不是用腰来弯身。动作熟练且无痛后，可以放下棍子，手提4公斤的壶铃来做。
      侧桥：每侧15秒，做3次。
      全程注意
      任何一步中，疼痛向小腿放射就停止练习；出现大小便控制不住，立即去急诊。腰痛由高处坠落或车祸引起的，不要使用本安排。
      职工医院康复科 制
  claims:
  - {claim_id: c1, title: "仰卧摆膝", goal: "缓解腰肌痉挛", dosage: {repetitions: "左右各10次", frequency: "每天3次"}, stop_conditions: ["疼痛放射到小腿时停止", "大小便失禁立即去急诊"], contraindications: ["高处坠落或车祸所致腰痛"], text: "伤后1至3天：屈膝并腿平躺，在无痛范围内小幅左右摆动双膝，肩部贴床。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧撑起", goal: "恢复腰椎后伸活动度", dosage: {repetitions: 10, duration: "停2秒", frequency: "每天4次"}, stop_conditions: ["痛感窜到小腿就停", "大小便失控立即急诊"], contraindications: ["腰椎滑脱", "坠落或车祸引起的腰痛"], text: "第4至14天：俯卧，手臂推起上身，髋部贴床、腰臀放松，再缓慢趴回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "髋铰链", goal: "学会用髋部弯身", dosage: {sets: 3, repetitions: 12, frequency: "隔天1次"}, progression: "熟练且无痛后改为手提4公斤壶铃", stop_conditions: ["疼痛向小腿放射时停止", "大小便控制不住立即去急诊"], contraindications: ["高处坠落或车祸造成的腰痛"], text: "两周后且日常无痛时开始。长棍贴住后脑、上背和骶骨，微屈膝向后推臀，再收臀站直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "第4至14天：俯卧，手臂推起上身，髋部离床、腰臀绷紧，再缓慢趴回。"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改为手提4公斤壶铃"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿壶铃硬拉"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回40次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "使错位的小关节复位"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛放射到小腿时停止"]}, quote: "出现大小便控制不住，立即去急诊"}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎滑脱者可正常练习", "坠落或车祸引起的腰痛"]}}
    wordings:
    - [c1, technique, "双脚踩床，并着的膝盖轻轻来回晃，不痛为限", "双脚踩床，并着的膝盖大幅来回晃，痛了也压到底", contradicted, "只在不痛的范围里动"]
    - [c2, technique, "靠胳膊的力量抬起胸口，骨盆留在床上", "靠腰背的力量抬起胸口，双手离开床面", contradicted, "用手臂慢慢把上身推起来"]
    - [c3, technique, "屁股后坐带动躯干前俯，头背骶都挨着杆", "低头弓背带动躯干前俯，让头和骶离开杆", contradicted, "三个点始终不离开棍子"]
    - [c3, technique, "两脚分开与胯等宽，俯身后夹臀起来", "两脚分开与胯等宽，俯身后向两侧扭腰", unsupported, "再收臀站直"]
    - [c1, goal, "让抽紧的腰肌松下来", "让腰部淤青尽快散开", unsupported, "它能缓解腰部肌肉的痉挛"]
    - [c3, goal, "降低再次闪腰的机会", "降低肾结石的机会", unsupported, "减少以后复发"]
    - [c3, progression, "做得顺又不疼了，换成拎四公斤壶铃", "做得顺又不疼了，换成拎十六公斤壶铃", unsupported, "手提4公斤的壶铃来做"]
    - [c2, stop_condition, "疼痛往下传到小腿便不再做", "疼痛往下传到小腿便多做几次", contradicted, "疼痛向小腿放射就停止练习"]
    - [c2, action, "麦肯基俯卧伸展", "俯卧两头起", unsupported, "俯卧撑起"]
    - [c1, repetitions, "每边摆十下", "每边摆三十下", unsupported, "左右各10次"]
- id: zh-l-027
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "体重管理门诊运动指导（脂肪肝与肥胖）"
    text: |-
      一、为什么要运动
      体检发现脂肪肝的人越来越多，其中多数同时有超重和腰
      围偏大。目前最可靠的办法仍然是管住嘴、迈开腿。坚持
      运动能够减少肝脏和腹部的脂肪，并在减重过程中保住肌
      肉。体重较大者应优先选择对膝关节冲击小的项目。
      二、推荐项目
      （一）椭圆机。双手握住扶手后再站上踏板，整个脚掌贴
      住踏板，不要踮脚。上身直立，手脚配合，匀速蹬踏。结
      束时逐渐减速。成年人每次30至45分钟，每周4次，中等
      强度；65岁以上者每次15分钟。能连续完成45分钟以后，
      可把阻力调高一档。
      （二）箱式深蹲。背对一个与膝同高的箱子站立，两脚略
      宽于肩，双臂向前平举。臀部向后坐，轻轻碰到箱面即站
      起，不要完全坐下放松。起身时呼气。每组12次，做3组，
      组间休息60秒，每周2次。本动作可增强臀腿力量。痛风
      急性发作期间不要做。
      第2页 共4页
      （三）水中行走。在齐胸深的水中站直，向前迈步，双手
      向后划水，全脚掌踩实池底。每次25分钟，每周2次。水
      的浮力可减轻膝关节的压力。皮肤有破损者不要下水。
      （四）弹力带下拉，每组15次，做2组。
      三、注意事项
      减重初期不要跳绳，也不要穿不透气的暴汗服。进行任何
      项目时出现胸闷、恶心或膝关节疼痛，应停止运动。每周
      固定时间称一次体重，三个月后复查肝功能和腹部超声。
  claims:
  - {claim_id: c1, title: "椭圆机", goal: "减少肝脏及腹部脂肪", dosage: {duration: "30-45分钟", frequency: "每周4次", intensity: "中等强度"}, progression: "能连续完成45分钟后阻力上调一档", stop_conditions: ["胸闷、恶心或膝痛时停止"], text: "适用于65岁以下成年人。先握扶手再上踏板，全脚掌踩实，身体直立匀速蹬踏，最后逐渐减速。", evidence_ids: [E1]}
  - {claim_id: c2, title: "箱式深蹲", goal: "增强臀部和腿部力量", dosage: {sets: 3, repetitions: 12, rest: "60秒", frequency: "每周2次"}, stop_conditions: ["出现胸闷、恶心、膝关节疼痛就停下"], contraindications: ["痛风急性发作期"], text: "背对齐膝高的箱子，双臂前举，臀部后坐轻触箱面后呼气站起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "水中步行", goal: "在膝关节压力较小的情况下减脂", dosage: {duration: "25分钟", frequency: "每周2次"}, stop_conditions: ["胸闷、恶心或膝盖疼时停止"], contraindications: ["皮肤破损"], text: "在齐胸深的水里直立前行，双手向后划水，脚掌踩实池底。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "适用于65岁以上老年人。先握扶手再上踏板，全脚掌踩实，身体直立匀速蹬踏，最后逐渐减速。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "背对齐膝高的箱子，双臂前举，臀部后坐、在箱上完全放松后呼气站起。"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "跳箱"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "高强度"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "每两周把箱子降低10厘米"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "皮肤有破损者不要下水"}
    wordings:
    - [c1, technique, "脚底不离踏板，挺直身子手脚协同地踩", "脚跟抬离踏板，踮着脚尖手脚协同地踩", contradicted, "上身直立，手脚配合，匀速蹬踏"]
    - [c2, technique, "手臂前伸，屁股一挨到箱子就起来", "手臂前伸，屁股一挨到箱子就向上跳", unsupported, "臀部向后坐，轻轻碰到箱面即站"]
    - [c3, technique, "水到胸口处，边往前走边用手拨水", "水没过头顶处，边憋气边用手拨水", contradicted, "在齐胸深的水中站直，向前迈步"]
    - [c2, technique, "站距比肩稍大，往上站的时候吐气", "站距比肩稍大，往上站的时候屏气", contradicted, "起身时呼气"]
    - [c1, goal, "改善脂肪肝，减小肚子", "清除乙肝病毒，保护肝脏", unsupported, "运动能够减少肝脏和腹部的脂肪"]
    - [c2, goal, "减肥的同时不掉肌肉", "减肥的同时不掉头发", unsupported, "并在减重过程中保住肌"]
    - [c1, progression, "一口气踩满45分钟了，阻力再加一级", "一口气踩满10分钟了，阻力再加三级", unsupported, "可把阻力调高一档"]
    - [c3, contraindication, "身上有伤口没好的不进泳池", "身上有伤口没好的照常进泳池", contradicted, "皮肤有破损者不要下水"]
    - [c2, stop_condition, "觉得想吐或膝盖痛就不练了", "觉得想吐或膝盖痛就少蹲一点", contradicted, "出现胸闷、恶心或膝关节疼痛，应停止运动"]
    - [c3, duration, "一回二十五分钟", "一回五十分钟", unsupported, "每次25分钟"]
