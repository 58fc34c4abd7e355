- id: zh-k-010
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "脖子后面鼓个包？直播回放节选"
    text: |-
      主播：好多人问富贵包能不能揉掉。老师您说说？
      治疗师：揉不掉的，也别让人使劲捶。很多人的包其实是老低头，颈椎和胸椎交界那一段僵住了。我们练的目的，是让上背部重新能伸直，减轻脖子根的沉重感。
      主播：那咱们直接上动作。
      治疗师：第一个，泡沫轴胸椎伸展。把泡沫轴横着放，躺上去，位置在肩胛骨那儿，别放到腰上。膝盖弯着，两只手抱住头把脖子托好。屁股不离地，吐气往后仰，吸气起来。六次一组，两组。有骨质疏松的阿姨不能做这个。
      主播：我听见响了一声。
      治疗师：不疼就没事。第二个，翻书。侧躺，头下面垫个枕头，两条腿弯起来叠好，两只手在胸前伸直合上。上面那只手像翻书一样往身后打开，眼睛跟着手走，两个膝盖不能分开。每边十次。这个是改善胸椎旋转的。手背能轻松碰到地以后，就在打开的位置多停三个呼吸。
      主播：还有吗？
      治疗师：第三个，W夹背。站着，屈肘摆个W，手肘往后下方收，想象插进裤子后兜，肋骨别往外翻。停四秒，十二次。练中下斜方肌。有空再做做穿针式，每边五次。
      主播：多久练一回？
      治疗师：都是每天晚上一次。所有动作，要是有过电一样的感觉窜到胳膊，就停，别再做了。
      主播：好，刚进来的朋友点点关注。
  claims:
  - {claim_id: c1, title: "泡沫轴胸椎伸展", goal: "恢复上背伸展，减轻颈根沉重", dosage: {sets: 2, repetitions: 6, frequency: "每晚1次"}, stop_conditions: ["手臂出现过电感时停止"], contraindications: ["骨质疏松"], text: "屈膝仰卧，泡沫轴横放在肩胛处，双手托住头颈，臀部贴地，呼气后仰、吸气起身。", evidence_ids: [E1]}
  - {claim_id: c2, title: "侧卧翻书", goal: "改善胸椎旋转", dosage: {repetitions: "每侧10次", frequency: "每天1次"}, progression: "手背能轻松触地后，在末端多停3次呼吸", stop_conditions: ["有电击样感觉窜向手臂即停"], text: "侧卧屈腿，上侧手臂向身后打开，视线随手移动，双膝保持并拢。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站姿W字夹背", goal: "锻炼中下斜方肌", dosage: {repetitions: 12, duration: "保持4秒"}, stop_conditions: ["过电感放射到胳膊时停止"], text: "站立，双臂屈成W形，将肘部拉向后下方，避免肋骨外翻。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝仰卧，泡沫轴横放在腰部，双手托住头颈，臀部贴地，呼气后仰、吸气起身。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "站立，双臂屈成W形，将肘部拉向后下方，再用拳头轻敲腋窝。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善脑供血，降低血压"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧5次"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "用力捶打富贵包"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有骨质疏松的阿姨不能做这个"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "从第一次起就在末端多停3次呼吸"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早中晚各1次"}}}
    wordings:
    - [c1, technique, "手护好脖子，臀部留在地上，随吐气让上背绕着轴向后弯", "手护好脖子，臀部抬到空中，随吐气让上背绕着轴向后弯", contradicted, "屁股不离地，吐气往后仰"]
    - [c2, technique, "两膝贴紧不动，把在上的胳膊翻到背后，目光追着它", "两膝随之分开，把在上的胳膊翻到背后，目光追着它", contradicted, "眼睛跟着手走，两个膝盖不能分开"]
    - [c2, technique, "枕着枕头侧身躺好，屈起双腿，两掌在身前相合", "枕着枕头侧身躺好，绷直双腿，两掌在脑后相合", contradicted, "两条腿弯起来叠好"]
    - [c3, technique, "弯起胳膊，把两肘朝后腰方向夹，同时收住肋骨", "弯起胳膊，把两肘朝耳朵方向提，同时顶出肋骨", contradicted, "手肘往后下方收"]
    - [c1, goal, "让上背挺得起来，后颈不再发沉", "让上背脂肪溶解，后颈不再发黑", unsupported, "让上背部重新能伸直，减轻脖子根的沉重感"]
    - [c3, goal, "强化斜方肌的中部和下部", "强化三角肌的前部和中部", unsupported, "练中下斜方肌"]
    - [c2, progression, "手能不费劲地落到地面后，打开时加停三口气", "手能不费劲地落到地面后，打开时加握小哑铃", unsupported, "就在打开的位置多停三个呼吸"]
    - [c2, action, "开书式胸椎旋转", "俄罗斯转体", unsupported, "第二个，翻书"]
    - [c3, stop_condition, "胳膊有触电般的窜麻就结束练习", "胳膊有触电般的窜麻就甩甩再练", contradicted, "要是有过电一样的感觉窜到胳膊，就停"]
    - [c3, duration, "夹住4秒钟", "夹住20秒钟", unsupported, "停四秒"]
- id: zh-k-011
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "肩胛提肌拉伸"
    text: |-
      名称：肩胛提肌拉伸（俗称闻腋窝）
      部位：颈后外侧至肩胛骨内上角
      为什么做：桌面过高或习惯夹着电话说话时，这块肌肉长期缩短，容易在肩胛骨上角形成酸痛点。拉伸可缓解该处酸痛，并增加低头转头的幅度。
      怎么做：①坐直，把右手压在臀部下面。②头向左转约45度。③低头，让鼻尖朝向左侧腋窝。④左手搭在后脑，只借手的重量轻轻下带。⑤慢慢抬头，换另一侧。
      做多少：每侧30秒，2组，每天2次。
      何时停：手臂出现放射痛。
      不适合：已确诊颈椎不稳的人。
      关联条目：斜角肌拉伸（每侧15秒）。
  - evidence_id: E2
    title: "颈深屈肌与颈伸肌耐力"
    text: |-
      为什么做：颈部肌肉耐力不足时，坐不了多久头就往前掉。这两项训练用于提高颈部耐力，延长能够舒适坐着的时间。
      仰卧点头：平躺屈膝，颈后垫一条小毛巾卷。舌尖轻抵上颚，牙齿不要咬紧。像说“是”那样轻轻点头，后脑不离开床面。用手摸脖子前面，表层的大肌肉应当是软的。保持10秒，重复10次，每天1次。能轻松完成10次之后，可在点头的基础上把头抬离床面1厘米。
      四点跪位抬颈：双手双膝撑地，背放平。先让头慢慢垂下，再收着下巴把头抬到与背同高，眼睛一直看地面。8次，2组，隔天练习。
      何时停：两项训练中如出现头痛或头晕，均应停止。
      来源：颈痛自我管理词条库
  claims:
  - {claim_id: c1, title: "肩胛提肌牵伸", goal: "缓解肩胛上角酸痛", dosage: {sets: 2, duration: "每侧30秒", frequency: "每天2次"}, stop_conditions: ["手臂放射痛"], contraindications: ["颈椎不稳"], text: "一手压在臀下，头转向对侧约45度后低头看腋窝，另一手搭在脑后轻轻下带。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧点头", goal: "提高颈部肌肉耐力", dosage: {repetitions: 10, duration: "10秒", frequency: "每天1次"}, progression: "轻松完成10次后，点头并将头抬离床面1厘米", stop_conditions: ["头痛或头晕时停止"], text: "仰卧，颈后垫毛巾卷，轻轻点头，后脑贴床，颈前浅层肌肉保持放松。", evidence_ids: [E2]}
  - {claim_id: c3, title: "四点跪位抬颈", goal: "延长舒适坐姿的时间", dosage: {sets: 2, repetitions: 8, frequency: "隔天一次"}, stop_conditions: ["出现头痛、头晕即停"], text: "手膝撑地，头缓慢下垂后收下巴抬至与背齐平，目视地面。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "一手压在臀下，头转向对侧约45度后仰头看天花板，另一手搭在脑后轻轻下带。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧15秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "轻松完成10次后，点头并将头抬离床面10厘米"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "四点跪位负重抬颈"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕时停止"]}, quote: "如出现头痛或头晕"}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["颈椎不稳者无需回避"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周增加1组，直至5组"}}
    wordings:
    - [c1, technique, "脸先斜转再朝腋下低，靠搭在头上的手自然加一点力", "脸先斜转再朝腋下低，靠搭在头上的手使出全力猛压", contradicted, "只借手的重量轻轻下带"]
    - [c2, technique, "舌头顶住上腭、牙关放松，做一个很小的颔首", "舌头伸出嘴外、牙关咬紧，做一个很小的颔首", contradicted, "舌尖轻抵上颚，牙齿不要咬紧"]
    - [c3, technique, "跪撑时先垂头，再含着下巴抬到头背成一线", "跪撑时先垂头，再扬着下巴抬到看见天花板", contradicted, "再收着下巴把头抬到与背同高"]
    - [c2, technique, "弯着腿平卧，用卷起的毛巾托住脖子", "弯着腿平卧，用装满的热水袋焐住脖子", unsupported, "平躺屈膝，颈后垫一条小毛巾卷"]
    - [c1, goal, "让脖子低得更深、转得更开", "让两侧肩膀变得一样高", unsupported, "增加低头转头的幅度"]
    - [c2, goal, "让颈部肌肉更不容易累", "让颈部皱纹更不容易长", unsupported, "提高颈部耐力"]
    - [c2, progression, "十下都不吃力了，再加上头部微微离床", "十下都不吃力了，再加上双腿微微离床", unsupported, "可在点头的基础上把头抬离床面1厘米"]
    - [c3, frequency, "每两天一回", "每天两回", unsupported, "隔天练习"]
    - [c1, stop_condition, "疼痛串到胳膊时别再拉", "疼痛串到胳膊时轻点拉", contradicted, "手臂出现放射痛"]
    - [c2, repetitions, "共做十遍", "共做三十遍", unsupported, "重复10次"]
- id: zh-k-012
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "桡骨茎突狭窄性腱鞘炎患者须知"
    text: |-
      手外科健康教育资料  第4页
      这种病俗称妈妈手，经常抱孩子、单手刷手机的人都可能
      得，表现为手腕靠拇指一侧疼痛。疼痛缓解以后开始锻炼，
      目的是恢复拇指和手腕的力量，减少复发。
      下列练习每日2次。封闭注射后一周内不得进行任何练习。
      练习中腕部肿胀加重或出现剧痛，应立即停止。
      一、橡皮筋拇指外展
      五指并拢，把一根橡皮筋套在手指和拇指外面。手的小指
      一侧靠在桌上，手腕保持平直。把拇指慢慢向外撑开，再
      控制着慢慢收回，不要让皮筋弹回来。每组10次，共2组。
      连续五天练后无痛，可增加到两根橡皮筋。
      二、腕桡偏离心练习
      坐在桌边，前臂侧放，拇指朝上，手伸到桌沿外。握住一
      小瓶水，重量不要超过500克。慢慢让手腕向地面方向下
      沉，然后用另一只手把它托回原位。每组8次，共3组。此
      练习可提高肌腱承受负荷的能力。
      三、被动抬拇指
      手掌平放在桌面，用另一只手捏住患侧拇指，轻轻提离桌
      面，停留5秒后放下，患侧拇指自己不用力。重复6次。
      四、其他
      腕关节屈伸15次，捏橡皮泥1分钟。把拇指攥在拳头里用
      力下压是医生的检查手法，不要当作锻炼反复做。
      复诊请携带本页            印制编号 SW-07
  claims:
  - {claim_id: c1, title: "橡皮筋抗阻拇指外展", goal: "恢复拇指力量，减少复发", dosage: {sets: 2, repetitions: 10, frequency: "每日2次"}, progression: "连续5天练后无痛可用两根橡皮筋", stop_conditions: ["腕部肿胀加重或剧痛时立即停止"], contraindications: ["封闭注射后一周内"], text: "橡皮筋套住五指，手腕平直，拇指缓慢外撑后有控制地收回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腕桡偏离心训练", goal: "提高肌腱负荷耐受", dosage: {sets: 3, repetitions: 8, intensity: "不超过500克", frequency: "每日2次"}, stop_conditions: ["肿胀加重", "剧烈疼痛"], contraindications: ["打封闭后7天内"], text: "前臂侧放、拇指向上，握水瓶让手腕缓慢下沉，再由另一手托回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "被动抬拇指", dosage: {repetitions: 6, duration: "5秒"}, stop_conditions: ["手腕更肿或剧痛即停"], contraindications: ["封闭注射后未满一周"], text: "手掌平放桌上，用健手将患侧拇指轻轻提起再放下，患指保持放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "手掌平放桌上，患侧拇指主动用力上抬，对抗健手向下的压力。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "1.5公斤"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "橡皮筋抗阻拇指内收"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "攥拇指握拳下压"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "5天后改用两根橡皮筋"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "封闭注射后一周内不得进行任何练习"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肿胀加重或剧痛时冰敷一下再接着练"]}}
    wordings:
    - [c1, technique, "大拇指顶着皮筋徐徐张开，回来时也要放慢", "大拇指顶着皮筋徐徐张开，回来时任其弹回", contradicted, "控制着慢慢收回，不要让皮筋弹回来"]
    - [c2, technique, "持瓶的手缓缓往下落，回程交给另一只手来抬", "持瓶的手快速往下甩，回程靠自己用力往上抬", contradicted, "然后用另一只手把它托回原位"]
    - [c3, technique, "患手摊在桌上，由好手把它的拇指轻柔地拎起来", "患手摊在桌上，由好手把它的拇指来回地拧几圈", unsupported, "用另一只手捏住患侧拇指"]
    - [c1, technique, "手侧立在桌面，小指在下，腕部不要弯", "手侧立在桌面，小指在下，腕部尽量弯", contradicted, "手腕保持平直"]
    - [c1, goal, "让拇指重新有劲，妈妈手不易再犯", "让拇指不再弹响，扳机指彻底根治", unsupported, "恢复拇指和手腕的力量，减少复发"]
    - [c2, goal, "使肌腱更经得住用力", "使腕骨更快地愈合", unsupported, "提高肌腱承受负荷的能力"]
    - [c1, progression, "一连五日练完都不疼，就再添一根皮筋", "一连五日练完都不疼，就再添三根皮筋", unsupported, "连续五天练后无痛，可增加到两根橡皮筋"]
    - [c2, intensity, "负重最多0.5公斤", "负重至少1公斤", contradicted, "重量不要超过500克"]
    - [c3, contraindication, "刚打完封闭针的头七天不能练", "刚打完封闭针的第二天就能练", contradicted, "封闭注射后一周内不得进行任何练习"]
    - [c3, frequency, "一天两回", "一天六回", unsupported, "下列练习每日2次"]
