// The real hermes-agent on loopback, in a throwaway home, with the scripted model behind it.
//
// Run as a program, it takes its options as JSON, prints its addresses as JSON, is controlled over
// HTTP at `controlUrl`, and stops when its standard input closes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { rootCertificates } from "node:tls";
import { fileURLToPath } from "node:url";
import { MODELS, ScriptedModel } from "./scripted-model.js";

export const AGENT_PROGRAM = fileURLToPath(new URL("../../target/test-agent/bin/hermes", import.meta.url));

const SKILLS = {
  "write-haiku": "---\nname: write-haiku\ndescription: Writes a haiku\n---\nCount five, seven and five syllables.\n",
  "needs-token":
    "---\nname: needs-token\ndescription: Needs a secret\nrequired_environment_variables:\n" +
    "  - name: EXAMPLE_TOKEN\n    prompt: The token of the example service\n---\nUse the token.\n",
};
/** Stands in for the real one, which would need a user with a password. It prints how long the password was. */
const SUDO = '#!/bin/sh\n[ "$1" = -n ] && exit 1\nIFS= read -r password\necho "sudo got ${#password} characters"\n';

export class RealAgent {
  key = "test-agent-key-0123456789abcdef";
  dashboard = { token: "test-dashboard-token-0123456789", username: "tester", password: "test dashboard pässword 0123" };
  model = new ScriptedModel();
  home = mkdtempSync(join(tmpdir(), "hermes-test-agent-"));
  #server = createServer((request, response) => this.#serve(request, response));
  #process;
  #dashboardProcess;

  /**
   * `dashboard` is how port 9119 signs in, "token" or "password". Without it, that port is not started.
   * `more` goes in its config, and `variables` in its `.env`. `plugins` names folders beside this file.
   */
  static async create({ started = true, dashboard, approvalTimeout = 60, maxRuns = 64, contextLength = 1_000_000, scriptTimeout = 300, more = {}, plugins, variables } = {}) {
    if (!existsSync(AGENT_PROGRAM)) throw new Error(`${AGENT_PROGRAM} is missing. Run scripts/test, which installs it.`);
    const agent = new RealAgent();
    agent.controlUrl = `http://127.0.0.1:${await listen(agent.#server)}`;
    agent.url = `http://127.0.0.1:${await freePort()}`;
    // The agent asks for a password on any address but 127.0.0.1, even another loopback one.
    agent.dashboard.url = `http://${dashboard === "password" ? "127.0.0.2" : "127.0.0.1"}:${await freePort()}`;
    const model = { provider: "custom", default: "scripted", base_url: `${agent.controlUrl}/v1`, api_key: "none" };
    const settings = {
      model: { ...model, context_length: contextLength, supports_vision: true },
      platforms: { api_server: { extra: { model_routes: { "scripted-large": { model: "scripted-large" } } } } },
      approvals: { mode: "manual", timeout: approvalTimeout },
      code_execution: { timeout: scriptTimeout },
      gateway: { api_server: { max_concurrent_runs: maxRuns } },
      security: { tirith_enabled: false, allow_lazy_installs: false },
      model_catalog: { enabled: false },
      ...(plugins && { plugins: { enabled: plugins } }),
      ...more,
    };
    writeFileSync(join(agent.home, "config.yaml"), JSON.stringify(settings));
    if (variables) writeFileSync(join(agent.home, ".env"), Object.entries(variables).map(([name, value]) => `${name}=${value}\n`).join(""));
    for (const name of plugins ?? []) cpSync(new URL(name, import.meta.url), join(agent.home, "plugins", name), { recursive: true });
    writeFileSync(join(agent.home, "one-root.pem"), rootCertificates[0]);
    mkdirSync(join(agent.home, "user"));
    for (const [name, text] of Object.entries(SKILLS)) {
      mkdirSync(join(agent.home, "skills", name), { recursive: true });
      writeFileSync(join(agent.home, "skills", name, "SKILL.md"), text);
    }
    if (started) await agent.start();
    if (dashboard) await agent.startDashboard();
    return agent;
  }

  async start({ withApi = true } = {}) {
    const api = { API_SERVER_ENABLED: "true", API_SERVER_PORT: new URL(this.url).port, API_SERVER_KEY: this.key };
    const isUp = () => (withApi ? answers(`${this.url}/health`) : existsSync(join(this.home, "gateway.pid")));
    this.#process = this.#spawn(["gateway", "run"], withApi ? api : {});
    await this.#awaitStart(this.#process, "gateway", isUp);
  }

  get hasDashboard() {
    return Boolean(this.#dashboardProcess);
  }

  async startDashboard() {
    const { url, token, username, password } = this.dashboard;
    const { hostname, port } = new URL(url);
    const login = { HERMES_DASHBOARD_BASIC_AUTH_USERNAME: username, HERMES_DASHBOARD_BASIC_AUTH_PASSWORD: password };
    const programs = join(this.home, "programs");
    mkdirSync(programs, { recursive: true });
    writeFileSync(join(programs, "sudo"), SUDO, { mode: 0o755 });
    writeFileSync(join(this.home, "user", ".profile"), `PATH=${programs}:$PATH\n`);
    const env = { PATH: `${programs}:${process.env.PATH}`, ...(hostname === "127.0.0.1" ? { HERMES_DASHBOARD_SESSION_TOKEN: token } : login) };
    this.#dashboardProcess = this.#spawn(["dashboard", "--no-open", "--host", hostname, "--port", port], env);
    await this.#awaitStart(this.#dashboardProcess, "dashboard", () => answers(`${url}/api/status`));
  }

  /** The gateway itself looks only once a minute. */
  async runDueJobs() {
    const [code] = await once(this.#spawn(["cron", "tick"], {}), "exit");
    return code === 0;
  }

  async kill(signal = "SIGKILL") {
    await Promise.all([this.#process, this.#dashboardProcess].map((child) => killGroup(child, signal)));
  }

  #spawn(args, settings) {
    const output = openSync(join(this.home, `${args[0]}.out`), "a");
    const folder = join(this.home, "user");
    // The model needs no TLS, and parsing every root certificate again and again would be most of each turn.
    const certificates = { SSL_CERT_FILE: join(this.home, "one-root.pem"), HERMES_SKIP_SSL_GUARD: "1" };
    const env = { PATH: process.env.PATH, HOME: folder, HERMES_HOME: this.home, ...certificates, ...settings };
    return spawn(AGENT_PROGRAM, args, { cwd: folder, env, stdio: ["ignore", output, output], detached: true });
  }

  async #awaitStart(child, name, isUp) {
    for (const deadline = Date.now() + 120_000; !(await isUp()); await sleep(100)) {
      if (child.exitCode === null && Date.now() < deadline) continue;
      throw new Error(`The agent's ${name} did not start:\n${readFileSync(join(this.home, `${name}.out`))}`);
    }
  }

  async close() {
    await this.kill();
    this.#server.close();
    this.#server.closeAllConnections();
    // The dashboard's workers have process groups of their own, and write until they notice that it has gone.
    await rm(this.home, { recursive: true, force: true, maxRetries: 20, retryDelay: 100 });
  }

  async #serve(request, response) {
    const body = await json(request).catch(() => ({}));
    if (request.url === "/v1/chat/completions") return this.model.complete(body, response);
    if (request.url === "/v1/models") return response.end(JSON.stringify({ data: MODELS }));
    const actions = {
      "/release": () => this.model.release(body.name),
      "/requests": () => this.model.requests.map(({ messages }) => messages).filter((messages) => JSON.stringify(messages).includes(body.containing)),
      "/settings": () =>
        this.model.requests.filter(({ messages }) => JSON.stringify(messages).includes(body.containing)).map((each) => ({ ...each, messages: [], tools: [] })),
      "/start": () => this.start(body),
      "/start-dashboard": () => this.startDashboard(),
      "/kill-dashboard": () => killGroup(this.#dashboardProcess, "SIGKILL"),
      "/run-due-jobs": () => this.runDueJobs(),
      "/kill": () => this.kill(body.signal),
    };
    if (!Object.hasOwn(actions, request.url)) return response.writeHead(404).end();
    response.end(JSON.stringify((await actions[request.url]()) ?? null));
  }
}

function answers(url) {
  return fetch(url).then(({ ok }) => ok, () => false);
}

async function killGroup(child, signal) {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid, signal);
  await once(child, "exit");
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const agent = await RealAgent.create(JSON.parse(process.argv[2] ?? "{}"));
  const { url, controlUrl, key, home, dashboard } = agent;
  console.log(JSON.stringify({ url, controlUrl, key, home, dashboard, program: AGENT_PROGRAM }));
  const leave = () => agent.close().then(() => process.exit());
  process.stdin.resume().on("end", leave);
  process.on("SIGINT", leave);
}
