- id: mixed-u-025
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Parkinson's morning class, recording"
    text: |-
      Good morning, all. You know what Parkinson's does: the tremor, the stiffness, steps that get smaller, a voice that fades. We practise big movements so that walking and turning get easier, and people who are newly diagnosed get a lot from it. If your tremor shows up more while you work, never mind, that's only effort. But anyone who's had a knock to the head this week, you're watching today, not joining in.

      Seated big reach. Sit at the front of the chair, reach down to the floor, then up and out with your fingers spread. Stop when your arms are level with your shoulders. Eight of those, daily. The classic mistake is lazy hands. Once all eight are full size, try it standing.

      Now the big side step, and this is only for when your tablets have kicked in. Stand by the counter, step out wide, stamp, and step back. Ten each side, daily. When you've gone a week without grabbing the counter, add an arm swing.

      Then marching. Stand tall, lift the knees high, and if your feet freeze to the floor, sit down, that's your marching finished. Otherwise count out loud. One minute, daily.

      The boxing group is on Thursday. No boxing if you've got brittle bones, and gloves off if your wrist hurts. You'll move up to the outdoor group when you can turn in four steps.

      And whatever we're doing, if you feel faint or your heart starts racing, I want you to stop. Tea is at eleven.
  claims:
  - {claim_id: c1, title: "Seated big reach", goal: "Practise larger movements", dosage: {repetitions: 8, frequency: "daily"}, progression: "Do it on your feet once every one of the 8 is full-sized", stop_conditions: ["Stop if you feel you might pass out or your pulse races"], contraindications: ["A blow to the head this week"], text: "From the chair's edge, stretch to the floor, then lift your arms out to shoulder height with fingers wide.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Big side step", goal: "Easier walking and turning", dosage: {repetitions: "10 each side", frequency: "daily"}, progression: "Add an arm swing after a week of not needing the counter", stop_conditions: ["Stop if you feel you might pass out or your pulse races"], contraindications: ["A blow to the head this week"], text: "Do this only once your medication is working. Beside a counter, take a wide step sideways, stamp and return.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Marching", goal: "Easier walking", dosage: {duration: "1 minute", frequency: "daily"}, stop_conditions: ["Sit and stop if your feet feel glued to the ground", "Stop for light-headedness or a very fast heartbeat"], contraindications: ["You bumped your head this week"], text: "Standing upright, raise your knees high while counting aloud.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop if you feel you might pass out"]}, quote: "your heart starts racing"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "anyone who's had a knock to the head this week, you're watching today, not joining in"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop for light-headedness or a very fast heartbeat"]}, quote: "if your feet freeze to the floor, sit down, that's your marching finished"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "Beside a counter, take a wide step sideways, stamp and return."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Hold the counter and keep stepping if you feel you might pass out or your pulse races"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You can join in seated after a blow to the head this week"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "From the chair's edge, stretch to the floor, then lift your arms out to shoulder height with fists clenched."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    wordings:
    - [c3, stop_condition, "Take a seat and end it when your feet won't unstick", "Rock sideways and march on when your feet won't unstick", contradicted, "if your feet freeze to the floor, sit down, that's your marching finished"]
    - [c1, stop_condition, "Quit if you come over woozy, as if about to black out", "Quit if your hand shakes more than it usually does", unsupported, "if you feel faint or your heart starts racing, I want you to stop"]
    - [c3, contraindication, "Sit out if you banged your head in recent days", "Sit out if you have been told you have osteoporosis", unsupported, "anyone who's had a knock to the head this week"]
    - [c2, contraindication, "Not before your pills have taken effect", "Best before your pills have taken effect", contradicted, "this is only for when your tablets have kicked in"]
    - [c1, progression, "Stand for it when none of the eight shrinks", "Hold weights for it when none of the eight shrinks", unsupported, "Once all eight are full size, try it standing"]
    - [c2, progression, "Bring the arms in after seven days of never clutching the worktop", "Close your eyes after seven days of never clutching the worktop", unsupported, "When you've gone a week without grabbing the counter, add an arm swing"]
    - [c2, technique, "Stride out to the side, plant the foot hard and come back", "Cross one leg behind, plant the foot softly and come back", contradicted, "step out wide, stamp, and step back"]
    - [c3, technique, "Keep upright and bring each knee well up", "Keep upright and kick each heel to your bottom", unsupported, "Stand tall, lift the knees high"]
    - [c2, goal, "Get about and change direction with less trouble", "Halt the disease and cut down your tablets", unsupported, "so that walking and turning get easier"]
    - [c2, repetitions, "ten to the left and ten to the right", "thirty to the left and thirty to the right", unsupported, "Ten each side, daily"]
- id: mixed-u-026
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Moving again after a broken wrist"
    text: |-
      When the plaster comes off, the wrist looks thin and the skin
      is flaky. Stiffness, weakness and aching in cold weather can
      last for months. There is no need to be anxious about a small
      bump where the bone has joined. The exercises below restore
      wrist movement and grip, and help keen gardeners and cooks in
      particular. They are not meant for patients who still have
      wires sticking out through the skin.

      1  Wrist bends
      Rest your forearm on a table with the hand over the edge. Bend
      the hand up, then down, stopping at the first feeling of
      stretch. 10 times, four times a day. When this is comfortable,
      add gentle pressure from the other hand.

      2  Prayer stretch
      Put your palms together in front of your chest and lower the
      hands. If you feel grating at the break, do not go on.
      Hold 15 seconds, twice a day. People often let the heels of
      the hands drift apart.

      3  Putty squeeze (avoid if you have an open cut on the hand)
      Press soft putty into your palm with all the fingers, then roll
      it out. 2 minutes, once a day. Once there is no swelling the
      next day, change to medium putty.

      4  Table push-ups
      8 times. Not with thumb arthritis. Stop if the elbow is sore.

      You may drive when you can grip the wheel firmly.
      In all cases, stop and contact the fracture clinic today if
      the fingers turn blue or you cannot lift your thumb.
      Hand Therapy Unit    Page 2
  claims:
  - {claim_id: c1, title: "Wrist bends", goal: "Regain wrist mobility", dosage: {repetitions: 10, frequency: "four times a day"}, progression: "Press gently with your other hand once it feels comfortable", stop_conditions: ["Stop and call the fracture clinic the same day if your fingers go bluish or your thumb will not rise"], contraindications: ["Pins still poking out of the skin"], text: "Forearm on a table and hand off the edge, move the hand up and down to the start of a stretch.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prayer stretch", goal: "Regain wrist mobility", dosage: {duration: "hold 15 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if the fracture site grinds", "Stop and call the fracture clinic the same day if your fingers go bluish or your thumb will not rise"], contraindications: ["Pins still poking out of the skin"], text: "Join your palms at chest height and move your hands downward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Putty squeeze", goal: "Rebuild grip", dosage: {duration: "2 minutes", frequency: "once a day"}, progression: "Use medium putty when the hand is not puffy the day after", stop_conditions: ["Stop and ring the fracture clinic that day for blue fingers or being unable to raise the thumb"], contraindications: ["Wires still protruding from the skin", "An unhealed wound on the hand"], text: "Squash soft putty into your palm with every finger and roll it out again.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the fracture clinic the same day if your fingers go bluish"]}, quote: "you cannot lift your thumb"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the fracture clinic the same day if your fingers go bluish or your thumb will not rise"]}, quote: "If you feel grating at the break, do not go on"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["Wires still protruding from the skin"]}, quote: "avoid if you have an open cut on the hand"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Use medium putty"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stop only if blue fingers or being unable to raise the thumb has lasted a week"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with pins still poking out of the skin"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Join the backs of your hands at chest height and move your hands upward."}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold a 2 kg weight once it feels comfortable"}}
    wordings:
    - [c2, stop_condition, "Give it up if the broken spot crunches", "Push a little lower if the broken spot crunches", contradicted, "If you feel grating at the break, do not go on"]
    - [c1, stop_condition, "Fingers going a dusky blue: stop and phone the clinic today", "Skin going dry and flaky: stop and phone the clinic today", unsupported, "the fingers turn blue or you cannot lift your thumb"]
    - [c3, contraindication, "No putty while the skin of your hand is cut open", "No putty if the base of your thumb is arthritic", unsupported, "avoid if you have an open cut on the hand"]
    - [c2, contraindication, "Not while metal wires still show through the skin", "Also while metal wires still show through the skin", contradicted, "wires sticking out through the skin"]
    - [c1, progression, "When it causes no discomfort, nudge it further with your good hand", "When it causes no discomfort, force it further with your body weight", unsupported, "add gentle pressure from the other hand"]
    - [c3, progression, "Step up to the medium grade if nothing is swollen a day later", "Step up to the hardest grade if nothing is swollen a day later", unsupported, "next day, change to medium putty"]
    - [c1, technique, "With the arm supported, tip the overhanging hand upward and downward", "With the arm supported, shake the overhanging hand briskly in circles", unsupported, "Rest your forearm on a table with the hand over the edge"]
    - [c3, technique, "Close every finger on the putty, then roll it flat", "Pinch the putty with just thumb and forefinger, then roll it flat", contradicted, "Press soft putty into your palm with all the fingers"]
    - [c3, goal, "Get your hold on things back", "Flatten the bump on the bone", unsupported, "wrist movement and grip"]
    - [c2, duration, "a quarter of a minute", "a full minute", unsupported, "Hold 15 seconds"]
- id: mixed-u-027
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Three moves for a stiff upper back"
    text: |-
      A stiff upper back announces itself as a nagging ache between the shoulder blades, a catch when you reverse the car and a slump you can't sit out of. These moves free up the spine and help you sit taller. Cyclists and dentists love them. Pops and cracks are just gas in the joints, so no need to wince. Do all three once a day.

      Open book. Lie on your side with your knees stacked and arms out in front. Sweep the top arm over to the other side and stop when your chest faces the ceiling. Eight each side. Most people cheat by letting the top knee slide. As soon as your hand reaches the floor without strain, add a five-second pause.

      Foam roller extension (a firm no if you have osteoporosis or a recently cracked rib). Lie with the roller under your shoulder blades, cradle your head and lean back over it. Six times. Keep your bottom on the floor.

      Wall angels. Stand with your back against the wall, elbows bent, and slide your arms upward. Hands starting to tingle? Then that's it for angels today. Slide back down. Ten times. Once your wrists stay on the wall the whole way, hold a light band between your hands.

      Readers ask about the plough pose and dead hangs. The plough is not for people with glaucoma. Come off the bar if a hang hurts your elbow. You're ready for overhead lifting when your thumbs touch the wall above you.

      A serious word to close. Pain that wraps round your chest like a belt, or legs that go clumsy, in any move: stop and get urgent medical advice.
  claims:
  - {claim_id: c1, title: "Open book", goal: "Loosen the upper spine", dosage: {repetitions: "8 each side", frequency: "once a day"}, progression: "Pause for five seconds once your hand gets to the floor easily", stop_conditions: ["Stop and seek urgent medical help for band-like pain around the chest or uncoordinated legs"], text: "Side-lying with knees together, arc your upper arm across until your chest points upward.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Foam roller extension", goal: "Sit more upright", dosage: {repetitions: 6, frequency: "once a day"}, stop_conditions: ["Stop and seek urgent medical help for band-like pain around the chest or uncoordinated legs"], contraindications: ["Osteoporosis", "A recent rib fracture"], text: "With a roller beneath your shoulder blades and your head supported, arch backward, hips staying down.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall angels", dosage: {repetitions: 10, frequency: "once a day"}, progression: "Add a light band when your wrists keep wall contact throughout", stop_conditions: ["Stop for the day if you get pins and needles in your hands", "Stop and get urgent advice if pain circles your chest or your legs become hard to control"], text: "Back to the wall with bent elbows, glide your arms up and down.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and seek urgent medical help for band-like pain around the chest"]}, quote: "legs that go clumsy"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Osteoporosis"]}, quote: "a recently cracked rib"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and get urgent advice if pain circles your chest or your legs become hard to control"]}, quote: "Hands starting to tingle? Then that's it for angels today"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a light band"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shift the roller and continue for band-like pain around the chest or uncoordinated legs"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["A recent rib fracture", "People with osteoporosis can use a softer roller"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "With a roller beneath your lower back and your head supported, arch backward, hips staying down."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Plough pose"}}
    wordings:
    - [c3, stop_condition, "Prickling in the hands finishes this one for the day", "Popping in the back finishes this one for the day", unsupported, "Hands starting to tingle? Then that's it for angels today"]
    - [c1, stop_condition, "If a ring of pain grips your ribcage, halt and speak to a doctor urgently", "If a ring of pain grips your ribcage, breathe into it and twist less far", contradicted, "Pain that wraps round your chest like a belt"]
    - [c2, contraindication, "Ruled out by brittle, osteoporotic bones", "Ruled out by raised eye pressure from glaucoma", unsupported, "a firm no if you have osteoporosis"]
    - [c2, contraindication, "Don't do it if you broke a rib lately", "Go ahead even if you broke a rib lately", contradicted, "a recently cracked rib"]
    - [c1, progression, "Linger five seconds when touching the ground is effortless", "Grip a dumbbell when touching the ground is effortless", unsupported, "As soon as your hand reaches the floor without strain, add a five-second pause"]
    - [c3, progression, "Take up a light band after your wrists stop peeling off the wall", "Sink into a squat after your wrists stop peeling off the wall", unsupported, "Once your wrists stay on the wall the whole way, hold a light band between your hands"]
    - [c1, technique, "One knee on the other, swing the upper arm across your body", "Letting the upper knee slip back, swing the upper arm across your body", contradicted, "Lie on your side with your knees stacked"]
    - [c3, technique, "Lean your back on the wall and run your bent arms up it", "Lean your chest on the wall and run your bent arms up it", contradicted, "Stand with your back against the wall, elbows bent, and slide your arms upward"]
    - [c2, goal, "A more mobile spine and straighter sitting", "A cure for scoliosis and uneven shoulders", unsupported, "free up the spine and help you sit taller"]
    - [c2, repetitions, "half a dozen", "a dozen and a half", unsupported, "Six times"]
