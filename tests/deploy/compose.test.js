import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { PAGE, tool } from "./support/client.js";
import { HOST, MODEL_PORT, serveModel } from "./support/model.js";
import { run, until } from "./support/shell.js";
import { checkHealth, compose, container, down, existsIn, healthy, inside, inspect, prepare, secret, up } from "./support/stack.js";
import { CURL_AS_SERVE, TAILNET_NAME } from "./support/tailscale.js";

const IMAGE = "localhost/hermes-webui";
const inImage = (...args) => run("podman", "run", "--rm", "--network=none", "--read-only", ...args);

describe("the image", () => {
  test("has git, ssh and certificates, and no Python or agent", async () => {
    const script = "git --version; ssh -G example | head -1; ls /etc/ssl/certs/ca-certificates.crt; find / -xdev -name 'python*' -type f -executable -o -name 'hermes_*'";
    assert.match(await inImage("--user=0", "--entrypoint=sh", IMAGE, "-c", script), /^git version .*\n.*\n\/etc\/ssl\/certs\/ca-certificates.crt$/);
  });

  test("refuses to start without a password", () => assert.rejects(inImage("--timeout=30", IMAGE), /PASSWORD/));

  test("fails its health check when no server runs", () =>
    assert.rejects(inImage("--env=HERMES_WEBUI_PASSWORD=not-a-real-password", IMAGE, "healthcheck"), { code: 1 }));
});

describe("compose.yaml", () => {
  let model, client;

  before(async () => {
    model = await serveModel();
    await prepare();
    client = await up();
    await client.connected("gateway", "runs");
  });
  after(() => down().finally(model.close));

  test("is healthy, on the best transport, with one workspace and a login", async () => {
    await checkHealth("webui");
    await checkHealth("agent");
    const report = JSON.parse(await inside("webui", "hermes-webui doctor --json"));
    assert.equal(report.transport, "gateway");
    assert.equal(report.workspace.is_shared, true);
    assert.equal((await fetch(`${PAGE}/api/sessions`)).status, 401);
  });

  test("chats with an approval across the network", async () => {
    assert.equal(await client.chatWithApproval(existsIn("webui")), "gateway");
  });

  test("adds the delivery plugin to a home that was set up before only when asked", async () => {
    const { state, url } = await client.call("/api/inbox/plugin");
    assert.deepEqual([state, await existsIn("agent")("/opt/data/plugins/webui")], ["off", false]);
    await client.call("/api/inbox/plugin/install", { url });
    await compose("exec", "-T", "--user", "hermes", "agent", "hermes", "send", "--to", "webui", "Asked for");
    assert.equal((await client.call("/api/inbox")).items[0].text, "Asked for");
  });

  test("pairs a phone, and offers passkeys, behind a proxy on the host", async () => {
    const address = `https://${TAILNET_NAME}`;
    const { url } = await client.call("/api/auth/pairing", { address });
    assert.ok(url.startsWith(`${address}/pair#`), url);
    const code = /[\w-]+$/.exec(url)[0];
    const paired = await run(...CURL_AS_SERVE, "--json", JSON.stringify({ code }), `${PAGE}/api/auth/pair`);
    const cookie = /^set-cookie: ([^;]+)/im.exec(paired)[1];
    assert.match(await run(...CURL_AS_SERVE, "--cookie", cookie, `${PAGE}/api/sessions`), /^\S+ 200/);
    assert.match(await run(...CURL_AS_SERVE, "--cookie", cookie, `${PAGE}/settings`), /Add a passkey/);
  });

  test("publishes only the page, and only on loopback", async () => {
    const open = async (from, address, ports) => {
      const knock = (port) => run(...from, "bash", "-c", `exec 3<>/dev/tcp/${address}/${port}`);
      const isOpen = await Promise.all(ports.map((port) => knock(port).then(() => true, (error) => assert.match(error.stderr, /refused/))));
      return ports.filter((_, index) => isOpen[index]);
    };
    const ports = [8642, 9119, 8787];
    assert.deepEqual(await open(["nsenter", "--net=/run/netns/neighbour"], HOST, [...ports, MODEL_PORT]), [MODEL_PORT]);
    assert.deepEqual(await open(["env"], "127.0.0.1", ports), [8787]);
    assert.deepEqual(await open(["podman", "exec", container("webui")], "agent", ports), [8642, 9119]);
    assert.deepEqual(Object.keys((await inspect("agent")).HostConfig.PortBindings), []);
  });

  test("lets each side change the other's files", async () => {
    const made = await client.send(tool("write_file", { path: "/workspace/theirs/note.txt", content: "agent\n" }));
    await client.answer(made);
    const file = (path) => client.call(`/api/file?session_id=${made.chat}&path=${path}`).then(({ content }) => content);
    const change = (action, path, content) => client.call(`/api/file/${action}`, { session_id: made.chat, path, content });
    assert.equal(await file("theirs/note.txt"), "agent\n");
    await change("save", "theirs/note.txt", "page\n");
    await change("create-dir", "ours");
    await change("create", "ours/note.txt", "page\n");

    const command = "echo agent | tee -a theirs/note.txt ours/note.txt ours/new.txt && git init -q";
    await client.answer(await client.send(tool("terminal", { command }), made.chat));
    assert.deepEqual(await Promise.all(["theirs/note.txt", "ours/note.txt", "ours/new.txt"].map(file)), ["page\nagent\n", "page\nagent\n", "agent\n"]);
    assert.equal((await client.call(`/api/git/status?session_id=${made.chat}`)).git.is_git, true);
    assert.match(await inside("webui", "git -C /workspace status --short"), /theirs/);
  });

  test("runs the page unprivileged, on a read-only root", async () => {
    const status = await inside("webui", "cat /proc/$(cut -d' ' -f1 /proc/1/task/1/children)/status");
    for (const line of [/Name:\thermes-webui/, /Uid:\t10000\t/, /CapBnd:\t0+\n/, /NoNewPrivs:\t1/]) assert.match(status, line);
    await assert.rejects(inside("webui", "touch /etc/file"), /Read-only file system/);
    await inside("webui", "touch /tmp/file");
  });

  test("shares only the workspace, and keeps the password from the agent", async () => {
    const [agent, page] = await Promise.all([inspect("agent"), inspect("webui")]);
    const shared = agent.Mounts.filter((mount) => page.Mounts.some(({ Source }) => Source === mount.Source));
    assert.deepEqual(shared.map(({ Destination }) => Destination), ["/workspace"]);
    const holders = (name) => inside("agent", `grep -rlsF -D skip ${secret(name)} /etc /run /opt/data /workspace /proc/1/environ || true`);
    assert.match(await holders("agent-key"), /\/etc\/hermes\/.env/);
    assert.equal(await holders("password"), "");
    for (const name of ["password", "agent-key", "dashboard-password"]) {
      assert.ok(!JSON.stringify([agent.Config, page.Config, await compose("logs")]).includes(secret(name)), name);
    }
  });

  test("mounts extensions and themes read-only, and loads no extension unasked", async () => {
    for (const folder of ["/extensions", "/themes"]) await assert.rejects(inside("webui", `touch ${folder}/file`), /Read-only file system/);
    const { script_urls, stylesheet_urls, manifest, warnings } = await client.call("/api/extensions/status");
    assert.deepEqual([script_urls, stylesheet_urls, manifest.configured, warnings], [[], [], false, []]);
  });

  test("limits both containers", async () => {
    for (const service of ["agent", "webui"]) {
      const { Memory, CpuQuota, PidsLimit, RestartPolicy } = (await inspect(service)).HostConfig;
      assert.ok(Memory > 0 && CpuQuota > 0 && PidsLimit > 0, JSON.stringify({ service, Memory, CpuQuota, PidsLimit }));
      assert.equal(RestartPolicy.Name, "unless-stopped");
    }
  });

  const interruptions = {
    restarted: () => compose("restart", "webui"),
    replaced: () => compose("up", "--detach", "--no-build", "--force-recreate", "webui"),
    // Not through the engine, which would take it for a stop and not apply the restart policy.
    killed: async () => process.kill((await inspect("webui")).State.Pid, "SIGKILL"),
  };
  for (const [how, interrupt] of Object.entries(interruptions)) {
    test(`finishes a reply, and keeps the login, when the page is ${how} mid-turn`, async () => {
      const turn = await client.send(`@say Before, \n@hold ${how}\n@say and after.`);
      await client.event(turn, "token");
      const { StartedAt } = (await inspect("webui")).State;
      await interrupt();
      await until("a new start", async () => (await inspect("webui")).State.StartedAt !== StartedAt);
      await client.connected("gateway");
      model.release(how);
      assert.equal((await client.answer(turn)).text, "Before, and after.");
    });
  }

  test("keeps a partial reply, and goes on, when the agent is restarted mid-turn", async () => {
    const turn = await client.send("@say Half a reply \n@hold never");
    await client.event(turn, "token");
    await compose("restart", "agent");
    const { session } = await client.event(turn, "apperror");
    assert.match(JSON.stringify(session.messages.slice(1)), /Half a reply/);
    await healthy("agent");
    await client.connected("gateway", "runs");
    assert.deepEqual(await client.answer(await client.send("@say Back again.", turn.chat)), { text: "Back again.", transport: "gateway" });
  });

  test("finds the agent unhealthy without its dashboard, and the page healthy without the agent", async () => {
    const pid = await inside("agent", "pgrep -of 'hermes [d]ashboard'");
    await inside("agent", `kill -STOP ${pid}`);
    await assert.rejects(checkHealth("agent"), { code: 1 });
    await compose("stop", "--timeout", "0", "agent");
    await checkHealth("webui");
  });

  test("stops the page cleanly", async () => {
    await compose("stop", "webui");
    assert.equal((await inspect("webui")).State.ExitCode, 0);
  });
});
