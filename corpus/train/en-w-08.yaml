- id: en-w-022
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "library/shoulder.ts"
    text: |-
      export const SHOULDER = {
        crossBodyStretch: {
          steps: ['Bring your right arm across your chest at shoulder height.', 'Use your left hand to draw it closer.', 'Hold 25 seconds and change arms.'],
          common_mistakes: ['Pressing on the elbow joint - hold the upper arm, just above the elbow', 'Twisting the trunk - keep the chest facing forward'],
          default_reps: '3 per arm',
        },
        bandRow: {
          steps: ['Anchor a band at waist height and face the anchor.', 'Pull both elbows back until your hands reach your ribs.', 'Release slowly.'],
          common_mistakes: ['Shrugging - slide the shoulders down', 'Leaning back - stay tall with one foot ahead of the other'],
          default_sets: 3, default_reps: 12,
        },
        scaption: {
          steps: ['Stand holding a 1 kg weight in each hand.', 'Raise the arms in a wide V, halfway between front and side.', 'Lower over three counts.'],
          common_mistakes: ['Thumbs turned down - keep the thumbs pointing up', 'Going too high - finish at shoulder level'],
          default_sets: 2, default_reps: 10, contraindications: ['full-thickness rotator cuff tear'],
        },
        wallAngel: { default_sets: 2, default_reps: 8 },
      } as const;
  - evidence_id: E2
    title: "library/painfulArcPlan.ts"
    text: |-
      // Eight-week plan for shoulders that hurt when reaching up.
      export const phases = [
        { weeks: [1, 2], add: 'crossBodyStretch', when: 'daily', why: 'loosen the back of the shoulder' },
        { weeks: [3, 5], add: 'bandRow', when: '3x per week', why: 'strengthen the shoulder blade muscles' },
        { weeks: [6, 8], add: 'scaption', when: '3x per week', why: 'reach shelves without pain', next: 'go up to 2 kg after two weeks without night pain' },
      ];
      export const avoid = ['behind-the-neck press', 'empty can raise'];
      export const safety = 'Stop if you feel a painful catch or the arm suddenly goes weak.';
  claims:
  - {claim_id: c1, title: "横臂拉伸", goal: "放松肩后侧", dosage: {repetitions: "每侧3次", duration: "25秒", frequency: "每天"}, stop_conditions: ["出现疼痛性卡顿", "手臂突然无力"], text: "第1-2周开始。一侧手臂在肩高处横过胸前，另一只手扶住肘部上方往身体方向带。胸口始终朝前。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "弹力带划船", goal: "增强肩胛肌群", dosage: {sets: 3, repetitions: 12, frequency: "每周3次"}, stop_conditions: ["出现疼痛性卡顿", "手臂突然无力"], text: "第3-5周开始。弹力带固定在腰部高度，双肘后拉至双手到肋旁，再慢慢放回。沉肩，两脚前后站立。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "肩胛平面上举", goal: "够取架子上的东西时不痛", dosage: {sets: 2, repetitions: 10, intensity: "每手1公斤", frequency: "每周3次"}, progression: "连续两周没有夜间痛后加到2公斤", stop_conditions: ["出现疼痛性卡顿", "手臂突然无力"], contraindications: ["肩袖全层撕裂"], text: "第6-8周开始。拇指朝上，双臂呈V字抬到肩高，数三下放下。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "第6-8周开始。拇指朝下，双臂呈V字抬到肩高，数三下放下。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "第3-5周开始。弹力带固定在头顶高度，双肘后拉至双手到肋旁，再慢慢放回。沉肩，两脚前后站立。"}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "第1-2周开始。一侧手臂在肩高处横过胸前，另一只手扶住肘部上方往身体方向带，同时把头转向对侧。胸口始终朝前。"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "两周后加到2公斤"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈后推举"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "full-thickness rotator cuff tear"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60秒"}}}
    wordings:
    - [c1, technique, "用对侧手托住上臂拉向胸口，躯干不转。", "用对侧手托住上臂拉向胸口，躯干跟着转。", contradicted, "keep the chest facing forward"]
    - [c2, technique, "面向固定点站直，向后拉带时不耸肩。", "面向固定点后仰，向后拉带时不耸肩。", contradicted, "stay tall with one foot ahead of the other"]
    - [c3, technique, "手持重物向斜前方抬臂，与肩齐平即止。", "手持重物向斜前方抬臂，举过头顶为止。", contradicted, "finish at shoulder level"]
    - [c2, technique, "把手拉到肋骨两侧，再缓缓还原。", "把手拉到肋骨两侧，再下蹲一次还原。", unsupported, "until your hands reach your ribs"]
    - [c1, goal, "缓解肩膀后方的紧绷", "消除肩膀里的钙化", unsupported, "loosen the back of the shoulder"]
    - [c2, goal, "让肩胛骨周围更有力", "让握力明显提高", unsupported, "strengthen the shoulder blade muscles"]
    - [c3, progression, "夜里不痛满两周，可换两公斤", "夜里不痛满两周，可换五公斤", unsupported, "go up to 2 kg after two weeks without night pain"]
    - [c2, stop_condition, "胳膊一下子使不上劲就停", "胳膊一下子使不上劲就换轻的继续", contradicted, "the arm suddenly goes weak"]
    - [c3, contraindication, "肩袖完全撕裂者不宜做", "肩袖完全撕裂者也能做", contradicted, "full-thickness rotator cuff tear"]
    - [c2, repetitions, "每组十二下", "每组二十下", unsupported, "default_reps: 12"]
- id: en-w-023
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Hamstring bridge progressions"
    text: |-
      ## Level 1 - Heel-dig bridge hold
      Lie on your back with your heels further from your bottom than in an ordinary bridge and your toes pulled up. Dig the heels in and raise your hips a hand's width. Hold **20 seconds, 4 times**.
      > Cramping - bring the heels a little closer.

      ## Level 2 - Single-leg chair bridge
      Put your right heel on a chair seat with the knee slightly bent, and hold your left knee toward your chest. Press down to lift the hips, then lower until they just brush the floor. Do **3 sets of 8 per leg**.
      > One hip dropping - keep your belt line level. Chair sliding - stand it against a wall.

      ## Level 3 - Slider curl, lowering only
      With both heels on a towel on a smooth floor, lift into a bridge. Slide the feet away over five seconds. Put your hips down before you pull the feet back in. Do **2 sets of 6**, resting 90 seconds.
      > Hips sagging on the way out - squeeze your buttocks.
  - evidence_id: E2
    title: "Hamstring bridge progressions: timeline"
    text: |-
      After a mild hamstring strain, rest alone leaves the muscle weak. These three levels rebuild its strength and prepare you to sprint again.

      * Weeks 1-2: Level 1, every day
      * Weeks 3-4: Level 2, every other day
      * Weeks 5-8: Level 3, twice a week. Once 2 sets of 6 cause no next-day soreness, try it with one leg.

      ### What to avoid
      Hard static stretching in the first month, and Nordic curls until a physio has checked you. None of the levels is suitable if you have a suspected tendon avulsion at the sit bone. Stop if you feel a sudden twinge in the back of the thigh.
  claims:
  - {claim_id: c1, title: "Heel-dig bridge hold", goal: "Rebuild hamstring strength", dosage: {repetitions: 4, duration: "20 seconds", frequency: "daily"}, stop_conditions: ["A sudden twinge behind the thigh"], contraindications: ["Suspected tendon avulsion at the sit bone"], text: "Start in weeks 1-2. On your back with toes up, press your heels down and lift the hips slightly. Move the heels closer if you cramp.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Single-leg chair bridge", dosage: {sets: 3, repetitions: "8 each leg", frequency: "every other day"}, stop_conditions: ["A sudden twinge behind the thigh"], contraindications: ["Suspected tendon avulsion at the sit bone"], text: "Start in weeks 3-4. Set a chair against a wall, place one heel on it and hold the other knee in. Raise and lower your hips, keeping them level.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Eccentric slider curl", goal: "Prepare to sprint again", dosage: {sets: 2, repetitions: 6, rest: "90 seconds", frequency: "twice a week"}, progression: "Try one leg when there is no soreness the next day", stop_conditions: ["A sudden twinge behind the thigh"], contraindications: ["Suspected tendon avulsion at the sit bone"], text: "Start in weeks 5-8. From a bridge with your heels on a towel, slide the feet out over five seconds. Rest your hips down before drawing the feet back.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-2. On your back with toes up, press your heels down and lift the hips slightly. Move the heels further away if you cramp."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 5-8. From a bridge with your heels on a towel, slide the feet out over five seconds. Keep your hips up while drawing the feet back."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Start in weeks 3-4. Set a chair against a wall, place one heel on it and hold the other knee in. Lay a weight across your pelvis. Raise and lower your hips, keeping them level."}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Nordic hamstring curl"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "80 seconds per hold"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["After a sudden twinge behind the thigh, stretch it and resume"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "suspected tendon avulsion at the sit bone"}
    wordings:
    - [c1, technique, "Set the feet well out, balance on the heels and hover the pelvis just off the floor.", "Set the feet well out, balance on the toes and hover the pelvis just off the floor.", contradicted, "Dig the heels in and raise your hips a hand's width"]
    - [c2, technique, "Push through one heel on the seat without either side of the pelvis dipping.", "Push through one heel on the seat and let the free side of the pelvis dip.", contradicted, "keep your belt line level"]
    - [c2, technique, "Hug the free leg in and bridge on a working knee that is a little bent.", "Hug the free leg in and bridge on a working knee that is locked straight.", contradicted, "with the knee slightly bent"]
    - [c3, technique, "Tighten the glutes to stay high as the legs glide out slowly.", "Tighten the glutes to stay high as the legs shoot out quickly.", contradicted, "Slide the feet away over five seconds"]
    - [c1, goal, "Make the injured muscle strong again", "Make the bruising fade sooner", unsupported, "rebuild its strength"]
    - [c3, goal, "Get ready for flat-out running", "Get ready for doing the splits", unsupported, "prepare you to sprint again"]
    - [c3, progression, "Go single-legged once the full dose leaves no ache the following day", "Go single-legged even if the full dose leaves an ache the following day", contradicted, "cause no next-day soreness, try it with one leg"]
    - [c2, frequency, "with a rest day between sessions", "with two sessions every day", unsupported, "Level 2, every other day"]
    - [c2, repetitions, "eight on either leg", "sixteen on either leg", unsupported, "3 sets of 8 per leg"]
    - [c1, contraindication, "Not if the tendon may have torn off the sitting bone", "Helpful if the tendon may have torn off the sitting bone", contradicted, "suspected tendon avulsion"]
- id: en-w-024
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Inner ear rehab: frequently asked questions (1 of 2)"
    text: |-
      How do I do the gaze exercise?
      Sit and hold a card with one letter on it at arm's length, level with your eyes. Turn your head a little to the right and then to the left while you keep looking at the letter. The usual slip is moving the card too; it must stay still. If the letter blurs, slow down. Keep going for 1 minute, three times a day. When sitting is easy, do it standing.

      What about walking with head turns?
      Walk down a hallway within reach of the wall. Look to your right for three steps, then to your left for three steps. People tend to stop walking as they turn, so try to hold an even pace. Do 4 lengths, once a day.

      And the bending one?
      For seated bends, sit on a firm chair, lower your nose toward your right knee, and sit up again. Wait until any dizziness settles, then go to the left knee. Keep your eyes open. Do 5 to each side, twice a day.
  - evidence_id: E2
    title: "Inner ear rehab: frequently asked questions (2 of 2)"
    text: |-
      What is each one for, and when do I start?
      The gaze exercise starts in week 1 and keeps your vision clear when your head moves. Seated bends start in weeks 2-3 and make you less sensitive to changes of position. Walking with head turns starts in weeks 4-6, to make you steadier in shops and busy streets.

      Should I feel dizzy?
      Mild dizziness that fades within a few minutes is expected. Stop and call an ambulance if you get double vision or slurred speech.

      Who should not do them?
      Do none of these if you have been told that your neck is unstable. Ball games can come later.
  claims:
  - {claim_id: c1, title: "Gaze stabilisation", goal: "See clearly while your head moves", dosage: {duration: "1 minute", frequency: "3 times a day"}, progression: "Stand up to do it once sitting is easy", stop_conditions: ["Double vision or slurred speech: stop and call an ambulance"], contraindications: ["Unstable neck"], text: "Start in week 1. Sit holding a letter still at arm's length and turn your head from side to side with your eyes on it. Slow down if it blurs.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated bends", goal: "Become less sensitive to position changes", dosage: {repetitions: "5 each side", frequency: "twice a day"}, stop_conditions: ["Double vision or slurred speech: stop and call an ambulance"], contraindications: ["Unstable neck"], text: "Start in weeks 2-3. With your eyes open, bend your nose toward one knee and sit back up. Let the dizziness pass before going to the other knee.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Walking with head turns", goal: "Feel steadier in busy places", dosage: {repetitions: "4 lengths", frequency: "once a day"}, stop_conditions: ["Double vision or slurred speech: stop and call an ambulance"], contraindications: ["Unstable neck"], text: "Start in weeks 4-6. Walk near a wall at an even pace, looking to one side and switching every three steps.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in week 1. Sit holding a letter still at arm's length and turn your head from side to side with your eyes on it. Speed up if it blurs."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 2-3. With your eyes closed, bend your nose toward one knee and sit back up. Let the dizziness pass before going to the other knee."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Start in weeks 4-6. Walk near a wall at an even pace, looking to one side and switching every three steps. Walk backward on the return."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Stand on one leg on a cushion to do it once sitting is easy"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Restore lost hearing"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Double vision or slurred speech: rest until it settles, then continue"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "your neck is unstable"}
    wordings:
    - [c1, technique, "Fix on a motionless card and shake your head gently as if saying no.", "Fix on a moving card and shake your head gently as if saying no.", contradicted, "it must stay still"]
    - [c1, technique, "With the target at eye height and your arm outstretched, make small head turns.", "With the target at waist height and your arm outstretched, make small head turns.", contradicted, "at arm's length, level with your eyes"]
    - [c2, technique, "Dip toward each knee in turn, pausing upright until your head clears.", "Dip toward each knee in turn, carrying straight on before your head clears.", contradicted, "Wait until any dizziness settles"]
    - [c3, technique, "Keep striding along the corridor as you glance one way and then the other.", "Halt in the corridor each time you glance one way and then the other.", contradicted, "try to hold an even pace"]
    - [c1, goal, "Stop things blurring when you turn your head", "Stop needing glasses when you read", unsupported, "keeps your vision clear when your head moves"]
    - [c3, goal, "Keep your balance better in crowds and stores", "Keep from getting seasick on boats and ferries", unsupported, "steadier in shops and busy streets"]
    - [c1, duration, "sixty seconds", "fifteen seconds", unsupported, "Keep going for 1 minute"]
    - [c1, progression, "Move onto your feet after the seated version gets simple", "Move onto a treadmill after the seated version gets simple", unsupported, "When sitting is easy, do it standing"]
    - [c2, stop_condition, "Seeing double means stop and phone emergency services", "Seeing double is expected and needs no action", contradicted, "call an ambulance if you get double vision"]
    - [c2, repetitions, "five toward each knee", "ten toward each knee", unsupported, "Do 5 to each side"]
