// The page inside the apps that wrap it, and behind the links that they open.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/axe.js";
import { PHONE, endedReply, launchChromium, send, signIn, useBrowser } from "../support/browser.js";
import { scan } from "../support/qr.js";
import { ANDROID_AGENT, NO_LAYOUT_HEIGHT, asAndroidApp, asMacApp, withOverlaidKeyboard } from "../support/wrappers.js";

const world = useBrowser({ dashboard: "token" });
const PASSWORD = "pass word";

const hasDraft = (page, text) => page.waitForFunction((wanted) => document.querySelector("#msg").value === wanted, text);

/** Waits until all of the element lies between two heights on the screen, with nothing over it. */
function liesWithin(page, selector, top, bottom) {
  const fits = ([selector, top, bottom]) => {
    const element = document.querySelector(selector);
    const box = element?.getBoundingClientRect();
    return box?.height > 20 && box.top >= top && box.bottom <= bottom && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  };
  return page.waitForFunction(fits, [selector, top, bottom]);
}

test("in Hermes-Android a chat stays at its id, and the app's own scripts do no harm", async (t) => {
  const { server } = await world.open(t, { settings: { PASSWORD } });
  const webView = await launchChromium([NO_LAYOUT_HEIGHT]);
  t.after(() => webView.close());
  const page = await webView.newPage({ ...PHONE, userAgent: ANDROID_AGENT });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.addInitScript(asAndroidApp);
  await page.goto(server.url);
  await signIn(page, PASSWORD);
  await page.locator(".layout > main.main").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.offsetHeight), 0);
  await liesWithin(page, "#composerWrap", 700, 844);

  const [, remove] = server.doomedFolder();
  await page.fill("#msg", remove);
  await page.keyboard.press("Enter");
  await page.keyboard.type("@say Gone");
  await page.tap("#btnSend");
  await liesWithin(page, ".approval-card", 48, 844);
  const address = page.url();
  assert.match(new URL(address).pathname, /^\/[0-9a-f]{12}$/);
  await page.tap(".approval-card [value=once]");
  assert.match(await endedReply(page), /^Allowed once.*Gone$/);

  await page.tap(".titlebar-new");
  await page.locator("#emptyState").waitFor();
  await page.goBack();
  assert.match(await endedReply(page), /^Allowed once.*Gone$/);
  await page.goto(`${server.url}/session${new URL(address).pathname}`);
  await page.waitForURL(address);

  for (const state of ["visible", "hidden"]) {
    await page.tap("[aria-controls=workspacePanel]");
    await page.locator(".rightpanel").waitFor({ state });
  }
  assert.equal(await page.evaluate(() => window.wouldForcePanel), false);

  await page.tap("#btnHamburger");
  const entry = page.getByRole("link", { name: "Application Settings" });
  assert.equal(await entry.evaluate((link) => link.scrollWidth <= link.clientWidth && link.scrollHeight <= link.clientHeight), true);
  await assertAccessible(page);
  await page.tap("#btnPalette");
  await page.keyboard.type("sett");
  assert.equal(await page.inputValue("#paletteSearch"), "sett");
  await liesWithin(page, "#paletteOptions", 0, 844);
  await page.locator("#paletteOptions").getByText("Settings", { exact: true }).first().tap();
  await page.tap("#btnLeaveSettings");
  assert.equal(page.url(), address);
  assert.deepEqual(errors, []);
});

test("a keyboard that lies over the page covers neither the composer, nor a card, nor a dialog", async (t) => {
  const { page } = await world.open(t, { device: PHONE });
  await page.evaluate(withOverlaidKeyboard);
  await page.focus("#msg");
  await page.evaluate(() => window.showKeyboard(380, 0));
  await liesWithin(page, "#composerWrap", 0, 464);

  const question = { question: "Which of these should go?", choices: ["The red one", "The blue one", "The green one", "None"] };
  await send(page, `@tool clarify ${JSON.stringify(question)}\n@say Noted`);
  await page.evaluate(() => window.showKeyboard(0, 0));
  await page.focus(".question-card input");
  await page.evaluate(() => window.showKeyboard(380, 200));
  for (const part of [".app-titlebar", ".question-card input", ".question-actions", "#composerWrap"]) await liesWithin(page, part, 200, 664);
  await page.keyboard.type("The grey one\n");
  await endedReply(page);

  await page.getByRole("button", { name: "Edit" }).first().tap();
  await page.evaluate(() => window.showKeyboard(380, 0));
  await liesWithin(page, "#editDialog", 0, 464);
  await page.keyboard.press("Escape");
  await page.evaluate(() => window.showKeyboard(0, 0));
  await liesWithin(page, "#composerWrap", 700, 844);
});

test("the desktop apps find their hooks", async (t) => {
  const { server, page } = await world.open(t);
  await page.addInitScript(asMacApp);
  await page.reload();
  assert.equal(await page.evaluate(() => "hermes" in window), false);
  assert.equal((await page.locator(".app-titlebar").boundingBox()).height, 38);
  await page.setViewportSize({ width: 600, height: 720 });
  assert.ok((await page.locator("#btnHamburger").boundingBox()).x >= 80);
  await page.setViewportSize({ width: 1280, height: 720 });
  assert.ok((await page.locator(".app-titlebar-icon").boundingBox()).x >= 80);

  const colour = () => page.getAttribute("#hermes-theme-color", "content");
  const light = await colour();
  await page.evaluate(() => [window._applyTheme("dark"), window._applySkin("ares")]);
  await page.locator("html.dark[data-skin=ares]").waitFor();
  assert.match(await colour(), /^rgb\(/);
  assert.notEqual(await colour(), light);
  assert.deepEqual(await page.evaluate(() => [localStorage["hermes-theme"], localStorage["hermes-skin"]]), ["dark", "ares"]);

  await page.$eval("#msg", (box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["pasted"], "note.txt"));
    box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.locator("#attachTray .file-chip:not(:has(progress))", { hasText: "note.txt" }).waitFor();

  const [, remove] = server.doomedFolder();
  assert.equal(await page.evaluate(() => window.S.busy), false);
  await send(page, `title: Tidying\n${remove}\n@hold desktop\n@say Done`);
  await page.locator(".approval-card").waitFor();
  assert.equal(await page.evaluate(() => window.S.busy), true);
  assert.match(await page.title(), /^● .+ — Hermes$/);
  await page.click(".approval-card [value=once]");
  await page.locator(".approval-card").waitFor({ state: "detached" });

  // A hidden window gets a short reply in one piece, and must still show the Mac app an edited text.
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange")));
  world.agent.model.release("desktop");
  await page.waitForFunction(() => !window.S.busy && document.title === "Tidying — Hermes");
  assert.ok((await page.evaluate(() => window.editedCharacters)) >= 20);
});

test("a link opens a chat, chooses a profile and fills the message box, and never sends", async (t) => {
  const { server, page } = await world.open(t);
  const chat = await server.newChat();
  await server.api("chat", { session_id: chat, message: "@say Earlier" });
  await page.goto(`${server.url}/?session=${chat}&q=${encodeURIComponent("<b>a & b</b>")}`);
  await hasDraft(page, "<b>a & b</b>");
  assert.equal(page.url(), `${server.url}/session/${chat}`);
  await page.goto(`${page.url()}?prompt=more`);
  await hasDraft(page, "<b>a & b</b>\n\nmore");
  await page.reload();
  await hasDraft(page, "<b>a & b</b>\n\nmore");
  assert.equal((await server.api(`session?session_id=${chat}`)).session.message_count, 2);

  await page.goto(`${server.url}/?source=pwa&action=new-chat&profile=nobody&q=kept`);
  await page.locator("#actionNotice", { hasText: "nobody" }).waitFor();
  await hasDraft(page, "kept");
  await page.locator("#emptyState").waitFor();
  assert.equal(page.url(), `${server.url}/?source=pwa`);

  await server.api("profile/create", { name: "work" });
  await page.goto(`${server.url}/?profile=work&q=too`);
  await page.locator("#profileChip", { hasText: "work" }).waitFor();
  await hasDraft(page, "kept\n\ntoo");
  assert.equal(page.url(), `${server.url}/`);
});

test("Settings points the dashboard link, and shows the iOS app its code", async (t) => {
  const { page } = await world.open(t);
  await page.click("#btnSettings");
  const [address, link] = [page.getByLabel("The dashboard's address"), page.locator("#btnDashboard")];
  await page.getByLabel("Show the link").selectOption("always");
  await page.locator(`#btnDashboard[href="${world.agent.dashboard.url}/"]`).waitFor();
  await address.fill("https://agent.example/path");
  await address.press("Enter");
  await page.locator("#toast", { hasText: "must be like" }).waitFor();
  await address.fill("https://agent.example");
  await address.press("Enter");
  await page.locator('#btnDashboard[href="https://agent.example"]').waitFor();
  await page.reload();
  assert.deepEqual([await address.inputValue(), await link.getAttribute("href")], ["https://agent.example", "https://agent.example"]);
  await assertAccessible(page);
  await page.getByLabel("Show the link").selectOption("never");
  await link.waitFor({ state: "hidden" });

  await page.click("#btnPairApp");
  await page.keyboard.type("https://hermes.example.ts.net\n");
  const [, payload] = /^hermes:agent:v1:([\w-]+)$/.exec(await scan(page));
  assert.deepEqual(JSON.parse(Buffer.from(payload, "base64url")), { url: "https://hermes.example.ts.net/", displayName: "Hermes" });
  await assertAccessible(page);
});
