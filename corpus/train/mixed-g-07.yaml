- id: mixed-g-031
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "血液透析腎友居家運動衛教單"
    text: |-
      長期洗腎的腎友常因疲倦而少動，肌肉流失得比同年齡的人快。以下運動請安排在非透析日，每週3天。
      一、握軟球
      目的：促進動靜脈瘻管成熟。須等手術傷口拆線後才可開始。瘻管側手臂自然下垂，用力握球5秒再放開，每回15至20下。瘻管處紅腫者不可做。
      二、坐姿伸膝
      目的：增強大腿前側肌力。坐在有靠背的椅子上，將一側小腿慢慢抬到膝蓋打直，再緩緩放下。每腳8至12下，做2組，組間休息1分鐘。連續兩週都不覺得吃力，可在腳踝綁0.5公斤沙包。
      三、扶桌踮腳
      雙手扶穩餐桌，兩腳腳跟同時離地後輕輕落下，每回10下，最多不得超過15下。
  - evidence_id: E2
    text: |-
      貼心叮嚀
      做任何一項運動時，若出現胸悶、頭暈或肌肉抽筋，請立即停止。發燒期間不可運動。
      有些腎友以為舉重物能讓血管長得更快，這是錯誤的觀念，請勿用瘻管側手臂做啞鈴彎舉。
      衛教單請貼在冰箱或其他顯眼的地方，下次來院時護理師會和您一起檢視紀錄。本單張由血液淨化中心與復健科共同製作，每年修訂一次。
  claims:
  - {claim_id: c1, title: "握軟球", goal: "幫助動靜脈瘻管成熟", dosage: {repetitions: 15, duration: "每下握5秒", frequency: "每週3天（非透析日）"}, contraindications: ["瘻管處紅腫", "發燒"], stop_conditions: ["胸悶、頭暈或抽筋時立即停止"], text: "傷口拆線後才開始。瘻管側的手自然垂下，把球握緊再鬆開。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐姿伸膝", goal: "強化大腿前側", dosage: {sets: 2, repetitions: "每腳10下", rest: "60秒", frequency: "每週3天（非透析日）"}, progression: "連續兩週不吃力後，腳踝加0.5公斤沙包", contraindications: ["發燒"], stop_conditions: ["胸悶", "頭暈", "肌肉抽筋"], text: "坐在靠背椅上，單腳慢慢伸直後緩慢放回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "扶桌踮腳", dosage: {repetitions: 10, frequency: "每週3天（非透析日）"}, contraindications: ["發燒"], stop_conditions: ["胸悶", "頭暈", "肌肉抽筋"], text: "扶好餐桌，雙腳跟一起提起再輕放。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 25}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {text: "瘻管側的手自然垂下，把球握緊再鬆開。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "連續兩週不吃力後，腳踝加2公斤沙包"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "瘻管側啞鈴彎舉"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸悶", "肌肉抽筋"]}, quote: "頭暈"}
- id: mixed-g-032
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 那我們接著講巴金森的朋友最常遇到的 就是動作越做越小 自己還不覺得 所以第一個叫坐姿大開臂 屁股坐到椅子前半段 兩隻手往兩邊用力打開 手心朝前 手指頭全部張開 停十秒 做八次就好 這個是在改善軀幹僵硬 再來第二個 側向跨步 阿伯你站到流理台前面 兩手扶著 往旁邊跨一大步再收回來 左邊十次 右邊也十次 要記得喔 這個一定要有家人在旁邊才可以做 最近一個月有跌倒過的人就不要做跨步了 第三個是床上搖膝 躺平 膝蓋彎起來併在一起 慢慢倒向左再倒向右 肩膀不要離開床 搖個兩分鐘 晚上翻身會比較好翻
  - evidence_id: E2
    title: "直播問答：什麼時候練"
    text: |-
      有觀眾問說一天要練幾遍 剛剛教的三個動作都一樣 一天兩遍 早上一遍下午一遍 然後不管做哪一個 只要覺得眼前發黑 或是身體突然僵住動不了 就馬上停下來 不要硬撐喔 還有人問拳擊課好不好 這個我們今天沒有要談 下次請職能治療師來再跟大家聊 講義的連結我放在留言區 大家可以印出來給長輩看
  claims:
  - {claim_id: c1, title: "坐姿大開臂", goal: "改善軀幹僵硬", dosage: {repetitions: 8, duration: "停10秒", frequency: "每日2次"}, stop_conditions: ["眼前發黑", "身體突然僵住"], text: "坐在椅子前半部，雙臂向兩側大幅張開，掌心向前、五指撐開。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "側向跨步", dosage: {repetitions: "左右各10次", frequency: "每日2次"}, contraindications: ["近一個月內曾跌倒"], stop_conditions: ["眼前發黑", "身體突然僵住"], text: "須有家人在旁。雙手扶流理台，向側邊跨出一大步後收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "床上搖膝", goal: "讓夜間翻身更容易", dosage: {duration: "2分鐘", frequency: "每日2次"}, stop_conditions: ["眼前發黑或突然僵住不能動時，立刻停止"], text: "仰躺屈膝併攏，雙膝緩緩左右倒，肩膀貼著床。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["近一個月內曾跌倒者也可以做"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "仰躺屈膝併攏，雙膝緩緩左右倒，肩膀跟著抬離床面。"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "減少手部顫抖"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
- id: mixed-g-033
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "坐完月子肚子還在？物理治療師媽媽的腹直肌分離筆記"
    text: |-
      生完二寶後我量出兩指半的分離，說不沮喪是騙人的 😭 整理三個我自己也在做的動作：

      ### 🌱 吐氣收腹
      **怎麼做：** 側躺，手放下腹，嘴巴慢慢吐氣時把肚臍輕輕往內收，不要憋氣。
      **份量：** 每次收5～8秒，10次
      **好處：** 喚醒腹橫肌

      ### 🦶 仰躺腳跟滑行
      **怎麼做：** 屈膝躺好，一腳腳跟貼著墊子往遠處滑，再滑回來。
      **份量：** 左右加起來共16次，2組
      **太難的話：** 只滑一半的距離

      ### 🌉 臀橋
      **怎麼做：** 雙腳踩地與髖同寬，吐氣時夾臀把骨盆抬起。
      **份量：** 自然產媽媽每組12次；剖腹產媽媽每組6次。都是做2組。

      ⚠️ 三個動作都一樣：看到肚子中線鼓起，或是惡露變多，就要停止。
      ❌ 仰臥起坐先別碰，它只會把肚子撐得更開！
  claims:
  - {claim_id: c1, title: "吐氣收腹", goal: "啟動腹橫肌", dosage: {repetitions: 10, duration: "6秒"}, stop_conditions: ["腹部中線鼓起", "惡露增加"], text: "側躺並把手放在下腹，邊用嘴吐氣邊輕收肚臍，過程不憋氣。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腳跟滑行", dosage: {sets: 2, repetitions: "兩側合計16次"}, regression: "滑行距離減半", stop_conditions: ["腹部中線鼓起", "惡露增加"], text: "仰躺屈膝，單腳腳跟沿墊面滑出再收回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "臀橋", dosage: {sets: 2, repetitions: 6}, stop_conditions: ["肚子中線隆起或惡露變多就停止"], text: "此為剖腹產媽媽的份量。雙腳與髖同寬踩地，吐氣夾臀、抬高骨盆。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每側16次"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "單腳臀橋"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肚子中線隆起或惡露變多時，放慢速度繼續做完"]}}
- id: mixed-g-034
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      表三　圓肩及頭部前傾的工間練習（適用於每日使用顯示屏幕四小時以上的僱員）

      | 動作 | 做法 | 份量 | 頻率 | 作用 | 不適合人士 |
      |---|---|---|---|---|---|
      | 門框胸肌伸展 | 前臂貼門框，手肘與肩同高，一腳踏前 | 維持20–30秒 × 3次 | 每日2次 | 放鬆胸肌 | 曾經肩關節脫位 |
      | 肩胛後收 | 坐直，兩邊肩胛骨向中間夾，切勿聳肩 | 12次 × 2組 | 每日3次 | 強化中斜方肌 | — |
      | 椅背胸椎伸展 | 雙手托後腦，上背靠椅背頂部向後仰 | 5次，每次不可超過5秒 | 每日1次 | 增加胸椎活動度 | 骨質疏鬆症患者 |
      | 收下巴 | 雙眼平視，下巴水平向後移 | 8次，每次3秒 | 每小時1次 | 改善頭部前傾 | — |

      註：進行表內任何動作期間，如手臂麻痺或感到刺痛，應即時停止。座椅須先鎖好滾輪，屏幕高度的調校方法見表四。
  claims:
  - {claim_id: c1, title: "門框胸肌伸展", goal: "放鬆胸肌", dosage: {repetitions: 3, duration: "25秒", frequency: "一天2次"}, contraindications: ["肩關節脫位病史"], stop_conditions: ["手臂麻痺或刺痛"], text: "前臂靠在門框上，肘部齊肩，單腳向前踏。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肩胛後收", goal: "加強中斜方肌", dosage: {sets: 2, repetitions: 12, frequency: "一天3次"}, stop_conditions: ["手臂麻痺或刺痛"], text: "先鎖好椅輪。坐正後把肩胛骨往內夾，肩膀不要聳起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "椅背胸椎伸展", goal: "提升胸椎活動度", dosage: {repetitions: 5, duration: "不超過5秒", frequency: "一天1次"}, contraindications: ["骨質疏鬆症"], stop_conditions: ["手臂麻痺或刺痛"], text: "先鎖好椅輪。手托住後腦，以上背抵著椅背頂端後仰。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "兩星期後加入彈力帶阻力"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "肩胛前伸"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "骨質疏鬆症患者"}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "20秒"}}}
- id: mixed-g-035
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "多發性硬化症病友常見問題"
    text: |-
      問：我一熱就全身沒力，還能做有氧嗎？
      答：可以。建議騎臥式腳踏車來提升心肺耐力，在有冷氣的房間裡騎，每次10到15分鐘，每週3次，強度以還能聊天為準。騎完隔天若沒有更疲倦，下一週可以每次多加2分鐘。

      問：小腿晚上繃得很緊怎麼辦？
      答：試試毛巾小腿伸展，可以減輕痙攣。坐在床上把腿伸直，毛巾繞過前腳掌，慢慢往身體方向拉，每腳停30秒、做3次。不要一彈一彈地拉。

      問：從沙發起身越來越費力？
      答：請練坐到站。雙手抱胸，身體前傾後站起，再慢慢坐回，5至8次為一組，共2組。站不起來的人可改用手撐扶手。
  - evidence_id: E2
    text: |-
      問：哪些情況不該練？
      答：正在急性復發期的病友，所有運動都不可以做。運動途中如果視力變模糊，或是肢體無力明顯加重，請停止運動。

      問：需要自費買降溫背心嗎？
      答：不一定。協會各區辦公室都有輔具可以借用，請先來電登記，社工會說明押金與借用期限，也可以協助您申請相關補助。
  claims:
  - {claim_id: c1, title: "Recumbent cycling", goal: "Improve cardiorespiratory endurance", dosage: {duration: "12 minutes", intensity: "Still able to chat", frequency: "3 times a week"}, progression: "If you are no more tired the next day, add 2 minutes per ride the following week", contraindications: ["Acute relapse"], stop_conditions: ["Blurred vision", "Markedly worse limb weakness"], text: "Ride in an air-conditioned room.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Towel calf stretch", goal: "Ease spasticity", dosage: {repetitions: "3 per leg", duration: "30 seconds"}, contraindications: ["Acute relapse"], stop_conditions: ["Blurred vision", "Markedly worse limb weakness"], text: "Sit on the bed with the leg straight, loop a towel round the forefoot and pull slowly towards you without bouncing.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sit to stand", dosage: {sets: 2, repetitions: 6}, regression: "Push on the armrests if you cannot rise", contraindications: ["Acute relapse"], stop_conditions: ["Stop if vision blurs or limb weakness clearly worsens"], text: "With arms crossed on your chest, lean forward, stand, then sit down slowly.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 minutes per ride the following week"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Elliptical training"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down and carry on if vision blurs or limb weakness clearly worsens"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 4}}}
