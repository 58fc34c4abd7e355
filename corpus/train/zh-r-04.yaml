- id: zh-r-019
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "腹部手術後肺部照護"
    text: |-
      5.誘發性肺量計（三球）使用方法：
      (1)採坐姿，先吐氣，含住咬嘴慢慢深
      吸氣使球上升，撐住2-3
      秒。
      咬嘴 蛇形管 600cc 900cc 1200cc
      (2)清醒時每小時做10下，每下之間休息15秒，以預防肺
      塌陷。
      (3)感到頭暈請暫停。有氣胸未處理者禁用。
      6.咳嗽訓練：以枕頭壓住傷口，每2小時咳3下。
      7.術後第2天下床，每次走5分鐘。
  claims:
  - {claim_id: c1, title: "三球呼吸训练器吸气", goal: "预防肺不张", dosage: {repetitions: 10, duration: "维持3秒", rest: "每下之间15秒", frequency: "清醒时每小时一回"}, stop_conditions: ["头晕时暂停"], contraindications: ["未处理的气胸"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时一回"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "维持15秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有氣胸未處理者禁用"}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "吹气球训练"}}
    wordings:
    - [c1, repetitions, "每回吸十次", "每回吸三次", unsupported, "清醒時每小時做10下"]
    - [c1, rest, "吸一次歇15秒", "吸一次歇3秒", unsupported, "每下之間休息15秒"]
    - [c1, action, "激励式肺量计训练", "呼气峰流速仪训练", unsupported, "誘發性肺量計"]
    - [c1, contraindication, "气胸还没治疗的人不能用", "气胸还没治疗的人可以用", contradicted, "有氣胸未處理者禁用"]
- id: zh-r-020
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跑道內外 | 渣馬倒數十二周"
    text: |-
      讀者阿Ken來信，話報咗十公里但從未跑過步。新手切忌心雄。頭四星期只做「跑行交替」，即慢跑一分鐘、步行兩分鐘，每課合共二十至二十五分鐘，一周三課，目的是建立帶氧基礎。有一年以上跑齡的，才可每周五課、每課五十分鐘。間歇衝刺？新手想都唔好想。若整個星期膝頭都無痛，下周可把每課加長一成。跑到脛骨某一點刺痛，請即收腳求醫。
      ■逢周三刊出 ■版面編輯：體育組
  claims:
  - {claim_id: c1, title: "新手跑走交替", goal: "打好有氧基础", dosage: {duration: "每次20-25分钟", frequency: "每周3次"}, progression: "一整周膝盖不痛，下周每次时间增加10%", stop_conditions: ["胫骨某一点刺痛时立即停跑并就医"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "新手间歇冲刺"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每周把每次时间增加10%"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "跑到脛骨某一點刺痛，請即收腳求醫"}
    wordings:
    - [c1, duration, "一次总共22分钟", "一次总共50分钟", unsupported, "每課合共二十至二十五分鐘"]
    - [c1, frequency, "一星期练三回", "一星期练五回", unsupported, "一周三課"]
    - [c1, action, "走跑结合", "上坡变速跑", unsupported, "跑行交替"]
    - [c1, progression, "膝部整周无痛再延长一成", "膝部整周无痛再延长一半", unsupported, "若整個星期膝頭都無痛，下周可把每課加長一成"]
- id: zh-r-021
  lang: zh-Hans
  tags: [blog, qa]
  evidence:
  - evidence_id: E1
    title: "【孕期圈】孕中期能运动吗？整理了孕妇学校的课"
    text: |-
      姐妹们我来交作业啦～～产科主任原话：没有并发症的话，散步、游泳、孕妇瑜伽随便挑一样，一次30分钟左右，一周5天，加起来150分钟，中等强度就行，能帮着控制体重增长[爱心] 高温瑜伽和骑马绝对不行！！前置胎盘、宫颈机能不全的宝妈不能练哦。要是见红、流水或者规律宫缩，马上停，去医院。
      -- 本帖最后由 柚子妈 于 21:47 编辑
  claims:
  - {claim_id: c1, title: "游泳", goal: "控制孕期体重增长", dosage: {duration: "每次半小时", frequency: "每周5天", intensity: "中等强度"}, stop_conditions: ["阴道出血、流液或规律宫缩时立即停止并去医院"], contraindications: ["前置胎盘", "宫颈机能不全", "有妊娠并发症"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次150分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "高温瑜伽"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["阴道出血或流液时立即停止并去医院"]}, quote: "规律宫缩"}
    wordings:
    - [c1, duration, "一回约30分钟", "一回约150分钟", unsupported, "一次30分钟左右"]
    - [c1, frequency, "一星期五天", "一星期七天", unsupported, "一周5天"]
    - [c1, action, "孕期游泳", "孕期潜水", unsupported, "散步、游泳、孕妇瑜伽随便挑一样"]
    - [c1, intensity, "强度适中", "强度很高", contradicted, "中等强度就行"]
- id: zh-r-022
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "眼科部 視覺訓練說明"
    text: |-
      聚合不足的小朋友看書容易串行。
      筆 尖 推 近 法
      手持鉛筆伸直，雙眼盯住筆尖慢慢移向鼻樑，快變成兩個時停住
      5 秒再移遠。一回 15 下，每天 2 回，可訓練雙眼聚合能力。
      聚 散 球（布洛克線）
      依序注視線上 3 顆珠子，每顆 10 秒，一回 5 分鐘，每週 4 天。
      家長請注意 孩子喊頭痛或想吐就停止當天訓練。
      （請翻背面填寫紀錄表）
  claims:
  - {claim_id: c1, title: "铅笔推近训练", goal: "锻炼双眼集合能力", dosage: {repetitions: 15, duration: "停住5秒", frequency: "每天2回"}, stop_conditions: ["头痛或恶心时停止当天训练"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Brock string", dosage: {duration: "5 minutes a session", frequency: "4 days a week"}, stop_conditions: ["Stop for the day if the child has a headache or nausea"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停住10秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低近视度数"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头痛或恶心时闭眼一分钟后接着练"]}}
    wordings:
    - [c1, repetitions, "每回推近十五次", "每回推近三次", unsupported, "一回 15 下"]
    - [c2, duration, "每回五分钟", "每回十五分钟", unsupported, "一回 5 分鐘"]
    - [c2, action, "聚散球训练", "抛接球训练", unsupported, "聚 散 球"]
    - [c1, goal, "提高两眼向内会聚的能力", "提高两眼在夜间视物的能力", unsupported, "可訓練雙眼聚合能力"]
- id: zh-r-023
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "动作库导出.csv"
    text: |-
      id,动作名,等级,组,单组,休息,周频次,备注
      301,跪姿平板支撑,入门,2,20秒,30秒,3,
      302,平板支撑,初级,3,30-45秒,60秒,4,增强核心耐力;能稳定撑满45秒后改练抬单腿平板
      303,俄罗斯转体,中级,4,20次,45秒,2,骨质疏松者禁做
      304,登山跑,中级,5,15秒,15秒,2,
      #通用说明,撑不住出现塌腰或腰痛时立即停止,,,,,,
  claims:
  - {claim_id: c1, title: "平板支撑", goal: "增强核心耐力", dosage: {sets: 3, duration: "每组40秒", rest: "1分钟", frequency: "每周4次"}, progression: "能稳稳撑满45秒后换成抬单腿平板", stop_conditions: ["塌腰或腰痛时立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每组20秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "平板卧推"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "随时可换成抬单腿平板"}}
    wordings:
    - [c1, rest, "组间歇60秒", "组间歇15秒", unsupported, "30-45秒,60秒"]
    - [c1, frequency, "一周四练", "一周两练", unsupported, "302,平板支撑,初级,3,30-45秒,60秒,4"]
    - [c1, action, "标准平板撑", "侧平板撑", unsupported, "302,平板支撑"]
    - [c1, stop_condition, "腰塌下去或腰疼就马上结束", "腰塌下去或腰疼也要撑到时间", contradicted, "出现塌腰或腰痛时立即停止"]
- id: zh-r-024
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "髖關節置換 護理指導(1/2)"
    text: |-
      手術當天
      □ 夾臀運動：屁股用力夾緊5秒，20下/回
      術後第一天
      □ 髖外展運動：平躺、腳尖朝上，患肢沿床面向
      外滑開再回到原位，10-15下/回，4回/天，強化臀
      部外側肌肉
      術後第三天
      □ 助行器行走，10分鐘/回，2回/天
  - evidence_id: E2
    title: "髖關節置換 護理指導(2/2)"
    text: |-
      三個月內禁止：翹腳、盤腿、深蹲。
      (X)錯誤姿勢   (O)正確姿勢
      做各項運動時如髖部突然劇痛或聽到喀聲，可能是脫
      臼，請停止活動並立即就醫。
      病人/家屬簽名：＿＿＿＿
  claims:
  - {claim_id: c1, title: "仰卧髋外展", goal: "加强臀部外侧肌肉", dosage: {repetitions: 12, frequency: "每天4回"}, text: "术后第一天开始，脚尖朝上。", stop_conditions: ["髋部突然剧痛或有咔哒声时停止并立即就医"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻髋外展"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "請停止活動並立即就醫"}
    wordings:
    - [c1, repetitions, "一回十到十五下", "一回二十到三十下", unsupported, "10-15下/回"]
    - [c1, frequency, "每日四遍", "每日两遍", unsupported, "4回/天"]
    - [c1, action, "平躺向外滑腿", "平躺交叉夹腿", unsupported, "髖外展運動"]
    - [c1, stop_condition, "髋部骤然剧痛或响一声，停下马上看医生", "髋部骤然剧痛或响一声，歇一天再练即可", contradicted, "髖部突然劇痛或聽到喀聲"]
