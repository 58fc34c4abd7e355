- id: mixed-h-031
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "打完羽毛球肩膀酸？球友的场下功课"
    text: |-
      上个月俱乐部联赛，我连杀了三天球，结果连晾衣服都费劲。队医说，业余球友多半是前面练得太多、后面练得太少。下面是她留给我的作业👇

      ### 🏸 侧卧哑铃外旋
      **练什么**：增强肩袖后侧力量
      **怎么做**：持拍侧在上侧躺，腋下夹一条卷起的毛巾，屈肘90度，把前臂从肚子前转向天花板，毛巾不能掉。
      **练多少**：12～15次×3组，哑铃不超过2公斤，隔天练。

      ### 🏸 靠墙前臂上滑
      **练什么**：激活前锯肌
      **怎么做**：面朝墙，两条前臂竖着贴墙，边轻推墙边向斜上方滑，别耸肩。
      **练多少**：8～10次×2组。连续两周做完都不痛，再在手腕上套一根迷你弹力圈。
  - evidence_id: E2
    text: |-
      ### 🏸 抱臂横拉（打完球做）
      把持拍手臂横过胸前，另一只手托住肘部往身体方向带，肩膀沉下去。每次停20～30秒，做3次，放松肩后侧。

      评论区总有人问颈后推举，统一回复：肩膀已经不舒服的人别做，它只会把肩关节挤得更难受。至于吊单杠，隔壁场的老周天天吊，我没试过，不评价。

      ⚠️ **本文所有动作都适用**：练的时候肩里出现刺痛，或者手指发麻，马上停。半年内肩关节脱位过的球友不要练。
  claims:
  - {claim_id: c1, title: "侧卧哑铃外旋", goal: "增强肩袖后侧力量", dosage: {sets: 3, repetitions: 12, intensity: "哑铃不超过2公斤", frequency: "隔日一次"}, contraindications: ["半年内有肩关节脱位"], stop_conditions: ["肩部刺痛", "手指发麻"], text: "侧躺，持拍侧朝上，腋下夹住毛巾卷。肘弯成直角，将前臂由腹前向上转。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙前臂上滑", goal: "激活前锯肌", dosage: {sets: 2, repetitions: "8-10"}, progression: "连续两周练后无痛，可在手腕加迷你弹力圈", contraindications: ["半年内有肩关节脱位"], stop_conditions: ["肩部刺痛", "手指发麻"], text: "面对墙壁，双前臂竖直贴墙，轻推着墙滑向斜上方，避免耸肩。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "抱臂横拉", goal: "放松肩后侧", dosage: {repetitions: 3, duration: "每次保持25秒"}, contraindications: ["半年内有肩关节脱位"], stop_conditions: ["肩内刺痛或手指发麻时立即停止"], text: "打球后进行。持拍臂横放胸前，用对侧手托肘拉向身体，保持沉肩。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "哑铃4公斤"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "在手腕加迷你弹力圈"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后推举"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12-15"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩部刺痛"]}, quote: "手指发麻"}
- id: mixed-h-032
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好刚进直播间的师傅们点个关注啊 今天专门讲开网约车一坐十个钟头腰发僵怎么办 先说好 一定是车停稳了人下车再练 第一个站立后仰 两脚跟肩一样宽 两只手撑在后腰上 膝盖别弯 上身慢慢往后仰 到头停两秒就回来 做十下 一天来个四到六回 就是缓解久坐以后的腰部僵硬 有师傅问能不能使劲往后甩 不能啊 千万别甩 还有这个动作 查出来腰椎滑脱的不能做 椎管狭窄的也不能做 仰的时候要是疼往腿上窜 那就立刻停 听见没有
  - evidence_id: E2
    title: "司机收车五分钟（下）自动字幕"
    text: |-
      接着来第二个 扶车站姿大腿前侧拉伸 一只手扶住车 另一只手抓同一边的脚脖子 脚后跟往屁股上靠 两个膝盖并着 每条腿三十秒 各拉两遍 手够不着的呢你就拿条毛巾套住脚脖子 这个拉的时候膝盖疼就停 然后第三个是回家躺床上做的 仰卧左右倒膝 平躺 腿弯起来脚踩床 两个膝盖一块儿往左倒再往右倒 肩膀不要离开床 左右加起来一共二十下 也就是一边十下 每天晚上做一回 让腰背放松放松 好 有人问护腰垫买哪种 这个咱们明天再聊
  claims:
  - {claim_id: c1, title: "站立后仰", goal: "缓解久坐后的腰部僵硬", dosage: {repetitions: 10, duration: "末端停2秒", frequency: "每天4-6次"}, contraindications: ["腰椎滑脱", "椎管狭窄"], stop_conditions: ["疼痛向腿部放射时立即停止"], text: "停稳车、下车后再练。双脚与肩同宽，手撑后腰，膝盖伸直，缓慢向后仰再回正。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶车大腿前侧拉伸", dosage: {repetitions: "每侧2次", duration: "每侧30秒"}, regression: "手够不到时用毛巾套住脚踝", stop_conditions: ["膝盖疼痛"], text: "单手扶车站立，另一手握同侧脚踝，让脚跟靠近臀部，双膝并拢。", evidence_ids: [E2]}
  - {claim_id: c3, title: "仰卧左右倒膝", goal: "放松腰背", dosage: {repetitions: "每侧10次", frequency: "每晚1次"}, text: "屈膝平躺在床上，双膝一起轮流倒向两侧，肩部始终贴床。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎滑脱", "椎管狭窄者可照常练习"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "屈膝平躺在床上，双膝一起轮流倒向两侧，让对侧肩膀顺势抬离床面。"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
- id: mixed-h-033
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "雪季前六周体能安排"
    text: |-
      每年开板头两周是雪场医务室最忙的时候，不少人滑到下午腿就没劲了。下表按滑雪经验分两档，请对号入座，三个动作均为每周练3次。

      | 动作 | 目的 | 初学者 | 滑过三季以上者 | 要点 |
      |---|---|---|---|---|
      | 靠墙静蹲 | 提高大腿耐力 | 3组，每组30–40秒 | 4组，每组75秒 | 背贴墙，小腿垂直地面，屈膝不超过90° |
      | 侧弓步 | 加强侧向控制 | 2组，每侧8次 | 4组，每侧14次 | 向侧方跨一大步，臀部后坐，另一条腿伸直 |
      | 死虫式 | 稳定躯干 | 2组，每侧6次 | 3组，每侧12次 | 仰卧，对侧手脚同时放低，腰不离垫 |

      注：组间一律休息60–90秒。初学者靠墙静蹲能稳稳完成40秒后，每周增加5秒。
  - evidence_id: E2
    text: |-
      ……雪具店的固定器调校同样不能省，脱落值要按体重和水平来设，不要照搬朋友的数字。

      体能训练安全须知
      做任何一个动作时，如出现膝关节卡住、打软腿或头晕，应停止训练。膝关节正在肿胀的人不得参加本套训练。练后第二天大腿有些酸胀很常见，一般两三天会自行消退。体能好并不能代替头盔和教练，第一次上雪仍建议从魔毯区开始。
  claims:
  - {claim_id: c1, title: "靠墙静蹲（初学者）", goal: "提高大腿耐力", dosage: {sets: 3, duration: "每组30秒", rest: "组间60秒", frequency: "每周3次"}, progression: "能稳定完成40秒后，每周加5秒", contraindications: ["膝关节正在肿胀"], stop_conditions: ["膝关节卡住", "打软腿", "头晕"], text: "背部靠墙下蹲，小腿与地面垂直，膝盖弯曲不超过90°。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "侧弓步（初学者）", goal: "加强侧向控制", dosage: {sets: 2, repetitions: "每侧8次", rest: "组间90秒", frequency: "每周3次"}, contraindications: ["膝关节正在肿胀"], stop_conditions: ["膝关节卡住", "打软腿", "头晕"], text: "往旁边迈一大步并向后坐臀，对侧腿保持伸直。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "死虫式（初学者）", goal: "稳定躯干", dosage: {sets: 2, repetitions: "每侧6次", frequency: "每周3次"}, contraindications: ["膝关节正在肿胀"], stop_conditions: ["出现膝关节卡住、打软腿或头晕即停止训练"], text: "平躺，一侧手臂和对侧腿一起下放，腰部贴住垫子。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "每侧14次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能稳定完成40秒后，每周加20秒"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙静蹲（初学者）"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现膝关节卡住、打软腿或头晕时放慢速度做完"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减少腹部脂肪"}}
- id: mixed-h-034
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      { courseId: 'climb-care-02', courseName: '抱石后的前臂保养', intro: '爬完线路前臂又胀又硬，多半是抓握练得多、伸展练得少。',
        moves: [
        { name: '橡皮筋撑指', purpose: '强化手指伸肌', steps: ['五指并拢，把橡皮筋套在指尖外侧', '用力张开手指', '慢慢合拢，手腕保持平直'], sets: 3, reps: 20, restSeconds: 30, perWeek: 4, stopIf: '指根疼痛' },
        { name: '跪姿前臂屈肌拉伸', purpose: '缓解前臂内侧紧绷', steps: ['四点跪姿，手掌贴地，指尖朝向膝盖', '臀部缓慢后移，掌根不要抬起'], reps: 3, holdSeconds: 20, easier: '改为站着把手撑在桌面上做', notFor: ['腕管综合征'], stopIf: '手掌发麻' },
  - evidence_id: E2
    title: "moves/hammer-rotation.json"
    text: |-
      {"名称": "持锤前臂旋转", "作用": "增强前臂旋前旋后力量", "器材": "家用小锤一把", "步骤": "坐位，前臂放在大腿上，握住锤柄中段，让锤头缓慢倒向内侧，再倒向外侧，肘部不动", "组数": 2, "每组次数": "10-12", "进阶": "两组都能轻松完成时，把握持位置向锤柄末端移2厘米", "常见错误": ["借惯性一口气甩40次", "肩膀跟着转"], "停止信号": ["手腕小指侧疼痛", "伴有疼痛的弹响"], "编辑备注": "配图待补，视频沿用去年岩馆拍摄的版本"}
  claims:
  - {claim_id: c1, title: "Rubber-band finger extensions", goal: "Strengthen the finger extensors", dosage: {sets: 3, repetitions: 20, rest: "30 seconds", frequency: "4 times a week"}, stop_conditions: ["Pain at the base of the fingers"], text: "Loop a rubber band around your fingertips, spread the fingers, then close them slowly with the wrist straight.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Kneeling forearm flexor stretch", goal: "Ease inner forearm tightness", dosage: {repetitions: 3, duration: "20-second hold"}, regression: "Do it standing with your hands on a table", contraindications: ["Carpal tunnel syndrome"], stop_conditions: ["Numbness in the palm"], text: "On all fours, point your fingers toward your knees and ease your hips back, keeping the heels of the hands down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Hammer forearm rotations", goal: "Build pronation and supination strength", dosage: {sets: 2, repetitions: 10}, progression: "Once both sets are easy, move your grip 2 cm toward the end of the handle", stop_conditions: ["Pain on the little-finger side of the wrist", "Painful clicking"], text: "Sit with your forearm on your thigh and hold the hammer mid-handle. Tip it slowly inward, then outward, with the elbow still.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add a second rubber band after two weeks"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Hammer curls"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腕管综合征"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On all fours, point your fingers toward your knees and ease your hips back, letting the heels of the hands lift off the floor."}}
- id: mixed-h-035
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      校园体态健康读本 · 第三章                    27
      书包过重、趴桌写字是中学生含胸驼背的常见诱
      因。姿势性驼背在有意识挺胸时可以消失，通过
      锻炼多能改善。
      （一）俯卧 W 举  用于增强中背部肌力。俯卧，
      额头垫毛巾，两臂屈肘摆成 W 形，夹紧肩胛骨使
      手臂离开垫面，头不抬起。每次保持 3～5 秒，10
      次为一组，做 2 组，每周 4～5 天。
      （二）门框扩胸  用于牵伸胸前肌肉。两前臂抵住
      门框，肘与肩同高，一脚向前迈出小半步，不要塌
      腰。每次 15～20 秒，重复 4 次；单次最长不得
      超过 30 秒。手臂出现麻木应停止牵伸。
  - evidence_id: E2
    text: |-
      28                    第三章 常见不良体态
      （三）椅背胸椎伸展  用于改善胸椎活动度。坐在
      靠背高度齐肩胛下角的椅子上，双手托住后脑，以
      椅背上缘为支点向后伸展，椅脚不得离地。每回 6
      ～8 次，每日 2 回。有脊柱骨折史者禁做此项；
      后伸时如感头晕，须立即停止。
      图 3-9  椅背胸椎伸展示意
      有家长询问倒立能否纠正驼背，目前并无可靠依
      据。各校可结合大课间安排场地，并在每学期体检
      时留存侧面站姿照片，以便前后对照。
  claims:
  - {claim_id: c1, title: "俯卧W举", goal: "增强中背部肌力", dosage: {sets: 2, repetitions: 10, duration: "每次保持5秒", frequency: "每周4天"}, text: "趴好并用毛巾垫住额头，双臂呈W形，收紧肩胛把手臂抬离垫子，不要抬头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "门框扩胸", goal: "拉伸胸前肌肉", dosage: {repetitions: 4, duration: "每次15-20秒"}, stop_conditions: ["手臂麻木"], text: "双侧前臂靠在门框上，手肘与肩齐平，向前迈小半步，避免塌腰。", evidence_ids: [E1]}
  - {claim_id: c3, title: "椅背胸椎伸展", goal: "改善胸椎活动度", dosage: {repetitions: 8, frequency: "每天2次"}, contraindications: ["脊柱骨折史"], stop_conditions: ["后伸时头晕立即停止"], text: "选靠背与肩胛下角等高的椅子坐好，手托后脑，抵着椅背上缘向后伸展，椅脚保持着地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次45秒"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "俯卧Y举"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["后伸时头晕持续十分钟以上再停止"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "促进身高增长"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟练后双手各握一瓶矿泉水"}}
