# Runs only the page, for an agent on another host.
services:
  agent: !reset null
  plugin: !reset null

  webui:
    environment:
      HERMES_WEBUI_GATEWAY_BASE_URL: ${HERMES_AGENT_URL:?set it in .env to the address of the agent, such as http://100.64.0.2:8642}
      HERMES_WEBUI_DASHBOARD_URL: ${HERMES_DASHBOARD_URL:-}
      HERMES_WEBUI_PLUGIN_URL: ""
