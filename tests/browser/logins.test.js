import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, signIn, useBrowser } from "../support/browser.js";
import { answer, shows } from "../support/panel.js";
import { scan } from "../support/qr.js";

const world = useBrowser({ started: false });
const PASSWORD = "pass word";

async function choosePassword(page, button, fields) {
  await page.click(button);
  for (const [name, value] of Object.entries(fields)) await page.fill(`#passwordDialog [name=${name}]`, value);
  await page.keyboard.press("Enter");
}

async function inSettings(t, settings) {
  const opened = await world.open(t, { settings: { PASSWORD, ...settings } });
  await signIn(opened.page, PASSWORD);
  await opened.page.click("#btnSettings");
  return opened;
}

test("a password is set, changed and removed in Settings", async (t) => {
  const { server, page } = await world.open(t);
  const other = await (await world.device(t)).newPage();
  await other.goto(server.url);
  await page.click("#btnSettings");
  await choosePassword(page, "#btnSetPassword", { new: PASSWORD, again: "a slip" });
  await shows(page, "#passwordDialog .form-error", "differ");
  await page.fill("[name=again]", PASSWORD);
  await page.keyboard.press("Enter");
  await shows(page, "#loginState", "is on");
  await other.waitForURL(/login/);
  await signIn(other, PASSWORD);
  await other.locator("#msg").waitFor();

  await choosePassword(page, "#btnChangePassword", { current: "a guess", new: "sëcond one", again: "sëcond one" });
  await shows(page, "#passwordDialog .form-error", "current password is wrong");
  await page.fill("[name=current]", PASSWORD);
  await page.keyboard.press("Enter");
  await shows(page, "#toast", "Password changed");
  await other.waitForURL(/login/);

  await choosePassword(page, "#btnRemovePassword", { current: "sëcond one" });
  await shows(page, "#loginState", "is off");
  assert.equal((await server.api("auth/status")).auth_enabled, false);
});

test("a scanned code signs one phone in, and revoking the phone sends its open page to the login", async (t) => {
  const { server, page } = await inSettings(t);
  await page.click("#btnPairDevice");
  await shows(page, "#pairNote", "cannot reach 127.0.0.1");
  await page.fill("[name=address]", server.url);
  await page.keyboard.press("Enter");
  const link = await scan(page);

  const phone = await (await world.device(t, { ...PHONE, userAgent: "Mozilla/5.0 (iPhone) Safari/604.1" })).newPage();
  await phone.goto(link);
  await phone.tap("#btnPair");
  await phone.locator("#msg").waitFor();
  await shows(page, "#toast", "Safari on iPhone is signed in");
  const latecomer = await (await world.device(t)).newPage();
  await latecomer.goto(link);
  await latecomer.click("#btnPair");
  await shows(latecomer, ".form-error", "has been used");

  await page.getByRole("button", { name: "Sign out Safari on iPhone" }).click();
  await page.click("#confirmButton");
  await phone.waitForURL(/login/);
  await page.getByRole("button", { name: "Sign out Safari on iPhone" }).waitFor({ state: "detached" });

  await page.click("#btnPairDevice");
  const abandoned = new URL(await scan(page)).hash.slice(1);
  await Promise.all([page.waitForResponse(/pairing\/cancel/), page.keyboard.press("Escape")]);
  assert.equal((await fetch(`${server.url}/api/auth/pair`, { method: "POST", body: JSON.stringify({ code: abandoned }) })).status, 401);
  await page.click("[data-revoke=self]");
  await page.waitForURL(/login/);
});

test("a token is shown once, works, and is revoked", async (t) => {
  const { server, page } = await inSettings(t);
  await page.click("#btnNewToken");
  await page.keyboard.type("<b>backup</b>\n");
  await shows(page, "#tokenText", "hwu_");
  const token = await page.textContent("#tokenText");
  const status = async () => (await fetch(`${server.url}/api/sessions`, { headers: { authorization: `Bearer ${token}` } })).status;
  assert.equal(await status(), 200);
  await page.keyboard.press("Escape");
  await shows(page, "#tokens li", /<b>backup<\/b>.*Expires in 365 days/);
  assert.ok(!(await page.content()).includes(token));

  await page.getByRole("button", { name: "Revoke <b>backup</b>" }).click();
  await page.click("#confirmButton");
  await page.locator("#tokens li").waitFor({ state: "detached" });
  assert.equal(await status(), 401);
});

test("a passkey is added, signs in once for each challenge, and cannot be removed while it is the only way in", async (t) => {
  const { server, page } = await world.open(t, { settings: { PASSKEY: "1" } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  const options = { protocol: "ctap2", transport: "internal", hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  await devtools.send("WebAuthn.addVirtualAuthenticator", { options });
  const addPasskey = (label) => page.click("#btnAddPasskey").then(() => answer(page, label));
  await page.click("#btnSettings");
  await choosePassword(page, "#btnSetPassword", { new: PASSWORD, again: PASSWORD });
  await addPasskey("At an address");
  await shows(page, "#askDialog .form-error", "need a host name");

  const url = server.url.replace("127.0.0.1", "localhost");
  await page.goto(`${url}/settings`);
  await signIn(page, PASSWORD);
  await addPasskey("Laptop");
  await shows(page, "#passkeys li", /Laptop.*localhost · Not used yet/);
  await addPasskey("Twice");
  await shows(page, "#askDialog .form-error", "already has a passkey");
  await page.keyboard.press("Escape");
  await choosePassword(page, "#btnRemovePassword", { current: PASSWORD });
  await page.locator("#btnSetPassword").waitFor();
  await page.click("[data-revoke=self]");
  await page.waitForURL(/login/);

  await server.restart();
  const [sent] = await Promise.all([page.waitForRequest(/passkey\/login/), page.click("#btnPasskey")]);
  await shows(page, "#passkeys li", /Used\sjust\snow/);
  assert.equal((await fetch(`${server.url}/api/auth/passkey/login`, { method: "POST", body: sent.postData() })).status, 401);
  assert.equal((await server.api("auth/status")).passwordless_enabled, true);

  const remove = () => page.getByRole("button", { name: "Remove Laptop" }).click().then(() => page.click("#confirmButton"));
  await remove();
  await shows(page, "#toast", "only way to sign in");
  server.set("PASSKEY", "0");
  await server.restart();
  assert.equal((await fetch(`${server.url}/api/sessions`)).status, 401);

  server.set("PASSKEY", "1");
  await server.restart();
  await choosePassword(page, "#btnSetPassword", { new: PASSWORD, again: PASSWORD });
  await page.locator("#btnChangePassword").waitFor();
  await remove();
  await page.locator("#passkeys li").waitFor({ state: "detached" });
});
