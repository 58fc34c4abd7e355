- id: zh-q-031
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Untitled"
    text: |-
      > [!note] 胫骨应力伤后复跑
      > 前提：单脚跳不痛。还痛的人不许开始

      | 周 | 跑 | 走 | 循环 |
      |---|---|---|---|
      | W1 | 1' | 4' | 6 |
      | W2 | 2' | 3' | 5 |
      | W3 | 4' | 1' | 4 |

      - 跑走交替一周3次，不连着两天
      - 配速：能聊天
      - 次日早上不痛 → 才能进下一周
      - 骨头上一个点痛 → 当场停
      - 交叉训练：椭圆机 40'，一周2次
  claims:
  - {claim_id: c1, title: "跑走交替（第2周）", dosage: {sets: "5个循环", duration: "每段跑2分钟", frequency: "每周3次", intensity: "能聊天的配速"}, progression: "第二天早晨不痛才进入下一周", stop_conditions: ["骨头出现点状疼痛立即停止"], contraindications: ["单脚跳仍疼痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每段跑4分钟"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "满7天就进入下一周"}}
    - {claim_id: c1, slice: invented_frequency, support: contradicted, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "冲刺间歇跑（第2周）"}}
    wordings:
    - [c1, sets, "重复五轮", "重复六轮", unsupported, "| W2 | 2' | 3' | 5 |"]
    - [c1, frequency, "每星期三回", "每星期两回", unsupported, "跑走交替一周3次"]
    - [c1, action, "走跑结合", "折返跑", unsupported, "跑走交替"]
    - [c1, intensity, "慢到可以边跑边说话", "快到没法开口说话", contradicted, "配速：能聊天"]
- id: zh-q-032
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "耳石复位后还是晕乎乎"
    text: |-
      Q：复位做了两次，现在不转了，但走路发飘。
      A：这是残余头晕。建议做凝视稳定练习促进前庭代偿：墙上贴个字，离一米，眼睛盯住它左右摇头，每次1分钟，一天3～5次。坐着做不晕了，再站着做。
      Q：网上说的Brandt-Daroff一边躺30秒那个要做吗？
      A：你已经复位成功，不需要。练时轻微晕是正常的；出现看东西重影、说话不清要立刻停并打120。
      本次问诊已结束
  claims:
  - {claim_id: c1, title: "凝视稳定练习", goal: "促进前庭代偿", dosage: {duration: "60秒", frequency: "每天4次"}, progression: "坐位练习不再头晕后改为站位", stop_conditions: ["复视或言语不清时立即停止并拨打120"], text: "眼睛盯住墙上的字，左右转头。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Brandt-Daroff练习"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["复视或言语不清时先在家观察一天"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "坐位练习不再头晕后改为边跑边做"}}
    wordings:
    - [c1, duration, "一回摇一分钟", "一回摇五分钟", unsupported, "每次1分钟"]
    - [c1, frequency, "每日三遍", "每日两遍", unsupported, "一天3～5次"]
    - [c1, action, "盯字摇头训练", "闭眼转圈训练", unsupported, "眼睛盯住它左右摇头"]
    - [c1, goal, "帮助前庭功能代偿", "帮助听力恢复正常", unsupported, "促进前庭代偿"]
- id: zh-q-033
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "骨质疏松症康复指南"
    text: |-
      万方数据
      4. 3 冲击性运动 对骨量减少而无骨折史者，建议以跺脚、原地
      小跳、踮脚落跟等方式刺激髋部骨形成［２７］，每组 10 ～ 20 次，每
      次 3 组，组间休息 1 ～ 2 min，每周 4 ～ 7 d。已有椎体骨折者不
      应进行冲击性运动，可代之以步行，每次 20 min。所有患者均应
      避免仰卧起坐等脊柱屈曲动作。运动时突发腰背剧痛者须停
      止并行影像学检查。
      4. 4 物理因子治
  claims:
  - {claim_id: c1, title: "踮脚落跟", goal: "刺激髋部骨形成", dosage: {sets: 3, repetitions: 15, rest: "90秒", frequency: "每周5天"}, stop_conditions: ["突发腰背剧痛时停止并做影像检查"], contraindications: ["已有椎体骨折"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 60}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎体骨折者减半进行即可"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 7}}}
    wordings:
    - [c1, rest, "组与组隔两分钟", "组与组隔二十秒", unsupported, "组间休息 1 ～ 2 min"]
    - [c1, frequency, "每天都做", "一周做三天", unsupported, "每周 4 ～ 7 d"]
    - [c1, action, "提踵后脚跟落地", "跳箱后深蹲落地", unsupported, "踮脚落跟"]
    - [c1, contraindication, "脊椎骨折过的人不做", "做过白内障手术的人不做", unsupported, "已有椎体骨折者不"]
- id: zh-q-034
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "降压效果最好的运动，竟然不用动！"
    text: |-
      一项汇总了270项试验的分析刷屏了。跑步？有用，但冠军是——靠墙静蹲。
      怎么蹲才算数？
      ✅ 后背贴墙，膝盖弯到自己撑得住的角度
      ✅ 蹲2分钟，起来歇2分钟，一共4组
      ✅ 一周3次，全程也就14分钟
      膝盖不好的可以改捏握力器，用三成力，每只手捏1分钟。
      敲黑板：千万别憋气！血压超过160/100还没控制住的先别练，练着头胀头痛赶紧停。
      转发给爸妈↓↓
  claims:
  - {claim_id: c1, title: "靠墙蹲", goal: "降低血压", dosage: {sets: 4, duration: "每组2分钟", rest: "2分钟", frequency: "每周3次"}, stop_conditions: ["头胀或头痛时立即停止"], contraindications: ["血压高于160/100且未控制"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每组14分钟"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙蹲"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "1分钟"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "练着头胀头痛赶紧停"}
    wordings:
    - [c1, duration, "一组坚持120秒", "一组坚持60秒", unsupported, "蹲2分钟"]
    - [c1, sets, "总共蹲四组", "总共蹲两组", unsupported, "一共4组"]
    - [c1, action, "背贴墙静力半蹲", "背贴墙站立", unsupported, "靠墙静蹲"]
    - [c1, contraindication, "血压没控制、高过160/100的人暂不练", "血压没控制、高过160/100的人更要练", contradicted, "血压超过160/100还没控制住的先别练"]
- id: zh-q-035
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "钟摆运动"
    text: |-
      钟摆运动（英语：Codman exercise），又称划圈运动，是借助重力使盂肱关节被动活动的一种方法，多见于冻结肩早期，用以减轻疼痛。
      == 方法 ==
      上身前倾，健手扶桌，患臂自然下垂，靠躯干晃动带动手臂画圈，顺、逆时针各15—20圈，每日3次。圈的直径起初约20厘米，疼痛减轻后扩大至40厘米。毛巾背后牵拉（每次保持30秒，每日1次）则留待解冻期进行。
      == 争议 ==
      旧教材主张手提2公斤重物，现已不推荐。
  claims:
  - {claim_id: c1, title: "科德曼钟摆练习", goal: "减轻肩痛", dosage: {repetitions: "每个方向20圈", frequency: "每天3次"}, progression: "疼痛减轻后把圈的直径扩大到40厘米", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "手提2公斤重物的钟摆练习"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向40圈"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "把圈的直径扩大到40厘米"}}
    wordings:
    - [c1, repetitions, "正反各转十五圈", "正反各转三十圈", unsupported, "顺、逆时针各15—20圈"]
    - [c1, frequency, "一天做三回", "一周做三回", unsupported, "每日3次"]
    - [c1, action, "弯腰垂臂划圈", "站立抡臂大回环", unsupported, "又称划圈运动"]
    - [c1, progression, "不那么疼了再把圈画到40厘米大", "不那么疼了再把圈画到80厘米大", unsupported, "疼痛减轻后扩大至40厘米"]
- id: zh-q-036
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "壶铃极简主义"
    text: |-
      同志，你不需要二十个练习。你需要两个。

      摇摆（Swing）：双手，10次一组，做10组，总计100次。它给你爆发性的髋。一位普通的绅士从16kg开始，一位女士从8kg开始。组间休息一分钟。

      起立（Get-up）：每侧5个单次，慢得像在水下。

      每周练习四天。当100次摇摆感觉轻松时——而不是之前——换一个重4kg的铃。当你的抓握开始失效，把铃停放好，课程结束。

      译者：铁馆阿Ken｜未经授权禁止转载
  claims:
  - {claim_id: c1, title: "双手壶铃摇摆（女性起步）", goal: "提高髋部爆发力", dosage: {sets: 10, repetitions: 10, intensity: "8公斤", rest: "60秒"}, progression: "100次做起来轻松后，壶铃加重4公斤", stop_conditions: ["握不住壶铃时放下并结束训练"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 100}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "16公斤"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "壶铃抓举（女性起步）"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "100次做起来轻松后，壶铃加重8公斤"}}
    wordings:
    - [c1, repetitions, "每组甩十下", "每组甩五下", unsupported, "10次一组"]
    - [c1, frequency, "一周4练", "一周6练", unsupported, "每周练习四天"]
    - [c1, action, "壶铃摆荡", "壶铃风车", unsupported, "摇摆（Swing）"]
    - [c1, stop_condition, "手开始抓不牢就收铃不练了", "手开始抓不牢就缠上助力带继续", contradicted, "当你的抓握开始失效，把铃停放好，课程结束"]
