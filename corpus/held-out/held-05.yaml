- id: held-021
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "胸外科出院宣教单（肺叶切除术后）"
    text: |-
      肺切掉一部分以后，余下的肺需要慢慢张开来填补空间。回家后偶有干咳、切口周围发木都很常见，不必紧张。
      一、吸气训练器
      坐直，先正常呼气，再含紧咬嘴缓慢深吸，使活塞上升，吸满后停3秒，移开咬嘴呼气。每组10～15次，每天4组，目的是促进余肺复张。切勿对着咬嘴吹气。
      二、术侧手臂爬墙
      面对墙站立，术侧手指沿墙一点点向上爬，身体不要歪斜。每次5～8遍，每日2次，可预防肩关节僵硬。
      三、平地散步
      每次10～15分钟，每日2次。连续三天走完不气喘者，每次可增加5分钟。
      以上练习中如出现咯鲜血或突发胸闷，请立即停止并就医。
  - evidence_id: E2
    text: |-
      ……家属常问能不能多锻炼好得快。需要说明，胸壁肌肉的愈合比皮肤慢得多，表面结痂不代表里面已经长好。术后六周内不要做俯卧撑、引体向上，也不要用术侧手提重物。饮食上多吃鱼、蛋、奶，严格戒烟并远离厨房油烟。病理报告一般在十个工作日后出具，请携带出院小结到门诊三楼领取。
  claims:
  - {claim_id: c1, title: "吸气训练器练习", goal: "促进余肺复张", dosage: {repetitions: 12, frequency: "每天4组"}, stop_conditions: ["咯鲜血或突发胸闷时立即停止并就医"], text: "坐直呼气后含住咬嘴，慢慢深吸让活塞升起，吸满停3秒，再拿开咬嘴呼气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "术侧手臂爬墙", goal: "防止肩关节僵硬", dosage: {repetitions: 6, frequency: "每天2次"}, stop_conditions: ["咯鲜血或突发胸闷时立即停止并就医"], text: "面墙而立，用手术一侧的手指顺着墙面逐渐上移，身体保持端正。", evidence_ids: [E1]}
  - {claim_id: c3, title: "平地散步", dosage: {duration: "10-15分钟", frequency: "每天2次"}, progression: "连续3天走后不气喘，每次可加5分钟", stop_conditions: ["咯鲜血或突发胸闷时立即停止并就医"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直吸气后含住咬嘴，向咬嘴内慢慢吹气让活塞升起，停3秒，再拿开咬嘴。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10-15"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "每次可加5分钟"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突发胸闷时立即停止并就医"]}, quote: "咯鲜血"}
- id: held-022
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      维持性血液透析患者普遍存在肌肉流失，利用上机时间活动，不必额外跑医院。下表项目均安排在透析开始后的前2小时内，每周3次。

      | 项目 | 做法 | 运动量 | 作用 |
      |---|---|---|---|
      | 卧位脚踏车 | 半卧，双脚固定于踏板，匀速蹬踏 | 15～20分钟，最多不超过30分钟 | 改善心肺耐力 |
      | 非内瘘侧哑铃屈肘 | 上臂贴床，手握哑铃缓慢弯肘再放下 | 2组，每组8～12次，组间歇90秒 | 维持上肢肌力 |
      | 膝间夹球 | 屈膝，软球置于两膝之间向内夹 | 每次夹5秒，共15次 | 锻炼大腿内侧肌 |

      注：穿刺侧手臂全程保持不动。
  - evidence_id: E2
    title: "血液净化中心运动安全须知"
    text: |-
      每次开始前由责任护士测量血压、脉搏并检查管路固定情况，患者不要自行调节床头高度。发热者、留置股静脉临时导管者禁止参加透析中运动。运动过程中一旦出现肌肉痉挛、出冷汗或穿刺处渗血，应马上停止并呼叫护士。器械用后统一放回治疗车，由工作人员擦拭消毒，请勿在床位之间互相传递。
  claims:
  - {claim_id: c1, title: "卧位脚踏车", goal: "改善心肺耐力", dosage: {duration: "20分钟", frequency: "每周3次"}, contraindications: ["发热", "留置股静脉临时导管"], stop_conditions: ["肌肉痉挛、出冷汗或穿刺处渗血时马上停下并叫护士"], text: "透析开始后2小时内做。半躺着把双脚固定在踏板上匀速蹬，穿刺侧手臂不动。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "非内瘘侧哑铃屈肘", goal: "维持上肢肌力", dosage: {sets: 2, repetitions: 10, rest: "90秒", frequency: "每周3次"}, contraindications: ["发热", "留置股静脉临时导管"], stop_conditions: ["肌肉痉挛、出冷汗或穿刺处渗血时马上停下并叫护士"], text: "透析开始后2小时内做。上臂贴着床面，握哑铃慢慢屈肘后放回，穿刺侧手臂不动。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "膝间夹球", dosage: {repetitions: 15, duration: "每次5秒", frequency: "每周3次"}, contraindications: ["发热", "留置股静脉临时导管"], stop_conditions: ["肌肉痉挛、出冷汗或穿刺处渗血时马上停下并叫护士"], text: "透析开始后2小时内做。双膝弯曲，向内夹住两膝间的软球，穿刺侧手臂不动。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["发热者也可照常练习", "留置股静脉临时导管"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "降低血磷水平"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "非内瘘侧哑铃侧平举"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后改夹普拉提圈"}}
- id: held-023
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 各位帕友和家属 咱们接着上回讲 很多人说步子越走越碎 翻身也费劲 那今天三个动作 头一个叫跨线走 地上贴几条胶带 眼睛看着线 脚跟先落地 一步跨一条 这个是帮你把步幅拉大的 一回走五到十分钟 一天两回 第二个坐位转体 坐稳了 两手抱在胸前 慢慢往左转再往右转 每边八下 做两组 缓解躯干僵硬 第三个扶椅重心转移 双手扶着椅背 两脚分开 重心挪到左腿再挪到右腿 一天总共四十下 分成四组 每组十下 不是一口气四十下啊 哪个动作都一样 眼前发黑了 或者脚冻住迈不开了 就停下来别练了 还有人问倒着走行不行 千万别练倒走 太容易往后摔了
  claims:
  - {claim_id: c1, title: "跨线走", goal: "增大步幅", dosage: {duration: "8分钟", frequency: "每日2次"}, stop_conditions: ["眼前发黑", "脚冻住迈不开"], text: "在地面贴上胶带，注视线条，每步跨过一条，以脚跟先着地。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位转体", goal: "减轻躯干僵硬", dosage: {sets: 2, repetitions: "每侧8次"}, stop_conditions: ["眼前发黑", "脚冻住迈不开"], text: "坐稳后双手抱胸，缓慢向左右两侧转身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅重心转移", dosage: {sets: 4, repetitions: 10, frequency: "每天"}, stop_conditions: ["眼前发黑", "脚冻住迈不开"], text: "两手扶住椅背，双脚分开，让重心在左右腿之间交替移动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒走"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眼前发黑时放慢速度继续走", "脚冻住迈不开"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重坐位转体"}}
- id: held-024
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "血管外科随访小程序·间歇性跛行"
    text: |-
      { name: '间歇步行', 适用: '下肢动脉硬化闭塞症稳定期', purpose: '延长无痛行走距离', steps: ['平路走到小腿中度酸痛', '站定休息，酸痛消失后再走'], minutes: { 一般患者: '30-40', 八十岁以上: '15-20' }, perWeek: '3-5', next: '能连续走10分钟不痛后，步速提高0.3公里/小时' },
      { name: '扶台提踵', purpose: '增强小腿肌耐力', steps: ['双手扶台面', '双脚跟同时抬起，缓慢落下'], sets: 3, reps: 12, restSeconds: 60 },
      { name: '手摇车', purpose: '提高有氧能力', steps: ['坐位，转轴与肩同高', '双臂交替摇动'], minutes: 10, perWeek: 2 }
  - evidence_id: E2
    text: |-
      "safety": { "scope": "本处方全部项目", "禁忌": ["足部溃疡未愈合", "夜间静息痛"], "立即停止": ["胸痛", "足趾突然苍白发凉"], "说明": "跛行是腿部供血跟不上需要的信号，药物和戒烟同样重要。踝肱指数每半年复查一次，结果会自动同步到本页面。" }, "updatedBy": "血管外科护理组"
  claims:
  - {claim_id: c1, title: "间歇步行", goal: "延长无痛行走距离", dosage: {duration: "30分钟", frequency: "每周4次"}, progression: "可无痛连续行走10分钟后，把步速加快0.3公里/小时", contraindications: ["足部溃疡未愈", "夜间静息痛"], stop_conditions: ["胸痛", "脚趾突然苍白发凉"], text: "适用于稳定期的一般患者。在平路上走至小腿中度酸痛就站住休息，不痛了再接着走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "扶台提踵", goal: "增强小腿肌耐力", dosage: {sets: 3, repetitions: 12, rest: "1分钟"}, contraindications: ["足部溃疡未愈", "夜间静息痛"], stop_conditions: ["胸痛", "脚趾突然苍白发凉"], text: "手扶台面，两侧脚跟一起提起后慢慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "手摇车", goal: "提升有氧能力", dosage: {duration: "10分钟", frequency: "每周2次"}, contraindications: ["足部溃疡未愈", "夜间静息痛"], stop_conditions: ["胸痛", "脚趾突然苍白发凉"], text: "坐好，让转轴与肩齐平，两臂轮流摇动。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "适用于稳定期的八十岁以上患者。在平路上走至小腿中度酸痛就站住休息，不痛了再接着走。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "可无痛连续行走10分钟后，把步速加快1.5公里/小时"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿扶台提踵"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["足部溃疡未愈"]}, quote: "夜间静息痛"}
- id: held-025
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      瘤放疗后，咀嚼肌与颈部软组织可逐渐纤维化，部分
      患者数年后才出现症状，故锻炼宜长期坚持。
      4.2 功能锻炼
      （1）张口训练：缓慢张口至最大，维持 5 s 后闭合，每
      次 20 下，每日 3 次，以预防张口困难。颞下颌关节脱
      位者禁做。
      （2）鼓腮：闭唇鼓气使两颊膨起，维持 10 s，重复 8～
      10 次。
      · 47 ·  鼻咽癌康复护理手册
      （3）颈部侧屈：端坐，双肩放松，耳朵缓慢靠向同侧肩
      部，不可耸肩，每侧 5 次，每日 2 次，以减轻颈部僵
      硬。出现眩晕即停止该动作。颈部快速绕环不宜采用。
      4.3 鼻腔冲洗 冲洗液温度以接近体温为
  claims:
  - {claim_id: c1, title: "Mouth-opening exercise", goal: "Prevent difficulty opening the mouth", dosage: {repetitions: 20, duration: "5-second hold", frequency: "3 times a day"}, contraindications: ["Dislocated temporomandibular joint"], text: "Slowly open your mouth as wide as it goes, hold, then close.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Cheek puffs", dosage: {repetitions: 8, duration: "10 seconds"}, text: "Keep your lips shut and fill both cheeks with air.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Neck side bends", goal: "Ease neck stiffness", dosage: {repetitions: "5 per side", frequency: "twice daily"}, stop_conditions: ["Vertigo"], text: "Sit tall with relaxed shoulders and slowly tip your ear toward the shoulder on that side, without shrugging.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Fast neck circles"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can still be done with a dislocated temporomandibular joint"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Restore the sense of taste"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Wedge a cork between the teeth after two weeks"}}
