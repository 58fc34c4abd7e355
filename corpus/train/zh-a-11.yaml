- id: zh-a-051
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: atr-3
    text: |-
      跟腱断裂缝合术后 · 脱靴阶段
      〔9–12周〕
      a. 弹力带跖屈　长坐位，带绕前足，下踩后慢回至中立位即止；黄色带；20×3；qd
      b. 重心转移　穿鞋（内置1cm跟垫），扶台面左右移重心；2min；目标＝患侧敢于负重
      c. 功率车　以足跟踩踏，零阻力，10–15min
      〔13–16周〕
      a. 弹力带跖屈　绿色带；12×4；qod
      d. 站立双足提踵　10×3；双侧高度一致且步态无跛行→双起单落
      注：12周内不做小腿后侧牵伸，以免跟腱被拉长。切口红肿或跟腱处摸到凹陷——全部停练，联系术者。
  claims:
  - {claim_id: c1, title: "弹力带跖屈（9-12周）", dosage: {sets: 3, repetitions: 20, intensity: "黄色弹力带", frequency: "每天1次"}, stop_conditions: ["切口红肿或跟腱摸到凹陷时停练并联系手术医生"], text: "伸腿坐，带子绕前脚掌向下踩，缓慢回到中立位。", evidence_ids: [atr-3]}
  - {claim_id: c2, title: "重心转移（9-12周）", goal: "让患侧敢于负重", dosage: {duration: "2分钟"}, stop_conditions: ["切口红肿或跟腱摸到凹陷时停练并联系手术医生"], text: "穿垫有1厘米跟垫的鞋，扶着台面左右移动重心。", evidence_ids: [atr-3]}
  - {claim_id: c3, title: "功率车（9-12周）", dosage: {duration: "12分钟", intensity: "零阻力"}, stop_conditions: ["切口红肿或跟腱摸到凹陷时停练并联系手术医生"], text: "用脚跟踩踏板。", evidence_ids: [atr-3]}
  - {claim_id: c4, title: "站立双足提踵（13-16周）", dosage: {sets: 3, repetitions: 10}, progression: "两侧高度一致且不跛行后改为双起单落", stop_conditions: ["切口红肿或跟腱摸到凹陷时停练并联系手术医生"], evidence_ids: [atr-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "绿色弹力带"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小腿后侧牵伸（9-12周）"}}
    - {claim_id: c4, slice: progression_detail_changed, support: not_supported, set: {progression: "两侧高度一致且不跛行后改为原地纵跳"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周把阻力调高一档"}}
    - {claim_id: c4, slice: wrong_population, support: not_supported, set: {title: "站立双足提踵（9-12周）"}}
    wordings:
    - [c1, technique, "脚回到与小腿成直角就不再往回勾。", "脚回到与小腿成直角后继续往回勾到底。", contradicted, "慢回至中立位即止"]
    - [c1, technique, "弹力带兜在脚掌前部。", "弹力带兜在脚后跟。", contradicted, "带绕前足"]
    - [c2, technique, "鞋里放一厘米的后跟垫再练。", "脱掉鞋光着脚练。", contradicted, "内置1cm跟垫"]
    - [c2, technique, "手搭着台子，身体在两脚间来回移。", "手搭着台子，身体在两脚间来回跳。", unsupported, "扶台面左右移重心"]
    - [c3, technique, "蹬车时着力点放在脚后跟。", "蹬车时着力点放在脚尖。", contradicted, "以足跟踩踏"]
    - [c1, action, "9-12周抗阻绷脚", "9-12周抗阻勾脚", unsupported, "弹力带跖屈"]
    - [c3, action, "9-12周骑固定自行车", "9-12周骑山地自行车", unsupported, "以足跟踩踏，零阻力"]
    - [c2, goal, "建立伤脚承重的信心", "消除伤脚的水肿", unsupported, "患侧敢于负重"]
    - [c4, progression, "两脚踮得一样高、走路也不瘸，再练两脚上单脚下", "两脚踮得一样高，就练两脚上单脚下", partial, "双侧高度一致且步态无跛行"]
    - [c3, intensity, "不加阻力", "加中等阻力", contradicted, "零阻力，10–15min"]
    - [c4, stop_condition, "跟腱上摸着有个坑，停下并找主刀医生", "跟腱上摸着有个坑，揉开后接着练", contradicted, "跟腱处摸到凹陷"]
    - [c3, duration, "骑十到十五分钟", "骑四十分钟", unsupported, "10–15min"]
- id: zh-a-052
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: "2041"
    title: "俯卧撑起（麦肯基伸展）"
    text: |-
      做法：趴下，双手放在肩旁，伸肘撑起上身，骨盆留在床上，腰臀完全放松，到顶呼一口气再下来。每回10次，白天每3小时一回。目的：使腿部症状向腰部集中。退阶：撑不起来就只用肘撑。常见错误：夹臀发力；把骨盆也撑起来。停止条件：疼痛向小腿或足部扩散。禁忌：腰椎滑脱、椎管狭窄。
  - evidence_id: "2042"
    title: "站立后伸"
    text: |-
      做法：两脚与肩同宽，双手托住后腰，膝盖伸直，上身缓慢向后仰，停2秒回正，连做5次。久坐起身后做。目的：打断长时间的屈曲姿势。常见错误：屈膝代替腰部后伸；猛地甩头。停止条件：疼痛向小腿或足部扩散；头晕。禁忌：腰椎滑脱。
  - evidence_id: "2050"
    title: "靠墙侧移矫正"
    text: |-
      做法：身体歪向哪边，就用哪边的肩靠墙，屈肘贴肋，两脚并拢离墙一脚远，用外侧手把骨盆缓缓推向墙，再松开，做8至10次。目的：纠正躯干侧偏。进阶：骨盆能轻松碰墙后，双脚再离墙远一点。常见错误：身体向前弯；转动骨盆。停止条件：腿麻加重。
  claims:
  - {claim_id: c1, title: "麦肯基俯卧撑起", goal: "使腿部症状向腰部集中", dosage: {repetitions: 10, frequency: "白天每3小时一次"}, regression: "撑不起时改用肘撑", contraindications: ["腰椎滑脱", "椎管狭窄"], stop_conditions: ["疼痛扩散到小腿或足部"], text: "俯卧用手撑起上身，骨盆不离床，腰臀放松。", evidence_ids: ["2041"]}
  - {claim_id: c2, title: "站立后伸", goal: "打断长时间屈曲姿势", dosage: {repetitions: 5, duration: "2秒"}, contraindications: ["腰椎滑脱"], stop_conditions: ["疼痛扩散到小腿或足部", "头晕"], text: "久坐后站起，手托后腰，直膝缓慢后仰。", evidence_ids: ["2042"]}
  - {claim_id: c3, title: "靠墙侧移矫正", goal: "纠正躯干侧偏", dosage: {repetitions: 8}, progression: "骨盆能轻松碰墙后把脚移远些", stop_conditions: ["腿麻加重"], text: "偏向的一侧肩靠墙，用外侧手将骨盆慢慢推向墙面。", evidence_ids: ["2050"]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "标准俯卧撑"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: ["2042"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["椎管狭窄", "腰椎滑脱者可以放心做"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "白天每3小时一次"}}}
    wordings:
    - [c1, technique, "胯部始终贴着床面。", "胯部跟着撑离床面。", contradicted, "骨盆留在床上"]
    - [c1, technique, "只靠胳膊用力，屁股不要夹。", "胳膊用力的同时把屁股夹紧。", contradicted, "腰臀完全放松"]
    - [c2, technique, "后仰时两腿不打弯。", "后仰时两腿顺势弯曲。", contradicted, "膝盖伸直"]
    - [c2, technique, "两只手撑在腰的后面。", "两只手举过头顶。", contradicted, "双手托住后腰"]
    - [c3, technique, "上身往左偏就让左肩挨墙。", "上身往左偏就让右肩挨墙。", contradicted, "就用哪边的肩靠墙"]
    - [c2, action, "站姿腰部后仰", "站姿腰部前屈", unsupported, "上身缓慢向后仰"]
    - [c1, goal, "让腿上的不适退回到腰", "让腰上的不适转移到腿", contradicted, "使腿部症状向腰部集中"]
    - [c3, progression, "胯很容易挨到墙了，就站得离墙远些", "胯很容易挨到墙了，就站得离墙近些", contradicted, "双脚再离墙远一点"]
    - [c1, regression, "手臂撑不动可只撑到肘", "手臂撑不动可让家人拉肩膀", unsupported, "撑不起来就只用肘撑"]
    - [c2, stop_condition, "痛感跑到膝盖以下的小腿就停", "痛感跑到膝盖以下的小腿就再多做几个", contradicted, "疼痛向小腿或足部扩散"]
    - [c1, contraindication, "椎管窄的人不做", "腰肌劳损的人不做", unsupported, "腰椎滑脱、椎管狭窄"]
    - [c3, repetitions, "推九下", "推二十五下", unsupported, "做8至10次"]
- id: zh-a-053
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: osg-qa
    title: "小兒骨科醫師信箱：國中生膝蓋下方凸一塊"
    text: |-
      家長問：兒子13歲打籃球，診斷是脛骨粗隆骨凸炎，可以做哪些運動？

      醫師答：這是生長期常見的牽拉性傷害，骨骼成熟後大多自行緩解。青蛙跳請務必暫停。在家可做下列三項，每週5天：
      （1）趴姿大腿前側伸展：以毛巾勾住腳踝，將腳跟拉向臀部，骨盆不翹起，兩腳合計4分鐘，可降低股四頭肌對骨凸的拉力。
      （2）仰躺腿後肌伸展：一腳靠在門框上伸直，另一腳平放，每次40秒，做3次。太緊可讓臀部離門框遠一些。
      （3）橋式：雙腳踩地抬臀，15下2組。上下樓梯都不痛之後，再改單腳。
      過程中凸起處疼痛超過3分就停止。若已無法自行把腿伸直抬起，以上皆不可做。
  claims:
  - {claim_id: c1, title: "趴姿大腿前側伸展", goal: "降低股四頭肌對骨凸的拉力", dosage: {duration: "兩腳共4分鐘", frequency: "每週5天"}, contraindications: ["無法自行直腿抬起"], stop_conditions: ["凸起處疼痛超過3分"], text: "用毛巾勾腳踝，把腳跟帶向臀部，骨盆貼平。", evidence_ids: [osg-qa]}
  - {claim_id: c2, title: "仰躺腿後肌伸展", dosage: {duration: "40秒", repetitions: 3, frequency: "每週5天"}, regression: "太緊時臀部離門框遠一點", contraindications: ["無法自行直腿抬起"], stop_conditions: ["凸起處疼痛超過3分"], text: "一腿伸直靠門框，另一腿平放。", evidence_ids: [osg-qa]}
  - {claim_id: c3, title: "橋式", dosage: {sets: 2, repetitions: 15, frequency: "每週5天"}, progression: "上下樓梯不痛後改單腳", contraindications: ["無法自行直腿抬起"], stop_conditions: ["凸起處疼痛超過3分"], text: "兩腳踩地，抬起臀部。", evidence_ids: [osg-qa]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每腳4分鐘"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改做單腳橋式"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["凸起處疼痛超過7分"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "抗力球橋式"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "適應後請家長把腿往頭部方向壓"}}
    wordings:
    - [c1, technique, "拉的時候屁股不要翹高。", "拉的時候把屁股翹高。", contradicted, "骨盆不翹起"]
    - [c1, technique, "毛巾繞在踝部當作拉繩。", "毛巾繞在膝窩當作拉繩。", contradicted, "以毛巾勾住腳踝"]
    - [c2, technique, "沒在伸展的腿貼著地面。", "沒在伸展的腿懸在半空。", contradicted, "另一腳平放"]
    - [c2, technique, "架在門邊的腿要打直。", "架在門邊的腿要打直，並反覆彈壓。", partial, "一腳靠在門框上伸直"]
    - [c3, technique, "兩個腳掌都著地，再把屁股抬高。", "兩個腳掌都放上椅子，再把屁股抬高。", contradicted, "雙腳踩地抬臀"]
    - [c3, action, "雙腳抬臀運動", "青蛙跳", contradicted, "雙腳踩地抬臀"]
    - [c1, goal, "減少大腿前側肌肉對凸起處的牽扯", "讓凸起的骨頭縮回去", unsupported, "股四頭肌對骨凸的拉力"]
    - [c3, progression, "走樓梯完全無痛了，才換一隻腳做", "走平路完全無痛了，才換一隻腳做", unsupported, "上下樓梯都不痛之後"]
    - [c2, regression, "繃得太厲害就把身體挪離門框", "繃得太厲害就把身體挪近門框", contradicted, "讓臀部離門框遠一些"]
    - [c1, stop_condition, "膝下那塊痛到三分以上就停", "膝下那塊痛到三分以上就戴髕骨帶繼續", contradicted, "凸起處疼痛超過3分"]
    - [c3, contraindication, "自己沒辦法直膝抬腿時不能練", "自己沒辦法直膝抬腿時更要勤練", contradicted, "無法自行把腿伸直抬起"]
    - [c2, frequency, "一星期做五天", "一星期做兩天", unsupported, "每週5天"]
- id: zh-a-054
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: kb-live
    text: |-
      来 壶铃放两脚中间 我们先不摆 先做壶铃硬拉 屁股往后找墙 手臂像两根绳子 站起来夹屁股 八个 四组 女生八公斤 男生十六公斤 好 接下来壶铃绕头 倒着抓住把手 贴着脑袋绕 肋骨别翻出来 顺时针逆时针一共十圈 这个是给肩膀热身的 最后双手摆荡 注意是髋把它弹出去的 不是手举起来的 最高到胸口 不过头 十个一组 五组 每组之间喘够一分钟 十个都能保持背是平的 你再去试单手 怀孕的朋友摆荡不要做 还有不管哪个动作 手出汗打滑了 或者腰一下子抽着疼 把铃放下 结束
  claims:
  - {claim_id: c1, title: "壶铃硬拉（女性）", dosage: {sets: 4, repetitions: 8, intensity: "8公斤"}, stop_conditions: ["手出汗打滑", "腰部突然抽痛"], text: "壶铃置于两脚间，臀部后推，站起时收紧臀部。", evidence_ids: [kb-live]}
  - {claim_id: c2, title: "壶铃绕头", goal: "肩部热身", dosage: {repetitions: "两个方向共10圈"}, stop_conditions: ["手出汗打滑", "腰部突然抽痛"], text: "倒握把手贴近头部绕圈，肋骨不外翻。", evidence_ids: [kb-live]}
  - {claim_id: c3, title: "双手壶铃摆荡", dosage: {sets: 5, repetitions: 10, rest: "1分钟"}, progression: "十次都能保持背平后尝试单手", contraindications: ["怀孕"], stop_conditions: ["手出汗打滑", "腰部突然抽痛"], text: "靠髋发力把壶铃送到胸口高度，不过头。", evidence_ids: [kb-live]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {intensity: "16公斤"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向10圈"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰部突然抽痛"]}, quote: "手出汗打滑了"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "快速燃烧腹部脂肪"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "靠手臂发力把壶铃举到胸口高度，不过头。"}}
    wordings:
    - [c1, technique, "下去时臀部朝身后推。", "下去时膝盖朝前顶、臀部直直往下坐。", contradicted, "屁股往后找墙"]
    - [c1, technique, "起始时铃在双脚当中。", "起始时铃在身前一步远。", contradicted, "壶铃放两脚中间"]
    - [c2, technique, "绕的圈要小，紧挨着头。", "绕的圈要大，手臂伸直远离头。", contradicted, "贴着脑袋绕"]
    - [c3, technique, "铃荡到胸前就够，不上头顶。", "铃荡过胸前，一直上到头顶。", contradicted, "最高到胸口"]
    - [c3, technique, "动力来自伸髋，而不是抬胳膊。", "动力来自抬胳膊，而不是伸髋。", contradicted, "是髋把它弹出去的"]
    - [c3, action, "双手甩壶铃", "单手壶铃抓举", unsupported, "最后双手摆荡"]
    - [c2, goal, "把肩关节活动开", "治疗颈椎病", unsupported, "给肩膀热身的"]
    - [c3, progression, "整组背都不弓，才可换一只手摆", "整组背都不弓，才可换两只铃摆", unsupported, "十个都能保持背是平的"]
    - [c1, stop_condition, "掌心湿滑抓不牢就放下不练", "掌心湿滑抓不牢就攥紧点做完", contradicted, "手出汗打滑了"]
    - [c3, contraindication, "孕妇不练这个", "孕妇换轻铃就能练这个", contradicted, "怀孕的朋友摆荡不要做"]
    - [c2, action, "壶铃头部环绕", "壶铃胯下绕8字", unsupported, "接下来壶铃绕头"]
    - [c3, sets, "总共五组", "总共十组", unsupported, "十个一组 五组"]
- id: zh-a-055
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: clav-1
    title: "锁骨骨折保守治疗须知"
    text: |-
      您的骨折移位不大，采用吊带固定。局部日后可能留有一个小鼓包，一般不影响功能。睡觉时可在两肩胛之间垫一薄枕。

      固定期间（伤后前4周）
      屈伸肘：暂时解开吊带，上臂贴着身体，把肘慢慢伸直再弯起，每次15下，每天4次，防止肘关节僵硬。

      去掉吊带以后
      桌面滑行：侧坐桌旁，患手放在毛巾上，身体前倾带着手向前滑，每次10下，到头停5秒。
      门框等长外旋：屈肘，手背抵门框向外用力而不产生动作，不超过一半力气，5秒×8下。复查见骨痂形成后，改用弹力带。
  - evidence_id: clav-2
    text: |-
      特别提醒（急诊骨科）
      吸烟会延缓骨折愈合，请尽量戒烟。伤后三个月内不要提重物，不要骑电动车。做任何锻炼时，如果骨折处有骨头摩擦的感觉，或者皮肤被顶起发白，请马上停止并来院。复查时间为伤后第1、2、6周，请带上以前的片子。病假证明在一楼服务台盖章。
  claims:
  - {claim_id: c1, title: "屈伸肘（伤后前4周）", goal: "防止肘关节僵硬", dosage: {repetitions: 15, frequency: "每天4次"}, stop_conditions: ["骨折处有摩擦感或皮肤被顶起发白时，停止并来院"], text: "临时松开吊带，上臂贴身，缓慢伸屈肘部。", evidence_ids: [clav-1, clav-2]}
  - {claim_id: c2, title: "桌面滑行（去吊带后）", dosage: {repetitions: 10, duration: "5秒"}, stop_conditions: ["骨折处有摩擦感或皮肤被顶起发白时，停止并来院"], text: "患手垫毛巾放在桌上，靠身体前倾把手滑出去。", evidence_ids: [clav-1, clav-2]}
  - {claim_id: c3, title: "门框等长外旋（去吊带后）", dosage: {repetitions: 8, duration: "5秒", intensity: "最多五成力"}, progression: "复查见骨痂后改用弹力带", stop_conditions: ["骨折处有摩擦感或皮肤被顶起发白时，停止并来院"], text: "屈肘用手背向外顶门框，手臂不移动。", evidence_ids: [clav-1, clav-2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [clav-2]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "门框等长内旋（去吊带后）"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "哑铃屈伸肘（伤后前4周）"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "伤后满两周改用弹力带"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 35}}}
    wordings:
    - [c1, technique, "活动手肘时大臂不离开躯干。", "活动手肘时大臂抬到与肩齐平。", contradicted, "上臂贴着身体"]
    - [c1, technique, "练之前先把吊带取下一会儿。", "练的时候不可以取下吊带。", contradicted, "暂时解开吊带"]
    - [c2, technique, "手是被前倾的上身送出去的。", "手是被家人拽着拉出去的。", unsupported, "身体前倾带着手向前滑"]
    - [c2, technique, "伤侧的手下面铺块毛巾。", "伤侧的手下面铺块毛巾，手背上压个沙袋。", partial, "患手放在毛巾上"]
    - [c3, technique, "接触门框的是手的背面。", "接触门框的是手心。", contradicted, "手背抵门框向外用力"]
    - [c2, action, "摘掉吊带后的擦桌子练习", "摘掉吊带后的擦高窗练习", unsupported, "桌面滑行"]
    - [c1, goal, "不让胳膊肘发僵", "不让锁骨留下鼓包", unsupported, "防止肘关节僵硬"]
    - [c3, progression, "片子上看到骨痂了，再换弹力带练", "换弹力带练", partial, "复查见骨痂形成后"]
    - [c3, intensity, "用力别超过一半", "用上全部力气", contradicted, "不超过一半力气"]
    - [c2, stop_condition, "感到断端在磨就立刻停，到医院来", "感到断端在磨就放慢速度，不必来医院", contradicted, "有骨头摩擦的感觉"]
    - [c1, stop_condition, "骨头把皮肤顶得发白，停下并就诊", "骨头把皮肤顶破出血，才停下并就诊", partial, "皮肤被顶起发白"]
    - [c1, repetitions, "一回十五个", "一回五十个", unsupported, "每次15下"]
