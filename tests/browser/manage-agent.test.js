import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertAccessible } from "../support/axe.js";
import { endedReply, send, terminal, unique, useBrowser } from "../support/browser.js";
import { lists, seed } from "../support/library.js";
import { shows } from "../support/panel.js";

const world = useBrowser({ dashboard: "token" });
const MCP_SERVER = fileURLToPath(new URL("../support/mcp-server.js", import.meta.url));
const inHome = (...path) => join(world.agent.home, ...path);
const lastRequest = (word) => world.agent.model.requests.findLast(({ messages }) => JSON.stringify(messages).includes(word));
const changing = (page, change) => Promise.all([page.waitForResponse((response) => response.request().method() === "PATCH"), change]);
const reloading = (page, change) => Promise.all([page.waitForEvent("load"), change]);

async function openPanel(page, name) {
  if (await page.isHidden("#manageNav")) await page.click("#btnManage");
  await page.click(`#manageNav [data-manage=${name}]`);
  await page.locator(`#${name}View`).waitFor();
}

async function ask(page, text, count = 1) {
  await send(page, text);
  await endedReply(page, count);
}

test("a cloned profile has its own chats and soul in every window, and its chats outlive it", async (t) => {
  const { server, page } = await world.open(t);
  const [name, word] = [`work-${unique()}`, unique()];
  await seed(server, "At home");
  await openPanel(page, "profiles");
  await page.click("header [data-new-profile]");
  await page.fill("#profileDialog [name=name]", "no spaces");
  await page.keyboard.press("Enter");
  await shows(page, "#profileDialog .form-error", "Invalid profile name");
  await assertAccessible(page);
  await page.fill("#profileDialog [name=name]", name.toUpperCase());
  await page.fill("#profileDialog [name=description]", "<b>Office</b>");
  await page.keyboard.press("Enter");
  await shows(page, `#profile-${name}`, "<b>Office</b>");
  await assertAccessible(page);
  writeFileSync(inHome("profiles", name, "SOUL.md"), "You wear a necktie.");

  const other = await page.context().newPage();
  await other.goto(server.url);
  await reloading(page, page.click(`#profile-${name} [data-use-profile]`));
  await shows(other, "#profileChip:visible", name);
  await ask(other, `@say ${word}`);
  assert.match(JSON.stringify(lastRequest(word).messages[0]), /You wear a necktie/);
  assert.equal(await other.locator(".session-item").count(), 1);
  const chat = other.url();
  await other.close();

  await page.click(`#profile-${name} [data-delete-profile]`);
  await reloading(page, page.click("#confirmButton"));
  await shows(page, `#profile-${name}`, "Only its chats are here");
  assert.ok(!existsSync(inHome("profiles", name)));
  await page.goto(chat);
  await lists(page, ["At home"]);
  await send(page, "Anyone there?");
  await shows(page, "#actionNotice", `The agent has no profile “${name}”.`);
  assert.equal(await page.inputValue("#msg"), "Anyone there?");
});

test("a personality reaches the model in one chat, until it is taken away", async (t) => {
  const { page } = await world.open(t);
  const word = unique();
  await openPanel(page, "personalities");
  await page.click("#btnNewPersonality");
  await page.fill("#personalityDialog [name=name]", "Пират");
  await page.fill("#personalityDialog [name=prompt]", "Speak like a <pirate>. ${HERMES_HOME}");
  await assertAccessible(page);
  await page.click("#personalityDialog .primary");
  await page.click("[data-name=пират] [data-use-personality]");
  await shows(page, "#personalityChip:visible", "пират");
  await ask(page, word);
  assert.match(JSON.stringify(lastRequest(word).messages), /Speak like a <pirate>\. \$\{HERMES_HOME\}/);

  await page.click("#personalityChip");
  await shows(page, "#personalityInUse:visible", "пират");
  await assertAccessible(page);
  await page.click("[data-delete-personality]");
  await page.click("#confirmButton");
  await shows(page, "#personalitiesView", "There are none yet");
  await page.click("#personalityInUse button");
  await page.locator("#personalityChip").waitFor({ state: "detached" });
  await ask(page, "@say Plainly", 2);
  assert.doesNotMatch(JSON.stringify(lastRequest(word).messages.filter(({ role }) => role !== "assistant")), /pirate/);
});

test("a toolset is turned off on both ports, and a broken MCP server is added, tested, turned off and removed", async (t) => {
  const { server, page } = await world.open(t);
  const word = unique();
  const fromAgent = (url) => fetch(url, { headers: { authorization: `Bearer ${world.agent.key}`, "x-hermes-session-token": world.agent.dashboard.token } }).then((answer) => answer.json());
  const servers = async () => (await fromAgent(`${world.agent.dashboard.url}/api/mcp/servers`)).servers;
  await openPanel(page, "tools");
  await changing(page, page.uncheck("[data-name=todo] [role=switch]"));
  const { data } = await fromAgent(`${world.agent.url}/v1/toolsets`);
  assert.deepEqual(["todo", "terminal"].map((name) => data.find((toolset) => toolset.name === name).enabled), [false, true]);

  await page.click("#btnAddMcp");
  await page.fill("#mcpDialog [name=name]", "my notes");
  await page.fill("#mcpDialog [name=address]", `false "/srv/my notes" --api-key ${word} \${HERMES_HOME}`);
  await page.fill("#mcpDialog [name=variables]", "no equals sign");
  await page.click("#mcpDialog .primary");
  await shows(page, "#mcpDialog .form-error", "NAME=value");
  await assertAccessible(page);
  await page.fill("#mcpDialog [name=variables]", `export NOTES_TOKEN="${word}"\r\n`);
  await page.click("#mcpDialog .primary");
  await shows(page, '[data-name="my notes"] code', "false /srv/my notes --api-key *** ${HERMES_HOME}");
  assert.deepEqual((await servers())[0].args, ["/srv/my notes", "--api-key", word, world.agent.home]);
  assert.ok(!JSON.stringify(await server.api("mcp/servers")).includes(word));
  await page.click("[data-test-mcp]");
  await shows(page, ".outcome", /It does not work: ./);
  await changing(page, page.uncheck('[data-name="my notes"] [role=switch]'));
  assert.equal((await servers())[0].enabled, false);
  await assertAccessible(page);
  await page.click("[data-remove-mcp]");
  await page.click("#confirmButton");
  await page.locator("[data-remove-mcp]").waitFor({ state: "detached" });
  assert.deepEqual(await servers(), []);

  await page.click("#manageNav [data-leave-screen]");
  await ask(page, `${word}\n${terminal("true")}`);
  assert.deepEqual(["todo", "terminal"].map((name) => lastRequest(word).tools.some((tool) => tool.function.name === name)), [false, true]);
  await openPanel(page, "insights");
  await shows(page, "#byTool dt", "terminal");
  await shows(page, "#byModel dt", "scripted");
  assert.equal(await page.locator(".chart rect[height='100']").count(), 1);
  await assertAccessible(page);
  await page.locator("#period-7").press("Enter");
  await page.locator("#period-7[aria-current]:focus").waitFor();
});

test("an MCP server's tool reaches the model after a reload, until it is turned off", async (t) => {
  const { server, page } = await world.open(t);
  const [secret, tool] = [unique(), "mcp__notes__read_note"];
  const reload = async () => {
    await Promise.all([page.waitForResponse((response) => response.url().endsWith("commands/exec") && response.ok()), page.click("#btnReloadMcp")]);
    await shows(page, "#toast", "connected again");
    await page.waitForSelector("#btnReloadMcp:not([aria-busy])");
  };
  const nextRequest = async (script) => {
    const word = unique();
    await page.goto(server.url);
    await ask(page, `${word}\n${script}`);
    return lastRequest(word);
  };
  await openPanel(page, "tools");
  await page.click("#btnAddMcp");
  await page.fill("#mcpDialog [name=name]", "notes");
  await page.fill("#mcpDialog [name=address]", `"${process.execPath}" "${MCP_SERVER}"`);
  await page.fill("#mcpDialog [name=variables]", `NOTES_TOKEN=${secret}`);
  await page.click("#mcpDialog .primary");
  await page.click("[data-test-mcp]");
  await shows(page, ".outcome", "It works. Its tools: read_note");
  await reload();
  await assertAccessible(page);
  assert.deepEqual((await server.api("mcp/tools")).tools.map(({ name }) => name), [tool]);
  assert.match((await nextRequest(`@tool ${tool} {}`)).messages.at(-1).content, new RegExp([...secret].reverse().join("")));

  await openPanel(page, "tools");
  await changing(page, page.uncheck("[data-name=notes] [role=switch]"));
  await reload();
  assert.doesNotMatch(JSON.stringify((await nextRequest("")).tools), /read_note/);
  assert.equal((await server.api("sessions")).sessions.length, 2);
});

test("a log is followed and filtered, and the gateway is restarted", { timeout: 180_000 }, async (t) => {
  const { page } = await world.open(t);
  const log = (level, text, source = "test") => appendFileSync(inHome("logs", "agent.log"), `2026-01-01 10:00:00,000 ${level} ${source}: ${text}\n`);
  await openPanel(page, "logs");
  log("INFO", "needle <i>calm</i>");
  log("ERROR", "needle with sk-abcdefghijklmnopqrstuvwxyz0123");
  await shows(page, "#logLines [data-tone=bad]", "needle");
  assert.doesNotMatch(await page.textContent("#logLines"), /klmnopqrst/);
  await assertAccessible(page);
  await page.fill("#logFilter [name=search]", "NEEDLE");
  await page.locator("#logLines > :first-child", { hasText: "<i>calm</i>" }).waitFor();
  await page.selectOption("#logFilter [name=level]", "ERROR");
  await page.locator("#logLines > [data-tone=bad]:only-child").waitFor();
  log("ERROR", "needle of a task", "cron.scheduler");
  await page.selectOption("#logFilter [name=part]", "cron");
  await page.locator("#logLines > :only-child", { hasText: "of a task" }).waitFor();

  // The dashboard starts the new gateway, which finds these only in the agent's home.
  appendFileSync(inHome(".env"), `\nAPI_SERVER_ENABLED=true\nAPI_SERVER_PORT=${new URL(world.agent.url).port}\nAPI_SERVER_KEY=${world.agent.key}\n`);
  const pid = () => JSON.parse(readFileSync(inHome("gateway.pid"))).pid;
  const before = pid();
  t.after(() => pid() !== before && process.kill(pid(), "SIGKILL"));
  await openPanel(page, "system");
  await shows(page, "[data-name=api_server]", "Connected");
  await assertAccessible(page);
  await page.click("#btnRestartGateway");
  await page.click("#confirmButton");
  await shows(page, "#toast", "restarting");
  const health = () => fetch(`${world.agent.url}/health/detailed`, { headers: { authorization: `Bearer ${world.agent.key}` } }).then((answer) => answer.json(), () => ({}));
  while ([undefined, before].includes((await health()).pid)) await page.waitForResponse(/ui\/manage\/system/);
  await shows(page, "#gatewayState[data-tone=good]", "Running");
});
