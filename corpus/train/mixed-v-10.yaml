- id: mixed-v-028
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "门诊录音：腰椎间盘突出"
    text: |-
      你这个情况呢，先靠锻炼来减轻腿上的放射痛，把腰练稳。下面三个动作，每天做两次。要是疼痛往小腿下面窜，就别做了。
      第一个，俯卧撑起。趴在床上，两手放在肩膀下面，用胳膊的力量把上身慢慢撑起来，骨盆要贴着床，腰和屁股都放松，到顶上呼一口气。开始只撑到一半高，做十个。腿痛减轻以后，再撑到胳膊伸直。
      第二个，坐位神经滑动。坐在椅子上，伸直疼的那条腿，同时抬头；弯膝盖的时候再低头。动作要连贯，不要停在伸直的位置。做八个。做了三天没有加重，可以在伸腿时加上勾脚。
      第三个，死虫式。仰面躺，屈髋屈膝九十度，两手举向天花板。腰贴紧床，一次只放一条腿，膝盖弯着，脚跟点一下床就收回来，然后换腿。每边六个。腰能一直贴住床了，再加上对侧手臂；满一个月而且不疼，才把腿伸直做。
      还有，站着弯腰摸地这种先不要做。下个月记得来复查，片子带上。
  claims:
  - {claim_id: c1, title: "俯卧撑起", goal: "减轻腿部放射痛", dosage: {repetitions: 10, frequency: "每天2次"}, progression: "腿痛减轻后撑到手臂伸直。", stop_conditions: ["疼痛窜向小腿以下时停止"], text: "俯卧，骨盆贴床，用手臂把上身撑到一半高。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位神经滑动", dosage: {repetitions: 8, frequency: "每天2次"}, stop_conditions: ["疼痛窜向小腿以下时停止"], text: "坐位伸患腿时抬头，屈膝时低头，动作连贯。", evidence_ids: [E1]}
  - {claim_id: c3, title: "死虫式", goal: "提高腰部稳定性", dosage: {repetitions: "每侧6次", frequency: "每天2次"}, stop_conditions: ["疼痛窜向小腿以下时停止"], text: "仰卧屈髋屈膝，腰贴床，两脚跟轮流点床。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐位伸患腿时低头，屈膝时抬头，动作连贯。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "标准俯卧撑"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧12次"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "撑到手臂伸直。"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "减少腹部脂肪"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["疼痛窜向小腿以下时少做几个即可"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "要是疼痛往小腿下面窜，就别做了"}
    wordings:
    - [c1, technique, "趴好，双手放肩下，靠手臂发力缓缓撑起上身。", "趴好，双手放肩下，靠腰背发力缓缓撑起上身。", contradicted, "用胳膊的力量把上身慢慢撑起来"]
    - [c1, technique, "骨盆贴床撑起上身，再有控制地趴回。", "骨盆离床撑起上身，再有控制地趴回。", contradicted, "骨盆要贴着床"]
    - [c1, technique, "慢慢撑到一半高，腰臀保持放松。", "慢慢撑到一半高，腰臀保持收紧。", contradicted, "腰和屁股都放松"]
    - [c1, technique, "撑起上身，在最高处呼气。", "撑起上身，在最高处憋气。", contradicted, "到顶上呼一口气"]
    - [c2, technique, "坐稳，轻柔地伸直患腿并抬头。", "坐稳，轻柔地伸直患腿并低头。", contradicted, "伸直疼的那条腿，同时抬头"]
    - [c2, technique, "坐在椅上，患侧膝盖一伸一屈，配合抬头低头。", "坐在椅上，健侧膝盖一伸一屈，配合抬头低头。", contradicted, "伸直疼的那条腿"]
    - [c2, technique, "平稳地伸膝屈膝，伸直时不作停留。", "平稳地伸膝屈膝，伸直时停留半分钟。", contradicted, "不要停在伸直的位置"]
    - [c3, technique, "仰卧屈髋屈膝，腰贴紧床，慢慢放下一条腿。", "仰卧屈髋屈膝，腰贴紧床，慢慢放下两条腿。", contradicted, "一次只放一条腿"]
    - [c3, technique, "保持屈膝，脚跟轻点床面后收回，左右交替。", "保持伸膝，脚跟轻点床面后收回，左右交替。", contradicted, "膝盖弯着，脚跟点一下床就收回来"]
    - [c3, technique, "双手举向天花板，放腿时腰部压住床面。", "双手举向天花板，放腿时腰部离开床面。", contradicted, "腰贴紧床"]
    - [c3, technique, "躺好抬起双腿，轮流用脚跟点床，自然呼吸。", "躺好抬起双腿和头肩，轮流用脚跟点床，自然呼吸。", unsupported, "然后换腿"]
    - [c1, progression, "等腿痛缓解，再撑至双臂伸直。", "等腿痛加重，再撑至双臂伸直。", contradicted, "腿痛减轻以后，再撑到胳膊伸直"]
    - [c2, progression, "三天后症状没加重，伸腿时可同时勾脚。", "三天后，伸腿时可同时勾脚。", unsupported, "做了三天没有加重"]
    - [c3, progression, "腰始终贴得住床后，加入对侧手臂。", "腰始终贴得住床后，加入同侧手臂。", contradicted, "再加上对侧手臂"]
    - [c3, progression, "练满一个月且无痛，改成直腿做。", "练满一周且无痛，改成直腿做。", unsupported, "满一个月而且不疼"]
    - [c1, action, "麦肯基俯卧伸展", "俯卧小燕飞", unsupported, "俯卧撑起"]
    - [c2, action, "坐姿坐骨神经滑动", "坐姿正中神经滑动", unsupported, "坐位神经滑动"]
    - [c3, action, "屈膝死虫练习", "负重死虫练习", unsupported, "死虫式"]
- id: mixed-v-029
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Entry: jaw pain exercises"
    text: |-
      Goal: reduce jaw pain and help the mouth open evenly.
      How often: three times a day, after applying a warm pack.
      1. Controlled opening. Sit in front of a mirror. Put the tip of your tongue on the roof of your mouth, behind the front teeth. Open slowly in a straight line, only as far as the tongue can stay in place, then close without letting the teeth touch. Repeat 6 times. Next level: when there has been no clicking for a week, open with the tongue down.
      2. Resisted opening. Place your thumb under your chin. With the mouth slightly open, press up lightly with the thumb and resist so that the jaw does not move. Breathe through your nose. Hold 5 seconds. Next level: hold 10 seconds once it is painless.
      3. Side glides. Hold a flat wooden stick loosely between the front teeth. Keeping your head still, slide the lower jaw slowly away from the painful side, about the width of one tooth, and return to the middle. Repeat 10 times. Next level: use two sticks when one is easy. Glide both ways only after your dentist has checked the joint.
      Stop: stop if the jaw locks.
      Avoid: chewing gum and wide yawning stretches.
  claims:
  - {claim_id: c1, title: "Controlled opening", goal: "Help the mouth open evenly", dosage: {repetitions: 6, frequency: "three times a day"}, stop_conditions: ["Stop if the jaw locks"], text: "With your tongue on the roof of your mouth, open slowly in a straight line.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Resisted opening", goal: "Reduce jaw pain", dosage: {duration: "5 seconds", frequency: "three times a day"}, progression: "Hold 10 seconds when painless.", stop_conditions: ["Stop if the jaw locks"], text: "Press lightly up under the chin and resist so the jaw stays still.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Jaw side glides", dosage: {repetitions: 10, frequency: "three times a day"}, stop_conditions: ["Stop if the jaw locks"], text: "With a stick between the front teeth, slide the jaw away from the painful side and back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Press as hard as you can up under the chin and resist so the jaw stays still."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold 40 seconds when painless."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wide yawning stretch"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce snoring"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the jaw locks, wiggle it free and continue"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if the jaw locks"}
    wordings:
    - [c1, technique, "Sit tall at a mirror and open with your tongue on the roof of your mouth.", "Sit tall at a mirror and open with your tongue on the floor of your mouth.", contradicted, "on the roof of your mouth"]
    - [c1, technique, "Open slowly, only as far as the tongue stays in place, then relax.", "Open slowly, past the point where the tongue stays in place, then relax.", contradicted, "only as far as the tongue can stay in place"]
    - [c1, technique, "Open in a straight line and close gently with the teeth apart.", "Open in a straight line and close gently with the teeth together.", contradicted, "without letting the teeth touch"]
    - [c1, technique, "Use a warm pack before opening and closing the mouth with control.", "Use a cold pack before opening and closing the mouth with control.", contradicted, "after applying a warm pack"]
    - [c2, technique, "With your thumb under your chin, press up lightly and resist.", "With your thumb beside your chin, press sideways lightly and resist.", contradicted, "Place your thumb under your chin"]
    - [c2, technique, "Keep the mouth slightly open as you push against your thumb, then rest.", "Keep the mouth wide open as you push against your thumb, then rest.", contradicted, "With the mouth slightly open"]
    - [c2, technique, "Resist the thumb with a still jaw while breathing through your nose.", "Resist the thumb with a still jaw while holding your breath.", contradicted, "Breathe through your nose"]
    - [c3, technique, "Hold a stick loosely between the front teeth and glide the jaw smoothly.", "Hold a stick tightly between the front teeth and glide the jaw smoothly.", contradicted, "loosely between the front teeth"]
    - [c3, technique, "Slide the lower jaw away from the painful side and back to the middle.", "Slide the lower jaw toward the painful side and back to the middle.", contradicted, "away from the painful side"]
    - [c3, technique, "Head still, ease the jaw sideways by about one tooth's width.", "Head still, ease the jaw forward by about one tooth's width.", contradicted, "about the width of one tooth"]
    - [c3, technique, "Glide the jaw slowly to the side and return, keeping your head still.", "Glide the jaw rapidly to the side and return, keeping your head still.", contradicted, "slide the lower jaw slowly"]
    - [c1, progression, "After a click-free week, practise with the tongue down.", "After a week, practise with the tongue down.", unsupported, "when there has been no clicking for a week"]
    - [c2, progression, "Once it no longer hurts, increase the hold to 10 seconds.", "Once it no longer hurts, increase the hold to 10 seconds at full force.", unsupported, "hold 10 seconds once it is painless"]
    - [c3, progression, "Move up to two sticks once one feels easy.", "Move up to five sticks once one feels easy.", unsupported, "use two sticks when one is easy"]
    - [c3, progression, "Glide in both directions once your dentist has checked the joint.", "Glide in both directions until your dentist has checked the joint.", contradicted, "only after your dentist has checked the joint"]
    - [c1, action, "Tongue-up mouth opening", "Finger-forced mouth opening", unsupported, "Controlled opening"]
    - [c2, action, "Isometric jaw opening", "Isometric jaw closing", unsupported, "Resisted opening"]
    - [c3, action, "Lateral jaw slides", "Lateral neck glides", unsupported, "Side glides"]
- id: mixed-v-030
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "扁平足的家庭练习"
    text: |-
      足弓较低的人走久了容易脚酸。以下练习可以增强足底和小腿内侧肌肉，帮助支撑足弓。每天练1次，内踝出现肿痛时要停止。
      1. 短足练习：赤脚坐在椅子上，脚掌平放。把前脚掌向脚跟方向收，使足弓抬高，脚趾保持伸平，大脚趾根部不离地。保持5秒，做10次。坐着能做到脚趾不蜷，再改为双脚站立；站着练两周不抽筋，可改为扶墙单脚站。
      2. 夹球提踵：双手扶墙站立，把网球夹在两侧脚跟之间。膝盖伸直，呼气时踮起脚跟，夹住球不让它掉落，在最高处停一下，再慢慢落下。做15次。第二天小腿不酸，可增加到20次。
      3. 弹力带足内翻：坐在地上，腿伸直，轻阻力弹力带套在前脚掌，另一端固定在脚的外侧。膝盖不动，把脚掌向内转，再用3秒回到原位。做12次。无痛完成一周后，换中等阻力。
      近期不要赤脚跑步。鞋垫是否需要定制，请在复诊时咨询。足踝门诊每周三下午开诊。
  claims:
  - {claim_id: c1, title: "短足练习", goal: "帮助支撑足弓", dosage: {repetitions: 10, duration: "5秒", frequency: "每天1次"}, stop_conditions: ["内踝肿痛时停止"], text: "赤脚坐位，前脚掌向脚跟收以抬高足弓，脚趾伸平。", evidence_ids: [E1]}
  - {claim_id: c2, title: "夹球提踵", goal: "增强小腿内侧肌肉", dosage: {repetitions: 15, frequency: "每天1次"}, stop_conditions: ["内踝肿痛时停止"], text: "扶墙站立，脚跟夹球踮起，再慢慢落下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带足内翻", dosage: {repetitions: 12, intensity: "轻阻力", frequency: "每天1次"}, progression: "无痛完成一周后换中等阻力。", stop_conditions: ["内踝肿痛时停止"], text: "坐地伸腿，对抗弹力带把脚掌向内转，再缓慢回位。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "赤脚坐位，前脚掌向脚跟收以抬高足弓，脚趾用力抓地蜷起。"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "弹力带足外翻"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "一周后换中等阻力。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正O型腿"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["内踝肿痛时贴膏药继续练"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "内踝出现肿痛时要停止"}
    wordings:
    - [c1, technique, "光脚坐正，脚掌放平，慢慢抬高足弓。", "光脚坐正，脚掌放平，慢慢压低足弓。", contradicted, "使足弓抬高"]
    - [c1, technique, "前脚掌收向脚跟，脚趾伸平，然后放松。", "前脚掌收向脚跟，脚趾蜷紧，然后放松。", contradicted, "脚趾保持伸平"]
    - [c1, technique, "提起足弓并保持，大脚趾根部贴住地面。", "提起足弓并保持，大脚趾根部离开地面。", contradicted, "大脚趾根部不离地"]
    - [c2, technique, "扶墙站直，两脚跟夹住网球缓缓踮起。", "扶墙站直，两膝盖夹住网球缓缓踮起。", contradicted, "把网球夹在两侧脚跟之间"]
    - [c2, technique, "直膝踮脚，稍停后有控制地落下。", "屈膝踮脚，稍停后有控制地落下。", contradicted, "膝盖伸直"]
    - [c2, technique, "夹稳球，边呼气边抬起脚跟。", "夹稳球，边吸气边抬起脚跟。", contradicted, "呼气时踮起脚跟"]
    - [c2, technique, "双手扶墙踮到最高处，再慢慢落回地面。", "双手扶墙踮到最高处，再慢慢落到台阶以下。", unsupported, "在最高处停一下，再慢慢落下"]
    - [c3, technique, "坐地伸腿，弹力带固定在脚外侧，平稳转动脚掌。", "坐地伸腿，弹力带固定在脚内侧，平稳转动脚掌。", contradicted, "另一端固定在脚的外侧"]
    - [c3, technique, "带子套住前脚掌，把脚缓缓向内转再还原。", "带子套住前脚掌，把脚缓缓向外转再还原。", contradicted, "把脚掌向内转"]
    - [c3, technique, "脚掌对抗弹力带内转，膝盖保持不动。", "脚掌对抗弹力带内转，膝盖跟着内转。", contradicted, "膝盖不动"]
    - [c3, technique, "脚向内转后，花3秒回位并放松。", "脚向内转后，瞬间回位并放松。", contradicted, "再用3秒回到原位"]
    - [c1, progression, "坐着练到脚趾不蜷后，换成双脚站着做。", "坐着练到脚趾不蜷后，换成单脚站着做。", unsupported, "坐着能做到脚趾不蜷，再改为双脚站立"]
    - [c1, progression, "站立练两周没抽筋，进阶为扶墙单脚。", "站立练两周没抽筋，进阶为不扶墙单脚。", contradicted, "可改为扶墙单脚站"]
    - [c2, progression, "次日小腿不酸的话，加到20次。", "次日小腿不酸的话，加到40次。", unsupported, "第二天小腿不酸，可增加到20次"]
    - [c3, progression, "一周都能无痛完成，再用中等阻力带。", "一次能无痛完成，再用中等阻力带。", unsupported, "无痛完成一周后，换中等阻力"]
    - [c1, action, "缩足提弓练习", "脚趾抓毛巾练习", unsupported, "短足练习"]
    - [c2, action, "脚跟夹球踮脚", "脚跟夹球跳跃", unsupported, "夹球提踵"]
    - [c3, action, "抗阻踝内翻", "抗阻踝背屈", unsupported, "弹力带足内翻"]
