- id: zh-y-007
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "乳腺术后上肢功能锻炼手册"
    text: |-
      乳腺术后上肢功能锻炼手册        第 6 页
      手术以后，不少患者因为担心伤口而不敢活动胳膊，时间
      一长肩膀就会发僵，梳头、穿衣都不方便。循序渐进地锻
      炼有助于恢复肩关节活动范围，减轻上肢肿胀。下列动作
      均在拔除引流管之后进行。
      （一）手指爬墙。面对墙壁站立，脚尖离墙大约一脚远。
      把患侧手指放在与胸同高的墙面上，手指交替向上爬，到
      腋下有轻微牵拉感时停留10秒，再沿着墙慢慢爬下来。不
      要耸肩，也不要踮脚。每回8次，每日3回。正面能爬到与
      健侧同样高度后，改为侧身对墙练习。
      （二）钟摆运动。健侧手扶住桌子，上身向前弯，让患侧
      手臂自然下垂。借助身体轻轻晃动，带着手臂前后、左右
      小幅摆动，手里不要拿东西。每回2分钟，每日2回。
      （三）肩胛后缩。坐直，两臂放在身体两侧，屈肘。把两
      边肩胛骨向中间靠拢，肩膀不要往上提，保持5秒后放松。
      每回12次，每日1回。
      （四）握拳松拳。每回20次，每日4回。
      乳腺术后上肢功能锻炼手册        第 7 页
      注意事项：锻炼中如发现伤口裂开，或患肢肿胀突然加重，
      应停止锻炼并联系主管医生。有皮下积液者暂不进行以上
      锻炼。平时避免在患侧量血压、抽血，不要用患侧手提重
      物。出院后请按预约时间复查，带齐病理报告。
  claims:
  - {claim_id: c1, title: "手指爬墙", goal: "恢复肩关节活动范围", dosage: {repetitions: 8, duration: "停留10秒", frequency: "每天3次"}, progression: "正面爬到与健侧等高后改为侧身爬墙", stop_conditions: ["伤口裂开或患肢肿胀突然加重时停止并联系医生"], contraindications: ["皮下积液"], text: "拔除引流管后开始。面墙站立，患侧手指逐步上爬至腋下轻微牵拉，再缓慢爬下，避免耸肩和踮脚。", evidence_ids: [E1]}
  - {claim_id: c2, title: "钟摆运动", goal: "改善肩部活动度", dosage: {duration: "2分钟", frequency: "每天2次"}, stop_conditions: ["伤口裂开或患肢肿胀突然加重时停止并联系医生"], contraindications: ["皮下积液"], text: "拔管后进行。健手扶桌、身体前倾，患臂空手下垂，随身体小幅摆动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "肩胛后缩", dosage: {repetitions: 12, duration: "保持5秒", frequency: "每天1次"}, stop_conditions: ["伤口裂开或患肢肿胀突然加重时停止并联系医生"], contraindications: ["皮下积液"], text: "拔管后进行。坐直屈肘，两侧肩胛骨向中间夹，不要耸肩。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "拔管后进行。健手扶桌、身体前倾，患臂握一瓶水下垂，随身体小幅摆动。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一开始就可以改为侧身爬墙"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有皮下积液者同样可以练习"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["伤口裂开时停止并联系医生"]}, quote: "患肢肿胀突然加重"}
- id: zh-y-008
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "跑者膝蓋外側痛：我的六週臀肌功課"
    text: |-
      上個月診所來了一位準備跑半馬的上班族，每次跑到五公里，膝蓋外側就痛得只能用走的。他買了三副護膝都沒用，檢查後才發現是屁股兩側太沒力。這篇整理我開給他的功課，目的是強化臀肌、改善跑步時骨盆的穩定度，減少膝蓋外側的疼痛。
      先從側躺抬腿說起。側躺在墊子上，下面那條腿微彎，上面的腿伸直，和身體成一直線。腳尖朝前，不要轉向天花板，把腿慢慢抬到大約30度，再有控制地放下。每邊15下，做3組。做起來很輕鬆之後，可以在腳踝加1公斤的沙包。
      第二個是大家都聽過的橋式。仰躺屈膝，雙腳與髖同寬踩好，先收肚子，再用屁股的力量把骨盆抬起來，到肩膀、髖部、膝蓋連成一線就好，不要拱腰。上面停3秒再下來，每組12下，做2組。
      第三個是彈力帶側走。把彈力帶套在膝蓋上方，微微蹲下，往旁邊跨一步，另一腳再跟上。膝蓋全程對準腳尖，不要往內夾。左右各走10步算一組，做4組，組間休息45秒。
      以上三個動作都是一週做三天。有人問滾筒和棒式，滾筒放鬆大腿前側一分鐘無妨，棒式就留到下一篇再聊。
      最後提醒，任何動作只要膝蓋出現卡住或尖銳疼痛，就請停止。膝蓋正在急性腫脹的人不要做這套運動。覺得有幫助的話，歡迎分享給你的跑友，也可以在下方留言。
  claims:
  - {claim_id: c1, title: "側躺抬腿", goal: "強化臀肌", dosage: {sets: 3, repetitions: "每邊15下", frequency: "每週3天"}, progression: "覺得輕鬆後在腳踝加1公斤沙包", stop_conditions: ["膝蓋卡住或有尖銳疼痛就停止"], contraindications: ["膝蓋急性腫脹"], text: "側臥，上方腿打直、腳尖朝前，緩緩抬至約30度再放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "臀橋", goal: "提升跑步時的骨盆穩定", dosage: {sets: 2, repetitions: 12, duration: "停3秒", frequency: "每週3天"}, stop_conditions: ["膝蓋卡住或有尖銳疼痛就停止"], contraindications: ["膝蓋急性腫脹"], text: "屈膝仰臥，收腹後以臀部發力抬起骨盆，使肩、髖、膝成一線，避免拱腰。", evidence_ids: [E1]}
  - {claim_id: c3, title: "彈力帶側走", goal: "減輕膝外側疼痛", dosage: {sets: 4, repetitions: "左右各10步", rest: "45秒", frequency: "每週3天"}, stop_conditions: ["膝蓋卡住或有尖銳疼痛就停止"], contraindications: ["膝蓋急性腫脹"], text: "彈力帶套在膝上，維持微蹲向側邊跨步，膝蓋與腳尖同方向。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "彈力帶套在腳踝，維持微蹲向側邊跨步，膝蓋與腳尖同方向。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "單腳臀橋"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "第三週起在骨盆上放槓鈴"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每組每邊45下"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝蓋卡住或有尖銳疼痛時縮小幅度做完即可"]}}
- id: zh-y-009
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知识条目：颞下颌关节紊乱的自我训练"
    text: |-
      【条目名称】颞下颌关节紊乱的自我训练
      【背景】张嘴时耳朵前面疼、有响声，或者早上起来腮帮子发紧，常常与夜间磨牙、长期单侧咀嚼和精神紧张有关。多数人不需要手术。
      【训练目的】放松咀嚼肌，改善张口度，使张口轨迹更端正。
      【动作一】舌抵上腭张口。对着镜子坐正，舌尖轻轻顶在上门牙后面的上腭。保持舌尖不离开，慢慢张嘴，留意下巴是否走直线，再慢慢合上。每回6次，每天6回。
      【动作二】咬肌按摩。洗净双手，用食指和中指的指腹找到两颊咬牙时鼓起的肌肉。随后松开牙齿，轻轻打圈揉按，从颧骨下方逐渐移到下颌角。每回2分钟，每天2回。
      【动作三】下颌等长抗阻。嘴微微张开，拇指放在下巴下面轻轻向上顶，下巴向下与之对抗，但位置保持不动。每次5秒，重复10次，每天1回。
      【停止条件】关节卡住、嘴合不上时，立即停止并就诊。
      【禁忌】近期下颌骨折者禁做。
      【生活建议】少吃硬的食物，不嚼口香糖，打哈欠时用手托住下巴。
  - evidence_id: E2
    title: "知识条目：办公人群颈部放松"
    text: |-
      【条目名称】上斜方肌拉伸
      【适用】久坐后颈肩酸胀。
      【做法】坐直，一手抓住椅子边缘，头慢慢倒向另一侧，感到脖子侧面被拉开就停住，不要耸肩。
      【用量】每侧30秒，做3次，每天2回。
      【停止条件】手臂发麻时停止。
      【维护】康复医学科宣教组，每年复核一次。
  claims:
  - {claim_id: c1, title: "舌抵上腭张口", goal: "让张口轨迹更端正", dosage: {repetitions: 6, frequency: "每天6回"}, stop_conditions: ["关节卡住、无法闭口时立即停止并就诊"], contraindications: ["近期下颌骨折"], text: "照着镜子，舌尖始终顶住上腭，缓慢张口再闭合，注意下巴走直线。", evidence_ids: [E1]}
  - {claim_id: c2, title: "咬肌按摩", goal: "放松咀嚼肌", dosage: {duration: "2分钟", frequency: "每天2回"}, stop_conditions: ["关节卡住、无法闭口时立即停止并就诊"], contraindications: ["近期下颌骨折"], text: "牙齿放松，用指腹在两颊轻柔画圈，由颧骨下方揉到下颌角。", evidence_ids: [E1]}
  - {claim_id: c3, title: "上斜方肌拉伸", goal: "缓解久坐后的颈肩酸胀", dosage: {repetitions: 3, duration: "每侧30秒", frequency: "每天2回"}, stop_conditions: ["手臂麻木时停止"], text: "坐正，一手抓椅边，头缓缓侧向对侧，颈侧有拉伸感即可。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "全程咬紧牙齿，用指腹在两颊轻柔画圈，由颧骨下方揉到下颌角。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除耳鸣"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一周后用叠起的压舌板把嘴撑大"}}
