### Machine-translated from English, and not reviewed by a native speaker.

voice = 语音
voice-dictate = 听写
voice-dictate-hint = 听写：点按，或按住说话
voice-hands-free = 免提对话
voice-listen = 朗读

voice-opening = 正在打开麦克风…
voice-listening = 正在聆听…
voice-listening-by-browser = 正在通过此浏览器的语音服务聆听…
voice-held = 正在聆听，松开即结束…
voice-transcribing = 正在转写…
voice-working = 正在处理。说话即可打断。
voice-speaking = 正在朗读…
voice-card = 智能体需要你在屏幕上作答，无法用语音回答。
voice-done = 完成
voice-skip = 停止朗读
voice-retry = 重试
voice-end = 关闭麦克风

voice-nothing-heard = 没有听到任何内容。请检查浏览器使用的麦克风。
voice-idle = 安静两分钟后，麦克风已关闭。
voice-say-again = 或按下麦克风再说一遍，以使用此浏览器的语音服务。
voice-insecure = 浏览器只允许在 HTTPS 或 localhost 下使用麦克风。请以这种方式打开此页面。
voice-refused = 麦克风已被阻止。请在浏览器的网站设置中允许。
voice-forbidden = 代理服务器的 Permissions-Policy 标头禁用了麦克风。需要设置 microphone=(self)。
voice-no-microphone = 未找到麦克风。请连接后重试。
voice-microphone-failed = 麦克风没有声音。它可能已断开，或被其他程序占用。
voice-no-dashboard = 智能体的语音需要其仪表板。请启动它并设置 HERMES_WEBUI_DASHBOARD_URL。
voice-no-recognition = 此浏览器没有可用的语音识别。
voice-no-voice = 此浏览器没有可用于朗读的语音。
voice-unplayable = 浏览器未播放声音。请检查是否允许此网站播放声音。
voice-nothing-to-read = 此回复没有可朗读的文字。

voice-ear = 语音识别
voice-ear-note = 自动模式优先使用智能体。多数浏览器会把你说的话发送给其厂商。
voice-automatic = 自动
voice-by-agent = 智能体
voice-by-browser = 此浏览器
voice-pause = 判定说完的停顿
voice-pause-short = 短
voice-pause-usual = 中
voice-pause-long = 长
voice-talk-over = 说话时打断回复
voice-talk-over-note = 环境嘈杂时请关闭。
voice-engine = 朗读语音
voice-engine-note = 自动模式依次使用扩展、智能体和此浏览器的语音。
voice-speaker = 发音人
voice-rate = 朗读速度
