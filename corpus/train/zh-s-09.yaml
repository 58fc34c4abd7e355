- id: zh-s-025
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "骨质疏松运动干预项目概要"
    text: |-
      本项目面向骨量减少或骨质疏松、能够独立行走的中老
      年人，为期半年，目的是延缓骨量流失，增强背部和腿
      部力量。所有动作每周练3天。
      第一期（第1-2个月）
      弹力带扩胸 12次×2组；髋铰链 10次×2组。
      第二期（第3-4个月）
      俯卧背伸 8次×3组，小幅度；
      扶椅弓步 每侧6次×2组。
      第三期（第5-6个月）
      踮脚落跟 20次×2组，手扶稳；爬楼梯 5分钟。
      进入第三期须同时满足：近半年没有骨折，
      单脚能站10秒。
      各期均应避免弯腰弓背和用力扭转脊柱。
      练后酸痛超过两天，下次减少次数。
      突然出现腰背剧痛，应停止练习并尽快就医。
      新发椎体压缩骨折者禁止参加。
      项目不收取费用，辖区居民可凭身份证到一楼服务台登记，
      报名时请带上最近一次的骨密度检查报告。活动室的开放
      时间见大厅公告栏，记录本由家庭医生团队统一发放。
      社区卫生服务中心慢病管理手册　第18页
  claims:
  - {claim_id: c1, title: "Hip hinge", goal: "Strengthen the back and legs", dosage: {sets: 2, repetitions: 10, frequency: "3 days a week"}, stop_conditions: ["If soreness lasts over two days, do fewer next time", "Stop and seek care promptly for sudden severe back pain"], contraindications: ["New vertebral compression fracture"], text: "With soft knees and a straight back, push your hips backward to tip the trunk forward, then stand tall. Do this in months 1-2.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone back extension", goal: "Build back strength", dosage: {sets: 3, repetitions: 8, frequency: "3 days a week"}, progression: "Enter phase 3 only with no fracture in the past six months and a 10-second single-leg stand", stop_conditions: ["If soreness lasts over two days, do fewer next time", "Stop and seek care promptly for sudden severe back pain"], contraindications: ["New vertebral compression fracture"], text: "Lie face down and lift your head and chest a little off the mat, then lower. Start in months 3-4.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Heel drops", goal: "Slow bone loss", dosage: {sets: 2, repetitions: 20, frequency: "3 days a week"}, stop_conditions: ["If soreness lasts over two days, do fewer next time", "Stop and seek care promptly for sudden severe back pain"], contraindications: ["New vertebral compression fracture"], text: "Holding a support, rise onto your toes and let your heels drop to the floor. This is for months 5-6.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With straight knees, round your back and roll down to touch your toes, then stand tall. Do this in months 1-2."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie face down and arch your head and chest as high off the mat as possible, then lower. Start in months 3-4."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Holding a support, rise onto your toes and let your heels drop to the floor. This is for months 1-2."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Holding a support, jump off a step and land on your heels with locked knees. This is for months 5-6."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Enter phase 3 once you can stand on one leg for 10 seconds"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with a new vertebral compression fracture"]}}
    wordings:
    - [c1, technique, "Fold forward at the hips with a long spine and come back upright.", "Fold forward at the hips with a barbell on your back and come back upright.", unsupported, "髋铰链"]
    - [c2, technique, "On your stomach, use the back muscles to raise the upper body slightly.", "On your back, use the stomach muscles to curl the upper body slightly.", contradicted, "俯卧背伸"]
    - [c3, technique, "Steady yourself, go up on tiptoe, then come down onto the heels.", "Steady yourself, rock back on the heels, then tap the toes down.", unsupported, "踮脚落跟"]
    - [c2, technique, "It comes in during the third and fourth months.", "It comes in during the first two weeks.", contradicted, "第二期（第3-4个月）"]
    - [c3, technique, "Save it for the last two months of the programme.", "Start it in the second month of the programme.", contradicted, "第三期（第5-6个月）"]
    - [c2, progression, "Move up if fracture-free for half a year and able to balance on one foot for ten seconds", "Move up if fracture-free for one month and able to balance on one foot for ten seconds", contradicted, "进入第三期须同时满足：近半年没有骨折"]
    - [c1, stop_condition, "Trim the repetitions next session when aching goes past two days", "Trim the repetitions and carry on when severe back pain strikes", contradicted, "练后酸痛超过两天，下次减少次数"]
    - [c3, goal, "Lose bone more slowly", "Replace osteoporosis medication", unsupported, "延缓骨量流失"]
    - [c1, frequency, "on three days each week", "on every day of the week", unsupported, "所有动作每周练3天"]
    - [c3, repetitions, "twenty per set", "fifty per set", unsupported, "踮脚落跟 20次×2组"]
- id: zh-s-026
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "校隊腿後肌拉傷回場流程"
    text: |-
      本流程供防護員與選手使用，適用第一、二級拉傷；肌腱完全斷裂者不適用，應轉介骨科。
      一、保護期（傷後第1-2週）
      目標：在不痛的範圍內維持肌肉活動。
      俯臥屈膝 15下×2組，每天1次，不加重量。健身車 10分鐘，每天1次。
      二、肌力期（傷後第3-5週）
      目標：恢復腿後肌力量。
      單腳硬舉 每側10下×3組，每週3次，徒手。抗力球勾腿 12下×2組，每週3次。
      三、回場期（傷後第6週起）
      目標：降低再次拉傷的機率。
      北歐式腿後彎舉 5下×2組，每週2次。加速跑 40公尺×6趟，每週2次。
      進入肌力期：走路不跛，且按壓傷處不痛。
      進入回場期：慢跑不痛，且肌力達健側九成。
      通則：隔天大腿後側明顯緊繃，下次減一組。出現尖銳刺痛或新的瘀青，立即停止並回報防護員。
      每次訓練內容請登錄於傷害紀錄表，由防護員彙整後交給教練，器材用畢請歸回原位。
      體育室運動防護組
  claims:
  - {claim_id: c1, title: "俯臥屈膝", goal: "在無痛範圍內保持肌肉活動", dosage: {sets: 2, repetitions: 15, frequency: "每天1次"}, progression: "走路不跛且傷處無壓痛，進入肌力期", stop_conditions: ["隔天腿後明顯緊繃，下次少一組", "尖銳刺痛或新瘀青時立即停止並告知防護員"], contraindications: ["肌腱完全斷裂"], text: "趴著，大腿貼床，彎曲膝蓋把腳跟帶向臀部，再慢慢放下。傷後第1-2週進行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "單腳硬舉", goal: "找回腿後肌的力量", dosage: {sets: 3, repetitions: "每側10下", frequency: "每週3次", intensity: "徒手"}, progression: "慢跑不痛且肌力達健側90%，進入回場期", stop_conditions: ["隔天腿後明顯緊繃，下次少一組", "尖銳刺痛或新瘀青時立即停止並告知防護員"], contraindications: ["肌腱完全斷裂"], text: "單腳站立、膝蓋微彎，背打直從髖部前傾，另一腿向後伸，再回到直立。傷後第3-5週開始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "北歐式腿後彎舉", goal: "預防再度拉傷", dosage: {sets: 2, repetitions: 5, frequency: "每週2次"}, stop_conditions: ["隔天腿後明顯緊繃，下次少一組", "尖銳刺痛或新瘀青時立即停止並告知防護員"], contraindications: ["肌腱完全斷裂"], text: "跪姿請同伴壓住腳踝，身體保持一直線慢慢向前倒，最後用手撐地。傷後第6週起才做。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "趴著，膝蓋打直，從髖部把整條腿抬離床面，再慢慢放下。傷後第1-2週進行。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "單腳站立、手提壺鈴，背打直從髖部前傾，另一腿向後伸，再回到直立。傷後第3-5週開始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "跪姿請同伴壓住腳踝，身體保持一直線慢慢向後仰，最後用手撐地。傷後第6週起才做。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "跪姿請同伴壓住腳踝，身體保持一直線慢慢向前倒，最後用手撐地。傷後第2週起就做。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "慢跑不痛便進入回場期"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "走路不跛就進入肌力期"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    wordings:
    - [c1, technique, "臉朝下躺好，把小腿往上勾起再放平。", "臉朝下躺好，綁上沙包把小腿往上勾起再放平。", contradicted, "俯臥屈膝"]
    - [c2, technique, "一腿支撐，上身與後腿像蹺蹺板一樣放平再立起。", "一腿支撐，另一腿往前伸直，屈膝蹲到底再立起。", unsupported, "單腳硬舉"]
    - [c3, technique, "雙膝跪地、腳跟固定，靠大腿後側煞車讓軀幹緩緩前傾。", "雙膝跪地、腳跟固定，完全放掉力氣讓軀幹直接摔下。", contradicted, "北歐式腿後彎舉"]
    - [c2, technique, "受傷後第三到第五週的肌力期練。", "受傷後頭兩週的保護期練。", contradicted, "肌力期（傷後第3-5週）"]
    - [c3, technique, "等到第六週的回場期再排入。", "提早在第三週的肌力期排入。", contradicted, "回場期（傷後第6週起）"]
    - [c2, progression, "輕鬆跑不會痛、力量有好腳的九成，才進最後一期", "輕鬆跑不會痛、力量有好腳的一半，就進最後一期", contradicted, "慢跑不痛，且肌力達健側九成"]
    - [c3, stop_condition, "第二天腿後繃得很緊，下回拿掉一組", "第二天腿後繃得很緊，下回多補一組", contradicted, "隔天大腿後側明顯緊繃，下次減一組"]
    - [c3, goal, "比較不容易又拉傷", "增加垂直跳的高度", unsupported, "降低再次拉傷的機率"]
    - [c1, repetitions, "一組十五下", "一組五下", unsupported, "俯臥屈膝 15下×2組"]
    - [c2, intensity, "不拿任何重物", "拿體重一半的槓鈴", contradicted, "徒手"]
- id: zh-s-027
  lang: zh-Hans
  tags: [handout, table]
  evidence:
  - evidence_id: E1
    title: "司机收车后拉伸课程一览"
    text: |-
      一天开车十来个小时，髋部和后背最容易发紧。车队请康复师排了这套课，目的是改善髋部和胸背的柔韧性。每天收车后做一遍，一张垫子就够。
      第一阶段（第1-2周）
      仰卧4字拉伸｜每侧30秒｜2次
      婴儿式｜60秒｜1次
      第二阶段（第3-4周）
      半跪髂腰肌拉伸｜每侧20秒｜3次｜别挺腰
      仰卧抱膝｜15秒｜5次
      第三阶段（第5周起）
      侧卧开书式｜每侧8次｜2组
      下犬式｜10秒｜4次
      换阶段的条件：本阶段已练满两周，并且拉伸时没有疼痛。
      师傅们请注意：有牵拉感就行，不要弹振。第二天被拉的地方还疼，下次幅度小一点。腿上出现过电样的麻痛，立刻停止。做过髋关节置换的不要练这套动作。
      这张表会贴在休息室门口，示范视频已经发到车队群里，没收到的师傅请找班组长。月底安全例会上康复师还会再来一趟，大家有问题可以当面问。
      垫子可到调度室领取，每人一张。
  claims:
  - {claim_id: c1, title: "仰卧4字拉伸", goal: "提高髋部柔韧性", dosage: {repetitions: 2, duration: "每侧30秒", frequency: "每天1遍"}, progression: "练满两周且拉伸时不痛，再换下一阶段", stop_conditions: ["第二天拉伸部位仍疼，下次减小幅度", "腿部过电样麻痛时立刻停止"], contraindications: ["髋关节置换术后"], text: "仰卧屈膝，把一侧脚踝搭在对侧大腿上，抱住下面那条腿拉向胸口。第1-2周做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "半跪髂腰肌拉伸", goal: "让髋部不那么紧", dosage: {repetitions: 3, duration: "每侧20秒", frequency: "每天1遍"}, stop_conditions: ["第二天拉伸部位仍疼，下次减小幅度", "腿部过电样麻痛时立刻停止"], contraindications: ["髋关节置换术后"], text: "单膝跪地，另一脚踩在前方，上身直立把髋部前移，到后腿髋前侧有牵拉感。第3-4周开始。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧卧开书式", goal: "改善胸背部的柔韧性", dosage: {sets: 2, repetitions: "每侧8次", frequency: "每天1遍"}, stop_conditions: ["第二天拉伸部位仍疼，下次减小幅度", "腿部过电样麻痛时立刻停止"], contraindications: ["髋关节置换术后"], text: "从第5周起，侧躺屈膝、双臂前伸相叠，上面的手臂带着胸口向后打开，再合回来。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "仰卧，把一条腿伸直举高，用毛巾套住脚掌拉向胸口。第1-2周做。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "单膝跪地，另一脚踩在前方，上身直立把髋部一下一下向前弹压。第3-4周开始。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "从第1周起，侧躺屈膝、双臂前伸相叠，上面的手臂带着胸口向后打开，再合回来。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "从第5周起，侧躺屈膝、双臂前伸不动，上面的膝盖向天花板打开，再合回来。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "练满两周就换下一阶段"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧60秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "防止开车时犯困"}}
    wordings:
    - [c1, technique, "躺着跷起二郎腿，脚踝架在另一膝上方，把双腿往怀里带以拉开臀部。", "躺着跷起二郎腿，脚踝架在另一膝上方，让工友踩住膝盖往下压。", unsupported, "仰卧4字拉伸"]
    - [c2, technique, "摆成跪姿弓步，收紧臀部，重心缓缓往前送。", "摆成跪姿弓步，使劲挺腰，上身尽量往后仰。", contradicted, "半跪髂腰肌拉伸"]
    - [c3, technique, "侧身躺好，两膝并拢不动，上侧手像翻书页一样划到身后。", "侧身躺好，两膝并拢不动，上侧手握着哑铃猛甩到身后。", unsupported, "侧卧开书式"]
    - [c2, technique, "放在第三、四周的第二阶段。", "放在第一、二周的第一阶段。", contradicted, "第二阶段（第3-4周）"]
    - [c3, technique, "前四周练完以后再加它。", "第一周练完以后就加它。", contradicted, "第三阶段（第5周起）"]
    - [c1, progression, "这一段做够十四天、拉的时候也不疼，才往后换", "这一段做够三天、拉的时候也不疼，就往后换", contradicted, "本阶段已练满两周，并且拉伸时没有疼痛"]
    - [c2, stop_condition, "拉过的部位隔天还痛，下回别拉那么深", "拉过的部位隔天还痛，下回要拉得更深", contradicted, "第二天被拉的地方还疼，下次幅度小一点"]
    - [c3, goal, "让上背活动更柔软", "让血压降下来", unsupported, "改善髋部和胸背的柔韧性"]
    - [c2, duration, "左右各停二十秒", "左右各停十秒", unsupported, "半跪髂腰肌拉伸｜每侧20秒"]
    - [c1, contraindication, "换过髋关节的人别做", "换过髋关节的人也可以做", contradicted, "做过髋关节置换的不要练这套动作"]
