### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = 每個都是獨立的代理程式，有各自的對話、任務、記憶、技能和模型。此瀏覽器一次使用一個。
profiles-isolated = 此伺服器只使用一個設定檔。
profiles-need-dashboard = 連接代理程式的儀表板，即可建立其他設定檔並與其對話。
profiles-share = 代理程式的語音、日誌和對話中的 MCP 伺服器都使用預設設定檔。缺少某個供應商金鑰的設定檔可能會用到其他設定檔的金鑰。
profile-gateway-runs-as = 代理程式的閘道以設定檔「{ $name }」執行，但這裡的變更會寫入預設設定檔。要管理那個代理程式，請切換到「{ $name }」。
profile-dashboard-runs-as = 代理程式的儀表板以設定檔「{ $name }」執行，因此它在這裡代替預設設定檔。
profile-shown = 設定檔：{ $name }
profile-new = 新增設定檔
profile-use = 切換至此設定檔
profile-clone = 複製「{ $name }」
profile-absent = 這裡只有它的對話。代理程式有了此設定檔後即可繼續。
profile-no-model = 尚無模型
profile-no-gateway = 它自己的閘道已關閉
profile-name-note = 拉丁字母、數字、- 和 _。
profile-description = 用途（選填）
profile-source = 建立來源
profile-source-none = 無
profile-source-note = 複本會取得模型、金鑰、靈魂、記憶和技能，不含對話和任務。
profile-delete-message = 代理程式會永久刪除它的記憶、技能、任務和金鑰。它的對話會留在這裡供閱讀。

personality = 個性
personalities-note = 為單一對話指定的說話方式。代理程式在所有對話中的性格是它的靈魂，位於「記憶」中。
personalities-none = 還沒有個性。
personalities-need-dashboard = 連接代理程式的儀表板，即可查看和撰寫個性。
personality-new = 新增個性
personality-use = 在對話中使用
personality-of-chat = 目前對話的個性
personality-prompt = 指示
personality-example = 最多用兩句話回答，不要使用行話。
personality-delete-message = 已使用它的對話會繼續保留。
