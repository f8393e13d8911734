import assert from "node:assert/strict";
import { test } from "node:test";
import { endedReply, replyShows, send, unique, useBrowser } from "../support/browser.js";
import { seed } from "../support/library.js";
import { shows } from "../support/panel.js";

const world = useBrowser();
const language = (page) => page.getAttribute("html", "lang");

test("two browsers watch one reply in their own languages, errors included, while the API stays English", async (t) => {
  const { page } = await world.open(t, { device: { locale: "ru-RU" } });
  const hold = unique();
  await send(page, `@say \`\`\`sh\\nls\\n\`\`\`\\n\\nwait here\n@hold ${hold}`);
  const other = await (await world.device(t, { locale: "zh-TW" })).newPage();
  await replyShows(page, "wait");
  await other.goto(page.url());
  assert.deepEqual([await language(page), await language(other)], ["ru", "zh-Hant"]);
  assert.deepEqual([await page.textContent(".code-copy"), await other.textContent(".code-copy")], ["Копировать", "複製"]);
  world.agent.model.release(hold);
  await endedReply(page);

  await send(page, "@fail 401");
  await shows(page, ".failure strong", /^[^a-z]*[а-я]{4}/i);
  await shows(other, ".failure p", /\p{Script=Han}/u);
  await send(page, "/workspace /no/such <place>");
  await shows(page, "#actionNotice", /[а-я]{4}.*\/no\/such <place>/);
  const refusal = await page.evaluate(() => fetch("api/session?session_id=none").then((response) => response.json()));
  assert.equal(refusal.error, "Session not found");

  await page.setInputFiles("#importInput", [1, 2].map((n) => ({ name: `${n}.json`, mimeType: "application/json", buffer: Buffer.from('{"messages":[{"role":"user","content":"a"}]}') })));
  await shows(page, "#toast", /2 чата/);
});

test("the setting outranks the browser on every device, and dates follow the locale and the zone", async (t) => {
  const { server, page } = await world.open(t, { device: { locale: "en-GB", timezoneId: "Asia/Tokyo" } });
  const at = Date.UTC(2024, 0, 31, 20, 30) / 1000;
  const chat = await seed(server, "Dated", [{ role: "user", content: "When?", timestamp: at }, { role: "assistant", content: "Then.", timestamp: at }]);
  await page.goto(`${server.url}/session/${chat}`);
  const time = () => page.$eval("local-time", (element) => element.shadowRoot.textContent);
  assert.equal(await time(), "1 Feb 2024, 05:30");

  const other = await (await world.device(t, { locale: "nl" })).newPage();
  await other.goto(`${server.url}/settings`);
  assert.equal(await language(other), "en");
  await other.selectOption("#language", "ja");
  await page.locator("html[lang=ja] local-time:defined").first().waitFor({ state: "attached" });
  assert.equal(await time(), "2024/02/01 5:30");
  await other.locator("html[lang=ja] .skin").first().waitFor();
  await other.selectOption("#language", "");
  await page.locator("html[lang=en]").waitFor();
});
