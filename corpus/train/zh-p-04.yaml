- id: zh-p-010
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "血液透析患者内瘘锻炼健康教育单"
    text: |-
      动静脉内瘘术后锻炼　健康教育单
      一、锻炼的意义
      内瘘是透析患者的生命线。刚做好的内瘘血管又细又薄，
      还不能穿刺。术后坚持锻炼，能增加手臂的血流量，
      促进内瘘成熟，也有助于消除手部肿胀。
      二、锻炼方法
      1．手指屈伸（术后24小时起）　把手术侧手臂放在软枕上，
      略高于心脏，五指慢慢张开再轻轻合拢，手腕保持不动。
      每次做3分钟。
      2．捏握力球（拆线后）　坐好，手臂自然下垂，手心握住
      橡胶球，用力捏紧5秒，然后完全松开。每次做10分钟。
      软球捏满一周且没有不适，可以换成稍硬的球。
      3．前臂旋转（拆线后）　上臂夹在身体旁边，手肘弯成直角，
      先把掌心翻向上，再翻向下，肩膀不要跟着动。每次20下。
      4．对指练习　每次10遍。
      三、一般要求
      上述锻炼每日4次，力度以手臂微酸为宜。每次锻炼前后，
      都要用另一只手摸一摸内瘘有没有震颤。袖口要宽松，
      手术侧不戴手表，不提重物，睡觉时不要压着它。
      第1页　共2页
      四、注意事项
      伤口感染或还在渗血时不要锻炼。透析当天请带好止血带，
      按预约时间到达。
      五、何时就医
      发现下列情况，应停止锻炼并马上来院：
      （1）震颤减弱或消失；
      （2）手指发凉、发紫；
      （3）内瘘处突然鼓起包块。
      血液净化中心　值班分机8206
  claims:
  - {claim_id: c1, title: "手指屈伸", goal: "帮助手部消肿", dosage: {duration: "3分钟", frequency: "每日4次"}, stop_conditions: ["震颤变弱或消失、手指凉紫、内瘘处突起包块时，停止并立即来院"], contraindications: ["伤口感染", "伤口渗血"], text: "术后24小时起，术侧手臂垫至略高于心脏，手腕不动，缓慢张合五指。锻炼前后摸一下内瘘震颤。", evidence_ids: [E1]}
  - {claim_id: c2, title: "握球锻炼", goal: "促进内瘘成熟", dosage: {duration: "每次10分钟", frequency: "每天4次", intensity: "手臂微酸"}, progression: "用软球满一周且无不适后换稍硬的球", stop_conditions: ["震颤减弱或摸不到时停止并马上就医", "手指发凉发紫或瘘口突然鼓包时停止并马上就医"], contraindications: ["伤口有感染或渗血时不练"], text: "拆线后，坐位垂臂，捏紧橡胶球5秒再彻底放松。", evidence_ids: [E1]}
  - {claim_id: c3, title: "前臂旋前旋后", goal: "增加手臂血流", dosage: {repetitions: 20, frequency: "一天4次"}, stop_conditions: ["内瘘突然鼓包、震颤减弱或消失、手指变凉变紫，应停练并即刻回医院"], contraindications: ["伤口感染或仍在渗血"], text: "拆线后进行，上臂贴身、屈肘90度，交替把掌心翻上翻下。衣袖要宽松，术侧别戴手表。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "拆线后，坐位垂臂，先用止血带扎紧上臂，捏紧橡胶球5秒再彻底放松。"}}
    - {claim_id: c2, slice: precondition_dropped, support: contradicted, set: {text: "术后当天不等拆线，即可坐位垂臂，捏紧橡胶球5秒再彻底放松。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "恢复肾功能，减少透析次数"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "用软球满一天且无不适后换稍硬的球"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["震颤变弱或消失、手指凉紫、内瘘处突起包块时，加强锻炼，下次透析再说"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "哑铃负重前臂旋转"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "伤口感染或还在渗血时不要锻炼"}
    wordings:
    - [c1, technique, "胳膊搁在枕头上，腕部固定，手指缓缓一开一合", "胳膊搁在枕头上，腕部来回甩，手指缓缓一开一合", contradicted, "五指慢慢张开再轻轻合拢"]
    - [c2, technique, "胳膊垂着，把球攥紧片刻后全部放开", "胳膊举过头，把球攥紧片刻后全部放开", contradicted, "手臂自然下垂"]
    - [c3, technique, "肘弯好贴着腰侧，来回翻手掌，肩部不参与", "肘弯好贴着腰侧，来回翻手掌，用肩部带动", contradicted, "先把掌心翻向上，再翻向下"]
    - [c2, technique, "开始前和结束后，用对侧手确认瘘管还在颤动", "开始前和结束后，用对侧手使劲按揉瘘管", unsupported, "都要用另一只手摸一摸内瘘有没有震颤"]
    - [c3, goal, "帮助新做的瘘管尽快长成熟", "帮助把血钾降到正常", unsupported, "促进内瘘成熟"]
    - [c1, goal, "让肿起来的手消下去", "让皮肤的瘙痒消下去", unsupported, "有助于消除手部肿胀"]
    - [c3, intensity, "胳膊稍有酸感就行", "胳膊酸痛难忍才行", contradicted, "力度以手臂微酸为宜"]
    - [c1, frequency, "一天练四回", "一天练八回", unsupported, "上述锻炼每日4次"]
    - [c2, stop_condition, "摸不着颤动或指头冰凉青紫，停下并赶紧到医院", "摸不着颤动或指头冰凉青紫，热敷后接着练", contradicted, "震颤减弱或消失"]
    - [c3, contraindication, "切口发炎感染期间不做", "血红蛋白偏低期间不做", unsupported, "伤口感染"]
- id: zh-p-011
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "data/knee_oa.json"
    text: |-
      {
        "topic": "膝骨关节炎",
        "intro": "膝盖疼就不敢动，越不动大腿越没劲，关节反而更吃力。本计划用于加强膝关节周围的肌肉，减轻疼痛和晨起僵硬，使上下楼梯更容易。",
        "exercises": [
          {"name": "直腿抬高", "steps": ["仰卧，好腿屈膝踩床", "患腿伸直，脚尖勾起", "慢慢抬到离床约30厘米", "停5秒，再慢慢放下，腰不要拱起来"], "sets": 3, "reps": 10},
          {"name": "靠墙浅蹲", "steps": ["后背贴墙，双脚向前迈出一步", "沿墙慢慢下滑，屈膝不超过45度", "膝盖对准脚尖，不要向内扣", "保持后再贴墙站起"], "hold": "20秒", "reps": 5, "next": "连续一周练后不痛，把保持时间加到30秒"},
          {"name": "足跟滑动", "steps": ["仰卧，两腿伸直", "脚跟贴着床面滑向臀部", "感到有点紧就停", "再滑回去伸直"], "sets": 2, "reps": 15},
          {"name": "固定自行车", "duration": "15分钟"}
        ],
        "general": {"frequency": "每周4到5天", "pain": "疼痛不超过2分", "tips": ["练前用温毛巾敷膝盖10分钟", "换动作时歇1分钟", "不要做深蹲，也不要把爬山当锻炼"]},
        "not_for": ["膝关节正红肿发热", "关节内注射后48小时内"],
        "stop_and_see_doctor": ["膝盖卡住伸不直", "突然打软腿", "小腿肿痛"],
        "updated_by": "骨关节科"
      }
  claims:
  - {claim_id: c1, title: "仰卧直腿抬高", goal: "强化膝周肌肉", dosage: {sets: 3, repetitions: 10, duration: "保持5秒", frequency: "每周4-5天"}, stop_conditions: ["膝盖卡住、突然打软腿或小腿肿痛时停止并就医"], contraindications: ["膝关节红肿发热", "关节注射后48小时内"], text: "健腿屈膝，患腿伸直勾脚，抬高约30厘米后缓慢放下。练前可用温毛巾敷膝10分钟。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙浅蹲", goal: "让上下楼更轻松", dosage: {repetitions: 5, duration: "20秒", intensity: "疼痛不超过2分"}, progression: "连续一周练后无痛，延长至30秒", stop_conditions: ["关节卡住不能伸直或突然发软时停止就医", "小腿肿胀疼痛时停止就医"], contraindications: ["膝盖红肿热或关节内注射未满48小时不练"], text: "背靠墙下滑，屈膝控制在45度以内，膝盖与脚尖同向，保持后起身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "脚跟滑动", goal: "缓解膝痛和晨僵", dosage: {sets: 2, repetitions: 15, frequency: "每周4至5天"}, stop_conditions: ["出现小腿肿痛、打软腿或膝盖卡住伸不直，应停练看医生"], contraindications: ["膝部红肿发热时", "关节内注射后两天内"], text: "平躺，脚跟沿床面滑向臀部，稍有紧绷即止，再滑回原位。换下一个动作前休息1分钟。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {text: "背靠墙下滑，屈膝到90度，膝盖与脚尖同向，保持后起身。"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "健腿屈膝，患腿伸直勾脚，抬高约30厘米后在空中画圈再放下。练前可用温毛巾敷膝10分钟。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除骨刺"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "每周在脚踝上多绑1公斤沙袋"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["膝关节红肿发热", "关节注射后当天即可练习"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["关节卡住不能伸直或突然发软时停止就医"]}, quote: "小腿肿痛"}
    wordings:
    - [c1, technique, "一腿弯着，疼的那条腿绷直翘脚，缓缓举起再落下", "一腿弯着，疼的那条腿也弯着，缓缓举起再落下", contradicted, "患腿伸直，脚尖勾起"]
    - [c2, technique, "脊背挨着墙蹲低一点，两膝朝着脚趾的方向", "脊背挨着墙蹲低一点，两膝朝中间靠拢", contradicted, "膝盖对准脚尖，不要向内扣"]
    - [c3, technique, "脚不离床地把膝弯起来，发紧就打住，然后伸开", "脚不离床地把膝弯起来，发紧再用手硬压，然后伸开", contradicted, "感到有点紧就停"]
    - [c3, technique, "先给膝部做温敷，两个动作之间稍作休息", "先给膝部贴上膏药，两个动作之间拍打膝窝", unsupported, "练前用温毛巾敷膝盖10分钟"]
    - [c1, goal, "爬楼下楼不再那么费劲", "罗圈腿慢慢变直", unsupported, "使上下楼梯更容易"]
    - [c3, goal, "早上起来膝盖不那么发僵", "夜里小腿不那么容易抽筋", unsupported, "减轻疼痛和晨起僵硬"]
    - [c2, frequency, "一周练四五天", "一周练一两天", unsupported, "每周4到5天"]
    - [c1, intensity, "痛感至多2分", "痛感至少4分", contradicted, "疼痛不超过2分"]
    - [c2, progression, "一整周做完都不疼，就每回蹲半分钟", "一整周做完都不疼，就改成单腿蹲", unsupported, "连续一周练后不痛"]
    - [c3, stop_condition, "膝盖别住了或腿忽然发软，就停下找医生", "膝盖别住了或腿忽然发软，甩开后接着做", contradicted, "膝盖卡住伸不直"]
- id: zh-p-012
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "心導管支架術後運動問答"
    text: |-
      # 放完心臟支架，可以運動嗎？
      ## Q1 為什麼醫師一直叫我動？
      支架只撐開了一小段血管，往後還是要靠生活習慣。規律運動能提升心肺耐力，協助控制血壓和血脂，也能減少術後的焦慮。
      ## Q2 可以做哪些？
      ### 平地步行
      - **時機**：出院後第一週就能開始。
      - **方法**：選平坦的路，抬頭挺胸，手臂自然擺動，先避開斜坡。
      - **時間**：每次15分鐘。連續一週都沒有不舒服，每次再加5分鐘。
      ### 室內腳踏車
      - **時機**：出院滿兩週後。
      - **方法**：座墊調到踩到底時膝蓋還微彎，阻力設在最輕，雙手輕扶把手，平穩地踩。
      - **時間**：每次10分鐘。
      ### 水瓶彎舉
      - **時機**：出院滿四週後。
      - **方法**：坐著，兩手各拿一瓶水，上臂貼身，吐氣時彎起手肘，吸氣時放下。
      - **份量**：12下，2組。

      伏地挺身和搬重物目前都不要做。
      ## Q3 要做多勤、多累？
      步行和腳踏車每週5天，彎舉每週2天。不論哪一種，心跳比休息時增加不要超過每分鐘20下。前後各做5分鐘暖身與緩和，不要突然停下，並隨身攜帶舌下含片。
      ## Q4 注意事項
      有不穩定心絞痛或正在發燒的人不可以運動。
      ## Q5 何時就醫？
      有這些情形請馬上停止，並到急診：
      - 胸痛或胸口有壓迫感
      - 冒冷汗
      - 心跳忽快忽慢
      - 快要昏倒

      心臟復健室｜網路掛號請至本院首頁
  claims:
  - {claim_id: c1, title: "平地步行", goal: "增進心肺耐力", dosage: {duration: "15分鐘", frequency: "每週5天", intensity: "心跳較休息時增加不超過20下"}, progression: "連續一週無不適，每次增加5分鐘", stop_conditions: ["胸痛胸悶、冒冷汗、心跳不規則或快昏倒時，立即停止並掛急診"], contraindications: ["不穩定心絞痛", "發燒"], text: "在平坦路面挺胸行走，雙臂自然擺動，暫不走斜坡。記得隨身帶舌下含片。", evidence_ids: [E1]}
  - {claim_id: c2, title: "固定式腳踏車", goal: "協助控制血壓與血脂", dosage: {duration: "10分鐘", frequency: "一週5天"}, stop_conditions: ["胸痛、胸口壓迫或冒冷汗即停並到急診", "心跳忽快忽慢或快暈倒即停並到急診"], contraindications: ["發燒或有不穩定心絞痛時不做"], text: "出院滿兩週後，調好座墊讓膝蓋踩到底仍微彎，以最輕阻力平穩踩踏。前後各暖身、緩和5分鐘。", evidence_ids: [E1]}
  - {claim_id: c3, title: "水瓶二頭彎舉", dosage: {sets: 2, repetitions: 12, frequency: "每週2天"}, stop_conditions: ["若胸痛或有壓迫感、出冷汗、心律忽快忽慢、幾乎昏倒，馬上停下去急診"], contraindications: ["不穩定心絞痛患者", "發燒者"], text: "出院滿四週後，坐姿握水瓶，上臂靠緊身體，吐氣屈肘、吸氣放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每週5天"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心跳較休息時增加40下"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "出院滿兩週後，調好座墊讓膝蓋踩到底仍微彎，以最輕阻力平穩踩踏。時間一到直接停下，不必緩和。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "伏地挺身"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "連續一週無不適，每次增加20分鐘"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "取代抗血小板藥物"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛胸悶、冒冷汗、心跳不規則或快昏倒時，放慢腳步走完"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["發燒時不做"]}, quote: "不穩定心絞痛"}
    wordings:
    - [c1, technique, "挑沒有坡的路段，身體挺直，邊走邊輕鬆擺手", "挑有陡坡的路段，身體挺直，邊走邊輕鬆擺手", contradicted, "選平坦的路，抬頭挺胸"]
    - [c2, technique, "輕握車把，用最小的阻力均勻地騎", "輕握車把，用最大的阻力間歇衝刺", contradicted, "阻力設在最輕"]
    - [c3, technique, "手臂夾在體側，呼氣把瓶子舉起，吸氣還原", "手臂夾在體側，閉氣把瓶子舉起，吸氣還原", contradicted, "吐氣時彎起手肘，吸氣時放下"]
    - [c1, technique, "先熱身、後收操，舌下藥帶在身上", "先熱身、後收操，出發前先含一顆舌下藥", unsupported, "隨身攜帶舌下含片"]
    - [c1, goal, "讓手術後的心情不那麼緊張", "讓血管裡的斑塊全部溶掉", unsupported, "減少術後的焦慮"]
    - [c2, goal, "把心肺體能練起來", "把骨質密度練起來", unsupported, "提升心肺耐力"]
    - [c2, intensity, "脈搏最多比靜止時每分鐘快20下", "脈搏至少比靜止時每分鐘快30下", contradicted, "心跳比休息時增加不要超過每分鐘20下"]
    - [c1, duration, "一趟走一刻鐘", "一趟走一個鐘頭", unsupported, "每次15分鐘"]
    - [c3, stop_condition, "胸口像被壓住或直冒冷汗，要停止並送急診", "胸口像被壓住或直冒冷汗，隔天再看門診就好", contradicted, "胸痛或胸口有壓迫感"]
    - [c1, contraindication, "發燒期間暫停", "發燒期間照走", contradicted, "正在發燒的人不可以運動"]
