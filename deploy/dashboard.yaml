# Runs the agent's dashboard in a container of its own. Chats run in it, so it gets all that the agent has.
services:
  agent:
    environment:
      HERMES_DASHBOARD: "0"
    healthcheck:
      test: [CMD, curl, -fsS, -m4, "http://127.0.0.1:8642/health"]

  dashboard:
    extends: { file: compose.yaml, service: agent }
    command: [dashboard, --host, 0.0.0.0, --no-open]
    environment:
      HERMES_DASHBOARD: "0"
      # It cannot see the gateway's process from here.
      GATEWAY_HEALTH_URL: http://agent:8642
    healthcheck:
      test: [CMD, curl, -fsS, -m4, "http://127.0.0.1:9119/api/status"]
    # Both would set up a new volume at once.
    depends_on:
      agent: { condition: service_healthy }

  webui:
    environment:
      HERMES_WEBUI_DASHBOARD_URL: http://dashboard:9119
