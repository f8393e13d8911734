import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, endedReply, replyShows, send, signIn, terminal, unique, useBrowser } from "../support/browser.js";
import { OWNED, PROBE, withExtensions } from "../support/extensions.js";
import { exchange, seed } from "../support/library.js";
import { shows } from "../support/panel.js";
import { SUB_PATH, startProxy } from "../support/proxies.js";

const world = useBrowser({ dashboard: "token" });
const SCHEMA = [{ key: "size", type: "integer", default: 3 }, { key: "tone", type: "enum", options: ["calm", "loud"] }];
const withProbe = (t, options) => withExtensions(t, world, { entries: [{ id: "probe", scripts: ["probe.js"], permissions: OWNED, settings_schema: SCHEMA }], files: PROBE, ...options });
const types = (page) => page.evaluate(() => window.probeLog.map(({ type }) => type.slice(5)).join(" "));
const logged = (page, count) => page.waitForFunction((wanted) => window.probeLog.length >= wanted, count);
const counts = (page, selectors) => Promise.all(selectors.map((selector) => page.locator(selector).count()));

test("each turn has one start and one end, whether it is quick, fails, is stopped, is left or outlasts a reconnect", async (t) => {
  const { server, page } = await withProbe(t);
  await send(page, "@say Quick");
  await logged(page, 2);
  const [start, end] = await page.evaluate(() => window.probeLog);
  const chat = page.url().split("/").at(-1);
  assert.deepEqual([start.sessionId, end.streamId, end.status, end.isBusy], [chat, start.streamId, "completed", false]);
  assert.ok(Math.abs(start.startedAt - Date.now() / 1000) < 120 && end.endedAt >= start.startedAt);

  await send(page, "@fail 401");
  await logged(page, 4);
  await send(page, "@count 5000 20");
  await replyShows(page, "w2");
  assert.deepEqual(await page.evaluate(() => [window.S.busy, Object.keys(window.INFLIGHT)]), [true, [chat]]);
  assert.deepEqual(await counts(page, ["#btnSend[data-action=stop]", "[aria-busy] .msg-actions > .probe-pin"]), [1, 1]);
  await page.click("#btnStop");
  await logged(page, 6);

  const hold = unique();
  await send(page, `@hold ${hold}\n@say Late`);
  await logged(page, 7);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.click(`#chat-${await seed(server, "Elsewhere")} a`);
  await replyShows(page, "Noted.");
  assert.equal(await types(page), "start complete start error start cancel start");
  world.agent.model.release(hold);
  await logged(page, 8);
  await page.click(`#chat-${chat} a`);
  await replyShows(page, "Late");
  assert.equal(await types(page), "start complete start error start cancel start complete");
});

test("what an extension adds to the frame, the list and a streaming reply stays, and its keys are heard", async (t) => {
  const { server, page } = await withProbe(t);
  const other = await seed(server, "Other");
  await page.fill("#msg", "- one");
  await page.keyboard.press("Enter");
  assert.equal(await page.inputValue("#msg"), "- one\n- ");
  await page.fill("#msg", "/");
  await page.locator("#cmdDropdown.open").waitFor({ state: "attached" });

  await send(page, `@count 10 10\n${terminal("true")}\n@count 10 10 10`);
  assert.match(await endedReply(page), /^w0 .*w19$/);
  await page.waitForFunction(() => window.S.messages.at(-1)?.content.includes("w19"));
  const rows = [".msg-row.probed[data-probed] > .probe-mark", ".msg-actions > .probe-pin", ".session-title-row > .probe-avatar:first-child", "#cmdDropdown.open"];
  assert.deepEqual(await counts(page, rows), [2, 2, 2, 0]);
  assert.equal(await page.innerHTML(".role-icon.assistant"), "P");

  await page.click(`#chat-${other} a`);
  await replyShows(page, "Noted.");
  await page.click("#btnSettings");
  await page.click("#btnChats");
  assert.deepEqual(await counts(page, [...rows, "#probeRail", "#probeTitle", "#probeShell", ".session-item.active"]), [2, 2, 2, 0, 1, 1, 1, 1]);
  await page.keyboard.press("Control+p");
  await page.keyboard.type("probe pan\n");
  await shows(page, "#toast[data-kind=success]", "Probed");
});

test("a handler hears of each chat and can keep one shut, and the globals do what their names say", async (t) => {
  const { server, page } = await withProbe(t, { device: PHONE });
  const long = Array.from({ length: 40 }, (_, number) => exchange(`Question ${number}`, "Answer")).flat();
  const [open, shut] = [await seed(server, "Open", long), await seed(server, "Shut")];
  await page.evaluate(async ([first, second]) => {
    window.probeForbidden = second;
    await window.loadSession(first);
  }, [open, shut]);
  await page.waitForFunction(() => window.probeOpened.length === 2);
  await page.evaluate(() => document.querySelector(".sidebar").classList.add("mobile-open"));
  await page.click(`#chat-${shut} a`);
  assert.deepEqual(await page.evaluate(() => window.probeOpened), [`before ${open}`, "loaded Open: 30", `before ${shut}`]);
  assert.deepEqual([page.url(), await page.getAttribute("#btnHamburger", "aria-expanded")], [`${server.url}/session/${open}`, "true"]);

  await page.evaluate(() => (window.closeMobileSidebar(), window.jumpToSessionStart()));
  assert.deepEqual(await page.$eval("#messages", (box) => [box.scrollTop, box.children.length]), [0, 80]);
  assert.ok(await page.$eval("#messages", (box) => (window.scrollToBottom(), box.scrollTop > 1000)));
  await page.waitForFunction(() => window._allSessions.length === 2);

  await page.evaluate(() => window.switchPanel("profiles"));
  await shows(page, "#profilesPanel .profile-card", "default");
  await shows(page, "#mcpToolList", "no MCP tools");
  assert.deepEqual(await page.evaluate(async () => [await window.switchPanel("nothing"), await window.switchPanel("chat", { fromRailClick: true })]), [false, true]);
  await page.locator(".sidebar.mobile-open #btnNewChat").waitFor();
  const answer = page.evaluate(() => window.showConfirmDialog({ title: "<b>Sure?</b>", message: "Really", confirmLabel: "Go", danger: true }));
  await shows(page, "#confirmTitle", "<b>Sure?</b>");
  await page.click("#confirmButton");
  assert.equal(await answer, true);

  await page.evaluate(async () => {
    await window.newSession();
    document.querySelector("#msg").value = `@say ${window._botName} in ${window.S.session.session_id}`;
    document.querySelector("#msg").dispatchEvent(new Event("input"));
    window.send();
  });
  await replyShows(page, `Hermes in ${page.url().split("/").at(-1)}`);
});

test("settings and storage keep to the schema and to their owner, and a transcript renders at once", async (t) => {
  const { page } = await withProbe(t);
  const results = await page.evaluate(() => {
    const { hermesExt, HermesExtensionSettings: old } = window;
    const [own, stranger] = [hermesExt.register("probe"), old.settingsForExtension("stranger")];
    const [first, second] = [own.settings.registerConfigure(() => {}), own.settings.registerConfigure(() => {})];
    const box = document.createElement("div");
    const messages = [{ role: "user", content: "**<b>a</b>**" }, { role: "assistant", content: [{ text: "**b**<img src=x onerror=alert(1)>" }] }, { role: "assistant", content: "" }];
    window.renderTranscript(box, messages, { skipEmpty: true });
    return {
      config: window.__HERMES_EXTENSION_CONFIG__.extensions.map(({ id, storage_owned }) => [id, storage_owned]),
      handle: [own === hermesExt.register("probe"), Object.isFrozen(own), hermesExt.register("stranger"), own.events.on("turn:nothing", () => {})],
      configure: [second, first(), first(), "registerConfigure" in hermesExt.settings.forExtension("probe")],
      refused: own.settings.set("size", 1.5),
      saved: [own.settings.set("tone", "loud").ok, localStorage["hermes.ext.settings.probe"], old.settingsForExtension("probe").values],
      reset: [own.settings.reset(), own.settings.overrides],
      stored: [own.storage.set("k", [1]), hermesExt.storage.forExtension("probe").get("k"), own.storage.remove("k"), own.storage.get("k", "none")],
      stranger: [stranger.trusted, stranger.set("a", 1).ok, old.storageForExtension("stranger").set("a", 1)],
      rows: [...box.querySelectorAll(".msg-row[data-role] > .msg-body")].map((body) => [body.querySelector("strong, b")?.textContent ?? body.textContent, body.querySelector("[onerror]")]),
    };
  });
  assert.deepEqual(results, {
    config: [["probe", true]],
    handle: [true, true, null, null],
    configure: [null, true, false, false],
    refused: { ok: false, values: { size: 3, tone: "calm" }, errors: { size: "invalid" } },
    saved: [true, '{"tone":"loud"}', { size: 3, tone: "loud" }],
    reset: [{ size: 3, tone: "calm" }, {}],
    stored: [true, [1], true, "none"],
    stranger: [false, false, false],
    rows: [["**<b>a</b>**", null], ["b", null]],
  });
});

test("a registered voice reads a reply without its code", async (t) => {
  const { server, page } = await withProbe(t);
  await page.goto(`${server.url}/session/${await seed(server, "Spoken", exchange("Hello", "Some **words**\n\n```\ncode\n```"))}`);
  const taken = await page.evaluate(() => {
    const header = "RIFF\x24\x7d\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\0\x7d\0\0";
    const synthesize = async (...given) => (window.spoken = given) && Uint8Array.from(header + "\x80".repeat(32000), (byte) => byte.charCodeAt(0));
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => (window.playedSeconds = this.duration));
    };
    return ["edge", "Bad Id", "hum"].map((id) => window.registerHermesTtsEngine({ id, label: "Hum", synthesize }));
  });
  assert.deepEqual(taken, [false, false, true]);
  await page.click("#btnSettings");
  await page.locator("#settingsTtsEngine").waitFor();
  assert.ok(await page.isHidden("#settingsTtsVoice"));
  await page.$eval("#settingsTtsVoice", (select) => select.append(new Option("Low"), new Option("High")));
  await page.selectOption("#settingsTtsVoice", "High");
  await page.click("#btnChats");
  assert.equal(await page.locator(".listen").count(), 1);
  await page.click(".listen");
  await page.waitForFunction(() => window.playedSeconds === 4);
  assert.deepEqual(await page.evaluate(() => window.spoken), ["Some words", { voice: "High", rate: 1, pitch: 1 }]);
});

test("behind a proxy's sub-path and a login, an extension loads, and its plain fetch can write", async (t) => {
  const { server, page } = await withProbe(t, { settings: { PASSWORD: "pass word" }, device: { ignoreHTTPSErrors: true } });
  await page.goto(`${await startProxy(t, "nginx", server, SUB_PATH.nginx.stripped)}/hermes/`);
  await signIn(page, "pass word");
  await page.locator("#probeRail").waitFor();
  const results = await page.evaluate(async () => {
    const { session } = await (await fetch("/api/session/new", { method: "POST", body: "{}" })).json();
    const renamed = await fetch(new Request("api/session/rename", { method: "POST", body: JSON.stringify({ session_id: session.session_id, title: "Mine" }) }));
    return [renamed.status, (await window.api(`/api/session?session_id=${session.session_id}`)).session.title, await window.api("/api/session?session_id=none").catch(({ status }) => status)];
  });
  assert.deepEqual(results, [200, "Mine", 404]);
});
