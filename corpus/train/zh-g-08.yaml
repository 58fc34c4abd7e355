- id: zh-g-043
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "骑行后腰背发僵，回家先别瘫"
    text: |-
      趴在车把上几个钟头，胸椎像生了锈。
      这两个是我用来找回转身幅度的。
      翻书
      胸椎、胸肌
      侧躺
      两个膝盖蜷到肚子前
      双臂向前伸，手掌合上
      上面那只手划个大弧去另一边
      眼睛追着手
      停3秒再合上
      一侧10次
      手落不到地就垫个枕头接着
      穿针
      肩胛之间
      手膝着地
      右手从左臂下面钻过去
      右肩和右耳落到垫子上
      屁股留在膝盖正上方
      待25秒
      换边
      各来2回
  - evidence_id: E2
    text: |-
      车友常犯
      翻书时膝盖跟着翻开了
      穿针时把体重压在脖子上
      让队友帮忙往下按
      我的习惯
      洗完热水澡做
      转过去的时候呼气
      每次骑完都做
      紧，但不疼
      别硬来
      肋骨那儿针扎一样
      手指麻
      有一样就停
      摔车后锁骨没长好的，两个都别碰
  claims:
  - {claim_id: c1, title: "侧卧胸椎旋转", goal: "恢复上背转动幅度", dosage: {repetitions: "每侧10次", duration: "停3秒", frequency: "每次骑行后"}, regression: "手够不着地时用枕头承托", contraindications: ["锁骨骨折未愈"], stop_conditions: ["肋部刺痛或手指麻木时停止"], text: "屈膝侧卧，呼气时把上方手臂向对侧打开，目光跟随。双膝保持并拢。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "穿针式", dosage: {repetitions: "每侧2次", duration: "25秒", intensity: "有紧绷感但无痛"}, contraindications: ["锁骨伤未长好"], stop_conditions: ["肋骨针刺样痛", "手指麻"], text: "跪撑，一臂从另一臂下穿过，让肩贴垫，颈部不承重。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手指麻木时停止"]}, quote: "肋骨那儿针扎一样"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "摔车后锁骨没长好的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝侧卧，呼气时把上方手臂向对侧打开，目光跟随。膝盖跟着翻开。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "跪撑，一臂从另一臂下穿过，让肩贴垫，请队友帮忙往下按。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["肋部刺痛和手指麻木都出现时才停止"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["锁骨伤未长好者只做这一个即可"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "仰卧倒膝转腰"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "侧平板穿针"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停25秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧10次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复上背转动幅度，提高踩踏功率"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "肩能落地后把另一只手背到腰后"}}
    wordings:
    - [c2, technique, "边呼气边转进去。", "边吸气边转进去。", contradicted, "转过去的时候呼气"]
    - [c1, technique, "热水澡后再做。", "冷水浴后再做。", contradicted, "洗完热水澡做"]
    - [c2, technique, "髋部不后坐，重量别落在颈上。", "髋部不后坐，重量落在颈上。", contradicted, "把体重压在脖子上"]
    - [c1, action, "开书式", "弹力带开书式", partial, "翻书"]
    - [c2, action, "跪姿穿臂扭转", "跪姿对侧伸展", unsupported, "右手从左臂下面钻过去"]
    - [c2, goal, "缓解骑车后的背部僵硬", "缓解骑车后的膝盖疼痛", unsupported, "骑行后腰背发僵"]
    - [c1, goal, "打开胸部", "增大胸肌", unsupported, "胸椎、胸肌"]
    - [c2, stop_condition, "肋间刺痛、指头发麻任一出现即停", "肋间刺痛、指头发麻时少待几秒", contradicted, "有一样就停"]
    - [c1, regression, "打不开就在手下放枕头", "打不开就让人压住肩膀", contradicted, "垫个枕头接着"]
    - [c1, intensity, "以不痛为限", "以痛为度", contradicted, "紧，但不疼"]
- id: zh-g-044
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "老人喝水老呛 家属可以带着练"
    text: |-
      岁数大了 嗓子眼的肌肉也会没劲
      咱们练它 就是为了咽得利索 少呛
      头一个叫下巴夹球
      找个软的小皮球
      搁在下巴和胸骨中间
      低头把它夹扁
      嘴是闭着的
      有的老人整个身子往前趴 那不算
      夹住了数10秒
      松开 5回
      没有球 毛巾卷也行
      颈椎不稳的不能做这个
      第二个 舌头顶勺
      勺子背放在嘴唇前面
      让他伸舌头来顶
      您稍微给点劲挡着
      可别把勺往嗓子里捅
      这个短 3秒
      做8回
  - evidence_id: E2
    text: |-
      都得坐直了练
      人得是清醒的
      嘴里不能有东西
      假牙松的先摘了
      三顿饭之前各一遍
      累了就歇会儿再来
      但是
      呛咳不止
      脸色发青
      这就不是歇的事了 停下 打急救电话
      有人让仰着头喝水练 千万不要
  claims:
  - {claim_id: c1, title: "抗阻收下颌", goal: "改善吞咽，减少呛咳", dosage: {repetitions: 5, duration: "10秒", frequency: "每天3次，餐前"}, regression: "无球时用毛巾卷", contraindications: ["颈椎不稳"], stop_conditions: ["持续呛咳或面色青紫时停止并呼叫急救", "疲劳时稍作休息"], text: "清醒、口中无物时坐直，闭嘴用下巴压紧胸前的软球，躯干不前倾。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "伸舌抗阻", dosage: {repetitions: 8, duration: "3秒", intensity: "轻微阻力"}, stop_conditions: ["咳个不停或脸发青就停下打急救电话", "累了先歇"], text: "老人清醒坐正，口腔清空。伸舌顶住唇前的勺背，家属轻轻抵住。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "颈椎不稳的不能做这个"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["咳个不停就停下打急救电话", "累了先歇"]}, quote: "脸色发青"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "清醒、口中含水时坐直，闭嘴用下巴压紧胸前的软球，躯干不前倾。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "老人清醒坐正，口腔清空。伸舌顶住勺背，家属把勺往嗓子里推。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["持续呛咳或面色青紫时歇会儿再来", "疲劳时稍作休息"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["颈椎不稳者改用毛巾卷即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰头喝水练习"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "含舌吞咽"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善吞咽，消除双下巴"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "顶得动以后改为左右两侧顶勺"}}
    wordings:
    - [c2, technique, "先取下松动的义齿。", "松动的义齿要戴着练。", contradicted, "假牙松的先摘了"]
    - [c1, technique, "只动头，身体保持直立。", "连身体一起往前趴。", contradicted, "整个身子往前趴"]
    - [c2, technique, "采取端坐姿势。", "采取平躺姿势。", contradicted, "都得坐直了练"]
    - [c1, action, "低头压球", "仰卧抬头", unsupported, "头一个叫下巴夹球"]
    - [c2, action, "用舌推勺子", "用唇夹勺子", unsupported, "舌头顶勺"]
    - [c2, goal, "喝水时少呛", "恢复味觉", unsupported, "咽得利索 少呛"]
    - [c1, goal, "加强吞咽肌肉", "加强吞咽肌肉，不再反酸", partial, "嗓子眼的肌肉也会没劲"]
    - [c2, stop_condition, "觉得疲劳可以休息片刻", "觉得疲劳也不能休息", contradicted, "累了就歇会儿再来"]
    - [c1, contraindication, "颈椎失稳者禁做", "戴假牙者禁做", unsupported, "颈椎不稳的"]
    - [c2, frequency, "每餐前一遍", "每餐后一遍", contradicted, "三顿饭之前各一遍"]
- id: zh-g-045
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "大腿后侧拉伤 田径队内部恢复表"
    text: |-
      早期（走路仍有牵扯感）
      目的：
      维持肌肉活性
      内容：
      仰卧脚跟压地 6秒×8
      双腿臀桥 10次×2组
      每天
      中期（快走完全无痛）
      目的：
      拉长状态下的力量
      降低再伤
      内容：
      双腿臀桥 20次×3组
      徒手单腿硬拉 6次×3组
      每周3次
      后期
      由队医另行安排
      北欧挺在早、中期禁止
  - evidence_id: E2
    text: |-
      队医备注
      每次先骑车热身
      练完不做大幅度压腿
      常见问题
      臀桥用腰顶
      硬拉弓背
      硬拉时骨盆向一侧翻开
      疼痛上限3分
      中止：
      突然抽痛
      新出现淤青
      坐骨处摸到凹陷者不进入本表
      单腿硬拉站不稳可扶墙
      单腿硬拉3组都不晃，再持4公斤壶铃
  claims:
  - {claim_id: c1, title: "臀桥", goal: "保持肌肉活性", dosage: {sets: 2, repetitions: "早期10次", intensity: "疼痛不超过3分", frequency: "早期每天"}, contraindications: ["坐骨处可摸到凹陷"], stop_conditions: ["突发抽痛或出现新淤青时中止"], text: "骑车热身后屈膝仰卧，抬起髋部再放下，不要靠腰发力。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "自重单腿硬拉", goal: "降低再次拉伤的风险", dosage: {sets: 3, repetitions: 6, frequency: "每周3次"}, progression: "三组都稳定后手持4公斤壶铃", regression: "不稳时扶墙", contraindications: ["坐骨部位有凹陷"], stop_conditions: ["突然抽痛", "新的淤青"], text: "快走无痛后开始。单腿站立屈髋前俯，背部平直，骨盆保持水平。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "单腿站立屈髋前俯，背部平直，骨盆保持水平。"}, quote: "中期（快走完全无痛）"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突发抽痛时中止"]}, quote: "新出现淤青"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "骑车热身后屈膝仰卧，用腰把髋部顶起再放下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "快走无痛后开始。单腿站立屈髋前俯，背部平直，骨盆向一侧翻开。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发抽痛或出现新淤青时减为一组"]}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "走路仍有牵扯感时开始。单腿站立屈髋前俯，背部平直，骨盆保持水平。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "北欧挺"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "早期20次"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "三组都稳定后手持8公斤壶铃"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "保持肌肉活性，加快淤青消散"}}
    wordings:
    - [c2, technique, "俯身时脊柱保持中立。", "俯身时把背弓起来。", contradicted, "硬拉弓背"]
    - [c1, technique, "结束后避免用力拉伸伤腿。", "结束后大幅度压腿。", contradicted, "练完不做大幅度压腿"]
    - [c2, technique, "先蹬一会儿单车。", "先做几趟冲刺。", unsupported, "每次先骑车热身"]
    - [c1, action, "双脚着地桥式", "杠铃臀推", partial, "双腿臀桥"]
    - [c2, action, "单腿髋铰链", "单腿深蹲", unsupported, "徒手单腿硬拉"]
    - [c2, goal, "增强腘绳肌被拉长时的力量", "增强股四头肌的爆发力", unsupported, "拉长状态下的力量"]
    - [c1, goal, "帮助腿后侧拉伤恢复", "帮助腹股沟拉伤恢复", unsupported, "大腿后侧拉伤"]
    - [c2, stop_condition, "猛地一抽或又见淤青就停", "淤青扩到巴掌大才停", partial, "突然抽痛"]
    - [c2, regression, "平衡不好可借墙支撑", "平衡不好可改站软垫", unsupported, "站不稳可扶墙"]
    - [c2, intensity, "疼痛控制在3分以内", "疼痛控制在6分以内", contradicted, "疼痛上限3分"]
- id: zh-g-046
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "键盘手的课间操"
    text: |-
      why: 打字久了手指发僵，这组用来让手恢复灵活
      routine:
        - title: 五种手型
          aka: 肌腱滑动
          steps:
            - 手竖起来，五指伸直
            - 只弯上面两节，成钩子
            - 改成只弯指根，像桌面
            - 指尖去碰掌根
            - 最后握成整拳
            - 每换一种之前都先回到伸直
          common_mistakes:
            - 手腕跟着弯
            - 攥得太狠
          tips:
            - 走5轮
        - title: 合掌下压
          aka: 前臂屈肌
          steps:
            - 两掌在下巴前合拢
            - 保持贴紧，往肚脐方向降
            - 手肘自然向两边打开
          common_mistakes:
            - 掌根分开
          tips:
            - 停20秒，做2回
            - 确诊腕管综合征者跳过
  - evidence_id: E2
    text: |-
      all:
        prepare:
          - 摘掉手表和戒指
          - 手冷就先搓热
          - 肩膀放下来
        every: 连续打字1小时
        effort: 轻
        stop:
          - 手指麻
          - 手指弯下去弹不回来
        do_not: 把指关节掰得咔咔响
  claims:
  - {claim_id: c1, title: "手指肌腱滑动", goal: "缓解打字后的手指僵硬", dosage: {repetitions: "5轮", intensity: "轻柔", frequency: "每打字1小时"}, stop_conditions: ["手指麻木或卡住伸不直时停止"], text: "手腕保持平直，依次做钩手、桌面手、平拳和全拳，中间都回到伸指。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "祈祷式拉伸", goal: "拉伸前臂屈肌", dosage: {repetitions: 2, duration: "20秒"}, contraindications: ["腕管综合征"], stop_conditions: ["手指发麻", "手指弯曲后卡住"], text: "放松肩部，合十的双手从下巴前慢慢降低，掌根始终相贴。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手指麻木时停止"]}, quote: "手指弯下去弹不回来"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "确诊腕管综合征者跳过"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "手腕跟着弯曲，依次做钩手、桌面手、平拳和全拳，中间都回到伸指。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "放松肩部，合十的双手从下巴前慢慢降低，让掌根分开。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指麻木或卡住伸不直时搓热再继续"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腕管综合征者同样适用"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "掰响指关节"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "手背相贴反向祈祷式"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "20轮"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解手指僵硬，增强握力"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "不紧之后改为手掌撑桌压体重"}}
    wordings:
    - [c1, technique, "握拳时别太用力。", "握拳时尽量攥紧。", contradicted, "攥得太狠"]
    - [c2, technique, "先取下手上的饰物。", "先戴上护腕。", unsupported, "摘掉手表和戒指"]
    - [c2, technique, "手往下走，两肘向外。", "手往下走，两肘夹紧身体。", contradicted, "手肘自然向两边打开"]
    - [c1, action, "手型变换操", "拇指对指操", unsupported, "五种手型"]
    - [c2, action, "双手合十压腕", "双手合十转腕", unsupported, "合掌下压"]
    - [c2, goal, "让久敲键盘的手松快些", "消除腕部囊肿", unsupported, "让手恢复灵活"]
    - [c1, goal, "提高手指灵活度", "提高手指灵活度，预防类风湿", partial, "打字久了手指发僵"]
    - [c2, stop_condition, "指头一麻就停", "指头麻到夜里才停", partial, "手指麻"]
    - [c2, contraindication, "已诊断腕管综合征的不做", "手冷的人不做", unsupported, "确诊腕管综合征者跳过"]
    - [c2, frequency, "敲键盘每满一小时做一次", "每周做一次", unsupported, "连续打字1小时"]
- id: zh-g-047
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "鸟狗式"
    text: |-
      专题：反复闪腰的人怎样把腰练稳
      多裂肌 / 臀肌
      像桌子一样跪好
      肚子微微绷住
      右手向前
      左腿向后
      想象背上放着一杯水
      收回，换一对
      不少人把腿踢得比背还高，腰就塌了
      一次停8秒
      每边6次
      晃得厉害就只伸腿
  - evidence_id: E2
    title: "屈膝侧桥"
    text: |-
      专题：反复闪腰的人怎样把腰练稳
      腰方肌
      侧躺，腿弯着
      手肘在肩膀下面
      把胯顶离地面
      别让屁股往后撅
      一次停10秒
      每边4次
      四次都不抖，再把腿伸直
      撑地的肩有伤则不做
  - evidence_id: E3
    title: "本专题须知"
    text: |-
      刚起床的一小时内先不练
      垫子别太软
      全程照常喘气
      一天一回
      腰痛加重
      疼痛下到腿
      有其一便停
      仰卧起坐不在推荐之列，请避免
  claims:
  - {claim_id: c1, title: "四点跪对侧伸展", goal: "提高腰部稳定性", dosage: {repetitions: "每侧6次", duration: "8秒", frequency: "每天1次"}, regression: "不稳时只伸腿", stop_conditions: ["腰痛加剧或放射到腿时停止"], text: "避开起床后第一个小时。收腹跪撑，伸出一侧手和对侧腿，背保持水平。", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "跪姿侧支撑", goal: "强化腰方肌", dosage: {repetitions: "每侧4次", duration: "10秒"}, progression: "4次都不发抖后改直腿", contraindications: ["支撑侧肩部有伤"], stop_conditions: ["腰更痛", "痛到腿上"], text: "起床一小时后再练。屈膝侧卧，以肘撑地抬髋，身体成直线，不憋气。", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰痛加剧时停止"]}, quote: "疼痛下到腿"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "撑地的肩有伤则不做"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "避开起床后第一个小时。收腹跪撑，伸出一侧手和对侧腿，把腿踢得比背高。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "一起床就练。屈膝侧卧，以肘撑地抬髋，身体成直线，不憋气。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰痛加剧或放射到腿时改为只伸腿"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["支撑侧肩有伤者屈膝做即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "跪姿侧支撑加抬腿"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧12次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧10次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改直腿"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高腰部稳定性并纠正骨盆旋转"}}
    wordings:
    - [c1, technique, "躯干不摇不歪。", "躯干随手脚左右转。", contradicted, "想象背上放着一杯水"]
    - [c2, technique, "在较硬实的垫子上做。", "在软床垫上做。", contradicted, "垫子别太软"]
    - [c2, technique, "髋部向前送，不后坐。", "臀部向后撅起。", contradicted, "别让屁股往后撅"]
    - [c1, action, "跪撑交叉抬手抬腿", "平板位交叉抬手抬腿", partial, "鸟狗式"]
    - [c2, action, "膝支撑侧平板", "侧卧卷腹", unsupported, "屈膝侧桥"]
    - [c2, goal, "减少闪腰复发", "练细腰身", unsupported, "反复闪腰的人怎样把腰练稳"]
    - [c1, goal, "锻炼多裂肌和臀部", "锻炼胸肌和腹直肌", unsupported, "多裂肌 / 臀肌"]
    - [c2, stop_condition, "腰疼变重或往腿上走就不练", "腰疼变重或往腿上走两天后再停", partial, "有其一便停"]
    - [c1, regression, "摇晃明显时手不离地", "摇晃明显时闭上眼睛", unsupported, "晃得厉害就只伸腿"]
    - [c2, frequency, "每日一遍", "每小时一遍", unsupported, "一天一回"]
- id: zh-g-048
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "给爸妈的椅子瑜伽（不用下地）"
    text: |-
      我妈跪不下去，垫上的课全上不了。
      后来找到坐着的版本，她穿衣、够东西都利索了，这也正是练它的目的。
      先说坐姿侧弯。
      一只手抓着椅面。
      另一只举过头。
      往抓椅子的那边倒过去。
      她总是一边屁股翘起来，我得提醒。
      腰侧会被拉开。
      邻居阿姨来串门也跟着比划，俩人能聊一下午。
      这个每边待3个呼吸。
      胳膊举不起来就叉腰。
      再说坐姿4字。
      脚踝搁到另一条大腿上。
      脚勾着。
      背直直地往前倾一点。
      不要拿手压膝盖。
      感觉在屁股外侧。
      它每边要6个呼吸。
  - evidence_id: E2
    text: |-
      贴在冰箱上的纸条：
      椅子靠墙放
      不要带轮的
      坐前面一半
      起身慢一点
      一周五天
      舒服就好，别比
      换过髋关节的不做4字
      头晕 / 心慌 / 哪里突然很疼
      → 不练了，给我打电话
      抖音上那种坐着猛甩头的不要学
  claims:
  - {claim_id: c1, title: "椅上体侧伸展", goal: "让穿衣取物更灵便", dosage: {duration: "每侧3次呼吸", intensity: "以舒适为度", frequency: "每周5天"}, regression: "举不起手臂时改叉腰", stop_conditions: ["头晕、心慌或突发疼痛时停止并联系家人"], text: "坐在靠墙的稳固椅子上，一手扶椅，另一臂上举并向对侧弯。两侧臀部都坐实。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位4字拉伸", goal: "伸展臀部外侧", dosage: {duration: "每侧6次呼吸"}, contraindications: ["髋关节置换术后"], stop_conditions: ["头晕", "心慌", "突然明显疼痛"], text: "把一侧脚踝架在对侧大腿上并勾脚，挺背略向前倾。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕或突发疼痛时停止并联系家人"]}, quote: "心慌"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "换过髋关节的不做4字"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在靠墙的稳固椅子上，一手扶椅，另一臂上举并向对侧弯。让一边臀部翘起来。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "把一侧脚踝架在对侧大腿上并用手压膝盖，挺背略向前倾。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、心慌或突发疼痛时改为叉腰做"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["换过髋关节的坐着做没问题"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "椅上脊柱扭转"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿站立4字拉伸"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧6次呼吸"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "拉开腰侧"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "适应后前倾到双手触地"}}
    wordings:
    - [c2, technique, "用不会滑动的椅子，坐得靠前些。", "用带轮的椅子，坐得靠前些。", contradicted, "不要带轮的"]
    - [c1, technique, "做完缓缓站起。", "做完迅速站起。", contradicted, "起身慢一点"]
    - [c2, technique, "前倾时不驼背，也不按膝盖。", "前倾时把一只手举过头。", unsupported, "背直直地往前倾一点"]
    - [c1, action, "坐着举臂侧屈", "坐着持哑铃侧屈", partial, "先说坐姿侧弯"]
    - [c2, action, "椅上跷腿臀部拉伸", "椅上双盘", unsupported, "再说坐姿4字"]
    - [c2, goal, "让日常活动更灵活", "治好坐骨神经痛", unsupported, "穿衣、够东西都利索了"]
    - [c1, goal, "舒展腰部两侧", "舒展臀部外侧", unsupported, "腰侧会被拉开"]
    - [c2, stop_condition, "心里发慌就停下告诉子女", "心里发慌就做完再告诉子女", contradicted, "不练了，给我打电话"]
    - [c1, regression, "抬臂困难可把手放腰上", "抬臂困难可由家人拉起", unsupported, "胳膊举不起来就叉腰"]
    - [c2, intensity, "温和，不勉强", "尽力压到最深", contradicted, "舒服就好，别比"]
