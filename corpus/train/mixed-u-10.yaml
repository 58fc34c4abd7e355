- id: mixed-u-028
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "颈型颈椎病训练模块"
    text: |-
      {"简介": "颈型颈椎病以脖子僵硬、肩背酸沉、反复落枕为主要表现，低头久了会加重。片子显示生理曲度变直很普遍，不必害怕。",
      "目标": "放松颈肩、增强颈部耐力，教师和程序员尤为适用。已确诊脊髓型颈椎病的人不在本模块适用范围内，请勿练习。",
      "动作": [
      {"名称": "颈部抗阻后伸（高血压控制不好者免做）", "做法": "坐直，双手交叉抱在后脑，头向后用力，手向前顶住，头保持不动。", "剂量": "保持5秒，8次，每天2遍", "进阶": "练后脖子不酸满一周，延长到10秒。", "常见错误": "下巴上扬。"},
      {"名称": "斜方肌拉伸", "做法": "一手抓住椅面，头倒向另一侧，颈侧有牵拉感就停住。此时若耳鸣或恶心，应把头回正并放弃这个动作。", "剂量": "每侧20秒，每天2遍"},
      {"名称": "俯卧W字", "做法": "趴下，额头垫毛巾，双臂摆成W形，夹紧肩胛骨把手臂抬离地面，再放下。", "剂量": "12次，每天1遍", "进阶": "能做到全程不耸肩，再手握0.5公斤哑铃。"},
      {"名称": "家用牵引", "剂量": "10分钟", "注意": "下颌关节有病者禁用，牵引时牙痛应取下。"}],
      "结业标准": "连续伏案一小时无明显酸痛。",
      "尾注": "各动作通用：胳膊出现放电样疼痛，或走路像踩棉花，就不能再练，须尽快就医。"}
  claims:
  - {claim_id: c1, title: "颈部抗阻后伸", goal: "提高颈部肌肉耐力", dosage: {repetitions: 8, duration: "保持5秒", frequency: "每天2遍"}, progression: "一周内练完颈部都不酸，再加到10秒", stop_conditions: ["手臂过电般疼或脚下发飘，停练并尽早看医生"], contraindications: ["脊髓型颈椎病", "血压高且没控制住"], text: "端坐，十指相扣放在脑后，头往后顶、手往前挡，头部不产生移动。", evidence_ids: [E1]}
  - {claim_id: c2, title: "斜方肌拉伸", goal: "让颈肩松下来", dosage: {duration: "每侧20秒", frequency: "每天2遍"}, stop_conditions: ["耳朵嗡嗡响或想吐时回正停做", "手臂过电般疼或脚下发飘，停练并尽早看医生"], contraindications: ["脊髓型颈椎病"], text: "单手扣住椅面，头向对侧倾斜，到脖子侧面有拉伸感为止。", evidence_ids: [E1]}
  - {claim_id: c3, title: "俯卧W字", dosage: {repetitions: 12, frequency: "每天1遍"}, progression: "从头到尾都不耸肩后，加0.5公斤哑铃", stop_conditions: ["上肢有触电样痛或走路有踩棉感时停止，尽快就诊"], contraindications: ["诊断为脊髓型颈椎病者不练"], text: "俯卧，前额枕毛巾，手臂呈W形，收拢肩胛带动手臂离地后放回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["脊髓型颈椎病"]}, quote: "高血压控制不好者免做"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["耳朵嗡嗡响时回正停做", "手臂过电般疼或脚下发飘，停练并尽早看医生"]}, quote: "或恶心，应把头回正并放弃这个动作"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "胳膊出现放电样疼痛，或走路像踩棉花，就不能再练，须尽快就医"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "加0.5公斤哑铃"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["手臂过电般疼或脚下发飘，少用点力坚持练"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["脊髓型颈椎病患者亦可练习"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "端坐，十指相扣放在脑后，头往后顶、手顺势让开，把头仰到最大。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除颈椎骨刺"}}
    wordings:
    - [c2, stop_condition, "一犯恶心就把头摆正，不再拉了", "一犯恶心就深吸口气，继续拉着", contradicted, "此时若耳鸣或恶心，应把头回正并放弃这个动作"]
    - [c3, stop_condition, "走起路来脚底软绵绵的，要停练并早点去医院", "拍片发现颈椎曲度变直，要停练并早点去医院", unsupported, "或走路像踩棉花，就不能再练，须尽快就医"]
    - [c1, contraindication, "血压居高不下的人跳过此项", "下巴关节有病的人跳过此项", unsupported, "高血压控制不好者免做"]
    - [c3, contraindication, "颈椎病属于脊髓型的禁止练", "颈椎病属于脊髓型的最该练", contradicted, "已确诊脊髓型颈椎病的人不在本模块适用范围内，请勿练习"]
    - [c1, progression, "七天练下来颈部都无酸感，每次顶十秒", "七天练下来颈部都无酸感，每次顶一分钟", unsupported, "练后脖子不酸满一周，延长到10秒"]
    - [c3, progression, "肩膀始终不往上缩了，可拿一斤重的哑铃", "肩膀始终不往上缩了，可拿十斤重的哑铃", unsupported, "能做到全程不耸肩，再手握0.5公斤哑铃"]
    - [c2, technique, "手拉着椅子，脑袋歪向相反的一边", "手拉着椅子，脑袋歪向相同的一边", contradicted, "一手抓住椅面，头倒向另一侧"]
    - [c3, technique, "趴着把胳膊弯成W，靠肩胛内收抬起来", "趴着把胳膊弯成W，连同双腿一起抬起来", unsupported, "夹紧肩胛骨把手臂抬离地面"]
    - [c1, goal, "让脖子更不容易累", "让视力变得更清楚", unsupported, "增强颈部耐力"]
    - [c2, duration, "左右各二十秒", "左右各两分钟", unsupported, "每侧20秒"]
- id: mixed-u-029
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "腹部手術後的活動須知"
    text: |-
      開完刀的頭幾天，腹脹、沒胃口、翻身時傷口拉扯都很常見；躺太久則容易痰積在肺裡，體力也掉得快。以下活動可以幫助肺部擴張、促進腸子蠕動，年長與吸菸的病友特別需要。縫線很牢固，不必怕一動就繃開。但體溫在38度以上時，所有活動都請暫緩。

      一、深呼吸
      半坐臥，用枕頭輕壓傷口，鼻子慢慢吸氣，吸到肚子鼓起就停，再噘嘴吐氣。每回10次，一天4回。常見的錯誤是只聳肩膀。

      二、床上屈膝左右擺（有腹壁疝氣者不做）
      平躺，雙膝彎曲併攏，慢慢倒向一側，回正後再倒向另一側。每邊5次，一天2回。傷口不再有拉扯感後，可增加到每邊10次。

      三、走廊散步
      先在床邊坐一下再站起，推著點滴架慢慢走。途中若覺得天旋地轉，請就近坐下，這一趟不要再走。每趟5分鐘，一天3趟。走完不會喘，隔天可加到8分鐘。

      四、吹氣球
      每回5次。曾有氣胸的人不可以吹；吹到耳朵痛就停。

      可以出院的條件：已經排氣、能吃軟質食物、可自行如廁。

      請留意：做任何活動時，紗布滲出鮮血或肚子突然劇痛，務必停下來並馬上按鈴叫護理師。
      一般外科病房護理站 關心您
  claims:
  - {claim_id: c1, title: "深呼吸", goal: "幫助肺部張開", dosage: {repetitions: 10, frequency: "一天4回"}, stop_conditions: ["敷料透出鮮血或腹部忽然很痛，停止並立刻呼叫護理師"], contraindications: ["發燒達38度以上"], text: "半躺著以枕頭護住傷口，由鼻緩緩吸到腹部隆起，再縮唇呼出。", evidence_ids: [E1]}
  - {claim_id: c2, title: "床上屈膝左右擺", goal: "促進腸道蠕動", dosage: {repetitions: "每邊5次", frequency: "一天2回"}, progression: "等傷口不覺得被扯到，再加至每邊10次", stop_conditions: ["敷料透出鮮血或腹部忽然很痛，停止並立刻呼叫護理師"], contraindications: ["發燒達38度以上", "腹壁有疝氣"], text: "仰躺，兩膝彎起靠攏，緩慢地輪流往左右倒。", evidence_ids: [E1]}
  - {claim_id: c3, title: "走廊散步", dosage: {duration: "5分鐘", frequency: "一天3趟"}, progression: "走完呼吸不急促，第二天延長為8分鐘", stop_conditions: ["眩暈時就近坐下，結束這趟", "紗布見鮮血或突發劇烈腹痛，停下並馬上按鈴找護理師"], contraindications: ["燒到38度或更高時先不走"], text: "在床沿稍坐後起身，推點滴架緩步行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["腹部忽然很痛，停止並立刻呼叫護理師"]}, quote: "紗布滲出鮮血"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["腹壁有疝氣"]}, quote: "體溫在38度以上時，所有活動都請暫緩"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["紗布見鮮血或突發劇烈腹痛，停下並馬上按鈴找護理師"]}, quote: "途中若覺得天旋地轉，請就近坐下，這一趟不要再走"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "第二天延長為8分鐘"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["眩暈時抓緊點滴架，把這趟走完", "紗布見鮮血或突發劇烈腹痛，停下並馬上按鈴找護理師"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["發燒達38度以上", "腹壁有疝氣的人一樣能做"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "半躺著以枕頭護住傷口，由嘴快速吸到腹部隆起，再用鼻子呼出。"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "一天4回"}}}
    wordings:
    - [c3, stop_condition, "感到四周在轉就找地方坐，別走了", "感到肚子有點脹就找地方坐，別走了", unsupported, "途中若覺得天旋地轉，請就近坐下，這一趟不要再走"]
    - [c2, stop_condition, "腹部猛然痛得厲害，要中止並即刻通知護理人員", "腹部猛然痛得厲害，要放慢並等查房時再說", contradicted, "肚子突然劇痛，務必停下來並馬上按鈴叫護理師"]
    - [c2, contraindication, "肚皮上有疝氣的病人應避免", "以前得過氣胸的病人應避免", unsupported, "有腹壁疝氣者不做"]
    - [c3, contraindication, "發熱到三十八度就先別下床走", "發熱到三十八度更要下床多走", contradicted, "體溫在38度以上時，所有活動都請暫緩"]
    - [c2, progression, "刀口的牽扯感消失後，左右各做十下", "刀口的牽扯感消失後，改做仰臥起坐", unsupported, "傷口不再有拉扯感後，可增加到每邊10次"]
    - [c3, progression, "一趟下來不氣促，翌日多走三分鐘", "一趟下來不氣促，翌日改爬三層樓", unsupported, "走完不會喘，隔天可加到8分鐘"]
    - [c2, technique, "躺著把彎曲的雙腿靠在一起，緩緩往兩側擺", "躺著把伸直的雙腿舉在空中，快快往兩側擺", contradicted, "雙膝彎曲併攏，慢慢倒向一側"]
    - [c3, technique, "床邊坐片刻才起立，扶著點滴架慢行", "從床上直接就起立，扶著點滴架快走", contradicted, "先在床邊坐一下再站起，推著點滴架慢慢走"]
    - [c1, goal, "讓肺葉充分撐開", "讓疤痕變淡變平", unsupported, "幫助肺部擴張"]
    - [c1, frequency, "每日四遍", "每小時一遍", unsupported, "每回10次，一天4回"]
- id: mixed-u-030
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "强直性脊柱炎病友会讲座录音"
    text: |-
      各位病友，强直这个病啊，典型的就是后半夜腰背疼、早上僵、活动开了反而舒服，拖久了可能驼背。咱们锻炼图什么呢？就是保持脊柱灵活，把胸廓撑开，年轻病友练了最划算。刚开始比别人硬，别不好意思，也别担心。不过最近摔过跤、还没拍片排除骨折的，今天讲的一样都不许做。

      头一个，贴墙站。脚跟、屁股、肩膀靠墙，收下巴，后脑勺往墙上找，碰到墙就停，站2分钟，每天两回。好多人仰着脸去够墙，那是错的。能轻轻松松站满2分钟了，再加到5分钟。

      第二个，扩胸深呼吸。两手抱在脑后，吸气把胳膊肘往两边打开。这时候胸口要是针扎一样疼，就打住，别做了。没事就呼气合上，做10次，每天两回。

      第三个，猫牛式，换过髋关节的朋友这个不能做。手和膝盖撑地，呼气拱背，吸气塌腰，做8次，每天一回。做完第二天晨僵没变长，可以加到12次。

      有人问打羽毛球行不行，颈椎已经融合的别打，打着打着脚跟疼就下场。泡温泉呢，心脏不好的别泡。晨僵短于十五分钟，就够条件进咱们的提高班了。

      末了再嘱咐一句，甭管练哪个，腿突然没劲，或者脖子一阵剧痛，立马停，上急诊。好，下面休息十分钟。
  claims:
  - {claim_id: c1, title: "贴墙站", dosage: {duration: "2分钟", frequency: "每天2次"}, progression: "站2分钟不费力之后延长到5分钟", stop_conditions: ["下肢忽然无力或颈部剧烈疼痛，立即停止并去急诊"], contraindications: ["近期跌倒且尚未拍片排除骨折"], text: "足跟、臀部和肩贴住墙，下颌内收，后脑向墙靠。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扩胸深呼吸", goal: "打开胸廓", dosage: {repetitions: 10, frequency: "每天2次"}, stop_conditions: ["胸部刺痛就停", "下肢忽然无力或颈部剧烈疼痛，立即停止并去急诊"], contraindications: ["近期跌倒且尚未拍片排除骨折"], text: "双手置于头后，吸气时两肘外展，呼气时收拢。", evidence_ids: [E1]}
  - {claim_id: c3, title: "猫牛式", goal: "维持脊柱活动度", dosage: {repetitions: 8, frequency: "每天1次"}, progression: "次日早晨发僵的时间没有延长，再增至12次", stop_conditions: ["腿一下子发软或脖子疼得厉害，马上停练看急诊"], contraindications: ["刚摔过、没查清有无骨折", "做过髋关节置换"], text: "四点跪撑，呼气把背弓起，吸气让腰下沉。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["下肢忽然无力，立即停止并去急诊"]}, quote: "脖子一阵剧痛"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["下肢忽然无力或颈部剧烈疼痛，立即停止并去急诊"]}, quote: "胸口要是针扎一样疼，就打住，别做了"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: ["刚摔过、没查清有无骨折"]}, quote: "换过髋关节的朋友这个不能做"}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "增至12次"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿一下子发软或脖子疼得厉害，趴着歇会儿再接着练"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["近期跌倒且尚未拍片排除骨折的也可以先练起来"]}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "足跟、臀部和肩贴住墙，下巴抬高，仰头去够墙。"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    wordings:
    - [c2, stop_condition, "前胸一阵扎疼就不要继续", "前胸一阵扎疼就吸浅点继续", contradicted, "胸口要是针扎一样疼，就打住，别做了"]
    - [c1, stop_condition, "双腿猛地使不上力，赶紧停下挂急诊", "身子觉得比别人僵，赶紧停下挂急诊", unsupported, "腿突然没劲，或者脖子一阵剧痛，立马停，上急诊"]
    - [c3, contraindication, "装了人工髋关节的人要避开", "心脏功能不太好的人要避开", unsupported, "换过髋关节的朋友这个不能做"]
    - [c2, contraindication, "前不久跌过、骨折还没排查的不能练", "前不久跌过、骨折还没排查的不疼就能练", contradicted, "最近摔过跤、还没拍片排除骨折的，今天讲的一样都不许做"]
    - [c1, progression, "两分钟站得毫不吃力，就改站五分钟", "两分钟站得毫不吃力，就改站半小时", unsupported, "能轻轻松松站满2分钟了，再加到5分钟"]
    - [c3, progression, "隔天起床僵的时间没增加，可多做四次", "隔天起床僵的时间增加了，要多做四次", contradicted, "做完第二天晨僵没变长，可以加到12次"]
    - [c2, technique, "手枕后脑，随吸气张开双肘", "手枕后脑，随吸气扭转上身", unsupported, "两手抱在脑后，吸气把胳膊肘往两边打开"]
    - [c3, technique, "跪撑着，吐气时背向上圆，吸气时腰向下落", "跪撑着，吸气时背向上圆，吐气时腰向下落", contradicted, "呼气拱背，吸气塌腰"]
    - [c3, goal, "让脊梁骨不变僵硬", "让炎症指标转为正常", unsupported, "保持脊柱灵活"]
    - [c2, frequency, "一天做两遍", "一周做两遍", unsupported, "做10次，每天两回"]
