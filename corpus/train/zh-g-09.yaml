- id: zh-g-049
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "爬山回来膝盖疼？下坡的腿要提前练"
    text: |-
      上山靠心肺，下山靠刹车。
      出发前一个月练这两样，下坡时膝盖会稳很多。
      慢下台阶
      股四头肌
      站上一级矮台阶
      一只脚伸到前面
      站着的那条腿慢慢弯
      悬空的脚跟点一下地
      不要踩实
      再站回去
      每条腿8次
      8次膝盖都不晃，换高5厘米的台阶
      后撤弓步
      臀、腿
      双脚并立
      一条腿向后退一大步
      两个膝盖一起弯
      后膝快碰地就停
      靠前脚蹬回来
      两腿合起来20次
      蹲不深就蹲一半
  - evidence_id: E2
    text: |-
      领队唠叨
      穿你要进山的那双鞋
      可以拄一根登山杖
      各3组
      一周两练
      容易出的错
      膝盖往里倒
      身体砸下去
      髌骨脱位过的别做下台阶
      膝盖打软
      膝盖里面刺痛
      出现了就收工
      蛙跳伤膝，别练
  claims:
  - {claim_id: c1, title: "台阶离心下蹲", goal: "提高下坡时膝关节的稳定", dosage: {sets: 3, repetitions: "每侧8次", frequency: "每周2次"}, progression: "8次都不晃后台阶加高5厘米", contraindications: ["有髌骨脱位史"], stop_conditions: ["膝发软或内部刺痛时停止"], text: "单腿站在矮台阶上缓慢屈膝，另一脚跟轻触地面后站回。膝盖不内扣。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "反向弓步", goal: "增强臀腿", dosage: {sets: 3, repetitions: "左右共20次"}, regression: "只蹲一半深度", stop_conditions: ["膝盖打软", "膝内刺痛"], text: "向后跨步，有控制地蹲到后膝接近地面，再用前腿起身。可拄登山杖。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "髌骨脱位过的"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝内刺痛"]}, quote: "膝盖打软"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "单腿站在矮台阶上缓慢屈膝，另一脚踩实地面后站回。膝盖不内扣。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "向后跨步，有控制地蹲到后膝接近地面，再用后脚蹬地起身。可拄登山杖。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝发软或内部刺痛时拄着登山杖做完"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髌骨脱位过的用矮台阶即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蛙跳"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "背包负重反向弓步"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各20次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "8次都不晃后台阶加高20厘米"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增强臀腿，预防高原反应"}}
    wordings:
    - [c2, technique, "膝盖对准脚尖方向。", "膝盖向内侧倒。", contradicted, "膝盖往里倒"]
    - [c1, technique, "穿着登山时的鞋练。", "光着脚练。", contradicted, "穿你要进山的那双鞋"]
    - [c2, technique, "下落要缓，后膝不着地。", "下落要快，后膝磕到地。", contradicted, "后膝快碰地就停"]
    - [c1, action, "下台阶脚跟点地", "台阶跳下", unsupported, "慢下台阶"]
    - [c2, action, "向后箭步蹲", "侧向箭步蹲", partial, "后撤弓步"]
    - [c2, goal, "为下山做准备", "为攀岩做准备", unsupported, "下坡时膝盖会稳很多"]
    - [c1, goal, "加强大腿前侧", "加强心肺", unsupported, "股四头肌"]
    - [c2, stop_condition, "膝盖发软或刺痛就结束", "膝盖软到跪地才结束", partial, "出现了就收工"]
    - [c2, regression, "下不去可减小幅度", "下不去可垫高后脚", unsupported, "蹲不深就蹲一半"]
    - [c2, frequency, "每星期两回", "每天两回", unsupported, "一周两练"]
- id: zh-g-050
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "六字诀 今天只学两个字"
    text: |-
      这套功法呀 主要是把气息调得又细又长
      人也跟着静下来
      先说嘘字
      两手放在腰两边 手心朝上
      身子往左转
      右手往左前方穿出去
      一边穿一边吐这个音
      眼睛慢慢睁圆
      脚底下可不能跟着挪
      收回来 换边
      左右加一块儿6遍
      腰扭伤的先别练它
      再说呼字
      手心对着肚脐
      嘴唇撮圆
      微微往下蹲
      两手往外撑 像抱个球
      吐完了起身 手收回来
      它我让大家做8遍
      腿没劲可以坐着
  - evidence_id: E2
    text: |-
      都是鼻子吸 嘴巴吐
      初学要出声
      口型对了以后 再改成不出声
      有人扯着嗓子喊 不对
      有人非把气挤得一点不剩 也不对
      找个空气好的地方
      早上一回 傍晚一回
      要是憋得慌
      头发胀
      就停下来
      别的四个字下回教
  claims:
  - {claim_id: c1, title: "嘘字诀", goal: "使呼吸细长、心神安静", dosage: {repetitions: "左右共6遍", frequency: "每天2次"}, contraindications: ["腰扭伤"], stop_conditions: ["憋闷或头胀时停止"], text: "双脚不动，转身并把对侧手掌向斜前方穿出，同时轻吐“嘘”音。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "呼字诀", dosage: {repetitions: 8, frequency: "早晚各一次"}, progression: "口型正确后改为无声吐气", regression: "腿无力时坐着练", stop_conditions: ["感到憋气", "头胀"], text: "鼻吸后圆唇吐气，同时浅蹲、双手由腹前向外撑圆。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腰扭伤的先别练它"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["感到憋气"]}, quote: "头发胀"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "脚跟着挪步，转身并把对侧手掌向斜前方穿出，同时轻吐“嘘”音。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "口吸后用鼻吐气，同时浅蹲、双手由腹前向外撑圆。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["憋闷或头胀时改成不出声继续"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰扭伤者可坐着练"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "嘻字诀"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "低马步呼字诀"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各6遍"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "使呼吸细长，养肝明目"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改为无声吐气"}}
    wordings:
    - [c2, technique, "吐气留一点余地。", "把气挤得一点不剩。", contradicted, "把气挤得一点不剩"]
    - [c1, technique, "发音轻柔，不要喊。", "放开嗓子大声喊。", contradicted, "扯着嗓子喊 不对"]
    - [c1, technique, "在空气清新处练习。", "练习时手心对着肚脐下蹲。", unsupported, "找个空气好的地方"]
    - [c1, action, "转身穿掌吐嘘", "转身穿掌吐呵", unsupported, "先说嘘字"]
    - [c2, action, "六字诀呼字", "六字诀吹字", unsupported, "再说呼字"]
    - [c2, goal, "调匀呼吸", "健脾祛湿", unsupported, "把气息调得又细又长"]
    - [c1, goal, "帮助静心", "帮助静心并降血糖", partial, "人也跟着静下来"]
    - [c2, stop_condition, "气憋或脑袋发胀就不练", "气憋或脑袋发胀是气感，继续", contradicted, "要是憋得慌"]
    - [c2, regression, "下肢力弱可取坐姿", "下肢力弱可少吸几口气", unsupported, "腿没劲可以坐着"]
    - [c1, frequency, "晨起和傍晚各练一回", "每顿饭后练一回", unsupported, "早上一回 傍晚一回"]
- id: zh-g-051
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "高跟鞋穿多了：拇外翻日常保养"
    text: |-
      summary: 不能把骨头变直，但能让前脚掌少疼、走路推地更有力
      exercises:
        - name: 脚趾张开
          target: 拇展肌
          steps:
            - 坐下，整只脚放平
            - 五个脚趾稍微抬起
            - 像扇子那样分开
            - 大脚趾往远离二脚趾的方向去
            - 保持分开放回地面
          common_mistakes:
            - 整只脚跟着转
          tips:
            - 15次
            - 分不开先用手帮
        - name: 拇趾牵引绕圈
          target: 第一跖趾关节
          steps:
            - 把脚抱到腿上
            - 一只手捏稳脚掌
            - 另一只手把大脚趾轻轻往外拔
            - 画小圈
          common_mistakes:
            - 硬掰到发响
          tips:
            - 每个方向10圈
            - 痛风发作时不要做
  - evidence_id: E2
    text: |-
      general:
        - 温水泡脚之后做
        - 不穿袜子
        - 两只脚都做
        - 每晚一遍
        - 力气小一点
      stop_when:
        - 关节处红肿
        - 脚趾麻
      cramps: 脚心抽筋就歇一下再做
      avoid: 踮脚尖走路
  claims:
  - {claim_id: c1, title: "扇形分趾", goal: "减轻前足疼痛", dosage: {repetitions: 15, frequency: "每晚"}, regression: "张不开时用手辅助", stop_conditions: ["关节红肿或脚趾麻木时停止", "抽筋时先休息"], text: "赤脚坐好，抬起并分开脚趾后放下，脚掌不要转动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "大脚趾关节松动", dosage: {repetitions: "正反各10圈", intensity: "轻柔"}, contraindications: ["痛风发作期"], stop_conditions: ["关节红肿", "脚趾麻", "脚心抽筋就歇一下"], text: "泡脚后固定脚掌，轻拉拇趾并小幅绕圈。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["关节红肿时停止", "抽筋时先休息"]}, quote: "脚趾麻"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "痛风发作时不要做"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "赤脚坐好，抬起并分开脚趾后放下，整只脚跟着转。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "泡脚后固定脚掌，把拇趾掰到发响再绕圈。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节红肿或脚趾麻木时歇一下再做", "抽筋时先休息"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["痛风发作期泡脚后可做"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "踮脚尖走路"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "脚趾抓地"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "正反各20圈"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "把外翻的骨头变直"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "能分开后套上皮筋抗阻"}}
    wordings:
    - [c2, technique, "左右脚都要做到。", "只做疼的那只脚。", contradicted, "两只脚都做"]
    - [c1, technique, "先用温水泡泡脚。", "先用冰水泡泡脚。", contradicted, "温水泡脚之后做"]
    - [c1, technique, "让拇趾离开第二趾，落地时仍张着。", "让拇趾靠紧第二趾，落地时仍并着。", contradicted, "保持分开放回地面"]
    - [c1, action, "展趾练习", "弹力带展趾练习", partial, "脚趾张开"]
    - [c2, action, "手拉拇趾画圈", "手握脚踝画圈", unsupported, "拇趾牵引绕圈"]
    - [c1, goal, "锻炼拇展肌", "锻炼腓肠肌", unsupported, "target: 拇展肌"]
    - [c2, goal, "缓解拇外翻带来的前掌不适", "消除脚底老茧", unsupported, "让前脚掌少疼"]
    - [c2, stop_condition, "足底抽筋时暂歇，之后可继续", "足底抽筋时不要歇", contradicted, "脚心抽筋就歇一下再做"]
    - [c1, regression, "起初可用手指把脚趾拨开", "起初可夹着分趾器走路", unsupported, "分不开先用手帮"]
    - [c1, intensity, "小力", "最大力", contradicted, "力气小一点"]
- id: zh-g-052
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "乳腺术后 回家以后的手臂活动"
    text: |-
      引流管还在时
      目的：
      促进回流，减轻手臂肿胀
      项目：
      握拳松拳
      屈伸手腕
      各20次
      每日4回
      肩不外展
      拔管以后
      目的：
      恢复肩的活动
      能自己穿套头衫
      项目：
      梳头
      头摆正
      用手术那边的手拿梳子
      从前额梳到脑后
      10次
      每日2回
      握拳松拳继续，每日2回
  - evidence_id: E2
    text: |-
      护士提醒
      衣服穿宽松的
      坐着做，背挺直
      手部练习时用枕头把胳膊垫高
      伤口有轻微牵拉感属正常
      常见错误：歪头去够手
      停止并来院：
      伤口渗液
      手臂红热
      皮下有积液者暂不梳头
      梳到脑后不费力了，再试着摸对侧耳朵
      不要甩胳膊，不提重物
  claims:
  - {claim_id: c1, title: "握拳张手", goal: "减轻术侧手臂肿胀", dosage: {repetitions: 20, frequency: "带管期间每日4回"}, stop_conditions: ["伤口渗液或手臂发红发热时停止并就医"], text: "坐直，把手臂垫在枕头上，反复握紧再张开手指。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "梳头练习", goal: "恢复肩关节活动度", dosage: {repetitions: 10, intensity: "可有轻微牵拉感", frequency: "每天2次"}, progression: "轻松梳到脑后以后练摸对侧耳", contraindications: ["皮下积液"], stop_conditions: ["伤口渗液", "手臂红热"], text: "拔除引流管后开始。用术侧手由前向后梳，头保持正直。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "用术侧手由前向后梳，头保持正直。"}, quote: "拔管以后"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["伤口渗液时停止并就医"]}, quote: "手臂红热"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "拔除引流管后开始。用术侧手由前向后梳，歪头去够手。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直，让手臂垂在身旁，反复握紧再张开手指。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["伤口渗液或手臂发红发热属正常，不必停"]}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "引流管还在时开始。用术侧手由前向后梳，头保持正直。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "甩臂练习"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "握力器抗阻握拳"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减轻手臂肿胀，降低复发率"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "接着练摸对侧耳"}}
    wordings:
    - [c2, technique, "让手去找头，头不偏。", "让头去找手，手少抬。", contradicted, "歪头去够手"]
    - [c2, technique, "穿宽松上衣，端坐着做。", "穿紧身上衣，端坐着做。", contradicted, "衣服穿宽松的"]
    - [c1, technique, "带管时上臂不向外打开。", "带管时上臂向外打开。", contradicted, "肩不外展"]
    - [c1, action, "手指抓放", "手指爬墙", unsupported, "握拳松拳"]
    - [c2, action, "患手梳发", "患手摸背", unsupported, "从前额梳到脑后"]
    - [c2, goal, "方便自己穿衣", "淡化手术疤痕", unsupported, "能自己穿套头衫"]
    - [c1, goal, "帮助上肢回流", "恢复肩的活动", unsupported, "促进回流"]
    - [c2, stop_condition, "切口有液体渗出就停练回医院", "切口渗液湿透衣服才停练回医院", partial, "伤口渗液"]
    - [c2, contraindication, "皮下积液未消时先不做", "皮下积液时可少梳几下", contradicted, "皮下有积液者暂不梳头"]
    - [c1, frequency, "拔管后每天两回", "拔管后每周两回", unsupported, "握拳松拳继续，每日2回"]
- id: zh-g-053
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const cooldown = {
        title: '跑完别直接回家',
        desc: '放松跑后发紧的腿，第二天不那么僵',
        cards: [{
          name: '站姿拉脚',
          muscle: '股四头肌',
          steps: [
            '左手扶住栏杆',
            '右膝向后弯',
            '右手抓住脚踝',
            '把脚跟带向臀部',
            '换左腿重复'
          ],
          common_mistakes: ['两个膝盖分得很开', '挺肚子塌腰'],
          tips: ['30秒', '够不着用毛巾套住脚', '膝盖术后弯不全的不要做']
        }, {
          name: '侧弓步拉伸',
          muscle: '内收肌',
          steps: [
            '两脚分开到两倍肩宽',
            '重心移向一边，屁股往后坐',
            '另一条腿伸直',
            '两个脚掌都贴着地'
          ],
          common_mistakes: ['上下弹'],
          tips: ['20秒']
        }]
      }
  - evidence_id: E2
    text: |-
      generalTips: [
        '先走几分钟，等心跳平下来',
        '天冷披件外套',
        '每边2遍',
        '每次跑完都做',
        '拉到微微发紧',
        '立即松开并结束：',
        '肌肉像被扯了一下的痛',
        '腿发麻',
        '不建议：把腿架到高栏杆上猛压'
      ]
  claims:
  - {claim_id: c1, title: "站立大腿前侧拉伸", goal: "减轻跑后腿部僵紧", dosage: {repetitions: "每侧2遍", duration: "30秒", frequency: "每次跑后"}, regression: "抓不到脚时借助毛巾", contraindications: ["膝术后屈曲受限"], stop_conditions: ["出现拉扯样疼痛或腿麻时立即结束"], text: "心率平复后，一手扶稳，另一手把同侧脚跟拉近臀部。双膝靠拢。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "侧弓步内收肌牵伸", dosage: {repetitions: "每侧2遍", duration: "20秒", intensity: "轻度紧绷"}, stop_conditions: ["肌肉扯痛", "腿麻"], text: "宽站距，向一侧屈膝后坐，另一腿伸直，静止保持。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现拉扯样疼痛时立即结束"]}, quote: "腿发麻"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "膝盖术后弯不全的不要做"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "心率平复后，一手扶稳，另一手把同侧脚跟拉近臀部。两个膝盖尽量分开。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "宽站距，向一侧屈膝后坐，另一腿伸直，上下弹动。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["拉扯样疼痛或腿麻持续30秒以上时结束"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝术后弯不全者用毛巾套脚即可"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "高栏杆压腿"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "站立抱膝拉伸"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧4遍"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减轻跑后腿部僵紧，防止腿变粗"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "柔韧改善后蹲到底并翘起脚尖"}}
    wordings:
    - [c1, technique, "收住腹部，腰不前凸。", "肚子前挺，腰向下塌。", contradicted, "挺肚子塌腰"]
    - [c2, technique, "先慢走缓一缓再拉。", "一停下来就马上拉。", contradicted, "先走几分钟"]
    - [c2, technique, "注意保暖，双脚踩实。", "注意保暖，用手抓住脚踝。", partial, "天冷披件外套"]
    - [c1, action, "扶栏股四头肌拉伸", "舞王式", unsupported, "站姿拉脚"]
    - [c2, action, "侧蹲拉大腿内侧", "横叉", unsupported, "侧弓步拉伸"]
    - [c2, goal, "缓解次日的腿僵", "排出乳酸", unsupported, "第二天不那么僵"]
    - [c1, goal, "伸展大腿前面的肌肉", "伸展大腿内侧的肌肉", unsupported, "muscle: '股四头肌'"]
    - [c2, stop_condition, "肌肉猛地一疼或发麻就不拉了", "肌肉猛地一疼或发麻就拉浅一点", contradicted, "立即松开并结束"]
    - [c1, regression, "手够不到可用毛巾勾住脚", "手够不到可请跑友扳脚", unsupported, "够不着用毛巾套住脚"]
    - [c1, intensity, "稍有紧绷感即可", "拉到发抖", contradicted, "拉到微微发紧"]
- id: zh-g-054
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "确诊骨质疏松后，我妈的客厅训练"
    text: |-
      医生的意思很明白：练是为了护住脊柱，少出骨折。
      她学的第一件事是屈髋。
      道具就是一根扫把杆。
      竖着贴在背后。
      后脑、上背、尾骨三处都挨着。
      膝盖松一点。
      屁股往后推，人就自然俯下去了。
      哪一处离了杆，就是弯腰了，重来。
      以后洗脸、捡东西都照这个来。
      她嫌麻烦，念叨了好几天。
      现在倒是自觉，一回12下。
      第二件是坐着夹背。
      手肘弯着贴在身边。
      两块肩胛骨往一起凑。
      下巴别翘。
      停5秒，8下。
      两周没有不舒服，手里才加一条弹力带。
  - evidence_id: E2
    text: |-
      门诊带回来的单子
      地面保持干燥
      穿防滑鞋
      不屏气
      动作平缓
      每周4天
      不要做：弯腰摸脚尖、快速扭腰
      新发椎体骨折未经医生允许，不做任何练习
      背部突然锐痛
      疼痛像腰带一样绕到前面
      应停止并就诊
  claims:
  - {claim_id: c1, title: "持杆髋铰链", goal: "保护脊柱，降低骨折风险", dosage: {repetitions: 12, frequency: "每周4天"}, contraindications: ["新发椎体骨折且未获医生许可"], stop_conditions: ["背部突发锐痛或束带样疼痛时停止就医"], text: "让杆贴住头、背和尾骨，微屈膝，臀部后移带动上身前倾。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿肩胛后缩", dosage: {repetitions: 8, duration: "5秒", intensity: "平缓"}, progression: "两周无不适后加弹力带", contraindications: ["椎体新骨折、医生尚未同意"], stop_conditions: ["背突然锐痛", "疼痛环绕到身前"], text: "屈肘贴身，把两侧肩胛向中间收，下巴放平，保持呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["背部突发锐痛时停止就医"]}, quote: "疼痛像腰带一样绕到前面"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "新发椎体骨折未经医生允许"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "让杆贴住头、背和尾骨，微屈膝，弯腰前倾直到后脑离杆。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈肘贴身，把两侧肩胛向中间收，下巴翘起，保持呼吸。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["背部突发锐痛或束带样疼痛时动作再平缓些"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎体新骨折者坐着练无需医生同意"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚尖"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "坐姿耸肩"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "两周没有不舒服就加弹力带"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "保护脊柱，恢复变矮的身高"}}
    wordings:
    - [c1, technique, "背部全程保持一条直线。", "背部逐节向下卷。", contradicted, "哪一处离了杆，就是弯腰了"]
    - [c1, technique, "穿不打滑的鞋，在干的地面上做。", "只穿袜子，在干的地面上做。", contradicted, "穿防滑鞋"]
    - [c2, technique, "夹紧时照常换气。", "夹紧时把气屏住。", contradicted, "不屏气"]
    - [c1, action, "扫把杆屈髋练习", "杠铃早安式", partial, "她学的第一件事是屈髋"]
    - [c2, action, "坐位收肩胛", "坐位转腰", unsupported, "第二件是坐着夹背"]
    - [c2, goal, "减少骨折发生", "代替抗骨质疏松药", unsupported, "护住脊柱，少出骨折"]
    - [c1, goal, "学会日常俯身时不弯腰", "拉长小腿肌肉", unsupported, "捡东西都照这个来"]
    - [c2, stop_condition, "后背骤然刺痛要停下看医生", "后背刺痛几天不好再停下看医生", partial, "背部突然锐痛"]
    - [c2, progression, "连续两周都没事再用弹力带", "连续两天都没事再用弹力带", unsupported, "两周没有不舒服"]
    - [c1, intensity, "缓慢平稳", "快速有力", contradicted, "动作平缓"]
