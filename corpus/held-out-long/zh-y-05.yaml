- id: zh-y-013
  lang: zh-Hans
  tags: [protocol, markdown]
  evidence:
  - evidence_id: E1
    title: "跟腱中段腱病分期负荷方案"
    text: |-
      # 跟腱中段腱病分期负荷方案
      跟腱疼痛多半出现在跑量突然增加之后，早上起床时发僵，活动开了又会好一点。完全休息并不能让肌腱变结实。本方案通过逐步加量来减轻跟腱疼痛，增强小腿力量，为恢复跑步做准备。
      ## 第一期（第1—2周）
      ### 等长提踵
      双手扶墙站在平地上，两脚与髋同宽。把两个脚跟抬到最大高度的一半左右，停在那里不动，体重平均分在两只脚上。保持45秒，做5次，每次之间休息1分钟，每天1回。
      ### 坐姿提踵
      坐在椅子上，膝盖弯成直角，前脚掌踩地。把脚跟尽量抬高，再慢慢落回地面。每组20次，做2组，每天1回。
      ## 第二期（第3—8周）
      ### 台阶离心提踵
      前脚掌站在最低一级台阶的边缘，一只手抓住扶手。先用双脚踮起来，再把好脚抬开，只靠患侧慢慢把脚跟降到台阶平面以下。回到上面时仍然用双脚。每组15次，做3组，隔天1回。自重练习不再疼痛后，背上装有5公斤重物的背包。
      ## 第三期（第9周以后）
      ### 双脚原地小跳
      每组30次，做3组，每周2回。
      ## 各期通用
      ### 疼痛尺度
      练习时疼痛不得超过3分（满分10分）。
      ### 警示
      听到“啪”的一声或者突然无法踮脚，立即停止并去急诊。怀疑跟腱断裂者禁止使用本方案。
      运动医学中心编制，复诊时请带上常穿的跑鞋。
  claims:
  - {claim_id: c1, title: "等长提踵", goal: "减轻跟腱疼痛", dosage: {repetitions: 5, duration: "45秒", rest: "1分钟", frequency: "每天1次"}, stop_conditions: ["听到啪的响声或突然不能踮脚时立即停止并去急诊"], contraindications: ["疑似跟腱断裂"], text: "第1—2周：扶墙站立，双脚跟抬到约一半高度后静止，两脚均匀承重。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿提踵", goal: "增强小腿力量", dosage: {sets: 2, repetitions: 20, frequency: "每天1次"}, stop_conditions: ["听到啪的响声或突然不能踮脚时立即停止并去急诊"], contraindications: ["疑似跟腱断裂"], text: "第一期练习。屈膝坐好，前掌着地，脚跟抬到最高后缓慢放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "台阶离心提踵", goal: "为重新跑步做准备", dosage: {sets: 3, repetitions: 15, frequency: "隔天1次", intensity: "疼痛不超过3/10"}, progression: "自重练习无痛后背5公斤背包", stop_conditions: ["听到啪的响声或突然不能踮脚时立即停止并去急诊"], contraindications: ["疑似跟腱断裂"], text: "第3—8周：抓住扶手站在台阶边，双脚踮起，再单用患侧把脚跟缓慢降到台阶以下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第3—8周：抓住扶手站在台阶边，双脚踮起，再单用患侧让脚跟快速落到台阶以下。"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到6/10"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿负重等长提踵"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "自重练习无痛后背15公斤背包"}}
- id: zh-y-014
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "前庭康复门诊答疑"
    text: |-
      患者问：我得前庭神经炎一个月了，现在不转了，可是一转头就觉得东西在晃，走路也发飘，是不是应该多躺着？
      医生答：恰恰不能总躺着。大脑需要在活动中重新适应，前庭康复就是为了让您转头时看得清楚，走路更稳，减轻头晕。
      患者问：那我先练什么？
      医生答：先练凝视稳定。在卡片上写一个字，贴在与眼睛同高、离您一臂远的墙上。坐好，眼睛一直盯着这个字，头左右小幅度转动，速度以字不变模糊为准。每次1分钟，每天4次。坐着做不晕了，再改成站着做。
      患者问：走路发飘怎么办？
      医生答：练转头行走。找一条没有杂物的走廊，请家人跟在旁边。按平常的速度往前走，每走三步把头转向一侧，再走三步转向另一侧，尽量不要走偏。每次5分钟，每天2次。还有一个是并脚站立，背对墙角站好，前面放把椅子，两脚并拢，双臂抱在胸前，睁着眼保持30秒，做3次，每天1回。
      患者问：网上说的耳石复位要不要做？
      医生答：那是治耳石症的，对您这个病没有帮助，不要自己做。
      患者问：练的时候晕了怎么办？
      医生答：轻微头晕是正常的。但不管做哪个动作，如果看东西重影、说话不清或者听力突然下降，要立即停止并就医。另外，颈椎不稳的人不能做这套练习。
      本回答仅供参考，已有三百余人觉得有用。
  claims:
  - {claim_id: c1, title: "凝视稳定训练", goal: "转头时视物更清晰", dosage: {duration: "1分钟", frequency: "每天4次"}, progression: "坐位不晕后改为站位", stop_conditions: ["出现复视、言语不清或听力骤降时立即停止并就医"], contraindications: ["颈椎不稳"], text: "坐着注视一臂远、与眼同高的字，小幅左右转头，保持字迹清晰。", evidence_ids: [E1]}
  - {claim_id: c2, title: "转头行走", goal: "提高步行稳定性", dosage: {duration: "5分钟", frequency: "每天2次"}, stop_conditions: ["出现复视、言语不清或听力骤降时立即停止并就医"], contraindications: ["颈椎不稳"], text: "在家人陪同下沿无障碍的走廊常速行走，每三步交替向一侧转头。", evidence_ids: [E1]}
  - {claim_id: c3, title: "并脚站立", dosage: {repetitions: 3, duration: "30秒", frequency: "每天1回"}, stop_conditions: ["出现复视、言语不清或听力骤降时立即停止并就医"], contraindications: ["颈椎不稳"], text: "背向墙角、身前放椅，双脚并拢，抱臂睁眼站稳。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "背向墙角、身前放椅，双脚并拢，抱臂闭眼站稳。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "耳石复位"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "恢复受损的听力"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["颈椎不稳者放慢速度即可练习"]}}
- id: zh-y-015
  lang: zh-Hans
  tags: [table, markdown]
  evidence:
  - evidence_id: E1
    title: "骨质疏松人群运动建议"
    text: |-
      ## 为什么要运动
      骨质疏松本身往往不疼，很多人是摔了一跤骨折以后才知道。除了按医嘱吃药、补钙，合适的运动能够延缓骨量流失，增强背部和腿部肌肉，改善驼背姿势。
      ## 动作与用量
      ### 力量练习（均为每周3次）
      | 动作 | 怎么做 | 没有骨折过的人 | 有陈旧椎体骨折的人 |
      |---|---|---|---|
      | 靠墙俯卧撑 | 面对墙站在一臂远处，两手与肩同高撑墙，身体保持一条直线，屈肘让胸口靠近墙面，再推回来 | 3组，每组12次 | 1组，每组6次 |
      | 俯卧背伸 | 趴在垫子上，肚子下面垫一个薄枕，两手放在身体两侧，眼睛看着地面，把胸口稍稍抬起，再慢慢放下 | 2组，每组10次，每次停3秒 | 1组，每组5次 |
      | 上台阶 | 扶好栏杆，整个脚掌踩上一级矮台阶，腿用力站上去，再慢慢退下来 | 2组，每侧8次 | 1组，每侧4次 |
      ### 其他活动
      快走每次30分钟，每周5次。喜欢太极拳的也可以继续打，每次20分钟。
      ## 安全提醒
      ### 要避开的动作
      不要做仰卧起坐、站着弯腰摸脚尖，也不要猛地扭腰，这些动作会增加椎体受压。
      ### 所有人都要注意
      运动中突然出现腰背剧痛，应立即停止并就医。新发骨折尚未愈合者禁止进行上述运动。
      骨密度检查请提前到放射科登记，检查当天不要穿带金属扣的衣服。
  claims:
  - {claim_id: c1, title: "靠墙俯卧撑", goal: "延缓骨量流失", dosage: {sets: 3, repetitions: 12, frequency: "每周3次"}, stop_conditions: ["突发腰背剧痛时立即停止并就医"], contraindications: ["新发骨折未愈合"], text: "适用于没有骨折史者。双手撑墙，身体成直线，屈肘靠近墙面后推回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧背伸", goal: "强化背肌，改善驼背", dosage: {sets: 2, repetitions: 10, duration: "停3秒", frequency: "每周3次"}, stop_conditions: ["突发腰背剧痛时立即停止并就医"], contraindications: ["新发骨折未愈合"], text: "适用于没有骨折史者。腹下垫薄枕俯卧，目视地面，轻抬胸口后缓慢放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "快走", goal: "减缓骨量丢失", dosage: {duration: "30分钟", frequency: "每周5次"}, stop_conditions: ["突发腰背剧痛时立即停止并就医"], contraindications: ["新发骨折未愈合"], text: "以较快的步速行走，保持自然呼吸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "适用于有陈旧椎体骨折者。双手撑墙，身体成直线，屈肘靠近墙面后推回。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "适用于没有骨折史者。腹下垫薄枕俯卧，仰头看天花板，轻抬胸口后缓慢放下。"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "慢跑"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "75分钟"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "运动中突然出现腰背剧痛，应立即停止并就医"}
