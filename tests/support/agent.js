// The real hermes-agent on loopback, in a throwaway home, with the scripted model behind it.
//
// Run as a program, it takes its options as JSON, prints its addresses as JSON, is controlled over
// HTTP at `controlUrl`, and stops when its standard input closes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { ScriptedModel } from "./scripted-model.js";

export const AGENT_PROGRAM = fileURLToPath(new URL("../../target/test-agent/bin/hermes", import.meta.url));

export class RealAgent {
  key = "test-agent-key-0123456789abcdef";
  model = new ScriptedModel();
  home = mkdtempSync(join(tmpdir(), "hermes-test-agent-"));
  #server = createServer((request, response) => this.#serve(request, response));
  #process;

  static async create({ started = true, approvalTimeout = 60, maxRuns = 64, contextLength = 1_000_000, scriptTimeout = 300 } = {}) {
    if (!existsSync(AGENT_PROGRAM)) throw new Error(`${AGENT_PROGRAM} is missing. Run scripts/test, which installs it.`);
    const agent = new RealAgent();
    agent.controlUrl = `http://127.0.0.1:${await listen(agent.#server)}`;
    agent.url = `http://127.0.0.1:${await freePort()}`;
    const settings = {
      model: { provider: "custom", default: "scripted", base_url: `${agent.controlUrl}/v1`, api_key: "none", context_length: contextLength },
      approvals: { mode: "manual", timeout: approvalTimeout },
      code_execution: { timeout: scriptTimeout },
      gateway: { api_server: { max_concurrent_runs: maxRuns } },
      security: { tirith_enabled: false, allow_lazy_installs: false },
      model_catalog: { enabled: false },
    };
    writeFileSync(join(agent.home, "config.yaml"), JSON.stringify(settings));
    mkdirSync(join(agent.home, "user"));
    if (started) await agent.start();
    return agent;
  }

  async start({ withApi = true } = {}) {
    const log = join(this.home, "gateway.out");
    const output = openSync(log, "a");
    const api = { API_SERVER_ENABLED: "true", API_SERVER_PORT: new URL(this.url).port, API_SERVER_KEY: this.key };
    const folder = join(this.home, "user");
    const env = { PATH: process.env.PATH, HOME: folder, HERMES_HOME: this.home, ...(withApi ? api : {}) };
    this.#process = spawn(AGENT_PROGRAM, ["gateway", "run"], { cwd: folder, env, stdio: ["ignore", output, output], detached: true });
    const isUp = () => (withApi ? fetch(`${this.url}/health`).then(({ ok }) => ok, () => false) : existsSync(join(this.home, "gateway.pid")));
    for (const deadline = Date.now() + 120_000; !(await isUp()); await sleep(100)) {
      if (this.#process.exitCode !== null || Date.now() > deadline) throw new Error(`The agent did not start:\n${readFileSync(log)}`);
    }
  }

  async kill(signal = "SIGKILL") {
    const child = this.#process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid, signal);
    await once(child, "exit");
  }

  async close() {
    await this.kill();
    this.#server.close();
    this.#server.closeAllConnections();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }

  async #serve(request, response) {
    const body = await json(request).catch(() => ({}));
    if (request.url === "/v1/chat/completions") return this.model.complete(body, response);
    const actions = {
      "/release": () => this.model.release(body.name),
      "/requests": () => this.model.requests.map(({ messages }) => messages).filter((messages) => JSON.stringify(messages).includes(body.containing)),
      "/start": () => this.start(body),
      "/kill": () => this.kill(body.signal),
    };
    if (!Object.hasOwn(actions, request.url)) return response.writeHead(404).end();
    response.end(JSON.stringify((await actions[request.url]()) ?? null));
  }
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const agent = await RealAgent.create(JSON.parse(process.argv[2] ?? "{}"));
  const { url, controlUrl, key, home } = agent;
  console.log(JSON.stringify({ url, controlUrl, key, home, program: AGENT_PROGRAM }));
  const leave = () => agent.close().then(() => process.exit());
  process.stdin.resume().on("end", leave);
  process.on("SIGINT", leave);
}
