import assert from "node:assert/strict";
import { test } from "node:test";
import { endedReply, send, useBrowser } from "../support/browser.js";
import { OWNED, gallery, listen, withExtensions } from "../support/extensions.js";
import { shows } from "../support/panel.js";
import { EXAMPLES } from "../support/tour.js";

const world = useBrowser();
const policy = async (page, url) => (await page.goto(url)).headers()["content-security-policy"];
const allowsInline = async (page, url) => /script-src[^;]*unsafe-inline/.test(await policy(page, url));
const reload = (page) => Promise.all([page.waitForEvent("load"), page.click("#btnReloadPage")]);

test("broken extensions leave the chat working, diagnostics say why, and safe mode turns one off", async (t) => {
  const entries = [
    { id: "thrower", name: "<b>Thrower</b>", scripts: ["throw.js", "gone.js", "https://example.com/x.js"], settings_schema: [] },
    { id: "later", scripts: ["later.js"] },
    { id: "veil", stylesheets: ["veil.css"] },
  ];
  const files = { "throw.js": 'window.order = ["first"]; throw new Error("careless");', "later.js": 'order.push("second");', "veil.css": ".rail { display: none; }" };
  const { server, page } = await withExtensions(t, world, { entries, files, expected: /careless/ });
  await send(page, "@say Still here");
  assert.equal(await endedReply(page), "Still here");
  assert.deepEqual([await page.evaluate(() => window.order), await page.isHidden(".rail")], [["first", "second"], true]);

  await page.keyboard.press("Control+,");
  await shows(page, "#extensionFaults", "/extensions/throw.js failed in this page: careless");
  await shows(page, "#extensionFaults", "/extensions/gone.js could not be loaded");
  await shows(page, "#diagnostics", /thrower: an address is refused.*scripts\[2\]/);
  await shows(page, "#extension-thrower", "<b>Thrower</b>");

  await page.click("#btnSafeMode");
  await page.locator("#safeNotice").waitFor();
  await page.click(".session-item a");
  await page.click("#btnSettings");
  await page.reload();
  assert.equal(await page.evaluate(() => window.order ?? window.hermesExt), undefined);
  await page.getByLabel("veil").uncheck();
  await page.locator("#reloadNotice").waitFor();
  assert.deepEqual([await allowsInline(page, `${server.url}/?safe=1`), await allowsInline(page, server.url), await page.isVisible(".rail")], [false, true, true]);
});

test("an extension is installed from the gallery, configured and uninstalled, and only meanwhile is the policy relaxed", async (t) => {
  const script = `const { settings } = hermesExt.register("greeter");
    document.body.insertAdjacentHTML("beforeend", '<i id="greeting" onclick="this.title = 1"></i>');
    settings.registerConfigure(({ restoreFocus }) => { window.finish = restoreFocus; });`;
  const fields = [{ key: "name", type: "string", label: "Your name" }, { key: "times", type: "integer", label: "Times", default: 2 }, { key: "loud", type: "boolean", label: "Loud" }];
  const manifest = JSON.stringify({ extensions: [{ id: "greeter", name: "Greeter", scripts: ["main.js"], permissions: OWNED, settings_schema: fields }], version: "1.0" });
  const files = { "manifest.json": manifest, "main.js": script };
  const registry = await gallery(t, [{ id: "greeter", name: "Greeter", version: "1.0", permissions: OWNED, files }, { id: "forged", files, sha256: "0".repeat(64) }]);
  const { server, page } = await world.open(t, { settings: { EXTENSION_REGISTRY_URL: registry } });
  assert.equal(await allowsInline(page, `${server.url}/settings#gallery`), false);

  await page.click("#btnGallery");
  await shows(page, "#gallery-greeter", "storage.owned");
  await page.click("[data-install=forged]");
  await page.click("#confirmButton");
  await shows(page, "#toast", "does not match its SHA-256 checksum");
  await page.click("[data-install=greeter]");
  await shows(page, "#confirmMessage", "your full authority");
  await page.click("#confirmButton");
  await shows(page, "#gallery-greeter .state", "Installed");
  await reload(page);
  assert.equal(await page.$eval("#greeting", (mark) => (mark.click(), mark.title)), "1");

  const values = () => page.evaluate(() => window.hermesExt.register("greeter").settings.values);
  await page.getByLabel("Your name").fill("Zoë <3");
  await page.evaluate(() => window.hermesExt.register("greeter").settings.set("times", 2));
  await page.getByLabel("Times").fill("1.5");
  await page.getByLabel("Loud").check();
  assert.deepEqual(await values(), { name: "Zoë <3", times: 2, loud: true });
  await page.click("[data-reset]");
  assert.deepEqual([await values(), await page.getByLabel("Your name").inputValue()], [{ name: "", times: 2, loud: false }, ""]);
  await page.click("[data-configure]");
  assert.ok(await page.isDisabled("[data-configure]"));
  assert.ok(await page.evaluate(() => (window.finish(), document.activeElement.matches("[data-configure]:enabled"))));

  await page.click("[data-uninstall]");
  await page.click("#confirmButton");
  await shows(page, "#installedExtensions", "None yet");
  assert.equal(await allowsInline(page, server.url), false);
});

test("a sidecar is reached only after consent in Settings", async (t) => {
  const origin = await listen(t, ({ url }, response) => response.end(`from ${url}`));
  const entries = [{ id: "helper", scripts: ["main.js"], sidecar: { type: "loopback", origin } }];
  const { page } = await withExtensions(t, world, { entries, files: { "main.js": "" } });
  const ask = () => page.evaluate(() => window.api("/api/extensions/helper/sidecar/a?b=c", { method: "POST" }).catch(({ status }) => status));
  await page.click("#btnSettings");
  await page.click("[data-check-sidecar]");
  await shows(page, "#extension-helper", "It answers on this device.");
  await page.click("[data-consent]");
  await page.click("#confirmCancel");
  assert.equal(await ask(), 403);

  await page.click("[data-consent]:not(:checked)");
  await page.click("#confirmButton");
  await page.locator("[data-consent][checked]").waitFor();
  assert.equal(await ask(), "from /a?b=c");
});

test("the shipped examples load without a warning: the chime follows its settings, the outline jumps, and Paper is there at first paint", async (t) => {
  const { server, page } = await world.open(t, { settings: { EXTENSION_DIR: EXAMPLES, EXTENSION_MANIFEST: "manifest.json" }, device: { colorScheme: "dark" } });
  assert.deepEqual((await server.api("extensions/status")).warnings, []);
  await page.evaluate(() => {
    window.notes = [];
    OscillatorNode.prototype.start = function () {
      window.notes.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await send(page, "@count 900 0");
  await endedReply(page);
  await page.click("#btnSettings");
  await page.getByLabel("Play it").selectOption("always");
  await page.getByLabel("Only after this many seconds").fill("0");
  await page.getByLabel("Paper", { exact: true }).and(page.locator("[name=skin]")).check();
  await page.click("#btnChats");
  await send(page, "@count 901 0");
  await page.waitForFunction(() => window.notes.length);
  assert.deepEqual(await page.evaluate(() => window.notes), [660, 880]);

  await page.click("#btnOutline");
  await page.getByRole("button", { name: "@count 900 0", exact: true }).click();
  await page.waitForFunction(() => document.querySelector("#messages").scrollTop < 50);

  const look = () => page.evaluate(() => [getComputedStyle(document.body).backgroundColor, document.documentElement.classList.contains("dark")]);
  await page.route("**/paper.js", () => {});
  await page.reload({ waitUntil: "commit" });
  await page.locator("#msg").waitFor();
  assert.deepEqual(await look(), ["rgb(247, 241, 227)", false]);
  assert.equal((await server.api("settings")).skin, "paper");
  // Closing the page while its modules still load would run the extensions without them.
  await page.waitForFunction(() => window.hermesExt);
});
