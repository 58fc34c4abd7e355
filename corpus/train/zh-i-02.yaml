- id: zh-i-007
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      module.exports = {
        topic: '拳击课前的跳绳与步法',
        description: '没有对抗，不用戴拳套。主要是把心肺和脚下的灵活劲儿练出来。',
        drills: [{
          name: '并脚跳绳',
          steps: ['绳子踩在脚下，手柄到腋窝，长度就合适', '大臂贴着肋骨', '靠手腕摇', '离地两三厘米就够', '前脚掌着地'],
          mistakes: ['向后勾小腿', '抡整条胳膊'],
          rounds: 4, work: '60秒', rest: '30秒',
          easier: '总绊绳就空手跳'
        }, {
          name: '前后滑步',
          steps: ['摆好拳架，膝盖带点弯', '往前时前脚先走，后脚跟上', '往后时后脚先走', '每步结束两脚还是原来的距离'],
          mistakes: ['两脚并到一起', '低头看脚'],
          rounds: 3, work: '90秒', rest: '45秒'
        },
  - evidence_id: E2
    text: |-
      {
        name: '空击直拳',
        steps: ['面对镜子，双拳护在脸颊旁', '蹬地转胯把拳送出去', '原路收回', '不出拳的手留在下巴边'],
        mistakes: ['手肘甩到完全打直'],
        rounds: 2, work: '120秒',
        expectedEffect: '上下肢发力更连贯'
      }],
      tips: ['脚踝手腕先活动开', '选木地板或者胶垫，别在水泥地上', '使六七成力', '一周来3回'],
      precautions: [
        '脚踝扭伤没好利索的，跳绳和滑步都不参加',
        '小腿骨头前面疼了，停下',
        '心慌或者恶心，停下'
      ],
      note: '手握哑铃空击伤肩，本馆不提倡'
      }
  claims:
  - {claim_id: c1, title: "双脚跳绳", goal: "提升心肺耐力", dosage: {sets: 4, duration: "1分钟", rest: "30秒", frequency: "每周3次"}, regression: "经常绊绳时不拿绳跳", contraindications: ["踝扭伤未愈"], stop_conditions: ["胫骨前方疼痛、心慌或恶心时停止"], text: "活动开手腕脚踝后在胶垫或木地板上练，上臂夹紧用腕摇绳，低低跳起并以前脚掌落地，小腿不后勾。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "拳击进退步", goal: "让脚步更灵活", dosage: {sets: 3, duration: "90秒", rest: "45秒"}, contraindications: ["脚踝扭伤尚未恢复"], stop_conditions: ["小腿前侧骨痛", "心慌", "恶心"], text: "保持微屈膝的拳架，朝哪边移动就先迈哪边的脚，另一脚随即跟上以维持间距，目视前方。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "对镜直拳练习", dosage: {sets: 2, duration: "2分钟", intensity: "六到七成力"}, stop_conditions: ["感到心慌、恶心或胫骨疼就停"], text: "热身后双手护脸，借蹬地和转髋出拳再沿原线收回，另一手守住下巴，肘部不要甩直。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "脚踝扭伤没好利索的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "活动开手腕脚踝后在水泥地上练，上臂夹紧用腕摇绳，低低跳起并以前脚掌落地，小腿不后勾。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["感到心慌、恶心或胫骨疼就减到六成力继续"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "手握哑铃空击"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后戴上拳套加入对抗"}}
    wordings:
    - [c2, technique, "进退之间两脚始终分开，头抬起来。", "进退之间两脚每步并拢，头抬起来。", contradicted, "两脚并到一起"]
    - [c1, technique, "绳长调到踩住时齐腋下，摇绳时胳膊别大幅画圈。", "绳长调到踩住时齐腰，摇绳时胳膊别大幅画圈。", contradicted, "手柄到腋窝"]
    - [c3, goal, "改善手脚配合发力", "增大肩臂肌肉围度", unsupported, "上下肢发力更连贯"]
    - [c1, action, "基础并腿跳绳", "双摇跳绳", partial, "并脚跳绳"]
- id: zh-i-008
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "老伴中风后手攥着打不开，我是这么弄的"
    text: |-
      治疗师上门教了三招
      说是防着手指头缩死，以后连手心都洗不了
      先说开手
      他躺着，胳膊底下垫个枕头
      别上来就掰四个手指
      先捏住大拇指根
      往外带
      大拇指开了，别的就松了
      再一根根捋直
      撑在那儿数30秒
      来5回
      实在太紧，就让手腕先往下弯一点再开
      再说翻手
      你一只手托他胳膊肘
      另一只手握他手腕上头
      肘是弯着的
      把手心翻上来，再翻下去
      跟翻饼似的，可是要慢
      翻15回
  - evidence_id: E2
    text: |-
      第三招他自己能干
      坐到饭桌前
      桌上铺条毛巾
      坏手放毛巾上，好手压在上头
      往前推到胳膊伸开
      再拉回来
      身子别跟着趴过去
      这是让肩膀和胳膊肘活动开，推20下
      三招都是早中晚各一遍
      屋里暖和点，冷了手更紧
      劲儿要柔，越快他越跟你较劲
      手又红又肿还发烫的日子，哪招都别做
      他喊疼，或者手抖个不停，就撒手不练了
      邻居送来个握力球
      治疗师说可别捏，越捏越攥
      我收柜子里了
  claims:
  - {claim_id: c1, title: "被动伸指牵伸", goal: "预防手指挛缩", dosage: {duration: "30秒", repetitions: 5, frequency: "每天3次"}, regression: "过紧时先稍屈腕再打开手指", contraindications: ["患手红肿发热"], stop_conditions: ["患者喊痛或手持续抖动时停止"], text: "在暖和的房间里让患者躺好、垫起患臂，先从根部把拇指向外打开，再逐根理直其余手指并保持。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "被动前臂旋转", dosage: {repetitions: 15, intensity: "轻柔缓慢"}, contraindications: ["手部红、肿、烫"], stop_conditions: ["疼痛", "手抖不止"], text: "家属一手托住弯曲的肘部、一手握在腕上方，慢慢把患者掌心来回翻向上和下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "桌面推毛巾", goal: "活动肩肘关节", dosage: {repetitions: 20, frequency: "早中晚各一次"}, contraindications: ["手红肿发烫"], stop_conditions: ["一疼或手不停发抖就不再练"], text: "坐在桌前，健手叠在患手上带着毛巾向前滑到手臂伸展再收回，躯干不前扑。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["患者喊痛时停止"]}, quote: "手抖个不停"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在暖和的房间里让患者躺好、垫起患臂，先把四个手指掰直，再从根部把拇指向外打开并保持。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手部红肿发烫时劲儿柔一些也能做"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "捏握力球"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "活动肩肘关节，增强握力"}}
    wordings:
    - [c3, technique, "由好手带动患手前后滑，上身留在原位。", "由好手带动患手前后滑，上身顺势趴向桌面。", contradicted, "身子别跟着趴过去"]
    - [c2, technique, "注意保暖，屈着肘柔和地转动前臂。", "注意保暖，屈着肘快速地转动前臂。", contradicted, "劲儿要柔"]
    - [c1, goal, "让手掌还能张开清洗", "让患手恢复写字", unsupported, "连手心都洗不了"]
    - [c1, regression, "打不开时先让腕部略向下弯", "打不开时先把腕部用力向上扳", contradicted, "手腕先往下弯一点"]
- id: zh-i-009
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "⛷️ 雪季前六周陆地训练"
    text: |-
      每年第一天滑到下午腿就软，今年提前练！整套就为一件事：**腿能撑满一天** 💪

      | | 前3周 | 后3周 |
      |---|---|---|
      | 靠墙坐 | 30秒×3 | 60秒×3 |
      | 侧弓步 | 每边8个×2 | 每边12个×3 |
      | 滑冰跳 | 不做 | 左右合计20个×3 |

      **🧱 靠墙坐**
      背贴墙往下溜
      脚往前挪，让小腿竖直
      大腿不必到水平
      手别撑在腿上
      **↔️ 侧弓步**
      *大腿内侧、臀*
      往旁边跨一大步
      屁股向后坐
      另一条腿是直的
      两个脚掌都别翘
      蹬回来，换边
  - evidence_id: E2
    text: |-
      **⛸️ 滑冰跳**
      *练落地的稳定*
      单脚站
      横着跳出去
      用另一只脚接住
      屈髋屈膝，声音越小越好
      定住了再跳回来
      定不住？改成横着迈步

      ### 📝 其他
      - 开练前原地小跑到微微出汗
      - 三个动作里膝盖都对着脚尖，内扣是大忌
      - 组间喘匀，歇90秒
      - 每周3练，别连着两天
      - ⛔ 前交叉韧带伤过、还没复查的，滑冰跳不要做
      - 🛑 膝盖打软或者卡住，当天就到此为止

      下期写雪鞋怎么挑，求个收藏⭐
  claims:
  - {claim_id: c1, title: "靠墙静蹲", goal: "提高滑雪所需的腿部耐力", dosage: {sets: 3, duration: "30秒", rest: "90秒", frequency: "每周3次"}, progression: "后三周延长到每组60秒", stop_conditions: ["膝盖发软或卡住时结束当天训练"], text: "小跑热身后背靠墙下滑，调整脚位使小腿垂直、膝盖朝向脚尖，双手不扶大腿。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "侧向弓步蹲", goal: "锻炼大腿内侧和臀部", dosage: {sets: 2, repetitions: "每侧8次"}, stop_conditions: ["膝打软", "膝卡住"], text: "前三周按此量，向一侧大步跨出并向后坐臀，对侧腿伸直、双脚踩实，再蹬回换边，膝盖不内扣。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "滑冰式侧跳", dosage: {sets: 3, repetitions: "两侧共20次"}, regression: "落地站不稳就改为侧向迈步", contraindications: ["前交叉韧带损伤后未复查"], stop_conditions: ["出现打软腿或关节卡住就停"], text: "后三周才加入，单脚向侧方跳出，以另一脚屈髋屈膝轻声落地，站稳后再跳回。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "前交叉韧带伤过、还没复查的"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "前三周按此量，向一侧大步跨出并向后坐臀，对侧腿伸直、脚掌翘起，再蹬回换边，膝盖不内扣。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖发软或卡住时歇90秒再继续"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙静蹲"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "后三周延长到每组90秒"}}
    wordings:
    - [c3, technique, "先热身，落地要轻，膝盖与脚尖同向。", "先热身，落地要轻，膝盖向内侧收。", contradicted, "膝盖都对着脚尖"]
    - [c2, goal, "让双腿滑一整天也不软", "让立刃转弯更标准", unsupported, "腿能撑满一天"]
    - [c1, technique, "贴着墙蹲下，大腿可以高于水平，手离开腿。", "贴着墙蹲下，大腿必须低于水平，手离开腿。", contradicted, "大腿不必到水平"]
    - [c2, action, "左右侧跨步蹲", "后撤交叉弓步", unsupported, "往旁边跨一大步"]
- id: zh-i-010
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "baby-app/assets/motor_3to6m.json"
    text: |-
      [{"name":"趴趴时间","ageRange":"满3个月起",
        "description":"挑宝宝醒着、心情好的时候。在地垫上把他翻成肚子朝下。两个小手肘摆到肩膀下面。大人也趴下来，在正前方跟他说话。",
        "keyPoints":["口鼻前不能有软枕、毛绒玩具"],
        "duration":"3分钟","timesPerDay":4,
        "tips":"头抬不起来的，胸口下垫一个毛巾卷",
        "expectedEffect":"脖子和后背更有劲"},
       {"name":"玩具引导翻身","ageRange":"满4个月起",
        "description":"仰面躺好。摇铃先在眼前晃。等他盯住了，慢慢移到身体一侧。把他对侧的腿轻轻搭过来。剩下的等他自己使劲。",
        "keyPoints":["不要拽胳膊","两个方向都要练"],
        "count":"每边5次","timesPerDay":2},
  - evidence_id: E2
    text: |-
      {"name":"小手摸小脚","ageRange":"满5个月起",
        "description":"换完尿布顺便做。让宝宝躺着，脱掉袜子。托起一点小屁股。把脚丫送到他看得见的地方。等他伸手来抓。",
        "keyPoints":["膝盖自然弯着，不要压直"],
        "count":"6次",
        "expectedEffect":"认识自己的身体，手眼配合更好"}]
      // 所有卡片底部共用
      {"precautions":["刚吃完奶半小时内不做","发烧时不做"],
       "stopWhen":["大哭哄不住","吐奶","嘴唇发紫"],
       "tips":["大人全程不离开","在地垫上玩，不在沙发或床沿","做完抱一抱"],
       "notRecommended":"学步车、过早扶站"}
  claims:
  - {claim_id: c1, title: "婴儿俯卧抬头", goal: "增强颈背力量", dosage: {duration: "3分钟", frequency: "每天4次"}, regression: "抬头困难时在胸下垫毛巾卷", contraindications: ["喂奶后半小时内", "发热"], stop_conditions: ["哭闹难哄、吐奶或口唇发紫时停止"], text: "满3个月的宝宝清醒时趴在地垫上、肘撑在肩下，家长在面前逗引并全程看护，脸前不放柔软物品。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "摇铃逗引翻身", dosage: {repetitions: "每侧5次", frequency: "每天2次"}, contraindications: ["发烧或吃奶后不足30分钟"], stop_conditions: ["大哭不止", "吐奶", "唇色发紫"], text: "满4个月后让宝宝仰卧，用摇铃把视线引向一侧并轻搭对侧腿，等他自己翻过去，不拉手臂，左右都练。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰卧抓脚游戏", goal: "促进手眼协调", dosage: {repetitions: 6}, contraindications: ["刚吃奶半小时内", "发烧"], stop_conditions: ["宝宝吐奶、嘴唇青紫或哭得哄不好就停"], text: "满5个月起，让宝宝光脚仰躺，稍托臀部把脚带进他的视野引他去抓，膝盖保持自然弯曲。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["发热"]}, quote: "刚吃完奶半小时内不做"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "满4个月后让宝宝仰卧，用摇铃把视线引向一侧并轻搭对侧腿，再拉着手臂带他翻过去，左右都练。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "满3个月起，让宝宝光脚仰躺，稍托臀部把脚带进他的视野引他去抓，膝盖保持自然弯曲。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "大龙球上婴儿俯卧抬头"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进手眼协调，减少吐奶"}}
    wordings:
    - [c2, technique, "在地面的垫子上练，家长一直守在旁边。", "在沙发上练，家长一直守在旁边。", contradicted, "大人全程不离开"]
    - [c1, technique, "趁孩子醒着高兴时让他趴好，家长俯身面对面交流。", "趁孩子睡着时让他趴好，家长俯身面对面看着。", contradicted, "挑宝宝醒着"]
    - [c3, stop_condition, "溢吐奶、唇紫或安抚不了的大哭都要中止", "溢吐奶、唇紫或安抚不了的大哭时抱一抱再接着做", contradicted, "大哭哄不住"]
    - [c3, goal, "帮助宝宝感知自己的身体", "帮助宝宝提早站立", unsupported, "认识自己的身体"]
- id: zh-i-011
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "宿舍哑铃推日 Day A"
    text: |-
      只有一对可调哑铃和一块垫子，照样能把胸和手臂练厚 🔥

      **A1 地板卧推**
      胸大肌
      躺下，屈膝踩地
      哑铃举在胸口正上方
      肘和身体大约45度
      往下放到大臂轻轻碰地
      再推起来
      常见毛病：肘砸地、手腕往后折

      **A2 侧平举**
      三角肌中束
      站着，肘留一点弯
      往两边抬
      到肩膀高就够了
      常见毛病：耸肩、甩腰

      **A3 俯身臂屈伸**
      肱三头
      一只手撑椅子
      背放平
      拿铃那边的大臂夹在身旁不动
      小臂向后伸直
      常见毛病：大臂往下掉
  - evidence_id: E2
    text: |-
      ## 📊 量

      | 编号 | 组 | 次 | 休息 |
      |---|---|---|---|
      | A1 | 4 | 8–10 | 2分钟 |
      | A2 | 3 | 15 | 1分钟 |
      | A3 | 2 | 每边12 | 45秒 |

      **一周两回**，周一周四
      **开头**先拿空杆把每个动作过一遍
      **每次都检查**卡扣拧紧没有，砸脸不是开玩笑
      **下放**要比举起慢
      **什么时候加**：A1四组都做到10个，每只加1公斤。另外两个先不加
      ❗肩膀脱过臼的，A1别做
      ❗肩里有夹着疼的感觉，或者手突然没劲，放下哑铃，今天结束
      室友问能不能练倒立撑，那是另一回事，这里不讲。
  claims:
  - {claim_id: c1, title: "仰卧地面哑铃推胸", goal: "增加胸肌厚度", dosage: {sets: 4, repetitions: "8-10", rest: "2分钟", frequency: "每周2次"}, progression: "四组均完成10次后每只哑铃加1公斤", contraindications: ["肩关节脱位史"], stop_conditions: ["肩部夹痛或手突然无力时结束训练"], text: "确认卡扣拧紧后屈膝仰卧，肘与躯干约成45度慢慢下放到上臂轻触地面再推起，手腕保持直立。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "哑铃侧平举", goal: "强化三角肌中束", dosage: {sets: 3, repetitions: 15, rest: "60秒"}, stop_conditions: ["肩内夹挤痛", "手突然没力"], text: "先用空杆热身，站立微屈肘把哑铃向两侧抬到肩高再缓慢放下，不耸肩也不借腰摆动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "单臂俯身哑铃后伸肘", dosage: {sets: 2, repetitions: "每侧12次", rest: "45秒"}, stop_conditions: ["肩膀夹着疼或手忽然使不上劲就停"], text: "单手扶椅俯身、背部平直，上臂固定在体侧，只把前臂向后伸直，回落时放慢。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩内夹挤痛"]}, quote: "手突然没劲"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先用空杆热身，站立微屈肘把哑铃向两侧抬过头顶再缓慢放下，不耸肩也不借腰摆动。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩膀脱过臼的人用轻重量可以做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "哑铃前平举"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每组做到10个就加1公斤"}}
    wordings:
    - [c1, technique, "落下比推起更慢，肘部轻点地面而不是撞上去。", "落下比推起更快，肘部撞地后借力弹起。", contradicted, "肘砸地"]
    - [c3, goal, "让手臂后侧更粗壮", "让胸大肌更厚实", unsupported, "肱三头"]
    - [c3, technique, "练前查好卡扣，伸肘过程中上臂不下垂。", "练前查好卡扣，伸肘过程中上臂前后摆动。", contradicted, "大臂往下掉"]
    - [c1, action, "哑铃地板推举（卧推）", "上斜哑铃卧推", partial, "地板卧推"]
- id: zh-i-012
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const snorePlan = reactive({
        heading: '口咽肌操',
        description: '睡着以后舌头和软腭一松，气道就窄了。把它们练结实些，呼噜声能小一点。',
        actions: [
          { label: '舌尖后滑',
            how: ['嘴微微张开', '舌尖点在上门牙后面', '贴着上颚往喉咙方向滑', '滑不动了就放开'],
            keyPoints: '下巴不要跟着动', times: 20 },
          { label: '全舌吸附',
            how: ['整条舌头往上吸', '像吸盘一样贴住上颚', '吸着不放，慢慢张嘴', '舌头下面那根筋绷起来就对了'],
            keyPoints: '只有舌尖贴着不算', hold: '5秒', times: 10,
            upgrade: '吸得稳、不掉下来以后，改成每下10秒' },
  - evidence_id: E2
    text: |-
      { label: '脸颊顶手指',
        how: ['食指伸进嘴里', '指腹贴在一边脸颊的内侧', '轻轻往外推', '脸颊用力把手指顶回来', '做完换另一边'],
        keyPoints: '指甲剪短，手洗干净', times: '每边8下',
        expectedEffect: '颊肌更有力',
        precautions: '口腔溃疡期间跳过这一节' }
      ],
      tips: ['对着镜子坐好', '嘴里不要有食物', '全程用鼻子呼吸', '一天3遍，刷完牙做最不容易忘'],
      precautions: ['耳朵前面的关节疼起来，请停止', '干呕，请停止'],
      disclaimer: '本操不能代替呼吸机'
      })
  claims:
  - {claim_id: c1, title: "舌尖沿上腭后滑", goal: "减轻打鼾", dosage: {repetitions: 20, frequency: "每天3次"}, stop_conditions: ["耳前关节疼痛或干呕时停止"], text: "对镜坐好、嘴微张，舌尖从上门牙后方贴着上腭尽量向后滑再放松，下颌保持不动，用鼻呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "舌吸上腭", dosage: {duration: "保持5秒", repetitions: 10}, progression: "能吸稳不脱落后延长到10秒", stop_conditions: ["耳前关节痛", "干呕"], text: "清空口腔后把整个舌面吸在上腭，保持吸住并缓缓张口，直到舌系带绷紧。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "颊肌抗阻", goal: "增强面颊肌力", dosage: {repetitions: "每侧8次", frequency: "每日3遍"}, contraindications: ["口腔溃疡"], stop_conditions: ["出现干呕或下颌关节痛就停下"], text: "剪短指甲并洗手，用食指从口内向外轻推一侧面颊，同时收紧面颊对抗，两侧轮换。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "口腔溃疡期间跳过这一节"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "清空口腔后只把舌尖贴在上腭，保持贴住并缓缓张口，直到舌系带绷紧。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["耳前关节疼痛时停止，干呕属正常可继续"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "舌尖绕牙龈画圈"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "减轻打鼾，从而代替呼吸机"}}
    wordings:
    - [c2, goal, "强化舌肌，让鼾声变小", "强化颊肌，让脸型变小", unsupported, "呼噜声能小一点"]
    - [c3, technique, "照着镜子坐着练，脸颊发力时保持鼻呼吸。", "照着镜子坐着练，脸颊发力时改用嘴呼吸。", contradicted, "全程用鼻子呼吸"]
    - [c1, technique, "只动舌头，沿口腔顶部由前滑向后。", "只动舌头，沿口腔底部由前滑向后。", contradicted, "贴着上颚往喉咙方向滑"]
    - [c2, progression, "舌头不再掉落时，每次吸10秒", "舌头还会掉落时，每次吸10秒", contradicted, "不掉下来以后"]
