- id: zh-q-043
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "问教练：卧推者的肩膀"
    text: |-
      问：我每周卧推三次，5组5次，我的肩膀恨我。
      答：当然它们恨你。这是我的处方，它不性感：面拉（face pulls）。把绳索设在眼睛的高度，朝你的额头拉，在终点挤压一秒。15到20次，3组，每周4天，RPE 6——这不是一个刷纪录的地方。你的三角肌后束会因此变强壮。在卧推的组间，你还可以塞进25次弹力带拉开。至于颈后推举？把它留在80年代，别做。如果面拉时肩里有夹挤的痛，停止它。
  claims:
  - {claim_id: c1, title: "绳索面拉", goal: "强化三角肌后束", dosage: {sets: 3, repetitions: 18, frequency: "每周4天", intensity: "RPE 6"}, stop_conditions: ["肩部有夹挤痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后推举"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "RPE 9"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "绳索下压"}}
    wordings:
    - [c1, repetitions, "一组拉二十下", "一组拉二十五下", unsupported, "15到20次"]
    - [c1, frequency, "一周四练", "一周三练", unsupported, "每周4天"]
    - [c1, action, "Face pull", "Lat pulldown", unsupported, "面拉（face pulls）"]
    - [c1, goal, "练强肩后束", "练厚上胸肌", unsupported, "你的三角肌后束会因此变强壮"]
- id: zh-q-044
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "产后42天 腹直肌分离两指半"
    text: |-
      宝妈你好～看到你的描述了[玫瑰]
      现在卷腹和平板支撑都先不要做哦，会越撑越开
      推荐仰卧脚跟滑动：躺好屈膝，呼气收肚子，一只脚跟贴着床慢慢滑出去再收回来
      一边10个 做2到3组 每天1次
      这个是激活腹横肌的
      腹式呼吸也可以配合 每次5分钟 早晚做
      等分离小于两指了再换成死虫式
      做的时候肚子中间鼓起一条 或者下面有坠胀感 就停下来哈
  claims:
  - {claim_id: c1, title: "仰卧足跟滑动", goal: "激活腹横肌", dosage: {sets: 3, repetitions: "每侧10次", frequency: "每天1次"}, progression: "分离小于两指后改做死虫式", stop_conditions: ["腹中线鼓起或下身坠胀时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "平板支撑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "早晚各1次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "之后改做死虫式"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "或者下面有坠胀感 就停下来哈"}
    wordings:
    - [c1, sets, "两组", "五组", unsupported, "做2到3组"]
    - [c1, repetitions, "两条腿各滑十下", "两条腿各滑二十下", unsupported, "一边10个"]
    - [c1, action, "躺姿滑脚跟", "躺姿双腿上举", unsupported, "推荐仰卧脚跟滑动"]
    - [c1, progression, "间距缩到两指以内再练死虫", "间距缩到三指以内再练死虫", unsupported, "等分离小于两指了再换成死虫式"]
- id: zh-q-045
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "伯格运动 - 医学百科"
    text: |-
      伯格运动（Buerger运动）是利用体位变化促进下肢侧支循环建立的练习。
      操作
      平卧，患肢抬高45°，维持1～2分钟；
      坐起，双足下垂床边2～5分钟，同时活动足趾；
      再平卧休息2分钟。
      如此重复5遍为一次，每日3～4次。
      不适用情形
      腿部已发生溃疡或坏死；动脉或静脉血栓形成。
      参看 血栓闭塞性脉管炎 · 踝肱指数
      本页面最后修订于2019年5月6日
  claims:
  - {claim_id: c1, title: "Buerger运动", goal: "促进下肢侧支循环", dosage: {repetitions: "5遍", duration: "抬腿维持90秒", frequency: "每天3次"}, contraindications: ["腿部溃疡或坏死", "动静脉血栓"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "抬腿维持5分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "波比运动"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腿部溃疡或坏死", "有血栓者更应多做"]}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每次20遍"}}}
    wordings:
    - [c1, rest, "每遍后躺平歇两分钟", "每遍后躺平歇五分钟", unsupported, "再平卧休息2分钟"]
    - [c1, frequency, "一日四回", "一日五回", unsupported, "每日3～4次"]
    - [c1, action, "伯格氏体位练习", "伯格平衡量表测试", unsupported, "伯格运动（Buerger运动）"]
    - [c1, goal, "帮助腿部建立侧支血流", "帮助腿部溶解已有血栓", unsupported, "促进下肢侧支循环建立"]
- id: zh-q-046
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "爸的帕金森 · Notion 导出"
    text: |-
      | Name | 什么时候 | 多少 | 为啥 | Done |
      | --- | --- | --- | --- | --- |
      | 跟节拍器大步走 | 每天上午 | 15 min | 步子迈大 | Yes |
      | 大声发“啊” | 每天两次 | 10 声<br>每声 8 秒 | 提高音量 | No |
      | 坐着打拳 | 周二、周五 | 3 回合<br>每回合 2 min | 躯干转动 | No |

      - 大步走
          - 药效过了（关期）不走
          - 脚粘地、人往前冲：马上停
      - 发声：嗓子疼就停
  claims:
  - {claim_id: c1, title: "节拍器提示下大步行走", goal: "增大步幅", dosage: {duration: "15分钟", frequency: "每天1次"}, stop_conditions: ["脚像粘在地上或身体前冲时立即停止"], contraindications: ["处于药物关期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "大声发“啊”音", goal: "提高音量", dosage: {repetitions: 10, duration: "每声8秒", frequency: "每天2次"}, stop_conditions: ["咽喉疼痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减轻手抖"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "节拍器提示下大步倒走"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "药效过了（关期）不走"}
    wordings:
    - [c1, duration, "走一刻钟", "走两分钟", unsupported, "15 min"]
    - [c2, repetitions, "每回喊十声", "每回喊三声", unsupported, "10 声"]
    - [c1, action, "踩着节拍迈大步", "踩着节拍上台阶", unsupported, "跟节拍器大步走"]
    - [c2, stop_condition, "喉咙痛了就不喊了", "喉咙痛了喝口水接着喊", contradicted, "嗓子疼就停"]
- id: zh-q-047
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "过敏性鼻炎的中医调护"
    text: |-
      三、起居 避风寒，晨起勿骤然开窗。四、自我推拿 1、擦鼻：两手大鱼际搓热，沿鼻翼两侧自迎香至鼻根上下往返推擦36次，每日早晚各1遍，可宣通鼻窍，发作期可增至每日4遍。2、揉风池：2分钟，每日1遍。3、干洗脸：9次。鼻部生疖、近期鼻出血者不做擦鼻，擦破皮即停。五、饮食 忌生冷，可用辛夷6g、苏叶3g代茶
  claims:
  - {claim_id: c1, title: "搓擦鼻翼两侧（平时）", goal: "通鼻窍", dosage: {repetitions: 36, frequency: "每天2遍"}, stop_conditions: ["皮肤擦破时停止"], contraindications: ["鼻部长疖", "近期流过鼻血"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 9}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4遍"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正鼻中隔偏曲"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "盐水冲洗鼻腔（平时）"}}
    wordings:
    - [c1, repetitions, "来回三十六下", "来回七十二下", unsupported, "往返推擦36次"]
    - [c1, frequency, "清晨、晚间各做一回", "每隔一天做一回", unsupported, "每日早晚各1遍"]
    - [c1, action, "大鱼际擦鼻", "大鱼际擦颈", unsupported, "两手大鱼际搓热"]
    - [c1, contraindication, "最近鼻子出过血的别做", "最近鼻子出过血的照做", contradicted, "近期鼻出血者不做擦鼻"]
- id: zh-q-048
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "崴脚后总是再崴？运动医学科：缺的是这一课"
    text: |-
      26岁的小吴半年里崴了4次脚。医生检查后发现，韧带没断，是本体感觉“掉线”了。医生教他的办法说来简单：患脚单脚站在地上，另一只脚依次去点前、后、左、右四个方向的地面，点完一圈算一次，6到8次一组，做3组，每组之间歇半分钟，每周至少练4天，好把脚踝的平衡控制找回来；平地上一次都不晃了，再站到折叠的毛巾上做。至于弹力带外翻，则是每组20次。医生强调，脚踝还肿着的人不能练单脚点地，练时有打软感要停。
  claims:
  - {claim_id: c1, title: "单脚站四方向点地", goal: "恢复踝关节平衡控制", dosage: {sets: 3, repetitions: 6, rest: "30秒", frequency: "每周5天"}, progression: "平地完全不晃后，站在折叠毛巾上做", stop_conditions: ["脚踝打软时停止"], contraindications: ["踝部仍肿胀"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周2天"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单脚四方向跳跃"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "平地完全不晃后，站在波速球上做"}}
    wordings:
    - [c1, repetitions, "每组点八圈", "每组点四圈", unsupported, "6到8次一组"]
    - [c1, rest, "组间缓三十秒", "组间缓三分钟", unsupported, "每组之间歇半分钟"]
    - [c1, action, "单腿支撑前后左右点地", "单腿支撑俯身硬拉", unsupported, "另一只脚依次去点前、后、左、右四个方向的地面"]
    - [c1, contraindication, "脚脖子没消肿前不练", "脚脖子没消肿也能练", contradicted, "脚踝还肿着的人不能练单脚点地"]
