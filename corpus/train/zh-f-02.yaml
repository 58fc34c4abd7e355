- id: zh-f-007
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "心外科出院指导：搭桥术后头六周"
    text: |-
      三、活动与锻炼
      胸骨是用钢丝固定的，长牢需要时间。这六周里提东西别超过两公斤，不做扩胸，不用双臂撑床起身。
      走廊慢走：穿防滑鞋，家人陪着，一次走10分钟，一天走3次。心率比安静时增加不超过20次/分。走路能恢复体力，也帮助肠道蠕动。连着三天走完都不累，每次可以加2分钟。
      抱枕咳嗽：坐直，把小枕头紧紧抱在胸前切口上，深吸一口气，短促地咳两声。每回5遍，一天4回，把痰排出来，免得肺部感染。
      耸肩：两臂垂在身旁，双肩一起慢慢提向耳朵再放下，每回12个，早晚各一回，缓解肩颈发僵。
  - evidence_id: E2
    text: |-
      四、这些情况别硬撑
      不论做哪一项，听到或感到胸骨“咔哒”响、胸前压榨样疼、心慌出冷汗，都要停下来并马上就医。切口周围发麻发痒是神经在恢复，不必紧张。
      安静时心率超过110次/分的当天，不要走路锻炼。
      五、取血管的那条腿
      白天穿弹力袜，睡前脱掉，坐着时把腿垫高。脚踝轻度浮肿可能持续两三个月。
      六、服药
      请按出院带药单服用，不要自己停药或减量；发现黑便、牙龈出血不止及时来院。复诊时请带齐出院小结、心电图和最近一周的血压记录。
  claims:
  - {claim_id: c1, title: "室内慢速步行", goal: "恢复体力，促进肠蠕动", dosage: {duration: "10分钟", frequency: "每天3次", intensity: "心率较静息时最多增加20次/分"}, progression: "连续三天走后不觉累，每次延长2分钟。", contraindications: ["当日静息心率高于110次/分"], stop_conditions: ["胸骨有咔哒声、胸口压榨般疼痛或心慌冒冷汗时，停止并立即就医。"], text: "穿上防滑的鞋，由家人陪同在走廊里慢慢走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "护胸咳嗽", dosage: {repetitions: 5, frequency: "每天4回"}, stop_conditions: ["胸骨咔哒响", "胸前压榨样疼痛", "心慌出冷汗"], text: "坐正，用枕头抱紧胸部切口。深吸气后短促咳两下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "提肩放松", goal: "减轻肩颈僵硬", dosage: {repetitions: 12, frequency: "每天2次"}, stop_conditions: ["出现胸骨响动、压榨性胸痛或心慌冷汗就停下，马上看医生。"], text: "手臂自然下垂，两肩同时缓缓上提再落下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现压榨性胸痛或心慌冷汗就停下，马上看医生。"]}, quote: "胸骨“咔哒”响"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "安静时心率超过110次/分"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐正，把枕头垫在腰背后面。深吸气后短促咳两下。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "穿上防滑的鞋，独自一人在走廊里慢慢走。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸骨有咔哒声、胸口压榨般疼痛或心慌冒冷汗是恢复的表现，不必紧张，可继续走。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["当日静息心率高于110次/分，有人陪就可以走"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "扩胸运动"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "慢速上下楼梯"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续三天走后不觉累，每次延长10分钟。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减轻肩颈僵硬，帮助胸骨长牢"}}
    wordings:
    - [c2, technique, "咳之前先把气吸足。", "咳之前先把气吐光。", contradicted, "深吸一口气"]
    - [c3, technique, "左右肩同步往耳朵方向抬。", "左右肩轮流往耳朵方向抬。", contradicted, "双肩一起慢慢提向耳朵"]
    - [c2, technique, "枕头要压实在刀口处。", "枕头要虚搭着，别碰到刀口。", contradicted, "紧紧抱在胸前切口上"]
    - [c3, action, "双肩上耸", "提水桶耸肩", partial, "耸肩：两臂垂在身旁"]
    - [c2, action, "用枕头护住切口咳痰", "叩背震动排痰", unsupported, "抱枕咳嗽"]
    - [c2, goal, "清除痰液，降低肺炎风险", "清除痰液，降低心律失常风险", partial, "免得肺部感染"]
    - [c1, goal, "把体力慢慢走回来", "把脚踝浮肿走消", unsupported, "走路能恢复体力"]
    - [c2, stop_condition, "心里发慌、冒冷汗时停下就医。", "切口发麻、发痒时停下就医。", unsupported, "心慌出冷汗"]
    - [c1, progression, "三天都走得不累才加两分钟。", "不管累不累，每三天加两分钟。", partial, "连着三天走完都不累"]
    - [c1, intensity, "脉搏每分钟比平静时多20下以内", "脉搏每分钟比平静时至少多20下", contradicted, "增加不超过20次/分"]
- id: zh-f-008
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "長者防跌班　第二堂家課"
    text: |-
      <table><tr><th>動作</th><th>做法</th><th>份量</th><th>好處</th></tr>
      <tr><td>坐低起身</td><td>椅背貼牆，雙手交叉放胸前，身體向前傾後站直，再慢慢坐下</td><td>8下×2組，每星期3日</td><td>大腿有力，如廁起身更易</td></tr>
      <tr><td>腳跟貼腳尖站</td><td>側身站在廚櫃旁，單手扶穩，前腳腳跟貼住後腳腳尖，眼望前方</td><td>每邊20秒，做3次，每日</td><td>改善站立平衡</td></tr>
      <tr><td>打橫行</td><td>面向廚櫃雙手輕扶，向旁踏一步再併腳，雙腳不要交叉</td><td>左右各10步，每星期5日</td><td>強化髖側肌肉</td></tr></table>
  - evidence_id: E2
    text: |-
      姑娘提提你
      做運動要着包踭鞋，不要着拖鞋或只着襪，亦不要用有轆的椅子。
      起身有困難的老友記，可以用手按住扶手借力。腳跟貼腳尖站如已能穩站30秒，而且有家人在旁，可試放開手，但任何時候都不要閉眼。
      做以上家課時感到頭暈、眼前發黑或者腳軟，請立即停止並坐下休息。
      膝關節正在紅腫發熱的話，暫時不要做坐低起身。剛服安眠藥後不可做腳跟貼腳尖站。
      下一堂會講家居環境安全及平安鐘，請帶同藥袋出席。如當日懸掛八號風球或黑色暴雨警告，課堂將會取消，補課日期另行通知。
  claims:
  - {claim_id: c1, title: "坐站練習", goal: "增強大腿力量，上廁所較易站起", dosage: {sets: 2, repetitions: 8, frequency: "每週3天"}, regression: "站不起來可按着扶手幫力。", contraindications: ["膝蓋紅腫發熱期間"], stop_conditions: ["頭暈、眼前一黑或雙腿發軟時即時停下，坐着休息。"], text: "把椅子靠牆放好，雙臂抱胸。上身前傾站起來，再緩緩坐回去。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "前後腳一字站", goal: "令站立更平穩", dosage: {repetitions: 3, duration: "每邊20秒", frequency: "每天"}, progression: "能穩站30秒並有家人陪伴時，可嘗試不扶。", contraindications: ["剛吃過安眠藥"], stop_conditions: ["頭暈", "眼前發黑", "腳軟"], text: "一手扶着廚櫃，兩腳前後相貼成一直線，雙眼向前看。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶櫃側步走", dosage: {repetitions: "每邊10步", frequency: "每週5天"}, stop_conditions: ["一旦頭暈、眼黑或腳軟便停止，坐下歇息。"], text: "面對廚櫃輕輕扶着，橫跨一步後把另一腳靠攏。兩腳不交叉。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "剛服安眠藥後"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["頭暈或眼前一黑時即時停下，坐着休息。"]}, quote: "腳軟"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "一手扶着廚櫃，兩腳前後相貼成一直線，雙眼閉上。"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "面對廚櫃輕輕扶着，橫跨一步後把另一腳靠攏。每隔一步兩腳交叉一次。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["一旦頭暈、眼黑或腳軟便扶緊廚櫃，把步幅收細繼續行。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝蓋紅腫發熱期間仍可照做"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "單腳坐站練習"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "腳跟貼腳尖直線行走"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每週5天"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "能穩站30秒時，可嘗試不扶。"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "行得穩而且有家人在旁，可改為倒後行。"}}
    wordings:
    - [c1, technique, "站起前先把上身往前探。", "站起前先把上身往後仰。", contradicted, "身體向前傾後站直"]
    - [c3, technique, "練習時穿包住腳跟的鞋。", "練習時脫鞋只穿襪子。", contradicted, "做運動要着包踭鞋"]
    - [c1, technique, "椅子要沒有輪子，背靠牆壁。", "椅子要有輪子，方便移到牆邊。", contradicted, "不要用有轆的椅子"]
    - [c3, action, "螃蟹步橫移", "彈力帶螃蟹步", partial, "向旁踏一步再併腳"]
    - [c1, action, "從椅子站起再坐下", "靠牆半蹲", unsupported, "坐低起身"]
    - [c3, goal, "練髖部外側的肌力", "練小腿後側的肌力", unsupported, "強化髖側肌肉"]
    - [c2, goal, "提升站着時的平衡力", "提升站着時的平衡力和骨質密度", partial, "改善站立平衡"]
    - [c2, stop_condition, "覺得暈就不要再站，坐下來。", "暈到快要跌倒才不要再站，坐下來。", partial, "感到頭暈、眼前發黑"]
    - [c1, regression, "吃力的話可撐椅子扶手起身。", "吃力的話可拉着助行架起身。", unsupported, "用手按住扶手借力"]
    - [c3, repetitions, "向左十步，向右十步", "向左二十步，向右二十步", unsupported, "左右各10步"]
- id: zh-f-009
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "医生在线｜乳腺癌术后胳膊怎么练"
    text: |-
      患者提问：右乳改良根治加腋窝清扫，今天第3天，还带着引流管，能动吗？（女，52岁）
      医生回复：能动，但分时候。带管期间只动手和肘，上臂贴着身体不要往外张。拿个软海绵球，握紧3秒再把五指完全张开，一次20下，一天5次，靠肌肉挤压帮淋巴回流，手不容易肿。
      追问：拔管以后呢？
      医生回复：拔管后开始练梳头。坐正，头不要歪过去迎手，用手术侧的手拿梳子从前额梳到脑后，一次10下，一天3次，主要是恢复肩膀的外展和外旋。能轻松梳到后脑勺了，再试着越过头顶摸对侧耳朵。
      3人觉得有帮助
  - evidence_id: E2
    text: |-
      追问：腋下绷得紧，还有啥动作？有什么要注意的？
      医生回复：拆线以后加一个抱头开肘，平躺，两手垫在脑后，让两个胳膊肘慢慢往床面沉，有牵拉感但不疼的位置停15秒，做5次，一天2次，松解胸前和腋下的瘢痕。皮瓣下有积液的人先不要做这个。
      所有动作都一样，练着发现伤口裂开、手臂突然肿起来或者皮肤发红发烫，就别练了，来医院。另外这条胳膊不要甩、不要提重物，也别在这边量血压。
      温馨提示：线上回复仅供参考，具体请以面诊为准。　送心意｜查看该医生其他回答
  claims:
  - {claim_id: c1, title: "捏软球", goal: "促进淋巴回流，减少手部肿胀", dosage: {repetitions: 20, duration: "握住3秒", frequency: "每天5次"}, stop_conditions: ["伤口裂开", "手臂突然肿胀", "皮肤红热"], text: "带引流管期间上臂贴身。用力握海绵球，再把手指全部张开。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "梳头练习", dosage: {repetitions: 10, frequency: "每天3次"}, progression: "梳到后脑不费劲后，尝试手绕过头顶去摸另一边耳朵。", stop_conditions: ["伤口裂开、胳膊一下子肿了或皮肤又红又烫，应停练并去医院。"], text: "拔掉引流管后开始。头保持端正，用术侧手从额前往脑后梳。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰卧抱头展肘", goal: "松解胸壁和腋窝的疤痕", dosage: {repetitions: 5, duration: "15秒", frequency: "每天2次", intensity: "有牵拉感而无疼痛"}, contraindications: ["皮瓣下积液"], stop_conditions: ["出现伤口裂开、手臂骤肿或皮肤红烫时停止并就诊。"], text: "拆线后再做。躺平，双手枕在头后，两肘缓缓向床面打开。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "头保持端正，用术侧手从额前往脑后梳。"}, quote: "拔管后开始练梳头"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现伤口裂开或手臂骤肿时停止并就诊。"]}, quote: "皮肤发红发烫"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "拔掉引流管后开始。头歪向术侧迎手，用术侧手从额前往脑后梳。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "带引流管期间上臂向外张开。用力握海绵球，再把手指全部张开。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["伤口裂开、胳膊一下子肿了或皮肤又红又烫，次数减半继续练。"]}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "还带着引流管的患者就可以做。躺平，双手枕在头后，两肘缓缓向床面打开。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "甩臂练习"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "仰卧抱头卷腹"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复肩膀的外展和外旋"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "拔管后把海绵球换成握力器。"}}
    wordings:
    - [c1, technique, "每握一下，五根手指都要伸展到底。", "每握一下，五根手指都只松开一半。", contradicted, "把五指完全张开"]
    - [c2, technique, "梳子拿在开刀那一边的手里。", "梳子拿在没开刀那一边的手里。", contradicted, "用手术侧的手拿梳子"]
    - [c3, technique, "让肘部自己一点点往下落。", "让家人把肘部一下下往下压。", unsupported, "胳膊肘慢慢往床面沉"]
    - [c1, action, "握球松手练习", "抛球接球练习", unsupported, "拿个软海绵球"]
    - [c3, action, "枕手开肘拉伸", "泡沫轴上枕手开肘", partial, "抱头开肘"]
    - [c2, goal, "找回肩部向外打开和外转的能力", "找回肩部向后伸和内转的能力", unsupported, "恢复肩膀的外展和外旋"]
    - [c3, goal, "缓解腋下瘢痕的紧绷", "缓解腋下瘢痕的紧绷，促进积液吸收", partial, "松解胸前和腋下的瘢痕"]
    - [c1, stop_condition, "胳膊忽然变粗发肿就停，去医院。", "胳膊忽然变粗发肿就多捏几下，不用去医院。", contradicted, "手臂突然肿起来"]
    - [c2, progression, "轻松梳到脑后以后，练过头摸对面的耳朵。", "轻松梳到脑后以后，练反手摸对面的肩胛骨。", unsupported, "越过头顶摸对侧耳朵"]
    - [c3, intensity, "拉到紧而不痛", "拉到明显疼痛", contradicted, "有牵拉感但不疼"]
- id: zh-f-010
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      吞嚥困難的居家練習　語言治療組　第 2 頁，共 4 頁
      (一) 下巴夾球 (CTAR)
      坐直，將拳頭大的皮球放在下巴與胸骨之
      間，下巴用力往下壓住球，肩膀不往前縮。
      每次壓 30 秒，休息 1 分鐘，重複 3 次。可
      強化舌骨上肌群，幫助食道入口打開。有氣切
      管或頸椎術後者不適用。
      (二) 含舌吞嚥
      舌尖伸出一點，用門牙輕輕咬住，維持這個姿
      勢吞口水。只能吞口水，絕不可配食物或開水。
      每回 8 次，一日 3 回，用以加強咽後壁收縮。
      做得順之後，可把舌頭再多伸出一些。
  - evidence_id: E2
    text: |-
      第 3 頁，共 4 頁
      (三) 舌頭抗阻
      家屬將壓舌板直立擋在嘴唇前，病人舌頭往前
      頂住 5 秒，每回 10 次，一日 2 回。舌頭有
      力，才能把食團往後送。舌頭伸不出嘴唇者，
      改在口內頂上顎即可。
      ※ 以上三項練習，過程中若連續嗆咳、聲音變
      得濕濁或呼吸困難，應中止練習並通知治療師。
      ※ 網路影片常見的「躺著抬頭運動」頸部負擔
      較大，本院未列入居家項目，請勿自行練習。
      ※ 練習前請先清潔口腔，活動假牙要戴好。飲
      食質地與增稠劑比例請見下一頁。
  claims:
  - {claim_id: c1, title: "收下巴壓球", goal: "加強舌骨上肌群，協助打開食道入口", dosage: {repetitions: 3, duration: "30秒", rest: "1分鐘"}, contraindications: ["有氣切管", "頸椎手術後"], stop_conditions: ["嗆咳不停、嗓音變濕或喘不過氣時停止，並告知治療師。"], text: "坐正，把皮球夾在下巴和胸骨中間，用力收下巴壓住。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "咬舌吞口水", dosage: {repetitions: 8, frequency: "每天3回"}, progression: "熟練後舌頭可以伸得更出來一點。", stop_conditions: ["連續嗆咳", "聲音濕濁", "呼吸困難"], text: "門牙輕含住舌尖，做吞口水的動作。不可以搭配水或食物。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "舌頂壓舌板", goal: "增加舌頭力量以推送食物", dosage: {repetitions: 10, duration: "頂5秒", frequency: "每天2回"}, regression: "舌頭伸不出來就在嘴裡頂上顎。", stop_conditions: ["若一直嗆咳、聲音濕濁或呼吸困難，就中止並聯絡治療師。"], text: "請家人把壓舌板豎在唇前，舌頭向前用力頂。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["有氣切管"]}, quote: "頸椎術後者不適用"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["若聲音濕濁或呼吸困難，就中止並聯絡治療師。"]}, quote: "連續嗆咳"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "門牙輕含住舌尖，做吞口水的動作。口乾時可以配一小口開水。"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "平躺，把皮球夾在下巴和胸骨中間，用力收下巴壓住。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["嗆咳不停、嗓音變濕或喘不過氣時壓輕一點，做完再告知治療師。"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有氣切管者同樣適用", "頸椎手術後"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰躺抬頭運動"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "雙唇夾壓舌板"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "頂1分鐘"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3回"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "幫助食道入口打開"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "熟練後牙齒可以咬得更用力一點。"}}
    wordings:
    - [c1, technique, "壓球時不要縮肩往前。", "壓球時把肩膀往前縮來幫忙。", contradicted, "肩膀不往前縮"]
    - [c2, technique, "吞的時候舌尖仍留在牙齒之間。", "吞的時候把舌尖縮回嘴裡。", contradicted, "用門牙輕輕咬住"]
    - [c3, technique, "先把口腔清乾淨、戴上假牙再練。", "先把口腔清乾淨、取下假牙再練。", contradicted, "活動假牙要戴好"]
    - [c1, action, "抗阻收下巴", "抗阻仰頭", unsupported, "下巴夾球"]
    - [c3, action, "伸舌對抗阻力", "舌頭左右舔嘴角", unsupported, "舌頭抗阻"]
    - [c2, goal, "讓咽喉後壁收縮更有力", "讓聲帶閉合更有力", unsupported, "加強咽後壁收縮"]
    - [c3, goal, "幫助把食物送往喉嚨", "幫助把食物送往喉嚨，並改善口齒不清", partial, "才能把食團往後送"]
    - [c2, stop_condition, "接連嗆到就先別練，告訴治療師。", "接連兩天都嗆到才先別練，告訴治療師。", partial, "過程中若連續嗆咳"]
    - [c3, regression, "舌頭過不了嘴唇的人，改頂口腔上壁。", "舌頭過不了嘴唇的人，改由家屬用紗布拉出。", unsupported, "改在口內頂上顎即可"]
    - [c1, rest, "每次之間歇60秒", "每次之間歇30秒", unsupported, "休息 1 分鐘"]
- id: zh-f-011
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "护士长讲腰椎融合术后（病区电视自动字幕）"
    text: |-
      好 各位病友 咱们腰上打了钉子的 今天学三样 第一样直腿抬高 平躺 一条腿弯着踩床 另一条腿膝盖绷直了往上抬 抬到三十度到四十五度就行 停五秒 每条腿十下 一天三遍 这个不光是练腿啊 主要是不让神经根粘连 自己抬不动的 让家属托着脚后跟帮你抬 第二样叫轴线翻身 两腿屈起来 胳膊抱在胸前 肩膀和屁股一块儿转 像根圆木头一样 千万别拧麻花 白天两小时翻一回 省得压出褥疮 有人问小燕飞能不能做 不能 三个月以内想都别想
  - evidence_id: E2
    text: |-
      第三样 戴腰围下地走 记住是躺着把腰围戴好了再起来 不是站起来再戴 先在床边坐一会儿 然后扶着助行器走 腰挺直 一回五分钟 一天四回 有脑脊液漏的病友不能下地啊 听大夫通知 走一个礼拜 腿不打软了 就可以撤掉助行器 腰围还得戴着 最后再啰嗦一句 这三样不管哪样 要是腿麻比原来重了 脚背勾不起来了 或者会阴那块儿发木 马上停 按铃叫我们 伤口有点酸胀那是正常的 好 下一节咱们讲术后怎么吃 便秘了怎么办 请不要走开
  claims:
  - {claim_id: c1, title: "仰卧直腿抬高", goal: "防止神经根粘连", dosage: {repetitions: "每侧10次", duration: "停5秒", frequency: "每天3遍", intensity: "抬高30°–45°"}, regression: "无力抬起时由家属托住足跟辅助。", stop_conditions: ["腿麻加重、勾不起脚背或会阴麻木时立即停止并呼叫护士。"], text: "平躺，一腿屈膝踩床，另一腿伸直上抬。", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "habit", title: "滚木式翻身", goal: "预防压疮", dosage: {frequency: "白天每2小时一次"}, stop_conditions: ["腿麻加重", "脚背勾不起来", "会阴发木"], text: "屈起双腿，两臂抱胸。肩和臀同时转动，腰不要扭。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "佩戴腰围扶助行器行走", dosage: {duration: "5分钟", frequency: "每天4次"}, progression: "走满一周且腿不发软，可不用助行器，腰围继续戴。", contraindications: ["脑脊液漏"], stop_conditions: ["腿比之前更麻、足背抬不起或会阴部发麻，马上停下按铃。"], text: "躺着戴好腰围再起身。床边稍坐后，挺直腰扶助行器走。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腿麻加重或勾不起脚背时立即停止并呼叫护士。"]}, quote: "会阴那块儿发木"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有脑脊液漏的病友不能下地"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "起身站好再戴腰围。床边稍坐后，挺直腰扶助行器走。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈起双腿，两臂抱胸。先转肩膀，臀部随后再跟过去。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿比之前更麻、足背抬不起或会阴部发麻都属正常，可以接着走。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脑脊液漏者戴好腰围即可下地"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "小燕飞"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "仰卧双腿同时直腿抬高"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停5分钟"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: contradicted, set: {progression: "走满一周且腿不发软，可不戴腰围，助行器继续用。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "预防压疮和神经根粘连"}}
    wordings:
    - [c1, technique, "抬的那条腿膝关节不打弯。", "抬的那条腿膝关节弯成直角。", contradicted, "膝盖绷直了往上抬"]
    - [c2, technique, "翻之前先把两个膝盖弯起来。", "翻之前先把两条腿蹬直。", contradicted, "两腿屈起来"]
    - [c3, technique, "别一起来就走，在床沿坐坐再迈步。", "一起来就直接走，不必在床沿停留。", contradicted, "先在床边坐一会儿"]
    - [c2, action, "肩髋同步整体翻身", "仰卧转腰摆腿", unsupported, "轴线翻身"]
    - [c3, action, "戴护腰下床步行", "戴护腰上下楼", unsupported, "戴腰围下地走"]
    - [c1, goal, "避免术后神经根被粘住", "避免术后螺钉松动", unsupported, "不让神经根粘连"]
    - [c2, goal, "防止皮肤久压溃烂", "防止卧床便秘", unsupported, "省得压出褥疮"]
    - [c2, stop_condition, "脚尖翘不起来了就停下叫护士。", "伤口有些酸胀就停下叫护士。", unsupported, "脚背勾不起来了"]
    - [c1, regression, "没劲的话请家人托脚跟帮着抬。", "没劲的话用毛巾套住脚自己拉。", unsupported, "让家属托着脚后跟"]
    - [c1, intensity, "抬到四十度上下", "抬到九十度上下", unsupported, "抬到三十度到四十五度"]
- id: zh-f-012
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "ACL reconstruction（自體膕旁肌腱）術後復健準則"
    text: |-
      Phase 1（第0–2週）
      ‧墊腳跟伸膝 heel prop：毛巾捲墊腳跟，膝後懸空，放鬆讓膝蓋自然下沉；10 min，每日4次。目標：膝完全伸直。勿將枕頭墊於膝窩。
      ‧髕骨鬆動：腿伸直放鬆，以手指將膝蓋骨往上下、內外推；每方向15下，每日2次。防止髕骨周圍沾黏。
      Phase 2（第3–6週）
      ‧靠牆微蹲：背貼牆，雙腳平均承重，膝對準第二腳趾，屈膝勿超過45°；12下×3組，組間休息60秒，隔日。目標：股四頭肌肌力。無積水且可雙腳平均承重完成→進階腿推機。
      ‧合併半月板縫合者：6週內禁止任何蹲的動作。
  - evidence_id: E2
    text: |-
      備註（適用所有 phase）
      1. 運動中膝蓋卡住、聽到「啪」一聲或有滑脫感 → 停止運動，提早回診。
      2. 運動後輕微溫熱屬正常，抬高冰敷20分鐘。
      3. 12週內不做坐姿負重踢腿（leg extension），以免移植韌帶被拉鬆。
      4. 護具角度由醫師調整，睡覺時鎖在0°。
      5. 跑步、跳躍及變換方向之訓練須通過肌力測試，時程因人而異，請勿與其他病友比較。
      6. 健保給付之物理治療每次門診可排六次療程，請於期限內完成；自費項目請洽櫃檯。
      運動醫學中心　修訂二版
  claims:
  - {claim_id: c1, kind: "mobility", title: "腳跟墊高伸膝", goal: "讓膝蓋能完全打直", dosage: {duration: "10分鐘", frequency: "每天4次"}, stop_conditions: ["膝蓋卡住、啪地一響或覺得要滑脫時，停止並提前回診。"], text: "術後前兩週做。把毛巾捲放在腳跟下，膝窩騰空，放鬆讓它往下沉。", evidence_ids: [E1, E2]}
  - {claim_id: c2, kind: "mobility", title: "推膝蓋骨", dosage: {repetitions: "每個方向15下", frequency: "每天2次"}, stop_conditions: ["膝蓋卡住", "聽到啪一聲", "滑脫感"], text: "術後0–2週做。腿放直不出力，用手指朝上下左右推動髕骨。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "背靠牆淺蹲", goal: "強化大腿前側", dosage: {sets: 3, repetitions: 12, rest: "60秒", frequency: "隔天一次", intensity: "屈膝45°以內"}, progression: "膝蓋沒積水且能兩腳平均出力做完，再改練腿推機。", contraindications: ["同時縫合半月板者，術後6週內"], stop_conditions: ["有卡住、啪聲或滑脫的感覺就停下，提早回門診。"], text: "術後第3–6週做。背貼著牆下蹲，重量平分在兩腳，膝蓋朝向第二趾。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "合併半月板縫合者"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝蓋卡住或啪地一響時，停止並提前回診。"]}, quote: "有滑脫感"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "術後前兩週做。把枕頭放在膝窩下，腳跟騰空，放鬆讓它往下沉。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "術後0–2週做。腿放直並繃緊大腿，用手指朝上下左右推動髕骨。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有卡住、啪聲或滑脫的感覺就抬高冰敷，之後繼續練，不必回診。"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["同時縫合半月板者，術後6週內蹲淺一點即可"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "背靠牆單腳淺蹲"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "坐姿負重踢腿"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到60°"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "能兩腳平均出力做完，再改練腿推機。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增加股四頭肌肌力"}}
    wordings:
    - [c3, technique, "左右腳各分擔一半體重。", "體重大多放在開刀腳。", contradicted, "雙腳平均承重"]
    - [c1, technique, "不必出力，靠腿的重量讓膝蓋變直。", "在膝上放沙包，靠重量把膝蓋壓直。", unsupported, "放鬆讓膝蓋自然下沉"]
    - [c3, technique, "蹲下時膝蓋和第二根腳趾同方向。", "蹲下時兩邊膝蓋往中間靠攏。", contradicted, "膝對準第二腳趾"]
    - [c2, action, "髕骨四向滑動", "膝部疤痕按摩", unsupported, "髕骨鬆動"]
    - [c1, action, "墊踝被動伸膝", "俯臥懸腿伸膝", unsupported, "墊腳跟伸膝"]
    - [c2, goal, "避免膝蓋骨附近黏住", "避免移植韌帶被拉鬆", unsupported, "防止髕骨周圍沾黏"]
    - [c1, goal, "恢復完整的伸直角度", "恢復完整的彎曲角度", unsupported, "目標：膝完全伸直"]
    - [c2, stop_condition, "關節突然卡著不動就停，提前看診。", "關節反覆卡住好幾次才停，提前看診。", partial, "運動中膝蓋卡住"]
    - [c3, progression, "不積水、兩腳受力均等地做完後，換腿推機。", "不積水、兩腳受力均等地做完後，換跳躍訓練。", unsupported, "進階腿推機"]
    - [c3, frequency, "做一天休一天", "一天做兩次", unsupported, "組間休息60秒，隔日"]
