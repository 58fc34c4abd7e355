- id: zh-i-043
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "api/mock/aqua.js"
    text: |-
      Mock.mock('/api/aqua', {
        description: '水替你扛掉一大半体重。髋关节磨损、在岸上走不远的人，可以靠它把活动量补回来。',
        list: [{
          name: '水中横行',
          steps: ['面朝池壁', '一只脚向旁边迈', '另一只脚并过去', '到头以后原路回来'],
          keyPoints: ['脚尖一直对着池壁', '上身不左右倒'],
          amount: '4个来回', expectedEffect: '髋外侧更有力'
        }, {
          name: '扶边前后摆腿',
          steps: ['侧身站，里侧的手抓池沿', '外侧腿伸直往前送', '再往后划', '转个身换腿'],
          keyPoints: ['往后的时候不挺肚子'],
          amount: '每条腿15次', advance: '第二天不疼，可以在脚踝套浮力圈'
        },
  - evidence_id: E2
    text: |-
      {
          name: '浮条蹬车',
          steps: ['浮条绕过后背，夹在两边腋下', '往后靠，让脚漂起来', '两腿轮着画圈蹬'],
          keyPoints: ['膝盖不露出水面'],
          amount: '5分钟'
      }],
      frequency: '每周2-3次',
      tips: ['水深到胸口', '从台阶扶着下水', '要有救生员在场', '在水里觉不出累，留点力气上岸'],
      precautions: ['皮肤有破口不下水', '癫痫没控制住不下水'],
      stop: ['抽筋', '冷得打哆嗦', '大腿根刺痛'],
      stopAction: '停止并上岸'
      })
  claims:
  - {claim_id: c1, title: "池中侧向行走", goal: "增强髋外侧肌力", dosage: {repetitions: "4个来回", frequency: "每周3次"}, contraindications: ["皮肤破损", "癫痫未控制"], stop_conditions: ["抽筋、寒战或腹股沟刺痛时上岸"], text: "在齐胸深的水里面向池壁，侧迈一步再并步，往返行走，脚尖朝前、躯干不侧倒。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "水中直腿前后摆", dosage: {repetitions: "每侧15次"}, progression: "次日无痛可在踝部加浮力圈", contraindications: ["有开放伤口或未控制的癫痫"], stop_conditions: ["抽筋", "冷到发抖", "腹股沟刺痛"], text: "侧对池边单手扶稳，外侧腿伸直前后划动，后摆时腰不前挺，再转身练另一侧。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "漂浮踩单车", goal: "在减轻负重的情况下增加活动量", dosage: {duration: "5分钟"}, contraindications: ["皮肤有破口", "癫痫控制不佳"], stop_conditions: ["腿抽筋、发冷打颤或大腿根刺痛就停下上岸"], text: "有救生员在场时，把浮条从背后夹在腋下后靠漂起，双腿在水面以下交替蹬圈。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["皮肤破损"]}, quote: "癫痫没控制住不下水"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "侧对池边单手扶稳，外侧腿伸直前后划动，后摆时把肚子挺出去，再转身练另一侧。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["抽筋或大腿根刺痛就上岸，冷得打哆嗦则蹬快一些"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "浮条蛙泳蹬腿"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15分钟"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "第二天不疼就在脚踝套浮力圈走"}}
    wordings:
    - [c1, technique, "扶着台阶入水后横着走，不要练到筋疲力尽。", "扶着台阶入水后横着走，练到觉得很累再上岸。", contradicted, "留点力气上岸"]
    - [c2, goal, "让髋关节退变者能多活动", "让磨损的软骨重新长出来", unsupported, "把活动量补回来"]
    - [c3, technique, "靠浮条托住上身，蹬腿时膝盖留在水下。", "靠浮条托住上身，蹬腿时膝盖抬出水面。", contradicted, "膝盖不露出水面"]
    - [c1, action, "水中螃蟹步", "水中倒退走", unsupported, "水中横行"]
- id: zh-i-044
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "🏋️ 5×5 线性计划 B日"
    text: |-
      > 不为好看，只为**绝对力量**。

      | 🧱 | 组×次 | 每次加 |
      |---|---|---|
      | 高杠深蹲 | 5×5 | 2.5kg |
      | 站姿推举 | 3×5 | 1kg |
      | 硬拉 | 1×5 | 5kg |

      加重的前提：上一回**所有次数都完成**且动作没变形。

      **深蹲**
      杠落在斜方肌上，不是颈椎上
      保护杆调好
      出杠退两步
      髋和膝同时弯
      蹲到大腿平行
      起来时胸和屁股一起升

      **推举**
      杠从锁骨出发
      屁股夹紧
      头稍让开，杠走直线
      过了额头，人钻回杠下面
      腿不帮忙
  - evidence_id: E2
    text: |-
      **硬拉**
      杠在脚掌正中的上方
      俯身握住，小腿贴上去
      挺胸把背拉平
      贴着腿提起来
      站直就完了，别往后仰
      每一下都放回地上停稳

      ### 🗒 其余事项
      **热身**：从空杆开始，分几次加到正式重量
      **休息**：组间3–5分钟
      **B日**：每周1–2次
      **🚫 不适合**：有疝气没处理的
      **🛑 放下杠**：腰突然一下剧痛；头炸开一样疼
      **💬 有人问**要不要每周冲一次极限。不要，新手测极限除了受伤没别的收获。
  claims:
  - {claim_id: c1, title: "杠铃高杠位后蹲", goal: "提高最大力量", dosage: {sets: 5, repetitions: 5, rest: "3分钟"}, progression: "上次全部完成且动作标准则加2.5公斤", contraindications: ["未处理的疝气"], stop_conditions: ["突发腰部剧痛或爆裂样头痛时停止"], text: "从空杆逐级热身并设好保护杆，把杠扛在斜方肌上，同时屈髋屈膝至大腿水平，起身时胸臀同步上升。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "杠铃实力推", dosage: {sets: 3, repetitions: 5, frequency: "每周1-2次"}, contraindications: ["疝气未治疗"], stop_conditions: ["腰突然剧痛", "炸裂样头痛"], text: "站立夹臀，把杠从锁骨处沿直线推过头顶，杠过额头后身体回到杠下，不借腿部力量。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "杠铃硬拉", dosage: {sets: 1, repetitions: 5}, progression: "次数做满且不变形后每次加5公斤", contraindications: ["有疝气尚未处理"], stop_conditions: ["腰部骤然剧痛或头痛欲裂就放下杠铃"], text: "杠位于足中部上方，背部平直地贴腿拉起到站直，不后仰，每次落地停稳再拉。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰突然剧痛"]}, quote: "头炸开一样疼"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "杠位于足中部上方，背部平直地贴腿拉起到站直，不后仰，每次触地后借反弹直接再拉。"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["有疝气者从空杆开始即可"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "杠铃借力推"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "上次全部完成且动作标准则加5公斤"}}
    wordings:
    - [c2, technique, "先用轻重量逐步热身，推起时双腿不屈伸。", "先用轻重量逐步热身，推起时屈膝蹬腿助力。", contradicted, "腿不帮忙"]
    - [c3, goal, "增长力量", "雕刻肌肉线条", contradicted, "不为好看，只为"]
    - [c1, technique, "站起时别让臀部抢先抬高。", "站起时先抬臀再抬胸。", contradicted, "胸和屁股一起升"]
    - [c2, progression, "上回保质做满，下回多1公斤", "不论上回是否做满，下回都多1公斤", contradicted, "所有次数都完成"]
- id: zh-i-045
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "婆婆老忽略左半边，家里人都看看"
    text: |-
      她不是眼睛坏了
      是脑子不往左边看
      碗里左半边的饭总剩着
      走路老撞左边门框
      这几样就是叫她想起来还有个左边
      找扑克
      牌摊一桌子
      桌子最左边贴根红胶带
      让她先找着红胶带
      再从那儿往右一张张看
      把红桃都挑出来
      别替她把牌往右挪
      玩10分钟
      一张不漏了，再把牌摊得更开
      搓左胳膊
      给她块干毛巾，右手拿着
      从左手背一路搓到肩膀
      眼睛得看着搓的地方
      轻着点，那边她觉不出疼
      搓3分钟
  - evidence_id: E2
    text: |-
      灯塔转头
      跟她说，你就是个灯塔
      坐稳当
      头慢慢转到最左
      说出看见了啥
      再扫到右边
      光动眼珠不算，下巴得过去
      扫8回
      咱们跟她说话，都坐她左边
      这三样上午一遍，下午一遍
      轮椅先刹住
      左胳膊放桌上，别耷拉到轮子里
      漏了就提醒一句，别数落她
      左胳膊皮破了就不搓
      她说头晕、头疼，或者困得睁不开眼
      就收了，不练了
      遥控器水杯这些，练的时候先拿走
  claims:
  - {claim_id: c1, title: "桌面扑克视觉搜索", goal: "提高对左侧的注意", dosage: {duration: "10分钟", frequency: "每天2次"}, progression: "不再遗漏后扩大摆牌范围", stop_conditions: ["头晕、头痛或明显困倦时停止"], text: "刹好轮椅，让患者先找到桌子左缘的红色标记，再由左向右逐张查看并挑出红桃，家人不把牌移向右边。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "毛巾擦患侧手臂", dosage: {duration: "3分钟", intensity: "轻柔"}, contraindications: ["左臂皮肤破损"], stop_conditions: ["头晕", "头疼", "困得睁不开眼"], text: "左臂放在桌上，患者右手持干毛巾从左手背擦到肩部，目光跟着擦的位置。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "灯塔式左右扫视", dosage: {repetitions: 8, frequency: "上下午各一次"}, stop_conditions: ["诉头晕头痛或十分困倦就结束"], text: "坐稳后把头慢慢转到最左侧，说出所见再扫向右侧，要真正转头而不只是动眼，家人坐在其左边。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "左胳膊皮破了就不搓"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐稳后把头慢慢转到最左侧，说出所见再扫向右侧，要真正转头而不只是动眼，家人坐在其右边。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头晕、头痛时停止，困倦时提醒一句接着练"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "边走边做灯塔式扫视"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高左眼视力"}}
    wordings:
    - [c2, goal, "唤起对左侧肢体的觉察", "增强左臂的肌力", unsupported, "想起来还有个左边"]
    - [c1, technique, "以左端的胶带为起点找牌，漏掉时温和提示。", "以右端的胶带为起点找牌，漏掉时温和提示。", contradicted, "桌子最左边贴根红胶带"]
    - [c3, technique, "固定轮椅后再练，让下巴随视线一起转过去。", "固定轮椅后再练，头不动只转眼珠。", contradicted, "光动眼珠不算"]
    - [c2, intensity, "力度要轻", "搓到她觉得疼为止", contradicted, "轻着点"]
- id: zh-i-046
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      export const shinSplints = defineProgram({
        title: '军训、体测后小腿内侧疼',
        description: '突然加量，小腿吃不消了。先减跑量，再让小腿和足弓学会分担冲击。',
        blocks: [
        { name: '靠墙勾脚尖',
          description: '背和屁股靠墙。脚跟离墙一只脚的距离。膝盖伸直。把两个脚尖尽量抬高，落下时不拍地。',
          target: '胫骨前肌', sets: 3, reps: 20,
          tips: ['太累就站得离墙近一些'] },
        { name: '屈膝提踵',
          description: '手扶床架。膝盖弯下去一点，就固定在这个角度。脚跟提起，再数三下放低。',
          target: '比目鱼肌', sets: 2, reps: 15,
          mistakes: ['提着提着腿就伸直了'],
          progress: '两条腿做完第二天不疼，再改单腿' },
  - evidence_id: E2
    text: |-
      { name: '缩足',
          description: '坐着，光脚踩地。想象把前脚掌往脚跟方向吸。足弓会拱起来一点。',
          target: '足底小肌肉', reps: 10, holdSeconds: 6,
          mistakes: ['用脚趾抠地', '大脚趾根翘起来'] }
        ],
        frequency: '隔天',
        tips: ['先原地踏步热一下', '想保持体能可以去骑车', '别拿筋膜枪打骨头'],
        precautions: [
          '骨头上有一个点按着特别疼的，可能是应力骨折，不要练',
          '练的时候越来越疼，或者脚背发麻，停止'
        ]
      })
  claims:
  - {claim_id: c1, title: "背靠墙抬脚尖", goal: "强化胫骨前肌", dosage: {sets: 3, repetitions: 20, frequency: "隔天"}, regression: "双脚靠近墙一些", contraindications: ["胫骨有局限的明显压痛点"], stop_conditions: ["疼痛渐重或足背麻木时停止"], text: "踏步热身后背臀靠墙、脚跟离墙一脚远，直膝把双脚脚尖抬到最高再轻轻放下。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "微屈膝抬脚跟", goal: "提高小腿承受冲击的能力", dosage: {sets: 2, repetitions: 15}, progression: "双腿练后次日无痛再改单腿", contraindications: ["疑似应力骨折（骨上单点剧痛）"], stop_conditions: ["越练越疼", "脚背发麻"], text: "扶稳后保持膝盖微弯的角度不变，提起脚跟再缓慢落下。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "短足练习", dosage: {repetitions: 10, duration: "6秒"}, contraindications: ["骨面有一点按压特别痛"], stop_conditions: ["脚背麻或疼痛加重就停"], text: "赤脚坐好，把前掌向脚跟收拢使足弓抬起，脚趾放松、拇趾根不离地。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["疼痛渐重时停止"]}, quote: "或者脚背发麻"}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "赤脚坐好，把前掌向脚跟收拢使足弓抬起，脚趾抠紧地面、拇趾根不离地。"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨面有单点压痛者坐着练无妨"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "直膝台阶提踵"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "强化比目鱼肌"}}
    wordings:
    - [c2, technique, "热身后再做，脚跟上升时膝盖不要跟着伸直。", "热身后再做，脚跟上升时顺势把膝盖伸直。", contradicted, "提着提着腿就伸直了"]
    - [c3, goal, "锻炼足底内在肌", "锻炼小腿前侧肌", unsupported, "足底小肌肉"]
    - [c1, regression, "吃力时缩短脚与墙的距离", "吃力时加大脚与墙的距离", contradicted, "站得离墙近一些"]
    - [c1, technique, "腿伸直倚墙，前脚掌回落要有控制。", "腿伸直倚墙，前脚掌回落时用力拍地。", contradicted, "落下时不拍地"]
- id: zh-i-047
  lang: zh-Hans
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "😮‍💨 阳康三个月还是累｜康复科给我的“省电”方案"
    text: |-
      医生第一句话：**不是越练越好**。目标只是让身体重新习惯活动，而不把电耗光🔋

      ### 🛏 躺着滑手臂
      平躺，腿弯着
      手背贴着床
      像在雪地里画天使那样往上滑
      滑到肩膀高
      再滑回身边
      胳膊不用抬起来

      ### 🪑 坐着踢小腿
      背靠实
      一条腿慢慢伸平
      放下
      喘匀了再换另一条

      ### 🚶 屋里慢走
      只走平地
      沿路放把椅子
      用鼻子呼吸，需要张嘴了就是快了
      中途想坐就坐
  - evidence_id: E2
    text: |-
      | 🔋 | 量 | 一天 |
      |---|---|---|
      | 滑手臂 | 6次 | 2回 |
      | 踢小腿 | 每边5次 | 2回 |
      | 慢走 | 不超过4分钟 | 1回 |

      **费力程度**：10分里的2到3分
      **挑时间**：一天里精神最好的那会儿，别跟洗澡排在一起
      **状态好的日子**也不多做（血泪教训😭）
      **想加量**：连续7天没有“第二天垮掉”，走路才加1分钟

      ❌ 心肌炎没排除的，先不练
      🛑 胸痛、心跳乱、脑子突然发蒙 → 停，躺下

      朋友劝我跑步出出汗就好了，医生说千万别。
  claims:
  - {claim_id: c1, title: "仰卧雪天使", goal: "在不过度消耗的前提下重新适应活动", dosage: {repetitions: 6, frequency: "每天2次", intensity: "费力程度2-3分"}, contraindications: ["尚未排除心肌炎"], stop_conditions: ["胸痛、心律紊乱或突然头脑发蒙时停止并躺下"], text: "屈膝平躺，手背不离床面把双臂向两侧滑到肩高再收回，选精神最好的时段做。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "坐位交替伸膝", dosage: {repetitions: "每侧5次", frequency: "每天2次"}, contraindications: ["心肌炎未排除"], stop_conditions: ["胸口痛、心跳不齐、脑子发蒙就停下躺好"], text: "靠稳椅背把一条腿缓缓伸直再放下，呼吸平稳后换腿，状态好也不额外多做。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "室内平地慢走", dosage: {duration: "最多4分钟", frequency: "每天1次"}, progression: "连续7天无次日疲劳加重再加1分钟", contraindications: ["可能有心肌炎"], stop_conditions: ["出现胸痛、心跳紊乱或突然发蒙即停止并平躺"], text: "以能用鼻子呼吸的速度在屋内行走，途中备好椅子，随时可以坐下休息。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸口痛、脑子发蒙就停下躺好"]}, quote: "心跳乱"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "靠稳椅背把一条腿缓缓伸直再放下，呼吸平稳后换腿，状态好的日子多做几次。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛、心律紊乱或突然头脑发蒙时把费力程度降到2分"]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跑步发汗"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "连续2天无次日疲劳加重再加1分钟"}}
    wordings:
    - [c3, technique, "和洗澡错开时间，走到要张口喘气就该放慢。", "和洗澡错开时间，走到要张口喘气才算到位。", contradicted, "需要张嘴了就是快了"]
    - [c2, intensity, "很轻松", "有些吃力到吃力", contradicted, "10分里的2到3分"]
    - [c3, goal, "逐步恢复对活动的耐受", "清除体内残留的病毒", unsupported, "让身体重新习惯活动"]
    - [c1, technique, "手臂贴床滑动，与肩齐平即返回。", "手臂悬空划动，举过头顶再返回。", contradicted, "胳膊不用抬起来"]
- id: zh-i-048
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "村医发群里的：采茶季腰腿保养"
    text: |-
      一弯腰就是一上午
      晚上直不起来
      教你们三下子，地头就能做
      图的是收工以后腰不那么僵
      头一下，叉腰往后仰
      背篓先卸了
      找块平地，别在坡上
      两脚分开
      手掌撑住后腰
      胯往前送，上身往后
      膝盖是直的
      脖子别使劲往后甩
      仰6下
      采一个钟头就做一回
      大夫说过你椎管窄、腰椎滑脱的，这一下不做
      第二下，搭坎拉腿
      找个矮田坎
      脚后跟搁上去
      腰挺着，身子往前送
      大腿后头绷了就行
      一条腿待20秒
  - evidence_id: E2
    text: |-
      拉腿是歇晌和收工各一回
      坎别挑高的，不到膝盖就够
      站不稳的拄根棍
      第三下回家做，抱腿打滚
      躺床上
      两条腿都抱到胸口
      左右小小地晃
      头枕着枕头别抬
      晃2分钟，睡前一回
      这个松后腰的肉
      抱不住小腿就抱大腿后头
      三下都别猛，别跟人比
      做的时候疼往脚上走
      或者脚背抬不起来
      赶紧停，来卫生室找我
      还有，别让娃娃给你踩背
      膏药贴一晚上就揭了
  claims:
  - {claim_id: c1, title: "站立腰后伸", goal: "减轻劳作后的腰部僵硬", dosage: {repetitions: 6, frequency: "劳作时每小时1次"}, contraindications: ["椎管狭窄", "腰椎滑脱"], stop_conditions: ["疼痛放射到脚或足背无力抬起时停止并就诊"], text: "卸下背篓在平地分腿站好，双手托腰、膝盖伸直，送髋并缓缓后仰，不甩脖子。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "架腿腘绳肌拉伸", dosage: {duration: "每侧20秒", frequency: "每天2次"}, regression: "站不稳时拄棍", stop_conditions: ["疼窜到脚上或抬不起脚背就停下找医生"], text: "把脚跟搭在低于膝盖的田坎上，挺直腰前倾到大腿后侧有绷紧感。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "仰卧抱双膝摇摆", goal: "放松腰部肌肉", dosage: {duration: "2分钟", frequency: "睡前1次"}, regression: "改抱大腿后侧", stop_conditions: ["疼痛向脚部蔓延或脚背抬不动，停止并去卫生室"], text: "躺着把双腿抱向胸口，头留在枕上，向两侧小幅轻摇。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["椎管狭窄"]}, quote: "腰椎滑脱的"}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "把脚跟搭在齐腰高的田坎上，挺直腰前倾到大腿后侧有绷紧感。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["疼痛向脚部蔓延或脚背抬不动，贴上膏药再做"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "抱膝前后滚动坐起"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减轻腰部僵硬，让滑脱的腰椎复位"}}
    wordings:
    - [c2, goal, "让干完活的腰少些僵硬", "让膝盖下坡时不疼", unsupported, "收工以后腰不那么僵"]
    - [c1, technique, "放下负重，避开坡地，手扶后腰柔和地仰身。", "背着背篓，避开坡地，手扶后腰柔和地仰身。", contradicted, "背篓先卸了"]
    - [c3, technique, "晃动幅度要小，不要抬头。", "晃动幅度要小，同时抬头贴膝。", contradicted, "头枕着枕头别抬"]
    - [c2, action, "站姿垫高脚拉大腿后侧", "站姿抓脚拉大腿前侧", unsupported, "搭坎拉腿"]
