import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { endedReply, replyShows, say, send, signIn, terminal, useBrowser } from "../support/browser.js";
import { openFile, openTab, shows } from "../support/panel.js";
import { SUB_PATH, startProxy } from "../support/proxies.js";

const world = useBrowser();
const device = { ignoreHTTPSErrors: true };
const BEHIND_PROXY = { PASSWORD: "pass word", TRUST_FORWARDED_FOR: "1", TRUST_FORWARDED_PROTO: "1", TERMINAL: "1" };

for (const [proxy, form] of [["nginx", "root"], ["nginx", "stripped"], ["nginx", "kept"], ["caddy", "stripped"], ["caddy", "kept"]]) {
  test(`behind ${proxy} (${form}), a person signs in, sees a reply stream, approves, and uses files and the terminal`, async (t) => {
    const { server, page } = await world.open(t, { device, settings: { ...BEHIND_PROXY, BASE_PATH: form === "kept" ? "/hermes" : "" } });
    const base = (await startProxy(t, proxy, server, SUB_PATH[proxy][form])) + (form === "root" ? "" : "/hermes");
    await page.goto(base);
    await signIn(page, "pass word");

    // The turn cannot end before the test lets it, so what shows until then was not held back.
    const gate = join(server.workspace, "gate");
    const [folder, removal] = server.doomedFolder();
    await send(page, [terminal(`until test -e ${gate}; do sleep 0.05; done`), removal, say("All done.")].join("\n"));
    await page.locator(".tool.running", { hasText: "until test" }).waitFor({ state: "attached" });
    writeFileSync(gate, "seen through the proxy");
    await page.click("button[value=once]");
    await replyShows(page, "All done.");
    await endedReply(page);
    assert.ok(!existsSync(folder) && page.url().startsWith(`${base}/session/`));
    const cookie = (await page.context().cookies(base)).find(({ name }) => name === "hermes_session");
    assert.ok(cookie.secure && cookie.httpOnly);

    await page.reload();
    await openFile(page, "gate");
    await shows(page, "#workspacePanel", "seen through the proxy");
    await openTab(page, "files");
    const large = Buffer.alloc(3 << 20, "x");
    await page.setInputFiles("#workspaceInput", { name: "large.bin", mimeType: "application/octet-stream", buffer: large });
    await shows(page, "#fileTree", "large.bin");
    assert.ok(readFileSync(join(server.workspace, "large.bin")).equals(large));
    await openTab(page, "terminal");
    await page.frameLocator("#terminalScreen iframe").locator(".xterm-rows", { hasText: /[$#]\s*$/ }).waitFor();
  });
}

test("with the login off, even a proxy that adds no header is refused, and the page names the fix", async (t) => {
  const { server, page } = await world.open(t, { device });
  const bare = [["proxy_http_version", "#"], ["proxy_set_header", "#"]];
  for (const origin of [await startProxy(t, "nginx", server, bare), await startProxy(t, "caddy", server)]) {
    assert.equal((await page.goto(origin)).status(), 403);
    assert.match(await page.textContent("main"), /came through a proxy.*hermes-webui password/s);
  }
});

test("a proxy that hides the host is named on the login page, and the setting that it names mends it", async (t) => {
  const { server, page } = await world.open(t, { device, settings: BEHIND_PROXY });
  const origin = await startProxy(t, "nginx", server, [["proxy_set_header Host", "#"]]);
  await page.goto(origin);
  await signIn(page, "pass word");
  await shows(page, "main", new RegExp(`${origin}.*HERMES_WEBUI_ALLOWED_ORIGINS`, "s"));

  server.set("ALLOWED_ORIGINS", origin);
  await server.restart();
  await page.goto(origin);
  await signIn(page, "pass word");
  await send(page, "hello");
  assert.equal(await endedReply(page), "echo: hello");
});

test("a user whom the proxy names chats with no password, and signs out at the proxy", async (t) => {
  const { server, page } = await world.open(t, { device, settings: { TRUSTED_AUTH_HEADER: "Remote-User", TRUSTED_AUTH_LOGOUT_URL: "/health" } });
  await shows(page, "main", "no trusted one named you");
  const origin = await startProxy(t, "nginx", server, [["proxy_http_version", "proxy_set_header Remote-User owner; proxy_http_version"]]);
  await page.goto(origin);
  await send(page, "hello");
  assert.equal(await endedReply(page), "echo: hello");
  await page.click("#btnSignOut");
  await page.waitForURL(`${origin}/health`);
});

const ownAddress = Object.values(networkInterfaces()).flat().find(({ family, internal }) => family === "IPv4" && !internal)?.address;

test("a header counts from another address only once that is trusted", { skip: !ownAddress && "this machine has only loopback" }, async (t) => {
  const { server } = await world.open(t, { settings: { HOST: "0.0.0.0", TRUSTED_AUTH_HEADER: "Remote-User" } });
  const status = async () => (await fetch(`${server.url.replace("127.0.0.1", ownAddress)}/api/sessions`, { headers: { "Remote-User": "owner" } })).status;
  assert.equal(await status(), 401);
  server.set("TRUSTED_PROXY_CIDRS", `${ownAddress}/32`);
  await server.restart();
  assert.equal(await status(), 200);
});
