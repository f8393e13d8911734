import assert from "node:assert/strict";
import { chownSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { PAGE, tool } from "./support/client.js";
import { AGENT_CONFIG, NEIGHBOUR, serveModel } from "./support/model.js";
import { PROJECT, run } from "./support/shell.js";
import { compose, container, down, existsIn, healthy, inside, prepare, secret, up, writeSettings } from "./support/stack.js";

let model;
before(async () => (model = await serveModel()));
after(() => model.close());
afterEach(down);

function folderOf(t, uid, gid) {
  const folder = mkdtempSync(join(tmpdir(), "folder-"));
  chownSync(folder, uid, gid);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("nothing starts before the secrets are made", async () => {
  await assert.rejects(compose("up", "--detach", "--no-build"), /secret/);
  assert.equal(await run("podman", "ps", "--quiet"), "");
});

test("the dashboard runs as a third container, and chat goes on without it", async () => {
  await prepare(["dashboard"]);
  const client = await up();
  await healthy("dashboard");
  const report = await client.connected("gateway", "runs");
  assert.equal(report.workspace.is_shared, true);
  await assert.rejects(inside("agent", "curl -sS 127.0.0.1:9119"), { code: 7 });
  await assert.rejects(inside("dashboard", "curl -sS 127.0.0.1:8642"), { code: 7 });
  assert.equal(JSON.parse(await inside("dashboard", "curl -sS 127.0.0.1:9119/api/status")).gateway_running, true);
  assert.equal(await run("podman", "port", container("dashboard")), "");
  assert.equal(await client.chatWithApproval(existsIn("webui")), "gateway");

  const turn = await client.send("@say Half a reply \n@hold never");
  await client.event(turn, "token");
  await compose("restart", "dashboard");
  assert.match(JSON.stringify((await client.event(turn, "apperror")).session.messages.slice(1)), /Half a reply/);

  await compose("stop", "dashboard");
  await client.connected("runs");
  assert.equal(await client.chatWithApproval(existsIn("webui")), "runs");
});

test("Tailscale's identity counts from the sidecar, and from nowhere else", async () => {
  await prepare(["tailscale"]);
  writeFileSync(join(PROJECT, "secrets/tailscale-key"), "not-a-real-key\n");
  writeSettings("webui.env", { HERMES_WEBUI_TAILSCALE_USERS: "owner@example.com" });
  await up();

  const { Web } = JSON.parse(await inside("tailscale", 'cat "$TS_SERVE_CONFIG"'));
  const target = Web["${TS_CERT_DOMAIN}:443"].Handlers["/"].Proxy;
  const name = "hermes.example.ts.net";
  const forwarded = [`Host: ${name}`, `X-Forwarded-Host: ${name}`, "X-Forwarded-For: 100.64.0.9", "X-Forwarded-Proto: https"];
  const curl = (service, ...args) => run("podman", "exec", container(service), "curl", "-sSi", ...forwarded.flatMap((line) => ["-H", line]), ...args);
  const statusFor = async (service, user) => (await curl(service, "-H", `Tailscale-User-Login: ${user}`, `${target}/api/sessions`)).split(" ")[1];

  assert.equal(await statusFor("tailscale", "owner@example.com"), "200");
  assert.equal(await statusFor("tailscale", "other@example.com"), "401");
  assert.equal(await statusFor("agent", "owner@example.com"), "401");
  assert.equal((await fetch(`${PAGE}/api/sessions`, { headers: { "Tailscale-User-Login": "owner@example.com" } })).status, 401);
  await assert.rejects(curl("tailscale", "http://127.0.0.1:8787/health"), { code: 7 });

  const login = await curl("tailscale", "-H", `Origin: https://${name}`, "--json", JSON.stringify({ password: secret("password") }), `${target}/api/auth/login`);
  assert.match(login, /^set-cookie: .*; Secure/im);
  assert.equal(await inside("tailscale", 'cat "${TS_AUTHKEY#file:}"'), "not-a-real-key");
});

test("the page alone reaches an agent on another host", async (t) => {
  await prepare(["remote-agent"]);
  await assert.rejects(compose("config"), /HERMES_AGENT_URL/);

  const [home, workspace] = [folderOf(t, 10000, 10000), folderOf(t, 10000, 10000)];
  writeFileSync(join(home, "config.yaml"), AGENT_CONFIG);
  writeFileSync(join(home, ".env"), `${secret("agent.env")}\nAPI_SERVER_ENABLED=true\nAPI_SERVER_HOST=${NEIGHBOUR}\n`);
  const { image } = JSON.parse(await compose("--file", "compose.yaml", "config", "--format", "json")).services.agent;
  const place = ["--network=ns:/run/netns/neighbour", `--volume=${home}:/opt/data`, `--volume=${workspace}:/workspace`];
  const agent = await run("podman", "run", "--detach", ...place, "--env=HERMES_DASHBOARD=1", image, "gateway", "run");
  try {
    const settings = { HERMES_AGENT_URL: `http://${NEIGHBOUR}:8642`, HERMES_WORKSPACE: workspace };
    await prepare(["remote-agent"], settings);
    let client = await up();
    assert.equal(await compose("ps", "--all", "--services"), "webui");
    await client.connected("runs");
    assert.equal(await client.chatWithApproval(existsIn("webui")), "runs");

    await prepare(["remote-agent"], { ...settings, HERMES_DASHBOARD_URL: `http://${NEIGHBOUR}:9119` });
    client = await up();
    await client.connected("gateway");
    assert.equal(await client.chatWithApproval(existsIn("webui")), "gateway");
  } finally {
    await run("podman", "rm", "--force", "--time=0", agent);
  }
});

test("an installation moves to host folders and their owner's ids", async (t) => {
  await prepare();
  const earlier = await up();
  const { session_id } = (await earlier.call("/api/session/new", {})).session;
  await compose("down", "--timeout", "0");

  // A Mac's ids, whose group number Debian already uses.
  const [home, workspace] = [folderOf(t, 501, 20), folderOf(t, 501, 20)];
  writeFileSync(join(home, ".env"), "API_SERVER_KEY=the-key-of-an-older-installation\n");
  await prepare([], { HERMES_UID: 501, HERMES_GID: 20, HERMES_AGENT_DATA: home, HERMES_WORKSPACE: workspace });
  await run("podman", "run", "--rm", "--user=0", "--volume=hermes_webui-data:/data", "--entrypoint=chown", "localhost/hermes-webui", "-R", "501:20", "/data");
  const client = await up();
  await client.connected("gateway", "runs");

  await client.call("/api/file/create", { session_id, path: "page.txt", content: "page\n" });
  await client.answer(await client.send(tool("terminal", { command: "echo agent | tee -a page.txt agent.txt" }), session_id));
  assert.equal(readFileSync(join(workspace, "page.txt"), "utf8"), "page\nagent\n");
  for (const name of ["page.txt", "agent.txt"]) {
    const { uid, gid } = statSync(join(workspace, name));
    assert.deepEqual([uid, gid], [501, 20]);
  }
  assert.match(await inside("webui", "ssh -G example"), /^user hermes$/m);
});
