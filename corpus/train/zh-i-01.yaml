- id: zh-i-001
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "src/data/tennisElbow.js"
    text: |-
      export const list = [{
        name: '腕伸肌离心训练',
        description: '坐在桌边，前臂平放，掌心朝下，手腕伸出桌沿。',
        steps: ['患手握一瓶500毫升的水', '用另一只手把它托到最高处', '松开帮忙的手', '默数4秒让手腕落下去'],
        keyPoints: ['抬起不靠患手', '前臂不离开桌面'],
        sets: 3, reps: 12,
        expectedEffect: '肌腱更能承受负荷',
        next: '连续一周无痛后换成1公斤哑铃'
      }, {
        name: '前臂伸肌牵伸',
        description: '手臂向前伸直，手指自然垂向地面。',
        steps: ['另一只手搭在手背上', '向身体方向轻轻带', '前臂外侧有拉扯感就停住'],
        tips: '很多人拉着拉着手肘就弯了',
        holdSeconds: 20, reps: 4,
        expectedEffect: '前臂不再紧绷'
      },
  - evidence_id: E2
    text: |-
      {
        name: '锤子转腕',
        description: '上臂夹在身侧，肘弯成直角，握住小锤的手柄中段。',
        steps: ['慢慢把掌心翻向天花板', '回到中间', '再翻向地面'],
        tips: '觉得重就往锤头那边握',
        sets: 2, reps: 10
      }];
      export const meta = {
        intro: '这一组写给拧毛巾、提水壶时肘外侧疼的人，目的是让你重新用得上这只手。',
        schedule: '隔天练一回',
        tips: ['开始前用热毛巾敷一敷肘部', '力道宁小勿大', '练的时候把护肘摘掉'],
        precautions: ['两周内打过封闭针的，整组先不要做', '肘部刺痛，停', '手指发麻，停', '关节肿起来了，也要停']
      };
  claims:
  - {claim_id: c1, title: "持水瓶慢放腕", goal: "提高肌腱的负荷耐受，恢复日常用手", dosage: {sets: 3, repetitions: 12, frequency: "隔日一次"}, progression: "一整周都不痛后改用1公斤哑铃", contraindications: ["两周内接受过封闭注射"], stop_conditions: ["出现肘部刺痛、手麻或关节肿胀时停止"], text: "先热敷肘部，再坐下把前臂掌心向下贴在桌上，由健手托起握着水瓶的患手，松手后缓慢下放，前臂始终不离桌。", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "直臂压腕拉伸", goal: "缓解前臂紧张", dosage: {duration: "保持20秒", repetitions: 4, intensity: "轻柔"}, contraindications: ["打封闭后未满两周"], stop_conditions: ["肘刺痛", "手指麻木", "关节肿"], text: "摘下护肘，手臂前伸、指尖下垂，用对侧手把手背轻轻带向自己，到前臂外侧有牵拉感为止，肘部全程伸直。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "持锤前臂旋转", dosage: {sets: 2, repetitions: 10, frequency: "隔天"}, regression: "吃力时握得离锤头近一些", contraindications: ["近两周打过封闭针"], stop_conditions: ["肘部刺痛、肿胀或手指发麻就不再继续"], text: "热敷后屈肘90度、上臂贴身，握着小锤缓缓把手心先转向上再转向下，不要用猛力。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现肘部刺痛或关节肿胀时停止"]}, quote: "手指发麻，停"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "戴好护肘，手臂前伸、指尖下垂，用对侧手把手背轻轻带向自己，到前臂外侧有牵拉感为止，肘部全程伸直。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肘部刺痛、肿胀或手指发麻就往锤头那边握着继续"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "前臂屈肌牵伸"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改用1公斤哑铃"}}
    wordings:
    - [c1, technique, "上抬交给好手完成，患手只负责握着水瓶慢慢往下放，前臂一直贴桌。", "上抬由患手自己完成，再握着水瓶慢慢往下放，前臂一直贴桌。", contradicted, "抬起不靠患手"]
    - [c2, technique, "热敷过后再拉，牵拉期间别让胳膊打弯。", "冰敷过后再拉，牵拉期间别让胳膊打弯。", contradicted, "拉着拉着手肘就弯了"]
    - [c3, goal, "帮助肘外侧疼痛者恢复患手的使用", "帮助肘内侧疼痛者消除手指麻木", unsupported, "重新用得上这只手"]
    - [c3, regression, "太沉时把手移近锤头", "太沉时把手移到柄的末端", contradicted, "觉得重就往锤头那边握"]
- id: zh-i-002
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🍗 周三腿日｜新手器械版"
    text: |-
      > 这一天的任务：把下肢基础力量打起来

      | 动作 | 组×次 | 歇 |
      |---|---|---|
      | 倒蹬 | 4×10 | 120秒 |
      | 坐姿腿屈伸 | 3×15 | 60秒 |
      | 坐姿髋外展 | 2×20 | 45秒 |

      ### 1️⃣ 倒蹬
      股四头 / 臀大肌
      后背和屁股贴死靠垫
      脚放踏板中间，跟肩一样宽
      打开保险
      往下放到膝盖差不多直角
      全脚掌蹬回去
      ❌ 顶端把膝盖锁死
      ❌ 用手推膝盖
      ### 2️⃣ 腿屈伸
      大腿前侧
      膝盖对准机器的转轴
      滚垫压在脚踝上方
      踢起来，顿一下，慢放
      ❌ 配重片砸得哐哐响
  - evidence_id: E2
    text: |-
      ### 3️⃣ 髋外展
      臀中肌
      坐满椅面，挡板贴着膝盖外侧
      两手抓把手
      腿往两边打开
      收回来的时候跟它较着劲
      ❌ 上身前后晃着借力

      ## 📌 碎碎念
      **热身**：先蹬几分钟单车，别一进门就上器械
      **重量**：每组做完还能再来两三个就对了，不追求力竭
      **呼吸**：发力吐气
      **频率**：一周1次
      **加重**：倒蹬连着两周都能做满，再加5公斤
      **🚨 收工信号**：膝盖里面锐痛；眼前发黑
      **🚫** 腰突正在发作的别碰倒蹬
      颈后杠铃深蹲这阶段不要练，等有人带再说
  claims:
  - {claim_id: c1, title: "器械腿举", goal: "增强股四头肌和臀肌", dosage: {sets: 4, repetitions: 10, rest: "2分钟", frequency: "每周1次"}, progression: "连续两周完成全部组次后加5公斤", contraindications: ["腰椎间盘突出发作期"], stop_conditions: ["膝内锐痛或眼前发黑时结束训练"], text: "骑车热身后背臀贴紧靠垫，双脚与肩同宽踩在踏板中部，屈膝至约90度再呼气蹬起，最高点膝盖留一点弯。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿器械伸膝", goal: "建立下肢基础力量", dosage: {sets: 3, repetitions: 15, rest: "1分钟", intensity: "留有余力，不到力竭"}, stop_conditions: ["膝关节锐痛", "眼前发黑"], text: "把膝关节对齐转轴、滚垫调到踝上，吐气伸直小腿并稍停，然后有控制地放下，不让配重片撞击。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿髋外展", dosage: {sets: 2, repetitions: 20, rest: "45秒"}, stop_conditions: ["膝盖锐痛或两眼发黑就停"], text: "充分热身后坐稳抓好把手，用膝外侧把挡板向两边推开，再抵着阻力慢慢合拢，躯干保持不动。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腰突正在发作的别碰倒蹬"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "骑车热身后背臀贴紧靠垫，双脚与肩同宽踩在踏板中部，屈膝至约90度再呼气蹬起，最高点把膝盖锁死。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰突发作期贴紧靠垫即可练"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿坐姿器械伸膝"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "60秒"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "强化臀中肌"}}
    wordings:
    - [c1, technique, "解开保险后下放，再用整个脚底把踏板推回，手不要去帮膝盖。", "解开保险后下放，再用脚尖把踏板推回，手不要去帮膝盖。", contradicted, "全脚掌蹬回去"]
    - [c3, technique, "向外开腿时呼气，上半身稳住不摇。", "向外开腿时屏气，上半身稳住不摇。", contradicted, "发力吐气"]
    - [c3, intensity, "选做完仍有余量的重量", "选每组都做到力竭的重量", contradicted, "不追求力竭"]
    - [c3, action, "器械坐姿开腿", "器械坐姿夹腿", unsupported, "腿往两边打开"]
- id: zh-i-003
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "护工阿姨的交班本：失智奶奶的白天"
    text: |-
      奶奶记不住事，可手脚还行
      让她白天动一动，就是图个晚上睡得踏实
      头一样是拍气球
      给她坐有扶手的椅子
      轮子的不行
      你坐她对面
      气球轻轻送到她胸前
      她拍回来就夸
      左手右手都让她用上
      别往高了扔，她会站起来够
      玩5分钟就收
      接不着就改成放桌上推
      第二样是坐着踩步
      放她爱听的老歌
      你先踩给她看
      左腿抬一下，右腿抬一下
      手扶着扶手
      她老爱往后瘫，提醒她坐正
      一条腿20下，这是练腿劲的
  - evidence_id: E2
    text: |-
      还有一样是走廊遛弯
      先带她上个厕所
      换上包脚后跟的鞋
      你走她旁边，让她挽着你
      别在前头拽她
      走到窗户那儿再折回来
      10分钟，一天2趟
      拍气球和踩步是一天1回
      下面几句三样都管
      一回只说一句话，说多了她乱
      都放在天黑以前
      不图累，悠着来
      发烧那天全免
      她要是烦了、推你手
      或者捂胸口
      或者喘得说不出话
      马上歇，别哄着接着做
      上个月试过让她自己爬楼梯，差点摔了，再也别试
      药在冰箱上头的盒子里，别让她看见
  claims:
  - {claim_id: c1, title: "坐位对拍气球", goal: "增加白天活动以改善夜间睡眠", dosage: {duration: "5分钟", frequency: "每天1次"}, regression: "接不到时改在桌面上推气球", contraindications: ["当天发热"], stop_conditions: ["老人烦躁抗拒、捂胸或喘得无法说话时立即休息"], text: "让老人坐在不带轮的扶手椅上，照护者面对面把气球轻送到她胸前，鼓励她两只手都参与拍回，不要抛高。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿踏步", goal: "锻炼腿部力量", dosage: {repetitions: "每侧20次", intensity: "轻松，不求疲劳"}, contraindications: ["发烧"], stop_conditions: ["烦躁或推手", "捂胸口", "喘到说不出话"], text: "配上熟悉的音乐先做示范，再让老人扶着扶手坐直、两腿轮流抬起，口令一次只给一句。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "陪同走廊散步", dosage: {duration: "10分钟", frequency: "每天2次"}, contraindications: ["发热当日"], stop_conditions: ["一旦不耐烦推人、手捂胸口或气喘难言就停下"], text: "安排在白天，如厕并换好包跟鞋后，让老人挽着身旁的照护者在走廊往返，不要从前方拉她。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["烦躁或推手", "喘到说不出话"]}, quote: "或者捂胸口"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "安排在天黑以后，如厕并换好包跟鞋后，让老人挽着身旁的照护者在走廊往返，不要从前方拉她。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["老人捂胸或喘得无法说话时立即休息，烦躁抗拒则哄着做完"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "独自爬楼梯"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "踩得稳了就站起来跟着老歌踩"}}
    wordings:
    - [c1, technique, "两人相对而坐，球送得低一些，免得老人起身去够。", "两人相对而坐，球送得高一些，引导老人起身去够。", contradicted, "别往高了扔"]
    - [c2, technique, "跟着歌左右交替抬腿，身子不要向后瘫靠。", "跟着歌双腿同时抬起，身子不要向后瘫靠。", contradicted, "左腿抬一下，右腿抬一下"]
    - [c2, goal, "让老人夜里睡得更安稳", "让老人的记忆力恢复", unsupported, "图个晚上睡得踏实"]
    - [c3, contraindication, "体温升高的日子不走", "发烧的日子少走一趟即可", contradicted, "发烧那天全免"]
- id: zh-i-004
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"course":"嗓子保养·教师版","description":"连上几节课就哑，多半是喉咙使了蛮劲。本课帮你用更省力的方式发声。","items":[
      {"title":"吸管吹水发声",
       "steps":["杯里装小半杯水","吸管插进水面下两指深","嘴唇包紧吸管","一边吹泡一边发“呜”","让气泡大小保持均匀"],
       "commonMistakes":["鼓腮帮","只吹气不出声"],
       "dose":"每次3分钟"},
      {"title":"打嘟",
       "steps":["双唇轻轻合上","送气让嘴唇抖起来","带上声音","从低音滑到高音再滑回来"],
       "tips":"抖不起来，可以用两根食指托住嘴角两边",
       "dose":"8遍",
       "expectedEffect":"气息更平稳"},
  - evidence_id: E2
    text: |-
      {"title":"哈欠叹气",
       "steps":["假装犯困，张嘴吸一口气","感觉喉结往下沉","顺势轻轻叹出一声“哈”"],
       "keyPoints":["舌头平放","肩膀不跟着抬"],
       "dose":"5遍",
       "expectedEffect":"松开喉部周围的肌肉"}],
      "general":{
       "when":"每天早晚各练一次",
       "tips":["练前喝几口温水","坐直或者站直","音量和平时聊天差不多，不要喊"],
       "precautions":["声带手术后还在禁声期的不能练","声带出血者不能练","越练越哑或喉咙疼，请停止"],
       "myth":"用气声说悄悄话并不能养嗓，不要拿它当练习"}}
  claims:
  - {claim_id: c1, title: "吸管水泡发声练习", goal: "学会省力发声", dosage: {duration: "3分钟", frequency: "每天2次"}, contraindications: ["声带术后禁声期", "声带出血"], stop_conditions: ["嘶哑加重或咽喉疼痛时停止"], text: "喝点温水后坐直，含紧浅插在水中的吸管，边发“呜”边吹出均匀的气泡，两颊不要鼓起。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "唇颤音", goal: "稳定气息", dosage: {repetitions: 8, intensity: "日常交谈的音量"}, regression: "嘴唇颤不起来时用食指托住两侧嘴角", contraindications: ["声带出血或术后仍需禁声"], stop_conditions: ["声音更哑", "喉痛"], text: "身体挺直，轻闭双唇用气流带动它们颤动，同时出声，让音高由低到高再回落。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "打哈欠后轻叹", goal: "放松喉周肌肉", dosage: {repetitions: 5, frequency: "早晚各一次"}, contraindications: ["声带手术后的禁声阶段", "声带出血"], stop_conditions: ["嗓子疼或越练越哑就别再练"], text: "像打哈欠那样张口吸气使喉部下沉，随后轻声叹出，过程中舌头放平、不耸肩。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["声带手术后的禁声阶段"]}, quote: "声带出血者不能练"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "喝点温水后坐直，含紧浅插在水中的吸管，不出声地吹出均匀的气泡，两颊不要鼓起。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["嘶哑加重或咽喉疼痛持续三天以上再停止"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹舌颤音"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "稳定气息，消除声带小结"}}
    wordings:
    - [c3, technique, "先用温水润喉，再借哈欠吸气、轻轻叹出去。", "先用温水润喉，再借哈欠吸气、大声喊出去。", contradicted, "练前喝几口温水"]
    - [c1, technique, "双唇包住管口持续出声，别把气含在腮帮里。", "双唇包住管口持续出声，把腮帮鼓圆。", contradicted, "鼓腮帮"]
    - [c2, goal, "减少讲课时喉咙的蛮力", "把音域拓宽一个八度", unsupported, "用更省力的方式发声"]
    - [c3, action, "哈欠式叹息发声", "气声悄悄话练习", contradicted, "哈欠叹气"]
- id: zh-i-005
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "🩹 跟腱缝合术后复健打卡（医生给的表）"
    text: |-
      ## 🥾 第3–6周（还穿着靴子）
      **目标**：别让腿上的肉掉太快
      - 直腿抬高　10个×3组
      - 脚趾抓放　20个
      - 侧躺抬腿　10个×2组

      ## 👟 第8–12周（脱靴）
      **目标**：把小腿的力气找回来
      - 坐姿提踵　15个×3组
      - 固定单车　10分钟，零阻力

      坐姿提踵我多写两句👇
      椅子高度让膝盖成直角
      两只脚平踩
      前脚掌不动
      脚后跟抬到能抬的最高
      慢慢落地
      我一开始总往小脚趾那边歪，被治疗师说了
      **加量**：第二天早上不肿，才在膝盖上放2公斤米袋
  - evidence_id: E2
    text: |-
      ## 💬 复查时记下来的
      **单车**怎么骑？
      座椅调高一点
      用脚后跟踩踏板，不是脚尖
      匀速，不站起来蹬
      **直腿抬高**要脱靴吗？
      不脱，穿着做
      **多久练一次？**
      单车每天1次，其他每天2次
      **练完呢？**
      躺下把脚垫得比心脏高

      ⚠️ **不管哪个阶段**
      伤口有渗液的时候不练
      脚后跟上面“啪”一下 → 停，去医院
      小腿肚又肿又烫 → 停，去医院
      🙅 台阶悬空压脚跟，12周内想都别想，跟腱拉长了就回不去了
      （下次复查记得带片子和医保卡）
  claims:
  - {claim_id: c1, title: "穿靴直腿抬高", goal: "减缓下肢肌肉萎缩", dosage: {sets: 3, repetitions: 10, frequency: "每天2次"}, contraindications: ["伤口渗液"], stop_conditions: ["跟腱处有断裂样声响或小腿肿胀发热时停止并就医"], text: "术后第3至6周穿着靴子仰卧，膝盖伸直把腿抬起再放下，练完躺着垫高患足。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位抬脚跟", goal: "恢复小腿肌力", dosage: {sets: 3, repetitions: 15}, progression: "次日晨起无肿胀再在膝上加2公斤米袋", contraindications: ["切口仍有渗液"], stop_conditions: ["脚跟上方啪的一声或小腿肿烫，停下去医院"], text: "第8至12周脱靴后，屈膝90度坐好，前脚掌踩住地面把脚跟尽量抬高再缓慢落下，脚不要向外侧歪。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "固定自行车", dosage: {duration: "10分钟", intensity: "不加阻力", frequency: "每天1次"}, contraindications: ["伤口渗液"], stop_conditions: ["小腿又肿又热或足跟上方突然作响时停止并就诊"], text: "术后第8至12周进行，把座椅略调高，坐着用足跟匀速踩踏，结束后将脚抬到高于心脏的位置。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "屈膝90度坐好，前脚掌踩住地面把脚跟尽量抬高再缓慢落下，脚不要向外侧歪。"}, quote: "第8–12周（脱靴）"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "术后第8至12周进行，把座椅略调高，坐着用脚尖匀速踩踏，结束后将脚抬到高于心脏的位置。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["伤口有渗液时穿着靴子可以练"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "站立单腿抬脚跟"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "次日晨起无肿胀再在膝上加8公斤米袋"}}
    wordings:
    - [c1, technique, "抬腿时保护靴留在脚上，做完把脚垫高。", "抬腿前先把保护靴脱掉，做完把脚垫高。", contradicted, "不脱，穿着做"]
    - [c2, technique, "双脚踩平后提起足跟，别让力量偏到小趾一侧。", "双脚踩平后提起足跟，把力量偏到小趾一侧。", contradicted, "总往小脚趾那边歪"]
    - [c3, goal, "重建小腿力量", "拉长跟腱", contradicted, "把小腿的力气找回来"]
    - [c3, stop_condition, "小腿肿热或跟腱处响了一声，立刻下车看医生", "小腿肿热或跟腱处响了一声，垫高脚歇一会再骑", contradicted, "小腿肚又肿又烫"]
- id: zh-i-006
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "miniprogram/pages/eye/config.js"
    text: |-
      const EYE = [
        { id: 'blink', name: '完整眨眼',
          description: '盯屏幕时人常常只眨一半。轻轻合上眼，等上下眼皮碰到，再稍稍挤一下，然后睁开。',
          keyPoints: ['眉毛和额头不使劲'],
          count: 10, remind: '每小时一次',
          expectedEffect: '让泪膜铺匀，眼睛没那么干' },
        { id: 'focus', name: '远近交替看',
          description: '走到窗边。竖起拇指，放在一臂远。先把指甲看清楚。再换到对面楼顶，也看清楚。这样算一轮。',
          keyPoints: ['两只眼都睁着', '看清了再换，不求快', '平时戴眼镜的戴着做'],
          count: 15, remind: '每天3次',
          expectedEffect: '调焦更灵活' },
  - evidence_id: E2
    text: |-
      { id: 'palm', name: '掌心捂眼',
          description: '两手搓到发热。手肘支在桌上。手心窝成小碗。扣在闭着的眼睛上。把光挡严。',
          keyPoints: ['手掌不碰眼球', '隐形眼镜先取下来'],
          seconds: 60, remind: '每天2次',
          precautions: '眼睛发红、有分泌物的不做本节' }
      ];
      const COMMON = {
        banner: '三个小练习，给看了一天屏幕的眼睛解解乏',
        tips: ['先洗手', '把手机扣过去', '脖子和肩膀松下来'],
        stop: ['眼球胀痛', '看东西成双', '眼前有闪光'],
        stopText: '有上面任何一条就退出练习',
        footer: '不能降低近视度数。请勿直视太阳。'
      };
  claims:
  - {claim_id: c1, kind: "habit", title: "充分闭合眨眼", goal: "减轻眼干", dosage: {repetitions: 10, frequency: "每小时1次"}, stop_conditions: ["眼胀痛、复视或闪光感时停止"], text: "放下手机、放松肩颈，轻闭双眼直到眼睑完全合拢，略挤一下再睁开，额头不要用力。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "远近调焦练习", goal: "缓解用屏后的视疲劳", dosage: {repetitions: "15轮", frequency: "每天3次"}, stop_conditions: ["眼球胀痛", "重影", "眼前闪光"], text: "在窗前睁着双眼，轮流注视一臂远的拇指和远处楼顶，每次看清后再切换，戴眼镜者不必摘下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "温掌敷眼", dosage: {duration: "1分钟", frequency: "每天2次"}, contraindications: ["眼红或有分泌物"], stop_conditions: ["出现眼球胀痛、视物成双或闪光就结束"], text: "洗手并摘掉隐形眼镜，搓热双手后撑肘，用空心掌罩住闭上的双眼遮光，不压到眼球。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["眼胀痛或复视时停止"]}, quote: "眼前有闪光"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "在窗前遮住一只眼，轮流注视一臂远的拇指和远处楼顶，每次看清后再切换，戴眼镜者不必摘下。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["眼红或有分泌物者洗手后可做"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "掌根揉按眼球"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c2, slice: invented_goal, support: contradicted, set: {goal: "缓解视疲劳并降低近视度数"}}
    wordings:
    - [c3, technique, "把洗净搓暖的手拱起来盖在眼前，肩颈放松。", "把洗净搓暖的手压紧在眼球上，肩颈放松。", contradicted, "手心窝成小碗"]
    - [c1, goal, "让久看屏幕的眼睛得到放松", "让眼睛调焦更灵活", unsupported, "眼睛解解乏"]
    - [c2, technique, "视线在指甲和远处建筑之间从容转换，以看清为准。", "视线在指甲和远处建筑之间尽快转换，不必看清。", contradicted, "看清了再换，不求快"]
    - [c1, action, "全眨眼训练", "快速半眨眼训练", unsupported, "完整眨眼"]
