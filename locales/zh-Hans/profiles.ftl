### Machine-translated from English, and not reviewed by a native speaker.

profiles-note = 每个都是独立的智能体，有各自的对话、任务、记忆、技能和模型。此浏览器一次使用一个。
profiles-isolated = 此服务器只使用一个配置档案。
profiles-need-dashboard = 连接智能体的仪表板，即可创建其他配置档案并与之对话。
profiles-share = 智能体的语音、日志和对话中的 MCP 服务器都使用默认配置档案。缺少某个提供商密钥的配置档案可能会用到其他配置档案的密钥。
profile-gateway-runs-as = 智能体的网关以配置档案“{ $name }”运行，但这里的更改会写入默认配置档案。要管理那个智能体，请切换到“{ $name }”。
profile-dashboard-runs-as = 智能体的仪表板以配置档案“{ $name }”运行，因此它在这里代替默认配置档案。
profile-shown = 配置档案：{ $name }
profile-new = 新建配置档案
profile-use = 切换到此档案
profile-clone = 克隆“{ $name }”
profile-absent = 这里只有它的对话。智能体有了此配置档案后即可继续。
profile-no-model = 尚无模型
profile-no-gateway = 它自己的网关已关闭
profile-name-note = 拉丁字母、数字、- 和 _。
profile-description = 用途（可选）
profile-source = 基于
profile-source-none = 无
profile-source-note = 克隆会获得模型、密钥、灵魂、记忆和技能，不含对话和任务。
profile-delete-message = 智能体会永久删除它的记忆、技能、任务和密钥。它的对话会留在这里供阅读。

personality = 个性
personalities-note = 为单个对话指定的说话方式。智能体在所有对话中的性格是它的灵魂，位于“记忆”中。
personalities-none = 还没有个性。
personalities-need-dashboard = 连接智能体的仪表板，即可查看和编写个性。
personality-new = 新建个性
personality-use = 在对话中使用
personality-of-chat = 当前对话的个性
personality-prompt = 指令
personality-example = 最多用两句话回答，不要使用行话。
personality-delete-message = 已使用它的对话会继续保留。
