### Profiles and personalities.

profiles-note = Each is an agent of its own, with its chats, tasks, memory, skills and model. This browser uses one at a time.
profiles-isolated = This server keeps to one profile.
profiles-need-dashboard = Connect the agent's dashboard to create other profiles and talk to them.
profiles-share = The agent uses its default profile for voice, logs and the MCP servers of chats. A profile that lacks a provider's key may be given another profile's.
profile-gateway-runs-as = The agent's gateway runs as the profile “{ $name }”, but changes here go to the default one. Switch to “{ $name }” to manage that agent.
profile-dashboard-runs-as = The agent's dashboard runs as the profile “{ $name }”, so that one stands in for the default here.
profile-shown = Profile: { $name }
profile-new = New profile
profile-use = Switch to it
profile-clone = Clone “{ $name }”
profile-absent = Only its chats are here. They can go on once the agent has this profile.
profile-no-model = No model yet
profile-no-gateway = Its own gateway is off
profile-name-note = Latin letters, digits, - and _.
profile-description = What it is for (optional)
profile-source = Start from
profile-source-none = Nothing
profile-source-note = A clone gets the model, keys, soul, memory and skills, and no chats or tasks.
profile-delete-message = The agent deletes its memory, skills, tasks and keys for good. Its chats stay here, to be read.

personality = Personality
personalities-note = A way of speaking that you give to one chat. What the agent is like in all of them is its soul, under Memory.
personalities-none = There are none yet.
personalities-need-dashboard = Connect the agent's dashboard to see and write personalities.
personality-new = New personality
personality-use = Use in the chat
personality-of-chat = The open chat has the personality
personality-prompt = Instructions
personality-example = Answer in two sentences at most, and never use jargon.
personality-delete-message = Chats that have it keep it.
