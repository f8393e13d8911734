### The Connection screen, and the mark that leads to it. A transport is a way to talk to the agent, and its name stays in English.

connection-mark = Connection: { $state }. { $detail }
connection-bad = Not connected
connection-pending = Connecting
connection-pending-detail = Waiting for the agent's first answer.
connection-limited = Limited
connection-limited-detail = hermes-agent { $version }, on the { $transport } transport. The gateway is not ready.
connection-good = Connected
connection-good-detail = hermes-agent { $version }, on the { $transport } transport.
# In place of a version number.
connection-version-unknown = unknown
connection-gateway = The dashboard's socket. It has everything.
connection-runs = Approvals and Stop, on the API server.
connection-sessions = No approvals, and no Stop.
connection-completions = No approvals. A reply ends with its connection.
connection-title = Connection
connection-back = Chats
connection-works = Chat works, on the { $transport } transport
connection-does-not-work = Chat cannot work yet
connection-check = Check again
connection-copy = Copy report
connection-copy-hint = It holds no keys, passwords or messages
connection-not-set-up = Not set up
connection-address = Address
connection-agent = Agent
# A noun: how this server signs in to the agent.
connection-login = Login
connection-latency = Latency
connection-error = Error
connection-workspace = Workspace
# Whether the agent sees the same folder as this server.
connection-shared = Shared
connection-not-shared = Not shared
connection-unknown = Unknown
connection-transports = Transports, best first
connection-in-use = In use
connection-abilities = What this connection can do
connection-yes = Yes
connection-no = No
# A turn is one message and its reply.
connection-turns = Last turns
connection-no-turns = Their times will appear here.
connection-transport = Transport
connection-outcome = Outcome
connection-first-event = First event
connection-first-token = First token
# A column: the time until the reply ended.
connection-done = Done
connection-not-sent = not sent
connection-foot = Hermes WebUI { $version }. `hermes-webui doctor` prints the same report.
connection-stale = This server did not answer, so the report may be out of date.
connection-copied = Report copied.
