- id: mixed-h-041
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "乳癌手術後上肢運動（護理指導單張）"
    text: |-
      手術後因傷口牽扯，許多病友不敢活動患側，久了肩膀容易僵硬。請依照下列時程進行。
      壹、引流管留置期間
      握球運動：患側前臂墊在枕頭上，手握軟球，用力握住3秒再放開，每回10～15下，每日4回，可促進淋巴回流。此時期手臂不可高舉過肩。
      貳、引流管拔除之後
      手指爬牆：面向牆壁站立，患側手指沿牆面慢慢往上爬，到傷口微緊處停10秒，每回5～8下，每日3回，可增加肩關節活動度。
      毛巾擦背：雙手在背後各抓毛巾一端，健側在上，帶動患側上下移動，每回10下，每日2回。
  - evidence_id: E2
    text: |-
      （續上頁）參、注意事項
      做任何一項運動時，若傷口滲血或患側手臂突然腫脹，請立即停止。
      術後三個月內請勿吊單槓或做伏地挺身，以免拉扯傷口。衣著以寬鬆、前開扣的款式為宜。義乳及內衣的選配，可於回診時洽詢個案管理師，本院每月第二個週六另有病友支持團體，歡迎家屬一同參加。
  claims:
  - {claim_id: c1, title: "握球運動", goal: "促進淋巴回流", dosage: {repetitions: 12, duration: "每下握3秒", frequency: "一天4回"}, stop_conditions: ["傷口滲血", "患側手臂突然腫脹"], text: "引流管還在時，把患側前臂放在枕頭上，握緊軟球後鬆開。這段期間手臂不要舉超過肩膀。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "手指爬牆", goal: "增加肩關節活動度", dosage: {repetitions: "5-8", duration: "停留10秒", frequency: "一天3回"}, stop_conditions: ["傷口滲血或患側手臂突然腫脹時立即停止"], text: "拔除引流管後開始。面牆站好，患側手指緩緩向上爬到傷口稍有緊繃的位置。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "毛巾擦背", dosage: {repetitions: 10, frequency: "一天2回"}, stop_conditions: ["傷口滲血", "患側手臂突然腫脹"], text: "引流管拔掉後，兩手在背後握住毛巾兩端，由上方的健側手帶著患側上下動。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10-15"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "面牆站好，患側手指緩緩向上爬到傷口稍有緊繃的位置。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊單槓"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口滲血"]}, quote: "患側手臂突然腫脹"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "淡化手術疤痕"}}
- id: mixed-h-042
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      okay mums welcome back so we're in the third trimester now and everything feels heavy first one is ball circles sit on your birth ball feet wide and flat on the floor and draw slow circles with your hips ten to twelve circles each direction it's lovely for easing a stiff low back and you can do that every day if you feel wobbly put the ball against the sofa next is the side lying clam so lie on your left side pillow under the bump knees bent heels stay together and lift the top knee two sets of eight three days a week and once two sets feel easy two sessions running go up to three sets now if you've got pubic bone pain the clam is not for you leave it out
  - evidence_id: E2
    text: |-
      and last one wall press ups hands on the wall at shoulder height bend the elbows bring your chest in and breathe out as you push away please never hold your breath we want about ten of those and no more than fifteen even if you feel great my sister swore by aqua aerobics but that's a story for another video and for every exercise you do with me if there's any vaginal bleeding or fluid leaking or you feel dizzy you stop straight away okay see you next week
  claims:
  - {claim_id: c1, title: "Birth ball hip circles", goal: "Ease low back stiffness", dosage: {repetitions: "10 each direction", frequency: "daily"}, regression: "If you feel unsteady, set the ball against the sofa.", stop_conditions: ["Vaginal bleeding", "Leaking fluid", "Dizziness"], text: "In the third trimester, sit on the ball with feet flat and wide apart and circle your hips slowly.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side-lying clam", dosage: {sets: 2, repetitions: 8, frequency: "3 days per week"}, progression: "Move to 3 sets when 2 sets have felt easy for two sessions in a row.", contraindications: ["Pubic bone pain"], stop_conditions: ["Vaginal bleeding", "Leaking fluid", "Dizziness"], text: "Lie on your left side, knees bent, with a pillow supporting the bump. Raise the upper knee, keeping the heels touching.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall press-ups", dosage: {repetitions: 10}, stop_conditions: ["Stop at once for vaginal bleeding, leaking fluid or dizziness."], text: "With hands on the wall at shoulder level, lower your chest toward it and exhale as you press back. Do not hold your breath.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to 5 sets when 2 sets have felt easy for two sessions in a row."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still suitable if you have pubic bone pain"]}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "One-arm wall press-ups"}}
- id: mixed-h-043
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "巷弄長照站｜肌少症預防課表"
    text: |-
      長輩入班前先由據點人員評估，分為健康組與衰弱組，份量不可混用。

      | 動作 | 做法 | 健康長者 | 衰弱長者 | 目的 |
      |---|---|---|---|---|
      | 椅子坐站 | 雙手抱胸，從靠牆的椅子站起再慢慢坐下 | 3組×12下 | 2組×5下 | 強化大腿肌力 |
      | 寶特瓶彎舉 | 坐姿，手肘貼身，將水瓶舉向肩膀 | 3組×15下 | 1組×8下 | 提升提物能力 |
      | 扶椅踮腳 | 雙手扶椅背，兩腳腳跟同時提起 | 2組×20下 | 2組×10下 | 強化小腿 |

      以上動作每週做2～3天，組間休息90秒。運動中出現胸悶或冒冷汗應馬上停止。血壓未受控制者不可做寶特瓶彎舉。
  claims:
  - {claim_id: c1, title: "椅子坐站", goal: "強化大腿肌力", dosage: {sets: 2, repetitions: 5, rest: "組間90秒", frequency: "每週3天"}, stop_conditions: ["胸悶", "冒冷汗"], text: "衰弱長者適用。椅子靠牆，兩手抱在胸前起身，再緩緩坐回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "寶特瓶彎舉", goal: "提升提東西的能力", dosage: {sets: 1, repetitions: 8, frequency: "每週2天"}, contraindications: ["血壓未受控制"], stop_conditions: ["胸悶", "冒冷汗"], text: "衰弱長者坐著做，手肘靠緊身體，把水瓶往肩膀方向舉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅踮腳", goal: "強化小腿", dosage: {sets: 2, repetitions: 10, rest: "組間1分半", frequency: "每週2至3天"}, stop_conditions: ["一有胸悶或冒冷汗就馬上停止"], text: "衰弱長者兩手扶著椅背，雙腳腳跟一起抬高。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 12}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸悶或冒冷汗時放慢速度做完即可"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "兩週後改拿2公斤啞鈴"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每組20下"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "寶特瓶肩推"}}
- id: mixed-h-044
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "kids/toe-walking.js"
    text: |-
      export const toeWalkingGames = [
        { name: 'Penguin walk', how: 'Child lifts the toes and waddles down the hall on the heels, arms by the sides', steps: 20, sets: 3, perDay: 1, why: 'strengthens the muscles at the front of the shin', easier: 'hold a parent’s hand' },
        { name: 'Wall calf stretch', how: 'Hands on the wall, one leg behind with the knee straight and heel down. No bouncing.', holdSeconds: 30, repsPerLeg: 3, perDay: 2, why: 'lengthens tight calves' },
      ];
      export const stopAnyGameIf = ['child starts limping', 'sharp heel pain'];
  - evidence_id: E2
    text: |-
      {"name": "Squat play", "how": "Put a puzzle on the floor and let the child play in a deep squat with both heels flat.", "dose": "12 minutes a day in total, split into 3 bouts of 4 minutes", "notFor": ["ankle fracture in the past 3 months"], "parentNote": "Many children who walk on tiptoe grow out of it. Sticker charts help with motivation.", "reviewed": true},
  claims:
  - {claim_id: c1, title: "Penguin walk", goal: "Strengthen the front-of-shin muscles", dosage: {sets: 3, repetitions: "20 steps", frequency: "once a day"}, regression: "Let the child hold a parent's hand.", stop_conditions: ["Limping", "Sharp heel pain"], text: "Have your child walk along the hall on the heels with toes raised and arms at the sides.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Calf stretch at the wall", goal: "Lengthen tight calves", dosage: {repetitions: "3 per leg", duration: "30-second hold", frequency: "twice daily"}, stop_conditions: ["Limping", "Sharp heel pain"], text: "With hands on the wall, the child puts one leg back, knee straight and heel on the floor, and holds without bouncing.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Squat play", dosage: {duration: "4 minutes per bout", frequency: "3 times a day"}, contraindications: ["Ankle fracture within the last 3 months"], stop_conditions: ["Limping", "Sharp heel pain"], text: "The child does a floor puzzle while squatting deeply, keeping both heels down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "12 minutes per bout"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With hands on the wall, the child puts one leg back, knee straight and heel on the floor, and bounces gently into the stretch."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "ankle fracture in the past 3 months"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Correct knock knees"}}
- id: mixed-h-045
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Q3：孩子有氣喘，平常在家可以練什麼？
      治療師答：學齡兒童建議練「噘嘴吐氣」，鼻子吸氣後把嘴唇噘起來，像吹熱湯一樣慢慢吐，每次練5分鐘，早晚各一次，能幫助放慢呼吸。另一個是「吹乒乓球」，把球放在桌上，用吸管吹到桌子另一頭，吹6到10趟就好；等孩子能輕鬆吹完10趟，再把距離加長30公分。
      Q4：那吹氣球呢？
      治療師答：不建議，太用力吹反而可能誘發咳嗽。
  - evidence_id: E2
    title: "兒童氣喘問答：體能篇"
    text: |-
      Q7：可以跳繩嗎？
      治療師答：可以，跳繩有助於提升心肺耐力。一定要先暖身才開始，雙腳併攏輕輕跳，每組1分鐘，做3組，組間至少休息2分鐘，每週3次。正在感冒的孩子不可以跳。跳的時候如果聽到咻咻的喘鳴聲，或是咳個不停，就要立刻停下來。很多家長問要買哪一種繩子，其實長度合適就好。
  claims:
  - {claim_id: c1, title: "噘嘴吐氣", goal: "幫助放慢呼吸", dosage: {duration: "5分鐘", frequency: "每天2次"}, text: "讓孩子用鼻子吸氣，再噘起嘴唇緩緩把氣吐出。", evidence_ids: [E1]}
  - {claim_id: c2, title: "吹乒乓球", dosage: {repetitions: "8趟"}, progression: "能輕鬆完成10趟後，距離增加30公分", text: "用吸管把桌上的乒乓球吹到另一端。", evidence_ids: [E1]}
  - {claim_id: c3, title: "跳繩", goal: "提升心肺耐力", dosage: {sets: 3, duration: "每組60秒", rest: "組間2分鐘", frequency: "一週3次"}, contraindications: ["感冒期間"], stop_conditions: ["出現喘鳴聲", "咳嗽不止"], text: "暖身完再開始，兩腳併攏輕跳。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {rest: "組間30秒"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "把距離增加30公分"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "二迴旋跳繩"}}
