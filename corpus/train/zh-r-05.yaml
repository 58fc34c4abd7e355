- id: zh-r-025
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "糖尿病足部保健"
    text: |-
      柏格氏運動(Buerger's exercise)能促進下肢血液循
      環，步驟如下：平躺將雙腳墊高45度約2分鐘→坐起雙
      腳垂於床緣、擺動腳趾3分鐘→平躺蓋被5分
      步驟一 步驟二 步驟三
      鐘。以上為1個循環，每回做3個循環，共30分鐘，每天做2～3回。另外
      每天檢查足部1次，泡腳勿超過10分鐘。足部已有壞疽
      或深部靜脈栓塞者不可執行；過程中腳痛加劇請停止。
  claims:
  - {claim_id: c1, title: "伯格运动", goal: "促进下肢血液循环", dosage: {repetitions: "每回3个循环", duration: "每回共30分钟", frequency: "每天2回"}, stop_conditions: ["脚痛加重时停止"], contraindications: ["足部坏疽", "深静脉血栓"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1回"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["足部坏疽"]}, quote: "深部靜脈栓塞者不可執行"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "每回8个循环"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减少胰岛素用量"}}
    wordings:
    - [c1, frequency, "一日两三回", "一日五六回", unsupported, "每天做2～3回"]
    - [c1, duration, "一回总共半小时", "一回总共5分钟", unsupported, "共30分鐘"]
    - [c1, action, "Buerger运动", "Berg平衡训练", unsupported, "柏格氏運動(Buerger's exercise)"]
    - [c1, goal, "改善腿脚的血流", "改善腿脚的柔韧性", unsupported, "能促進下肢血液循"]
- id: zh-r-026
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "樂齡版：一跌可以好大件事"
    text: |-
      <p>九十歲的黃婆婆去年在浴室跣親，住了四十日醫院。</p><p>想防跌，毋須器材。扶穩椅背練<b>單腳企</b>，每邊10至15秒，左右各5次，日日做；到扶住也能穩企15秒，才改為只用一隻手指輕扶。另一式是<b>腳跟貼腳尖直線行</b>，沿牆邊行20步為一轉，行3轉，一星期三日。</p><p>合埋眼練就千祈唔好。覺得天旋地轉，應立即停止坐低。</p><div class="ad">訂閱即享首月$8</div>
  claims:
  - {claim_id: c1, title: "扶椅单脚站立", goal: "预防跌倒", dosage: {repetitions: "每侧5次", duration: "每侧保持10秒", frequency: "每天"}, progression: "扶着能站稳15秒后改为一根手指轻扶", stop_conditions: ["眩晕时立即停止并坐下"], evidence_ids: [E1]}
  - {claim_id: c2, title: "脚跟接脚尖走直线", dosage: {sets: 3, repetitions: "20步", frequency: "每周3天"}, stop_conditions: ["感到天旋地转就停下坐好"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "闭眼单脚站立"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "扶着能站稳15秒后改站在软垫上"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    wordings:
    - [c1, duration, "一条腿站12秒", "一条腿站40秒", unsupported, "每邊10至15秒"]
    - [c2, frequency, "一周练三天", "一周练七天", unsupported, "一星期三日"]
    - [c1, action, "扶椅背金鸡独立", "扶椅背单脚跳", unsupported, "單腳企"]
    - [c1, goal, "降低摔倒风险", "降低失智风险", unsupported, "想防跌"]
- id: zh-r-027
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "运动康复室 温馨提示"
    text: |-
      前交叉韧带重建术后的病友请对照自己的周数练习，不要互相攀比！
      【0-2周】股四头肌绷劲，每次5秒，全天累计300次。
      【3-6周】足跟滑动：每组15次，每次练2组，每天3次，屈膝不得超过90°，用于恢复屈膝角度。
      【7-12周】功率车，每次20分钟，每天1次。
      练后冰敷10分钟。膝关节明显肿胀发热的，停练并联系主管治疗师。器械用完请归位，谢谢配合。
  claims:
  - {claim_id: c1, title: "脚跟滑动（术后3-6周）", goal: "恢复膝关节屈曲角度", dosage: {sets: 2, repetitions: 15, frequency: "每天3次", intensity: "屈膝不超过90度"}, stop_conditions: ["膝盖明显肿胀发热时停练并联系治疗师"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到120度"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "脚跟行走（术后3-6周）"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖明显肿胀发热时冰敷后继续练"]}}
    wordings:
    - [c1, repetitions, "一组滑15下", "一组滑300下", unsupported, "每组15次"]
    - [c1, sets, "每回两组", "每回五组", unsupported, "每次练2组"]
    - [c1, action, "术后3-6周足跟滑动屈膝", "术后3-6周滑盘弓步", unsupported, "足跟滑动"]
    - [c1, intensity, "膝盖最多弯到90°", "膝盖至少弯到110°", contradicted, "屈膝不得超过90°"]
- id: zh-r-028
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "吞嚥障礙 居家練習"
    text: |-
      語言治療師勾選項目：
      ■ 仰臥抬頭（Shaker運動）
      肩膀不離床，抬頭看腳趾。維持30至60秒，休息1分
      鐘，共3下。每日3回，持續6週。幫助食道上端打開。
      頸椎開過刀或有氣切者不可做。
      ■ 咬舌吞嚥（Masako）
      門牙輕咬舌尖吞口水，每回10下，每日2回。口中不可有食
      物。
      以上練習若引起頸部疼痛，請停止。    修訂日期：112.08
  claims:
  - {claim_id: c1, title: "Shaker抬头训练", goal: "帮助食管上端开放", dosage: {repetitions: 3, duration: "保持45秒", rest: "60秒", frequency: "每日3回"}, stop_conditions: ["颈部疼痛时停止"], contraindications: ["做过颈椎手术", "气管切开"], evidence_ids: [E1]}
  - {claim_id: c2, title: "咬舌吞咽", dosage: {repetitions: 10, frequency: "每日2回"}, text: "嘴里不能有食物。", stop_conditions: ["脖子痛就停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["做过颈椎手术", "气管切开者可以照做"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日3回"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "俯卧抬头挺胸"}}
    wordings:
    - [c1, duration, "抬头坚持半分钟到一分钟", "抬头坚持两分钟到三分钟", unsupported, "維持30至60秒"]
    - [c2, repetitions, "每回吞十次", "每回吞三次", unsupported, "每回10下"]
    - [c2, action, "Masako吞咽法", "门德尔松吞咽法", unsupported, "咬舌吞嚥（Masako）"]
    - [c1, contraindication, "颈椎术后或气切患者禁做", "腰椎术后或胃造口患者禁做", unsupported, "頸椎開過刀或有氣切者不可做"]
- id: zh-r-029
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "睡前瑜伽跟练 P3"
    text: |-
      ♪ 轻音乐 ♪
      从婴儿式慢慢起身
      刚才我们停留了一分钟
      现在把臀部挪到墙边
      双腿向上 搭在墙面
      这是靠墙倒箭式
      在这里待五到八分钟
      每晚一次
      帮你缓解久站后的腿部肿胀
      （弹幕：我一般躺半小时）
      不要超过十分钟哦
      有青光眼的伽人请跳过这个体式
      脚麻了就把腿放下来 结束练习
  claims:
  - {claim_id: c1, title: "靠墙抬腿（倒箭式）", goal: "缓解久站引起的腿肿", dosage: {duration: "6分钟", frequency: "每晚1次"}, stop_conditions: ["脚发麻时放下双腿并结束"], contraindications: ["青光眼"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "靠墙倒立"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有青光眼的伽人请跳过这个体式"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "燃烧大腿脂肪"}}
    wordings:
    - [c1, duration, "停留5-8分钟", "停留1分钟", unsupported, "在这里待五到八分钟"]
    - [c1, frequency, "每天晚上做一回", "每天早晚各一回", unsupported, "每晚一次"]
    - [c1, action, "倒箭式", "肩倒立式", unsupported, "这是靠墙倒箭式"]
    - [c1, goal, "减轻站久了腿胀", "治好静脉曲张", unsupported, "缓解久站后的腿部肿胀"]
- id: zh-r-030
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "下背痛"
    text: |-
      回10下。
      （四）抱膝運動 平躺，雙手將單側膝蓋抱向胸
      口，維持15～30秒後換腳，左右各5下，可放鬆下背肌肉。
      圖四
      圖五
      （五）拱橋運動 屈膝踩床，臀部抬高維持5秒，每組
      12下，做2組，組間休息30秒。
      上述運動每天早、晚各一回。急性期（疼痛發作3天內）請勿
      執行；若麻痛往腿部延伸，應停止並回診。請勿做雙腿同時直抬。
  claims:
  - {claim_id: c1, title: "臀桥", dosage: {sets: 2, repetitions: 12, duration: "保持5秒", frequency: "每天2次"}, stop_conditions: ["麻痛向腿部放射时停止并复诊"], contraindications: ["疼痛发作3天内的急性期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "单膝抱胸", goal: "放松腰部肌肉", dosage: {repetitions: "每侧5次", duration: "20秒", frequency: "早晚各一回"}, stop_conditions: ["麻痛延伸到腿就停止并复诊"], contraindications: ["急性期（发作3天内）"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧10次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "双腿直腿抬高"}}
    wordings:
    - [c1, repetitions, "一组抬12次", "一组抬10次", unsupported, "12下，做2組"]
    - [c2, duration, "抱住停半分钟", "抱住停5秒", unsupported, "維持15～30秒後換腳"]
    - [c1, action, "桥式运动", "侧桥运动", unsupported, "拱橋運動"]
    - [c1, stop_condition, "腿上出现放射性麻痛就停练并回门诊", "腿上出现放射性麻痛就少做几下", contradicted, "若麻痛往腿部延伸，應停止並回診"]
