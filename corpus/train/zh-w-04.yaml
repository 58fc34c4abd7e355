- id: zh-w-010
  lang: zh-Hans
  tags: [json, protocol]
  evidence:
  - evidence_id: E1
    title: "postpartum.config.ts"
    text: |-
      export default { course: '产后核心修复', forWhom: '产后满6周且复查正常的妈妈', lead: '怀孕和分娩会把盆底和腹壁撑松，打喷嚏漏尿、肚子使不上劲都很常见，不用不好意思。课程目标是恢复盆底肌力量、减少漏尿，并重新唤醒腹部深层肌肉。', tracks: [{ cat: '呼吸', dose: '每次5分钟，每天2次', actions: ['腹式呼吸'] }, { cat: '盆底', dose: '每组10次，每天3组', actions: ['凯格尔运动'] }, { cat: '深层核心', dose: '每侧10次×2组，每周5天', actions: ['仰卧脚跟滑动', '仰卧单膝外展'] }], halt: '任何练习中出现阴道出血或下坠感，立即停止并就诊' } as const;
  - evidence_id: E2
    title: "月子之后.md"
    text: |-
      ## 🌸 凯格尔
      1.先排空小便，仰卧屈膝。2.像忍住小便那样把盆底向上向内收。3.大腿和臀部保持放松。4.收紧5秒，再完全放松5秒。5.一组8到12次。6.不要在真正排尿的时候练。躺着能轻松完成以后，再改成坐着练。尿路感染期间不要做凯格尔。
      ## 🌬️ 腹式呼吸
      一只手放在肚子上，用鼻子吸气让肚子鼓起来，再用嘴慢慢呼气让肚子落下去，每次3到5分钟，喂完奶躺着就能做。
      ## 🧩 之后加什么
      | 时间 | 动作 | 量 |
      |---|---|---|
      | 满6周起 | 仰卧脚跟滑动（腰部不动） | 每侧8次 |
      | 满12周起 | 臀桥 | 20次 |
      🙅 卷腹会加重腹直肌分离，这个阶段不要做。
  claims:
  - {claim_id: c1, title: "凯格尔运动", goal: "恢复盆底肌力量，减少漏尿", dosage: {sets: 3, repetitions: 10, duration: "收紧5秒", frequency: "每天"}, progression: "卧位能轻松完成后改为坐位", stop_conditions: ["阴道出血或有下坠感时立即停止并就诊"], contraindications: ["尿路感染期间不做", "不要在排尿时练习"], text: "排空膀胱后仰卧屈膝，像憋尿一样上提盆底，随后完全放松，臀腿不要用力。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "腹式呼吸", goal: "唤醒深层腹肌", dosage: {duration: "5分钟", frequency: "每天2次"}, stop_conditions: ["阴道出血或有下坠感时立即停止并就诊"], text: "手放腹部，鼻吸气时腹部隆起，再经口缓慢呼气让腹部回落。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰卧脚跟滑动", goal: "重新激活腹部深层肌肉", dosage: {sets: 2, repetitions: "每侧8次", frequency: "每周5天"}, stop_conditions: ["阴道出血或有下坠感时立即停止并就诊"], text: "产后满6周且复查正常后开始。仰卧屈膝，一侧脚跟贴着垫子滑出再收回，腰部保持不动。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "排空膀胱后仰卧屈膝，像憋尿一样上提盆底，随后完全放松，收缩时臀腿一起夹紧。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "手放腹部，鼻吸气时腹部隆起，屏息10秒，再经口缓慢呼气让腹部回落。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "卷腹"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧20次"}}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {goal: "唤醒孕晚期孕妇的深层腹肌"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["不要在排尿时练习"]}, quote: "尿路感染期间不要做凯格尔"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道出血或有下坠感时减半练习，无需就诊"]}}
    wordings:
    - [c1, technique, "上完厕所躺好，把会阴往里往上提", "上完厕所躺好，把会阴往外往下推", contradicted, "把盆底向上向内收"]
    - [c1, technique, "提住5秒后彻底松开同样长的时间", "提住5秒后不松开，紧接着再提", contradicted, "收紧5秒，再完全放松5秒"]
    - [c2, technique, "鼻子进气把肚皮撑起，嘴巴徐徐吐气", "鼻子进气把肚皮吸瘪，嘴巴徐徐吐气", contradicted, "用鼻子吸气让肚子鼓起来"]
    - [c3, technique, "平躺，脚跟沿地面推远再拉回，腰保持稳定", "平躺，脚跟沿地面推远再拉回，同时抬起头和肩", unsupported, "仰卧脚跟滑动（腰部不动）"]
    - [c1, goal, "改善产后憋不住尿的情况", "改善产后奶水不足的情况", unsupported, "减少漏尿"]
    - [c3, goal, "找回深层腹肌的发力感", "淡化肚皮上的妊娠纹", unsupported, "重新唤醒腹部深层肌肉"]
    - [c1, progression, "躺姿不费劲了就换坐姿", "躺姿不费劲了就加阴道哑铃", unsupported, "再改成坐着练"]
    - [c1, contraindication, "有泌尿道感染时先别练", "有泌尿道感染时照样练", contradicted, "尿路感染期间不要做凯格尔"]
    - [c1, action, "盆底肌收缩训练", "大腿内收肌夹球训练", unsupported, "凯格尔运动"]
    - [c2, duration, "一回三五分钟", "一回二十分钟", unsupported, "每次3到5分钟"]
- id: zh-w-011
  lang: zh-Hans
  tags: [json, qa]
  evidence:
  - evidence_id: E1
    title: "posture_rules.json"
    text: |-
      {"issue":"圆肩驼背","signs":["自然站立时手背朝前","肩膀往前扣","上背部显得很厚"],"explain":"伏案时间长，胸前肌肉缩短，肩胛骨周围的肌肉被拉长变弱，时间一长就含胸了。纠正思路是打开胸廓、增加胸椎活动度、加强上背部肌肉。","plan":{"松动":{"剂量":"8次×2组，每天1次","动作":["泡沫轴胸椎伸展","侧卧翻书"]},"激活":{"剂量":"15次×3组，每周3次","动作":["弹力带划船","肩胛骨后缩","俯卧T字"]}},"注意":"训练中出现胸痛或手臂放射痛应立刻停止","severityLevels":["轻","中","重"]}
  - evidence_id: E2
    title: "体态答疑合集"
    text: |-
      【泡沫轴该放哪里？】横着放在肩胛骨下方，不要放到腰上。仰躺屈膝，双手托住后脑勺，臀部留在地上，呼气时上背顺着泡沫轴慢慢向后伸展，停3秒再起来，做10次。骨质疏松的人禁止做这个动作。
      【划船总是脖子酸？】多半是耸肩了。把弹力带固定在胸口高度，站稳后双手握住两端，手肘贴着身体向后拉，把两块肩胛骨往中间夹，再慢慢送回去。每组12到15次，用轻到中等阻力，组间休息40秒。3组都能标准完成时，换阻力大一级的带子。
      【翻书一天做几个？】侧卧翻书每侧8到10次就够，两个膝盖始终叠在一起。
      【背背佳有用吗？】只能起提醒作用，代替不了训练。
      以上内容由社区志愿者整理，欢迎补充。
  claims:
  - {claim_id: c1, title: "泡沫轴胸椎伸展", goal: "增加胸椎活动度", dosage: {sets: 2, repetitions: 10, frequency: "每天1次"}, stop_conditions: ["胸痛或手臂放射痛时立刻停止"], contraindications: ["骨质疏松者禁做"], text: "泡沫轴横放于肩胛骨下方，屈膝仰躺并托住头，呼气时上背后伸，停3秒，臀部不离地。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带划船", goal: "强化上背肌群，改善圆肩", dosage: {sets: 3, repetitions: "12-15", rest: "40秒", intensity: "轻到中等阻力", frequency: "每周3次"}, progression: "3组都做得标准后换大一级阻力", stop_conditions: ["胸痛或手臂放射痛时立刻停止"], text: "弹力带固定在胸口高度，双肘贴身后拉并夹紧肩胛骨，再缓慢还原，不要耸肩。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "侧卧翻书", goal: "打开胸廓", dosage: {sets: 2, repetitions: "每侧8次", frequency: "每天1次"}, stop_conditions: ["胸痛或手臂放射痛时立刻停止"], text: "侧卧屈膝，双臂前伸合拢，上侧手臂带着胸廓向后打开再回来，双膝保持相叠。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "肩胛骨后缩", goal: "加强上背部肌肉", dosage: {sets: 3, repetitions: 15, frequency: "每周3次"}, stop_conditions: ["出现胸痛或向手臂放射的疼痛就停"], text: "坐直或站直，把两侧肩胛骨向脊柱方向收拢，再放松。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "泡沫轴横放于腰部下方，屈膝仰躺并托住头，呼气时上背后伸，停3秒，臀部不离地。"}}
    - {claim_id: c4, slice: instruction, support: not_supported, set: {text: "坐直或站直，把两侧肩胛骨向脊柱方向收拢，同时把头尽量后仰，再放松。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨质疏松者同样适用"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带高位下拉"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "每次训练都换大一级阻力"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c4, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    wordings:
    - [c1, technique, "手抱后脑，屁股贴地，边吐气边让上背往后展", "手抱后脑，屁股抬高，边吐气边让上背往后展", contradicted, "臀部留在地上"]
    - [c2, technique, "胳膊肘擦着体侧往后带，两片肩胛向内靠", "胳膊肘张到肩高往后带，两片肩胛向内靠", contradicted, "手肘贴着身体向后拉"]
    - [c2, technique, "带子拴在齐胸处，拉到位后控制着放回", "带子拴在脚踝处，拉到位后控制着放回", contradicted, "把弹力带固定在胸口高度"]
    - [c3, technique, "侧躺，两膝并住，上面的手像翻页一样转向身后", "侧躺，两膝分开，上面的手像翻页一样转向身后", contradicted, "两个膝盖始终叠在一起"]
    - [c1, goal, "让上段脊背更灵活", "让身高再长两厘米", unsupported, "增加胸椎活动度"]
    - [c2, goal, "练强上背以纠正含胸", "练强手指以提高握力", unsupported, "加强上背部肌肉"]
    - [c2, progression, "三组动作都不走样，再升一档弹力带", "三组动作都不走样，再改用杠铃", unsupported, "换阻力大一级的带子"]
    - [c2, intensity, "阻力偏轻或适中", "阻力大到接近力竭", contradicted, "用轻到中等阻力"]
    - [c3, action, "开书式胸椎旋转", "坐姿俄罗斯转体", unsupported, "侧卧翻书"]
    - [c4, repetitions, "每组做十五下", "每组做八下", unsupported, "15次×3组"]
- id: zh-w-012
  lang: zh-Hant
  tags: [table, json, qa]
  evidence:
  - evidence_id: E1
    title: "滑鼠手自救.md"
    text: |-
      # 🖱️ 滑鼠手自救
      手腕長時間壓在桌緣，裡面的正中神經容易受到擠壓，半夜常被麻醒。輕度的腕隧道症候群可以先在家運動，幫助肌腱和神經順暢滑動，減少夜間手麻。
      ## ⏱️ 課表
      | 階段 | 動作 | 次數 | 頻率 |
      |---|---|---|---|
      | 第一階段 | 肌腱滑動 | 5輪 | 每天3次 |
      | 第一階段 | 腕屈肌伸展 | 15秒×3組 | 每天3次 |
      | 第一階段 | 正中神經滑動 | 10下 | 每天1次 |
      | 第二階段 | 握軟球 | 20下 | 每週3次 |
      ⛔ 做任何動作時麻木加重，就要停止。
  - evidence_id: E2
    title: "handExercises.json"
    text: |-
      [{"name":"肌腱滑動","steps":"1.手腕保持平直，五指伸直。2.依序做出勾拳、桌面手、平拳、全握拳。3.每個手勢停3秒。4.換手勢前都先回到五指伸直。","dose":"5到8輪"},{"name":"腕屈肌伸展","steps":"1.手肘打直，掌心朝前，指尖朝上。2.另一手把手指輕輕往身體方向扳。","dose":"20秒×3組","upgrade":"連續一週都不會麻，再延長到30秒","avoid":"手腕骨折尚未癒合者不可做"}]
  - evidence_id: E3
    title: "常見問題"
    text: |-
      問：神經滑動是不是拉越緊越好？答：剛好相反。正中神經滑動要輕柔地來回，不要停在拉緊的位置，一次5到10下就夠了。問：護腕什麼時候戴？答：睡覺時戴最有幫助，白天打字時記得把鍵盤放低一點。
  claims:
  - {claim_id: c1, title: "肌腱滑動", goal: "讓肌腱滑動更順暢", dosage: {repetitions: "5輪", frequency: "每天3次"}, stop_conditions: ["麻木加重時停止"], text: "手腕放平，依序做勾拳、桌面手、平拳和全握拳，各停3秒，每次變換前先把手指伸直。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "腕屈肌伸展", goal: "減少夜裡手麻", dosage: {sets: 3, duration: "20秒", frequency: "每天3次"}, progression: "連續一週不麻後延長到30秒", stop_conditions: ["麻木加重時停止"], contraindications: ["手腕骨折未癒合"], text: "伸直手肘，掌心向前、指尖向上，用另一手將手指輕拉向自己。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "正中神經滑動", goal: "幫助神經順暢滑動", dosage: {repetitions: "5-10下", frequency: "每天1次"}, stop_conditions: ["越做越麻就停下來"], text: "手臂向側邊伸出，掌心朝上，輕柔地來回屈伸手腕，不在緊繃處停留。", evidence_ids: [E1, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "彎曲手肘，掌心向前、指尖向上，用另一手將手指輕拉向自己。"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "手腕放平，依序做勾拳、桌面手、平拳和全握拳，各停3秒，每次變換前先把手指伸直，最後逐一拔拉每根手指。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "尺神經滑動"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "連續兩天不麻後延長到30秒"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "15輪"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "做任何動作時麻木加重，就要停止"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "預防類風濕性關節炎"}}
    wordings:
    - [c1, technique, "腕部不彎，四種手勢輪流做，每種定住三秒", "腕部下彎，四種手勢輪流做，每種定住三秒", contradicted, "手腕保持平直"]
    - [c1, technique, "每做完一種手勢就張直手指，再接下一種", "每做完一種手勢就拍打掌心，再接下一種", unsupported, "換手勢前都先回到五指伸直"]
    - [c2, technique, "手臂伸直比出停止手勢，另一手輕輕往回帶手指", "手臂伸直比出停止手勢，另一手使勁往回壓手指", contradicted, "另一手把手指輕輕往身體方向扳"]
    - [c3, technique, "輕輕地一來一回，一覺得緊就放掉", "拉到最緊的地方，撐住半分鐘再放", contradicted, "不要停在拉緊的位置"]
    - [c2, goal, "晚上比較不會被麻醒", "冬天手指比較不會冰冷", unsupported, "減少夜間手麻"]
    - [c1, goal, "使手部肌腱活動不卡", "使打字速度明顯變快", unsupported, "幫助肌腱和神經順暢滑動"]
    - [c2, progression, "七天都沒有麻感，就加到半分鐘", "七天都沒有麻感，就加到兩分鐘", unsupported, "再延長到30秒"]
    - [c2, contraindication, "腕部骨頭斷了還沒長好的人別做", "腕部骨頭斷了還沒長好的人可輕輕做", contradicted, "手腕骨折尚未癒合者不可做"]
    - [c1, frequency, "一日三回", "一週三回", unsupported, "每天3次"]
    - [c3, stop_condition, "麻的感覺變強就別再做", "麻的感覺變強代表有效，繼續做", contradicted, "麻木加重，就要停止"]
