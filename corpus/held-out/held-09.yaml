- id: held-041
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "護理指導單張：長輩居家防跌運動"
    text: |-
      年紀漸長，腿力會不知不覺流失，半夜如廁最容易跌倒。以下三項每週做3至5天。
      一、椅子坐站
      坐在沒有輪子的椅子前半部，雙手抱胸，身體前傾後站起，再慢慢坐下。每組8～12下，做2組，可增強大腿肌力。
      二、扶桌踮腳
      雙手扶餐桌，兩腳腳跟一起抬高再放下，每組15下，做3組。連續兩週都不搖晃，才可改為單手扶桌。
      三、腳跟接腳尖站立
      站在牆邊，前腳腳跟貼著後腳腳尖，眼睛看前方，維持10～20秒。請勿閉眼練習。
      ※任何一項運動中出現頭暈或胸悶，請立即停止。
  claims:
  - {claim_id: c1, title: "椅子坐站", goal: "增強大腿肌力", dosage: {sets: 2, repetitions: 10, frequency: "每週3-5天"}, stop_conditions: ["頭暈", "胸悶"], text: "坐在無輪椅子的前半部，兩手抱胸，上身前傾站起來，再緩緩坐回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶桌踮腳", dosage: {sets: 3, repetitions: 15, frequency: "每週4天"}, progression: "連續兩週不搖晃後，改成單手扶桌", stop_conditions: ["頭暈或胸悶時立即停止"], text: "兩手扶著餐桌，同時提起兩側腳跟再放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腳跟接腳尖站立", dosage: {duration: "15秒", frequency: "每週3天"}, stop_conditions: ["頭暈", "胸悶"], text: "在牆邊兩腳一前一後，腳跟貼腳尖，睜眼看向前方。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改成單手扶桌"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "在牆邊兩腳一前一後，腳跟貼腳尖，閉上雙眼。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["頭暈"]}, quote: "胸悶"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "扶桌單腳踮腳"}}
- id: held-042
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ## 🤰 肚子變大腰好痠？我的孕中期菜單
      滿20週後，物理治療師教了我這幾招，在客廳鋪張墊子就能做～
      **貓牛式** 🐱 四足跪姿，吐氣拱背，吸氣回到背部平直。8到10次，每天1回，能舒緩下背痠痛。
      **側躺蚌殼式** 🐚 屈膝側躺、腳跟併攏，把上方膝蓋打開，骨盆別往後倒。每邊12下，2組。
      **抗力球骨盆繞圈** 坐在球上，雙腳踩穩地面，骨盆慢慢畫圓，一次3分鐘就好，最多不超過5分鐘。
      🙅 仰臥起坐孕期請不要做，肚皮已經夠辛苦了！
  - evidence_id: E2
    title: "孕期運動安全須知"
    text: |-
      多數孕婦都能從規律活動中受益，但每個人的懷孕狀況不同，媽媽手冊上的產檢紀錄是很好的參考。以下原則適用於所有孕期運動。
      不宜運動者：有前置胎盤或子宮頸閉鎖不全的孕婦。
      運動途中若有陰道出血或規則宮縮，應馬上停止並就醫，切勿抱著再觀察看看的心態，以免延誤處理的時機。
  claims:
  - {claim_id: c1, title: "貓牛式", goal: "舒緩下背痠痛", dosage: {repetitions: "8-10", frequency: "每天1次"}, contraindications: ["前置胎盤", "子宮頸閉鎖不全"], stop_conditions: ["陰道出血或規則宮縮時停止並就醫"], text: "採四足跪姿，吐氣時把背拱起，吸氣時回到平背。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "蚌殼式", dosage: {sets: 2, repetitions: "每側12下"}, contraindications: ["前置胎盤", "子宮頸閉鎖不全"], stop_conditions: ["陰道出血或規則宮縮時停止並就醫"], text: "側躺彎膝，腳跟靠在一起，打開上側膝蓋，骨盆不後倒。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "抗力球骨盆繞圈", dosage: {duration: "3分鐘"}, contraindications: ["前置胎盤", "子宮頸閉鎖不全"], stop_conditions: ["陰道出血或規則宮縮時停止並就醫"], text: "坐上抗力球，兩腳踩穩，緩慢用骨盆畫圈。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰臥起坐"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盤者仍可練習", "子宮頸閉鎖不全"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "幫助矯正胎位"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: held-043
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      （續上頁）兒童扁平足多屬柔軟型，用遊戲方式練習，孩子比較願意配合。家長請依年齡選擇份量。
      | 活動 | 怎麼玩 | 4–6歲 | 7–12歲 |
      |---|---|---|---|
      | 腳趾夾彈珠 | 坐著，用腳趾把彈珠夾進碗裡 | 每腳5次 | 每腳15次 |
      | 踮腳走路 | 赤腳沿地上的膠帶直線前進 | 30秒 | 60秒 |
      | 毛巾抓皺 | 腳跟不離地，用腳趾把毛巾抓向自己 | 兩腳合計10次 | 兩腳合計20次 |
      毛巾抓皺能輕鬆完成後，可在毛巾末端放一本200公克的書。孩子喊腳痛或走路跛行時，所有活動都要停止。
  claims:
  - {claim_id: c1, title: "腳趾夾彈珠（4–6歲）", dosage: {repetitions: "每腳5次"}, stop_conditions: ["腳痛", "跛行"], text: "讓孩子坐好，以腳趾夾起彈珠放入碗中。", evidence_ids: [E1]}
  - {claim_id: c2, title: "踮腳走路（4–6歲）", dosage: {duration: "30秒"}, stop_conditions: ["腳痛", "跛行"], text: "光著腳，踮腳沿著地面的膠帶直線走。", evidence_ids: [E1]}
  - {claim_id: c3, title: "毛巾抓皺（4–6歲）", dosage: {repetitions: "兩腳共10次"}, progression: "做得輕鬆後，在毛巾尾端放200公克的書", stop_conditions: ["腳痛", "跛行"], text: "腳跟貼地，用腳趾把毛巾往自己的方向抓。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "每腳15次"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每腳10次"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "做得輕鬆後，在毛巾尾端放1公斤的書"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腳痛時放慢速度走完", "跛行"]}}
- id: held-044
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "乳房切除併腋下淋巴廓清 術後復健流程"
    text: |-
      POD 1–7（引流管留置中）
      握球運動：患側手握軟球，握緊3秒後放鬆，10下/回，每日4回；目的：促進淋巴回流。
      肘屈伸：上臂貼身，手肘彎曲再伸直，15下/回，每日3回。
      此期肩上舉≤90°，患肢勿量BP、勿抽血。
      引流管拔除後
      手指爬牆：面向牆站，患側手指沿牆向上爬至微緊處，停15秒，5下/回，每日2回。
      各期共通：傷口滲血或患臂突然腫脹→停止運動，聯絡個管師。
  claims:
  - {claim_id: c1, title: "握球運動", goal: "促進淋巴回流", dosage: {repetitions: 10, duration: "握3秒", frequency: "每天4回"}, stop_conditions: ["傷口滲血或患臂突然腫脹時，停止並聯絡個管師"], text: "術後第1至7天，用患側手捏緊軟球再鬆開。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手肘屈伸", dosage: {repetitions: 15, frequency: "每天3回"}, stop_conditions: ["傷口滲血或患臂突然腫脹時，停止並聯絡個管師"], text: "術後第1至7天，上臂靠著身體，彎起手肘再打直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "手指爬牆", dosage: {repetitions: 5, duration: "停留15秒", frequency: "每天2回"}, stop_conditions: ["傷口滲血或患臂突然腫脹時，停止並聯絡個管師"], text: "拔除引流管後，面牆站立，患側手指順著牆往上爬到稍微緊繃的位置。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "面牆站立，患側手指順著牆往上爬到稍微緊繃的位置。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "適應後改為手握水瓶進行"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "手腕屈伸"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4回"}}}
- id: held-045
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 阿公阿嬤早安 今天據點的課都坐著做喔 第一個坐姿踏步 屁股坐穩 左右膝蓋輪流抬起來 踏兩分鐘 這個是幫大家暖身的 最近三個月內換過髖關節的 踏步這個不要做 再來第二個 彈力帶划船 帶子繞過腳底 兩隻手往後拉 肩胛骨夾起來 不要聳肩 十下一組 做兩組 中間休息一分鐘 划船的時候肩膀會刺痛就停下來 隔壁班在打太極拳 那個我們今天不教 最後是坐姿伸膝 一隻腳往前踢直 停五秒再放下來 每一腳八下 踢不直的人沒關係 抬一半高就好
  claims:
  - {claim_id: c1, title: "Seated marching", goal: "Warm up", dosage: {duration: "2 minutes"}, contraindications: ["Hip replacement within the last three months"], text: "Sit firmly and lift your knees in turn.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resistance band row", dosage: {sets: 2, repetitions: 10, rest: "60 seconds"}, stop_conditions: ["Stabbing shoulder pain"], text: "Seated, loop the band under your feet and pull back with both hands, squeezing the shoulder blades without shrugging.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated knee extension", dosage: {repetitions: "8 per leg", duration: "5-second hold"}, regression: "Lift only halfway if you cannot straighten the leg", text: "Straighten one leg in front of you, pause, then lower it.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "最近三個月內換過髖關節的"}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Tai chi"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you get stabbing shoulder pain, loosen the band and carry on"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20-second hold"}}}
