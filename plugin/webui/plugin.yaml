name: webui
label: Web UI
kind: platform
version: 1.0.0
description: Delivers the results of jobs, reminders and the agent's own messages to Hermes WebUI.
