import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, endedReply, replyShows, send, terminal, unique, useBrowser } from "../support/browser.js";

const world = useBrowser({ dashboard: "token" });
const lastRequest = () => world.agent.model.requests.at(-1);
const tool = (name, input) => `@tool ${name} ${JSON.stringify(input)}`;
const PNG = Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC", "base64");
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const isLoaded = (image) => image.decode().then(() => image.naturalWidth);

async function command(page, text) {
  await send(page, text);
  await page.waitForFunction((sent) => document.querySelector("#msg").value !== sent, text);
}

test("a model and an effort picked by keyboard in a new chat are used, and the draft stays", async (t) => {
  const { page } = await world.open(t);
  await page.fill("#msg", "title: Picked model");
  await page.click("#btnModel");
  await shows(page, "#pickerOptions", "scripted-large");
  await page.keyboard.type("custom sm");
  assert.deepEqual(await page.locator("#pickerOptions :is(bdi, .option-group):visible").allTextContents(), ["Custom endpoint", "scripted-small"]);
  await page.keyboard.press("Enter");
  await shows(page, "#btnModel", "scripted-small");
  await page.click("#btnEffort");
  await shows(page, "#pickerOptions", "Maximum");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await shows(page, "#btnEffort", "High");
  await page.click("#btnSend");
  await endedReply(page);
  assert.deepEqual([lastRequest().model, lastRequest().reasoning_effort], ["scripted-small", "high"]);
  assert.match(await page.textContent(".assistant-turn .msg-foot"), /scripted-small.* in, 7 out.*tokens\/s/);
  await shows(page, "#appTitlebarTitle", "Picked model");
});

test("reasoning shows as it is written, and only its new part is sent", async (t) => {
  const { page } = await world.open(t);
  const [first, second, long] = [unique(), unique(), "thought ".repeat(1000)];
  await send(page, `@think ${long}. First idea\n@hold ${first}\n@think . Second idea\n@hold ${second}`);
  await shows(page, ".activity > summary", "Thinking: First idea");
  await page.evaluate(() => (document.querySelector(".reasoning span").textContent = "kept "));
  world.agent.model.release(first);
  await shows(page, ".activity > summary", "Thinking: Second idea");
  assert.match(await page.textContent(".reasoning"), /^kept .*First idea\. Second idea$/);
  await page.click("#btnStop");
  await endedReply(page);
  assert.equal(await page.textContent(".reasoning"), `${long}. First idea. Second idea`);
  world.agent.model.release(second);
});

test("a question keeps half an answer while the page changes, and a password leaves no trace", async (t) => {
  const { page, server } = await world.open(t, { device: PHONE });
  const ask = tool("clarify", { question: "Which <b>one</b>?", choices: ["red", 'say "blue"'] });
  await send(page, [ask, ask, terminal("sudo true"), tool("skill_view", { name: "needs-token" })].join("\n"));
  await page.fill(".question-card .field", "te");
  const chat = page.url().split("/").at(-1);
  await server.api("chat/queue", { session_id: chat, message: "later" });
  await page.waitForSelector("#queue");
  await page.type(".question-card .field", "al");
  await page.keyboard.press("Enter");
  await shows(page, ".interjection", "teal");
  await page.getByRole("button", { name: 'say "blue"' }).click();
  await shows(page, ".interjection", 'say "blue"');

  const password = unique();
  await page.getByLabel("Sudo password").fill(password);
  await page.keyboard.press("Enter");
  await shows(page, ".question-card", "EXAMPLE_TOKEN");
  await page.getByRole("button", { name: "Skip" }).click();
  await endedReply(page, 2);
  const lines = ["Which <b>one</b>?", "Which <b>one</b>?", "Asked for the sudo password · Given", "Asked for EXAMPLE_TOKEN · Skipped"];
  assert.deepEqual(await page.locator(".asked").allTextContents(), lines);
  assert.match(JSON.stringify(lastRequest().messages), /sudo got 8 characters/);
  assert.ok(!(await page.evaluate(() => document.body.innerHTML + JSON.stringify(localStorage))).includes(password));
});

test("a send during a reply steers, queues or interrupts, as chosen", async (t) => {
  const { page, server } = await world.open(t);
  const gate = join(server.home, "gate");
  await send(page, `${terminal(`until test -e ${gate}; do sleep 0.05; done`)}\n@say Begun. \n@hold never`);
  await shows(page, ".activity", "Running");
  await send(page, "use tabs");
  await shows(page, "#queue", "Steering");
  writeFileSync(gate, "");
  await shows(page, ".assistant-turn .interjection", "use tabs");
  await replyShows(page, "Begun");
  assert.match(lastRequest().messages.at(-1).content, /use tabs/);
  for (const [mode, text] of [["queue", "afterwards"], ["interrupt", "right now"]]) {
    await page.fill("#msg", text);
    await page.selectOption("#sendMode", mode);
    await command(page, text);
  }
  assert.deepEqual([await endedReply(page, 2), await endedReply(page, 3)], ["echo: right now", "echo: afterwards"]);
  assert.equal(await page.locator(".stopped").count(), 1);
});

test("files attach by button, drop and paste, outlast a reload, and stay in the transcript", async (t) => {
  const { page } = await world.open(t, { settings: { MAX_UPLOAD_MB: "1" } });
  const gate = {};
  gate.promise = new Promise((resolve) => (gate.resolve = resolve));
  await page.route("**/api/upload", async (route) => gate.promise.then(() => route.continue()));
  await page.fill("#msg", "look");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#btnAttach")]);
  const big = { name: "big.bin", mimeType: "application/zip", buffer: Buffer.alloc(2 ** 20 + 1) };
  await chooser.setFiles([{ name: "my <shot> (1).png", mimeType: "image/png", buffer: PNG }, big]);
  await page.waitForSelector("#attachTray progress");
  assert.ok(await page.isDisabled("#btnSend"));
  await shows(page, "#actionNotice", "“big.bin” is over 1 MiB");
  gate.resolve();
  await page.evaluate(() => {
    const [dropped, pasted] = [new DataTransfer(), new DataTransfer()];
    for (const text of ["a", "b"]) dropped.items.add(new File([text], "notes.txt"));
    pasted.setData("text/plain", "line\n".repeat(120));
    document.querySelector("#messages").dispatchEvent(new DragEvent("drop", { dataTransfer: dropped, bubbles: true, cancelable: true }));
    document.querySelector("#msg").dispatchEvent(new ClipboardEvent("paste", { clipboardData: pasted, cancelable: true }));
  });
  await page.locator("#attachTray .file-chip:not(:has(progress))").nth(3).waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Remove notes-1.txt" }).click();
  assert.equal(await page.inputValue("#msg"), "look");
  await page.click("#btnSend");
  await endedReply(page);
  assert.ok(await page.isHidden("#attachTray"));
  assert.deepEqual((await page.locator("#m0 .file-chip bdi").allTextContents()).sort(), ["Pasted text.txt", "notes.txt"]);
  assert.equal(await page.getByAltText("my <shot> (1).png").evaluate(isLoaded), 1);
  assert.match(JSON.stringify(lastRequest().messages.at(-1)), /data:image\/png/);

  await page.click("#m0 .edit-prompt");
  await page.fill("#editText", "look again");
  await page.click("#editButton");
  await replyShows(page, "look again");
  assert.match(JSON.stringify(lastRequest().messages.at(-1)), /data:image\/png/);
});

test("a file that the agent offers shows or downloads, and a missing one says so", async (t) => {
  const { page, server } = await world.open(t);
  const folder = join(server.home, "workspace");
  writeFileSync(join(folder, "chart.png"), PNG);
  writeFileSync(join(folder, "résumé 1.csv"), "a,b");
  await send(page, `@say Done:\\n${["chart.png", "résumé 1.csv", "gone.png"].map((name) => `MEDIA:${folder}/${name}`).join("\\n")}`);
  assert.equal(await endedReply(page), "Done:");
  assert.equal(await page.getByAltText("chart.png").evaluate(isLoaded), 1);
  await shows(page, ".file-chip.missing", "gone.png could not be shown");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "résumé 1.csv" }).click()]);
  assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["résumé 1.csv", "a,b"]);
});

test("the slash menu completes commands and skills, and each kind of command has its effect", async (t) => {
  const { page } = await world.open(t);
  await page.type("#msg", "/hai");
  await shows(page, "#commandMenu [aria-selected=true]", "write-haiku");
  await page.keyboard.press("Enter");
  await page.keyboard.type("on rain");
  await page.keyboard.press("Enter");
  await endedReply(page);
  assert.equal(await page.textContent("#m0 .msg-body"), "/write-haiku on rain");

  await page.type("#msg", "/status");
  await page.keyboard.press("Enter");
  await shows(page, "#commandOutput", "gateway");
  await command(page, "/undo");
  await page.waitForFunction(() => document.querySelector("#msg").value === "/write-haiku on rain");
  await command(page, "/theme dark");
  await page.waitForSelector("html.dark");
  await command(page, "/yolo");
  assert.equal(await page.locator("#skipNotice").count(), 0);
  await page.click("#confirmButton");
  await page.waitForSelector("#skipNotice");
  await send(page, "/reasoning loud");
  await shows(page, "#actionNotice", "Unknown reasoning effort");
  assert.equal(await page.inputValue("#msg"), "/reasoning loud");
  await send(page, "/nonesuch really");
  assert.equal(await endedReply(page), "echo: /nonesuch really");
});

test("the plan, subagents, a side question and a goal show above the message box", async (t) => {
  const { page } = await world.open(t);
  const hold = unique();
  const todos = [{ id: "1", content: "Read", status: "completed" }, { id: "2", content: "Write it up", status: "in_progress" }];
  await send(page, `${tool("todo", { todos })}\n${tool("delegate_task", { goal: `Count files\n@hold ${hold}\n@say eleven` })}`);
  await endedReply(page);
  await shows(page, "#plan summary", "Plan · 1 of 2Write it up");
  await shows(page, "#subagents:has(.spinner)", "Count files");

  await command(page, "/btw what is **this**");
  await shows(page, ".side-answer strong", "this");
  await page.click(".side .icon-btn");
  await page.waitForSelector(".side", { state: "detached" });
  world.agent.model.release(hold);
  await endedReply(page, 2);
  await shows(page, ".own-turn", "The agent went on by itself");
  await page.waitForSelector("#subagents .i-check");

  const next = unique();
  await command(page, `/goal ship it\n@hold ${next}\n@say Working`);
  await page.click("#pauseGoal");
  await shows(page, "#goal", "paused");
  world.agent.model.release(next);
  await endedReply(page, 3);
  await page.click("#clearGoal");
  await page.waitForSelector("#goal", { state: "detached" });
});

test("the ring shows the context, and compressing leaves a divider", async (t) => {
  const { page, server } = await world.open(t);
  const chat = await server.newChat();
  for (let n = 0; n < 8; n += 1) await server.api("chat", { session_id: chat, message: "@count 300 0" });
  await page.goto(`${server.url}/session/${chat}`);
  await page.click("#usage summary");
  assert.match(await page.textContent(".usage-panel"), /k of 1M · 1%/);
  await page.click("#btnCompress");
  await page.waitForSelector("#m15 .compression");
  assert.equal(await page.locator(".msg-row").count(), 16);
});

test("on a lesser transport each control that cannot work says why", async (t) => {
  const { page, server } = await world.open(t, { settings: { TRANSPORT: "sessions" } });
  const hold = unique();
  await send(page, `${server.doomedFolder()[1]}\n@say Begun. \n@hold ${hold}`);
  await replyShows(page, "Begun");
  await shows(page, ".decision", "Held back");
  for (const [control, lack] of [["#btnStop", "stop a reply"], ["#btnModel", "choose a model"], ["#btnEffort", "set the reasoning effort"]]) {
    await page.click(`${control}[aria-disabled=true]`, { force: true });
    await shows(page, "#toast", `The sessions transport cannot ${lack}`);
  }
  assert.deepEqual(await page.locator("#sendMode option:not([disabled])").allTextContents(), ["Queue"]);
  assert.equal(await page.locator("dialog[open], #actionNotice:visible").count(), 0);
  world.agent.model.release(hold);
  await endedReply(page);
});

test("the mark leads to the Connection screen, which names the fix and copies its report", async (t) => {
  const device = { permissions: ["clipboard-read", "clipboard-write"] };
  const { page } = await world.open(t, { settings: { DASHBOARD_TOKEN: "a-wrong-token-0123456789" }, device });
  await page.click("#connectionMark[data-tone=limited]");
  await page.waitForSelector("#report:not([aria-busy])");
  await shows(page, "#report h2", "Chat works, on the runs transport");
  await shows(page, ".endpoints .fix", "HERMES_WEBUI_DASHBOARD_TOKEN");
  await page.click("#btnCopyReport");
  await shows(page, "#toast", "Report copied.");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /gateway +Sign-in required/);
  await Promise.all([page.waitForResponse("**/ui/connection"), page.click("#btnCheck")]);
});

test("a chat begun with a file is found again under New chat, and undo gives the file back once", async (t) => {
  const { page, server } = await world.open(t);
  await send(page, "an earlier chat");
  await endedReply(page);
  await page.click("#btnNewChat");
  await page.fill("#msg", "read this");
  await page.setInputFiles("#fileInput", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("a") });
  await page.waitForSelector("#attachTray .file-chip:not(:has(progress))");
  await page.click(".session-title-row");
  await replyShows(page, "an earlier chat");
  await page.click("#btnNewChat");
  await shows(page, "#attachTray", "a.txt");
  await page.goto(server.url);
  await shows(page, "#attachTray", "a.txt");
  assert.equal(await page.inputValue("#msg"), "read this");
  await page.fill("#msg", "first");
  await page.getByRole("button", { name: "Remove a.txt" }).click();
  await page.click("#btnSend");
  await endedReply(page);
  await page.setInputFiles("#fileInput", { name: "b.txt", mimeType: "text/plain", buffer: Buffer.from("b") });
  await send(page, "second");
  await endedReply(page, 2);

  let hasLostAnswer = false;
  await page.route("**/ui/send", async (route) => {
    if (hasLostAnswer) return route.continue();
    hasLostAnswer = true;
    await route.fetch();
    await route.abort();
  });
  await send(page, "/undo");
  await shows(page, "#actionNotice", "did not answer");
  await page.click("#btnSend");
  await shows(page, "#attachTray", "b.txt");
  assert.deepEqual([await page.inputValue("#msg"), await endedReply(page)], ["second", "echo: first"]);
  await page.click("#btnNewChat");
  await page.waitForURL(`${server.url}/`);
});

test("the message box answers a question, and an edited skill is still a skill", async (t) => {
  const { page } = await world.open(t);
  await send(page, tool("clarify", { question: "Which one?" }));
  await page.waitForSelector(".question-card");
  await send(page, "the blue one");
  await endedReply(page);
  assert.match(lastRequest().messages.at(-1).content, /"user_response": "the blue one"/);
  await page.click("#m0 .edit-prompt");
  await page.fill("#editText", "/write-haiku about dogs");
  await page.click("#editButton");
  await replyShows(page, "Load the skill “write-haiku”");
});
