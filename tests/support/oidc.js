// A certified OpenID Connect provider, oidc-provider, with its own login and consent forms.
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

export const CLIENT = { client_id: "hermes", client_secret: "a secret/with+signs" };

/** Any name signs in, as NAME@example.com. "unverified" claims the owner's address without proof. */
function findAccount(_, name) {
  const isVerified = name !== "unverified";
  const claims = { sub: name, email: `${isVerified ? name : "owner"}@example.com`, email_verified: isVerified, groups: [`${name}s`, "everyone"] };
  return { accountId: name, claims: () => claims };
}

/** It listens at once, and answers after `allow` has named the client's redirect address. */
export async function startProvider(t) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;

  function allow(redirect, { client = CLIENT, claimsInToken = false } = {}) {
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [redirect] }],
      claims: { email: ["email", "email_verified"], profile: ["groups"] },
      conformIdTokenClaims: !claimsInToken,
      pkce: { required: () => true },
      cookies: { keys: ["test"] },
      findAccount,
    });
    provider.use(async (context, next) => {
      await next();
      // Its forms would load a font from the internet.
      if (context.type === "text/html") context.body = context.body.replace(/@import url\(.*?\);/g, "");
    });
    server.on("request", provider.callback());
  }
  return { issuer, allow };
}

export async function signInAtProvider(page, name) {
  await page.fill("[name=login]", name);
  await page.fill("[name=password]", "any");
  await page.getByRole("button", { name: "Sign-in" }).click();
  await page.getByRole("button", { name: "Continue" }).click();
}
