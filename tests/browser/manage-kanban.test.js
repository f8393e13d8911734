import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { AGENT_PROGRAM } from "../support/agent.js";
import { assertAccessible } from "../support/axe.js";
import { PHONE, useBrowser } from "../support/browser.js";

// It is the gateway that starts runs. Without it, no card here can start one.
const world = useBrowser({ started: false, dashboard: "token" });

/** Straight to the agent. */
async function agent(path, body, method = "POST") {
  const { url, token } = world.agent.dashboard;
  const headers = { "X-Hermes-Session-Token": token, "Content-Type": "application/json" };
  const response = await fetch(`${url}/api/plugins/kanban/${path}`, body ? { method, headers, body: JSON.stringify(body) } : { headers });
  assert.equal(response.status, 200, path);
  return response.json();
}

const add = async (board, fields) => (await agent(`tasks?board=${board}`, fields)).task.id;
const stored = async (board, id) => (await agent(`tasks/${id}?board=${board}`)).task;
const tile = (page, lane, id) => page.locator(`#lane-${lane} #card-${id}`);
const button = (page, name) => page.locator("#kanbanPanel").getByRole("button", { name, exact: true });
const link = (page, name) => page.locator("#kanbanPanel").getByRole("link", { name, exact: true });
const says = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor({ state: "attached" });
const focusIsOn = (page, id) => page.waitForFunction((id) => document.activeElement.id === id, id);

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function carry(page, id, lane) {
  await page.hover(`#card-${id}`);
  await page.mouse.down();
  const { x, y } = await centre(page.locator(`#lane-${lane}`));
  await page.mouse.move(x, y, { steps: 3 });
}

test("a board and a card are made, edited and commented on in the page, and what is typed outlasts updates and leaving", async (t) => {
  const { server, page } = await world.open(t);
  await page.goto(`${server.url}/manage/kanban`);
  await link(page, "New board").click();
  await page.fill("#kanbanPanel [name=name]", "Spring launch");
  await assertAccessible(page);
  await button(page, "Create").click();
  await page.locator('[data-board="spring-launch"] #kanbanEmpty').waitFor();
  assert.equal((await agent("boards")).current, "spring-launch");

  await link(page, "New card").click();
  await page.fill("#kanbanPanel [name=title]", " ");
  await page.fill("#kanbanPanel [name=body]", "Keep it **short**");
  await button(page, "Create").click();
  await says(page, "#kanbanCardForm .form-error", "A card needs a title.");
  await page.fill("#kanbanPanel [name=title]", "Write <b>notes</b>");
  await page.selectOption("#kanbanPanel [name=assignee]", "default");
  await page.reload();
  await says(page, "#kanbanRunNote", "starts a real run");
  await assertAccessible(page);
  await button(page, "Create").click();
  await link(page, "Write <b>notes</b>").click();
  await says(page, "#kanbanDescription strong", "short");
  const id = new URL(page.url()).searchParams.get("card");
  const path = `tasks/${id}?board=spring-launch`;
  const { status, assignee } = await stored("spring-launch", id);
  assert.deepEqual([status, assignee], ["ready", "default"]);

  await page.locator("#kanbanComment textarea").pressSequentially("Half a");
  await agent(`tasks/${id}/comments?board=spring-launch`, { body: "From the agent", author: "default" });
  await says(page, "#kanbanComments li", "From the agent");
  await page.keyboard.type(" thought");
  await page.keyboard.press("Control+Enter");
  await says(page, "#kanbanComments li", "Half a thought");
  assert.deepEqual((await agent(path)).comments.map(({ body }) => body), ["From the agent", "Half a thought"]);
  assert.equal(await page.inputValue("#kanbanComment textarea"), "");

  await link(page, "Edit").click();
  await page.selectOption("#kanbanPanel [name=assignee]", "");
  await agent(path, { title: "Renamed meanwhile" }, "PATCH");
  await button(page, "Save").click();
  await says(page, "#kanbanPanel > header", "Renamed meanwhile");
  assert.equal((await stored("spring-launch", id)).assignee, null);

  await page.click("#kanbanBlock");
  await page.fill("#kanbanPanel [name=reason]", "No date yet");
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await says(page, "#kanbanOutcome", "No date yet");
  assert.equal((await stored("spring-launch", id)).status, "blocked");
  await page.click("#kanbanUnblock");
  // The agent takes a second block as a sign that the card needs rethinking.
  await page.click("#kanbanBlock");
  await page.keyboard.press("Enter");
  await says(page, "#toast", "in Triage instead");
  await page.click("#kanbanArchive");
  await says(page, "#kanbanPanel > header", "Archived");
  await link(page, "Spring launch").click();
  await page.check("#kanbanArchived");
  await tile(page, "archived", id).waitFor();

  await link(page, "Edit board").click();
  await page.fill("#kanbanPanel [name=name]", "Summer launch");
  await button(page, "Save").click();
  await says(page, "#kanbanBoard :checked", "Summer launch");
  await page.selectOption("#kanbanBoard", "default");
  await page.locator('[data-board="default"]').waitFor();
  assert.equal((await agent("boards")).current, "default");
  await page.goBack();
  await page.locator('[data-board="spring-launch"]').waitFor();
  await link(page, "Edit board").click();
  await page.click("#kanbanArchiveBoard");
  await page.click("#confirmButton");
  await page.locator('[data-board="default"]').waitFor();
  assert.deepEqual((await agent("boards")).boards.map(({ slug }) => slug), ["default"]);

  // This rewrites the agent's config, so it is not tried on the one that the server's tests share.
  const changed = await fetch(`${server.url}/api/kanban/config`, { method: "PATCH", body: '{"lane_by_profile": false}' });
  assert.deepEqual([(await changed.json()).lane_by_profile, (await agent("config")).lane_by_profile], [false, false]);
  assert.match(readFileSync(join(world.agent.home, "config.yaml"), "utf8"), /scripted/);
});

test("cards move by mouse and keyboard, refusals are explained, and a card that the agent adds during a drag appears", async (t) => {
  await agent("boards", { slug: "moves" });
  const first = await add("moves", { title: "First", priority: 1 });
  const second = await add("moves", { title: "Second", parents: [first] });
  const { server, page } = await world.open(t, { device: { viewport: { width: 1500, height: 800 } } });
  await page.goto(`${server.url}/manage/kanban?board=moves`);
  await carry(page, second, "ready");
  await page.mouse.up();
  await says(page, "#toast", /not done.*First/);
  await tile(page, "todo", second).waitFor();
  await carry(page, second, "done");
  await page.locator("#lane-done.refusing").waitFor();
  await page.mouse.up();
  await says(page, "#toast", "Only a ready, running or blocked card");
  await carry(page, first, "done");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  assert.equal(await page.locator(".carried").count(), 0);

  await carry(page, first, "done");
  const third = await add("moves", { title: "Third", triage: true });
  await page.locator("#lane-done.targeted").waitFor();
  await page.mouse.up();
  await says(page, "#kanbanSaid", "Moved “First” to Done.");
  await tile(page, "triage", third).waitFor();
  await tile(page, "ready", second).waitFor();
  assert.equal((await stored("moves", first)).status, "done");
  await assertAccessible(page);

  await page.focus(`#move-${third}`);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await says(page, "#kanbanSaid", "Moved “Second” to Blocked.");
  await tile(page, "blocked", second).waitFor();
  await focusIsOn(page, `move-${second}`);
  assert.equal((await stored("moves", second)).status, "blocked");
  await agent(`tasks/${second}?board=moves`, { status: "done" }, "PATCH");
  await tile(page, "done", second).waitFor();
  await focusIsOn(page, `move-${second}`);

  await page.fill("#kanbanFind", "thi");
  await page.locator(`#card-${first}`).waitFor({ state: "detached" });
  assert.deepEqual(await page.locator(".kanban-card > a").allTextContents(), ["Third"]);
  await agent("boards/moves", {}, "DELETE");
  await says(page, "#kanbanAbsent", "no longer exists");
});

test("on a phone a card is dragged by its grip, and moving a running card stops its run", async (t) => {
  await agent("boards", { slug: "phone" });
  const running = await add("phone", { title: "At work", assignee: "default" });
  const idea = await add("phone", { title: "An idea", triage: true });
  // As the gateway claims a card, but with no process behind it.
  const claim = `from hermes_cli import kanban_db as db; db.claim_task(db.connect(board="phone"), "${running}")`;
  execFileSync(join(dirname(AGENT_PROGRAM), "python"), ["-c", claim], { env: { HOME: join(world.agent.home, "user"), HERMES_HOME: world.agent.home } });
  const { path: log } = await agent(`tasks/${running}/log?board=phone`);
  mkdirSync(dirname(log), { recursive: true });
  writeFileSync(log, "\x1b[32mReading <files>\x1b[0m\n");

  const { server, page } = await world.open(t, { device: PHONE });
  await page.goto(`${server.url}/manage/kanban?board=phone`);
  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await centre(page.locator(`#move-${idea}`)), await centre(page.locator("#lane-ready"))];
  for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", { x: from.x, y: from.y + 30 }], ["touchMove", to], ["touchEnd"]]) {
    // A finger that lifts in mid-movement flings, and Chromium takes the next tap for the end of that.
    if (type === "touchEnd") await page.waitForTimeout(300);
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await says(page, "#kanbanSaid", "Moved “An idea” to Ready.");
  assert.equal((await stored("phone", idea)).status, "ready");
  assert.ok(await page.$eval("#managePanel", ({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
  await assertAccessible(page);

  await page.tap(`#open-${running}`);
  await page.tap("#kanbanLog summary");
  assert.equal(await page.textContent("#kanbanLog pre"), "Reading <files>");
  writeFileSync(log, "Writing\n", { flag: "a" });
  await says(page, "#kanbanLog[open] pre", "Writing");
  await assertAccessible(page);
  await button(page, "Move").tap();
  await page.tap('#kanbanMove [data-move-to="scheduled"]');
  await page.tap("#confirmButton");
  await says(page, "#kanbanRuns", "Stopped");
  const { task, events } = await agent(`tasks/${running}?board=phone`);
  assert.deepEqual([task.status, events.some(({ kind }) => kind === "reclaimed")], ["scheduled", true]);
});
