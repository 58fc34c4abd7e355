- id: zh-i-055
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "content/heelPainKids.js"
    text: |-
      export default {
        title: '踢球的孩子膝盖下面鼓了个包',
        description: '十来岁蹿个子，骨头长得比肌肉快，大腿前面一紧就扯着那个包。练习是为了让它少被扯。',
        cards: [{
          name: '趴着拉脚背',
          steps: ['趴在床上', '毛巾绕住脚踝', '把脚跟慢慢拉向屁股', '两个膝盖挨在一起'],
          keyPoints: ['感觉应该在大腿前面，不在包上', '胯不离开床'],
          hold: '30秒', times: 3, freq: '每天2次'
        }, {
          name: '双腿桥',
          steps: ['翻过来躺着', '脚放得离屁股稍远', '脚跟踩床把胯抬起来', '慢慢落'],
          keyPoints: ['别用脖子顶'],
          times: 12, sets: 2, freq: '隔天',
          expectedEffect: '屁股多出力，膝盖就少出力'
        },
  - evidence_id: E2
    text: |-
      {
          name: '擀大腿',
          steps: ['坐在地上，腿放松伸直', '拿按摩棒横在大腿上', '从大腿根擀到膝盖上面一掌', '再擀回去'],
          keyPoints: ['绕开鼓包和膝盖骨'],
          time: '每条腿90秒', freq: '每天1次'
      }],
      tips: ['洗完热水澡做效果更好', '两条腿都要做，不疼的那条也算', '这阵子别跪着玩，蛙跳也不要做'],
      precautions: ['膝盖刚受过撞击、腿抬不起来的，不要练，先拍片'],
      stop: '鼓包那里的疼超过4分，或者做着做着开始一瘸一拐，就停'
      }
  claims:
  - {claim_id: c1, title: "俯卧股四头肌拉伸", goal: "减少对膝下骨突的牵拉", dosage: {duration: "30秒", repetitions: 3, frequency: "每天2次"}, contraindications: ["膝部新近撞伤且不能抬腿"], stop_conditions: ["鼓包处疼痛超过4分或出现跛行时停止"], text: "俯卧并拢双膝，用毛巾把脚跟缓缓拉向臀部，髋部贴床，两条腿都要拉。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "臀桥", dosage: {sets: 2, repetitions: 12, frequency: "隔天"}, contraindications: ["刚撞伤膝盖、抬不起腿"], stop_conditions: ["膝下疼痛高于4分", "跛行"], text: "仰卧，双脚离臀部稍远，用脚跟发力抬髋再缓慢放下，颈部不受力。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "按摩棒滚大腿前侧", dosage: {duration: "每侧90秒", frequency: "每天1次"}, contraindications: ["膝部撞击后无法抬腿"], stop_conditions: ["鼓包疼过4分或走路变瘸就停"], text: "最好在热水澡后，伸腿坐地用按摩棒在大腿根与膝上一掌之间来回滚，避开髌骨和鼓包。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["鼓包处疼痛超过4分时停止"]}, quote: "开始一瘸一拐"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "最好在热水澡后，伸腿坐地用按摩棒从大腿根滚到膝下，在鼓包上多滚几下。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["膝下疼痛高于7分", "跛行"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减少对膝下骨突的牵拉，促进长高"}}
    wordings:
    - [c1, technique, "牵拉感应落在大腿前侧，健侧也照做。", "牵拉感应落在膝下鼓包上，健侧也照做。", contradicted, "感觉应该在大腿前面"]
    - [c2, goal, "让臀肌替膝盖分担负荷", "让膝下的鼓包消失", unsupported, "膝盖就少出力"]
    - [c3, technique, "腿部放松，左右两条腿都滚一遍。", "腿部放松，只滚疼的那条腿。", contradicted, "不疼的那条也算"]
    - [c1, action, "毛巾辅助俯卧屈膝牵伸", "跪姿后仰牵伸", unsupported, "趴着拉脚背"]
- id: zh-i-056
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🤸 30岁学倒立｜第一阶段只练这三样"
    text: |-
      急着往墙上甩的都摔过。先把**手腕和肩膀的支撑力**攒够。

      ### 🖐 跪姿压腕摇
      四点跪
      手指朝前，张开
      胳膊伸直
      肩膀慢慢移到手腕前面
      再退回来
      ⚠ 掌根一翘就是过头了

      ### 🍌 空心支撑
      *腹部*
      躺下，先把腰压进地板
      肩膀和腿都抬起一点
      手臂贴着耳朵
      ⚠ 腰下面能塞进手＝白做
      做不到就把膝盖弯起来

      ### 📐 脚搭椅L撑
      脚放在椅面上
      手往椅子方向走
      直到屁股在肩膀正上方
      把地板推开
      眼睛看两手中间
      ⚠ 手肘弯
  - evidence_id: E2
    text: |-
      | 🗓 周一三五 | 量 | 组 |
      |---|---|---|
      | 压腕 | 15次 | 2 |
      | 空心 | 25秒 | 3 |
      | L撑 | 15秒 | 4 |

      **顺序**别换，压腕永远第一个
      **地面**硬一点好，厚软垫反而伤腕
      **椅子**抵住墙
      **下来以后**先跪一会儿再站

      🔓 L撑每组能到40秒，才去试面墙倒立
      🚫 高血压、高度近视：L撑不要做
      🛑 手腕小指那侧刺痛，或者眼睛发胀，停

      头顶地的那种倒立压颈椎，我不推荐任何人自学。
  claims:
  - {claim_id: c1, title: "四点跪位腕部前后摇", goal: "为倒立建立手腕支撑能力", dosage: {sets: 2, repetitions: 15, frequency: "每周3次"}, stop_conditions: ["腕尺侧刺痛或眼胀时停止"], text: "放在训练最开始，在较硬的地面上跪撑，直臂把肩移过手腕再退回，掌根不离地。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧空心体保持", goal: "强化腹部", dosage: {sets: 3, duration: "25秒"}, regression: "屈膝完成", stop_conditions: ["手腕小指侧刺痛", "眼睛发胀"], text: "仰卧让腰紧贴地面，双臂伸在耳旁，把肩和腿略微抬起并保持。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "椅上屈体倒撑", dosage: {sets: 4, duration: "15秒"}, progression: "每组能撑40秒后尝试面墙倒立", contraindications: ["高血压", "高度近视"], stop_conditions: ["眼胀或腕部小指一侧刺痛就停"], text: "双脚搭在抵墙的椅子上，手向后走到髋在肩的正上方，直臂推地，结束后先跪片刻再起身。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["高血压"]}, quote: "高度近视"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "放在训练最开始，在厚软垫上跪撑，直臂把肩移过手腕再退回，掌根不离地。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腕部小指一侧刺痛就停，眼胀时跪一会儿再继续"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "头顶地倒立"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40秒"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "每组能撑25秒后尝试面墙倒立"}}
    wordings:
    - [c2, technique, "抬起四肢时腰与地面之间不留缝。", "抬起四肢时腰下留出一掌的空隙。", contradicted, "腰下面能塞进手"]
    - [c3, technique, "肘部保持伸直，目光落在双手之间。", "肘部保持微弯，目光落在双手之间。", contradicted, "眼睛看两手中间"]
    - [c3, goal, "增强肩腕的承重能力", "改善脑部供血", unsupported, "手腕和肩膀的支撑力"]
    - [c2, frequency, "一周练三天", "一周练五天", unsupported, "周一三五"]
- id: zh-i-057
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "给新来的住家阿姨：老爷子肋骨摔裂了三根"
    text: |-
      他怕疼，不敢喘大气
      这么下去要得肺炎的
      所以再不乐意也得哄着练
      止疼片吃下去半个钟头再开始
      吸小球
      就是床头那个三个球的
      让他坐起来
      仪器拿正了
      先把气吐干净
      含住嘴儿
      是往里吸，他老搞成吹
      慢慢吸，球起来了尽量多停一会儿
      拿开再吐气
      10口，醒着每个钟头一回
      一个球稳了再争取两个
      扶着肋骨喘气
      他自己两只手放在腰上头两边
      鼻子吸
      把手往两边撑开
      肩膀别往上端
      嘴吐出去
      6口，一天4回
  - evidence_id: E2
    text: |-
      抬胳膊
      伤的那边也得抬，不然肩膀就锈住了
      坐着，两手握一根擀面杖
      好手带着往前上方举
      举的时候吸气
      扯着疼了就不再往高了去
      放下来吐气
      8下，一天2回
      这几样都别赶
      中间让他平常那样喘几口
      别拿布带子给他勒胸
      要咳嗽就给他个枕头抱着
      白天别老躺着
      突然憋得厉害
      咳出血来
      嘴唇发乌
      哪样都别练了，先打120再给我打
      菜钱在鞋柜抽屉里
  claims:
  - {claim_id: c1, title: "三球呼吸训练器吸气", goal: "预防肺炎", dosage: {repetitions: 10, frequency: "清醒时每小时1次"}, progression: "一个球稳定后尝试两个", stop_conditions: ["突发憋气、咯血或口唇发绀时停止并拨打120"], text: "服止痛药半小时后坐起，先呼尽再含住咬嘴缓慢吸气，让球尽量悬停，松口后呼出。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "侧肋扩张呼吸", dosage: {repetitions: 6, frequency: "每天4次"}, stop_conditions: ["突然呼吸困难、咳血、嘴唇发乌就停下叫急救"], text: "双手放在两侧下肋，用鼻吸气把手向外撑开再用嘴呼出，不耸肩，中间穿插几次平常呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "持棍辅助上举", goal: "防止伤侧肩部僵硬", dosage: {repetitions: 8, frequency: "每天2次"}, stop_conditions: ["如骤然憋闷、咳出血或唇色发紫，停止并打120"], text: "坐着双手握棍，吸气时由健侧带动向前上举，到有牵扯痛处为止，再呼气放下。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突然呼吸困难、嘴唇发乌就停下叫急救"]}, quote: "咳出血来"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "服止痛药半小时后坐起，先吸足再含住咬嘴缓慢吹气，让球尽量悬停，然后松口。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["如骤然憋闷、咳出血或唇色发紫，抱着枕头歇一歇再练"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "布带抗阻侧肋扩张呼吸"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防肺炎，加快肋骨愈合"}}
    wordings:
    - [c2, goal, "避免因呼吸过浅引起肺部感染", "避免肩关节僵硬", unsupported, "这么下去要得肺炎的"]
    - [c2, technique, "等止痛药起效再练，吸气时让两肋向外张。", "赶在吃止痛药之前练，吸气时让两肋向外张。", contradicted, "止疼片吃下去半个钟头"]
    - [c3, technique, "两臂一起不紧不慢地举，疼了就不再加高。", "两臂一起不紧不慢地举，疼了再往高举一点。", contradicted, "扯着疼了就不再往高了去"]
    - [c1, action, "激励式肺量计练习", "吹气球练习", unsupported, "那个三个球的"]
- id: zh-i-058
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      const STAIRS = {
        name: '楼道里的登山备战',
        description: '下个月要走三天的山路，家门口没有山，就借楼梯把上坡和下坡的腿练出来。',
        sessions: [
        { name: '背包爬楼',
          description: '包里放5公斤水。腰带扣紧，让重量落在胯上。一步一级。整只脚踩上台阶。到顶坐电梯下来。',
          keyPoints: ['别拽着扶手往上拉', '能边爬边数数'],
          minutes: 20, perWeek: 2,
          progression: '两周后膝盖没反应，加到8公斤' },
        { name: '慢速下台阶',
          description: '不背包。站在最下面一级。一只脚往前探，支撑腿慢慢弯。脚跟轻点地面，不踩实。再回到台阶上。',
          keyPoints: ['膝盖对准第二个脚趾', '两边胯一样高'],
          sets: 3, reps: '每腿8', perWeek: 3,
          expectedEffect: '下山时刹得住' },
  - evidence_id: E2
    text: |-
      { name: '台阶压小腿',
          description: '放在最后做。手扶栏杆。前脚掌踩在台阶边上。让一只脚的脚跟自己沉下去。膝盖伸直。',
          keyPoints: ['静静待着，不要颠'],
          seconds: 40, reps: '每腿2',
          expectedEffect: '小腿不发紧' }
        ],
        tips: ['穿到时候要穿的那双登山鞋', '挑有窗、灯亮的楼道', '带上手机', '不戴降噪耳机'],
        precautions: {
          exclude: '有冠心病的不做背包爬楼',
          stop: ['膝盖前面越来越疼', '胸口有压迫感']
        }
      }
  claims:
  - {claim_id: c1, title: "负重登楼梯", goal: "为多日徒步的上坡做准备", dosage: {duration: "20分钟", frequency: "每周2次", intensity: "负重5公斤"}, progression: "两周后膝部无不适增至8公斤", contraindications: ["冠心病"], stop_conditions: ["膝前痛加重或胸部压迫感时停止"], text: "穿登山鞋、扣紧背包腰带，全脚掌逐级向上，不借扶手拉，下楼乘电梯。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "台阶离心下探", goal: "提高下坡控制力", dosage: {sets: 3, repetitions: "每侧8次"}, stop_conditions: ["膝前越来越痛", "胸口压迫感"], text: "空身站在最低一级，缓慢屈支撑腿让另一脚跟轻触地面再返回，骨盆保持水平、膝对准脚尖。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "台阶边小腿拉伸", dosage: {duration: "40秒", repetitions: "每侧2次"}, stop_conditions: ["胸口发压或膝前疼痛渐重就停"], text: "训练结束时扶栏站在台阶边缘，直膝让一侧脚跟自然下沉并静止保持。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝前痛加重时停止"]}, quote: "胸口有压迫感"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "背着包站在最低一级，缓慢屈支撑腿让另一脚跟轻触地面再返回，骨盆保持水平、膝对准脚尖。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["冠心病患者带上手机即可练"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "台阶边提踵"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "两周后膝盖没反应就背8公斤做"}}
    wordings:
    - [c1, technique, "选明亮通风的楼道，让髋部而不是肩膀承担包重。", "选明亮通风的楼道，让肩膀而不是髋部承担包重。", contradicted, "让重量落在胯上"]
    - [c2, technique, "下探的脚只碰一下地，重心留在台阶上。", "下探的脚踩实地面，再蹬地回去。", contradicted, "脚跟轻点地面，不踩实"]
    - [c3, goal, "放松小腿", "增强下山的制动力量", unsupported, "小腿不发紧"]
    - [c1, intensity, "爬的时候仍能出声", "爬到说不出话", contradicted, "能边爬边数数"]
- id: zh-i-059
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🦴 尾骨摔了两个月还坐不住｜盆底康复师教的"
    text: |-
      没想到问题是**周围的肌肉一直缩着不肯松**。所以下面全是放松的，不是练力量的‼️

      **👶 快乐婴儿**
      仰面躺
      两个膝盖分开，收向腋窝
      手抓脚的外侧
      脚心朝天花板
      后腰留在垫子上
      抓不到脚→抓小腿

      **🐸 扶门深蹲呼吸**
      抓住两边门把手
      脚分宽，蹲到底
      脚跟下面可以垫本书
      吸气，想象两块坐骨往两边散开
      呼气什么都不做
      不要像上厕所那样挣

      **🐕 摇尾巴**
      手和膝盖撑地
      背放平
      屁股往右摆，同时回头看右边
      再换左边
  - evidence_id: E2
    text: |-
      | 🌸 | 多少 | 多勤 |
      |---|---|---|
      | 快乐婴儿 | 60秒 | 早晚 |
      | 深蹲呼吸 | 8次呼吸 | 每天1次 |
      | 摇尾巴 | 一共20下 | 早晚 |

      **🫖 小tips**
      - 垫子铺两层，尾骨别硌着
      - 牙关松开，下面才松得开
      - 平时坐后面有缺口的坐垫
      - 凯格尔先别练，会更紧

      **🙅‍♀️** 痔疮正脱出来的，不做深蹲那个
      **🛑** 会阴发麻、尾骨像针扎一样，就不要继续

      希望大家都能早日实现坐着自由🥲
  claims:
  - {claim_id: c1, title: "快乐婴儿式", goal: "放松尾骨周围肌肉", dosage: {duration: "1分钟", frequency: "每天2次"}, regression: "够不到脚时改握小腿", stop_conditions: ["会阴麻木或尾骨刺痛时停止"], text: "躺在加厚的垫子上，分膝收向腋下并握住脚外侧，脚底朝上，后腰不抬起。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "扶持全蹲盆底放松", dosage: {repetitions: "8次呼吸", frequency: "每天1次"}, contraindications: ["痔疮脱出"], stop_conditions: ["会阴发麻", "尾骨针扎样痛"], text: "握住门把手宽距蹲到底，吸气时想象坐骨分开，呼气自然放掉，不向下用力，下颌放松。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "四点跪位左右摆髋", dosage: {repetitions: "两侧共20次", frequency: "早晚各一次"}, stop_conditions: ["尾骨刺痛或会阴麻就停下"], text: "手膝撑地、背部平直，把臀部摆向一侧并回头看同侧，左右交替。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["尾骨刺痛时停止"]}, quote: "会阴发麻"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "握住门把手宽距蹲到底，吸气时想象坐骨分开，呼气时用力收紧盆底，下颌放松。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["痔疮脱出者垫高脚跟即可做"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "凯格尔运动"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "增强尾骨周围肌肉的力量"}}
    wordings:
    - [c3, goal, "缓解尾骨附近的肌肉紧张", "把摔歪的尾骨摆正", unsupported, "肌肉一直缩着不肯松"]
    - [c1, technique, "保持时不咬牙，腰背贴着垫子。", "保持时不咬牙，把腰背卷离垫子。", contradicted, "后腰留在垫子上"]
    - [c2, technique, "手扶稳再蹲，需要时垫高脚跟。", "手扶稳再蹲，需要时垫高脚尖。", unsupported, "脚跟下面可以垫本书"]
    - [c3, action, "跪撑摆尾", "跪撑侧抬腿", unsupported, "屁股往右摆"]
- id: zh-i-060
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "db/seeds/chemo_neuropathy.json"
    text: |-
      {"topic":"化疗后手脚发麻","description":"脚底像隔着一层棉花，手指扣不上扣子。练习不一定能去掉麻，但能让你少摔跤、手更听使唤。",
      "items":[
      {"name":"摸物猜名","description":"布袋里放钥匙、硬币、纽扣。手伸进去，不许看。摸出是什么再拿出来对答案。","keyPoints":["不放带尖带刃的东西","金属的先焐一焐，别冰着手"],"minutes":5,"perDay":2,"harder":"都猜对了，换成形状更接近的"},
      {"name":"脚底滚球","description":"坐稳。穿着袜子把软刺球踩在脚下。从脚跟滚到脚趾，再滚回来。","keyPoints":["不要站着踩","轻压"],"minutes":2,"perDay":3,"note":"时间按每只脚算","precautions":"脚上有水泡或溃疡不做"},
  - evidence_id: E2
    text: |-
      {"name":"前后脚站","description":"站在厨房台面旁边。一只脚放到另一只的正前方。手悬在台面上，随时能扶。眼睛睁着，看前面一个点。然后两脚对调。","seconds":20,"sets":3,"easier":"前脚往旁边错开半只脚","expectedEffect":"站得更稳"}],
      "tips":["屋里灯开亮","站着练要穿合脚的鞋","练前练后看一看手脚的皮肤","不要用冰水或很烫的水刺激"],
      "precautions":["发烧当天全部暂停"],
      "stopIf":["出现烧灼一样的疼","头晕"],
      "reviewedBy":"肿瘤康复组","updated":"2026-03"}
  claims:
  - {claim_id: c1, title: "盲摸辨物", goal: "改善手的灵活使用", dosage: {duration: "5分钟", frequency: "每天2次"}, progression: "全部猜对后改用形状相近的物品", contraindications: ["当天发热"], stop_conditions: ["烧灼样疼痛或头晕时停止"], text: "把不尖锐、不冰手的小物件放进布袋，只凭触摸辨认，再取出核对。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位足底滚刺球", dosage: {duration: "每只脚2分钟", frequency: "每天3次"}, contraindications: ["足部水泡或溃疡", "发烧"], stop_conditions: ["灼痛", "头晕"], text: "坐着隔袜轻踩软刺球，在脚跟与脚趾之间来回滚动，前后都检查足部皮肤。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "串联站立", goal: "提高站立稳定性", dosage: {sets: 3, duration: "20秒"}, regression: "前脚向侧面错开半脚", contraindications: ["发烧当天"], stop_conditions: ["头晕或有火烧般的疼就停"], text: "穿好鞋在光线充足的台面旁把两脚排成一线，睁眼注视前方，手随时准备扶，再交换前后脚。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["发烧"]}, quote: "脚上有水泡或溃疡不做"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "穿好鞋在光线充足的台面旁把两脚排成一线，闭上眼睛保持，手随时准备扶，再交换前后脚。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕时停止，烧灼样疼痛时焐一焐手继续"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "单脚站立"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每只脚5分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善手的灵活使用并彻底消除麻木"}}
    wordings:
    - [c1, technique, "不用眼睛帮忙，袋里别放会扎手的物品。", "不用眼睛帮忙，袋里放几根针增加刺激。", contradicted, "不放带尖带刃的东西"]
    - [c2, technique, "保持坐姿，脚上只用很小的压力。", "改成站姿，把体重压在球上。", contradicted, "不要站着踩"]
    - [c2, goal, "帮助降低跌倒风险", "帮助足部溃疡愈合", unsupported, "能让你少摔跤"]
    - [c3, regression, "站不住时两脚不必完全对齐", "站不住时脱掉鞋子", unsupported, "前脚往旁边错开半只脚"]
