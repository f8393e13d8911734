### Machine-translated from English, and not reviewed by a native speaker.

manage = 管理智能体
manage-tasks = 任务
manage-skills = 技能
manage-memory = 记忆
manage-providers = 提供商
manage-again = 重试
manage-tools = 工具
manage-personalities = 个性
manage-insights = 统计
manage-logs = 日志
manage-system = 系统
manage-name = 名称
manage-edit-named = 编辑“{ $name }”
manage-delete-named = 删除“{ $name }”
agent-manage = 管理
