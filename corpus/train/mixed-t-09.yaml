- id: mixed-t-025
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Getting active after heart surgery"
    text: |-
      Regular activity rebuilds your stamina and keeps the chest
      from stiffening while the breastbone heals.
      Walking. Choose a flat route and wait an hour after meals.
      Start and finish slowly, letting your arms swing freely.
      Walk for 10 minutes, twice a day, at an effort no higher
      than 4 out of 10. If you have had no symptoms all week,
      add 5 minutes. Do not walk when you have a fever or your
      resting pulse is over 120.
      Trunk turns. Sit on a firm chair with feet flat and arms
      folded over your chest. Keeping your hips facing forward,
      turn your upper body gently to one side and then the other.
      Do 5 each way, once a day.
      Shoulder shrugs. 10 times.
      Do not push or pull with one arm. Whatever the exercise,
      stop and contact the cardiac nurse if you notice clicking
      in the breastbone, palpitations or unusual breathlessness.
      Cardiac rehabilitation booklet, page 7
  claims:
  - {claim_id: c1, title: "步行", goal: "恢复体力", dosage: {duration: "10分钟", frequency: "每天2次", intensity: "用力程度不超过4/10"}, progression: "整周没有症状则增加5分钟", stop_conditions: ["胸骨有咔哒声、心悸或异常气短时，停止并联系心脏科护士"], contraindications: ["发烧", "静息脉搏超过120"], text: "饭后等一小时，选平路走，开始和结束时放慢，双臂自然摆动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位转体", goal: "防止胸廓僵硬", dosage: {repetitions: "每侧5次", frequency: "每天1次"}, stop_conditions: ["胸骨弹响、心慌或喘得反常，应停下并联系护士"], text: "坐在硬椅上，双脚踩平，双臂抱胸，髋部朝前不动，上身轻轻向两侧转。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心慌或喘得反常，应停下并联系护士"]}, quote: "if you notice clicking"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["发烧"]}, quote: "resting pulse is over 120"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "饭后等一小时，选坡路走，开始和结束时放慢，双臂自然摆动。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐在硬椅上，双脚踩平，单手拉住椅背，髋部朝前不动，上身轻轻向两侧转。"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用力程度6/10"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每周固定增加5分钟"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌或喘得反常，应停下并联系护士；胸骨弹响属正常，不用停"]}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次20分钟"}}}
    wordings:
    - [c1, technique, "吃完饭歇一个钟头再去平地上走", "吃完饭放下碗筷就去平地上走", contradicted, "wait an hour after meals"]
    - [c1, technique, "起步和收尾都要慢，胳膊随意甩动", "起步要慢、收尾要冲刺，胳膊随意甩动", contradicted, "Start and finish slowly"]
    - [c2, technique, "胯保持朝向正前方，只缓缓扭转上半身", "胯跟着转向侧面，再缓缓扭转上半身", contradicted, "Keeping your hips facing forward"]
    - [c2, technique, "坐稳后两手交叉在胸前，左右轮流转", "坐稳后两手交叉在脑后，左右轮流转", contradicted, "folded over your chest"]
    - [c1, goal, "把耐力一点点练回来", "把堵塞的血管重新打通", unsupported, "rebuilds your stamina"]
    - [c2, goal, "胸骨愈合期间不让胸部发僵", "胸骨愈合期间不让伤口感染", unsupported, "from stiffening while the breastbone heals"]
    - [c1, progression, "一星期都无不适，可多走五分钟", "一星期都无不适，可多走半小时", unsupported, "add 5 minutes"]
    - [c1, stop_condition, "心里扑通乱跳就别走了，找护士", "心里扑通乱跳就走慢点，别停下", contradicted, "palpitations or unusual breathlessness"]
    - [c1, contraindication, "发热期间不要去走", "低热期间照常去走", contradicted, "Do not walk when you have a fever"]
    - [c1, intensity, "费力程度十分里最多四分", "费力程度十分里至少六分", contradicted, "than 4 out of 10"]
- id: mixed-t-026
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "久坐屁股疼？试试这两个拉伸"
    text: |-
      门诊里常有司机和程序员说屁股深处酸疼，多半是臀部和髋前侧的肌肉太紧。下面的拉伸能放松这些肌肉，让你开长途车时舒服一点，每天早晚各做一次。
      先说仰卧4字拉伸。以右边疼为例：躺下屈膝，把右脚踝搭在左膝上，双手抱住左大腿后侧，慢慢拉向胸口，头不要抬起来，感觉右边臀部被拉开就行。保持30秒，做3次。做过髋关节置换的朋友不能做这个。
      再说跪姿髋前侧拉伸。右膝跪在软垫上，左脚在前，先收紧屁股，再把重心轻轻往前移，上身直立，别塌腰。保持20秒，做2次。跪得稳了，可以把右手举过头顶来加强。膝盖前面有滑囊炎的不要做。
      两个动作都不要弹震。一旦腿上有过电的感觉，或者腹股沟刺痛，就马上停。鸽子式也很有名，改天再聊，欢迎留言。
  claims:
  - {claim_id: c1, title: "Supine figure-four stretch", goal: "Relax tight buttock muscles", dosage: {repetitions: 3, duration: "30 seconds", frequency: "morning and evening"}, stop_conditions: ["An electric feeling in the leg", "Stabbing groin pain"], contraindications: ["Hip replacement"], text: "For right-sided pain, lie down and cross the right ankle over the left knee. Hold behind the left thigh and draw it to your chest, head down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Kneeling hip flexor stretch", goal: "Be more comfortable on long drives", dosage: {repetitions: 2, duration: "20 seconds", frequency: "twice a day"}, progression: "Once steady, raise the right arm overhead", stop_conditions: ["Stop at once for shock-like leg sensations or sharp groin pain"], contraindications: ["Bursitis at the front of the knee"], text: "Kneel on the right knee on a pad, left foot in front. Squeeze your buttocks and ease forward with an upright trunk, without bouncing.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["An electric feeling in the leg"]}, quote: "腹股沟刺痛"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "膝盖前面有滑囊炎的不要做"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "For left-sided pain, lie down and cross the right ankle over the left knee. Hold behind the left thigh and draw it to your chest, head down."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Kneel on the right knee on a pad, left foot in front. Squeeze your buttocks and ease backward with an upright trunk, without bouncing."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Once steady, raise the left arm overhead"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Pigeon pose"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop for shock-like leg sensations or sharp groin pain only if they last ten minutes"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    wordings:
    - [c1, technique, "Clasp the back of the left thigh and bring it in slowly", "Clasp the back of the right thigh and bring it in slowly", contradicted, "双手抱住左大腿后侧，慢慢拉向胸口"]
    - [c1, technique, "Pull until the right buttock stretches, leaving your head resting", "Pull until the right buttock stretches, curling your head up", contradicted, "头不要抬起来"]
    - [c2, technique, "Tighten the glutes, then glide ahead without arching the low back", "Tighten the glutes, then glide ahead while arching the low back", contradicted, "上身直立，别塌腰"]
    - [c2, technique, "Half-kneel on something soft and hold the stretch still", "Half-kneel on something soft and bounce in the stretch", contradicted, "两个动作都不要弹震"]
    - [c1, goal, "Release tension deep in the glutes", "Realign a twisted pelvis", unsupported, "能放松这些肌肉"]
    - [c2, goal, "Make long spells at the wheel easier", "Make long-distance running faster", unsupported, "开长途车时舒服一点"]
    - [c2, progression, "With good balance, deepen it by reaching the right hand up", "With good balance, deepen it by pulling the right foot up", unsupported, "把右手举过头顶来加强"]
    - [c1, stop_condition, "Come out of it at once if a jolt shoots through the leg", "Breathe through it if a jolt shoots through the leg", contradicted, "腿上有过电的感觉"]
    - [c1, contraindication, "Off limits with an artificial hip", "Allowed with an artificial hip", contradicted, "做过髋关节置换的朋友不能做这个"]
    - [c2, duration, "a twenty-second hold", "a thirty-second hold", unsupported, "保持20秒"]
- id: mixed-t-027
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Hamstring strain pathway"
    text: |-
      This pathway restores strength at the back of the thigh and lowers the risk of another strain. It is not for anyone with a suspected complete tear or who cannot bear weight.
      Phase 1 (days 3 to 10). Heel digs: lie on your back with the injured knee slightly bent. Press the heel into the floor at about half effort, keeping your hips down, then relax. Hold 6 seconds, 8 times, twice a day. Avoid stretching the muscle in this phase. Pool walking: 10 minutes.
      Phase 2 (once walking is pain-free). Prone hamstring curl: lie face down with a towel under your hips. Bend the injured knee to bring the heel towards your bottom, keeping the pelvis flat, and take four seconds to lower it. Do 3 sets of 12 on alternate days, resting 60 seconds between sets. When all sets are painless, add a 1 kg ankle weight.
      In both phases, stop and tell your physiotherapist if you get a sharp pull, new bruising or tingling down the leg.
  claims:
  - {claim_id: c1, title: "脚跟压地等长收缩", goal: "恢复大腿后侧力量", dosage: {repetitions: 8, duration: "保持6秒", frequency: "每天2次", intensity: "约五成力"}, stop_conditions: ["有尖锐的拉扯感、新的淤青或腿部麻刺时，停止并告知治疗师"], contraindications: ["怀疑完全断裂", "无法负重"], text: "伤后第3至10天，仰卧，伤侧膝微屈，脚跟向下压地，臀部不抬起，然后放松。", evidence_ids: [E1]}
  - {claim_id: c2, title: "俯卧屈膝", goal: "降低再次拉伤的风险", dosage: {sets: 3, repetitions: 12, frequency: "隔天一次", rest: "组间60秒"}, progression: "各组都不痛后加1公斤脚踝沙袋", stop_conditions: ["出现锐利牵扯痛、新淤斑或腿麻，停练并告诉治疗师"], contraindications: ["疑似完全撕裂或不能负重者不做"], text: "走路不痛后开始。俯卧，髋下垫毛巾，伤侧脚跟勾向臀部，骨盆贴平，用四秒放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["怀疑完全断裂"]}, quote: "who cannot bear weight"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现锐利牵扯痛或腿麻，停练并告诉治疗师"]}, quote: "new bruising"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "伤后第3至10天，仰卧，伤侧膝微屈，脚跟向下压地，臀部不抬起，然后拉伸大腿后侧。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "走路不痛后开始。俯卧，髋下垫毛巾，健侧脚跟勾向臀部，骨盆贴平，用四秒放下。"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "一开始就加1公斤脚踝沙袋"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "北欧腘绳肌弯举"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "用尽全力"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    wordings:
    - [c1, technique, "平躺稍弯伤腿，用足跟往地面里压", "平躺稍弯伤腿，用足尖往地面里压", contradicted, "Press the heel into the floor"]
    - [c1, technique, "发力时屁股留在地上，随后松劲", "发力时屁股高高抬起，随后松劲", contradicted, "keeping your hips down, then relax"]
    - [c2, technique, "趴着把小腿弯起来，再数四秒落回去", "趴着把小腿弯起来，再立刻甩回去", contradicted, "take four seconds to lower it"]
    - [c2, technique, "胯下面放条毛巾，弯腿时骨盆不翘", "胸下面放条毛巾，弯腿时骨盆不翘", contradicted, "with a towel under your hips"]
    - [c1, goal, "让腘绳肌重新有力", "让股四头肌重新有力", unsupported, "restores strength at the back of the thigh"]
    - [c2, goal, "预防肌肉再拉伤", "预防半月板磨损", unsupported, "lowers the risk of another strain"]
    - [c2, progression, "每组都无痛了，在踝部绑一公斤", "每组都无痛了，在踝部绑四公斤", unsupported, "add a 1 kg ankle weight"]
    - [c1, stop_condition, "新冒出青紫就停下并通知治疗师", "新冒出青紫就揉开以后继续练", contradicted, "new bruising"]
    - [c2, contraindication, "腿还不能承重的人不适用", "腿还不能承重的人也适用", contradicted, "who cannot bear weight"]
    - [c1, intensity, "使一半左右的劲", "使九成左右的劲", unsupported, "at about half effort"]
