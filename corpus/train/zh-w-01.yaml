- id: zh-w-001
  lang: zh-Hans
  tags: [json, table]
  evidence:
  - evidence_id: E1
    title: "postureLibrary.ts"
    text: |-
      export const forwardHead: PostureIssue = { id: 'forward-head', name: '头前伸', summary: '长时间低头看手机或盯着电脑，耳朵会慢慢跑到肩膀前面，脖子后侧和胸前变紧，颈部深层肌肉变弱。本方案用来改善头前伸，减轻久坐后的颈肩酸胀。', groups: [{ category: '拉伸', dose: '每次保持30秒，做3组，每天2次', items: ['上斜方肌拉伸', '门框胸肌拉伸', '肩胛提肌拉伸'] }, { category: '强化', dose: '每组12次，做3组，每周4次', items: ['收下巴', '靠墙天使', '俯卧Y字上举'] }], stopRule: '任何动作中出现头晕或手臂发麻，请立即停止', showInHome: true, icon: 'neck-outline' };
  - evidence_id: E2
    title: "颈肩自救笔记.md"
    text: |-
      ## 🧭 写在前面
      脖子酸不一定是骨头出了问题，很多时候只是同一个姿势待得太久。先把紧的地方松开，再把弱的地方练起来，效果会比单纯按摩持久。
      ## 📅 分阶段安排
      | 阶段 | 动作 | 用量 |
      |---|---|---|
      | 第1-2周 | 收下巴 | 10次×2组 |
      | 第1-2周 | 门框胸肌拉伸 | 20秒×3组 |
      | 第3-6周 | 弹力带面拉 | 15次×3组 |
      ## ✅ 收下巴怎么做
      1. 坐直，肩膀放松，眼睛看正前方。2. 下巴水平向后移，像挤出双下巴，不要低头。3. 在最后的位置停5秒。4. 慢慢放松回到原位。坐着连续两周都很轻松以后，可以改成仰卧收下巴并把头抬离床面2厘米。
      ## ⚠️ 注意
      有肩关节脱位史的人不要做门框胸肌拉伸。所有拉伸到轻微牵拉感就够了，不要弹震。
      > 标签：#体态 #办公室　上次整理：三月
  claims:
  - {claim_id: c1, title: "收下巴", goal: "改善头部前伸的姿势", dosage: {sets: 3, repetitions: 12, frequency: "每周4次"}, progression: "坐姿练习连续两周都轻松后，改为仰卧收下巴并抬头2厘米", stop_conditions: ["头晕或手臂发麻时立即停止"], text: "坐直平视前方，把下巴水平往后收，停5秒后缓慢放松，过程中不要低头。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "门框胸肌拉伸", goal: "放松紧张的胸前肌肉", dosage: {sets: 3, duration: "20秒", frequency: "每天2次"}, stop_conditions: ["出现头晕、手臂麻木就停下"], contraindications: ["曾有肩关节脱位者不做"], text: "前臂贴在门框两侧，身体缓慢前移，到胸前有轻微牵拉感时保持，不要弹震。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "上斜方肌拉伸", goal: "缓解久坐带来的颈肩酸胀", dosage: {sets: 3, duration: "保持30秒", frequency: "每天2次"}, stop_conditions: ["头晕或手臂发麻时立即停止"], text: "坐直，肩膀下沉，头缓缓倒向一侧，感到对侧颈部轻微牵拉后保持，再换边。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直平视前方，把下巴往后收并低头贴向胸口，停5秒后缓慢放松。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "坐直，肩膀下沉，头缓缓倒向一侧，感到对侧颈部轻微牵拉后保持，再把头绕一整圈后换边。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "坐姿练习连续两周都轻松后，改为仰卧收下巴并抬头10厘米"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有肩关节脱位史的人不要做门框胸肌拉伸"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕或手臂发麻时减小幅度继续"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "缓解用眼过度造成的视力下降"}}
    wordings:
    - [c1, technique, "上身坐正，让下巴平着往后退，到位后停5秒", "上身坐正，让下巴平着往前探，到位后停5秒", contradicted, "下巴水平向后移"]
    - [c1, technique, "目视前方挤出双下巴，稍停后慢慢松开", "目视地面挤出双下巴，稍停后慢慢松开", contradicted, "眼睛看正前方"]
    - [c2, technique, "扶住门框让胸口略有拉伸感，然后静止不动", "扶住门框让胸口略有拉伸感，然后前后弹动", contradicted, "不要弹震"]
    - [c3, technique, "让耳朵靠向同侧肩膀，颈侧微微拉紧就停住", "让耳朵靠向同侧肩膀，再用手猛地扳一下", unsupported, "所有拉伸到轻微牵拉感就够了"]
    - [c1, goal, "纠正脖子前倾", "纠正下颌歪斜", unsupported, "改善头前伸"]
    - [c3, goal, "让坐久了的肩颈不那么酸", "让坐久了的双腿不那么肿", unsupported, "减轻久坐后的颈肩酸胀"]
    - [c2, contraindication, "肩膀脱过臼的人请跳过", "肩膀脱过臼的人也能做", contradicted, "有肩关节脱位史的人不要做"]
    - [c3, frequency, "一日两回", "一日五回", unsupported, "每天2次"]
    - [c1, stop_condition, "一觉得晕或胳膊麻就别再做", "觉得晕或胳膊麻也先做完这组", contradicted, "出现头晕或手臂发麻，请立即停止"]
    - [c1, action, "下颌后缩练习", "颈部环绕练习", unsupported, "收下巴"]
- id: zh-w-002
  lang: zh-Hans
  tags: [json, qa, unit]
  evidence:
  - evidence_id: E1
    title: "knee_programs.json"
    text: |-
      {"code":"PFP-01","title":"膝盖前侧痛","intro":"上下楼或久坐起身时膝盖前面发酸发痛，多和大腿、臀部力量不够有关。训练目标是增强股四头肌和臀部力量，减轻上下楼时的疼痛。","blocks":[{"type":"力量激活","sets":3,"reps":"12-15次","freq":"隔天一次","moves":["直腿抬高","蚌式开合","臀桥"]},{"type":"静力练习","sets":4,"hold":"30秒","rest":"60秒","moves":["靠墙静蹲"]}],"alert":"练习时出现关节刺痛或卡住，应停止训练","vipOnly":false}
  - evidence_id: E2
    title: "常见问题：膝盖疼还能蹲吗"
    text: |-
      问：膝盖疼还能练靠墙静蹲吗？
      答：多数人可以，关键是蹲得浅一点。背贴着墙，两脚与肩同宽，向前走出一步，再顺着墙慢慢往下滑，膝盖对准第二个脚趾，重量放在脚跟。屈膝不要超过60度，每次30到45秒，做3组。能无痛蹲满45秒以后，可以在两膝之间夹一个软球。膝关节正在红肿发热的人不要做静蹲。
      问：蛙跳是不是见效更快？
      答：不建议。蛙跳对髌骨的压力很大，膝盖前侧痛的人应当避免。
  - evidence_id: E3
    title: "我的康复摘记"
    text: |-
      直腿抬高要点：1.仰卧，一条腿屈膝踩床，另一条腿伸直。2.先勾脚尖，把大腿前面绷紧。3.整条腿抬到离床约30厘米，腰不要拱起来。4.停2秒再慢慢放下。5.每组10次，做3组。6.蚌式开合也放在同一天，每侧15次。7.练完在打卡表里记一笔，方便复诊时给医生看。
  claims:
  - {claim_id: c1, title: "靠墙静蹲", goal: "增强股四头肌力量", dosage: {sets: 4, duration: "30秒", rest: "60秒", intensity: "屈膝不超过60度"}, progression: "可以无痛保持45秒后，在双膝间夹软球", stop_conditions: ["关节刺痛或卡住时停止"], contraindications: ["膝关节红肿发热时不做"], text: "背靠墙，双脚与肩同宽并前移一步，沿墙缓慢下滑，膝盖朝向第二脚趾，重心落在脚跟。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "直腿抬高", goal: "加强大腿力量，减轻上下楼疼痛", dosage: {sets: 3, repetitions: 10, frequency: "隔天一次"}, stop_conditions: ["关节刺痛或卡住时停止"], text: "仰卧，一腿屈膝，另一腿伸直并勾脚，抬到约30厘米高，停2秒后缓慢放下。", evidence_ids: [E1, E3]}
  - {claim_id: c3, title: "蚌式开合", goal: "增强臀部力量", dosage: {sets: 3, repetitions: "每侧15次", frequency: "隔天一次"}, stop_conditions: ["关节出现刺痛或卡顿就停止训练"], text: "侧卧屈髋屈膝，双脚并拢，保持骨盆稳定，把上方膝盖打开再慢慢合上。", evidence_ids: [E1, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "背靠墙，双脚与肩同宽并前移一步，沿墙缓慢下滑，膝盖朝向第二脚趾，重心落在脚尖。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "俯卧，一腿屈膝，另一腿伸直并勾脚，抬到约30厘米高，停2秒后缓慢放下。"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到90度"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "从第一次练习起就在双膝间夹软球"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝关节红肿发热时也可以做"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蛙跳"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    wordings:
    - [c1, technique, "后背贴墙往下滑，让膝盖和第二脚趾同一方向", "后背贴墙往下滑，让两个膝盖向内靠在一起", contradicted, "膝盖对准第二个脚趾"]
    - [c2, technique, "平躺勾起脚，大腿收紧后把整条腿举起", "平躺绷直脚背，大腿收紧后把整条腿举起", contradicted, "先勾脚尖"]
    - [c2, technique, "腿举起后稍停2秒，再有控制地落回床面", "腿举起后在空中画三个圈，再落回床面", unsupported, "停2秒再慢慢放下"]
    - [c3, technique, "侧躺弯腿，脚跟相贴，上面的膝盖像贝壳一样张开", "侧躺弯腿，脚跟相贴，膝盖张开后再向前踢腿", unsupported, "蚌式开合"]
    - [c2, goal, "让走楼梯时膝盖少疼一些", "让磨损的软骨重新长好", unsupported, "减轻上下楼时的疼痛"]
    - [c3, goal, "把臀肌练得更有力", "把小腿练得更纤细", unsupported, "增强股四头肌和臀部力量"]
    - [c1, progression, "蹲够45秒也不疼了，再加上膝间夹球", "蹲够15秒也不疼了，再加上膝间夹球", unsupported, "能无痛蹲满45秒以后"]
    - [c1, duration, "每回蹲半分钟", "每回蹲两分钟", unsupported, "每次30到45秒"]
    - [c3, frequency, "练一天歇一天", "练一天歇六天", unsupported, "隔天一次"]
    - [c2, stop_condition, "关节像针扎或动不了时不再练", "关节像针扎或动不了时放慢点练", contradicted, "出现关节刺痛或卡住，应停止训练"]
- id: zh-w-003
  lang: zh-Hant
  tags: [table, qa]
  evidence:
  - evidence_id: E1
    title: "足底筋膜炎照護.md"
    text: |-
      # 🦶 足底筋膜炎
      早上下床踩地的第一步特別痛，走一走又好一點，是最典型的表現。久站、體重增加和小腿太緊都會讓它反覆發作。這份課表的目的是減輕晨起腳跟痛，並加強足弓的支撐力。
      ## 🗓️ 分期課表
      | 時期 | 類別 | 動作 | 份量 |
      |---|---|---|---|
      | 疼痛期 | 伸展 | 毛巾小腿伸展、弓箭步小腿伸展 | 每次30秒，3組，每天2回 |
      | 疼痛期 | 放鬆 | 足底滾球 | 每次2分鐘，每天1回 |
      | 恢復期 | 肌力 | 腳趾抓毛巾、雙腳提踵 | 15下，3組，每週3回 |
      ## 🚨 何時該停
      做任何一項時腳跟突然劇痛，請馬上停止並就醫。在家盡量穿有點厚度的拖鞋，少赤腳踩磁磚。
  - evidence_id: E2
    title: "App 說明中心：腳跟痛"
    text: |-
      Q：毛巾小腿伸展要怎麼做？
      A：1.坐在床上，把痛的那隻腳往前伸。2.毛巾繞過前腳掌，雙手握住兩端。3.膝蓋保持打直，把腳掌往身體方向拉。4.小腿後側緊緊的就停住，維持20到30秒，做3組。
      Q：滾球是不是越用力越好？
      A：不是。坐在椅子上，把網球踩在足弓下面，前後慢慢滾2到3分鐘，力道輕到中等即可，不要直接壓腳跟最痛的點。糖尿病造成足部感覺遲鈍的人不可做足底滾球。
      Q：抓毛巾太簡單了怎麼辦？
      A：腳趾抓毛巾一般做10到15下，能輕鬆做完15下以後，可以在毛巾末端放一本書增加阻力。
      這篇回答有幫助嗎？👍 👎　聯絡客服請至「我的」頁面。
  claims:
  - {claim_id: c1, title: "毛巾小腿伸展", goal: "減輕早晨起床時的腳跟疼痛", dosage: {sets: 3, duration: "30秒", frequency: "每天2回"}, stop_conditions: ["腳跟突然劇痛時立刻停止並就醫"], text: "坐著伸出患腳，用毛巾套住前腳掌，膝蓋打直，朝身體拉到小腿後側緊繃後維持。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "足底滾球", goal: "放鬆足底", dosage: {duration: "2-3分鐘", frequency: "每天1回", intensity: "輕到中等力道"}, stop_conditions: ["腳跟突然劇痛時立刻停止並就醫"], contraindications: ["因糖尿病而足部感覺遲鈍者不可做"], text: "坐姿將網球放在足弓下，緩慢前後滾動，避開腳跟最痛的位置。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "腳趾抓毛巾", goal: "加強足弓支撐", dosage: {sets: 3, repetitions: 15, frequency: "每週3回"}, progression: "能輕鬆完成15下後，在毛巾末端放一本書", stop_conditions: ["腳跟突然劇痛就停止並看醫師"], text: "恢復期進行。坐著把腳放在鋪平的毛巾上，彎曲腳趾把毛巾抓過來，再放鬆。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐著伸出患腳，用毛巾套住前腳掌，膝蓋彎曲，朝身體拉到小腿後側緊繃後維持。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "坐姿將網球放在足弓下，緩慢前後滾動，避開腳跟最痛的位置，滾完再用木棒敲打腳底。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2回"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "糖尿病造成足部感覺遲鈍的人不可做足底滾球"}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "毛巾大腿後側伸展"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一週後改站在階梯邊緣讓腳跟下沉"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腳跟突然劇痛時休息一分鐘再繼續"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10分鐘"}}}
    wordings:
    - [c1, technique, "腿伸直，以毛巾勾住腳掌前端往自己這邊帶", "腿伸直，以毛巾勾住腳跟往天花板方向提", contradicted, "毛巾繞過前腳掌"]
    - [c1, technique, "坐在床上拉毛巾，小腿肚有緊繃感時定住", "坐在床上拉毛巾，小腿肚緊繃時左右扭腳踝", unsupported, "小腿後側緊緊的就停住"]
    - [c2, technique, "坐好後用足弓踩著網球來回慢推", "站好後用足弓踩著網球來回慢推", contradicted, "坐在椅子上，把網球踩在足弓下面"]
    - [c3, technique, "腳平放在毛巾上，蜷起腳趾把它往回收", "腳平放在毛巾上，夾起後抬腿把它甩出去", unsupported, "腳趾抓毛巾"]
    - [c1, goal, "讓起床第一步不那麼痛", "讓腳跟的骨刺消失", unsupported, "減輕晨起腳跟痛"]
    - [c3, goal, "讓足弓更撐得住", "讓拇趾外翻回正", unsupported, "加強足弓的支撐力"]
    - [c3, progression, "15下不費力之後，壓本書在毛巾尾端", "15下不費力之後，壓五公斤啞鈴在毛巾尾端", unsupported, "可以在毛巾末端放一本書增加阻力"]
    - [c2, intensity, "輕柔至適中的壓力", "使出全力往下壓", contradicted, "力道輕到中等即可"]
    - [c2, contraindication, "糖尿病友腳底感覺變差時請勿進行", "糖尿病友腳底感覺變差時更該進行", contradicted, "糖尿病造成足部感覺遲鈍的人不可做"]
    - [c3, repetitions, "一組十五下", "一組三十下", unsupported, "15下，3組"]
