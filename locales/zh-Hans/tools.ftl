### Machine-translated from English, and not reviewed by a native speaker.

tools-note = 智能体除了交谈还能做的事。
tools-need-dashboard = 连接智能体的仪表板，即可开关工具集和添加 MCP 服务器。
toolsets = 工具集
toolsets-note = 更改适用于新对话。任务和即时通讯工具有各自的列表。
toolset-needs-key = 需要密钥
toolset-on = 开
toolset-off = 关

mcp-servers = MCP 服务器
mcp-note = 为智能体提供工具的其他程序和服务。
mcp-add = 添加
mcp-add-title = 添加 MCP 服务器
mcp-address = 地址或命令
mcp-address-note = 以 https:// 开头的地址，或智能体在自己的机器上运行的命令。
mcp-token = Bearer 令牌（可选）
mcp-variables = 环境变量（可选）
mcp-variables-malformed = 每行写一个变量，格式为 NAME=value。
mcp-test = 测试
mcp-testing = 智能体正在连接…
mcp-works = 运行正常。它的工具：
mcp-fails = 无法使用：
mcp-delete-message = 智能体会忘记如何连接它。
mcp-reload = 重新加载
mcp-reload-note = 更改后，让智能体重新连接它们。
mcp-reloaded = 智能体已重新连接。
mcp-other-profile = 它们供此配置档案的任务和即时通讯工具使用。这里的对话只能使用默认配置档案中也有的服务器。
