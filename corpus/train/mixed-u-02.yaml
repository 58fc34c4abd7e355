- id: mixed-u-004
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肩周炎居家锻炼单"
    text: |-
      肩周炎多见于五十岁上下的人，常表现为夜里疼醒、梳头穿衣困难，严重时胳膊抬不过肩。下面的练习用来松解肩关节、扩大活动范围，长期伏案的人也能受益。肩部骨折还没长好的朋友，整套动作都不要做。活动时听到轻微的响声不必担心。各动作每天练2次。

      一、钟摆运动（有青光眼者不宜）
      健侧手扶住桌边，弯腰，让患侧手臂自然下垂，靠身体晃动带着手臂画小圈，每次20圈。常见错误是耸肩、用胳膊使劲甩。画圈完全不痛以后，可以手握一瓶500毫升的水。

      二、手指爬墙
      面对墙站好，患侧手指贴墙一点点往上爬，爬到有牵拉感就停住，保持10秒，再慢慢爬下来，做8次。不要踮脚凑高度。正面能爬过头顶后，改为侧身爬墙。

      三、木棍外旋
      仰卧，双肘弯成直角贴住身体，两手握棍，用健侧手把患侧前臂向外推。推的过程中要是觉得肩膀像要脱出来，这个动作就别再做了。随后缓慢回到中间，做10次。

      四、单杠悬吊
      每次10秒。此动作手腕有伤者禁做，手掌打滑时应马上下杠。

      请记住：不管练哪一项，一旦出现胸口发闷或者手指发麻，都要立即停下并就医。能自己摸到后腰、夜间不再疼醒，就可以进入力量训练阶段。
      康复医学科门诊三楼 第1页
  claims:
  - {claim_id: c1, title: "钟摆运动", goal: "松解僵硬的肩关节", dosage: {repetitions: "20圈", frequency: "每天2次"}, progression: "等画圈一点也不疼了，再拿一瓶500毫升的水练", stop_conditions: ["胸闷或手指麻木时马上停练，去看医生"], contraindications: ["肩部骨折未愈合", "青光眼患者"], text: "好的一侧手扶桌，俯身垂下患臂，借身体摆动让手臂划小圆。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指爬墙", goal: "增加肩部活动度", dosage: {repetitions: 8, duration: "保持10秒", frequency: "每天2次"}, progression: "正面爬得高过头顶之后换成侧身爬", stop_conditions: ["胸口憋闷或手指麻木就停止并就诊"], contraindications: ["肩部骨折未愈合"], text: "面墙而立，患手手指沿墙上行，到有拉伸感处停留，再缓缓退下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "木棍外旋", dosage: {repetitions: 10, frequency: "每天2次"}, stop_conditions: ["肩膀有要脱臼的感觉时停止", "胸口憋闷或手指麻木就停止并就诊"], contraindications: ["肩上的骨折尚未愈合者不做"], text: "平躺，屈肘90度夹在体侧，好手借木棍把患侧前臂推向外侧，再慢慢收回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["肩部骨折未愈合"]}, quote: "有青光眼者不宜"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["手指麻木就停止并就诊"]}, quote: "胸口发闷"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸口憋闷或手指麻木就停止并就诊"]}, quote: "要是觉得肩膀像要脱出来，这个动作就别再做了"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "拿一瓶500毫升的水练"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸闷或手指麻木时把圈画小一些接着练"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩部骨折未愈合者同样可以练"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "面墙而立，患手手指沿墙上行，踮起脚尖够到最高处停留，再缓缓退下。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    wordings:
    - [c3, stop_condition, "感到肩关节快滑出去了就收手", "感到肩关节快滑出去了就放轻些继续推", contradicted, "觉得肩膀像要脱出来，这个动作就别再做了"]
    - [c2, stop_condition, "胸口堵得慌要立刻中止，上医院", "肩膀轻轻作响要立刻中止，上医院", unsupported, "一旦出现胸口发闷或者手指发麻，都要立即停下并就医"]
    - [c1, contraindication, "得了青光眼的人别练这一项", "手腕受过伤的人别练这一项", unsupported, "有青光眼者不宜"]
    - [c3, contraindication, "肩部断骨还在愈合中的不能练", "肩部断骨还在愈合中的也能轻轻练", contradicted, "肩部骨折还没长好的朋友，整套动作都不要做"]
    - [c1, progression, "转圈毫无痛感后可手持半升装的水瓶", "转圈毫无痛感后可手持五公斤的哑铃", unsupported, "画圈完全不痛以后，可以手握一瓶500毫升的水"]
    - [c2, progression, "面墙时手能超过头顶，就转成侧对墙练", "面墙时手能到胸口高，就转成背对墙练", unsupported, "正面能爬过头顶后，改为侧身爬墙"]
    - [c1, technique, "扶桌弯下腰，患臂放松垂着随身体转小圈", "扶桌弯下腰，患臂主动发力甩大圈", contradicted, "靠身体晃动带着手臂画小圈"]
    - [c3, technique, "躺着夹紧双肘，由健手通过棍子把患侧小臂往外送", "躺着伸直双肘，由健手通过棍子把患侧小臂往外送", contradicted, "用健侧手把患侧前臂向外推"]
    - [c2, goal, "让肩膀能动的幅度更大", "让肩膀的骨密度更高", unsupported, "松解肩关节、扩大活动范围"]
    - [c3, frequency, "一日两回", "一日五回", unsupported, "各动作每天练2次"]
- id: mixed-u-005
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "腰椎间盘突出恢复期问答"
    text: |-
      问：腰突一般有哪些表现？
      答：多数人是腰部酸胀、久坐加重，咳嗽时也会疼，早上起床发僵。片子上写着“突出”先别害怕，很多没有症状的人也有。锻炼的目的是增强腰腹力量，减少复发。

      问：在家练什么？
      答：先练臀桥。仰卧屈膝，脚踩实，收紧臀部把骨盆抬起，抬到肩、髋、膝成一条线就停，再慢慢放下，每组12次，做2组。很多人错在用腰硬顶。连续一周练后腰不酸，可以加到3组。
      再练鸟狗式。四点跪好，伸出一只手和对侧的腿，骨盆不要歪，保持5秒后换边，每侧8次。撑地的手腕如果刺痛，就到此为止。身体不再晃动以后，把保持时间延长到10秒。
      最后是俯卧撑起（腰椎滑脱的人不能做这个）。趴在垫上，双手放在肩下，把上身慢慢撑起，骨盆始终贴着垫子，做10次。这三项每天练1次。

      问：小燕飞和游泳呢？
      答：小燕飞对有颈椎病的人不合适，做的时候脖子疼就停。游泳也不错，不过中耳炎期间不要下水。

      问：什么情况不能硬撑？
      答：无论做哪个动作，疼痛往小腿窜就应当停止。若是大小便控制不住或者会阴部麻木，别再练了，直接去急诊。至于第二天肌肉有点酸，那是正常的，不用紧张。
  claims:
  - {claim_id: c1, title: "臀桥", goal: "加强腰腹力量", dosage: {sets: 2, repetitions: 12, frequency: "每天1次"}, progression: "整整一周练完腰都不酸，再增至3组", stop_conditions: ["疼痛放射到小腿时停止", "大小便失禁或会阴发麻时停练并立即看急诊"], text: "平躺屈膝，夹臀抬髋至肩髋膝一条直线，然后缓慢落下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鸟狗式", goal: "降低腰突复发的机会", dosage: {repetitions: "每侧8次", duration: "保持5秒", frequency: "每天1次"}, progression: "能稳住不晃后改为保持10秒", stop_conditions: ["支撑侧手腕针扎样疼就停", "疼痛放射到小腿时停止", "大小便失禁或会阴发麻时停练并立即看急诊"], text: "手膝着地，同时伸展一侧手臂和另一侧腿，骨盆摆正，左右交替。", evidence_ids: [E1]}
  - {claim_id: c3, title: "俯卧撑起", dosage: {repetitions: 10, frequency: "每天1次"}, stop_conditions: ["痛感传到小腿就不要再做", "憋不住大小便或会阴没了知觉，停下并去急诊"], contraindications: ["有腰椎滑脱"], text: "俯卧，两手置于肩下，缓缓推起上半身，骨盆不离垫。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛放射到小腿时停止", "大小便失禁时停练并立即看急诊"]}, quote: "会阴部麻木"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛放射到小腿时停止", "大小便失禁或会阴发麻时停练并立即看急诊"]}, quote: "撑地的手腕如果刺痛，就到此为止"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腰椎滑脱的人不能做这个"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改为保持10秒"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["痛感传到小腿就不要再做", "憋不住大小便或会阴没了知觉，先在家观察三天"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有腰椎滑脱也可以照做"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "俯卧，两手置于肩下，缓缓推起上半身，骨盆一起抬离垫子。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿负重臀桥"}}
    wordings:
    - [c1, stop_condition, "疼到小腿上去了就别接着做", "疼到小腿上去了也要把这组做完", contradicted, "疼痛往小腿窜就应当停止"]
    - [c2, stop_condition, "着地那只手腕一阵刺疼便结束练习", "隔天肌肉有些发酸便结束练习", unsupported, "撑地的手腕如果刺痛，就到此为止"]
    - [c3, stop_condition, "管不住大小便须停练，赶紧挂急诊", "管不住大小便须减量，不用挂急诊", contradicted, "别再练了，直接去急诊"]
    - [c3, contraindication, "查出腰椎滑脱者禁练", "查出中耳炎者禁练", unsupported, "腰椎滑脱的人不能做这个"]
    - [c1, progression, "接连七天练后腰部无酸感，可多做一组", "接连七天练后腰部无酸感，可在腹部压杠铃片", unsupported, "连续一周练后腰不酸，可以加到3组"]
    - [c2, progression, "做得稳当了，每次停留加到十秒", "做得稳当了，每次停留加到一分钟", unsupported, "身体不再晃动以后，把保持时间延长到10秒"]
    - [c1, technique, "屈膝躺好，臀部发力托起骨盆后缓缓回落", "屈膝躺好，腰部使劲顶起骨盆后缓缓回落", contradicted, "收紧臀部把骨盆抬起"]
    - [c2, technique, "跪撑时把一只手和相反一侧的腿伸出去", "跪撑时把一只手和同一侧的腿伸出去", contradicted, "伸出一只手和对侧的腿"]
    - [c3, technique, "趴好后用手把胸口慢慢推高，胯部留在垫上", "趴好后用手把胸口慢慢推高，再向两侧扭腰", unsupported, "把上身慢慢撑起，骨盆始终贴着垫子"]
    - [c1, goal, "让腰腹更有劲，少犯病", "让突出的椎间盘缩回去", unsupported, "增强腰腹力量，减少复发"]
- id: mixed-u-006
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "腳踝扭傷分期復健"
    text: |-
      腳踝扭傷後，外側腫脹、瘀青、走路一跛一跛都很常見，瘀青往腳趾擴散也不用擔心。本計畫用來恢復腳踝的力量與平衡，預防再次扭傷，對球類運動愛好者特別有幫助。受傷的腳若連四步都走不了，請勿進行本計畫的任何運動。

      【肌力期】每天一次
      1. 彈力帶外翻：坐在地上把腿伸直，彈力帶套住前腳掌，腳掌向外側轉，再慢慢回正，15下。常見錯誤是整條腿跟著轉。做完隔天沒有變腫，才換阻力較大的帶子。
      2. 雙腳提踵：雙手扶椅背，兩腳與肩同寬，慢慢踮起腳跟，兩邊腳跟一樣高時停住。此時若腳跟後方突然劇痛，請立刻中止並掛急診。接著緩緩放下，12下。
      3. 單腳站立（眩暈症發作期間不可做）：站在牆邊，用受傷的腳站，膝蓋微彎，眼睛看前方，維持20秒。腳踝微微抖動是正常現象。能穩穩站滿20秒之後，改站在摺起的毛巾上。

      進入下一期的標準：走路不跛、上下樓梯不痛、沒有明顯腫脹。

      【回場期】
      跳繩：每次2分鐘。懷孕者不要跳繩；跳的時候膝蓋痛就停止。
      折返跑：5趟，地面濕滑時不要跑。

      各期共同提醒：運動中腳趾發麻或腳踝突然軟掉，當天就不要再練。
      復健科衛教單張 編號A-27
  claims:
  - {claim_id: c1, title: "彈力帶外翻", goal: "恢復腳踝力量", dosage: {repetitions: 15, frequency: "每天一次"}, progression: "練完第二天沒有更腫，再改用較緊的彈力帶", stop_conditions: ["腳趾麻木或腳踝忽然撐不住時，當日停練"], contraindications: ["傷腳無法走上四步"], text: "伸腿坐地，帶子繞過前腳掌，把腳掌往外轉後緩慢轉回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "雙腳提踵", goal: "避免再度扭傷", dosage: {repetitions: 12, frequency: "每天一次"}, stop_conditions: ["後腳跟忽然痛得厲害，馬上停下去急診", "腳趾麻木或腳踝忽然撐不住時，當日停練"], contraindications: ["傷腳無法走上四步"], text: "扶著椅背，雙腳打開與肩同寬，緩緩抬起腳跟再放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "單腳站立", goal: "找回平衡能力", dosage: {duration: "20秒", frequency: "每天一次"}, progression: "站得穩20秒後，腳下墊摺好的毛巾", stop_conditions: ["腳趾麻或腳踝突然無力就結束當天練習"], contraindications: ["傷腳無法走上四步", "眩暈正在發作"], text: "在牆旁以傷腳站立，膝蓋略彎，目視前方。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腳趾麻木時，當日停練"]}, quote: "腳踝突然軟掉"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腳趾麻木或腳踝忽然撐不住時，當日停練"]}, quote: "若腳跟後方突然劇痛，請立刻中止並掛急診"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["眩暈正在發作"]}, quote: "受傷的腳若連四步都走不了，請勿進行本計畫的任何運動"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改用較緊的彈力帶"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腳趾麻或腳踝突然無力就休息一分鐘再繼續"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["傷腳無法走上四步", "眩暈正在發作時靠著牆仍可練"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "在牆旁以傷腳站立，膝蓋略彎，閉上雙眼。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    wordings:
    - [c2, stop_condition, "腳跟後面猛然一陣大痛要停止，立即急診就醫", "腳跟後面猛然一陣大痛要放慢，做完再冰敷", contradicted, "若腳跟後方突然劇痛，請立刻中止並掛急診"]
    - [c3, stop_condition, "腳趾頭麻麻的，今天就練到這裡", "腳踝輕輕發抖，今天就練到這裡", unsupported, "運動中腳趾發麻或腳踝突然軟掉，當天就不要再練"]
    - [c1, contraindication, "傷側走不到四步的人不適合", "正在懷孕的人不適合", unsupported, "受傷的腳若連四步都走不了"]
    - [c3, contraindication, "眩暈症犯了的時候要避開", "眩暈症犯了的時候更該多站", contradicted, "眩暈症發作期間不可做"]
    - [c1, progression, "次日腫脹沒增加才可加大帶子的阻力", "次日腫脹增加了也可加大帶子的阻力", contradicted, "做完隔天沒有變腫，才換阻力較大的帶子"]
    - [c3, progression, "二十秒都不失衡，就踩在疊起的毛巾上練", "二十秒都不失衡，就踩在彈跳床上接球", unsupported, "能穩穩站滿20秒之後，改站在摺起的毛巾上"]
    - [c1, technique, "前腳掌套上帶子，朝外撥開再慢慢回來", "前腳掌套上帶子，朝內勾進再慢慢回來", contradicted, "腳掌向外側轉，再慢慢回正"]
    - [c2, technique, "手搭椅背，把兩邊腳跟慢慢提到同高", "手搭椅背，在階梯邊把腳跟壓到最低", unsupported, "慢慢踮起腳跟，兩邊腳跟一樣高時停住"]
    - [c2, goal, "讓腳踝有力，不容易又扭到", "讓足弓變高，矯正扁平足", unsupported, "恢復腳踝的力量與平衡，預防再次扭傷"]
    - [c2, repetitions, "十二次", "三十次", unsupported, "接著緩緩放下，12下"]
