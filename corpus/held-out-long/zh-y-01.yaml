- id: zh-y-001
  lang: zh-Hans
  tags: [handout, markdown]
  evidence:
  - evidence_id: E1
    title: "足底筋膜炎居家锻炼指南"
    text: |-
      # 足底筋膜炎居家锻炼指南
      很多人早上下床第一步脚跟特别疼，走一会儿又好一些，这往往和足底筋膜长期受力过多有关。下面这套练习的目的是减轻晨起足跟痛，改善小腿柔韧性，并增强足部小肌肉的力量。
      ## 一、拉伸
      ### 1. 足底筋膜拉伸
      - 坐在床边或者稳当的椅子上，把疼的那只脚搭到另一条腿的膝盖上。
      - 用同侧的手握住全部脚趾。
      - 慢慢把脚趾朝小腿前侧扳，直到足弓有绷紧的感觉。
      - 保持20秒再松手，重复5次，每天做3回。
      ### 2. 靠墙小腿拉伸
      - 面对墙站好，两手扶墙，大约与肩同高。
      - 患侧腿向后退一大步，脚尖朝正前方。
      - 后腿膝盖伸直，脚跟始终踩实地面。
      - 前腿慢慢弯曲，身体向墙靠近，保持30秒，重复3次，每天2回。
      ## 二、力量
      ### 1. 脚趾抓毛巾
      - 光脚坐好，在光滑的地面上铺一条毛巾。
      - 前脚掌放在毛巾一头，脚跟不要离地。
      - 蜷起脚趾，把毛巾一点点抓向自己，然后松开。
      - 每组15次，做2组，每天1回。能轻松做完以后，可以在毛巾远端压一本书。
      ### 2. 双脚提踵
      扶着椅背做，每组10次，共3组，隔天一回。
      ## 三、安全须知
      ### 什么时候停
      做任何一个动作时，如果出现尖锐刺痛或者脚底发麻，请马上停止。
      ### 谁不能做
      足部骨折还没有愈合的人不要做本页的练习。
      康复科咨询台在门诊二楼，周一至周五开放。第1页，共1页。
  claims:
  - {claim_id: c1, title: "足底筋膜拉伸", goal: "缓解早晨起床时的脚跟疼痛", dosage: {repetitions: 5, duration: "保持20秒", frequency: "每天3次"}, stop_conditions: ["出现尖锐刺痛或足底麻木时立即停止"], contraindications: ["足部骨折未愈合"], text: "坐位，患脚架在对侧膝上，用手把脚趾缓缓扳向小腿，感到足弓绷紧后停住。", evidence_ids: [E1]}
  - {claim_id: c2, title: "扶墙小腿拉伸", goal: "提高小腿柔韧性", dosage: {repetitions: 3, duration: "30秒", frequency: "每日2次"}, stop_conditions: ["有刺痛或脚底发麻就停下"], contraindications: ["足部骨折未愈合"], text: "双手撑墙，患腿在后并伸直，脚跟贴地，屈前膝让身体前移。保持自然呼吸。", evidence_ids: [E1]}
  - {claim_id: c3, title: "抓毛巾练习", goal: "强化足部小肌肉", dosage: {sets: 2, repetitions: 15, frequency: "每天1次"}, progression: "轻松完成后在毛巾远端放一本书", stop_conditions: ["出现尖锐刺痛或足底麻木时立即停止"], contraindications: ["足部骨折未愈合"], text: "赤脚坐着，脚跟着地，用脚趾把毛巾逐步抓到身前。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "双手撑墙，患腿在后并伸直，脚跟抬离地面，屈前膝让身体前移。保持自然呼吸。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "轻松完成后改成单腿站着抓毛巾"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "矫正拇外翻"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "足部骨折还没有愈合的人不要做本页的练习"}
- id: zh-y-002
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "慢阻肺居家康复直播文字稿"
    text: |-
      各位叔叔阿姨下午好 能听见吧 今天咱们讲慢阻肺稳定期在家怎么练 好多人一动就喘 于是就不敢动 越不动腿越没劲 下次就更喘 所以咱们这几个练习就是为了减轻气短 让腿有劲 平时买菜做饭能轻松一点
      第一个叫缩唇呼吸 您先坐舒服了 肩膀放下来 嘴闭上 用鼻子吸气 心里数两下 然后嘴唇噘起来像吹口哨那样 慢慢往外吐 心里数四下 不要使劲吹 腮帮子也别鼓 每回练五分钟 一天练三回
      第二个是腹式呼吸 半躺着 膝盖下面垫个枕头 一只手放胸口 一只手放肚子 吸气的时候肚子鼓起来 呼气的时候肚子瘪下去 胸口那只手尽量不动 这个每回十分钟 一天两回
      第三个练腿 叫坐站练习 找一把不带轮子的椅子靠墙放好 坐在前半截 两脚分开和肩一样宽 身子往前探 一边呼气一边站起来 再慢慢坐回去 千万别憋气 一组八个 做两组 中间歇两分钟 一个星期练三天 连着两周都觉得不费劲了 再加到一组十二个
      有位阿姨问能不能举矿泉水瓶 可以的 那个叫弯举 一组十个做两组就行
      最后这几句大家记好 不管练哪一个 只要胸口疼 头晕 或者嘴唇发紫 马上停下来 联系医生 还有正在发烧的 处在急性加重期的 今天这些都先不要练 好 没点关注的点个关注 下周同一时间咱们讲吸入药怎么用
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "每次5分钟", frequency: "每天3次"}, stop_conditions: ["胸痛、头晕或口唇发紫时立即停止并联系医生"], contraindications: ["发热", "急性加重期"], text: "放松肩部坐好，经鼻吸气数两下，再噘起嘴唇缓慢呼气数四下，不要用力吹。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腹式呼吸", dosage: {duration: "10分钟", frequency: "每天2次"}, stop_conditions: ["胸痛、头晕或口唇发紫时立即停止并联系医生"], contraindications: ["发热", "急性加重期"], text: "半卧位，双手分别放在胸部和腹部，吸气鼓腹、呼气收腹，胸部尽量保持不动。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐站练习", goal: "增强腿部力量，让日常活动更轻松", dosage: {sets: 2, repetitions: 8, rest: "组间2分钟", frequency: "每周3天"}, progression: "连续两周不觉费力后增至每组12次", stop_conditions: ["胸痛、头晕或口唇发紫时立即停止并联系医生"], contraindications: ["发热", "急性加重期"], text: "坐在靠墙椅子的前半部，身体前倾，呼气时起身，再缓慢坐下，不要屏气。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "半卧位，双手分别放在胸部和腹部，吸气收腹、呼气鼓腹，胸部尽量保持不动。"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "不论是否费力，第二天就增至每组12次"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛、头晕或口唇发紫时放慢节奏继续练"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["发热", "急性加重期也可以照常练习"]}}
- id: zh-y-003
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "人工膝關節置換術後復健流程"
    text: |-
      換了人工膝關節之後，頭幾個星期膝蓋腫脹、大腿使不上力都很常見。按階段運動，可以促進下肢血液循環、恢復膝關節活動度與大腿肌力，幫助您早日自己走路。
      第一階段（術後第1至2週）
      踝幫浦運動：平躺，雙腿伸直放鬆。先把腳板往頭的方向勾到底，再往下踩到底，一勾一踩算一下。每回20下，清醒時每小時做一回。
      腳跟滑行：仰躺在床上，腳尖朝向天花板。開刀側的腳跟貼著床面，慢慢往臀部滑過來。彎到膝蓋有緊繃感的位置停5秒，再慢慢滑回去伸直。每回10下，每天3回。
      直膝抬腿：仰躺，好的那一腳彎起來踩在床上。開刀側大腿先出力把膝蓋打直，再把整條腿抬離床面約20公分，停3秒後緩緩放下。每組10下，做2組，每天2回。
      第二階段（術後第3至6週）
      坐姿伸膝：坐在有靠背的椅子上，大腿貼住椅面，把小腿往前抬到膝蓋伸直，停5秒再放下。每組12下，做3組，每天1回。等到膝蓋能完全伸直而且不痛，可在腳踝綁0.5公斤沙包。
      固定式腳踏車：不加阻力，每次10分鐘。
      各階段共同注意事項
      運動時若傷口滲血、小腿突然腫痛或呼吸困難，請立刻停止並就醫。傷口感染者不可進行上述運動。術後六週內請勿深蹲，也不要跪地。睡覺時不要把枕頭墊在膝窩下面。
      骨科病房關心您，回診時請攜帶本單張與健保卡。
  claims:
  - {claim_id: c1, title: "踝幫浦運動", goal: "促進下肢循環", dosage: {repetitions: 20, frequency: "清醒時每小時一回"}, stop_conditions: ["傷口滲血、小腿突然腫痛或呼吸困難時立即停止並就醫"], contraindications: ["傷口感染"], text: "術後前兩週，平躺伸直雙腿，腳板輪流向上勾、向下踩到底。", evidence_ids: [E1]}
  - {claim_id: c2, title: "腳跟滑行", goal: "恢復膝關節活動度", dosage: {repetitions: 10, duration: "停5秒", frequency: "每天3回"}, stop_conditions: ["傷口滲血、小腿突然腫痛或呼吸困難時立即停止並就醫"], contraindications: ["傷口感染"], text: "術後第1至2週，仰臥讓患側腳跟沿床面滑向臀部，感到緊繃時稍停，再滑回原位。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿伸膝", goal: "恢復大腿肌力", dosage: {sets: 3, repetitions: 12, duration: "停5秒", frequency: "每天1回"}, progression: "膝蓋可完全伸直且不痛後，腳踝加0.5公斤沙包", stop_conditions: ["傷口滲血、小腿突然腫痛或呼吸困難時立即停止並就醫"], contraindications: ["傷口感染"], text: "術後第3至6週進行。坐在靠背椅上，大腿不離椅面，抬起小腿至膝蓋打直後放下。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "術後第1至2週，仰臥讓患側腳跟沿床面滑向臀部，感到緊繃時請家人用力再往下壓，再滑回原位。"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "深蹲"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "膝蓋可完全伸直且不痛後，腳踝加3公斤沙包"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口滲血或呼吸困難時立即停止並就醫"]}, quote: "小腿突然腫痛"}
