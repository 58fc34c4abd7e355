- id: en-l-025
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Three yoga poses I teach to people with grumpy backs"
    text: |-
      I came to yoga after putting my back out lifting a suitcase, so I have a soft spot for students who shuffle in holding their waists. This little sequence is meant to relieve everyday back tension and lengthen tight hamstrings. Try it five mornings a week. If anything sends pain or numbness into your leg, come out of the pose.

      Cat-cow. Start on hands and knees with your fingers spread. As you inhale, let your belly dip and lift your chest. As you exhale, press the floor away and round your spine. Let the breath set the pace. Ten rounds is perfect.

      Reclining hand-to-big-toe pose. Lie down and loop a strap around the ball of one foot. Raise that leg toward the ceiling. Keep the other knee bent with the foot on the floor. Let your shoulders stay heavy and stop at a mild pull. Stay for 40 seconds on each side. Once the raised knee straightens comfortably, slide the bottom leg out long. Please skip it if you have a torn hamstring.

      Downward-facing dog. From all fours, tuck your toes and lift your hips up and back. Keep your knees generously bent, because a long spine matters more than heels on the floor. Let your head hang between your arms. Hold for 20 seconds, three times. This one isn't for people with glaucoma or carpal tunnel syndrome.

      End with corpse pose for four minutes. And the plough? It looks lovely in photos, but keep it well away from a sore back.

      My autumn retreat has two places left. Tags: back care, beginners, morning practice.
  claims:
  - {claim_id: c1, title: "貓牛式", goal: "緩解日常背部緊繃", dosage: {repetitions: 10, frequency: "每週5個早晨"}, stop_conditions: ["腿部出現疼痛或麻木"], text: "四足跪姿，吸氣時腹部下沉、胸口上提，吐氣時推地拱背，跟著呼吸的節奏進行。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰臥手抓腳趾式", goal: "伸展緊繃的腿後肌", dosage: {duration: "每側40秒", intensity: "輕微拉伸感"}, progression: "抬起的膝蓋能輕鬆伸直後，把下方的腿伸直", stop_conditions: ["腿部出現疼痛或麻木"], contraindications: ["腿後肌撕裂"], text: "仰臥，把瑜伽帶套在前腳掌，將腿抬向天花板，另一腿屈膝踩地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "下犬式", dosage: {repetitions: 3, duration: "保持20秒"}, stop_conditions: ["腿部出現疼痛或麻木"], contraindications: ["青光眼", "腕隧道症候群"], text: "從四足跪姿踩腳趾，臀部向後上方抬起，膝蓋保持彎曲，脊椎拉長。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "從四足跪姿踩腳趾，臀部向後上方抬起，膝蓋完全打直，腳跟壓到地面。"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["腕隧道症候群"]}, quote: "isn't for people with glaucoma"}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "犁式"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每側4分鐘"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "上犬式"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腿後肌撕裂者也適合練習"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "調節內分泌"}}
    wordings:
    - [c1, technique, "吸氣塌腰挺胸，呼氣把背拱圓。", "呼氣塌腰挺胸，吸氣把背拱圓。", contradicted, "As you inhale, let your belly dip"]
    - [c2, technique, "用帶子勾住一腳往上舉，肩膀留在地上。", "用帶子勾住一腳往上舉，肩膀抬離地面。", contradicted, "Let your shoulders stay heavy"]
    - [c3, technique, "屈著膝把骨盆推高，頭自然垂在兩臂間。", "屈著膝把骨盆推高，頭用力抬起看前方。", contradicted, "Let your head hang between your arms"]
    - [c1, technique, "雙手雙膝著地，十指張開，隨呼吸活動。", "雙手雙膝著地，十指張開，再左右甩頭。", unsupported, "with your fingers spread"]
    - [c1, goal, "放鬆僵緊的背", "治好偏頭痛", unsupported, "relieve everyday back tension"]
    - [c2, goal, "增加大腿後側的柔軟度", "增加大腿前側的爆發力", unsupported, "lengthen tight hamstrings"]
    - [c2, progression, "上方腿可舒服打直時，再把另一腿放平", "上方腿可舒服打直時，再請人用力下壓", unsupported, "slide the bottom leg out long"]
    - [c3, stop_condition, "腿發麻或痛就退出體式", "腿發麻或痛就多停一會", contradicted, "come out of the pose"]
    - [c1, repetitions, "十個來回", "四十個來回", unsupported, "Ten rounds is perfect"]
    - [c2, intensity, "微微有牽拉即可", "拉到明顯疼痛", contradicted, "stop at a mild pull"]
- id: en-l-026
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Exercise after abdominal hysterectomy"
    text: |-
      You will tire easily for several weeks after your operation, and that is normal. The programme below is designed to prevent circulation problems early on and then to restore the strength of your tummy and pelvic floor. Throughout, stop and phone the ward if your wound opens or you have heavy vaginal bleeding.

      In hospital (days 1 to 3)
      Ankle pumps: Lie or sit with your legs straight. Pull your toes up towards you and then point them away. Move briskly through the full range. Continue for 30 seconds every hour that you are awake.
      Supported huff: Sit up and hold a folded towel firmly over your wound. Take a medium breath in. Breathe out quickly through an open mouth as though steaming up a mirror. This clears phlegm. Do 3 huffs, four times a day.
      Walking: 5 minutes along the corridor with a nurse.

      At home (day 4 to week 6)
      Pelvic rocking: Lie with your knees bent and your head on a pillow. Draw in your lower tummy. Tilt your tailbone up so that your back presses into the bed. Release gently. This also eases trapped wind. Do 8 repetitions, twice a day. Increase to 12 when there is no pulling at the scar.
      Walking: build up to 30 minutes a day.
      Lift nothing heavier than 3 kg.

      From week 7
      Pelvic rocking, 20 repetitions on all fours. Swimming may start once the wound has healed. Sit-ups should be avoided.

      Do not do ankle pumps if you have a diagnosed blood clot in the leg. Gynaecology ward, 24 hours: 01632 960 473.
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Prevent circulation problems after surgery", dosage: {duration: "30 seconds", frequency: "every waking hour"}, stop_conditions: ["Stop and call the ward if the wound opens or bleeding is heavy"], contraindications: ["Diagnosed leg blood clot"], text: "In hospital, with legs straight, briskly flex and point your feet as far as they go.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported huff", goal: "Clear phlegm", dosage: {repetitions: 3, frequency: "4 times a day"}, stop_conditions: ["Stop and call the ward if the wound opens or bleeding is heavy"], text: "Sit up with a towel pressed over the wound. After a medium breath, exhale fast through an open mouth.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pelvic tilts", goal: "Relieve trapped wind and rebuild abdominal strength", dosage: {repetitions: 8, frequency: "twice a day"}, progression: "Go up to 12 once the scar does not pull", stop_conditions: ["Stop and call the ward if the wound opens or bleeding is heavy"], text: "At home from day 4 to week 6, lie with knees bent, draw in your lower tummy and flatten your back into the bed.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie flat with a towel pressed over the wound. After a medium breath, exhale fast through an open mouth."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {progression: "Hold an 8 kg weight above your chest once the scar does not pull"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you have a diagnosed blood clot in the leg"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 15 minutes"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the wound opens or bleeding is heavy, put on a pad and continue"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Flatten the scar"}}
    wordings:
    - [c1, technique, "With knees extended, move your feet quickly up and down all the way.", "With knees extended, move your whole legs quickly up and down off the bed.", unsupported, "Pull your toes up towards you and then point them away"]
    - [c2, technique, "Splint the incision and puff out sharply as if fogging glass.", "Splint the incision and blow out slowly through pursed lips.", contradicted, "as though steaming up a mirror"]
    - [c3, technique, "Tighten low in the belly and curl the pelvis until your waist meets the mattress.", "Tighten low in the belly and arch the pelvis until your waist leaves the mattress.", contradicted, "your back presses into the bed"]
    - [c3, technique, "Rest your head on a cushion, knees up, and let each tilt go softly.", "Hold your head off the cushion, knees up, and let each tilt go softly.", contradicted, "your head on a pillow"]
    - [c1, goal, "Keep the blood flowing in the first days", "Keep hot flushes away in the first days", unsupported, "prevent circulation problems early on"]
    - [c2, goal, "Bring up mucus from the chest", "Bring down a fever after surgery", unsupported, "This clears phlegm"]
    - [c3, progression, "Do a dozen when your incision feels no tug", "Do two dozen when your incision feels no tug", unsupported, "Increase to 12 when there is no pulling at the scar"]
    - [c1, frequency, "hourly while awake", "once before bed", unsupported, "every hour that you are awake"]
    - [c1, contraindication, "Not with a confirmed DVT", "Advised with a confirmed DVT", contradicted, "a diagnosed blood clot in the leg"]
    - [c2, repetitions, "three at a go", "twelve at a go", unsupported, "Do 3 huffs"]
- id: en-l-027
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Glute training FAQ"
    text: |-
      Why train glutes separately? Squats alone leave some of the muscle underworked. Direct work builds stronger, larger glutes and helps keep your pelvis level when you run. Two sessions a week is enough, with 2 minutes of rest between sets.

      How do I set up a barbell hip thrust? Sit on the floor with the bottom of your shoulder blades against a bench. Roll a padded bar over your hips. Plant your feet so that your shins are vertical at the top. Tuck your chin and drive through your heels until your hips are straight. Don't arch your lower back to get higher. If you're new, do 3 sets of 10. Lifters with over two years of experience can do 5 sets of 5. Add 5 kg once you can pause at the top of every rep. It's not suitable during pregnancy.

      What about the side of the hip? Use lateral band walks. Put a loop just above your knees. Sink into a quarter squat. Step sideways with your toes pointing forward, and never let the band go slack. Do 2 sets of 15 steps each way.

      Are back extensions safe? For most people, yes. Set the pad of the 45 degree bench just below your hip bones. Cross your arms, fold at the hips, and come up only until your body is in line. Do 2 sets of 12 with body weight only.

      Anything else? Cable kickbacks, 20 per leg, are an optional extra.

      When should I stop? End any exercise that causes sharp lower back pain or pain running down the leg. Muscle soreness the next day is normal.

      Still stuck? Message a coach in the app.
  claims:
  - {claim_id: c1, title: "Barbell hip thrust", goal: "Build glute strength and size", dosage: {sets: 3, repetitions: 10, rest: "2 minutes", frequency: "twice a week"}, progression: "Add 5 kg when you can pause at the top of each rep", stop_conditions: ["Sharp low back pain", "Pain radiating down the leg"], contraindications: ["Pregnancy"], text: "As a beginner, rest your upper back on a bench with a padded bar over the hips. Chin tucked, push through your heels to full hip extension without arching.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lateral band walk", goal: "Keep the pelvis level when running", dosage: {sets: 2, repetitions: "15 steps each way", frequency: "twice a week"}, stop_conditions: ["Sharp low back pain", "Pain radiating down the leg"], text: "With a band above the knees, hold a shallow squat and side-step with toes forward and the band taut.", evidence_ids: [E1]}
  - {claim_id: c3, title: "45-degree back extension", dosage: {sets: 2, repetitions: 12, intensity: "body weight"}, stop_conditions: ["Sharp low back pain", "Pain radiating down the leg"], text: "With the pad below your hip bones and arms crossed, hinge down and rise until your body is straight.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 5, repetitions: 5}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With the pad below your hip bones and arms crossed, hinge down and rise until your back arches well past straight."}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "holding a 15 kg plate"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "30 steps each way"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg barbell hip thrust"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Move the band to your ankles after two weeks"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "not suitable during pregnancy"}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Sharp low back pain or pain down the leg is normal; complete the set"]}}
    wordings:
    - [c1, technique, "Keep your chin down and press from the heels until the hips lock out.", "Throw your head back and press from the toes until the hips lock out.", contradicted, "Tuck your chin and drive through your heels"]
    - [c1, technique, "Lean your lower shoulder blades on the bench with a cushioned bar across your lap.", "Lean your neck on the bench with a cushioned bar across your lap.", contradicted, "the bottom of your shoulder blades against a bench"]
    - [c2, technique, "Stay slightly crouched and shuffle across with constant tension on the loop.", "Stay slightly crouched and shuffle across, letting the loop hang loose between steps.", contradicted, "never let the band go slack"]
    - [c3, technique, "Arms folded, bend from the hips and return to a straight line.", "Arms folded, bend from the hips and twist to each side at the top.", unsupported, "come up only until your body is in line"]
    - [c1, goal, "Grow and strengthen the buttock muscles", "Smooth away cellulite on the buttocks", unsupported, "builds stronger, larger glutes"]
    - [c2, goal, "Limit hip drop while running", "Limit side stitches while running", unsupported, "keep your pelvis level when you run"]
    - [c1, progression, "Put on another 5 kg after you can hold each lockout", "Put on another 20 kg after you can hold each lockout", unsupported, "Add 5 kg once you can pause at the top"]
    - [c2, action, "Banded side steps", "Banded jump squats", unsupported, "lateral band walks"]
    - [c3, intensity, "no added load", "heavy added load", contradicted, "with body weight only"]
    - [c1, frequency, "two workouts weekly", "six workouts weekly", unsupported, "Two sessions a week is enough"]
