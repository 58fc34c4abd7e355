- id: zh-r-031
  lang: zh-Hant
  tags: [blog, qa]
  evidence:
  - evidence_id: E1
    title: "骨科信箱"
    text: |-
      問：我任職售貨員，朝早落床第一步腳踭痛到飆眼水，點算？（荃灣 李太）
      答：多數是足底筋膜炎。可坐着把痛腳擱在另一邊大髀上，用手將腳趾拗向腳背，拉住30秒，做4次，每日3回，有助紓緩起床時的腳踭痛。放工後再用腳底碌凍水樽，每次5至8分鐘，每晚一次。糖尿病致足部感覺遲鈍者不要碌凍水樽。有人說赤腳踩石春路有效，這說法並無根據。
  claims:
  - {claim_id: c1, title: "坐位扳脚趾拉伸足底筋膜", goal: "缓解晨起足跟痛", dosage: {repetitions: 4, duration: "保持30秒", frequency: "每天3回"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "足底滚冰水瓶", dosage: {duration: "每次5分钟", frequency: "每晚一次"}, contraindications: ["糖尿病导致足部感觉减退"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "赤脚走鹅卵石路"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "糖尿病致足部感覺遲鈍者不要碌凍水樽"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持90秒"}}}
    wordings:
    - [c1, repetitions, "每回拉四下", "每回拉八下", unsupported, "拉住30秒，做4次"]
    - [c2, duration, "滚5到8分钟", "滚30秒", unsupported, "每次5至8分鐘"]
    - [c2, action, "脚底滚冷水瓶", "脚底滚热水瓶", unsupported, "用腳底碌凍水樽"]
    - [c1, goal, "减轻早上下床时脚后跟疼", "消掉脚后跟长出的骨刺", unsupported, "有助紓緩起床時的腳踭痛"]
- id: zh-r-032
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "嬰兒斜頸 家長須知"
    text: |-
      二.被動側彎伸展(以右側斜頸為例)
      寶寶平躺，一手固定右肩，另一手將頭輕輕帶往左
      肩，停10-15秒。每回10下，每天4-
      6回，以拉長緊縮的胸鎖乳突肌。
      (娃娃示範照)
      三.趴姿遊戲
      清醒且有大人看顧時進行，每次3分鐘，一天累計30分鐘。
      四.餵奶後1小時內不要做伸展。伸展時寶寶劇烈哭鬧或嘴唇發
      紫，須馬上停止。
  claims:
  - {claim_id: c1, title: "颈部被动侧屈牵伸", goal: "拉长紧缩的胸锁乳突肌", dosage: {repetitions: 10, duration: "停10秒", frequency: "每天5回"}, stop_conditions: ["宝宝剧烈哭闹或口唇发紫时马上停止"], contraindications: ["喂奶后1小时内"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停3分钟"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["宝宝剧烈哭闹时边哄边继续拉"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "躯干侧屈牵伸"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每天10回"}}}
    wordings:
    - [c1, duration, "每下保持十到十五秒", "每下保持三十秒", unsupported, "停10-15秒"]
    - [c1, repetitions, "一回做十次", "一回做三十次", unsupported, "每回10下"]
    - [c1, action, "斜颈被动侧弯拉伸", "颈部抗阻侧弯", unsupported, "被動側彎伸展"]
    - [c1, contraindication, "吃完奶不到一小时不做", "吃完奶马上做也无妨", contradicted, "餵奶後1小時內不要做伸展"]
- id: zh-r-033
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "训练详情"
    text: |-
      < 返回    跳绳燃脂·进阶前必练    分享
      18 分钟 | 160 千卡 | 难度 L2
      ● 热身 踝关节环绕 1×30″
      ● 并脚跳绳 6×60″ 休息 45″
      ● 放松 小腿拉伸 2×20″
      练习建议 一周3～4次，可提升心肺耐力。6组都不断绳后，每组延长15秒。
      禁忌人群 BMI大于30、半月板损伤未愈
      身体反应 小腿酸属正常；膝痛或心慌请停止。
      [开始第1次训练]
  claims:
  - {claim_id: c1, title: "双脚并跳跳绳", goal: "提升心肺耐力", dosage: {sets: 6, duration: "每组1分钟", rest: "45秒", frequency: "每周3次"}, progression: "6组都不断绳后每组加15秒", stop_conditions: ["膝盖疼或心慌时停止"], contraindications: ["BMI超过30", "半月板损伤未痊愈"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每组18分钟"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "双摇跳绳"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "20秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["BMI超过30"]}, quote: "半月板损伤未愈"}
    wordings:
    - [c1, sets, "跳六组", "跳两组", unsupported, "并脚跳绳 6×60″"]
    - [c1, duration, "一组跳60秒", "一组跳30秒", unsupported, "6×60″"]
    - [c1, action, "并脚跳绳", "单脚跳绳", unsupported, "并脚跳绳"]
    - [c1, progression, "六组全不绊绳，再每组多跳15秒", "六组全不绊绳，再每组多跳45秒", unsupported, "6组都不断绳后，每组延长15秒"]
- id: zh-r-034
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "化學治療期間的疲憊"
    text: |-
      越躺只會越累。研究顯示規律活動可減輕癌因性疲憊，建議從 事
      低至中強度的 運動，例如健走、太極拳或固定式腳踏車，每 週 3
      至 5 天，每次 20 至 30 分鐘；體力很差的人則每次 5 至 10 分鐘即
      可。白天小睡勿超過 45 分鐘。白血球偏低期間避免到公共泳池游
      泳。血小板低於 5 萬或發燒 38 度以上時不要運動，運動中有心悸、骨
      頭疼痛請停止。
      癌症資源中心 關心您 第 6 頁，共 8 頁
  claims:
  - {claim_id: c1, title: "太极拳", goal: "减轻癌因性疲乏", dosage: {duration: "每次25分钟", frequency: "每周4天", intensity: "低到中等强度"}, stop_conditions: ["心悸或骨痛时停止"], contraindications: ["血小板低于5万", "发热38度以上"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次45分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "泰拳"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "升高白细胞"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血小板低于5万", "发热38度以上仍可练习"]}}
    wordings:
    - [c1, duration, "一回打二三十分钟", "一回打四五十分钟", unsupported, "每次 20 至 30 分鐘"]
    - [c1, frequency, "一周三到五天", "一周一到两天", unsupported, "至 5 天"]
    - [c1, action, "打太极", "太极推手对抗", unsupported, "健走、太極拳或固定式腳踏車"]
    - [c1, intensity, "中低强度", "大强度", contradicted, "低至中強度"]
- id: zh-r-035
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "网球肘自救贴（附医嘱）_羽毛球吧"
    text: |-
      先说结论 打封闭不如好好练。下面是康复科给我的单子照抄：①腕伸肌离心训练——前臂搁桌上掌心朝下，好手帮着抬起来，患手慢慢放，哑铃1kg，10~15个/组*3组，隔天练；15个无痛就加0.5kg。②腕伸肌牵伸 30s*5次 每天。③疼到夜里睡不着或手指发麻就停掉所有练习，复诊。
      另外腕力球大夫提都没提，我也没买，别问了
      IP属地:湖南 3楼
  claims:
  - {claim_id: c1, title: "哑铃离心伸腕", dosage: {sets: 3, repetitions: 12, intensity: "1公斤", frequency: "隔天一次"}, progression: "做15个不痛后加0.5公斤", stop_conditions: ["痛得夜里无法入睡或手指麻木时停练并复诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "腕力球训练"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天一次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "做15个不痛后加2公斤"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    wordings:
    - [c1, sets, "每回三组", "每回五组", unsupported, "10~15个/组*3组"]
    - [c1, frequency, "每两天练一回", "每天练两回", unsupported, "隔天练"]
    - [c1, action, "伸腕肌离心练习", "屈腕肌离心练习", unsupported, "腕伸肌离心训练"]
    - [c1, intensity, "用1千克哑铃", "用5千克哑铃", unsupported, "哑铃1kg"]
- id: zh-r-036
  lang: zh-Hant
  tags: [pdf, protocol]
  evidence:
  - evidence_id: E1
    title: "眩暈復健 ENT-09"
    text: |-
      A 凝視穩定
      卡片寫一個字貼於牆上，眼
      睛盯住字，頭左右轉動
      時間：1～2分鐘/次
      頻率：3～5次/日
      進階：坐著做不暈→改站著做
      B 布朗特-達洛夫運動
      坐床沿→快速側躺30秒→坐起→換邊
      次數：左右各5下  頻率：2次/日
      輕微頭暈屬正常。做A或B時出現複視、單側無力，請停止並至急診。
  claims:
  - {claim_id: c1, title: "凝视稳定训练", dosage: {duration: "每次90秒", frequency: "每天4次"}, progression: "坐位不晕后改为站位", stop_conditions: ["看东西重影或一侧无力时停止并去急诊"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Brandt-Daroff exercise", dosage: {repetitions: "5 each side", duration: "lie on the side for 30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and go to the emergency department for double vision or one-sided weakness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次30秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改为站位练习"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["看东西重影属正常反应，可继续"]}}
    wordings:
    - [c1, frequency, "一天三至五回", "一天两回", unsupported, "3～5次/日"]
    - [c2, repetitions, "每边5次", "每边30次", unsupported, "左右各5下"]
    - [c1, action, "盯字转头练习", "闭眼转圈练习", unsupported, "睛盯住字，頭左右轉動"]
    - [c1, progression, "坐着练已不头晕，再站起来练", "坐着练已不头晕，再边跑边练", unsupported, "坐著做不暈→改站著做"]
