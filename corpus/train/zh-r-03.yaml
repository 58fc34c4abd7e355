- id: zh-r-013
  lang: zh-Hant
  tags: [pdf, protocol]
  evidence:
  - evidence_id: E1
    title: "冠狀動脈繞道手術出院須知"
    text: |-
      出院後週數 散步時間 次數
      第1-2週 每次5-10分鐘 每天3次
      第3-4週 每次15-20分鐘 每天2次
      第5週以後 每次30分鐘 每天1次
      請選擇平地，飯後至少隔1小時。運動時心跳以不超過休息
      心跳加20下為原則。胸骨癒合約需3個月，期間禁止擴胸
      運動及游泳。如發生胸痛、冒冷
      汗，應立刻停止並就醫。
      祝您 早日康復
  claims:
  - {claim_id: c1, title: "平地步行（出院第3-4周）", dosage: {duration: "每次20分钟", frequency: "每天2次", intensity: "心率不超过静息心率加20次"}, stop_conditions: ["胸痛或出冷汗时立即停止并就医"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率达到静息心率加40次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "游泳（出院第3-4周）"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛或出冷汗时走慢一点"]}}
    wordings:
    - [c1, duration, "一次走15到20分钟", "一次走5到10分钟", unsupported, "第3-4週 每次15-20分鐘"]
    - [c1, frequency, "一日两趟", "一日三趟", unsupported, "每次15-20分鐘 每天2次"]
    - [c1, action, "出院第3-4周散步", "出院第3-4周爬坡", unsupported, "散步時間"]
    - [c1, stop_condition, "一有胸口痛、冷汗就停下看医生", "胸口痛、冷汗持续半小时才停下", unsupported, "應立刻停止並就醫"]
- id: zh-r-014
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "杏林隨筆：兩手托天"
    text: |-
      ……秋風起，維園又多了一班耍功夫的老友記。筆者行醫三十載，最常推介的始終是八段錦。全套打一遍約十二分鐘，每朝一遍已足。若嫌記不牢，單練首式「兩手托天理三焦」亦可：十指交叉上托，到頂停三秒，一組六次，做兩組，早晚皆練，能舒展肩背。惟第五式「搖頭擺尾」須俯身旋轉，只做左右各三次好了。肩膊曾脫骹者不宜練托天；練時眼前發黑，即要收功坐下。下周再談秋燥湯水。
  claims:
  - {claim_id: c1, title: "双手托天理三焦", goal: "舒展肩背", dosage: {sets: 2, repetitions: 6, duration: "顶端停3秒", frequency: "早晚各一次"}, stop_conditions: ["眼前发黑时停止并坐下"], contraindications: ["肩关节曾经脱位"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 3}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低血糖"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩关节脱位过的人也适合练"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "双手托举杠铃"}}
    wordings:
    - [c1, duration, "托到最高处保持三秒", "托到最高处保持十二秒", unsupported, "到頂停三秒"]
    - [c1, sets, "共2组", "共6组", unsupported, "一組六次，做兩組"]
    - [c1, action, "八段锦第一式两手托天", "易筋经掌托天门", unsupported, "首式「兩手托天理三焦」"]
    - [c1, goal, "伸展肩部和背部", "增强膝部和踝部", unsupported, "能舒展肩背"]
- id: zh-r-015
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "新手增肌 Day B"
    text: |-
      plan_name: 新手增肌B日
      每周安排: 2次
      items:
        - 动作: 罗马尼亚硬拉
          容量: 4组x8次
          负荷: 60%-70% 1RM
          间歇: 120s
          加重规则: 连续两次训练动作不变形，加2.5kg
        - 动作: 高位下拉
          容量: 3组x12次
          间歇: 60s
      tips: 腰部锐痛请立刻终止训练；腰椎间盘突出急性期禁做硬拉
      vip_only: false
  claims:
  - {claim_id: c1, title: "罗马尼亚硬拉", dosage: {sets: 4, repetitions: 8, intensity: "65% 1RM", rest: "2分钟"}, progression: "连续两次训练动作标准后增加2.5公斤", stop_conditions: ["腰部尖锐疼痛时立即停止"], contraindications: ["腰椎间盘突出急性期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "器械高位下拉", dosage: {sets: 3, repetitions: 12, frequency: "每周2次"}, stop_conditions: ["腰部锐痛就终止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "1分钟"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿罗马尼亚硬拉"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "绳索三头下压"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两次训练动作标准后增加10公斤"}}
    wordings:
    - [c2, repetitions, "每组12个", "每组8个", unsupported, "3组x12次"]
    - [c1, sets, "四组", "三组", unsupported, "4组x8次"]
    - [c1, action, "罗马尼亚式硬拉（RDL）", "相扑式硬拉", unsupported, "罗马尼亚硬拉"]
    - [c1, intensity, "最大重量的60%到70%", "最大重量的85%到90%", unsupported, "60%-70% 1RM"]
- id: zh-r-016
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "透析中也能動"
    text: |-
      腎友們洗腎一躺就是4小時，不妨利用上機後的
      前2小時做床上腳踏車，每次踩20～30分鐘，每
      週3次，自覺費力程度11～13分，有助提升下肢
      [圖] 本室臥式腳踏車
      耐力。踩之前先做5分鐘腳踝轉動暖身。連續兩週
      都能踩滿30分鐘者，阻力可調高1格。
      ✕ 不適合：發燒、鼠蹊部置有暫時性導管
      ！ 抽筋、頭暈 → 停止踩踏，按鈴叫護理師
  claims:
  - {claim_id: c1, title: "透析中卧式踏车", goal: "提高下肢耐力", dosage: {duration: "25分钟", frequency: "每周3次", intensity: "自觉费力程度11-13分"}, progression: "连续两周能踩满30分钟后阻力加1档", stop_conditions: ["抽筋或头晕时停止并按铃呼叫护士"], contraindications: ["发热", "腹股沟留有临时导管"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2小时"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["发热"]}, quote: "鼠蹊部置有暫時性導管"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每次都把阻力加1档"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "自觉费力程度16-17分"}}}
    wordings:
    - [c1, duration, "每回蹬半小时", "每回蹬5分钟", unsupported, "每次踩20～30分鐘"]
    - [c1, frequency, "一星期三回", "一星期六回", unsupported, "週3次"]
    - [c1, action, "床上蹬车", "户外骑车", unsupported, "床上腳踏車"]
    - [c1, progression, "两周都踩得满半小时，再调高一格阻力", "两天都踩得满半小时，再调高三格阻力", unsupported, "都能踩滿30分鐘者，阻力可調高1格"]
- id: zh-r-017
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "嗓子哑的老师看过来（自动字幕）"
    text: |-
      拿一根吸管插到水里大概两厘米然后发呜的声音让它咕噜咕噜冒泡这个就叫吸管吹水发声它能放松喉部肌肉啊每次三到五分钟一天做四次不要一口气吹个二十分钟单次最多五分钟然后第二个是唇颤音就是打嘟噜十次一组做两组就好了注意啊声带刚出过血的这两个都不能练练着练着嗓子疼了那就停记得点赞收藏
  claims:
  - {claim_id: c1, title: "吸管吹水发声练习", goal: "放松喉部肌肉", dosage: {duration: "每次4分钟", frequency: "每天4次"}, stop_conditions: ["嗓子疼就停止"], contraindications: ["近期声带出血"], evidence_ids: [E1]}
  - {claim_id: c2, title: "打嘟噜", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["喉咙痛时停下"], contraindications: ["声带刚出过血"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次20分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时一次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除声带息肉"}}
    wordings:
    - [c1, duration, "一回3～5分钟", "一回10～20分钟", contradicted, "每次三到五分钟"]
    - [c2, repetitions, "每组10下", "每组20下", unsupported, "十次一组做两组"]
    - [c2, action, "唇颤音练习", "舌颤音练习", unsupported, "唇颤音就是打嘟噜"]
    - [c1, stop_condition, "练到咽喉疼痛便停", "练到咽喉疼痛便小声继续", contradicted, "嗓子疼了那就停"]
- id: zh-r-018
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "五十肩居家運動"
    text: |-
      ① 鐘擺運動          ② 毛巾操
      圖1                 圖2
      ①：彎腰，好手扶桌，患側手臂自然下垂畫
      圈，順、逆時針各15圈，3回/日。不痛之後手
      上可加握0.5公斤水瓶。
      ②：雙手在背後抓毛巾，好手往上拉，至緊繃
      處停10~20秒，8下/回，2回/日，增加肩內轉角度。
      運動前可先熱敷15分鐘。做完痠痛超過2小時表示過量，
      下次應減量；若出現劇烈刺痛則停止。
  claims:
  - {claim_id: c1, title: "背后拉毛巾", goal: "增加肩内旋角度", dosage: {repetitions: 8, duration: "保持15秒", frequency: "每日2回"}, stop_conditions: ["剧烈刺痛时停止", "酸痛超过2小时则下次减量"], evidence_ids: [E1]}
  - {claim_id: c2, title: "钟摆运动", dosage: {repetitions: "顺、逆时针各15圈", frequency: "每日3回"}, progression: "不痛后手握0.5公斤水瓶", stop_conditions: ["出现剧烈刺痛即停", "练后酸痛超过2小时，下次要减量"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "不痛后手握3公斤哑铃"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "脚趾抓毛巾"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现剧烈刺痛时把圈画小些继续", "练后酸痛超过2小时，下次要减量"]}}
    wordings:
    - [c2, frequency, "一天三遍", "一天两遍", unsupported, "3回/日"]
    - [c1, duration, "拉紧后停10至20秒", "拉紧后停15分钟", unsupported, "停10~20秒"]
    - [c2, action, "弯腰垂臂画圈", "站立摆腿画圈", unsupported, "鐘擺運動"]
    - [c2, progression, "疼痛消失后可拿500克的水瓶做", "还在疼痛时就拿500克的水瓶做", unsupported, "上可加握0.5公斤水瓶"]
