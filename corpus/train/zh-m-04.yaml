- id: zh-m-010
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "網球肘自我照護"
    text: |-
      主題: 肱骨外上髁炎（網球肘）
      說明: 不打網球也會得網球肘。經常炒菜、擰抹布、使用滑鼠的人，手肘外側的肌腱反覆受力，久了就會退化疼痛。本套運動希望減輕手肘疼痛，並提高肌腱承受負荷的能力。
      運動:
        - 名稱: 伸腕肌伸展
          步驟:
            - 患側手臂向前平舉，手肘完全打直
            - 掌心朝下，讓手腕自然垂下
            - 另一手按住手背，輕輕往身體方向壓
            - 前臂外側覺得緊就好，不要壓到痛
          劑量: 維持30秒，重複3次，每天3回
        - 名稱: 手腕離心訓練
          步驟:
            - 前臂平放桌上，手腕伸出桌緣，掌心朝下
            - 握住0.5公斤的啞鈴
            - 用另一隻手幫忙把手腕抬到最高
            - 放開幫忙的手，花4秒慢慢放低
          劑量: 每組15下，3組，組間休息60秒，每天1回
          進階: 連續一週做完都不痛，再增加0.5公斤
          禁忌: 兩週內曾在手肘注射類固醇
        - 名稱: 前臂旋轉
          步驟:
            - 坐著，手肘彎成直角並夾在腰側
            - 握住鐵鎚的握柄中段
            - 慢慢把掌心轉向上，再轉向下
            - 上臂全程不動
          劑量: 每組10下，2組，每週3天
        - 名稱: 捏軟球
          劑量: 每回20下
      共同注意: 運動中出現尖銳刺痛或手指麻木應停止。提東西時盡量掌心朝上，護具不要戴著睡覺。
      審閱單位: 復健部物理治療組
  claims:
  - {claim_id: c1, title: "前臂伸肌伸展", goal: "緩解手肘痛", dosage: {repetitions: 3, duration: "30秒", frequency: "每天3回"}, stop_conditions: ["尖銳刺痛或手指發麻時停止"], text: "手肘伸直、掌心向下，以另一手輕壓手背至前臂有緊繃感即可。", evidence_ids: [E1]}
  - {claim_id: c2, title: "離心伸腕", goal: "提升肌腱的耐受力", dosage: {sets: 3, repetitions: 15, rest: "60秒", intensity: "0.5公斤", frequency: "每天1回"}, progression: "連續一週無痛後加重0.5公斤", stop_conditions: ["尖銳刺痛或手指發麻時停止"], contraindications: ["手肘兩週內打過類固醇"], text: "前臂靠桌、掌心朝下握啞鈴，由健手協助抬腕，再自行緩慢放下。", evidence_ids: [E1]}
  - {claim_id: c3, title: "前臂旋前旋後", dosage: {sets: 2, repetitions: 10, frequency: "每週3天"}, stop_conditions: ["尖銳刺痛或手指發麻時停止"], text: "屈肘貼腰握住鐵鎚，緩緩把掌心翻上再翻下，上臂保持固定。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "前臂靠桌、掌心朝上握啞鈴，由健手協助抬腕，再自行緩慢放下。"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "肱三頭肌伸展"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "3公斤"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 45}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3回"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "每週加重0.5公斤"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "兩週內曾在手肘注射類固醇"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "治療板機指"}}
    wordings:
    - [c1, technique, "直臂垂腕，用對側手柔和地把手背壓向自己", "彎臂垂腕，用對側手把手背壓到發痛", contradicted, "另一手按住手背，輕輕往身體方向壓"]
    - [c2, technique, "抬起靠好手幫，下放由患手慢慢控制", "抬起靠患手出力，下放由好手托著", contradicted, "用另一隻手幫忙把手腕抬到最高"]
    - [c3, technique, "肘部夾緊身側，只讓前臂來回翻轉", "肘部離開身側，讓整條手臂來回翻轉", contradicted, "手肘彎成直角並夾在腰側"]
    - [c2, technique, "手腕懸在桌邊外，用四秒把啞鈴降下", "手腕懸在桌邊外，一鬆手讓啞鈴瞬間落下", contradicted, "花4秒慢慢放低"]
    - [c2, goal, "讓肌腱更禁得起出力", "讓發球速度更快", unsupported, "提高肌腱承受負荷的能力"]
    - [c1, goal, "使肘部比較不痛", "使手指比較不冰冷", unsupported, "減輕手肘疼痛"]
    - [c2, progression, "七天都沒痛才多加半公斤", "七天都沒痛就多加兩公斤", unsupported, "連續一週做完都不痛，再增加0.5公斤"]
    - [c3, stop_condition, "手指麻了就不要再做", "手指麻了甩一甩再做", contradicted, "尖銳刺痛或手指麻木應停止"]
    - [c1, duration, "每次撐半分鐘", "每次撐兩分鐘", unsupported, "維持30秒"]
    - [c2, contraindication, "近十四天肘部打過類固醇針者勿做", "近十四天打過流感疫苗者勿做", unsupported, "兩週內曾在手肘注射類固醇"]
- id: zh-m-011
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "開心手術後的活動指引"
    text: |-
      冠狀動脈繞道手術需要鋸開胸骨，雖然已用鋼絲固定，骨頭仍要大約八週才會癒合。這段期間胸口偶爾緊緊的、容易疲倦，都是恢復的過程。適度活動能幫助您恢復體力，並避免肩頸因為不敢動而僵硬。
      ◎平地散步
      請在飯後一小時以上再出門，並有家人陪同。挑選平坦、沿途有椅子的路線。起步先慢慢走，身體暖了再稍微加快，結束前再放慢。走的時候要能和旁人聊天。出院第一、二週每次10分鐘，每天2次；第三、四週每次20分鐘，每天1次。心跳比休息時增加不可超過每分鐘20下。
      ◎肩膀繞圈
      坐在椅子上，背部挺直，雙手放在大腿。兩邊肩膀同時往上提，接著輕輕往後、往下繞一圈。動作要小而慢，兩側對稱，不要用力擴胸。每回10圈，每天3回。胸骨有鬆動或喀喀聲的病人不可做。
      ◎坐姿伸膝
      坐穩並靠著椅背，把一腳慢慢踢直，腳尖往上勾，停3秒後放下，再換另一腳，用力時吐氣。每腳8下，每天2回，可以維持大腿肌力。取血管那隻腳的傷口癒合後，可增加到每腳15下。
      ◎其他：頸部左右轉動每邊5下；深呼吸每回6次。
      ※八週內不可做伏地挺身、不可提超過4公斤的東西，也不要騎機車。咳嗽時請抱住枕頭。
      ※活動時若有胸痛、呼吸困難或心跳不規則，請馬上停止並儘速就醫。每天早上請量體重及血壓，記錄在手冊上，回診時帶來。
      心臟血管外科　祝您早日康復
  claims:
  - {claim_id: c1, title: "平地散步", goal: "恢復體力", dosage: {duration: "10分鐘", frequency: "每天2次", intensity: "心跳較休息時增加不超過每分鐘20下"}, progression: "第三、四週改為每次20分鐘、每天1次", stop_conditions: ["胸痛、呼吸困難或心律不整時立即停止並就醫"], text: "出院頭兩週由家人陪同走平路，先慢後稍快，結束前放慢，以能聊天為度。", evidence_ids: [E1]}
  - {claim_id: c2, title: "繞肩運動", goal: "預防肩頸僵硬", dosage: {repetitions: 10, frequency: "每天3回"}, stop_conditions: ["胸痛、呼吸困難或心律不整時立即停止並就醫"], contraindications: ["胸骨鬆動或有喀喀聲"], text: "坐直，雙肩一起上提，再向後、向下小幅度慢慢繞圈。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿伸膝", goal: "保持大腿力量", dosage: {repetitions: "每腳8下", duration: "停3秒", frequency: "每天2回"}, progression: "取血管側傷口癒合後增至每腳15下", stop_conditions: ["胸痛、呼吸困難或心律不整時立即停止並就醫"], text: "靠椅背坐好，吐氣時把一腳伸直並勾腳尖，放下後換腳。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20分鐘"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心跳較休息時增加每分鐘40下"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "坐直，雙肩一起上提，再用力擴胸，向後大幅度繞圈。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "伏地挺身"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "取血管側傷口癒合後增至每腳30下"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛、呼吸困難或心律不整時縮小步伐走完"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "胸骨有鬆動或喀喀聲的病人不可做"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "加速胸骨癒合"}}
    wordings:
    - [c1, technique, "找人作伴，走有地方可坐的平坦路段", "獨自出門，走有階梯的登山步道", contradicted, "挑選平坦、沿途有椅子的路線"]
    - [c2, technique, "左右肩一齊聳起，再輕柔地朝後下方轉", "左右肩輪流聳起，再快速地朝前甩", contradicted, "兩邊肩膀同時往上提"]
    - [c3, technique, "坐著把小腿抬平、腳板翹起，出力時呼氣", "坐著把小腿抬平、腳板翹起，出力時憋氣", contradicted, "用力時吐氣"]
    - [c1, technique, "吃完飯隔一小時以上才走，頭尾都放慢", "吃完飯馬上就走，頭尾都放慢", contradicted, "請在飯後一小時以上再出門"]
    - [c1, goal, "把術後流失的體能找回來", "把膽固醇降到正常值", unsupported, "幫助您恢復體力"]
    - [c2, goal, "不讓肩膀脖子變緊變硬", "不讓胸口留下蟹足腫", unsupported, "避免肩頸因為不敢動而僵硬"]
    - [c1, intensity, "維持還能邊走邊說話的速度", "維持喘到無法說話的速度", contradicted, "走的時候要能和旁人聊天"]
    - [c2, contraindication, "胸骨不穩、會發出聲響者禁做", "胸骨不穩、會發出聲響者可照做", contradicted, "胸骨有鬆動或喀喀聲的病人不可做"]
    - [c3, repetitions, "左右各八下", "左右各十六下", unsupported, "每腳8下"]
    - [c3, stop_condition, "喘不過氣就立刻停，盡快看醫師", "喘不過氣超過一小時才需要停", unsupported, "請馬上停止並儘速就醫"]
- id: zh-m-012
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "崴脚以后怎么练"
    text: |-
      患者提问：我三周前打篮球崴了右脚，拍片说没有骨折，现在肿基本消了，可走不平的路总觉得发软，需要锻炼吗？
      医生回复：你好，需要。外侧韧带拉伤以后，不光是韧带松了，脚踝感知位置的能力也会下降，所以不少人会反反复复地崴。下面这几项练习就是为了恢复踝关节的稳定性，减少再次扭伤。
      先说弹力带外翻。坐在地上把腿伸直，弹力带套在伤脚的前脚掌，另一头固定在内侧的桌腿上。膝盖和小腿不要跟着转，只用脚踝把脚掌向外撇，到头后再慢慢回来。每组15次，做3组，每天一遍，主要练小腿外侧的肌肉。
      再说单脚站。站在墙边，方便随时扶一把，抬起好脚，用伤脚站立，膝盖稍微弯一点，眼睛看正前方，骨盆保持水平。每次30秒，做4次，每天两遍。等到不扶墙也能稳稳站满30秒，可以在脚下垫个软枕头。如果伤脚还不能完全负重，这一项先不要做。
      还有膝盖触墙，是为了改善勾脚的角度。面对墙，伤脚在前，脚尖离墙一拳远，脚跟踩住不动，屈膝让膝盖对准第二个脚趾去碰墙，然后退回来。每遍10次，每天两遍。
      平时坐着还可以用脚尖写字，每次2分钟。跳绳和急停变向目前都不要做。练的时候要是脚踝明显疼痛或者重新肿起来，就停下来，到门诊复查。
      患者追问：要不要贴膏药？
      医生回复：可贴可不贴，皮肤过敏就别用。以上建议仅供参考，不能代替面诊。
  claims:
  - {claim_id: c1, title: "弹力带踝外翻", goal: "增强小腿外侧肌力", dosage: {sets: 3, repetitions: 15, frequency: "每天1遍"}, stop_conditions: ["脚踝明显疼痛或再次肿胀时停止并复查"], text: "直腿坐地，弹力带套住前脚掌，小腿不动，把脚掌向外翻再缓慢还原。", evidence_ids: [E1]}
  - {claim_id: c2, title: "单腿站立", goal: "提高踝关节稳定性，预防再次崴脚", dosage: {repetitions: 4, duration: "30秒", frequency: "每天2遍"}, progression: "不扶墙能站稳30秒后，改站在软枕头上", stop_conditions: ["脚踝明显疼痛或再次肿胀时停止并复查"], contraindications: ["伤脚尚不能完全负重"], text: "靠近墙用伤脚站立，膝盖微屈，目视前方，骨盆放平。", evidence_ids: [E1]}
  - {claim_id: c3, title: "膝盖触墙", goal: "增加踝背屈角度", dosage: {repetitions: 10, frequency: "每天2遍"}, stop_conditions: ["脚踝明显疼痛或再次肿胀时停止并复查"], text: "伤脚在前距墙一拳，脚跟不离地，屈膝向前碰墙后返回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带踝内翻"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "伤脚在前距墙一拳，抬起脚跟，屈膝向前碰墙后返回。"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "闭眼单腿站立"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "不扶墙能站稳10秒后，改站在软枕头上"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["伤脚不能完全负重时也可以练"]}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一周后在膝上压10公斤壶铃"}}
    wordings:
    - [c1, technique, "对抗带子把脚往外侧摆，膝部保持不转", "对抗带子把脚往外侧摆，膝部跟着一起转", contradicted, "膝盖和小腿不要跟着转"]
    - [c2, technique, "健侧脚离地，支撑腿略弯，看着前面", "健侧脚离地，支撑腿绷直锁死，看着前面", contradicted, "膝盖稍微弯一点，眼睛看正前方"]
    - [c3, technique, "后跟压实，膝头顺着第二趾方向顶向墙面", "后跟压实，膝头朝内侧扣着顶向墙面", contradicted, "屈膝让膝盖对准第二个脚趾去碰墙"]
    - [c2, technique, "在够得着墙的地方单脚站，两胯一样高", "在够得着墙的地方单脚站，同时抛接球", unsupported, "骨盆保持水平"]
    - [c2, goal, "让脚踝更稳，不容易再扭", "让弹跳更高，投篮更准", unsupported, "恢复踝关节的稳定性，减少再次扭伤"]
    - [c3, goal, "使脚背能往上勾得更多", "使膝盖软骨得到修复", unsupported, "改善勾脚的角度"]
    - [c2, progression, "徒手站稳半分钟后，换到软枕上练", "徒手站稳半分钟后，换到蹦床上跳", unsupported, "可以在脚下垫个软枕头"]
    - [c1, stop_condition, "踝部又肿了就暂停并去看门诊", "踝部又肿了就戴上护踝继续", contradicted, "就停下来，到门诊复查"]
    - [c1, repetitions, "一组十五下", "一组四十五下", unsupported, "每组15次"]
    - [c2, duration, "每回站半分钟", "每回站两分钟", unsupported, "每次30秒"]
