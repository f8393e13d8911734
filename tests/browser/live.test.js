import assert from "node:assert/strict";
import { test } from "node:test";
import { RealAgent } from "../support/agent.js";
import { PHONE, endedReply, replyShows, send, terminal, unique, useBrowser, words } from "../support/browser.js";

const world = useBrowser();

test("eight windows of one browser and a phone all see a turn live, and can still send", async (t) => {
  const [{ server, page }, hold] = [await world.open(t), unique()];
  const url = `${server.url}/session/${await server.newChat()}`;
  const pages = [page, await (await world.device(t, PHONE)).newPage()];
  while (pages.length < 9) pages.push(await page.context().newPage());
  for (const each of pages) await each.goto(url);
  assert.deepEqual(await Promise.all(pages.map((each) => each.evaluate(() => document.hidden))), Array(9).fill(false));

  await send(pages.at(-1), `@count 30 10\n@hold ${hold}\n@count 30 10 30`);
  await Promise.all(pages.map((each) => replyShows(each, "w29")));
  world.agent.model.release(hold);
  assert.deepEqual(await Promise.all(pages.map((each) => endedReply(each))), Array(9).fill(words(60)));
});

test("a reload during tool work shows one reply with one activity row, which stays open", async (t) => {
  const [{ page }, hold] = [await world.open(t), unique()];
  await send(page, `@think Plan.\n@say First.\n${terminal("echo out-one")}\n@say Second.\n@hold ${hold}\n${terminal("seq 5000; exit 3")}\n@say Third.`);
  await replyShows(page, "Second.");
  await page.reload();
  await page.click(".activity > summary");
  await page.click(".tool summary");
  world.agent.model.release(hold);
  await endedReply(page);

  assert.deepEqual(await page.locator(".prose").allTextContents(), ["First.", "Second.", "Third."]);
  assert.equal(await page.locator(".assistant-turn").count(), 1);
  assert.equal(await page.textContent(".activity > summary"), "Thought it over, ran 1 command, 1 step did not succeed");
  assert.equal(await page.textContent(".reasoning"), "Plan.");
  assert.ok(await page.getByText("out-one", { exact: true }).isVisible());
  await page.click(".tool.failed summary");
  const [whole] = await Promise.all([page.waitForEvent("popup"), page.click(".tool.failed >> text=Open the full record")]);
  assert.match(await whole.textContent("body"), /\n2500\n[^]*exit_code: 3/);
});

test("after a kill the page says that it is reconnecting, then catches up by itself", async (t) => {
  const [{ server, page }, hold] = [await world.open(t), unique()];
  await send(page, `@count 20 5\n@hold ${hold}\n@count 20 5 20`);
  await replyShows(page, "w19");
  await page.evaluate(() => (window.sameDocument = true));
  await server.kill();
  await page.locator("#connectionNotice").waitFor();
  await server.start();
  await page.locator("#connectionNotice").waitFor({ state: "hidden" });
  world.agent.model.release(hold);

  assert.equal(await endedReply(page), words(40));
  assert.equal(await page.locator(".msg-row").count(), 2);
  assert.ok(await page.evaluate(() => window.sameDocument));
});

test("the page follows the agent coming and going, and Retry finishes a cut reply", async (t) => {
  const [agent, hold] = [await RealAgent.create({ started: false }), unique()];
  t.after(() => agent.close());
  const { page } = await world.open(t, { agent });
  await page.locator("#agentNotice", { hasText: "not reachable" }).waitFor();
  await agent.start();
  await page.locator("#agentNotice").waitFor({ state: "detached" });

  await send(page, `@count 5 5\n@hold ${hold}\n@say end`);
  await replyShows(page, "w4");
  await agent.kill();
  assert.equal(await endedReply(page), words(5));
  assert.match(await page.textContent(".failure"), /went away/);
  await agent.start();
  agent.model.release(hold);
  await page.click(".retry");
  assert.equal(await endedReply(page, 2), `${words(5)} end`);
  assert.ok(await page.isHidden(".retry"));
});

test("a hidden tab gives up its stream and still learns that it is needed", async (t) => {
  const { server, page } = await world.open(t);
  const nextPoll = () => page.waitForRequest((request) => request.url().includes("/ui/live") && !request.url().includes("browser="));
  const first = nextPoll();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  // A second poll shows that the first has ended, whichever side closed it.
  await first.then(nextPoll);
  await server.api("chat/start", { session_id: await server.newChat(), message: server.doomedFolder()[1] });
  await page.locator("#waitingElsewhere").waitFor();
  assert.match(await page.title(), /^● /);
});
