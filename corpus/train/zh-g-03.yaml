- id: zh-g-013
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "直播回放：太极基本功 第5课（自动字幕）"
    text: |-
      各位拳友晚上好 能听见扣个一 今天先走猫步 就是太极步 手背在腰后 重心完全放到后腿 前脚再迈出去 脚跟先着地 慢慢踩平 身子不要忽高忽低 一趟10步 走4趟 这个是练虚实分明 走路不容易绊倒 走不稳的沿着墙边扶着走 然后云手 注意是腰带着手走 不是光划拉胳膊 上面的手不高过眉毛 眼睛跟着上手 左右加起来20次 肩和腰都能活动开 原地做顺了 不晃了 再配上横着开步
  - evidence_id: E2
    text: |-
      最后金鸡独立 旁边放把椅子 支撑腿别绷死 留一点弯 另一条腿提到大腿放平 每条腿15秒 做3回 长的是单腿的劲儿 耳石症这阵子正犯的 脚崴了没好的 别做独立 猫步云手天天练 独立一个礼拜三回 有位阿姨问下势 哎那个仆步下势您这岁数不要练 还有啊今天教的不管哪个 膝盖一疼或者觉得天旋地转 就停 坐下 别听人说疼是长功夫 谢谢老李送的小心心
  claims:
  - {claim_id: c1, title: "太极步", goal: "分清重心虚实，减少绊倒", dosage: {sets: 4, repetitions: "每趟10步", frequency: "每天"}, regression: "不稳时扶墙走", stop_conditions: ["膝痛或眩晕时停下坐好"], text: "双手背后，重心全部落在后腿再迈前脚。脚跟先落，身体高度保持不变。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "原地云手", goal: "活动肩部和腰部", dosage: {repetitions: "左右共20次", frequency: "每日练习"}, progression: "原地熟练且不摇晃后加上侧向开步", stop_conditions: ["膝盖疼", "天旋地转"], text: "以腰带动双臂，目光随上方的手移动，手不超过眉高。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "金鸡独立", dosage: {repetitions: 3, duration: "每侧15秒", frequency: "每周3次"}, contraindications: ["耳石症发作期", "踝扭伤未愈"], stop_conditions: ["一有膝痛或眩晕就停止并坐下"], text: "在椅子旁单腿站立，支撑膝微弯，另一腿抬到大腿水平。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["耳石症发作期"]}, quote: "脚崴了没好的"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝痛时停下坐好"]}, quote: "觉得天旋地转"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "双手背后，重心全部落在后腿再迈前脚。脚尖先落，身体高度保持不变。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "在椅子旁单腿站立，支撑膝绷直锁住，另一腿抬到大腿水平。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眩晕就停止并坐下，膝痛是长功夫，可以坚持"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["耳石症发作期扶着椅子可练", "踝扭伤未愈"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "闭眼金鸡独立"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仆步下势"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各20次"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增长单腿力量"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "加上侧向开步"}}
    wordings:
    - [c1, technique, "行进中身体不上下起伏。", "行进中身体随步子一起一伏。", contradicted, "身子不要忽高忽低"]
    - [c2, technique, "由转腰来带手。", "腰不动，只用胳膊划圈。", contradicted, "是腰带着手走"]
    - [c2, technique, "看着位置较高的那只手。", "看着位置较低的那只手。", contradicted, "眼睛跟着上手"]
    - [c1, action, "猫步慢行", "猫步倒退走", partial, "今天先走猫步"]
    - [c3, action, "提膝单腿站", "提膝蹬脚", unsupported, "最后金鸡独立"]
    - [c3, goal, "增强单腿支撑力", "增强记忆力", unsupported, "长的是单腿的劲儿"]
    - [c1, goal, "走路更不易被绊", "走路更不易被绊，骨密度更高", partial, "走路不容易绊倒"]
    - [c2, stop_condition, "感觉周围在转就坐下不练", "感觉周围在转就闭上眼接着练", contradicted, "觉得天旋地转 就停"]
    - [c1, regression, "脚下不稳可以手扶墙面", "脚下不稳可以加快步速", unsupported, "沿着墙边扶着走"]
    - [c3, duration, "左右腿各站15秒", "左右腿各站1分钟", unsupported, "每条腿15秒"]
- id: zh-g-014
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "照顾帕金森父亲第四年，几个真用得上的练习"
    text: |-
      > 以下都是康复科教的，都要在**吃药后起效的那段时间**练。

      **一、跨胶带走**
      走廊地上每隔40厘米贴一条彩色胶带，让他看着线、一步跨一条，我在侧后方跟着。每次10分钟，一天两次。对付小碎步很灵。脚粘在地上迈不动时不要拽他。
      走一周都不踩线了，间距放到50厘米。

      **二、大声发"啊"**
      坐直，深吸气，用平时两倍的音量拖长音，10遍，一天一次。练完说话清楚响亮些。嗓子哑了或者喉咙痛就停。声带息肉的不要练。
  - evidence_id: E2
    text: |-
      **三、坐着转身递球**
      同样等药起效再练。坐没有轮子的椅子，双脚踩地，两手捧球转向一侧递给身后的人，再从另一侧接回来。每个方向8次，2组，隔天练。躯干没那么僵，夜里翻身省力。转不过去就让接球的人站到侧面。做过腰椎融合的不做。

      **走路和递球时**，要是他说头发昏，或者身体不由自主扭得厉害，就停下来扶稳。
      倒着走我们试过一次差点摔，医生说在家不要练。
      （打赏已关闭，谢谢大家）
  claims:
  - {claim_id: c1, title: "地面标线跨步走", goal: "改善小碎步", dosage: {duration: "10分钟", frequency: "每天2次"}, progression: "一周不踩线后把间距加到50厘米", stop_conditions: ["头昏或不自主扭动明显时停下并扶稳"], text: "在药效起来后练。看着地上的胶带，每步跨过一条，家属跟在侧后方。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "大声长音练习", goal: "让说话更清晰洪亮", dosage: {repetitions: 10, intensity: "约平常两倍音量", frequency: "每天1次"}, contraindications: ["声带息肉"], stop_conditions: ["声音嘶哑", "咽喉疼痛"], text: "服药起效后进行。坐正深吸一口气，拉长声音发“啊”。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位转体传球", dosage: {sets: 2, repetitions: "左右各8次", frequency: "隔天一次"}, regression: "转不动时让对方站在身侧接球", contraindications: ["腰椎融合术后"], stop_conditions: ["头发昏或身体扭动得厉害就停"], text: "药物起效时练。坐稳在无轮椅子上，双手把球递向身后，再从另一边接回。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {text: "看着地上的胶带，每步跨过一条，家属跟在侧后方。"}, quote: "吃药后起效的那段时间"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["咽喉疼痛"]}, quote: "嗓子哑了"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在药效起来后练。看着地上的胶带，每步跨过一条，迈不动时家属往前拽一把。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "药物起效时练。坐稳在带轮转椅上，双手把球递向身后，再从另一边接回。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头发昏或身体扭动得厉害就扶着他做完"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有声带息肉也可以练"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒着走"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "站立转体传球"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 8}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "一周不踩线后把胶带换成50厘米的障碍物"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "让说话更清晰洪亮，减少流口水"}}
    wordings:
    - [c1, technique, "陪练的人走在他斜后方。", "陪练的人在走廊尽头等他。", contradicted, "我在侧后方跟着"]
    - [c3, technique, "两只脚都放在地面上。", "两只脚都抬离地面。", contradicted, "双脚踩地"]
    - [c2, technique, "把一个音尽量拉长。", "把音发得短而急促。", contradicted, "音量拖长音"]
    - [c1, action, "视觉提示步行", "节拍器提示步行", unsupported, "跨胶带走"]
    - [c3, action, "椅上转身递球", "椅上抛接球", unsupported, "坐着转身递球"]
    - [c3, goal, "减轻躯干僵硬，翻身更容易", "减轻手部震颤，写字更容易", unsupported, "夜里翻身省力"]
    - [c1, goal, "让步子不再细碎", "延缓疾病进展", unsupported, "对付小碎步很灵"]
    - [c2, stop_condition, "喉咙疼就不再发声", "喉咙疼就喝口水再喊", contradicted, "喉咙痛就停"]
    - [c3, contraindication, "腰椎做过融合手术者不练", "膝盖做过置换手术者不练", unsupported, "做过腰椎融合的不做"]
    - [c2, intensity, "声音明显大于平时", "声音轻如耳语", contradicted, "平时两倍的音量"]
- id: zh-g-015
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      program: 扁平足_儿童
      age: 6-12岁，柔软性平足
      items:
      - 名称: 缩足
        要领: [光脚坐好, 大脚趾根部和脚跟不离地, 把前脚掌往脚跟方向收, 脚趾不要抠地]
        保持: 5秒
        次数: {6-8岁: 6, 9-12岁: 12}
        目的: 激活足弓小肌肉
        进阶: 坐着能做到脚趾不蜷，再站着做
      - 名称: 脚趾捡弹珠
        要领: [坐位, 用脚趾夹起弹珠, 放进对侧的碗里]
        数量: 两脚一共20颗
        目的: 脚趾灵活性
        简化: 夹不住换成袜子团
  - evidence_id: E2
    text: |-
      - 名称: 夹球踮脚
        要领: [扶墙站, 两脚跟之间夹网球, 踮起时球不掉, 慢慢落下]
        组数: 2
        次数: 10
        频率: 每周4天
        目的: 加强胫骨后肌
        不做: [跟骨骨骺炎疼痛期]
      其余两项频率: 每天1次
      全部项目:
        排除: [僵硬性平足]
        叫停: 孩子喊脚内侧疼，或练完走路一瘸一拐
        不推荐: 用脚外侧缘走路
      备注: 矫形鞋垫另见 insole.yml
  claims:
  - {claim_id: c1, title: "短足训练", goal: "唤醒足弓内在肌", dosage: {repetitions: "6～8岁做6次", duration: "每次5秒", frequency: "每天1次"}, progression: "坐位做到脚趾不蜷曲后改为站位", contraindications: ["僵硬性平足"], stop_conditions: ["足内侧疼痛或练后跛行时停止"], text: "赤脚坐着，脚趾放松，把前掌向脚跟收拢。拇趾根和脚跟始终贴地。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "脚趾夹珠", dosage: {repetitions: "双脚合计20颗", frequency: "每日一次"}, regression: "夹不起来就改夹袜团", contraindications: ["僵硬性平足"], stop_conditions: ["脚内侧痛", "练后跛行"], text: "坐着用脚趾把弹珠夹到另一侧的碗中。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "足跟夹球提踵", goal: "强化胫骨后肌", dosage: {sets: 2, repetitions: 10, frequency: "每周4天"}, contraindications: ["跟骨骨骺炎正疼时", "僵硬性平足"], stop_conditions: ["孩子说脚内侧疼或练完走路跛就不再练"], text: "手扶墙，用两个脚跟夹住网球踮起，再缓缓放下。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["僵硬性平足"]}, quote: "跟骨骨骺炎疼痛期"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["脚内侧痛"]}, quote: "练完走路一瘸一拐"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "赤脚坐着，脚趾抠地，把前掌向脚跟收拢。拇趾根和脚跟始终贴地。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "手扶墙，用两个膝盖夹住网球踮起，再缓缓放下。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["足内侧疼痛或练后跛行超过一周时停止"]}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "6～8岁做12次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "脚外侧缘行走"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "台阶上足跟夹球提踵"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每只脚20颗"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "加强胫骨后肌"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "坐位做到脚趾不蜷曲后改为单脚站在软垫上"}}
    wordings:
    - [c1, technique, "脱掉鞋袜再练。", "穿好矫形鞋再练。", contradicted, "光脚坐好"]
    - [c3, technique, "踮起来时别让球滑落。", "踮起来时松开让球落下。", contradicted, "踮起时球不掉"]
    - [c2, technique, "夹起后送到对面一侧的碗里。", "夹起后用力甩向远处。", contradicted, "放进对侧的碗里"]
    - [c1, action, "足弓收缩练习", "足底滚球练习", unsupported, "名称: 缩足"]
    - [c2, action, "用脚捡玻璃珠", "用脚抓毛巾", unsupported, "脚趾捡弹珠"]
    - [c2, goal, "让脚趾更灵活", "让脚趾更灵活并纠正内八字", partial, "脚趾灵活性"]
    - [c3, goal, "提升胫后肌力量", "促进长高", unsupported, "加强胫骨后肌"]
    - [c3, stop_condition, "脚的内侧一疼就叫停", "脚的内侧疼哭了才叫停", partial, "孩子喊脚内侧疼"]
    - [c2, contraindication, "平足属僵硬型的孩子不适用", "平足属柔软型的孩子不适用", contradicted, "僵硬性平足"]
    - [c1, duration, "收住停五秒", "收住停二十秒", unsupported, "保持: 5秒"]
- id: zh-g-016
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "大体重从0开始跑｜Notion 笔记"
    text: |-
      ## 走跑交替
      - 1~3周：跑1分钟+走2分钟，循环6轮
      - 4周起：跑3分钟+走1分钟，循环5轮
      - 一周最多3次，不连着两天
      - 速度：能说完整句子
      - 小步子，脚落在身体正下方
      - 塑胶道 > 水泥地
      - 目的：把心肺底子打起来
      - BMI>32、痛风发作中 → 不跑
      - 胸口发紧 / 小腿骨上某一点痛 → 停跑就医
      - ~~变速冲刺~~ 教练说现阶段禁止
  - evidence_id: E2
    text: |-
      ## 跑前
      **前后摆腿**
      - 单手扶栏，上身不晃，幅度由小到大
      - 每条腿15下
      - 把髋活动开
      ## 不跑的日子
      **靠墙勾脚尖**
      - 背和屁股贴墙，脚往前挪一步，膝伸直
      - 脚跟不动，脚尖尽量抬，慢放
      - 20个×3组，每周2次
      - 练小腿前侧，少得胫骨痛
      - 3组都不酸了 → 脚再离墙远半步
      - 小腿前面胀硬、脚背发麻 → 停
      TODO：查一下椭圆机 / 买心率带
  claims:
  - {claim_id: c1, title: "跑走结合", goal: "建立心肺基础", dosage: {sets: "前三周6轮", intensity: "能完整说话的速度", frequency: "每周不超过3次"}, progression: "第4周起改为跑3分钟、走1分钟，共5轮", contraindications: ["BMI高于32", "痛风发作期"], stop_conditions: ["胸部发紧或胫骨有固定痛点时停跑并就医"], text: "步幅放小，让脚落在身体下方，优先选塑胶跑道。", evidence_ids: [E1]}
  - {claim_id: c2, kind: "mobility", title: "扶栏摆腿", goal: "跑前活动髋关节", dosage: {repetitions: "每侧15次"}, text: "一手扶稳，腿前后摆动并逐渐加大幅度，躯干保持稳定。", evidence_ids: [E2]}
  - {claim_id: c3, title: "靠墙抬脚尖", dosage: {sets: 3, repetitions: 20, frequency: "每周2次"}, progression: "做完3组不酸后，双脚再前移半步", stop_conditions: ["小腿前侧胀硬或足背麻木就停"], text: "背臀靠墙、双膝伸直，以脚跟为支点抬高脚尖再慢慢落下。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸部发紧时停跑并就医"]}, quote: "小腿骨上某一点痛"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["小腿前侧胀硬就停"]}, quote: "脚背发麻"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "步幅放大，让脚落在身体前方，优先选塑胶跑道。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "一手扶稳，腿前后摆动且一开始就摆到最大，躯干保持稳定。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸部发紧或胫骨有固定痛点时走2分钟再跑"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["BMI高于32者在塑胶道上可以跑", "痛风发作期"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "变速冲刺跑"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "靠墙踮脚尖"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "预防胫骨痛"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "第2周起改为跑3分钟、走1分钟，共5轮"}}
    wordings:
    - [c1, technique, "尽量在塑胶地面而非水泥地上跑。", "尽量在水泥地而非塑胶地面上跑。", contradicted, "塑胶道 > 水泥地"]
    - [c3, technique, "膝盖不要弯。", "膝盖弯到九十度。", contradicted, "膝伸直"]
    - [c2, technique, "摆腿时上半身别跟着动。", "摆腿时上半身跟着俯仰。", contradicted, "上身不晃"]
    - [c2, action, "站姿前后荡腿", "站姿左右荡腿", partial, "前后摆腿"]
    - [c3, action, "倚墙勾脚", "倚墙单腿负重勾脚", partial, "靠墙勾脚尖"]
    - [c3, goal, "加强小腿前部，预防胫骨疼痛", "加强小腿后部，预防跟腱疼痛", unsupported, "练小腿前侧"]
    - [c1, goal, "打好有氧基础", "打好有氧基础，一个月减十斤", partial, "把心肺底子打起来"]
    - [c3, stop_condition, "脚面麻了就别做了", "脚面麻了就抖抖脚做完", contradicted, "脚背发麻"]
    - [c1, contraindication, "痛风正发作时不能跑", "尿酸偏高就不能跑", unsupported, "痛风发作中"]
    - [c1, intensity, "可以边跑边聊天", "喘到只能蹦单字", contradicted, "能说完整句子"]
- id: zh-g-017
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "坐骨神经滑动（坐位）"
    text: |-
      【步骤】坐高凳，双脚悬空，手放背后。伸直患侧膝盖的同时抬头；屈膝放下的同时低头。来回要连贯，末端不停留。
      【剂量】10个来回，每日3次。只到刚有牵扯感。
      【作用】降低神经敏感，减轻腿后侧放射痛。
      【进阶】三天内症状没有反跳，伸膝时加上勾脚。
      【禁忌】会阴麻木；大小便控制异常。
      【终止】疼痛往脚的方向跑得更远。
  - evidence_id: E2
    title: "俯卧肘撑"
    text: |-
      【步骤】先平趴适应，再把两肘放到肩正下方撑起上身。髋部贴床，腰和臀完全放松，目视前下方。
      【剂量】每次2分钟，白天每3小时1次。
      【作用】让腿部症状向腰部集中。
      【退阶】撑不起来，胸下垫枕头趴着。
      【禁忌】椎管狭窄；峡部裂。
      【终止】腿麻加重，或脚背抬不起来。
      【易混】不是平板支撑，不要把肚子抬离床面。
  - evidence_id: E3
    title: "圆木式翻身起床"
    text: |-
      屈双膝，肩和骨盆像一根木头一样同时转向床边；小腿先垂下去，上面的手推床坐起。每次起床都这样做，可避免腰部扭转受力。切忌仰卧起坐式起床。条目维护：脊柱组
  claims:
  - {claim_id: c1, title: "坐姿神经滑动", goal: "减轻腿后放射痛", dosage: {repetitions: 10, intensity: "刚感到牵扯即可", frequency: "每天3次"}, progression: "三天无症状反跳，可在伸膝时勾脚", contraindications: ["会阴部麻木", "大小便控制异常"], stop_conditions: ["疼痛向足部扩散时停止"], text: "坐在高凳上，伸患膝时抬头，屈膝时低头，动作连续不停顿。", evidence_ids: [E1]}
  - {claim_id: c2, title: "趴位肘支撑伸腰", goal: "使腿部症状回缩到腰部", dosage: {duration: "2分钟", frequency: "白天每3小时一次"}, regression: "撑不起时改为胸下垫枕俯卧", contraindications: ["椎管狭窄", "峡部裂"], stop_conditions: ["腿更麻了或抬不起脚背就停下"], text: "俯卧，以肩下方的双肘支起上身，髋不离床，腰臀放松。", evidence_ids: [E2]}
  - {claim_id: c3, kind: "habit", title: "整体翻身起床", dosage: {frequency: "每次起床"}, text: "弯起双膝，肩与骨盆一起转成侧卧。先放下小腿，再用手推床坐起。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["会阴部麻木"]}, quote: "大小便控制异常"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腿更麻了就停下"]}, quote: "脚背抬不起来"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在高凳上，伸患膝时低头，屈膝时抬头，动作连续不停顿。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "弯起双膝，先转肩再转骨盆成侧卧。先放下小腿，再用手推床坐起。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["疼痛向足部扩散时减小幅度继续"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎管狭窄者垫枕后可做", "峡部裂"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "俯卧两头起"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐式起床"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3分钟"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "白天每3小时一次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "使腿部症状回缩到腰部，增强腰肌力量"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "三天后在伸膝时勾脚"}}
    wordings:
    - [c1, technique, "腿伸直后马上收回，不保持。", "腿伸直后保持住，充分拉伸。", contradicted, "末端不停留"]
    - [c2, technique, "屁股和腰都别使劲。", "屁股和腰都要夹紧。", contradicted, "腰和臀完全放松"]
    - [c3, technique, "靠位于上方的那只手撑床起身。", "靠家人拉脖子起身。", unsupported, "上面的手推床坐起"]
    - [c1, action, "坐位坐骨神经松动", "坐位股神经松动", unsupported, "坐骨神经滑动"]
    - [c2, action, "俯卧前臂撑起", "俯卧直臂撑起", partial, "俯卧肘撑"]
    - [c3, goal, "起身时不让腰受扭", "起身时锻炼腹肌", unsupported, "避免腰部扭转受力"]
    - [c1, goal, "让神经不那么敏感", "让突出的椎间盘回纳", unsupported, "降低神经敏感"]
    - [c2, stop_condition, "下肢麻木比之前重就终止", "双下肢都完全麻木才终止", partial, "腿麻加重"]
    - [c2, regression, "支不起来就在胸口下放个枕头", "支不起来就在小腿下放个枕头", unsupported, "胸下垫枕头趴着"]
    - [c1, intensity, "略有牵拉感就够了", "拉出明显麻痛才够", contradicted, "只到刚有牵扯感"]
- id: zh-g-018
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      val postpartumWeek7 = listOf(
        Move(title = "快速收缩盆底", cue = "像突然憋住尿那样收紧，立刻完全松开；大腿和臀不使劲",
             reps = 10, timesPerDay = 3, why = "咳嗽打喷嚏时不漏尿",
             warn = "不要在小便时练；盆底高张、留置尿管者不做"),
        Move(title = "脚跟滑行", cue = "仰卧屈膝，呼气收小腹，一侧脚跟贴着垫子滑远，吸气收回；骨盆不动",
             repsEachSide = 8, sets = 2, timesPerDay = 1, why = "恢复深层腹肌控制",
             levelUp = "腹直肌间距小于两指后，脚跟离垫做"),
  - evidence_id: E2
    text: |-
      // 哺乳姿势相关
        Move(title = "毛巾卷开胸", cue = "浴巾卷成筒，顺着脊柱竖放，躺上去，头也要有支撑，两臂向两侧摊开",
             holdMin = 3, timesPerDay = 2, why = "缓解喂奶后含胸背酸", levelDown = "肩前太紧就在手臂下垫枕头")
      )
      const val GATE = "本组动作均须产后42天复查通过后开始"
      const val STOP = "出血增多，或阴道有下坠感：停止全部练习，联系医生"
      val BLOCKED = setOf("卷腹", "开合跳") // 本阶段禁止
      // FIXME 安卓12 计时器后台被杀
  claims:
  - {claim_id: c1, title: "快速凯格尔", goal: "减少咳嗽、喷嚏时漏尿", dosage: {repetitions: 10, frequency: "每天3次"}, contraindications: ["盆底肌张力过高", "留置导尿管", "排尿时不练"], stop_conditions: ["出血变多或有阴道坠胀感时停练并联系医生"], text: "产后42天复查合格再开始。迅速收紧盆底后立即彻底放松，臀腿不用力。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧滑脚跟", dosage: {sets: 2, repetitions: "每侧8次", frequency: "每天1次"}, progression: "腹直肌分离不足两指后，改为脚跟悬空", stop_conditions: ["出血增多", "阴道下坠感"], text: "通过42天复查后练。呼气收腹并把一只脚跟沿垫面推远，吸气时收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "mobility", title: "躺浴巾卷扩胸", goal: "减轻哺乳后的含胸和背酸", dosage: {duration: "3分钟", frequency: "每天2次"}, regression: "肩前侧过紧时用枕头垫高手臂", stop_conditions: ["出血增加或阴道下坠就停止并咨询医生"], text: "须先通过产后42天复查。把浴巾卷沿脊柱纵向垫好，仰躺并向两边展开手臂。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "呼气收腹并把一只脚跟沿垫面推远，吸气时收回。"}, quote: "须产后42天复查通过后开始"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["留置导尿管", "排尿时不练"]}, quote: "盆底高张"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "须先通过产后42天复查。把浴巾卷横着垫在腰下，仰躺并向两边展开手臂。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "产后42天复查合格再开始。迅速收紧盆底后立即彻底放松，臀腿一起夹紧。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出血增加或阴道下坠就改为每天一次"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["盆底肌张力过高", "留置导尿管", "排尿时也可以练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧卷腹"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "阴道哑铃凯格尔"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "腹直肌分离不足四指后，改为脚跟悬空"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减轻哺乳后的含胸和背酸，增加奶量"}}
    wordings:
    - [c2, technique, "滑腿时骨盆保持稳定。", "滑腿时骨盆跟着前后摇。", contradicted, "骨盆不动"]
    - [c3, technique, "别让头悬着。", "让头悬在卷筒外后仰。", contradicted, "头也要有支撑"]
    - [c1, technique, "每收一下都要全部放掉。", "每收一下只放掉一半。", contradicted, "立刻完全松开"]
    - [c1, action, "盆底肌快收快放", "盆底肌持续收紧", partial, "快速收缩盆底"]
    - [c2, action, "单侧足跟滑动", "双腿同时足跟滑动", partial, "脚跟滑行"]
    - [c2, goal, "找回腹部深层肌肉的控制", "淡化妊娠纹", unsupported, "恢复深层腹肌控制"]
    - [c1, goal, "打喷嚏时能控住尿", "打喷嚏时能控住尿，并使子宫复位", partial, "咳嗽打喷嚏时不漏尿"]
    - [c2, stop_condition, "下身有坠感就停练问医生", "下身有坠感连续几天再停练问医生", partial, "阴道有下坠感"]
    - [c3, regression, "肩前绷得厉害可把胳膊垫高", "肩前绷得厉害可手握哑铃下压", unsupported, "在手臂下垫枕头"]
    - [c3, duration, "躺三分钟", "躺十五分钟", unsupported, "holdMin = 3"]
