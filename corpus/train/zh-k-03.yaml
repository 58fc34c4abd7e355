- id: zh-k-007
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "手麻别光甩手 腕管综合征跟练"
    text: |-
      来 今天讲腕管综合征啊 就是大拇指食指中指发麻 晚上麻醒了甩一甩能好点的那种 程序员和带孩子的妈妈特别多 咱们练习的目的呢 是减轻轻度腕管综合征的麻木 保持手指灵活 如果你大拇指根那块肉已经瘪下去了 就是肌肉萎缩了 那这些动作都别练 直接去看手外科
      第一个叫肌腱滑动 手肘撑在桌上 手腕立直 五个手指先伸直 然后只弯上面两节 像个钩子 再变成桌面那样的平手 最后握成拳头 每换一个手型之前都先回到伸直 每个手型停三秒 做五轮 一天三次 这样肌腱在腕管里滑得更顺 不容易粘连
      第二个正中神经滑动 胳膊往侧面抬 比肩膀低一点 掌心朝上 手腕往下翘的时候 头往同一边歪 手腕回来头也回正 注意它是一来一回地动 不要停在那儿硬拉 神经不喜欢被拽 做八次就好 一天最多两次 等一个星期都没有诱发手麻 再把胳膊抬到跟肩膀一样高
      第三个对指 大拇指依次去碰食指中指无名指小指的指尖 每次都围成一个圆圆的O 轻轻碰就行 做十轮
      合掌拉伸可以做十五秒 握力器先别捏 越捏里面压力越大
      记住啊 练的时候麻木加重了 就停下来 好了 护腕怎么挑看我主页置顶那条
  claims:
  - {claim_id: c1, title: "手指肌腱滑动", goal: "促进肌腱滑动，减少粘连", dosage: {repetitions: "5轮", duration: "每个手型3秒", frequency: "每天3次"}, stop_conditions: ["麻木加重时停止"], contraindications: ["拇指根部肌肉已萎缩者勿练，应就诊手外科"], text: "肘撑桌面、手腕竖直，依次做钩状手、桌面手和握拳，每次变换前先伸直手指。", evidence_ids: [E1]}
  - {claim_id: c2, title: "正中神经滑动", goal: "缓解轻度腕管综合征的手麻", dosage: {repetitions: 8, frequency: "每天不超过2次"}, progression: "一周未诱发手麻后，将手臂抬至肩高", stop_conditions: ["练习中麻木加重即停"], contraindications: ["大鱼际萎缩者不练，需看手外科"], text: "手臂侧举略低于肩，掌心向上，手腕下翘时头偏向同侧，再一起回正。连续往返，不做静态牵拉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "拇指对指练习", goal: "保持手指灵活", dosage: {repetitions: "10轮"}, stop_conditions: ["手麻变重就停止"], contraindications: ["拇指根部肌肉萎缩者应直接就医"], text: "拇指逐一轻触其余四指指尖，每次围成O形。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手臂侧举略低于肩，掌心向上，手腕下翘时头偏向对侧，再一起回正。连续往返，不做静态牵拉。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "拇指逐一轻触其余四指指尖，每次围成O形，然后把各手指向后扳到头。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "握力器训练"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["麻木加重说明起效，应继续完成"]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每个手型15秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "一周未诱发手麻后，将手臂举过头顶"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "就是肌肉萎缩了 那这些动作都别练"}
    wordings:
    - [c1, technique, "从直指开始，轮流摆出钩形、平台形和拳形，中间都要张直", "从直指开始，轮流摆出钩形、平台形和拳形，中间不要张直", contradicted, "每换一个手型之前都先回到伸直"]
    - [c2, technique, "头和手腕配合着来回活动，不在末端停留", "头和手腕配合着拉到极限，并在末端停留", contradicted, "不要停在那儿硬拉"]
    - [c3, technique, "用拇指尖从食指到小指挨个轻点，圈出圆形", "用拇指尖从食指到小指挨个狠掐，圈出圆形", contradicted, "轻轻碰就行"]
    - [c1, technique, "把胳膊肘支在桌子上，腕部保持不弯", "把胳膊肘支在冰袋上，腕部缠好绷带", unsupported, "手肘撑在桌上 手腕立直"]
    - [c1, goal, "让屈指的肌腱活动顺畅、避免粘住", "让变形的指关节恢复原状、避免增生", unsupported, "滑得更顺 不容易粘连"]
    - [c3, goal, "维持手部的灵巧度", "预防老年痴呆", unsupported, "保持手指灵活"]
    - [c2, action, "正中神经滑行练习", "尺神经滑行练习", unsupported, "正中神经滑动"]
    - [c2, progression, "连着七天练完不麻，可以把胳膊升到平肩", "哪怕每次练完都麻，也要把胳膊升到平肩", contradicted, "等一个星期都没有诱发手麻"]
    - [c2, repetitions, "往返八下", "往返三十下", unsupported, "做八次就好"]
    - [c3, contraindication, "大鱼际已经塌陷的人不适合", "大鱼际已经塌陷的人最适合", contradicted, "大拇指根那块肉已经瘪下去了"]
- id: zh-k-008
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "公司工间操动作一览"
    text: |-
      行政部健康提示：本季度体检中，不少同事反映肩背发僵、下午腿胀。连续坐着不动比坐姿不标准更伤身体。以下工间操用于打断久坐、缓解肩背疲劳，不需要换衣服，请使用不带轮子的椅子。
      | 动作 | 怎么做 | 用量 | 作用 | 谁不能做 |
      |---|---|---|---|---|
      | 椅背胸椎伸展 | 坐到椅子深处，让椅背上沿顶在肩胛骨下方。双手交叉托住后脑。呼气时上背部向后靠，越过椅背。腰不要拱起，吸气时回来 | 8次，每天2遍 | 改善驼背 | 骨质疏松者 |
      | 坐姿转体 | 双脚踩实，双臂交叉抱在胸前。骨盆朝前不动，上身慢慢转向一边。停3秒后回正，再换另一边 | 每侧6次，每天2遍 | 增加胸椎旋转幅度 | 腰椎间盘突出急性期 |
      | 扶桌提踵 | 站在桌前，手指轻扶桌沿。膝盖伸直，把两个脚跟尽量提高，再慢慢落地，不要砸下去 | 20次，2组 | 促进小腿血液回流 | 无 |
      | 桌边俯卧撑 | 双手撑桌，身体成一条斜线，屈肘靠近桌面后推起 | 10次，2组 | 上肢力量 | 手腕疼痛者 |
      | 远眺 | 看窗外远处 | 20秒 | 放松眼睛 | 无 |
      说明：做任何一项时感到胸闷或头晕，请立即停止。提踵做得很稳以后，可以松开手不扶桌子。
      医务室位于B座二层，内线8120。第1页，共1页。
  claims:
  - {claim_id: c1, title: "坐姿胸椎伸展", goal: "改善驼背，缓解肩背疲劳", dosage: {repetitions: 8, frequency: "每天2遍"}, stop_conditions: ["胸闷或头晕时立即停止"], contraindications: ["骨质疏松"], text: "坐在无轮椅子上，椅背抵住肩胛下方，双手托头，呼气时上背后仰，吸气还原，避免拱腰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿躯干旋转", goal: "提高胸椎旋转活动度", dosage: {repetitions: "每侧6次", duration: "停3秒", frequency: "每天2遍"}, stop_conditions: ["感到胸闷、头晕即停"], contraindications: ["腰椎间盘突出急性发作"], text: "双臂抱胸，双脚踩稳，保持骨盆不动，缓慢向左右转动上身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿提踵", goal: "促进小腿循环", dosage: {sets: 2, repetitions: 20}, progression: "动作稳定后可不扶桌", stop_conditions: ["胸闷或头晕"], text: "轻扶桌沿，直膝抬高双侧脚跟，然后缓慢落下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双臂抱胸，双脚踩稳，让骨盆跟着一起转，缓慢向左右转动上身。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单腿提踵"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨质疏松者可以放心做"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "第二周起怀抱一桶水转体"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1遍"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "矫正扁平足"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腰椎间盘突出急性期"}
    wordings:
    - [c1, technique, "十指相扣护住脑后，一边吐气一边把上背仰过椅背", "十指相扣护住脑后，一边吸气一边把腰部向前拱起", contradicted, "呼气时上背部向后靠"]
    - [c1, technique, "往里坐满，使靠背顶端正好卡在肩胛下缘", "往里坐满，使靠背顶端正好卡在脖子后面", contradicted, "让椅背上沿顶在肩胛骨下方"]
    - [c2, technique, "两手交抱，髋部固定，只让上半身缓缓扭向一侧", "两手交抱，跷起一腿，再让上半身弯向膝盖", unsupported, "骨盆朝前不动，上身慢慢转向一边"]
    - [c3, technique, "腿不打弯踮到最高，再轻轻放回地面", "腿不打弯踮到最高，再重重震向地面", contradicted, "再慢慢落地，不要砸下去"]
    - [c3, goal, "帮助下肢血液往回流", "帮助消除静脉血栓", unsupported, "促进小腿血液回流"]
    - [c2, goal, "避免一直坐着不动，舒缓肩背", "缩小腰围，促进肠胃消化", unsupported, "打断久坐、缓解肩背疲劳"]
    - [c3, progression, "站得很稳当了就试着放手完成", "站得很稳当了就试着闭眼完成", unsupported, "可以松开手不扶桌子"]
    - [c3, action, "扶桌踮脚", "扶桌勾脚", unsupported, "扶桌提踵"]
    - [c1, stop_condition, "胸口发闷或头发晕就不要再做", "胸口发闷或头发晕就做完再歇", contradicted, "感到胸闷或头晕，请立即停止"]
    - [c2, repetitions, "左右各六下", "左右各十六下", unsupported, "每侧6次"]
- id: zh-k-009
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "知识库：翼状肩胛居家训练"
    text: |-
      主题: 姿势性翼状肩胛
      简介: 肩胛骨内侧缘翘起，从背后看像一对小翅膀。久坐含胸的人常因前锯肌不会发力而出现。本组训练旨在让肩胛骨贴合胸廓，使抬手更加平稳。
      频率: 每周4至5天
      停止条件: [肩前方有夹痛, 手臂发麻]
      不适用: 外伤后突然出现的肩胛翘起
      动作:
        - 名称: 靠墙肩胛俯卧撑
          步骤:
            - 面对墙站好，双手与肩同高撑在墙上
            - 手肘从头到尾保持伸直
            - 让胸口稍微靠近墙，两块肩胛骨互相靠拢
            - 再用力推墙，让肩胛骨向两边分开
          目的: 唤醒前锯肌
          剂量: 12次 x 3组，组间休息30秒
          进阶: 肩胛骨不再翘起时，改为四点跪姿完成
        - 名称: 仰卧冲拳
          步骤:
            - 仰面躺下，屈膝踩地
            - 单手拿一瓶水，手臂垂直指向天花板
            - 不弯手肘，把肩膀抬离垫子，将水瓶再送高几厘米
            - 头留在垫子上，慢慢放回肩膀
          剂量: 每侧10次 x 2组
          负重: 不超过1公斤
        - 名称: 胸小肌按摩球放松
          剂量: 每侧60秒
        - 名称: 前臂滑墙
          剂量: 8次
      备注: 背背佳一类的矫正带不能代替训练。
  claims:
  - {claim_id: c1, title: "靠墙肩胛俯卧撑", goal: "激活前锯肌", dosage: {sets: 3, repetitions: 12, rest: "30秒", frequency: "每周4-5天"}, progression: "肩胛不再翘起后改为四点跪位", stop_conditions: ["肩前夹痛", "手臂麻木"], contraindications: ["外伤后突发的肩胛翘起"], text: "双手齐肩撑墙，肘部保持伸直，先让肩胛靠拢，再推墙使其分开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧前锯肌冲拳", goal: "帮助肩胛骨贴合胸廓", dosage: {sets: 2, repetitions: "每侧10次", intensity: "不超过1公斤"}, stop_conditions: ["肩前方夹痛或手臂发麻时停止"], contraindications: ["受伤后突然出现肩胛翘起者"], text: "仰卧屈膝，持水瓶直臂指向上方，肩部离垫向上送，再缓慢回落，头不离垫。", evidence_ids: [E1]}
  - {claim_id: c3, title: "按摩球放松胸小肌", dosage: {duration: "每侧60秒", frequency: "每周4-5天"}, stop_conditions: ["肩前夹痛或手臂麻即停"], contraindications: ["外伤后突发肩胛翘起"], text: "把按摩球放在胸小肌处，缓慢滚动放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "双手齐肩撑墙，肘部弯曲到九十度，先让肩胛靠拢，再推墙使其分开。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单臂肩胛俯卧撑"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "肩胛不再翘起后改为双脚垫高的平板位"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每侧5分钟"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩前方夹痛或手臂发麻时换轻一点的水瓶继续"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "修复受损的胸长神经"}}
    wordings:
    - [c1, technique, "直臂撑墙，靠肩胛的合拢与打开带动胸口前后移动", "直臂撑墙，靠腰部的下塌与拱起带动骨盆前后移动", unsupported, "再用力推墙，让肩胛骨向两边分开"]
    - [c1, technique, "朝墙站立，两掌按在肩膀高度的墙面上", "朝墙站立，两掌按在高过头顶的墙面上", contradicted, "双手与肩同高撑在墙上"]
    - [c2, technique, "胳膊保持笔直，用肩把瓶子往天花板顶高一点", "胳膊先弯再伸，用肘把瓶子往天花板顶高一点", contradicted, "不弯手肘，把肩膀抬离垫子"]
    - [c2, technique, "后脑始终枕在垫上，肩部缓缓降回原位", "后脑跟着抬离垫子，肩部缓缓降回原位", contradicted, "头留在垫子上，慢慢放回肩膀"]
    - [c1, goal, "找回前锯肌的发力感", "找回背阔肌的发力感", unsupported, "唤醒前锯肌"]
    - [c2, goal, "让举臂动作更稳定", "让投掷速度更快", unsupported, "使抬手更加平稳"]
    - [c1, progression, "等肩胛能贴住不翘，换到手膝支撑位练", "等练满三天，换到手膝支撑位练", unsupported, "肩胛骨不再翘起时，改为四点跪姿完成"]
    - [c3, duration, "两边各一分钟", "两边各十秒钟", unsupported, "每侧60秒"]
    - [c1, frequency, "一星期练四五天", "一星期练一两天", unsupported, "每周4至5天"]
    - [c2, contraindication, "肩胛是受伤后一下子翘起来的，不要练", "肩胛是受伤后一下子翘起来的，也可练", contradicted, "外伤后突然出现的肩胛翘起"]
