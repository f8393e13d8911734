### Machine-translated from English, and not reviewed by a native speaker.

voice = 語音
voice-dictate = 聽寫
voice-dictate-hint = 聽寫：點一下，或按住說話
voice-hands-free = 免持對話
voice-listen = 朗讀

voice-opening = 正在開啟麥克風…
voice-listening = 正在聆聽…
voice-listening-by-browser = 正在透過此瀏覽器的語音服務聆聽…
voice-held = 正在聆聽，放開即結束…
voice-transcribing = 正在轉錄…
voice-working = 正在處理。說話即可打斷。
voice-speaking = 正在朗讀…
voice-card = 代理程式需要你在畫面上回答，無法用語音回答。
voice-done = 完成
voice-skip = 停止朗讀
voice-retry = 重試
voice-end = 關閉麥克風

voice-nothing-heard = 沒有聽到任何內容。請檢查瀏覽器使用的麥克風。
voice-idle = 安靜兩分鐘後，麥克風已關閉。
voice-say-again = 或按下麥克風再說一次，以使用此瀏覽器的語音服務。
voice-insecure = 瀏覽器只允許在 HTTPS 或 localhost 下使用麥克風。請以這種方式開啟此頁面。
voice-refused = 麥克風已被封鎖。請在瀏覽器的網站設定中允許。
voice-forbidden = Proxy 的 Permissions-Policy 標頭停用了麥克風。需要設定 microphone=(self)。
voice-no-microphone = 找不到麥克風。請連接後再試一次。
voice-microphone-failed = 麥克風沒有聲音。可能已中斷連接，或正由其他程式使用。
voice-no-dashboard = 代理程式的語音需要其儀表板。請啟動它並設定 HERMES_WEBUI_DASHBOARD_URL。
voice-no-recognition = 此瀏覽器沒有可用的語音辨識。
voice-no-voice = 此瀏覽器沒有可用於朗讀的語音。
voice-unplayable = 瀏覽器未播放聲音。請檢查是否允許此網站播放聲音。
voice-nothing-to-read = 此回覆沒有可朗讀的文字。

voice-ear = 語音辨識
voice-ear-note = 自動模式優先使用代理程式。多數瀏覽器會把你說的話傳送給其廠商。
voice-automatic = 自動
voice-by-agent = 代理程式
voice-by-browser = 此瀏覽器
voice-pause = 判定說完的停頓
voice-pause-short = 短
voice-pause-usual = 中
voice-pause-long = 長
voice-talk-over = 說話時打斷回覆
voice-talk-over-note = 環境吵雜時請關閉。
voice-engine = 朗讀語音
voice-engine-note = 自動模式依序使用擴充功能、代理程式和此瀏覽器的語音。
voice-speaker = 發音人
voice-rate = 朗讀速度
