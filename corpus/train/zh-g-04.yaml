- id: zh-g-019
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "肩胛骨像小翅膀？三招收回去"
    text: |-
      你背过身照镜子 肩胛骨内侧翘起来一块 多半是前锯肌偷懒 来第一招推墙加一点 两手撑墙跟肩一样高 胳膊肘从头到尾是直的 光用肩胛骨把上背往后顶圆 再慢慢回来 15下3组 让肩胛骨贴回胸廓 什么时候做的时候不翘了 咱再换到桌子边上斜着撑 手腕有腱鞘囊肿的别做这个 第二招泡沫轴上墙 小臂竖着把轴压在墙上 往斜上方滚 肋骨别往外翻 10下2组 改善的是抬手时候肩胛上回旋 没有轴拿条毛巾也行
  - evidence_id: E2
    text: |-
      前两招一周练四天 第三招门框拉胸小肌 这个每天都拉 小臂贴门框 手肘比肩略高 同侧腿往前迈 身体往对侧转一点 一边40秒 轻轻有拉扯感就好 肩膀习惯性脱位的不要拉 弹幕问背背佳 我不评价啊 双杠臂屈伸现在先别碰 你稳不住 三招里任何一招 练着练着整条胳膊发麻 或者手变凉变白 立刻停 去医院查一下 好了我是阿凯 下期讲肋骨外翻
  claims:
  - {claim_id: c1, title: "墙面肩胛俯卧撑", goal: "使肩胛骨贴合胸廓", dosage: {sets: 3, repetitions: 15, frequency: "每周4天"}, progression: "动作中肩胛不再翘起后改撑桌边", contraindications: ["腕部腱鞘囊肿"], stop_conditions: ["手臂发麻或手发凉发白时立即停止并就医"], text: "双手与肩同高撑墙，肘保持伸直，只靠肩胛把上背推圆。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "泡沫轴滑墙", dosage: {sets: 2, repetitions: 10, frequency: "一周4天"}, regression: "没有泡沫轴可用毛巾", stop_conditions: ["整条手臂麻木", "手变凉变白"], text: "前臂竖直压住墙上的轴向斜上滚动，肋骨收住。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "门框胸小肌拉伸", dosage: {duration: "每侧40秒", intensity: "轻微牵拉", frequency: "每天"}, contraindications: ["习惯性肩脱位"], stop_conditions: ["胳膊麻或手凉、发白就停下去检查"], text: "前臂靠门框，肘稍高过肩。同侧脚上前一步，躯干略转向另一侧。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手臂发麻时立即停止并就医"]}, quote: "手变凉变白"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩膀习惯性脱位的不要拉"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "双手与肩同高撑墙，先屈肘贴近墙，再靠肩胛把上背推圆。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "前臂靠门框，肘明显低于肩。同侧脚上前一步，躯干略转向另一侧。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胳膊麻或手凉、发白就甩甩手再拉"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腕部腱鞘囊肿不影响做这个动作"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "双杠臂屈伸"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻泡沫轴滑墙"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "动作中肩胛不再翘起后改撑地面"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "纠正肋骨外翻"}}
    wordings:
    - [c2, technique, "向上滚时别让肋骨翘出来。", "向上滚时挺胸把肋骨顶出来。", contradicted, "肋骨别往外翻"]
    - [c1, technique, "手放在墙上与肩齐平处。", "手放在墙上高过头顶处。", contradicted, "两手撑墙跟肩一样高"]
    - [c3, technique, "迈出被拉伸那一侧的腿。", "迈出另一侧的腿。", contradicted, "同侧腿往前迈"]
    - [c1, action, "直臂推墙肩胛前伸", "单臂推墙肩胛前伸", partial, "推墙加一点"]
    - [c2, action, "前臂滚轴上推", "泡沫轴滚上背", unsupported, "泡沫轴上墙"]
    - [c2, goal, "抬臂时肩胛更好地向上旋转", "抬臂时肩胛更好地向下旋转", unsupported, "肩胛上回旋"]
    - [c1, goal, "改善翼状肩胛", "改善翼状肩胛和副乳", partial, "让肩胛骨贴回胸廓"]
    - [c2, stop_condition, "手发白发凉要马上停并就诊", "手发白发凉不要紧，无需就诊", contradicted, "手变凉变白 立刻停"]
    - [c3, contraindication, "肩反复脱臼的人不拉", "有肩周炎的人不拉", unsupported, "肩膀习惯性脱位"]
    - [c3, intensity, "稍有拉扯就可以", "拉到极限才可以", contradicted, "轻轻有拉扯感就好"]
- id: zh-g-020
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "一只壶铃练全身（出租屋版）"
    text: |-
      **高脚杯深蹲**｜双手捧铃贴胸，脚尖略外八，蹲到手肘碰到膝盖内侧，脚跟踩死。3×10，歇60秒。练大腿和臀。蹲不下去的在身后放个凳子。
      **壶铃摆荡**｜是屈髋不是下蹲！铃从大腿根往后送，靠屁股发力弹出去，荡到胸口高度，手只是绳子。5×15，歇45秒。提升髋部爆发力。前提：硬拉动作已经过关。孕妇、腰椎间盘突出的人别荡。
      过头顶的美式摆荡我不推荐，肩和天花板都受不了。
  - evidence_id: E2
    text: |-
      **单手提箱走**｜一只手拎铃，肩膀两边一样高，身体别被拽歪，小步直线走。每只手30米，3趟。练侧腹抗侧屈。30米走完身体都不歪，再加4kg。有腹股沟疝的不做。

      频率：深蹲和提箱走每周3次，摆荡每周2次。
      🛑 哪个动作都一样，腰部锐痛或者手快握不住了，把铃放下，别再做了。

      土耳其起立？等我自己学会再说。
      —— 本文由「铁皮青年」原创，转载请私信 ——
  claims:
  - {claim_id: c1, title: "捧铃深蹲", goal: "锻炼臀腿", dosage: {sets: 3, repetitions: 10, rest: "60秒", frequency: "每周3次"}, regression: "蹲不低时身后放凳子", stop_conditions: ["腰锐痛或快抓不住壶铃时停止"], text: "把壶铃抱在胸前，下蹲到肘触膝内侧，脚跟不离地。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "壶铃摆荡", dosage: {sets: 5, repetitions: 15, rest: "45秒", frequency: "每周2次"}, contraindications: ["怀孕", "腰椎间盘突出"], stop_conditions: ["腰部锐痛", "手握不住"], text: "先掌握硬拉再练。屈髋把铃向后送，以臀部发力将它荡至胸高。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "单侧负重行走", goal: "提高侧腹抗侧屈能力", dosage: {sets: 3, repetitions: "每侧30米"}, progression: "全程身体不歪后加重4公斤", contraindications: ["腹股沟疝"], stop_conditions: ["出现腰部锐痛或握不住就放下不练"], text: "单手提铃，双肩持平，用小步沿直线前进。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "屈髋把铃向后送，以臀部发力将它荡至胸高。"}, quote: "前提：硬拉动作已经过关"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰锐痛时停止"]}, quote: "手快握不住了"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先掌握硬拉再练。屈髋把铃向后送，以手臂发力将它举至胸高。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "单手提铃，身体向铃侧倾斜，用小步沿直线前进。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现腰部锐痛或握不住就换只手走完"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["怀孕", "腰椎间盘突出者硬拉过关后可练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "美式过顶摆荡"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单侧过顶负重行走"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提升髋部爆发力"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "身体不歪后再加4公斤"}}
    wordings:
    - [c1, technique, "两脚尖稍向外打开。", "两脚尖稍向内扣。", contradicted, "脚尖略外八"]
    - [c2, technique, "动作来自髋部折叠，而非蹲起。", "动作来自蹲起，而非髋部折叠。", contradicted, "是屈髋不是下蹲"]
    - [c3, technique, "左右肩保持水平。", "提铃侧肩膀向上耸起。", contradicted, "肩膀两边一样高"]
    - [c1, action, "壶铃杯式蹲", "壶铃蹲跳", unsupported, "高脚杯深蹲"]
    - [c3, action, "手提箱行走", "手提箱硬拉", unsupported, "单手提箱走"]
    - [c2, goal, "让伸髋更有爆发力", "让握力更强", unsupported, "提升髋部爆发力"]
    - [c3, goal, "增强躯干侧面的稳定", "减掉腰两侧赘肉", unsupported, "练侧腹抗侧屈"]
    - [c2, stop_condition, "腰上尖锐地疼就放铃结束", "腰上尖锐地疼就戴上腰带再荡", contradicted, "腰部锐痛"]
    - [c3, progression, "走满30米不歪斜再添4公斤", "走满10米不歪斜再添4公斤", unsupported, "30米走完身体都不歪"]
    - [c2, rest, "每组后休息45秒", "每组后休息60秒", unsupported, "歇45秒"]
- id: zh-g-021
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "空心掌拍背排痰"
    text: |-
      照护知识卡 No.37
      · 老人侧卧，隔一层薄衣
      · 五指并拢成杯状，手腕发力
      · 由下往上、由外向内
      · 避开脊柱、腰部
      · 每侧3分钟，一天3次
      · 饭前半小时或饭后2小时
      · 使痰液松动
      禁：肋骨骨折、咯血、严重骨质疏松
      口唇发紫或喘不上气，立即停手
  - evidence_id: E2
    title: "缩唇呼气"
    text: |-
      照护知识卡 No.38
      坐位，肩放松。闭嘴用鼻吸气，数2；嘴唇噘起像吹蜡烛，缓缓吐，数4。不用力吹。每回5分钟，一天4回，活动后气短时也可用。减轻气促。坐着熟练后，可以配合走路。头晕、手指发麻说明吹过头了，应停下恢复平常呼吸。
  - evidence_id: E3
    title: "哈气法"
    text: |-
      照护知识卡 No.39
      坐直略前倾，中等吸一口气，张大嘴像给镜子哈雾那样快速哈出。连哈不超过3下，随后平静呼吸。早晚各一次。比猛咳省力，把痰送到喉咙口。腹部有伤口者抱枕头压住。气胸未愈者禁用。胸痛即止。
  claims:
  - {claim_id: c1, title: "叩背", goal: "松动痰液", dosage: {duration: "每侧3分钟", frequency: "每日3次"}, contraindications: ["肋骨骨折", "咯血", "重度骨质疏松"], stop_conditions: ["嘴唇青紫或呼吸困难时马上停止"], text: "在饭前半小时或饭后两小时让老人侧躺。手握成空杯，自下而上、从外向内叩击，不拍脊柱和腰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "缩唇呼吸", goal: "缓解气短", dosage: {duration: "5分钟", frequency: "每天4次"}, progression: "坐位熟练后在步行时使用", stop_conditions: ["头晕或手指麻时停下，恢复正常呼吸"], text: "鼻子吸气数两下，再噘嘴慢慢呼气数四下。", evidence_ids: [E2]}
  - {claim_id: c3, title: "哈气排痰", dosage: {repetitions: "连续最多3下", frequency: "早晚各1次"}, contraindications: ["气胸尚未痊愈"], stop_conditions: ["胸痛"], text: "身体稍前倾，吸气后张口快速哈出，然后平静呼吸。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["肋骨骨折", "重度骨质疏松"]}, quote: "咯血"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕时停下，恢复正常呼吸"]}, quote: "手指发麻"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在饭前半小时或饭后两小时让老人侧躺。手握成空杯，自上而下、从外向内叩击，不拍脊柱和腰。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "鼻子吸气数四下，再噘嘴慢慢呼气数两下。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["嘴唇青紫或呼吸困难时拍轻一些"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["气胸尚未痊愈者抱枕头压住即可做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "吹气球"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "用力猛咳"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "连续5下"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "坐位熟练后在慢跑时使用"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "松动痰液并预防压疮"}}
    wordings:
    - [c1, technique, "不要直接拍在裸露的皮肤上。", "脱去上衣直接拍在皮肤上。", contradicted, "隔一层薄衣"]
    - [c1, technique, "用腕部的力量来拍。", "抡起整条手臂来拍。", contradicted, "手腕发力"]
    - [c3, technique, "肚子上有伤口就用枕头按着。", "肚子上有伤口就用热水袋敷着。", unsupported, "腹部有伤口者抱枕头压住"]
    - [c1, action, "杯状手背部叩击", "背部刮痧", unsupported, "空心掌拍背排痰"]
    - [c2, action, "噘嘴慢呼气", "鼓腮憋气", unsupported, "缩唇呼气"]
    - [c3, goal, "较省力地把痰带上来", "增加肺活量", unsupported, "把痰送到喉咙口"]
    - [c2, goal, "喘得不那么厉害", "喘得不那么厉害，从而停用吸氧", partial, "减轻气促"]
    - [c3, stop_condition, "胸口疼就不再哈", "胸口剧烈疼痛才不再哈", partial, "胸痛即止"]
    - [c1, contraindication, "咳血的老人不能拍", "发烧的老人不能拍", unsupported, "肋骨骨折、咯血"]
    - [c2, intensity, "轻缓吐气，不使劲", "使最大的劲吐气", contradicted, "不用力吹"]
- id: zh-g-022
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      INSERT INTO pose (name, steps, hold, rounds, benefit, modify, taboo) VALUES
      ('下犬式', '四点跪撑，十指张开压地，坐骨推向斜上方，耳朵在两臂之间；先保证背直，脚跟不必落地', '5个呼吸', 3, '拉长背部与腿后侧', '腿后侧紧可屈膝', '腕管综合征；视网膜脱落史'),
      ('战士二式', '双脚大开，前脚尖朝前、后脚微内扣；前膝在脚踝正上方；两臂平举，看前手指尖；躯干居中不前扑', '每侧30秒', 2, '增强腿部耐力', '体力弱者缩短站距', NULL),
  - evidence_id: E2
    text: |-
      ('树式', '一脚踩在另一腿的小腿内侧，不能踩在膝关节上；双手胸前合十；盯住前方一个固定点', '每侧20秒', 4, '提升平衡与专注', '脚尖点地', '眩晕症');
      -- 进阶：树式能稳住20秒不晃，再把双手举过头顶
      -- 本课表（晨间初级）每周练5天
      -- 前端弹窗文案：任一体式中出现关节刺痛、耳鸣或恶心，请退出并结束练习
      -- 头倒立已下架：初级用户请勿练习
      UPDATE course SET cover='tree_v2.png' WHERE id=19;
  claims:
  - {claim_id: c1, title: "下犬式", goal: "伸展背部和腿后侧", dosage: {sets: 3, duration: "5次呼吸", frequency: "每周5天"}, regression: "腿后紧张时弯曲膝盖", contraindications: ["腕管综合征", "曾有视网膜脱落"], stop_conditions: ["关节刺痛、耳鸣或恶心时结束练习"], text: "从跪撑把臀部推向斜上方，手指张开，优先让背伸直。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "战士第二式", dosage: {sets: 2, duration: "左右各30秒"}, stop_conditions: ["关节刺痛", "耳鸣", "恶心"], text: "两脚分开较宽，前膝对准脚踝上方。双臂侧平举，望向前手。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "树式", goal: "改善平衡和专注力", dosage: {sets: 4, duration: "每侧20秒"}, progression: "稳定20秒不晃后双手上举", contraindications: ["眩晕症"], stop_conditions: ["如有关节刺痛、耳鸣、恶心即退出"], text: "单腿站立，另一脚贴在小腿内侧，合掌并注视一点。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["腕管综合征"]}, quote: "视网膜脱落史"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["如有关节刺痛、恶心即退出"]}, quote: "耳鸣"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "单腿站立，另一脚贴在膝关节内侧，合掌并注视一点。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "从跪撑把臀部推向斜上方，手指张开，优先让脚跟落地。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节刺痛、耳鸣或恶心时屈膝继续保持"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["眩晕症者脚尖点地即可练"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "战士第三式"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿下犬式"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "左右各20秒"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "稳定20秒不晃后闭上双眼"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "拉长背部与腿后侧"}}
    wordings:
    - [c2, technique, "上身留在两腿正中。", "上身向前腿方向探出。", contradicted, "躯干居中不前扑"]
    - [c1, technique, "头放在双臂中间。", "抬头看向正前方。", contradicted, "耳朵在两臂之间"]
    - [c2, technique, "后面的脚稍往里转。", "后面的脚跟抬离地面。", unsupported, "后脚微内扣"]
    - [c1, action, "下犬伸展", "上犬伸展", unsupported, "下犬式"]
    - [c3, action, "合掌单腿树式", "半莲花树式", partial, "双手胸前合十"]
    - [c2, goal, "让双腿更耐久", "让双腿更耐久并改善痛经", partial, "增强腿部耐力"]
    - [c3, goal, "站得更稳、注意力更集中", "矫正O型腿", unsupported, "提升平衡与专注"]
    - [c2, stop_condition, "耳朵嗡嗡响就结束", "耳朵响过五分钟再结束", partial, "关节刺痛、耳鸣或恶心"]
    - [c2, regression, "体力不够就把两脚收近些", "体力不够就把两脚分得更开", contradicted, "体力弱者缩短站距"]
    - [c1, frequency, "一周练五天", "一天练五遍", unsupported, "每周练5天"]
- id: zh-g-023
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "货车司机护腰：服务区十分钟"
    text: |-
      卡友之家 · 健康专栏
      开了十六年车，腰是怎么保住的？就三样，车停稳、拉好手刹再做。
      ①叉腰后仰。两手托住后腰，膝盖别弯，上身慢慢往后仰，停2秒回来，来10下。每开2个钟头做一回，把坐弯的腰还回去。查出腰椎滑脱的别仰。
      ②踏板压腿。脚跟搁在最低一级踏板上，腰挺直，从胯那儿往前折，别弓背够脚，也别一颤一颤地压。一条腿25秒，换腿，一天3回。松大腿后面那根筋。踏板嫌高就踩马路牙子。
  - evidence_id: E2
    text: |-
      ③绕车快走。甩开胳膊走5分钟，有点喘但还能说话，每次进服务区都走，顺便看看轮胎。提神，腿也不容易肿。要是一条小腿又肿又疼，别走也别揉，赶紧上医院。
      后仰和压腿的时候，麻劲儿窜到脚上，或者腰疼得比做之前厉害，就打住。
      再啰嗦一句：下车别直接往下蹦；刚停车不要猛甩腰转圈。
      【广告】冬季柴油防凝剂 买二送一
  claims:
  - {claim_id: c1, title: "站立腰部后伸", goal: "抵消久坐时的腰部弯曲", dosage: {repetitions: 10, duration: "停2秒", frequency: "每驾驶2小时一次"}, contraindications: ["腰椎滑脱"], stop_conditions: ["麻木窜到脚或腰痛加重时停止"], text: "停好车后，双手扶住后腰，直膝缓慢后仰。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "踏板腘绳肌拉伸", dosage: {duration: "每腿25秒", frequency: "每天3次"}, regression: "踏板太高可改用路沿", stop_conditions: ["脚上窜麻", "腰比练前更疼"], text: "车停稳后把脚跟放上最低的踏板，直背屈髋前倾，不要弹压。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "绕车快走", goal: "提神并减少腿肿", dosage: {duration: "5分钟", intensity: "微喘但能交谈", frequency: "每到服务区"}, contraindications: ["单侧小腿肿痛时不走不揉，尽快就医"], text: "摆开双臂绕着车走。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰痛加重时停止"]}, quote: "麻劲儿窜到脚上"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "一条小腿又肿又疼"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "车停稳后把脚跟放上最低的踏板，弓背伸手够脚，不要弹压。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "停好车后，双手扶住后腰，屈膝缓慢后仰。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["麻木窜到脚或腰痛加重到开不了车时停止"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["单侧小腿肿痛时先揉一揉再走"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "甩腰转圈"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "绕车跑步"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每驾驶2小时一次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停25秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "不觉得紧了就换到更高一级踏板"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提神，防止腿肿"}}
    wordings:
    - [c2, technique, "静静地拉住，不上下颤。", "有节奏地上下颤着压。", contradicted, "别一颤一颤地压"]
    - [c1, technique, "手掌撑在腰后面。", "手掌抱在脑后面。", contradicted, "两手托住后腰"]
    - [c3, technique, "走的时候手臂放开摆。", "走的时候两手各拎一桶水。", unsupported, "甩开胳膊走"]
    - [c1, action, "扶腰向后伸展", "扶腰向侧面弯", unsupported, "叉腰后仰"]
    - [c2, action, "搁腿前倾拉筋", "弓步压腿", unsupported, "踏板压腿"]
    - [c2, goal, "放松大腿后侧", "放松大腿前侧", unsupported, "松大腿后面那根筋"]
    - [c3, goal, "赶走困意", "赶走困意并降血脂", partial, "提神，腿也不容易肿"]
    - [c2, stop_condition, "越做腰越疼就不做了", "越做腰越疼说明拉开了，接着做", contradicted, "腰疼得比做之前厉害"]
    - [c1, contraindication, "确诊椎体滑脱者不后仰", "确诊腰肌劳损者不后仰", unsupported, "查出腰椎滑脱的别仰"]
    - [c3, intensity, "稍微气喘，不妨碍讲话", "气喘到讲不了话", contradicted, "有点喘但还能说话"]
- id: zh-g-024
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      ---
      slug: mama-shou
      title: 妈妈手（桡骨茎突腱鞘炎）
      draft: false
      ---
      stage_1_肿痛期:
        - move: 拇指被动抬放
          how: 小指侧立在桌上，用另一只手把拇指抬起、放下，患侧拇指自己不出力
          dose: 8次，每天3遍
          for: 保持肌腱滑动
        - move: 托抱法
          how: 抱娃时掌心向上，用前臂托，手腕放直，拇指贴着食指
          dose: 每次抱娃
          for: 减少肌腱摩擦
  - evidence_id: E2
    text: |-
      stage_2_日常动作已不痛:
        - move: 皮筋撑指
          how: 皮筋套在五指末节外，张开，再用4秒慢慢合拢
          dose: 12次 x 2组，隔天
          for: 拇指外展力量
          next: 次日不痛，加到两根皮筋
          skip_if: 打封闭针后2周内；哺乳期不影响
      stop_all: 腕部拇指侧肿得更高，或虎口发麻，停止练习并复诊
      never: 握住拇指使劲往小指侧掰（这是检查手法，不是锻炼）
      see_also: [护具选择, 冰敷]
  claims:
  - {claim_id: c1, title: "被动活动拇指", goal: "维持肌腱滑动", dosage: {repetitions: 8, frequency: "每天3遍"}, stop_conditions: ["手腕拇指侧更肿或虎口麻木时停练复诊"], text: "手侧立于桌面，患侧拇指放松，由另一手帮它抬起再放下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "用前臂托抱宝宝", goal: "减轻肌腱摩擦", dosage: {frequency: "每次抱孩子时"}, stop_conditions: ["腕部拇指侧肿胀加重", "虎口发麻"], text: "手心朝上、腕部平直，拇指靠拢食指。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "橡皮筋张指", dosage: {sets: 2, repetitions: 12, frequency: "隔天"}, progression: "第二天不疼可增至两根皮筋", contraindications: ["封闭注射后两周内"], stop_conditions: ["拇指侧手腕肿得更厉害或虎口麻就停下就诊"], text: "日常动作不痛后再开始。把皮筋套在五个指尖外撑开，然后缓缓收拢。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "把皮筋套在五个指尖外撑开，然后缓缓收拢。"}, quote: "日常动作已不痛"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手腕拇指侧更肿时停练复诊"]}, quote: "虎口发麻"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "手侧立于桌面，患侧拇指用力，顶着另一手抬起再放下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手心朝上、腕部平直，拇指尽量张开远离食指。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["拇指侧手腕肿得更厉害或虎口麻就减为一组"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "肿痛期就可以开始。把皮筋套在五个指尖外撑开，然后缓缓收拢。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "握拇指向小指侧掰腕"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "捏握力球"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "第二天增至两根皮筋"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增强拇指外展力量"}}
    wordings:
    - [c3, technique, "手指合回去时要慢。", "手指合回去时让皮筋快速弹回。", contradicted, "用4秒慢慢合拢"]
    - [c2, technique, "让小臂来承担孩子的重量。", "让虎口来承担孩子的重量。", contradicted, "用前臂托"]
    - [c1, technique, "小指一侧贴着桌子。", "掌心一侧贴着桌子。", contradicted, "小指侧立在桌上"]
    - [c3, action, "皮筋抗阻开掌", "皮筋抗阻屈腕", unsupported, "皮筋撑指"]
    - [c1, action, "健手辅助抬拇指", "抗阻抬拇指", partial, "拇指被动抬放"]
    - [c3, goal, "让拇指向外张更有力", "让拇指向内捏更有力", unsupported, "拇指外展力量"]
    - [c2, goal, "让肌腱少受磨损", "让宝宝少吐奶", unsupported, "减少肌腱摩擦"]
    - [c1, stop_condition, "虎口麻了就停并回诊", "虎口麻到影响拿东西才停并回诊", partial, "虎口发麻，停止练习"]
    - [c3, contraindication, "打完封闭不满两周不练", "哺乳期不练", contradicted, "打封闭针后2周内"]
    - [c3, frequency, "练一天歇一天", "每天3遍", unsupported, "2组，隔天"]
