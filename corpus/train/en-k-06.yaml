- id: en-k-016
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Regaining movement after an elbow fracture"
    text: |-
      VIRTUAL FRACTURE CLINIC - RADIAL HEAD INJURY
      You have a small crack in one of the bones at the elbow. It
      will heal without a plaster. The elbow stiffens more quickly
      than almost any other joint, so the purpose of the exercises is
      to get it fully straight again and to let you bring your hand
      to your mouth. Use the sling for the first few days only.
      Stop and call the helpline if the elbow jams or if swelling
      suddenly increases. Never let anyone force the arm for you.

      Elbow bend and straighten
      Stand with your arm at your side and the palm facing forward.
      Bring the hand up towards the shoulder as far as you can.
      Keep the upper arm still. Lower the hand until you feel a mild
      stretch. Repeat 10 times, 4 times a day.

      Gravity extension stretch
      Lie on a bed with a folded towel under the upper arm, just
      above the elbow. Turn the palm up. Let the forearm sink under
      its own weight, keeping the shoulder flat on the bed. Stay for
      3 minutes, twice a day. After six weeks, if the doctor agrees,
      you may hold a 500 g weight.
      -- continued overleaf --
      Forearm turns
      Sit with the elbow bent and held against your side. Hold a
      pencil upright in your fist. Tip the pencil outwards and then
      inwards by turning the forearm. Do not lean your body to help.
      Repeat 15 times, 3 times a day. Leave this one out if your
      wrist was injured in the same fall.

      Also open and close the hand 20 times every hour, and roll
      the shoulders now and then. Helpline 01632 960 208.
  claims:
  - {claim_id: c1, title: "Active elbow flexion and extension", goal: "Be able to bring the hand to the mouth", dosage: {repetitions: 10, frequency: "4 times a day"}, stop_conditions: ["Stop and phone the helpline if the elbow locks or swelling suddenly worsens"], text: "Standing with the palm forward and upper arm still, bend your hand toward your shoulder, then lower it to a mild stretch. Don't let anyone force it.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Gravity-assisted elbow extension", goal: "Regain full straightening", dosage: {duration: "3 minutes", frequency: "twice a day"}, progression: "Hold 500 g after six weeks with your doctor's approval", stop_conditions: ["Stop and phone the helpline if the elbow locks or swelling suddenly worsens"], text: "Lie down with a towel just above the elbow and the palm up, and let the forearm drop under its own weight while the shoulder stays flat.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Forearm rotation", dosage: {repetitions: 15, frequency: "3 times a day"}, stop_conditions: ["Stop and phone the helpline if the elbow locks or swelling suddenly worsens"], contraindications: ["Wrist injury from the same fall"], text: "Seated with the bent elbow tucked in, hold a pencil and turn your forearm out and in without leaning.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie down with a towel just above the elbow and the palm up, and have a partner push the forearm down hard while the shoulder stays flat."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Hold 500 g to increase the stretch"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Band-resisted elbow flexion"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "wrist was injured in the same fall"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Swap the pencil for a hammer in week two"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent blood clots in the arm"}}
    wordings:
    - [c1, technique, "Curl the hand up and let it down again, moving only at the elbow.", "Curl the hand up and let it down again, swinging the upper arm to help.", contradicted, "Keep the upper arm still"]
    - [c2, technique, "Prop the upper arm on a towel and allow gravity alone to open the elbow.", "Prop the upper arm on a towel and use a tight strap to open the elbow.", unsupported, "Let the forearm sink under"]
    - [c3, technique, "Rock a pencil from side to side with your forearm while your trunk stays upright.", "Rock a pencil from side to side with your forearm while your trunk tilts along.", contradicted, "Do not lean your body to help"]
    - [c2, technique, "On a bed, face the palm to the ceiling and keep the shoulder from lifting.", "On a bed, face the palm to the mattress and let the shoulder lift.", contradicted, "keeping the shoulder flat on the bed"]
    - [c2, goal, "Straighten the arm all the way once more", "Make the cracked bone knit in half the time", unsupported, "get it fully straight again"]
    - [c1, goal, "Bend far enough to reach your mouth", "Grow strong enough to do pull-ups", unsupported, "let you bring your hand"]
    - [c2, progression, "With medical approval, add half a kilo when six weeks have passed", "With medical approval, add half a kilo when two weeks have passed", unsupported, "After six weeks, if the doctor agrees"]
    - [c3, stop_condition, "Stop and ring for advice if the joint gets stuck", "Push on until it frees if the joint gets stuck", contradicted, "call the helpline if the elbow jams"]
    - [c3, repetitions, "fifteen turns", "forty-five turns at a time", unsupported, "Repeat 15 times"]
    - [c2, duration, "three minutes at a go", "three seconds at a go", unsupported, "3 minutes, twice a day"]
- id: en-k-017
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Ask the physio: headaches that start in the neck"
    text: |-
      Question from a reader: I work on a laptop all day, and by four o'clock I have an ache that creeps from the base of my skull to behind one eye. My doctor says it comes from my neck. What can I do myself?

      Answer: First put the laptop on a stand and get a separate keyboard. Then try the following, which are aimed at making the headaches less frequent and improving the stamina of your neck muscles. They are not appropriate if you have rheumatoid arthritis affecting the neck. Stop at once if you feel sick or the room spins.

      Begin with a suboccipital release. Knot two tennis balls into a sock. Lie on the floor with your knees bent and put the balls just under the ridge of the skull, one either side of the spine. Let the head go heavy. Make very small nodding movements. Two minutes each evening is right, and never go beyond five.

      Next is the upper trapezius stretch. Sit on your right hand to anchor the shoulder. Tilt the left ear to the left shoulder. Keep your nose pointing forwards. Wait for 30 seconds, then swap. Do 2 a side, three times a day.

      Finally, isometric neck holds. Sit up straight and put your palm on your forehead. Press the head into the hand with roughly a quarter of your strength, so nothing actually moves. Then do the same with the hand behind the head. Hold 6 seconds, 5 times in each direction, once a day. After three weeks with no increase in headaches, extend the holds to 10 seconds.

      Five slow belly breaths are a good way to finish. Some people try hanging traction gadgets, but there is little to support them. 14 people found this answer useful.
  claims:
  - {claim_id: c1, title: "Suboccipital release", goal: "Have fewer headaches", dosage: {duration: "2 minutes", frequency: "every evening"}, stop_conditions: ["Stop immediately with nausea or vertigo"], contraindications: ["Rheumatoid arthritis of the neck"], text: "Lie on your back with two tennis balls in a sock beneath the base of the skull. Relax the head onto them and nod very slightly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Upper trapezius stretch", dosage: {repetitions: "2 per side", duration: "30 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop immediately with nausea or vertigo"], contraindications: ["Rheumatoid arthritis of the neck"], text: "Sit on one hand and tilt your head toward the opposite shoulder, facing forward. Then change sides.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Neck isometrics", goal: "Improve neck muscle endurance", dosage: {repetitions: "5 each direction", duration: "6 seconds", frequency: "daily", intensity: "about 25% effort"}, progression: "Hold for 10 seconds after three weeks without worse headaches", stop_conditions: ["Stop immediately with nausea or vertigo"], contraindications: ["Rheumatoid arthritis of the neck"], text: "Sitting tall, press your head into your palm at the front and then at the back, keeping the head still.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Sit on one hand and tilt your head toward that same shoulder, facing forward. Then change sides."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Hanging neck traction"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold for 30 seconds after three weeks without worse headaches"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Levator scapulae stretch"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "10 each direction"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["With nausea or vertigo, press more lightly and complete the set"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "rheumatoid arthritis affecting the neck"}
    wordings:
    - [c1, technique, "Settle the back of your skull on the pair of balls and add tiny yes movements.", "Settle the back of your skull on the pair of balls and add big, fast circles.", contradicted, "Make very small nodding movements"]
    - [c2, technique, "Trap one hand under you and lean your head away without turning it.", "Trap one hand under you and lean your head away while turning it to the ceiling.", contradicted, "Keep your nose pointing forwards"]
    - [c3, technique, "Resist your head with a hand, first in front and then behind, allowing no motion.", "Resist your head with a hand, first in front and then behind, through its full range.", contradicted, "so nothing actually moves"]
    - [c1, technique, "Lying with bent knees, position a ball on each side of the spine below the skull.", "Lying with bent knees, position one ball directly on the spine in mid-neck.", contradicted, "one either side of the spine"]
    - [c1, goal, "Get headaches less often", "Get jaw clicking less often", unsupported, "making the headaches less frequent"]
    - [c3, goal, "Help the neck muscles last longer before tiring", "Help the neck look slimmer under the chin", unsupported, "improving the stamina of your neck muscles"]
    - [c3, progression, "If headaches are no worse three weeks on, go to ten-second presses", "Even if headaches are worse three weeks on, go to ten-second presses", contradicted, "with no increase in headaches"]
    - [c2, stop_condition, "Stop right away if you become queasy", "Stop only if you actually vomit", unsupported, "Stop at once if you feel sick"]
    - [c3, intensity, "around one quarter of full effort", "around three quarters of full effort", unsupported, "roughly a quarter of your strength"]
    - [c1, frequency, "once daily, in the evening", "twice daily, morning and noon", unsupported, "Two minutes each evening"]
- id: en-k-018
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Therapy putty programme"
    text: |-
      Your therapist has given you a tub of soft yellow putty. Working with it builds grip and pinch strength, so that jobs like opening packets and holding a kettle become easier. Keep it away from carpets and clothing, and put the lid back on afterwards. Sit at a table, and keep your wrist straight for every exercise.

      Exercise | Instructions | Repetitions | Sessions
      Full grip | Roll the putty into a ball. Put it in your palm. Press all the fingers into it until the tips nearly reach the palm. Let go and reshape it. | 10 | 2 a day
      Pinch along | Roll the putty into a sausage. Pinch it between the thumb and the first two fingertips. Keep the finger joints rounded. Work from one end to the other. | 3 lengths | 1 a day
      Finger spread | Make a ring of putty. Slip it over the fingers and thumb, just below the nails. Open the hand slowly against it. Remake the ring each time. | 8 | 1 a day
      Scissor squeeze | Put a small ball between two fingers. Squeeze them together, keeping them straight. | 5 per gap | 3 a week
      Flat press | Flatten the putty like a pancake. | 4 | 1 a day

      Moving up: change from yellow to red putty for the full grip when you can finish it without tiring for a whole week.
      Take care: do not use putty if you have an open wound or stitches in the hand. Stop if a finger catches or locks, or if a joint swells. Longer is not better, so keep any session under ten minutes.
      Occupational Therapy, Level 2, East Wing. Replacement putty can be collected from reception.
  claims:
  - {claim_id: c1, title: "橡皮泥全手抓握", goal: "增强握力", dosage: {repetitions: 10, frequency: "每天2次"}, progression: "连续一周都能完成且不疲劳后，由黄色换成红色橡皮泥", stop_conditions: ["手指卡住、交锁或关节肿胀时停止"], contraindications: ["手部有开放性伤口或缝线"], text: "手腕保持伸直，把橡皮泥搓成球放在掌心，所有手指压入，然后松开重新搓圆。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橡皮泥三指捏", goal: "提高捏力", dosage: {repetitions: "捏3条", frequency: "每天1次"}, stop_conditions: ["手指卡住、交锁或关节肿胀时停止"], contraindications: ["手部有开放性伤口或缝线"], text: "把橡皮泥搓成长条，用拇指、食指和中指从一端捏到另一端，指关节保持弧形。", evidence_ids: [E1]}
  - {claim_id: c3, title: "橡皮泥手指张开", dosage: {repetitions: 8, frequency: "每天1次"}, stop_conditions: ["手指卡住、交锁或关节肿胀时停止"], contraindications: ["手部有开放性伤口或缝线"], text: "把橡皮泥做成圆环套在五指上，慢慢把手撑开。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "手腕尽量向下弯曲，把橡皮泥搓成球放在掌心，所有手指压入，然后松开重新搓圆。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续一周都能完成且不疲劳后，由黄色换成黑色橡皮泥"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["手上还有缝线时也可以练"]}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次20分钟"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "预防记忆力衰退"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if a finger catches or locks"}
    wordings:
    - [c1, technique, "握住泥球，直到指尖快碰到手心再放松。", "握住泥球，像拧毛巾一样来回扭转再放松。", unsupported, "until the tips nearly reach the palm"]
    - [c2, technique, "三个指尖沿泥条依次捏过去，手指保持弯曲圆润。", "三个指尖沿泥条依次捏过去，手指保持绷直锁死。", contradicted, "Keep the finger joints rounded"]
    - [c3, technique, "泥圈套在靠近指甲处，对抗阻力缓缓张手。", "泥圈套在靠近指甲处，对抗阻力猛然张手。", contradicted, "Open the hand slowly against it"]
    - [c1, technique, "坐在桌边，腕部放直，各手指一起用力握泥。", "坐在桌边，腕部放直，只用小指用力握泥。", contradicted, "Press all the fingers into it"]
    - [c1, goal, "拿水壶更省力", "消除手部颤抖", unsupported, "holding a kettle become easier"]
    - [c2, goal, "更容易撕开包装袋", "更快恢复指尖触觉", unsupported, "opening packets"]
    - [c1, progression, "整整一周做完都不累，就改用红色的", "只要一次做完不累，就改用红色的", unsupported, "without tiring for a whole week"]
    - [c2, stop_condition, "关节肿起来就别再练", "关节肿起来就轻点继续练", contradicted, "if a joint swells"]
    - [c3, contraindication, "手上伤口未闭合者不要做", "患有糖尿病者不要做", unsupported, "an open wound or stitches in the hand"]
    - [c1, frequency, "一天两回", "一周两回", unsupported, "2 a day"]
