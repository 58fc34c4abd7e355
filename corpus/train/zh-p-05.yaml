- id: zh-p-013
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "糖尿病足预防操"
    text: |-
      # 每天几分钟，护好一双脚
      ## 1 引言
      血糖高的时间长了，脚上的血管和神经都会受影响，一个小伤口也可能拖很久。这套足部操的目的是改善下肢血液循环，保持脚趾和脚踝灵活，从而降低发生足溃疡的风险。
      ## 2 动作
      ### 2.1 伯格运动
      1. 平躺，用被子把双腿垫高约45度，停2分钟。
      2. 坐到床边，让小腿自然下垂，轻轻活动脚踝3分钟。
      3. 再躺平，盖好被子休息5分钟。

      **数量**：以上算1遍，每次做3遍。
      ### 2.2 脚趾张合
      1. 坐在椅子上，脚跟着地。
      2. 把五个脚趾尽量分开，停3秒。
      3. 再向脚心蜷起来，不要用手去掰。

      **数量**：每只脚15次。
      ### 2.3 坐位提踵
      1. 坐直，两脚平放，膝盖弯成直角。
      2. 前脚掌不离地，把脚跟抬到最高，再轻轻落下。

      **数量**：每组20次，2组。**进阶**：坐着做两周且脚上没有红印，可改为扶桌站着做。
      ### 2.4 踝绕环
      每个方向10圈。
      ## 3 一般建议
      整套操早晚各做一次，用力要轻，以不引起疼痛为准。请穿浅色棉袜，不要光脚。做完用小镜子看一看脚底和趾缝。脚凉也不能用热水袋。
      ## 4 注意事项
      脚上已有破溃，或者不活动时脚也疼的人，不适合做本操。
      ## 5 何时就医
      有下列表现之一，停止做操，24小时内到糖尿病足门诊：
      - 起水疱或破皮
      - 脚趾颜色变黑
      - 一只脚突然红肿
  claims:
  - {claim_id: c1, title: "伯格运动", goal: "促进下肢血液循环", dosage: {repetitions: 3, frequency: "早晚各一次"}, stop_conditions: ["起疱破皮、脚趾发黑或单脚突然红肿时停止，24小时内就诊"], contraindications: ["足部已有破溃", "静息时足痛"], text: "平躺垫高双腿2分钟，再坐到床边垂腿活动脚踝3分钟，最后平卧休息5分钟。", evidence_ids: [E1]}
  - {claim_id: c2, title: "脚趾张合", goal: "保持脚趾灵活", dosage: {repetitions: "每只脚15次", frequency: "每天2次", intensity: "轻柔，不引起疼痛"}, stop_conditions: ["出现水疱或皮肤破损即停，一天内就诊", "脚趾变黑或一侧脚突然红肿即停，一天内就诊"], contraindications: ["脚有破溃或休息时也脚痛者不做"], text: "坐位脚跟着地，尽量张开脚趾停3秒，再向脚心蜷曲。做完用镜子检查脚底和趾缝。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿提踵", goal: "降低足溃疡风险", dosage: {sets: 2, repetitions: 20, frequency: "每日早晚"}, progression: "坐位练两周且足部无红印后，改为扶桌站立提踵", stop_conditions: ["发现水疱、破皮、足趾发黑或单足骤然红肿，停练并在24小时内看足病门诊"], contraindications: ["足部破溃", "不活动时也脚疼"], text: "坐直屈膝，前脚掌踩地，把脚跟抬高后轻放。要穿浅色棉袜，不要赤脚。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "平躺垫高双腿2分钟，再坐到床边垂腿活动脚踝3分钟，最后平卧休息5分钟，同时用热水袋暖脚。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐位脚跟着地，用手把脚趾掰开停3秒，再向脚心蜷曲。做完用镜子检查脚底和趾缝。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "坐位练两周后，即使足部有红印也改为扶桌站立提踵"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正拇外翻"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["起疱破皮、脚趾发黑或单脚突然红肿一周不退，再停止并就诊"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["足部破溃"]}, quote: "不活动时脚也疼的人"}
    wordings:
    - [c1, technique, "依次把腿架高、垂到床沿外，最后放平歇着", "依次把腿架高、泡进热水里，最后放平歇着", unsupported, "坐到床边，让小腿自然下垂"]
    - [c2, technique, "后跟踩地，趾头先撑开再往里勾", "后跟悬空，趾头先撑开再往里勾", contradicted, "把五个脚趾尽量分开"]
    - [c3, technique, "坐好后脚掌前部贴地，后跟升到顶再轻放", "坐好后脚掌前部贴地，后跟升到顶再重重跺下", contradicted, "把脚跟抬到最高，再轻轻落下"]
    - [c3, technique, "穿着淡色棉袜练，结束后照一照足底", "光着两只脚练，结束后照一照足底", contradicted, "请穿浅色棉袜，不要光脚"]
    - [c2, goal, "让脚不容易出现溃烂", "让脚不容易感染脚气", unsupported, "降低发生足溃疡的风险"]
    - [c1, goal, "使腿脚血流更通畅", "使空腹血糖恢复正常", unsupported, "改善下肢血液循环"]
    - [c1, frequency, "早上一回，晚上一回", "三餐后和睡前各一回", unsupported, "整套操早晚各做一次"]
    - [c3, intensity, "劲儿小一些，不能做疼", "劲儿大一些，做疼才好", contradicted, "用力要轻，以不引起疼痛为准"]
    - [c2, stop_condition, "磨出疱或趾头发乌，就停下并在一天内看门诊", "磨出疱或趾头发乌，自己贴好胶布继续做", contradicted, "起水疱或破皮"]
    - [c1, contraindication, "足部皮肤已经烂了的人不宜做", "足部皮肤已经烂了的人更该做", contradicted, "脚上已有破溃"]
- id: zh-p-014
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "programs/frozen_shoulder.yaml"
    text: |-
      name: 肩周炎僵硬期练习
      description: >
        肩周炎到了僵硬期，疼痛已经减轻，可胳膊还是抬不高、够不到后背。
        本方案的目标是逐步牵开紧缩的关节囊，扩大肩关节活动范围，
        让穿外套、晾衣服不再需要别人帮忙。
      items:
        - title: 钟摆运动
          how:
            - 好手扶住桌沿，弯腰向前
            - 患侧手臂完全放松垂下
            - 靠身体晃动带着手臂画小圈，肩膀不要主动使劲
          dose: 每次2分钟
        - title: 持棍外旋
          how:
            - 仰卧，双手握一根木棍，两肘弯成直角
            - 患侧手肘始终贴着身体
            - 用好手推木棍，把患侧前臂推向外侧
            - 到紧绷处停15秒再回来
          dose: 8次
        - title: 背后拉毛巾
          how:
            - 毛巾搭在背后，好手在上，患手在下
            - 好手缓缓向上拉，带着患手沿后背上移
            - 停20秒，身体不要前弯
          dose: 5次
          progress: 患手能摸到腰带以上后，把两手的距离缩短一拳
        - title: 桌面前滑
          dose: 12次
      advice:
        frequency: 每天3次
        intensity: 有牵拉感即可，疼痛不超过4分
        notes: 最好在洗完热水澡后练。不要让别人硬掰胳膊，也不要吊单杠。
      contraindications: [肩部骨折未愈合, 近期肩关节脱位]
      red_flags:
        action: 停止练习并就诊
        signs: [夜间疼痛越来越重, 手指麻木, 手臂突然无力]
  claims:
  - {claim_id: c1, title: "钟摆运动", goal: "增加肩关节活动度", dosage: {duration: "2分钟", frequency: "每天3次"}, stop_conditions: ["夜痛不断加重、手指发麻或手臂突然无力时停练就诊"], contraindications: ["肩部骨折未愈", "近期肩脱位"], text: "健手扶桌弯腰，患臂放松下垂，借身体摆动画小圈。最好在热水澡后进行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "木棍辅助肩外旋", goal: "牵伸紧缩的关节囊", dosage: {repetitions: 8, duration: "保持15秒", intensity: "有牵拉感，疼痛不超过4分"}, stop_conditions: ["夜间疼痛渐重时停止并就医", "手指麻木或胳膊突然没劲时停止并就医"], contraindications: ["肩部骨折未愈合或最近脱位过者不做"], text: "仰卧屈肘握棍，患肘贴身，用健手把患侧前臂向外推到紧绷处，停留后还原。", evidence_ids: [E1]}
  - {claim_id: c3, title: "背后毛巾牵伸", goal: "能自己穿外套、晾衣服", dosage: {repetitions: 5, duration: "20秒", frequency: "每日3次"}, progression: "患手能摸到腰带上方后，两手间距缩短一拳", stop_conditions: ["如手臂突然无力、手指麻木或夜里越来越痛，应停下看医生"], contraindications: ["近期肩关节脱位", "肩部骨折未愈合"], text: "背后握毛巾，健手在上慢慢提拉，带动患手上移，上身不前弯。不要请人强行掰手臂。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰卧屈肘握棍，患肘离开身体，用健手把患侧前臂向外推到紧绷处，停留后还原。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重钟摆运动"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊单杠"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "有牵拉感，疼痛可到7分"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "三天后改为整圈抡臂"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩部骨折未愈合者不做，最近脱位过者可以做"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "手臂突然无力"}
    wordings:
    - [c1, technique, "俯身撑桌，让病侧胳膊松松地随躯干转小圈", "俯身撑桌，让病侧肩膀主动发力抡大圈", contradicted, "靠身体晃动带着手臂画小圈"]
    - [c2, technique, "躺着夹住病侧的肘，借棍子把小臂往外送", "躺着夹住病侧的肘，借棍子把小臂往肚子上压", contradicted, "把患侧前臂推向外侧"]
    - [c3, technique, "上面的好手提毛巾，把下面的病手顺着脊背带高", "上面的病手提毛巾，把下面的好手顺着脊背带高", contradicted, "好手在上，患手在下"]
    - [c2, technique, "冲过热水澡再做，别叫旁人用蛮力扳", "吃过止痛药再做，别叫旁人用蛮力扳", unsupported, "最好在洗完热水澡后练"]
    - [c1, goal, "穿衣晾衣不用再求人", "颈椎曲度恢复正常", unsupported, "让穿外套、晾衣服不再需要别人帮忙"]
    - [c3, goal, "让肩膀能动的幅度变大", "让撕裂的肩袖自行长好", unsupported, "扩大肩关节活动范围"]
    - [c2, frequency, "一日练三遍", "三日练一遍", unsupported, "每天3次"]
    - [c3, progression, "病手够得过腰带时，双手握近一个拳头", "病手够得过腰带时，双手改握弹力绳", unsupported, "把两手的距离缩短一拳"]
    - [c3, stop_condition, "晚上一天比一天疼或指头发木，就停练去门诊", "晚上一天比一天疼或指头发木，就加量拉开它", contradicted, "夜间疼痛越来越重"]
    - [c2, duration, "每下停十五秒", "每下停一分钟", unsupported, "到紧绷处停15秒再回来"]
- id: zh-p-015
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "产后腹直肌分离怎么练"
    text: |-
      # 生完孩子肚子还是松？先别急着卷腹
      门诊里常有妈妈问，体重都回去了，肚子怎么还鼓着。这多半和腹直肌分离有关。下面几个动作适合产后42天复查正常的妈妈，能帮助缩小腹直肌间距，重建腹壁的支撑力，抱娃时腰也不那么累。
      ## 三个基础动作
      ### 呼气收腹
      仰卧屈膝，两手放在肋骨两侧。鼻子吸气，感觉肋骨向两边打开；嘴巴慢慢呼气，同时把肚脐轻轻收向脊柱，停5秒。**每组10次，做2组。**
      ### 骨盆后倾
      还是仰卧屈膝，两脚踩实。呼气时把尾骨微微卷起，让腰压向床面，臀部不要抬离床，吸气时放松。**每组12次，做3组。**
      ### 仰卧脚尖点地
      两腿抬起，膝盖弯成直角，收住小腹，一只脚慢慢落下去点一下床，再收回来换另一只，腰不能悬空。**每侧8次。** 等到做的时候肚子中线不再鼓起，可以把落下的那条腿伸直。

      有余力的话，再推着婴儿车散步20分钟。
      ## 几句叮嘱
      这些动作每天做1次就够了，用三四成力，不是越使劲越好。哺乳的妈妈先喂奶再练。练完先翻成侧身，再用手撑着起来。卷腹和平板支撑现阶段都不要做。
      ## 注意事项
      剖宫产切口没长好，或者有脐疝的，不要练。
      ## 何时就医
      出现这些情况要停练，回妇产科看看：
      - 阴道又出现鲜红色出血
      - 下身有明显坠胀感
      - 切口疼痛

      *本文来自产后康复门诊公众号*
  claims:
  - {claim_id: c1, title: "呼气收腹", goal: "缩小腹直肌分离", dosage: {sets: 2, repetitions: 10, duration: "保持5秒", frequency: "每天1次"}, stop_conditions: ["再次鲜红色出血、下身明显坠胀或切口痛时，停练并到妇产科就诊"], contraindications: ["剖宫产切口未愈合", "脐疝"], text: "产后42天复查正常后，仰卧屈膝，鼻吸气扩张肋骨，口呼气时轻收肚脐。哺乳者喂完奶再练。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧骨盆后倾", goal: "恢复腹壁支撑力", dosage: {sets: 3, repetitions: 12, intensity: "三四成力"}, stop_conditions: ["阴道重新出鲜血时停止并就医", "明显下坠感或切口疼时停止并就医"], contraindications: ["有脐疝或剖宫产伤口未长好者不练"], text: "屈膝躺好，呼气卷尾骨使腰贴床，臀部不离床，吸气放松。结束后先侧身再撑起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "仰卧脚尖点地", goal: "减轻抱孩子时的腰部疲劳", dosage: {repetitions: "每侧8次", frequency: "每日一次"}, progression: "腹中线不再鼓起后，把下落的腿伸直", stop_conditions: ["若切口疼痛、下身坠胀明显或又见鲜红出血，应停下复诊"], contraindications: ["脐疝", "剖宫产切口未愈"], text: "抬腿屈膝90度，收紧小腹，双脚轮流缓慢点床，腰部不悬空。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈膝躺好，呼气卷尾骨使腰贴床，臀部不离床，吸气放松。结束后从仰卧位直接坐起。"}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {text: "孕晚期的孕妇仰卧屈膝，鼻吸气扩张肋骨，口呼气时轻收肚脐。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "平板支撑"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "用尽全力"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "把下落的腿伸直来做"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进乳汁分泌"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["明显下坠感或切口疼时停止并就医"]}, quote: "阴道又出现鲜红色出血"}
    wordings:
    - [c1, technique, "手扶两肋，吸气撑开胸廓，吐气时把肚子往里带", "手扶两肋，吸气撑开胸廓，吐气时把肚子往外顶", contradicted, "把肚脐轻轻收向脊柱"]
    - [c2, technique, "吐气时转动骨盆把后腰压平，屁股留在床上", "吐气时转动骨盆把后腰压平，屁股高高抬起", contradicted, "臀部不要抬离床"]
    - [c3, technique, "弯着腿悬起，左右脚交替下去碰床，后腰贴住", "弯着腿悬起，两只脚一起下去碰床，后腰贴住", contradicted, "一只脚慢慢落下去点一下床"]
    - [c1, technique, "喂过宝宝再开始，起身时侧过来用手撑", "缠紧束腹带再开始，起身时侧过来用手撑", unsupported, "哺乳的妈妈先喂奶再练"]
    - [c3, goal, "让分开的腹肌往中间靠拢", "让肚子上的妊娠纹变淡", unsupported, "缩小腹直肌间距"]
    - [c2, goal, "抱宝宝时腰更轻松", "产后掉头发更少", unsupported, "抱娃时腰也不那么累"]
    - [c1, intensity, "使出30%到40%的力气", "使出80%到90%的力气", unsupported, "用三四成力"]
    - [c2, frequency, "一天一遍", "一天三遍", unsupported, "这些动作每天做1次就够了"]
    - [c1, stop_condition, "重新流鲜血或刀口疼，就先别练，去妇产科", "重新流鲜血或刀口疼是正常的，不用去妇产科", contradicted, "切口疼痛"]
    - [c3, contraindication, "肚脐处有疝气的妈妈不做", "有乳腺增生的妈妈不做", unsupported, "有脐疝的"]
