# Run deploy/make-secrets once, then `docker compose up -d`. The manual is docs/deployment.md.
name: hermes

services:
  agent:
    # hermes-agent 0.19.0. It starts as root and drops to HERMES_UID, so it takes no `user` or `init`.
    image: docker.io/nousresearch/hermes-agent:v2026.7.20
    command: [gateway, run]
    environment:
      HERMES_UID: ${HERMES_UID:-10000}
      HERMES_GID: ${HERMES_GID:-10000}
      API_SERVER_ENABLED: "true"
      API_SERVER_HOST: 0.0.0.0
      HERMES_DASHBOARD: "1"
      TERMINAL_CWD: /workspace
      # The image would confine the file tools to /opt/data.
      HERMES_WRITE_SAFE_ROOT: /opt/data:/workspace
    secrets:
      # The agent has no _FILE settings, but reads this file and lets it win over its own .env.
      - source: agent-env
        target: /etc/hermes/.env
    volumes:
      - ${HERMES_AGENT_DATA:-agent-data}:/opt/data
      - ${HERMES_WORKSPACE:-workspace}:/workspace
    networks: [hermes-net]
    depends_on:
      # A new workspace volume takes its owner from the first image to mount it, and only ours names one.
      webui: { condition: service_started }
      plugin: { condition: service_completed_successfully, required: false }
    healthcheck:
      test: [CMD, curl, -fsS, -m4, --fail-early, "http://127.0.0.1:8642/health", "http://127.0.0.1:9119/api/status"]
      interval: 15s
      timeout: 10s
      start_period: 2m
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [NET_RAW]
    security_opt: ["no-new-privileges:true"]
    mem_limit: ${HERMES_AGENT_MEMORY:-4g}
    cpus: ${HERMES_AGENT_CPUS:-2}
    pids_limit: 2048
    logging: &logging
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

  webui:
    build:
      context: .
      args:
        HERMES_UID: ${HERMES_UID:-10000}
        HERMES_GID: ${HERMES_GID:-10000}
    image: localhost/hermes-webui
    pull_policy: build
    ports: ["127.0.0.1:8787:8787"]
    env_file:
      - path: webui.env
        required: false
    environment:
      HERMES_WEBUI_PASSWORD_FILE: /run/secrets/password
      HERMES_WEBUI_PASSKEY: "1"
      HERMES_WEBUI_GATEWAY_BASE_URL: http://agent:8642
      HERMES_WEBUI_GATEWAY_API_KEY_FILE: /run/secrets/agent-key
      HERMES_WEBUI_DASHBOARD_URL: http://agent:9119
      HERMES_WEBUI_DASHBOARD_USERNAME: webui
      HERMES_WEBUI_DASHBOARD_PASSWORD_FILE: /run/secrets/dashboard-password
      HERMES_WEBUI_PLUGIN_URL: http://webui:8787
      HERMES_WEBUI_THEMES_DIR: /themes
    secrets: [password, agent-key, dashboard-password]
    volumes:
      - webui-data:/data
      - ${HERMES_WORKSPACE:-workspace}:/workspace
      # Unused until webui.env names it, so that the gallery can install into /data. See docs/extensions.md.
      - ${HERMES_EXTENSIONS:-./extensions}:/extensions:ro
      - ${HERMES_THEMES:-./deploy/themes}:/themes:ro
    networks: [hermes-net]
    restart: unless-stopped
    stop_grace_period: 10s
    read_only: true
    tmpfs: ["/tmp:mode=1777,size=256m"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1g
    cpus: 1
    pids_limit: 512
    logging: *logging

  # Runs for a moment before the agent, and puts the delivery plugin in its home if that is new. See docs/inbox.md.
  plugin:
    image: localhost/hermes-webui
    pull_policy: never
    command: [plugin, --if-new]
    environment:
      HERMES_HOME: /opt/data
      HERMES_WEBUI_PLUGIN_URL: http://webui:8787
    volumes:
      - webui-data:/data
      - ${HERMES_AGENT_DATA:-agent-data}:/opt/data
    depends_on: [webui]
    network_mode: none
    healthcheck: { disable: true }
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *logging

networks:
  hermes-net:
    name: hermes-net

volumes:
  agent-data:
  webui-data:
  workspace:

secrets:
  password:
    file: secrets/password
  agent-key:
    file: secrets/agent-key
  dashboard-password:
    file: secrets/dashboard-password
  agent-env:
    file: secrets/agent.env
