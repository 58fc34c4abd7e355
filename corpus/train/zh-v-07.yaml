- id: zh-v-037
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "帕金森病运动干预"
    text: |-
      ### 训练内容
      - **有氧训练**
        - 形式
          - 跑步机步行
          - 固定自行车
        - 每周3天，每天30～40分钟
      - **平衡训练**
        - 形式
          - 重心左右转移
          - 侧向迈步
        - 每周2天，每天20分钟
        - 目标：减少跌倒
      - **柔韧训练**
        - 坐位转体，每侧保持15秒，做4次

      ### 安全
      训练中出现头晕、眼前发黑时停止。
  claims:
  - {claim_id: c1, title: "侧向跨步", goal: "减少跌倒", dosage: {duration: "20分钟", frequency: "每周2天"}, stop_conditions: ["头晕或眼前发黑时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "跑步机步行", dosage: {duration: "35分钟", frequency: "每周3天"}, stop_conditions: ["出现头晕、眼前发黑就停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周2天"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "跑步机冲刺跑"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除手部震颤"}}
    wordings:
    - [c2, duration, "每次走半小时", "每次走20分钟", unsupported, "每天30～40分钟"]
    - [c1, frequency, "一星期两天", "一星期三天", unsupported, "每周2天"]
    - [c2, action, "在跑步机上走路", "在跑步机上倒走", unsupported, "跑步机步行"]
    - [c1, goal, "少摔跤", "少吃药", unsupported, "减少跌倒"]
- id: zh-v-038
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "胸外科围手术期宣教"
    text: |-
      肺部手术前后，请您配合完成以下锻炼：
      （1）呼吸训练器：坐直，含住咬嘴缓慢深吸气，吸满后屏气3秒，取下咬嘴呼气，休息5秒再吸下一次，每组10次，每天6组，可预防肺不张。
      （2）有效咳嗽：双手按住伤口，深吸气后用力咳2声，每2小时1次。
      （3）下床行走：术后第1天起，每次10分钟，每天3次。
      锻炼时感到头晕，请停下休息。
  claims:
  - {claim_id: c1, title: "呼吸训练器深吸气", goal: "预防肺不张", dosage: {sets: 6, repetitions: 10, duration: "屏气3秒", frequency: "每天"}, stop_conditions: ["头晕时停下休息"], evidence_ids: [E1]}
  - {claim_id: c2, title: "下床走动", dosage: {duration: "每次10分钟", frequency: "每日3次"}, stop_conditions: ["感到头晕就停下休息"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "屏气5秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "锻炼时感到头晕，请停下休息"}
    wordings:
    - [c1, rest, "两次吸气之间歇5秒", "两次吸气之间歇3秒", unsupported, "休息5秒再吸下一次"]
    - [c2, frequency, "一天走三趟", "一天走六趟", unsupported, "每天3次"]
    - [c2, action, "下地步行", "上下楼梯", unsupported, "下床行走"]
    - [c1, goal, "防止术后肺不张", "防止术后切口疝", unsupported, "可预防肺不张"]
- id: zh-v-039
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "元氣週報：在客廳就能超慢跑"
    text: |-
      下雨天不想出門，可以試試超慢跑。運動指導員建議，初學者每次10至15分鐘、每週3次；有運動習慣的人每次30分鐘、每週5次。跑的時候步伐要小，膝蓋微彎，強度以能微笑說話為準，持續做有助於控制血糖。初學者適應兩週後，每次可多跑5分鐘。跑完再做小腿伸展，每邊20秒、各2次。跑步途中若膝蓋疼痛，應停止。
  claims:
  - {claim_id: c1, title: "超慢跑（初學者）", goal: "幫助控制血糖", dosage: {duration: "每次12分鐘", frequency: "每週3次", intensity: "能微笑說話"}, progression: "適應兩週後每次增加5分鐘", stop_conditions: ["膝蓋痛時停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次30分鐘"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每週5次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "適應兩週後每次增加20分鐘"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝蓋痛時縮小步伐繼續跑"]}}
    wordings:
    - [c1, duration, "一次跑十五分鐘", "一次跑半個小時", unsupported, "初學者每次10至15分鐘"]
    - [c1, frequency, "一星期三回", "一天三回", unsupported, "每週3次"]
    - [c1, action, "入門小步超慢跑", "入門折返快跑", unsupported, "可以試試超慢跑"]
    - [c1, intensity, "還能笑著聊天的程度", "喘到無法講話的程度", contradicted, "強度以能微笑說話為準"]
- id: zh-v-040
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "睡前瑜伽序列"
    text: |-
      ## 序列（共约20分钟，每周4晚）
      | 顺序 | 体式 | 停留 | 作用 |
      |---|---|---|---|
      | 1 | 婴儿式 | 2分钟 | 放松腰背 |
      | 2 | 束角式 | 3分钟 | 伸展大腿内侧 |
      | 3 | 仰卧扭转 | 每侧1分钟 | 活动脊柱 |
      | 4 | 靠墙倒箭式 | 5分钟 | 减轻腿部肿胀 |
      | 5 | 摊尸式 | 8分钟 | 全身放松 |

      膝关节损伤者不做婴儿式；青光眼患者不做靠墙倒箭式。
  claims:
  - {claim_id: c1, title: "Child's pose", goal: "Relax the lower back", dosage: {duration: "2 minutes", frequency: "4 nights a week"}, contraindications: ["Knee injury"], evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙倒箭式", goal: "减轻腿肿", dosage: {duration: "5分钟", frequency: "每周4次"}, contraindications: ["青光眼"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8 minutes"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "靠墙手倒立"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "青光眼患者不做靠墙倒箭式"}
    wordings:
    - [c1, duration, "stay for 120 seconds", "stay for 300 seconds", unsupported, "婴儿式 | 2分钟"]
    - [c2, frequency, "一周练四个晚上", "一周练两个晚上", unsupported, "每周4晚"]
    - [c1, action, "Balasana", "Happy baby pose", unsupported, "婴儿式"]
    - [c2, contraindication, "有青光眼的人不能练", "有青光眼的人也能练", contradicted, "青光眼患者不做靠墙倒箭式"]
- id: zh-v-041
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "居家间歇训练"
    text: |-
      训练说明
      每个动作做40秒，休息20秒，4个动作为一轮，共3轮，两轮之间休息2分钟。每周3次，可提高心肺功能。
      动作清单
      ① 开合跳
      ② 高抬腿
      ③ 登山跑
      ④ 徒手深蹲
      热身：原地踏步5分钟。放松：股四头肌拉伸，每侧30秒。
      有心脏病者请勿参加本训练。感到恶心或头晕时停止。
  claims:
  - {claim_id: c1, title: "开合跳", goal: "提高心肺功能", dosage: {sets: 3, duration: "每组40秒", rest: "动作间休息20秒", frequency: "每周3次"}, stop_conditions: ["恶心或头晕时停止"], contraindications: ["心脏病"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每组5分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "波比跳"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["心脏病患者同样适合"]}}
    wordings:
    - [c1, duration, "连续跳四十秒", "连续跳二十秒", unsupported, "每个动作做40秒"]
    - [c1, rest, "每轮之间歇120秒", "每轮之间歇30秒", unsupported, "两轮之间休息2分钟"]
    - [c1, action, "原地开合跳", "原地蛙跳", unsupported, "开合跳"]
    - [c1, stop_condition, "想吐或头晕就别跳了", "想吐或头晕也要跳完这轮", contradicted, "感到恶心或头晕时停止"]
- id: zh-v-042
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "嗓音门诊训练单"
    text: |-
      姓名：______ 日期：______
      训练目的：减轻发声疲劳。
      训练量：下列两项发声练习，每项每次2～3分钟，每天5次。
      □ 唇颤音：双唇放松，吹气使嘴唇颤动并发声。
      □ 吸管发声：含住吸管发“呜”音，每声持续5秒，间隔3秒。
      另：每天早晨做腹式呼吸10分钟。
      注意：声带手术后1周内禁止做发声练习。练习中咽喉疼痛应停止。
  claims:
  - {claim_id: c1, title: "吸管发声练习", goal: "减轻发声疲劳", dosage: {duration: "每次3分钟", frequency: "每天5次"}, stop_conditions: ["嗓子疼时停止"], contraindications: ["声带术后1周内"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次10分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每天12次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除声带息肉"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "声带手术后1周内禁止做发声练习"}
    wordings:
    - [c1, duration, "每一声拖5秒", "每一声拖15秒", unsupported, "每声持续5秒"]
    - [c1, rest, "两声之间停3秒", "两声之间停5秒", unsupported, "间隔3秒"]
    - [c1, action, "含吸管发呜音", "用吸管吸纸片", unsupported, "吸管发声"]
    - [c1, contraindication, "做完声带手术的头一周不能练", "做完声带手术的第二天就能练", contradicted, "声带手术后1周内禁止做发声练习"]
