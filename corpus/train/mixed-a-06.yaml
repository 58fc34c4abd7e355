- id: mixed-a-026
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "燒傷後手部疤痕復健須知"
    text: |-
      疤痕在傷後三到六個月最容易攣縮，持續伸展才能保住手的功能。
      壹、運動項目（植皮者須於術後滿兩週才可開始）
      (一)虎口撐開：用健側手將拇指往外扳，至疤痕略為變白即可，停留二十至三十秒，重複五次，每日四回，預防虎口攣縮。
      (二)被動握拳：以健側手依序將指根、中間、末端關節彎入掌心，停留十五秒，重複八次。手背肌腱外露者禁止執行。
      (三)對指運動：拇指輪流碰觸其餘四指指尖，做十輪。
      (四)捏海綿：整隻手握緊海綿再放開，每組十五下，共兩組，可增加握力。
      貳、注意事項
      運動時皮膚若裂開或起水泡，請停止並告知治療師。
  claims:
  - {claim_id: c1, title: "虎口撐開", goal: "預防虎口攣縮", dosage: {repetitions: 5, duration: "20-30秒", frequency: "每天4回"}, stop_conditions: ["皮膚裂開或起水泡時停止，並告知治療師"], text: "植皮者術後滿2週才開始。以健側手把拇指向外扳，到疤痕稍微變白為止。", evidence_ids: [E1]}
  - {claim_id: c2, title: "被動握拳", dosage: {repetitions: 8, duration: "15秒"}, contraindications: ["手背肌腱外露"], stop_conditions: ["皮膚裂開或起水泡時停止，並告知治療師"], text: "植皮者術後滿2週才開始。用健側手從指根到末端，依序把關節彎向掌心。", evidence_ids: [E1]}
  - {claim_id: c3, title: "拇指對指", dosage: {repetitions: "10輪"}, stop_conditions: ["皮膚裂開或起水泡時停止，並告知治療師"], text: "植皮者術後滿2週才開始。用拇指逐一點碰另外四指的指尖。", evidence_ids: [E1]}
  - {claim_id: c4, title: "捏海綿", goal: "增加握力", dosage: {sets: 2, repetitions: 15}, stop_conditions: ["皮膚裂開或起水泡時停止，並告知治療師"], text: "植皮者術後滿2週才開始。全手握緊海綿後鬆開。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手背肌腱外露者仍可輕柔執行"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每兩小時一次"}}}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "一週後改捏網球"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["皮膚裂開時停止，並告知治療師"]}, quote: "起水泡"}
- id: mixed-a-027
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "羽毛球党自救｜反复崴脚的看过来🏸"
    text: |-
      崴了三次才去看康复科，作业直接抄👇
      ✅弹力带踝外翻
      坐地上腿伸直，带子套前脚掌，脚往外侧撇，膝盖别跟着转
      15个×3组｜隔天练｜强化腓骨肌
      ✅星形触地
      伤脚单腿站，另一只脚依次往前、侧、后点地
      5圈×2组｜组间歇45s
      平地上能稳稳做完两组，再站到软垫上做
      ✅膝触墙
      弓步面对墙，脚跟踩实，膝盖往前碰墙
      每侧12个｜改善背屈受限
      ⚠️崴脚48小时内的宝子以上都别练！练的时候脚踝打软或者刺痛就停
      #运动康复 #羽毛球 #崴脚
  claims:
  - {claim_id: c1, title: "弹力带踝外翻", goal: "强化腓骨肌", dosage: {sets: 3, repetitions: 15, frequency: "隔天一次"}, contraindications: ["崴脚后48小时内"], stop_conditions: ["脚踝打软", "刺痛"], text: "伸腿坐地，弹力带套在前脚掌，将脚向外翻，膝盖不跟着转动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "星形触地", dosage: {sets: 2, repetitions: "5圈", rest: "45秒"}, progression: "在平地稳定完成两组后，改到软垫上练", contraindications: ["崴脚后48小时内"], stop_conditions: ["脚踝打软", "刺痛"], text: "用伤侧脚单腿站立，另一脚按前、侧、后的顺序点地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "膝触墙", goal: "改善背屈受限", dosage: {repetitions: "每侧12次"}, contraindications: ["崴脚后48小时内"], stop_conditions: ["脚踝打软", "刺痛"], text: "面墙成弓步，脚跟不离地，膝盖前移去碰墙。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝内翻"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改到软垫上练"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧24次"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "面墙成弓步，抬起脚跟，膝盖前移去碰墙。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "闭眼星形触地"}}
- id: mixed-a-028
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      患者：医生您好，我爸脑梗出院一个月，左边没劲，在家能练点啥？
      康复科 周医生：您好。先练Bobath握手上举，仰卧，十指交叉，患侧拇指放在上面，用好手带着患手举过头顶，一回10到15下，早晚各一回，能防止肩关节僵硬。肩膀一疼就别举了。再就是双桥，屈膝踩床把屁股抬起来，停5秒，做10个，患腿立不住的话家属帮着扶住膝盖。
      患者：网上买的吊环滑轮能拉吗？
      康复科 周医生：不要拉，容易把肩膀拉伤。
  - evidence_id: E2
    title: "追问：什么时候能练站"
    text: |-
      康复科 周医生：等他不用人扶能坐稳了，就可以练坐站转移。两脚平放与肩同宽，身体前倾再站起，家属站在患侧保护。每组5次，每天3组。站立重心转移要等他能独自站1分钟以后再加，扶着桌子把重心慢慢移到患腿，每次3分钟。这两项，高压超过180的时候都不能练；练的时候头晕就停。
      以上建议仅供参考。
  claims:
  - {claim_id: c1, title: "Bobath握手上举", goal: "防止肩关节僵硬", dosage: {repetitions: "10-15", frequency: "每天2次"}, stop_conditions: ["肩部疼痛"], text: "仰卧，双手十指相扣、患侧拇指在上，由健手带动患手举过头。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双桥运动", dosage: {repetitions: 10, duration: "5秒"}, regression: "患腿立不稳时由家属扶住膝盖", text: "屈膝，双脚踩床，抬起臀部。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐站转移", dosage: {sets: 3, repetitions: 5, frequency: "每天"}, contraindications: ["收缩压超过180"], stop_conditions: ["头晕"], text: "能独立坐稳后再练。双脚与肩同宽放平，前倾身体后站起，家属在患侧保护。", evidence_ids: [E2]}
  - {claim_id: c4, title: "站立重心转移", dosage: {duration: "3分钟"}, contraindications: ["收缩压超过180"], stop_conditions: ["头晕"], text: "能独自站立1分钟后再开始。手扶桌子，将重心缓慢移向患腿。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊环滑轮牵拉"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c4, slice: wrong_population, support: contradicted, set: {text: "还不能独自站立的患者即可开始。手扶桌子，将重心缓慢移向患腿。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩部疼痛时忍一忍，坚持举完"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善便秘"}}
- id: mixed-a-029
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "樂齡小學堂 EP38 肌少症椅子操（字幕）"
    text: |-
      來 阿公阿嬤 椅子要選沒有輪子的喔
      第一招 坐姿踢腿
      背坐直 一隻腳往前踢直 腳尖勾起來
      停三秒 每隻腳十下
      這招是練大腿前側的力氣
      做起來很輕鬆的人 腳踝可以綁半公斤的沙包
      第二招 寶特瓶彎舉
      手肘夾在身體旁邊 把瓶子舉到肩膀
      十二下 做兩組 最重不要超過一公斤喔
      第三招 雙膝夾枕頭
      枕頭放兩個膝蓋中間 往內夾八秒 做六次
      這三招一個禮拜做三天
      做到胸悶還是喘不過氣 就要馬上停下來
  claims:
  - {claim_id: c1, title: "坐姿踢腿", goal: "訓練大腿前側肌力", dosage: {repetitions: "每腳10下", duration: "停3秒", frequency: "每週3天"}, progression: "覺得很輕鬆時，可在腳踝綁0.5公斤沙包", stop_conditions: ["胸悶", "喘不過氣"], text: "在無輪的椅子上坐直，單腳向前伸直並勾起腳尖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "寶特瓶彎舉", dosage: {sets: 2, repetitions: 12, intensity: "不超過1公斤", frequency: "每週3天"}, stop_conditions: ["胸悶", "喘不過氣"], text: "使用沒有輪子的椅子，手肘貼緊身側，將瓶子舉向肩膀。", evidence_ids: [E1]}
  - {claim_id: c3, title: "雙膝夾枕頭", dosage: {repetitions: 6, duration: "8秒", frequency: "每週3天"}, stop_conditions: ["胸悶", "喘不過氣"], text: "使用沒有輪子的椅子，把枕頭放在兩膝之間向內夾。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "覺得很輕鬆時，可在腳踝綁2公斤沙包"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "寶特瓶側平舉"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["喘不過氣"]}, quote: "胸悶"}
- id: mixed-a-030
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "抬眉训练"
    text: |-
      适用：周围性面瘫恢复期（发病2周以后）。
      面对镜子，缓慢向上抬起双侧眉毛，患侧抬不动时可用食指在眉中部轻轻助力。每次保持3～5秒，重复10次，每日3遍。作用是恢复额肌的主动收缩。动作宜轻，不追求幅度。若抬眉时嘴角不自主跟着抽动，应停止并咨询治疗师。
  - evidence_id: E2
    title: "轻闭眼训练"
    text: |-
      眼睑闭合不全者角膜容易干燥，白天可按医嘱使用人工泪液。练习时眼睛先向下看，再轻轻合上双眼，不要用力挤眼。闭合保持5秒，做8次为一组，每天2组，用于改善眼睑闭合。角膜溃疡者不做本练习。过去常用的电刺激目前缺乏可靠证据，本库不作推荐。（条目编号：FN-07）
  - evidence_id: E3
    title: "抿嘴微笑"
    text: |-
      分类：口周肌｜难度：★☆☆｜器材：镜子
      双唇轻闭，两侧嘴角同时缓慢上提，健侧不要抢先，以两边对称为准。保持3秒后放松，共做12次。坐位对镜能做到两侧对称后，可撤掉镜子练习。家属可以每周拍一张照片，方便复诊时给医生对比恢复情况。（条目编号：FN-11）
  claims:
  - {claim_id: c1, title: "抬眉训练", goal: "恢复额肌主动收缩", dosage: {repetitions: 10, duration: "3-5秒", frequency: "每天3遍"}, regression: "患侧抬不起时用食指在眉中部轻轻辅助", stop_conditions: ["抬眉时嘴角不自主抽动，应停止并咨询治疗师"], text: "发病2周后的恢复期进行，对着镜子慢慢抬起两侧眉毛。", evidence_ids: [E1]}
  - {claim_id: c2, title: "轻闭眼训练", goal: "改善眼睑闭合", dosage: {sets: 2, repetitions: 8, duration: "5秒", frequency: "每天"}, contraindications: ["角膜溃疡"], text: "先往下看，再轻轻闭上双眼，避免用力挤眼。", evidence_ids: [E2]}
  - {claim_id: c3, title: "抿嘴微笑", dosage: {repetitions: 12, duration: "3秒"}, progression: "坐着对镜能做到两侧对称后，不看镜子练习", text: "轻闭嘴唇，两边嘴角一起慢慢上提，保持对称。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先往下看，再用最大力气挤紧双眼。"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3遍"}}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "发病头3天的急性期进行，对着镜子慢慢抬起两侧眉毛。"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
