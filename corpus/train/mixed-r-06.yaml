- id: mixed-r-031
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "長者防跌運動指引"
    text: |-
      平衡訓練須有一定挑戰才會見效。以單腳站立為例，難度宜調至身體略有搖晃、但
      能自行穩住的程度，持之以恆可減低跌倒風險。長者可於廚房枱邊練習，每邊維持
      10秒，每星期最少3天。起初雙手扶枱，有信心後改用單手，繼而只用指尖，最後
      放手。放手亦站得穩者，可把時間逐步加至30秒。獨居長者切勿閉眼練習。踏步運
      動則每次2分鐘。如感暈眩，應即停止。
  claims:
  - {claim_id: c1, title: "單腳站立", goal: "降低跌倒風險", dosage: {duration: "每邊10秒", frequency: "每週至少3天", intensity: "略有搖晃但能自己穩住"}, progression: "有信心後逐步減少手扶", stop_conditions: ["暈眩即停止"], contraindications: ["獨居者不可閉眼練習"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "有信心後站到軟墊上"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "大幅搖晃至無法自己穩住"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每邊2分鐘"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每週1天"}}}
    wordings:
    - [c1, progression, "有把握後依序改為單手、指尖、不扶", "有把握後依序改為單手、指尖、墊腳尖", unsupported, "有信心後改用單手，繼而只用指尖"]
    - [c1, progression, "不扶也穩時延長到30秒", "不扶也穩時延長到60秒", unsupported, "可把時間逐步加至30秒"]
    - [c1, progression, "能放手站穩後再加長時間", "能放手站穩後再手提重物", unsupported, "放手亦站得穩者"]
    - [c1, intensity, "有點挑戰但穩得住", "完全沒有挑戰最好", contradicted, "平衡訓練須有一定挑戰才會見效"]
    - [c1, intensity, "以身體輕微晃動為度", "以支撐腿痠痛為度", unsupported, "難度宜調至身體略有搖晃"]
    - [c1, goal, "預防跌倒", "預防失智", unsupported, "可減低跌倒風險"]
- id: mixed-r-032
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "划船机：被低估的机器"
    text: |-
      走进任何一家健身房，你都会看到有人把风阻拨到10。不要成为那个人。对于旨在打造有氧基础的稳态划船，把风阻放在3到5之间，桨频每分钟18至22桨，你应该能说出完整的句子。以每次15分钟、每周3次开场。之后让每周的总时间增长不超过10%，直到单次达到40分钟。拥有了八周的基础以后，你才可以每周加入一次间歇，那时桨频会来到30。相信这个过程。
  claims:
  - {claim_id: c1, title: "划船机稳态训练", goal: "建立有氧基础", dosage: {duration: "起始15分钟", frequency: "每周3次", intensity: "风阻3-5档，能说完整句子"}, progression: "每周总时间增幅不超过10%，直到单次40分钟", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "每周总时间增加25%，直到单次40分钟"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: contradicted, set: {dosage: {intensity: "风阻10档，能说完整句子"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "杠铃俯身划船"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周1次"}}}
    wordings:
    - [c1, progression, "慢慢加到每次40分钟", "慢慢加到每次75分钟", unsupported, "直到单次达到40分钟"]
    - [c1, progression, "打满八周基础后每周加一次间歇", "打满两周基础后每周加一次间歇", contradicted, "拥有了八周的基础以后"]
    - [c1, progression, "周训练时长最多增加一成", "周训练时长至少增加一成", contradicted, "让每周的总时间增长不超过10%"]
    - [c1, intensity, "桨频每分钟20桨", "桨频每分钟30桨", unsupported, "桨频每分钟18至22桨"]
    - [c1, intensity, "可以成句说话的强度", "只能蹦出单字的强度", contradicted, "你应该能说出完整的句子"]
    - [c1, goal, "打好有氧耐力底子", "提高冲刺爆发力", unsupported, "旨在打造有氧基础"]
- id: mixed-r-033
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "放疗后张口锻炼告知书"
    text: |-
      鼻咽癌放疗后颞下颌关节容易发僵，坚持张口训练可预防张口困难。将叠好的压舌板放在上下门牙之间，厚度以两颊有酸胀感、无明显疼痛为宜，严禁暴力撬开。每次保持30秒，每日5次。当前厚度放进去不再觉得酸胀时，就加1片，一般3～5天加一次，直至门牙间距达到3.5厘米（约三横指）。叩齿每次100下，轻叩即可。牙齿松动者不要用压舌板练习。
  claims:
  - {claim_id: c1, title: "压舌板张口训练", goal: "预防张口困难", dosage: {duration: "保持30秒", frequency: "每日5次", intensity: "两颊酸胀但无明显疼痛"}, progression: "不再酸胀时加1片压舌板", contraindications: ["牙齿松动"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "不再酸胀时加5片压舌板"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用力撬到明显疼痛"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持100秒"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["牙齿松动不影响练习"]}}
    wordings:
    - [c1, progression, "逐渐加厚至张口3.5厘米", "逐渐加厚至张口5.5厘米", unsupported, "直至门牙间距达到3.5厘米"]
    - [c1, progression, "适应后大约每3-5天添一片", "适应后大约每3-5小时添一片", unsupported, "一般3～5天加一次"]
    - [c1, progression, "循序渐进，直到能放进约三指", "循序渐进，直到能放进约五指", unsupported, "约三横指"]
    - [c1, intensity, "以面颊酸胀为度", "以面颊剧痛为度", contradicted, "厚度以两颊有酸胀感、无明显疼痛为宜"]
    - [c1, intensity, "不用暴力，不应明显疼痛", "可用暴力，疼痛也要忍住", contradicted, "严禁暴力撬开"]
    - [c1, goal, "防止放疗后嘴张不开", "防止放疗后口干", unsupported, "可预防张口困难"]
- id: mixed-r-034
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "腰突缓解期 平板支撑要撑多久"
    text: |-
      不是越久越好！网上撑五分钟的那些跟你没关系。平板支撑对你的意义是增强核心稳定性，肚子有收紧发力的感觉，腰不塌，还能均匀喘气，这个力度就对了。先从跪着的做起，每次20秒，做4组。跪姿能轻松撑到40秒了，再把膝盖离地，时间退回20秒重新加，每周加5秒，到1分钟足够。臀桥可以一起练，15个一组，以后能改单腿。一旦腿上有放射痛、发麻，马上停。
  claims:
  - {claim_id: c1, title: "平板支撑", goal: "增强核心稳定性", dosage: {sets: 4, duration: "20秒", intensity: "腹部收紧，能均匀呼吸"}, progression: "从跪姿开始，能轻松撑40秒后改为膝盖离地", stop_conditions: ["腿部放射痛或发麻立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "从跪姿开始，能轻松撑40秒后改为单腿支撑"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "憋住气撑到极限"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "侧平板支撑"}}
    wordings:
    - [c1, progression, "膝盖离地后每周加5秒，到60秒", "膝盖离地后每周加15秒，到60秒", unsupported, "每周加5秒，到1分钟足够"]
    - [c1, progression, "逐渐增加到1分钟", "逐渐增加到5分钟", contradicted, "到1分钟足够"]
    - [c1, progression, "跪姿40秒不吃力后换标准式，从20秒再练起", "跪姿20秒不吃力后换标准式，从40秒再练起", contradicted, "跪姿能轻松撑到40秒了，再把膝盖离地"]
    - [c1, intensity, "以不塌腰、呼吸平稳为准", "以撑到塌腰、呼吸急促为准", contradicted, "腰不塌，还能均匀喘气"]
    - [c1, intensity, "腹部有发力感即可", "腰部有酸痛感才行", unsupported, "肚子有收紧发力的感觉"]
    - [c1, goal, "让核心更稳", "让突出的椎间盘回纳", unsupported, "增强核心稳定性"]
- id: mixed-r-035
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "绝经后骨量减少人群运动建议"
    text: |-
      骨骼只对超出日常水平的负荷产生反应。踮脚落跟（脚跟抬起后顿地）简便易行，有助于维持髋部骨密度，落地力度以感到轻微震动而关节无痛为宜。建议每日1次，由10次起步，每周增加10次，至50次。坚持3个月且无不适者，可进阶为双脚原地小跳；不推荐从高处跳下。负重背心多用于步行，重量自体重的4%渐增至10%。既往有椎体骨折者禁做落跟及跳跃动作。见图3-2。
  claims:
  - {claim_id: c1, title: "踮脚落跟", goal: "维持髋部骨密度", dosage: {frequency: "每日1次", intensity: "有轻微震动感，关节不痛"}, progression: "从10次开始，每周加10次，直到50次", contraindications: ["有椎体骨折史"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "从50次开始，每周加10次，直到100次"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "负重为体重的10%"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解更年期潮热"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "既往有椎体骨折者禁做落跟及跳跃动作"}
    wordings:
    - [c1, progression, "3个月后无不适可改为原地小跳", "3个月后无不适可改为从高处跳下", contradicted, "可进阶为双脚原地小跳"]
    - [c1, progression, "逐周加量至50下", "逐日加量至50下", unsupported, "每周增加10次，至50次"]
    - [c1, progression, "练满三个月且没有不舒服，再进阶双脚小跳", "练满三个星期且没有不舒服，再进阶双脚小跳", unsupported, "坚持3个月且无不适者"]
    - [c1, intensity, "落地时微有震感", "落地时震感越强越好", contradicted, "落地力度以感到轻微震动而关节无痛为宜"]
    - [c1, intensity, "以不引起关节痛为限", "以引起关节酸痛为准", contradicted, "关节无痛为宜"]
    - [c1, goal, "保持髋部骨量", "保持腕部骨量", unsupported, "有助于维持髋部骨密度"]
- id: mixed-r-036
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "人工膝關節置換 術後第4週起"
    text: |-
      騎固定式腳踏車能增加膝蓋彎曲角度。剛開始不加阻力、座墊調高，每次10分鐘，膝蓋有點緊是可以的。等能順暢踩完整圈，每週把座墊降低一格。坐姿伸膝是用來訓練大腿力量，每回10下，出力到大腿微痠就好；可以輕鬆完成後，在腳踝綁上0.5公斤沙包，之後漸增，最重不超過2公斤。任何運動後若傷口紅腫發熱，請停止並儘速返診。～關心您的健康～
  claims:
  - {claim_id: c1, title: "固定式腳踏車", goal: "增加膝蓋彎曲角度", dosage: {duration: "10分鐘", intensity: "初期無阻力"}, progression: "能順暢踩整圈後每週降低座墊一格", stop_conditions: ["傷口紅腫發熱時停止並返診"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿伸膝", dosage: {repetitions: 10, intensity: "大腿微痠"}, progression: "輕鬆後腳踝加0.5公斤沙包", stop_conditions: ["傷口紅腫發熱時停止並返診"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "能順暢踩整圈後每週升高座墊一格"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {progression: "輕鬆後腳踝加4公斤沙包"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "40分鐘"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "俯臥屈膝"}}
    wordings:
    - [c1, progression, "踩得順之後逐週調低座椅", "踩得順之後逐週加綁沙包", unsupported, "每週把座墊降低一格"]
    - [c2, progression, "不費力後加沙包，漸增至最多2公斤", "不費力後加沙包，漸增至最少2公斤", contradicted, "最重不超過2公斤"]
    - [c2, progression, "覺得輕鬆再於腳踝負重", "覺得輕鬆再改成站姿做", unsupported, "在腳踝綁上0.5公斤沙包"]
    - [c1, intensity, "空踩，膝蓋稍緊可接受", "重踩，膝蓋劇痛可接受", contradicted, "膝蓋有點緊是可以的"]
    - [c2, intensity, "以大腿稍有痠感為度", "以大腿完全沒力為度", contradicted, "出力到大腿微痠就好"]
    - [c2, goal, "加強大腿肌力", "消除小腿水腫", unsupported, "用來訓練大腿力量"]
