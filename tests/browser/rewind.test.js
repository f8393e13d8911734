import assert from "node:assert/strict";
import { test } from "node:test";
import { endedReply, replyShows, send, useBrowser } from "../support/browser.js";

const world = useBrowser();
const rows = (page) => page.locator(".msg-body").allTextContents();
const lastHistory = () => world.agent.model.requests.at(-1).messages.slice(1).map(({ content }) => content);

async function threeExchanges(t) {
  const { page } = await world.open(t);
  for (const [n, text] of ["one", "two", "three"].entries()) {
    await send(page, text);
    await endedReply(page, n + 1);
  }
  return page;
}

test("editing an earlier message replaces the rest in every window, and a stale edit keeps its text", async (t) => {
  const page = await threeExchanges(t);
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const each of [page, other]) await each.click("#m2 .edit-prompt");
  assert.equal(await page.inputValue("#editText"), "two");
  await page.fill("#editText", "second\ntry");
  await page.keyboard.press("Escape");
  await page.click("#m2 .edit-prompt");
  await page.press("#editText", "Control+Enter");
  await replyShows(other, "second");
  await endedReply(other, 2);
  assert.deepEqual(lastHistory(), ["one", "echo: one", "second\ntry"]);
  assert.equal((await rows(other)).length, 4);

  await other.fill("#editText", "too late");
  await other.click("#editButton");
  await other.locator("#editDialog .form-error", { hasText: "has changed" }).waitFor();
  assert.equal(await other.inputValue("#editText"), "too late");
});

test("going back returns the message to the box, and the last reply can be replaced", async (t) => {
  const page = await threeExchanges(t);
  await page.click("#m2 .remove-prompt");
  await page.click("#confirmButton");
  await page.locator("#m2").waitFor({ state: "detached" });
  await page.locator("#btnSend:enabled").waitFor();
  assert.equal(await page.inputValue("#msg"), "two");

  const [asked, before] = [world.agent.model.requests.length, await page.$("#m1")];
  await page.click(".regenerate");
  await before.waitForElementState("hidden");
  await endedReply(page);
  assert.deepEqual(await rows(page), ["one", "echo: one"]);
  assert.deepEqual([world.agent.model.requests.length, lastHistory()], [asked + 1, ["one"]]);
});

test("a branch opens as its own chat, and clearing it leaves the original whole", async (t) => {
  const page = await threeExchanges(t);
  await page.click("#m3 [data-branch]");
  await page.locator("#appTitlebarTitle", { hasText: "one (fork)" }).waitFor();
  assert.deepEqual(await rows(page), ["one", "echo: one", "two", "echo: two"]);

  await page.getByLabel("Actions for one (fork)").click();
  await page.click("#menuClear");
  await page.click("#confirmButton");
  await page.locator("#emptyState").waitFor();
  await page.goBack();
  assert.equal(await endedReply(page, 3), "echo: three");
});
