- id: zh-g-055
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "一个引体都拉不起来 从这两步开始"
    text: |-
      目标很简单
      拿下人生第一个引体向上
      第一步 肩胛引体
      正手抓杠
      整个人挂住
      胳膊一直是直的
      把肩膀从耳朵边上拉下来
      身体会升高一点点
      再放回去
      很多兄弟一使劲肘就弯了 那不是这个动作
      8个
      挂不住就脚踩凳子
      第二步 离心下放
      踩着箱子上去
      下巴先过杠
      脚离开
      然后跟重力对着干
      5秒才到底
      最后一截别突然松
      这个累 3个就行
  - evidence_id: E2
    text: |-
      都做4组
      组间两分钟 别省
      一个礼拜三次
      上杠前把肩转开
      手上有汗擦干
      腿别晃
      肘内侧疼
      肩膀有要掉出来的感觉
      下杠 别练了
      肩脱过臼的 悬挂类的都别做
      下放能撑到10秒了 再试完整的
      摆浪那种别学
  claims:
  - {claim_id: c1, title: "悬垂沉肩", goal: "为完成引体向上打基础", dosage: {sets: 4, repetitions: 8, rest: "2分钟", frequency: "每周3次"}, regression: "挂不住时脚踩凳子", contraindications: ["肩脱位史"], stop_conditions: ["肘内侧痛或肩有脱出感时停止"], text: "活动肩部后正握悬挂，不屈肘，只靠下压肩胛让身体略升。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "离心引体", dosage: {sets: 4, repetitions: 3, duration: "下放5秒"}, progression: "能控制10秒后尝试完整引体", contraindications: ["肩曾脱臼"], stop_conditions: ["肘内侧疼", "肩像要脱出"], text: "借箱子到下巴过杠的位置，再全程控制着下降，身体不摆动。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["肩有脱出感时停止"]}, quote: "肘内侧疼"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩脱过臼的"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "活动肩部后正握悬挂，弯曲手肘，配合下压肩胛让身体略升。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "借箱子到下巴过杠的位置，控制着下降，最后一截直接松掉。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肘内侧痛或肩有脱出感时踩凳子继续"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["肩脱过臼的只做这一步即可"]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "摆浪引体"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单臂悬垂沉肩"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周4次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "能控制5秒后尝试完整引体"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "为引体向上打基础并牵引腰椎"}}
    wordings:
    - [c1, technique, "下肢保持安静。", "下肢前后摆动借力。", contradicted, "腿别晃"]
    - [c2, technique, "先热肩、擦干手再上杠。", "先热肩、缠好助力带再上杠。", partial, "手上有汗擦干"]
    - [c1, technique, "直臂挂着，让肩远离耳朵。", "踩着箱子，让下巴先过杠。", unsupported, "把肩膀从耳朵边上拉下来"]
    - [c1, action, "直臂肩胛上拉身体", "悬垂举腿", unsupported, "第一步 肩胛引体"]
    - [c2, action, "引体慢放", "负重引体慢放", partial, "第二步 离心下放"]
    - [c2, goal, "做出首个标准引体", "做出首个双力臂", unsupported, "人生第一个引体向上"]
    - [c1, goal, "练出拉起身体的基础力量", "练出腹肌线条", unsupported, "拿下人生第一个引体向上"]
    - [c2, stop_condition, "肩感觉不稳要脱位就下杠", "肩真的脱位了才下杠", partial, "肩膀有要掉出来的感觉"]
    - [c1, regression, "握力不足可用凳子分担体重", "握力不足可改成反握", unsupported, "挂不住就脚踩凳子"]
    - [c2, rest, "每组间隔120秒", "每组间隔10秒", unsupported, "组间两分钟"]
- id: zh-g-056
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "盯字摇头"
    text: |-
      合集：一转头就晕的老人，在家做的适应练习
      在卡片上写一个大字
      举到一臂远，和眼睛一样高
      眼睛不离开它
      头左右小幅地转
      字要一直是清楚的
      字花了说明太快
      30秒
      坐着做一周都稳当，再站着做
      颈椎不稳者不做
  - evidence_id: E2
    title: "两点跳视"
    text: |-
      合集：一转头就晕的老人，在家做的适应练习
      墙上贴两张便签
      隔开一个肩宽
      这回头不动
      只用眼睛
      看左边那张，再看右边那张
      20个来回
  - evidence_id: E3
    title: "家属须知"
    text: |-
      屋里要亮
      平时戴眼镜的照样戴
      坐有扶手的椅子
      每天3次
      轻微发晕是预料之中的
      不正常、要停下并就医的是
      看东西成双
      一侧耳朵突然听不见
      呕吐
  claims:
  - {claim_id: c1, title: "凝视稳定练习", goal: "减轻转头时的头晕", dosage: {duration: "30秒", frequency: "每天3次"}, progression: "坐位稳定一周后改站位", contraindications: ["颈椎不稳"], stop_conditions: ["复视、单耳突然失聪或呕吐时停止就医"], text: "在明亮处坐好，注视眼前一臂远的字并左右转头，速度以看得清为准。", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "双目标扫视", dosage: {repetitions: 20, intensity: "允许轻微头晕", frequency: "每日3次"}, stop_conditions: ["视物成双", "一侧听力突然丧失", "呕吐"], text: "头保持不动，目光在墙上两张便签间来回切换。", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["复视或呕吐时停止就医"]}, quote: "一侧耳朵突然听不见"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["一侧听力突然丧失", "呕吐"]}, quote: "看东西成双"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "在明亮处坐好，注视眼前一臂远的字并左右转头，速度快到字发花为准。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "头跟着转动，目光在墙上两张便签间来回切换。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["复视、单耳突然失聪或呕吐在预料之中，放慢即可"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["颈椎不稳者小幅转头即可"]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "行走中凝视稳定练习"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "笔尖聚焦"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一周后改站位"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善老花眼"}}
    wordings:
    - [c2, technique, "需要眼镜的人戴着练。", "需要眼镜的人摘掉练。", contradicted, "平时戴眼镜的照样戴"]
    - [c1, technique, "字变模糊就转慢些。", "字变模糊就转快些。", contradicted, "字花了说明太快"]
    - [c2, technique, "坐在扶手椅上，保证光线充足。", "坐在扶手椅上，把灯关暗。", contradicted, "屋里要亮"]
    - [c1, action, "注视卡片转头", "闭眼转头", unsupported, "盯字摇头"]
    - [c2, action, "左右交替注视", "眼球绕圈", unsupported, "两点跳视"]
    - [c2, goal, "帮助适应，少犯晕", "让耳石复位", unsupported, "一转头就晕的老人"]
    - [c1, goal, "提高对头部转动的耐受", "提高颈部肌力", unsupported, "在家做的适应练习"]
    - [c2, stop_condition, "吐了就停下去看医生", "吐了三次以上再停下看医生", partial, "要停下并就医"]
    - [c1, progression, "坐着稳稳练满一周再起身练", "坐着稳稳练满一周再站软垫练", partial, "坐着做一周都稳当"]
    - [c1, intensity, "有一点晕可以接受", "要练到晕得坐不住", unsupported, "轻微发晕是预料之中的"]
- id: zh-g-057
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "普拉提垫上入门"
    text: |-
      lesson_goal: 学会一节一节地控制脊柱，腰腹更稳
      moves:
        - name: 半程后卷
          focus: 腹直肌
          steps:
            - 屈膝坐着，脚踩垫子
            - 双手扶在大腿后面
            - 从尾骨开始往后卷
            - 到手臂伸直的位置停住
            - 再卷回坐直
          common_mistakes:
            - 脚飘起来
            - 背挺得像木板一样倒下去
          tips:
            - 6次
            - 脚能一直踩住后，松开双手
            - 骨质疏松者不做
        - name: 单腿画圈
          focus: 髋关节
          steps:
            - 躺平，一条腿指向天花板
            - 另一条腿屈膝踩地
            - 用上面的脚画盘子大小的圆
          common_mistakes:
            - 骨盆左右滚
          tips:
            - 每个方向5圈
            - 腿伸不直可以弯着
  - evidence_id: E2
    text: |-
      class_notes:
        - 用厚一点的垫子
        - 肩颈不要较劲
        - 质量比数量重要，慢慢做
        - 每周上2次
      leave_the_move_if:
        - 腰部疼痛
        - 腹股沟弹响并且疼
      not_for_beginners: 超越卷动，请勿尝试
  claims:
  - {claim_id: c1, title: "坐姿半卷", goal: "提高脊柱逐节控制", dosage: {repetitions: 6, frequency: "每周2次"}, progression: "双脚能始终踩实后放开手", contraindications: ["骨质疏松"], stop_conditions: ["腰痛或腹股沟痛性弹响时停止"], text: "屈膝坐，手扶腿后，圆背向后卷到臂伸直再回来。脚不离垫。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "仰卧单腿绕环", goal: "活动髋关节", dosage: {repetitions: "正反各5圈"}, regression: "可屈膝完成", stop_conditions: ["腰疼", "腹股沟又响又疼"], text: "仰卧举起一条腿慢慢画小圆，骨盆保持稳定。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "骨质疏松者不做"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腰疼"]}, quote: "腹股沟弹响并且疼"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "屈膝坐，手扶腿后，挺直背向后倒到臂伸直再回来。脚不离垫。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰卧举起一条腿慢慢画小圆，骨盆随之左右滚动。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腰痛或腹股沟痛性弹响时换厚垫子继续"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["骨质疏松者扶着腿可以做"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "超越卷动"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "仰卧双腿绕环"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "正反各10圈"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "双脚能始终踩实后把脚抬离垫子"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "活动髋关节，瘦大腿"}}
    wordings:
    - [c1, technique, "脖子和肩膀保持放松。", "脖子用力往前够。", contradicted, "肩颈不要较劲"]
    - [c2, technique, "一脚踩地，另一脚在空中画不大的圈。", "一脚踩地，另一脚在空中画最大的圈。", contradicted, "画盘子大小的圆"]
    - [c2, technique, "躺在较厚的垫子上做。", "双手扶在大腿后面做。", unsupported, "用厚一点的垫子"]
    - [c1, action, "半程卷腹后倒", "全程卷起", partial, "半程后卷"]
    - [c2, action, "普拉提腿画圈", "普拉提剪刀腿", unsupported, "单腿画圈"]
    - [c2, goal, "增强腰腹稳定", "改善膝超伸", unsupported, "腰腹更稳"]
    - [c1, goal, "锻炼腹肌", "锻炼背阔肌", unsupported, "focus: 腹直肌"]
    - [c2, stop_condition, "腰不舒服到疼就退出", "腰疼得厉害才退出", partial, "腰部疼痛"]
    - [c2, regression, "伸不直腿时保持微屈", "伸不直腿时用带子拉直", unsupported, "腿伸不直可以弯着"]
    - [c1, intensity, "慢速、重控制", "快速、多做", contradicted, "质量比数量重要"]
- id: zh-g-058
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "升降桌买了半年，我是这么用的"
    text: |-
      买它是因为下午腰酸。
      真正管用的不是站，是别老一个姿势。
      先说坐站交替。
      桌面升到和手肘齐。
      屏幕上沿对着眼睛。
      两只脚平均用力。
      我以前爱把胯顶到一边，理疗师说这最不好。
      膝盖也别往后锁。
      同事看我升来升去，还以为我要走。
      每小时站那么15分钟就行。
      两周下来脚不胀，再加到25分钟。
      静脉曲张严重的不适合。
      另一个是扶桌后抬腿。
      手搭桌沿。
      一条腿直着往身后去。
      离地一拳就够。
      上身别趴下去。
      屁股会发紧。
      每边12下，午饭后来一回。
  - evidence_id: E2
    text: |-
      零碎心得
      换双平底鞋
      把椅子推远点，免得绊
      定个闹钟
      一次站一下午这种事别干
      这两样做着做着
      要是腿麻
      或者眼前发黑
      坐下，别继续
      桌下走步机还在观望
      点赞 326 · 收藏 1.1k
  claims:
  - {claim_id: c1, kind: "habit", title: "间歇站立办公", goal: "减轻久坐腰酸", dosage: {duration: "15分钟", frequency: "每小时"}, progression: "两周后脚不胀可延长到25分钟", contraindications: ["严重静脉曲张"], stop_conditions: ["腿麻或眼前发黑时坐下停止"], text: "把桌面调到肘高、屏幕顶端与眼平，体重均分在两脚上。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站姿髋后伸", dosage: {repetitions: "每侧12次", frequency: "午饭后一次"}, stop_conditions: ["腿麻", "眼前发黑"], text: "挪开椅子，扶桌站直，把伸直的腿小幅向后抬。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "静脉曲张严重的不适合"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腿麻"]}, quote: "眼前发黑"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "把桌面调到肘高、屏幕顶端与眼平，把胯顶到一边站。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "挪开椅子，上身趴向桌面，把伸直的腿小幅向后抬。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿麻或眼前发黑时扶着桌沿站到闹钟响"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["严重静脉曲张者换平底鞋即可"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "桌下走步机办公"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "站姿屈膝勾腿"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时一次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧25次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "两周后延长到25分钟"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减轻久坐腰酸并减肥"}}
    wordings:
    - [c1, technique, "站时膝盖保持松弛。", "站时膝盖向后锁紧。", contradicted, "膝盖也别往后锁"]
    - [c2, technique, "穿没有跟的鞋做。", "穿高跟鞋做。", contradicted, "换双平底鞋"]
    - [c1, technique, "用闹钟提醒自己换姿势。", "站着时把一条腿伸到身后。", unsupported, "定个闹钟"]
    - [c1, action, "坐一阵站一阵", "整个下午站着办公", contradicted, "先说坐站交替"]
    - [c2, action, "扶桌直腿后伸", "扶桌弹力带直腿后伸", partial, "扶桌后抬腿"]
    - [c1, goal, "避免长时间保持同一姿势", "提高工作效率", unsupported, "别老一个姿势"]
    - [c2, goal, "让臀肌发力", "让小腿变细", unsupported, "屁股会发紧"]
    - [c2, stop_condition, "下肢发麻或发黑眼晕就坐下", "下肢发麻就换条腿接着抬", contradicted, "坐下，别继续"]
    - [c1, contraindication, "重度静脉曲张者不宜", "下午腰酸者不宜", contradicted, "静脉曲张严重的"]
    - [c1, duration, "起初每次一刻钟", "起初每次一小时", unsupported, "站那么15分钟就行"]
- id: zh-g-059
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "强直性脊柱炎 病友会晨练单"
    text: |-
      总目标
      减轻晨僵
      保持挺拔
      活动期（炎症指标高）
      呼吸：
      扩胸深呼吸
      5次
      活动度：
      仰卧左右倒膝
      每侧5次
      稳定期
      呼吸：
      扩胸深呼吸
      12次
      活动度：
      仰卧左右倒膝
      每侧10次
      体态：
      贴墙站 3分钟
      有氧：
      游泳 每周2次
  - evidence_id: E2
    text: |-
      除游泳外，每天早晨做
      先冲个热水澡
      在硬一点的床上做躺着的动作
      幅度到僵的地方为止
      做错的样子：
      倒膝时肩膀跟着离床
      贴墙时仰起下巴去够墙
      后脑碰不到墙的，垫一条毛巾
      脊柱已经融合者不做倒膝
      停止并就诊：
      颈背突然剧痛
      手脚无力
      不要找人扳脊柱
      避免仰卧抱膝滚背
  claims:
  - {claim_id: c1, title: "仰卧摆膝", goal: "缓解晨僵", dosage: {repetitions: "活动期每侧5次", frequency: "每天早晨"}, contraindications: ["脊柱已融合"], stop_conditions: ["颈背突发剧痛或四肢无力时停止就诊"], text: "热水浴后屈膝躺在硬床上，把双膝轮流倒向两侧，肩部贴床。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙站立", goal: "维持直立体态", dosage: {duration: "3分钟", frequency: "每日晨起"}, regression: "头够不到墙时垫毛巾", stop_conditions: ["颈背突然剧痛", "手脚无力"], text: "病情稳定期练习。背靠墙站直，下巴放平。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {text: "背靠墙站直，下巴放平。"}, quote: "稳定期"}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["颈背突发剧痛时停止就诊"]}, quote: "手脚无力"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "热水浴后屈膝躺在硬床上，把双膝轮流倒向两侧，肩膀跟着离床。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "病情稳定期练习。背靠墙站直，仰起下巴去够墙。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["颈背突发剧痛或四肢无力时冲个热水澡再练"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脊柱已融合者可小幅度做"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧抱膝滚背"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "靠墙半蹲"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "活动期每侧10次"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解晨僵，降低炎症指标"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "站稳后头顶一本书"}}
    wordings:
    - [c1, technique, "只转下半身，双肩不动。", "上下身一起翻过去。", contradicted, "倒膝时肩膀跟着离床"]
    - [c2, technique, "练前先用热水淋浴。", "练前先找人扳一扳脊柱。", contradicted, "先冲个热水澡"]
    - [c1, technique, "选偏硬的床面。", "选柔软的沙发。", contradicted, "在硬一点的床上"]
    - [c1, action, "卧位下躯干旋转", "直腿雨刷式", partial, "仰卧左右倒膝"]
    - [c2, action, "背贴墙站姿练习", "面壁蹲墙", unsupported, "贴墙站 3分钟"]
    - [c1, goal, "保持脊柱活动度", "让融合的关节重新分开", unsupported, "活动度："]
    - [c2, goal, "防止驼背", "防止驼背和虹膜炎", partial, "保持挺拔"]
    - [c2, stop_condition, "四肢没劲要停下看医生", "四肢没劲到站不住才停下", partial, "手脚无力"]
    - [c2, regression, "脑后有空隙可用毛巾填上", "脑后有空隙可请人把头按到墙上", unsupported, "垫一条毛巾"]
    - [c1, intensity, "到发僵处即止", "用力越过发僵处", contradicted, "幅度到僵的地方为止"]
- id: zh-g-060
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {
        "plan": "不扰邻居的客厅有氧",
        "about": "不跳也能提高心肺、多消耗热量",
        "blocks": [
          {
            "name": "迈步开合",
            "steps": [
              "站直，手放两侧",
              "右脚向旁边点出去",
              "同时两臂从侧面举过头",
              "收回来，换左脚",
              "始终有一只脚在地上"
            ],
            "common_mistakes": ["落脚很重"],
            "tips": ["做40秒", "肩不好的手只抬到肩高"]
          },
          {
            "name": "站姿肘碰膝",
            "muscle": "腹斜肌",
            "steps": [
              "手指轻搭耳后",
              "提起左膝",
              "转动上身，让右肘去找它",
              "两边轮流"
            ],
            "common_mistakes": ["抱着头往下拽"],
            "tips": ["做30秒", "腰椎间盘突出者跳过"]
          }
        ]
      }
  - evidence_id: E2
    text: |-
      "rules": [
        "每个动作4轮",
        "轮间休息20秒",
        "能说话但唱不了歌",
        "每周4次",
        "穿运动鞋，挪开茶几",
        "饭后隔一小时再练",
        "4轮做完不太喘了，加到5轮",
        "马上停：",
        "胸口压迫感",
        "冒冷汗",
        "本计划用户不要做波比跳"
      ]
  claims:
  - {claim_id: c1, title: "无跳跃开合", goal: "提升心肺耐力", dosage: {sets: 4, duration: "40秒", rest: "20秒", intensity: "中等，能说话不能唱歌"}, progression: "4轮后不太喘可增至5轮", regression: "肩不适者只举到肩高", stop_conditions: ["胸部压迫感或出冷汗时立即停止"], text: "左右脚轮流向侧方轻点，同时双臂上举。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "站立交叉提膝", dosage: {sets: 4, duration: "30秒", frequency: "每周4次"}, contraindications: ["腰椎间盘突出"], stop_conditions: ["胸口压迫感", "冷汗"], text: "手轻放耳后，转体让肘靠近对侧抬起的膝，不拉扯头部。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["胸部有压迫感时立即停止"]}, quote: "冒冷汗"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "腰椎间盘突出者跳过"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "两脚同时离地向侧方分开，同时双臂上举。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "手轻放耳后，侧屈让肘靠近同侧抬起的膝，不拉扯头部。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸部压迫感或出冷汗时休息20秒再做"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腰椎间盘突出者不必跳过"]}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "波比跳"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "俯撑登山跑"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "40秒"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "4轮后不太喘可增至8轮"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "专门减掉腰侧脂肪"}}
    wordings:
    - [c1, technique, "脚步放轻。", "每步用力跺地。", contradicted, "落脚很重"]
    - [c2, technique, "清出场地，穿好运动鞋。", "清出场地，把两臂举过头。", partial, "穿运动鞋，挪开茶几"]
    - [c1, technique, "别在刚吃完饭时做。", "吃完饭马上做。", contradicted, "饭后隔一小时再练"]
    - [c1, action, "侧点步举臂", "开合跳", partial, "迈步开合"]
    - [c2, action, "站姿对侧肘膝相碰", "仰卧对侧肘膝相碰", partial, "站姿肘碰膝"]
    - [c2, goal, "增加热量消耗", "增加骨密度", unsupported, "多消耗热量"]
    - [c2, goal, "锻炼侧腹", "锻炼斜方肌", unsupported, "腹斜肌"]
    - [c2, stop_condition, "胸口像被压着就立刻停", "胸口压迫感超过五分钟再停", partial, "胸口压迫感"]
    - [c1, regression, "肩部有问题就降低举臂高度", "肩部有问题就只动一只脚", unsupported, "手只抬到肩高"]
    - [c2, intensity, "有些喘但仍可交谈", "喘到说不了话", contradicted, "能说话但唱不了歌"]
