- id: zh-h-031
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "慢性心衰不是只能静养"
    text: |-
      心内科 心衰中心患教材料
      过去讲究卧床，现在认为，病情稳定一个月以上的患者适当活动，能提高运动耐量，改善生活质量。
      可选择的方式
      有氧训练：室内步行、卧式踏车
      采用间歇的办法
      动2分钟，歇1分钟
      总共15～20分钟
      每周3～5天
      适应两周后，每段延长到3分钟
      呼吸肌训练：缩唇腹式呼吸
      每次10分钟，每日2次
      有助于减轻气短
      低强度抗阻：坐位屈肘举水瓶
      重量不超过1公斤
      左右手分开练，一侧做完再做另一侧
      每侧10次，每周2天
  - evidence_id: E2
    text: |-
      每天的“红绿灯”自查
      早晨排尿后称体重。
      3天内涨了2公斤以上，或者夜里憋醒不能平躺，就是红灯，任何训练都不要做。
      绿灯时这样练：
      饭后隔1～2小时。
      房间不冷不热。
      走路时沿途摆好椅子，随时能坐。
      举东西不要过头顶，也不要憋气。
      喝水仍按医生规定的量，别因为运动多喝。
      练习中喘得说不了话、头晕或胸痛，应立即停止并联系心衰门诊。
      随访电话见就诊卡背面。
  claims:
  - {claim_id: c1, title: "室内间歇步行", goal: "提高活动耐力", dosage: {duration: "共15分钟", rest: "每段间歇1分钟", frequency: "每周3-5天"}, progression: "适应两周后每段走3分钟", contraindications: ["3天内体重增加2公斤以上", "夜间憋醒不能平卧"], stop_conditions: ["喘到无法说话、头晕或胸痛时停止并联系门诊"], text: "病情稳定满一个月后，在温度适宜的屋里走走歇歇，沿路放好椅子备坐。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "缩唇腹式呼吸", goal: "缓解气短", dosage: {duration: "10分钟", frequency: "每天2次"}, contraindications: ["体重3天涨2公斤以上或夜里憋醒不能平躺"], stop_conditions: ["喘得说不了话、头晕、胸痛即停并联系门诊"], text: "稳定一个月以上者，用鼻吸气使腹部鼓起，再缩拢嘴唇慢慢呼出。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿水瓶弯举", dosage: {repetitions: "每侧10次", frequency: "每周2天", intensity: "不超过1公斤"}, contraindications: ["3天增重2公斤以上", "夜间憋醒不能平躺"], stop_conditions: ["喘得不能说话", "头晕", "胸痛"], text: "病情稳定一个月后，坐着单手握水瓶屈肘再放下，练完一侧换另一侧，不屏气、不举过头。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["夜间憋醒不能平卧"]}, quote: "3天内涨了2公斤以上"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "病情稳定一个月后，坐着双手各握水瓶同时屈肘再放下，不屏气、不举过头。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["喘得说不了话、头晕、胸痛时歇1分钟再练"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "室内间歇爬楼"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "2公斤"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "缓解气短，消除水肿"}}
    wordings:
    - [c1, technique, "吃完饭过一两个小时再走，饮水不超出医嘱。", "吃完饭过一两个小时再走，走完额外多喝水。", contradicted, "喝水仍按医生规定的量"]
    - [c3, goal, "让日常生活质量更好", "让扩大的心脏缩回正常", unsupported, "改善生活质量"]
    - [c2, technique, "吸气鼓肚子，呼气时把嘴收成小口缓缓吐。", "吸气鼓肚子，呼气时把嘴张大快速哈气。", contradicted, "缩唇腹式呼吸"]
    - [c1, progression, "两周后若已适应，把每一段加长到3分钟", "两周后若已适应，取消中间的休息", unsupported, "每段延长到3分钟"]
- id: zh-h-032
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "媽媽手、哺乳肩頸痠？產後護理之家的伸展課"
    text: |-
      住房媽咪專區 > 課程回顧
      一天餵八次奶，每次都低頭看寶寶，肩頸當然吃不消。物理治療師帶的這三招，能緩解上半身緊繃，改善圓肩。
      門框開胸
      胸大肌
      前臂貼在門框兩側
      手肘略低於肩膀
      一腳往前跨
      重心慢慢前移
      停20秒，3次
      側頸伸展
      上斜方肌
      右手抓住椅面邊緣
      左耳往左肩靠
      不要轉頭
      停15秒後換邊，各3次
      拇指肌腱滑動
      手刀狀立在桌上
      拇指慢慢往上翹，再放回食指旁
      10下
      不痛之後，可以套一條橡皮筋增加阻力
  - evidence_id: E2
    text: |-
      治療師的話
      脹奶時開胸會不舒服，建議餵完或擠完奶再做。
      每天找3個空檔就夠了。
      產後韌帶仍然鬆，拉到微緊就好。
      上課時最常看到的是聳肩，還有開胸時把腰往前頂。
      抱寶寶請用整個手掌和前臂，不要張開虎口去撐。
      乳腺炎發燒期間不做開胸。
      任何一招若引起手麻或刺痛，就停下來。
      本週六另有嬰兒按摩課，請向櫃檯登記。
  claims:
  - {claim_id: c1, title: "門框胸肌伸展", goal: "放鬆胸大肌、改善圓肩", dosage: {repetitions: 3, duration: "20秒", frequency: "每天3次", intensity: "微緊即可"}, contraindications: ["乳腺炎發燒期間"], stop_conditions: ["手麻或刺痛時停止"], text: "排空乳房後，前臂抵住門框、手肘稍低於肩，跨步把身體前移，腰不前頂。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "上斜方肌伸展", goal: "舒緩肩頸緊繃", dosage: {repetitions: "每側3次", duration: "15秒", frequency: "每天3次"}, stop_conditions: ["手發麻或刺痛"], text: "一手抓著椅緣，頭倒向對側肩膀，臉朝前、肩膀放低，兩邊輪流。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "翹拇指", dosage: {repetitions: 10, frequency: "一天3回"}, progression: "不痛後加橡皮筋阻力", stop_conditions: ["出現手麻、刺痛就停"], text: "手以小指側立於桌面，緩緩抬起拇指再放下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "乳腺炎發燒期間不做開胸"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "一手抓著椅緣，頭倒向同側肩膀，臉朝前、肩膀放低，兩邊輪流。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出現手麻、刺痛是正常的，可繼續"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "轉頭提肩胛肌伸展"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天8次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "第一天就加橡皮筋阻力"}}
    wordings:
    - [c1, technique, "身體前傾時肩膀下沉，腰背維持平直。", "身體前傾時肩膀聳起，腰往前推。", contradicted, "開胸時把腰往前頂"]
    - [c2, intensity, "輕輕拉，有點緊就夠", "用力拉，到極限為止", contradicted, "拉到微緊就好"]
    - [c1, goal, "減輕餵奶造成的上半身僵緊", "增加餵奶時的出乳量", unsupported, "緩解上半身緊繃"]
    - [c2, technique, "固定一側的手，讓另一側耳朵靠近肩頭。", "固定一側的手，讓下巴轉向另一側肩頭。", contradicted, "左耳往左肩靠"]
- id: zh-h-033
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "腿上爬“蚯蚓”，哪些运动能做"
    text: |-
      健康科普 | 血管外科
      小腿肌肉被称为第二心脏，它一收缩，就把血往上挤。静脉曲张的人多练下面几样，可以促进静脉回流，缓解腿沉、腿胀。但已经鼓出来的血管不会因此消失。
      上班时：勾脚绷脚
      坐着就能做
      脚尖勾到头，再绷到头
      每坐1小时做30下
      下班后：快走或游泳
      每次30分钟，每周5次
      快走要穿着弹力袜
      睡觉前：空中蹬车
      仰面躺下，两腿抬起
      像骑车那样轮流蹬
      腰贴着床
      蹬1分钟歇30秒，共3组
      腰不好的可以一次只蹬一条腿，另一条屈膝踩床
      做完把腿垫得比心脏高，躺一刻钟。
  - evidence_id: E2
    text: |-
      这些别做
      举重、负重深蹲：腹压一高，血更回不去。
      长时间扎马步。
      运动后泡热水脚、蒸桑拿。
      用筋膜枪打鼓起的血管。
      这些要注意
      弹力袜早上起床前穿，睡前脱。
      动作匀速，幅度做足，比做得快更有用。
      已查出深静脉血栓且在急性期的，禁止做上述运动。
      运动中一条腿突然肿痛，或者胸痛、呼吸困难，马上停止并去急诊。
      本文首发于医院官方微信，转载请注明。
  claims:
  - {claim_id: c1, title: "坐位踝泵", goal: "促进小腿静脉回流", dosage: {repetitions: 30, frequency: "每坐1小时1次"}, contraindications: ["急性期深静脉血栓"], stop_conditions: ["单腿突然肿痛、胸痛或呼吸困难时停止并急诊"], text: "坐着匀速把脚尖上勾、下压，两个方向都做到最大幅度。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "快走", goal: "减轻腿部沉胀", dosage: {duration: "30分钟", frequency: "每周5次"}, contraindications: ["深静脉血栓急性期"], stop_conditions: ["一侧腿突然肿痛", "胸痛", "呼吸困难"], text: "穿好弹力袜快步行走，走完不要用热水泡脚。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰卧蹬自行车", dosage: {sets: 3, duration: "每组1分钟", rest: "30秒"}, regression: "腰不好时单腿蹬，另一腿屈膝踩床", contraindications: ["急性深静脉血栓"], stop_conditions: ["单侧腿骤然肿痛或胸痛、喘不上气，立即停止去急诊"], text: "睡前仰卧，腰不离床，双腿在空中交替画圈蹬踏，结束后把腿垫高休息。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸痛", "呼吸困难"]}, quote: "一条腿突然肿痛"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "脱掉弹力袜快步行走，走完不要用热水泡脚。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性期深静脉血栓者应加倍练习"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "扎马步"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每组3分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "促进回流，使鼓出的血管消失"}}
    wordings:
    - [c3, goal, "帮腿部血液流回心脏", "帮腰部减掉脂肪", unsupported, "可以促进静脉回流"]
    - [c1, technique, "不求快，每一下都勾足、绷足。", "越快越好，每一下小幅抖动即可。", contradicted, "动作匀速，幅度做足"]
    - [c3, technique, "躺着两腿轮流蹬，之后让双腿高过心脏歇一会。", "躺着两腿轮流蹬，之后让双腿垂在床边歇一会。", contradicted, "把腿垫得比心脏高"]
    - [c1, action, "踝部屈伸", "踝部内外翻", unsupported, "上班时：勾脚绷脚"]
- id: zh-h-034
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "甲状腺术后颈部功能操"
    text: |-
      甲乳外科 宣教手册 第6页
      术后脖子发紧，像被绳子勒着，多半与不敢活动有关。分阶段锻炼可预防瘢痕挛缩和颈肩僵硬。
      术后第1～3天
      只做吞咽和小幅度点头，禁止后仰。
      术后第4天～2周
      左右转头
      缓缓看向右肩
      停3秒
      回正，再看向左肩
      每侧5次
      耸肩绕肩
      两肩提起，向后、向下画圈
      10圈
      术后2周以后，切口愈合良好
      抬头后仰
      嘴巴闭上
      下巴慢慢指向天花板
      颈前有轻微牵拉就停住，数5秒
      做8次
      一个月后可加做“米”字操
  - evidence_id: E2
    text: |-
      怎么练更安全
      各节每天练3遍。
      坐在有靠背的椅子上，最好对着镜子。
      转的是脖子，身子别跟着转。
      不可猛回头，不可甩头。
      幅度由小到大。
      切口不要抓挠，外出注意防晒。
      有颈椎不稳者不做后仰。
      锻炼时颈部迅速肿胀、呼吸费力，或手足抽搐，应立即停止并就医。
      优甲乐请在早餐前空腹服用，一个月后复查甲功。
  claims:
  - {claim_id: c1, title: "颈部左右旋转", goal: "预防颈部僵硬", dosage: {repetitions: "每侧5次", duration: "停3秒", frequency: "每天3遍"}, stop_conditions: ["颈部快速肿胀、呼吸费力或手足抽搐时立即停止就医"], text: "术后第4天起靠椅坐好，躯干不动，把头慢慢转向一侧，回正后再转另一侧。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "向后绕肩", goal: "防止肩部发僵", dosage: {repetitions: 10, frequency: "每天3遍"}, stop_conditions: ["脖子迅速肿起", "呼吸费力", "手足抽搐"], text: "从术后第4天开始，对镜坐着把双肩上提再向后下方环绕，圈由小渐大。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰头伸展", goal: "预防瘢痕挛缩", dosage: {repetitions: 8, duration: "5秒", intensity: "颈前轻微牵拉"}, progression: "一个月后增加米字操", contraindications: ["颈椎不稳"], stop_conditions: ["颈部迅速肿胀、呼吸费力或手足抽搐即停并就医"], text: "术后满2周且切口长好后，闭口缓慢抬起下巴，感到轻微牵拉时保持。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有颈椎不稳者不做后仰"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后第4天起靠椅坐好，躯干跟着转动，把头慢慢转向一侧，回正后再转另一侧。"}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "术后第2天起，闭口缓慢抬起下巴，感到轻微牵拉时保持。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "颈部抗阻旋转"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧10次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "一周后增加米字操"}}
    wordings:
    - [c1, technique, "平缓地朝两边看，避免突然回头。", "快速地朝两边甩头，越利落越好。", contradicted, "不可猛回头，不可甩头"]
    - [c3, goal, "减少脖子前面的紧勒感", "减少术后的声音嘶哑", unsupported, "术后脖子发紧"]
    - [c3, technique, "有靠背支撑坐好，合上嘴再把脸朝向上方。", "有靠背支撑坐好，张大嘴再把脸朝向上方。", contradicted, "下巴慢慢指向天花板"]
    - [c2, action, "肩部环绕", "直臂大绕环", unsupported, "两肩提起，向后、向下画圈"]
- id: zh-h-035
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "減重手術後的運動三階段"
    text: |-
      體重管理中心｜術後專欄
      手術後半年體重掉得最快，但掉的不全是脂肪。運動是為了保住肌肉、避免日後復胖。
      第一階段：出院到第4週
      只要走路
      每次10分鐘，一天3次
      第二階段：第5至8週
      可加入飛輪、滑步機
      每次30分鐘，每週5天
      傷口完全癒合者可做水中有氧
      第三階段：第9週起
      加入重量訓練：腿推機、坐姿划船、滑輪下拉
      每項12至15下，2至3組
      組間休息90秒
      每週2至3天
      連續兩次訓練都能做滿15下，再加重約5%
      棒式等腹部訓練須等滿三個月
  - evidence_id: E2
    text: |-
      教練與營養師的共同提醒
      胃變小了，沒辦法一次灌水，請每隔幾分鐘小口喝。
      不要完全空腹上場，也不要喝含糖運動飲料。
      使用器材前先調好座椅高度。
      推或拉的時候吐氣。
      推腿時膝蓋不要打直鎖死。
      划船和下拉時，身體不要前後甩。
      有切口疝氣者不可做重量訓練。
      任何運動中若腹痛、冒冷汗發抖或快要昏倒，請立即停止並聯絡個管師。
      術友分享會報名請點此。
  claims:
  - {claim_id: c1, title: "滑步機", goal: "預防復胖", dosage: {duration: "30分鐘", frequency: "每週5天"}, stop_conditions: ["腹痛、冷汗發抖或快昏倒時停止並聯絡個管師"], text: "術後第5週起，站上踏板、握著把手連續滑步，期間少量多次補水。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "器械腿推", goal: "保留肌肉量", dosage: {sets: 2, repetitions: 12, rest: "90秒", frequency: "每週2天"}, progression: "連兩次都完成15下後加重約5%", contraindications: ["切口疝氣"], stop_conditions: ["腹痛", "冒冷汗發抖", "快要昏倒"], text: "第9週起，調好座椅後吐氣把踏板推開，膝蓋保留微彎，再慢慢收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐姿划船", dosage: {sets: 3, repetitions: "12-15", frequency: "每週2-3天"}, contraindications: ["有切口疝氣者"], stop_conditions: ["肚子痛、冒冷汗發抖或快暈倒就停下，聯絡個管師"], text: "術後第9週開始，坐穩且軀幹不晃，吐氣時把握把拉向身體再放回。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "坐穩且軀幹不晃，吐氣時把握把拉向身體再放回。"}, quote: "第三階段：第9週起"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "第9週起，調好座椅後吐氣把踏板推開，膝蓋完全打直鎖住，再慢慢收回。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腹痛、冷汗發抖或快昏倒時小口喝水並放慢速度"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "槓鈴俯身划船"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "一天3次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "連兩次都完成15下後加重約15%"}}
    wordings:
    - [c3, goal, "減重期間不讓肌肉跟著流失", "減重期間不讓皮膚變鬆弛", unsupported, "保住肌肉、避免日後復胖"]
    - [c3, technique, "上身穩住，用手臂和背把重量拉過來。", "上身前後擺動，借力把重量拉過來。", contradicted, "身體不要前後甩"]
    - [c1, technique, "別空著肚子踩，水要一小口一小口喝。", "別空著肚子踩，水要踩完一次喝足。", contradicted, "每隔幾分鐘小口喝"]
    - [c2, action, "坐式蹬腿機", "坐式腿彎舉機", unsupported, "腿推機、坐姿划船"]
- id: zh-h-036
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "糖妈妈的餐后半小时"
    text: |-
      妊娠期糖尿病一日门诊 讲义
      大部分糖妈妈靠饮食加运动就能把餐后血糖降下来，同时也减少生巨大儿的可能。
      首选：走路
      吃完饭歇30分钟再出门
      三餐后都走
      每次15～20分钟
      比逛街快一点，身上微微发热
      不方便出门时：坐姿上肢操
      坐在稳当的椅子上
      两手各握一瓶500毫升的水
      先弯肘到肩前
      再向上推
      原路放下来
      15次一组，做2组，组间歇1分钟
      觉得沉就空手做
      另可选：扶椅原地踏步
      每次10分钟
      膝盖不用抬得很高，别顶到肚子
  - evidence_id: E2
    text: |-
      运动前后请核对
      □ 胎动和平时一样
      □ 不是空腹
      □ 包里有饼干或糖果
      □ 穿了合脚的运动鞋，肚子大的可用托腹带
      打胰岛素的妈妈，针不要打在马上要活动的胳膊或腿上。
      血糖低于3.3或高于13.9mmol/L不运动。
      合并子痫前期者不运动。
      出现腹痛、阴道流血，或心慌出冷汗，停止运动并及时就医。
      请把每次的血糖记在手册第12页，复诊时带来。
  claims:
  - {claim_id: c1, title: "餐后步行", goal: "降低餐后血糖", dosage: {duration: "15-20分钟", frequency: "每天3次", intensity: "走到身体微热"}, contraindications: ["血糖低于3.3或高于13.9mmol/L", "子痫前期"], stop_conditions: ["腹痛、阴道流血或心慌冷汗时停止并就医"], text: "饭后半小时确认胎动正常，穿运动鞋、带点饼干，以略快于闲逛的速度走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿水瓶弯举上推", goal: "辅助控糖", dosage: {sets: 2, repetitions: 15, rest: "1分钟"}, regression: "嫌重可徒手", contraindications: ["血糖<3.3或>13.9mmol/L", "子痫前期"], stop_conditions: ["腹痛", "阴道流血", "心慌出冷汗"], text: "坐稳后双手持水瓶，屈肘至肩再推向上方，然后按原路线还原。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶椅踏步", dosage: {duration: "10分钟"}, contraindications: ["血糖低于3.3或高于13.9mmol/L，或有子痫前期"], stop_conditions: ["肚子痛、出血、心慌冒冷汗就停下就医"], text: "手扶椅子在原地交替抬脚，膝盖抬低一些以免碰到腹部，不要空腹做。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["血糖<3.3或>13.9mmol/L"]}, quote: "合并子痫前期者不运动"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "饭前半小时确认胎动正常，穿运动鞋、带点饼干，以略快于闲逛的速度走。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肚子痛、出血、心慌冒冷汗就吃块饼干接着做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "原地高抬腿跑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "辅助控糖并缩短产程"}}
    wordings:
    - [c3, goal, "控制血糖，避免胎儿过大", "控制血糖，避免脐带绕颈", partial, "减少生巨大儿的可能"]
    - [c2, technique, "用胰岛素的人，做这套操前别往手臂上注射。", "用胰岛素的人，做这套操前最好往手臂上注射。", contradicted, "不要打在马上要活动的胳膊"]
    - [c1, technique, "腹部较重时可戴托腹带走，随身备好糖果。", "腹部较重时可勒紧束腰走，随身备好糖果。", partial, "肚子大的可用托腹带"]
    - [c2, regression, "水瓶拿不动就不拿", "水瓶拿不动就躺着做", unsupported, "觉得沉就空手做"]
