- id: zh-l-001
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "慢性腰痛居家锻炼须知"
    text: |-
      很多人腰一疼就想躺着不动，其实大多数慢性腰痛查不出严重的毛病，躺得越久，腰背的肌肉反而越没有力气。下面这套动作是为了让僵硬的腰部重新活动开，同时增强支撑脊柱的肌肉，帮助您早日恢复做家务和上班。所有动作每天做2次，早晚各一次即可。
      一、骨盆后倾
      1. 仰面躺在垫子上，两个膝盖弯起来，脚掌踩实。
      2. 两手放在小腹上，先平静地呼吸几次。
      3. 呼气时收紧肚子，让腰部慢慢贴向垫子，臀部不要离开垫面。
      4. 保持5秒再放松，重复10次。
      二、臀桥
      1. 仰卧屈膝，两脚分开与胯同宽，手臂放在身体两侧。
      2. 先夹紧臀部，再用脚跟踩地把臀部抬起来。
      3. 抬到肩、髋、膝成一条直线就够了，不要再往上挺腰。
      4. 慢慢落回垫子。每组12次，做2组。连续两周做完都不疼，可以增加到3组。
      三、猫牛式
      1. 双手双膝撑地，手在肩膀正下方，膝盖在髋部正下方。
      2. 呼气时低头，把背向天花板拱起。
      3. 吸气时微微抬头，让腰背轻轻下沉。
      4. 来回算一次，做8次。手腕有急性损伤的人不要做这个动作。
      四、抱膝：每侧保持20秒，做3次。
      注意：现阶段不要做仰卧起坐。做任何动作时，如果疼痛向腿部放射或者脚发麻，请立即停止。有脊柱骨折尚未愈合的患者不能做本套练习。
      康复医学科 门诊三楼 咨询请拨分机8216 第1页
  claims:
  - {claim_id: c1, title: "骨盆后倾", goal: "改善腰部僵硬", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天2次"}, stop_conditions: ["疼痛窜到腿上或脚麻时立即停止"], contraindications: ["脊柱骨折未愈合"], text: "屈膝仰卧，呼气收腹，把腰轻轻压向垫面，臀部始终留在垫子上。", evidence_ids: [E1]}
  - {claim_id: c2, title: "桥式运动", goal: "加强支撑脊柱的肌肉力量", dosage: {sets: 2, repetitions: 12, frequency: "早晚各一次"}, progression: "连续两周练后无痛，可加到3组", stop_conditions: ["出现下肢放射痛或足部麻木就停下"], contraindications: ["脊柱骨折还没长好的人"], text: "仰卧屈膝，收臀后脚跟发力抬臀，至肩髋膝一线再缓慢放下，避免过度挺腰。", evidence_ids: [E1]}
  - {claim_id: c3, title: "猫牛式", goal: "恢复腰部的灵活性", dosage: {repetitions: 8, frequency: "每日两次"}, stop_conditions: ["疼痛向腿部放射或脚麻时停止"], contraindications: ["手腕急性损伤", "未愈合的脊柱骨折"], text: "四点跪撑，呼气低头拱背，吸气稍抬头、腰背下沉，动作放慢。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝仰卧，呼气收腹，把腰轻轻压向垫面，同时把臀部抬离垫子。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持20秒"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续三天练后无痛，可加到3组"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["未愈合的脊柱骨折"]}, quote: "手腕有急性损伤的人不要做这个动作"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "矫正脊柱侧弯"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现下肢放射痛或足部麻木时抬低一点继续做"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    wordings:
    - [c1, technique, "平躺曲腿，吐气时腹部用力使后腰贴垫", "平躺曲腿，吐气时腹部鼓起使后腰离垫", contradicted, "呼气时收紧肚子，让腰部慢慢贴向垫子"]
    - [c2, technique, "臀肌先收紧，再蹬脚跟把髋部顶到与肩膝齐平", "臀肌先收紧，再蹬脚跟把腰尽量向上挺高", contradicted, "抬到肩、髋、膝成一条直线就够了"]
    - [c3, technique, "手膝着地，随呼吸交替拱起和放低背部", "手膝着地，随呼吸交替向后踢起左右腿", unsupported, "呼气时低头，把背向天花板拱起"]
    - [c2, technique, "躺好后双脚与髋等宽，两臂平放体侧", "躺好后双脚与髋等宽，小腹压一个沙袋", unsupported, "两脚分开与胯同宽，手臂放在身体两侧"]
    - [c2, goal, "让保护脊柱的肌群更有力", "让突出的椎间盘回到原位", unsupported, "增强支撑脊柱的肌肉"]
    - [c1, goal, "帮助尽早回归家务和工作", "帮助尽快减掉腰腹部脂肪", unsupported, "帮助您早日恢复做家务和上班"]
    - [c2, progression, "半个月左右练完一直不痛，再多加一组", "半个月左右练完一直不痛，再加上杠铃", unsupported, "连续两周做完都不疼，可以增加到3组"]
    - [c3, stop_condition, "脚上有麻木感就别再练了", "脚上有麻木感可以坚持练完", contradicted, "脚发麻，请立即停止"]
    - [c3, contraindication, "腕部刚受伤者不宜练习", "腕部刚受伤者照样能练", contradicted, "手腕有急性损伤的人不要做"]
    - [c1, frequency, "早上和晚上各练一遍", "每隔一小时练一遍", unsupported, "早晚各一次即可"]
- id: zh-l-002
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "产后课堂第三讲 语音转写"
    text: |-
      各位妈妈大家好 今天咱们讲盆底肌 怀孕和生孩子会把这一层肌肉撑松 所以有的人一咳嗽一打喷嚏就漏尿 这个很常见 不用不好意思 咱们练习的目的呢就是把盆底的力量找回来 减少漏尿
      先说第一个 慢速凯格尔 你躺下来 两条腿弯着 先把小便排干净再来练啊 然后想象自己在憋尿又在忍住一个屁 把那里往里往上提 注意大腿和屁股是放松的 也别憋气 提住5秒 然后彻底松开休息10秒 这样做10次 一天练3回 等你躺着能轻松提住10秒了 就可以换成坐着练
      第二个是快速收缩 还是那个位置 一下子用力提起来 马上就放掉 不用保持 就像开灯关灯一样 每一下都要放干净再做下一下 做15次 一天2回 这个是练反应的 让你打喷嚏的那一下能及时收住
      第三个腹式呼吸 一只手放胸口 一只手放肚子 鼻子吸气让肚子慢慢鼓起来 胸口那只手尽量不动 再用嘴慢慢吐气 肚子落回去 每次5分钟 睡前做一回就行 它是帮盆底放松的
      有人问能不能跳绳 现在先不要跳 还有脚跟滑动我们下节课再讲 另外千万不要在小便的时候靠中断尿流来练
      最后提醒一下 今天这三个动作 只要出血变多或者会阴疼 就停下来联系医生 还插着导尿管的妈妈 两种收缩练习都不能做 好 觉得有用的话点个收藏 咱们下周三见
  claims:
  - {claim_id: c1, title: "慢速凯格尔运动", goal: "恢复盆底肌力量，减少漏尿", dosage: {repetitions: 10, duration: "收缩5秒", rest: "10秒", frequency: "每天3次"}, progression: "卧位能轻松保持10秒后改为坐位", stop_conditions: ["出血增多或会阴疼痛时停止并联系医生"], contraindications: ["留置导尿管期间"], text: "排空膀胱后屈膝躺好，像憋尿那样把盆底向内上方提起，再完全放松。大腿和臀部不用力，不要屏气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "盆底肌快速收缩", goal: "让盆底在打喷嚏时能及时收紧", dosage: {repetitions: 15, frequency: "每天2次"}, stop_conditions: ["出血量增加或会阴痛就停下，联系医生"], contraindications: ["仍插着导尿管"], text: "迅速上提盆底后立即放开，每次完全放松后再做下一次。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腹式呼吸", goal: "放松盆底", dosage: {duration: "5分钟", frequency: "每晚睡前1次"}, stop_conditions: ["出血变多或会阴疼痛时停止并咨询医生"], text: "两手分别放在胸口和腹部，鼻吸鼓腹，口呼回落，胸部尽量保持不动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在小便过程中像憋尿那样把盆底提起、中断尿流，再完全放松。大腿和臀部不用力，不要屏气。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不论能保持多久，直接改为坐位"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["插着导尿管也可以练"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进乳汁分泌"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一周后在腹部放2公斤沙袋"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["会阴疼痛时停止并联系医生"]}, quote: "只要出血变多"}
    wordings:
    - [c1, technique, "上提盆底时腿和臀保持松弛，呼吸照常", "上提盆底时腿和臀一起夹紧，呼吸照常", contradicted, "注意大腿和屁股是放松的 也别憋气"]
    - [c1, technique, "先上厕所排尿，再曲腿躺下开始", "先喝两大杯水，再曲腿躺下开始", unsupported, "先把小便排干净再来练啊"]
    - [c2, technique, "快收快放，两下之间要彻底松掉", "快收快放，两下之间保持半收紧", contradicted, "每一下都要放干净再做下一下"]
    - [c3, technique, "经鼻吸气使腹部隆起，再从口中缓缓呼出", "经鼻吸气使胸口高高抬起，再从口中缓缓呼出", contradicted, "鼻子吸气让肚子慢慢鼓起来"]
    - [c1, goal, "改善产后尿失禁", "改善产后耻骨分离", unsupported, "把盆底的力量找回来 减少漏尿"]
    - [c2, goal, "提高盆底肌的反应速度", "加快侧切伤口的愈合", unsupported, "这个是练反应的"]
    - [c1, progression, "躺姿收住10秒不费力时，过渡到坐姿", "躺姿收住10秒不费力时，过渡到跑跳中练", unsupported, "就可以换成坐着练"]
    - [c2, stop_condition, "流血比之前多了要停练并找医生", "流血比之前多了少做几下就行", contradicted, "只要出血变多或者会阴疼 就停下来联系医生"]
    - [c2, repetitions, "连做十五下", "连做四十下", unsupported, "做15次"]
    - [c3, action, "膈式呼吸", "跳绳", contradicted, "第三个腹式呼吸"]
- id: zh-l-003
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "社区老年人防跌倒训练表"
    text: |-
      人上了年纪，腿上的劲和平衡能力都会慢慢下降，跌倒也就多了起来。本训练表供能够独立行走的65岁以上居民使用，目的在于增强腿部力量、改善平衡，从而降低跌倒的风险。练习前请把地上的杂物收拾好，穿防滑的平底鞋。
      | 动作 | 做法 | 运动量 | 频率 | 进阶 |
      |---|---|---|---|---|
      | 坐站练习 | 选一把不带轮子的椅子靠墙放好；坐在椅面前半部分；双臂交叉抱在胸前；上身稍向前倾站起来；再慢慢坐下，不要一屁股跌坐 | 2组，每组8至10次 | 每周3次 | 能轻松完成10次后换稍矮的椅子 |
      | 单脚站立 | 站在厨房台面旁；一只手扶住台面；把一只脚抬离地面少许；眼睛睁开看正前方；放下后换脚 | 每侧10秒，各3次 | 每天1次 | 站稳后改为只用两根手指扶 |
      | 提踵 | 双手扶椅背；两脚与肩同宽；膝盖伸直，慢慢踮起脚跟；再轻轻放下 | 2组，每组15次 | 每周3次 | 无 |
      | 侧向走 | 沿着台面向一侧迈步，另一只脚跟上并拢 | 每个方向10步 | 每天1次 | 无 |
  - evidence_id: E2
    title: "训练表背面：安全提示"
    text: |-
      以下提示适用于表中全部动作。练习中感到头晕、胸闷，应马上停止并坐下休息。近一个月内发生过晕厥的老人不要参加训练。刚起床时不要急着练，先在床边坐一会儿。家属最好能在旁边陪着，尤其是头几次。本表由街道卫生服务中心印制，免费发放，如需上门评估请到一楼服务台登记。
  claims:
  - {claim_id: c1, title: "椅子起坐", goal: "增强下肢力量，预防跌倒", dosage: {sets: 2, repetitions: "8-10", frequency: "每周3次"}, progression: "轻松做完10次后改用矮一点的椅子", stop_conditions: ["头晕或胸闷时立即停止，坐下休息"], contraindications: ["近一个月有过晕厥"], text: "把无轮椅子靠墙，坐在前半部，双手抱胸，身体略前倾起身，再有控制地坐回。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "单腿站立", goal: "提高平衡能力", dosage: {repetitions: "每侧3次", duration: "10秒", frequency: "每天1次"}, progression: "站稳后只用两指扶台面", stop_conditions: ["出现头晕、胸闷就停下"], contraindications: ["一个月内晕厥过的人"], text: "单手扶台面，稍抬起一只脚，睁眼平视前方，左右交替。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "踮脚尖", dosage: {sets: 2, repetitions: 15, frequency: "每周3次"}, stop_conditions: ["头晕、胸闷时停止"], contraindications: ["近一个月内发生过晕厥"], text: "穿防滑鞋，扶着椅背直膝抬起脚跟，再轻轻落地。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "单手扶台面，稍抬起一只脚，闭上双眼，左右交替。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每组20次"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重单腿提踵"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "站稳后改站在软枕头上"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["头晕或胸闷持续半小时以上再停止"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "近一个月内发生过晕厥的老人不要参加训练"}
    wordings:
    - [c1, technique, "两臂环抱胸前，躯干前探站起后缓缓落座", "两臂环抱胸前，躯干前探站起后顺势跌坐", contradicted, "上身稍向前倾站起来；再慢慢坐下"]
    - [c1, technique, "用一把靠着墙、不会滑动的椅子，坐得靠前一些", "用一把带滚轮的办公椅，坐得靠前一些", contradicted, "选一把不带轮子的椅子靠墙放好"]
    - [c2, technique, "手搭着台面，一脚微微离地，目视前方", "手搭着台面，一脚微微离地，左右甩头", unsupported, "把一只脚抬离地面少许"]
    - [c3, technique, "抓稳椅背，腿不打弯，脚跟缓起轻落", "抓稳椅背，屈膝半蹲，脚跟缓起轻落", contradicted, "膝盖伸直，慢慢踮起脚跟"]
    - [c2, goal, "站得更稳，少摔跤", "记性更好，防痴呆", unsupported, "改善平衡，从而降低跌倒的风险"]
    - [c1, goal, "让双腿更有劲", "让膝关节软骨再生", unsupported, "增强腿部力量"]
    - [c1, progression, "做10个不吃力了，就把座位降低一些", "做10个不吃力了，就背上双肩包加重", unsupported, "能轻松完成10次后换稍矮的椅子"]
    - [c3, stop_condition, "觉得胸口发闷要立刻停下坐着歇", "觉得胸口发闷就放慢速度接着做", contradicted, "感到头晕、胸闷，应马上停止并坐下休息"]
    - [c2, contraindication, "最近一个月晕倒过的不能练", "最近一个月感冒过的不能练", unsupported, "近一个月内发生过晕厥的老人不要参加训练"]
    - [c2, duration, "每只脚站十秒钟", "每只脚站一分钟", unsupported, "每侧10秒"]
