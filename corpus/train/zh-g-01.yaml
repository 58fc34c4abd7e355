- id: zh-g-001
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "富贵包别再乱捶了｜跟练"
    text: |-
      哈喽大家好今天聊脖子后面这个包 先说一句拿擀面杖滚大椎千万别学 越滚越肿 好第一个动作叫靠墙挤双下巴 后背贴墙 眼睛看正前方 下巴水平往后推 后脑勺去找墙 不是低头啊 停5秒 做12个 这个是唤醒咱们脖子深层的屈肌 一周以后觉得轻松了 就在脑后垫个小软球压着做 第二个椅背胸椎后仰 找把矮靠背的椅子 椅背上沿顶在肩胛骨下角 两只手托住后脑 呼气往后仰 腰别跟着拱 8个一组做2组 把僵住的上背打开 骨质疏松的叔叔阿姨这个不要做
  - evidence_id: E2
    title: "富贵包别再乱捶了｜跟练（下）"
    text: |-
      第三个俯卧W夹背 趴垫子上 额头下面垫条毛巾 胳膊摆成W 大拇指朝天 肩胛骨往中间往下夹 手臂离地就行 头不要抬 15个3组 组间歇40秒 练的是中下斜方肌 这个隔天练就够了 前面两个每天早晚各一遍 抬不起来的宝子改成坐着夹 有人问游泳行不行 这个咱们下期再说 最后划重点 这三个动作不管哪个 只要出现头晕 眼前发黑或者手指发麻 马上停下来别硬撑 觉得有用点个收藏
  claims:
  - {claim_id: c1, title: "靠墙收下巴", goal: "激活颈深屈肌", dosage: {repetitions: 12, duration: "每次停5秒", frequency: "早晚各一次"}, progression: "练满一周且感觉轻松后，脑后垫小软球压着练", stop_conditions: ["一旦头晕、眼前发黑或手指麻木就立即停下"], text: "背靠墙平视前方，把下巴平着向后送，让后脑靠向墙面。", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "借椅背伸展胸椎", goal: "缓解上背僵硬", dosage: {sets: 2, repetitions: 8, frequency: "每天2次"}, contraindications: ["骨质疏松者不做"], stop_conditions: ["头晕", "眼前发黑", "手指发麻"], text: "让矮椅背抵住肩胛骨下端，双手托头。呼气时上身后仰，腰部不拱起。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "俯卧W夹背", dosage: {sets: 3, repetitions: 15, rest: "组间40秒", frequency: "隔日一次"}, regression: "手臂抬不起来可改为坐姿", stop_conditions: ["练习中头晕、眼发黑、手指麻，不要再继续"], text: "趴好后额头枕毛巾，双臂呈W形、拇指向上。肩胛向内下方收紧，把手臂带离地面。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["一旦头晕或眼前发黑就立即停下"]}, quote: "手指发麻"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "骨质疏松的叔叔阿姨这个不要做"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "背靠墙低头看地，把下巴压向胸口，让后脑靠向墙面。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "趴好后额头枕毛巾，双臂呈W形、拇指向上。肩胛向内下方收紧，把手臂和头一起带离地面。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["练习中头晕、眼发黑、手指麻，放慢一点再继续"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨质疏松者幅度小些也能做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "俯卧哑铃W夹背"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "擀面杖滚大椎"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各一遍"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "唤醒脖子深层屈肌"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "脑后垫小软球压着练"}}
    wordings:
    - [c2, technique, "两手托在脑后再往后仰。", "两手抱在胸前再往后仰。", contradicted, "两只手托住后脑"]
    - [c2, technique, "后仰的同时把气吐出去。", "后仰的同时把气吸满。", contradicted, "呼气往后仰"]
    - [c3, technique, "两个大拇指都指向天花板。", "两个大拇指都指向地板。", contradicted, "大拇指朝天"]
    - [c1, action, "贴墙下颌后缩", "贴墙弹力带抗阻下颌后缩", partial, "靠墙挤双下巴"]
    - [c2, action, "坐姿上背后伸", "坐姿上背旋转", unsupported, "椅背胸椎后仰"]
    - [c3, goal, "强化斜方肌中下束", "强化斜方肌上束", unsupported, "练的是中下斜方肌"]
    - [c1, goal, "让颈部深层屈肌动起来", "让颈部深层屈肌动起来并改善睡眠", partial, "脖子深层的屈肌"]
    - [c2, stop_condition, "头晕了就别再做", "头晕超过十分钟才别再做", partial, "只要出现头晕"]
    - [c3, regression, "趴着抬不动就坐着做", "趴着抬不动就请人拉起手臂", unsupported, "改成坐着夹"]
    - [c3, rest, "每组之间缓40秒", "每组之间缓15秒", unsupported, "组间歇40秒"]
- id: zh-g-002
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "首马备战笔记③：膝盖外侧疼"
    text: |-
      首页 > 跑步 > 伤病　阅读 8.2k
      跑到第七公里膝盖外侧就像被勒住，康复师说是髂胫束的问题，给我留了作业。
      ### 🦀 螃蟹步
      弹力圈套在**膝盖上方**，微蹲，脚尖朝前横着走，两脚始终不并拢。左右各12步算一组，3组。作用：跑步落地时膝盖不往里扣。
      连续两周不疼 → 弹力圈挪到脚踝。
      ### 🪜 台阶提髋
      患侧腿站在台阶上，膝盖伸直，另一条腿悬空；骨盆慢慢往悬空那侧沉，再提回水平。15次×2组，练骨盆稳定。平衡差、近期摔过跤的别上台阶。
      这两个力量动作每周3次。
  - evidence_id: E2
    text: |-
      ### 🧻 泡沫轴滚臀
      坐在轴上，患侧脚踝搭到对侧膝盖，身体偏向患侧，小范围来回滚，90秒，每天睡前1次。酸胀控制在4分以内（满分10）。臀部松了，大腿外侧的牵扯感会小很多。正在吃抗凝药的不能滚。
      **❌ 别做**：直接滚膝盖外侧的痛点；下坡跑。
      **⚠️ 通用**：作业里任何一项做的时候膝盖刺痛、卡住，或者做完肿起来，就停练，回去找医生。
      我自己还买了髌骨带，感觉是智商税。评论区有人推荐椭圆机，我没试过不评价。
      上一篇：配速怎么定｜下一篇：赛前补碳
  claims:
  - {claim_id: c1, title: "弹力圈侧向走", goal: "减少跑步着地时的膝内扣", dosage: {sets: 3, repetitions: "每个方向12步", frequency: "每周3次"}, progression: "两周都无痛后把弹力圈下移到脚踝", stop_conditions: ["膝盖刺痛、卡住或练后肿胀时停练并就医"], text: "弹力圈放在膝上，浅蹲着横向迈步。脚尖向前，两脚保持分开。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "台阶骨盆升降", goal: "提高骨盆稳定性", dosage: {sets: 2, repetitions: 15, frequency: "一周三练"}, contraindications: ["平衡能力差", "最近跌倒过"], stop_conditions: ["膝部刺痛", "膝盖卡住", "练后肿起"], text: "用患腿直膝站在台阶上，让悬空侧骨盆缓缓下沉再抬平。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "泡沫轴放松臀部", dosage: {duration: "90秒", intensity: "酸胀不超过4/10", frequency: "每晚睡前"}, contraindications: ["服用抗凝药期间禁止"], stop_conditions: ["如膝盖刺痛、卡顿或事后肿胀，应停止并看医生"], text: "坐上泡沫轴，把患侧脚踝架在另一边膝上，重心压向患侧小幅滚动。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝盖刺痛或练后肿胀时停练并就医"]}, quote: "卡住"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["平衡能力差"]}, quote: "近期摔过跤"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "用健腿直膝站在台阶上，让悬空侧骨盆缓缓下沉再抬平。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "弹力圈放在膝上，浅蹲着横向迈步。脚尖向前，每步之后两脚并拢。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["如膝盖刺痛、卡顿或事后肿胀连续三天不消，应停止并看医生"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["服用抗凝药期间可以轻滚"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "泡沫轴滚膝外侧痛点"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "台阶提踵"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "酸胀达到8～10分"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天睡前1次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "两天都无痛后把弹力圈下移到脚踝"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "提高骨盆稳定性并提升配速"}}
    wordings:
    - [c2, technique, "支撑腿不要弯。", "支撑腿弯到半蹲。", contradicted, "膝盖伸直"]
    - [c3, technique, "身子往疼的那一边倾。", "身子往不疼的那一边倾。", contradicted, "身体偏向患侧"]
    - [c1, technique, "横走时脚尖指向正前方。", "横走时脚尖向外撇开。", contradicted, "脚尖朝前横着走"]
    - [c1, action, "弹力带螃蟹走", "弹力带侧向跳", unsupported, "弹力圈套在"]
    - [c2, action, "站台阶提骨盆", "负重站台阶提骨盆", partial, "台阶提髋"]
    - [c3, goal, "减轻大腿外侧的牵拉感", "减轻小腿后侧的牵拉感", unsupported, "大腿外侧的牵扯感"]
    - [c1, goal, "让落地时膝盖不内扣", "让落地时足弓不塌陷", unsupported, "膝盖不往里扣"]
    - [c2, stop_condition, "做完膝盖肿了就停练复诊", "做完膝盖肿了就冰敷后照练", contradicted, "做完肿起来，就停练"]
    - [c2, contraindication, "站不稳的人不宜上台阶做", "有高血压的人不宜上台阶做", unsupported, "平衡差、近期摔过跤"]
    - [c3, duration, "滚一分半钟", "滚四分钟", unsupported, "来回滚，90秒"]
- id: zh-g-003
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      // pages/baduanjin/data.js
      export const moves = [
        { id: 1, name: '双手托天理三焦', times: 6, holdSec: 3,
          steps: ['两脚与肩同宽','十指交叉，经胸前翻掌上托','先抬头看手，再回平视','两臂从体侧落下'],
          breath: '上托吸，下落呼', effect: '拉长躯干 / 松肩', easy: '肩举不高者托到额前即可' },
        { id: 4, name: '五劳七伤往后瞧', timesPerSide: 3, holdSec: 2,
          steps: ['两臂斜向下伸直','手臂外旋，掌心向外','头慢慢转向侧后方','身体不跟着转'],
          effect: '活动颈椎', forbid: ['脊髓型颈椎病', '眩晕发作期'] },
  - evidence_id: E2
    text: |-
      { id: 8, name: '背后七颠百病消', times: 7,
          steps: ['并步站立','脚跟提起，头向上顶','脚跟下落轻震地面','落时上下牙轻合'],
          effect: '练小腿和平衡', next: '不扶物能站稳后，可在最高点停3秒',
          forbid: ['椎体压缩骨折', '孕期'] }
      ];
      export const common = {
        freq: '每周5天', effort: '微微出汗即可，不要大汗',
        stopIf: '任何一式中出现胸闷、心慌或恶心，立即收功休息',
        banner: '太极剑课程即将上线', showAd: false
      };
  claims:
  - {claim_id: c1, title: "八段锦·双手托天", goal: "舒展躯干、放松肩部", dosage: {repetitions: 6, duration: "上托后停3秒", intensity: "以微汗为度", frequency: "每周5天"}, regression: "肩抬不高时只托到额头前", stop_conditions: ["感到胸闷、心慌、恶心时马上停练休息"], text: "开步站立，十指相扣翻掌举过头。上举时吸气，两臂由身侧放下时呼气。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "往后瞧", dosage: {repetitions: "左右各3次", duration: "停2秒", frequency: "每周5天"}, contraindications: ["脊髓型颈椎病", "正在眩晕发作"], stop_conditions: ["胸闷", "心慌", "恶心"], text: "两臂向斜下方伸直并外旋，缓缓转头看侧后方，躯干保持不动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "提踵颠足", goal: "锻炼小腿与平衡能力", dosage: {repetitions: 7}, progression: "不用扶也站得稳之后，在最高处停留3秒", contraindications: ["椎体压缩骨折", "怀孕"], stop_conditions: ["胸闷、心慌或恶心即停"], text: "双脚并拢踮起，再落下脚跟轻轻震地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["正在眩晕发作"]}, quote: "脊髓型颈椎病"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["感到胸闷、恶心时马上停练休息"]}, quote: "心慌"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "开步站立，十指相扣翻掌举过头。上举时呼气，两臂由身侧放下时吸气。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "两臂向斜下方伸直并外旋，缓缓转头看侧后方，躯干随之转动。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸闷、心慌或恶心时把这一式做完再收功"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎体压缩骨折", "孕期轻震即可，不必回避"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单脚提踵颠足"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "八段锦·双手攀足"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "左右各6次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 7}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "在最高处停留3秒"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "练小腿和平衡"}}
    wordings:
    - [c3, technique, "脚跟着地时牙齿轻轻合上。", "脚跟着地时把嘴张大。", contradicted, "落时上下牙轻合"]
    - [c1, technique, "目光先跟着手向上，随后回到正前方。", "目光先跟着手向上，随后闭眼后仰。", contradicted, "先抬头看手，再回平视"]
    - [c2, technique, "把手臂向外拧转。", "把手臂向内拧转。", contradicted, "手臂外旋，掌心向外"]
    - [c1, action, "交叉手翻掌上托", "单手翻掌上托", partial, "双手托天理三焦"]
    - [c2, action, "旋臂转头后看", "摇头摆尾", unsupported, "五劳七伤往后瞧"]
    - [c2, goal, "让颈椎得到活动", "让颈椎骨刺消退", unsupported, "活动颈椎"]
    - [c1, goal, "把身体拉长、肩膀松开", "把身体拉长、血压降低", partial, "拉长躯干 / 松肩"]
    - [c2, stop_condition, "犯恶心就收功", "恶心到呕吐才收功", partial, "心慌或恶心，立即收功"]
    - [c1, regression, "举不上去的人到前额高度就行", "举不上去的人让别人把手推到头顶", unsupported, "托到额前即可"]
    - [c3, intensity, "稍稍出点汗就够", "练到大汗淋漓才够", contradicted, "微微出汗即可"]
- id: zh-g-004
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "床上桥式抬臀（照护者协助）"
    text: |-
      适用：长期卧床、能听懂指令的老人
      - 撤掉枕头以外的垫物，仰卧，双膝屈起
      - 照护者按住老人双脚背，防止打滑
      - 老人自己发力抬臀，离床一拳即可
      - 嘴里数数，不憋气
      - 停3秒，5～8次，上午下午各一回
      用处：方便放便盆、换护理垫
      能独立完成8次之后，照护者可松手
      髋部骨折未固定者禁做
      面色发白、出冷汗、喊疼 → 立刻放平停止
  - evidence_id: E2
    title: "被动踝背屈"
    text: |-
      一手托住脚跟，前臂抵住脚掌，另一手压稳小腿；借身体重量把脚掌缓缓推向头侧。有阻力即止，不可猛压。
      每只脚10次，每次停15秒，一天3回。防足下垂。
      小腿肿胀发热或已知深静脉血栓：不做。
      老人皱眉躲闪或脚不停抖动时停手。
      相关条目：丁字鞋；气压治疗
  - evidence_id: E3
    title: "床边坐起"
    text: |-
      先侧身，双腿垂到床沿外，再用手肘撑起上身。照护者站在正前方，扶肩和骨盆，不拽胳膊。双脚踩实地面或小凳。
      第一周每回坐5分钟；第二周起每回15分钟。每天2回，安排在饭前。
      让身体逐步适应直立，为下地做准备。
      诉头晕或说话含糊，马上扶回平躺。
      ✗ 从仰卧位直接拉手坐起
  claims:
  - {claim_id: c1, title: "辅助臀桥", goal: "便于使用便盆和更换护理垫", dosage: {repetitions: 6, duration: "保持3秒", frequency: "每天2次"}, progression: "自己能做满8次后，家属不再按脚", contraindications: ["髋部骨折尚未固定"], stop_conditions: ["老人脸色苍白、冒冷汗或叫痛，立即放平不再做"], text: "老人屈膝平躺，家属压住其脚背。由老人自行把臀部抬起约一拳高，边做边数数。", evidence_ids: [E1]}
  - {claim_id: c2, kind: "mobility", title: "帮老人勾脚", goal: "预防足下垂", dosage: {repetitions: "每侧10次", duration: "每次15秒", frequency: "每日3次"}, contraindications: ["小腿肿胀发热", "深静脉血栓"], stop_conditions: ["皱眉躲闪", "脚持续抖动"], text: "托住脚跟，用前臂把脚掌慢慢推向头的方向，遇到阻力就不再加力。", evidence_ids: [E2]}
  - {claim_id: c3, title: "床沿坐位练习", dosage: {duration: "第一周每次5分钟", frequency: "每天2次，饭前"}, progression: "从第二周开始延长到15分钟", stop_conditions: ["出现头晕或口齿不清就扶回躺平"], text: "先翻成侧卧、把腿放下床，再以肘撑起。家属在面前扶住肩和骨盆。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现头晕就扶回躺平"]}, quote: "说话含糊"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["深静脉血栓"]}, quote: "小腿肿胀发热"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "托住脚跟，用前臂把脚掌慢慢推向头的方向，遇到阻力再用力压过去。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "先翻成侧卧、把腿放下床，再以肘撑起。家属在面前拉住两条胳膊。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["老人脸色苍白、冒冷汗或叫痛，就抬低一些做"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋部骨折尚未固定者有人协助即可做"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧拉手坐起"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "被动踝内翻"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "第一周每次15分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "自己能做满3次后，家属不再按脚"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "阻力变小后改用弹力带抗阻勾脚"}}
    wordings:
    - [c1, technique, "抬臀时出声数数，别屏住呼吸。", "抬臀时屏住呼吸，在心里数数。", contradicted, "嘴里数数，不憋气"]
    - [c3, technique, "坐起后脚下要有支撑。", "坐起后让两脚悬空晃动。", contradicted, "双脚踩实地面或小凳"]
    - [c2, technique, "空出的手固定住小腿。", "空出的手用力揉捏小腿。", unsupported, "另一手压稳小腿"]
    - [c1, action, "卧床抬臀", "卧床单腿抬臀", partial, "床上桥式抬臀"]
    - [c3, action, "侧身起坐到床边", "床边站立踏步", unsupported, "床边坐起"]
    - [c3, goal, "慢慢适应直立姿势，准备下床", "增强食欲，改善吞咽", unsupported, "逐步适应直立"]
    - [c2, goal, "避免脚尖耷拉下去", "避免脚尖耷拉并溶解血栓", partial, "防足下垂"]
    - [c2, stop_condition, "脚抖个不停就先别推了", "脚抖个不停就压住接着推", contradicted, "脚不停抖动时停手"]
    - [c3, progression, "进入第二周后每回坐一刻钟", "进入第二天后每回坐一刻钟", unsupported, "第二周起每回15分钟"]
    - [c1, frequency, "上午一回、下午一回", "每两小时一回", unsupported, "上午下午各一回"]
- id: zh-g-005
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "desk_reminders.zh-CN.yml"
    text: |-
      reminders:
        - key: far_gaze
          标题: 看窗外
          间隔: 每20分钟
          时长: 20秒
          文案: 视线离开屏幕，看6米以外的东西，顺便完整地眨几下眼
          收益: 让眼睛的调节肌歇一歇
          停止: 看东西重影或眼前有闪光，停下并去眼科
        - key: wrist_ext
          标题: 鼠标手拉一拉
          间隔: 每2小时
          时长: 每侧30秒
          文案: 手臂前伸肘打直，掌心朝前指尖朝下，另一只手轻轻往回扳
          力度: 有牵拉感、不痛
          收益: 放松前臂内侧
          不适用: [手腕骨折未愈, 腕部红肿]
          停止: 手指发麻或有过电感
  - evidence_id: E2
    text: |-
      # 续
        - key: sit_stand
          标题: 工位起坐
          间隔: 每小时
          次数: 10
          文案: 先锁住椅子滚轮；双手抱胸，身体前倾站起来，再慢慢坐回，别一屁股砸下去
          收益: 促进腿部血液回流
          降级: 费劲就手撑桌沿
          升级: 10次做完膝盖没有不适，改为臀部轻触椅面就起
          不适用: [膝关节急性扭伤]
          停止: 起身眼前发黑，或膝盖打软
      deprecated:
        - key: neck_circle
          标题: 快速甩脖子
          原因: 顾问认为有风险，不要做
      push_channel: wecom
  claims:
  - {claim_id: c1, kind: "habit", title: "定时远眺", goal: "放松眼部调节肌", dosage: {duration: "20秒", frequency: "每隔20分钟"}, stop_conditions: ["若有重影或闪光感，停止并到眼科就诊"], text: "把目光从屏幕移到至少6米远处，并充分眨眼。", evidence_ids: [E1]}
  - {claim_id: c2, title: "前臂屈肌拉伸", dosage: {duration: "左右各30秒", intensity: "轻柔，无痛的牵拉", frequency: "两小时一次"}, contraindications: ["腕骨折还没愈合", "手腕红肿"], stop_conditions: ["手指麻木或像触电时停止"], text: "伸直手臂，掌心向前、手指向下，用对侧手轻拉向自己。", evidence_ids: [E1]}
  - {claim_id: c3, title: "椅子坐站", goal: "帮助下肢血液回流", dosage: {repetitions: 10, frequency: "每小时一次"}, progression: "做完10次膝盖无不适后，改成碰到椅面即起", regression: "吃力时用手撑桌边", contraindications: ["膝盖急性扭伤"], stop_conditions: ["站起时眼前发黑", "膝盖发软"], text: "固定好椅轮。抱胸前倾起身，再缓慢落座。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["若有重影，停止并到眼科就诊"]}, quote: "眼前有闪光"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["站起时眼前发黑"]}, quote: "膝盖打软"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈起手肘，掌心向前、手指向下，用对侧手轻拉向自己。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "固定好椅轮。抱胸前倾起身，再顺势快速坐下。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指麻木或像触电时扳轻一点即可"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝盖急性扭伤者撑着桌沿可以做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "椅子单腿坐站"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "定时转眼球"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每20分钟一次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "放松眼部调节肌，降低近视度数"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改成碰到椅面即起"}}
    wordings:
    - [c1, technique, "远望时把眼睛完整眨几次。", "远望时尽量忍住不眨眼。", contradicted, "完整地眨几下眼"]
    - [c3, technique, "开始前别让椅子能滑动。", "开始前把椅子滚轮解锁。", contradicted, "先锁住椅子滚轮"]
    - [c2, technique, "被拉的手指尖对着地面。", "被拉的手握成拳头。", contradicted, "掌心朝前指尖朝下"]
    - [c2, action, "直臂扳手拉伸", "直臂握力器练习", unsupported, "鼠标手拉一拉"]
    - [c3, action, "办公椅起立坐下", "办公椅臂屈伸", unsupported, "工位起坐"]
    - [c2, goal, "缓解小臂内侧的紧绷", "缓解肩颈的紧绷", unsupported, "放松前臂内侧"]
    - [c3, goal, "改善腿上的血液循环", "改善腿上的血液循环并瘦小腿", partial, "促进腿部血液回流"]
    - [c3, stop_condition, "一站起来眼发黑就不要做了", "一站起来眼发黑就闭眼做完", contradicted, "起身眼前发黑"]
    - [c2, contraindication, "手腕又红又肿时不拉", "手腕又红又肿时更该多拉", contradicted, "腕部红肿"]
    - [c2, intensity, "拉到有感觉但不疼", "拉到明显发疼", contradicted, "有牵拉感、不痛"]
- id: zh-g-006
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "睡前阴瑜伽｜久坐髋紧救星🌙"
    text: |-
      姐妹们！！这套我每周练4个晚上，全程只用六七成的幅度，别较劲～
      1️⃣ **蝴蝶式**
      脚心相对，脚跟离身体远一点，圆背往前趴，头自然垂下。3分钟。拉大腿内侧。
      膝盖翘很高的👉屁股下面垫折叠毯
      🚫腰突急性期、坐骨神经痛不要做
      2️⃣ **睡天鹅**
      右小腿横在身前，左腿向后伸直，骨盆摆正别歪，上身趴到抱枕上。每边2分钟。松的是臀部深层。
      等前腿那侧的屁股能坐实地面了，再撤掉抱枕
      🚫半月板伤过的跳过
  - evidence_id: E2
    text: |-
      3️⃣ **双腿靠墙**
      侧身挨着墙躺下，把腿转上去，膝盖可以微弯，手放两侧掌心朝上。5～8分钟。站了一天的腿胀会舒服好多！起来的时候先侧躺一会儿再坐起。
      🚫青光眼、血压没控制住的不做
      📌三个体式都一样：关节里面尖锐地痛、或者腿脚麻了，就退出体式，今晚不练了。
      📌不要让人踩着你的膝盖往下压胯！我室友就是这么伤的。
      封面那张是神猴式，纯摆拍哈哈
      #阴瑜伽 #开髋 #打工人自救　编辑于 昨天 23:14 浙江
  claims:
  - {claim_id: c1, title: "蝴蝶式前屈", goal: "伸展大腿内侧", dosage: {duration: "3分钟", intensity: "六七成幅度", frequency: "每周4晚"}, regression: "膝盖离地很高时坐在叠好的毯子上", contraindications: ["腰椎间盘突出急性期", "坐骨神经痛"], stop_conditions: ["关节锐痛或腿脚发麻时退出，当晚不再练"], text: "两脚掌相贴并稍远离身体，背部放圆向前俯身。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "睡天鹅式", dosage: {duration: "每侧2分钟", frequency: "每周4次"}, progression: "前腿一侧臀部能落地后拿掉抱枕", contraindications: ["有半月板损伤史"], stop_conditions: ["关节内尖锐疼痛", "腿脚麻木"], text: "一侧小腿横放身前，另一腿向后伸。保持骨盆端正，俯卧在抱枕上。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "靠墙抬腿", goal: "缓解久站后的腿胀", dosage: {duration: "6分钟"}, contraindications: ["青光眼", "血压控制不佳"], stop_conditions: ["关节出现锐痛或腿脚麻了就结束当晚练习"], text: "躺在墙边把双腿搭上墙，膝盖不必绷直。结束后先侧卧片刻再起身。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["血压控制不佳"]}, quote: "青光眼"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["关节锐痛时退出，当晚不再练"]}, quote: "腿脚麻了"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "两脚掌相贴并尽量贴近身体，背部放圆向前俯身。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "躺在墙边把双腿搭上墙，膝盖不必绷直。结束后直接卷腹坐起。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节出现锐痛或腿脚麻了就退出体式，缓一分钟再回去"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["半月板伤过的垫上抱枕就能练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "神猴式"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "靠墙肩倒立"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每侧4分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5～8分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "放松臀部深层"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "额头能落地后拿掉抱枕"}}
    wordings:
    - [c1, technique, "脖子不用力，让头垂着。", "脖子用力，把头抬起来。", contradicted, "头自然垂下"]
    - [c2, technique, "骨盆不要倒向任何一边。", "骨盆顺势倒向前腿一边。", contradicted, "骨盆摆正别歪"]
    - [c3, technique, "双手摊在身旁，手心向上。", "双手撑在腰下，把骨盆托高。", contradicted, "手放两侧掌心朝上"]
    - [c1, action, "脚心相对坐姿前趴", "双腿伸直坐姿前趴", unsupported, "脚心相对"]
    - [c2, action, "俯身鸽子式", "单腿鸽王式", partial, "右小腿横在身前"]
    - [c2, goal, "松解臀部深处的肌肉", "矫正长短腿", unsupported, "松的是臀部深层"]
    - [c3, goal, "让发胀的双腿轻松些", "让曲张的静脉恢复正常", unsupported, "腿胀会舒服好多"]
    - [c2, stop_condition, "腿一麻就从体式里出来", "腿麻到没知觉再从体式里出来", partial, "腿脚麻了，就退出体式"]
    - [c1, regression, "膝盖下不去就把臀部垫高", "膝盖下不去就请人踩着往下压", contradicted, "屁股下面垫折叠毯"]
    - [c1, intensity, "留有余地，不做到最大幅度", "不留余地，做到最大幅度", contradicted, "只用六七成的幅度"]
