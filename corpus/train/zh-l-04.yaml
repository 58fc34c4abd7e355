- id: zh-l-010
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "慢阻肺稳定期居家训练"
    text: |-
      {"主题": "慢阻肺稳定期居家训练",
       "说明": "慢阻肺患者常常因为怕喘而越来越不愿意活动，结果肌肉变弱，稍微一动就更喘。这套训练的目的是打破这个循环，减轻活动时的气短，提高日常活动的耐力。训练不能代替吸入药物，请继续按医嘱用药。",
       "训练": [
        {"名称": "缩唇呼吸", "作用": "帮助排出肺里残留的气体", "步骤": ["坐在有靠背的椅子上，肩膀和脖子放松", "闭上嘴，用鼻子吸气", "把嘴唇撅起来，像要吹口哨一样", "从唇缝里慢慢把气呼出去，呼气的时间大约是吸气的两倍", "不要用力猛吹"], "时长": "每次10分钟", "频率": "每天3次", "进阶": "坐着熟练以后，在走路时配合使用"},
        {"名称": "坐姿举水瓶", "作用": "增强手臂力量，使梳头、晾衣服更省力", "步骤": ["坐稳，两脚平放在地上", "两手各拿一瓶500毫升的水，放在肩膀旁边", "呼气时向上举起", "吸气时慢慢放回肩旁", "不要憋气"], "组数": 2, "次数": 10, "休息": "组间2分钟", "频率": "隔天1次"},
        {"名称": "平地步行", "步骤": ["选择平坦、空气好的路线", "用自己能维持的速度匀速走", "随身带上急救吸入剂"], "时长": "15至20分钟", "频率": "每周5次", "强度": "气促评分3至4分", "进阶": "每两周增加5分钟，最多到30分钟"},
        {"名称": "坐位伸膝", "次数": "每侧12次"}
       ],
       "停止条件": "任何训练中血氧饱和度低于88%或口唇发紫，立即停止",
       "禁忌": "急性加重期不做以上训练",
       "来源": "呼吸与危重症医学科随访平台，页面由系统自动生成"}
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "10分钟", frequency: "每天3次"}, progression: "坐位熟练后在步行中运用", stop_conditions: ["血氧低于88%或嘴唇发紫时立即停止"], contraindications: ["急性加重期"], text: "放松肩颈坐好，鼻子吸气，撅起嘴唇缓慢呼气，呼气时间约为吸气的两倍。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿水瓶上举", goal: "增强上肢力量", dosage: {sets: 2, repetitions: 10, rest: "2分钟", frequency: "隔日1次"}, stop_conditions: ["血氧饱和度低于88%或口唇发紫就停"], contraindications: ["慢阻肺急性加重"], text: "双手各持500毫升水瓶于肩旁，呼气上举，吸气缓慢放下，不屏气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "步行", goal: "提高活动耐力", dosage: {duration: "15-20分钟", frequency: "每周5次", intensity: "气促评分3-4分"}, progression: "每两周加5分钟，至30分钟为止", stop_conditions: ["血氧低于88%或口唇青紫时停止"], contraindications: ["急性加重期"], text: "带好急救吸入剂，在平坦路面上匀速行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "放松肩颈坐好，鼻子吸气，撅起嘴唇缓慢呼气，吸气时间约为呼气的两倍。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧低于80%或口唇青紫时停止"]}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {progression: "每两周加5分钟，至60分钟为止"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一个月后换成3公斤哑铃"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修复已受损的肺泡"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "气促评分7-8分"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["急性加重期也应坚持"]}}
    wordings:
    - [c1, technique, "闭口吸气，再把嘴收成小孔徐徐吐气", "闭口吸气，再把嘴收成小孔使劲猛吹", contradicted, "从唇缝里慢慢把气呼出去"]
    - [c2, technique, "水瓶从肩头推上去时吐气，落回时吸气", "水瓶从肩头推上去时屏气，落回时吸气", contradicted, "呼气时向上举起"]
    - [c3, technique, "挑平整的路，以撑得住的步速稳稳地走", "挑陡一些的坡，快慢交替地走", contradicted, "用自己能维持的速度匀速走"]
    - [c1, technique, "靠着椅背坐，颈肩不要绷着", "靠着椅背坐，胸前绑紧一条带子", unsupported, "坐在有靠背的椅子上，肩膀和脖子放松"]
    - [c1, goal, "把滞留在肺内的气呼出来", "把肺里的细菌清除干净", unsupported, "帮助排出肺里残留的气体"]
    - [c2, goal, "抬手做家务时不那么费劲", "消除肩关节里的钙化", unsupported, "使梳头、晾衣服更省力"]
    - [c1, progression, "坐着练顺了，再边走边用", "坐着练顺了，再改吹气球", unsupported, "坐着熟练以后，在走路时配合使用"]
    - [c2, frequency, "练一天歇一天", "上午下午各一回", unsupported, "隔天1次"]
    - [c3, stop_condition, "嘴唇颜色变紫就别再走", "嘴唇颜色变紫就走慢一点", contradicted, "口唇发紫，立即停止"]
    - [c3, contraindication, "病情急性发作时暂不锻炼", "有轻度脂肪肝时暂不锻炼", unsupported, "急性加重期不做以上训练"]
- id: zh-l-011
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "产后腹直肌分离锻炼单"
    text: |-
      怀孕后期，肚子中间的两条肌肉会被撑向两边，生完以后多数会慢慢靠拢，但也有不少妈妈几个月后仍然觉得肚子松、抱孩子时腰使不上劲。这份锻炼单用于重建腹壁深层的力量，减轻照顾宝宝时的腰部负担。顺产的妈妈产后6周复查正常即可开始，剖宫产的妈妈要等到产后10周。以下动作每周练5天。
      脚跟滑动
      仰卧，双膝弯曲，穿袜子可以滑得更顺。先呼气，轻轻收紧下腹。让一只脚的脚跟贴着垫子慢慢向前滑，直到腿接近伸直。腰不要拱起来。吸气时滑回原位，再换腿。每侧10次，做2组。做的时候腹部中线一直平坦，才可以改成脚跟离地滑动。
      仰卧单膝外展
      仰卧屈膝，两手放在两侧胯骨上。收紧下腹，让一侧膝盖慢慢向外倒。另一条腿保持不动，骨盆不能跟着转。再把膝盖带回中间。每侧8次，做3组。这个动作能训练骨盆的稳定性。耻骨疼痛明显的妈妈不要做。
      四点跪位收腹
      双手双膝着地，背部放平。吸气，让肚子自然垂下。呼气，把肚脐向上提，背部的形状不变。保持8秒，做6次。
      另外可以推婴儿车散步，每次20分钟。
      请先避开的动作
      卷腹和双腿同时直抬会让肚子里的压力猛增，现阶段都不要做。
      什么时候要停
      任何动作中看到腹部中线鼓起，或感到阴道有下坠感，请停止练习。
      妇幼保健院产后康复中心 预约请到二楼护士站
  claims:
  - {claim_id: c1, title: "足跟滑动", goal: "恢复深层腹肌力量", dosage: {sets: 2, repetitions: "每侧10次", frequency: "每周5天"}, progression: "腹中线始终平坦时，改为脚跟离地滑动", stop_conditions: ["腹中线隆起或阴道下坠感时停止"], text: "顺产6周复查正常后或剖宫产10周后开始。屈膝仰卧，呼气收下腹，脚跟贴垫滑出再收回，腰部不拱起。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧单膝外展", goal: "提高骨盆稳定性", dosage: {sets: 3, repetitions: "每侧8次", frequency: "每周5天"}, stop_conditions: ["肚子中线鼓起或有阴道坠胀感就停下"], contraindications: ["明显耻骨疼痛"], text: "屈膝仰卧收腹，一侧膝盖缓慢向外打开再收回，骨盆和另一条腿保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "四点跪位收腹", goal: "减轻带娃时的腰部负担", dosage: {repetitions: 6, duration: "8秒"}, stop_conditions: ["腹部中线鼓起或阴道有下坠感时停止"], text: "手膝撑地，吸气放松腹部，呼气上提肚脐，背部始终放平。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: contradicted, set: {text: "剖宫产6周后即可开始。屈膝仰卧，呼气收下腹，脚跟贴垫滑出再收回，腰部不拱起。"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改为脚跟离地滑动"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "手膝撑地，吸气放松腹部，呼气上提肚脐，同时把背高高拱起。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "卷腹"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧16次"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "耻骨疼痛明显的妈妈不要做"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "淡化妊娠纹"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    wordings:
    - [c1, technique, "小腹微收，一条腿沿垫面慢慢蹬远，吸气带回", "小腹微收，两条腿一起伸直抬高，吸气放下", contradicted, "让一只脚的脚跟贴着垫子慢慢向前滑"]
    - [c2, technique, "手扶髋骨，单腿向旁边倒下时胯部不跟着翻", "手扶髋骨，单腿向旁边倒下时胯部顺势翻转", contradicted, "骨盆不能跟着转"]
    - [c3, technique, "跪撑，吸气时肚皮下垂，吐气时向脊柱收", "跪撑，吐气时肚皮下垂，吸气时向脊柱收", contradicted, "呼气，把肚脐向上提"]
    - [c2, technique, "绷住小腹，把打开的膝盖再领回正中", "绷住小腹，用手把打开的膝盖压到地面", unsupported, "再把膝盖带回中间"]
    - [c1, goal, "让产后的腹壁重新有力", "让产后的子宫加快收缩", unsupported, "重建腹壁深层的力量"]
    - [c3, goal, "抱孩子时腰更轻松", "抱孩子时手腕不再痛", unsupported, "减轻照顾宝宝时的腰部负担"]
    - [c1, progression, "肚子正中不鼓包了，再让脚悬空来做", "肚子正中还在鼓包，也让脚悬空来做", contradicted, "腹部中线一直平坦，才可以改成脚跟离地滑动"]
    - [c3, stop_condition, "下身有往下坠的感觉就别练了", "下身有往下坠的感觉说明练到位了", contradicted, "感到阴道有下坠感，请停止练习"]
    - [c3, duration, "每下收住八秒", "每下收住半分钟", unsupported, "保持8秒"]
    - [c2, frequency, "一个星期做五天", "一个星期做两天", unsupported, "每周练5天"]
- id: zh-l-012
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "健康广播：骨质疏松了还能不能动"
    text: |-
      主持人：欢迎回来。刚才有位七十二岁的阿姨打电话，说查出骨质疏松以后连门都不敢出了。周医生，您怎么看？
      周医生：这可不行，骨头是越不用越松的。咱们锻炼呢，一是延缓骨量流失，二是把背上和腿上的肌肉练起来，少摔跤。我教三个简单的。第一个叫扶椅踮脚落跟。站在椅子后面，两手扶着椅背，把脚跟提起来，然后让脚跟落回地面，稍微有点震动就行，膝盖别锁死。一回做20下，每天两回。
      主持人：听着不难。第二个呢？
      周医生：墙壁俯卧撑，练胳膊和胸口的力量。面对墙，离开一臂远，两只手放在墙上，跟肩膀一样高。身体保持一条直线，弯胳膊让胸口靠近墙，脚跟别抬，再推回来。10个一组，做两组，一周三回。要是两组做完挺轻松，脚可以往后再挪半步。手腕骨折还没长好的，这个别做。
      主持人：好，第三个。
      周医生：坐姿夹背，是改善驼背的。坐直，胳膊肘弯着贴在身体两边，把两个肩胛骨往后往中间挤，肩膀不要往上耸，停5秒钟松开，做12次，每天一回。天气好再出去散步半个小时，那就更好了。
      主持人：有没有不能做的？
      周医生：坐位体前屈这种使劲弯腰的动作不要做。还有，不管练哪个，突然腰背剧痛，马上停，去医院拍片子。新发椎体骨折的病人，这三个都先别练。
      主持人：谢谢周医生，一段广告之后我们继续接听热线。
  claims:
  - {claim_id: c1, title: "扶椅踮脚落跟", goal: "减缓骨质流失", dosage: {repetitions: 20, frequency: "每天2次"}, stop_conditions: ["突发腰背剧痛时立即停止并就医"], contraindications: ["新发椎体骨折"], text: "双手扶椅背，提起脚跟再落地，产生轻微震动即可，膝关节不要锁死。", evidence_ids: [E1]}
  - {claim_id: c2, title: "推墙俯卧撑", goal: "增强手臂和胸部力量", dosage: {sets: 2, repetitions: 10, frequency: "每周3次"}, progression: "两组都轻松时，双脚后退半步", stop_conditions: ["腰背突然剧痛就停下去医院"], contraindications: ["手腕骨折未愈合", "新发椎体骨折"], text: "距墙一臂，双手与肩同高撑墙，身体挺直，屈肘靠近后推回，脚跟不离地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿肩胛后缩", goal: "改善驼背", dosage: {repetitions: 12, duration: "5秒", frequency: "每天1次"}, stop_conditions: ["突然出现剧烈腰背痛时停止并就医"], contraindications: ["新近发生的椎体骨折"], text: "坐直屈肘贴身，向后夹紧肩胛骨再放松，不要耸肩。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "双手扶椅背，提起脚跟再用力砸地，震动越强越好，膝关节不要锁死。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回40下"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单臂推墙俯卧撑"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "坐位体前屈"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "两组都轻松时，改到地面上做"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["剧烈腰背痛连续三天不缓解再停止并就医"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["新发椎体骨折"]}, quote: "手腕骨折还没长好的，这个别做"}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "30秒"}}}
    wordings:
    - [c1, technique, "抓着椅子踮起来，再让后跟轻震着地", "松开椅子跳起来，再让后跟重重着地", contradicted, "然后让脚跟落回地面，稍微有点震动就行"]
    - [c2, technique, "从头到脚绷直，曲臂贴近墙面后撑开", "臀部向后撅起，曲臂贴近墙面后撑开", contradicted, "身体保持一条直线，弯胳膊让胸口靠近墙"]
    - [c3, technique, "上身挺直，两侧肩胛向脊柱靠拢，肩头放低", "上身挺直，两侧肩胛向脊柱靠拢，肩头上提", contradicted, "肩膀不要往上耸"]
    - [c2, technique, "朝墙站在一条胳膊远处，手掌按在齐肩位置", "朝墙站在一条胳膊远处，用指尖按在头顶上方", contradicted, "两只手放在墙上，跟肩膀一样高"]
    - [c1, goal, "让骨量掉得慢一些", "让变矮的身高长回来", unsupported, "延缓骨量流失"]
    - [c3, goal, "纠正弓背的体态", "缓解长期的耳鸣", unsupported, "是改善驼背的"]
    - [c2, progression, "做完不觉得累，就站得离墙再远半步", "做完不觉得累，就每组再多做二十个", unsupported, "脚可以往后再挪半步"]
    - [c1, contraindication, "脊椎刚骨折的人暂不练", "脊椎刚骨折的人扶稳就能练", contradicted, "新发椎体骨折的病人，这三个都先别练"]
    - [c3, repetitions, "一共夹十二下", "一共夹三十下", unsupported, "做12次"]
    - [c2, action, "靠墙俯卧撑", "靠墙倒立", unsupported, "墙壁俯卧撑"]
