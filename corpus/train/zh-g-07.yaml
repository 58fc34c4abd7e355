- id: zh-g-037
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "孩子写作业驼背，别光喊坐直"
    text: |-
      喊是没用的，背上没劲他撑不住。
      体育老师给了两个小游戏，帮孩子把背挺起来。
      雪天使
      上背部
      让孩子贴着墙站
      后脑、肩、屁股都挨上
      胳膊举成投降的样子
      手背蹭着墙往上
      再蹭着下来
      我儿子一开始老把肚子挺出去，这是不对的
      10下
      贴不住墙就躺地上做
      小飞机
      背伸肌
      趴在爬行垫上
      两臂向两边张开
      胸口离开垫子一点
      脚留在地上
      眼睛看垫子
      飞5秒，降落
      一共飞6回
  - evidence_id: E2
    text: |-
      老师在群里补充的
      放学后做，每天一次
      每样2组
      大人在旁边看着
      先蹦跳几下暖暖身
      别比谁快
      孩子说背疼
      或者说手麻
      就不要做了
      弯腰时两边背不一样高的，先去医院，不要自己练
      下腰千万别让孩子做
      收到请回复
  claims:
  - {claim_id: c1, title: "靠墙天使", goal: "改善孩子驼背", dosage: {sets: 2, repetitions: 10, frequency: "每天放学后"}, regression: "贴不住墙时改为仰卧", contraindications: ["弯腰时背部两侧不等高者先就医，不自行练"], stop_conditions: ["背痛或手麻时停止"], text: "热身后背贴墙，屈肘举臂沿墙上下滑动，腹部收住。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "俯卧展臂抬胸", goal: "增强背伸肌", dosage: {sets: 2, repetitions: 6, duration: "5秒"}, contraindications: ["弯腰见两侧背高低不一"], stop_conditions: ["背疼", "手麻"], text: "由家长看护。趴着张开双臂，略抬起胸口，双脚不离地、视线向下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["背痛时停止"]}, quote: "或者说手麻"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "弯腰时两边背不一样高的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "热身后背贴墙，屈肘举臂沿墙上下滑动，肚子挺出去。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "由家长看护。趴着张开双臂，略抬起胸口，双脚也抬高、视线向下。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["背痛或手麻时改躺地上做"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["两侧背高低不一的孩子可先在家练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "下腰"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "静蹲靠墙天使"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善孩子驼背，预防近视"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "飞得稳后两手各拿一本书"}}
    wordings:
    - [c1, technique, "从头到臀都靠在墙上。", "只让肩靠墙，臀部离开。", contradicted, "后脑、肩、屁股都挨上"]
    - [c2, technique, "不抬头，动作不求快。", "抬头看前方，动作不求快。", contradicted, "眼睛看垫子"]
    - [c2, technique, "先跳一跳热身。", "先贴墙站一站。", unsupported, "先蹦跳几下暖暖身"]
    - [c1, action, "贴墙滑臂", "贴墙倒立", unsupported, "手背蹭着墙往上"]
    - [c2, action, "趴着做小飞机", "单腿站小飞机", unsupported, "趴在爬行垫上"]
    - [c2, goal, "帮孩子坐得更挺", "帮孩子长得更高", unsupported, "帮孩子把背挺起来"]
    - [c1, goal, "锻炼上背", "锻炼上背并矫正侧弯", partial, "上背部"]
    - [c2, stop_condition, "孩子喊背痛或手发麻即结束", "孩子喊背痛或手发麻，鼓励他做完", contradicted, "就不要做了"]
    - [c1, regression, "站着做不到可以平躺完成", "站着做不到可以由大人按住手臂", unsupported, "贴不住墙就躺地上做"]
    - [c2, frequency, "每日一回", "每个课间一回", unsupported, "放学后做，每天一次"]
- id: zh-g-038
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "肩推不疼的秘密：先照顾肩袖"
    text: |-
      卧推肩推老觉得肩膀晃
      那你得给它加点稳定性
      拿一根最轻的弹力带
      拴在跟手肘一样高的地方
      侧着站
      外面那只手抓住
      胳肢窝夹条毛巾
      肘弯九十度
      小臂像开门一样往外转
      毛巾掉了就说明你错了
      身子跟着转也是错
      这个就叫弹力带外旋
      哦数量忘说了 每边15个
      再来 面拉
      带子挪到眼睛那么高
      两手抓着往脸这边拉
      肘往两边打开
      到头停一下
      别拿脑袋去迎它
      也别耸肩
      这个12个
      后束会很有感觉
  - evidence_id: E2
    text: |-
      都是2组
      中间歇30秒
      推的日子练 一周两三回
      宁轻勿重
      带子先看看有没有裂口
      回去的时候别让它弹回去
      要是肩里头咔一下还带着疼
      或者突然抬不起来
      停
      肩袖缝合不到三个月的别跟
      外旋两组毛巾都不掉了 再换粗一档
      提拉到下巴那种直立划船 我劝你别做
  claims:
  - {claim_id: c1, title: "夹毛巾肩外旋", goal: "提高肩部稳定性", dosage: {sets: 2, repetitions: "每侧15次", rest: "30秒", intensity: "轻阻力"}, progression: "两组都夹得住毛巾后换粗一级弹力带", contraindications: ["肩袖修补术后3个月内"], stop_conditions: ["肩内弹响伴痛或突然无法抬臂时停止"], text: "先检查弹力带。屈肘贴身，把前臂向外转开再控制着回来，躯干不动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带面拉", goal: "锻炼三角肌后束", dosage: {sets: 2, repetitions: 12, frequency: "每周2～3次"}, contraindications: ["肩袖缝合未满三个月"], stop_conditions: ["带痛的弹响", "突然抬不起手臂"], text: "把固定在眼高的带子拉向面部，双肘外展并稍停。肩下沉，头不前伸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩内弹响伴痛时停止"]}, quote: "突然抬不起来"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩袖缝合不到三个月"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "先检查弹力带。屈肘贴身，把前臂向外转开再控制着回来，躯干跟着转。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "把固定在肘高的带子拉向面部，双肘外展并稍停。肩下沉，头不前伸。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩内弹响伴痛或突然无法抬臂时换最轻的带子"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩袖缝合未满三个月者可用轻带跟练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弹力带直立划船"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "夹毛巾肩内旋"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧30次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "换粗一级弹力带"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "锻炼三角肌后束和胸肌"}}
    wordings:
    - [c2, technique, "缓慢还原，不被带子拽走。", "松劲让带子弹回去。", contradicted, "别让它弹回去"]
    - [c1, technique, "上臂始终贴紧体侧。", "肘往两边打开。", contradicted, "毛巾掉了就说明你错了"]
    - [c2, technique, "用前确认带子完好。", "用前在腋下夹好毛巾。", unsupported, "看看有没有裂口"]
    - [c1, action, "体侧抗阻外旋", "外展90度抗阻外旋", partial, "这个就叫弹力带外旋"]
    - [c2, action, "拉带至面部", "拉带至腹部", unsupported, "两手抓着往脸这边拉"]
    - [c2, goal, "让推举时肩膀更稳", "让锁骨变平直", unsupported, "加点稳定性"]
    - [c1, goal, "强化肩袖", "让撕裂的肩袖愈合", unsupported, "先照顾肩袖"]
    - [c2, stop_condition, "肩膀又响又疼就别做", "肩膀又响又疼一周后再停", partial, "咔一下还带着疼"]
    - [c1, progression, "毛巾全程不掉再加一档阻力", "毛巾全程不掉再改用哑铃", unsupported, "再换粗一档"]
    - [c2, intensity, "阻力偏轻", "阻力尽量大", contradicted, "宁轻勿重"]
- id: zh-g-039
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "偏瘫居家照护：患侧上肢"
    text: |-
      为什么要动
      防止关节挛缩
      穿衣擦洗更容易
      软瘫期
      由家属做：
      被动屈伸肘
      被动张开手指
      每项10遍
      每天3次
      能自己坐稳以后
      由本人做：
      十指交叉桌面前推
      患手拇指放在上面
      手下垫毛巾
      好手带着往前滑
      肘伸直了再回来
      15遍
      每天2次
      被动屈伸肘改为每天1次
  - evidence_id: E2
    text: |-
      给家属的话
      开始前告诉他要做什么
      关节上下都要托住
      慢，匀
      只在不疼的范围里
      容易犯的错：
      拎着手腕拽整条胳膊
      肌肉发紧时硬掰
      前推时身子歪向好的一边
      请停下：
      肩痛
      手背突然肿
      患肢有骨折或血栓的，不做任何一项
      不要用滑轮吊胳膊
      不要捏握力球
  claims:
  - {claim_id: c1, title: "肘关节被动活动", goal: "预防挛缩", dosage: {repetitions: 10, intensity: "无痛范围", frequency: "软瘫期每天3次"}, contraindications: ["患肢骨折", "患肢血栓"], stop_conditions: ["肩痛或手背突然肿胀时停止"], text: "家属托住肘部上下，缓慢均匀地帮他弯曲、伸直手臂。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "叉握推毛巾", dosage: {repetitions: 15, frequency: "每天2次"}, contraindications: ["患侧上肢骨折或血栓"], stop_conditions: ["肩膀疼", "手背忽然肿起"], text: "能独立坐稳后练。双手相扣、患侧拇指在上，由健手带动沿桌面前滑至肘伸直。身体保持居中。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "双手相扣、患侧拇指在上，由健手带动沿桌面前滑至肘伸直。身体保持居中。"}, quote: "能自己坐稳以后"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["患肢骨折"]}, quote: "血栓"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "家属拎住手腕，缓慢均匀地拽着他弯曲、伸直手臂。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "能独立坐稳后练。双手相扣、健侧拇指在上，由健手带动沿桌面前滑至肘伸直。身体保持居中。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩痛或手背突然肿胀时做得更慢些"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["患侧上肢骨折或血栓时由好手带着可以做"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "滑轮吊臂"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "肘关节抗阻屈伸"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "软瘫期每天1次"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防挛缩和再次中风"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "肘能伸直后在毛巾上压沙袋"}}
    wordings:
    - [c1, technique, "遇到肌肉紧张不要强行拉开。", "遇到肌肉紧张要用力拉开。", contradicted, "肌肉发紧时硬掰"]
    - [c1, technique, "动手前先向患者说明。", "动手前先在手下垫毛巾。", unsupported, "开始前告诉他要做什么"]
    - [c2, technique, "躯干别偏向健侧。", "躯干偏向健侧借力。", contradicted, "身子歪向好的一边"]
    - [c2, action, "双手交握桌面滑行", "双手交握上举过头", unsupported, "十指交叉桌面前推"]
    - [c1, action, "帮患者弯伸胳膊肘", "帮患者转动肩膀", unsupported, "被动屈伸肘"]
    - [c2, goal, "避免上肢关节僵缩", "恢复写字能力", unsupported, "防止关节挛缩"]
    - [c1, goal, "方便日常穿衣和清洁", "方便日常穿衣并改善言语", partial, "穿衣擦洗更容易"]
    - [c2, stop_condition, "肩疼或手背一下肿了就停", "肩剧痛才停", partial, "手背突然肿"]
    - [c1, contraindication, "瘫痪侧手臂有血栓时不做", "处在软瘫期时不做", contradicted, "患肢有骨折或血栓的"]
    - [c1, intensity, "不引起疼痛", "做到有些疼为止", contradicted, "只在不疼的范围里"]
- id: zh-g-040
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "下班后脑子停不下来：两种呼吸"
    text: |-
      intro: 让身体从紧绷里退出来，更容易入睡
      cards:
        - name: 腹式呼吸
          subtitle: 膈肌
          steps:
            - 躺下，膝盖底下塞个枕头
            - 一只手放胸口
            - 另一只手放肚子
            - 鼻子吸气，下面那只手被顶起来
            - 嘴巴慢慢吐，手落回去
          common_mistakes:
            - 胸口那只手起伏很大
          tips:
            - 10分钟
            - 躺着找到感觉后再坐着练
        - name: 方块呼吸
          steps:
            - 坐着，脚踩地
            - 吸，数四下
            - 停，数四下
            - 呼，数四下
            - 再停，数四下
          common_mistakes:
            - 停的时候咬牙耸肩
          tips:
            - 6轮
            - 四下太长就数三下
            - 有屏气环节，孕妇和心律失常者不用
  - evidence_id: E2
    text: |-
      footer:
        - 把灯调暗
        - 松开腰带
        - 手机静音
        - 走神了就轻轻拉回来
        - 不用吸到最满
        - 每晚一次
        - 开车时不要练
      回到平常呼吸，不再继续，如果:
        - 头发飘
        - 嘴边发麻
        - 越练越慌
  claims:
  - {claim_id: c1, title: "膈式呼吸", goal: "放松身体，帮助入睡", dosage: {duration: "10分钟", frequency: "每晚"}, progression: "卧位掌握后改为坐位", contraindications: ["驾驶时"], stop_conditions: ["头晕发飘、口周麻木或更加心慌时停止"], text: "松开衣带仰卧，双手分放胸腹。鼻吸时腹部鼓起，口呼时回落，胸部尽量不动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "箱式呼吸", dosage: {repetitions: "6轮", frequency: "每晚1次"}, regression: "每段缩短为三拍", contraindications: ["怀孕", "心律失常", "开车时"], stop_conditions: ["头发飘", "嘴周发麻", "越来越慌"], text: "坐好，按吸、屏、呼、屏各四拍循环，下巴和肩保持放松。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["怀孕", "开车时"]}, quote: "心律失常者不用"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕发飘或更加心慌时停止"]}, quote: "嘴边发麻"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "松开衣带仰卧，双手分放胸腹。鼻吸时腹部收紧，口呼时鼓起，胸部尽量不动。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐好，按吸、屏、呼、屏各四拍循环，屏气时咬紧牙关。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕发飘、口周麻木或更加心慌时把注意力拉回来继续"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["孕妇数三下即可练", "心律失常", "开车时"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "沙袋加压膈式呼吸"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "左右鼻孔交替呼吸"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10轮"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "6分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "放松身体，治疗睡眠呼吸暂停"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "找到感觉后每段延长到六拍"}}
    wordings:
    - [c2, technique, "在光线柔和、没有打扰的环境里练。", "在膝盖底下塞个枕头躺着练。", contradicted, "把灯调暗"]
    - [c1, technique, "让起伏主要发生在腹部。", "让起伏主要发生在胸口。", contradicted, "胸口那只手起伏很大"]
    - [c1, technique, "分心时把注意力带回呼吸。", "分心时屏气数四下。", unsupported, "走神了就轻轻拉回来"]
    - [c1, action, "仰卧腹部呼吸", "逆腹式呼吸", unsupported, "腹式呼吸"]
    - [c2, action, "四拍等长呼吸", "4-7-8呼吸", unsupported, "方块呼吸"]
    - [c2, goal, "缓解下班后的紧张", "提高憋气成绩", unsupported, "从紧绷里退出来"]
    - [c1, goal, "练习用膈肌呼吸", "练习用膈肌呼吸并收紧腰围", partial, "subtitle: 膈肌"]
    - [c2, stop_condition, "发晕、唇周麻或更焦虑就恢复自然呼吸", "发晕、唇周麻或更焦虑就加深呼吸做完", contradicted, "回到平常呼吸，不再继续"]
    - [c1, progression, "躺着会了再换坐姿", "躺着会了再边跑边练", unsupported, "躺着找到感觉后再坐着练"]
    - [c1, intensity, "轻松，不必吸足", "每口都必须吸到最满", contradicted, "不用吸到最满"]
- id: zh-g-041
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跟公园张师傅学易筋经（随记）"
    text: |-
      我是冲着肩背板结去的，师傅说这两式正是把肩背抻开的。
      先教的是九鬼拔马刀。
      名字吓人。
      一只手从头后绕过去，搭住对面的耳朵。
      另一只手背贴在后腰。
      先把两肘展开，胸打开。
      再含胸，微微屈膝，回头看脚后跟。
      旁边大爷拿手使劲拽脑袋，被师傅说了。
      那天风大，我记得还丢了顶帽子。
      总之这一式，一边3遍。
      后教的是出爪亮翅。
      两掌立在胸前。
      慢慢推出去。
      越推手指张得越开。
      收回来时手放软。
      我老耸肩，也不对。
      它要做7遍。
  - evidence_id: E2
    text: |-
      师傅的规矩
      衣服要宽松
      先溜达两圈
      呼吸随它去
      抻到七分就收
      每天清早一趟
      练完擦汗，别吹风
      脖子一转就晕的人，不练拔马刀
      手绕不过去的，搭在后脑就行
      哪一式都好，只要
      肩膀扯着疼
      心跳得乱
      就收势
      掉尾势他不许我们初学的做
  claims:
  - {claim_id: c1, title: "九鬼拔马刀势", goal: "舒展僵紧的肩背", dosage: {repetitions: "每侧3遍", intensity: "七分力度", frequency: "每天清晨"}, regression: "够不到耳朵就把手放在脑后", contraindications: ["转颈即头晕者"], stop_conditions: ["肩部牵扯痛或心跳紊乱时停止"], text: "一手绕头扶对侧耳，一手背贴腰。先展肘扩胸，再含胸屈膝回望脚跟，手不拉头。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "出爪亮翅", dosage: {repetitions: 7, frequency: "每日1次"}, stop_conditions: ["肩扯痛", "心跳乱"], text: "先散步热身。立掌缓缓前推并撑开十指，再放松收回，肩保持下沉。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "脖子一转就晕的人"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩扯痛"]}, quote: "心跳得乱"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "一手绕头扶对侧耳，一手背贴腰。先展肘扩胸，再含胸屈膝回望脚跟，用手使劲拽头。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先散步热身。立掌猛力前推并攥紧十指，再放松收回，肩保持下沉。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩部牵扯痛或心跳紊乱时只抻到五分"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["转颈即头晕者手搭后脑就能练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "掉尾势"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "倒拽九牛尾势"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧7遍"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日3次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "调理心律"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后推掌时踮起脚跟"}}
    wordings:
    - [c2, technique, "自然呼吸，不刻意配合。", "推掌时闭气。", contradicted, "呼吸随它去"]
    - [c1, technique, "穿宽松衣物，先走动一会儿。", "穿宽松衣物，先把两掌立在胸前推出。", partial, "衣服要宽松"]
    - [c2, technique, "推掌时别把肩提起来。", "推掌时把肩提起来。", contradicted, "我老耸肩，也不对"]
    - [c1, action, "易筋经拔马刀", "易筋经打躬势", unsupported, "九鬼拔马刀"]
    - [c2, action, "立掌前推张指", "握拳前冲", unsupported, "后教的是出爪亮翅"]
    - [c2, goal, "松开板结的肩背", "增强腿部力量", unsupported, "把肩背抻开"]
    - [c1, goal, "缓解肩背发僵", "缓解肩背发僵和耳鸣", partial, "冲着肩背板结去的"]
    - [c2, stop_condition, "心律不齐或肩被扯痛就结束", "心律不齐或肩被扯痛持续半小时再结束", partial, "肩膀扯着疼"]
    - [c1, regression, "肩紧的人手扶后脑即可", "肩紧的人用毛巾拉住两手", unsupported, "搭在后脑就行"]
    - [c2, intensity, "适度，不抻到头", "抻到十分", contradicted, "抻到七分就收"]
- id: zh-g-042
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const flightMode = {
        headline: '出差长途航班，别让腿肿成萝卜',
        moves: [
          {
            label: '跷跷板脚',
            area: '小腿',
            steps: [
              '两只脚平放在地板上',
              '脚跟不动，把脚尖翘到最高',
              '放下',
              '脚尖不动，把脚跟提到最高'
            ],
            common_mistakes: ['跷着二郎腿做', '幅度太小'],
            tips: ['20个来回', '醒着的话每半小时一次']
          },
          {
            label: '座位踏步',
            area: '髋前侧',
            steps: [
              '收起小桌板',
              '背离开靠背',
              '抬起一个膝盖，放下',
              '换另一个'
            ],
            common_mistakes: ['身体往后倒'],
            tips: ['两腿合计30下', '每小时一次', '髋置换半年内的旅客不做', '抬不动可用手托大腿']
          }
        ]
      }
  - evidence_id: E2
    text: |-
      reminders = [
        '安全带保持系好',
        '脚前面的行李挪开',
        '鞋带松一松',
        '有弹力袜就穿上',
        '多喝水',
        '轻轻松松做，不用出汗',
        '以下情况别再动，按铃找乘务员：',
        '一侧小腿肿痛',
        '胸痛',
        '突然气短',
        '请勿在过道做弓步蹲'
      ]
  claims:
  - {claim_id: c1, title: "坐姿勾脚提踵", goal: "减轻长途飞行时的腿肿", dosage: {repetitions: 20, intensity: "轻松", frequency: "清醒时每30分钟"}, stop_conditions: ["单侧小腿肿痛、胸痛或突发气短时停止并呼叫乘务员"], text: "腾出脚下空间，双脚放平，轮流充分抬起脚尖和脚跟。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位交替抬膝", dosage: {repetitions: "左右共30次", frequency: "每小时"}, regression: "吃力时用手托着大腿", contraindications: ["髋置换术后半年内"], stop_conditions: ["一条小腿肿痛、胸痛、忽然喘不上气就停下求助"], text: "系着安全带坐直，两膝轮流抬起，上身不后仰。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["单侧小腿肿痛或胸痛时停止并呼叫乘务员"]}, quote: "突然气短"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "髋置换半年内的旅客不做"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "腾出脚下空间，跷起二郎腿，轮流充分抬起脚尖和脚跟。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "解开安全带坐直，两膝轮流抬起，上身不后仰。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["一条小腿肿痛、胸痛、忽然喘不上气就多喝水再做"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋置换术后半年内可用手托着做"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "过道弓步蹲"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "坐姿脚踝画圈"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各30次"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每半小时"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减轻长途飞行时的腿肿和时差反应"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "轻松后把行李压在膝上做"}}
    wordings:
    - [c1, technique, "两个方向都做到最大幅度。", "两个方向都只动一点点。", contradicted, "幅度太小"]
    - [c2, technique, "如果带了压力袜，穿着做。", "如果带了压力袜，脱掉再做。", contradicted, "有弹力袜就穿上"]
    - [c2, technique, "收好桌板，不靠椅背，左右腿轮着抬。", "收好桌板，不靠椅背，两条腿一起抬。", contradicted, "抬起一个膝盖，放下"]
    - [c1, action, "脚尖脚跟交替抬", "站立单脚提踵", unsupported, "跷跷板脚"]
    - [c2, action, "坐着原地踏步", "坐着伸膝踢腿", unsupported, "座位踏步"]
    - [c2, goal, "避免久坐腿部浮肿", "避免晕机", unsupported, "别让腿肿成萝卜"]
    - [c1, goal, "活动小腿肌肉", "活动髋前侧肌肉", unsupported, "area: '小腿'"]
    - [c1, stop_condition, "胸口疼要停下叫空乘", "胸口疼先停下，落地后再说", contradicted, "按铃找乘务员"]
    - [c2, regression, "腿没劲可以用手帮着抬", "腿没劲可以往后倒借力", contradicted, "抬不动可用手托大腿"]
    - [c2, intensity, "低强度", "做到出汗", contradicted, "轻轻松松做，不用出汗"]
