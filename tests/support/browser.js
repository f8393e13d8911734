// The built server on the real agent, and Chromium to look at it with.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { AGENT_PROGRAM, RealAgent } from "./agent.js";

const PROGRAM = process.env.HERMES_WEBUI_PROGRAM ?? fileURLToPath(new URL("../../target/debug/hermes-webui", import.meta.url));
const PATIENCE_MS = 60_000;
/** Or each server would show what every other test has done on the agent. */
const NO_POLLING = { AGENT_SESSIONS_POLL: "0", AGENT_JOBS_POLL: "0" };

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export class Server {
  home = mkdtempSync(join(tmpdir(), "hermes-test-server-"));
  #port = "0";
  #process;
  #env;

  constructor(agent, settings = {}) {
    const named = { ...NO_POLLING, GATEWAY_BASE_URL: agent.url, GATEWAY_API_KEY: agent.key, DASHBOARD_URL: agent.hasDashboard ? agent.dashboard.url : "", ...settings };
    // Never the public gallery. The agent answers 404.
    named.EXTENSION_REGISTRY_URL ??= `${agent.url}/registry.json`;
    this.#env = Object.fromEntries(Object.entries(named).map(([name, value]) => [`HERMES_WEBUI_${name}`, value]));
  }

  /** Applies at the next start. */
  set(name, value) {
    this.#env[`HERMES_WEBUI_${name}`] = value;
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** After a kill, it comes back on the same port. */
  async start(program = PROGRAM) {
    const env = { ...this.#env, HOME: this.home, PATH: process.env.PATH };
    this.#process = spawn(program, ["serve", "--port", this.#port], { env, stdio: ["ignore", "pipe", "ignore"] });
    this.url = await printedAddress(this.#process);
    this.#port = new URL(this.url).port;
    return this;
  }

  get workspace() {
    return join(realpathSync(this.home), "workspace");
  }

  get pid() {
    return this.#process.pid;
  }

  async kill() {
    if (this.#process.exitCode === null && this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true });
  }

  async api(path, body) {
    const response = await fetch(`${this.url}/api/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    assert.equal(response.status, 200, path);
    return response.json();
  }

  async newChat() {
    return (await this.api("session/new", {})).session.session_id;
  }

  sql(input) {
    this.#onDatabase("db.executescript(sys.stdin.read())", input);
  }

  rowsIn(table) {
    return Number(this.#onDatabase("print(db.execute(sys.stdin.read()).fetchone()[0])", `SELECT count(*) FROM ${table}`));
  }

  /** Node 20 has no SQLite, and the agent's Python does. */
  #onDatabase(statement, input) {
    const script = `import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); ${statement}`;
    return execFileSync(join(dirname(AGENT_PROGRAM), "python"), ["-c", script, join(this.home, ".hermes/webui/webui.db")], { input });
  }

  seedLongChat() {
    this.sql(readFileSync(new URL("long-chat.sql", import.meta.url), "utf8").replace("WORKSPACE", this.workspace));
  }

  /** A folder, and the directive with which the model asks to delete it. */
  doomedFolder() {
    const folder = join(this.workspace, unique());
    mkdirSync(folder);
    return [folder, terminal(`rm -rf ${folder}`)];
  }
}

export function startDemo() {
  return startUp(["--demo"]);
}

/** `up`, run in an empty home folder. */
export async function startUp(flags, variables) {
  const home = mkdtempSync(join(tmpdir(), "hermes-test-demo-"));
  const env = { HOME: home, PATH: `${dirname(AGENT_PROGRAM)}:/usr/bin:/bin`, ...variables };
  const child = spawn(PROGRAM, ["up", ...flags, "--port", "0"], { cwd: home, env, stdio: ["ignore", "pipe", "ignore"] });
  const close = async () => {
    if (child.kill()) await once(child, "exit");
    rmSync(home, { recursive: true, force: true });
  };
  return { url: await printedAddress(child), home, close };
}

async function printedAddress(child) {
  for await (const line of createInterface(child.stdout)) return line.split(" ").at(-1);
  throw new Error("The server did not start.");
}

export function launchChromium(flags = []) {
  assert.ok(process.env.CHROMIUM, "Set CHROMIUM to the browser's path, or run scripts/test.");
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking", ...flags] });
}

/** One agent and one browser for a file's tests. Each test opens its own server and windows. */
export function useBrowser(agentOptions, browserFlags) {
  const world = {};
  before(async () => {
    [world.agent, world.browser] = await Promise.all([RealAgent.create(agentOptions), launchChromium(browserFlags)]);
  });
  after(() => Promise.all([world.browser?.close(), world.agent?.close()]));

  /** A browser profile. The test fails on a script error, a CSP violation or a request to another host, unless it matches `expected`. */
  world.device = async (t, options, expected) => {
    // A test cannot intercept a page that the service worker fetches.
    const context = await world.browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().stack));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    context.on("request", (request) => /^(data:|blob:|chrome(-extension)?:|https?:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()) || problems.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(problems.filter((problem) => !expected?.test(problem)), []);
    });
    return context;
  };

  world.open = async (t, { settings, device, agent = world.agent } = {}) => {
    const server = await new Server(agent, settings).start();
    t.after(() => server.close());
    const page = await (await world.device(t, device)).newPage();
    await page.goto(server.url);
    return { server, page };
  };
  return world;
}

export const unique = () => randomUUID().slice(0, 8);
export const terminal = (command) => `@tool terminal ${JSON.stringify({ command })}`;
export const say = (text) => `@say ${text.replaceAll("\n", "\\n")}`;
export const words = (length) => Array.from({ length }, (_, n) => `w${n}`).join(" ");

export async function send(page, text) {
  await page.fill("#msg", text);
  await page.click("#btnSend");
}

export async function signIn(page, password) {
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
}

/** Waits until `count` replies have ended, and returns the text of the last. */
export async function endedReply(page, count = 1) {
  const reply = page.locator(".assistant-turn:has(> .msg-foot)").nth(count - 1);
  await reply.waitFor();
  return (await reply.locator(".msg-body").textContent()).trim();
}

export function replyShows(page, text) {
  return page.locator(".assistant-turn:last-child .msg-body", { hasText: text }).waitFor();
}
