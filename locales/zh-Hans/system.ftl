### Machine-translated from English, and not reviewed by a native speaker.

insights-note = 智能体在这里及其他所有界面的用量。
insights-period = 时段
insights-days = { $count } 天
insights-none = 智能体在此时段没有用量。
insights-estimated = 智能体的估算
insights-no-prices = 智能体没有价格信息
insights-sessions = 对话
insights-messages = { $count } 条消息
insights-measure = 图表显示的内容
insights-by-day = 按天
insights-table = 以表格显示
insights-day = 日期（UTC）
insights-by-model = 按模型
insights-by-model-note = 包含生成标题等辅助调用，上方的总数不含这些调用。
insights-by-job = 按任务
insights-by-tool = 工具调用
insights-partial = 部分数据只统计最近 4,000 个对话。
insights-need-dashboard = 连接智能体的仪表板，即可加入工具调用及其子智能体的用量。

logs-note = 最后 500 行匹配的内容。
logs-note-other-profile = 最后 500 行匹配的内容。智能体只提供其默认配置档案的日志。
logs-need-dashboard = 连接智能体的仪表板，即可阅读其日志。
logs-file = 日志
logs-level = 级别
logs-all-levels = 所有级别
logs-part = 智能体的部分
logs-all-parts = 所有部分
logs-filter = 筛选
logs-follow = 跟随
logs-none = 没有内容。

system-note = 智能体及其机器的运行状况。
system-need-dashboard = 连接智能体的仪表板，即可查看其机器和重启其网关。
system-gateway = 网关
system-gateway-note = 它运行任务，并将智能体连接到即时通讯工具。
system-running = 运行中
system-stopped = 未运行
system-stopped-note = 任务和即时通讯工具会等待它运行。
system-at-work =
    { $count ->
        [0] 空闲
       *[other] 正在处理 { $count } 轮
    }
system-connected = 已连接
system-connecting = 正在连接
system-disconnected = 未连接
system-start = 启动
system-start-title = 启动网关
system-start-begun = 网关正在启动。
system-restart = 重启
system-restart-title = 重启网关
system-restart-message = 正在处理的任务和回复会被中断。即时通讯工具会短暂断开。
system-restart-begun = 网关正在重启。
system-host = 智能体的机器
system-uptime = 已运行 { $time }
system-cpu = 处理器
system-memory = 内存
system-disk = 磁盘
system-gigabytes = { $used } / { $total } GB
