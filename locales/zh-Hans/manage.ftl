### Machine-translated from English, and not reviewed by a native speaker.

manage = 管理智能体
manage-tasks = 任务
manage-skills = 技能
manage-memory = 记忆
manage-providers = 提供商
manage-again = 重试
