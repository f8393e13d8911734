### What the agent's panels share.

manage = Manage the agent
manage-tasks = Tasks
manage-skills = Skills
manage-memory = Memory
manage-providers = Providers
manage-again = Try again
