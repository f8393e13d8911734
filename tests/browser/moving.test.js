import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, randomBytes } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Server, endedReply, send, signIn, useBrowser } from "../support/browser.js";
import { exchange, lists, writeOldState } from "../support/library.js";
import { shows } from "../support/panel.js";

const world = useBrowser();

async function serve(t, settings, prepare) {
  const server = new Server(world.agent, settings);
  t.after(() => server.close());
  prepare(server);
  await server.start();
  return { server, page: await (await world.device(t)).newPage() };
}

test("the old password opens the old chats, and one goes on with its history and its draft", async (t) => {
  const { server, page } = await serve(t, {}, (server) => {
    cpSync(new URL("../support/webui-state", import.meta.url), join(server.home, ".hermes/webui"), { recursive: true });
    const chat = { session_id: "old1", title: "Pets", messages: exchange("My cat is Miso", "Hello, Miso."), composer_draft: { text: "@say Still Miso" } };
    writeOldState(server, { "sessions/old1.json": chat });
  });
  await page.goto(`${server.url}/session/47ba8d09d1b6`);
  await signIn(page, "correct horse battery");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: /expenses_2026/ }).click()]);
  assert.equal(file.suggestedFilename(), "expenses_2026.csv");

  await page.click("#chat-old1 a");
  await page.waitForFunction(() => document.querySelector("#msg").value === "@say Still Miso");
  await page.click("#btnSend");
  assert.equal(await endedReply(page, 2), "Still Miso");
  assert.ok(world.agent.model.requests.some((request) => /Hello, Miso\..*Still Miso/s.test(JSON.stringify(request))));
});

test("a passkey from the Python WebUI signs in", async (t) => {
  const [id, { publicKey, privateKey }] = [randomBytes(32), generateKeyPairSync("ec", { namedCurve: "P-256" })];
  const passkey = { id: id.toString("base64url"), label: "Phone", public_key_pem: publicKey.export({ type: "spki", format: "pem" }), sign_count: 3, created_at: 1.7e9, last_used_at: null };
  const { server, page } = await serve(t, { PASSKEY: "1" }, (server) => writeOldState(server, { "passkeys.json": [passkey], "settings.json": {} }));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  const options = { protocol: "ctap2", transport: "internal", hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  const { authenticatorId } = await devtools.send("WebAuthn.addVirtualAuthenticator", { options });
  const credential = {
    credentialId: id.toString("base64"),
    isResidentCredential: true,
    rpId: "localhost",
    privateKey: privateKey.export({ type: "pkcs8", format: "der" }).toString("base64"),
    userHandle: createHash("sha256").update("localhost").digest().subarray(0, 16).toString("base64"),
    signCount: 3,
  };
  await devtools.send("WebAuthn.addCredential", { authenticatorId, credential });

  await page.goto(server.url.replace("127.0.0.1", "localhost"));
  await page.click("#btnPasskey");
  await page.click("#btnSettings");
  await shows(page, "#passkeys li", /Phone.*Used\sjust\snow/s);
});

test("another client's conversation appears, grows while it is read, and is continued", async (t) => {
  const { page } = await world.open(t, { settings: { AGENT_SESSIONS_POLL: "1" } });
  const asRelay = async (content) => {
    const headers = { authorization: `Bearer ${world.agent.key}`, "content-type": "application/json", "x-hermes-session-id": "relay-1" };
    const body = JSON.stringify({ model: "hermes-agent", messages: [{ role: "user", content }] });
    assert.equal((await fetch(`${world.agent.url}/v1/chat/completions`, { method: "POST", headers, body })).status, 200);
  };
  await asRelay("@say One");
  await page.click("#chat-relay-1 a");
  await shows(page, "#sourceNotice", "kept current");
  await asRelay("@say Two");
  assert.equal(await endedReply(page, 2), "Two");
  await send(page, "@say Three");
  assert.equal(await endedReply(page, 3), "Three");

  await page.click("#btnSettings");
  await Promise.all([page.waitForResponse(/api\/settings/), page.uncheck("#show_cli_sessions")]);
  await page.goto(new URL("/", page.url()).href);
  await lists(page, []);
});
