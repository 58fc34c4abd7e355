- id: zh-j-025
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "骑车跑步膝盖外侧疼，我的髂胫束自救笔记"
    text: |-
      症状很有规律：前三公里什么事都没有，一过五公里膝盖外侧就像针扎，停下来走走又好了。康复师说这叫髂胫束综合征，常常跟跑量涨得太快、臀部侧面没劲有关。她给我的训练是为了增强髋外展肌，让跑步时骨盆不往一边掉，从而减轻膝外侧痛。
      第一招，台阶骨盆升降。侧身站在台阶上，疼的那条腿踩着台阶，另一只脚悬在外面，手扶栏杆。支撑腿的膝盖一直伸直，让悬空那边的骨盆慢慢沉下去，再用支撑侧的臀部把它提回来。每组12次，做3组，隔天一次。
      第二招，屈膝侧桥。侧躺，两膝弯曲叠在一起，手肘放在肩膀正下方。把髋部顶起来，从肩膀到膝盖成一条线，别撅屁股，也别憋气。每次撑25秒，每侧3次，也是隔天一次。能轻松撑到40秒以后，再把腿伸直来做。
      第三招，泡沫轴放松臀部。坐在泡沫轴上，双手撑在身后，身体稍微歪向疼的一侧，在屁股的肌肉上慢慢来回滚。不要直接滚膝盖外侧的痛点，我试过，第二天更疼。每天一次，最多2分钟。
      另外她还让我有空做做消防栓式，每侧10次，以及坡度快走15分钟。下坡跑暂时禁止。
      她反复交代：练的时候膝外侧出现刺痛就停；膝盖有过外伤而且现在还肿着的人，不要做这套训练。
      写于周日晚上，欢迎跑友留言交流。
  claims:
  - {claim_id: c1, title: "台阶骨盆升降", goal: "增强髋外展肌", dosage: {sets: 3, repetitions: 12, frequency: "隔天1次"}, stop_conditions: ["膝外侧刺痛时停止"], contraindications: ["膝外伤后仍肿胀"], text: "患腿直膝侧站在台阶上，扶栏杆，让悬空侧骨盆缓慢下沉，再用支撑侧臀肌提回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈膝侧桥", goal: "改善跑步时的骨盆稳定", dosage: {repetitions: "每侧3次", duration: "25秒", frequency: "隔天1次"}, progression: "能轻松撑40秒后改为直腿侧桥", stop_conditions: ["出现膝外侧刺痛就停"], contraindications: ["膝盖受过外伤且仍肿着者不做"], text: "屈膝侧卧，肘在肩下，抬髋使肩到膝成一直线，不要憋气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "泡沫轴滚臀", dosage: {duration: "不超过2分钟", frequency: "每天1次"}, stop_conditions: ["膝盖外侧刺痛即停"], contraindications: ["膝部外伤后肿胀未消"], text: "坐在泡沫轴上，手撑身后，略偏向患侧缓慢滚动臀肌，避开膝外侧痛点。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "坐在泡沫轴上，手撑身后，略偏向患侧缓慢滚动臀肌，再重点滚膝外侧痛点。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松撑15秒后改为直腿侧桥"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "下坡跑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "矫正脊柱侧弯"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝外侧刺痛时忍一忍做完"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "屈膝侧卧，肘在肩下，抬髋使肩到膝成一直线，全程屏住呼吸。"}}
    wordings:
    - [c1, technique, "站立腿不弯，靠臀部让另一侧的胯一降一升", "站立腿弯曲，靠膝盖让另一侧的胯一降一升", contradicted, "支撑腿的膝盖一直伸直"]
    - [c1, technique, "抓着扶手侧立，痛腿在台阶上，好腿悬空", "抓着扶手侧立，好腿在台阶上，痛腿悬空", contradicted, "疼的那条腿踩着台阶，另一只脚悬在外面"]
    - [c2, technique, "双膝弯着侧躺，用肘支起身体，把胯撑到与肩膝平齐", "双膝弯着侧躺，用肘支起身体，再把上侧腿前后摆动", unsupported, "从肩膀到膝盖成一条线"]
    - [c3, technique, "两手后撑坐上滚轴，重心偏到痛侧臀部缓缓碾动", "两手后撑坐上滚轴，重心移到后腰脊柱缓缓碾动", unsupported, "在屁股的肌肉上慢慢来回滚"]
    - [c1, goal, "练强臀部侧面的肌肉", "练强脚底深层的肌肉", unsupported, "增强髋外展肌"]
    - [c2, goal, "缓解膝盖外侧的疼痛", "缓解肩膀前侧的疼痛", unsupported, "减轻膝外侧痛"]
    - [c2, progression, "四十秒不吃力了，换成伸直双腿支撑", "四十秒不吃力了，在腰上加一个沙袋", unsupported, "再把腿伸直来做"]
    - [c3, duration, "两分钟以内", "五分钟以上", contradicted, "最多2分钟"]
    - [c1, contraindication, "膝盖伤后还没消肿的别练", "膝盖伤后还没消肿的多练", contradicted, "膝盖有过外伤而且现在还肿着的人"]
    - [c2, action, "膝支撑侧平板", "俄罗斯转体", unsupported, "第二招，屈膝侧桥"]
- id: zh-j-026
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "踝外侧韧带修复术后康复计划"
    text: |-
      本计划用于因反复崴脚而接受外侧韧带修复的患者。总目标是恢复踝关节背屈角度，加强踝周肌肉，重建本体感觉。每个人的恢复速度不同，进入下一阶段前须由治疗师评估。
      第二阶段（术后4至6周）
      等长外翻：坐在椅子上，让患脚的外侧贴着墙。脚掌平放，向外顶墙，脚踝不产生任何移动，膝盖也不要向外推。用三成力，保持5秒，做10次，每天3次。
      坐位滑脚：脚下垫毛巾向后滑，做15次。
      本阶段禁止把脚向内翻，也不要做踝关节绕环。
      第三阶段（术后7至12周）
      膝触墙：面对墙站成弓步，患脚在前，脚尖离墙5厘米。脚跟踩实，膝盖沿着第二趾的方向往前顶，轻轻碰到墙再退回。做2组，每组15次，每天2次。脚跟不抬就能碰到墙时，把脚往后挪1厘米。
      软垫单腿站：把软垫放在扶手旁边，患脚站在垫子中央，另一只脚离地。睁着眼睛看前方，膝盖微屈，快要失去平衡就扶一下。每次20秒，做5次，每天1次。
      等长外翻在此阶段可用七成力。另可做椭圆机10分钟。
      各阶段通用：踝外侧出现撕扯样疼痛或切口红肿时，停止练习并联系医生。合并距骨软骨损伤并做了修补的患者不适用本计划。
      康复医学科　第2页　咨询请到一楼服务台
  claims:
  - {claim_id: c1, title: "踝等长外翻", goal: "加强踝周肌肉", dosage: {repetitions: 10, duration: "5秒", frequency: "每天3次", intensity: "三成力"}, stop_conditions: ["踝外侧撕扯样痛或切口红肿时停止并联系医生"], contraindications: ["同时做了距骨软骨修补"], text: "术后4至6周，坐位让患脚外侧贴墙，向外顶墙而脚踝不动，膝盖不外推。", evidence_ids: [E1]}
  - {claim_id: c2, title: "膝触墙", goal: "恢复踝背屈角度", dosage: {sets: 2, repetitions: 15, frequency: "每天2次"}, progression: "脚跟不抬能碰墙后，脚后移1厘米", stop_conditions: ["外踝撕扯样疼痛、切口红肿，停练并联系医生"], contraindications: ["合并距骨软骨损伤并修补者不适用"], text: "术后7至12周，面墙弓步，患脚在前且脚跟踩实，膝盖向前轻触墙面后退回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "软垫单腿站立", goal: "重建本体感觉", dosage: {repetitions: 5, duration: "20秒", frequency: "每天1次"}, stop_conditions: ["出现踝外侧撕扯痛或切口红肿即停并联系医生"], contraindications: ["合并距骨软骨修补"], text: "术后7至12周，在扶手旁用患脚站在软垫中央，微屈膝、睁眼平视，不稳时扶一下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "七成力"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "踝关节绕环"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "闭眼软垫单腿站立"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后7至12周，面墙弓步，患脚在前且脚跟抬起，膝盖向前轻触墙面后退回。"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "脚跟不抬能碰墙后，脚后移5厘米"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "90秒"}}}
    - {claim_id: c2, slice: wrong_population, support: contradicted, set: {contraindications: ["合并距骨软骨损伤并修补者同样适用"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出现踝外侧撕扯痛即停并联系医生"]}, quote: "切口红肿时"}
    wordings:
    - [c1, technique, "坐着用脚的外缘抵墙发力，关节保持原位", "坐着用脚的内缘抵墙发力，关节保持原位", contradicted, "让患脚的外侧贴着墙"]
    - [c1, technique, "脚底放平往外使劲，不借膝盖的力", "脚底放平往外使劲，用膝盖帮着推", contradicted, "膝盖也不要向外推"]
    - [c2, technique, "伤脚靠前站，后跟不起，把膝头顺着二趾送到墙上", "伤脚靠前站，后跟不起，把膝头朝着内侧送到墙上", contradicted, "膝盖沿着第二趾的方向往前顶"]
    - [c3, technique, "挨着扶手，单用术侧脚立在垫心，目视前方", "挨着扶手，单用术侧脚立在垫心，来回转头", unsupported, "患脚站在垫子中央，另一只脚离地"]
    - [c2, goal, "找回向上勾脚的幅度", "消除脚背上的麻木", unsupported, "恢复踝关节背屈角度"]
    - [c3, goal, "恢复脚踝对位置的感知", "治疗耳石引起的眩晕", unsupported, "重建本体感觉"]
    - [c2, progression, "后跟贴地也够得着墙了，就再站远一厘米", "后跟贴地也够得着墙了，就再背上十公斤", unsupported, "把脚往后挪1厘米"]
    - [c1, intensity, "约30%的力气", "约90%的力气", unsupported, "用三成力"]
    - [c3, stop_condition, "刀口又红又肿就停，并找医生", "刀口又红又肿就少站几秒接着练", contradicted, "切口红肿时，停止练习并联系医生"]
    - [c2, frequency, "一天两回", "一周两回", unsupported, "每组15次，每天2次"]
- id: zh-j-027
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "条目：髌骨骨折内固定术后屈膝训练"
    text: |-
      适用对象：髌骨骨折内固定术后6至10周，复查已有骨痂生长的患者。
      背景：膝盖长时间伸直固定以后，周围的组织会变紧，弯不下去是这个阶段最让人着急的事。角度需要一点一点争取，硬掰只会让关节更肿。
      目的：增加膝关节屈曲角度，保持髌骨的滑动，方便坐下和如厕。
      动作1：仰卧滑墙
      要领：躺在靠墙的垫子上，臀部离墙半条腿远。穿上袜子，把患脚放到墙面上。让脚顺着墙靠重力慢慢往下滑，膝盖随之弯曲。感到紧绷时停住，再用健侧脚把患脚推回高处。
      剂量：每次停15秒，重复8次，每天3次。
      进阶：屈膝达到100度并经医生同意后，可以用健侧腿轻轻加压。
      动作2：髌骨推移
      要领：坐在床上，腿伸直，大腿完全放松。用两手的拇指和食指捏住髌骨的边缘，先上下推，再左右推。不要把髌骨往关节里按。
      剂量：四个方向一共40次，每天2次。
      动作3：坐椅后滑脚
      要领：坐在椅子上，患脚下垫一块毛巾。把脚慢慢向椅子下方滑，两侧臀部都不要离开椅面，然后滑回。
      剂量：12次，每天2次。
      可配合：俯卧伸髋10次；踝泵30次。
      不建议：跪坐压腿。
      停止：膝前听到响声并伴疼痛，或皮下摸到钢丝顶起时，停止并复诊。
      禁忌：切口感染。
      审核状态：已发布
  claims:
  - {claim_id: c1, title: "仰卧滑墙屈膝", goal: "增加屈膝角度", dosage: {repetitions: 8, duration: "15秒", frequency: "每天3次"}, progression: "屈膝达100度且医生同意后，用健腿轻轻加压", stop_conditions: ["膝前有响声伴疼痛或摸到钢丝顶起时停止并复诊"], contraindications: ["切口感染"], text: "术后6至10周且已有骨痂时，仰卧把患脚放在墙上，借重力缓慢下滑至紧绷，再用健脚推回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "髌骨松动", goal: "保持髌骨滑动", dosage: {repetitions: "四个方向共40次", frequency: "每天2次"}, stop_conditions: ["膝前响声伴痛，或皮下钢丝顶起，停练并复诊"], contraindications: ["切口感染者不做"], text: "术后6至10周且已有骨痂时，伸直腿并放松大腿，捏住髌骨边缘上下、左右推动，不向下按压。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐椅后滑脚", goal: "方便坐下和如厕", dosage: {repetitions: 12, frequency: "每天2次"}, stop_conditions: ["听到膝前响声并疼痛或摸到钢丝顶起即停止并复诊"], contraindications: ["切口感染"], text: "术后6至10周且已有骨痂时，坐椅上脚踩毛巾，缓慢滑向椅下再滑回，臀部不离椅面。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每个方向40次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "屈膝达100度后，用健腿轻轻加压"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "术后6至10周且已有骨痂时，伸直腿并绷紧大腿，捏住髌骨边缘上下、左右推动，不向下按压。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跪坐压腿"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每天让家人帮忙多压10度"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝前有响声伴疼痛是粘连松开，可以继续"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "禁忌：切口感染"}
    wordings:
    - [c1, technique, "躺着把穿袜子的伤脚搭上墙，任它缓缓溜下来带弯膝盖", "躺着把穿袜子的伤脚搭上墙，用手猛拉下来带弯膝盖", contradicted, "让脚顺着墙靠重力慢慢往下滑"]
    - [c1, technique, "发紧就停，随后靠好脚把它送回上方", "发紧就停，随后蹬墙把臀部抬到空中", unsupported, "再用健侧脚把患脚推回高处"]
    - [c2, technique, "手指夹着膝盖骨的边，纵向推完再横向推", "手掌压着膝盖骨的面，使劲往关节里面按", contradicted, "先上下推，再左右推"]
    - [c3, technique, "踩着毛巾把脚往椅子底下收，屁股两边坐实", "踩着毛巾把脚往椅子底下收，患侧屁股抬起", contradicted, "两侧臀部都不要离开椅面"]
    - [c1, goal, "让膝盖能弯得更多", "让骨折能长得更快", unsupported, "增加膝关节屈曲角度"]
    - [c2, goal, "使膝盖骨保持活动自如", "使内固定不必再取出", unsupported, "保持髌骨的滑动"]
    - [c1, progression, "能弯到100度、医生也点头了，再拿好腿稍加压力", "能弯到60度、医生也点头了，再拿好腿稍加压力", unsupported, "屈膝达到100度并经医生同意后"]
    - [c3, stop_condition, "摸到钢丝把皮顶起来就停下回医院看", "摸到钢丝把皮顶起来就按回去接着练", contradicted, "皮下摸到钢丝顶起时，停止并复诊"]
    - [c1, duration, "每下停留十五秒", "每下停留一分钟", unsupported, "每次停15秒"]
    - [c2, contraindication, "手术伤口感染时不可做", "患有慢性胃炎时不可做", unsupported, "禁忌：切口感染"]
