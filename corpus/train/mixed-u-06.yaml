- id: mixed-u-016
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知识条目：2型糖尿病居家运动"
    text: |-
      【疾病简介】2型糖尿病可表现为口渴、多尿、乏力和体重下降，病程长者可累及眼底、肾脏和神经。
      【目的】帮助控制血糖，保持肌肉量。
      【受益人群】腹型肥胖、久坐少动者效果更好。
      【总则】当天血糖高于16.7毫摩尔每升的，任何项目都不要开始。运动后微微出汗、呼吸稍快，不必紧张。
      【项目一：餐后快走（脚上有溃疡者禁止）】饭后一小时出门，抬头挺胸，自然摆臂，脚跟先着地。每次20分钟，每周5天。连续两周走完不觉疲劳，可延长至30分钟。常见错误是步子迈得过大。
      【项目二：弹力带划船】坐在椅子上，带子绕过脚底，呼气时把双肘向后拉，拉到手贴近肋骨即停。如果这时眼前冒出黑影，这一项必须作罢。然后吸气慢慢还原。每组12次，2组，隔日一次。两组都能轻松完成时，换厚一档的带子。
      【项目三：坐姿提踵】坐直，双脚平放，把脚跟抬到最高再放下，20次，每天1次。不要用手压着膝盖借力。
      【项目四：骑车】每次15分钟。痔疮发作期不宜骑车，骑行中膝盖疼应下车。
      【转入中等强度的标准】规律运动满八周，复查指标平稳。
      【附】凡在运动中出现心慌、手抖，应即刻中止并吃点糖。
      【更新】第三版，内分泌科审校。
  claims:
  - {claim_id: c1, title: "餐后快走", goal: "辅助控糖", dosage: {duration: "20分钟", frequency: "每周5天"}, progression: "连着两周走后都不累，再加到30分钟", stop_conditions: ["心悸或双手发颤时马上停下并补糖"], contraindications: ["当日血糖超过16.7毫摩尔每升", "足部破溃"], text: "进餐一小时后开始，挺胸抬头，手臂自然摆动，落脚时脚跟在先。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带划船", goal: "维持肌肉", dosage: {sets: 2, repetitions: 12, frequency: "隔天一次"}, progression: "两组都不吃力后改用厚一级的弹力带", stop_conditions: ["视野里出现黑影就停", "心悸或双手发颤时马上停下并补糖"], contraindications: ["当日血糖超过16.7毫摩尔每升"], text: "坐姿，脚踩弹力带，呼气屈肘后拉至手靠近肋部，吸气缓慢放回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿提踵", dosage: {repetitions: 20, frequency: "每天1次"}, stop_conditions: ["心里发慌、手哆嗦就立即停止，吃些糖"], contraindications: ["血糖高过16.7毫摩尔每升的那天不练"], text: "端坐，两脚踩地，尽量抬高脚跟后落下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["当日血糖超过16.7毫摩尔每升"]}, quote: "脚上有溃疡者禁止"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心悸或双手发颤时马上停下并补糖"]}, quote: "如果这时眼前冒出黑影，这一项必须作罢"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心里发慌就立即停止，吃些糖"]}, quote: "手抖"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "加到30分钟"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心悸或双手发颤时放慢脚步，走完再补糖"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血糖高过16.7毫摩尔每升的那天更要练"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "清晨空腹时开始，挺胸抬头，手臂自然摆动，落脚时脚跟在先。"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    wordings:
    - [c2, stop_condition, "看东西有黑点黑块挡着就别拉了", "看东西有黑点黑块挡着就闭眼接着拉", contradicted, "如果这时眼前冒出黑影，这一项必须作罢"]
    - [c1, stop_condition, "手止不住地颤要当场停步，吃块糖", "身上稍微出点汗要当场停步，吃块糖", unsupported, "凡在运动中出现心慌、手抖，应即刻中止并吃点糖"]
    - [c1, contraindication, "有足溃疡的不能去走", "有足溃疡的穿软鞋也能去走", contradicted, "脚上有溃疡者禁止"]
    - [c3, contraindication, "测得血糖在16.7以上，这天就不做", "赶上痔疮正在发作，这天就不做", unsupported, "当天血糖高于16.7毫摩尔每升的，任何项目都不要开始"]
    - [c1, progression, "两个星期走下来都不乏，可走半小时", "两个星期走下来都不乏，可改为慢跑", unsupported, "连续两周走完不觉疲劳，可延长至30分钟"]
    - [c2, progression, "做满两组毫不费力就把带子升一档", "做满两组毫不费力就把带子换成杠铃", unsupported, "两组都能轻松完成时，换厚一档的带子"]
    - [c2, technique, "边吐气边把手肘往身后带，吸气时缓缓送回", "憋住气把手肘往身后带，换气时猛地松开", contradicted, "呼气时把双肘向后拉"]
    - [c3, technique, "坐正后踮起脚跟到顶，再落回地面", "坐正后翘起脚尖到顶，再左右摆动", unsupported, "把脚跟抬到最高再放下"]
    - [c1, goal, "让血糖更好管理", "彻底停掉降糖药", unsupported, "帮助控制血糖"]
    - [c1, duration, "一趟二十分钟", "一趟一个小时", unsupported, "每次20分钟，每周5天"]
- id: mixed-u-017
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "全髋关节置换术后出院指导"
    text: |-
      术后几周内，大腿肿胀、切口周围发木、夜间睡不安稳都
      很常见，一般会自行好转，请不要焦虑。下列练习旨在恢
      复髋部肌力，使您早日独立行走。切口正在流脓的患者，
      各项练习均应搁置。
      一、踝泵
      平躺，腿伸直，脚尖用力往回勾，再向下踩，每次20下，
      每天3次。常见的错误是只动脚趾、不动脚踝。
      二、仰卧髋外展
      平躺，脚尖朝上，术侧腿贴着床面向外滑开，滑到与肩同
      宽即停。若髋部咔嗒一响后腿变短，切勿再动，
      须叫急救车送医。无异常则慢慢收回。每次10下，每天3
      次。滑动时不再疼痛，可改为站着做。
      三、站立提膝（须经治疗师确认可以负重后方可进行）
      双手扶助行器，把术侧膝盖向前提起，再轻轻放下，每次
      8下，每天2次。上身不要后仰。能连续三天站稳不晃，
      可增加到12下。
      四、固定自行车
      每次10分钟。座椅调不高的车不要骑；骑车时腰痛应停。
      五、上下台阶
      好腿先上，术腿先下。视力不佳者不要练台阶。
      弃拐标准：走路不跛，单腿能站10秒。
      以上任何练习中，如小腿肚胀痛或突然喘不上气，请停止
      练习，立即到急诊就诊。
      骨科二病区  咨询分机8126  第2页 共4页
  claims:
  - {claim_id: c1, title: "踝泵", dosage: {repetitions: 20, frequency: "每天3次"}, stop_conditions: ["小腿后侧又胀又疼或突发呼吸困难，停练并马上看急诊"], contraindications: ["伤口化脓"], text: "仰卧伸腿，脚尖先使劲勾向自己，再往下压。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧髋外展", goal: "恢复髋周力量", dosage: {repetitions: 10, frequency: "每天3次"}, progression: "滑动不疼了以后换成站姿", stop_conditions: ["髋关节响了一声且腿缩短，保持不动并呼叫救护车", "小腿后侧又胀又疼或突发呼吸困难，停练并马上看急诊"], contraindications: ["伤口化脓"], text: "仰卧，脚尖向上，手术一侧的腿沿床面外移至肩宽，再缓慢并回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "站立提膝", goal: "尽早能自己走路", dosage: {repetitions: 8, frequency: "每天2次"}, progression: "接连三天都站得稳，再加到12下", stop_conditions: ["腿肚子胀痛或忽然气短时停下，立刻去急诊"], contraindications: ["刀口有脓液流出时不练"], text: "治疗师同意负重之后才能做。扶稳助行器，向前抬起术侧膝部，再轻放。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["突发呼吸困难，停练并马上看急诊"]}, quote: "小腿肚胀痛"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["小腿后侧又胀又疼或突发呼吸困难，停练并马上看急诊"]}, quote: "若髋部咔嗒一响后腿变短，切勿再动"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "切口正在流脓的患者"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "扶稳助行器，向前抬起术侧膝部，再轻放。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["小腿后侧又胀又疼或突发呼吸困难，揉一揉再练，复诊时告诉医生即可"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["伤口化脓时换好药就可以练"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰卧，脚尖向上，手术一侧的腿沿床面向内越过另一条腿，再缓慢移回。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    wordings:
    - [c2, stop_condition, "胯部弹响后发现腿短了一截，别再动，打急救电话", "胯部弹响后发现腿短了一截，自己拉直，接着练习", contradicted, "若髋部咔嗒一响后腿变短，切勿再动"]
    - [c1, stop_condition, "一下子透不过气就停，赶快去急诊室", "刀口旁边有点木就停，赶快去急诊室", unsupported, "如小腿肚胀痛或突然喘不上气，请停止"]
    - [c1, contraindication, "手术伤口出脓期间不要做", "眼睛视力不好的人不要做", unsupported, "切口正在流脓的患者"]
    - [c3, contraindication, "治疗师还没允许负重的人不能练", "治疗师还没允许负重的人也能练", contradicted, "须经治疗师确认可以负重后方可进行"]
    - [c2, progression, "往外滑已经无痛，就可以起身站立练", "往外滑已经无痛，就可以侧卧绑沙袋练", unsupported, "滑动时不再疼痛，可改为站着做"]
    - [c3, progression, "一连三日站着不摇，次数提到十二", "一连三日站着不摇，次数提到三十", unsupported, "能连续三天站稳不晃"]
    - [c1, technique, "躺平把腿放直，脚背一勾一绷", "躺平把腿举高，脚踝左右画圈", unsupported, "脚尖用力往回勾，再向下踩"]
    - [c3, technique, "两手握着助行器，开刀侧的膝盖前抬后轻落", "两手放开助行器，开刀侧的膝盖前抬后轻落", contradicted, "双手扶助行器，把术侧膝盖向前提起"]
    - [c2, goal, "早点做到不靠人搀扶走路", "让人工关节多用二十年", unsupported, "使您早日独立行走"]
    - [c3, frequency, "一天练两遍", "一天练六遍", unsupported, "8下，每天2次"]
- id: mixed-u-018
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "腕隧道症候群常見問題"
    text: |-
      問：為什麼半夜手會麻醒？
      答：正中神經在手腕被壓迫，就會造成拇指到中指麻木、扣鈕扣不靈活，拖久了虎口肌肉可能萎縮。做運動是為了讓肌腱和神經滑動順暢，減輕夜間手麻，廚師、美髮師尤其用得上。手腕骨折還沒癒合的人，以下運動一概不能做。

      問：要做哪些？
      答：共三種，每天各做三回。
      肌腱滑動：手指伸直，依序做出鉤狀、平桌、握拳，每換一個手勢前先回到伸直，做5輪。指節喀喀響不要緊。
      神經滑動（頸椎椎間盤突出者請略過）：手臂往側邊伸，掌心朝上，手腕往下彎時頭倒向同一側，再一起回正，做8下。最常見的錯誤是聳肩。做完一小時內都沒有更麻，下次可增為12下。
      前臂伸展：手肘打直，用另一手把手掌輕輕往後扳，感覺前臂緊緊的就停住。萬一手指變白變冷，請鬆手，不要再做。維持15秒。連續一週沒有不適，延長到30秒。

      問：可以用握力器或做伏地挺身嗎？
      答：有扳機指的人別用握力器。伏地挺身做到手肘痛就要停。能整晚不麻醒，就算達到恢復重訓的標準。

      問：還要注意什麼？
      答：做任何一種時，若有觸電般的痛，或手突然使不上力，就該停止並回診。
  claims:
  - {claim_id: c1, title: "肌腱滑動", goal: "讓肌腱活動更順", dosage: {repetitions: "5輪", frequency: "每天三回"}, stop_conditions: ["出現電到似的疼痛或手忽然無力，停做並回去看醫師"], contraindications: ["腕部骨折未癒"], text: "從手指打直開始，輪流比出鉤手、平桌和拳頭，每個手勢之間都先伸直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "神經滑動", goal: "減少晚上手麻", dosage: {repetitions: 8, frequency: "每天三回"}, progression: "練後一小時麻感沒加重，下一次加到12下", stop_conditions: ["出現電到似的疼痛或手忽然無力，停做並回去看醫師"], contraindications: ["腕部骨折未癒", "頸部有椎間盤突出"], text: "手臂側伸、手心向上，手腕下彎的同時頭偏向同側，再一同回到原位。", evidence_ids: [E1]}
  - {claim_id: c3, title: "前臂伸展", dosage: {duration: "維持15秒", frequency: "每天三回"}, progression: "一整週都沒不舒服再拉長為30秒", stop_conditions: ["手指蒼白冰涼就放開停做", "有電擊感的痛或手一下子沒力，停止並回診"], contraindications: ["手腕的骨折還沒長好"], text: "伸直手肘，另一隻手將手掌輕扳向後，到前臂有緊繃感為止。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出現電到似的疼痛，停做並回去看醫師"]}, quote: "手突然使不上力"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["腕部骨折未癒"]}, quote: "頸椎椎間盤突出者請略過"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["有電擊感的痛或手一下子沒力，停止並回診"]}, quote: "萬一手指變白變冷，請鬆手，不要再做"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "下一次加到12下"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指蒼白冰涼就扳輕一點做完", "有電擊感的痛或手一下子沒力，停止並回診"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腕部骨折未癒者也適用"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手臂側伸、手心向上，手腕下彎的同時頭偏向對側，再一同回到原位。"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "維持90秒"}}}
    wordings:
    - [c3, stop_condition, "指頭沒了血色又發涼，就放手結束", "指頭關節發出聲響，就放手結束", unsupported, "萬一手指變白變冷，請鬆手，不要再做"]
    - [c2, stop_condition, "痛得像被電到時要停下來找醫師", "痛得像被電到時表示有效，多做幾下", contradicted, "若有觸電般的痛，或手突然使不上力，就該停止並回診"]
    - [c2, contraindication, "脖子椎間盤突出的人不做這項", "手指有扳機指的人不做這項", unsupported, "頸椎椎間盤突出者請略過"]
    - [c3, contraindication, "腕骨斷了尚未長合時禁止", "腕骨斷了尚未長合時無妨", contradicted, "手腕骨折還沒癒合的人，以下運動一概不能做"]
    - [c2, progression, "結束後六十分鐘麻木未加劇，下回做十二次", "結束後六十分鐘麻木加劇了，下回做十二次", contradicted, "做完一小時內都沒有更麻，下次可增為12下"]
    - [c3, progression, "七天下來都舒服，可以撐到半分鐘", "七天下來都舒服，可以改用體重壓手腕", unsupported, "連續一週沒有不適，延長到30秒"]
    - [c1, technique, "鉤、平桌、拳三種手形依次做，中間都把手指張直", "鉤、平桌、拳三種手形依次做，全程都捏著橡皮球", unsupported, "依序做出鉤狀、平桌、握拳"]
    - [c3, technique, "手臂伸直，另一手輕柔地把掌面往後帶", "手臂彎曲，另一手使勁地把掌面往後壓", contradicted, "手肘打直，用另一手把手掌輕輕往後扳"]
    - [c2, goal, "睡覺時手比較不麻", "萎縮的肌肉長回來", unsupported, "減輕夜間手麻"]
    - [c1, frequency, "一日三次", "一週三次", unsupported, "每天各做三回"]
