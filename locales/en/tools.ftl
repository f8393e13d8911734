### Toolsets and MCP servers.

tools-note = What the agent can do besides talking.
tools-need-dashboard = Connect the agent's dashboard to turn toolsets on and off, and to add MCP servers.
toolsets = Toolsets
toolsets-note = A change applies to new chats. Tasks and messengers have lists of their own.
toolset-needs-key = Needs a key
toolset-on = On
toolset-off = Off

mcp-servers = MCP servers
mcp-note = Other programs and services that give the agent tools.
mcp-add = Add
mcp-add-title = Add an MCP server
mcp-address = Address or command
mcp-address-note = An address that starts with https://, or a command that the agent runs on its own machine.
mcp-token = Bearer token (optional)
mcp-variables = Environment variables (optional)
mcp-variables-malformed = Write each variable on a line of its own, as NAME=value.
mcp-test = Test
mcp-testing = The agent is connecting…
# The names of its tools follow.
mcp-works = It works. Its tools:
# The cause follows.
mcp-fails = It does not work:
mcp-delete-message = The agent forgets how to reach it.
mcp-reload = Reload
mcp-reload-note = After a change, have the agent connect to them again.
mcp-reloaded = The agent has connected again.
mcp-other-profile = These serve this profile's tasks and messengers. Its chats here can use a server only if the default profile has it too.
