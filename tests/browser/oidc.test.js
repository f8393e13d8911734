import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { CLIENT, signInAtProvider, startProvider } from "../support/oidc.js";
import { shows } from "../support/panel.js";
import { SUB_PATH, startProxy } from "../support/proxies.js";

const world = useBrowser({ started: false });
const device = { ignoreHTTPSErrors: true };

async function open(t, settings) {
  const provider = await startProvider(t);
  const usual = { OIDC_CLIENT_ID: CLIENT.client_id, OIDC_CLIENT_SECRET: CLIENT.client_secret, OIDC_ALLOW_CLAIM: "email", OIDC_ALLOW_VALUES: "Owner@example.com" };
  return { provider, ...(await world.open(t, { device, settings: { OIDC_ISSUER: `${provider.issuer}/`, ...usual, ...settings } })) };
}

async function arriveAs(t, url, name) {
  const page = await (await world.device(t, device)).newPage();
  await page.goto(url);
  await page.click("#btnOidc");
  await signInAtProvider(page, name);
  return page;
}

test("only an allowed, verified account gets in, and only while it stays allowed", async (t) => {
  const { provider, server } = await open(t);
  provider.allow(`${server.url}/api/auth/oidc/callback`);
  await shows(await arriveAs(t, server.url, "guest"), "#loginError", "HERMES_WEBUI_OIDC_ALLOW_VALUES");
  await shows(await arriveAs(t, server.url, "unverified"), "#loginError", "has not verified");
  const page = await arriveAs(t, `${server.url}/settings`, "owner");
  await shows(page, "#devices li", "Single sign-on · owner@example.com");

  // A start with OIDC broken loses no login.
  server.set("TAILSCALE_USERS", "other@example.com");
  for (const claim of ["", "email"]) {
    server.set("OIDC_ALLOW_CLAIM", claim);
    await server.restart();
  }
  await page.reload();
  assert.equal(page.url(), `${server.url}/settings`);
  server.set("OIDC_ALLOW_VALUES", "guest@example.com");
  await server.restart();
  await page.reload();
  assert.match(page.url(), /login/);
});

test("a public client signs in by group, behind a proxy that strips a prefix", async (t) => {
  const { provider, server } = await open(t, { OIDC_CLIENT_SECRET: "", OIDC_ALLOW_CLAIM: "groups", OIDC_ALLOW_VALUES: "admins, owners" });
  const base = `${await startProxy(t, "nginx", server, SUB_PATH.nginx.stripped)}/hermes/`;
  provider.allow(`${base}api/auth/oidc/callback`, { client: { client_id: CLIENT.client_id, token_endpoint_auth_method: "none" }, claimsInToken: true });
  const page = await arriveAs(t, base, "owner");
  await page.locator("#msg").waitFor();
  assert.equal(page.url(), base);
  await page.click("#btnSettings");
  await shows(page, "#devices li", "owner@example.com");
  assert.ok((await page.context().cookies(base)).find(({ name }) => name === "hermes_session").secure);
});

test("a sign-in that another browser began, a wrong secret and a missing provider are each refused with their cause", async (t) => {
  const { provider, server, page } = await open(t, { OIDC_CLIENT_SECRET: "wrong" });
  provider.allow(`${server.url}/api/auth/oidc/callback`);
  const begun = await fetch(`${server.url}/api/auth/oidc/start`, { redirect: "manual" });
  await page.goto(begun.headers.get("location"));
  await signInAtProvider(page, "owner");
  await shows(page, "#loginError", "another browser");
  await shows(await arriveAs(t, server.url, "owner"), "#loginError", "could not be verified");
  assert.equal((await fetch(`${server.url}/api/auth/oidc/callback?state=a`)).status, 400);

  server.set("OIDC_ISSUER", `${provider.issuer}/nothing`);
  await server.restart();
  await page.click("#btnOidc");
  await shows(page, "#loginError", "HERMES_WEBUI_OIDC_ISSUER");
});
