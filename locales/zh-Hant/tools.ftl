### Machine-translated from English, and not reviewed by a native speaker.

tools-note = 代理程式除了交談還能做的事。
tools-need-dashboard = 連接代理程式的儀表板，即可開關工具集和新增 MCP 伺服器。
toolsets = 工具集
toolsets-note = 變更會套用至新對話。任務和通訊軟體有各自的清單。
toolset-needs-key = 需要金鑰
toolset-on = 開
toolset-off = 關

mcp-servers = MCP 伺服器
mcp-note = 為代理程式提供工具的其他程式和服務。
mcp-add = 新增
mcp-add-title = 新增 MCP 伺服器
mcp-address = 位址或命令
mcp-address-note = 以 https:// 開頭的位址，或代理程式在自己的機器上執行的命令。
mcp-token = Bearer 權杖（選填）
mcp-variables = 環境變數（選填）
mcp-variables-malformed = 每行寫一個變數，格式為 NAME=value。
mcp-test = 測試
mcp-testing = 代理程式正在連線…
mcp-works = 運作正常。它的工具：
mcp-fails = 無法運作：
mcp-delete-message = 代理程式會忘記如何連線到它。
mcp-reload = 重新載入
mcp-reload-note = 變更後，讓代理程式重新連線到它們。
mcp-reloaded = 代理程式已重新連線。
mcp-other-profile = 它們供此設定檔的任務和通訊軟體使用。這裡的對話只能使用預設設定檔中也有的伺服器。
