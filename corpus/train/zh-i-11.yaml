- id: zh-i-061
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "src/config/foamRoller.js"
    text: |-
      export const rolling = {
        description: '练完别急着走。花几分钟滚一滚，第二天没那么酸。',
        areas: [{
          name: '滚上背',
          steps: ['轴横在肩胛骨下面', '双手抱住头', '屁股抬起来', '用脚推着自己来回走'],
          keyPoints: ['往下只到最后一根肋骨', '腰和脖子都不滚'],
          seconds: 45,
          precautions: ['骨质疏松者跳过']
        }, {
          name: '滚小腿',
          steps: ['坐在地上，手撑在身后', '一条小腿搁在轴上', '从脚踝上面滚到膝盖下面', '脚尖转向里、转向外各来几下'],
          keyPoints: ['膝盖窝不压'],
          seconds: '每侧60',
          tips: '没什么感觉，就把另一条腿叠上去',
          precautions: ['静脉曲张者跳过']
        },
  - evidence_id: E2
    text: |-
      {
          name: '滚背阔肌',
          steps: ['侧躺，下面那只手伸过头顶', '掌心朝上', '轴放在腋窝下面一掌的位置', '上面的腿踩在身前帮着撑', '小幅度挪动'],
          keyPoints: ['不要顶进腋窝里'],
          seconds: '每侧30',
          expectedEffect: '手更容易举过头'
      }],
      tips: ['新手用光面的轴', '慢得像在挪，不是在搓', '酸到五六分就够了', '疼的时候也别屏气'],
      stop: ['有麻或过电的感觉', '皮下出现淤青'],
      frequency: '每次训练后'
      }
  claims:
  - {claim_id: c1, title: "泡沫轴放松胸背", goal: "减轻训练后的酸痛", dosage: {duration: "45秒", frequency: "每次训练后"}, contraindications: ["骨质疏松"], stop_conditions: ["麻木、触电感或淤青时停止"], text: "抱头仰躺在轴上并抬起臀部，用脚带动身体在上背范围缓慢滚动，避开颈部和腰部。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "小腿后侧滚压", dosage: {duration: "每侧1分钟", intensity: "五六分酸"}, progression: "感觉不明显时叠上另一条腿", contraindications: ["静脉曲张"], stop_conditions: ["发麻或过电感", "出现淤青"], text: "手后撑坐地，在踝上到膝下之间慢滚小腿，转动脚尖照顾内外侧，不压腘窝。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "侧卧背阔肌滚压", goal: "改善手臂上举", dosage: {duration: "每侧30秒"}, stop_conditions: ["皮下淤青或有麻电感就停"], text: "侧卧伸臂过头，把轴垫在腋下一掌处，用上方腿支撑着小幅移动，保持呼吸。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "静脉曲张者跳过"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "抱头仰躺在轴上并抬起臀部，用脚带动身体从上背一直缓慢滚到腰部，避开颈部。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["皮下淤青或有麻电感就换光面的轴继续"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "大腿后侧滚压"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧60秒"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "没什么感觉就在胸前抱一片杠铃片"}}
    wordings:
    - [c2, technique, "放慢速度滚，酸胀时照常呼吸。", "快速来回搓，酸胀时照常呼吸。", contradicted, "慢得像在挪，不是在搓"]
    - [c2, goal, "缓解次日的肌肉酸痛", "消除静脉曲张", unsupported, "第二天没那么酸"]
    - [c3, technique, "压在腋窝稍下方，手心向上。", "压在腋窝正中，手心向上。", contradicted, "不要顶进腋窝里"]
    - [c1, intensity, "中等程度的酸胀", "酸到九分、难以忍受", contradicted, "酸到五六分就够了"]
- id: zh-i-062
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "老爸眼睛不好又怕摔，夜里起床前我让他练的"
    text: |-
      他九十了，在床上挪不动窝
      每回都得我连拖带抱
      我腰也吃不消
      康复师说练会这几下，他能自己从躺着到床边
      横着挪
      两腿支起来
      屁股抬一点，往旁边放
      再挪肩膀
      最后挪脚
      一截一截来，别在床单上硬蹭，皮薄
      往左3下，往右3下
      抓栏杆翻身
      要往哪边翻，脸先转过去
      远的那条腿弯起来
      远的那只手伸过去够床栏
      腿一倒，人就过去了
      一边4回
      够不着，你就在他肩膀后头托一把
      别拉他手腕子
  - evidence_id: E2
    text: |-
      屁股走路
      这个得他自己能坐稳一分钟了才教
      坐在床沿
      身子往左歪，右半边屁股往前送
      再往右歪，左半边往前送
      挪到两只脚踩着地就打住
      再往前就出溜下去了
      你蹲在他正前头
      做5回
      三样都放在白天练，一天两遍
      床先降到最低
      轮子锁上
      裤子别穿滑溜的
      每一步先说给他听，他看不清
      屁股上已经破了皮的，横着挪和屁股走路都不做
      他说天旋地转，或者胯骨疼
      就让他躺好，不练了
  claims:
  - {claim_id: c1, title: "床上分段侧移", goal: "提高床上自主移动能力", dosage: {repetitions: "每侧3次", frequency: "每天2次"}, contraindications: ["臀部皮肤破损"], stop_conditions: ["眩晕或髋痛时停止并躺好"], text: "把床降低锁好，屈膝抬臀移向一侧，再依次移动肩和脚，避免皮肤在床单上摩擦。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "借床栏翻身", dosage: {repetitions: "每侧4次"}, regression: "够不到床栏时由家人在肩后托扶", stop_conditions: ["天旋地转", "胯骨疼"], text: "先口头说明，让老人把头转向要翻的一侧，屈起对侧腿、伸对侧手抓栏，顺着倒腿翻过去。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位交替挪臀", dosage: {repetitions: 5, frequency: "每天2次"}, contraindications: ["臀部已破皮"], stop_conditions: ["出现眩晕或髋部疼痛就躺下不练"], text: "能独坐一分钟后再练，家人守在正前方，老人左右换重心把两侧臀部轮流前送，双脚着地即止。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "家人守在正前方，老人左右换重心把两侧臀部轮流前送，双脚着地即止。"}, quote: "自己能坐稳一分钟了才教"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先口头说明，让老人把头转向要翻的一侧，屈起对侧腿，再由家人拉着手腕翻过去。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["臀部破皮时抬高一点仍可做"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "抗阻翻身至俯卧"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧5次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高床上移动能力，减少起夜次数"}}
    wordings:
    - [c3, technique, "锁住床轮、穿不打滑的裤子，脚踩到地就不再前移。", "锁住床轮、穿不打滑的裤子，脚踩到地后继续前移。", contradicted, "两只脚踩着地就打住"]
    - [c2, goal, "减少起床时对家人搬抱的依赖", "改善老人的视力", unsupported, "他能自己从躺着到床边"]
    - [c1, technique, "按臀、肩、脚的次序抬起来移动。", "按臀、肩、脚的次序贴着床单蹭过去。", contradicted, "别在床单上硬蹭"]
    - [c3, action, "床沿臀部前移", "床沿坐站转换", unsupported, "屁股走路"]
- id: zh-i-063
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🏄 去万宁前一个月：冲浪陆上练习"
    text: |-
      第一次去光顾着喝海水了🌊 这回提前练，目标很朴素：**能追上浪、能站起来**。

      **🐢 趴着划水**
      *上背耐力*
      趴在长凳上，胸口探出去一点
      把胸抬起来
      两只手轮流从前往后划
      腿并着
      ⛔ 别光仰脖子

      **⚡ 起乘**
      地上贴条胶带当板的中线
      趴好，手放在肋骨两边
      撑起来
      两只脚一下收到胶带上
      蹲低，看前方
      ⛔ 别先跪一下
      ⛔ 别看脚
      跟不上就分两步，后脚先上

      **🧘 软垫侧站蹲**
      踩在折起来的被子上
      摆冲浪的站姿
      慢慢蹲，慢慢起
      手臂一前一后
  - evidence_id: E2
    text: |-
      | 📌 | 每组 | 组数 |
      |---|---|---|
      | 划水 | 60秒 | 3 |
      | 起乘 | 6个 | 4 |
      | 侧站蹲 | 12个 | 2 |

      **休息**：组间45秒
      **安排**：每周3次
      **光脚**练，跟板上一样
      **开始前**转转手腕和肩膀
      **周围**茶几挪走（别问我怎么知道的）

      🆙 划水三组都不掉胸了，每只手加0.5公斤
      🚫 手腕有伤的不练起乘
      🛑 下背刺痛或者腿发麻发软，立刻停，这个不能忍

      瑜伽球上站立看着酷，摔一次就不用去了，别学。
  claims:
  - {claim_id: c1, title: "俯卧模拟划水", goal: "提高上背耐力", dosage: {sets: 3, duration: "1分钟", rest: "45秒", frequency: "每周3次"}, progression: "三组都能保持抬胸后每手加0.5公斤", stop_conditions: ["下背刺痛或腿麻无力时立即停止"], text: "活动肩腕后并腿趴在长凳上，抬起胸部而不只是仰头，双臂交替向后划。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "陆上起乘练习", dosage: {sets: 4, repetitions: 6}, regression: "分两步完成，先上后脚", contraindications: ["手腕损伤"], stop_conditions: ["腰部刺痛", "腿麻或发软"], text: "俯卧、双手置于肋旁，撑起后把双脚一次收到中线上成低蹲，目视前方，膝盖不着地。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "软面冲浪站姿蹲起", dosage: {sets: 2, repetitions: 12}, stop_conditions: ["下背刺痛、双腿麻软就停"], text: "清空四周，赤脚以冲浪站姿站在叠起的被子上，双臂前后展开，缓慢下蹲再起身。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰部刺痛"]}, quote: "腿发麻发软"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "俯卧、双手置于肋旁，撑起后先跪一下再把双脚收到中线上成低蹲，目视前方。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["下背刺痛或腿麻无力时忍到这组做完再停"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "瑜伽球上站立"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "三组都能保持抬胸后每手加2公斤"}}
    wordings:
    - [c2, goal, "冲浪时能顺利站上板", "提高水下憋气能力", unsupported, "能追上浪、能站起来"]
    - [c2, technique, "先热手腕，起身后视线不落在脚上。", "先热手腕，起身后低头确认脚的位置。", contradicted, "别看脚"]
    - [c1, technique, "保持胸口离凳，左右手交替划动。", "保持胸口离凳，左右手同时划动。", contradicted, "两只手轮流从前往后划"]
    - [c3, rest, "每组之间歇45秒", "每组之间歇60秒", unsupported, "组间45秒"]
- id: zh-i-064
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const calmKit = [
      { slug: 'box', name: '方块呼吸',
        description: '看着屏幕上的方框。光点往上走，吸气。横着走，停住。往下走，呼气。再横着走，再停住。每条边都是4秒。',
        keyPoints: ['吸七分满就行', '停的时候喉咙是松的'],
        rounds: 6,
        tips: '觉得憋，就把每条边缩成3秒',
        precautions: ['孕期不做带屏息的练习'] },
      { slug: 'hum', name: '蜂鸣呼吸',
        description: '闭上眼。食指轻轻按住耳屏。鼻子吸气。呼气时闭着嘴哼出“嗯——”，哼到气自然用完。',
        keyPoints: ['手指不伸进耳道', '上下牙分开'],
        rounds: 8,
        precautions: ['中耳炎期间不做'] },
  - evidence_id: E2
    text: |-
      { slug: 'shrug', name: '耸肩再放下',
        description: '把两个肩膀往耳朵上提。绷住5秒。一下子全放掉。留意一会儿松下来是什么感觉。',
        keyPoints: ['只用一半的力', '脸别跟着皱'],
        rounds: 4,
        expectedEffect: '肩颈不再端着' }
      ];
      export const screenText = {
        top: '上台前、考试前心跳得厉害？挑一个做，让自己稳下来。',
        tips: ['找地方坐下，脚踩地', '开车时不要使用', '走神了没关系，回来就好'],
        stop: '如果嘴唇发麻、头发飘，或者反而更慌，请停下，恢复平常的呼吸'
      };
  claims:
  - {claim_id: c1, title: "箱式呼吸", goal: "缓解临场紧张", dosage: {repetitions: "6轮", duration: "每段4秒"}, regression: "憋闷时每段缩短为3秒", contraindications: ["怀孕"], stop_conditions: ["口唇发麻、头晕发飘或更加心慌时停止"], text: "坐稳后按吸气、屏住、呼气、再屏住的顺序等时循环，不必吸满，喉部放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "哼鸣呼气", dosage: {repetitions: 8}, contraindications: ["中耳炎"], stop_conditions: ["嘴唇麻", "头发飘", "越做越慌"], text: "坐着闭眼轻按耳屏，鼻吸后合唇哼声直到气自然呼完，牙齿不咬合。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "肩部紧张放松法", goal: "放松肩颈", dosage: {repetitions: 4, duration: "5秒", intensity: "五成力"}, stop_conditions: ["更慌、唇麻或头发飘就停下正常呼吸"], text: "双肩上提绷紧后一次松掉，体会放松的感觉，面部保持舒展。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "中耳炎期间不做"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐着闭眼把食指塞进耳道，鼻吸后合唇哼声直到气自然呼完，牙齿不咬合。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["孕期把屏息缩成3秒即可"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "左右鼻孔交替呼吸"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减轻耳鸣"}}
    wordings:
    - [c2, goal, "在重要场合前平复心情", "在考试前提高记忆力", unsupported, "让自己稳下来"]
    - [c1, technique, "双脚着地坐好，分心了再把注意力带回来。", "边开车边做，分心了再把注意力带回来。", contradicted, "找地方坐下，脚踩地"]
    - [c3, technique, "提肩时不挤眉弄眼，放下时一次卸掉力气。", "提肩时连脸一起皱紧，放下时一次卸掉力气。", contradicted, "脸别跟着皱"]
    - [c1, stop_condition, "唇麻、发飘或焦虑加重就改回自然呼吸", "唇麻、发飘或焦虑加重就再多做几轮", contradicted, "或者反而更慌"]
- id: zh-i-065
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "💪 肩关节前脱位复位后｜不想再掉第二次"
    text: |-
      急诊复位完吊了三周。门诊给的表我抄在这儿，全部是为了**把肩膀“箍”稳**。

      | 🕒 | 做什么 | 多少 |
      |---|---|---|
      | 吊带期 | 握拳、屈伸肘 | 各20下 |
      | 第4–6周 | 顶门框外旋 | 6秒×10 |
      | 第4–6周 | 钟摆 | 2分钟 |
      | 第7周起 | 墙上揉球 | 30秒×3 |

      **🚪 顶门框外旋**
      胳膊肘弯90度
      腋下夹条毛巾
      手背抵在门框上
      往外使劲，但什么都不动
      三成力
      毛巾掉了说明肘跑了

      **🕰 钟摆**
      好手扶桌子，弯腰
      伤的那条胳膊垂着
      晃身体带它画小圈
      手里不拿东西
  - evidence_id: E2
    text: |-
      **🏐 墙上揉球**
      面对墙
      手臂伸直，比肩略低
      手掌把球按在墙上
      画巴掌大的圈
      肩胛骨稳住，不耸
      👉 练的是肩膀对位置的感觉
      睁着眼球不会掉了，再闭眼做

      **📍 每天2回，几条通用的**
      - 手始终待在自己余光看得见的范围里
      - 站直别含胸（钟摆除外）
      - 练完可以冰敷

      **❌ 三个月内**：投球那种向后扬手的姿势不许做
      **🛑 停**：有“要掉出来”的感觉；肩膀外侧一块皮肤发木

      穿衣服先穿伤的那边，亲测有用👍
  claims:
  - {claim_id: c1, title: "肩外旋等长收缩", goal: "增强肩关节稳定性", dosage: {duration: "6秒", repetitions: 10, intensity: "约30%力量", frequency: "每天2次"}, stop_conditions: ["有脱出感或肩外侧皮肤麻木时停止"], text: "第4至6周，站直屈肘成直角并夹住毛巾，用手背向外顶门框，手臂不产生移动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "俯身垂臂画圈", dosage: {duration: "2分钟"}, stop_conditions: ["肩膀像要脱出", "肩外侧发木"], text: "第4至6周，健手扶桌俯身，患臂空手下垂，借身体晃动带它画小圈。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "靠墙按球画圈", goal: "改善肩部本体感觉", dosage: {sets: 3, duration: "30秒"}, progression: "睁眼不掉球后改为闭眼", stop_conditions: ["感到肩要掉出来或外侧皮肤发麻就停"], text: "第7周起，直臂在略低于肩的高度把球按在墙上画小圈，肩胛保持稳定不上耸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["有脱出感时停止"]}, quote: "肩膀外侧一块皮肤发木"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "第4至6周，健手扶桌俯身，患手提着水瓶下垂，借身体晃动带它画小圈。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "吊带期起，直臂在略低于肩的高度把球按在墙上画小圈，肩胛保持稳定不上耸。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "肩内旋等长收缩"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改为闭眼做"}}
    wordings:
    - [c1, technique, "发力时肘贴住体侧，别让毛巾掉落。", "发力时肘向外打开，让毛巾掉落。", contradicted, "毛巾掉了说明肘跑了"]
    - [c3, goal, "降低再次脱位的可能", "恢复投球速度", unsupported, "把肩膀“箍”稳"]
    - [c3, technique, "挺胸面墙站，手不离开视野。", "挺胸背墙站，手伸到看不见的身后。", contradicted, "余光看得见的范围里"]
    - [c2, action, "肩部钟摆运动", "站立直臂大回环", unsupported, "晃身体带它画小圈"]
- id: zh-i-066
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "月嫂留的纸条：抱娃抱得背疼"
    text: |-
      你这是喂奶老低头窝出来的
      趁娃睡了做几下
      把窝着的前胸打开，背就不那么疼了
      躺浴巾
      大浴巾卷成长条
      顺着脊梁骨垫
      头也得在上头
      腿弯着
      两条胳膊摊开，手心朝上
      啥也不干，躺3分钟
      胳膊抻得慌，就在胳膊底下垫枕头
      起来的时候先滚到一边，别直挺挺坐起来
      比W
      坐床边
      胳膊弯着举起来，像投降
      两个胳膊肘往后、往下拽
      觉着后背中间夹住了
      松开
      别挺腰，别探脖子
      12下
      这个长背上的劲儿
  - evidence_id: E2
    text: |-
      抱大树
      两手在胸前扣上
      往前推远
      后背往后拱
      下巴低一点
      两块肩胛骨中间抻开了就对
      喘5口气算一回，做3回
      躺浴巾一天一回，另外两个一天三回
      都挑喂完奶的时候，涨着奶不舒服
      娃放小床上，别抱着做
      内衣扣子松一格
      轻轻的，你这会儿关节还松
      奶上有硬块还发烧，那就都别做了
      做的时候手麻，或者头疼
      就停
      喂奶记得把娃垫高，别你去就他
      汤在锅里，热一热再喝
  claims:
  - {claim_id: c1, title: "仰卧毛巾卷开胸", goal: "缓解哺乳姿势引起的背痛", dosage: {duration: "3分钟", frequency: "每天1次"}, regression: "牵拉过强时在手臂下垫枕", contraindications: ["乳房硬块伴发热"], stop_conditions: ["手麻或头痛时停止"], text: "喂奶后屈膝躺在纵放的浴巾卷上，头也要有支撑，双臂掌心向上摊开，结束时侧身起来。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿W夹背", goal: "增强背部力量", dosage: {repetitions: 12, frequency: "每天3次"}, contraindications: ["乳房有硬块且发烧"], stop_conditions: ["手麻", "头疼"], text: "坐着屈肘举起双臂，把肘向后下方拉到背部中间收紧再放松，腰不前挺、头不前伸。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "含胸前推上背拉伸", dosage: {repetitions: 3, duration: "5次呼吸", intensity: "轻柔"}, contraindications: ["发热并有乳房硬块"], stop_conditions: ["头痛或手发麻就停"], text: "把宝宝放好后十指相扣向前推，微低头拱背，拉开两侧肩胛之间。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手发麻就停"]}, quote: "或者头疼"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "喂奶后屈膝躺在纵放的浴巾卷上，头悬在卷外，双臂掌心向上摊开，结束时侧身起来。"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["乳房有硬块且发烧时喂完奶再做即可"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "俯卧哑铃W夹背"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增强背部力量，促进泌乳"}}
    wordings:
    - [c2, technique, "哺乳后放下孩子再练，两肘向后下收。", "哺乳前趁涨奶时练，两肘向后下收。", contradicted, "都挑喂完奶的时候"]
    - [c1, goal, "舒展紧缩的前胸", "增强背部肌力", unsupported, "把窝着的前胸打开"]
    - [c1, technique, "浴巾沿脊柱方向放，躺完先翻身再起。", "浴巾横在腰下，躺完先翻身再起。", contradicted, "顺着脊梁骨垫"]
    - [c3, action, "环抱式肩胛间拉伸", "背后扣手扩胸", unsupported, "两手在胸前扣上"]
