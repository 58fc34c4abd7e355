- id: mixed-r-001
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "血压偏高平时怎么锻炼"
    text: |-
      指导意见：你好，你这种情况血压吃药控制得还可以，是能运动的，建议选快走，坚持下来有助于降低血压。不要一上来就猛练，走到身上微微出汗、还能跟人正常说话就行了，心率大概在100到115次。刚开始每次15分钟，一周5次，适应以后每周多走5分钟，慢慢加到每次40分钟就不用再加了。走之前先活动3分钟手脚。要是出现头晕、胸闷要马上停下来。希望我的回答对你有帮助
  claims:
  - {claim_id: c1, title: "快走", goal: "帮助降血压", dosage: {duration: "开始每次15分钟", frequency: "每周5次", intensity: "以微微出汗为度"}, progression: "逐渐增加到每次40分钟", stop_conditions: ["头晕或胸闷时立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "逐渐增加到每次60分钟"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "以大汗淋漓为度"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "开始每次3分钟"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "要是出现头晕、胸闷要马上停下来"}
    wordings:
    - [c1, progression, "适应后每周延长5分钟", "适应后每周延长15分钟", unsupported, "适应以后每周多走5分钟"]
    - [c1, progression, "适应了再慢慢延长步行时间", "适应了再慢慢改成爬坡走", unsupported, "适应以后每周多走5分钟"]
    - [c1, progression, "从15分钟循序渐进至40分钟，之后保持", "从15分钟循序渐进至40分钟，之后继续加时", contradicted, "慢慢加到每次40分钟就不用再加了"]
    - [c1, intensity, "边走边能正常交谈", "走到喘得无法交谈", contradicted, "还能跟人正常说话就行了"]
    - [c1, intensity, "心率约100-115次/分", "心率约145-160次/分", unsupported, "心率大概在100到115次"]
    - [c1, goal, "辅助控制血压", "辅助控制尿酸", unsupported, "有助于降低血压"]
- id: mixed-r-002
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "【译】别再乱加片了"
    text: |-
      好吧，伙计们，让我们谈谈杠铃深蹲。如果你想让双腿变得更强壮，没有什么比它更管用。我让新手做3组5次，重量选在每组结束时“油箱里还剩2次”的程度，永远不要蹲到力竭。当你能以标准动作完成全部次数时，下一次训练就加2.5公斤。硬拉是另一回事，它只需要1组，而且你每次可以加5公斤。若是连续两次训练都没完成目标次数，把深蹲重量减去10%再重新往上爬。（译者注：原文单位为磅，已换算）
  claims:
  - {claim_id: c1, title: "杠铃深蹲", goal: "增强腿部力量", dosage: {sets: 3, repetitions: 5, intensity: "每组保留2次余力"}, progression: "能标准完成全部次数后，下次加2.5公斤", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能标准完成全部次数后，下次加5公斤"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "每组做到力竭"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 1}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "杠铃箭步蹲"}}
    wordings:
    - [c1, progression, "动作标准且做满次数再加重", "做不满次数也照样加重", contradicted, "当你能以标准动作完成全部次数时"]
    - [c1, progression, "规范地完成3组5次后增重2.5kg", "规范地完成3组5次后增重10kg", unsupported, "下一次训练就加2.5公斤"]
    - [c1, progression, "连续两次没做满就减重10%，再逐步加回", "连续两次没做满就减重30%，再逐步加回", unsupported, "把深蹲重量减去10%再重新往上爬"]
    - [c1, intensity, "不练到力竭", "练到完全蹲不起来", contradicted, "永远不要蹲到力竭"]
    - [c1, intensity, "做完一组还能再做2次的重量", "做完一组还能再做8次的重量", unsupported, "油箱里还剩2次"]
    - [c1, goal, "让下肢更有力", "让下肢更柔韧", unsupported, "让双腿变得更强壮"]
- id: mixed-r-003
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "復健部衛教單張"
    text: |-
      三、返家後如何加強
      側躺蚌殼式可以強化臀中肌，讓走路時骨盆較穩。初期請徒手進行，每回12下、每天2回，做到臀部外側有輕微痠脹感即可，不應感到疼痛。等到覺得輕鬆了，再於膝蓋上方套一條彈力帶，由黃色（最輕）開始，約兩週後換成紅色。至於直抬腿則是每回20下，輕鬆後改在腳踝綁0.5公斤沙包。運動中如鼠蹊部刺痛，請停止並回診。
      本單張僅供參考 第2頁
  claims:
  - {claim_id: c1, title: "蚌殼式", goal: "強化臀中肌", dosage: {repetitions: 12, frequency: "每天2回", intensity: "臀部外側微痠即可"}, progression: "覺得輕鬆後加彈力帶", stop_conditions: ["鼠蹊部刺痛時停止並回診"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "覺得輕鬆後在腳踝綁沙包"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "做到臀部外側明顯疼痛"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["鼠蹊部刺痛時放慢速度繼續做"]}}
    wordings:
    - [c1, progression, "徒手不費力後，在膝上套彈力帶", "徒手不費力後，在膝上放啞鈴", unsupported, "再於膝蓋上方套一條彈力帶"]
    - [c1, progression, "輕鬆後先加黃色彈力帶，約兩週再換紅色", "輕鬆後先加黃色彈力帶，約兩天再換紅色", unsupported, "由黃色（最輕）開始，約兩週後換成紅色"]
    - [c1, progression, "做得輕鬆時，從最輕的彈力帶加起", "做得輕鬆時，從最重的彈力帶加起", contradicted, "由黃色（最輕）開始"]
    - [c1, intensity, "輕微痠脹但不痛", "強烈痠脹並帶點痛", contradicted, "有輕微痠脹感即可，不應感到疼痛"]
    - [c1, intensity, "初期不加阻力", "初期即用大阻力", contradicted, "初期請徒手進行"]
    - [c1, goal, "提升行走時的骨盆穩定", "矯正長短腳", unsupported, "讓走路時骨盆較穩"]
- id: mixed-r-004
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "慢性心力衰竭运动康复建议（节选）"
    text: |-
      4.2 有氧运动 对病情稳定的患者，推荐功率自行车训练以提高运动耐量（Ⅰ，A）。起始强度宜
      为峰值摄氧量的40%～50%，相当于Borg评分11～13分，每次10 min，每周3～5次。调整处方应
      遵循先延长时间、后提高强度的原则：耐受良好者每周增加2～3 min，直至每次30 min；此后方可
      将强度逐步提高至峰值摄氧量的60%～70%[18]。呼吸肌训练则自最大吸气压的30%起始。失代偿期
      患者禁止训练。
  claims:
  - {claim_id: c1, title: "功率自行车", goal: "提高运动耐量", dosage: {frequency: "每周3-5次", intensity: "起始为峰值摄氧量的40%-50%"}, progression: "耐受良好时逐渐增加到每次30分钟", contraindications: ["心衰失代偿期"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "起始为峰值摄氧量的60%-70%"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "先提高强度，再延长到每次30分钟"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除下肢水肿"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["失代偿期也可以训练"]}}
    wordings:
    - [c1, progression, "先加时间，再加强度", "时间和强度同时往上加", contradicted, "先延长时间、后提高强度"]
    - [c1, progression, "能耐受则每周多骑2-3分钟", "能耐受则每天多骑2-3分钟", unsupported, "耐受良好者每周增加2～3 min"]
    - [c1, progression, "骑满30分钟后，强度渐增至峰值摄氧量的60%-70%", "骑满10分钟后，强度渐增至峰值摄氧量的60%-70%", contradicted, "直至每次30 min；此后方可"]
    - [c1, intensity, "Borg 11-13分", "Borg 15-17分", unsupported, "相当于Borg评分11～13分"]
    - [c1, intensity, "从45%峰值摄氧量开始", "从30%峰值摄氧量开始", unsupported, "为峰值摄氧量的40%～50%"]
    - [c1, goal, "改善运动耐力", "改善心律失常", unsupported, "以提高运动耐量"]
- id: mixed-r-005
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "晚报健康版｜秋练有度"
    text: |-
      天一凉，公园里练八段锦的人又多了。市中医院治未病科的周大夫说，这套功法能帮中老年人改善睡眠，但讲究“形劳而不倦”，练到周身温热、呼吸不急促正好，汗出如雨反而过了头。初学者每天练1遍，约12分钟，膝盖略弯的高架势就可以；一个月后动作熟了，可增至每天2遍。腿上有劲了再把马步放低到半蹲，切莫一步到位。同来的李阿姨爱散步，她每天要走上50分钟。（本报记者 摄）
  claims:
  - {claim_id: c1, title: "八段锦", goal: "改善睡眠", dosage: {duration: "约12分钟", frequency: "每天1遍", intensity: "身体温热、呼吸不急促"}, progression: "一个月后动作熟练可增至每天2遍", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "一个月后动作熟练可增至每天5遍"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "练到满身大汗"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "约50分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低血脂"}}
    wordings:
    - [c1, progression, "腿力增强后把马步降到半蹲", "腿力增强后把马步降到全蹲", unsupported, "腿上有劲了再把马步放低到半蹲"]
    - [c1, progression, "先练高架势，腿有力了再放低", "先练低架势，腿有力了再升高", contradicted, "腿上有劲了再把马步放低到半蹲"]
    - [c1, progression, "练满一个月且熟练后每天加一遍，共2遍", "练满三天且熟练后每天加一遍，共2遍", unsupported, "一个月后动作熟了，可增至每天2遍"]
    - [c1, intensity, "以全身发暖而不疲倦为宜", "以全身发软、精疲力尽为宜", contradicted, "形劳而不倦"]
    - [c1, intensity, "不气喘，不出大汗", "要气喘，要出大汗", contradicted, "呼吸不急促正好，汗出如雨反而过了头"]
    - [c1, goal, "帮助睡得更好", "帮助增强记忆", unsupported, "改善睡眠"]
- id: mixed-r-006
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "血液净化中心 肾友须知"
    text: |-
      内瘘术后两周、伤口拆线后，请开始做握球运动，目的是促进内瘘成熟。先用软海绵球，使五六分力就够了，不要用尽全力，每次5分钟，手臂不酸胀了再逐步延长到10分钟，之后可换成较硬的橡胶球。另外，透析当中可以做卧位踏车来维持腿部肌力，自我感觉“稍累”为宜，先空踩15分钟，每两周加5分钟，最多30分钟，能踩满30分钟再加一档阻力。踏车时如有抽筋或头晕，立即停止并呼叫护士。
  claims:
  - {claim_id: c1, title: "握球运动", goal: "促进内瘘成熟", dosage: {duration: "每次5分钟", intensity: "用五六成力"}, progression: "手臂不酸胀后逐步延长到10分钟", text: "术后两周、拆线后开始。", evidence_ids: [E1]}
  - {claim_id: c2, title: "透析中卧位踏车", goal: "维持下肢肌力", dosage: {duration: "起始15分钟", intensity: "自觉稍累"}, progression: "每两周增加5分钟，最多30分钟", stop_conditions: ["抽筋或头晕立即停止并叫护士"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "手臂不酸胀后逐步延长到30分钟"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "自觉非常累"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次15分钟"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "踏车时如有抽筋或头晕，立即停止并呼叫护士"}
    wordings:
    - [c1, progression, "能握10分钟后由海绵球换成橡胶球", "能握10分钟后由海绵球换成弹簧握力器", unsupported, "之后可换成较硬的橡胶球"]
    - [c2, progression, "踩满半小时后加一档阻力", "踩满一刻钟后加一档阻力", contradicted, "能踩满30分钟再加一档阻力"]
    - [c2, progression, "逐渐增加到每次30分钟", "逐渐增加到每次45分钟", contradicted, "每两周加5分钟，最多30分钟"]
    - [c1, intensity, "不必使出全力", "每下都使出全力", contradicted, "不要用尽全力"]
    - [c2, intensity, "起初不加阻力，感觉有点累即可", "起初就加三档阻力，感觉很累才行", contradicted, "自我感觉“稍累”为宜，先空踩15分钟"]
    - [c2, goal, "保持腿部力量", "促进内瘘成熟", unsupported, "维持腿部肌力"]
