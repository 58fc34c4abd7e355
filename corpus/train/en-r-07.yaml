- id: en-r-037
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Breathwork basics LIVE replay"
    text: |-
      >> OKAY, WELCOME BACK. The next one is Bhramari, the bee. Fingers over the ears, and hum all the way through the out-breath.
      >> How many, Anjali?
      >> Seven rounds is lovely, twice a day, and it really settles anxiety. Just not if you've got an ear infection. Now Kapalabhati is a different animal, that's thirty sharp exhales, three sets, mornings only, and it's off the table in pregnancy. [inaudible] in the chat is asking about
  claims:
  - {claim_id: c1, title: "Humming bee breath", goal: "Ease anxiety", dosage: {repetitions: "7 rounds", frequency: "twice a day"}, contraindications: ["Ear infection"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Kapalabhati", dosage: {sets: 3, repetitions: "30 exhalations"}, contraindications: ["Pregnancy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "30 rounds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 7}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe during pregnancy"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore lost hearing"}}
    wordings:
    - [c1, frequency, "two practices daily", "three practices daily", unsupported, "Seven rounds is lovely, twice a day"]
    - [c2, repetitions, "thirty quick out-breaths a set", "seven quick out-breaths a set", unsupported, "thirty sharp exhales"]
    - [c1, action, "Bhramari pranayama", "Bhastrika pranayama", unsupported, "Bhramari, the bee"]
    - [c1, contraindication, "Skip it while an ear is infected", "Keep it up while an ear is infected", contradicted, "not if you've got an ear infection"]
- id: en-r-038
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Detailed Description"
    text: |-
      Following randomisation,patients with stable HFrEF allocated to HIIT shall perform on a cycle ergometer , after a 10-minute warm up ,four intervals of 4 minutes at 85-95% of peak heart rate separated by 3 minutes of easy pedalling ,on 2 days per week,whereas those allocated to MCT shall cycle continuously for 45 minutes at 60-70% of peak heart rate on 5 days per week ;both programmes seek to raise peak oxygen uptake.Patients with severe aortic stenosis are not eligible and any session is to be aborted on angina or an ICD discharge.
  claims:
  - {claim_id: c1, title: "High-intensity interval cycling", goal: "Improve peak oxygen uptake", dosage: {repetitions: "4 intervals", duration: "4 minutes per interval", rest: "3 minutes easy pedalling", intensity: "90% of peak heart rate"}, stop_conditions: ["Stop for angina or if your defibrillator fires"], contraindications: ["Severe aortic stenosis"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "65% of peak heart rate"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes per interval"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "High-intensity interval running"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "any session is to be aborted on angina or an ICD discharge"}
    wordings:
    - [c1, frequency, "twice weekly", "five times weekly", unsupported, "on 2 days per week"]
    - [c1, rest, "spin gently for three minutes in between", "spin gently for ten minutes in between", unsupported, "separated by 3 minutes of easy pedalling"]
    - [c1, action, "HIIT on an exercise bike", "HIIT on a rowing machine", unsupported, "allocated to HIIT shall perform on a cycle ergometer"]
    - [c1, intensity, "85 to 95 percent of peak HR", "60 to 70 percent of peak HR", unsupported, "at 85-95% of peak heart rate"]
- id: en-r-039
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Sleeping With the Enemy"
    text: |-
      My husband's snore once registered 68 decibels. What finally helped was a gym for the mouth. The routine that sleep therapist Ines Carvalho hands to snorers starts with the tongue slide: tip behind the top teeth, drag it backward along the roof, 20 times. Then comes the cheek hook, a finger pulling outward while the cheek pulls in, 10 a side. Both are done three times a day, and the point is to firm up a floppy airway so you snore less. "People ask about the didgeridoo," she sighs. "I can't say the data convince me."
      Illustration by M. Oyelaran
  claims:
  - {claim_id: c1, title: "舌头后滑练习", goal: "减轻打鼾", dosage: {repetitions: "20次", frequency: "每日三次"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Cheek hook", dosage: {repetitions: "10 per side", frequency: "3 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Didgeridoo playing"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除双下巴"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c2, repetitions, "ten on each cheek", "twenty on each cheek", unsupported, "10 a side"]
    - [c1, frequency, "一天练3遍", "一周练3遍", unsupported, "Both are done three times a day"]
    - [c2, action, "Finger-resisted cheek pull", "Finger-resisted eyebrow lift", unsupported, "a finger pulling outward while the cheek pulls in"]
    - [c1, goal, "让气道更紧实，少打呼噜", "让牙列更整齐，少磨牙", unsupported, "firm up a floppy airway so you snore less"]
- id: en-r-040
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "1.3 Non-pharmacological management"
    text: |-
      1.3.6 For adults with fibromyalgia, consider warm-water exercise or tai chi to reduce pain. Start with 10 to 20 minutes at low intensity, 2 days a week. [2021]
      1.3.7 If there has been no flare for a fortnight, lengthen sessions by 10%. Sessions should never exceed 60 minutes. [2021, amended 2023]
      1.3.8 Do not offer pool-based exercise to people with open wounds or uncontrolled epilepsy.
      For a short explanation of why the committee made these recommendations, see the rationale section.
  claims:
  - {claim_id: c1, title: "Warm pool exercise", goal: "Reduce fibromyalgia pain", dosage: {duration: "15 minutes to start", frequency: "twice a week", intensity: "low"}, progression: "After two weeks without a flare, make sessions 10% longer", contraindications: ["Open wounds", "Uncontrolled epilepsy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "75 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After two days without a flare, make sessions 10% longer"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Open wounds"]}, quote: "uncontrolled epilepsy"}
    wordings:
    - [c1, duration, "begin with 10-20 min", "begin with 50-60 min", unsupported, "Start with 10 to 20 minutes"]
    - [c1, frequency, "on two days of the week", "on six days of the week", unsupported, "2 days a week"]
    - [c1, action, "Aquatic exercise in warm water", "Swimming in cold open water", unsupported, "consider warm-water exercise or tai chi"]
    - [c1, intensity, "light effort", "vigorous effort", contradicted, "at low intensity"]
- id: en-r-041
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Outer elbow pain from mouse and badminton"
    text: |-
      Customer: I've been doing 100 wrist curls a night and its worse
      Ortho_MD: That is far too many, please drop those.
      Ortho_MD: Get a rubber bar. Twist it with the good hand, then let the sore wrist untwist it slowly. It's called the Tyler twist. 3 sets of 15, once a day, 30 sec break between sets
      Customer: which colour
      Ortho_MD: Red. Go up to green when all 3 sets are painless. Forearm stretch 45 sec, 4 times daily as well. If fingers go numb with the bar, stop
      Customer: ok thx
  claims:
  - {claim_id: c1, title: "Tyler twist", dosage: {sets: 3, repetitions: 15, rest: "30 seconds", frequency: "once daily"}, progression: "Swap the red bar for the green when all three sets are pain-free", stop_conditions: ["Stop if your fingers become numb"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 100}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "4 times daily"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Russian twist"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Swap the red bar for the green"}}
    wordings:
    - [c1, rest, "half a minute between sets", "45 seconds between sets", unsupported, "30 sec break between sets"]
    - [c1, sets, "three sets a session", "four sets a session", unsupported, "3 sets of 15"]
    - [c1, action, "Eccentric rubber bar twist", "Eccentric barbell curl", unsupported, "let the sore wrist untwist it slowly"]
    - [c1, progression, "Use the green bar once three sets cause no pain", "Use the black bar once three sets cause no pain", unsupported, "Go up to green when all 3 sets are painless"]
- id: en-r-042
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Lower Limb Amputation"
    text: |-
      Contracture prevention.   Because the hip  ﬂexors  shorten
      rapidly after  transfemoral amputation,  the client  lies prone
      for 15 to 20 minutes ,  three times a day.  Prone lying is omitted
      in clients with  heart failure or  severe dyspnea.  Continuous
      sitting is limited to 40 minutes.  Gluteal sets  ( 10 repetitions ,
      6 seconds each )  are performed hourly.
      CRITICAL THINKING  22-2   Why is a pillow under the residual
      limb discouraged?
  claims:
  - {claim_id: c1, title: "Lying on your stomach", goal: "Prevent hip flexion contracture", dosage: {duration: "20 minutes", frequency: "3 times a day"}, contraindications: ["Heart failure", "Severe breathlessness"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Buttock squeezes", dosage: {repetitions: 10, duration: "hold 6 seconds", frequency: "every hour"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "hourly"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Gluteal bridges"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Recommended in heart failure too", "Severe breathlessness"]}}
    wordings:
    - [c1, duration, "a quarter hour at a time", "forty minutes at a time", unsupported, "for 15 to 20 minutes"]
    - [c2, repetitions, "ten squeezes", "six squeezes", unsupported, "10 repetitions"]
    - [c1, action, "Prone lying", "Prone press-up", unsupported, "lies prone"]
    - [c1, goal, "Stop the hip flexors from shortening", "Stop phantom pain from developing", unsupported, "Contracture prevention."]
