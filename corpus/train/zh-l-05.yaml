- id: zh-l-013
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "会员下肢力量课表"
    text: |-
      这份课表给已经完成入门课的会员使用，目标是增加臀腿的肌肉量，让下肢更有力。每周安排2次，两次之间至少隔48小时。正式组之前，请先用很轻的重量找一找动作的感觉。练完请把杠铃片放回原位。
      动作 | 要领 | 初级会员 | 高级会员 | 组间休息
      罗马尼亚硬拉 | 双脚与髋同宽，正手握杠；膝盖微屈；臀部向后推，杠铃贴着腿往下走；背部始终平直；到小腿中段后夹臀站起 | 3组×8次 | 5组×5次 | 2分钟
      坐姿腿举 | 腰和臀贴紧靠垫；两脚放在踏板中间，与肩同宽；慢慢屈膝到大约直角；用全脚掌蹬出；顶端不要把膝盖锁死 | 3组×12次 | 4组×20次 | 90秒
      杠铃臀推 | 上背靠在凳子边缘；杠铃包上软垫放在髋部；下巴微收；脚跟发力把髋顶到躯干与地面平行；再慢慢落下 | 2组×10次 | 4组×6次 | 90秒
      俯卧腿弯举 | 见器械上的图示 | 2组×15次 | 3组×15次 | 60秒
      加重方法：所有组都能按规定次数做完，并且动作不变形，下一周加重5%。初级会员每组都应留2次左右的余力，不要练到力竭。
  - evidence_id: E2
    title: "力量区安全告示"
    text: |-
      各位会员请注意：课表上任何动作，练习中如果出现腰部锐痛或者眼前发黑，请立刻停止并呼叫巡场教练。腰椎间盘突出急性期禁止做硬拉。孕期会员禁止做杠铃臀推。使用杠铃必须上好卡扣，不要穿拖鞋进入力量区。本店营业时间为早七点至晚十点，储物柜物品请当天带走。
  claims:
  - {claim_id: c1, title: "罗马尼亚硬拉", goal: "增加臀腿肌肉量", dosage: {sets: 3, repetitions: 8, rest: "2分钟", frequency: "每周2次"}, progression: "各组都达标且动作不走样，下周加重5%", stop_conditions: ["腰部锐痛或眼前发黑时停止并呼叫教练"], contraindications: ["腰椎间盘突出急性期"], text: "初级会员：微屈膝，臀部后移，背部平直，杠铃贴腿下放到小腿中段后收臀起身。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "器械腿举", goal: "提高下肢力量", dosage: {sets: 3, repetitions: 12, rest: "90秒", intensity: "每组保留约2次余力"}, stop_conditions: ["腰锐痛或眼前发黑就停下，叫教练"], text: "初级会员：腰臀贴紧靠背，屈膝至约90度后用全脚掌蹬起，膝盖不锁死。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "杠铃臀推", dosage: {sets: 2, repetitions: 10, frequency: "每周2次"}, stop_conditions: ["出现腰部锐痛或眼前发黑立即停止并求助教练"], contraindications: ["怀孕"], text: "初级会员：上背靠凳，杠铃垫好置于髋部，脚跟发力顶髋至躯干水平，再缓慢下放。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "初级会员：微屈膝，臀部后移，背部平直，杠铃远离双腿下放到小腿中段后收臀起身。"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "每组做到力竭"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "杠铃早安式"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: invented_frequency, support: contradicted, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每周固定加重5%"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "孕期会员禁止做杠铃臀推"}
    wordings:
    - [c1, technique, "屈髋让杠沿腿下滑，脊柱不弯", "弓背让杠沿腿下滑，脊柱弯曲", contradicted, "杠铃贴着腿往下走；背部始终平直"]
    - [c2, technique, "踏板放到膝盖成直角再推开，末端留一点弯", "踏板放到膝盖成直角再推开，末端完全锁直", contradicted, "顶端不要把膝盖锁死"]
    - [c3, technique, "收着下巴，蹬脚跟把身体顶平", "仰起下巴，踮脚尖把身体顶平", contradicted, "下巴微收；脚跟发力"]
    - [c2, technique, "后腰不离靠背，双脚分开踩在板的中部", "后腰不离靠背，膝上再套一条弹力圈", unsupported, "两脚放在踏板中间，与肩同宽"]
    - [c1, goal, "臀部和腿部增肌", "治疗腰肌劳损", unsupported, "增加臀腿的肌肉量"]
    - [c2, goal, "把腿练得更有劲", "把O型腿练直", unsupported, "让下肢更有力"]
    - [c1, progression, "次数做满且姿势标准，下星期多加百分之五", "次数做满且姿势标准，下星期多加百分之二十", unsupported, "下一周加重5%"]
    - [c1, contraindication, "腰突正在急性发作的人不可做", "腰突正在急性发作的人减重可做", contradicted, "腰椎间盘突出急性期禁止做硬拉"]
    - [c2, intensity, "做完还能再做两个左右", "做到一个也做不动为止", contradicted, "每组都应留2次左右的余力"]
    - [c3, stop_condition, "两眼发黑要马上停并喊教练", "两眼发黑喝口水接着做", contradicted, "眼前发黑，请立刻停止并呼叫巡场教练"]
- id: zh-l-014
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "在线问诊：前列腺手术后漏尿怎么练"
    text: |-
      患者提问：我父亲六十八岁，前列腺切除手术后三个星期，尿管已经拔了，现在一站起来就漏尿，每天要换好几片尿垫，老人很着急。请问在家能练点什么？
      医生回复：您好，这种情况术后很常见。手术后控制排尿更多要靠盆底的肌肉，锻炼的目的就是加强这些肌肉，尽快恢复控尿，少用尿垫。
      第一，提肛运动。先躺着，两膝弯曲，稍微分开。像忍住大便那样收紧肛门，并且往上提。可以把手放在肚子上检查，肚子应该是软的。收住3到5秒，再放松同样长的时间。每组10次，每天3组。躺着练一周并且能找准感觉以后，再改成站着练。不是越多越好，一天总数不要超过60次。
      第二，起身前预收缩。坐在椅子边上，先把盆底收紧，保持收紧的状态站起来，站稳以后再放松，中间不要憋气。每次练5遍，每天2次。这是专门减少起立时漏尿的。
      第三，散步。在平路上慢慢走，每次15分钟，每天2次，有助于恢复体力。以后体力好些，还可以加做臀桥，每次8个。
      术后三个月内不要骑自行车，也不要提重物。以上任何锻炼中，如果尿里出现鲜血或者会阴部疼痛，请停止并回医院复诊。有尿路感染的时候，前两项收缩练习不要做。
      患者追问：需要少喝水吗？
      医生回复：不需要，白天正常喝，浓茶和咖啡少一些就好。
      平台提示：回复仅供参考，本次咨询已结束，请对医生的服务作出评价。
  claims:
  - {claim_id: c1, title: "提肛运动", goal: "增强盆底肌，恢复控尿", dosage: {sets: 3, repetitions: 10, duration: "3-5秒", frequency: "每天"}, progression: "卧位练一周且找准感觉后改为站位", stop_conditions: ["尿中见鲜血或会阴疼痛时停止并复诊"], contraindications: ["尿路感染"], text: "屈膝躺好，收紧并上提肛门，随后放松相同时间，腹部保持柔软。", evidence_ids: [E1]}
  - {claim_id: c2, title: "起身前预收缩", goal: "减少站起时漏尿", dosage: {repetitions: 5, frequency: "每天2次"}, stop_conditions: ["出现血尿或会阴痛就停下回院复诊"], contraindications: ["尿路感染期间"], text: "坐在椅边先收紧盆底，收着站起，站稳后再松开，保持呼吸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "散步", goal: "恢复体力", dosage: {duration: "15分钟", frequency: "每天2次"}, stop_conditions: ["尿里有鲜血或会阴疼痛时停止并复诊"], text: "选择平路慢速行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: 50}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐在椅边先放松盆底，松着站起，站稳后再收紧，保持呼吸。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "骑自行车"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防前列腺癌复发"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "两周后改为慢跑"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["尿路感染不影响练习"]}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["会阴疼痛时停止并复诊"]}, quote: "尿里出现鲜血"}
    wordings:
    - [c1, technique, "仰躺曲腿，做憋大便的动作并向上收", "仰躺曲腿，做解大便的动作并向下使劲", contradicted, "像忍住大便那样收紧肛门，并且往上提"]
    - [c1, technique, "一手摸着腹部，确认收缩时它没有变硬", "一手摸着腹部，确认收缩时它绷得很硬", contradicted, "肚子应该是软的"]
    - [c2, technique, "盆底提住之后再离座，立稳了才松", "盆底提住之后再离座，立稳了跳两下", unsupported, "保持收紧的状态站起来，站稳以后再放松"]
    - [c3, technique, "找没有坡的地方缓步走", "提着两桶水缓步走", contradicted, "在平路上慢慢走"]
    - [c1, goal, "早点摆脱对尿垫的依赖", "早点消除下肢的水肿", unsupported, "尽快恢复控尿，少用尿垫"]
    - [c2, goal, "从椅子上起来时少漏尿", "从椅子上起来时不头晕", unsupported, "专门减少起立时漏尿的"]
    - [c1, progression, "躺练七天、发力找对了，就换站姿", "躺练一天、发力没找对，也换站姿", contradicted, "躺着练一周并且能找准感觉以后，再改成站着练"]
    - [c3, duration, "每趟一刻钟", "每趟一小时", unsupported, "每次15分钟"]
    - [c1, action, "凯格尔练习", "仰卧举腿", unsupported, "提肛运动"]
    - [c2, stop_condition, "小便带鲜血应停练并去复查", "小便带鲜血多喝水继续练", contradicted, "请停止并回医院复诊"]
- id: zh-l-015
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "血压高的人，运动该怎么挑"
    text: |-
      上个月门诊来了一位刘师傅，五十多岁，听说运动能降压，天不亮就出去猛跑，结果头疼了一整天。方向没错，方法错了。规律而温和的运动确实能帮助降低血压、减轻心脏的负担，可它靠的是细水长流，而且不能因此自己停药。今天说说我最常推荐的几种。
      首选是骑功率车。把座椅调到脚踩到最低点时膝盖还微微弯着的高度。手轻轻搭在车把上，不要死死攥着。先不加阻力蹬几分钟，再加到微微出汗的程度。结束前逐渐放慢，不要突然停下。每次30到40分钟，每周5次，心率不要超过每分钟120次。
      其次是靠墙静蹲，它还能顺便练大腿的耐力。背靠墙，脚向前迈出一步。沿着墙往下滑，滑到半蹲就行，膝盖不超过脚尖。最要紧的是不能憋气，可以出声数数。每次保持30秒，做4次，中间歇1分钟，每周3次。血压平稳一个月后，可以延长到45秒。膝关节正肿着的人不要蹲。
      第三是太极拳，能让人心情平静，每次20分钟，每天1次。喜欢热闹的，跳广场舞也不错，一次半小时。
      不推荐的也说一下：倒立和大重量举重会让血压一下子冲上去，不要做。
      不管选哪一种，运动前先量血压，收缩压达到180毫米汞柱或以上，当天就不要运动。运动中出现剧烈头痛、胸痛或者看东西模糊，立刻停下并拨打急救电话。
      觉得有帮助，就转给家里的长辈吧。下期讲怎样少吃盐。
  claims:
  - {claim_id: c1, title: "功率自行车", goal: "帮助降低血压", dosage: {duration: "30-40分钟", frequency: "每周5次", intensity: "心率不超过120次/分"}, stop_conditions: ["剧烈头痛、胸痛或视物模糊时立即停止并呼叫急救"], contraindications: ["运动前收缩压达到180毫米汞柱或以上"], text: "轻握车把，先空载热身，再加阻力至微微出汗，结束前逐步减速。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙静蹲", goal: "提高大腿耐力", dosage: {repetitions: 4, duration: "30秒", rest: "1分钟", frequency: "每周3次"}, progression: "血压稳定一个月后延长至45秒", stop_conditions: ["剧烈头痛、胸痛、视物模糊时停下并打急救电话"], contraindications: ["膝关节肿胀", "收缩压不低于180毫米汞柱"], text: "背贴墙下滑至半蹲，膝不过脚尖，可出声数数以免憋气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "太极拳", goal: "平复情绪", dosage: {duration: "20分钟", frequency: "每天1次"}, stop_conditions: ["出现剧烈头痛、胸痛或看不清东西，立即停止并叫急救"], contraindications: ["收缩压达到180毫米汞柱及以上"], text: "练习前先测血压，动作缓慢，呼吸自然。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率达到150次/分"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "轻握车把，先空载热身，再加阻力至微微出汗，最后冲刺一段随即停车。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿靠墙静蹲"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "血压稳定一周后延长至45秒"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "清除血管斑块"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出现剧烈头痛、胸痛或看不清东西，坐一会儿再练即可"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["剧烈头痛或胸痛时立即停止并呼叫急救"]}, quote: "看东西模糊"}
    wordings:
    - [c1, technique, "车座高度以踏板最低时腿仍略弯为准", "车座高度以踏板最低时腿完全绷直为准", contradicted, "脚踩到最低点时膝盖还微微弯着"]
    - [c1, technique, "从零阻力起步，骑到身上略有汗意", "从最大阻力起步，骑到浑身大汗", contradicted, "先不加阻力蹬几分钟，再加到微微出汗的程度"]
    - [c2, technique, "双脚前移，后背顺墙降到半蹲位", "双脚前移，后背顺墙降到臀部贴脚跟", contradicted, "沿着墙往下滑，滑到半蹲就行"]
    - [c2, technique, "蹲住时嘴里报数，让呼吸不中断", "蹲住时深吸一口气，屏住到结束", contradicted, "不能憋气，可以出声数数"]
    - [c1, goal, "辅助降压，给心脏减负", "代替降压药，尽早停药", contradicted, "帮助降低血压、减轻心脏的负担"]
    - [c3, goal, "让心绪安定下来", "让尿酸降下来", unsupported, "能让人心情平静"]
    - [c2, progression, "血压稳了一个月，每次多蹲15秒", "血压稳了一个月，每次抱着哑铃蹲", unsupported, "血压平稳一个月后，可以延长到45秒"]
    - [c2, contraindication, "膝盖有肿胀时不练", "膝盖有肿胀时戴护膝练", contradicted, "膝关节正肿着的人不要蹲"]
    - [c1, intensity, "脉搏保持在每分钟120以内", "脉搏保持在每分钟140以上", contradicted, "心率不要超过每分钟120次"]
    - [c3, frequency, "天天打一遍", "早中晚各打一遍", unsupported, "每次20分钟，每天1次"]
