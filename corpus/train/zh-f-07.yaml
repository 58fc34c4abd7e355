- id: zh-f-037
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "孩子足弓塌了：柔韧性扁平足家庭练习"
    text: |-
      鞋垫只是垫着，真要把足弓撑起来，得靠脚自己的肌肉。
      缩足
      足底小肌肉
      坐在小凳上
      脚平平地踩地
      把前脚掌往脚跟方向收
      脚好像变短了
      脚心拱起一座小桥
      数5秒
      做12个
      很多孩子会抠脚趾，那就做错了
      坐着会了，再站着做
      夹球踮脚
      胫骨后肌
      手扶墙
      两个脚跟中间夹一只网球
      往上踮
      慢慢落
      球别掉
      15个
      脚跟正在疼的孩子不做这个
  - evidence_id: E2
    text: |-
      脚趾搬家
      地上撒一把弹珠
      旁边放个碗
      孩子坐好
      用脚趾夹起一颗
      送进碗里
      不许用手
      每只脚搬20颗
      夹不住就换成绒球
      给家长
      全部光脚做
      地面别太滑
      大人在旁边看着
      一周练五天就很好
      别指望几天见效
      什么时候该停下来看医生
      脚内侧肿起一块
      走路一瘸一拐
      夜里疼醒
  claims:
  - {claim_id: c1, title: "短足练习", goal: "锻炼足底肌肉以支撑足弓", dosage: {repetitions: 12, duration: "5秒", frequency: "每周5天"}, progression: "坐位掌握后改为站位。", stop_conditions: ["足内侧肿胀、跛行或夜间痛醒时停练就医。"], text: "赤脚坐着，把前掌收向足跟使脚心抬起。脚趾保持放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "足跟夹球提踵", goal: "加强胫骨后肌", dosage: {repetitions: 15}, contraindications: ["正有足跟痛"], stop_conditions: ["脚内侧肿起", "走路跛", "夜里疼醒"], text: "扶着墙，用两个脚跟夹稳网球，踮起后缓缓放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "脚趾夹弹珠", dosage: {repetitions: "每侧20颗", frequency: "每周5天"}, regression: "夹不起来可改用绒球。", stop_conditions: ["脚内侧起肿块、走路瘸或半夜疼醒就停下看医生。"], text: "在家长看护下坐着，用脚趾把弹珠逐个放进碗中。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "脚跟正在疼的孩子"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["足内侧肿胀或跛行时停练就医。"]}, quote: "夜里疼醒"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "赤脚坐着，把前掌收向足跟使脚心抬起。脚趾用力抠地。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶着墙，用两个膝盖夹稳网球，踮起后缓缓放下。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚内侧起肿块、走路瘸或半夜疼醒就垫上鞋垫继续练。"]}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {text: "脚跟正在疼的孩子扶着墙，用两个脚跟夹稳网球，踮起后缓缓放下。"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "足底滚网球"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "平衡垫上短足练习"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧12颗"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "之后改为站位。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "加强胫骨后肌，帮助长高"}}
    wordings:
    - [c2, technique, "脱掉鞋袜，在不打滑的地上做。", "穿上带鞋垫的鞋，在不打滑的地上做。", contradicted, "全部光脚做"]
    - [c1, technique, "脚不离地，脚趾不蜷，只让脚心抬高。", "脚跟踮起，脚趾不蜷，只让脚心抬高。", contradicted, "脚平平地踩地"]
    - [c1, technique, "练习时有家长陪着。", "练习时脚跟间夹着网球。", unsupported, "大人在旁边看着"]
    - [c1, action, "足弓上提", "足弓按摩", unsupported, "脚心拱起一座小桥"]
    - [c3, action, "用脚捡珠子", "用脚踩珠子", unsupported, "用脚趾夹起一颗"]
    - [c2, goal, "改善足弓塌陷", "改善O形腿", unsupported, "把足弓撑起来"]
    - [c1, goal, "增强足内在肌", "增强小腿前侧肌", unsupported, "足底小肌肉"]
    - [c2, stop_condition, "孩子走路跛了或晚上疼醒，就停练就诊。", "孩子走路跛了并且连续一个月疼醒，才停练就诊。", partial, "走路一瘸一拐"]
    - [c3, regression, "弹珠太难就用毛绒小球。", "弹珠太难就用手帮忙。", contradicted, "夹不住就换成绒球"]
    - [c2, frequency, "每星期五天", "每天五回", unsupported, "一周练五天就很好"]
- id: zh-f-038
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "鎖骨骨折鋼板固定　復健時程"
    text: |-
      第一階段：術後0–4週
      目標
      避免鄰近關節僵硬
      吊帶
      除運動外全日使用
      ROM
      手肘屈伸　15下
      桌面前滑　8下，不高於肩
      第二階段：術後5–8週
      目標
      恢復肩膀活動度
      ROM
      桌面前滑　12下
      仰躺持棍上舉　10下
      第三階段：X光確認癒合後
      目標
      重建肌力，回到工作
      肌力
      彈力帶划船　10下×3組
      可完成3組且隔天不痠痛→換高一級彈力帶
      全程避免
      側睡壓患側
      槓鈴扛肩
  - evidence_id: E2
    text: |-
      治療師的話
      不少人以為打了鋼板就等於骨頭好了，其實它只是暫時幫忙撐著。
      表上的動作不管排在哪一階段，原則都差不多。
      挺胸，不要駝背。
      最常看到的毛病是聳肩。
      速度放慢。
      疼痛以十分裡的三分為上限。
      活動度的項目每天3回，肌力的項目隔天1回。
      對乳膠過敏的人，不可做用到彈力帶的那一項。
      出現下列任一情形就停止並回診：
      鎖骨處有喀一聲
      皮膚被鋼板頂起
      手指發麻
  claims:
  - {claim_id: c1, title: "彎伸手肘", goal: "防止手肘僵硬", dosage: {repetitions: 15, frequency: "每天3回"}, stop_conditions: ["鎖骨喀一聲、鋼板頂起皮膚或手指麻時，停止並回診。"], text: "術後4週內，取下吊帶，慢慢把手肘彎起再伸直。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰臥棍棒輔助舉手", goal: "找回肩關節活動範圍", dosage: {repetitions: 10, intensity: "疼痛不超過3分"}, stop_conditions: ["鎖骨處有聲響", "皮膚被鋼板頂起", "手指發麻"], text: "術後5–8週，躺著雙手握棍向上舉起再放下。肩膀不要聳起。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "彈力帶後拉划船", dosage: {sets: 3, repetitions: 10, frequency: "隔天1回"}, progression: "做完3組且次日不痠痛，就加一級阻力。", contraindications: ["乳膠過敏"], stop_conditions: ["聽到鎖骨喀聲、皮膚被頂起或手指麻就停下回診。"], text: "X光證實癒合後才做。上身挺直，把彈力帶緩緩拉向身體。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "上身挺直，把彈力帶緩緩拉向身體。"}, quote: "X光確認癒合後"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["鎖骨喀一聲或手指麻時，停止並回診。"]}, quote: "皮膚被鋼板頂起"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "術後5–8週，躺著雙手握棍向上舉起再放下。肩膀順勢聳起。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "術後4週內，取下吊帶，快速把手肘彎起再甩直。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["聽到鎖骨喀聲、皮膚被頂起或手指麻就換低一級彈力帶。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["乳膠過敏者也可照做"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "仰臥槓鈴舉手"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "彈力帶胸推"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3回"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到5分"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "重建肌力，回到工作"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "做完3組，就加一級阻力。"}}
    wordings:
    - [c3, technique, "後拉時雙肩放低。", "後拉時雙肩往上提。", contradicted, "最常看到的毛病是聳肩"]
    - [c1, technique, "做的時候背打直、胸口打開。", "做的時候手在桌面往前滑。", unsupported, "挺胸，不要駝背"]
    - [c2, technique, "平躺握棍，緩慢地舉。", "站著握棍，緩慢地舉。", contradicted, "仰躺持棍上舉"]
    - [c2, action, "躺姿木棍肩前屈", "躺姿木棍肩外旋", unsupported, "仰躺持棍上舉"]
    - [c1, action, "肘關節活動", "啞鈴彎舉", partial, "手肘屈伸"]
    - [c3, goal, "把力氣練回來以便復工", "把骨頭練到提早癒合", unsupported, "重建肌力，回到工作"]
    - [c1, goal, "維持肩膀以外關節的靈活", "消除傷口周圍的瘀青", unsupported, "避免鄰近關節僵硬"]
    - [c2, stop_condition, "手指麻或鎖骨發出聲音就停，回去看診。", "手指麻或鎖骨發出聲音就舉低一點。", contradicted, "就停止並回診"]
    - [c3, progression, "三組做完第二天沒事，再換較緊的帶子。", "三組做完第二天沒事，再換槓鈴扛肩。", contradicted, "換高一級彈力帶"]
    - [c2, frequency, "一天三遍", "兩天一遍", unsupported, "活動度的項目每天3回"]
- id: zh-f-039
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "支气管扩张，痰总咳不干净怎么办"
    text: |-
      问：每天早上咳半个钟头，嗓子都咳破了，痰还在里面。
      答：硬咳不是办法。我教你的这些，都是把深处的痰请出来，痰少了感染也就少了。
      先说哈气。
      坐直。
      吸半口气。
      嘴张成一个圆。
      像给眼镜片哈雾那样把气送出去。
      嗓子是敞开的。
      有人一紧张就把喉咙关上，又变成咳嗽了。
      它连着做不要超过3下，我一般让病人做2下。
      再说深吸气。
      手搭在两边肋骨上。
      鼻子慢慢吸到满。
      屏3秒。
      轻轻叹出去。
      这个来4遍。
      屏不住的，不屏也可以。
  - evidence_id: E2
    text: |-
      问：病友说还要倒着躺？
      答：那叫体位引流。你的病灶在右下肺。
      朝左边侧躺。
      腰胯下面垫两个枕头。
      让胸口比屁股低。
      就这么待10分钟。
      有胃食管反流的不能用它，血压没控制住的也不能。
      问：三样有什么共同的注意点？
      答：安排在饭前。
      早晚各一回。
      之前喝点温水，痰会稀些。
      做完漱口。
      咯血了，停。
      一侧胸口突然疼，停。
      停了就来医院，别在家等。
  claims:
  - {claim_id: c1, title: "用力呼气排痰", goal: "排出深部痰液", dosage: {repetitions: 2, frequency: "每天2次"}, stop_conditions: ["咯血或单侧胸痛突发时停止并就医。"], text: "坐正，吸一半气后张圆嘴哈出去。喉咙保持打开。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "胸廓扩张呼吸", dosage: {repetitions: 4, duration: "屏气3秒"}, regression: "憋不住可省去屏气。", stop_conditions: ["咯血", "一侧胸部突然疼痛"], text: "双手扶肋，经鼻缓缓吸满，稍停后轻柔呼出。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "侧卧体位引流", goal: "清除痰液，减少感染", dosage: {duration: "10分钟", frequency: "早晚各一次"}, contraindications: ["胃食管反流", "未控制的高血压"], stop_conditions: ["咳出血或一边胸口忽然痛，就停下去医院。"], text: "病灶在右下肺者，饭前左侧卧，垫高髋部使胸部处于低位。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["胃食管反流"]}, quote: "血压没控制住的也不能"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["咯血时停止并就医。"]}, quote: "一侧胸口突然疼"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "病灶在右下肺者，饭前右侧卧，垫高髋部使胸部处于低位。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐正，吸一半气后张圆嘴哈出去。喉咙先关紧再放开。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["咳出血或一边胸口忽然痛，就停下在家观察，不用去医院。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["胃食管反流者饭前做就没问题", "未控制的高血压"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "连续硬咳排痰"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻胸廓扩张呼吸"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 4}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "半小时"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "清除痰液，让扩张的支气管复原"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后把屏气延长到10秒。"}}
    wordings:
    - [c1, technique, "先喝些温水再哈。", "先垫两个枕头再哈。", unsupported, "之前喝点温水"]
    - [c2, technique, "选在吃饭之前练，练后漱漱口。", "选在吃饱之后练，练后漱漱口。", contradicted, "安排在饭前"]
    - [c3, technique, "用枕头把下半身垫得比胸部高。", "用枕头把胸部垫得比下半身高。", contradicted, "让胸口比屁股低"]
    - [c1, action, "呵气法", "缩唇吹气法", unsupported, "先说哈气"]
    - [c3, action, "头低位侧躺排痰", "侧躺拍背排痰", unsupported, "那叫体位引流"]
    - [c2, goal, "帮助痰液排出", "帮助嗓子破口愈合", unsupported, "把深处的痰请出来"]
    - [c1, goal, "降低肺部反复感染的机会", "降低咯血的机会", unsupported, "痰少了感染也就少了"]
    - [c2, stop_condition, "咳血或半边胸突然痛，停下就诊。", "大量咳血不止时，才停下就诊。", partial, "咯血了，停"]
    - [c2, regression, "屏气困难就吸满后直接呼。", "屏气困难就改用嘴快速吸。", unsupported, "不屏也可以"]
    - [c2, frequency, "早上晚上各练一遍", "每顿饭后各练一遍", contradicted, "早晚各一回"]
- id: zh-f-040
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      婦女健康物理治療　懷孕及產後恥骨痛　3/4
      荷爾蒙令韌帶變鬆，骨盆便要靠肌肉來穩住，這正是本頁運動的用意。
      膝間夾枕
      大腿內側
      坐在硬椅上
      雙腳平放
      枕頭對摺放在兩膝中間
      呼氣
      向內夾
      用一半力便夠
      5秒
      放鬆
      8次
      坐球搖骨盆
      紓緩腰骶繃緊
      坐在生產球正中
      旁邊要有穩固的傢俬可扶
      尾龍骨向前捲
      再向後翹
      上身留在原位
      2分鐘
      坐球不穩可改坐椅子
      胎盤前置者不可做此項
  - evidence_id: E2
    text: |-
      4/4
      併腿轉身落床
      很多媽媽最痛就是這一下
      先屈起雙膝
      兩膝貼在一起
      整個人轉向側
      雙腳一同放落床邊
      用手推起上身
      每次起床都如是
      上頁兩項運動每日2次。
      所有項目：
      兩邊受力要平均
      可戴上骨盆帶
      不要閉氣
      避免弓步及盤膝壓腿
      立即停止並到產房或急症室：
      陰道出血
      穿水
      有規律的肚痛
  claims:
  - {claim_id: c1, title: "坐姿內收肌等長收縮", goal: "穩定骨盆", dosage: {repetitions: 8, duration: "5秒", intensity: "約五成力", frequency: "每日2次"}, stop_conditions: ["陰道出血、破水或規律腹痛時立即停止並到醫院。"], text: "坐好，呼氣時用雙膝夾住摺起的枕頭，再放開。左右出力要一樣。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "球上骨盆前後傾", goal: "放鬆下背", dosage: {duration: "2分鐘", frequency: "每日2次"}, regression: "在球上坐不穩就用椅子。", contraindications: ["前置胎盤"], stop_conditions: ["陰道出血", "穿水", "規律肚痛"], text: "在有東西可扶的地方坐上球，上身不動，骨盆前後擺動。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "雙膝併攏起床", dosage: {frequency: "每次起床"}, stop_conditions: ["見紅、羊水流出或肚子規律地痛，馬上停下去產房或急症室。"], text: "屈膝夾攏翻成側臥，兩腳一起垂下，再以手撐起。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "胎盤前置者不可做此項"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["陰道出血或規律腹痛時立即停止並到醫院。"]}, quote: "穿水"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "屈膝夾攏翻成側臥，兩腳先後分開垂下，再以手撐起。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "在有東西可扶的地方坐上球，上身跟着搖，骨盆前後擺動。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["陰道出血、破水或規律腹痛時戴上骨盆帶，減力再做。"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盤者改坐椅子便可做"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "盤膝壓腿"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "球上彈跳"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日8次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "放鬆下背，幫助胎頭下降"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "不痛後改為坐在生產球上夾。"}}
    wordings:
    - [c2, technique, "搖的時候可以綁着骨盆帶。", "搖的時候膝間要夾着枕頭。", unsupported, "可戴上骨盆帶"]
    - [c1, technique, "夾緊期間保持呼吸。", "夾緊期間忍住呼吸。", contradicted, "不要閉氣"]
    - [c3, technique, "翻身全程兩腿不分開。", "翻身時上面的腿先跨出去。", contradicted, "兩膝貼在一起"]
    - [c1, action, "夾枕頭", "橋式夾枕頭", partial, "膝間夾枕"]
    - [c3, action, "側身合腿下床", "仰臥直接坐起下床", unsupported, "併腿轉身落床"]
    - [c3, goal, "減少起床時的痛楚", "減少起床時的頭暈", unsupported, "最痛就是這一下"]
    - [c1, goal, "鍛鍊大腿內側肌肉", "收緊變鬆的韌帶", unsupported, "大腿內側"]
    - [c2, stop_condition, "下體流血或流水，即停並入院。", "下體流血或流水，即停並等下次產檢再講。", partial, "立即停止並到產房或急症室"]
    - [c2, regression, "平衡不好便在椅上做。", "平衡不好便躺在床上做。", unsupported, "坐球不穩可改坐椅子"]
    - [c1, intensity, "中等力度，不必盡全力", "盡全力夾到最緊", contradicted, "用一半力便夠"]
- id: zh-f-041
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "肠造口术后腹壁训练"
    text: |-
      purpose: '肚子上开了口，腹壁就多了个薄弱点。把深层肌肉练起来，是为了少得造口旁疝。',
      list: [
      { name: '屈膝左右倒',
        target: '腹斜肌',
        steps: [
          '平躺，弯起双腿',
          '两膝并在一起',
          '往一边倒一点点',
          '回正',
          '再往另一边',
        ],
        common_mistakes: ['肩膀跟着离床', '一下倒到床面'],
        count: '每边6回' },
      { name: '躺着抬单脚',
        steps: [
          '姿势同上',
          '小肚子先收一收',
          '一只脚离床一拳高',
          '停3秒',
          '放下换脚',
        ],
        common_mistakes: ['两只脚一起抬'],
        count: '每边10回',
        next: '肚皮不往外鼓，就把膝盖抬到髋的正上方' },
  - evidence_id: E2
    text: |-
      { name: '坐着收肚脐',
        steps: [
          '坐椅子，不靠背',
          '一只手轻护造口',
          '吐气，肚脐往里缩',
          '保持8秒',
        ],
        count: '5回',
        easier: '坐不住就半躺着' },
      ],
      forAll: [
        '先把造口袋倒空',
        '每天两遍',
        '轻轻用力即可',
        '已经有肠管脱垂的不能练',
        '仰卧起坐不要做',
      ],
      stopAndSeeNurse: [
        '造口颜色发紫',
        '旁边鼓出包块',
        '肚子绞痛',
      ]
  claims:
  - {claim_id: c1, title: "仰卧摆膝", goal: "降低造口旁疝风险", dosage: {repetitions: "每侧6次", frequency: "每天2遍"}, contraindications: ["肠管脱垂"], stop_conditions: ["造口发紫、周围鼓包或腹部绞痛时停止并找护士。"], text: "屈膝并腿躺好，小幅度向两侧摆动。双肩贴住床。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧交替抬脚", dosage: {repetitions: "每侧10次", duration: "3秒"}, progression: "腹部不鼓起时，把膝抬至髋上方。", contraindications: ["已有肠管脱垂"], stop_conditions: ["造口发紫", "造口旁包块", "腹部绞痛"], text: "排空造口袋后屈膝平躺，收腹，每次把一只脚稍抬离床面。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位收腹", goal: "加强深层腹肌", dosage: {repetitions: 5, duration: "8秒", intensity: "轻柔"}, regression: "坐着吃力可改半卧。", contraindications: ["肠管脱垂者"], stop_conditions: ["造口变紫、旁边凸起或肚子绞着疼就停下找护士看。"], text: "坐直用手护着造口，呼气时把腹部向内收住。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "已经有肠管脱垂的不能练"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["造口变紫或肚子绞着疼就停下找护士看。"]}, quote: "旁边鼓出包块"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝并腿躺好，向两侧一直倒到床面。双肩贴住床。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "排空造口袋后屈膝平躺，收腹，每次把两只脚稍抬离床面。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["造口发紫、周围鼓包或腹部绞痛时用手护住继续做。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肠管脱垂者可半躺着练"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "仰卧悬腿摆膝"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "8秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧10次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "下一步把膝抬至髋上方。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "加强深层腹肌，让排便规律"}}
    wordings:
    - [c1, technique, "摆之前把袋子里的东西清掉。", "摆之前把袋子整个揭下来。", unsupported, "先把造口袋倒空"]
    - [c2, technique, "始终留一只脚踩在床上。", "始终让两只脚都悬着。", contradicted, "两只脚一起抬"]
    - [c3, technique, "后背离开椅背，边呼气边缩腹。", "后背离开椅背，边吸气边鼓腹。", contradicted, "吐气，肚脐往里缩"]
    - [c1, action, "卧位下躯干旋转", "坐位俄罗斯转体", unsupported, "屈膝左右倒"]
    - [c2, action, "卧位小幅踏步", "卧位直腿抬高", unsupported, "躺着抬单脚"]
    - [c2, goal, "加固腹壁，预防疝气", "加固腹壁，治好已有的疝气", partial, "少得造口旁疝"]
    - [c1, goal, "锻炼侧腹肌肉", "锻炼大腿内侧肌肉", unsupported, "腹斜肌"]
    - [c2, stop_condition, "造口变色发紫或腹痛如绞，停下请护士检查。", "造口变色发紫或腹痛如绞超过一天，再停下请护士检查。", partial, "造口颜色发紫"]
    - [c3, regression, "坐不稳可斜靠着做。", "坐不稳可趴着做。", unsupported, "坐不住就半躺着"]
    - [c1, intensity, "不用使大劲", "要使出全力", contradicted, "轻轻用力即可"]
- id: zh-f-042
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肌少症長者　在家存肌肉"
    text: |-
      瓶蓋轉不開、過馬路來不及，都可能是肌肉在流失。
      好消息是，幾歲開始練都長得回來。
      踩小階
      大腿和臀部
      用樓梯最下面那一階
      一手握欄杆
      整個腳掌踏上去
      站直
      再退下來
      兩腳輪流先上
      各8下
      膝蓋往內倒是最常見的錯
      連續兩週都輕鬆，可以背一個1公斤的背包
      視力模糊看不清階梯者不做
      毛巾捲緊握
      握力
      小毛巾捲起來
      握在手心
      使勁捏
      6秒
      鬆開
      每手10下
  - evidence_id: E2
    text: |-
      再來這一個，很多阿嬤說做了以後，拿櫃子上的碗輕鬆多了。坐在有靠背的椅子上，兩手各拿一罐罐頭，從肩膀的位置往天花板送，再慢慢回來，腰不要跟著往前挺。我們課堂上都叫它「舉罐頭」。舉不上去的，空手也沒關係。講了這麼多，次數其實只要12下。
      三個動作共同的規矩
      先原地走一走暖身
      每個做2組
      一週3天，中間隔一天
      做到「有點吃力」
      練完喝杯豆漿
      請停下來並就醫
      胸口緊
      關節尖銳地痛
      天旋地轉
  claims:
  - {claim_id: c1, title: "扶欄登階", goal: "增強臀腿肌力", dosage: {sets: 2, repetitions: "每側8下", frequency: "每週3天"}, progression: "兩週都覺得輕鬆後，加背1公斤背包。", contraindications: ["看不清階梯"], stop_conditions: ["胸悶、關節銳痛或眩暈時停止並就醫。"], text: "暖身後扶著欄杆踏上一階再退回，左右交替。膝蓋不要內夾。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "捏毛巾", dosage: {sets: 2, repetitions: "每手10下", duration: "6秒"}, stop_conditions: ["胸口緊", "關節銳痛", "天旋地轉"], text: "把捲好的毛巾用力握住再放開。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿肩上推舉", goal: "對抗肌肉流失，方便拿高處物品", dosage: {sets: 2, repetitions: 12, intensity: "稍感費力"}, regression: "太重就徒手做。", stop_conditions: ["胸口發緊、關節刺痛或頭暈目眩就停下看醫師。"], text: "靠著椅背坐，雙手持罐頭由肩往上推再緩降。避免拱腰。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "視力模糊看不清階梯者"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸口發緊或頭暈目眩就停下看醫師。"]}, quote: "關節尖銳地痛"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "暖身後扶著欄杆踏上一階再退回，左右交替。膝蓋稍微往內靠。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "靠著椅背坐，雙手持罐頭由肩往上推再緩降。腰往前挺來幫忙。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸口發緊、關節刺痛或頭暈目眩就改成空手做。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["看不清階梯者握好欄杆即可做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "背後拉毛巾"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "坐姿側平舉"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每側12下"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "兩週都覺得輕鬆後，放開欄杆做。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "鍛鍊大腿和臀部"}}
    wordings:
    - [c3, technique, "推舉前先踏步熱身。", "推舉前先把毛巾捲緊。", unsupported, "先原地走一走暖身"]
    - [c1, technique, "全腳踩穩、身體站直後才下來。", "只用腳尖踩、身體站直後才下來。", contradicted, "整個腳掌踏上去"]
    - [c2, technique, "練完可以補充一杯豆漿。", "練完可以補充一杯咖啡。", unsupported, "練完喝杯豆漿"]
    - [c3, action, "罐頭過頭推", "罐頭彎舉", unsupported, "舉罐頭"]
    - [c1, action, "上下一級樓梯", "跳上一級樓梯", unsupported, "踩小階"]
    - [c2, goal, "讓手更有力，轉得開瓶蓋", "讓手不再發抖，拿得穩筷子", unsupported, "瓶蓋轉不開"]
    - [c1, goal, "把流失的肌肉練回來", "把磨損的軟骨練回來", unsupported, "幾歲開始練都長得回來"]
    - [c2, stop_condition, "胸部緊悶或覺得四周在轉，停下就醫。", "胸部緊悶或覺得四周在轉，換手再捏。", contradicted, "請停下來並就醫"]
    - [c3, regression, "推不上去可以不拿東西。", "推不上去可以站起來借力。", unsupported, "空手也沒關係"]
    - [c2, frequency, "每星期三次，不連著練", "每星期三次，連著三天練", contradicted, "一週3天，中間隔一天"]
