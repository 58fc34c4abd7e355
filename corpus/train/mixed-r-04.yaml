- id: mixed-r-019
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "雙重漸進法是什麼？（授權翻譯）"
    text: |-
      拿啞鈴臥推當例子吧，它是我增加胸肌圍度的首選。挑一個能讓你在RPE 8左右結束每一組的重量，做4組，組間休息2分鐘。第一週你也許只能推8下，沒關係，之後每次試著多擠出一下。等到四組全都達到12下，就把每支啞鈴加重2公斤，次數重新由8下算起。側平舉這類小動作可以練到RPE 10，但臥推不行，你不會想讓啞鈴砸在臉上。每六週安排一週減量。
  claims:
  - {claim_id: c1, title: "啞鈴臥推", goal: "增加胸肌圍度", dosage: {sets: 4, rest: "2分鐘", intensity: "RPE 8左右"}, progression: "四組都做到12下後，每支啞鈴加2公斤", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: contradicted, set: {dosage: {intensity: "RPE 10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "四組都做到8下後，每支啞鈴加2公斤"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "啞鈴肩推"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "30秒"}}}
    wordings:
    - [c1, progression, "先把次數加到12下，再加重量", "先把組數加到12組，再加重量", unsupported, "等到四組全都達到12下"]
    - [c1, progression, "每次訓練試著多推1下", "每次訓練試著多推4下", unsupported, "之後每次試著多擠出一下"]
    - [c1, progression, "各組滿12下就加重，並退回8下", "各組滿12下就加重，並增至15下", contradicted, "次數重新由8下算起"]
    - [c1, intensity, "自覺用力約8分", "自覺用力約4分", unsupported, "在RPE 8左右結束每一組"]
    - [c1, intensity, "RPE約8，不推到極限", "RPE約10，推到極限", contradicted, "可以練到RPE 10，但臥推不行"]
    - [c1, goal, "胸部增肌", "改善圓肩", unsupported, "增加胸肌圍度的首選"]
- id: mixed-r-020
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "下肢动脉硬化闭塞症的运动治疗"
    text: |-
      与多数疾病“无痛为度”的原则不同，间歇性跛行患者的跑台步行应走到小腿出现中度疼痛再歇息，待疼痛消退后继续，如此反复，方能延长无痛行走距离。每周3次，起始速度3.2 km/h，每次累计30 min。若患者能连续行走8 min以上而未达中度疼痛，下次将坡度提高2%；坡度到10%之后再考虑提速。总时间每两周加5 min，至50 min。存在静息痛或足部溃疡者不适用本方案。
  claims:
  - {claim_id: c1, title: "跑步机步行", goal: "延长无痛行走距离", dosage: {duration: "起始每次累计30分钟", frequency: "每周3次", intensity: "走到小腿中度疼痛再休息"}, progression: "每两周增加5分钟，直至50分钟", contraindications: ["静息痛", "足部溃疡"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "走到小腿剧烈疼痛再休息"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "每两天增加5分钟，直至50分钟"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "起始每次累计8分钟"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["静息痛", "有足部溃疡者仍可进行"]}}
    wordings:
    - [c1, progression, "能连走8分钟以上不到中度痛，就加2%坡度", "能连走8分钟以上不到中度痛，就加10%坡度", unsupported, "下次将坡度提高2%"]
    - [c1, progression, "先加坡度，到10%后再加速", "先加速度，之后再把坡度加到10%", contradicted, "坡度到10%之后再考虑提速"]
    - [c1, progression, "逐渐增加到每次50分钟", "逐渐增加到每次80分钟", unsupported, "总时间每两周加5 min，至50 min"]
    - [c1, intensity, "以出现中等程度跛行痛为度", "以全程完全无痛为度", contradicted, "应走到小腿出现中度疼痛再歇息"]
    - [c1, intensity, "起始时速3.2公里", "起始时速5公里", unsupported, "起始速度3.2 km/h"]
    - [c1, goal, "能不痛地走得更远", "消除血管内的斑块", unsupported, "方能延长无痛行走距离"]
- id: mixed-r-021
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "老父亲脑梗后腿没劲"
    text: |-
      谢邀。康复科的，说点实在的。老爷子现在能扶着站，那最该练的就是坐站转移，直接提高下肢的支撑能力。一组8个，一天两回，做完觉得有点累、歇几分钟能缓过来就是合适的量，累到第二天起不来床那是过了。一开始允许双手撑扶手，稳当了改单手，再稳当了就双手抱胸。不用手也能起来之后，再换矮5厘米的椅子。别急着给他绑沙袋，没必要。家属站在患侧护着。
  claims:
  - {claim_id: c1, title: "坐站训练", goal: "提高下肢支撑能力", dosage: {repetitions: 8, frequency: "每天2次", intensity: "稍累，休息几分钟能恢复"}, progression: "稳定后逐步减少手的支撑", text: "家属在患侧保护。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "稳定后尽快绑上沙袋"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "很累，到第二天仍缓不过来"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿坐站训练"}}
    wordings:
    - [c1, progression, "站稳后从双手扶到单手扶，再到抱胸", "站稳后从双手扶到单手扶，再到闭眼", unsupported, "稳当了改单手，再稳当了就双手抱胸"]
    - [c1, progression, "不用手能站起后换矮一点的椅子", "不用手能站起后换高一点的椅子", contradicted, "再换矮5厘米的椅子"]
    - [c1, progression, "可徒手起立后座高降低5厘米", "可徒手起立后座高降低15厘米", unsupported, "不用手也能起来之后，再换矮5厘米的椅子"]
    - [c1, intensity, "以轻度疲劳为宜", "以极度疲劳为宜", contradicted, "做完觉得有点累"]
    - [c1, intensity, "歇一会儿就能缓过来的程度", "歇一整天才能缓过来的程度", contradicted, "歇几分钟能缓过来就是合适的量"]
    - [c1, goal, "增强双腿的支撑力", "缓解患手的痉挛", unsupported, "直接提高下肢的支撑能力"]
- id: mixed-r-022
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "老师的嗓子谁来管"
    text: |-
      嗓音治疗师常推荐一个小办法：吸管发声。把吸管插进水里，一边吹泡一边发“呜”，可以放松喉部肌肉。音量跟平常轻声说话差不多即可，喉咙不该有挤压感。每回2分钟，一天5回。吸管入水先是2厘米，发声平稳以后每周加深1厘米，最深不超过5厘米。单音练顺了，再试从低到高的滑音，末了可以哼一段简单的歌。倘若越练越哑，要停下来去耳鼻喉科看看。
  claims:
  - {claim_id: c1, title: "吸管发声练习", goal: "放松喉部肌肉", dosage: {duration: "2分钟", frequency: "每天5次", intensity: "轻声说话的音量"}, progression: "单音顺畅后加入滑音", stop_conditions: ["声音越练越哑时停止并就诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "大声喊话的音量"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "发声平稳后把吸管加深到10厘米"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除声带息肉"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "倘若越练越哑，要停下来去耳鼻喉科看看"}
    wordings:
    - [c1, progression, "声音稳定后每周入水加深1厘米，至多5厘米", "声音稳定后每周入水加深2厘米，至多5厘米", unsupported, "发声平稳以后每周加深1厘米"]
    - [c1, progression, "熟练后由单音到滑音，再到哼歌", "熟练后由单音到滑音，再到飙高音", unsupported, "末了可以哼一段简单的歌"]
    - [c1, progression, "发声平稳后逐渐加深吸管", "发声平稳后逐渐换细吸管", unsupported, "发声平稳以后每周加深1厘米"]
    - [c1, intensity, "喉咙没有挤压感", "喉咙要有挤压感", contradicted, "喉咙不该有挤压感"]
    - [c1, intensity, "小音量即可", "音量尽量大", contradicted, "音量跟平常轻声说话差不多即可"]
    - [c1, goal, "缓解喉肌紧张", "缓解咽喉反流", unsupported, "可以放松喉部肌肉"]
- id: mixed-r-023
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "2型糖尿病运动处方要点"
    text: |-
      ·412· 合并肥胖或膝关节不适者，可选择椭圆机等低冲击项目，有利于改善胰岛素敏感性。强度以最大心率的50%～70%为宜，主观感觉为周身发热、出汗但非大汗淋漓。久坐者自每次10 min起，每周5 d，每1～2周延长5 min，4～8周内达到每次30 min，每周累计不少于150 min。时间达标后方可上调阻力。年轻且体能良好者另可采用85%最大心率的间歇方案。运动中出现心慌、手抖、出冷汗应立即停止并进食糖类。
  claims:
  - {claim_id: c1, title: "椭圆机", goal: "改善胰岛素敏感性", dosage: {duration: "起始每次10分钟", frequency: "每周5天", intensity: "最大心率的50%-70%"}, progression: "每1-2周延长5分钟，直到每次30分钟", stop_conditions: ["心慌、手抖、出冷汗时立即停止并吃糖"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "最大心率的85%"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {progression: "每1-2周延长5分钟，直到每次150分钟"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "起始每次30分钟"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌、手抖、出冷汗时练完再吃糖"]}}
    wordings:
    - [c1, progression, "4-8周内加到每次半小时", "1-2周内加到每次半小时", unsupported, "4～8周内达到每次30 min"]
    - [c1, progression, "时长达标后再加阻力", "时长达标前先加阻力", contradicted, "时间达标后方可上调阻力"]
    - [c1, progression, "逐步增至每周累计150分钟", "逐步增至每天累计150分钟", unsupported, "每周累计不少于150 min"]
    - [c1, intensity, "发热出汗但不大汗", "发热并且大汗淋漓", contradicted, "周身发热、出汗但非大汗淋漓"]
    - [c1, intensity, "60%最大心率", "90%最大心率", unsupported, "强度以最大心率的50%～70%为宜"]
    - [c1, goal, "提高身体对胰岛素的敏感度", "逆转糖尿病视网膜病变", unsupported, "有利于改善胰岛素敏感性"]
- id: mixed-r-024
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "办公族的脖子"
    text: |-
      颈部等长抗阻不用器械：手掌抵住额头，头和手互相顶，脖子不动，能增强颈部肌力。只用两三成力，每次顶5秒，一周后不酸痛就延长到10秒，再往后可以加到五成力。另一个是弹力带划船，对付圆肩用的，每组15次，阻力选最后三下稍感吃力的那种；15次变轻松了，就往后退半步或者换粗一号的带子。两个动作，哪个做出手麻都要停。点个“在看”，转给同事吧
  claims:
  - {claim_id: c1, title: "颈部等长抗阻", goal: "增强颈部肌力", dosage: {duration: "每次5秒", intensity: "两三成力"}, progression: "一周后无酸痛可延长至10秒", stop_conditions: ["手麻即停"], evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带划船", dosage: {repetitions: 15, intensity: "最后3次稍吃力"}, progression: "轻松后换更粗的弹力带", stop_conditions: ["手麻即停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "一周后无酸痛可改用弹力带"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "八九成力"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带推胸"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次15秒"}}}
    wordings:
    - [c1, progression, "先延长到10秒，之后加到一半力量", "先延长到10秒，之后加到全部力量", unsupported, "再往后可以加到五成力"]
    - [c2, progression, "15次不费劲时后退半步", "15次不费劲时前进半步", contradicted, "就往后退半步"]
    - [c2, progression, "觉得轻松后加大带子阻力", "觉得轻松后加快拉动速度", unsupported, "换粗一号的带子"]
    - [c1, intensity, "20%-30%的力量", "60%-70%的力量", unsupported, "只用两三成力"]
    - [c2, intensity, "每组末尾略感费力", "每组第一下就很费力", contradicted, "阻力选最后三下稍感吃力的那种"]
    - [c2, goal, "改善圆肩", "改善头痛", unsupported, "对付圆肩用的"]
