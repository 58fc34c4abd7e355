- id: zh-f-025
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "換完人工膝關節，回家這樣動"
    text: |-
      很多阿公阿嬤回家後怕痛不敢動，結果膝蓋越來越硬。
      這張單子上的動作，都是為了讓您早點自己走路、自己上廁所。
      床邊垂腿
      彎曲角度
      坐到床沿
      大腿要整個放在床上
      讓小腿自己垂下來
      把好腳跨到開刀腳的腳踝前面
      慢慢往後壓
      覺得緊了就停在那裡
      數到10
      再放開
      這樣算一下，請做8下
      小弧度踢腿
      大腿前側
      躺下來
      大浴巾捲成一捲
      塞在膝蓋後面
      腳板先翹起來
      小腿往上抬到膝蓋打直
      停5秒
      慢慢放
      做15下
      15下都不吃力的話，腳踝可以綁半公斤沙包
      常見錯誤：屁股歪一邊（垂腿時）、膝蓋離開浴巾（踢腿時）
  - evidence_id: E2
    text: |-
      扶椅後勾
      大腿後側
      找一張不會滑的椅子
      站在它後面，兩手扶好
      開刀腳的腳跟往屁股方向帶
      身體不要往前倒
      放回地上
      12下
      還沒辦法自己站穩的人，這一個不要做
      每個動作都一樣的事
      早、中、晚各做一輪
      有點緊、有點痠就夠了，不要做到掉眼淚
      做完冰敷，記得隔一層布
      不要憋氣
      碰到下面的情形，請停下來打電話給我們
      傷口流湯
      小腿肚又腫又痛
      膝蓋突然撐不住
  claims:
  - {claim_id: c1, title: "坐床沿壓腿屈膝", goal: "增加膝蓋彎曲幅度", dosage: {repetitions: 8, duration: "約10秒", frequency: "每天3輪"}, stop_conditions: ["傷口滲液、小腿腫痛或膝蓋突然無力時，停止並來電。"], text: "坐在床邊垂下小腿，用健側腳把它緩緩往後帶到緊繃處。兩邊臀部保持坐正。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "墊浴巾伸膝", goal: "鍛鍊股四頭肌，早日自己行走", dosage: {repetitions: 15, duration: "5秒", intensity: "微痠即可"}, progression: "整組都輕鬆時，在腳踝加0.5公斤沙包。", stop_conditions: ["傷口流湯", "小腿肚腫痛", "膝蓋突然撐不住"], text: "仰躺，膝下墊浴巾捲，勾腳把腿伸直再緩緩放下。結束後隔著布冰敷。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "站姿屈膝", dosage: {repetitions: 12, frequency: "每天3輪"}, contraindications: ["還不能自己站穩"], stop_conditions: ["傷口有滲液、小腿又腫又痛或膝蓋忽然軟掉就停下聯絡醫院。"], text: "扶著穩固的椅背站直，把患側腳跟勾向臀部再放下。保持呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "還沒辦法自己站穩的人"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口滲液或膝蓋突然無力時，停止並來電。"]}, quote: "小腿肚又腫又痛"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在床邊垂下小腿，用健側腳把它緩緩往後帶到緊繃處。臀部順勢歪向一邊。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰躺，腳跟下墊浴巾捲，勾腳把腿伸直再緩緩放下。結束後隔著布冰敷。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["傷口有滲液、小腿又腫又痛或膝蓋忽然軟掉就冰敷一下再做。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["還不能自己站穩的人扶好就可以做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "綁沙包站姿屈膝"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "直膝抬腿"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10秒"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "在腳踝加0.5公斤沙包。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "鍛鍊大腿前側"}}
    wordings:
    - [c2, technique, "抬小腿時膝窩一直壓在浴巾上。", "抬小腿時膝窩跟著離開浴巾。", contradicted, "膝蓋離開浴巾"]
    - [c1, technique, "壓完後用布包著冰袋敷膝蓋。", "壓之前先把浴巾捲塞在膝蓋後面。", unsupported, "做完冰敷，記得隔一層布"]
    - [c3, technique, "雙手抓穩椅子，上身挺直地向後彎腿。", "雙手抓穩椅子，上身前趴地向後彎腿。", contradicted, "身體不要往前倒"]
    - [c2, action, "仰躺短弧伸膝", "坐姿彈力帶伸膝", unsupported, "小弧度踢腿"]
    - [c3, action, "扶椅勾小腿", "扶椅直腿後抬", unsupported, "扶椅後勾"]
    - [c3, goal, "幫助術後恢復自行走動和如廁", "幫助術後恢復蹲跪和爬山", unsupported, "早點自己走路、自己上廁所"]
    - [c1, goal, "避免膝蓋越來越僵", "避免人工關節鬆脫", unsupported, "膝蓋越來越硬"]
    - [c2, stop_condition, "傷口滲水或腿突然發軟，就停下打給醫院。", "傷口滲水或腿突然發軟，就少做幾下。", contradicted, "請停下來打電話給我們"]
    - [c2, progression, "做滿一組仍輕鬆，再加半公斤負重。", "做滿一組仍輕鬆，再加兩公斤負重。", unsupported, "腳踝可以綁半公斤沙包"]
    - [c1, intensity, "稍感緊繃，不必忍大痛", "壓到痛得流淚才有效", contradicted, "不要做到掉眼淚"]
- id: zh-f-026
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "偏瘫上肢·桌面活动"
    text: |-
      简介: 中风后很多人习惯只用好手，患手越放越废。这套桌面活动就是让患手重新参与日常生活。
      动作:
      - 名称: 擦桌子
        部位: 肩前伸、伸肘
        步骤:
        - 面对桌子坐好，两只脚都踩在地上
        - 铺一条干毛巾
        - 患手摊开放在毛巾上，好手盖在上面
        - 往正前方推，直到胳膊肘伸开
        - 再拉回来
        common_mistakes:
        - 用身体前扑代替伸胳膊
        - 肩膀耸到耳朵边
        tips:
        - 来回20趟就可以歇了
        - 肘能完全伸开以后，把好手拿掉
      - 名称: 挪杯子
        部位: 抓握与放开
        步骤:
        - 准备一只空的塑料杯
        - 张开虎口，握住杯身
        - 提起来，放到左边的记号上
        - 把手指松开
        - 再挪到右边的记号上
        common_mistakes:
        - 用好手把杯子从患手里拽出来
        tips:
        - 一共挪10回
        - 握不住就换细一点的瓶子
  - evidence_id: E2
    text: |-
      还有一个是翻扑克牌，练的是前臂转动。牌扣着摆成一排，家里人别着急帮忙，让他自己捏起一张，把手心转上来，看清花色再放下。我们病房有位老师傅起初一张都翻不过来，后来天天拿它跟老伴比赛。这个不数个数，玩5分钟就行。手指还完全不能动的，先不安排它。
      不管练哪一个：
      先把蜷着的手指慢慢捋开再开始
      上午一回，下午一回
      慢比快好
      手越练越紧时，放慢些，歇一歇
      下列情况则要停止并找医生：
      肩膀刺痛
      手背肿起来
      嘴角比原先更歪
  claims:
  - {claim_id: c1, title: "桌面推毛巾", goal: "练习伸肘，让患手重新用起来", dosage: {repetitions: 20, frequency: "每天2次"}, progression: "肘部能伸直后改为患手单独推。", stop_conditions: ["肩刺痛、手背肿或口角歪斜加重时停止就医。", "手越来越紧就放慢并休息。"], text: "坐在桌前，双手叠放在毛巾上前推再收回。躯干保持不动，肩膀放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "抓放杯子", dosage: {repetitions: 10, frequency: "每天2次", intensity: "动作放慢"}, regression: "抓不住时改用较细的瓶子。", stop_conditions: ["肩膀刺痛、手背肿胀或嘴更歪就停下找医生。", "手发紧时慢下来歇一会儿。"], text: "先把手指舒展开。握起空杯在两侧记号间移动，每次自己松手放下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "翻牌", goal: "改善前臂旋转", dosage: {duration: "5分钟", frequency: "每天2次"}, contraindications: ["手指完全不能活动"], stop_conditions: ["出现肩部刺痛、手背肿起或嘴角更歪，停止并就诊。", "手变紧就减速休息。"], text: "把牌背面朝上排开，自己逐张捏起并转到手心向上。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "手指还完全不能动的"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩刺痛或口角歪斜加重时停止就医。", "手越来越紧就放慢并休息。"]}, quote: "手背肿起来"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐在桌前，双手叠放在毛巾上前推再收回。身体向前扑来带动手臂。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "先把手指舒展开。握起空杯在两侧记号间移动，每次用好手把杯子抽出来。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩膀刺痛、手背肿胀或嘴更歪就放慢些接着练。", "手发紧时慢下来歇一会儿。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手指完全不能活动的人也适合"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "抓放装满水的杯子"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "墙面向上推毛巾"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善前臂旋转和记忆力"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "翻得顺以后换成翻硬币。"}}
    wordings:
    - [c1, technique, "推的时候别耸肩。", "推的时候把肩膀提向耳朵。", contradicted, "肩膀耸到耳朵边"]
    - [c3, technique, "动手前先缓缓展开弯着的手指。", "动手前先把好手盖在患手上。", unsupported, "先把蜷着的手指慢慢捋开"]
    - [c2, technique, "拿起杯子左右换位置，放稳后张手。", "拿起杯子送到嘴边，放稳后张手。", unsupported, "提起来，放到左边的记号上"]
    - [c1, action, "健手辅助擦桌", "健手辅助擀面", unsupported, "擦桌子"]
    - [c3, action, "转腕翻纸牌", "双手洗纸牌", unsupported, "翻扑克牌"]
    - [c3, goal, "让患手回到日常使用中", "让好手学会代替患手", contradicted, "让患手重新参与日常生活"]
    - [c2, goal, "练会拿住和松开东西", "练会转动前臂", unsupported, "抓握与放开"]
    - [c3, stop_condition, "肌肉越练越紧就慢一点，休息片刻。", "肌肉越练越紧就快一点，把它甩松。", contradicted, "放慢些，歇一歇"]
    - [c1, progression, "胳膊能伸到底了，就不用健手帮。", "胳膊能伸到底了，就在毛巾上压重物。", unsupported, "把好手拿掉"]
    - [c3, frequency, "上下午各一次", "早中晚各一次", unsupported, "上午一回，下午一回"]
- id: zh-f-027
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "足踝骨折內固定術後　物理治療流程"
    text: |-
      第一期（2至6週，不可負重）
      目標：
      消腫
      保持關節靈活
      活動幅度：
      腳踝寫字母
      毛巾拉小腿　15秒 x 3
      肌力：
      腳趾抓毛巾
      側臥抬腿
      第二期（7至12週，醫生批准負重後）
      目標：
      回復正常步姿
      增強小腿力量
      活動幅度：
      毛巾拉小腿　30秒 x 4
      肌力：
      雙腳提踵　10下 x 3
      健身單車
      第三期（12週後）
      單腳提踵
      慢跑
  - evidence_id: E2
    text: |-
      給病人的話
      上表的運動，不論哪一期，都是每日做兩次。
      開始前先除下保護靴。
      要站着做的，手要扶住枱邊。
      做完把腳墊高過心口。
      輕微拉扯感是可以的，不應該痛。
      我們常見到有人貪快，一下一下地彈，這樣不好。
      翌日早上較腫的話，把次數減半。
      以下任何一項出現，便要停止並回院：
      －鋼板位置刺痛
      －傷口紅腫流膿
      －腳趾麻痺
      至於提起腳跟那一項，腳底有糖尿潰瘍的病人不可以做。
  claims:
  - {claim_id: c1, title: "踝部字母操", goal: "消肿并保持踝关节灵活", dosage: {frequency: "每天2次"}, stop_conditions: ["钢板处刺痛、伤口红肿流脓或脚趾发麻时停止并回医院。", "次日早晨更肿就减半。"], text: "术后2–6周、不负重时做。脱下保护靴，用脚在空中写字母。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "毛巾小腿拉伸", dosage: {repetitions: 4, duration: "30秒", intensity: "轻微牵拉，不痛"}, stop_conditions: ["内固定处刺痛、伤口化脓红肿或足趾麻木就停下复诊。", "第二天早上肿得多就把次数减一半。"], text: "术后7–12周、医生允许负重后用此剂量。毛巾套住脚掌，平稳地拉向自己。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "双脚踮脚", goal: "加强小腿肌力", dosage: {sets: 3, repetitions: 10, frequency: "每天2次"}, contraindications: ["足底糖尿病溃疡"], stop_conditions: ["钢板位置刺痛、伤口红肿流脓或脚趾麻，停止并回院。", "隔天早上较肿则次数减半。"], text: "术后7–12周，获准负重后开始。扶着桌边抬起两侧脚跟再放下。练完把脚抬高。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "扶着桌边抬起两侧脚跟再放下。练完把脚抬高。"}, quote: "醫生批准負重後"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["钢板处刺痛或伤口红肿流脓时停止并回医院。", "次日早晨更肿就减半。"]}, quote: "腳趾麻痺"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后7–12周、医生允许负重后用此剂量。毛巾套住脚掌，一弹一弹地拉向自己。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "术后2–6周、不负重时做。穿着保护靴，用脚在空中写字母。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["钢板位置刺痛、伤口红肿流脓或脚趾麻，次数减半继续。", "隔天早上较肿则次数减半。"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "术后2–6周、尚不能负重者即可开始。扶着桌边抬起两侧脚跟再放下。练完把脚抬高。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "台阶边负重踮脚"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弓步推墙小腿拉伸"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15秒"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消肿并加快骨折愈合"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "第7周起改为单脚提踵。"}}
    wordings:
    - [c3, technique, "站着踮脚时用桌子帮助平衡。", "站着踮脚时双手叉腰不扶东西。", contradicted, "手要扶住枱邊"]
    - [c2, technique, "拉住后保持静止，不要弹动。", "拉住后用脚趾反复抓毛巾。", unsupported, "一下一下地彈，這樣不好"]
    - [c1, technique, "结束后把患脚垫到比心脏高。", "结束后把患脚垂在床边。", contradicted, "做完把腳墊高過心口"]
    - [c1, action, "用脚画字母", "弹力带抗阻画字母", partial, "腳踝寫字母"]
    - [c3, action, "两脚同时抬脚跟", "两脚同时抬脚尖", unsupported, "雙腳提踵"]
    - [c3, goal, "帮助走路姿势恢复正常", "帮助矫正扁平足", unsupported, "回復正常步姿"]
    - [c2, goal, "改善脚踝活动范围", "改善脚踝活动范围，淡化疤痕", partial, "活動幅度"]
    - [c2, stop_condition, "第二天起床脚更肿，就只做一半的量。", "第二天起床脚更肿，就做双倍的量。", contradicted, "把次數減半"]
    - [c3, contraindication, "糖尿病人脚底有溃烂时不踮脚。", "凡是糖尿病人都不踮脚。", partial, "腳底有糖尿潰瘍"]
    - [c1, intensity, "在不痛的范围内", "做到有些疼为止", contradicted, "不應該痛"]
- id: zh-f-028
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "前列腺切除后漏尿，老爷子该练什么"
    text: |-
      问：我爸拔了尿管，一站起来就漏，尿垫一天换好几片，愁死了。
      答：先别急，多数人几个月里会好起来，下面教的几样都是为了把尿重新管住。
      头一样大家叫它提肛。
      刚学的时候躺着最容易找到感觉。
      膝盖弯起来。
      想象在电梯里要憋住一个屁。
      同时把尿道也往里提。
      然后彻底松开，松和收一样重要。
      我见过不少老先生练得满脸通红，肚子鼓得硬邦邦，屁股也夹得紧紧的，那都是使错了劲。
      说回数量，它每下收5秒，一回做10下。
      躺着做不漏了，就坐起来做。
      问：还有呢？
      答：第二样是快收快放。
      坐着就行。
      猛地一提，马上松掉。
      像眨眼那样。
      这一种一回15下，对付咳嗽打喷嚏那一下特别管用。
  - evidence_id: E2
    text: |-
      问：他主要是从沙发上起来那一下漏。
      答：那就养成“先收后动”的习惯。
      屁股挪到沙发边上。
      把下面收住。
      收着站起来。
      站稳了再松。
      每次起身都这么来。
      问：前两样一天练几回？
      答：三回，多了肌肉反而累。
      问：有什么讲究？
      答：这些对三样都适用。
      尿管还插着的时候不能练。
      练前先去趟厕所。
      别在小便中途憋停来练。
      尿里见了鲜血，停。
      会阴疼，停。
      尿不出来，也得停，而且这几种情况都要来门诊。
  claims:
  - {claim_id: c1, title: "盆底肌慢收缩", goal: "恢复控尿", dosage: {repetitions: 10, duration: "5秒", frequency: "每天3回"}, progression: "卧位不漏尿后改为坐位。", contraindications: ["尿管未拔"], stop_conditions: ["血尿、会阴痛或排不出尿时停练并就诊。"], text: "屈膝仰卧，像忍住排气和小便那样上提，再完全放松。腹部和臀部不要用力。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "盆底快速收缩", goal: "减少咳嗽、喷嚏时漏尿", dosage: {repetitions: 15, frequency: "每天3回"}, contraindications: ["还留着导尿管"], stop_conditions: ["尿中有鲜血", "会阴疼痛", "尿不出来"], text: "先排空膀胱。坐着迅速收紧，随即放开。", evidence_ids: [E1, E2]}
  - {claim_id: c3, kind: "habit", title: "起身前先收盆底", dosage: {frequency: "每次站起时"}, contraindications: ["插着尿管期间"], stop_conditions: ["尿里带血、会阴疼或解不出小便就停下去门诊。"], text: "坐到座位前沿，收紧盆底并保持到站稳。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "尿管还插着的时候不能练"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["血尿或会阴痛时停练并就诊。"]}, quote: "尿不出来"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝仰卧，像忍住排气和小便那样上提，再完全放松。腹部和臀部一起夹紧。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐到座位前沿，先站起来，站稳后再收紧盆底。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["尿里带血、会阴疼或解不出小便持续三天再停下去门诊。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["尿管未拔也能练"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "排尿中断练习"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "臀桥加盆底肌慢收缩"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每次起身时"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "随后改为坐位。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减少夜里起夜次数"}}
    wordings:
    - [c1, technique, "别憋得脸红，肚子保持柔软。", "憋足一口气，把肚子鼓硬。", contradicted, "肚子鼓得硬邦邦"]
    - [c1, technique, "解完小便再开始。", "憋着一泡尿再开始。", contradicted, "练前先去趟厕所"]
    - [c2, technique, "一收就放，中间不停留。", "收住不放，一直到站稳。", contradicted, "猛地一提，马上松掉"]
    - [c1, action, "凯格尔运动", "仰卧夹臀运动", unsupported, "大家叫它提肛"]
    - [c3, action, "收紧盆底再站起", "收紧盆底做深蹲", unsupported, "先收后动"]
    - [c3, goal, "避免由坐到站时漏尿", "避免由坐到站时头晕", unsupported, "从沙发上起来那一下漏"]
    - [c2, goal, "改善术后尿失禁", "改善术后尿失禁和勃起功能", partial, "把尿重新管住"]
    - [c2, stop_condition, "小便见红或会阴作痛，停练去看门诊。", "小便见红或会阴作痛，改成躺着练。", contradicted, "尿里见了鲜血，停"]
    - [c1, progression, "躺着能不漏了，换坐姿。", "躺着能不漏了，换成边跑边练。", unsupported, "就坐起来做"]
    - [c2, frequency, "一日三遍", "一日十遍", unsupported, "三回，多了肌肉反而累"]
- id: zh-f-029
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "住院長輩防失能　床邊三式"
    text: |-
      intro: '躺一個星期，腿就細一圈。三式的用意相同：別讓長輩出院時走不動。',
      items: [{
        name: '坐姿抬膝',
        muscle: '髖屈肌',
        steps: [
          '坐在陪病椅上',
          '手抓兩側椅緣',
          '右膝往天花板提',
          '輕輕放回',
          '換左邊',
        ],
        common_mistakes: ['上身往後倒', '腳重重摔回地面'],
        amount: '每腳12下',
      }, {
        name: '撐扶手',
        muscle: '手臂後側',
        steps: [
          '換到有扶手的椅子',
          '手掌壓住扶手',
          '手肘打直，屁股稍微離開椅面',
          '停3秒',
          '坐回去',
        ],
        tips: ['撐不起來，腳可以幫忙出力', '剛裝心律調節器的人不做這式'],
        amount: '6下',
      },
  - evidence_id: E2
    text: |-
      {
        name: '扶床欄站立',
        steps: [
          '床輪先鎖好',
          '抓著床欄站起來',
          '看窗外，不看腳',
        ],
        amount: '2分鐘',
        next: '站滿2分鐘都不晃，改成只用一手扶',
      }],
      general: [
        '三餐飯前各做一遍',
        '家屬或照服員要在旁邊',
        '點滴管、尿管先整理好，別壓到',
        '出力時跟著數出聲，就不會憋氣',
        '做到還能聊天的程度就好',
      ],
      stopAndCallNurse: [
        '臉色發白',
        '胸口悶',
        '答非所問',
      ]
  claims:
  - {claim_id: c1, title: "椅上踏步", goal: "鍛鍊髖屈肌，維持行走能力", dosage: {repetitions: "每側12下", frequency: "每天3次"}, stop_conditions: ["臉色蒼白、胸悶或對答混亂時，停止並叫護理師。"], text: "抓著椅邊坐好，兩膝輪流抬起再輕放。上身保持直立。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "椅子撐體", dosage: {repetitions: 6, duration: "3秒", intensity: "還能說話的程度"}, regression: "手力不夠可用雙腳輔助。", contraindications: ["剛植入心律調節器"], stop_conditions: ["臉色發白", "胸悶", "答非所問"], text: "雙手按扶手伸直手臂，讓臀部略微離座後坐回。邊做邊數數，別閉氣。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "床邊扶站", goal: "預防住院期間失能", dosage: {duration: "2分鐘", frequency: "每餐飯前"}, progression: "能穩站2分鐘後改單手扶。", stop_conditions: ["臉發白、胸口悶或講話答非所問就停下通知護理師。"], text: "固定病床、理好管路，在有人陪同下握住床欄站起，視線向前。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "剛裝心律調節器的人"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["臉色蒼白或胸悶時，停止並叫護理師。"]}, quote: "答非所問"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "抓著椅邊坐好，兩膝輪流抬起再輕放。上身往後仰。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "固定病床、理好管路，在有人陪同下握住床欄站起，視線盯著雙腳。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["臉發白、胸口悶或講話答非所問就抓緊床欄，站滿時間。"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["剛植入心律調節器者用腳幫忙就能做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "床邊單腳扶站"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "椅上伸膝踢腿"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3秒"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "能穩站2分鐘後改為完全放手。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "鍛鍊髖屈肌"}}
    wordings:
    - [c1, technique, "腳要有控制地落地。", "腳要用力跺回地面。", contradicted, "腳重重摔回地面"]
    - [c2, technique, "撐之前確認身上的管子沒被壓住。", "撐之前請家屬把身上的管子拔掉。", contradicted, "點滴管、尿管先整理好"]
    - [c1, technique, "練習時身旁要有照顧者。", "練習時雙手要抓著床欄。", unsupported, "家屬或照服員要在旁邊"]
    - [c2, action, "扶手椅撐起", "地板伏地挺身", unsupported, "撐扶手"]
    - [c1, action, "坐著交替提膝", "坐著雙膝同時上提", partial, "坐姿抬膝"]
    - [c2, goal, "加強肱三頭肌", "加強肱二頭肌", unsupported, "手臂後側"]
    - [c3, goal, "出院時仍有力氣走路", "出院時不必再用尿管", unsupported, "別讓長輩出院時走不動"]
    - [c2, stop_condition, "長輩臉沒血色或說胸悶，就停下找護理師。", "長輩臉沒血色又胸悶超過半小時，才停下找護理師。", partial, "臉色發白"]
    - [c2, regression, "撐不動就讓腿分擔一些。", "撐不動就請家屬從腋下架起。", unsupported, "腳可以幫忙出力"]
    - [c1, intensity, "輕鬆到可以邊做邊講話", "喘到沒辦法講話", contradicted, "還能聊天的程度"]
- id: zh-f-030
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      强直性脊柱炎病友手册　　第 12 页
      药物管炎症，锻炼管的是不让脊柱僵成一根棍。
      贴墙站
      （体态）
      脱鞋
      脚后跟靠墙
      屁股靠墙
      两边肩胛靠墙
      下巴往里收，后脑勺去找墙
      够不着的人常常仰起脸去凑，这不对
      可以在脑后垫本书
      站 3 分钟
      猫式
      （腰背灵活性）
      跪在垫子上，手撑地
      呼气
      低头，把背拱起来
      吸气
      抬头，腰往下沉
      胳膊肘始终是直的
      来回 10 遍
      换过髋关节的病友不做这一节
  - evidence_id: E2
    text: |-
      第 13 页
      毛巾抗阻深呼吸
      （胸廓）
      长毛巾从背后绕过下面几根肋骨
      两手在身前交叉拉住
      吸气，用肋骨把毛巾顶开
      呼气时顺势收紧
      8 遍
      能顺利顶开了，手上再多加点劲
      写在三节之后
      早上最僵，先冲个热水澡再做会容易得多。
      贵在坚持，每天一次。
      幅度到有牵拉感为止，不要猛甩猛扳。
      发作期疼得厉害，就把幅度减小。
      要停下来看医生的情况：
      颈背部突然出现和平时不一样的剧痛
      手脚发麻没劲
  claims:
  - {claim_id: c1, title: "靠墙站姿训练", goal: "保持良好体态", dosage: {duration: "3分钟", frequency: "每天1次"}, regression: "头碰不到墙就在脑后垫一本书。", stop_conditions: ["颈背突发异常剧痛或四肢麻木无力时停止就医。", "发作期痛得厉害时减小幅度。"], text: "不穿鞋，从脚跟到肩背都贴住墙，收下巴让头向后靠。脸保持朝前。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "猫牛式", goal: "防止脊柱僵硬", dosage: {repetitions: 10, intensity: "有牵拉感即可"}, contraindications: ["髋关节置换术后"], stop_conditions: ["突然有不同往常的颈背剧痛、手脚麻而无力，就停下看医生。", "发作期疼痛明显则做小一点。"], text: "晨练前可先洗热水澡。四点跪撑，随呼吸交替拱背和塌腰。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "毛巾扩肋呼吸", dosage: {repetitions: 8, frequency: "每天1次"}, progression: "顶开不费事后把毛巾拉得更紧些。", stop_conditions: ["颈背突然异样剧痛或手脚发麻无力时停练就诊。", "发作期很疼就减小幅度。"], text: "用毛巾围住下胸并在身前拉好，吸气撑开它，呼气时收紧。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "换过髋关节的病友"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["颈背突发异常剧痛时停止就医。", "发作期痛得厉害时减小幅度。"]}, quote: "手脚发麻没劲"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "不穿鞋，从脚跟到肩背都贴住墙，收下巴让头向后靠。够不着就把脸仰起来。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "用毛巾围住下胸并在身前拉好，呼气撑开它，吸气时收紧。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["颈背突然异样剧痛或手脚发麻无力时减小幅度继续。", "发作期很疼就减小幅度。"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋关节置换术后垫厚些就可以做"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "靠墙静蹲"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "鸟狗式"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3分钟"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "防止脊柱僵硬，控制炎症"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "能顺利贴墙后，头顶一本书站。"}}
    wordings:
    - [c2, technique, "动作平缓，不要甩腰。", "借惯性用力甩腰。", contradicted, "不要猛甩猛扳"]
    - [c1, technique, "晨僵时先用热水冲冲身子再站。", "晨僵时先用毛巾勒住肋骨再站。", unsupported, "先冲个热水澡"]
    - [c2, technique, "吐气时埋头弓背，吸气时抬头沉腰。", "吸气时埋头弓背，吐气时抬头沉腰。", contradicted, "低头，把背拱起来"]
    - [c2, action, "跪姿拱背塌腰", "跪姿穿针转体", unsupported, "跪在垫子上，手撑地"]
    - [c3, action, "抗阻胸式呼吸", "沙袋压腹呼吸", unsupported, "毛巾抗阻深呼吸"]
    - [c3, goal, "保持胸廓的扩张能力", "保持髋部的灵活性", unsupported, "（胸廓）"]
    - [c1, goal, "延缓脊柱变僵", "让已融合的脊柱重新分开", unsupported, "不让脊柱僵成一根棍"]
    - [c2, stop_condition, "病情发作、很疼的日子把动作收小。", "病情发作、很疼的日子把动作做大。", contradicted, "就把幅度减小"]
    - [c3, progression, "能轻松撑开后增加双手的拉力。", "能轻松撑开后增加屏气的时间。", unsupported, "手上再多加点劲"]
    - [c2, frequency, "天天做一遍", "每周做一遍", unsupported, "贵在坚持，每天一次"]
