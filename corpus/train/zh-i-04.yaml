- id: zh-i-019
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "lib/workouts/band_travel.js"
    text: |-
      export default [
      { name: '弹力带面拉', target: '三角肌后束、肩袖',
        description: '带子卡在门缝里，和眼睛一样高。两手各抓一头，退到带子绷紧。往脸的两边拉。拉到头时拳头在耳朵旁。',
        keyPoints: ['手肘不低于肩', '别伸脖子去迎带子'],
        sets: 3, reps: 15 },
      { name: '弹力带早安式', target: '大腿后侧、臀',
        description: '两脚踩住带子，另一头绕过肩背。膝盖松一点。屁股往后顶，上身跟着倒下去。大腿后面紧了就站起来。',
        keyPoints: ['背像一块板', '这不是深蹲'],
        sets: 4, reps: 12,
        precautions: ['急性腰扭伤者不做'] },
  - evidence_id: E2
    text: |-
      { name: '帕洛夫推', target: '核心抗旋转',
        description: '带子改到胸口高。人侧对着门站。双手把带子握在胸前。笔直推出去。它会想把你拧过去，别让它得逞。收回。',
        sets: 2, reps: '每侧10', holdSeconds: 3,
        tips: '身体纹丝不动了，再离门远半步' }
      ];
      export const notes = {
        expectedEffect: '出差一周，力量不掉',
        rest: '组间40秒',
        tips: ['门要锁好', '先看看带子有没有裂口', '回放的时候别松劲', '用力时呼气'],
        stopIf: ['关节里有尖锐的疼', '胳膊或腿过电一样发麻']
      };
  claims:
  - {claim_id: c1, title: "弹力带面拉", goal: "强化肩后束和肩袖", dosage: {sets: 3, repetitions: 15, rest: "40秒"}, stop_conditions: ["关节锐痛或肢体触电样麻木时停止"], text: "锁好门并把带子固定在眼睛高度，抬着肘把两端拉到耳旁再控制着放回，头不前探。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带屈髋俯身", goal: "出差期间维持力量", dosage: {sets: 4, repetitions: 12}, contraindications: ["急性腰扭伤"], stop_conditions: ["关节尖锐疼痛", "手脚过电般发麻"], text: "检查带子完好后踩住并绕在肩背上，微屈膝、背挺直向后推髋俯身，到腿后侧绷紧时呼气站起。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "站姿抗旋转前推", dosage: {sets: 2, repetitions: "每侧10次", duration: "停3秒"}, progression: "躯干能完全稳住后再站远半步", stop_conditions: ["出现关节锐痛或四肢放电样麻感就停"], text: "侧身对着齐胸高的固定点，双手把带子从胸前直线推出再收回，抵住不让躯干转动。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["关节锐痛时停止"]}, quote: "胳膊或腿过电一样发麻"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "侧身对着齐胸高的固定点，双手把带子从胸前直线推出再收回，让躯干顺着带子转过去。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性腰扭伤者背挺直即可做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带深蹲"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "每次练都再站远半步"}}
    wordings:
    - [c1, technique, "退后把带子拉紧再开始，回程仍保持张力。", "退后把带子拉紧再开始，回程松劲让它弹回。", contradicted, "回放的时候别松劲"]
    - [c2, technique, "动作来自臀部后移，而不是屈膝下蹲。", "动作来自屈膝下蹲，而不是臀部后移。", contradicted, "屁股往后顶"]
    - [c3, goal, "提高躯干抵抗扭转的能力", "强化三角肌后束", unsupported, "核心抗旋转"]
    - [c2, action, "弹力带早安体前屈", "杠铃早安体前屈", partial, "弹力带早安式"]
- id: zh-i-020
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "家属群整理：妈妈腰椎压缩骨折打了骨水泥以后"
    text: |-
      做完第二天就让下地了
      可她躺怕了，背上一点劲没有
      护士说背上有劲，人才不会越来越驼
      床上先做这个：压床
      脸朝上躺
      腿弯着
      两条胳膊放身边
      肩膀和胳膊一块儿往床里压
      胸口自己会鼓起来一点
      屁股不用抬
      数5秒，松开
      10回
      下了床做贴墙站
      腰围先戴上，躺着戴
      脚后跟离墙一拳头
      屁股和后背挨上墙
      眼睛看前头
      后脑勺够不着墙就算了，别仰头硬够
      站2分钟
  - evidence_id: E2
    text: |-
      再就是扶着灶台往后抬腿
      也得戴腰围
      两只手都扶好
      一条腿直着往后挪，脚离地一点点
      腰别跟着往后撅
      一边8下
      这个长屁股上的肉
      扶着不晃了，可以改成一只手扶
      三样每天都是2遍
      旁边得有个人
      别憋气，让她数出声
      起床先侧身，再用手撑起来
      背上冒出新的疼
      腿麻
      尿憋不住
      有一样就停，当天去医院
      弯腰够脚尖、仰卧起坐
      这俩以后都别练了
  claims:
  - {claim_id: c1, title: "仰卧肩臂压床", goal: "增强背肌，防止驼背加重", dosage: {duration: "5秒", repetitions: 10, frequency: "每天2次"}, stop_conditions: ["新发背痛、腿麻或尿失禁时停止并当天就医"], text: "屈膝仰卧，双肩和体侧的手臂一起向下压床使胸口微挺，臀部不离床，出声数数以免憋气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙站立", dosage: {duration: "2分钟", frequency: "每天2次"}, stop_conditions: ["背部出现新疼痛、下肢麻木或憋不住尿，停练并当日去医院"], text: "躺着戴好腰围再起身，在家人陪同下脚跟离墙一拳、臀背贴墙平视前方，不必勉强让头碰墙。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶台站立后伸腿", goal: "锻炼臀肌", dosage: {repetitions: "每侧8次"}, progression: "站稳不晃后改为单手扶", stop_conditions: ["有新的背痛、腿麻、漏尿任一项就停，当天就诊"], text: "佩戴腰围、双手扶稳台面，把一条腿伸直向后稍抬离地，腰不后仰，身边要有人看着。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["新发背痛或腿麻时停止并当天就医"]}, quote: "尿憋不住"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "躺着戴好腰围再起身，在家人陪同下脚跟离墙一拳、臀背贴墙，仰头让后脑勺一定碰到墙。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["新的背痛、腿麻、漏尿三项都出现才停，当天就诊"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "屈膝仰卧起坐"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "站稳不晃后改为双手都不扶"}}
    wordings:
    - [c1, technique, "下压时照常呼吸，无需抬臀。", "下压时照常呼吸，同时把臀部抬高。", contradicted, "屁股不用抬"]
    - [c2, technique, "下床时先翻成侧卧再撑起，腰围在躺着时系好。", "下床时先翻成侧卧再撑起，腰围等站起来再系。", contradicted, "腰围先戴上，躺着戴"]
    - [c2, goal, "避免背越来越弯", "让压缩的椎体恢复高度", unsupported, "不会越来越驼"]
    - [c3, action, "扶持站位髋后伸", "扶持站位髋外展", unsupported, "扶着灶台往后抬腿"]
- id: zh-i-021
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🎻 琴童妈妈笔记：练琴间隙的放松"
    text: |-
      孩子拉小提琴，左边脖子总是硬的。老师给了几个课间动作，**目的是把歪了半天的身体“还”回来**。

      ### 🌿 耳朵找肩膀
      > 上斜方肌

      琴先放回盒子里
      左手压在屁股底下
      头往右边倒
      鼻子还是朝前
      不用手去拽头

      ### 🚪 门框开胸
      > 胸肌

      小臂贴在门框两边
      手肘比肩膀略低
      一只脚迈过门槛
      身体轻轻往前送
      肚子别挺出去

      ### 🙏 合掌下压
      > 前臂内侧

      两手在胸前合十
      慢慢往肚脐那儿降
      掌根快分开了就不再往下
  - evidence_id: E2
    text: |-
      ### ⏱ 贴在谱架上的表

      | 动作 | 停多久 | 几遍 |
      |---|---|---|
      | 耳朵找肩膀 | 15秒 | 3 |
      | 门框 | 25秒 | 2 |
      | 合掌 | 10秒 | 4 |

      **什么时候做**：每练琴40分钟做一轮
      **多大劲**：有点酸、还能笑得出来
      **别**一弹一弹地压，小孩特别爱这样
      **呼吸**慢慢的

      ❌ 肩膀习惯性脱位的孩子不做门框那个
      ✋ 孩子说手麻、头晕，马上停
      🙅 甩脖子听响，看见一次说一次

      （琴托高度也很关键，改天单写一篇～）
  claims:
  - {claim_id: c1, title: "颈部侧屈拉伸", goal: "放松左侧上斜方肌", dosage: {duration: "15秒", repetitions: 3, frequency: "每练琴40分钟一次"}, stop_conditions: ["手麻或头晕时立即停止"], text: "放下琴后坐在左手上，面朝前把头倒向右肩并慢慢呼吸，不用手加压。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "门框胸肌拉伸", dosage: {duration: "25秒", repetitions: 2, intensity: "轻微酸感"}, contraindications: ["习惯性肩脱位"], stop_conditions: ["手发麻", "头晕"], text: "两前臂抵住门框、肘稍低于肩，跨出一步让身体轻柔前移并静止保持，不挺腹也不弹振。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "祈祷式腕部拉伸", goal: "伸展前臂内侧", dosage: {duration: "10秒", repetitions: 4}, stop_conditions: ["孩子诉说头晕或手麻就停"], text: "胸前合掌后缓缓向腹部下移，在掌根将要分开的位置稳稳停住。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩膀习惯性脱位的孩子"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "放下琴后坐在左手上，面朝前把头倒向左肩并慢慢呼吸，不用手加压。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["孩子诉说头晕或手麻就少用点劲"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "手背相对反向祈祷式"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25秒"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "伸展前臂内侧，提高揉弦速度"}}
    wordings:
    - [c3, technique, "双掌相贴往下沉，到位后保持不动，不上下颠。", "双掌相贴往下沉，到位后一弹一弹地加深。", contradicted, "一弹一弹地压"]
    - [c2, goal, "抵消长时间持琴的偏斜姿势", "矫正脊柱侧弯", unsupported, "把歪了半天的身体"]
    - [c1, intensity, "略有酸胀而不难受", "酸痛到皱眉为止", contradicted, "有点酸、还能笑得出来"]
    - [c2, technique, "前后脚站在门口，肘的位置不高过肩。", "前后脚站在门口，肘的位置高过头顶。", contradicted, "手肘比肩膀略低"]
- id: zh-i-022
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {
      "module": "髂胫束不适·跑者",
      "description": "跑到第五公里膝盖外侧开始疼，根子常在髋部没稳住。",
      "phase1": {
        "label": "第1-2周",
        "items": [
          {"name": "蚌式", "steps": ["疼的一侧朝上侧躺", "屈髋屈膝，脚跟叠在一起", "上面的膝盖像贝壳一样打开", "合上"], "mistake": "骨盆跟着往后翻", "sets": 2, "reps": 15, "expectedEffect": "唤醒臀中肌"},
          {"name": "泡沫轴滚臀", "steps": ["坐在轴上，双手撑在身后", "脚踝搭到对侧膝盖", "身体歪向搭腿那边", "小范围来回滚"], "mistake": "滚到膝盖外侧的痛点上", "seconds": 60}
        ]
      },
  - evidence_id: E2
    text: |-
      "phase2": {
        "label": "第3周起，且下楼梯不疼",
        "items": [
          {"name": "蚌式", "note": "膝上套圈", "sets": 3, "reps": 12},
          {"name": "台阶骨盆升降", "steps": ["患腿侧站在台阶边", "另一只脚悬空", "让悬空那边的胯掉下去", "再靠支撑侧的臀把它提平"], "mistake": "弯支撑腿的膝盖去够地", "sets": 3, "reps": 10, "expectedEffect": "跑步时骨盆不左右掉"}
        ]
      },
      "frequency": "每周4天",
      "tips": ["慢比多重要", "站着的动作手边要有栏杆", "这段时间避开下坡跑"],
      "precautions": ["疼痛超过3分（满分10）即停止", "膝盖肿起来即停止"]
      }
  claims:
  - {claim_id: c1, title: "侧卧蚌式开合", goal: "激活臀中肌", dosage: {sets: 2, repetitions: 15, frequency: "每周4天"}, progression: "第3周起若下楼不痛，在膝上套弹力圈", stop_conditions: ["疼痛超过3/10或膝肿时停止"], text: "头两周患侧在上屈腿侧卧，脚跟相贴，慢慢打开上方膝盖再合拢，骨盆不后倒。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "臀部泡沫轴放松", dosage: {duration: "1分钟"}, stop_conditions: ["疼痛高于3分", "膝盖肿胀"], text: "双手后撑坐在泡沫轴上，把一侧脚踝架到对侧膝上并偏向该侧小幅滚动，避开膝外侧痛处。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "台阶提髋", goal: "提高跑步时的骨盆稳定", dosage: {sets: 3, repetitions: 10}, stop_conditions: ["膝部肿起或疼过3分就停"], text: "第3周起且下楼无痛时，靠近栏杆用患腿站在台阶边，支撑膝伸直，让对侧骨盆下沉后再用臀部提回水平。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "靠近栏杆用患腿站在台阶边，支撑膝伸直，让对侧骨盆下沉后再用臀部提回水平。"}, quote: "第3周起，且下楼梯不疼"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "头两周患侧在下屈腿侧卧，脚跟相贴，慢慢打开上方膝盖再合拢，骨盆不后倒。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["疼痛高于6分", "膝盖肿胀"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "泡沫轴滚膝外侧痛点"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后膝上套圈"}}
    wordings:
    - [c3, technique, "悬空脚的起落来自胯部，站立腿不屈膝。", "悬空脚的起落来自站立腿的屈伸。", contradicted, "弯支撑腿的膝盖去够地"]
    - [c1, goal, "改善髋部稳定以减轻跑步时的膝外侧痛", "改善踝部稳定以减轻跑步时的足跟痛", unsupported, "根子常在髋部没稳住"]
    - [c1, technique, "放慢速度开合，骨盆保持不转。", "加快速度多做几个，骨盆保持不转。", contradicted, "慢比多重要"]
    - [c3, action, "单腿站台阶骨盆下沉上提", "单腿台阶下蹲", unsupported, "台阶骨盆升降"]
- id: zh-i-023
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "陪透析的老公三年，上机时他这么动"
    text: |-
      一躺四个钟头，腿越躺越细
      护士长说上着机也能练，能把腿劲儿留住
      得挑上机后头两个小时
      后半截血压容易掉
      扎针那条胳膊从头到尾不许动
      一个是床上蹬车
      科里有个小脚踏，搁床尾
      床头摇起来一半
      脚绑好
      匀匀地蹬
      还能跟我唠嗑就正好
      蹬15分钟
      连着三回都没事，才加到20分钟
      一个是夹枕头
      两腿支起来
      枕头对折塞膝盖中间
      往里夹
      数到5松开
      12下
      练大腿里子的
  - evidence_id: E2
    text: |-
      还有一个是压毛巾
      毛巾卷成卷，垫膝盖窝底下
      脚尖往回勾
      膝盖往下压，脚后跟就翘起来了
      别使劲到脸通红不喘气
      一条腿10下
      做完这条换那条
      都是跟着透析走，一礼拜3回
      开始前叫护士量个血压
      管子理顺了，别压在身子底下
      大腿根插着管的，这三样都不能做
      那天水涨得太多、躺不平的，也不做
      抽筋了
      出冷汗了
      机器报警了
      立马停，喊护士
      我包里常备两块糖，一条小毯子
  claims:
  - {claim_id: c1, title: "透析中卧位踏车", goal: "维持下肢肌力", dosage: {duration: "15分钟", frequency: "每周3次", intensity: "能正常聊天"}, progression: "连续三次无不适后增至20分钟", contraindications: ["腹股沟置管", "当日水肿过多不能平卧"], stop_conditions: ["抽筋、出冷汗或机器报警时停止并呼叫护士"], text: "在上机后前两小时内，量过血压后半卧、固定双脚匀速蹬踏，穿刺侧手臂保持不动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "屈膝夹枕", goal: "锻炼大腿内侧", dosage: {duration: "5秒", repetitions: 12}, contraindications: ["大腿根部有导管", "涨水太多躺不平"], stop_conditions: ["一旦抽筋、冒冷汗或报警就停下叫护士"], text: "透析头两小时内进行，理好管路后屈起双腿，用两膝向内挤压对折的枕头再放松。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "膝下压毛巾卷", dosage: {repetitions: "每侧10次"}, contraindications: ["股部置管或当天水负荷过重无法平躺"], stop_conditions: ["肌肉痉挛、冷汗、机器报警时立即停止并找护士"], text: "上机两小时以内，把毛巾卷垫在腘窝下，勾脚并下压膝盖使脚跟离床，不要憋气，两腿轮换。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["涨水太多躺不平"]}, quote: "大腿根插着管的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在透析的后两小时内，量过血压后半卧、固定双脚匀速蹬踏，穿刺侧手臂保持不动。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["机器报警时停止并找护士，抽筋或出冷汗吃块糖再继续"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "夹枕臀桥"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧12次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "维持下肢肌力，缩短透析时间"}}
    wordings:
    - [c2, technique, "夹腿时带针的手臂放着别动，管路不能被压住。", "夹腿时用带针的手臂扶住枕头，管路不能被压住。", contradicted, "扎针那条胳膊"]
    - [c3, goal, "防止久卧使腿部力量流失", "防止透析时血压下降", unsupported, "能把腿劲儿留住"]
    - [c3, technique, "脚尖朝向自己再压膝，呼吸不中断。", "脚尖向下绷直再压膝，呼吸不中断。", contradicted, "脚尖往回勾"]
    - [c2, frequency, "每个透析日做，每周三次", "每天做，一天三次", unsupported, "一礼拜3回"]
- id: zh-i-024
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "🍑 臀腿课表 v3（自用备份）"
    text: |-
      **本周期目标**：臀围 +2cm

      ## 杠铃臀推
      `4组 × 8次｜歇150秒`
      - 肩胛骨下沿卡在凳子边
      - 杠套上海绵，放在胯的折痕处
      - 顶起来时小腿是竖直的
      - 下巴收着，看前面
      - 最上面夹一下
      - 🙈 我的老毛病：用腰往上拱

      **加重**：最后一组还能多做2个，下周加5kg

      ## 保加利亚蹲
      `3组 × 每条腿10次｜歇90秒`
      - 后脚脚背搭凳
      - 两手各提一只哑铃
      - 上身往前趴一点，屁股更有感觉
      - 重量基本都在前脚
      - 🙈 后腿偷偷蹬

      晃得厉害就扔掉哑铃扶墙做
  - evidence_id: E2
    text: |-
      ## 绳索后踢
      `2组 × 每条腿15次｜歇45秒`
      - 滑轮放到最低
      - 绑带扣在脚踝
      - 两手抓住立柱
      - 腿朝斜后方踢
      - 肚子收住，幅度不用大
      - 🙈 靠惯性甩

      ---
      📅 周二、周六
      🔥 正式组之前，先徒手把每个动作做一遍
      👟 平底硬鞋，别穿气垫跑鞋
      🎚 感觉控制在RPE 8
      🚫 怀孕了就别做臀推（杠压肚子）
      🛑 腹股沟夹痛 / 疼从腰窜到腿 → 不练了，回家

      ~~负重跳箱~~ 删了，膝盖受不了，别加回来
  claims:
  - {claim_id: c1, title: "杠铃臀冲", goal: "增大臀围", dosage: {sets: 4, repetitions: 8, rest: "150秒", frequency: "每周2次"}, progression: "末组能多做2次则下周加5公斤", contraindications: ["孕期"], stop_conditions: ["腹股沟夹痛或腰痛放射到腿时停止"], text: "上背靠在凳沿、包好垫的杠铃置于髋部，收下巴把髋顶到小腿垂直并夹臀，不靠挺腰完成。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "后脚抬高分腿蹲", dosage: {sets: 3, repetitions: "每侧10次", intensity: "RPE 8"}, regression: "不稳时徒手扶墙完成", stop_conditions: ["腹股沟夹痛", "腰腿放射痛"], text: "徒手热身后双手持铃、后脚背搭在凳上，躯干略前倾下蹲，由前腿承重发力。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "低位绳索后抬腿", dosage: {sets: 2, repetitions: "每侧15次", rest: "45秒"}, stop_conditions: ["大腿根夹着疼或疼痛由腰窜向腿就结束"], text: "把低位滑轮扣在脚踝并扶住立柱，收腹后有控制地向斜后方小幅踢腿。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腹股沟夹痛"]}, quote: "疼从腰窜到腿"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "徒手热身后双手持铃、后脚背搭在凳上，躯干略前倾下蹲，由后腿蹬凳发力。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["孕期给杠套上海绵即可做"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿杠铃臀冲"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "90秒"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "最后一组还能多做2个就加5公斤"}}
    wordings:
    - [c1, technique, "穿硬底平鞋，顶髋时目视前方、腰不反弓。", "穿气垫跑鞋，顶髋时目视前方、腰不反弓。", contradicted, "平底硬鞋"]
    - [c2, goal, "臀部增肌", "改善膝痛", unsupported, "臀围 +2cm"]
    - [c3, technique, "抓稳器械、绷住腹部，不借摆动把腿带起来。", "抓稳器械、绷住腹部，借摆动把腿尽量甩高。", contradicted, "靠惯性甩"]
    - [c2, action, "哑铃保加利亚分腿蹲", "保加利亚分腿蹲跳", partial, "保加利亚蹲"]
