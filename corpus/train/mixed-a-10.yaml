- id: mixed-a-045
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "健康广播·骨科时间 文字实录"
    text: |-
      主持人：李主任，跟腱疼的听众特别多，在家怎么练？
      李主任：先分清位置。疼在跟腱中段的，做台阶离心提踵，双脚踮起来，换成患脚单独慢慢往下落，落到低于台阶，十五次一组，三组，每天两回，这是提高跟腱承受力的。疼在脚后跟止点上的呢，就只在平地上做，十次一组，两组。
      主持人：疼得厉害做不了呢？
      李主任：那就做静力提踵，双脚踮到一半高度定住，四十五秒，做五回，中间歇两分钟，能止疼。
  - evidence_id: E2
    text: |-
      李主任：还有两个辅助的。泡沫轴滚小腿，只滚肌肉，别压跟腱，每条腿一分半钟，有静脉曲张的人不能滚。再一个是坐姿负重提踵，膝盖上放五公斤的米袋，十二次，三组，第二天早上不僵了就再加两公斤。坐姿提踵的时候要是听见“啪”的一声，赶紧停，去急诊。
      主持人：好，我们进一段广告。
  claims:
  - {claim_id: c1, title: "台阶离心提踵", goal: "提高跟腱承受力", dosage: {sets: 3, repetitions: 15, frequency: "每天2次"}, text: "适用于跟腱中段疼痛者。双脚踮起后，只用患脚缓慢下落到台阶平面以下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "静力提踵", goal: "止痛", dosage: {repetitions: 5, duration: "45秒", rest: "2分钟"}, text: "疼得厉害、做不了离心提踵时采用。双脚踮至一半高度并保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "泡沫轴滚小腿", dosage: {duration: "每侧90秒"}, contraindications: ["静脉曲张"], text: "只滚压小腿肌肉，避开跟腱。", evidence_ids: [E2]}
  - {claim_id: c4, title: "坐姿负重提踵", dosage: {sets: 3, repetitions: 12, intensity: "5公斤"}, progression: "次日早晨不僵硬时，再加2公斤", stop_conditions: ["听到“啪”的一声，立即停止并去急诊"], text: "把米袋放在膝盖上做。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {text: "适用于跟腱止点疼痛者。双脚踮起后，只用患脚缓慢下落到台阶平面以下。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿静力提踵"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c4, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["听到“啪”的一声，休息几分钟再接着做"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
- id: mixed-a-046
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "洗腎中運動課表"
    text: |-
      時機: 透析開始後的前兩小時內
      頻率: 每週三次
      不可運動:
        - 發燒
        - 當日血鉀過高
      立即停止:
        - 抽筋
        - 噁心
      課表:
        - 動作: 床上腳踏車
          時間: 15-20 分鐘
          強度: 自覺費力 11-13，上限 13
          效益: 提升心肺耐力
        - 動作: 彈力帶蹬腿
          說明: 帶子繞過腳底，由屈膝蹬到伸直
          組數: 2
          次數: 10
        - 動作: 單手啞鈴彎舉
          說明: 只用沒有瘻管的那隻手
          組數: 3
          次數: 8
          進階: 連續三次都不費力，加 0.5 公斤
  claims:
  - {claim_id: c1, title: "床上腳踏車", goal: "提升心肺耐力", dosage: {duration: "20分鐘", intensity: "自覺費力程度11-13", frequency: "每週3次"}, contraindications: ["發燒", "當日血鉀過高"], stop_conditions: ["抽筋", "噁心"], text: "安排在透析的前2小時內。", evidence_ids: [E1]}
  - {claim_id: c2, title: "彈力帶蹬腿", dosage: {sets: 2, repetitions: 10, frequency: "每週3次"}, contraindications: ["發燒", "當日血鉀過高"], stop_conditions: ["抽筋", "噁心"], text: "在透析的前2小時內，將彈力帶套過腳底，把彎曲的膝蓋蹬直。", evidence_ids: [E1]}
  - {claim_id: c3, title: "單手啞鈴彎舉", dosage: {sets: 3, repetitions: 8, frequency: "每週3次"}, progression: "連續3次都不覺得費力後，增加0.5公斤", contraindications: ["發燒", "當日血鉀過高"], stop_conditions: ["抽筋", "噁心"], text: "在透析的前2小時內，僅以非瘻管側的手進行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "自覺費力程度15-17"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "在透析的前2小時內，僅以瘻管側的手進行。"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["發燒"]}, quote: "當日血鉀過高"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善皮膚搔癢"}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每組24下"}}}
- id: mixed-a-047
  lang: zh-Hans
  tags: [table, qa]
  evidence:
  - evidence_id: E1
    title: "体重基数大，怎么动才不伤膝？"
    text: |-
      答：原则是先低冲击、再加量。BMI超过30的朋友不要跳绳。参考下表：
      项目	单次量	每周	怎么做	太难怎么办
      椭圆机	20—25分钟	4次	全脚掌贴住踏板	分成两段完成
      箱式深蹲	3组×10次	2次	臀部轻触凳面即起	换更高的凳子
      上斜俯卧撑	2组×6—8次	2次	手撑稳固的桌沿，身体成直线	改为撑墙
      鸟狗式	每侧8次，停3秒	3次	跪撑，伸出对侧手和腿	只伸腿
      椭圆机主要用来增加能量消耗。血压没控制住的人，表中项目都先别做；运动中胸痛要立即停止并拨打120。
  claims:
  - {claim_id: c1, title: "椭圆机", goal: "增加能量消耗", dosage: {duration: "20分钟", frequency: "每周4次"}, regression: "拆成两段完成", contraindications: ["血压未控制"], stop_conditions: ["胸痛时立即停止并拨打120"], text: "整个脚掌踩实踏板。", evidence_ids: [E1]}
  - {claim_id: c2, title: "箱式深蹲", dosage: {sets: 3, repetitions: 10, frequency: "每周2次"}, regression: "改用高一些的凳子", contraindications: ["血压未控制"], stop_conditions: ["胸痛时立即停止并拨打120"], text: "下蹲到臀部轻碰凳面就站起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "上斜俯卧撑", dosage: {sets: 2, repetitions: "6-8", frequency: "每周2次"}, regression: "改成手撑墙面", contraindications: ["血压未控制"], stop_conditions: ["胸痛时立即停止并拨打120"], text: "双手撑在稳固的桌边，身体保持一条直线。", evidence_ids: [E1]}
  - {claim_id: c4, title: "鸟狗式", dosage: {repetitions: "每侧8次", duration: "3秒", frequency: "每周3次"}, regression: "只做伸腿", contraindications: ["血压未控制"], stop_conditions: ["胸痛时立即停止并拨打120"], text: "从跪撑姿势伸出一侧手臂和对侧腿。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "下斜俯卧撑"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血压未控制者也能练"]}}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "两周后手脚各绑1公斤沙袋"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "15-20"}}}
- id: mixed-a-048
  lang: zh-Hans
  tags: [unit, protocol]
  evidence:
  - evidence_id: E1
    title: "锁骨骨折保守治疗 > 第3—4周"
    text: |-
      此时骨痂刚开始形成，除练习外仍需佩戴吊带。
      钟摆练习：健手扶桌，上身前倾，患臂放松下垂，借身体晃动带着手臂画小圈。顺、逆时针各20圈，每日3次，防止肩关节粘连。
      肘关节屈伸：上臂贴身，缓慢屈伸肘部，每组15次，每日2组。
      本阶段不得做过头推举。任何练习中骨折处有摩擦感，立即停止并复查。
  - evidence_id: E2
    title: "锁骨骨折保守治疗 > 第7—12周"
    text: |-
      须经X线片确认骨折愈合后，方可进入本阶段。
      墙面滑行：面墙站立，前臂贴墙向上滑，再缓慢滑回。每组12次，共3组，隔日进行，用于恢复上举活动度。可无痛滑到最高处后，在两腕间套一条轻阻力弹力带。
      弹力带肩后伸：肘伸直向后拉，每组10次，共2组。
      练习中骨折处出现锐痛应停止。
  claims:
  - {claim_id: c1, title: "Pendulum exercise", goal: "Prevent shoulder adhesions", dosage: {repetitions: "20 circles each way", frequency: "3 times a day"}, stop_conditions: ["Stop and get rechecked if you feel grinding at the fracture site"], text: "In weeks 3-4, lean forward with your good hand on a table, let the injured arm hang and sway your body so it draws small circles.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Elbow flexion and extension", dosage: {sets: 2, repetitions: 15, frequency: "daily"}, stop_conditions: ["Stop and get rechecked if you feel grinding at the fracture site"], text: "In weeks 3-4, keep the upper arm against your body and slowly bend and straighten the elbow.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall slides", goal: "Restore overhead range of motion", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Once you can slide to the top without pain, loop a light band around the wrists.", stop_conditions: ["Sharp pain at the fracture site"], text: "For weeks 7-12, after an X-ray confirms healing. Face the wall, slide your forearms up it and return slowly.", evidence_ids: [E2]}
  - {claim_id: c4, title: "Band shoulder extension", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["Sharp pain at the fracture site"], text: "For weeks 7-12, after an X-ray confirms healing. Pull the band backward with a straight elbow.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead press"}}
    - {claim_id: c4, slice: precondition_dropped, support: not_supported, set: {text: "For weeks 7-12. Pull the band backward with a straight elbow."}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Once you can slide to the top without pain, loop a heavy band around the wrists."}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "Band shoulder abduction"}}
