### Machine-translated from English, and not reviewed by a native speaker.

manage = 管理代理程式
manage-tasks = 任務
manage-skills = 技能
manage-memory = 記憶
manage-providers = 供應商
manage-again = 重試
