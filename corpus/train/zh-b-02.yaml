- id: zh-b-006
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "吞嚥困難常見問答｜語言治療室"
    text: |-
      Q：爸爸喝水常嗆到，在家能練什麼？
      A：可做「下巴夾球」。坐正，把軟球放在下巴與胸骨之間，用力往下壓住30秒，休息1分鐘，共做3回，能強化舌骨上肌群。頸椎開過刀的人不適合做這一項。
      Q：舌頭也要練嗎？
      A：要。「含舌吞嚥」是用門牙輕咬住舌尖，再吞一口口水，一回5至10下，早晚各一回；口中不可有食物或開水。另一項「舌頭抵壓舌板」，將舌頭往前伸，頂住壓舌板5秒，做10下。
      Q：電刺激有用嗎？
      A：須由治療師評估，本篇不討論。
      Q：何時該停？
      A：任何一項練到呼吸急促或連續嗆咳，就請停止。
  claims:
  - {claim_id: c1, title: "下巴夾球", goal: "強化舌骨上肌群", dosage: {sets: 3, duration: "30秒", rest: "60秒"}, contraindications: ["曾接受頸椎手術"], stop_conditions: ["呼吸急促", "連續嗆咳"], text: "坐正後，用下巴把軟球壓向胸骨。", evidence_ids: [E1]}
  - {claim_id: c2, title: "含舌吞嚥", dosage: {repetitions: 8, frequency: "每天2回"}, stop_conditions: ["呼吸急促", "連續嗆咳"], text: "門牙輕咬舌尖後吞口水，嘴裡不能有食物或水。", evidence_ids: [E1]}
  - {claim_id: c3, title: "舌頭抵壓舌板", dosage: {repetitions: 10, duration: "5秒"}, stop_conditions: ["呼吸急促", "連續嗆咳"], text: "向前伸舌，頂著壓舌板。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "門牙輕咬舌尖後，含一小口開水吞下。"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時1回"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["曾接受頸椎手術者也適合練習"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "孟德森吞嚥法"}}
    wordings:
    - [c1, technique, "球夾在下顎和胸口的骨頭中間。", "球夾在耳朵和肩膀中間。", contradicted, "下巴與胸骨之間"]
    - [c1, technique, "採端正坐姿進行。", "採平躺姿勢進行。", contradicted, "坐正，把軟球放在"]
    - [c2, technique, "前排牙齒輕輕含住舌頭前端。", "前排牙齒使勁咬緊舌頭前端。", contradicted, "用門牙輕咬住舌尖"]
    - [c2, technique, "只吞唾液，不要配東西吃。", "配一口布丁一起吞。", contradicted, "口中不可有食物或開水"]
    - [c3, technique, "舌頭朝正前方推板子。", "舌頭朝正前方推板子，同時把頭後仰。", unsupported, "將舌頭往前伸"]
    - [c1, action, "收下顎壓軟球", "仰躺抬頭看腳尖", unsupported, "下巴夾球"]
    - [c3, action, "伸舌抗壓舌板阻力", "雙唇抿壓舌板", unsupported, "舌頭抵壓舌板"]
    - [c1, goal, "讓舌骨上方的肌肉更有力", "讓雙下巴消失", unsupported, "能強化舌骨上肌群"]
    - [c1, contraindication, "動過頸部脊椎手術者不宜", "動過膝關節手術者不宜", unsupported, "頸椎開過刀的人不適合"]
    - [c2, stop_condition, "一直嗆咳就不要再做", "一直嗆咳就改小口一點繼續做", contradicted, "連續嗆咳，就請停止"]
    - [c3, stop_condition, "喘起來就停", "喘到嘴唇發黑才停", partial, "練到呼吸急促"]
    - [c1, rest, "每回之間歇一分鐘", "每回之間歇十秒", unsupported, "休息1分鐘"]
- id: zh-b-007
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ## 嘴张不开还咔咔响？我的下巴自救笔记 😮‍💨
      啃了一袋牛肉干之后，我喜提颞下颌关节紊乱。下面是医生让我回家练的👇

      **① 舌顶上腭张口**
      舌尖贴住上门牙后面的上腭，对着镜子慢慢张嘴，下巴走直线。**6次一组，一天6组**，用来纠正开口偏斜。

      **② 下颌抗阻**
      拇指托在下巴下面，微微张嘴和手对抗，下巴不真的动。**顶6秒，做5次**，只用三成力。一周都不疼，再加到8次。

      **③ 咬肌按揉**
      两指在腮帮子上轻轻打圈，**1～2分钟**。局部红肿发热的别按！

      ❌ 别学网上的“大张口弹响复位”，越弹越糟。
      ⚠️ 练哪个都一样：关节卡住合不上，立刻停，去口腔科。
  claims:
  - {claim_id: c1, title: "舌顶上腭张口", goal: "纠正开口偏斜", dosage: {sets: 6, repetitions: 6, frequency: "每天"}, stop_conditions: ["关节卡住闭不上时立即停止并去口腔科"], text: "照着镜子，舌尖抵住上腭缓慢开口，让下巴沿直线移动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "下颌抗阻练习", dosage: {repetitions: 5, duration: "6秒", intensity: "三成力"}, progression: "一周无痛后增至8次", stop_conditions: ["关节卡住闭不上时立即停止并去口腔科"], text: "用拇指托住下巴，轻微张口与之对抗，下巴保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "按揉咬肌", dosage: {duration: "90秒"}, contraindications: ["局部红肿发热"], stop_conditions: ["关节卡住闭不上时立即停止并去口腔科"], text: "用两根手指在腮部轻柔画圈。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 36}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "一周无痛后增至20次"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "大张口弹响复位"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天三餐后各1次"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节卡住闭不上时自己揉开后继续练"]}}
    wordings:
    - [c1, technique, "舌头尖放在上排门牙后方的口腔顶部。", "舌头尖放在下排门牙后方的口腔底部。", contradicted, "上门牙后面的上腭"]
    - [c1, technique, "开口时下颌别往两边歪。", "开口时下颌往疼的一边歪。", contradicted, "下巴走直线"]
    - [c2, technique, "大拇指从下方顶着下颌。", "大拇指从侧面顶着下颌。", contradicted, "拇指托在下巴下面"]
    - [c3, technique, "在脸颊上用指头轻柔地转圈。", "在脸颊上用筋膜枪转圈。", contradicted, "腮帮子上轻轻打圈"]
    - [c3, technique, "拿两根手指揉就可以。", "先冰敷，再拿两根手指揉。", unsupported, "两指在腮帮子上"]
    - [c2, action, "托下巴等长张口", "咬木棒抗阻闭口", unsupported, "微微张嘴和手对抗"]
    - [c1, goal, "让张嘴不再跑偏", "让夜里不再磨牙", unsupported, "用来纠正开口偏斜"]
    - [c2, progression, "七天都没疼过，可以做到8次", "可以直接做到8次", partial, "一周都不疼"]
    - [c2, intensity, "使出约30%的力气", "使出全部力气", contradicted, "只用三成力"]
    - [c3, contraindication, "那一块又红又肿又烫时不揉", "那一块又红又肿又烫时更要多揉", contradicted, "局部红肿发热的别按"]
    - [c1, stop_condition, "嘴卡着闭不拢就别练了，去看口腔科", "嘴卡着闭不拢超过一天再停，去看口腔科", partial, "关节卡住合不上"]
    - [c3, duration, "揉两分钟", "揉十分钟", unsupported, "1～2分钟"]
- id: zh-b-008
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const eyeDrills = [
        { name: '笔尖移近训练', purpose: '改善集合不足', reps: 15, timesPerDay: 2,
          steps: ['伸直手臂竖握铅笔', '双眼盯住笔尖，慢慢移向鼻梁', '笔尖变成两个时退回到能看成一个的位置'],
          next: '笔尖到鼻前10厘米仍不重影，改练聚散球' },
        { name: '远眺放松', purpose: '缓解视疲劳', holdSeconds: 20, when: '每用眼20分钟一次',
          steps: ['视线离开屏幕', '看6米以外的物体'] },
        { name: '完全眨眼', reps: 10, steps: ['轻闭双眼，上下眼睑完全接触', '不要用力挤眼'] },
      ];
  - evidence_id: E2
    title: "safety.json"
    text: |-
      {"scope": "本模块全部眼部训练", "notFor": ["眼部手术后未满1个月"], "stopAndSeeDoctor": ["眼前闪光", "突然出现大量黑影"], "disclaimer": "训练不能降低近视度数，也不能代替验光配镜。", "editor": "视光中心内容组", "display": "首次进入时弹窗展示"}
  claims:
  - {claim_id: c1, title: "笔尖移近训练", goal: "改善集合不足", dosage: {repetitions: 15, frequency: "每天2次"}, progression: "移到鼻前10厘米仍无重影时改练聚散球", contraindications: ["眼部手术后不足1个月"], stop_conditions: ["眼前闪光或突现大量黑影时停止并就医"], text: "直臂持笔，两眼注视笔尖并缓缓移向鼻梁，出现重影就退到能看成一个为止。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "远眺", goal: "缓解视疲劳", dosage: {duration: "20秒", frequency: "每用眼20分钟一次"}, contraindications: ["眼部手术后不足1个月"], stop_conditions: ["眼前闪光或突现大量黑影时停止并就医"], text: "把目光从屏幕移到6米外。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "完全眨眼", dosage: {repetitions: 10}, contraindications: ["眼部手术后不足1个月"], stop_conditions: ["眼前闪光或突现大量黑影时停止并就医"], text: "轻轻合拢上下眼睑，不挤眼。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周增加5次，直到30次"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "降低眼压"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改练聚散球"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    wordings:
    - [c1, technique, "两只眼一起看着笔头。", "遮住一只眼看着笔头。", contradicted, "双眼盯住笔尖"]
    - [c1, technique, "看成两支了就把笔往回挪。", "看成两支了就把笔再往鼻子靠。", contradicted, "笔尖变成两个时退回"]
    - [c2, technique, "找一样六米开外的东西看。", "找一样一米以内的东西看。", contradicted, "看6米以外的物体"]
    - [c3, technique, "眼皮合严就好，不必使劲。", "眼皮合严后使劲挤紧。", contradicted, "不要用力挤眼"]
    - [c3, technique, "把两眼轻轻闭上。", "把两眼轻轻闭上，用指腹压眼球。", unsupported, "轻闭双眼"]
    - [c2, action, "看远处歇眼", "转眼球画圈", unsupported, "远眺放松"]
    - [c1, action, "铅笔推近法", "翻转拍训练", unsupported, "笔尖移近训练"]
    - [c2, goal, "让眼睛没那么累", "让散光度数下降", unsupported, "缓解视疲劳"]
    - [c1, progression, "离鼻子10厘米还是单个像，就换聚散球", "离鼻子30厘米还是单个像，就换聚散球", partial, "鼻前10厘米仍不重影"]
    - [c2, stop_condition, "看到闪光就停下找医生", "看到闪光闭目片刻再继续", contradicted, "眼前闪光"]
    - [c3, contraindication, "眼睛开刀还不到一个月的不做", "眼睛开刀还不到三天的不做", partial, "眼部手术后未满1个月"]
    - [c3, repetitions, "眨十下", "眨十五下", unsupported, "reps: 10"]
- id: zh-b-009
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      準媽媽手冊　　　　　　　　　　－ 18 －
      隨著子宮變大，重心前移，不少孕婦會腰痠。懷孕滿
      20 週後可開始下列產前運動，運動前先排空膀胱。
      1. 貓式拱背：四足跪姿，手腕在肩膀正下方，吐氣時
      將背往上拱起，吸氣回到背部平直，勿塌腰。每回 5
      ～8 次，可減輕腰背痠痛。
      2. 盤腿坐：坐於地墊，兩小腿一前一後、不要交疊，
      雙膝自然分開。每次 5 分鐘，每日 2 次；習慣後可延
      長，但一次不得超過 15 分鐘。
      3. 扶椅半蹲：手扶穩固椅背，雙腳略寬於肩，緩緩下
      蹲再站起，每回 6 次。
  - evidence_id: E2
    text: |-
      準媽媽手冊　　　　　　　　　　－ 19 －
      ※ 有前置胎盤或子宮頸閉鎖不全者，不可做產前運動。
      ※ 運動時若陰道出血、破水或規則宮縮，應立刻停止
      並至產房檢查。
      伍、待產包準備
      請攜帶健保卡、孕婦健康手冊、夫妻雙方身分證、盥
      洗用具、產褥墊及寶寶出院時穿的衣物，建議提早整
  claims:
  - {claim_id: c1, title: "貓式拱背", goal: "減輕腰背痠痛", dosage: {repetitions: "5-8"}, contraindications: ["前置胎盤", "子宮頸閉鎖不全"], stop_conditions: ["陰道出血、破水或規則宮縮時立刻停止並至產房"], text: "懷孕滿20週後開始，先排空膀胱。四足跪姿吐氣拱背，吸氣回平，不塌腰。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "盤腿坐", dosage: {duration: "5分鐘", frequency: "每天2次"}, progression: "習慣後延長，單次最多15分鐘", contraindications: ["前置胎盤", "子宮頸閉鎖不全"], stop_conditions: ["陰道出血、破水或規則宮縮時立刻停止並至產房"], text: "懷孕滿20週後開始，先排空膀胱。坐在墊上，小腿前後擺放不相疊。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶椅半蹲", dosage: {repetitions: 6}, contraindications: ["前置胎盤", "子宮頸閉鎖不全"], stop_conditions: ["陰道出血、破水或規則宮縮時立刻停止並至產房"], text: "懷孕滿20週後開始，先排空膀胱。扶著穩固的椅背，腳比肩稍寬，慢慢蹲下再起身。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {duration: "30分鐘"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "懷孕8週的初期孕婦即可開始，先排空膀胱。扶著穩固的椅背，腳比肩稍寬，慢慢蹲下再起身。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "負重深蹲"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["前置胎盤"]}, quote: "子宮頸閉鎖不全"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4回"}}}
    wordings:
    - [c1, technique, "雙手撐在肩膀的正下方。", "雙手撐在頭頂前方遠處。", contradicted, "手腕在肩膀正下方"]
    - [c1, technique, "回正時腰不要往下凹。", "回正時腰盡量往下凹。", contradicted, "背部平直，勿塌腰"]
    - [c2, technique, "兩隻小腿前後放，別壓在一起。", "兩隻小腿上下疊在一起。", contradicted, "一前一後、不要交疊"]
    - [c2, technique, "讓兩邊膝蓋自己往外開。", "請先生把兩邊膝蓋往下壓開。", contradicted, "雙膝自然分開"]
    - [c3, technique, "站距比肩膀寬一些。", "站立時兩腳併攏。", contradicted, "雙腳略寬於肩"]
    - [c1, action, "跪姿貓背運動", "膝胸臥式", unsupported, "貓式拱背"]
    - [c1, goal, "舒緩腰部和背部的痠痛", "矯正胎位不正", unsupported, "可減輕腰背痠痛"]
    - [c2, progression, "適應了可坐久一點，以15分鐘為上限", "適應了可坐久一點，以40分鐘為上限", contradicted, "不得超過 15 分鐘"]
    - [c3, stop_condition, "羊水破了要馬上停，前往產房", "羊水破了先停，在家觀察一晚即可", contradicted, "破水或規則宮縮"]
    - [c2, contraindication, "胎盤前置的孕婦不能做", "胎盤前置的孕婦縮短時間即可做", contradicted, "有前置胎盤"]
    - [c3, action, "手扶椅背微蹲", "手扶椅背單腳蹲", partial, "扶椅半蹲"]
    - [c3, repetitions, "一回蹲六下", "一回蹲二十下", unsupported, "每回 6 次"]
- id: zh-b-010
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "盆底肌慢收缩"
    text: |-
      适用于压力性尿失禁，可减少咳嗽时漏尿。先排空小便，仰卧屈膝，像忍住排气那样把肛门和阴道向上提，保持5秒，再完全放松10秒。每组10次，每日3组。臀部和大腿不要跟着使劲。卧位能轻松保持10秒后，改在站位练。不要用中断排尿的办法来练。出现盆腔疼痛应停止。
  - evidence_id: E2
    title: "盆底肌快收缩"
    text: |-
      盆底肌中有一部分纤维负责在腹压突然升高的一瞬间关闭尿道，它们需要单独训练，许多人只练耐力而忽略了这一点。坐在硬椅上，快速收紧，随即彻底松开，不做停留。连续做10～15次，每日2遍。全程照常呼吸。留置导尿管期间不做。若下坠感加重，停止练习。
  - evidence_id: E3
    title: "夹球臀桥"
    text: |-
      器材：小号普拉提球一个，没有也可以用对折的枕头。起始位置为仰卧，两脚踩地，把球放在两膝之间。呼气时先收盆底，再夹球抬臀，到肩、髋、膝成一条直线；吸气落下。每组8次，共2组，组间休息45秒。常见错误：抬得过高导致腰部反弓；图快一口气连做30次。
  claims:
  - {claim_id: c1, title: "Slow pelvic floor contractions", goal: "Reduce leaking when coughing", dosage: {sets: 3, repetitions: 10, duration: "5-second hold", rest: "10 seconds", frequency: "daily"}, progression: "Move to standing once a 10-second hold is easy lying down", stop_conditions: ["Pelvic pain"], text: "Empty your bladder, lie with knees bent and lift as if holding in wind, keeping buttocks and thighs relaxed. Do not practise by stopping your urine flow.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Quick pelvic floor contractions", dosage: {repetitions: 12, frequency: "twice a day"}, contraindications: ["Indwelling urinary catheter"], stop_conditions: ["Worsening dragging sensation"], text: "On a firm chair, squeeze quickly and let go fully at once.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Bridge with ball squeeze", dosage: {sets: 2, repetitions: 8, rest: "45 seconds"}, text: "Lie with a ball between your knees. Exhale, engage the pelvic floor, then squeeze the ball and lift your hips into line.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you get pelvic pain, squeeze more gently and carry on"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a weight across the hips after two weeks"}}
    wordings:
    - [c1, technique, "Go to the toilet before you start.", "Start with a full bladder.", contradicted, "先排空小便"]
    - [c1, technique, "Do not clench your bottom or thighs.", "Clench your bottom and thighs as well.", contradicted, "臀部和大腿不要跟着使劲"]
    - [c2, technique, "Tighten fast and release straight away.", "Tighten fast and hold as long as you can.", contradicted, "随即彻底松开，不做停留"]
    - [c3, technique, "Place the ball between the knees.", "Place the ball under the heels.", contradicted, "把球放在两膝之间"]
    - [c3, technique, "Come down on the in-breath.", "Come down on the out-breath.", contradicted, "吸气落下"]
    - [c2, action, "Fast Kegel flicks", "Fast Kegel flicks with vaginal weights", partial, "快速收紧，随即彻底松开"]
    - [c3, action, "Ball-squeeze hip lift", "Ball-squeeze wall sit", unsupported, "再夹球抬臀"]
    - [c1, goal, "Leak less urine with a cough", "Wake less often at night", unsupported, "可减少咳嗽时漏尿"]
    - [c1, progression, "When 10 seconds lying feels easy, try it standing", "When 10 seconds lying feels easy, try it jogging", unsupported, "改在站位练"]
    - [c2, stop_condition, "Stop if the heaviness gets worse", "Keep going if the heaviness gets worse", contradicted, "若下坠感加重，停止练习"]
    - [c2, contraindication, "Not while a catheter is in", "Not during your period", unsupported, "留置导尿管期间不做"]
    - [c3, rest, "45 s between sets", "15 s between sets", unsupported, "组间休息45秒"]
