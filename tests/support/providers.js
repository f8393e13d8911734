// Stands in for every provider: servers of the scripted model at /NAME/v1, and a portal that signs in by code.
// It is also the agent's proxy, and turns down every other host.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { MODELS, ScriptedModel } from "./scripted-model.js";

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

export class Providers {
  /** The key that a server wants, by its name. */
  keys = {};
  /** The server, model and key of each turn. */
  turns = [];
  /** The portal's answer to a poll: an OAuth error, or null for approval. */
  loginError = "authorization_pending";
  token = [{ alg: "none" }, { scope: "inference:invoke", exp: Math.floor(Date.now() / 1000) + 36_000 }, "unsigned"].map(encoded).join(".");
  #model = new ScriptedModel();
  #server = createServer((request, response) => this.#serve(request, response));

  async start() {
    this.#server.on("connect", (_, socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  /** For the agent's environment. */
  get variables() {
    return {
      HTTP_PROXY: this.url,
      HTTPS_PROXY: this.url,
      NO_PROXY: "127.0.0.1,localhost",
      DEEPSEEK_BASE_URL: `${this.url}/deepseek/v1`,
      HERMES_PORTAL_BASE_URL: this.url,
      NOUS_INFERENCE_BASE_URL: `${this.url}/nous/v1`,
    };
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(request, response) {
    const body = await text(request);
    const answer = (status, value) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    if (request.url === "/api/oauth/device/code") {
      const page = `${this.url}/approve`;
      return answer(200, { device_code: "d", user_code: "WXYZ-1234", verification_uri: page, verification_uri_complete: page, expires_in: 600, interval: 1 });
    }
    if (request.url === "/api/oauth/token") {
      if (this.loginError) return answer(400, { error: this.loginError, error_description: "said the portal" });
      return answer(200, { access_token: this.token, refresh_token: "r", expires_in: 36_000, scope: "inference:invoke" });
    }
    const [, server, route] = /^\/(\w+)\/v1\/(models|chat\/completions)$/.exec(request.url) ?? [];
    if (!server) return answer(404, {});
    const key = request.headers.authorization?.replace("Bearer ", "");
    if (this.keys[server] && key !== this.keys[server]) return answer(401, { error: { message: "wrong key" } });
    if (route === "models") return answer(200, { data: MODELS });
    const completion = JSON.parse(body);
    if (completion.tools?.length) this.turns.push({ server, model: completion.model, key });
    return this.#model.complete(completion, response);
  }
}
