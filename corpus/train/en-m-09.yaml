- id: en-m-025
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Peripheral artery disease: walking therapy"
    text: |-
      Topic: Exercise for intermittent claudication
      Who it is for: Adults, often with diabetes or heart disease, whose calves cramp on walking because the leg arteries have narrowed.
      What it achieves: Training encourages small side vessels to carry more blood, so you can walk further before the pain begins. It is also good for the heart.
      Main exercise: Walk-rest-walk training. Choose a flat route with benches. Walk at a speed that brings on the calf ache within a few minutes. Carry on until the ache is moderately strong; this does no harm to the leg. Stand or sit until it has gone completely. Then set off again.
      Dose: 40 minutes including rests, three times a week.
      Progression: Walk a little faster once you can go for 10 minutes without the ache.
      Second exercise: Double heel raise. Stand facing a wall with your fingertips on it. Keep your knees straight. Rise onto the toes of both feet. Lower steadily until the heels touch the floor. 2 sets of 15, daily. This builds calf endurance.
      Wet weather option: Arm cranking. Sit at a table with the pedal unit at chest height. Hold the handles lightly. Turn them at an even rhythm with your shoulders down. 12 minutes, twice a week.
      Also suitable: Cycling, 20 minutes. Dancing, 30 minutes.
      Exclusions: None of these should be done by people with foot pain at rest or gangrene.
      When to stop: Stop and seek emergency care if you have chest pain, or if a foot turns cold and white.
      Related entries: Stopping smoking; Foot care; Cholesterol tablets.
  claims:
  - {claim_id: c1, title: "Walk-rest-walk training", goal: "Increase pain-free walking distance", dosage: {duration: "40 minutes including rests", frequency: "3 times a week", intensity: "moderately strong calf ache"}, progression: "Speed up slightly when you can walk 10 minutes without aching", stop_conditions: ["Stop and get emergency care for chest pain or a cold, white foot"], contraindications: ["Foot pain at rest", "Gangrene"], text: "Walk on the flat until your calf aches moderately, rest until it fully clears, then start again.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Two-leg calf raise", goal: "Build calf endurance", dosage: {sets: 2, repetitions: 15, frequency: "daily"}, stop_conditions: ["Stop and get emergency care for chest pain or a cold, white foot"], contraindications: ["Foot pain at rest", "Gangrene"], text: "Touching a wall, go up on both toes with straight knees and lower steadily.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Arm ergometer", goal: "Support heart health", dosage: {duration: "12 minutes", frequency: "twice a week"}, stop_conditions: ["Stop and get emergency care for chest pain or a cold, white foot"], contraindications: ["Foot pain at rest", "Gangrene"], text: "Sit with the unit at chest level and turn the handles evenly, with a light grip and relaxed shoulders.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Walk on the flat until your calf aches moderately, pause briefly, then start again while it still aches."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Speed up slightly when you can walk 2 minutes without aching"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg calf raise"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["For chest pain or a cold, white foot, rest on a bench and then walk on"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Gangrene"]}, quote: "foot pain at rest"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Dissolve the plaque in your arteries"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    wordings:
    - [c1, technique, "Keep walking into a fairly strong cramp, then wait for it to disappear", "Pull up at the very first hint of cramp, then wait for it to disappear", contradicted, "Carry on until the ache is moderately strong"]
    - [c1, technique, "Find level ground with seats and go quickly enough to provoke the ache", "Find steep ground with seats and go quickly enough to provoke the ache", contradicted, "Choose a flat route with benches"]
    - [c2, technique, "Lift both heels with legs unbent, then bring them back to the ground", "Lift both heels with legs half bent, then bring them back to the ground", contradicted, "Keep your knees straight"]
    - [c3, technique, "Pedal with your hands at a constant pace without hunching", "Pedal with your hands in all-out bursts without hunching", contradicted, "Turn them at an even rhythm with your shoulders down"]
    - [c1, goal, "Improve blood supply to the legs", "Improve blood supply to the eyes", unsupported, "small side vessels to carry more blood"]
    - [c2, goal, "Help the calves work for longer", "Help fallen arches to lift", unsupported, "This builds calf endurance"]
    - [c1, progression, "Pick up the pace when ten minutes is ache-free", "Wear a weighted vest when ten minutes is ache-free", unsupported, "Walk a little faster"]
    - [c1, contraindication, "Not if your foot hurts even when you are still", "Advised if your foot hurts even when you are still", contradicted, "foot pain at rest"]
    - [c2, stop_condition, "A foot going pale and cold means stop and get emergency help", "A foot going pale and cold means add a sock and continue", contradicted, "a foot turns cold and white"]
    - [c2, repetitions, "fifteen in each set", "thirty in each set", unsupported, "2 sets of 15"]
- id: en-m-026
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "What Mum learned after her fall"
    text: |-
      When my mother, who is 83, slipped in the kitchen last winter, she wasn't hurt, but she was on the floor for two hours because she didn't know how to get up. The physiotherapist who came afterwards gave her some practice that was meant to reduce her fear of falling, quicken her reactions and keep her living in her own home. I've written it down in case it helps your family too.

      The big one was floor transfer practice, so that you can get yourself up after a fall. Always have another adult in the room. From lying, roll onto your side. Push up onto your hands and knees. Crawl to a sturdy chair and put both hands on the seat. Bring your stronger foot forward, flat on the floor. Push up, turn round and sit. It's 2 repetitions, once a week. It is not for anyone who can't kneel because of a knee replacement.

      Then there was compass stepping. You stand beside the worktop with your feet together. Take one quick step forward and come back. Do the same to the side, and then behind you. Put your weight right onto the stepping foot each time. Five rounds on each leg, every day. After you can do it without grabbing the worktop, get someone to call out the directions at random.

      Her favourite was the figure of eight walk. Set two chairs a couple of metres apart. Clear away any rugs. Walk in loops around them at your normal pace, with your stick if you usually use one. Keep your head up. Three minutes a day.

      She also does ten heel walks and eight sit-to-stands while the kettle boils. The rule for everything is to stop if you feel woozy or a joint hurts sharply. She asked about a wobble board she had seen advertised and was told firmly not to use one.

      Posted in Family, Caring. 14 comments.
  claims:
  - {claim_id: c1, title: "Getting up from the floor", goal: "Be able to get up after a fall", dosage: {repetitions: 2, frequency: "once a week"}, stop_conditions: ["Stop if dizzy or if you have sharp joint pain"], contraindications: ["Unable to kneel due to a knee replacement"], text: "With another adult present, roll to your side, get on all fours and crawl to a solid chair. Plant your stronger foot, push up and turn to sit.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Compass stepping", goal: "Speed up your reactions", dosage: {repetitions: "5 rounds each leg", frequency: "daily"}, progression: "Have someone call random directions once you no longer grab the counter", stop_conditions: ["Stop if dizzy or if you have sharp joint pain"], text: "Next to a counter, step quickly forward, sideways and back, shifting your weight onto that foot and returning each time.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Figure-8 walking", goal: "Feel less afraid of falling", dosage: {duration: "3 minutes", frequency: "daily"}, stop_conditions: ["Stop if dizzy or if you have sharp joint pain"], text: "Remove rugs and loop around two chairs at your usual speed, head up. Use your stick if you normally do.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "With another adult present, roll to your side, get on all fours and crawl to a solid chair. Plant your weaker foot, push up and turn to sit."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Remove rugs and loop around two chairs at your usual speed, head up. Leave your stick aside even if you normally use it."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Wobble board balancing"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Have someone call random directions from the start"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "can't kneel because of a knee replacement"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Carry a tray of glasses once it feels easy"}}
    wordings:
    - [c1, technique, "Turn over, come up to kneeling and make your way to a firm seat", "Sit straight up, shuffle to a door and haul on the handle", unsupported, "Crawl to a sturdy chair"]
    - [c1, technique, "With someone there, lean on the chair and rise from your better leg", "When nobody is home, lean on the chair and rise from your better leg", contradicted, "Always have another adult in the room"]
    - [c2, technique, "Make a brisk step in each of three directions, fully loading that leg", "Make a light toe tap in each of three directions, never loading that leg", contradicted, "Put your weight right onto the stepping foot"]
    - [c3, technique, "Weave round a pair of chairs at an everyday speed, looking up", "Weave round a pair of chairs as fast as you can, looking up", contradicted, "Walk in loops around them at your normal pace"]
    - [c3, goal, "Carry on living at home", "Sleep through the night", unsupported, "keep her living in her own home"]
    - [c2, goal, "React faster", "Remember names better", unsupported, "quicken her reactions"]
    - [c2, progression, "When you need no handhold, let a partner pick the direction unpredictably", "When you need no handhold, let a partner nudge you unpredictably", unsupported, "call out the directions at random"]
    - [c3, stop_condition, "Finish if you come over giddy", "Reverse direction if you come over giddy", contradicted, "stop if you feel woozy"]
    - [c1, frequency, "weekly", "every other day", unsupported, "once a week"]
    - [c1, action, "Floor-to-chair transfer practice", "Bed-to-wheelchair transfer practice", unsupported, "floor transfer practice"]
- id: en-m-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Getting fit for lung cancer surgery"
    text: |-
      PREPARING FOR YOUR OPERATION
      The weeks before surgery are a chance to get into the best shape
      you can. People who train beforehand tend to have fewer chest
      complications and go home sooner. If you smoke, giving up now is
      the most useful thing of all.

      Inspiratory muscle training
      This strengthens the muscles you breathe in with. Sit upright and
      put on the nose clip. Empty your lungs. Seal your lips around the
      mouthpiece and breathe in fast and hard. Breathe out slowly and
      gently. Take 30 breaths, twice a day. Turn the dial up a quarter
      turn when all 30 feel easy. Do not use the trainer if you have
      a burst eardrum or have ever had a collapsed lung.

      Stair climbing
      Keep one hand on the rail. Climb at a steady pace, one step at a
      time, blowing out as you step up. Come down slowly. Rest for two
      minutes at the bottom between climbs. Do 3 flights, on five days

      Thoracic Surgery Unit     Patient information     Page 5

      a week. You should still be able to speak in short sentences.

      Chest opener
      This keeps the chest wall flexible. Sit with your arms out in
      front, palms together. Breathe in and open your arms wide. Keep
      your shoulders away from your ears. Breathe out as you bring the
      hands back together. Do 8, once a day.

      Your diary also has space for brisk walking (25 minutes) and
      chair stands (12). After the operation you will be given a
      spirometer, to be used for 5 breaths every hour.

      With any exercise, stop and telephone the unit if you cough up
      blood or have chest pain. Nurse line 555 0127.
  claims:
  - {claim_id: c1, title: "Inspiratory muscle training", goal: "Strengthen the breathing muscles", dosage: {repetitions: "30 breaths", frequency: "twice a day"}, progression: "Increase by a quarter turn when 30 breaths are easy", stop_conditions: ["Stop and phone the unit if you cough blood or have chest pain"], contraindications: ["Perforated eardrum", "History of collapsed lung"], text: "Sit tall with the nose clip on and breathe all the way out. Inhale quickly and forcefully through the device, then exhale gently.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Stair climbing", goal: "Lower the risk of chest complications after surgery", dosage: {repetitions: "3 flights", rest: "2 minutes", frequency: "5 days a week", intensity: "able to speak short sentences"}, stop_conditions: ["Stop and phone the unit if you cough blood or have chest pain"], text: "Holding the rail, go up steadily one stair at a time, exhaling as you step. Descend slowly.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated chest opener", goal: "Keep the chest wall supple", dosage: {repetitions: 8, frequency: "daily"}, stop_conditions: ["Stop and phone the unit if you cough blood or have chest pain"], text: "Inhale as you spread your arms wide with shoulders low, and exhale as your palms meet again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Holding the rail, go up steadily two stairs at a time, exhaling as you step. Descend slowly."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase by two full turns when 30 breaths are easy"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Expiratory muscle training"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Perforated eardrum", "A past collapsed lung is no barrier"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "30 seconds"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Reduce nicotine cravings"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "stop and telephone the unit if you cough up"}
    wordings:
    - [c1, technique, "Close your mouth on the trainer and suck in sharply, then let the air go softly", "Close your mouth on the trainer and sip in softly, then blow the air out sharply", contradicted, "breathe in fast and hard"]
    - [c1, technique, "Clip your nose, sit straight and exhale fully first", "Clip your nose, lie flat and exhale fully first", contradicted, "put on the nose clip. Empty your lungs"]
    - [c2, technique, "Use the handrail and breathe out with each upward step", "Carry a shopping bag and breathe out with each upward step", unsupported, "blowing out as you step up"]
    - [c3, technique, "Part your hands on the in breath and close them on the out breath", "Part your hands on the out breath and close them on the in breath", contradicted, "Breathe in and open your arms wide"]
    - [c2, goal, "Shorten your hospital stay", "Shrink the size of the incision", unsupported, "go home sooner"]
    - [c1, goal, "Make the inhaling muscles more powerful", "Make night-time snoring quieter", unsupported, "strengthens the muscles you breathe in with"]
    - [c2, intensity, "you can still get a few words out at a time", "you cannot get any words out at all", contradicted, "able to speak in short sentences"]
    - [c1, progression, "Nudge the resistance a quarter turn higher once the set is effortless", "Nudge the resistance a quarter turn higher daily however it feels", unsupported, "turn when all 30 feel easy"]
    - [c1, contraindication, "Unsuitable with a ruptured eardrum", "Unsuitable with false teeth", unsupported, "a burst eardrum"]
    - [c3, repetitions, "eight times", "twelve times", unsupported, "Do 8, once a day"]
