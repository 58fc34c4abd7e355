- id: en-q-007
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "src/data/deskBreaks.ts"
    text: |-
      export const DESK_BREAKS: Break[] = [
        {
          slug: 'chin-tuck',
          label: 'Chin tuck',
          cue: 'Glide the head straight back, eyes level. Don\'t tip the chin down.',
          reps: 8, holdSeconds: 3, schedule: 'every hour',
          stopIf: 'tingling runs into the arm',
        },
        {
          slug: 'doorway',
          label: 'Doorway pec stretch', // TODO new illustration
          why: 'Loosens a tight chest',
          reps: 2, holdSeconds: 30, schedule: 'twice a day',
        },
  claims:
  - {claim_id: c1, title: "Chin tuck", dosage: {repetitions: 8, duration: "hold 3 seconds", frequency: "hourly"}, stop_conditions: ["Stop if tingling spreads into the arm"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Door frame chest stretch", goal: "Loosen tight chest muscles", dosage: {repetitions: 2, duration: "30 seconds", frequency: "2 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 30 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Chin-up"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "tingling runs into the arm"}
    wordings:
    - [c2, duration, "half a minute each", "three seconds each", unsupported, "holdSeconds: 30"]
    - [c1, repetitions, "eight tucks", "two tucks", unsupported, "reps: 8"]
    - [c1, action, "Cervical retraction", "Cervical rotation", unsupported, "Glide the head straight back"]
    - [c1, stop_condition, "End the exercise if you get pins and needles down the arm", "Keep going if you get pins and needles down the arm", contradicted, "tingling runs into the arm"]
- id: en-q-008
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "Going home after your heart operation"
    text: |-
      Page 7 of 12
      Walking is the best way to re-
      build your stamina. In the first week at home walk on
      the flat for 5 minutes, twice a day. By weeks 3 to 4 most
      people manage 15 - 20 minutes once a day, and by week 6, 30
      minutes. You should always be able to hold a conver-
      sation. Add gentle hills only when 30 minutes on the flat
      feels easy. Do not swim or play golf for 12 weeks as the
      breastbone is still knitting.
      STOP and rest if you get chest pain, palpitations or feel faint.
      Ref CS/114 v3   Review date: see back cover
  claims:
  - {claim_id: c1, title: "Level walking, first week at home", goal: "Rebuild stamina", dosage: {duration: "5 minutes", frequency: "twice daily", intensity: "able to hold a conversation"}, progression: "Add gentle hills only once 30 minutes on the flat is easy", stop_conditions: ["Stop and rest with chest pain, palpitations or faintness"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add gentle hills only once 15 minutes on the flat is easy"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Swimming, first week at home"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow down but keep walking with chest pain, palpitations or faintness"]}}
    wordings:
    - [c1, duration, "five minutes a walk", "thirty minutes a walk", unsupported, "the flat for 5 minutes"]
    - [c1, frequency, "2 walks per day", "4 walks per day", unsupported, "twice a day"]
    - [c1, action, "Short walks on flat ground", "Short rounds of golf", contradicted, "Walking is the best way"]
    - [c1, intensity, "easy enough to chat", "too breathless to chat", contradicted, "always be able to hold a conver-"]
- id: en-q-009
  lang: en
  tags: [table, qa]
  evidence:
  - evidence_id: E1
    title: "TMJ exercises that help"
    text: |-
      | Move | How | Amount | How often |
      |---|---|---|---|
      | Goldfish (partial opening) | Tongue on palate, drop the jaw halfway | 6 reps | 6x daily |
      | Resisted closing | Pinch the chin and close against it | 5 reps, 3 sec each | once daily |
      | Side glide | Craft stick between front teeth, slide the jaw left and right | 10 per side | 2x daily |

      > **Heads up:** stop any of these if your jaw locks or the pain turns sharp.

      **Will chewing gum strengthen my jaw?** No, and it tends to make a flare worse, so leave it out.

      **How do I make side glides harder?** When they feel easy, use a thicker object.
  claims:
  - {claim_id: c1, title: "Side-to-side jaw glide", dosage: {repetitions: "10 each side", frequency: "twice a day"}, progression: "Use a thicker object between the teeth when it feels easy", stop_conditions: ["Jaw locking", "Sharp pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Gum chewing"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp pain"]}, quote: "if your jaw locks"}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Push against the jaw with your fist when it feels easy"}}
    wordings:
    - [c1, repetitions, "ten to the left and ten to the right", "five to the left and five to the right", unsupported, "10 per side"]
    - [c1, frequency, "two sessions a day", "one session a day", unsupported, "2x daily"]
    - [c1, action, "Lateral jaw movement over a stick", "Forward jaw movement over a stick", unsupported, "slide the jaw left and right"]
    - [c1, progression, "Once it is easy, swap the stick for something thicker", "Once it is easy, swap the stick for something thinner", contradicted, "use a thicker object"]
- id: en-q-010
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Diabetes school lecture 5: open your legs and move"
    text: |-
      Sugar friends should remember the "one three five seven" principle. Choose aerobic items that you like, such as brisk walking, Tai Chi, square dancing or riding bicycle, begin 1 hour after the meal, each time 30-40 minutes, every week not less than 5 days, the degree is slightly sweating, can speak but can not sing, so as to lower the postprandial blood sugar. In addition elastic band training 2~3 times per week, each action 8~12 times. Those with fasting blood glucose higher than 16.7mmol/L or fresh fundus bleeding are not suitable for exercise. If palpitation、cold sweat、hand shaking appear during exercise, should immediately stop and eat candy.
  claims:
  - {claim_id: c1, title: "太极拳", goal: "降低餐后血糖", dosage: {duration: "每次30分钟", frequency: "每周5天", intensity: "微微出汗，能说话但不能唱歌"}, contraindications: ["空腹血糖高于16.7mmol/L", "新近眼底出血"], stop_conditions: ["出现心慌、冷汗、手抖时立即停止并吃糖"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周2天"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次1小时"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "治疗膝关节炎"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "fresh fundus bleeding are not suitable for exercise"}
    wordings:
    - [c1, duration, "35 minutes a session", "8-12 minutes a session", unsupported, "each time 30-40 minutes"]
    - [c1, frequency, "at least five days a week", "two or three days a week", contradicted, "every week not less than 5 days"]
    - [c1, action, "Taijiquan", "Taekwondo", unsupported, "Tai Chi"]
    - [c1, goal, "Bring down blood glucose after meals", "Bring down cholesterol levels", unsupported, "lower the postprandial blood sugar"]
- id: en-q-011
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "content/voice/warmups.yml"
    text: |-
      - key: straw_bubbles
        display: Straw phonation in water
        purpose: lessen vocal strain in teachers
        setup: tip of straw 2 cm under the surface; hum "oo" so it bubbles steadily
        minutes: 2-3
        per_day: 5
        next_step: add pitch glides after a steady tone is comfortable
      - key: lip_trill
        display: Lip trills
        reps: 10
        per_day: 2
      safety:
        all: Stop if the throat hurts. Not during prescribed voice rest.
  claims:
  - {claim_id: c1, title: "Straw phonation in water", goal: "Reduce strain on the voice", dosage: {duration: "2 minutes", frequency: "5 times a day"}, progression: "Add pitch glides when a steady tone is comfortable", stop_conditions: ["Stop if your throat hurts"], contraindications: ["On prescribed voice rest"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add pitch glides from the first session"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe to do during prescribed voice rest"]}}
    wordings:
    - [c1, duration, "180 seconds", "10 minutes", unsupported, "minutes: 2-3"]
    - [c1, frequency, "five short sessions daily", "ten short sessions daily", unsupported, "per_day: 5"]
    - [c1, action, "Humming bubbles through a straw", "Sucking thick drinks through a straw", unsupported, "so it bubbles steadily"]
    - [c1, stop_condition, "Throat pain means stop", "Stop only if throat pain lasts three days", unsupported, "Stop if the throat hurts"]
- id: en-q-012
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Tennis elbow - Harbourside Physio"
    text: |-
      Share Tweet Pin
      In clinic we usually get people started on an isometric wrist extension (press the back of the hand up into the underside of a table, 5 holds of 45 seconds, a minute off in between, daily) because it takes the edge off the pain, and then a fortnight or so later bring in eccentric wrist extension with a 1kg dumbbell, 3 sets of 15 on alternate days, going up by 0.5kg whenever all three sets can be done with pain no higher than 2/10.
      [Image: man lowering dumbbell over edge of bench]
      Our physio Dan demonstrating
      Got questions? Call the friendly front desk team
  claims:
  - {claim_id: c1, title: "Isometric wrist extension", goal: "Ease elbow pain", dosage: {repetitions: 5, duration: "hold 45 seconds", rest: "60 seconds", frequency: "daily"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Eccentric wrist extension with dumbbell", dosage: {sets: 3, repetitions: 15, intensity: "1 kg", frequency: "every other day"}, progression: "Add 0.5 kg when all sets are done with pain of 2/10 or less", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Eccentric wrist flexion with dumbbell"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 2 kg when all sets are done with pain of 2/10 or less"}}
    wordings:
    - [c1, rest, "1 minute between holds", "15 seconds between holds", unsupported, "a minute off in between"]
    - [c2, sets, "three rounds", "five rounds", unsupported, "3 sets of 15"]
    - [c1, action, "Static wrist extensor hold under a table", "Static biceps hold under a table", unsupported, "isometric wrist extension"]
    - [c2, intensity, "a one-kilo weight", "a three-kilo weight", unsupported, "with a 1kg dumbbell"]
