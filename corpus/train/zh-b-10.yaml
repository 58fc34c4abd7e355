- id: zh-b-046
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      # 盆底不是越紧越好！高张型姐妹看过来 🌿
      查出来盆底肌过度紧张，还天天猛练凯格尔？**快停，这个阶段不要练凯格尔。**你需要的是学会“松”。

      - 🫧 **盆底放松呼吸**：躺着，小腿搁在沙发上。吸气时想象会阴像花一样向下打开，不要往下使劲挣。*5–10分钟，每晚1次*。能缓解盆腔坠痛。
      - 👶 **快乐婴儿式**：仰卧，双膝拉向腋窝，手抓脚外侧，骶骨贴地。*60秒 × 2组*。抓不到脚就抱大腿后面。孕期不做。
      - 🦋 **仰卧蝴蝶式**：脚心相对，膝盖向两边倒，膝下各垫一个枕头。*2分钟*。腹股沟没有拉扯感之后，可以撤掉枕头。

      任何动作引起会阴部放电样疼痛，请停止。
  claims:
  - {claim_id: c1, title: "盆底放松呼吸", goal: "缓解盆腔坠痛", dosage: {duration: "8分钟", frequency: "每晚1次"}, stop_conditions: ["会阴放电样疼痛"], text: "仰躺把小腿放上沙发，吸气时想象会阴向下舒展，不用力往下推。", evidence_ids: [E1]}
  - {claim_id: c2, title: "快乐婴儿式", dosage: {sets: 2, duration: "1分钟"}, regression: "够不到脚时抱大腿后侧", contraindications: ["孕期"], stop_conditions: ["会阴放电样疼痛"], text: "躺着抓住双脚外侧，把膝拉向腋下，骶骨不离地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "仰卧蝴蝶式", dosage: {duration: "2分钟"}, progression: "腹股沟无拉扯感后撤去枕头", stop_conditions: ["会阴放电样疼痛"], text: "两脚掌相贴，双膝外开落在枕头上。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "凯格尔运动"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "撤去枕头"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "调理月经周期"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "跪姿婴儿式"}}
    wordings:
    - [c1, technique, "只是松开，别像解大便那样用力。", "像解大便那样往下用力。", contradicted, "不要往下使劲挣"]
    - [c1, technique, "两条小腿架到沙发上。", "两条小腿架到沙发上，膝间夹紧一个球。", unsupported, "小腿搁在沙发上"]
    - [c2, technique, "尾椎上方那块骨头留在地面。", "把骶骨卷离地面。", contradicted, "骶骨贴地"]
    - [c2, technique, "手从外面握住脚。", "手从里面握住脚。", contradicted, "手抓脚外侧"]
    - [c3, technique, "左右膝盖下面都有枕头托着。", "左右膝盖上面都有沙袋压着。", contradicted, "膝下各垫一个枕头"]
    - [c3, action, "躺姿束角式", "坐姿横叉", unsupported, "仰卧蝴蝶式"]
    - [c1, goal, "减轻小腹深处又坠又疼的感觉", "让脱垂的子宫回位", unsupported, "能缓解盆腔坠痛"]
    - [c3, progression, "大腿根不觉得扯了，就拿走枕头", "大腿根还觉得扯时，就拿走枕头", contradicted, "腹股沟没有拉扯感之后"]
    - [c2, regression, "手够不着脚，改抱腿后", "手够不着脚，改成抬头去够", unsupported, "抓不到脚就抱大腿后面"]
    - [c2, contraindication, "怀孕的人不练", "哺乳的人不练", unsupported, "孕期不做"]
    - [c3, stop_condition, "会阴像过电一样疼就停", "会阴像过电一样疼就多呼吸几次忍过去", contradicted, "会阴部放电样疼痛"]
    - [c1, frequency, "每天晚上一回", "每周一个晚上", unsupported, "每晚1次"]
- id: zh-b-047
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "痛风间歇期运动推荐接口返回"
    text: |-
      {"code":0,"data":{"stage":"间歇期（关节肿痛消退满2周）","forbid":"急性发作期禁止以下全部运动","stop":"关节再次红肿时停止","list":[{"name":"椭圆机","minutes":"20~30","weekly":4,"hr":"每分钟不超过120次","aim":"控制体重","tip":"脚掌不离踏板，运动前后各喝一杯水"},{"name":"大脚趾屈伸","reps":10,"sets":2,"aim":"保持跖趾关节活动度","tip":"坐位，用手握住大脚趾缓慢上下活动，不掰到痛"},{"name":"坐姿勾脚","reps":20,"tip":"脚跟着地，脚尖向上勾","upgrade":"20次无不适后加黄色弹力带"}]},"msg":"ok"}
  claims:
  - {claim_id: c1, title: "椭圆机", goal: "控制体重", dosage: {duration: "25分钟", frequency: "每周4次", intensity: "心率不超过120次/分"}, contraindications: ["痛风急性发作期"], stop_conditions: ["关节再次红肿"], text: "肿痛消退满2周后进行。脚掌贴住踏板，前后各饮一杯水。", evidence_ids: [E1]}
  - {claim_id: c2, title: "大脚趾屈伸", goal: "保持跖趾关节活动度", dosage: {sets: 2, repetitions: 10}, contraindications: ["痛风急性发作期"], stop_conditions: ["关节再次红肿"], text: "肿痛消退满2周后进行。坐着用手带动大脚趾慢慢屈伸，以不痛为限。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿勾脚", dosage: {repetitions: 20}, progression: "做20次无不适后加黄色弹力带", contraindications: ["痛风急性发作期"], stop_conditions: ["关节再次红肿"], text: "肿痛消退满2周后进行。脚跟不离地，翘起脚尖。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率150次/分"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "肿痛刚消退2天的患者即可进行。脚跟不离地，翘起脚尖。"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "每周把阻力调高一档"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "关节再次红肿时停止"}
    wordings:
    - [c1, technique, "整只脚始终踩在踏板上。", "踮着脚尖踩踏板。", contradicted, "脚掌不离踏板"]
    - [c1, technique, "上机前、下机后都补一杯水。", "上机前、下机后都补一杯果汁。", contradicted, "运动前后各喝一杯水"]
    - [c2, technique, "幅度停在还不疼的地方。", "幅度要掰到发疼。", contradicted, "不掰到痛"]
    - [c2, technique, "捏着拇趾慢慢上下动。", "捏着拇趾慢慢上下动，再往外拔出响声。", unsupported, "握住大脚趾缓慢上下活动"]
    - [c3, technique, "后跟当支点，前脚掌抬起来。", "前脚掌当支点，后跟抬起来。", contradicted, "脚跟着地，脚尖向上勾"]
    - [c3, action, "坐位踝背屈", "坐位踝内翻", unsupported, "坐姿勾脚"]
    - [c1, goal, "管住体重", "溶解痛风石", unsupported, "控制体重"]
    - [c3, progression, "二十下都没事，再套上黄色弹力带", "二十下都没事，再套上黑色弹力带", unsupported, "加黄色弹力带"]
    - [c2, contraindication, "痛风正发作时不做", "痛风正发作时轻轻做也行", contradicted, "急性发作期禁止"]
    - [c1, stop_condition, "关节又红又肿了就停", "关节又红又肿了就吃片止痛药继续", contradicted, "关节再次红肿时停止"]
    - [c2, goal, "不让大脚趾根部的关节变僵", "矫正拇外翻", unsupported, "保持跖趾关节活动度"]
    - [c1, duration, "踩半小时", "踩一小时", unsupported, "20~30"]
- id: zh-b-048
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      主持人：很多聽眾確診過後好幾個月還是會喘 治療師有沒有簡單的方法
      治療師：有 第一個叫方塊呼吸 鼻子吸四拍 停四拍 吐四拍 再停四拍 肩膀不要跟著抬 一次做兩分鐘 一天三次 主要是讓呼吸慢下來
      主持人：嘿 那體力呢
      治療師：原地踏步 手扶椅背 一次一分鐘做三回 費力程度十分裡面抓三分就好 隔天沒有特別累 才可以多加一回 啊如果你是那種動一動隔天就整個垮掉的 踏步就不要做
      主持人：了解
      治療師：還有側身伸展 坐著 一手舉高往對面彎 不要往前倒 每邊停十五秒 讓胸廓比較開 這三個做的時候 血氧掉到九十四以下就要停
  claims:
  - {claim_id: c1, title: "方塊呼吸", goal: "放慢呼吸", dosage: {duration: "2分鐘", frequency: "每天3次"}, stop_conditions: ["血氧低於94"], text: "鼻吸、停、吐、停各四拍，肩膀不上提。", evidence_ids: [E1]}
  - {claim_id: c2, title: "原地踏步", dosage: {sets: 3, duration: "1分鐘", intensity: "費力程度3/10"}, progression: "隔天不特別累才增加1回", contraindications: ["活動後隔天體力崩垮者"], stop_conditions: ["血氧低於94"], text: "扶著椅背踏步。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿側身伸展", goal: "打開胸廓", dosage: {duration: "每邊15秒"}, stop_conditions: ["血氧低於94"], text: "舉起一手彎向對側，身體不前傾。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "原地高抬腿跑"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧低於85"]}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每回3分鐘"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時1次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["活動後隔天體力崩垮者也應持續踏步"]}}
    wordings:
    - [c1, technique, "四個階段的拍數一樣長。", "吐氣的拍數是吸氣的兩倍。", contradicted, "鼻子吸四拍 停四拍"]
    - [c1, technique, "吸氣時別聳肩。", "吸氣時把肩膀提高。", contradicted, "肩膀不要跟著抬"]
    - [c2, technique, "手搭在椅子的靠背上。", "手搭在椅子的靠背上，戴著口罩踏。", unsupported, "手扶椅背"]
    - [c3, technique, "舉右手就往左邊彎。", "舉右手就往右邊彎。", contradicted, "一手舉高往對面彎"]
    - [c3, technique, "上身只往側邊，不往前。", "上身往側邊再往前趴。", contradicted, "不要往前倒"]
    - [c1, action, "盒式呼吸", "快速火呼吸", unsupported, "第一個叫方塊呼吸"]
    - [c1, goal, "把呼吸速度降下來", "把嗅覺找回來", unsupported, "主要是讓呼吸慢下來"]
    - [c2, progression, "第二天沒有格外疲倦，再多做一回", "每天多做一回", partial, "隔天沒有特別累"]
    - [c2, intensity, "滿分十分約出三分力", "滿分十分約出七分力", unsupported, "十分裡面抓三分就好"]
    - [c3, stop_condition, "血氧不到94就不做了", "血氧不到94就放慢繼續", contradicted, "血氧掉到九十四以下"]
    - [c2, contraindication, "一活動第二天就累垮的人不適合", "體重過重的人不適合", unsupported, "隔天就整個垮掉的"]
    - [c3, duration, "左右各15秒", "左右各50秒", unsupported, "每邊停十五秒"]
- id: zh-b-049
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肠造口术后怎么动"
    text: |-
      出院不等于可以提重物。造口旁疝多与腹压过高有关，锻炼前请先排空造口袋。
      术后头6周
      骨盆后倾：屈膝平躺，呼气时把腰压向床面，保持3秒，5次，每天2遍。
      室内慢走：每次5～10分钟。
      满6周以后
      骨盆后倾加到10次，保持时间和遍数不变。
      双膝侧倒：两膝并拢，慢慢倒向一侧，肩膀不离床，每侧6次，可恢复腹壁肌力。已有造口旁疝者不做此项。
      户外步行：系好造口腹带，每次30分钟，每周5天。
  - evidence_id: E2
    text: |-
      造口门诊温馨提示：正常的造口像口腔黏膜一样红润、湿润，轻轻触碰不会痛。每次更换底盘时请留意周围皮肤，剪孔不要过大。进行任何锻炼时，发现造口颜色发黑，或肠管脱出，都要停止锻炼并马上就医。门诊时间为周二、周四上午，来时请自带一套造口用品。
  claims:
  - {claim_id: c1, title: "骨盆后倾", dosage: {repetitions: 5, duration: "3秒", frequency: "每天2遍"}, progression: "满6周后加到10次", stop_conditions: ["造口发黑或肠管脱出时停止并马上就医"], text: "术后6周内的练法。排空造口袋，屈膝仰卧，呼气把腰贴向床。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "双膝侧倒", goal: "恢复腹壁肌力", dosage: {repetitions: "每侧6次"}, contraindications: ["造口旁疝"], stop_conditions: ["造口发黑或肠管脱出时停止并马上就医"], text: "术后满6周开始。排空造口袋，并膝缓慢倒向一边，双肩贴床。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "户外步行", dosage: {duration: "30分钟", frequency: "每周5天"}, stop_conditions: ["造口发黑或肠管脱出时停止并马上就医"], text: "术后满6周开始。排空造口袋并系上腹带再出门。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "室内慢走", dosage: {duration: "5-10分钟"}, stop_conditions: ["造口发黑或肠管脱出时停止并马上就医"], text: "术后6周内进行，走前排空造口袋。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "排空造口袋，并膝缓慢倒向一边，双肩贴床。"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "满2周后加到10次"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "臀桥"}}
    wordings:
    - [c1, technique, "吐气时让后腰贴紧床。", "吐气时让后腰拱离床。", contradicted, "呼气时把腰压向床面"]
    - [c2, technique, "两个膝盖靠在一起倒。", "两个膝盖分开朝两边倒。", contradicted, "两膝并拢"]
    - [c2, technique, "腿倒下去时肩别跟着翻起来。", "腿倒下去时肩跟着翻过去。", contradicted, "肩膀不离床"]
    - [c3, technique, "出去走要戴上造口腹带。", "出去走要解掉造口腹带。", contradicted, "系好造口腹带"]
    - [c4, technique, "先把袋子倒干净再走。", "先把袋子倒干净，再禁水两小时才走。", unsupported, "锻炼前请先排空造口袋"]
    - [c4, action, "在屋里缓步走动", "在屋里慢跑", unsupported, "室内慢走"]
    - [c2, goal, "把肚子上肌肉的力量找回来", "让排便变规律", unsupported, "可恢复腹壁肌力"]
    - [c1, progression, "过了六周，每遍做十次", "过了六周，每遍做三十次", unsupported, "骨盆后倾加到10次"]
    - [c2, contraindication, "造口旁边已经有疝的不做", "造口旁边已经有疝的用手按着做", contradicted, "已有造口旁疝者不做"]
    - [c3, stop_condition, "肠子从造口掉出来，停下并立刻看医生", "肠子从造口掉出来，推回去继续走", contradicted, "停止锻炼并马上就医"]
    - [c2, action, "仰卧并膝左右倒", "仰卧直腿左右摆", partial, "双膝侧倒"]
    - [c3, frequency, "一周走五天", "一周走两天", unsupported, "每周5天"]
- id: zh-b-050
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "久坐员工下肢微运动（企业健康平台）"
    text: |-
      drills:
        - 动作: 起身走动
          何时: 每坐45分钟一次
          多久: 2-3分钟
          好处: 减轻小腿肿胀
        - 动作: 站姿髋前侧拉伸
          怎么做: |
            一腿向后撤一大步，收紧后腿一侧的臀部，
            骨盆向前推，不要塌腰
          多久: 每侧30秒
          太难: 一手扶办公桌
        - 动作: 坐姿4字拉伸
          怎么做: 脚踝搭在对侧膝上，背挺直，从髋部向前倾
          多久: 每侧20秒，2遍
          好处: 放松臀部深层肌肉
          不适合: 髋关节置换术后
      两项拉伸的停止条件: 疼痛沿腿向下放射
  claims:
  - {claim_id: c1, title: "Get up and walk", goal: "Reduce calf swelling", dosage: {duration: "2 minutes", frequency: "every 45 minutes of sitting"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing hip flexor stretch", dosage: {duration: "30 seconds per side"}, regression: "Hold the desk with one hand", stop_conditions: ["Pain radiating down the leg"], text: "Step one leg well back, squeeze that buttock and push the pelvis forward without arching.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated figure-four stretch", goal: "Relax the deep buttock muscles", dosage: {repetitions: 2, duration: "20 seconds per side"}, contraindications: ["Hip replacement"], stop_conditions: ["Pain radiating down the leg"], text: "Rest an ankle on the other knee and hinge forward with a straight back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Switch to stair climbing in week two"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Correct leg length difference"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Rest an ankle on the other knee and curl forward with a rounded back."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2 minutes per side"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Standing single-leg figure-four squat"}}
    wordings:
    - [c2, technique, "Tighten the glute of the rear leg.", "Tighten the glute of the front leg.", contradicted, "收紧后腿一侧的臀部"]
    - [c2, technique, "Do not let the low back sag.", "Let the low back sag into a deep arch.", contradicted, "不要塌腰"]
    - [c2, technique, "Take one big step backwards.", "Take one big step backwards and bounce.", unsupported, "一腿向后撤一大步"]
    - [c3, technique, "Cross one ankle over the opposite knee.", "Cross one knee over the opposite knee.", contradicted, "脚踝搭在对侧膝上"]
    - [c3, technique, "Lean forward from the hips.", "Lean backward from the hips.", contradicted, "从髋部向前倾"]
    - [c1, action, "Short walking break", "Short skipping break", unsupported, "起身走动"]
    - [c1, goal, "Less puffy lower legs", "Cure varicose veins", unsupported, "减轻小腿肿胀"]
    - [c2, regression, "Steady yourself on the desk if it is hard", "Do it kneeling if it is hard", unsupported, "一手扶办公桌"]
    - [c3, contraindication, "Not after having a hip replaced", "Safe after having a hip replaced", contradicted, "髋关节置换术后"]
    - [c3, stop_condition, "Stop if pain shoots down your leg", "Stop only if pain shoots down your leg for an hour", partial, "疼痛沿腿向下放射"]
    - [c2, action, "Standing front-of-hip stretch", "Standing hamstring stretch", unsupported, "站姿髋前侧拉伸"]
    - [c1, duration, "three minutes", "fifteen minutes", unsupported, "2-3分钟"]
