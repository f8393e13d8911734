// A push service on loopback. It checks the server's VAPID token with jose, and decrypts with http_ece as a browser would.
import assert from "node:assert/strict";
import { createECDH, randomBytes } from "node:crypto";
import { EventEmitter, on, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { importJWK, jwtVerify } from "jose";

export async function startPushService(t) {
  const arrivals = new EventEmitter();
  const server = createServer(async (request, response) => {
    arrivals.emit(request.url, request.headers, await buffer(request));
    response.writeHead(201).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** Takes the place of the browser maker's service in `context`. Returns a function that gives the next push to it. */
  async function serve(context) {
    const [key, auth, path] = [createECDH("prime256v1"), randomBytes(16).toString("base64url"), `/${randomBytes(16).toString("hex")}`];
    const queue = on(arrivals, path);
    let serverKey;
    await context.exposeFunction("noteServerKey", (bytes) => void (serverKey = Buffer.from(bytes)));
    await context.addInitScript(standIn, { endpoint: origin + path, keys: { p256dh: key.generateKeys("base64url"), auth } });
    return async () => {
      const [headers, body] = (await queue.next()).value;
      await verify(headers.authorization, serverKey, origin);
      assert.equal(headers["content-encoding"], "aes128gcm");
      const data = ece.decrypt(body, { version: "aes128gcm", privateKey: key, authSecret: auth }).toString();
      return { headers, data, ...JSON.parse(data) };
    };
  }
  return { origin, serve };
}

/** The token must be signed with the key that the browser subscribed with. */
async function verify(authorization, serverKey, audience) {
  const [, token, named] = /^vapid t=(\S+), k=(\S+)$/.exec(authorization);
  assert.equal(named, serverKey.toString("base64url"));
  const [x, y] = [serverKey.subarray(1, 33), serverKey.subarray(33)].map((half) => half.toString("base64url"));
  const { payload } = await jwtVerify(token, await importJWK({ kty: "EC", crv: "P-256", x, y }, "ES256"), { audience, requiredClaims: ["exp"] });
  assert.ok(payload.exp < Date.now() / 1000 + 24 * 60 * 60);
  assert.match(payload.sub, /^(mailto|https):/);
}

/** Runs in the page. Chromium itself subscribes only with Google. */
function standIn(fields) {
  if (!window.PushManager) return;
  const current = () => {
    const key = JSON.parse(localStorage.getItem("test-subscription"));
    const unsubscribe = async () => localStorage.removeItem("test-subscription");
    return key && { ...fields, options: { applicationServerKey: Uint8Array.from(key).buffer }, unsubscribe, toJSON: () => fields };
  };
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("test-subscription", JSON.stringify([...applicationServerKey]));
    await window.noteServerKey([...applicationServerKey]);
    return current();
  };
}
