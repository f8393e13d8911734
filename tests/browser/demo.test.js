import assert from "node:assert/strict";
import { test } from "node:test";
import { endedReply, send, startDemo, useBrowser } from "../support/browser.js";

const world = useBrowser({ started: false });

test("the demo says what it is, and holds a conversation with streaming, a tool and an approval", async (t) => {
  const demo = await startDemo();
  t.after(demo.close);
  const page = await (await world.device(t)).newPage();
  await page.goto(demo.url);
  assert.match(await page.textContent(".demo-badge"), /^Demo/);
  const [stream, tool, approval] = await page.$$eval(".starter", (starters) => starters.map(({ dataset }) => dataset.prompt));

  await send(page, stream);
  await page.locator("[aria-busy] .prose table").waitFor();
  await endedReply(page, 1);
  await page.locator("mermaid-diagram img").waitFor();
  await send(page, tool);
  assert.match(await endedReply(page, 2), /Renew the passport/);
  await send(page, approval);
  await page.getByRole("button", { name: "Allow once" }).click();
  assert.match(await endedReply(page, 3), /Allowed once.*The build folder is gone/);
});
