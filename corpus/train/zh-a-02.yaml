- id: zh-a-006
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: acl-p2
    text: |-
      （续上页）ACLR（腘绳肌腱）康复医嘱
      Ⅰ期 术后0-2w
      - 股四头肌等长收缩：绷紧大腿前侧5s，20次/组，5组/日
      - 髌骨松动：膝伸直放松，手指上下、左右推髌骨，3min/次，bid，防粘连
      Ⅱ期 术后3-6w
      - 直腿抬高：支具锁0°，抬离床面约30cm，10次×3组，qd；无伸膝迟滞→可去支具练
      - 足跟滑动：仰卧，足跟贴床滑向臀部，屈膝≤120°，15次×2组
      Ⅲ期 术后7-12w
      - 靠墙静蹲：屈膝≤60°，30s×5
      - 直腿抬高：踝部加1kg，15次×4组
      各期通用：T>38.5℃或关节红肿热痛→停训、急诊。12w内禁跑跳。
  claims:
  - {claim_id: c1, title: "直腿抬高（术后3-6周）", dosage: {sets: 3, repetitions: 10, frequency: "每日1次"}, progression: "没有伸膝迟滞后可不戴支具练习", stop_conditions: ["体温超过38.5℃或关节红肿热痛时停训并去急诊"], text: "支具锁定在伸直位，将腿抬高约30厘米。", evidence_ids: [acl-p2]}
  - {claim_id: c2, title: "足跟滑动（术后3-6周）", dosage: {sets: 2, repetitions: 15, intensity: "屈膝不超过120°"}, stop_conditions: ["体温超过38.5℃或关节红肿热痛时停训并去急诊"], text: "仰躺，脚跟沿床面向臀部滑动。", evidence_ids: [acl-p2]}
  - {claim_id: c3, title: "髌骨松动（术后0-2周）", goal: "防止粘连", dosage: {duration: "3分钟", frequency: "每日2次"}, stop_conditions: ["体温超过38.5℃或关节红肿热痛时停训并去急诊"], text: "伸直并放松膝部，用手指向四个方向推动髌骨。", evidence_ids: [acl-p2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4, repetitions: 15}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至135°"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改为不戴支具练习"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["体温超过38.5℃或关节红肿热痛时冰敷后照常训练，无需就医"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每2小时一次"}}}
    wordings:
    - [c1, technique, "把支具固定在完全伸直的角度再抬腿。", "把支具固定在屈曲30度的角度再抬腿。", contradicted, "支具锁0°"]
    - [c1, technique, "脚抬到离床三十厘米左右。", "脚抬到与床面垂直。", unsupported, "抬离床面约30cm"]
    - [c2, technique, "往回收腿时脚跟不离开床。", "往回收腿时脚跟不碰到床。", contradicted, "足跟贴床滑向臀部"]
    - [c3, technique, "腿放平不使劲，再推膝盖骨。", "腿弯成直角并绷紧，再推膝盖骨。", contradicted, "膝伸直放松"]
    - [c3, technique, "徒手把膝盖骨往上下和两侧推。", "用筋膜枪把膝盖骨往上下和两侧推。", unsupported, "上下、左右推髌骨"]
    - [c2, action, "术后3-6周仰卧滑足屈膝", "术后3-6周俯卧抗阻屈膝", unsupported, "足跟滑动"]
    - [c3, goal, "避免组织粘在一起", "避免移植物松弛", unsupported, "bid，防粘连"]
    - [c1, progression, "抬腿时膝盖能始终伸直，才可摘掉支具做", "抬腿时膝盖即使伸不直，也可摘掉支具做", contradicted, "无伸膝迟滞"]
    - [c2, intensity, "弯膝以120度为上限", "弯膝至少要到130度", contradicted, "屈膝≤120°"]
    - [c1, stop_condition, "烧到38.5度以上要停练并看急诊", "烧到39.5度以上要停练并看急诊", partial, "T>38.5℃"]
    - [c2, stop_condition, "膝盖发红发烫又肿又疼，停下并挂急诊", "膝盖发红发烫又肿又疼，减量并等下次复查", contradicted, "关节红肿热痛"]
    - [c3, frequency, "一天推两回", "一天推四回", unsupported, "3min/次，bid"]
- id: zh-a-007
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: b1
    title: "圆肩驼背自救｜工位旁就能练✨"
    text: |-
      姐妹们，拍照显壮真不一定是胖！先松后练才是正解👇

      ### 1️⃣ 门框拉胸
      **怎么做**：前臂贴住门框，肘和肩一样高，一脚向前迈小步，别塌腰
      **做多少**：30秒 × 3次
      **为啥做**：拉开缩短的胸肌
      🚫 肩关节脱位过的宝子不要做这个

      ### 2️⃣ 靠墙天使
      **怎么做**：后脑勺、上背、屁股贴墙，手臂摆成W，沿墙滑到Y再回来
      **做多少**：2组 × 8～12个
      **太难？** 手背贴不到墙就躺地上做

      ### 3️⃣ 弹力带拉开
      **怎么做**：直臂平举在胸前，向两边拉，夹肩胛骨
      **做多少**：3组 × 15个，组间歇45秒

      ⚠️ 不管哪个，手指发麻立刻停！至于背背佳，我买过，吃灰了😂
  claims:
  - {claim_id: c1, title: "门框胸肌拉伸", goal: "拉开缩短的胸肌", dosage: {duration: "30秒", repetitions: 3}, contraindications: ["肩关节脱位史"], stop_conditions: ["手指发麻"], text: "前臂抵门框、肘与肩平，向前迈一小步，避免塌腰。", evidence_ids: [b1]}
  - {claim_id: c2, title: "靠墙天使", dosage: {sets: 2, repetitions: 10}, regression: "手背无法贴墙时改为躺在地上做", stop_conditions: ["手指发麻"], text: "头、上背和臀部靠墙，双臂在W与Y之间滑动。", evidence_ids: [b1]}
  - {claim_id: c3, title: "弹力带拉开", dosage: {sets: 3, repetitions: 15, rest: "45秒"}, stop_conditions: ["手指发麻"], text: "双臂在胸前伸直，向两侧拉带并夹紧肩胛骨。", evidence_ids: [b1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩关节脱位过的宝子不要做这个"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "消除副乳"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "熟练后双手各握1公斤哑铃"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "弹力带高位下拉"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90秒"}}}
    wordings:
    - [c1, technique, "小臂靠在门边，手肘抬到肩的高度。", "小臂靠在门边，手肘抬到头顶的高度。", contradicted, "肘和肩一样高"]
    - [c1, technique, "上前一步时腰不要往下塌。", "上前一步时腰尽量往下塌。", contradicted, "一脚向前迈小步，别塌腰"]
    - [c2, technique, "背对墙站，枕部、背和臀都挨着墙。", "面对墙站，额头、胸和腹都挨着墙。", contradicted, "后脑勺、上背、屁股贴墙"]
    - [c3, technique, "拉带子时两侧肩胛往中间靠。", "拉带子时两侧肩胛往耳朵方向耸。", unsupported, "向两边拉，夹肩胛骨"]
    - [c3, technique, "胳膊不打弯，端平在身前。", "胳膊不打弯，高举在脑后。", contradicted, "直臂平举在胸前"]
    - [c2, action, "贴墙W到Y滑臂", "贴墙俯卧撑", unsupported, "沿墙滑到Y再回来"]
    - [c1, action, "借门框伸展胸部", "借门框做引体向上", unsupported, "门框拉胸"]
    - [c1, goal, "伸展变短的胸部肌肉", "伸展变短的背阔肌", unsupported, "拉开缩短的胸肌"]
    - [c2, regression, "手背够不着墙的话，换成卧姿完成", "手背够不着墙的话，请同事帮忙按上去", unsupported, "手背贴不到墙就躺地上做"]
    - [c3, stop_condition, "指头一麻就结束练习", "指头一麻就甩甩手接着练", contradicted, "手指发麻立刻停"]
    - [c1, contraindication, "肩膀曾经脱臼的人跳过", "肩膀曾经脱臼的人更该多做", contradicted, "肩关节脱位过的宝子"]
    - [c3, rest, "两组之间缓45秒", "两组之间缓15秒", unsupported, "组间歇45秒"]
- id: zh-a-008
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: P3
    title: "人工髖關節置換術後護理指導"
    text: |-
      骨科部 護理指導單　第 2 頁，共 4 頁
      四、術後運動（後側開刀者適用）
      1. 夾臀運動：平躺，兩側臀部用力夾緊 5 秒後
      放鬆，每回 10 下，每日 4 回，以維持臀肌力
      量。
      2. 髖外展運動：平躺，腳尖朝向天花板，患肢
      貼著床面往外滑開再收回，收回時不可越過身
      體中線。每日共 30 下，分 3 回完成。
      3. 站姿後抬腿：雙手扶助行器，上身挺直，患
      肢伸直往後抬，每回 8 下。經治療師評估站立
      穩定後，可改為單手扶持。
  - evidence_id: P4
    text: |-
      第 3 頁，共 4 頁
      五、三個月內禁止翹二郎腿、盤腿、深蹲及坐
      矮板凳，如廁請使用馬桶增高器。
      六、運動中若髖部突然劇痛、聽到「喀」一聲，
      或發現兩腳長短不一，可能是脫臼，請停止
      活動並立即至急診。
      七、傷口保持乾燥，依約返回門診拆線。
  claims:
  - {claim_id: c1, title: "夾臀運動", goal: "維持臀肌力量", dosage: {duration: "5秒", repetitions: 10, frequency: "一天4回"}, stop_conditions: ["髖部突然劇痛、有喀聲或長短腳時，停止並立即至急診"], text: "仰躺收緊兩側臀部再放鬆。", evidence_ids: [P3, P4]}
  - {claim_id: c2, title: "平躺髖外展", dosage: {repetitions: "每日合計30下", frequency: "一天3回"}, stop_conditions: ["髖部突然劇痛、有喀聲或長短腳時，停止並立即至急診"], text: "腳尖朝上，患肢沿床面滑出再收回，不超過身體中線。", evidence_ids: [P3, P4]}
  - {claim_id: c3, title: "站姿後抬腿", dosage: {repetitions: 8}, progression: "治療師評估站立穩定後改單手扶持", stop_conditions: ["髖部突然劇痛、有喀聲或長短腳時，停止並立即至急診"], text: "兩手扶好助行器，身體直立，患肢打直向後抬。", evidence_ids: [P3, P4]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30下"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [P4]}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "之後改為單手扶持"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "腳尖朝上，患肢沿床面滑出再收回，並越過中線交叉到另一腳上。"}}
    wordings:
    - [c1, technique, "躺平，左右屁股一起出力收緊。", "躺平，左右屁股一起出力收緊並抬離床面。", partial, "兩側臀部用力夾緊"]
    - [c2, technique, "滑動時腳趾一直朝正上方。", "滑動時腳趾一直轉向內側。", contradicted, "腳尖朝向天花板"]
    - [c2, technique, "開刀腳不離床，往旁邊打開。", "開刀腳抬離床，往旁邊打開。", contradicted, "貼著床面往外滑開"]
    - [c3, technique, "抬腿時軀幹不要往前傾。", "抬腿時軀幹盡量往前傾。", contradicted, "上身挺直"]
    - [c3, technique, "兩隻手都握住助行器。", "兩隻手都抱在胸前。", contradicted, "雙手扶助行器"]
    - [c3, action, "扶助行器髖後伸", "扶助行器高抬膝", unsupported, "站姿後抬腿"]
    - [c1, action, "臀肌等長收縮", "大腿夾球等長收縮", unsupported, "夾臀運動"]
    - [c1, goal, "保持屁股肌肉的力氣", "加快傷口癒合", unsupported, "以維持臀肌力"]
    - [c3, progression, "治療師確認站得穩，才放開一隻手", "治療師確認站得穩，才放開兩隻手", unsupported, "可改為單手扶持"]
    - [c1, stop_condition, "兩條腿變得不一樣長，停下並馬上掛急診", "兩條腿變得不一樣長，墊個鞋墊繼續做", contradicted, "發現兩腳長短不一"]
    - [c2, stop_condition, "髖關節忽然很痛就別再動，直接去急診", "髖關節忽然很痛且三天沒好才停，再去急診", partial, "髖部突然劇痛"]
    - [c3, repetitions, "一回抬八次", "一回抬二十次", unsupported, "每回 8 下"]
- id: zh-a-009
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: js-elbow
    text: |-
      // 网球肘 居家方案
      export const items = [
        { name: '腕伸肌离心训练', reps: 15, sets: 3, restSeconds: 60, maxLoadKg: 2,
          steps: ['前臂平放桌上，掌心朝下握哑铃', '用另一只手把手腕抬起', '患侧自己用4秒慢慢放下'],
          purpose: '提高伸肌腱的负荷耐受', next: '连续一周次日无痛，加0.5kg' },
        { name: '前臂伸肌牵伸', reps: 3, holdSeconds: 20, timesPerDay: 2,
          steps: ['肘伸直', '另一只手轻压手背使手腕下弯'], easier: '肘部微屈' },
        { name: '锤子旋转', reps: 10, sets: 2,
          steps: ['屈肘90度，上臂夹紧身体', '握锤柄中段，缓慢翻转掌心向上、向下'] },
      ];
      export const stopIf = ['疼痛超过5分（满分10分）', '握力突然下降'];
      export const notFor = ['两周内打过封闭针'];
  claims:
  - {claim_id: c1, title: "Eccentric wrist extensor training", goal: "Improve the extensor tendon's load tolerance", dosage: {sets: 3, repetitions: 15, rest: "60 s", intensity: "no more than 2 kg"}, progression: "Add 0.5 kg after a full week with no next-day pain", contraindications: ["Steroid injection in the past two weeks"], stop_conditions: ["Pain above 5/10", "Sudden loss of grip strength"], text: "Forearm on a table, palm down, holding a dumbbell. Lift the wrist with the other hand, then lower it slowly on its own.", evidence_ids: [js-elbow]}
  - {claim_id: c2, title: "Forearm extensor stretch", dosage: {repetitions: 3, duration: "20 s", frequency: "twice a day"}, regression: "Bend the elbow slightly", contraindications: ["Steroid injection in the past two weeks"], stop_conditions: ["Pain above 5/10", "Sudden loss of grip strength"], text: "With a straight elbow, gently press the back of the hand down.", evidence_ids: [js-elbow]}
  - {claim_id: c3, title: "Hammer rotations", dosage: {sets: 2, repetitions: 10}, contraindications: ["Steroid injection in the past two weeks"], stop_conditions: ["Pain above 5/10", "Sudden loss of grip strength"], text: "Elbow at 90 degrees by your side, hold the hammer mid-handle and slowly turn the palm up and down.", evidence_ids: [js-elbow]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "4 kg"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 1.5 kg after a full week with no next-day pain"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do within two weeks of a steroid injection"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Forearm flexor stretch"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    wordings:
    - [c1, technique, "Hold the weight with your palm facing the floor.", "Hold the weight with your palm facing the ceiling.", contradicted, "掌心朝下握哑铃"]
    - [c1, technique, "Let the good hand do the lifting phase.", "Let the sore side do the lifting phase unaided.", contradicted, "用另一只手把手腕抬起"]
    - [c2, technique, "Use light pressure to fold the wrist downward.", "Use maximal pressure to fold the wrist downward.", contradicted, "轻压手背使手腕下弯"]
    - [c3, technique, "Do not let the upper arm leave your ribs.", "Raise the upper arm out to shoulder level.", contradicted, "上臂夹紧身体"]
    - [c3, technique, "Grip halfway along the shaft.", "Grip the very end of the shaft.", contradicted, "握锤柄中段"]
    - [c3, action, "Pronation and supination with a hammer", "Overhead swings with a hammer", unsupported, "锤子旋转"]
    - [c1, goal, "Help the extensor tendon cope with more load", "Help the ulnar nerve glide more freely", unsupported, "提高伸肌腱的负荷耐受"]
    - [c1, progression, "Go up half a kilo once seven days pass without pain the day after", "Go up half a kilo", partial, "连续一周次日无痛"]
    - [c2, regression, "Soften the elbow a little", "Soften the elbow a little and apply ice", partial, "肘部微屈"]
    - [c3, stop_condition, "Quit if your grip suddenly weakens", "Use a lighter hammer and go on if your grip suddenly weakens", contradicted, "握力突然下降"]
    - [c2, contraindication, "Not within a fortnight of a cortisone shot", "Not within a fortnight of a flu shot", unsupported, "两周内打过封闭针"]
    - [c2, duration, "twenty seconds a hold", "one minute a hold", unsupported, "holdSeconds"]
- id: zh-a-010
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: q88
    title: "落枕反反复复，平时能练什么？"
    text: |-
      患者提问（男，34岁）：程序员，今年落枕四回了，同事让我用头写“米”字，有用吗？
      骨科 周医生：不推荐米字操，幅度大、速度快反而容易再伤。缓解期我一般教三个。先是收下巴，坐直了眼睛看前面，把头水平往后移，挤出双下巴，停5秒，一回10个，能激活颈深屈肌。再是肩胛提肌拉伸，右手抓住椅面，头转向左边再低头看左腋窝，25秒，两边各2遍。最后是颈部侧向抗阻，手掌抵在耳朵上方，头和手较劲但脖子不动，用三成力就够，顶6秒，每边5下，别憋气。
      追问：一天几回？
      周医生：收下巴一天三四回都行，另两个一天一回。头晕或者眼前发黑就停下。血压没控制好的人别做抗阻那个。
  claims:
  - {claim_id: c1, title: "收下巴", goal: "激活颈深屈肌", dosage: {duration: "5秒", repetitions: 10, frequency: "每天3次"}, stop_conditions: ["头晕", "眼前发黑"], text: "缓解期练习。坐直平视，头部水平后移。", evidence_ids: [q88]}
  - {claim_id: c2, title: "肩胛提肌拉伸", dosage: {duration: "25秒", repetitions: "每侧2次", frequency: "每天1次"}, stop_conditions: ["头晕", "眼前发黑"], text: "缓解期练习。一手抓椅面，头转向对侧并低头看腋窝。", evidence_ids: [q88]}
  - {claim_id: c3, title: "颈部侧向抗阻", dosage: {duration: "6秒", repetitions: "每侧5次", intensity: "三成力", frequency: "每天1次"}, contraindications: ["血压未控制"], stop_conditions: ["头晕", "眼前发黑"], text: "缓解期练习。手掌抵住耳上方与头对抗，颈部不动，不憋气。", evidence_ids: [q88]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3-4次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "米字操"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血压未控制者同样适用"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕"]}, quote: "眼前发黑"}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻收下巴"}}
    wordings:
    - [c1, technique, "脑袋平着往后缩，视线保持向前。", "脑袋往后仰，视线看向天花板。", contradicted, "把头水平往后移"]
    - [c2, technique, "右手固定在椅子上时，脸朝左下方。", "右手固定在椅子上时，脸朝右上方。", contradicted, "头转向左边再低头看左腋窝"]
    - [c3, technique, "头手互顶，颈椎不产生移动。", "头手互顶，颈椎一直侧弯到底。", contradicted, "头和手较劲但脖子不动"]
    - [c3, technique, "用力过程中保持呼吸。", "用力过程中屏住呼吸。", contradicted, "每边5下，别憋气"]
    - [c3, technique, "手放在头的侧面、耳朵上边。", "手放在下巴底下。", contradicted, "手掌抵在耳朵上方"]
    - [c1, action, "下颌后缩练习", "下颌前伸练习", unsupported, "先是收下巴"]
    - [c3, action, "颈侧屈等长收缩", "颈后伸等长收缩", unsupported, "颈部侧向抗阻"]
    - [c1, goal, "唤醒脖子深层的屈肌", "唤醒脖子深层的屈肌，根治失眠", partial, "能激活颈深屈肌"]
    - [c3, intensity, "使出约30%的力气", "使出全部的力气", unsupported, "用三成力就够"]
    - [c2, stop_condition, "感到晕就不要继续", "感到晕就闭上眼继续", contradicted, "头晕或者眼前发黑就停下"]
    - [c3, contraindication, "血压还没降稳的人不做", "血糖还没降稳的人不做", unsupported, "血压没控制好的人"]
    - [c2, repetitions, "左右各两遍", "左右各六遍", unsupported, "两边各2遍"]
