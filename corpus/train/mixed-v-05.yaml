- id: mixed-v-013
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "Falls prevention set"
    text: |-
      purpose: improve balance and leg strength to lower the risk of falls
      frequency: three times a week
      stop: stop if you feel light-headed
      exercises:
        - name: Heel-to-toe walk
          steps: Stand side-on to a counter with one hand on it. Look straight ahead. Walk forward slowly, placing each heel directly in front of the other toes. Wear flat shoes.
          dose: 10 steps
          next: When you manage 10 steps without a wobble, use only your fingertips. Try it backwards only if someone is beside you.
        - name: Seated knee extension
          steps: Sit well back in a chair. Pull your toes up, then straighten one knee fully, leaving the thigh on the seat. Pause at the top and lower over four seconds. Change legs. Never hold your breath.
          dose: 12 each leg
          next: Add a 1 kg ankle cuff when 12 no longer tire you.
        - name: Sideways walk
          steps: Face the counter and hold it with both hands. With knees slightly bent, take a small step to the side and bring the other foot to meet it. Do not cross your feet. Keep your hips level.
          dose: 8 steps each way
          next: After four weeks without a stumble, take wider steps.
      also_offered: tai chi class on Tuesdays
  claims:
  - {claim_id: c1, title: "Heel-to-toe walk", goal: "Improve balance", dosage: {repetitions: "10 steps", frequency: "three times a week"}, stop_conditions: ["Stop if light-headed"], text: "With a hand on the counter, walk slowly forward heel to toe, looking ahead.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated knee extension", goal: "Improve leg strength", dosage: {repetitions: "12 each leg", frequency: "three times a week"}, progression: "Add a 1 kg cuff when 12 are no longer tiring.", stop_conditions: ["Stop if light-headed"], text: "Sit back, straighten one knee fully and lower it slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sideways walk", goal: "Lower fall risk", dosage: {repetitions: "8 steps each way", frequency: "three times a week"}, stop_conditions: ["Stop if light-headed"], text: "Holding the counter, take small side steps without crossing your feet.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With a hand on the counter, walk slowly forward heel to toe, eyes closed."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "24 each leg"}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 4 kg cuff when 12 are no longer tiring."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Heel walking"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If light-headed, hold on tighter and continue"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop if you feel light-headed"}
    wordings:
    - [c1, technique, "Stand tall and walk heel to toe with one hand on the counter.", "Stand tall and walk heel to toe with your arms folded.", contradicted, "with one hand on it"]
    - [c1, technique, "Look ahead as you place each heel in front of the other toes.", "Look down as you place each heel in front of the other toes.", contradicted, "Look straight ahead"]
    - [c1, technique, "In flat shoes, walk slowly along the counter, heel to toe.", "In socks, walk slowly along the counter, heel to toe.", contradicted, "Wear flat shoes"]
    - [c1, technique, "Step forward slowly, one foot directly in front of the other.", "Step forward briskly, one foot directly in front of the other.", contradicted, "Walk forward slowly"]
    - [c2, technique, "Sit well back, straighten one knee fully, then switch legs.", "Sit well back, straighten one knee halfway, then switch legs.", contradicted, "straighten one knee fully"]
    - [c2, technique, "Pull the toes up and straighten the knee with control.", "Point the toes down and straighten the knee with control.", contradicted, "Pull your toes up"]
    - [c2, technique, "Extend the knee with your thigh on the seat, pause, then lower.", "Extend the knee with your thigh off the seat, pause, then lower.", contradicted, "leaving the thigh on the seat"]
    - [c2, technique, "Straighten the leg and keep breathing during the pause at the top.", "Straighten the leg and stop breathing during the pause at the top.", contradicted, "Never hold your breath"]
    - [c3, technique, "Hold the counter and step sideways with your knees slightly bent.", "Hold the counter and step sideways with your knees deeply bent.", contradicted, "With knees slightly bent"]
    - [c3, technique, "Step gently to the side and bring the other foot alongside.", "Step gently to the side and bring the other foot across in front.", contradicted, "Do not cross your feet"]
    - [c3, technique, "Facing the counter, take small, steady side steps with level hips.", "Facing the counter, take small, steady side hops with level hips.", unsupported, "take a small step to the side"]
    - [c1, progression, "Reduce to fingertip support after 10 steps with no wobble.", "Reduce to no support after 10 steps with no wobble.", unsupported, "use only your fingertips"]
    - [c1, progression, "Later, with someone beside you, try walking backwards.", "Later, try walking backwards.", unsupported, "only if someone is beside you"]
    - [c2, progression, "Once 12 stop being tiring, wear a 1 kg cuff on the ankle.", "Once 12 stop being tiring, wear a 1 kg cuff on the thigh.", unsupported, "Add a 1 kg ankle cuff"]
    - [c3, progression, "Make the steps wider after four stumble-free weeks.", "Make the steps faster after four stumble-free weeks.", unsupported, "take wider steps"]
    - [c1, action, "Tandem walking", "Tiptoe walking", unsupported, "Heel-to-toe walk"]
    - [c2, action, "Sitting knee straightening", "Sitting knee lifts", unsupported, "Seated knee extension"]
    - [c3, action, "Supported side-stepping", "Banded side-stepping", unsupported, "Sideways walk"]
- id: mixed-v-014
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "產後核心運動衛教單"
    text: |-
      產後運動可以恢復骨盆底肌與腹部的力量，減少漏尿。請每天做2回，若陰道出血增加就應停止。
      一、凱格爾運動：先排空膀胱，再屈膝平躺。像忍尿一樣把骨盆底肌往上提，臀部和大腿保持放鬆，照常呼吸。收縮5秒後完全放鬆，做10次。躺著能做得正確後，改為坐著練；坐著也不漏尿時，再延長到每次10秒。
      二、骨盆後傾：仰躺，雙膝彎曲，雙腳踩床。吐氣時收小腹，讓下背輕輕貼向床面，臀部不離床，吸氣時還原。做12次。產後滿六週且傷口癒合，可以改成靠牆站著做。
      三、腳跟滑行：仰躺屈膝，先收緊下腹，再把一腳的腳跟沿著床面慢慢往前滑，直到膝蓋伸直。腰部不可拱起，滑回後換腳。每腳8次。腹部中線不再鼓起時，可讓腳跟離床約5公分。
      現階段請勿做仰臥起坐。哺乳的媽媽記得多喝水，回診時請攜帶媽媽手冊。婦產科護理站關心您。
  claims:
  - {claim_id: c1, title: "凱格爾運動", goal: "減少漏尿", dosage: {repetitions: 10, duration: "5秒", frequency: "每天2回"}, stop_conditions: ["陰道出血增加時停止"], text: "排尿後屈膝平躺，上提骨盆底肌再完全放鬆。", evidence_ids: [E1]}
  - {claim_id: c2, title: "骨盆後傾", goal: "恢復腹部力量", dosage: {repetitions: 12, frequency: "每天2回"}, progression: "滿六週且傷口癒合後改為靠牆站著做。", stop_conditions: ["陰道出血增加時停止"], text: "仰躺屈膝，吐氣收腹讓下背貼床。", evidence_ids: [E1]}
  - {claim_id: c3, title: "腳跟滑行", dosage: {repetitions: "每腳8次", frequency: "每天2回"}, stop_conditions: ["陰道出血增加時停止"], text: "收緊下腹，單腳腳跟沿床滑出再滑回，腰不拱起。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "憋著尿屈膝平躺，上提骨盆底肌再完全放鬆。"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每腳16次"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30秒"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "滿六週後改為靠牆站著做。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰臥起坐"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "增加乳汁分泌"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["陰道出血增加仍可照常練習"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "若陰道出血增加就應停止"}
    wordings:
    - [c1, technique, "排空膀胱之後，屈膝躺好練習收縮。", "排空膀胱之前，屈膝躺好練習收縮。", contradicted, "先排空膀胱"]
    - [c1, technique, "把骨盆底肌緩緩往上提，然後徹底放鬆。", "把骨盆底肌緩緩往下推，然後徹底放鬆。", contradicted, "把骨盆底肌往上提"]
    - [c1, technique, "像忍尿般收縮，同時放鬆臀部和大腿。", "像忍尿般收縮，同時夾緊臀部和大腿。", contradicted, "臀部和大腿保持放鬆"]
    - [c1, technique, "收縮5秒，期間自然呼吸，再放鬆。", "收縮5秒，期間暫停呼吸，再放鬆。", contradicted, "照常呼吸"]
    - [c2, technique, "仰躺，雙膝彎曲，慢慢收小腹使下背貼床。", "仰躺，雙膝打直，慢慢收小腹使下背貼床。", contradicted, "仰躺，雙膝彎曲"]
    - [c2, technique, "吐氣時輕收小腹，吸氣時放鬆還原。", "吸氣時輕收小腹，吐氣時放鬆還原。", contradicted, "吐氣時收小腹"]
    - [c2, technique, "雙腳踩床，下背輕貼床面，臀部留在床上。", "雙腳踩床，下背輕貼床面，臀部抬離床上。", contradicted, "臀部不離床"]
    - [c3, technique, "收緊下腹後，一腳腳跟慢慢滑出，再換邊。", "放鬆下腹後，一腳腳跟慢慢滑出，再換邊。", contradicted, "先收緊下腹"]
    - [c3, technique, "仰躺屈膝，一次把一腳平穩地滑到伸直。", "仰躺屈膝，一次把雙腳平穩地滑到伸直。", contradicted, "再把一腳的腳跟沿著床面慢慢往前滑"]
    - [c3, technique, "腳跟沿床緩慢來回滑動，腰部不拱起。", "腳跟沿床快速來回滑動，腰部不拱起。", contradicted, "腰部不可拱起"]
    - [c3, technique, "收好下腹，腳跟前滑至膝蓋伸直再收回。", "收好下腹並抬起頭肩，腳跟前滑至膝蓋伸直再收回。", unsupported, "直到膝蓋伸直"]
    - [c1, progression, "躺姿做正確了，就進階到坐姿。", "躺姿做正確了，就進階到深蹲姿。", unsupported, "躺著能做得正確後，改為坐著練"]
    - [c1, progression, "坐著練也不漏尿後，每次收縮延長為10秒。", "坐著練仍會漏尿時，每次收縮延長為10秒。", contradicted, "坐著也不漏尿時"]
    - [c2, progression, "產後六週、傷口已癒合時，換成靠牆站姿。", "產後兩週、傷口已癒合時，換成靠牆站姿。", unsupported, "產後滿六週且傷口癒合"]
    - [c3, progression, "等腹部中線不鼓起，再把腳跟抬離床約5公分。", "等腹部中線不鼓起，再把腳跟抬離床約30公分。", unsupported, "可讓腳跟離床約5公分"]
    - [c1, action, "骨盆底肌收縮", "陰道啞鈴負重收縮", unsupported, "凱格爾運動"]
    - [c2, action, "仰躺收腹壓背", "仰躺收腹舉腿", unsupported, "骨盆後傾"]
    - [c3, action, "仰躺滑腳跟", "橋式滑腳跟", unsupported, "腳跟滑行"]
- id: mixed-v-015
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Hand therapy after a wrist fracture"
    text: |-
      Now that your cast is off, these exercises restore wrist movement and grip. Do them four times a day, after soaking the hand in warm water. Stop if your fingers go numb.
      | Exercise | How | Dose | Moving on |
      | Prayer stretch | Sit with your palms together in front of your chest, fingers pointing up. Slowly lower your hands while the elbows move outward. Keep the heels of the hands touching. Go to a mild pull only. | Hold 15 seconds | If there is no extra swelling after a week, hold for 30 seconds |
      | Wrist bends | Rest the forearm on a table, palm down, hand over the edge. With fingers loose, lift the hand and then lower it. The forearm stays on the table. Do not push with the other hand. | 10 times | From week 8, if the X-ray shows healing, hold a 250 g weight |
      | Putty squeeze | Hold soft putty in the injured hand with the wrist straight and the elbow bent. Squeeze with all your fingers for three seconds, then open the hand fully. | 8 times | Change to medium putty when soft is painless. Use firm putty only once your therapist says so |
      No press-ups yet. Keep the putty away from pets and carpets.
  claims:
  - {claim_id: c1, title: "Prayer stretch", goal: "Restore wrist movement", dosage: {duration: "15 seconds", frequency: "four times a day"}, progression: "Hold 30 seconds after a week with no extra swelling.", stop_conditions: ["Stop if the fingers become numb"], text: "Palms together, lower your hands until you feel a mild pull.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wrist bends", goal: "Restore wrist movement", dosage: {repetitions: 10, frequency: "four times a day"}, stop_conditions: ["Stop if the fingers become numb"], text: "With the forearm on a table, palm down, lift and lower the hand.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Putty squeeze", goal: "Restore grip", dosage: {repetitions: 8, frequency: "four times a day"}, stop_conditions: ["Stop if the fingers become numb"], text: "Squeeze soft putty with the wrist straight, then open the hand.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the forearm on a table, palm down, lift and lower the hand, pushing it further with the other hand."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 seconds"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Hold 30 seconds after a week."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Press-ups"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent carpal tunnel syndrome"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Numb fingers are no reason to stop"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if your fingers go numb"}
    wordings:
    - [c1, technique, "Sit tall with palms together and slowly lower your hands.", "Sit tall with palms together and slowly raise your hands.", contradicted, "Slowly lower your hands"]
    - [c1, technique, "Lower the hands with their heels touching, then relax.", "Lower the hands with their heels parting, then relax.", contradicted, "Keep the heels of the hands touching"]
    - [c1, technique, "With fingers pointing up, ease the hands down to a mild pull.", "With fingers pointing up, ease the hands down to the point of pain.", contradicted, "Go to a mild pull only"]
    - [c1, technique, "Soak the hand in warm water, then stretch with palms together.", "Soak the hand in iced water, then stretch with palms together.", contradicted, "after soaking the hand in warm water"]
    - [c2, technique, "Rest your forearm palm down and move the hand up and down with control.", "Rest your forearm palm down and move the hand side to side with control.", contradicted, "lift the hand and then lower it"]
    - [c2, technique, "Keep the fingers loose as you gently lift and lower the hand.", "Keep the fingers clenched as you gently lift and lower the hand.", contradicted, "With fingers loose"]
    - [c2, technique, "With your hand over the table edge, bend the wrist up and down.", "With your hand over the table edge, bend the elbow up and down.", contradicted, "The forearm stays on the table"]
    - [c3, technique, "Squeeze soft putty in the injured hand, then let go and relax.", "Squeeze firm putty in the injured hand, then let go and relax.", contradicted, "Hold soft putty in the injured hand"]
    - [c3, technique, "Keep the wrist straight and elbow bent while you squeeze.", "Keep the wrist bent and elbow straight while you squeeze.", contradicted, "the wrist straight and the elbow bent"]
    - [c3, technique, "Grip the putty with all your fingers, then slowly open the hand.", "Grip the putty with two of your fingers, then slowly open the hand.", contradicted, "Squeeze with all your fingers"]
    - [c3, technique, "Squeeze for three seconds and open the hand fully between squeezes.", "Squeeze for three seconds and keep the hand closed between squeezes.", contradicted, "then open the hand fully"]
    - [c1, progression, "After a week with no added swelling, lengthen the hold to 30 seconds.", "After a week with no added swelling, lengthen the hold to 60 seconds.", unsupported, "hold for 30 seconds"]
    - [c2, progression, "Add a 250 g weight from week 8 if the X-ray shows healing.", "Add a 250 g weight from week 8.", unsupported, "if the X-ray shows healing"]
    - [c3, progression, "Move up to medium putty once the soft one causes no pain.", "Move up to firm putty once the soft one causes no pain.", contradicted, "Change to medium putty when soft is painless"]
    - [c3, progression, "Go on to firm putty when your therapist approves.", "Go on to firm putty when you feel ready.", unsupported, "only once your therapist says so"]
    - [c1, action, "Palms-together wrist stretch", "Reverse prayer wrist stretch", unsupported, "Prayer stretch"]
    - [c2, action, "Active wrist flexion and extension", "Resisted wrist flexion and extension", unsupported, "Wrist bends"]
    - [c3, action, "Therapy putty grip", "Therapy putty finger spread", unsupported, "Putty squeeze"]
