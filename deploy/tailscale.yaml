# Serves the page on your tailnet, over HTTPS. Put an auth key in secrets/tailscale-key first.
#
# The sidecar does not share the page's network namespace. Without a tun device, Tailscale passes
# every port on to its own loopback, where any tailnet peer could then forge the identity headers.
services:
  tailscale:
    image: docker.io/tailscale/tailscale:v1.104.2
    environment:
      TS_HOSTNAME: ${TS_HOSTNAME:-hermes}
      TS_AUTHKEY: file:/run/secrets/tailscale-key
      TS_AUTH_ONCE: "true"
      TS_STATE_DIR: /var/lib/tailscale
      TS_SERVE_CONFIG: /config/serve.json
      TS_ENABLE_HEALTH_CHECK: "true"
      TS_LOCAL_ADDR_PORT: 127.0.0.1:9002
    secrets: [tailscale-key]
    volumes:
      - tailscale-data:/var/lib/tailscale
      - ./deploy/tailscale:/config:ro
    networks:
      tailscale-net:
        ipv4_address: 10.87.87.10
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9002/healthz"]
      interval: 15s
      timeout: 10s
      start_period: 1m
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 256m
    cpus: 1
    pids_limit: 256
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

  webui:
    environment:
      HERMES_WEBUI_TRUSTED_PROXY_CIDRS: 10.87.87.10/32
      HERMES_WEBUI_TRUST_FORWARDED_FOR: "1"
      HERMES_WEBUI_TRUST_FORWARDED_PROTO: "1"
    networks: [tailscale-net]

networks:
  # The agent is not on it, and the trusted address is outside the range that is handed out.
  tailscale-net:
    ipam:
      config:
        - subnet: 10.87.87.0/28
          ip_range: 10.87.87.0/29

volumes:
  tailscale-data:

secrets:
  tailscale-key:
    file: secrets/tailscale-key
