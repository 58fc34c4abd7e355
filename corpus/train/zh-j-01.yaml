- id: zh-j-001
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "膝关节置换术后居家锻炼单"
    text: |-
      换了人工膝关节以后，腿肿、发紧、使不上劲都很常见，一般要几个月才会慢慢好转。下面这套练习是为了帮助您恢复膝盖的屈伸活动，找回大腿的力量，早一点自己走路。所有动作每天做3次，最好安排在饭后一小时。
      一、足跟滑动
      1. 平躺在床上，两条腿都放直，脚上可以穿一只光滑的袜子。
      2. 让手术那条腿的脚后跟贴着床面，慢慢往臀部的方向滑。
      3. 滑到膝盖前面有紧绷的感觉就停住，保持5秒。
      4. 再慢慢滑回去，整个过程中膝盖朝着天花板，不要往两边倒。每次做10下。
      二、直腿抬高
      1. 仰卧，好的那条腿弯起来，脚踩在床上。
      2. 手术侧先勾起脚尖，把大腿前面的肌肉绷紧。
      3. 膝盖保持笔直，把腿抬到离床约20厘米。
      4. 停3秒后轻轻放下，每次做8下。能够在膝盖完全不打弯的情况下做完以后，可以在脚踝上绑0.5公斤的沙袋。
      三、垫脚跟伸膝
      把毛巾卷垫在脚后跟下面，让膝盖后方悬空，腿放松，靠自身的重量往下沉，每次5分钟。千万不要把枕头垫在膝盖下面。
      四、踝泵：每次20下。
      注意事项：锻炼时如果小腿突然肿痛或者伤口渗液，请马上停止并联系医生。发热期间不要做以上任何练习。现阶段不要做深蹲和跪地的动作。
      骨科二病区护士站 分机6218　第1页，共1页
  claims:
  - {claim_id: c1, title: "足跟滑动", goal: "恢复膝关节屈伸活动", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天3次"}, stop_conditions: ["小腿突然肿痛或伤口渗液时立即停止并联系医生"], contraindications: ["发热期间不做"], text: "仰卧，术侧脚跟贴床缓缓滑向臀部，膝前感到紧绷时停住，再滑回原位。膝盖始终朝上。", evidence_ids: [E1]}
  - {claim_id: c2, title: "直腿抬高", goal: "恢复大腿力量", dosage: {repetitions: 8, duration: "停3秒", frequency: "每日3次"}, progression: "能全程不屈膝完成后，在脚踝加0.5公斤沙袋", stop_conditions: ["出现小腿突发肿痛、伤口渗液就停练并联系医生"], contraindications: ["正在发热者不宜练习"], text: "平躺并屈起健侧腿，术侧勾脚、绷紧大腿，直膝抬离床面约20厘米后轻放。保持自然呼吸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "垫脚跟伸膝", dosage: {duration: "5分钟", frequency: "一天3次"}, stop_conditions: ["小腿突然肿痛或伤口有渗液，马上停下并联系医生"], contraindications: ["发烧时不练"], text: "脚跟下放一个毛巾卷，使膝后悬空，放松让腿自然下沉。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "膝盖下放一个枕头，把膝后托住，放松让腿自然下沉。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能全程不屈膝完成后，在脚踝加2公斤沙袋"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿突然肿痛或伤口渗液时减小幅度继续练习"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "发热期间不要做以上任何练习"}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "淡化手术瘢痕"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "平躺并屈起健侧腿，术侧勾脚、绷紧大腿，屈着膝抬离床面约20厘米后轻放。保持自然呼吸。"}}
    wordings:
    - [c1, technique, "躺好后脚跟不离床，把患腿收向臀部，觉得膝前发紧便停一下", "躺好后脚跟抬离床，把患腿抱向胸口，觉得膝前发紧便停一下", contradicted, "脚后跟贴着床面，慢慢往臀部的方向滑"]
    - [c1, technique, "腿缓慢送回伸直位，膝头一直对着正上方", "腿缓慢送回伸直位，膝头顺势倒向外侧", contradicted, "膝盖朝着天花板，不要往两边倒"]
    - [c2, technique, "患侧脚尖回勾、大腿收紧，再把整条腿直着举起", "患侧脚尖回勾、大腿收紧，再举着腿在空中画圈", unsupported, "手术侧先勾起脚尖，把大腿前面的肌肉绷紧"]
    - [c3, technique, "用卷起的毛巾架高足跟，让膝盖借腿的自重慢慢变直", "用卷起的毛巾架高足跟，请家人用力把膝盖压直", unsupported, "靠自身的重量往下沉"]
    - [c1, goal, "让术后的膝盖弯得下、伸得开", "让术后的假体使用年限更长", unsupported, "恢复膝盖的屈伸活动"]
    - [c2, goal, "把大腿练得有劲，尽早独立行走", "把腰腹练得有劲，减轻腰部酸痛", unsupported, "找回大腿的力量，早一点自己走路"]
    - [c2, progression, "做完全部次数膝盖都不弯时，可于踝部负重半公斤", "做完全部次数膝盖都不弯时，可改为双腿同时抬起", unsupported, "可以在脚踝上绑0.5公斤的沙袋"]
    - [c1, stop_condition, "切口有液体渗出就别再练，并告知医生", "切口有液体渗出就换块纱布，然后接着练", contradicted, "伤口渗液，请马上停止并联系医生"]
    - [c3, contraindication, "发着烧的时候不能锻炼", "发着烧的时候也能锻炼", contradicted, "发热期间不要做以上任何练习"]
    - [c2, frequency, "一日练三回", "一周练三回", unsupported, "所有动作每天做3次"]
- id: zh-j-002
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "前交叉韧带重建康复方案：第一阶段"
    text: |-
      本方案适用于单纯前交叉韧带重建的成年患者。第一阶段（术后0至2周）的目标是减轻肿胀、唤醒股四头肌，并且让膝关节能够完全伸直。
      股四头肌等长收缩：坐在床上，患腿向前伸直。把大腿前侧的肌肉用力绷起来，感觉膝盖后面在向床面靠近，同时能看到髌骨微微往上移动。保持5秒，再彻底放松。每组20次，每天4组。用力的时候不要憋气。
      髌骨松动：腿伸直放松，用手指把髌骨向上下左右轻轻推动，每次3分钟。
      本阶段下地必须佩戴支具并使用双拐。任何阶段训练中如果出现膝关节打软或尖锐疼痛，应立即停止训练。
  - evidence_id: E2
    title: "前交叉韧带重建康复方案：第二阶段"
    text: |-
      第二阶段（术后3至8周）的目标是增强下肢肌力，恢复正常的走路姿势。以下练习均为隔天一次。
      微蹲：面对桌子站好，双手轻扶桌沿。两脚分开与肩同宽，体重平均放在两条腿上。臀部向后坐，慢慢弯曲膝盖，屈膝不得超过45度。膝盖对准第二个脚趾，不要向内扣，然后站直。做3组，每组12次。连续一周训练后没有肿胀，可以松开双手完成。
      前向上台阶：选一个10厘米高的台阶。患侧脚先整个踩上去，用患腿发力把身体带上来，健侧脚再跟上。下来的时候健侧脚先落地。做2组，每组10次。
      固定自行车：无阻力，骑15分钟。
      膝关节有明显积液者不得进行本阶段练习。训练中如果出现膝关节打软或尖锐疼痛，应立即停止训练。跑步和跳跃要等复查以后再说。
      运动医学科　文件编号 YD-07　修订版
  claims:
  - {claim_id: c1, title: "股四头肌静力收缩", goal: "激活股四头肌", dosage: {sets: 4, repetitions: 20, duration: "保持5秒", frequency: "每天"}, stop_conditions: ["膝盖打软或锐痛时立即停止"], text: "术后0至2周，坐位伸直患腿，绷紧大腿前侧使膝后贴向床面，然后完全放松。不要憋气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "微蹲", goal: "增强下肢肌力", dosage: {sets: 3, repetitions: 12, frequency: "隔天一次", intensity: "屈膝不超过45度"}, progression: "连续一周练后不肿，可不扶桌子完成", stop_conditions: ["膝关节打软或出现尖锐疼痛即停"], contraindications: ["膝关节明显积液"], text: "术后3至8周，扶桌站立，双脚与肩同宽，臀部后坐缓慢屈膝再站起。膝盖对准第二脚趾。", evidence_ids: [E2]}
  - {claim_id: c3, title: "前向上台阶", goal: "增强腿部力量，恢复正常步态", dosage: {sets: 2, repetitions: 10, frequency: "隔日一次"}, stop_conditions: ["出现打软腿或锐痛马上停止"], contraindications: ["膝内有明显积液者不做"], text: "术后3至8周，患脚先踏上10厘米台阶并发力带起身体，健脚跟上；下台阶时健脚先着地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至90度"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿微蹲"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "直接松开双手完成"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "术后3至8周，健脚先踏上10厘米台阶并发力带起身体，患脚跟上；下台阶时健脚先着地。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝内有明显积液者也可照常做"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "三天后配合电刺激加大收缩强度"}}
    wordings:
    - [c1, technique, "腿放直坐好，收紧大腿前面让腘窝往下靠，随后松开", "腿放直坐好，憋住一口气让腘窝往下靠，随后松开", contradicted, "感觉膝盖后面在向床面靠近"]
    - [c2, technique, "手搭桌边，两腿均匀承重，屁股往后浅浅蹲下", "手搭桌边，重量全压患腿，屁股往后浅浅蹲下", contradicted, "体重平均放在两条腿上"]
    - [c2, technique, "下蹲时膝头与第二趾方向一致，随后起身", "下蹲时两个膝头向中间靠拢，随后起身", contradicted, "膝盖对准第二个脚趾，不要向内扣"]
    - [c3, technique, "手术侧全脚掌踩稳台阶，靠这条腿蹬上去", "手术侧全脚掌踩稳台阶，提着哑铃蹬上去", unsupported, "患侧脚先整个踩上去，用患腿发力"]
    - [c1, goal, "让大腿前侧肌肉重新会发力", "让小腿后侧肌肉更加柔韧", unsupported, "唤醒股四头肌"]
    - [c3, goal, "帮助走路姿态回到正常", "帮助提高心肺耐力水平", unsupported, "恢复正常的走路姿势"]
    - [c2, progression, "练满一周都没肿，就可以撤掉手的支撑", "练满一周都没肿，就可以站到软垫上做", unsupported, "连续一周训练后没有肿胀，可以松开双手完成"]
    - [c3, stop_condition, "膝盖突然发软就中止练习", "膝盖突然发软就放慢做完", contradicted, "膝关节打软或尖锐疼痛，应立即停止训练"]
    - [c2, frequency, "练一天歇一天", "每天早晚都练", unsupported, "以下练习均为隔天一次"]
    - [c2, intensity, "膝盖弯曲控制在45度以内", "膝盖弯曲要达到70度以上", contradicted, "屈膝不得超过45度"]
- id: zh-j-003
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "崴脚以后怎么练（视频字幕）"
    text: |-
      大家好 今天咱们聊一聊崴脚 很多朋友肿一消就不管了 结果过两个月又崴一次 其实就是脚踝外边的肌肉没劲 平衡的感觉也没回来 所以今天这几个动作就是帮你把脚踝练稳 少崴几次脚
      先说在前面 如果你拍片子有骨折 或者到现在脚还不能踩地 那这些都不要练 练的时候只要出现刺痛 就马上停下来
      第一个 弹力带外翻 你坐在地上把腿伸直 弹力带一头套在受伤那只脚的前脚掌 另一头固定在内侧的桌子腿上 然后脚掌往外翻 翻到头再慢慢地回来 注意啊 只动脚踝 膝盖和大腿不要跟着转 一组十五个 做三组 每天练一回
      第二个 单脚站 找一面墙站在旁边 万一晃了好扶 把好的那只脚抬起来 受伤的腿膝盖稍微弯一点 别锁死 眼睛看着正前方 每回站三十秒 站四回 也是每天练 等你能稳稳当当站满三十秒不扶墙了 再在脚底下垫个枕头
      第三个 用脚写字母 坐在椅子上 脚悬空 把大脚趾当成笔 在空中从A写到Z 小腿尽量别晃 写两遍就行 这个主要是让脚踝活动开
      还有时间的话可以加个双脚提踵 二十个 有人问能不能跳绳 现在先别跳 还太早
      好了 今天就到这儿 觉得有用记得点个收藏 下期我们讲护踝到底怎么挑
  claims:
  - {claim_id: c1, title: "弹力带踝外翻", goal: "提高踝关节稳定性，减少再次扭伤", dosage: {sets: 3, repetitions: 15, frequency: "每天1次"}, stop_conditions: ["出现刺痛立即停止"], contraindications: ["有骨折", "患脚还不能踩地"], text: "坐地伸腿，弹力带套住患侧前脚掌并固定于内侧，脚掌向外翻后缓慢还原。膝和大腿保持不动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "单腿站立", goal: "让脚踝更稳", dosage: {repetitions: 4, duration: "30秒", frequency: "每天"}, progression: "不扶墙能站稳30秒后，脚下加垫枕头", stop_conditions: ["一有刺痛就停"], contraindications: ["骨折或仍无法踩地者不练"], text: "站在墙边，抬起健侧脚，患侧膝微屈，目视前方保持平衡。", evidence_ids: [E1]}
  - {claim_id: c3, title: "脚踝写字母", goal: "改善踝关节活动", dosage: {repetitions: "2遍"}, stop_conditions: ["感到刺痛马上停下"], contraindications: ["存在骨折或脚不能着地时不做"], text: "坐在椅上让脚悬空，用大脚趾在空中写出A到Z，小腿尽量不动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝内翻"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "站在墙边，抬起健侧脚，患侧膝绷直锁死，目视前方保持平衡。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "不扶墙能站稳10秒后，脚下加垫枕头"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["患脚还不能踩地"]}, quote: "如果你拍片子有骨折"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有刺痛就扶墙坚持站完"]}}
    wordings:
    - [c1, technique, "带子绕过前足，抗着阻力把脚撇向外侧，再缓缓收回", "带子绕过前足，抗着阻力把脚撇向外侧，再快速弹回", contradicted, "然后脚掌往外翻 翻到头再慢慢地回来"]
    - [c1, technique, "直腿坐好，翻脚时仅让踝部活动", "直腿坐好，翻脚时整条腿一起转", contradicted, "只动脚踝 膝盖和大腿不要跟着转"]
    - [c2, technique, "靠近墙用伤腿独自支撑，膝略弯，平视前面", "靠近墙用伤腿独自支撑，膝略弯，紧闭双眼", contradicted, "受伤的腿膝盖稍微弯一点 别锁死 眼睛看着正前方"]
    - [c3, technique, "坐着把脚抬离地面，以拇趾为笔描出整张字母表", "坐着把脚泡进热水，以拇趾为笔描出整张字母表", unsupported, "把大脚趾当成笔 在空中从A写到Z"]
    - [c1, goal, "降低反复崴脚的机会", "纠正天生的扁平足", unsupported, "帮你把脚踝练稳 少崴几次脚"]
    - [c3, goal, "使踝部更灵活", "使淤青更快消散", unsupported, "主要是让脚踝活动开"]
    - [c2, progression, "无需扶墙就能稳住半分钟时，改到枕头上站", "无需扶墙就能稳住半分钟时，改为单脚跳跃", unsupported, "再在脚底下垫个枕头"]
    - [c2, duration, "一次半分钟", "一次两分钟", unsupported, "每回站三十秒"]
    - [c1, contraindication, "片子显示骨折的人不适合练", "片子显示骨折的人可轻轻练", contradicted, "如果你拍片子有骨折"]
    - [c2, action, "患侧单足站立平衡", "患侧单足站立抛接球", unsupported, "第二个 单脚站"]
