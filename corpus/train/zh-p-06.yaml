- id: zh-p-016
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "units/parkinson_home.json"
    text: |-
      {
        "主題": "巴金森氏症居家運動",
        "說明": "巴金森氏症會讓動作越來越小、越來越慢，病友自己卻常常沒有察覺。本單元希望藉由刻意放大的動作，減輕軀幹僵硬、加大步伐，並改善彎腰駝背的姿勢。",
        "項目": [
          {"名稱": "坐姿轉體", "做法": ["坐在穩固的椅子上，雙腳踩地", "兩手向前平舉合掌", "一手往側後方大大打開，眼睛跟著手走", "臀部不離開椅面，回正後換邊"], "份量": "每側10下"},
          {"名稱": "跨線踏步", "做法": ["在地上貼一條顯眼的膠帶", "單手扶桌，大聲數拍子", "抬高膝蓋跨過去，腳跟先著地", "再退回原位"], "份量": "每腳8下，2組", "進階": "連續一週都不會晃，再把步幅加大5公分"},
          {"名稱": "靠牆站直", "做法": ["腳跟離牆一個拳頭", "臀部和肩胛貼牆", "微收下巴，不要仰頭"], "份量": "維持1分鐘，3次"},
          {"名稱": "手指開合", "份量": "20下"}
        ],
        "通則": {"頻率": "每天2回", "強度": "自覺費力程度5到6分（滿分10分）", "提醒": ["選在服藥後約1小時、藥效最好的時候做", "旁邊要有家人陪伴", "轉身時繞小圈走，不要原地急轉"]},
        "不適用": ["無法自行站立", "意識混亂"],
        "應停止並就醫": ["站起來時頭暈", "跌倒", "不自主扭動明顯增加"],
        "製作單位": "神經內科衛教小組"
      }
  claims:
  - {claim_id: c1, title: "坐姿軀幹旋轉", goal: "減輕軀幹僵硬", dosage: {repetitions: "每側10下", frequency: "每天2回"}, stop_conditions: ["起身頭暈、跌倒或不自主扭動明顯變多時，停止並就醫"], contraindications: ["無法自行站立", "意識混亂"], text: "坐穩後雙手前舉合掌，一手向側後方大幅展開，視線跟隨，再回正換邊。宜在服藥後約1小時進行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跨線踏步", goal: "加大走路步伐", dosage: {sets: 2, repetitions: "每腳8下", intensity: "費力程度5-6分"}, progression: "連續一週不搖晃後，步幅增加5公分", stop_conditions: ["跌倒或站起時頭暈應停止並就醫", "不自主扭動明顯增加應停止並就醫"], contraindications: ["不能自己站立或意識不清者不適用"], text: "扶桌大聲數拍，抬膝跨過地上的膠帶，以腳跟落地後退回。需有家人在旁。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠牆站立", goal: "改善駝背", dosage: {repetitions: 3, duration: "1分鐘", frequency: "一天兩回"}, stop_conditions: ["若有跌倒、站起頭暈或異常扭動明顯增多，停做並看醫師"], contraindications: ["意識混亂者", "無法獨自站立者"], text: "腳跟離牆一拳，臀部與肩胛靠牆，下巴微收。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐穩後雙手前舉合掌，一手向側後方大幅展開，視線跟隨，再回正換邊。宜在藥效退掉時進行。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶桌大聲數拍，抬膝跨過地上的膠帶，以腳尖先落地後退回。需有家人在旁。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除手部顫抖"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "連續一週不搖晃後，步幅增加20公分"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "3分鐘"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "抗力球上負重轉體"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["若有跌倒、站起頭暈或異常扭動明顯增多，坐一下就可繼續"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["跌倒或不自主扭動明顯變多時，停止並就醫"]}, quote: "站起來時頭暈"}
    wordings:
    - [c1, technique, "屁股坐定，單臂往後張開，目光追著那隻手", "屁股坐定，單臂往後張開，目光固定看正前方", contradicted, "眼睛跟著手走"]
    - [c2, technique, "一手撐著桌子，邊喊節拍邊提膝越過標線", "兩手端著水杯，邊倒數邊提膝越過標線", unsupported, "單手扶桌，大聲數拍子"]
    - [c3, technique, "上背和屁股抵住牆面，下巴稍往內縮", "上背和屁股抵住牆面，下巴高高往上抬", contradicted, "微收下巴，不要仰頭"]
    - [c2, technique, "請家屬陪著，要轉向就小步繞過去", "請家屬陪著，要轉向就原地快速轉身", contradicted, "轉身時繞小圈走，不要原地急轉"]
    - [c3, goal, "讓前傾的體態挺一些", "讓說話的音量大一些", unsupported, "改善彎腰駝背的姿勢"]
    - [c2, goal, "每一步邁得更開", "每天的藥吃得更少", unsupported, "加大步伐"]
    - [c2, frequency, "每日兩遍", "每週兩遍", unsupported, "每天2回"]
    - [c1, intensity, "十分裡約五、六分累", "十分裡約九、十分累", unsupported, "自覺費力程度5到6分"]
    - [c2, stop_condition, "摔倒了或一起身就暈，要中止並看診", "摔倒三次以上才需要中止並看診", unsupported, "站起來時頭暈"]
    - [c3, contraindication, "神智混亂的病友不適合", "神智混亂的病友也適合", contradicted, "意識混亂"]
- id: zh-p-017
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "全髋置换术后康复路径"
    text: |-
      # 全髋关节置换（后外侧入路）术后康复
      ## 目的
      手术换掉了磨坏的关节，但走得好不好还要看锻炼。按本路径练习，是为了预防下肢血栓，恢复臀部和大腿的力量，尽早平稳地走路。
      ## 分期练习
      ### 术后第1至2周
      #### 股四头肌静力收缩
      - 平躺，手术侧的腿伸直，脚尖朝上。
      - 绷紧大腿前面的肌肉，把膝盖后方压向床面。
      - 保持5秒后放松。**每组15次，2组。**
      #### 踝泵
      - 用力勾脚再绷脚，膝盖不弯。**每次3分钟。**
      #### 夹臀
      - **每组20次。**
      ### 术后第3至6周
      #### 站立位髋后伸
      - 双手扶住助行器，好腿站稳。
      - 手术侧的腿保持伸直，慢慢向后抬一小段。
      - 上身不前倾，也不要塌腰。**每组10次，3组。**
      - 满6周且复查拍片正常后，可在脚踝处加弹力带。
      #### 扶助行器步行
      - 先推助行器，再迈患腿，最后好腿跟上。**每次10分钟。**
  - evidence_id: E2
    title: "全髋置换术后康复路径：须知"
    text: |-
      ## 各期通用
      所有练习每天3次，以轻度酸胀为限。三个月内屈髋不能超过90度，不能跷二郎腿；躺着时两腿之间夹一个枕头，下地要穿防滑鞋。
      ## 注意事项
      切口感染或已确诊下肢血栓者，不得做上述练习。
      ## 何时就医
      一旦发生以下情况，停止练习，立即去急诊：
      - 髋部突然剧痛
      - 两条腿变得不一样长
      - 小腿肿胀发硬
      - 突然气短

      关节外科病区　复查请提前一周预约
  claims:
  - {claim_id: c1, title: "股四头肌等长收缩", goal: "恢复大腿力量", dosage: {sets: 2, repetitions: 15, duration: "保持5秒", frequency: "每天3次"}, stop_conditions: ["髋部突发剧痛、双腿不等长、小腿肿硬或突然气短时，停止并立即急诊"], contraindications: ["切口感染", "已确诊下肢血栓"], text: "术后第1至2周，平躺伸直术侧腿，绷紧大腿前侧把膝窝压向床面，再放松。卧位时两腿间夹枕。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "踝泵", goal: "预防下肢血栓形成", dosage: {duration: "3分钟", frequency: "每日3次"}, stop_conditions: ["髋部突然剧痛或两腿长短不一时停止并去急诊", "小腿肿硬或突发气短时停止并去急诊"], contraindications: ["切口感染或确诊下肢血栓时不做"], text: "术后头两周，保持膝盖伸直，交替用力勾脚和绷脚。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "站姿后抬腿", goal: "增强臀部力量，帮助平稳行走", dosage: {sets: 3, repetitions: 10, intensity: "轻度酸胀为限"}, progression: "满6周且复查片子正常后，脚踝加弹力带", stop_conditions: ["突然气短、小腿肿胀变硬、髋部剧痛或腿长不等，马上停练看急诊"], contraindications: ["下肢血栓", "切口感染"], text: "术后第3至6周，扶助行器站稳，术侧腿伸直向后小幅抬起，上身保持直立。下地请穿防滑鞋。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后第1至2周，平躺伸直术侧腿，绷紧大腿前侧把膝窝压向床面，再放松。做完把术侧膝盖抱到胸口。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "在脚踝加弹力带增加阻力"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "站姿髋内收"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["切口感染时不做，确诊下肢血栓者应多做"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["髋部突然剧痛或两腿长短不一时停止并去急诊"]}, quote: "突然气短"}
    wordings:
    - [c1, technique, "腿放平，大腿使劲让腿弯往下贴，然后松劲", "腿放平，大腿使劲把整条腿举高，然后松劲", unsupported, "把膝盖后方压向床面"]
    - [c2, technique, "腿不打弯，脚尖使劲往回翘再往前压", "腿弯起来，脚尖使劲往回翘再往前压", contradicted, "用力勾脚再绷脚，膝盖不弯"]
    - [c3, technique, "抓稳助行架，开刀的腿直着往后送一点，腰背挺住", "抓稳助行架，开刀的腿直着往后送一点，上身往前趴", contradicted, "上身不前倾，也不要塌腰"]
    - [c1, technique, "躺卧时用枕头隔开双腿，不把腿交叠", "躺卧时拿掉枕头，把双腿交叠起来", contradicted, "躺着时两腿之间夹一个枕头"]
    - [c2, goal, "防止腿上的血管里结血块", "防止手术切口留下疤痕", unsupported, "预防下肢血栓"]
    - [c3, goal, "早日走得稳当", "早日恢复跑跳", unsupported, "尽早平稳地走路"]
    - [c3, frequency, "一天三遍", "一天六遍", unsupported, "所有练习每天3次"]
    - [c1, intensity, "最多只到有点酸胀", "至少要到酸胀难忍", contradicted, "以轻度酸胀为限"]
    - [c3, progression, "过了六周、片子也没问题，再套弹力带练", "过了三周、片子也没问题，再套弹力带练", unsupported, "满6周且复查拍片正常后"]
    - [c1, stop_condition, "胯部猛地剧痛或腿一长一短，停下直奔急诊", "胯部猛地剧痛或腿一长一短，躺一晚再看情况", contradicted, "两条腿变得不一样长"]
- id: zh-p-018
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "前庭康复操"
    text: |-
      # 前庭康复操（耳鼻喉科宣教）
      ## 这套操有什么用
      前庭神经炎的急性期过去以后，很多人转头时仍觉得发飘。越躲着不动，好得越慢。这套操可以帮助大脑重新适应，减轻转头时的头晕，让走路更稳。
      ## 练习方法
      ### 凝视稳定
      - **道具**：一张写着大字的卡片。
      - **做法**：坐好，把卡片举在一臂远、与眼同高的地方。眼睛盯住字，头向左右来回转动，卡片不动。字变模糊就把速度放慢。
      - **时间**：每次1分钟。
      - **加难度**：坐着做不再头晕后，改成站着做。
      ### 弯腰拾物
      - **做法**：坐在椅子上，把小球放在脚前。弯腰捡起来，坐直，等晕的感觉过去，再放回地上。眼睛一直睁着。
      - **次数**：8次。
      ### 转头行走
      - **做法**：在走廊里贴着墙往前走，每走三步把头转向一侧，左右交替，脚步不要停。
      - **时间**：每次3分钟。
      ### 并脚站立
      每次30秒。
      ## 总的要求
      各项每天练3次。练到轻微头晕是正常的，但不要超过3分（满分10分）。身边要有家人保护，练完坐着歇5分钟，不要马上开车。
      ## 注意事项
      颈椎不稳的人，以及正处在眩晕急性发作期的人，不能做这套操。
      ## 何时就医
      如果出现下面的表现，立刻停止并去急诊：
      1. 看东西成双
      2. 说话含糊
      3. 一侧手脚无力
      4. 听力突然下降
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "Reduce dizziness on head turns", dosage: {duration: "1 minute", frequency: "3 times a day"}, progression: "Do it standing once it no longer makes you dizzy sitting", stop_conditions: ["Stop and go to the emergency department for double vision, slurred speech, one-sided weakness or sudden hearing loss"], contraindications: ["Unstable cervical spine", "Acute vertigo attack"], text: "Sit holding a card at arm's length and eye level, and keep your eyes on it as you turn your head side to side. Sit and rest for 5 minutes afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated bend and pick-up", goal: "Help the brain readapt", dosage: {repetitions: 8, intensity: "dizziness no more than 3/10"}, stop_conditions: ["Double vision or slurred speech: stop and seek emergency care", "Weakness on one side or sudden hearing loss: stop and seek emergency care"], contraindications: ["Neck instability or an acute attack of vertigo"], text: "From a chair, bend to pick up a ball, sit up and let the dizziness pass, then put it back. Keep your eyes open.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Walking with head turns", goal: "Walk more steadily", dosage: {duration: "3 minutes", frequency: "three times daily"}, stop_conditions: ["Stop at once and go to emergency if you see double, slur your words, get weak on one side or suddenly lose hearing"], contraindications: ["Acute vertigo episode", "Cervical instability"], text: "Walk along a corridor wall, turning your head to alternate sides every three steps. Have a family member beside you.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From a chair, bend to pick up a ball, sit up and let the dizziness pass, then put it back. Keep your eyes closed."}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "dizziness up to 6/10"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Relieve tinnitus"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Do it on one leg on a cushion once it no longer makes you dizzy sitting"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Backward walking with head turns"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down and continue if you get double vision, slurred speech, one-sided weakness or sudden hearing loss"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Acute vertigo episode"]}, quote: "颈椎不稳的人"}
    wordings:
    - [c1, technique, "Fix on the letter and rotate your head while the card stays put", "Fix on the letter and move the card while your head stays put", contradicted, "头向左右来回转动，卡片不动"]
    - [c2, technique, "Reach down for the ball, come upright and wait to settle before returning it", "Reach down for the ball, come upright and toss it overhead before returning it", unsupported, "等晕的感觉过去"]
    - [c3, technique, "Stay near the wall and look left and right in turn without breaking stride", "Stay near the wall and halt each time you look left or right", contradicted, "左右交替，脚步不要停"]
    - [c3, technique, "Practise with a relative nearby and sit down for a while before any driving", "Practise with a relative nearby and feel free to drive straight afterwards", contradicted, "练完坐着歇5分钟，不要马上开车"]
    - [c1, goal, "Feel less giddy when you move your head", "Get fewer migraines when you read", unsupported, "减轻转头时的头晕"]
    - [c3, goal, "Improve stability on your feet", "Improve hearing in the bad ear", unsupported, "让走路更稳"]
    - [c2, frequency, "Three sessions every day", "Three sessions every week", unsupported, "各项每天练3次"]
    - [c1, progression, "Move from sitting to standing when seated practice causes no dizziness", "Move from sitting to standing while seated practice still causes dizziness", contradicted, "坐着做不再头晕后"]
    - [c2, stop_condition, "End the session and get emergency help if speech blurs or one side weakens", "End the session and wait a few days if speech blurs or one side weakens", contradicted, "一侧手脚无力"]
    - [c1, contraindication, "Not in the middle of an acute vertigo spell", "Fine in the middle of an acute vertigo spell", contradicted, "眩晕急性发作期"]
