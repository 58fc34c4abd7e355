- id: zh-i-025
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "store/modules/wristCast.js"
    text: |-
      state: () => ({
        intro: '桡骨远端骨折。拆石膏只是一半，另一半是把手腕重新用起来。',
        inCast: [{
          name: '握拳张手',
          description: '手举到比心脏高。五指张到最大。再握到指尖碰着石膏。手腕不参与。',
          reps: 20, freq: '醒着时每小时1次',
          expectedEffect: '手指消肿'
        }, {
          name: '拇指对指',
          description: '大拇指先去碰食指，然后中指、无名指、小指，每回都围成一个圆圈。',
          tips: '够不着小指就先碰到无名指为止',
          rounds: 5, freq: '每天4次'
        }],
  - evidence_id: E2
    text: |-
      afterCast: [{
        name: '桌沿屈伸腕',
        unlock: '石膏已拆，片子显示愈合',
        description: '小臂搁在桌上，下面垫条毛巾。手悬在外头。往上翘。再往下垂。两头都停一下。',
        keyPoints: ['手里不拿东西', '小臂别抬', '不要让家人帮着硬掰'],
        reps: 12, hold: '5秒', freq: '每天3次',
        expectedEffect: '腕关节活动范围变大'
      }],
      tips: ['有一点酸胀是正常的', '肩膀别端着', '三个月内不要用这只手撑床起身'],
      precautions: ['手指发紫、发凉或者麻木时，停止并马上回医院']
      })
  claims:
  - {claim_id: c1, title: "抬手抓握练习", goal: "减轻手指肿胀", dosage: {repetitions: 20, frequency: "清醒时每小时1次"}, stop_conditions: ["手指青紫、冰凉或麻木时停止并立即就医"], text: "石膏固定期间把手举过心脏水平，手腕不动，五指充分张开再握拢，肩部放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "拇指逐一对指", dosage: {repetitions: "5轮", frequency: "每天4次"}, regression: "碰不到小指时做到无名指即可", stop_conditions: ["手指变紫、变凉、发麻就停下回医院"], text: "戴着石膏时，用拇指从食指到小指依次相碰，每次都捏成圆形。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "主动腕屈伸", goal: "增加腕关节活动度", dosage: {repetitions: 12, duration: "两端各停5秒", frequency: "每天3次"}, stop_conditions: ["出现手指发紫、发凉或麻木应停练并马上就诊"], text: "拆除石膏且影像确认愈合后，前臂贴在垫了毛巾的桌面上，空手伸出桌沿自行上抬和下垂，不让别人强扳。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手指变紫、变凉就停下回医院"]}, quote: "或者麻木时"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "石膏固定期间把手垂到心脏以下，手腕不动，五指充分张开再握拢，肩部放松。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指有一点发紫、发凉或麻木是正常的，可以继续"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "持哑铃腕屈伸"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "扩大腕关节活动范围"}}
    wordings:
    - [c3, technique, "只让手上下动，前臂留在桌上，不耸肩。", "前臂跟着手一起抬离桌面，不耸肩。", contradicted, "小臂别抬"]
    - [c1, technique, "抬高患手，手指开合到最大范围。", "抬高患手，手指开合时连手腕一起屈伸。", contradicted, "手腕不参与"]
    - [c1, goal, "帮助手指退肿", "加快骨痂生长", unsupported, "手指消肿"]
    - [c2, action, "拇指轮流捏四指", "拇指抗阻外展", unsupported, "拇指对指"]
- id: zh-i-026
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🏸 羽毛球打完肘疼膝疼？先把场下功课补上"
    text: |-
      俱乐部教练发的，说是**少受伤、到位快**全靠这些不拿球的练习。

      **🧭 六点步法**
      站在场地中间
      先做个小小的启动跳
      去一个角，比划一下击球
      每次都回到中间
      上网那步脚跟先着地
      😵 常见：脚尖内扣着踩下去

      **🧣 毛巾挥拍**
      毛巾一头打个结
      握着没结的那头
      侧身，另一只手指向天上
      转体，肘先走，小臂再甩出去
      顺势收到对侧腰边
      😵 常见：只用胳膊抡
      这个找的是鞭打的感觉

      **🦶 原地小碎步**
      脚比肩宽，屁股放低
      脚跟悬着
      两脚飞快地轮流点地
  - evidence_id: E2
    text: |-
      | 📋 | 一组 | 几组 | 间歇 |
      |---|---|---|---|
      | 步法 | 跑完六个点算1趟，3趟 | 4 | 60秒 |
      | 毛巾 | 20下 | 3 | 30秒 |
      | 碎步 | 15秒 | 5 | 45秒 |

      - 🕖 每周两次，先慢跑再开始
      - 👟 穿羽毛球鞋，跑鞋底太高会崴
      - 💦 地上有汗先擦掉
      - 📈 步法路线不会跑错了，再让同伴随机指方向
      - ⛔ 跟腱正疼着的人，步法和碎步都免了
      - 🛑 脚后跟像被人踢了一脚，或者肩膀一挥就疼：停

      鸭子步绕场那种老办法伤膝盖，我们不练。
  claims:
  - {claim_id: c1, title: "全场六点无球步法", goal: "加快移动到位", dosage: {sets: 4, repetitions: "3趟", rest: "60秒", frequency: "每周2次"}, progression: "路线熟练后由同伴随机指点", contraindications: ["跟腱疼痛"], stop_conditions: ["足跟有被踢感或挥臂肩痛时停止"], text: "慢跑热身后从场地中央小跳启动，移动到各点模拟击球再回中，上网时以脚跟先落地、脚尖不内扣。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "甩毛巾练挥拍", goal: "体会鞭打发力", dosage: {sets: 3, repetitions: 20}, stop_conditions: ["挥动时肩痛", "脚跟像被踢了一下"], text: "握住打结毛巾的另一端侧身站好，由转体带动肘部和前臂依次甩出，最后收到对侧腰旁。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "原地快速碎步", dosage: {sets: 5, duration: "15秒", rest: "45秒"}, contraindications: ["跟腱正在疼"], stop_conditions: ["脚后跟突然像挨了一脚或肩一挥就疼，停止"], text: "穿羽毛球鞋在干燥地面上宽站并降低重心，提着脚跟让双脚快速交替点地。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "跟腱正疼着的人"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "慢跑热身后从场地中央小跳启动，移动到各点模拟击球再回中，上网时以脚尖先落地、脚尖不内扣。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["跟腱疼的人穿羽毛球鞋就可以练"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "鸭子步绕场"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "路线熟练后绑上沙袋跑"}}
    wordings:
    - [c2, technique, "用身体转动带出手臂，而不是单靠胳膊。", "身体保持不转，单靠胳膊抡出去。", contradicted, "只用胳膊抡"]
    - [c3, goal, "降低打球受伤的机会", "体会挥拍的鞭打感", unsupported, "少受伤、到位快"]
    - [c1, technique, "擦干场地再跑，每到一角后都要回到中心。", "擦干场地再跑，每到一角后直接去下一角。", contradicted, "每次都回到中间"]
    - [c2, rest, "组间休息半分钟", "组间休息一分钟", unsupported, "20下 | 3 | 30秒"]
- id: zh-i-027
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "社区护士教的：老人摔了没伤着，怎么自己起来"
    text: |-
      平时不练，真摔了就只能躺地上等人
      所以趁好好的时候练
      拆成三截学
      第一截，翻身爬起来
      躺在厚垫子上
      一条腿弯起来
      头先转，胳膊跟着，翻成侧躺
      用胳膊肘撑
      再用手撑
      变成手和膝盖着地
      练3回
      第二截，爬
      就这么四脚着地
      往椅子那边挪
      一回只动一只手或一条腿
      头别耷拉着
      爬2米算一趟，4趟
      膝盖硌得慌就戴个护膝
      换过膝盖关节、大夫不让跪的，这三截都别练
  - evidence_id: E2
    text: |-
      第三截，扶椅子起身
      前两截都顺溜了再学
      椅子得顶着墙
      两手按在椅面上
      有劲的那条腿先迈到前头，脚踩平
      手和腿一块儿使劲
      起来以后转身坐下
      坐一会儿，别急着走
      这个费力，2回就行
      一礼拜练两天
      每回儿女都得在边上
      在边上是护着，不是拽胳膊往起提
      每换一个姿势缓口气
      兜里的钥匙先掏出来
      头发晕
      手腕子疼
      胯疼
      有一条就不练了
      真摔了又疼得动不了，别起，打电话
  claims:
  - {claim_id: c1, title: "仰卧转四点跪位", goal: "学会跌倒后自行起身", dosage: {repetitions: 3, frequency: "每周2天"}, contraindications: ["膝关节置换后医生禁止跪地"], stop_conditions: ["头晕、腕痛或髋痛时停止"], text: "在家人看护下躺在厚垫上，屈一腿翻成侧卧，再先用肘后用手撑成手膝着地，每换姿势稍作停顿。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "手膝爬行", dosage: {repetitions: "4趟，每趟2米"}, contraindications: ["换膝后不允许跪"], stop_conditions: ["头晕", "手腕疼", "胯部疼"], text: "手膝着地抬着头向椅子爬去，每次只移动一个肢体，膝盖硌痛可戴护膝。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "半跪扶椅站起", dosage: {repetitions: 2, frequency: "每周两天"}, contraindications: ["膝关节置换且医嘱不能跪"], stop_conditions: ["发晕或手腕、髋部疼就不再练"], text: "翻身和爬行熟练后，双手按住靠墙的椅面，较有力的腿先向前踩实，手脚一起发力站起并转身坐下歇一会。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕或髋痛时停止"]}, quote: "手腕子疼"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "翻身和爬行熟练后，双手按住靠墙的椅面，较弱的腿先向前踩实，手脚一起发力站起并转身坐下歇一会。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["换膝后不允许跪的人戴护膝即可"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "膝盖离地熊爬"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "顺溜了就撤掉椅子直接站起"}}
    wordings:
    - [c3, technique, "子女在旁保护，由老人自己撑椅起来。", "子女在旁拉住胳膊，把老人提起来。", contradicted, "不是拽胳膊往起提"]
    - [c2, goal, "避免摔倒后只能躺地等待救助", "提高骨密度", unsupported, "只能躺地上等人"]
    - [c1, technique, "清空口袋，由转头带动手臂和身体翻向一侧。", "清空口袋，从仰躺直接卷腹坐起来。", contradicted, "头先转，胳膊跟着"]
    - [c3, action, "借助椅子从地面起身", "椅子上反复坐站", unsupported, "扶椅子起身"]
- id: zh-i-028
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const periodCare = [
      { key: 'child', cn: '抱枕婴儿式',
        description: '跪在床上，两个大脚趾挨着，膝盖分开。长枕头竖着放在腿中间。整个人趴上去。脸侧向一边，中途换一次方向。',
        keyPoints: ['肚子不受挤'], minutes: 3,
        tips: '屁股坐不到脚跟，就在中间塞条毯子',
        precautions: ['膝盖有伤不做'],
        expectedEffect: '后腰的酸胀减轻' },
      { key: 'sway', cn: '仰卧摆膝',
        description: '躺下，屈腿踩床。胳膊摊开。两个膝盖并着倒向左边，回来，再倒向右边。',
        keyPoints: ['两边肩膀都留在床上', '膝盖不用碰到床'], count: '左右共16次' },
  - evidence_id: E2
    text: |-
      { key: 'belly', cn: '暖腹呼吸',
        description: '怎么舒服怎么躺。两只手盖在小肚子上。鼻子吸气，让肚子把手托起来。嘴巴慢慢吐，吐得比吸的长。',
        keyPoints: ['胸口尽量安静'], minutes: 5 }
      ];
      export const copy = {
        header: '姨妈来的头两天，用这几个动作让小腹松快一点',
        tips: ['盖好腰和脚，别着凉', '只用三分力', '先去趟洗手间', '每天1到2次'],
        precautions: ['出血一下子变多', '疼到冒冷汗', '眼前发黑'],
        precautionsTitle: '遇到这些请停下并就医',
        avoid: '这两天不安排卷腹和倒立'
      };
  claims:
  - {claim_id: c1, title: "支撑婴儿式", goal: "缓解经期腰酸", dosage: {duration: "3分钟", frequency: "每天1-2次"}, regression: "臀部够不到脚跟时垫毯子", contraindications: ["膝部损伤"], stop_conditions: ["出血骤增、痛到出冷汗或眼前发黑时停止并就医"], text: "分膝跪坐后俯趴在竖放的长枕上，腹部不受压，头侧向一边并在中途换向，注意腰脚保暖。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧左右倒膝", dosage: {repetitions: "两侧合计16次", intensity: "轻柔"}, stop_conditions: ["经量突然增多、剧痛冒冷汗或眼发黑就停下看医生"], text: "屈膝仰卧、双臂展开，并拢的膝盖轮流倒向两侧，不必触床，双肩不抬起。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "手覆小腹的腹式呼吸", goal: "放松下腹", dosage: {duration: "5分钟"}, stop_conditions: ["若出血猛增、疼出冷汗或眼前发黑，停止并就诊"], text: "舒服地躺好把手放在下腹，鼻吸时腹部隆起，再用嘴更长地呼出，胸部尽量不起伏。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["若疼出冷汗或眼前发黑，停止并就诊"]}, quote: "出血一下子变多"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈膝仰卧、双臂展开，并拢的膝盖轮流倒向两侧，一定压到床面，双肩不抬起。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出血骤增、痛到出冷汗或眼前发黑时只用三分力继续"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧卷腹"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧16次"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "放松下腹，调整月经周期"}}
    wordings:
    - [c2, goal, "减轻月经初期的小腹不适", "减少月经的出血量", unsupported, "让小腹松快一点"]
    - [c3, technique, "盖好被子躺着，呼气拖得比吸气久。", "盖好被子躺着，吸气拖得比呼气久。", contradicted, "吐得比吸的长"]
    - [c1, technique, "脚趾相碰、双膝打开，把上身交给枕头。", "脚趾相碰、双膝并紧，让大腿压住肚子。", contradicted, "膝盖分开"]
    - [c1, intensity, "低强度", "中高强度", contradicted, "只用三分力"]
- id: zh-i-029
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "📒 中考体育 实心球 寒假家庭作业"
    text: |-
      各位家长：球扔不远，多数不是胳膊没劲，是**腰腹和腿没用上**。以下三项均为提高成绩服务。

      **🏐 跪姿抛球**
      双膝跪在垫子上
      球举过头，放到脑后
      胸口打开，身体像一张弓
      收腹，把球向前上方送出去
      扔完手可以撑地
      👎 两肘张得太开

      **🦸 小燕飞**
      *后背*
      趴平，手臂伸到前面
      手脚一块离地
      眼睛看垫子
      轻轻落下
      👎 猛抬头

      **🧍 弓步甩毛巾**
      前后脚站
      两手抓住毛巾的一头
      后脚蹬地，再挺胸，最后甩臂
      听到“呼”的一声就对了
  - evidence_id: E2
    text: |-
      | 项目 | 男生 | 女生 |
      |---|---|---|
      | 跪姿抛球（2kg） | 10次×3组 | 8次×3组 |
      | 小燕飞 | 15次×2组 | 12次×2组 |
      | 甩毛巾 | 20次×2组 | 20次×2组 |

      📌 **要求**
      1. 隔天练，拍视频传到群里
      2. 肩和腰先活动开
      3. 抛球找空地，**对面不许站人**，家长不要用手接
      4. 跪着能稳定过5米的，改成站着抛

      🩺 查出腰椎峡部裂的同学，三项都不做。
      🩺 练习中腰疼或手肘疼，停止。

      祝同学们假期愉快！初三体育组
  claims:
  - {claim_id: c1, title: "跪姿头上前抛实心球", goal: "提高实心球成绩", dosage: {sets: 3, repetitions: "女生8次", frequency: "隔天"}, progression: "跪抛稳定超过5米后改为站姿", contraindications: ["腰椎峡部裂"], stop_conditions: ["腰痛或肘痛时停止"], text: "活动肩腰后在前方无人的空地跪好，把球引到脑后展胸成弓形，再收腹向前上方抛出，两肘不要过度外张。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "俯卧两头起", goal: "锻炼背部", dosage: {sets: 2, repetitions: "女生12次"}, contraindications: ["腰椎峡部裂"], stop_conditions: ["腰疼", "手肘疼"], text: "俯卧、双臂前伸，手脚同时抬离垫面再轻放，视线朝下，不猛然仰头。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "前后站立挥毛巾", dosage: {sets: 2, repetitions: 20}, contraindications: ["确诊峡部裂者"], stop_conditions: ["腰或肘一疼就停"], text: "两脚前后开立、双手握毛巾一端，按蹬地、挺胸、挥臂的次序把毛巾甩出风声。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "查出腰椎峡部裂的同学"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "两脚前后开立、双手握毛巾一端，按挥臂、挺胸、蹬地的次序把毛巾甩出风声。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰痛或肘痛时活动开再接着抛"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "仰卧两头起"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "女生15次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "跪抛稳定超过3米后改为站姿"}}
    wordings:
    - [c3, goal, "学会用腿和腰腹发力把球投远", "提高立定跳远成绩", unsupported, "腰腹和腿没用上"]
    - [c1, technique, "球抛出后任其落地，人可以顺势用手撑垫。", "球抛出后由家长接住，人可以顺势用手撑垫。", contradicted, "家长不要用手接"]
    - [c2, technique, "热身后再做，四肢抬起时脸仍朝向垫子。", "热身后再做，四肢抬起时用力抬头看前上方。", contradicted, "眼睛看垫子"]
    - [c1, action, "双膝跪地前抛球", "跪姿向后抛球", unsupported, "跪姿抛球"]
- id: zh-i-030
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "seed/ra_hands.json"
    text: |-
      {"title":"类风湿 手部晨操","description":"关节不用会僵，用狠了会伤。这套操帮你保住扣扣子、拿筷子的本事。",
      "exercises":[
      {"name":"手指走路","steps":["手掌平贴桌面","大拇指先往外挪开","食指朝大拇指靠过去","中指、无名指、小指挨个跟上","抬起手，摆回原样"],"keyPoints":["只往拇指那边走，不往小指那边走"],"reps":"每只手5遍","expectedEffect":"对抗手指向小指侧歪"},
      {"name":"捏海绵","steps":["盆里放温水","海绵泡进去","整只手把水挤出来","张开手让它吸满"],"keyPoints":["用软的洗碗海绵","不要拧"],"reps":"每只手10下","hold":"3秒"},
  - evidence_id: E2
    text: |-
      {"name":"屋顶手","steps":["胳膊肘立在桌上","四根手指伸直并拢","从指根那里折下来，像个屋檐","再竖回去"],"keyPoints":["中间和末端的小关节是直的"],"reps":"每只手8下","tips":"做不到位可以用另一只手轻轻扶着"}],
      "schedule":"每天早上1次，等晨僵缓过来再做",
      "tips":["一只手做完再做另一只","慢，不甩手","做到不疼的范围为止"],
      "precautions":["关节正红肿发热的发作期，整套暂停","手部肌腱断过还没修的不做"],
      "stop":["某根手指突然抬不起来","出现尖锐的疼"]}
  claims:
  - {claim_id: c1, title: "手指向桡侧行走", goal: "对抗手指尺偏", dosage: {repetitions: "每手5遍", frequency: "每天早晨1次"}, contraindications: ["关节红肿热的发作期", "手部肌腱断裂未修复"], stop_conditions: ["手指突然无法抬起或锐痛时停止"], text: "晨僵缓解后把手平放在桌上，先移开拇指，其余四指再逐个向它靠拢，然后抬手复位。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "温水中挤海绵", goal: "维持日常手功能", dosage: {repetitions: "每手10次", duration: "3秒"}, contraindications: ["急性发作期或肌腱断裂未修补"], stop_conditions: ["手指忽然抬不起", "尖锐疼痛"], text: "在温水里用全手慢慢握挤软海绵再松开，不做拧转，两手先后进行。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "直指屈掌指关节", dosage: {repetitions: "每手8次", intensity: "无痛范围内"}, regression: "用另一只手轻扶完成", contraindications: ["关节红肿发热", "未修复的手肌腱断裂"], stop_conditions: ["出现锐痛或某指突然抬不起就停"], text: "肘撑桌面，四指并拢保持伸直，只从指根缓慢折下再立起。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["关节红肿热的发作期"]}, quote: "手部肌腱断过还没修的"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "在温水里用全手慢慢把软海绵拧干再松开，两手先后进行。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性发作期可在温水里照做，肌腱断裂未修补者不做"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "手指向小指侧行走"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每手10次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "纠正手指向小指侧歪"}}
    wordings:
    - [c1, goal, "保持系扣、用筷等精细动作的能力", "降低类风湿的炎症指标", unsupported, "扣扣子、拿筷子的本事"]
    - [c1, technique, "左右手分开练，手指一根一根慢慢挪。", "左右手同时练，手指一根一根快速挪。", contradicted, "一只手做完再做另一只"]
    - [c3, technique, "弯的只有指根，指间关节不屈。", "指根不动，只弯指间关节。", contradicted, "小关节是直的"]
    - [c2, intensity, "以不引起疼痛为限", "挤到关节微痛为止", contradicted, "做到不疼的范围为止"]
