### Machine-translated from English, and not reviewed by a native speaker.

manage = 管理代理程式
manage-tasks = 任務
manage-skills = 技能
manage-memory = 記憶
manage-providers = 供應商
manage-again = 重試
manage-tools = 工具
manage-personalities = 個性
manage-insights = 統計
manage-logs = 日誌
manage-system = 系統
manage-name = 名稱
manage-edit-named = 編輯「{ $name }」
manage-delete-named = 刪除「{ $name }」
agent-manage = 管理
