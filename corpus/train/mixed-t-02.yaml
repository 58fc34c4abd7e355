- id: mixed-t-004
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "肩周炎居家练习直播文字稿"
    text: |-
      大家好 今天教的动作主要是帮肩周炎的朋友把肩膀活动开 以后穿衣服梳头能方便一些 先说好 肩膀最近脱过臼的 或者肩膀又红又烫的 今天这些都不要做
      第一个叫钟摆 好的那只手撑在桌子上 身体往前弯 疼的那只胳膊完全放松垂下来 靠身体轻轻晃带着胳膊画小圈 不是肩膀自己使劲啊 手里也别拿东西 每回晃一分钟 一天三回
      第二个是手指爬墙 脸对着墙站 疼的那边手指放在墙上齐腰高的地方 一点一点往上爬 注意别耸肩 爬到有点紧就停十秒 再慢慢爬下来 做八次 一天两回 等正面能爬过头顶了 再改成侧身对着墙爬
      还有个毛巾擦背 咱们下回再讲 不管哪个动作 只要出现刺痛 胳膊发麻 或者胸口发闷 马上停下来 觉得有用的朋友点个关注 我们周四晚上接着聊
  claims:
  - {claim_id: c1, title: "Pendulum exercise", goal: "Loosen a frozen shoulder", dosage: {duration: "1 minute", frequency: "3 times a day"}, stop_conditions: ["Stop for stabbing pain, arm numbness or chest tightness"], contraindications: ["Recent shoulder dislocation", "A red, hot shoulder"], text: "Lean forward with your good hand on a table and let the sore arm hang. Sway your body so the arm makes small circles, holding nothing in the hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Finger wall walk", goal: "Make dressing and combing your hair easier", dosage: {repetitions: 8, duration: "hold 10 seconds", frequency: "twice a day"}, progression: "Once you can reach above your head facing the wall, do it side-on", stop_conditions: ["Stabbing pain", "Numb arm", "Tight chest"], contraindications: ["Avoid after a recent dislocation or if the shoulder is red and hot"], text: "Face the wall and walk the fingers of the sore side up from waist height without shrugging. Pause when it feels slightly tight, then walk them down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Recent shoulder dislocation"]}, quote: "肩膀又红又烫的"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stabbing pain", "Numb arm"]}, quote: "胸口发闷"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lean forward with your sore hand on a table and let the good arm hang. Sway your body so the arm makes small circles, holding nothing in the hand."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lean forward with your good hand on a table and let the sore arm hang. Sway your body so the arm makes small circles, holding a water bottle in the hand."}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Once you can reach chest height facing the wall, do it side-on"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop for stabbing pain or chest tightness; shake out arm numbness and carry on"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Dissolve calcium deposits in the tendon"}}
    wordings:
    - [c1, technique, "Let gentle rocking of the trunk swing the limp arm round", "Use the strength of the shoulder to swing the arm round", contradicted, "靠身体轻轻晃带着胳膊画小圈"]
    - [c1, technique, "Prop yourself on a table, bend forwards and dangle the painful arm", "Prop yourself on a table, bend backwards and dangle the painful arm", contradicted, "身体往前弯 疼的那只胳膊完全放松垂下来"]
    - [c2, technique, "Creep your fingertips upwards while the shoulder stays down", "Creep your fingertips upwards while the shoulder hitches up", contradicted, "一点一点往上爬 注意别耸肩"]
    - [c2, technique, "Wait where you first feel some tension, then inch back down", "Wait where you first feel some tension, then let the arm drop", contradicted, "再慢慢爬下来"]
    - [c1, goal, "Get the shoulder moving more freely", "Get the elbow moving more freely", unsupported, "把肩膀活动开"]
    - [c2, goal, "Less trouble putting clothes on", "Less trouble falling asleep", unsupported, "穿衣服梳头能方便一些"]
    - [c2, progression, "After you get overhead from the front, turn sideways to the wall", "After you get overhead from the front, turn your back to the wall", unsupported, "再改成侧身对着墙爬"]
    - [c2, stop_condition, "End the exercise right away if your chest feels tight", "Slow the exercise a little if your chest feels tight", contradicted, "胸口发闷 马上停下来"]
    - [c1, contraindication, "Skip it if the shoulder lately came out of joint", "Skip it if the kneecap lately came out of joint", unsupported, "肩膀最近脱过臼的"]
    - [c1, duration, "60 seconds at a time", "5 minutes at a time", unsupported, "每回晃一分钟"]
- id: mixed-t-005
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Heel pain: your questions"
    text: |-
      Q: Why exercise a sore heel?
      A: Stretching eases the pain of those first steps in the morning, and strengthening helps the foot cope with longer walks.
      Q: How do I stretch the sole?
      A: Before getting out of bed, sit up and cross the painful foot over the other knee. Take hold of the toes and draw them back towards the shin until the arch feels tight. Hold 15 seconds and repeat 5 times, every morning.
      Q: And the heel raises?
      A: Stand on a level floor with your hands on a chair. Rise on both feet, keeping the weight over the big toes, and take three seconds to come down. Do 3 sets of 10 every other day. After two weeks with no flare-up, try them on one leg. Leave heel raises out if you have had a steroid injection in the heel this month.
      Q: When should I stop?
      A: With either exercise, stop and see a doctor the same day if you feel a pop or notice bruising under the foot.
      Q: Can I roll a bottle under my foot?
      A: Yes, for about five minutes in the evening.
  claims:
  - {claim_id: c1, title: "足底筋膜拉伸", goal: "减轻晨起头几步的疼痛", dosage: {repetitions: 5, duration: "保持15秒", frequency: "每天早晨"}, stop_conditions: ["感到啪的一下或足底出现淤青时，停止并当天就医"], text: "下床前坐起，把患脚搭在对侧膝上，握住脚趾向小腿方向扳，直到足弓绷紧。", evidence_ids: [E1]}
  - {claim_id: c2, title: "双脚提踵", goal: "提高足部对长距离步行的耐受", dosage: {sets: 3, repetitions: 10, frequency: "隔天一次"}, progression: "两周内症状没有反复，可改为单腿", stop_conditions: ["有崩断感或脚底淤青就停止，当天看医生"], contraindications: ["本月足跟打过激素针者"], text: "扶椅站在平地上，双脚踮起，重心放在大脚趾上，用三秒落下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["感到啪的一下时，停止并当天就医"]}, quote: "notice bruising under the foot"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have had a steroid injection in the heel this month"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "下床前坐起，把患脚搭在对侧膝上，握住脚趾向脚心方向压，直到足弓绷紧。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "扶椅站在平地上，双脚踮起，重心放在小脚趾上，用三秒落下。"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有崩断感或脚底淤青就停止，在家冰敷即可，不用看医生"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "台阶负重单腿提踵"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "直接改为单腿做"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持45秒"}}}
    wordings:
    - [c1, technique, "跷起痛的那只脚，用手把脚趾往回拉", "跷起不痛的那只脚，用手把脚趾往回拉", contradicted, "cross the painful foot over the other knee"]
    - [c1, technique, "还没下地就先坐着扳脚趾，扳到脚心发紧", "下地走一阵后再坐着扳脚趾，扳到脚心发紧", contradicted, "Before getting out of bed"]
    - [c2, technique, "两个脚跟一起抬高，再数三秒慢慢着地", "两个脚跟一起抬高，再一下子快速着地", contradicted, "take three seconds to come down"]
    - [c2, technique, "在平整地面上手搭椅子踮脚", "在软垫上闭着眼睛踮脚", unsupported, "Stand on a level floor with your hands on a chair"]
    - [c1, goal, "早上刚下地时脚跟不那么疼", "让脚跟的骨刺慢慢消失", unsupported, "eases the pain of those first steps"]
    - [c2, goal, "让脚能走更远的路", "让扁平足得到矫正", unsupported, "cope with longer walks"]
    - [c2, progression, "连续两周没加重再试单脚", "连续两天没加重再试单脚", unsupported, "After two weeks with no flare-up"]
    - [c1, stop_condition, "脚底发青发紫就别练了，当日去医院", "脚底发青发紫就别练了，一周后去医院", contradicted, "see a doctor the same day"]
    - [c2, contraindication, "这个月脚跟注射过类固醇的先不练", "这个月肩膀注射过类固醇的先不练", unsupported, "steroid injection in the heel this month"]
    - [c2, frequency, "练一天歇一天", "每天早晚都练", unsupported, "every other day"]
- id: mixed-t-006
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "下背痛運動衛教單張"
    text: |-
      長時間久坐的人常有下背痠痛。以下運動可以增加軀幹的穩定度，減少背痛復發，請每天做一次。
      一、橋式：平躺，雙膝彎曲，雙腳與髖同寬踩在床上。先夾緊臀部，再用腳跟出力把臀部抬起，直到肩膀、髖部和膝蓋成一直線，腰部不要過度拱起。停留5秒後慢慢放下，重複10次。
      二、鳥狗式：四足跪姿，雙手在肩膀正下方。收緊腹部，將右手向前、左腳向後伸直，眼睛看地板，骨盆保持水平。收回後換邊，每邊8次。身體不再晃動之後，可在腳踝加上半公斤的沙包。手腕骨折尚未癒合者請勿做此動作。
      三、貓牛式：12次。
      注意事項：運動時不要憋氣。若疼痛往腿部延伸或腿部無力，請停止運動；若出現大小便失禁，請立刻到急診。仰臥起坐會增加腰椎負擔，不建議做。本單張僅供參考，復健科關心您。
  claims:
  - {claim_id: c1, title: "Glute bridge", goal: "Improve trunk stability", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "once a day"}, stop_conditions: ["Stop if pain spreads into the leg or the leg feels weak", "Go to emergency at once if you lose bladder or bowel control"], text: "Lie on your back with knees bent. Squeeze your buttocks and push through your heels until shoulders, hips and knees line up, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bird dog", goal: "Have back pain return less often", dosage: {repetitions: "8 each side", frequency: "daily"}, progression: "Add a 0.5 kg ankle weight once you no longer wobble", stop_conditions: ["Stop for pain travelling down the leg or leg weakness", "Seek emergency care immediately for bladder or bowel incontinence"], contraindications: ["Unhealed wrist fracture"], text: "On all fours, brace your stomach and reach the right arm forward and the left leg back. Look at the floor, keep the pelvis level, then swap sides.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if pain spreads into the leg or the leg feels weak"]}, quote: "若出現大小便失禁，請立刻到急診"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for pain travelling down the leg", "Seek emergency care immediately for bladder or bowel incontinence"]}, quote: "腿部無力"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "On all fours, brace your stomach and reach the right arm forward and the right leg back. Look at the floor, keep the pelvis level, then swap sides."}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on your back with knees bent. Squeeze your buttocks and push through your toes until shoulders, hips and knees line up, then lower slowly."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop if pain spreads into the leg or the leg feels weak", "Mention it at your next visit if you lose bladder or bowel control"]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 0.5 kg wrist weight once you no longer wobble"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12 each side"}}}
    wordings:
    - [c1, technique, "Tighten the glutes and raise the hips without over-arching the low back", "Tighten the glutes and raise the hips by fully arching the low back", contradicted, "腰部不要過度拱起"]
    - [c1, technique, "Start face up with bent legs and feet hip-width apart", "Start face up with bent legs and feet pressed together", contradicted, "雙腳與髖同寬踩在床上"]
    - [c2, technique, "Extend opposite limbs with your gaze down", "Extend opposite limbs with your gaze up", contradicted, "眼睛看地板"]
    - [c2, technique, "Kneel with hands under the shoulders and firm your abdomen", "Kneel with hands under the shoulders and hold your breath", contradicted, "雙手在肩膀正下方。收緊腹部"]
    - [c1, goal, "Build a steadier core", "Build a slimmer waist", unsupported, "增加軀幹的穩定度"]
    - [c2, goal, "Cut down on repeat bouts of backache", "Cut down on repeat bouts of headache", unsupported, "減少背痛復發"]
    - [c2, progression, "When you are steady, strap half a kilo to the ankle", "When you are steady, strap three kilos to the ankle", unsupported, "可在腳踝加上半公斤的沙包"]
    - [c1, stop_condition, "Do not go on if a leg loses strength", "Go on more gently if a leg loses strength", contradicted, "腿部無力，請停止運動"]
    - [c2, contraindication, "Not for anyone whose broken wrist is still mending", "Fine for anyone whose broken wrist is still mending", contradicted, "手腕骨折尚未癒合者請勿做此動作"]
    - [c1, duration, "five seconds at the top", "twenty seconds at the top", unsupported, "停留5秒後慢慢放下"]
