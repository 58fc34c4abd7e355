- id: mixed-u-010
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "产后恢复跟练课（语音转写）"
    text: |-
      各位妈妈大家好 生完孩子以后啊 打喷嚏漏尿 肚子松 抱娃腰酸 这些都特别常见 今天这套动作就是帮大家恢复盆底和腹部深层的力量 二胎妈妈练了尤其好 先说一句 伤口还没长好或者正在发烧的 今天所有动作都先别跟
      第一个凯格尔 躺下来腿弯着 像憋尿那样往里往上收 收5秒然后完全放松 做10次 一开始找不到感觉别着急 大家最容易犯的错就是夹屁股 等躺着能收满5秒不漏劲了 再坐起来练
      第二个仰卧脚跟滑动 呼气把小腹收住 一只脚跟贴着垫子往前滑 滑到腿伸直就停 再收回来 要是看见肚子中间鼓起一条 这个动作你就别往下做了 每边8次
      第三个臀桥 耻骨联合分离的妈妈这个不能做啊 脚分开跟胯一样宽 呼气抬屁股 抬到两边胯一样高就停 吸气落下来 做12次 做完腰一点不酸的话 可以在膝盖中间夹个枕头
      这三个每天练一遍就行 有人问开合跳 开合跳是以后的事 有子宫脱垂的不能跳 跳的时候漏尿就得停 什么时候能进下一阶段呢 快走半小时没有下坠感就可以了
      最后啊 不管做到哪个动作 下面出血突然变多 或者小肚子绞着疼 马上停 当天就去医院 好 记得点个关注 我们下节课见
  claims:
  - {claim_id: c1, title: "凯格尔运动", goal: "恢复盆底肌力量", dosage: {repetitions: 10, duration: "收紧5秒", frequency: "每天1次"}, progression: "卧位能稳稳收住5秒后，改为坐位", stop_conditions: ["阴道流血骤增或下腹绞痛，立即停止并当日就医"], contraindications: ["伤口未愈", "发热"], text: "屈膝仰卧，像忍住小便一样向内向上提，再彻底松开。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧脚跟滑动", goal: "加强腹部深层肌肉", dosage: {repetitions: "每侧8次", frequency: "每天1次"}, stop_conditions: ["腹部正中隆起时停止", "出血一下子增多或小腹绞痛，停练并当天看医生"], contraindications: ["伤口未愈", "发热"], text: "呼气收腹，单侧脚跟沿垫面滑出至腿伸直，再滑回。", evidence_ids: [E1]}
  - {claim_id: c3, title: "臀桥", dosage: {repetitions: 12, frequency: "每天1次"}, progression: "练后腰部毫无酸感时，两膝间加夹枕头", stop_conditions: ["出血一下子增多或小腹绞痛，停练并当天看医生"], contraindications: ["伤口没愈合或体温升高", "耻骨联合分离"], text: "双脚与髋同宽，呼气时抬臀，吸气时放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["伤口未愈"]}, quote: "正在发烧的"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出血一下子增多或小腹绞痛，停练并当天看医生"]}, quote: "要是看见肚子中间鼓起一条 这个动作你就别往下做了"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出血一下子增多，停练并当天看医生"]}, quote: "小肚子绞着疼"}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "改为坐位"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["阴道流血骤增或下腹绞痛，次数减半即可"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["伤口没愈合或体温升高", "耻骨联合分离者可放心练"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "双脚与髋同宽，吸气时抬臀，呼气时放下。"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "促进乳汁分泌"}}
    wordings:
    - [c2, stop_condition, "肚皮中线凸出来一道就中止", "肚皮中线凸出来一道就用手按着继续", contradicted, "要是看见肚子中间鼓起一条 这个动作你就别往下做了"]
    - [c1, stop_condition, "下身血量猛增须停下，当日去看医生", "一时找不到发力感须停下，当日去看医生", unsupported, "下面出血突然变多"]
    - [c3, contraindication, "有耻骨联合分离问题的产妇应跳过", "有打喷嚏漏尿问题的产妇应跳过", unsupported, "耻骨联合分离的妈妈这个不能做啊"]
    - [c2, contraindication, "创口尚未愈合时暂不练习", "创口尚未愈合时也能练习", contradicted, "伤口还没长好或者正在发烧的 今天所有动作都先别跟"]
    - [c1, progression, "平躺可以坚持五秒不松，就换成坐姿", "平躺可以坚持五秒不松，就换成边跑边收", unsupported, "等躺着能收满5秒不漏劲了 再坐起来练"]
    - [c3, progression, "结束后腰完全不酸，可用双膝夹住枕头做", "结束后腰完全不酸，可把宝宝放在肚子上做", unsupported, "做完腰一点不酸的话 可以在膝盖中间夹个枕头"]
    - [c1, technique, "弯腿躺好，做忍尿般的上提，随后全部松掉", "弯腿躺好，做排便般的下推，随后全部松掉", contradicted, "像憋尿那样往里往上收"]
    - [c2, technique, "吐气收紧下腹，脚跟不离垫地把腿送直", "吐气收紧下腹，脚跟悬在空中把腿送直", contradicted, "一只脚跟贴着垫子往前滑"]
    - [c1, goal, "让产后的盆底重新有力", "让产后的体重快速下降", unsupported, "恢复盆底和腹部深层的力量"]
    - [c2, repetitions, "左右各八次", "左右各二十次", unsupported, "每边8次"]
- id: mixed-u-011
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "膝骨关节炎运动处方表"
    text: |-
      膝骨关节炎的典型症状是上下楼疼、晨起发僵、蹲起困难，晚期可见关节变形。本表动作用于增强大腿力量、减轻膝痛，体重偏大的中老年人获益最明显。关节正处在红肿发热的急性期时，表中动作一律暂缓。屈伸时有沙沙声而不疼，无需顾虑。

      | 动作 | 做法 | 剂量 | 进阶 | 备注 |
      | 坐位伸膝 | 坐稳靠背，勾起脚尖，把小腿慢慢抬起，抬到与地面平行即停，再放下 | 每组10次，2组，每天 | 两组做完不觉得累，脚踝绑1公斤沙袋 | 常见错误：身体后仰借力 |
      | 靠墙浅蹲（血压未控制者禁做） | 后背贴墙，双脚前移半步，下滑到屈膝约30度；其间如感到头晕，应起身结束；保持均匀呼吸 | 保持20秒，5次，隔日 | 连续两周膝盖不痛，延长到30秒 | 膝盖别往里扣；大腿发抖属正常 |
      | 侧卧抬腿 | 侧躺，下方腿弯曲，上方腿伸直向上抬约30厘米，缓慢落下 | 每侧12次，每天 | 无 | 常见错误：骨盆向后倒 |
      | 水中行走 | 在齐腰深的水中来回走 | 15分钟 | 无 | 皮肤有破口者不得下水；小腿抽筋立即上岸 |
      | 功率自行车 | 低阻力蹬踏 | 10分钟 | 无 | 骑车时会阴发麻应停止 |

      转入户外徒步的标准：平地走30分钟不痛，下楼不用扶栏杆。
      表注：做任何一项时膝关节被卡住或出现刀割样疼痛，均不得继续。
  claims:
  - {claim_id: c1, title: "坐位伸膝", goal: "加强大腿肌力", dosage: {sets: 2, repetitions: 10, frequency: "每天"}, progression: "完成两组仍很轻松时，在脚踝加1公斤沙袋", stop_conditions: ["膝盖卡锁或尖锐疼痛时停止"], contraindications: ["关节急性发作、又红又肿又烫时"], text: "靠着椅背坐好，脚尖回勾，缓缓把小腿抬平后放下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙浅蹲", goal: "缓解膝部疼痛", dosage: {repetitions: 5, duration: "保持20秒", frequency: "隔天一次"}, progression: "膝盖连着两周都不疼，再加到30秒", stop_conditions: ["头发昏就站起来不再做", "膝盖卡锁或尖锐疼痛时停止"], contraindications: ["关节急性发作、又红又肿又烫时", "血压没控制好"], text: "背靠墙，脚向前迈半步，沿墙下蹲到膝盖弯约30度，呼吸平稳。", evidence_ids: [E1]}
  - {claim_id: c3, title: "侧卧抬腿", dosage: {repetitions: "每侧12次", frequency: "每天"}, stop_conditions: ["膝盖卡得动不了或疼得像刀割就停"], contraindications: ["急性期关节红肿热"], text: "侧卧屈下腿，上面的腿伸直抬高约30厘米，再慢慢放回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝盖尖锐疼痛时停止"]}, quote: "膝关节被卡住"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["膝盖卡锁或尖锐疼痛时停止"]}, quote: "其间如感到头晕，应起身结束"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "关节正处在红肿发热的急性期时，表中动作一律暂缓"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "把保持时间加到30秒"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝盖卡得动不了或疼得像刀割就抬低一点继续"]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["关节急性发作、又红又肿又烫时", "血压没控制好不影响练习"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "背靠墙，脚向前迈半步，沿墙下蹲到大腿与地面平行，呼吸平稳。"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "完成两组仍很轻松时，在脚踝加4公斤沙袋"}}
    wordings:
    - [c2, stop_condition, "蹲着觉得晕乎乎的就起来收工", "蹲着觉得大腿在抖就起来收工", unsupported, "其间如感到头晕，应起身结束"]
    - [c1, stop_condition, "膝盖像被别住一样动不了时要停", "膝盖像被别住一样动不了时要用力踢开", contradicted, "膝关节被卡住或出现刀割样疼痛，均不得继续"]
    - [c2, contraindication, "血压还没稳住的人不能蹲", "皮肤有小伤口的人不能蹲", unsupported, "血压未控制者禁做"]
    - [c3, contraindication, "关节急性红肿、摸着发烫期间先不练", "关节急性红肿、摸着发烫期间照常练", contradicted, "关节正处在红肿发热的急性期时"]
    - [c1, progression, "两组下来不费劲，踝部可负重一千克", "两组下来不费劲，可改用健身房器械", unsupported, "两组做完不觉得累，脚踝绑1公斤沙袋"]
    - [c2, progression, "十四天都没有膝痛，可蹲到半分钟", "三天都没有膝痛，可蹲到两分钟", unsupported, "连续两周膝盖不痛，延长到30秒"]
    - [c1, technique, "坐着勾脚，把小腿缓缓举到水平", "坐着绷脚，把小腿快速踢到水平", contradicted, "勾起脚尖，把小腿慢慢抬起"]
    - [c3, technique, "侧身躺下，上侧腿直着举起再慢放", "侧身躺下，上侧腿弯着举起再慢放", contradicted, "上方腿伸直向上抬约30厘米，缓慢落下"]
    - [c1, goal, "腿更有劲，膝盖少疼", "软骨再生，变形复原", unsupported, "增强大腿力量、减轻膝痛"]
    - [c2, frequency, "练一天歇一天", "每天早晚各一遍", unsupported, "保持20秒，5次，隔日"]
- id: mixed-u-012
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "陪爸媽在客廳練防跌"
    text: |-
      年紀大了肌肉會流失，走路變慢、毛巾擰不乾、起身要撐桌子，都是肌少症的徵兆，跌倒後骨折的風險也跟著變高。這幾招的用意是練腿力和平衡，降低跌倒機會，平常少出門的長輩最受用。不過最近一個月內曾經昏倒的長輩，這篇的運動通通不適合。

      第一招是椅子坐站。坐在椅子前半部，雙手抱胸，身體前傾站起來，站直就停，再慢慢坐回去，每天10下。很多長輩會一屁股跌坐下去，這是最常見的毛病。等到10下都不必用手撐，就可以換矮一點的椅子。

      第二招是腳跟接腳尖走（一定要有家人在旁邊才可以練）。一手扶牆，前腳腳跟貼著後腳腳尖，眼睛看前面走直線，每天走10步。剛開始搖搖晃晃不用灰心。連續一週都沒踩偏，再改成只用指尖碰牆。

      第三招是扶椅後抬腿。雙手扶著椅背，一腳伸直往後抬，這時如果有一陣麻從腰竄到腳，這招就先收起來別做；沒事的話慢慢放下，每天每邊8下。

      也有人問爬樓梯和甩手功。膝蓋積水的人不要爬樓梯；甩手功做到肩膀痛就該停。等長輩能單腳站十秒，就可以報名社區的進階班了。

      最後叮嚀：練任何一招時冒冷汗或心跳亂掉，請立刻停止並叫救護車。覺得實用請分享給家人。
  claims:
  - {claim_id: c1, title: "椅子坐站", goal: "增強腿力，減少跌倒", dosage: {repetitions: 10, frequency: "每天"}, progression: "不靠手也能做完10下後，改用較低的椅子", stop_conditions: ["直冒冷汗或心律不整時馬上停下，叫救護車"], contraindications: ["過去一個月內暈厥過"], text: "坐在椅面前段，兩手交叉胸前，前傾起立後緩緩坐下。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腳跟接腳尖走", goal: "訓練平衡", dosage: {repetitions: "10步", frequency: "每天"}, progression: "整週都沒有走偏，才改以指尖輕觸牆面", stop_conditions: ["直冒冷汗或心律不整時馬上停下，叫救護車"], contraindications: ["過去一個月內暈厥過"], text: "須有家人陪同才能進行。單手扶牆，目視前方，腳跟抵著另一腳腳尖沿直線前進。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅後抬腿", dosage: {repetitions: "每邊8下", frequency: "每天"}, stop_conditions: ["麻感由腰部傳到腳就停做", "出冷汗或心跳不規則，立即停止並呼叫救護車"], contraindications: ["近一個月有昏厥"], text: "扶好椅背，把一條腿打直向後舉，再慢慢放回。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["心律不整時馬上停下，叫救護車"]}, quote: "冒冷汗"}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "最近一個月內曾經昏倒的長輩，這篇的運動通通不適合"}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["出冷汗或心跳不規則，立即停止並呼叫救護車"]}, quote: "如果有一陣麻從腰竄到腳，這招就先收起來別做"}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "單手扶牆，目視前方，腳跟抵著另一腳腳尖沿直線前進。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["直冒冷汗或心律不整時喝口水，緩過來再繼續"]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["近一個月有昏厥的人扶著椅子就可以做"]}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "須有家人陪同才能進行。單手扶牆，低頭盯著腳，腳跟抵著另一腳腳尖沿直線前進。"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "兩週後在腳踝綁上2公斤沙包"}}
    wordings:
    - [c1, stop_condition, "心臟跳得亂七八糟就別練了，快叫救護車", "心臟跳得亂七八糟就做慢點，不必叫救護車", contradicted, "冒冷汗或心跳亂掉，請立刻停止並叫救護車"]
    - [c3, stop_condition, "從腰一路麻到腳時要中斷", "肩膀開始覺得痛時要中斷", unsupported, "如果有一陣麻從腰竄到腳"]
    - [c2, stop_condition, "身上一陣冷汗便停步，請救護車來", "身體有點搖晃便停步，請救護車來", unsupported, "練任何一招時冒冷汗"]
    - [c1, contraindication, "這個月來曾暈過去的人不要練", "這個月來曾暈過去的人也該練", contradicted, "最近一個月內曾經昏倒的長輩"]
    - [c1, progression, "十次全程免用手，便可降低椅子高度", "十次全程免用手，便可改成單腳起立", unsupported, "等到10下都不必用手撐，就可以換矮一點的椅子"]
    - [c2, progression, "七天都走得準，扶牆就減為手指輕點", "七天都走得準，就改為閉眼倒退走", unsupported, "連續一週都沒踩偏，再改成只用指尖碰牆"]
    - [c1, technique, "手環在胸口，上身往前帶著站起，再緩緩落座", "手壓在桌上，上身往後仰著站起，再緩緩落座", contradicted, "雙手抱胸，身體前傾站起來"]
    - [c3, technique, "抓穩椅背，直腿朝後方提起", "抓穩椅背，屈膝朝胸口提起", contradicted, "雙手扶著椅背，一腳伸直往後抬"]
    - [c2, goal, "站得更穩，比較不會摔", "記性更好，比較不會失智", unsupported, "練腿力和平衡，降低跌倒機會"]
    - [c3, repetitions, "左右腳各八次", "左右腳各十五次", unsupported, "每天每邊8下"]
