- id: zh-j-019
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "髋关节镜术后患者须知"
    text: |-
      髋关节镜术后患者须知　　第 4 页
      您接受的是髋关节撞击成形和盂唇修补手术。切口虽然很小，
      关节里面仍需要时间愈合。术后头六周的练习，目的是防止关
      节囊粘连，放松髋部前方的软组织，并重新激活臀部肌肉。
      （一）俯卧放松
      趴在较硬的床上，两腿自然伸直，脚踝下面垫一条卷起的毛
      巾。头转向舒服的一侧，全身放松，让髋部前面慢慢贴向床
      面。不要用手把上身撑起来。每次10分钟，每天2次。
      （二）四点跪位后坐
      双手和双膝着地，手在肩膀下方，膝盖在髋部下方。背部保持
      平直，把臀部慢慢向脚跟的方向移一小段，在腹股沟出现夹挤
      感之前就返回。每次15下，每天1次。
      （三）固定自行车
      把座椅调高，使屈髋不超过90度。先迈好腿，坐稳后上身挺
      直，匀速踩踏，不加阻力。每次20分钟，每天1次。满6周且
      骑完没有疼痛，可以增加一档阻力。
      （四）其他
      腹式呼吸10次；臀肌收缩，每次5秒，做20下。
      六周内不要做仰卧直腿抬高，以免刺激髋前方的肌腱。做任
      何练习时，如果腹股沟出现锐痛或会阴部发麻，应当停止并
      告诉治疗师。体温超过38度时不要练习。
      运动医学中心　版本3　打印件仅供本人使用
  claims:
  - {claim_id: c1, title: "俯卧放松", goal: "放松髋前软组织", dosage: {duration: "10分钟", frequency: "每天2次"}, stop_conditions: ["腹股沟锐痛或会阴发麻时停止并告知治疗师"], contraindications: ["体温超过38度"], text: "趴在硬床上，脚踝下垫毛巾卷，全身放松让髋前贴向床面，不撑起上身。", evidence_ids: [E1]}
  - {claim_id: c2, title: "四点跪位后坐", goal: "预防关节囊粘连", dosage: {repetitions: 15, frequency: "每天1次"}, stop_conditions: ["出现腹股沟锐痛、会阴麻木就停，并告诉治疗师"], contraindications: ["发热高于38度时不练"], text: "手膝着地，背部平直，臀部缓慢向脚跟移动一小段，在出现夹挤感前返回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "功率自行车", dosage: {duration: "20分钟", frequency: "每天1次", intensity: "无阻力"}, progression: "满6周且骑后无痛，可加一档阻力", stop_conditions: ["腹股沟锐痛或会阴部麻木应停止并告知治疗师"], contraindications: ["体温高于38度"], text: "调高座椅使屈髋不超过90度，上身挺直，匀速踩踏。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "中高阻力"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手膝着地，背部平直，臀部缓慢向脚跟移动，出现夹挤感后再多压一会儿。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧直腿抬高"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "可加一档阻力"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "划船机"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["体温超过38度仍可练习"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每两小时1次"}}}
    wordings:
    - [c1, technique, "伸直腿趴着，头偏向一边，任由胯前沉向床", "伸直腿趴着，双手撑起上身，任由胯前沉向床", contradicted, "头转向舒服的一侧，全身放松"]
    - [c2, technique, "摆成爬行姿势，腰背放平，屁股小幅后移再回来", "摆成爬行姿势，腰背拱圆，屁股小幅后移再回来", contradicted, "把臀部慢慢向脚跟的方向移一小段"]
    - [c2, technique, "跪撑时腕对着肩、膝对着髋", "跪撑时在后腰上放一片杠铃片", unsupported, "手在肩膀下方，膝盖在髋部下方"]
    - [c3, technique, "升高车座，坐直了用均匀的速度蹬", "降低车座，坐直了用均匀的速度蹬", contradicted, "把座椅调高，使屈髋不超过90度"]
    - [c1, goal, "让胯部前面的组织松下来", "让颈部后面的肌肉松下来", unsupported, "放松髋部前方的软组织"]
    - [c2, goal, "避免术后髋关节囊粘在一起", "避免术后股骨头缺血坏死", unsupported, "节囊粘连"]
    - [c3, progression, "六周之后若骑完不痛，阻力上调一级", "六周之后若骑完不痛，阻力上调五级", unsupported, "可以增加一档阻力"]
    - [c3, intensity, "空载踩踏", "重载踩踏", contradicted, "匀速踩踏，不加阻力"]
    - [c1, contraindication, "烧到38度以上就别练", "血压偏低的时候就别练", unsupported, "体温超过38度时不要练习"]
    - [c2, stop_condition, "会阴发麻时停下来跟治疗师说", "会阴发麻时换个角度接着做", contradicted, "会阴部发麻，应当停止"]
- id: zh-j-020
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "髌骨脱位后康复直播回放"
    text: |-
      好 能听到吧 那我们开始 今天讲髌骨脱位 就是膝盖骨往外滑出去过一次 复位以后医生说不用开刀的这种 很多小姑娘跳舞转身的时候弄的 之后心里老是发虚 我们练的目的呢 一个是加强大腿前面的肌肉 一个是让膝盖骨在活动的时候更稳
      头一个动作叫短弧伸膝 你躺下 拿个大毛巾卷垫在膝盖底下 然后把小腿抬起来 一直到膝盖完全伸直 腿弯那儿要一直压着毛巾 别离开 停五秒 慢慢放 十二个一组 做两组 每天两次
      第二个 弹力带终末伸膝 带子一头拴在前面的床腿上 一头套在膝盖后边 面对着它站 膝盖先放松弯一点 然后脚跟踩实 大腿使劲把膝盖伸直 伸直就行啊 不要往后甩成反弓 十五个一组 三组 每天一次
      第三个 侧向下台阶 伤腿站在十厘米的台阶上 手扶着墙 慢慢弯膝盖 让好腿的脚跟轻轻点一下地再起来 你低头看看 膝盖要对着脚尖 不能往里倒 八个一组 两组 一周三次 膝盖能稳住不往里倒了 台阶就加到十五厘米
      有人问蚌式 可以啊 做二十个 鸭子坐不行 千万别那么坐
      还有两点 片子上说关节里有游离骨块的 这些都别练 先去找医生 练的时候感觉膝盖骨又要滑出去了 马上停 好 我看看评论区 感谢这位朋友送的小花
  claims:
  - {claim_id: c1, title: "短弧伸膝", goal: "加强股四头肌", dosage: {sets: 2, repetitions: 12, duration: "5秒", frequency: "每天2次"}, stop_conditions: ["感觉髌骨要滑出时立即停止"], contraindications: ["关节内有游离骨块"], text: "仰卧，膝下垫毛巾卷，抬小腿至膝完全伸直，膝后始终压住毛巾，再慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带终末伸膝", goal: "提高髌骨稳定性", dosage: {sets: 3, repetitions: 15, frequency: "每天1次"}, stop_conditions: ["膝盖骨有再次滑脱感就停"], contraindications: ["有关节内游离骨块者不练，先就医"], text: "弹力带固定在前方并套在膝后，从微屈位踩实脚跟把膝伸直，避免过伸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧向下台阶", dosage: {sets: 2, repetitions: 8, frequency: "每周3次"}, progression: "膝盖不再内扣后，台阶加高到15厘米", stop_conditions: ["觉得髌骨快要脱出马上停下"], contraindications: ["关节内游离骨块"], text: "扶墙，伤腿站在10厘米台阶上缓慢屈膝，健侧脚跟轻点地后站起，膝盖对准脚尖。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "弹力带固定在前方并套在膝后，从微屈位踩实脚跟把膝伸直，并向后顶到过伸。"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "膝盖不再内扣后，台阶加高到30厘米"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一周后改到坐姿伸膝器械上加重量"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖骨有再次滑脱感就用手按住继续做"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "关节里有游离骨块的 这些都别练"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重侧向跳下台阶"}}
    wordings:
    - [c1, technique, "腘窝枕着毛巾卷不动，只把小腿举到腿变直", "腘窝抬离毛巾卷，把整条腿举到半空中", contradicted, "腿弯那儿要一直压着毛巾 别离开"]
    - [c2, technique, "朝着固定点站，顶住带子的拉力把略弯的膝盖蹬直", "背对固定点站，顶住带子的拉力把略弯的膝盖蹬直", contradicted, "面对着它站 膝盖先放松弯一点"]
    - [c3, technique, "患腿在台阶上缓缓下蹲，另一只脚跟碰地即起", "好腿在台阶上缓缓下蹲，另一只脚跟碰地即起", contradicted, "让好腿的脚跟轻轻点一下地再起来"]
    - [c3, technique, "一手扶墙，屈腿时膝头与足尖同向", "一手扶墙，屈腿时膝头向内侧偏", contradicted, "膝盖要对着脚尖 不能往里倒"]
    - [c1, goal, "把大腿前侧练得更有力", "把小腿后侧练得更有力", unsupported, "加强大腿前面的肌肉"]
    - [c2, goal, "使髌骨活动时不易跑偏", "使髌骨软骨重新长厚", unsupported, "让膝盖骨在活动的时候更稳"]
    - [c3, progression, "控制得住膝内扣以后，换15厘米的台阶", "控制得住膝内扣以后，换成闭着眼睛做", unsupported, "台阶就加到十五厘米"]
    - [c1, duration, "伸直后维持5秒", "伸直后维持25秒", unsupported, "停五秒 慢慢放"]
    - [c2, contraindication, "关节里掉了碎骨片的人不能练", "关节里掉了碎骨片的人也能练", contradicted, "片子上说关节里有游离骨块的"]
    - [c2, action, "抗弹力带末端伸膝", "双腿外翻鸭子坐", contradicted, "弹力带终末伸膝"]
- id: zh-j-021
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "胫骨内侧应力综合征居家方案"
    text: |-
      topic: 跑步后小腿内侧疼痛
      intro: 新手跑者或者突然加量的人，小腿骨内侧常有一长条酸痛。多数人减少跑量、练好小腿以后会慢慢好转。本方案用来提高小腿肌肉的耐力，并帮助安全地恢复跑步。
      exercises:
        - name: 靠墙勾脚
          steps:
            - 后背和臀部靠在墙上，脚跟离墙大约一脚远
            - 膝盖伸直，脚跟留在地面
            - 把两只脚的脚尖尽量抬高
            - 慢慢放下，不要让脚掌拍地
          dose: 2组，每组20次，每周4次
        - name: 屈膝提踵
          steps:
            - 扶着桌子站立，双脚与髋同宽
            - 膝盖弯曲约30度，整个过程中保持这个角度
            - 慢慢踮起脚跟，再慢慢落下
          dose: 3组，每组15次，每周3次
          next: 连续两周练后不痛，改为单腿完成
        - name: 走跑交替
          steps:
            - 选择塑胶跑道等平坦的地方，避开下坡
            - 慢跑1分钟，再走2分钟，如此循环
            - 步子迈小一些，落地要轻
          dose: 总时间不超过18分钟，隔天1次
          intensity: 能轻松说出整句话
        - name: 脚跟走路
          dose: 30秒，3次
      stop: 疼痛集中到骨头上的一个点，或者脚背发麻时，停止训练并就诊
      avoid_if: 已确诊胫骨应力性骨折
      footer: 校医院运动门诊整理
  claims:
  - {claim_id: c1, title: "靠墙勾脚", goal: "提高小腿肌耐力", dosage: {sets: 2, repetitions: 20, frequency: "每周4次"}, stop_conditions: ["疼痛集中于骨面一点或脚背麻木时停止并就诊"], contraindications: ["胫骨应力性骨折"], text: "背靠墙，直膝且脚跟着地，尽量抬高双脚脚尖，再缓慢放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈膝提踵", goal: "增强小腿耐力", dosage: {sets: 3, repetitions: 15, frequency: "每周3次"}, progression: "连续两周练后无痛，改单腿做", stop_conditions: ["骨头上出现点状疼痛或脚背发麻，停练就医"], contraindications: ["确诊胫骨应力性骨折者不做"], text: "扶桌站立，保持屈膝约30度，缓慢踮起再落下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "走跑交替", goal: "安全恢复跑步", dosage: {duration: "不超过18分钟", frequency: "隔天1次", intensity: "能轻松说整句话"}, stop_conditions: ["痛点集中在骨上一处或足背麻木即停止并就诊"], contraindications: ["胫骨应力性骨折"], text: "在平坦场地慢跑1分钟、走2分钟循环进行，小步轻落地，避开下坡。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "40分钟"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "在平坦场地慢跑1分钟、走2分钟循环进行，尽量迈大步，避开下坡。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "两周后改单腿做"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["确诊胫骨应力性骨折者可照常做"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正膝关节过伸"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "间歇冲刺跑"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["脚背麻木时停止并就诊"]}, quote: "疼痛集中到骨头上的一个点"}
    wordings:
    - [c1, technique, "倚墙直腿站，以后跟为支点翘起前脚掌", "倚墙直腿站，以前掌为支点抬起后脚跟", contradicted, "把两只脚的脚尖尽量抬高"]
    - [c1, technique, "脚尖翘到最高后轻缓落回", "脚尖翘到最高后用力拍地", contradicted, "慢慢放下，不要让脚掌拍地"]
    - [c2, technique, "手扶桌，膝一直略弯着，缓缓升降足跟", "手扶桌，膝一直绷直着，缓缓升降足跟", contradicted, "膝盖弯曲约30度，整个过程中保持这个角度"]
    - [c3, technique, "找平地，跑一小段走一小段，脚步放轻", "找下坡，跑一小段走一小段，脚步放轻", contradicted, "选择塑胶跑道等平坦的地方，避开下坡"]
    - [c1, goal, "让小腿肌肉更耐累", "让小腿骨头变得更直", unsupported, "提高小腿肌肉的耐力"]
    - [c3, goal, "稳妥地重新跑起来", "快速地把体重减下来", unsupported, "帮助安全地恢复跑步"]
    - [c3, intensity, "边跑边能自如交谈", "跑到喘得说不出话", contradicted, "能轻松说出整句话"]
    - [c2, progression, "两个星期练完都不疼，就换成一条腿做", "两个星期练完都不疼，就扛上杠铃去做", unsupported, "连续两周练后不痛，改为单腿完成"]
    - [c1, frequency, "一星期四回", "一星期七回", unsupported, "每周4次"]
    - [c2, stop_condition, "脚面麻了要停下去看病", "脚面麻了松松鞋带接着练", contradicted, "脚背发麻时，停止训练并就诊"]
