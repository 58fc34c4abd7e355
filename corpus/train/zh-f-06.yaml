- id: zh-f-031
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "頭頸癌放射治療期間的張口與頸部運動"
    text: |-
      照過放射線的肌肉會慢慢纖維化，等到嘴巴張不開才練就太晚了。
      以下運動都在預防這件事。
      疊壓舌板
      牙關
      先量量看自己能張多大
      把幾片壓舌板疊在一起
      從側邊放進上下臼齒之間
      不要放在門牙
      就這樣含著
      30秒後拿出來
      重複5次
      放進去覺得鬆了，就再加一片
      牙齒會搖的人請勿使用
      下巴左右移
      嘴巴微微打開
      下排牙齒往右推
      回到中間
      再往左推
      頭不用跟著轉
      各10次
  - evidence_id: E2
    text: |-
      轉頭看肩
      頸部兩側
      坐正
      肩膀放下來
      慢慢看向右後方
      停10秒
      左邊也一樣
      每邊3次
      有人會連身體一起轉過去，那就拉不到了
      小叮嚀
      一天做4回
      對著鏡子比較不會歪
      開始前先用生理食鹽水漱口
      照射部位不可熱敷
      拉到緊緊的就好，不要痛
      請停止並告訴醫師：
      口腔流血不止
      下顎骨劇痛
      脖子皮膚破皮滲液
  claims:
  - {claim_id: c1, title: "壓舌板撐口", goal: "預防放療後牙關緊閉", dosage: {repetitions: 5, duration: "30秒", frequency: "每天4回"}, progression: "感覺變鬆時多疊一片。", contraindications: ["牙齒鬆動"], stop_conditions: ["口腔血流不止、下顎劇痛或頸部破皮滲液時，停止並告知醫師。"], text: "漱口後，將疊好的壓舌板放在後牙之間撐住。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "下顎側移", dosage: {repetitions: "每側10次", intensity: "緊而不痛"}, stop_conditions: ["口腔流血不止", "下顎骨劇痛", "頸部破皮滲液"], text: "照著鏡子，嘴微張，把下巴輪流移向兩側。頭保持不動。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "頸部旋轉伸展", goal: "減少頸部肌肉纖維化", dosage: {repetitions: "每側3次", duration: "10秒", frequency: "每天4回"}, stop_conditions: ["嘴裡出血止不住、下顎骨很痛或脖子破皮流水就停下告訴醫師。"], text: "放鬆肩膀坐好，緩緩把頭轉向一側停住，再換邊。軀幹朝前不動。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "牙齒會搖的人請勿使用"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["口腔流血不止", "頸部破皮滲液"]}, quote: "下顎骨劇痛"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "漱口後，將疊好的壓舌板放在門牙之間撐住。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "放鬆肩膀坐好，緩緩把頭轉向一側停住，再換邊。軀幹跟著轉過去。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["嘴裡出血止不住、下顎骨很痛或脖子破皮流水，漱口後繼續做。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["牙齒鬆動者少疊幾片即可"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "抗阻下顎側移"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "頸部側彎伸展"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善口乾"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "每天固定多疊一片。"}}
    wordings:
    - [c3, technique, "可看著鏡子檢查姿勢有沒有偏。", "可先熱敷照射過的脖子再轉。", contradicted, "對著鏡子比較不會歪"]
    - [c2, technique, "先以食鹽水清潔口腔。", "先把壓舌板含在臼齒間。", unsupported, "先用生理食鹽水漱口"]
    - [c2, technique, "下巴移到一邊，回正，再移到另一邊。", "下巴往前推，回正，再往後縮。", unsupported, "下排牙齒往右推"]
    - [c1, action, "被動張口伸展", "用力咬壓舌板", unsupported, "疊壓舌板"]
    - [c3, action, "左右轉頭", "頭部繞圈", unsupported, "轉頭看肩"]
    - [c2, goal, "防止電療後嘴巴越來越難張開", "防止電療後味覺越來越差", unsupported, "等到嘴巴張不開才練"]
    - [c3, goal, "伸展脖子左右的肌肉", "伸展脖子左右的肌肉並縮小腫瘤", partial, "頸部兩側"]
    - [c1, stop_condition, "下巴骨頭劇痛或嘴裡一直流血就停，告知醫師。", "下巴骨頭劇痛或嘴裡一直流血就抽掉一片再含。", contradicted, "請停止並告訴醫師"]
    - [c1, progression, "現有厚度不再緊時加一片。", "現有厚度不再緊時加三片。", unsupported, "就再加一片"]
    - [c3, intensity, "有緊繃感但不疼", "拉到有點疼", contradicted, "拉到緊緊的就好"]
- id: zh-f-032
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "儿童肱骨髁上骨折 拔针后康复安排"
    text: |-
      第一阶段（拔针后1～2周）
      目的
      找回肘关节屈伸
      消除孩子的恐惧
      活动度
      主动屈伸肘 10次
      桌面滚球 3分钟
      手
      握拳张手
      第二阶段（拔针后3～6周）
      目的
      恢复手臂力量
      能自己吃饭穿衣
      活动度
      主动屈伸肘 20次
      力量
      推墙俯卧撑 8次×2组
      拍气球
      进入条件：复查片子骨折线模糊
      暂不允许
      吊单杠
      提水桶拉直
      蹦床
  - evidence_id: E2
    text: |-
      家长最想问的，往往是要不要帮孩子使劲掰一掰。不要。这个年纪的关节，靠他自己动就能慢慢开，硬掰反而可能在肌肉里长出骨头来。
      所以表上列的那些，都让孩子自己出力。
      可以编成游戏，做完贴个小贴纸。
      先洗个温水澡或者泡一泡胳膊。
      孩子爱用歪身子、耸肩膀来偷懒，看见了提醒一句。
      至于多久来一回，一天三回足够。
      以不哭不闹、不喊疼为度。
      碰上这几样就别练了，带来门诊：
      肘部又肿又烫
      能动的角度反而变小
      小指发麻
      针眼还没长好的孩子，撑墙那个先不做。
  claims:
  - {claim_id: c1, title: "自主弯伸手肘", goal: "恢复肘部活动度", dosage: {repetitions: 10, frequency: "每天3回"}, stop_conditions: ["肘部肿烫、活动角度倒退或小指麻木时停练就诊。"], text: "拔针后1～2周，让孩子自己把胳膊弯起再伸直。家长不要帮着掰。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "桌上滚球", dosage: {duration: "3分钟", intensity: "不引起疼痛"}, stop_conditions: ["肘部又肿又烫", "活动角度变小", "小指发麻"], text: "拔针后头两周做。温水泡过手臂后，用手把球在桌上来回滚动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "墙面俯卧撑", goal: "增强手臂力量", dosage: {sets: 2, repetitions: 8, frequency: "每天3回"}, contraindications: ["针眼未愈合"], stop_conditions: ["手肘肿热、越练越伸不开或小指发麻就停下去门诊。"], text: "拔针后3～6周、复查骨折线模糊才开始。双手撑墙，屈肘靠近再推回。身体保持端正。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "拔针后3～6周开始。双手撑墙，屈肘靠近再推回。身体保持端正。"}, quote: "复查片子骨折线模糊"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肘部肿烫或小指麻木时停练就诊。"]}, quote: "能动的角度反而变小"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "拔针后1～2周，让孩子自己把胳膊弯起再伸直。到头时家长再帮着掰一下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "拔针后头两周做。冰水泡过手臂后，用手把球在桌上来回滚动。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手肘肿热、越练越伸不开或小指发麻就泡泡温水再练。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["针眼未愈合贴上敷料就能做"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "提水桶伸肘"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "地面俯卧撑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复肘部活动度，矫正肘内翻"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "做得轻松后改为单手推墙。"}}
    wordings:
    - [c2, technique, "滚的时候身子坐正，肩膀不抬。", "滚的时候歪着身子、抬起肩膀去够。", contradicted, "歪身子、耸肩膀来偷懒"]
    - [c1, technique, "当成游戏来做，完成后给点小奖励。", "手里提着重物来做，完成后给点小奖励。", unsupported, "可以编成游戏"]
    - [c3, technique, "推墙全靠孩子自己的力气。", "推墙时家长在背后往下压。", contradicted, "都让孩子自己出力"]
    - [c1, action, "肘关节主动活动", "肘关节被动扳压", contradicted, "主动屈伸肘"]
    - [c3, action, "站着撑墙推起", "靠墙倒立", unsupported, "推墙俯卧撑"]
    - [c2, goal, "让孩子敢动胳膊", "让孩子骨头长得更快", unsupported, "消除孩子的恐惧"]
    - [c3, goal, "帮助孩子恢复生活自理", "帮助孩子尽快玩蹦床", unsupported, "能自己吃饭穿衣"]
    - [c2, stop_condition, "胳膊肘发热肿大或小手指麻，停下来复诊。", "胳膊肘发热肿大或小手指麻满一周，再停下来复诊。", partial, "肘部又肿又烫"]
    - [c3, contraindication, "钢针留下的小口没愈合前不做。", "钢针留下的小口没愈合前减半做。", contradicted, "针眼还没长好的孩子"]
    - [c1, intensity, "孩子不觉得疼的程度", "孩子疼哭也要坚持", contradicted, "不哭不闹、不喊疼为度"]
- id: zh-f-033
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "行一陣就小腿痛？血管外科護士解答"
    text: |-
      問：醫生話我腳血管窄，點解仲叫我行多啲？
      答：聽落好矛盾，但下面的運動都是想你行得更遠才痛。
      最重要的叫「行行停停」。
      找一段平路，商場或者公園都可以。
      用平時的步速起步。
      小腿開始痠痛時，不用馬上停。
      到中等程度的痛才站定。
      等痛楚完全退去。
      再起步。
      不少街坊一有感覺就坐低，又或者死頂到行唔到，兩樣都不對。
      連休息在內，它每次要花30分鐘。
      一星期4次。
      能夠連續行10分鐘都不痛，便加快少少。
      問：落雨點算？
      答：留在家扶牆踮腳。
      兩隻腳跟一齊離地。
      慢慢落返。
      這個做15下，每日2次。
  - evidence_id: E2
    text: |-
      問：坐着有冇得做？
      答：可以踩腳踏器。
      放在椅子前面。
      頂住牆以免滑走。
      阻力調到最輕。
      用腳掌前半部踩。
      踩12分鐘左右。
      問：有咩要小心？
      答：無論揀哪一種：
      穿合腳的鞋和棉襪
      不要赤腳
      做完檢查腳底和趾縫
      腳上有潰瘍的，不可以做
      連躺着不動都腳痛的，也不可以做
      途中如果
      心口痛
      或者一隻腳突然又白又凍
      即刻停，叫救護車。
  claims:
  - {claim_id: c1, title: "间歇步行", goal: "延长无痛行走距离", dosage: {duration: "30分钟（含休息）", frequency: "每周4次"}, progression: "连走10分钟不痛后稍微提速。", contraindications: ["足部溃疡", "静息时也脚痛"], stop_conditions: ["胸痛或单脚突然苍白冰冷，立即停下叫救护车。"], text: "在平地按常速走到小腿中度疼痛，歇到不痛再走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "扶墙提踵", dosage: {repetitions: 15, frequency: "每天2次"}, contraindications: ["脚上有溃疡", "躺着不动也脚痛"], stop_conditions: ["胸痛", "一只脚突然发白发凉"], text: "穿好鞋袜，扶墙同时抬起两个脚跟再缓缓落下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位脚踏", goal: "提高步行耐受", dosage: {duration: "约12分钟", intensity: "最低阻力"}, contraindications: ["足部溃疡或静息痛"], stop_conditions: ["心口疼或一侧脚骤然变白变冷时停止并呼叫急救。"], text: "把脚踏器抵墙放稳，坐着用前脚掌蹬。结束后查看双脚。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["足部溃疡"]}, quote: "連躺着不動都腳痛"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心口疼时停止并呼叫急救。"]}, quote: "一隻腳突然又白又凍"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在平地按常速走到小腿痛得迈不开步，歇到不痛再走。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "光着脚，扶墙同时抬起两个脚跟再缓缓落下。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或单脚突然苍白冰冷，站定等它退去再走。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足部溃疡或静息痛者可以坐着踩"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "间歇爬坡步行"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "扶墙小腿拉伸"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "约30分钟"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "逐步稍微提速。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "清除血管里的斑块"}}
    wordings:
    - [c1, technique, "刚有点酸时先别坐下，再走一段。", "刚有点酸就马上坐下，不要再走。", contradicted, "一有感覺就坐低"]
    - [c2, technique, "练完看看脚掌和脚趾之间。", "练完用热水烫烫脚掌和脚趾。", unsupported, "做完檢查腳底和趾縫"]
    - [c3, technique, "器械靠墙固定，人坐在它后面的椅子上。", "器械靠墙固定，人站在踏板上。", contradicted, "頂住牆以免滑走"]
    - [c1, action, "走走歇歇训练", "走跑交替训练", unsupported, "行行停停"]
    - [c3, action, "椅前迷你单车", "户外骑单车", unsupported, "可以踩腳踏器"]
    - [c2, goal, "推迟走路时腿痛的出现", "消除夜间腿抽筋", unsupported, "想你行得更遠才痛"]
    - [c3, goal, "让每次能走的路更长", "让每次能走的路更长，免做手术", partial, "行得更遠才痛"]
    - [c2, stop_condition, "胸口痛或某只脚忽然冰白，停下打急救电话。", "胸口痛或某只脚忽然冰白，停下等明天门诊。", partial, "即刻停，叫救護車"]
    - [c1, progression, "十分钟无痛后走快一点。", "十分钟无痛后背上背包走。", unsupported, "便加快少少"]
    - [c3, intensity, "几乎不加阻力", "加到较大阻力", contradicted, "阻力調到最輕"]
- id: zh-f-034
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "胸段脊髓损伤·轮椅生活每日功课"
    text: |-
      今后肩膀就是你的腿。下面两项是为了保护肩膀，让它多用几十年。
      门框开胸
      胸前肌肉
      把轮椅停在门口
      一侧前臂贴上门框
      肘比肩略低
      上身慢慢转向另一边
      25秒
      换手
      每边3遍
      夹毛巾外转
      肩袖
      弹力带拴在门把手上
      侧对着门
      腋下夹一卷毛巾
      肘弯成直角
      小臂向外打开
      慢慢收回
      12遍
      毛巾掉了，说明胳膊跑了
      做满不费劲，就离门远一点
      肩关节脱位过的伤友跳过这项
  - evidence_id: E2
    text: |-
      前倾减压
      屁股没感觉，压坏了自己也不知道
      小轮转到朝前
      双手扶着桌子
      胸口往膝盖靠
      直到坐骨离开垫子
      待够2分钟
      坐轮椅期间每半小时一回
      以前教的双手撑起身体太费肩，现在不提倡了
      所有功课通用
      先拉手刹
      先看看尿袋满没满
      不要憋气
      马上停下、坐直并叫人的信号
      头一跳一跳地疼
      脸上潮红出汗
      鼻子突然堵了
  claims:
  - {claim_id: c1, title: "轮椅胸肌拉伸", goal: "保护肩关节", dosage: {repetitions: "每侧3遍", duration: "25秒"}, stop_conditions: ["搏动性头痛、面红出汗或突然鼻塞时立即停止，坐直并求助。"], text: "刹住轮椅，前臂抵着门框，身体缓缓转开，两侧轮流。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带肩外旋", goal: "加强肩袖", dosage: {repetitions: 12}, progression: "轻松完成后坐得离门更远。", contraindications: ["有肩脱位史"], stop_conditions: ["头部跳痛", "面部潮红出汗", "突然鼻塞"], text: "侧对固定点，屈肘向外拉带子再缓慢还原。上臂始终夹住毛巾。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "俯身臀部减压", goal: "预防压疮", dosage: {duration: "2分钟", frequency: "坐轮椅时每30分钟一次"}, stop_conditions: ["头跳着疼、脸红冒汗或鼻子忽然不通就停下，坐直叫人。"], text: "锁好轮椅，扶桌向前俯身，让臀部不再受压。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩关节脱位过的伤友"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["搏动性头痛或面红出汗时立即停止，坐直并求助。"]}, quote: "鼻子突然堵了"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "侧对固定点，屈肘向外拉带子再缓慢还原。上臂随之抬离毛巾。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "松开手刹，扶桌向前俯身，让臀部不再受压。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头跳着疼、脸红冒汗或鼻子忽然不通时，趴够时间再起来。"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有肩脱位史的人更应该做"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "双手撑起减压"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带肩内旋"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每半小时一回"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "轻松完成后坐得离门更近。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "保护肩关节，减轻腿部痉挛"}}
    wordings:
    - [c2, technique, "拉带子前先把轮椅刹死。", "拉带子前先把胸口靠向膝盖。", unsupported, "先拉手刹"]
    - [c1, technique, "手肘放在肩膀稍下方，身子朝反方向转。", "手肘举过头顶，身子朝反方向转。", contradicted, "肘比肩略低"]
    - [c3, technique, "俯身期间照常呼吸。", "俯身期间屏住呼吸。", contradicted, "不要憋气"]
    - [c1, action, "借门框拉伸前胸", "借门框做引体", unsupported, "门框开胸"]
    - [c3, action, "前趴式减压", "后仰翘轮减压", unsupported, "前倾减压"]
    - [c2, goal, "让肩膀经得起长年使用", "让双腿恢复知觉", unsupported, "让它多用几十年"]
    - [c3, goal, "避免臀部皮肤被坐坏", "拉开胸前的肌肉", unsupported, "压坏了自己也不知道"]
    - [c2, stop_condition, "头痛一阵阵跳或满脸通红冒汗，停下坐正喊人。", "头痛一阵阵跳或满脸通红冒汗，停下躺平喊人。", contradicted, "马上停下、坐直并叫人"]
    - [c2, contraindication, "肩膀脱过臼的不做。", "肩膀酸过的不做。", unsupported, "肩关节脱位过"]
    - [c3, frequency, "坐着时一小时两回", "坐着时两小时一回", unsupported, "每半小时一回"]
- id: zh-f-035
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "產後媽媽手（狹窄性肌腱滑膜炎）"
    text: |-
      說明: 整天虎口張開抱寶寶，拇指旁的肌腱就磨到發炎。這組運動要讓您抱孩子、擰奶瓶不再痛。
      運動:
      - 名稱: 包拇指下壓
        步驟:
        - 手像要跟人握手那樣伸出去
        - 拇指收進掌心
        - 其他四指輕輕包住
        - 手腕往小指那側垂下
        - 停15秒
        - 做4次
        常見錯誤:
        - 用另一隻手硬扳
      - 名稱: 橡皮筋開花
        部位: 拇指外展肌
        步驟:
        - 五指併攏成花苞
        - 套上一條橡皮筋
        - 撐開
        - 數三拍慢慢合起來
        - 做12次
        常見錯誤:
        - 讓橡皮筋把手指彈回去
        提示:
        - 休息時已經不痛才開始
        - 太輕鬆就套兩條
  - evidence_id: E2
    text: |-
      比運動更要緊的，其實是您一天要重複幾十遍的那個動作。
      我們叫它「捧抱」。
      手心朝上。
      拇指靠著食指。
      一手托屁股，一手托頭頸。
      靠前臂出力。
      每一次抱起寶寶都這樣做。
      至於前面那兩個運動：
      趁寶寶睡覺，一天3回
      護具先拿下來
      先溫敷一下手腕
      輕輕的就有效
      打完類固醇一週內不要做
      做的時候若有下列狀況，請停止並回診
      手腕像被電到
      拇指卡住伸不直
  claims:
  - {claim_id: c1, title: "拇指側肌腱伸展", goal: "減輕抱小孩時的手痛", dosage: {repetitions: 4, duration: "15秒", frequency: "每天3回"}, contraindications: ["類固醇注射後一週內"], stop_conditions: ["手腕有觸電感或拇指卡住時停止並回診。"], text: "把拇指握在拳內，手腕緩緩偏向小指側。不要用另一手加壓。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "橡皮筋撐指", goal: "強化拇指外展肌", dosage: {repetitions: 12, intensity: "輕柔"}, progression: "覺得太容易可加到兩條。", contraindications: ["剛打類固醇未滿一週"], stop_conditions: ["手腕像被電到", "拇指卡住伸不直"], text: "靜止時不痛了才做。指尖套上橡皮筋向外張開，再有控制地收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "掌心向上抱嬰", dosage: {frequency: "每次抱寶寶時"}, text: "拇指併攏、掌心向上，托住寶寶的頭頸和臀部，用前臂的力量抱起。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "指尖套上橡皮筋向外張開，再有控制地收回。"}, quote: "休息時已經不痛才開始"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手腕有觸電感時停止並回診。"]}, quote: "拇指卡住伸不直"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "把拇指握在拳內，手腕緩緩偏向拇指側。不要用另一手加壓。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "虎口張開、掌心向上，托住寶寶的頭頸和臀部，用前臂的力量抱起。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手腕有觸電感或拇指卡住時，戴上護具繼續做。"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["打完類固醇隔天就可以做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "橡皮球捏指"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "負重拇指側肌腱伸展"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每次抱寶寶前"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "減少寶寶溢奶"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "太輕鬆就套上橡皮筋做。"}}
    wordings:
    - [c2, technique, "合攏時要慢，別被皮筋拉著走。", "合攏時放鬆，讓皮筋把手指彈回。", contradicted, "讓橡皮筋把手指彈回去"]
    - [c1, technique, "脫掉護腕、把手腕敷暖再伸展。", "戴著護腕、把手腕敷暖再伸展。", contradicted, "護具先拿下來"]
    - [c3, technique, "兩手分別撐住寶寶的頭和屁股。", "兩手分別扣住寶寶的左右腋下。", contradicted, "一手托屁股，一手托頭頸"]
    - [c1, action, "握拇指尺偏伸展", "合掌伸腕", unsupported, "包拇指下壓"]
    - [c2, action, "手指抗阻張開", "手腕抗阻上翹", unsupported, "橡皮筋開花"]
    - [c2, goal, "讓照顧寶寶時手不再疼", "讓照顧寶寶時腰不再疼", unsupported, "抱孩子、擰奶瓶不再痛"]
    - [c1, goal, "緩解媽媽手", "緩解腕隧道症候群", unsupported, "產後媽媽手"]
    - [c2, stop_condition, "腕部一陣電麻或拇指卡著，就停下看醫師。", "腕部一陣電麻或拇指卡著，就換細一點的皮筋。", contradicted, "請停止並回診"]
    - [c2, progression, "一條沒感覺了就再加一條。", "一條沒感覺了就改用握力器。", unsupported, "太輕鬆就套兩條"]
    - [c1, intensity, "力道放輕", "力道越大越好", contradicted, "輕輕的就有效"]
- id: zh-f-036
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "糖友课堂：脚麻的老人怎么活动"
    text: |-
      今天这几个都坐着做
      图的就是脚上血脉通一点
      关节别发硬
      先来脚尖脚跟跷跷板
      坐椅子前边儿
      两脚放平
      脚尖抬
      放下
      脚跟抬
      放下
      哎那位大爷身子别跟着晃
      您看我这儿说了半天还没讲做多少
      它呀来回二十下
      第二个脚趾头抓毛巾
      毛巾铺地上
      先摸摸里头有没有硌人的东西
      脚跟钉住不动
      一点一点往回扒
      扒到头算一遍 来五遍
      扒不动的光蜷蜷脚趾也行
      脚趾有破口的这个别做
  - evidence_id: E2
    text: |-
      最后一个伸腿画圈
      一条腿抬平
      拿大脚趾当笔
      顺着八圈
      倒着八圈
      是脚脖子转 不是整条腿抡
      换腿
      有人问踩鹅卵石行不行 不行啊 扎破了您都不知道
      下面说的三个动作都算
      吃完饭一个钟头再做
      别空着肚子
      兜里揣两块糖
      一天两回
      做完拿小镜子照照脚底板
      要是心慌
      手抖
      冒虚汗
      赶紧停下测血糖
  claims:
  - {claim_id: c1, title: "坐位勾脚提踵", goal: "促进足部血液循环", dosage: {repetitions: 20, frequency: "每天2次"}, stop_conditions: ["心慌、手抖或出虚汗时立即停止并测血糖。"], text: "饭后一小时，坐着交替抬起脚尖和脚跟。上身保持稳定。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "足趾卷毛巾", dosage: {repetitions: 5, frequency: "每天2次"}, regression: "抓不动就只做屈趾。", contraindications: ["脚趾有伤口"], stop_conditions: ["心慌", "手抖", "冒虚汗"], text: "确认毛巾里没有异物，足跟不动，用脚趾把它逐步拉近。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "踝关节绕环", goal: "保持关节灵活", dosage: {repetitions: "每个方向8圈"}, stop_conditions: ["一旦心慌手抖或冒虚汗，就停下量血糖。"], text: "坐着伸出一条腿，只转动脚踝，正反方向都做后换边。练完检查足底。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "脚趾有破口的这个别做"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心慌或出虚汗时立即停止并测血糖。"]}, quote: "手抖"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "早晨空腹时，坐着交替抬起脚尖和脚跟。上身保持稳定。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐着伸出一条腿，用整条腿画圈，正反方向都做后换边。练完检查足底。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["一旦心慌手抖或冒虚汗，就含块糖接着做。"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脚趾有伤口的穿上袜子就能做"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "踩鹅卵石"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "站立勾脚提踵"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每个方向5圈"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进足部血液循环，修复受损神经"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "扒得轻松后在毛巾上压本书。"}}
    wordings:
    - [c2, technique, "练的时候随身备点糖果。", "练的时候把一条腿抬平。", unsupported, "兜里揣两块糖"]
    - [c1, technique, "只动脚，躯干不前后摇。", "躯干前后摇来带动脚。", contradicted, "身子别跟着晃"]
    - [c3, technique, "不要饿着肚子做。", "最好饿着肚子做。", contradicted, "别空着肚子"]
    - [c3, action, "转脚踝", "转膝盖", unsupported, "是脚脖子转"]
    - [c2, action, "用脚趾扒毛巾", "用脚趾夹弹珠", unsupported, "脚趾头抓毛巾"]
    - [c2, goal, "改善脚部血流", "改善脚部灰指甲", unsupported, "脚上血脉通一点"]
    - [c1, goal, "预防足踝僵硬", "预防足踝僵硬并减肥", partial, "关节别发硬"]
    - [c2, stop_condition, "手发抖或直冒虚汗就停，查一下血糖。", "手发抖或直冒虚汗就做完这五遍，再查血糖。", partial, "赶紧停下测血糖"]
    - [c2, regression, "拉不动毛巾时，单做脚趾弯曲。", "拉不动毛巾时，用手帮忙掰脚趾。", unsupported, "光蜷蜷脚趾也行"]
    - [c3, frequency, "每日两遍", "每小时一遍", unsupported, "一天两回"]
