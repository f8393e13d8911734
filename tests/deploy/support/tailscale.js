export const TAILNET_NAME = "hermes.example.ts.net";

const HEADERS = {
  Host: TAILNET_NAME,
  Origin: `https://${TAILNET_NAME}`,
  "X-Forwarded-Host": TAILNET_NAME,
  "X-Forwarded-For": "100.64.0.9",
  "X-Forwarded-Proto": "https",
};

/** A command that sends a browser's request as Tailscale Serve passes it on, and prints the whole answer. */
export const CURL_AS_SERVE = ["curl", "-sSi", ...Object.entries(HEADERS).flatMap(([name, value]) => ["-H", `${name}: ${value}`])];
