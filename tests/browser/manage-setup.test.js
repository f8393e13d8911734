// One `up` on an empty home, never restarted. The tests follow one another, as its owner would.
import assert from "node:assert/strict";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { freePort } from "../support/agent.js";
import { assertAccessible } from "../support/axe.js";
import { endedReply, launchChromium, say, send, startUp } from "../support/browser.js";
import { Providers } from "../support/providers.js";
import { MODELS } from "../support/scripted-model.js";

const AGENT_KEY = "test-agent-key-0123456789abcdef";
const problems = [];
let providers, agentUrl, up, browser, page;

before(async () => {
  providers = await new Providers().start();
  agentUrl = `http://127.0.0.1:${await freePort()}`;
  const variables = { HERMES_WEBUI_GATEWAY_BASE_URL: agentUrl, HERMES_WEBUI_GATEWAY_API_KEY: AGENT_KEY, TIRITH_ENABLED: "false", HERMES_DISABLE_LAZY_INSTALLS: "1" };
  [up, browser] = await Promise.all([startUp([], { ...variables, ...providers.variables }), launchChromium()]);
  page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
});

after(async () => {
  await Promise.all([browser?.close(), up?.close()]);
  providers.close();
  assert.deepEqual(problems, []);
});

const agentFile = (name) => readFileSync(join(up.home, ".hermes", name), "utf8");
const press = (name) => page.locator("#managePanel").getByRole("button", { name, exact: true }).click();
const failure = (text) => page.locator("#managePanel .form-error", { hasText: text }).waitFor();
const row = (text) => page.locator("#providerList li", { hasText: text });

function api(path, body) {
  return page.evaluate(async ([path, body]) => {
    const headers = { "X-Hermes-CSRF-Token": document.body.dataset.csrfToken };
    return (await fetch(`api/${path}`, body && { method: "POST", headers, body: JSON.stringify(body) })).json();
  }, [path, body]);
}

async function addServer(address, key = "") {
  await page.check("#wayServer");
  await page.fill("#serverAddress", address);
  await page.fill("#serverKey", key);
  await page.keyboard.press("Enter");
}

async function saveDefault() {
  await page.click("#modelForm button");
  await page.locator("#toast", { hasText: "Default model saved" }).waitFor();
}

/** Who answers a new chat. */
async function nextTurn() {
  await page.goto(up.url);
  await send(page, say("Here."));
  assert.equal(await endedReply(page), "Here.");
  return providers.turns.at(-1);
}

test("the first run opens by itself until it is skipped, and the chat goes on offering it", async () => {
  const { system } = await (await fetch(`${up.url}/api/onboarding/status`)).json();
  assert.equal(system.setup_state, "needs_provider");
  await page.goto(up.url);
  await page.waitForSelector("#setupPanel #keyForm");
  await assertAccessible(page);
  await Promise.all([page.waitForResponse("**/api/settings"), press("Skip")]);
  await page.goto(up.url);
  assert.equal(new URL(page.url()).pathname, "/");
  await assertAccessible(page);
  await page.getByRole("link", { name: "Set it up" }).click();
  await page.waitForSelector("#setupPanel");
});

test("a local server, a model, a workspace and a password lead to the first reply", async () => {
  await addServer(`localhost:${await freePort()}`);
  await failure(["/.dockerenv", "/run/.containerenv"].some(existsSync) ? "localhost is the container itself" : "localhost is the agent's machine");
  await addServer(`${providers.url}/nothing`);
  await failure("HTTP 404");
  await assertAccessible(page);
  await addServer(`${providers.url}/open/v1/`);

  await page.selectOption("#modelChoice", { label: "scripted-large" });
  await assertAccessible(page);
  await press("Continue");
  await page.locator("#confirmTitle", { hasText: "costly" }).waitFor();
  assert.equal(await page.textContent("#confirmMessage"), "Input tokens: $0.00/M · Output tokens: $1000.00/M");
  await assertAccessible(page);
  await page.click("#confirmCancel");
  assert.equal((await api("onboarding/status")).system.current_model, "");
  await page.selectOption("#modelChoice", { label: "scripted-small" });
  await press("Continue");

  const folder = join(realpathSync(up.home), "projects");
  await page.fill("#setupWorkspace", folder);
  await page.fill("#setupPassword", "a long password");
  await press("Start chatting");
  await failure("differ");
  await assertAccessible(page);
  await page.fill("#setupPasswordAgain", "a long password");
  await Promise.all([page.waitForURL("**/session/*"), press("Start chatting")]);
  assert.match(await endedReply(page), /^echo: .*Introduce yourself/s);
  assert.deepEqual(providers.turns.map(({ server, model }) => [server, model]), [["open", "scripted-small"]]);
  assert.equal(await page.locator("#agentNotice").count(), 0);
  assert.ok(existsSync(folder));
  assert.equal((await api("workspaces")).last, folder);
  assert.equal((await fetch(`${up.url}/api/providers`)).status, 401);
});

test("a set-up is replaced only after a confirmation", async () => {
  const settings = agentFile("config.yaml");
  await page.goto(`${up.url}/manage/setup?step=model`);
  await page.selectOption("#modelChoice", { label: "scripted" });
  await press("Continue");
  await page.locator("#confirmTitle", { hasText: "Replace scripted-small" }).waitFor();
  await assertAccessible(page);
  await page.click("#confirmCancel");
  const choice = { provider: "ollama", model: "scripted", base_url: `${providers.url}/locked/v1`, api_key: "the-old-key" };
  assert.equal((await api("onboarding/setup", choice)).error, "config_exists");
  assert.equal(agentFile("config.yaml"), settings);
  const { system } = await api("onboarding/setup", { ...choice, confirm_overwrite: true });
  assert.deepEqual([system.setup_state, system.current_model], ["ready", "scripted"]);
});

test("a server's new key reaches it, and another server is removed", async () => {
  providers.keys.locked = "the-new-key";
  assert.equal((await api("onboarding/probe", { base_url: `${providers.url}/locked/v1` })).error, "http_4xx");
  await page.goto(`${up.url}/manage/providers`);
  await addServer(`${providers.url}/locked/v1`, "a-wrong-key");
  await failure("refused this one");
  await addServer(`${providers.url}/locked/v1`, "the-new-key");
  await page.locator("#toast", { hasText: "reached the server" }).waitFor();
  await row("/open/v1").getByRole("button", { name: "Remove" }).click();
  await page.click("#confirmButton");
  await row("/open/v1").waitFor({ state: "detached" });
  assert.doesNotMatch(agentFile("config.yaml"), /open\/v1/);
  MODELS.push({ id: "scripted-new" });
  await press("Refresh models");
  await page.waitForSelector("#modelChoice [data-model=scripted-new]", { state: "attached" });
  assert.deepEqual(await nextTurn(), { server: "locked", model: "scripted", key: "the-new-key" });
});

test("each profile's key reaches its provider, from both of the agent's ports, and never comes back", async () => {
  const key = "sk-first-0123456789-last";
  await page.goto(`${up.url}/manage/providers`);
  await page.selectOption("#keyProvider", "deepseek");
  await page.fill("#keyText", key);
  await page.click('#manageNav [data-manage="profiles"]');
  await page.waitForSelector("#keyForm", { state: "detached" });
  await page.goBack();
  await page.waitForSelector("#managePanel:not([aria-busy]) #keyPage[href*=deepseek]");
  await page.click("#keyForm button");
  await row("Key saved").waitFor();
  assert.equal(await page.inputValue("#keyText"), "");
  assert.doesNotMatch((await page.content()) + JSON.stringify([await api("providers"), await api("onboarding/status")]), /sk-f|the-new-key/);
  await page.selectOption("#modelChoice", "deepseek");
  await page.fill("#modelName", "deepseek-reasoner");
  await assertAccessible(page);
  await saveDefault();
  assert.equal(await page.inputValue("#modelChoice"), "deepseek deepseek-reasoner");
  assert.deepEqual(await nextTurn(), { server: "deepseek", model: "deepseek-reasoner", key });

  await api("profile/create", { name: "work", clone_config: true });
  await api("profile/switch", { name: "work" });
  await api("providers", { provider: "deepseek", api_key: "sk-of-the-other-profile" });
  assert.equal((await nextTurn()).key, "sk-of-the-other-profile");
  await api("profile/delete", { name: "work" });
  assert.equal((await nextTurn()).key, key);

  providers.turns.length = 0;
  const headers = { authorization: `Bearer ${AGENT_KEY}`, "content-type": "application/json" };
  await (await fetch(`${agentUrl}/v1/chat/completions`, { method: "POST", headers, body: JSON.stringify({ messages: [{ role: "user", content: "hi" }] }) })).text();
  assert.equal(providers.turns[0]?.key, key);

  await page.goto(`${up.url}/manage/providers`);
  await press("Remove DeepSeek");
  await page.locator("#confirmMessage", { hasText: "cannot answer" }).waitFor();
  await page.click("#confirmButton");
  await row("Needs a key").waitFor();
  assert.ok(!agentFile(".env").includes(key));
  assert.equal((await api("onboarding/status")).system.setup_state, "provider_incomplete");
});

test("a sign-in by code can be refused, cancelled, approved and removed", async () => {
  await page.check("#wayLogin");
  providers.loginError = "access_denied";
  await press("Nous Portal");
  await failure("said the portal");
  providers.loginError = "authorization_pending";
  await press("Nous Portal");
  await page.locator("#deviceCode", { hasText: "WXYZ-1234" }).waitFor();
  assert.equal(await page.getAttribute("#devicePage", "href"), `${providers.url}/approve`);
  await assertAccessible(page);
  await Promise.all([page.waitForResponse((response) => response.url().endsWith("oauth/cancel") && response.ok()), press("Cancel")]);
  await press("Nous Portal");
  await page.waitForSelector("#deviceCode");
  providers.loginError = null;
  await row("Signed in").waitFor();
  assert.ok(agentFile("auth.json").includes(providers.token));

  await press("Remove Nous Portal");
  await page.click("#confirmButton");
  await row("Signed in").waitFor({ state: "detached" });
  assert.ok(!agentFile("auth.json").includes(providers.token));
});

test("the new home has had the delivery plugin from its start", async () => {
  const { state, url } = await api("inbox/plugin");
  assert.deepEqual([state, url], ["on", up.url]);
});
