- id: mixed-u-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Pain on the outside of the hip: home exercises"
    text: |-
      Gluteal tendon pain is felt over the bony point of the hip. It is often worse at night, and some people limp on stairs. These exercises build hip strength so walking is easier. None of them is suitable if you have had a hip fracture in the past six months. Don't worry if the hip clicks; that is harmless.

      Bridge. Lie on your back with your knees bent. Squeeze your buttocks and lift your pelvis. Stop when your hips are level with the line from knees to shoulders. Lower slowly. A common mistake is to arch the back. Do 10, once a day. When 10 feel easy, build up to 15.

      Standing side leg lift (not for anyone who has fallen in the last month). Hold the kitchen counter. Keep your toes facing forward, take the sore leg out to the side and bring it back. Try not to lean. Do 8, once a day. Once you can do this with no ache the next morning, add a light band at the ankles.

      Sit to stand. Sit near the front of a firm chair. Fold your arms, lean forward and stand up. If you become light-headed as you rise, end the exercise there. Sit back down slowly. Do 10, once a day.

      Side hops. Hop sideways over a line 10 times. Leave this one out if you have a weak pelvic floor, and stop if your Achilles tendon hurts.

      Whichever exercise you are doing, stop if you get a stabbing pain in the groin or pins and needles down the leg. Leaflet 14, Therapy Services.
  claims:
  - {claim_id: c1, title: "Glute bridge", goal: "Stronger hips for easier walking", dosage: {repetitions: 10, frequency: "once a day"}, progression: "Work up to 15 once 10 are no effort", stop_conditions: ["Stop for sharp groin pain or tingling along the leg"], contraindications: ["A broken hip within the last six months"], text: "On your back with bent knees, tighten your buttocks, raise your pelvis and come down slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing side leg lift", goal: "Build hip strength", dosage: {repetitions: 8, frequency: "once a day"}, progression: "Add a light ankle band when it leaves no soreness the following morning", stop_conditions: ["Stop if the groin hurts sharply or the leg tingles"], contraindications: ["Broke a hip in the previous half year", "Had a fall within the past month"], text: "Holding the counter, move the painful leg out sideways and back, toes pointing ahead.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sit to stand", dosage: {repetitions: 10, frequency: "daily"}, stop_conditions: ["Stop if you feel dizzy getting up", "Stop for sharp groin pain or tingling along the leg"], contraindications: ["A broken hip within the last six months"], text: "From the front of a firm chair, cross your arms, tip forward and rise, then sit slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp groin pain"]}, quote: "pins and needles down the leg"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Broke a hip in the previous half year"]}, quote: "not for anyone who has fallen in the last month"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for sharp groin pain or tingling along the leg"]}, quote: "If you become light-headed as you rise, end the exercise there"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light ankle band"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Make the movement smaller and carry on if the groin hurts sharply or the leg tingles"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Still fine after a broken hip within the last six months"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Holding the counter, move the painful leg out sideways and back, toes turned out to the side."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    wordings:
    - [c1, stop_condition, "Call a halt if a knife-like pain catches you in the groin", "Call a halt if the hip makes a clicking noise", unsupported, "stop if you get a stabbing pain in the groin"]
    - [c3, stop_condition, "Finish there if standing up makes you woozy", "Just go slower if standing up makes you woozy", contradicted, "If you become light-headed as you rise, end the exercise there"]
    - [c2, contraindication, "Skip it if you took a tumble in the past month", "Skip it if your pelvic floor is weak", unsupported, "not for anyone who has fallen in the last month"]
    - [c3, contraindication, "Off limits for half a year after breaking a hip", "Allowed from two months after breaking a hip", contradicted, "None of them is suitable if you have had a hip fracture in the past six months"]
    - [c1, progression, "Go from ten to fifteen when ten are no longer a challenge", "Go from two legs to one when ten are no longer a challenge", unsupported, "When 10 feel easy, build up to 15"]
    - [c2, progression, "When you wake ache-free the day after, loop a light band round your ankles", "When you wake ache-free the day after, strap on a 3 kg ankle weight", unsupported, "Once you can do this with no ache the next morning, add a light band at the ankles"]
    - [c1, technique, "Clench your bottom to lift the hips, then ease them down", "Clench your bottom to lift the hips, then drop them quickly", contradicted, "Squeeze your buttocks and lift your pelvis"]
    - [c3, technique, "With arms crossed, bend forward and get to your feet", "Pushing on the armrests, bend forward and get to your feet", contradicted, "Fold your arms, lean forward and stand up"]
    - [c2, technique, "Steady yourself on the worktop and lift the bad leg sideways", "Steady yourself on the worktop and circle the bad leg behind you", unsupported, "take the sore leg out to the side and bring it back"]
    - [c3, goal, "Make walking less of an effort by strengthening the hips", "Make the bones denser by loading the hips", unsupported, "build hip strength so walking is easier"]
- id: mixed-u-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Knee arthroscopy: weeks 1 to 3"
    text: |-
      After keyhole surgery the knee is usually puffy and bruised, and the thigh may feel weak. A small numb patch beside the scars is nothing to be alarmed about. Phase 1 aims to restore bending and wake up the thigh muscle. This protocol must not be used by patients whose cartilage was stitched rather than trimmed.

      PHASE 1 (three times a day)
      1. Heel slides. Lie on the bed. Draw the heel towards your bottom, stop when you feel a gentle stretch, then slide it away. 10 repetitions. Should the knee lock, do no more slides. When bending to a right angle is comfortable, use a towel to pull a little further.
      2. Thigh squeezes. Sit with the leg straight. Pull the toes up and press the back of the knee into the bed. Hold 5 seconds, 10 repetitions. Many people wrongly clench the buttock instead.
      3. Straight leg raise (only once you can hold the knee fully straight). Bend the other knee. Tighten the thigh, lift the leg 20 cm and lower it slowly. 8 repetitions. After a week without extra swelling, add a 1 kg ankle weight.

      Criteria for Phase 2: no limp, no night pain, bending to 110 degrees.

      PHASE 2
      Step-downs, 2 sets of 10. Stop the step-downs if the kneecap hurts. Avoid this exercise if you have vertigo.

      AT ANY STAGE
      - A hot, swollen calf or sudden breathlessness: stop exercising and go to the emergency department.
      Ward enquiries: extension 2210.
  claims:
  - {claim_id: c1, title: "Heel slides", goal: "Get knee bend back", dosage: {repetitions: 10, frequency: "three times a day"}, progression: "Once a 90-degree bend feels fine, draw it slightly further with a towel", stop_conditions: ["Stop if the knee gets stuck", "Stop and go to A&E if your calf is warm and puffy or you are suddenly short of breath"], contraindications: ["Cartilage repaired with stitches"], text: "Lying down, bring your heel toward your buttock until it stretches mildly, then straighten again.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Thigh squeezes", goal: "Activate the thigh muscle", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "three times a day"}, stop_conditions: ["Stop and get emergency care for calf heat and swelling or sudden trouble breathing"], contraindications: ["Cartilage repaired with stitches"], text: "With the leg out straight and toes drawn up, push the knee down into the mattress.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Straight leg raise", dosage: {repetitions: 8, frequency: "three times a day"}, progression: "Add a 1 kg ankle weight after a week with no added swelling", stop_conditions: ["Stop and get emergency care for calf heat and swelling or sudden trouble breathing"], contraindications: ["Not if your cartilage was sewn"], text: "Start this only when you can keep the knee completely straight. With the other knee bent, firm the thigh, raise the leg 20 cm and lower slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and go to A&E if your calf is warm and puffy or you are suddenly short of breath"]}, quote: "Should the knee lock, do no more slides"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get emergency care for calf heat and swelling"]}, quote: "sudden breathlessness"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "must not be used by patients whose cartilage was stitched"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "With the other knee bent, firm the thigh, raise the leg 20 cm and lower slowly."}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For calf heat and swelling or sudden trouble breathing, rest a day; there is no need for hospital"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Equally suitable when the cartilage was repaired with stitches"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With the leg out straight and toes pointed away, push the knee down into the mattress."}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c1, stop_condition, "Leave off sliding if the joint jams", "Slide more firmly if the joint jams", contradicted, "Should the knee lock, do no more slides"]
    - [c2, stop_condition, "If you abruptly can't catch your breath, quit and head to the ER", "If you abruptly can't catch your breath, finish the set and phone next week", contradicted, "sudden breathlessness: stop exercising and go to the emergency department"]
    - [c3, stop_condition, "Heat and swelling in the calf mean stopping and going to casualty", "Numb skin by the scars means stopping and going to casualty", unsupported, "A hot, swollen calf"]
    - [c1, contraindication, "Not for people whose surgeon sutured the cartilage", "Not for people who get spells of vertigo", unsupported, "patients whose cartilage was stitched rather than trimmed"]
    - [c1, progression, "Help it a bit further with a towel when a right angle comes comfortably", "Help it a bit further by kneeling back when a right angle comes comfortably", unsupported, "use a towel to pull a little further"]
    - [c3, progression, "Seven days with no more puffiness than usual lets you strap on one kilo", "Two days with no more puffiness than usual lets you strap on three kilos", unsupported, "After a week without extra swelling, add a 1 kg ankle weight"]
    - [c2, technique, "Bring your toes toward you and flatten the knee against the bed", "Bring your toes toward you and lift the knee away from the bed", contradicted, "Pull the toes up and press the back of the knee into the bed"]
    - [c3, technique, "Brace the thigh, take the leg up 20 cm and ease it down", "Brace the thigh, take the leg up 20 cm and trace circles", unsupported, "Tighten the thigh, lift the leg 20 cm and lower it slowly"]
    - [c1, goal, "Regain flexion in the knee", "Fade the scars on the knee", unsupported, "aims to restore bending"]
    - [c2, duration, "a five-second hold", "a twenty-second hold", unsupported, "Hold 5 seconds"]
- id: mixed-u-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Desk neck routine (auto captions)"
    text: |-
      hi everyone so if you have desk neck you know the feeling stiffness a dull headache by the afternoon burning between the shoulder blades this routine is to loosen the neck and ease that tension and it is great for drivers too before we start if you hurt your neck in a crash in the last six weeks this video is not for you please sit it out
      first chin tucks sit tall look straight ahead glide the chin back and stop when your ears are over your shoulders the big mistake is nodding down hold five seconds ten times and once that is completely painless you can press back into a light band
      next head turns slowly look over one shoulder come to the middle then the other side five each way and don't panic about crunchy noises but if the room spins or you see double while turning stop right there and get emergency help
      third shoulder blade squeezes arms by your sides draw the blades back and down and let go twelve times when twelve is easy go to two sets
      there is a bonus one the doorway stretch thirty seconds now that one only skip it if your shoulder has ever dislocated and come out of it if the front of the shoulder pinches
      do the routine twice a day and for everything today if your hand goes numb or pain shoots down your arm you are done stop the session okay thanks for watching
  claims:
  - {claim_id: c1, title: "Chin tucks", goal: "Loosen a stiff neck", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "twice a day"}, progression: "When it causes no pain at all, push back against a light band", stop_conditions: ["Stop if you lose feeling in a hand or pain travels down the arm"], contraindications: ["Neck injury from a collision within six weeks"], text: "Sit upright with eyes forward and slide your chin backward until your ears line up with your shoulders.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Head turns", goal: "Free up the neck", dosage: {repetitions: "5 each way", frequency: "twice a day"}, stop_conditions: ["Stop and seek emergency care for vertigo or double vision", "Stop for hand numbness or shooting arm pain"], contraindications: ["Neck injury from a collision within six weeks"], text: "Turn slowly to look over each shoulder, passing through the centre.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Shoulder blade squeezes", goal: "Relieve tension", dosage: {repetitions: 12, frequency: "twice a day"}, progression: "Move to two sets once 12 are easy", stop_conditions: ["Stop for hand numbness or shooting arm pain"], contraindications: ["Neck hurt in a crash during the past six weeks"], text: "With arms hanging, pull your shoulder blades backward and downward, then relax.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek emergency care for vertigo", "Stop for hand numbness or shooting arm pain"]}, quote: "you see double while turning"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "if you hurt your neck in a crash in the last six weeks this video is not for you"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for shooting arm pain"]}, quote: "if your hand goes numb"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Push back against a light band"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you lose feeling in a hand or pain travels down the arm, shake it out and continue"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe even if your neck was hurt in a crash during the past six weeks"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "With arms hanging, pull your shoulder blades forward and upward, then relax."}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Cure ringing in the ears"}}
    wordings:
    - [c2, stop_condition, "Seeing two of everything means stop and get urgent medical help", "Hearing crunching in the neck means stop and get urgent medical help", unsupported, "you see double while turning stop right there and get emergency help"]
    - [c1, stop_condition, "End the workout when a hand goes dead", "End the workout only when a hand has been dead for an hour", contradicted, "if your hand goes numb"]
    - [c3, stop_condition, "Quit if pain darts along your arm", "Squeeze more lightly if pain darts along your arm", contradicted, "pain shoots down your arm you are done stop the session"]
    - [c1, contraindication, "Avoid within six weeks of injuring your neck in a road accident", "Avoid if your shoulder has ever come out of its socket", unsupported, "if you hurt your neck in a crash in the last six weeks"]
    - [c1, progression, "Bring in light band resistance after it stops hurting altogether", "Bring in heavy band resistance even while it still hurts", contradicted, "once that is completely painless you can press back into a light band"]
    - [c3, progression, "Add a second set when a dozen takes little effort", "Add dumbbells when a dozen takes little effort", unsupported, "when twelve is easy go to two sets"]
    - [c1, technique, "Sitting straight, keep your gaze level and draw the chin in", "Sitting straight, nod your head down to your chest", contradicted, "sit tall look straight ahead glide the chin back"]
    - [c2, technique, "Rotate the head unhurriedly to one side, back to centre and to the other", "Rotate the head to one side and push it further with your hand", unsupported, "slowly look over one shoulder come to the middle then the other side"]
    - [c2, goal, "Less tightness in the neck", "Bigger muscles in the neck", unsupported, "loosen the neck and ease that tension"]
    - [c3, frequency, "two times daily", "two times weekly", unsupported, "do the routine twice a day"]
