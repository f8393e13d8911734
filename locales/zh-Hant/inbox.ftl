### Machine-translated from English, and not reviewed by a native speaker.

inbox = 收件匣
inbox-mark =
    { $count ->
        [0] 收件匣
       *[other] 收件匣，{ $count } 則新內容
    }
inbox-tab-new = 新內容
inbox-tab-earlier = 較早
inbox-tab-approvals = 核准
inbox-tab-delivery = 傳送
inbox-waiting = 等你處理
inbox-failures = 失敗的任務
inbox-messages = 訊息
inbox-replies = 回覆
inbox-results = 任務結果
inbox-count-waiting = { $count } 個對話等你處理
inbox-count-failures = { $count } 個任務失敗
inbox-count-messages = { $count } 則訊息
inbox-count-replies = { $count } 則回覆
inbox-count-results = { $count } 個任務有結果
inbox-more = 讀完這些後還會顯示 { $count } 則。
inbox-message = 來自代理程式
inbox-unnamed-task = 一項任務
inbox-read = 標示為已讀
inbox-read-all = 全部標示為已讀
inbox-rest = 閱讀全文
inbox-earlier-runs = 先前的 { $count } 次執行
inbox-empty = 沒有需要你處理的事
inbox-empty-note = 核准要求、提問、你還沒看的回覆和任務結果都會彙集在這裡。
inbox-earlier-note = 你最近讀過的結果和訊息。
inbox-earlier-none = 尚無內容。
inbox-approvals-note = 代理程式可以執行什麼，以及它要求過什麼。
grants = 無需詢問即允許
grants-everything = 所有指令
grants-everywhere = 所有地方。代理程式需要重新啟動才會忘記此項。
grants-in-chat = 對話：
grants-none = 沒有。代理程式每次都會詢問。
grants-none-in-chats = 所有對話中都沒有。
grants-need-dashboard = 連接代理程式的儀表板，即可查看和撤銷一律允許的項目。
grants-revoked = 已撤銷，但在重新啟動閘道和儀表板之前，代理程式仍會允許它。請在下一次「一律允許」之前重新啟動，否則它會被恢復。
grants-log = 記錄
grants-log-none = 代理程式還沒有要求過任何事。
grants-asked = 要求
grants-answered = 答覆
grants-older = 顯示較早的記錄
delivery-note = 結果和訊息如何送達這裡。
delivery-on = 已開啟
delivery-off = 已關閉
delivery-polling = 尋找結果
delivery-polling-note = 本伺服器每 { $seconds } 秒詢問一次代理程式，並會補上離線期間的結果。
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL 為 0。
delivery-plugin = 傳送外掛程式
delivery-plugin-note = 有了它，結果會立即送達，提醒會回到你提出它的對話，代理程式也能主動傳訊息。
delivery-needs-restart = 需要重新啟動
delivery-restart-note = 已安裝。請重新啟動代理程式的閘道和儀表板以載入它。
delivery-foreign = 代理程式已有此外掛程式，但使用的是另一部伺服器的權杖。安裝後將改為傳送到這裡。
delivery-last = 最近一次傳送
delivery-by-hand = 連接代理程式的儀表板即可從這裡安裝，或在其機器上執行 `hermes-webui plugin`。
delivery-address = 本伺服器的位址
delivery-address-note = 即代理程式連到它所用的位址。外掛程式會取得一個只能用於傳送的專用權杖。
delivery-install = 安裝
delivery-update = 更新
delivery-updated = 外掛程式已是最新。
delivery-turn-off = 關閉
