- id: mixed-v-004
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "知识条目：慢性腰痛基础训练"
    text: |-
      【目的】增强腰腹和臀部力量，提高躯干稳定性。
      【频率】每周4次。
      【动作一】臀桥。仰卧屈膝，双脚平放，与髋同宽。先收紧腹部，再用脚跟发力抬起臀部，到肩、髋、膝成一条直线为止，不要挺腰。缓慢放下。每组12次，做2组。进阶：连续两周无腰痛后，可在髋部放2公斤沙袋。
      【动作二】鸟狗式。四点跪位，双手在肩膀正下方。伸出一侧手臂和对侧的腿，腿抬到与躯干同高，眼睛看地面，骨盆保持水平。收回后换边。每侧8次。进阶：身体不再晃动时，在最高点停留5秒。
      【动作三】屈膝侧桥。侧卧，双膝弯曲，用前臂支撑，肘在肩下。抬起髋部，保持均匀呼吸，不要憋气。每侧保持15秒。进阶：能稳定保持30秒后，再伸直双腿改用脚支撑。
      【停止条件】出现下肢麻木时停止训练。
      【备注】不建议做仰卧起坐。本条目由康复治疗部整理，仅供健康教育使用。
  claims:
  - {claim_id: c1, title: "臀桥", goal: "增强臀部力量", dosage: {sets: 2, repetitions: 12, frequency: "每周4次"}, progression: "连续两周不腰痛后在髋部加2公斤沙袋。", stop_conditions: ["腿麻时停止"], text: "仰卧屈膝，收腹后抬臀至肩髋膝一线，再慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "鸟狗式", goal: "提高躯干稳定性", dosage: {repetitions: "每侧8次", frequency: "每周4次"}, stop_conditions: ["腿麻时停止"], text: "四点跪位，伸出一侧手臂和对侧腿，骨盆保持水平。", evidence_ids: [E1]}
  - {claim_id: c3, title: "屈膝侧桥", goal: "增强腰腹力量", dosage: {duration: "每侧15秒", frequency: "每周4次"}, stop_conditions: ["腿麻时停止"], text: "屈膝侧卧，前臂撑地抬起髋部，均匀呼吸。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "屈膝侧卧，前臂撑地抬起髋部，屏住呼吸。"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿臀桥"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧12次"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 24}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周不腰痛后在髋部加10公斤沙袋。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "使突出的椎间盘复位"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿麻时减量继续"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现下肢麻木时停止训练"}
    wordings:
    - [c1, technique, "仰卧屈膝，双脚平放，有控制地抬起臀部。", "仰卧伸膝，双脚平放，有控制地抬起臀部。", contradicted, "仰卧屈膝，双脚平放"]
    - [c1, technique, "先收腹再抬臀，随后缓慢放下并放松。", "先抬臀再收腹，随后缓慢放下并放松。", contradicted, "先收紧腹部，再用脚跟发力抬起臀部"]
    - [c1, technique, "双脚与髋同宽，脚跟发力把臀部慢慢抬起。", "双脚与髋同宽，脚尖发力把臀部慢慢抬起。", contradicted, "用脚跟发力抬起臀部"]
    - [c1, technique, "抬臀至肩、髋、膝成一线，再缓缓落下。", "抬臀至肩、髋、膝成一线，再迅速落下。", contradicted, "缓慢放下"]
    - [c2, technique, "四点跪稳，伸出一侧手臂和对侧腿，左右交替。", "四点跪稳，伸出一侧手臂和同侧腿，左右交替。", contradicted, "伸出一侧手臂和对侧的腿"]
    - [c2, technique, "腿慢慢抬到与躯干齐平，收回后换另一边。", "腿慢慢抬到明显高于躯干，收回后换另一边。", contradicted, "腿抬到与躯干同高"]
    - [c2, technique, "双手撑在肩下，伸展手脚时眼看地面。", "双手撑在肩下，伸展手脚时眼看天花板。", contradicted, "眼睛看地面"]
    - [c2, technique, "跪撑在地面，骨盆保持水平，平稳伸出对侧手脚。", "跪撑在健身球上，骨盆保持水平，平稳伸出对侧手脚。", unsupported, "骨盆保持水平"]
    - [c3, technique, "侧卧屈膝，以前臂支撑抬起髋部，做完换边。", "侧卧屈膝，以手掌直臂支撑抬起髋部，做完换边。", contradicted, "用前臂支撑"]
    - [c3, technique, "肘放在肩下，抬髋后自然呼吸并保持。", "肘放在肩下，抬髋后憋住气并保持。", contradicted, "保持均匀呼吸，不要憋气"]
    - [c3, technique, "双膝弯曲侧卧，缓缓抬起髋部并稳住。", "双膝弯曲侧卧，缓缓抬起髋部和上方的腿并稳住。", unsupported, "侧卧，双膝弯曲"]
    - [c1, progression, "两周都没有腰痛，可在髋上加2公斤沙袋。", "两周后可在髋上加2公斤沙袋。", unsupported, "连续两周无腰痛后"]
    - [c2, progression, "身体稳定不晃后，在最高点停5秒。", "身体稳定不晃后，在最高点停20秒。", unsupported, "在最高点停留5秒"]
    - [c3, progression, "稳定撑满30秒后，改为直腿用脚支撑。", "稳定撑满10秒后，改为直腿用脚支撑。", unsupported, "能稳定保持30秒后"]
    - [c3, progression, "可稳稳保持30秒时，进阶为双腿伸直的侧桥。", "可稳稳保持30秒时，进阶为双腿伸直的负重侧桥。", unsupported, "再伸直双腿改用脚支撑"]
    - [c1, action, "仰卧抬臀", "仰卧单腿抬臀", unsupported, "臀桥"]
    - [c2, action, "跪姿对侧手脚伸展", "仰卧死虫式", unsupported, "鸟狗式"]
    - [c3, action, "跪姿侧平板支撑", "侧平板支撑转体", unsupported, "屈膝侧桥"]
- id: mixed-v-005
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Ankle sprain protocol"
    text: |-
      The aim is to restore ankle movement, strength and balance. Exercise twice daily. Stop if the swelling increases.
      Phase 1 (first week): rest with the foot raised; ankle pumps, 20 every hour.
      Phase 2 (weeks 2 to 4):
      Towel calf stretch. Sit on the floor with the injured leg straight. Loop a towel around the ball of the foot and gently pull the toes toward you, keeping your back upright. Hold 30 seconds. When you can walk without a limp, change to a standing stretch at the wall.
      Band eversion. Sit with a light band around the forefoot. Keep the heel on the floor and the knee still. Turn the foot outward, then return over three seconds. 15 repetitions. Move to a medium band once 15 are pain free.
      Single-leg balance. Stand on the injured leg on a firm floor, with fingertips on a counter. Keep the knee slightly bent and your eyes open. Hold 20 seconds. When you are steady for 20 seconds, take your fingers off the counter. Once steady with no hands, stand on a folded towel.
      Phase 3 (after review): hopping and jogging. Sports injury clinic, version 4.
  claims:
  - {claim_id: c1, title: "Towel calf stretch", goal: "Restore ankle movement", dosage: {duration: "30 seconds", frequency: "twice daily"}, stop_conditions: ["Stop if swelling gets worse"], text: "In weeks 2 to 4, sit with the leg straight and gently pull the foot toward you with a towel.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Band eversion", goal: "Restore ankle strength", dosage: {repetitions: 15, frequency: "twice daily"}, progression: "Use a medium band when 15 are painless.", stop_conditions: ["Stop if swelling gets worse"], text: "In weeks 2 to 4, turn the foot outward against a light band and return slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Single-leg balance", goal: "Restore balance", dosage: {duration: "20 seconds", frequency: "twice daily"}, stop_conditions: ["Stop if swelling gets worse"], text: "In weeks 2 to 4, stand on the injured leg with fingertips on a counter and eyes open.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 2 to 4, turn the foot inward against a light band and return slowly."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg balance on a wobble board"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add 15 seconds every day."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Use a medium band."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["More swelling is normal, so keep going"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if the swelling increases"}
    wordings:
    - [c1, technique, "Sit tall with the injured leg straight and draw the toes toward you with a towel.", "Sit tall with the injured leg bent and draw the toes toward you with a towel.", contradicted, "with the injured leg straight"]
    - [c1, technique, "Loop a towel around the ball of your foot, pull gently, then relax.", "Loop a towel around the heel of your foot, pull gently, then relax.", contradicted, "around the ball of the foot"]
    - [c1, technique, "Keep your back upright and pull gently on the towel.", "Keep your back upright and pull sharply on the towel.", contradicted, "gently pull the toes toward you"]
    - [c2, technique, "Seated with a light band on the forefoot, turn the foot out with control.", "Seated with a strong band on the forefoot, turn the foot out with control.", contradicted, "a light band around the forefoot"]
    - [c2, technique, "With the heel on the floor, slowly turn your foot outward and back.", "With the heel off the floor, slowly turn your foot outward and back.", contradicted, "Keep the heel on the floor"]
    - [c2, technique, "Turn the foot outward against the band and ease it back slowly.", "Turn the knee outward against the band and ease it back slowly.", contradicted, "Turn the foot outward"]
    - [c2, technique, "Keeping the knee still, turn the foot out and take three seconds to return.", "Keeping the knee still, turn the foot out and take one second to return.", contradicted, "return over three seconds"]
    - [c3, technique, "Stand tall on the injured leg with your fingertips on a counter.", "Stand tall on the uninjured leg with your fingertips on a counter.", contradicted, "Stand on the injured leg"]
    - [c3, technique, "Balance on one leg with a soft knee and eyes open.", "Balance on one leg with a soft knee and eyes closed.", contradicted, "your eyes open"]
    - [c3, technique, "Touch the counter lightly and balance with the knee slightly bent.", "Touch the counter lightly and balance with the knee locked.", contradicted, "Keep the knee slightly bent"]
    - [c3, technique, "Stand on the injured leg on firm ground, breathing normally.", "Stand on the injured leg on a trampoline, breathing normally.", contradicted, "on a firm floor"]
    - [c1, progression, "Switch to a standing wall stretch once you walk without limping.", "Switch to a standing wall stretch once you can walk.", unsupported, "When you can walk without a limp"]
    - [c2, progression, "When 15 cause no pain, step up to a medium band.", "When 5 cause no pain, step up to a medium band.", unsupported, "Move to a medium band once 15 are pain free"]
    - [c3, progression, "Let go of the counter once you are steady for 20 seconds.", "Let go of the counter and shut your eyes once you are steady for 20 seconds.", unsupported, "take your fingers off the counter"]
    - [c3, progression, "When steady without your hands, progress to a folded towel.", "When steady with your hands, progress to a folded towel.", unsupported, "Once steady with no hands"]
    - [c1, action, "Seated calf stretch with a towel", "Seated toe curls with a towel", unsupported, "Towel calf stretch"]
    - [c2, action, "Resisted ankle eversion", "Resisted ankle inversion", unsupported, "Band eversion"]
    - [c3, action, "Supported one-leg stand", "Supported one-leg squat", unsupported, "Single-leg balance"]
- id: mixed-v-006
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "網球肘問與答"
    text: |-
      問：網球肘為什麼要運動？
      答：適當運動能增強前臂肌力，減輕提東西時的疼痛。以下運動每天做1次，若手指發麻就要停止。
      問：怎麼伸展？
      答：做腕伸肌伸展。患側手臂向前伸直，掌心朝下，用另一隻手把手腕輕輕往下壓，感到前臂外側微緊即可，不要彈震。維持20秒。隔天沒有痠痛的話，可延長到30秒。
      問：怎麼練肌力？
      答：做手腕離心訓練。坐著，前臂平放桌上，手腕伸出桌緣，掌心朝下握0.5公斤啞鈴。先用健側手把患側手腕托高，再放開，讓患側用4秒慢慢放下。做15下。連續三天都不痛，才加到1公斤。
      問：還有別的嗎？
      答：可做前臂旋轉。手肘彎成90度並夾在身旁，空手把掌心慢慢轉向上，再轉向下，手腕保持平直，肩膀不動。做10下。動作輕鬆後，可握一支小鐵鎚的中段來做。
      問：可以擰毛巾嗎？
      答：目前請避免用力擰毛巾。其他問題請洽復健科櫃檯。
  claims:
  - {claim_id: c1, title: "腕伸肌伸展", dosage: {duration: "20秒", frequency: "每天1次"}, stop_conditions: ["手指發麻即停止"], text: "患臂前伸、掌心朝下，用另一手輕壓手腕至前臂微緊。", evidence_ids: [E1]}
  - {claim_id: c2, title: "手腕離心訓練", goal: "增強前臂肌力", dosage: {repetitions: 15, intensity: "0.5公斤", frequency: "每天1次"}, progression: "連續三天不痛再加到1公斤。", stop_conditions: ["手指發麻即停止"], text: "前臂放桌上握啞鈴，用健手托高手腕，再由患側慢慢放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "前臂旋轉", goal: "減輕提物時的疼痛", dosage: {repetitions: 10, frequency: "每天1次"}, stop_conditions: ["手指發麻即停止"], text: "屈肘夾在身旁，慢慢把掌心轉向上再轉向下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "患臂前伸、掌心朝下，用另一手反覆彈壓手腕至前臂微緊。"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小時1次"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "三天後加到1公斤。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "用力擰毛巾"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手指發麻時甩甩手繼續做"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "若手指發麻就要停止"}
    wordings:
    - [c1, technique, "患側手臂伸直，用另一手輕壓手腕，之後放鬆。", "患側手臂彎曲，用另一手輕壓手腕，之後放鬆。", contradicted, "患側手臂向前伸直"]
    - [c1, technique, "掌心朝下，把手腕緩緩往下壓。", "掌心朝下，把手腕緩緩往上扳。", contradicted, "把手腕輕輕往下壓"]
    - [c1, technique, "手臂前伸，下壓手腕到前臂外側微緊並停住。", "手臂前伸，下壓手腕到前臂外側刺痛並停住。", contradicted, "感到前臂外側微緊即可"]
    - [c2, technique, "坐正，前臂平放桌上，掌心朝下握住啞鈴。", "坐正，前臂平放桌上，掌心朝上握住啞鈴。", contradicted, "掌心朝下握0.5公斤啞鈴"]
    - [c2, technique, "靠健側手把手腕抬高，再讓患側有控制地放下。", "靠患側自己把手腕抬高，再讓患側有控制地放下。", contradicted, "先用健側手把患側手腕托高"]
    - [c2, technique, "托高手腕後放開，花4秒放下啞鈴。", "托高手腕後放開，花1秒放下啞鈴。", contradicted, "讓患側用4秒慢慢放下"]
    - [c2, technique, "前臂靠在桌面，握著啞鈴慢慢放低手腕。", "前臂懸在空中，握著啞鈴慢慢放低手腕。", contradicted, "前臂平放桌上"]
    - [c3, technique, "手肘彎90度夾在身旁，平穩地上下翻轉掌心。", "手肘彎90度抬到肩高，平穩地上下翻轉掌心。", contradicted, "手肘彎成90度並夾在身旁"]
    - [c3, technique, "空手將掌心慢慢轉上、轉下，自然呼吸。", "空手將掌心快速轉上、轉下，自然呼吸。", contradicted, "空手把掌心慢慢轉向上"]
    - [c3, technique, "手腕保持平直，輕輕轉動前臂。", "手腕保持後翹，輕輕轉動前臂。", contradicted, "手腕保持平直"]
    - [c3, technique, "屈肘翻轉掌心，過程中肩膀不要動。", "屈肘翻轉掌心，過程中肩膀跟著轉。", contradicted, "肩膀不動"]
    - [c1, progression, "若隔天不痠痛，可拉長到30秒。", "即使隔天痠痛，也可拉長到30秒。", contradicted, "隔天沒有痠痛的話"]
    - [c2, progression, "連續三天無痛後，改用1公斤啞鈴。", "連續三天無痛後，改用2.5公斤啞鈴。", unsupported, "才加到1公斤"]
    - [c2, progression, "等到連著三天都不痛，再增重至1公斤。", "等到有一天不痛，再增重至1公斤。", unsupported, "連續三天都不痛"]
    - [c3, progression, "覺得輕鬆後，改握小鐵鎚中段練習。", "覺得輕鬆後，改握小鐵鎚末端練習。", unsupported, "可握一支小鐵鎚的中段來做"]
    - [c1, action, "前臂伸肌拉筋", "前臂屈肌拉筋", unsupported, "腕伸肌伸展"]
    - [c2, action, "啞鈴離心伸腕", "啞鈴離心彎舉", unsupported, "手腕離心訓練"]
    - [c3, action, "前臂旋前旋後", "肩關節內旋外旋", unsupported, "前臂旋轉"]
