- id: zh-k-025
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "睡前床上放松肩颈 语音转写"
    text: |-
      嗯 晚上好 今天又对着屏幕坐了一整天吧 那我们就在床上做几个很轻的动作 把肩颈一天攒下来的紧张放掉 也让你更容易睡着 每天睡前做一遍就好 先提醒一句 不管做到哪儿 只要觉得恶心或者天旋地转 就停下来 不要继续
      我们先来穿针式 跪在床上 两只手撑好 右手从左边胳膊下面穿过去 手心朝上 右边肩膀和右边耳朵轻轻落在床上 屁股还是在膝盖的正上方 重量不要压在脖子上 在这里待三十秒 然后换边 每边两次 它会拉开你两块肩胛骨中间那一片 有青光眼的朋友 头低着不合适 这个请跳过
      好 慢慢躺下来 仰卧雪天使 膝盖弯起来 手臂放在身体两边 手背贴着床 像在雪地里一样慢慢往头顶划 划到手快要离开床面就回来 腰不要拱起来 我们做十二次 这个能让肩膀更灵活 哪天你能全程贴着床划到头顶了 就可以躺到泡沫轴上去做
      最后是胸锁乳突肌的揉捏 头稍微转向一边 找到耳朵后面连到锁骨的那条肌肉 用拇指和食指轻轻捏住 从上往下慢慢揉 一次只揉一边 不要两边一起 摸到跳动的地方要避开 每边四十秒 颈动脉有斑块的人不能做这个
      还不困的话 抱膝二十秒 再做五分钟身体扫描 肩倒立就不要在床上尝试了 很危险 好 把灯关掉吧 晚安
  claims:
  - {claim_id: c1, title: "穿针式", goal: "拉伸肩胛间区", dosage: {repetitions: "每侧2次", duration: "30秒", frequency: "每晚睡前1次"}, stop_conditions: ["恶心或眩晕时停止"], contraindications: ["青光眼"], text: "跪撑，一手掌心向上从对侧臂下穿过，同侧肩和耳轻落床面，臀部保持在膝上方，颈部不承重。", evidence_ids: [E1]}
  - {claim_id: c2, title: "仰卧雪天使", goal: "提高肩部灵活性", dosage: {repetitions: 12, frequency: "每天睡前1次"}, progression: "能全程贴床划到头顶后，改在泡沫轴上做", stop_conditions: ["感到恶心或天旋地转即停"], text: "仰卧屈膝，手背贴床缓慢划向头顶，手将离床时返回，不要拱腰。", evidence_ids: [E1]}
  - {claim_id: c3, title: "胸锁乳突肌自我按摩", goal: "放松肩颈，帮助入睡", dosage: {duration: "每侧40秒"}, stop_conditions: ["恶心、眩晕时停止"], contraindications: ["颈动脉斑块"], text: "头略转向一侧，用拇指和食指轻捏该肌自上而下揉，每次只做一侧，避开搏动处。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "头略转向一侧，用拇指和食指轻捏该肌自上而下揉，两侧同时进行，避开搏动处。"}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "仰卧屈膝，手背贴床缓慢划向头顶，同时双脚抬起在空中蹬车，不要拱腰。"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "肩倒立"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "颈动脉有斑块的人不能做这个"}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["青光眼患者不受影响，可以练"]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧5分钟"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "改在泡沫轴上做"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "减少打鼾"}}
    wordings:
    - [c1, technique, "跪着把一条胳膊从另一侧腋下伸过去，让肩头贴床", "跪着把一条胳膊从另一侧腋下伸过去，让脖子承重", contradicted, "右手从左边胳膊下面穿过去"]
    - [c2, technique, "双臂擦着床面向上画弧，快贴不住时就折返", "双臂擦着床面向上画弧，贴不住时就挺腰硬够", contradicted, "划到手快要离开床面就回来"]
    - [c3, technique, "两指轻提颈侧那条肌肉，由耳后一路揉向锁骨", "两指轻提颈侧那条肌肉，再用刮痧板刮到出痧", unsupported, "用拇指和食指轻轻捏住 从上往下慢慢揉"]
    - [c3, technique, "左右分开来揉，绕过有脉搏的位置", "左右分开来揉，按住有脉搏的位置", contradicted, "摸到跳动的地方要避开"]
    - [c1, goal, "舒展两侧肩胛之间的肌肉", "舒展两侧大腿内侧的肌肉", unsupported, "拉开你两块肩胛骨中间那一片"]
    - [c3, goal, "卸下颈肩的紧绷，更好入眠", "调节甲状腺功能，加快代谢", unsupported, "也让你更容易睡着"]
    - [c2, progression, "手能一路不离床到达头上方时，垫上泡沫轴练", "手能一路不离床到达头上方时，握上哑铃练", unsupported, "就可以躺到泡沫轴上去做"]
    - [c1, duration, "一侧停半分钟", "一侧停三分钟", unsupported, "在这里待三十秒"]
    - [c2, stop_condition, "想吐或觉得房间在转就别做了", "想吐或觉得房间在转就闭眼做", contradicted, "只要觉得恶心或者天旋地转 就停下来"]
    - [c1, frequency, "每晚上床前一回", "每隔两小时一回", unsupported, "每天睡前做一遍就好"]
- id: zh-k-026
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "肩后侧紧张：睡眠者拉伸与交叉臂拉伸"
    text: |-
      ■ 适应情况：手背到身后困难，扣内衣、掏后裤兜时肩后发紧。多见于长期单侧用鼠标和周末打羽毛球的人。
      ■ 干预目的：放松肩关节后侧组织，增加肩内旋的角度。
      ■ 睡眠者拉伸：患侧在下侧卧，头垫枕头。下方的上臂向前伸到与肩同高，屈肘九十度，手指朝向天花板。用上面的手握住下方手腕，轻轻把前臂压向床面。身体不要向后翻。每次保持25秒，做3次，每天1回。拉伸强度不超过4分（满分10分）。
      ■ 交叉臂拉伸：站立，把患侧手臂横过胸前。另一只手托在肘部上方，往对侧肩膀方向带。患侧肩膀保持下沉，身体不要跟着转。每次保持30秒，做4次，每天2回。
      ■ 停止标准：做上述任一拉伸时肩膀前方疼痛，应停止。
      ■ 禁用：肩关节后向不稳者，两种拉伸都不可做。
  - evidence_id: E2
    title: "毛巾辅助摸背"
    text: |-
      ■ 干预目的：提高手在背后向上够的高度，方便穿衣和洗澡。
      ■ 方法：站直，把一条长毛巾搭在健侧肩上。健侧手在上抓住一头，患侧手在腰后抓住另一头。上面的手慢慢向上拉，带着患侧手沿脊柱上移，患侧不主动用力。不要弯腰，到发紧处稍停再放回。
      ■ 用量：每组10次，2组，每周5天。
      ■ 进阶：患手能够到肩胛骨下角以后，去掉毛巾自己主动上摸。
      ■ 停止标准：出现锐痛。
      ■ 同类条目：桌面前滑15次；滑轮上举3分钟。
  claims:
  - {claim_id: c1, title: "Sleeper stretch", goal: "Increase shoulder internal rotation", dosage: {repetitions: 3, duration: "25 seconds", frequency: "once a day", intensity: "no more than 4 out of 10"}, stop_conditions: ["Pain at the front of the shoulder"], contraindications: ["Posterior shoulder instability"], text: "Lie on the affected side with the arm forward and the elbow at 90 degrees. Gently press the forearm toward the bed without rolling back.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Cross-body stretch", goal: "Loosen the back of the shoulder", dosage: {repetitions: 4, duration: "30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if the front of the shoulder hurts"], contraindications: ["Posterior instability of the shoulder"], text: "Draw the affected arm across your chest, holding it above the elbow. Keep the shoulder down and the trunk still.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel-assisted hand behind back", goal: "Reach higher behind the back for dressing and washing", dosage: {sets: 2, repetitions: 10, frequency: "5 days a week"}, progression: "Once you reach the lower tip of the shoulder blade, do it actively without the towel", stop_conditions: ["Sharp pain"], text: "Hold a towel behind you, good hand on top, and slowly pull the affected hand up along the spine. Stay upright.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Lie on the unaffected side with the arm forward and the elbow at 90 degrees. Gently press the forearm toward the bed without rolling back."}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "7 out of 10"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Do it actively without the towel"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩关节后向不稳者，两种拉伸都不可做"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you feel sharp pain, pull more slowly and finish the set"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Overhead triceps stretch"}}
    wordings:
    - [c1, technique, "Take the lower wrist in your top hand and ease it down to the mattress", "Take the lower wrist in your top hand and force it down to the mattress", contradicted, "轻轻把前臂压向床面"]
    - [c2, technique, "Guide the arm toward the opposite shoulder without twisting your body", "Guide the arm toward the opposite shoulder and twist your body with it", contradicted, "身体不要跟着转"]
    - [c3, technique, "Let the upper hand do the lifting while the sore arm slides up passively", "Let the sore arm do the pulling while the upper hand resists it hard", contradicted, "患侧不主动用力"]
    - [c3, technique, "Stand tall, pause where it feels tight, then lower again", "Stand tall, swing the towel from side to side, then lower again", unsupported, "到发紧处稍停再放回"]
    - [c1, goal, "Help the shoulder turn inward further", "Help a torn labrum to heal", unsupported, "增加肩内旋的角度"]
    - [c3, goal, "Make getting dressed and bathing easier", "Make overhead smashes more powerful", unsupported, "方便穿衣和洗澡"]
    - [c3, progression, "Drop the towel when your hand gets to the bottom of the shoulder blade", "Drop the towel when your hand gets to your back pocket", unsupported, "患手能够到肩胛骨下角以后"]
    - [c2, duration, "half a minute", "two minutes", unsupported, "每次保持30秒"]
    - [c2, frequency, "two sessions each day", "two sessions each week", unsupported, "每天2回"]
    - [c1, contraindication, "Avoid if the shoulder is unstable backwards", "Helpful if the shoulder is unstable backwards", contradicted, "肩关节后向不稳者"]
- id: zh-k-027
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "职工健康讲座录音整理：坐久了怎么办"
    text: |-
      各位老师下午好，后排能听见吧？咱们客服中心的同事，一个班要坐七八个小时。我今天不讲大道理，就教三个动作，目的就一个，把久坐带来的腰背僵硬减下来。
      第一个叫站立后伸。大家都站起来，两脚跟肩一样宽，两只手撑在后腰上，手指朝下。膝盖绷直，上半身慢慢往后仰，停两秒，回来。头不用使劲往后甩。做五下，每坐一个小时起来做一回。有腰椎滑脱或者椎管狭窄的老师，这个动作不能做。
      第二个，椅子坐站。先把椅子靠墙放稳。坐在前半截，脚往回收一点，双手抱在胸前。身体先往前倾，再用腿的力量站起来，然后屁股往后找椅子，轻轻坐下，别一屁股砸下去。膝盖对着脚尖，别往里扣。十二下一组，两组，上午下午各一回。这个是练臀部和大腿力量的。做两组都不觉得累了，就换一把矮一点的椅子。
      第三个，坐姿侧屈。坐稳，一只手扶着椅面，另一只手举过头，往对侧弯。两边屁股都得压在椅子上，不能翘。停十秒，左右一共做八下。拉的是咱们身体侧面。
      另外接电话的时候可以勾勾脚，踝泵做三十下。刚才有老师问倒走行不行，这个我没看到可靠的研究，就不展开了。
      最后强调一下，三个动作都一样，出现腿麻或者胸口疼，立刻停。好，签到表在门口，没签的补一下。
  claims:
  - {claim_id: c1, title: "站立位腰部后伸", goal: "减轻久坐后的腰背僵硬", dosage: {repetitions: 5, duration: "2秒", frequency: "每坐1小时做1次"}, stop_conditions: ["腿麻或胸痛时立即停止"], contraindications: ["腰椎滑脱", "椎管狭窄"], text: "双脚与肩同宽，双手撑住后腰，膝伸直，上身缓慢后仰后还原。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐站练习", goal: "增强臀腿力量", dosage: {sets: 2, repetitions: 12, frequency: "每天2次"}, progression: "两组都不觉累后换较矮的椅子", stop_conditions: ["腿部发麻", "胸口疼痛"], text: "椅子靠墙，双手抱胸，身体前倾后用腿发力站起，再轻轻坐下，膝盖对准脚尖。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿体侧屈", goal: "拉伸躯干侧面", dosage: {repetitions: "左右共8次", duration: "10秒"}, stop_conditions: ["出现腿麻、胸痛即停"], text: "一手扶椅，另一手举过头向对侧弯，两侧臀部都不离开椅面。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧8次"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "椅子靠墙，双手抱胸，身体前倾后用腿发力站起，再轻轻坐下，两膝向内靠拢。"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["腰椎滑脱"]}, quote: "或者椎管狭窄的老师"}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿坐站"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "倒走"}}
    - {claim_id: c2, slice: progression_detail_changed, support: contradicted, set: {progression: "两组都不觉累后换较高的椅子"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["腿麻或胸痛时减小后仰幅度即可"]}}
    wordings:
    - [c1, technique, "手掌托住腰后，腿不打弯，躯干徐徐向后弯", "手掌托住腰后，屈膝半蹲，躯干猛地向后甩", contradicted, "膝盖绷直，上半身慢慢往后仰"]
    - [c2, technique, "两臂交抱，先俯身再蹬腿起立，落座要轻", "两手撑桌，先后仰再借力起立，落座要快", contradicted, "身体先往前倾，再用腿的力量站起来"]
    - [c3, technique, "单臂高举带着身体倒向另一边，臀部两侧坐实", "单臂高举带着身体倒向另一边，一侧臀部抬起", contradicted, "两边屁股都得压在椅子上"]
    - [c2, technique, "把椅子抵住墙，坐在靠前处，双脚略向后撤", "把椅子抵住墙，坐在靠前处，双脚踩上软垫", unsupported, "坐在前半截，脚往回收一点"]
    - [c1, goal, "缓解坐太久造成的腰背发僵", "让突出的椎间盘缩回原位", unsupported, "把久坐带来的腰背僵硬减下来"]
    - [c2, goal, "让屁股和大腿更有劲", "让餐后血糖更平稳", unsupported, "练臀部和大腿力量"]
    - [c2, progression, "完成两组很轻松时，降低座椅高度", "完成两组很轻松时，起身加上跳跃", unsupported, "就换一把矮一点的椅子"]
    - [c2, frequency, "上下午各练一遍", "每周只练一遍", unsupported, "上午下午各一回"]
    - [c1, contraindication, "椎管狭窄或腰椎滑脱者禁做", "椎管狭窄或腰椎滑脱者宜做", contradicted, "有腰椎滑脱或者椎管狭窄的老师"]
    - [c2, action, "从椅子上起立坐下", "椅子臂屈伸", unsupported, "椅子坐站"]
