import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertAccessible } from "../support/axe.js";
import { PHONE, Server, endedReply, say, send, signIn, unique, useBrowser } from "../support/browser.js";
import { startPushService } from "../support/push-service.js";

const world = useBrowser();
const PASSWORD = "correct horse";
const INSTALLABLE = { ...PHONE, serviceWorkers: "allow", permissions: ["notifications"] };
const OLD_WORKER = 'onactivate = (event) => event.waitUntil(caches.open("hermes-shell-1"));';
const LIMIT = { timeout: 240_000 };

/** A server with a login, behind a proxy that strips `/hermes`. Returns it, the app's address, and answers that the proxy gives itself. */
async function underSubPath(t, settings) {
  const server = await new Server(world.agent, { PASSWORD, ...settings }).start();
  const answers = new Map();
  const proxy = createServer((request, response) => {
    const { method, headers, url } = request;
    if (answers.has(url)) return answers.get(url)(response);
    if (!url.startsWith("/hermes/")) return response.writeHead(200, { "content-type": "text/html" }).end("<title>Another site</title>");
    const onward = forward(server.url + url.slice("/hermes".length), { method, headers, agent: false }, (answer) => {
      answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    response.on("close", () => onward.destroy());
    request.pipe(onward.on("error", () => (response.headersSent ? response.destroy() : response.writeHead(502).end("Bad Gateway"))));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => Promise.all([server.close(), proxy.close().closeAllConnections()]));
  return [server, `http://127.0.0.1:${proxy.address().port}/hermes/`, answers];
}

async function signedIn(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await signIn(page, PASSWORD);
  await page.locator("#msg").waitFor({ state: "attached" });
  return page;
}

async function eventually(check) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
    const value = await check();
    if (value) return value;
  }
  assert.fail(`Gave up waiting for ${check}`);
}

/** What the system does for a browser with no tab on the app: hands its worker a push, and presses a notification's buttons. */
async function systemOf(context, root) {
  const devtools = await context.newCDPSession(await context.newPage());
  const registered = once(devtools, "ServiceWorker.workerRegistrationUpdated");
  await devtools.send("ServiceWorker.enable");
  const [{ registrations: [{ registrationId, scopeURL }] }] = await registered;
  assert.equal(scopeURL, root);
  const worker = () => context.serviceWorkers().at(-1);
  const shown = (body) => eventually(() => worker().evaluate(async (body) => {
    const found = (await self.registration.getNotifications()).find((each) => each.body.includes(body));
    return found && ((self.kept ??= {})[body] = found) && { title: found.title, tag: found.tag, url: found.data.url, buttons: found.actions.map(({ title }) => title) };
  }, body));
  const deliver = async ({ data, body }) => {
    await worker().evaluate(() => {
      const { registration } = self;
      self.hasShown = new Promise((resolve) => {
        registration.showNotification = (...given) => self.ServiceWorkerRegistration.prototype.showNotification.apply(registration, given).finally(resolve);
      });
    });
    await devtools.send("ServiceWorker.deliverPushMessage", { origin: new URL(root).origin, registrationId, data });
    // Listing the notifications must not race with showing one.
    await worker().evaluate(() => self.hasShown);
    return shown(body);
  };
  const press = (body, action, afterMs = 5000) => worker().evaluate(async ([body, action, afterMs]) => {
    const [event, now] = [new self.NotificationEvent("notificationclick", { notification: self.kept[body], action }), Date.now];
    Date.now = () => event.notification.data.shownAt + afterMs;
    const handled = new Promise((resolve) => (event.waitUntil = resolve));
    self.dispatchEvent(event);
    Date.now = now;
    await handled;
  }, [body, action, afterMs]);
  return { deliver, shown, press };
}

test("with every tab closed, a push asks, and Allow and Deny answer that request only", LIMIT, async (t) => {
  const service = await startPushService(t);
  const [server, root] = await underSubPath(t, { PUSH_ALLOWED_ORIGINS: service.origin });
  const context = await world.device(t, INSTALLABLE);
  const nextPush = await service.serve(context);
  const api = async (path, data) => (await context.request[data ? "post" : "get"](`${root}api/${path}`, { data })).json();
  let page = await signedIn(context, `${root}settings`);
  await page.getByRole("switch", { name: "Push notifications" }).click();
  await page.locator("#pushDevices").getByText("This device").waitFor();
  await page.click("#btnTestNotification");
  assert.equal((await nextPush()).body, "Notifications work.");
  await page.getByText("Last sent just now").waitFor();
  await assertAccessible(page);
  await page.close();

  const system = await systemOf(context, root);
  const [[first, removeFirst], [second, removeSecond]] = [server.doomedFolder(), server.doomedFolder()];
  const chat = (await api("session/new", {})).session.session_id;
  await api("session/rename", { session_id: chat, title: "Tidy up" });
  await api("chat/start", { session_id: chat, message: `${removeFirst}\n${removeSecond}\n${say("**One** is gone.")}` });
  const asking = await nextPush();
  assert.deepEqual([asking.body, asking.headers.urgency, Number(asking.headers.ttl) <= 60], [`rm -rf ${first}`, "high", true]);
  const expected = { title: "Approval needed · Tidy up", tag: `hermes-${chat}`, url: `${root}session/${chat}`, buttons: ["Allow once", "Deny"] };
  assert.deepEqual(await system.deliver(asking), expected);
  await system.press(asking.body, "once", 100);
  assert.equal((await api(`approval/pending?session_id=${chat}`)).pending.command, asking.body);
  await system.press(asking.body, "once");

  const again = await nextPush();
  await system.deliver(again);
  await system.press(asking.body, "once");
  assert.deepEqual((await system.shown("had already been answered")).buttons, []);
  assert.equal((await api(`approval/pending?session_id=${chat}`)).pending.command, `rm -rf ${second}`);
  await system.press(again.body, "deny");
  const reply = await nextPush();
  assert.deepEqual([reply.body, await system.deliver(reply)], ["One is gone.", { ...expected, title: "Tidy up", buttons: [] }]);
  assert.deepEqual([existsSync(first), existsSync(second)], [false, true]);

  // Someone who is looking gets none, so the next push is the later one.
  page = await context.newPage();
  await page.goto(`${root}session/${chat}`);
  const seen = page.waitForResponse(/\/seen$/);
  await send(page, say("Read in the page."));
  await seen;
  await page.goto(`${root}settings`);
  await page.locator("#ownNotifications").getByLabel("Hide the text").click();
  await page.locator("#toast", { hasText: "Saved." }).waitFor();

  // The subscription ends with its login, and comes back with the next, choices and all.
  await api("auth/logout", {});
  assert.equal(server.rowsIn("recipients"), 0);
  await page.close();
  page = await signedIn(context, root);
  await eventually(async () => (await api("push")).recipients.length);
  await page.close();
  await api("chat/start", { session_id: chat, message: removeSecond });
  const discreet = await nextPush();
  assert.ok(!discreet.data.includes("rm -rf") && !discreet.data.includes("Tidy"), discreet.data);
  assert.deepEqual(await system.deliver(discreet), { ...expected, title: "Hermes", buttons: ["Deny"] });

  await server.kill();
  await system.press(discreet.body, "deny");
  await eventually(async () => (await system.shown(discreet.body)).title === "The server did not answer.");
  await server.start();
  await system.press(discreet.body, "deny");
  assert.equal((await nextPush()).body, "The reply is ready");
  assert.ok(existsSync(second));
});

test("the installed app takes shares, outlasts its server with the draft, and keeps nothing private", LIMIT, async (t) => {
  const [server, root, answers] = await underSubPath(t);
  const context = await world.device(t, INSTALLABLE);
  const elsewhere = await context.newPage();
  await elsewhere.goto(new URL("/", root).href);
  answers.set("/hermes/sw.js", (response) => response.writeHead(200, { "content-type": "text/javascript" }).end(OLD_WORKER));
  await elsewhere.evaluate(() => Promise.all([caches.open("another-app"), navigator.serviceWorker.register("hermes/sw.js")]));
  const hasOldCache = () => elsewhere.evaluate(() => caches.has("hermes-shell-1"));
  await eventually(hasOldCache);
  answers.clear();
  const page = await signedIn(context, root);
  await eventually(async () => !(await hasOldCache()));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.scope, manifest.startUrl], [[], root, `${root}?source=pwa`]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const share = (from, action) => from.evaluate((action) => {
    const form = Object.assign(document.createElement("form"), { action, method: "post", enctype: "multipart/form-data" });
    const [field, files] = [(values) => form.appendChild(Object.assign(document.createElement("input"), values)), new DataTransfer()];
    files.items.add(new File(["twelve"], "reçu.txt"));
    field({ name: "files", type: "file" }).files = files.files;
    for (const [name, value] of [["title", "<b>Soup</b>"], ["text", "See https://example.com/soup"], ["url", "https://example.com/soup"]]) field({ name, value });
    document.body.appendChild(form).submit();
  }, action);
  const { action } = (await (await fetch(`${root}manifest.json`)).json()).share_target;
  await share(elsewhere, new URL(action, root).href);
  await elsewhere.waitForURL(root);
  assert.equal(await elsewhere.inputValue("#msg"), "");
  await elsewhere.close();

  // The share sheet is no page, and the login may have run out.
  await page.goto("about:blank");
  await context.clearCookies();
  await share(page, new URL(action, root).href);
  await signIn(page, PASSWORD);
  await page.locator("#confirmDialog", { hasText: "reçu.txt" }).waitFor();
  await assertAccessible(page);
  await page.click("#confirmButton");
  await page.locator(".file-chip:not(:has(progress))", { hasText: "reçu.txt" }).waitFor();
  const shared = "<b>Soup</b>\nSee https://example.com/soup";
  assert.deepEqual([await page.inputValue("#msg"), server.rowsIn("turns")], [shared, 0]);

  await server.kill();
  await devtools.send("Network.clearBrowserCache");
  await page.reload();
  await page.getByRole("heading", { name: "The server is out of reach" }).waitFor();
  assert.equal(await page.inputValue("#draft"), shared);
  await page.fill("#draft", "Written offline");
  await assertAccessible(page);
  await server.start();
  await page.locator(".file-chip", { hasText: "reçu.txt" }).waitFor();
  assert.equal(await page.inputValue("#msg"), "Written offline");

  // A proxy that wants a password of its own gets to ask for it, on a page that the worker leaves alone.
  answers.set("/hermes/settings", (response) => response.writeHead(401).end(() => answers.clear()));
  await Promise.all([page.waitForRequest(`${root}login?next=%2Fsettings`), page.goto(`${root}settings`)]);
  await page.locator("#notifications").waitFor();

  const kept = await page.evaluate(async () => {
    const names = await caches.keys();
    return { names, requests: (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url) };
  });
  assert.deepEqual(kept.names.map((name) => name.split(" ")[0]).sort(), ["another-app", "hermes-offline", "hermes-shared"]);
  assert.deepEqual(kept.requests.filter((url) => !url.startsWith(`${root}static/`)), []);
});

test("where push cannot work, Settings says why, and the page notifies, chimes and sets up ntfy", LIMIT, async (t) => {
  const { origin } = await startPushService(t);
  const device = { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 15; wv) Chrome/140.0.0.0 Mobile Safari/537.36 Hermes-Android/1.0" };
  const { server, page } = await world.open(t, { device, settings: { PUSH_ALLOWED_ORIGINS: origin } });
  await page.addInitScript(() => {
    window.bridged = [];
    window.Notification = Object.assign(function (title, { body, tag, data }) { window.bridged.push({ title, body, tag, data }); }, { permission: "granted" });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { window.hasChimed = !start.call(this, at); };
  });
  await page.goto(`${server.url}/settings#notifications`);
  await page.locator("#pushTrouble", { hasText: "This app cannot receive push" }).waitFor();
  assert.ok(await page.isDisabled("#push"));
  await server.api("settings", { sound_enabled: true });
  await page.click("#notifications_enabled");
  await page.locator("#toast", { hasText: "Saved." }).waitFor();
  await page.click("#btnTestNotification");
  assert.equal(await page.evaluate(() => window.bridged.pop().body), "Notifications work.");

  await page.click("#btnAddNtfy");
  await page.getByLabel("The topic's address").fill(`${server.url}/topic`);
  await page.keyboard.press("Enter");
  await page.locator("#ntfyDialog .form-error", { hasText: "only to public HTTPS addresses" }).waitFor();
  await assertAccessible(page);
  await page.getByLabel("The topic's address").fill(`${origin}/my-secret-topic`);
  await page.keyboard.press("Enter");
  await page.locator("#btnTestNtfy:focus").click();
  await page.locator("#ntfy", { hasText: "Last sent" }).waitFor();
  assert.ok(await page.isChecked("#ntfy-hide"));
  assert.doesNotMatch(await page.content(), /my-secret-topic/);
  await assertAccessible(page);
  await page.locator("#ntfy [data-remove-recipient]").click();
  await page.locator("#btnAddNtfy").waitFor();

  await page.click("#btnLeaveSettings");
  const hold = unique();
  await send(page, `@hold ${hold}\n${say("All done.")}`);
  await page.locator("#btnStop").waitFor();
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange")));
  world.agent.model.release(hold);
  await endedReply(page);
  await page.waitForFunction(() => window.bridged.length && window.hasChimed);
  const [{ session_id: chat, title }] = (await server.api("sessions")).sessions;
  assert.deepEqual(await page.evaluate(() => window.bridged), [{ title, body: "All done.", tag: `hermes-${chat}`, data: { url: `${server.url}/session/${chat}` } }]);

  for (const [userAgent, lack, reason] of [["Mozilla/5.0 (iPhone)", "PushManager", "Add to Home Screen"], ["Mozilla/5.0 (X11)", "isSecureContext", "needs HTTPS"]]) {
    const other = await (await world.device(t, { ...PHONE, userAgent })).newPage();
    await other.addInitScript((name) => (name === "PushManager" ? delete window[name] : Object.defineProperty(window, name, { value: false })), lack);
    await other.goto(`${server.url}/settings`);
    await other.locator("#pushTrouble", { hasText: reason }).waitFor();
  }
});
