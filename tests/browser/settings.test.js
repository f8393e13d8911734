import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, useBrowser } from "../support/browser.js";
import { withExtensions } from "../support/extensions.js";
import { exchange, lists, seed } from "../support/library.js";
import { openTab, shows } from "../support/panel.js";
import { Folder } from "../support/repository.js";

const world = useBrowser({ started: false });
const background = (page, selector = "body") => page.$eval(selector, (element) => getComputedStyle(element).backgroundColor);
const preview = (skin) => `.skin:has([value="${skin}"]) .skin-preview`;
const saving = (page, change) => Promise.all([page.waitForResponse(/ui\/appearance/), change]);
const focused = (page) => page.evaluate(() => document.activeElement.id);

async function fromPalette(page, text) {
  await page.keyboard.press("Control+p");
  await page.locator("#paletteSearch").fill(text);
  await page.keyboard.press("Enter");
}

test("a skin looks like its preview, reaches another device at once, and is there before the first paint", async (t) => {
  const { server, page } = await world.open(t, { settings: { TERMINAL: "1" } });
  const phone = await (await world.device(t, PHONE)).newPage();
  await phone.goto(server.url);
  await openTab(page, "terminal");
  await page.frameLocator("#terminalScreen iframe").locator(".xterm-rows").waitFor();
  const terminalText = () => page.frameLocator("#terminalScreen iframe").locator(".xterm-rows").evaluate((rows) => getComputedStyle(rows).color);
  await page.click("#btnSettings");
  await saving(page, page.check("[name=theme][value=dark]"));
  const promised = await background(page, preview("poseidon"));
  assert.notEqual(promised, await background(page));
  await saving(page, page.check("[name=skin][value=poseidon]"));
  await saving(page, page.check("[name=fontSize][value=xlarge]"));
  await phone.locator("html.dark[data-skin=poseidon][data-font-size=xlarge]").waitFor();
  assert.deepEqual([await background(page), await background(phone)], [promised, promised]);
  assert.equal(await terminalText(), await page.$eval("body", (body) => getComputedStyle(body).color));
  assert.deepEqual(await phone.evaluate(() => ["theme", "skin", "font-size"].map((name) => localStorage[`hermes-${name}`])), ["dark", "poseidon", "xlarge"]);

  const fresh = await (await world.device(t)).newPage();
  await fresh.route("**/js/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await fresh.goto(server.url);
  assert.deepEqual([await background(fresh), await fresh.$eval("html", (root) => getComputedStyle(root).fontSize)], [promised, "18px"]);
});

test("a choice that only this browser has is kept, and goes to the server", async (t) => {
  const { server, page } = await world.open(t);
  await page.evaluate(() => localStorage.setItem("hermes-skin", "zeus"));
  await saving(page, page.reload());
  await page.locator("html[data-skin=zeus]").waitFor();
  assert.equal((await server.api("settings")).skin, "zeus");
  await server.api("settings", { skin: "default" });
  await page.locator("html:not([data-skin])").waitFor();
});

test("a file dropped into the themes folder is a skin without a restart, and one that cannot be says why", async (t) => {
  const { server, page } = await world.open(t);
  const css = ':root[data-skin="café-noir"] {\r\n  --bg: #fafaf0;\r\n}\r\n';
  const files = { "Café Noir.CSS": Buffer.from(`\ufeff${css}`, "utf16le"), "plain.css": "\ufeff:root { --bg: #eef; }", "ares.css": "", "a&b.css": "", "big.css": " ".repeat(300_000) };
  new Folder(join(server.home, ".hermes/webui/themes"), files);
  await page.click("#btnSettings");
  await saving(page, page.getByLabel("Plain").check());
  await page.locator("html[data-skin=plain]").waitFor();
  assert.equal(await background(page), "rgb(238, 238, 255)");
  await saving(page, page.getByLabel("Café noir").check());
  await page.reload();
  assert.deepEqual([await background(page), await background(page, preview("default"))], ["rgb(250, 250, 240)", "rgb(253, 251, 246)"]);
  assert.match(await page.textContent("#skinProblems"), /a&b\.css.*name has at most.*ares\.css.*another skin.*big\.css.*over 256 KiB/);
  assert.equal((await server.api("settings", { skin: "plain" })).skin, "plain");
});

test("an extension's skin joins the picker, with only its plain tokens, and holds its scheme while it is chosen", async (t) => {
  const { server, page } = await withExtensions(t, world, { entries: [{ id: "skins", scripts: ["skins.js"] }], files: { "skins.js": "" } });
  await page.evaluate(() => window._pickSkin("deepsea"));
  const taken = await page.evaluate(() => {
    const tokens = { "--bg": "#001122", "--text": "red; } body { display: none", "--shadow": "none" };
    const skins = [{ name: "Ares", tokens }, { name: "Empty", tokens: { "--bg": "url(x)" } }, { name: "Deep Sea!", label: "<i>Sea</i>", scheme: "dark", tokens }];
    return skins.map((skin) => window.registerHermesSkin(skin));
  });
  assert.deepEqual(taken, [false, false, true]);
  await page.locator("html.dark[data-skin=deepsea]").waitFor();
  await page.click("#btnSettings");
  assert.ok(await page.getByLabel("<i>Sea</i>").isChecked());
  assert.deepEqual([await background(page), await background(page, preview("default"))], ["rgb(0, 17, 34)", "rgb(253, 251, 246)"]);
  await saving(page, page.getByLabel("Default", { exact: true }).check());
  await page.locator("html:not(.dark, [data-skin])").waitFor();
  await page.evaluate(() => window.registerHermesSkin({ name: "night", tokens: { "--bg": "navy" } }));
  assert.equal((await server.api("settings", { skin: "night" })).skin, "night");
  await page.locator("html.dark[data-skin=night]").waitFor();
  assert.equal(await page.evaluate(() => window._activeSkinScheme()), "dark");
});

test("Settings is searched, saves as it goes, and gives the chat back as it was", async (t) => {
  const { server, page } = await world.open(t);
  const chat = await seed(server, "Kept");
  await page.click(`#chat-${chat} a`);
  await page.fill("#msg", "half a thought");
  await page.keyboard.press("Control+,");
  await page.locator("#settingsSearch:focus").fill("AGENT'S name");
  assert.deepEqual(await page.locator("#settings li:visible label").allTextContents(), ["The agent's name"]);
  await page.fill("#bot_name", "Iris");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.title === "Settings — Iris");
  await page.fill("#settingsSearch", "zzz");
  await shows(page, "#settingsStatus", "Nothing matches.");

  await page.click("#settingsNav [data-settings=chatSettings]");
  await page.route("**/api/settings", (route) => route.abort());
  await page.click("#show_thinking");
  await shows(page, "#toast", "did not answer");
  assert.ok(await page.isChecked("#show_thinking"));
  await page.goBack();
  assert.deepEqual([await focused(page), await page.inputValue("#msg"), await page.getAttribute("#msg", "placeholder")], ["msg", "half a thought", "Message Iris…"]);
  await page.goForward();
  await page.locator("#settingsSearch:focus").press("Escape");
  await page.waitForURL(`**/session/${chat}`);
});

test("the palette reaches an archived chat, an action, a panel, a setting and a command, and ? lists the keys", async (t) => {
  const { server, page } = await world.open(t);
  const chat = await seed(server, "Crème <brûlée>", exchange("How hot?", "A blowtorch."));
  await server.api("session/archive", { session_id: chat, archived: true });
  await fromPalette(page, "creme");
  await shows(page, "#archivedNotice", "archived");
  await fromPalette(page, "bring back");
  await lists(page, ["Crème <brûlée>"]);
  await fromPalette(page, "changes");
  await page.locator("#workspacePanel[data-shows=git]").waitFor();
  await fromPalette(page, "be pinned");
  await page.locator("#pinned_sessions_limit:focus").waitFor();
  await fromPalette(page, "/compress");
  await page.locator("#msg:focus").waitFor();
  assert.equal(await page.inputValue("#msg"), "/compress ");
  await fromPalette(page, "blowtorch");
  await shows(page, ".search-result mark", "blowtorch");

  await page.keyboard.press("?");
  assert.ok(await page.isHidden("#keysDialog"));
  await page.locator("#messages").press("?");
  await shows(page, "#keysDialog[open]", "Command palette");
  await page.keyboard.press("Escape");
  assert.equal(await focused(page), "messages");
});

test("the palette does not wait for the agent, takes a Cyrillic layout, and drops an Enter that typing has overtaken", async (t) => {
  const { server, page } = await world.open(t);
  const chat = await seed(server, "Alpha");
  await page.route("**/ui/commands", () => {});
  await page.dispatchEvent("body", "keydown", { key: "з", code: "KeyP", ctrlKey: true });
  await page.locator("#paletteSearch:visible").fill("alpha");
  await page.keyboard.press("Enter");
  await page.waitForURL(`**/session/${chat}`);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/ui/settings", (route) => held.then(() => route.continue()));
  await fromPalette(page, "alpha");
  await page.fill("#paletteSearch", "be pinned");
  release();
  await shows(page, "#paletteOptions [role=option]", /pinned.*Settings/s);
  assert.deepEqual([await page.isVisible("#palette"), await page.isVisible("#settings")], [true, false]);
});

test("Settings keeps its chat across a reload, and says when the language was not saved or the server is gone", async (t) => {
  const { server, page } = await world.open(t);
  const chat = await seed(server, "Kept");
  await page.click(`#chat-${chat} a`);
  await page.click("#btnSettings");
  await Promise.all([page.waitForEvent("load"), page.selectOption("#language", "de")]);
  await page.locator(".skip-link").press("Enter");
  await page.waitForURL(`**/session/${chat}`);
  assert.equal(await focused(page), "msg");

  await page.click("#btnSettings");
  await page.locator("#settingsSearch:focus").waitFor();
  await server.kill();
  await page.selectOption("#language", "fr");
  await page.locator("#toast[data-kind=error]:not(:empty)").waitFor();
  assert.equal(await page.inputValue("#language"), "de");
  await page.locator("#connectionNotice").waitFor();
});
