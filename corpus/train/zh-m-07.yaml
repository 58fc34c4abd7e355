- id: zh-m-019
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "護心專欄：心臟衰竭也可以動"
    text: |-
      七十歲的林伯伯自從因為肺積水住院，回家後連倒垃圾都不敢去，三個月下來，兩條腿瘦了一大圈。其實心臟衰竭只要病情穩定，適量運動不但安全，還能提升活動耐力、減少疲倦感。以下是我們在心臟復健室最常教的幾項。
      首先是室內腳踏車。把坐墊調到踩到底時膝蓋還微微彎曲的高度，雙手輕握把手，先不加阻力空踩暖身，再用平穩的速度踩，結束前慢慢減速，不要說停就停。每次15分鐘，每週4次，自覺費力程度以十分來算，大約3到4分。連續兩週隔天都不覺得特別累，就可以延長到20分鐘。
      其次是手臂彎舉，目的是保住手臂的肌肉。坐在有靠背的椅子上，兩手各拿1公斤的啞鈴，掌心朝前，上臂貼著身體。一邊吐氣一邊彎起手肘，再一邊吸氣一邊放下，左右手輪流，絕對不要憋氣。每手10下，做2組，每週2次。裝心律調節器未滿六週的人不能做。
      第三是坐姿踏步。坐在椅子前半部，手扶兩側，背挺直，左右膝蓋輪流抬高，腳落地要輕。每次2分鐘，每天3次，下雨天不能出門時特別好用。
      體力好一些的人，還可以加上扶牆踮腳12下。常有人問泡溫泉算不算運動，答案是不算，而且並不適合。
      請記得，運動中喘到說不出話、胸悶或頭暈，就要立刻停止。三天內體重增加超過2公斤，代表身體可能積水，所有運動都不要做，先回診。林伯伯現在已經能陪太太逛市場了，您也可以。
  claims:
  - {claim_id: c1, title: "固定式腳踏車", goal: "提升活動耐力", dosage: {duration: "15分鐘", frequency: "每週4次", intensity: "自覺費力3至4分（滿分10分）"}, progression: "連續兩週隔天不特別累，可延長為20分鐘", stop_conditions: ["喘到無法說話、胸悶或頭暈時立即停止"], contraindications: ["三天內體重增加逾2公斤，應先回診"], text: "調好坐墊，先無阻力暖身，再以穩定速度踩踏，最後逐漸減速。", evidence_ids: [E1]}
  - {claim_id: c2, title: "二頭肌彎舉", goal: "維持手臂肌肉", dosage: {sets: 2, repetitions: "每手10下", intensity: "1公斤", frequency: "每週2次"}, stop_conditions: ["喘到無法說話、胸悶或頭暈時立即停止"], contraindications: ["心律調節器植入未滿六週", "三天內體重增加逾2公斤，應先回診"], text: "坐姿上臂貼身，吐氣屈肘、吸氣放下，兩手交替。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿踏步", goal: "減少疲倦", dosage: {duration: "2分鐘", frequency: "每天3次"}, stop_conditions: ["喘到無法說話、胸悶或頭暈時立即停止"], contraindications: ["三天內體重增加逾2公斤，應先回診"], text: "挺背坐在椅子前段，扶著兩側，雙膝交替抬起並輕輕落地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "調好坐墊，先無阻力暖身，再以穩定速度踩踏，時間一到就直接停下。"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "自覺費力7至8分（滿分10分）"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["三天內體重增加逾2公斤，應先回診"]}, quote: "裝心律調節器未滿六週的人不能做"}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "啞鈴肩推"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15分鐘"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "每週增加1公斤"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["三天內體重增加逾2公斤時應加強運動"]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸悶或頭暈時調低阻力繼續踩"]}}
    wordings:
    - [c1, technique, "座椅高度以踏板最低時膝略彎為準，空踩開始", "座椅高度以踏板最低時膝鎖直為準，重踩開始", contradicted, "把坐墊調到踩到底時膝蓋還微微彎曲的高度"]
    - [c2, technique, "呼氣時舉起啞鈴，一手做完換另一手", "閉氣時舉起啞鈴，一手做完換另一手", contradicted, "一邊吐氣一邊彎起手肘"]
    - [c3, technique, "坐直抓著椅邊，像走路般輪流提腿", "坐直抓著椅邊，兩腿併攏同時提起", contradicted, "左右膝蓋輪流抬高"]
    - [c2, technique, "靠著椅背，手心向前，上臂不離身側", "靠著椅背，手心向前，上臂平舉到肩高", contradicted, "掌心朝前，上臂貼著身體"]
    - [c1, goal, "活動起來更持久、比較不累", "讓擴大的心臟縮回原狀", unsupported, "提升活動耐力、減少疲倦感"]
    - [c2, goal, "避免上肢肌肉流失", "避免肺部再度積水", unsupported, "保住手臂的肌肉"]
    - [c1, progression, "兩週來次日都不太累，就多踩五分鐘", "兩週來次日都不太累，就多踩半小時", unsupported, "就可以延長到20分鐘"]
    - [c2, contraindication, "節律器裝好還不到六星期者不可做", "節律器裝好滿一星期者就可以做", contradicted, "裝心律調節器未滿六週的人不能做"]
    - [c3, stop_condition, "胸口發悶就馬上停", "胸口悶超過二十分鐘才停", unsupported, "胸悶或頭暈，就要立刻停止"]
    - [c1, frequency, "一星期踩四回", "一天踩四回", unsupported, "每週4次"]
- id: zh-m-020
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "腰椎間盤手術後運動表"
    text: |-
      微創椎間盤切除手術可以解除神經受壓，但腰部的肌肉在長期痛楚下早已變弱。下列運動由手術後第二星期開始，目的是加強腰腹深層肌肉、穩定脊柱。請在較硬的床上進行。
      運動名稱｜動作要點｜次數｜備註
      收腹運動｜仰臥屈膝，雙手放在下腹；呼氣時把肚臍輕輕收向脊骨；腰部保持原有弧度，不要壓平或拱起；維持時繼續呼吸｜維持10秒，10次，每日3節｜只需用三成力
      坐骨神經滑動｜仰臥，雙手抱住大腿後方；慢慢把膝伸直至腿後微緊；腳掌上下擺動一次；隨即屈膝放鬆，不要停留在拉緊的位置｜每邊8次，每日2節｜有助減少神經黏連
      四點跪抬手｜雙手雙膝撐床，手在肩下，膝在髖下；收緊腹部；把一隻手向前提至肩高；背部保持平直，放下後換手｜維持5秒，每邊6次，每日1節｜手腕痛者不宜；第六星期起如身體不搖晃，可同時提起對側腿
      步行｜平路｜15分鐘，每日2次｜
      踝部擺動｜臥床時做｜20次｜
      運動時如腳部麻痺或無力加劇，須停止並通知醫生；如大小便失禁，應立即到急症室。
  - evidence_id: E2
    title: "腰部手術後的日常姿勢"
    text: |-
      起床時應先轉身側臥，把雙腳放到床邊，再用手撐起身體。首六星期每次坐不要多於三十分鐘，避免坐軟梳化。拾取地上物件時要屈膝，不要彎腰。傷口敷料須保持乾爽，並按預約到普通科門診拆線。文職人士一般可於四至六星期後復工，病假證明請向主診醫生索取。
  claims:
  - {claim_id: c1, title: "腹橫肌收縮", goal: "強化深層核心肌肉", dosage: {repetitions: 10, duration: "10秒", frequency: "每日3節", intensity: "三成力"}, stop_conditions: ["腳麻或無力加劇時停止並通知醫生", "大小便失禁須即到急症室"], text: "屈膝仰臥，呼氣時輕收肚臍，腰部維持自然弧度，不要閉氣。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐骨神經滑動", goal: "減少神經黏連", dosage: {repetitions: "每邊8次", frequency: "每日2節"}, stop_conditions: ["腳麻或無力加劇時停止並通知醫生", "大小便失禁須即到急症室"], text: "仰臥抱住大腿，伸膝至微緊，擺動腳掌一下便屈膝放鬆。", evidence_ids: [E1]}
  - {claim_id: c3, title: "四點跪抬手", goal: "提升脊柱穩定性", dosage: {repetitions: "每邊6次", duration: "5秒", frequency: "每日1節"}, progression: "第六星期起若身體不晃，可加上提起對側腿", stop_conditions: ["腳麻或無力加劇時停止並通知醫生", "大小便失禁須即到急症室"], contraindications: ["手腕痛"], text: "四點跪並收腹，單手前舉至肩高，背部保持平直，左右交替。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "仰臥抱住大腿，伸膝至拉緊，並一直停留在這個位置。"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "第三星期起若身體不晃，可加上提起對側腿"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腳麻或無力加劇時停止並通知醫生"]}, quote: "如大小便失禁，應立即到急症室"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "平板支撐抬手"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每邊16次"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日3節"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "令椎間盤重新生長"}}
    wordings:
    - [c1, technique, "躺下曲腿，吐氣把小腹微微內收，腰形不變", "躺下曲腿，吐氣把小腹微微內收，腰用力壓平", contradicted, "腰部保持原有弧度，不要壓平或拱起"]
    - [c2, technique, "托著大腿把小腿伸起，動一動腳板就放回", "托著大腿把小腿伸起，再抬頭把鼻尖貼膝", unsupported, "腳掌上下擺動一次"]
    - [c3, technique, "跪撐時收緊肚子，一臂伸前與肩齊平", "跪撐時讓腰下塌，一臂伸前與肩齊平", contradicted, "把一隻手向前提至肩高"]
    - [c3, technique, "手掌對正肩膊、膝頭對正髖部，兩手輪流提起", "手掌對正肩膊、膝頭離開床面，兩手輪流提起", contradicted, "手在肩下，膝在髖下"]
    - [c2, goal, "避免神經被黏住", "避免傷口受感染", unsupported, "有助減少神經黏連"]
    - [c3, goal, "令腰椎更穩固", "令腰圍更纖細", unsupported, "穩定脊柱"]
    - [c1, intensity, "約出30%的力", "約出90%的力", unsupported, "只需用三成力"]
    - [c3, contraindication, "腕部疼痛的人不適合", "腕部疼痛的人照做無妨", contradicted, "手腕痛者不宜"]
    - [c2, stop_condition, "腿愈來愈麻便要停，並告知醫生", "腿愈來愈麻是正常反應，不用停", contradicted, "須停止並通知醫生"]
    - [c2, repetitions, "左右腿各八下", "左右腿各二十下", unsupported, "每邊8次"]
- id: zh-m-021
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "社区讲座录音：老人怎样练才不摔"
    text: |-
      叔叔阿姨们下午好 后排能听见吧 咱们老年科每年冬天都要收好多摔骨折的病人 一问都是起夜啊 过门槛啊 这么一下就倒了 所以今天教几个动作 就是把腿劲儿和平衡练上去 让大家少摔跤
      头一个叫起立坐下 椅子靠墙放好 人坐前半截 两只胳膊抱在胸前 上身往前探 脚底下使劲站直了 然后慢慢往下坐 可别扑通一下砸下去 一组十个 做两组 中间歇一分钟 每天都练 等您两组做下来一点不费劲了 可以换个矮一点的椅子
      第二个叫走直线 找家里的走廊 一只手扶着墙 前脚的脚后跟挨着后脚的脚尖 一步一步往前走 眼睛看前头 别老盯着脚 走十步算一趟 走四趟 一个礼拜练三回 平时得靠助行器才能走路的 这个您就别做了
      第三个是跨障碍 地上横着放一条卷起来的毛巾 手扶着桌子边 把膝盖抬高 一只脚迈过去 脚后跟先着地 另一只脚再跟过去 转过身再迈回来 一回迈八次 每天一回 这个专门练抬脚 过门槛就不容易绊着
      看电视的时候还可以勾勾脚尖 二十下就行 有位阿姨问倒着走好不好 我不赞成啊 后脑勺着地可不是闹着玩的
      不管练哪个 只要觉得眼前发黑 或者心慌 赶紧停下来坐好 喊家里人 好 一会儿门口有免费量血压的 大家排好队 别着急
  claims:
  - {claim_id: c1, title: "坐站练习", goal: "增强腿部力量，减少跌倒", dosage: {sets: 2, repetitions: 10, rest: "1分钟", frequency: "每天"}, progression: "两组毫不费力后换用稍矮的椅子", stop_conditions: ["眼前发黑或心慌时立即停下坐好并呼叫家人"], text: "椅子靠墙，双臂抱胸，前倾站起后再缓慢坐下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "脚跟接脚尖行走", goal: "提高平衡能力", dosage: {sets: 4, repetitions: "10步", frequency: "每周3次"}, stop_conditions: ["眼前发黑或心慌时立即停下坐好并呼叫家人"], contraindications: ["需依靠助行器行走者"], text: "单手扶墙，脚跟紧挨脚尖沿直线前行，目视前方。", evidence_ids: [E1]}
  - {claim_id: c3, title: "跨越障碍", goal: "练习抬脚，避免被门槛绊倒", dosage: {repetitions: 8, frequency: "每天1回"}, stop_conditions: ["眼前发黑或心慌时立即停下坐好并呼叫家人"], text: "扶着桌边抬高膝盖跨过毛巾卷，脚跟先落地，转身再跨回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "单手扶墙，脚跟紧挨脚尖沿直线前行，始终低头盯着双脚。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒着走"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿坐站"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后改为双脚跳过毛巾"}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["依靠助行器的老人也适合练"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "只要觉得眼前发黑 或者心慌 赶紧停下来坐好"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    wordings:
    - [c1, technique, "两手交叉在胸口，探身起立，再控制着落座", "两手交叉在胸口，探身起立，再放松跌坐下去", contradicted, "然后慢慢往下坐 可别扑通一下砸下去"]
    - [c2, technique, "手搭墙面，每一步前后脚首尾相接", "手搭墙面，每一步尽量迈到最大", contradicted, "前脚的脚后跟挨着后脚的脚尖"]
    - [c3, technique, "高抬腿越过毛巾，用后跟先踩地", "高抬腿越过毛巾，用脚尖先踩地", contradicted, "一只脚迈过去 脚后跟先着地"]
    - [c1, technique, "把椅子抵住墙，坐在靠前的位置起身", "把椅子放在软垫上，闭着眼睛起身", unsupported, "椅子靠墙放好 人坐前半截"]
    - [c1, goal, "腿更有力，不易摔倒", "腰更柔软，不易便秘", unsupported, "把腿劲儿和平衡练上去"]
    - [c3, goal, "跨门槛时不被绊到", "夜里不用起来上厕所", unsupported, "过门槛就不容易绊着"]
    - [c1, progression, "完成得很轻松了就降低椅子高度", "完成得很轻松了就背上一袋大米", unsupported, "可以换个矮一点的椅子"]
    - [c3, stop_condition, "心里发慌就停，坐下叫家人", "心里发慌就放慢，把次数凑够", contradicted, "赶紧停下来坐好 喊家里人"]
    - [c2, frequency, "每星期三次", "每星期六次", unsupported, "一个礼拜练三回"]
    - [c2, contraindication, "离不开助行器的人不要练", "戴助听器的人不要练", unsupported, "平时得靠助行器才能走路的"]
