### Machine-translated from English, and not reviewed by a native speaker.

inbox = 收件箱
inbox-mark =
    { $count ->
        [0] 收件箱
       *[other] 收件箱，{ $count } 条新内容
    }
inbox-tab-new = 新内容
inbox-tab-earlier = 更早
inbox-tab-approvals = 批准
inbox-tab-delivery = 投递
inbox-waiting = 等你处理
inbox-failures = 失败的任务
inbox-messages = 消息
inbox-replies = 回复
inbox-results = 任务结果
inbox-count-waiting = { $count } 个对话等你处理
inbox-count-failures = { $count } 个任务失败
inbox-count-messages = { $count } 条消息
inbox-count-replies = { $count } 条回复
inbox-count-results = { $count } 个任务有结果
inbox-more = 读完这些后还会显示 { $count } 条。
inbox-message = 来自智能体
inbox-unnamed-task = 一项任务
inbox-read = 标为已读
inbox-read-all = 全部标为已读
inbox-rest = 阅读全文
inbox-earlier-runs = 之前的 { $count } 次运行
inbox-empty = 没有需要你处理的事
inbox-empty-note = 批准请求、提问、你还没看的回复和任务结果都会汇集在这里。
inbox-earlier-note = 你最近读过的结果和消息。
inbox-earlier-none = 暂无内容。
inbox-approvals-note = 智能体可以运行什么，以及它请求过什么。
grants = 无需询问即允许
grants-everything = 所有命令
grants-everywhere = 所有地方。智能体需要重启才会忘记此项。
grants-in-chat = 对话：
grants-none = 没有。智能体每次都会询问。
grants-none-in-chats = 所有对话中都没有。
grants-need-dashboard = 连接智能体的仪表板，即可查看和吊销始终允许的项目。
grants-revoked = 已吊销，但在重启网关和仪表板之前，智能体仍会允许它。请在下一次“始终允许”之前重启，否则它会被恢复。
grants-log = 记录
grants-log-none = 智能体还没有请求过任何事。
grants-asked = 请求
grants-answered = 答复
grants-older = 显示更早的记录
delivery-note = 结果和消息如何到达这里。
delivery-on = 已开启
delivery-off = 已关闭
delivery-polling = 查找结果
delivery-polling-note = 本服务器每 { $seconds } 秒询问一次智能体，并会补上离线期间的结果。
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL 为 0。
delivery-plugin = 投递插件
delivery-plugin-note = 有了它，结果会立即送达，提醒会回到你提出它的对话，智能体也能主动发消息。
delivery-needs-restart = 需要重启
delivery-restart-note = 已安装。请重启智能体的网关和仪表板以加载它。
delivery-foreign = 智能体已有此插件，但使用的是另一台服务器的令牌。安装后将改为投递到这里。
delivery-last = 最近一次投递
delivery-by-hand = 连接智能体的仪表板即可从这里安装，或在其机器上运行 `hermes-webui plugin`。
delivery-address = 本服务器的地址
delivery-address-note = 即智能体访问它所用的地址。插件会获得一个只能用于投递的专用令牌。
delivery-install = 安装
delivery-update = 更新
delivery-updated = 插件已是最新。
delivery-turn-off = 关闭
