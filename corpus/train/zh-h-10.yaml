- id: zh-h-055
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肾移植受者出院后的锻炼安排"
    text: |-
      器官移植中心 随访手册
      长期吃激素，肌肉容易变少，体重却容易上去。循序渐进地锻炼，能恢复体能，也有利于控制体重和血脂。
      出院至术后3个月
      以散步为主
      每次15分钟，每天2次
      不累的话每周加5分钟
      术后3～6个月
      固定自行车、太极拳
      每次30分钟，每周4次
      轻阻力：弹力带下拉、坐站练习
      每个动作12次，2组，每周2次
      术后6个月以后
      可以慢跑、打乒乓球
      新肾放在下腹部，位置浅，没有肋骨保护，所以足球、篮球、跆拳道任何时候都不建议。
  - evidence_id: E2
    text: |-
      随访护士提醒
      抗排斥药按点吃，不能为了锻炼推迟。
      户外活动戴帽子、涂防晒，避开人群。
      出汗后及时补水。
      腰带别勒在移植肾的位置。
      用力的动作配合呼气。
      弹力带从最轻的一根用起。
      发热或正在治疗排斥反应期间不锻炼。
      锻炼时移植肾区胀痛，或出现血尿，应立即停止，并联系随访医生。
      每天记录体温、血压、体重和尿量。
  claims:
  - {claim_id: c1, title: "散步", goal: "恢复体能", dosage: {duration: "15分钟", frequency: "每天2次"}, progression: "不觉疲劳则每周增加5分钟", contraindications: ["发热", "排斥反应治疗期间"], stop_conditions: ["移植肾区胀痛或血尿时停止并联系医生"], text: "出院后即可开始，做好防晒，到人少的地方慢慢走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "室内单车", goal: "控制体重与血脂", dosage: {duration: "30分钟", frequency: "每周4次"}, contraindications: ["发热或正在抗排斥治疗"], stop_conditions: ["移植肾区胀痛", "血尿"], text: "术后满3个月开始踩固定自行车，裤腰不要压到移植肾，出汗后补水。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "弹力带下拉", dosage: {sets: 2, repetitions: 12, frequency: "每周2次", intensity: "轻阻力"}, contraindications: ["发热", "治疗排斥反应期间"], stop_conditions: ["新肾部位胀痛或尿中带血就停下联系医生"], text: "术后3个月起，把最轻的弹力带固定在高处，呼气时向下拉到胸前再放回。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["血尿"]}, quote: "移植肾区胀痛"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "术后3个月起，把最重的弹力带固定在高处，呼气时向下拉到胸前再放回。"}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {text: "出院后就开始踩固定自行车，裤腰不要压到移植肾，出汗后补水。"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "引体向上"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "恢复体能，预防排斥反应"}}
    wordings:
    - [c1, technique, "戴上帽子出门走，别往人堆里去。", "不戴帽子多晒太阳，别往人堆里去。", contradicted, "户外活动戴帽子、涂防晒"]
    - [c3, goal, "减少激素造成的肌肉流失", "减少激素的服用剂量", unsupported, "肌肉容易变少"]
    - [c2, technique, "骑车也要准时服药，并把水补足。", "骑车时可把服药往后推，并把水补足。", contradicted, "不能为了锻炼推迟"]
    - [c2, action, "健身车骑行", "公路自行车骑行", unsupported, "固定自行车、太极拳"]
- id: zh-h-056
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "經痛的自我照顧：三個舒緩動作"
    text: |-
      青少年保健門診
      原發性經痛多半來自子宮收縮。伸展能促進骨盆腔循環，減輕下腹悶痛，平常就做效果比痛的時候才做更好。
      眼鏡蛇式
      腹部前側
      趴在墊上
      手掌放在胸口兩旁
      吸氣，慢慢把胸口抬起
      恥骨不離地
      手肘保持微彎
      停15秒，4次
      腰會痠的人改用前臂撐地
      仰躺扭轉
      下背
      雙手打開成T字
      屈膝倒向左邊，頭看右邊
      停30秒再換邊，各2次
      快走
      非經期每週3次，每次30分鐘
  - evidence_id: E2
    text: |-
      小提醒
      伸展每天一回，經期中也可以做，幅度小一點即可。
      可以先用熱水袋敷下腹。
      褲頭不要太緊。
      肩膀遠離耳朵。
      扭轉時不必硬把膝蓋壓到地板。
      經期不做倒立。
      有腰椎滑脫者不做眼鏡蛇式。
      運動時疼痛加劇、經血量突然大增或頭暈，請停止並就醫。
      止痛藥吃了也沒效時，請至婦產科檢查。
  claims:
  - {claim_id: c1, title: "眼鏡蛇式", goal: "伸展腹部、減輕經痛", dosage: {repetitions: 4, duration: "15秒", frequency: "每天1回"}, regression: "腰痠時改以前臂支撐", contraindications: ["腰椎滑脫"], stop_conditions: ["疼痛加劇、經血驟增或頭暈時停止就醫"], text: "俯臥、雙手置於胸側，吸氣撐起上半身，骨盆貼地，手肘微彎且不聳肩。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "躺姿脊椎扭轉", goal: "促進骨盆循環", dosage: {repetitions: "每側2次", duration: "30秒", frequency: "每天"}, stop_conditions: ["疼痛加劇", "經血量突然大增", "頭暈"], text: "仰躺張開雙臂，彎起的膝蓋倒向一側、頭轉向另一側，膝蓋不必碰地。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "快走", dosage: {duration: "30分鐘", frequency: "每週3次"}, stop_conditions: ["更痛、血量暴增或頭暈就停下看醫師"], text: "在月經以外的日子，穿不勒腰的褲子加快腳步行走。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有腰椎滑脫者不做眼鏡蛇式"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰躺張開雙臂，彎起的膝蓋倒向一側、頭轉向同一側，膝蓋不必碰地。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["更痛、血量暴增或頭暈就吃止痛藥再走"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "上犬式"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促進骨盆循環並矯正子宮後傾"}}
    wordings:
    - [c1, technique, "抬胸時肩膀往下放，下腹底端仍壓著墊子。", "抬胸時肩膀往下放，骨盆和大腿都離開墊子。", contradicted, "恥骨不離地"]
    - [c2, goal, "放鬆下背、緩和小腹悶痛", "放鬆下背、縮短月經天數", partial, "減輕下腹悶痛"]
    - [c2, technique, "可先熱敷小腹，生理期間扭轉小一點。", "可先冰敷小腹，生理期間扭轉小一點。", contradicted, "先用熱水袋敷下腹"]
    - [c1, action, "俯臥撐胸後彎", "俯臥兩頭起", unsupported, "慢慢把胸口抬起"]
- id: zh-h-057
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "开胸心脏手术后：胸骨愈合期的活动"
    text: |-
      心外科 瓣膜置换术后指导
      胸骨是用钢丝固定的，长结实大约要三个月。这期间适当活动，可以恢复体力，避免含胸驼背。
      出院后第1～2周
      屋里走路
      每次5分钟，每天4次
      第3～6周
      小区里走路
      每次15～20分钟，每天2次
      第4周起可练上楼梯
      一步一级
      手只是轻搭扶手，不能拉着往上拽
      每次1层，每天1次
      上完不喘，下一周再加1层
      上肢（出院后即可）
      双手前举
      两条胳膊一起动
      从身体前面慢慢抬到肩高
      再一起放下
      10次，每天2遍
  - evidence_id: E2
    text: |-
      保护胸骨
      白天戴好胸带。
      不做扩胸，不把手伸到背后。
      不单手提东西。
      起身靠腿，不用胳膊撑。
      很多人怕疼，走路总缩着肩，请有意识地抬头挺直。
      吃华法林的人摔一跤可能就是大出血，鞋底要防滑。
      发热期间不锻炼。
      活动时胸骨有咔哒声或错动感，或心慌、气促，须停止并回院。
      抽血查INR的日期见出院小结。
  claims:
  - {claim_id: c1, title: "户外步行", goal: "恢复体力", dosage: {duration: "15分钟", frequency: "每天2次"}, contraindications: ["发热"], stop_conditions: ["胸骨弹响错动、心慌或气促时停止并回院"], text: "出院第3至6周，戴胸带、穿防滑鞋在小区里走，抬头不含胸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "爬楼梯", dosage: {repetitions: "1层", frequency: "每天1次"}, progression: "不气喘则次周加1层", contraindications: ["发热期间"], stop_conditions: ["胸骨咔哒响或错动", "心慌", "气促"], text: "第4周开始，靠腿部发力逐级往上走，手轻放在扶手上而不拉拽。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "双臂前平举", goal: "预防含胸驼背", dosage: {repetitions: 10, frequency: "每天2遍"}, contraindications: ["发热"], stop_conditions: ["胸骨有响声或移动感、心慌气促即停并回院"], text: "双臂同步从体前缓缓抬至与肩齐平再放下，不向后打开。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心慌或气促时停止并回院"]}, quote: "胸骨有咔哒声或错动感"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "双臂轮流从体前缓缓抬至与肩齐平再放下，不向后打开。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸骨有响声或移动感、心慌气促时收紧胸带再做"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "扩胸运动"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "不气喘则次日加1层"}}
    wordings:
    - [c1, technique, "走的时候把背挺起来，别缩肩。", "走的时候把肩缩起来，护住伤口。", contradicted, "请有意识地抬头挺直"]
    - [c2, goal, "让术后体力逐步回来", "让胸骨提前长结实", unsupported, "可以恢复体力"]
    - [c2, technique, "系着胸带一级一级上，胳膊不使劲。", "系着胸带两级两级上，胳膊不使劲。", contradicted, "一步一级"]
    - [c3, action, "两手同时向前抬举", "两手同时向后伸展", contradicted, "两条胳膊一起动"]
- id: zh-h-058
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "轻度认知障碍的老人适合哪些锻炼？"
    text: |-
      记忆门诊 家属问答
      问：母亲最近忘性大，除了吃药还能做什么？
      答：身体和脑子一起动，有助于延缓认知功能下降。可以从三类里挑。
      有氧类
      交谊舞、健步走
      每次30分钟，每周5次
      双任务类
      边踏步边说词
      练的是注意力的分配
      站在沙发旁边原地踏步
      家属出一个题目，比如水果
      每踏两步说出一种
      想不起来时脚也不要停
      每次5分钟，每天2次
      做得顺了，换成从100开始连续减3
      手部协调类
      抛接沙包
      两人面对面坐着，相距一米左右
      每次20个来回，每天1次
  - evidence_id: E2
    text: |-
      问：她不太配合怎么办？
      答：固定在每天同一个时间，上午一般比黄昏好。
      一次只给一句指令，先做给她看。
      说错了别纠正，更别责备。
      助听器、眼镜都戴上。
      外出要有人陪，口袋里放联系卡。
      需要搀扶才能站稳的老人，不做站着的双任务练习。
      任何活动中老人变得烦躁，或者脸色发白、步子不稳，就应停止。
      下次家属课堂：如何防走失
  claims:
  - {claim_id: c1, title: "健步走", goal: "延缓认知衰退", dosage: {duration: "30分钟", frequency: "每周5次"}, stop_conditions: ["烦躁、面色苍白或步态不稳时停止"], text: "尽量固定在上午，由家人陪同、带上联系卡外出快步走。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "踏步说词双任务", goal: "训练分配注意力", dosage: {duration: "5分钟", frequency: "每天2次"}, progression: "熟练后改为边踏步边从100连减3", contraindications: ["需搀扶才能站稳者"], stop_conditions: ["烦躁", "脸色发白", "步子不稳"], text: "在沙发边原地踏步，同时按家属给的类别说出词语，卡壳时继续踏，答错也不纠正。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位互抛沙包", goal: "锻炼手部协调", dosage: {repetitions: "20个来回", frequency: "每天1次"}, stop_conditions: ["老人烦躁、脸发白或不稳就停"], text: "戴好眼镜，与家属隔约一米对坐，看过示范后来回抛接。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "需要搀扶才能站稳的老人"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "尽量固定在上午，让老人独自带上联系卡外出快步走。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["老人烦躁、脸发白或不稳就再示范一遍接着做"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "单脚站立互抛沙包"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "熟练后改为边倒退走边从100连减3"}}
    wordings:
    - [c2, technique, "脚下不停地踏，嘴里列举同一类东西的名字。", "先停下脚步，再列举同一类东西的名字。", contradicted, "想不起来时脚也不要停"]
    - [c3, goal, "手脑并用，让记性退得慢些", "手脑并用，让记性恢复如初", partial, "延缓认知功能下降"]
    - [c3, technique, "家属先演示，每回只说一个简单要求。", "家属先演示，一口气把全部要求说完。", contradicted, "一次只给一句指令"]
    - [c1, action, "快步行走", "负重徒步", unsupported, "交谊舞、健步走"]
- id: zh-h-059
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "多發性硬化症病友的運動原則"
    text: |-
      神經醫學中心 衛教手冊 第5章
      運動不會誘發復發。規律練習能減少疲勞、維持走路的能力。
      有氧訓練
      手搖車、涼水池游泳
      每週2至3天
      由10分鐘開始，逐漸增加到30分鐘
      自覺有點吃力即可
      肌力訓練
      坐姿彈力帶勾腳背
      改善走路時腳尖拖地
      帶子一端綁在桌腳
      另一端套在腳背
      腳跟不離地
      把腳尖往自己的方向拉
      10下，2組，組間休息2分鐘
      每週2天
      伸展
      毛巾拉小腿
      降低小腿的痙攣張力
      停45秒，每腳2次，每天做
  - evidence_id: E2
    text: |-
      怕熱是這個病的特點
      體溫只要上升一點，舊的症狀就可能暫時跑出來。
      請開冷氣或電扇。
      準備冰水，脖子圍涼毛巾。
      早上通常比下午有精神。
      伸展要慢慢加力，拉得太快反而會引起抽動。
      腳的感覺較差者，請用眼睛看著動作。
      急性復發期間不運動。
      視力變模糊或腿突然無力時，請停止並降溫；超過24小時未恢復須回診。
  claims:
  - {claim_id: c1, title: "上肢手搖車", goal: "減輕疲勞", dosage: {duration: "起初10分鐘", frequency: "每週3天", intensity: "稍感吃力"}, progression: "逐步延長至30分鐘", contraindications: ["急性復發期"], stop_conditions: ["視力模糊或腿突然無力時停止降溫，逾24小時未恢復要回診"], text: "在有冷氣的房間坐著以雙手轉動把手，備好冰水和涼毛巾。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "彈力帶踝背屈", goal: "減少腳尖拖地", dosage: {sets: 2, repetitions: 10, rest: "2分鐘", frequency: "每週2天"}, contraindications: ["急性復發期間"], stop_conditions: ["看不清或腿突然沒力就停下降溫，一天後仍未好須回診"], text: "坐著將固定在桌腳的彈力帶套上腳背，腳跟著地，抵抗阻力把腳尖勾起。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "毛巾小腿伸展", goal: "緩解小腿痙攣", dosage: {repetitions: "每腳2次", duration: "45秒", frequency: "每天"}, contraindications: ["急性復發期"], stop_conditions: ["視力模糊、腿突然無力時停止並降溫，超過24小時回診"], text: "坐著伸直腿，用毛巾繞住前腳掌，緩緩往身體方向拉並維持。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腿突然沒力就停下降溫，一天後仍未好須回診"]}, quote: "視力變模糊"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐著伸直腿，用毛巾繞住前腳掌，迅速往身體方向拉並維持。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性復發期也可照常運動"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "彈力帶踝蹠屈"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "減輕疲勞並預防復發"}}
    wordings:
    - [c2, technique, "感覺遲鈍的話就盯著腳，看著腳尖往上翹。", "感覺遲鈍的話就閉上眼，體會腳尖往上翹。", contradicted, "請用眼睛看著動作"]
    - [c3, goal, "讓小腿不那麼緊，保住步行能力", "讓神經髓鞘修復，保住步行能力", partial, "維持走路的能力"]
    - [c1, technique, "吹著電扇搖，別讓身體過熱。", "穿上厚外套搖，讓身體盡快發熱。", contradicted, "請開冷氣或電扇"]
    - [c1, action, "手臂轉輪運動", "划船機", unsupported, "手搖車、涼水池游泳"]
- id: zh-h-060
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "子宫切除术后，从下床到恢复正常生活"
    text: |-
      妇科二病区 护士手记
      腹腔镜的伤口小，可阴道顶端还有一道看不见的缝线。术后活动既要促进恢复，又不能增加腹压。
      头两周
      有些阿姨肩膀疼，那是残留的气体在作怪。
      转转肩膀能舒服些。
      指尖搭在肩上，用胳膊肘画圈。
      往前10圈，往后10圈，一天3回。
      第3～6周
      仰卧滑脚跟
      唤醒深层腹肌
      躺好，两膝弯曲
      小肚子轻轻收住
      一只脚贴着床慢慢伸出去
      再收回来
      每条腿8次，一天2回
      6周复查以后
      残端愈合良好的，可以做臀桥
      12次，2组，每周3天
  - evidence_id: E2
    text: |-
      我们反复交代的几件事
      两个月内不提重物，不久蹲。
      保持大便通畅。
      做动作时嘴里轻轻吐气，别屏着。
      躺着练时腰不要悬空拱起。
      下午觉得累就躺一会儿，不用逞强。
      盆腔感染还没好的，不做躺着的两项练习。
      无论做什么，阴道流鲜血、突然大量流水或下腹剧痛，都要马上停下，回医院。
      祝各位早日康复！
  claims:
  - {claim_id: c1, title: "搭肩绕肘", goal: "缓解术后肩痛", dosage: {repetitions: "前后各10圈", frequency: "每天3回"}, stop_conditions: ["阴道流鲜血、大量流液或下腹剧痛时停止并回院"], text: "术后前两周，手指放在肩头，以肘带动肩部向前、向后绕环。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "收腹滑脚跟", goal: "激活深层腹肌", dosage: {repetitions: "每腿8次", frequency: "每天2回"}, contraindications: ["盆腔感染未愈"], stop_conditions: ["阴道流鲜血", "突然大量流水", "下腹剧痛"], text: "第3周起，屈膝仰卧并轻收小腹，单脚沿床面滑出再收回，腰部不拱起。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "臀桥", dosage: {sets: 2, repetitions: 12, frequency: "每周3天"}, contraindications: ["盆腔感染未愈"], stop_conditions: ["流鲜血、大量流水或小腹剧痛就停下回医院"], text: "6周复查确认残端愈合后，仰卧屈膝，边呼气边抬起臀部再放下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {text: "术后6周起，仰卧屈膝，边呼气边抬起臀部再放下。"}, quote: "残端愈合良好的"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "第3周起，屈膝仰卧并轻收小腹，单脚悬空伸出再收回，腰部不拱起。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道流鲜血、大量流液或下腹剧痛时躺一会儿再练"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "负重臀桥"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3回"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "6周后改为双脚同时滑出"}}
    wordings:
    - [c3, technique, "把骨盆顶离床面时缓缓吐气。", "把骨盆顶离床面时屏住呼吸。", contradicted, "嘴里轻轻吐气，别屏着"]
    - [c1, goal, "减轻残留气体引起的肩部不适", "减轻肩周炎引起的肩部粘连", unsupported, "那是残留的气体在作怪"]
    - [c2, technique, "下腹微收、腰贴着床，一次只伸一条腿。", "下腹用力鼓起、腰贴着床，一次只伸一条腿。", contradicted, "小肚子轻轻收住"]
    - [c1, action, "屈肘肩绕环", "直臂风车绕环", unsupported, "用胳膊肘画圈"]
