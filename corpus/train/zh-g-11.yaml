- id: zh-g-061
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "站着膝盖往后顶？膝超伸自救笔记"
    text: |-
      拍侧面照才发现小腿是往后弯的。
      练这些，是想让膝盖学会停在正好的位置。
      趴着勾腿
      腘绳肌
      俯卧
      肚子下面垫个薄枕头
      脚跟往屁股方向弯
      数三下放回去
      别放到底，留一点弯
      每条腿15个
      15个不抽筋了，绑1公斤沙袋
      微屈单腿站
      控制力
      侧对镜子
      支撑的膝盖先解锁
      另一只脚离地
      看着镜子，别让它弹回去
      每条腿20秒
      不稳就用一根手指扶墙
  - evidence_id: E2
    text: |-
      评论区问得多的
      几组？都是3组
      多久练？隔一天
      穿什么？光脚或平底
      我犯过的错
      勾腿时屁股撅起来
      单腿站时重心全在脚跟
      大腿后侧刚拉伤的别勾腿
      不论哪个
      膝盖窝疼
      膝盖肿
      请停
      把脚架高往下压膝盖，千万别做
  claims:
  - {claim_id: c1, title: "俯卧屈膝", goal: "增强腘绳肌", dosage: {sets: 3, repetitions: "每侧15次", frequency: "隔天"}, progression: "做满15次不抽筋后加1公斤沙袋", contraindications: ["大腿后侧新近拉伤"], stop_conditions: ["腘窝疼痛或膝肿时停止"], text: "腹下垫枕趴好，把脚跟弯向臀部再慢放，不完全伸直。髋部贴住。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "屈膝单脚站立", goal: "改善膝超伸", dosage: {sets: 3, duration: "每侧20秒"}, regression: "站不稳时一指扶墙", stop_conditions: ["膝窝痛", "膝盖肿"], text: "照着镜子单腿站，支撑膝保持微弯，重心别全压在脚跟。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "大腿后侧刚拉伤的"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝盖肿"]}, quote: "膝盖窝疼"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "腹下垫枕趴好，把脚跟弯向臀部再慢放，每次都放到底。髋部贴住。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "照着镜子单腿站，支撑膝保持微弯，重心全放在脚跟。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腘窝疼痛或膝肿时解下沙袋再做"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["大腿后侧刚拉伤者不负重即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "架脚压膝"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "平衡垫上屈膝单脚站立"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧15秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "不抽筋了就绑1公斤沙袋"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善膝超伸，消除肌肉腿"}}
    wordings:
    - [c1, technique, "弯腿时臀部不抬。", "弯腿时把臀部撅高。", contradicted, "勾腿时屁股撅起来"]
    - [c2, technique, "赤脚或穿平底鞋练。", "穿带跟的鞋练。", contradicted, "光脚或平底"]
    - [c2, technique, "从镜中确认膝盖没有向后顶。", "从镜中确认膝盖已经向后锁紧。", contradicted, "别让它弹回去"]
    - [c1, action, "俯卧腿弯举", "俯卧直腿后抬", unsupported, "趴着勾腿"]
    - [c2, action, "不锁膝单腿平衡", "单腿蹲起", unsupported, "微屈单腿站"]
    - [c1, goal, "帮助膝盖不过伸", "纠正X型腿", unsupported, "停在正好的位置"]
    - [c2, goal, "提高膝部控制", "提高踝部柔韧", unsupported, "控制力"]
    - [c2, stop_condition, "膝后疼或肿起来就别练", "膝后疼或肿起来就缩短时间", contradicted, "膝盖窝疼"]
    - [c2, regression, "摇晃时轻触墙面", "摇晃时把膝盖绷直", contradicted, "用一根手指扶墙"]
    - [c2, frequency, "两天一练", "一天三练", unsupported, "隔一天"]
- id: zh-g-062
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "刚配了助行器 回家这样练"
    text: |-
      老爷子住院躺了半个月
      咱们的目标就是能自己走到卫生间
      先练站着挪重心
      两手握住助行器
      脚分开
      把身体移到左脚上
      再移到右脚上
      脚都不离地
      来回10趟
      这个稳当了 才练走
      走的口诀是
      架子 坏腿 好腿
      架子往前放一小步
      四个脚都落稳
      人再动
      好多老人把架子推得老远
      还有的整个人钻到架子最里头
      都容易摔
      它不数次数 走5分钟
  - evidence_id: E2
    text: |-
      上午一回 下午一回
      家属站在他没劲的那一侧
      起身的时候撑椅子 别拽架子
      扶手高度到手腕
      地上的电线收一收
      医生说还不能负重的 这两个都不练
      看见他
      脸发白
      腿打哆嗦
      赶紧让他坐下 不练了
      5分钟走下来不喘 再加到8分钟
      拿助行器上下楼梯 绝对不行
  claims:
  - {claim_id: c1, title: "扶架左右移重心", goal: "为独立走到卫生间做准备", dosage: {repetitions: 10, frequency: "每天2次"}, contraindications: ["医嘱尚不能负重"], stop_conditions: ["面色发白或腿发抖时坐下停止"], text: "撑椅子站起后握住助行器，双脚着地，把体重轮流移到两侧。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "助行器步行", dosage: {duration: "5分钟", frequency: "上下午各一次"}, progression: "走完不喘后延长到8分钟", contraindications: ["医生不允许负重"], stop_conditions: ["脸色苍白", "腿哆嗦"], text: "重心转移稳定后再练。先把架子前移放稳，再迈患腿，最后健腿跟上。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "先把架子前移放稳，再迈患腿，最后健腿跟上。"}, quote: "这个稳当了 才练走"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["面色发白时坐下停止"]}, quote: "腿打哆嗦"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "拽着架子站起后握住助行器，双脚着地，把体重轮流移到两侧。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "重心转移稳定后再练。先把架子前移放稳，再迈健腿，最后患腿跟上。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["面色发白或腿发抖时握紧扶手做完"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["医嘱不能负重者也可先练这一项"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "助行器上下楼梯"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "扶架原地踏步"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "走完不喘后改用单拐"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "为独立行走做准备并缓解便秘"}}
    wordings:
    - [c2, technique, "助行器与身体不远不近。", "助行器尽量往远处推。", contradicted, "把架子推得老远"]
    - [c1, technique, "家人守在较弱的一侧。", "家人守在有劲的一侧。", contradicted, "站在他没劲的那一侧"]
    - [c2, technique, "把手调到腕部高度，清理地面。", "把手调到胸口高度，清理地面。", contradicted, "扶手高度到手腕"]
    - [c1, action, "站立重心转移", "坐位重心转移", partial, "先练站着挪重心"]
    - [c2, action, "扶助行架行走", "扶助行架倒退走", partial, "架子 坏腿 好腿"]
    - [c2, goal, "恢复在家走动的能力", "恢复爬楼的能力", unsupported, "能自己走到卫生间"]
    - [c1, goal, "卧床后重新站稳", "卧床后增加食欲", unsupported, "住院躺了半个月"]
    - [c2, stop_condition, "脸没血色或双腿打颤就坐下结束", "脸没血色或双腿打颤就走回房间再说", contradicted, "赶紧让他坐下"]
    - [c2, contraindication, "尚未获准承重者不练", "刚出院者不练", unsupported, "还不能负重的"]
    - [c2, frequency, "一天两回", "一天五回", unsupported, "上午一回 下午一回"]
- id: zh-g-063
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "踢球的人怎样少拉伤大腿根"
    text: |-
      drills:
        - name: 夹球
          target: 内收肌
          steps:
            - 仰面躺下，两膝弯曲
            - 把足球放在膝盖之间
            - 逐渐加力往中间挤
            - 慢慢卸力
          common_mistakes:
            - 一下子猛夹
            - 屁股抬起来
          tips:
            - 挤10秒，6次
            - 用七成力
        - name: 短杠杆哥本哈根
          requires: 夹球完全不痛
          steps:
            - 侧身，用手肘撑地
            - 上面那条腿的膝盖搭在长凳上
            - 把髋抬到身体成直线
          common_mistakes:
            - 胯往下掉
          tips:
            - 每侧15秒，3次
            - 三次都稳，再把支点移到脚踝
  - evidence_id: E2
    text: |-
      team_rules:
        - 安排在训练结束后
        - 比赛前一天不做
        - 每周2次
        - 不要憋气
      stop:
        - 耻骨处锐痛
        - 腹股沟鼓包
      excluded:
        - 疝气未处理的队员
      banned: 弹震式劈叉
  claims:
  - {claim_id: c1, title: "内收肌等长收缩", goal: "预防腹股沟拉伤", dosage: {repetitions: 6, duration: "10秒", intensity: "约七成力", frequency: "每周2次"}, contraindications: ["疝气未处理", "比赛前一天"], stop_conditions: ["耻骨锐痛或腹股沟出现包块时停止"], text: "屈膝仰卧，用双膝渐渐夹紧足球再放松，臀部不离地。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "膝支撑哥本哈根侧桥", dosage: {repetitions: "每侧3次", duration: "15秒"}, progression: "三次都稳后改用脚踝支撑", contraindications: ["未治疗的疝气", "赛前一天"], stop_conditions: ["耻骨锐痛", "腹股沟鼓包"], text: "夹球无痛后才做。侧身肘撑，上侧膝放在凳上，抬髋并保持平直。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "侧身肘撑，上侧膝放在凳上，抬髋并保持平直。"}, quote: "夹球完全不痛"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["耻骨锐痛时停止"]}, quote: "腹股沟鼓包"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝仰卧，用双膝一下子猛夹足球再放松，臀部不离地。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "夹球无痛后才做。侧身肘撑，下侧膝放在凳上，抬髋并保持平直。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["耻骨锐痛或腹股沟出现包块时减到五成力"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["疝气未处理者不憋气即可练", "比赛前一天"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "外展肌等长收缩"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弹震式劈叉"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧6次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15秒"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改用脚踝支撑"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防腹股沟拉伤，增加射门力量"}}
    wordings:
    - [c2, technique, "髋部不要下沉。", "让髋部沉向地面。", contradicted, "胯往下掉"]
    - [c1, technique, "在球队训练之后做，保持呼吸。", "在球队训练之前做，保持呼吸。", contradicted, "安排在训练结束后"]
    - [c2, technique, "支撑时持续换气。", "支撑时在膝间夹一个足球。", unsupported, "不要憋气"]
    - [c1, action, "仰卧膝间挤球", "夹球臀桥", unsupported, "把足球放在膝盖之间"]
    - [c2, action, "短臂哥本哈根支撑", "普通侧平板", partial, "短杠杆哥本哈根"]
    - [c2, goal, "降低大腿根受伤的几率", "降低崴脚的几率", unsupported, "少拉伤大腿根"]
    - [c1, goal, "加强大腿内侧", "加强大腿外侧", unsupported, "target: 内收肌"]
    - [c2, stop_condition, "大腿根鼓起一块就停", "大腿根鼓包推不回去才停", partial, "腹股沟鼓包"]
    - [c2, contraindication, "有疝气还没治的不练", "肩部有旧伤的不练", unsupported, "疝气未处理的队员"]
    - [c1, intensity, "较用力但不到最大", "百分之百用力", contradicted, "用七成力"]
- id: zh-g-064
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "支撑桥式"
    text: |-
      系列：经期腰酸腹坠时的修复瑜伽
      仰卧屈膝
      把抱枕横着塞到骶骨下面
      不是腰下面
      整个人交给它
      手臂摊开
      待4分钟
      出来时先抬臀抽走抱枕
      觉得太高就换成叠好的毯子
      腰椎滑脱者不用此式
  - evidence_id: E2
    title: "仰卧束角式"
    text: |-
      系列：经期腰酸腹坠时的修复瑜伽
      大腿内侧、小腹
      抱枕顺着背放
      躺上去
      脚心合在一起
      两个膝盖下各垫一块砖
      常见的错是让膝盖悬着
      待7分钟
      出来时用手把腿合拢
  - evidence_id: E3
    title: "系列说明"
    text: |-
      盖条毯子，别着凉
      不追求拉伸感
      不舒服的那几天每天一次
      腹痛越来越重
      出血突然变多
      遇到就结束练习，去看妇科
      这几天不做肩倒立
  claims:
  - {claim_id: c1, title: "抱枕桥式", goal: "缓解经期腰酸", dosage: {duration: "4分钟", frequency: "不适期间每天1次"}, regression: "过高时改垫折叠毯", contraindications: ["腰椎滑脱"], stop_conditions: ["腹痛加重或出血骤增时停止并就医"], text: "屈膝躺下，骶骨枕在抱枕上全身放松，注意保暖。", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "卧蝴蝶式", dosage: {duration: "7分钟", intensity: "放松，不求拉伸感"}, stop_conditions: ["腹痛渐重", "出血突然增多"], text: "背靠纵放的抱枕仰躺，脚掌相对，双膝用砖托住。", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腰椎滑脱者不用此式"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腹痛渐重"]}, quote: "出血突然变多"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝躺下，腰部枕在抱枕上全身放松，注意保暖。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "背靠纵放的抱枕仰躺，脚掌相对，让双膝悬着。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腹痛加重或出血骤增时换成毯子继续"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎滑脱者垫低些即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "肩倒立"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "卧英雄式"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "7分钟"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天两次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解经期腰酸，调整月经周期"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "适应后撤掉砖，在膝上压沙袋"}}
    wordings:
    - [c2, technique, "身上搭条毯子保暖。", "肚子上放个冰袋。", contradicted, "盖条毯子，别着凉"]
    - [c1, technique, "让抱枕承重，自己不用力。", "夹紧臀部，悬在抱枕上方。", contradicted, "整个人交给它"]
    - [c2, technique, "结束时用双手扶膝并回。", "结束时靠大腿发力快速并回。", contradicted, "用手把腿合拢"]
    - [c1, action, "有支撑的桥式", "轮式", unsupported, "支撑桥式"]
    - [c2, action, "躺姿束角", "坐姿束角前屈", partial, "仰卧束角式"]
    - [c2, goal, "减轻生理期的坠胀", "帮助排出经血", unsupported, "经期腰酸腹坠"]
    - [c2, goal, "放松小腹和腿内侧", "收紧小腹和腿内侧", unsupported, "大腿内侧、小腹"]
    - [c2, stop_condition, "肚子越来越疼就停下看妇科", "肚子疼到第二天再停下看妇科", partial, "腹痛越来越重"]
    - [c1, regression, "嫌高可用毯子代替抱枕", "嫌高可把腿举起来", unsupported, "换成叠好的毯子"]
    - [c1, intensity, "很轻柔", "要有强烈拉伸感", contradicted, "不追求拉伸感"]
- id: zh-g-065
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      List<Drill> neck = [
        // 模块简介：伏案族颈部耐力，坐一天脖子不容易累
        Drill(
          name: '手掌顶头',
          steps: [
            '坐正，下巴略收',
            '掌心贴住额头',
            '头往前顶，手不让它动',
            '再把手换到后脑、左侧、右侧',
          ],
          mistakes: ['头真的动了', '憋得脸红'],
          tips: ['每个方向5秒', '做3轮', '两三成力'],
          skip: '血压未控制',
        ),
        Drill(
          name: '躺着点头',
          muscle: '颈深屈肌',
          steps: [
            '平躺，头下垫折好的毛巾',
            '像说“嗯”那样轻点一下',
            '后脑不离开毛巾',
          ],
          mistakes: ['脖子前面两条筋鼓起来'],
          tips: ['停10秒', '做8次', '8次都轻松，再把头抬起一指高'],
        ),
      ];
  - evidence_id: E2
    text: |-
      const shared = [
        '牙关放松',
        '肩膀远离耳朵',
        '工作日每天1次',
        '结束后轻轻转转头',
        '出现任何一项就退出：',
        '恶心',
        '手臂放射痛',
        '摔跤运动员的颈桥不适合你，请勿模仿',
      ];
  claims:
  - {claim_id: c1, title: "颈部四向等长抗阻", goal: "提高颈部耐力", dosage: {sets: 3, duration: "每方向5秒", intensity: "轻度用力"}, contraindications: ["血压控制不佳"], stop_conditions: ["恶心或疼痛放射到手臂时停止"], text: "坐直，用手依次抵住头的前后左右，头发力但不移动。正常呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧点头", goal: "训练颈深屈肌", dosage: {repetitions: 8, duration: "10秒", frequency: "工作日每天1次"}, progression: "8次都轻松后把头抬离一指高", stop_conditions: ["恶心", "手臂放射痛"], text: "枕着毛巾轻轻点头，颈前浅层肌肉保持放松。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "血压未控制"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["恶心"]}, quote: "手臂放射痛"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直，用手依次抵住头的前后左右，头发力把手推开。正常呼吸。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "枕着毛巾用力点头，让脖子前面两条筋鼓起来。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["恶心或疼痛放射到手臂时换个方向顶"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血压未控制者用两三成力即可"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈桥"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "弹力带颈部四向动态抗阻"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每方向10秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 3}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "8次都轻松后把头和肩一起抬离"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高颈部耐力，改善脑供血"}}
    wordings:
    - [c2, technique, "不咬牙，不耸肩。", "咬紧牙，不耸肩。", contradicted, "牙关放松"]
    - [c1, technique, "对抗时不要屏息。", "对抗时憋住气。", contradicted, "憋得脸红"]
    - [c1, technique, "做完缓缓左右转头放松。", "做完平躺在毛巾上点头。", unsupported, "结束后轻轻转转头"]
    - [c1, action, "手头相抗", "用手扳头拉伸", unsupported, "手掌顶头"]
    - [c2, action, "卧位轻收下巴", "卧位左右转头", unsupported, "躺着点头"]
    - [c2, goal, "减少伏案时的颈部疲劳", "去除颈纹", unsupported, "脖子不容易累"]
    - [c1, goal, "让脖子更耐久坐", "让脖子变修长", unsupported, "伏案族颈部耐力"]
    - [c2, stop_condition, "想吐或胳膊窜痛就结束", "想吐并且胳膊窜痛才结束", partial, "出现任何一项就退出"]
    - [c1, contraindication, "高血压没控制好的跳过", "所有高血压患者都可以做", contradicted, "血压未控制"]
    - [c1, intensity, "最大力量的20%～30%", "最大力量的70%～80%", unsupported, "两三成力"]
- id: zh-g-066
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "游泳馆里不游泳：腰腿疼的水中练习"
    text: |-
      在岸上走十分钟就疼的人，到水里往往能动起来。
      图的就是关节少受压，还能把腿劲练回来。
      水中走路最简单。
      找水到胸口的地方。
      整只脚踩到池底。
      手在水里前后划。
      大家都爱踮着脚飘，教练见一个纠正一个。
      身子也别往前扑。
      我一般边走边看墙上的钟。
      走12分钟。
      第二天不加重，再戴上划水掌。
      然后是扶池边蹬车。
      背靠池壁。
      两臂搭在池沿上。
      腿浮起来，轮流画圈。
      腰要贴着壁。
      这个2分钟就够。
      肩膀撑不住的，腋下夹根浮条。
  - evidence_id: E2
    text: |-
      馆里的告示
      须在救生员在场时练习
      从扶梯下水
      池边备饮用水
      建议每周3次
      感觉稍累即可
      皮肤有伤口者不得下水
      癫痫未控制者不得下水
      如有
      抽筋
      胸闷
      请立即停止并上岸
      腰痛者勿游蝶泳
  claims:
  - {claim_id: c1, title: "水中步行", goal: "在减轻关节负荷的同时恢复腿力", dosage: {duration: "12分钟", intensity: "稍感疲劳", frequency: "每周3次"}, progression: "次日无加重可加划水掌", contraindications: ["皮肤伤口", "癫痫未控制"], stop_conditions: ["抽筋或胸闷时立即停止上岸"], text: "有救生员在场时，在齐胸深的水中直立行走，全脚掌着地并摆臂。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠池壁踩单车", dosage: {duration: "2分钟"}, regression: "肩撑不住时用浮条", contraindications: ["有皮肤破口", "未控制的癫痫"], stop_conditions: ["抽筋", "胸闷"], text: "救生员在场时练。腰背贴壁、双臂搭住池沿，两腿交替画圈。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["皮肤伤口"]}, quote: "癫痫未控制者不得下水"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸闷"]}, quote: "抽筋"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "有救生员在场时，在齐胸深的水中直立行走，踮着脚并摆臂。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "救生员在场时练。面朝池壁、双臂搭住池沿，两腿交替画圈。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["抽筋或胸闷时扶着池边慢走"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有皮肤破口", "癫痫未控制者有救生员在即可下水"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蝶泳"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "深水跑步"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "12分钟"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "第二天加划水掌"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "学会踩水"}}
    wordings:
    - [c1, technique, "上身保持竖直。", "上身向前扑着走。", contradicted, "身子也别往前扑"]
    - [c2, technique, "沿扶梯入池，备好饮水。", "从池边跳入，备好饮水。", contradicted, "从扶梯下水"]
    - [c1, technique, "脚跟也要落到池底。", "让两腿浮起来画圈。", contradicted, "整只脚踩到池底"]
    - [c1, action, "泳池行走", "泳池侧向跳", unsupported, "水中走路最简单"]
    - [c2, action, "水中蹬自行车", "水中蛙泳蹬腿", unsupported, "扶池边蹬车"]
    - [c2, goal, "低负荷地锻炼双腿", "提高骨密度", unsupported, "把腿劲练回来"]
    - [c1, goal, "让腰腿痛的人能活动起来", "根治腰腿痛", unsupported, "到水里往往能动起来"]
    - [c2, stop_condition, "腿抽筋或胸口闷就出水", "腿抽筋或胸口闷五分钟不缓解再出水", partial, "请立即停止并上岸"]
    - [c2, regression, "肩吃力可借浮条托住", "肩吃力可改成憋气漂浮", unsupported, "腋下夹根浮条"]
    - [c2, intensity, "略感累", "筋疲力尽", contradicted, "感觉稍累即可"]
