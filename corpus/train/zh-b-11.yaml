- id: zh-b-051
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "剖腹產後活動須知－產後護理之家"
    text: |-
      親愛的媽咪，恭喜您！傷口雖然還會痛，適度活動卻能讓您恢復得更快。
      壹、產後第1天起
      　胸式深呼吸：平躺，手腳伸直，慢慢吸氣擴張胸部，再緩緩吐氣。每回5至10次，每日2回，可增加肺活量。
      貳、產後第3天起
      　下床走動：先側身，用手肘撐起上半身，於床緣坐穩不暈再站起；需綁束腹帶並有人攙扶。每次10分鐘，每日3次，能促進排氣。
      參、產後第14天起
      　頸部運動：仰臥，抬頭使下巴靠近胸口，身體其他部位不動。每回5次，沒有不適可每日加1次，最多10次。
      肆、注意事項
      　各項運動中如惡露突然增多或傷口滲液，請停止並告知護理人員。
  claims:
  - {claim_id: c1, title: "胸式深呼吸", goal: "增加肺活量", dosage: {repetitions: 8, frequency: "每天2回"}, stop_conditions: ["惡露突然增多或傷口滲液時停止並告知護理人員"], text: "產後第1天起，平躺伸直手腳，慢吸擴胸後緩吐。", evidence_ids: [E1]}
  - {claim_id: c2, title: "下床走動", goal: "促進排氣", dosage: {duration: "10分鐘", frequency: "每天3次"}, stop_conditions: ["惡露突然增多或傷口滲液時停止並告知護理人員"], text: "產後第3天起，側身撐起，坐穩不暈再站，綁好束腹帶由人攙扶著走。", evidence_ids: [E1]}
  - {claim_id: c3, title: "頸部運動", dosage: {repetitions: 5}, progression: "無不適時每日加1次，至多10次", stop_conditions: ["惡露突然增多或傷口滲液時停止並告知護理人員"], text: "產後第14天起，仰躺只抬頭，讓下巴靠向胸前。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "剖腹產後第1天的產婦，仰躺只抬頭，讓下巴靠向胸前。"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次30分鐘"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口滲液時停止並告知護理人員"]}, quote: "惡露突然增多"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "仰臥起坐"}}
    wordings:
    - [c1, technique, "吸氣時讓胸口慢慢撐開。", "吸氣時讓胸口慢慢撐開，雙手用力壓傷口。", unsupported, "慢慢吸氣擴張胸部"]
    - [c2, technique, "起床要先翻成側躺。", "起床要從仰躺直接坐起。", contradicted, "先側身，用手肘撐起"]
    - [c2, technique, "在床邊坐到不頭暈才起立。", "在床邊就算頭暈也直接起立。", contradicted, "坐穩不暈再站起"]
    - [c2, technique, "要有人扶著，不要獨自走。", "獨自走就好，不用人扶。", contradicted, "需綁束腹帶並有人攙扶"]
    - [c3, technique, "除了頭以外都留在原位。", "頭和雙腿一起抬起。", contradicted, "身體其他部位不動"]
    - [c3, action, "仰躺抬頭", "坐姿轉頭", unsupported, "抬頭使下巴靠近胸口"]
    - [c2, goal, "幫助腸子早點放屁", "幫助奶水早點來", unsupported, "能促進排氣"]
    - [c3, progression, "身體沒異狀就一天多一下，加到十下為止", "身體沒異狀就一天多一下，加到二十五下為止", contradicted, "最多10次"]
    - [c2, stop_condition, "傷口有液體滲出就停，跟護理師說", "傷口有液體滲出就把束腹帶綁緊再走", contradicted, "請停止並告知護理人員"]
    - [c1, goal, "讓肺能裝更多氣", "讓子宮縮得更快", unsupported, "可增加肺活量"]
    - [c1, action, "擴胸深吸慢吐", "憋氣縮小腹", unsupported, "胸式深呼吸"]
    - [c1, repetitions, "一回六次", "一回二十次", unsupported, "每回5至10次"]
- id: zh-b-052
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "跑步膝外侧疼 三个动作"
    text: |-
      哈喽大家好 一跑到三公里膝盖外侧就疼的 多半是髂胫束的问题 先说 别拿泡沫轴直接压疼的那个点 没用还更肿 动作一 蚌式 侧躺屈膝 脚跟并着 上面的膝盖打开 骨盆别往后翻 十五个一组三组 练臀中肌 三组都不酸了在膝盖上方套个弹力圈 动作二 台阶提髋 一只脚站台阶边上 支撑腿伸直 悬空那边的胯先沉下去再提起来 每边十二个 隔一天做一次 动作三 节拍器小步跑 步频调到一百七到一百八 两脚别踩在一条线上 跑十分钟 只在平路 膝盖还肿着的不要跑 这三个 出现膝外侧刺痛都得停 记得一键三连
  claims:
  - {claim_id: c1, title: "蚌式开合", goal: "强化臀中肌", dosage: {sets: 3, repetitions: 15}, progression: "三组不酸后在膝上加弹力圈", stop_conditions: ["膝外侧刺痛"], text: "屈膝侧卧，脚跟相贴，打开上侧膝盖，骨盆不后翻。", evidence_ids: [E1]}
  - {claim_id: c2, title: "台阶提髋", dosage: {repetitions: "每侧12次", frequency: "隔日一次"}, stop_conditions: ["膝外侧刺痛"], text: "单脚直腿站在台阶边缘，让悬空侧骨盆下沉再上提。", evidence_ids: [E1]}
  - {claim_id: c3, title: "节拍器小步跑", dosage: {duration: "10分钟", intensity: "步频170-180"}, contraindications: ["膝盖仍肿胀"], stop_conditions: ["膝外侧刺痛"], text: "在平路上跟着节拍跑，两脚不要落在同一条线上。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "泡沫轴滚压痛点"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "三组不酸后在脚踝绑沙袋"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝外侧刺痛时缩小步幅继续跑"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各一次"}}}
    wordings:
    - [c1, technique, "两个脚后跟不要分开。", "两个脚后跟跟着一起分开。", contradicted, "脚跟并着"]
    - [c1, technique, "开膝时胯保持稳定，不向后倒。", "开膝时胯顺势向后倒。", contradicted, "骨盆别往后翻"]
    - [c2, technique, "站着的那条腿膝盖不弯。", "站着的那条腿屈膝下蹲。", contradicted, "支撑腿伸直"]
    - [c3, technique, "左右脚各走各的线。", "左右脚像猫步一样走一条线。", contradicted, "两脚别踩在一条线上"]
    - [c3, technique, "路线只选没坡的。", "路线只选没坡的，光着脚跑。", unsupported, "只在平路"]
    - [c2, action, "台阶边骨盆升降", "台阶跳深", unsupported, "动作二 台阶提髋"]
    - [c1, goal, "锻炼屁股侧面的臀中肌", "把髂胫束拉长", unsupported, "练臀中肌"]
    - [c1, progression, "做完三组没有酸感，再上弹力圈", "第一次就上弹力圈", partial, "三组都不酸了"]
    - [c3, contraindication, "膝部没消肿就别跑", "膝部没消肿戴护膝跑", contradicted, "膝盖还肿着的不要跑"]
    - [c2, stop_condition, "膝盖外边扎着疼就停", "臀部发酸就停", unsupported, "出现膝外侧刺痛都得停"]
    - [c1, action, "侧卧贝壳式", "侧桥贝壳式", partial, "动作一 蚌式"]
    - [c1, sets, "做3组", "做6组", unsupported, "十五个一组三组"]
- id: zh-b-053
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      养老机构照护员培训讲义 模块六
      6.3 轻中度认知症老人的活动
      指令一次只说一个,先示范再让老人模仿.不要纠正或
      责备.重度认知症老人不参加本节活动.
      (1)拍气球:围坐在有扶手的椅子上,用手掌互相传拍,
      臀部不离座.每次10-15min,每周3次,可锻炼手眼
      协调.
      (2)边走边数数:照护员走在老人侧后方,老人一边走
      一边从1顺数.每次5min.顺数时步子不停顿,可改为
      倒数.
  - evidence_id: E2
    text: |-
      (3)坐位踢球:把软球放在老人脚前,左右脚交替踢给
      对面的人,每脚10次,用于保持下肢灵活.
      本节三项活动(拍气球、边走边数数、坐位踢球)中,
      老人出现烦躁抗拒或面色苍白,应终止活动.
      思考题:为什么黄昏时段不宜安排新的活动?
      第 41 页 共 88 页
  claims:
  - {claim_id: c1, title: "坐位拍气球", goal: "锻炼手眼协调", dosage: {duration: "15分钟", frequency: "每周3次"}, contraindications: ["重度认知症"], stop_conditions: ["烦躁抗拒", "面色苍白"], text: "坐在带扶手的椅子上用手掌传拍气球，不要起身。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "边走边数数", dosage: {duration: "5分钟"}, progression: "顺数时脚步不停顿后改为倒数", contraindications: ["重度认知症"], stop_conditions: ["烦躁抗拒", "面色苍白"], text: "照护员跟在侧后方，老人行走时从1往上数。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位踢球", goal: "保持下肢灵活", dosage: {repetitions: "每脚10次"}, contraindications: ["重度认知症"], stop_conditions: ["烦躁抗拒", "面色苍白"], text: "两脚轮流把软球踢给对面的人。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["重度认知症老人也可参加"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "逆转脑萎缩"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "站立单腿踢球"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟练后同时拍两个气球"}}
    wordings:
    - [c1, technique, "拍的时候人一直坐着。", "够不着就站起来拍。", contradicted, "臀部不离座"]
    - [c1, technique, "座椅要带扶手。", "坐没有扶手的圆凳。", contradicted, "围坐在有扶手的椅子上"]
    - [c2, technique, "陪护的人在斜后方跟着。", "陪护的人在正前方领着。", contradicted, "照护员走在老人侧后方"]
    - [c2, technique, "先做给老人看，再请他照着做。", "先做给老人看，做错了立即批评。", contradicted, "先示范再让老人模仿"]
    - [c3, technique, "用质地软的球，左一脚右一脚。", "用实心药球，左一脚右一脚。", contradicted, "把软球放在老人脚前"]
    - [c2, action, "行走时同时报数", "上下楼时同时报数", partial, "边走边数数"]
    - [c1, goal, "让眼和手配合得更好", "让夜里睡得更好", unsupported, "可锻炼手眼"]
    - [c2, progression, "正着数不影响迈步了，再换成倒着数", "正着数不影响迈步了，再换成倒着走", unsupported, "顺数时步子不停顿"]
    - [c3, stop_condition, "老人脸色发白就结束", "老人脸色发白就鼓励他再踢几下", contradicted, "烦躁抗拒或面色苍白"]
    - [c2, contraindication, "认知症已到重度的不安排", "听力下降的不安排", unsupported, "重度认知症老人不参加"]
    - [c3, goal, "让腿脚保持灵便", "让腿脚保持灵便并消除水肿", partial, "用于保持下肢灵活"]
    - [c1, duration, "一次12分钟", "一次45分钟", unsupported, "每次10-15min"]
- id: zh-b-054
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "氣喘兒運動Q&A"
    text: |-
      Q1 孩子有氣喘，體育課是不是都要請假？
      不用。控制穩定就能運動，但正在感冒或當天已有喘鳴時，所有運動都先不要做。

      Q2 哪種運動比較好？
      溫水游泳，可以增進心肺功能。國小學童每次20分鐘，國中以上每次40分鐘，都是每週2次。上岸後要立刻擦乾保暖。寒冷清晨的長跑則應避免。

      Q3 暖身怎麼做？
      做「間歇暖身跑」：快跑30秒、走60秒，重複6趟，盡量用鼻子呼吸，能減少運動誘發的氣喘。

      Q4 在家可以練什麼？
      吹乒乓球。球放桌上，噘嘴慢慢把球吹到對面，每天10次；能一口氣吹到後，把距離拉長20公分。

      Q5 運動到一半開始咳不停或胸悶？
      立刻停止，使用急救吸入劑。
  claims:
  - {claim_id: c1, title: "溫水游泳", goal: "增進心肺功能", dosage: {duration: "20分鐘", frequency: "每週2次"}, contraindications: ["感冒中", "當天已有喘鳴"], stop_conditions: ["咳不停或胸悶時立刻停止並使用急救吸入劑"], text: "此為氣喘控制穩定的國小學童份量。上岸馬上擦乾並保暖。", evidence_ids: [E1]}
  - {claim_id: c2, title: "間歇暖身跑", goal: "減少運動誘發的氣喘", dosage: {repetitions: 6}, contraindications: ["感冒中", "當天已有喘鳴"], stop_conditions: ["咳不停或胸悶時立刻停止並使用急救吸入劑"], text: "控制穩定時進行。每趟快跑30秒再走60秒，盡量以鼻呼吸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "吹乒乓球", dosage: {repetitions: 10, frequency: "每天"}, progression: "能一口氣吹到對面後，距離加20公分", contraindications: ["感冒中", "當天已有喘鳴"], stop_conditions: ["咳不停或胸悶時立刻停止並使用急救吸入劑"], text: "控制穩定時進行。嘟起嘴，緩緩把桌上的球吹過去。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "40分鐘"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "距離加20公分"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "控制穩定時進行。每趟快跑30秒再走60秒，盡量張口呼吸。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["當天已有喘鳴"]}, quote: "正在感冒"}
    wordings:
    - [c1, technique, "一離開泳池就把身體擦乾，別著涼。", "離開泳池後吹風自然晾乾。", contradicted, "上岸後要立刻擦乾保暖"]
    - [c2, technique, "跑一小段就換成走路。", "跑一小段就坐下來。", contradicted, "快跑30秒、走60秒"]
    - [c2, technique, "空氣盡可能從鼻孔進出。", "空氣盡可能從鼻孔進出，嘴巴貼上膠帶。", unsupported, "盡量用鼻子呼吸"]
    - [c3, technique, "嘴唇縮小，氣要吹得慢。", "嘴唇縮小，氣要吹得又急又猛。", contradicted, "噘嘴慢慢把球吹到對面"]
    - [c3, technique, "球擺在桌面上吹。", "球擺在水盆裡吹。", contradicted, "球放桌上"]
    - [c1, action, "在溫水池游泳", "在寒冷清晨長跑", contradicted, "溫水游泳"]
    - [c2, goal, "比較不會一運動就喘起來", "比較不會對塵蟎過敏", unsupported, "能減少運動誘發的氣喘"]
    - [c3, progression, "一口氣就到得了，再放遠20公分", "一口氣就到得了，再放遠1公尺", unsupported, "把距離拉長20公分"]
    - [c1, contraindication, "感冒還沒好不要游", "感冒還沒好也可以游", contradicted, "正在感冒或當天已有喘鳴"]
    - [c2, stop_condition, "胸口悶就馬上停，吸急救藥", "胸口悶就先跑完，再吸急救藥", contradicted, "立刻停止，使用急救吸入劑"]
    - [c3, action, "用嘴吹桌球", "打桌球", unsupported, "吹乒乓球"]
    - [c1, frequency, "一星期兩回", "一星期五回", unsupported, "都是每週2次"]
- id: zh-b-055
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      **中老年椅子瑜伽 · 课程卡**（椅子须无轮、四脚稳固）

      | 体式 | 口令 | 停留/次数 | 功效 | 谁不要做 |
      |---|---|---|---|---|
      | 坐姿猫牛 | 手扶膝，吸气挺胸，呼气含胸拱背 | 8轮 | 灵活脊柱 | |
      | 椅上战士二 | 前腿大腿搭在椅面上，后腿伸直，两臂平举，看前手指尖 | 每侧20秒 | 增强腿力 | 髋部骨折未愈 |
      | 坐姿鹰臂 | 两肘在胸前上下交叠，手背相贴；做不到就双手抱肩 | 每侧15～30秒，不超过30秒 | 拉伸上背 | 肩周炎疼痛期 |
      | 椅上小腿倒箭 | 躺在垫上，小腿放椅面，起来时先侧身 | 5分钟 | 放松双腿 | 青光眼 |

      全课每周2节。任何体式中感到眩晕，停止练习。
  claims:
  - {claim_id: c1, title: "坐姿猫牛式", goal: "灵活脊柱", dosage: {repetitions: 8, frequency: "每周2次"}, stop_conditions: ["眩晕"], text: "坐稳固无轮的椅子，双手放膝上，吸气展胸，呼气弓背。", evidence_ids: [E1]}
  - {claim_id: c2, title: "椅上战士二式", goal: "增强腿力", dosage: {duration: "每侧20秒", frequency: "每周2次"}, contraindications: ["髋部骨折未愈"], stop_conditions: ["眩晕"], text: "前侧大腿放在椅面，后腿蹬直，双臂平伸，目视前手。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿鹰臂", goal: "拉伸上背", dosage: {duration: "每侧20秒"}, regression: "改为双手抱肩", contraindications: ["肩周炎疼痛期"], stop_conditions: ["眩晕"], text: "胸前叠肘，手背贴在一起。", evidence_ids: [E1]}
  - {claim_id: c4, title: "椅上小腿倒箭", goal: "放松双腿", dosage: {duration: "5分钟"}, contraindications: ["青光眼"], stop_conditions: ["眩晕"], text: "仰卧把小腿搁到椅子上，结束时侧身再起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每侧60秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "椅上战士三式"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每侧40秒"}}}
    - {claim_id: c4, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["青光眼患者不受限制"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "四周后改到垫上跪姿完成"}}
    wordings:
    - [c1, technique, "胸口打开时吸，背拱起时呼。", "胸口打开时呼，背拱起时吸。", contradicted, "吸气挺胸，呼气含胸拱背"]
    - [c2, technique, "两条胳膊抬到水平。", "两条胳膊举过头顶。", contradicted, "两臂平举"]
    - [c2, technique, "目光落在前面那只手上。", "目光落在后面那只手上。", contradicted, "看前手指尖"]
    - [c4, technique, "别直接坐起，先翻到一侧。", "直接收腹坐起。", contradicted, "起来时先侧身"]
    - [c3, technique, "一个胳膊肘压在另一个上面。", "一个胳膊肘压在另一个上面，再弯腰到膝。", unsupported, "两肘在胸前上下交叠"]
    - [c4, action, "仰卧小腿搭椅", "椅子肩倒立", unsupported, "小腿放椅面"]
    - [c1, goal, "让脊背活动更自如", "矫正脊柱侧弯", unsupported, "灵活脊柱"]
    - [c3, regression, "缠不上就两手抱住肩膀", "缠不上就用带子绑紧", unsupported, "做不到就双手抱肩"]
    - [c3, contraindication, "肩周炎正疼的时候不做", "肩周炎正疼的时候多做", contradicted, "肩周炎疼痛期"]
    - [c2, stop_condition, "天旋地转就不练了", "天旋地转就闭眼保持", contradicted, "感到眩晕，停止练习"]
    - [c2, goal, "让双腿更有力气", "让静脉曲张消失", unsupported, "增强腿力"]
    - [c1, repetitions, "八个来回", "二十个来回", unsupported, "拱背 | 8轮"]
