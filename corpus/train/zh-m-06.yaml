- id: zh-m-016
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "乳癌手術後上肢運動"
    text: |-
      乳房切除及腋下淋巴結廓清之後，手臂內側可能會有麻麻、緊緊的感覺，這是常見的現象。有些姊妹怕傷口裂開而一直夾著手臂，反而造成肩膀沾黏。循序漸進的運動可以促進淋巴回流、減少手臂水腫，並恢復肩膀的活動範圍。
      壹、握球運動（術後第一天起）
      （1）坐著或躺著，用枕頭把患側手臂墊得比心臟高。（2）手中握一顆軟球。（3）五指慢慢握緊，維持3秒。（4）再把手指完全張開。每回15下，每天4回。
      貳、梳頭運動（引流管拔除後）
      （1）坐在桌前，患側手肘靠在疊高的書本上。（2）頭頸保持正直，不要低頭去遷就梳子。（3）先梳患側的頭髮。（4）再慢慢梳到頭頂及另一側。每回3分鐘，每天2回。做起來不費力時，可以把書本拿開，讓手肘懸空。
      參、抱頭展肘（拆線後）
      （1）平躺，雙膝彎曲。（2）十指交扣放在頭的後面，手肘朝向天花板。（3）讓兩邊手肘慢慢向外打開，往床面靠近。（4）胸前有輕微拉緊感時停10秒，再合起來。每回6下，每天2回，可伸展胸前的肌肉。同時做了義乳植入重建者，請勿做此項。
      肆、轉繩運動：每回20圈。伍、聳肩：每回10下。
      運動時如果傷口滲液增加或手臂突然腫脹，請暫停運動並聯絡個案管理師。日常生活中，患側避免量血壓、抽血及提重物，做家事請戴手套。病友團體每月第二個週六在門診大樓聚會，歡迎參加。
  claims:
  - {claim_id: c1, title: "握球運動", goal: "幫助淋巴回流、減少水腫", dosage: {repetitions: 15, duration: "3秒", frequency: "每天4回"}, stop_conditions: ["傷口滲液變多或手臂突然腫脹時暫停並聯絡個管師"], text: "患臂墊高過心臟，慢慢握緊軟球，再將五指張開。", evidence_ids: [E1]}
  - {claim_id: c2, title: "梳頭運動", goal: "恢復肩關節活動度", dosage: {duration: "3分鐘", frequency: "每天2回"}, progression: "不費力後移開書本，手肘懸空進行", stop_conditions: ["傷口滲液變多或手臂突然腫脹時暫停並聯絡個管師"], text: "拔除引流管後，手肘靠在書上，頭保持正直，從患側逐步梳到對側。", evidence_ids: [E1]}
  - {claim_id: c3, title: "抱頭展肘", goal: "伸展胸肌", dosage: {repetitions: 6, duration: "停10秒", frequency: "每天2回"}, stop_conditions: ["傷口滲液變多或手臂突然腫脹時暫停並聯絡個管師"], contraindications: ["同時接受義乳植入重建"], text: "拆線後屈膝仰躺，雙手交扣於腦後，手肘緩緩外開至胸前微緊再合攏。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "患臂垂放在低於心臟的位置，慢慢握緊軟球，再將五指張開。"}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "術後第一天起屈膝仰躺，雙手交扣於腦後，手肘緩緩外開至胸前微緊再合攏。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "不費力後在手腕綁上沙包進行"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "減輕化療引起的噁心"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂突然腫脹時應增加練習次數"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "同時做了義乳植入重建者，請勿做此項"}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "仰臥啞鈴飛鳥"}}
    wordings:
    - [c1, technique, "手放在高枕上，捏住球後再整個鬆開", "手泡在熱水裡，捏住球後再整個鬆開", unsupported, "用枕頭把患側手臂墊得比心臟高"]
    - [c2, technique, "脖子不歪不低，由開刀那邊梳往另一邊", "脖子低下湊近手，由開刀那邊梳往另一邊", contradicted, "頭頸保持正直，不要低頭去遷就梳子"]
    - [c3, technique, "躺著雙手枕頭，兩肘徐徐朝床面放", "躺著雙手枕頭，請家人把兩肘壓到床面", unsupported, "讓兩邊手肘慢慢向外打開，往床面靠近"]
    - [c3, technique, "張肘到胸口略緊就停住，之後收回", "張肘到胸口劇痛才停住，之後收回", contradicted, "胸前有輕微拉緊感時停10秒"]
    - [c1, goal, "讓手臂比較不會腫", "讓癌細胞比較不會轉移", unsupported, "減少手臂水腫"]
    - [c2, goal, "使肩膀重新活動自如", "使頭髮重新長出來", unsupported, "恢復肩膀的活動範圍"]
    - [c2, progression, "輕鬆以後就不再用書墊手肘", "還很吃力也不要用書墊手肘", contradicted, "做起來不費力時，可以把書本拿開"]
    - [c3, contraindication, "一併放了植入物重建乳房的人不要做", "正在服用荷爾蒙藥物的人不要做", unsupported, "同時做了義乳植入重建者"]
    - [c1, stop_condition, "傷口流出的液體變多就先停，通知個管師", "傷口流出的液體變多就換紗布，繼續運動", contradicted, "請暫停運動並聯絡個案管理師"]
    - [c2, duration, "一回三分鐘", "一回十五分鐘", unsupported, "每回3分鐘"]
- id: zh-m-017
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "衛教單元：骨質疏鬆的護背運動"
    text: |-
      適用對象：經骨密度檢查診斷為骨質疏鬆，可自行走動的中高齡者。
      疾病簡介：骨質流失沒有感覺，很多人是發現身高變矮、背愈來愈駝，才知道脊椎已經被壓扁。除了補充鈣質和按時用藥，運動也是治療的一部分。
      運動目的：強化背肌、改善駝背姿勢，並訓練下肢以預防跌倒。
      動作一：俯臥抬胸。趴在床上，肚子下面墊一個枕頭，雙手放在身體兩側。下巴微收，眼睛看著床面。用背部的力量把胸口稍微抬離床面，不要仰頭。停5秒後慢慢趴回去。每回8下，每週5天。三個月內有脊椎壓迫性骨折者禁止做。
      動作二：靠牆站姿。腳跟離牆約一個拳頭，臀部和上背貼牆。收下巴，後腦往牆的方向靠。肩胛骨輕輕往後夾，小腹微收，保持自然呼吸。每次1分鐘，每天3次。
      動作三：扶椅半蹲。站在穩固的椅子後方，雙手扶椅背，兩腳與肩同寬。臀部往後坐，背部打直，蹲到一半就好，再用大腿的力量站起。每組10下，做2組，每週3天。規律練習一個月且膝蓋不痛，可增加為3組。
      其他建議：戶外健走每次30分鐘；太極拳每週2次。
      應避免：仰臥起坐、彎腰摸腳趾及快速扭腰，這些動作會增加脊椎骨折的危險。
      停止時機：運動中突然背部劇痛，或疼痛延伸到腿部，請立即停止並就醫。
      製作單位：骨鬆照護中心，每年檢視一次。
  claims:
  - {claim_id: c1, title: "俯臥背伸", goal: "加強背部肌力", dosage: {repetitions: 8, duration: "停5秒", frequency: "每週5天"}, stop_conditions: ["突發背部劇痛或痛到腿部時立即停止就醫"], contraindications: ["三個月內曾有脊椎壓迫性骨折"], text: "腹部墊枕趴好，微收下巴，以背肌將胸口略抬離床再慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠牆站立", goal: "改善駝背", dosage: {duration: "1分鐘", frequency: "每天3次"}, stop_conditions: ["突發背部劇痛或痛到腿部時立即停止就醫"], text: "臀部與上背貼牆，收下巴並輕夾肩胛骨，自然呼吸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅半蹲", goal: "鍛鍊下肢、預防跌倒", dosage: {sets: 2, repetitions: 10, frequency: "每週3天"}, progression: "規律練一個月且無膝痛，可加到3組", stop_conditions: ["突發背部劇痛或痛到腿部時立即停止就醫"], text: "手扶椅背，背打直、臀部後坐至半蹲，再以大腿出力站起。", evidence_ids: [E1]}
  - {claim_id: c4, title: "戶外健走", dosage: {duration: "30分鐘"}, stop_conditions: ["突發背部劇痛或痛到腿部時立即停止就醫"], text: "在戶外以輕快的步伐行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰臥起坐"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "腹部墊枕趴好，頭盡量後仰，以背肌將胸口略抬離床再慢慢放下。"}}
    - {claim_id: c4, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "槓鈴深蹲"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["剛發生脊椎壓迫性骨折者也可進行"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10分鐘"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "直接加到3組"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "臀部與上背貼牆，收下巴並輕夾肩胛骨，再踮起腳尖、雙手高舉過頭。"}}
    wordings:
    - [c1, technique, "趴著、手貼身側，視線朝下把上身抬一點", "趴著、手撐床面，視線朝上把上身推到最高", contradicted, "用背部的力量把胸口稍微抬離床面，不要仰頭"]
    - [c2, technique, "背靠牆面，下巴內縮，兩側肩胛略往中間收", "背靠牆面，下巴前伸，兩側肩胛略往中間收", contradicted, "收下巴，後腦往牆的方向靠"]
    - [c3, technique, "抓著椅背像要坐下那樣蹲一半，再起身", "抓著椅背像要坐下那樣蹲到底，再起身", contradicted, "蹲到一半就好"]
    - [c3, technique, "雙腳開到肩寬，下蹲時腰背挺著", "雙腳開到肩寬，下蹲時腰背拱起", contradicted, "臀部往後坐，背部打直"]
    - [c2, goal, "讓背比較不駝", "讓壓扁的脊椎復原", unsupported, "改善駝背姿勢"]
    - [c3, goal, "練腿力以免摔倒", "練腿力以治療痛風", unsupported, "訓練下肢以預防跌倒"]
    - [c3, progression, "持續一個月膝蓋都沒痛，再多做一組", "持續一個月膝蓋都沒痛，再多做四組", unsupported, "可增加為3組"]
    - [c1, stop_condition, "痛感往腳傳下去時馬上停並看醫師", "痛感往腳傳下去時抬低一點再做", contradicted, "或疼痛延伸到腿部，請立即停止並就醫"]
    - [c4, duration, "每趟半小時", "每趟一個半小時", unsupported, "戶外健走每次30分鐘"]
    - [c1, frequency, "一星期五天", "一星期一天", unsupported, "每週5天"]
- id: zh-m-018
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "桡骨远端骨折拆除石膏后的锻炼"
    text: |-
      手外科健康教育处方　　编号：12
      石膏固定五六周以后，手腕发僵、皮肤脱屑、前臂变细都很常
      见，不必紧张。复查拍片证实骨折已经愈合，就可以开始下列
      锻炼，目的是恢复腕关节的灵活性和手的握力，以便早日自己
      拧毛巾、端碗。锻炼前可用温水泡手十分钟。
      1. 合掌压腕
      坐正，两手掌心在胸前相对合拢，指尖朝上。两肘向两侧抬
      起，双手沿着身体中线慢慢向下移。掌根始终贴在一起，不要
      分开。腕部有牵拉感时保持15秒，再回到原位。每次5遍，每
      日3次。合并腕管综合征者不宜做。
      2. 翻掌练习
      上臂夹紧身体，肘关节弯成直角，拇指朝上。先慢慢把手心翻
      向上方，再翻向下方，不要靠歪肩膀来代替。每个方向10遍，
      每日4次。两周后如果没有肿痛，可手握半瓶矿泉水练习。
      　　　　　　　　　　— 1 —
      3. 捏橡皮泥
      前臂放在桌上，手腕保持平直。把软橡皮泥放在掌心，五指一
      起用力捏扁，然后松开，揉成团再捏。每次3分钟，每日2次，
      用五成力即可。
      4. 拇指对指：每次10遍。　5. 腕部左右摆动：每次8遍。
      锻炼中若出现腕部剧痛，或手指发紫、发麻，应停止并及时复
      诊。三个月内不要用伤手撑地或撑床起身，不要让他人强行扳
      动手腕。老年患者建议同时检查骨密度。
      门诊时间：周一至周五上午。
  claims:
  - {claim_id: c1, title: "祈祷式伸展", goal: "恢复手腕灵活性", dosage: {repetitions: 5, duration: "保持15秒", frequency: "每日3次"}, stop_conditions: ["腕部剧痛或手指发紫、发麻时停止并复诊"], contraindications: ["腕管综合征"], text: "胸前合掌，抬肘并将双手缓慢下移至腕部有牵拉感，掌根不分开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "前臂旋转", dosage: {repetitions: "每个方向10遍", frequency: "每日4次"}, progression: "两周后无肿痛，可握半瓶水练习", stop_conditions: ["腕部剧痛或手指发紫、发麻时停止并复诊"], text: "上臂贴身、屈肘90度，缓慢把手心翻上再翻下，肩膀不要代偿。", evidence_ids: [E1]}
  - {claim_id: c3, title: "捏橡皮泥", goal: "增强握力", dosage: {duration: "3分钟", frequency: "每日2次", intensity: "五成力"}, stop_conditions: ["腕部剧痛或手指发紫、发麻时停止并复诊"], text: "前臂置于桌面，手腕放平，五指捏扁橡皮泥后松开，反复进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "胸前合掌，抬肘并将双手缓慢下移，再请家人用力把手腕扳到底。"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "用尽全力"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向40遍"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "两周后无肿痛，可握3公斤哑铃练习"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日4次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "合并腕管综合征者不宜做"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指发紫、发麻时用温水泡一下继续练"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "预防老年痴呆"}}
    wordings:
    - [c1, technique, "双手合十往下沉，手掌根部一直相贴", "双手合十往下沉，手掌根部逐渐分离", contradicted, "掌根始终贴在一起"]
    - [c2, technique, "胳膊夹在身侧，只转小臂让掌心朝天再朝地", "胳膊夹在身侧，借歪肩让掌心朝天再朝地", contradicted, "不要靠歪肩膀来代替"]
    - [c3, technique, "腕子不弯，把泥攥扁后重新团好", "腕子下弯，把泥攥扁后重新团好", contradicted, "手腕保持平直"]
    - [c1, technique, "指尖向上对掌，两肘朝外架起", "指尖向下对掌，两肘朝内夹紧", contradicted, "两手掌心在胸前相对合拢，指尖朝上"]
    - [c1, goal, "让僵硬的手腕活动开", "让错位的骨头复位", unsupported, "恢复腕关节的灵活性"]
    - [c3, goal, "手抓东西更有劲", "手部皮肤不再脱屑", unsupported, "手的握力"]
    - [c3, intensity, "使一半的力气", "使九成的力气", unsupported, "用五成力即可"]
    - [c2, progression, "练满两周不肿不疼，再拿半瓶水加量", "练满两天不肿不疼，再拿半瓶水加量", unsupported, "两周后如果没有肿痛，可手握半瓶矿泉水练习"]
    - [c1, contraindication, "同时患腕管综合征的人别做", "同时患腕管综合征的人多做", contradicted, "合并腕管综合征者不宜做"]
    - [c2, stop_condition, "手腕疼得厉害就停下去复查", "手腕疼得厉害也要坚持做完", contradicted, "锻炼中若出现腕部剧痛"]
