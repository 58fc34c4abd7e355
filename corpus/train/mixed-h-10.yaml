- id: mixed-h-046
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Post-op guideline: Achilles tendon repair (open)"
    text: |-
      PHASE I (wk 0-2) NWB in splint. Elevate limb, keep dressing dry. Sutures out at 2 wk clinic.
      - SLR supine, splint on, opposite knee bent: 2 x 10, BID. Aim: maintain quad strength.
      PHASE II (wk 3-8) WBAT in boot w/ wedges, crutches PRN.
      - SLR as above: 3 x 15, once daily.
      - Seated heel raise (from wk 6, only once incision fully closed): bilat, feet flat, knees at 90 deg, no added load. 3 x 10-12, once daily, 60 s rest btw sets.
      - Stationary bike IN BOOT, push through heel, min resistance, 10-15 min, 5x/wk. Aim: maintain aerobic fitness. Add 5 min if no swelling next morning.
      NO passive calf stretching before wk 12.
  - evidence_id: E2
    text: |-
      PRECAUTIONS, ALL PHASES / ALL EXERCISES
      Pt to stop exercise if sudden pop felt at repair site, or if calf becomes hot and swollen. Review these w/ pt at each visit and document understanding. Time frames are a guide; op note takes priority where it differs. Fax progress summary to ortho office ahead of 12 wk review.
  claims:
  - {claim_id: c1, title: "Straight leg raise", goal: "Maintain quadriceps strength", dosage: {sets: 2, repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Sudden pop at the repair site", "Hot, swollen calf"], text: "In weeks 0-2, lie on your back with the splint on and the other knee bent, and raise the straight leg.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated heel raises", dosage: {sets: 3, repetitions: 10, rest: "1 minute between sets", frequency: "daily"}, stop_conditions: ["Sudden pop at the repair site", "Hot, swollen calf"], text: "Start from week 6, once the incision has fully closed. Sit with feet flat and knees at a right angle and lift both heels, with no extra weight.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Stationary cycling", goal: "Keep up aerobic fitness", dosage: {duration: "12 minutes", intensity: "minimal resistance", frequency: "5 times a week"}, progression: "Add 5 minutes if there is no swelling the next morning.", stop_conditions: ["Stop if you feel a sudden pop at the repair or your calf turns hot and swollen."], text: "In weeks 3-8, pedal with the boot on, pushing through your heel.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3, repetitions: 15}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 15 minutes if there is no swelling the next morning."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "In weeks 3-8, pedal with the boot off, pushing through your heel."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Passive calf stretching"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sudden pop at the repair site", "If the calf is hot and swollen, carry on with fewer repetitions"]}}
- id: mixed-h-047
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "懷孕中期腰痠腳腫？二寶媽治療師的睡前三招 🤰"
    text: |-
      懷二寶時我的腳腫到穿不下鞋，全靠這幾招撐過來 😂

      ### 🐱 貓牛式
      **怎麼做：** 四足跪姿，吐氣拱背，吸氣回到背部平直
      **份量：** 8～10次，每天1回
      **好處：** 舒緩腰痠
      **手腕不舒服？** 改用前臂撐地

      ### 🦶 腳踝畫圈
      **怎麼做：** 坐著把小腿墊高，腳踝慢慢轉圈
      **份量：** 每腳20圈，每天3回
      **好處：** 減輕足部水腫

      ### 🪑 扶桌半蹲
      **怎麼做：** 雙腳比肩寬，手扶桌緣，屁股往後坐到一半
      **份量：** 2組，每組8下
      🚫 前置胎盤的媽咪不能做半蹲

      ⚠️ 不管哪一招，只要出現規律宮縮或陰道出血，請馬上停止！
  claims:
  - {claim_id: c1, title: "Cat-cow", goal: "Relieve low back ache", dosage: {repetitions: 8, frequency: "once daily"}, regression: "Support yourself on your forearms if your wrists are uncomfortable.", stop_conditions: ["Regular contractions", "Vaginal bleeding"], text: "In mid-pregnancy, get on all fours, round your back as you exhale and return to a flat back as you inhale.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Ankle circles", goal: "Reduce foot swelling", dosage: {repetitions: "20 per foot", frequency: "3 times a day"}, stop_conditions: ["Regular contractions", "Vaginal bleeding"], text: "Sit with your lower legs propped up and slowly circle the ankles.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Table-supported half squat", dosage: {sets: 2, repetitions: 8}, contraindications: ["Placenta previa"], stop_conditions: ["Regular contractions", "Vaginal bleeding"], text: "Hold the table edge with feet wider than your shoulders and sit your hips back halfway.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can also be done with placenta previa"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 days a week"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Bird dog"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "After a week, loop a resistance band around the foot."}}
- id: mixed-h-048
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      and fear of falling often leads residents to move less still.
      4.2 Morning programme
      Sideways walking. Face the corridor rail and hold it with both
      hands. Step to the side and bring the other foot to meet it. Resi-
      dents who walk unaided take 15 steps each way; frame users take
      6 steps each way. Do this daily to improve side-to-side stabil-
      ity.
      Staying Steady in Residential Care            page 17
      Heel-to-toe stand. Beside the rail, place one foot directly in
      front of the other and look ahead. Hold for 10 seconds, 4 times.
      When this is steady on three consecutive days, reduce support
      to one fingertip. It must not be attempted by residents with
      postural hypotension or acute confusion.
  - evidence_id: E2
    title: "Staying Steady in Residential Care, 4.3 Chair work"
    text: |-
      Seated marching. Sitting tall and away from the backrest, the
      resident lifts each knee in turn. Aim for 6 minutes over the
      whole day, taken as three spells of 2 minutes. This helps with
      foot clearance when walking. Stop the marching if the resident
      reports groin pain or becomes too breathless to talk. Some homes
      also hold a tea dance, which falls outside the scope of this
  claims:
  - {claim_id: c1, title: "Sideways walking", goal: "Improve side-to-side stability", dosage: {repetitions: "6 steps each way", frequency: "every day"}, text: "For residents who use a frame: face the rail, hold on with both hands, step sideways and close the feet together.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel-to-toe stand", dosage: {repetitions: 4, duration: "10 seconds"}, progression: "Once steady for three days in a row, use only one fingertip for support.", contraindications: ["Postural hypotension", "Acute confusion"], text: "Stand next to the rail with one foot straight in front of the other, eyes forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated marching", goal: "Help foot clearance in walking", dosage: {duration: "2 minutes per spell", frequency: "3 times daily"}, stop_conditions: ["Groin pain", "Too breathless to talk"], text: "Sit upright, clear of the backrest, and raise the knees alternately.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "15 steps each way"}}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "6 minutes per spell"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Move on to using only one fingertip for support."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Acute confusion"]}, quote: "postural hypotension"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Heel-to-toe stand on a foam pad"}}
- id: mixed-h-049
  lang: zh-Hant
  tags: [yaml, unit]
  evidence:
  - evidence_id: E1
    title: "誘發性肺量計訓練"
    text: |-
      適用: 腹部手術後住院病人
      目的: 預防肺擴張不全
      步驟:
        - 床頭搖高坐直，雙唇含緊咬嘴
        - 緩慢深吸氣使浮球上升，維持3秒
        - 移開咬嘴後自然吐氣
      次數: 每回10次
      頻率: 清醒時每小時1回
      禁忌: [未經處理的氣胸]
      停止條件: [頭暈, 手指發麻]
      常見錯誤: 對著咬嘴吹氣；一口氣連做30次
  - evidence_id: E2
    title: "病房走廊步行"
    text: |-
      適用: 腹部手術後住院病人
      目的: 促進腸蠕動
      前提: 先在床緣坐5分鐘，不頭暈才可下床
      做法: 繫好束腹帶，由家屬陪同，扶點滴架慢走
      份量:
        術後第1天: 每趟5分鐘，每日2趟
        術後第2至4天: 每趟10分鐘，每日4趟
      停止條件: [傷口劇痛, 心悸]
      備註: 尿袋須低於膀胱，請穿防滑鞋
  - evidence_id: E3
    text: |-
      ……臥床期間下肢血流變慢，因此還要做足踝幫浦運動以預防靜脈血栓。平躺、膝蓋打直，腳板先往上勾再往下踩，每回20至30下，一天5回。已確診深部靜脈栓塞者禁止做此運動。彈性襪由護理師依腿圍選定尺寸，每天擦澡時脫下檢查皮膚，出院後是否續穿請依醫囑。
  claims:
  - {claim_id: c1, title: "誘發性肺量計", goal: "預防肺擴張不全", dosage: {repetitions: 10, duration: "每次維持3秒", frequency: "醒著時每小時一回"}, contraindications: ["尚未處理的氣胸"], stop_conditions: ["頭暈", "手指發麻"], text: "坐直後含緊咬嘴，慢慢深吸讓浮球升起，拿開咬嘴再吐氣。", evidence_ids: [E1]}
  - {claim_id: c2, title: "走廊步行", goal: "促進腸道蠕動", dosage: {duration: "每趟5分鐘", frequency: "一天2趟"}, stop_conditions: ["傷口劇痛或心悸時停止"], text: "術後第1天，先坐在床緣5分鐘，沒有頭暈再下床。綁好束腹帶、穿防滑鞋，尿袋保持低於膀胱，在家屬陪伴下扶著點滴架慢慢走。", evidence_ids: [E2]}
  - {claim_id: c3, title: "足踝幫浦", goal: "預防靜脈血栓", dosage: {repetitions: 25, frequency: "每日5回"}, contraindications: ["已確診深部靜脈栓塞"], text: "躺平並伸直膝蓋，腳板輪流上勾、下踩。", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每趟10分鐘"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "坐直後含緊咬嘴，用力吹氣讓浮球升起，拿開咬嘴再吐氣。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["已確診深部靜脈栓塞者仍可照做"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "減輕術後噁心"}}
- id: mixed-h-050
  lang: en
  tags: [table, qa]
  evidence:
  - evidence_id: E1
    title: "Hypermobile joints in children: home activities"
    text: |-
      <p>Bendy joints are common in childhood, and stronger muscles give them better support.</p>
      <table>
      <tr><th>Activity</th><th>What to do</th><th>Ages 5-8</th><th>Ages 9-14</th></tr>
      <tr><td>Bridge</td><td>Lie on the back, knees bent, and lift the bottom so a toy car can drive under</td><td>1 set of 6</td><td>3 sets of 12</td></tr>
      <tr><td>Flamingo stand</td><td>Stand on one leg with the knee soft, never locked back</td><td>10 s each leg</td><td>30 s each leg</td></tr>
      </table>
      <p>Do both on 4 days a week. Stop either activity if a joint swells or feels as if it is slipping out.</p>
  - evidence_id: E2
    text: |-
      My daughter's hand gets tired when she writes. Can anything help?
      Yes, try putty pinches, which build finger strength for handwriting. She pinches soft putty between thumb and index finger, keeping the fingers in a round O shape. Three minutes is about right, and she should never do more than five minutes at a time. After two weeks without aching, change to medium putty.
      Is it OK for her to show friends how far her thumbs bend?
      Best not. Party tricks only irritate the joints.
  claims:
  - {claim_id: c1, title: "Bridge", dosage: {sets: 1, repetitions: 6, frequency: "4 days per week"}, stop_conditions: ["A joint swells", "A joint feels like it is slipping out"], text: "For ages 5-8: the child lies face up with bent knees and raises the bottom.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Flamingo stand", dosage: {duration: "10 seconds per leg", frequency: "4 days per week"}, stop_conditions: ["Stop if a joint swells or seems to be slipping out."], text: "For ages 5-8: balance on one leg, keeping the knee soft rather than locked.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Putty pinches", goal: "Build finger strength for handwriting", dosage: {duration: "3 minutes"}, progression: "Switch to medium putty after two ache-free weeks.", text: "Pinch soft putty with the thumb and index finger held in an O shape.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30 seconds per leg"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Switch to extra-firm putty after two ache-free weeks."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep going more gently if a joint swells or seems to be slipping out."]}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
