import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, endedReply, replyShows, send,  useBrowser } from "../support/browser.js";

const world = useBrowser();
const prompts = (page) => page.locator("[data-role=user] .msg-body").allTextContents();

test("Enter sends, Shift+Enter breaks the line, and a double Enter sends once", async (t) => {
  const { page } = await world.open(t);
  await page.keyboard.type("one *a* <b>");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("two");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await endedReply(page);

  assert.deepEqual(await prompts(page), ["one *a* <b>\ntwo"]);
  assert.equal(await page.inputValue("#msg"), "");
  assert.match(page.url(), /\/session\/[0-9a-f]{12}$/);
  assert.equal(await page.title(), "one *a* <b> two — Hermes");
});

test("an Enter that commits IME text never sends", async (t) => {
  const { page } = await world.open(t);
  const ime = await page.context().newCDPSession(page);
  const enter = (windowsVirtualKeyCode) => ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode });
  await ime.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await enter(13);
  await ime.send("Input.insertText", { text: "日本" });
  await enter(229);
  await page.keyboard.type("!");
  await page.keyboard.press("Enter");
  await endedReply(page);
  assert.deepEqual(await prompts(page), ["日本!"]);
});

test("a message that is sent before the page's first timer fires is not lost to a reload", async (t) => {
  const { page } = await world.open(t);
  await page.addInitScript(() => {
    const schedule = setTimeout;
    window.setTimeout = (work, delay = 60_000) => schedule(work, delay);
  });
  await page.reload();
  await send(page, "@say Early");
  assert.equal(await endedReply(page), "Early");
});

test("a page whose menus did not load says so, and still sends", async (t) => {
  const { page } = await world.open(t);
  await page.route("**/js/controls.js", (route) => route.abort());
  await page.reload();
  await page.locator("#toast", { hasText: "could not be loaded" }).waitFor();
  await send(page, "@say Still here");
  assert.equal(await endedReply(page), "Still here");
});

for (const sizesItself of [true, false]) {
  test(`the box grows with its text up to a limit, and shrinks again, ${sizesItself ? "with" : "without"} field-sizing`, async (t) => {
    const { page } = await world.open(t);
    if (!sizesItself) {
      await page.addInitScript(() => (CSS.supports = () => false));
      await page.reload();
      await page.$eval("#msg", (box) => (box.style.fieldSizing = "fixed"));
    }
    const heights = [];
    for (const lines of [1, 3, 40, 1]) {
      await page.fill("#msg", Array(lines).fill("line").join("\n"));
      heights.push(await page.$eval("#msg", (box) => box.offsetHeight));
    }
    const [one, three, many, again] = heights;
    assert.ok(three > one + 40 && many === 240 && again === one, String(heights));
  });
}

test("on a phone Enter breaks the line, and the button sends", async (t) => {
  const { page } = await world.open(t, { device: PHONE });
  await page.tap("#msg");
  await page.keyboard.type("a\nb");
  await page.tap("#btnSend");
  await endedReply(page);
  assert.deepEqual(await prompts(page), ["a\nb"]);
});

test("each chat keeps its own draft across reloads", async (t) => {
  const { page } = await world.open(t);
  await send(page, "hello");
  await endedReply(page);
  await page.fill("#msg", "for this chat");
  await page.click("#btnNewChat");
  assert.equal(await page.inputValue("#msg"), "");
  await page.fill("#msg", "for a new chat");
  await page.reload();
  assert.equal(await page.inputValue("#msg"), "for a new chat");
  await page.click(".session-item a");
  assert.equal(await page.inputValue("#msg"), "for this chat");
});

test("a draft outlasts a send from another window, and the deletion of its chat", async (t) => {
  const { server, page } = await world.open(t);
  const chat = await server.newChat();
  const other = await page.context().newPage();
  for (const each of [page, other]) await each.goto(`${server.url}/session/${chat}`);
  await page.fill("#msg", "mine");
  await send(other, "theirs");
  await endedReply(page);
  await page.reload();
  assert.equal(await page.inputValue("#msg"), "mine");

  await other.close();
  await server.api("session/delete", { session_id: chat });
  await page.locator("#emptyState").waitFor();
  assert.equal(await page.inputValue("#msg"), "mine");
});

test("a draft that one window sends leaves the others too", async (t) => {
  const { server, page } = await world.open(t);
  await page.goto(`${server.url}/session/${await server.newChat()}`);
  await page.fill("#msg", "yes");
  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.equal(await other.inputValue("#msg"), "yes");
  await page.click("#btnSend");
  await endedReply(other);
  await other.reload();
  assert.equal(await other.inputValue("#msg"), "");
});

test("a refused send keeps the draft and shows why", async (t) => {
  const { server, page } = await world.open(t);
  const refusal = async (cause) => {
    await page.keyboard.press("Enter");
    await page.locator("#actionNotice", { hasText: cause }).waitFor();
    assert.equal(await page.inputValue("#msg"), "not yet");
  };
  await page.fill("#msg", "not yet");
  // One standing route: between two one-shot routes, a request can slip through unintercepted.
  const faults = [
    (route) => route.continue({ postData: "key=k&chat=gone&message=x" }),
    (route) => route.fulfill({ status: 413, body: "<h1>Too large for this proxy</h1>" }),
  ];
  await page.route("**/ui/send", (route) => faults.shift()?.(route) ?? route.continue());
  await refusal("This chat has been deleted");
  await refusal("HTTP 413: Too large for this proxy");
  await server.kill();
  await refusal("The server did not answer");
  await page.locator("#connectionNotice").waitFor();
  await server.start();
  await page.locator("#actionNotice").waitFor({ state: "hidden" });
});

test("a send whose acknowledgement was lost runs once when it is sent again", async (t) => {
  const { server, page } = await world.open(t);
  await page.route("**/ui/send", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await send(page, "only once");
  await page.locator("#actionNotice").waitFor();
  await page.reload();
  await page.click("#btnSend");
  await endedReply(page);
  assert.deepEqual(await prompts(page), ["only once"]);
  assert.equal((await server.api("sessions")).sessions.length, 1);
});

test("Stop keeps the partial reply and the draft, and leaves a small mark", async (t) => {
  const { page } = await world.open(t);
  await send(page, "@count 3000 20");
  await replyShows(page, "w5");
  await page.fill("#msg", "next");
  await page.click("#btnStop");
  assert.match(await endedReply(page), /^w0 w1 w2 w3 w4 w5[ w\d]*$/);
  assert.equal(await page.textContent(".stopped"), "Stopped");
  assert.ok(await page.isVisible("#btnSend"));
  assert.equal(await page.inputValue("#msg"), "next");
});

test("a model failure shows its cause, and Retry takes its place", async (t) => {
  const { page } = await world.open(t);
  await send(page, "@fail 402");
  await page.locator(".failure", { hasText: "scripted failure 402" }).waitFor();
  const failed = await page.$(".failure");
  await page.click(".retry");
  await failed.waitForElementState("hidden");
  await endedReply(page);
  assert.deepEqual(await prompts(page), ["@fail 402"]);
});

test("a starter prompt starts a chat", async (t) => {
  const { page } = await world.open(t);
  const prompt = await page.getAttribute(".starter", "data-prompt");
  await page.click(".starter");
  assert.equal(await endedReply(page), `echo: ${prompt}`);
  assert.ok(await page.isHidden("#emptyState"));
});

test("messages sent during a reply wait where they can be edited, removed or made to interrupt", async (t) => {
  const { page } = await world.open(t);
  const queued = (text) => page.locator(".queued", { hasText: text });
  await send(page, "@count 3000 20");
  await replyShows(page, "w1");
  for (const text of ["first", "second", "urgent"]) {
    await send(page, text);
    await queued(text).waitFor();
  }
  await page.reload();
  await queued("second").getByLabel("Remove").click();
  await queued("first").getByLabel("Edit").click();
  await page.fill("#editText", "edited");
  await page.click("#editButton");
  await queued("urgent").getByText("Interrupt").click();

  await endedReply(page, 3);
  assert.deepEqual(await prompts(page), ["@count 3000 20", "urgent", "edited"]);
  assert.equal(await page.locator(".queue").count(), 0);
});
