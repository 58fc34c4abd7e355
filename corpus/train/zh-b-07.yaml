- id: zh-b-031
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "镜像疗法（脑卒中上肢）"
    text: |-
      原理：大脑看到镜中“患手”在正常活动，相关的运动区域会被调动起来。
      目标：促进患手运动恢复。
      方法：镜子立在身体正中，镜面朝向健侧，患手藏在镜后。摘掉手表和戒指。注视镜中影像，健手做张开、握拳，患手尽量同步。
      用量：每次15～20分钟，每周5天。
      停止：出现恶心或头晕。
  - evidence_id: E2
    title: "桌面推毛巾"
    text: |-
      适合肩部已有少量主动活动、但还抬不起胳膊的偏瘫患者，桌子高度以平肘为宜。患手平放在毛巾上，向正前方推到肘伸直，再拉回来；躯干不要前倾代偿。每组15次，做3组，组间歇1分钟。推不动时健手叠在上面帮忙。能独立完成3组后，改在斜板上推。肩痛即停。
  - evidence_id: E3
    title: "捡豆入碗"
    text: |-
      类别：作业治疗／精细动作
      准备：两只碗，一把芸豆，桌面铺防滑垫
      做法：用患手拇指和食指把豆子一粒一粒捏起，放进另一只碗，手腕不要下垂
      用量：每回20粒，每天2回
      作用：提高手指捏取能力
      不适用：有把异物放入口中行为的认知障碍者
      备注：家属不要催促，也不要代劳
  claims:
  - {claim_id: c1, title: "镜像疗法", goal: "促进患手运动恢复", dosage: {duration: "20分钟", frequency: "每周5天"}, stop_conditions: ["恶心", "头晕"], text: "取下手表戒指，患手放在镜后，看着镜子里的健手开合，患手尽量跟着做。", evidence_ids: [E1]}
  - {claim_id: c2, title: "桌面推毛巾", dosage: {sets: 3, repetitions: 15, rest: "60秒"}, progression: "能独立做完3组后改用斜板", regression: "推不动时用健手辅助", stop_conditions: ["肩痛"], text: "适合肩部已有少量主动活动者。患手压着毛巾前推至肘直再拉回，身体不前倾。", evidence_ids: [E2]}
  - {claim_id: c3, title: "捡豆子", goal: "提高手指捏取能力", dosage: {repetitions: 20, frequency: "每天2回"}, contraindications: ["会把异物放入口中的认知障碍者"], text: "用患侧拇、食指逐粒把豆捏到另一个碗里。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回40粒"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改用斜板推"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕"]}, quote: "恶心"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "拧螺丝"}}
    wordings:
    - [c1, technique, "能照人的那一面对着好手。", "能照人的那一面对着病手。", contradicted, "镜面朝向健侧"]
    - [c1, technique, "手上的饰物先取下来。", "手上的戒指手表都戴着。", contradicted, "摘掉手表和戒指"]
    - [c2, technique, "不要靠身子往前探来完成。", "靠身子往前探来完成。", contradicted, "躯干不要前倾代偿"]
    - [c2, technique, "一直推到胳膊变直。", "毛巾上压一瓶水，一直推到胳膊变直。", unsupported, "向正前方推到肘伸直"]
    - [c3, technique, "用大拇指和二拇指去夹豆。", "用筷子去夹豆。", contradicted, "用患手拇指和食指"]
    - [c1, action, "镜子视觉反馈训练", "限制健手的强制性使用训练", unsupported, "注视镜中影像"]
    - [c3, goal, "让手指捏东西更利索", "让记忆力变好", unsupported, "提高手指捏取能力"]
    - [c2, progression, "三组都不用帮忙了，换到有坡度的板上", "三组都不用帮忙了，换到竖直的墙上", unsupported, "改在斜板上推"]
    - [c2, regression, "力气不够就把好手压上去一起推", "力气不够就让家属拽着手腕拉", unsupported, "健手叠在上面帮忙"]
    - [c2, stop_condition, "肩膀一疼就不推了", "肩膀疼也要推完", contradicted, "肩痛即停"]
    - [c3, contraindication, "认知有障碍、会乱往嘴里塞东西的人不用", "视力不好的人不用", unsupported, "把异物放入口中行为"]
    - [c1, duration, "每回一刻钟", "每回一小时", unsupported, "每次15～20分钟"]
- id: zh-b-032
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    text: |-
      糖友护足操
      脚离心脏最远，血糖高了，它最先受委屈。做操前先看一遍脚底和趾缝，看不到就用镜子照。脚上有破溃的，整套操都不要做。
      第一节 抬腿垂足（伯格运动）
      平躺，双腿垫高45度，保持2分钟；坐起把腿垂在床边3分钟；再平躺休息。重复3～5遍，每天2次，能改善下肢血液循环。
      第二节 脚趾抓毛巾
      坐在椅子上，脚跟着地不动，用脚趾把毛巾往回抓。每只脚10下。
      第三节 脚踝画圈
      抬起一只脚，顺时针、逆时针各转8圈。
      不要光脚踩鹅卵石路。做操时脚色发紫或小腿疼痛，请停下来。
  claims:
  - {claim_id: c1, title: "伯格运动", goal: "改善下肢血液循环", dosage: {repetitions: 4, frequency: "每日2次"}, contraindications: ["足部破溃"], stop_conditions: ["脚色发紫", "小腿疼痛"], text: "先检查双脚。躺着把腿垫高45度2分钟，再坐起垂腿3分钟，然后躺平休息。", evidence_ids: [E1]}
  - {claim_id: c2, title: "脚趾抓毛巾", dosage: {repetitions: "每脚10次"}, contraindications: ["足部破溃"], stop_conditions: ["脚色发紫", "小腿疼痛"], text: "先检查双脚。坐好，脚跟固定，用脚趾把毛巾抓向自己。", evidence_ids: [E1]}
  - {claim_id: c3, title: "踝关节绕环", dosage: {repetitions: "每个方向8圈"}, contraindications: ["足部破溃"], stop_conditions: ["脚色发紫", "小腿疼痛"], text: "先检查双脚。单脚抬起，朝两个方向转动脚踝。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "光脚踩鹅卵石"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚色发紫时搓一搓继续做", "小腿疼痛"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "轻松后在毛巾上压一本书"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "修复受损神经"}}
    wordings:
    - [c1, technique, "腿先抬高，后下垂。", "腿先下垂，后抬高。", contradicted, "坐起把腿垂在床边"]
    - [c1, technique, "两条腿搁高到45度。", "两条腿竖直举到90度。", contradicted, "双腿垫高45度"]
    - [c2, technique, "后跟别抬起来。", "后跟悬在空中。", contradicted, "脚跟着地不动"]
    - [c3, technique, "正着转完还要反着转。", "只朝顺时针一个方向转。", contradicted, "顺时针、逆时针"]
    - [c2, technique, "开始前查看脚掌和脚趾之间。", "开始前查看脚掌和脚趾之间，有老茧就剪掉。", unsupported, "先看一遍脚底和趾缝"]
    - [c3, action, "转脚腕", "踮脚跳", unsupported, "脚踝画圈"]
    - [c2, action, "足趾卷毛巾", "足底滚冰瓶", unsupported, "脚趾抓毛巾"]
    - [c1, goal, "让腿脚血流更通畅", "让空腹血糖下降", unsupported, "能改善下肢血液循环"]
    - [c3, contraindication, "脚上皮肤破了就不做", "脚上皮肤破了包上纱布就能做", contradicted, "脚上有破溃的"]
    - [c1, stop_condition, "腿肚子疼就停", "腿肚子疼得走不了路才停", partial, "小腿疼痛，请停下来"]
    - [c2, stop_condition, "脚变成青紫色就不再做", "脚心出汗就不再做", unsupported, "做操时脚色发紫"]
    - [c2, repetitions, "左右脚各十下", "左右脚各二十下", unsupported, "每只脚10下"]
- id: zh-b-033
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      // 高齡醫學科 肌少症衛教 App
        {
          title: '彈力帶坐姿推胸', goal: '增加上肢肌肉量',
          how: '彈力帶繞過背後，雙手往前推直，手肘不鎖死',
          sets: 2, reps: [8, 12], restSec: 90, daysPerWeek: 3,
          levelUp: '連續兩次都能做滿12下，換高一級阻力的彈力帶',
        },
        {
          title: '坐姿抬膝踏步',
          how: '背部離開椅背，左右膝輪流抬高',
          minutes: 2, avoidIf: '人工髖關節置換未滿3個月',
        },
        {
          title: '握毛巾捲', goal: '提升握力',
          how: '用力握緊並出聲數數，避免閉氣',
          holdSec: 5, reps: 10, maxSets: 3,
        },
      ];
      const STOP_ALL = '胸痛或冒冷汗請立即停止';
  claims:
  - {claim_id: c1, title: "彈力帶推胸", goal: "增加上肢肌肉量", dosage: {sets: 2, repetitions: 10, rest: "90秒", frequency: "每週3天"}, progression: "連續兩次做滿12下後換高一級彈力帶", stop_conditions: ["胸痛", "冒冷汗"], text: "坐著把彈力帶繞在背後向前推，手肘不要鎖死。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿踏步", dosage: {duration: "2分鐘"}, contraindications: ["人工髖關節置換未滿3個月"], stop_conditions: ["胸痛", "冒冷汗"], text: "不靠椅背，兩膝交替上抬。", evidence_ids: [E1]}
  - {claim_id: c3, title: "握毛巾捲", goal: "提升握力", dosage: {sets: 2, repetitions: 10, duration: "5秒"}, stop_conditions: ["胸痛", "冒冷汗"], text: "邊握緊邊數出聲，不閉氣。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "連續兩次做滿8下後換高一級彈力帶"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4回"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "綁沙包坐姿踏步"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["人工髖關節置換未滿3個月者亦可進行"]}}
    wordings:
    - [c1, technique, "帶子從背部後面繞到前方。", "帶子踩在雙腳底下。", contradicted, "彈力帶繞過背後"]
    - [c1, technique, "推到底時肘關節留一點彎。", "推到底時肘關節完全卡死。", contradicted, "手肘不鎖死"]
    - [c2, technique, "背別貼著椅子。", "背緊貼著椅子。", contradicted, "背部離開椅背"]
    - [c2, technique, "一次抬一邊的膝蓋。", "一次把兩邊膝蓋同時抬起。", contradicted, "左右膝輪流抬高"]
    - [c3, technique, "出力時把數字唸出來。", "出力時把數字唸出來，手臂高舉過頭。", unsupported, "用力握緊並出聲數數"]
    - [c1, action, "坐著用彈力帶向前推", "坐著用彈力帶向上肩推", unsupported, "彈力帶坐姿推胸"]
    - [c3, goal, "手握東西更有力", "手不再發抖", unsupported, "提升握力"]
    - [c1, progression, "接連兩回都完成12下，才換更緊一級的帶子", "每週換更緊一級的帶子", partial, "連續兩次都能做滿12下"]
    - [c2, contraindication, "換髖關節後三個月內不做", "換髖關節後兩週內不做", partial, "人工髖關節置換未滿3個月"]
    - [c3, stop_condition, "直冒冷汗就馬上停", "直冒冷汗擦乾後繼續", contradicted, "冒冷汗請立即停止"]
    - [c1, goal, "讓手臂多長些肌肉", "讓腹部脂肪減少", unsupported, "增加上肢肌肉量"]
    - [c1, rest, "組間休一分半", "組間休半分鐘", unsupported, "restSec: 90"]
- id: zh-b-034
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "孕妇学校直播回放：孕晚期分娩球"
    text: |-
      能听到吗 好 今天的内容只适合满三十六周的妈妈 球要选防爆的 坐上去髋比膝盖稍微高一点 第一个 坐球骨盆画圈 两脚分开踩实 上半身不动 用屁股带着球画圈 一个方向十圈 缓解腰骶部酸胀 第二个跪趴抱球 膝盖下面垫个软垫 胸口和胳膊趴在球上 肚子悬空 轻轻前后晃 三到五分钟 第三个靠墙夹球下蹲 球放在腰和墙中间 老公在旁边护着 蹲到一半就起来 八次一组做两组 耻骨疼的妈妈不做这个 弹幕问能不能在球上使劲颠 不可以啊 三个动作都一样 胎动明显变少或者阴道流水 立刻停 来医院
  claims:
  - {claim_id: c1, title: "坐球骨盆画圈", goal: "缓解腰骶酸胀", dosage: {repetitions: "每个方向10圈"}, stop_conditions: ["胎动明显减少或阴道流水时立刻停止并去医院"], text: "孕满36周后，坐在防爆球上，双脚分开踩稳，上身不动，用骨盆画圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "跪趴抱球", dosage: {duration: "4分钟"}, stop_conditions: ["胎动明显减少或阴道流水时立刻停止并去医院"], text: "孕满36周后，跪在软垫上，胸和手臂伏在防爆球上，腹部悬空，前后轻摇。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠墙夹球下蹲", dosage: {sets: 2, repetitions: 8}, contraindications: ["耻骨疼痛"], stop_conditions: ["胎动明显减少或阴道流水时立刻停止并去医院"], text: "孕满36周后，由丈夫在旁保护，把防爆球夹在腰与墙之间做半蹲。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "孕16周的孕妇，坐在防爆球上，双脚分开踩稳，上身不动，用骨盆画圈。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "孕满36周后，跪在软垫上，把腹部压在防爆球上，前后轻摇。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["阴道流水时立刻停止并去医院"]}, quote: "胎动明显变少"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "避免会阴侧切"}}
    wordings:
    - [c1, technique, "坐好后胯略高于膝。", "坐好后胯明显低于膝。", contradicted, "髋比膝盖稍微高一点"]
    - [c1, technique, "两只脚岔开，稳稳落地。", "两只脚并拢，抬离地面。", contradicted, "两脚分开踩实"]
    - [c2, technique, "别让肚子挨到球。", "让肚子顶住球。", contradicted, "肚子悬空"]
    - [c3, technique, "只下到半程，不蹲到底。", "一直蹲到底再起来。", contradicted, "蹲到一半就起来"]
    - [c3, technique, "用后腰把球顶在墙上。", "用后腰把球顶在墙上，两手各提一桶水。", unsupported, "球放在腰和墙中间"]
    - [c1, action, "坐分娩球转胯", "坐分娩球用力上下颠", contradicted, "坐球骨盆画圈"]
    - [c2, action, "跪姿伏球摇摆", "仰躺球上后弯", unsupported, "第二个跪趴抱球"]
    - [c1, goal, "让后腰和骶骨一带不那么酸", "让宫口开得更快", unsupported, "缓解腰骶部酸胀"]
    - [c3, contraindication, "耻骨那儿痛就不蹲", "耻骨那儿痛更该多蹲", contradicted, "耻骨疼的妈妈不做"]
    - [c1, stop_condition, "宝宝动得明显少了，马上停下去医院", "宝宝一整天完全不动，才停下去医院", partial, "胎动明显变少"]
    - [c2, stop_condition, "下面有水流出就停，赶去医院", "下面有水流出就垫个护垫接着做", contradicted, "立刻停 来医院"]
    - [c3, sets, "一共两组", "一共八组", unsupported, "八次一组做两组"]
- id: zh-b-035
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "半程马拉松训练营 第5周课表"
    text: |-
      <table>
      <thead><tr><td>课目</td><td>内容</td><td>强度</td><td>教练提示</td></tr></thead>
      <tr><td>轻松跑</td><td>30–40分钟，每周2次</td><td>最大心率的65%–75%</td><td>打有氧基础；肩放松，手肘前后摆</td></tr>
      <tr><td>间歇跑</td><td>400米×6组，组间慢走2分钟，每周不得多于1次</td><td>5公里比赛配速</td><td>在田径场进行，先热身；跟腱炎未愈者不参加</td></tr>
      <tr><td>长距离慢跑</td><td>80分钟，每周1次</td><td>能聊天</td><td>途中小口补水；跑后48小时无酸痛，下周加10分钟</td></tr>
      </table>
  - evidence_id: E2
    text: |-
      📢 训练营安全公约
      各位跑友：成绩是自己的，身体也是自己的。集合地点仍在体育中心北门，存包请找穿橙色马甲的志愿者，贵重物品自行保管。
      发烧期间不得参加任何跑步课目。跑动中如感到胸口压榨感或意识模糊，立即停跑并呼救。遇雷雨天气，当天安排以群通知为准。
  claims:
  - {claim_id: c1, title: "轻松跑", goal: "打有氧基础", dosage: {duration: "35分钟", frequency: "每周2次", intensity: "最大心率的70%"}, contraindications: ["发烧"], stop_conditions: ["胸口压榨感或意识模糊时立即停跑并呼救"], text: "第5周课目。放松肩部，手肘前后摆动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "400米间歇跑", dosage: {sets: 6, rest: "慢走2分钟", frequency: "每周1次", intensity: "5公里比赛配速"}, contraindications: ["跟腱炎未愈", "发烧"], stop_conditions: ["胸口压榨感或意识模糊时立即停跑并呼救"], text: "第5周课目。热身后在田径场完成。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "长距离慢跑", dosage: {duration: "80分钟", frequency: "每周1次", intensity: "能聊天的速度"}, progression: "跑后48小时无酸痛则下周加10分钟", contraindications: ["发烧"], stop_conditions: ["胸口压榨感或意识模糊时立即停跑并呼救"], text: "第5周课目。边跑边少量喝水。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "下周加10分钟"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "台阶冲刺跑"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "最大心率的90%"}}}
    wordings:
    - [c1, technique, "胳膊沿前后方向摆。", "胳膊在胸前左右横摆。", contradicted, "手肘前后摆"]
    - [c1, technique, "别端着肩膀。", "把肩膀绷紧提起。", contradicted, "肩放松"]
    - [c2, technique, "活动开了再上跑道。", "不用活动，直接上跑道。", contradicted, "在田径场进行，先热身"]
    - [c2, technique, "两趟之间慢慢走着恢复。", "两趟之间坐在地上恢复。", contradicted, "组间慢走2分钟"]
    - [c3, technique, "路上一点一点地喝水。", "路上一点一点地喝水，并服两粒盐丸。", unsupported, "途中小口补水"]
    - [c3, action, "慢速长跑", "负重越野长跑", partial, "长距离慢跑"]
    - [c1, goal, "积累有氧底子", "提高冲刺爆发力", unsupported, "打有氧基础"]
    - [c3, progression, "跑完两天都不酸，下一周多跑十分钟", "跑完两天都不酸，下一周多跑四十分钟", unsupported, "下周加10分钟"]
    - [c2, contraindication, "跟腱的炎症还没好就不跑", "跟腱的炎症还没好，贴上肌贴就能跑", contradicted, "跟腱炎未愈者不参加"]
    - [c3, stop_condition, "神志发糊就马上停下喊人", "神志发糊就降速跑到终点", contradicted, "立即停跑并呼救"]
    - [c3, intensity, "边跑还能边说话", "跑到说不出话", contradicted, "<td>能聊天"]
    - [c1, duration, "半小时", "八十分钟", unsupported, "30–40分钟"]
