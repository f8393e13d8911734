### Insights, logs and the system.

insights-note = What the agent has used, here and on every other surface.
insights-period = Period
insights-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
insights-none = The agent has used nothing in this period.
insights-estimated = The agent's estimate
insights-no-prices = The agent knows no prices
insights-sessions = Conversations
insights-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
insights-measure = What the charts show
insights-by-day = By day
insights-table = As a table
insights-day = Day (UTC)
insights-by-model = By model
insights-by-model-note = With side calls, such as for titles, which the totals above leave out.
insights-by-job = By task
insights-by-tool = Tool calls
insights-partial = Some figures count only the latest 4,000 conversations.
insights-need-dashboard = Connect the agent's dashboard to add tool calls, and what its subagents have used.

logs-note = The last 500 lines that match.
logs-note-other-profile = The last 500 lines that match. The agent gives only the logs of its default profile.
logs-need-dashboard = Connect the agent's dashboard to read its logs.
logs-file = Log
logs-level = Level
logs-all-levels = All levels
logs-part = Part of the agent
logs-all-parts = All parts
logs-filter = Filter
logs-follow = Follow
logs-none = No lines.

system-note = How the agent and its machine are doing.
system-need-dashboard = Connect the agent's dashboard to see its machine and to restart its gateway.
system-gateway = Gateway
system-gateway-note = It runs the tasks, and connects the agent to messengers.
system-running = Running
system-stopped = Not running
system-stopped-note = Tasks and messengers wait until it runs.
system-at-work =
    { $count ->
        [0] Idle
        [one] At work on { $count } turn
       *[other] At work on { $count } turns
    }
system-connected = Connected
system-connecting = Connecting
system-disconnected = Not connected
system-start = Start
system-start-title = Start the gateway
system-start-begun = The gateway is starting.
system-restart = Restart
system-restart-title = Restart the gateway
system-restart-message = Tasks and replies that it is working on are cut off. Messengers are away for a moment.
system-restart-begun = The gateway is restarting.
system-host = The agent's machine
system-uptime = Up for { $time }
system-cpu = Processor
# RAM, not the agent's notes.
system-memory = Working memory
system-disk = Disk
system-gigabytes = { $used } of { $total } GB
