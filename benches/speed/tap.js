// A relay between the server and the agent, which notes when each of the model's stamped words passes.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export const STAMP = /t\d{16}/g;

export class Tap {
  /** @type {Map<string, number>} */
  passedAt = new Map();
  #listener = createServer({ noDelay: true });

  /**
   * @param {string} agentUrl
   * @param {number} [port]
   */
  static async open(agentUrl, port = 0) {
    const [tap, { hostname, port: agentPort }] = [new Tap(), new URL(agentUrl)];
    tap.#listener.on("connection", (server) => tap.#relay(server, connect({ host: hostname, port: agentPort, noDelay: true })));
    await once(tap.#listener.listen(port, "127.0.0.1").unref(), "listening");
    return tap;
  }

  get url() {
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  #relay(server, agent) {
    agent.on("data", (chunk) => {
      const at = performance.now();
      for (const [word] of chunk.toString("latin1").matchAll(STAMP)) if (!this.passedAt.has(word)) this.passedAt.set(word, at);
    });
    for (const [from, to] of [[server, agent], [agent, server]]) from.unref().on("error", () => to.destroy()).pipe(to);
  }
}
