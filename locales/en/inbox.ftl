### The inbox, the approval log and the delivery plugin.

inbox = Inbox
inbox-mark =
    { $count ->
        [0] Inbox
       *[other] Inbox, { $count } new
    }
inbox-tab-new = New
inbox-tab-earlier = Earlier
inbox-tab-approvals = Approvals
inbox-tab-delivery = Delivery
inbox-waiting = Needs you
inbox-failures = Failed tasks
inbox-messages = Messages
inbox-replies = Replies
inbox-results = Task results
inbox-count-waiting =
    { $count ->
        [one] { $count } chat needs you
       *[other] { $count } chats need you
    }
inbox-count-failures =
    { $count ->
        [one] { $count } task failed
       *[other] { $count } tasks failed
    }
inbox-count-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
inbox-count-replies =
    { $count ->
        [one] { $count } reply
       *[other] { $count } replies
    }
inbox-count-results =
    { $count ->
        [one] { $count } task has results
       *[other] { $count } tasks have results
    }
inbox-more = { $count } more will show as you read these.
inbox-message = From the agent
inbox-unnamed-task = A task
inbox-read = Mark as read
inbox-read-all = Mark all as read
inbox-rest = Read all of it
inbox-earlier-runs =
    { $count ->
        [one] { $count } earlier run
       *[other] { $count } earlier runs
    }
inbox-empty = Nothing needs you
inbox-empty-note = Approvals, questions, replies that you have not seen and the results of tasks gather here.
inbox-earlier-note = The latest results and messages that you have read.
inbox-earlier-none = Nothing yet.
inbox-approvals-note = What the agent may run, and what it has asked.

grants = Allowed without asking
grants-everything = Every command
grants-everywhere = Everywhere. The agent needs a restart to forget this.
# The chat's title follows.
grants-in-chat = In the chat
grants-none = Nothing. The agent asks each time.
grants-none-in-chats = Nothing in any chat.
grants-need-dashboard = Connect the agent's dashboard to see and revoke what is always allowed.
grants-revoked = Revoked, but the agent still allows it until its gateway and its dashboard are restarted. Do that before the next “Always allow”, which would bring it back.
grants-log = Log
grants-log-none = The agent has not asked for anything yet.
grants-asked = Asked
grants-answered = Answered
grants-older = Show older

delivery-note = How results and messages get here.
delivery-on = On
delivery-off = Off
delivery-polling = Looking for results
delivery-polling-note = This server asks the agent every { $seconds } s, and catches up after it has been away.
delivery-polling-off = HERMES_WEBUI_AGENT_JOBS_POLL is 0.
delivery-plugin = Delivery plugin
delivery-plugin-note = With it, results arrive at once, a reminder returns to the chat where you asked for it, and the agent can speak first.
delivery-needs-restart = Needs a restart
delivery-restart-note = It is installed. Restart the agent's gateway and its dashboard to load it.
delivery-foreign = The agent has the plugin, but with another server's token. Installing makes it deliver here instead.
delivery-last = Last delivery
delivery-by-hand = Connect the agent's dashboard to install it from here, or run `hermes-webui plugin` on the agent's machine.
delivery-address = This server's address
delivery-address-note = As the agent reaches it. The plugin gets a token of its own, which can only deliver.
delivery-install = Install
delivery-update = Update
delivery-updated = The plugin is up to date.
delivery-turn-off = Turn off
