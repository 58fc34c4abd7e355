- id: en-b-031
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: run-1
    title: "Form drills I actually make my marathoners do"
    text: |-
      Do these **twice a week**, after a warm-up jog, on grass. 🏃

      #### A-skip
      *Builds knee drive.* Skip forward, thigh up to parallel, and strike the ground with the ball of the foot. Newer runners: **2 lengths**. Club runners: **6 lengths**. Can't find the rhythm? March it.

      #### Pogo hops
      *Makes your Achilles springier.* Feet together, knees almost straight, tiny fast bounces. **3 × 20**, 60 s off. Off the menu if you have plantar heel pain.

      #### Strides
      *Leg speed without the fatigue.* Build smoothly for 20 seconds to 85% of top speed (never past 90%), then walk back. **4–6 reps.** After a month with no niggles, run them up a slight hill.

      A sudden grab in the hamstring during any drill? **Stop.** Session over.
  claims:
  - {claim_id: c1, title: "A-skip", goal: "Build knee drive", dosage: {repetitions: "2 lengths", frequency: "twice a week"}, regression: "March instead if the rhythm is hard.", stop_conditions: ["Sudden hamstring grab"], text: "Newer runners: after a warm-up jog, skip on grass with the thigh lifting to parallel.", evidence_ids: [run-1]}
  - {claim_id: c2, title: "Pogo hops", goal: "Springier Achilles", dosage: {sets: 3, repetitions: 20, rest: "1 minute", frequency: "twice a week"}, contraindications: ["Plantar heel pain"], stop_conditions: ["Sudden hamstring grab"], text: "After a warm-up jog, do small quick bounces on grass with feet together and nearly straight knees.", evidence_ids: [run-1]}
  - {claim_id: c3, title: "Strides", goal: "Leg speed", dosage: {repetitions: 5, duration: "20 seconds", intensity: "85% of top speed", frequency: "twice a week"}, progression: "Use a slight uphill after a niggle-free month.", stop_conditions: ["Sudden hamstring grab"], text: "After a warm-up jog, accelerate smoothly on grass and walk back.", evidence_ids: [run-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "6 lengths"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "100% of top speed"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg pogo hops"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a slight downhill after a niggle-free month."}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Runners with plantar heel pain can do these too"]}}
    wordings:
    - [c1, technique, "Make contact on the forefoot.", "Make contact on the heel.", contradicted, "with the ball of the foot"]
    - [c1, technique, "Bring the upper leg to horizontal.", "Bring the upper leg to your chest.", unsupported, "thigh up to parallel"]
    - [c2, technique, "Barely bend your legs.", "Deeply bend your legs.", contradicted, "knees almost straight, tiny fast bounces"]
    - [c3, technique, "Recover by strolling to the start.", "Recover by running to the start.", contradicted, "then walk back"]
    - [c3, technique, "Jog to get warm before the first one.", "Do the first one cold, before any jogging.", contradicted, "after a warm-up jog, on grass"]
    - [c3, action, "Short controlled accelerations", "Long tempo runs", unsupported, "Build smoothly for 20 seconds"]
    - [c1, action, "A-skip drill", "B-skip drill", unsupported, "Skip forward, thigh up to parallel"]
    - [c2, goal, "More elastic heel cords", "More flexible hip flexors", unsupported, "Makes your Achilles springier"]
    - [c3, progression, "Four weeks or so without aches, and you can take them to a gentle climb.", "Four days or so without aches, and you can take them to a gentle climb.", unsupported, "After a month with no niggles"]
    - [c1, stop_condition, "End the workout if the back of the thigh suddenly seizes.", "Switch drills if the back of the thigh suddenly seizes.", contradicted, "A sudden grab in the hamstring"]
    - [c2, contraindication, "Pain under the heel", "Pain behind the kneecap", unsupported, "you have plantar heel pain"]
    - [c1, regression, "Walk through the pattern if the timing won't come.", "Use a skipping rope if the timing won't come.", unsupported, "Can't find the rhythm? March it"]
- id: en-b-032
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: HN-RT
    title: "H&N radiotherapy: SLT prophylactic programme"
    text: |-
      Rationale: fibrosis of masticatory + pharyngeal mm. begins during RT.
      A. Stacked spatula stretch (prevent trismus). Insert stack btwn molars to comfortable stretch. 30 s x 5, 3x/day. Add 1 spatula when stack slides in easily. C/I: osteoradionecrosis, mandibular #.
      B. Mendelsohn (prolong laryngeal elevation). Swallow saliva, hold larynx at its highest point 2-3 s, release. x10, 2x/day. Pt may palpate throat for feedback.
      C. Tongue press v. spoon (lingual strength). Push tip forward against back of spoon. 5 s x 8.
  - evidence_id: HN-RT2
    text: |-
      General precautions, all oral exercises: discontinue if oral bleeding or pain > 5/10. Mucositis typically peaks wk 4-5 and may persist 2-3 wk post RT; liaise w/ CNS re analgesia. Dietitian r/v weekly. Document interincisal distance at baseline, end of RT and 3/12.
  claims:
  - {claim_id: c1, title: "Stacked spatula stretch", goal: "Prevent trismus", dosage: {repetitions: 5, duration: "30 seconds", frequency: "3 times a day"}, progression: "Add one spatula once the stack goes in easily.", contraindications: ["Osteoradionecrosis", "Jaw fracture"], stop_conditions: ["Bleeding in the mouth", "Pain above 5/10"], text: "Place the stack between your back teeth for a comfortable stretch.", evidence_ids: [HN-RT, HN-RT2]}
  - {claim_id: c2, title: "Mendelsohn manoeuvre", goal: "Keep the larynx raised for longer", dosage: {repetitions: 10, duration: "2-3 seconds", frequency: "twice a day"}, stop_conditions: ["Bleeding in the mouth", "Pain above 5/10"], text: "Swallow saliva and hold the voice box at the top, then let go.", evidence_ids: [HN-RT, HN-RT2]}
  - {claim_id: c3, title: "Tongue press against a spoon", goal: "Tongue strength", dosage: {repetitions: 8, duration: "5 seconds"}, stop_conditions: ["Bleeding in the mouth", "Pain above 5/10"], text: "Push the tongue tip forward into the back of a spoon.", evidence_ids: [HN-RT, HN-RT2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "150 seconds per hold"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Bleeding in the mouth", "Pain above 8/10"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Change to an air-filled pressure bulb after ten days."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Jaw fracture"]}, quote: "osteoradionecrosis"}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 seconds"}}}
    wordings:
    - [c1, technique, "The sticks go between the back teeth.", "The sticks go between the front teeth.", unsupported, "Insert stack btwn molars"]
    - [c1, technique, "It should stretch without being unpleasant.", "It should stretch enough to be painful.", contradicted, "molars to comfortable stretch"]
    - [c2, technique, "Pause with the Adam's apple fully lifted.", "Pause with the Adam's apple fully lowered.", contradicted, "hold larynx at its highest point"]
    - [c2, technique, "You can feel your neck to check the movement.", "You can squeeze your neck to force the movement.", unsupported, "may palpate throat for feedback"]
    - [c3, technique, "Thrust the end of the tongue straight ahead at the spoon.", "Thrust the end of the tongue sideways at the spoon.", unsupported, "Push tip forward against back of spoon"]
    - [c1, action, "Jaw stretch with piled tongue depressors", "Jaw stretch with a spring-loaded device", partial, "Stacked spatula stretch (prevent trismus)"]
    - [c3, action, "Resisted tongue protrusion", "Resisted lip closure", unsupported, "Tongue press v. spoon"]
    - [c1, goal, "Avoid losing mouth opening", "Avoid a dry mouth", unsupported, "spatula stretch (prevent trismus)"]
    - [c1, progression, "Put in a single extra stick when the pile fits with no effort.", "Put in three extra sticks when the pile fits with no effort.", unsupported, "Add 1 spatula when stack slides"]
    - [c3, stop_condition, "Stop on seeing blood in your mouth.", "Rinse and resume on seeing blood in your mouth.", contradicted, "discontinue if oral bleeding"]
    - [c1, contraindication, "Broken lower jaw", "Broken nose", unsupported, "C/I: osteoradionecrosis, mandibular"]
    - [c2, frequency, "two sessions per day", "two sessions per week", unsupported, "release. x10, 2x/day"]
- id: en-b-033
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: vid-pf
    text: |-
      00:42 if your pelvic floor is too tight kegels are the last thing you need so don't do them
      00:51 we start with belly breathing it lets those muscles lengthen
      00:58 lie down knees over a pillow and send the in breath low so the belly rises not the chest
      01:10 five to ten minutes every night
      06:20 next happy baby to open the hips
      06:26 on your back hold the outsides of your feet tailbone stays heavy on the mat
      06:35 sixty seconds twice through can't reach your feet hold behind the thighs
      06:48 skip this one if you have a hip labral tear
      09:02 last a supported deep squat back against the wall sitting on a yoga block
      09:15 forty five seconds and when that feels restful take the block away
      09:30 with any of these if you get burning pain stop
  claims:
  - {claim_id: c1, title: "腹式呼吸", goal: "让盆底肌延展", dosage: {duration: "5-10分钟", frequency: "每晚"}, stop_conditions: ["灼痛"], text: "躺下，膝下垫枕，吸气时腹部隆起而胸部不动。", evidence_ids: [vid-pf]}
  - {claim_id: c2, title: "快乐婴儿式", goal: "打开髋部", dosage: {repetitions: 2, duration: "60秒"}, regression: "够不到脚时改抱大腿后侧。", contraindications: ["髋关节盂唇撕裂"], stop_conditions: ["灼痛"], text: "仰卧，抓住双脚外侧，尾骨贴垫。", evidence_ids: [vid-pf]}
  - {claim_id: c3, title: "有支撑的深蹲", dosage: {duration: "45秒"}, progression: "感到轻松后撤掉瑜伽砖。", stop_conditions: ["灼痛"], text: "背靠墙，坐在瑜伽砖上。", evidence_ids: [vid-pf]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "凯格尔运动"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "撤掉瑜伽砖。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5-10分钟"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰卧，抓住双脚外侧，尾骨抬离垫面。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "调理月经周期"}}
    wordings:
    - [c1, technique, "把气吸到肚子里，不要挺胸。", "把气吸到胸口，不要鼓肚子。", contradicted, "the belly rises not the chest"]
    - [c1, technique, "枕头放在膝盖下面。", "枕头放在腰部下面。", unsupported, "knees over a pillow"]
    - [c2, technique, "双手握住脚的外缘。", "双手握住脚的外缘并左右摇晃。", partial, "hold the outsides of your feet"]
    - [c3, technique, "后背贴着墙面。", "后背离开墙面。", contradicted, "back against the wall"]
    - [c2, technique, "臀部不要卷离地面。", "臀部要卷离地面。", contradicted, "tailbone stays heavy on the mat"]
    - [c1, action, "膈肌呼吸", "交替鼻孔呼吸", unsupported, "we start with belly breathing"]
    - [c1, goal, "放松并拉长盆底肌", "收紧并增强盆底肌", contradicted, "it lets those muscles lengthen"]
    - [c3, progression, "蹲着不费力了，就不用再垫砖。", "蹲着不费力了，就手抱壶铃。", unsupported, "feels restful take the block away"]
    - [c2, regression, "手抓不到脚，可以扶在大腿后面。", "手抓不到脚，可以请人帮忙压腿。", unsupported, "hold behind the thighs"]
    - [c3, stop_condition, "出现烧灼样疼痛就停下。", "烧灼样疼痛持续十分钟以上才停下。", contradicted, "if you get burning pain stop"]
    - [c2, contraindication, "髋臼盂唇撕裂者不做", "膝半月板撕裂者不做", unsupported, "you have a hip labral tear"]
    - [c2, duration, "每次一分钟", "每次三分钟", unsupported, "sixty seconds twice through"]
- id: en-b-034
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: AS.3
    title: "Chest expansion with a towel"
    text: |-
      Axial spondyloarthritis can stiffen the joints between ribs and spine; this keeps the rib cage mobile. Wrap a towel round the lower ribs, cross the ends in front and breathe in against it. Loosen the towel at the top of the breath. Five breaths, twice a day. Not to be done with a rib fracture.
  - evidence_id: AS.7
    title: "Knee rolls"
    text: |-
      Best done in bed before getting up, to ease morning stiffness. Lying on the back with knees bent and together, let them fall to one side while both shoulders stay down. 8 to each side. During a flare, go through half the range. Stop if pain shoots below the knee.
  - evidence_id: AS.9
    title: "Wall posture check"
    text: |-
      Maintains an upright spine. Stand with heels and buttocks touching a wall. Draw the back of the head towards it without tipping the chin up. Hold 10 seconds, 5 times. Those who can touch the wall with the head may add sliding the arms up it. Spinal manipulation should never be used to gain range.
  claims:
  - {claim_id: c1, title: "Towel chest expansion", goal: "Keep the rib cage mobile", dosage: {repetitions: 5, frequency: "twice daily"}, contraindications: ["Rib fracture"], text: "Inhale against a towel wrapped round your lower ribs, slackening it when full.", evidence_ids: [AS.3]}
  - {claim_id: c2, title: "Knee rolls", goal: "Ease morning stiffness", dosage: {repetitions: "8 each side"}, regression: "Use half the range in a flare.", stop_conditions: ["Pain shooting below the knee"], text: "On your back, drop both bent knees sideways and keep the shoulders flat.", evidence_ids: [AS.7]}
  - {claim_id: c3, title: "Wall posture check", goal: "Stay upright", dosage: {repetitions: 5, duration: "10 seconds"}, progression: "If your head reaches the wall, add arm slides.", text: "With heels and buttocks on the wall, ease your head back without lifting the chin.", evidence_ids: [AS.9]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [AS.9]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Knees to chest"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each side"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Also suitable with a rib fracture"]}}
    wordings:
    - [c1, technique, "The towel circles the bottom of the rib cage.", "The towel circles the top of the hips.", unsupported, "towel round the lower ribs"]
    - [c1, technique, "Let it go slack once the lungs are full.", "Pull it tighter once the lungs are full.", contradicted, "Loosen the towel at the top"]
    - [c2, technique, "Neither shoulder should peel off the bed.", "The far shoulder should peel off the bed.", contradicted, "while both shoulders stay down"]
    - [c2, technique, "The legs stay side by side, bent.", "The legs stay side by side, straight.", contradicted, "with knees bent and together"]
    - [c3, technique, "Move the head back with your chin level.", "Move the head back with your chin raised.", contradicted, "without tipping the chin up"]
    - [c2, action, "Supine lower trunk rotation", "Standing trunk rotation", partial, "let them fall to one side"]
    - [c1, goal, "Preserve movement in the ribs", "Preserve movement in the ribs and lower inflammation markers", partial, "this keeps the rib cage mobile"]
    - [c2, goal, "Feel less stiff on waking", "Fall asleep faster", unsupported, "to ease morning stiffness"]
    - [c3, progression, "Glide the arms upward too, so long as your head makes contact.", "Glide the arms upward too.", partial, "can touch the wall with the head"]
    - [c2, regression, "On bad flare days only roll halfway.", "On bad flare days roll twice as fast.", unsupported, "go through half the range"]
    - [c2, stop_condition, "Pain that darts down into the lower leg", "Pain that darts down into the lower leg and lasts all day", partial, "pain shoots below the knee"]
    - [c1, contraindication, "A cracked rib", "A head cold", unsupported, "done with a rib fracture"]
- id: en-b-035
  lang: en
  tags: [table]
  evidence:
  - evidence_id: SCI-T
    text: |-
      Table 2. Shoulder preservation for manual wheelchair users with paraplegia

      Exercise | Set-up | Sets x reps | Rest | Days/wk | Purpose
      --- | --- | --- | --- | --- | ---
      Band external rotation | Towel pinched between elbow and ribs; turn forearm outward | 3 x 15 | 45 s | 3 | Rotator cuff endurance
      Scaption | Thumb up, raise arm diagonally, to shoulder height only | 3 x 8 | 90 s | 3 | Reaching strength
      Pressure-relief lean | Brakes on, lean chest towards knees | 1 x 2 min | - | 7 | Protect sitting skin

      Notes. Increase scaption load by 0.5 kg when all sets are completed pain-free. Stop any exercise and sit upright at a pounding headache or facial flushing (possible autonomic dysreflexia). Wheelchair dips are not recommended.
  claims:
  - {claim_id: c1, title: "Band external rotation", goal: "Rotator cuff endurance", dosage: {sets: 3, repetitions: 15, rest: "45 seconds", frequency: "3 days a week"}, stop_conditions: ["Stop and sit upright if you get a pounding headache or flushed face."], text: "Trap a towel under the elbow and rotate the forearm out.", evidence_ids: [SCI-T]}
  - {claim_id: c2, title: "Scaption", goal: "Reaching strength", dosage: {sets: 3, repetitions: 8, rest: "90 seconds", frequency: "3 days a week"}, progression: "Add 0.5 kg once every set is pain-free.", stop_conditions: ["Stop and sit upright if you get a pounding headache or flushed face."], text: "Lift the arm on a diagonal, thumb up, no higher than the shoulder.", evidence_ids: [SCI-T]}
  - {claim_id: c3, title: "Pressure-relief lean", goal: "Protect the skin you sit on", dosage: {duration: "2 minutes", frequency: "daily"}, stop_conditions: ["Stop and sit upright if you get a pounding headache or flushed face."], text: "Apply the brakes and bring your chest toward your knees.", evidence_ids: [SCI-T]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "45 seconds"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wheelchair dips"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2.5 kg once every set is pain-free."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Band internal rotation"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    wordings:
    - [c1, technique, "Don't let the towel drop from between arm and body.", "Let the towel drop as the arm lifts from the body.", contradicted, "Towel pinched between elbow and ribs"]
    - [c1, technique, "Swing the hand away from your stomach.", "Swing the hand in to your stomach.", contradicted, "turn forearm outward"]
    - [c2, technique, "Finish the lift level with the shoulder.", "Finish the lift fully overhead.", contradicted, "to shoulder height only"]
    - [c2, technique, "Your thumb points at the ceiling.", "Your thumb points at the floor.", contradicted, "Thumb up, raise arm diagonally"]
    - [c3, technique, "Lock the wheels before tipping forward.", "Unlock the wheels before tipping forward.", contradicted, "Brakes on, lean chest towards knees"]
    - [c2, action, "Scapular-plane arm raise", "Upright row", unsupported, "Scaption | Thumb up, raise arm"]
    - [c3, action, "Forward weight shift in the chair", "Backward tilt in the chair", unsupported, "lean chest towards knees"]
    - [c3, goal, "Guard against pressure sores on the bottom", "Guard against bladder infections", unsupported, "Protect sitting skin"]
    - [c2, progression, "Go 500 g heavier if no set hurts.", "Go 500 g heavier even if a set hurts.", contradicted, "when all sets are completed pain-free"]
    - [c1, stop_condition, "With a throbbing head, stop and get yourself upright.", "With a throbbing head, stop and lie flat.", contradicted, "sit upright at a pounding headache"]
    - [c1, goal, "Staying power in the cuff muscles", "Bulk in the chest muscles", unsupported, "Rotator cuff endurance"]
    - [c1, repetitions, "fifteen a set", "eight a set", unsupported, "3 x 15 | 45 s"]
