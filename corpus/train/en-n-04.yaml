- id: en-n-016
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Community exercise and falls in adults over 70"
    text: |-
      Design: We randomised 310 older adults to tai chi or to a seated stretching control. Intervention: Classes of a simplified Yang form lasted one hour and met twice weekly for 24 weeks, at light to moderate exertion. At home, participants also held a worktop and rose onto their toes, 2 sets of 10 on three days a week, to strengthen the calves. Those who could finish both sets steadily moved to fingertip support. People with uncontrolled vertigo were not eligible for either activity, and all were instructed to stop on chest discomfort or light-headedness. Assessors timed a single-leg stand at baseline (mean 7 seconds).
      Findings: Tai chi cut falls by 31%, whereas stretching had no effect. Participants reported sitting 9 hours and gardening 20 minutes a day. Interpretation: The programme should be offered in community centres.
  claims:
  - {claim_id: c1, title: "Tai chi", goal: "Reduce falls", dosage: {duration: "60 minutes", frequency: "2 times a week", intensity: "light to moderate"}, contraindications: ["Uncontrolled vertigo"], stop_conditions: ["Chest discomfort", "Light-headedness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported heel raises", goal: "Calf strength", dosage: {sets: 2, repetitions: 10, frequency: "3 days a week"}, progression: "Use only fingertip support once both sets are steady", contraindications: ["Uncontrolled vertigo"], stop_conditions: ["Chest discomfort", "Light-headedness"], text: "Holding the worktop, lift up onto your toes.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 days a week"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Seated stretching"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent dementia"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel raises"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "7 seconds"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Close your eyes once both sets are steady"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Only severe chest pain or actual fainting"]}}
    wordings:
    - [c1, action, "Simplified Yang-style taiji", "Chair-based Pilates", unsupported, "a simplified Yang form"]
    - [c2, action, "Calf raise at the counter", "Mini squat at the counter", unsupported, "held a worktop and rose onto their toes"]
    - [c1, goal, "Make a fall less likely", "Make a stroke less likely", unsupported, "cut falls by 31%"]
    - [c2, goal, "Stronger lower-leg muscles", "Fewer varicose veins", unsupported, "to strengthen the calves"]
    - [c1, intensity, "easy to medium effort", "hard to very hard effort", contradicted, "light to moderate exertion"]
    - [c1, duration, "an hour per class", "two hours per class", unsupported, "lasted one hour"]
    - [c2, progression, "Steady through both sets? Lighten your hold to fingertips", "Lighten your hold to fingertips even if unsteady", contradicted, "moved to fingertip support"]
    - [c1, contraindication, "Vertigo that is not under control", "Asthma that is not under control", unsupported, "uncontrolled vertigo"]
- id: en-n-017
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Recovering from a caesarean birth"
    text: |-
      avoid lifting anything heavier than your baby.
      Waking up your tummy
      Lie with your knees bent. As you breathe out, draw the
      area below your navel softly in towards the spine. This
      gives your back support again. Use only a light effort.
      For the first two weeks hold for three seconds; from the
      third week, for ten. Do five at a time, three times a day.
      Lifting your bottom
      From week six, press through your heels and raise your
      hips off the bed to strengthen the buttocks. Ten lifts,
      two sets, every other day, with a minute between sets.
      If your tummy stays flat throughout, go on to three sets.
      Planks and running should wait for 12 weeks. Do not
      exercise with an infected wound. Stop if your bleeding
      gets heavier or the scar hurts.
  claims:
  - {claim_id: c1, title: "仰卧收腹（术后前两周）", goal: "恢复对腰背的支撑", dosage: {repetitions: 5, duration: "保持3秒", frequency: "每天3次", intensity: "轻度用力"}, contraindications: ["伤口感染"], stop_conditions: ["出血增多或疤痕疼痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "臀桥（第6周起）", goal: "增强臀肌", dosage: {sets: 2, repetitions: 10, rest: "60秒", frequency: "隔天一次"}, progression: "全程腹部能保持平坦时增至3组", contraindications: ["伤口感染"], stop_conditions: ["出血增多或疤痕疼痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持10秒"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "最大力度"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "促进乳汁分泌"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "平板支撑（第6周起）"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥（第6周起）"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "之后增至3组"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出血增多或疤痕疼痛时抬低一些继续做"]}}
    wordings:
    - [c1, action, "屈膝仰卧下腹内收", "屈膝仰卧起坐", unsupported, "area below your navel softly in towards the spine"]
    - [c2, action, "床上抬臀", "床上双腿直抬", unsupported, "hips off the bed"]
    - [c1, goal, "让腹肌重新支撑背部", "让子宫更快复旧", unsupported, "gives your back support again"]
    - [c2, goal, "提升臀部力量", "淡化手术疤痕", unsupported, "strengthen the buttocks"]
    - [c2, frequency, "每周3-4次", "每周7次", unsupported, "every other day"]
    - [c1, intensity, "轻轻用力即可", "越用力越好", contradicted, "Use only a light effort"]
    - [c2, contraindication, "切口感染时不要练", "切口感染时照常练", contradicted, "exercise with an infected wound"]
    - [c2, progression, "腹部始终不鼓起，可加到三组", "腹部始终不鼓起，可加到六组", unsupported, "go on to three sets"]
- id: en-n-018
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Knee osteoarthritis: what you can do"
    text: |-
      Low-impact exercise, such as walking in a pool, using a cross-trainer or riding a bike, eases arthritis pain and helps with weight control. Build it into four or five days of your week, for twenty to forty minutes, working at a comfortable level. Jogging on pavements is often compared with these, but we do not suggest it. Cartilage takes roughly 3 times your body weight on stairs.
  - evidence_id: E2
    title: "Thigh strengthening"
    text: |-
      A strong thigh stops the knee giving way. Sit well back in a chair and straighten one knee until the leg is level, count five seconds, then lower. Do this a dozen times on each leg, every day. When a dozen no longer tires you, add a 1 kg ankle cuff. Leave it out if the knee is locked. Stop the exercise if the joint turns hot and swollen. Our physiotherapy line is open 8 to 4 on weekdays.
  claims:
  - {claim_id: c1, title: "Pool walking", goal: "Ease arthritis pain and manage weight", dosage: {duration: "30 minutes", frequency: "4-5 days a week", intensity: "comfortable"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated knee extension", goal: "Strengthen the thigh so the knee does not buckle", dosage: {repetitions: "12 each leg", duration: "hold 5 seconds", frequency: "daily"}, progression: "Add a 1 kg ankle weight once 12 is not tiring", contraindications: ["Locked knee"], stop_conditions: ["Hot, swollen joint"], evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Pavement jogging"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regrow worn cartilage"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "strenuous"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 4 kg ankle weight once 12 is not tiring"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do fewer repetitions if the joint is hot and swollen"]}}
    wordings:
    - [c1, action, "Water walking", "Stair climbing", unsupported, "walking in a pool"]
    - [c2, action, "Long arc quad in a chair", "Hamstring curl behind a chair", unsupported, "straighten one knee until the leg is level"]
    - [c1, goal, "Less joint pain and a healthier weight", "Straighter legs and fewer bone spurs", unsupported, "eases arthritis pain and helps with weight control"]
    - [c2, goal, "A more stable knee", "A knee that no longer clicks", unsupported, "stops the knee giving way"]
    - [c1, frequency, "four sessions weekly", "two sessions weekly", unsupported, "four or five days of your week"]
    - [c1, intensity, "an effort that feels manageable", "an effort that leaves you gasping", contradicted, "a comfortable level"]
    - [c2, stop_condition, "Discontinue when the knee is warm and puffy", "Discontinue after a week of the knee being warm and puffy", unsupported, "turns hot and swollen"]
    - [c2, progression, "If twelve feel effortless, strap on one kilo", "If twelve still feel tiring, strap on one kilo", contradicted, "When a dozen no longer tires you"]
- id: en-n-019
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "That stab in the heel first thing"
    text: |-
      The fascia shortens during 8 hours in bed, explains podiatrist Marcus Oyelaran, which is why the first steps hurt. His fix for that morning pain: sit, cross the sore foot over the other knee and pull the toes back towards the shin with your hand. Keep it there for half a minute, three times over. Do it on waking and again at bedtime. You want a mild pull, never pain.
      To help the tissue cope with long days on your feet, he adds a heel raise with a rolled towel under the toes, on both legs. Three sets of twelve every second day, with ninety seconds between sets. After two pain-free weeks, do it on one leg. Rolling the arch hard over a golf ball for 10 minutes is popular online, but he says it only bruises the area. Skip both of his exercises if a stress fracture is suspected, and stop at once if you feel a pop.
  claims:
  - {claim_id: c1, title: "Seated plantar fascia stretch", goal: "Reduce first-step morning pain", dosage: {repetitions: 3, duration: "30 seconds", frequency: "twice a day", intensity: "mild, pain-free"}, contraindications: ["Suspected stress fracture"], stop_conditions: ["A popping sensation"], text: "With the foot across your other knee, draw the toes toward the shin by hand.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Double-leg heel raise with towel under toes", goal: "Tolerate prolonged standing", dosage: {sets: 3, repetitions: 12, rest: "90 seconds", frequency: "3-4 times a week"}, progression: "Go to one leg after 2 weeks without pain", contraindications: ["Suspected stress fracture"], stop_conditions: ["A popping sensation"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Golf ball arch rolling"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "until it hurts"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30 seconds"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go to one leg after 2 weeks"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Dissolve a heel spur"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel a pop, finish the set before stopping"]}}
    wordings:
    - [c1, action, "Cross-legged toe pull", "Marble pick-up with the toes", unsupported, "pull the toes back towards the shin"]
    - [c2, action, "Toes-elevated calf raise", "Towel scrunches", unsupported, "heel raise with a rolled towel under the toes"]
    - [c1, goal, "Make getting out of bed less painful on the heel", "Straighten a bunion", unsupported, "His fix for that morning pain"]
    - [c2, goal, "Build the fascia's tolerance for being on your feet", "Correct flat feet for good", unsupported, "cope with long days on your feet"]
    - [c1, frequency, "morning and night", "every two hours", unsupported, "on waking and again at bedtime"]
    - [c1, intensity, "a light stretch that does not hurt", "a deep stretch that hurts a bit", contradicted, "a mild pull, never pain"]
    - [c2, progression, "A fortnight free of pain, then single-leg", "Three days free of pain, then single-leg", unsupported, "After two pain-free weeks"]
    - [c2, contraindication, "Possible stress fracture", "Possible athlete's foot", unsupported, "if a stress fracture is suspected"]
- id: en-n-020
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Re: first month in the gym, what do I do for legs?"
    text: |-
      Hold one dumbbell upright against your chest and sit down between your knees. It's the easiest way to learn squat technique. Beginners: three sets of eight, three days a week, leaving two or three reps in the tank. People with a year behind them can do five sets. Sit for a minute and a half between sets. Hit all your reps two workouts running and you take the next dumbbell, 2 kg up. Ignore the guy who told you to do 20-rep barbell squats.
      Finish by picking up a heavy dumbbell in each hand and walking tall for forty seconds, four trips, which is great for grip and trunk stiffness. Once a week is enough for that. Don't do the carries if your blood pressure is uncontrolled. If you ever see spots or feel faint on anything, put the weights down and end the workout. I wasted 6 months on machines before anyone told me this.
  claims:
  - {claim_id: c1, title: "Goblet squat (beginner)", goal: "Learn squat technique", dosage: {sets: 3, repetitions: 8, rest: "90 seconds", frequency: "3 times a week", intensity: "2-3 reps in reserve"}, progression: "Add 2 kg after completing all reps in two consecutive workouts", stop_conditions: ["Seeing spots or feeling faint"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Farmer's carry", goal: "Grip and trunk stability", dosage: {sets: 4, duration: "40 seconds", frequency: "weekly", intensity: "heavy"}, contraindications: ["Uncontrolled blood pressure"], stop_conditions: ["Seeing spots or feeling faint"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "to failure"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 2 kg every two workouts"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Overhead dumbbell carry"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Burn belly fat"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Switch to lighter dumbbells if you see spots or feel faint"]}}
    wordings:
    - [c1, action, "Squat with a dumbbell at the chest", "Squat with a barbell on the back", unsupported, "Hold one dumbbell upright against your chest"]
    - [c2, action, "Two-dumbbell loaded walk", "Two-dumbbell walking lunge", unsupported, "a heavy dumbbell in each hand and walking tall"]
    - [c1, goal, "Pick up good squatting form", "Pick up sprinting speed", unsupported, "learn squat technique"]
    - [c2, goal, "Stronger hands and a firmer core", "Looser hips and a supple back", unsupported, "grip and trunk stiffness"]
    - [c1, intensity, "stop two or three reps short of failure", "go two or three reps past failure", contradicted, "leaving two or three reps in the tank"]
    - [c2, duration, "40 s a trip", "90 s a trip", unsupported, "for forty seconds"]
    - [c1, progression, "Two full sessions in a row earn a 2 kg increase", "Two full sessions in a row earn a 6 kg increase", unsupported, "two workouts running"]
    - [c2, contraindication, "Poorly controlled hypertension", "Poorly controlled eczema", unsupported, "blood pressure is uncontrolled"]
