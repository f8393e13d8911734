### Machine-translated from English, and not reviewed by a native speaker.

insights-note = 代理程式在這裡及其他所有介面的用量。
insights-period = 期間
insights-days = { $count } 天
insights-none = 代理程式在此期間沒有用量。
insights-estimated = 代理程式的估算
insights-no-prices = 代理程式沒有價格資訊
insights-sessions = 對話
insights-messages = { $count } 則訊息
insights-measure = 圖表顯示的內容
insights-by-day = 依日期
insights-table = 以表格顯示
insights-day = 日期（UTC）
insights-by-model = 依模型
insights-by-model-note = 包含產生標題等輔助呼叫，上方的總數不含這些呼叫。
insights-by-job = 依任務
insights-by-tool = 工具呼叫
insights-partial = 部分數據只統計最近 4,000 個對話。
insights-need-dashboard = 連接代理程式的儀表板，即可加入工具呼叫及其子代理程式的用量。

logs-note = 最後 500 行相符的內容。
logs-note-other-profile = 最後 500 行相符的內容。代理程式只提供其預設設定檔的日誌。
logs-need-dashboard = 連接代理程式的儀表板，即可閱讀其日誌。
logs-file = 日誌
logs-level = 層級
logs-all-levels = 所有層級
logs-part = 代理程式的部分
logs-all-parts = 所有部分
logs-filter = 篩選
logs-follow = 跟隨
logs-none = 沒有內容。

system-note = 代理程式及其機器的運作狀況。
system-need-dashboard = 連接代理程式的儀表板，即可查看其機器和重新啟動其閘道。
system-gateway = 閘道
system-gateway-note = 它執行任務，並將代理程式連接到通訊軟體。
system-running = 執行中
system-stopped = 未執行
system-stopped-note = 任務和通訊軟體會等待它執行。
system-at-work =
    { $count ->
        [0] 閒置
       *[other] 正在處理 { $count } 個回合
    }
system-connected = 已連線
system-connecting = 正在連線
system-disconnected = 未連線
system-start = 啟動
system-start-title = 啟動閘道
system-start-begun = 閘道正在啟動。
system-restart = 重新啟動
system-restart-title = 重新啟動閘道
system-restart-message = 正在處理的任務和回覆會被中斷。通訊軟體會短暫斷線。
system-restart-begun = 閘道正在重新啟動。
system-host = 代理程式的機器
system-uptime = 已執行 { $time }
system-cpu = 處理器
system-memory = 記憶體
system-disk = 磁碟
system-gigabytes = { $used } / { $total } GB
