import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { PHONE, endedReply, send, signIn, useBrowser } from "../support/browser.js";

const world = useBrowser();
const titles = (page) => page.locator(".session-title").allTextContents();
const isDark = (page) => page.$eval("html", (root) => root.classList.contains("dark"));

async function twoChats(t, options) {
  const opened = await world.open(t, options);
  for (const message of ["first", "second"]) await opened.server.api("chat", { session_id: await opened.server.newChat(), message });
  await opened.page.locator(".session-item:first-of-type", { hasText: "second" }).waitFor({ state: "attached" });
  return opened;
}

/** Mounts the server at /sub/ and strips that prefix. */
async function proxyTo(t, server, { keepsHost }) {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith("/sub/")) return outgoing.writeHead(404).end();
    const headers = keepsHost ? incoming.headers : { ...incoming.headers, host: new URL(server.url).host };
    const forwarded = request(server.url + incoming.url.slice(4), { method: incoming.method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
    outgoing.on("close", () => forwarded.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/sub/`;
}

test("links, keys and history change the chat while the frame's hooks stay alive", async (t) => {
  const { page } = await twoChats(t);
  const hooks = "header.app-titlebar, .app-titlebar-icon > svg, nav.rail > .rail-spacer, main.main, .messages-shell > #messages, #composerWrap textarea#msg, .empty-logo > svg";
  await page.$$eval(hooks, (elements) => (window.hooks = elements));
  const shows = (text) => page.locator(".assistant-turn[data-msg-idx='1'][data-session-id]:has(.role-icon.assistant, .msg-actions)", { hasText: text }).waitFor();
  await page.click(".session-item a");
  await shows("echo: second");
  await page.focus("#messages");
  await page.keyboard.press("j");
  await shows("echo: first");
  assert.equal(await page.textContent("#appTitlebarTitle"), "first");
  await page.goBack();
  await shows("echo: second");
  await page.goBack();
  await page.locator("#emptyState").waitFor();
  assert.equal(await page.locator(".msg-row").count(), 0);
  assert.equal(await page.evaluate(() => window.hooks.filter((element) => element.isConnected).length), 7);

  await page.keyboard.press("Control+b");
  assert.ok(await page.isHidden(".sidebar"));
});

test("rename and delete show in every window", async (t) => {
  const { page } = await twoChats(t);
  await page.click(".session-item a");
  const other = await (await world.device(t)).newPage();
  await other.goto(page.url());

  await page.getByLabel("Actions for second").click();
  await page.click("#menuRename");
  await page.keyboard.type("<i>Renamed</i>\n");
  await other.locator("#appTitlebarTitle", { hasText: "<i>Renamed</i>" }).waitFor();
  assert.deepEqual(await titles(other), ["<i>Renamed</i>", "first"]);

  await page.getByLabel("Actions for <i>Renamed</i>").click();
  await page.click("#menuDelete");
  await other.locator("#emptyState").waitFor();
  assert.deepEqual(await titles(other), ["first"]);
  assert.equal(new URL(other.url()).pathname, "/");
});

test("older chats are a click away", async (t) => {
  const { server, page } = await world.open(t);
  for (let n = 0; n < 61; n += 1) await server.api("session/rename", { session_id: await server.newChat(), title: `Chat ${n}` });
  await page.click("#btnOlderChats");
  await page.getByText("Chat 0", { exact: true }).waitFor();
  assert.equal((await titles(page)).length, 61);
  // The rows below the window join the list after its first paint.
  await page.reload();
  await page.getByText("Chat 1", { exact: true }).waitFor();
});

test("a message that is sent before htmx has started goes to the agent", async (t) => {
  const { page } = await world.open(t);
  await page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (work, ...rest) => (String(work).includes("initialize") ? (window.isHeldBack = true) : later(work, ...rest));
  });
  await page.reload();
  assert.ok(await page.evaluate(() => window.isHeldBack));
  await send(page, "early");
  assert.equal(await endedReply(page), "echo: early");
});

test("on a phone the list is a drawer that a choice closes", async (t) => {
  const { page } = await twoChats(t, { device: PHONE });
  assert.ok(await page.isHidden(".sidebar"));
  await page.tap("#btnHamburger");
  await page.tap(".sidebar.mobile-open >> text=first");
  assert.equal(await endedReply(page), "echo: first");
  assert.ok(await page.isHidden(".sidebar"));
});

test("the theme follows the system until one is chosen", async (t) => {
  const { page } = await world.open(t, { device: { colorScheme: "dark" } });
  const background = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  assert.equal(await background(), "rgb(13, 13, 26)");
  await page.click("#btnTheme");
  await page.reload();
  assert.equal(await isDark(page), false);
  await page.click("#btnTheme");
  await page.click("#btnTheme");
  await page.emulateMedia({ colorScheme: "light" });
  await page.locator("html:not(.dark)").waitFor();
  assert.equal(await background(), "rgb(253, 251, 246)");
});

test("under a sub-path, a person signs in, chats, and is signed out of every window", async (t) => {
  const { server, page } = await world.open(t, { settings: { PASSWORD: "pass word" } });
  const base = await proxyTo(t, server, { keepsHost: true });
  await page.goto(base);
  await signIn(page, "wrong");
  await page.locator("#loginError", { hasText: "Invalid password" }).waitFor();
  await signIn(page, "pass word");
  await send(page, "hello");
  assert.equal(await endedReply(page), "echo: hello");
  const chat = page.url();
  assert.ok(chat.startsWith(`${base}session/`));

  const other = await page.context().newPage();
  await other.goto(chat);
  await other.click("#btnSignOut");
  await page.waitForURL(`${base}login?*`);
  await signIn(page, "pass word");
  await page.waitForURL(chat);
});

test("a proxy that hides the host is named as the cause of a refused send", async (t) => {
  const { server, page } = await world.open(t);
  await page.goto(await proxyTo(t, server, { keepsHost: false }));
  await send(page, "hello");
  await page.locator("#actionNotice", { hasText: "HERMES_WEBUI_ALLOWED_ORIGINS" }).waitFor();
  assert.equal(await page.inputValue("#msg"), "hello");
});
