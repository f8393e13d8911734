import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { PHONE, endedReply, replyShows, send, unique, useBrowser } from "../support/browser.js";
import { seed } from "../support/library.js";
import { shows } from "../support/panel.js";
import { tour } from "../support/tour.js";

const world = useBrowser({ dashboard: "token" });
const heard = (page) => page.locator("#announcer p").allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);

for (const [name, device] of Object.entries({ "a light desktop": { colorScheme: "light" }, "a dark phone in German": { ...PHONE, colorScheme: "dark", locale: "de-DE" } })) {
  test(`axe finds nothing on any page, dialog or card on ${name}, and nothing spills over the edge`, async (t) => {
    const found = [];
    await tour(t, world, { device }, async (stop, page) => {
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) found.push(`${stop}: it scrolls sideways`);
      found.push(...(await violations(page)).map((violation) => `${stop}: ${violation}`));
    });
    assert.deepEqual(found, []);
  });
}

test("a screen reader hears a waiting approval and the finished reply, and no token", async (t) => {
  const { server, page } = await world.open(t);
  const [[folder, remove], hold] = [server.doomedFolder(), unique()];
  await send(page, `${remove}\n@count 20 5\n@hold ${hold}\n@say the end`);
  await shows(page, "#announcer", "Allow this command?");
  assert.deepEqual(await heard(page), [`Allow this command? rm -rf ${folder}`]);

  await page.locator("approval-actions:state(settled) .primary").press("Enter");
  await replyShows(page, "w19");
  assert.equal(await focused(page), "msg");
  assert.equal((await heard(page)).length, 1);
  assert.equal(await page.$eval(".assistant-turn", (reply) => reply.closest("[aria-live], [role=log], [role=status]")), null);
  // Only what is inside a modal dialog can be heard.
  await page.keyboard.press("Control+p");
  world.agent.model.release(hold);
  await endedReply(page);
  await shows(page, "#palette #announcer", /^The reply has ended\. w0 .*the end$/);
});

test("the focus stays near when its control goes, and menus take the arrow keys", async (t) => {
  const { server, page } = await world.open(t);
  const chats = [await seed(server, "Old"), await seed(server, "New")];
  await page.getByLabel("Actions for New").press("Enter");
  await page.keyboard.press("ArrowUp");
  assert.equal(await focused(page), "menuDelete");
  await page.keyboard.press("Enter");
  await page.locator(`#chat-${chats[1]}`).waitFor({ state: "detached" });
  assert.equal(await page.evaluate(() => document.activeElement.closest(".session-item")?.id), `chat-${chats[0]}`);

  server.seedLongChat();
  await page.reload();
  await page.locator(`.session-item:not(#chat-${chats[0]}) a`).click();
  await page.locator("#loadOlderIndicator").press("Enter");
  await page.waitForFunction(() => document.querySelectorAll(".msg-row").length > 30 && document.activeElement.closest("#messages"));
});

test("with reduced motion nothing moves, and at 400% zoom the chat and Settings still fit", async (t) => {
  const { page } = await world.open(t, { device: { reducedMotion: "reduce", viewport: { width: 320, height: 256 } } });
  const hold = unique();
  await send(page, `@hold ${hold}\n@say Done`);
  await page.locator(".pulse").waitFor();
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  world.agent.model.release(hold);
  await endedReply(page);
  assert.doesNotMatch(await page.getAttribute("meta[name=viewport]", "content"), /user-scalable|maximum-scale/);

  await page.keyboard.press("Control+,");
  await page.locator(".skin").first().waitFor();
  const spill = (selector) => page.$eval(selector, (element) => element.scrollWidth - element.clientWidth);
  assert.deepEqual([await spill("html"), await spill("#messages"), await spill("#settingsGroups")], [0, 0, 0]);
});
