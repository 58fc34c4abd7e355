- id: mixed-h-026
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      血液净化中心患者手册                    第 17 页
      率下降，因此长期卧床对透析患者并无好处。
      4.2 透析中卧位踏车
      将踏车固定于床尾，患者仰卧，双足套入踏板匀速蹬
      踏，穿刺侧手臂保持不动。应安排在透析开始后的前 2
      小时内，每次 20～30 min，每周 3 次，可改善下肢耐
      力。体力较差者可改用电机带动的被动模式。踏车中如
      发生肌肉痉挛、恶心或机器静脉压报警，须立即停止。
      发热患者及留置股静脉导管者禁止踏车。
      4.3 内瘘侧握球
      内瘘术后拆线且伤口愈合者方可开始。手握软橡皮球，
      用力捏紧 3～5 s 后松开，每回 20 下，每日 4 回（一
      日共 80 下），以促进内瘘成熟。若发现瘘口震颤消失，
      应停止握球并立即就医。内瘘侧不得提重物、测血压。
  - evidence_id: E2
    text: |-
      第 18 页                    第四章 运动与日常生活
      4.4 非透析日步行
      不少肾友透析当天回家后十分疲乏，此时以休息为主即
      可。步行宜放在非透析日，选择平坦路面，每次 15～
      25 min，自觉稍累即可，单次最长不超过 40 min。途中
      出现头晕或心悸应停止步行。出门可带一只有刻度的小
      水杯，所饮水量计入当日总入量。
      4.5 干体重的自我管理
      每日晨起排空后、穿同样的衣物称重并记录，下次透析
      时交给责任护士。换季增减衣物时容易出现误差，需要
  claims:
  - {claim_id: c1, title: "透析中卧位踏车", goal: "改善下肢耐力", dosage: {duration: "每次25分钟", frequency: "每周3次"}, regression: "体力差时改用电机带动的被动模式", contraindications: ["发热", "留置股静脉导管"], stop_conditions: ["肌肉痉挛", "恶心", "机器静脉压报警"], text: "在透析开始后2小时内进行，仰卧匀速蹬踏，穿刺侧手臂不要动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "内瘘侧握球", goal: "促进内瘘成熟", dosage: {repetitions: "每回20下", duration: "捏紧3-5秒", frequency: "每天4回"}, stop_conditions: ["瘘口震颤消失时停止并立即就医"], text: "术后已拆线且伤口愈合才能开始。用力捏紧软橡皮球，然后松手。", evidence_ids: [E1]}
  - {claim_id: c3, title: "步行", dosage: {duration: "每次20分钟", intensity: "自觉稍累"}, stop_conditions: ["头晕", "心悸"], text: "安排在不透析的日子，选平坦的路走。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回80下"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次60分钟"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["发热", "留置股静脉导管者也可以踏车"]}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "内瘘术后即可开始。用力捏紧软橡皮球，然后松手。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复残余肾功能"}}
- id: mixed-h-027
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "骨质疏松了还敢动吗？康复科医生给妈妈们的居家清单"
    text: |-
      上周门诊来了位阿姨，拿着骨密度报告说自己连菜都不敢买了😢 其实骨头是用进废退的，关键在于**选对动作**。

      ### 🦩 扶台单脚站
      **好处**：改善平衡，降低跌倒风险
      **做法**：站在厨房台面旁，一只手扶台，一只脚稍稍离地，眼睛看前方
      **练多少**：每侧20～30秒，各3次，每天练
      **升级**：能稳稳站满30秒后，改成只用两根手指搭着台面

      ### 🧱 推墙俯卧撑
      **好处**：增强上肢力量
      **做法**：面对墙站一臂远，手掌与肩同高，屈肘靠近墙再推回，身体保持一条直线
      **练多少**：8～12个×2组，一周3次

      ### 🪑 坐姿夹肩胛
      **好处**：改善含胸姿势
      **做法**：坐直，把两侧肩胛骨往中间收，别耸肩
      **练多少**：停5秒，做10个
  - evidence_id: E2
    text: |-
      ## ⚠️ 划重点，转给家里人
      ❌ **仰卧起坐不要做！** 脊柱反复前屈会让椎体前缘受压，骨质疏松的人可能就这样压出骨折。
      🛑 不管练哪个动作，**突然腰背剧痛**都要立刻停下并去医院。
      🚫 **近3个月内发生过椎体骨折**的朋友，本文的动作都不要练。

      评论区问得最多的是“喝骨头汤行不行”🍲 汤里的钙其实很少，脂肪倒是不少，不如好好喝牛奶、吃豆腐。下一篇我们聊聊骨密度报告上的T值怎么看，记得点个在看～
  claims:
  - {claim_id: c1, title: "扶台单脚站", goal: "改善平衡", dosage: {repetitions: "每侧3次", duration: "20秒", frequency: "每天"}, progression: "能稳站30秒后，改为仅用两指搭台面", contraindications: ["近3个月内有椎体骨折"], stop_conditions: ["突发腰背剧痛时立即停止并就医"], text: "单手扶住厨房台面，目视前方，把一只脚略微抬离地面。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "推墙俯卧撑", goal: "增强上肢力量", dosage: {sets: 2, repetitions: 10, frequency: "每周3次"}, contraindications: ["近3个月内有椎体骨折"], stop_conditions: ["突发腰背剧痛时立即停止并就医"], text: "离墙一臂远，双掌放在肩膀高度，身体成直线，屈肘靠向墙面后推回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿夹肩胛", goal: "改善含胸", dosage: {repetitions: 10, duration: "保持5秒"}, contraindications: ["近3个月内有椎体骨折"], stop_conditions: ["突发腰背剧痛时立即停止并就医"], text: "端坐，两侧肩胛骨向中间靠拢，肩膀不要耸起。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "闭眼扶台单脚站"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "能轻松完成12个后改做跪姿俯卧撑"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发腰背剧痛时歇一会儿再接着练，不必就医"]}}
- id: mixed-h-028
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      ward: '乳腺外科', pathway: '改良根治术后患肢功能锻炼',
      items: [
        { name: '握拳松拳', stage: '术后1-2天', reps: 15, timesPerDay: 4, purpose: '减轻患肢肿胀', how: '前臂垫在枕头上，五指用力张开再慢慢握紧，肩部不动' },
        { name: '屈肘运动', stage: '术后3-6天', reps: 10, timesPerDay: 3, how: '上臂贴住胸壁，掌心朝上，弯曲肘部后伸直', note: '此时不要外展肩关节' },
      ],
      stopIf: ['引流液突然增多', '引流液变为鲜红色'],
      nurseTip: '引流瓶应低于切口，下床时用别针固定在衣角，避免牵拉、打折。',
  - evidence_id: E2
    title: "随访小程序 / 拔管后课程"
    text: |-
      {"动作": "手指爬墙", "开始条件": "引流管已拔除且切口愈合", "目的": "恢复肩关节上举活动度", "步骤": ["面对墙站立，脚尖离墙约一拳", "患侧手指沿墙面一点点向上爬", "到有牵拉感处停留，再慢慢爬下来"], "停留秒数": 10, "每组次数": "5-8", "组数": 2, "频率": "每日2次", "进阶": "正面爬墙达到健侧高度后，改为侧身爬墙", "常见错误": ["踮脚或耸肩凑高度", "心急一口气爬30次"], "禁忌": ["皮下积液", "皮瓣坏死"], "停止指征": ["切口撕裂样疼痛"], "打卡提示": "在墙上贴一条纸带标记高度，复查时拍照给医生看"}
  claims:
  - {claim_id: c1, title: "握拳松拳", goal: "减轻患肢肿胀", dosage: {repetitions: 15, frequency: "每天4次"}, stop_conditions: ["引流液突然增多", "引流液变鲜红"], text: "术后1-2天练习。用枕头垫起前臂，用力张开手指再缓缓握拳，肩膀保持不动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈肘运动", dosage: {repetitions: 10, frequency: "每天3次"}, stop_conditions: ["引流液突然增多", "引流液变鲜红"], text: "术后3-6天练习。上臂紧贴胸壁，掌心向上屈伸肘部，肩关节不要外展。", evidence_ids: [E1]}
  - {claim_id: c3, title: "手指爬墙", goal: "恢复肩关节上举活动度", dosage: {sets: 2, repetitions: 6, duration: "停留10秒", frequency: "每天2次"}, progression: "正面能爬到与健侧同高后，换成侧身爬墙", contraindications: ["皮下积液", "皮瓣坏死"], stop_conditions: ["切口撕裂样疼痛"], text: "拔除引流管且切口愈合后开始。面墙站立，患侧手指沿墙上爬，有牵拉感时停住，再慢慢爬下。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "换成侧身爬墙"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "前臂旋转运动"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["皮瓣坏死"]}, quote: "皮下积液"}
- id: mixed-h-029
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      科室: 风湿免疫科
      病种: 强直性脊柱炎
      说明: 本病的僵硬多在清晨和久坐后加重，活动后减轻。锻炼不能代替药物，生物制剂请按期注射。
      条目:
        - 名称: 猫式伸展
          目标: 保持脊柱灵活性
          方法: 四点跪位，呼气时低头拱背，吸气时抬头塌腰，动作要慢，不可猛甩头
          剂量:
            成人: 每组12次，共3组
            16岁以下: 每组6次，共2组
          频次: 每日晨起1次
          禁忌: 脊柱已完全融合
        - 名称: 扩胸深呼吸
          目标: 维持胸廓活动度
          方法: 坐位，双手抱在枕后，吸气时两肘向外打开，呼气时合拢
          剂量: 每遍8次，每日3遍，全天累计24次
      通用停止条件:
        - 肢体麻木或无力
        - 颈背部锐痛
  - evidence_id: E2
    title: "AS 姿势管理条目 07"
    text: |-
      名称: 靠墙站立
      背景: 患者为了躲避疼痛常不自觉地低头弓背，时间一长容易固定在屈曲位，门诊随访时会测量枕墙距来观察变化。
      目标: 预防驼背畸形
      方法:
        - 脚跟、臀部和肩背贴墙
        - 微收下巴，后脑勺尽量靠近墙面，不要仰头
      时长: 3～5分钟
      频次: 每日2次
      进阶: 坚持4周且没有不适，每次延长2分钟
      退阶: 站不住时改为坐在凳子上靠墙
      停止条件: 头晕
  claims:
  - {claim_id: c1, title: "猫式伸展", goal: "保持脊柱灵活", dosage: {sets: 2, repetitions: 6, frequency: "每天晨起1次"}, contraindications: ["脊柱已完全融合"], stop_conditions: ["肢体麻木或无力", "颈背部锐痛"], text: "适用于16岁以下患者。四点跪撑，缓慢地呼气低头拱背、吸气抬头塌腰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扩胸深呼吸", goal: "维持胸廓活动度", dosage: {repetitions: "每遍8次", frequency: "每天3遍"}, stop_conditions: ["肢体麻木或无力", "颈背部锐痛"], text: "坐着双手抱于脑后，吸气展开双肘，呼气收拢。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠墙站立", goal: "预防驼背", dosage: {duration: "4分钟", frequency: "每天2次"}, progression: "练满4周且无不适，每次加2分钟", regression: "站不住就坐在凳上靠墙练", stop_conditions: ["头晕"], text: "让脚跟、臀和肩背贴住墙，下巴微收，后脑尽量向墙靠，不仰头。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 12}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每遍24次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "练满1周且无不适，每次加2分钟"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脊柱已完全融合者同样适用"]}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: mixed-h-030
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "跨线迈步（帕金森病）"
    text: |-
      帕金森病患者的步子往往越走越碎，而外部的视觉提示可以帮助大脑重新找到节奏。在走廊地面每隔45厘米左右贴一条颜色醒目的胶带，看着前面的线一步跨过一条，脚跟先着地，家属在侧后方跟随。本练习用于增大步幅，应在服药后的“开期”进行，每次10～15分钟，每周5天。走到尽头时绕一个大弯掉头，不要原地急转。若双脚像粘在地上一样迈不开，或者身体不由自主往前冲，应停止练习。有体位性低血压者不宜练习。
  - evidence_id: E2
    title: "坐位躯干旋转"
    text: |-
      肌强直不只累及四肢，也会让腰背像一块板，不少患者最早的抱怨就是夜里翻身费劲。坐在稳固的椅子前半部，双脚踩实地面，两臂交叉抱胸，上身慢慢转向一侧，骨盆保持不动，停3秒后回正，再转向另一侧。每侧8～10次，做2组，两组之间歇半分钟，有助于缓解躯干僵硬。转动时出现腰部疼痛即停止。本条目由神经内科与康复医学科共同整理，供病区及门诊宣教使用。
  - evidence_id: E3
    title: "持续元音发声"
    text: |-
      说话声音变小时，患者本人常常察觉不到，反而觉得是家人耳背。练习时坐直，深吸一口气，张大嘴用响亮而平稳的声音发“啊”，不要挤着嗓子喊。每声持续6～10秒，重复10次，每天1遍，目的是提高说话音量。可以用手机录音，方便前后对比。出现咽喉疼痛或声音嘶哑应停止。声带息肉患者不做此项。吞咽呛咳属于另一类问题，需由言语治疗师单独评估。
  claims:
  - {claim_id: c1, title: "跨线迈步", goal: "增大步幅", dosage: {duration: "每次10分钟", frequency: "每周5天"}, contraindications: ["体位性低血压"], stop_conditions: ["双脚像粘在地上迈不开", "身体不由自主前冲"], text: "在服药后的开期练习，家属跟在侧后方。每步跨过一条地面胶带，脚跟先落地，掉头时绕大弯。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位躯干旋转", goal: "缓解躯干僵硬", dosage: {sets: 2, repetitions: "每侧8次", duration: "停3秒", rest: "30秒"}, stop_conditions: ["腰部疼痛"], text: "坐稳，双脚踩地，双臂抱胸，骨盆不动，上身缓慢向两侧轮流转动。", evidence_ids: [E2]}
  - {claim_id: c3, title: "持续元音发声", goal: "提高说话音量", dosage: {repetitions: 10, duration: "每声8秒", frequency: "每天1遍"}, contraindications: ["声带息肉"], stop_conditions: ["咽喉疼痛或声音嘶哑时停止"], text: "坐直深吸气，张大嘴响亮平稳地发“啊”，别挤嗓子。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在服药后的开期练习，家属跟在侧后方。每步跨过一条地面胶带，脚尖先落地，掉头时绕大弯。"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减少吞咽呛咳"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重跨线迈步"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["咽喉疼痛或声音嘶哑时放低音量继续练"]}}
