- id: mixed-b-036
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Tendon glides"
    text: |-
      Used after carpal tunnel release to stop the tendons sticking in the scar. With the wrist straight, move the fingers through a hook, a flat fist and a full fist, opening the hand between each. Five cycles, every two hours while awake. Stop if the dressing becomes wet with blood.
  - evidence_id: E2
    title: "Putty grip"
    text: |-
      Only from week 4 after surgery. Squeeze soft putty into the palm, then reshape it. Office workers need 2 minutes a session; manual workers need 5. Once a day is enough. Move to medium putty when the palm is no longer tender. Spring grippers are sold for the same purpose but should be avoided.
  - evidence_id: E3
    title: "Scar massage"
    text: |-
      A raised, firm scar is usual at first and fades over about a year. When the wound has fully closed, rub unscented cream along and across it with the opposite thumb, for 3 minutes, 3 times a day. It makes the scar less sensitive. Never massage an infected wound.
  claims:
  - {claim_id: c1, title: "Tendon glides", goal: "Keep the tendons from sticking in the scar", dosage: {repetitions: 5, frequency: "every 2 waking hours"}, stop_conditions: ["Dressing wet with blood"], text: "Keeping the wrist straight, form a hook, flat fist and full fist, and open the hand after each.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Putty grip", dosage: {duration: "2 minutes", frequency: "once daily"}, progression: "Use medium putty once the palm is not tender.", text: "For office workers, starting in week 4 after surgery. Press soft putty into your palm and reshape it.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Scar massage", goal: "Reduce scar sensitivity", dosage: {duration: "3 minutes", frequency: "three times daily"}, contraindications: ["Infected wound"], text: "After the wound is completely closed, work unscented cream along and across the scar with your other thumb.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Work unscented cream along and across the scar with your other thumb."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Median nerve glides"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {duration: "9 minutes per session"}}}
- id: mixed-b-037
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Thread: Masters rower, 58, what should I do on land over winter?

      Accepted answer (club coach)
      Romanian deadlift for hamstring strength. Push the hips back with a flat back and keep the bar close to your legs. 4x6, two days a week, and don't go above 70% of your 1RM. Then Pallof press, 3x10 a side, standing side-on to the cable and resisting the twist. Finish with a side plank, 35 seconds a side, from the knees if you sag.

      Follow-up: Any reason I shouldn't?
      Don't deadlift with an unrepaired hernia. For the whole lot, stop if you feel a sharp pain in the ribs. Someone upthread asked about power cleans, and I have no view on those.
  claims:
  - {claim_id: c1, title: "Romanian deadlift", goal: "Hamstring strength", dosage: {sets: 4, repetitions: 6, intensity: "no more than 70% 1RM", frequency: "twice a week"}, contraindications: ["Unrepaired hernia"], stop_conditions: ["Sharp rib pain"], text: "Hinge the hips backward with your back flat and the bar near your legs.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Pallof press", dosage: {sets: 3, repetitions: "10 per side"}, stop_conditions: ["Sharp rib pain"], text: "Stand sideways to the cable and do not let it rotate you.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side plank", dosage: {duration: "35 seconds per side"}, regression: "Drop to the knees if you sag.", stop_conditions: ["Sharp rib pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "85% 1RM"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Power clean"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Lift the top leg once the hold feels easy."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand sideways to the cable and let it rotate you."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
- id: mixed-b-038
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    text: |-
      髋部骨折内固定术后 给家属的话
      老人卧床越久，肌肉掉得越快。下面三项请陪着做，每项都是每天三回。
      臀肌收缩
      平躺，两侧臀部用力夹紧，坚持6秒再放松，一回15下。可防止臀肌萎缩。
      床上髋外展
      脚尖朝上，患腿贴着床面向外滑开再收回，一回8下，张开不得超过30度。
      扶助行器站立
      须经医生同意负重后才能开始。旁边要有人保护，一回站2分钟；不头晕的话，每天增加1分钟。
  - evidence_id: E2
    title: "什么时候必须停下"
    text: |-
      不少老人怕给子女添麻烦，不舒服也忍着不说，家属要多留意他们的表情。锻炼时一旦髋部突然剧痛，或发现患腿变短，应马上停止并联系医生。发热期间不要做任何锻炼。病区每周三下午有家属课堂，讲解营养和居家改造，欢迎到护士站报名参加。
  claims:
  - {claim_id: c1, title: "臀肌收缩", goal: "预防臀肌萎缩", dosage: {repetitions: 15, duration: "6秒", frequency: "每日3次"}, contraindications: ["发热期间"], stop_conditions: ["髋部突发剧痛或患腿变短时立即停止并联系医生"], text: "仰卧，用力夹紧臀部后放松。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "床上髋外展", dosage: {repetitions: 8, intensity: "外展不超过30度", frequency: "每日3次"}, contraindications: ["发热期间"], stop_conditions: ["髋部突发剧痛或患腿变短时立即停止并联系医生"], text: "保持脚尖向上，患腿沿床面外滑后收回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "助行器站立", dosage: {duration: "2分钟", frequency: "每日3次"}, progression: "没有头晕则每天多站1分钟", contraindications: ["发热期间"], stop_conditions: ["髋部突发剧痛或患腿变短时立即停止并联系医生"], text: "医生允许负重后，在他人保护下扶助行器站立。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "没有头晕则每天多站5分钟"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回45下"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻髋外展"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["发热期间也应坚持练习"]}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "在他人保护下扶助行器站立。"}}
- id: mixed-b-039
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "减重门诊入门运动方案"
    text: |-
      <table>
      <tr><th>运动</th><th>BMI 28～34</th><th>BMI≥35</th><th>提示</th></tr>
      <tr><td>椭圆机</td><td>30分钟</td><td>12分钟</td><td>全脚掌踩实踏板；提高心肺耐力</td></tr>
      <tr><td>上斜俯卧撑</td><td>3组×12次</td><td>2组×6次</td><td>手撑窗台，身体成一直线</td></tr>
      <tr><td>坐姿腿举</td><td>3组×15次</td><td>2组×10次</td><td>蹬起时膝盖不要锁死</td></tr>
      </table>
      各项隔日进行。喘到说不出话或关节刺痛时停止。不要跳绳。
  claims:
  - {claim_id: c1, title: "椭圆机", goal: "提高心肺耐力", dosage: {duration: "12分钟", frequency: "隔天一次"}, stop_conditions: ["气喘到无法说话", "关节刺痛"], text: "适用于BMI≥35者。整个脚掌踩稳踏板。", evidence_ids: [E1]}
  - {claim_id: c2, title: "上斜俯卧撑", dosage: {sets: 2, repetitions: 6, frequency: "隔天一次"}, stop_conditions: ["气喘到无法说话", "关节刺痛"], text: "适用于BMI≥35者。双手撑在窗台上，身体保持笔直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿腿举", dosage: {sets: 2, repetitions: 10, frequency: "隔天一次"}, stop_conditions: ["气喘到无法说话", "关节刺痛"], text: "适用于BMI≥35者。蹬出时避免锁膝。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "坐姿腿弯举"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减少上臂脂肪"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["气喘到无法说话", "关节刺痛时减一片配重继续做"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
- id: mixed-b-040
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      物理治療部 病人須知（第 2 頁，共 4 頁）
      肩周炎的僵硬期可持續數月，夜間痛楚通常會
      先行減退。
      甲、毛巾拉背：健側手在上、患側手在下，於背
      後握着毛巾，由健側手慢慢向上拉。維持 10 至
      15 秒，做 6 次。有助改善手伸向背後的幅度。
      乙、木棍外旋：仰臥，手肘屈曲並貼近身旁，用
      木棍把患側前臂推向外。做 12 次。痛楚不可超
      過 3 分（10 分為滿分）。
      丙、滑輪運動：坐在滑輪下方，以健側手拉繩帶
      起患肢，每節 4 分鐘。曾經肩關節脫臼者切勿
      進行此項。
      如任何運動引致手臂麻痺，應即停止。
  - evidence_id: E2
    text: |-
      （第 4 頁）熱敷及覆診安排
      熱敷可令人感覺較為舒適，市面上的暖水袋及
      電暖墊均有售。本部門的覆診時間為星期一至
      五上午九時至下午五時，公眾假期休息。如需
      改期，請於兩個工作天前致電登記處。惡劣天
      氣下的服務安排，可參閱大堂告示板。
  claims:
  - {claim_id: c1, title: "毛巾拉背", goal: "改善手伸向背後的幅度", dosage: {repetitions: 6, duration: "12秒"}, stop_conditions: ["手臂麻痺"], text: "在背後握住毛巾，健側手在上，緩緩把患側手往上帶。", evidence_ids: [E1]}
  - {claim_id: c2, title: "木棍外旋", dosage: {repetitions: 12, intensity: "痛楚不超過3/10"}, stop_conditions: ["手臂麻痺"], text: "平躺屈肘，手肘靠着身體，以木棍將患側前臂向外推。", evidence_ids: [E1]}
  - {claim_id: c3, title: "滑輪運動", dosage: {duration: "4分鐘"}, contraindications: ["肩關節曾脫臼"], stop_conditions: ["手臂麻痺"], text: "坐於滑輪下，用健側手拉繩把患肢提起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "痛楚可達6/10"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日4節"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "曾經肩關節脫臼者"}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一個月後改用橡筋帶抗阻"}}
