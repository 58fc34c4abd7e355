- id: mixed-v-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercises for an arthritic knee"
    text: |-
      These exercises strengthen the thigh and hip so that stairs become easier. Do them once a day. Stop if you get sharp pain in the knee.
      Straight leg raise. Lie on your back with the good knee bent and the sore leg straight. Tighten the thigh of the sore leg first, then lift it about 20 cm, keeping the knee straight. Breathe out as you lift. Lower slowly. Repeat 10 times. When you can do this without the knee sagging, add a 1 kg weight at the ankle.
      Sit to stand. Sit near the front of a firm chair with your feet hip-width apart. Lean forward and push through both heels to stand, using your hands on the armrests. Take three seconds to sit back down. Repeat 8 times. After two weeks, if it is pain free, try it with your arms crossed.
      Clam. Lie on your good side with both knees bent and your heels together. Lift the top knee without letting your pelvis roll backwards, then lower it. Repeat 12 times. Once 12 feels easy, tie a light band just above the knees.
      Avoid deep squats and kneeling for now. Some people also enjoy swimming. Therapy reception is open on weekday mornings. Page 1 of 2.
  claims:
  - {claim_id: c1, title: "Straight leg raise", goal: "Strengthen the thigh", dosage: {repetitions: 10, frequency: "once a day"}, progression: "Add a 1 kg ankle weight when the knee no longer sags.", stop_conditions: ["Stop for sharp knee pain"], text: "On your back, tighten the sore thigh and raise the straight leg about 20 cm, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Sit to stand", goal: "Make stairs easier", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["Stop for sharp knee pain"], text: "From a firm chair, lean forward and stand with help from the armrests, then sit slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Clam", goal: "Strengthen the hip", dosage: {repetitions: 12, frequency: "daily"}, stop_conditions: ["Stop for sharp knee pain"], text: "Lie on the good side, knees bent, and open the top knee with the heels together.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On your back, tighten the sore thigh and raise the leg with the knee bent, then lower slowly."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From a firm chair, lean forward and stand with help from the armrests, then drop back down quickly."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 1 kg ankle weight."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep squat"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on gently through sharp knee pain"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you get sharp pain in the knee"}
    wordings:
    - [c1, technique, "Lie on your back with the good knee bent, and lift the sore leg with control.", "Lie on your back with the good knee straight, and lift the sore leg with control.", contradicted, "with the good knee bent"]
    - [c1, technique, "Tighten the thigh before lifting the leg, then lower slowly and relax.", "Tighten the thigh after lifting the leg, then lower slowly and relax.", contradicted, "Tighten the thigh of the sore leg first"]
    - [c1, technique, "Keeping the knee straight, lift the sore leg about 20 cm.", "Keeping the knee straight, lift the sore leg as high as it will go.", contradicted, "lift it about 20 cm"]
    - [c1, technique, "Exhale as you raise the straight leg and lower it slowly.", "Inhale as you raise the straight leg and lower it slowly.", contradicted, "Breathe out as you lift"]
    - [c2, technique, "Sit tall near the front of a firm chair, then lean forward and stand.", "Sit tall near the front of a firm chair, then lean backward and stand.", contradicted, "Lean forward and push through both heels"]
    - [c2, technique, "With feet hip-width apart, push through your heels to stand up smoothly.", "With feet hip-width apart, push through your toes to stand up smoothly.", contradicted, "push through both heels to stand"]
    - [c2, technique, "Stand up using the armrests and sit back down over three seconds.", "Stand up without using the armrests and sit back down over three seconds.", contradicted, "using your hands on the armrests"]
    - [c2, technique, "Lean forward, stand up and sit back down with control.", "Lean forward, stand up holding a dumbbell and sit back down with control.", unsupported, "Take three seconds to sit back down"]
    - [c3, technique, "Lying on your good side with knees bent, slowly lift and lower the top knee.", "Lying on your sore side with knees bent, slowly lift and lower the top knee.", contradicted, "Lie on your good side"]
    - [c3, technique, "Keep your heels together as you lift the top knee, then relax.", "Keep your heels apart as you lift the top knee, then relax.", contradicted, "your heels together"]
    - [c3, technique, "Raise the top knee, keeping the pelvis from rolling back, and lower gently.", "Raise the top knee, allowing the pelvis to roll back, and lower gently.", contradicted, "without letting your pelvis roll backwards"]
    - [c1, progression, "Once the knee stays straight without sagging, use a 1 kg ankle weight.", "Once the knee stays straight without sagging, use a 3 kg ankle weight.", unsupported, "add a 1 kg weight at the ankle"]
    - [c2, progression, "If pain free after two weeks, cross your arms.", "After two weeks, cross your arms.", unsupported, "After two weeks, if it is pain free"]
    - [c3, progression, "When 12 is easy, add a light band above the knees.", "When 12 is easy, add a light band above the ankles.", unsupported, "tie a light band just above the knees"]
    - [c3, progression, "Progress to a light resistance band once 12 repetitions feel easy.", "Progress to a heavy resistance band once 12 repetitions feel easy.", contradicted, "Once 12 feels easy"]
    - [c1, action, "Lying straight-leg lift", "Double straight-leg lift", unsupported, "Straight leg raise"]
    - [c2, action, "Chair rise", "Single-leg chair rise", unsupported, "Sit to stand"]
    - [c3, action, "Side-lying clamshell", "Side-plank clamshell", unsupported, "Clam"]
- id: mixed-v-002
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肩周炎居家锻炼"
    text: |-
      肩周炎恢复较慢，下面的练习有助于改善肩关节活动度，让穿衣梳头更方便。每天练习2次，出现剧烈疼痛请立即停止。
      一、钟摆运动：健侧手扶住桌子，上身前倾，患侧手臂放松下垂。靠身体的晃动带动手臂画小圈，肩膀不要主动用力。每次1分钟。一周后如果没有疼痛，可以把圈画得稍大一些。
      二、手指爬墙：面对墙壁站立，患侧手指沿墙慢慢向上爬，到有轻微牵拉感的位置停5秒，再用手指沿墙爬下来。全程不要耸肩。重复10次。手能轻松爬过头顶后，改为侧对墙壁练习。
      三、木棍外旋：仰卧，双肘弯曲成直角，双手握住木棍。患侧肘部贴紧身体，呼气时用健侧手把患侧前臂向外推，然后慢慢回到中间。重复8次。躺着做不再疼痛时，可以改为站着做。
      不要吊单杠，也不要让家人强行扳动肩膀。有些人喜欢打太极拳，本页不作介绍。康复科位于门诊三楼，复诊请提前预约。
  claims:
  - {claim_id: c1, title: "钟摆运动", goal: "改善肩关节活动度", dosage: {duration: "1分钟", frequency: "每天2次"}, stop_conditions: ["剧烈疼痛时立即停止"], text: "健手扶桌，身体前倾，让患臂随身体晃动画小圈。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手指爬墙", goal: "方便穿衣梳头", dosage: {repetitions: 10, frequency: "每天2次"}, progression: "能轻松爬过头顶后改为侧对墙练习。", stop_conditions: ["剧烈疼痛时立即停止"], text: "面墙站立，患侧手指慢慢上爬至轻微牵拉处，再爬下来。", evidence_ids: [E1]}
  - {claim_id: c3, title: "木棍外旋", dosage: {repetitions: 8, frequency: "每天2次"}, stop_conditions: ["剧烈疼痛时立即停止"], text: "仰卧屈肘握棍，患肘贴身，用健手把患侧前臂推向外侧。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "健手扶桌，身体前倾，肩膀主动用力带动患臂画小圈。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除肩部钙化灶"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改为侧对墙练习。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "吊单杠"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["剧烈疼痛时放慢速度继续"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现剧烈疼痛请立即停止"}
    wordings:
    - [c1, technique, "用健侧手扶稳桌子，上身前倾，另一只手臂自然下垂。", "用患侧手扶稳桌子，上身前倾，另一只手臂自然下垂。", contradicted, "健侧手扶住桌子"]
    - [c1, technique, "患臂放松下垂，随身体晃动轻轻画小圈。", "患臂绷紧下垂，随身体晃动轻轻画小圈。", contradicted, "患侧手臂放松下垂"]
    - [c1, technique, "上身前倾，晃动身体带动患臂缓慢画圈。", "上身前倾，晃动身体带动患臂握着哑铃缓慢画圈。", unsupported, "靠身体的晃动带动手臂画小圈"]
    - [c2, technique, "面对墙壁站稳，患侧手指沿墙慢慢往上爬。", "背对墙壁站稳，患侧手指沿墙慢慢往上爬。", contradicted, "面对墙壁站立"]
    - [c2, technique, "手指上爬到轻微牵拉处稍停，再缓缓爬下。", "手指上爬到明显疼痛处稍停，再缓缓爬下。", contradicted, "到有轻微牵拉感的位置停5秒"]
    - [c2, technique, "手指沿墙向上爬，避免耸肩，结束后放松。", "手指沿墙向上爬，配合耸肩，结束后放松。", contradicted, "全程不要耸肩"]
    - [c2, technique, "患手沿墙缓慢爬高，停5秒后爬下来。", "患手沿墙快速爬高，停5秒后爬下来。", contradicted, "患侧手指沿墙慢慢向上爬"]
    - [c3, technique, "仰卧，双肘弯曲握住木棍，把患侧前臂轻轻向外推。", "仰卧，双肘伸直握住木棍，把患侧前臂轻轻向外推。", contradicted, "双肘弯曲成直角"]
    - [c3, technique, "患肘贴紧身体，用健手将前臂向外推，再慢慢回正。", "患肘离开身体，用健手将前臂向外推，再慢慢回正。", contradicted, "患侧肘部贴紧身体"]
    - [c3, technique, "边呼气边把患侧前臂推向外侧，然后有控制地回到中间。", "边憋气边把患侧前臂推向外侧，然后有控制地回到中间。", contradicted, "呼气时用健侧手把患侧前臂向外推"]
    - [c3, technique, "双手握棍，健手带动患侧前臂缓缓向外转。", "双手握棍，健手带动患侧前臂缓缓向内转。", contradicted, "把患侧前臂向外推"]
    - [c1, progression, "一周后若不痛，可稍微加大画圈幅度。", "一周后可稍微加大画圈幅度。", unsupported, "一周后如果没有疼痛"]
    - [c1, progression, "练满一周且无疼痛，再把圈画大一点。", "练满两天且无疼痛，再把圈画大一点。", unsupported, "可以把圈画得稍大一些"]
    - [c2, progression, "手指轻松爬过头顶后，换成侧身对墙做。", "手指轻松爬过胸口后，换成侧身对墙做。", unsupported, "手能轻松爬过头顶后"]
    - [c3, progression, "仰卧做已不痛时，可过渡到站立位。", "仰卧做已不痛时，可过渡到站立位并加沙袋。", unsupported, "躺着做不再疼痛时，可以改为站着做"]
    - [c1, action, "俯身垂臂画圈", "负重俯身垂臂画圈", unsupported, "钟摆运动"]
    - [c2, action, "面壁爬墙练习", "面壁俯卧撑练习", unsupported, "手指爬墙"]
    - [c3, action, "持棍辅助肩外旋", "弹力带抗阻肩外旋", unsupported, "木棍外旋"]
- id: mixed-v-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Desk neck video"
    text: |-
      hi everyone today we have three moves to ease a stiff neck and I want you doing them twice a day and please stop if you feel dizzy
      first is the chin tuck so sit up in your chair eyes level and glide your head straight back like you're making a double chin don't tip it down and keep the jaw loose hold five seconds and do ten of those and when that's comfortable for a whole week you can press lightly into two fingers behind your head
      next the upper trap stretch hold the seat with your right hand and tilt your left ear toward your left shoulder nose pointing forward no pulling with your hand just a mild stretch for twenty seconds breathing the whole time then do the other side and if there's no soreness next day build up to thirty seconds
      last one shoulder blade squeezes elbows bent by your sides palms up draw the shoulder blades back and down as you breathe out don't arch your lower back do twelve and once you can do twelve without shrugging hold a light band between your hands
      people ask me about full neck circles and I'd skip those anyway thanks for watching and the printable sheet is linked below
  claims:
  - {claim_id: c1, title: "Chin tuck", goal: "Ease neck stiffness", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if dizzy"], text: "Sit upright and glide your head straight back with your eyes level.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Upper trapezius stretch", goal: "Ease neck stiffness", dosage: {duration: "20 seconds each side", frequency: "twice a day"}, progression: "Build to 30 seconds if you are not sore the next day.", stop_conditions: ["Stop if dizzy"], text: "Hold the seat with one hand and tilt your head the other way to a mild stretch.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Shoulder blade squeeze", dosage: {repetitions: 12, frequency: "twice a day"}, stop_conditions: ["Stop if dizzy"], text: "With elbows bent at your sides, draw the shoulder blades back and down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the seat with one hand and pull your head the other way with your free hand."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 20 seconds"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent migraine attacks"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Build to 90 seconds if you are not sore the next day."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full neck circles"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If dizzy, slow down and finish the set"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if you feel dizzy"}
    wordings:
    - [c1, technique, "Sit tall and glide your head straight back, then relax.", "Sit tall and glide your head straight forward, then relax.", contradicted, "glide your head straight back"]
    - [c1, technique, "Make a gentle double chin with your eyes level.", "Make a gentle double chin with your eyes on your lap.", contradicted, "eyes level"]
    - [c1, technique, "Slide the head back slowly and hold with your jaw loose.", "Slide the head back slowly and hold with your jaw clenched.", contradicted, "keep the jaw loose"]
    - [c2, technique, "Hold the seat with your right hand, tilt your head to the left, then switch sides.", "Hold the seat with your right hand, tilt your head to the right, then switch sides.", contradicted, "tilt your left ear toward your left shoulder"]
    - [c2, technique, "Ease your ear toward your shoulder with your nose pointing forward.", "Ease your ear toward your shoulder with your nose pointing at the ceiling.", contradicted, "nose pointing forward"]
    - [c2, technique, "Tilt your head until you feel a mild stretch and keep breathing.", "Tilt your head until you feel an intense stretch and keep breathing.", contradicted, "just a mild stretch"]
    - [c2, technique, "Hold the seat, tilt your head sideways and stay there, then change sides.", "Hold the seat, tilt your head sideways and bounce there, then change sides.", unsupported, "for twenty seconds breathing the whole time"]
    - [c3, technique, "With elbows bent and palms up, slowly draw your shoulder blades back.", "With elbows straight and palms up, slowly draw your shoulder blades back.", contradicted, "elbows bent by your sides palms up"]
    - [c3, technique, "Squeeze the shoulder blades back and down, then release.", "Squeeze the shoulder blades back and up, then release.", contradicted, "draw the shoulder blades back and down"]
    - [c3, technique, "Breathe out while drawing the shoulder blades back with control.", "Hold your breath while drawing the shoulder blades back with control.", contradicted, "as you breathe out"]
    - [c3, technique, "Keep your elbows by your sides and squeeze without arching your lower back.", "Keep your elbows by your sides and squeeze while arching your lower back.", contradicted, "don't arch your lower back"]
    - [c1, progression, "After a comfortable week, press lightly into two fingers placed behind the head.", "After a comfortable week, press hard into two fingers placed behind the head.", contradicted, "press lightly into two fingers behind your head"]
    - [c1, progression, "Add light finger resistance once it has been comfortable for a week.", "Add light finger resistance once it has been comfortable for a day.", unsupported, "comfortable for a whole week"]
    - [c2, progression, "Work up to thirty seconds as long as there is no next-day soreness.", "Work up to thirty seconds even if there is next-day soreness.", contradicted, "if there's no soreness next day"]
    - [c3, progression, "Add a light band when you manage twelve without shrugging.", "Add a light band when you manage twelve.", unsupported, "once you can do twelve without shrugging"]
    - [c1, action, "Seated neck retraction", "Seated neck rotation", unsupported, "chin tuck"]
    - [c2, action, "Ear-to-shoulder stretch", "Cross-body shoulder stretch", unsupported, "upper trap stretch"]
    - [c3, action, "Scapular retraction", "Scapular push-up", unsupported, "shoulder blade squeezes"]
