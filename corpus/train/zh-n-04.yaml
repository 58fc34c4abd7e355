- id: zh-n-016
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "骨质疏松患者运动宣教折页"
    text: |-
      骨头需要受力才会结实。游泳对心肺有好处，但水的浮力
      抵消了体重，对提高骨密度作用不大。更推荐负重类的活
      动，例如健步走、跳广场舞，每次四十分钟，每周四到五
      天，达到呼吸略快的程度，以减缓骨量流失。同时每天晒
      太阳二十分钟。
      骨折大多因跌倒而起，所以平衡也要练。站在厨房台面旁，
      单手扶稳，抬起一只脚，坚持半分钟后换脚，左右各三次，
      每天两遍，两次之间可休息二十秒。扶着能稳稳站满半分
      钟以后，可改为只用一根手指轻触台面。切勿闭眼练习。
      弯腰摸脚尖、快速扭腰等动作容易造成椎体压缩，应当避
      免。任何锻炼中突然出现腰背剧痛，须立即停止并到医院
      拍片。新发骨折尚未愈合者，禁止进行以上锻炼。
      区疾病预防控制中心 宣
  claims:
  - {claim_id: c1, title: "广场舞", goal: "减缓骨量流失", dosage: {duration: "40分钟", frequency: "每周4-5天", intensity: "呼吸略快"}, stop_conditions: ["突发腰背剧痛时停止并就医"], contraindications: ["新发骨折未愈合"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扶台面单脚站立", goal: "锻炼平衡，预防跌倒", dosage: {repetitions: "每侧3次", duration: "30秒", rest: "20秒", frequency: "每天2次"}, progression: "能扶着稳站30秒后，改为一指轻触台面", stop_conditions: ["腰背突然剧痛即停并去医院"], contraindications: ["骨折尚未愈合者"], text: "单手扶稳台面，抬起一只脚，之后换脚，不要闭眼。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "游泳"}}
    - {claim_id: c2, slice: harder_variant, support: contradicted, set: {title: "闭眼单脚站立"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能扶着稳站5秒后，改为一指轻触台面"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正驼背"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "上气不接下气"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["突发腰背剧痛时戴上护腰再跳"]}}
    wordings:
    - [c1, action, "跳广场舞", "弯腰摸脚尖", contradicted, "例如健步走、跳广场舞"]
    - [c2, action, "有扶持的金鸡独立", "无扶持的单脚跳", unsupported, "单手扶稳，抬起一只脚"]
    - [c1, goal, "延缓骨质丢失", "降低血尿酸", unsupported, "以减缓骨量流失"]
    - [c2, goal, "提高平衡能力以防摔倒", "促进钙质吸收以防抽筋", unsupported, "骨折大多因跌倒而起，所以平衡也要练"]
    - [c1, intensity, "呼吸比平时稍急", "呼吸急到说不了话", unsupported, "达到呼吸略快的程度"]
    - [c2, progression, "站满30秒不晃，再减为单指扶持", "站满30秒不晃，再闭上双眼", contradicted, "可改为只用一根手指轻触台面"]
    - [c2, duration, "每只脚30秒", "每只脚两分钟", unsupported, "坚持半分钟后换脚"]
    - [c1, contraindication, "刚骨折还没长好的人不能跳", "刚骨折还没长好的人可以慢跳", contradicted, "新发骨折尚未愈合者"]
- id: zh-n-017
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "剖腹產後的身體恢復"
    text: |-
      許多媽媽急著瘦肚子，月子裡就開始做捲腹或棒式，這會讓腹壓升高，使腹直肌分得更開，產後三個月內都不應該做。比較安全的起點是呼吸。自然產的媽媽產後第二天就能開始，每回十分鐘；剖腹產的媽媽請等到第二週，每回五分鐘就好。做法是平躺屈膝，手放在肚子上，吸氣讓肚子鼓起，吐氣時輕輕把肚臍往內收，一天三回，只需出三分力，可以喚醒深層腹肌。滿六週後，再加上骨盆的動作：同樣躺著，把下背往床面壓平，讓恥骨微微上捲，數五秒後放鬆，十二下一組，做兩組，兩天練一次，對抱小孩造成的腰痠很有幫助。若做的時候肚子中線不會鼓起，可進一步改成靠牆站著做。餵奶後三十分鐘再運動會比較舒服。任何運動中若惡露變多轉為鮮紅，或傷口疼痛，請停止並回診。傷口紅腫化膿者不可運動。
  claims:
  - {claim_id: c1, title: "仰臥腹式呼吸（剖腹產第二週起）", goal: "喚醒深層腹肌", dosage: {duration: "5分鐘", frequency: "每天3次", intensity: "三分力"}, stop_conditions: ["惡露增多轉鮮紅或傷口疼痛時停止並回診"], contraindications: ["傷口紅腫化膿"], evidence_ids: [E1]}
  - {claim_id: c2, title: "仰臥骨盆後傾（滿六週後）", goal: "減輕腰痠", dosage: {sets: 2, repetitions: 12, duration: "5秒", frequency: "每週3-4次"}, progression: "腹部中線不鼓起時，改為靠牆站姿", stop_conditions: ["惡露變多變鮮紅、傷口痛就停止回診"], contraindications: ["傷口紅腫化膿者"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分鐘"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "棒式"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "做過幾次就改為靠牆站姿"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "增加乳汁分泌"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用盡全力收腹"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["惡露變多變鮮紅、傷口痛時減為一組"]}}
    wordings:
    - [c1, action, "屈膝躺姿腹部呼吸", "屈膝躺姿捲腹", contradicted, "吸氣讓肚子鼓起"]
    - [c2, action, "躺姿下背壓床", "躺姿雙腿直抬", unsupported, "把下背往床面壓平"]
    - [c1, goal, "啟動腹部深層肌群", "撫平腹部手術疤痕", unsupported, "可以喚醒深層腹肌"]
    - [c2, goal, "舒緩抱寶寶引起的下背痠痛", "舒緩抱寶寶引起的手腕疼痛", unsupported, "對抱小孩造成的腰痠很有幫助"]
    - [c1, intensity, "輕度出力", "八成出力", contradicted, "只需出三分力"]
    - [c2, frequency, "隔天一次", "每週一次", unsupported, "兩天練一次"]
    - [c2, progression, "肚子中央不再凸起，就可換成背貼牆站著練", "肚子中央不再凸起，就可換成吊單槓練", unsupported, "可進一步改成靠牆站著做"]
    - [c1, contraindication, "傷口發紅流膿時禁做", "乳房脹奶時禁做", unsupported, "傷口紅腫化膿者不可運動"]
- id: zh-n-018
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "脖子僵，别再使劲摇头晃脑"
    text: |-
      低头六十度时，颈椎承受的重量可达二十多公斤。省中医院骨伤科副主任医师赵明远介绍，不少人脖子一僵就快速转圈甩头，一甩三五十下，这样可能诱发眩晕，应当戒掉。他更推荐“挤双下巴”：坐直，眼睛平视，把头水平向后缩，停五秒再还原，十次一组，工作日里每两小时做一组，可以纠正头往前探的姿势。其次是给脖子后面的肌肉加点劲，两手十指交叉抱在脑后，头向后顶、手向前推，头的位置保持不动，每次顶十秒、歇十秒，重复六次，每天两回。“用一半的力气就够了，肌肉强了，颈椎才稳。”练满三周且没有不适，可将每次顶的时间加到十五秒。至于放风筝、打羽毛球能治颈椎病的说法，目前并无可靠依据。赵明远强调，练习时出现头晕或手臂发麻要立即停止；脊髓型颈椎病患者，这两个动作都不能做。
  claims:
  - {claim_id: c1, title: "坐位收下巴", goal: "纠正头前伸姿势", dosage: {repetitions: 10, duration: "5秒", frequency: "工作日每2小时1组"}, stop_conditions: ["头晕或手臂发麻立即停止"], contraindications: ["脊髓型颈椎病"], evidence_ids: [E1]}
  - {claim_id: c2, title: "抱头颈后伸等长抗阻", goal: "增强颈后肌肉，稳定颈椎", dosage: {repetitions: 6, duration: "10秒", rest: "10秒", frequency: "每天2次", intensity: "五成力"}, progression: "满3周无不适，延长到15秒", stop_conditions: ["出现头晕、手臂麻木即停"], contraindications: ["脊髓型颈椎病患者禁做"], text: "十指交叉抱于脑后，头手相抗，头不移动。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "30-50"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时1组"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速转圈甩头"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "放风筝"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "满3天无不适，延长到15秒"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善耳鸣"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大力量对抗"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、手臂麻木时少用点力"]}}
    wordings:
    - [c1, action, "颈部后缩练习", "颈部侧屈拉伸", unsupported, "把头水平向后缩"]
    - [c2, action, "头手对抗练习", "头顶倒立练习", unsupported, "头向后顶、手向前推"]
    - [c1, goal, "改善探头体态", "消除颈部皱纹", unsupported, "可以纠正头往前探的姿势"]
    - [c2, goal, "练强后颈，让颈椎更稳固", "磨掉骨刺，让椎管更宽敞", unsupported, "肌肉强了，颈椎才稳"]
    - [c2, intensity, "约50%的力量", "约90%的力量", contradicted, "用一半的力气就够了"]
    - [c2, progression, "坚持21天都没不舒服，每下可顶15秒", "坚持21天都没不舒服，每下可顶60秒", unsupported, "练满三周且没有不适"]
    - [c1, stop_condition, "感到发晕或胳膊麻就中止", "感到发晕或胳膊麻仍做完这组", contradicted, "出现头晕或手臂发麻要立即停止"]
    - [c1, contraindication, "颈椎病属脊髓型者不可练", "颈椎病属脊髓型者尤其适合", contradicted, "脊髓型颈椎病患者"]
- id: zh-n-019
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "维持性血液透析患者透析中运动方案"
    text: |-
      2.3 干预方法
      运动安排在透析开始后30 min至2 h之间，此时血压相对稳定。患者取卧位，双足固定于床旁脚踏车上蹬踏，以改善体力、减轻疲乏。每次20 min，每周3次，强度控制在自觉轻松至稍费力之间，蹬10 min后休息5 min再继续。起始为零阻力，连续6次运动血压平稳者，阻力增加5 W。年龄超过75岁者每次减为10 min。透析中内瘘侧手臂须保持不动，禁止用该侧举哑铃。
      非透析日在家用内瘘侧手捏橡皮圈，以维持内瘘血流通畅，每次捏紧3 s后放松，连续30次，每日3遍；穿刺点渗血时应停止，内瘘处红肿感染者禁做。
      2.4 终止与排除标准
      蹬车过程中出现肌肉痉挛、胸闷或收缩压低于90 mmHg，立即终止。股静脉置管者不得蹬车。既往文献报道，透析患者平均每日静坐达9 h，仅13%能保持规律锻炼。
  claims:
  - {claim_id: c1, title: "透析中卧位蹬车", goal: "改善体力，减轻疲乏", dosage: {duration: "20分钟", frequency: "每周3次", intensity: "轻松至稍费力", rest: "中途5分钟"}, progression: "连续6次血压平稳后阻力加5瓦", stop_conditions: ["肌肉痉挛、胸闷或收缩压低于90 mmHg时终止"], contraindications: ["股静脉置管"], evidence_ids: [E1]}
  - {claim_id: c2, title: "内瘘侧捏橡皮圈", goal: "保持内瘘通畅", dosage: {repetitions: 30, duration: "捏紧3秒", frequency: "非透析日每天3遍"}, stop_conditions: ["穿刺点渗血时停止"], contraindications: ["内瘘红肿感染"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分钟至2小时"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "透析中内瘘侧举哑铃"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "站姿动感单车"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续6次血压平稳后阻力加25瓦"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复肾功能，减少透析次数"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "非常费力"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["穿刺点渗血时贴上胶布继续"]}}
    wordings:
    - [c1, action, "躺着踩床边脚踏车", "躺着做仰卧起坐", unsupported, "双足固定于床旁脚踏车上蹬踏"]
    - [c2, action, "橡皮圈握捏练习", "橡皮带扩胸练习", unsupported, "用内瘘侧手捏橡皮圈"]
    - [c1, goal, "增强体能、缓解疲劳", "缓解皮肤瘙痒", unsupported, "以改善体力、减轻疲乏"]
    - [c2, goal, "让瘘管血流保持顺畅", "让血钾水平保持正常", unsupported, "以维持内瘘血流通畅"]
    - [c1, progression, "接连六回血压都稳定，再上调5 W", "每蹬一回就上调5 W", unsupported, "连续6次运动血压平稳者"]
    - [c1, stop_condition, "抽筋、胸闷或高压不足90即停", "抽筋、胸闷或高压不足90可慢蹬", contradicted, "出现肌肉痉挛、胸闷或收缩压低于90 mmHg"]
    - [c1, contraindication, "大腿根部留有股静脉导管者不做", "大腿根部留有股静脉导管者照常做", contradicted, "股静脉置管者不得蹬车"]
    - [c2, duration, "每下握三秒", "每下握三十秒", unsupported, "每次捏紧3 s后放松"]
- id: zh-n-020
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "巴金森氏症的爸爸走路越來越小步"
    text: |-
      問：家父確診三年，走路碎步，轉身常卡住，可以買跑步機讓他自己在家跑嗎？
      物理治療師回覆：不建議獨自使用跑步機，跟不上速度時很容易摔倒。您可以在走廊地板上，每隔五十公分貼一條彩色膠帶，請他看著線，一步跨過一條，藉由視覺提示把步伐加大。請挑吃藥後約四十五分鐘、藥效最好的時候練，每回十五分鐘，上午下午各一回，速度不求快，以從容為原則。連續三天都不會踩到線，再把間距拉開五公分。另外，這個病會讓軀幹變硬，可以請他坐在椅子上，雙手橫握一支雨傘，慢慢把上身轉向左邊、再轉向右邊，每邊停十秒，各做八次，每天一回，翻身和轉身會比較順。有人問拳擊課，那需要專人評估，這裡先不談。兩項練習中若出現眼前發黑或站不穩，請立刻停下。藥效退去、全身僵住的時段都不要練習。
  claims:
  - {claim_id: c1, title: "地面貼線跨步練習", goal: "加大步伐", dosage: {duration: "15分鐘", frequency: "每天2次", intensity: "從容不求快"}, progression: "連續3天不踩線後，間距加5公分", stop_conditions: ["眼前發黑或站不穩時立刻停止"], contraindications: ["藥效退去、全身僵硬時"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿持傘軀幹旋轉", goal: "讓翻身與轉身更順暢", dosage: {repetitions: "每邊8次", duration: "10秒", frequency: "每天1次"}, stop_conditions: ["眼前發黑、站不穩就停"], contraindications: ["藥效消退而僵住的時段"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "45分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "獨自用跑步機跑步"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "拳擊訓練"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "連續3天不踩線後，間距加20公分"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除手部顫抖"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "越快越好"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眼前發黑或站不穩時扶牆走完"]}}
    wordings:
    - [c1, action, "視覺提示步行訓練", "蒙眼直線步行訓練", unsupported, "請他看著線，一步跨過一條"]
    - [c2, action, "坐著握傘左右轉體", "站著握傘單腳轉體", unsupported, "雙手橫握一支雨傘"]
    - [c1, goal, "改善小碎步", "改善吞嚥困難", unsupported, "藉由視覺提示把步伐加大"]
    - [c2, goal, "減少軀幹僵硬，轉身較容易", "減少藥物用量，副作用較少", unsupported, "翻身和轉身會比較順"]
    - [c1, duration, "每次一刻鐘", "每次五十分鐘", unsupported, "每回十五分鐘"]
    - [c1, progression, "三天都能順利跨過，膠帶再隔遠5公分", "不管有沒有踩線，膠帶每天隔遠5公分", unsupported, "連續三天都不會踩到線"]
    - [c1, intensity, "步調不慌不忙", "步調接近小跑", contradicted, "速度不求快，以從容為原則"]
    - [c2, contraindication, "藥效過了、身體動不了時不練", "藥效過了、身體動不了時最該練", contradicted, "藥效退去、全身僵住的時段都不要練習"]
