import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { RealAgent } from "../support/agent.js";
import { PHONE, endedReply, send, terminal, unique, useBrowser } from "../support/browser.js";

const world = useBrowser();
const card = (page) => page.locator(".approval-card");
const button = (page, name) => card(page).getByRole("button", { name, exact: true });

test("the card leaves a typist alone, and Enter activates only the focused button", async (t) => {
  const [{ server, page }, hold] = [await world.open(t), unique()];
  const [folder, remove] = server.doomedFolder();
  await send(page, `@hold ${hold}\n${remove}`);
  await page.locator("#btnStop").waitFor();
  await page.fill("#msg", "still typ");
  world.agent.model.release(hold);
  await card(page).waitFor();

  assert.equal(await page.textContent(".approval-command"), `rm -rf ${folder}`);
  assert.match(await page.title(), /^● /);
  assert.ok(await page.isVisible(".session-item .needs-you"));
  await page.keyboard.type("ing\n");
  await page.locator(".queued", { hasText: "still typing" }).getByLabel("Remove").click();
  await page.focus("#messages");
  await page.keyboard.press("Enter");
  await button(page, "Deny").press("Enter");

  await endedReply(page);
  assert.match(await page.textContent(".decision"), /^Denied/);
  assert.match(await page.textContent(".tool summary"), /^Did not run/);
  assert.ok(existsSync(folder));
  assert.equal(await card(page).count(), 0);
  assert.doesNotMatch(await page.title(), /●/);
});

test("the card survives a reload and a kill, shows in other chats, and goes everywhere once answered", async (t) => {
  const { server, page } = await world.open(t);
  const [folder, remove] = server.doomedFolder();
  await send(page, remove);
  const id = await card(page).getAttribute("data-approval-id");
  await server.kill();
  await server.start();
  await page.reload();
  assert.equal(await card(page).getAttribute("data-approval-id"), id);

  const other = await (await world.device(t)).newPage();
  await other.goto(server.url);
  await other.click("#waitingElsewhere");
  await button(other, "Allow once").click();
  await card(page).waitFor({ state: "detached" });
  await endedReply(page);
  assert.match(await page.textContent(".decision"), /^Allowed once/);
  assert.ok(!existsSync(folder));
});

test("the second half of a double click does not answer the next card", async (t) => {
  const { server, page } = await world.open(t);
  const [[first, removeFirst], [second, removeSecond]] = [server.doomedFolder(), server.doomedFolder()];
  await send(page, `${removeFirst}\n${removeSecond}`);
  await button(page, "Allow once").click();
  await page.locator(".approval-command", { hasText: second }).waitFor();
  await button(page, "Allow once").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Deny").click();
  await endedReply(page);
  assert.deepEqual([existsSync(first), existsSync(second)], [false, true]);
});

test("an unanswered card goes away and leaves a line", async (t) => {
  const agent = await RealAgent.create({ approvalTimeout: 8 });
  t.after(() => agent.close());
  const { server, page } = await world.open(t, { agent, settings: { APPROVAL_TIMEOUT: "8" } });
  const [folder, remove] = server.doomedFolder();
  await send(page, remove);
  assert.match(await page.locator("time-left").evaluate(({ shadowRoot }) => shadowRoot.textContent), /^0:0\d left$/);
  await card(page).waitFor({ state: "detached" });
  assert.match(await page.textContent(".decision"), /^Expired without an answer/);
  assert.ok(existsSync(folder));
});

test("a card that has just appeared takes no click on Allow", async (t) => {
  const { server, page } = await world.open(t);
  const isClickableOnArrival = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const allow = document.querySelector("approval-actions [value=once]");
          const { x, y } = allow?.getBoundingClientRect() ?? {};
          if (allow) resolve(document.elementFromPoint(x + 9, y + 9) === allow);
        }).observe(document.querySelector("#dock"), { childList: true });
      }),
  );
  await send(page, server.doomedFolder()[1]);
  assert.equal(await isClickableOnArrival, false);
  await button(page, "Deny").click();
});

test("on a small phone a long command says that there is more, and every choice is in reach", async (t) => {
  const { server, page } = await world.open(t, { device: { ...PHONE, viewport: { width: 320, height: 568 } } });
  await send(page, terminal(`${"echo checking\n".repeat(20)}rm -rf ${server.doomedFolder()[0]}`));
  await page.locator("more-below").waitFor();
  const bottoms = await page.$$eval("approval-actions button, #dock", (all) => all.map((each) => each.getBoundingClientRect().bottom));
  assert.equal(Math.max(...bottoms), bottoms[0]);
  await page.$eval(".approval-command", (command) => (command.scrollTop = command.scrollHeight));
  await page.locator("more-below").waitFor({ state: "hidden" });
  await button(page, "Deny").click();
});

test("skipping approvals needs a confirmation, and stays in sight until it is turned off", async (t) => {
  const { server, page } = await world.open(t);
  await send(page, `${server.doomedFolder()[1]}\n${server.doomedFolder()[1]}`);
  await card(page).getByText("Skip all approvals").click();
  await page.click("#confirmButton");
  assert.match(await endedReply(page), /Allowed once.*Allowed without asking/);
  await page.reload();
  await page.locator("#skipNotice").getByText("Ask again").click();
  await page.locator("#skipNotice").waitFor({ state: "detached" });
  await send(page, server.doomedFolder()[1]);
  await button(page, "Deny").click();
});

// Last, because the agent then stops asking.
test("Always allow asks first, with the focus on Cancel", async (t) => {
  const { server, page } = await world.open(t);
  const [folder, remove] = server.doomedFolder();
  await send(page, remove);
  await button(page, "Always allow").click();
  assert.match(await page.textContent("#confirmMessage"), /every command flagged as “.*delete.*”/);
  await page.keyboard.press("Enter");
  assert.equal((await server.api(`approval/pending?session_id=${page.url().split("/").at(-1)}`)).pending_count, 1);

  await button(page, "Always allow").click();
  await page.click("#confirmButton");
  await endedReply(page);
  assert.match(await page.textContent(".decision"), /^Always allowed/);
  assert.ok(!existsSync(folder));
});
