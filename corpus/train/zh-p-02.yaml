- id: zh-p-004
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "乳癌手術後上肢運動衛教單"
    text: |-
      【乳癌手術後上肢運動】
      壹、前言
      手術後因為傷口緊繃，許多病友不敢動手臂，時間一久連梳頭、穿衣都有困難。循序漸進地運動，可以預防肩關節僵硬，促進淋巴回流，幫助您早日恢復自理生活。
      貳、運動項目
      一、術後第1至3天
      （一）握球運動：平躺或坐著，用枕頭把患側手臂墊得比心臟高，手握軟球，慢慢捏緊3秒再完全放開，肩膀不要動。每回15下。
      （二）屈肘運動：上臂貼著身體，手肘彎曲再伸直。每回12下。
      二、引流管拔除後
      （一）手指爬牆：面向牆壁站立，腳尖離牆約一個腳掌，兩手放在牆上，手指一步一步往上爬，到傷口微微拉緊處停10秒，再慢慢爬下來。不可踮腳或聳肩。每回5下。正面爬能高過頭頂後，再改為側身爬牆。
      （二）梳頭運動：坐在桌前，患側手肘靠在幾本書上，頭保持正直，拿梳子先梳同側，再慢慢梳到對側。每回3分鐘。
      參、一般原則
      1. 各項運動每天做3回。
      2. 以有輕微拉扯感、但不痛為原則。
      3. 穿寬鬆衣物，保持自然呼吸，切勿猛力甩動手臂。
      肆、注意事項
      傷口裂開或皮瓣下積液者，不可進行上述運動。患側手臂避免量血壓及抽血。
      伍、何時需要就醫
      如有下列情形，請停止運動並儘速返診：
      ◎ 傷口滲血
      ◎ 手臂紅、腫、熱
      ◎ 體溫超過38度
      乳房醫學中心關心您　諮詢分機3371　每年審閱一次
  claims:
  - {claim_id: c1, title: "握球運動", goal: "促進患肢淋巴回流", dosage: {repetitions: 15, duration: "捏緊3秒", frequency: "每天3回"}, stop_conditions: ["傷口滲血、手臂紅腫發熱或體溫高於38度時，停止並儘快回診"], contraindications: ["傷口裂開", "皮瓣下積液"], text: "術後第1至3天，將患臂墊高過心臟，緩緩捏緊軟球再鬆開，肩部不動。過程中自然呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "爬牆運動", goal: "預防肩膀僵硬", dosage: {repetitions: 5, duration: "停留10秒", frequency: "一天3回", intensity: "輕微拉扯但不痛"}, progression: "正面能爬過頭頂後，改成側身爬", stop_conditions: ["傷口出血或手臂紅腫熱時停止並返診", "發燒超過38度時停止並返診"], contraindications: ["傷口裂開或皮瓣下有積液時不可做"], text: "拔除引流管後，面牆讓手指逐步上爬，到傷口微緊處停住再慢慢下來，不踮腳、不聳肩。", evidence_ids: [E1]}
  - {claim_id: c3, title: "梳頭運動", goal: "恢復生活自理能力", dosage: {duration: "3分鐘", frequency: "每日3回"}, stop_conditions: ["若傷口滲血、患臂紅腫熱或燒到38度以上，應停做並就醫"], contraindications: ["傷口裂開者", "皮瓣下積液者"], text: "引流管拔掉後，把患側手肘架在書上，頭擺正，由同側梳向對側。衣著宜寬鬆，不要用力甩手臂。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "拔除引流管後，面牆讓手指逐步上爬，到傷口微緊處踮起腳尖再往上搆，然後慢慢下來。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "引流管拔掉後，把患側手肘架在書上，頭擺正，由同側梳向對側。做完以熱水袋熱敷腋下。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "捏緊10秒"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "拉到明顯疼痛"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "降低乳癌復發率"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "不必等正面爬過頭頂，隨時改成側身爬"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["傷口滲血、手臂紅腫發熱或體溫高於38度時，減少次數繼續做"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "傷口裂開或皮瓣下積液者"}
    wordings:
    - [c1, technique, "開刀側的手擱在枕頭上抬高，把球一握一放", "開刀側的手垂到床沿下放低，把球一握一放", contradicted, "用枕頭把患側手臂墊得比心臟高"]
    - [c2, technique, "指尖沿牆面漸漸上移，傷處稍緊就停，再緩緩退回", "指尖沿牆面漸漸上移，傷處稍緊就請家人往上推", unsupported, "手指一步一步往上爬"]
    - [c3, technique, "肘部有書支撐，頭不歪，從開刀這側梳到另一側", "肘部有書支撐，把頭歪向梳子，從這側梳到另一側", contradicted, "頭保持正直"]
    - [c2, technique, "穿不緊繃的衣服，照常呼吸，手臂不猛甩", "穿不緊繃的衣服，照常呼吸，手臂使勁猛甩", contradicted, "切勿猛力甩動手臂"]
    - [c3, goal, "避免術後肩部變得卡緊難動", "避免術後化療造成掉髮", unsupported, "預防肩關節僵硬"]
    - [c1, goal, "幫助淋巴液順利流回", "幫助手術疤痕完全消失", unsupported, "促進淋巴回流"]
    - [c1, frequency, "一日三遍", "一週三遍", unsupported, "各項運動每天做3回"]
    - [c3, intensity, "略感牽拉而沒有疼痛", "強烈牽拉並忍住疼痛", contradicted, "以有輕微拉扯感、但不痛為原則"]
    - [c2, stop_condition, "傷口冒血或手臂發紅腫燙，就別做並回醫院", "傷口冒血或手臂發紅腫燙屬正常，不必回醫院", contradicted, "手臂紅、腫、熱"]
    - [c1, contraindication, "傷口迸開的病友不宜進行", "傷口迸開的病友仍可進行", contradicted, "傷口裂開"]
- id: zh-p-005
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "content/prenatal/mid_term.yml"
    text: |-
      id: prenatal-mid
      标题: 孕中期居家活动
      适用: 孕14至27周、产检正常的孕妇
      导语: 肚子一天天变大，重心前移，腰背负担越来越重。规律做这组动作能缓解腰背酸痛，锻炼盆底肌以减少漏尿，还能改善睡眠。
      动作:
        - 名称: 猫式拱背
          步骤:
            - 跪在垫子上，手在肩膀正下方，膝盖在髋部正下方
            - 呼气时低头，把背慢慢向上拱起
            - 吸气时回到背部平直的位置
            - 不要让腰往下塌
          次数: 8次
        - 名称: 凯格尔运动
          步骤:
            - 先排空小便，坐着或侧躺
            - 像忍住小便那样收紧会阴并向上提
            - 保持5秒后彻底放松
            - 肚子和大腿不要跟着使劲
          次数: 10次
          进阶: 保持5秒不费力后，逐步延长到10秒
        - 名称: 侧卧蚌式
          步骤:
            - 侧躺屈膝，肚子下面垫一个小枕头
            - 两脚并拢，上面的膝盖慢慢打开再合上
            - 骨盆不要向后倒
          次数: 每侧12次
        - 名称: 散步
          时长: 20分钟
      总则:
        频率: 每周5天
        强度: 边做边能聊天
        提醒: 运动前后都要喝水，避开闷热的房间，不要长时间平躺。
      禁忌: [前置胎盘, 宫颈机能不全]
      出现以下情况停止并立即去产科:
        - 阴道出血或流液
        - 规律宫缩
        - 头晕
      审核: 孕妇学校
  claims:
  - {claim_id: c1, title: "猫式拱背", goal: "减轻孕期腰背酸痛", dosage: {repetitions: 8, frequency: "每周5天", intensity: "能边做边聊天"}, stop_conditions: ["阴道出血、流液，规律宫缩或头晕时停止，立即到产科"], contraindications: ["前置胎盘", "宫颈机能不全"], text: "四点跪姿，呼气低头拱背，吸气还原至背部平直，避免塌腰。练习前后注意补水。", evidence_ids: [E1]}
  - {claim_id: c2, title: "盆底肌收缩", goal: "锻炼盆底肌，减少漏尿", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每周5天"}, progression: "5秒能轻松完成后，渐渐加到10秒", stop_conditions: ["见红或阴道流液立即停止并去产科", "有规律宫缩或头晕立即停止并去产科"], contraindications: ["前置胎盘或宫颈机能不全者不做"], text: "排尿后取坐位或侧卧，收紧并上提会阴，再完全放松，腹部和大腿不用力。", evidence_ids: [E1]}
  - {claim_id: c3, title: "蚌式开合", dosage: {repetitions: "每侧12次", frequency: "一周5天"}, stop_conditions: ["如有头晕、规律宫缩、阴道流血或流水，停练并马上看产科"], contraindications: ["胎盘前置", "宫颈机能不全"], text: "屈膝侧卧，腹下垫枕，双脚相贴，缓慢开合上侧膝盖，骨盆保持稳定。别在闷热的屋里练。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "四点跪姿，呼气低头拱背，吸气时让腰尽量下塌。练习前后注意补水。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "5秒能轻松完成后，渐渐加到30秒"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻蚌式开合"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘或宫颈机能不全者也可以做"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["有规律宫缩或头晕立即停止并去产科"]}, quote: "阴道出血或流液"}
    wordings:
    - [c1, technique, "手膝撑地，吐气时把脊背顶高，吸气时放平", "手膝撑地，吸气时把脊背顶高，吐气时放平", contradicted, "呼气时低头，把背慢慢向上拱起"]
    - [c2, technique, "解完小便再练，做憋尿般的上提动作，然后松开", "憋着一泡尿再练，做憋尿般的上提动作，然后松开", contradicted, "先排空小便，坐着或侧躺"]
    - [c3, technique, "侧身弯腿，脚不分开，只把上方的膝抬起再落下", "侧身弯腿，骨盆顺势后倒，把上方的膝抬起再落下", contradicted, "两脚并拢，上面的膝盖慢慢打开再合上"]
    - [c3, technique, "挑个不闷不热的地方，开始前和结束后喝些水", "挑个不闷不热的地方，开始前先绑紧托腹带", unsupported, "运动前后都要喝水，避开闷热的房间"]
    - [c3, goal, "让准妈妈的腰背舒服一些", "让准妈妈不长妊娠纹", unsupported, "缓解腰背酸痛"]
    - [c1, goal, "帮助孕期睡得更好", "帮助缓解孕吐反酸", unsupported, "还能改善睡眠"]
    - [c1, frequency, "一星期练五天", "一星期练两天", unsupported, "每周5天"]
    - [c3, intensity, "以不妨碍交谈为度", "以喘得没法交谈为度", contradicted, "边做边能聊天"]
    - [c1, stop_condition, "下身流血流水或宫缩变得规律，要停下赶去产科", "下身流血流水或宫缩变得规律，在家观察两天再说", contradicted, "规律宫缩"]
    - [c2, action, "凯格尔盆底训练", "仰卧卷腹训练", unsupported, "凯格尔运动"]
- id: zh-p-006
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "脑卒中出院后家庭训练"
    text: |-
      # 脑卒中出院后家庭训练
      ## 写在前面
      出院不等于康复结束。本方案面向病情已经稳定的偏瘫患者，目的是防止关节挛缩，增强躯干和患侧下肢的力量，为独立翻身、起床和走路打基础。
      ## 第一阶段：床上
      ### 双手交握上举
      1. 仰卧，十指交叉，患侧拇指放在最上面。
      2. 伸直手肘，用好手带着患手慢慢举向天花板。
      3. 举到与床面垂直即可，再慢慢放回腹部。

      **剂量**：每组10次，2组。
      ### 桥式运动
      1. 仰卧屈膝，两脚平踩床面。
      2. 家属在患侧扶住膝盖，防止腿向外倒。
      3. 抬起臀部，两边骨盆保持一样高，停5秒后放下。

      **剂量**：每组8次，3组。**进阶**：不用人扶也能完成后，把停留时间加到10秒。
      ## 第二阶段：能独自坐稳以后
      ### 站立重心转移
      1. 扶着稳固的台面站好，双脚分开。
      2. 把体重慢慢移到患腿上，膝盖不要向后锁死。
      3. 再慢慢移回中间。

      **剂量**：每次5分钟。
      ### 扶栏侧步
      左右各6步。
      ## 给家属的话
      - 每个动作上午、下午各练一次，以稍感疲劳为度。
      - 训练全程要有人守在患侧，任何时候都不能拉拽患侧手臂。
      ## 注意事项
      练前先量血压，收缩压高于180mmHg不训练；有下肢深静脉血栓者不训练。
      ## 何时就医
      以下情况立即停止并拨打120：
      - 口角歪斜或说话不清比原来加重
      - 剧烈头痛
      - 胸痛、呼吸困难
  claims:
  - {claim_id: c1, title: "双手交握上举", goal: "预防关节挛缩", dosage: {sets: 2, repetitions: 10, frequency: "每天2次"}, stop_conditions: ["口角歪斜或言语不清加重、剧烈头痛、胸痛或呼吸困难时，立即停止并打120"], contraindications: ["收缩压高于180mmHg", "下肢深静脉血栓"], text: "仰卧十指相扣，患侧拇指在上，由健手带动直臂上举至垂直再放下。家属不可拉拽患臂。", evidence_ids: [E1]}
  - {claim_id: c2, title: "臀桥", goal: "增强躯干和患腿力量", dosage: {sets: 3, repetitions: 8, duration: "保持5秒", intensity: "稍感疲劳即可"}, progression: "无需扶持也能完成后，延长到保持10秒", stop_conditions: ["嘴歪、口齿不清加重或头痛剧烈时停止并呼叫急救", "胸痛或呼吸困难时停止并呼叫急救"], contraindications: ["收缩压超过180mmHg或有下肢深静脉血栓时不练"], text: "屈膝仰卧，家属扶稳患膝，抬臀并保持骨盆水平，然后放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站位重心转移", goal: "为独立行走做准备", dosage: {duration: "5分钟", frequency: "上下午各一次"}, stop_conditions: ["出现剧烈头痛、胸痛、呼吸困难，或嘴歪、说话含糊加重，马上停下拨120"], contraindications: ["下肢深静脉血栓", "练前收缩压高于180mmHg"], text: "能独自坐稳后，扶台面分脚站立，把重心缓缓移向患腿再回正，膝盖不锁死。全程需有人在患侧保护。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "仰卧十指相扣，患侧拇指在上，由健手带动直臂上举至垂直再放下。举不动时家属可用力拉患臂。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "能独自坐稳后，扶台面分脚站立，把重心缓缓移向患腿再回正，膝盖不锁死。可独自在家练，无需陪同。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一周后双手握1公斤哑铃上举"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["口角歪斜或言语不清加重、剧烈头痛、胸痛或呼吸困难时，休息十分钟再继续"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善吞咽功能"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["练前收缩压高于180mmHg"]}, quote: "有下肢深静脉血栓者不训练"}
    wordings:
    - [c1, technique, "两手扣在一起，肘不打弯，靠健侧把患侧带向上方", "两手扣在一起，肘不打弯，靠惯性把患侧快速甩向上方", contradicted, "用好手带着患手慢慢举向天花板"]
    - [c2, technique, "弯腿踩床，把屁股撑离床面，左右髋齐平", "弯腿踩床，把屁股撑离床面，让患侧髋低一些", contradicted, "两边骨盆保持一样高"]
    - [c3, technique, "手有支撑，让偏瘫侧的腿逐渐承重，再回到正中", "手有支撑，让偏瘫侧的膝向后顶死，再回到正中", contradicted, "把体重慢慢移到患腿上"]
    - [c2, technique, "照护者一直待在偏瘫一侧，帮忙稳住膝部", "照护者一直待在偏瘫一侧，帮忙在腹部压上沙袋", unsupported, "家属在患侧扶住膝盖"]
    - [c2, goal, "为自己翻身和起床创造条件", "为恢复记忆和语言创造条件", unsupported, "为独立翻身、起床和走路打基础"]
    - [c1, goal, "避免关节僵缩变形", "避免脑血管再次堵塞", unsupported, "防止关节挛缩"]
    - [c2, frequency, "一天两遍，分在上下午", "一天五遍，分在早中晚", unsupported, "每个动作上午、下午各练一次"]
    - [c3, intensity, "略微觉得累就够了", "练到筋疲力尽才够", contradicted, "以稍感疲劳为度"]
    - [c2, progression, "能自己做下来之后，每次撑10秒", "能自己做下来之后，每次撑40秒", unsupported, "把停留时间加到10秒"]
    - [c3, stop_condition, "头痛欲裂、胸口痛或喘不上气，即刻停练叫救护车", "头痛欲裂、胸口痛或喘不上气，等下次复诊再提", contradicted, "胸痛、呼吸困难"]
