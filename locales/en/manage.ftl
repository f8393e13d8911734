### What the agent's panels share.

manage = Manage the agent
manage-tasks = Tasks
manage-skills = Skills
manage-memory = Memory
manage-providers = Providers
manage-again = Try again
manage-tools = Tools
manage-personalities = Personalities
manage-insights = Insights
manage-logs = Logs
manage-system = System
manage-name = Name
manage-edit-named = Edit “{ $name }”
manage-delete-named = Delete “{ $name }”
agent-manage = Manage
