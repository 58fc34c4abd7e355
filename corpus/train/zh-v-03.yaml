- id: zh-v-013
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "銀髮健康專欄：預防肌少症"
    text: |-
      【記者林宜芳／台中報導】年過65歲，肌肉流失加快。老年醫學科醫師表示，想維持肌力，阻力運動不可少，建議每週2至3天，每個動作做2至3組、每組8至12下，組間休息2分鐘。
      在家就能做的阻力運動包括椅子坐站、扶椅踮腳尖和彈力帶二頭彎舉。至於有氧運動，則以每週5天、每天30分鐘為目標，健走或騎腳踏車都可以。醫師提醒，做阻力運動時不要憋氣。
  claims:
  - {claim_id: c1, title: "從椅子起立坐下", goal: "維持肌力", dosage: {sets: 2, repetitions: "10下", rest: "組間2分鐘", frequency: "每週3天"}, text: "過程中不要憋氣。", evidence_ids: [E1]}
  - {claim_id: c2, title: "健走", dosage: {duration: "30分鐘", frequency: "每週5天"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每週5天"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2分鐘"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "單腳椅子坐站"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "25下"}}}
    wordings:
    - [c1, sets, "做三組", "做八組", unsupported, "每個動作做2至3組"]
    - [c2, frequency, "一星期走五天", "一星期走兩天", unsupported, "每週5天"]
    - [c1, action, "坐到站練習", "椅子撐體練習", unsupported, "椅子坐站"]
    - [c1, goal, "保持肌肉力量", "改善聽力退化", unsupported, "想維持肌力"]
- id: zh-v-014
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "慢性腰痛核心训练"
    text: |-
      ### 表2 基础动作

      |动作|组数|次数/时间|组间休息|
      |---|---|---|---|
      |猫牛式|1|10次|—|
      |臀桥|3|15次|30秒|
      |鸟狗式|2|每侧8次，每次保持6秒|45秒|
      |侧桥|3|每侧20秒|60秒|

      以上动作隔天练一次，目的是提高腰椎稳定性。臀桥能轻松完成3组后，可改为单腿臀桥。疼痛向腿部放射时停止练习。
  claims:
  - {claim_id: c1, title: "鸟狗式", goal: "提高腰椎稳定性", dosage: {sets: 2, repetitions: "每侧8次", duration: "保持6秒", rest: "45秒"}, stop_conditions: ["疼痛放射到腿部时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "桥式运动", dosage: {sets: 3, repetitions: 15, frequency: "隔日一次"}, progression: "轻松做完3组后改做单腿臀桥", stop_conditions: ["出现腿部放射痛就停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持20秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "直接改做单腿臀桥"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    wordings:
    - [c2, rest, "组间休息半分钟", "组间休息一分钟", unsupported, "|臀桥|3|15次|30秒|"]
    - [c1, sets, "共两组", "共三组", unsupported, "|鸟狗式|2|"]
    - [c1, action, "四点跪位对侧手脚伸展", "下犬式", unsupported, "鸟狗式"]
    - [c1, goal, "让腰椎更稳定", "让突出的椎间盘复位", unsupported, "提高腰椎稳定性"]
- id: zh-v-015
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "肾内科健康教育处方"
    text: |-
      动静脉内瘘术后功能锻炼
      1.术后24小时内抬高术侧手臂，不做锻炼。
      2.术后1周、伤口愈合良好者开始握球运动，促进内瘘成熟：手握橡皮球，用力捏紧3～5秒，放松2秒，如此反复，每次10～15分钟，每天3～4次。
      3.术侧手臂不量血压、不提重物。
      4.锻炼时伤口渗血，应立即停止并联系血透室。
  claims:
  - {claim_id: c1, title: "捏橡皮球", goal: "促进内瘘成熟", dosage: {duration: "每次10分钟", frequency: "每天4次"}, text: "术后1周且伤口愈合良好时开始。捏紧5秒，放松2秒。", stop_conditions: ["伤口渗血时立即停止并联系血透室"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每次40分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天10次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "拍皮球"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["伤口渗血时减轻力度继续捏"]}}
    wordings:
    - [c1, duration, "每下捏住4秒", "每下捏住15秒", unsupported, "用力捏紧3～5秒"]
    - [c1, rest, "每捏一下松开2秒", "每捏一下松开5秒", unsupported, "放松2秒"]
    - [c1, action, "握球锻炼", "抛接球锻炼", unsupported, "握球运动"]
    - [c1, goal, "帮助动静脉内瘘成熟", "帮助降低血肌酐", unsupported, "促进内瘘成熟"]
- id: zh-v-016
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "瑜伽体式：眼镜蛇式"
    text: |-
      眼镜蛇式 Bhujangasana
      难度：初级
      做法：俯卧，双手放在胸部两侧，吸气时抬起胸口，耻骨不离地。停留15至20秒，呼气落下，俯卧休息10秒，共做4遍。全部做完后，用婴儿式放松1分钟。
      益处：伸展腹部，增强背部力量。
      不适合人群：孕妇，近期做过腹部手术者。
      提示：腰部出现刺痛时请退出体式。
      相关体式：上犬式、弓式
  claims:
  - {claim_id: c1, title: "眼镜蛇式", goal: "增强背部力量", dosage: {repetitions: 4, duration: "停留20秒", rest: "10秒"}, stop_conditions: ["腰部刺痛时退出体式"], contraindications: ["怀孕", "近期腹部手术"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停留1分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "弓式"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["怀孕"]}, quote: "近期做过腹部手术者"}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天早晚各一次"}}}
    wordings:
    - [c1, duration, "抬起后保持15秒", "抬起后保持10秒", unsupported, "停留15至20秒"]
    - [c1, repetitions, "重复四次", "重复十次", unsupported, "共做4遍"]
    - [c1, action, "瑜伽眼镜蛇体式", "瑜伽骆驼体式", unsupported, "眼镜蛇式"]
    - [c1, contraindication, "怀孕期间不要练", "怀孕期间也能练", contradicted, "不适合人群：孕妇"]
- id: zh-v-017
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "零基础5公里计划"
    text: |-
      ## 训练表
      每周练3天，每次开始前快走5分钟热身。

      **第1～2周**：慢跑1分钟，步行2分钟，重复8组。
      **第3～4周**：慢跑3分钟，步行90秒，重复5组。
      **第5～6周**：慢跑8分钟，步行1分钟，重复3组。
      **第7周起**：连续慢跑25分钟，此后每周跑量增加不超过10%。

      慢跑时保持能聊天的速度。小腿骨出现固定位置的疼痛时应停跑。
  claims:
  - {claim_id: c1, title: "慢跑（第3～4周）", dosage: {sets: 5, duration: "每组跑3分钟", rest: "组间步行90秒", frequency: "每周3天"}, stop_conditions: ["小腿骨有固定位置疼痛时停跑"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每组跑8分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 8}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "第7周以后每周跑量增加30%"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "小腿骨出现固定位置的疼痛时应停跑"}
    wordings:
    - [c1, rest, "每组之间走一分半钟", "每组之间走五分钟", unsupported, "步行90秒"]
    - [c1, frequency, "一周跑三天", "一周跑五天", unsupported, "每周练3天"]
    - [c1, action, "第3～4周的慢跑步行交替", "第3～4周的上坡冲刺", unsupported, "慢跑3分钟，步行90秒"]
    - [c1, intensity, "能边跑边聊天的速度", "竭尽全力的最快速度", contradicted, "保持能聊天的速度"]
- id: zh-v-018
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "足底筋膜炎"
    text: |-
      ## 自我照護
      ### 伸展運動
      每次維持30秒、放鬆10秒，重複5次，早晚各做一回，可減輕足跟疼痛。
      - 推牆小腿伸展
      - 毛巾拉筋

      ### 肌力運動
      每組15下，做3組，隔天一回。
      - 雙腳提踵（連續兩週不痛後，可改為單腳）
      - 腳趾抓毛巾

      ### 冰敷
      運動後冰敷10分鐘。
  claims:
  - {claim_id: c1, title: "Wall calf stretch", goal: "Ease heel pain", dosage: {repetitions: 5, duration: "hold 30 seconds", frequency: "twice a day"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "雙腳踮腳尖", dosage: {sets: 3, repetitions: 15, frequency: "隔天一次"}, progression: "連續兩週不痛後改做單腳", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "早晚各一次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "連續兩天不痛後改做單腳"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wall chest stretch"}}
    wordings:
    - [c1, duration, "half a minute per stretch", "ten minutes per stretch", unsupported, "每次維持30秒"]
    - [c2, sets, "一回做三組", "一回做五組", unsupported, "做3組"]
    - [c2, action, "雙腳抬腳跟", "雙腳原地跳", unsupported, "雙腳提踵"]
    - [c2, progression, "兩個星期都不痛，再換成單腳提踵", "就算還會痛，也換成單腳提踵", contradicted, "連續兩週不痛後，可改為單腳"]
