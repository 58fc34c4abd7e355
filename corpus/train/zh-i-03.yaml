- id: zh-i-013
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "constants/triggerFinger.ts"
    text: |-
      export const MOVES: Move[] = [
      { title: '勾拳滑动',
        description: '手竖起来，五指朝天。连着手掌的那排大关节不动，只弯前面两节，像猫爪。再伸开。',
        keyPoints: ['手腕是正的', '不要攥成整拳'],
        reps: 10, expectedEffect: '肌腱滑得更顺' },
      { title: '桌面抬指',
        description: '手心朝下平放在桌上。其他手指都贴住。单把生病的那一根抬起来。停一停再放。',
        keyPoints: ['抬多高不重要', '掌根别翘'],
        reps: 8, hold: '3秒', easier: '自己抬不动时用另一只手帮一把' },
      { title: '皮筋撑指',
        description: '五个指尖捏拢，外面套一根细皮筋。把它撑开。再慢慢合回去。',
        keyPoints: ['别让皮筋把手指弹回来'],
        reps: 15, expectedEffect: '伸指的肌肉更有力' },
  - evidence_id: E2
    text: |-
      { title: '掌根结节按摩',
        description: '在患指根部的手掌面能摸到一个小疙瘩。抹一点护手霜。用另一只手的拇指在上面画小圈。',
        keyPoints: ['微微发酸就够，不是越疼越好'],
        minutes: 2, precautions: '局部皮肤破了不要按' }
      ];
      export const PAGE = {
        lead: '早上手指僵、一弯就咔哒响？下面四节都是为了减少卡顿。',
        tips: ['先在温水里泡一会儿手', '戒指摘掉', '一天做3轮', '不要反复弯手指去试它还响不响'],
        stop: '手指卡住伸不直，或者疼得比开始前厉害，就别往下做了'
      };
  claims:
  - {claim_id: c1, title: "钩状握拳", goal: "改善肌腱滑动", dosage: {repetitions: 10, frequency: "每天3次"}, stop_conditions: ["手指卡住无法伸直或疼痛加重时停止"], text: "温水泡手后竖起手掌，保持手腕和掌指关节伸直，只把手指末两节弯成钩再打开。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "单指抬离桌面", goal: "减少手指卡顿", dosage: {repetitions: 8, duration: "停3秒"}, regression: "抬不起时由健手辅助", stop_conditions: ["手指卡死", "疼痛加剧"], text: "摘下戒指把手掌平贴桌面，其余手指和掌根不动，仅抬起患指稍停后放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "橡皮筋抗阻张指", dosage: {repetitions: 15}, stop_conditions: ["比练前更疼或手指卡着伸不开就停"], text: "把细皮筋套在并拢的指尖外，张开五指后有控制地收拢，不被皮筋带着弹回。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "指根结节按揉", dosage: {duration: "2分钟", intensity: "微酸即可"}, contraindications: ["局部皮肤破损"], stop_conditions: ["卡住伸不直", "疼痛加重"], text: "泡过手后涂少许护手霜，用对侧拇指在患指根部掌面的硬结上打圈。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["比练前更疼就停"]}, quote: "手指卡住伸不直"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "温水泡手后竖起手掌，保持手腕伸直，把所有指关节都弯起攥成整拳再打开。"}}
    - {claim_id: c4, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["皮肤破损处抹护手霜后可按"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "皮筋抗阻单指抬离桌面"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "轻松后套两根皮筋"}}
    wordings:
    - [c3, technique, "取下戒指、用温水暖手后，再套上皮筋开合手指。", "取下戒指、用冰水泡手后，再套上皮筋开合手指。", contradicted, "先在温水里泡一会儿手"]
    - [c4, goal, "缓解手指屈伸时的卡顿", "增强伸指肌肉", unsupported, "都是为了减少卡顿"]
    - [c4, intensity, "轻度酸胀，不追求痛感", "按到明显疼痛", contradicted, "不是越疼越好"]
    - [c2, technique, "不必在意高度，手掌始终压在桌上。", "尽量抬高，掌根可以跟着离桌。", contradicted, "掌根别翘"]
- id: zh-i-014
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "我爸装完起搏器，回家头两个月"
    text: |-
      机器埋在左边锁骨下头
      老头吓得左胳膊一动不敢动
      大夫说那可不行，肩膀会冻住
      所以才有下面这些
      出院就能做的是绕肩
      坐着
      胳膊耷拉着
      肩膀头往上、往后、往下
      画小圈
      10圈
      满一个礼拜添一个往前抬手
      大拇指朝上
      胳膊慢慢往前起
      到肩膀那么高就打住
      这是死规矩，怕把里头的线扯了
      再慢慢放下
      8下
      他老想挺肚子帮忙，得看着
  - evidence_id: E2
    text: |-
      满六个礼拜，复查说线长牢了
      这才开始爬墙
      脸冲墙站
      左手指头一点点往上走
      这回可以过头了
      觉得绷了就待一会儿
      再走下来，别一下子掉下来
      5趟
      每天拿铅笔画个道，他可来劲了
      这几样都是上午一遍下午一遍
      穿宽松的开衫
      手里啥也别拿
      别拿手去揉那个机器
      伤口鼓包、往外渗水的，都先别练
      练着头晕，或者一个劲儿打嗝
      停下，给医院打电话
      公园里抡大胳膊那种，不许
  claims:
  - {claim_id: c1, title: "坐位肩部环绕", goal: "预防肩关节僵硬", dosage: {repetitions: "10圈", frequency: "每天2次"}, contraindications: ["伤口隆起或渗液"], stop_conditions: ["头晕或持续打嗝时停止并联系医院"], text: "出院后即可开始，穿宽松衣服坐好，手臂自然下垂，肩头依次向上、后、下画小圈。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "术侧手臂前举", dosage: {repetitions: 8, intensity: "不超过肩高"}, contraindications: ["切口鼓包", "切口渗水"], stop_conditions: ["头晕、打嗝不止就停下给医院打电话"], text: "满一周后，空手、拇指向上把左臂缓慢前抬至与肩齐平再放下，不挺腹借力。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "手指爬墙", dosage: {repetitions: 5, frequency: "上下午各一次"}, contraindications: ["伤口鼓起或有渗出"], stop_conditions: ["出现头晕或不停打嗝，停练并电话咨询医院"], text: "满六周且复查确认导线稳固后，面墙用左手手指逐步上爬，有牵拉感时稍停，再一步步爬下来。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "面墙用左手手指逐步上爬，有牵拉感时稍停，再一步步爬下来。"}, quote: "复查说线长牢了"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "满一周后，手握水瓶、拇指向上把左臂缓慢前抬至与肩齐平再放下，不挺腹借力。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕或持续打嗝时把圈画小一些"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "大幅抡臂"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "抬过头顶"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防肩关节僵硬，帮助导线长牢"}}
    wordings:
    - [c2, goal, "避免因不敢动而出现冻结肩", "改善心脏的起搏功能", unsupported, "肩膀会冻住"]
    - [c3, technique, "手可以爬到高于头顶，回程也要慢慢来。", "手可以爬到高于头顶，回程直接松手落下。", contradicted, "别一下子掉下来"]
    - [c1, technique, "两手空着垂在身侧转肩，不去碰起搏器。", "一边转肩，一边用手揉起搏器周围。", contradicted, "别拿手去揉那个机器"]
    - [c2, action, "肩前屈至水平", "肩外展至水平", unsupported, "往前抬手"]
- id: zh-i-015
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🧗 抱石半年，给自己排的加练"
    text: |-
      **为啥加练**：爬的时候全在拉，不补一补迟早受伤。

      #### 🖐 脚踩地挂指力板
      选最深的那条边
      四根手指放上去，半开的手型
      脚一直在地上
      慢慢屈膝，把一部分体重交给手
      肩膀往下沉着
      ⚠️ 大拇指别扣到食指上
      👉 练的是手指的耐受

      #### 🙇 肩胛俯卧撑
      前锯肌
      直臂撑好
      胳膊从头到尾不打弯
      让胸口沉下去，两块肩胛骨靠拢
      再把地面推远
      ⚠️ 塌腰
      撑不住就跪着

      #### 🍚 米桶张手
      手指并成锥形插进米里
      没过手腕
      在里面使劲张开
      抽出来再插
  - evidence_id: E2
    text: |-
      | 项目 | 每组 | 组数 | 一周 |
      |:--|:--|:--|:--|
      | 指力板 | 10秒 | 5 | 最多2次 |
      | 肩胛俯卧撑 | 12个 | 3 | 3次 |
      | 米桶 | 25下 | 2 | 4次 |

      💡 **通用**
      - 身上热了再开始，冷手最容易伤
      - 累到手抖的那天就别加练了
      - 不憋气
      - 米桶是给前臂背面那些伸肌的

      🚫 **指力板**：未满16岁不练；滑车伤没好不练
      🛑 **任何一项**：指根刺痛、听到弹响，立刻收手

      岩馆里那种单臂锁定看看就好，不是给我们这个水平的。
  claims:
  - {claim_id: c1, title: "双脚着地指力板悬挂", goal: "提高手指耐受力", dosage: {sets: 5, duration: "10秒", frequency: "每周2次"}, contraindications: ["16岁以下", "滑车损伤未愈"], stop_conditions: ["指根刺痛或有弹响时立即停止"], text: "热身后四指半开搭在最深的边上，双脚不离地，沉肩屈膝让手分担部分体重，拇指不扣压。手已累到发抖的当天不练。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "直臂肩胛撑", goal: "激活前锯肌，预防攀岩损伤", dosage: {sets: 3, repetitions: 12}, regression: "改为跪姿", stop_conditions: ["指根刺痛", "听到弹响"], text: "在直臂支撑位保持腰背平直，先让肩胛骨相互靠近再用力推开，肘始终不弯。累到手抖的日子跳过。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "米桶伸指", dosage: {sets: 2, repetitions: 25, frequency: "每周4次"}, stop_conditions: ["手指根部刺痛或出现弹响就停"], text: "并拢手指插入米中直到没过手腕，用力张开五指后抽出重来，保持呼吸。手累得发抖那天不做。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["滑车损伤未愈"]}, quote: "未满16岁不练"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "在直臂支撑位保持腰背平直，先屈肘让肩胛骨相互靠近再用力推开。累到手抖的日子跳过。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指根部刺痛或出现弹响就插浅一点"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "双脚离地指力板悬挂"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提高手指的耐受"}}
    wordings:
    - [c3, goal, "强化前臂伸肌，降低受伤风险", "强化前臂屈肌，提高抓点力量", unsupported, "前臂背面那些伸肌"]
    - [c2, technique, "热身后再撑，胸口下沉时腰不跟着掉。", "热身后再撑，胸口下沉时腰也一起下沉。", contradicted, "塌腰"]
    - [c1, technique, "靠弯膝逐渐给手指加重，肩部不耸起。", "靠弯膝一下把全部体重挂上去，肩部不耸起。", contradicted, "把一部分体重交给手"]
    - [c3, action, "米中抗阻张开五指", "米中用力抓握", unsupported, "在里面使劲张开"]
- id: zh-i-016
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"code":0,"data":{"planName":"肚子通畅小课","description":"给三四天才上一次厕所的人。动一动，肠子也跟着动。","list":[
      {"name":"顺时针摩腹","steps":["躺平，膝盖支起来","两手叠在右下腹","往上推到肋骨下","横着到左边","再往下到左下腹"],"keyPoints":["肚皮陷下去一指深就行","方向别反了"],"time":"5分钟","freq":"早晚各1次"},
      {"name":"单腿抱膝压腹","steps":["还是躺着","先弯右腿","十指扣住小腿","吐气时把大腿带向肚子","放下，换左腿"],"keyPoints":["头不用抬","另一条腿伸直放着"],"time":"每边30秒","freq":"每天1次","expectedEffect":"帮助排气","upgrade":"腰不难受的话可以两条腿一起抱"},
  - evidence_id: E2
    text: |-
      {"name":"坐椅扭腰","steps":["坐椅子前半截，脚踩实","吸气把背拔高","吐气向一边转","手搭在椅背上","回正，再去另一边"],"keyPoints":["屁股不挪窝","不要用手猛扳"],"count":"左右各6次","freq":"每天3次"}],
      "tips":["起床先喝一杯温水","吃完饭隔一个钟头再练","裤腰松开","有便意就马上去，别忍"],
      "precautions":{"forbid":["孕妇","腹部手术后三个月内","肚子里有没查清的包块"],"stop":["肚子绞痛","想吐"]},
      "vipOnly":false,"cover":"/static/img/gut_02.png"},"msg":"ok"}
  claims:
  - {claim_id: c1, title: "腹部顺时针按摩", goal: "促进肠蠕动，缓解便秘", dosage: {duration: "5分钟", frequency: "每天2次"}, contraindications: ["怀孕", "腹部术后3个月内", "不明腹部包块"], stop_conditions: ["腹部绞痛或恶心时停止"], text: "松开裤腰屈膝仰卧，双手相叠从右下腹向上、向左再向下推揉，按入约一指深。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧单侧抱膝", goal: "促进排气", dosage: {duration: "每侧30秒", frequency: "每天1次"}, progression: "腰部无不适可改为双腿同抱", contraindications: ["孕期、腹部手术未满三个月或腹内包块未查明"], stop_conditions: ["绞痛", "想吐"], text: "饭后一小时再做，躺着抱住一侧小腿，随呼气把大腿拉近腹部，头和另一条腿平放，然后换边。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿转体", dosage: {repetitions: "每侧6次", frequency: "每天3次"}, contraindications: ["孕妇", "三个月内做过腹部手术", "腹部包块性质不明"], stop_conditions: ["肚子绞着疼或反胃就停"], text: "坐在椅子前部，吸气挺直脊背，呼气时扶着椅背转向一侧再回正，臀部不动，不靠手硬扳。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["孕期或腹部手术未满三个月"]}, quote: "肚子里有没查清的包块"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "松开裤腰屈膝仰卧，双手相叠从左下腹向上、向右再向下推揉，按入约一指深。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肚子绞着疼或反胃就喝杯温水接着做"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "坐姿体侧屈"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "之后改为双腿同抱"}}
    wordings:
    - [c2, goal, "带动肠道活动以利排便", "减掉腰腹脂肪", unsupported, "肠子也跟着动"]
    - [c1, technique, "别在刚吃饱时揉，躺下立起双膝再开始。", "趁刚吃饱时揉，躺下立起双膝再开始。", contradicted, "吃完饭隔一个钟头再练"]
    - [c2, technique, "右腿先、左腿后，抱腿时后脑留在床上。", "右腿先、左腿后，抱腿时抬头去碰膝盖。", contradicted, "头不用抬"]
    - [c1, intensity, "浅浅按下即可", "尽量往深处按", contradicted, "一指深就行"]
- id: zh-i-017
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "划船机区 会员自助训练卡"
    text: |-
      这张卡写给想练心肺、又不想跑跳的会员
      上机前
      绑带勒在脚掌最宽的地方
      风门拨到3至5档
      卡片一 只用腿
      胳膊伸直挂在桨把上
      上身保持稍微前倾
      腿蹬直，再滑回来
      别的哪儿都不动
      它是让你记住力从腿上来
      20桨，做2组
      卡片二 匀速划
      先腿，再身体后倒，最后手
      桨把拉到肋骨下沿
      回去的顺序反过来
      回程比拉的时候慢
      能说整句话的程度
      15分钟
      连续两周都不吃力，加到20分钟
  - evidence_id: E2
    text: |-
      卡片三 快慢交替
      匀速划满一个月的会员才可以选
      快划30秒
      接着慢慢荡90秒
      这样算一轮，共6轮
      快的时候用八成力
      一周只排1次，前两张卡每周3次
      血压没控制住的不选这张
      教练巡场最常纠正的
      弓着背去够前面
      手攥得死紧
      座椅撞到脚后跟
      划完直接撒手让桨把飞回去
      三张卡通用
      腰部疼痛或胸口发闷，请下机并告诉教练
      用后请擦拭座椅，高峰时段每人限用半小时
  claims:
  - {claim_id: c1, title: "划船机蹬腿分解练习", goal: "建立腿部发力的感觉", dosage: {sets: 2, repetitions: 20, frequency: "每周3次"}, stop_conditions: ["腰痛或胸闷时下机并告知教练"], text: "绑好双脚，直臂握桨、躯干略前倾并固定，只靠伸腿和屈腿来回滑动，不要弓背。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "稳态划船", goal: "以无跑跳的方式锻炼心肺", dosage: {duration: "15分钟", intensity: "可以完整说话"}, progression: "连续两周轻松完成后增至20分钟", stop_conditions: ["腰疼、胸闷就停下找教练"], text: "按蹬腿、后倾、拉手的顺序把桨拉到肋下，再反序放慢返回，握把放松。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "划船机间歇", dosage: {sets: 6, duration: "快划30秒", rest: "慢划90秒", frequency: "每周1次"}, contraindications: ["血压未控制"], stop_conditions: ["胸闷或腰痛时停止并通知教练"], text: "匀速划满一个月后再练，用八成力快划与轻松慢划交替，背部保持挺直，结束时把桨把送回而不是撒手。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "用八成力快划与轻松慢划交替，背部保持挺直，结束时把桨把送回而不是撒手。"}, quote: "匀速划满一个月的会员才可以选"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "按拉手、后倾、蹬腿的顺序把桨拉到肋下，再反序放慢返回，握把放松。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血压没控制住的每周只做1次即可"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "划船机手臂分解练习"}}
    - {claim_id: c3, slice: invented_frequency, support: contradicted, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周轻松完成后增至半小时"}}
    wordings:
    - [c1, technique, "向前滑时留出余地，别让座椅碰上脚跟。", "向前滑时滑到底，让座椅碰上脚跟。", contradicted, "座椅撞到脚后跟"]
    - [c2, technique, "阻力调在3到5档，拉得快一些、回得慢一些。", "阻力调在3到5档，拉得慢一些、回得快一些。", contradicted, "回程比拉的时候慢"]
    - [c3, intensity, "快段约用80%的力", "快段拼尽全力", unsupported, "快的时候用八成力"]
    - [c1, goal, "学会由下肢带动划桨", "学会由手臂带动划桨", contradicted, "记住力从腿上来"]
- id: zh-i-018
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "✈️ 十二小时经济舱，腿不肿攻略"
    text: |-
      上次落地鞋都穿不进去😭 问了血管科的朋友，核心就一句：**别让血在腿里待着不走**。

      🪑 **不用起身的**

      ① 踩缝纫机
      脚平放
      脚跟不动，脚尖翘到最高
      然后脚尖落地，脚跟提起来
      两只脚一起
      30下

      ② 脚尖写圈
      一只脚稍微离地
      只转脚脖子，小腿别晃
      顺着10圈，倒着10圈
      换脚

      ③ 提膝
      手放扶手上
      背离开椅背
      一边膝盖往胸口提
      轻轻放，再换一边
      每条腿12下
      小桌板记得先收起来
  - evidence_id: E2
    text: |-
      🚶 **要起身的**

      ④ 过道溜达
      等安全带灯灭了
      穿好鞋
      手顺着椅背扶着
      走到机尾再回来
      5分钟左右

      ⏰ **闹钟这样设**

      | 座位上那三个 | 每小时 |
      |---|---|
      | 溜达 | 每2小时 |

      💧 **顺便**：多喝水少喝酒；不跷二郎腿；脚下的包挪开，腾出地方
      ⛔ 已经查出腿里有血栓的，这篇的动作都不适用
      🆘 一条小腿突然肿痛，或者喘不上气：别动了，也别揉，按铃叫乘务员
  claims:
  - {claim_id: c1, title: "坐位交替翘脚尖提脚跟", goal: "促进下肢血液回流，防止腿肿", dosage: {repetitions: 30, frequency: "每小时1次"}, contraindications: ["已确诊下肢血栓"], stop_conditions: ["单侧小腿突然肿痛或呼吸困难时停止，不要揉，呼叫乘务员"], text: "挪开脚边行李、双脚平放，先以脚跟着地翘起脚尖，再踩下脚尖提起脚跟。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "踝关节环绕", dosage: {repetitions: "每个方向10圈"}, contraindications: ["腿部已有血栓"], stop_conditions: ["一侧小腿骤然肿痛或喘不过气就停下求助乘务员"], text: "单脚略抬离地面，小腿保持不动，用脚踝正反两个方向画圈后换另一只脚。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿交替提膝", dosage: {repetitions: "每侧12次"}, contraindications: ["下肢血栓"], stop_conditions: ["突发单腿肿痛或气促时停止并按铃"], text: "收起桌板，扶着扶手坐离椅背，两膝轮流提向胸口再轻放。", evidence_ids: [E1, E2]}
  - {claim_id: c4, kind: "habit", title: "机舱过道步行", dosage: {duration: "约5分钟", frequency: "每2小时1次"}, contraindications: ["已查出腿部血栓"], stop_conditions: ["小腿一侧突然肿痛或呼吸困难，停下叫乘务员"], text: "安全带指示灯熄灭后穿上鞋，沿途扶着椅背走到机尾再返回，途中多补水。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突发单腿肿痛时停止并按铃"]}, quote: "喘不上气"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "单脚略抬离地面，用小腿带着脚正反两个方向画大圈后换另一只脚。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["单侧小腿突然肿痛时揉一揉再做，呼吸困难时呼叫乘务员"]}}
    - {claim_id: c4, slice: harder_variant, support: not_supported, set: {title: "机舱过道弓步走"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧30次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进下肢血液回流，溶解已有血栓"}}
    wordings:
    - [c3, goal, "减少久坐时血液淤在腿部", "减少久坐引起的腰痛", unsupported, "别让血在腿里待着不走"]
    - [c1, technique, "两腿不交叉，双脚同时前后翘动。", "跷起二郎腿，双脚同时前后翘动。", contradicted, "不跷二郎腿"]
    - [c1, action, "座位踝泵", "站立提踵", unsupported, "脚跟不动，脚尖翘到最高"]
    - [c2, frequency, "飞行中每隔一小时做一遍", "飞行中每隔两小时做一遍", unsupported, "座位上那三个"]
