- id: zh-n-041
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "腰椎融合手術出院須知"
    text: |-
      骨頭融合約需三到六個月，這段期間下床請穿背架，連續坐著不要超過四十分鐘，也不可以搖呼拉圈或做彎腰摸地的體操。最好的運動是走路，可以恢復體力，也有助於骨頭癒合。出院第一個月，穿著背架在平坦的地方走，每次十五分鐘，早、午、晚各一次，速度以輕鬆為原則。回診照X光確認鋼釘位置良好後，可延長到每次半小時。另外，為了避免神經根沾黏，請平躺，雙手抱住一側大腿後方，慢慢把膝蓋伸直，腿後側稍微緊就放下，不要停留，也不要硬撐。每腳十下算一組，做兩組，組間休息一分鐘，每天一回。上述運動過程中，如果腿部麻痛比手術前更嚴重，或腳板抬不起來，請立刻停止並回院。傷口流出清澈液體合併頭痛者，不可運動，應平躺並聯絡我們。止痛藥請於飯後三十分鐘服用。
  claims:
  - {claim_id: c1, title: "穿背架平地步行", goal: "恢復體力，幫助骨頭癒合", dosage: {duration: "15分鐘", frequency: "每天3次", intensity: "輕鬆"}, progression: "X光確認鋼釘位置良好後延長至30分鐘", stop_conditions: ["腿麻痛比術前嚴重或腳板抬不起時停止並回院"], contraindications: ["傷口流清澈液體合併頭痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "仰臥抱腿伸膝神經滑動", goal: "避免神經根沾黏", dosage: {sets: 2, repetitions: "每腳10下", rest: "60秒", frequency: "每天1次", intensity: "腿後稍緊即放下"}, stop_conditions: ["腿部麻痛較術前加重、腳板抬不起來即停並回院"], contraindications: ["傷口有清澈液體流出且頭痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40分鐘"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "搖呼拉圈"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "不穿背架爬坡健走"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "自行延長至30分鐘"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "防止鋼釘鬆脫"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "拉到最緊並撐住"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿麻痛加重或腳板抬不起時吃止痛藥再走"]}}
    wordings:
    - [c1, action, "戴護具平路散步", "戴護具彎腰摸地", contradicted, "穿著背架在平坦的地方走"]
    - [c2, action, "躺姿抱大腿伸直膝蓋", "躺姿雙膝左右扭腰", unsupported, "雙手抱住一側大腿後方"]
    - [c1, goal, "找回體能並促進骨融合", "找回身高並消除駝背", unsupported, "可以恢復體力，也有助於骨頭癒合"]
    - [c2, goal, "預防術後神經黏連", "預防術後傷口發炎", unsupported, "為了避免神經根沾黏"]
    - [c1, frequency, "一天三趟", "一週三趟", unsupported, "早、午、晚各一次"]
    - [c1, progression, "複診影像顯示內固定良好，再走到30分鐘", "複診影像顯示內固定良好，再走到90分鐘", unsupported, "可延長到每次半小時"]
    - [c2, stop_condition, "出現垂足要立即中止並回醫院", "出現垂足就多做幾下把它練回來", contradicted, "或腳板抬不起來，請立刻停止並回院"]
    - [c1, intensity, "步調悠閒不費力", "步調快到會喘", contradicted, "速度以輕鬆為原則"]
- id: zh-n-042
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "北欧式健走（百科）"
    text: |-
      北欧式健走又称持杖健走，起源于滑雪运动员的夏季训练，专业选手一次训练可达三小时。行走时双手各持一根手杖，与对侧脚同时着地并向后推。由于手杖分担了部分体重，它能减轻膝关节负担，同时锻炼上肢，很适合超重者和老年人。一般成年人每次可走一小时；六十五岁以上者以每次半小时为宜，每周三至四次，强度保持在能够正常交谈的水平。初学应选平整路面，掌握手脚配合且走后膝部无不适，再尝试缓坡。由它衍生的持杖跳跃属于竞技训练，老年人不应尝试。
      走完后通常借助手杖放松：两手分开握住杖的两端，举过头顶，身体慢慢弯向一侧，停十五秒，左右各三次，以伸展腰侧和肩部，有轻微牵拉感即可。
      健走或放松时若出现胸闷、眩晕，应立即停止。手腕骨折未愈者不宜进行这两项活动。本词条最后修订于三月。
  claims:
  - {claim_id: c1, title: "持杖健走（65岁以上）", goal: "减轻膝关节负担并锻炼上肢", dosage: {duration: "30分钟", frequency: "每周3-4次", intensity: "能正常交谈"}, progression: "掌握手脚配合且膝部无不适后尝试缓坡", stop_conditions: ["胸闷、眩晕时立即停止"], contraindications: ["手腕骨折未愈"], evidence_ids: [E1]}
  - {claim_id: c2, title: "举杖体侧屈", goal: "伸展腰侧和肩部", dosage: {repetitions: "每侧3次", duration: "15秒", intensity: "轻微牵拉感"}, stop_conditions: ["胸闷或眩晕即停"], contraindications: ["手腕骨折未愈合"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "3小时"}}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "持杖跳跃"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "滑雪"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "掌握手脚配合且膝部无不适后尝试陡峭山路"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减掉腰部脂肪"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "弯到极限"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸闷、眩晕时拄稳手杖慢慢走"]}}
    wordings:
    - [c1, action, "北欧式健走", "越野跑", unsupported, "北欧式健走又称持杖健走"]
    - [c2, action, "持杖过头侧弯拉伸", "持杖过头深蹲", unsupported, "举过头顶，身体慢慢弯向一侧"]
    - [c1, goal, "少伤膝盖，还能练到手臂", "预防白内障，还能改善听力", unsupported, "它能减轻膝关节负担，同时锻炼上肢"]
    - [c2, goal, "拉开体侧与肩膀", "拉开跟腱与足底", unsupported, "以伸展腰侧和肩部"]
    - [c1, frequency, "一星期三四回", "一天三四回", unsupported, "每周三至四次"]
    - [c1, intensity, "边走边聊不吃力", "快到无法聊天", contradicted, "能够正常交谈的水平"]
    - [c1, progression, "动作协调、膝盖也没不舒服，再走小坡", "初学第一天就去走小坡", contradicted, "再尝试缓坡"]
    - [c2, duration, "每边停十五秒钟", "每边停一分半钟", unsupported, "停十五秒"]
- id: zh-n-043
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "孩子脊柱侧弯十五度，要做什么运动"
    text: |-
      问：女儿十二岁，查出侧弯十五度。她每天写作业三个小时，听说吊单杠能把脊柱拉直，是真的吗？
      答：吊单杠只是暂时拉长，一下来就恢复原样，没有矫正作用。这个度数一般先观察，每半年拍一次片，同时做些练习。第一，对着全身镜站好，自己把两肩和骨盆调到水平，头顶向上延伸，保持一分钟，重复五次，每天两遍，目的是让孩子记住端正的姿势。照着镜子每次都能摆正以后，再练习不看镜子。第二，仰卧，双臂指向天花板，屈髋屈膝，然后把一侧手臂和对侧腿慢慢放低再收回，腰始终贴住地面，用来加强核心力量。每边十次，三组，组间歇四十秒，一周练四天，做到腹部微酸即可。舞蹈里的下腰会让脊柱过度后伸，建议不要再练。两项练习中如有背痛或腿麻，要停下来就诊。夜间背痛原因还没查清的孩子，先不要练。
  claims:
  - {claim_id: c1, title: "对镜姿势自我矫正", goal: "建立端正姿势的记忆", dosage: {repetitions: 5, duration: "60秒", frequency: "每天2次"}, progression: "对镜每次都能摆正后，改为不看镜子", stop_conditions: ["背痛或腿麻时停止并就诊"], contraindications: ["原因不明的夜间背痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "死虫式", goal: "加强核心力量", dosage: {sets: 3, repetitions: "每侧10次", rest: "40秒", frequency: "每周4天", intensity: "腹部微酸"}, stop_conditions: ["有背痛、腿麻就停下就医"], contraindications: ["夜间背痛尚未查清原因"], text: "仰卧举臂屈腿，对侧手脚缓慢放低再收回，腰贴地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "吊单杠"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "下腰"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "第二天起就不看镜子"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促进长高"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "练到腹部发抖力竭"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["背痛或腿麻时缩短保持时间"]}}
    wordings:
    - [c1, action, "镜前站姿调整", "头顶书本行走", unsupported, "对着全身镜站好"]
    - [c2, action, "仰卧对侧手脚下放", "仰卧双腿过头翻滚", unsupported, "把一侧手臂和对侧腿慢慢放低再收回"]
    - [c1, goal, "学会并记牢正确体态", "让侧弯度数归零", unsupported, "让孩子记住端正的姿势"]
    - [c2, goal, "让腰腹更有力", "让双腿更修长", unsupported, "用来加强核心力量"]
    - [c1, duration, "每次维持1分钟", "每次维持15分钟", unsupported, "保持一分钟"]
    - [c1, progression, "看着镜子都能站正了，再脱离镜子练", "看着镜子都能站正了，再背上书包练", unsupported, "再练习不看镜子"]
    - [c2, intensity, "肚子略感发酸", "肚子剧烈酸痛", contradicted, "做到腹部微酸即可"]
    - [c2, contraindication, "晚上背疼又没查明原因的暂不练", "晚上背疼又没查明原因的练了就好", contradicted, "夜间背痛原因还没查清的孩子"]
- id: zh-n-044
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "日照中心 飯前健口操（影片字幕）"
    text: |-
      阿公阿嬤 我們等一下十一點半吃飯 一餐要慢慢吃三十分鐘喔
      年紀大了喝水容易嗆到 是因為喉嚨的肌肉沒力了
      來 坐正 把這顆小皮球夾在下巴跟胸口中間 下巴往下壓住
      壓十秒 放開休息十秒 總共五次 一天做兩回
      用中等的力氣就好 不要憋氣 這樣吞東西才有力 比較不會嗆
      做兩個禮拜 脖子都不會痠的人 我們再加到二十秒
      頸椎開過刀的不要壓球喔 壓的時候頭暈就馬上停
      電視上那種躺著一直抬頭一分鐘的 對我們太吃力 不要學
      再來是舌頭 伸出來 往左邊嘴角 再往右邊嘴角
      左右算一下 做八下 三餐飯前都要做 慢慢來
      舌頭靈活了 飯菜才不會卡在臉頰裡面
      嘴巴破洞很痛的今天就不要做舌頭 做到下巴關節會痛也要停下來
      好 大家都很棒 我們去洗手
  claims:
  - {claim_id: c1, title: "坐姿下巴夾球", goal: "增強吞嚥力量，減少嗆咳", dosage: {repetitions: 5, duration: "10秒", rest: "10秒", frequency: "每天2次", intensity: "中等力氣"}, progression: "兩週後脖子不痠者加到20秒", stop_conditions: ["頭暈時馬上停止"], contraindications: ["頸椎開過刀"], evidence_ids: [E1]}
  - {claim_id: c2, title: "舌頭左右運動", goal: "增加舌頭靈活度", dosage: {repetitions: 8, frequency: "每天3次，飯前", intensity: "緩慢"}, stop_conditions: ["下巴關節疼痛時停止"], contraindications: ["嘴破疼痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "1分鐘"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分鐘"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰臥抬頭運動"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "所有人都加到20秒"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "預防蛀牙"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "憋氣用全力"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["頭暈時壓輕一點"]}}
    wordings:
    - [c1, action, "收下巴壓球抗阻", "雙膝夾球抗阻", unsupported, "把這顆小皮球夾在下巴跟胸口中間"]
    - [c2, action, "伸舌碰兩側嘴角", "鼓腮左右漱氣", unsupported, "往左邊嘴角 再往右邊嘴角"]
    - [c1, goal, "吞得更有力、不易嗆到", "睡得更安穩、不易打呼", unsupported, "這樣吞東西才有力 比較不會嗆"]
    - [c2, goal, "避免食物殘留在兩頰", "恢復退化的味覺", unsupported, "飯菜才不會卡在臉頰裡面"]
    - [c2, frequency, "每餐之前一回", "每晚睡前一回", unsupported, "三餐飯前都要做"]
    - [c1, progression, "練兩週頸部無痠痛，再延長成二十秒", "練兩週頸部無痠痛，再延長成九十秒", unsupported, "我們再加到二十秒"]
    - [c1, contraindication, "動過頸椎手術者不做", "動過膝蓋手術者不做", unsupported, "頸椎開過刀的不要壓球喔"]
    - [c2, stop_condition, "顳顎關節痛就中止", "顳顎關節痛仍做滿八下", contradicted, "做到下巴關節會痛也要停下來"]
- id: zh-n-045
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "跟腱断裂修复术后康复手册 第三阶段"
    text: |-
      第三阶段（术后10～16周）
      此时已脱去跟腱靴。上一阶段每小时活动脚趾的要求可以
      取消。再断裂多发生在本阶段，发生率约4%，因此不得跳
      绳，不得站在台阶边缘向下压脚跟。
      小腿力量：坐在椅上，双脚平放，把脚跟尽量抬高，再用
      3秒缓慢放下。每组20个，做3组，组间休息45秒，每天2
      次。以小腿轻度酸胀为宜。能无痛完成3组，且次晨跟腱
      不肿，可改为扶桌站立、双脚同时提踵。单脚提踵须留待
      第四阶段。
      体能维持：可骑固定自行车，用脚跟踩踏板，低阻力，每
      次15～20分钟，每周5次，以免心肺耐力下降。
      结束后抬高患肢30分钟。
      以上训练中若脚后跟有被踢了一脚的感觉或突发锐痛，立
      即停止并急诊就医。切口未完全愈合者不得进入本阶段。
      运动医学科　第7页
  claims:
  - {claim_id: c1, title: "坐位提踵", goal: "增强小腿力量", dosage: {sets: 3, repetitions: 20, rest: "45秒", frequency: "每天2次", intensity: "小腿轻度酸胀"}, progression: "无痛完成3组且次晨不肿后，改扶桌双脚站立提踵", stop_conditions: ["脚跟有被踢感或突发锐痛时停止并急诊"], contraindications: ["切口未完全愈合"], evidence_ids: [E1]}
  - {claim_id: c2, title: "固定自行车", goal: "维持心肺耐力", dosage: {duration: "15-20分钟", frequency: "每周5次", intensity: "低阻力"}, stop_conditions: ["脚后跟像被踢或突然锐痛，立即停下去急诊"], contraindications: ["切口尚未愈合"], text: "术后10至16周进行，用脚跟踩踏板。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "站立单脚提踵"}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "无痛完成3组且次晨不肿后，改台阶边缘下压脚跟"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "拉长跟腱"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "高阻力"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["脚跟有被踢感或突发锐痛时抬高患肢后再练"]}}
    wordings:
    - [c1, action, "坐姿抬脚跟", "坐姿抓毛巾", unsupported, "把脚跟尽量抬高"]
    - [c2, action, "蹬室内健身车", "蹬登山机", unsupported, "可骑固定自行车"]
    - [c1, goal, "把小腿肌肉练结实", "把手术疤痕练平整", unsupported, "小腿力量"]
    - [c2, goal, "防止体能退步", "防止足弓塌陷", unsupported, "以免心肺耐力下降"]
    - [c1, progression, "三组都不痛、隔天早上没肿，再扶桌站着双脚做", "三组都不痛、隔天早上没肿，再不扶桌单脚做", contradicted, "可改为扶桌站立、双脚同时提踵"]
    - [c2, duration, "每回骑18分钟", "每回骑45分钟", unsupported, "次15～20分钟"]
    - [c1, intensity, "腿肚稍有酸感", "腿肚酸到抽筋", contradicted, "以小腿轻度酸胀为宜"]
    - [c2, contraindication, "伤口没长好不能开始", "伤口没长好也能开始", contradicted, "切口未完全愈合者不得进入本阶段"]
