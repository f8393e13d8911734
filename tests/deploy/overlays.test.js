import assert from "node:assert/strict";
import { chownSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { Client, PAGE, tool } from "./support/client.js";
import { AGENT_CONFIG, NEIGHBOUR, serveModel } from "./support/model.js";
import { PROJECT, run, until } from "./support/shell.js";
import { compose, container, create, down, existsIn, healthy, inside, prepare, secret, up, writeSettings } from "./support/stack.js";
import { CURL_AS_SERVE } from "./support/tailscale.js";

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

test("the page does not start before the secrets are made, and does after", async () => {
  // Docker refuses to make the container. podman makes it, and the server refuses.
  const refusal = await compose("up", "--detach", "--no-build", "webui").then(() => until("a log", () => compose("logs", "webui")), String);
  assert.match(refusal, /secrets\//);
  await assert.rejects(fetch(`${PAGE}/health`));
  await compose("down");
  await prepare();
  await up();
});

test("a new agent is healthy with no model, takes one through its own command, and has the delivery plugin", async () => {
  await prepare();
  await create();
  await compose("up", "--detach", "--no-build");
  await healthy("agent");
  const client = await Client.signIn(secret("password"));
  await client.connected("gateway");
  assert.match(JSON.stringify(await client.event(await client.send("@say Too early."), "apperror")), /provider/i);

  const set = (name, value) => compose("exec", "-T", "--user", "hermes", "agent", "hermes", "config", "set", name, String(value));
  for (const [section, settings] of Object.entries(JSON.parse(AGENT_CONFIG))) {
    for (const [name, value] of Object.entries(settings)) await set(`${section}.${name}`, value);
  }
  await set("OPENROUTER_API_KEY", "not-a-real-key");
  assert.match(await inside("agent", "cat /opt/data/.env"), /^OPENROUTER_API_KEY=not-a-real-key$/m);
  await compose("restart", "agent");
  await healthy("agent");
  await client.connected("gateway");
  assert.equal((await client.answer(await client.send("@say Ready."))).text, "Ready.");

  await client.answer(await client.send(`${tool("message_user", { message: "Hello from the agent" })}\n@say Sent.`));
  assert.deepEqual((await client.call("/api/inbox")).items.map(({ text }) => text), ["Hello from the agent"]);
  assert.equal((await client.call("/api/inbox/plugin")).state, "on");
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
  const curl = (service, ...args) => run("podman", "exec", container(service), ...CURL_AS_SERVE, ...args);
  const statusFor = async (service, user) => (await curl(service, "-H", `Tailscale-User-Login: ${user}`, `${target}/api/sessions`)).split(" ")[1];

  assert.equal(await statusFor("tailscale", "owner@example.com"), "200");
  assert.equal(await statusFor("tailscale", "other@example.com"), "401");
  assert.equal(await statusFor("agent", "owner@example.com"), "401");
  assert.match(await run(...CURL_AS_SERVE, "-H", "Tailscale-User-Login: owner@example.com", `${PAGE}/api/sessions`), /^\S+ 401/);
  await assert.rejects(curl("tailscale", "http://127.0.0.1:8787/health"), { code: 7 });

  const login = await curl("tailscale", "--json", JSON.stringify({ password: secret("password") }), `${target}/api/auth/login`);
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

test("the Python WebUI's volume is copied to the agent, and its state is left alone", async () => {
  const old = await run("podman", "volume", "create", "old_hermes-home");
  const asRoot = (...args) => run("podman", "run", "--rm", "--user=0", `--volume=${old}:/old`, ...args);
  const fill = "mkdir /old/webui; echo {} >/old/webui/settings.json; echo 'Answer as a lighthouse keeper.' >/old/SOUL.md; chown -R 1000:1000 /old";
  await asRoot("--entrypoint=sh", "localhost/hermes-webui", "-ec", fill);

  await prepare([], { HERMES_UID: 1000, HERMES_GID: 1000 });
  await create();
  await asRoot("--volume=hermes_agent-data:/new", "--entrypoint=cp", "localhost/hermes-webui", "-a", "/old/.", "/new");
  const client = await up();
  await client.connected("gateway");
  assert.equal(await client.chatWithApproval(existsIn("webui")), "gateway");
  assert.match(JSON.stringify(model.requests.at(-1).messages[0]), /lighthouse keeper/);
  assert.equal(await inside("agent", "cat /opt/data/webui/*"), "{}");
});
