// Real nginx and Caddy in front of a server, set up from the files in deploy/proxies.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const NGINX_FOLDERS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`).join(" ");

const KINDS = {
  nginx: {
    file: "nginx.conf",
    local: (port, folder) => [["listen 443", `listen 127.0.0.1:${port}`], ["/etc/ssl/hermes", folder]],
    whole: (site) => `daemon off; master_process off; pid pid; events {} http { access_log off; ${NGINX_FOLDERS}\n${site}}`,
    args: (folder) => ["-p", folder, "-e", "stderr", "-c", "config"],
  },
  caddy: {
    file: "Caddyfile",
    local: (port) => [["hermes.example.com {", `https://:${port} {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem`]],
    whole: (site) => `{\nadmin off\nauto_https off\n}\n${site}`,
    args: () => ["run", "--adapter", "caddyfile", "--config", "config"],
  },
};

/** The edits that docs/remote-access.md describes. */
export const SUB_PATH = {
  nginx: {
    stripped: [["location /", "location /hermes/"]],
    kept: [["location /", "location /hermes/"], ["8787/;", "8787;"]],
  },
  caddy: {
    stripped: [["reverse_proxy 127.0.0.1:8787", "redir /hermes /hermes/\nhandle_path /hermes/* {\nreverse_proxy 127.0.0.1:8787\n}"]],
    kept: [["reverse_proxy 127", "reverse_proxy /hermes* 127"]],
  },
};

/** Returns the proxy's HTTPS origin. Each edit replaces text in the shipped file. */
export async function startProxy(t, name, server, edits = []) {
  const [kind, folder, port] = [KINDS[name], mkdtempSync(join(tmpdir(), "hermes-test-proxy-")), await freePort()];
  const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", `${certificate} -keyout privkey.pem -out fullchain.pem`.split(" "), { cwd: folder, stdio: "ignore" });
  let site = readFileSync(new URL(`../../deploy/proxies/${kind.file}`, import.meta.url), "utf8");
  for (const [old, fresh] of [...edits, ...kind.local(port, folder), ["127.0.0.1:8787", new URL(server.url).host]]) {
    assert.ok(site.includes(old), `${kind.file} has no "${old}"`);
    site = site.replaceAll(old, () => fresh);
  }
  writeFileSync(join(folder, "config"), kind.whole(site));

  const child = spawn(name, kind.args(folder), { cwd: folder, env: { HOME: folder, PATH: process.env.PATH }, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  t.after(async () => {
    if (child.exitCode === null && child.kill("SIGKILL")) await once(child, "exit");
    rmSync(folder, { recursive: true, force: true });
  });
  while (!(await isOpen(port))) {
    assert.equal(child.exitCode, null, log);
    await sleep(50);
  }
  return `https://localhost:${port}`;
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

function isOpen(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(() => Boolean(socket.destroy()), () => false);
}
