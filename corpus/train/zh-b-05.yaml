- id: zh-b-021
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "顏面神經麻痺（貝爾氏麻痺）居家復健"
    text: |-
      多數病友會在數週至數月內逐漸恢復，請勿過度焦慮。練習時請面對鏡子，動作要小、要慢。

      抬眉
      以食指輕推患側眉毛，協助往上抬，停5秒。每回10下，一天3回。當眉毛可自行抬起時，便不再用手指協助。

      噘嘴
      雙唇往正前方嘟起，同時眼睛保持張開，以減少連帶動作。每回8下。

      鼓腮
      閉緊嘴唇把兩頰鼓起，漏氣時可用手指捏住患側嘴角。停3秒，每回5下，可改善喝水漏水。口腔有傷口者勿做此項。

      請勿用力嚼口香糖來訓練。練習時若臉部抽搐，應即停止。
  claims:
  - {claim_id: c1, title: "抬眉", dosage: {repetitions: 10, duration: "5秒", frequency: "每日3回"}, progression: "眉毛能自己抬起後，不再用手指幫忙", stop_conditions: ["臉部抽搐"], text: "照鏡子，用食指輕輕幫患側眉毛上提。", evidence_ids: [E1]}
  - {claim_id: c2, title: "噘嘴", goal: "減少連帶動作", dosage: {repetitions: 8}, stop_conditions: ["臉部抽搐"], text: "對著鏡子慢慢把嘴唇往前嘟，眼睛不要閉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "鼓腮", goal: "改善喝水漏水", dosage: {repetitions: 5, duration: "3秒"}, regression: "漏氣時捏住患側嘴角", contraindications: ["口腔有傷口"], stop_conditions: ["臉部抽搐"], text: "抿緊雙唇，讓兩頰充氣鼓起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "用力嚼口香糖"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不再用手指幫忙"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "兩週後改為吹氣球"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "口腔有傷口者勿做此項"}
    wordings:
    - [c1, technique, "手指幫的是麻痺那一邊的眉毛。", "手指幫的是正常那一邊的眉毛。", contradicted, "以食指輕推患側眉毛"]
    - [c1, technique, "幅度不用大，速度放緩。", "幅度越大越好，速度加快。", contradicted, "動作要小、要慢"]
    - [c2, technique, "嘟嘴的時候別讓眼睛跟著瞇起來。", "嘟嘴的時候把眼睛一起閉緊。", contradicted, "同時眼睛保持張開"]
    - [c2, technique, "嘴唇朝正中間往前送。", "嘴唇朝健側斜斜送出。", contradicted, "雙唇往正前方嘟起"]
    - [c3, technique, "嘴巴閉好，讓臉頰脹起來。", "嘴巴閉好，讓臉頰脹起來，再用手拍打。", unsupported, "閉緊嘴唇把兩頰鼓起"]
    - [c2, action, "嘟嘴練習", "露齒大笑練習", unsupported, "往正前方嘟起"]
    - [c3, goal, "喝東西比較不會從嘴邊流出來", "吃東西比較嚐得出味道", unsupported, "可改善喝水漏水"]
    - [c1, progression, "自己揚得動眉毛了，就把手拿開", "自己揚得動眉毛了，就用手往下壓加阻力", unsupported, "當眉毛可自行抬起時"]
    - [c3, regression, "氣會跑掉的話，用指頭夾住麻痺側嘴角", "氣會跑掉的話，用指頭夾住鼻子", unsupported, "用手指捏住患側嘴角"]
    - [c1, stop_condition, "臉不自主抽動就先不練", "臉不自主抽動表示有效，要加緊練", contradicted, "若臉部抽搐，應即停止"]
    - [c3, contraindication, "嘴巴裡有破洞傷口時不做", "戴活動假牙時不做", unsupported, "口腔有傷口者勿做"]
    - [c3, duration, "鼓著維持三秒", "鼓著維持十五秒", unsupported, "停3秒，每回5下"]
- id: zh-b-022
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "产后腹直肌分离课程配置"
    text: |-
      {"开始条件":"顺产满6周，剖宫产满12周","动作":[{"名称":"仰卧脚跟滑动","目的":"激活腹横肌","步骤":"屈膝仰卧，呼气收小腹，一侧脚跟贴垫滑远再收回，腰不离垫","组数":2,"每侧次数":8,"进阶":"腹中线不鼓起时，改为脚跟离垫滑动"},{"名称":"四点跪位收腹","步骤":"背部放平，呼气时把肚脐轻轻收向脊柱","保持秒":5,"次数":10,"每周":4},{"名称":"跪姿侧支撑","步骤":"肘在肩正下方，屈膝，把髋抬离垫面","保持秒":"10-20","组数":3,"不适用":"肩部疼痛者"}],"避免":["仰卧起坐","双腿同时直抬"],"全部动作停止条件":["阴道出血增多","伤口疼痛"]}
  claims:
  - {claim_id: c1, title: "脚跟滑动", goal: "激活腹横肌", dosage: {sets: 2, repetitions: "每侧8次"}, progression: "腹中线不鼓起后改为脚跟悬空滑动", stop_conditions: ["阴道出血增多", "伤口疼痛"], text: "顺产满6周或剖宫产满12周后开始。仰卧呼气收腹，单侧脚跟沿垫滑出再收回，腰贴垫。", evidence_ids: [E1]}
  - {claim_id: c2, title: "四点跪位收腹", dosage: {repetitions: 10, duration: "5秒", frequency: "每周4次"}, stop_conditions: ["阴道出血增多", "伤口疼痛"], text: "顺产满6周或剖宫产满12周后开始。保持背平，随呼气轻收肚脐。", evidence_ids: [E1]}
  - {claim_id: c3, title: "跪姿侧支撑", dosage: {sets: 3, duration: "15秒"}, contraindications: ["肩部疼痛"], stop_conditions: ["阴道出血增多", "伤口疼痛"], text: "顺产满6周或剖宫产满12周后开始。屈膝，用肩下的手肘支撑，抬起髋部。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "剖宫产满6周后开始。保持背平，随呼气轻收肚脐。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "直腿侧支撑抬腿"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧16次"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "鸟狗式"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩部疼痛者同样适用"]}}
    wordings:
    - [c1, technique, "每次只滑一条腿。", "两条腿一起滑出去。", contradicted, "一侧脚跟贴垫滑远"]
    - [c1, technique, "腰部不要拱离垫子。", "腰部向上拱离垫子。", contradicted, "腰不离垫"]
    - [c2, technique, "吐气时肚脐往背的方向微收。", "吸气时肚脐往背的方向微收。", contradicted, "呼气时把肚脐轻轻收向"]
    - [c2, technique, "后背像桌面一样平。", "后背像桌面一样平，上面放一片杠铃片。", unsupported, "背部放平"]
    - [c3, technique, "支撑的胳膊肘对准肩膀下面。", "支撑的胳膊肘放到头顶前面。", contradicted, "肘在肩正下方"]
    - [c1, action, "躺姿单侧滑脚跟", "躺姿双腿同时直抬", contradicted, "仰卧脚跟滑动"]
    - [c3, action, "屈膝侧桥", "俯卧平板支撑", unsupported, "跪姿侧支撑"]
    - [c1, goal, "唤醒腹横肌", "淡化妊娠纹", unsupported, "激活腹横肌"]
    - [c1, progression, "肚子正中不再隆起，就让脚跟离开垫子做", "肚子正中隆起时，就让脚跟离开垫子做", contradicted, "腹中线不鼓起时"]
    - [c2, stop_condition, "下身出血变多就停", "下身出血变多就减半继续", contradicted, "阴道出血增多"]
    - [c3, contraindication, "肩膀疼的不练这个", "肩膀疼到抬不起来的才不练这个", partial, "肩部疼痛者"]
    - [c2, frequency, "一星期四回", "一天四回", unsupported, "\"每周\":4"]
- id: zh-b-023
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      来 都往前站站 上回有位大姐说打完太极膝盖疼 那是架子太低了 咱们先站无极桩 两脚跟肩一样宽 膝盖松松地弯一点 头顶像有根线提着 站三到五分钟 是让你心静下来 站一个礼拜腿不抖了 再加两分钟 然后云手 腰带着手走 不是光抡胳膊 重心从这条腿慢慢倒到那条腿 左右各八遍 练的是重心转移
  - evidence_id: E2
    text: |-
      下面金鸡独立 站到栏杆边上 提一边膝盖 同一边的手往上挑 一条腿定五秒就行 每边四回 站不住的脚尖点着地 最近半年摔过跤的这个先别做 下势那个仆步我就是提一嘴 以后再说 还有啊 今天教的站桩 云手 金鸡独立 不管哪个 膝盖一疼就收 别跟自己较劲 好 放音乐
  claims:
  - {claim_id: c1, title: "无极桩", goal: "静心", dosage: {duration: "3-5分钟"}, progression: "站一周腿不抖后加2分钟", stop_conditions: ["膝盖疼"], text: "双脚与肩同宽，膝微屈，头向上领。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "云手", goal: "练习重心转移", dosage: {repetitions: "左右各8次"}, stop_conditions: ["膝盖疼"], text: "以腰带手，重心在两腿间缓慢转换。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "金鸡独立", dosage: {repetitions: "每侧4次", duration: "5秒"}, regression: "站不住时脚尖点地", contraindications: ["近半年内跌倒过"], stop_conditions: ["膝盖疼"], text: "在栏杆旁提起一膝，同侧手上挑。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧8次"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各一次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "站一周腿不抖后把架子蹲低"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖疼时把架子放高些继续练"]}}
    wordings:
    - [c1, technique, "双膝只需略微弯曲。", "双膝弯到大腿与地面平行。", contradicted, "膝盖松松地弯一点"]
    - [c1, technique, "两只脚分开到肩宽。", "两只脚分开到两倍肩宽。", contradicted, "两脚跟肩一样宽"]
    - [c2, technique, "手的动作由腰来带动，别只甩手臂。", "腰固定住，只甩手臂。", contradicted, "腰带着手走"]
    - [c3, technique, "抬哪条腿就挑哪边的手。", "抬左腿时挑右手。", contradicted, "同一边的手往上挑"]
    - [c3, technique, "挨着栏杆练。", "挨着栏杆闭上眼练。", unsupported, "站到栏杆边上"]
    - [c1, action, "太极无极站桩", "低架马步桩", unsupported, "咱们先站无极桩"]
    - [c3, action, "太极单腿提膝站", "太极仆步下势", unsupported, "下面金鸡独立"]
    - [c2, goal, "学会把体重从一腿移到另一腿", "疏通肝经", unsupported, "练的是重心转移"]
    - [c1, progression, "练满七天且腿不打颤，多站两分钟", "每回都多站两分钟", partial, "站一个礼拜腿不抖了"]
    - [c3, contraindication, "六个月内有过跌倒的先不练", "一周内有过跌倒的先不练", partial, "最近半年摔过跤的"]
    - [c2, stop_condition, "膝部一痛就收势", "膝部痛上三天再收势", partial, "膝盖一疼就收"]
    - [c1, duration, "站四分钟", "站二十分钟", unsupported, "站三到五分钟"]
- id: zh-b-024
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "攝護腺根除術後尿失禁訓練"
    text: |-
      對象: 已拔除導尿管之男性病人
      禁忌: 泌尿道感染期間不做任何一項
      停止: 解出鮮紅色血尿時停止訓練並回診
      項目:
        - 名稱: 凱格爾運動
          目的: 加快恢復控尿
          做法: 想像把陰莖往內縮、睪丸往上提；腹部放鬆
          收縮: 3-5秒
          放鬆: 10秒
          份量: 全日60下，平均分成4回
          上限: 每次收縮不超過10秒
        - 名稱: 起身前預先收縮
          目的: 減少站起時漏尿
          做法: 先夾緊骨盆底再由椅子站起，站穩後才放鬆
          份量: 每回5下
        - 名稱: 散步
          做法: 走平路，暫勿騎腳踏車
          份量: 每日15-20分鐘
  claims:
  - {claim_id: c1, title: "凱格爾運動", goal: "加快恢復控尿", dosage: {repetitions: "每天共60下", duration: "收縮5秒", rest: "10秒", frequency: "每天4回"}, contraindications: ["泌尿道感染期間"], stop_conditions: ["出現鮮紅色血尿時停止並回診"], text: "拔除導尿管後開始。肚子放鬆，想像陰莖內縮、睪丸上提。", evidence_ids: [E1]}
  - {claim_id: c2, title: "起身前預先收縮", goal: "減少站起時漏尿", dosage: {repetitions: 5}, contraindications: ["泌尿道感染期間"], stop_conditions: ["出現鮮紅色血尿時停止並回診"], text: "拔除導尿管後開始。收緊骨盆底後再起立，站穩才鬆開。", evidence_ids: [E1]}
  - {claim_id: c3, title: "散步", dosage: {duration: "20分鐘", frequency: "每天"}, contraindications: ["泌尿道感染期間"], stop_conditions: ["出現鮮紅色血尿時停止並回診"], text: "拔除導尿管後，在平路上走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回60下"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "收縮20秒"}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "仍留置導尿管的病人即可開始。收緊骨盆底後再起立，站穩才鬆開。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "降低PSA指數"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "第三週起改為慢跑"}}
    wordings:
    - [c1, technique, "肚子不要出力。", "肚子要一起用力。", contradicted, "腹部放鬆"]
    - [c1, technique, "感覺像把睪丸向上拉。", "感覺像把睪丸向下推。", contradicted, "睪丸往上提"]
    - [c2, technique, "夾好了才離開椅子。", "離開椅子後才開始夾。", contradicted, "先夾緊骨盆底再由椅子"]
    - [c2, technique, "人還沒站穩前不要鬆掉。", "起身到一半就鬆掉。", contradicted, "站穩後才放鬆"]
    - [c3, technique, "挑平坦的路面走。", "背著背包挑平坦的路面走。", unsupported, "走平路"]
    - [c3, action, "平路走動", "騎腳踏車", contradicted, "名稱: 散步"]
    - [c1, action, "骨盆底肌收縮訓練", "腹肌捲腹訓練", unsupported, "凱格爾運動"]
    - [c1, goal, "早一點能控制小便", "早一點恢復勃起功能", unsupported, "加快恢復控尿"]
    - [c2, goal, "起立那一刻比較不滲尿", "起立那一刻比較不頭暈", unsupported, "減少站起時漏尿"]
    - [c3, stop_condition, "小便呈鮮紅色就停，回門診", "小便呈鮮紅色多喝水就好，照常走", contradicted, "停止訓練並回診"]
    - [c1, contraindication, "尿路感染時先不練", "尿路感染時更要多練", contradicted, "泌尿道感染期間不做"]
    - [c1, rest, "每下之間鬆十秒", "每下之間鬆三秒", unsupported, "放鬆: 10秒"]
- id: zh-b-025
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      表2 慢性心力衰竭稳定期居家运动处方

      | 运动 | 心功能Ⅱ级 | 心功能Ⅲ级 | 操作说明 |
      | :-- | :-- | :-- | :-- |
      | 功率自行车 | 20 min，每周5次 | 5～10 min，每周3次 | 先空踩热身，Borg 11～13分；提高运动耐量 |
      | 坐位伸膝 | 12次×2组 | 6次×1组 | 两腿轮流，伸直时呼气，不屏气 |
      | 吸气肌训练 | 15 min/d | 10 min/d | 夹鼻夹，经训练器用力吸气；负荷为最大吸气压的30% |

      注：自行车先延长时间，达到目标时长后才加阻力。3天内体重增加超过2 kg者不得进行任何训练。运动中出现明显气促或头晕应终止。
  claims:
  - {claim_id: c1, title: "功率自行车", goal: "提高运动耐量", dosage: {duration: "8分钟", frequency: "每周3次", intensity: "Borg 11-13分"}, progression: "先加时间，达到目标时长后再加阻力", contraindications: ["3天内体重增加超过2公斤"], stop_conditions: ["明显气促", "头晕"], text: "适用于稳定期心功能Ⅲ级患者。先无阻力蹬车热身。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位伸膝", dosage: {sets: 1, repetitions: 6}, contraindications: ["3天内体重增加超过2公斤"], stop_conditions: ["明显气促", "头晕"], text: "适用于稳定期心功能Ⅲ级患者。左右交替伸直膝盖，伸时呼气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "吸气肌训练", dosage: {duration: "10分钟", frequency: "每天", intensity: "最大吸气压的30%"}, contraindications: ["3天内体重增加超过2公斤"], stop_conditions: ["明显气促", "头晕"], text: "适用于稳定期心功能Ⅲ级患者。戴上鼻夹，通过训练器用力吸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "最大吸气压的70%"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "椭圆机"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["明显气促"]}, quote: "头晕"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "适用于稳定期心功能Ⅲ级患者。左右交替伸直膝盖，伸时屏住呼吸。"}}
    wordings:
    - [c1, technique, "开头不加阻力蹬一会儿。", "开头直接上最大阻力蹬。", contradicted, "先空踩热身"]
    - [c2, technique, "一条腿做完换另一条。", "两条腿同时抬起。", contradicted, "两腿轮流"]
    - [c2, technique, "把腿蹬直的时候往外吐气。", "把腿蹬直的时候往外吐气，脚踝挂沙袋。", unsupported, "伸直时呼气"]
    - [c3, technique, "用夹子把鼻孔夹住。", "鼻孔敞着不用夹。", contradicted, "夹鼻夹，经训练器"]
    - [c3, technique, "对着器械使劲往里吸。", "对着器械使劲往外吹。", contradicted, "经训练器用力吸气"]
    - [c2, action, "坐着把小腿抬直", "站着把小腿后勾", unsupported, "坐位伸膝"]
    - [c1, goal, "能耐受更多活动", "能少吃利尿药", unsupported, "提高运动耐量"]
    - [c1, progression, "时间骑够了才调高阻力", "阻力调够了才延长时间", contradicted, "达到目标时长后才加阻力"]
    - [c3, contraindication, "三天里重了两公斤以上就不练", "三天里重了五公斤以上就不练", partial, "3天内体重增加超过2"]
    - [c1, stop_condition, "喘得明显就结束", "喘得明显就调低阻力骑完", contradicted, "明显气促或头晕应终止"]
    - [c3, action, "用训练器练吸气力量", "用训练器练呼气力量", unsupported, "吸气肌训练"]
    - [c1, intensity, "Borg评分12分", "Borg评分16分", unsupported, "11～13分"]
