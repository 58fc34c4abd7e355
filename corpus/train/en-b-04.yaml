- id: en-b-016
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: HF1
    title: "Ask the heart failure nurse"
    text: |-
      Can I use my exercise bike?
      Yes, it is a good way to build stamina. Pedal with no resistance for 8 to 12 minutes, five days a week, at an effort of 11 to 13 on the Borg scale. Never go above 13. Slow down gradually over the last two minutes rather than stopping dead. When you have managed 12 minutes for a whole week, turn the resistance up one notch.

      What about weights?
      Biceps curls with soup tins make carrying shopping easier. Work one arm at a time, elbow at your waist, grip loose. Eight per arm, twice a week.

      My ankles are puffy. Anything for that?
      Ankle pumps help shift the fluid. With your feet up on a stool, point and pull back the feet 20 times.
  - evidence_id: HF2
    text: |-
      When should I not exercise at all?
      Do not exercise if you have gained more than 2 kg in three days or you are breathless at rest. These can be signs that fluid is building up. During any exercise, stop if you feel tightness in your chest or your defibrillator fires. Keep your phone within reach.
  claims:
  - {claim_id: c1, title: "Stationary cycling", goal: "Build stamina", dosage: {duration: "10 minutes", intensity: "Borg 11-13", frequency: "5 days a week"}, progression: "Add one notch of resistance after a full week at 12 minutes.", contraindications: ["Weight gain over 2 kg in 3 days", "Breathless at rest"], stop_conditions: ["Chest tightness", "Defibrillator fires"], text: "Pedal unloaded and wind down gradually at the end.", evidence_ids: [HF1, HF2]}
  - {claim_id: c2, title: "Biceps curls", goal: "Carry shopping more easily", dosage: {repetitions: "8 per arm", frequency: "twice weekly"}, contraindications: ["Weight gain over 2 kg in 3 days", "Breathless at rest"], stop_conditions: ["Chest tightness", "Defibrillator fires"], text: "Hold a soup tin loosely and curl one arm at a time.", evidence_ids: [HF1, HF2]}
  - {claim_id: c3, title: "Ankle pumps", goal: "Move ankle fluid", dosage: {repetitions: 20}, contraindications: ["Weight gain over 2 kg in 3 days", "Breathless at rest"], stop_conditions: ["Chest tightness", "Defibrillator fires"], text: "Rest your feet on a stool and move them up and down.", evidence_ids: [HF1, HF2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Borg 15-17"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [HF2]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Weight gain over 2 kg in 3 days", "Still fine when breathless at rest"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Swap to 4 kg dumbbells in week three."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 per arm"}}}
    wordings:
    - [c1, technique, "Taper your pace at the end; don't halt abruptly.", "Sprint at the end, then halt abruptly.", contradicted, "Slow down gradually over the last two"]
    - [c1, technique, "Leave the tension dial at zero.", "Set the tension dial to halfway.", contradicted, "Pedal with no resistance"]
    - [c2, technique, "Lift with the left and right arm separately.", "Lift with the left and right arm simultaneously.", contradicted, "Work one arm at a time"]
    - [c2, technique, "Avoid clutching the can tightly.", "Clutch the can as tightly as possible.", contradicted, "elbow at your waist, grip loose"]
    - [c3, technique, "Raise your legs on a footrest first.", "Dangle your legs off the bed first.", contradicted, "your feet up on a stool"]
    - [c1, action, "Indoor static bike", "Outdoor mountain bike", unsupported, "Can I use my exercise bike"]
    - [c1, goal, "Improve endurance", "Improve ejection fraction", unsupported, "good way to build stamina"]
    - [c1, progression, "Seven days of twelve-minute rides earns a single step up in resistance.", "Seven days of twelve-minute rides earns three steps up in resistance.", unsupported, "turn the resistance up one notch"]
    - [c2, stop_condition, "Stop if your ICD gives a shock.", "Stop only if your ICD gives a second shock.", contradicted, "or your defibrillator fires"]
    - [c1, contraindication, "Short of breath while sitting still", "Short of breath on steep stairs", unsupported, "you are breathless at rest"]
    - [c2, action, "Arm curls holding cans", "Overhead presses holding cans", unsupported, "Biceps curls with soup tins"]
    - [c1, frequency, "five rides weekly", "five rides daily", unsupported, "five days a week"]
- id: en-b-017
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: PD-12
    text: |-
      LIVING WELL WITH PARKINSON'S                         12
      Movements shrink without your noticing, so practise
      making them larger than feels natural. Exercise
      when your medication is working ("on" time).
      Floor-to-ceiling reach. Sit at the edge of a firm
      chair. Reach to the floor, then up overhead with
      fingers spread wide. 8 repetitions, twice daily.
      This counters a stooped posture.
      Stepping over lines. Stick strips of tape across the
      hallway, 45 cm apart, and step over each, heel first.
      Practise for 5 minutes to lengthen your stride. When
      you clear every strip, widen the gaps to 55 cm. Stop
      if your feet freeze.
  - evidence_id: PD-13
    text: |-
      Rock and reach. Stand with one foot ahead of the
      other beside a counter. Rock the weight forwards and
      back, swinging the arms in opposite directions. 10
      rocks with each foot leading. If unsteady, keep one
      hand on the counter. People whose blood pressure
      drops on standing should not do this exercise.
      Boxing classes are offered in some areas; there is
      not yet enough research for us to comment on them.
  claims:
  - {claim_id: c1, title: "Floor-to-ceiling reach", goal: "Counter stooping", dosage: {repetitions: 8, frequency: "twice a day"}, text: "While your medication is working, sit on the front of a firm chair and reach down, then overhead with open fingers.", evidence_ids: [PD-12]}
  - {claim_id: c2, title: "Stepping over lines", goal: "Lengthen stride", dosage: {duration: "5 minutes"}, progression: "Space the strips 55 cm apart once you clear them all.", stop_conditions: ["Freezing of the feet"], text: "During on time, step heel first over tape strips laid 45 cm apart.", evidence_ids: [PD-12]}
  - {claim_id: c3, title: "Rock and reach", dosage: {repetitions: "10 with each foot in front"}, regression: "Keep a hand on the counter if unsteady.", contraindications: ["Blood pressure that drops on standing"], text: "In a split stance by a counter, shift your weight to and fro while the arms swing opposite ways.", evidence_ids: [PD-13]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Space the strips 80 cm apart once you clear them all."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Boxing classes"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce resting tremor"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "if your feet freeze"}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    wordings:
    - [c1, technique, "Splay your hands at the top.", "Make fists at the top.", contradicted, "fingers spread wide"]
    - [c1, technique, "Time the session for when your tablets have kicked in.", "Time the session for when your tablets have worn off.", contradicted, "when your medication is working"]
    - [c2, technique, "Land on the back of the foot.", "Land on the ball of the foot.", contradicted, "step over each, heel first"]
    - [c3, technique, "One arm goes forward as the other goes back.", "Both arms go forward at the same time.", contradicted, "swinging the arms in opposite directions"]
    - [c3, technique, "Stagger your feet, next to a worktop.", "Stagger your feet, next to a worktop, and close your eyes.", partial, "Stand with one foot ahead"]
    - [c2, action, "Walking over taped floor markers", "Walking over raised hurdles", unsupported, "Stick strips of tape across"]
    - [c2, goal, "Take bigger steps", "Turn more quickly", unsupported, "to lengthen your stride"]
    - [c1, goal, "Work against hunching forward", "Work against a quiet voice", unsupported, "This counters a stooped posture"]
    - [c2, progression, "If no tape gets stepped on, move the pieces out to 55 cm.", "Move the pieces out to 55 cm.", partial, "you clear every strip, widen the gaps"]
    - [c2, stop_condition, "End the drill if your feet feel glued to the floor.", "Force the next step if your feet feel glued to the floor.", contradicted, "if your feet freeze"]
    - [c3, contraindication, "Orthostatic hypotension", "Atrial fibrillation", unsupported, "drops on standing should not do this"]
    - [c3, regression, "Hold the worktop with a single hand when wobbly.", "Sit on a gym ball when wobbly.", unsupported, "hand on the counter"]
- id: en-b-018
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: J1
    title: "Looking after your jaw joint"
    text: |-
      Clicking on its own is harmless. Pain usually comes from overworked muscles.
      CONTROLLED OPENING
      Teaches the jaw to open in a straight line. In front of a mirror, put the tip of your tongue on the roof of your mouth and open only as far as the tongue can stay there. 6 times, 6 times a day.
      RESISTED CLOSING
      Strengthens the chewing muscles. With the mouth slightly open, rest two fingers on your lower front teeth and close against light pressure, so that nothing moves. Hold 5 seconds, 4 times. Not for anyone with loose teeth.
      CHEEK MASSAGE
      Relaxes the masseter. With teeth apart, make small circles with your fingertips just in front of the angle of the jaw for 1 to 2 minutes at bedtime.
      FOR ALL THREE
      If the jaw locks, stop and ring the clinic. Do not chew gum as an exercise.
  claims:
  - {claim_id: c1, title: "Controlled jaw opening", goal: "Open the jaw in a straight line", dosage: {repetitions: 6, frequency: "6 times daily"}, stop_conditions: ["Stop and ring the clinic if the jaw locks."], text: "Watching in a mirror, open as far as you can with the tongue tip still on the palate.", evidence_ids: [J1]}
  - {claim_id: c2, title: "Resisted jaw closing", goal: "Strengthen the chewing muscles", dosage: {repetitions: 4, duration: "5 seconds", intensity: "light pressure"}, contraindications: ["Loose teeth"], stop_conditions: ["Stop and ring the clinic if the jaw locks."], text: "Place two fingers on the lower front teeth and try to close without any movement.", evidence_ids: [J1]}
  - {claim_id: c3, title: "Cheek massage", goal: "Relax the masseter", dosage: {duration: "90 seconds", frequency: "at bedtime"}, stop_conditions: ["Stop and ring the clinic if the jaw locks."], text: "Keep the teeth apart and circle your fingertips in front of the jaw angle.", evidence_ids: [J1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 36}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Resisted side-to-side jaw glide"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the jaw locks, wiggle it free and continue; there is no need to ring."]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Keep the teeth clenched and circle your fingertips in front of the jaw angle."}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "after every meal"}}}
    wordings:
    - [c1, technique, "Don't go so wide that the tongue leaves the palate.", "Go so wide that the tongue leaves the palate.", contradicted, "as far as the tongue can stay there"]
    - [c1, technique, "Check your reflection as you do it.", "Check your reflection as you do it and pull the chin down by hand.", partial, "In front of a mirror"]
    - [c2, technique, "A pair of fingers sits on the bottom incisors.", "A pair of fingers sits on the top molars.", unsupported, "two fingers on your lower front teeth"]
    - [c2, technique, "The jaw should stay still against your hand.", "The jaw should snap shut against your hand.", contradicted, "so that nothing moves"]
    - [c3, technique, "Rub in little loops using the pads of the fingers.", "Rub in little loops using a massage gun.", unsupported, "make small circles with your fingertips"]
    - [c2, action, "Isometric jaw closing", "Gum chewing", contradicted, "close against light pressure"]
    - [c3, action, "Masseter self-massage", "Scalp self-massage", unsupported, "Relaxes the masseter. With teeth apart"]
    - [c1, goal, "Stop the jaw veering sideways as it opens", "Stop night-time grinding", unsupported, "open in a straight line"]
    - [c2, intensity, "Gentle resistance only", "Maximum resistance", contradicted, "close against light pressure"]
    - [c3, stop_condition, "A stuck jaw: stop and call us.", "A stuck jaw for more than two days: stop and call us.", partial, "If the jaw locks, stop and ring"]
    - [c2, contraindication, "Wobbly teeth", "Sensitive teeth", unsupported, "anyone with loose teeth"]
    - [c2, repetitions, "four holds", "fourteen holds", unsupported, "Hold 5 seconds, 4 times"]
- id: en-b-019
  lang: en
  tags: [json]
  evidence:
  - evidence_id: pn-7
    title: "postnatal_core.json"
    text: |-
      {"audience":"after birth, abdominal separation","stopWhen":["tummy domes along the midline","bleeding becomes heavier"],"avoid":["crunches","full plank"],"exercises":[{"title":"Deep tummy activation","purpose":"reconnect with the deep abdominals","cue":"Side-lying, exhale and gently draw in below the navel","holdSec":5,"reps":10,"perDay":2},{"title":"Heel slide","cue":"On your back, slide one heel away along the floor without the back arching","reps":{"vaginalBirth":12,"caesarean":5},"advance":"Hover the heel once there is no doming"},{"title":"Glute bridge","purpose":"strengthen the buttocks for lifting baby","cue":"Press through the heels, lift until hips line up with knees and shoulders","sets":2,"reps":8,"contraindications":["infected wound"]}]}
  claims:
  - {claim_id: c1, title: "Deep tummy activation", goal: "Reconnect with the deep abdominals", dosage: {repetitions: 10, duration: "5 seconds", frequency: "twice a day"}, stop_conditions: ["Midline doming", "Heavier bleeding"], text: "Lie on your side and softly pull in the lower belly as you breathe out.", evidence_ids: [pn-7]}
  - {claim_id: c2, title: "Heel slide", dosage: {repetitions: 5}, progression: "When there is no doming, hover the heel.", stop_conditions: ["Midline doming", "Heavier bleeding"], text: "After a caesarean: lie face up and glide one heel out, not letting the back arch.", evidence_ids: [pn-7]}
  - {claim_id: c3, title: "Bridge", goal: "Stronger buttocks for lifting the baby", dosage: {sets: 2, repetitions: 8}, contraindications: ["Wound infection"], stop_conditions: ["Midline doming", "Heavier bleeding"], text: "Push into your heels and raise the hips level with the knees and shoulders.", evidence_ids: [pn-7]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Marching bridge"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Hover the heel."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Crunches"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    wordings:
    - [c1, technique, "Hollow the area under the belly button on an out-breath.", "Hollow the area under the belly button on an in-breath.", contradicted, "exhale and gently draw in"]
    - [c1, technique, "Use only a mild pull.", "Use your strongest pull.", contradicted, "gently draw in below the navel"]
    - [c2, technique, "Move a single leg at a time.", "Move both legs at the same time.", contradicted, "slide one heel away along the floor"]
    - [c2, technique, "The spine stays quiet as the leg lengthens.", "The spine lifts into an arch as the leg lengthens.", contradicted, "without the back arching"]
    - [c3, technique, "Drive up from the backs of your feet.", "Drive up from the tips of your toes.", contradicted, "Press through the heels"]
    - [c1, action, "Transversus abdominis draw-in", "Full plank", contradicted, "Deep tummy activation"]
    - [c3, goal, "Build the glutes so picking up your newborn is easier", "Build the glutes and close the abdominal gap", partial, "strengthen the buttocks for lifting baby"]
    - [c2, progression, "Float the foot off the floor after the belly stops bulging.", "Float both feet off the floor after the belly stops bulging.", unsupported, "Hover the heel once there is no doming"]
    - [c3, stop_condition, "Stop if your blood loss increases.", "Increased blood loss is expected, so keep going.", contradicted, "bleeding becomes heavier"]
    - [c1, stop_condition, "A ridge rising down the centre of the belly", "A rumbling noise in the belly", unsupported, "tummy domes along the midline"]
    - [c3, contraindication, "Do not do this while the wound is infected", "Do not do this while breastfeeding", unsupported, "infected wound"]
    - [c3, action, "Supine hip lift", "Barbell hip thrust", partial, "lift until hips line up with knees"]
- id: en-b-020
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: PL-hundred
    title: "The Hundred (modified)"
    text: |-
      Mat Pilates warm-up that builds abdominal endurance. Legs in tabletop, curl the head and shoulders up, and beat straight arms beside the hips. Inhale for five beats and exhale for five. One set of 100 beats. If the neck tires, lay the head down. Contraindicated in osteoporosis because of the loaded flexion.
  - evidence_id: PL-swan
    title: "Swan prep"
    text: |-
      Strengthens the upper back extensors. Prone, hands beside the shoulders, legs heavy. Inhale to lift the breastbone while the lowest ribs stay on the mat; gaze remains down. 5–8 repetitions. Students who can lift without using their hands may go on to reach the arms forward. Stop at any pinching in the low back.
  - evidence_id: PL-side
    title: "Side kick"
    text: |-
      Trains pelvic stability. Lie on one side with hips stacked and the top leg at hip height. Swing it forward with the foot flexed, then back with the foot pointed; the torso does not rock. 10 per side, in two or three classes a week. Bending the bottom knee gives a wider base and makes it easier.
  claims:
  - {claim_id: c1, title: "改良百次拍击", goal: "增强腹肌耐力", dosage: {sets: 1, repetitions: 100}, regression: "颈部疲劳时把头放下。", contraindications: ["骨质疏松"], text: "双腿呈桌面位，卷起头肩，直臂在髋旁拍动，五拍吸气、五拍呼气。", evidence_ids: [PL-hundred]}
  - {claim_id: c2, title: "天鹅预备式", goal: "强化上背伸肌", dosage: {repetitions: 6}, progression: "不用手也能抬起后，可将双臂前伸。", stop_conditions: ["下背部有夹挤感"], text: "俯卧，手放肩旁，吸气抬起胸骨，下肋不离垫。", evidence_ids: [PL-swan]}
  - {claim_id: c3, title: "侧卧踢腿", goal: "训练骨盆稳定", dosage: {repetitions: "每侧10次", frequency: "每周2-3次"}, regression: "弯曲下方腿的膝盖。", text: "侧卧，上方腿抬至髋高，前后摆动，躯干不晃。", evidence_ids: [PL-side]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨质疏松者也可以练"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后在脚踝加2公斤沙袋。"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [PL-side]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "pinching in the low back"}
    wordings:
    - [c1, technique, "拍动时手肘不要弯。", "拍动时手肘弯成直角。", contradicted, "beat straight arms beside the hips"]
    - [c2, technique, "眼睛一直看着垫子。", "眼睛一直看着天花板。", contradicted, "gaze remains down"]
    - [c2, technique, "胸口抬起时，最下方的肋骨仍贴地。", "胸口抬起时，整个腹部都离地。", contradicted, "lowest ribs stay on the mat"]
    - [c3, technique, "向前勾脚，向后绷脚。", "向前绷脚，向后勾脚。", contradicted, "forward with the foot flexed"]
    - [c3, technique, "两侧髋部上下对齐。", "两侧髋部上下对齐，并用手肘撑起身体。", partial, "on one side with hips stacked"]
    - [c3, action, "普拉提侧踢", "普拉提跪姿侧踢", partial, "Lie on one side with hips stacked"]
    - [c1, goal, "让腹部肌肉更持久", "减掉腹部脂肪", unsupported, "builds abdominal endurance"]
    - [c2, progression, "能不靠手撑起身，再把手臂伸向前方。", "把手臂伸向前方。", partial, "can lift without using their hands"]
    - [c1, regression, "脖子累了就让头枕回垫上。", "脖子累了就用手把头拉高。", contradicted, "neck tires, lay the head down"]
    - [c2, stop_condition, "腰部一有卡压感就停。", "腰部有卡压感时减小幅度继续。", contradicted, "Stop at any pinching in the low back"]
    - [c1, contraindication, "患骨质疏松症的人不宜做", "患糖尿病的人不宜做", unsupported, "Contraindicated in osteoporosis because"]
    - [c3, repetitions, "左右各十下", "左右各二十下", unsupported, "10 per side, in two"]
