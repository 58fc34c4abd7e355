- id: zh-h-049
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "睡不着的人，白天该怎么动"
    text: |-
      睡眠医学中心 团体治疗第三次课
      运动不是安眠药，不会当晚见效。坚持四周以上，多数人入睡会变快，夜里醒的次数也会减少。
      白天：有氧
      户外慢跑或快走
      最好在上午，顺便晒太阳
      30分钟，每周5天
      中等强度
      傍晚：传统功法
      八段锦完整打2遍
      每周3～5天
      动作和呼吸配合，不追求蹲得多低
      睡前：靠墙抬腿
      帮助身心安静下来
      把灯调暗
      屁股挪到墙根
      躺下，两腿顺着墙伸上去
      手放身体两边
      闭眼待5分钟
      大腿后面太紧，就离墙远一点
  - evidence_id: E2
    text: |-
      课后提醒
      睡前3小时内不做出汗的运动。
      不要想着“把自己累垮就能睡了”。
      前一晚没睡好，第二天也照常起床。
      做睡前练习时不看手机，也不看钟。
      从地上起来时先侧身，再慢慢坐起。
      青光眼患者不做靠墙抬腿。
      服药后仍昏沉的早晨不要跑步。
      任何练习中感到心慌或头晕，请停止。
      别忘了填写本周的睡眠日记，下次课带来。
  claims:
  - {claim_id: c1, title: "上午户外慢跑", goal: "缩短入睡时间、减少夜醒", dosage: {duration: "30分钟", frequency: "每周5天", intensity: "中等"}, contraindications: ["服药后晨起仍昏沉时"], stop_conditions: ["心慌或头晕时停止"], text: "在上午的阳光下匀速慢跑，不必跑到筋疲力尽。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "八段锦", goal: "改善睡眠", dosage: {repetitions: "2遍", frequency: "每周4天"}, stop_conditions: ["心慌", "头晕"], text: "傍晚配合呼吸把八个动作依次做完，下蹲深浅量力而行。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰卧腿靠墙", goal: "睡前放松", dosage: {duration: "5分钟"}, regression: "腿后侧紧时臀部离墙远些", contraindications: ["青光眼"], stop_conditions: ["感到心慌、头晕就停"], text: "调暗灯光、放下手机，臀部贴近墙躺下并把双腿竖靠在墙上，闭目休息，结束后侧身慢起。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "青光眼患者不做靠墙抬腿"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在上午的阳光下匀速慢跑，尽量跑到筋疲力尽。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌", "头晕时蹲浅一点继续"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "靠墙肩倒立"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c2, slice: invented_goal, support: contradicted, set: {goal: "当晚即可改善睡眠"}}
    wordings:
    - [c3, technique, "躺在墙边把腿搭上去，两臂放松，不去看时间。", "躺在墙边把腿搭上去，两臂放松，盯着钟计时。", contradicted, "不看手机，也不看钟"]
    - [c2, goal, "长期坚持后更容易睡着", "长期坚持后不再打鼾", unsupported, "多数人入睡会变快"]
    - [c1, technique, "到室外跑，别安排在临睡的三小时里。", "到室外跑，最好安排在临睡的三小时里。", contradicted, "睡前3小时内不做出汗的运动"]
    - [c2, action, "健身气功八段锦", "健身气功五禽戏", unsupported, "八段锦完整打2遍"]
- id: zh-h-050
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "膝下截肢後：裝義肢前的準備運動"
    text: |-
      復健部物理治療組
      膝蓋和髖部一旦彎著伸不直，日後義肢就很難穿。這段時間的功課是預防攣縮，並把走路要用的肌肉練起來。
      術後第1週起
      趴臥
      伸展髖部前側
      臉轉向一邊
      兩邊骨盆都貼著床
      肚子下不墊枕頭
      每次15分鐘，一天3次
      術後第2週起
      殘肢後抬
      趴著，膝蓋打直
      將殘肢抬離床面
      停5秒，10下，一天2次
      拆線後可在大腿綁0.5公斤沙包
      坐姿撐體
      為使用助行器做準備
      雙手按住輪椅扶手
      手肘伸直讓臀部離開坐墊
      停3秒，10下，一天2次
  - evidence_id: E2
    text: |-
      平日照護
      彈性繃帶以8字形包紮，運動時不必拆下。
      膝蓋下方不要墊枕頭。
      坐輪椅時用板子把殘肢托平，不要垂著。
      在輪椅上運動，兩側煞車都要固定。
      後抬時不要為了抬高而翻起骨盆。
      出力時不憋氣。
      平躺就會喘的心肺疾病患者，不做趴著的動作。
      傷口裂開、滲血，或殘肢變紫變冷，請停止運動並回診。
      義肢補助申請請洽一樓輔具中心。
  claims:
  - {claim_id: c1, title: "俯臥擺位", goal: "預防髖屈曲攣縮", dosage: {duration: "15分鐘", frequency: "每天3次"}, contraindications: ["平躺會喘的心肺疾病"], stop_conditions: ["傷口裂開滲血或殘肢發紫冰冷時停止回診"], text: "術後第1週起，頭側轉趴平，骨盆貼床，腹部下方不放枕頭。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "俯臥伸髖", goal: "強化行走所需肌力", dosage: {repetitions: 10, duration: "5秒", frequency: "每天2次"}, progression: "拆線後於大腿加0.5公斤沙包", contraindications: ["心肺疾病致平躺會喘者"], stop_conditions: ["傷口裂開或滲血", "殘肢變紫變冷"], text: "第2週起，趴著保持膝蓋伸直、骨盆不離床，把截肢側往上抬並停住。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "輪椅撐起", goal: "為助行器行走做準備", dosage: {repetitions: 10, duration: "3秒", frequency: "一天2次"}, stop_conditions: ["傷口裂開、滲血或殘肢紫冷即停止並回診"], text: "第2週起，鎖好煞車後雙手推扶手，伸直手臂把臀部撐離椅面，照常呼吸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口裂開或滲血"]}, quote: "殘肢變紫變冷"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "術後第1週起，頭側轉趴平，骨盆貼床，腹部下方墊個枕頭。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["平躺會喘的心肺疾病患者也適合"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "雙槓屈臂撐"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5秒"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "拆線前於大腿加0.5公斤沙包"}}
    wordings:
    - [c2, technique, "繃帶留著，骨盆壓穩，只把殘肢往後抬。", "繃帶留著，翻起骨盆，把殘肢盡量抬高。", contradicted, "不要為了抬高而翻起骨盆"]
    - [c1, goal, "讓髖部能伸直，方便日後穿義肢", "讓幻肢痛消失，方便日後穿義肢", partial, "日後義肢就很難穿"]
    - [c3, technique, "輪子固定好，靠雙臂把身體往上推。", "輪子固定好，靠健側腳把身體往上蹬。", contradicted, "兩側煞車都要固定"]
    - [c2, action, "趴姿殘肢上抬", "側躺殘肢外展", unsupported, "將殘肢抬離床面"]
- id: zh-h-051
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "多囊姐妹的运动清单"
    text: |-
      生殖医学科 科普小站
      查出多囊卵巢综合征，医生的第一句话往往是“先减重”。运动可以改善胰岛素抵抗，体重降下来一些以后，月经也有望变规律。
      🏃 有氧
      跳操、划船机、爬坡走
      每周5次，每次30～50分钟
      能讲短句的强度
      🏋 力量
      哑铃硬拉、箭步蹲、高位下拉
      12次×3组，组间歇1分钟
      每周2次
      新手先空手学动作，姿势稳定后再拿2公斤哑铃
      ⏱ 间歇
      单车快蹬30秒、慢蹬90秒，共8轮
      每周最多2次
      有8周运动基础的人才可以尝试
  - evidence_id: E2
    text: |-
      评论区高频问题，统一回答
      硬拉腰酸？多半是弓背了，或者哑铃离腿太远。
      箭步蹲站不稳？两脚别踩在一条线上。
      爬坡走能扶着吗？尽量别拽扶手，不然坡就白调了。
      每次都要热身，练完别节食。
      打促排针期间和取卵后两周内，卵巢是增大的，上面这些都不能做，以防扭转。
      运动时突然一侧下腹剧痛、恶心呕吐，立即停止去急诊。
      门诊预约请点击“阅读原文”。
  claims:
  - {claim_id: c1, title: "跑步机爬坡走", goal: "改善胰岛素抵抗", dosage: {duration: "40分钟", frequency: "每周5次", intensity: "还能说短句"}, contraindications: ["促排期间", "取卵后两周内"], stop_conditions: ["单侧下腹突然剧痛、恶心呕吐时停止并急诊"], text: "热身后调高坡度行走，手不要拉着扶手。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "哑铃硬拉", goal: "增强力量、辅助减重", dosage: {sets: 3, repetitions: 12, rest: "60秒", frequency: "每周2次"}, progression: "徒手动作稳定后用2公斤哑铃", contraindications: ["打促排针期间及取卵后两周"], stop_conditions: ["一侧下腹剧痛、恶心呕吐即停并去急诊"], text: "背部保持平直，屈髋让哑铃贴着腿下放，再伸髋站直。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "单车间歇", dosage: {repetitions: "8轮", frequency: "每周2次"}, contraindications: ["促排期间", "取卵后两周内"], stop_conditions: ["突发单侧下腹剧痛或恶心呕吐时停止去急诊"], text: "规律运动满8周后再做，热身后快骑与慢骑交替进行。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["促排期间"]}, quote: "取卵后两周内"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "背部保持平直，屈髋让哑铃远离双腿下放，再伸髋站直。"}}
    - {claim_id: c3, slice: wrong_population, support: contradicted, set: {text: "没有运动基础也可直接做，热身后快骑与慢骑交替进行。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿哑铃硬拉"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善胰岛素抵抗，消除痤疮和多毛"}}
    wordings:
    - [c2, technique, "臀部向后推、俯身再起身，全程不弯腰驼背。", "臀部向后推、俯身再起身，到低点把背弓起来。", contradicted, "多半是弓背了"]
    - [c1, goal, "减轻体重，帮助月经恢复规律", "减轻体重，帮助疏通输卵管", partial, "月经也有望变规律"]
    - [c1, technique, "在有坡度的跑带上走，双手松开。", "在有坡度的跑带上走，双手拽紧扶手。", contradicted, "尽量别拽扶手"]
    - [c3, action, "快慢交替骑行", "快慢交替跳绳", unsupported, "单车快蹬30秒"]
- id: zh-h-052
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "孩子肘部骨折拆了石膏，胳膊伸不直怎么办"
    text: |-
      小儿骨科 肱骨髁上骨折复诊须知
      刚拆石膏时肘关节发僵很正常。让孩子在玩中自己动，活动度会慢慢回来。
      拆石膏后1～2周
      桌面滚球
      孩子坐在桌前
      伤侧的手按在皮球上
      往前推，让胳膊尽量伸直
      再滚回胸前
      20次，每天3遍
      翻卡片
      练前臂旋转
      胳膊肘夹在腰旁
      把桌上的卡片一张张翻过来
      每次5分钟，每天2次
      拆石膏后3～6周
      摸肩膀贴贴纸
      家长把贴纸贴在孩子伤侧的肩头
      让他用伤侧的手揭下来
      10次，每天3遍
      够不着就先贴在胸前
  - evidence_id: E2
    text: |-
      家长千万别做的事
      强行掰、压孩子的胳膊。
      找人推拿揉搓。
      让孩子提水桶、吊单杠来“拉直”。
      这些都可能引起骨化性肌炎，越弄越僵。
      可以做的
      练之前用温水泡一泡。
      留意孩子有没有用身体前倾、歪肩膀来偷懒。
      克氏针还没拔的，不做以上练习。
      肘部又肿又热、手指发麻，或活动范围反而变小，请停止并复诊。
  claims:
  - {claim_id: c1, title: "推球伸肘", goal: "恢复肘关节活动度", dosage: {repetitions: 20, frequency: "每天3遍"}, contraindications: ["克氏针未拔"], stop_conditions: ["肘部肿热、手指麻或活动度倒退时停止复诊"], text: "拆石膏后即可开始，孩子坐直，用伤手把球在桌上推远再带回，家长不要帮着压。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "翻卡片游戏", goal: "改善前臂旋转", dosage: {duration: "5分钟", frequency: "每天2次"}, contraindications: ["尚未拔克氏针"], stop_conditions: ["肘部又肿又热", "手指发麻", "活动范围变小"], text: "拆石膏后头两周，肘贴腰侧，转动前臂把卡片逐张翻面。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "屈肘揭贴纸", dosage: {repetitions: 10, frequency: "每天3遍"}, regression: "够不到肩时改贴胸前", contraindications: ["克氏针未拔"], stop_conditions: ["肘肿发热、指麻或越练活动越差就停下复诊"], text: "拆石膏第3周起，温水泡过后，让孩子自己弯曲伤肘去撕同侧肩上的贴纸。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肘部又肿又热", "手指发麻"]}, quote: "活动范围反而变小"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "拆石膏后即可开始，孩子坐直，用伤手把球在桌上推远再带回，家长帮着把肘压直。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肘肿发热、指麻或越练活动越差就用温水泡一泡再练"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "提水桶伸肘"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善前臂旋转，矫正肘内翻"}}
    wordings:
    - [c1, technique, "靠伸胳膊把球送出去，上身不跟着往前趴。", "靠上身往前趴把球送出去。", contradicted, "用身体前倾、歪肩膀来偷懒"]
    - [c3, goal, "让僵硬的肘部重新弯得起来", "让骨折线更快消失", unsupported, "活动度会慢慢回来"]
    - [c2, technique, "上臂贴着身体，只靠手心翻上翻下来翻牌。", "上臂抬离身体，靠转动肩膀来翻牌。", contradicted, "胳膊肘夹在腰旁"]
    - [c3, regression, "摸不到肩头，可以把贴纸放到胸口", "摸不到肩头，可以由家长推一把", contradicted, "够不着就先贴在胸前"]
- id: zh-h-053
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "纖維肌痛症：從很少很少開始"
    text: |-
      疼痛科衛教專區
      全身都痛的時候還要運動，確實強人所難。不過溫和而持續的活動能降低身體對疼痛的敏感度，睡眠也會比較沉。
      首選是溫水池運動。
      水溫在32度上下最舒服。
      站在水深及胸的地方，前後走動、雙手撥水就可以。
      一次20分鐘，一週2次。
      不方便下水的人，走路也很好。
      起步只要5分鐘。
      每天一次。
      如果隔天沒有更痛，每週增加2分鐘。
      伸展方面可以做嬰兒式。
      跪坐，上身往前趴，手臂往前放。
      它能放鬆背部。
      停30秒，做3次。
      膝蓋不舒服的話，在臀部和腳跟之間夾個抱枕。
  - evidence_id: E2
    text: |-
      配速的觀念
      狀況好的日子最容易做過頭，然後躺三天。
      請照表操課，時間到就收工。
      強度以「做完覺得還能再做一些」為準。
      離開水池後馬上披上毛巾，冷會讓疼痛加劇。
      伸展不要拉到痛。
      有開放性傷口者不可下水。
      疼痛比平常明顯加重且超過兩天，請把運動量減半。
      若出現關節腫脹或肢體無力，這不是纖維肌痛的典型表現，請停止運動並回診。
  claims:
  - {claim_id: c1, title: "溫水中走動撥水", goal: "降低疼痛敏感度", dosage: {duration: "20分鐘", frequency: "每週2次", intensity: "做完仍有餘力"}, contraindications: ["開放性傷口"], stop_conditions: ["疼痛明顯加重逾兩天則運動量減半", "關節腫脹或肢體無力時停止回診"], text: "在齊胸的溫水裡來回走並用手划水，上岸立刻保暖。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "短程散步", goal: "改善疼痛與睡眠", dosage: {duration: "5分鐘", frequency: "每天1次"}, progression: "隔天未更痛則每週加2分鐘", stop_conditions: ["明顯更痛超過兩天就減半；關節腫或無力就停止並回診"], text: "輕鬆地走，即使當天狀況好也按預定時間結束。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "嬰兒式", goal: "放鬆背部", dosage: {repetitions: 3, duration: "30秒"}, regression: "膝不適時在臀與腳跟間墊抱枕", stop_conditions: ["疼痛明顯加劇兩天以上時減半", "關節腫脹、肢體無力時停止回診"], text: "由跪坐姿向前俯身、雙臂前伸，停在不痛的位置。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有開放性傷口者不可下水"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "輕鬆地走，當天狀況好就趁機多走一些。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["疼痛明顯加劇兩天以上時減半", "關節腫脹、肢體無力時也減半即可"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "下犬式"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天一次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "不論隔天是否更痛，每週加2分鐘"}}
    wordings:
    - [c2, intensity, "保留體力，不走到累", "用盡體力，走到走不動", contradicted, "做完覺得還能再做一些"]
    - [c1, goal, "比較不怕痛、睡得更熟", "比較不怕冷、睡得更熟", partial, "睡眠也會比較沉"]
    - [c1, technique, "在暖和的池水裡走動，起來後用毛巾裹住身體。", "在暖和的池水裡走動，起來後用冷水沖身體。", contradicted, "離開水池後馬上披上毛巾"]
    - [c3, technique, "臀部坐向腳跟、身體趴低，只拉到舒服的程度。", "臀部坐向腳跟、身體趴低，要拉到有點痛的程度。", contradicted, "伸展不要拉到痛"]
- id: zh-h-054
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "打呼噜也能“练”？口咽肌训练介绍"
    text: |-
      耳鼻咽喉科 鼾症门诊
      睡着以后咽部肌肉松弛塌陷，气流一过就响。训练是为了提高这些肌肉的张力，减轻鼾声，适合轻度患者，需坚持三个月。
      舌头后滑
      舌尖顶在上门牙后面
      贴着上腭往后滑
      滑到不能再往后为止
      20次
      舌头吸附
      整个舌面向上吸住上腭
      嘴慢慢张开，舌头别掉下来
      保持5秒，10次
      发“啊”音
      锻炼软腭
      张大嘴，一声一声短促地发音
      能在镜子里看到小舌头往上提
      持续1分钟
      熟练后改为拖长音
      以上每天3遍。
  - evidence_id: E2
    text: |-
      医生的话
      可以跟刷牙绑在一起，不容易忘。
      坐着或站着，头摆正，脖子别使劲。
      练舌头时下巴不要往前伸。
      已经在用呼吸机的，不能因为练习就停用。
      同时要减重、侧睡、睡前不饮酒。
      咽部手术后一个月内不练。
      急性扁桃体炎期间不练。
      练习中耳前的关节疼痛或卡住，应停止。
      白天犯困明显者请预约睡眠监测。
  claims:
  - {claim_id: c1, title: "舌尖沿上腭后滑", goal: "减轻打鼾", dosage: {repetitions: 20, frequency: "每天3遍"}, contraindications: ["咽部术后一个月内", "急性扁桃体炎"], stop_conditions: ["下颌关节疼痛或卡住时停止"], text: "头部端正，舌尖从门牙后方贴着上腭尽量向后移，下巴不前伸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "吸舌张口", goal: "提高口咽肌张力", dosage: {repetitions: 10, duration: "5秒", frequency: "每天3遍"}, contraindications: ["咽部手术未满一个月或扁桃体急性发炎"], stop_conditions: ["耳前关节痛或卡住"], text: "把全舌吸贴在上腭，保持不脱落的同时缓缓张嘴，颈部放松。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "断续发“啊”", goal: "强化软腭", dosage: {duration: "1分钟", frequency: "每天3遍"}, progression: "熟练后改发长音", contraindications: ["咽部术后一个月内", "急性扁桃体炎"], stop_conditions: ["耳前关节疼或卡住就停"], text: "对镜张大嘴，连续发短促的“啊”，观察悬雍垂上抬。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["咽部术后一个月内"]}, quote: "急性扁桃体炎期间不练"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "把全舌压贴在口底，保持不脱落的同时缓缓张嘴，颈部放松。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["下颌关节疼痛或卡住时减少次数继续"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "舌尖沿牙龈绕圈"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_goal, support: contradicted, set: {goal: "强化软腭以替代呼吸机"}}
    wordings:
    - [c1, technique, "下颌不动，只让舌尖顺着口腔顶部往里走。", "下颌前伸，再让舌尖顺着口腔顶部往里走。", contradicted, "下巴不要往前伸"]
    - [c3, goal, "让咽部睡觉时不易塌陷、呼噜变小", "让鼻中隔变直、呼噜变小", partial, "提高这些肌肉的张力"]
    - [c2, technique, "坐站均可，舌面吸牢上腭后再开口。", "坐站均可，仰起头把舌面吸牢上腭后再开口。", contradicted, "整个舌面向上吸住上腭"]
    - [c3, action, "发声抬软腭练习", "含水漱喉练习", unsupported, "一声一声短促地发音"]
